/*
 * SPECK-64-128 for cortex-m3: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: loops over bytes, loops unrolled 2 times, 2 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher speck-64-128 --isa cortex-m3
 */
.syntax unified
.thumb

/*
 * void speck_64_128_set_key(speck_64_128_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.speck_64_128_set_key,"ax",%progbits
.balign 2
.global speck_64_128_set_key
.type speck_64_128_set_key, %function
speck_64_128_set_key:
	/* Entry: 3 cycles */
	push {r5, r6}
	/* Key schedule: 10 cycles */
	movs r2, #0
	movs r5, #0x1b
	ldr r6, [r1, #12]
	ldr.w r12, [r1, #8]
	ldr r3, [r1, #4]
	ldr r1, [r1, #0]
.Lspeck_64_128_set_key_0:
	eors r6, r3
	eors r3, r6
	eors r6, r3
	eor r3, r12, r3
	eor r12, r3, r12
	eor r3, r12, r3
	/* Key schedule: 6 cycles */
	stm r0!, {r1}
	add.w r6, r1, r6, ror #8
	eors r6, r2
	eor r1, r6, r1, ror #29
	adds r2, #1
	subs r5, #1
	bne.n .Lspeck_64_128_set_key_0
	/* Return: 7 cycles */
	pop {r5, r6}
	bx lr
.size speck_64_128_set_key, . - speck_64_128_set_key

/*
 * void speck_64_128_encrypt(const speck_64_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.speck_64_128_encrypt,"ax",%progbits
.balign 2
.global speck_64_128_encrypt
.type speck_64_128_encrypt, %function
speck_64_128_encrypt:
	/* Entry: 6 cycles */
	push {r5, r7, lr}
	mov r12, r0
	mov r5, r1
	/* Mode: 12 cycles */
	ldr r1, [r5, #4]
	ldr r0, [r5, #0]
	bl speck_64_128_encrypt_2_words
	str r0, [r5, #0]
	str r1, [r5, #4]
	/* Return: 7 cycles */
	pop {r5, r7, pc}
.size speck_64_128_encrypt, . - speck_64_128_encrypt

/*
 * void speck_64_128_decrypt(const speck_64_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.speck_64_128_decrypt,"ax",%progbits
.balign 2
.global speck_64_128_decrypt
.type speck_64_128_decrypt, %function
speck_64_128_decrypt:
	/* Entry: 7 cycles */
	push {r4, r6, r7, lr}
	mov r3, r0
	mov r7, r1
	/* Mode: 12 cycles */
	ldr r1, [r7, #4]
	ldr r0, [r7, #0]
	bl speck_64_128_decrypt_2_words
	str r0, [r7, #0]
	str r1, [r7, #4]
	/* Return: 8 cycles */
	pop {r4, r6, r7, pc}
.size speck_64_128_decrypt, . - speck_64_128_decrypt

/*
 * void speck_64_128_cbc_encrypt(const speck_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.speck_64_128_cbc_encrypt,"ax",%progbits
.balign 2
.global speck_64_128_cbc_encrypt
.type speck_64_128_cbc_encrypt, %function
speck_64_128_cbc_encrypt:
	/* Entry: 12 cycles */
	push.w {r4, r5, r6, r7, r10, lr}
	mov r10, r0
	mov r6, r1
	mov r4, r2
	subs r3, #0
	beq.n .Lspeck_64_128_cbc_encrypt_end
	/* Mode: 5 cycles */
	ldr r1, [r6, #4]
	ldr r0, [r6, #0]
	mov r5, r3
.Lspeck_64_128_cbc_encrypt_0:
	/* Mode: 16 cycles */
	ldr r3, [r4, #0]
	eors r0, r3
	ldr r2, [r4, #4]
	eors r1, r2
	mov r12, r10
	bl speck_64_128_encrypt_2_words
	str r0, [r4, #0]
	str r1, [r4, #4]
	adds r4, #8
	subs r5, #1
	beq.n .Lspeck_64_128_cbc_encrypt_on1
	b.n .Lspeck_64_128_cbc_encrypt_0
.Lspeck_64_128_cbc_encrypt_on1:
	/* Mode: 4 cycles */
	str r0, [r6, #0]
	str r1, [r6, #4]
.Lspeck_64_128_cbc_encrypt_end:
	/* Return: 10 cycles */
	pop.w {r4, r5, r6, r7, r10, pc}
.size speck_64_128_cbc_encrypt, . - speck_64_128_cbc_encrypt

/*
 * void speck_64_128_cbc_decrypt(const speck_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.speck_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global speck_64_128_cbc_decrypt
.type speck_64_128_cbc_decrypt, %function
speck_64_128_cbc_decrypt:
	/* Entry: 14 cycles */
	push.w {r4, r5, r6, r7, r9, r11, lr}
	subs r3, #0
	beq.n .Lspeck_64_128_cbc_decrypt_end
	mov r9, r0
	mov r11, r1
	mov r7, r2
	mov r5, r3
.Lspeck_64_128_cbc_decrypt_1:
	/* Mode: 11 cycles */
	ldr r1, [r7, #4]
	ldr r0, [r7, #0]
	mov r3, r9
	bl speck_64_128_decrypt_2_words
	movs r3, #2
	mov r2, r11
.Lspeck_64_128_cbc_decrypt_0:
	mov r4, r0
	mov r0, r1
	/* Mode: 12 cycles */
	ldr r6, [r2, #0]
	eors r6, r4
	ldr r1, [r7, #0]
	str r1, [r2, #0]
	str r6, [r7, #0]
	adds r2, #4
	adds r7, #4
	mov r1, r0
	subs r3, #1
	bne.n .Lspeck_64_128_cbc_decrypt_0
	subs r5, #1
	beq.n .Lspeck_64_128_cbc_decrypt_on2
	b.n .Lspeck_64_128_cbc_decrypt_1
.Lspeck_64_128_cbc_decrypt_on2:
.Lspeck_64_128_cbc_decrypt_end:
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r9, r11, pc}
.size speck_64_128_cbc_decrypt, . - speck_64_128_cbc_decrypt

/*
 * void speck_64_128_ctr(const speck_64_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.speck_64_128_ctr,"ax",%progbits
.balign 2
.global speck_64_128_ctr
.type speck_64_128_ctr, %function
speck_64_128_ctr:
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r11, lr}
	subs r3, #0
	beq.n .Lspeck_64_128_ctr_end
	mov r11, r0
	mov r6, r3
	mov r4, r2
	mov r5, r1
.Lspeck_64_128_ctr_1:
	/* Mode: 26 cycles */
	ldr r3, [r5, #4]
	rev r7, r3
	adds.w r3, r7, #1
	mvns r1, r3
	ands r7, r1
	rev r3, r3
	ldr r1, [r5, #4]
	ldr r0, [r5, #0]
	str r3, [r5, #4]
	ldr r2, [r5, #0]
	rev r2, r2
	add.w r7, r2, r7, lsr #31
	rev r2, r7
	str r2, [r5, #0]
	mov r12, r11
	bl speck_64_128_encrypt_2_words
	movs r3, #2
.Lspeck_64_128_ctr_0:
	mov r2, r0
	mov r0, r1
	/* Mode: 30 cycles */
	ldrb r7, [r4, #0]
	eors r7, r2
	strb r7, [r4, #0]
	subs r6, #1
	beq.n .Lspeck_64_128_ctr_end
	ldrb r1, [r4, #1]
	eor r1, r1, r2, lsr #8
	strb r1, [r4, #1]
	subs r6, #1
	beq.n .Lspeck_64_128_ctr_end
	ldrb r7, [r4, #2]
	eor r7, r7, r2, lsr #16
	strb r7, [r4, #2]
	subs r6, #1
	beq.n .Lspeck_64_128_ctr_end
	ldrb r1, [r4, #3]
	eor r2, r1, r2, lsr #24
	strb r2, [r4, #3]
	subs r6, #1
	beq.n .Lspeck_64_128_ctr_end
	adds r4, #4
	mov r1, r0
	subs r3, #1
	bne.n .Lspeck_64_128_ctr_0
	b.n .Lspeck_64_128_ctr_1
.Lspeck_64_128_ctr_end:
	/* Return: 10 cycles */
	pop.w {r4, r5, r6, r7, r11, pc}
.size speck_64_128_ctr, . - speck_64_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r12.
 * Gives r0, r1, r12.
 */
.section .text.speck_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_encrypt_2_words, %function
speck_64_128_encrypt_2_words:
	/* Mode: 2 cycles */
	movs r3, #0xd
	mov r7, r1
.Lspeck_64_128_encrypt_2_words_0:
	/* Round: 9 cycles */
	add.w r1, r0, r7, ror #8
	ldm.w r12!, {r2, r7}
	eors r2, r1
	eor r1, r2, r0, ror #29
	add.w r2, r1, r2, ror #8
	eors r7, r2
	eor r0, r7, r1, ror #29
	subs r3, #1
	bne.n .Lspeck_64_128_encrypt_2_words_0
	/* Round: 5 cycles */
	add.w r1, r0, r7, ror #8
	ldr r2, [r12], #4
	eors r1, r2
	eor r0, r1, r0, ror #29
	/* Return: 4 cycles */
	bx lr
.size speck_64_128_encrypt_2_words, . - speck_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r0, r1, r3.
 * Gives r0, r1, r3.
 */
.section .text.speck_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_decrypt_2_words, %function
speck_64_128_decrypt_2_words:
	/* Mode: 2 cycles */
	adds r3, #0x6c
	movs r4, #0xd
.Lspeck_64_128_decrypt_2_words_0:
	/* Round: 11 cycles */
	eors r0, r1
	ldmdb r3!, {r2, r6}
	eors r1, r6
	sub.w r1, r1, r0, ror #3
	eor r12, r0, r1, ror #21
	eor r0, r2, r1, ror #24
	sub.w r6, r0, r12, ror #6
	ror r0, r12, #6
	ror r1, r6, #24
	subs r4, #1
	bne.n .Lspeck_64_128_decrypt_2_words_0
	/* Round: 7 cycles */
	eors r0, r1
	ldr r4, [r3, #-4]!
	eors r1, r4
	sub.w r12, r1, r0, ror #3
	ror r0, r0, #3
	ror r1, r12, #24
	/* Return: 4 cycles */
	bx lr
.size speck_64_128_decrypt_2_words, . - speck_64_128_decrypt_2_words
