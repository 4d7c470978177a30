/*
 * CHACHA20 for avr: stream cipher, 256-bit key; the IV is a 32-bit counter and a 96-bit nonce (RFC 8439).
 * Variant: loops unrolled 2 times, 2 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher chacha20 --isa avr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 31 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 5000000 --width 32 --fresh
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
	clr r11
	ldi r16, 4
	/* Entry: 5 cycles */
	movw r4, r20
	mov r21, r22
	mov r22, r23
	movw r28, r24
	mov r10, r16
.Lchacha20_xor_4:
	/* Mode: 56 cycles */
	ldi r26, 0x44
	ldd r27, Y+0
	sub r26, r27
	clr r0
	mov r18, r26
	mov r6, r27
	sub r26, r4
	sbc r0, r5
	or r0, r5
	lsl r0
	sbc r0, r0
	com r0
	and r0, r26
	sub r18, r0
	add r27, r18
	std Y+0, r27
	clr r20
	add r6, r28
	adc r20, r29
	mov r17, r18
	andi r17, 3
	mov r3, r18
	lsr r18
	lsr r18
	mov r12, r3
	sub r12, r17
	clr r19
	mov r0, r6
	mov r7, r20
	rcall chacha20_xor_groups
	movw r30, r6
	add r30, r12
	adc r31, r11
	add r21, r12
	adc r22, r11
	clr r19
	mov r18, r17
	mov r26, r21
	mov r27, r22
	rcall chacha20_xor_bytes
	add r21, r17
	adc r22, r11
	movw r30, r4
	sub r30, r3
	sbc r31, r11
	sbiw r30, 0
	brne .Lchacha20_xor_on0
	rjmp .Lchacha20_xor_end
.Lchacha20_xor_on0:
	/* Mode: 3 cycles */
	movw r4, r30
	std Y+0, r10
	/* Keystream: 6 cycles */
	movw r30, r28
	adiw r30, 4
	subi r28, 0xbc
	sbci r29, 0xff
	ldi r27, 8
.Lchacha20_xor_0:
	/* Keystream: 32 cycles */
	ld r12, Y+
	ld r13, Y+
	ld r2, Y+
	ld r8, Y+
	st Z+, r12
	st Z+, r13
	st Z+, r2
	st Z+, r8
	ld r18, Y+
	ld r16, Y+
	ld r23, Y+
	ld r26, Y+
	st Z+, r18
	st Z+, r16
	st Z+, r23
	st Z+, r26
	dec r27
	brne .Lchacha20_xor_0
	/* Keystream: 3 cycles */
	subi r30, 0x40
	sbci r31, 0
	ldi r18, 0xa
.Lchacha20_xor_2:
	movw r24, r30
	/* Keystream: 2 cycles */
	movw r30, r24
	subi r24, 0xf0
	/* Quarter round: 1 cycle */
	ldi r28, 0x10
.Lchacha20_xor_1:
	/* Keystream: 2 cycles */
	ldd r25, Z+16
	/* Quarter round: 82 cycles */
	ldd r15, Z+0
	add r15, r25
	ldd r27, Z+17
	ldd r12, Z+1
	adc r12, r27
	ldd r29, Z+18
	ldd r26, Z+2
	adc r26, r29
	ldd r17, Z+19
	ldd r13, Z+3
	adc r13, r17
	ldd r7, Z+48
	eor r7, r15
	ldd r9, Z+49
	eor r9, r12
	ldd r6, Z+50
	eor r6, r26
	ldd r20, Z+51
	eor r20, r13
	ldd r19, Z+32
	add r19, r6
	ldd r23, Z+33
	adc r23, r20
	ldd r14, Z+34
	adc r14, r7
	ldd r8, Z+35
	adc r8, r9
	eor r25, r19
	eor r27, r23
	eor r29, r14
	eor r17, r8
	mul r17, r28
	movw r16, r0
	mul r27, r28
	movw r2, r0
	mul r25, r28
	or r17, r0
	or r2, r1
	mul r29, r28
	or r0, r3
	or r1, r16
	add r15, r1
	adc r12, r17
	adc r26, r2
	adc r13, r0
	eor r6, r15
	eor r20, r12
	eor r7, r26
	eor r9, r13
	add r19, r9
	adc r23, r6
	adc r14, r20
	adc r8, r7
	eor r1, r19
	eor r17, r23
	eor r2, r14
	eor r0, r8
	lsr r2
	ror r17
	ror r1
	bst r0, 0
	bld r2, 7
	ror r0
	/* Keystream: 34 cycles */
	std Z+0, r15
	std Z+1, r12
	std Z+2, r26
	std Z+3, r13
	std Z+16, r0
	std Z+17, r1
	std Z+18, r17
	std Z+19, r2
	std Z+32, r19
	std Z+33, r23
	std Z+34, r14
	std Z+35, r8
	std Z+48, r9
	std Z+49, r6
	std Z+50, r20
	std Z+51, r7
	adiw r30, 4
	cpse r30, r24
	rjmp .Lchacha20_xor_1
	/* Keystream: 4 cycles */
	sbiw r30, 16
	ldd r20, Z+20
	/* Quarter round: 82 cycles */
	ldd r19, Z+0
	add r19, r20
	ldd r24, Z+21
	ldd r23, Z+1
	adc r23, r24
	ldd r3, Z+22
	ldd r8, Z+2
	adc r8, r3
	ldd r15, Z+23
	ldd r16, Z+3
	adc r16, r15
	ldd r14, Z+60
	eor r14, r19
	ldd r9, Z+61
	eor r9, r23
	ldd r2, Z+62
	eor r2, r8
	ldd r29, Z+63
	eor r29, r16
	ldd r6, Z+40
	add r6, r2
	ldd r12, Z+41
	adc r12, r29
	ldd r17, Z+42
	adc r17, r14
	ldd r7, Z+43
	adc r7, r9
	eor r20, r6
	eor r24, r12
	eor r3, r17
	eor r15, r7
	mul r15, r28
	movw r26, r0
	mul r24, r28
	movw r24, r0
	mul r20, r28
	or r27, r0
	or r24, r1
	mul r3, r28
	or r25, r0
	or r1, r26
	add r19, r1
	adc r23, r27
	adc r8, r24
	adc r16, r25
	eor r2, r19
	eor r29, r23
	eor r14, r8
	eor r9, r16
	add r6, r9
	adc r12, r2
	adc r17, r29
	adc r7, r14
	eor r1, r6
	eor r27, r12
	eor r24, r17
	eor r25, r7
	lsr r24
	ror r27
	ror r1
	bst r25, 0
	bld r24, 7
	ror r25
	/* Keystream: 34 cycles */
	std Z+0, r19
	std Z+1, r23
	std Z+2, r8
	std Z+3, r16
	std Z+20, r25
	std Z+21, r1
	std Z+22, r27
	std Z+23, r24
	std Z+40, r6
	std Z+41, r12
	std Z+42, r17
	std Z+43, r7
	std Z+60, r9
	std Z+61, r2
	std Z+62, r29
	std Z+63, r14
	ldd r24, Z+24
	/* Quarter round: 82 cycles */
	ldd r6, Z+4
	add r6, r24
	ldd r23, Z+25
	ldd r20, Z+5
	adc r20, r23
	ldd r13, Z+26
	ldd r19, Z+6
	adc r19, r13
	ldd r2, Z+27
	ldd r25, Z+7
	adc r25, r2
	ldd r29, Z+48
	eor r29, r6
	ldd r26, Z+49
	eor r26, r20
	ldd r14, Z+50
	eor r14, r19
	ldd r9, Z+51
	eor r9, r25
	ldd r7, Z+44
	add r7, r14
	ldd r27, Z+45
	adc r27, r9
	ldd r15, Z+46
	adc r15, r29
	ldd r8, Z+47
	adc r8, r26
	eor r24, r7
	eor r23, r27
	eor r13, r15
	eor r2, r8
	mul r2, r28
	movw r2, r0
	mul r23, r28
	movw r16, r0
	mul r24, r28
	or r3, r0
	or r16, r1
	mul r13, r28
	or r0, r17
	or r2, r1
	add r6, r2
	adc r20, r3
	adc r19, r16
	adc r25, r0
	eor r14, r6
	eor r9, r20
	eor r29, r19
	eor r26, r25
	add r7, r26
	adc r27, r14
	adc r15, r9
	adc r8, r29
	eor r2, r7
	eor r3, r27
	eor r16, r15
	eor r0, r8
	lsr r16
	ror r3
	ror r2
	bst r0, 0
	bld r16, 7
	ror r0
	/* Keystream: 34 cycles */
	std Z+4, r6
	std Z+5, r20
	std Z+6, r19
	std Z+7, r25
	std Z+24, r0
	std Z+25, r2
	std Z+26, r3
	std Z+27, r16
	std Z+44, r7
	std Z+45, r27
	std Z+46, r15
	std Z+47, r8
	std Z+48, r26
	std Z+49, r14
	std Z+50, r9
	std Z+51, r29
	ldd r7, Z+28
	/* Quarter round: 82 cycles */
	ldd r19, Z+8
	add r19, r7
	ldd r8, Z+29
	ldd r6, Z+9
	adc r6, r8
	ldd r20, Z+30
	ldd r29, Z+10
	adc r29, r20
	ldd r24, Z+31
	ldd r17, Z+11
	adc r17, r24
	ldd r23, Z+52
	eor r23, r19
	ldd r3, Z+53
	eor r3, r6
	ldd r26, Z+54
	eor r26, r29
	ldd r27, Z+55
	eor r27, r17
	ldd r2, Z+32
	add r2, r26
	ldd r9, Z+33
	adc r9, r27
	ldd r14, Z+34
	adc r14, r23
	ldd r15, Z+35
	adc r15, r3
	eor r7, r2
	eor r8, r9
	eor r20, r14
	eor r24, r15
	mul r24, r28
	movw r24, r0
	mul r8, r28
	movw r12, r0
	mul r7, r28
	or r25, r0
	or r12, r1
	mul r20, r28
	or r0, r13
	or r1, r24
	add r19, r1
	adc r6, r25
	adc r29, r12
	adc r17, r0
	eor r26, r19
	eor r27, r6
	eor r23, r29
	eor r3, r17
	add r2, r3
	adc r9, r26
	adc r14, r27
	adc r15, r23
	eor r1, r2
	eor r25, r9
	eor r12, r14
	eor r0, r15
	lsr r12
	ror r25
	ror r1
	bst r0, 0
	bld r12, 7
	ror r0
	/* Keystream: 34 cycles */
	std Z+8, r19
	std Z+9, r6
	std Z+10, r29
	std Z+11, r17
	std Z+28, r0
	std Z+29, r1
	std Z+30, r25
	std Z+31, r12
	std Z+32, r2
	std Z+33, r9
	std Z+34, r14
	std Z+35, r15
	std Z+52, r3
	std Z+53, r26
	std Z+54, r27
	std Z+55, r23
	ldd r25, Z+16
	/* Quarter round: 82 cycles */
	ldd r6, Z+12
	add r6, r25
	ldd r2, Z+17
	ldd r26, Z+13
	adc r26, r2
	ldd r9, Z+18
	ldd r19, Z+14
	adc r19, r9
	ldd r17, Z+19
	ldd r13, Z+15
	adc r13, r17
	ldd r23, Z+56
	eor r23, r6
	ldd r12, Z+57
	eor r12, r26
	ldd r7, Z+58
	eor r7, r19
	ldd r27, Z+59
	eor r27, r13
	ldd r14, Z+36
	add r14, r7
	ldd r24, Z+37
	adc r24, r27
	ldd r8, Z+38
	adc r8, r23
	ldd r20, Z+39
	adc r20, r12
	eor r25, r14
	eor r2, r24
	eor r9, r8
	eor r17, r20
	mul r17, r28
	movw r16, r0
	mul r2, r28
	movw r2, r0
	mul r25, r28
	or r17, r0
	or r2, r1
	mul r9, r28
	or r3, r0
	or r1, r16
	add r6, r1
	adc r26, r17
	adc r19, r2
	adc r13, r3
	eor r7, r6
	eor r27, r26
	eor r23, r19
	eor r12, r13
	add r14, r12
	adc r24, r7
	adc r8, r27
	adc r20, r23
	eor r1, r14
	eor r17, r24
	eor r2, r8
	eor r3, r20
	lsr r2
	ror r17
	ror r1
	bst r3, 0
	bld r2, 7
	ror r3
	/* Keystream: 32 cycles */
	std Z+12, r6
	std Z+13, r26
	std Z+14, r19
	std Z+15, r13
	std Z+16, r3
	std Z+17, r1
	std Z+18, r17
	std Z+19, r2
	std Z+36, r14
	std Z+37, r24
	std Z+38, r8
	std Z+39, r20
	std Z+56, r12
	std Z+57, r7
	std Z+58, r27
	std Z+59, r23
	dec r18
	breq .Lchacha20_xor_on3
	rjmp .Lchacha20_xor_2
.Lchacha20_xor_on3:
	/* Keystream: 5 cycles */
	movw r26, r30
	subi r26, 0xc0
	sbci r27, 0xff
	ldi r23, 0x10
	movw r28, r30
.Lchacha20_xor_3:
	/* Keystream: 28 cycles */
	ld r6, X+
	ld r3, Y+
	add r3, r6
	ld r8, X+
	ld r20, Y+
	adc r8, r20
	ld r0, X+
	ld r16, Y+
	adc r0, r16
	ld r15, X+
	ld r17, Y+
	adc r15, r17
	st Z+, r3
	st Z+, r8
	st Z+, r0
	st Z+, r15
	dec r23
	brne .Lchacha20_xor_3
	/* Keystream: 22 cycles */
	ldd r27, Y+48
	subi r27, 0xff
	ldd r30, Y+49
	sbci r30, 0xff
	ldd r31, Y+50
	sbci r31, 0xff
	ldd r25, Y+51
	sbci r25, 0xff
	std Y+48, r27
	std Y+49, r30
	std Y+50, r31
	std Y+51, r25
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
 * Takes r18, r19, r0, r20, r21, r22.
 */
.section .text.chacha20_xor,"ax",%progbits
.balign 2
.type chacha20_xor_groups, %function
chacha20_xor_groups:
	/* Mode: 8 cycles */
	movw r24, r18
	sbiw r24, 0
	breq .Lchacha20_xor_groups_end
	mov r26, r0
	mov r27, r20
	mov r30, r21
	mov r31, r22
.Lchacha20_xor_groups_0:
	/* Mode: 28 cycles */
	ldd r0, Z+0
	ld r20, X+
	eor r0, r20
	st Z+, r0
	ldd r0, Z+0
	ld r20, X+
	eor r0, r20
	st Z+, r0
	ldd r0, Z+0
	ld r20, X+
	eor r0, r20
	st Z+, r0
	ldd r0, Z+0
	ld r20, X+
	eor r0, r20
	st Z+, r0
	dec r24
	brne .Lchacha20_xor_groups_0
.Lchacha20_xor_groups_end:
	/* Return: 4 cycles */
	ret
.size chacha20_xor_groups, . - chacha20_xor_groups

/*
 * A subroutine.
 * Takes r18, r19, r30, r31, r26, r27.
 */
.section .text.chacha20_xor,"ax",%progbits
.balign 2
.type chacha20_xor_bytes, %function
chacha20_xor_bytes:
	/* Mode: 4 cycles */
	movw r24, r18
	sbiw r24, 0
	breq .Lchacha20_xor_bytes_end
.Lchacha20_xor_bytes_0:
	/* Mode: 7 cycles */
	ld r18, X
	ld r19, Z+
	eor r19, r18
	st X+, r19
	dec r24
	brne .Lchacha20_xor_bytes_0
.Lchacha20_xor_bytes_end:
	/* Return: 4 cycles */
	ret
.size chacha20_xor_bytes, . - chacha20_xor_bytes

.section .note.GNU-stack,"",%progbits
