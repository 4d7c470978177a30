/*
 * PRIMATE-120 for msp430: permutations of 280 bits, under HANUMAN, GIBBON and APE (Andreeva et al.,
 *     CAESAR, v1.02).
 * Variant: lanes of 8 bits, one loop for all variants, 5 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher primate-120 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith linear primate-120-mixcolumns --isa msp430 --inverse --outputs any --seed 0 --steps 400000
 *     --fresh
 * slicesmith linear primate-120-mixcolumns --isa msp430 --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa msp430 --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa msp430 --left 3 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa msp430 --left 4 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa msp430 --left 5 --seed 0 --steps 400000 --width 8 --fresh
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
 * void primate_120_p1(uint8_t *state)
 * Arguments: r12.
 */
.section .text.primate_120_p1,"ax",%progbits
.balign 2
.global primate_120_p1
.type primate_120_p1, %function
primate_120_p1:
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	mov r12, r11
	call #primate_120_slice
	/* Slicing: 12 cycles */
	mov #primate_120_constants, r13
	sub #0x23, r11
	mov #0xc, r12
	mov r11, r14
	call #primate_120_rounds
	/* State: 6 cycles */
	mov r14, r11
	call #primate_120_unslice
	/* Return: 17 cycles */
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
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	mov r12, r11
	call #primate_120_slice
	/* Slicing: 12 cycles */
	mov #primate_120_constants+59, r13
	sub #0x23, r11
	mov #6, r12
	mov r11, r14
	call #primate_120_rounds
	/* State: 6 cycles */
	mov r14, r11
	call #primate_120_unslice
	/* Return: 17 cycles */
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
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	mov r12, r11
	call #primate_120_slice
	/* Slicing: 12 cycles */
	mov #primate_120_constants+89, r13
	sub #0x23, r11
	mov #6, r12
	mov r11, r14
	call #primate_120_rounds
	/* State: 6 cycles */
	mov r14, r11
	call #primate_120_unslice
	/* Return: 17 cycles */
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
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	mov r12, r11
	call #primate_120_slice
	/* Slicing: 12 cycles */
	mov #primate_120_constants+59, r13
	sub #0x23, r11
	mov #0xc, r12
	mov r11, r14
	call #primate_120_rounds
	/* State: 6 cycles */
	mov r14, r11
	call #primate_120_unslice
	/* Return: 17 cycles */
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
	/* Entry: 33 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0x52, sp
	mov r12, r11
	call #primate_120_slice
	mov r11, 0x50(sp)
	/* Slicing: 6 cycles */
	mov #primate_120_inverse_constants, r6
	mov r6, 0x40(sp)
	/* State: 198 cycles */
	sub #0x23, r11
	mov #0xc, r8
	mov.b @r11+, r9
	mov r9, 0x28(sp)
	mov.b @r11+, r15
	mov r15, 2(sp)
	mov.b @r11+, r5
	mov r5, 6(sp)
	mov.b @r11+, r12
	mov r12, 0x2a(sp)
	mov.b @r11+, r14
	mov r14, 0x2c(sp)
	mov.b @r11+, r13
	mov r13, 8(sp)
	mov.b @r11+, r10
	mov r10, 0xe(sp)
	mov.b @r11+, r13
	mov r13, 0x10(sp)
	mov.b @r11+, r7
	mov r7, 0x12(sp)
	mov.b @r11+, r4
	mov r4, 4(sp)
	mov.b @r11+, r10
	mov r10, 0xa(sp)
	mov.b @r11+, r13
	mov r13, 0x1e(sp)
	mov.b @r11+, r7
	mov r7, 0x14(sp)
	mov.b @r11+, r13
	mov r13, 0x20(sp)
	mov.b @r11+, r15
	mov r15, 0x32(sp)
	mov.b @r11+, r10
	mov r10, 0(sp)
	mov.b @r11+, r15
	mov r15, 0xc(sp)
	mov.b @r11+, r5
	mov r5, 0x3c(sp)
	mov.b @r11+, r10
	mov r10, 0x16(sp)
	mov.b @r11+, r12
	mov r12, 0x18(sp)
	mov.b @r11+, r5
	mov.b @r11+, r13
	mov r13, 0x2e(sp)
	mov.b @r11+, r15
	mov r15, 0x22(sp)
	mov.b @r11+, r4
	mov r4, 0x1a(sp)
	mov.b @r11+, r14
	mov r14, 0x24(sp)
	mov.b @r11+, r4
	mov.b @r11+, r7
	mov r7, 0x30(sp)
	mov.b @r11+, r12
	mov r12, 0x26(sp)
	mov.b @r11+, r7
	mov.b @r11+, r10
	mov r10, 0x34(sp)
	mov.b @r11+, r10
	mov r10, 0x36(sp)
	mov.b @r11+, r12
	mov r12, 0x38(sp)
	mov.b @r11+, r10
	mov r10, 0x1c(sp)
	mov.b @r11+, r15
	mov.b @r11+, r12
	mov r12, 0x3a(sp)
.Lprimate_120_p1_inverse_0:
	/* State: 4 cycles */
	mov r8, 0x42(sp)
	/* Constants: 38 cycles */
	mov 0x40(sp), r11
	mov.b @r11+, r12
	xor 8(sp), r12
	mov r12, 8(sp)
	xor r12, r4
	mov.b @r11+, r6
	xor 0xe(sp), r6
	mov.b @r11+, r14
	xor 0x10(sp), r14
	mov r14, 0xe(sp)
	mov.b @r11+, r14
	mov.b @r11+, r8
	mov r11, 0x40(sp)
	xor 4(sp), r8
	/* Linear layer: 891 cycles */
	xor 0x12(sp), r14
	mov 0x20(sp), r11
	xor r11, r5
	mov r5, 0x10(sp)
	mov r6, r12
	xor 0x1a(sp), r12
	mov r12, r5
	xor 0xc(sp), r5
	mov r5, 0x12(sp)
	xor r8, r6
	mov @sp, r5
	mov r5, r13
	xor 0x24(sp), r13
	xor r13, r15
	mov r15, 4(sp)
	xor 0x14(sp), r13
	mov r13, 0x20(sp)
	xor r14, r7
	mov r7, 0(sp)
	xor 0x30(sp), r13
	mov r13, r15
	xor 0xa(sp), r15
	xor r15, r11
	xor r14, r15
	mov 2(sp), r7
	xor r7, r12
	xor r6, r11
	mov r11, 2(sp)
	xor r4, r8
	mov r8, 0xa(sp)
	xor r12, r4
	xor 0x1c(sp), r6
	mov r6, 0xc(sp)
	mov 0x3c(sp), r9
	xor r9, r7
	mov 0x28(sp), r10
	xor r10, r7
	mov r7, 0x28(sp)
	xor r12, r13
	mov r13, 0x3c(sp)
	xor r10, r14
	xor r14, r5
	mov r5, 0x1a(sp)
	mov 6(sp), r8
	xor r8, r9
	xor r9, r14
	mov r4, r11
	xor 0x2a(sp), r11
	mov r11, 0x2a(sp)
	mov 0x2e(sp), r11
	mov r11, r7
	xor 0x38(sp), r7
	xor r7, r9
	xor r11, r8
	xor r12, r8
	xor r7, r13
	mov r13, 0x2e(sp)
	xor r6, r13
	mov r13, 0x24(sp)
	mov 0x2c(sp), r5
	xor r5, r15
	mov r15, 0x2c(sp)
	mov r5, r6
	xor 0x22(sp), r6
	mov r6, 0x22(sp)
	xor r6, r9
	mov r9, 0x30(sp)
	xor r14, r13
	xor r8, r6
	xor 4(sp), r12
	mov r4, r15
	xor 0x18(sp), r15
	mov 0x16(sp), r11
	mov r11, r9
	xor 0x34(sp), r9
	mov r9, r8
	xor 2(sp), r8
	mov r8, 2(sp)
	xor r15, r8
	xor r7, r10
	xor r14, r8
	xor r7, r8
	mov r8, 0x16(sp)
	xor 0xe(sp), r4
	xor r4, r14
	mov r14, 0x18(sp)
	mov @sp, r7
	mov r7, r8
	xor 0x3a(sp), r8
	xor r4, r8
	mov r8, 0(sp)
	xor 0x32(sp), r8
	mov r8, 0x32(sp)
	mov r9, r4
	xor 0x14(sp), r4
	xor r5, r9
	mov 0xa(sp), r14
	mov r14, r8
	xor 6(sp), r8
	mov r8, 0xa(sp)
	xor r6, r7
	xor r14, r9
	xor r9, r6
	mov r6, 0x14(sp)
	xor r6, r13
	mov 0xe(sp), r8
	mov r8, r14
	xor 0x26(sp), r14
	xor r14, r10
	xor r14, r11
	xor 0xc(sp), r14
	xor r13, r12
	mov 0x10(sp), r6
	mov r6, r15
	xor 0x3c(sp), r15
	xor r8, r6
	xor r4, r10
	xor r15, r7
	mov r7, 0xe(sp)
	xor 0x1a(sp), r7
	xor 0x12(sp), r5
	xor 0x16(sp), r15
	xor r12, r15
	mov r15, 0x10(sp)
	xor r5, r6
	mov 0x28(sp), r15
	xor r15, r4
	xor r4, r7
	xor r7, r12
	mov r12, 0xc(sp)
	xor r6, r15
	mov r15, 0x1a(sp)
	xor r6, r14
	mov 0x20(sp), r8
	xor r8, r13
	mov 4(sp), r12
	xor r12, r5
	xor r11, r5
	xor r13, r15
	mov r15, 4(sp)
	xor r13, r10
	mov r10, 0x20(sp)
	xor 2(sp), r6
	mov r7, r13
	xor 6(sp), r13
	xor r13, r9
	mov r12, r15
	xor 0x18(sp), r15
	xor r7, r10
	xor r8, r10
	xor r14, r12
	mov r12, 2(sp)
	xor r8, r14
	xor r13, r14
	mov r14, 6(sp)
	mov r4, r7
	xor 0x36(sp), r7
	mov r6, r14
	xor r7, r14
	xor r14, r12
	mov r12, 0x18(sp)
	mov 0x16(sp), r12
	xor r12, r14
	mov r14, 0x16(sp)
	xor r9, r5
	xor 0x30(sp), r4
	xor r4, r9
	xor r9, r6
	xor r6, r13
	mov r13, 0x26(sp)
	mov @sp, r14
	xor r14, r4
	xor r8, r11
	xor r11, r13
	xor r13, r14
	mov r14, 0(sp)
	mov 0xa(sp), r11
	xor r11, r13
	xor r13, r15
	mov r15, 0xa(sp)
	xor r15, r7
	mov r7, 0x34(sp)
	xor 0x24(sp), r12
	xor 8(sp), r9
	mov r9, 8(sp)
	xor r6, r13
	xor r8, r4
	xor r12, r8
	xor r10, r11
	mov r11, 0x24(sp)
	mov 0x32(sp), r15
	xor r15, r12
	mov r12, 0x32(sp)
	xor r12, r10
	xor r10, r13
	mov r13, 0x36(sp)
	mov r4, r13
	xor 0x1c(sp), r13
	xor r12, r13
	mov r13, 0x38(sp)
	mov 0xc(sp), r13
	mov r13, r7
	xor 0x1e(sp), r7
	mov 0x22(sp), r14
	xor r14, r13
	xor r13, r4
	mov r4, 0x1e(sp)
	xor r13, r11
	mov r11, 0xc(sp)
	xor r11, r15
	mov r15, 0x22(sp)
	xor 0x12(sp), r13
	mov r5, r9
	xor 0x10(sp), r9
	xor 6(sp), r13
	mov r13, 0x12(sp)
	xor r9, r8
	mov r8, 0x1c(sp)
	xor r10, r14
	xor r14, r9
	xor r9, r15
	mov 2(sp), r12
	xor r12, r15
	mov r15, 0x3a(sp)
	xor 0x14(sp), r5
	mov 0x26(sp), r4
	mov r4, r13
	xor 0x1a(sp), r13
	mov r13, 0x1a(sp)
	xor r7, r13
	xor r5, r14
	xor r6, r14
	mov r14, 0x26(sp)
	xor r5, r4
	xor r6, r12
	mov 4(sp), r14
	xor r14, r9
	xor r13, r12
	mov r12, 4(sp)
	mov 0x18(sp), r8
	xor r8, r5
	mov r14, r11
	xor @sp, r11
	xor r5, r11
	mov 8(sp), r7
	xor r7, r14
	xor r5, r14
	mov r14, 0x44(sp)
	mov 0x14(sp), r6
	xor 0x30(sp), r6
	xor r13, r11
	xor r8, r13
	mov r13, 8(sp)
	xor 0x2a(sp), r6
	mov 0x2c(sp), r8
	xor r8, r6
	xor r10, r8
	xor 0x2e(sp), r7
	mov 0x1c(sp), r14
	xor r14, r9
	xor r7, r6
	mov r6, 0x14(sp)
	xor r12, r14
	mov r14, 0(sp)
	mov 0x1e(sp), r14
	xor r14, r4
	xor r15, r14
	xor r5, r15
	xor r14, r7
	mov r11, r6
	xor 0x34(sp), r6
	xor r7, r6
	xor r6, r15
	mov r7, r10
	xor 0x16(sp), r10
	mov r10, 0x1e(sp)
	xor r10, r8
	xor r4, r7
	mov r7, 0x1c(sp)
	xor r9, r4
	mov r4, 0x30(sp)
	xor 0x28(sp), r13
	mov 0x2a(sp), r10
	mov r10, r7
	xor 0x38(sp), r7
	xor r4, r7
	xor r13, r7
	mov r7, 0x28(sp)
	mov r4, r12
	xor 0xa(sp), r12
	xor r8, r15
	mov 0x10(sp), r7
	xor r7, r14
	mov r14, 0x2a(sp)
	xor r14, r8
	mov r8, 0xa(sp)
	mov 0xe(sp), r14
	xor r14, r13
	xor r13, r8
	mov r8, 0xe(sp)
	mov r10, r5
	xor 0x18(sp), r5
	mov r5, r8
	xor 2(sp), r8
	xor r8, r12
	mov r12, 2(sp)
	mov r5, r12
	xor 0x36(sp), r12
	mov r12, 0x10(sp)
	mov r9, r12
	xor r14, r9
	mov r9, 0x34(sp)
	xor r9, r6
	mov r6, 0x16(sp)
	mov r7, r6
	xor 6(sp), r6
	mov r11, r9
	xor 0x2c(sp), r9
	xor r11, r10
	mov r10, 6(sp)
	xor r5, r11
	mov r11, 0x36(sp)
	xor r14, r9
	xor r14, r4
	mov r4, 0x18(sp)
	mov r15, r11
	xor 0x12(sp), r11
	mov r11, 0x2e(sp)
	mov r15, r10
	xor 4(sp), r10
	xor 0x3a(sp), r4
	xor r7, r9
	xor r4, r13
	xor r10, r13
	mov r13, 0x2c(sp)
	xor @sp, r14
	mov r14, 0x38(sp)
	xor r12, r15
	xor r5, r4
	mov r7, r13
	xor 0x24(sp), r13
	xor r6, r12
	xor r4, r12
	mov r12, 0(sp)
	xor r5, r7
	mov r7, 0x24(sp)
	mov 0x2a(sp), r5
	mov r5, r12
	xor 0x26(sp), r12
	xor r14, r5
	xor r10, r5
	mov r5, 0x26(sp)
	xor 8(sp), r6
	xor r12, r8
	mov r8, 8(sp)
	mov 0x32(sp), r8
	xor r8, r12
	xor r10, r8
	mov r8, 0x12(sp)
	mov 0x1c(sp), r11
	xor 0x22(sp), r11
	xor r8, r11
	mov 0x1a(sp), r5
	xor r5, r13
	mov r13, 0x22(sp)
	xor r13, r15
	mov 0xc(sp), r8
	xor r8, r15
	mov r15, 0x3a(sp)
	xor r8, r6
	xor r5, r11
	mov r11, 0x46(sp)
	mov 0x20(sp), r11
	mov r11, r15
	xor 0x3c(sp), r15
	xor r11, r14
	xor r15, r5
	xor r5, r4
	xor r5, r7
	mov r7, 0x20(sp)
	mov 0x14(sp), r11
	xor r11, r14
	mov r14, 4(sp)
	xor 0x28(sp), r14
	xor r6, r12
	xor r11, r10
	mov r10, 0xc(sp)
	mov r9, r7
	xor 0x1e(sp), r7
	xor r14, r8
	xor r8, r9
	mov 0x10(sp), r5
	xor r5, r9
	mov r9, 0x3e(sp)
	xor 0x2e(sp), r6
	mov r6, 0x48(sp)
	xor r10, r5
	xor r5, r4
	xor r13, r5
	mov r5, 0x4a(sp)
	xor r5, r8
	xor 6(sp), r5
	mov r5, 0x4c(sp)
	xor r12, r8
	mov r8, 0x1e(sp)
	xor r11, r8
	mov r8, 0x4e(sp)
	xor r14, r7
	/* S-boxes: 34 cycles */
	mov 0xe(sp), r13
	mov 2(sp), r11
	mov 0x2c(sp), r15
	call #primate_120_common_sbox_1
	mov r13, 2(sp)
	mov r12, 0x28(sp)
	mov r14, 6(sp)
	mov r15, 0x2a(sp)
	mov r11, 0x2c(sp)
	/* Linear layer: 22 cycles */
	bit #1, r4
	rrc.b r4
	mov 4(sp), r13
	bit #1, r13
	rrc.b r13
	mov 0x16(sp), r14
	bit #1, r14
	rrc.b r14
	mov 0x12(sp), r15
	bit #1, r15
	rrc.b r15
	mov 8(sp), r11
	bit #1, r11
	rrc.b r11
	/* S-boxes: 26 cycles */
	mov r4, r12
	call #primate_120_common_sbox_1
	mov r12, 8(sp)
	mov r13, 0xe(sp)
	mov r14, 0x10(sp)
	mov r11, 4(sp)
	mov r15, 0x12(sp)
	/* Linear layer: 32 cycles */
	bit #1, r7
	mov r7, r12
	rrc.b r12
	bit #1, r12
	rrc.b r12
	mov 0xa(sp), r13
	bit #1, r13
	rrc.b r13
	bit #1, r13
	rrc.b r13
	mov @sp, r14
	bit #1, r14
	rrc.b r14
	bit #1, r14
	rrc.b r14
	mov 0x1e(sp), r15
	bit #1, r15
	rrc.b r15
	bit #1, r15
	rrc.b r15
	mov 0x20(sp), r11
	bit #1, r11
	rrc.b r11
	bit #1, r11
	rrc.b r11
	/* S-boxes: 25 cycles */
	call #primate_120_common_sbox_1
	mov r15, 0x20(sp)
	mov r14, 0x14(sp)
	mov r12, 0xa(sp)
	mov r11, 0x32(sp)
	mov r13, 0x1e(sp)
	/* Linear layer: 45 cycles */
	mov 0x24(sp), r12
	bit #1, r12
	rrc.b r12
	bit #1, r12
	rrc.b r12
	bit #1, r12
	rrc.b r12
	mov 0xc(sp), r13
	bit #1, r13
	rrc.b r13
	bit #1, r13
	rrc.b r13
	bit #1, r13
	rrc.b r13
	mov 0x18(sp), r14
	bit #1, r14
	rrc.b r14
	bit #1, r14
	rrc.b r14
	bit #1, r14
	rrc.b r14
	mov 0x2e(sp), r15
	bit #1, r15
	rrc.b r15
	bit #1, r15
	rrc.b r15
	bit #1, r15
	rrc.b r15
	mov 0x26(sp), r11
	bit #1, r11
	rrc.b r11
	bit #1, r11
	rrc.b r11
	bit #1, r11
	rrc.b r11
	/* S-boxes: 25 cycles */
	call #primate_120_common_sbox_1
	mov r13, 0xc(sp)
	mov r12, 0(sp)
	mov r14, 0x3c(sp)
	mov r11, 0x18(sp)
	mov r15, 0x16(sp)
	/* Linear layer: 55 cycles */
	mov 0x4a(sp), r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	mov 0x48(sp), r13
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	mov 0x1a(sp), r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	mov 0x3e(sp), r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	mov 0x22(sp), r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	/* S-boxes: 25 cycles */
	call #primate_120_common_sbox_1
	mov r12, 0x3e(sp)
	mov r15, 0x1a(sp)
	mov r11, 0x24(sp)
	mov r13, 0x2e(sp)
	mov r14, 0x22(sp)
	/* Linear layer: 45 cycles */
	mov 0x3a(sp), r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	mov 0x4e(sp), r13
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	mov 0x34(sp), r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	mov 0x30(sp), r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	mov 0x4c(sp), r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	/* S-boxes: 19 cycles */
	call #primate_120_common_sbox_1
	mov r12, r4
	mov r15, r7
	mov r13, 0x30(sp)
	mov r11, 0x34(sp)
	mov r14, 0x26(sp)
	/* Linear layer: 25 cycles */
	mov 0x44(sp), r12
	rla.b r12
	addc #0, r12
	mov 0x38(sp), r13
	rla.b r13
	addc #0, r13
	mov 0x46(sp), r14
	rla.b r14
	addc #0, r14
	mov 0x1c(sp), r15
	rla.b r15
	addc #0, r15
	mov 0x36(sp), r11
	rla.b r11
	addc #0, r11
	/* S-boxes: 27 cycles */
	call #primate_120_common_sbox_1
	mov r14, 0x1c(sp)
	mov r13, 0x38(sp)
	mov r11, 0x3a(sp)
	mov r12, 0x36(sp)
	mov 0x42(sp), r8
	mov 0x3e(sp), r5
	sub #1, r8
	jeq .Lprimate_120_p1_inverse_on0
	br #.Lprimate_120_p1_inverse_0
.Lprimate_120_p1_inverse_on0:
	/* State: 231 cycles */
	mov 0x50(sp), r6
	mov 0x28(sp), r8
	mov.b r8, -35(r6)
	mov 2(sp), r8
	mov.b r8, -34(r6)
	mov 6(sp), r8
	mov.b r8, -33(r6)
	mov 0x2a(sp), r8
	mov.b r8, -32(r6)
	mov 0x2c(sp), r8
	mov.b r8, -31(r6)
	mov 8(sp), r8
	mov.b r8, -30(r6)
	mov 0xe(sp), r8
	mov.b r8, -29(r6)
	mov 0x10(sp), r8
	mov.b r8, -28(r6)
	mov 0x12(sp), r8
	mov.b r8, -27(r6)
	mov 4(sp), r8
	mov.b r8, -26(r6)
	mov 0xa(sp), r8
	mov.b r8, -25(r6)
	mov 0x1e(sp), r8
	mov.b r8, -24(r6)
	mov 0x14(sp), r8
	mov.b r8, -23(r6)
	mov 0x20(sp), r8
	mov.b r8, -22(r6)
	mov 0x32(sp), r8
	mov.b r8, -21(r6)
	mov @sp, r8
	mov.b r8, -20(r6)
	mov 0xc(sp), r8
	mov.b r8, -19(r6)
	mov 0x3c(sp), r8
	mov.b r8, -18(r6)
	mov 0x16(sp), r8
	mov.b r8, -17(r6)
	mov 0x18(sp), r8
	mov.b r8, -16(r6)
	mov.b r5, -15(r6)
	mov 0x2e(sp), r5
	mov.b r5, -14(r6)
	mov 0x22(sp), r5
	mov.b r5, -13(r6)
	mov 0x1a(sp), r5
	mov.b r5, -12(r6)
	mov 0x24(sp), r5
	mov.b r5, -11(r6)
	mov.b r4, -10(r6)
	mov 0x30(sp), r4
	mov.b r4, -9(r6)
	mov 0x26(sp), r4
	mov.b r4, -8(r6)
	mov.b r7, -7(r6)
	mov 0x34(sp), r4
	mov.b r4, -6(r6)
	mov.b r12, -5(r6)
	mov.b r13, -4(r6)
	mov.b r14, -3(r6)
	mov.b r15, -2(r6)
	mov.b r11, -1(r6)
	sub #0x23, r6
	mov r6, r11
	call #primate_120_unslice
	/* Return: 19 cycles */
	add #0x52, sp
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
 * Takes r11.
 * Gives r11.
 */
.section .text.primate_120_slice,"ax",%progbits
.balign 2
.type primate_120_slice, %function
primate_120_slice:
	/* Slicing: 2 cycles */
	mov #7, r12
.Lprimate_120_slice_0:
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
	jne .Lprimate_120_slice_0
	/* Return: 3 cycles */
	ret
.size primate_120_slice, . - primate_120_slice

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r12, r13, r14, r15, r11.
 */
.section .text.primate_120_common_sbox_0,"ax",%progbits
.balign 2
.type primate_120_common_sbox_0, %function
primate_120_common_sbox_0:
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
.size primate_120_common_sbox_0, . - primate_120_common_sbox_0

/*
 * A subroutine.
 * Takes r12, r13, r14.
 * Gives r14.
 */
.section .text.primate_120_rounds,"ax",%progbits
.balign 2
.type primate_120_rounds, %function
primate_120_rounds:
	/* Entry: 2 cycles */
	sub #0x4c, sp
	/* Slicing: 8 cycles */
	mov r13, 0x46(sp)
	mov r14, 0x4a(sp)
	/* State: 182 cycles */
	mov.b @r14+, r15
	mov r15, 0xa(sp)
	mov.b @r14+, r4
	mov.b @r14+, r6
	mov.b @r14+, r9
	mov.b @r14+, r11
	mov.b @r14+, r8
	mov r8, 0x12(sp)
	mov.b @r14+, r5
	mov r5, 0x14(sp)
	mov.b @r14+, r5
	mov.b @r14+, r7
	mov.b @r14+, r13
	mov.b @r14+, r8
	mov r8, 0xc(sp)
	mov.b @r14+, r10
	mov r10, 0x20(sp)
	mov.b @r14+, r15
	mov r15, 0(sp)
	mov.b @r14+, r10
	mov r10, 2(sp)
	mov.b @r14+, r10
	mov r10, 0x22(sp)
	mov.b @r14+, r8
	mov r8, 0x16(sp)
	mov.b @r14+, r8
	mov r8, 4(sp)
	mov.b @r14+, r10
	mov r10, 0x18(sp)
	mov.b @r14+, r10
	mov r10, 0x24(sp)
	mov.b @r14+, r10
	mov r10, 0x2a(sp)
	mov.b @r14+, r8
	mov r8, 6(sp)
	mov.b @r14+, r10
	mov r10, 0x26(sp)
	mov.b @r14+, r10
	mov r10, 0xe(sp)
	mov.b @r14+, r8
	mov r8, 0x28(sp)
	mov.b @r14+, r10
	mov r10, 8(sp)
	mov.b @r14+, r15
	mov r15, 0x10(sp)
	mov.b @r14+, r15
	mov r15, 0x1a(sp)
	mov.b @r14+, r8
	mov r8, 0x1c(sp)
	mov.b @r14+, r10
	mov r10, 0x2c(sp)
	mov.b @r14+, r8
	mov r8, 0x1e(sp)
	mov.b @r14+, r15
	mov r15, 0x2e(sp)
	mov.b @r14+, r10
	mov r10, 0x38(sp)
	mov.b @r14+, r15
	mov r15, 0x3e(sp)
	mov.b @r14+, r8
	mov r8, 0x3a(sp)
	mov.b @r14+, r15
	mov r15, 0x30(sp)
.Lprimate_120_rounds_0:
	/* State: 4 cycles */
	mov r12, 0x48(sp)
	/* S-boxes: 85 cycles */
	mov r4, r10
	xor r11, r4
	xor r6, r11
	mov r9, r15
	xor r10, r9
	and r4, r10
	inv r10
	mov r6, r8
	bic r9, r8
	mov 0xa(sp), r14
	xor r14, r6
	xor r11, r8
	mov r11, r12
	bic r4, r12
	xor r9, r12
	and r6, r4
	and r14, r6
	xor r9, r6
	and r15, r9
	xor r8, r4
	mov r4, 0xa(sp)
	xor r14, r8
	xor r15, r14
	bic r14, r15
	bic r11, r14
	xor r15, r12
	mov r12, 0x32(sp)
	xor r6, r10
	mov r10, 0x40(sp)
	xor r8, r6
	xor r14, r8
	mov r8, 0x34(sp)
	xor r9, r6
	mov r6, 0x36(sp)
	mov 0x14(sp), r14
	mov r14, r15
	xor r13, r15
	xor r5, r13
	mov r7, r12
	xor r14, r7
	and r15, r14
	inv r14
	mov r5, r9
	bic r7, r5
	mov 0x12(sp), r6
	xor r6, r9
	xor r13, r5
	mov r13, r11
	bic r15, r13
	xor r7, r13
	and r9, r15
	and r6, r9
	xor r7, r9
	and r12, r7
	xor r5, r15
	xor r6, r5
	xor r12, r6
	bic r6, r12
	bic r11, r6
	xor r12, r13
	xor r9, r14
	xor r5, r9
	xor r6, r5
	xor r9, r7
	/* Linear layer: 30 cycles */
	rla.b r14
	addc #0, r14
	mov r14, 0x12(sp)
	rla.b r15
	addc #0, r15
	mov r15, 0x14(sp)
	rla.b r5
	addc #0, r5
	mov r5, 0x3c(sp)
	rla.b r7
	addc #0, r7
	mov r7, 0x42(sp)
	rla.b r13
	addc #0, r13
	mov r13, 0x44(sp)
	/* S-boxes: 19 cycles */
	mov 0x20(sp), r13
	mov 0x22(sp), r11
	mov @sp, r14
	mov 2(sp), r15
	mov 0xc(sp), r12
	call #primate_120_common_sbox_0
	/* Linear layer: 40 cycles */
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	mov r12, 0xc(sp)
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	mov r13, 0x20(sp)
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	mov r14, 0(sp)
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	mov r15, 2(sp)
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	mov r11, 0x22(sp)
	/* S-boxes: 20 cycles */
	mov 0x24(sp), r15
	mov 0x16(sp), r12
	mov 0x2a(sp), r11
	mov 0x18(sp), r14
	mov 4(sp), r13
	call #primate_120_common_sbox_0
	/* Linear layer: 50 cycles */
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	mov r12, 0x16(sp)
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	mov r13, 4(sp)
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	mov r14, 0x18(sp)
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	mov r15, 0x24(sp)
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	mov r11, 0x2a(sp)
	/* S-boxes: 20 cycles */
	mov 0x26(sp), r13
	mov 0x28(sp), r15
	mov 6(sp), r12
	mov 0xe(sp), r14
	mov 8(sp), r11
	call #primate_120_common_sbox_0
	/* Linear layer: 60 cycles */
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	rla.b r12
	addc #0, r12
	mov r12, 6(sp)
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	rla.b r13
	addc #0, r13
	mov r13, 0x26(sp)
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	rla.b r14
	addc #0, r14
	mov r14, 0xe(sp)
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	rla.b r15
	addc #0, r15
	mov r15, 0x28(sp)
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	rla.b r11
	addc #0, r11
	mov r11, 8(sp)
	/* S-boxes: 20 cycles */
	mov 0x1c(sp), r14
	mov 0x2c(sp), r15
	mov 0x1a(sp), r13
	mov 0x10(sp), r12
	mov 0x1e(sp), r11
	call #primate_120_common_sbox_0
	/* Linear layer: 44 cycles */
	bit #1, r12
	rrc.b r12
	bit #1, r12
	rrc.b r12
	bit #1, r12
	rrc.b r12
	mov r12, 0x10(sp)
	bit #1, r13
	rrc.b r13
	bit #1, r13
	mov r13, r8
	rrc.b r8
	bit #1, r8
	rrc.b r8
	bit #1, r14
	rrc.b r14
	bit #1, r14
	rrc.b r14
	bit #1, r14
	rrc.b r14
	mov r14, 0x1a(sp)
	bit #1, r15
	rrc.b r15
	bit #1, r15
	rrc.b r15
	bit #1, r15
	rrc.b r15
	mov r15, 0x1c(sp)
	bit #1, r11
	rrc.b r11
	bit #1, r11
	rrc.b r11
	bit #1, r11
	mov r11, r10
	rrc.b r10
	/* S-boxes: 28 cycles */
	mov 0x38(sp), r13
	mov 0x2e(sp), r12
	mov 0x3e(sp), r14
	mov 0x30(sp), r11
	mov 0x3a(sp), r15
	call #primate_120_common_sbox_0
	mov r14, 0x2c(sp)
	mov r12, 0x1e(sp)
	/* Linear layer: 868 cycles */
	bit #1, r11
	rrc.b r11
	mov r11, 0x2e(sp)
	mov 6(sp), r4
	xor r4, r10
	mov r10, 6(sp)
	mov 0x16(sp), r7
	mov r7, r11
	xor 0x22(sp), r11
	mov r11, 0x22(sp)
	xor 0x12(sp), r11
	mov 2(sp), r12
	xor r12, r8
	mov r8, 0x12(sp)
	xor r4, r12
	xor r11, r4
	mov 0x20(sp), r14
	xor 0xa(sp), r14
	mov r14, r5
	xor 0x36(sp), r5
	xor r5, r11
	xor r8, r11
	mov r11, 0xa(sp)
	xor 4(sp), r8
	xor r8, r5
	mov r5, 2(sp)
	mov 8(sp), r9
	xor r9, r4
	xor r4, r5
	mov r5, 0x16(sp)
	xor r5, r7
	mov r7, 4(sp)
	xor @sp, r4
	bit #1, r13
	rrc.b r13
	mov r13, 0(sp)
	mov r9, r6
	xor 0xe(sp), r6
	xor 0x10(sp), r9
	mov r9, 8(sp)
	mov 0x40(sp), r13
	xor r13, r12
	mov 0x24(sp), r10
	xor r10, r13
	mov r6, r5
	xor r7, r5
	mov r5, 0x10(sp)
	xor r9, r10
	xor r4, r10
	mov r8, r9
	xor 0x26(sp), r9
	xor r9, r13
	xor r10, r9
	mov r9, 0x24(sp)
	xor r14, r9
	mov r9, 0x26(sp)
	xor r6, r10
	mov r10, 0x3a(sp)
	bit #1, r15
	rrc.b r15
	mov 0x1c(sp), r6
	mov r6, r5
	xor 0x32(sp), r5
	mov r5, 0x1c(sp)
	mov 0x18(sp), r10
	xor r10, r6
	mov r6, 0x18(sp)
	xor 0xc(sp), r6
	mov 0x34(sp), r11
	xor r11, r6
	xor r10, r11
	xor r11, r14
	xor r12, r11
	xor r11, r10
	mov r10, 0x38(sp)
	mov 0x14(sp), r12
	xor r12, r14
	mov r14, 0x14(sp)
	mov 0x2c(sp), r14
	bit #1, r14
	rrc.b r14
	xor r10, r15
	mov 0x1e(sp), r10
	bit #1, r10
	rrc.b r10
	xor @sp, r12
	mov r12, 0x2c(sp)
	xor r15, r10
	mov 0x1a(sp), r9
	xor r9, r4
	xor r7, r4
	mov r4, 0x1e(sp)
	xor r15, r14
	mov 0x42(sp), r12
	xor r12, r14
	mov r14, 0x3e(sp)
	xor r12, r13
	mov r13, 0x30(sp)
	xor r8, r12
	mov r12, 0x32(sp)
	mov r8, r14
	xor 0x2a(sp), r14
	xor r9, r8
	mov 8(sp), r4
	xor r4, r8
	mov 0x3c(sp), r12
	xor r12, r4
	xor r11, r15
	xor r15, r12
	xor r9, r15
	mov 6(sp), r13
	xor r13, r12
	xor r5, r12
	mov r12, 0x2a(sp)
	mov r11, r5
	xor 2(sp), r5
	xor r7, r11
	xor @sp, r14
	xor r7, r6
	xor r14, r7
	mov r7, r12
	xor r5, r12
	mov r12, 2(sp)
	xor r15, r7
	mov r7, 6(sp)
	mov r13, r9
	xor 0x2e(sp), r9
	mov r9, r12
	xor 0x20(sp), r12
	xor r12, r14
	xor r12, r4
	mov r4, 0x20(sp)
	mov 0x16(sp), r7
	xor r7, r13
	mov r13, 0x16(sp)
	xor r13, r6
	mov 0xc(sp), r12
	xor 0x28(sp), r12
	xor 0xa(sp), r12
	mov 0x38(sp), r13
	xor r13, r12
	xor r12, r15
	xor r6, r12
	xor r11, r4
	xor r9, r10
	xor r14, r6
	mov r6, 0xc(sp)
	xor r8, r13
	mov r4, r6
	xor 0x1a(sp), r6
	xor r10, r4
	xor r5, r10
	xor 0x22(sp), r10
	mov r10, 0x28(sp)
	mov r13, r14
	xor @sp, r14
	xor r14, r4
	mov r7, r10
	xor 0x44(sp), r10
	xor r4, r15
	mov r15, 0(sp)
	mov r10, r15
	xor 0x30(sp), r15
	xor r15, r4
	mov r4, 8(sp)
	xor r9, r7
	mov r7, 0x1a(sp)
	xor r15, r9
	mov r9, 0x2e(sp)
	mov 0x24(sp), r8
	xor r8, r9
	mov r9, 0x30(sp)
	xor r12, r7
	mov r7, 0x40(sp)
	xor 0x12(sp), r12
	mov r12, 0x34(sp)
	xor 0x1c(sp), r8
	mov 0xa(sp), r4
	xor r4, r8
	xor 0x26(sp), r13
	mov r13, 0xa(sp)
	xor r9, r6
	mov r6, 0x1c(sp)
	mov 0x18(sp), r7
	mov r7, r12
	xor r6, r12
	mov r12, 0x18(sp)
	xor 0xe(sp), r13
	xor r12, r13
	xor r9, r13
	mov r13, 0x36(sp)
	xor r10, r9
	xor 0x20(sp), r7
	xor r9, r7
	xor 0x10(sp), r4
	xor r4, r12
	xor r7, r14
	xor r14, r12
	xor r7, r5
	mov 0xc(sp), r4
	xor r4, r5
	mov r5, r11
	xor 0x38(sp), r11
	xor r4, r8
	xor r15, r5
	mov r5, 0x3c(sp)
	mov 0x32(sp), r5
	xor r5, r14
	mov r14, 0x32(sp)
	mov r14, r10
	xor 0x1e(sp), r10
	xor r10, r6
	xor r6, r15
	mov r15, 0x1e(sp)
	xor r15, r8
	mov r8, 0xc(sp)
	xor 4(sp), r15
	xor r15, r7
	xor r12, r7
	mov r7, 4(sp)
	xor 0x26(sp), r10
	xor r5, r4
	mov 0x1a(sp), r8
	xor r8, r15
	xor r5, r8
	mov @sp, r5
	xor r5, r8
	mov r8, 0(sp)
	xor r6, r8
	xor r13, r8
	mov r8, 0x42(sp)
	xor r12, r8
	mov r8, 0x24(sp)
	xor r11, r6
	xor r13, r10
	mov 0x10(sp), r12
	xor r12, r6
	mov 2(sp), r11
	xor r11, r9
	xor r12, r11
	xor r4, r12
	mov r12, 2(sp)
	mov r5, r7
	xor 0x14(sp), r7
	xor r11, r7
	mov r7, 0x14(sp)
	mov 0x12(sp), r13
	xor 0x2c(sp), r13
	mov r10, r8
	xor 0x16(sp), r8
	xor r6, r10
	mov r10, 0x20(sp)
	mov 0xe(sp), r12
	mov r12, r10
	xor 0x22(sp), r10
	xor r13, r10
	xor 0x3e(sp), r12
	xor r14, r13
	xor r11, r14
	mov r13, r7
	xor 0x28(sp), r7
	xor r4, r13
	mov r12, r4
	xor 8(sp), r4
	xor r4, r6
	xor r13, r6
	xor r12, r5
	xor r10, r5
	mov r5, 0x12(sp)
	xor r5, r15
	xor r6, r15
	mov r15, 0xe(sp)
	xor r7, r6
	mov r6, 8(sp)
	mov r10, r5
	xor r6, r5
	mov r5, 0x10(sp)
	xor r13, r6
	xor r12, r9
	mov r9, r5
	xor 0x34(sp), r5
	xor r10, r9
	xor r9, r7
	xor r4, r10
	mov r12, r11
	xor 4(sp), r11
	xor r4, r8
	xor r11, r8
	xor r7, r8
	mov r8, 4(sp)
	xor r8, r12
	mov r12, 0x22(sp)
	xor r8, r14
	mov r14, r12
	xor 6(sp), r12
	xor r12, r4
	xor r5, r12
	mov r12, 6(sp)
	mov r14, r5
	xor 0x30(sp), r5
	mov 0x2a(sp), r8
	xor r8, r5
	xor r5, r4
	mov r4, 0x34(sp)
	xor r5, r9
	xor r9, r6
	mov 0x3c(sp), r4
	xor r4, r6
	mov r6, 0x26(sp)
	xor r10, r6
	mov r6, 0x38(sp)
	xor r10, r14
	xor 0x2e(sp), r12
	xor r8, r12
	mov r12, 0x2e(sp)
	xor r5, r11
	xor r13, r5
	xor 0x18(sp), r13
	mov r13, 0x44(sp)
	xor r13, r14
	xor r14, r4
	mov 0x1c(sp), r12
	xor r12, r9
	xor r4, r12
	mov @sp, r6
	mov r6, r10
	xor 0x14(sp), r10
	mov r10, 0x3e(sp)
	xor r6, r7
	xor r7, r12
	mov r12, 0x16(sp)
	mov 0x36(sp), r14
	xor r14, r8
	mov 0xe(sp), r15
	xor r15, r14
	xor r11, r14
	mov r14, r12
	xor 0xc(sp), r12
	mov r8, r10
	xor 0x12(sp), r10
	xor r12, r10
	mov r10, 0x2a(sp)
	xor r7, r12
	mov r12, 0x36(sp)
	xor 0x1a(sp), r12
	xor r9, r15
	mov r15, r9
	xor 4(sp), r9
	xor r14, r9
	xor r12, r9
	mov r9, 0x30(sp)
	xor r13, r7
	mov 2(sp), r6
	xor r6, r13
	xor r5, r6
	xor r6, r8
	xor 0x3a(sp), r11
	xor r11, r6
	mov 0x42(sp), r10
	mov r10, r5
	xor 0x28(sp), r5
	xor r14, r10
	mov r10, 0x1c(sp)
	xor r5, r4
	mov 0xa(sp), r10
	mov r10, r9
	xor 6(sp), r9
	xor r4, r10
	xor r9, r5
	mov r5, 0xa(sp)
	xor r10, r7
	xor r10, r5
	mov r5, 0x18(sp)
	xor r6, r9
	mov r9, 0(sp)
	mov 0x14(sp), r10
	xor r10, r8
	xor r7, r15
	mov r15, 0x2c(sp)
	mov 0x10(sp), r15
	xor r15, r12
	xor r4, r15
	xor r12, r13
	mov r15, r5
	xor 0x3a(sp), r5
	mov r5, 4(sp)
	xor r13, r10
	xor r10, r15
	mov r15, 0x28(sp)
	mov r7, r5
	xor 0x40(sp), r5
	xor r5, r8
	mov r8, 2(sp)
	xor 0xe(sp), r8
	mov r8, 6(sp)
	mov 8(sp), r15
	xor r15, r5
	xor r11, r5
	mov r5, 0xc(sp)
	mov 0x32(sp), r8
	xor r8, r15
	mov r15, 0x1a(sp)
	xor r8, r9
	mov 0x34(sp), r5
	xor r5, r12
	mov r12, 0x10(sp)
	mov 0x46(sp), r12
	mov.b @r12+, r8
	xor r5, r8
	mov r8, 0x12(sp)
	mov.b @r12+, r5
	xor r5, r10
	mov r10, 0x14(sp)
	/* Constants: 53 cycles */
	mov.b @r12+, r5
	xor r14, r5
	mov.b @r12+, r14
	xor r14, r7
	mov.b @r12+, r14
	mov r12, 0x46(sp)
	xor r14, r13
	mov r11, r12
	xor 0x3c(sp), r12
	mov r12, 0xe(sp)
	mov r9, r14
	xor 0x1e(sp), r14
	mov r14, 0x3a(sp)
	xor 0x24(sp), r6
	mov r6, 0x1e(sp)
	mov 0x16(sp), r15
	xor r15, r9
	mov r9, 8(sp)
	mov 0x48(sp), r12
	mov 0x36(sp), r9
	mov 0x44(sp), r6
	sub #1, r12
	jeq .Lprimate_120_rounds_on0
	br #.Lprimate_120_rounds_0
.Lprimate_120_rounds_on0:
	/* State: 217 cycles */
	mov 0x4a(sp), r14
	mov 0xa(sp), r12
	mov.b r12, 0(r14)
	mov.b r4, 1(r14)
	mov.b r6, 2(r14)
	mov.b r9, 3(r14)
	mov.b r11, 4(r14)
	mov.b r8, 5(r14)
	mov.b r10, 6(r14)
	mov.b r5, 7(r14)
	mov.b r7, 8(r14)
	mov.b r13, 9(r14)
	mov 0xc(sp), r4
	mov.b r4, 0xa(r14)
	mov 0x20(sp), r4
	mov.b r4, 0xb(r14)
	mov @sp, r7
	mov.b r7, 0xc(r14)
	mov 2(sp), r7
	mov.b r7, 0xd(r14)
	mov 0x22(sp), r7
	mov.b r7, 0xe(r14)
	mov.b r15, 0xf(r14)
	mov 4(sp), r6
	mov.b r6, 0x10(r14)
	mov 0x18(sp), r15
	mov.b r15, 0x11(r14)
	mov 0x24(sp), r5
	mov.b r5, 0x12(r14)
	mov 0x2a(sp), r5
	mov.b r5, 0x13(r14)
	mov 6(sp), r9
	mov.b r9, 0x14(r14)
	mov 0x26(sp), r13
	mov.b r13, 0x15(r14)
	mov 0xe(sp), r13
	mov.b r13, 0x16(r14)
	mov 0x28(sp), r13
	mov.b r13, 0x17(r14)
	mov 8(sp), r13
	mov.b r13, 0x18(r14)
	mov 0x10(sp), r13
	mov.b r13, 0x19(r14)
	mov 0x1a(sp), r13
	mov.b r13, 0x1a(r14)
	mov 0x1c(sp), r13
	mov.b r13, 0x1b(r14)
	mov 0x2c(sp), r9
	mov.b r9, 0x1c(r14)
	mov 0x1e(sp), r6
	mov.b r6, 0x1d(r14)
	mov 0x2e(sp), r8
	mov.b r8, 0x1e(r14)
	mov 0x38(sp), r10
	mov.b r10, 0x1f(r14)
	mov 0x3e(sp), r4
	mov.b r4, 0x20(r14)
	mov 0x3a(sp), r6
	mov.b r6, 0x21(r14)
	mov 0x30(sp), r10
	mov.b r10, 0x22(r14)
	/* Return: 5 cycles */
	add #0x4c, sp
	ret
.size primate_120_rounds, . - primate_120_rounds

/*
 * A subroutine.
 * Takes r11.
 */
.section .text.primate_120_unslice,"ax",%progbits
.balign 2
.type primate_120_unslice, %function
primate_120_unslice:
	/* Slicing: 2 cycles */
	mov #7, r12
.Lprimate_120_unslice_0:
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
	jne .Lprimate_120_unslice_0
	/* Return: 3 cycles */
	ret
.size primate_120_unslice, . - primate_120_unslice

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r12, r13, r14, r15, r11.
 */
.section .text.primate_120_common_sbox_1,"ax",%progbits
.balign 2
.type primate_120_common_sbox_1, %function
primate_120_common_sbox_1:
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
.size primate_120_common_sbox_1, . - primate_120_common_sbox_1

.section .rodata.primate_120_constants,"a",%progbits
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

.section .rodata.primate_120_inverse_constants,"a",%progbits
.balign 2
.type primate_120_inverse_constants, %object
primate_120_inverse_constants:
	.byte 0x00, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40
	.byte 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00
.size primate_120_inverse_constants, . - primate_120_inverse_constants

.section .note.GNU-stack,"",%progbits
