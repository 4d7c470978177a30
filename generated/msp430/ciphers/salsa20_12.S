/*
 * SALSA20-12 for msp430: stream cipher, 128- or 256-bit key, 12 rounds (Bernstein, eSTREAM).
 * Variant: loops unrolled 16 times, 1 shared subroutine. No branch and no address depends on key or data.
 * Written by: slicesmith cipher salsa20-12 --isa msp430 --max-flash 1452
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 2 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 25 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 29 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 7 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith word 'y = a + 1' --isa msp430 --outputs any --seed 0 --steps 400000 --width 64 --fresh
 * slicesmith word 'y = a + b' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void salsa20_12_block(salsa20_12_state *state, salsa20_12_stream *block)
 * Arguments: r12, r13.
 */
.section .text.salsa20_12_block,"ax",%progbits
.balign 2
.global salsa20_12_block
.type salsa20_12_block, %function
salsa20_12_block:
	/* Entry: 22 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #4, sp
	/* Keystream: 199 cycles */
	mov @r12+, r11
	mov @r12+, r5
	mov r11, 0(r13)
	mov r5, 2(r13)
	mov @r12+, r11
	mov @r12+, r5
	mov r11, 4(r13)
	mov r5, 6(r13)
	mov @r12+, r11
	mov @r12+, r5
	mov r11, 8(r13)
	mov r5, 0xa(r13)
	mov @r12+, r11
	mov @r12+, r5
	mov r11, 0xc(r13)
	mov r5, 0xe(r13)
	mov @r12+, r11
	mov @r12+, r5
	mov r11, 0x10(r13)
	mov r5, 0x12(r13)
	mov @r12+, r11
	mov @r12+, r5
	mov r11, 0x14(r13)
	mov r5, 0x16(r13)
	mov @r12+, r11
	mov @r12+, r5
	mov r11, 0x18(r13)
	mov r5, 0x1a(r13)
	mov @r12+, r11
	mov @r12+, r5
	mov r11, 0x1c(r13)
	mov r5, 0x1e(r13)
	mov @r12+, r11
	mov @r12+, r5
	mov r11, 0x20(r13)
	mov r5, 0x22(r13)
	mov @r12+, r11
	mov @r12+, r6
	mov r11, 0x24(r13)
	mov r6, 0x26(r13)
	mov @r12+, r11
	mov @r12+, r5
	mov r11, 0x28(r13)
	mov r5, 0x2a(r13)
	mov @r12+, r11
	mov @r12+, r10
	mov r11, 0x2c(r13)
	mov r10, 0x2e(r13)
	mov @r12+, r11
	mov @r12+, r5
	mov r11, 0x30(r13)
	mov r5, 0x32(r13)
	mov @r12+, r11
	mov @r12+, r5
	mov r11, 0x34(r13)
	mov r5, 0x36(r13)
	mov @r12+, r11
	mov @r12+, r5
	mov r11, 0x38(r13)
	mov r5, 0x3a(r13)
	mov @r12+, r11
	mov @r12+, r10
	mov r12, 2(sp)
	mov r11, 0x3c(r13)
	mov r10, 0x3e(r13)
	mov #6, r11
	mov r13, r5
.Lsalsa20_12_block_0:
	/* Keystream: 7 cycles */
	mov r11, 0(sp)
	mov 0x32(r5), r8
	/* Quarter round: 25 cycles */
	mov 0x30(r5), r9
	mov 0x22(r5), r10
	mov 0x20(r5), r11
	mov 0x12(r5), r15
	mov 0x10(r5), r14
	mov 2(r5), r13
	mov @r5, r12
	call #salsa20_12_quarter_round_part
	/* Keystream: 35 cycles */
	mov r12, 0(r5)
	mov r13, 2(r5)
	mov r14, 0x10(r5)
	mov r15, 0x12(r5)
	mov r11, 0x20(r5)
	mov r10, 0x22(r5)
	mov r9, 0x30(r5)
	mov r8, 0x32(r5)
	mov 6(r5), r8
	/* Quarter round: 26 cycles */
	mov 4(r5), r9
	mov 0x36(r5), r10
	mov 0x34(r5), r11
	mov 0x26(r5), r15
	mov 0x24(r5), r14
	mov 0x16(r5), r13
	mov 0x14(r5), r12
	call #salsa20_12_quarter_round_part
	/* Keystream: 35 cycles */
	mov r12, 0x14(r5)
	mov r13, 0x16(r5)
	mov r14, 0x24(r5)
	mov r15, 0x26(r5)
	mov r11, 0x34(r5)
	mov r10, 0x36(r5)
	mov r9, 4(r5)
	mov r8, 6(r5)
	mov 0x1a(r5), r8
	/* Quarter round: 26 cycles */
	mov 0x18(r5), r9
	mov 0xa(r5), r10
	mov 8(r5), r11
	mov 0x3a(r5), r15
	mov 0x38(r5), r14
	mov 0x2a(r5), r13
	mov 0x28(r5), r12
	call #salsa20_12_quarter_round_part
	/* Keystream: 35 cycles */
	mov r12, 0x28(r5)
	mov r13, 0x2a(r5)
	mov r14, 0x38(r5)
	mov r15, 0x3a(r5)
	mov r11, 8(r5)
	mov r10, 0xa(r5)
	mov r9, 0x18(r5)
	mov r8, 0x1a(r5)
	mov 0x2e(r5), r8
	/* Quarter round: 28 cycles */
	mov 0x2c(r5), r9
	mov 0x1e(r5), r10
	mov 0x1c(r5), r11
	mov 0xe(r5), r15
	mov 0xc(r5), r14
	mov 0x3e(r5), r13
	mov 0x3c(r5), r12
	call #salsa20_12_quarter_round_part
	mov r14, r4
	mov r15, r7
	/* Keystream: 27 cycles */
	mov r12, 0x3c(r5)
	mov r13, 0x3e(r5)
	mov r11, 0x1c(r5)
	mov r10, 0x1e(r5)
	mov r9, 0x2c(r5)
	mov r8, 0x2e(r5)
	mov 0xa(r5), r10
	/* Quarter round: 21 cycles */
	mov 8(r5), r11
	mov 6(r5), r15
	mov 4(r5), r14
	mov 2(r5), r13
	mov @r5, r12
	mov r4, r9
	mov r7, r8
	call #salsa20_12_quarter_round_part
	/* Keystream: 35 cycles */
	mov r12, 0(r5)
	mov r13, 2(r5)
	mov r14, 4(r5)
	mov r15, 6(r5)
	mov r11, 8(r5)
	mov r10, 0xa(r5)
	mov r9, 0xc(r5)
	mov r8, 0xe(r5)
	mov 0x12(r5), r8
	/* Quarter round: 26 cycles */
	mov 0x10(r5), r9
	mov 0x1e(r5), r10
	mov 0x1c(r5), r11
	mov 0x1a(r5), r15
	mov 0x18(r5), r14
	mov 0x16(r5), r13
	mov 0x14(r5), r12
	call #salsa20_12_quarter_round_part
	/* Keystream: 35 cycles */
	mov r12, 0x14(r5)
	mov r13, 0x16(r5)
	mov r14, 0x18(r5)
	mov r15, 0x1a(r5)
	mov r11, 0x1c(r5)
	mov r10, 0x1e(r5)
	mov r9, 0x10(r5)
	mov r8, 0x12(r5)
	mov 0x26(r5), r8
	/* Quarter round: 26 cycles */
	mov 0x24(r5), r9
	mov 0x22(r5), r10
	mov 0x20(r5), r11
	mov 0x2e(r5), r15
	mov 0x2c(r5), r14
	mov 0x2a(r5), r13
	mov 0x28(r5), r12
	call #salsa20_12_quarter_round_part
	/* Keystream: 35 cycles */
	mov r12, 0x28(r5)
	mov r13, 0x2a(r5)
	mov r14, 0x2c(r5)
	mov r15, 0x2e(r5)
	mov r11, 0x20(r5)
	mov r10, 0x22(r5)
	mov r9, 0x24(r5)
	mov r8, 0x26(r5)
	mov 0x3a(r5), r8
	/* Quarter round: 26 cycles */
	mov 0x38(r5), r9
	mov 0x36(r5), r10
	mov 0x34(r5), r11
	mov 0x32(r5), r15
	mov 0x30(r5), r14
	mov 0x3e(r5), r13
	mov 0x3c(r5), r12
	call #salsa20_12_quarter_round_part
	/* Keystream: 34 cycles */
	mov r12, 0x3c(r5)
	mov r13, 0x3e(r5)
	mov r14, 0x30(r5)
	mov r15, 0x32(r5)
	mov r11, 0x34(r5)
	mov r10, 0x36(r5)
	mov r9, 0x38(r5)
	mov r8, 0x3a(r5)
	mov @sp, r11
	sub #1, r11
	jne .Lsalsa20_12_block_0
	/* Keystream: 326 cycles */
	mov 2(sp), r12
	sub #0x40, r12
	mov @r12+, r7
	mov r5, r13
	mov @r13+, r8
	add r8, r7
	mov @r12+, r14
	mov @r13+, r6
	addc r14, r6
	mov r7, 0(r5)
	mov r6, 2(r5)
	mov @r12+, r6
	mov @r13+, r8
	add r8, r6
	mov @r12+, r14
	mov @r13+, r8
	addc r8, r14
	mov r6, 4(r5)
	mov r14, 6(r5)
	mov @r12+, r6
	mov @r13+, r11
	add r11, r6
	mov @r12+, r4
	mov @r13+, r14
	addc r14, r4
	mov r6, 8(r5)
	mov r4, 0xa(r5)
	mov @r12+, r10
	mov @r13+, r8
	add r8, r10
	mov @r12+, r15
	mov @r13+, r7
	addc r15, r7
	mov r10, 0xc(r5)
	mov r7, 0xe(r5)
	mov @r12+, r8
	mov @r13+, r11
	add r11, r8
	mov @r12+, r7
	mov @r13+, r4
	addc r4, r7
	mov r8, 0x10(r5)
	mov r7, 0x12(r5)
	mov @r12+, r11
	mov @r13+, r9
	add r11, r9
	mov @r12+, r11
	mov @r13+, r7
	addc r7, r11
	mov r9, 0x14(r5)
	mov r11, 0x16(r5)
	mov @r12+, r14
	mov @r13+, r8
	add r8, r14
	mov @r12+, r4
	mov @r13+, r6
	addc r6, r4
	mov r14, 0x18(r5)
	mov r4, 0x1a(r5)
	mov @r12+, r4
	mov @r13+, r14
	add r14, r4
	mov @r12+, r11
	mov @r13+, r6
	addc r11, r6
	mov r4, 0x1c(r5)
	mov r6, 0x1e(r5)
	mov @r12+, r8
	mov @r13+, r14
	add r14, r8
	mov @r12+, r10
	mov @r13+, r4
	addc r10, r4
	mov r8, 0x20(r5)
	mov r4, 0x22(r5)
	mov @r12+, r8
	mov @r13+, r4
	add r8, r4
	mov @r12+, r14
	mov @r13+, r9
	addc r9, r14
	mov r4, 0x24(r5)
	mov r14, 0x26(r5)
	mov @r12+, r7
	mov @r13+, r6
	add r7, r6
	mov @r12+, r9
	mov @r13+, r15
	addc r15, r9
	mov r6, 0x28(r5)
	mov r9, 0x2a(r5)
	mov @r12+, r15
	mov @r13+, r8
	add r8, r15
	mov @r12+, r8
	mov @r13+, r4
	addc r4, r8
	mov r15, 0x2c(r5)
	mov r8, 0x2e(r5)
	mov @r12+, r10
	mov @r13+, r7
	add r10, r7
	mov @r12+, r8
	mov @r13+, r6
	addc r8, r6
	mov r7, 0x30(r5)
	mov r6, 0x32(r5)
	mov @r12+, r9
	mov @r13+, r15
	add r9, r15
	mov @r12+, r7
	mov @r13+, r10
	addc r10, r7
	mov r15, 0x34(r5)
	mov r7, 0x36(r5)
	mov @r12+, r4
	mov @r13+, r10
	add r10, r4
	mov @r12+, r9
	mov @r13+, r15
	addc r15, r9
	mov r4, 0x38(r5)
	mov r9, 0x3a(r5)
	mov @r12+, r15
	mov @r13+, r7
	add r7, r15
	mov @r12+, r10
	mov @r13+, r9
	addc r9, r10
	mov r15, 0x3c(r5)
	mov r10, 0x3e(r5)
	mov -32(r12), r9
	add #1, r9
	mov -30(r12), r7
	addc #0, r7
	mov -28(r12), r14
	addc #0, r14
	mov -26(r12), r10
	addc #0, r10
	mov r9, -32(r12)
	mov r7, -30(r12)
	mov r14, -28(r12)
	mov r10, -26(r12)
	/* Return: 18 cycles */
	add #4, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size salsa20_12_block, . - salsa20_12_block

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.salsa20_12_quarter_round_part,"ax",%progbits
.balign 2
.type salsa20_12_quarter_round_part, %function
salsa20_12_quarter_round_part:
	/* Quarter round: 57 cycles */
	mov r12, r6
	add r9, r12
	mov r8, r7
	addc r13, r7
	swpb r12
	swpb r7
	xor r7, r12
	mov.b r12, r4
	xor r7, r4
	xor r4, r12
	rrc r7
	rrc r4
	rrc r12
	xor r14, r12
	xor r4, r15
	mov r12, r14
	add r6, r12
	mov r13, r7
	addc r15, r13
	rla r12
	rlc r13
	addc #0, r12
	mov r13, r4
	xor.b r12, r4
	xor r4, r13
	xor r4, r12
	swpb r13
	swpb r12
	xor r11, r13
	xor r10, r12
	mov r13, r11
	add r14, r13
	mov r15, r10
	addc r12, r10
	bit #1, r13
	rrc r10
	rrc r13
	bit #1, r13
	rrc r10
	rrc r13
	bit #1, r13
	rrc r10
	rrc r13
	xor r10, r9
	xor r13, r8
	mov r9, r13
	add r11, r13
	mov r12, r10
	addc r8, r12
	rla r12
	rlc r13
	addc #0, r12
	rla r12
	rlc r13
	addc #0, r12
	xor r6, r12
	xor r7, r13
	/* Return: 3 cycles */
	ret
.size salsa20_12_quarter_round_part, . - salsa20_12_quarter_round_part

.section .note.GNU-stack,"",%progbits
