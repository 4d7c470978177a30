/*
 * PRIMATE-120 for avr: permutations of 280 bits, under HANUMAN, GIBBON and APE (Andreeva et al., CAESAR,
 *     v1.02).
 * Variant: lanes of 8 bits, in place, one loop for all variants, 4 shared subroutines. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher primate-120 --isa avr
 *
 * Its kernels were found by:
 * slicesmith linear primate-120-mixcolumns --isa avr --inverse --outputs any --seed 0 --steps 400000
 *     --fresh
 * slicesmith linear primate-120-mixcolumns --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 5 --seed 0 --steps 400000 --width 8 --fresh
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
 * void primate_120_p1(uint8_t *state)
 * Arguments: r25:r24.
 */
.section .text.primate_120_p1,"ax",%progbits
.balign 2
.global primate_120_p1
.type primate_120_p1, %function
primate_120_p1:
	/* Entry: 41 cycles */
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
	movw r20, r24
	call primate_120_slice
	/* Slicing: 11 cycles */
	ldi r26, lo8(primate_120_constants)
	ldi r27, hi8(primate_120_constants)
	sbiw r30, 35
	ldi r18, 0xc
	clr r19
	movw r2, r26
	call primate_120_rounds
	/* State: 5 cycles */
	movw r18, r30
	call primate_120_unslice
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
.size primate_120_p1, . - primate_120_p1

/*
 * void primate_120_p2(uint8_t *state)
 * Arguments: r25:r24.
 */
.section .text.primate_120_p2,"ax",%progbits
.balign 2
.global primate_120_p2
.type primate_120_p2, %function
primate_120_p2:
	/* Entry: 41 cycles */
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
	movw r20, r24
	call primate_120_slice
	/* Slicing: 11 cycles */
	ldi r26, lo8(primate_120_constants+59)
	ldi r27, hi8(primate_120_constants+59)
	sbiw r30, 35
	ldi r18, 6
	clr r19
	movw r2, r26
	call primate_120_rounds
	/* State: 5 cycles */
	movw r18, r30
	call primate_120_unslice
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
.size primate_120_p2, . - primate_120_p2

/*
 * void primate_120_p3(uint8_t *state)
 * Arguments: r25:r24.
 */
.section .text.primate_120_p3,"ax",%progbits
.balign 2
.global primate_120_p3
.type primate_120_p3, %function
primate_120_p3:
	/* Entry: 41 cycles */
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
	movw r20, r24
	call primate_120_slice
	/* Slicing: 11 cycles */
	ldi r26, lo8(primate_120_constants+89)
	ldi r27, hi8(primate_120_constants+89)
	sbiw r30, 35
	ldi r18, 6
	clr r19
	movw r2, r26
	call primate_120_rounds
	/* State: 5 cycles */
	movw r18, r30
	call primate_120_unslice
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
.size primate_120_p3, . - primate_120_p3

/*
 * void primate_120_p4(uint8_t *state)
 * Arguments: r25:r24.
 */
.section .text.primate_120_p4,"ax",%progbits
.balign 2
.global primate_120_p4
.type primate_120_p4, %function
primate_120_p4:
	/* Entry: 41 cycles */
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
	movw r20, r24
	call primate_120_slice
	/* Slicing: 11 cycles */
	ldi r26, lo8(primate_120_constants+59)
	ldi r27, hi8(primate_120_constants+59)
	sbiw r30, 35
	ldi r18, 0xc
	clr r19
	movw r2, r26
	call primate_120_rounds
	/* State: 5 cycles */
	movw r18, r30
	call primate_120_unslice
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
.size primate_120_p4, . - primate_120_p4

/*
 * void primate_120_p1_inverse(uint8_t *state)
 * Arguments: r25:r24.
 */
.section .text.primate_120_p1_inverse,"ax",%progbits
.balign 2
.global primate_120_p1_inverse
.type primate_120_p1_inverse, %function
primate_120_p1_inverse:
	/* Entry: 77 cycles */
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
	push r16
	push r16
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
	movw r20, r24
	call primate_120_slice
	/* Slicing: 2 cycles */
	ldi r18, lo8(primate_120_inverse_constants)
	ldi r25, hi8(primate_120_inverse_constants)
	/* State: 67 cycles */
	sbiw r30, 30
	std Y+16, r31
	std Y+17, r30
	mov r5, r18
	std Y+8, r25
	subi r18, 0xc4
	ldd r22, Z+29
	ldd r21, Z+28
	ldd r20, Z+27
	ldd r19, Z+26
	ldd r7, Z+25
	std Y+2, r7
	ldd r1, Z+24
	ldd r7, Z+23
	ldd r9, Z+22
	ldd r24, Z+21
	ldd r8, Z+20
	ldd r13, Z+19
	ldd r15, Z+18
	ldd r12, Z+17
	std Y+1, r12
	ldd r26, Z+16
	ldd r4, Z+15
	ldd r12, Z+14
	ldd r6, Z+13
	ldd r14, Z+12
	ldd r27, Z+11
	ldd r2, Z+10
	ldd r3, Z+5
	ldd r11, Z+3
	ldd r10, Z+2
	ldd r17, Z+1
	ldd r16, Z+0
	mov r30, r5
	mov r5, r1
	mov r0, r18
.Lprimate_120_p1_inverse_0:
	mov r18, r14
	/* State: 4 cycles */
	std Y+3, r20
	std Y+9, r0
	/* Constants: 34 cycles */
	ldd r31, Y+8
	lpm r0, Z+
	eor r0, r16
	std Y+4, r0
	eor r0, r8
	lpm r14, Z+
	eor r17, r14
	eor r15, r17
	eor r27, r15
	lpm r25, Z+
	lpm r23, Z+
	lpm r14, Z+
	std Y+10, r30
	std Y+8, r31
	ldd r30, Y+17
	ldd r31, Y+16
	ldd r8, Z+4
	/* Linear layer: 344 cycles */
	eor r14, r8
	eor r17, r14
	sbiw r30, 5
	std Y+11, r31
	std Y+12, r30
	eor r23, r11
	eor r14, r0
	eor r10, r25
	ldd r8, Z+12
	ldd r16, Z+13
	ldd r25, Z+0
	ldd r11, Z+1
	eor r15, r11
	eor r0, r15
	eor r11, r18
	eor r11, r25
	std Y+5, r11
	eor r13, r2
	eor r21, r13
	eor r13, r8
	eor r24, r13
	eor r4, r16
	eor r3, r24
	eor r16, r3
	eor r3, r23
	eor r7, r23
	eor r23, r25
	eor r2, r23
	eor r20, r17
	eor r17, r16
	ldd r1, Z+3
	eor r1, r0
	std Y+6, r1
	eor r9, r10
	eor r24, r15
	std Y+13, r24
	eor r12, r0
	eor r5, r6
	eor r6, r9
	eor r0, r10
	eor r22, r7
	eor r22, r0
	eor r19, r26
	eor r25, r19
	eor r25, r9
	eor r8, r5
	eor r25, r8
	eor r17, r5
	eor r12, r17
	ldd r1, Z+2
	eor r18, r1
	eor r26, r1
	eor r23, r18
	eor r12, r23
	eor r12, r19
	eor r18, r19
	eor r10, r4
	eor r4, r24
	mov r16, r4
	eor r4, r12
	eor r19, r24
	std Y+7, r19
	eor r9, r20
	eor r20, r19
	eor r0, r23
	eor r0, r21
	eor r23, r20
	eor r26, r15
	eor r15, r21
	ldd r19, Z+4
	ldd r24, Y+1
	eor r24, r19
	eor r5, r19
	eor r26, r24
	eor r3, r19
	eor r7, r26
	eor r7, r16
	std Y+1, r7
	eor r5, r14
	eor r26, r5
	eor r23, r26
	eor r15, r23
	eor r4, r15
	eor r14, r1
	eor r2, r7
	ldd r16, Z+14
	ldd r7, Z+11
	eor r18, r24
	eor r19, r27
	eor r10, r19
	eor r9, r10
	eor r19, r21
	eor r21, r9
	eor r17, r10
	eor r8, r11
	eor r11, r10
	eor r23, r13
	eor r25, r23
	std Y+14, r25
	eor r23, r11
	eor r2, r8
	eor r1, r2
	eor r25, r2
	eor r15, r2
	eor r7, r15
	eor r9, r13
	eor r9, r1
	std Y+15, r9
	eor r15, r24
	eor r27, r15
	eor r27, r9
	eor r25, r13
	ldd r10, Y+2
	eor r10, r8
	eor r19, r6
	eor r6, r13
	eor r8, r18
	eor r5, r1
	eor r19, r5
	eor r5, r8
	ldd r31, Y+4
	eor r31, r5
	eor r5, r17
	eor r1, r5
	eor r17, r10
	eor r11, r1
	std Y+2, r11
	eor r6, r1
	eor r8, r22
	eor r7, r11
	eor r16, r22
	eor r22, r6
	eor r6, r14
	eor r0, r6
	eor r10, r0
	eor r6, r5
	eor r8, r13
	eor r22, r23
	eor r14, r25
	eor r20, r12
	mov r2, r15
	mov r11, r16
	eor r15, r14
	eor r16, r15
	std Y+4, r16
	eor r11, r20
	eor r12, r17
	eor r13, r20
	eor r25, r11
	eor r18, r26
	ldd r20, Y+3
	eor r20, r8
	eor r20, r11
	eor r8, r2
	eor r26, r19
	eor r1, r26
	eor r1, r8
	eor r19, r4
	eor r13, r19
	eor r24, r25
	eor r19, r24
	eor r24, r26
	ldd r9, Y+7
	eor r9, r31
	eor r31, r23
	eor r23, r19
	eor r17, r21
	eor r23, r13
	eor r26, r17
	eor r31, r26
	std Y+3, r31
	eor r16, r19
	eor r16, r21
	eor r24, r5
	eor r22, r26
	eor r5, r21
	eor r26, r16
	eor r22, r7
	eor r5, r7
	eor r7, r17
	ldd r19, Y+6
	eor r17, r19
	eor r6, r25
	eor r6, r17
	eor r18, r19
	eor r20, r19
	eor r19, r22
	eor r18, r3
	eor r18, r9
	eor r25, r3
	eor r8, r16
	eor r21, r17
	eor r10, r22
	eor r9, r8
	eor r10, r9
	eor r26, r10
	eor r12, r9
	eor r9, r1
	eor r3, r22
	eor r22, r17
	eor r13, r5
	eor r1, r23
	eor r0, r1
	eor r0, r21
	eor r20, r1
	eor r8, r4
	eor r24, r8
	eor r21, r24
	std Y+6, r21
	eor r25, r12
	eor r26, r25
	eor r27, r26
	eor r25, r8
	std Y+7, r25
	ldd r21, Y+5
	eor r21, r7
	eor r20, r21
	ldd r31, Y+1
	eor r21, r31
	eor r25, r21
	eor r3, r31
	eor r3, r4
	eor r12, r3
	eor r5, r26
	eor r13, r31
	eor r8, r13
	eor r8, r5
	std Y+1, r8
	eor r24, r11
	eor r11, r5
	ldd r8, Y+15
	eor r8, r4
	eor r26, r23
	eor r7, r8
	eor r8, r23
	eor r23, r31
	eor r31, r1
	std Y+5, r31
	eor r16, r31
	eor r21, r16
	eor r21, r5
	eor r14, r4
	eor r4, r17
	eor r16, r17
	eor r8, r16
	ldd r2, Y+2
	eor r14, r2
	eor r7, r15
	eor r24, r7
	eor r26, r14
	eor r26, r15
	ldd r30, Y+12
	ldd r31, Y+11
	std Z+25, r26
	ldd r26, Y+13
	ldd r17, Y+14
	eor r26, r17
	eor r26, r2
	eor r16, r26
	eor r17, r13
	eor r17, r18
	eor r20, r17
	eor r15, r20
	eor r3, r15
	eor r3, r6
	eor r5, r18
	eor r6, r5
	eor r16, r6
	eor r6, r14
	eor r15, r6
	eor r15, r24
	eor r18, r15
	std Z+26, r18
	std Z+27, r23
	std Z+28, r1
	eor r19, r6
	std Z+29, r19
	ldd r19, Y+3
	std Z+30, r19
	std Z+31, r13
	eor r10, r23
	ldd r13, Y+4
	eor r13, r9
	eor r13, r11
	eor r13, r2
	std Z+32, r13
	std Z+33, r9
	std Z+34, r22
	mov r13, r30
	eor r12, r20
	eor r7, r27
	eor r26, r4
	/* S-boxes: 16 cycles */
	movw r18, r24
	mov r22, r0
	rcall primate_120_common_sbox_1
	mov r30, r13
	std Z+0, r18
	std Z+1, r19
	std Z+2, r20
	std Z+3, r21
	std Z+4, r22
	/* Linear layer: 15 cycles */
	movw r18, r16
	lsr r16
	ror r18
	lsr r17
	ror r19
	movw r20, r10
	lsr r10
	ror r20
	lsr r11
	ror r21
	ldd r22, Y+6
	mov r23, r22
	lsr r23
	ror r22
	/* S-boxes: 10 cycles */
	mov r17, r30
	rcall primate_120_common_sbox_1
	mov r30, r17
	movw r16, r18
	movw r10, r20
	std Z+9, r22
	mov r13, r30
	/* Linear layer: 22 cycles */
	ldi r24, 0x40
	mul r12, r24
	mov r18, r1
	or r18, r0
	ldd r20, Y+7
	mul r20, r24
	mov r19, r1
	or r19, r0
	mul r8, r24
	mov r20, r1
	or r20, r0
	mul r15, r24
	mov r21, r1
	or r21, r0
	mul r26, r24
	or r1, r0
	/* S-boxes: 13 cycles */
	mov r22, r1
	rcall primate_120_common_sbox_1
	mov r30, r13
	std Z+11, r19
	std Z+12, r20
	std Z+13, r21
	std Z+14, r22
	/* Linear layer: 21 cycles */
	clr r8
	swap r4
	lsl r4
	adc r4, r8
	swap r5
	lsl r5
	adc r5, r8
	ldd r20, Y+5
	swap r20
	lsl r20
	adc r20, r8
	swap r27
	lsl r27
	mov r21, r27
	adc r21, r8
	ldd r22, Y+1
	swap r22
	lsl r22
	adc r22, r8
	/* S-boxes: 7 cycles */
	mov r19, r5
	mov r13, r30
	mov r5, r18
	mov r18, r4
	rcall primate_120_common_sbox_1
	/* Linear layer: 5 cycles */
	swap r6
	swap r7
	swap r2
	swap r3
	swap r14
	/* S-boxes: 20 cycles */
	mov r27, r19
	mov r19, r7
	mov r12, r22
	mov r22, r14
	mov r14, r20
	mov r20, r2
	mov r2, r18
	mov r18, r6
	mov r6, r21
	mov r21, r3
	rcall primate_120_common_sbox_1
	mov r30, r13
	mov r4, r18
	mov r26, r19
	mov r15, r21
	mov r13, r22
	std Y+1, r20
	/* Linear layer: 31 cycles */
	ldd r18, Z+25
	swap r18
	mov r23, r18
	lsr r23
	ror r18
	ldd r23, Z+26
	swap r23
	mov r19, r23
	lsr r23
	ror r19
	ldd r20, Z+27
	swap r20
	mov r3, r20
	lsr r3
	ror r20
	ldd r24, Z+28
	swap r24
	mov r21, r24
	lsr r24
	ror r21
	ldd r22, Z+29
	mov r9, r30
	swap r22
	mov r30, r22
	lsr r30
	ror r22
	/* S-boxes: 8 cycles */
	mov r3, r5
	rcall primate_120_common_sbox_1
	mov r30, r9
	mov r9, r20
	mov r7, r21
	mov r5, r22
	/* Linear layer: 20 cycles */
	ldd r24, Z+30
	lsl r24
	adc r24, r8
	ldd r25, Z+31
	lsl r25
	adc r25, r8
	ldd r20, Z+32
	lsl r20
	adc r20, r8
	ldd r21, Z+33
	lsl r21
	adc r21, r8
	ldd r22, Z+34
	lsl r22
	adc r22, r8
	/* S-boxes: 14 cycles */
	mov r8, r18
	mov r18, r24
	mov r31, r19
	mov r19, r25
	rcall primate_120_common_sbox_1
	mov r24, r31
	std Y+2, r18
	ldd r0, Y+9
	ldd r30, Y+10
	cpse r30, r0
	rjmp .Lprimate_120_p1_inverse_0
	/* State: 63 cycles */
	ldd r30, Y+17
	ldd r31, Y+16
	std Z+0, r16
	std Z+1, r17
	std Z+2, r10
	std Z+3, r11
	std Z+5, r3
	std Z+10, r2
	std Z+11, r27
	std Z+12, r14
	std Z+13, r6
	std Z+14, r12
	std Z+15, r4
	std Z+16, r26
	ldd r23, Y+1
	std Z+17, r23
	std Z+18, r15
	std Z+19, r13
	std Z+20, r8
	std Z+21, r24
	std Z+22, r9
	std Z+23, r7
	std Z+24, r5
	std Z+25, r18
	std Z+26, r19
	std Z+27, r20
	std Z+28, r21
	std Z+29, r22
	sbiw r30, 5
	movw r18, r30
	call primate_120_unslice
	/* Return: 75 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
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
.size primate_120_p1_inverse, . - primate_120_p1_inverse

/*
 * A subroutine.
 * Takes r20, r21.
 * Gives r30, r31.
 */
.section .text.primate_120_unslice,"ax",%progbits
.balign 2
.type primate_120_slice, %function
primate_120_slice:
	/* Slicing: 2 cycles */
	movw r30, r20
	subi r20, 0xdd
.Lprimate_120_slice_0:
	/* Slicing: 105 cycles */
	clr r25
	ldd r21, Z+0
	lsl r21
	rol r25
	clr r0
	lsl r21
	rol r0
	clr r23
	lsl r21
	rol r23
	clr r18
	lsl r21
	rol r18
	clr r24
	lsl r21
	rol r24
	ldd r19, Z+1
	lsl r19
	rol r18
	lsl r19
	rol r24
	lsl r21
	rol r25
	lsl r21
	rol r0
	lsl r21
	rol r23
	lsl r19
	rol r25
	lsl r19
	rol r0
	lsl r19
	rol r23
	lsl r19
	rol r18
	lsl r19
	rol r24
	ldd r22, Z+2
	lsl r22
	rol r0
	lsl r22
	rol r23
	lsl r22
	rol r18
	lsl r22
	rol r24
	ldd r21, Z+3
	lsl r21
	rol r24
	lsl r19
	rol r25
	lsl r22
	rol r25
	lsl r22
	rol r0
	lsl r22
	rol r23
	lsl r22
	rol r18
	lsl r21
	rol r25
	lsl r21
	rol r0
	lsl r21
	rol r23
	lsl r21
	rol r18
	lsl r21
	rol r24
	ldd r19, Z+4
	lsl r19
	rol r23
	lsl r19
	rol r18
	lsl r19
	rol r24
	lsl r21
	rol r25
	lsl r21
	rol r0
	lsl r19
	rol r25
	lsl r19
	rol r0
	lsl r19
	rol r23
	lsl r19
	rol r18
	lsl r19
	rol r24
	st Z+, r24
	st Z+, r18
	st Z+, r23
	st Z+, r0
	st Z+, r25
	cpse r30, r20
	rjmp .Lprimate_120_slice_0
	/* Return: 4 cycles */
	ret
.size primate_120_slice, . - primate_120_slice

/*
 * A subroutine.
 * Takes r18, r19, r2, r3, r30, r31.
 * Gives r30, r31.
 */
.section .text.primate_120_rounds,"ax",%progbits
.balign 2
.type primate_120_rounds, %function
primate_120_rounds:
	/* Entry: 34 cycles */
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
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
	std Y+11, r31
	std Y+12, r30
	std Y+13, r3
	std Y+14, r2
	/* State: 52 cycles */
	ldd r12, Z+24
	ldd r3, Z+23
	ldd r5, Z+22
	std Y+3, r5
	ldd r6, Z+21
	ldd r16, Z+20
	ldd r9, Z+19
	ldd r22, Z+18
	ldd r4, Z+17
	ldd r25, Z+16
	ldd r19, Z+15
	ldd r23, Z+14
	ldd r10, Z+13
	ldd r21, Z+12
	ldd r11, Z+11
	ldd r20, Z+10
	ldd r1, Z+9
	ldd r8, Z+8
	ldd r5, Z+7
	ldd r2, Z+6
	ldd r17, Z+5
	ldd r14, Z+4
	ldd r24, Z+3
	ldd r13, Z+2
	ldd r15, Z+1
	ldd r18, Z+0
.Lprimate_120_rounds_0:
	/* State: 4 cycles */
	std Y+15, r27
	std Y+16, r26
	/* S-boxes: 69 cycles */
	movw r30, r14
	eor r14, r31
	eor r30, r13
	and r15, r30
	mov r0, r31
	mov r7, r24
	eor r31, r18
	eor r0, r13
	and r24, r0
	eor r24, r14
	and r0, r30
	eor r7, r18
	or r30, r7
	eor r0, r31
	or r14, r31
	and r31, r13
	eor r14, r0
	eor r24, r31
	eor r31, r7
	or r7, r18
	eor r7, r0
	com r31
	and r13, r31
	eor r18, r30
	eor r18, r13
	eor r13, r14
	eor r15, r31
	ldd r30, Y+12
	ldd r31, Y+11
	std Z+0, r15
	std Z+1, r13
	std Z+2, r18
	std Z+3, r24
	std Z+4, r7
	mov r0, r1
	mov r18, r2
	eor r0, r2
	eor r1, r5
	and r18, r1
	mov r27, r8
	mov r14, r2
	eor r8, r17
	eor r2, r17
	eor r14, r5
	and r27, r14
	eor r27, r0
	and r14, r1
	or r1, r8
	eor r14, r2
	or r0, r2
	and r2, r5
	eor r0, r14
	eor r27, r2
	eor r2, r8
	or r8, r17
	eor r14, r8
	com r2
	and r5, r2
	eor r17, r1
	eor r17, r5
	eor r0, r5
	eor r18, r2
	/* Linear layer: 21 cycles */
	clr r15
	lsl r18
	adc r18, r15
	std Z+5, r18
	lsl r0
	adc r0, r15
	std Z+6, r0
	lsl r17
	adc r17, r15
	std Z+7, r17
	lsl r27
	adc r27, r15
	std Z+8, r27
	lsl r14
	adc r14, r15
	std Z+9, r14
	/* S-boxes: 27 cycles */
	mov r13, r23
	mov r7, r11
	eor r13, r11
	eor r23, r21
	and r7, r23
	movw r0, r10
	eor r10, r20
	eor r11, r20
	eor r1, r21
	and r0, r1
	eor r0, r13
	and r1, r23
	or r23, r10
	eor r1, r11
	or r13, r11
	and r11, r21
	eor r13, r1
	eor r0, r11
	eor r11, r10
	or r10, r20
	eor r10, r1
	com r11
	and r21, r11
	eor r23, r20
	eor r23, r21
	eor r13, r21
	eor r11, r7
	/* Linear layer: 26 cycles */
	lsl r11
	adc r11, r15
	lsl r11
	adc r11, r15
	std Y+1, r11
	lsl r13
	adc r13, r15
	lsl r13
	adc r13, r15
	lsl r23
	adc r23, r15
	lsl r23
	adc r23, r15
	std Y+2, r23
	lsl r0
	adc r0, r15
	lsl r0
	adc r0, r15
	lsl r10
	adc r10, r15
	lsl r10
	adc r10, r15
	std Y+4, r10
	/* S-boxes: 27 cycles */
	mov r5, r9
	mov r23, r25
	eor r9, r23
	eor r5, r4
	and r25, r5
	movw r10, r22
	eor r22, r19
	eor r23, r19
	eor r11, r4
	and r10, r11
	eor r10, r9
	and r11, r5
	or r5, r22
	eor r11, r23
	or r9, r23
	and r23, r4
	eor r9, r11
	eor r10, r23
	eor r23, r22
	or r22, r19
	eor r11, r22
	eor r5, r19
	com r23
	and r4, r23
	eor r5, r4
	eor r4, r9
	eor r25, r23
	/* Linear layer: 25 cycles */
	swap r25
	mov r22, r25
	lsr r22
	ror r25
	std Y+5, r25
	swap r4
	swap r5
	movw r22, r4
	lsr r4
	ror r22
	lsr r5
	ror r23
	swap r10
	mov r20, r10
	lsr r20
	ror r10
	std Y+6, r10
	swap r11
	mov r5, r11
	lsr r11
	ror r5
	std Y+7, r5
	/* S-boxes: 29 cycles */
	mov r2, r12
	eor r12, r6
	ldd r26, Y+3
	eor r2, r26
	movw r18, r2
	and r2, r6
	eor r3, r16
	mov r20, r6
	eor r6, r16
	eor r20, r26
	and r19, r20
	eor r19, r12
	and r20, r18
	or r18, r3
	eor r20, r6
	or r12, r6
	and r6, r26
	eor r12, r20
	eor r19, r6
	eor r6, r3
	or r3, r16
	eor r20, r3
	com r6
	and r26, r6
	eor r18, r16
	eor r18, r26
	eor r12, r26
	eor r2, r6
	/* Linear layer: 5 cycles */
	swap r2
	swap r12
	swap r18
	swap r19
	swap r20
	/* S-boxes: 35 cycles */
	ldd r25, Z+29
	ldd r24, Z+26
	movw r26, r24
	eor r25, r26
	ldd r9, Z+27
	eor r27, r9
	and r24, r27
	ldd r6, Z+28
	ldd r3, Z+25
	mov r17, r6
	mov r11, r26
	eor r6, r3
	eor r26, r3
	eor r11, r9
	and r17, r11
	eor r17, r25
	and r11, r27
	or r27, r6
	eor r11, r26
	or r25, r26
	and r26, r9
	eor r25, r11
	eor r17, r26
	eor r26, r6
	or r6, r3
	swap r17
	lsl r17
	adc r17, r15
	eor r6, r11
	swap r6
	/* Linear layer: 21 cycles */
	lsl r6
	adc r6, r15
	std Y+3, r6
	com r26
	eor r24, r26
	swap r24
	lsl r24
	adc r24, r15
	and r26, r9
	eor r3, r27
	eor r3, r26
	swap r3
	lsl r3
	adc r3, r15
	std Y+8, r3
	eor r26, r25
	swap r26
	lsl r26
	adc r15, r26
	/* S-boxes: 36 cycles */
	eor r15, r0
	ldd r5, Z+34
	ldd r4, Z+31
	movw r26, r4
	eor r5, r26
	ldd r10, Z+32
	eor r27, r10
	and r4, r27
	mov r6, r26
	eor r6, r10
	ldd r11, Z+33
	mov r25, r11
	and r11, r6
	eor r11, r5
	and r6, r27
	ldd r14, Z+30
	eor r25, r14
	eor r26, r14
	eor r6, r26
	or r5, r26
	and r26, r10
	eor r11, r26
	eor r26, r25
	com r26
	or r27, r25
	eor r27, r14
	or r25, r14
	eor r5, r6
	eor r25, r6
	eor r4, r26
	and r10, r26
	/* Linear layer: 1 cycle */
	eor r5, r10
	/* S-boxes: 2 cycles */
	movw r6, r4
	lsr r4
	/* Linear layer: 354 cycles */
	ror r6
	eor r10, r27
	lsr r5
	ror r7
	movw r8, r10
	lsr r10
	ror r8
	lsr r11
	ror r9
	mov r11, r25
	lsr r25
	ror r11
	std Y+9, r11
	eor r7, r23
	ldd r26, Z+2
	ldd r21, Z+1
	ldd r4, Z+4
	ldd r10, Z+0
	ldd r14, Z+8
	eor r4, r17
	eor r4, r14
	mov r16, r7
	eor r7, r4
	eor r7, r6
	eor r21, r13
	eor r13, r16
	eor r0, r13
	eor r0, r18
	eor r17, r0
	eor r11, r17
	eor r23, r11
	ldd r5, Y+2
	eor r17, r5
	eor r4, r17
	eor r4, r9
	std Y+2, r4
	eor r20, r5
	ldd r1, Y+1
	eor r10, r1
	eor r12, r8
	eor r12, r16
	eor r16, r1
	eor r22, r15
	eor r15, r26
	std Y+1, r15
	eor r21, r15
	ldd r25, Z+5
	eor r25, r24
	eor r26, r25
	eor r20, r25
	eor r10, r13
	mov r3, r22
	eor r3, r10
	eor r2, r20
	std Y+10, r2
	ldd r27, Z+3
	eor r8, r19
	ldd r5, Y+4
	ldd r4, Y+5
	eor r5, r4
	eor r27, r5
	eor r5, r18
	eor r18, r8
	ldd r22, Z+9
	ldd r1, Y+6
	eor r22, r1
	eor r18, r22
	ldd r2, Z+6
	ldd r30, Z+7
	ldd r31, Y+8
	eor r30, r31
	eor r2, r5
	eor r15, r31
	eor r1, r5
	eor r0, r22
	eor r2, r0
	eor r8, r17
	eor r8, r1
	eor r19, r5
	eor r17, r26
	eor r4, r30
	std Y+4, r4
	eor r5, r17
	eor r5, r30
	eor r26, r2
	eor r30, r26
	eor r26, r21
	eor r14, r26
	eor r14, r1
	eor r20, r22
	eor r27, r10
	eor r26, r27
	eor r20, r26
	eor r3, r22
	eor r22, r27
	eor r12, r3
	eor r3, r23
	eor r19, r12
	eor r4, r27
	eor r23, r5
	eor r22, r23
	eor r12, r16
	ldd r27, Y+7
	eor r25, r27
	eor r16, r14
	eor r15, r25
	eor r17, r15
	eor r11, r17
	std Y+5, r11
	eor r27, r7
	eor r7, r15
	eor r7, r8
	eor r2, r12
	eor r17, r16
	ldd r11, Y+3
	eor r24, r11
	eor r11, r6
	eor r14, r6
	eor r10, r14
	eor r27, r14
	eor r27, r0
	eor r0, r7
	std Y+6, r0
	eor r7, r11
	eor r30, r24
	eor r18, r7
	eor r24, r27
	eor r7, r24
	eor r27, r18
	eor r9, r10
	eor r12, r9
	eor r23, r12
	eor r12, r16
	eor r6, r12
	std Y+7, r6
	eor r23, r7
	eor r2, r13
	ldd r6, Y+2
	eor r6, r2
	eor r18, r6
	eor r2, r15
	eor r11, r2
	eor r7, r2
	eor r13, r23
	eor r2, r30
	eor r6, r25
	eor r12, r6
	eor r12, r20
	eor r10, r12
	eor r20, r19
	eor r25, r27
	eor r6, r5
	std Y+2, r6
	eor r2, r20
	eor r19, r6
	eor r2, r5
	eor r8, r6
	eor r26, r19
	eor r0, r26
	std Y+8, r0
	eor r20, r13
	eor r3, r11
	eor r20, r3
	eor r7, r26
	eor r19, r3
	eor r16, r20
	eor r30, r8
	ldd r0, Y+9
	eor r0, r22
	eor r22, r10
	eor r10, r8
	eor r0, r23
	eor r23, r8
	eor r16, r7
	eor r14, r4
	eor r4, r16
	eor r7, r8
	eor r21, r10
	eor r30, r0
	eor r21, r7
	eor r25, r14
	eor r23, r25
	eor r25, r26
	std Y+9, r25
	eor r21, r4
	eor r4, r11
	eor r0, r20
	eor r4, r25
	eor r19, r0
	eor r0, r25
	eor r14, r0
	eor r27, r21
	eor r21, r25
	ldd r25, Y+10
	eor r25, r1
	eor r8, r25
	eor r12, r2
	std Y+10, r12
	eor r1, r12
	eor r9, r19
	eor r1, r17
	eor r1, r20
	ldd r6, Y+1
	eor r6, r1
	eor r1, r19
	eor r19, r8
	eor r5, r19
	std Y+1, r5
	eor r0, r25
	std Y+3, r0
	eor r11, r19
	eor r13, r30
	mov r26, r30
	eor r26, r11
	ldd r5, Y+4
	eor r5, r13
	eor r20, r5
	eor r5, r23
	eor r5, r11
	ldd r12, Y+5
	eor r6, r12
	eor r6, r26
	eor r27, r6
	eor r12, r5
	eor r23, r24
	eor r2, r5
	eor r24, r19
	eor r19, r12
	eor r18, r25
	eor r6, r18
	eor r4, r6
	eor r6, r9
	eor r5, r10
	eor r5, r6
	eor r22, r5
	eor r16, r25
	eor r15, r16
	eor r15, r5
	eor r13, r15
	eor r2, r13
	eor r24, r2
	eor r24, r25
	eor r6, r24
	eor r13, r9
	eor r18, r13
	eor r3, r15
	eor r5, r3
	eor r14, r24
	ldd r30, Y+12
	ldd r31, Y+11
	std Z+25, r14
	eor r8, r5
	ldd r14, Y+7
	eor r13, r14
	eor r14, r24
	eor r4, r8
	eor r4, r14
	std Z+26, r4
	eor r2, r0
	eor r2, r21
	eor r21, r20
	std Z+27, r21
	ldd r21, Y+6
	std Z+28, r21
	ldd r21, Y+2
	eor r21, r9
	mov r4, r21
	eor r21, r3
	std Z+29, r21
	std Z+30, r26
	std Z+31, r27
	eor r17, r18
	std Z+32, r17
	eor r16, r26
	eor r26, r10
	eor r26, r20
	eor r8, r26
	eor r10, r7
	eor r7, r1
	eor r4, r26
	eor r26, r7
	eor r25, r26
	eor r2, r25
	std Z+33, r2
	ldd r17, Y+8
	eor r17, r8
	std Z+34, r17
	eor r3, r16
	eor r26, r3
	ldd r30, Y+14
	ldd r31, Y+13
	lpm r17, Z+
	eor r17, r5
	lpm r2, Z+
	/* Constants: 30 cycles */
	eor r2, r26
	lpm r5, Z+
	eor r5, r20
	lpm r1, Z+
	eor r8, r1
	lpm r1, Z+
	std Y+13, r31
	std Y+14, r30
	eor r1, r14
	eor r15, r23
	ldd r14, Y+9
	eor r14, r15
	eor r11, r22
	ldd r26, Y+16
	ldd r27, Y+15
	ldd r20, Y+10
	ldd r21, Y+1
	sbiw r26, 1
	breq .Lprimate_120_rounds_on0
	rjmp .Lprimate_120_rounds_0
.Lprimate_120_rounds_on0:
	/* State: 54 cycles */
	ldd r30, Y+12
	ldd r31, Y+11
	std Z+0, r18
	std Z+1, r15
	std Z+2, r13
	std Z+3, r24
	std Z+4, r14
	std Z+5, r17
	std Z+6, r2
	std Z+7, r5
	std Z+8, r8
	std Z+9, r1
	std Z+10, r20
	std Z+11, r11
	std Z+12, r21
	std Z+13, r10
	std Z+14, r23
	std Z+15, r19
	std Z+16, r25
	std Z+17, r4
	std Z+18, r22
	std Z+19, r9
	std Z+20, r16
	std Z+21, r6
	std Z+22, r0
	std Z+23, r3
	std Z+24, r12
	/* Return: 36 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	ret
.size primate_120_rounds, . - primate_120_rounds

/*
 * A subroutine.
 * Takes r18, r19.
 */
.section .text.primate_120_unslice,"ax",%progbits
.balign 2
.type primate_120_unslice, %function
primate_120_unslice:
	/* Slicing: 2 cycles */
	movw r30, r18
	subi r18, 0xdd
.Lprimate_120_unslice_0:
	/* Slicing: 105 cycles */
	clr r27
	ldd r25, Z+4
	lsl r25
	rol r27
	ldd r19, Z+3
	lsl r19
	rol r27
	ldd r0, Z+2
	lsl r0
	rol r27
	ldd r22, Z+1
	lsl r22
	rol r27
	clr r24
	lsl r22
	rol r24
	ldd r23, Z+0
	lsl r23
	rol r27
	lsl r23
	rol r24
	lsl r25
	rol r27
	lsl r25
	rol r24
	lsl r19
	rol r27
	lsl r19
	rol r24
	clr r26
	lsl r19
	rol r26
	lsl r0
	rol r27
	lsl r0
	rol r24
	lsl r0
	rol r26
	lsl r22
	rol r24
	lsl r22
	rol r26
	lsl r23
	rol r24
	lsl r23
	rol r26
	clr r21
	lsl r23
	rol r21
	lsl r25
	rol r24
	lsl r25
	rol r26
	lsl r25
	rol r21
	lsl r19
	rol r26
	lsl r19
	rol r21
	lsl r0
	rol r26
	lsl r0
	rol r21
	clr r20
	lsl r0
	rol r20
	lsl r22
	rol r26
	lsl r22
	rol r21
	lsl r22
	rol r20
	lsl r23
	rol r21
	lsl r23
	rol r20
	lsl r25
	rol r21
	lsl r25
	rol r20
	lsl r19
	rol r21
	lsl r19
	rol r20
	lsl r0
	rol r20
	lsl r22
	rol r20
	lsl r23
	rol r20
	st Z+, r27
	st Z+, r24
	st Z+, r26
	st Z+, r21
	st Z+, r20
	cpse r30, r18
	rjmp .Lprimate_120_unslice_0
	/* Return: 4 cycles */
	ret
.size primate_120_unslice, . - primate_120_unslice

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22.
 * Gives r18, r19, r20, r21, r22.
 */
.section .text.primate_120_p1_inverse,"ax",%progbits
.balign 2
.type primate_120_common_sbox_1, %function
primate_120_common_sbox_1:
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
.size primate_120_common_sbox_1, . - primate_120_common_sbox_1

.section .progmem.gcc_data.primate_120_constants,"a",%progbits
.balign 2
.type primate_120_constants, %object
primate_120_constants:
	.byte 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x40, 0x00, 0x00, 0x00
	.byte 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40
	.byte 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40, 0x00
	.byte 0x40, 0x40, 0x00, 0x40, 0x40, 0x00, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40, 0x40
	.byte 0x40, 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40
	.byte 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00
	.byte 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40
	.byte 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00, 0x00
.size primate_120_constants, . - primate_120_constants
.section .debug_primate_120_constants_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, primate_120_constants+119
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.primate_120_inverse_constants,"a",%progbits
.balign 2
.type primate_120_inverse_constants, %object
primate_120_inverse_constants:
	.byte 0x00, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40
	.byte 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00
.size primate_120_inverse_constants, . - primate_120_inverse_constants
.section .debug_primate_120_inverse_constants_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, primate_120_inverse_constants+59
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
