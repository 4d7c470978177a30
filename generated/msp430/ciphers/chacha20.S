/*
 * CHACHA20 for msp430: stream cipher, 256-bit key; the IV is a 32-bit counter and a 96-bit nonce (RFC
 *     8439).
 * Variant: loops unrolled 2 times, 2 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher chacha20 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 28 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 7 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 8 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith word 'y = 0 - (a >> 15)' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16
 *     --fresh
 * slicesmith word 'y = a + 1' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + b' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a >> 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void chacha20_set_key(chacha20_state *state, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.chacha20_set_key,"ax",%progbits
.balign 2
.global chacha20_set_key
.type chacha20_set_key, %function
chacha20_set_key:
	/* Entry: 3 cycles */
	push r5
	/* Key set-up: 3 cycles */
	add #0x54, r12
	mov #8, r14
.Lchacha20_set_key_0:
	/* Key set-up: 21 cycles */
	mov.b @r13+, r15
	mov.b @r13+, r5
	swpb r5
	bis r15, r5
	mov.b @r13+, r15
	mov.b @r13+, r11
	swpb r11
	bis r15, r11
	mov r5, 0(r12)
	mov r11, 2(r12)
	add #4, r12
	sub #1, r14
	jne .Lchacha20_set_key_0
	/* Key set-up: 48 cycles */
	mov #0x7865, r11
	mov r11, -48(r12)
	mov #0x6170, r13
	mov r13, -46(r12)
	mov #0x646e, r11
	mov r11, -44(r12)
	mov #0x3320, r14
	mov r14, -42(r12)
	mov #0x2d32, r15
	mov r15, -40(r12)
	mov #0x7962, r14
	mov r14, -38(r12)
	mov #0x6574, r15
	mov r15, -36(r12)
	mov #0x6b20, r14
	mov r14, -34(r12)
	/* Return: 5 cycles */
	pop r5
	ret
.size chacha20_set_key, . - chacha20_set_key

/*
 * void chacha20_set_iv(chacha20_state *state, const uint8_t *iv)
 * Arguments: r12, r13.
 */
.section .text.chacha20_set_iv,"ax",%progbits
.balign 2
.global chacha20_set_iv
.type chacha20_set_iv, %function
chacha20_set_iv:
	/* Entry: 3 cycles */
	push r4
	/* IV set-up: 9 cycles */
	mov #0x44, r14
	mov.b r14, 0(r12)
	add #0x74, r12
	mov #4, r14
.Lchacha20_set_iv_0:
	/* IV set-up: 21 cycles */
	mov.b @r13+, r15
	mov.b @r13+, r11
	swpb r11
	bis r11, r15
	mov.b @r13+, r4
	mov.b @r13+, r11
	swpb r11
	bis r11, r4
	mov r15, 0(r12)
	mov r4, 2(r12)
	add #4, r12
	sub #1, r14
	jne .Lchacha20_set_iv_0
	/* Return: 5 cycles */
	pop r4
	ret
.size chacha20_set_iv, . - chacha20_set_iv

/*
 * void chacha20_xor(chacha20_state *state, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14.
 */
.section .text.chacha20_xor,"ax",%progbits
.balign 2
.global chacha20_xor
.type chacha20_xor, %function
chacha20_xor:
	/* Entry: 31 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #4, sp
	mov r14, 0(sp)
	mov r13, 2(sp)
	mov r12, r6
.Lchacha20_xor_4:
	/* Mode: 71 cycles */
	mov #0x44, r15
	mov.b @r6, r11
	sub r11, r15
	mov @sp, r8
	mov r15, r5
	sub r8, r15
	mov r15, r7
	bis r8, r15
	rla r15
	subc r15, r15
	and r7, r15
	sub r15, r5
	mov r11, r10
	add r5, r11
	mov.b r11, 0(r6)
	add r6, r10
	mov r5, r12
	and #7, r5
	mov #1, r7
	sub #4, r7
	mov r12, r9
	rrc r12
	rra r12
	rra r12
	mov r9, r7
	sub r5, r9
	mov 2(sp), r13
	mov r10, r14
	mov r13, r15
	call #chacha20_xor_groups
	mov r10, r11
	add r9, r11
	add r15, r9
	mov r5, r12
	mov r9, r13
	call #chacha20_xor_bytes
	add r9, r5
	mov r5, 2(sp)
	sub r7, r8
	mov r8, 0(sp)
	cmp #0, r8
	jeq .Lchacha20_xor_end
	mov #4, r7
	mov.b r7, 0(r6)
	/* Keystream: 5 cycles */
	mov r6, r12
	add #4, r6
	add #0x44, r12
	mov #8, r8
.Lchacha20_xor_0:
	/* Keystream: 25 cycles */
	mov @r12+, r5
	mov @r12+, r13
	mov r5, 0(r6)
	mov r13, 2(r6)
	mov @r12+, r15
	mov @r12+, r9
	mov r15, 4(r6)
	mov r9, 6(r6)
	add #8, r6
	sub #1, r8
	jne .Lchacha20_xor_0
	/* Keystream: 4 cycles */
	sub #0x40, r6
	mov #0xa, r12
.Lchacha20_xor_2:
	/* Keystream: 1 cycle */
	mov #4, r15
.Lchacha20_xor_1:
	/* Keystream: 3 cycles */
	mov 0x10(r6), r9
	/* Quarter round: 63 cycles */
	mov @r6, r13
	add r9, r13
	mov 0x12(r6), r11
	mov 2(r6), r8
	addc r11, r8
	mov r13, r7
	xor 0x30(r6), r7
	mov r8, r14
	xor 0x32(r6), r14
	mov 0x20(r6), r4
	add r14, r4
	mov 0x22(r6), r10
	addc r7, r10
	xor r4, r9
	xor r10, r11
	bit #1, r9
	rrc r11
	rrc r9
	bit #1, r9
	rrc r11
	rrc r9
	bit #1, r9
	rrc r11
	rrc r9
	bit #1, r9
	rrc r11
	rrc r9
	add r11, r13
	addc r9, r8
	xor r13, r14
	xor r8, r7
	swpb r7
	swpb r14
	xor r7, r14
	mov.b r14, r5
	xor r5, r7
	xor r7, r14
	add r14, r4
	addc r7, r10
	xor r4, r11
	xor r10, r9
	swpb r11
	swpb r9
	xor r9, r11
	mov.b r11, r5
	xor r9, r5
	xor r5, r11
	rrc r9
	rrc r5
	rrc r11
	/* Keystream: 33 cycles */
	mov r13, 0(r6)
	mov r8, 2(r6)
	mov r11, 0x10(r6)
	mov r5, 0x12(r6)
	mov r4, 0x20(r6)
	mov r10, 0x22(r6)
	mov r14, 0x30(r6)
	mov r7, 0x32(r6)
	add #4, r6
	sub #1, r15
	jne .Lchacha20_xor_1
	/* Keystream: 3 cycles */
	mov 4(r6), r11
	/* Quarter round: 64 cycles */
	mov -16(r6), r4
	add r11, r4
	mov 6(r6), r13
	mov -14(r6), r14
	addc r13, r14
	mov r4, r9
	xor 0x2c(r6), r9
	mov r14, r7
	xor 0x2e(r6), r7
	mov 0x18(r6), r10
	add r7, r10
	mov 0x1a(r6), r15
	addc r9, r15
	xor r10, r11
	xor r15, r13
	bit #1, r11
	rrc r13
	rrc r11
	bit #1, r11
	rrc r13
	rrc r11
	bit #1, r11
	rrc r13
	rrc r11
	bit #1, r11
	rrc r13
	rrc r11
	add r13, r4
	addc r11, r14
	xor r4, r7
	xor r14, r9
	swpb r9
	swpb r7
	xor r9, r7
	mov.b r7, r5
	xor r9, r5
	xor r5, r7
	add r7, r10
	addc r5, r15
	xor r10, r13
	xor r15, r11
	swpb r13
	swpb r11
	xor r11, r13
	mov.b r13, r9
	xor r11, r9
	xor r9, r13
	rrc r11
	rrc r9
	rrc r13
	/* Keystream: 35 cycles */
	mov r4, -16(r6)
	mov r14, -14(r6)
	mov r13, 4(r6)
	mov r9, 6(r6)
	mov r10, 0x18(r6)
	mov r15, 0x1a(r6)
	mov r7, 0x2c(r6)
	mov r5, 0x2e(r6)
	mov 8(r6), r4
	/* Quarter round: 64 cycles */
	mov -12(r6), r13
	add r4, r13
	mov 0xa(r6), r8
	mov -10(r6), r7
	addc r8, r7
	mov r13, r9
	xor 0x20(r6), r9
	mov r7, r11
	xor 0x22(r6), r11
	mov 0x1c(r6), r5
	add r11, r5
	mov 0x1e(r6), r14
	addc r9, r14
	xor r5, r4
	xor r14, r8
	bit #1, r4
	rrc r8
	rrc r4
	bit #1, r4
	rrc r8
	rrc r4
	bit #1, r4
	rrc r8
	rrc r4
	bit #1, r4
	rrc r8
	rrc r4
	add r8, r13
	addc r4, r7
	xor r13, r11
	xor r7, r9
	swpb r9
	swpb r11
	xor r9, r11
	mov.b r11, r15
	xor r15, r9
	xor r9, r11
	add r11, r5
	addc r9, r14
	xor r5, r8
	xor r14, r4
	swpb r8
	swpb r4
	xor r4, r8
	mov.b r8, r15
	xor r4, r15
	xor r15, r8
	rrc r4
	rrc r15
	rrc r8
	/* Keystream: 35 cycles */
	mov r13, -12(r6)
	mov r7, -10(r6)
	mov r8, 8(r6)
	mov r15, 0xa(r6)
	mov r5, 0x1c(r6)
	mov r14, 0x1e(r6)
	mov r11, 0x20(r6)
	mov r9, 0x22(r6)
	mov 0xc(r6), r14
	/* Quarter round: 64 cycles */
	mov -8(r6), r10
	add r14, r10
	mov 0xe(r6), r11
	mov -6(r6), r13
	addc r11, r13
	mov r10, r5
	xor 0x24(r6), r5
	mov r13, r8
	xor 0x26(r6), r8
	mov 0x10(r6), r7
	add r8, r7
	mov 0x12(r6), r9
	addc r5, r9
	xor r7, r14
	xor r9, r11
	bit #1, r14
	rrc r11
	rrc r14
	bit #1, r14
	rrc r11
	rrc r14
	bit #1, r14
	rrc r11
	rrc r14
	bit #1, r14
	rrc r11
	rrc r14
	add r11, r10
	addc r14, r13
	xor r10, r8
	xor r13, r5
	swpb r5
	swpb r8
	xor r5, r8
	mov.b r8, r4
	xor r4, r5
	xor r5, r8
	add r8, r7
	addc r5, r9
	xor r7, r11
	xor r9, r14
	swpb r11
	swpb r14
	xor r14, r11
	mov.b r11, r4
	xor r14, r4
	xor r4, r11
	rrc r14
	rrc r4
	rrc r11
	/* Keystream: 34 cycles */
	mov r10, -8(r6)
	mov r13, -6(r6)
	mov r11, 0xc(r6)
	mov r4, 0xe(r6)
	mov r7, 0x10(r6)
	mov r9, 0x12(r6)
	mov r8, 0x24(r6)
	mov r5, 0x26(r6)
	mov @r6, r4
	/* Quarter round: 64 cycles */
	mov -4(r6), r5
	add r4, r5
	mov 2(r6), r9
	mov -2(r6), r11
	addc r9, r11
	mov r5, r13
	xor 0x28(r6), r13
	mov r11, r14
	xor 0x2a(r6), r14
	mov 0x14(r6), r10
	add r14, r10
	mov 0x16(r6), r7
	addc r13, r7
	xor r10, r4
	xor r7, r9
	bit #1, r4
	rrc r9
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	add r9, r5
	addc r4, r11
	xor r5, r14
	xor r11, r13
	swpb r13
	swpb r14
	xor r13, r14
	mov.b r14, r15
	xor r15, r13
	xor r13, r14
	add r14, r10
	addc r13, r7
	xor r10, r9
	xor r7, r4
	swpb r9
	swpb r4
	xor r4, r9
	mov.b r9, r15
	xor r4, r15
	xor r15, r9
	rrc r4
	rrc r15
	rrc r9
	/* Keystream: 34 cycles */
	mov r5, -4(r6)
	mov r11, -2(r6)
	mov r9, 0(r6)
	mov r15, 2(r6)
	mov r10, 0x14(r6)
	mov r7, 0x16(r6)
	mov r14, 0x28(r6)
	mov r13, 0x2a(r6)
	sub #0x10, r6
	sub #1, r12
	jne .Lchacha20_xor_2
	/* Keystream: 6 cycles */
	mov r6, r14
	add #0x40, r14
	mov #0x10, r8
	mov r6, r15
.Lchacha20_xor_3:
	/* Keystream: 19 cycles */
	mov @r14+, r9
	mov @r6+, r7
	add r9, r7
	mov @r14+, r10
	mov @r6+, r9
	addc r10, r9
	mov r7, 0(r15)
	mov r9, 2(r15)
	add #4, r15
	sub #1, r8
	jne .Lchacha20_xor_3
	/* Keystream: 18 cycles */
	mov 0x30(r6), r12
	add #1, r12
	mov 0x32(r6), r9
	addc #0, r9
	mov r12, 0x30(r6)
	mov r9, 0x32(r6)
	sub #0x44, r6
	jmp .Lchacha20_xor_4
.Lchacha20_xor_end:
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
.size chacha20_xor, . - chacha20_xor

/*
 * A subroutine.
 * Takes r12, r14, r13.
 */
.section .text.chacha20_xor_groups,"ax",%progbits
.balign 2
.type chacha20_xor_groups, %function
chacha20_xor_groups:
	/* Mode: 3 cycles */
	cmp #0, r12
	jeq .Lchacha20_xor_groups_end
.Lchacha20_xor_groups_0:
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
	jne .Lchacha20_xor_groups_0
.Lchacha20_xor_groups_end:
	/* Return: 3 cycles */
	ret
.size chacha20_xor_groups, . - chacha20_xor_groups

/*
 * A subroutine.
 * Takes r12, r11, r13.
 */
.section .text.chacha20_xor_bytes,"ax",%progbits
.balign 2
.type chacha20_xor_bytes, %function
chacha20_xor_bytes:
	/* Mode: 3 cycles */
	cmp #0, r12
	jeq .Lchacha20_xor_bytes_end
.Lchacha20_xor_bytes_0:
	/* Mode: 7 cycles */
	mov.b @r11+, r14
	xor.b r14, 0(r13)
	add #1, r13
	sub #1, r12
	jne .Lchacha20_xor_bytes_0
.Lchacha20_xor_bytes_end:
	/* Return: 3 cycles */
	ret
.size chacha20_xor_bytes, . - chacha20_xor_bytes

.section .note.GNU-stack,"",%progbits
