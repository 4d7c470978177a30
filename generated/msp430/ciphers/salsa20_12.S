/*
 * SALSA20-12 for msp430: stream cipher, 128- or 256-bit key, 12 rounds (Bernstein, eSTREAM).
 * Variant: 1 shared subroutine. No branch and no address depends on key or data.
 * Written by: slicesmith cipher salsa20-12 --isa msp430 --max-flash 1452
 *
 * Its kernels were found by:
 * slicesmith word 'y = a + b' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 7 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 25 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 29 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 2 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith word 'y = a + 1' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a >> 15' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 */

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
	/* Feed-forward: 2 cycles */
	mov #0x10, r7
.Lsalsa20_12_block_0:
	/* Feed-forward: 13 cycles */
	mov @r12+, r5
	mov @r12+, r11
	mov r5, 0(r13)
	mov r11, 2(r13)
	add #4, r13
	sub #1, r7
	jne .Lsalsa20_12_block_0
	/* Feed-forward: 7 cycles */
	mov r12, 0(sp)
	mov #6, r9
	mov r13, r7
.Lsalsa20_12_block_1:
	/* Feed-forward: 4 cycles */
	mov r9, 2(sp)
	/* Loads and stores: 491 cycles */
	mov -14(r7), r8
	mov -16(r7), r9
	mov -30(r7), r10
	mov -32(r7), r11
	mov -46(r7), r15
	mov -48(r7), r14
	mov -62(r7), r13
	mov -64(r7), r12
	call #salsa20_12_quarter
	mov r12, -64(r7)
	mov r13, -62(r7)
	mov r14, -48(r7)
	mov r15, -46(r7)
	mov r11, -32(r7)
	mov r10, -30(r7)
	mov r9, -16(r7)
	mov r8, -14(r7)
	mov -58(r7), r8
	mov -60(r7), r9
	mov -10(r7), r10
	mov -12(r7), r11
	mov -26(r7), r15
	mov -28(r7), r14
	mov -42(r7), r13
	mov -44(r7), r12
	call #salsa20_12_quarter
	mov r12, -44(r7)
	mov r13, -42(r7)
	mov r14, -28(r7)
	mov r15, -26(r7)
	mov r11, -12(r7)
	mov r10, -10(r7)
	mov r9, -60(r7)
	mov r8, -58(r7)
	mov -38(r7), r8
	mov -40(r7), r9
	mov -54(r7), r10
	mov -56(r7), r11
	mov -6(r7), r15
	mov -8(r7), r14
	mov -22(r7), r13
	mov -24(r7), r12
	call #salsa20_12_quarter
	mov r12, -24(r7)
	mov r13, -22(r7)
	mov r14, -8(r7)
	mov r15, -6(r7)
	mov r11, -56(r7)
	mov r10, -54(r7)
	mov r9, -40(r7)
	mov r8, -38(r7)
	mov -18(r7), r8
	mov -20(r7), r9
	mov -34(r7), r10
	mov -36(r7), r11
	mov -50(r7), r15
	mov -52(r7), r14
	mov -2(r7), r13
	mov -4(r7), r12
	call #salsa20_12_quarter
	mov r12, -4(r7)
	mov r13, -2(r7)
	mov r14, -52(r7)
	mov r15, -50(r7)
	mov r11, -36(r7)
	mov r10, -34(r7)
	mov r9, -20(r7)
	mov r8, -18(r7)
	mov -50(r7), r8
	mov -52(r7), r9
	mov -54(r7), r10
	mov -56(r7), r11
	mov -58(r7), r15
	mov -60(r7), r14
	mov -62(r7), r13
	mov -64(r7), r12
	call #salsa20_12_quarter
	mov r12, -64(r7)
	mov r13, -62(r7)
	mov r14, -60(r7)
	mov r15, -58(r7)
	mov r11, -56(r7)
	mov r10, -54(r7)
	mov r9, -52(r7)
	mov r8, -50(r7)
	mov -46(r7), r8
	mov -48(r7), r9
	mov -34(r7), r10
	mov -36(r7), r11
	mov -38(r7), r15
	mov -40(r7), r14
	mov -42(r7), r13
	mov -44(r7), r12
	call #salsa20_12_quarter
	mov r12, -44(r7)
	mov r13, -42(r7)
	mov r14, -40(r7)
	mov r15, -38(r7)
	mov r11, -36(r7)
	mov r10, -34(r7)
	mov r9, -48(r7)
	mov r8, -46(r7)
	mov -26(r7), r8
	mov -28(r7), r9
	mov -30(r7), r10
	mov -32(r7), r11
	mov -18(r7), r15
	mov -20(r7), r14
	mov -22(r7), r13
	mov -24(r7), r12
	call #salsa20_12_quarter
	mov r12, -24(r7)
	mov r13, -22(r7)
	mov r14, -20(r7)
	mov r15, -18(r7)
	mov r11, -32(r7)
	mov r10, -30(r7)
	mov r9, -28(r7)
	mov r8, -26(r7)
	mov -6(r7), r8
	mov -8(r7), r9
	mov -10(r7), r10
	mov -12(r7), r11
	mov -14(r7), r15
	mov -16(r7), r14
	mov -2(r7), r13
	mov -4(r7), r12
	call #salsa20_12_quarter
	mov r12, -4(r7)
	mov r13, -2(r7)
	mov r14, -16(r7)
	mov r15, -14(r7)
	mov r11, -12(r7)
	mov r10, -10(r7)
	mov r9, -8(r7)
	mov r8, -6(r7)
	mov 2(sp), r9
	sub #1, r9
	jne .Lsalsa20_12_block_1
	/* Feed-forward: 8 cycles */
	mov @sp, r14
	sub #0x40, r14
	sub #0x40, r7
	mov #0x10, r8
.Lsalsa20_12_block_2:
	/* Feed-forward: 20 cycles */
	mov @r7, r15
	mov @r14+, r4
	add r15, r4
	mov 2(r7), r9
	mov @r14+, r11
	addc r11, r9
	mov r4, 0(r7)
	mov r9, 2(r7)
	add #4, r7
	sub #1, r8
	jne .Lsalsa20_12_block_2
	/* Feed-forward: 40 cycles */
	mov -32(r14), r15
	add #1, r15
	mov -30(r14), r6
	mov r6, r13
	addc #0, r13
	mov -26(r14), r8
	mov -28(r14), r12
	mov r15, -32(r14)
	mov r13, -30(r14)
	inv r13
	and r6, r13
	clr r5
	rla r5
	rlc r13
	addc #0, r5
	and #1, r13
	add r5, r12
	addc r8, r13
	mov r12, -28(r14)
	mov r13, -26(r14)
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
.section .text.salsa20_12_quarter,"ax",%progbits
.balign 2
.type salsa20_12_quarter, %function
salsa20_12_quarter:
	/* Quarter round: 65 cycles */
	mov r12, r4
	add r9, r4
	mov r8, r5
	addc r13, r5
	swpb r4
	swpb r5
	xor r5, r4
	mov.b r4, r6
	xor r5, r6
	xor r6, r4
	rrc r5
	rrc r6
	rrc r4
	mov r6, r5
	xor r4, r14
	xor r5, r15
	mov r14, r4
	add r12, r4
	mov r13, r5
	addc r15, r5
	swpb r5
	swpb r4
	xor r4, r5
	mov.b r5, r6
	xor r6, r4
	xor r4, r5
	rla r5
	rlc r4
	addc #0, r5
	mov r5, r5
	mov r4, r4
	xor r4, r11
	xor r5, r10
	mov r11, r4
	add r14, r4
	mov r15, r5
	addc r10, r5
	bit #1, r5
	rrc r4
	rrc r5
	rra r5
	rrc r4
	mov #1, r6
	rrc r6
	and #0x7fff, r5
	xor r5, r6
	rra r5
	rrc r4
	rrc r6
	mov r6, r5
	xor r5, r9
	xor r4, r8
	mov r9, r4
	add r11, r4
	mov r10, r5
	addc r8, r5
	rla r5
	rlc r4
	addc #0, r5
	rla r5
	rlc r4
	addc #0, r5
	xor r5, r12
	xor r4, r13
	/* Return: 3 cycles */
	ret
.size salsa20_12_quarter, . - salsa20_12_quarter
