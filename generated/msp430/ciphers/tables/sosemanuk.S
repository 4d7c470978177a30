/*
 * SOSEMANUK for msp430: stream cipher, 128-bit key, 128-bit IV (Berbain et al., eSTREAM).
 * Variant: 15 shared subroutines. No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on msp430 takes the same time at
 *     every address.
 * Written by: slicesmith cipher sosemanuk --isa msp430 --tables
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
 * slicesmith word 'y = a << 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a << 7' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a << 8' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a >> 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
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
	/* Feedback: 46 cycles */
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
	swpb r4
	mov.b r4, r4
	rla r4
	rla r4
	xor sosemanuk_look_up_1(r4), r12
	xor sosemanuk_look_up_1+2(r4), r13
	mov.b r5, r5
	rla r5
	rla r5
	xor sosemanuk_look_up_2(r5), r12
	xor sosemanuk_look_up_2+2(r5), r13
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

.section .rodata.sosemanuk_look_up_1,"a",%progbits
.balign 2
.type sosemanuk_look_up_1, %object
sosemanuk_look_up_1:
	.byte 0x00, 0x00, 0x00, 0x00, 0x13, 0xcf, 0x9f, 0xe1, 0x26, 0x37, 0x97, 0x6b, 0x35, 0xf8, 0x08, 0x8a
	.byte 0x4c, 0x6e, 0x87, 0xd6, 0x5f, 0xa1, 0x18, 0x37, 0x6a, 0x59, 0x10, 0xbd, 0x79, 0x96, 0x8f, 0x5c
	.byte 0x98, 0xdc, 0xa7, 0x05, 0x8b, 0x13, 0x38, 0xe4, 0xbe, 0xeb, 0x30, 0x6e, 0xad, 0x24, 0xaf, 0x8f
	.byte 0xd4, 0xb2, 0x20, 0xd3, 0xc7, 0x7d, 0xbf, 0x32, 0xf2, 0x85, 0xb7, 0xb8, 0xe1, 0x4a, 0x28, 0x59
	.byte 0x99, 0x11, 0xe7, 0x0a, 0x8a, 0xde, 0x78, 0xeb, 0xbf, 0x26, 0x70, 0x61, 0xac, 0xe9, 0xef, 0x80
	.byte 0xd5, 0x7f, 0x60, 0xdc, 0xc6, 0xb0, 0xff, 0x3d, 0xf3, 0x48, 0xf7, 0xb7, 0xe0, 0x87, 0x68, 0x56
	.byte 0x01, 0xcd, 0x40, 0x0f, 0x12, 0x02, 0xdf, 0xee, 0x27, 0xfa, 0xd7, 0x64, 0x34, 0x35, 0x48, 0x85
	.byte 0x4d, 0xa3, 0xc7, 0xd9, 0x5e, 0x6c, 0x58, 0x38, 0x6b, 0x94, 0x50, 0xb2, 0x78, 0x5b, 0xcf, 0x53
	.byte 0x9b, 0x22, 0x67, 0x14, 0x88, 0xed, 0xf8, 0xf5, 0xbd, 0x15, 0xf0, 0x7f, 0xae, 0xda, 0x6f, 0x9e
	.byte 0xd7, 0x4c, 0xe0, 0xc2, 0xc4, 0x83, 0x7f, 0x23, 0xf1, 0x7b, 0x77, 0xa9, 0xe2, 0xb4, 0xe8, 0x48
	.byte 0x03, 0xfe, 0xc0, 0x11, 0x10, 0x31, 0x5f, 0xf0, 0x25, 0xc9, 0x57, 0x7a, 0x36, 0x06, 0xc8, 0x9b
	.byte 0x4f, 0x90, 0x47, 0xc7, 0x5c, 0x5f, 0xd8, 0x26, 0x69, 0xa7, 0xd0, 0xac, 0x7a, 0x68, 0x4f, 0x4d
	.byte 0x02, 0x33, 0x80, 0x1e, 0x11, 0xfc, 0x1f, 0xff, 0x24, 0x04, 0x17, 0x75, 0x37, 0xcb, 0x88, 0x94
	.byte 0x4e, 0x5d, 0x07, 0xc8, 0x5d, 0x92, 0x98, 0x29, 0x68, 0x6a, 0x90, 0xa3, 0x7b, 0xa5, 0x0f, 0x42
	.byte 0x9a, 0xef, 0x27, 0x1b, 0x89, 0x20, 0xb8, 0xfa, 0xbc, 0xd8, 0xb0, 0x70, 0xaf, 0x17, 0x2f, 0x91
	.byte 0xd6, 0x81, 0xa0, 0xcd, 0xc5, 0x4e, 0x3f, 0x2c, 0xf0, 0xb6, 0x37, 0xa6, 0xe3, 0x79, 0xa8, 0x47
	.byte 0x9f, 0x44, 0xce, 0x28, 0x8c, 0x8b, 0x51, 0xc9, 0xb9, 0x73, 0x59, 0x43, 0xaa, 0xbc, 0xc6, 0xa2
	.byte 0xd3, 0x2a, 0x49, 0xfe, 0xc0, 0xe5, 0xd6, 0x1f, 0xf5, 0x1d, 0xde, 0x95, 0xe6, 0xd2, 0x41, 0x74
	.byte 0x07, 0x98, 0x69, 0x2d, 0x14, 0x57, 0xf6, 0xcc, 0x21, 0xaf, 0xfe, 0x46, 0x32, 0x60, 0x61, 0xa7
	.byte 0x4b, 0xf6, 0xee, 0xfb, 0x58, 0x39, 0x71, 0x1a, 0x6d, 0xc1, 0x79, 0x90, 0x7e, 0x0e, 0xe6, 0x71
	.byte 0x06, 0x55, 0x29, 0x22, 0x15, 0x9a, 0xb6, 0xc3, 0x20, 0x62, 0xbe, 0x49, 0x33, 0xad, 0x21, 0xa8
	.byte 0x4a, 0x3b, 0xae, 0xf4, 0x59, 0xf4, 0x31, 0x15, 0x6c, 0x0c, 0x39, 0x9f, 0x7f, 0xc3, 0xa6, 0x7e
	.byte 0x9e, 0x89, 0x8e, 0x27, 0x8d, 0x46, 0x11, 0xc6, 0xb8, 0xbe, 0x19, 0x4c, 0xab, 0x71, 0x86, 0xad
	.byte 0xd2, 0xe7, 0x09, 0xf1, 0xc1, 0x28, 0x96, 0x10, 0xf4, 0xd0, 0x9e, 0x9a, 0xe7, 0x1f, 0x01, 0x7b
	.byte 0x04, 0x66, 0xa9, 0x3c, 0x17, 0xa9, 0x36, 0xdd, 0x22, 0x51, 0x3e, 0x57, 0x31, 0x9e, 0xa1, 0xb6
	.byte 0x48, 0x08, 0x2e, 0xea, 0x5b, 0xc7, 0xb1, 0x0b, 0x6e, 0x3f, 0xb9, 0x81, 0x7d, 0xf0, 0x26, 0x60
	.byte 0x9c, 0xba, 0x0e, 0x39, 0x8f, 0x75, 0x91, 0xd8, 0xba, 0x8d, 0x99, 0x52, 0xa9, 0x42, 0x06, 0xb3
	.byte 0xd0, 0xd4, 0x89, 0xef, 0xc3, 0x1b, 0x16, 0x0e, 0xf6, 0xe3, 0x1e, 0x84, 0xe5, 0x2c, 0x81, 0x65
	.byte 0x9d, 0x77, 0x4e, 0x36, 0x8e, 0xb8, 0xd1, 0xd7, 0xbb, 0x40, 0xd9, 0x5d, 0xa8, 0x8f, 0x46, 0xbc
	.byte 0xd1, 0x19, 0xc9, 0xe0, 0xc2, 0xd6, 0x56, 0x01, 0xf7, 0x2e, 0x5e, 0x8b, 0xe4, 0xe1, 0xc1, 0x6a
	.byte 0x05, 0xab, 0xe9, 0x33, 0x16, 0x64, 0x76, 0xd2, 0x23, 0x9c, 0x7e, 0x58, 0x30, 0x53, 0xe1, 0xb9
	.byte 0x49, 0xc5, 0x6e, 0xe5, 0x5a, 0x0a, 0xf1, 0x04, 0x6f, 0xf2, 0xf9, 0x8e, 0x7c, 0x3d, 0x66, 0x6f
	.byte 0x97, 0x88, 0x35, 0x50, 0x84, 0x47, 0xaa, 0xb1, 0xb1, 0xbf, 0xa2, 0x3b, 0xa2, 0x70, 0x3d, 0xda
	.byte 0xdb, 0xe6, 0xb2, 0x86, 0xc8, 0x29, 0x2d, 0x67, 0xfd, 0xd1, 0x25, 0xed, 0xee, 0x1e, 0xba, 0x0c
	.byte 0x0f, 0x54, 0x92, 0x55, 0x1c, 0x9b, 0x0d, 0xb4, 0x29, 0x63, 0x05, 0x3e, 0x3a, 0xac, 0x9a, 0xdf
	.byte 0x43, 0x3a, 0x15, 0x83, 0x50, 0xf5, 0x8a, 0x62, 0x65, 0x0d, 0x82, 0xe8, 0x76, 0xc2, 0x1d, 0x09
	.byte 0x0e, 0x99, 0xd2, 0x5a, 0x1d, 0x56, 0x4d, 0xbb, 0x28, 0xae, 0x45, 0x31, 0x3b, 0x61, 0xda, 0xd0
	.byte 0x42, 0xf7, 0x55, 0x8c, 0x51, 0x38, 0xca, 0x6d, 0x64, 0xc0, 0xc2, 0xe7, 0x77, 0x0f, 0x5d, 0x06
	.byte 0x96, 0x45, 0x75, 0x5f, 0x85, 0x8a, 0xea, 0xbe, 0xb0, 0x72, 0xe2, 0x34, 0xa3, 0xbd, 0x7d, 0xd5
	.byte 0xda, 0x2b, 0xf2, 0x89, 0xc9, 0xe4, 0x6d, 0x68, 0xfc, 0x1c, 0x65, 0xe2, 0xef, 0xd3, 0xfa, 0x03
	.byte 0x0c, 0xaa, 0x52, 0x44, 0x1f, 0x65, 0xcd, 0xa5, 0x2a, 0x9d, 0xc5, 0x2f, 0x39, 0x52, 0x5a, 0xce
	.byte 0x40, 0xc4, 0xd5, 0x92, 0x53, 0x0b, 0x4a, 0x73, 0x66, 0xf3, 0x42, 0xf9, 0x75, 0x3c, 0xdd, 0x18
	.byte 0x94, 0x76, 0xf5, 0x41, 0x87, 0xb9, 0x6a, 0xa0, 0xb2, 0x41, 0x62, 0x2a, 0xa1, 0x8e, 0xfd, 0xcb
	.byte 0xd8, 0x18, 0x72, 0x97, 0xcb, 0xd7, 0xed, 0x76, 0xfe, 0x2f, 0xe5, 0xfc, 0xed, 0xe0, 0x7a, 0x1d
	.byte 0x95, 0xbb, 0xb5, 0x4e, 0x86, 0x74, 0x2a, 0xaf, 0xb3, 0x8c, 0x22, 0x25, 0xa0, 0x43, 0xbd, 0xc4
	.byte 0xd9, 0xd5, 0x32, 0x98, 0xca, 0x1a, 0xad, 0x79, 0xff, 0xe2, 0xa5, 0xf3, 0xec, 0x2d, 0x3a, 0x12
	.byte 0x0d, 0x67, 0x12, 0x4b, 0x1e, 0xa8, 0x8d, 0xaa, 0x2b, 0x50, 0x85, 0x20, 0x38, 0x9f, 0x1a, 0xc1
	.byte 0x41, 0x09, 0x95, 0x9d, 0x52, 0xc6, 0x0a, 0x7c, 0x67, 0x3e, 0x02, 0xf6, 0x74, 0xf1, 0x9d, 0x17
	.byte 0x08, 0xcc, 0xfb, 0x78, 0x1b, 0x03, 0x64, 0x99, 0x2e, 0xfb, 0x6c, 0x13, 0x3d, 0x34, 0xf3, 0xf2
	.byte 0x44, 0xa2, 0x7c, 0xae, 0x57, 0x6d, 0xe3, 0x4f, 0x62, 0x95, 0xeb, 0xc5, 0x71, 0x5a, 0x74, 0x24
	.byte 0x90, 0x10, 0x5c, 0x7d, 0x83, 0xdf, 0xc3, 0x9c, 0xb6, 0x27, 0xcb, 0x16, 0xa5, 0xe8, 0x54, 0xf7
	.byte 0xdc, 0x7e, 0xdb, 0xab, 0xcf, 0xb1, 0x44, 0x4a, 0xfa, 0x49, 0x4c, 0xc0, 0xe9, 0x86, 0xd3, 0x21
	.byte 0x91, 0xdd, 0x1c, 0x72, 0x82, 0x12, 0x83, 0x93, 0xb7, 0xea, 0x8b, 0x19, 0xa4, 0x25, 0x14, 0xf8
	.byte 0xdd, 0xb3, 0x9b, 0xa4, 0xce, 0x7c, 0x04, 0x45, 0xfb, 0x84, 0x0c, 0xcf, 0xe8, 0x4b, 0x93, 0x2e
	.byte 0x09, 0x01, 0xbb, 0x77, 0x1a, 0xce, 0x24, 0x96, 0x2f, 0x36, 0x2c, 0x1c, 0x3c, 0xf9, 0xb3, 0xfd
	.byte 0x45, 0x6f, 0x3c, 0xa1, 0x56, 0xa0, 0xa3, 0x40, 0x63, 0x58, 0xab, 0xca, 0x70, 0x97, 0x34, 0x2b
	.byte 0x93, 0xee, 0x9c, 0x6c, 0x80, 0x21, 0x03, 0x8d, 0xb5, 0xd9, 0x0b, 0x07, 0xa6, 0x16, 0x94, 0xe6
	.byte 0xdf, 0x80, 0x1b, 0xba, 0xcc, 0x4f, 0x84, 0x5b, 0xf9, 0xb7, 0x8c, 0xd1, 0xea, 0x78, 0x13, 0x30
	.byte 0x0b, 0x32, 0x3b, 0x69, 0x18, 0xfd, 0xa4, 0x88, 0x2d, 0x05, 0xac, 0x02, 0x3e, 0xca, 0x33, 0xe3
	.byte 0x47, 0x5c, 0xbc, 0xbf, 0x54, 0x93, 0x23, 0x5e, 0x61, 0x6b, 0x2b, 0xd4, 0x72, 0xa4, 0xb4, 0x35
	.byte 0x0a, 0xff, 0x7b, 0x66, 0x19, 0x30, 0xe4, 0x87, 0x2c, 0xc8, 0xec, 0x0d, 0x3f, 0x07, 0x73, 0xec
	.byte 0x46, 0x91, 0xfc, 0xb0, 0x55, 0x5e, 0x63, 0x51, 0x60, 0xa6, 0x6b, 0xdb, 0x73, 0x69, 0xf4, 0x3a
	.byte 0x92, 0x23, 0xdc, 0x63, 0x81, 0xec, 0x43, 0x82, 0xb4, 0x14, 0x4b, 0x08, 0xa7, 0xdb, 0xd4, 0xe9
	.byte 0xde, 0x4d, 0x5b, 0xb5, 0xcd, 0x82, 0xc4, 0x54, 0xf8, 0x7a, 0xcc, 0xde, 0xeb, 0xb5, 0x53, 0x3f
.size sosemanuk_look_up_1, . - sosemanuk_look_up_1

.section .rodata.sosemanuk_look_up_2,"a",%progbits
.balign 2
.type sosemanuk_look_up_2, %object
sosemanuk_look_up_2:
	.byte 0x00, 0x00, 0x00, 0x00, 0xcd, 0x40, 0x0f, 0x18, 0x33, 0x80, 0x1e, 0x30, 0xfe, 0xc0, 0x11, 0x28
	.byte 0x66, 0xa9, 0x3c, 0x60, 0xab, 0xe9, 0x33, 0x78, 0x55, 0x29, 0x22, 0x50, 0x98, 0x69, 0x2d, 0x48
	.byte 0xcc, 0xfb, 0x78, 0xc0, 0x01, 0xbb, 0x77, 0xd8, 0xff, 0x7b, 0x66, 0xf0, 0x32, 0x3b, 0x69, 0xe8
	.byte 0xaa, 0x52, 0x44, 0xa0, 0x67, 0x12, 0x4b, 0xb8, 0x99, 0xd2, 0x5a, 0x90, 0x54, 0x92, 0x55, 0x88
	.byte 0x31, 0x5f, 0xf0, 0x29, 0xfc, 0x1f, 0xff, 0x31, 0x02, 0xdf, 0xee, 0x19, 0xcf, 0x9f, 0xe1, 0x01
	.byte 0x57, 0xf6, 0xcc, 0x49, 0x9a, 0xb6, 0xc3, 0x51, 0x64, 0x76, 0xd2, 0x79, 0xa9, 0x36, 0xdd, 0x61
	.byte 0xfd, 0xa4, 0x88, 0xe9, 0x30, 0xe4, 0x87, 0xf1, 0xce, 0x24, 0x96, 0xd9, 0x03, 0x64, 0x99, 0xc1
	.byte 0x9b, 0x0d, 0xb4, 0x89, 0x56, 0x4d, 0xbb, 0x91, 0xa8, 0x8d, 0xaa, 0xb9, 0x65, 0xcd, 0xa5, 0xa1
	.byte 0x62, 0xbe, 0x49, 0x52, 0xaf, 0xfe, 0x46, 0x4a, 0x51, 0x3e, 0x57, 0x62, 0x9c, 0x7e, 0x58, 0x7a
	.byte 0x04, 0x17, 0x75, 0x32, 0xc9, 0x57, 0x7a, 0x2a, 0x37, 0x97, 0x6b, 0x02, 0xfa, 0xd7, 0x64, 0x1a
	.byte 0xae, 0x45, 0x31, 0x92, 0x63, 0x05, 0x3e, 0x8a, 0x9d, 0xc5, 0x2f, 0xa2, 0x50, 0x85, 0x20, 0xba
	.byte 0xc8, 0xec, 0x0d, 0xf2, 0x05, 0xac, 0x02, 0xea, 0xfb, 0x6c, 0x13, 0xc2, 0x36, 0x2c, 0x1c, 0xda
	.byte 0x53, 0xe1, 0xb9, 0x7b, 0x9e, 0xa1, 0xb6, 0x63, 0x60, 0x61, 0xa7, 0x4b, 0xad, 0x21, 0xa8, 0x53
	.byte 0x35, 0x48, 0x85, 0x1b, 0xf8, 0x08, 0x8a, 0x03, 0x06, 0xc8, 0x9b, 0x2b, 0xcb, 0x88, 0x94, 0x33
	.byte 0x9f, 0x1a, 0xc1, 0xbb, 0x52, 0x5a, 0xce, 0xa3, 0xac, 0x9a, 0xdf, 0x8b, 0x61, 0xda, 0xd0, 0x93
	.byte 0xf9, 0xb3, 0xfd, 0xdb, 0x34, 0xf3, 0xf2, 0xc3, 0xca, 0x33, 0xe3, 0xeb, 0x07, 0x73, 0xec, 0xf3
	.byte 0xc4, 0xd5, 0x92, 0xa4, 0x09, 0x95, 0x9d, 0xbc, 0xf7, 0x55, 0x8c, 0x94, 0x3a, 0x15, 0x83, 0x8c
	.byte 0xa2, 0x7c, 0xae, 0xc4, 0x6f, 0x3c, 0xa1, 0xdc, 0x91, 0xfc, 0xb0, 0xf4, 0x5c, 0xbc, 0xbf, 0xec
	.byte 0x08, 0x2e, 0xea, 0x64, 0xc5, 0x6e, 0xe5, 0x7c, 0x3b, 0xae, 0xf4, 0x54, 0xf6, 0xee, 0xfb, 0x4c
	.byte 0x6e, 0x87, 0xd6, 0x04, 0xa3, 0xc7, 0xd9, 0x1c, 0x5d, 0x07, 0xc8, 0x34, 0x90, 0x47, 0xc7, 0x2c
	.byte 0xf5, 0x8a, 0x62, 0x8d, 0x38, 0xca, 0x6d, 0x95, 0xc6, 0x0a, 0x7c, 0xbd, 0x0b, 0x4a, 0x73, 0xa5
	.byte 0x93, 0x23, 0x5e, 0xed, 0x5e, 0x63, 0x51, 0xf5, 0xa0, 0xa3, 0x40, 0xdd, 0x6d, 0xe3, 0x4f, 0xc5
	.byte 0x39, 0x71, 0x1a, 0x4d, 0xf4, 0x31, 0x15, 0x55, 0x0a, 0xf1, 0x04, 0x7d, 0xc7, 0xb1, 0x0b, 0x65
	.byte 0x5f, 0xd8, 0x26, 0x2d, 0x92, 0x98, 0x29, 0x35, 0x6c, 0x58, 0x38, 0x1d, 0xa1, 0x18, 0x37, 0x05
	.byte 0xa6, 0x6b, 0xdb, 0xf6, 0x6b, 0x2b, 0xd4, 0xee, 0x95, 0xeb, 0xc5, 0xc6, 0x58, 0xab, 0xca, 0xde
	.byte 0xc0, 0xc2, 0xe7, 0x96, 0x0d, 0x82, 0xe8, 0x8e, 0xf3, 0x42, 0xf9, 0xa6, 0x3e, 0x02, 0xf6, 0xbe
	.byte 0x6a, 0x90, 0xa3, 0x36, 0xa7, 0xd0, 0xac, 0x2e, 0x59, 0x10, 0xbd, 0x06, 0x94, 0x50, 0xb2, 0x1e
	.byte 0x0c, 0x39, 0x9f, 0x56, 0xc1, 0x79, 0x90, 0x4e, 0x3f, 0xb9, 0x81, 0x66, 0xf2, 0xf9, 0x8e, 0x7e
	.byte 0x97, 0x34, 0x2b, 0xdf, 0x5a, 0x74, 0x24, 0xc7, 0xa4, 0xb4, 0x35, 0xef, 0x69, 0xf4, 0x3a, 0xf7
	.byte 0xf1, 0x9d, 0x17, 0xbf, 0x3c, 0xdd, 0x18, 0xa7, 0xc2, 0x1d, 0x09, 0x8f, 0x0f, 0x5d, 0x06, 0x97
	.byte 0x5b, 0xcf, 0x53, 0x1f, 0x96, 0x8f, 0x5c, 0x07, 0x68, 0x4f, 0x4d, 0x2f, 0xa5, 0x0f, 0x42, 0x37
	.byte 0x3d, 0x66, 0x6f, 0x7f, 0xf0, 0x26, 0x60, 0x67, 0x0e, 0xe6, 0x71, 0x4f, 0xc3, 0xa6, 0x7e, 0x57
	.byte 0x21, 0x03, 0x8d, 0xe1, 0xec, 0x43, 0x82, 0xf9, 0x12, 0x83, 0x93, 0xd1, 0xdf, 0xc3, 0x9c, 0xc9
	.byte 0x47, 0xaa, 0xb1, 0x81, 0x8a, 0xea, 0xbe, 0x99, 0x74, 0x2a, 0xaf, 0xb1, 0xb9, 0x6a, 0xa0, 0xa9
	.byte 0xed, 0xf8, 0xf5, 0x21, 0x20, 0xb8, 0xfa, 0x39, 0xde, 0x78, 0xeb, 0x11, 0x13, 0x38, 0xe4, 0x09
	.byte 0x8b, 0x51, 0xc9, 0x41, 0x46, 0x11, 0xc6, 0x59, 0xb8, 0xd1, 0xd7, 0x71, 0x75, 0x91, 0xd8, 0x69
	.byte 0x10, 0x5c, 0x7d, 0xc8, 0xdd, 0x1c, 0x72, 0xd0, 0x23, 0xdc, 0x63, 0xf8, 0xee, 0x9c, 0x6c, 0xe0
	.byte 0x76, 0xf5, 0x41, 0xa8, 0xbb, 0xb5, 0x4e, 0xb0, 0x45, 0x75, 0x5f, 0x98, 0x88, 0x35, 0x50, 0x80
	.byte 0xdc, 0xa7, 0x05, 0x08, 0x11, 0xe7, 0x0a, 0x10, 0xef, 0x27, 0x1b, 0x38, 0x22, 0x67, 0x14, 0x20
	.byte 0xba, 0x0e, 0x39, 0x68, 0x77, 0x4e, 0x36, 0x70, 0x89, 0x8e, 0x27, 0x58, 0x44, 0xce, 0x28, 0x40
	.byte 0x43, 0xbd, 0xc4, 0xb3, 0x8e, 0xfd, 0xcb, 0xab, 0x70, 0x3d, 0xda, 0x83, 0xbd, 0x7d, 0xd5, 0x9b
	.byte 0x25, 0x14, 0xf8, 0xd3, 0xe8, 0x54, 0xf7, 0xcb, 0x16, 0x94, 0xe6, 0xe3, 0xdb, 0xd4, 0xe9, 0xfb
	.byte 0x8f, 0x46, 0xbc, 0x73, 0x42, 0x06, 0xb3, 0x6b, 0xbc, 0xc6, 0xa2, 0x43, 0x71, 0x86, 0xad, 0x5b
	.byte 0xe9, 0xef, 0x80, 0x13, 0x24, 0xaf, 0x8f, 0x0b, 0xda, 0x6f, 0x9e, 0x23, 0x17, 0x2f, 0x91, 0x3b
	.byte 0x72, 0xe2, 0x34, 0x9a, 0xbf, 0xa2, 0x3b, 0x82, 0x41, 0x62, 0x2a, 0xaa, 0x8c, 0x22, 0x25, 0xb2
	.byte 0x14, 0x4b, 0x08, 0xfa, 0xd9, 0x0b, 0x07, 0xe2, 0x27, 0xcb, 0x16, 0xca, 0xea, 0x8b, 0x19, 0xd2
	.byte 0xbe, 0x19, 0x4c, 0x5a, 0x73, 0x59, 0x43, 0x42, 0x8d, 0x99, 0x52, 0x6a, 0x40, 0xd9, 0x5d, 0x72
	.byte 0xd8, 0xb0, 0x70, 0x3a, 0x15, 0xf0, 0x7f, 0x22, 0xeb, 0x30, 0x6e, 0x0a, 0x26, 0x70, 0x61, 0x12
	.byte 0xe5, 0xd6, 0x1f, 0x45, 0x28, 0x96, 0x10, 0x5d, 0xd6, 0x56, 0x01, 0x75, 0x1b, 0x16, 0x0e, 0x6d
	.byte 0x83, 0x7f, 0x23, 0x25, 0x4e, 0x3f, 0x2c, 0x3d, 0xb0, 0xff, 0x3d, 0x15, 0x7d, 0xbf, 0x32, 0x0d
	.byte 0x29, 0x2d, 0x67, 0x85, 0xe4, 0x6d, 0x68, 0x9d, 0x1a, 0xad, 0x79, 0xb5, 0xd7, 0xed, 0x76, 0xad
	.byte 0x4f, 0x84, 0x5b, 0xe5, 0x82, 0xc4, 0x54, 0xfd, 0x7c, 0x04, 0x45, 0xd5, 0xb1, 0x44, 0x4a, 0xcd
	.byte 0xd4, 0x89, 0xef, 0x6c, 0x19, 0xc9, 0xe0, 0x74, 0xe7, 0x09, 0xf1, 0x5c, 0x2a, 0x49, 0xfe, 0x44
	.byte 0xb2, 0x20, 0xd3, 0x0c, 0x7f, 0x60, 0xdc, 0x14, 0x81, 0xa0, 0xcd, 0x3c, 0x4c, 0xe0, 0xc2, 0x24
	.byte 0x18, 0x72, 0x97, 0xac, 0xd5, 0x32, 0x98, 0xb4, 0x2b, 0xf2, 0x89, 0x9c, 0xe6, 0xb2, 0x86, 0x84
	.byte 0x7e, 0xdb, 0xab, 0xcc, 0xb3, 0x9b, 0xa4, 0xd4, 0x4d, 0x5b, 0xb5, 0xfc, 0x80, 0x1b, 0xba, 0xe4
	.byte 0x87, 0x68, 0x56, 0x17, 0x4a, 0x28, 0x59, 0x0f, 0xb4, 0xe8, 0x48, 0x27, 0x79, 0xa8, 0x47, 0x3f
	.byte 0xe1, 0xc1, 0x6a, 0x77, 0x2c, 0x81, 0x65, 0x6f, 0xd2, 0x41, 0x74, 0x47, 0x1f, 0x01, 0x7b, 0x5f
	.byte 0x4b, 0x93, 0x2e, 0xd7, 0x86, 0xd3, 0x21, 0xcf, 0x78, 0x13, 0x30, 0xe7, 0xb5, 0x53, 0x3f, 0xff
	.byte 0x2d, 0x3a, 0x12, 0xb7, 0xe0, 0x7a, 0x1d, 0xaf, 0x1e, 0xba, 0x0c, 0x87, 0xd3, 0xfa, 0x03, 0x9f
	.byte 0xb6, 0x37, 0xa6, 0x3e, 0x7b, 0x77, 0xa9, 0x26, 0x85, 0xb7, 0xb8, 0x0e, 0x48, 0xf7, 0xb7, 0x16
	.byte 0xd0, 0x9e, 0x9a, 0x5e, 0x1d, 0xde, 0x95, 0x46, 0xe3, 0x1e, 0x84, 0x6e, 0x2e, 0x5e, 0x8b, 0x76
	.byte 0x7a, 0xcc, 0xde, 0xfe, 0xb7, 0x8c, 0xd1, 0xe6, 0x49, 0x4c, 0xc0, 0xce, 0x84, 0x0c, 0xcf, 0xd6
	.byte 0x1c, 0x65, 0xe2, 0x9e, 0xd1, 0x25, 0xed, 0x86, 0x2f, 0xe5, 0xfc, 0xae, 0xe2, 0xa5, 0xf3, 0xb6
.size sosemanuk_look_up_2, . - sosemanuk_look_up_2

.section .note.GNU-stack,"",%progbits
