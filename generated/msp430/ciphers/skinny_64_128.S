/*
 * SKINNY-64-128 for msp430: 64-bit block, 128-bit key, 36 rounds (Beierle et al., CRYPTO 2016).
 * Variant: slices [n1 n0 n3 ~n2], linear layer in [n1 n0 s1 s0], loops unrolled 2 times, 4 shared
 *     subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher skinny-64-128 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 12 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 5 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xe,0xc,0xb,0x6,0x9,0x2,0x4,0xf,0xd,0xa,0x1,0x7,0x5,0x3,0x8 --output-bits 4 --isa
 *     msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox skinny-64 --isa msp430 --free-not --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x5555; b = b ^ t; a = a ^ (t << 1)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 0x3333; b = b ^ t; a = a ^ (t << 2)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 12' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 4' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 10' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void skinny_64_128_set_key(skinny_64_128_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.skinny_64_128_set_key,"ax",%progbits
.balign 2
.global skinny_64_128_set_key
.type skinny_64_128_set_key, %function
skinny_64_128_set_key:
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0x10, sp
	mov r12, 0xa(sp)
	/* Key schedule: 113 cycles */
	mov.b @r13+, r6
	mov r6, 0(sp)
	mov.b @r13+, r5
	mov r5, 2(sp)
	mov.b @r13+, r12
	mov r12, 4(sp)
	mov.b @r13+, r10
	mov r10, 0xc(sp)
	mov.b @r13+, r10
	mov r10, 0xe(sp)
	mov.b @r13+, r10
	mov.b @r13+, r5
	mov.b @r13+, r9
	mov.b @r13+, r7
	mov.b @r13+, r11
	mov.b @r13+, r4
	mov.b @r13+, r6
	mov.b @r13+, r15
	mov.b @r13+, r8
	mov.b @r13+, r14
	swpb r14
	mov.b @r13+, r12
	bis r14, r12
	mov r12, 6(sp)
	swpb r15
	bis r8, r15
	swpb r4
	bis r6, r4
	swpb r7
	bis r7, r11
	mov r11, 8(sp)
	swpb r5
	bis r9, r5
	mov 0xe(sp), r13
	swpb r13
	bis r10, r13
	mov 4(sp), r10
	swpb r10
	mov 0xc(sp), r12
	bis r12, r10
	mov r10, 4(sp)
	mov @sp, r14
	swpb r14
	mov 2(sp), r12
	bis r12, r14
	mov r14, 0(sp)
	xor #0x1000, r11
	xor r14, r11
	xor r4, r10
	mov #skinny_64_128_constants_1, r8
	mov r8, 2(sp)
	mov #0x24, r14
	mov 0xa(sp), r9
.Lskinny_64_128_set_key_0:
	/* Slicing keys: 20 cycles */
	mov r11, r8
	rra r11
	xor r10, r11
	and #0x5555, r11
	xor r11, r10
	rla r11
	xor r8, r11
	mov r11, r8
	and #0x3333, r11
	xor r11, r8
	rla r11
	rla r11
	mov r10, r7
	and #0x3333, r10
	xor r10, r7
	rla r10
	rla r10
	/* Key schedule: 188 cycles */
	inv r11
	xor #0xefff, r10
	xor #0xcccc, r7
	mov r11, 0(r9)
	mov r10, 2(r9)
	mov r8, 4(r9)
	mov r7, 6(r9)
	mov r5, r10
	and #0xf000, r5
	mov r13, r11
	and #0xf0, r13
	xor r5, r13
	mov r10, r7
	and #0xf0, r10
	rla r10
	rla r10
	rla r10
	rla r10
	swpb r13
	xor r10, r13
	mov r11, r10
	and #0xf, r11
	xor r11, r13
	and #0xf0f, r7
	mov r10, r11
	and #0xf000, r10
	xor r10, r7
	and #0xf00, r11
	rla r11
	rla r11
	rla r11
	rla r11
	swpb r7
	xor r11, r7
	mov r15, r12
	rla r12
	xor r15, r12
	mov 6(sp), r10
	mov r4, 6(sp)
	mov r10, r4
	rla r10
	xor r4, r10
	mov r4, r6
	and #0x8070, r4
	mov r12, r5
	and #0x80, r12
	xor r12, r4
	mov r6, r12
	and #0x7000, r6
	mov r15, r11
	and #0x70, r15
	xor r6, r15
	mov r11, r6
	and #7, r11
	mov r10, r8
	and #0x80, r10
	xor r11, r10
	mov r5, r11
	and #8, r5
	rra r5
	rra r5
	rra r5
	swpb r15
	rla r15
	xor r5, r15
	mov r12, r5
	and #0x4000, r12
	swpb r12
	rra r12
	rra r12
	xor r15, r12
	swpb r4
	mov #1, r15
	sub #4, r15
	rrc r4
	rra r4
	rra r4
	xor r12, r4
	rla r10
	xor r10, r4
	and #0x707, r5
	mov r6, r12
	and #0x7000, r6
	xor r6, r5
	mov r12, r10
	and #0x8700, r12
	and #0x808, r8
	xor r8, r12
	swpb r5
	rla r5
	and #0x4000, r10
	swpb r10
	rra r10
	rra r10
	xor r5, r10
	swpb r12
	bit #1, r12
	rrc r12
	bit #1, r12
	rrc r12
	bit #1, r12
	rrc r12
	xor r10, r12
	and #0x800, r11
	rla r11
	xor r11, r12
	mov 2(sp), r8
	mov.b @r8+, r10
	mov r8, 2(sp)
	mov r10, r11
	and #0xf0, r10
	rla.b r11
	swpb r11
	rla r11
	rla r11
	rla r11
	xor r7, r11
	swpb r10
	xor r13, r10
	xor r12, r11
	xor r4, r10
	add #8, r9
	mov 4(sp), r5
	mov r13, 4(sp)
	mov @sp, r13
	mov r7, 0(sp)
	mov 8(sp), r15
	mov r12, 8(sp)
	sub #1, r14
	jne .Lskinny_64_128_set_key_0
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
.size skinny_64_128_set_key, . - skinny_64_128_set_key

/*
 * void skinny_64_128_encrypt(const skinny_64_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.skinny_64_128_encrypt,"ax",%progbits
.balign 2
.global skinny_64_128_encrypt
.type skinny_64_128_encrypt, %function
skinny_64_128_encrypt:
	/* Entry: 15 cycles */
	push r8
	push r7
	push r6
	push r5
	push r4
	/* Mode: 20 cycles */
	mov r13, r11
	mov r12, r4
	call #skinny_64_128_read
	mov r11, r8
	call #skinny_64_128_encrypt_4_words
	sub #8, r8
	mov r8, r11
	call #skinny_64_128_write
	/* Return: 13 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	ret
.size skinny_64_128_encrypt, . - skinny_64_128_encrypt

/*
 * void skinny_64_128_decrypt(const skinny_64_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.skinny_64_128_decrypt,"ax",%progbits
.balign 2
.global skinny_64_128_decrypt
.type skinny_64_128_decrypt, %function
skinny_64_128_decrypt:
	/* Entry: 15 cycles */
	push r8
	push r7
	push r6
	push r5
	push r4
	/* Mode: 22 cycles */
	mov r13, r11
	mov r12, r8
	call #skinny_64_128_read
	mov r11, r5
	mov r8, r11
	mov r5, r8
	call #skinny_64_128_decrypt_4_words
	sub #8, r8
	mov r8, r11
	call #skinny_64_128_write
	/* Return: 13 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	ret
.size skinny_64_128_decrypt, . - skinny_64_128_decrypt

/*
 * void skinny_64_128_cbc_encrypt(const skinny_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.skinny_64_128_cbc_encrypt,"ax",%progbits
.balign 2
.global skinny_64_128_cbc_encrypt
.type skinny_64_128_cbc_encrypt, %function
skinny_64_128_cbc_encrypt:
	/* Entry: 26 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	mov r12, r8
	cmp #0, r15
	jeq .Lskinny_64_128_cbc_encrypt_end
	/* Mode: 17 cycles */
	mov r13, r11
	mov r14, r7
	mov r15, r9
	call #skinny_64_128_read
	mov r14, r4
	mov r15, r10
	mov r11, 0(sp)
	mov r12, r6
	mov r7, r11
	mov r13, r7
.Lskinny_64_128_cbc_encrypt_0:
	/* Mode: 28 cycles */
	call #skinny_64_128_read
	xor r6, r12
	xor r7, r13
	xor r4, r14
	xor r10, r15
	mov r8, r4
	mov r11, r10
	call #skinny_64_128_encrypt_4_words
	mov r10, r11
	sub #8, r11
	mov r12, r6
	mov r13, r7
	mov r14, r4
	mov r15, r10
	call #skinny_64_128_write
	add #8, r11
	sub #1, r9
	jne .Lskinny_64_128_cbc_encrypt_0
	/* Mode: 12 cycles */
	mov r6, r12
	mov r4, r14
	mov @sp, r11
	sub #8, r11
	mov r7, r13
	mov r10, r15
	call #skinny_64_128_write
.Lskinny_64_128_cbc_encrypt_end:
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
.size skinny_64_128_cbc_encrypt, . - skinny_64_128_cbc_encrypt

/*
 * void skinny_64_128_cbc_decrypt(const skinny_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.skinny_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global skinny_64_128_cbc_decrypt
.type skinny_64_128_cbc_decrypt, %function
skinny_64_128_cbc_decrypt:
	/* Entry: 32 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	mov r12, 0(sp)
	cmp #0, r15
	jeq .Lskinny_64_128_cbc_decrypt_end
	mov r14, r10
	mov r13, r9
	mov r15, r8
.Lskinny_64_128_cbc_decrypt_1:
	/* Mode: 17 cycles */
	mov r10, r11
	call #skinny_64_128_read
	mov r11, r10
	mov @sp, r11
	call #skinny_64_128_decrypt_4_words
	sub #8, r10
	mov #4, r6
	mov r9, r4
.Lskinny_64_128_cbc_decrypt_0:
	mov r12, r7
	mov r13, r12
	mov r14, r13
	/* Mode: 33 cycles */
	mov r7, r5
	swpb r7
	mov.b @r4, r14
	xor r14, r5
	mov.b @r10, r11
	mov.b r11, 0(r4)
	mov.b r5, 0(r10)
	mov.b 1(r4), r11
	xor r11, r7
	mov.b 1(r10), r14
	mov.b r14, 1(r4)
	mov.b r7, 1(r10)
	add #2, r4
	add #2, r10
	mov r15, r14
	sub #1, r6
	jne .Lskinny_64_128_cbc_decrypt_0
	sub #1, r8
	jne .Lskinny_64_128_cbc_decrypt_1
.Lskinny_64_128_cbc_decrypt_end:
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
.size skinny_64_128_cbc_decrypt, . - skinny_64_128_cbc_decrypt

/*
 * void skinny_64_128_ctr(const skinny_64_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.skinny_64_128_ctr,"ax",%progbits
.balign 2
.global skinny_64_128_ctr
.type skinny_64_128_ctr, %function
skinny_64_128_ctr:
	/* Entry: 32 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	mov r15, 0(sp)
	cmp #0, r15
	jeq .Lskinny_64_128_ctr_end
	mov r14, r9
	mov r13, r10
	mov r12, r8
.Lskinny_64_128_ctr_2:
	/* Mode: 8 cycles */
	mov r10, r11
	call #skinny_64_128_read
	mov #1, r6
	mov #4, r7
.Lskinny_64_128_ctr_0:
	/* Mode: 21 cycles */
	mov.b r6, r6
	mov.b -1(r11), r10
	add r10, r6
	mov.b r6, -1(r11)
	swpb r6
	mov.b r6, r6
	mov.b -2(r11), r4
	add r4, r6
	mov.b r6, -2(r11)
	swpb r6
	sub #2, r11
	sub #1, r7
	jne .Lskinny_64_128_ctr_0
	/* Mode: 10 cycles */
	mov r8, r4
	mov r11, r10
	call #skinny_64_128_encrypt_4_words
	mov #4, r6
	mov @sp, r11
.Lskinny_64_128_ctr_1:
	mov r12, r4
	mov r13, r12
	mov r14, r13
	/* Mode: 17 cycles */
	xor.b r4, 0(r9)
	swpb r4
	sub #1, r11
	jeq .Lskinny_64_128_ctr_end
	xor.b r4, 1(r9)
	sub #1, r11
	jeq .Lskinny_64_128_ctr_end
	add #2, r9
	mov r15, r14
	sub #1, r6
	jne .Lskinny_64_128_ctr_1
	/* Mode: 4 cycles */
	mov r11, 0(sp)
	jmp .Lskinny_64_128_ctr_2
.Lskinny_64_128_ctr_end:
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
.size skinny_64_128_ctr, . - skinny_64_128_ctr

/*
 * A subroutine.
 * Takes r11.
 * Gives r12, r13, r14, r15, r11.
 */
.section .text.skinny_64_128_read,"ax",%progbits
.balign 2
.type skinny_64_128_read, %function
skinny_64_128_read:
	/* Mode: 24 cycles */
	mov.b @r11+, r15
	mov.b @r11+, r12
	swpb r12
	bis r15, r12
	mov.b @r11+, r13
	mov.b @r11+, r15
	swpb r15
	bis r15, r13
	mov.b @r11+, r14
	mov.b @r11+, r5
	swpb r5
	bis r5, r14
	mov.b @r11+, r5
	mov.b @r11+, r15
	swpb r15
	bis r5, r15
	/* Return: 3 cycles */
	ret
.size skinny_64_128_read, . - skinny_64_128_read

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r4.
 * Gives r12, r13, r14, r15.
 */
.section .text.skinny_64_128_encrypt_4_words,"ax",%progbits
.balign 2
.type skinny_64_128_encrypt_4_words, %function
skinny_64_128_encrypt_4_words:
	/* Mode: 4 cycles */
	swpb r15
	swpb r14
	swpb r13
	swpb r12
	/* Slicing: 36 cycles */
	mov r14, r6
	rra r14
	xor r15, r14
	and #0x5555, r14
	xor r14, r15
	rla r14
	xor r6, r14
	mov r12, r7
	rra r12
	xor r13, r12
	and #0x5555, r12
	xor r12, r13
	rla r12
	xor r12, r7
	mov r14, r5
	rra r5
	rra r5
	xor r7, r5
	and #0x3333, r5
	xor r5, r7
	rla r5
	rla r5
	xor r5, r14
	mov r15, r6
	rra r15
	rra r15
	xor r13, r15
	and #0x3333, r15
	xor r15, r13
	rla r15
	rla r15
	xor r15, r6
	/* Constants: 7 cycles */
	inv r13
	mov #0x24, r12
	mov #0x5555, r5
	mov #0x3333, r11
.Lskinny_64_128_encrypt_4_words_0:
	/* S-boxes: 10 cycles */
	mov r7, r15
	bis r6, r7
	xor r13, r7
	bic r15, r13
	xor r13, r14
	mov r7, r13
	bis r14, r7
	xor r6, r7
	bis r14, r6
	xor r15, r6
	/* Key addition: 8 cycles */
	xor @r4+, r7
	xor @r4+, r6
	xor @r4+, r13
	xor @r4+, r14
	/* Change of layout: 32 cycles */
	mov r7, r15
	rra r7
	xor r6, r7
	and r5, r7
	xor r7, r6
	rla r7
	xor r15, r7
	mov r13, r15
	rra r13
	xor r14, r13
	and r5, r13
	xor r13, r14
	rla r13
	xor r15, r13
	mov r7, r15
	rra r7
	rra r7
	xor r13, r7
	and r11, r7
	xor r7, r13
	rla r7
	rla r7
	xor r7, r15
	mov r6, r7
	rra r6
	rra r6
	xor r14, r6
	and r11, r6
	xor r6, r14
	rla r6
	rla r6
	xor r6, r7
	/* Permutation: 17 cycles */
	swpb r15
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	/* Mixing: 3 cycles */
	xor r15, r14
	xor r13, r15
	xor r15, r7
	/* Change of layout: 32 cycles */
	mov r14, r6
	rra r14
	xor r15, r14
	and r5, r14
	xor r14, r15
	rla r14
	xor r14, r6
	mov r7, r14
	rra r7
	xor r13, r7
	and r5, r7
	xor r7, r13
	rla r7
	xor r14, r7
	mov r6, r14
	rra r6
	rra r6
	xor r7, r6
	and r11, r6
	xor r6, r7
	rla r6
	rla r6
	xor r6, r14
	mov r15, r6
	rra r15
	rra r15
	xor r13, r15
	and r11, r15
	xor r15, r13
	rla r15
	rla r15
	xor r15, r6
	sub #1, r12
	jne .Lskinny_64_128_encrypt_4_words_0
	/* Constants: 1 cycle */
	inv r13
	/* Slicing: 40 cycles */
	mov r14, r12
	rra r12
	xor r6, r12
	and #0x5555, r12
	xor r12, r6
	rla r12
	xor r12, r14
	mov r7, r12
	rra r12
	xor r13, r12
	and #0x5555, r12
	xor r12, r13
	rla r12
	xor r7, r12
	mov r14, r15
	rra r14
	rra r14
	xor r12, r14
	and #0x3333, r14
	xor r14, r12
	rla r14
	rla r14
	xor r15, r14
	mov r6, r15
	rra r6
	rra r6
	xor r13, r6
	and #0x3333, r6
	xor r6, r13
	rla r6
	rla r6
	xor r6, r15
	swpb r12
	swpb r13
	swpb r14
	swpb r15
	/* Return: 3 cycles */
	ret
.size skinny_64_128_encrypt_4_words, . - skinny_64_128_encrypt_4_words

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r11.
 */
.section .text.skinny_64_128_write,"ax",%progbits
.balign 2
.type skinny_64_128_write, %function
skinny_64_128_write:
	/* Mode: 36 cycles */
	mov.b r12, 0(r11)
	swpb r12
	mov.b r12, 1(r11)
	mov.b r13, 2(r11)
	swpb r13
	mov.b r13, 3(r11)
	mov.b r14, 4(r11)
	swpb r14
	mov.b r14, 5(r11)
	mov.b r15, 6(r11)
	swpb r15
	mov.b r15, 7(r11)
	/* Return: 3 cycles */
	ret
.size skinny_64_128_write, . - skinny_64_128_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r12, r13, r14, r15.
 */
.section .text.skinny_64_128_decrypt_4_words,"ax",%progbits
.balign 2
.type skinny_64_128_decrypt_4_words, %function
skinny_64_128_decrypt_4_words:
	/* Mode: 4 cycles */
	swpb r15
	swpb r14
	swpb r13
	swpb r12
	/* Slicing: 36 cycles */
	mov r14, r6
	rra r14
	xor r15, r14
	and #0x5555, r14
	xor r14, r15
	rla r14
	xor r6, r14
	mov r12, r7
	rra r12
	xor r13, r12
	and #0x5555, r12
	xor r12, r13
	rla r12
	xor r7, r12
	mov r14, r5
	rra r5
	rra r5
	xor r12, r5
	and #0x3333, r5
	xor r5, r12
	rla r5
	rla r5
	xor r5, r14
	mov r15, r7
	rra r15
	rra r15
	xor r13, r15
	and #0x3333, r15
	xor r15, r13
	rla r15
	rla r15
	xor r7, r15
	/* Constants: 9 cycles */
	inv r13
	add #0x120, r11
	mov #0x24, r7
	mov #0x5555, r5
	mov #0x3333, r6
.Lskinny_64_128_decrypt_4_words_0:
	/* Change of layout: 32 cycles */
	mov r14, r4
	rra r14
	xor r15, r14
	and r5, r14
	xor r14, r15
	rla r14
	xor r4, r14
	mov r12, r4
	rra r12
	xor r13, r12
	and r5, r12
	xor r12, r13
	rla r12
	xor r4, r12
	mov r14, r4
	rra r4
	rra r4
	xor r12, r4
	and r6, r4
	xor r4, r12
	rla r4
	rla r4
	xor r14, r4
	mov r15, r14
	rra r15
	rra r15
	xor r13, r15
	and r6, r15
	xor r15, r13
	rla r15
	rla r15
	xor r14, r15
	/* Mixing: 4 cycles */
	mov r15, r14
	xor r13, r14
	xor r14, r4
	xor r15, r12
	/* Permutation: 17 cycles */
	swpb r14
	bit #1, r12
	rrc r12
	bit #1, r12
	rrc r12
	bit #1, r12
	rrc r12
	bit #1, r12
	rrc r12
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	/* Change of layout: 32 cycles */
	mov r14, r15
	rra r14
	xor r12, r14
	and r5, r14
	xor r14, r12
	rla r14
	xor r14, r15
	mov r13, r14
	rra r13
	xor r4, r13
	and r5, r13
	xor r13, r4
	rla r13
	xor r13, r14
	mov r15, r13
	rra r13
	rra r13
	xor r14, r13
	and r6, r13
	xor r13, r14
	rla r13
	rla r13
	xor r13, r15
	mov r12, r13
	rra r12
	rra r12
	xor r4, r12
	and r6, r12
	xor r12, r4
	rla r12
	rla r12
	xor r13, r12
	/* Key addition: 9 cycles */
	sub #8, r11
	xor @r11+, r15
	xor @r11+, r12
	xor @r11+, r14
	xor @r11+, r4
	/* S-boxes: 13 cycles */
	mov r4, r13
	bis r14, r4
	xor r4, r15
	mov r13, r4
	bis r15, r13
	xor r13, r12
	mov r15, r13
	bis r12, r13
	xor r14, r13
	xor r15, r14
	bic r12, r14
	xor r4, r14
	sub #8, r11
	sub #1, r7
	jne .Lskinny_64_128_decrypt_4_words_0
	/* Constants: 1 cycle */
	inv r13
	/* Slicing: 40 cycles */
	mov r14, r5
	rra r5
	xor r15, r5
	and #0x5555, r5
	xor r5, r15
	rla r5
	xor r5, r14
	mov r12, r4
	rra r4
	xor r13, r4
	and #0x5555, r4
	xor r4, r13
	rla r4
	xor r4, r12
	mov r14, r5
	rra r5
	rra r5
	xor r12, r5
	and #0x3333, r5
	xor r5, r12
	rla r5
	rla r5
	xor r5, r14
	mov r15, r6
	rra r15
	rra r15
	xor r13, r15
	and #0x3333, r15
	xor r15, r13
	rla r15
	rla r15
	xor r6, r15
	swpb r12
	swpb r13
	swpb r14
	swpb r15
	/* Return: 3 cycles */
	ret
.size skinny_64_128_decrypt_4_words, . - skinny_64_128_decrypt_4_words

.section .rodata.skinny_64_128_constants_1,"a",%progbits
.balign 2
.type skinny_64_128_constants_1, %object
skinny_64_128_constants_1:
	.byte 0x03, 0x07, 0x0f, 0x1f, 0x3e, 0x3d, 0x3b, 0x37, 0x2f, 0x1e, 0x3c, 0x39, 0x33, 0x27, 0x0e, 0x1d
	.byte 0x3a, 0x35, 0x2b, 0x16, 0x2c, 0x18, 0x30, 0x21, 0x02, 0x05, 0x0b, 0x17, 0x2e, 0x1c, 0x38, 0x31
	.byte 0x23, 0x06, 0x0d, 0x06
.size skinny_64_128_constants_1, . - skinny_64_128_constants_1

.section .note.GNU-stack,"",%progbits
