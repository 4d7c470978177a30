/*
 * PRIMATE-120 for avr: permutations of 280 bits, under HANUMAN, GIBBON and APE (Andreeva et al., CAESAR,
 *     v1.02).
 * Variant: 3 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher primate-120 --isa avr
 *
 * Its kernels were found by:
 * slicesmith linear
 *     '0000000000000000000000000000000010000000;0000000000000000000000000000000000000100;0000000000000000000000000010000000000000;0000000000000000000000000000000100000000;0000000000000000000010000000000000000000;0000000001000000000000000000000000000000;0000000000000010000000000000000000000000;0001000000000000000000000000000000000000;0000000000000000000000000000000001000000;0000000000000000000000000000000000000010;0000000000000000000000000001000000000000;0000000000000000100000000000000000000000;0000000000000000000001000000000000000000;0000000000100000000000000000000000000000;0000000000000001000000000000000000000000;0000100000000000000000000000000000000000;0000000000000000000000000000000000100000;0000000000000000000000000000000000000001;0000000000000000000000000000100000000000;0000000000000000010000000000000000000000;0000000000000000000000100000000000000000;0000000000010000000000000000000000000000;1000000000000000000000000000000000000000;0000010000000000000000000000000000000000;0000000000000000000000000000000000010000;0000000000000000000000001000000000000000;0000000000000000000000000000010000000000;0000000000000000001000000000000000000000;0000000000000000000000010000000000000000;0000000000001000000000000000000000000000;0100000000000000000000000000000000000000;0000001000000000000000000000000000000000;0000000000000000000000000000000000001000;0000000000000000000000000100000000000000;0000000000000000000000000000001000000000;0000000000000000000100000000000000000000;0000000010000000000000000000000000000000;0000000000000100000000000000000000000000;0010000000000000000000000000000000000000;0000000100000000000000000000000000000000'
 *     --isa avr --outputs any --packed --seed 0 --steps 400000 --fresh
 * slicesmith sbox primates --isa avr --outputs any --seed 0 --steps 8000000 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 5 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith linear primate-120-mixcolumns --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith linear
 *     '1000000000000000000000000000000000000000;0000000010000000000000000000000000000000;0000000000000000100000000000000000000000;0000000000000000000000001000000000000000;0000000000000000000000000000000010000000;0100000000000000000000000000000000000000;0000000001000000000000000000000000000000;0000000000000000010000000000000000000000;0000000000010000000000000000000000000000;0000000000000000000100000000000000000000;0000000000000000000000000001000000000000;0000000000000000000000000000000000010000;0000100000000000000000000000000000000000;0000000000001000000000000000000000000000;0000000000000000000010000000000000000000;0000000000000000000000000000100000000000;0000000000000000000000100000000000000000;0000000000000000000000000000001000000000;0000000000000000000000000000000000000010;0000000100000000000000000000000000000000;0000000000000001000000000000000000000000;0000000000000000000000010000000000000000;0000000000000000000000000000000100000000;0000000000000000000000000000000000000001;0000000000000000000000000100000000000000;0000000000000000000000000000000001000000;0010000000000000000000000000000000000000;0000000000100000000000000000000000000000;0000000000000000001000000000000000000000;0000000000000000000000000010000000000000;0000000000000000000000000000000000100000;0001000000000000000000000000000000000000;0000000000000000000000000000000000001000;0000010000000000000000000000000000000000;0000000000000100000000000000000000000000;0000000000000000000001000000000000000000;0000000000000000000000000000010000000000;0000000000000000000000000000000000000100;0000001000000000000000000000000000000000;0000000000000010000000000000000000000000'
 *     --isa avr --outputs any --packed --seed 0 --steps 400000 --fresh
 * slicesmith linear primate-120-mixcolumns --isa avr --inverse --outputs any --seed 0 --steps 400000
 *     --fresh
 * slicesmith sbox primates --inverse --isa avr --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 */

/*
 * void primate_120_p1(uint8_t *state)
 * Arguments: r25:r24.
 */
.section .text.primate_120_p1,"ax",%progbits
.balign 2
.global primate_120_p1
.type primate_120_p1, %function
primate_120_p1:
	/* Entry: 64 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r30, r24
	call primate_120_slice
	std Y+1, r31
	std Y+2, r30
	ldi r16, lo8(primate_120_p1_constants)
	ldi r17, hi8(primate_120_p1_constants)
	std Y+3, r17
	std Y+4, r16
	ldi r16, 0xc
.Lprimate_120_p1_0:
	/* Entry: 24 cycles */
	std Y+5, r16
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 35
	ldd r2, Y+4
	ldd r3, Y+3
	call primate_120_round
	in r28, 0x3d
	in r29, 0x3e
	std Y+3, r3
	std Y+4, r2
	ldd r16, Y+5
	dec r16
	brne .Lprimate_120_p1_0
	/* Entry: 10 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 35
	call primate_120_unslice
	/* Return: 51 cycles */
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
	/* Entry: 64 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r30, r24
	call primate_120_slice
	std Y+1, r31
	std Y+2, r30
	ldi r16, lo8(primate_120_p2_constants)
	ldi r25, hi8(primate_120_p2_constants)
	std Y+3, r25
	std Y+4, r16
	ldi r16, 6
.Lprimate_120_p2_0:
	/* Entry: 24 cycles */
	std Y+5, r16
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 35
	ldd r2, Y+4
	ldd r3, Y+3
	call primate_120_round
	in r28, 0x3d
	in r29, 0x3e
	std Y+3, r3
	std Y+4, r2
	ldd r16, Y+5
	dec r16
	brne .Lprimate_120_p2_0
	/* Entry: 10 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 35
	call primate_120_unslice
	/* Return: 51 cycles */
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
	/* Entry: 64 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r30, r24
	call primate_120_slice
	std Y+1, r31
	std Y+2, r30
	ldi r16, lo8(primate_120_p3_constants)
	ldi r25, hi8(primate_120_p3_constants)
	std Y+3, r25
	std Y+4, r16
	ldi r16, 6
.Lprimate_120_p3_0:
	/* Entry: 24 cycles */
	std Y+5, r16
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 35
	ldd r2, Y+4
	ldd r3, Y+3
	call primate_120_round
	in r28, 0x3d
	in r29, 0x3e
	std Y+3, r3
	std Y+4, r2
	ldd r16, Y+5
	dec r16
	brne .Lprimate_120_p3_0
	/* Entry: 10 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 35
	call primate_120_unslice
	/* Return: 51 cycles */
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
	/* Entry: 64 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r30, r24
	call primate_120_slice
	std Y+1, r31
	std Y+2, r30
	ldi r16, lo8(primate_120_p4_constants)
	ldi r17, hi8(primate_120_p4_constants)
	std Y+3, r17
	std Y+4, r16
	ldi r16, 0xc
.Lprimate_120_p4_0:
	/* Entry: 24 cycles */
	std Y+5, r16
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 35
	ldd r2, Y+4
	ldd r3, Y+3
	call primate_120_round
	in r28, 0x3d
	in r29, 0x3e
	std Y+3, r3
	std Y+4, r2
	ldd r16, Y+5
	dec r16
	brne .Lprimate_120_p4_0
	/* Entry: 10 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 35
	call primate_120_unslice
	/* Return: 51 cycles */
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
	/* Entry: 90 cycles */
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
	push r16
	in r28, 0x3d
	in r29, 0x3e
	movw r30, r24
	call primate_120_slice
	std Y+1, r31
	std Y+2, r30
	ldi r30, lo8(primate_120_p1_inverse_constants)
	ldi r23, hi8(primate_120_p1_inverse_constants)
	std Y+3, r23
	std Y+4, r30
	ldi r23, 0xc
.Lprimate_120_p1_inverse_0:
	/* Entry: 2 cycles */
	std Y+5, r23
	/* MixColumns: 10 cycles */
	ldd r24, Y+2
	ldd r25, Y+1
	sbiw r24, 35
	std Y+6, r25
	std Y+7, r24
	/* ConstantAddition: 57 cycles */
	ldd r30, Y+4
	ldd r31, Y+3
	lpm r23, Z+
	movw r4, r30
	movw r30, r24
	ldd r20, Z+5
	movw r0, r30
	eor r20, r23
	std Y+8, r20
	movw r30, r4
	lpm r8, Z+
	movw r2, r30
	movw r30, r0
	ldd r26, Z+6
	movw r0, r30
	eor r8, r26
	movw r30, r2
	lpm r14, Z+
	movw r6, r30
	movw r30, r0
	ldd r9, Z+7
	movw r12, r30
	eor r14, r9
	movw r30, r6
	lpm r7, Z+
	movw r26, r30
	movw r30, r12
	ldd r22, Z+8
	movw r16, r30
	eor r22, r7
	movw r30, r26
	lpm r7, Z+
	std Y+3, r31
	std Y+4, r30
	movw r30, r16
	ldd r10, Z+9
	eor r10, r7
	/* MixColumns: 360 cycles */
	ldd r15, Z+24
	ldd r4, Z+15
	eor r15, r4
	ldd r3, Z+33
	eor r3, r15
	ldd r12, Z+12
	eor r15, r12
	ldd r23, Z+26
	eor r23, r15
	ldd r5, Z+10
	eor r5, r23
	ldd r7, Z+20
	ldd r9, Z+13
	eor r7, r9
	eor r9, r5
	eor r5, r22
	ldd r11, Z+28
	eor r11, r22
	ldd r26, Z+0
	eor r22, r26
	eor r4, r22
	ldd r27, Z+23
	eor r27, r8
	ldd r13, Z+16
	eor r13, r27
	ldd r1, Z+1
	eor r27, r1
	eor r8, r10
	eor r9, r8
	ldd r25, Z+32
	std Y+9, r25
	eor r8, r25
	ldd r18, Z+25
	eor r20, r18
	eor r10, r20
	eor r20, r27
	ldd r0, Z+3
	eor r0, r20
	std Y+10, r0
	ldd r21, Z+19
	eor r21, r20
	ldd r17, Z+17
	eor r1, r17
	ldd r25, Z+2
	eor r17, r25
	eor r1, r26
	std Y+11, r1
	eor r22, r17
	ldd r19, Z+31
	ldd r6, Z+21
	eor r19, r6
	ldd r16, Z+22
	ldd r0, Z+4
	eor r16, r0
	std Y+12, r16
	eor r17, r19
	eor r17, r16
	eor r6, r25
	eor r6, r27
	eor r23, r27
	std Y+13, r23
	eor r16, r6
	eor r5, r0
	std Y+14, r5
	eor r27, r3
	eor r20, r14
	ldd r18, Z+34
	eor r18, r11
	eor r18, r20
	eor r20, r22
	ldd r5, Z+29
	ldd r2, Z+18
	eor r5, r2
	eor r9, r5
	eor r21, r9
	ldd r24, Z+27
	eor r24, r14
	eor r26, r19
	eor r21, r22
	eor r21, r19
	eor r26, r24
	eor r2, r24
	eor r12, r5
	eor r5, r0
	eor r24, r8
	eor r19, r23
	eor r8, r19
	eor r0, r13
	ldd r6, Z+14
	eor r6, r18
	eor r22, r8
	eor r5, r10
	eor r10, r25
	eor r11, r16
	eor r16, r5
	eor r22, r16
	eor r27, r22
	eor r22, r15
	eor r14, r7
	eor r23, r7
	eor r26, r12
	eor r11, r23
	std Y+15, r11
	eor r12, r1
	eor r8, r21
	eor r23, r21
	eor r4, r11
	eor r4, r12
	eor r23, r27
	eor r27, r4
	eor r26, r22
	std Y+16, r26
	eor r14, r0
	eor r9, r14
	eor r24, r14
	eor r14, r1
	eor r20, r3
	eor r0, r3
	eor r3, r24
	eor r0, r2
	eor r2, r15
	eor r24, r15
	eor r22, r14
	eor r25, r4
	eor r5, r25
	eor r24, r25
	ldd r7, Z+30
	eor r7, r12
	eor r0, r5
	eor r12, r17
	eor r5, r12
	ldd r11, Y+8
	eor r11, r5
	eor r5, r9
	eor r25, r5
	eor r9, r7
	eor r21, r9
	eor r9, r3
	eor r12, r18
	eor r2, r25
	eor r18, r2
	eor r2, r10
	eor r20, r2
	eor r2, r5
	eor r7, r20
	eor r26, r4
	eor r12, r15
	eor r26, r15
	eor r15, r8
	ldd r1, Y+9
	eor r1, r12
	eor r10, r26
	eor r8, r6
	std Y+8, r8
	eor r1, r8
	eor r8, r26
	ldd r4, Z+11
	eor r4, r27
	ldd r31, Y+12
	eor r27, r31
	eor r13, r27
	eor r13, r24
	eor r31, r8
	eor r12, r27
	eor r27, r10
	std Y+9, r27
	eor r27, r6
	eor r2, r8
	eor r17, r16
	eor r16, r0
	eor r0, r23
	eor r15, r0
	eor r0, r31
	eor r31, r16
	eor r31, r5
	eor r18, r22
	eor r14, r25
	eor r25, r16
	eor r4, r14
	eor r16, r9
	eor r18, r16
	eor r18, r4
	eor r7, r18
	eor r19, r11
	eor r11, r22
	eor r22, r0
	eor r0, r27
	eor r0, r3
	eor r5, r3
	eor r5, r4
	eor r4, r9
	ldd r30, Y+10
	eor r9, r30
	eor r3, r9
	eor r1, r30
	eor r17, r30
	ldd r6, Y+14
	eor r17, r6
	eor r8, r6
	eor r2, r9
	eor r22, r15
	eor r15, r5
	eor r11, r16
	std Y+10, r11
	eor r25, r12
	eor r17, r19
	eor r12, r0
	eor r16, r0
	eor r19, r12
	eor r7, r19
	eor r16, r7
	eor r21, r19
	eor r8, r21
	eor r16, r8
	eor r13, r16
	eor r12, r23
	eor r24, r23
	ldd r26, Y+11
	eor r26, r4
	eor r10, r23
	eor r4, r24
	eor r19, r25
	std Y+11, r19
	eor r25, r22
	std Y+12, r25
	eor r1, r25
	eor r1, r26
	eor r20, r25
	eor r24, r22
	eor r20, r3
	eor r5, r16
	eor r16, r22
	ldd r11, Y+15
	eor r22, r11
	std Y+14, r22
	eor r22, r7
	eor r8, r12
	eor r26, r11
	eor r6, r18
	eor r6, r11
	eor r30, r18
	eor r6, r23
	eor r15, r11
	std Y+15, r15
	eor r23, r9
	eor r18, r9
	std Y+17, r18
	eor r11, r25
	eor r0, r11
	eor r9, r0
	eor r0, r26
	eor r26, r8
	eor r31, r12
	eor r3, r31
	ldd r7, Y+8
	eor r31, r7
	eor r12, r15
	eor r0, r5
	eor r12, r5
	eor r7, r5
	eor r27, r19
	ldd r25, Y+9
	eor r4, r25
	eor r31, r4
	eor r4, r13
	std Y+8, r4
	ldd r4, Y+13
	ldd r19, Y+16
	eor r4, r19
	eor r15, r19
	eor r15, r17
	eor r1, r15
	eor r24, r9
	eor r27, r7
	eor r10, r14
	eor r4, r14
	eor r27, r14
	std Y+9, r27
	eor r9, r4
	eor r4, r23
	eor r16, r10
	eor r16, r25
	std Y+13, r16
	eor r21, r6
	eor r21, r1
	eor r25, r1
	eor r5, r17
	eor r6, r25
	eor r6, r2
	eor r2, r5
	eor r9, r2
	eor r2, r10
	eor r25, r2
	eor r30, r2
	std Y+16, r30
	eor r25, r31
	eor r17, r25
	std Y+18, r17
	/* SubElements: 58 cycles */
	mov r19, r0
	eor r19, r1
	mov r18, r19
	and r18, r1
	mov r30, r18
	mov r27, r19
	eor r30, r31
	eor r27, r26
	and r26, r27
	movw r16, r26
	or r16, r31
	or r17, r0
	and r0, r27
	eor r31, r0
	eor r18, r0
	and r31, r17
	and r27, r31
	eor r27, r17
	or r31, r0
	eor r17, r30
	com r30
	or r0, r30
	and r30, r20
	eor r30, r26
	eor r26, r1
	and r1, r31
	eor r31, r30
	and r31, r20
	eor r16, r31
	eor r16, r17
	and r17, r19
	or r19, r30
	eor r26, r27
	and r26, r20
	eor r26, r27
	or r27, r20
	eor r20, r0
	and r20, r18
	eor r20, r19
	eor r26, r1
	eor r27, r17
	eor r18, r27
	eor r31, r30
	eor r0, r31
	ldd r30, Y+7
	ldd r31, Y+6
	std Z+0, r0
	std Z+1, r20
	std Z+2, r18
	std Z+3, r26
	std Z+4, r16
	/* ShiftRows: 15 cycles */
	mov r27, r9
	lsr r27
	ror r9
	mov r17, r15
	lsr r17
	ror r15
	mov r17, r22
	lsr r17
	ror r22
	mov r26, r7
	lsr r26
	ror r7
	mov r17, r3
	lsr r17
	ror r3
	/* SubElements: 54 cycles */
	mov r27, r7
	eor r27, r22
	mov r26, r27
	and r26, r22
	movw r0, r26
	eor r0, r9
	eor r1, r15
	and r15, r1
	mov r16, r15
	mov r18, r1
	or r16, r9
	or r18, r7
	and r7, r1
	eor r9, r7
	eor r26, r7
	and r9, r18
	and r1, r9
	eor r1, r18
	or r9, r7
	eor r18, r0
	com r0
	or r7, r0
	and r0, r3
	eor r0, r15
	eor r15, r22
	and r22, r9
	eor r9, r0
	and r9, r3
	eor r16, r9
	eor r16, r18
	and r18, r27
	or r27, r0
	eor r15, r1
	and r15, r3
	eor r15, r1
	or r1, r3
	eor r3, r7
	and r3, r26
	eor r3, r27
	eor r22, r15
	eor r18, r1
	eor r26, r18
	eor r0, r9
	eor r7, r0
	std Z+5, r7
	std Z+6, r3
	std Z+7, r26
	std Z+8, r22
	std Z+9, r16
	/* ShiftRows: 20 cycles */
	ldi r18, 0x40
	mul r21, r18
	mov r16, r1
	or r16, r0
	mul r8, r18
	mov r8, r1
	or r8, r0
	mul r24, r18
	mov r24, r1
	or r24, r0
	mul r25, r18
	mov r15, r1
	or r15, r0
	mul r4, r18
	or r0, r1
	/* SubElements: 54 cycles */
	mov r27, r15
	eor r27, r24
	mov r7, r27
	and r7, r24
	mov r17, r7
	mov r9, r27
	eor r17, r16
	eor r9, r8
	and r8, r9
	movw r18, r8
	or r18, r16
	or r19, r15
	and r15, r9
	eor r16, r15
	eor r7, r15
	and r16, r19
	and r9, r16
	eor r9, r19
	or r16, r15
	eor r19, r17
	com r17
	or r15, r17
	and r17, r0
	eor r17, r8
	eor r8, r24
	and r24, r16
	eor r16, r17
	and r16, r0
	eor r18, r16
	eor r18, r19
	and r19, r27
	or r27, r17
	eor r8, r9
	and r8, r0
	eor r8, r9
	or r9, r0
	eor r0, r15
	and r0, r7
	eor r0, r27
	eor r24, r8
	eor r19, r9
	eor r19, r7
	eor r17, r16
	eor r17, r15
	std Z+10, r17
	std Z+11, r0
	std Z+12, r19
	std Z+13, r24
	std Z+14, r18
	/* ShiftRows: 16 cycles */
	clr r4
	swap r23
	lsl r23
	adc r23, r4
	swap r5
	lsl r5
	adc r5, r4
	swap r11
	lsl r11
	adc r11, r4
	swap r13
	lsl r13
	adc r13, r4
	swap r12
	lsl r12
	adc r12, r4
	/* SubElements: 54 cycles */
	mov r1, r13
	eor r1, r11
	mov r0, r1
	and r0, r11
	movw r24, r0
	eor r24, r23
	eor r25, r5
	and r5, r25
	mov r8, r5
	mov r22, r25
	or r8, r23
	or r22, r13
	and r13, r25
	eor r23, r13
	eor r0, r13
	and r23, r22
	and r25, r23
	eor r25, r22
	or r23, r13
	eor r22, r24
	com r24
	or r13, r24
	and r24, r12
	eor r24, r5
	eor r5, r11
	and r11, r23
	eor r23, r24
	and r23, r12
	eor r8, r23
	eor r8, r22
	and r22, r1
	or r1, r24
	eor r5, r25
	and r5, r12
	eor r5, r25
	or r25, r12
	eor r12, r13
	and r12, r0
	eor r12, r1
	eor r5, r11
	eor r25, r22
	eor r0, r25
	eor r24, r23
	eor r24, r13
	std Z+15, r24
	std Z+16, r12
	std Z+17, r0
	std Z+18, r5
	std Z+19, r8
	/* ShiftRows: 7 cycles */
	swap r2
	ldd r20, Y+8
	swap r20
	swap r14
	swap r6
	swap r10
	/* SubElements: 54 cycles */
	mov r1, r6
	eor r1, r14
	mov r23, r1
	and r23, r14
	mov r3, r23
	mov r21, r1
	eor r3, r2
	eor r21, r20
	and r20, r21
	movw r18, r20
	or r18, r2
	or r19, r6
	and r6, r21
	eor r2, r6
	eor r23, r6
	and r2, r19
	and r21, r2
	eor r21, r19
	or r2, r6
	eor r19, r3
	com r3
	or r6, r3
	and r3, r10
	eor r3, r20
	eor r20, r14
	and r14, r2
	eor r2, r3
	and r2, r10
	eor r18, r2
	eor r18, r19
	and r19, r1
	or r1, r3
	eor r20, r21
	and r20, r10
	eor r20, r21
	or r21, r10
	eor r10, r6
	and r10, r23
	eor r1, r10
	eor r20, r14
	eor r19, r21
	eor r23, r19
	eor r3, r2
	eor r3, r6
	std Z+20, r3
	std Z+21, r1
	std Z+22, r23
	std Z+23, r20
	std Z+24, r18
	/* ShiftRows: 30 cycles */
	ldd r15, Y+13
	swap r15
	mov r21, r15
	lsr r21
	ror r15
	ldd r8, Y+18
	swap r8
	mov r0, r8
	lsr r0
	ror r8
	ldd r1, Y+14
	swap r1
	mov r26, r1
	lsr r26
	ror r1
	ldd r12, Y+12
	swap r12
	mov r9, r12
	lsr r9
	ror r12
	ldd r23, Y+16
	swap r23
	mov r13, r23
	lsr r13
	ror r23
	/* SubElements: 54 cycles */
	mov r27, r12
	eor r27, r1
	mov r26, r27
	and r26, r1
	movw r2, r26
	eor r2, r15
	eor r3, r8
	and r8, r3
	mov r18, r8
	mov r20, r3
	or r18, r15
	or r20, r12
	and r12, r3
	eor r15, r12
	eor r26, r12
	and r15, r20
	and r3, r15
	eor r3, r20
	or r15, r12
	eor r20, r2
	com r2
	or r12, r2
	and r2, r23
	eor r2, r8
	eor r8, r1
	and r1, r15
	eor r15, r2
	and r15, r23
	eor r18, r15
	eor r18, r20
	and r20, r27
	or r27, r2
	eor r8, r3
	and r8, r23
	eor r8, r3
	or r3, r23
	eor r23, r12
	and r23, r26
	eor r23, r27
	eor r8, r1
	eor r20, r3
	eor r20, r26
	eor r15, r2
	eor r12, r15
	std Z+25, r12
	std Z+26, r23
	std Z+27, r20
	std Z+28, r8
	std Z+29, r18
	/* ShiftRows: 20 cycles */
	ldd r7, Y+10
	lsl r7
	adc r7, r4
	ldd r26, Y+15
	lsl r26
	adc r26, r4
	ldd r19, Y+9
	lsl r19
	adc r19, r4
	ldd r12, Y+11
	lsl r12
	adc r12, r4
	ldd r3, Y+17
	lsl r3
	adc r3, r4
	/* SubElements: 56 cycles */
	mov r0, r12
	eor r0, r19
	mov r6, r0
	and r6, r19
	mov r18, r6
	mov r27, r0
	eor r18, r7
	eor r27, r26
	and r26, r27
	movw r4, r26
	or r4, r7
	or r5, r12
	and r12, r27
	eor r7, r12
	eor r6, r12
	and r7, r5
	and r27, r7
	eor r27, r5
	or r7, r12
	eor r5, r18
	com r18
	or r12, r18
	and r18, r3
	eor r18, r26
	eor r26, r19
	and r19, r7
	eor r7, r18
	and r7, r3
	eor r4, r7
	eor r4, r5
	and r5, r0
	or r0, r18
	eor r26, r27
	and r26, r3
	eor r26, r27
	or r27, r3
	eor r3, r12
	and r3, r6
	eor r0, r3
	eor r26, r19
	eor r5, r27
	eor r5, r6
	eor r7, r18
	eor r12, r7
	std Z+30, r12
	std Z+31, r0
	std Z+32, r5
	std Z+33, r26
	std Z+34, r4
	ldd r23, Y+5
	dec r23
	breq .Lprimate_120_p1_inverse_on0
	rjmp .Lprimate_120_p1_inverse_0
.Lprimate_120_p1_inverse_on0:
	/* SubElements: 10 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 35
	call primate_120_unslice
	/* Return: 77 cycles */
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
 * Takes r30, r31.
 * Gives r30, r31.
 */
.section .text.primate_120_slice,"ax",%progbits
.balign 2
.type primate_120_slice, %function
primate_120_slice:
	/* Slicing: 7 cycles */
	ldi r18, 7
	clr r7
	ldi r27, 0x40
	ldi r24, 4
	mov r6, r27
	mov r13, r24
	mov r4, r18
.Lprimate_120_slice_0:
	/* Slicing: 145 cycles */
	ldi r24, 0x20
	ldd r19, Z+4
	and r24, r19
	ldd r18, Z+3
	bst r18, 7
	bld r24, 7
	ldi r26, 2
	ldd r21, Z+1
	and r26, r21
	or r24, r26
	ldd r22, Z+0
	mov r26, r22
	andi r26, 8
	or r26, r24
	swap r26
	ldi r25, 1
	and r25, r19
	ldi r23, 4
	and r23, r18
	or r23, r25
	ldd r27, Z+2
	bst r27, 4
	bld r23, 4
	mov r16, r21
	andi r16, 0x40
	or r23, r16
	or r26, r23
	ldi r23, 2
	and r23, r19
	ldi r17, 8
	and r17, r18
	or r17, r23
	ldi r25, 0x20
	and r25, r27
	or r17, r25
	ldi r20, 0x80
	and r20, r21
	or r20, r17
	lsr r20
	ldi r24, 0x40
	and r24, r19
	bst r27, 0
	bld r24, 0
	bst r21, 2
	bld r24, 2
	ldi r25, 0x10
	and r25, r22
	or r24, r25
	lsl r24
	lsl r24
	adc r24, r7
	lsl r24
	or r20, r24
	ldi r23, 4
	and r23, r19
	ldi r25, 0x10
	and r25, r18
	or r23, r25
	ldi r17, 0x40
	and r17, r27
	or r17, r23
	ldi r16, 1
	and r16, r22
	or r16, r17
	mul r16, r6
	mov r16, r1
	or r16, r0
	mov r25, r19
	andi r25, 0x80
	ldi r24, 2
	and r24, r27
	or r24, r25
	ldi r17, 8
	and r17, r21
	or r17, r24
	ldi r24, 0x20
	and r24, r22
	or r17, r24
	mul r17, r13
	or r0, r1
	or r0, r16
	ldi r16, 8
	and r16, r19
	ldi r17, 0x20
	and r17, r18
	or r17, r16
	ldi r24, 0x80
	and r24, r27
	or r17, r24
	ldi r23, 2
	and r23, r22
	or r17, r23
	swap r17
	lsl r17
	adc r17, r1
	eor r17, r1
	ldi r16, 1
	and r16, r18
	ldi r23, 4
	and r23, r27
	or r16, r23
	mov r24, r21
	andi r24, 0x10
	or r24, r16
	mov r23, r22
	andi r23, 0x40
	or r24, r23
	lsl r24
	or r17, r24
	andi r19, 0x10
	ldi r23, 0x40
	and r23, r18
	or r19, r23
	ldi r24, 1
	and r24, r21
	or r19, r24
	ldi r23, 4
	and r23, r22
	or r19, r23
	swap r19
	andi r18, 2
	andi r27, 8
	or r27, r18
	andi r21, 0x20
	or r27, r21
	andi r22, 0x80
	or r27, r22
	or r19, r27
	st Z+, r26
	st Z+, r20
	st Z+, r0
	st Z+, r17
	st Z+, r19
	dec r4
	breq .Lprimate_120_slice_on0
	rjmp .Lprimate_120_slice_0
.Lprimate_120_slice_on0:
	/* Return: 4 cycles */
	ret
.size primate_120_slice, . - primate_120_slice

/*
 * A subroutine.
 * Takes r30, r31, r2, r3.
 * Gives r30, r31, r2, r3.
 */
.section .text.primate_120_round,"ax",%progbits
.balign 2
.type primate_120_round, %function
primate_120_round:
	/* Entry: 54 cycles */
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
	push r16
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	std Y+1, r31
	std Y+2, r30
	std Y+3, r3
	std Y+4, r2
	/* ShiftRows: 2 cycles */
	ldd r15, Z+4
	/* SubElements: 45 cycles */
	ldd r21, Z+1
	mov r17, r15
	eor r17, r21
	ldd r23, Z+2
	eor r15, r23
	mov r0, r15
	and r0, r21
	ldd r20, Z+3
	ldd r2, Z+0
	movw r10, r20
	eor r10, r2
	eor r11, r2
	eor r21, r23
	and r20, r21
	eor r20, r17
	and r21, r15
	or r15, r10
	eor r21, r11
	or r17, r11
	and r11, r23
	eor r17, r21
	eor r20, r11
	std Y+5, r20
	eor r11, r10
	or r10, r2
	eor r10, r21
	std Y+6, r10
	com r11
	and r23, r11
	eor r2, r15
	eor r2, r23
	std Y+7, r2
	eor r17, r23
	std Y+8, r17
	eor r11, r0
	std Y+9, r11
	/* ShiftRows: 21 cycles */
	clr r2
	ldd r19, Z+5
	lsl r19
	adc r19, r2
	ldd r16, Z+6
	lsl r16
	adc r16, r2
	ldd r8, Z+7
	lsl r8
	adc r8, r2
	ldd r1, Z+8
	lsl r1
	adc r1, r2
	ldd r20, Z+9
	lsl r20
	adc r20, r2
	/* SubElements: 38 cycles */
	mov r27, r20
	eor r27, r16
	eor r20, r8
	mov r25, r20
	mov r13, r1
	and r25, r16
	eor r13, r19
	mov r14, r16
	eor r14, r19
	eor r16, r8
	and r1, r16
	eor r1, r27
	and r16, r20
	or r20, r13
	eor r16, r14
	or r27, r14
	and r14, r8
	eor r27, r16
	eor r1, r14
	std Y+10, r1
	eor r14, r13
	or r13, r19
	eor r13, r16
	std Y+11, r13
	com r14
	and r8, r14
	eor r20, r19
	eor r20, r8
	std Y+12, r20
	eor r27, r8
	std Y+13, r27
	eor r25, r14
	std Y+14, r25
	/* ShiftRows: 30 cycles */
	ldd r8, Z+10
	lsl r8
	adc r8, r2
	lsl r8
	adc r8, r2
	ldd r14, Z+11
	lsl r14
	adc r14, r2
	lsl r14
	adc r14, r2
	ldd r0, Z+12
	lsl r0
	adc r0, r2
	lsl r0
	adc r0, r2
	ldd r23, Z+13
	lsl r23
	adc r23, r2
	lsl r23
	adc r23, r2
	ldd r22, Z+14
	lsl r22
	adc r22, r2
	lsl r22
	adc r22, r2
	/* SubElements: 29 cycles */
	mov r26, r22
	eor r26, r14
	eor r22, r0
	movw r4, r22
	and r4, r14
	eor r5, r8
	mov r17, r14
	eor r17, r8
	eor r14, r0
	and r23, r14
	eor r23, r26
	and r14, r22
	or r22, r5
	eor r14, r17
	or r26, r17
	and r17, r0
	eor r26, r14
	eor r23, r17
	eor r17, r5
	or r5, r8
	eor r5, r14
	std Y+15, r5
	com r17
	and r0, r17
	eor r8, r22
	eor r8, r0
	eor r26, r0
	eor r4, r17
	/* ShiftRows: 30 cycles */
	ldd r25, Z+15
	swap r25
	mov r27, r25
	lsr r27
	ror r25
	ldd r17, Z+16
	swap r17
	mov r16, r17
	lsr r16
	ror r17
	ldd r12, Z+17
	swap r12
	mov r0, r12
	lsr r0
	ror r12
	ldd r19, Z+18
	swap r19
	mov r24, r19
	lsr r24
	ror r19
	ldd r18, Z+19
	swap r18
	mov r11, r18
	lsr r11
	ror r18
	/* SubElements: 31 cycles */
	mov r0, r18
	eor r0, r17
	eor r18, r12
	movw r6, r18
	and r6, r17
	eor r7, r25
	mov r9, r17
	eor r9, r25
	eor r17, r12
	and r19, r17
	eor r19, r0
	and r17, r18
	or r18, r7
	eor r17, r9
	or r0, r9
	and r9, r12
	eor r0, r17
	eor r19, r9
	std Y+16, r19
	eor r9, r7
	or r7, r25
	eor r7, r17
	std Y+17, r7
	com r9
	and r12, r9
	eor r18, r25
	eor r18, r12
	eor r0, r12
	eor r9, r6
	/* ShiftRows: 15 cycles */
	ldd r25, Z+20
	swap r25
	ldd r13, Z+21
	swap r13
	ldd r14, Z+22
	swap r14
	ldd r7, Z+23
	swap r7
	ldd r6, Z+24
	swap r6
	/* SubElements: 29 cycles */
	mov r1, r6
	eor r1, r13
	eor r6, r14
	movw r16, r6
	and r16, r13
	eor r17, r25
	mov r24, r13
	eor r24, r25
	eor r13, r14
	and r7, r13
	eor r7, r1
	and r13, r6
	or r6, r17
	eor r13, r24
	or r1, r24
	and r24, r14
	eor r1, r13
	eor r7, r24
	eor r24, r17
	or r17, r25
	eor r17, r13
	com r24
	and r14, r24
	eor r6, r25
	eor r6, r14
	eor r14, r1
	eor r24, r16
	std Y+18, r24
	/* ShiftRows: 25 cycles */
	ldd r11, Z+25
	swap r11
	lsl r11
	adc r11, r2
	ldd r12, Z+26
	swap r12
	lsl r12
	adc r12, r2
	ldd r20, Z+27
	swap r20
	lsl r20
	adc r20, r2
	ldd r25, Z+28
	swap r25
	lsl r25
	adc r25, r2
	ldd r24, Z+29
	swap r24
	lsl r24
	adc r24, r2
	/* SubElements: 32 cycles */
	mov r16, r24
	eor r16, r12
	eor r24, r20
	mov r22, r24
	mov r3, r25
	and r22, r12
	eor r3, r11
	mov r13, r12
	eor r13, r11
	eor r12, r20
	and r25, r12
	eor r25, r16
	and r12, r24
	or r24, r3
	eor r12, r13
	or r16, r13
	and r13, r20
	eor r16, r12
	eor r25, r13
	eor r13, r3
	or r3, r11
	eor r3, r12
	std Y+19, r3
	com r13
	and r20, r13
	eor r11, r24
	eor r11, r20
	std Y+20, r11
	eor r16, r20
	eor r13, r22
	/* ShiftRows: 25 cycles */
	ldd r15, Z+30
	mov r27, r15
	lsr r27
	ror r15
	ldd r3, Z+31
	mov r19, r3
	lsr r19
	ror r3
	ldd r12, Z+32
	mov r24, r12
	lsr r24
	ror r12
	ldd r19, Z+33
	mov r11, r19
	lsr r11
	ror r19
	ldd r20, Z+34
	mov r31, r20
	lsr r31
	ror r20
	/* SubElements: 32 cycles */
	mov r10, r20
	eor r10, r3
	eor r20, r12
	mov r11, r20
	mov r31, r19
	and r11, r3
	eor r31, r15
	mov r21, r3
	eor r21, r15
	eor r3, r12
	and r19, r3
	eor r19, r10
	and r3, r20
	or r20, r31
	eor r3, r21
	or r10, r21
	and r21, r12
	eor r10, r3
	eor r19, r21
	std Y+21, r19
	eor r21, r31
	or r31, r15
	eor r31, r3
	std Y+22, r31
	com r21
	and r12, r21
	eor r20, r15
	eor r20, r12
	eor r12, r10
	eor r11, r21
	/* MixColumns: 380 cycles */
	eor r16, r23
	eor r0, r16
	ldd r2, Y+7
	eor r16, r2
	std Y+7, r16
	eor r12, r18
	ldd r30, Y+8
	eor r30, r26
	eor r26, r12
	eor r23, r26
	eor r23, r6
	ldd r15, Y+6
	eor r15, r25
	eor r17, r8
	eor r25, r23
	eor r8, r25
	eor r25, r31
	eor r18, r25
	ldd r5, Y+9
	eor r5, r4
	eor r5, r26
	eor r0, r5
	eor r14, r20
	eor r20, r7
	eor r14, r12
	eor r4, r12
	ldd r24, Y+10
	eor r15, r24
	eor r12, r15
	eor r15, r8
	eor r12, r11
	eor r19, r15
	std Y+6, r19
	ldd r21, Y+14
	eor r21, r13
	eor r2, r21
	eor r17, r21
	ldd r31, Y+15
	eor r31, r9
	ldd r19, Y+5
	eor r19, r31
	eor r31, r6
	eor r7, r31
	eor r6, r20
	ldd r3, Y+11
	ldd r22, Y+16
	eor r3, r22
	eor r0, r3
	ldd r27, Y+13
	eor r27, r31
	eor r23, r3
	eor r27, r23
	eor r14, r0
	eor r20, r8
	eor r8, r2
	eor r2, r27
	eor r7, r14
	eor r14, r4
	eor r27, r14
	ldd r1, Y+17
	eor r21, r1
	eor r22, r31
	ldd r10, Y+12
	ldd r24, Y+20
	eor r10, r24
	eor r24, r16
	eor r24, r21
	std Y+5, r24
	eor r31, r8
	eor r31, r10
	eor r9, r10
	eor r8, r24
	eor r25, r8
	std Y+8, r25
	eor r10, r2
	eor r27, r26
	eor r19, r5
	ldd r25, Y+18
	eor r25, r17
	eor r1, r12
	eor r30, r16
	std Y+9, r30
	eor r30, r2
	ldd r2, Y+10
	eor r2, r30
	eor r30, r19
	eor r12, r24
	eor r17, r3
	eor r20, r22
	eor r2, r22
	eor r17, r30
	eor r6, r3
	eor r3, r19
	eor r12, r20
	eor r19, r9
	eor r4, r2
	eor r2, r11
	eor r1, r2
	eor r5, r2
	eor r0, r18
	eor r18, r31
	eor r3, r18
	ldd r15, Y+19
	eor r13, r15
	eor r15, r11
	ldd r16, Y+21
	eor r16, r5
	eor r14, r16
	eor r18, r14
	eor r14, r4
	eor r11, r14
	std Y+10, r11
	eor r10, r13
	eor r1, r23
	eor r23, r12
	std Y+11, r23
	eor r12, r15
	eor r6, r12
	eor r13, r1
	eor r1, r6
	ldd r11, Y+6
	eor r11, r27
	eor r6, r11
	eor r11, r21
	eor r12, r13
	eor r24, r27
	eor r18, r12
	eor r15, r24
	eor r12, r24
	eor r24, r10
	eor r14, r11
	eor r14, r17
	eor r17, r7
	eor r24, r17
	eor r25, r22
	eor r24, r31
	eor r8, r4
	std Y+6, r8
	eor r5, r14
	eor r14, r24
	std Y+12, r14
	eor r22, r14
	eor r22, r8
	eor r6, r25
	eor r11, r31
	eor r2, r19
	eor r7, r11
	eor r30, r7
	eor r12, r30
	eor r20, r11
	eor r26, r18
	ldd r14, Y+22
	eor r14, r3
	eor r14, r18
	eor r3, r5
	eor r5, r20
	eor r10, r20
	eor r18, r20
	eor r17, r26
	ldd r8, Y+9
	eor r8, r5
	eor r10, r14
	eor r26, r10
	eor r9, r26
	eor r0, r15
	eor r17, r0
	eor r4, r17
	eor r14, r17
	eor r7, r0
	eor r7, r14
	eor r4, r12
	eor r12, r20
	eor r8, r12
	eor r16, r7
	eor r19, r4
	eor r8, r19
	eor r4, r25
	eor r20, r25
	eor r21, r1
	eor r21, r2
	eor r18, r21
	eor r21, r30
	eor r19, r15
	eor r19, r21
	eor r14, r21
	eor r2, r14
	eor r23, r30
	eor r22, r17
	ldd r27, Y+7
	eor r27, r22
	eor r22, r7
	eor r7, r20
	eor r31, r7
	std Y+7, r31
	eor r17, r9
	eor r9, r18
	eor r18, r13
	eor r15, r7
	eor r10, r15
	eor r1, r8
	ldd r30, Y+8
	eor r27, r30
	eor r27, r10
	eor r9, r15
	eor r13, r7
	eor r1, r27
	std Y+8, r1
	eor r30, r9
	std Y+9, r30
	eor r7, r30
	std Y+13, r7
	ldd r7, Y+5
	eor r7, r4
	eor r8, r21
	eor r27, r6
	eor r24, r9
	eor r19, r27
	eor r9, r5
	eor r11, r16
	eor r27, r16
	eor r9, r27
	eor r3, r9
	eor r7, r9
	eor r26, r7
	eor r15, r3
	eor r24, r26
	eor r13, r24
	eor r0, r7
	eor r14, r25
	eor r24, r14
	eor r9, r0
	std Y+5, r9
	eor r20, r9
	eor r7, r18
	eor r21, r7
	eor r13, r25
	eor r2, r13
	eor r27, r13
	eor r26, r16
	eor r6, r26
	ldd r9, Y+10
	eor r26, r9
	eor r9, r13
	ldd r1, Y+6
	eor r1, r6
	eor r4, r10
	eor r24, r8
	eor r8, r17
	eor r22, r12
	eor r12, r5
	eor r5, r10
	eor r5, r17
	eor r22, r5
	eor r25, r22
	eor r24, r25
	eor r19, r20
	eor r19, r9
	eor r20, r5
	eor r5, r11
	eor r23, r20
	eor r11, r0
	eor r0, r4
	eor r22, r0
	ldd r30, Y+2
	ldd r31, Y+1
	std Z+0, r6
	std Z+1, r7
	std Z+2, r26
	std Z+3, r13
	std Z+4, r21
	ldd r13, Y+12
	std Z+10, r13
	std Z+11, r15
	ldd r21, Y+7
	std Z+12, r21
	std Z+13, r12
	std Z+14, r18
	ldd r21, Y+13
	std Z+15, r21
	std Z+16, r25
	std Z+17, r5
	std Z+18, r3
	std Z+19, r16
	std Z+20, r4
	std Z+21, r27
	std Z+22, r14
	std Z+23, r0
	ldd r0, Y+9
	std Z+24, r0
	std Z+25, r2
	std Z+26, r19
	std Z+27, r8
	ldd r21, Y+11
	std Z+28, r21
	std Z+29, r11
	std Z+30, r10
	ldd r13, Y+8
	std Z+31, r13
	std Z+32, r1
	std Z+33, r24
	std Z+34, r23
	movw r12, r30
	/* ConstantAddition: 38 cycles */
	ldd r30, Y+4
	ldd r31, Y+3
	lpm r3, Z+
	ldd r4, Y+5
	eor r4, r3
	lpm r21, Z+
	eor r21, r22
	lpm r6, Z+
	eor r17, r6
	lpm r5, Z+
	eor r20, r5
	lpm r1, Z+
	movw r2, r30
	eor r1, r9
	movw r30, r12
	std Z+5, r4
	std Z+6, r21
	std Z+7, r17
	std Z+8, r20
	std Z+9, r1
	/* Return: 48 cycles */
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
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	ret
.size primate_120_round, . - primate_120_round

/*
 * A subroutine.
 * Takes r30, r31.
 * Gives r30, r31.
 */
.section .text.primate_120_unslice,"ax",%progbits
.balign 2
.type primate_120_unslice, %function
primate_120_unslice:
	/* Slicing: 2 cycles */
	ldi r17, 7
	clr r0
.Lprimate_120_unslice_0:
	/* Slicing: 151 cycles */
	ldi r25, 2
	ldd r26, Z+2
	and r25, r26
	neg r25
	andi r25, 0x80
	ldd r27, Z+1
	bst r27, 1
	bld r25, 6
	ldi r23, 1
	ldd r24, Z+4
	and r23, r24
	ldd r18, Z+0
	bst r18, 1
	bld r23, 1
	swap r23
	or r25, r23
	ldd r19, Z+3
	bst r19, 0
	bld r25, 3
	bst r26, 0
	bld r25, 2
	bst r27, 0
	bld r25, 1
	ldi r21, 1
	and r21, r18
	or r21, r25
	ldi r20, 8
	and r20, r19
	lsr r20
	bst r26, 3
	bld r20, 1
	ldi r25, 8
	and r25, r27
	neg r25
	adc r20, r0
	bst r19, 4
	bld r20, 7
	bst r26, 4
	bld r20, 6
	bst r27, 4
	bld r20, 5
	ldi r23, 8
	and r23, r24
	ldi r22, 0x10
	and r22, r18
	or r23, r22
	or r20, r23
	ldi r22, 0x80
	and r22, r19
	lsr r22
	mov r16, r26
	andi r16, 0x80
	lsr r16
	lsr r16
	or r22, r16
	mov r25, r27
	andi r25, 0x80
	swap r25
	lsl r25
	or r25, r22
	ldi r16, 0x40
	and r16, r24
	ldi r23, 0x80
	and r23, r18
	or r16, r23
	swap r16
	or r16, r25
	ldi r23, 0x40
	and r23, r19
	swap r23
	lsr r23
	or r16, r23
	ldi r22, 0x40
	and r22, r26
	cp r0, r22
	rol r22
	andi r22, 1
	or r22, r16
	ldi r25, 0x80
	and r25, r24
	or r22, r25
	ldi r16, 2
	and r16, r19
	lsr r16
	ldi r25, 4
	and r25, r24
	ldi r23, 8
	and r23, r18
	or r25, r23
	swap r25
	or r25, r16
	ldi r23, 4
	and r23, r19
	neg r23
	andi r23, 0x20
	or r23, r25
	mov r16, r26
	andi r16, 4
	neg r16
	andi r16, 0x10
	or r16, r23
	ldi r23, 4
	and r23, r27
	lsl r23
	or r16, r23
	mov r25, r24
	andi r25, 2
	ldi r23, 4
	and r23, r18
	or r23, r25
	or r16, r23
	andi r19, 0x20
	lsr r19
	andi r26, 0x20
	lsr r26
	lsr r26
	or r26, r19
	ldi r23, 0x20
	and r23, r27
	swap r23
	lsl r23
	or r23, r26
	ldi r26, 0x10
	and r26, r24
	ldi r25, 0x20
	and r25, r18
	or r26, r25
	swap r26
	or r26, r23
	andi r27, 0x40
	lsl r27
	or r26, r27
	andi r24, 0x20
	andi r18, 0x40
	or r18, r24
	or r18, r26
	st Z+, r22
	st Z+, r18
	st Z+, r20
	st Z+, r16
	st Z+, r21
	dec r17
	breq .Lprimate_120_unslice_on0
	rjmp .Lprimate_120_unslice_0
.Lprimate_120_unslice_on0:
	/* Return: 4 cycles */
	ret
.size primate_120_unslice, . - primate_120_unslice

.section .progmem.data.primate_120_p1_constants,"a",%progbits
.balign 2
.type primate_120_p1_constants, %object
primate_120_p1_constants:
	.byte 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x40, 0x00, 0x00, 0x00
	.byte 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40
	.byte 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40, 0x00
	.byte 0x40, 0x40, 0x00, 0x40, 0x40, 0x00, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00
.size primate_120_p1_constants, . - primate_120_p1_constants

.section .progmem.data.primate_120_p2_constants,"a",%progbits
.balign 2
.type primate_120_p2_constants, %object
primate_120_p2_constants:
	.byte 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40
	.byte 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40
.size primate_120_p2_constants, . - primate_120_p2_constants

.section .progmem.data.primate_120_p3_constants,"a",%progbits
.balign 2
.type primate_120_p3_constants, %object
primate_120_p3_constants:
	.byte 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40
	.byte 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00
.size primate_120_p3_constants, . - primate_120_p3_constants

.section .progmem.data.primate_120_p4_constants,"a",%progbits
.balign 2
.type primate_120_p4_constants, %object
primate_120_p4_constants:
	.byte 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40
	.byte 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40
	.byte 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00
	.byte 0x00, 0x40, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00
.size primate_120_p4_constants, . - primate_120_p4_constants

.section .progmem.data.primate_120_p1_inverse_constants,"a",%progbits
.balign 2
.type primate_120_p1_inverse_constants, %object
primate_120_p1_inverse_constants:
	.byte 0x00, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40
	.byte 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00
.size primate_120_p1_inverse_constants, . - primate_120_p1_inverse_constants
