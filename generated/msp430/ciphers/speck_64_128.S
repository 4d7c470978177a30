/*
 * SPECK-64-128 for msp430: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, loops unrolled 3 times, 4 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher speck-64-128 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 29 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 3 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 8 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith word 'y = a + b' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a - b' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void speck_64_128_set_key(speck_64_128_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.speck_64_128_set_key,"ax",%progbits
.balign 2
.global speck_64_128_set_key
.type speck_64_128_set_key, %function
speck_64_128_set_key:
	/* Entry: 21 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	/* Key schedule: 51 cycles */
	mov.b @r13+, r10
	mov.b @r13+, r8
	swpb r8
	bis r10, r8
	mov.b @r13+, r14
	mov.b @r13+, r6
	swpb r6
	bis r6, r14
	mov.b @r13+, r10
	mov.b @r13+, r9
	swpb r9
	bis r10, r9
	mov.b @r13+, r7
	mov.b @r13+, r6
	swpb r6
	bis r6, r7
	mov.b @r13+, r11
	mov.b @r13+, r6
	swpb r6
	bis r6, r11
	mov.b @r13+, r6
	mov.b @r13+, r10
	swpb r10
	bis r10, r6
	mov.b @r13+, r4
	mov.b @r13+, r5
	swpb r5
	bis r5, r4
	mov.b @r13+, r5
	mov.b @r13+, r10
	swpb r10
	bis r5, r10
	mov #-1, r13
	mov #0x1b, r5
.Lspeck_64_128_set_key_0:
	mov r7, r15
	mov r6, r7
	mov r10, r6
	mov r9, r10
	mov r11, r9
	mov r4, r11
	/* Key schedule: 30 cycles */
	mov r8, 0(r12)
	mov r14, 2(r12)
	add #1, r13
	mov r10, r4
	xor.b r15, r10
	xor r10, r4
	swpb r4
	xor r15, r10
	swpb r10
	add r8, r4
	addc r14, r10
	xor r13, r4
	rla r8
	rlc r14
	addc #0, r8
	rla r8
	rlc r14
	addc #0, r8
	rla r14
	rlc r8
	addc #0, r14
	xor r4, r8
	xor r10, r14
	add #4, r12
	sub #1, r5
	jne .Lspeck_64_128_set_key_0
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size speck_64_128_set_key, . - speck_64_128_set_key

/*
 * void speck_64_128_encrypt(const speck_64_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.speck_64_128_encrypt,"ax",%progbits
.balign 2
.global speck_64_128_encrypt
.type speck_64_128_encrypt, %function
speck_64_128_encrypt:
	/* Entry: 9 cycles */
	push r6
	push r5
	push r4
	/* Mode: 22 cycles */
	mov r13, r11
	mov r12, r6
	call #speck_64_128_read
	mov r11, r5
	mov r6, r11
	mov r5, r6
	call #speck_64_128_encrypt_2_words
	sub #8, r6
	mov r6, r11
	call #speck_64_128_write
	/* Return: 9 cycles */
	pop r4
	pop r5
	pop r6
	ret
.size speck_64_128_encrypt, . - speck_64_128_encrypt

/*
 * void speck_64_128_decrypt(const speck_64_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.speck_64_128_decrypt,"ax",%progbits
.balign 2
.global speck_64_128_decrypt
.type speck_64_128_decrypt, %function
speck_64_128_decrypt:
	/* Entry: 9 cycles */
	push r6
	push r5
	push r4
	/* Mode: 22 cycles */
	mov r13, r11
	mov r12, r6
	call #speck_64_128_read
	mov r11, r5
	mov r6, r11
	mov r5, r6
	call #speck_64_128_decrypt_2_words
	sub #8, r6
	mov r6, r11
	call #speck_64_128_write
	/* Return: 9 cycles */
	pop r4
	pop r5
	pop r6
	ret
.size speck_64_128_decrypt, . - speck_64_128_decrypt

/*
 * void speck_64_128_cbc_encrypt(const speck_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.speck_64_128_cbc_encrypt,"ax",%progbits
.balign 2
.global speck_64_128_cbc_encrypt
.type speck_64_128_cbc_encrypt, %function
speck_64_128_cbc_encrypt:
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	mov r12, r7
	mov r13, r11
	cmp #0, r15
	jeq .Lspeck_64_128_cbc_encrypt_end
	/* Mode: 16 cycles */
	mov r14, r10
	mov r15, r9
	call #speck_64_128_read
	mov r11, 0(sp)
	mov r12, r8
	mov r14, r6
	mov r15, r4
	mov r10, r11
	mov r13, r10
.Lspeck_64_128_cbc_encrypt_0:
	/* Mode: 28 cycles */
	call #speck_64_128_read
	xor r8, r12
	xor r10, r13
	xor r6, r14
	xor r4, r15
	mov r11, r6
	mov r7, r11
	call #speck_64_128_encrypt_2_words
	sub #8, r6
	mov r6, r11
	mov r12, r8
	mov r13, r10
	mov r14, r6
	mov r15, r4
	call #speck_64_128_write
	add #8, r11
	sub #1, r9
	jne .Lspeck_64_128_cbc_encrypt_0
	/* Mode: 12 cycles */
	mov r8, r12
	mov r6, r14
	mov r4, r15
	mov @sp, r11
	sub #8, r11
	mov r10, r13
	call #speck_64_128_write
.Lspeck_64_128_cbc_encrypt_end:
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
.size speck_64_128_cbc_encrypt, . - speck_64_128_cbc_encrypt

/*
 * void speck_64_128_cbc_decrypt(const speck_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.speck_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global speck_64_128_cbc_decrypt
.type speck_64_128_cbc_decrypt, %function
speck_64_128_cbc_decrypt:
	/* Entry: 28 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	cmp #0, r15
	jeq .Lspeck_64_128_cbc_decrypt_end
	mov r14, r11
	mov r12, r7
	mov r13, r10
	mov r15, r9
.Lspeck_64_128_cbc_decrypt_1:
	/* Mode: 16 cycles */
	call #speck_64_128_read
	mov r11, r6
	mov r7, r11
	call #speck_64_128_decrypt_2_words
	mov r6, r11
	sub #8, r11
	mov #2, r8
	mov r10, r6
.Lspeck_64_128_cbc_decrypt_0:
	/* Mode: 64 cycles */
	mov.b @r6, r4
	xor r12, r4
	mov.b @r11, r5
	mov.b r5, 0(r6)
	mov.b r4, 0(r11)
	swpb r12
	mov.b 1(r6), r4
	xor r12, r4
	mov.b 1(r11), r12
	mov.b r12, 1(r6)
	mov.b r4, 1(r11)
	mov.b 2(r6), r4
	xor r13, r4
	mov.b 2(r11), r12
	mov.b r12, 2(r6)
	mov.b r4, 2(r11)
	swpb r13
	mov.b 3(r6), r5
	xor r13, r5
	mov.b 3(r11), r4
	mov.b r4, 3(r6)
	mov.b r5, 3(r11)
	add #4, r6
	add #4, r11
	mov r14, r12
	mov r15, r13
	sub #1, r8
	jne .Lspeck_64_128_cbc_decrypt_0
	sub #1, r9
	jne .Lspeck_64_128_cbc_decrypt_1
.Lspeck_64_128_cbc_decrypt_end:
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size speck_64_128_cbc_decrypt, . - speck_64_128_cbc_decrypt

/*
 * void speck_64_128_ctr(const speck_64_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.speck_64_128_ctr,"ax",%progbits
.balign 2
.global speck_64_128_ctr
.type speck_64_128_ctr, %function
speck_64_128_ctr:
	/* Entry: 25 cycles */
	push r10
	push r9
	push r8
	push r7
	push r5
	push r4
	mov r13, r8
	cmp #0, r15
	jeq .Lspeck_64_128_ctr_end
	mov r15, r9
	mov r14, r10
	mov r12, r7
.Lspeck_64_128_ctr_2:
	/* Mode: 8 cycles */
	mov r8, r11
	call #speck_64_128_read
	mov #1, r4
	mov #8, r8
.Lspeck_64_128_ctr_0:
	/* Mode: 11 cycles */
	mov.b r4, r4
	mov.b -1(r11), r5
	add r5, r4
	mov.b r4, -1(r11)
	swpb r4
	sub #1, r11
	sub #1, r8
	jne .Lspeck_64_128_ctr_0
	/* Mode: 8 cycles */
	mov r11, r8
	mov r7, r11
	call #speck_64_128_encrypt_2_words
	mov #2, r4
.Lspeck_64_128_ctr_1:
	/* Mode: 33 cycles */
	xor.b r12, 0(r10)
	swpb r12
	sub #1, r9
	jeq .Lspeck_64_128_ctr_end
	xor.b r12, 1(r10)
	sub #1, r9
	jeq .Lspeck_64_128_ctr_end
	xor.b r13, 2(r10)
	swpb r13
	sub #1, r9
	jeq .Lspeck_64_128_ctr_end
	xor.b r13, 3(r10)
	sub #1, r9
	jeq .Lspeck_64_128_ctr_end
	add #4, r10
	mov r14, r12
	mov r15, r13
	sub #1, r4
	jne .Lspeck_64_128_ctr_1
	jmp .Lspeck_64_128_ctr_2
.Lspeck_64_128_ctr_end:
	/* Return: 15 cycles */
	pop r4
	pop r5
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size speck_64_128_ctr, . - speck_64_128_ctr

/*
 * A subroutine.
 * Takes r11.
 * Gives r12, r13, r14, r15, r11.
 */
.section .text.speck_64_128_read,"ax",%progbits
.balign 2
.type speck_64_128_read, %function
speck_64_128_read:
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
.size speck_64_128_read, . - speck_64_128_read

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r12, r13, r14, r15.
 */
.section .text.speck_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_encrypt_2_words, %function
speck_64_128_encrypt_2_words:
	/* Round: 2 cycles */
	mov #9, r4
.Lspeck_64_128_encrypt_2_words_0:
	/* Round: 69 cycles */
	mov r14, r5
	xor.b r15, r14
	xor r14, r5
	swpb r5
	xor r15, r14
	swpb r14
	add r12, r5
	addc r13, r14
	xor @r11+, r5
	xor @r11+, r14
	rla r12
	rlc r13
	addc #0, r12
	rla r12
	rlc r13
	addc #0, r12
	rla r13
	rlc r12
	addc #0, r13
	xor r5, r12
	xor r14, r13
	mov r5, r15
	xor.b r14, r5
	xor r5, r15
	swpb r15
	xor r14, r5
	swpb r5
	add r12, r15
	addc r13, r5
	xor @r11+, r15
	xor @r11+, r5
	rla r12
	rlc r13
	addc #0, r12
	rla r12
	rlc r13
	addc #0, r12
	rla r13
	rlc r12
	addc #0, r13
	xor r15, r12
	xor r5, r13
	mov r15, r14
	xor.b r5, r15
	xor r15, r14
	swpb r14
	xor r5, r15
	swpb r15
	add r12, r14
	addc r13, r15
	xor @r11+, r14
	xor @r11+, r15
	rla r12
	rlc r13
	addc #0, r12
	rla r12
	rlc r13
	addc #0, r12
	rla r13
	rlc r12
	addc #0, r13
	xor r14, r12
	xor r15, r13
	sub #1, r4
	jne .Lspeck_64_128_encrypt_2_words_0
	/* Return: 3 cycles */
	ret
.size speck_64_128_encrypt_2_words, . - speck_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r11.
 */
.section .text.speck_64_128_write,"ax",%progbits
.balign 2
.type speck_64_128_write, %function
speck_64_128_write:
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
.size speck_64_128_write, . - speck_64_128_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r12, r13, r14, r15.
 */
.section .text.speck_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_decrypt_2_words, %function
speck_64_128_decrypt_2_words:
	/* Round: 4 cycles */
	add #0x6c, r11
	mov #0x1b, r4
.Lspeck_64_128_decrypt_2_words_0:
	/* Round: 26 cycles */
	xor r14, r12
	xor r15, r13
	xor -4(r11), r14
	xor -2(r11), r15
	bit #1, r13
	rrc r12
	rrc r13
	bit #1, r13
	rrc r12
	rrc r13
	bit #1, r13
	rrc r12
	rrc r13
	sub r12, r14
	subc r13, r15
	swpb r15
	swpb r14
	xor r15, r14
	mov.b r14, r5
	xor r5, r15
	xor r15, r14
	sub #4, r11
	sub #1, r4
	jne .Lspeck_64_128_decrypt_2_words_0
	/* Return: 3 cycles */
	ret
.size speck_64_128_decrypt_2_words, . - speck_64_128_decrypt_2_words

.section .note.GNU-stack,"",%progbits
