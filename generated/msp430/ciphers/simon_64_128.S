/*
 * SIMON-64-128 for msp430: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: loops over bytes, loops unrolled 2 times, 4 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher simon-64-128 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 29 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 31 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 8 --seed 0 --steps 1500000 --width 32 --fresh
 */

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
	push r10
	push r9
	push r8
	/* Key schedule: 3 cycles */
	mov #simon_64_128_constants, r9
	mov #4, r8
.Lsimon_64_128_set_key_0:
	/* Key schedule: 21 cycles */
	mov.b @r13+, r10
	mov.b @r13+, r15
	swpb r15
	mov.b @r13+, r11
	mov.b @r13+, r14
	swpb r14
	bis r15, r10
	bis r11, r14
	mov r10, 0(r12)
	mov r14, 2(r12)
	add #4, r12
	sub #1, r8
	jne .Lsimon_64_128_set_key_0
	/* Key schedule: 4 cycles */
	sub #0x10, r12
	mov #0x28, r15
.Lsimon_64_128_set_key_1:
	/* Key schedule: 51 cycles */
	mov 0xc(r12), r11
	bit #1, r11
	mov 0xe(r12), r8
	rrc r8
	rrc r11
	rra r11
	rrc r8
	mov #1, r13
	rrc r13
	and #0x7fff, r11
	xor r11, r13
	rra r11
	rrc r8
	rrc r13
	mov r13, r13
	xor 4(r12), r13
	xor 6(r12), r8
	mov.b @r9+, r14
	bis #0xff00, r14
	bit #1, r8
	mov r13, r11
	rrc r11
	mov r8, r10
	rrc r10
	xor r11, r13
	xor r10, r8
	xor @r12+, r13
	xor @r12+, r8
	xor r14, r13
	inv r8
	mov r13, 0xc(r12)
	mov r8, 0xe(r12)
	sub #1, r15
	jne .Lsimon_64_128_set_key_1
	/* Return: 9 cycles */
	pop r8
	pop r9
	pop r10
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
	/* Entry: 22 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	/* Mode: 24 cycles */
	mov r13, r4
	mov r12, r10
	call #simon_64_128_read
	mov r4, 0(sp)
	call #simon_64_128_encrypt_2_words
	mov @sp, r11
	sub #8, r11
	call #simon_64_128_write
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
	call #simon_64_128_read
	mov r4, 0(sp)
	mov r6, r4
	call #simon_64_128_decrypt_2_words
	mov @sp, r11
	sub #8, r11
	call #simon_64_128_write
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
	sub #8, sp
	mov r12, 0(sp)
	cmp #0, r15
	jeq .Lsimon_64_128_cbc_encrypt_end
	/* Mode: 19 cycles */
	mov r13, r4
	mov r14, r6
	mov r15, r8
	call #simon_64_128_read
	mov r14, r9
	mov r4, 2(sp)
	mov r15, r10
	mov r6, r11
	mov r12, r6
	mov r8, r14
	mov r13, r8
	mov r14, r13
.Lsimon_64_128_cbc_encrypt_0:
	mov r11, r4
	/* Mode: 41 cycles */
	mov r13, 4(sp)
	call #simon_64_128_read
	mov r4, 6(sp)
	xor r6, r12
	xor r8, r13
	xor r9, r14
	xor r10, r15
	mov @sp, r10
	call #simon_64_128_encrypt_2_words
	mov 6(sp), r11
	sub #8, r11
	mov r12, r6
	mov r13, r8
	mov r14, r9
	mov r15, r10
	call #simon_64_128_write
	add #8, r11
	mov 4(sp), r13
	sub #1, r13
	jeq .Lsimon_64_128_cbc_encrypt_on1
	jmp .Lsimon_64_128_cbc_encrypt_0
.Lsimon_64_128_cbc_encrypt_on1:
	/* Mode: 13 cycles */
	mov r6, r12
	mov r8, r13
	mov r9, r14
	mov 2(sp), r11
	sub #8, r11
	mov r10, r15
	call #simon_64_128_write
.Lsimon_64_128_cbc_encrypt_end:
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
	/* Entry: 35 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #8, sp
	mov r13, 0(sp)
	mov r12, 2(sp)
	cmp #0, r15
	jeq .Lsimon_64_128_cbc_decrypt_end
	mov r14, r4
	mov r15, r11
.Lsimon_64_128_cbc_decrypt_1:
	/* Entry: 4 cycles */
	mov r11, 4(sp)
	/* Mode: 24 cycles */
	call #simon_64_128_read
	mov r4, 6(sp)
	mov 2(sp), r4
	call #simon_64_128_decrypt_2_words
	mov 6(sp), r4
	sub #8, r4
	mov #2, r9
	mov @sp, r7
.Lsimon_64_128_cbc_decrypt_0:
	mov r13, r11
	mov r15, r13
	mov r14, r10
	mov r12, r14
	mov r10, r12
	/* Mode: 66 cycles */
	mov r14, r5
	swpb r5
	mov r11, r6
	swpb r6
	mov.b @r7, r8
	xor r14, r8
	mov.b @r4, r10
	mov.b r10, 0(r7)
	mov.b r8, 0(r4)
	mov.b 1(r7), r10
	xor r5, r10
	mov.b 1(r4), r14
	mov.b r14, 1(r7)
	mov.b r10, 1(r4)
	mov.b 2(r7), r5
	xor r11, r5
	mov.b 2(r4), r14
	mov.b r14, 2(r7)
	mov.b r5, 2(r4)
	mov.b 3(r7), r14
	xor r14, r6
	mov.b 3(r4), r11
	mov.b r11, 3(r7)
	mov.b r6, 3(r4)
	add #4, r7
	add #4, r4
	mov r12, r14
	mov r13, r15
	sub #1, r9
	jne .Lsimon_64_128_cbc_decrypt_0
	/* Mode: 3 cycles */
	mov 4(sp), r11
	sub #1, r11
	jeq .Lsimon_64_128_cbc_decrypt_on2
	jmp .Lsimon_64_128_cbc_decrypt_1
.Lsimon_64_128_cbc_decrypt_on2:
.Lsimon_64_128_cbc_decrypt_end:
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
	/* Entry: 41 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #8, sp
	mov r14, 0(sp)
	mov r15, 2(sp)
	mov r13, 4(sp)
	mov r12, 6(sp)
	cmp #0, r15
	jeq .Lsimon_64_128_ctr_end
.Lsimon_64_128_ctr_2:
	/* Mode: 10 cycles */
	mov 4(sp), r4
	call #simon_64_128_read
	mov #1, r10
	mov #8, r6
.Lsimon_64_128_ctr_0:
	/* Mode: 12 cycles */
	mov.b r10, r5
	mov.b -1(r4), r8
	add r8, r5
	mov r5, r10
	swpb r10
	mov.b r5, -1(r4)
	sub #1, r4
	sub #1, r6
	jne .Lsimon_64_128_ctr_0
	/* Mode: 18 cycles */
	mov r4, 4(sp)
	mov 6(sp), r10
	call #simon_64_128_encrypt_2_words
	mov #2, r7
	mov 2(sp), r11
	mov @sp, r5
.Lsimon_64_128_ctr_1:
	mov r12, r9
	mov r14, r12
	mov r13, r14
	mov r15, r13
	/* Mode: 35 cycles */
	mov r9, r6
	swpb r6
	mov r14, r15
	swpb r15
	xor.b r9, 0(r5)
	sub #1, r11
	jeq .Lsimon_64_128_ctr_end
	xor.b r6, 1(r5)
	sub #1, r11
	jeq .Lsimon_64_128_ctr_end
	xor.b r14, 2(r5)
	sub #1, r11
	jeq .Lsimon_64_128_ctr_end
	xor.b r15, 3(r5)
	sub #1, r11
	jeq .Lsimon_64_128_ctr_end
	add #4, r5
	mov r12, r14
	mov r13, r15
	sub #1, r7
	jne .Lsimon_64_128_ctr_1
	/* Mode: 8 cycles */
	mov r5, 0(sp)
	mov r11, 2(sp)
	jmp .Lsimon_64_128_ctr_2
.Lsimon_64_128_ctr_end:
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
.size simon_64_128_ctr, . - simon_64_128_ctr

/*
 * A subroutine.
 * Takes r4.
 * Gives r12, r13, r14, r15, r4.
 */
.section .text.simon_64_128_read,"ax",%progbits
.balign 2
.type simon_64_128_read, %function
simon_64_128_read:
	/* Mode: 24 cycles */
	mov.b @r4+, r12
	mov.b @r4+, r11
	swpb r11
	mov.b @r4+, r13
	mov.b @r4+, r7
	swpb r7
	bis r11, r12
	bis r7, r13
	mov.b @r4+, r14
	mov.b @r4+, r7
	swpb r7
	mov.b @r4+, r15
	mov.b @r4+, r11
	swpb r11
	bis r7, r14
	bis r11, r15
	/* Return: 3 cycles */
	ret
.size simon_64_128_read, . - simon_64_128_read

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r10.
 * Gives r12, r13, r14, r15, r10.
 */
.section .text.simon_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type simon_64_128_encrypt_2_words, %function
simon_64_128_encrypt_2_words:
	/* Entry: 1 cycle */
	sub #2, sp
	/* Mode: 2 cycles */
	mov #0x16, r11
.Lsimon_64_128_encrypt_2_words_0:
	/* Mode: 4 cycles */
	mov r11, 0(sp)
	/* Round: 58 cycles */
	xor @r10+, r12
	xor @r10+, r13
	mov r14, r5
	mov r15, r4
	rla r15
	rlc r14
	addc #0, r15
	mov r14, r11
	mov r15, r6
	mov r4, r9
	swpb r9
	mov r5, r8
	swpb r8
	xor r9, r8
	mov.b r8, r7
	xor r7, r9
	xor r9, r8
	and r11, r8
	and r9, r6
	xor r12, r8
	xor r6, r13
	rla r15
	rlc r14
	addc #0, r15
	xor r8, r14
	xor r13, r15
	xor @r10+, r5
	xor @r10+, r4
	mov r14, r12
	mov r15, r13
	rla r15
	rlc r14
	addc #0, r15
	mov r14, r11
	mov r15, r8
	mov r13, r9
	swpb r9
	mov r12, r7
	swpb r7
	xor r9, r7
	mov.b r7, r6
	xor r6, r9
	xor r9, r7
	and r7, r11
	and r9, r8
	xor r5, r11
	xor r4, r8
	rla r15
	rlc r14
	addc #0, r15
	xor r11, r14
	xor r8, r15
	mov @sp, r11
	sub #1, r11
	jne .Lsimon_64_128_encrypt_2_words_0
	/* Return: 4 cycles */
	add #2, sp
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
	/* Mode: 40 cycles */
	mov r12, r4
	swpb r4
	mov r13, r5
	swpb r5
	mov.b r12, 0(r11)
	mov.b r4, 1(r11)
	mov.b r13, 2(r11)
	mov.b r5, 3(r11)
	mov r14, r4
	swpb r4
	mov r15, r5
	swpb r5
	mov.b r14, 4(r11)
	mov.b r4, 5(r11)
	mov.b r15, 6(r11)
	mov.b r5, 7(r11)
	/* Return: 3 cycles */
	ret
.size simon_64_128_write, . - simon_64_128_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r4.
 * Gives r12, r13, r14, r15, r4.
 */
.section .text.simon_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type simon_64_128_decrypt_2_words, %function
simon_64_128_decrypt_2_words:
	/* Entry: 1 cycle */
	sub #2, sp
	/* Mode: 4 cycles */
	add #0xb0, r4
	mov #0x16, r11
.Lsimon_64_128_decrypt_2_words_0:
	/* Mode: 4 cycles */
	mov r11, 0(sp)
	/* Round: 63 cycles */
	xor -4(r4), r14
	xor -2(r4), r15
	mov r12, r10
	mov r13, r6
	rla r13
	rlc r12
	addc #0, r13
	mov r12, r11
	mov r13, r7
	mov r6, r8
	swpb r8
	mov r10, r9
	swpb r9
	xor r8, r9
	mov.b r9, r5
	xor r5, r8
	xor r8, r9
	and r9, r11
	and r7, r8
	xor r11, r14
	xor r15, r8
	rla r13
	rlc r12
	addc #0, r13
	xor r14, r12
	xor r8, r13
	xor -8(r4), r10
	xor -6(r4), r6
	mov r12, r14
	mov r13, r15
	rla r13
	rlc r12
	addc #0, r13
	mov r12, r8
	mov r13, r7
	mov r15, r9
	swpb r9
	mov r14, r5
	swpb r5
	xor r9, r5
	mov.b r5, r11
	xor r9, r11
	xor r11, r5
	and r8, r5
	and r7, r11
	xor r10, r5
	xor r6, r11
	rla r13
	rlc r12
	addc #0, r13
	xor r5, r12
	xor r11, r13
	sub #8, r4
	mov @sp, r11
	sub #1, r11
	jne .Lsimon_64_128_decrypt_2_words_0
	/* Return: 4 cycles */
	add #2, sp
	ret
.size simon_64_128_decrypt_2_words, . - simon_64_128_decrypt_2_words

.section .rodata.simon_64_128_constants,"a",%progbits
.balign 2
.type simon_64_128_constants, %object
simon_64_128_constants:
	.byte 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfd, 0xfc, 0xfc, 0xfc, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfc, 0xfc
.size simon_64_128_constants, . - simon_64_128_constants
