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
	push {r4, r6}
	/* Key schedule: 10 cycles */
	movs r3, #0
	movs r4, #0x1b
	ldr r6, [r1, #12]
	ldr r2, [r1, #8]
	ldr.w r12, [r1, #4]
	ldr r1, [r1, #0]
.Lspeck_64_128_set_key_0:
	eor r6, r12, r6
	eor r12, r6, r12
	eor r6, r12, r6
	eor r12, r2, r12
	eor r2, r12, r2
	eor r12, r2, r12
	/* Key schedule: 7 cycles */
	str r1, [r0, #0]
	add.w r6, r1, r6, ror #8
	eors r6, r3
	eor r1, r6, r1, ror #29
	adds r3, #1
	adds r0, #4
	subs r4, #1
	bne.n .Lspeck_64_128_set_key_0
	/* Return: 7 cycles */
	pop {r4, r6}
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
	/* Entry: 5 cycles */
	push.w {r5, lr}
	mov r3, r0
	mov r5, r1
	/* Mode: 12 cycles */
	ldr r1, [r5, #4]
	ldr r0, [r5, #0]
	bl speck_64_128_encrypt_2_words
	str r0, [r5, #0]
	str r1, [r5, #4]
	/* Return: 7 cycles */
	pop.w {r5, lr}
	bx lr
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
	/* Entry: 6 cycles */
	push.w {r5, r6, lr}
	mov r2, r0
	mov r6, r1
	/* Mode: 12 cycles */
	ldr r1, [r6, #4]
	ldr r0, [r6, #0]
	bl speck_64_128_decrypt_2_words
	str r0, [r6, #0]
	str r1, [r6, #4]
	/* Return: 8 cycles */
	pop.w {r5, r6, lr}
	bx lr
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
	/* Entry: 10 cycles */
	push.w {r4, r5, r7, r8, lr}
	mov r8, r0
	mov r7, r1
	subs r3, #0
	beq.n .Lspeck_64_128_cbc_encrypt_end
	/* Mode: 6 cycles */
	ldr r1, [r7, #4]
	ldr r0, [r7, #0]
	mov r5, r2
	mov r4, r3
.Lspeck_64_128_cbc_encrypt_0:
	/* Mode: 16 cycles */
	ldr r3, [r5, #0]
	eors r0, r3
	ldr r3, [r5, #4]
	eors r1, r3
	mov r3, r8
	bl speck_64_128_encrypt_2_words
	str r0, [r5, #0]
	str r1, [r5, #4]
	adds r5, #8
	subs r4, #1
	beq.n .Lspeck_64_128_cbc_encrypt_on1
	b.n .Lspeck_64_128_cbc_encrypt_0
.Lspeck_64_128_cbc_encrypt_on1:
	/* Mode: 4 cycles */
	str r0, [r7, #0]
	str r1, [r7, #4]
.Lspeck_64_128_cbc_encrypt_end:
	/* Return: 10 cycles */
	pop.w {r4, r5, r7, r8, lr}
	bx lr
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
	/* Entry: 12 cycles */
	push.w {r4, r5, r7, r8, lr}
	subs r3, #0
	beq.n .Lspeck_64_128_cbc_decrypt_end
	mov r8, r0
	mov r12, r1
	mov r7, r2
	mov r4, r3
.Lspeck_64_128_cbc_decrypt_1:
	/* Mode: 11 cycles */
	ldr r1, [r7, #4]
	ldr r0, [r7, #0]
	mov r2, r8
	bl speck_64_128_decrypt_2_words
	movs r2, #2
	mov r3, r12
.Lspeck_64_128_cbc_decrypt_0:
	mov r5, r1
	mov r1, r0
	mov r0, r5
	/* Mode: 12 cycles */
	ldr r5, [r3, #0]
	eors r1, r5
	ldr r5, [r7, #0]
	str r5, [r3, #0]
	str r1, [r7, #0]
	adds r3, #4
	adds r7, #4
	mov r1, r0
	subs r2, #1
	bne.n .Lspeck_64_128_cbc_decrypt_0
	subs r4, #1
	beq.n .Lspeck_64_128_cbc_decrypt_on2
	b.n .Lspeck_64_128_cbc_decrypt_1
.Lspeck_64_128_cbc_decrypt_on2:
.Lspeck_64_128_cbc_decrypt_end:
	/* Return: 10 cycles */
	pop.w {r4, r5, r7, r8, lr}
	bx lr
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
	mov r4, r3
	mov r7, r2
	mov r6, r1
.Lspeck_64_128_ctr_1:
	/* Mode: 26 cycles */
	ldr r0, [r6, #4]
	rev r2, r0
	adds.w r0, r2, #1
	mvns r5, r0
	ands r2, r5
	rev r5, r0
	ldr r1, [r6, #4]
	ldr r0, [r6, #0]
	str r5, [r6, #4]
	ldr r5, [r6, #0]
	rev r5, r5
	add.w r3, r5, r2, lsr #31
	rev r5, r3
	str r5, [r6, #0]
	mov r3, r11
	bl speck_64_128_encrypt_2_words
	movs r5, #2
.Lspeck_64_128_ctr_0:
	mov lr, r0
	mov r0, r1
	/* Mode: 30 cycles */
	ldrb r2, [r7, #0]
	eor r2, lr, r2
	strb r2, [r7, #0]
	subs r4, #1
	beq.n .Lspeck_64_128_ctr_end
	ldrb r2, [r7, #1]
	eor r3, r2, lr, lsr #8
	strb r3, [r7, #1]
	subs r4, #1
	beq.n .Lspeck_64_128_ctr_end
	ldrb r2, [r7, #2]
	eor r3, r2, lr, lsr #16
	strb r3, [r7, #2]
	subs r4, #1
	beq.n .Lspeck_64_128_ctr_end
	ldrb r1, [r7, #3]
	eor r3, r1, lr, lsr #24
	strb r3, [r7, #3]
	subs r4, #1
	beq.n .Lspeck_64_128_ctr_end
	adds r7, #4
	mov r1, r0
	subs r5, #1
	bne.n .Lspeck_64_128_ctr_0
	b.n .Lspeck_64_128_ctr_1
.Lspeck_64_128_ctr_end:
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r11, lr}
	bx lr
.size speck_64_128_ctr, . - speck_64_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r3.
 * Gives r0, r1, r3.
 */
.section .text.speck_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_encrypt_2_words, %function
speck_64_128_encrypt_2_words:
	/* Mode: 1 cycle */
	mov.w r12, #0xd
.Lspeck_64_128_encrypt_2_words_0:
	/* Round: 11 cycles */
	add.w r2, r0, r1, ror #8
	ldr r1, [r3, #0]
	eors r2, r1
	eor r0, r2, r0, ror #29
	add.w r1, r0, r2, ror #8
	ldr r2, [r3, #4]
	eors r1, r2
	eor r0, r1, r0, ror #29
	adds r3, #8
	subs.w r12, r12, #1
	bne.n .Lspeck_64_128_encrypt_2_words_0
	/* Round: 5 cycles */
	add.w r1, r0, r1, ror #8
	ldr r2, [r3, #0]
	eors r1, r2
	eor r0, r1, r0, ror #29
	/* Return: 4 cycles */
	bx lr
.size speck_64_128_encrypt_2_words, . - speck_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r0, r1, r2.
 * Gives r0, r1, r2.
 */
.section .text.speck_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_decrypt_2_words, %function
speck_64_128_decrypt_2_words:
	/* Mode: 2 cycles */
	adds r2, #0x6c
	movs r5, #0xd
.Lspeck_64_128_decrypt_2_words_0:
	/* Round: 13 cycles */
	eors r0, r1
	ldr r3, [r2, #-4]
	eors r1, r3
	sub.w r1, r1, r0, ror #3
	eor r0, r0, r1, ror #21
	ldr r3, [r2, #-8]
	eor r1, r3, r1, ror #24
	sub.w r1, r1, r0, ror #6
	subs r2, #8
	ror r0, r0, #6
	ror r1, r1, #24
	subs r5, #1
	bne.n .Lspeck_64_128_decrypt_2_words_0
	/* Round: 7 cycles */
	eors r0, r1
	ldr r3, [r2, #-4]
	eors r3, r1
	sub.w r3, r3, r0, ror #3
	ror r0, r0, #3
	ror r1, r3, #24
	/* Return: 4 cycles */
	bx lr
.size speck_64_128_decrypt_2_words, . - speck_64_128_decrypt_2_words
