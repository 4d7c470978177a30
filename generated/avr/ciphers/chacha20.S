/*
 * CHACHA20 for avr: stream cipher, 256-bit key; the IV is a 32-bit counter and a 96-bit nonce (RFC 8439).
 * Variant: loops unrolled 2 times, 2 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher chacha20 --isa avr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 31 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'low = low ^ (x << 4); high = high ^ (x >> 4)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = x << 4; high = x >> 4' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith word 'y = 0 - (a >> 7)' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = a + 1' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a - b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 2' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MUL__)
#error "This part has no MUL. Generate the code for it with slicesmith cipher --mcu PART, or with --isa avr25."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * void chacha20_set_key(chacha20_state *state, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.chacha20_set_key,"ax",%progbits
.balign 2
.global chacha20_set_key
.type chacha20_set_key, %function
chacha20_set_key:
	/* Key set-up: 5 cycles */
	subi r24, 0xac
	sbci r25, 0xff
	ldi r18, 8
	movw r26, r22
	movw r30, r24
.Lchacha20_set_key_0:
	/* Key set-up: 16 cycles */
	ld r25, X+
	ld r22, X+
	ld r20, X+
	ld r19, X+
	st Z+, r25
	st Z+, r22
	st Z+, r20
	st Z+, r19
	dec r18
	brne .Lchacha20_set_key_0
	/* Key set-up: 48 cycles */
	ldi r25, 0x65
	sbiw r30, 48
	st Z+, r25
	ldi r19, 0x78
	st Z+, r19
	ldi r19, 0x70
	st Z+, r19
	ldi r19, 0x61
	st Z+, r19
	ldi r19, 0x6e
	st Z+, r19
	ldi r19, 0x64
	st Z+, r19
	ldi r19, 0x20
	st Z+, r19
	ldi r18, 0x33
	st Z+, r18
	ldi r18, 0x32
	st Z+, r18
	ldi r23, 0x2d
	st Z+, r23
	ldi r23, 0x62
	st Z+, r23
	ldi r20, 0x79
	st Z+, r20
	ldi r20, 0x74
	st Z+, r20
	st Z+, r25
	st Z+, r19
	ldi r25, 0x6b
	st Z+, r25
	/* Return: 4 cycles */
	ret
.size chacha20_set_key, . - chacha20_set_key

/*
 * void chacha20_set_iv(chacha20_state *state, const uint8_t *iv)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.chacha20_set_iv,"ax",%progbits
.balign 2
.global chacha20_set_iv
.type chacha20_set_iv, %function
chacha20_set_iv:
	/* Entry: 1 cycle */
	movw r26, r24
	/* IV set-up: 7 cycles */
	ldi r18, 0x44
	st X, r18
	subi r26, 0x8c
	sbci r27, 0xff
	ldi r25, 4
	movw r30, r22
.Lchacha20_set_iv_0:
	/* IV set-up: 16 cycles */
	ld r0, Z+
	ld r21, Z+
	ld r20, Z+
	ld r18, Z+
	st X+, r0
	st X+, r21
	st X+, r20
	st X+, r18
	dec r25
	brne .Lchacha20_set_iv_0
	/* Return: 4 cycles */
	ret
.size chacha20_set_iv, . - chacha20_set_iv

/*
 * void chacha20_xor(chacha20_state *state, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20.
 */
.section .text.chacha20_xor,"ax",%progbits
.balign 2
.global chacha20_xor
.type chacha20_xor, %function
chacha20_xor:
	/* Entry: 36 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
	push r12
	push r11
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	/* Mode: 2 cycles */
	clr r6
	ldi r16, 4
	/* Entry: 4 cycles */
	movw r14, r20
	movw r8, r22
	movw r28, r24
	mov r12, r16
.Lchacha20_xor_4:
	/* Mode: 55 cycles */
	ldi r19, 0x44
	ldd r2, Y+0
	sub r19, r2
	clr r27
	mov r18, r19
	mov r20, r2
	sub r19, r14
	sbc r27, r15
	or r27, r15
	lsl r27
	sbc r27, r27
	com r27
	and r27, r19
	sub r18, r27
	add r2, r18
	std Y+0, r2
	clr r21
	add r20, r28
	adc r21, r29
	mov r16, r18
	andi r16, 3
	mov r17, r18
	lsr r18
	lsr r18
	mov r13, r17
	sub r17, r16
	clr r19
	movw r22, r8
	movw r10, r20
	rcall chacha20_xor_groups
	movw r20, r10
	add r20, r17
	adc r21, r6
	add r8, r17
	adc r9, r6
	clr r19
	mov r18, r16
	movw r22, r8
	rcall chacha20_xor_bytes
	movw r24, r14
	add r8, r16
	adc r9, r6
	sub r24, r13
	sbc r25, r6
	sbiw r24, 0
	brne .Lchacha20_xor_on0
	rjmp .Lchacha20_xor_end
.Lchacha20_xor_on0:
	/* Mode: 2 cycles */
	std Y+0, r12
	/* Keystream: 6 cycles */
	movw r30, r28
	adiw r30, 4
	subi r28, 0xbc
	sbci r29, 0xff
	ldi r22, 8
.Lchacha20_xor_0:
	/* Keystream: 32 cycles */
	ld r3, Y+
	ld r18, Y+
	ld r13, Y+
	ld r10, Y+
	st Z+, r3
	st Z+, r18
	st Z+, r13
	st Z+, r10
	ld r0, Y+
	ld r27, Y+
	ld r23, Y+
	ld r14, Y+
	st Z+, r0
	st Z+, r27
	st Z+, r23
	st Z+, r14
	dec r22
	brne .Lchacha20_xor_0
	/* Keystream: 4 cycles */
	subi r30, 0x40
	sbci r31, 0
	ldi r23, 0xa
	movw r14, r24
.Lchacha20_xor_2:
	mov r29, r30
	/* Keystream: 2 cycles */
	mov r30, r29
	subi r29, 0xf0
	/* Quarter round: 1 cycle */
	ldi r24, 0x10
.Lchacha20_xor_1:
	/* Keystream: 2 cycles */
	ldd r18, Z+16
	/* Quarter round: 82 cycles */
	ldd r17, Z+0
	add r17, r18
	ldd r21, Z+17
	ldd r27, Z+1
	adc r27, r21
	ldd r5, Z+18
	ldd r19, Z+2
	adc r19, r5
	ldd r3, Z+19
	ldd r11, Z+3
	adc r11, r3
	ldd r7, Z+48
	eor r7, r17
	ldd r28, Z+49
	eor r28, r27
	ldd r16, Z+50
	eor r16, r19
	ldd r13, Z+51
	eor r13, r11
	ldd r25, Z+32
	add r25, r16
	ldd r10, Z+33
	adc r10, r13
	ldd r26, Z+34
	adc r26, r7
	ldd r4, Z+35
	adc r4, r28
	eor r18, r25
	eor r21, r10
	eor r5, r26
	eor r3, r4
	mul r3, r24
	movw r2, r0
	mul r21, r24
	movw r20, r0
	mul r18, r24
	eor r3, r0
	eor r20, r1
	mul r5, r24
	eor r21, r0
	eor r1, r2
	add r17, r1
	adc r27, r3
	adc r19, r20
	adc r11, r21
	eor r16, r17
	eor r13, r27
	eor r7, r19
	eor r28, r11
	add r25, r28
	adc r10, r16
	adc r26, r13
	adc r4, r7
	eor r1, r25
	eor r3, r10
	eor r20, r26
	eor r21, r4
	lsr r20
	ror r3
	ror r1
	bst r21, 0
	bld r20, 7
	ror r21
	/* Keystream: 34 cycles */
	std Z+0, r17
	std Z+1, r27
	std Z+2, r19
	std Z+3, r11
	std Z+16, r21
	std Z+17, r1
	std Z+18, r3
	std Z+19, r20
	std Z+32, r25
	std Z+33, r10
	std Z+34, r26
	std Z+35, r4
	std Z+48, r28
	std Z+49, r16
	std Z+50, r13
	std Z+51, r7
	adiw r30, 4
	cpse r30, r29
	rjmp .Lchacha20_xor_1
	/* Keystream: 4 cycles */
	sbiw r30, 16
	ldd r3, Z+20
	/* Quarter round: 82 cycles */
	ldd r5, Z+0
	add r5, r3
	ldd r2, Z+21
	ldd r17, Z+1
	adc r17, r2
	ldd r16, Z+22
	ldd r28, Z+2
	adc r28, r16
	ldd r18, Z+23
	ldd r26, Z+3
	adc r26, r18
	ldd r13, Z+60
	eor r13, r5
	ldd r20, Z+61
	eor r20, r17
	ldd r21, Z+62
	eor r21, r28
	ldd r25, Z+63
	eor r25, r26
	ldd r29, Z+40
	add r29, r21
	ldd r27, Z+41
	adc r27, r25
	ldd r7, Z+42
	adc r7, r13
	ldd r4, Z+43
	adc r4, r20
	eor r3, r29
	eor r2, r27
	eor r16, r7
	eor r18, r4
	mul r18, r24
	movw r10, r0
	mul r2, r24
	movw r18, r0
	mul r3, r24
	eor r11, r0
	eor r18, r1
	mul r16, r24
	eor r19, r0
	eor r10, r1
	add r5, r10
	adc r17, r11
	adc r28, r18
	adc r26, r19
	eor r21, r5
	eor r25, r17
	eor r13, r28
	eor r20, r26
	add r29, r20
	adc r27, r21
	adc r7, r25
	adc r4, r13
	eor r10, r29
	eor r11, r27
	eor r18, r7
	eor r19, r4
	lsr r18
	ror r11
	ror r10
	bst r19, 0
	bld r18, 7
	ror r19
	/* Keystream: 34 cycles */
	std Z+0, r5
	std Z+1, r17
	std Z+2, r28
	std Z+3, r26
	std Z+20, r19
	std Z+21, r10
	std Z+22, r11
	std Z+23, r18
	std Z+40, r29
	std Z+41, r27
	std Z+42, r7
	std Z+43, r4
	std Z+60, r20
	std Z+61, r21
	std Z+62, r25
	std Z+63, r13
	ldd r13, Z+24
	/* Quarter round: 82 cycles */
	ldd r17, Z+4
	add r17, r13
	ldd r16, Z+25
	ldd r18, Z+5
	adc r18, r16
	ldd r3, Z+26
	ldd r29, Z+6
	adc r29, r3
	ldd r11, Z+27
	ldd r19, Z+7
	adc r19, r11
	ldd r4, Z+48
	eor r4, r17
	ldd r22, Z+49
	eor r22, r18
	ldd r28, Z+50
	eor r28, r29
	ldd r5, Z+51
	eor r5, r19
	ldd r27, Z+44
	add r27, r28
	ldd r7, Z+45
	adc r7, r5
	ldd r2, Z+46
	adc r2, r4
	ldd r26, Z+47
	adc r26, r22
	eor r13, r27
	eor r16, r7
	eor r3, r2
	eor r11, r26
	mul r11, r24
	movw r10, r0
	mul r16, r24
	movw r20, r0
	mul r13, r24
	eor r11, r0
	eor r20, r1
	mul r3, r24
	eor r21, r0
	eor r1, r10
	add r17, r1
	adc r18, r11
	adc r29, r20
	adc r19, r21
	eor r28, r17
	eor r5, r18
	eor r4, r29
	eor r22, r19
	add r27, r22
	adc r7, r28
	adc r2, r5
	adc r26, r4
	eor r1, r27
	eor r11, r7
	eor r20, r2
	eor r21, r26
	lsr r20
	ror r11
	ror r1
	bst r21, 0
	bld r20, 7
	ror r21
	/* Keystream: 34 cycles */
	std Z+4, r17
	std Z+5, r18
	std Z+6, r29
	std Z+7, r19
	std Z+24, r21
	std Z+25, r1
	std Z+26, r11
	std Z+27, r20
	std Z+44, r27
	std Z+45, r7
	std Z+46, r2
	std Z+47, r26
	std Z+48, r22
	std Z+49, r28
	std Z+50, r5
	std Z+51, r4
	ldd r2, Z+28
	/* Quarter round: 82 cycles */
	ldd r7, Z+8
	add r7, r2
	ldd r17, Z+29
	ldd r28, Z+9
	adc r28, r17
	ldd r19, Z+30
	ldd r18, Z+10
	adc r18, r19
	ldd r0, Z+31
	ldd r22, Z+11
	adc r22, r0
	ldd r20, Z+52
	eor r20, r7
	ldd r13, Z+53
	eor r13, r28
	ldd r16, Z+54
	eor r16, r18
	ldd r3, Z+55
	eor r3, r22
	ldd r25, Z+32
	add r25, r16
	ldd r21, Z+33
	adc r21, r3
	ldd r5, Z+34
	adc r5, r20
	ldd r4, Z+35
	adc r4, r13
	eor r2, r25
	eor r17, r21
	eor r19, r5
	eor r0, r4
	mul r0, r24
	movw r26, r0
	mul r17, r24
	movw r10, r0
	mul r2, r24
	eor r27, r0
	eor r10, r1
	mul r19, r24
	eor r11, r0
	eor r1, r26
	add r7, r1
	adc r28, r27
	adc r18, r10
	adc r22, r11
	eor r16, r7
	eor r3, r28
	eor r20, r18
	eor r13, r22
	add r25, r13
	adc r21, r16
	adc r5, r3
	adc r4, r20
	eor r1, r25
	eor r27, r21
	eor r10, r5
	eor r11, r4
	lsr r10
	ror r27
	ror r1
	bst r11, 0
	bld r10, 7
	ror r11
	/* Keystream: 34 cycles */
	std Z+8, r7
	std Z+9, r28
	std Z+10, r18
	std Z+11, r22
	std Z+28, r11
	std Z+29, r1
	std Z+30, r27
	std Z+31, r10
	std Z+32, r25
	std Z+33, r21
	std Z+34, r5
	std Z+35, r4
	std Z+52, r13
	std Z+53, r16
	std Z+54, r3
	std Z+55, r20
	ldd r10, Z+16
	/* Quarter round: 82 cycles */
	ldd r11, Z+12
	add r11, r10
	ldd r2, Z+17
	ldd r27, Z+13
	adc r27, r2
	ldd r19, Z+18
	ldd r29, Z+14
	adc r29, r19
	ldd r21, Z+19
	ldd r7, Z+15
	adc r7, r21
	ldd r28, Z+56
	eor r28, r11
	ldd r26, Z+57
	eor r26, r27
	ldd r13, Z+58
	eor r13, r29
	ldd r18, Z+59
	eor r18, r7
	ldd r5, Z+36
	add r5, r13
	ldd r20, Z+37
	adc r20, r18
	ldd r22, Z+38
	adc r22, r28
	ldd r4, Z+39
	adc r4, r26
	eor r10, r5
	eor r2, r20
	eor r19, r22
	eor r21, r4
	mul r21, r24
	movw r16, r0
	mul r2, r24
	movw r2, r0
	mul r10, r24
	eor r17, r0
	eor r2, r1
	mul r19, r24
	eor r0, r3
	eor r1, r16
	add r11, r1
	adc r27, r17
	adc r29, r2
	adc r7, r0
	eor r13, r11
	eor r18, r27
	eor r28, r29
	eor r26, r7
	add r5, r26
	adc r20, r13
	adc r22, r18
	adc r4, r28
	eor r1, r5
	eor r17, r20
	eor r2, r22
	eor r0, r4
	lsr r2
	ror r17
	ror r1
	bst r0, 0
	bld r2, 7
	ror r0
	/* Keystream: 32 cycles */
	std Z+12, r11
	std Z+13, r27
	std Z+14, r29
	std Z+15, r7
	std Z+16, r0
	std Z+17, r1
	std Z+18, r17
	std Z+19, r2
	std Z+36, r5
	std Z+37, r20
	std Z+38, r22
	std Z+39, r4
	std Z+56, r26
	std Z+57, r13
	std Z+58, r18
	std Z+59, r28
	dec r23
	breq .Lchacha20_xor_on3
	rjmp .Lchacha20_xor_2
.Lchacha20_xor_on3:
	/* Keystream: 5 cycles */
	movw r26, r30
	subi r26, 0xc0
	sbci r27, 0xff
	ldi r23, 8
	movw r28, r30
.Lchacha20_xor_3:
	/* Keystream: 56 cycles */
	ld r11, X+
	ld r7, Y+
	add r11, r7
	ld r2, X+
	ld r25, Y+
	adc r25, r2
	ld r17, X+
	ld r0, Y+
	adc r0, r17
	ld r13, X+
	ld r1, Y+
	adc r13, r1
	st Z+, r11
	st Z+, r25
	st Z+, r0
	st Z+, r13
	ld r22, X+
	ld r13, Y+
	add r22, r13
	ld r0, X+
	ld r16, Y+
	adc r16, r0
	ld r20, X+
	ld r10, Y+
	adc r10, r20
	ld r5, X+
	ld r24, Y+
	adc r24, r5
	st Z+, r22
	st Z+, r16
	st Z+, r10
	st Z+, r24
	dec r23
	brne .Lchacha20_xor_3
	/* Keystream: 22 cycles */
	ldd r22, Y+48
	subi r22, 0xff
	ldd r30, Y+49
	sbci r30, 0xff
	ldd r24, Y+50
	sbci r24, 0xff
	ldd r20, Y+51
	sbci r20, 0xff
	std Y+48, r22
	std Y+49, r30
	std Y+50, r24
	std Y+51, r20
	subi r28, 0x44
	sbci r29, 0
	rjmp .Lchacha20_xor_4
.Lchacha20_xor_end:
	/* Return: 41 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	pop r11
	pop r12
	pop r13
	pop r14
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size chacha20_xor, . - chacha20_xor

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23.
 */
.section .text.chacha20_xor,"ax",%progbits
.balign 2
.type chacha20_xor_groups, %function
chacha20_xor_groups:
	/* Mode: 6 cycles */
	movw r24, r18
	sbiw r24, 0
	breq .Lchacha20_xor_groups_end
	movw r26, r20
	movw r30, r22
.Lchacha20_xor_groups_0:
	/* Mode: 28 cycles */
	ldd r25, Z+0
	ld r18, X+
	eor r25, r18
	st Z+, r25
	ldd r25, Z+0
	ld r18, X+
	eor r25, r18
	st Z+, r25
	ldd r25, Z+0
	ld r18, X+
	eor r25, r18
	st Z+, r25
	ldd r25, Z+0
	ld r18, X+
	eor r25, r18
	st Z+, r25
	dec r24
	brne .Lchacha20_xor_groups_0
.Lchacha20_xor_groups_end:
	/* Return: 4 cycles */
	ret
.size chacha20_xor_groups, . - chacha20_xor_groups

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23.
 */
.section .text.chacha20_xor,"ax",%progbits
.balign 2
.type chacha20_xor_bytes, %function
chacha20_xor_bytes:
	/* Mode: 6 cycles */
	movw r24, r18
	sbiw r24, 0
	breq .Lchacha20_xor_bytes_end
	movw r26, r20
	movw r30, r22
.Lchacha20_xor_bytes_0:
	/* Mode: 7 cycles */
	ldd r25, Z+0
	ld r18, X+
	eor r25, r18
	st Z+, r25
	dec r24
	brne .Lchacha20_xor_bytes_0
.Lchacha20_xor_bytes_end:
	/* Return: 4 cycles */
	ret
.size chacha20_xor_bytes, . - chacha20_xor_bytes

.section .note.GNU-stack,"",%progbits
