/*
 * GIFT-128 for msp430: 128-bit block, 128-bit key, 40 rounds (Banik et al., CHES 2017).
 * Variant: slices [n1 n0 n4 n3], fixsliced over 5 rounds, loops unrolled 2 or 4 times, 11 shared
 *     subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher gift-128 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith linear
 *     '0000100000000000;0000010000000000;0000001000000000;0000000100000000;1000000000000000;0100000000000000;0010000000000000;0001000000000000;0000000000001000;0000000000000100;0000000000000010;0000000000000001;0000000010000000;0000000001000000;0000000000100000;0000000000010000'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '0001000000000000;1000000000000000;0100000000000000;0010000000000000;0000000100000000;0000100000000000;0000010000000000;0000001000000000;0000000000010000;0000000010000000;0000000001000000;0000000000100000;0000000000000001;0000000000001000;0000000000000100;0000000000000010'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '0010000000000000;0001000000000000;0000100000000000;0000010000000000;0000001000000000;0000000100000000;1000000000000000;0100000000000000;0000000000100000;0000000000010000;0000000000001000;0000000000000100;0000000000000010;0000000000000001;0000000010000000;0000000001000000'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '0010000000000000;0001000000000000;1000000000000000;0100000000000000;0000001000000000;0000000100000000;0000100000000000;0000010000000000;0000000000100000;0000000000010000;0000000010000000;0000000001000000;0000000000000010;0000000000000001;0000000000001000;0000000000000100'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '0100000000000000;0010000000000000;0001000000000000;1000000000000000;0000010000000000;0000001000000000;0000000100000000;0000100000000000;0000000001000000;0000000000100000;0000000000010000;0000000010000000;0000000000000100;0000000000000010;0000000000000001;0000000000001000'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '0100000000000000;1000000000000000;0001000000000000;0010000000000000;0000010000000000;0000100000000000;0000000100000000;0000001000000000;0000000001000000;0000000010000000;0000000000010000;0000000000100000;0000000000000100;0000000000001000;0000000000000001;0000000000000010'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa msp430 --left 12 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 14 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 2 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xd,0x6,0x8,0xc,0x2,0xb,0x4,0x7,0xe,0xa,0x1,0x9,0x3,0x5,0xf --output-bits 4 --isa
 *     msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox gift --isa msp430 --free-not --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x5555; b = b ^ t; a = a ^ (t << 1)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 0x3333; b = b ^ t; a = a ^ (t << 2)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 0xf0f; b = b ^ t; a = a ^ (t << 4)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 8) ^ b) & 0xff; b = b ^ t; a = a ^ (t << 8)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 1' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void gift_128_set_key(gift_128_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.gift_128_set_key,"ax",%progbits
.balign 2
.global gift_128_set_key
.type gift_128_set_key, %function
gift_128_set_key:
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0x18, sp
	mov r12, 0xe(sp)
	/* Key schedule: 114 cycles */
	mov.b @r13+, r7
	mov r7, 0(sp)
	mov.b @r13+, r11
	mov r11, 0x12(sp)
	mov.b @r13+, r8
	mov r8, 0x10(sp)
	mov.b @r13+, r5
	mov r5, 2(sp)
	mov.b @r13+, r5
	mov r5, 4(sp)
	mov.b @r13+, r7
	mov.b @r13+, r11
	mov.b @r13+, r10
	mov.b @r13+, r8
	mov.b @r13+, r4
	mov.b @r13+, r5
	mov.b @r13+, r12
	mov.b @r13+, r15
	mov.b @r13+, r6
	mov.b @r13+, r14
	swpb r14
	mov.b @r13+, r9
	bis r9, r14
	mov r14, 6(sp)
	swpb r15
	bis r6, r15
	mov r15, 8(sp)
	swpb r5
	bis r5, r12
	mov r12, 0x14(sp)
	mov r12, 0xa(sp)
	swpb r8
	bis r4, r8
	mov r8, 0x16(sp)
	mov r8, 0xc(sp)
	swpb r11
	bis r10, r11
	mov 4(sp), r10
	swpb r10
	bis r10, r7
	mov 0x10(sp), r4
	swpb r4
	mov 2(sp), r6
	bis r4, r6
	mov r6, 0x10(sp)
	mov @sp, r5
	swpb r5
	mov 0x12(sp), r13
	bis r13, r5
	mov r5, 0(sp)
	/* Slicing keys: 13 cycles */
	clr r12
	clr r13
	clr r9
	clr r8
	mov r7, r10
	mov r11, r4
	call #gift_128_slicing_keys_1
	mov r11, r13
	mov r6, r11
	/* Key schedule: 30 cycles */
	xor #0x1000, r9
	xor #8, r8
	mov 0xe(sp), r6
	mov r14, 0(r6)
	mov r15, 2(r6)
	mov r13, 4(r6)
	mov r10, 6(r6)
	mov r9, 8(r6)
	mov r8, 0xa(r6)
	/* Slicing keys: 16 cycles */
	clr r12
	clr r13
	clr r9
	clr r8
	mov 0x14(sp), r14
	mov 0x16(sp), r15
	mov r5, r10
	call #gift_128_slicing_keys_2
	/* Key schedule: 34 cycles */
	xor #0xa000, r8
	mov r14, 0xc(r6)
	mov r15, 0xe(r6)
	mov r11, 0x10(r6)
	mov r10, 0x12(r6)
	mov r8, 0x14(r6)
	mov #gift_128_constants_1, r5
	add #0x16, r6
	mov #7, r8
	mov 6(sp), r11
	mov 8(sp), r10
.Lgift_128_set_key_0:
	mov r7, r15
	mov r4, r7
	/* Key schedule: 28 cycles */
	mov r15, 0xe(sp)
	mov r8, 0x12(sp)
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	mov r11, 2(sp)
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	mov r10, 4(sp)
	/* Slicing keys: 10 cycles */
	clr r12
	clr r13
	clr r9
	clr r8
	mov r7, r14
	call #gift_128_slicing_keys_3
	/* Key schedule: 54 cycles */
	xor @r5+, r9
	xor @r5+, r8
	mov r14, 0(r6)
	mov r15, 2(r6)
	mov r11, 4(r6)
	mov r10, 6(r6)
	mov r9, 8(r6)
	mov r8, 0xa(r6)
	mov 0xa(sp), r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	mov r11, 6(sp)
	mov 0xc(sp), r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	mov r10, 8(sp)
	/* Slicing keys: 15 cycles */
	clr r12
	clr r13
	clr r9
	clr r8
	mov 0x10(sp), r14
	mov @sp, r15
	mov r14, r4
	call #gift_128_slicing_keys_4
	/* Key schedule: 46 cycles */
	xor @r5+, r9
	mov r14, 0xc(r6)
	mov r15, 0xe(r6)
	mov r11, 0x10(r6)
	mov r10, 0x12(r6)
	mov r9, 0x14(r6)
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	rla r7
	mov r7, r11
	addc #0, r11
	rla r11
	addc #0, r11
	mov r11, 0xa(sp)
	mov 0xe(sp), r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	mov r10, 0xc(sp)
	/* Slicing keys: 19 cycles */
	clr r12
	clr r13
	clr r9
	clr r8
	mov 2(sp), r14
	mov 4(sp), r15
	call #gift_128_slicing_keys_5
	mov @r5+, r8
	mov @r5+, r9
	/* Key schedule: 38 cycles */
	mov r14, 0x16(r6)
	mov r15, 0x18(r6)
	mov r11, 0x1a(r6)
	mov r10, 0x1c(r6)
	mov r8, 0x1e(r6)
	mov r9, 0x20(r6)
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	mov @sp, r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	/* Slicing keys: 17 cycles */
	clr r12
	clr r13
	clr r9
	clr r8
	mov 6(sp), r14
	mov 8(sp), r15
	mov r4, r11
	mov r10, r7
	call #gift_128_slicing_keys_1
	/* Key schedule: 54 cycles */
	xor @r5+, r9
	xor @r5+, r8
	mov r14, 0x22(r6)
	mov r15, 0x24(r6)
	mov r11, 0x26(r6)
	mov r10, 0x28(r6)
	mov r9, 0x2a(r6)
	mov r8, 0x2c(r6)
	mov 2(sp), r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	mov r11, 0x10(sp)
	mov 4(sp), r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	mov r10, 0(sp)
	/* Slicing keys: 15 cycles */
	clr r12
	clr r13
	clr r9
	clr r8
	mov 0xa(sp), r14
	mov 0xc(sp), r15
	call #gift_128_slicing_keys_2
	/* Key schedule: 33 cycles */
	xor @r5+, r8
	mov r14, 0x2e(r6)
	mov r15, 0x30(r6)
	mov r11, 0x32(r6)
	mov r10, 0x34(r6)
	mov r8, 0x36(r6)
	add #0x38, r6
	mov 0x12(sp), r8
	mov 6(sp), r11
	mov 8(sp), r10
	sub #1, r8
	jne .Lgift_128_set_key_0
	/* Key schedule: 16 cycles */
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	mov r11, 0xe(sp)
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	/* Slicing keys: 12 cycles */
	clr r12
	clr r13
	clr r9
	clr r8
	mov r4, r14
	mov r7, r15
	mov r10, r5
	call #gift_128_slicing_keys_3
	/* Key schedule: 46 cycles */
	xor #0x810, r9
	xor #0x40c, r8
	mov r14, 0(r6)
	mov r15, 2(r6)
	mov r11, 4(r6)
	mov r10, 6(r6)
	mov r9, 8(r6)
	mov r8, 0xa(r6)
	mov 0xa(sp), r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	mov 0xc(sp), r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	/* Slicing keys: 14 cycles */
	clr r12
	clr r13
	clr r9
	clr r8
	mov 0x10(sp), r14
	mov @sp, r15
	call #gift_128_slicing_keys_4
	/* Key schedule: 35 cycles */
	xor #0x4b, r9
	mov r14, 0xc(r6)
	mov r15, 0xe(r6)
	mov r11, 0x10(r6)
	mov r10, 0x12(r6)
	mov r9, 0x14(r6)
	rla r4
	mov r4, r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	bit #1, r7
	rrc r7
	bit #1, r7
	rrc r7
	/* Slicing keys: 14 cycles */
	clr r12
	clr r13
	clr r9
	clr r8
	mov 0xe(sp), r14
	mov r5, r15
	mov r7, r10
	call #gift_128_slicing_keys_5
	/* Key schedule: 28 cycles */
	mov r14, 0x16(r6)
	mov r15, 0x18(r6)
	mov r11, 0x1a(r6)
	mov r10, 0x1c(r6)
	mov #0x1010, r4
	mov r4, 0x1e(r6)
	mov #0x8001, r7
	mov r7, 0x20(r6)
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
.size gift_128_set_key, . - gift_128_set_key

/*
 * void gift_128_encrypt(const gift_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.gift_128_encrypt,"ax",%progbits
.balign 2
.global gift_128_encrypt
.type gift_128_encrypt, %function
gift_128_encrypt:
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
	mov r13, r7
	mov r12, r5
	call #gift_128_read
	mov r7, 0(sp)
	call #gift_128_encrypt_8_words
	mov @sp, r4
	sub #0x10, r4
	call #gift_128_write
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
.size gift_128_encrypt, . - gift_128_encrypt

/*
 * void gift_128_decrypt(const gift_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.gift_128_decrypt,"ax",%progbits
.balign 2
.global gift_128_decrypt
.type gift_128_decrypt, %function
gift_128_decrypt:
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
	mov r13, r7
	mov r12, r6
	call #gift_128_read
	mov r7, 0(sp)
	call #gift_128_decrypt_8_words
	mov @sp, r4
	sub #0x10, r4
	call #gift_128_write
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
.size gift_128_decrypt, . - gift_128_decrypt

/*
 * void gift_128_cbc_encrypt(const gift_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.gift_128_cbc_encrypt,"ax",%progbits
.balign 2
.global gift_128_cbc_encrypt
.type gift_128_cbc_encrypt, %function
gift_128_cbc_encrypt:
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
	jeq .Lgift_128_cbc_encrypt_end
	/* Mode: 40 cycles */
	mov r13, r7
	mov r14, r6
	mov r15, r5
	call #gift_128_read
	mov r6, r4
	mov r14, 0(sp)
	mov r15, 2(sp)
	mov r11, 4(sp)
	mov r10, 6(sp)
	mov r9, 8(sp)
	mov r8, 0xa(sp)
	mov r7, 0x12(sp)
	mov r13, r6
	mov r5, r9
	mov r12, r5
.Lgift_128_cbc_encrypt_0:
	mov r4, r7
	/* Mode: 82 cycles */
	mov r9, 0xc(sp)
	call #gift_128_read
	mov r7, 0xe(sp)
	xor r5, r12
	xor r6, r13
	xor @sp, r14
	xor 2(sp), r15
	xor 4(sp), r11
	xor 6(sp), r10
	xor 8(sp), r9
	xor 0xa(sp), r8
	mov 0x10(sp), r5
	call #gift_128_encrypt_8_words
	mov r14, 0(sp)
	mov r15, 2(sp)
	mov r11, 4(sp)
	mov r10, 6(sp)
	mov r9, 8(sp)
	mov r8, 0xa(sp)
	mov 0xe(sp), r4
	sub #0x10, r4
	mov r12, r5
	mov r13, r6
	mov r8, r7
	call #gift_128_write
	add #0x10, r4
	mov 0xc(sp), r9
	sub #1, r9
	jne .Lgift_128_cbc_encrypt_0
	/* Mode: 27 cycles */
	mov r5, r12
	mov r6, r13
	mov 0x12(sp), r4
	sub #0x10, r4
	mov @sp, r14
	mov 2(sp), r15
	mov 4(sp), r11
	mov 6(sp), r10
	mov 8(sp), r9
	mov r7, r8
	call #gift_128_write
.Lgift_128_cbc_encrypt_end:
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
.size gift_128_cbc_encrypt, . - gift_128_cbc_encrypt

/*
 * void gift_128_cbc_decrypt(const gift_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.gift_128_cbc_decrypt,"ax",%progbits
.balign 2
.global gift_128_cbc_decrypt
.type gift_128_cbc_decrypt, %function
gift_128_cbc_decrypt:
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
	jeq .Lgift_128_cbc_decrypt_end
	mov r14, r7
	mov r15, r11
.Lgift_128_cbc_decrypt_1:
	/* Entry: 4 cycles */
	mov r11, 2(sp)
	/* Mode: 30 cycles */
	call #gift_128_read
	mov r7, 4(sp)
	mov 8(sp), r6
	call #gift_128_decrypt_8_words
	mov r14, 0(sp)
	mov 4(sp), r7
	sub #0x10, r7
	mov #4, r4
	mov 6(sp), r14
.Lgift_128_cbc_decrypt_0:
	mov r11, r5
	mov r9, r11
	mov r13, r9
	mov r15, r13
	mov r10, r15
	/* Mode: 70 cycles */
	mov.b @r14, r6
	xor r12, r6
	swpb r12
	mov.b @r7, r10
	mov.b r10, 0(r14)
	mov.b r6, 0(r7)
	mov.b 1(r14), r10
	xor r12, r10
	mov.b 1(r7), r12
	mov.b r12, 1(r14)
	mov.b r10, 1(r7)
	mov.b 2(r14), r10
	mov.b 2(r7), r12
	mov.b r12, 2(r14)
	xor r9, r10
	mov.b r10, 2(r7)
	swpb r9
	mov.b 3(r14), r6
	xor r6, r9
	mov.b 3(r7), r10
	mov.b r10, 3(r14)
	mov.b r9, 3(r7)
	add #4, r14
	add #4, r7
	mov r8, r10
	mov r8, r9
	mov @sp, r12
	mov r5, 0(sp)
	sub #1, r4
	jne .Lgift_128_cbc_decrypt_0
	/* Mode: 3 cycles */
	mov 2(sp), r11
	sub #1, r11
	jne .Lgift_128_cbc_decrypt_1
.Lgift_128_cbc_decrypt_end:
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
.size gift_128_cbc_decrypt, . - gift_128_cbc_decrypt

/*
 * void gift_128_ctr(const gift_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.gift_128_ctr,"ax",%progbits
.balign 2
.global gift_128_ctr
.type gift_128_ctr, %function
gift_128_ctr:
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
	jeq .Lgift_128_ctr_end
.Lgift_128_ctr_2:
	/* Mode: 9 cycles */
	mov @sp, r7
	call #gift_128_read
	mov #1, r4
	mov #4, r5
.Lgift_128_ctr_0:
	/* Mode: 41 cycles */
	mov.b r4, r4
	mov.b -1(r7), r6
	add r6, r4
	mov.b r4, -1(r7)
	swpb r4
	mov.b r4, r4
	mov.b -2(r7), r6
	add r6, r4
	mov.b r4, -2(r7)
	swpb r4
	mov.b r4, r4
	mov.b -3(r7), r6
	add r4, r6
	mov.b r6, -3(r7)
	swpb r6
	mov.b r6, r6
	mov.b -4(r7), r4
	add r6, r4
	mov.b r4, -4(r7)
	swpb r4
	sub #4, r7
	sub #1, r5
	jne .Lgift_128_ctr_0
	/* Mode: 19 cycles */
	mov r7, 0(sp)
	mov 6(sp), r5
	call #gift_128_encrypt_8_words
	mov #4, r7
	mov 4(sp), r5
	mov 2(sp), r6
.Lgift_128_ctr_1:
	mov r12, r4
	mov r14, r12
	mov r11, r14
	mov r9, r11
	xor r13, r10
	xor r10, r13
	xor r13, r10
	xor r15, r13
	xor r13, r15
	xor r15, r13
	/* Mode: 33 cycles */
	xor.b r4, 0(r6)
	swpb r4
	sub #1, r5
	jeq .Lgift_128_ctr_end
	xor.b r4, 1(r6)
	sub #1, r5
	jeq .Lgift_128_ctr_end
	xor.b r10, 2(r6)
	swpb r10
	sub #1, r5
	jeq .Lgift_128_ctr_end
	xor.b r10, 3(r6)
	sub #1, r5
	jeq .Lgift_128_ctr_end
	add #4, r6
	mov r8, r10
	mov r8, r9
	sub #1, r7
	jne .Lgift_128_ctr_1
	/* Mode: 8 cycles */
	mov r6, 2(sp)
	mov r5, 4(sp)
	jmp .Lgift_128_ctr_2
.Lgift_128_ctr_end:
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
.size gift_128_ctr, . - gift_128_ctr

/*
 * A subroutine.
 * Takes r12, r13.
 * Gives r12, r13.
 */
.section .text.gift_128_common_exchange_1,"ax",%progbits
.balign 2
.type gift_128_common_exchange_1, %function
gift_128_common_exchange_1:
	/* Slicing keys: 14 cycles */
	mov r13, r11
	rra r13
	rra r13
	rra r13
	rra r13
	xor r12, r13
	and #0xf0f, r13
	xor r13, r12
	rla r13
	rla r13
	rla r13
	rla r13
	xor r11, r13
	/* Return: 3 cycles */
	ret
.size gift_128_common_exchange_1, . - gift_128_common_exchange_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.gift_128_slicing_keys_1,"ax",%progbits
.balign 2
.type gift_128_slicing_keys_1, %function
gift_128_slicing_keys_1:
	/* Slicing keys: 67 cycles */
	mov r15, r12
	swpb r12
	xor.b r14, r12
	xor r12, r14
	swpb r12
	xor r15, r12
	mov r14, r13
	mov r11, r8
	call #gift_128_common_exchange_1
	mov r13, r14
	rra r14
	rra r14
	xor r12, r14
	and #0x3333, r14
	mov r12, r15
	xor r14, r15
	rla r14
	rla r14
	xor r13, r14
	mov r14, r9
	rra r14
	xor r15, r14
	and #0x5555, r14
	xor r14, r15
	rla r14
	xor r9, r14
	mov r10, r12
	swpb r12
	xor.b r8, r12
	xor r12, r8
	swpb r12
	xor r10, r12
	mov r8, r13
	call #gift_128_common_exchange_1
	mov r13, r9
	rra r13
	rra r13
	xor r12, r13
	and #0x3333, r13
	xor r13, r12
	rla r13
	rla r13
	xor r13, r9
	mov r9, r11
	rra r11
	xor r12, r11
	and #0x5555, r11
	mov r12, r10
	xor r11, r10
	rla r11
	xor r9, r11
	clr r12
	clr r13
	clr r9
	clr r8
	/* Return: 3 cycles */
	ret
.size gift_128_slicing_keys_1, . - gift_128_slicing_keys_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.gift_128_slicing_keys_2,"ax",%progbits
.balign 2
.type gift_128_slicing_keys_2, %function
gift_128_slicing_keys_2:
	/* Slicing keys: 67 cycles */
	mov r15, r8
	rra r15
	xor r14, r15
	and #0x5555, r15
	xor r15, r14
	rla r15
	xor r15, r8
	mov r8, r12
	rra r8
	rra r8
	xor r14, r8
	and #0x3333, r8
	xor r8, r14
	rla r8
	rla r8
	xor r8, r12
	mov r14, r13
	mov r11, r8
	call #gift_128_common_exchange_1
	mov r12, r15
	swpb r15
	xor.b r13, r15
	mov r13, r14
	xor r15, r14
	swpb r15
	xor r12, r15
	mov r10, r12
	rra r10
	xor r8, r10
	and #0x5555, r10
	xor r10, r8
	rla r10
	xor r10, r12
	mov r12, r9
	rra r12
	rra r12
	xor r8, r12
	and #0x3333, r12
	xor r12, r8
	rla r12
	rla r12
	xor r9, r12
	mov r8, r13
	call #gift_128_common_exchange_1
	mov r12, r10
	swpb r12
	xor.b r13, r12
	mov r13, r11
	xor r12, r11
	swpb r12
	xor r12, r10
	clr r12
	clr r13
	clr r9
	clr r8
	/* Return: 3 cycles */
	ret
.size gift_128_slicing_keys_2, . - gift_128_slicing_keys_2

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.gift_128_slicing_keys_3,"ax",%progbits
.balign 2
.type gift_128_slicing_keys_3, %function
gift_128_slicing_keys_3:
	/* Slicing keys: 67 cycles */
	mov r15, r12
	mov r14, r13
	mov r11, r8
	call #gift_128_common_exchange_1
	mov r12, r15
	rra r12
	xor r13, r12
	and #0x5555, r12
	xor r12, r13
	rla r12
	xor r12, r15
	mov r13, r14
	swpb r13
	xor.b r15, r13
	xor r13, r15
	swpb r13
	xor r13, r14
	mov r15, r9
	rra r15
	rra r15
	xor r14, r15
	and #0x3333, r15
	xor r15, r14
	rla r15
	rla r15
	xor r9, r15
	mov r10, r12
	mov r8, r13
	call #gift_128_common_exchange_1
	mov r12, r10
	rra r12
	xor r13, r12
	and #0x5555, r12
	xor r12, r13
	rla r12
	xor r12, r10
	mov r13, r11
	swpb r13
	xor.b r10, r13
	xor r13, r10
	swpb r13
	xor r13, r11
	mov r10, r8
	rra r10
	rra r10
	xor r11, r10
	and #0x3333, r10
	xor r10, r11
	rla r10
	rla r10
	xor r8, r10
	clr r12
	clr r13
	clr r9
	clr r8
	/* Return: 3 cycles */
	ret
.size gift_128_slicing_keys_3, . - gift_128_slicing_keys_3

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.gift_128_slicing_keys_4,"ax",%progbits
.balign 2
.type gift_128_slicing_keys_4, %function
gift_128_slicing_keys_4:
	/* Slicing keys: 74 cycles */
	mov r14, r8
	add #0, r14
	rrc r14
	rla r8
	xor r14, r8
	mov #0xaaaa, r9
	and r9, r8
	xor r8, r14
	mov r14, r8
	rra r14
	rrc r14
	mov #0x3fff, r12
	and r12, r14
	rla r8
	rla r8
	xor r14, r8
	mov #0xcccc, r13
	and r13, r8
	xor r8, r14
	mov r15, r8
	add #0, r15
	rrc r15
	rla r8
	xor r15, r8
	and r9, r8
	xor r8, r15
	mov r15, r8
	rra r15
	rrc r15
	and r12, r15
	rla r8
	rla r8
	xor r15, r8
	and r13, r8
	xor r8, r15
	mov r11, r8
	add #0, r11
	rrc r11
	rla r8
	xor r11, r8
	and r9, r8
	xor r8, r11
	mov r11, r8
	rra r11
	rrc r11
	and r12, r11
	rla r8
	rla r8
	xor r11, r8
	and r13, r8
	xor r8, r11
	mov r10, r8
	add #0, r10
	rrc r10
	rla r8
	xor r10, r8
	and r9, r8
	xor r8, r10
	mov r10, r8
	rra r10
	rrc r10
	and r12, r10
	rla r8
	rla r8
	xor r10, r8
	and r13, r8
	xor r8, r10
	clr r12
	clr r13
	clr r9
	clr r8
	/* Return: 3 cycles */
	ret
.size gift_128_slicing_keys_4, . - gift_128_slicing_keys_4

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.gift_128_slicing_keys_5,"ax",%progbits
.balign 2
.type gift_128_slicing_keys_5, %function
gift_128_slicing_keys_5:
	/* Slicing keys: 69 cycles */
	mov r14, r9
	rra r14
	rra r14
	xor r15, r14
	and #0x3333, r14
	xor r14, r15
	rla r14
	rla r14
	xor r9, r14
	mov r14, r13
	swpb r14
	xor.b r15, r14
	mov r15, r12
	xor r14, r12
	swpb r14
	xor r13, r14
	mov r14, r13
	rra r14
	xor r12, r14
	and #0x5555, r14
	xor r14, r12
	rla r14
	xor r14, r13
	mov r11, r9
	call #gift_128_common_exchange_1
	mov r12, r15
	mov r13, r14
	mov r9, r13
	rra r9
	rra r9
	xor r10, r9
	and #0x3333, r9
	xor r9, r10
	rla r9
	rla r9
	xor r9, r13
	mov r13, r11
	swpb r13
	xor.b r10, r13
	mov r10, r12
	xor r13, r12
	swpb r13
	xor r11, r13
	mov r13, r10
	rra r13
	xor r12, r13
	and #0x5555, r13
	xor r13, r12
	rla r13
	xor r10, r13
	call #gift_128_common_exchange_1
	mov r12, r10
	mov r13, r11
	clr r12
	clr r13
	clr r9
	clr r8
	/* Return: 3 cycles */
	ret
.size gift_128_slicing_keys_5, . - gift_128_slicing_keys_5

/*
 * A subroutine.
 * Takes r7.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8, r7.
 */
.section .text.gift_128_read,"ax",%progbits
.balign 2
.type gift_128_read, %function
gift_128_read:
	/* Mode: 48 cycles */
	mov.b @r7+, r12
	mov.b @r7+, r10
	swpb r10
	bis r10, r12
	mov.b @r7+, r13
	mov.b @r7+, r4
	swpb r4
	bis r4, r13
	mov.b @r7+, r14
	mov.b @r7+, r4
	swpb r4
	bis r4, r14
	mov.b @r7+, r15
	mov.b @r7+, r8
	swpb r8
	bis r8, r15
	mov.b @r7+, r11
	mov.b @r7+, r4
	swpb r4
	bis r4, r11
	mov.b @r7+, r10
	mov.b @r7+, r9
	swpb r9
	bis r9, r10
	mov.b @r7+, r9
	mov.b @r7+, r8
	swpb r8
	bis r8, r9
	mov.b @r7+, r4
	mov.b @r7+, r8
	swpb r8
	bis r4, r8
	/* Return: 3 cycles */
	ret
.size gift_128_read, . - gift_128_read

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.gift_128_slicing_1,"ax",%progbits
.balign 2
.type gift_128_slicing_1, %function
gift_128_slicing_1:
	/* Slicing: 72 cycles */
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
.size gift_128_slicing_1, . - gift_128_slicing_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r5.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.gift_128_encrypt_8_words,"ax",%progbits
.balign 2
.type gift_128_encrypt_8_words, %function
gift_128_encrypt_8_words:
	/* Mode: 11 cycles */
	mov r8, r4
	mov r12, r8
	mov r4, r12
	swpb r12
	swpb r9
	swpb r10
	swpb r11
	swpb r15
	swpb r14
	swpb r13
	swpb r8
	/* Slicing: 15 cycles */
	mov r13, r4
	mov r10, r13
	mov r11, r10
	mov r9, r11
	mov r14, r9
	mov r15, r14
	mov r4, r15
	call #gift_128_slicing_1
	mov #8, r4
	mov #0x5555, r7
.Lgift_128_encrypt_8_words_0:
	/* S-boxes: 26 cycles */
	mov r14, r6
	and r12, r6
	xor r13, r6
	mov r14, r13
	xor r15, r14
	and r6, r15
	xor r12, r15
	bis r6, r12
	xor r14, r12
	and r15, r14
	xor r6, r14
	xor r13, r14
	xor r12, r6
	mov r9, r13
	and r11, r9
	xor r10, r9
	mov r13, r10
	xor r8, r10
	and r9, r8
	xor r11, r8
	bis r9, r11
	xor r10, r11
	and r8, r10
	xor r9, r10
	xor r13, r10
	xor r11, r9
	/* Permutation: 34 cycles */
	bit #1, r12
	rrc r12
	bit #1, r12
	rrc r12
	bit #1, r12
	rrc r12
	bit #1, r12
	rrc r12
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	swpb r6
	swpb r9
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	/* Key addition: 12 cycles */
	xor @r5+, r6
	xor @r5+, r9
	xor @r5+, r14
	xor @r5+, r10
	xor @r5+, r15
	xor @r5+, r8
	/* Constants: 2 cycles */
	inv r12
	inv r11
	/* S-boxes: 26 cycles */
	mov r14, r13
	and r12, r14
	xor r14, r6
	mov r13, r14
	xor r15, r13
	and r6, r15
	xor r12, r15
	bis r6, r12
	xor r13, r12
	and r15, r13
	xor r6, r13
	xor r14, r13
	xor r12, r6
	mov r10, r14
	and r11, r10
	xor r9, r10
	mov r14, r9
	xor r8, r14
	and r10, r8
	xor r11, r8
	bis r10, r11
	xor r14, r11
	and r8, r14
	xor r10, r14
	xor r9, r14
	xor r11, r10
	/* Permutation: 28 cycles */
	mov r12, r9
	rla r12
	rra r9
	and r7, r9
	and #0xaaaa, r12
	xor r12, r9
	mov r6, r12
	rla r6
	rra r12
	and r7, r12
	and #0xaaaa, r6
	xor r6, r12
	mov r10, r6
	rla r6
	rra r10
	and r7, r10
	and #0xaaaa, r6
	xor r6, r10
	mov r14, r6
	rla r14
	rra r6
	and r7, r6
	and #0xaaaa, r14
	xor r6, r14
	/* Key addition: 10 cycles */
	xor @r5+, r12
	xor @r5+, r10
	xor @r5+, r14
	xor @r5+, r13
	xor @r5+, r8
	/* Constants: 3 cycles */
	inv r11
	inv r9
	xor #4, r15
	/* S-boxes: 26 cycles */
	mov r14, r6
	and r11, r14
	xor r14, r12
	mov r6, r14
	xor r15, r6
	and r12, r15
	xor r11, r15
	bis r12, r11
	xor r6, r11
	and r15, r6
	xor r12, r6
	xor r14, r6
	xor r11, r12
	mov r13, r14
	and r9, r14
	xor r10, r14
	mov r13, r10
	xor r8, r13
	and r14, r8
	xor r9, r8
	bis r14, r9
	xor r13, r9
	and r8, r13
	xor r14, r13
	xor r10, r13
	xor r9, r14
	/* Permutation: 74 cycles */
	mov r11, r10
	rra r10
	and #0x7e7e, r10
	rra r10
	and #0x303, r11
	swpb r11
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	xor r11, r10
	mov r9, r11
	rra r11
	and #0x7e7e, r11
	rra r11
	and #0x303, r9
	swpb r9
	bit #1, r9
	rrc r9
	bit #1, r9
	rrc r9
	xor r11, r9
	mov r12, r11
	rra r11
	and #0x7878, r11
	rra r11
	rra r11
	rra r11
	and #0xf0f, r12
	rla r12
	rla r12
	rla r12
	rla r12
	xor r11, r12
	mov r14, r11
	rra r11
	and #0x7878, r11
	rra r11
	rra r11
	rra r11
	and #0xf0f, r14
	rla r14
	rla r14
	rla r14
	rla r14
	xor r11, r14
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	mov r6, r11
	swpb r11
	xor r6, r11
	and #0x303, r11
	xor r6, r11
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	mov r13, r6
	swpb r6
	xor r13, r6
	and #0x303, r6
	xor r6, r13
	/* Key addition: 12 cycles */
	xor @r5+, r12
	xor @r5+, r14
	xor @r5+, r11
	xor @r5+, r13
	xor @r5+, r15
	xor @r5+, r8
	/* Constants: 2 cycles */
	inv r10
	inv r9
	/* S-boxes: 26 cycles */
	mov r11, r6
	and r10, r11
	xor r11, r12
	mov r6, r11
	xor r15, r6
	and r12, r15
	xor r10, r15
	bis r12, r10
	xor r6, r10
	and r15, r6
	xor r12, r6
	xor r11, r6
	xor r10, r12
	mov r13, r11
	and r9, r13
	xor r14, r13
	mov r11, r14
	xor r8, r14
	and r13, r8
	xor r9, r8
	bis r13, r9
	xor r14, r9
	and r8, r14
	xor r13, r14
	xor r11, r14
	xor r9, r13
	/* Permutation: 15 cycles */
	swpb r10
	swpb r9
	mov r9, r11
	xor r10, r11
	mov.b r11, r11
	xor r11, r10
	xor r9, r11
	swpb r6
	swpb r14
	mov r14, r9
	xor r6, r14
	and #0xff00, r14
	xor r14, r6
	xor r9, r14
	/* Key addition: 10 cycles */
	xor @r5+, r13
	xor @r5+, r12
	xor @r5+, r6
	xor @r5+, r14
	xor @r5+, r15
	/* Constants: 4 cycles */
	inv r10
	inv r11
	xor #0x1000, r8
	/* S-boxes: 26 cycles */
	mov r6, r9
	and r10, r9
	xor r9, r13
	mov r6, r9
	xor r15, r6
	and r13, r15
	xor r10, r15
	bis r13, r10
	xor r6, r10
	and r15, r6
	xor r13, r6
	xor r6, r9
	xor r10, r13
	mov r14, r6
	and r11, r14
	xor r12, r14
	mov r6, r12
	xor r8, r6
	and r14, r8
	xor r11, r8
	bis r14, r11
	xor r6, r11
	and r8, r6
	xor r14, r6
	xor r12, r6
	xor r11, r14
	/* Permutation: 60 cycles */
	mov r10, r12
	rra r12
	and #0x4444, r12
	rra r12
	rra r12
	and #0x7777, r10
	rla r10
	xor r10, r12
	mov r11, r10
	rra r10
	and #0x4444, r10
	rra r10
	rra r10
	and #0x7777, r11
	rla r11
	xor r10, r11
	mov r13, r10
	rra r13
	and #0x6666, r13
	rra r13
	and #0x3333, r10
	rla r10
	rla r10
	xor r10, r13
	mov r14, r10
	rra r14
	and #0x6666, r14
	rra r14
	and #0x3333, r10
	rla r10
	rla r10
	xor r14, r10
	mov r9, r14
	rra r14
	and #0x7777, r14
	and #0x1111, r9
	rla r9
	rla r9
	rla r9
	xor r9, r14
	mov r6, r9
	rra r6
	and #0x7777, r6
	and #0x1111, r9
	rla r9
	rla r9
	rla r9
	xor r6, r9
	/* Key addition: 12 cycles */
	xor @r5+, r13
	xor @r5+, r10
	xor @r5+, r14
	xor @r5+, r9
	xor @r5+, r15
	xor @r5+, r8
	/* Constants: 2 cycles */
	inv r12
	inv r11
	sub #1, r4
	jne .Lgift_128_encrypt_8_words_0
	/* Slicing: 23 cycles */
	call #gift_128_slicing_1
	mov r10, r5
	mov r13, r10
	mov r15, r13
	mov r14, r15
	mov r9, r14
	mov r11, r9
	mov r5, r11
	swpb r8
	swpb r13
	swpb r14
	swpb r15
	swpb r11
	swpb r10
	swpb r9
	swpb r12
	mov r12, r5
	mov r8, r12
	mov r5, r8
	/* Return: 3 cycles */
	ret
.size gift_128_encrypt_8_words, . - gift_128_encrypt_8_words

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r4.
 * Gives r4.
 */
.section .text.gift_128_write,"ax",%progbits
.balign 2
.type gift_128_write, %function
gift_128_write:
	/* Mode: 72 cycles */
	mov.b r12, 0(r4)
	swpb r12
	mov.b r12, 1(r4)
	mov.b r13, 2(r4)
	swpb r13
	mov.b r13, 3(r4)
	mov.b r14, 4(r4)
	swpb r14
	mov.b r14, 5(r4)
	mov.b r15, 6(r4)
	swpb r15
	mov.b r15, 7(r4)
	mov.b r11, 8(r4)
	swpb r11
	mov.b r11, 9(r4)
	mov.b r10, 0xa(r4)
	swpb r10
	mov.b r10, 0xb(r4)
	mov.b r9, 0xc(r4)
	swpb r9
	mov.b r9, 0xd(r4)
	mov.b r8, 0xe(r4)
	swpb r8
	mov.b r8, 0xf(r4)
	/* Return: 3 cycles */
	ret
.size gift_128_write, . - gift_128_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r6.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.gift_128_decrypt_8_words,"ax",%progbits
.balign 2
.type gift_128_decrypt_8_words, %function
gift_128_decrypt_8_words:
	/* Mode: 8 cycles */
	swpb r8
	swpb r9
	swpb r10
	swpb r11
	swpb r15
	swpb r14
	swpb r13
	swpb r12
	/* Slicing: 20 cycles */
	mov r12, r4
	mov r8, r12
	mov r4, r8
	mov r13, r4
	mov r10, r13
	mov r11, r10
	mov r9, r11
	mov r14, r9
	mov r15, r14
	mov r4, r15
	call #gift_128_slicing_1
	add #0x1c0, r6
	mov #8, r4
	mov #0x7777, r5
.Lgift_128_decrypt_8_words_0:
	/* Constants: 2 cycles */
	inv r12
	inv r11
	/* Key addition: 14 cycles */
	sub #0xc, r6
	xor @r6+, r13
	xor @r6+, r10
	xor @r6+, r14
	xor @r6+, r9
	xor @r6+, r15
	xor @r6+, r8
	/* Permutation: 56 cycles */
	mov r12, r7
	rra r12
	and r5, r12
	and #0x1111, r7
	rla r7
	rla r7
	rla r7
	xor r12, r7
	mov r11, r12
	rra r12
	and r5, r12
	and #0x1111, r11
	rla r11
	rla r11
	rla r11
	xor r12, r11
	mov r13, r12
	rra r13
	and #0x6666, r13
	rra r13
	and #0x3333, r12
	rla r12
	rla r12
	xor r12, r13
	mov r10, r12
	rra r10
	and #0x6666, r10
	rra r10
	and #0x3333, r12
	rla r12
	rla r12
	xor r12, r10
	mov r14, r12
	rra r14
	and #0x4444, r14
	rra r14
	rra r14
	and r5, r12
	rla r12
	xor r12, r14
	mov r9, r12
	rra r9
	and #0x4444, r9
	rra r9
	rra r9
	and r5, r12
	rla r12
	xor r9, r12
	/* S-boxes: 26 cycles */
	mov r15, r9
	and r13, r9
	xor r14, r9
	xor r7, r13
	xor r9, r7
	mov r7, r14
	and r13, r7
	xor r15, r7
	bis r13, r15
	xor r9, r13
	xor r15, r9
	and r7, r13
	xor r13, r15
	mov r8, r13
	and r10, r8
	xor r12, r8
	xor r11, r10
	xor r8, r11
	mov r11, r12
	and r10, r11
	xor r13, r11
	bis r10, r13
	xor r8, r10
	xor r13, r8
	and r11, r10
	xor r10, r13
	/* Constants: 4 cycles */
	inv r7
	inv r11
	xor #0x1000, r12
	/* Key addition: 12 cycles */
	sub #0x16, r6
	xor @r6+, r15
	xor @r6+, r13
	xor @r6+, r9
	xor @r6+, r8
	xor @r6+, r14
	/* Permutation: 15 cycles */
	swpb r7
	swpb r11
	mov r11, r10
	xor r7, r11
	and #0xff00, r11
	xor r11, r7
	xor r11, r10
	swpb r9
	swpb r8
	mov r8, r11
	xor r9, r11
	mov.b r11, r11
	xor r11, r9
	xor r11, r8
	/* S-boxes: 26 cycles */
	mov r14, r11
	and r13, r11
	xor r11, r9
	xor r7, r13
	xor r9, r7
	mov r7, r11
	and r13, r11
	xor r14, r11
	bis r13, r14
	xor r9, r13
	xor r14, r9
	and r11, r13
	xor r13, r14
	mov r12, r13
	and r15, r12
	xor r8, r12
	xor r10, r15
	xor r12, r10
	mov r10, r8
	and r15, r8
	xor r13, r8
	bis r15, r13
	xor r12, r15
	xor r13, r12
	and r8, r15
	xor r13, r15
	/* Constants: 2 cycles */
	inv r11
	inv r8
	/* Key addition: 14 cycles */
	sub #0x16, r6
	xor @r6+, r14
	xor @r6+, r15
	xor @r6+, r9
	xor @r6+, r12
	xor @r6+, r7
	xor @r6+, r10
	/* Permutation: 74 cycles */
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	mov r11, r13
	swpb r11
	xor r13, r11
	and #0x303, r11
	xor r13, r11
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	mov r8, r13
	swpb r13
	xor r8, r13
	and #0x303, r13
	xor r8, r13
	mov r14, r8
	rra r8
	and #0x7878, r8
	rra r8
	rra r8
	rra r8
	and #0xf0f, r14
	rla r14
	rla r14
	rla r14
	rla r14
	xor r8, r14
	mov r15, r8
	rra r15
	and #0x7878, r15
	rra r15
	rra r15
	rra r15
	and #0xf0f, r8
	rla r8
	rla r8
	rla r8
	rla r8
	xor r8, r15
	mov r9, r8
	rra r9
	and #0x7e7e, r9
	rra r9
	and #0x303, r8
	swpb r8
	bit #1, r8
	rrc r8
	bit #1, r8
	rrc r8
	xor r9, r8
	mov r12, r9
	rra r9
	and #0x7e7e, r9
	rra r9
	and #0x303, r12
	swpb r12
	bit #1, r12
	rrc r12
	bit #1, r12
	rrc r12
	xor r9, r12
	/* S-boxes: 26 cycles */
	mov r7, r9
	and r14, r9
	xor r8, r9
	xor r11, r14
	xor r9, r11
	mov r11, r8
	and r14, r11
	xor r7, r11
	bis r14, r7
	xor r9, r14
	xor r7, r9
	and r11, r14
	xor r14, r7
	mov r10, r14
	and r15, r10
	xor r10, r12
	xor r13, r15
	xor r12, r13
	mov r13, r10
	and r15, r13
	xor r14, r13
	bis r15, r14
	xor r12, r15
	xor r14, r12
	and r13, r15
	xor r15, r14
	/* Constants: 3 cycles */
	inv r11
	inv r13
	xor #4, r8
	/* Key addition: 12 cycles */
	sub #0x16, r6
	xor @r6+, r7
	xor @r6+, r14
	xor @r6+, r9
	xor @r6+, r12
	xor @r6+, r10
	/* Permutation: 32 cycles */
	mov r13, r15
	rla r15
	rra r13
	and #0x5555, r13
	and #0xaaaa, r15
	xor r13, r15
	mov r7, r13
	rla r7
	rra r13
	and #0x5555, r13
	and #0xaaaa, r7
	xor r7, r13
	mov r14, r7
	rla r14
	rra r7
	and #0x5555, r7
	and #0xaaaa, r14
	xor r14, r7
	mov r9, r14
	rla r9
	rra r14
	and #0x5555, r14
	and #0xaaaa, r9
	xor r14, r9
	/* S-boxes: 26 cycles */
	mov r8, r14
	and r13, r14
	xor r12, r14
	xor r15, r13
	xor r14, r15
	mov r15, r12
	and r13, r15
	xor r8, r15
	bis r13, r8
	xor r14, r13
	xor r8, r14
	and r15, r13
	xor r8, r13
	mov r10, r8
	and r7, r8
	xor r8, r9
	xor r11, r7
	xor r9, r11
	mov r11, r8
	and r7, r11
	xor r10, r11
	bis r7, r10
	xor r9, r7
	xor r10, r9
	and r11, r7
	xor r10, r7
	/* Constants: 2 cycles */
	inv r15
	inv r11
	/* Key addition: 14 cycles */
	sub #0x16, r6
	xor @r6+, r13
	xor @r6+, r7
	xor @r6+, r14
	xor @r6+, r9
	xor @r6+, r12
	xor @r6+, r8
	/* Permutation: 34 cycles */
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	swpb r13
	swpb r7
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r9
	rrc r9
	bit #1, r9
	rrc r9
	bit #1, r9
	rrc r9
	bit #1, r9
	rrc r9
	/* S-boxes: 28 cycles */
	mov r12, r10
	and r13, r12
	xor r12, r14
	xor r15, r13
	xor r14, r15
	mov r15, r12
	and r13, r12
	xor r10, r12
	bis r13, r10
	xor r14, r13
	xor r10, r14
	and r12, r13
	xor r10, r13
	mov r8, r10
	and r7, r8
	xor r8, r9
	xor r11, r7
	xor r9, r11
	mov r11, r8
	and r7, r11
	xor r10, r11
	bis r7, r10
	xor r9, r7
	xor r10, r9
	and r11, r7
	xor r7, r10
	sub #0xc, r6
	sub #1, r4
	jne .Lgift_128_decrypt_8_words_0
	/* Slicing: 23 cycles */
	call #gift_128_slicing_1
	mov r8, r6
	mov r12, r8
	mov r6, r12
	mov r10, r6
	mov r13, r10
	mov r15, r13
	mov r14, r15
	mov r9, r14
	mov r11, r9
	mov r6, r11
	swpb r12
	swpb r13
	swpb r14
	swpb r15
	swpb r11
	swpb r10
	swpb r9
	swpb r8
	/* Return: 3 cycles */
	ret
.size gift_128_decrypt_8_words, . - gift_128_decrypt_8_words

.section .rodata.gift_128_constants_1,"a",%progbits
.balign 2
.type gift_128_constants_1, %object
gift_128_constants_1:
	.byte 0x10, 0x08, 0x08, 0x08, 0x0f, 0x00, 0x11, 0x11, 0x01, 0x80, 0x00, 0x60, 0x08, 0x70, 0xa0, 0x2a
	.byte 0x18, 0x00, 0x0c, 0x0c, 0xce, 0x00, 0x11, 0x11, 0x10, 0x80, 0x00, 0x60, 0x08, 0x30, 0xa0, 0x0a
	.byte 0x18, 0x00, 0x04, 0x0c, 0xcc, 0x00, 0x11, 0x01, 0x10, 0x80, 0x00, 0x20, 0x08, 0x30, 0x20, 0x2a
	.byte 0x18, 0x00, 0x0c, 0x04, 0xca, 0x00, 0x11, 0x10, 0x10, 0x80, 0x00, 0x60, 0x08, 0x10, 0x80, 0x0a
	.byte 0x18, 0x00, 0x00, 0x04, 0xc0, 0x00, 0x01, 0x00, 0x10, 0x80, 0x00, 0x00, 0x08, 0x10, 0x00, 0x22
	.byte 0x18, 0x00, 0x08, 0x08, 0x8e, 0x00, 0x10, 0x11, 0x10, 0x80, 0x00, 0x60, 0x08, 0x20, 0xa0, 0x08
	.byte 0x10, 0x00, 0x04, 0x0c, 0x4c, 0x00, 0x10, 0x01, 0x00, 0x80, 0x00, 0x30, 0x08, 0x20, 0x20, 0xa8
.size gift_128_constants_1, . - gift_128_constants_1

.section .note.GNU-stack,"",%progbits
