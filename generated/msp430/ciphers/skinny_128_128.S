/*
 * SKINNY-128-128 for msp430: 128-bit block, 128-bit key, 40 rounds (Beierle et al., CRYPTO 2016).
 * Variant: slices [n1 n0 n3 ~n2], linear layer in [n1 n0 s1 s0], loops unrolled 2 times, 9 shared
 *     subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher skinny-128-128 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 12 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox skinny-128 --inverse --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox skinny-128 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x5555; b = b ^ t; a = a ^ (t << 1)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 0x3333; b = b ^ t; a = a ^ (t << 2)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 0xf0f; b = b ^ t; a = a ^ (t << 4)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 8) ^ b) & 0xff; b = b ^ t; a = a ^ (t << 8)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void skinny_128_128_set_key(skinny_128_128_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.skinny_128_128_set_key,"ax",%progbits
.balign 2
.global skinny_128_128_set_key
.type skinny_128_128_set_key, %function
skinny_128_128_set_key:
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0x10, sp
	mov r12, 0(sp)
	/* Key schedule: 104 cycles */
	mov.b @r13+, r10
	mov r10, 2(sp)
	mov r13, r4
	mov.b @r4+, r13
	mov r13, 4(sp)
	mov.b @r4+, r10
	mov r10, 6(sp)
	mov.b @r4+, r15
	mov r15, 0xa(sp)
	mov.b @r4+, r13
	mov r13, 8(sp)
	mov.b @r4+, r10
	mov.b @r4+, r13
	mov.b @r4+, r8
	mov.b @r4+, r6
	mov.b @r4+, r11
	mov.b @r4+, r5
	mov.b @r4+, r12
	mov.b @r4+, r7
	mov.b @r4+, r14
	mov.b @r4+, r15
	swpb r15
	mov.b @r4+, r9
	bis r15, r9
	mov r9, 0xc(sp)
	swpb r7
	bis r14, r7
	swpb r5
	bis r12, r5
	swpb r6
	bis r11, r6
	swpb r13
	bis r8, r13
	mov r13, 0xe(sp)
	mov 8(sp), r9
	swpb r9
	bis r9, r10
	mov r10, 8(sp)
	mov 6(sp), r14
	swpb r14
	mov 0xa(sp), r15
	bis r14, r15
	mov r15, 6(sp)
	mov 2(sp), r8
	swpb r8
	mov 4(sp), r9
	bis r9, r8
	mov r8, 2(sp)
	/* Slicing keys: 9 cycles */
	clr r12
	clr r14
	clr r11
	clr r9
	call #skinny_128_128_slicing_keys_1
	/* Key schedule: 57 cycles */
	xor #0x4000, r12
	xor #0x1000, r11
	mov @sp, r4
	mov r12, 0(r4)
	mov r11, 2(r4)
	mov r14, 4(r4)
	mov r9, 6(r4)
	mov r13, 8(r4)
	mov r10, 0xa(r4)
	mov r15, 0xc(r4)
	mov r8, 0xe(r4)
	mov #skinny_128_128_constants_1, r9
	mov r9, 0(sp)
	add #0x10, r4
	mov r4, 4(sp)
	mov #0xf, r8
	mov 0xc(sp), r11
	mov r7, r15
	mov r6, r12
.Lskinny_128_128_set_key_0:
	/* Key schedule: 22 cycles */
	mov r8, 0xa(sp)
	mov r12, r8
	swpb r8
	xor r11, r8
	and #0xff00, r8
	xor r11, r8
	swpb r11
	xor r5, r11
	mov.b r11, r6
	xor r5, r6
	xor.b r15, r5
	xor r15, r5
	xor.b r12, r15
	xor r12, r15
	mov r15, 0xc(sp)
	/* Slicing keys: 12 cycles */
	clr r12
	clr r14
	clr r11
	clr r9
	mov r5, r13
	mov r6, r10
	mov r8, r7
	call #skinny_128_128_slicing_keys_1
	/* Key schedule: 89 cycles */
	mov @sp, r4
	xor @r4+, r12
	xor @r4+, r11
	xor @r4+, r14
	xor @r4+, r9
	mov r4, 0(sp)
	mov 4(sp), r4
	mov r12, 0(r4)
	mov r11, 2(r4)
	mov r14, 4(r4)
	mov r9, 6(r4)
	mov r13, 8(r4)
	mov r10, 0xa(r4)
	mov r15, 0xc(r4)
	mov r8, 0xe(r4)
	add #0x10, r4
	mov r4, 4(sp)
	mov 2(sp), r12
	mov r7, 2(sp)
	mov 8(sp), r15
	mov r6, 8(sp)
	mov 0xe(sp), r11
	mov r5, 0xe(sp)
	mov 6(sp), r5
	mov 0xc(sp), r9
	mov r9, 6(sp)
	mov 0xa(sp), r8
	sub #1, r8
	jne .Lskinny_128_128_set_key_0
	/* Key schedule: 6 cycles */
	mov #skinny_128_128_constants_2, r5
	mov #0x18, r13
	mov #0xff00, r15
.Lskinny_128_128_set_key_1:
	/* Key schedule: 59 cycles */
	add r15, r4
	mov @r4+, r12
	xor @r5+, r12
	mov @r4+, r7
	xor @r5+, r7
	mov @r4+, r14
	xor @r5+, r14
	mov @r4+, r10
	xor @r5+, r10
	mov @r4+, r6
	mov @r4+, r9
	mov @r4+, r11
	mov @r4+, r8
	mov r12, 0xf0(r4)
	mov r7, 0xf2(r4)
	mov r14, 0xf4(r4)
	mov r10, 0xf6(r4)
	mov r6, 0xf8(r4)
	mov r9, 0xfa(r4)
	mov r11, 0xfc(r4)
	mov r8, 0xfe(r4)
	add #0x100, r4
	sub #1, r13
	jne .Lskinny_128_128_set_key_1
	/* Return: 19 cycles */
	add #0x10, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size skinny_128_128_set_key, . - skinny_128_128_set_key

/*
 * void skinny_128_128_encrypt(const skinny_128_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.skinny_128_128_encrypt,"ax",%progbits
.balign 2
.global skinny_128_128_encrypt
.type skinny_128_128_encrypt, %function
skinny_128_128_encrypt:
	/* Entry: 22 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	/* Mode: 26 cycles */
	mov r13, r6
	mov r12, r5
	call #skinny_128_128_read
	mov r6, 0(sp)
	mov r5, r6
	call #skinny_128_128_encrypt_8_words
	mov @sp, r4
	sub #0x10, r4
	call #skinny_128_128_write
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
.size skinny_128_128_encrypt, . - skinny_128_128_encrypt

/*
 * void skinny_128_128_decrypt(const skinny_128_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.skinny_128_128_decrypt,"ax",%progbits
.balign 2
.global skinny_128_128_decrypt
.type skinny_128_128_decrypt, %function
skinny_128_128_decrypt:
	/* Entry: 22 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	/* Mode: 26 cycles */
	mov r13, r6
	mov r12, r5
	call #skinny_128_128_read
	mov r6, 0(sp)
	mov r5, r6
	call #skinny_128_128_decrypt_8_words
	mov @sp, r4
	sub #0x10, r4
	call #skinny_128_128_write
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
.size skinny_128_128_decrypt, . - skinny_128_128_decrypt

/*
 * void skinny_128_128_cbc_encrypt(const skinny_128_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.skinny_128_128_cbc_encrypt,"ax",%progbits
.balign 2
.global skinny_128_128_cbc_encrypt
.type skinny_128_128_cbc_encrypt, %function
skinny_128_128_cbc_encrypt:
	/* Entry: 31 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0x14, sp
	mov r14, r5
	mov r12, 0x10(sp)
	cmp #0, r15
	jeq .Lskinny_128_128_cbc_encrypt_end
	/* Mode: 39 cycles */
	mov r13, r6
	mov r15, r7
	call #skinny_128_128_read
	mov r8, 0xa(sp)
	mov r9, 0(sp)
	mov r13, 2(sp)
	mov r12, 4(sp)
	mov r10, 6(sp)
	mov r11, 8(sp)
	mov r6, 0x12(sp)
	mov r5, r4
	mov r15, r5
	mov r7, r15
	mov r14, r7
.Lskinny_128_128_cbc_encrypt_0:
	mov r4, r6
	/* Mode: 82 cycles */
	mov r15, 0xc(sp)
	call #skinny_128_128_read
	mov r6, 0xe(sp)
	xor r5, r15
	xor r7, r14
	xor 0xa(sp), r8
	xor @sp, r9
	xor 2(sp), r13
	xor 4(sp), r12
	xor 6(sp), r10
	xor 8(sp), r11
	mov 0x10(sp), r6
	call #skinny_128_128_encrypt_8_words
	mov r8, 0xa(sp)
	mov r9, 0(sp)
	mov r13, 2(sp)
	mov r12, 4(sp)
	mov r10, 6(sp)
	mov r11, 8(sp)
	mov 0xe(sp), r4
	sub #0x10, r4
	mov r14, r7
	mov r15, r5
	mov r8, r6
	call #skinny_128_128_write
	add #0x10, r4
	mov 0xc(sp), r15
	sub #1, r15
	jne .Lskinny_128_128_cbc_encrypt_0
	/* Mode: 27 cycles */
	mov r6, r8
	mov 0x12(sp), r4
	sub #0x10, r4
	mov 4(sp), r12
	mov 2(sp), r13
	mov 8(sp), r11
	mov 6(sp), r10
	mov @sp, r9
	mov r7, r14
	mov r5, r15
	call #skinny_128_128_write
.Lskinny_128_128_cbc_encrypt_end:
	/* Return: 19 cycles */
	add #0x14, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size skinny_128_128_cbc_encrypt, . - skinny_128_128_cbc_encrypt

/*
 * void skinny_128_128_cbc_decrypt(const skinny_128_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.skinny_128_128_cbc_decrypt,"ax",%progbits
.balign 2
.global skinny_128_128_cbc_decrypt
.type skinny_128_128_cbc_decrypt, %function
skinny_128_128_cbc_decrypt:
	/* Entry: 36 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0xa, sp
	mov r13, 6(sp)
	mov r12, 8(sp)
	cmp #0, r15
	jeq .Lskinny_128_128_cbc_decrypt_end
	mov r14, r6
	mov r15, r7
.Lskinny_128_128_cbc_decrypt_1:
	/* Entry: 4 cycles */
	mov r7, 2(sp)
	/* Mode: 30 cycles */
	call #skinny_128_128_read
	mov r6, 4(sp)
	mov 8(sp), r6
	call #skinny_128_128_decrypt_8_words
	mov r11, 0(sp)
	mov 4(sp), r6
	sub #0x10, r6
	mov #8, r11
	mov 6(sp), r5
.Lskinny_128_128_cbc_decrypt_0:
	mov r15, r4
	mov r14, r15
	mov r8, r14
	mov r9, r8
	mov r13, r9
	mov r12, r13
	mov r10, r12
	/* Mode: 33 cycles */
	mov.b @r5, r7
	xor r4, r7
	mov.b @r6, r10
	mov.b r10, 0(r5)
	mov.b r7, 0(r6)
	swpb r4
	mov.b 1(r5), r7
	xor r4, r7
	mov.b 1(r6), r4
	mov.b r4, 1(r5)
	mov.b r7, 1(r6)
	add #2, r5
	add #2, r6
	mov @sp, r10
	sub #1, r11
	jne .Lskinny_128_128_cbc_decrypt_0
	/* Mode: 3 cycles */
	mov 2(sp), r7
	sub #1, r7
	jne .Lskinny_128_128_cbc_decrypt_1
.Lskinny_128_128_cbc_decrypt_end:
	/* Return: 19 cycles */
	add #0xa, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size skinny_128_128_cbc_decrypt, . - skinny_128_128_cbc_decrypt

/*
 * void skinny_128_128_ctr(const skinny_128_128_key *expanded, uint8_t *counter, uint8_t *data, size_t
 *     bytes)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.skinny_128_128_ctr,"ax",%progbits
.balign 2
.global skinny_128_128_ctr
.type skinny_128_128_ctr, %function
skinny_128_128_ctr:
	/* Entry: 41 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #8, sp
	mov r13, 0(sp)
	mov r14, 2(sp)
	mov r15, 4(sp)
	mov r12, 6(sp)
	cmp #0, r15
	jeq .Lskinny_128_128_ctr_end
.Lskinny_128_128_ctr_2:
	/* Mode: 9 cycles */
	mov @sp, r6
	call #skinny_128_128_read
	mov #1, r7
	mov #8, r4
.Lskinny_128_128_ctr_0:
	/* Mode: 21 cycles */
	mov.b r7, r7
	mov.b -1(r6), r5
	add r5, r7
	mov.b r7, -1(r6)
	swpb r7
	mov.b r7, r5
	mov.b -2(r6), r7
	add r5, r7
	mov.b r7, -2(r6)
	swpb r7
	sub #2, r6
	sub #1, r4
	jne .Lskinny_128_128_ctr_0
	/* Mode: 19 cycles */
	mov r6, 0(sp)
	mov 6(sp), r6
	call #skinny_128_128_encrypt_8_words
	mov #4, r6
	mov 4(sp), r5
	mov 2(sp), r4
.Lskinny_128_128_ctr_1:
	mov r15, r7
	mov r8, r15
	mov r13, r8
	mov r10, r13
	xor r14, r12
	xor r12, r14
	xor r14, r12
	xor r9, r14
	xor r14, r9
	xor r9, r14
	/* Mode: 33 cycles */
	xor.b r7, 0(r4)
	swpb r7
	sub #1, r5
	jeq .Lskinny_128_128_ctr_end
	xor.b r7, 1(r4)
	sub #1, r5
	jeq .Lskinny_128_128_ctr_end
	xor.b r12, 2(r4)
	swpb r12
	sub #1, r5
	jeq .Lskinny_128_128_ctr_end
	xor.b r12, 3(r4)
	sub #1, r5
	jeq .Lskinny_128_128_ctr_end
	add #4, r4
	mov r11, r12
	mov r11, r10
	sub #1, r6
	jne .Lskinny_128_128_ctr_1
	/* Mode: 8 cycles */
	mov r4, 2(sp)
	mov r5, 4(sp)
	jmp .Lskinny_128_128_ctr_2
.Lskinny_128_128_ctr_end:
	/* Return: 18 cycles */
	add #8, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size skinny_128_128_ctr, . - skinny_128_128_ctr

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.skinny_128_128_common_exchange_0,"ax",%progbits
.balign 2
.type skinny_128_128_common_exchange_0, %function
skinny_128_128_common_exchange_0:
	/* Slicing keys: 24 cycles */
	mov r12, r4
	swpb r12
	xor.b r13, r12
	xor r12, r13
	swpb r12
	xor r4, r12
	mov r14, r4
	swpb r14
	xor.b r15, r14
	xor r14, r15
	swpb r14
	xor r4, r14
	mov r11, r4
	swpb r11
	xor.b r10, r11
	xor r11, r10
	swpb r11
	xor r4, r11
	mov r9, r4
	swpb r9
	xor.b r8, r9
	xor r9, r8
	swpb r9
	xor r4, r9
	/* Return: 3 cycles */
	ret
.size skinny_128_128_common_exchange_0, . - skinny_128_128_common_exchange_0

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.skinny_128_128_common_exchange_1,"ax",%progbits
.balign 2
.type skinny_128_128_common_exchange_1, %function
skinny_128_128_common_exchange_1:
	/* Slicing keys: 56 cycles */
	mov r12, r4
	rra r12
	rra r12
	rra r12
	rra r12
	xor r13, r12
	and #0xf0f, r12
	xor r12, r13
	rla r12
	rla r12
	rla r12
	rla r12
	xor r4, r12
	mov r14, r4
	rra r14
	rra r14
	rra r14
	rra r14
	xor r15, r14
	and #0xf0f, r14
	xor r14, r15
	rla r14
	rla r14
	rla r14
	rla r14
	xor r4, r14
	mov r11, r4
	rra r11
	rra r11
	rra r11
	rra r11
	xor r10, r11
	and #0xf0f, r11
	xor r11, r10
	rla r11
	rla r11
	rla r11
	rla r11
	xor r4, r11
	mov r9, r4
	rra r9
	rra r9
	rra r9
	rra r9
	xor r8, r9
	and #0xf0f, r9
	xor r9, r8
	rla r9
	rla r9
	rla r9
	rla r9
	xor r4, r9
	/* Return: 3 cycles */
	ret
.size skinny_128_128_common_exchange_1, . - skinny_128_128_common_exchange_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.skinny_128_128_slicing_keys_1,"ax",%progbits
.balign 2
.type skinny_128_128_slicing_keys_1, %function
skinny_128_128_slicing_keys_1:
	/* Slicing keys: 50 cycles */
	mov r13, r9
	mov r15, r12
	rra r12
	xor r9, r12
	and #0x5555, r12
	xor r12, r9
	rla r12
	xor r15, r12
	mov r8, r13
	mov r8, r14
	rra r14
	xor r10, r14
	and #0x5555, r14
	mov r10, r8
	xor r14, r8
	rla r14
	xor r14, r13
	mov #0x3333, r10
	mov r12, r14
	and r10, r12
	xor r12, r14
	rla r12
	rla r12
	mov r9, r11
	and r10, r11
	xor r11, r9
	rla r11
	rla r11
	mov r13, r15
	and r10, r13
	xor r13, r15
	rla r13
	rla r13
	and r8, r10
	xor r10, r8
	rla r10
	rla r10
	call #skinny_128_128_common_exchange_0
	call #skinny_128_128_common_exchange_1
	/* Return: 3 cycles */
	ret
.size skinny_128_128_slicing_keys_1, . - skinny_128_128_slicing_keys_1

/*
 * A subroutine.
 * Takes r6.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8, r6.
 */
.section .text.skinny_128_128_read,"ax",%progbits
.balign 2
.type skinny_128_128_read, %function
skinny_128_128_read:
	/* Mode: 48 cycles */
	mov.b @r6+, r15
	mov.b @r6+, r10
	swpb r10
	bis r10, r15
	mov.b @r6+, r14
	mov.b @r6+, r4
	swpb r4
	bis r4, r14
	mov.b @r6+, r8
	mov.b @r6+, r10
	swpb r10
	bis r10, r8
	mov.b @r6+, r9
	mov.b @r6+, r10
	swpb r10
	bis r10, r9
	mov.b @r6+, r13
	mov.b @r6+, r12
	swpb r12
	bis r12, r13
	mov.b @r6+, r12
	mov.b @r6+, r4
	swpb r4
	bis r4, r12
	mov.b @r6+, r10
	mov.b @r6+, r11
	swpb r11
	bis r11, r10
	mov.b @r6+, r4
	mov.b @r6+, r11
	swpb r11
	bis r4, r11
	/* Return: 3 cycles */
	ret
.size skinny_128_128_read, . - skinny_128_128_read

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.skinny_128_128_common_exchange_2,"ax",%progbits
.balign 2
.type skinny_128_128_common_exchange_2, %function
skinny_128_128_common_exchange_2:
	/* Slicing: 32 cycles */
	mov r12, r4
	rra r12
	xor r11, r12
	and #0x5555, r12
	xor r12, r11
	rla r12
	xor r4, r12
	mov r14, r4
	rra r14
	xor r9, r14
	and #0x5555, r14
	xor r14, r9
	rla r14
	xor r4, r14
	mov r13, r4
	rra r13
	xor r10, r13
	and #0x5555, r13
	xor r13, r10
	rla r13
	xor r4, r13
	mov r15, r4
	rra r15
	xor r8, r15
	and #0x5555, r15
	xor r15, r8
	rla r15
	xor r4, r15
	/* Return: 3 cycles */
	ret
.size skinny_128_128_common_exchange_2, . - skinny_128_128_common_exchange_2

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.skinny_128_128_common_exchange_3,"ax",%progbits
.balign 2
.type skinny_128_128_common_exchange_3, %function
skinny_128_128_common_exchange_3:
	/* Slicing: 40 cycles */
	mov r12, r4
	rra r12
	rra r12
	xor r14, r12
	and #0x3333, r12
	xor r12, r14
	rla r12
	rla r12
	xor r4, r12
	mov r11, r4
	rra r11
	rra r11
	xor r9, r11
	and #0x3333, r11
	xor r11, r9
	rla r11
	rla r11
	xor r4, r11
	mov r13, r4
	rra r13
	rra r13
	xor r15, r13
	and #0x3333, r13
	xor r13, r15
	rla r13
	rla r13
	xor r4, r13
	mov r10, r4
	rra r10
	rra r10
	xor r8, r10
	and #0x3333, r10
	xor r10, r8
	rla r10
	rla r10
	xor r4, r10
	/* Return: 3 cycles */
	ret
.size skinny_128_128_common_exchange_3, . - skinny_128_128_common_exchange_3

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r6.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.skinny_128_128_encrypt_8_words,"ax",%progbits
.balign 2
.type skinny_128_128_encrypt_8_words, %function
skinny_128_128_encrypt_8_words:
	/* Slicing: 34 cycles */
	call #skinny_128_128_common_exchange_2
	call #skinny_128_128_common_exchange_3
	call #skinny_128_128_common_exchange_0
	mov r8, r4
	mov r9, r8
	mov r4, r9
	mov r12, r4
	mov r13, r12
	mov r4, r13
	mov r14, r4
	mov r15, r14
	mov r4, r15
	mov r11, r4
	mov r10, r11
	mov r4, r10
	call #skinny_128_128_common_exchange_1
	mov #0x28, r7
.Lskinny_128_128_encrypt_8_words_0:
	/* S-boxes: 26 cycles */
	mov r9, r4
	bis r14, r4
	xor r4, r12
	mov r14, r4
	bis r11, r14
	xor r15, r14
	bis r8, r15
	xor r13, r15
	mov r10, r5
	bis r15, r10
	inv r15
	inv r12
	xor r12, r5
	bic r15, r5
	xor r5, r10
	xor r9, r5
	bis r12, r9
	xor r9, r11
	mov r11, r13
	inv r11
	mov r14, r9
	bic r10, r14
	xor r8, r14
	bic r14, r13
	xor r13, r4
	inv r9
	/* Key addition: 16 cycles */
	xor @r6+, r4
	xor @r6+, r14
	xor @r6+, r9
	xor @r6+, r11
	xor @r6+, r5
	xor @r6+, r12
	xor @r6+, r15
	xor @r6+, r10
	/* Change of layout: 72 cycles */
	mov r4, r8
	rra r8
	xor r14, r8
	and #0x5555, r8
	xor r8, r14
	rla r8
	xor r8, r4
	mov r9, r13
	rra r9
	xor r11, r9
	and #0x5555, r9
	xor r9, r11
	rla r9
	xor r13, r9
	mov r4, r13
	rra r4
	rra r4
	xor r9, r4
	and #0x3333, r4
	xor r4, r9
	rla r4
	rla r4
	xor r4, r13
	mov r14, r4
	rra r14
	rra r14
	xor r11, r14
	and #0x3333, r14
	xor r14, r11
	rla r14
	rla r14
	xor r4, r14
	mov r5, r4
	rra r5
	xor r12, r5
	and #0x5555, r5
	xor r5, r12
	rla r5
	xor r4, r5
	mov r15, r8
	rra r15
	xor r10, r15
	and #0x5555, r15
	xor r15, r10
	rla r15
	xor r15, r8
	mov r5, r15
	rra r5
	rra r5
	xor r8, r5
	and #0x3333, r5
	xor r5, r8
	rla r5
	rla r5
	xor r15, r5
	mov r12, r15
	rra r15
	rra r15
	xor r10, r15
	and #0x3333, r15
	xor r15, r10
	rla r15
	rla r15
	xor r12, r15
	/* Permutation: 34 cycles */
	swpb r13
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	swpb r5
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	/* Mixing: 6 cycles */
	xor r13, r11
	xor r9, r13
	xor r13, r14
	xor r5, r10
	xor r8, r5
	xor r5, r15
	/* Change of layout: 72 cycles */
	mov r11, r12
	rra r11
	xor r13, r11
	and #0x5555, r11
	xor r11, r13
	rla r11
	xor r11, r12
	mov r14, r4
	rra r4
	xor r9, r4
	and #0x5555, r4
	xor r4, r9
	rla r4
	xor r4, r14
	mov r12, r11
	rra r12
	rra r12
	xor r14, r12
	and #0x3333, r12
	xor r12, r14
	rla r12
	rla r12
	xor r11, r12
	mov r13, r11
	rra r13
	rra r13
	xor r9, r13
	and #0x3333, r13
	xor r13, r9
	rla r13
	rla r13
	xor r13, r11
	mov r10, r13
	rra r10
	xor r5, r10
	and #0x5555, r10
	xor r10, r5
	rla r10
	xor r13, r10
	mov r15, r13
	rra r15
	xor r8, r15
	and #0x5555, r15
	xor r15, r8
	rla r15
	xor r13, r15
	mov r10, r13
	rra r10
	rra r10
	xor r15, r10
	and #0x3333, r10
	xor r10, r15
	rla r10
	rla r10
	xor r10, r13
	mov r5, r10
	rra r5
	rra r5
	xor r8, r5
	and #0x3333, r5
	xor r5, r8
	rla r5
	rla r5
	xor r5, r10
	sub #1, r7
	jne .Lskinny_128_128_encrypt_8_words_0
	/* Slicing: 32 cycles */
	call #skinny_128_128_common_exchange_2
	call #skinny_128_128_common_exchange_3
	call #skinny_128_128_common_exchange_1
	mov r13, r6
	mov r12, r13
	mov r6, r12
	mov r15, r6
	mov r14, r15
	mov r6, r14
	mov r8, r6
	mov r9, r8
	mov r6, r9
	mov r11, r6
	mov r10, r11
	mov r6, r10
	call #skinny_128_128_common_exchange_0
	/* Return: 3 cycles */
	ret
.size skinny_128_128_encrypt_8_words, . - skinny_128_128_encrypt_8_words

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r4.
 * Gives r4.
 */
.section .text.skinny_128_128_write,"ax",%progbits
.balign 2
.type skinny_128_128_write, %function
skinny_128_128_write:
	/* Mode: 72 cycles */
	mov.b r15, 0(r4)
	swpb r15
	mov.b r15, 1(r4)
	mov.b r14, 2(r4)
	swpb r14
	mov.b r14, 3(r4)
	mov.b r8, 4(r4)
	swpb r8
	mov.b r8, 5(r4)
	mov.b r9, 6(r4)
	swpb r9
	mov.b r9, 7(r4)
	mov.b r13, 8(r4)
	swpb r13
	mov.b r13, 9(r4)
	mov.b r12, 0xa(r4)
	swpb r12
	mov.b r12, 0xb(r4)
	mov.b r10, 0xc(r4)
	swpb r10
	mov.b r10, 0xd(r4)
	mov.b r11, 0xe(r4)
	swpb r11
	mov.b r11, 0xf(r4)
	/* Return: 3 cycles */
	ret
.size skinny_128_128_write, . - skinny_128_128_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r6.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.skinny_128_128_decrypt_8_words,"ax",%progbits
.balign 2
.type skinny_128_128_decrypt_8_words, %function
skinny_128_128_decrypt_8_words:
	/* Slicing: 38 cycles */
	call #skinny_128_128_common_exchange_2
	call #skinny_128_128_common_exchange_3
	call #skinny_128_128_common_exchange_0
	mov r12, r4
	mov r13, r12
	mov r4, r13
	mov r14, r4
	mov r15, r14
	mov r4, r15
	mov r11, r4
	mov r10, r11
	mov r4, r10
	mov r9, r4
	mov r8, r9
	mov r4, r8
	call #skinny_128_128_common_exchange_1
	add #0x280, r6
	mov #0x28, r4
	mov #0x5555, r5
.Lskinny_128_128_decrypt_8_words_0:
	/* Change of layout: 68 cycles */
	mov r12, r7
	rra r12
	xor r11, r12
	and r5, r12
	xor r12, r11
	rla r12
	xor r7, r12
	mov r14, r7
	rra r14
	xor r9, r14
	and r5, r14
	xor r14, r9
	rla r14
	xor r14, r7
	mov r12, r14
	rra r12
	rra r12
	xor r7, r12
	and #0x3333, r12
	xor r12, r7
	rla r12
	rla r12
	xor r14, r12
	mov r11, r14
	rra r14
	rra r14
	xor r9, r14
	and #0x3333, r14
	xor r14, r9
	rla r14
	rla r14
	xor r14, r11
	mov r13, r14
	rra r13
	xor r10, r13
	and r5, r13
	xor r13, r10
	rla r13
	xor r14, r13
	mov r15, r14
	rra r15
	xor r8, r15
	and r5, r15
	xor r15, r8
	rla r15
	xor r14, r15
	mov r13, r14
	rra r14
	rra r14
	xor r15, r14
	and #0x3333, r14
	xor r14, r15
	rla r14
	rla r14
	xor r14, r13
	mov r10, r14
	rra r14
	rra r14
	xor r8, r14
	and #0x3333, r14
	xor r14, r8
	rla r14
	rla r14
	xor r14, r10
	/* Mixing: 8 cycles */
	mov r11, r14
	xor r9, r11
	xor r11, r12
	xor r7, r14
	mov r10, r7
	xor r8, r7
	xor r7, r13
	xor r15, r10
	/* Permutation: 34 cycles */
	swpb r11
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	swpb r7
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	/* Change of layout: 68 cycles */
	mov r11, r15
	rra r11
	xor r14, r11
	and r5, r11
	xor r11, r14
	rla r11
	xor r15, r11
	mov r9, r15
	rra r15
	xor r12, r15
	and r5, r15
	xor r15, r12
	rla r15
	xor r9, r15
	mov r11, r9
	rra r11
	rra r11
	xor r15, r11
	and #0x3333, r11
	xor r11, r15
	rla r11
	rla r11
	xor r11, r9
	mov r14, r11
	rra r14
	rra r14
	xor r12, r14
	and #0x3333, r14
	xor r14, r12
	rla r14
	rla r14
	xor r11, r14
	mov r7, r11
	rra r11
	xor r10, r11
	and r5, r11
	xor r11, r10
	rla r11
	xor r7, r11
	mov r8, r7
	rra r7
	xor r13, r7
	and r5, r7
	xor r7, r13
	rla r7
	xor r8, r7
	mov r11, r8
	rra r8
	rra r8
	xor r7, r8
	and #0x3333, r8
	xor r8, r7
	rla r8
	rla r8
	xor r8, r11
	mov r10, r8
	rra r8
	rra r8
	xor r13, r8
	and #0x3333, r8
	xor r8, r13
	rla r8
	rla r8
	xor r10, r8
	/* Key addition: 18 cycles */
	sub #0x10, r6
	xor @r6+, r9
	xor @r6+, r14
	xor @r6+, r15
	xor @r6+, r12
	xor @r6+, r11
	xor @r6+, r8
	xor @r6+, r7
	xor @r6+, r13
	/* S-boxes: 28 cycles */
	mov r13, r10
	bis r7, r13
	xor r13, r11
	mov r15, r13
	bis r10, r13
	xor r14, r13
	bis r12, r14
	xor r9, r14
	mov r11, r9
	bic r8, r11
	xor r12, r11
	mov r14, r12
	and r9, r12
	xor r8, r12
	bis r7, r8
	xor r8, r10
	inv r10
	inv r9
	mov r14, r8
	bic r11, r8
	xor r8, r15
	inv r14
	mov r13, r8
	bic r15, r13
	xor r7, r13
	inv r8
	sub #0x10, r6
	sub #1, r4
	jne .Lskinny_128_128_decrypt_8_words_0
	/* Slicing: 32 cycles */
	call #skinny_128_128_common_exchange_2
	call #skinny_128_128_common_exchange_3
	call #skinny_128_128_common_exchange_1
	mov r15, r6
	mov r14, r15
	mov r6, r14
	mov r8, r6
	mov r9, r8
	mov r6, r9
	mov r12, r6
	mov r13, r12
	mov r6, r13
	mov r11, r6
	mov r10, r11
	mov r6, r10
	call #skinny_128_128_common_exchange_0
	/* Return: 3 cycles */
	ret
.size skinny_128_128_decrypt_8_words, . - skinny_128_128_decrypt_8_words

.section .rodata.skinny_128_128_constants_1,"a",%progbits
.balign 2
.type skinny_128_128_constants_1, %object
skinny_128_128_constants_1:
	.byte 0x00, 0x40, 0x00, 0x50, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x50, 0x00, 0x40, 0x00, 0x00
	.byte 0x00, 0x40, 0x00, 0x50, 0x00, 0x40, 0x00, 0x40, 0x00, 0xc0, 0x00, 0x50, 0x00, 0x40, 0x00, 0x40
	.byte 0x00, 0x80, 0x00, 0xd0, 0x00, 0x40, 0x00, 0x40, 0x00, 0xc0, 0x00, 0x90, 0x00, 0x40, 0x00, 0x40
	.byte 0x00, 0xc0, 0x00, 0xd0, 0x00, 0x00, 0x00, 0x40, 0x00, 0xc0, 0x00, 0xd0, 0x00, 0x40, 0x00, 0x00
	.byte 0x00, 0x40, 0x00, 0xd0, 0x00, 0x40, 0x00, 0x40, 0x00, 0x80, 0x00, 0x50, 0x00, 0x40, 0x00, 0x40
	.byte 0x00, 0x80, 0x00, 0x90, 0x00, 0x40, 0x00, 0x40, 0x00, 0xc0, 0x00, 0x90, 0x00, 0x00, 0x00, 0x40
	.byte 0x00, 0xc0, 0x00, 0xd0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0xd0, 0x00, 0x40, 0x00, 0x00
	.byte 0x00, 0x00, 0x00, 0x50, 0x00, 0x40, 0x00, 0x40
.size skinny_128_128_constants_1, . - skinny_128_128_constants_1

.section .rodata.skinny_128_128_constants_2,"a",%progbits
.balign 2
.type skinny_128_128_constants_2, %object
skinny_128_128_constants_2:
	.byte 0x00, 0x80, 0x00, 0x00, 0x00, 0x40, 0x00, 0x40, 0x00, 0xc0, 0x00, 0x80, 0x00, 0x00, 0x00, 0x40
	.byte 0x00, 0x80, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x40, 0x00, 0x00
	.byte 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x80, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00
	.byte 0x00, 0x40, 0x00, 0x80, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40
	.byte 0x00, 0x80, 0x00, 0x40, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x80, 0x00, 0x40, 0x00, 0x40
	.byte 0x00, 0xc0, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0xc0, 0x00, 0xc0, 0x00, 0x40, 0x00, 0x00
	.byte 0x00, 0x00, 0x00, 0xc0, 0x00, 0x40, 0x00, 0x40, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x40, 0x00, 0x40
	.byte 0x00, 0xc0, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x40, 0x00, 0x80, 0x00, 0xc0, 0x00, 0x40, 0x00, 0x00
	.byte 0x00, 0x00, 0x00, 0x80, 0x00, 0x40, 0x00, 0x40, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40
	.byte 0x00, 0xc0, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x00, 0x40, 0x00, 0x00
	.byte 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x40, 0x00, 0x80, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40
	.byte 0x00, 0xc0, 0x00, 0x80, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x40
.size skinny_128_128_constants_2, . - skinny_128_128_constants_2

.section .note.GNU-stack,"",%progbits
