/*
 * PRIMATE-80 for msp430: permutations of 200 bits, under HANUMAN, GIBBON and APE (Andreeva et al., CAESAR,
 *     v1.02).
 * Variant: lanes of 8 bits, one loop for all variants, 5 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher primate-80 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith linear primate-80-mixcolumns --isa msp430 --inverse --outputs any --seed 0 --steps 400000
 *     --fresh
 * slicesmith linear primate-80-mixcolumns --isa msp430 --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa msp430 --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa msp430 --left 4 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa msp430 --left 6 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa msp430 --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox primates --inverse --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox primates --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a << 1' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void primate_80_p1(uint8_t *state)
 * Arguments: r12.
 */
.section .text.primate_80_p1,"ax",%progbits
.balign 2
.global primate_80_p1
.type primate_80_p1, %function
primate_80_p1:
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	mov r12, r11
	call #primate_80_slice
	/* Slicing: 12 cycles */
	mov #primate_80_constants, r10
	sub #0x19, r11
	mov #0xc, r12
	mov r11, r13
	call #primate_80_rounds
	/* State: 6 cycles */
	mov r13, r11
	call #primate_80_unslice
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size primate_80_p1, . - primate_80_p1

/*
 * void primate_80_p2(uint8_t *state)
 * Arguments: r12.
 */
.section .text.primate_80_p2,"ax",%progbits
.balign 2
.global primate_80_p2
.type primate_80_p2, %function
primate_80_p2:
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	mov r12, r11
	call #primate_80_slice
	/* Slicing: 12 cycles */
	mov #primate_80_constants+59, r10
	sub #0x19, r11
	mov #6, r12
	mov r11, r13
	call #primate_80_rounds
	/* State: 6 cycles */
	mov r13, r11
	call #primate_80_unslice
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size primate_80_p2, . - primate_80_p2

/*
 * void primate_80_p3(uint8_t *state)
 * Arguments: r12.
 */
.section .text.primate_80_p3,"ax",%progbits
.balign 2
.global primate_80_p3
.type primate_80_p3, %function
primate_80_p3:
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	mov r12, r11
	call #primate_80_slice
	/* Slicing: 12 cycles */
	mov #primate_80_constants+89, r10
	sub #0x19, r11
	mov #6, r12
	mov r11, r13
	call #primate_80_rounds
	/* State: 6 cycles */
	mov r13, r11
	call #primate_80_unslice
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size primate_80_p3, . - primate_80_p3

/*
 * void primate_80_p4(uint8_t *state)
 * Arguments: r12.
 */
.section .text.primate_80_p4,"ax",%progbits
.balign 2
.global primate_80_p4
.type primate_80_p4, %function
primate_80_p4:
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	mov r12, r11
	call #primate_80_slice
	/* Slicing: 12 cycles */
	mov #primate_80_constants+59, r10
	sub #0x19, r11
	mov #0xc, r12
	mov r11, r13
	call #primate_80_rounds
	/* State: 6 cycles */
	mov r13, r11
	call #primate_80_unslice
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size primate_80_p4, . - primate_80_p4

/*
 * void primate_80_p1_inverse(uint8_t *state)
 * Arguments: r12.
 */
.section .text.primate_80_p1_inverse,"ax",%progbits
.balign 2
.global primate_80_p1_inverse
.type primate_80_p1_inverse, %function
primate_80_p1_inverse:
	/* Entry: 33 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0x3c, sp
	mov r12, r11
	call #primate_80_slice
	mov r11, 0x3a(sp)
	/* Slicing: 6 cycles */
	mov #primate_80_inverse_constants, r4
	mov r4, 0x28(sp)
	/* State: 135 cycles */
	sub #0x19, r11
	mov #0xc, r5
	mov.b @r11+, r7
	mov r7, 0x16(sp)
	mov.b @r11+, r7
	mov r7, 4(sp)
	mov.b @r11+, r7
	mov r7, 0x18(sp)
	mov.b @r11+, r7
	mov r7, 0x1a(sp)
	mov.b @r11+, r7
	mov r7, 0x1c(sp)
	mov.b @r11+, r7
	mov r7, 6(sp)
	mov.b @r11+, r7
	mov r7, 0(sp)
	mov.b @r11+, r7
	mov r7, 8(sp)
	mov.b @r11+, r7
	mov r7, 2(sp)
	mov.b @r11+, r7
	mov r7, 0x10(sp)
	mov.b @r11+, r7
	mov r7, 0xa(sp)
	mov.b @r11+, r7
	mov r7, 0xc(sp)
	mov.b @r11+, r7
	mov r7, 0x1e(sp)
	mov.b @r11+, r14
	mov r14, 0x20(sp)
	mov.b @r11+, r7
	mov r7, 0x22(sp)
	mov.b @r11+, r7
	mov r7, 0x24(sp)
	mov.b @r11+, r4
	mov r11, r13
	mov.b @r13+, r7
	mov.b @r13+, r15
	mov r15, 0x12(sp)
	mov.b @r13+, r10
	mov r10, 0x14(sp)
	mov.b @r13+, r12
	mov.b @r13+, r15
	mov r15, 0x26(sp)
	mov.b @r13+, r14
	mov r14, 0xe(sp)
	mov.b @r13+, r15
	mov.b @r13+, r11
.Lprimate_80_p1_inverse_0:
	/* State: 4 cycles */
	mov r5, 0x2a(sp)
	/* Constants: 32 cycles */
	mov 0x28(sp), r8
	mov.b @r8+, r10
	xor 6(sp), r10
	mov.b @r8+, r14
	xor @sp, r14
	mov.b @r8+, r9
	xor 8(sp), r9
	mov r9, 6(sp)
	mov.b @r8+, r6
	xor 2(sp), r6
	xor r15, r11
	xor r14, r15
	mov r15, 0(sp)
	/* Linear layer: 327 cycles */
	mov r14, r5
	xor 0xc(sp), r5
	mov 0x1c(sp), r13
	xor r13, r14
	xor r6, r13
	mov r13, 0x1c(sp)
	mov.b @r8+, r15
	mov r8, 0x28(sp)
	xor r4, r6
	xor r5, r4
	mov r4, 8(sp)
	xor 0x10(sp), r15
	xor r15, r6
	mov r6, 2(sp)
	mov 4(sp), r9
	xor r9, r7
	mov r7, r8
	xor 0x1e(sp), r8
	xor r11, r8
	xor r10, r9
	xor r14, r7
	mov r7, 4(sp)
	mov 0xa(sp), r7
	xor r7, r14
	mov r14, 0x10(sp)
	xor r12, r7
	mov r7, 0xa(sp)
	mov 0x12(sp), r14
	xor r14, r12
	xor r9, r12
	mov r5, r4
	xor 0xe(sp), r4
	mov r8, r13
	xor 0x22(sp), r13
	xor r13, r14
	xor r14, r15
	xor r15, r5
	mov r5, 0xc(sp)
	xor 0x18(sp), r14
	mov 0x1a(sp), r5
	xor r5, r8
	xor r8, r4
	xor r4, r15
	mov r15, 0xe(sp)
	xor r8, r10
	xor r12, r11
	mov r4, r15
	xor 0x20(sp), r15
	xor r15, r14
	mov r14, r7
	xor 6(sp), r7
	xor r5, r7
	xor r7, r8
	mov r8, 6(sp)
	xor r8, r15
	mov r15, 0x1e(sp)
	mov r9, r15
	xor 2(sp), r15
	xor r11, r4
	mov r10, r6
	xor 0x16(sp), r6
	xor @sp, r12
	mov r10, r5
	xor 0x10(sp), r5
	xor r13, r10
	mov r10, 0x16(sp)
	xor r11, r8
	mov r12, r11
	xor 0x14(sp), r11
	xor r11, r15
	xor r10, r15
	mov 0xa(sp), r10
	xor r10, r12
	mov r12, 2(sp)
	xor r15, r12
	mov r12, 0x12(sp)
	xor r10, r13
	xor r5, r4
	mov r6, r15
	xor 0x26(sp), r15
	xor r14, r12
	mov r12, 0xa(sp)
	mov 4(sp), r10
	xor r10, r4
	xor r4, r6
	mov r6, 0x14(sp)
	mov 0x18(sp), r6
	xor r6, r11
	xor r6, r10
	xor r10, r15
	xor r10, r14
	mov r15, r12
	xor 0x24(sp), r12
	mov r12, 0x20(sp)
	xor r12, r9
	mov r11, r12
	xor 0xe(sp), r12
	mov r12, 0x22(sp)
	xor r14, r11
	xor r5, r7
	xor r9, r5
	mov r5, 0x26(sp)
	xor 0x1c(sp), r14
	mov @sp, r10
	xor r10, r15
	xor r15, r13
	xor r13, r6
	mov r6, 4(sp)
	mov 0x1a(sp), r5
	xor r5, r10
	xor r8, r5
	xor r8, r12
	mov r12, 0x24(sp)
	xor r11, r8
	mov r8, 0x2c(sp)
	mov r13, r12
	xor 8(sp), r12
	xor r10, r11
	xor r10, r12
	xor r14, r13
	xor r13, r9
	mov r15, r6
	xor 0xc(sp), r6
	xor r6, r4
	xor r8, r4
	xor r9, r5
	xor 2(sp), r6
	xor r15, r5
	mov r5, 0xc(sp)
	xor r13, r7
	mov r7, 0(sp)
	mov r9, r7
	xor 0x10(sp), r7
	mov 0x14(sp), r5
	xor r5, r15
	xor r15, r11
	mov r6, r10
	xor 0x16(sp), r10
	mov r10, 0x2e(sp)
	xor r6, r14
	mov r14, 8(sp)
	xor r8, r6
	mov r6, 0x30(sp)
	xor 0x12(sp), r13
	xor r5, r13
	mov r13, 0x32(sp)
	xor r13, r4
	xor r5, r9
	mov r9, 0x34(sp)
	xor 0x1e(sp), r9
	mov r9, 0x36(sp)
	mov 6(sp), r13
	xor r13, r11
	xor 0xe(sp), r13
	xor r12, r13
	xor r12, r10
	mov r10, 0x38(sp)
	mov r7, r12
	xor 2(sp), r12
	/* S-boxes: 28 cycles */
	mov 4(sp), r14
	call #primate_80_common_sbox_1
	mov r11, 0x1c(sp)
	mov r13, 4(sp)
	mov r14, 0x18(sp)
	mov r15, 0x1a(sp)
	mov r12, 0x16(sp)
	/* Linear layer: 22 cycles */
	mov 0x20(sp), r12
	bit #1, r12
	rrc.b r12
	bit #1, r4
	mov r4, r13
	rrc.b r13
	mov @sp, r14
	bit #1, r14
	rrc.b r14
	mov 8(sp), r15
	bit #1, r15
	rrc.b r15
	mov 0x22(sp), r11
	bit #1, r11
	rrc.b r11
	/* S-boxes: 25 cycles */
	call #primate_80_common_sbox_1
	mov r12, 6(sp)
	mov r13, 0(sp)
	mov r14, 8(sp)
	mov r15, 2(sp)
	mov r11, 0x10(sp)
	/* Linear layer: 33 cycles */
	bit #1, r7
	rrc.b r7
	bit #1, r7
	mov r7, r12
	rrc.b r12
	mov 0x32(sp), r13
	bit #1, r13
	rrc.b r13
	bit #1, r13
	rrc.b r13
	mov 0xc(sp), r14
	bit #1, r14
	rrc.b r14
	bit #1, r14
	rrc.b r14
	mov 0xa(sp), r15
	bit #1, r15
	rrc.b r15
	bit #1, r15
	rrc.b r15
	mov 0x30(sp), r11
	bit #1, r11
	rrc.b r11
	bit #1, r11
	rrc.b r11
	/* S-boxes: 25 cycles */
	call #primate_80_common_sbox_1
	mov r13, 0xc(sp)
	mov r14, 0x1e(sp)
	mov r12, 0xa(sp)
	mov r11, 0x22(sp)
	mov r15, 0x20(sp)
	/* Linear layer: 55 cycles */
	mov 0x2e(sp), r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	mov 0x14(sp), r13
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	mov 0x24(sp), r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	mov 0x36(sp), r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	mov 0x12(sp), r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	/* S-boxes: 19 cycles */
	call #primate_80_common_sbox_1
	mov r13, r4
	mov r14, r7
	mov r15, 0x12(sp)
	mov r11, 0x14(sp)
	mov r12, 0x24(sp)
	/* Linear layer: 25 cycles */
	mov 0x38(sp), r12
	rla.b r12
	addc #0, r12
	mov 0x26(sp), r13
	rla.b r13
	addc #0, r13
	mov 0xe(sp), r14
	rla.b r14
	addc #0, r14
	mov 0x2c(sp), r15
	rla.b r15
	addc #0, r15
	mov 0x34(sp), r11
	rla.b r11
	addc #0, r11
	/* S-boxes: 16 cycles */
	call #primate_80_common_sbox_1
	mov r14, 0xe(sp)
	mov r13, 0x26(sp)
	mov 0x2a(sp), r5
	sub #1, r5
	jne .Lprimate_80_p1_inverse_0
	/* S-boxes: 1 cycle */
	mov r11, r6
	/* State: 163 cycles */
	mov 0x3a(sp), r11
	mov 0x16(sp), r9
	mov.b r9, -25(r11)
	mov 4(sp), r9
	mov.b r9, -24(r11)
	mov 0x18(sp), r9
	mov.b r9, -23(r11)
	mov 0x1a(sp), r9
	mov.b r9, -22(r11)
	mov 0x1c(sp), r9
	mov.b r9, -21(r11)
	mov 6(sp), r9
	mov.b r9, -20(r11)
	mov @sp, r9
	mov.b r9, -19(r11)
	mov 8(sp), r9
	mov.b r9, -18(r11)
	mov 2(sp), r9
	mov.b r9, -17(r11)
	mov 0x10(sp), r9
	mov.b r9, -16(r11)
	mov 0xa(sp), r9
	mov.b r9, -15(r11)
	mov 0xc(sp), r9
	mov.b r9, -14(r11)
	mov 0x1e(sp), r9
	mov.b r9, -13(r11)
	mov 0x20(sp), r9
	mov.b r9, -12(r11)
	mov 0x22(sp), r9
	mov.b r9, -11(r11)
	mov 0x24(sp), r9
	mov.b r9, -10(r11)
	mov.b r4, -9(r11)
	mov.b r7, -8(r11)
	mov 0x12(sp), r4
	mov.b r4, -7(r11)
	mov 0x14(sp), r4
	mov.b r4, -6(r11)
	mov.b r12, -5(r11)
	mov.b r13, -4(r11)
	mov.b r14, -3(r11)
	mov.b r15, -2(r11)
	mov.b r6, -1(r11)
	sub #0x19, r11
	call #primate_80_unslice
	/* Return: 19 cycles */
	add #0x3c, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size primate_80_p1_inverse, . - primate_80_p1_inverse

/*
 * A subroutine.
 * Takes r11.
 * Gives r11.
 */
.section .text.primate_80_slice,"ax",%progbits
.balign 2
.type primate_80_slice, %function
primate_80_slice:
	/* Slicing: 2 cycles */
	mov #5, r12
.Lprimate_80_slice_0:
	/* Slicing: 126 cycles */
	mov.b 4(r11), r13
	swpb r13
	mov.b 3(r11), r14
	swpb r14
	mov.b 2(r11), r15
	swpb r15
	mov.b 1(r11), r4
	swpb r4
	mov.b @r11, r5
	swpb r5
	clr r6
	rla r5
	rlc r6
	clr r7
	rla r5
	rlc r7
	clr r8
	rla r5
	rlc r8
	clr r9
	rla r5
	rlc r9
	clr r10
	rla r5
	rlc r10
	rla r4
	rlc r9
	rla r4
	rlc r10
	rla r5
	rlc r6
	rla r5
	rlc r7
	rla r5
	rlc r8
	rla r4
	rlc r6
	rla r4
	rlc r7
	rla r4
	rlc r8
	rla r4
	rlc r9
	rla r4
	rlc r10
	rla r15
	rlc r7
	rla r15
	rlc r8
	rla r15
	rlc r9
	rla r15
	rlc r10
	rla r14
	rlc r10
	rla r4
	rlc r6
	rla r15
	rlc r6
	rla r15
	rlc r7
	rla r15
	rlc r8
	rla r15
	rlc r9
	rla r14
	rlc r6
	rla r14
	rlc r7
	rla r14
	rlc r8
	rla r14
	rlc r9
	rla r14
	rlc r10
	rla r13
	rlc r8
	rla r13
	rlc r9
	rla r13
	rlc r10
	rla r14
	rlc r6
	rla r14
	rlc r7
	rla r13
	rlc r6
	rla r13
	rlc r7
	rla r13
	rlc r8
	rla r13
	rlc r9
	rla r13
	rlc r10
	mov.b r10, 0(r11)
	mov.b r9, 1(r11)
	mov.b r8, 2(r11)
	mov.b r7, 3(r11)
	mov.b r6, 4(r11)
	add #5, r11
	sub #1, r12
	jne .Lprimate_80_slice_0
	/* Return: 3 cycles */
	ret
.size primate_80_slice, . - primate_80_slice

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r12, r13, r14, r15, r11.
 */
.section .text.primate_80_common_sbox_0,"ax",%progbits
.balign 2
.type primate_80_common_sbox_0, %function
primate_80_common_sbox_0:
	/* S-boxes: 29 cycles */
	mov r13, r4
	xor r11, r13
	xor r14, r11
	mov r15, r5
	xor r4, r15
	and r13, r4
	inv r4
	mov r14, r6
	bic r15, r14
	xor r12, r6
	xor r11, r14
	mov r11, r7
	bic r13, r11
	xor r15, r11
	and r6, r13
	and r12, r6
	xor r15, r6
	and r5, r15
	xor r14, r13
	xor r12, r14
	xor r5, r12
	bic r12, r5
	bic r7, r12
	xor r5, r11
	xor r6, r4
	xor r14, r6
	xor r12, r14
	xor r6, r15
	mov r4, r12
	/* Return: 3 cycles */
	ret
.size primate_80_common_sbox_0, . - primate_80_common_sbox_0

/*
 * A subroutine.
 * Takes r12, r10, r13.
 * Gives r13.
 */
.section .text.primate_80_rounds,"ax",%progbits
.balign 2
.type primate_80_rounds, %function
primate_80_rounds:
	/* Entry: 2 cycles */
	sub #0x38, sp
	/* Slicing: 8 cycles */
	mov r10, 0x2a(sp)
	mov r13, 0x36(sp)
	/* State: 122 cycles */
	mov.b @r13+, r7
	mov r7, 0x12(sp)
	mov.b @r13+, r4
	mov.b @r13+, r8
	mov.b @r13+, r14
	mov.b @r13+, r7
	mov.b @r13+, r11
	mov r11, 4(sp)
	mov.b @r13+, r9
	mov r9, 0(sp)
	mov.b @r13+, r15
	mov.b @r13+, r5
	mov.b @r13+, r6
	mov.b @r13+, r10
	mov r10, 2(sp)
	mov.b @r13+, r11
	mov r11, 0xc(sp)
	mov.b @r13+, r10
	mov r10, 6(sp)
	mov.b @r13+, r11
	mov r11, 0xe(sp)
	mov.b @r13+, r10
	mov r10, 8(sp)
	mov.b @r13+, r11
	mov r11, 0x14(sp)
	mov.b @r13+, r11
	mov r11, 0x10(sp)
	mov.b @r13+, r10
	mov r10, 0xa(sp)
	mov.b @r13+, r10
	mov r10, 0x16(sp)
	mov.b @r13+, r11
	mov r11, 0x1c(sp)
	mov.b @r13+, r11
	mov r11, 0x18(sp)
	mov.b @r13+, r10
	mov r10, 0x1a(sp)
	mov.b @r13+, r9
	mov r9, 0x1e(sp)
	mov.b @r13+, r10
	mov r10, 0x26(sp)
	mov.b @r13+, r10
	mov r10, 0x28(sp)
.Lprimate_80_rounds_0:
	/* State: 4 cycles */
	mov r12, 0x2c(sp)
	/* S-boxes: 84 cycles */
	mov r4, r10
	xor r7, r4
	xor r8, r7
	mov r14, r9
	xor r10, r14
	and r4, r10
	inv r10
	mov r8, r11
	bic r14, r11
	mov 0x12(sp), r12
	xor r12, r8
	xor r7, r11
	mov r7, r13
	bic r4, r7
	xor r14, r7
	and r8, r4
	and r12, r8
	xor r14, r8
	and r9, r14
	xor r11, r4
	mov r4, 0x20(sp)
	xor r12, r11
	xor r9, r12
	bic r12, r9
	bic r13, r12
	xor r9, r7
	mov r7, 0x12(sp)
	xor r8, r10
	mov r10, 0x22(sp)
	xor r11, r8
	xor r11, r12
	mov r12, 0x2e(sp)
	xor r14, r8
	mov r8, 0x24(sp)
	mov @sp, r14
	mov r14, r4
	xor r6, r14
	xor r15, r6
	mov r5, r9
	xor r4, r5
	and r14, r4
	inv r4
	mov r15, r13
	bic r5, r15
	mov 4(sp), r12
	xor r12, r13
	xor r6, r15
	mov r6, r7
	bic r14, r6
	xor r5, r6
	and r13, r14
	and r12, r13
	xor r5, r13
	and r9, r5
	xor r15, r14
	xor r12, r15
	xor r9, r12
	bic r12, r9
	bic r7, r12
	xor r6, r9
	xor r13, r4
	xor r15, r13
	xor r15, r12
	xor r13, r5
	/* Linear layer: 30 cycles */
	rla.b r4
	addc #0, r4
	mov r4, 4(sp)
	rla.b r14
	addc #0, r14
	mov r14, 0(sp)
	rla.b r12
	addc #0, r12
	mov r12, 0x30(sp)
	rla.b r5
	addc #0, r5
	mov r5, 0x32(sp)
	rla.b r9
	addc #0, r9
	mov r9, 0x34(sp)
	/* S-boxes: 20 cycles */
	mov 2(sp), r12
	mov 8(sp), r11
	mov 6(sp), r14
	mov 0xc(sp), r13
	mov 0xe(sp), r15
	call #primate_80_common_sbox_0
	/* Linear layer: 40 cycles */
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	mov r12, 2(sp)
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	mov r13, 0xc(sp)
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	mov r14, 6(sp)
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	mov r15, 0xe(sp)
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	mov r11, 8(sp)
	/* S-boxes: 20 cycles */
	mov 0x14(sp), r12
	mov 0x1c(sp), r11
	mov 0x16(sp), r15
	mov 0xa(sp), r14
	mov 0x10(sp), r13
	call #primate_80_common_sbox_0
	/* Linear layer: 57 cycles */
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	mov r12, 0x14(sp)
	rla.b r13
	addc #0, r13
	rla.b r13
	mov r13, r9
	addc #0, r9
	rla.b r9
	addc #0, r9
	rla.b r9
	addc #0, r9
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	mov r14, 0x10(sp)
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	mov r15, 0xa(sp)
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	mov r11, 0x16(sp)
	/* S-boxes: 20 cycles */
	mov 0x26(sp), r15
	mov 0x28(sp), r11
	mov 0x18(sp), r12
	mov 0x1a(sp), r13
	mov 0x1e(sp), r14
	call #primate_80_common_sbox_0
	/* Linear layer: 336 cycles */
	bit #1, r13
	rrc.b r13
	bit #1, r12
	rrc.b r12
	mov r12, 0x1c(sp)
	bit #1, r15
	rrc.b r15
	bit #1, r11
	rrc.b r11
	bit #1, r14
	rrc.b r14
	mov r14, 0x18(sp)
	mov 0x24(sp), r6
	mov r6, r7
	xor 0x12(sp), r7
	mov r15, r10
	xor 0x34(sp), r10
	xor r7, r10
	mov r10, 0x1a(sp)
	mov 2(sp), r14
	xor r14, r7
	xor r9, r6
	mov r6, 2(sp)
	mov r14, r6
	xor 0x32(sp), r6
	xor r13, r14
	mov r13, r8
	xor 8(sp), r8
	mov r8, r5
	xor @sp, r5
	mov r9, r4
	xor 0xc(sp), r4
	mov r4, 0(sp)
	xor r6, r8
	xor r11, r9
	mov 0xa(sp), r4
	xor r4, r11
	mov r11, 0xc(sp)
	xor r7, r4
	xor r4, r10
	mov 0x22(sp), r12
	xor r12, r5
	xor 0x16(sp), r5
	mov r5, 0x12(sp)
	xor r5, r10
	mov r10, 0x1e(sp)
	xor r15, r8
	xor r7, r15
	mov r15, r5
	xor 6(sp), r5
	mov r5, r4
	xor 0x30(sp), r4
	xor r4, r14
	mov r14, 6(sp)
	xor r13, r5
	xor r4, r9
	xor r5, r7
	xor r8, r4
	mov r4, 8(sp)
	xor r9, r5
	mov r5, 0xa(sp)
	xor r6, r12
	mov 0x14(sp), r4
	xor r4, r13
	mov r13, 0x22(sp)
	xor r13, r6
	xor r14, r4
	xor 2(sp), r6
	mov r6, 0x24(sp)
	mov 0x18(sp), r11
	xor 0x20(sp), r11
	xor r15, r13
	mov r14, r6
	xor 0x2e(sp), r6
	mov r6, r15
	xor @sp, r15
	xor r6, r8
	xor 0x10(sp), r14
	xor 0x1a(sp), r14
	mov r4, r10
	xor 0x1c(sp), r10
	xor r10, r11
	xor r11, r14
	xor r11, r5
	xor r5, r8
	mov r8, 0x10(sp)
	mov r5, r8
	xor 4(sp), r8
	mov r8, 0x14(sp)
	xor r9, r8
	mov r8, 4(sp)
	xor r8, r4
	xor r12, r7
	mov r5, r8
	xor 2(sp), r8
	xor r8, r12
	xor r12, r13
	mov r13, 0(sp)
	xor r5, r13
	xor r14, r6
	xor r8, r14
	mov 0xe(sp), r5
	mov r5, r9
	xor 0x16(sp), r9
	xor r15, r5
	xor r7, r15
	xor r5, r12
	xor r15, r10
	xor r10, r8
	mov r8, 0x26(sp)
	mov r13, r11
	xor r14, r13
	xor r8, r13
	mov r13, 0x28(sp)
	mov r9, r13
	xor 0x1a(sp), r13
	xor r11, r13
	mov r5, r8
	xor 8(sp), r8
	mov r8, r11
	xor 0x18(sp), r11
	mov r11, 0xe(sp)
	xor r11, r13
	mov r13, 0x1c(sp)
	xor r7, r13
	xor r9, r8
	xor r8, r15
	xor r6, r15
	mov r15, 0x20(sp)
	mov 0xc(sp), r15
	mov r15, r11
	xor 0xa(sp), r11
	xor r12, r11
	xor r11, r4
	mov r4, 2(sp)
	xor r11, r9
	xor r10, r11
	xor r14, r9
	xor r9, r13
	xor r12, r9
	xor r9, r15
	mov 0x24(sp), r7
	xor r7, r6
	xor r6, r9
	mov r9, 0x16(sp)
	xor r7, r4
	mov r4, 0x18(sp)
	mov r13, r4
	xor 6(sp), r4
	mov r4, 0xa(sp)
	xor r8, r6
	mov r6, 8(sp)
	mov 4(sp), r4
	xor r4, r13
	mov r13, r9
	xor @sp, r9
	mov r9, 6(sp)
	xor r10, r13
	xor r13, r5
	xor 0x12(sp), r13
	mov 0x2a(sp), r9
	mov.b @r9+, r6
	mov.b @r9+, r7
	xor r7, r10
	mov r10, 0(sp)
	mov.b @r9+, r7
	xor r7, r15
	mov.b @r9+, r10
	xor r10, r5
	mov 0x10(sp), r7
	xor r7, r13
	xor r8, r7
	/* Constants: 56 cycles */
	xor r7, r6
	mov r6, 4(sp)
	mov 0x14(sp), r7
	xor 0x22(sp), r7
	xor r11, r7
	xor r7, r13
	mov r13, 0x1a(sp)
	mov 0x1e(sp), r10
	xor r10, r11
	mov r11, 0xc(sp)
	mov.b @r9+, r6
	mov r9, 0x2a(sp)
	xor r10, r6
	mov 0xe(sp), r9
	xor r9, r10
	mov r10, 0xe(sp)
	xor r9, r12
	mov r12, 0x1e(sp)
	mov r11, r9
	xor 0x20(sp), r9
	mov r9, 0x10(sp)
	mov 0x2c(sp), r12
	sub #1, r12
	jne .Lprimate_80_rounds_0
	/* State: 147 cycles */
	mov 0x36(sp), r13
	mov 0x12(sp), r12
	mov.b r12, 0(r13)
	mov.b r4, 1(r13)
	mov.b r8, 2(r13)
	mov.b r14, 3(r13)
	mov.b r7, 4(r13)
	mov 4(sp), r12
	mov.b r12, 5(r13)
	mov @sp, r7
	mov.b r7, 6(r13)
	mov.b r15, 7(r13)
	mov.b r5, 8(r13)
	mov.b r6, 9(r13)
	mov 2(sp), r14
	mov.b r14, 0xa(r13)
	mov.b r11, 0xb(r13)
	mov 6(sp), r5
	mov.b r5, 0xc(r13)
	mov.b r10, 0xd(r13)
	mov 8(sp), r14
	mov.b r14, 0xe(r13)
	mov 0x14(sp), r5
	mov.b r5, 0xf(r13)
	mov.b r9, 0x10(r13)
	mov 0xa(sp), r6
	mov.b r6, 0x11(r13)
	mov 0x16(sp), r8
	mov.b r8, 0x12(r13)
	mov 0x1c(sp), r7
	mov.b r7, 0x13(r13)
	mov 0x18(sp), r7
	mov.b r7, 0x14(r13)
	mov 0x1a(sp), r14
	mov.b r14, 0x15(r13)
	mov 0x1e(sp), r14
	mov.b r14, 0x16(r13)
	mov 0x26(sp), r9
	mov.b r9, 0x17(r13)
	mov 0x28(sp), r9
	mov.b r9, 0x18(r13)
	/* Return: 5 cycles */
	add #0x38, sp
	ret
.size primate_80_rounds, . - primate_80_rounds

/*
 * A subroutine.
 * Takes r11.
 */
.section .text.primate_80_unslice,"ax",%progbits
.balign 2
.type primate_80_unslice, %function
primate_80_unslice:
	/* Slicing: 2 cycles */
	mov #5, r12
.Lprimate_80_unslice_0:
	/* Slicing: 126 cycles */
	mov.b @r11, r13
	swpb r13
	mov.b 1(r11), r14
	swpb r14
	mov.b 2(r11), r15
	swpb r15
	mov.b 3(r11), r4
	swpb r4
	mov.b 4(r11), r5
	swpb r5
	clr r6
	rla r5
	rlc r6
	rla r4
	rlc r6
	rla r15
	rlc r6
	rla r14
	rlc r6
	clr r7
	rla r14
	rlc r7
	rla r13
	rlc r6
	rla r13
	rlc r7
	rla r5
	rlc r6
	rla r5
	rlc r7
	rla r4
	rlc r6
	rla r4
	rlc r7
	clr r8
	rla r4
	rlc r8
	rla r15
	rlc r6
	rla r15
	rlc r7
	rla r15
	rlc r8
	rla r14
	rlc r7
	rla r14
	rlc r8
	rla r13
	rlc r7
	rla r13
	rlc r8
	clr r9
	rla r13
	rlc r9
	rla r5
	rlc r7
	rla r5
	rlc r8
	rla r5
	rlc r9
	rla r4
	rlc r8
	rla r4
	rlc r9
	rla r15
	rlc r8
	rla r15
	rlc r9
	clr r10
	rla r15
	rlc r10
	rla r14
	rlc r8
	rla r14
	rlc r9
	rla r14
	rlc r10
	rla r13
	rlc r9
	rla r13
	rlc r10
	rla r5
	rlc r9
	rla r5
	rlc r10
	rla r4
	rlc r9
	rla r4
	rlc r10
	rla r15
	rlc r10
	rla r14
	rlc r10
	rla r13
	rlc r10
	mov.b r6, 0(r11)
	mov.b r7, 1(r11)
	mov.b r8, 2(r11)
	mov.b r9, 3(r11)
	mov.b r10, 4(r11)
	add #5, r11
	sub #1, r12
	jne .Lprimate_80_unslice_0
	/* Return: 3 cycles */
	ret
.size primate_80_unslice, . - primate_80_unslice

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r12, r13, r14, r15, r11.
 */
.section .text.primate_80_common_sbox_1,"ax",%progbits
.balign 2
.type primate_80_common_sbox_1, %function
primate_80_common_sbox_1:
	/* S-boxes: 45 cycles */
	mov r13, r10
	and r12, r10
	mov r14, r9
	and r13, r9
	xor r11, r9
	xor r12, r13
	mov r12, r5
	xor r9, r5
	xor r10, r9
	mov r10, r8
	xor r15, r8
	xor r11, r15
	bis r8, r15
	mov r14, r6
	bis r13, r14
	and r14, r9
	xor r15, r9
	xor r14, r15
	xor r12, r14
	and r8, r12
	bis r9, r12
	bic r15, r12
	xor r13, r12
	xor r9, r12
	xor r6, r8
	bic r8, r6
	and r8, r13
	bis r13, r10
	xor r5, r13
	and r11, r13
	and r12, r11
	xor r6, r11
	bic r13, r12
	xor r8, r12
	inv r12
	mov r14, r15
	bic r6, r14
	xor r14, r13
	bic r8, r14
	xor r14, r5
	and r5, r10
	bic r10, r11
	xor r10, r15
	bis r11, r14
	mov r9, r11
	/* Return: 3 cycles */
	ret
.size primate_80_common_sbox_1, . - primate_80_common_sbox_1

.section .rodata.primate_80_constants,"a",%progbits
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

.section .rodata.primate_80_inverse_constants,"a",%progbits
.balign 2
.type primate_80_inverse_constants, %object
primate_80_inverse_constants:
	.byte 0x00, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40
	.byte 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00
.size primate_80_inverse_constants, . - primate_80_inverse_constants

.section .note.GNU-stack,"",%progbits
