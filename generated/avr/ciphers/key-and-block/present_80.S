/*
 * PRESENT-80 for avr: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [n2 n3 n0], fixsliced over 2 rounds, loops unrolled 2 times. No branch and no address
 *     depends on key or data.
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
	movw r28, r22
	/* Key schedule: 27 cycles */
	ldi r30, lo8(present_80_constants_1)
	ldi r31, hi8(present_80_constants_1)
	movw r26, r24
	ld r21, Y+
	ld r7, Y+
	ld r19, Y+
	ld r2, Y+
	ld r20, Y+
	ld r6, Y+
	ld r18, Y+
	ld r3, Y+
	ld r23, Y+
	ld r16, Y+
	clr r4
	ldi r22, 0x80
	mov r5, r22
	mov r10, r24
.Lpresent_80_set_key_0:
	/* Slicing keys: 90 cycles */
	movw r28, r2
	lsr r29
	lsr r29
	eor r29, r2
	andi r29, 0x33
	eor r28, r29
	lsl r29
	lsl r29
	eor r29, r3
	movw r24, r6
	lsr r6
	mov r17, r6
	lsr r17
	eor r17, r25
	andi r17, 0x33
	eor r7, r17
	lsl r17
	lsl r17
	eor r17, r24
	movw r0, r18
	lsr r18
	lsr r18
	eor r18, r1
	andi r18, 0x33
	eor r19, r18
	lsl r18
	lsl r18
	eor r18, r0
	mov r22, r20
	mov r6, r21
	lsr r20
	lsr r20
	eor r20, r6
	andi r20, 0x33
	eor r21, r20
	lsl r20
	lsl r20
	eor r20, r22
	movw r8, r28
	swap r29
	eor r29, r17
	andi r29, 0xf
	eor r17, r29
	swap r29
	eor r29, r9
	swap r28
	eor r28, r7
	andi r28, 0xf
	eor r7, r28
	swap r28
	eor r28, r8
	movw r8, r18
	swap r18
	eor r18, r20
	andi r18, 0xf
	eor r20, r18
	swap r18
	eor r18, r8
	swap r19
	eor r19, r21
	andi r19, 0xf
	eor r21, r19
	swap r19
	eor r19, r9
	movw r8, r28
	lsr r29
	eor r29, r17
	andi r29, 0x55
	eor r17, r29
	lsl r29
	eor r9, r29
	lsr r28
	eor r28, r7
	andi r28, 0x55
	eor r7, r28
	lsl r28
	eor r8, r28
	movw r28, r18
	lsr r18
	eor r18, r20
	andi r18, 0x55
	eor r20, r18
	lsl r18
	eor r28, r18
	lsr r19
	eor r19, r21
	andi r19, 0x55
	eor r21, r19
	lsl r19
	eor r29, r19
	/* Key schedule: 97 cycles */
	st X+, r9
	st X+, r28
	st X+, r17
	st X+, r20
	st X+, r8
	st X+, r29
	st X+, r7
	st X+, r21
	mov r21, r23
	mov r28, r3
	lsl r23
	adc r23, r4
	lsr r3
	mov r7, r28
	mov r18, r3
	lsr r28
	lsr r28
	eor r3, r7
	mov r19, r3
	mov r20, r22
	or r3, r28
	com r19
	eor r3, r18
	or r18, r19
	eor r18, r23
	eor r28, r18
	eor r19, r28
	eor r28, r3
	and r23, r28
	eor r23, r3
	eor r28, r23
	or r3, r19
	eor r18, r3
	lsr r22
	ror r24
	ror r0
	ror r7
	lsr r22
	ror r24
	ror r0
	ror r7
	lsr r22
	ror r24
	ror r0
	ror r7
	mov r17, r25
	mov r29, r21
	lsr r25
	ror r1
	ror r2
	ror r20
	lsr r25
	ror r1
	ror r2
	ror r20
	lsr r25
	ror r1
	ror r2
	ror r20
	lsr r21
	ror r16
	ror r6
	ror r17
	lsr r21
	ror r16
	ror r6
	ror r17
	lsr r21
	ror r16
	ror r6
	ror r17
	andi r29, 0x78
	andi r23, 1
	eor r23, r29
	andi r28, 1
	lsl r28
	andi r18, 1
	eor r18, r28
	lsl r18
	eor r23, r18
	lsl r23
	andi r19, 1
	eor r19, r23
	swap r19
	lpm r21, Z+
	eor r21, r24
	eor r0, r5
	/* Slicing keys: 65 cycles */
	mov r29, r21
	mov r28, r2
	lsr r29
	eor r29, r2
	andi r29, 0x55
	eor r28, r29
	lsl r29
	eor r29, r21
	mov r8, r20
	mov r9, r1
	lsr r20
	eor r20, r9
	andi r20, 0x55
	eor r1, r20
	lsl r20
	eor r20, r8
	movw r24, r16
	lsr r25
	eor r25, r16
	andi r25, 0x55
	eor r24, r25
	lsl r25
	eor r25, r17
	mov r18, r6
	mov r3, r19
	lsr r18
	eor r18, r19
	andi r18, 0x55
	eor r3, r18
	lsl r18
	eor r18, r6
	movw r22, r28
	lsr r29
	lsr r29
	eor r29, r20
	andi r29, 0x33
	eor r20, r29
	lsl r29
	lsl r29
	eor r29, r23
	lsr r28
	lsr r28
	eor r28, r1
	andi r28, 0x33
	eor r1, r28
	lsl r28
	lsl r28
	eor r28, r22
	movw r22, r24
	lsr r23
	lsr r23
	eor r23, r18
	andi r23, 0x33
	eor r18, r23
	lsl r23
	lsl r23
	eor r25, r23
	lsr r22
	lsr r22
	eor r22, r3
	andi r22, 0x33
	eor r3, r22
	lsl r22
	lsl r22
	eor r24, r22
	/* Key schedule: 95 cycles */
	st X+, r29
	st X+, r25
	st X+, r28
	st X+, r24
	st X+, r20
	st X+, r18
	st X+, r1
	st X+, r3
	mov r22, r0
	mov r20, r21
	lsl r22
	adc r22, r4
	lsr r20
	movw r24, r20
	lsr r21
	lsr r21
	eor r20, r25
	mov r29, r20
	mov r18, r9
	or r20, r21
	com r29
	eor r20, r24
	or r24, r29
	eor r24, r22
	eor r21, r24
	eor r29, r21
	eor r21, r20
	and r22, r21
	eor r22, r20
	eor r21, r22
	or r20, r29
	eor r20, r24
	lsr r9
	ror r2
	ror r8
	ror r25
	lsr r9
	ror r2
	ror r8
	ror r25
	lsr r9
	ror r2
	ror r8
	ror r25
	mov r23, r16
	mov r28, r0
	lsr r16
	ror r6
	ror r17
	ror r18
	lsr r16
	ror r6
	ror r17
	ror r18
	lsr r16
	ror r6
	ror r17
	ror r18
	lsr r0
	ror r7
	ror r19
	ror r23
	lsr r0
	ror r7
	ror r19
	ror r23
	lsr r0
	ror r7
	ror r19
	ror r23
	andi r28, 0x78
	andi r22, 1
	eor r22, r28
	andi r21, 1
	lsl r21
	andi r20, 1
	eor r20, r21
	lsl r20
	eor r20, r22
	lsl r20
	andi r29, 1
	eor r29, r20
	swap r29
	lpm r22, Z+
	eor r22, r2
	/* Slicing keys: 90 cycles */
	movw r20, r22
	lsr r22
	lsr r22
	eor r22, r21
	andi r22, 0x33
	eor r23, r22
	lsl r22
	lsl r22
	eor r22, r20
	mov r28, r17
	mov r9, r7
	lsr r17
	lsr r17
	eor r17, r9
	andi r17, 0x33
	eor r7, r17
	lsl r17
	lsl r17
	eor r17, r28
	movw r0, r18
	lsr r18
	lsr r18
	eor r18, r1
	andi r18, 0x33
	eor r19, r18
	lsl r18
	lsl r18
	eor r18, r0
	mov r24, r6
	mov r16, r29
	lsr r24
	lsr r24
	eor r24, r29
	andi r24, 0x33
	eor r16, r24
	lsl r24
	lsl r24
	eor r24, r6
	movw r2, r22
	swap r22
	eor r22, r17
	andi r22, 0xf
	eor r17, r22
	swap r22
	eor r22, r2
	swap r23
	eor r23, r7
	andi r23, 0xf
	eor r7, r23
	swap r23
	eor r23, r3
	movw r2, r18
	swap r18
	eor r18, r24
	andi r18, 0xf
	eor r24, r18
	swap r18
	eor r18, r2
	swap r19
	eor r19, r16
	andi r19, 0xf
	eor r16, r19
	swap r19
	eor r19, r3
	movw r2, r22
	lsr r22
	eor r22, r17
	andi r22, 0x55
	eor r17, r22
	lsl r22
	eor r2, r22
	lsr r23
	eor r23, r7
	andi r23, 0x55
	eor r7, r23
	lsl r23
	eor r3, r23
	movw r22, r18
	lsr r22
	eor r22, r24
	andi r22, 0x55
	eor r24, r22
	lsl r22
	eor r18, r22
	lsr r23
	eor r23, r16
	andi r23, 0x55
	eor r16, r23
	lsl r23
	eor r23, r19
	/* Key schedule: 96 cycles */
	st X+, r2
	st X+, r18
	st X+, r17
	st X+, r24
	st X+, r3
	st X+, r23
	st X+, r7
	st X+, r16
	mov r23, r8
	mov r16, r20
	lsl r23
	adc r23, r4
	lsr r16
	mov r7, r20
	mov r19, r16
	lsr r20
	lsr r20
	eor r16, r7
	mov r18, r16
	mov r22, r6
	or r16, r20
	com r18
	eor r16, r19
	or r19, r18
	eor r19, r23
	eor r20, r19
	eor r18, r20
	eor r20, r16
	and r23, r20
	eor r23, r16
	eor r20, r23
	or r16, r18
	eor r19, r16
	lsr r6
	ror r28
	ror r0
	ror r7
	lsr r6
	ror r28
	ror r0
	ror r7
	lsr r6
	ror r28
	ror r0
	ror r7
	movw r16, r8
	lsr r9
	ror r1
	ror r21
	ror r22
	lsr r9
	ror r1
	ror r21
	ror r22
	lsr r9
	ror r1
	ror r21
	ror r22
	lsr r8
	ror r25
	ror r29
	ror r17
	lsr r8
	ror r25
	ror r29
	ror r17
	lsr r8
	ror r25
	ror r29
	ror r17
	andi r16, 0x78
	andi r23, 1
	eor r16, r23
	andi r20, 1
	lsl r20
	andi r19, 1
	eor r19, r20
	lsl r19
	eor r16, r19
	lsl r16
	andi r18, 1
	eor r16, r18
	swap r16
	lpm r8, Z+
	eor r28, r8
	eor r0, r5
	/* Slicing keys: 68 cycles */
	mov r24, r28
	mov r3, r21
	lsr r28
	eor r28, r3
	andi r28, 0x55
	eor r21, r28
	lsl r28
	eor r28, r24
	mov r23, r22
	mov r9, r1
	lsr r22
	eor r22, r9
	andi r22, 0x55
	eor r1, r22
	lsl r22
	eor r22, r23
	mov r6, r17
	mov r8, r25
	lsr r17
	eor r17, r8
	andi r17, 0x55
	eor r25, r17
	lsl r17
	eor r17, r6
	mov r20, r29
	mov r19, r16
	lsr r29
	eor r29, r19
	andi r29, 0x55
	eor r16, r29
	lsl r29
	eor r29, r20
	mov r2, r28
	mov r18, r21
	lsr r28
	lsr r28
	eor r28, r22
	andi r28, 0x33
	eor r22, r28
	lsl r28
	lsl r28
	eor r28, r2
	lsr r21
	lsr r21
	eor r21, r1
	andi r21, 0x33
	eor r1, r21
	lsl r21
	lsl r21
	eor r18, r21
	mov r2, r17
	mov r21, r25
	lsr r17
	lsr r17
	eor r17, r29
	andi r17, 0x33
	eor r29, r17
	lsl r17
	lsl r17
	eor r2, r17
	lsr r25
	lsr r25
	eor r25, r16
	andi r25, 0x33
	eor r16, r25
	lsl r25
	lsl r25
	eor r21, r25
	/* Key schedule: 95 cycles */
	st X+, r28
	st X+, r2
	st X+, r18
	st X+, r21
	st X+, r22
	st X+, r29
	st X+, r1
	st X+, r16
	mov r21, r0
	mov r25, r24
	lsl r21
	adc r21, r4
	lsr r25
	movw r16, r24
	lsr r24
	lsr r24
	eor r25, r16
	mov r29, r25
	mov r18, r9
	or r25, r24
	com r29
	eor r25, r17
	or r17, r29
	eor r17, r21
	eor r24, r17
	eor r29, r24
	eor r24, r25
	and r21, r24
	eor r21, r25
	eor r24, r21
	or r25, r29
	eor r25, r17
	lsr r9
	ror r3
	ror r23
	ror r16
	lsr r9
	ror r3
	ror r23
	ror r16
	lsr r9
	ror r3
	ror r23
	ror r16
	mov r2, r8
	mov r28, r0
	lsr r8
	ror r20
	ror r6
	ror r18
	lsr r8
	ror r20
	ror r6
	ror r18
	lsr r8
	ror r20
	ror r6
	ror r18
	lsr r0
	ror r7
	ror r19
	ror r2
	lsr r0
	ror r7
	ror r19
	ror r2
	lsr r0
	ror r7
	ror r19
	ror r2
	andi r28, 0x78
	andi r21, 1
	eor r21, r28
	andi r24, 1
	lsl r24
	andi r25, 1
	eor r25, r24
	lsl r25
	eor r21, r25
	lsl r21
	andi r29, 1
	eor r21, r29
	swap r21
	lpm r0, Z+
	eor r3, r0
	cpse r26, r10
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
	/* Entry: 8 cycles */
	push r29
	push r28
	push r16
	movw r30, r24
	movw r28, r22
	/* Mode: 14 cycles */
	ld r0, Y+
	ld r24, Y+
	ld r22, Y+
	ld r26, Y+
	ld r25, Y+
	ld r20, Y+
	ld r23, Y+
	/* Slicing: 90 cycles */
	mov r19, r23
	mov r18, r25
	lsr r19
	lsr r19
	eor r19, r22
	andi r19, 0x33
	eor r22, r19
	lsl r19
	lsl r19
	eor r23, r19
	lsr r18
	lsr r18
	eor r18, r0
	andi r18, 0x33
	eor r0, r18
	lsl r18
	lsl r18
	eor r25, r18
	ld r1, Y+
	mov r27, r1
	mov r18, r20
	lsr r27
	lsr r27
	eor r27, r26
	andi r27, 0x33
	eor r26, r27
	lsl r27
	lsl r27
	eor r27, r1
	lsr r18
	lsr r18
	eor r18, r24
	andi r18, 0x33
	eor r24, r18
	lsl r18
	lsl r18
	eor r20, r18
	movw r18, r22
	swap r19
	eor r19, r25
	andi r19, 0xf
	eor r25, r19
	swap r19
	eor r19, r23
	swap r18
	eor r18, r0
	andi r18, 0xf
	eor r0, r18
	swap r18
	eor r18, r22
	movw r22, r26
	swap r23
	eor r23, r20
	andi r23, 0xf
	eor r20, r23
	swap r23
	eor r27, r23
	swap r22
	eor r22, r24
	andi r22, 0xf
	eor r24, r22
	swap r22
	eor r26, r22
	movw r22, r18
	lsr r23
	eor r23, r25
	andi r23, 0x55
	eor r25, r23
	lsl r23
	eor r19, r23
	lsr r22
	eor r22, r0
	andi r22, 0x55
	eor r0, r22
	lsl r22
	eor r18, r22
	movw r22, r26
	lsr r23
	eor r23, r20
	andi r23, 0x55
	eor r20, r23
	lsl r23
	eor r27, r23
	lsr r22
	eor r22, r24
	andi r22, 0x55
	eor r24, r22
	lsl r22
	eor r26, r22
	/* Key addition: 26 cycles */
	ld r1, Z+
	eor r1, r27
	ld r16, Z+
	eor r16, r19
	ld r21, Z+
	eor r21, r20
	ld r20, Z+
	eor r20, r25
	ld r19, Z+
	eor r19, r26
	ld r27, Z+
	eor r18, r27
	ld r25, Z+
	eor r25, r24
	ld r24, Z+
	eor r0, r24
	movw r26, r30
	subi r30, 0x20
.Lpresent_80_encrypt_0:
	/* S-boxes: 30 cycles */
	movw r22, r18
	eor r19, r21
	eor r18, r20
	and r23, r19
	and r22, r18
	eor r23, r25
	eor r22, r0
	or r25, r19
	or r0, r18
	eor r25, r21
	eor r0, r20
	movw r20, r22
	eor r23, r1
	eor r22, r16
	eor r19, r23
	eor r18, r22
	eor r25, r23
	eor r0, r22
	or r1, r25
	or r16, r0
	eor r1, r19
	eor r16, r18
	com r25
	com r0
	or r19, r25
	or r18, r0
	eor r19, r21
	eor r18, r20
	eor r25, r1
	eor r0, r16
	/* Permutation: 27 cycles */
	movw r20, r22
	lsr r21
	eor r21, r1
	andi r21, 0x55
	eor r1, r21
	lsl r21
	eor r23, r21
	mov r24, r19
	mov r21, r18
	lsr r19
	eor r19, r25
	andi r19, 0x55
	eor r25, r19
	lsl r19
	eor r24, r19
	lsr r20
	eor r20, r16
	andi r20, 0x55
	eor r16, r20
	lsl r20
	eor r22, r20
	lsr r18
	eor r18, r0
	andi r18, 0x55
	eor r0, r18
	lsl r18
	eor r21, r18
	/* Key addition: 24 cycles */
	ld r31, X+
	eor r31, r23
	ld r19, X+
	eor r24, r19
	ld r23, X+
	eor r1, r23
	ld r23, X+
	eor r25, r23
	ld r20, X+
	eor r20, r22
	ld r19, X+
	eor r21, r19
	ld r19, X+
	eor r16, r19
	ld r19, X+
	eor r0, r19
	/* S-boxes: 30 cycles */
	movw r18, r20
	eor r18, r1
	eor r19, r25
	and r20, r18
	and r21, r19
	eor r20, r16
	eor r21, r0
	or r16, r18
	or r0, r19
	eor r1, r16
	eor r0, r25
	movw r22, r20
	eor r22, r31
	eor r23, r24
	eor r18, r22
	eor r19, r23
	eor r1, r22
	eor r0, r23
	or r31, r1
	or r24, r0
	eor r31, r18
	eor r24, r19
	com r1
	com r0
	or r18, r1
	or r19, r0
	eor r20, r18
	eor r19, r21
	eor r1, r31
	eor r0, r24
	/* Permutation: 64 cycles */
	mov r25, r22
	mov r18, r31
	lsr r22
	lsr r22
	eor r22, r20
	andi r22, 0x33
	eor r20, r22
	lsl r22
	lsl r22
	eor r22, r25
	lsr r31
	lsr r31
	eor r31, r1
	andi r31, 0x33
	eor r1, r31
	lsl r31
	lsl r31
	eor r18, r31
	mov r31, r22
	mov r16, r23
	swap r31
	eor r31, r18
	andi r31, 0xf
	eor r18, r31
	swap r31
	eor r31, r22
	mov r25, r20
	mov r22, r24
	swap r25
	eor r25, r1
	andi r25, 0xf
	eor r1, r25
	swap r25
	eor r25, r20
	lsr r16
	lsr r16
	eor r16, r19
	andi r16, 0x33
	eor r19, r16
	lsl r16
	lsl r16
	eor r16, r23
	lsr r22
	lsr r22
	eor r22, r0
	andi r22, 0x33
	eor r0, r22
	lsl r22
	lsl r22
	eor r22, r24
	mov r24, r16
	mov r20, r19
	swap r16
	eor r16, r22
	andi r16, 0xf
	eor r22, r16
	swap r16
	eor r16, r24
	swap r19
	eor r19, r0
	andi r19, 0xf
	eor r0, r19
	swap r19
	eor r20, r19
	/* Key addition: 24 cycles */
	ld r21, X+
	eor r31, r21
	ld r21, X+
	eor r16, r21
	ld r19, X+
	eor r18, r19
	ld r21, X+
	eor r22, r21
	ld r24, X+
	eor r25, r24
	ld r24, X+
	eor r24, r20
	ld r23, X+
	eor r1, r23
	ld r19, X+
	eor r0, r19
	/* S-boxes: 30 cycles */
	movw r20, r24
	eor r25, r18
	eor r24, r22
	and r21, r25
	and r20, r24
	eor r21, r1
	eor r20, r0
	or r1, r25
	or r0, r24
	eor r1, r18
	eor r0, r22
	movw r22, r20
	eor r21, r31
	eor r20, r16
	eor r25, r21
	eor r24, r20
	eor r1, r21
	eor r0, r20
	or r31, r1
	or r16, r0
	eor r31, r25
	eor r16, r24
	com r1
	com r0
	or r25, r1
	or r24, r0
	eor r25, r23
	eor r24, r22
	eor r1, r31
	eor r0, r16
	/* Permutation: 26 cycles */
	movw r18, r20
	lsr r21
	eor r21, r31
	andi r21, 0x55
	eor r31, r21
	lsl r21
	eor r21, r19
	movw r22, r24
	lsr r25
	eor r25, r1
	andi r25, 0x55
	eor r1, r25
	lsl r25
	eor r23, r25
	lsr r20
	eor r20, r16
	andi r20, 0x55
	eor r16, r20
	lsl r20
	eor r18, r20
	lsr r24
	eor r24, r0
	andi r24, 0x55
	eor r0, r24
	lsl r24
	eor r22, r24
	/* Key addition: 24 cycles */
	ld r20, X+
	eor r21, r20
	ld r20, X+
	eor r20, r23
	ld r25, X+
	eor r31, r25
	ld r24, X+
	eor r24, r1
	ld r23, X+
	eor r23, r18
	ld r25, X+
	eor r22, r25
	ld r25, X+
	eor r25, r16
	ld r1, X+
	eor r0, r1
	/* S-boxes: 30 cycles */
	movw r18, r22
	eor r23, r31
	eor r22, r24
	and r19, r23
	and r18, r22
	eor r19, r25
	eor r18, r0
	or r25, r23
	or r0, r22
	eor r25, r31
	eor r24, r0
	movw r0, r18
	eor r1, r21
	eor r0, r20
	eor r23, r1
	eor r22, r0
	eor r25, r1
	eor r24, r0
	or r21, r25
	or r20, r24
	eor r21, r23
	eor r20, r22
	com r25
	com r24
	or r23, r25
	or r22, r24
	eor r19, r23
	eor r22, r18
	eor r25, r21
	eor r24, r20
	/* Permutation: 63 cycles */
	mov r18, r1
	mov r16, r21
	lsr r18
	lsr r18
	eor r18, r19
	andi r18, 0x33
	eor r19, r18
	lsl r18
	lsl r18
	eor r1, r18
	lsr r16
	lsr r16
	eor r16, r25
	andi r16, 0x33
	eor r25, r16
	lsl r16
	lsl r16
	eor r21, r16
	mov r18, r1
	mov r23, r0
	swap r18
	eor r18, r21
	andi r18, 0xf
	eor r21, r18
	swap r18
	eor r1, r18
	mov r31, r19
	mov r18, r20
	swap r19
	eor r19, r25
	andi r19, 0xf
	eor r25, r19
	swap r19
	eor r31, r19
	lsr r23
	lsr r23
	eor r23, r22
	andi r23, 0x33
	eor r22, r23
	lsl r23
	lsl r23
	eor r23, r0
	lsr r20
	lsr r20
	eor r20, r24
	andi r20, 0x33
	eor r24, r20
	lsl r20
	lsl r20
	eor r20, r18
	movw r18, r22
	swap r23
	eor r23, r20
	andi r23, 0xf
	eor r20, r23
	swap r23
	eor r23, r19
	swap r22
	eor r22, r24
	andi r22, 0xf
	eor r24, r22
	swap r22
	eor r18, r22
	/* Key addition: 24 cycles */
	ld r22, X+
	eor r1, r22
	ld r16, X+
	eor r16, r23
	ld r0, X+
	eor r21, r0
	ld r23, X+
	eor r20, r23
	ld r19, X+
	eor r19, r31
	ld r23, X+
	eor r18, r23
	ld r22, X+
	eor r25, r22
	ld r0, X+
	eor r0, r24
	cpse r26, r30
	rjmp .Lpresent_80_encrypt_0
	/* S-boxes: 30 cycles */
	movw r30, r18
	eor r31, r21
	eor r30, r20
	and r19, r31
	and r18, r30
	eor r19, r25
	eor r18, r0
	or r25, r31
	or r0, r30
	eor r21, r25
	eor r0, r20
	movw r22, r18
	eor r23, r1
	eor r22, r16
	eor r31, r23
	eor r30, r22
	eor r21, r23
	eor r0, r22
	or r1, r21
	or r16, r0
	eor r1, r31
	eor r16, r30
	com r21
	com r0
	or r31, r21
	or r30, r0
	eor r19, r31
	eor r18, r30
	eor r21, r1
	eor r0, r16
	/* Permutation: 26 cycles */
	movw r30, r22
	lsr r31
	eor r31, r1
	andi r31, 0x55
	eor r1, r31
	lsl r31
	eor r31, r23
	movw r24, r18
	lsr r25
	eor r25, r21
	andi r25, 0x55
	eor r21, r25
	lsl r25
	eor r25, r19
	lsr r30
	eor r30, r16
	andi r30, 0x55
	eor r16, r30
	lsl r30
	eor r30, r22
	lsr r24
	eor r24, r0
	andi r24, 0x55
	eor r0, r24
	lsl r24
	eor r18, r24
	/* Key addition: 24 cycles */
	ld r22, X+
	eor r22, r31
	ld r20, X+
	eor r20, r25
	ld r23, X+
	eor r23, r1
	ld r24, X+
	eor r21, r24
	ld r31, X+
	eor r31, r30
	ld r30, X+
	eor r30, r18
	ld r18, X+
	eor r16, r18
	ld r19, X+
	eor r19, r0
	/* S-boxes: 30 cycles */
	movw r24, r30
	eor r25, r23
	eor r24, r21
	and r31, r25
	and r30, r24
	eor r31, r16
	eor r30, r19
	or r16, r25
	or r19, r24
	eor r16, r23
	eor r21, r19
	movw r0, r30
	eor r1, r22
	eor r0, r20
	eor r25, r1
	eor r24, r0
	eor r16, r1
	eor r21, r0
	or r22, r16
	or r20, r21
	eor r22, r25
	eor r20, r24
	com r16
	com r21
	or r25, r16
	or r24, r21
	eor r25, r31
	eor r30, r24
	eor r16, r22
	eor r21, r20
	/* Permutation: 63 cycles */
	mov r19, r1
	mov r31, r22
	lsr r19
	lsr r19
	eor r19, r25
	andi r19, 0x33
	eor r25, r19
	lsl r19
	lsl r19
	eor r1, r19
	lsr r31
	lsr r31
	eor r31, r16
	andi r31, 0x33
	eor r16, r31
	lsl r31
	lsl r31
	eor r31, r22
	movw r18, r0
	swap r19
	eor r19, r31
	andi r19, 0xf
	eor r31, r19
	swap r19
	eor r1, r19
	mov r22, r25
	mov r24, r20
	swap r22
	eor r22, r16
	andi r22, 0xf
	eor r16, r22
	swap r22
	eor r22, r25
	lsr r18
	lsr r18
	eor r18, r30
	andi r18, 0x33
	eor r30, r18
	lsl r18
	lsl r18
	eor r0, r18
	lsr r24
	lsr r24
	eor r24, r21
	andi r24, 0x33
	eor r21, r24
	lsl r24
	lsl r24
	eor r24, r20
	mov r18, r0
	mov r20, r30
	swap r18
	eor r18, r24
	andi r18, 0xf
	eor r24, r18
	swap r18
	eor r18, r0
	swap r20
	eor r20, r21
	andi r20, 0xf
	eor r21, r20
	swap r20
	eor r20, r30
	/* Key addition: 24 cycles */
	ld r0, X+
	eor r1, r0
	ld r25, X+
	eor r18, r25
	ld r23, X+
	eor r23, r31
	ld r0, X+
	eor r0, r24
	ld r24, X+
	eor r24, r22
	ld r25, X+
	eor r25, r20
	ld r19, X+
	eor r16, r19
	ld r31, X+
	eor r21, r31
	/* S-boxes: 30 cycles */
	movw r30, r24
	eor r30, r23
	eor r31, r0
	and r24, r30
	and r25, r31
	eor r24, r16
	eor r25, r21
	or r16, r30
	or r21, r31
	eor r16, r23
	eor r0, r21
	movw r20, r24
	eor r20, r1
	eor r21, r18
	eor r30, r20
	eor r31, r21
	eor r16, r20
	eor r0, r21
	or r1, r16
	or r18, r0
	eor r1, r30
	eor r18, r31
	com r16
	com r0
	or r30, r16
	or r31, r0
	eor r30, r24
	eor r31, r25
	eor r16, r1
	eor r0, r18
	/* Permutation: 26 cycles */
	movw r24, r20
	lsr r24
	eor r24, r1
	andi r24, 0x55
	eor r1, r24
	lsl r24
	eor r24, r20
	movw r22, r30
	lsr r22
	eor r22, r16
	andi r22, 0x55
	eor r16, r22
	lsl r22
	eor r22, r30
	lsr r25
	eor r25, r18
	andi r25, 0x55
	eor r18, r25
	lsl r25
	eor r25, r21
	lsr r23
	eor r23, r0
	andi r23, 0x55
	eor r0, r23
	lsl r23
	eor r31, r23
	/* Key addition: 24 cycles */
	ld r19, X+
	eor r24, r19
	ld r30, X+
	eor r22, r30
	ld r30, X+
	eor r1, r30
	ld r21, X+
	eor r21, r16
	ld r20, X+
	eor r25, r20
	ld r20, X+
	eor r31, r20
	ld r30, X+
	eor r18, r30
	ld r19, X+
	eor r19, r0
	/* Slicing: 62 cycles */
	movw r26, r24
	lsr r26
	eor r26, r1
	andi r26, 0x55
	eor r1, r26
	lsl r26
	eor r24, r26
	lsr r27
	eor r27, r18
	andi r27, 0x55
	eor r18, r27
	lsl r27
	eor r25, r27
	mov r20, r22
	mov r23, r31
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r20, r22
	lsr r23
	eor r23, r19
	andi r23, 0x55
	eor r19, r23
	lsl r23
	eor r23, r31
	mov r30, r24
	mov r31, r1
	lsr r30
	lsr r30
	eor r30, r25
	andi r30, 0x33
	eor r25, r30
	lsl r30
	lsl r30
	eor r24, r30
	lsr r31
	lsr r31
	eor r31, r18
	andi r31, 0x33
	eor r18, r31
	lsl r31
	lsl r31
	eor r31, r1
	movw r26, r20
	lsr r26
	lsr r26
	eor r26, r23
	andi r26, 0x33
	eor r23, r26
	lsl r26
	lsl r26
	eor r26, r20
	lsr r27
	lsr r27
	eor r27, r19
	andi r27, 0x33
	eor r19, r27
	lsl r27
	lsl r27
	eor r27, r21
	/* Mode: 16 cycles */
	st -Y, r24
	st -Y, r25
	st -Y, r31
	st -Y, r18
	st -Y, r26
	st -Y, r23
	st -Y, r27
	st -Y, r19
	/* Return: 11 cycles */
	clr r1
	pop r16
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
