/*
 * PRESENT-80 for avr: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [n2 n3 n0], fixsliced over 2 rounds, loops unrolled 2 or 3 times. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher present-80 --isa avr --aligned --blocks-per-key 1 --max-flash 4000 --only
 *     set_key,encrypt
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox present --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 'y = a >> 2' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = a >> 3' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * void present_80_set_key(present_80_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.present_80_set_key,"ax",%progbits
.balign 2
.global present_80_set_key
.type present_80_set_key, %function
present_80_set_key:
	/* Entry: 27 cycles */
	push r29
	push r28
	push r17
	push r16
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r26, r22
	/* Key schedule: 27 cycles */
	ldi r30, lo8(present_80_constants_1)
	ldi r31, hi8(present_80_constants_1)
	movw r28, r24
	ld r21, X+
	ld r2, X+
	ld r23, X+
	ld r4, X+
	ld r5, X+
	ld r3, X+
	ld r22, X+
	ld r20, X+
	ld r7, X+
	ld r17, X+
	clr r0
	ldi r19, 0x80
	mov r1, r19
	mov r10, r24
.Lpresent_80_set_key_0:
	/* Slicing keys: 90 cycles */
	mov r24, r20
	mov r25, r4
	lsr r24
	lsr r24
	eor r24, r4
	andi r24, 0x33
	eor r25, r24
	lsl r24
	lsl r24
	eor r24, r20
	movw r18, r2
	lsr r19
	lsr r19
	eor r19, r2
	andi r19, 0x33
	eor r18, r19
	lsl r19
	lsl r19
	eor r19, r3
	movw r26, r24
	swap r26
	eor r26, r19
	andi r26, 0xf
	eor r19, r26
	swap r26
	eor r24, r26
	swap r27
	eor r27, r18
	andi r27, 0xf
	eor r18, r27
	swap r27
	eor r25, r27
	movw r26, r24
	lsr r24
	eor r24, r19
	andi r24, 0x55
	eor r19, r24
	lsl r24
	eor r24, r26
	lsr r25
	eor r25, r18
	andi r25, 0x55
	eor r18, r25
	lsl r25
	eor r25, r27
	movw r8, r22
	lsr r22
	lsr r22
	eor r22, r9
	andi r22, 0x33
	eor r23, r22
	lsl r22
	lsl r22
	eor r22, r8
	mov r16, r5
	mov r6, r21
	lsr r16
	lsr r16
	eor r16, r21
	andi r16, 0x33
	eor r6, r16
	lsl r16
	lsl r16
	eor r16, r5
	movw r26, r22
	swap r26
	eor r26, r16
	andi r26, 0xf
	eor r16, r26
	swap r26
	eor r26, r22
	swap r27
	eor r27, r6
	andi r27, 0xf
	eor r6, r27
	swap r27
	eor r27, r23
	movw r22, r26
	lsr r22
	eor r22, r16
	andi r22, 0x55
	eor r16, r22
	lsl r22
	eor r22, r26
	lsr r23
	eor r23, r6
	andi r23, 0x55
	eor r6, r23
	lsl r23
	eor r23, r27
	/* Key schedule: 98 cycles */
	st Y+, r24
	st Y+, r22
	st Y+, r19
	st Y+, r16
	st Y+, r25
	st Y+, r23
	st Y+, r18
	st Y+, r6
	mov r19, r7
	mov r26, r20
	lsl r19
	adc r19, r0
	lsr r26
	mov r6, r20
	mov r24, r26
	lsr r20
	lsr r20
	eor r26, r6
	mov r25, r26
	mov r27, r5
	or r26, r20
	com r25
	eor r26, r24
	or r24, r25
	eor r24, r19
	eor r20, r24
	eor r25, r20
	eor r20, r26
	and r19, r20
	eor r19, r26
	eor r20, r19
	or r26, r25
	eor r26, r24
	lsr r5
	ror r3
	ror r8
	ror r6
	lsr r5
	ror r3
	ror r8
	ror r6
	lsr r5
	ror r3
	ror r8
	ror r6
	mov r16, r2
	mov r22, r7
	lsr r2
	ror r9
	ror r4
	ror r27
	lsr r2
	ror r9
	ror r4
	ror r27
	lsr r2
	ror r9
	mov r24, r4
	ror r24
	ror r27
	lsr r7
	ror r17
	ror r21
	ror r16
	lsr r7
	ror r17
	ror r21
	ror r16
	lsr r7
	ror r17
	ror r21
	ror r16
	andi r22, 0x78
	andi r19, 1
	eor r19, r22
	andi r20, 1
	lsl r20
	andi r26, 1
	eor r20, r26
	lsl r20
	eor r20, r19
	lsl r20
	andi r25, 1
	eor r20, r25
	swap r20
	lpm r25, Z+
	eor r25, r3
	eor r8, r1
	/* Slicing keys: 63 cycles */
	movw r22, r24
	lsr r25
	eor r25, r22
	andi r25, 0x55
	eor r24, r25
	lsl r25
	eor r25, r23
	mov r7, r27
	mov r26, r9
	lsr r27
	eor r27, r26
	andi r27, 0x55
	eor r9, r27
	lsl r27
	eor r27, r7
	movw r4, r24
	lsr r25
	lsr r25
	eor r25, r27
	andi r25, 0x33
	eor r27, r25
	lsl r25
	lsl r25
	eor r5, r25
	lsr r24
	lsr r24
	eor r24, r9
	andi r24, 0x33
	eor r9, r24
	lsl r24
	lsl r24
	eor r4, r24
	movw r24, r16
	lsr r16
	eor r16, r25
	andi r16, 0x55
	eor r17, r16
	lsl r16
	eor r16, r24
	movw r18, r20
	lsr r19
	eor r19, r20
	andi r19, 0x55
	eor r18, r19
	lsl r19
	eor r19, r21
	movw r2, r16
	lsr r16
	lsr r16
	eor r16, r19
	andi r16, 0x33
	eor r19, r16
	lsl r16
	lsl r16
	eor r2, r16
	lsr r17
	lsr r17
	eor r17, r18
	andi r17, 0x33
	eor r18, r17
	lsl r17
	lsl r17
	eor r3, r17
	/* Key schedule: 96 cycles */
	st Y+, r5
	st Y+, r2
	st Y+, r4
	st Y+, r3
	st Y+, r27
	st Y+, r19
	st Y+, r9
	st Y+, r18
	mov r19, r8
	mov r27, r23
	lsl r19
	adc r19, r0
	lsr r27
	mov r4, r23
	mov r18, r27
	lsr r23
	lsr r23
	eor r27, r4
	mov r17, r27
	mov r9, r26
	or r17, r23
	com r27
	eor r17, r18
	or r18, r27
	eor r18, r19
	eor r23, r18
	eor r27, r23
	eor r23, r17
	and r19, r23
	eor r19, r17
	eor r23, r19
	or r17, r27
	eor r18, r17
	lsr r9
	ror r22
	ror r7
	ror r4
	lsr r9
	ror r22
	ror r7
	ror r4
	lsr r9
	ror r22
	ror r7
	ror r4
	mov r17, r25
	mov r16, r8
	lsr r25
	ror r21
	ror r24
	ror r26
	lsr r25
	ror r21
	ror r24
	ror r26
	lsr r25
	ror r21
	ror r24
	ror r26
	lsr r8
	ror r6
	ror r20
	ror r17
	lsr r8
	ror r6
	ror r20
	ror r17
	lsr r8
	ror r6
	ror r20
	ror r17
	andi r16, 0x78
	andi r19, 1
	eor r16, r19
	andi r23, 1
	lsl r23
	andi r18, 1
	eor r18, r23
	lsl r18
	eor r16, r18
	lsl r16
	andi r27, 1
	eor r27, r16
	swap r27
	lpm r16, Z+
	eor r16, r22
	/* Slicing keys: 91 cycles */
	movw r22, r16
	lsr r22
	lsr r22
	eor r22, r17
	andi r22, 0x33
	eor r23, r22
	lsl r22
	lsl r22
	eor r22, r16
	mov r8, r24
	mov r9, r6
	lsr r24
	lsr r24
	eor r24, r9
	andi r24, 0x33
	eor r6, r24
	lsl r24
	lsl r24
	eor r24, r8
	movw r2, r22
	swap r22
	eor r22, r24
	andi r22, 0xf
	eor r24, r22
	swap r22
	eor r22, r2
	swap r23
	eor r23, r6
	andi r23, 0xf
	eor r6, r23
	swap r23
	eor r23, r3
	movw r2, r22
	lsr r22
	eor r22, r24
	andi r22, 0x55
	eor r24, r22
	lsl r22
	eor r2, r22
	lsr r23
	eor r23, r6
	andi r23, 0x55
	eor r6, r23
	lsl r23
	eor r3, r23
	mov r19, r26
	mov r18, r20
	lsr r19
	lsr r19
	eor r19, r20
	andi r19, 0x33
	eor r18, r19
	lsl r19
	lsl r19
	eor r19, r26
	mov r25, r21
	mov r5, r27
	lsr r21
	lsr r21
	eor r21, r5
	andi r21, 0x33
	eor r27, r21
	lsl r21
	lsl r21
	eor r21, r25
	movw r22, r18
	swap r23
	eor r23, r21
	andi r23, 0xf
	eor r21, r23
	swap r23
	eor r23, r19
	swap r22
	eor r22, r27
	andi r22, 0xf
	eor r27, r22
	swap r22
	eor r22, r18
	movw r18, r22
	lsr r23
	eor r23, r21
	andi r23, 0x55
	eor r21, r23
	lsl r23
	eor r23, r19
	lsr r22
	eor r22, r27
	andi r22, 0x55
	eor r27, r22
	lsl r22
	eor r18, r22
	/* Key schedule: 97 cycles */
	st Y+, r2
	st Y+, r23
	st Y+, r24
	st Y+, r21
	st Y+, r3
	st Y+, r18
	st Y+, r6
	st Y+, r27
	mov r22, r7
	mov r24, r16
	lsl r22
	adc r22, r0
	lsr r24
	mov r2, r16
	mov r27, r24
	lsr r16
	lsr r16
	eor r24, r2
	mov r23, r24
	mov r21, r25
	or r24, r16
	com r23
	eor r24, r27
	or r27, r23
	eor r27, r22
	eor r16, r27
	eor r23, r16
	eor r16, r24
	and r22, r16
	eor r22, r24
	eor r16, r22
	or r24, r23
	eor r27, r24
	lsr r25
	ror r8
	ror r26
	ror r2
	lsr r25
	ror r8
	ror r26
	ror r2
	lsr r25
	ror r8
	ror r26
	ror r2
	mov r3, r9
	mov r25, r7
	lsr r9
	ror r20
	ror r17
	ror r21
	lsr r9
	ror r20
	ror r17
	ror r21
	lsr r9
	ror r20
	ror r17
	ror r21
	lsr r7
	ror r4
	ror r5
	ror r3
	lsr r7
	ror r4
	ror r5
	ror r3
	lsr r7
	ror r4
	ror r5
	ror r3
	andi r25, 0x78
	andi r22, 1
	eor r22, r25
	andi r16, 1
	lsl r16
	andi r27, 1
	eor r27, r16
	lsl r27
	eor r27, r22
	lsl r27
	andi r23, 1
	eor r23, r27
	swap r23
	lpm r16, Z+
	eor r16, r8
	eor r26, r1
	/* Slicing keys: 64 cycles */
	movw r8, r16
	lsr r16
	eor r16, r9
	andi r16, 0x55
	eor r17, r16
	lsl r16
	eor r16, r8
	movw r6, r20
	lsr r21
	eor r21, r6
	andi r21, 0x55
	eor r20, r21
	lsl r21
	eor r21, r7
	movw r18, r16
	lsr r16
	lsr r16
	eor r16, r21
	andi r16, 0x33
	eor r21, r16
	lsl r16
	lsl r16
	eor r18, r16
	lsr r17
	lsr r17
	eor r17, r20
	andi r17, 0x33
	eor r20, r17
	lsl r17
	lsl r17
	eor r19, r17
	mov r25, r3
	mov r24, r4
	lsr r25
	eor r25, r4
	andi r25, 0x55
	eor r24, r25
	lsl r25
	eor r25, r3
	mov r22, r5
	mov r27, r23
	lsr r22
	eor r22, r23
	andi r22, 0x55
	eor r27, r22
	lsl r22
	eor r22, r5
	movw r16, r24
	lsr r17
	lsr r17
	eor r17, r22
	andi r17, 0x33
	eor r22, r17
	lsl r17
	lsl r17
	eor r17, r25
	lsr r16
	lsr r16
	eor r16, r27
	andi r16, 0x33
	eor r27, r16
	lsl r16
	lsl r16
	eor r16, r24
	/* Key schedule: 96 cycles */
	st Y+, r18
	st Y+, r17
	st Y+, r19
	st Y+, r16
	st Y+, r21
	st Y+, r22
	st Y+, r20
	st Y+, r27
	mov r19, r26
	mov r16, r8
	lsl r26
	adc r26, r0
	lsr r8
	mov r17, r16
	mov r18, r8
	lsr r16
	lsr r16
	eor r8, r17
	mov r21, r8
	mov r22, r6
	or r8, r16
	com r21
	eor r8, r18
	or r18, r21
	eor r18, r26
	eor r16, r18
	eor r21, r16
	eor r16, r8
	and r26, r16
	eor r26, r8
	eor r16, r26
	or r8, r21
	eor r18, r8
	lsr r6
	ror r9
	ror r7
	ror r17
	lsr r6
	ror r9
	ror r7
	ror r17
	lsr r6
	ror r9
	ror r7
	ror r17
	mov r20, r4
	mov r27, r19
	lsr r20
	ror r5
	ror r3
	ror r22
	lsr r20
	ror r5
	ror r3
	ror r22
	lsr r20
	ror r5
	ror r3
	ror r22
	lsr r27
	ror r2
	ror r23
	ror r4
	lsr r27
	ror r2
	ror r23
	ror r4
	lsr r27
	ror r2
	ror r23
	ror r4
	andi r19, 0x78
	andi r26, 1
	eor r19, r26
	andi r16, 1
	lsl r16
	andi r18, 1
	eor r18, r16
	lsl r18
	eor r19, r18
	lsl r19
	andi r21, 1
	eor r21, r19
	swap r21
	lpm r20, Z+
	eor r20, r9
	cpse r28, r10
	rjmp .Lpresent_80_set_key_0
	/* Return: 31 cycles */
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
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size present_80_set_key, . - present_80_set_key

/*
 * void present_80_encrypt(const present_80_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.present_80_encrypt,"ax",%progbits
.balign 2
.global present_80_encrypt
.type present_80_encrypt, %function
present_80_encrypt:
	/* Entry: 10 cycles */
	push r29
	push r28
	push r17
	push r16
	movw r30, r24
	movw r28, r22
	/* Mode: 10 cycles */
	ld r1, Y+
	ld r25, Y+
	ld r17, Y+
	ld r26, Y+
	ld r0, Y+
	/* Slicing: 95 cycles */
	mov r18, r0
	lsr r18
	lsr r18
	eor r18, r1
	andi r18, 0x33
	eor r1, r18
	lsl r18
	lsl r18
	eor r0, r18
	ld r19, Y+
	mov r23, r19
	lsr r23
	lsr r23
	eor r23, r25
	andi r23, 0x33
	eor r25, r23
	lsl r23
	lsl r23
	eor r19, r23
	ld r27, Y+
	mov r18, r27
	lsr r18
	lsr r18
	eor r18, r17
	andi r18, 0x33
	eor r17, r18
	lsl r18
	lsl r18
	eor r18, r27
	ld r22, Y+
	mov r16, r22
	mov r27, r18
	lsr r16
	lsr r16
	eor r16, r26
	andi r16, 0x33
	eor r26, r16
	lsl r16
	lsl r16
	eor r16, r22
	swap r27
	eor r27, r0
	andi r27, 0xf
	eor r0, r27
	swap r27
	eor r27, r18
	movw r20, r16
	swap r21
	eor r21, r1
	andi r21, 0xf
	eor r1, r21
	swap r21
	eor r17, r21
	swap r20
	eor r20, r19
	andi r20, 0xf
	eor r19, r20
	swap r20
	eor r16, r20
	movw r22, r26
	swap r22
	eor r22, r25
	andi r22, 0xf
	eor r25, r22
	swap r22
	eor r22, r26
	lsr r23
	eor r23, r0
	andi r23, 0x55
	eor r0, r23
	lsl r23
	eor r23, r27
	movw r20, r16
	lsr r21
	eor r21, r1
	andi r21, 0x55
	eor r1, r21
	lsl r21
	eor r21, r17
	lsr r20
	eor r20, r19
	andi r20, 0x55
	eor r19, r20
	lsl r20
	eor r16, r20
	mov r24, r22
	lsr r24
	eor r24, r25
	andi r24, 0x55
	eor r25, r24
	lsl r24
	eor r22, r24
	/* Key addition: 27 cycles */
	ld r20, Z+
	eor r16, r20
	ld r24, Z+
	eor r24, r23
	ld r26, Z+
	eor r19, r26
	ld r18, Z+
	eor r18, r0
	ld r0, Z+
	eor r22, r0
	ld r23, Z+
	eor r23, r21
	ld r20, Z+
	eor r25, r20
	ld r27, Z+
	eor r1, r27
	movw r26, r30
	subi r30, 0x10
	mov r0, r30
.Lpresent_80_encrypt_0:
	/* S-boxes: 30 cycles */
	movw r30, r22
	eor r30, r19
	eor r31, r18
	and r22, r30
	and r23, r31
	eor r22, r25
	eor r23, r1
	or r25, r30
	or r1, r31
	eor r25, r19
	eor r1, r18
	movw r18, r22
	eor r18, r16
	eor r19, r24
	eor r30, r18
	eor r31, r19
	eor r25, r18
	eor r1, r19
	or r16, r25
	or r24, r1
	eor r16, r30
	eor r24, r31
	com r25
	com r1
	or r30, r25
	or r31, r1
	eor r22, r30
	eor r23, r31
	eor r25, r16
	eor r1, r24
	/* Permutation: 26 cycles */
	movw r20, r18
	lsr r20
	eor r20, r16
	andi r20, 0x55
	eor r16, r20
	lsl r20
	eor r18, r20
	movw r30, r22
	lsr r30
	eor r30, r25
	andi r30, 0x55
	eor r25, r30
	lsl r30
	eor r30, r22
	lsr r21
	eor r21, r24
	andi r21, 0x55
	eor r24, r21
	lsl r21
	eor r19, r21
	lsr r31
	eor r31, r1
	andi r31, 0x55
	eor r1, r31
	lsl r31
	eor r23, r31
	/* Key addition: 24 cycles */
	ld r31, X+
	eor r18, r31
	ld r31, X+
	eor r31, r30
	ld r30, X+
	eor r16, r30
	ld r17, X+
	eor r25, r17
	ld r30, X+
	eor r30, r19
	ld r17, X+
	eor r17, r23
	ld r21, X+
	eor r24, r21
	ld r20, X+
	eor r20, r1
	/* S-boxes: 32 cycles */
	mov r19, r30
	mov r23, r17
	eor r30, r16
	eor r17, r25
	and r19, r30
	and r23, r17
	eor r19, r24
	eor r23, r20
	or r24, r30
	or r20, r17
	eor r24, r16
	eor r25, r20
	mov r22, r19
	mov r21, r23
	eor r19, r18
	eor r23, r31
	eor r30, r19
	eor r17, r23
	eor r24, r19
	eor r25, r23
	or r18, r24
	or r31, r25
	eor r18, r30
	eor r31, r17
	com r24
	com r25
	or r30, r24
	or r17, r25
	eor r30, r22
	eor r17, r21
	eor r24, r18
	eor r25, r31
	/* Permutation: 61 cycles */
	movw r20, r18
	lsr r21
	lsr r21
	eor r21, r30
	andi r21, 0x33
	eor r30, r21
	lsl r21
	lsl r21
	eor r21, r19
	lsr r20
	lsr r20
	eor r20, r24
	andi r20, 0x33
	eor r24, r20
	lsl r20
	lsl r20
	eor r18, r20
	mov r19, r21
	mov r16, r23
	swap r21
	eor r21, r18
	andi r21, 0xf
	eor r18, r21
	swap r21
	eor r19, r21
	movw r20, r30
	swap r30
	eor r30, r24
	andi r30, 0xf
	eor r24, r30
	swap r30
	eor r20, r30
	lsr r23
	lsr r23
	eor r23, r17
	andi r23, 0x33
	eor r17, r23
	lsl r23
	lsl r23
	eor r16, r23
	lsr r31
	lsr r31
	eor r31, r25
	andi r31, 0x33
	eor r25, r31
	lsl r31
	lsl r31
	eor r21, r31
	movw r22, r16
	swap r16
	eor r16, r21
	andi r16, 0xf
	eor r21, r16
	swap r16
	eor r16, r22
	swap r17
	eor r17, r25
	andi r17, 0xf
	eor r25, r17
	swap r17
	eor r17, r23
	/* Key addition: 24 cycles */
	ld r1, X+
	eor r1, r19
	ld r30, X+
	eor r16, r30
	ld r23, X+
	eor r23, r18
	ld r30, X+
	eor r30, r21
	ld r18, X+
	eor r20, r18
	ld r21, X+
	eor r21, r17
	ld r17, X+
	eor r17, r24
	ld r24, X+
	eor r25, r24
	/* S-boxes: 30 cycles */
	movw r18, r20
	eor r18, r23
	eor r19, r30
	and r20, r18
	and r21, r19
	eor r20, r17
	eor r21, r25
	or r17, r18
	or r25, r19
	eor r17, r23
	eor r25, r30
	movw r22, r20
	eor r22, r1
	eor r23, r16
	eor r18, r22
	eor r19, r23
	eor r17, r22
	eor r25, r23
	or r1, r17
	or r16, r25
	eor r1, r18
	eor r16, r19
	com r17
	com r25
	or r18, r17
	or r19, r25
	eor r20, r18
	eor r21, r19
	eor r17, r1
	eor r25, r16
	/* Permutation: 26 cycles */
	movw r30, r22
	lsr r30
	eor r30, r1
	andi r30, 0x55
	eor r1, r30
	lsl r30
	eor r22, r30
	movw r18, r20
	lsr r18
	eor r18, r17
	andi r18, 0x55
	eor r17, r18
	lsl r18
	eor r18, r20
	lsr r31
	eor r31, r16
	andi r31, 0x55
	eor r16, r31
	lsl r31
	eor r31, r23
	lsr r19
	eor r19, r25
	andi r19, 0x55
	eor r25, r19
	lsl r19
	eor r19, r21
	/* Key addition: 24 cycles */
	ld r20, X+
	eor r22, r20
	ld r23, X+
	eor r23, r18
	ld r20, X+
	eor r1, r20
	ld r18, X+
	eor r18, r17
	ld r30, X+
	eor r30, r31
	ld r31, X+
	eor r31, r19
	ld r19, X+
	eor r19, r16
	ld r20, X+
	eor r25, r20
	/* S-boxes: 30 cycles */
	movw r20, r30
	eor r20, r1
	eor r21, r18
	and r30, r20
	and r31, r21
	eor r30, r19
	eor r31, r25
	or r19, r20
	or r25, r21
	eor r1, r19
	eor r25, r18
	movw r16, r30
	eor r16, r22
	eor r17, r23
	eor r20, r16
	eor r21, r17
	eor r1, r16
	eor r25, r17
	or r22, r1
	or r23, r25
	eor r22, r20
	eor r23, r21
	com r1
	com r25
	or r20, r1
	or r21, r25
	eor r20, r30
	eor r21, r31
	eor r1, r22
	eor r25, r23
	/* Permutation: 63 cycles */
	mov r30, r16
	mov r31, r22
	lsr r30
	lsr r30
	eor r30, r20
	andi r30, 0x33
	eor r20, r30
	lsl r30
	lsl r30
	eor r16, r30
	lsr r31
	lsr r31
	eor r31, r1
	andi r31, 0x33
	eor r1, r31
	lsl r31
	lsl r31
	eor r31, r22
	movw r18, r16
	swap r18
	eor r18, r31
	andi r18, 0xf
	eor r31, r18
	swap r18
	eor r18, r16
	mov r24, r20
	mov r30, r23
	swap r20
	eor r20, r1
	andi r20, 0xf
	eor r1, r20
	swap r20
	eor r24, r20
	lsr r19
	lsr r19
	eor r19, r21
	andi r19, 0x33
	eor r21, r19
	lsl r19
	lsl r19
	eor r17, r19
	lsr r23
	lsr r23
	eor r23, r25
	andi r23, 0x33
	eor r25, r23
	lsl r23
	lsl r23
	eor r23, r30
	mov r19, r17
	mov r16, r21
	swap r19
	eor r19, r23
	andi r19, 0xf
	eor r23, r19
	swap r19
	eor r17, r19
	swap r16
	eor r16, r25
	andi r16, 0xf
	eor r25, r16
	swap r16
	eor r16, r21
	/* Key addition: 24 cycles */
	ld r22, X+
	eor r22, r18
	ld r30, X+
	eor r30, r17
	ld r20, X+
	eor r20, r31
	ld r17, X+
	eor r23, r17
	ld r17, X+
	eor r17, r24
	ld r18, X+
	eor r16, r18
	ld r24, X+
	eor r1, r24
	ld r19, X+
	eor r19, r25
	/* S-boxes: 30 cycles */
	movw r24, r16
	eor r17, r20
	eor r16, r23
	and r25, r17
	and r24, r16
	eor r25, r1
	eor r24, r19
	or r1, r17
	or r19, r16
	eor r1, r20
	eor r23, r19
	movw r18, r24
	eor r19, r22
	eor r18, r30
	eor r17, r19
	eor r16, r18
	eor r1, r19
	eor r23, r18
	or r22, r1
	or r30, r23
	eor r22, r17
	eor r30, r16
	com r1
	com r23
	or r17, r1
	or r16, r23
	eor r17, r25
	eor r16, r24
	eor r1, r22
	eor r23, r30
	/* Permutation: 26 cycles */
	movw r24, r18
	lsr r19
	eor r19, r22
	andi r19, 0x55
	eor r22, r19
	lsl r19
	eor r19, r25
	movw r20, r16
	lsr r21
	eor r21, r1
	andi r21, 0x55
	eor r1, r21
	lsl r21
	eor r21, r17
	lsr r18
	eor r18, r30
	andi r18, 0x55
	eor r30, r18
	lsl r18
	eor r18, r24
	lsr r20
	eor r20, r23
	andi r20, 0x55
	eor r23, r20
	lsl r20
	eor r20, r16
	/* Key addition: 24 cycles */
	ld r25, X+
	eor r19, r25
	ld r17, X+
	eor r21, r17
	ld r25, X+
	eor r25, r22
	ld r22, X+
	eor r1, r22
	ld r16, X+
	eor r16, r18
	ld r17, X+
	eor r17, r20
	ld r18, X+
	eor r18, r30
	ld r20, X+
	eor r20, r23
	/* S-boxes: 30 cycles */
	movw r22, r16
	eor r16, r25
	eor r17, r1
	and r22, r16
	and r23, r17
	eor r22, r18
	eor r23, r20
	or r18, r16
	or r20, r17
	eor r25, r18
	eor r1, r20
	movw r30, r22
	eor r30, r19
	eor r31, r21
	eor r16, r30
	eor r17, r31
	eor r25, r30
	eor r1, r31
	or r19, r25
	or r21, r1
	eor r19, r16
	eor r21, r17
	com r25
	com r1
	or r16, r25
	or r17, r1
	eor r22, r16
	eor r23, r17
	eor r25, r19
	eor r1, r21
	/* Permutation: 63 cycles */
	mov r24, r30
	mov r18, r19
	lsr r30
	lsr r30
	eor r30, r22
	andi r30, 0x33
	eor r22, r30
	lsl r30
	lsl r30
	eor r30, r24
	lsr r19
	lsr r19
	eor r19, r25
	andi r19, 0x33
	eor r25, r19
	lsl r19
	lsl r19
	eor r19, r18
	movw r16, r30
	swap r16
	eor r16, r19
	andi r16, 0xf
	eor r19, r16
	swap r16
	eor r16, r30
	mov r24, r22
	mov r18, r21
	swap r22
	eor r22, r25
	andi r22, 0xf
	eor r25, r22
	swap r22
	eor r22, r24
	lsr r17
	lsr r17
	eor r17, r23
	andi r17, 0x33
	eor r23, r17
	lsl r17
	lsl r17
	eor r17, r31
	lsr r21
	lsr r21
	eor r21, r1
	andi r21, 0x33
	eor r1, r21
	lsl r21
	lsl r21
	eor r21, r18
	mov r30, r17
	mov r20, r23
	swap r17
	eor r17, r21
	andi r17, 0xf
	eor r21, r17
	swap r17
	eor r17, r30
	swap r23
	eor r23, r1
	andi r23, 0xf
	eor r1, r23
	swap r23
	eor r23, r20
	/* Key addition: 24 cycles */
	ld r18, X+
	eor r16, r18
	ld r24, X+
	eor r24, r17
	ld r31, X+
	eor r19, r31
	ld r18, X+
	eor r18, r21
	ld r30, X+
	eor r22, r30
	ld r30, X+
	eor r23, r30
	ld r20, X+
	eor r25, r20
	ld r21, X+
	eor r1, r21
	cpse r26, r0
	rjmp .Lpresent_80_encrypt_0
	/* S-boxes: 30 cycles */
	movw r20, r22
	eor r20, r19
	eor r21, r18
	and r22, r20
	and r23, r21
	eor r22, r25
	eor r23, r1
	or r25, r20
	or r1, r21
	eor r25, r19
	eor r1, r18
	movw r18, r22
	eor r18, r16
	eor r19, r24
	eor r20, r18
	eor r21, r19
	eor r25, r18
	eor r1, r19
	or r16, r25
	or r24, r1
	eor r16, r20
	eor r24, r21
	com r25
	com r1
	or r20, r25
	or r21, r1
	eor r20, r22
	eor r21, r23
	eor r25, r16
	eor r1, r24
	/* Permutation: 26 cycles */
	movw r30, r18
	lsr r30
	eor r30, r16
	andi r30, 0x55
	eor r16, r30
	lsl r30
	eor r18, r30
	movw r22, r20
	lsr r22
	eor r22, r25
	andi r22, 0x55
	eor r25, r22
	lsl r22
	eor r22, r20
	lsr r31
	eor r31, r24
	andi r31, 0x55
	eor r24, r31
	lsl r31
	eor r19, r31
	lsr r23
	eor r23, r1
	andi r23, 0x55
	eor r1, r23
	lsl r23
	eor r23, r21
	/* Key addition: 24 cycles */
	ld r30, X+
	eor r30, r18
	ld r21, X+
	eor r21, r22
	ld r31, X+
	eor r31, r16
	ld r17, X+
	eor r17, r25
	ld r0, X+
	eor r19, r0
	ld r16, X+
	eor r23, r16
	ld r22, X+
	eor r24, r22
	ld r0, X+
	eor r0, r1
	/* Slicing: 62 cycles */
	mov r18, r30
	mov r25, r19
	lsr r18
	eor r18, r31
	andi r18, 0x55
	eor r31, r18
	lsl r18
	eor r30, r18
	mov r16, r21
	mov r27, r23
	lsr r16
	eor r16, r17
	andi r16, 0x55
	eor r17, r16
	lsl r16
	eor r16, r21
	lsr r25
	eor r25, r24
	andi r25, 0x55
	eor r24, r25
	lsl r25
	eor r25, r19
	lsr r27
	eor r27, r0
	andi r27, 0x55
	eor r0, r27
	lsl r27
	eor r27, r23
	movw r22, r30
	lsr r22
	lsr r22
	eor r22, r25
	andi r22, 0x33
	eor r25, r22
	lsl r22
	lsl r22
	eor r30, r22
	lsr r23
	lsr r23
	eor r23, r24
	andi r23, 0x33
	eor r24, r23
	lsl r23
	lsl r23
	eor r23, r31
	movw r20, r16
	lsr r20
	lsr r20
	eor r20, r27
	andi r20, 0x33
	eor r27, r20
	lsl r20
	lsl r20
	eor r16, r20
	lsr r21
	lsr r21
	eor r21, r0
	andi r21, 0x33
	eor r0, r21
	lsl r21
	lsl r21
	eor r21, r17
	/* Mode: 16 cycles */
	st -Y, r30
	st -Y, r25
	st -Y, r23
	st -Y, r24
	st -Y, r16
	st -Y, r27
	st -Y, r21
	st -Y, r0
	/* Return: 13 cycles */
	clr r1
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size present_80_encrypt, . - present_80_encrypt

.section .progmem.gcc_data.present_80_constants_1,"a",%progbits
.balign 2
.type present_80_constants_1, %object
present_80_constants_1:
	.byte 0x00, 0x01, 0x01, 0x02, 0x02, 0x03, 0x03, 0x04, 0x04, 0x05, 0x05, 0x06, 0x06, 0x07, 0x07, 0x08
	.byte 0x08, 0x09, 0x09, 0x0a, 0x0a, 0x0b, 0x0b, 0x0c, 0x0c, 0x0d, 0x0d, 0x0e, 0x0e, 0x0f, 0x0f, 0x10
.size present_80_constants_1, . - present_80_constants_1
.section .debug_present_80_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, present_80_constants_1+31
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
