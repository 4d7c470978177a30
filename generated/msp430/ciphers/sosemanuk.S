/*
 * SOSEMANUK for msp430: stream cipher, 128-bit key, 128-bit IV (Berbain et al., eSTREAM).
 * Variant: 15 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher sosemanuk --isa msp430
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 27 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 29 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 3 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 5 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 6 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 7 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith sbox serpent-s0 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s1 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s2 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s3 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s4 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s5 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s6 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s7 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = 0 - (a >> 15)' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16
 *     --fresh
 * slicesmith word 'y = a + b' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a - b' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a << 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a << 7' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a << 8' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a >> 1' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 4' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 5' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 6' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 7' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 8' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void sosemanuk_set_key(sosemanuk_state *state, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.sosemanuk_set_key,"ax",%progbits
.balign 2
.global sosemanuk_set_key
.type sosemanuk_set_key, %function
sosemanuk_set_key:
	/* Entry: 21 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	/* Key set-up: 3 cycles */
	add #0x84, r12
	mov #4, r6
.Lsosemanuk_set_key_0:
	/* Key set-up: 21 cycles */
	mov.b @r13+, r4
	mov.b @r13+, r7
	swpb r7
	bis r7, r4
	mov.b @r13+, r15
	mov.b @r13+, r8
	swpb r8
	bis r8, r15
	mov r4, 0(r12)
	mov r15, 2(r12)
	add #4, r12
	sub #1, r6
	jne .Lsosemanuk_set_key_0
	/* Key set-up: 41 cycles */
	mov r12, r7
	mov #1, r13
	mov r13, 0(r7)
	clr r11
	mov r11, 2(r7)
	mov r11, 4(r7)
	mov r11, 6(r7)
	mov r11, 8(r7)
	mov r11, 0xa(r7)
	mov r11, 0xc(r7)
	mov r11, 0xe(r7)
	mov #sosemanuk_constants_1, r15
	sub #0x10, r7
	mov #0x64, r13
.Lsosemanuk_set_key_1:
	/* Key set-up: 51 cycles */
	mov 0xc(r7), r11
	xor @r7, r11
	mov 0xe(r7), r10
	xor 2(r7), r10
	xor 0x14(r7), r11
	xor 0x16(r7), r10
	xor 0x1c(r7), r11
	xor 0x1e(r7), r10
	xor @r15+, r11
	xor @r15+, r10
	bit #1, r11
	rrc r10
	rrc r11
	bit #1, r11
	rrc r10
	rrc r11
	bit #1, r11
	rrc r10
	rrc r11
	bit #1, r11
	rrc r10
	rrc r11
	bit #1, r11
	rrc r10
	rrc r11
	mov r10, 0x20(r7)
	mov r11, 0x22(r7)
	add #4, r7
	sub #1, r13
	jne .Lsosemanuk_set_key_1
	/* Key set-up: 4 cycles */
	sub #0x190, r7
	mov #3, r4
.Lsosemanuk_set_key_2:
	/* S box: 7 cycles */
	add #0x20, r7
	call #sosemanuk_s_box_part
	/* Key set-up: 32 cycles */
	mov r12, -48(r7)
	mov r13, -46(r7)
	mov r14, -44(r7)
	mov r15, -42(r7)
	mov r11, -40(r7)
	mov r10, -38(r7)
	mov r9, -36(r7)
	mov r8, -34(r7)
	/* S box: 46 cycles */
	mov @r7+, r5
	mov @r7+, r6
	mov @r7+, r8
	mov @r7+, r14
	mov @r7+, r11
	mov r11, r10
	and r5, r11
	mov @r7+, r13
	xor @r7+, r11
	mov r8, r15
	xor r10, r8
	xor r5, r8
	bic r11, r10
	and r11, r15
	xor r8, r11
	xor r11, r5
	bic r10, r11
	bis r15, r11
	xor r8, r15
	and r11, r8
	bis r10, r8
	inv r15
	mov r13, r9
	and r6, r13
	xor @r7+, r13
	mov r14, r10
	xor r9, r14
	xor r6, r14
	bic r13, r9
	and r13, r10
	xor r14, r13
	xor r13, r6
	bic r9, r13
	bis r10, r13
	xor r14, r10
	and r13, r14
	bis r9, r14
	inv r10
	/* Key set-up: 32 cycles */
	mov r5, -48(r7)
	mov r6, -46(r7)
	mov r8, -44(r7)
	mov r14, -42(r7)
	mov r11, -40(r7)
	mov r13, -38(r7)
	mov r15, -36(r7)
	mov r10, -34(r7)
	/* S box: 50 cycles */
	mov @r7+, r15
	mov @r7+, r14
	mov @r7+, r13
	xor r13, r15
	mov @r7+, r6
	mov @r7+, r11
	mov @r7+, r10
	mov @r7+, r12
	xor r12, r11
	mov r15, r8
	bis r12, r15
	xor r13, r15
	and r8, r13
	xor r11, r13
	xor r15, r8
	xor r13, r15
	inv r13
	xor r13, r12
	mov r15, r11
	bic r8, r15
	xor r12, r15
	bis r11, r12
	xor r8, r12
	xor r12, r11
	xor r6, r14
	mov @r7+, r5
	xor r5, r10
	mov r14, r8
	bis r5, r14
	xor r6, r14
	and r8, r6
	xor r10, r6
	xor r14, r8
	xor r6, r14
	inv r6
	xor r6, r5
	mov r14, r9
	bic r8, r9
	xor r5, r9
	bis r14, r5
	xor r8, r5
	xor r5, r14
	/* Key set-up: 32 cycles */
	mov r15, -48(r7)
	mov r9, -46(r7)
	mov r11, -44(r7)
	mov r14, -42(r7)
	mov r13, -40(r7)
	mov r6, -38(r7)
	mov r12, -36(r7)
	mov r5, -34(r7)
	/* S box: 48 cycles */
	mov @r7+, r10
	mov @r7+, r5
	mov @r7+, r12
	mov @r7+, r8
	mov @r7+, r13
	mov @r7+, r9
	mov @r7+, r6
	mov r6, r11
	and r10, r6
	xor r10, r11
	xor r12, r6
	and r11, r12
	xor r13, r11
	xor r11, r10
	xor r10, r12
	bic r6, r10
	xor r11, r6
	bic r12, r11
	xor r11, r10
	xor r6, r13
	xor r11, r13
	inv r10
	xor r10, r12
	mov @r7+, r11
	mov r11, r14
	and r5, r11
	xor r5, r14
	xor r8, r11
	and r14, r8
	xor r9, r14
	xor r14, r5
	xor r5, r8
	bic r11, r5
	xor r14, r11
	bic r8, r14
	xor r14, r5
	xor r11, r9
	xor r14, r9
	inv r5
	xor r5, r8
	/* Key set-up: 32 cycles */
	mov r10, -48(r7)
	mov r5, -46(r7)
	mov r12, -44(r7)
	mov r8, -42(r7)
	mov r13, -40(r7)
	mov r9, -38(r7)
	mov r6, -36(r7)
	mov r11, -34(r7)
	/* S box: 52 cycles */
	mov @r7+, r13
	mov @r7+, r5
	mov @r7+, r10
	mov @r7+, r11
	mov @r7+, r15
	mov r10, r9
	bis r15, r10
	mov @r7+, r6
	xor @r7+, r10
	mov r9, r12
	xor r10, r9
	xor r13, r10
	bic r9, r13
	xor r13, r12
	xor r15, r12
	and r9, r15
	xor r13, r15
	and r12, r13
	xor r13, r10
	xor r10, r15
	mov r15, r13
	bic r12, r15
	xor r9, r15
	xor r15, r13
	inv r15
	mov r11, r14
	bis r6, r11
	xor @r7+, r11
	mov r14, r9
	xor r11, r14
	xor r5, r11
	bic r14, r5
	xor r5, r9
	xor r6, r9
	and r14, r6
	xor r5, r6
	and r9, r5
	xor r11, r5
	xor r5, r6
	mov r6, r11
	bic r9, r6
	xor r6, r14
	xor r14, r11
	inv r14
	/* Key set-up: 32 cycles */
	mov r15, -48(r7)
	mov r14, -46(r7)
	mov r10, -44(r7)
	mov r5, -42(r7)
	mov r13, -40(r7)
	mov r11, -38(r7)
	mov r12, -36(r7)
	mov r9, -34(r7)
	/* S box: 50 cycles */
	mov @r7+, r13
	mov @r7+, r15
	mov @r7+, r12
	mov @r7+, r8
	mov @r7+, r10
	mov @r7+, r9
	mov r13, r14
	xor @r7+, r14
	mov r13, r6
	bic r14, r13
	xor r10, r13
	xor r12, r10
	and r14, r10
	xor r12, r14
	xor r10, r6
	mov r14, r10
	bic r6, r14
	xor r6, r10
	xor r13, r14
	inv r13
	xor r13, r12
	bis r10, r13
	xor r6, r13
	xor r13, r10
	mov r15, r5
	xor @r7+, r5
	mov r15, r11
	bic r5, r15
	xor r9, r15
	xor r8, r9
	and r5, r9
	xor r8, r5
	xor r9, r11
	mov r5, r9
	bic r11, r5
	xor r11, r9
	xor r15, r5
	inv r15
	xor r15, r8
	bis r9, r15
	xor r15, r11
	xor r11, r9
	/* Key set-up: 32 cycles */
	mov r10, -48(r7)
	mov r9, -46(r7)
	mov r12, -44(r7)
	mov r8, -42(r7)
	mov r13, -40(r7)
	mov r11, -38(r7)
	mov r14, -36(r7)
	mov r5, -34(r7)
	/* S box: 50 cycles */
	mov @r7+, r13
	mov @r7+, r8
	mov @r7+, r6
	mov @r7+, r9
	mov @r7+, r10
	mov @r7+, r5
	mov @r7+, r15
	inv r15
	mov r6, r12
	xor r13, r6
	bis r6, r12
	xor r12, r10
	mov r6, r12
	bis r15, r6
	xor r10, r6
	xor r6, r13
	and r13, r10
	xor r12, r10
	xor r15, r10
	and r13, r15
	xor r15, r12
	xor r10, r15
	and r12, r15
	xor r15, r6
	mov @r7+, r15
	inv r15
	mov r9, r11
	xor r8, r9
	bis r9, r11
	xor r5, r11
	mov r9, r5
	bis r15, r9
	xor r11, r9
	xor r9, r8
	and r8, r11
	xor r5, r11
	xor r15, r11
	and r8, r15
	xor r15, r5
	xor r11, r15
	and r5, r15
	xor r15, r9
	/* Key set-up: 32 cycles */
	mov r13, -48(r7)
	mov r8, -46(r7)
	mov r12, -44(r7)
	mov r5, -42(r7)
	mov r10, -40(r7)
	mov r11, -38(r7)
	mov r6, -36(r7)
	mov r9, -34(r7)
	/* S box: 50 cycles */
	mov @r7+, r15
	mov @r7+, r9
	mov @r7+, r11
	mov @r7+, r5
	mov @r7+, r8
	mov @r7+, r10
	mov r15, r12
	xor @r7+, r12
	mov r11, r13
	xor r15, r11
	mov r11, r6
	bis r12, r11
	xor r8, r11
	xor r11, r15
	bis r15, r13
	and r15, r6
	inv r15
	xor r12, r6
	xor r13, r12
	and r6, r13
	xor r13, r11
	mov r12, r14
	bic r11, r12
	xor r6, r12
	mov r9, r13
	xor @r7+, r13
	mov r5, r8
	xor r9, r5
	mov r5, r6
	bis r13, r5
	xor r10, r5
	xor r5, r9
	bis r9, r8
	and r9, r6
	inv r9
	xor r13, r6
	xor r8, r13
	and r6, r8
	xor r5, r8
	mov r13, r10
	bic r8, r13
	xor r13, r6
	/* Key set-up: 34 cycles */
	mov r15, -48(r7)
	mov r9, -46(r7)
	mov r12, -44(r7)
	mov r6, -42(r7)
	mov r11, -40(r7)
	mov r8, -38(r7)
	mov r14, -36(r7)
	mov r10, -34(r7)
	sub #0x20, r7
	sub #1, r4
	jne .Lsosemanuk_set_key_2
	/* S box: 7 cycles */
	add #0x20, r7
	call #sosemanuk_s_box_part
	/* Key set-up: 32 cycles */
	mov r12, -48(r7)
	mov r13, -46(r7)
	mov r14, -44(r7)
	mov r15, -42(r7)
	mov r11, -40(r7)
	mov r10, -38(r7)
	mov r9, -36(r7)
	mov r8, -34(r7)
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size sosemanuk_set_key, . - sosemanuk_set_key

/*
 * void sosemanuk_set_iv(sosemanuk_state *state, const uint8_t *iv)
 * Arguments: r12, r13.
 */
.section .text.sosemanuk_set_iv,"ax",%progbits
.balign 2
.global sosemanuk_set_iv
.type sosemanuk_set_iv, %function
sosemanuk_set_iv:
	/* Entry: 23 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	mov r12, r4
	mov r13, r5
	/* IV set-up: 69 cycles */
	mov #0x54, r7
	mov.b r7, 0(r4)
	mov.b 5(r5), r12
	swpb r12
	mov.b 4(r5), r7
	bis r7, r12
	mov.b 7(r5), r6
	swpb r6
	mov.b 6(r5), r13
	bis r6, r13
	mov.b 0xd(r5), r15
	swpb r15
	mov.b 0xc(r5), r14
	bis r15, r14
	mov.b 0xf(r5), r15
	swpb r15
	mov.b 0xe(r5), r11
	bis r11, r15
	mov.b 1(r5), r11
	swpb r11
	mov.b @r5, r10
	bis r10, r11
	mov.b 3(r5), r10
	swpb r10
	mov.b 2(r5), r7
	bis r7, r10
	mov.b 9(r5), r9
	swpb r9
	mov.b 8(r5), r7
	bis r7, r9
	mov.b 0xb(r5), r6
	swpb r6
	mov.b 0xa(r5), r8
	bis r6, r8
	/* Add key: 7 cycles */
	add #0x84, r4
	call #sosemanuk_add_key_part
	/* S box: 6 cycles */
	mov r4, r6
	call #sosemanuk_s_box_part_9
	/* Linear transform: 5 cycles */
	call #sosemanuk_linear_transform_part
	/* Add key: 7 cycles */
	mov r6, r4
	call #sosemanuk_add_key_part
	mov r4, r6
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_10
	/* Linear transform: 5 cycles */
	call #sosemanuk_linear_transform_part
	/* Add key: 7 cycles */
	mov r6, r4
	call #sosemanuk_add_key_part
	mov r4, r6
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_11
	/* Linear transform: 5 cycles */
	call #sosemanuk_linear_transform_part
	/* Add key: 7 cycles */
	mov r6, r4
	call #sosemanuk_add_key_part
	mov r4, r6
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_12
	/* Linear transform: 5 cycles */
	call #sosemanuk_linear_transform_part
	/* Add key: 6 cycles */
	mov r6, r4
	call #sosemanuk_add_key_part
	/* S box: 6 cycles */
	mov r4, r6
	call #sosemanuk_s_box_part_13
	/* Linear transform: 5 cycles */
	call #sosemanuk_linear_transform_part
	/* Add key: 7 cycles */
	mov r6, r4
	call #sosemanuk_add_key_part
	mov r4, r7
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_14
	/* Linear transform: 6 cycles */
	call #sosemanuk_linear_transform_part
	mov r7, r4
	/* Add key: 5 cycles */
	call #sosemanuk_add_key_part
	/* S box: 6 cycles */
	mov r4, r6
	call #sosemanuk_s_box_part_15
	/* Linear transform: 5 cycles */
	call #sosemanuk_linear_transform_part
	/* Add key: 6 cycles */
	mov r6, r4
	call #sosemanuk_add_key_part
	/* S box: 6 cycles */
	mov r4, r6
	call #sosemanuk_s_box_part_16
	/* Linear transform: 6 cycles */
	call #sosemanuk_linear_transform_part
	mov r6, r4
	/* Add key: 6 cycles */
	call #sosemanuk_add_key_part
	mov r4, r6
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_9
	/* Linear transform: 6 cycles */
	call #sosemanuk_linear_transform_part
	mov r6, r4
	/* Add key: 6 cycles */
	call #sosemanuk_add_key_part
	mov r4, r7
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_10
	/* Linear transform: 6 cycles */
	call #sosemanuk_linear_transform_part
	mov r7, r4
	/* Add key: 6 cycles */
	call #sosemanuk_add_key_part
	mov r4, r7
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_11
	/* Linear transform: 6 cycles */
	call #sosemanuk_linear_transform_part
	mov r7, r4
	/* Add key: 5 cycles */
	call #sosemanuk_add_key_part
	/* S box: 6 cycles */
	mov r4, r7
	call #sosemanuk_s_box_part_12
	/* Linear transform: 5 cycles */
	call #sosemanuk_linear_transform_part
	/* IV set-up: 32 cycles */
	mov r11, -196(r7)
	mov r10, -194(r7)
	mov r12, -200(r7)
	mov r13, -198(r7)
	mov r9, -204(r7)
	mov r8, -202(r7)
	mov r14, -208(r7)
	mov r15, -206(r7)
	/* Add key: 7 cycles */
	mov r7, r4
	call #sosemanuk_add_key_part
	mov r4, r6
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_13
	/* Linear transform: 6 cycles */
	call #sosemanuk_linear_transform_part
	mov r6, r4
	/* Add key: 6 cycles */
	call #sosemanuk_add_key_part
	mov r4, r6
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_14
	/* Linear transform: 5 cycles */
	call #sosemanuk_linear_transform_part
	/* Add key: 6 cycles */
	mov r6, r4
	call #sosemanuk_add_key_part
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_15
	/* Linear transform: 7 cycles */
	mov r4, r6
	call #sosemanuk_linear_transform_part
	mov r6, r4
	/* Add key: 5 cycles */
	call #sosemanuk_add_key_part
	/* S box: 6 cycles */
	mov r4, r6
	call #sosemanuk_s_box_part_16
	/* Linear transform: 5 cycles */
	call #sosemanuk_linear_transform_part
	/* Add key: 6 cycles */
	mov r6, r4
	call #sosemanuk_add_key_part
	/* S box: 6 cycles */
	mov r4, r6
	call #sosemanuk_s_box_part_9
	/* Linear transform: 6 cycles */
	call #sosemanuk_linear_transform_part
	mov r6, r4
	/* Add key: 6 cycles */
	call #sosemanuk_add_key_part
	mov r4, r6
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_10
	/* Linear transform: 6 cycles */
	call #sosemanuk_linear_transform_part
	mov r6, r4
	/* IV set-up: 32 cycles */
	mov r11, -336(r4)
	mov r10, -334(r4)
	mov r12, -312(r4)
	mov r13, -310(r4)
	mov r9, -332(r4)
	mov r8, -330(r4)
	mov r14, -308(r4)
	mov r15, -306(r4)
	/* Add key: 6 cycles */
	call #sosemanuk_add_key_part
	mov r4, r6
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_11
	/* Linear transform: 6 cycles */
	call #sosemanuk_linear_transform_part
	mov r6, r4
	/* Add key: 5 cycles */
	call #sosemanuk_add_key_part
	/* S box: 6 cycles */
	mov r4, r6
	call #sosemanuk_s_box_part_12
	/* Linear transform: 6 cycles */
	call #sosemanuk_linear_transform_part
	mov r6, r4
	/* Add key: 6 cycles */
	call #sosemanuk_add_key_part
	mov r4, r6
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_13
	/* Linear transform: 5 cycles */
	call #sosemanuk_linear_transform_part
	/* Add key: 7 cycles */
	mov r6, r4
	call #sosemanuk_add_key_part
	mov r4, r6
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_14
	/* Linear transform: 6 cycles */
	call #sosemanuk_linear_transform_part
	mov r6, r4
	/* Add key: 5 cycles */
	call #sosemanuk_add_key_part
	/* S box: 5 cycles */
	call #sosemanuk_s_box_part_15
	/* Linear transform: 7 cycles */
	mov r4, r6
	call #sosemanuk_linear_transform_part
	mov r6, r4
	/* Add key: 5 cycles */
	call #sosemanuk_add_key_part
	/* S box: 6 cycles */
	call #sosemanuk_s_box_part_16
	mov r4, r7
	/* Linear transform: 5 cycles */
	call #sosemanuk_linear_transform_part
	/* Add key: 6 cycles */
	mov r7, r4
	call #sosemanuk_add_key_part
	/* IV set-up: 32 cycles */
	mov r11, -428(r4)
	mov r10, -426(r4)
	mov r12, -432(r4)
	mov r13, -430(r4)
	mov r9, -436(r4)
	mov r8, -434(r4)
	mov r14, -440(r4)
	mov r15, -438(r4)
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size sosemanuk_set_iv, . - sosemanuk_set_iv

/*
 * void sosemanuk_xor(sosemanuk_state *state, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14.
 */
.section .text.sosemanuk_xor,"ax",%progbits
.balign 2
.global sosemanuk_xor
.type sosemanuk_xor, %function
sosemanuk_xor:
	/* Entry: 32 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0x1e, sp
	mov r14, 0x1a(sp)
	mov r13, 0x1c(sp)
	mov r12, r7
.Lsosemanuk_xor_0:
	/* Mode: 70 cycles */
	mov #0x54, r14
	mov.b @r7, r12
	sub r12, r14
	mov 0x1a(sp), r9
	mov r14, r4
	sub r9, r14
	mov r14, r11
	bis r9, r14
	rla r14
	subc r14, r14
	and r11, r14
	sub r14, r4
	mov r12, r14
	add r4, r12
	mov.b r12, 0(r7)
	add r7, r14
	mov r4, r12
	and #7, r4
	mov #1, r8
	sub #4, r8
	mov r12, r10
	rrc r12
	rra r12
	rra r12
	mov r10, r5
	sub r4, r10
	mov 0x1c(sp), r8
	mov r8, r13
	mov r14, r6
	call #sosemanuk_xor_groups
	mov r6, r11
	add r10, r11
	add r10, r8
	mov r4, r12
	mov r8, r13
	call #sosemanuk_xor_bytes
	add r4, r8
	mov r8, 0x1c(sp)
	sub r5, r9
	mov r9, 0x1a(sp)
	cmp #0, r9
	jne .Lsosemanuk_xor_on0
	br #.Lsosemanuk_xor_end
.Lsosemanuk_xor_on0:
	/* Mode: 5 cycles */
	mov #4, r8
	mov.b r8, 0(r7)
	/* Keystream: 3 cycles */
	mov 0x7e(r7), r8
	/* Machine: 27 cycles */
	mov 0x7c(r7), r9
	mov 0x62(r7), r10
	mov 0x60(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r9
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r9, 0x58(r7)
	mov r13, 0x5a(r7)
	mov 0x80(r7), r12
	add r12, r14
	mov 0x82(r7), r4
	addc r4, r15
	xor r9, r14
	mov r14, 0(sp)
	xor r13, r15
	mov r15, 2(sp)
	mov 0x6a(r7), r10
	/* Feedback: 23 cycles */
	mov 0x68(r7), r11
	mov 0x5e(r7), r15
	mov r15, 4(sp)
	mov 0x5c(r7), r14
	mov r14, 6(sp)
	mov r4, r13
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x5c(r7)
	mov r13, 0x5e(r7)
	mov 0x82(r7), r8
	/* Machine: 27 cycles */
	mov 0x80(r7), r9
	mov 0x66(r7), r10
	mov 0x64(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r10
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r10, 0x58(r7)
	mov r13, 0x5a(r7)
	mov 0x5c(r7), r12
	add r12, r14
	mov 0x5e(r7), r4
	addc r4, r15
	xor r10, r14
	mov r14, 8(sp)
	xor r13, r15
	mov r15, 0xa(sp)
	mov 0x6e(r7), r10
	/* Feedback: 23 cycles */
	mov 0x6c(r7), r11
	mov 0x62(r7), r15
	mov r15, 0xc(sp)
	mov 0x60(r7), r14
	mov r14, 0xe(sp)
	mov r4, r13
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x60(r7)
	mov r13, 0x62(r7)
	mov 0x5e(r7), r8
	/* Machine: 27 cycles */
	mov 0x5c(r7), r9
	mov 0x6a(r7), r10
	mov 0x68(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r13, r10
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r12, 0x58(r7)
	mov r10, 0x5a(r7)
	mov 0x60(r7), r5
	add r5, r14
	mov 0x62(r7), r13
	addc r13, r15
	xor r14, r12
	mov r12, 0x10(sp)
	xor r10, r15
	mov r15, 0x12(sp)
	mov 0x72(r7), r10
	/* Feedback: 23 cycles */
	mov 0x70(r7), r11
	mov 0x66(r7), r15
	mov r15, 0x14(sp)
	mov 0x64(r7), r14
	mov r14, 0x16(sp)
	mov r5, r12
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x64(r7)
	mov r13, 0x66(r7)
	mov 0x62(r7), r8
	/* Machine: 28 cycles */
	mov 0x60(r7), r9
	mov 0x6e(r7), r10
	mov 0x6c(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r9
	mov r13, r8
	/* Keystream: 29 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r9, 0x58(r7)
	mov r8, 0x5a(r7)
	mov 0x64(r7), r12
	add r12, r14
	mov 0x66(r7), r13
	addc r13, r15
	xor r14, r9
	xor r15, r8
	mov 0x76(r7), r10
	/* Feedback: 21 cycles */
	mov 0x74(r7), r11
	mov 0x6a(r7), r15
	mov r15, 0x18(sp)
	mov 0x68(r7), r6
	mov r6, r14
	call #sosemanuk_feedback_part
	mov r9, r14
	mov r8, r15
	/* Keystream: 8 cycles */
	mov r12, 0x68(r7)
	mov r13, 0x6a(r7)
	/* S box: 22 cycles */
	mov @sp, r11
	mov 2(sp), r10
	mov 8(sp), r12
	mov 0xa(sp), r13
	mov 0x10(sp), r9
	mov 0x12(sp), r8
	call #sosemanuk_s_box_part_11
	/* Keystream: 57 cycles */
	xor 6(sp), r11
	xor 4(sp), r10
	mov r11, 4(r7)
	mov r10, 6(r7)
	xor 0xe(sp), r12
	xor 0xc(sp), r13
	mov r12, 8(r7)
	mov r13, 0xa(r7)
	xor 0x16(sp), r9
	xor 0x14(sp), r8
	mov r9, 0xc(r7)
	mov r8, 0xe(r7)
	xor r14, r6
	xor 0x18(sp), r15
	mov r6, 0x10(r7)
	mov r15, 0x12(r7)
	mov 0x66(r7), r8
	/* Machine: 27 cycles */
	mov 0x64(r7), r9
	mov 0x72(r7), r10
	mov 0x70(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r10
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r10, 0x58(r7)
	mov r13, 0x5a(r7)
	mov 0x68(r7), r12
	add r12, r14
	mov 0x6a(r7), r9
	addc r9, r15
	xor r10, r14
	mov r14, 0(sp)
	xor r13, r15
	mov r15, 2(sp)
	mov 0x7a(r7), r10
	/* Feedback: 23 cycles */
	mov 0x78(r7), r11
	mov 0x6e(r7), r15
	mov r15, 4(sp)
	mov 0x6c(r7), r14
	mov r14, 6(sp)
	mov r9, r13
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x6c(r7)
	mov r13, 0x6e(r7)
	mov 0x6a(r7), r8
	/* Machine: 27 cycles */
	mov 0x68(r7), r9
	mov 0x76(r7), r10
	mov 0x74(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r5
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r5, 0x58(r7)
	mov r13, 0x5a(r7)
	mov 0x6c(r7), r12
	add r12, r14
	mov 0x6e(r7), r6
	addc r6, r15
	xor r5, r14
	mov r14, 8(sp)
	xor r13, r15
	mov r15, 0xa(sp)
	mov 0x7e(r7), r10
	/* Feedback: 23 cycles */
	mov 0x7c(r7), r11
	mov 0x72(r7), r15
	mov r15, 0xc(sp)
	mov 0x70(r7), r14
	mov r14, 0xe(sp)
	mov r6, r13
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x70(r7)
	mov r13, 0x72(r7)
	mov 0x6e(r7), r8
	/* Machine: 28 cycles */
	mov 0x6c(r7), r9
	mov 0x7a(r7), r10
	mov 0x78(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r11
	mov r13, r6
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r11, 0x58(r7)
	mov r6, 0x5a(r7)
	mov 0x70(r7), r12
	add r12, r14
	mov 0x72(r7), r13
	addc r13, r15
	xor r11, r14
	mov r14, 0x10(sp)
	xor r6, r15
	mov r15, 0x12(sp)
	mov 0x82(r7), r10
	/* Feedback: 22 cycles */
	mov 0x80(r7), r11
	mov 0x76(r7), r15
	mov r15, 0x14(sp)
	mov 0x74(r7), r14
	mov r14, 0x16(sp)
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x74(r7)
	mov r13, 0x76(r7)
	mov 0x72(r7), r8
	/* Machine: 28 cycles */
	mov 0x70(r7), r9
	mov 0x7e(r7), r10
	mov 0x7c(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r9
	mov r13, r8
	/* Keystream: 29 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r9, 0x58(r7)
	mov r8, 0x5a(r7)
	mov 0x74(r7), r12
	add r12, r14
	mov 0x76(r7), r13
	addc r13, r15
	xor r14, r9
	xor r15, r8
	mov 0x5e(r7), r10
	/* Feedback: 21 cycles */
	mov 0x5c(r7), r11
	mov 0x7a(r7), r15
	mov r15, 0x18(sp)
	mov 0x78(r7), r6
	mov r6, r14
	call #sosemanuk_feedback_part
	mov r9, r14
	mov r8, r15
	/* Keystream: 8 cycles */
	mov r12, 0x78(r7)
	mov r13, 0x7a(r7)
	/* S box: 22 cycles */
	mov @sp, r11
	mov 2(sp), r10
	mov 8(sp), r12
	mov 0xa(sp), r13
	mov 0x10(sp), r9
	mov 0x12(sp), r8
	call #sosemanuk_s_box_part_11
	/* Keystream: 57 cycles */
	xor 6(sp), r11
	xor 4(sp), r10
	mov r11, 0x14(r7)
	mov r10, 0x16(r7)
	xor 0xe(sp), r12
	xor 0xc(sp), r13
	mov r12, 0x18(r7)
	mov r13, 0x1a(r7)
	xor 0x16(sp), r9
	xor 0x14(sp), r8
	mov r9, 0x1c(r7)
	mov r8, 0x1e(r7)
	xor r14, r6
	xor 0x18(sp), r15
	mov r6, 0x20(r7)
	mov r15, 0x22(r7)
	mov 0x76(r7), r8
	/* Machine: 26 cycles */
	mov 0x74(r7), r9
	mov 0x82(r7), r10
	mov 0x80(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r12, 0x58(r7)
	mov r13, 0x5a(r7)
	mov 0x78(r7), r6
	add r6, r14
	mov 0x7a(r7), r9
	addc r9, r15
	xor r12, r14
	mov r14, 0(sp)
	xor r13, r15
	mov r15, 2(sp)
	mov 0x62(r7), r10
	/* Feedback: 24 cycles */
	mov 0x60(r7), r11
	mov 0x7e(r7), r15
	mov r15, 4(sp)
	mov 0x7c(r7), r14
	mov r14, 6(sp)
	mov r6, r12
	mov r9, r13
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x7c(r7)
	mov r13, 0x7e(r7)
	mov 0x7a(r7), r8
	/* Machine: 27 cycles */
	mov 0x78(r7), r9
	mov 0x5e(r7), r10
	mov 0x5c(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r8
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r8, 0x58(r7)
	mov r13, 0x5a(r7)
	mov 0x7c(r7), r12
	add r12, r14
	mov 0x7e(r7), r9
	addc r9, r15
	xor r8, r14
	mov r14, 8(sp)
	xor r13, r15
	mov r15, 0xa(sp)
	mov 0x66(r7), r10
	/* Feedback: 23 cycles */
	mov 0x64(r7), r11
	mov 0x82(r7), r15
	mov r15, 0xc(sp)
	mov 0x80(r7), r14
	mov r14, 0xe(sp)
	mov r9, r13
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x80(r7)
	mov r13, 0x82(r7)
	mov 0x7e(r7), r8
	/* Machine: 28 cycles */
	mov 0x7c(r7), r9
	mov 0x62(r7), r10
	mov 0x60(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r5
	mov r13, r4
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r5, 0x58(r7)
	mov r4, 0x5a(r7)
	mov 0x80(r7), r12
	add r12, r14
	mov 0x82(r7), r13
	addc r13, r15
	xor r5, r14
	mov r14, 0x10(sp)
	xor r4, r15
	mov r15, 0x12(sp)
	mov 0x6a(r7), r10
	/* Feedback: 22 cycles */
	mov 0x68(r7), r11
	mov 0x5e(r7), r15
	mov r15, 0x14(sp)
	mov 0x5c(r7), r14
	mov r14, 0x16(sp)
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x5c(r7)
	mov r13, 0x5e(r7)
	mov 0x82(r7), r8
	/* Machine: 28 cycles */
	mov 0x80(r7), r9
	mov 0x66(r7), r10
	mov 0x64(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r9
	mov r13, r8
	/* Keystream: 29 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r9, 0x58(r7)
	mov r8, 0x5a(r7)
	mov 0x5c(r7), r12
	add r12, r14
	mov 0x5e(r7), r13
	addc r13, r15
	xor r14, r9
	xor r15, r8
	mov 0x6e(r7), r10
	/* Feedback: 21 cycles */
	mov 0x6c(r7), r11
	mov 0x62(r7), r15
	mov r15, 0x18(sp)
	mov 0x60(r7), r6
	mov r6, r14
	call #sosemanuk_feedback_part
	mov r9, r14
	mov r8, r15
	/* Keystream: 8 cycles */
	mov r12, 0x60(r7)
	mov r13, 0x62(r7)
	/* S box: 22 cycles */
	mov @sp, r11
	mov 2(sp), r10
	mov 8(sp), r12
	mov 0xa(sp), r13
	mov 0x10(sp), r9
	mov 0x12(sp), r8
	call #sosemanuk_s_box_part_11
	/* Keystream: 57 cycles */
	xor 6(sp), r11
	xor 4(sp), r10
	mov r11, 0x24(r7)
	mov r10, 0x26(r7)
	xor 0xe(sp), r12
	xor 0xc(sp), r13
	mov r12, 0x28(r7)
	mov r13, 0x2a(r7)
	xor 0x16(sp), r9
	xor 0x14(sp), r8
	mov r9, 0x2c(r7)
	mov r8, 0x2e(r7)
	xor r14, r6
	xor 0x18(sp), r15
	mov r6, 0x30(r7)
	mov r15, 0x32(r7)
	mov 0x5e(r7), r8
	/* Machine: 26 cycles */
	mov 0x5c(r7), r9
	mov 0x6a(r7), r10
	mov 0x68(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r12, 0x58(r7)
	mov r13, 0x5a(r7)
	mov 0x60(r7), r9
	add r9, r14
	mov 0x62(r7), r5
	addc r5, r15
	xor r14, r12
	mov r12, 0(sp)
	xor r13, r15
	mov r15, 2(sp)
	mov 0x72(r7), r10
	/* Feedback: 24 cycles */
	mov 0x70(r7), r11
	mov 0x66(r7), r15
	mov r15, 4(sp)
	mov 0x64(r7), r14
	mov r14, 6(sp)
	mov r9, r12
	mov r5, r13
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x64(r7)
	mov r13, 0x66(r7)
	mov 0x62(r7), r8
	/* Machine: 27 cycles */
	mov 0x60(r7), r9
	mov 0x6e(r7), r10
	mov 0x6c(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r8
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r8, 0x58(r7)
	mov r13, 0x5a(r7)
	mov 0x64(r7), r12
	add r12, r14
	mov 0x66(r7), r5
	addc r5, r15
	xor r8, r14
	mov r14, 8(sp)
	xor r13, r15
	mov r15, 0xa(sp)
	mov 0x76(r7), r10
	/* Feedback: 23 cycles */
	mov 0x74(r7), r11
	mov 0x6a(r7), r15
	mov r15, 0xc(sp)
	mov 0x68(r7), r14
	mov r14, 0xe(sp)
	mov r5, r13
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x68(r7)
	mov r13, 0x6a(r7)
	mov 0x66(r7), r8
	/* Machine: 28 cycles */
	mov 0x64(r7), r9
	mov 0x72(r7), r10
	mov 0x70(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r11
	mov r13, r8
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r11, 0x58(r7)
	mov r8, 0x5a(r7)
	mov 0x68(r7), r12
	add r12, r14
	mov 0x6a(r7), r13
	addc r13, r15
	xor r11, r14
	mov r14, 0x10(sp)
	xor r8, r15
	mov r15, 0x12(sp)
	mov 0x7a(r7), r10
	/* Feedback: 22 cycles */
	mov 0x78(r7), r11
	mov 0x6e(r7), r15
	mov r15, 0x14(sp)
	mov 0x6c(r7), r14
	mov r14, 0x16(sp)
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x6c(r7)
	mov r13, 0x6e(r7)
	mov 0x6a(r7), r8
	/* Machine: 28 cycles */
	mov 0x68(r7), r9
	mov 0x76(r7), r10
	mov 0x74(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r9
	mov r13, r8
	/* Keystream: 29 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r9, 0x58(r7)
	mov r8, 0x5a(r7)
	mov 0x6c(r7), r12
	add r12, r14
	mov 0x6e(r7), r13
	addc r13, r15
	xor r14, r9
	xor r15, r8
	mov 0x7e(r7), r10
	/* Feedback: 21 cycles */
	mov 0x7c(r7), r11
	mov 0x72(r7), r15
	mov r15, 0x18(sp)
	mov 0x70(r7), r6
	mov r6, r14
	call #sosemanuk_feedback_part
	mov r9, r14
	mov r8, r15
	/* Keystream: 8 cycles */
	mov r12, 0x70(r7)
	mov r13, 0x72(r7)
	/* S box: 22 cycles */
	mov @sp, r11
	mov 2(sp), r10
	mov 8(sp), r12
	mov 0xa(sp), r13
	mov 0x10(sp), r9
	mov 0x12(sp), r8
	call #sosemanuk_s_box_part_11
	/* Keystream: 57 cycles */
	xor 6(sp), r11
	xor 4(sp), r10
	mov r11, 0x34(r7)
	mov r10, 0x36(r7)
	xor 0xe(sp), r12
	xor 0xc(sp), r13
	mov r12, 0x38(r7)
	mov r13, 0x3a(r7)
	xor 0x16(sp), r9
	xor 0x14(sp), r8
	mov r9, 0x3c(r7)
	mov r8, 0x3e(r7)
	xor r6, r14
	xor 0x18(sp), r15
	mov r14, 0x40(r7)
	mov r15, 0x42(r7)
	mov 0x6e(r7), r8
	/* Machine: 27 cycles */
	mov 0x6c(r7), r9
	mov 0x7a(r7), r10
	mov 0x78(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r13, r11
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r12, 0x58(r7)
	mov r11, 0x5a(r7)
	mov 0x70(r7), r8
	add r8, r14
	mov 0x72(r7), r13
	addc r13, r15
	xor r12, r14
	mov r14, 0(sp)
	xor r11, r15
	mov r15, 2(sp)
	mov 0x82(r7), r10
	/* Feedback: 23 cycles */
	mov 0x80(r7), r11
	mov 0x76(r7), r15
	mov r15, 4(sp)
	mov 0x74(r7), r14
	mov r14, 6(sp)
	mov r8, r12
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x74(r7)
	mov r13, 0x76(r7)
	mov 0x72(r7), r8
	/* Machine: 26 cycles */
	mov 0x70(r7), r9
	mov 0x7e(r7), r10
	mov 0x7c(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r12, 0x58(r7)
	mov r13, 0x5a(r7)
	mov 0x74(r7), r5
	add r5, r14
	mov 0x76(r7), r8
	addc r8, r15
	xor r14, r12
	mov r12, 8(sp)
	xor r13, r15
	mov r15, 0xa(sp)
	mov 0x5e(r7), r10
	/* Feedback: 24 cycles */
	mov 0x5c(r7), r11
	mov 0x7a(r7), r15
	mov r15, 0xc(sp)
	mov 0x78(r7), r14
	mov r14, 0xe(sp)
	mov r5, r12
	mov r8, r13
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x78(r7)
	mov r13, 0x7a(r7)
	mov 0x76(r7), r8
	/* Machine: 28 cycles */
	mov 0x74(r7), r9
	mov 0x82(r7), r10
	mov 0x80(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r4
	mov r13, r9
	/* Keystream: 37 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r4, 0x58(r7)
	mov r9, 0x5a(r7)
	mov 0x78(r7), r12
	add r12, r14
	mov 0x7a(r7), r13
	addc r13, r15
	xor r4, r14
	mov r14, 0x10(sp)
	xor r9, r15
	mov r15, 0x12(sp)
	mov 0x62(r7), r10
	/* Feedback: 22 cycles */
	mov 0x60(r7), r11
	mov 0x7e(r7), r15
	mov r15, 0x14(sp)
	mov 0x7c(r7), r14
	mov r14, 0x16(sp)
	call #sosemanuk_feedback_part
	/* Keystream: 11 cycles */
	mov r12, 0x7c(r7)
	mov r13, 0x7e(r7)
	mov 0x7a(r7), r8
	/* Machine: 28 cycles */
	mov 0x78(r7), r9
	mov 0x5e(r7), r10
	mov 0x5c(r7), r11
	mov 0x5a(r7), r15
	mov 0x58(r7), r14
	mov 0x56(r7), r13
	mov 0x54(r7), r12
	call #sosemanuk_machine_part
	mov r12, r9
	mov r13, r8
	/* Keystream: 29 cycles */
	mov r14, 0x54(r7)
	mov r15, 0x56(r7)
	mov r9, 0x58(r7)
	mov r8, 0x5a(r7)
	mov 0x7c(r7), r12
	add r12, r14
	mov 0x7e(r7), r13
	addc r13, r15
	xor r14, r9
	xor r15, r8
	mov 0x66(r7), r10
	/* Feedback: 21 cycles */
	mov 0x64(r7), r11
	mov 0x82(r7), r15
	mov r15, 0x18(sp)
	mov 0x80(r7), r6
	mov r6, r14
	call #sosemanuk_feedback_part
	mov r9, r14
	mov r8, r15
	/* Keystream: 8 cycles */
	mov r12, 0x80(r7)
	mov r13, 0x82(r7)
	/* S box: 22 cycles */
	mov @sp, r11
	mov 2(sp), r10
	mov 8(sp), r12
	mov 0xa(sp), r13
	mov 0x10(sp), r9
	mov 0x12(sp), r8
	call #sosemanuk_s_box_part_11
	/* Keystream: 54 cycles */
	xor 6(sp), r11
	xor 4(sp), r10
	mov r11, 0x44(r7)
	mov r10, 0x46(r7)
	xor 0xe(sp), r12
	xor 0xc(sp), r13
	mov r12, 0x48(r7)
	mov r13, 0x4a(r7)
	xor 0x16(sp), r9
	xor 0x14(sp), r8
	mov r9, 0x4c(r7)
	mov r8, 0x4e(r7)
	xor r14, r6
	xor 0x18(sp), r15
	mov r6, 0x50(r7)
	mov r15, 0x52(r7)
	br #.Lsosemanuk_xor_0
.Lsosemanuk_xor_end:
	/* Return: 19 cycles */
	add #0x1e, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size sosemanuk_xor, . - sosemanuk_xor

/*
 * A subroutine.
 * Takes r7.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8, r7.
 */
.section .text.sosemanuk_s_box_part,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part, %function
sosemanuk_s_box_part:
	/* S box: 52 cycles */
	mov @r7+, r5
	mov @r7+, r13
	mov @r7+, r14
	mov @r7+, r15
	mov @r7+, r11
	mov @r7+, r10
	mov @r7+, r8
	mov r8, r9
	xor r5, r8
	xor r8, r14
	bic r14, r9
	and r14, r8
	xor r5, r14
	xor r11, r14
	xor r8, r11
	xor r9, r8
	bis r8, r14
	xor r14, r9
	xor r5, r14
	and r14, r5
	xor r5, r11
	mov r14, r12
	xor r11, r14
	and r14, r12
	xor r8, r12
	mov @r7+, r5
	mov r5, r8
	xor r13, r5
	xor r5, r15
	bic r15, r8
	and r15, r5
	xor r13, r15
	xor r10, r15
	xor r5, r10
	xor r8, r5
	bis r5, r15
	xor r15, r8
	xor r13, r15
	and r15, r13
	xor r13, r10
	mov r15, r13
	xor r10, r15
	and r15, r13
	xor r5, r13
	/* Return: 3 cycles */
	ret
.size sosemanuk_s_box_part, . - sosemanuk_s_box_part

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r4.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8, r4.
 */
.section .text.sosemanuk_add_key_part,"ax",%progbits
.balign 2
.type sosemanuk_add_key_part, %function
sosemanuk_add_key_part:
	/* Add key: 16 cycles */
	xor @r4+, r11
	xor @r4+, r10
	xor @r4+, r12
	xor @r4+, r13
	xor @r4+, r9
	xor @r4+, r8
	xor @r4+, r14
	xor @r4+, r15
	/* Return: 3 cycles */
	ret
.size sosemanuk_add_key_part, . - sosemanuk_add_key_part

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.sosemanuk_s_box_part_9,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_9, %function
sosemanuk_s_box_part_9:
	/* S box: 32 cycles */
	mov r14, r4
	and r11, r14
	xor r11, r4
	xor r12, r14
	and r4, r12
	xor r9, r4
	xor r4, r11
	xor r11, r12
	bic r14, r11
	xor r4, r14
	bic r12, r4
	xor r4, r11
	xor r14, r9
	xor r4, r9
	inv r11
	xor r11, r12
	mov r15, r4
	and r10, r15
	xor r10, r4
	xor r13, r15
	and r4, r13
	xor r8, r4
	xor r4, r10
	xor r10, r13
	bic r15, r10
	xor r4, r15
	bic r13, r4
	xor r4, r10
	xor r15, r8
	xor r4, r8
	inv r10
	xor r10, r13
	/* Return: 3 cycles */
	ret
.size sosemanuk_s_box_part_9, . - sosemanuk_s_box_part_9

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.sosemanuk_linear_transform_part,"ax",%progbits
.balign 2
.type sosemanuk_linear_transform_part, %function
sosemanuk_linear_transform_part:
	/* Linear transform: 101 cycles */
	bit #1, r11
	rrc r10
	rrc r11
	bit #1, r11
	rrc r10
	rrc r11
	bit #1, r11
	rrc r10
	mov r11, r4
	rrc r4
	rla r9
	rlc r8
	addc #0, r9
	rla r9
	rlc r8
	mov r9, r5
	addc #0, r5
	rla r8
	rlc r5
	addc #0, r8
	xor r10, r12
	xor r4, r13
	xor r5, r12
	xor r8, r13
	rla r13
	rlc r12
	addc #0, r13
	xor r5, r14
	xor r8, r15
	mov r10, r11
	rla r10
	mov r4, r9
	rlc r4
	rla r10
	rlc r4
	rla r10
	rlc r4
	xor r10, r14
	xor r15, r4
	swpb r14
	swpb r4
	xor r4, r14
	mov.b r14, r15
	xor r4, r15
	xor r15, r14
	rrc r4
	rrc r15
	rrc r14
	xor r12, r11
	xor r13, r9
	xor r14, r11
	xor r15, r9
	rla r9
	rlc r11
	addc #0, r9
	rla r9
	rlc r11
	addc #0, r9
	rla r9
	rlc r11
	addc #0, r9
	rla r9
	rlc r11
	addc #0, r9
	mov r9, r10
	rla r10
	rlc r11
	addc #0, r10
	xor r14, r5
	xor r15, r8
	mov r12, r4
	rla r4
	mov r13, r9
	rlc r9
	rla r4
	rlc r9
	rla r4
	rlc r9
	rla r4
	rlc r9
	rla r4
	rlc r9
	rla r4
	rlc r9
	rla r4
	rlc r9
	xor r4, r5
	xor r8, r9
	bit #1, r5
	rrc r9
	rrc r5
	bit #1, r5
	rrc r9
	rrc r5
	xor r5, r9
	mov.b r9, r8
	xor r5, r8
	xor r9, r8
	xor r8, r9
	swpb r9
	swpb r8
	/* Return: 3 cycles */
	ret
.size sosemanuk_linear_transform_part, . - sosemanuk_linear_transform_part

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.sosemanuk_s_box_part_10,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_10, %function
sosemanuk_s_box_part_10:
	/* S box: 34 cycles */
	xor r12, r11
	xor r14, r9
	mov r11, r4
	bis r14, r11
	xor r12, r11
	and r4, r12
	xor r12, r9
	xor r11, r4
	xor r9, r11
	inv r9
	xor r9, r14
	mov r11, r12
	bic r4, r11
	xor r14, r11
	bis r12, r14
	xor r4, r14
	xor r14, r12
	xor r13, r10
	xor r15, r8
	mov r10, r4
	bis r15, r10
	xor r13, r10
	and r4, r13
	xor r13, r8
	xor r10, r4
	xor r8, r10
	inv r8
	xor r8, r15
	mov r10, r13
	bic r4, r10
	xor r15, r10
	bis r13, r15
	xor r4, r15
	xor r15, r13
	/* Return: 3 cycles */
	ret
.size sosemanuk_s_box_part_10, . - sosemanuk_s_box_part_10

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.sosemanuk_s_box_part_11,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_11, %function
sosemanuk_s_box_part_11:
	/* S box: 32 cycles */
	mov r9, r4
	and r11, r9
	xor r14, r9
	mov r12, r14
	xor r4, r12
	xor r11, r12
	bic r9, r4
	and r9, r14
	xor r12, r9
	xor r9, r11
	bic r4, r9
	bis r14, r9
	xor r12, r14
	and r9, r12
	bis r4, r12
	inv r14
	mov r8, r4
	and r10, r8
	xor r15, r8
	mov r13, r15
	xor r4, r13
	xor r10, r13
	bic r8, r4
	and r8, r15
	xor r13, r8
	xor r8, r10
	bic r4, r8
	bis r15, r8
	xor r13, r15
	and r8, r13
	bis r4, r13
	inv r15
	/* Return: 3 cycles */
	ret
.size sosemanuk_s_box_part_11, . - sosemanuk_s_box_part_11

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.sosemanuk_s_box_part_12,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_12, %function
sosemanuk_s_box_part_12:
	/* S box: 36 cycles */
	mov r14, r4
	xor r11, r4
	xor r4, r12
	bic r12, r14
	and r12, r4
	xor r11, r12
	xor r9, r12
	xor r4, r9
	xor r14, r4
	bis r4, r12
	xor r12, r14
	xor r11, r12
	and r12, r11
	xor r11, r9
	mov r12, r11
	xor r9, r12
	and r12, r11
	xor r4, r11
	mov r15, r4
	xor r10, r4
	xor r4, r13
	bic r13, r15
	and r13, r4
	xor r10, r13
	xor r8, r13
	xor r4, r8
	xor r15, r4
	bis r4, r13
	xor r13, r15
	xor r10, r13
	and r13, r10
	xor r10, r8
	mov r13, r10
	xor r8, r13
	and r13, r10
	xor r4, r10
	/* Return: 3 cycles */
	ret
.size sosemanuk_s_box_part_12, . - sosemanuk_s_box_part_12

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.sosemanuk_s_box_part_13,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_13, %function
sosemanuk_s_box_part_13:
	/* S box: 34 cycles */
	xor r11, r14
	mov r12, r4
	xor r11, r12
	mov r12, r7
	bis r14, r12
	xor r12, r9
	xor r9, r11
	bis r11, r4
	and r11, r7
	inv r11
	xor r14, r7
	xor r4, r14
	and r7, r4
	xor r4, r9
	mov r14, r12
	bic r9, r12
	xor r7, r12
	xor r10, r15
	mov r13, r4
	xor r10, r13
	mov r13, r7
	bis r15, r7
	xor r7, r8
	xor r8, r10
	bis r10, r4
	and r10, r13
	inv r10
	xor r15, r13
	xor r4, r15
	and r13, r4
	xor r4, r8
	mov r15, r4
	bic r8, r4
	xor r4, r13
	/* Return: 3 cycles */
	ret
.size sosemanuk_s_box_part_13, . - sosemanuk_s_box_part_13

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.sosemanuk_s_box_part_14,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_14, %function
sosemanuk_s_box_part_14:
	/* S box: 34 cycles */
	inv r14
	mov r12, r4
	xor r11, r4
	bis r4, r12
	xor r12, r9
	mov r4, r12
	bis r14, r4
	xor r9, r4
	xor r4, r11
	and r11, r9
	xor r12, r9
	xor r14, r9
	and r11, r14
	xor r14, r12
	xor r9, r14
	and r12, r14
	xor r4, r14
	inv r15
	mov r13, r4
	xor r10, r4
	bis r4, r13
	xor r13, r8
	mov r4, r13
	bis r15, r4
	xor r8, r4
	xor r4, r10
	and r10, r8
	xor r13, r8
	xor r15, r8
	and r10, r15
	xor r15, r13
	xor r8, r15
	and r13, r15
	xor r4, r15
	/* Return: 3 cycles */
	ret
.size sosemanuk_s_box_part_14, . - sosemanuk_s_box_part_14

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.sosemanuk_s_box_part_15,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_15, %function
sosemanuk_s_box_part_15:
	/* S box: 34 cycles */
	xor r11, r14
	mov r11, r5
	bic r14, r5
	xor r9, r5
	xor r12, r9
	and r14, r9
	xor r12, r14
	xor r11, r9
	mov r14, r11
	bic r9, r14
	xor r9, r11
	xor r5, r14
	inv r5
	xor r5, r12
	bis r11, r5
	xor r5, r9
	xor r9, r11
	xor r10, r15
	mov r10, r5
	bic r15, r5
	xor r8, r5
	xor r13, r8
	and r15, r8
	xor r13, r15
	xor r10, r8
	mov r15, r10
	bic r8, r15
	xor r8, r10
	xor r5, r15
	inv r5
	xor r5, r13
	bis r10, r5
	xor r5, r8
	xor r8, r10
	/* Return: 3 cycles */
	ret
.size sosemanuk_s_box_part_15, . - sosemanuk_s_box_part_15

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.sosemanuk_s_box_part_16,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_16, %function
sosemanuk_s_box_part_16:
	/* S box: 38 cycles */
	mov r12, r5
	bis r9, r12
	xor r14, r12
	mov r5, r14
	xor r12, r5
	xor r11, r12
	bic r5, r11
	xor r11, r14
	xor r9, r14
	and r5, r9
	xor r11, r9
	and r14, r11
	xor r11, r12
	xor r12, r9
	mov r9, r11
	bic r14, r11
	xor r5, r11
	xor r11, r9
	inv r11
	mov r13, r5
	bis r8, r13
	xor r15, r13
	mov r5, r15
	xor r13, r5
	xor r10, r13
	bic r5, r10
	xor r10, r15
	xor r8, r15
	and r5, r8
	xor r10, r8
	and r15, r10
	xor r10, r13
	xor r13, r8
	mov r8, r10
	bic r15, r10
	xor r5, r10
	xor r10, r8
	inv r10
	/* Return: 3 cycles */
	ret
.size sosemanuk_s_box_part_16, . - sosemanuk_s_box_part_16

/*
 * A subroutine.
 * Takes r12, r14, r13.
 */
.section .text.sosemanuk_xor_groups,"ax",%progbits
.balign 2
.type sosemanuk_xor_groups, %function
sosemanuk_xor_groups:
	/* Mode: 3 cycles */
	cmp #0, r12
	jeq .Lsosemanuk_xor_groups_end
.Lsosemanuk_xor_groups_0:
	/* Mode: 49 cycles */
	mov.b @r14+, r11
	xor.b r11, 0(r13)
	mov.b @r14+, r11
	xor.b r11, 1(r13)
	mov.b @r14+, r11
	xor.b r11, 2(r13)
	mov.b @r14+, r11
	xor.b r11, 3(r13)
	mov.b @r14+, r11
	xor.b r11, 4(r13)
	mov.b @r14+, r11
	xor.b r11, 5(r13)
	mov.b @r14+, r11
	xor.b r11, 6(r13)
	mov.b @r14+, r11
	xor.b r11, 7(r13)
	add #8, r13
	sub #1, r12
	jne .Lsosemanuk_xor_groups_0
.Lsosemanuk_xor_groups_end:
	/* Return: 3 cycles */
	ret
.size sosemanuk_xor_groups, . - sosemanuk_xor_groups

/*
 * A subroutine.
 * Takes r12, r11, r13.
 */
.section .text.sosemanuk_xor_bytes,"ax",%progbits
.balign 2
.type sosemanuk_xor_bytes, %function
sosemanuk_xor_bytes:
	/* Mode: 3 cycles */
	cmp #0, r12
	jeq .Lsosemanuk_xor_bytes_end
.Lsosemanuk_xor_bytes_0:
	/* Mode: 7 cycles */
	mov.b @r11+, r14
	xor.b r14, 0(r13)
	add #1, r13
	sub #1, r12
	jne .Lsosemanuk_xor_bytes_0
.Lsosemanuk_xor_bytes_end:
	/* Return: 3 cycles */
	ret
.size sosemanuk_xor_bytes, . - sosemanuk_xor_bytes

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15.
 */
.section .text.sosemanuk_machine_part,"ax",%progbits
.balign 2
.type sosemanuk_machine_part, %function
sosemanuk_machine_part:
	/* Machine: 74 cycles */
	mov r12, r4
	and #1, r12
	clr r5
	sub r12, r5
	and r5, r9
	and r8, r5
	xor r11, r9
	xor r10, r5
	add r9, r14
	addc r5, r15
	clr r12
	add r4, r12
	mov r4, r5
	addc r13, r4
	add r12, r12
	addc r4, r4
	add r12, r12
	addc r4, r4
	add r5, r12
	addc r13, r4
	clr r8
	add r8, r12
	addc r5, r4
	add r12, r12
	addc r4, r4
	add r12, r12
	addc r4, r4
	add r5, r12
	addc r13, r4
	add r8, r12
	addc r5, r4
	add r12, r12
	addc r4, r4
	add r12, r12
	addc r4, r4
	sub r5, r12
	subc r13, r4
	add r12, r12
	addc r4, r4
	add r8, r12
	addc r5, r4
	add r12, r12
	addc r4, r4
	add r12, r12
	addc r4, r4
	sub r8, r12
	subc r5, r4
	add r12, r12
	addc r4, r4
	add r12, r12
	addc r4, r4
	add r5, r12
	addc r13, r4
	add r12, r12
	addc r4, r4
	add r8, r12
	addc r5, r4
	add r12, r12
	addc r4, r4
	add r12, r12
	addc r4, r4
	sub r5, r12
	subc r13, r4
	add r8, r12
	addc r5, r4
	swpb r12
	swpb r4
	xor r4, r12
	mov.b r12, r13
	xor r4, r13
	xor r13, r12
	rrc r4
	rrc r13
	rrc r12
	/* Return: 3 cycles */
	ret
.size sosemanuk_machine_part, . - sosemanuk_machine_part

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10.
 * Gives r12, r13.
 */
.section .text.sosemanuk_feedback_part,"ax",%progbits
.balign 2
.type sosemanuk_feedback_part, %function
sosemanuk_feedback_part:
	/* Feedback: 252 cycles */
	swpb r10
	mov.b r10, r4
	mov r11, r5
	swpb r11
	xor.b r10, r11
	xor r11, r10
	xor r10, r12
	xor r4, r13
	rla r14
	mov r15, r4
	rlc r15
	rla r14
	rlc r15
	rla r14
	rlc r15
	rla r14
	rlc r15
	rla r14
	rlc r15
	rla r14
	rlc r15
	rla r14
	rlc r15
	rla r14
	rlc r15
	xor r14, r12
	xor r15, r13
	mov.b r5, r5
	mov r5, r10
	and #1, r5
	clr r11
	sub r5, r11
	mov r11, r5
	and #0x40cd, r11
	and #0x180f, r5
	mov r10, r14
	rra r10
	and #1, r10
	clr r15
	sub r10, r15
	mov r15, r10
	and #0x8033, r15
	and #0x301e, r10
	xor r15, r11
	xor r10, r5
	mov r14, r10
	rra r14
	rra r14
	and #1, r14
	clr r15
	sub r14, r15
	mov r15, r14
	and #0xa966, r15
	and #0x603c, r14
	xor r15, r11
	xor r14, r5
	mov r10, r14
	rra r10
	rra r10
	rra r10
	and #1, r10
	clr r15
	sub r10, r15
	mov r15, r10
	and #0xfbcc, r15
	and #0xc078, r10
	xor r15, r11
	xor r10, r5
	mov r14, r10
	rra r14
	rra r14
	rra r14
	rra r14
	and #1, r14
	clr r15
	sub r14, r15
	mov r15, r14
	and #0x5f31, r15
	and #0x29f0, r14
	xor r15, r11
	xor r14, r5
	mov r10, r14
	rra r10
	rra r10
	rra r10
	rra r10
	rra r10
	and #1, r10
	clr r15
	sub r10, r15
	mov r15, r10
	and #0xbe62, r15
	and #0x5249, r10
	xor r15, r11
	xor r10, r5
	mov r14, r10
	rra r14
	rra r14
	rra r14
	rra r14
	rra r14
	rra r14
	and #1, r14
	clr r15
	sub r14, r15
	mov r15, r14
	and #0xd5c4, r15
	and #0xa492, r14
	xor r15, r11
	xor r14, r5
	swpb r10
	rla r10
	addc #0, r10
	and #1, r10
	clr r14
	sub r10, r14
	mov r14, r10
	and #0x321, r14
	and #0xe18d, r10
	xor r14, r11
	xor r10, r5
	xor r11, r12
	xor r5, r13
	swpb r4
	mov.b r4, r4
	mov r4, r5
	and #1, r4
	clr r10
	sub r4, r10
	mov r10, r4
	and #0xcf13, r10
	and #0xe19f, r4
	mov r5, r11
	rra r5
	and #1, r5
	clr r14
	sub r5, r14
	mov r14, r5
	and #0x3726, r14
	and #0x6b97, r5
	xor r14, r10
	xor r5, r4
	mov r11, r5
	rra r11
	rra r11
	and #1, r11
	clr r14
	sub r11, r14
	mov r14, r11
	and #0x6e4c, r14
	and #0xd687, r11
	xor r14, r10
	xor r11, r4
	mov r5, r11
	rra r5
	rra r5
	rra r5
	and #1, r5
	clr r14
	sub r5, r14
	mov r14, r5
	and #0xdc98, r14
	and #0x5a7, r5
	xor r14, r10
	xor r5, r4
	mov r11, r5
	rra r11
	rra r11
	rra r11
	rra r11
	and #1, r11
	clr r14
	sub r11, r14
	mov r14, r11
	and #0x1199, r14
	and #0xae7, r11
	xor r14, r10
	xor r11, r4
	mov r5, r11
	rra r5
	rra r5
	rra r5
	rra r5
	rra r5
	and #1, r5
	clr r14
	sub r5, r14
	mov r14, r5
	and #0x229b, r14
	and #0x1467, r5
	xor r14, r10
	xor r5, r4
	mov r11, r5
	rra r11
	rra r11
	rra r11
	rra r11
	rra r11
	rra r11
	and #1, r11
	clr r14
	sub r11, r14
	mov r14, r11
	and #0x449f, r14
	and #0x28ce, r11
	xor r14, r10
	xor r11, r4
	swpb r5
	rla r5
	addc #0, r5
	and #1, r5
	clr r11
	sub r5, r11
	mov r11, r5
	and #0x8897, r11
	and #0x5035, r5
	xor r11, r10
	xor r5, r4
	xor r10, r12
	xor r4, r13
	/* Return: 3 cycles */
	ret
.size sosemanuk_feedback_part, . - sosemanuk_feedback_part

.section .rodata.sosemanuk_constants_1,"a",%progbits
.balign 2
.type sosemanuk_constants_1, %object
sosemanuk_constants_1:
	.byte 0xb9, 0x79, 0x37, 0x9e, 0xb8, 0x79, 0x37, 0x9e, 0xbb, 0x79, 0x37, 0x9e, 0xba, 0x79, 0x37, 0x9e
	.byte 0xbd, 0x79, 0x37, 0x9e, 0xbc, 0x79, 0x37, 0x9e, 0xbf, 0x79, 0x37, 0x9e, 0xbe, 0x79, 0x37, 0x9e
	.byte 0xb1, 0x79, 0x37, 0x9e, 0xb0, 0x79, 0x37, 0x9e, 0xb3, 0x79, 0x37, 0x9e, 0xb2, 0x79, 0x37, 0x9e
	.byte 0xb5, 0x79, 0x37, 0x9e, 0xb4, 0x79, 0x37, 0x9e, 0xb7, 0x79, 0x37, 0x9e, 0xb6, 0x79, 0x37, 0x9e
	.byte 0xa9, 0x79, 0x37, 0x9e, 0xa8, 0x79, 0x37, 0x9e, 0xab, 0x79, 0x37, 0x9e, 0xaa, 0x79, 0x37, 0x9e
	.byte 0xad, 0x79, 0x37, 0x9e, 0xac, 0x79, 0x37, 0x9e, 0xaf, 0x79, 0x37, 0x9e, 0xae, 0x79, 0x37, 0x9e
	.byte 0xa1, 0x79, 0x37, 0x9e, 0xa0, 0x79, 0x37, 0x9e, 0xa3, 0x79, 0x37, 0x9e, 0xa2, 0x79, 0x37, 0x9e
	.byte 0xa5, 0x79, 0x37, 0x9e, 0xa4, 0x79, 0x37, 0x9e, 0xa7, 0x79, 0x37, 0x9e, 0xa6, 0x79, 0x37, 0x9e
	.byte 0x99, 0x79, 0x37, 0x9e, 0x98, 0x79, 0x37, 0x9e, 0x9b, 0x79, 0x37, 0x9e, 0x9a, 0x79, 0x37, 0x9e
	.byte 0x9d, 0x79, 0x37, 0x9e, 0x9c, 0x79, 0x37, 0x9e, 0x9f, 0x79, 0x37, 0x9e, 0x9e, 0x79, 0x37, 0x9e
	.byte 0x91, 0x79, 0x37, 0x9e, 0x90, 0x79, 0x37, 0x9e, 0x93, 0x79, 0x37, 0x9e, 0x92, 0x79, 0x37, 0x9e
	.byte 0x95, 0x79, 0x37, 0x9e, 0x94, 0x79, 0x37, 0x9e, 0x97, 0x79, 0x37, 0x9e, 0x96, 0x79, 0x37, 0x9e
	.byte 0x89, 0x79, 0x37, 0x9e, 0x88, 0x79, 0x37, 0x9e, 0x8b, 0x79, 0x37, 0x9e, 0x8a, 0x79, 0x37, 0x9e
	.byte 0x8d, 0x79, 0x37, 0x9e, 0x8c, 0x79, 0x37, 0x9e, 0x8f, 0x79, 0x37, 0x9e, 0x8e, 0x79, 0x37, 0x9e
	.byte 0x81, 0x79, 0x37, 0x9e, 0x80, 0x79, 0x37, 0x9e, 0x83, 0x79, 0x37, 0x9e, 0x82, 0x79, 0x37, 0x9e
	.byte 0x85, 0x79, 0x37, 0x9e, 0x84, 0x79, 0x37, 0x9e, 0x87, 0x79, 0x37, 0x9e, 0x86, 0x79, 0x37, 0x9e
	.byte 0xf9, 0x79, 0x37, 0x9e, 0xf8, 0x79, 0x37, 0x9e, 0xfb, 0x79, 0x37, 0x9e, 0xfa, 0x79, 0x37, 0x9e
	.byte 0xfd, 0x79, 0x37, 0x9e, 0xfc, 0x79, 0x37, 0x9e, 0xff, 0x79, 0x37, 0x9e, 0xfe, 0x79, 0x37, 0x9e
	.byte 0xf1, 0x79, 0x37, 0x9e, 0xf0, 0x79, 0x37, 0x9e, 0xf3, 0x79, 0x37, 0x9e, 0xf2, 0x79, 0x37, 0x9e
	.byte 0xf5, 0x79, 0x37, 0x9e, 0xf4, 0x79, 0x37, 0x9e, 0xf7, 0x79, 0x37, 0x9e, 0xf6, 0x79, 0x37, 0x9e
	.byte 0xe9, 0x79, 0x37, 0x9e, 0xe8, 0x79, 0x37, 0x9e, 0xeb, 0x79, 0x37, 0x9e, 0xea, 0x79, 0x37, 0x9e
	.byte 0xed, 0x79, 0x37, 0x9e, 0xec, 0x79, 0x37, 0x9e, 0xef, 0x79, 0x37, 0x9e, 0xee, 0x79, 0x37, 0x9e
	.byte 0xe1, 0x79, 0x37, 0x9e, 0xe0, 0x79, 0x37, 0x9e, 0xe3, 0x79, 0x37, 0x9e, 0xe2, 0x79, 0x37, 0x9e
	.byte 0xe5, 0x79, 0x37, 0x9e, 0xe4, 0x79, 0x37, 0x9e, 0xe7, 0x79, 0x37, 0x9e, 0xe6, 0x79, 0x37, 0x9e
	.byte 0xd9, 0x79, 0x37, 0x9e, 0xd8, 0x79, 0x37, 0x9e, 0xdb, 0x79, 0x37, 0x9e, 0xda, 0x79, 0x37, 0x9e
.size sosemanuk_constants_1, . - sosemanuk_constants_1

.section .note.GNU-stack,"",%progbits
