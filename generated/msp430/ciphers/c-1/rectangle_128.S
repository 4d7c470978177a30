/*
 * RECTANGLE-128 for msp430: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: NOTs in the keys, loops over bytes. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-128 --isa msp430 --max-flash 844 --max-ram 402 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith sbox rectangle --isa msp430 --free-not --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa msp430 --memory 8G --prove --seed 0 --steps 60000000 --fresh
 * slicesmith rotate --isa msp430 --left 8 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith word 'y = ((c << 1) & 31) | (((c >> 4) ^ (c >> 2)) & 1)' --isa msp430 --outputs any --seed 0
 *     --steps 400000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 12 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 13 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 15 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 3 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xb,0xf,0x4,0x5,0xd,0x3,0xa,0x2,0x7,0xc,0x1,0xe,0x8,0x9,0x6 --output-bits 4 --isa
 *     msp430 --seed 0 --steps 2000000 --fresh
 */

/*
 * void rectangle_128_set_key(rectangle_128_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.rectangle_128_set_key,"ax",%progbits
.balign 2
.global rectangle_128_set_key
.type rectangle_128_set_key, %function
rectangle_128_set_key:
	/* Entry: 23 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #6, sp
	/* Key schedule: 59 cycles */
	mov.b @r13+, r8
	mov.b @r13+, r11
	swpb r11
	mov.b @r13+, r5
	mov.b @r13+, r7
	swpb r7
	bis r8, r11
	bis r5, r7
	mov.b @r13+, r14
	mov.b @r13+, r8
	swpb r8
	mov.b @r13+, r4
	mov.b @r13+, r15
	swpb r15
	bis r14, r8
	bis r15, r4
	mov r4, 0(sp)
	mov.b @r13+, r4
	mov.b @r13+, r5
	swpb r5
	mov.b @r13+, r14
	mov.b @r13+, r15
	swpb r15
	bis r4, r5
	bis r14, r15
	mov.b @r13+, r6
	mov.b @r13+, r10
	swpb r10
	mov.b @r13+, r4
	mov.b @r13+, r9
	swpb r9
	bis r10, r6
	bis r4, r9
	mov r9, 2(sp)
	mov #1, r9
	mov #0x1a, r14
.Lrectangle_128_set_key_0:
	mov r6, r13
	mov r9, r10
	mov r15, r9
	/* Key schedule: 92 cycles */
	mov r14, 4(sp)
	mov r11, r14
	inv r14
	mov r8, r4
	inv r4
	mov r14, 0(r12)
	mov r4, 2(r12)
	mov r5, 4(r12)
	mov r13, 6(r12)
	mov r8, r15
	mov r8, r14
	bic r13, r14
	xor r11, r14
	mov r11, r6
	bic r15, r6
	xor r5, r15
	mov r13, r4
	xor r5, r4
	xor r4, r6
	bic r14, r4
	xor r5, r14
	xor r15, r4
	bis r6, r15
	inv r14
	xor r14, r15
	xor r5, r15
	xor r11, r6
	mov.b r6, r6
	xor r11, r6
	xor r8, r14
	mov.b r14, r11
	xor r8, r11
	xor r5, r15
	mov.b r15, r8
	xor r5, r8
	xor r13, r4
	mov.b r4, r5
	xor r13, r5
	xor r9, r5
	mov 2(sp), r15
	mov r7, 2(sp)
	xor r8, r15
	swpb r7
	mov r6, r14
	swpb r14
	xor r7, r14
	mov.b r14, r13
	xor r13, r7
	xor r7, r14
	xor r14, r11
	mov @sp, r13
	mov r9, 0(sp)
	xor r13, r7
	xor r10, r11
	mov r10, r9
	rla r9
	and #0x1e, r9
	mov r10, r13
	rra r13
	rrc r13
	xor r10, r13
	bit #4, r13
	addc #0, r9
	add #8, r12
	mov 4(sp), r14
	sub #1, r14
	jne .Lrectangle_128_set_key_0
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
.size rectangle_128_set_key, . - rectangle_128_set_key

/*
 * void rectangle_128_cbc_encrypt(const rectangle_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.rectangle_128_cbc_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_encrypt
.type rectangle_128_cbc_encrypt, %function
rectangle_128_cbc_encrypt:
	/* Entry: 25 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	cmp #0, r15
	jeq .Lrectangle_128_cbc_encrypt_end
	/* Mode: 28 cycles */
	mov.b @r13+, r10
	mov.b @r13+, r9
	swpb r9
	bis r9, r10
	mov.b @r13+, r8
	mov.b @r13+, r4
	swpb r4
	bis r8, r4
	mov.b @r13+, r11
	mov.b @r13+, r5
	swpb r5
	bis r11, r5
	mov.b @r13+, r11
	mov.b @r13+, r8
	mov r13, 0(sp)
	swpb r8
	bis r11, r8
.Lrectangle_128_cbc_encrypt_1:
	/* Mode: 31 cycles */
	mov.b @r14+, r13
	mov.b @r14+, r11
	swpb r11
	bis r13, r11
	mov.b @r14+, r6
	mov.b @r14+, r13
	swpb r13
	bis r6, r13
	mov.b @r14+, r9
	mov.b @r14+, r7
	swpb r7
	bis r7, r9
	mov.b @r14+, r7
	mov.b @r14+, r6
	swpb r6
	bis r7, r6
	xor r11, r10
	xor r13, r4
	xor r9, r5
	xor r6, r8
	inv r10
	inv r4
	inv r8
	/* ShiftRow and AddRoundKey: 11 cycles */
	mov r12, r9
	xor @r9+, r10
	xor @r9+, r4
	xor @r9+, r5
	xor @r9+, r8
	mov #0x19, r13
.Lrectangle_128_cbc_encrypt_0:
	/* SubColumn: 13 cycles */
	mov r8, r11
	xor r5, r8
	xor r4, r5
	and r4, r11
	xor r10, r11
	bic r4, r10
	xor r8, r10
	bis r11, r8
	xor r5, r11
	xor r11, r4
	xor r5, r8
	bis r10, r5
	xor r11, r5
	/* ShiftRow and AddRoundKey: 24 cycles */
	xor @r9+, r10
	rla r4
	addc #0, r4
	xor @r9+, r4
	bit #1, r5
	rrc r5
	bit #1, r5
	rrc r5
	bit #1, r5
	rrc r5
	bit #1, r5
	rrc r5
	xor @r9+, r5
	bit #1, r8
	rrc r8
	bit #1, r8
	rrc r8
	bit #1, r8
	rrc r8
	xor @r9+, r8
	sub #1, r13
	jne .Lrectangle_128_cbc_encrypt_0
	/* ShiftRow and AddRoundKey: 1 cycle */
	inv r8
	/* Mode: 40 cycles */
	mov r10, r9
	swpb r9
	mov.b r10, -8(r14)
	mov.b r9, -7(r14)
	mov r4, r9
	swpb r9
	mov.b r4, -6(r14)
	mov.b r9, -5(r14)
	mov r5, r13
	swpb r13
	mov.b r5, -4(r14)
	mov.b r13, -3(r14)
	mov r8, r7
	swpb r7
	mov.b r8, -2(r14)
	mov.b r7, -1(r14)
	sub #1, r15
	jeq .Lrectangle_128_cbc_encrypt_on2
	jmp .Lrectangle_128_cbc_encrypt_1
.Lrectangle_128_cbc_encrypt_on2:
	/* Mode: 42 cycles */
	mov r10, r6
	swpb r6
	mov @sp, r14
	mov.b r10, -8(r14)
	mov.b r6, -7(r14)
	mov r4, r6
	swpb r6
	mov.b r4, -6(r14)
	mov.b r6, -5(r14)
	mov r5, r10
	swpb r10
	mov.b r5, -4(r14)
	mov.b r10, -3(r14)
	mov r8, r4
	swpb r4
	mov.b r8, -2(r14)
	mov.b r4, -1(r14)
.Lrectangle_128_cbc_encrypt_end:
	/* Return: 18 cycles */
	add #2, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size rectangle_128_cbc_encrypt, . - rectangle_128_cbc_encrypt

/*
 * void rectangle_128_cbc_decrypt(const rectangle_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.rectangle_128_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_decrypt
.type rectangle_128_cbc_decrypt, %function
rectangle_128_cbc_decrypt:
	/* Entry: 24 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	cmp #0, r15
	jeq .Lrectangle_128_cbc_decrypt_end
.Lrectangle_128_cbc_decrypt_2:
	/* Mode: 25 cycles */
	mov.b @r14+, r11
	mov.b @r14+, r8
	swpb r8
	bis r11, r8
	mov.b @r14+, r11
	mov.b @r14+, r9
	swpb r9
	bis r9, r11
	mov.b @r14+, r10
	mov.b @r14+, r7
	swpb r7
	bis r7, r10
	mov.b @r14+, r6
	mov.b @r14+, r7
	swpb r7
	bis r6, r7
	inv r7
	/* AddRoundKey: 14 cycles */
	mov r12, r9
	add #0xc8, r9
	xor @r9+, r8
	xor @r9+, r11
	xor @r9+, r10
	xor @r9+, r7
	sub #8, r9
	mov #0x19, r6
.Lrectangle_128_cbc_decrypt_0:
	/* ShiftRow: 16 cycles */
	bit #1, r11
	rrc r11
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	/* SubColumn: 14 cycles */
	mov r10, r5
	bic r8, r5
	xor r7, r5
	and r8, r7
	xor r10, r7
	xor r7, r11
	mov r11, r10
	xor r5, r11
	xor r8, r11
	mov r11, r8
	bic r5, r8
	xor r7, r8
	bis r11, r7
	xor r5, r7
	/* AddRoundKey: 10 cycles */
	sub #8, r9
	xor @r9+, r8
	xor @r9+, r11
	xor @r9+, r10
	xor @r9+, r7
	sub #8, r9
	sub #1, r6
	jne .Lrectangle_128_cbc_decrypt_0
	/* AddRoundKey: 3 cycles */
	inv r8
	inv r11
	inv r7
	/* Mode: 3 cycles */
	sub #8, r14
	mov #4, r9
	mov r13, r6
.Lrectangle_128_cbc_decrypt_1:
	mov r7, r5
	mov r8, r7
	mov r11, r8
	mov r10, r11
	mov r5, r10
	/* Mode: 33 cycles */
	mov r7, r4
	swpb r4
	mov.b @r6, r5
	xor r7, r5
	mov.b @r14, r7
	mov.b r7, 0(r6)
	mov.b r5, 0(r14)
	mov.b 1(r6), r7
	xor r7, r4
	mov.b 1(r14), r5
	mov.b r5, 1(r6)
	mov.b r4, 1(r14)
	add #2, r6
	add #2, r14
	mov r10, r7
	sub #1, r9
	jne .Lrectangle_128_cbc_decrypt_1
	sub #1, r15
	jeq .Lrectangle_128_cbc_decrypt_on3
	jmp .Lrectangle_128_cbc_decrypt_2
.Lrectangle_128_cbc_decrypt_on3:
.Lrectangle_128_cbc_decrypt_end:
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size rectangle_128_cbc_decrypt, . - rectangle_128_cbc_decrypt
