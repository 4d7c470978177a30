/*
 * PRIMATE-120 for msp430: permutations of 280 bits, under HANUMAN, GIBBON and APE (Andreeva et al.,
 *     CAESAR, v1.02).
 * Variant: 3 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher primate-120 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith word 'y = a >> 4' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 4' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 1' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 5' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 6' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 6' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 5' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith sbox primates --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa msp430 --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa msp430 --left 3 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa msp430 --left 4 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa msp430 --left 5 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa msp430 --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith linear primate-120-mixcolumns --isa msp430 --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith linear primate-120-mixcolumns --isa msp430 --inverse --outputs any --seed 0 --steps 400000
 *     --fresh
 * slicesmith sbox primates --inverse --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa msp430 --left 6 --seed 0 --steps 400000 --width 8 --fresh
 */

/*
 * void primate_120_p1(uint8_t *state)
 * Arguments: r12.
 */
.section .text.primate_120_p1,"ax",%progbits
.balign 2
.global primate_120_p1
.type primate_120_p1, %function
primate_120_p1:
	/* Entry: 41 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #6, sp
	mov r12, r7
	call #primate_120_slice
	mov r7, 0(sp)
	mov #primate_120_p1_constants, r5
	mov r5, 2(sp)
	mov #0xc, r5
.Lprimate_120_p1_0:
	/* Entry: 23 cycles */
	mov r5, 4(sp)
	mov @sp, r4
	sub #0x23, r4
	mov 2(sp), r7
	call #primate_120_round
	mov r7, 2(sp)
	mov 4(sp), r5
	sub #1, r5
	jne .Lprimate_120_p1_0
	/* Entry: 9 cycles */
	mov @sp, r11
	sub #0x23, r11
	call #primate_120_unslice
	/* Return: 19 cycles */
	add #6, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size primate_120_p1, . - primate_120_p1

/*
 * void primate_120_p2(uint8_t *state)
 * Arguments: r12.
 */
.section .text.primate_120_p2,"ax",%progbits
.balign 2
.global primate_120_p2
.type primate_120_p2, %function
primate_120_p2:
	/* Entry: 41 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #6, sp
	mov r12, r7
	call #primate_120_slice
	mov r7, 0(sp)
	mov #primate_120_p2_constants, r5
	mov r5, 2(sp)
	mov #6, r5
.Lprimate_120_p2_0:
	/* Entry: 23 cycles */
	mov r5, 4(sp)
	mov @sp, r4
	sub #0x23, r4
	mov 2(sp), r7
	call #primate_120_round
	mov r7, 2(sp)
	mov 4(sp), r5
	sub #1, r5
	jne .Lprimate_120_p2_0
	/* Entry: 9 cycles */
	mov @sp, r11
	sub #0x23, r11
	call #primate_120_unslice
	/* Return: 19 cycles */
	add #6, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size primate_120_p2, . - primate_120_p2

/*
 * void primate_120_p3(uint8_t *state)
 * Arguments: r12.
 */
.section .text.primate_120_p3,"ax",%progbits
.balign 2
.global primate_120_p3
.type primate_120_p3, %function
primate_120_p3:
	/* Entry: 41 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #6, sp
	mov r12, r7
	call #primate_120_slice
	mov r7, 0(sp)
	mov #primate_120_p3_constants, r5
	mov r5, 2(sp)
	mov #6, r5
.Lprimate_120_p3_0:
	/* Entry: 23 cycles */
	mov r5, 4(sp)
	mov @sp, r4
	sub #0x23, r4
	mov 2(sp), r7
	call #primate_120_round
	mov r7, 2(sp)
	mov 4(sp), r5
	sub #1, r5
	jne .Lprimate_120_p3_0
	/* Entry: 9 cycles */
	mov @sp, r11
	sub #0x23, r11
	call #primate_120_unslice
	/* Return: 19 cycles */
	add #6, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size primate_120_p3, . - primate_120_p3

/*
 * void primate_120_p4(uint8_t *state)
 * Arguments: r12.
 */
.section .text.primate_120_p4,"ax",%progbits
.balign 2
.global primate_120_p4
.type primate_120_p4, %function
primate_120_p4:
	/* Entry: 41 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #6, sp
	mov r12, r7
	call #primate_120_slice
	mov r7, 0(sp)
	mov #primate_120_p4_constants, r5
	mov r5, 2(sp)
	mov #0xc, r5
.Lprimate_120_p4_0:
	/* Entry: 23 cycles */
	mov r5, 4(sp)
	mov @sp, r4
	sub #0x23, r4
	mov 2(sp), r7
	call #primate_120_round
	mov r7, 2(sp)
	mov 4(sp), r5
	sub #1, r5
	jne .Lprimate_120_p4_0
	/* Entry: 9 cycles */
	mov @sp, r11
	sub #0x23, r11
	call #primate_120_unslice
	/* Return: 19 cycles */
	add #6, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size primate_120_p4, . - primate_120_p4

/*
 * void primate_120_p1_inverse(uint8_t *state)
 * Arguments: r12.
 */
.section .text.primate_120_p1_inverse,"ax",%progbits
.balign 2
.global primate_120_p1_inverse
.type primate_120_p1_inverse, %function
primate_120_p1_inverse:
	/* Entry: 41 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0x44, sp
	mov r12, r7
	call #primate_120_slice
	mov r7, 0(sp)
	mov #primate_120_p1_inverse_constants, r5
	mov r5, 2(sp)
	mov #0xc, r7
.Lprimate_120_p1_inverse_0:
	/* Entry: 4 cycles */
	mov r7, 4(sp)
	/* ConstantAddition: 47 cycles */
	mov 2(sp), r8
	mov.b @r8+, r5
	mov @sp, r6
	mov.b -30(r6), r4
	xor r4, r5
	mov r5, 6(sp)
	mov.b @r8+, r15
	mov.b -29(r6), r4
	xor r4, r15
	mov.b @r8+, r4
	mov.b -28(r6), r12
	xor r12, r4
	mov r4, 8(sp)
	mov.b @r8+, r5
	mov.b -27(r6), r4
	xor r5, r4
	mov.b @r8+, r5
	mov r8, 2(sp)
	mov.b -26(r6), r10
	xor r5, r10
	/* MixColumns: 1054 cycles */
	mov.b -11(r6), r7
	mov.b -20(r6), r5
	xor r5, r7
	mov.b -2(r6), r11
	xor r7, r11
	mov r11, 0xa(sp)
	mov.b -23(r6), r13
	mov r13, 0xc(sp)
	xor r13, r7
	mov r7, 0xe(sp)
	mov.b -9(r6), r12
	xor r12, r7
	mov r7, 0x10(sp)
	mov.b -25(r6), r8
	xor r8, r7
	mov.b -15(r6), r11
	mov.b -22(r6), r9
	xor r9, r11
	mov r11, 0x12(sp)
	xor r7, r9
	xor r4, r7
	mov r7, 0x14(sp)
	mov.b -7(r6), r8
	xor r4, r8
	mov r8, 0x16(sp)
	mov.b -35(r6), r13
	xor r13, r4
	xor r4, r5
	mov r5, 0x18(sp)
	mov.b -12(r6), r5
	xor r15, r5
	mov.b -19(r6), r14
	xor r5, r14
	mov r14, 0x1a(sp)
	mov.b -34(r6), r7
	xor r7, r5
	xor r10, r15
	xor r15, r9
	mov r9, 0x1c(sp)
	mov.b -3(r6), r11
	mov r11, 0x1e(sp)
	xor r11, r15
	mov r15, 0x20(sp)
	mov.b -10(r6), r11
	xor 6(sp), r11
	xor r11, r10
	mov r10, 0x22(sp)
	xor r5, r11
	mov.b -32(r6), r9
	xor r11, r9
	mov r9, 0x24(sp)
	mov.b -16(r6), r10
	xor r11, r10
	mov r10, 0x26(sp)
	mov.b -18(r6), r9
	xor r9, r7
	mov.b -33(r6), r10
	mov r10, 0x28(sp)
	xor r10, r9
	xor r13, r7
	mov r7, 0x2a(sp)
	xor r9, r4
	mov.b -4(r6), r14
	mov.b -14(r6), r15
	xor r15, r14
	mov.b -13(r6), r12
	mov.b -31(r6), r7
	xor r7, r12
	mov r12, 0x2c(sp)
	xor r14, r9
	xor r12, r9
	mov r9, 0x2e(sp)
	xor r10, r15
	xor r5, r15
	mov r5, r10
	xor 0x10(sp), r10
	mov r10, 0x10(sp)
	xor r12, r15
	mov r15, 0x30(sp)
	mov r7, r15
	xor 0x14(sp), r15
	mov r15, 0x14(sp)
	xor 0xa(sp), r5
	mov r5, 0x32(sp)
	mov 8(sp), r5
	xor r5, r11
	mov.b -1(r6), r12
	xor 0x16(sp), r12
	xor r11, r12
	mov r12, 0x34(sp)
	xor r4, r11
	mov r11, 0x36(sp)
	mov.b -6(r6), r9
	mov.b -17(r6), r11
	xor r11, r9
	mov r9, r15
	xor 0x1c(sp), r15
	mov r15, 0x1c(sp)
	xor 0x26(sp), r15
	mov.b -8(r6), r8
	xor r5, r8
	xor r14, r13
	xor r4, r15
	xor r14, r15
	xor r8, r13
	xor r8, r11
	mov r11, 0x26(sp)
	mov r9, r11
	xor 0xc(sp), r11
	xor r7, r9
	mov 0x20(sp), r5
	xor r5, r8
	mov r8, 0xc(sp)
	xor r10, r14
	mov r14, 0x20(sp)
	xor r14, r5
	xor 0x1a(sp), r7
	mov.b -21(r6), r8
	xor r8, r12
	mov r12, 0x38(sp)
	xor r5, r4
	mov 0x22(sp), r8
	xor r8, r9
	mov r9, 0x22(sp)
	xor 0x28(sp), r8
	mov r8, 0x3a(sp)
	mov 0x30(sp), r14
	mov r14, r6
	xor 0x16(sp), r6
	xor r14, r9
	mov r9, 0x16(sp)
	xor r9, r4
	mov r4, r14
	xor 0x32(sp), r14
	xor 0xe(sp), r4
	mov 0x12(sp), r12
	mov r12, r9
	xor 8(sp), r9
	xor r12, r10
	xor r11, r13
	xor r10, r6
	mov r6, 8(sp)
	mov 0x2a(sp), r12
	xor r12, r11
	xor r15, r5
	mov r5, 0x12(sp)
	xor r15, r10
	xor 0x18(sp), r6
	xor r11, r6
	xor r14, r10
	mov r10, 0x18(sp)
	xor r6, r14
	mov r14, 0x30(sp)
	xor r4, r13
	mov r13, 0x32(sp)
	xor r7, r9
	mov r9, r8
	xor 0x1c(sp), r8
	mov r9, r10
	xor 0xc(sp), r10
	xor r12, r9
	mov r9, 0xc(sp)
	mov 0xa(sp), r14
	mov r14, r12
	xor 0x36(sp), r12
	xor r14, r7
	xor r10, r14
	mov r14, 0xa(sp)
	mov 0x26(sp), r5
	xor r5, r7
	mov 0xe(sp), r13
	xor r13, r5
	xor r13, r10
	xor r9, r4
	mov r4, 0x1c(sp)
	mov r6, r13
	xor 0x28(sp), r13
	mov r13, r4
	xor 0x22(sp), r4
	xor r13, r10
	mov r10, 0x22(sp)
	mov @sp, r10
	mov.b -5(r10), r9
	xor r11, r9
	xor r4, r7
	mov r7, 0x26(sp)
	xor 0x2e(sp), r11
	xor r11, r4
	mov r4, r10
	xor 6(sp), r10
	mov r10, 6(sp)
	xor r8, r4
	xor r4, r13
	mov r13, 0x28(sp)
	xor r9, r8
	xor r8, r15
	mov r15, 0x36(sp)
	xor r14, r8
	mov r8, 0x3c(sp)
	mov 0x34(sp), r10
	xor r10, r11
	xor r13, r5
	xor r5, r10
	mov r10, 0x34(sp)
	mov 0x3a(sp), r7
	xor r7, r5
	xor r5, r12
	mov r12, 0x3a(sp)
	xor r4, r5
	xor r12, r9
	mov r9, 0x3e(sp)
	xor 0x32(sp), r6
	mov 0xe(sp), r12
	xor r12, r11
	xor r12, r6
	mov 0x12(sp), r14
	xor r14, r12
	mov r11, r15
	xor 0x1e(sp), r15
	xor r6, r7
	mov r7, 0xe(sp)
	mov 0x38(sp), r8
	xor r8, r14
	mov r14, 0x12(sp)
	xor r14, r15
	mov r15, 0x1e(sp)
	xor r6, r14
	mov r14, 0x38(sp)
	mov @sp, r13
	mov.b -24(r13), r15
	mov 0x30(sp), r9
	xor r9, r15
	mov 0x2c(sp), r10
	xor r10, r9
	mov r9, r13
	xor 0x1a(sp), r13
	xor 0x22(sp), r13
	mov r13, 0x1a(sp)
	xor r14, r10
	xor r9, r11
	mov r11, 0x2c(sp)
	xor r9, r7
	mov r7, 0x30(sp)
	xor r7, r8
	mov r8, 0x40(sp)
	xor r5, r14
	mov r14, 0x42(sp)
	mov 0x16(sp), r7
	mov r7, r5
	xor 0x2e(sp), r5
	mov r5, 0x16(sp)
	mov 0x26(sp), r6
	xor r6, r7
	xor 0x18(sp), r6
	xor r6, r12
	mov r12, 0x26(sp)
	xor r10, r6
	xor r7, r10
	xor r4, r10
	mov r10, 0x2e(sp)
	mov 0x1c(sp), r10
	mov r10, r9
	xor 0x34(sp), r9
	mov 0x28(sp), r5
	mov r5, r12
	xor 0xc(sp), r12
	mov r12, 0xc(sp)
	xor r7, r5
	mov r5, 0x1c(sp)
	xor r12, r15
	mov 0x3c(sp), r13
	xor r13, r7
	xor r7, r9
	xor r15, r9
	mov r9, 0x28(sp)
	xor 0x3e(sp), r9
	mov 6(sp), r11
	mov r11, r14
	xor 0x20(sp), r14
	xor r10, r11
	xor r6, r10
	xor r8, r6
	mov 0xa(sp), r12
	xor r12, r6
	mov r6, 6(sp)
	xor r12, r4
	xor r15, r4
	mov r4, 0xa(sp)
	xor r13, r15
	mov r15, 0x20(sp)
	mov 0x24(sp), r8
	xor r8, r13
	mov r13, 0x34(sp)
	xor r13, r12
	mov r12, 0x3c(sp)
	mov r8, r15
	xor 0x1e(sp), r15
	mov r15, 0x1e(sp)
	xor 0x16(sp), r8
	mov 0x14(sp), r5
	xor r5, r8
	xor 0x38(sp), r5
	xor 0x42(sp), r13
	mov r13, 0x16(sp)
	mov 0x26(sp), r12
	xor r12, r10
	xor r4, r12
	mov r12, 0x26(sp)
	xor r7, r11
	mov r11, 0x38(sp)
	mov 0x2c(sp), r4
	mov r4, r13
	xor 0x1c(sp), r13
	xor r14, r8
	mov r8, 0x1c(sp)
	xor r6, r4
	xor r7, r6
	xor r4, r14
	xor r14, r9
	xor r9, r6
	mov r14, r12
	xor 0x36(sp), r12
	mov r12, 0x2c(sp)
	xor r5, r12
	xor r12, r6
	mov r6, r5
	xor 0x1a(sp), r5
	mov r5, 0x1a(sp)
	mov 0x18(sp), r11
	xor r11, r4
	mov r11, r7
	xor 0x22(sp), r7
	mov 0x20(sp), r8
	mov r8, r15
	xor 0x2a(sp), r15
	xor 0xe(sp), r11
	mov r11, 0xe(sp)
	xor r7, r8
	mov r8, 0x20(sp)
	xor r13, r14
	mov r14, 0x22(sp)
	xor r10, r13
	mov r13, 0x2a(sp)
	mov r13, r5
	xor 0x1e(sp), r5
	xor r15, r5
	mov r5, 0x1e(sp)
	mov r13, r11
	xor 0x3a(sp), r11
	xor r10, r7
	mov r7, 0x36(sp)
	xor 0x3c(sp), r11
	mov r11, 0x3a(sp)
	mov r6, r7
	xor 0xa(sp), r7
	xor r10, r6
	mov r6, 0xa(sp)
	mov 8(sp), r5
	xor r5, r10
	mov r10, 8(sp)
	xor r10, r9
	mov r9, 0x3e(sp)
	xor r4, r12
	mov r12, 0x42(sp)
	xor r5, r15
	mov 0x28(sp), r8
	mov r8, r6
	xor 0x14(sp), r6
	xor r5, r6
	mov r8, r10
	xor 0x24(sp), r10
	mov r10, 0x14(sp)
	mov 0x18(sp), r11
	xor r11, r6
	mov r5, r9
	xor 0x26(sp), r9
	mov r9, 0x18(sp)
	mov 0x34(sp), r10
	xor r10, r11
	mov r11, 0x24(sp)
	xor r10, r8
	mov r8, 0x26(sp)
	xor r13, r5
	mov r5, 0x28(sp)
	xor 6(sp), r5
	xor r5, r10
	xor r15, r5
	xor r15, r12
	mov r12, 6(sp)
	mov r4, r12
	xor 0x2e(sp), r12
	mov r12, r13
	xor 0x3c(sp), r13
	mov r13, 0x2e(sp)
	mov 0x12(sp), r13
	xor r13, r12
	xor r9, r4
	xor r7, r5
	mov r5, 0x12(sp)
	xor r7, r4
	mov r4, 0x34(sp)
	xor r7, r13
	mov r13, 0x3c(sp)
	xor 0x40(sp), r14
	mov 0x30(sp), r4
	mov r4, r8
	xor 0x20(sp), r8
	xor r8, r12
	xor 0x1a(sp), r8
	mov r8, 0x20(sp)
	mov 0x32(sp), r5
	mov r5, r8
	xor 0x10(sp), r8
	xor r9, r5
	mov 0x1c(sp), r15
	xor r15, r5
	mov r5, 0x10(sp)
	xor 0x1e(sp), r5
	mov r10, r9
	xor 0x36(sp), r9
	mov r9, 0x1c(sp)
	xor r13, r14
	mov 0xc(sp), r13
	mov r13, r9
	xor 0xe(sp), r9
	mov r9, 0xe(sp)
	xor r13, r8
	xor r13, r14
	mov r14, 0x1e(sp)
	xor r8, r10
	xor r8, r11
	mov r11, 0x30(sp)
	mov r9, r14
	xor 0xa(sp), r14
	xor r4, r14
	mov r14, 0xa(sp)
	mov r6, r8
	xor 0x2c(sp), r8
	xor r5, r8
	mov r8, 0x2c(sp)
	xor r5, r4
	xor r15, r7
	mov r7, 0x32(sp)
	xor r4, r6
	mov 0x16(sp), r14
	xor r14, r6
	mov r6, 0x16(sp)
	xor r7, r14
	xor r14, r10
	xor r9, r14
	mov r14, 0x36(sp)
	xor r14, r4
	xor 0x14(sp), r14
	mov r14, 0x14(sp)
	xor r12, r4
	xor r4, r15
	mov r15, 0x40(sp)
	/* SubElements: 76 cycles */
	mov 6(sp), r6
	mov r6, r13
	and r12, r13
	mov r5, r14
	and r6, r14
	mov 0x3a(sp), r11
	xor r11, r14
	xor r12, r6
	mov r12, r7
	xor r14, r7
	xor r13, r14
	mov r13, r9
	mov 0x12(sp), r15
	xor r15, r9
	xor r11, r15
	bis r9, r15
	mov r5, r8
	bis r6, r5
	and r5, r14
	xor r15, r14
	xor r5, r15
	xor r12, r5
	and r9, r12
	bis r14, r12
	bic r15, r12
	xor r6, r12
	xor r14, r12
	xor r8, r9
	bic r9, r8
	and r9, r6
	bis r6, r13
	xor r7, r6
	and r11, r6
	and r12, r11
	xor r8, r11
	bic r6, r12
	xor r9, r12
	inv r12
	mov r5, r15
	bic r8, r5
	xor r5, r6
	bic r9, r5
	xor r5, r7
	and r7, r13
	bic r13, r11
	xor r13, r15
	bis r5, r11
	mov r14, r7
	mov @sp, r13
	mov.b r12, -35(r13)
	mov.b r6, -34(r13)
	mov.b r11, -33(r13)
	mov.b r15, -32(r13)
	mov.b r7, -31(r13)
	/* ShiftRows: 22 cycles */
	bit #1, r10
	rrc.b r10
	mov 0x10(sp), r5
	bit #1, r5
	rrc.b r5
	mov 0x3e(sp), r8
	bit #1, r8
	rrc.b r8
	mov 0x3c(sp), r7
	bit #1, r7
	rrc.b r7
	mov 0x2e(sp), r12
	bit #1, r12
	rrc.b r12
	/* SubElements: 65 cycles */
	mov r5, r11
	and r10, r11
	mov r8, r14
	and r5, r14
	xor r12, r14
	xor r10, r5
	mov r10, r15
	xor r14, r15
	xor r11, r14
	mov r11, r9
	xor r7, r9
	xor r12, r7
	bis r9, r7
	mov r8, r6
	bis r5, r8
	and r8, r14
	xor r7, r14
	xor r8, r7
	xor r10, r8
	and r9, r10
	bis r14, r10
	bic r7, r10
	xor r5, r10
	xor r14, r10
	xor r6, r9
	bic r9, r6
	and r9, r5
	bis r5, r11
	xor r15, r5
	and r12, r5
	and r10, r12
	xor r6, r12
	bic r5, r10
	xor r9, r10
	inv r10
	mov r8, r7
	bic r6, r8
	xor r8, r5
	bic r9, r8
	xor r8, r15
	and r11, r15
	bic r15, r12
	xor r15, r7
	bis r12, r8
	mov r14, r14
	mov.b r10, -30(r13)
	mov.b r5, -29(r13)
	mov.b r8, -28(r13)
	mov.b r7, -27(r13)
	mov.b r14, -26(r13)
	/* ShiftRows: 32 cycles */
	mov 0x2c(sp), r14
	bit #1, r14
	rrc.b r14
	bit #1, r14
	rrc.b r14
	mov 0x42(sp), r12
	bit #1, r12
	rrc.b r12
	bit #1, r12
	rrc.b r12
	mov 0x1c(sp), r10
	bit #1, r10
	rrc.b r10
	bit #1, r10
	rrc.b r10
	bit #1, r4
	rrc.b r4
	bit #1, r4
	rrc.b r4
	mov 0x30(sp), r6
	bit #1, r6
	rrc.b r6
	bit #1, r6
	rrc.b r6
	/* SubElements: 65 cycles */
	mov r12, r7
	and r14, r7
	mov r10, r15
	and r12, r15
	xor r6, r15
	xor r14, r12
	mov r14, r5
	xor r15, r5
	xor r7, r15
	mov r7, r11
	xor r4, r11
	xor r6, r4
	bis r11, r4
	mov r10, r8
	bis r12, r10
	and r10, r15
	xor r4, r15
	xor r10, r4
	xor r14, r10
	and r11, r14
	bis r15, r14
	bic r4, r14
	xor r12, r14
	xor r15, r14
	xor r8, r11
	bic r11, r8
	and r11, r12
	bis r12, r7
	xor r5, r12
	and r6, r12
	and r14, r6
	xor r8, r6
	bic r12, r14
	xor r11, r14
	inv r14
	mov r10, r9
	bic r8, r10
	xor r10, r12
	bic r11, r10
	xor r10, r5
	and r7, r5
	bic r5, r6
	xor r5, r9
	bis r6, r10
	mov r15, r15
	mov.b r14, -25(r13)
	mov.b r12, -24(r13)
	mov.b r10, -23(r13)
	mov.b r9, -22(r13)
	mov.b r15, -21(r13)
	/* ShiftRows: 45 cycles */
	mov 0x24(sp), r11
	bit #1, r11
	rrc.b r11
	bit #1, r11
	rrc.b r11
	bit #1, r11
	rrc.b r11
	mov 0x32(sp), r6
	bit #1, r6
	rrc.b r6
	bit #1, r6
	rrc.b r6
	bit #1, r6
	rrc.b r6
	mov 0x28(sp), r4
	bit #1, r4
	rrc.b r4
	bit #1, r4
	rrc.b r4
	bit #1, r4
	rrc.b r4
	mov 0x1a(sp), r5
	bit #1, r5
	rrc.b r5
	bit #1, r5
	rrc.b r5
	bit #1, r5
	rrc.b r5
	mov 0x34(sp), r12
	bit #1, r12
	rrc.b r12
	bit #1, r12
	rrc.b r12
	bit #1, r12
	rrc.b r12
	/* SubElements: 65 cycles */
	mov r6, r10
	and r11, r10
	mov r4, r9
	and r6, r9
	xor r12, r9
	xor r11, r6
	mov r11, r8
	xor r9, r8
	xor r10, r9
	mov r10, r7
	xor r5, r7
	xor r12, r5
	bis r7, r5
	mov r4, r15
	bis r6, r4
	and r4, r9
	xor r5, r9
	xor r4, r5
	xor r11, r4
	and r7, r11
	bis r9, r11
	bic r5, r11
	xor r6, r11
	xor r9, r11
	xor r15, r7
	bic r7, r15
	and r7, r6
	bis r6, r10
	xor r8, r6
	and r12, r6
	and r11, r12
	xor r15, r12
	bic r6, r11
	xor r7, r11
	inv r11
	mov r4, r14
	bic r15, r4
	xor r4, r6
	bic r7, r4
	xor r4, r8
	and r8, r10
	bic r10, r12
	xor r10, r14
	bis r4, r12
	mov r9, r7
	mov.b r11, -20(r13)
	mov.b r6, -19(r13)
	mov.b r12, -18(r13)
	mov.b r14, -17(r13)
	mov.b r7, -16(r13)
	/* ShiftRows: 55 cycles */
	mov 0x36(sp), r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	mov 0x20(sp), r9
	rla.b r9
	addc #0, r9
	rla.b r9
	addc #0, r9
	rla.b r9
	addc #0, r9
	rla.b r9
	addc #0, r9
	mov 0xc(sp), r5
	rla.b r5
	addc #0, r5
	rla.b r5
	addc #0, r5
	rla.b r5
	addc #0, r5
	rla.b r5
	addc #0, r5
	mov 0x16(sp), r4
	rla.b r4
	addc #0, r4
	rla.b r4
	addc #0, r4
	rla.b r4
	addc #0, r4
	rla.b r4
	addc #0, r4
	mov 0xe(sp), r6
	rla.b r6
	addc #0, r6
	rla.b r6
	addc #0, r6
	rla.b r6
	addc #0, r6
	rla.b r6
	addc #0, r6
	/* SubElements: 65 cycles */
	mov r9, r7
	and r15, r7
	mov r5, r11
	and r9, r11
	xor r6, r11
	xor r15, r9
	mov r15, r10
	xor r11, r10
	xor r7, r11
	mov r7, r14
	xor r4, r14
	xor r6, r4
	bis r14, r4
	mov r5, r8
	bis r9, r5
	and r5, r11
	xor r4, r11
	xor r5, r4
	xor r15, r5
	and r14, r15
	bis r11, r15
	bic r4, r15
	xor r9, r15
	xor r11, r15
	xor r8, r14
	bic r14, r8
	and r14, r9
	bis r9, r7
	xor r10, r9
	and r6, r9
	and r15, r6
	xor r8, r6
	bic r9, r15
	xor r14, r15
	inv r15
	mov r5, r4
	bic r8, r5
	xor r5, r9
	bic r14, r5
	xor r5, r10
	and r10, r7
	bic r7, r6
	xor r4, r7
	bis r6, r5
	mov r11, r6
	mov.b r15, -15(r13)
	mov.b r9, -14(r13)
	mov.b r5, -13(r13)
	mov.b r7, -12(r13)
	mov.b r6, -11(r13)
	/* ShiftRows: 45 cycles */
	mov 0xa(sp), r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	mov 0x40(sp), r10
	rla.b r10
	addc #0, r10
	rla.b r10
	addc #0, r10
	rla.b r10
	addc #0, r10
	mov 8(sp), r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	mov 0x2a(sp), r4
	rla.b r4
	addc #0, r4
	rla.b r4
	addc #0, r4
	rla.b r4
	addc #0, r4
	mov 0x14(sp), r7
	rla.b r7
	addc #0, r7
	rla.b r7
	addc #0, r7
	rla.b r7
	addc #0, r7
	/* SubElements: 65 cycles */
	mov r10, r5
	and r11, r5
	mov r15, r8
	and r10, r8
	xor r7, r8
	xor r11, r10
	mov r11, r12
	xor r8, r12
	xor r5, r8
	mov r5, r14
	xor r4, r14
	xor r7, r4
	bis r14, r4
	mov r15, r6
	bis r10, r15
	and r15, r8
	xor r4, r8
	xor r15, r4
	xor r11, r15
	and r14, r11
	bis r8, r11
	bic r4, r11
	xor r10, r11
	xor r8, r11
	xor r6, r14
	bic r14, r6
	and r14, r10
	bis r10, r5
	xor r12, r10
	and r7, r10
	and r11, r7
	xor r6, r7
	bic r10, r11
	xor r14, r11
	inv r11
	mov r15, r4
	bic r6, r15
	xor r15, r10
	bic r14, r15
	xor r15, r12
	and r12, r5
	bic r5, r7
	xor r5, r4
	bis r7, r15
	mov r8, r12
	mov.b r11, -10(r13)
	mov.b r10, -9(r13)
	mov.b r15, -8(r13)
	mov.b r4, -7(r13)
	mov.b r12, -6(r13)
	/* ShiftRows: 25 cycles */
	mov 0x38(sp), r14
	rla.b r14
	addc #0, r14
	mov 0x18(sp), r8
	rla.b r8
	addc #0, r8
	mov 0x1e(sp), r9
	rla.b r9
	addc #0, r9
	mov 0x22(sp), r6
	rla.b r6
	addc #0, r6
	mov 0x26(sp), r4
	rla.b r4
	addc #0, r4
	/* SubElements: 68 cycles */
	mov r8, r5
	and r14, r5
	mov r9, r12
	and r8, r12
	xor r4, r12
	xor r14, r8
	mov r14, r10
	xor r12, r10
	xor r5, r12
	mov r5, r15
	xor r6, r15
	xor r4, r6
	bis r15, r6
	mov r9, r11
	bis r8, r9
	and r9, r12
	xor r6, r12
	xor r9, r6
	xor r14, r9
	and r15, r14
	bis r12, r14
	bic r6, r14
	xor r8, r14
	xor r12, r14
	xor r11, r15
	bic r15, r11
	and r15, r8
	bis r8, r5
	xor r10, r8
	and r4, r8
	and r14, r4
	xor r11, r4
	bic r8, r14
	xor r15, r14
	inv r14
	mov r9, r7
	bic r11, r9
	xor r9, r8
	bic r15, r9
	xor r9, r10
	and r5, r10
	bic r10, r4
	xor r10, r7
	bis r4, r9
	mov r12, r11
	mov.b r14, -5(r13)
	mov.b r8, -4(r13)
	mov.b r9, -3(r13)
	mov.b r7, -2(r13)
	mov.b r11, -1(r13)
	mov 4(sp), r7
	sub #1, r7
	jeq .Lprimate_120_p1_inverse_on0
	br #.Lprimate_120_p1_inverse_0
.Lprimate_120_p1_inverse_on0:
	/* SubElements: 9 cycles */
	mov @sp, r11
	sub #0x23, r11
	call #primate_120_unslice
	/* Return: 19 cycles */
	add #0x44, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size primate_120_p1_inverse, . - primate_120_p1_inverse

/*
 * A subroutine.
 * Takes r7.
 * Gives r7.
 */
.section .text.primate_120_slice,"ax",%progbits
.balign 2
.type primate_120_slice, %function
primate_120_slice:
	/* Entry: 1 cycle */
	sub #8, sp
	/* Slicing: 2 cycles */
	mov #7, r8
.Lprimate_120_slice_0:
	/* Slicing: 290 cycles */
	mov r7, 0(sp)
	mov r8, 2(sp)
	mov.b 4(r7), r13
	mov r13, r4
	and #1, r4
	mov.b 3(r7), r10
	mov r10, r14
	and #4, r14
	xor r4, r14
	mov.b 2(r7), r5
	mov r5, r8
	and #0x10, r8
	xor r8, r14
	mov.b 1(r7), r6
	mov r6, r15
	and #0x40, r15
	xor r15, r14
	mov r13, r11
	rra r11
	and #0x7fff, r11
	rra r11
	rra r11
	rra r11
	mov r11, 4(sp)
	and #2, r11
	xor r11, r14
	mov r10, r4
	rra r4
	and #0x7fff, r4
	rra r4
	rra r4
	rra r4
	mov r4, 6(sp)
	and #8, r4
	xor r4, r14
	mov r6, r8
	rla r8
	rla r8
	rla r8
	rla r8
	mov r8, r11
	and #0x20, r11
	xor r14, r11
	mov.b @r7, r14
	mov r14, r4
	rla r4
	rla r4
	rla r4
	rla r4
	mov r4, r15
	and #0x80, r15
	xor r15, r11
	mov r13, r7
	add #0, r7
	rrc r7
	and #1, r7
	mov r10, r12
	add #0, r12
	rrc r12
	and #4, r12
	xor r7, r12
	mov r5, r7
	add #0, r7
	rrc r7
	and #0x10, r7
	xor r12, r7
	mov r6, r12
	add #0, r12
	rrc r12
	and #0x40, r12
	xor r12, r7
	mov r5, r12
	rla r12
	rla r12
	rla r12
	and #8, r12
	xor r12, r7
	mov r6, r9
	rla r9
	rla r9
	rla r9
	and #0x20, r9
	xor r9, r7
	mov r14, r12
	rla r12
	rla r12
	rla r12
	and #0x80, r12
	xor r12, r7
	mov #1, r15
	sub #4, r15
	mov r13, r15
	rrc r15
	rra r15
	rra r15
	rra r15
	rra r15
	and #2, r15
	xor r7, r15
	mov r13, r9
	rra r9
	rrc r9
	and #0x3fff, r9
	and #1, r9
	mov r10, r7
	rra r7
	rrc r7
	and #0x3fff, r7
	and #4, r7
	xor r7, r9
	mov r5, r7
	rla r7
	rla r7
	and #8, r7
	xor r7, r9
	mov r5, r12
	rra r12
	rrc r12
	and #0x3fff, r12
	and #0x10, r12
	xor r12, r9
	mov r6, r12
	rla r12
	rla r12
	and #0x20, r12
	xor r9, r12
	mov r14, r9
	rla r9
	rla r9
	and #0x80, r9
	xor r9, r12
	mov r13, r7
	add #0, r7
	rrc r7
	rra r7
	rra r7
	rra r7
	rra r7
	rra r7
	and #2, r7
	xor r7, r12
	mov r14, r7
	rla r7
	rla r7
	rla r7
	rla r7
	rla r7
	rla r7
	and #0x40, r7
	xor r7, r12
	mov r10, r9
	rla r9
	and #2, r9
	mov r5, r7
	rla r7
	and #8, r7
	xor r7, r9
	mov r6, r7
	rla r7
	and #0x20, r7
	xor r9, r7
	mov r14, r9
	rla r9
	and #0x80, r9
	xor r9, r7
	mov #1, r9
	sub #4, r9
	rrc r13
	rra r13
	rra r13
	and #1, r13
	xor r13, r7
	mov #1, r13
	sub #4, r13
	mov r10, r13
	rrc r13
	rra r13
	rra r13
	and #4, r13
	xor r7, r13
	mov #1, r9
	sub #4, r9
	mov r5, r9
	rrc r9
	rra r9
	rra r9
	and #0x10, r9
	xor r9, r13
	mov r14, r7
	rla r7
	rla r7
	rla r7
	rla r7
	rla r7
	and #0x40, r7
	xor r7, r13
	and #2, r10
	and #8, r5
	xor r5, r10
	and #0x20, r6
	xor r10, r6
	and #0x80, r14
	xor r6, r14
	mov 4(sp), r10
	and #1, r10
	xor r10, r14
	mov 6(sp), r5
	and #4, r5
	xor r14, r5
	and #0x10, r8
	xor r5, r8
	and #0x40, r4
	xor r4, r8
	mov @sp, r7
	mov.b r11, 0(r7)
	mov.b r15, 1(r7)
	mov.b r12, 2(r7)
	mov.b r13, 3(r7)
	mov.b r8, 4(r7)
	add #5, r7
	mov 2(sp), r8
	sub #1, r8
	jne .Lprimate_120_slice_0
	/* Return: 4 cycles */
	add #8, sp
	ret
.size primate_120_slice, . - primate_120_slice

/*
 * A subroutine.
 * Takes r4, r7.
 * Gives r4, r7.
 */
.section .text.primate_120_round,"ax",%progbits
.balign 2
.type primate_120_round, %function
primate_120_round:
	/* Entry: 10 cycles */
	sub #0x46, sp
	mov r4, 0(sp)
	mov r7, 2(sp)
	/* ShiftRows: 3 cycles */
	mov.b 1(r4), r8
	/* SubElements: 60 cycles */
	mov r8, r10
	mov.b 4(r4), r7
	xor r7, r8
	mov.b 2(r4), r15
	xor r15, r7
	mov.b 3(r4), r5
	mov r5, r11
	xor r10, r5
	and r8, r10
	inv r10
	mov r15, r13
	bic r5, r15
	mov.b @r4, r14
	xor r14, r13
	xor r7, r15
	mov r7, r12
	bic r8, r7
	xor r5, r7
	and r13, r8
	and r14, r13
	xor r5, r13
	and r11, r5
	xor r15, r8
	mov r8, 4(sp)
	xor r14, r15
	xor r11, r14
	bic r14, r11
	bic r12, r14
	xor r11, r7
	mov r7, 6(sp)
	xor r13, r10
	xor r15, r13
	xor r15, r14
	mov r14, 8(sp)
	xor r13, r5
	mov r5, 0xa(sp)
	mov r10, r15
	mov r15, 0xc(sp)
	/* ShiftRows: 25 cycles */
	mov.b 5(r4), r15
	rla.b r15
	addc #0, r15
	mov.b 6(r4), r7
	rla.b r7
	addc #0, r7
	mov.b 7(r4), r5
	rla.b r5
	addc #0, r5
	mov.b 8(r4), r14
	rla.b r14
	addc #0, r14
	mov.b 9(r4), r9
	rla.b r9
	addc #0, r9
	/* SubElements: 49 cycles */
	mov r7, r12
	xor r9, r7
	xor r5, r9
	mov r14, r13
	xor r12, r14
	and r7, r12
	inv r12
	mov r5, r6
	bic r14, r5
	xor r15, r6
	xor r9, r5
	mov r9, r8
	bic r7, r9
	xor r14, r9
	and r6, r7
	and r15, r6
	xor r14, r6
	and r13, r14
	xor r5, r7
	mov r7, 0xe(sp)
	xor r15, r5
	xor r13, r15
	bic r15, r13
	bic r8, r15
	xor r13, r9
	mov r9, 0x10(sp)
	xor r6, r12
	xor r5, r6
	xor r5, r15
	mov r15, 0x12(sp)
	xor r6, r14
	mov r14, 0x14(sp)
	mov r12, r15
	mov r15, 0x16(sp)
	/* ShiftRows: 35 cycles */
	mov.b 0xa(r4), r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	mov.b 0xb(r4), r10
	rla.b r10
	addc #0, r10
	rla.b r10
	addc #0, r10
	mov.b 0xc(r4), r5
	rla.b r5
	addc #0, r5
	rla.b r5
	addc #0, r5
	mov.b 0xd(r4), r7
	rla.b r7
	addc #0, r7
	rla.b r7
	addc #0, r7
	mov.b 0xe(r4), r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	/* SubElements: 49 cycles */
	mov r10, r11
	xor r12, r10
	xor r5, r12
	mov r7, r15
	xor r11, r7
	and r10, r11
	inv r11
	mov r5, r9
	bic r7, r5
	xor r14, r9
	xor r12, r5
	mov r12, r8
	bic r10, r12
	xor r7, r12
	and r9, r10
	and r14, r9
	xor r7, r9
	and r15, r7
	xor r5, r10
	mov r10, 0x18(sp)
	xor r14, r5
	xor r15, r14
	bic r14, r15
	bic r8, r14
	xor r12, r15
	mov r15, 0x1a(sp)
	xor r9, r11
	xor r5, r9
	xor r5, r14
	mov r14, 0x1c(sp)
	xor r9, r7
	mov r7, 0x1e(sp)
	mov r11, r15
	mov r15, 0x20(sp)
	/* ShiftRows: 45 cycles */
	mov.b 0xf(r4), r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	mov.b 0x10(r4), r13
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	mov.b 0x11(r4), r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	mov.b 0x12(r4), r6
	rla.b r6
	addc #0, r6
	rla.b r6
	addc #0, r6
	rla.b r6
	addc #0, r6
	mov.b 0x13(r4), r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	/* SubElements: 49 cycles */
	mov r13, r9
	xor r12, r13
	xor r15, r12
	mov r6, r7
	xor r9, r6
	and r13, r9
	inv r9
	mov r15, r8
	bic r6, r15
	xor r14, r8
	xor r12, r15
	mov r12, r10
	bic r13, r12
	xor r6, r12
	and r8, r13
	and r14, r8
	xor r6, r8
	and r7, r6
	xor r15, r13
	mov r13, 0x22(sp)
	xor r14, r15
	xor r7, r14
	bic r14, r7
	bic r10, r14
	xor r7, r12
	mov r12, 0x24(sp)
	xor r8, r9
	xor r15, r8
	xor r15, r14
	mov r14, 0x26(sp)
	xor r8, r6
	mov r6, 0x28(sp)
	mov r9, r15
	mov r15, 0x2a(sp)
	/* ShiftRows: 55 cycles */
	mov.b 0x14(r4), r8
	rla.b r8
	addc #0, r8
	rla.b r8
	addc #0, r8
	rla.b r8
	addc #0, r8
	rla.b r8
	addc #0, r8
	mov.b 0x15(r4), r5
	rla.b r5
	addc #0, r5
	rla.b r5
	addc #0, r5
	rla.b r5
	addc #0, r5
	rla.b r5
	addc #0, r5
	mov.b 0x16(r4), r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	mov.b 0x17(r4), r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	mov.b 0x18(r4), r9
	rla.b r9
	addc #0, r9
	rla.b r9
	addc #0, r9
	rla.b r9
	addc #0, r9
	rla.b r9
	addc #0, r9
	/* SubElements: 49 cycles */
	mov r5, r7
	xor r9, r5
	xor r11, r9
	mov r14, r12
	xor r7, r14
	and r5, r7
	inv r7
	mov r11, r13
	bic r14, r11
	xor r8, r13
	xor r9, r11
	mov r9, r6
	bic r5, r9
	xor r14, r9
	and r13, r5
	and r8, r13
	xor r14, r13
	and r12, r14
	xor r11, r5
	mov r5, 0x2c(sp)
	xor r8, r11
	xor r12, r8
	bic r8, r12
	bic r6, r8
	xor r12, r9
	mov r9, 0x2e(sp)
	xor r13, r7
	xor r11, r13
	xor r11, r8
	mov r8, 0x30(sp)
	xor r13, r14
	mov r14, 0x32(sp)
	mov r7, r8
	mov r8, 0x34(sp)
	/* ShiftRows: 45 cycles */
	mov.b 0x19(r4), r10
	bit #1, r10
	rrc.b r10
	bit #1, r10
	rrc.b r10
	bit #1, r10
	rrc.b r10
	mov.b 0x1a(r4), r12
	bit #1, r12
	rrc.b r12
	bit #1, r12
	rrc.b r12
	bit #1, r12
	rrc.b r12
	mov.b 0x1b(r4), r11
	bit #1, r11
	rrc.b r11
	bit #1, r11
	rrc.b r11
	bit #1, r11
	rrc.b r11
	mov.b 0x1c(r4), r5
	bit #1, r5
	rrc.b r5
	bit #1, r5
	rrc.b r5
	bit #1, r5
	rrc.b r5
	mov.b 0x1d(r4), r9
	bit #1, r9
	rrc.b r9
	bit #1, r9
	rrc.b r9
	bit #1, r9
	rrc.b r9
	/* SubElements: 41 cycles */
	mov r12, r8
	xor r9, r12
	xor r11, r9
	mov r5, r6
	xor r8, r5
	and r12, r8
	inv r8
	mov r11, r13
	bic r5, r11
	xor r10, r13
	xor r9, r11
	mov r9, r7
	bic r12, r9
	xor r5, r9
	and r13, r12
	and r10, r13
	xor r5, r13
	and r6, r5
	xor r11, r12
	xor r10, r11
	xor r6, r10
	bic r10, r6
	bic r7, r10
	xor r6, r9
	xor r13, r8
	xor r11, r13
	xor r11, r10
	mov r10, 0x36(sp)
	xor r13, r5
	mov r5, 0x38(sp)
	mov r8, r5
	mov r5, 0x3a(sp)
	/* ShiftRows: 25 cycles */
	mov.b 0x1e(r4), r13
	bit #1, r13
	rrc.b r13
	mov.b 0x1f(r4), r5
	bit #1, r5
	rrc.b r5
	mov.b 0x20(r4), r6
	bit #1, r6
	rrc.b r6
	mov.b 0x21(r4), r10
	bit #1, r10
	rrc.b r10
	mov.b 0x22(r4), r4
	bit #1, r4
	rrc.b r4
	/* SubElements: 49 cycles */
	mov r5, r8
	xor r4, r5
	xor r6, r4
	mov r10, r7
	xor r8, r10
	and r5, r8
	inv r8
	mov r6, r15
	bic r10, r6
	xor r13, r15
	xor r4, r6
	mov r4, r14
	bic r5, r4
	xor r10, r4
	and r15, r5
	and r13, r15
	xor r10, r15
	and r7, r10
	xor r6, r5
	mov r5, 0x3c(sp)
	xor r13, r6
	xor r7, r13
	bic r13, r7
	bic r14, r13
	xor r7, r4
	mov r4, 0x3e(sp)
	xor r15, r8
	xor r6, r15
	xor r6, r13
	mov r13, 0x40(sp)
	xor r10, r15
	mov r15, 0x42(sp)
	mov r8, r8
	mov r8, 0x44(sp)
	/* MixColumns: 1182 cycles */
	mov 0x1e(sp), r10
	xor r10, r12
	mov r12, 0x1e(sp)
	mov 0x34(sp), r13
	xor r13, r10
	xor r13, r9
	mov r9, 0x34(sp)
	mov 0x2a(sp), r15
	xor 0x1a(sp), r15
	mov r15, 0x1a(sp)
	xor 0x16(sp), r15
	xor r15, r13
	mov 0x18(sp), r8
	xor 4(sp), r8
	mov r8, 4(sp)
	xor 0xa(sp), r8
	xor r8, r15
	xor r12, r15
	mov r15, 0xa(sp)
	xor 0x22(sp), r12
	mov r12, 0x16(sp)
	mov r12, r4
	xor 0x2c(sp), r4
	xor r12, r8
	mov r8, 0x22(sp)
	mov 0x32(sp), r5
	xor 0x20(sp), r5
	mov r5, 0x2c(sp)
	mov 0xc(sp), r9
	xor r9, r10
	mov 0x2e(sp), r6
	xor r6, r13
	mov r13, r7
	xor 0x1c(sp), r7
	mov r6, r12
	xor 0x3a(sp), r12
	mov 0x28(sp), r15
	xor r15, r9
	xor r12, r15
	xor r7, r15
	xor r4, r9
	xor 0x30(sp), r6
	mov r6, 0xc(sp)
	xor r15, r4
	mov r4, 0x1c(sp)
	xor r15, r6
	mov r6, 0x28(sp)
	xor 0x36(sp), r7
	mov r7, 0x2e(sp)
	xor r8, r13
	mov r13, 0x32(sp)
	xor 0x2a(sp), r13
	mov r13, 0x2a(sp)
	mov 0x38(sp), r11
	mov r11, r13
	xor 6(sp), r13
	mov r13, 6(sp)
	mov 0x26(sp), r6
	xor r6, r11
	mov r11, 0x26(sp)
	xor 0x20(sp), r11
	mov 8(sp), r15
	xor r15, r11
	mov r11, 8(sp)
	xor r6, r15
	xor r15, r10
	xor r10, r6
	mov r6, 0x20(sp)
	xor 0x42(sp), r6
	mov r6, r11
	xor 0x40(sp), r11
	mov 0x14(sp), r13
	xor r13, r11
	mov r11, 0x14(sp)
	mov r6, r7
	xor 0x44(sp), r7
	mov r7, 0x38(sp)
	xor r13, r9
	mov r9, 0x3a(sp)
	xor r10, r6
	mov 0x16(sp), r5
	mov r5, r14
	xor 0x24(sp), r14
	xor r5, r13
	mov r13, 0x16(sp)
	xor 0x36(sp), r5
	xor r12, r5
	mov 0x12(sp), r8
	xor r8, r12
	xor r6, r8
	mov 0x34(sp), r13
	xor 0x3e(sp), r13
	mov r13, 0x12(sp)
	xor 0x18(sp), r13
	mov 4(sp), r7
	xor r7, r15
	mov r10, r9
	xor 0x22(sp), r9
	mov 0x2a(sp), r11
	xor r11, r10
	xor 0x1c(sp), r7
	mov r7, 4(sp)
	xor r13, r12
	mov r12, 0x18(sp)
	xor r12, r10
	mov 0x36(sp), r12
	xor r12, r6
	mov r6, 0x22(sp)
	xor r10, r12
	mov r12, 0x24(sp)
	mov 0xe(sp), r4
	xor r4, r15
	mov r15, 0xe(sp)
	mov 0x3c(sp), r15
	xor r15, r14
	xor r14, r13
	xor r15, r4
	mov r4, 0x36(sp)
	mov r11, r12
	xor 0x2e(sp), r12
	mov r12, 0x2e(sp)
	mov r11, r6
	xor 0xc(sp), r6
	mov r6, 0xc(sp)
	xor r11, r14
	mov r14, 0x3c(sp)
	xor 8(sp), r11
	xor 0x20(sp), r5
	xor r5, r15
	mov 0x34(sp), r12
	xor r12, r8
	mov 0x32(sp), r14
	xor r14, r12
	mov r12, 8(sp)
	mov r14, r6
	xor 0x10(sp), r6
	xor r12, r11
	xor r7, r5
	mov r5, 0x10(sp)
	mov 0x12(sp), r7
	mov r7, r12
	xor 0x38(sp), r12
	xor r12, r10
	xor r9, r12
	xor r7, r14
	mov r14, 0x12(sp)
	mov r6, r14
	xor 0x3a(sp), r14
	xor r14, r7
	mov r7, 0x32(sp)
	xor r11, r13
	mov r13, 0x34(sp)
	mov 6(sp), r13
	xor r13, r8
	mov r8, 6(sp)
	xor r15, r10
	mov 0xa(sp), r4
	mov r4, r8
	xor 0x2c(sp), r8
	mov 0x1c(sp), r5
	xor r5, r13
	xor r4, r13
	xor 0x20(sp), r8
	xor r8, r11
	mov r11, 0x1c(sp)
	mov 0x22(sp), r4
	xor r4, r8
	xor r10, r8
	mov r8, 0x22(sp)
	mov 0x3c(sp), r11
	xor r11, r4
	mov r4, 0x2c(sp)
	xor r9, r11
	mov r11, 0x38(sp)
	xor 0x1a(sp), r12
	mov r12, 0x3a(sp)
	mov 0x14(sp), r11
	xor 0x30(sp), r11
	mov r11, 0x14(sp)
	xor r7, r5
	mov r5, 0x3c(sp)
	mov r5, r12
	xor 0x24(sp), r12
	mov r12, 0x24(sp)
	xor r6, r5
	mov r5, 0x3e(sp)
	mov 0x26(sp), r11
	mov r11, r6
	xor 0x18(sp), r6
	xor r6, r5
	mov 0xa(sp), r4
	xor 0xc(sp), r4
	xor r12, r11
	mov r11, 0xa(sp)
	xor r4, r11
	xor r14, r10
	mov r10, 0x18(sp)
	xor r5, r15
	xor r15, r11
	mov r11, 0x26(sp)
	mov 0x16(sp), r10
	xor r10, r15
	mov r15, 0x16(sp)
	xor r5, r9
	mov 0x34(sp), r4
	xor r4, r9
	mov r9, r8
	xor 0x20(sp), r8
	xor 0x2e(sp), r15
	xor r4, r13
	mov 0x1e(sp), r11
	mov r11, r7
	xor 0x36(sp), r7
	mov r7, 0x1e(sp)
	xor r10, r4
	mov r4, 0x20(sp)
	mov 0x1c(sp), r7
	xor r7, r11
	mov r11, 0x1c(sp)
	mov 0x12(sp), r4
	xor r4, r10
	mov 0x22(sp), r6
	xor r6, r10
	mov r10, 0x2e(sp)
	xor 0xe(sp), r6
	xor r4, r7
	mov r7, 0xe(sp)
	xor r14, r9
	mov r9, 0x34(sp)
	mov r15, r7
	xor 4(sp), r7
	xor r15, r12
	xor r12, r14
	mov r14, 4(sp)
	mov r14, r9
	xor 0x2a(sp), r9
	xor r9, r5
	xor r4, r9
	mov r9, 0x2a(sp)
	xor r12, r8
	xor r14, r13
	mov r13, 0x36(sp)
	xor r12, r10
	mov 0x30(sp), r9
	mov r9, r4
	xor 0x1a(sp), r4
	xor 0x10(sp), r9
	xor 0xa(sp), r9
	xor 0x3c(sp), r9
	mov r9, 0x1a(sp)
	xor r9, r10
	mov r10, 0x30(sp)
	mov 0x26(sp), r12
	xor r12, r5
	xor r12, r10
	mov r10, 0x26(sp)
	mov 0xc(sp), r11
	xor r11, r8
	xor r7, r9
	mov r9, r15
	xor 8(sp), r15
	xor r8, r9
	mov r9, 8(sp)
	mov 0x38(sp), r9
	mov r9, r7
	xor 0x3e(sp), r7
	mov 0x14(sp), r13
	mov r13, r10
	xor 0x18(sp), r10
	xor r13, r5
	mov r5, 0xc(sp)
	xor r10, r15
	xor r5, r15
	xor r10, r8
	xor r11, r9
	xor r9, r6
	mov r6, 0x18(sp)
	mov 0x20(sp), r12
	xor r12, r11
	mov r11, 0x20(sp)
	mov 0x1e(sp), r6
	xor r6, r4
	xor r13, r7
	mov r7, r5
	xor 0x1c(sp), r5
	xor 0x22(sp), r13
	xor r4, r7
	xor r4, r13
	mov r13, 0x1c(sp)
	xor 0x2a(sp), r13
	mov 0x16(sp), r11
	xor r11, r6
	xor r6, r12
	xor 0x3a(sp), r6
	xor r12, r8
	xor r8, r13
	xor r6, r8
	mov r8, 0x1e(sp)
	xor r7, r6
	mov r6, 0x22(sp)
	xor r6, r15
	xor r11, r9
	xor r15, r9
	mov r9, r11
	xor 0x2c(sp), r11
	xor r11, r5
	mov r5, 0x2a(sp)
	mov r9, r6
	xor 0x3c(sp), r6
	xor 6(sp), r6
	mov r12, r5
	xor 0xa(sp), r5
	mov r5, 0xa(sp)
	xor r10, r11
	mov r6, r14
	xor 0xc(sp), r14
	mov r14, 0xc(sp)
	xor r6, r11
	mov r11, 0x2c(sp)
	xor r6, r7
	xor r12, r6
	xor r8, r12
	xor r7, r12
	mov 0x24(sp), r14
	xor r14, r7
	xor r13, r7
	mov r7, 0x24(sp)
	mov r15, r11
	xor 0x14(sp), r11
	mov r11, 0x14(sp)
	xor r7, r15
	mov r15, 0x38(sp)
	xor r4, r10
	xor r4, r8
	mov 0x20(sp), r15
	xor r15, r6
	xor r5, r15
	xor r10, r9
	xor r5, r9
	mov 0x34(sp), r4
	xor r4, r12
	mov r12, 0x20(sp)
	xor r10, r12
	mov r12, 0x3c(sp)
	mov 0x3a(sp), r7
	xor 0x30(sp), r7
	mov 0x2e(sp), r10
	mov r10, r11
	xor 0x22(sp), r11
	xor r9, r4
	xor r4, r14
	xor r11, r14
	mov r14, 0x22(sp)
	xor r7, r4
	mov r4, 0x2e(sp)
	mov 0x18(sp), r14
	xor r14, r10
	mov r10, 0x3a(sp)
	mov 0x2a(sp), r12
	xor 0x32(sp), r12
	mov 6(sp), r9
	xor r9, r12
	mov r12, 6(sp)
	mov 0x1a(sp), r10
	xor r10, r9
	mov r9, r12
	xor 0x1c(sp), r12
	xor r6, r9
	xor r9, r14
	xor r13, r10
	xor 0xc(sp), r10
	mov r10, 0x1a(sp)
	mov r10, r9
	xor 0x36(sp), r9
	xor r9, r12
	mov r12, 0x1c(sp)
	xor r11, r9
	mov r9, 0x32(sp)
	xor 0x12(sp), r9
	mov r10, r12
	xor 0x38(sp), r12
	xor r9, r12
	mov r12, 0x12(sp)
	xor r8, r9
	xor r4, r8
	xor r9, r15
	mov r15, 0x36(sp)
	xor r11, r5
	xor 0x2c(sp), r9
	mov r9, 0x38(sp)
	mov 0x10(sp), r15
	mov r15, r12
	xor 0x2a(sp), r12
	xor r4, r15
	xor r12, r7
	xor r15, r5
	mov r5, 0x10(sp)
	xor r7, r15
	mov r15, 0x2a(sp)
	mov r5, r11
	xor 0x24(sp), r11
	mov r11, 0x24(sp)
	xor 0xe(sp), r5
	xor r5, r14
	xor r14, r13
	mov r13, 0xe(sp)
	mov 0x1e(sp), r13
	xor r13, r5
	xor 0x30(sp), r10
	mov r10, 0x1e(sp)
	mov 0x28(sp), r10
	mov r10, r9
	xor 0xc(sp), r9
	xor r9, r6
	xor r6, r12
	xor 0x26(sp), r6
	mov r6, 0xc(sp)
	mov r9, r6
	xor 0x34(sp), r6
	xor r9, r5
	mov 0x16(sp), r11
	xor r11, r13
	mov r13, 0x16(sp)
	xor r12, r11
	mov r11, r13
	xor 4(sp), r13
	mov r13, 4(sp)
	mov 0x22(sp), r15
	xor r15, r11
	xor r8, r10
	mov 0x36(sp), r13
	xor 0x18(sp), r13
	xor r13, r8
	mov @sp, r4
	mov.b r7, 0(r4)
	mov 0x2e(sp), r7
	mov.b r7, 1(r4)
	mov 0xa(sp), r7
	mov.b r7, 2(r4)
	mov 0x32(sp), r7
	mov.b r7, 3(r4)
	mov.b r9, 4(r4)
	mov.b r5, 0xa(r4)
	mov 8(sp), r9
	mov.b r9, 0xb(r4)
	mov.b r12, 0xc(r4)
	mov.b r14, 0xd(r4)
	mov 0x14(sp), r12
	mov.b r12, 0xe(r4)
	mov.b r15, 0xf(r4)
	mov.b r10, 0x10(r4)
	mov 0x2a(sp), r7
	mov.b r7, 0x11(r4)
	mov 0x26(sp), r5
	mov.b r5, 0x12(r4)
	mov 0x1c(sp), r15
	mov.b r15, 0x13(r4)
	mov 0xe(sp), r10
	mov.b r10, 0x14(r4)
	mov 0x20(sp), r10
	mov.b r10, 0x15(r4)
	mov.b r6, 0x16(r4)
	mov.b r8, 0x17(r4)
	mov.b r11, 0x18(r4)
	mov 0x38(sp), r11
	mov.b r11, 0x19(r4)
	mov 0x16(sp), r9
	mov.b r9, 0x1a(r4)
	mov 0x1e(sp), r15
	mov.b r15, 0x1b(r4)
	mov 0x24(sp), r11
	mov.b r11, 0x1c(r4)
	mov 0xc(sp), r6
	mov.b r6, 0x1d(r4)
	mov 6(sp), r14
	mov.b r14, 0x1e(r4)
	mov 0x3c(sp), r14
	mov.b r14, 0x1f(r4)
	mov 0x3a(sp), r9
	mov.b r9, 0x20(r4)
	mov 4(sp), r5
	mov.b r5, 0x21(r4)
	mov 0x12(sp), r15
	mov.b r15, 0x22(r4)
	/* ConstantAddition: 46 cycles */
	mov 2(sp), r7
	mov.b @r7+, r8
	xor 0x2c(sp), r8
	mov.b @r7+, r12
	xor r12, r13
	mov.b @r7+, r6
	xor 0x1a(sp), r6
	mov.b @r7+, r12
	xor 0x10(sp), r12
	mov.b @r7+, r15
	xor 0x36(sp), r15
	mov.b r8, 5(r4)
	mov.b r13, 6(r4)
	mov.b r6, 7(r4)
	mov.b r12, 8(r4)
	mov.b r15, 9(r4)
	/* Return: 5 cycles */
	add #0x46, sp
	ret
.size primate_120_round, . - primate_120_round

/*
 * A subroutine.
 * Takes r11.
 * Gives r11.
 */
.section .text.primate_120_unslice,"ax",%progbits
.balign 2
.type primate_120_unslice, %function
primate_120_unslice:
	/* Entry: 1 cycle */
	sub #8, sp
	/* Slicing: 2 cycles */
	mov #7, r6
.Lprimate_120_unslice_0:
	/* Slicing: 254 cycles */
	mov r11, 0(sp)
	mov r6, 2(sp)
	mov.b 4(r11), r6
	mov r6, r15
	and #0x80, r15
	mov.b 3(r11), r5
	mov r5, r9
	add #0, r9
	rrc r9
	mov r9, r13
	and #0x40, r13
	xor r13, r15
	mov.b 2(r11), r7
	mov r7, r10
	rra r10
	rrc r10
	and #0x3fff, r10
	mov r10, r12
	and #0x20, r12
	xor r12, r15
	mov #1, r4
	sub #4, r4
	mov.b 1(r11), r8
	mov r8, 4(sp)
	mov r8, r13
	rrc r13
	rra r13
	rra r13
	mov r13, r12
	and #0x10, r12
	xor r15, r12
	mov r6, r14
	rra r14
	and #0x7fff, r14
	rra r14
	rra r14
	rra r14
	mov r14, r15
	and #4, r15
	xor r12, r15
	mov.b @r11, r11
	mov r11, r4
	rra r4
	and #0x7fff, r4
	rra r4
	rra r4
	rra r4
	mov r4, r12
	and #8, r12
	xor r15, r12
	mov #1, r15
	sub #4, r15
	mov r5, r15
	rrc r15
	rra r15
	rra r15
	rra r15
	rra r15
	and #2, r15
	xor r12, r15
	mov r7, r12
	add #0, r12
	rrc r12
	rra r12
	rra r12
	rra r12
	rra r12
	rra r12
	and #1, r12
	xor r15, r12
	mov r12, 6(sp)
	mov r6, r15
	and #0x20, r15
	mov r11, r12
	and #0x40, r12
	xor r15, r12
	mov r9, r15
	and #0x10, r15
	xor r12, r15
	rla r8
	mov r8, r12
	and #0x80, r12
	xor r15, r12
	mov r10, r15
	and #8, r15
	xor r12, r15
	mov r13, r12
	and #4, r12
	xor r12, r15
	and #1, r14
	xor r14, r15
	and #2, r4
	xor r15, r4
	mov r6, r15
	and #8, r15
	mov r11, r14
	and #0x10, r14
	xor r15, r14
	mov r9, r15
	and #4, r15
	xor r14, r15
	mov r8, r14
	and #0x20, r14
	xor r14, r15
	and #2, r10
	xor r10, r15
	mov r7, r14
	rla r14
	rla r14
	mov r14, r10
	and #0x40, r10
	xor r15, r10
	and #1, r13
	xor r10, r13
	rla r5
	rla r5
	rla r5
	mov r5, r10
	and #0x80, r10
	xor r10, r13
	mov r6, r15
	and #2, r15
	mov r11, r10
	and #4, r10
	xor r10, r15
	and #1, r9
	xor r9, r15
	mov r8, r12
	and #8, r12
	xor r12, r15
	mov r14, r12
	and #0x10, r12
	xor r12, r15
	mov r5, r10
	and #0x20, r10
	xor r10, r15
	rla r6
	rla r6
	rla r6
	rla r6
	mov r6, r12
	and #0x40, r12
	xor r12, r15
	mov r11, r12
	rla r12
	rla r12
	rla r12
	rla r12
	mov r12, r10
	and #0x80, r10
	xor r15, r10
	and #1, r11
	and #2, r8
	xor r8, r11
	and #4, r14
	xor r14, r11
	and #8, r5
	xor r5, r11
	and #0x10, r6
	xor r11, r6
	and #0x20, r12
	xor r6, r12
	mov 4(sp), r8
	rla r8
	rla r8
	rla r8
	rla r8
	rla r8
	and #0x40, r8
	xor r12, r8
	rla r7
	rla r7
	rla r7
	rla r7
	rla r7
	rla r7
	and #0x80, r7
	xor r8, r7
	mov @sp, r11
	mov 6(sp), r9
	mov.b r9, 0(r11)
	mov.b r4, 1(r11)
	mov.b r13, 2(r11)
	mov.b r10, 3(r11)
	mov.b r7, 4(r11)
	add #5, r11
	mov 2(sp), r6
	sub #1, r6
	jne .Lprimate_120_unslice_0
	/* Return: 4 cycles */
	add #8, sp
	ret
.size primate_120_unslice, . - primate_120_unslice

.section .rodata.primate_120_p1_constants,"a",%progbits
.balign 2
.type primate_120_p1_constants, %object
primate_120_p1_constants:
	.byte 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x40, 0x00, 0x00, 0x00
	.byte 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40
	.byte 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40, 0x00
	.byte 0x40, 0x40, 0x00, 0x40, 0x40, 0x00, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00
.size primate_120_p1_constants, . - primate_120_p1_constants

.section .rodata.primate_120_p2_constants,"a",%progbits
.balign 2
.type primate_120_p2_constants, %object
primate_120_p2_constants:
	.byte 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40
	.byte 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40
.size primate_120_p2_constants, . - primate_120_p2_constants

.section .rodata.primate_120_p3_constants,"a",%progbits
.balign 2
.type primate_120_p3_constants, %object
primate_120_p3_constants:
	.byte 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40
	.byte 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00
.size primate_120_p3_constants, . - primate_120_p3_constants

.section .rodata.primate_120_p4_constants,"a",%progbits
.balign 2
.type primate_120_p4_constants, %object
primate_120_p4_constants:
	.byte 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40
	.byte 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40
	.byte 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00
	.byte 0x00, 0x40, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00
.size primate_120_p4_constants, . - primate_120_p4_constants

.section .rodata.primate_120_p1_inverse_constants,"a",%progbits
.balign 2
.type primate_120_p1_inverse_constants, %object
primate_120_p1_inverse_constants:
	.byte 0x00, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40
	.byte 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00
.size primate_120_p1_inverse_constants, . - primate_120_p1_inverse_constants
