/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0]. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-128 --isa avr --aligned --max-flash 230 --only encrypt
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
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
	movw r28, r24
	movw r26, r22
	/* Key addition: 42 cycles */
	ld r30, Y+
	ld r17, Y+
	ld r21, Y+
	ld r20, X+
	eor r21, r20
	ld r31, Y+
	ld r20, X+
	ld r25, X+
	eor r31, r25
	ld r18, X+
	eor r30, r18
	ld r22, Y+
	ld r23, X+
	eor r23, r22
	ld r1, Y+
	ld r22, X+
	ld r2, X+
	eor r1, r2
	ld r0, X+
	eor r0, r17
	ld r2, Y+
	ld r17, Y+
	eor r20, r17
	eor r22, r2
	ldi r18, 0x19
	ldi r16, 0x20
	/* Permutation: 1 cycle */
	clr r19
.Lrectangle_128_encrypt_0:
	/* S-boxes: 24 cycles */
	movw r24, r30
	and r31, r1
	and r30, r0
	eor r31, r21
	eor r30, r20
	or r21, r25
	or r20, r24
	eor r25, r1
	eor r24, r0
	eor r1, r23
	eor r0, r22
	eor r23, r31
	eor r22, r30
	eor r21, r1
	eor r20, r0
	or r1, r31
	or r0, r30
	eor r25, r1
	eor r24, r0
	movw r0, r20
	or r1, r25
	or r0, r24
	eor r31, r1
	eor r0, r30
	/* Permutation: 11 cycles */
	lsl r23
	mov r30, r22
	rol r30
	adc r23, r19
	swap r0
	swap r31
	ldi r22, 0xf
	eor r0, r31
	and r22, r0
	eor r22, r31
	eor r0, r22
	/* Key addition: 26 cycles */
	ld r31, Y+
	eor r21, r31
	ld r31, Y+
	eor r31, r23
	eor r30, r2
	ld r23, Y+
	eor r23, r0
	ld r2, Y+
	mul r24, r16
	eor r2, r0
	eor r17, r1
	mul r25, r16
	eor r0, r17
	eor r1, r2
	ld r2, Y+
	ld r17, Y+
	eor r20, r17
	eor r22, r2
	dec r18
	brne .Lrectangle_128_encrypt_0
	/* Constants: 4 cycles */
	com r21
	com r20
	com r1
	com r0
	/* Mode: 16 cycles */
	st -X, r0
	st -X, r1
	st -X, r22
	st -X, r23
	st -X, r30
	st -X, r31
	st -X, r20
	st -X, r21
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
