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
	/* Entry: 42 cycles */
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
	movw r22, r24
	call primate_80_slice
	movw r30, r22
	/* Slicing: 11 cycles */
	ldi r16, lo8(primate_80_constants)
	ldi r17, hi8(primate_80_constants)
	sbiw r30, 25
	ldi r18, 0xc
	clr r19
	call primate_80_rounds
	movw r22, r30
	/* State: 4 cycles */
	call primate_80_unslice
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
	/* Entry: 42 cycles */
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
	movw r22, r24
	call primate_80_slice
	movw r30, r22
	/* Slicing: 11 cycles */
	ldi r16, lo8(primate_80_constants+59)
	ldi r17, hi8(primate_80_constants+59)
	sbiw r30, 25
	ldi r18, 6
	clr r19
	call primate_80_rounds
	movw r22, r30
	/* State: 4 cycles */
	call primate_80_unslice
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
	/* Entry: 42 cycles */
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
	movw r22, r24
	call primate_80_slice
	movw r30, r22
	/* Slicing: 11 cycles */
	ldi r16, lo8(primate_80_constants+89)
	ldi r17, hi8(primate_80_constants+89)
	sbiw r30, 25
	ldi r18, 6
	clr r19
	call primate_80_rounds
	movw r22, r30
	/* State: 4 cycles */
	call primate_80_unslice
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
	/* Entry: 42 cycles */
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
	movw r22, r24
	call primate_80_slice
	movw r30, r22
	/* Slicing: 11 cycles */
	ldi r16, lo8(primate_80_constants+59)
	ldi r17, hi8(primate_80_constants+59)
	sbiw r30, 25
	ldi r18, 0xc
	clr r19
	call primate_80_rounds
	movw r22, r30
	/* State: 4 cycles */
	call primate_80_unslice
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
	movw r22, r24
	call primate_80_slice
	movw r26, r22
	std Y+6, r27
	std Y+7, r26
	/* Slicing: 2 cycles */
	ldi r23, lo8(primate_80_inverse_constants)
	ldi r17, hi8(primate_80_inverse_constants)
	/* State: 59 cycles */
	sbiw r26, 25
	mov r30, r23
	std Y+1, r17
	subi r23, 0xc4
	ld r13, X+
	ld r0, X+
	ld r16, X+
	ld r4, X+
	ld r9, X+
	ld r6, X+
	ld r7, X+
	ld r10, X+
	ld r11, X+
	ld r5, X+
	ld r15, X+
	ld r14, X+
	ld r31, X+
	ld r2, X+
	ld r8, X+
	ld r25, X+
	ld r17, X+
	ld r3, X+
	ld r12, X+
	ld r24, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	mov r27, r0
	mov r26, r5
	mov r5, r24
.Lprimate_80_p1_inverse_0:
	mov r0, r16
	mov r16, r31
	mov r1, r18
	mov r24, r22
	mov r22, r9
	mov r9, r5
	mov r5, r19
	mov r19, r24
	/* State: 2 cycles */
	std Y+2, r23
	/* Constants: 26 cycles */
	ldd r31, Y+1
	lpm r24, Z+
	eor r6, r24
	lpm r18, Z+
	eor r18, r7
	lpm r23, Z+
	eor r10, r23
	lpm r23, Z+
	eor r11, r23
	lpm r7, Z+
	std Y+3, r30
	std Y+1, r31
	eor r7, r26
	/* Linear layer: 101 cycles */
	eor r5, r13
	eor r19, r25
	eor r13, r7
	eor r19, r13
	eor r10, r19
	eor r14, r7
	eor r20, r14
	eor r8, r4
	eor r5, r25
	eor r27, r6
	eor r6, r8
	eor r5, r8
	eor r5, r15
	eor r9, r15
	eor r25, r22
	eor r5, r3
	eor r14, r25
	eor r20, r18
	eor r12, r20
	eor r8, r12
	eor r12, r27
	eor r15, r12
	eor r16, r4
	eor r21, r15
	eor r25, r21
	eor r17, r27
	eor r3, r18
	eor r3, r12
	eor r21, r20
	eor r4, r11
	eor r10, r4
	eor r4, r9
	eor r2, r7
	eor r15, r1
	eor r11, r2
	eor r9, r1
	eor r19, r11
	std Y+4, r19
	eor r17, r11
	eor r1, r22
	eor r2, r0
	eor r1, r18
	eor r1, r19
	eor r7, r6
	eor r9, r0
	eor r7, r17
	eor r17, r14
	eor r0, r6
	eor r18, r21
	eor r16, r13
	eor r15, r16
	mov r26, r21
	eor r26, r4
	eor r16, r1
	eor r12, r16
	eor r13, r12
	eor r9, r8
	eor r7, r9
	eor r9, r18
	eor r13, r9
	eor r18, r12
	eor r26, r5
	eor r11, r3
	eor r1, r11
	eor r3, r13
	eor r27, r19
	eor r3, r0
	eor r5, r0
	eor r19, r25
	eor r1, r5
	eor r19, r1
	eor r16, r19
	eor r0, r15
	mov r31, r20
	eor r31, r10
	eor r10, r8
	eor r22, r31
	eor r3, r22
	eor r22, r4
	eor r2, r8
	eor r17, r31
	eor r10, r14
	eor r14, r5
	eor r6, r14
	eor r31, r2
	eor r2, r7
	eor r4, r2
	eor r19, r4
	eor r10, r0
	eor r19, r10
	eor r27, r16
	eor r22, r16
	eor r0, r27
	eor r0, r11
	eor r27, r2
	eor r10, r6
	eor r11, r14
	eor r13, r31
	eor r26, r13
	eor r6, r13
	/* S-boxes: 7 cycles */
	movw r20, r0
	rcall primate_80_common_sbox_1
	mov r30, r19
	std Y+5, r18
	/* Linear layer: 13 cycles */
	movw r18, r16
	lsr r16
	ror r18
	lsr r17
	ror r19
	movw r0, r10
	lsr r0
	ror r10
	lsr r1
	ror r11
	mov r24, r9
	lsr r24
	ror r9
	/* S-boxes: 10 cycles */
	movw r16, r20
	movw r20, r10
	mov r10, r30
	mov r24, r22
	mov r22, r9
	mov r9, r24
	rcall primate_80_common_sbox_1
	movw r24, r18
	/* Linear layer: 20 cycles */
	ldi r30, 0x40
	mul r12, r30
	mov r18, r1
	or r18, r0
	mul r27, r30
	mov r19, r1
	or r19, r0
	mul r26, r30
	mov r26, r1
	or r26, r0
	mul r7, r30
	mov r27, r1
	or r27, r0
	mul r6, r30
	or r0, r1
	/* S-boxes: 13 cycles */
	movw r6, r24
	mov r11, r21
	mov r21, r27
	mov r27, r10
	mov r10, r20
	mov r20, r26
	mov r26, r22
	mov r22, r0
	rcall primate_80_common_sbox_1
	mov r12, r8
	mov r8, r22
	/* Linear layer: 5 cycles */
	swap r14
	swap r15
	swap r3
	swap r31
	swap r2
	/* S-boxes: 13 cycles */
	mov r22, r2
	mov r2, r21
	mov r21, r31
	mov r31, r20
	mov r20, r3
	mov r24, r18
	mov r18, r14
	mov r14, r19
	mov r19, r15
	mov r15, r24
	rcall primate_80_common_sbox_1
	/* Linear layer: 13 cycles */
	clr r0
	lsl r4
	adc r4, r0
	lsl r5
	adc r5, r0
	lsl r12
	adc r12, r0
	lsl r13
	adc r13, r0
	ldd r24, Y+4
	lsl r24
	adc r24, r0
	/* S-boxes: 21 cycles */
	mov r3, r20
	mov r20, r12
	mov r12, r21
	mov r21, r13
	mov r13, r18
	mov r18, r4
	mov r4, r17
	mov r17, r19
	mov r19, r5
	mov r5, r22
	mov r22, r24
	rcall primate_80_common_sbox_1
	mov r25, r13
	ldd r23, Y+2
	ldd r30, Y+3
	ldd r13, Y+5
	cpse r30, r23
	rjmp .Lprimate_80_p1_inverse_0
	/* S-boxes: 2 cycles */
	mov r24, r31
	mov r1, r22
	/* State: 61 cycles */
	ldd r22, Y+7
	ldd r23, Y+6
	movw r30, r22
	st -Z, r1
	st -Z, r21
	st -Z, r20
	st -Z, r19
	st -Z, r18
	st -Z, r5
	st -Z, r12
	st -Z, r3
	st -Z, r17
	st -Z, r25
	st -Z, r8
	st -Z, r2
	st -Z, r24
	st -Z, r14
	st -Z, r15
	st -Z, r26
	st -Z, r11
	st -Z, r10
	st -Z, r7
	st -Z, r6
	st -Z, r9
	st -Z, r4
	st -Z, r16
	st -Z, r27
	st -Z, r13
	subi r22, 0x19
	sbci r23, 0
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
 * Takes r22, r23.
 * Gives r22, r23.
 */
.section .text.primate_80_unslice,"ax",%progbits
.balign 2
.type primate_80_slice, %function
primate_80_slice:
	/* Slicing: 2 cycles */
	movw r30, r22
	subi r22, 0xe7
.Lprimate_80_slice_0:
	/* Slicing: 105 cycles */
	clr r25
	ldd r20, Z+0
	lsl r20
	rol r25
	clr r24
	lsl r20
	rol r24
	clr r19
	lsl r20
	rol r19
	clr r0
	lsl r20
	rol r0
	clr r18
	lsl r20
	rol r18
	ldd r23, Z+1
	lsl r23
	rol r0
	lsl r23
	rol r18
	lsl r20
	rol r25
	lsl r20
	rol r24
	lsl r20
	rol r19
	lsl r23
	rol r25
	lsl r23
	rol r24
	lsl r23
	rol r19
	lsl r23
	rol r0
	lsl r23
	rol r18
	ldd r20, Z+2
	lsl r20
	rol r24
	lsl r20
	rol r19
	lsl r20
	rol r0
	lsl r20
	rol r18
	ldd r21, Z+3
	lsl r21
	rol r18
	lsl r23
	rol r25
	lsl r20
	rol r25
	lsl r20
	rol r24
	lsl r20
	rol r19
	lsl r20
	rol r0
	lsl r21
	rol r25
	lsl r21
	rol r24
	lsl r21
	rol r19
	lsl r21
	rol r0
	lsl r21
	rol r18
	ldd r20, Z+4
	lsl r20
	rol r19
	lsl r20
	rol r0
	lsl r20
	rol r18
	lsl r21
	rol r25
	lsl r21
	rol r24
	lsl r20
	rol r25
	lsl r20
	rol r24
	lsl r20
	rol r19
	lsl r20
	rol r0
	lsl r20
	rol r18
	st Z+, r18
	st Z+, r0
	st Z+, r19
	st Z+, r24
	st Z+, r25
	cpse r30, r22
	rjmp .Lprimate_80_slice_0
	/* Slicing: 1 cycle */
	movw r22, r30
	/* Return: 4 cycles */
	ret
.size primate_80_slice, . - primate_80_slice

/*
 * A subroutine.
 * Takes r18, r19, r16, r17, r30, r31.
 * Gives r30, r31.
 */
.section .text.primate_80_rounds,"ax",%progbits
.balign 2
.type primate_80_rounds, %function
primate_80_rounds:
	/* Entry: 12 cycles */
	push r16
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	/* Slicing: 7 cycles */
	movw r26, r18
	std Y+1, r16
	std Y+4, r31
	std Y+5, r30
	/* State: 51 cycles */
	ld r16, Z+
	ld r1, Z+
	ld r20, Z+
	ld r12, Z+
	ld r25, Z+
	ld r0, Z+
	ld r18, Z+
	ld r13, Z+
	ld r9, Z+
	ld r6, Z+
	ld r23, Z+
	ld r10, Z+
	ld r19, Z+
	ld r2, Z+
	ld r21, Z+
	ld r11, Z+
	ld r4, Z+
	ld r5, Z+
	ld r8, Z+
	ld r3, Z+
	ld r24, Z+
	ld r15, Z+
	ld r14, Z+
	ld r7, Z+
	ld r22, Z+
	mov r31, r17
.Lprimate_80_rounds_0:
	mov r17, r15
	mov r30, r7
	mov r7, r18
	mov r18, r4
	mov r4, r19
	mov r19, r5
	mov r5, r16
	mov r16, r22
	mov r22, r11
	mov r11, r1
	mov r1, r20
	mov r20, r23
	mov r23, r10
	mov r10, r25
	/* State: 4 cycles */
	std Y+2, r27
	std Y+3, r26
	/* S-boxes: 54 cycles */
	movw r26, r10
	eor r10, r27
	eor r26, r1
	and r11, r26
	mov r15, r12
	mov r25, r27
	eor r12, r5
	eor r27, r5
	eor r25, r1
	and r15, r25
	eor r15, r10
	and r25, r26
	or r26, r12
	eor r25, r27
	or r10, r27
	and r27, r1
	eor r10, r25
	eor r15, r27
	eor r27, r12
	or r12, r5
	eor r25, r12
	com r27
	and r1, r27
	eor r5, r26
	eor r5, r1
	eor r1, r10
	eor r11, r27
	movw r26, r6
	eor r6, r27
	eor r26, r13
	and r7, r26
	mov r10, r9
	mov r12, r27
	eor r9, r0
	eor r27, r0
	eor r12, r13
	and r10, r12
	eor r10, r6
	and r12, r26
	or r26, r9
	eor r12, r27
	or r6, r27
	and r27, r13
	eor r6, r12
	eor r10, r27
	eor r27, r9
	or r9, r0
	eor r9, r12
	com r27
	and r13, r27
	eor r26, r0
	eor r26, r13
	eor r6, r13
	eor r7, r27
	/* Linear layer: 11 cycles */
	clr r0
	lsl r7
	adc r7, r0
	lsl r6
	adc r6, r0
	lsl r26
	adc r26, r0
	lsl r10
	adc r10, r0
	lsl r9
	adc r0, r9
	/* S-boxes: 28 cycles */
	mov r12, r21
	mov r13, r23
	eor r21, r13
	eor r12, r4
	and r23, r12
	mov r27, r2
	mov r9, r13
	eor r2, r20
	eor r13, r20
	eor r9, r4
	and r27, r9
	eor r27, r21
	and r9, r12
	or r12, r2
	eor r9, r13
	or r21, r13
	and r13, r4
	eor r21, r9
	eor r27, r13
	eor r13, r2
	or r2, r20
	eor r9, r2
	com r13
	and r4, r13
	eor r12, r20
	eor r12, r4
	eor r4, r21
	eor r23, r13
	/* Linear layer: 21 cycles */
	clr r13
	lsl r23
	adc r23, r13
	lsl r23
	adc r23, r13
	lsl r4
	adc r4, r13
	lsl r4
	adc r4, r13
	lsl r12
	adc r12, r13
	lsl r12
	adc r12, r13
	lsl r27
	adc r27, r13
	lsl r27
	adc r27, r13
	lsl r9
	adc r9, r13
	lsl r9
	adc r13, r9
	/* S-boxes: 27 cycles */
	mov r2, r3
	mov r9, r18
	eor r3, r9
	eor r2, r19
	and r18, r2
	movw r20, r8
	eor r20, r22
	eor r21, r22
	eor r9, r19
	and r8, r9
	eor r8, r3
	and r9, r2
	or r2, r20
	eor r9, r21
	or r3, r21
	and r21, r19
	eor r3, r9
	eor r8, r21
	eor r21, r20
	or r20, r22
	eor r9, r20
	com r21
	and r19, r21
	eor r22, r2
	eor r22, r19
	eor r19, r3
	eor r18, r21
	/* Linear layer: 5 cycles */
	swap r18
	swap r19
	swap r22
	swap r8
	swap r9
	/* S-boxes: 27 cycles */
	movw r20, r16
	eor r20, r17
	eor r16, r14
	and r21, r16
	mov r3, r30
	mov r2, r17
	eor r30, r24
	eor r17, r24
	eor r2, r14
	and r3, r2
	eor r3, r20
	and r2, r16
	or r16, r30
	eor r2, r17
	or r20, r17
	and r17, r14
	eor r20, r2
	eor r3, r17
	eor r17, r30
	or r30, r24
	eor r2, r30
	com r17
	and r14, r17
	eor r24, r16
	eor r24, r14
	eor r20, r14
	eor r21, r17
	/* Linear layer: 111 cycles */
	movw r16, r20
	lsr r17
	ror r21
	lsr r16
	ror r20
	mov r14, r24
	movw r16, r2
	lsr r24
	ror r14
	lsr r3
	ror r17
	lsr r2
	ror r16
	eor r13, r18
	eor r17, r13
	eor r4, r17
	eor r8, r27
	eor r25, r7
	eor r25, r8
	eor r13, r25
	eor r25, r21
	eor r1, r21
	eor r1, r18
	eor r6, r8
	eor r5, r4
	eor r8, r5
	eor r5, r19
	eor r13, r5
	eor r5, r9
	eor r19, r15
	eor r15, r16
	eor r18, r20
	eor r27, r9
	eor r1, r14
	eor r4, r7
	eor r7, r19
	eor r6, r17
	mov r2, r6
	eor r2, r18
	eor r11, r23
	eor r0, r11
	eor r22, r0
	eor r11, r1
	mov r24, r13
	eor r24, r22
	eor r21, r24
	eor r9, r21
	eor r16, r9
	eor r4, r16
	eor r12, r11
	eor r11, r8
	eor r18, r10
	eor r5, r18
	eor r19, r18
	eor r23, r19
	eor r19, r20
	eor r20, r5
	eor r22, r1
	eor r19, r12
	eor r26, r18
	eor r8, r26
	eor r1, r26
	eor r26, r22
	eor r12, r22
	eor r12, r15
	eor r26, r19
	eor r1, r23
	eor r22, r23
	eor r24, r12
	eor r11, r17
	eor r15, r11
	eor r10, r15
	eor r26, r27
	eor r15, r25
	eor r18, r15
	eor r15, r27
	eor r27, r0
	eor r0, r14
	eor r27, r2
	eor r14, r10
	eor r16, r2
	eor r21, r4
	eor r1, r7
	eor r15, r21
	eor r21, r1
	eor r17, r21
	eor r0, r20
	eor r9, r0
	eor r2, r0
	eor r7, r18
	mov r3, r0
	eor r3, r23
	eor r4, r27
	eor r10, r27
	eor r14, r8
	eor r8, r21
	eor r21, r12
	eor r11, r24
	eor r18, r11
	eor r10, r18
	eor r22, r18
	eor r15, r9
	eor r16, r22
	eor r16, r11
	eor r5, r15
	eor r5, r17
	eor r19, r5
	eor r5, r11
	eor r23, r24
	eor r15, r23
	eor r15, r16
	/* Constants: 28 cycles */
	ldd r30, Y+1
	lpm r0, Z+
	eor r0, r17
	lpm r6, Z+
	eor r18, r6
	lpm r13, Z+
	eor r13, r26
	lpm r17, Z+
	eor r9, r17
	lpm r6, Z+
	std Y+1, r30
	eor r6, r27
	ldd r26, Y+3
	ldd r27, Y+2
	sbiw r26, 1
	breq .Lprimate_80_rounds_on0
	rjmp .Lprimate_80_rounds_0
.Lprimate_80_rounds_on0:
	/* State: 55 cycles */
	ldd r30, Y+5
	ldd r31, Y+4
	movw r26, r30
	st X+, r16
	st X+, r1
	st X+, r20
	st X+, r12
	st X+, r25
	st X+, r0
	st X+, r18
	st X+, r13
	st X+, r9
	st X+, r6
	st X+, r23
	st X+, r10
	st X+, r19
	st X+, r2
	st X+, r21
	st X+, r11
	st X+, r4
	st X+, r5
	st X+, r8
	st X+, r3
	st X+, r24
	st X+, r15
	st X+, r14
	st X+, r7
	st X+, r22
	/* Return: 14 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	ret
.size primate_80_rounds, . - primate_80_rounds

/*
 * A subroutine.
 * Takes r22, r23.
 */
.section .text.primate_80_unslice,"ax",%progbits
.balign 2
.type primate_80_unslice, %function
primate_80_unslice:
	/* Slicing: 2 cycles */
	movw r30, r22
	subi r22, 0xe7
.Lprimate_80_unslice_0:
	/* Slicing: 105 cycles */
	clr r20
	ldd r1, Z+4
	lsl r1
	rol r20
	ldd r24, Z+3
	lsl r24
	rol r20
	ldd r27, Z+2
	lsl r27
	rol r20
	ldd r23, Z+1
	lsl r23
	rol r20
	clr r18
	lsl r23
	rol r18
	ldd r0, Z+0
	lsl r0
	rol r20
	lsl r0
	rol r18
	lsl r1
	rol r20
	lsl r1
	rol r18
	lsl r24
	rol r20
	lsl r24
	rol r18
	clr r21
	lsl r24
	rol r21
	lsl r27
	rol r20
	lsl r27
	rol r18
	lsl r27
	rol r21
	lsl r23
	rol r18
	lsl r23
	rol r21
	lsl r0
	rol r18
	lsl r0
	rol r21
	clr r19
	lsl r0
	rol r19
	lsl r1
	rol r18
	lsl r1
	rol r21
	lsl r1
	rol r19
	lsl r24
	rol r21
	lsl r24
	rol r19
	lsl r27
	rol r21
	lsl r27
	rol r19
	clr r25
	lsl r27
	rol r25
	lsl r23
	rol r21
	lsl r23
	rol r19
	lsl r23
	rol r25
	lsl r0
	rol r19
	lsl r0
	rol r25
	lsl r1
	rol r19
	lsl r1
	rol r25
	lsl r24
	rol r19
	lsl r24
	rol r25
	lsl r27
	rol r25
	lsl r23
	rol r25
	lsl r0
	rol r25
	st Z+, r20
	st Z+, r18
	st Z+, r21
	st Z+, r19
	st Z+, r25
	cpse r30, r22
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
