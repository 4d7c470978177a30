/*
 * PRESENT-80 for avr: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [n2 n3 n0], fixsliced over 2 rounds, 5 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher present-80 --isa avr --aligned --max-flash 504 --only encrypt
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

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
	/* Mode: 16 cycles */
	ld r21, Y+
	ld r25, Y+
	ld r19, Y+
	ld r1, Y+
	ld r20, Y+
	ld r24, Y+
	ld r18, Y+
	ld r23, Y+
	/* Slicing: 42 cycles */
	rcall present_80_common_exchange_1
	mov r0, r23
	movw r26, r20
	movw r20, r24
	movw r24, r18
	movw r18, r0
	rcall present_80_common_exchange_1
	movw r22, r20
	movw r20, r26
	movw r26, r18
	movw r18, r24
	rcall present_80_common_exchange_2
	mov r0, r18
	mov r18, r26
	mov r26, r20
	mov r20, r22
	mov r22, r19
	mov r19, r27
	mov r27, r21
	mov r21, r23
	rcall present_80_common_exchange_2
	mov r24, r27
	mov r23, r19
	mov r25, r21
	mov r21, r20
	mov r19, r18
	mov r18, r0
	mov r20, r26
	rcall present_80_common_exchange_0
	mov r1, r21
	mov r21, r20
	mov r20, r1
	/* Key addition: 13 cycles */
	mov r1, r18
	mov r18, r19
	mov r19, r1
	mov r1, r22
	mov r22, r23
	mov r23, r1
	mov r1, r24
	mov r24, r25
	mov r25, r1
	rcall present_80_common_xor_read_3
	ldi r16, 0xf
.Lpresent_80_encrypt_0:
	/* S-boxes: 3 cycles */
	rcall present_80_s_boxes_1
	/* Permutation: 6 cycles */
	rcall present_80_common_exchange_0
	mov r1, r22
	mov r22, r19
	mov r19, r1
	/* Key addition: 6 cycles */
	mov r1, r21
	mov r21, r24
	mov r24, r1
	rcall present_80_common_xor_read_3
	/* S-boxes: 6 cycles */
	rcall present_80_s_boxes_1
	mov r1, r19
	mov r26, r21
	mov r19, r22
	/* Permutation: 27 cycles */
	mov r21, r24
	rcall present_80_common_exchange_1
	mov r27, r25
	mov r22, r1
	rcall present_80_common_exchange_2
	mov r1, r20
	mov r20, r26
	mov r25, r19
	mov r19, r23
	mov r23, r21
	mov r21, r27
	mov r27, r18
	mov r18, r22
	rcall present_80_common_exchange_1
	mov r22, r25
	rcall present_80_common_exchange_2
	mov r24, r23
	mov r23, r19
	mov r19, r18
	/* Key addition: 7 cycles */
	mov r18, r27
	mov r25, r21
	mov r21, r20
	mov r20, r1
	rcall present_80_common_xor_read_3
	dec r16
	brne .Lpresent_80_encrypt_0
	/* S-boxes: 3 cycles */
	rcall present_80_s_boxes_1
	/* Permutation: 6 cycles */
	rcall present_80_common_exchange_0
	mov r1, r22
	mov r22, r19
	mov r19, r1
	/* Key addition: 6 cycles */
	mov r1, r21
	mov r21, r24
	mov r24, r1
	rcall present_80_common_xor_read_3
	/* Slicing: 22 cycles */
	rcall present_80_common_exchange_0
	mov r16, r19
	mov r31, r21
	mov r19, r22
	mov r21, r24
	rcall present_80_common_exchange_1
	mov r27, r29
	mov r24, r20
	mov r20, r31
	movw r30, r18
	mov r18, r16
	mov r19, r23
	mov r23, r21
	mov r21, r25
	rcall present_80_common_exchange_1
	mov r26, r28
	/* Mode: 16 cycles */
	st -X, r30
	st -X, r31
	st -X, r24
	st -X, r23
	st -X, r18
	st -X, r19
	st -X, r20
	st -X, r21
	/* Return: 11 cycles */
	clr r1
	pop r16
	pop r28
	pop r29
	ret
.size present_80_encrypt, . - present_80_encrypt

/*
 * A subroutine.
 * Takes r18, r19, r20, r21.
 * Gives r18, r19, r20, r21.
 */
.section .text.present_80_encrypt,"ax",%progbits
.balign 2
.type present_80_common_exchange_1, %function
present_80_common_exchange_1:
	/* Slicing: 18 cycles */
	mov r0, r18
	mov r22, r20
	lsr r18
	lsr r18
	eor r18, r19
	andi r18, 0x33
	eor r19, r18
	lsl r18
	lsl r18
	eor r18, r0
	lsr r20
	lsr r20
	eor r20, r21
	andi r20, 0x33
	eor r21, r20
	lsl r20
	lsl r20
	eor r20, r22
	/* Return: 4 cycles */
	ret
.size present_80_common_exchange_1, . - present_80_common_exchange_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21.
 * Gives r18, r19, r20, r21.
 */
.section .text.present_80_encrypt,"ax",%progbits
.balign 2
.type present_80_common_exchange_2, %function
present_80_common_exchange_2:
	/* Slicing: 13 cycles */
	movw r24, r18
	swap r18
	eor r18, r20
	andi r18, 0xf
	eor r20, r18
	swap r18
	eor r18, r24
	swap r19
	eor r19, r21
	andi r19, 0xf
	eor r21, r19
	swap r19
	eor r19, r25
	/* Return: 4 cycles */
	ret
.size present_80_common_exchange_2, . - present_80_common_exchange_2

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_80_encrypt,"ax",%progbits
.balign 2
.type present_80_common_exchange_0, %function
present_80_common_exchange_0:
	/* Permutation: 28 cycles */
	mov r0, r18
	mov r26, r22
	lsr r18
	eor r18, r20
	andi r18, 0x55
	eor r20, r18
	lsl r18
	eor r18, r0
	lsr r22
	eor r22, r24
	andi r22, 0x55
	eor r24, r22
	lsl r22
	eor r22, r26
	mov r0, r19
	mov r26, r23
	lsr r19
	eor r19, r21
	andi r19, 0x55
	eor r21, r19
	lsl r19
	eor r19, r0
	lsr r23
	eor r23, r25
	andi r23, 0x55
	eor r25, r23
	lsl r23
	eor r23, r26
	/* Return: 4 cycles */
	ret
.size present_80_common_exchange_0, . - present_80_common_exchange_0

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 */
.section .text.present_80_encrypt,"ax",%progbits
.balign 2
.type present_80_common_xor_read_3, %function
present_80_common_xor_read_3:
	/* Key addition: 24 cycles */
	ld r0, Z+
	eor r18, r0
	ld r0, Z+
	eor r19, r0
	ld r0, Z+
	eor r20, r0
	ld r0, Z+
	eor r21, r0
	ld r0, Z+
	eor r22, r0
	ld r26, Z+
	eor r23, r26
	ld r26, Z+
	eor r24, r26
	ld r26, Z+
	eor r25, r26
	/* Return: 4 cycles */
	ret
.size present_80_common_xor_read_3, . - present_80_common_xor_read_3

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_80_encrypt,"ax",%progbits
.balign 2
.type present_80_s_boxes_1, %function
present_80_s_boxes_1:
	/* S-boxes: 31 cycles */
	eor r22, r20
	eor r23, r21
	movw r0, r24
	or r24, r22
	or r25, r23
	eor r24, r20
	eor r25, r21
	and r20, r22
	and r21, r23
	eor r20, r18
	eor r21, r19
	eor r0, r20
	eor r1, r21
	eor r22, r0
	eor r23, r1
	eor r0, r24
	eor r1, r25
	or r18, r0
	or r19, r1
	eor r18, r24
	eor r19, r25
	and r24, r22
	and r25, r23
	eor r20, r24
	eor r21, r25
	eor r0, r18
	eor r1, r19
	movw r24, r18
	movw r18, r22
	movw r22, r20
	movw r20, r0
	/* Return: 4 cycles */
	ret
.size present_80_s_boxes_1, . - present_80_s_boxes_1

.section .note.GNU-stack,"",%progbits
