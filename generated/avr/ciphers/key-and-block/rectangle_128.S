/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], loops unrolled 5 or 26 times. No branch and no address depends on key or
 *     data.
 * Written by: slicesmith cipher rectangle-128 --isa avr --aligned --blocks-per-key 1 --max-flash 4000
 *     --only set_key,encrypt
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith sbox rectangle --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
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
 * void rectangle_128_set_key(rectangle_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.rectangle_128_set_key,"ax",%progbits
.balign 2
.global rectangle_128_set_key
.type rectangle_128_set_key, %function
rectangle_128_set_key:
	/* Entry: 13 cycles */
	push r29
	push r17
	push r16
	push r4
	push r3
	push r2
	movw r26, r22
	/* Key schedule: 944 cycles */
	ld r23, X+
	ld r4, X+
	ld r31, X+
	ld r1, X+
	ld r17, X+
	ld r16, X+
	ld r22, X+
	ld r29, X+
	ld r19, X+
	ld r30, X+
	ld r3, X+
	ld r20, X+
	ld r18, X+
	ld r2, X+
	ld r0, X+
	ld r21, X+
	movw r26, r24
	st X+, r16
	st X+, r2
	st X+, r23
	st X+, r17
	st X+, r19
	st X+, r18
	st X+, r30
	st X+, r4
	mov r25, r17
	com r25
	or r25, r18
	eor r25, r23
	or r23, r17
	eor r17, r19
	eor r19, r25
	eor r23, r17
	eor r23, r18
	mov r24, r25
	and r24, r23
	eor r24, r17
	or r17, r23
	eor r25, r17
	eor r19, r1
	eor r0, r25
	eor r24, r3
	eor r16, r23
	eor r22, r4
	eor r29, r31
	eor r21, r30
	eor r2, r20
	ldi r17, 1
	eor r17, r19
	st X+, r17
	st X+, r25
	st X+, r24
	st X+, r23
	st X+, r2
	st X+, r16
	mov r19, r25
	com r19
	or r19, r23
	eor r19, r17
	or r17, r25
	eor r25, r24
	eor r24, r19
	eor r17, r25
	eor r17, r23
	mov r23, r19
	and r23, r17
	eor r23, r25
	or r25, r17
	eor r25, r19
	eor r24, r29
	eor r31, r25
	eor r23, r0
	eor r30, r17
	eor r3, r16
	eor r20, r22
	eor r1, r2
	eor r4, r21
	ldi r19, 2
	eor r19, r24
	st X+, r19
	st X+, r25
	st X+, r23
	st X+, r17
	st X+, r4
	st X+, r30
	mov r24, r25
	com r24
	or r24, r17
	eor r24, r19
	or r19, r25
	eor r25, r23
	eor r23, r24
	eor r19, r25
	eor r17, r19
	mov r18, r24
	and r18, r17
	eor r18, r25
	or r25, r17
	eor r25, r24
	eor r23, r20
	eor r22, r25
	eor r18, r31
	eor r2, r17
	eor r0, r30
	eor r21, r3
	eor r29, r4
	eor r16, r1
	ldi r24, 4
	eor r24, r23
	st X+, r24
	st X+, r25
	st X+, r18
	st X+, r17
	st X+, r16
	st X+, r2
	mov r19, r25
	com r19
	or r19, r17
	eor r19, r24
	or r24, r25
	eor r25, r18
	eor r18, r19
	eor r24, r25
	eor r17, r24
	mov r24, r19
	and r24, r17
	eor r24, r25
	or r25, r17
	eor r25, r19
	eor r18, r21
	eor r3, r25
	eor r24, r22
	eor r4, r17
	eor r31, r2
	eor r1, r0
	eor r20, r16
	eor r30, r29
	ldi r19, 9
	eor r18, r19
	st X+, r18
	st X+, r25
	st X+, r24
	st X+, r17
	st X+, r30
	st X+, r4
	mov r19, r25
	com r19
	or r19, r17
	eor r19, r18
	or r18, r25
	eor r25, r24
	eor r24, r19
	eor r18, r25
	eor r17, r18
	mov r18, r19
	and r18, r17
	eor r18, r25
	or r25, r17
	eor r25, r19
	eor r24, r1
	eor r0, r25
	eor r18, r3
	eor r16, r17
	eor r22, r4
	eor r29, r31
	eor r21, r30
	eor r2, r20
	ldi r19, 0x12
	eor r24, r19
	st X+, r24
	st X+, r25
	st X+, r18
	st X+, r17
	st X+, r2
	st X+, r16
	mov r19, r25
	com r19
	or r19, r17
	eor r19, r24
	or r24, r25
	eor r25, r18
	eor r18, r19
	eor r24, r25
	eor r17, r24
	mov r24, r19
	and r24, r17
	eor r24, r25
	or r25, r17
	eor r25, r19
	eor r18, r29
	eor r31, r25
	eor r24, r0
	eor r30, r17
	eor r3, r16
	eor r20, r22
	eor r1, r2
	eor r4, r21
	ldi r19, 5
	eor r18, r19
	st X+, r18
	st X+, r25
	st X+, r24
	st X+, r17
	st X+, r4
	st X+, r30
	mov r19, r25
	com r19
	or r19, r17
	eor r19, r18
	or r18, r25
	eor r25, r24
	eor r24, r19
	eor r18, r25
	eor r17, r18
	mov r23, r19
	and r23, r17
	eor r23, r25
	or r25, r17
	eor r25, r19
	eor r24, r20
	eor r22, r25
	eor r23, r31
	eor r2, r17
	eor r0, r30
	eor r21, r3
	eor r29, r4
	eor r16, r1
	ldi r19, 0xb
	eor r24, r19
	st X+, r24
	st X+, r25
	st X+, r23
	st X+, r17
	st X+, r16
	st X+, r2
	mov r19, r25
	com r19
	or r19, r17
	eor r19, r24
	or r24, r25
	eor r25, r23
	eor r23, r19
	eor r24, r25
	eor r24, r17
	mov r17, r19
	and r17, r24
	eor r17, r25
	or r25, r24
	eor r19, r25
	eor r23, r21
	eor r3, r19
	eor r17, r22
	eor r4, r24
	eor r31, r2
	eor r1, r0
	eor r20, r16
	eor r30, r29
	ldi r18, 0x16
	eor r23, r18
	st X+, r23
	st X+, r19
	st X+, r17
	st X+, r24
	st X+, r30
	st X+, r4
	mov r18, r19
	com r18
	or r18, r24
	eor r18, r23
	or r23, r19
	eor r19, r17
	eor r17, r18
	eor r23, r19
	eor r24, r23
	mov r23, r18
	and r23, r24
	eor r23, r19
	or r19, r24
	eor r18, r19
	eor r17, r1
	eor r0, r18
	eor r23, r3
	eor r16, r24
	eor r22, r4
	eor r29, r31
	eor r21, r30
	eor r2, r20
	ldi r19, 0xc
	eor r17, r19
	st X+, r17
	st X+, r18
	st X+, r23
	st X+, r24
	st X+, r2
	st X+, r16
	mov r19, r18
	com r19
	or r19, r24
	eor r19, r17
	or r17, r18
	eor r18, r23
	eor r23, r19
	eor r17, r18
	eor r24, r17
	mov r25, r19
	and r25, r24
	eor r25, r18
	or r18, r24
	eor r18, r19
	eor r23, r29
	eor r31, r18
	eor r25, r0
	eor r30, r24
	eor r3, r16
	eor r20, r22
	eor r1, r2
	eor r4, r21
	ldi r17, 0x19
	eor r23, r17
	st X+, r23
	st X+, r18
	st X+, r25
	st X+, r24
	st X+, r4
	st X+, r30
	mov r19, r18
	com r19
	or r19, r24
	eor r19, r23
	or r23, r18
	eor r18, r25
	eor r25, r19
	eor r23, r18
	eor r24, r23
	mov r23, r19
	and r23, r24
	eor r23, r18
	or r18, r24
	eor r18, r19
	eor r25, r20
	eor r22, r18
	eor r23, r31
	eor r2, r24
	eor r0, r30
	eor r21, r3
	eor r29, r4
	eor r16, r1
	ldi r19, 0x13
	eor r25, r19
	st X+, r25
	st X+, r18
	st X+, r23
	st X+, r24
	st X+, r16
	st X+, r2
	mov r17, r18
	com r17
	or r17, r24
	eor r17, r25
	or r25, r18
	eor r18, r23
	eor r23, r17
	eor r25, r18
	eor r24, r25
	mov r19, r17
	and r19, r24
	eor r19, r18
	or r18, r24
	eor r18, r17
	eor r23, r21
	eor r3, r18
	eor r19, r22
	eor r4, r24
	eor r31, r2
	eor r1, r0
	eor r20, r16
	eor r30, r29
	ldi r17, 7
	eor r23, r17
	st X+, r23
	st X+, r18
	st X+, r19
	st X+, r24
	st X+, r30
	st X+, r4
	mov r17, r18
	com r17
	or r17, r24
	eor r17, r23
	or r23, r18
	eor r18, r19
	eor r19, r17
	eor r23, r18
	eor r24, r23
	mov r25, r17
	and r25, r24
	eor r25, r18
	or r18, r24
	eor r18, r17
	eor r19, r1
	eor r0, r18
	eor r25, r3
	eor r16, r24
	eor r22, r4
	eor r29, r31
	eor r21, r30
	eor r2, r20
	ldi r17, 0xf
	eor r17, r19
	st X+, r17
	st X+, r18
	st X+, r25
	st X+, r24
	st X+, r2
	st X+, r16
	mov r19, r18
	com r19
	or r19, r24
	eor r19, r17
	or r17, r18
	eor r18, r25
	eor r25, r19
	eor r17, r18
	eor r17, r24
	mov r24, r19
	and r24, r17
	eor r24, r18
	or r18, r17
	eor r18, r19
	eor r25, r29
	eor r31, r18
	eor r24, r0
	eor r30, r17
	eor r3, r16
	eor r20, r22
	eor r1, r2
	eor r4, r21
	ldi r23, 0x1f
	eor r23, r25
	st X+, r23
	st X+, r18
	st X+, r24
	st X+, r17
	st X+, r4
	st X+, r30
	mov r25, r18
	com r25
	or r25, r17
	eor r25, r23
	or r23, r18
	eor r18, r24
	eor r24, r25
	eor r23, r18
	eor r23, r17
	mov r17, r25
	and r17, r23
	eor r17, r18
	or r18, r23
	eor r25, r18
	eor r24, r20
	eor r22, r25
	eor r17, r31
	eor r2, r23
	eor r0, r30
	eor r21, r3
	eor r29, r4
	eor r16, r1
	ldi r18, 0x1e
	eor r24, r18
	st X+, r24
	st X+, r25
	st X+, r17
	st X+, r23
	st X+, r16
	st X+, r2
	mov r18, r25
	com r18
	or r18, r23
	eor r18, r24
	or r24, r25
	eor r25, r17
	eor r17, r18
	eor r24, r25
	eor r23, r24
	mov r24, r18
	and r24, r23
	eor r24, r25
	or r25, r23
	eor r25, r18
	eor r17, r21
	eor r3, r25
	eor r24, r22
	eor r4, r23
	eor r31, r2
	eor r1, r0
	eor r20, r16
	eor r30, r29
	ldi r18, 0x1c
	eor r18, r17
	st X+, r18
	st X+, r25
	st X+, r24
	st X+, r23
	st X+, r30
	st X+, r4
	mov r19, r25
	com r19
	or r19, r23
	eor r19, r18
	or r18, r25
	eor r25, r24
	eor r24, r19
	eor r18, r25
	eor r23, r18
	mov r18, r19
	and r18, r23
	eor r18, r25
	or r25, r23
	eor r25, r19
	eor r24, r1
	eor r0, r25
	eor r18, r3
	eor r16, r23
	eor r22, r4
	eor r29, r31
	eor r21, r30
	eor r2, r20
	ldi r17, 0x18
	eor r24, r17
	st X+, r24
	st X+, r25
	st X+, r18
	st X+, r23
	st X+, r2
	st X+, r16
	mov r17, r25
	com r17
	or r17, r23
	eor r17, r24
	or r24, r25
	eor r25, r18
	eor r18, r17
	eor r24, r25
	eor r23, r24
	mov r24, r17
	and r24, r23
	eor r24, r25
	or r25, r23
	eor r25, r17
	eor r18, r29
	eor r31, r25
	eor r24, r0
	eor r30, r23
	eor r3, r16
	eor r20, r22
	eor r1, r2
	eor r4, r21
	ldi r17, 0x11
	eor r18, r17
	st X+, r18
	st X+, r25
	st X+, r24
	st X+, r23
	st X+, r4
	st X+, r30
	mov r17, r25
	com r17
	or r17, r23
	eor r17, r18
	or r18, r25
	eor r25, r24
	eor r24, r17
	eor r18, r25
	eor r23, r18
	mov r18, r17
	and r18, r23
	eor r18, r25
	or r25, r23
	eor r25, r17
	eor r24, r20
	eor r22, r25
	eor r18, r31
	eor r2, r23
	eor r0, r30
	eor r21, r3
	eor r29, r4
	eor r16, r1
	ldi r17, 3
	eor r24, r17
	st X+, r24
	st X+, r25
	st X+, r18
	st X+, r23
	st X+, r16
	st X+, r2
	mov r19, r25
	com r19
	or r19, r23
	eor r19, r24
	or r24, r25
	eor r25, r18
	eor r18, r19
	eor r24, r25
	eor r23, r24
	mov r24, r19
	and r24, r23
	eor r24, r25
	or r25, r23
	eor r19, r25
	eor r18, r21
	eor r3, r19
	eor r24, r22
	eor r4, r23
	eor r31, r2
	eor r1, r0
	eor r20, r16
	eor r30, r29
	ldi r17, 6
	eor r18, r17
	st X+, r18
	st X+, r19
	st X+, r24
	st X+, r23
	st X+, r30
	st X+, r4
	mov r25, r19
	com r25
	or r25, r23
	eor r25, r18
	or r18, r19
	eor r19, r24
	eor r24, r25
	eor r18, r19
	eor r23, r18
	mov r17, r25
	and r17, r23
	eor r17, r19
	or r19, r23
	eor r25, r19
	eor r24, r1
	eor r0, r25
	eor r17, r3
	eor r16, r23
	eor r22, r4
	eor r29, r31
	eor r21, r30
	eor r2, r20
	ldi r19, 0xd
	eor r24, r19
	st X+, r24
	st X+, r25
	st X+, r17
	st X+, r23
	st X+, r2
	st X+, r16
	mov r19, r25
	com r19
	or r19, r23
	eor r19, r24
	or r24, r25
	eor r25, r17
	eor r17, r19
	eor r24, r25
	eor r24, r23
	mov r23, r19
	and r23, r24
	eor r23, r25
	or r25, r24
	eor r25, r19
	eor r17, r29
	eor r31, r25
	eor r23, r0
	eor r30, r24
	eor r3, r16
	eor r20, r22
	eor r1, r2
	eor r4, r21
	ldi r19, 0x1b
	eor r17, r19
	st X+, r17
	st X+, r25
	st X+, r23
	st X+, r24
	st X+, r4
	st X+, r30
	mov r19, r25
	com r19
	or r19, r24
	eor r19, r17
	or r17, r25
	eor r25, r23
	eor r23, r19
	eor r17, r25
	eor r24, r17
	mov r17, r19
	and r17, r24
	eor r17, r25
	or r25, r24
	eor r25, r19
	eor r23, r20
	eor r22, r25
	eor r17, r31
	eor r2, r24
	eor r0, r30
	eor r21, r3
	eor r29, r4
	eor r16, r1
	ldi r19, 0x17
	eor r23, r19
	st X+, r23
	st X+, r25
	st X+, r17
	st X+, r24
	st X+, r16
	st X+, r2
	mov r19, r25
	com r19
	or r19, r24
	eor r19, r23
	or r23, r25
	eor r25, r17
	eor r17, r19
	eor r23, r25
	eor r24, r23
	mov r18, r19
	and r18, r24
	eor r18, r25
	or r25, r24
	eor r19, r25
	eor r17, r21
	eor r3, r19
	eor r18, r22
	eor r4, r24
	eor r0, r1
	eor r20, r16
	eor r29, r30
	ldi r25, 0xe
	eor r17, r25
	st X+, r17
	st X+, r19
	st X+, r18
	st X+, r24
	st X+, r29
	st X+, r4
	mov r23, r19
	com r23
	or r23, r24
	eor r23, r17
	or r17, r19
	eor r19, r18
	eor r18, r23
	eor r17, r19
	eor r17, r24
	mov r29, r23
	and r29, r17
	eor r29, r19
	or r19, r17
	eor r19, r23
	eor r0, r18
	eor r29, r3
	eor r16, r17
	eor r2, r20
	ldi r25, 0x1d
	eor r0, r25
	st X+, r0
	st X+, r19
	st X+, r29
	st X+, r17
	st X+, r2
	st X+, r16
	/* Return: 17 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r16
	pop r17
	pop r29
	ret
.size rectangle_128_set_key, . - rectangle_128_set_key

/*
 * void rectangle_128_encrypt(const rectangle_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.rectangle_128_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_encrypt
.type rectangle_128_encrypt, %function
rectangle_128_encrypt:
	/* Entry: 12 cycles */
	push r29
	push r28
	push r17
	push r16
	push r2
	movw r26, r24
	movw r30, r22
	/* Key addition: 43 cycles */
	ld r28, X+
	ld r0, X+
	ld r25, X+
	ld r24, Z+
	eor r25, r24
	ld r21, X+
	ld r24, Z+
	ld r19, Z+
	eor r19, r21
	ld r23, Z+
	eor r23, r28
	ld r21, X+
	ld r20, Z+
	eor r21, r20
	ld r1, X+
	ld r17, Z+
	ld r2, Z+
	eor r1, r2
	ld r16, Z+
	eor r0, r16
	ld r18, X+
	ld r20, X+
	eor r24, r20
	eor r17, r18
	movw r28, r26
	subi r26, 0x6a
	ldi r27, 0x20
	/* Permutation: 1 cycle */
	clr r2
.Lrectangle_128_encrypt_0:
	/* S-boxes: 27 cycles */
	mov r16, r19
	mov r22, r23
	com r19
	com r23
	or r19, r1
	or r23, r0
	eor r19, r25
	eor r23, r24
	or r25, r16
	or r24, r22
	eor r16, r21
	eor r22, r17
	eor r21, r19
	eor r17, r23
	eor r25, r16
	eor r24, r22
	eor r1, r25
	eor r0, r24
	movw r24, r0
	or r1, r16
	or r0, r22
	eor r1, r19
	eor r0, r23
	and r19, r25
	and r23, r24
	eor r16, r19
	eor r23, r22
	/* Permutation: 10 cycles */
	lsl r21
	rol r17
	adc r21, r2
	swap r0
	swap r1
	ldi r22, 0xf
	eor r0, r1
	and r22, r0
	eor r22, r1
	eor r0, r22
	/* Key addition: 26 cycles */
	ld r19, Y+
	eor r25, r19
	ld r19, Y+
	eor r19, r21
	eor r18, r17
	ld r17, Y+
	eor r17, r0
	ld r21, Y+
	mul r23, r27
	eor r21, r0
	eor r20, r1
	mul r16, r27
	eor r20, r0
	eor r21, r1
	ld r23, Y+
	ld r16, Y+
	eor r24, r16
	eor r22, r23
	/* S-boxes: 26 cycles */
	movw r0, r18
	com r19
	com r18
	or r19, r21
	or r18, r20
	eor r19, r25
	eor r18, r24
	or r25, r1
	or r24, r0
	eor r1, r17
	eor r0, r22
	eor r17, r19
	eor r22, r18
	eor r25, r1
	eor r24, r0
	eor r21, r25
	eor r20, r24
	movw r24, r20
	or r21, r1
	or r20, r0
	eor r21, r19
	eor r20, r18
	and r19, r25
	and r18, r24
	eor r19, r1
	eor r0, r18
	/* Permutation: 10 cycles */
	lsl r17
	rol r22
	adc r17, r2
	swap r20
	swap r21
	ldi r18, 0xf
	eor r20, r21
	and r18, r20
	eor r18, r21
	eor r20, r18
	/* Key addition: 26 cycles */
	ld r1, Y+
	eor r25, r1
	ld r21, Y+
	eor r21, r17
	eor r23, r22
	ld r1, Y+
	eor r20, r1
	ld r17, Y+
	mul r0, r27
	eor r17, r0
	eor r16, r1
	mul r19, r27
	eor r16, r0
	eor r17, r1
	ld r22, Y+
	ld r19, Y+
	eor r24, r19
	eor r18, r22
	/* S-boxes: 27 cycles */
	mov r0, r21
	mov r1, r23
	com r21
	com r23
	or r21, r17
	or r23, r16
	eor r21, r25
	eor r23, r24
	or r25, r0
	or r24, r1
	eor r0, r20
	eor r1, r18
	eor r20, r21
	eor r18, r23
	eor r25, r0
	eor r24, r1
	eor r17, r25
	eor r16, r24
	movw r24, r16
	or r17, r0
	or r16, r1
	eor r17, r21
	eor r16, r23
	and r21, r25
	and r23, r24
	eor r21, r0
	eor r1, r23
	/* Permutation: 10 cycles */
	lsl r20
	rol r18
	adc r20, r2
	swap r16
	swap r17
	ldi r23, 0xf
	eor r16, r17
	and r23, r16
	eor r17, r23
	eor r16, r17
	/* Key addition: 26 cycles */
	ld r0, Y+
	eor r25, r0
	ld r23, Y+
	eor r23, r20
	eor r22, r18
	ld r18, Y+
	eor r16, r18
	ld r20, Y+
	mul r1, r27
	eor r20, r0
	eor r19, r1
	mul r21, r27
	eor r0, r19
	eor r1, r20
	ld r21, Y+
	ld r20, Y+
	eor r24, r20
	eor r17, r21
	/* S-boxes: 26 cycles */
	movw r18, r22
	com r23
	com r22
	or r23, r1
	or r22, r0
	eor r23, r25
	eor r22, r24
	or r25, r19
	or r24, r18
	eor r19, r16
	eor r18, r17
	eor r16, r23
	eor r17, r22
	eor r25, r19
	eor r24, r18
	eor r1, r25
	eor r0, r24
	movw r24, r0
	or r1, r19
	or r0, r18
	eor r1, r23
	eor r0, r22
	and r23, r25
	and r22, r24
	eor r23, r19
	eor r18, r22
	/* Permutation: 10 cycles */
	lsl r16
	rol r17
	adc r16, r2
	swap r0
	swap r1
	ldi r22, 0xf
	eor r0, r1
	and r22, r0
	eor r22, r1
	eor r0, r22
	/* Key addition: 26 cycles */
	ld r19, Y+
	eor r25, r19
	ld r19, Y+
	eor r16, r19
	eor r17, r21
	ld r19, Y+
	eor r19, r0
	ld r21, Y+
	mul r18, r27
	eor r21, r0
	eor r20, r1
	mul r23, r27
	eor r20, r0
	eor r21, r1
	ld r23, Y+
	ld r18, Y+
	eor r24, r18
	eor r22, r23
	/* S-boxes: 26 cycles */
	movw r0, r16
	com r16
	com r17
	or r16, r21
	or r17, r20
	eor r16, r25
	eor r17, r24
	or r25, r0
	or r24, r1
	eor r0, r19
	eor r1, r22
	eor r19, r16
	eor r22, r17
	eor r25, r0
	eor r24, r1
	eor r21, r25
	eor r20, r24
	movw r24, r20
	or r21, r0
	or r20, r1
	eor r21, r16
	eor r20, r17
	and r16, r25
	and r17, r24
	eor r16, r0
	eor r1, r17
	/* Permutation: 10 cycles */
	lsl r19
	rol r22
	adc r19, r2
	swap r20
	swap r21
	ldi r17, 0xf
	eor r20, r21
	and r17, r20
	eor r17, r21
	eor r20, r17
	/* Key addition: 26 cycles */
	ld r0, Y+
	eor r25, r0
	ld r0, Y+
	eor r19, r0
	eor r23, r22
	ld r21, Y+
	eor r21, r20
	ld r22, Y+
	mul r1, r27
	eor r22, r0
	eor r18, r1
	mul r16, r27
	eor r0, r18
	eor r1, r22
	ld r18, Y+
	ld r20, Y+
	eor r24, r20
	eor r17, r18
	cpse r28, r26
	rjmp .Lrectangle_128_encrypt_0
	/* Mode: 16 cycles */
	st -Z, r0
	st -Z, r1
	st -Z, r17
	st -Z, r21
	st -Z, r23
	st -Z, r19
	st -Z, r24
	st -Z, r25
	/* Return: 15 cycles */
	clr r1
	pop r2
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size rectangle_128_encrypt, . - rectangle_128_encrypt

.section .note.GNU-stack,"",%progbits
