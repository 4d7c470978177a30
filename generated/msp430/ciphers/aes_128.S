/*
 * AES-128 for msp430: 128-bit block, 128-bit key, 10 rounds (FIPS 197).
 * Variant: slices [n1 n0 n3 ~n2], fixsliced over 2 rounds, loops unrolled 2 or 4 times, 15 shared
 *     subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher aes-128 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 10 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 14 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 2 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 3 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 6 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox aes --inverse --isa msp430 --seed 0 --steps 300000 --fresh
 * slicesmith sbox aes --isa msp430 --seed 0 --steps 300000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x5555; b = b ^ t; a = a ^ (t << 1)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 0x3333; b = b ^ t; a = a ^ (t << 2)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 0xf0f; b = b ^ t; a = a ^ (t << 4)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 8) ^ b) & 0xff; b = b ^ t; a = a ^ (t << 8)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 4' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void aes_128_set_key(aes_128_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.aes_128_set_key,"ax",%progbits
.balign 2
.global aes_128_set_key
.type aes_128_set_key, %function
aes_128_set_key:
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0x18, sp
	mov r12, 0(sp)
	/* Key schedule: 107 cycles */
	mov.b @r13+, r6
	mov r6, 2(sp)
	mov.b @r13+, r10
	mov r10, 4(sp)
	mov.b @r13+, r9
	mov r9, 6(sp)
	mov.b @r13+, r12
	mov r12, 0xa(sp)
	mov.b @r13+, r10
	mov r10, 8(sp)
	mov.b @r13+, r9
	mov.b @r13+, r15
	mov.b @r13+, r4
	mov.b @r13+, r11
	mov.b @r13+, r14
	mov.b @r13+, r12
	mov.b @r13+, r8
	mov.b @r13+, r5
	mov.b @r13+, r7
	mov.b @r13+, r6
	swpb r6
	mov.b @r13+, r10
	bis r10, r6
	swpb r5
	bis r5, r7
	swpb r12
	bis r8, r12
	mov r12, 0xc(sp)
	swpb r11
	bis r14, r11
	mov r11, 0xe(sp)
	swpb r15
	bis r4, r15
	mov r15, 0x10(sp)
	mov 8(sp), r8
	swpb r8
	bis r9, r8
	mov r8, 8(sp)
	mov 6(sp), r14
	swpb r14
	mov 0xa(sp), r10
	bis r10, r14
	mov r14, 6(sp)
	mov 2(sp), r9
	swpb r9
	mov 4(sp), r5
	bis r5, r9
	mov r9, 2(sp)
	/* Slicing keys: 7 cycles */
	mov r6, r13
	mov r7, r10
	call #aes_128_slicing_keys_1
	/* Key schedule: 48 cycles */
	mov @sp, r5
	mov r12, 0(r5)
	mov r13, 2(r5)
	mov r14, 4(r5)
	mov r15, 6(r5)
	mov r11, 8(r5)
	mov r10, 0xa(r5)
	mov r9, 0xc(r5)
	mov r8, 0xe(r5)
	mov #aes_128_constants_1, r11
	mov r11, 0(sp)
	add #0x10, r5
	mov r5, 4(sp)
	mov #5, r5
.Laes_128_set_key_0:
	/* Key schedule: 270 cycles */
	mov r7, 0xa(sp)
	mov r6, 0x12(sp)
	mov r5, 0x16(sp)
	mov r6, r9
	rra r9
	and #0x7fff, r9
	rra r9
	rra r9
	rra r9
	mov r7, r11
	rra r11
	and #0x7fff, r11
	rra r11
	rra r11
	rra r11
	mov r7, r15
	swpb r7
	mov r7, r12
	rra r7
	xor r6, r7
	and #0x5555, r7
	mov r6, r13
	xor r7, r13
	rla r7
	xor r7, r12
	swpb r6
	mov r6, r14
	rra r14
	xor r15, r14
	and #0x5555, r14
	xor r14, r15
	rla r14
	xor r6, r14
	mov r11, r8
	swpb r11
	mov r11, r4
	rra r4
	xor r9, r4
	and #0x5555, r4
	mov r9, r10
	xor r4, r10
	rla r4
	xor r4, r11
	swpb r9
	mov r9, r5
	rra r9
	xor r8, r9
	and #0x5555, r9
	xor r9, r8
	rla r9
	xor r5, r9
	mov @sp, r5
	mov @r5+, r6
	mov r6, 0(sp)
	mov r5, 0x14(sp)
	call #aes_128_common_exchange_1
	call #aes_128_common_sbox_5
	mov r8, r5
	and #2, r8
	rla r8
	mov r9, r4
	and #2, r4
	xor r8, r4
	rla r4
	mov r10, r8
	and #2, r8
	xor r4, r8
	rla r8
	mov r11, r4
	and #2, r4
	xor r4, r8
	rla r8
	mov r15, r7
	and #2, r15
	xor r15, r8
	rla r8
	mov r14, r6
	and #2, r14
	xor r8, r14
	rla r14
	mov r13, r4
	and #2, r13
	xor r13, r14
	rla r14
	mov r12, r8
	and #2, r8
	mov r5, r15
	and #1, r5
	xor r5, r8
	xor r8, r14
	rla r14
	mov r9, r5
	and #1, r5
	xor r5, r14
	rla r14
	mov r10, r5
	and #1, r10
	xor r10, r14
	rla r14
	mov r11, r8
	and #1, r11
	xor r11, r14
	rla r14
	mov r7, r10
	and #1, r10
	xor r14, r10
	rla r10
	mov r6, r14
	and #1, r14
	xor r10, r14
	rla r14
	mov r4, r13
	and #1, r4
	xor r4, r14
	mov r13, r4
	and #4, r13
	rla r13
	mov r12, r10
	and #4, r12
	xor r13, r12
	rla r12
	rla r12
	mov r15, r13
	and #8, r15
	xor r12, r15
	rla r15
	mov r9, r11
	and #8, r11
	xor r11, r15
	and #4, r9
	rla r15
	and #4, r13
	mov r5, r11
	and #4, r11
	and #8, r5
	xor r5, r15
	rla r15
	mov r8, r5
	and #8, r5
	xor r5, r15
	rla r15
	mov r7, r5
	and #8, r7
	xor r15, r7
	rla r7
	mov r6, r12
	and #8, r6
	xor r7, r6
	rla r6
	and #8, r4
	xor r4, r6
	rla r6
	mov r10, r7
	and #8, r7
	xor r7, r13
	xor r13, r6
	rla r6
	xor r9, r6
	rla r6
	xor r6, r11
	rla r11
	and #4, r8
	xor r11, r8
	and #4, r5
	rla r8
	addc #0, r8
	xor r5, r8
	rla r8
	addc #0, r8
	and #4, r12
	mov @sp, r7
	xor 2(sp), r7
	xor r12, r7
	xor r7, r8
	mov r8, 2(sp)
	and #1, r10
	xor 6(sp), r10
	rla r14
	xor r10, r14
	mov r14, 6(sp)
	mov r14, r13
	xor 0x10(sp), r13
	mov r13, 0x10(sp)
	mov r13, r15
	xor 0xc(sp), r15
	mov r15, 0xc(sp)
	mov r8, r11
	xor 8(sp), r11
	mov r11, 8(sp)
	mov r11, r9
	xor 0xe(sp), r9
	mov r9, 0xe(sp)
	mov r9, r5
	xor 0xa(sp), r5
	mov r5, 0xa(sp)
	mov r15, r12
	xor 0x12(sp), r12
	mov r12, 0x12(sp)
	/* Slicing keys: 35 cycles */
	mov r5, r10
	mov r12, r6
	call #aes_128_common_exchange_2
	mov r13, r4
	mov r14, r13
	mov r8, r14
	mov r15, r8
	mov r11, r15
	mov r9, r11
	mov r4, r9
	call #aes_128_common_exchange_0
	mov r9, r4
	mov r14, r9
	mov r4, r14
	mov r8, r4
	mov r15, r8
	mov r4, r15
	call #aes_128_common_exchange_1
	call #aes_128_common_exchange_3
	/* Key schedule: 287 cycles */
	mov 4(sp), r7
	mov r12, 0(r7)
	mov r13, 2(r7)
	mov r14, 4(r7)
	mov r15, 6(r7)
	mov r11, 8(r7)
	mov r10, 0xa(r7)
	mov r9, 0xc(r7)
	mov r8, 0xe(r7)
	mov r6, r13
	rra r6
	and #0x7fff, r6
	rra r6
	rra r6
	rra r6
	mov r5, r15
	rra r5
	and #0x7fff, r5
	rra r5
	rra r5
	rra r5
	mov r15, r8
	swpb r8
	mov r8, r12
	rra r8
	xor r13, r8
	and #0x5555, r8
	mov r13, r14
	xor r8, r13
	rla r8
	xor r8, r12
	swpb r14
	mov r14, r11
	rra r14
	xor r15, r14
	and #0x5555, r14
	xor r14, r15
	rla r14
	xor r11, r14
	mov r5, r8
	swpb r5
	mov r5, r11
	rra r5
	xor r6, r5
	and #0x5555, r5
	mov r6, r10
	xor r5, r10
	rla r5
	xor r5, r11
	swpb r6
	mov r6, r9
	rra r9
	xor r8, r9
	and #0x5555, r9
	xor r9, r8
	rla r9
	xor r6, r9
	mov 0x14(sp), r7
	mov @r7+, r4
	mov r4, 0x14(sp)
	mov r7, 0(sp)
	call #aes_128_common_exchange_1
	call #aes_128_common_sbox_5
	mov r8, r7
	and #2, r8
	rla r8
	mov r9, r5
	and #2, r5
	xor r5, r8
	rla r8
	mov r10, r5
	and #2, r5
	xor r8, r5
	rla r5
	mov r11, r4
	and #2, r4
	xor r4, r5
	rla r5
	mov r15, r4
	and #2, r15
	xor r5, r15
	rla r15
	mov r14, r5
	and #2, r14
	xor r14, r15
	rla r15
	mov r13, r14
	and #2, r13
	xor r13, r15
	rla r15
	mov r12, r6
	and #2, r6
	mov r7, r13
	and #1, r7
	xor r7, r6
	xor r6, r15
	rla r15
	mov r9, r8
	and #1, r9
	xor r9, r15
	rla r15
	mov r10, r6
	and #1, r6
	xor r15, r6
	rla r6
	mov r11, r9
	and #1, r11
	xor r6, r11
	rla r11
	mov r4, r7
	and #1, r7
	xor r7, r11
	rla r11
	mov r5, r7
	and #1, r5
	xor r5, r11
	rla r11
	mov r14, r5
	and #1, r14
	xor r11, r14
	mov r5, r6
	and #4, r5
	rla r5
	mov r12, r15
	and #4, r12
	xor r12, r5
	rla r5
	rla r5
	mov r13, r11
	and #8, r13
	xor r13, r5
	rla r5
	mov r8, r12
	and #8, r8
	xor r5, r8
	and #4, r12
	rla r8
	and #4, r11
	mov r10, r13
	and #4, r10
	and #8, r13
	xor r8, r13
	rla r13
	mov r9, r5
	and #8, r9
	xor r9, r13
	rla r13
	mov r4, r8
	and #8, r8
	xor r13, r8
	rla r8
	mov r7, r9
	and #8, r9
	xor r8, r9
	rla r9
	and #8, r6
	xor r6, r9
	rla r9
	mov r15, r8
	and #8, r15
	xor r15, r11
	xor r9, r11
	rla r11
	xor r11, r12
	rla r12
	xor r12, r10
	rla r10
	and #4, r5
	xor r5, r10
	and #4, r4
	rla r10
	addc #0, r10
	xor r4, r10
	rla r10
	addc #0, r10
	and #4, r7
	mov 0x14(sp), r9
	xor 2(sp), r9
	xor r7, r9
	xor r10, r9
	mov r9, 2(sp)
	and #1, r8
	xor 6(sp), r8
	rla r14
	xor r8, r14
	mov r14, 6(sp)
	mov r14, r15
	xor 0x10(sp), r15
	mov r15, 0x10(sp)
	mov r15, r12
	xor 0xc(sp), r12
	mov r12, 0xc(sp)
	mov r9, r8
	xor 8(sp), r8
	mov r8, 8(sp)
	mov r8, r11
	xor 0xe(sp), r11
	mov r11, 0xe(sp)
	mov r11, r10
	xor 0xa(sp), r10
	mov r12, r13
	xor 0x12(sp), r13
	/* Slicing keys: 7 cycles */
	mov r10, r7
	mov r13, r6
	call #aes_128_slicing_keys_1
	/* Key schedule: 44 cycles */
	mov 4(sp), r4
	mov r12, 0x10(r4)
	mov r13, 0x12(r4)
	mov r14, 0x14(r4)
	mov r15, 0x16(r4)
	mov r11, 0x18(r4)
	mov r10, 0x1a(r4)
	mov r9, 0x1c(r4)
	mov r8, 0x1e(r4)
	add #0x20, r4
	mov r4, 4(sp)
	mov 0x16(sp), r5
	sub #1, r5
	jeq .Laes_128_set_key_on0
	br #.Laes_128_set_key_0
.Laes_128_set_key_on0:
	/* Return: 19 cycles */
	add #0x18, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size aes_128_set_key, . - aes_128_set_key

/*
 * void aes_128_encrypt(const aes_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.aes_128_encrypt,"ax",%progbits
.balign 2
.global aes_128_encrypt
.type aes_128_encrypt, %function
aes_128_encrypt:
	/* Entry: 22 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	/* Mode: 25 cycles */
	mov r13, r4
	mov r12, r6
	call #aes_128_read
	mov r4, 0(sp)
	call #aes_128_encrypt_8_words
	mov @sp, r4
	sub #0x10, r4
	call #aes_128_write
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
.size aes_128_encrypt, . - aes_128_encrypt

/*
 * void aes_128_decrypt(const aes_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.aes_128_decrypt,"ax",%progbits
.balign 2
.global aes_128_decrypt
.type aes_128_decrypt, %function
aes_128_decrypt:
	/* Entry: 22 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	/* Mode: 25 cycles */
	mov r13, r4
	mov r12, r6
	call #aes_128_read
	mov r4, 0(sp)
	call #aes_128_decrypt_8_words
	mov @sp, r4
	sub #0x10, r4
	call #aes_128_write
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
.size aes_128_decrypt, . - aes_128_decrypt

/*
 * void aes_128_cbc_encrypt(const aes_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.aes_128_cbc_encrypt,"ax",%progbits
.balign 2
.global aes_128_cbc_encrypt
.type aes_128_cbc_encrypt, %function
aes_128_cbc_encrypt:
	/* Entry: 30 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0x14, sp
	mov r12, 0x10(sp)
	cmp #0, r15
	jeq .Laes_128_cbc_encrypt_end
	/* Mode: 40 cycles */
	mov r13, r4
	mov r14, r7
	mov r15, r6
	call #aes_128_read
	mov r8, 0xa(sp)
	mov r15, 0(sp)
	mov r11, 2(sp)
	mov r12, 4(sp)
	mov r10, 6(sp)
	mov r13, 8(sp)
	mov r4, 0x12(sp)
	mov r7, r4
	mov r9, r7
	mov r6, r13
	mov r14, r6
.Laes_128_cbc_encrypt_0:
	/* Mode: 82 cycles */
	mov r13, 0xc(sp)
	call #aes_128_read
	mov r4, 0xe(sp)
	xor r7, r9
	xor r6, r14
	xor 0xa(sp), r8
	xor @sp, r15
	xor 2(sp), r11
	xor 4(sp), r12
	xor 6(sp), r10
	xor 8(sp), r13
	mov 0x10(sp), r6
	call #aes_128_encrypt_8_words
	mov r8, 0xa(sp)
	mov r15, 0(sp)
	mov r11, 2(sp)
	mov r12, 4(sp)
	mov r10, 6(sp)
	mov r13, 8(sp)
	mov 0xe(sp), r4
	sub #0x10, r4
	mov r14, r6
	mov r9, r7
	mov r8, r5
	call #aes_128_write
	add #0x10, r4
	mov 0xc(sp), r13
	sub #1, r13
	jne .Laes_128_cbc_encrypt_0
	/* Mode: 27 cycles */
	mov r6, r14
	mov r7, r9
	mov 0x12(sp), r4
	sub #0x10, r4
	mov 4(sp), r12
	mov 8(sp), r13
	mov @sp, r15
	mov 2(sp), r11
	mov 6(sp), r10
	mov r5, r8
	call #aes_128_write
.Laes_128_cbc_encrypt_end:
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
.size aes_128_cbc_encrypt, . - aes_128_cbc_encrypt

/*
 * void aes_128_cbc_decrypt(const aes_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.aes_128_cbc_decrypt,"ax",%progbits
.balign 2
.global aes_128_cbc_decrypt
.type aes_128_cbc_decrypt, %function
aes_128_cbc_decrypt:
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
	jeq .Laes_128_cbc_decrypt_end
	mov r14, r4
	mov r15, r8
.Laes_128_cbc_decrypt_1:
	/* Entry: 4 cycles */
	mov r8, 2(sp)
	/* Mode: 30 cycles */
	call #aes_128_read
	mov r4, 4(sp)
	mov 8(sp), r6
	call #aes_128_decrypt_8_words
	mov r8, 0(sp)
	mov 4(sp), r4
	sub #0x10, r4
	mov #4, r7
	mov 6(sp), r5
.Laes_128_cbc_decrypt_0:
	mov r14, r8
	mov r15, r14
	mov r11, r6
	mov r12, r15
	mov r10, r11
	/* Mode: 70 cycles */
	mov.b @r5, r10
	xor r9, r10
	mov.b @r4, r12
	mov.b r12, 0(r5)
	mov.b r10, 0(r4)
	mov.b 1(r5), r10
	swpb r9
	xor r10, r9
	mov.b 1(r4), r12
	mov.b r12, 1(r5)
	mov.b r9, 1(r4)
	mov.b 2(r5), r10
	xor r8, r10
	mov.b 2(r4), r12
	mov.b r12, 2(r5)
	mov.b r10, 2(r4)
	mov.b 3(r5), r10
	swpb r8
	xor r8, r10
	mov.b 3(r4), r12
	mov.b r12, 3(r5)
	mov.b r10, 3(r4)
	add #4, r5
	add #4, r4
	mov r13, r12
	mov r13, r10
	mov @sp, r9
	mov r6, 0(sp)
	sub #1, r7
	jne .Laes_128_cbc_decrypt_0
	/* Mode: 3 cycles */
	mov 2(sp), r8
	sub #1, r8
	jne .Laes_128_cbc_decrypt_1
.Laes_128_cbc_decrypt_end:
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
.size aes_128_cbc_decrypt, . - aes_128_cbc_decrypt

/*
 * void aes_128_ctr(const aes_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.aes_128_ctr,"ax",%progbits
.balign 2
.global aes_128_ctr
.type aes_128_ctr, %function
aes_128_ctr:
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
	jeq .Laes_128_ctr_end
.Laes_128_ctr_2:
	/* Mode: 9 cycles */
	mov @sp, r4
	call #aes_128_read
	mov #1, r7
	mov #8, r6
.Laes_128_ctr_0:
	/* Mode: 21 cycles */
	mov.b r7, r7
	mov.b -1(r4), r5
	add r5, r7
	mov.b r7, -1(r4)
	swpb r7
	mov.b r7, r7
	mov.b -2(r4), r5
	add r5, r7
	mov.b r7, -2(r4)
	swpb r7
	sub #2, r4
	sub #1, r6
	jne .Laes_128_ctr_0
	/* Mode: 19 cycles */
	mov r4, 0(sp)
	mov 6(sp), r6
	call #aes_128_encrypt_8_words
	mov #2, r6
	mov 4(sp), r5
	mov 2(sp), r7
.Laes_128_ctr_1:
	mov r8, r4
	mov r10, r8
	mov r9, r10
	mov r11, r9
	xor r14, r12
	xor r12, r14
	xor r14, r12
	/* Mode: 65 cycles */
	xor.b r10, 0(r7)
	swpb r10
	sub #1, r5
	jeq .Laes_128_ctr_end
	xor.b r10, 1(r7)
	sub #1, r5
	jeq .Laes_128_ctr_end
	xor.b r12, 2(r7)
	swpb r12
	sub #1, r5
	jeq .Laes_128_ctr_end
	xor.b r12, 3(r7)
	sub #1, r5
	jeq .Laes_128_ctr_end
	xor.b r4, 4(r7)
	swpb r4
	sub #1, r5
	jeq .Laes_128_ctr_end
	xor.b r4, 5(r7)
	sub #1, r5
	jeq .Laes_128_ctr_end
	xor.b r15, 6(r7)
	swpb r15
	sub #1, r5
	jeq .Laes_128_ctr_end
	xor.b r15, 7(r7)
	sub #1, r5
	jeq .Laes_128_ctr_end
	add #8, r7
	mov r13, r15
	mov r13, r11
	mov r13, r12
	mov r13, r10
	sub #1, r6
	jne .Laes_128_ctr_1
	/* Mode: 8 cycles */
	mov r7, 2(sp)
	mov r5, 4(sp)
	jmp .Laes_128_ctr_2
.Laes_128_ctr_end:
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
.size aes_128_ctr, . - aes_128_ctr

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.aes_128_common_exchange_0,"ax",%progbits
.balign 2
.type aes_128_common_exchange_0, %function
aes_128_common_exchange_0:
	/* Slicing keys: 32 cycles */
	mov r12, r4
	rra r12
	xor r13, r12
	and #0x5555, r12
	xor r12, r13
	rla r12
	xor r4, r12
	mov r14, r4
	rra r14
	xor r15, r14
	and #0x5555, r14
	xor r14, r15
	rla r14
	xor r4, r14
	mov r11, r4
	rra r11
	xor r10, r11
	and #0x5555, r11
	xor r11, r10
	rla r11
	xor r4, r11
	mov r9, r4
	rra r9
	xor r8, r9
	and #0x5555, r9
	xor r9, r8
	rla r9
	xor r4, r9
	/* Return: 3 cycles */
	ret
.size aes_128_common_exchange_0, . - aes_128_common_exchange_0

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.aes_128_common_exchange_1,"ax",%progbits
.balign 2
.type aes_128_common_exchange_1, %function
aes_128_common_exchange_1:
	/* Slicing keys: 40 cycles */
	mov r12, r4
	rra r12
	rra r12
	xor r14, r12
	and #0x3333, r12
	xor r12, r14
	rla r12
	rla r12
	xor r4, r12
	mov r13, r4
	rra r13
	rra r13
	xor r15, r13
	and #0x3333, r13
	xor r13, r15
	rla r13
	rla r13
	xor r4, r13
	mov r11, r4
	rra r11
	rra r11
	xor r9, r11
	and #0x3333, r11
	xor r11, r9
	rla r11
	rla r11
	xor r4, r11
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
.size aes_128_common_exchange_1, . - aes_128_common_exchange_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.aes_128_common_exchange_2,"ax",%progbits
.balign 2
.type aes_128_common_exchange_2, %function
aes_128_common_exchange_2:
	/* Slicing keys: 24 cycles */
	mov r12, r4
	swpb r12
	xor.b r11, r12
	xor r12, r11
	swpb r12
	xor r4, r12
	mov r14, r4
	swpb r14
	xor.b r9, r14
	xor r14, r9
	swpb r14
	xor r4, r14
	mov r13, r4
	swpb r13
	xor.b r10, r13
	xor r13, r10
	swpb r13
	xor r4, r13
	mov r15, r4
	swpb r15
	xor.b r8, r15
	xor r15, r8
	swpb r15
	xor r4, r15
	/* Return: 3 cycles */
	ret
.size aes_128_common_exchange_2, . - aes_128_common_exchange_2

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.aes_128_common_exchange_3,"ax",%progbits
.balign 2
.type aes_128_common_exchange_3, %function
aes_128_common_exchange_3:
	/* Slicing keys: 56 cycles */
	mov r12, r4
	rra r12
	rra r12
	rra r12
	rra r12
	xor r11, r12
	and #0xf0f, r12
	xor r12, r11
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
	xor r9, r14
	and #0xf0f, r14
	xor r14, r9
	rla r14
	rla r14
	rla r14
	rla r14
	xor r4, r14
	mov r13, r4
	rra r13
	rra r13
	rra r13
	rra r13
	xor r10, r13
	and #0xf0f, r13
	xor r13, r10
	rla r13
	rla r13
	rla r13
	rla r13
	xor r4, r13
	mov r15, r4
	rra r15
	rra r15
	rra r15
	rra r15
	xor r8, r15
	and #0xf0f, r15
	xor r15, r8
	rla r15
	rla r15
	rla r15
	rla r15
	xor r4, r15
	/* Return: 3 cycles */
	ret
.size aes_128_common_exchange_3, . - aes_128_common_exchange_3

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.aes_128_slicing_keys_1,"ax",%progbits
.balign 2
.type aes_128_slicing_keys_1, %function
aes_128_slicing_keys_1:
	/* Slicing keys: 20 cycles */
	call #aes_128_common_exchange_0
	call #aes_128_common_exchange_1
	call #aes_128_common_exchange_2
	call #aes_128_common_exchange_3
	/* Return: 3 cycles */
	ret
.size aes_128_slicing_keys_1, . - aes_128_slicing_keys_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.aes_128_common_sbox_5,"ax",%progbits
.balign 2
.type aes_128_common_sbox_5, %function
aes_128_common_sbox_5:
	/* Entry: 2 cycles */
	sub #0x1e, sp
	/* Key schedule: 236 cycles */
	mov r9, 4(sp)
	mov r15, 2(sp)
	xor r10, r14
	mov r14, 6(sp)
	xor r14, r13
	mov r13, 8(sp)
	mov r10, r5
	xor r12, r10
	mov r10, 0xa(sp)
	mov r8, r4
	xor r10, r8
	mov r13, r6
	xor r9, r13
	xor r13, r4
	mov r4, 0xc(sp)
	xor r4, r5
	mov r6, r7
	and r4, r6
	xor r10, r15
	mov r15, 0(sp)
	xor r14, r15
	mov r15, 0xe(sp)
	xor r15, r4
	mov r4, 0x10(sp)
	bis r9, r4
	xor r4, r6
	xor r6, r8
	mov r15, r6
	and r13, r15
	xor r15, r4
	mov r14, r9
	xor r4, r14
	xor r5, r6
	xor r6, r12
	mov r12, 0x12(sp)
	bis r6, r10
	mov r12, r15
	xor r9, r12
	mov r12, 0x14(sp)
	xor r12, r11
	mov r11, 0x16(sp)
	bis r11, r9
	xor r6, r7
	mov r7, 0x18(sp)
	xor r7, r11
	bis r11, r12
	bis r15, r7
	xor r12, r9
	xor r12, r7
	xor r9, r8
	xor r7, r14
	xor r9, r4
	mov r11, r9
	xor r13, r11
	mov r11, 0x1a(sp)
	mov 2(sp), r12
	and r11, r12
	xor r6, r11
	mov r11, 0x1c(sp)
	xor r12, r4
	xor r4, r10
	xor r10, r7
	xor r11, r7
	xor r5, r7
	xor r4, r5
	mov @sp, r4
	and r4, r11
	xor r11, r5
	mov r14, r12
	and r5, r14
	xor r7, r14
	and r8, r14
	xor r14, r7
	mov r7, r11
	and r12, r7
	xor r7, r12
	xor r5, r11
	xor r14, r5
	bic r7, r5
	xor r8, r7
	bic r5, r8
	bis r14, r5
	xor r12, r5
	bis r8, r12
	xor r12, r8
	bis r8, r11
	mov r11, 0(sp)
	mov 8(sp), r15
	and r11, r15
	mov 4(sp), r10
	and r5, r10
	xor r10, r15
	and r7, r6
	and r7, r4
	xor r5, r11
	xor r12, r7
	and r11, r13
	xor r13, r10
	xor r10, r6
	mov 0x10(sp), r8
	and r11, r8
	xor r7, r11
	and r11, r9
	xor r9, r10
	mov 0xc(sp), r9
	and r5, r9
	xor r12, r5
	mov 0x16(sp), r14
	and r5, r14
	mov 0x12(sp), r13
	and r11, r13
	xor r10, r14
	xor r14, r4
	xor r4, r13
	xor r8, r4
	xor r5, r11
	mov 0x18(sp), r8
	and r11, r8
	xor r8, r10
	mov 0x14(sp), r8
	and r8, r5
	xor r13, r5
	xor r5, r9
	mov 6(sp), r8
	and r8, r11
	xor r13, r11
	xor r10, r15
	mov 0xa(sp), r8
	and r7, r8
	xor r5, r8
	xor r8, r10
	mov 0x1c(sp), r5
	and r12, r5
	xor r5, r10
	mov 2(sp), r5
	and r5, r12
	mov 0x1a(sp), r13
	and r7, r13
	xor r10, r13
	xor r13, r11
	xor r11, r12
	inv r12
	inv r13
	xor r6, r10
	xor r10, r9
	xor r15, r9
	xor r9, r11
	mov 0xe(sp), r5
	mov @sp, r6
	and r6, r5
	xor r5, r11
	xor r4, r9
	xor r9, r14
	xor r10, r14
	inv r10
	inv r9
	/* Return: 5 cycles */
	add #0x1e, sp
	ret
.size aes_128_common_sbox_5, . - aes_128_common_sbox_5

/*
 * A subroutine.
 * Takes r4.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8, r4.
 */
.section .text.aes_128_read,"ax",%progbits
.balign 2
.type aes_128_read, %function
aes_128_read:
	/* Mode: 48 cycles */
	mov.b @r4+, r9
	mov.b @r4+, r5
	swpb r5
	bis r5, r9
	mov.b @r4+, r14
	mov.b @r4+, r5
	swpb r5
	bis r5, r14
	mov.b @r4+, r8
	mov.b @r4+, r5
	swpb r5
	bis r5, r8
	mov.b @r4+, r15
	mov.b @r4+, r5
	swpb r5
	bis r5, r15
	mov.b @r4+, r11
	mov.b @r4+, r5
	swpb r5
	bis r5, r11
	mov.b @r4+, r12
	mov.b @r4+, r5
	swpb r5
	bis r5, r12
	mov.b @r4+, r10
	mov.b @r4+, r5
	swpb r5
	bis r5, r10
	mov.b @r4+, r13
	mov.b @r4+, r5
	swpb r5
	bis r5, r13
	/* Return: 3 cycles */
	ret
.size aes_128_read, . - aes_128_read

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.aes_128_s_boxes_1,"ax",%progbits
.balign 2
.type aes_128_s_boxes_1, %function
aes_128_s_boxes_1:
	/* Entry: 2 cycles */
	sub #0x1e, sp
	/* S-boxes: 236 cycles */
	mov r9, 4(sp)
	mov r15, 2(sp)
	xor r10, r14
	mov r14, 6(sp)
	xor r14, r13
	mov r13, 8(sp)
	mov r10, r5
	xor r12, r10
	mov r10, 0xa(sp)
	mov r8, r4
	xor r10, r8
	mov r13, r6
	xor r9, r13
	xor r13, r4
	mov r4, 0xc(sp)
	xor r4, r5
	mov r6, r7
	and r4, r6
	xor r10, r15
	mov r15, 0(sp)
	xor r14, r15
	mov r15, 0xe(sp)
	xor r15, r4
	mov r4, 0x10(sp)
	bis r9, r4
	xor r4, r6
	xor r6, r8
	mov r15, r6
	and r13, r15
	xor r15, r4
	mov r14, r9
	xor r4, r14
	xor r5, r6
	xor r6, r12
	mov r12, 0x12(sp)
	bis r6, r10
	mov r12, r15
	xor r9, r12
	mov r12, 0x14(sp)
	xor r12, r11
	mov r11, 0x16(sp)
	bis r11, r9
	xor r6, r7
	mov r7, 0x18(sp)
	xor r7, r11
	bis r11, r12
	bis r15, r7
	xor r12, r9
	xor r12, r7
	xor r9, r8
	xor r7, r14
	xor r9, r4
	mov r11, r9
	xor r13, r11
	mov r11, 0x1a(sp)
	mov 2(sp), r12
	and r11, r12
	xor r6, r11
	mov r11, 0x1c(sp)
	xor r12, r4
	xor r4, r10
	xor r10, r7
	xor r11, r7
	xor r5, r7
	xor r4, r5
	mov @sp, r4
	and r4, r11
	xor r11, r5
	mov r14, r12
	and r5, r14
	xor r7, r14
	and r8, r14
	xor r14, r7
	mov r7, r11
	and r12, r7
	xor r7, r12
	xor r5, r11
	xor r14, r5
	bic r7, r5
	xor r8, r7
	bic r5, r8
	bis r14, r5
	xor r12, r5
	bis r8, r12
	xor r12, r8
	bis r8, r11
	mov r11, 0(sp)
	mov 8(sp), r15
	and r11, r15
	mov 4(sp), r10
	and r5, r10
	xor r10, r15
	and r7, r6
	and r7, r4
	xor r5, r11
	xor r12, r7
	and r11, r13
	xor r13, r10
	xor r10, r6
	mov 0x10(sp), r8
	and r11, r8
	xor r7, r11
	and r11, r9
	xor r9, r10
	mov 0xc(sp), r9
	and r5, r9
	xor r12, r5
	mov 0x16(sp), r14
	and r5, r14
	mov 0x12(sp), r13
	and r11, r13
	xor r10, r14
	xor r14, r4
	xor r4, r13
	xor r8, r4
	xor r5, r11
	mov 0x18(sp), r8
	and r11, r8
	xor r8, r10
	mov 0x14(sp), r8
	and r8, r5
	xor r13, r5
	xor r5, r9
	mov 6(sp), r8
	and r8, r11
	xor r13, r11
	xor r10, r15
	mov 0xa(sp), r8
	and r7, r8
	xor r5, r8
	xor r8, r10
	mov 0x1c(sp), r5
	and r12, r5
	xor r5, r10
	mov 2(sp), r5
	and r5, r12
	mov 0x1a(sp), r13
	and r7, r13
	xor r10, r13
	xor r13, r11
	xor r11, r12
	inv r12
	inv r13
	xor r6, r10
	xor r10, r9
	xor r15, r9
	xor r9, r11
	mov 0xe(sp), r5
	mov @sp, r6
	and r6, r5
	xor r5, r11
	xor r4, r9
	xor r9, r14
	xor r10, r14
	inv r10
	inv r9
	/* Return: 5 cycles */
	add #0x1e, sp
	ret
.size aes_128_s_boxes_1, . - aes_128_s_boxes_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.aes_128_mixing_1,"ax",%progbits
.balign 2
.type aes_128_mixing_1, %function
aes_128_mixing_1:
	/* Entry: 1 cycle */
	sub #2, sp
	/* Mixing: 407 cycles */
	mov r12, r5
	xor r8, r12
	mov r5, r7
	and #0x7777, r5
	mov r7, r6
	and #0x3333, r7
	rla r5
	rla r5
	addc #0, r5
	rla r5
	addc #0, r5
	xor r5, r7
	mov r6, r4
	and #0x8888, r6
	rla r7
	addc #0, r7
	xor r6, r7
	mov r12, r6
	and #0x1111, r12
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	xor r7, r12
	and #0xcccc, r4
	rla r12
	addc #0, r12
	xor r4, r12
	mov r6, r7
	and #0xeeee, r6
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	xor r12, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	xor r8, r6
	mov r6, 0(sp)
	mov r13, r6
	xor r7, r13
	mov r6, r12
	and #0x7777, r6
	mov r12, r5
	and #0x3333, r12
	rla r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	xor r12, r6
	mov r5, r4
	and #0x8888, r5
	rla r6
	addc #0, r6
	xor r5, r6
	mov r13, r5
	and #0x1111, r13
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	xor r6, r13
	mov r4, r12
	and #0xcccc, r4
	rla r13
	addc #0, r13
	xor r4, r13
	and #0xeeee, r5
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	xor r5, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	xor r7, r13
	mov r12, r4
	xor r14, r12
	mov r14, r6
	and #0x7777, r14
	mov r6, r7
	and #0x3333, r6
	rla r14
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	xor r6, r14
	mov r7, r5
	and #0x8888, r7
	rla r14
	addc #0, r14
	xor r7, r14
	mov r12, r7
	and #0x1111, r12
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	xor r12, r14
	mov r5, r12
	and #0xcccc, r5
	rla r14
	addc #0, r14
	xor r5, r14
	and #0xeeee, r7
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	xor r7, r14
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	xor r4, r14
	mov r15, r6
	xor r8, r6
	mov r12, r7
	xor r6, r12
	xor r8, r7
	mov r15, r5
	and #0x7777, r15
	mov r5, r4
	and #0x3333, r4
	rla r15
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	xor r4, r15
	mov r5, r4
	and #0x8888, r5
	rla r15
	addc #0, r15
	xor r5, r15
	mov r12, r5
	and #0x1111, r12
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	xor r12, r15
	and #0xcccc, r4
	rla r15
	addc #0, r15
	xor r4, r15
	and #0xeeee, r5
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	xor r5, r15
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	xor r7, r15
	mov r11, r7
	xor r6, r11
	mov r7, r5
	and #0x7777, r7
	mov r5, r12
	and #0x3333, r5
	rla r7
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	xor r7, r5
	mov r12, r7
	and #0x8888, r12
	rla r5
	addc #0, r5
	xor r5, r12
	mov r11, r4
	and #0x1111, r11
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	xor r12, r11
	mov r7, r5
	and #0xcccc, r7
	rla r11
	addc #0, r11
	xor r7, r11
	and #0xeeee, r4
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	xor r4, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	xor r6, r11
	mov r5, r4
	xor r10, r4
	mov r10, r7
	and #0x7777, r10
	mov r7, r12
	and #0x3333, r7
	rla r10
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	xor r10, r7
	mov r12, r10
	and #0x8888, r12
	rla r7
	addc #0, r7
	xor r12, r7
	mov r4, r12
	and #0x1111, r4
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	xor r7, r4
	mov r10, r7
	and #0xcccc, r10
	rla r4
	addc #0, r4
	xor r4, r10
	and #0xeeee, r12
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	xor r12, r10
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	xor r5, r10
	mov r7, r5
	xor r9, r7
	mov r9, r4
	and #0x7777, r9
	mov r4, r12
	and #0x3333, r4
	rla r9
	rla r9
	addc #0, r9
	rla r9
	addc #0, r9
	xor r4, r9
	mov r12, r4
	and #0x8888, r4
	rla r9
	addc #0, r9
	xor r4, r9
	mov r7, r4
	and #0x1111, r7
	rla r9
	addc #0, r9
	rla r9
	addc #0, r9
	xor r7, r9
	mov r12, r6
	and #0xcccc, r12
	rla r9
	addc #0, r9
	xor r12, r9
	and #0xeeee, r4
	rla r9
	addc #0, r9
	rla r9
	addc #0, r9
	rla r9
	addc #0, r9
	xor r4, r9
	rla r9
	addc #0, r9
	rla r9
	addc #0, r9
	rla r9
	addc #0, r9
	xor r5, r9
	mov r6, r7
	xor r8, r6
	mov r8, r4
	and #0x7777, r8
	mov r4, r12
	and #0x3333, r4
	rla r8
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	xor r4, r8
	mov r12, r4
	and #0x8888, r12
	rla r8
	addc #0, r8
	xor r12, r8
	mov r6, r12
	and #0x1111, r6
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	xor r6, r8
	and #0xcccc, r4
	rla r8
	addc #0, r8
	xor r4, r8
	and #0xeeee, r12
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	xor r12, r8
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	xor r7, r8
	mov @sp, r12
	/* Return: 4 cycles */
	add #2, sp
	ret
.size aes_128_mixing_1, . - aes_128_mixing_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.aes_128_permutation_1,"ax",%progbits
.balign 2
.type aes_128_permutation_1, %function
aes_128_permutation_1:
	/* Permutation: 74 cycles */
	mov r12, r4
	rra r12
	rrc r12
	xor r4, r12
	mov #0x303, r5
	and r5, r12
	xor r12, r4
	rla r12
	rla r12
	xor r4, r12
	mov r13, r4
	rra r13
	rrc r13
	xor r4, r13
	and r5, r13
	xor r13, r4
	rla r13
	rla r13
	xor r4, r13
	mov r14, r4
	rra r14
	rrc r14
	xor r4, r14
	and r5, r14
	xor r14, r4
	rla r14
	rla r14
	xor r4, r14
	mov r15, r4
	rra r15
	rrc r15
	xor r4, r15
	and r5, r15
	xor r15, r4
	rla r15
	rla r15
	xor r4, r15
	mov r11, r4
	rra r11
	rrc r11
	xor r4, r11
	and r5, r11
	xor r11, r4
	rla r11
	rla r11
	xor r4, r11
	mov r10, r4
	rra r10
	rrc r10
	xor r4, r10
	and r5, r10
	xor r10, r4
	rla r10
	rla r10
	xor r4, r10
	mov r9, r4
	rra r9
	rrc r9
	xor r4, r9
	and r5, r9
	xor r9, r4
	rla r9
	rla r9
	xor r4, r9
	mov r8, r4
	rra r8
	rrc r8
	xor r4, r8
	and r5, r8
	xor r8, r4
	rla r8
	rla r8
	xor r4, r8
	/* Return: 3 cycles */
	ret
.size aes_128_permutation_1, . - aes_128_permutation_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r6.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.aes_128_encrypt_8_words,"ax",%progbits
.balign 2
.type aes_128_encrypt_8_words, %function
aes_128_encrypt_8_words:
	/* Entry: 1 cycle */
	sub #4, sp
	/* Slicing: 32 cycles */
	call #aes_128_common_exchange_0
	call #aes_128_common_exchange_1
	call #aes_128_common_exchange_2
	mov r11, r4
	mov r12, r11
	mov r4, r12
	mov r10, r4
	mov r13, r10
	mov r4, r13
	mov r14, r4
	mov r9, r14
	mov r4, r9
	mov r15, r4
	mov r8, r15
	mov r4, r8
	call #aes_128_common_exchange_3
	/* Key addition: 21 cycles */
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r14
	xor @r6+, r15
	xor @r6+, r11
	xor @r6+, r10
	xor @r6+, r9
	xor @r6+, r8
	mov r6, 0(sp)
	mov #4, r6
.Laes_128_encrypt_8_words_0:
	/* Key addition: 4 cycles */
	mov r6, 2(sp)
	/* S-boxes: 5 cycles */
	call #aes_128_s_boxes_1
	/* Mixing: 5 cycles */
	call #aes_128_mixing_1
	/* Key addition: 22 cycles */
	mov @sp, r6
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r14
	xor @r6+, r15
	xor @r6+, r11
	xor @r6+, r10
	xor @r6+, r9
	xor @r6+, r8
	mov r6, 0(sp)
	/* S-boxes: 5 cycles */
	call #aes_128_s_boxes_1
	/* Mixing: 170 cycles */
	mov r12, r5
	xor r8, r5
	swpb r5
	mov r12, r7
	xor r5, r12
	mov r12, r4
	and #0x3333, r4
	bit #1, r4
	rrc r4
	bit #1, r4
	rrc r4
	and #0xcccc, r12
	swpb r12
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	xor r4, r12
	swpb r7
	xor r7, r12
	xor r8, r12
	xor r13, r5
	swpb r5
	mov r13, r4
	xor r5, r13
	mov r13, r6
	and #0x3333, r13
	swpb r13
	bit #1, r13
	rrc r13
	bit #1, r13
	rrc r13
	xor r5, r13
	and #0xcccc, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	xor r6, r13
	mov r14, r7
	swpb r7
	xor r7, r4
	mov r14, r5
	xor r4, r14
	mov r14, r7
	and #0x3333, r14
	swpb r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	and #0xcccc, r7
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	xor r7, r14
	xor r4, r14
	mov r15, r7
	swpb r15
	xor r5, r15
	xor r8, r7
	mov r7, r5
	xor r15, r7
	xor r8, r15
	mov r7, r6
	and #0x3333, r7
	swpb r7
	bit #1, r7
	rrc r7
	bit #1, r7
	rrc r7
	and #0xcccc, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	xor r6, r7
	xor r7, r15
	swpb r5
	xor r11, r5
	swpb r5
	mov r11, r7
	xor r5, r11
	mov r11, r4
	and #0x3333, r11
	swpb r11
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	xor r5, r11
	and #0xcccc, r4
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	xor r4, r11
	mov r10, r5
	swpb r10
	xor r7, r10
	mov r5, r4
	xor r10, r5
	mov r5, r7
	and #0x3333, r5
	swpb r5
	bit #1, r5
	rrc r5
	bit #1, r5
	rrc r5
	and #0xcccc, r7
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	xor r7, r5
	xor r5, r10
	mov r9, r5
	swpb r9
	xor r4, r9
	mov r5, r7
	xor r9, r5
	mov r5, r4
	and #0x3333, r5
	swpb r5
	bit #1, r5
	rrc r5
	bit #1, r5
	rrc r5
	and #0xcccc, r4
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	xor r4, r5
	xor r5, r9
	mov r8, r6
	swpb r8
	xor r7, r8
	xor r8, r6
	mov r6, r5
	and #0x3333, r6
	swpb r6
	bit #1, r6
	rrc r6
	bit #1, r6
	rrc r6
	and #0xcccc, r5
	rla r5
	addc #0, r5
	rla r5
	addc #0, r5
	xor r5, r6
	xor r6, r8
	/* Permutation: 5 cycles */
	call #aes_128_permutation_1
	/* Key addition: 25 cycles */
	mov @sp, r5
	xor @r5+, r12
	xor @r5+, r13
	xor @r5+, r14
	xor @r5+, r15
	xor @r5+, r11
	xor @r5+, r10
	xor @r5+, r9
	xor @r5+, r8
	mov r5, 0(sp)
	mov 2(sp), r6
	sub #1, r6
	jne .Laes_128_encrypt_8_words_0
	/* S-boxes: 5 cycles */
	call #aes_128_s_boxes_1
	/* Mixing: 5 cycles */
	call #aes_128_mixing_1
	/* Key addition: 22 cycles */
	mov @sp, r6
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r14
	xor @r6+, r15
	xor @r6+, r11
	xor @r6+, r10
	xor @r6+, r9
	xor @r6+, r8
	mov r6, 0(sp)
	/* S-boxes: 5 cycles */
	call #aes_128_s_boxes_1
	/* Permutation: 5 cycles */
	call #aes_128_permutation_1
	/* Key addition: 18 cycles */
	mov @sp, r6
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r14
	xor @r6+, r15
	xor @r6+, r11
	xor @r6+, r10
	xor @r6+, r9
	xor @r6+, r8
	/* Slicing: 32 cycles */
	call #aes_128_common_exchange_0
	call #aes_128_common_exchange_1
	call #aes_128_common_exchange_3
	mov r11, r6
	mov r12, r11
	mov r6, r12
	mov r10, r6
	mov r13, r10
	mov r6, r13
	mov r9, r6
	mov r14, r9
	mov r6, r14
	mov r8, r6
	mov r15, r8
	mov r6, r15
	call #aes_128_common_exchange_2
	/* Return: 4 cycles */
	add #4, sp
	ret
.size aes_128_encrypt_8_words, . - aes_128_encrypt_8_words

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r4.
 * Gives r4.
 */
.section .text.aes_128_write,"ax",%progbits
.balign 2
.type aes_128_write, %function
aes_128_write:
	/* Mode: 72 cycles */
	mov.b r9, 0(r4)
	swpb r9
	mov.b r9, 1(r4)
	mov.b r14, 2(r4)
	swpb r14
	mov.b r14, 3(r4)
	mov.b r8, 4(r4)
	swpb r8
	mov.b r8, 5(r4)
	mov.b r15, 6(r4)
	swpb r15
	mov.b r15, 7(r4)
	mov.b r11, 8(r4)
	swpb r11
	mov.b r11, 9(r4)
	mov.b r12, 0xa(r4)
	swpb r12
	mov.b r12, 0xb(r4)
	mov.b r10, 0xc(r4)
	swpb r10
	mov.b r10, 0xd(r4)
	mov.b r13, 0xe(r4)
	swpb r13
	mov.b r13, 0xf(r4)
	/* Return: 3 cycles */
	ret
.size aes_128_write, . - aes_128_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.aes_128_s_boxes_2,"ax",%progbits
.balign 2
.type aes_128_s_boxes_2, %function
aes_128_s_boxes_2:
	/* Entry: 2 cycles */
	sub #0x1a, sp
	/* S-boxes: 218 cycles */
	mov r15, 4(sp)
	mov r14, 0(sp)
	inv r13
	mov r13, 6(sp)
	mov r14, r7
	xor r13, r14
	mov r14, 8(sp)
	xor r14, r9
	mov r8, r4
	xor r13, r8
	inv r12
	xor r12, r11
	inv r10
	xor r10, r4
	mov r4, 0xa(sp)
	and r4, r7
	xor r10, r12
	mov r12, 0xc(sp)
	inv r9
	mov r9, 2(sp)
	xor r15, r9
	mov r9, 0xe(sp)
	mov r8, r5
	xor r9, r8
	mov r8, 0x10(sp)
	xor r8, r4
	mov r4, 0x12(sp)
	mov r11, r6
	bis r4, r6
	and r12, r9
	xor r7, r6
	xor r13, r12
	mov r12, 0x14(sp)
	and r12, r8
	and r5, r13
	xor r8, r7
	xor r7, r13
	mov r4, r8
	xor r15, r4
	mov r4, 0x16(sp)
	and r14, r4
	xor r6, r4
	xor r13, r10
	xor r4, r10
	xor r11, r14
	mov r14, 0x18(sp)
	bis r15, r14
	xor r14, r6
	xor r6, r9
	xor r7, r9
	mov @sp, r14
	mov r8, r4
	xor r14, r8
	xor r11, r12
	xor r12, r14
	mov 2(sp), r7
	and r12, r7
	xor r5, r4
	xor r7, r6
	xor r4, r6
	xor r15, r4
	mov r4, r15
	xor r12, r4
	xor r4, r9
	mov r9, r4
	xor r6, r9
	mov r15, r7
	and r14, r15
	xor r15, r8
	xor r8, r13
	mov r4, r8
	and r13, r4
	bis r4, r9
	mov r13, r15
	and r10, r13
	xor r13, r9
	xor r6, r4
	bis r10, r6
	xor r4, r6
	bic r6, r8
	xor r10, r8
	and r9, r4
	bic r8, r10
	xor r15, r4
	mov r4, r13
	xor r8, r4
	and r4, r11
	and r13, r12
	bis r6, r10
	and r10, r5
	mov 0xe(sp), r6
	and r8, r6
	xor r5, r6
	mov 2(sp), r15
	and r13, r15
	xor r9, r13
	and r13, r14
	xor r12, r14
	xor r14, r11
	and r7, r13
	mov @sp, r7
	and r9, r7
	xor r7, r12
	mov 0x14(sp), r7
	and r8, r7
	xor r14, r7
	mov 0xc(sp), r14
	and r10, r14
	xor r7, r14
	xor r8, r10
	mov 0x10(sp), r8
	and r10, r8
	xor r8, r5
	xor r5, r15
	xor r15, r13
	mov 6(sp), r8
	and r10, r8
	xor r7, r8
	mov 0xa(sp), r7
	and r9, r7
	xor r8, r7
	xor r7, r15
	xor r15, r12
	xor r12, r14
	xor r14, r6
	xor r10, r9
	mov 0x12(sp), r7
	and r9, r7
	xor r5, r7
	mov 4(sp), r10
	and r4, r10
	xor r7, r10
	xor r10, r13
	xor r6, r10
	mov 8(sp), r5
	and r9, r5
	xor r10, r5
	xor r5, r11
	xor r11, r13
	xor r13, r15
	xor r5, r12
	xor r4, r9
	mov 0x18(sp), r4
	and r9, r4
	xor r4, r12
	mov 0x16(sp), r4
	and r4, r9
	xor r7, r9
	xor r9, r13
	xor r12, r13
	xor r13, r14
	/* Return: 5 cycles */
	add #0x1a, sp
	ret
.size aes_128_s_boxes_2, . - aes_128_s_boxes_2

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.aes_128_mixing_2,"ax",%progbits
.balign 2
.type aes_128_mixing_2, %function
aes_128_mixing_2:
	/* Entry: 2 cycles */
	sub #0x16, sp
	/* Mixing: 507 cycles */
	mov r8, 4(sp)
	mov r9, 6(sp)
	mov r13, 8(sp)
	mov r10, 0(sp)
	mov r15, 2(sp)
	mov r11, 0xa(sp)
	mov r10, r7
	xor r8, r10
	mov r12, r4
	xor r7, r12
	mov r12, r15
	and #0x7777, r12
	rla r12
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	mov r15, r11
	and #0x8888, r15
	mov r9, r5
	xor r11, r9
	mov r9, r6
	and #0x3333, r9
	xor r12, r9
	rla r9
	addc #0, r9
	xor r9, r15
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	mov r4, r9
	xor r10, r4
	mov r4, r12
	and #0x1111, r4
	xor r15, r4
	and #0xcccc, r6
	rla r4
	addc #0, r4
	xor r4, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	and #0xeeee, r12
	rla r6
	addc #0, r6
	xor r12, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	mov r5, r4
	xor r10, r5
	xor r5, r6
	mov r6, 0xc(sp)
	mov r13, r6
	xor r4, r13
	xor r13, r7
	mov r7, 0xe(sp)
	mov r7, r5
	and #0x8888, r7
	and #0x7777, r5
	rla r5
	xor r10, r6
	rla r5
	addc #0, r5
	rla r5
	addc #0, r5
	mov r6, r12
	and #0x3333, r6
	xor r6, r5
	rla r5
	addc #0, r5
	xor r5, r7
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	mov r9, r15
	xor r13, r9
	mov r10, r5
	xor r9, r10
	mov r10, r6
	and #0x1111, r10
	and #0xcccc, r12
	xor r10, r7
	rla r7
	addc #0, r7
	xor r7, r12
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	and #0xeeee, r6
	xor r6, r12
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	xor r11, r12
	mov r12, 0x10(sp)
	xor r14, r4
	mov r8, r6
	xor r4, r8
	mov r8, r10
	and #0x7777, r8
	rla r8
	rla r8
	addc #0, r8
	and #0x8888, r10
	mov r15, r7
	xor r4, r15
	rla r8
	addc #0, r8
	mov r15, r12
	and #0x3333, r15
	xor r8, r15
	rla r15
	addc #0, r15
	mov r14, r8
	xor r13, r14
	xor r14, r6
	xor r10, r15
	xor r11, r14
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	mov r6, r10
	and #0xeeee, r6
	and #0x1111, r10
	xor r10, r15
	and #0xcccc, r12
	rla r15
	addc #0, r15
	xor r15, r12
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	xor r12, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	mov 2(sp), r12
	mov r8, r10
	xor r12, r8
	xor r9, r6
	mov r6, 0x12(sp)
	xor r8, r11
	xor r5, r12
	xor r12, r7
	mov r7, r15
	and #0x7777, r7
	rla r7
	rla r7
	addc #0, r7
	and #0x8888, r15
	rla r7
	addc #0, r7
	xor r12, r9
	mov r9, r6
	and #0x3333, r9
	xor r7, r9
	rla r9
	addc #0, r9
	xor r9, r15
	rla r15
	addc #0, r15
	and #0xcccc, r6
	rla r15
	addc #0, r15
	mov r11, r9
	and #0x1111, r11
	xor r11, r15
	rla r15
	addc #0, r15
	xor r15, r6
	rla r6
	addc #0, r6
	and #0xeeee, r9
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	xor r9, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	xor r14, r6
	mov r6, 0x14(sp)
	mov 0xa(sp), r6
	mov r6, r11
	xor 0xe(sp), r11
	mov r11, r14
	and #0x7777, r11
	rla r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	and #0x8888, r14
	mov r6, r7
	xor r5, r6
	mov 8(sp), r9
	xor r9, r10
	xor r6, r10
	mov r10, r15
	and #0x3333, r10
	xor r10, r11
	rla r11
	addc #0, r11
	xor r14, r11
	mov r7, r14
	xor r12, r7
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	and #0xcccc, r15
	xor r7, r13
	mov r13, r10
	and #0x1111, r13
	xor r13, r11
	rla r11
	addc #0, r11
	xor r15, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	and #0xeeee, r10
	xor r10, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	xor r4, r5
	mov r5, r10
	and #0x7777, r5
	rla r5
	mov @sp, r13
	xor r13, r9
	xor r9, r8
	rla r5
	addc #0, r5
	rla r5
	addc #0, r5
	and #0x8888, r10
	mov 2(sp), r9
	mov r9, r15
	xor r4, r9
	xor r9, r13
	xor r8, r11
	xor r6, r4
	mov r13, r8
	and #0x3333, r13
	xor r13, r5
	rla r5
	addc #0, r5
	xor r5, r10
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	mov r4, r5
	and #0x1111, r4
	xor r4, r10
	and #0xcccc, r8
	rla r10
	addc #0, r10
	xor r8, r10
	rla r10
	addc #0, r10
	and #0xeeee, r5
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	xor r5, r10
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	xor r14, r9
	xor r9, r10
	mov 6(sp), r8
	xor r8, r15
	mov 4(sp), r4
	mov r4, r13
	xor r15, r13
	mov r13, r9
	and #0x7777, r13
	rla r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	xor r14, r4
	xor r4, r15
	mov r15, r5
	and #0x3333, r15
	xor r15, r13
	and #0x8888, r9
	rla r13
	addc #0, r13
	xor r9, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	and #0xcccc, r5
	xor r8, r12
	mov r12, r9
	and #0x1111, r12
	xor r12, r13
	rla r13
	addc #0, r13
	xor r5, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	and #0xeeee, r9
	xor r13, r9
	rla r9
	addc #0, r9
	rla r9
	addc #0, r9
	rla r9
	addc #0, r9
	xor r7, r9
	xor @sp, r14
	xor r8, r14
	xor r4, r8
	mov r4, r7
	and #0x7777, r4
	rla r4
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	mov r6, r12
	and #0x3333, r6
	xor r6, r4
	and #0x8888, r7
	rla r4
	addc #0, r4
	xor r7, r4
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	mov r8, r7
	and #0x1111, r8
	xor r4, r8
	and #0xcccc, r12
	rla r8
	addc #0, r8
	xor r12, r8
	and #0xeeee, r7
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	xor r7, r8
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	xor r14, r8
	mov 0xc(sp), r12
	mov 0x10(sp), r13
	mov 0x12(sp), r14
	mov 0x14(sp), r15
	/* Return: 5 cycles */
	add #0x16, sp
	ret
.size aes_128_mixing_2, . - aes_128_mixing_2

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r6.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.aes_128_decrypt_8_words,"ax",%progbits
.balign 2
.type aes_128_decrypt_8_words, %function
aes_128_decrypt_8_words:
	/* Entry: 2 cycles */
	sub #0x16, sp
	/* Slicing: 32 cycles */
	call #aes_128_common_exchange_0
	call #aes_128_common_exchange_1
	call #aes_128_common_exchange_2
	mov r12, r4
	mov r11, r12
	mov r4, r11
	mov r13, r4
	mov r10, r13
	mov r4, r10
	mov r14, r4
	mov r9, r14
	mov r4, r9
	mov r15, r4
	mov r8, r15
	mov r4, r8
	call #aes_128_common_exchange_3
	/* Key addition: 22 cycles */
	add #0xa0, r6
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r14
	xor @r6+, r15
	xor @r6+, r11
	xor @r6+, r10
	xor @r6+, r9
	xor @r6+, r8
	mov r6, 0(sp)
	/* Permutation: 5 cycles */
	call #aes_128_permutation_1
	/* S-boxes: 5 cycles */
	call #aes_128_s_boxes_2
	/* Key addition: 27 cycles */
	mov @sp, r6
	sub #0x20, r6
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r14
	xor @r6+, r15
	xor @r6+, r11
	xor @r6+, r10
	xor @r6+, r9
	xor @r6+, r8
	sub #0x10, r6
	mov r6, 0(sp)
	mov #4, r6
.Laes_128_decrypt_8_words_0:
	/* Key addition: 4 cycles */
	mov r6, 2(sp)
	/* Mixing: 5 cycles */
	call #aes_128_mixing_2
	/* S-boxes: 5 cycles */
	call #aes_128_s_boxes_2
	/* Key addition: 24 cycles */
	mov @sp, r7
	sub #0x10, r7
	xor @r7+, r12
	xor @r7+, r13
	xor @r7+, r14
	xor @r7+, r15
	xor @r7+, r11
	xor @r7+, r10
	xor @r7+, r9
	xor @r7+, r8
	mov r7, 0(sp)
	/* Permutation: 17 cycles */
	call #aes_128_permutation_1
	mov r15, 4(sp)
	mov r8, 6(sp)
	mov r10, 8(sp)
	/* Mixing: 257 cycles */
	mov r12, r4
	xor r10, r12
	mov r12, 0xa(sp)
	mov r8, r7
	xor r12, r8
	swpb r8
	xor r12, r8
	mov r8, r15
	and #0x3333, r8
	bit #1, r8
	rrc r8
	bit #1, r8
	rrc r8
	mov r15, r5
	and #0xcccc, r15
	swpb r15
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	xor r8, r15
	mov r7, r6
	swpb r6
	xor r9, r6
	xor r6, r12
	swpb r12
	xor r15, r12
	mov r10, r15
	swpb r10
	xor r15, r10
	mov r10, 0xc(sp)
	xor r9, r15
	mov r15, 0xe(sp)
	xor r15, r12
	xor r6, r7
	mov r11, r8
	swpb r8
	xor r11, r8
	mov r8, 0x10(sp)
	xor r8, r6
	xor r10, r6
	mov r7, r15
	swpb r7
	xor r8, r7
	mov r7, r10
	and #0xcccc, r7
	swpb r7
	and #0x3333, r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	xor r7, r10
	xor r6, r10
	mov r10, 0x12(sp)
	swpb r8
	swpb r9
	xor r13, r9
	mov r4, r7
	xor r9, r4
	xor r9, r10
	xor r5, r10
	xor r4, r15
	swpb r15
	swpb r4
	xor r9, r4
	mov r4, r6
	and #0x3333, r4
	swpb r4
	bit #1, r4
	rrc r4
	bit #1, r4
	rrc r4
	xor r15, r4
	and #0xcccc, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	xor r6, r4
	xor r14, r8
	xor r8, r9
	swpb r9
	xor r14, r9
	mov r9, r5
	and #0xcccc, r9
	and #0x3333, r5
	bit #1, r5
	rrc r5
	bit #1, r5
	rrc r5
	swpb r9
	rla r9
	addc #0, r9
	rla r9
	addc #0, r9
	xor r5, r9
	swpb r8
	xor r8, r9
	xor r9, r10
	mov r10, 0x14(sp)
	mov 4(sp), r15
	mov r15, r6
	swpb r15
	xor r6, r15
	mov r7, r8
	xor r11, r8
	xor r8, r10
	xor r15, r10
	xor r7, r6
	mov r15, r9
	swpb r15
	xor r14, r15
	xor r12, r7
	xor r7, r4
	mov r13, r7
	xor r11, r7
	mov r13, r5
	xor r12, r13
	xor r14, r11
	xor r6, r13
	xor r5, r14
	swpb r13
	mov r15, r5
	and #0x3333, r5
	swpb r5
	bit #1, r5
	rrc r5
	bit #1, r5
	rrc r5
	xor r5, r13
	and #0xcccc, r15
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	xor r13, r15
	swpb r7
	xor 0xc(sp), r7
	mov r7, r8
	and #0x3333, r7
	bit #1, r7
	rrc r7
	bit #1, r7
	rrc r7
	and #0xcccc, r8
	swpb r8
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	xor r8, r7
	mov 0xa(sp), r8
	swpb r8
	xor r8, r7
	mov r6, r5
	swpb r6
	mov 0x10(sp), r13
	xor r13, r6
	mov r6, r8
	and #0x3333, r6
	bit #1, r6
	rrc r6
	bit #1, r6
	rrc r6
	and #0xcccc, r8
	swpb r8
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	xor r8, r6
	swpb r11
	xor r6, r11
	xor 0xe(sp), r13
	swpb r13
	xor r9, r13
	mov r13, r8
	and #0x3333, r8
	bit #1, r8
	rrc r8
	bit #1, r8
	rrc r8
	and #0xcccc, r13
	swpb r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	xor r8, r13
	mov 6(sp), r6
	xor 8(sp), r6
	mov 0x12(sp), r8
	xor r8, r6
	swpb r6
	xor r6, r13
	xor r13, r9
	xor r4, r5
	xor r14, r5
	xor r5, r11
	xor r14, r15
	xor r14, r10
	xor r7, r10
	/* S-boxes: 9 cycles */
	mov 0x14(sp), r14
	mov r4, r13
	call #aes_128_s_boxes_2
	/* Key addition: 29 cycles */
	mov @sp, r7
	sub #0x20, r7
	xor @r7+, r12
	xor @r7+, r13
	xor @r7+, r14
	xor @r7+, r15
	xor @r7+, r11
	xor @r7+, r10
	xor @r7+, r9
	xor @r7+, r8
	sub #0x10, r7
	mov r7, 0(sp)
	mov 2(sp), r6
	sub #1, r6
	jne .Laes_128_decrypt_8_words_0
	/* Mixing: 5 cycles */
	call #aes_128_mixing_2
	/* S-boxes: 5 cycles */
	call #aes_128_s_boxes_2
	/* Key addition: 20 cycles */
	mov @sp, r6
	sub #0x10, r6
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r14
	xor @r6+, r15
	xor @r6+, r11
	xor @r6+, r10
	xor @r6+, r9
	xor @r6+, r8
	/* Slicing: 32 cycles */
	call #aes_128_common_exchange_0
	call #aes_128_common_exchange_1
	call #aes_128_common_exchange_3
	mov r11, r6
	mov r12, r11
	mov r6, r12
	mov r10, r6
	mov r13, r10
	mov r6, r13
	mov r9, r6
	mov r14, r9
	mov r6, r14
	mov r8, r6
	mov r15, r8
	mov r6, r15
	call #aes_128_common_exchange_2
	/* Return: 5 cycles */
	add #0x16, sp
	ret
.size aes_128_decrypt_8_words, . - aes_128_decrypt_8_words

.section .rodata.aes_128_constants_1,"a",%progbits
.balign 2
.type aes_128_constants_1, %object
aes_128_constants_1:
	.byte 0x00, 0x01, 0x00, 0x02, 0x00, 0x04, 0x00, 0x08, 0x00, 0x10, 0x00, 0x20, 0x00, 0x40, 0x00, 0x80
	.byte 0x00, 0x1b, 0x00, 0x36
.size aes_128_constants_1, . - aes_128_constants_1

.section .note.GNU-stack,"",%progbits
