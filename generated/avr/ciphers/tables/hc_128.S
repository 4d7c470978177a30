/*
 * HC-128 for avr: stream cipher, 128-bit key and IV, 4 KiB of state (Wu, eSTREAM).
 * Variant: 8 shared subroutines. No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on avr takes the same time at every
 *     address.
 * Written by: slicesmith cipher hc-128 --isa avr --tables
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 29 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 30 --seed 0 --steps 16000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 31 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'y = 0 - (a >> 7)' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = a + 0x100' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + 0x101' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + 0x10f' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + 1' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a - b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 2' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 2' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a >> 2' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = a >> 3' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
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
 * void hc_128_set_key(hc_128_state *state, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.hc_128_set_key,"ax",%progbits
.balign 2
.global hc_128_set_key
.type hc_128_set_key, %function
hc_128_set_key:
	/* Key set-up: 5 cycles */
	subi r24, 0xbc
	sbci r25, 0xff
	ldi r18, 4
	movw r26, r22
	movw r30, r24
.Lhc_128_set_key_0:
	/* Key set-up: 16 cycles */
	ld r25, X+
	ld r0, X+
	ld r20, X+
	ld r24, X+
	st Z+, r25
	st Z+, r0
	st Z+, r20
	st Z+, r24
	dec r18
	brne .Lhc_128_set_key_0
	/* Return: 4 cycles */
	ret
.size hc_128_set_key, . - hc_128_set_key

/*
 * void hc_128_set_iv(hc_128_state *state, const uint8_t *iv)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.hc_128_set_iv,"ax",%progbits
.balign 2
.global hc_128_set_iv
.type hc_128_set_iv, %function
hc_128_set_iv:
	/* Entry: 37 cycles */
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
	movw r28, r24
	/* IV set-up: 10 cycles */
	ldi r16, 0x44
	std Y+0, r16
	clr r24
	std Y+1, r24
	subi r28, 0x8c
	sbci r29, 0xf3
	ldi r17, 4
	movw r30, r22
.Lhc_128_set_iv_0:
	/* IV set-up: 26 cycles */
	ld r8, Z+
	ld r1, Z+
	ld r19, Z+
	ld r12, Z+
	std Y+0, r8
	std Y+1, r1
	std Y+2, r19
	std Y+3, r12
	std Y+16, r8
	std Y+17, r1
	std Y+18, r19
	std Y+19, r12
	adiw r28, 4
	dec r17
	brne .Lhc_128_set_iv_0
	/* IV set-up: 6 cycles */
	movw r30, r28
	subi r30, 0x40
	sbci r31, 0xc
	sbiw r28, 48
	ldi r17, 4
.Lhc_128_set_iv_1:
	/* IV set-up: 16 cycles */
	ld r24, Z+
	ld r2, Z+
	ld r13, Z+
	ld r7, Z+
	st Y+, r24
	st Y+, r2
	st Y+, r13
	st Y+, r7
	dec r17
	brne .Lhc_128_set_iv_1
	/* IV set-up: 6 cycles */
	movw r28, r30
	sbiw r28, 16
	subi r30, 0xf0
	sbci r31, 0xf3
	ldi r23, 4
.Lhc_128_set_iv_2:
	/* IV set-up: 16 cycles */
	ld r3, Y+
	ld r16, Y+
	ld r19, Y+
	ld r22, Y+
	st Z+, r3
	st Z+, r16
	st Z+, r19
	st Z+, r22
	dec r23
	brne .Lhc_128_set_iv_2
	/* IV set-up: 7 cycles */
	subi r28, 0
	sbci r29, 0xf4
	ldi r18, 0x10
	clr r21
	clr r24
	clr r19
	ldi r30, 0xf0
	/* Expansion: 2 cycles */
	clr r11
	ldi r23, 0x20
	/* IV set-up: 1 cycle */
	mov r10, r23
.Lhc_128_set_iv_3:
	/* Expansion: 127 cycles */
	ldd r8, Y+7
	mov r6, r8
	lsl r8
	ldd r7, Y+4
	movw r0, r6
	rol r7
	ldd r3, Y+5
	mov r27, r3
	mov r31, r1
	rol r27
	ldd r2, Y+6
	movw r14, r2
	rol r2
	adc r8, r11
	lsr r3
	ror r31
	ror r6
	mov r25, r14
	ror r14
	ldi r23, 1
	ror r23
	lsr r3
	ror r31
	ror r6
	ror r14
	ror r23
	or r23, r3
	eor r14, r27
	eor r2, r6
	eor r8, r31
	eor r23, r7
	lsr r0
	ror r25
	ror r15
	ror r1
	lsr r0
	ror r25
	ror r15
	ror r1
	lsr r0
	ror r25
	ror r15
	ror r1
	eor r14, r1
	eor r15, r2
	eor r8, r25
	eor r0, r23
	ldd r12, Y+0
	add r12, r14
	ldd r9, Y+1
	adc r9, r15
	ldd r31, Y+2
	adc r31, r8
	ldd r27, Y+3
	adc r27, r0
	ldd r14, Y+36
	add r14, r12
	ldd r25, Y+37
	adc r25, r9
	ldd r23, Y+38
	adc r23, r31
	ldd r15, Y+39
	adc r27, r15
	ldd r15, Y+57
	mov r20, r15
	lsr r20
	ldd r6, Y+56
	mov r7, r6
	ror r6
	ldd r17, Y+59
	mov r31, r17
	ror r31
	ldd r5, Y+58
	bst r5, 0
	bld r20, 7
	mov r16, r5
	ror r16
	mul r17, r10
	movw r8, r0
	mul r15, r10
	movw r12, r0
	mul r7, r10
	or r12, r1
	or r9, r0
	mul r5, r10
	or r1, r8
	or r13, r0
	eor r1, r16
	eor r9, r31
	eor r12, r6
	eor r13, r20
	clr r2
	lsr r2
	ror r17
	ror r5
	ror r15
	lsr r2
	ror r17
	ror r5
	ror r15
	eor r1, r15
	eor r9, r5
	eor r12, r17
	add r14, r1
	adc r9, r25
	adc r23, r12
	adc r13, r27
	/* IV set-up: 20 cycles */
	add r14, r18
	adc r9, r21
	adc r23, r24
	adc r13, r19
	subi r28, 0xc0
	sbci r29, 0xff
	std Y+0, r14
	std Y+1, r9
	std Y+2, r23
	std Y+3, r13
	subi r18, 0xff
	sbci r21, 0xff
	sbci r24, 0xff
	sbci r19, 0xff
	sbiw r28, 60
	dec r30
	breq .Lhc_128_set_iv_on3
	rjmp .Lhc_128_set_iv_3
.Lhc_128_set_iv_on3:
	/* Expansion: 130 cycles */
	ldd r12, Y+7
	mov r5, r12
	lsl r5
	ldd r13, Y+4
	movw r14, r12
	rol r15
	ldd r26, Y+5
	mov r18, r26
	mov r16, r13
	rol r18
	ldd r27, Y+6
	movw r0, r26
	rol r1
	adc r5, r11
	lsr r0
	ror r16
	ror r14
	mov r2, r27
	mov r19, r12
	ror r2
	ldi r30, 1
	ror r30
	lsr r0
	ror r16
	ror r14
	ror r2
	ror r30
	or r30, r0
	eor r2, r18
	eor r14, r1
	eor r16, r5
	eor r15, r30
	lsr r19
	movw r4, r26
	ror r5
	ror r4
	mov r25, r13
	ror r25
	lsr r19
	ror r5
	ror r4
	ror r25
	lsr r19
	ror r5
	ror r4
	ror r25
	eor r25, r2
	eor r14, r4
	eor r5, r16
	eor r19, r15
	ldd r3, Y+0
	add r3, r25
	ldd r6, Y+1
	adc r6, r14
	ldd r1, Y+2
	adc r5, r1
	ldd r9, Y+3
	adc r19, r9
	ldd r22, Y+36
	add r3, r22
	ldd r16, Y+37
	adc r16, r6
	ldd r20, Y+38
	adc r20, r5
	ldd r0, Y+39
	adc r19, r0
	ldd r17, Y+57
	mov r30, r17
	lsr r30
	ldd r15, Y+56
	mov r31, r15
	ror r31
	ldd r14, Y+59
	mov r5, r14
	ror r5
	ldd r9, Y+58
	bst r9, 0
	bld r30, 7
	mov r7, r9
	ror r7
	mul r14, r10
	movw r22, r0
	mul r17, r10
	movw r24, r0
	mul r15, r10
	or r24, r1
	or r23, r0
	mul r9, r10
	or r1, r22
	or r0, r25
	eor r7, r1
	eor r23, r5
	eor r31, r24
	eor r0, r30
	clr r30
	lsr r30
	ror r14
	ror r9
	ror r17
	lsr r30
	ror r14
	ror r9
	ror r17
	eor r17, r7
	eor r23, r9
	eor r31, r14
	add r3, r17
	adc r23, r16
	adc r20, r31
	adc r19, r0
	/* IV set-up: 15 cycles */
	subi r23, 0xff
	sbci r20, 0xff
	sbci r19, 0xff
	subi r28, 0xc0
	sbci r29, 0xf
	std Y+0, r3
	std Y+1, r23
	std Y+2, r20
	std Y+3, r19
	subi r28, 0x38
	sbci r29, 0xf0
	/* Expansion: 119 cycles */
	ldd r31, Y+3
	mov r7, r31
	lsl r7
	ldd r30, Y+0
	movw r22, r30
	rol r22
	ldd r4, Y+1
	mov r1, r4
	mov r18, r30
	rol r1
	ldd r5, Y+2
	movw r20, r4
	rol r21
	adc r7, r11
	lsr r20
	ror r18
	ror r23
	mov r15, r5
	ror r15
	ldi r24, 1
	ror r24
	lsr r20
	ror r18
	ror r23
	ror r15
	ror r24
	or r20, r24
	eor r1, r15
	eor r23, r21
	eor r7, r18
	eor r20, r22
	lsr r31
	ror r5
	ror r4
	ror r30
	lsr r31
	ror r5
	ror r4
	ror r30
	lsr r31
	ror r5
	ror r4
	ror r30
	eor r30, r1
	eor r4, r23
	eor r5, r7
	eor r20, r31
	add r13, r30
	adc r26, r4
	adc r5, r27
	adc r20, r12
	ldd r23, Y+32
	add r23, r13
	ldd r17, Y+33
	adc r17, r26
	ldd r19, Y+34
	adc r5, r19
	ldd r0, Y+35
	adc r20, r0
	ldd r30, Y+53
	mov r21, r30
	lsr r21
	ldd r22, Y+52
	mov r2, r22
	ror r2
	ldd r7, Y+55
	mov r13, r7
	ror r13
	ldd r16, Y+54
	bst r16, 0
	bld r21, 7
	mov r15, r16
	ror r15
	mul r7, r10
	movw r18, r0
	mul r30, r10
	movw r24, r0
	mul r22, r10
	or r24, r1
	or r19, r0
	mul r16, r10
	or r18, r1
	or r25, r0
	eor r15, r18
	eor r19, r13
	eor r24, r2
	eor r25, r21
	clr r13
	lsr r13
	ror r7
	ror r16
	ror r30
	lsr r13
	ror r7
	ror r16
	ror r30
	eor r30, r15
	eor r16, r19
	eor r24, r7
	add r23, r30
	adc r16, r17
	adc r24, r5
	adc r20, r25
	/* IV set-up: 23 cycles */
	subi r23, 0xff
	sbci r16, 0xfe
	sbci r24, 0xff
	sbci r20, 0xff
	subi r28, 0xc4
	sbci r29, 0xf
	std Y+0, r23
	std Y+1, r16
	std Y+2, r24
	std Y+3, r20
	mov r16, r28
	subi r16, 4
	sbci r29, 0
	ldi r19, 2
	ldi r27, 1
	clr r26
	clr r31
	mov r28, r16
	subi r16, 0xec
.Lhc_128_set_iv_4:
	/* IV set-up: 28 cycles */
	subi r28, 0x38
	sbci r29, 0xf0
	ldd r23, Y+39
	ldd r21, Y+38
	ldd r18, Y+37
	ldd r22, Y+36
	ldd r6, Y+7
	ldd r25, Y+6
	ldd r8, Y+5
	ldd r1, Y+4
	ldd r20, Y+3
	ldd r24, Y+2
	ldd r30, Y+1
	ldd r0, Y+0
	subi r28, 0xc8
	sbci r29, 0xf
	/* Expansion: 103 cycles */
	mov r14, r6
	mov r13, r1
	lsl r6
	rol r1
	mov r12, r8
	mov r15, r25
	rol r8
	rol r25
	adc r6, r11
	movw r2, r12
	lsr r2
	ror r3
	movw r4, r14
	ror r14
	ror r15
	ldi r17, 1
	ror r17
	lsr r2
	ror r3
	ror r14
	ror r15
	ror r17
	or r2, r17
	eor r8, r15
	eor r25, r14
	eor r6, r3
	eor r2, r1
	lsr r4
	ror r5
	ror r12
	ror r13
	lsr r4
	ror r5
	ror r12
	ror r13
	lsr r4
	ror r5
	ror r12
	ror r13
	eor r8, r13
	eor r25, r12
	eor r5, r6
	eor r2, r4
	add r8, r0
	adc r25, r30
	adc r24, r5
	adc r2, r20
	add r8, r22
	adc r18, r25
	adc r24, r21
	adc r2, r23
	ldd r9, Y+1
	mov r5, r9
	lsr r5
	ldd r13, Y+0
	mov r20, r13
	ror r13
	ldd r12, Y+3
	mov r3, r12
	ror r3
	ldd r30, Y+2
	bst r30, 0
	bld r5, 7
	mov r25, r30
	ror r25
	mul r12, r10
	movw r6, r0
	mul r9, r10
	movw r14, r0
	mul r20, r10
	or r14, r1
	or r7, r0
	mul r30, r10
	or r6, r1
	or r15, r0
	eor r25, r6
	eor r7, r3
	eor r14, r13
	eor r5, r15
	clr r6
	lsr r6
	ror r12
	ror r30
	ror r9
	lsr r6
	ror r12
	ror r30
	ror r9
	eor r25, r9
	eor r30, r7
	eor r14, r12
	add r8, r25
	adc r18, r30
	adc r14, r24
	adc r5, r2
	/* IV set-up: 18 cycles */
	add r8, r19
	adc r18, r27
	adc r14, r26
	adc r5, r31
	std Y+8, r8
	std Y+9, r18
	std Y+10, r14
	std Y+11, r5
	subi r19, 0xff
	sbci r27, 0xff
	sbci r26, 0xff
	sbci r31, 0xff
	adiw r28, 4
	cpse r28, r16
	rjmp .Lhc_128_set_iv_4
	/* IV set-up: 9 cycles */
	mov r23, r28
	subi r23, 0x14
	sbci r29, 0
	ldi r27, 7
	ldi r21, 1
	clr r17
	clr r16
	mov r28, r23
	subi r23, 0xe0
.Lhc_128_set_iv_5:
	/* IV set-up: 20 cycles */
	subi r28, 0x24
	sbci r29, 0xf0
	ldd r4, Y+7
	ldd r7, Y+6
	ldd r6, Y+5
	ldd r15, Y+4
	ldd r26, Y+3
	ldd r20, Y+2
	ldd r8, Y+1
	ldd r0, Y+0
	subi r28, 0xdc
	sbci r29, 0xf
	/* Expansion: 111 cycles */
	mov r22, r4
	mov r25, r15
	lsl r22
	rol r25
	mov r14, r6
	mov r5, r7
	rol r6
	rol r7
	adc r22, r11
	movw r18, r14
	lsr r14
	ror r15
	movw r30, r4
	ror r30
	ror r31
	ldi r24, 1
	ror r24
	lsr r14
	ror r15
	ror r30
	ror r31
	ror r24
	or r14, r24
	eor r6, r31
	eor r30, r7
	eor r22, r15
	eor r25, r14
	lsr r4
	ror r5
	ror r18
	ror r19
	lsr r4
	ror r5
	ror r18
	ror r19
	lsr r4
	ror r5
	ror r18
	ror r19
	eor r6, r19
	eor r30, r18
	eor r5, r22
	eor r4, r25
	add r0, r6
	adc r8, r30
	adc r5, r20
	adc r4, r26
	ldd r9, Y+0
	add r9, r0
	ldd r13, Y+1
	adc r8, r13
	ldd r12, Y+2
	adc r5, r12
	ldd r18, Y+3
	adc r4, r18
	ldd r2, Y+21
	mov r15, r2
	lsr r2
	ldd r18, Y+20
	mov r3, r18
	ror r18
	ldd r26, Y+23
	mov r7, r26
	ror r26
	ldd r22, Y+22
	bst r22, 0
	bld r2, 7
	mov r20, r22
	ror r20
	mul r7, r10
	movw r30, r0
	mul r15, r10
	movw r24, r0
	mul r3, r10
	or r24, r1
	or r31, r0
	mul r22, r10
	or r30, r1
	or r25, r0
	eor r20, r30
	eor r31, r26
	eor r24, r18
	eor r25, r2
	clr r1
	lsr r1
	ror r7
	ror r22
	ror r15
	lsr r1
	ror r7
	ror r22
	ror r15
	eor r15, r20
	eor r22, r31
	eor r7, r24
	add r9, r15
	adc r8, r22
	adc r5, r7
	adc r4, r25
	/* IV set-up: 18 cycles */
	add r9, r27
	adc r8, r21
	adc r5, r17
	adc r4, r16
	std Y+28, r9
	std Y+29, r8
	std Y+30, r5
	std Y+31, r4
	subi r27, 0xff
	sbci r21, 0xff
	sbci r17, 0xff
	sbci r16, 0xff
	adiw r28, 4
	cpse r28, r23
	rjmp .Lhc_128_set_iv_5
	/* IV set-up: 12 cycles */
	subi r28, 0x24
	sbci r29, 0xf0
	ldd r23, Y+3
	ldd r12, Y+2
	ldd r1, Y+1
	ldd r13, Y+0
	subi r28, 0xfc
	sbci r29, 0xf
	/* Expansion: 120 cycles */
	ldd r31, Y+3
	mov r14, r31
	lsl r14
	ldd r6, Y+0
	mov r25, r6
	mov r30, r31
	rol r25
	ldd r7, Y+1
	movw r2, r6
	rol r3
	ldd r15, Y+2
	mov r4, r15
	mov r21, r7
	rol r4
	adc r14, r11
	lsr r21
	ror r2
	ror r30
	mov r9, r15
	ror r9
	ldi r19, 1
	ror r19
	lsr r21
	ror r2
	ror r30
	ror r9
	ror r19
	or r19, r21
	eor r3, r9
	eor r30, r4
	eor r14, r2
	eor r19, r25
	lsr r31
	ror r15
	ror r7
	ror r6
	lsr r31
	ror r15
	ror r7
	ror r6
	lsr r31
	ror r15
	ror r7
	ror r6
	eor r3, r6
	eor r7, r30
	eor r14, r15
	eor r19, r31
	add r3, r13
	adc r1, r7
	adc r12, r14
	adc r19, r23
	ldd r20, Y+32
	add r20, r3
	ldd r21, Y+33
	adc r21, r1
	ldd r25, Y+34
	adc r25, r12
	ldd r7, Y+35
	adc r19, r7
	ldd r22, Y+53
	mov r6, r22
	lsr r6
	ldd r5, Y+52
	mov r7, r5
	ror r7
	ldd r26, Y+55
	mov r13, r26
	ror r13
	ldd r16, Y+54
	bst r16, 0
	bld r6, 7
	mov r27, r16
	ror r27
	mul r26, r10
	movw r30, r0
	mul r22, r10
	movw r8, r0
	mul r5, r10
	or r8, r1
	or r31, r0
	mul r16, r10
	or r1, r30
	or r9, r0
	eor r1, r27
	eor r31, r13
	eor r8, r7
	eor r6, r9
	clr r10
	lsr r10
	ror r26
	ror r16
	ror r22
	lsr r10
	ror r26
	ror r16
	ror r22
	eor r1, r22
	eor r31, r16
	eor r26, r8
	add r20, r1
	adc r31, r21
	adc r25, r26
	adc r19, r6
	/* IV set-up: 18 cycles */
	subi r20, 0xf1
	sbci r31, 0xfe
	sbci r25, 0xff
	sbci r19, 0xff
	std Y+60, r20
	std Y+61, r31
	std Y+62, r25
	std Y+63, r19
	ldi r30, 0x10
	ldi r18, 1
	clr r26
	clr r31
	ldi r24, 0xf0
	ldi r25, 3
	/* Expansion: 2 cycles */
	clr r2
	ldi r20, 0x20
.Lhc_128_set_iv_6:
	/* Expansion: 127 cycles */
	ldd r9, Y+7
	mov r6, r9
	lsl r9
	ldd r7, Y+4
	movw r16, r6
	rol r7
	ldd r11, Y+5
	mov r4, r11
	mov r3, r17
	rol r11
	ldd r5, Y+6
	movw r14, r4
	rol r5
	adc r9, r2
	lsr r4
	ror r17
	ror r6
	mov r8, r15
	ror r15
	ldi r21, 1
	ror r21
	lsr r4
	ror r17
	ror r6
	ror r15
	ror r21
	or r21, r4
	eor r15, r11
	eor r6, r5
	eor r9, r17
	eor r7, r21
	lsr r16
	ror r8
	ror r14
	ror r3
	lsr r16
	ror r8
	ror r14
	ror r3
	lsr r16
	ror r8
	ror r14
	ror r3
	eor r15, r3
	eor r14, r6
	eor r9, r8
	eor r7, r16
	ldd r10, Y+0
	add r10, r15
	ldd r11, Y+1
	adc r11, r14
	ldd r17, Y+2
	adc r17, r9
	ldd r14, Y+3
	adc r7, r14
	ldd r21, Y+36
	add r10, r21
	ldd r14, Y+37
	adc r11, r14
	ldd r27, Y+38
	adc r27, r17
	ldd r16, Y+39
	adc r7, r16
	ldd r15, Y+57
	mov r21, r15
	lsr r15
	ldd r16, Y+56
	mov r12, r16
	ror r16
	ldd r22, Y+59
	mov r17, r22
	ror r22
	ldd r23, Y+58
	bst r23, 0
	bld r15, 7
	mov r3, r23
	ror r3
	mul r17, r20
	movw r8, r0
	mul r21, r20
	movw r4, r0
	mul r12, r20
	or r4, r1
	or r9, r0
	mul r23, r20
	or r8, r1
	or r0, r5
	eor r8, r3
	eor r22, r9
	eor r4, r16
	eor r15, r0
	clr r6
	lsr r6
	ror r17
	ror r23
	ror r21
	lsr r6
	ror r17
	ror r23
	ror r21
	eor r21, r8
	eor r22, r23
	eor r4, r17
	add r10, r21
	adc r22, r11
	adc r4, r27
	adc r7, r15
	/* IV set-up: 20 cycles */
	add r10, r30
	adc r22, r18
	adc r4, r26
	adc r7, r31
	subi r28, 0xc0
	sbci r29, 0xff
	std Y+0, r10
	std Y+1, r22
	std Y+2, r4
	std Y+3, r7
	subi r30, 0xff
	sbci r18, 0xff
	sbci r26, 0xff
	sbci r31, 0xff
	sbiw r28, 60
	sbiw r24, 1
	breq .Lhc_128_set_iv_on6
	rjmp .Lhc_128_set_iv_6
.Lhc_128_set_iv_on6:
	/* IV set-up: 9 cycles */
	mov r22, r28
	mov r17, r29
	subi r22, 0xc0
	sbci r17, 7
	mov r24, r28
	subi r24, 0xc0
	sbci r29, 0xf
	mov r28, r24
	subi r24, 0xf4
.Lhc_128_set_iv_7:
	/* IV set-up: 136 cycles */
	subi r28, 0xc
	sbci r29, 0xf8
	ldd r4, Y+0
	lsr r4
	ldd r14, Y+3
	ror r14
	ldd r3, Y+2
	ror r3
	ldd r13, Y+1
	ror r13
	ldi r26, 1
	ror r26
	lsr r4
	ror r14
	ror r3
	ror r13
	ror r26
	or r4, r26
	subi r28, 0xf0
	sbci r29, 7
	ldd r6, Y+1
	lsl r6
	ldd r11, Y+2
	rol r11
	ldd r31, Y+3
	rol r31
	ldd r5, Y+0
	rol r5
	adc r6, r2
	eor r31, r13
	eor r3, r5
	eor r6, r14
	eor r11, r4
	subi r28, 0x2c
	sbci r29, 0xf8
	ldd r19, Y+1
	add r19, r31
	ldd r21, Y+2
	adc r21, r3
	ldd r15, Y+3
	adc r15, r6
	ldd r13, Y+0
	adc r13, r11
	subi r28, 0xd8
	sbci r29, 7
	ldd r20, Y+0
	add r19, r20
	ldd r20, Y+1
	adc r20, r21
	ldd r10, Y+2
	adc r15, r10
	ldd r6, Y+3
	adc r6, r13
	std Y+0, r19
	std Y+1, r20
	std Y+2, r15
	std Y+3, r6
	subi r28, 0x30
	sbci r29, 0xf8
	clr r31
	ldd r30, Y+0
	lsl r30
	rol r31
	lsl r30
	rol r31
	add r30, r22
	adc r31, r17
	clr r27
	ldd r26, Y+2
	lsl r26
	rol r27
	lsl r26
	rol r27
	add r26, r22
	adc r27, r17
	subi r26, 0
	sbci r27, 0xfc
	ldd r11, Z+3
	ldd r8, Z+2
	ldd r14, Z+1
	ldd r4, Z+0
	movw r30, r26
	ldd r23, Z+0
	add r4, r23
	ldd r5, Z+1
	adc r14, r5
	ldd r10, Z+2
	adc r10, r8
	ldd r18, Z+3
	adc r18, r11
	eor r19, r4
	eor r14, r20
	eor r10, r15
	eor r18, r6
	subi r28, 0xd0
	sbci r29, 7
	std Y+0, r19
	std Y+1, r14
	std Y+2, r10
	std Y+3, r18
	adiw r28, 4
	cpse r28, r24
	rjmp .Lhc_128_set_iv_7
	/* IV set-up: 6 cycles */
	mov r23, r22
	mov r29, r17
	subi r23, 0
	sbci r29, 8
	mov r28, r23
	subi r23, 0xe4
.Lhc_128_set_iv_8:
	/* IV set-up: 132 cycles */
	ldd r19, Y+0
	lsr r19
	ldd r1, Y+3
	ror r1
	ldd r20, Y+2
	ror r20
	ldd r8, Y+1
	ror r8
	ldi r30, 1
	ror r30
	lsr r19
	ror r1
	ror r20
	ror r8
	ror r30
	or r19, r30
	ldd r12, Y+17
	lsl r12
	ldd r3, Y+18
	rol r3
	ldd r5, Y+19
	rol r5
	ldd r4, Y+16
	rol r4
	adc r12, r2
	eor r8, r5
	eor r4, r20
	eor r12, r1
	eor r19, r3
	subi r28, 0x1c
	sbci r29, 0xf8
	ldd r6, Y+1
	add r8, r6
	ldd r15, Y+2
	adc r15, r4
	ldd r4, Y+3
	adc r12, r4
	ldd r25, Y+0
	adc r19, r25
	subi r28, 0xd8
	sbci r29, 7
	ldd r4, Y+0
	add r8, r4
	ldd r13, Y+1
	adc r15, r13
	ldd r25, Y+2
	adc r12, r25
	ldd r16, Y+3
	adc r16, r19
	std Y+0, r8
	std Y+1, r15
	std Y+2, r12
	std Y+3, r16
	subi r28, 0x30
	sbci r29, 0xf8
	clr r31
	ldd r30, Y+0
	lsl r30
	rol r31
	lsl r30
	rol r31
	add r30, r22
	adc r31, r17
	clr r21
	ldd r20, Y+2
	lsl r20
	rol r21
	lsl r20
	rol r21
	add r20, r22
	adc r21, r17
	subi r20, 0
	sbci r21, 0xfc
	ldd r25, Z+3
	ldd r19, Z+2
	ldd r10, Z+1
	ldd r3, Z+0
	movw r30, r20
	ldd r27, Z+0
	add r3, r27
	ldd r21, Z+1
	adc r10, r21
	ldd r4, Z+2
	adc r4, r19
	ldd r14, Z+3
	adc r14, r25
	eor r8, r3
	eor r10, r15
	eor r12, r4
	eor r14, r16
	subi r28, 0xd0
	sbci r29, 7
	std Y+0, r8
	std Y+1, r10
	std Y+2, r12
	std Y+3, r14
	sbiw r28, 8
	cpse r28, r23
	rjmp .Lhc_128_set_iv_8
	/* IV set-up: 5 cycles */
	mov r30, r22
	mov r31, r17
	subi r30, 0
	sbci r31, 8
	ldi r24, 2
.Lhc_128_set_iv_9:
	/* IV set-up: 128 cycles */
	ldd r13, Z+28
	lsr r13
	ldd r12, Z+31
	ror r12
	ldd r3, Z+30
	ror r3
	ldd r27, Z+29
	ror r27
	ldi r21, 1
	ror r21
	lsr r13
	ror r12
	ror r3
	ror r27
	ror r21
	or r13, r21
	ldd r19, Z+45
	lsl r19
	ldd r11, Z+46
	rol r11
	ldd r26, Z+47
	rol r26
	ldd r4, Z+44
	rol r4
	adc r19, r2
	eor r27, r26
	eor r3, r4
	eor r12, r19
	eor r11, r13
	ldd r0, Z+1
	add r27, r0
	ldd r15, Z+2
	adc r15, r3
	ldd r1, Z+3
	adc r1, r12
	ldd r10, Z+0
	adc r11, r10
	ldd r14, Z+40
	add r27, r14
	ldd r8, Z+41
	adc r15, r8
	ldd r0, Z+42
	adc r1, r0
	ldd r8, Z+43
	adc r8, r11
	std Z+40, r27
	std Z+41, r15
	std Z+42, r1
	std Z+43, r8
	subi r30, 8
	sbci r31, 0xf8
	clr r29
	ldd r28, Z+0
	lsl r28
	rol r29
	lsl r28
	rol r29
	add r28, r22
	adc r29, r17
	clr r21
	ldd r20, Z+2
	lsl r20
	rol r21
	lsl r20
	rol r21
	add r20, r22
	adc r21, r17
	subi r20, 0
	sbci r21, 0xfc
	ldd r11, Y+3
	ldd r12, Y+2
	ldd r5, Y+1
	ldd r4, Y+0
	movw r28, r20
	ldd r3, Y+0
	add r4, r3
	ldd r6, Y+1
	adc r5, r6
	ldd r9, Y+2
	adc r12, r9
	ldd r20, Y+3
	adc r20, r11
	eor r4, r27
	eor r5, r15
	eor r12, r1
	eor r20, r8
	subi r30, 0xd0
	sbci r31, 7
	std Z+0, r4
	std Z+1, r5
	std Z+2, r12
	std Z+3, r20
	sbiw r30, 36
	dec r24
	breq .Lhc_128_set_iv_on9
	rjmp .Lhc_128_set_iv_9
.Lhc_128_set_iv_on9:
	/* IV set-up: 6 cycles */
	mov r28, r22
	mov r29, r17
	subi r28, 0
	sbci r29, 8
	ldi r26, 0xf3
	ldi r27, 1
.Lhc_128_set_iv_10:
	/* IV set-up: 124 cycles */
	ldd r8, Y+36
	lsr r8
	ldd r19, Y+39
	ror r19
	ldd r11, Y+38
	ror r11
	ldd r12, Y+37
	ror r12
	ldi r31, 1
	ror r31
	lsr r8
	ror r19
	ror r11
	ror r12
	ror r31
	or r8, r31
	ldd r4, Y+53
	lsl r4
	ldd r3, Y+54
	rol r3
	ldd r15, Y+55
	rol r15
	ldd r14, Y+52
	rol r14
	adc r4, r2
	eor r15, r12
	eor r14, r11
	eor r4, r19
	eor r8, r3
	ldd r6, Y+9
	add r6, r15
	ldd r25, Y+10
	adc r14, r25
	ldd r21, Y+11
	adc r21, r4
	ldd r3, Y+8
	adc r3, r8
	ldd r24, Y+48
	add r6, r24
	ldd r7, Y+49
	adc r14, r7
	ldd r10, Y+50
	adc r10, r21
	ldd r13, Y+51
	adc r3, r13
	std Y+48, r6
	std Y+49, r14
	std Y+50, r10
	std Y+51, r3
	clr r31
	ldd r30, Y+0
	lsl r30
	rol r31
	lsl r30
	rol r31
	add r30, r22
	adc r31, r17
	clr r21
	ldd r20, Y+2
	lsl r20
	rol r21
	lsl r20
	rol r21
	add r20, r22
	adc r21, r17
	subi r20, 0
	sbci r21, 0xfc
	ldd r13, Z+3
	ldd r16, Z+2
	ldd r5, Z+1
	ldd r25, Z+0
	movw r30, r20
	ldd r12, Z+0
	add r12, r25
	ldd r15, Z+1
	adc r15, r5
	ldd r4, Z+2
	adc r16, r4
	ldd r18, Z+3
	adc r13, r18
	eor r12, r6
	eor r15, r14
	eor r10, r16
	eor r13, r3
	std Y+48, r12
	std Y+49, r15
	std Y+50, r10
	std Y+51, r13
	adiw r28, 4
	sbiw r26, 1
	breq .Lhc_128_set_iv_on10
	rjmp .Lhc_128_set_iv_10
.Lhc_128_set_iv_on10:
	/* IV set-up: 143 cycles */
	mov r30, r22
	mov r31, r17
	sbiw r30, 16
	ldd r17, Z+0
	lsr r17
	ldd r12, Z+3
	ror r12
	ldd r5, Z+2
	ror r5
	ldd r9, Z+1
	ror r9
	ldi r23, 1
	ror r23
	lsr r17
	ror r12
	ror r5
	ror r9
	ror r23
	or r17, r23
	subi r30, 0xf0
	sbci r31, 7
	ldd r11, Z+1
	lsl r11
	ldd r15, Z+2
	rol r15
	ldd r13, Z+3
	rol r13
	ldd r19, Z+0
	rol r19
	adc r11, r2
	eor r13, r9
	eor r5, r19
	eor r11, r12
	eor r17, r15
	subi r30, 0x2c
	sbci r31, 0xf8
	ldd r20, Z+1
	add r20, r13
	ldd r24, Z+2
	adc r24, r5
	ldd r25, Z+3
	adc r25, r11
	ldd r5, Z+0
	adc r17, r5
	ldd r11, Z+40
	add r11, r20
	ldd r3, Z+41
	adc r3, r24
	ldd r8, Z+42
	adc r8, r25
	ldd r27, Z+43
	adc r27, r17
	std Z+40, r11
	std Z+41, r3
	std Z+42, r8
	std Z+43, r27
	sbiw r30, 8
	clr r29
	ldd r28, Z+0
	lsl r28
	rol r29
	lsl r28
	rol r29
	ldd r24, Z+2
	add r28, r30
	adc r29, r31
	clr r25
	lsl r24
	rol r25
	lsl r24
	rol r25
	add r24, r30
	adc r25, r31
	subi r24, 0xcc
	sbci r25, 0xfb
	ldd r23, Y+55
	ldd r17, Y+54
	ldd r19, Y+53
	ldd r22, Y+52
	movw r28, r24
	ldd r13, Y+0
	add r13, r22
	ldd r10, Y+1
	adc r19, r10
	ldd r12, Y+2
	adc r12, r17
	ldd r24, Y+3
	adc r24, r23
	eor r13, r11
	eor r19, r3
	eor r12, r8
	eor r24, r27
	std Z+48, r13
	std Z+49, r19
	std Z+50, r12
	std Z+51, r24
	mov r16, r30
	mov r27, r31
	subi r16, 0xcc
	sbci r27, 7
	adiw r30, 52
	mov r23, r30
	subi r30, 0xf4
	mov r24, r30
	mov r30, r23
	mov r23, r24
.Lhc_128_set_iv_11:
	/* IV set-up: 135 cycles */
	subi r30, 0xc
	sbci r31, 0xf8
	ldd r6, Z+3
	lsl r6
	ldd r26, Z+0
	rol r26
	ldd r21, Z+1
	rol r21
	ldd r17, Z+2
	rol r17
	adc r6, r2
	lsl r21
	rol r17
	rol r6
	rol r26
	adc r21, r2
	subi r30, 0xf0
	sbci r31, 7
	ldd r9, Z+0
	lsr r9
	ldd r1, Z+3
	ror r1
	ldd r18, Z+2
	ror r18
	ldd r20, Z+1
	bst r20, 0
	bld r9, 7
	ror r20
	eor r20, r6
	eor r18, r26
	eor r21, r1
	eor r17, r9
	subi r30, 0x2c
	sbci r31, 0xf8
	ldd r19, Z+3
	add r20, r19
	ldd r14, Z+0
	adc r14, r18
	ldd r0, Z+1
	adc r21, r0
	ldd r24, Z+2
	adc r24, r17
	subi r30, 0xd8
	sbci r31, 7
	ldd r5, Z+0
	add r5, r20
	ldd r1, Z+1
	adc r1, r14
	ldd r15, Z+2
	adc r21, r15
	ldd r26, Z+3
	adc r24, r26
	std Z+0, r5
	std Z+1, r1
	std Z+2, r21
	std Z+3, r24
	subi r30, 0x30
	sbci r31, 0xf8
	clr r29
	ldd r28, Z+0
	lsl r28
	rol r29
	lsl r28
	rol r29
	add r28, r16
	adc r29, r27
	clr r19
	ldd r18, Z+2
	lsl r18
	rol r19
	lsl r18
	rol r19
	add r18, r16
	adc r19, r27
	subi r18, 0
	sbci r19, 0xfc
	ldd r10, Y+3
	ldd r11, Y+2
	ldd r0, Y+1
	ldd r9, Y+0
	movw r28, r18
	ldd r20, Y+0
	add r20, r9
	ldd r8, Y+1
	adc r8, r0
	ldd r25, Y+2
	adc r25, r11
	ldd r13, Y+3
	adc r13, r10
	eor r5, r20
	eor r1, r8
	eor r21, r25
	eor r13, r24
	subi r30, 0xd0
	sbci r31, 7
	std Z+0, r5
	std Z+1, r1
	std Z+2, r21
	std Z+3, r13
	adiw r30, 4
	cpse r30, r23
	rjmp .Lhc_128_set_iv_11
	/* IV set-up: 6 cycles */
	mov r19, r16
	mov r31, r27
	subi r19, 0
	sbci r31, 0xf8
	mov r30, r19
	subi r19, 0xe4
.Lhc_128_set_iv_12:
	/* IV set-up: 131 cycles */
	ldd r3, Z+3
	lsl r3
	ldd r17, Z+0
	rol r17
	ldd r25, Z+1
	rol r25
	ldd r10, Z+2
	rol r10
	adc r3, r2
	lsl r25
	rol r10
	rol r3
	rol r17
	adc r25, r2
	ldd r7, Z+16
	lsr r7
	ldd r6, Z+19
	ror r6
	ldd r9, Z+18
	ror r9
	ldd r21, Z+17
	bst r21, 0
	bld r7, 7
	ror r21
	eor r21, r3
	eor r17, r9
	eor r6, r25
	eor r10, r7
	subi r30, 0x1c
	sbci r31, 0xf8
	ldd r11, Z+3
	add r11, r21
	ldd r1, Z+0
	adc r1, r17
	ldd r5, Z+1
	adc r5, r6
	ldd r22, Z+2
	adc r10, r22
	subi r30, 0xd8
	sbci r31, 7
	ldd r24, Z+0
	add r24, r11
	ldd r7, Z+1
	adc r7, r1
	ldd r1, Z+2
	adc r5, r1
	ldd r26, Z+3
	adc r26, r10
	std Z+0, r24
	std Z+1, r7
	std Z+2, r5
	std Z+3, r26
	subi r30, 0x30
	sbci r31, 0xf8
	clr r29
	ldd r28, Z+0
	lsl r28
	rol r29
	lsl r28
	rol r29
	add r28, r16
	adc r29, r27
	clr r23
	ldd r22, Z+2
	lsl r22
	rol r23
	lsl r22
	rol r23
	add r22, r16
	adc r23, r27
	subi r22, 0
	sbci r23, 0xfc
	ldd r12, Y+3
	ldd r18, Y+2
	ldd r8, Y+1
	ldd r21, Y+0
	movw r28, r22
	ldd r13, Y+0
	add r13, r21
	ldd r14, Y+1
	adc r14, r8
	ldd r8, Y+2
	adc r8, r18
	ldd r17, Y+3
	adc r17, r12
	eor r13, r24
	eor r7, r14
	eor r8, r5
	eor r26, r17
	subi r30, 0xd0
	sbci r31, 7
	std Z+0, r13
	std Z+1, r7
	std Z+2, r8
	std Z+3, r26
	sbiw r30, 8
	cpse r30, r19
	rjmp .Lhc_128_set_iv_12
	/* IV set-up: 5 cycles */
	mov r30, r16
	mov r31, r27
	subi r30, 0
	sbci r31, 0xf8
	ldi r17, 2
.Lhc_128_set_iv_13:
	/* IV set-up: 129 cycles */
	ldd r22, Z+31
	lsl r22
	ldd r23, Z+28
	rol r23
	ldd r12, Z+29
	rol r12
	ldd r19, Z+30
	rol r19
	adc r22, r2
	lsl r12
	rol r19
	rol r22
	rol r23
	adc r12, r2
	ldd r3, Z+44
	lsr r3
	ldd r4, Z+47
	ror r4
	ldd r26, Z+46
	ror r26
	ldd r13, Z+45
	bst r13, 0
	bld r3, 7
	ror r13
	eor r22, r13
	eor r23, r26
	eor r4, r12
	eor r3, r19
	ldd r6, Z+3
	add r6, r22
	ldd r20, Z+0
	adc r20, r23
	ldd r9, Z+1
	adc r4, r9
	ldd r13, Z+2
	adc r13, r3
	ldd r24, Z+40
	add r6, r24
	ldd r22, Z+41
	adc r20, r22
	ldd r25, Z+42
	adc r25, r4
	ldd r23, Z+43
	adc r23, r13
	std Z+40, r6
	std Z+41, r20
	std Z+42, r25
	std Z+43, r23
	subi r30, 8
	sbci r31, 0xf8
	clr r29
	ldd r28, Z+0
	lsl r28
	rol r29
	lsl r28
	rol r29
	add r28, r16
	adc r29, r27
	clr r11
	ldd r26, Z+2
	movw r14, r30
	movw r30, r26
	lsl r30
	rol r11
	lsl r30
	rol r11
	add r30, r16
	adc r31, r11
	subi r30, 0
	sbci r31, 0xfc
	ldd r4, Y+3
	ldd r12, Y+2
	ldd r5, Y+1
	ldd r28, Y+0
	ldd r13, Z+0
	add r28, r13
	ldd r0, Z+1
	adc r5, r0
	ldd r22, Z+2
	adc r12, r22
	ldd r1, Z+3
	adc r4, r1
	eor r28, r6
	eor r20, r5
	eor r12, r25
	eor r23, r4
	movw r30, r14
	subi r30, 0xd0
	sbci r31, 7
	std Z+0, r28
	std Z+1, r20
	std Z+2, r12
	std Z+3, r23
	sbiw r30, 36
	dec r17
	breq .Lhc_128_set_iv_on13
	rjmp .Lhc_128_set_iv_13
.Lhc_128_set_iv_on13:
	/* IV set-up: 6 cycles */
	mov r28, r16
	mov r29, r27
	subi r28, 0
	sbci r29, 0xf8
	ldi r24, 0xf3
	ldi r25, 1
.Lhc_128_set_iv_14:
	/* IV set-up: 123 cycles */
	ldd r31, Y+39
	lsl r31
	ldd r13, Y+36
	rol r13
	ldd r12, Y+37
	rol r12
	ldd r19, Y+38
	rol r19
	adc r31, r2
	lsl r12
	rol r19
	rol r31
	rol r13
	adc r12, r2
	ldd r11, Y+52
	lsr r11
	ldd r0, Y+55
	ror r0
	ldd r22, Y+54
	ror r22
	ldd r15, Y+53
	bst r15, 0
	bld r11, 7
	ror r15
	eor r15, r31
	eor r22, r13
	eor r12, r0
	eor r19, r11
	ldd r7, Y+11
	add r7, r15
	ldd r9, Y+8
	adc r22, r9
	ldd r18, Y+9
	adc r12, r18
	ldd r5, Y+10
	adc r5, r19
	ldd r13, Y+48
	add r13, r7
	ldd r10, Y+49
	adc r22, r10
	ldd r9, Y+50
	adc r12, r9
	ldd r6, Y+51
	adc r6, r5
	std Y+48, r13
	std Y+49, r22
	std Y+50, r12
	std Y+51, r6
	clr r31
	ldd r30, Y+0
	lsl r30
	rol r31
	lsl r30
	rol r31
	add r30, r16
	adc r31, r27
	clr r21
	ldd r20, Y+2
	lsl r20
	rol r21
	lsl r20
	rol r21
	add r20, r16
	adc r21, r27
	subi r20, 0
	sbci r21, 0xfc
	ldd r9, Z+3
	ldd r23, Z+2
	ldd r19, Z+1
	ldd r1, Z+0
	movw r30, r20
	ldd r18, Z+0
	add r18, r1
	ldd r5, Z+1
	adc r5, r19
	ldd r11, Z+2
	adc r11, r23
	ldd r23, Z+3
	adc r23, r9
	eor r18, r13
	eor r5, r22
	eor r12, r11
	eor r23, r6
	std Y+48, r18
	std Y+49, r5
	std Y+50, r12
	std Y+51, r23
	adiw r28, 4
	sbiw r24, 1
	breq .Lhc_128_set_iv_on14
	rjmp .Lhc_128_set_iv_14
.Lhc_128_set_iv_on14:
	/* IV set-up: 133 cycles */
	mov r30, r16
	mov r31, r27
	subi r30, 0x10
	sbci r31, 0xf0
	ldd r19, Z+3
	lsl r19
	ldd r4, Z+0
	rol r4
	ldd r5, Z+1
	rol r5
	ldd r0, Z+2
	rol r0
	adc r19, r2
	lsl r5
	rol r0
	rol r19
	rol r4
	adc r2, r5
	subi r30, 0xf0
	sbci r31, 7
	ldd r10, Z+0
	lsr r10
	ldd r21, Z+3
	ror r21
	ldd r8, Z+2
	ror r8
	ldd r14, Z+1
	bst r14, 0
	bld r10, 7
	ror r14
	eor r19, r14
	eor r8, r4
	eor r2, r21
	eor r10, r0
	subi r30, 0x2c
	sbci r31, 0xf8
	ldd r27, Z+3
	add r19, r27
	ldd r22, Z+0
	adc r22, r8
	ldd r1, Z+1
	adc r2, r1
	ldd r3, Z+2
	adc r10, r3
	ldd r15, Z+40
	add r19, r15
	ldd r9, Z+41
	adc r22, r9
	ldd r6, Z+42
	adc r6, r2
	ldd r9, Z+43
	adc r9, r10
	std Z+40, r19
	std Z+41, r22
	std Z+42, r6
	std Z+43, r9
	sbiw r30, 8
	clr r29
	ldd r28, Z+0
	lsl r28
	rol r29
	lsl r28
	rol r29
	ldd r26, Z+2
	add r28, r30
	adc r29, r31
	subi r28, 0xcc
	sbci r29, 0xf
	clr r27
	lsl r26
	rol r27
	lsl r26
	rol r27
	add r26, r30
	adc r27, r31
	subi r26, 0xcc
	sbci r27, 0xb
	ldd r7, Y+3
	ldd r1, Y+2
	ldd r2, Y+1
	ldd r0, Y+0
	movw r28, r26
	ldd r16, Y+0
	add r0, r16
	ldd r11, Y+1
	adc r2, r11
	ldd r15, Y+2
	adc r15, r1
	ldd r20, Y+3
	adc r20, r7
	eor r0, r19
	eor r2, r22
	eor r15, r6
	eor r20, r9
	std Z+48, r0
	std Z+49, r2
	std Z+50, r15
	std Z+51, r20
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
.size hc_128_set_iv, . - hc_128_set_iv

/*
 * void hc_128_xor(hc_128_state *state, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.global hc_128_xor
.type hc_128_xor, %function
hc_128_xor:
	/* Entry: 38 cycles */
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
	movw r28, r24
	movw r12, r20
	/* Mode: 2 cycles */
	clr r9
	ldi r18, 4
	/* Entry: 2 cycles */
	movw r14, r22
	mov r8, r18
.Lhc_128_xor_0:
	/* Mode: 56 cycles */
	ldi r17, 0x44
	ldd r6, Y+0
	sub r17, r6
	clr r21
	mov r27, r17
	mov r10, r6
	sub r27, r12
	sbc r21, r13
	or r21, r13
	lsl r21
	sbc r21, r21
	com r21
	and r21, r27
	sub r17, r21
	add r10, r17
	std Y+0, r10
	clr r7
	add r6, r28
	adc r7, r29
	mov r18, r17
	andi r17, 3
	mov r10, r18
	lsr r18
	lsr r18
	mov r3, r10
	sub r10, r17
	clr r19
	movw r20, r6
	movw r22, r14
	rcall hc_128_xor_groups
	movw r20, r6
	add r20, r10
	adc r21, r9
	add r14, r10
	adc r15, r9
	clr r19
	mov r18, r17
	movw r22, r14
	rcall hc_128_xor_bytes
	movw r30, r12
	add r14, r17
	adc r15, r9
	sub r30, r3
	sbc r31, r9
	sbiw r30, 0
	breq .Lhc_128_xor_end
	movw r12, r30
	std Y+0, r8
	/* Keystream: 37 cycles */
	ldd r18, Y+1
	mov r19, r28
	mov r20, r29
	mov r10, r18
	rcall hc_128_from_block_0
	mov r11, r28
	movw r18, r10
	mov r20, r29
	rcall hc_128_from_block_1
	movw r18, r10
	mov r20, r29
	rcall hc_128_from_block_31
	movw r18, r10
	mov r20, r29
	rcall hc_128_from_block_32
	mov r6, r8
	movw r18, r10
	mov r20, r29
	rcall hc_128_from_block_33
	movw r18, r10
	mov r20, r29
	mov r28, r11
	mov r8, r6
	rcall hc_128_from_block_63
	rjmp .Lhc_128_xor_0
.Lhc_128_xor_end:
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
.size hc_128_xor, . - hc_128_xor

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_xor_groups, %function
hc_128_xor_groups:
	/* Mode: 6 cycles */
	movw r24, r18
	sbiw r24, 0
	breq .Lhc_128_xor_groups_end
	movw r26, r20
	movw r30, r22
.Lhc_128_xor_groups_0:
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
	brne .Lhc_128_xor_groups_0
.Lhc_128_xor_groups_end:
	/* Return: 4 cycles */
	ret
.size hc_128_xor_groups, . - hc_128_xor_groups

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_xor_bytes, %function
hc_128_xor_bytes:
	/* Mode: 6 cycles */
	movw r24, r18
	sbiw r24, 0
	breq .Lhc_128_xor_bytes_end
	movw r26, r20
	movw r30, r22
.Lhc_128_xor_bytes_0:
	/* Mode: 7 cycles */
	ldd r25, Z+0
	ld r18, X+
	eor r25, r18
	st Z+, r25
	dec r24
	brne .Lhc_128_xor_bytes_0
.Lhc_128_xor_bytes_end:
	/* Return: 4 cycles */
	ret
.size hc_128_xor_bytes, . - hc_128_xor_bytes

/*
 * A subroutine.
 * Takes r18, r19, r20.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_from_block_0, %function
hc_128_from_block_0:
	/* Keystream: 13 cycles */
	mov r24, r19
	mov r25, r20
	mov r30, r18
	subi r30, 1
	com r18
	and r30, r18
	andi r30, 0x80
	clr r31
	sbiw r30, 0
	brne .Lhc_128_from_block_0_on0
	rjmp .Lhc_128_from_block_0_end
.Lhc_128_from_block_0_on0:
	/* Keystream: 8 cycles */
	movw r26, r24
	subi r26, 0xac
	sbci r27, 0xf7
	adiw r24, 4
	movw r30, r24
	subi r24, 0xf4
	clr r21
.Lhc_128_from_block_0_0:
	/* Keystream: 139 cycles */
	subi r30, 0xbc
	sbci r31, 0xf7
	ldd r16, Z+0
	lsr r16
	ldd r22, Z+3
	ror r22
	ldd r1, Z+2
	ror r1
	ldd r0, Z+1
	ror r0
	ldi r23, 1
	ror r23
	lsr r16
	ror r22
	ror r1
	ror r0
	ror r23
	or r23, r16
	subi r30, 0xf0
	sbci r31, 7
	ldd r20, Z+1
	lsl r20
	ldd r25, Z+2
	rol r25
	ldd r17, Z+3
	rol r17
	ldd r19, Z+0
	rol r19
	adc r20, r21
	eor r0, r17
	eor r1, r19
	eor r20, r22
	eor r23, r25
	subi r30, 0x2c
	sbci r31, 0xf8
	ldd r22, Z+1
	add r0, r22
	ldd r2, Z+2
	adc r2, r1
	ldd r1, Z+3
	adc r1, r20
	ldd r16, Z+0
	adc r16, r23
	subi r30, 0xd8
	sbci r31, 7
	ldd r17, Z+0
	add r17, r0
	ldd r25, Z+1
	adc r2, r25
	ldd r3, Z+2
	adc r3, r1
	ldd r23, Z+3
	adc r16, r23
	std Z+0, r17
	std Z+1, r2
	std Z+2, r3
	std Z+3, r16
	subi r30, 0x30
	sbci r31, 0xf8
	clr r19
	ldd r18, Z+0
	lsl r18
	rol r19
	lsl r18
	rol r19
	add r18, r26
	adc r19, r27
	clr r23
	ldd r22, Z+2
	movw r0, r30
	lsl r22
	rol r23
	lsl r22
	rol r23
	add r22, r26
	adc r23, r27
	subi r22, 0
	sbci r23, 0xfc
	movw r30, r18
	ldd r25, Z+3
	ldd r18, Z+2
	ldd r20, Z+1
	ldd r19, Z+0
	movw r30, r22
	ldd r23, Z+0
	add r23, r19
	ldd r22, Z+1
	adc r22, r20
	ldd r4, Z+2
	adc r4, r18
	ldd r31, Z+3
	adc r31, r25
	eor r17, r23
	eor r2, r22
	eor r3, r4
	eor r16, r31
	movw r30, r0
	subi r30, 0x20
	sbci r31, 8
	std Z+0, r17
	std Z+1, r2
	std Z+2, r3
	std Z+3, r16
	adiw r30, 4
	cpse r30, r24
	rjmp .Lhc_128_from_block_0_0
	/* Keystream: 7 cycles */
	mov r25, r26
	mov r31, r27
	subi r25, 0x44
	sbci r31, 8
	mov r30, r25
	subi r25, 0xe4
	clr r4
.Lhc_128_from_block_0_1:
	/* Keystream: 137 cycles */
	subi r30, 0xbc
	sbci r31, 0xff
	ldd r0, Z+0
	lsr r0
	ldd r22, Z+3
	ror r22
	ldd r19, Z+2
	ror r19
	ldd r1, Z+1
	ror r1
	ldi r21, 1
	ror r21
	lsr r0
	ror r22
	ror r19
	ror r1
	ror r21
	or r0, r21
	ldd r16, Z+17
	lsl r16
	ldd r18, Z+18
	rol r18
	ldd r20, Z+19
	rol r20
	ldd r2, Z+16
	rol r2
	adc r16, r4
	eor r1, r20
	eor r19, r2
	eor r16, r22
	eor r0, r18
	subi r30, 0x1c
	sbci r31, 0xf8
	ldd r21, Z+1
	add r1, r21
	ldd r24, Z+2
	adc r24, r19
	ldd r17, Z+3
	adc r17, r16
	ldd r21, Z+0
	adc r21, r0
	subi r30, 0xd8
	sbci r31, 7
	ldd r22, Z+0
	add r1, r22
	ldd r16, Z+1
	adc r24, r16
	ldd r23, Z+2
	adc r23, r17
	ldd r0, Z+3
	adc r0, r21
	std Z+0, r1
	std Z+1, r24
	std Z+2, r23
	std Z+3, r0
	subi r30, 0x30
	sbci r31, 0xf8
	clr r3
	ldd r2, Z+0
	lsl r2
	rol r3
	lsl r2
	rol r3
	add r2, r26
	adc r3, r27
	clr r17
	ldd r16, Z+2
	movw r18, r30
	lsl r16
	rol r17
	lsl r16
	rol r17
	add r16, r26
	adc r17, r27
	subi r16, 0
	sbci r17, 0xfc
	movw r30, r2
	ldd r2, Z+3
	ldd r21, Z+2
	ldd r20, Z+1
	ldd r22, Z+0
	movw r30, r16
	ldd r3, Z+0
	add r3, r22
	ldd r16, Z+1
	adc r16, r20
	ldd r20, Z+2
	adc r21, r20
	ldd r20, Z+3
	adc r2, r20
	eor r3, r1
	eor r24, r16
	eor r23, r21
	eor r2, r0
	movw r30, r18
	subi r30, 0x20
	sbci r31, 8
	std Z+0, r3
	std Z+1, r24
	std Z+2, r23
	std Z+3, r2
	adiw r30, 4
	cpse r30, r25
	rjmp .Lhc_128_from_block_0_1
	/* Keystream: 4 cycles */
	movw r30, r26
	subi r30, 0x28
	sbci r31, 8
	ldi r16, 2
.Lhc_128_from_block_0_2:
	/* Keystream: 135 cycles */
	subi r30, 0xbc
	sbci r31, 0xff
	ldd r24, Z+0
	lsr r24
	ldd r22, Z+3
	ror r22
	ldd r3, Z+2
	ror r3
	ldd r2, Z+1
	ror r2
	ldi r23, 1
	ror r23
	lsr r24
	ror r22
	ror r3
	ror r2
	ror r23
	or r24, r23
	ldd r21, Z+17
	lsl r21
	ldd r0, Z+18
	rol r0
	ldd r19, Z+19
	rol r19
	ldd r20, Z+16
	rol r20
	adc r21, r4
	eor r2, r19
	eor r3, r20
	eor r21, r22
	eor r24, r0
	sbiw r30, 28
	ldd r25, Z+1
	add r25, r2
	ldd r23, Z+2
	adc r3, r23
	ldd r23, Z+3
	adc r23, r21
	ldd r1, Z+0
	adc r24, r1
	ldd r17, Z+40
	add r17, r25
	ldd r19, Z+41
	adc r19, r3
	ldd r18, Z+42
	adc r18, r23
	ldd r23, Z+43
	adc r23, r24
	std Z+40, r17
	std Z+41, r19
	std Z+42, r18
	std Z+43, r23
	subi r30, 8
	sbci r31, 0xf8
	clr r1
	ldd r0, Z+0
	lsl r0
	rol r1
	lsl r0
	rol r1
	add r0, r26
	adc r1, r27
	clr r21
	ldd r20, Z+2
	movw r2, r30
	lsl r20
	rol r21
	lsl r20
	rol r21
	add r20, r26
	adc r21, r27
	subi r20, 0
	sbci r21, 0xfc
	movw r30, r0
	ldd r22, Z+3
	ldd r25, Z+2
	ldd r1, Z+1
	ldd r24, Z+0
	movw r30, r20
	ldd r21, Z+0
	add r24, r21
	ldd r20, Z+1
	adc r20, r1
	ldd r21, Z+2
	adc r21, r25
	ldd r25, Z+3
	adc r22, r25
	eor r17, r24
	eor r19, r20
	eor r18, r21
	eor r22, r23
	movw r30, r2
	subi r30, 0x20
	sbci r31, 8
	std Z+0, r17
	std Z+1, r19
	std Z+2, r18
	std Z+3, r22
	adiw r30, 4
	dec r16
	breq .Lhc_128_from_block_0_on3
	rjmp .Lhc_128_from_block_0_2
.Lhc_128_from_block_0_on3:
	/* Keystream: 6 cycles */
	mov r20, r26
	mov r31, r27
	subi r20, 0x20
	sbci r31, 8
	mov r30, r20
	subi r20, 0xf0
.Lhc_128_from_block_0_3:
	/* Keystream: 135 cycles */
	subi r30, 0xbc
	sbci r31, 0xff
	ldd r2, Z+0
	lsr r2
	ldd r16, Z+3
	ror r16
	ldd r19, Z+2
	ror r19
	ldd r0, Z+1
	ror r0
	ldi r24, 1
	ror r24
	lsr r2
	ror r16
	ror r19
	ror r0
	ror r24
	or r2, r24
	ldd r1, Z+17
	lsl r1
	ldd r3, Z+18
	rol r3
	ldd r21, Z+19
	rol r21
	ldd r17, Z+16
	rol r17
	adc r1, r4
	eor r21, r0
	eor r19, r17
	eor r16, r1
	eor r3, r2
	sbiw r30, 28
	ldd r2, Z+1
	add r2, r21
	ldd r17, Z+2
	adc r19, r17
	ldd r21, Z+3
	adc r16, r21
	ldd r1, Z+0
	adc r1, r3
	ldd r18, Z+40
	add r2, r18
	ldd r0, Z+41
	adc r19, r0
	ldd r23, Z+42
	adc r23, r16
	ldd r21, Z+43
	adc r21, r1
	std Z+40, r2
	std Z+41, r19
	std Z+42, r23
	std Z+43, r21
	sbiw r30, 8
	clr r25
	ldd r24, Z+0
	lsl r24
	rol r25
	lsl r24
	rol r25
	add r24, r26
	adc r25, r27
	clr r17
	ldd r16, Z+2
	movw r0, r30
	lsl r16
	rol r17
	lsl r16
	rol r17
	add r16, r26
	adc r17, r27
	subi r16, 0
	sbci r17, 0xfc
	movw r30, r24
	ldd r24, Z+3
	ldd r25, Z+2
	ldd r18, Z+1
	ldd r22, Z+0
	movw r30, r16
	ldd r17, Z+0
	add r17, r22
	ldd r16, Z+1
	adc r16, r18
	ldd r22, Z+2
	adc r25, r22
	ldd r30, Z+3
	adc r24, r30
	eor r17, r2
	eor r19, r16
	eor r23, r25
	eor r24, r21
	movw r30, r0
	sbiw r30, 32
	std Z+0, r17
	std Z+1, r19
	std Z+2, r23
	std Z+3, r24
	adiw r30, 4
	cpse r30, r20
	rjmp .Lhc_128_from_block_0_3
	/* Keystream: 5 cycles */
	ldi r17, 1
	subi r26, 0x53
	sbci r27, 8
	st X, r17
.Lhc_128_from_block_0_end:
	/* Return: 4 cycles */
	ret
.size hc_128_from_block_0, . - hc_128_from_block_0

/*
 * A subroutine.
 * Takes r18, r19, r20.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_from_block_1, %function
hc_128_from_block_1:
	/* Keystream: 15 cycles */
	mov r24, r19
	mov r25, r20
	subi r18, 1
	mov r26, r18
	subi r26, 0x1e
	mov r21, r18
	com r21
	and r26, r21
	andi r26, 0x80
	clr r27
	sbiw r26, 0
	brne .Lhc_128_from_block_1_on0
	rjmp .Lhc_128_from_block_1_end
.Lhc_128_from_block_1_on0:
	/* Keystream: 32 cycles */
	ldi r27, 0x40
	mul r18, r27
	movw r30, r0
	add r30, r24
	adc r31, r25
	ldi r19, lo8(hc_128_constants_1)
	ldi r17, hi8(hc_128_constants_1)
	clr r22
	ldi r20, 1
	mul r18, r20
	movw r6, r0
	mul r18, r22
	mov r5, r0
	mul r22, r20
	add r5, r0
	add r7, r5
	add r6, r19
	adc r7, r17
	movw r20, r24
	subi r20, 0xac
	sbci r21, 0xf7
	adiw r24, 4
	subi r30, 0x9c
	sbci r31, 0xff
	movw r26, r24
	subi r24, 0xc0
	clr r1
.Lhc_128_from_block_1_0:
	/* Keystream: 127 cycles */
	ldd r2, Z+36
	lsr r2
	ldd r19, Z+39
	ror r19
	ldd r23, Z+38
	ror r23
	ldd r17, Z+37
	ror r17
	ldi r22, 1
	ror r22
	lsr r2
	ror r19
	ror r23
	ror r17
	ror r22
	or r22, r2
	ldd r18, Z+53
	lsl r18
	ldd r5, Z+54
	rol r5
	ldd r0, Z+55
	rol r0
	ldd r4, Z+52
	rol r4
	adc r18, r1
	eor r0, r17
	eor r23, r4
	eor r19, r18
	eor r22, r5
	ldd r4, Z+9
	add r4, r0
	ldd r18, Z+10
	adc r23, r18
	ldd r5, Z+11
	adc r5, r19
	ldd r3, Z+8
	adc r22, r3
	ldd r2, Z+48
	add r2, r4
	ldd r17, Z+49
	adc r23, r17
	ldd r25, Z+50
	adc r25, r5
	ldd r18, Z+51
	adc r22, r18
	std Z+48, r2
	std Z+49, r23
	std Z+50, r25
	std Z+51, r22
	clr r17
	ldd r16, Z+0
	lsl r16
	rol r17
	lsl r16
	rol r17
	add r16, r20
	adc r17, r21
	clr r19
	ldd r18, Z+2
	movw r4, r30
	lsl r18
	rol r19
	lsl r18
	rol r19
	add r18, r20
	adc r19, r21
	subi r18, 0
	sbci r19, 0xfc
	movw r30, r16
	ldd r3, Z+3
	ldd r17, Z+2
	ldd r16, Z+1
	ldd r0, Z+0
	movw r30, r18
	ldd r18, Z+0
	add r0, r18
	ldd r18, Z+1
	adc r16, r18
	ldd r19, Z+2
	adc r19, r17
	ldd r30, Z+3
	adc r30, r3
	eor r0, r2
	eor r23, r16
	eor r19, r25
	eor r22, r30
	st X+, r0
	st X+, r23
	st X+, r19
	st X+, r22
	movw r30, r4
	adiw r30, 4
	cpse r26, r24
	rjmp .Lhc_128_from_block_1_0
	/* Keystream: 9 cycles */
	movw r30, r6
	movw r26, r20
	subi r26, 0x53
	sbci r27, 8
	lpm r6, Z+
	st X, r6
.Lhc_128_from_block_1_end:
	/* Return: 4 cycles */
	ret
.size hc_128_from_block_1, . - hc_128_from_block_1

/*
 * A subroutine.
 * Takes r18, r19, r20.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_from_block_31, %function
hc_128_from_block_31:
	/* Keystream: 12 cycles */
	subi r18, 0x1f
	mov r30, r18
	subi r18, 1
	com r30
	and r30, r18
	andi r30, 0x80
	clr r31
	sbiw r30, 0
	brne .Lhc_128_from_block_31_on0
	rjmp .Lhc_128_from_block_31_end
.Lhc_128_from_block_31_on0:
	/* Keystream: 11 cycles */
	mov r26, r19
	mov r27, r20
	subi r26, 0xac
	sbci r27, 0xf7
	mov r24, r19
	mov r25, r20
	adiw r24, 4
	movw r30, r24
	subi r24, 0xc4
	clr r1
.Lhc_128_from_block_31_0:
	/* Keystream: 135 cycles */
	subi r30, 0xfc
	sbci r31, 0xf7
	ldd r4, Z+0
	lsr r4
	ldd r23, Z+3
	ror r23
	ldd r0, Z+2
	ror r0
	ldd r18, Z+1
	ror r18
	ldi r22, 1
	ror r22
	lsr r4
	ror r23
	ror r0
	ror r18
	ror r22
	or r22, r4
	ldd r3, Z+17
	lsl r3
	ldd r2, Z+18
	rol r2
	ldd r20, Z+19
	rol r20
	ldd r25, Z+16
	rol r25
	adc r3, r1
	eor r20, r18
	eor r0, r25
	eor r23, r3
	eor r22, r2
	sbiw r30, 28
	ldd r25, Z+1
	add r25, r20
	ldd r2, Z+2
	adc r0, r2
	ldd r4, Z+3
	adc r4, r23
	ldd r18, Z+0
	adc r22, r18
	ldd r23, Z+40
	add r25, r23
	ldd r20, Z+41
	adc r20, r0
	ldd r16, Z+42
	adc r4, r16
	ldd r18, Z+43
	adc r22, r18
	std Z+40, r25
	std Z+41, r20
	std Z+42, r4
	std Z+43, r22
	sbiw r30, 8
	clr r3
	ldd r2, Z+0
	lsl r2
	rol r3
	lsl r2
	rol r3
	add r2, r26
	adc r3, r27
	clr r17
	ldd r16, Z+2
	movw r18, r30
	lsl r16
	rol r17
	lsl r16
	rol r17
	add r16, r26
	adc r17, r27
	subi r16, 0
	sbci r17, 0xfc
	movw r30, r2
	ldd r21, Z+3
	ldd r3, Z+2
	ldd r0, Z+1
	ldd r2, Z+0
	movw r30, r16
	ldd r16, Z+0
	add r16, r2
	ldd r17, Z+1
	adc r17, r0
	ldd r2, Z+2
	adc r3, r2
	ldd r23, Z+3
	adc r21, r23
	eor r25, r16
	eor r20, r17
	eor r3, r4
	eor r22, r21
	subi r18, 0xe0
	sbci r19, 7
	movw r30, r18
	std Z+0, r25
	std Z+1, r20
	std Z+2, r3
	std Z+3, r22
	adiw r30, 4
	cpse r30, r24
	rjmp .Lhc_128_from_block_31_0
	/* Keystream: 141 cycles */
	sbiw r26, 16
	movw r30, r26
	ldd r23, Z+0
	lsr r23
	ldd r0, Z+3
	ror r0
	ldd r21, Z+2
	ror r21
	ldd r16, Z+1
	ror r16
	ldi r27, 1
	ror r27
	lsr r23
	ror r0
	ror r21
	ror r16
	ror r27
	or r23, r27
	subi r30, 0xf0
	sbci r31, 7
	ldd r20, Z+1
	lsl r20
	ldd r17, Z+2
	rol r17
	ldd r26, Z+3
	rol r26
	ldd r27, Z+0
	rol r27
	adc r1, r20
	eor r26, r16
	eor r21, r27
	eor r1, r0
	eor r17, r23
	subi r30, 0x2c
	sbci r31, 0xf8
	ldd r23, Z+1
	add r23, r26
	ldd r19, Z+2
	adc r21, r19
	ldd r20, Z+3
	adc r20, r1
	ldd r19, Z+0
	adc r17, r19
	ldd r27, Z+40
	add r27, r23
	ldd r0, Z+41
	adc r0, r21
	ldd r16, Z+42
	adc r16, r20
	ldd r3, Z+43
	adc r17, r3
	std Z+40, r27
	std Z+41, r0
	std Z+42, r16
	std Z+43, r17
	sbiw r30, 8
	clr r21
	ldd r20, Z+0
	lsl r20
	rol r21
	lsl r20
	rol r21
	ldd r18, Z+2
	movw r24, r30
	add r20, r24
	adc r21, r25
	clr r19
	lsl r18
	rol r19
	lsl r18
	rol r19
	add r18, r24
	adc r19, r25
	subi r18, 0xcc
	sbci r19, 0xfb
	movw r30, r20
	ldd r22, Z+55
	ldd r4, Z+54
	ldd r21, Z+53
	ldd r3, Z+52
	movw r30, r18
	ldd r2, Z+0
	add r3, r2
	ldd r23, Z+1
	adc r23, r21
	ldd r26, Z+2
	adc r4, r26
	ldd r26, Z+3
	adc r26, r22
	eor r27, r3
	eor r0, r23
	eor r4, r16
	eor r17, r26
	subi r24, 0xe0
	sbci r25, 7
	movw r30, r24
	std Z+0, r27
	std Z+1, r0
	std Z+2, r4
	std Z+3, r17
	ldi r25, 0x20
	sbiw r30, 63
	std Z+0, r25
.Lhc_128_from_block_31_end:
	/* Return: 4 cycles */
	ret
.size hc_128_from_block_31, . - hc_128_from_block_31

/*
 * A subroutine.
 * Takes r18, r19, r20.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_from_block_32, %function
hc_128_from_block_32:
	/* Keystream: 12 cycles */
	subi r18, 0x20
	mov r30, r18
	subi r18, 1
	com r30
	and r30, r18
	andi r30, 0x80
	clr r31
	sbiw r30, 0
	brne .Lhc_128_from_block_32_on0
	rjmp .Lhc_128_from_block_32_end
.Lhc_128_from_block_32_on0:
	/* Keystream: 11 cycles */
	mov r26, r19
	mov r27, r20
	subi r26, 0xac
	sbci r27, 0xff
	mov r24, r19
	mov r25, r20
	adiw r24, 4
	movw r30, r24
	subi r24, 0xf4
	clr r21
.Lhc_128_from_block_32_0:
	/* Keystream: 138 cycles */
	subi r30, 0xbc
	sbci r31, 0xef
	ldd r4, Z+3
	lsl r4
	ldd r20, Z+0
	rol r20
	ldd r18, Z+1
	rol r18
	ldd r17, Z+2
	rol r17
	adc r4, r21
	lsl r18
	rol r17
	rol r4
	rol r20
	adc r18, r21
	subi r30, 0xf0
	sbci r31, 7
	ldd r0, Z+0
	lsr r0
	ldd r19, Z+3
	ror r19
	ldd r22, Z+2
	ror r22
	ldd r16, Z+1
	bst r16, 0
	bld r0, 7
	ror r16
	eor r4, r16
	eor r20, r22
	eor r19, r18
	eor r17, r0
	subi r30, 0x2c
	sbci r31, 0xf8
	ldd r18, Z+3
	add r4, r18
	ldd r1, Z+0
	adc r20, r1
	ldd r25, Z+1
	adc r19, r25
	ldd r3, Z+2
	adc r3, r17
	subi r30, 0xd8
	sbci r31, 7
	ldd r0, Z+0
	add r4, r0
	ldd r23, Z+1
	adc r20, r23
	ldd r16, Z+2
	adc r19, r16
	ldd r17, Z+3
	adc r17, r3
	std Z+0, r4
	std Z+1, r20
	std Z+2, r19
	std Z+3, r17
	subi r30, 0x30
	sbci r31, 0xf8
	clr r1
	ldd r0, Z+0
	lsl r0
	rol r1
	lsl r0
	rol r1
	add r0, r26
	adc r1, r27
	clr r23
	ldd r22, Z+2
	movw r2, r30
	lsl r22
	rol r23
	lsl r22
	rol r23
	add r22, r26
	adc r23, r27
	subi r22, 0
	sbci r23, 0xfc
	movw r30, r0
	ldd r1, Z+3
	ldd r16, Z+2
	ldd r18, Z+1
	ldd r25, Z+0
	movw r30, r22
	ldd r23, Z+0
	add r25, r23
	ldd r23, Z+1
	adc r18, r23
	ldd r22, Z+2
	adc r16, r22
	ldd r23, Z+3
	adc r23, r1
	eor r4, r25
	eor r18, r20
	eor r19, r16
	eor r23, r17
	movw r30, r2
	subi r30, 0x20
	sbci r31, 0x10
	std Z+0, r4
	std Z+1, r18
	std Z+2, r19
	std Z+3, r23
	adiw r30, 4
	cpse r30, r24
	rjmp .Lhc_128_from_block_32_0
	/* Keystream: 6 cycles */
	movw r24, r26
	subi r24, 0x44
	sbci r25, 0
	movw r30, r24
	subi r24, 0xe4
	clr r4
.Lhc_128_from_block_32_1:
	/* Keystream: 136 cycles */
	subi r30, 0xbc
	sbci r31, 0xf7
	ldd r19, Z+3
	lsl r19
	ldd r23, Z+0
	rol r23
	ldd r0, Z+1
	rol r0
	ldd r22, Z+2
	rol r22
	adc r19, r4
	lsl r0
	rol r22
	rol r19
	rol r23
	adc r0, r4
	ldd r17, Z+16
	lsr r17
	ldd r2, Z+19
	ror r2
	ldd r25, Z+18
	ror r25
	ldd r3, Z+17
	bst r3, 0
	bld r17, 7
	ror r3
	eor r3, r19
	eor r23, r25
	eor r2, r0
	eor r17, r22
	subi r30, 0x1c
	sbci r31, 0xf8
	ldd r25, Z+3
	add r3, r25
	ldd r0, Z+0
	adc r23, r0
	ldd r19, Z+1
	adc r2, r19
	ldd r16, Z+2
	adc r16, r17
	subi r30, 0xd8
	sbci r31, 7
	ldd r20, Z+0
	add r3, r20
	ldd r22, Z+1
	adc r22, r23
	ldd r23, Z+2
	adc r2, r23
	ldd r23, Z+3
	adc r23, r16
	std Z+0, r3
	std Z+1, r22
	std Z+2, r2
	std Z+3, r23
	subi r30, 0x30
	sbci r31, 0xf8
	clr r17
	ldd r16, Z+0
	lsl r16
	rol r17
	lsl r16
	rol r17
	add r16, r26
	adc r17, r27
	clr r21
	ldd r20, Z+2
	movw r0, r30
	lsl r20
	rol r21
	lsl r20
	rol r21
	add r20, r26
	adc r21, r27
	subi r20, 0
	sbci r21, 0xfc
	movw r30, r16
	ldd r18, Z+3
	ldd r16, Z+2
	ldd r25, Z+1
	ldd r17, Z+0
	movw r30, r20
	ldd r19, Z+0
	add r17, r19
	ldd r21, Z+1
	adc r25, r21
	ldd r21, Z+2
	adc r16, r21
	ldd r19, Z+3
	adc r19, r18
	eor r3, r17
	eor r25, r22
	eor r16, r2
	eor r23, r19
	movw r30, r0
	subi r30, 0x20
	sbci r31, 0x10
	std Z+0, r3
	std Z+1, r25
	std Z+2, r16
	std Z+3, r23
	adiw r30, 4
	cpse r30, r24
	rjmp .Lhc_128_from_block_32_1
	/* Keystream: 4 cycles */
	movw r30, r26
	sbiw r30, 40
	ldi r17, 2
.Lhc_128_from_block_32_2:
	/* Keystream: 134 cycles */
	subi r30, 0xbc
	sbci r31, 0xf7
	ldd r2, Z+3
	lsl r2
	ldd r24, Z+0
	rol r24
	ldd r23, Z+1
	rol r23
	ldd r21, Z+2
	rol r21
	adc r2, r4
	lsl r23
	rol r21
	rol r2
	rol r24
	adc r23, r4
	ldd r25, Z+16
	lsr r25
	ldd r20, Z+19
	ror r20
	ldd r22, Z+18
	ror r22
	ldd r16, Z+17
	bst r16, 0
	bld r25, 7
	ror r16
	eor r16, r2
	eor r22, r24
	eor r23, r20
	eor r25, r21
	sbiw r30, 28
	ldd r3, Z+3
	add r16, r3
	ldd r2, Z+0
	adc r22, r2
	ldd r21, Z+1
	adc r23, r21
	ldd r3, Z+2
	adc r25, r3
	ldd r2, Z+40
	add r2, r16
	ldd r0, Z+41
	adc r22, r0
	ldd r16, Z+42
	adc r16, r23
	ldd r23, Z+43
	adc r23, r25
	std Z+40, r2
	std Z+41, r22
	std Z+42, r16
	std Z+43, r23
	subi r30, 8
	sbci r31, 0xf8
	clr r19
	ldd r18, Z+0
	lsl r18
	rol r19
	lsl r18
	rol r19
	add r18, r26
	adc r19, r27
	clr r21
	ldd r20, Z+2
	movw r0, r30
	lsl r20
	rol r21
	lsl r20
	rol r21
	add r20, r26
	adc r21, r27
	subi r20, 0
	sbci r21, 0xfc
	movw r30, r18
	ldd r18, Z+3
	ldd r25, Z+2
	ldd r3, Z+1
	ldd r24, Z+0
	movw r30, r20
	ldd r21, Z+0
	add r24, r21
	ldd r20, Z+1
	adc r20, r3
	ldd r21, Z+2
	adc r21, r25
	ldd r31, Z+3
	adc r31, r18
	eor r24, r2
	eor r22, r20
	eor r21, r16
	eor r23, r31
	movw r30, r0
	subi r30, 0x20
	sbci r31, 0x10
	std Z+0, r24
	std Z+1, r22
	std Z+2, r21
	std Z+3, r23
	adiw r30, 4
	dec r17
	breq .Lhc_128_from_block_32_on3
	rjmp .Lhc_128_from_block_32_2
.Lhc_128_from_block_32_on3:
	/* Keystream: 5 cycles */
	movw r24, r26
	sbiw r24, 32
	movw r30, r24
	subi r24, 0xf0
.Lhc_128_from_block_32_3:
	/* Keystream: 134 cycles */
	subi r30, 0xbc
	sbci r31, 0xf7
	ldd r19, Z+3
	lsl r19
	ldd r17, Z+0
	rol r17
	ldd r16, Z+1
	rol r16
	ldd r20, Z+2
	rol r20
	adc r19, r4
	lsl r16
	rol r20
	rol r19
	rol r17
	adc r16, r4
	ldd r18, Z+16
	lsr r18
	ldd r23, Z+19
	ror r23
	ldd r3, Z+18
	ror r3
	ldd r22, Z+17
	bst r22, 0
	bld r18, 7
	ror r22
	eor r22, r19
	eor r17, r3
	eor r23, r16
	eor r20, r18
	sbiw r30, 28
	ldd r0, Z+3
	add r22, r0
	ldd r25, Z+0
	adc r17, r25
	ldd r18, Z+1
	adc r23, r18
	ldd r25, Z+2
	adc r20, r25
	ldd r1, Z+40
	add r22, r1
	ldd r16, Z+41
	adc r17, r16
	ldd r1, Z+42
	adc r23, r1
	ldd r21, Z+43
	adc r20, r21
	std Z+40, r22
	std Z+41, r17
	std Z+42, r23
	std Z+43, r20
	sbiw r30, 8
	clr r1
	ldd r0, Z+0
	lsl r0
	rol r1
	lsl r0
	rol r1
	add r0, r26
	adc r1, r27
	clr r19
	ldd r18, Z+2
	movw r2, r30
	lsl r18
	rol r19
	lsl r18
	rol r19
	add r18, r26
	adc r19, r27
	subi r18, 0
	sbci r19, 0xfc
	movw r30, r0
	ldd r0, Z+3
	ldd r16, Z+2
	ldd r25, Z+1
	ldd r1, Z+0
	movw r30, r18
	ldd r19, Z+0
	add r1, r19
	ldd r21, Z+1
	adc r25, r21
	ldd r19, Z+2
	adc r16, r19
	ldd r30, Z+3
	adc r0, r30
	eor r22, r1
	eor r25, r17
	eor r23, r16
	eor r20, r0
	movw r30, r2
	subi r30, 0x20
	sbci r31, 8
	std Z+0, r22
	std Z+1, r25
	std Z+2, r23
	std Z+3, r20
	adiw r30, 4
	cpse r30, r24
	rjmp .Lhc_128_from_block_32_3
	/* Keystream: 5 cycles */
	ldi r19, 0x21
	subi r26, 0x53
	sbci r27, 0
	st X, r19
.Lhc_128_from_block_32_end:
	/* Return: 4 cycles */
	ret
.size hc_128_from_block_32, . - hc_128_from_block_32

/*
 * A subroutine.
 * Takes r18, r19, r20.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_from_block_33, %function
hc_128_from_block_33:
	/* Keystream: 13 cycles */
	subi r18, 0x21
	mov r30, r18
	subi r30, 0x1e
	mov r17, r18
	com r18
	and r30, r18
	andi r30, 0x80
	clr r31
	sbiw r30, 0
	brne .Lhc_128_from_block_33_on0
	rjmp .Lhc_128_from_block_33_end
.Lhc_128_from_block_33_on0:
	/* Keystream: 36 cycles */
	ldi r25, 0x40
	mul r17, r25
	mov r30, r19
	add r30, r0
	mov r31, r20
	adc r31, r1
	ldi r21, lo8(hc_128_constants_2)
	ldi r16, hi8(hc_128_constants_2)
	clr r24
	ldi r18, 1
	mul r17, r18
	movw r2, r0
	mul r17, r24
	mov r23, r0
	mul r24, r18
	add r23, r0
	add r3, r23
	add r2, r21
	adc r3, r16
	mov r22, r19
	mov r23, r20
	subi r22, 0xac
	sbci r23, 0xff
	mov r24, r19
	mov r25, r20
	adiw r24, 4
	subi r30, 0x9c
	sbci r31, 0xf7
	movw r26, r24
	subi r24, 0xc0
	clr r0
.Lhc_128_from_block_33_0:
	/* Keystream: 126 cycles */
	ldd r18, Z+39
	lsl r18
	ldd r21, Z+36
	rol r21
	ldd r19, Z+37
	rol r19
	ldd r20, Z+38
	rol r20
	adc r18, r0
	lsl r19
	rol r20
	rol r18
	rol r21
	adc r19, r0
	ldd r16, Z+52
	lsr r16
	ldd r7, Z+55
	ror r7
	ldd r1, Z+54
	ror r1
	ldd r8, Z+53
	bst r8, 0
	bld r16, 7
	ror r8
	eor r8, r18
	eor r1, r21
	eor r19, r7
	eor r20, r16
	ldd r4, Z+11
	add r4, r8
	ldd r7, Z+8
	adc r1, r7
	ldd r8, Z+9
	adc r19, r8
	ldd r5, Z+10
	adc r5, r20
	ldd r20, Z+48
	add r4, r20
	ldd r17, Z+49
	adc r1, r17
	ldd r8, Z+50
	adc r8, r19
	ldd r19, Z+51
	adc r5, r19
	std Z+48, r4
	std Z+49, r1
	std Z+50, r8
	std Z+51, r5
	clr r19
	ldd r18, Z+0
	lsl r18
	rol r19
	lsl r18
	rol r19
	add r18, r22
	adc r19, r23
	clr r21
	ldd r20, Z+2
	movw r16, r30
	lsl r20
	rol r21
	lsl r20
	rol r21
	add r20, r22
	adc r21, r23
	subi r20, 0
	sbci r21, 0xfc
	movw r30, r18
	ldd r19, Z+3
	ldd r25, Z+2
	ldd r18, Z+1
	ldd r7, Z+0
	movw r30, r20
	ldd r21, Z+0
	add r21, r7
	ldd r7, Z+1
	adc r18, r7
	ldd r7, Z+2
	adc r25, r7
	ldd r30, Z+3
	adc r19, r30
	eor r21, r4
	eor r1, r18
	eor r25, r8
	eor r5, r19
	st X+, r21
	st X+, r1
	st X+, r25
	st X+, r5
	movw r30, r16
	adiw r30, 4
	cpse r26, r24
	rjmp .Lhc_128_from_block_33_0
	/* Keystream: 9 cycles */
	movw r30, r2
	movw r26, r22
	subi r26, 0x53
	sbci r27, 0
	lpm r5, Z+
	st X, r5
.Lhc_128_from_block_33_end:
	/* Return: 4 cycles */
	ret
.size hc_128_from_block_33, . - hc_128_from_block_33

/*
 * A subroutine.
 * Takes r18, r19, r20.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_from_block_63, %function
hc_128_from_block_63:
	/* Keystream: 14 cycles */
	mov r24, r19
	mov r25, r20
	subi r18, 0x3f
	mov r26, r18
	subi r26, 1
	com r18
	and r26, r18
	andi r26, 0x80
	clr r27
	sbiw r26, 0
	brne .Lhc_128_from_block_63_on0
	rjmp .Lhc_128_from_block_63_end
.Lhc_128_from_block_63_on0:
	/* Keystream: 8 cycles */
	movw r22, r24
	subi r22, 0xac
	sbci r23, 0xff
	adiw r24, 4
	movw r30, r24
	subi r24, 0xc4
	clr r4
.Lhc_128_from_block_63_0:
	/* Keystream: 134 cycles */
	subi r30, 0xfc
	sbci r31, 0xef
	ldd r0, Z+3
	lsl r0
	ldd r19, Z+0
	rol r19
	ldd r1, Z+1
	rol r1
	ldd r26, Z+2
	rol r26
	adc r0, r4
	lsl r1
	rol r26
	rol r0
	rol r19
	adc r1, r4
	ldd r27, Z+16
	lsr r27
	ldd r2, Z+19
	ror r2
	ldd r21, Z+18
	ror r21
	ldd r16, Z+17
	bst r16, 0
	bld r27, 7
	ror r16
	eor r16, r0
	eor r19, r21
	eor r2, r1
	eor r26, r27
	sbiw r30, 28
	ldd r21, Z+3
	add r21, r16
	ldd r16, Z+0
	adc r16, r19
	ldd r3, Z+1
	adc r2, r3
	ldd r18, Z+2
	adc r18, r26
	ldd r25, Z+40
	add r25, r21
	ldd r0, Z+41
	adc r0, r16
	ldd r26, Z+42
	adc r2, r26
	ldd r1, Z+43
	adc r1, r18
	std Z+40, r25
	std Z+41, r0
	std Z+42, r2
	std Z+43, r1
	sbiw r30, 8
	clr r19
	ldd r18, Z+0
	lsl r18
	rol r19
	lsl r18
	rol r19
	add r18, r22
	adc r19, r23
	clr r27
	ldd r26, Z+2
	movw r20, r30
	lsl r26
	rol r27
	lsl r26
	rol r27
	add r26, r22
	adc r27, r23
	subi r26, 0
	sbci r27, 0xfc
	movw r30, r18
	ldd r3, Z+3
	ldd r18, Z+2
	ldd r17, Z+1
	ldd r16, Z+0
	ld r19, X
	add r19, r16
	movw r30, r26
	ldd r16, Z+1
	adc r17, r16
	ldd r27, Z+2
	adc r27, r18
	ldd r26, Z+3
	adc r3, r26
	eor r25, r19
	eor r0, r17
	eor r2, r27
	eor r3, r1
	subi r20, 0xe0
	sbci r21, 0xf
	movw r30, r20
	std Z+0, r25
	std Z+1, r0
	std Z+2, r2
	std Z+3, r3
	adiw r30, 4
	cpse r30, r24
	rjmp .Lhc_128_from_block_63_0
	/* Keystream: 142 cycles */
	subi r22, 0x10
	sbci r23, 0xf0
	movw r30, r22
	ldd r16, Z+3
	lsl r16
	ldd r21, Z+0
	rol r21
	ldd r3, Z+1
	rol r3
	ldd r18, Z+2
	rol r18
	adc r16, r4
	lsl r3
	rol r18
	rol r16
	rol r21
	adc r3, r4
	subi r30, 0xf0
	sbci r31, 7
	ldd r27, Z+0
	lsr r27
	ldd r19, Z+3
	ror r19
	ldd r20, Z+2
	ror r20
	ldd r23, Z+1
	bst r23, 0
	bld r27, 7
	ror r23
	eor r16, r23
	eor r21, r20
	eor r19, r3
	eor r27, r18
	subi r30, 0x2c
	sbci r31, 0xf8
	ldd r3, Z+3
	add r16, r3
	ldd r17, Z+0
	adc r21, r17
	ldd r23, Z+1
	adc r23, r19
	ldd r0, Z+2
	adc r0, r27
	ldd r20, Z+40
	add r20, r16
	ldd r1, Z+41
	adc r21, r1
	ldd r3, Z+42
	adc r3, r23
	ldd r23, Z+43
	adc r0, r23
	std Z+40, r20
	std Z+41, r21
	std Z+42, r3
	std Z+43, r0
	sbiw r30, 8
	clr r25
	ldd r23, Z+0
	lsl r23
	rol r25
	lsl r23
	rol r25
	ldd r26, Z+2
	movw r18, r30
	add r23, r18
	mov r31, r19
	adc r31, r25
	subi r23, 0xcc
	sbci r31, 0xf
	clr r27
	lsl r26
	rol r27
	lsl r26
	rol r27
	add r26, r18
	adc r27, r19
	subi r26, 0xcc
	sbci r27, 0xb
	mov r30, r23
	ldd r17, Z+3
	ldd r1, Z+2
	ldd r22, Z+1
	ldd r24, Z+0
	movw r30, r26
	ldd r23, Z+0
	add r24, r23
	ldd r25, Z+1
	adc r22, r25
	ldd r16, Z+2
	adc r1, r16
	ldd r26, Z+3
	adc r26, r17
	eor r24, r20
	eor r22, r21
	eor r3, r1
	eor r0, r26
	subi r18, 0xe0
	sbci r19, 0xf
	movw r30, r18
	std Z+0, r24
	std Z+1, r22
	std Z+2, r3
	std Z+3, r0
	sbiw r30, 63
	std Z+0, r4
.Lhc_128_from_block_63_end:
	/* Return: 4 cycles */
	ret
.size hc_128_from_block_63, . - hc_128_from_block_63

.section .progmem.gcc_data.hc_128_constants_1,"a",%progbits
.balign 2
.type hc_128_constants_1, %object
hc_128_constants_1:
	.byte 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0a, 0x0b, 0x0c, 0x0d, 0x0e, 0x0f, 0x10, 0x11
	.byte 0x12, 0x13, 0x14, 0x15, 0x16, 0x17, 0x18, 0x19, 0x1a, 0x1b, 0x1c, 0x1d, 0x1e, 0x1f
.size hc_128_constants_1, . - hc_128_constants_1
.section .debug_hc_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, hc_128_constants_1+29
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.hc_128_constants_2,"a",%progbits
.balign 2
.type hc_128_constants_2, %object
hc_128_constants_2:
	.byte 0x22, 0x23, 0x24, 0x25, 0x26, 0x27, 0x28, 0x29, 0x2a, 0x2b, 0x2c, 0x2d, 0x2e, 0x2f, 0x30, 0x31
	.byte 0x32, 0x33, 0x34, 0x35, 0x36, 0x37, 0x38, 0x39, 0x3a, 0x3b, 0x3c, 0x3d, 0x3e, 0x3f
.size hc_128_constants_2, . - hc_128_constants_2
.section .debug_hc_128_constants_2_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, hc_128_constants_2+29
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
