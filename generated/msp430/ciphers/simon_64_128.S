/*
 * SIMON-64-128 for msp430: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, key schedule in memory, loops unrolled 2 times, 4 shared subroutines. No
 *     branch and no address depends on key or data.
 * Written by: slicesmith cipher simon-64-128 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 29 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 31 --seed 0 --steps 1500000 --width 32 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void simon_64_128_set_key(simon_64_128_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.simon_64_128_set_key,"ax",%progbits
.balign 2
.global simon_64_128_set_key
.type simon_64_128_set_key, %function
simon_64_128_set_key:
	/* Entry: 9 cycles */
	push r8
	push r6
	push r5
	/* Key schedule: 1 cycle */
	mov #4, r8
.Lsimon_64_128_set_key_0:
	/* Key schedule: 21 cycles */
	mov.b @r13+, r5
	mov.b @r13+, r15
	swpb r15
	bis r15, r5
	mov.b @r13+, r15
	mov.b @r13+, r6
	swpb r6
	bis r15, r6
	mov r5, 0(r12)
	mov r6, 2(r12)
	add #4, r12
	sub #1, r8
	jne .Lsimon_64_128_set_key_0
	/* Key schedule: 8 cycles */
	mov #simon_64_128_constants_1, r8
	sub #0x10, r12
	mov #0x28, r6
	mov #0xff00, r13
.Lsimon_64_128_set_key_1:
	/* Key schedule: 44 cycles */
	mov.b @r8+, r14
	xor r13, r14
	mov 0xe(r12), r5
	bit #1, r5
	mov 0xc(r12), r15
	rrc r15
	rrc r5
	bit #1, r5
	rrc r15
	rrc r5
	bit #1, r5
	rrc r15
	rrc r5
	xor 4(r12), r15
	xor 6(r12), r5
	xor @r12+, r14
	mov @r12+, r11
	inv r11
	xor r15, r14
	xor r5, r11
	bit #1, r5
	rrc r15
	rrc r5
	xor r15, r14
	xor r11, r5
	mov r14, 0xc(r12)
	mov r5, 0xe(r12)
	sub #1, r6
	jne .Lsimon_64_128_set_key_1
	/* Return: 9 cycles */
	pop r5
	pop r6
	pop r8
	ret
.size simon_64_128_set_key, . - simon_64_128_set_key

/*
 * void simon_64_128_encrypt(const simon_64_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.simon_64_128_encrypt,"ax",%progbits
.balign 2
.global simon_64_128_encrypt
.type simon_64_128_encrypt, %function
simon_64_128_encrypt:
	/* Entry: 18 cycles */
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	/* Mode: 20 cycles */
	mov r13, r11
	mov r12, r6
	call #simon_64_128_read
	mov r11, r9
	call #simon_64_128_encrypt_2_words
	sub #8, r9
	mov r9, r11
	call #simon_64_128_write
	/* Return: 15 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	ret
.size simon_64_128_encrypt, . - simon_64_128_encrypt

/*
 * void simon_64_128_decrypt(const simon_64_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.simon_64_128_decrypt,"ax",%progbits
.balign 2
.global simon_64_128_decrypt
.type simon_64_128_decrypt, %function
simon_64_128_decrypt:
	/* Entry: 18 cycles */
	push r10
	push r9
	push r7
	push r6
	push r5
	push r4
	/* Mode: 21 cycles */
	mov r13, r11
	mov r12, r7
	call #simon_64_128_read
	mov r7, r5
	mov r11, r7
	call #simon_64_128_decrypt_2_words
	sub #8, r7
	mov r7, r11
	call #simon_64_128_write
	/* Return: 15 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r9
	pop r10
	ret
.size simon_64_128_decrypt, . - simon_64_128_decrypt

/*
 * void simon_64_128_cbc_encrypt(const simon_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.simon_64_128_cbc_encrypt,"ax",%progbits
.balign 2
.global simon_64_128_cbc_encrypt
.type simon_64_128_cbc_encrypt, %function
simon_64_128_cbc_encrypt:
	/* Entry: 29 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #4, sp
	mov r12, r9
	mov r13, r11
	mov r14, r10
	mov r15, r8
	cmp #0, r8
	jeq .Lsimon_64_128_cbc_encrypt_end
	/* Mode: 14 cycles */
	call #simon_64_128_read
	mov r12, r6
	mov r11, 2(sp)
	mov r14, r7
	mov r15, r4
	mov r10, r11
	mov r13, r10
.Lsimon_64_128_cbc_encrypt_0:
	/* Mode: 34 cycles */
	mov r8, 0(sp)
	call #simon_64_128_read
	xor r6, r12
	xor r10, r13
	xor r7, r14
	xor r4, r15
	mov r9, r6
	mov r11, r10
	call #simon_64_128_encrypt_2_words
	mov r10, r11
	sub #8, r11
	mov r12, r6
	mov r13, r10
	mov r14, r7
	mov r15, r4
	call #simon_64_128_write
	add #8, r11
	mov @sp, r8
	sub #1, r8
	jne .Lsimon_64_128_cbc_encrypt_0
	/* Mode: 13 cycles */
	mov r10, r13
	mov r7, r14
	mov 2(sp), r11
	sub #8, r11
	mov r6, r12
	mov r4, r15
	call #simon_64_128_write
.Lsimon_64_128_cbc_encrypt_end:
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
.size simon_64_128_cbc_encrypt, . - simon_64_128_cbc_encrypt

/*
 * void simon_64_128_cbc_decrypt(const simon_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.simon_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global simon_64_128_cbc_decrypt
.type simon_64_128_cbc_decrypt, %function
simon_64_128_cbc_decrypt:
	/* Entry: 31 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #4, sp
	mov r12, 2(sp)
	cmp #0, r15
	jeq .Lsimon_64_128_cbc_decrypt_end
	mov r14, r8
	mov r13, r7
.Lsimon_64_128_cbc_decrypt_1:
	/* Entry: 4 cycles */
	mov r15, 0(sp)
	/* Mode: 18 cycles */
	mov r8, r11
	call #simon_64_128_read
	mov 2(sp), r5
	mov r11, r8
	call #simon_64_128_decrypt_2_words
	sub #8, r8
	mov #2, r5
	mov r7, r10
.Lsimon_64_128_cbc_decrypt_0:
	/* Mode: 64 cycles */
	mov.b @r10, r9
	xor r12, r9
	mov.b @r8, r4
	mov.b r4, 0(r10)
	mov.b r9, 0(r8)
	swpb r12
	mov.b 1(r10), r11
	xor r11, r12
	mov.b 1(r8), r4
	mov.b r4, 1(r10)
	mov.b r12, 1(r8)
	mov.b 2(r10), r12
	xor r13, r12
	mov.b 2(r8), r4
	mov.b r4, 2(r10)
	mov.b r12, 2(r8)
	swpb r13
	mov.b 3(r10), r4
	xor r4, r13
	mov.b 3(r8), r6
	mov.b r6, 3(r10)
	mov.b r13, 3(r8)
	add #4, r10
	add #4, r8
	mov r14, r12
	mov r15, r13
	sub #1, r5
	jne .Lsimon_64_128_cbc_decrypt_0
	/* Mode: 2 cycles */
	mov @sp, r15
	sub #1, r15
	jne .Lsimon_64_128_cbc_decrypt_1
.Lsimon_64_128_cbc_decrypt_end:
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
.size simon_64_128_cbc_decrypt, . - simon_64_128_cbc_decrypt

/*
 * void simon_64_128_ctr(const simon_64_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.simon_64_128_ctr,"ax",%progbits
.balign 2
.global simon_64_128_ctr
.type simon_64_128_ctr, %function
simon_64_128_ctr:
	/* Entry: 35 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #4, sp
	mov r13, 0(sp)
	mov r12, 2(sp)
	cmp #0, r15
	jeq .Lsimon_64_128_ctr_end
	mov r15, r9
	mov r14, r10
.Lsimon_64_128_ctr_2:
	/* Mode: 9 cycles */
	mov @sp, r11
	call #simon_64_128_read
	mov #1, r5
	mov #8, r7
.Lsimon_64_128_ctr_0:
	/* Mode: 11 cycles */
	mov.b r5, r5
	mov.b -1(r11), r8
	add r8, r5
	mov.b r5, -1(r11)
	swpb r5
	sub #1, r11
	sub #1, r7
	jne .Lsimon_64_128_ctr_0
	/* Mode: 13 cycles */
	mov r11, 0(sp)
	mov 2(sp), r6
	call #simon_64_128_encrypt_2_words
	mov #2, r5
.Lsimon_64_128_ctr_1:
	/* Mode: 33 cycles */
	xor.b r12, 0(r10)
	swpb r12
	sub #1, r9
	jeq .Lsimon_64_128_ctr_end
	xor.b r12, 1(r10)
	sub #1, r9
	jeq .Lsimon_64_128_ctr_end
	xor.b r13, 2(r10)
	swpb r13
	sub #1, r9
	jeq .Lsimon_64_128_ctr_end
	xor.b r13, 3(r10)
	sub #1, r9
	jeq .Lsimon_64_128_ctr_end
	add #4, r10
	mov r14, r12
	mov r15, r13
	sub #1, r5
	jne .Lsimon_64_128_ctr_1
	jmp .Lsimon_64_128_ctr_2
.Lsimon_64_128_ctr_end:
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
.size simon_64_128_ctr, . - simon_64_128_ctr

/*
 * A subroutine.
 * Takes r11.
 * Gives r12, r13, r14, r15, r11.
 */
.section .text.simon_64_128_read,"ax",%progbits
.balign 2
.type simon_64_128_read, %function
simon_64_128_read:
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
.size simon_64_128_read, . - simon_64_128_read

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r6.
 * Gives r12, r13, r14, r15.
 */
.section .text.simon_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type simon_64_128_encrypt_2_words, %function
simon_64_128_encrypt_2_words:
	/* Round: 2 cycles */
	mov #0x16, r7
.Lsimon_64_128_encrypt_2_words_0:
	/* Round: 50 cycles */
	xor @r6+, r12
	xor @r6+, r13
	mov r15, r8
	rla r15
	mov r14, r4
	rlc r14
	addc #0, r15
	mov r4, r11
	xor.b r8, r4
	mov r11, r5
	xor r4, r11
	swpb r11
	xor r8, r4
	swpb r4
	and r14, r4
	and r15, r11
	xor r4, r12
	xor r13, r11
	rla r15
	rlc r14
	addc #0, r15
	xor r12, r14
	xor r11, r15
	xor @r6+, r5
	xor @r6+, r8
	mov r15, r13
	rla r15
	mov r14, r11
	rlc r14
	addc #0, r15
	mov r11, r4
	xor.b r13, r11
	mov r4, r12
	xor r11, r4
	swpb r4
	xor r13, r11
	swpb r11
	and r14, r11
	and r15, r4
	xor r11, r5
	xor r4, r8
	rla r15
	rlc r14
	addc #0, r15
	xor r5, r14
	xor r8, r15
	sub #1, r7
	jne .Lsimon_64_128_encrypt_2_words_0
	/* Return: 3 cycles */
	ret
.size simon_64_128_encrypt_2_words, . - simon_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r11.
 */
.section .text.simon_64_128_write,"ax",%progbits
.balign 2
.type simon_64_128_write, %function
simon_64_128_write:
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
.size simon_64_128_write, . - simon_64_128_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r5.
 * Gives r12, r13, r14, r15.
 */
.section .text.simon_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type simon_64_128_decrypt_2_words, %function
simon_64_128_decrypt_2_words:
	/* Round: 4 cycles */
	add #0xb0, r5
	mov #0x16, r6
.Lsimon_64_128_decrypt_2_words_0:
	/* Round: 55 cycles */
	xor -4(r5), r14
	xor -2(r5), r15
	mov r13, r9
	rla r13
	mov r12, r4
	rlc r12
	addc #0, r13
	mov r4, r11
	xor.b r9, r4
	mov r11, r10
	xor r4, r10
	swpb r10
	xor r9, r4
	swpb r4
	and r12, r4
	and r13, r10
	xor r14, r4
	xor r10, r15
	rla r13
	rlc r12
	addc #0, r13
	xor r4, r12
	xor r15, r13
	xor -8(r5), r11
	xor -6(r5), r9
	mov r13, r15
	rla r13
	mov r12, r10
	rlc r12
	addc #0, r13
	mov r10, r4
	xor.b r15, r4
	mov r10, r14
	xor r4, r10
	swpb r10
	xor r15, r4
	swpb r4
	and r12, r4
	and r13, r10
	xor r11, r4
	xor r10, r9
	rla r13
	rlc r12
	addc #0, r13
	xor r4, r12
	xor r9, r13
	sub #8, r5
	sub #1, r6
	jne .Lsimon_64_128_decrypt_2_words_0
	/* Return: 3 cycles */
	ret
.size simon_64_128_decrypt_2_words, . - simon_64_128_decrypt_2_words

.section .rodata.simon_64_128_constants_1,"a",%progbits
.balign 2
.type simon_64_128_constants_1, %object
simon_64_128_constants_1:
	.byte 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfd, 0xfc, 0xfc, 0xfc, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfc, 0xfc
.size simon_64_128_constants_1, . - simon_64_128_constants_1

.section .note.GNU-stack,"",%progbits
