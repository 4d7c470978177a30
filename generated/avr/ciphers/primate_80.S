/*
 * PRIMATE-80 for avr: permutations of 200 bits, under HANUMAN, GIBBON and APE (Andreeva et al., CAESAR,
 *     v1.02).
 * Variant: 3 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher primate-80 --isa avr
 *
 * Its kernels were found by:
 * slicesmith linear
 *     '0000000000000000000000000000000010000000;0000000000000000000000000000000000000100;0000000000000000000000000010000000000000;0000000000000000000000000000000100000000;0000000000000000000010000000000000000000;0000000001000000000000000000000000000000;0000000000000010000000000000000000000000;0001000000000000000000000000000000000000;0000000000000000000000000000000001000000;0000000000000000000000000000000000000010;0000000000000000000000000001000000000000;0000000000000000100000000000000000000000;0000000000000000000001000000000000000000;0000000000100000000000000000000000000000;0000000000000001000000000000000000000000;0000100000000000000000000000000000000000;0000000000000000000000000000000000100000;0000000000000000000000000000000000000001;0000000000000000000000000000100000000000;0000000000000000010000000000000000000000;0000000000000000000000100000000000000000;0000000000010000000000000000000000000000;1000000000000000000000000000000000000000;0000010000000000000000000000000000000000;0000000000000000000000000000000000010000;0000000000000000000000001000000000000000;0000000000000000000000000000010000000000;0000000000000000001000000000000000000000;0000000000000000000000010000000000000000;0000000000001000000000000000000000000000;0100000000000000000000000000000000000000;0000001000000000000000000000000000000000;0000000000000000000000000000000000001000;0000000000000000000000000100000000000000;0000000000000000000000000000001000000000;0000000000000000000100000000000000000000;0000000010000000000000000000000000000000;0000000000000100000000000000000000000000;0010000000000000000000000000000000000000;0000000100000000000000000000000000000000'
 *     --isa avr --outputs any --packed --seed 0 --steps 400000 --fresh
 * slicesmith sbox primates --isa avr --outputs any --seed 0 --steps 8000000 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith linear primate-80-mixcolumns --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith linear
 *     '1000000000000000000000000000000000000000;0000000010000000000000000000000000000000;0000000000000000100000000000000000000000;0000000000000000000000001000000000000000;0000000000000000000000000000000010000000;0100000000000000000000000000000000000000;0000000001000000000000000000000000000000;0000000000000000010000000000000000000000;0000000000010000000000000000000000000000;0000000000000000000100000000000000000000;0000000000000000000000000001000000000000;0000000000000000000000000000000000010000;0000100000000000000000000000000000000000;0000000000001000000000000000000000000000;0000000000000000000010000000000000000000;0000000000000000000000000000100000000000;0000000000000000000000100000000000000000;0000000000000000000000000000001000000000;0000000000000000000000000000000000000010;0000000100000000000000000000000000000000;0000000000000001000000000000000000000000;0000000000000000000000010000000000000000;0000000000000000000000000000000100000000;0000000000000000000000000000000000000001;0000000000000000000000000100000000000000;0000000000000000000000000000000001000000;0010000000000000000000000000000000000000;0000000000100000000000000000000000000000;0000000000000000001000000000000000000000;0000000000000000000000000010000000000000;0000000000000000000000000000000000100000;0001000000000000000000000000000000000000;0000000000000000000000000000000000001000;0000010000000000000000000000000000000000;0000000000000100000000000000000000000000;0000000000000000000001000000000000000000;0000000000000000000000000000010000000000;0000000000000000000000000000000000000100;0000001000000000000000000000000000000000;0000000000000010000000000000000000000000'
 *     --isa avr --outputs any --packed --seed 0 --steps 400000 --fresh
 * slicesmith linear primate-80-mixcolumns --isa avr --inverse --outputs any --seed 0 --steps 400000
 *     --fresh
 * slicesmith sbox primates --inverse --isa avr --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 */

/*
 * void primate_80_p1(uint8_t *state)
 * Arguments: r25:r24.
 */
.section .text.primate_80_p1,"ax",%progbits
.balign 2
.global primate_80_p1
.type primate_80_p1, %function
primate_80_p1:
	/* Entry: 65 cycles */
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
	call primate_80_slice
	std Y+1, r31
	std Y+2, r30
	ldi r16, lo8(primate_80_p1_constants)
	ldi r17, hi8(primate_80_p1_constants)
	std Y+3, r17
	std Y+4, r16
	ldi r16, 0xc
	mov r1, r16
.Lprimate_80_p1_0:
	/* Entry: 24 cycles */
	std Y+5, r1
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 25
	ldd r8, Y+4
	ldd r9, Y+3
	call primate_80_round
	in r28, 0x3d
	in r29, 0x3e
	std Y+3, r9
	std Y+4, r8
	ldd r1, Y+5
	dec r1
	brne .Lprimate_80_p1_0
	/* Entry: 10 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 25
	call primate_80_unslice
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
	/* Entry: 65 cycles */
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
	call primate_80_slice
	std Y+1, r31
	std Y+2, r30
	ldi r16, lo8(primate_80_p2_constants)
	ldi r17, hi8(primate_80_p2_constants)
	std Y+3, r17
	std Y+4, r16
	ldi r16, 6
	mov r1, r16
.Lprimate_80_p2_0:
	/* Entry: 24 cycles */
	std Y+5, r1
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 25
	ldd r8, Y+4
	ldd r9, Y+3
	call primate_80_round
	in r28, 0x3d
	in r29, 0x3e
	std Y+3, r9
	std Y+4, r8
	ldd r1, Y+5
	dec r1
	brne .Lprimate_80_p2_0
	/* Entry: 10 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 25
	call primate_80_unslice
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
	/* Entry: 65 cycles */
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
	call primate_80_slice
	std Y+1, r31
	std Y+2, r30
	ldi r16, lo8(primate_80_p3_constants)
	ldi r17, hi8(primate_80_p3_constants)
	std Y+3, r17
	std Y+4, r16
	ldi r16, 6
	mov r1, r16
.Lprimate_80_p3_0:
	/* Entry: 24 cycles */
	std Y+5, r1
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 25
	ldd r8, Y+4
	ldd r9, Y+3
	call primate_80_round
	in r28, 0x3d
	in r29, 0x3e
	std Y+3, r9
	std Y+4, r8
	ldd r1, Y+5
	dec r1
	brne .Lprimate_80_p3_0
	/* Entry: 10 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 25
	call primate_80_unslice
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
	/* Entry: 65 cycles */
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
	call primate_80_slice
	std Y+1, r31
	std Y+2, r30
	ldi r16, lo8(primate_80_p4_constants)
	ldi r17, hi8(primate_80_p4_constants)
	std Y+3, r17
	std Y+4, r16
	ldi r16, 0xc
	mov r1, r16
.Lprimate_80_p4_0:
	/* Entry: 24 cycles */
	std Y+5, r1
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 25
	ldd r8, Y+4
	ldd r9, Y+3
	call primate_80_round
	in r28, 0x3d
	in r29, 0x3e
	std Y+3, r9
	std Y+4, r8
	ldd r1, Y+5
	dec r1
	brne .Lprimate_80_p4_0
	/* Entry: 10 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 25
	call primate_80_unslice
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
	/* Entry: 70 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r30, r24
	call primate_80_slice
	std Y+1, r31
	std Y+2, r30
	ldi r23, lo8(primate_80_p1_inverse_constants)
	ldi r31, hi8(primate_80_p1_inverse_constants)
	std Y+3, r31
	std Y+4, r23
	ldi r23, 0xc
.Lprimate_80_p1_inverse_0:
	/* Entry: 2 cycles */
	std Y+5, r23
	/* MixColumns: 6 cycles */
	ldd r24, Y+2
	ldd r25, Y+1
	sbiw r24, 25
	/* ConstantAddition: 55 cycles */
	ldd r30, Y+4
	ldd r31, Y+3
	lpm r13, Z+
	movw r22, r30
	movw r30, r24
	ldd r17, Z+5
	movw r10, r30
	eor r17, r13
	movw r30, r22
	lpm r22, Z+
	movw r4, r30
	movw r30, r10
	ldd r1, Z+6
	movw r10, r30
	eor r1, r22
	movw r30, r4
	lpm r24, Z+
	movw r14, r30
	movw r30, r10
	ldd r6, Z+7
	movw r18, r30
	eor r6, r24
	movw r30, r14
	lpm r14, Z+
	movw r20, r30
	movw r30, r18
	ldd r9, Z+8
	movw r4, r30
	eor r9, r14
	movw r30, r20
	lpm r13, Z+
	std Y+3, r31
	std Y+4, r30
	movw r30, r4
	ldd r4, Z+9
	eor r4, r13
	/* MixColumns: 143 cycles */
	ldd r15, Z+21
	ldd r25, Z+0
	eor r15, r25
	ldd r19, Z+24
	ldd r21, Z+15
	eor r19, r21
	eor r25, r4
	eor r19, r25
	eor r6, r19
	ldd r27, Z+11
	eor r27, r4
	ldd r14, Z+22
	eor r14, r27
	ldd r18, Z+14
	ldd r7, Z+3
	eor r18, r7
	eor r15, r21
	ldd r5, Z+1
	eor r5, r17
	eor r17, r18
	eor r15, r18
	ldd r8, Z+10
	eor r15, r8
	ldd r2, Z+19
	eor r2, r8
	ldd r24, Z+4
	eor r21, r24
	ldd r3, Z+17
	eor r15, r3
	eor r27, r21
	eor r14, r1
	ldd r16, Z+18
	eor r16, r14
	eor r18, r16
	std Y+6, r18
	eor r16, r5
	eor r8, r16
	ldd r12, Z+12
	eor r12, r7
	ldd r13, Z+23
	eor r13, r8
	eor r21, r13
	ldd r26, Z+16
	eor r26, r5
	eor r3, r1
	eor r3, r16
	eor r13, r14
	eor r7, r9
	eor r6, r7
	eor r7, r2
	ldd r20, Z+13
	eor r20, r4
	ldd r22, Z+20
	eor r8, r22
	eor r9, r20
	eor r2, r22
	eor r19, r9
	std Y+7, r19
	eor r26, r9
	eor r22, r24
	ldd r0, Z+2
	eor r20, r0
	eor r22, r1
	eor r22, r19
	eor r4, r17
	eor r2, r0
	eor r4, r26
	eor r26, r27
	eor r0, r17
	eor r1, r13
	eor r12, r25
	eor r8, r12
	eor r13, r7
	eor r12, r22
	eor r16, r12
	eor r25, r16
	eor r2, r18
	eor r4, r2
	eor r2, r1
	eor r25, r2
	eor r1, r16
	eor r13, r15
	eor r9, r3
	eor r22, r9
	eor r3, r25
	eor r5, r19
	eor r3, r0
	eor r15, r0
	std Y+8, r15
	eor r19, r21
	eor r22, r15
	eor r19, r22
	eor r12, r19
	eor r0, r8
	eor r14, r6
	eor r6, r18
	eor r24, r14
	eor r3, r24
	eor r24, r7
	eor r18, r20
	eor r26, r14
	eor r6, r27
	eor r15, r27
	eor r17, r15
	eor r14, r18
	eor r18, r4
	eor r7, r18
	eor r19, r7
	eor r6, r0
	eor r19, r6
	eor r5, r12
	eor r24, r12
	eor r0, r5
	eor r0, r9
	eor r5, r18
	eor r6, r17
	eor r9, r15
	eor r25, r14
	eor r13, r25
	eor r17, r25
	/* SubElements: 54 cycles */
	mov r11, r22
	eor r11, r0
	mov r10, r11
	and r10, r0
	movw r20, r10
	eor r20, r1
	eor r21, r19
	and r19, r21
	mov r23, r19
	mov r27, r21
	or r23, r1
	or r27, r22
	and r22, r21
	eor r1, r22
	eor r10, r22
	and r1, r27
	and r21, r1
	eor r21, r27
	or r1, r22
	eor r27, r20
	com r20
	or r22, r20
	and r20, r24
	eor r20, r19
	eor r19, r0
	and r0, r1
	eor r1, r20
	and r1, r24
	eor r23, r1
	eor r23, r27
	and r27, r11
	or r11, r20
	eor r19, r21
	and r19, r24
	eor r19, r21
	or r21, r24
	eor r24, r22
	and r24, r10
	eor r24, r11
	eor r19, r0
	eor r21, r27
	eor r21, r10
	eor r1, r20
	eor r1, r22
	std Z+0, r1
	std Z+1, r24
	std Z+2, r21
	std Z+3, r19
	std Z+4, r23
	/* ShiftRows: 15 cycles */
	mov r11, r12
	lsr r11
	ror r12
	mov r20, r26
	lsr r20
	ror r26
	mov r23, r6
	lsr r23
	ror r6
	mov r24, r9
	lsr r24
	ror r9
	mov r23, r2
	lsr r23
	ror r2
	/* SubElements: 54 cycles */
	mov r22, r9
	eor r22, r6
	mov r1, r22
	and r1, r6
	mov r23, r1
	mov r27, r22
	eor r23, r12
	eor r27, r26
	and r26, r27
	movw r20, r26
	or r20, r12
	or r21, r9
	and r9, r27
	eor r12, r9
	eor r1, r9
	and r12, r21
	and r27, r12
	eor r27, r21
	or r12, r9
	eor r21, r23
	com r23
	or r9, r23
	and r23, r2
	eor r23, r26
	eor r26, r6
	and r6, r12
	eor r12, r23
	and r12, r2
	eor r20, r12
	eor r20, r21
	and r21, r22
	or r22, r23
	eor r26, r27
	and r26, r2
	eor r26, r27
	or r27, r2
	eor r2, r9
	and r2, r1
	eor r22, r2
	eor r6, r26
	eor r21, r27
	eor r1, r21
	eor r12, r23
	eor r9, r12
	std Z+5, r9
	std Z+6, r22
	std Z+7, r1
	std Z+8, r6
	std Z+9, r20
	/* ShiftRows: 20 cycles */
	ldi r23, 0x40
	mul r16, r23
	mov r11, r1
	or r11, r0
	mul r5, r23
	mov r20, r1
	or r20, r0
	mul r13, r23
	mov r21, r1
	or r21, r0
	mul r4, r23
	mov r22, r1
	or r22, r0
	mul r17, r23
	or r0, r1
	/* SubElements: 55 cycles */
	mov r27, r22
	eor r27, r21
	mov r23, r27
	and r23, r21
	mov r13, r23
	mov r12, r27
	eor r13, r11
	eor r12, r20
	and r20, r12
	mov r16, r20
	mov r4, r12
	or r16, r11
	or r4, r22
	and r22, r12
	eor r11, r22
	eor r23, r22
	and r11, r4
	and r12, r11
	eor r12, r4
	or r11, r22
	eor r4, r13
	com r13
	or r22, r13
	and r13, r0
	eor r13, r20
	eor r20, r21
	and r21, r11
	eor r11, r13
	and r11, r0
	eor r16, r11
	eor r16, r4
	and r4, r27
	or r27, r13
	eor r20, r12
	and r20, r0
	eor r20, r12
	or r12, r0
	eor r0, r22
	and r0, r23
	eor r27, r0
	eor r20, r21
	eor r12, r4
	eor r12, r23
	eor r13, r11
	eor r13, r22
	std Z+10, r13
	std Z+11, r27
	std Z+12, r12
	std Z+13, r20
	std Z+14, r16
	/* ShiftRows: 5 cycles */
	swap r15
	swap r8
	swap r3
	swap r14
	swap r18
	/* SubElements: 54 cycles */
	mov r1, r14
	eor r1, r3
	mov r24, r1
	and r24, r3
	mov r27, r24
	mov r9, r1
	eor r27, r15
	eor r9, r8
	and r8, r9
	movw r12, r8
	or r12, r15
	or r13, r14
	and r14, r9
	eor r15, r14
	eor r24, r14
	and r15, r13
	and r9, r15
	eor r9, r13
	or r15, r14
	eor r13, r27
	com r27
	or r14, r27
	and r27, r18
	eor r27, r8
	eor r8, r3
	and r3, r15
	eor r15, r27
	and r15, r18
	eor r12, r15
	eor r12, r13
	and r13, r1
	or r1, r27
	eor r8, r9
	and r8, r18
	eor r8, r9
	or r9, r18
	eor r18, r14
	and r18, r24
	eor r1, r18
	eor r8, r3
	eor r13, r9
	eor r13, r24
	eor r27, r15
	eor r14, r27
	std Z+15, r14
	std Z+16, r1
	std Z+17, r13
	std Z+18, r8
	std Z+19, r12
	/* ShiftRows: 17 cycles */
	clr r0
	lsl r7
	adc r7, r0
	ldd r2, Y+8
	lsl r2
	adc r2, r0
	ldd r13, Y+6
	lsl r13
	adc r13, r0
	lsl r25
	adc r25, r0
	ldd r15, Y+7
	lsl r15
	adc r15, r0
	/* SubElements: 56 cycles */
	mov r20, r25
	eor r20, r13
	mov r10, r20
	and r10, r13
	mov r11, r10
	mov r3, r20
	eor r11, r7
	eor r3, r2
	and r2, r3
	movw r4, r2
	or r4, r7
	or r5, r25
	and r25, r3
	eor r7, r25
	eor r10, r25
	and r7, r5
	and r3, r7
	eor r3, r5
	or r7, r25
	eor r5, r11
	com r11
	or r25, r11
	and r11, r15
	eor r11, r2
	eor r2, r13
	and r13, r7
	eor r7, r11
	and r7, r15
	eor r4, r7
	eor r4, r5
	and r5, r20
	or r20, r11
	eor r2, r3
	and r2, r15
	eor r2, r3
	or r3, r15
	eor r15, r25
	and r15, r10
	eor r15, r20
	eor r2, r13
	eor r5, r3
	eor r5, r10
	eor r7, r11
	eor r7, r25
	std Z+20, r7
	std Z+21, r15
	std Z+22, r5
	std Z+23, r2
	std Z+24, r4
	ldd r23, Y+5
	dec r23
	breq .Lprimate_80_p1_inverse_on0
	rjmp .Lprimate_80_p1_inverse_0
.Lprimate_80_p1_inverse_on0:
	/* SubElements: 10 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 25
	call primate_80_unslice
	/* Return: 57 cycles */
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
.size primate_80_p1_inverse, . - primate_80_p1_inverse

/*
 * A subroutine.
 * Takes r30, r31.
 * Gives r30, r31.
 */
.section .text.primate_80_slice,"ax",%progbits
.balign 2
.type primate_80_slice, %function
primate_80_slice:
	/* Slicing: 6 cycles */
	ldi r23, 5
	clr r5
	ldi r17, 0x40
	ldi r26, 4
	mov r2, r26
	mov r14, r23
.Lprimate_80_slice_0:
	/* Slicing: 145 cycles */
	ldi r21, 0x20
	ldd r22, Z+4
	and r21, r22
	ldd r19, Z+3
	bst r19, 7
	bld r21, 7
	ldi r24, 2
	ldd r18, Z+1
	and r24, r18
	or r24, r21
	ldd r21, Z+0
	mov r23, r21
	andi r23, 8
	or r23, r24
	swap r23
	ldi r16, 1
	and r16, r22
	ldi r27, 4
	and r27, r19
	or r16, r27
	ldd r24, Z+2
	bst r24, 4
	bld r16, 4
	mov r27, r18
	andi r27, 0x40
	or r16, r27
	or r16, r23
	ldi r23, 2
	and r23, r22
	ldi r27, 8
	and r27, r19
	or r27, r23
	ldi r25, 0x20
	and r25, r24
	or r25, r27
	ldi r27, 0x80
	and r27, r18
	or r27, r25
	lsr r27
	ldi r20, 0x40
	and r20, r22
	bst r24, 0
	bld r20, 0
	bst r18, 2
	bld r20, 2
	ldi r26, 0x10
	and r26, r21
	or r26, r20
	lsl r26
	lsl r26
	adc r26, r5
	lsl r26
	or r26, r27
	ldi r27, 4
	and r27, r22
	ldi r23, 0x10
	and r23, r19
	or r23, r27
	ldi r27, 0x40
	and r27, r24
	or r23, r27
	ldi r27, 1
	and r27, r21
	or r23, r27
	mul r23, r17
	mov r25, r1
	or r25, r0
	mov r20, r22
	andi r20, 0x80
	ldi r23, 2
	and r23, r24
	or r20, r23
	ldi r23, 8
	and r23, r18
	or r20, r23
	ldi r23, 0x20
	and r23, r21
	or r23, r20
	mul r23, r2
	or r0, r1
	or r0, r25
	ldi r20, 8
	and r20, r22
	ldi r25, 0x20
	and r25, r19
	or r20, r25
	ldi r23, 0x80
	and r23, r24
	or r23, r20
	ldi r27, 2
	and r27, r21
	or r23, r27
	swap r23
	lsl r23
	adc r23, r1
	eor r1, r23
	ldi r20, 1
	and r20, r19
	ldi r25, 4
	and r25, r24
	or r25, r20
	mov r27, r18
	andi r27, 0x10
	or r27, r25
	mov r20, r21
	andi r20, 0x40
	or r27, r20
	lsl r27
	or r27, r1
	andi r22, 0x10
	ldi r23, 0x40
	and r23, r19
	or r22, r23
	ldi r25, 1
	and r25, r18
	or r22, r25
	ldi r23, 4
	and r23, r21
	or r22, r23
	swap r22
	andi r19, 2
	andi r24, 8
	or r19, r24
	andi r18, 0x20
	or r18, r19
	andi r21, 0x80
	or r21, r18
	or r21, r22
	st Z+, r16
	st Z+, r26
	st Z+, r0
	st Z+, r27
	st Z+, r21
	dec r14
	breq .Lprimate_80_slice_on0
	rjmp .Lprimate_80_slice_0
.Lprimate_80_slice_on0:
	/* Return: 4 cycles */
	ret
.size primate_80_slice, . - primate_80_slice

/*
 * A subroutine.
 * Takes r30, r31, r8, r9.
 * Gives r30, r31, r8, r9.
 */
.section .text.primate_80_round,"ax",%progbits
.balign 2
.type primate_80_round, %function
primate_80_round:
	/* Entry: 12 cycles */
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	std Y+1, r9
	std Y+2, r8
	/* ShiftRows: 2 cycles */
	ldd r4, Z+4
	/* SubElements: 37 cycles */
	ldd r17, Z+1
	mov r3, r4
	eor r3, r17
	ldd r13, Z+2
	eor r4, r13
	mov r18, r4
	and r18, r17
	ldd r16, Z+3
	ldd r6, Z+0
	movw r26, r16
	eor r26, r6
	eor r27, r6
	eor r17, r13
	and r16, r17
	eor r16, r3
	and r17, r4
	or r4, r26
	eor r17, r27
	or r3, r27
	and r27, r13
	eor r3, r17
	eor r16, r27
	std Y+3, r16
	eor r27, r26
	or r26, r6
	eor r26, r17
	com r27
	and r13, r27
	eor r4, r6
	eor r4, r13
	eor r3, r13
	eor r27, r18
	/* ShiftRows: 21 cycles */
	clr r10
	ldd r15, Z+5
	lsl r15
	adc r15, r10
	ldd r23, Z+6
	lsl r23
	adc r23, r10
	ldd r20, Z+7
	lsl r20
	adc r20, r10
	ldd r19, Z+8
	lsl r19
	adc r19, r10
	ldd r18, Z+9
	lsl r18
	adc r18, r10
	/* SubElements: 27 cycles */
	mov r12, r18
	eor r12, r23
	eor r18, r20
	movw r6, r18
	and r6, r23
	eor r7, r15
	mov r8, r23
	eor r8, r15
	eor r23, r20
	and r19, r23
	eor r19, r12
	and r23, r18
	or r18, r7
	eor r23, r8
	or r12, r8
	and r8, r20
	eor r12, r23
	eor r19, r8
	eor r8, r7
	or r7, r15
	eor r7, r23
	com r8
	and r20, r8
	eor r15, r18
	eor r15, r20
	eor r12, r20
	eor r6, r8
	/* ShiftRows: 30 cycles */
	ldd r8, Z+10
	lsl r8
	adc r8, r10
	lsl r8
	adc r8, r10
	ldd r18, Z+11
	lsl r18
	adc r18, r10
	lsl r18
	adc r18, r10
	ldd r25, Z+12
	lsl r25
	adc r25, r10
	lsl r25
	adc r25, r10
	ldd r17, Z+13
	lsl r17
	adc r17, r10
	lsl r17
	adc r17, r10
	ldd r14, Z+14
	lsl r14
	adc r14, r10
	lsl r14
	adc r14, r10
	/* SubElements: 28 cycles */
	mov r9, r14
	eor r9, r18
	eor r14, r25
	mov r16, r14
	mov r22, r17
	and r16, r18
	eor r22, r8
	mov r23, r18
	eor r23, r8
	eor r18, r25
	and r17, r18
	eor r17, r9
	and r18, r14
	or r14, r22
	eor r18, r23
	or r9, r23
	and r23, r25
	eor r9, r18
	eor r17, r23
	eor r23, r22
	or r22, r8
	eor r18, r22
	com r23
	and r25, r23
	eor r14, r8
	eor r14, r25
	eor r9, r25
	eor r16, r23
	/* ShiftRows: 15 cycles */
	ldd r2, Z+15
	swap r2
	ldd r5, Z+16
	swap r5
	ldd r13, Z+17
	swap r13
	ldd r25, Z+18
	swap r25
	ldd r24, Z+19
	swap r24
	/* SubElements: 27 cycles */
	mov r20, r24
	eor r20, r5
	eor r24, r13
	movw r10, r24
	and r10, r5
	eor r11, r2
	mov r1, r5
	eor r1, r2
	eor r5, r13
	and r25, r5
	eor r25, r20
	and r5, r24
	or r24, r11
	eor r5, r1
	or r20, r1
	and r1, r13
	eor r20, r5
	eor r25, r1
	eor r1, r11
	or r11, r2
	eor r5, r11
	com r1
	and r13, r1
	eor r24, r2
	eor r24, r13
	eor r20, r13
	eor r1, r10
	/* ShiftRows: 25 cycles */
	ldd r0, Z+20
	mov r11, r0
	lsr r11
	ror r0
	ldd r2, Z+21
	mov r22, r2
	lsr r22
	ror r2
	ldd r8, Z+22
	mov r23, r8
	lsr r23
	ror r8
	ldd r23, Z+23
	mov r10, r23
	lsr r10
	ror r23
	ldd r22, Z+24
	mov r11, r22
	lsr r11
	ror r22
	/* SubElements: 27 cycles */
	mov r21, r22
	eor r21, r2
	eor r22, r8
	movw r10, r22
	and r10, r2
	eor r11, r0
	mov r13, r2
	eor r13, r0
	eor r2, r8
	and r23, r2
	eor r23, r21
	and r2, r22
	or r22, r11
	eor r2, r13
	or r21, r13
	and r13, r8
	eor r21, r2
	eor r23, r13
	eor r13, r11
	or r11, r0
	eor r2, r11
	com r13
	and r8, r13
	eor r0, r22
	eor r0, r8
	eor r21, r8
	eor r10, r13
	/* MixColumns: 138 cycles */
	eor r18, r1
	eor r23, r18
	eor r9, r23
	eor r25, r17
	eor r26, r6
	eor r26, r25
	eor r18, r26
	eor r26, r10
	eor r3, r10
	eor r3, r1
	eor r12, r25
	eor r4, r9
	eor r25, r4
	eor r4, r20
	eor r18, r4
	eor r4, r5
	ldd r8, Y+3
	eor r20, r8
	eor r8, r2
	eor r1, r21
	eor r17, r5
	eor r3, r0
	eor r9, r6
	eor r6, r20
	eor r12, r23
	eor r12, r1
	eor r27, r16
	eor r7, r27
	eor r24, r7
	eor r27, r3
	eor r18, r24
	eor r10, r18
	eor r5, r10
	eor r2, r5
	eor r9, r2
	eor r14, r27
	eor r27, r25
	eor r1, r19
	eor r4, r1
	eor r20, r1
	eor r16, r20
	eor r20, r21
	eor r21, r4
	eor r24, r3
	eor r20, r14
	eor r15, r1
	eor r25, r15
	eor r3, r15
	eor r15, r24
	eor r14, r24
	eor r14, r8
	eor r15, r20
	eor r3, r16
	eor r24, r16
	eor r18, r14
	eor r27, r23
	eor r8, r27
	eor r19, r8
	eor r15, r17
	eor r8, r26
	eor r1, r8
	eor r8, r17
	eor r17, r7
	eor r7, r0
	eor r17, r12
	eor r0, r19
	eor r2, r12
	eor r10, r9
	eor r3, r6
	eor r8, r10
	eor r10, r3
	eor r23, r10
	eor r7, r21
	eor r5, r7
	eor r12, r7
	eor r6, r1
	eor r7, r16
	eor r9, r17
	eor r19, r17
	eor r0, r25
	eor r25, r10
	eor r10, r14
	eor r27, r18
	eor r1, r27
	eor r19, r1
	eor r24, r1
	eor r8, r5
	eor r2, r24
	eor r2, r27
	eor r4, r8
	eor r4, r23
	eor r20, r4
	eor r4, r27
	eor r16, r18
	eor r8, r16
	eor r8, r2
	std Z+0, r2
	std Z+1, r3
	std Z+2, r21
	std Z+3, r14
	std Z+4, r26
	std Z+10, r16
	std Z+11, r19
	std Z+12, r20
	std Z+13, r12
	std Z+14, r10
	std Z+15, r27
	std Z+16, r9
	std Z+17, r4
	std Z+18, r25
	std Z+19, r7
	std Z+20, r18
	std Z+21, r8
	std Z+22, r0
	std Z+23, r6
	std Z+24, r24
	movw r10, r30
	/* ConstantAddition: 36 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	lpm r27, Z+
	eor r23, r27
	lpm r16, Z+
	eor r1, r16
	lpm r19, Z+
	eor r19, r15
	lpm r9, Z+
	eor r5, r9
	lpm r0, Z+
	movw r8, r30
	eor r0, r17
	movw r30, r10
	std Z+5, r23
	std Z+6, r1
	std Z+7, r19
	std Z+8, r5
	std Z+9, r0
	/* Return: 10 cycles */
	pop r28
	pop r28
	pop r28
	ret
.size primate_80_round, . - primate_80_round

/*
 * A subroutine.
 * Takes r30, r31.
 * Gives r30, r31.
 */
.section .text.primate_80_unslice,"ax",%progbits
.balign 2
.type primate_80_unslice, %function
primate_80_unslice:
	/* Slicing: 2 cycles */
	ldi r22, 5
	clr r0
.Lprimate_80_unslice_0:
	/* Slicing: 151 cycles */
	ldi r20, 2
	ldd r17, Z+2
	and r20, r17
	neg r20
	andi r20, 0x80
	ldd r26, Z+1
	bst r26, 1
	bld r20, 6
	ldi r27, 1
	ldd r21, Z+4
	and r27, r21
	ldd r23, Z+0
	bst r23, 1
	bld r27, 1
	swap r27
	or r27, r20
	ldd r24, Z+3
	bst r24, 0
	bld r27, 3
	bst r17, 0
	bld r27, 2
	bst r26, 0
	bld r27, 1
	ldi r20, 1
	and r20, r23
	or r20, r27
	ldi r25, 8
	and r25, r24
	lsr r25
	bst r17, 3
	bld r25, 1
	ldi r19, 8
	and r19, r26
	neg r19
	adc r25, r0
	bst r24, 4
	bld r25, 7
	bst r17, 4
	bld r25, 6
	bst r26, 4
	bld r25, 5
	ldi r18, 8
	and r18, r21
	ldi r27, 0x10
	and r27, r23
	or r27, r18
	or r27, r25
	ldi r19, 0x80
	and r19, r24
	lsr r19
	mov r18, r17
	andi r18, 0x80
	lsr r18
	lsr r18
	or r19, r18
	mov r25, r26
	andi r25, 0x80
	swap r25
	lsl r25
	or r25, r19
	ldi r19, 0x40
	and r19, r21
	ldi r16, 0x80
	and r16, r23
	or r16, r19
	swap r16
	or r16, r25
	ldi r25, 0x40
	and r25, r24
	swap r25
	lsr r25
	or r25, r16
	ldi r19, 0x40
	and r19, r17
	cp r0, r19
	rol r19
	andi r19, 1
	or r19, r25
	ldi r25, 0x80
	and r25, r21
	or r19, r25
	ldi r25, 2
	and r25, r24
	lsr r25
	ldi r18, 4
	and r18, r21
	ldi r16, 8
	and r16, r23
	or r16, r18
	swap r16
	or r16, r25
	ldi r18, 4
	and r18, r24
	neg r18
	andi r18, 0x20
	or r16, r18
	mov r25, r17
	andi r25, 4
	neg r25
	andi r25, 0x10
	or r25, r16
	ldi r18, 4
	and r18, r26
	lsl r18
	or r25, r18
	mov r16, r21
	andi r16, 2
	ldi r18, 4
	and r18, r23
	or r16, r18
	or r16, r25
	andi r24, 0x20
	lsr r24
	andi r17, 0x20
	lsr r17
	lsr r17
	or r17, r24
	ldi r25, 0x20
	and r25, r26
	swap r25
	lsl r25
	or r25, r17
	ldi r17, 0x10
	and r17, r21
	ldi r24, 0x20
	and r24, r23
	or r17, r24
	swap r17
	or r17, r25
	andi r26, 0x40
	lsl r26
	or r26, r17
	andi r21, 0x20
	andi r23, 0x40
	or r23, r21
	or r23, r26
	st Z+, r19
	st Z+, r23
	st Z+, r27
	st Z+, r16
	st Z+, r20
	dec r22
	breq .Lprimate_80_unslice_on0
	rjmp .Lprimate_80_unslice_0
.Lprimate_80_unslice_on0:
	/* Return: 4 cycles */
	ret
.size primate_80_unslice, . - primate_80_unslice

.section .progmem.data.primate_80_p1_constants,"a",%progbits
.balign 2
.type primate_80_p1_constants, %object
primate_80_p1_constants:
	.byte 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x40, 0x00, 0x00, 0x00
	.byte 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40
	.byte 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40, 0x00
	.byte 0x40, 0x40, 0x00, 0x40, 0x40, 0x00, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00
.size primate_80_p1_constants, . - primate_80_p1_constants

.section .progmem.data.primate_80_p2_constants,"a",%progbits
.balign 2
.type primate_80_p2_constants, %object
primate_80_p2_constants:
	.byte 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40
	.byte 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40
.size primate_80_p2_constants, . - primate_80_p2_constants

.section .progmem.data.primate_80_p3_constants,"a",%progbits
.balign 2
.type primate_80_p3_constants, %object
primate_80_p3_constants:
	.byte 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40
	.byte 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00
.size primate_80_p3_constants, . - primate_80_p3_constants

.section .progmem.data.primate_80_p4_constants,"a",%progbits
.balign 2
.type primate_80_p4_constants, %object
primate_80_p4_constants:
	.byte 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40
	.byte 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40
	.byte 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00
	.byte 0x00, 0x40, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00
.size primate_80_p4_constants, . - primate_80_p4_constants

.section .progmem.data.primate_80_p1_inverse_constants,"a",%progbits
.balign 2
.type primate_80_p1_inverse_constants, %object
primate_80_p1_inverse_constants:
	.byte 0x00, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40
	.byte 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00
.size primate_80_p1_inverse_constants, . - primate_80_p1_inverse_constants
