/*
 * LEX for msp430: stream cipher, 128-bit key and IV, version 2; broken, for comparison only (Biryukov,
 *     eSTREAM).
 * Variant: 1 shared subroutine. No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on msp430 takes the same time at
 *     every address.
 * Written by: slicesmith cipher lex --isa msp430 --tables
 *
 * Its kernels were found by:
 * slicesmith linear '1101100;1110010;1011001;0111111' --isa msp430 --outputs any --seed 0 --steps 2000000
 *     --fresh
 * slicesmith word 'y = (a << 1) ^ ((0 - (a >> 7)) & 27)' --isa msp430 --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'y = 0 - (a >> 15)' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16
 *     --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void lex_set_key(lex_state *state, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.lex_set_key,"ax",%progbits
.balign 2
.global lex_set_key
.type lex_set_key, %function
lex_set_key:
	/* Entry: 20 cycles */
	push r10
	push r9
	push r7
	push r6
	push r5
	push r4
	sub #0x18, sp
	/* Key set-up: 158 cycles */
	mov.b @r13+, r11
	mov.b @r13+, r14
	mov r14, 0(sp)
	mov.b @r13+, r9
	mov r9, 2(sp)
	mov.b @r13+, r5
	mov r5, 4(sp)
	mov.b @r13+, r4
	mov r4, 6(sp)
	mov.b @r13+, r6
	mov r6, 8(sp)
	mov.b @r13+, r10
	mov r10, 0xa(sp)
	mov.b @r13+, r7
	mov r7, 0xc(sp)
	mov.b r4, 0x44(r12)
	mov.b r6, 0x45(r12)
	mov.b r10, 0x46(r12)
	mov.b r7, 0x47(r12)
	xor r9, r10
	xor r7, r5
	xor r14, r6
	xor r11, r4
	mov.b r4, 0x3c(r12)
	mov.b r6, 0x3d(r12)
	mov.b r10, 0x3e(r12)
	mov.b r5, 0x3f(r12)
	mov.b @r13+, r10
	mov r10, 0xe(sp)
	mov.b @r13+, r4
	mov r4, 0x10(sp)
	mov.b @r13+, r9
	mov r9, 0x12(sp)
	mov.b @r13+, r5
	mov r5, 0x14(sp)
	mov.b @r13+, r14
	mov.b @r13+, r15
	mov.b @r13+, r7
	mov.b @r13+, r6
	mov.b r14, 0x48(r12)
	mov.b r15, 0x49(r12)
	mov.b r7, 0x4a(r12)
	mov.b r6, 0x4b(r12)
	xor r14, r10
	mov.b r10, 0x40(r12)
	xor r15, r4
	mov.b r4, 0x41(r12)
	xor r7, r9
	mov.b r9, 0x42(r12)
	xor r6, r5
	mov.b r5, 0x43(r12)
	mov #lex_constants_1, r10
	mov r10, 0x16(sp)
	add #0x4c, r12
	mov #0xa, r4
.Llex_set_key_0:
	/* Key set-up: 141 cycles */
	mov 0x16(sp), r9
	mov.b @r9+, r13
	mov r9, 0x16(sp)
	xor r13, r11
	mov.b r15, r5
	mov.b lex_look_up_1(r5), r5
	xor r5, r11
	mov.b r7, r13
	mov.b lex_look_up_1(r13), r10
	xor @sp, r10
	mov r10, 0(sp)
	mov.b r6, r5
	mov.b lex_look_up_1(r5), r9
	xor 2(sp), r9
	mov r9, 2(sp)
	mov.b r14, r5
	mov.b lex_look_up_1(r5), r13
	xor 4(sp), r13
	mov r13, 4(sp)
	mov r11, r5
	xor 6(sp), r5
	mov r5, 6(sp)
	mov.b r5, 0(r12)
	xor 8(sp), r10
	mov r10, 8(sp)
	mov.b r10, 1(r12)
	xor 0xa(sp), r9
	mov r9, 0xa(sp)
	mov.b r9, 2(r12)
	xor 0xc(sp), r13
	mov r13, 0xc(sp)
	mov.b r13, 3(r12)
	xor 0xe(sp), r5
	mov r5, 0xe(sp)
	xor 0x10(sp), r10
	mov r10, 0x10(sp)
	xor 0x12(sp), r9
	mov r9, 0x12(sp)
	xor 0x14(sp), r13
	mov r13, 0x14(sp)
	xor r5, r14
	mov.b r14, 4(r12)
	xor r10, r15
	mov.b r15, 5(r12)
	xor r9, r7
	mov.b r7, 6(r12)
	xor r13, r6
	mov.b r6, 7(r12)
	add #8, r12
	sub #1, r4
	jne .Llex_set_key_0
	/* Return: 17 cycles */
	add #0x18, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r9
	pop r10
	ret
.size lex_set_key, . - lex_set_key

/*
 * void lex_set_iv(lex_state *state, const uint8_t *iv)
 * Arguments: r12, r13.
 */
.section .text.lex_set_iv,"ax",%progbits
.balign 2
.global lex_set_iv
.type lex_set_iv, %function
lex_set_iv:
	/* Entry: 23 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0x26, sp
	/* IV set-up: 6 cycles */
	mov #0x2c, r9
	mov.b r9, 0(r12)
	/* Add round key: 141 cycles */
	add #0x3c, r12
	mov.b @r12+, r15
	mov.b 3(r13), r10
	xor r15, r10
	mov.b @r12+, r8
	mov.b 2(r13), r5
	xor r5, r8
	mov.b @r12+, r6
	mov.b 1(r13), r11
	xor r11, r6
	mov.b @r12+, r5
	mov.b @r13, r14
	xor r14, r5
	mov.b @r12+, r14
	mov.b 0xb(r13), r4
	xor r4, r14
	mov.b @r12+, r9
	mov.b 0xa(r13), r7
	xor r9, r7
	mov.b @r12+, r15
	mov.b 9(r13), r11
	xor r11, r15
	mov.b @r12+, r4
	mov.b 8(r13), r9
	xor r4, r9
	mov.b @r12+, r4
	xor r4, r10
	mov r10, 0xc(sp)
	mov.b @r12+, r10
	xor r10, r8
	mov r8, 0xe(sp)
	mov.b @r12+, r11
	xor r11, r6
	mov r6, 2(sp)
	mov.b @r12+, r8
	xor r8, r5
	mov r5, 4(sp)
	mov.b 7(r13), r6
	xor r4, r6
	mov r6, 0(sp)
	mov.b 6(r13), r6
	xor r10, r6
	mov.b 5(r13), r5
	xor r11, r5
	mov.b 4(r13), r10
	xor r10, r8
	mov r8, 6(sp)
	mov.b @r12+, r10
	xor r10, r14
	mov.b @r12+, r11
	xor r11, r7
	mov.b @r12+, r4
	xor r4, r15
	mov.b @r12+, r8
	xor r8, r9
	mov r9, 8(sp)
	mov.b 0xf(r13), r9
	xor r10, r9
	mov r9, 0x10(sp)
	mov.b 0xe(r13), r10
	xor r10, r11
	mov r11, 0xa(sp)
	mov.b 0xd(r13), r11
	xor r4, r11
	mov.b 0xc(r13), r10
	xor r8, r10
	/* IV set-up: 10 cycles */
	sub #8, r12
	mov r12, 0x12(sp)
	mov #9, r9
	mov 0xc(sp), r4
.Llex_set_iv_0:
	/* IV set-up: 4 cycles */
	mov r9, 0xc(sp)
	/* Full round: 432 cycles */
	mov.b r15, r15
	mov.b lex_look_up_1(r15), r13
	mov.b r6, r9
	mov.b lex_look_up_1(r9), r8
	mov r13, r9
	xor r8, r13
	mov #2, r12
	rla.b r13
	subc #1, r12
	clr r15
	sub r12, r15
	and #0x1b, r15
	xor r15, r13
	mov.b r14, r12
	mov.b r4, r4
	mov #2, r6
	mov.b lex_look_up_1(r4), r14
	mov r14, r4
	xor r8, r14
	rla.b r14
	subc #1, r6
	clr r15
	sub r6, r15
	and #0x1b, r15
	xor r15, r14
	mov.b r10, r10
	xor r8, r14
	mov.b lex_look_up_1(r10), r10
	xor r10, r14
	xor r10, r4
	xor r9, r10
	xor r14, r9
	mov r9, 0x14(sp)
	xor r9, r13
	xor r4, r13
	xor r13, r14
	mov r14, 0x16(sp)
	mov #2, r14
	rla.b r10
	subc #1, r14
	clr r9
	sub r14, r9
	and #0x1b, r9
	xor r9, r10
	xor r10, r13
	mov r13, 0x18(sp)
	xor r10, r8
	xor r4, r8
	mov r8, 0x1a(sp)
	mov.b r5, r5
	mov.b r11, r11
	mov.b lex_look_up_1(r11), r11
	mov.b r7, r7
	mov.b lex_look_up_1(r7), r8
	mov r11, r7
	xor r8, r11
	mov #2, r13
	rla.b r11
	subc #1, r13
	mov @sp, r9
	mov.b r9, r9
	mov.b lex_look_up_1(r9), r4
	mov r4, r10
	xor r8, r4
	mov #2, r9
	rla.b r4
	subc #1, r9
	clr r6
	sub r9, r6
	and #0x1b, r6
	xor r6, r4
	xor r8, r4
	mov 4(sp), r15
	mov.b r15, r6
	mov.b lex_look_up_1(r6), r9
	xor r9, r4
	xor r9, r10
	clr r6
	sub r13, r6
	and #0x1b, r6
	xor r11, r6
	xor r7, r9
	xor r4, r7
	mov r7, 4(sp)
	xor r7, r6
	xor r10, r6
	xor r6, r4
	mov r4, 0x1c(sp)
	mov #2, r4
	rla.b r9
	subc #1, r4
	clr r11
	sub r4, r11
	and #0x1b, r11
	xor r9, r11
	xor r11, r8
	xor r10, r8
	mov r8, 0x1e(sp)
	xor r11, r6
	mov r6, 0x20(sp)
	mov 0xa(sp), r6
	mov.b r6, r14
	mov.b lex_look_up_1(r14), r15
	mov.b lex_look_up_1(r12), r8
	mov r8, r11
	xor r15, r8
	mov #2, r7
	rla.b r8
	subc #1, r7
	clr r13
	sub r7, r13
	and #0x1b, r13
	xor r13, r8
	xor r15, r8
	mov 2(sp), r9
	mov.b r9, r7
	mov.b lex_look_up_1(r7), r6
	mov r6, r4
	xor r15, r6
	mov #2, r14
	rla.b r6
	subc #1, r14
	clr r13
	sub r14, r13
	and #0x1b, r13
	xor r13, r6
	mov 6(sp), r9
	mov.b r9, r14
	mov.b lex_look_up_1(r14), r9
	xor r9, r8
	xor r9, r11
	xor r4, r9
	xor r8, r4
	mov r4, 2(sp)
	xor r6, r4
	xor r11, r4
	xor r4, r8
	mov r8, 0(sp)
	mov #2, r14
	rla.b r9
	subc #1, r14
	clr r7
	sub r14, r7
	and #0x1b, r7
	xor r9, r7
	xor r7, r4
	mov r4, 6(sp)
	xor r7, r15
	xor r11, r15
	mov r15, 0xa(sp)
	mov 0x10(sp), r13
	mov.b r13, r13
	mov 0xe(sp), r7
	mov.b r7, r10
	mov.b lex_look_up_1(r10), r12
	mov.b lex_look_up_1(r13), r11
	mov r11, r8
	xor r12, r11
	mov #2, r15
	rla.b r11
	subc #1, r15
	clr r10
	sub r15, r10
	and #0x1b, r10
	xor r11, r10
	mov.b lex_look_up_1(r5), r9
	mov r9, r6
	xor r12, r9
	mov #2, r11
	rla.b r9
	subc #1, r11
	clr r15
	sub r11, r15
	and #0x1b, r15
	xor r15, r9
	xor r12, r10
	mov 8(sp), r11
	mov.b r11, r11
	mov.b lex_look_up_1(r11), r5
	xor r5, r8
	xor r5, r10
	xor r6, r5
	xor r10, r6
	mov r6, 8(sp)
	mov #2, r14
	rla.b r5
	subc #1, r14
	xor r6, r9
	clr r13
	sub r14, r13
	and #0x1b, r13
	xor r5, r13
	xor r13, r12
	xor r8, r12
	mov r12, 0x22(sp)
	xor r8, r9
	xor r9, r10
	xor r13, r9
	mov r9, 0x24(sp)
	mov 0x12(sp), r13
	mov.b @r13+, r4
	xor 0x14(sp), r4
	mov.b @r13+, r5
	xor 0x16(sp), r5
	mov.b @r13+, r15
	xor 0x1a(sp), r15
	mov.b @r13+, r12
	xor 0x18(sp), r12
	mov.b @r13+, r14
	xor 2(sp), r14
	mov.b @r13+, r7
	xor @sp, r7
	mov.b @r13+, r9
	xor 0xa(sp), r9
	mov.b @r13+, r8
	xor 6(sp), r8
	mov.b @r13+, r6
	xor r6, r4
	xor 4(sp), r6
	mov r6, 0(sp)
	mov.b @r13+, r6
	xor r6, r5
	mov r5, 0xe(sp)
	xor 0x1c(sp), r6
	mov.b @r13+, r5
	xor r5, r15
	mov r15, 2(sp)
	mov.b @r13+, r15
	xor r15, r12
	mov r12, 4(sp)
	xor 0x20(sp), r15
	mov r15, 6(sp)
	mov.b @r13+, r12
	xor r12, r14
	xor 8(sp), r12
	mov r12, 0x10(sp)
	mov.b @r13+, r12
	xor r12, r7
	xor r10, r12
	mov r12, 0xa(sp)
	xor 0x1e(sp), r5
	mov.b @r13+, r15
	mov r15, r11
	xor 0x22(sp), r11
	xor r9, r15
	mov.b @r13+, r10
	xor r10, r8
	mov r8, 8(sp)
	xor 0x24(sp), r10
	sub #8, r13
	mov r13, 0x12(sp)
	mov 0xc(sp), r9
	sub #1, r9
	jne .Llex_set_iv_0
	/* Sub bytes and shift rows: 68 cycles */
	mov.b r4, r4
	mov.b r6, r6
	mov.b r15, r9
	mov.b r10, r10
	mov @sp, r15
	mov.b r15, r8
	mov r8, 0xc(sp)
	mov.b r7, r7
	mov r7, 0(sp)
	mov.b r11, r13
	mov r13, 0xa(sp)
	mov 4(sp), r7
	mov.b r7, r7
	mov r7, 4(sp)
	mov.b r14, r14
	mov.b r12, r12
	mov 2(sp), r7
	mov.b r7, r15
	mov 6(sp), r13
	mov.b r13, r13
	mov 0x10(sp), r8
	mov.b r8, r8
	mov r8, 2(sp)
	mov 0xe(sp), r8
	mov.b r8, r8
	mov r8, 0xe(sp)
	mov.b r5, r5
	mov r5, 6(sp)
	mov 8(sp), r8
	mov.b r8, r8
	mov r8, 8(sp)
	/* Add round key: 154 cycles */
	mov 0x12(sp), r11
	mov.b @r11+, r7
	mov.b lex_look_up_1(r4), r5
	xor r7, r5
	mov.b @r11+, r7
	mov.b lex_look_up_1(r6), r6
	xor r7, r6
	mov.b @r11+, r8
	mov.b lex_look_up_1(r9), r9
	xor r9, r8
	mov.b @r11+, r9
	mov.b lex_look_up_1(r10), r7
	xor r9, r7
	mov.b @r11+, r9
	mov.b lex_look_up_1(r14), r14
	xor r9, r14
	mov.b @r11+, r9
	mov.b lex_look_up_1(r12), r10
	xor r9, r10
	mov.b @r11+, r9
	mov.b lex_look_up_1(r15), r12
	xor r9, r12
	mov.b @r11+, r9
	mov.b lex_look_up_1(r13), r13
	xor r13, r9
	mov.b @r11+, r15
	xor r15, r5
	mov r5, 0x10(sp)
	mov.b @r11+, r13
	xor r13, r6
	mov r6, 0x12(sp)
	mov.b @r11+, r5
	xor r5, r8
	mov r8, 0x14(sp)
	mov.b @r11+, r8
	xor r8, r7
	mov r7, 0x16(sp)
	mov 0xc(sp), r7
	mov.b lex_look_up_1(r7), r7
	xor r15, r7
	mov r7, 0xc(sp)
	mov @sp, r7
	mov.b lex_look_up_1(r7), r7
	xor r7, r13
	mov r13, 0(sp)
	mov 0xa(sp), r6
	mov.b lex_look_up_1(r6), r6
	xor r5, r6
	mov 4(sp), r7
	mov.b lex_look_up_1(r7), r4
	xor r8, r4
	mov.b @r11+, r8
	xor r8, r14
	mov.b @r11+, r5
	xor r5, r10
	mov.b @r11+, r15
	xor r15, r12
	mov.b @r11+, r13
	xor r13, r9
	mov 2(sp), r7
	mov.b lex_look_up_1(r7), r7
	xor r7, r8
	mov 0xe(sp), r7
	mov.b lex_look_up_1(r7), r7
	xor r7, r5
	mov 6(sp), r7
	mov.b lex_look_up_1(r7), r7
	xor r7, r15
	mov 8(sp), r7
	mov.b lex_look_up_1(r7), r7
	xor r13, r7
	/* IV set-up: 81 cycles */
	mov 0x10(sp), r13
	mov.b r13, -112(r11)
	mov 0x12(sp), r13
	mov.b r13, -111(r11)
	mov 0x14(sp), r13
	mov.b r13, -110(r11)
	mov 0x16(sp), r13
	mov.b r13, -109(r11)
	mov 0xc(sp), r13
	mov.b r13, -108(r11)
	mov @sp, r13
	mov.b r13, -107(r11)
	mov.b r6, -106(r11)
	mov.b r4, -105(r11)
	mov.b r14, -104(r11)
	mov.b r10, -103(r11)
	mov.b r12, -102(r11)
	mov.b r9, -101(r11)
	mov.b r8, -100(r11)
	mov.b r5, -99(r11)
	mov.b r15, -98(r11)
	mov.b r7, -97(r11)
	/* Return: 19 cycles */
	add #0x26, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size lex_set_iv, . - lex_set_iv

/*
 * void lex_xor(lex_state *state, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14.
 */
.section .text.lex_xor,"ax",%progbits
.balign 2
.global lex_xor
.type lex_xor, %function
lex_xor:
	/* Entry: 32 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0x2a, sp
	mov r14, 0x26(sp)
	mov r13, 0x28(sp)
	mov r12, r8
.Llex_xor_1:
	/* Mode: 49 cycles */
	mov #0x2c, r15
	mov.b @r8, r14
	sub r14, r15
	mov 0x26(sp), r4
	mov r15, r12
	sub r4, r12
	mov r12, r5
	bis r4, r12
	rla r12
	subc r12, r12
	and r12, r5
	sub r5, r15
	mov r14, r13
	add r15, r13
	mov.b r13, 0(r8)
	add r8, r14
	mov 0x28(sp), r13
	mov r15, r12
	mov r13, r5
	call #lex_xor_bytes
	add r15, r5
	mov r5, 0x28(sp)
	sub r15, r4
	mov r4, 0x26(sp)
	cmp #0, r4
	jne .Llex_xor_on0
	br #.Llex_xor_end
.Llex_xor_on0:
	/* Mode: 5 cycles */
	mov #4, r6
	mov.b r6, 0(r8)
	/* Keystream: 72 cycles */
	add #0x2c, r8
	mov.b @r8+, r9
	mov.b @r8+, r7
	mov r7, 8(sp)
	mov.b @r8+, r7
	mov r7, 0(sp)
	mov.b @r8+, r15
	mov r15, 0xa(sp)
	mov.b @r8+, r12
	mov r12, 2(sp)
	mov.b @r8+, r5
	mov.b @r8+, r4
	mov r4, 0xc(sp)
	mov.b @r8+, r15
	mov.b @r8+, r6
	mov.b @r8+, r10
	mov.b @r8+, r4
	mov.b @r8+, r11
	mov.b @r8+, r14
	mov.b @r8+, r13
	mov r13, 4(sp)
	mov.b @r8+, r13
	mov.b @r8+, r7
	mov r8, r12
	sub #0x38, r8
	mov r8, 0x16(sp)
	add #8, r12
	mov r12, 0xe(sp)
	mov #5, r12
.Llex_xor_0:
	/* Keystream: 4 cycles */
	mov r12, 0x1e(sp)
	/* Full round: 408 cycles */
	mov.b r9, r12
	mov.b r11, r9
	mov r9, 6(sp)
	mov.b r6, r9
	mov r9, 0x10(sp)
	mov.b lex_look_up_1(r12), r12
	mov.b r5, r8
	mov.b lex_look_up_1(r8), r8
	mov r12, r6
	xor r8, r6
	mov #2, r5
	rla.b r6
	subc #1, r5
	clr r11
	sub r5, r11
	and #0x1b, r11
	xor r6, r11
	xor r8, r11
	mov.b r4, r4
	mov.b lex_look_up_1(r4), r6
	mov r6, r9
	xor r8, r9
	mov #2, r4
	rla.b r9
	subc #1, r4
	clr r5
	sub r4, r5
	and #0x1b, r5
	xor r5, r9
	mov.b r7, r7
	mov.b lex_look_up_1(r7), r7
	xor r7, r12
	xor r7, r11
	xor r6, r7
	xor r11, r6
	mov r6, 0x12(sp)
	xor r9, r6
	xor r12, r6
	xor r6, r11
	mov r11, 0x18(sp)
	mov #2, r9
	rla.b r7
	subc #1, r9
	clr r4
	sub r9, r4
	and #0x1b, r4
	xor r4, r7
	xor r7, r6
	mov r6, 0x14(sp)
	xor r7, r8
	xor r8, r12
	mov r12, 0x1a(sp)
	mov.b r14, r7
	mov 8(sp), r6
	mov.b r6, r14
	mov.b r10, r11
	mov.b lex_look_up_1(r11), r5
	mov.b r15, r15
	mov 2(sp), r12
	mov.b r12, r4
	mov.b lex_look_up_1(r4), r12
	mov.b r13, r11
	mov.b lex_look_up_1(r11), r9
	mov r9, r8
	xor r5, r9
	mov #2, r6
	rla.b r9
	subc #1, r6
	clr r4
	sub r6, r4
	and #0x1b, r4
	xor r4, r9
	mov r12, r13
	xor r5, r12
	mov #2, r6
	rla.b r12
	subc #1, r6
	clr r4
	sub r6, r4
	and #0x1b, r4
	xor r4, r12
	xor r5, r12
	mov 0xa(sp), r10
	mov.b r10, r6
	mov.b lex_look_up_1(r6), r10
	xor r10, r13
	xor r10, r12
	xor r8, r10
	xor r12, r8
	mov r8, 8(sp)
	xor r8, r9
	xor r13, r9
	xor r9, r12
	mov r12, 0xa(sp)
	mov #2, r11
	rla.b r10
	subc #1, r11
	clr r4
	sub r11, r4
	and #0x1b, r4
	xor r4, r10
	xor r10, r9
	mov r9, 2(sp)
	xor r5, r10
	xor r13, r10
	mov r10, 0x1c(sp)
	mov 4(sp), r9
	mov.b r9, r5
	mov.b lex_look_up_1(r5), r10
	mov 0x10(sp), r12
	mov.b lex_look_up_1(r12), r13
	mov r13, r9
	xor r10, r13
	mov #2, r8
	rla.b r13
	subc #1, r8
	clr r4
	sub r8, r4
	and #0x1b, r4
	xor r4, r13
	xor r10, r13
	mov.b lex_look_up_1(r15), r15
	xor r15, r13
	mov @sp, r12
	mov.b r12, r11
	mov #2, r4
	mov.b lex_look_up_1(r11), r12
	xor r15, r9
	xor r12, r15
	rla.b r15
	subc #1, r4
	clr r5
	sub r4, r5
	and #0x1b, r5
	xor r5, r15
	mov r15, r6
	xor r10, r15
	xor r9, r15
	mov r15, 0(sp)
	xor r12, r10
	mov #2, r5
	rla.b r10
	subc #1, r5
	clr r8
	sub r5, r8
	and #0x1b, r8
	xor r10, r8
	xor r13, r12
	xor r12, r8
	xor r8, r9
	xor r9, r13
	xor r6, r9
	mov r9, 4(sp)
	mov.b lex_look_up_1(r14), r5
	mov.b lex_look_up_1(r7), r4
	mov r4, r10
	xor r5, r10
	mov #2, r8
	rla.b r10
	subc #1, r8
	clr r6
	sub r8, r6
	and #0x1b, r6
	xor r6, r10
	xor r5, r10
	mov 0xc(sp), r8
	mov.b r8, r8
	mov.b lex_look_up_1(r8), r7
	mov r7, r14
	xor r5, r14
	mov #2, r9
	rla.b r14
	subc #1, r9
	clr r8
	sub r9, r8
	and #0x1b, r8
	xor r8, r14
	mov 6(sp), r8
	mov.b lex_look_up_1(r8), r6
	xor r6, r10
	xor r6, r4
	xor r7, r6
	xor r10, r7
	mov r7, 0xc(sp)
	xor r14, r7
	mov #2, r14
	rla.b r6
	subc #1, r14
	clr r9
	sub r14, r9
	and #0x1b, r9
	xor r9, r6
	xor r6, r5
	xor r4, r5
	mov r5, 6(sp)
	xor r7, r4
	xor r4, r6
	mov r6, 0x10(sp)
	xor r4, r10
	mov 0xe(sp), r6
	mov.b @r6+, r5
	xor 0x12(sp), r5
	mov.b @r6+, r14
	xor 0x18(sp), r14
	mov.b @r6+, r9
	xor 0x1a(sp), r9
	mov.b @r6+, r8
	xor 0x14(sp), r8
	mov.b @r6+, r11
	xor r11, r12
	mov.b @r6+, r11
	xor r13, r11
	mov.b @r6+, r7
	xor @sp, r7
	mov.b @r6+, r13
	mov.b @r6+, r4
	mov r4, 0(sp)
	xor r5, r4
	mov.b @r6+, r15
	xor r15, r14
	mov.b r14, r14
	mov r14, 0xe(sp)
	xor 4(sp), r13
	mov.b @r6+, r5
	xor r5, r9
	xor 0x1c(sp), r5
	mov.b r5, r5
	mov r5, 4(sp)
	mov.b @r6+, r14
	xor r14, r8
	mov.b r8, r8
	xor 2(sp), r14
	mov.b r14, r14
	mov r14, 2(sp)
	mov.b @r6+, r14
	mov r14, r5
	xor 0xc(sp), r5
	mov.b r5, r5
	mov r5, 0xc(sp)
	xor r14, r12
	mov.b @r6+, r5
	xor r5, r11
	xor r10, r5
	mov.b r5, r5
	mov r5, 0x12(sp)
	mov.b @r6+, r5
	mov.b @r6+, r10
	mov r6, 0x18(sp)
	/* Keystream: 13 cycles */
	xor r10, r13
	mov.b r13, r13
	mov r13, 0x14(sp)
	mov r5, r14
	xor 6(sp), r14
	xor 0x10(sp), r10
	/* Full round: 444 cycles */
	mov.b r9, r13
	mov r13, 6(sp)
	mov.b r10, r10
	xor r5, r7
	mov 0x16(sp), r5
	mov.b r7, 0(r5)
	mov.b r9, 1(r5)
	mov.b r7, r7
	mov.b r12, r9
	mov.b r12, 2(r5)
	mov.b r4, 3(r5)
	mov.b r4, r5
	mov.b lex_look_up_1(r5), r12
	mov.b lex_look_up_1(r7), r4
	xor 0xa(sp), r15
	mov.b lex_look_up_1(r10), r5
	mov r12, r7
	xor r5, r12
	mov.b r15, r15
	mov.b lex_look_up_1(r15), r13
	xor r13, r7
	mov #2, r15
	rla.b r7
	subc #1, r15
	clr r10
	sub r15, r10
	and #0x1b, r10
	xor r10, r7
	xor r13, r7
	mov r4, r10
	xor r13, r10
	mov #2, r15
	rla.b r10
	subc #1, r15
	clr r6
	sub r15, r6
	and #0x1b, r6
	xor r10, r6
	xor r5, r7
	xor r4, r5
	xor r7, r4
	mov r4, 0xa(sp)
	xor r6, r4
	xor r12, r4
	xor r4, r7
	mov r7, 0x10(sp)
	mov #2, r7
	rla.b r5
	subc #1, r7
	clr r6
	sub r7, r6
	and #0x1b, r6
	xor r5, r6
	xor r6, r4
	mov r4, 0x1a(sp)
	xor r6, r13
	xor r12, r13
	mov r13, 0x1c(sp)
	mov @sp, r6
	xor 8(sp), r6
	mov.b r6, r7
	mov.b r11, r15
	mov.b lex_look_up_1(r15), r13
	mov.b lex_look_up_1(r7), r12
	mov r12, r7
	xor r13, r12
	mov #2, r10
	rla.b r12
	subc #1, r10
	clr r4
	sub r10, r4
	and #0x1b, r4
	xor r4, r12
	xor r13, r12
	mov.b r14, r14
	mov.b lex_look_up_1(r14), r11
	clr r4
	mov #2, r5
	mov r11, r15
	xor r13, r15
	rla.b r15
	subc #1, r5
	sub r5, r4
	and #0x1b, r4
	xor r15, r4
	mov.b lex_look_up_1(r8), r14
	xor r14, r7
	xor r14, r12
	xor r11, r14
	xor r12, r11
	mov r11, 8(sp)
	xor r11, r4
	xor r7, r4
	xor r4, r12
	mov r12, 0(sp)
	mov #2, r5
	rla.b r14
	subc #1, r5
	clr r12
	sub r5, r12
	and #0x1b, r12
	xor r12, r14
	xor r14, r4
	mov r4, 0x20(sp)
	xor r14, r13
	xor r13, r7
	mov r7, 0x22(sp)
	mov 0x12(sp), r11
	mov.b lex_look_up_1(r11), r12
	mov.b lex_look_up_1(r9), r8
	mov r8, r4
	xor r12, r8
	mov #2, r13
	rla.b r8
	subc #1, r13
	clr r11
	sub r13, r11
	and #0x1b, r11
	xor r11, r8
	xor r12, r8
	mov 6(sp), r9
	mov.b lex_look_up_1(r9), r5
	mov r5, r6
	xor r12, r5
	mov #2, r11
	rla.b r5
	subc #1, r11
	clr r7
	sub r11, r7
	and #0x1b, r7
	xor r5, r7
	mov 2(sp), r10
	mov.b lex_look_up_1(r10), r13
	xor r13, r8
	xor r13, r4
	xor r6, r13
	xor r8, r6
	mov r6, 2(sp)
	xor r6, r7
	xor r4, r7
	xor r7, r8
	mov r8, 6(sp)
	mov #2, r8
	rla.b r13
	subc #1, r8
	clr r15
	sub r8, r15
	and #0x1b, r15
	xor r15, r13
	xor r13, r12
	xor r12, r4
	mov r4, 0x12(sp)
	xor r7, r13
	mov r13, 0x24(sp)
	mov #2, r15
	mov 0xe(sp), r5
	mov.b lex_look_up_1(r5), r8
	mov 4(sp), r7
	mov.b lex_look_up_1(r7), r14
	mov r14, r4
	xor r8, r14
	rla.b r14
	subc #1, r15
	clr r5
	sub r15, r5
	and #0x1b, r5
	xor r5, r14
	mov #2, r15
	mov 0xc(sp), r10
	mov.b lex_look_up_1(r10), r5
	mov r5, r13
	xor r8, r13
	rla.b r13
	subc #1, r15
	clr r10
	sub r15, r10
	and #0x1b, r10
	xor r10, r13
	mov 0x14(sp), r9
	mov.b lex_look_up_1(r9), r10
	xor r8, r13
	xor r10, r13
	mov #2, r12
	xor r10, r5
	xor r4, r10
	rla.b r10
	subc #1, r12
	xor r13, r4
	mov r4, 4(sp)
	xor r4, r14
	clr r9
	sub r12, r9
	and #0x1b, r9
	xor r9, r10
	xor r10, r8
	xor r5, r8
	mov r8, 0xe(sp)
	xor r14, r5
	xor r5, r13
	xor r5, r10
	mov r10, 0x14(sp)
	mov 0x18(sp), r8
	sub #8, r8
	mov.b @r8+, r9
	xor 0xa(sp), r9
	mov.b @r8+, r7
	xor 0x10(sp), r7
	mov.b @r8+, r14
	xor 0x1c(sp), r14
	mov.b @r8+, r12
	xor 0x1a(sp), r12
	mov.b @r8+, r6
	xor 2(sp), r6
	mov.b @r8+, r10
	xor 6(sp), r10
	mov.b @r8+, r4
	xor 0x12(sp), r4
	mov.b @r8+, r11
	xor 0x24(sp), r11
	mov.b @r8+, r5
	xor r5, r9
	xor 8(sp), r5
	mov r5, 2(sp)
	mov.b @r8+, r5
	xor r5, r7
	mov r7, 8(sp)
	xor @sp, r5
	mov.b @r8+, r7
	mov.b @r8+, r15
	xor r15, r12
	mov r12, 0xa(sp)
	xor r7, r14
	mov r14, 0(sp)
	xor 0x22(sp), r7
	mov r7, 0xc(sp)
	mov.b @r8+, r12
	mov r12, r14
	xor 4(sp), r14
	xor r12, r6
	mov.b @r8+, r7
	xor r7, r10
	mov.b @r8+, r12
	xor r7, r13
	mov r13, 4(sp)
	mov r12, r13
	xor 0xe(sp), r13
	xor r12, r4
	mov.b @r8+, r12
	sub #8, r8
	mov r8, 0xe(sp)
	mov r12, r7
	xor 0x14(sp), r7
	xor r12, r11
	/* Keystream: 36 cycles */
	xor 0x20(sp), r15
	mov 0x16(sp), r8
	mov.b r11, 4(r8)
	mov 0xa(sp), r12
	mov.b r12, 5(r8)
	mov.b r10, 6(r8)
	mov 8(sp), r12
	mov.b r12, 7(r8)
	add #8, r8
	mov r8, 0x16(sp)
	mov 0x1e(sp), r12
	sub #1, r12
	jeq .Llex_xor_on1
	br #.Llex_xor_0
.Llex_xor_on1:
	/* Keystream: 83 cycles */
	mov.b r9, 0(r8)
	mov 8(sp), r9
	mov.b r9, 1(r8)
	mov @sp, r12
	mov.b r12, 2(r8)
	mov 0xa(sp), r12
	mov.b r12, 3(r8)
	mov 2(sp), r12
	mov.b r12, 4(r8)
	mov.b r5, 5(r8)
	mov 0xc(sp), r5
	mov.b r5, 6(r8)
	mov.b r15, 7(r8)
	mov.b r6, 8(r8)
	mov.b r10, 9(r8)
	mov.b r4, 0xa(r8)
	mov.b r11, 0xb(r8)
	mov.b r14, 0xc(r8)
	mov 4(sp), r4
	mov.b r4, 0xd(r8)
	mov.b r13, 0xe(r8)
	mov.b r7, 0xf(r8)
	sub #0x2c, r8
	br #.Llex_xor_1
.Llex_xor_end:
	/* Return: 19 cycles */
	add #0x2a, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size lex_xor, . - lex_xor

/*
 * A subroutine.
 * Takes r12, r14, r13.
 */
.section .text.lex_xor_bytes,"ax",%progbits
.balign 2
.type lex_xor_bytes, %function
lex_xor_bytes:
	/* Mode: 3 cycles */
	cmp #0, r12
	jeq .Llex_xor_bytes_end
.Llex_xor_bytes_0:
	/* Mode: 7 cycles */
	mov.b @r14+, r11
	xor.b r11, 0(r13)
	add #1, r13
	sub #1, r12
	jne .Llex_xor_bytes_0
.Llex_xor_bytes_end:
	/* Return: 3 cycles */
	ret
.size lex_xor_bytes, . - lex_xor_bytes

.section .rodata.lex_constants_1,"a",%progbits
.balign 2
.type lex_constants_1, %object
lex_constants_1:
	.byte 0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80, 0x1b, 0x36
.size lex_constants_1, . - lex_constants_1

.section .rodata.lex_look_up_1,"a",%progbits
.balign 2
.type lex_look_up_1, %object
lex_look_up_1:
	.byte 0x63, 0x7c, 0x77, 0x7b, 0xf2, 0x6b, 0x6f, 0xc5, 0x30, 0x01, 0x67, 0x2b, 0xfe, 0xd7, 0xab, 0x76
	.byte 0xca, 0x82, 0xc9, 0x7d, 0xfa, 0x59, 0x47, 0xf0, 0xad, 0xd4, 0xa2, 0xaf, 0x9c, 0xa4, 0x72, 0xc0
	.byte 0xb7, 0xfd, 0x93, 0x26, 0x36, 0x3f, 0xf7, 0xcc, 0x34, 0xa5, 0xe5, 0xf1, 0x71, 0xd8, 0x31, 0x15
	.byte 0x04, 0xc7, 0x23, 0xc3, 0x18, 0x96, 0x05, 0x9a, 0x07, 0x12, 0x80, 0xe2, 0xeb, 0x27, 0xb2, 0x75
	.byte 0x09, 0x83, 0x2c, 0x1a, 0x1b, 0x6e, 0x5a, 0xa0, 0x52, 0x3b, 0xd6, 0xb3, 0x29, 0xe3, 0x2f, 0x84
	.byte 0x53, 0xd1, 0x00, 0xed, 0x20, 0xfc, 0xb1, 0x5b, 0x6a, 0xcb, 0xbe, 0x39, 0x4a, 0x4c, 0x58, 0xcf
	.byte 0xd0, 0xef, 0xaa, 0xfb, 0x43, 0x4d, 0x33, 0x85, 0x45, 0xf9, 0x02, 0x7f, 0x50, 0x3c, 0x9f, 0xa8
	.byte 0x51, 0xa3, 0x40, 0x8f, 0x92, 0x9d, 0x38, 0xf5, 0xbc, 0xb6, 0xda, 0x21, 0x10, 0xff, 0xf3, 0xd2
	.byte 0xcd, 0x0c, 0x13, 0xec, 0x5f, 0x97, 0x44, 0x17, 0xc4, 0xa7, 0x7e, 0x3d, 0x64, 0x5d, 0x19, 0x73
	.byte 0x60, 0x81, 0x4f, 0xdc, 0x22, 0x2a, 0x90, 0x88, 0x46, 0xee, 0xb8, 0x14, 0xde, 0x5e, 0x0b, 0xdb
	.byte 0xe0, 0x32, 0x3a, 0x0a, 0x49, 0x06, 0x24, 0x5c, 0xc2, 0xd3, 0xac, 0x62, 0x91, 0x95, 0xe4, 0x79
	.byte 0xe7, 0xc8, 0x37, 0x6d, 0x8d, 0xd5, 0x4e, 0xa9, 0x6c, 0x56, 0xf4, 0xea, 0x65, 0x7a, 0xae, 0x08
	.byte 0xba, 0x78, 0x25, 0x2e, 0x1c, 0xa6, 0xb4, 0xc6, 0xe8, 0xdd, 0x74, 0x1f, 0x4b, 0xbd, 0x8b, 0x8a
	.byte 0x70, 0x3e, 0xb5, 0x66, 0x48, 0x03, 0xf6, 0x0e, 0x61, 0x35, 0x57, 0xb9, 0x86, 0xc1, 0x1d, 0x9e
	.byte 0xe1, 0xf8, 0x98, 0x11, 0x69, 0xd9, 0x8e, 0x94, 0x9b, 0x1e, 0x87, 0xe9, 0xce, 0x55, 0x28, 0xdf
	.byte 0x8c, 0xa1, 0x89, 0x0d, 0xbf, 0xe6, 0x42, 0x68, 0x41, 0x99, 0x2d, 0x0f, 0xb0, 0x54, 0xbb, 0x16
.size lex_look_up_1, . - lex_look_up_1

.section .note.GNU-stack,"",%progbits
