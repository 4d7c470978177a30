/*
 * PRIMATE-80 for avr: permutations of 200 bits, under HANUMAN, GIBBON and APE (Andreeva et al., CAESAR,
 *     v1.02).
 * Variant: lanes of 8 bits, one loop for all variants, 4 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher primate-80 --isa avr
 *
 * Its kernels were found by:
 * slicesmith linear primate-80-mixcolumns --isa avr --inverse --outputs any --seed 0 --steps 400000
 *     --fresh
 * slicesmith linear primate-80-mixcolumns --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox primates --inverse --isa avr --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox primates --isa avr --outputs any --seed 0 --steps 8000000 --fresh
 * slicesmith word 'y = a << 1' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MUL__)
#error "This part has no MUL. Generate the code for it with slicesmith cipher --mcu PART, or with --isa avr25."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_JMP_CALL__)
#error "This part has no JMP and no CALL. Generate the code for it with slicesmith cipher --mcu PART."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * void primate_80_p1(uint8_t *state)
 * Arguments: r25:r24.
 */
.section .text.primate_80_p1,"ax",%progbits
.balign 2
.global primate_80_p1
.type primate_80_p1, %function
primate_80_p1:
	/* Entry: 40 cycles */
	push r29
	push r28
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
	mov r18, r24
	mov r31, r25
	call primate_80_slice
	/* Slicing: 12 cycles */
	ldi r26, lo8(primate_80_constants)
	ldi r27, hi8(primate_80_constants)
	sbiw r30, 25
	ldi r18, 0xc
	clr r19
	mov r12, r26
	mov r8, r27
	call primate_80_rounds
	/* State: 5 cycles */
	mov r21, r30
	call primate_80_unslice
	/* Return: 39 cycles */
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
	pop r28
	pop r29
	ret
.size primate_80_p1, . - primate_80_p1

/*
 * void primate_80_p2(uint8_t *state)
 * Arguments: r25:r24.
 */
.section .text.primate_80_p2,"ax",%progbits
.balign 2
.global primate_80_p2
.type primate_80_p2, %function
primate_80_p2:
	/* Entry: 40 cycles */
	push r29
	push r28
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
	mov r18, r24
	mov r31, r25
	call primate_80_slice
	/* Slicing: 12 cycles */
	sbiw r30, 25
	ldi r26, lo8(primate_80_constants+59)
	ldi r27, hi8(primate_80_constants+59)
	ldi r18, 6
	clr r19
	mov r12, r26
	mov r8, r27
	call primate_80_rounds
	/* State: 5 cycles */
	mov r21, r30
	call primate_80_unslice
	/* Return: 39 cycles */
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
	pop r28
	pop r29
	ret
.size primate_80_p2, . - primate_80_p2

/*
 * void primate_80_p3(uint8_t *state)
 * Arguments: r25:r24.
 */
.section .text.primate_80_p3,"ax",%progbits
.balign 2
.global primate_80_p3
.type primate_80_p3, %function
primate_80_p3:
	/* Entry: 40 cycles */
	push r29
	push r28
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
	mov r18, r24
	mov r31, r25
	call primate_80_slice
	/* Slicing: 12 cycles */
	sbiw r30, 25
	ldi r26, lo8(primate_80_constants+89)
	ldi r27, hi8(primate_80_constants+89)
	ldi r18, 6
	clr r19
	mov r12, r26
	mov r8, r27
	call primate_80_rounds
	/* State: 5 cycles */
	mov r21, r30
	call primate_80_unslice
	/* Return: 39 cycles */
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
	pop r28
	pop r29
	ret
.size primate_80_p3, . - primate_80_p3

/*
 * void primate_80_p4(uint8_t *state)
 * Arguments: r25:r24.
 */
.section .text.primate_80_p4,"ax",%progbits
.balign 2
.global primate_80_p4
.type primate_80_p4, %function
primate_80_p4:
	/* Entry: 40 cycles */
	push r29
	push r28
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
	mov r18, r24
	mov r31, r25
	call primate_80_slice
	/* Slicing: 12 cycles */
	sbiw r30, 25
	ldi r26, lo8(primate_80_constants+59)
	ldi r27, hi8(primate_80_constants+59)
	ldi r18, 0xc
	clr r19
	mov r12, r26
	mov r8, r27
	call primate_80_rounds
	/* State: 5 cycles */
	mov r21, r30
	call primate_80_unslice
	/* Return: 39 cycles */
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
	pop r28
	pop r29
	ret
.size primate_80_p4, . - primate_80_p4

/*
 * void primate_80_p1_inverse(uint8_t *state)
 * Arguments: r25:r24.
 */
.section .text.primate_80_p1_inverse,"ax",%progbits
.balign 2
.global primate_80_p1_inverse
.type primate_80_p1_inverse, %function
primate_80_p1_inverse:
	/* Entry: 62 cycles */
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
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	mov r31, r25
	mov r18, r24
	call primate_80_slice
	std Y+6, r31
	std Y+7, r30
	/* Slicing: 2 cycles */
	ldi r25, lo8(primate_80_inverse_constants)
	ldi r19, hi8(primate_80_inverse_constants)
	/* State: 61 cycles */
	sbiw r30, 25
	mov r15, r25
	std Y+1, r19
	subi r25, 0xc4
	ld r23, Z+
	ld r5, Z+
	ld r12, Z+
	ld r16, Z+
	ld r22, Z+
	ld r2, Z+
	ld r3, Z+
	ld r26, Z+
	ld r27, Z+
	ld r4, Z+
	ld r7, Z+
	ld r6, Z+
	ld r8, Z+
	ld r9, Z+
	ld r14, Z+
	ld r0, Z+
	ld r13, Z+
	ld r10, Z+
	ld r17, Z+
	ld r11, Z+
	ld r18, Z+
	ld r19, Z+
	ld r20, Z+
	ld r21, Z+
	ld r1, Z+
	mov r31, r22
	mov r22, r1
	mov r30, r15
	mov r15, r11
	mov r11, r0
.Lprimate_80_p1_inverse_0:
	movw r0, r20
	mov r20, r12
	mov r12, r8
	mov r8, r17
	mov r17, r19
	mov r21, r18
	mov r19, r22
	mov r22, r31
	/* State: 2 cycles */
	std Y+2, r25
	/* Constants: 26 cycles */
	ldd r31, Y+1
	lpm r25, Z+
	eor r2, r25
	lpm r18, Z+
	eor r18, r3
	lpm r24, Z+
	eor r26, r24
	lpm r25, Z+
	eor r27, r25
	lpm r24, Z+
	std Y+3, r30
	std Y+1, r31
	eor r4, r24
	/* Linear layer: 102 cycles */
	eor r17, r23
	eor r19, r11
	eor r23, r4
	eor r19, r23
	eor r26, r19
	eor r6, r4
	eor r0, r6
	eor r14, r16
	eor r17, r11
	eor r5, r2
	eor r2, r14
	eor r17, r14
	eor r17, r7
	eor r15, r7
	eor r11, r22
	eor r17, r10
	eor r6, r11
	eor r0, r18
	eor r8, r0
	eor r14, r8
	eor r8, r5
	eor r7, r8
	eor r12, r16
	mov r3, r1
	eor r3, r7
	eor r11, r3
	eor r13, r5
	eor r10, r18
	eor r10, r8
	eor r3, r0
	eor r16, r27
	eor r26, r16
	eor r16, r15
	eor r9, r4
	eor r7, r21
	eor r27, r9
	eor r15, r21
	eor r19, r27
	std Y+4, r19
	eor r13, r27
	eor r21, r22
	eor r9, r20
	eor r21, r18
	eor r21, r19
	eor r4, r2
	eor r15, r20
	eor r4, r13
	eor r13, r6
	eor r20, r2
	eor r18, r3
	eor r12, r23
	eor r7, r12
	eor r3, r16
	eor r12, r21
	eor r8, r12
	eor r23, r8
	eor r15, r14
	eor r4, r15
	mov r31, r15
	eor r31, r18
	mov r15, r23
	eor r15, r31
	eor r18, r8
	eor r3, r17
	eor r27, r10
	eor r21, r27
	eor r10, r15
	eor r5, r19
	eor r10, r20
	eor r17, r20
	eor r19, r11
	eor r21, r17
	eor r19, r21
	eor r12, r19
	eor r20, r7
	eor r0, r26
	eor r26, r14
	eor r22, r0
	eor r10, r22
	eor r22, r16
	eor r9, r14
	eor r13, r0
	eor r26, r6
	eor r6, r17
	eor r2, r6
	eor r0, r9
	eor r9, r4
	eor r16, r9
	eor r19, r16
	eor r26, r20
	eor r19, r26
	eor r5, r12
	eor r22, r12
	eor r20, r5
	eor r20, r27
	eor r5, r9
	eor r26, r2
	eor r27, r6
	eor r15, r0
	eor r3, r15
	eor r2, r15
	/* S-boxes: 7 cycles */
	mov r11, r0
	rcall primate_80_common_sbox_1
	mov r30, r19
	std Y+5, r18
	/* Linear layer: 13 cycles */
	movw r18, r12
	lsr r12
	ror r18
	lsr r13
	ror r19
	movw r12, r26
	lsr r26
	ror r12
	lsr r27
	ror r13
	mov r1, r31
	lsr r31
	ror r1
	/* S-boxes: 13 cycles */
	mov r27, r30
	mov r31, r22
	mov r22, r1
	movw r24, r20
	movw r20, r12
	movw r12, r24
	rcall primate_80_common_sbox_1
	movw r24, r2
	mov r30, r27
	movw r2, r18
	movw r26, r20
	/* Linear layer: 20 cycles */
	ldi r23, 0x40
	mul r8, r23
	mov r18, r1
	or r18, r0
	mul r5, r23
	mov r19, r1
	or r19, r0
	mul r25, r23
	mov r20, r1
	or r20, r0
	mul r4, r23
	mov r21, r1
	or r21, r0
	mul r24, r23
	or r1, r0
	/* S-boxes: 6 cycles */
	mov r5, r30
	mov r4, r22
	mov r22, r1
	rcall primate_80_common_sbox_1
	/* Linear layer: 5 cycles */
	swap r6
	swap r7
	swap r10
	swap r11
	swap r9
	/* S-boxes: 15 cycles */
	mov r8, r20
	mov r20, r10
	mov r24, r18
	mov r18, r6
	mov r6, r19
	mov r19, r7
	mov r7, r24
	mov r24, r21
	mov r21, r11
	mov r11, r22
	mov r22, r9
	mov r9, r24
	rcall primate_80_common_sbox_1
	/* Linear layer: 13 cycles */
	clr r23
	lsl r16
	adc r16, r23
	lsl r17
	adc r17, r23
	lsl r14
	adc r14, r23
	lsl r15
	adc r15, r23
	ldd r1, Y+4
	lsl r1
	adc r23, r1
	/* S-boxes: 21 cycles */
	mov r10, r20
	mov r20, r14
	mov r14, r11
	mov r11, r18
	mov r18, r16
	mov r16, r13
	mov r13, r19
	mov r19, r17
	mov r17, r21
	mov r21, r15
	mov r15, r22
	mov r22, r23
	rcall primate_80_common_sbox_1
	ldd r25, Y+2
	ldd r30, Y+3
	ldd r23, Y+5
	cpse r30, r25
	rjmp .Lprimate_80_p1_inverse_0
	/* S-boxes: 2 cycles */
	mov r25, r31
	mov r24, r21
	/* State: 63 cycles */
	ldd r21, Y+7
	ldd r0, Y+6
	mov r30, r21
	mov r31, r0
	st -Z, r22
	st -Z, r24
	st -Z, r20
	st -Z, r19
	st -Z, r18
	st -Z, r15
	st -Z, r17
	st -Z, r10
	st -Z, r13
	st -Z, r11
	st -Z, r14
	st -Z, r9
	st -Z, r8
	st -Z, r6
	st -Z, r7
	st -Z, r4
	st -Z, r27
	st -Z, r26
	st -Z, r3
	st -Z, r2
	st -Z, r25
	st -Z, r16
	st -Z, r12
	st -Z, r5
	st -Z, r23
	mov r31, r0
	subi r21, 0x19
	sbci r31, 0
	call primate_80_unslice
	/* Return: 55 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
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
.size primate_80_p1_inverse, . - primate_80_p1_inverse

/*
 * A subroutine.
 * Takes r18, r31.
 * Gives r30, r31.
 */
.section .text.primate_80_unslice,"ax",%progbits
.balign 2
.type primate_80_slice, %function
primate_80_slice:
	/* Slicing: 2 cycles */
	mov r30, r18
	subi r18, 0xe7
.Lprimate_80_slice_0:
	/* Slicing: 105 cycles */
	clr r21
	ldd r23, Z+0
	lsl r23
	rol r21
	clr r22
	lsl r23
	rol r22
	clr r20
	lsl r23
	rol r20
	clr r0
	lsl r23
	rol r0
	clr r25
	lsl r23
	rol r25
	ldd r24, Z+1
	lsl r24
	rol r0
	lsl r24
	rol r25
	lsl r23
	rol r21
	lsl r23
	rol r22
	lsl r23
	rol r20
	lsl r24
	rol r21
	lsl r24
	rol r22
	lsl r24
	rol r20
	lsl r24
	rol r0
	lsl r24
	rol r25
	ldd r19, Z+2
	lsl r19
	rol r22
	lsl r19
	rol r20
	lsl r19
	rol r0
	lsl r19
	rol r25
	ldd r23, Z+3
	lsl r23
	rol r25
	lsl r24
	rol r21
	lsl r19
	rol r21
	lsl r19
	rol r22
	lsl r19
	rol r20
	lsl r19
	rol r0
	lsl r23
	rol r21
	lsl r23
	rol r22
	lsl r23
	rol r20
	lsl r23
	rol r0
	lsl r23
	rol r25
	ldd r24, Z+4
	lsl r24
	rol r20
	lsl r24
	rol r0
	lsl r24
	rol r25
	lsl r23
	rol r21
	lsl r23
	rol r22
	lsl r24
	rol r21
	lsl r24
	rol r22
	lsl r24
	rol r20
	lsl r24
	rol r0
	lsl r24
	rol r25
	st Z+, r25
	st Z+, r0
	st Z+, r20
	st Z+, r22
	st Z+, r21
	cpse r30, r18
	rjmp .Lprimate_80_slice_0
	/* Return: 4 cycles */
	ret
.size primate_80_slice, . - primate_80_slice

/*
 * A subroutine.
 * Takes r18, r19, r30, r31, r12, r8.
 * Gives r30, r31, r12, r8.
 */
.section .text.primate_80_rounds,"ax",%progbits
.balign 2
.type primate_80_rounds, %function
primate_80_rounds:
	/* Entry: 18 cycles */
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	/* Slicing: 9 cycles */
	movw r26, r18
	std Y+1, r8
	std Y+3, r12
	std Y+7, r31
	std Y+8, r30
	/* State: 52 cycles */
	ld r18, Z+
	ld r3, Z+
	ld r24, Z+
	ld r4, Z+
	ld r13, Z+
	ld r21, Z+
	ld r14, Z+
	ld r16, Z+
	ld r23, Z+
	ld r15, Z+
	ld r6, Z+
	ld r10, Z+
	ld r2, Z+
	ld r19, Z+
	ld r22, Z+
	ld r5, Z+
	ld r8, Z+
	ld r1, Z+
	ld r11, Z+
	ld r0, Z+
	ld r9, Z+
	std Y+2, r9
	ld r25, Z+
	ld r20, Z+
	ld r9, Z+
	ld r7, Z+
.Lprimate_80_rounds_0:
	mov r12, r10
	mov r10, r3
	mov r3, r24
	mov r31, r8
	mov r8, r2
	mov r2, r1
	mov r30, r0
	mov r24, r7
	mov r7, r5
	mov r5, r13
	/* State: 4 cycles */
	std Y+4, r27
	std Y+5, r26
	/* S-boxes: 56 cycles */
	mov r26, r5
	eor r26, r10
	eor r5, r3
	movw r0, r4
	and r5, r10
	eor r4, r18
	mov r13, r10
	eor r10, r18
	eor r13, r3
	and r0, r13
	eor r0, r26
	and r13, r1
	or r1, r4
	eor r13, r10
	or r26, r10
	and r10, r3
	eor r26, r13
	eor r0, r10
	std Y+6, r0
	eor r10, r4
	or r4, r18
	eor r13, r4
	com r10
	and r3, r10
	eor r1, r18
	eor r1, r3
	eor r3, r26
	eor r5, r10
	movw r26, r14
	eor r15, r26
	eor r27, r16
	and r14, r27
	mov r10, r23
	mov r0, r26
	eor r23, r21
	eor r26, r21
	eor r0, r16
	and r10, r0
	eor r10, r15
	and r0, r27
	or r27, r23
	eor r0, r26
	or r15, r26
	and r26, r16
	eor r15, r0
	eor r10, r26
	eor r26, r23
	or r23, r21
	eor r0, r23
	com r26
	and r16, r26
	eor r27, r21
	eor r27, r16
	eor r16, r15
	eor r26, r14
	/* Linear layer: 11 cycles */
	clr r15
	lsl r26
	adc r26, r15
	lsl r16
	adc r16, r15
	lsl r27
	adc r27, r15
	lsl r10
	adc r10, r15
	lsl r0
	adc r0, r15
	/* S-boxes: 27 cycles */
	mov r4, r22
	mov r18, r12
	eor r22, r18
	eor r4, r8
	and r12, r4
	movw r14, r18
	eor r19, r6
	eor r18, r6
	eor r14, r8
	and r15, r14
	eor r15, r22
	and r14, r4
	or r4, r19
	eor r14, r18
	or r22, r18
	and r18, r8
	eor r22, r14
	eor r15, r18
	eor r18, r19
	or r19, r6
	eor r19, r14
	com r18
	and r8, r18
	eor r4, r6
	eor r4, r8
	eor r8, r22
	eor r12, r18
	/* Linear layer: 21 cycles */
	clr r6
	lsl r12
	adc r12, r6
	lsl r12
	adc r12, r6
	lsl r8
	adc r8, r6
	lsl r8
	adc r8, r6
	lsl r4
	adc r4, r6
	lsl r4
	adc r4, r6
	lsl r15
	adc r15, r6
	lsl r15
	adc r15, r6
	lsl r19
	adc r19, r6
	lsl r19
	adc r6, r19
	/* S-boxes: 27 cycles */
	movw r22, r30
	eor r30, r23
	eor r22, r2
	and r31, r22
	mov r19, r11
	mov r14, r23
	eor r19, r7
	eor r14, r7
	eor r23, r2
	and r11, r23
	eor r11, r30
	and r23, r22
	or r22, r19
	eor r23, r14
	or r30, r14
	and r14, r2
	eor r30, r23
	eor r11, r14
	eor r14, r19
	or r19, r7
	eor r23, r19
	com r14
	and r2, r14
	eor r7, r22
	eor r7, r2
	eor r2, r30
	eor r14, r31
	/* Linear layer: 5 cycles */
	swap r14
	swap r2
	swap r7
	swap r11
	swap r23
	/* S-boxes: 29 cycles */
	movw r18, r24
	eor r24, r19
	eor r18, r20
	and r25, r18
	ldd r30, Y+2
	mov r31, r9
	mov r21, r19
	eor r9, r30
	eor r19, r30
	eor r21, r20
	and r31, r21
	eor r31, r24
	and r21, r18
	or r18, r9
	eor r21, r19
	or r24, r19
	and r19, r20
	eor r24, r21
	eor r31, r19
	eor r19, r9
	or r9, r30
	eor r9, r21
	com r19
	and r20, r19
	eor r30, r18
	eor r30, r20
	eor r20, r24
	eor r25, r19
	/* Linear layer: 115 cycles */
	mov r22, r25
	mov r24, r20
	lsr r25
	ror r22
	lsr r20
	ror r24
	movw r20, r30
	lsr r30
	ror r20
	lsr r31
	ror r21
	mov r18, r9
	lsr r9
	ror r18
	eor r6, r14
	eor r21, r6
	eor r8, r21
	eor r11, r15
	eor r13, r26
	eor r13, r11
	eor r6, r13
	eor r13, r22
	eor r3, r22
	eor r3, r14
	mov r19, r16
	eor r19, r11
	eor r1, r8
	eor r11, r1
	eor r1, r2
	eor r6, r1
	eor r1, r23
	ldd r25, Y+6
	eor r2, r25
	eor r25, r18
	eor r14, r24
	eor r15, r23
	eor r3, r20
	eor r8, r26
	eor r26, r2
	eor r19, r21
	eor r19, r14
	eor r5, r12
	eor r0, r5
	eor r7, r0
	eor r5, r3
	eor r6, r7
	eor r22, r6
	eor r23, r22
	eor r18, r23
	eor r8, r18
	eor r4, r5
	eor r5, r11
	eor r14, r10
	eor r1, r14
	eor r2, r14
	eor r12, r2
	eor r2, r24
	eor r24, r1
	eor r7, r3
	eor r2, r4
	eor r27, r14
	eor r11, r27
	eor r3, r27
	eor r27, r7
	eor r4, r7
	eor r4, r25
	eor r27, r2
	eor r3, r12
	eor r7, r12
	eor r6, r4
	std Y+2, r6
	eor r5, r21
	eor r25, r5
	eor r10, r25
	eor r27, r15
	eor r25, r13
	eor r14, r25
	eor r25, r15
	eor r15, r0
	eor r0, r20
	eor r15, r19
	eor r20, r10
	eor r18, r19
	eor r22, r8
	eor r3, r26
	eor r25, r22
	eor r22, r3
	eor r21, r22
	eor r0, r24
	eor r23, r0
	eor r19, r0
	mov r9, r26
	eor r9, r14
	eor r0, r12
	eor r8, r15
	eor r10, r15
	eor r20, r11
	eor r11, r22
	eor r22, r4
	eor r5, r6
	eor r14, r5
	eor r10, r14
	eor r7, r14
	eor r25, r23
	eor r18, r7
	eor r18, r5
	eor r1, r25
	eor r1, r21
	eor r2, r1
	eor r1, r5
	eor r6, r12
	eor r25, r6
	eor r25, r18
	/* Constants: 32 cycles */
	ldd r30, Y+3
	ldd r31, Y+1
	lpm r16, Z+
	eor r21, r16
	lpm r16, Z+
	eor r14, r16
	lpm r16, Z+
	eor r16, r27
	lpm r26, Z+
	eor r23, r26
	lpm r26, Z+
	std Y+1, r31
	std Y+3, r30
	eor r15, r26
	ldd r26, Y+5
	ldd r27, Y+4
	sbiw r26, 1
	breq .Lprimate_80_rounds_on0
	rjmp .Lprimate_80_rounds_0
.Lprimate_80_rounds_on0:
	/* Constants: 1 cycle */
	mov r12, r30
	/* State: 59 cycles */
	ldd r30, Y+8
	ldd r31, Y+7
	movw r26, r30
	st X+, r18
	st X+, r3
	st X+, r24
	st X+, r4
	st X+, r13
	st X+, r21
	st X+, r14
	st X+, r16
	st X+, r23
	st X+, r15
	st X+, r6
	st X+, r10
	st X+, r2
	st X+, r19
	st X+, r22
	st X+, r5
	st X+, r8
	st X+, r1
	st X+, r11
	st X+, r0
	ldd r16, Y+2
	st X+, r16
	st X+, r25
	st X+, r20
	st X+, r9
	st X+, r7
	ldd r8, Y+1
	/* Return: 20 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	ret
.size primate_80_rounds, . - primate_80_rounds

/*
 * A subroutine.
 * Takes r21, r31.
 * Gives r30, r31.
 */
.section .text.primate_80_unslice,"ax",%progbits
.balign 2
.type primate_80_unslice, %function
primate_80_unslice:
	/* Slicing: 2 cycles */
	mov r30, r21
	subi r21, 0xe7
.Lprimate_80_unslice_0:
	/* Slicing: 105 cycles */
	clr r27
	ldd r26, Z+4
	lsl r26
	rol r27
	ldd r18, Z+3
	lsl r18
	rol r27
	ldd r20, Z+2
	lsl r20
	rol r27
	ldd r25, Z+1
	lsl r25
	rol r27
	clr r23
	lsl r25
	rol r23
	ldd r22, Z+0
	lsl r22
	rol r27
	lsl r22
	rol r23
	lsl r26
	rol r27
	lsl r26
	rol r23
	lsl r18
	rol r27
	lsl r18
	rol r23
	clr r0
	lsl r18
	rol r0
	lsl r20
	rol r27
	lsl r20
	rol r23
	lsl r20
	rol r0
	lsl r25
	rol r23
	lsl r25
	rol r0
	lsl r22
	rol r23
	lsl r22
	rol r0
	clr r24
	lsl r22
	rol r24
	lsl r26
	rol r23
	lsl r26
	rol r0
	lsl r26
	rol r24
	lsl r18
	rol r0
	lsl r18
	rol r24
	lsl r20
	rol r0
	lsl r20
	rol r24
	clr r19
	lsl r20
	rol r19
	lsl r25
	rol r0
	lsl r25
	rol r24
	lsl r25
	rol r19
	lsl r22
	rol r24
	lsl r22
	rol r19
	lsl r26
	rol r24
	lsl r26
	rol r19
	lsl r18
	rol r24
	lsl r18
	rol r19
	lsl r20
	rol r19
	lsl r25
	rol r19
	lsl r22
	rol r19
	st Z+, r27
	st Z+, r23
	st Z+, r0
	st Z+, r24
	st Z+, r19
	cpse r30, r21
	rjmp .Lprimate_80_unslice_0
	/* Return: 4 cycles */
	ret
.size primate_80_unslice, . - primate_80_unslice

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22.
 * Gives r18, r19, r20, r21, r22.
 */
.section .text.primate_80_p1_inverse,"ax",%progbits
.balign 2
.type primate_80_common_sbox_1, %function
primate_80_common_sbox_1:
	/* S-boxes: 46 cycles */
	movw r24, r20
	eor r21, r24
	and r20, r21
	movw r0, r20
	eor r0, r18
	eor r1, r19
	and r19, r1
	mov r23, r19
	mov r30, r1
	or r19, r18
	or r1, r25
	and r25, r30
	eor r18, r25
	eor r20, r25
	and r18, r1
	and r30, r18
	eor r30, r1
	or r18, r25
	eor r1, r0
	com r0
	or r25, r0
	and r0, r22
	eor r0, r23
	eor r23, r24
	and r24, r18
	eor r18, r0
	and r18, r22
	eor r19, r18
	eor r19, r1
	and r1, r21
	or r21, r0
	eor r23, r30
	and r23, r22
	eor r23, r30
	or r30, r22
	eor r22, r25
	and r22, r20
	eor r21, r22
	eor r23, r24
	eor r30, r1
	eor r20, r30
	eor r18, r0
	eor r18, r25
	mov r22, r19
	mov r19, r21
	mov r21, r23
	/* Return: 4 cycles */
	ret
.size primate_80_common_sbox_1, . - primate_80_common_sbox_1

.section .progmem.gcc_data.primate_80_constants,"a",%progbits
.balign 2
.type primate_80_constants, %object
primate_80_constants:
	.byte 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x40, 0x00, 0x00, 0x00
	.byte 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40
	.byte 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40, 0x00
	.byte 0x40, 0x40, 0x00, 0x40, 0x40, 0x00, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40, 0x40
	.byte 0x40, 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40
	.byte 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00
	.byte 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40
	.byte 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00, 0x00
.size primate_80_constants, . - primate_80_constants
.section .debug_primate_80_constants_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, primate_80_constants+119
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.primate_80_inverse_constants,"a",%progbits
.balign 2
.type primate_80_inverse_constants, %object
primate_80_inverse_constants:
	.byte 0x00, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40
	.byte 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00
.size primate_80_inverse_constants, . - primate_80_inverse_constants
.section .debug_primate_80_inverse_constants_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, primate_80_inverse_constants+59
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
