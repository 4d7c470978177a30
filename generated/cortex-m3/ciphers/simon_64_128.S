/*
 * SIMON-64-128 for cortex-m3: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: loops over bytes, loops unrolled 2 times, 2 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher simon-64-128 --isa cortex-m3
 */
.syntax unified
.thumb

/*
 * void simon_64_128_set_key(simon_64_128_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.simon_64_128_set_key,"ax",%progbits
.balign 2
.global simon_64_128_set_key
.type simon_64_128_set_key, %function
simon_64_128_set_key:
	/* Entry: 2 cycles */
	str r6, [sp, #-4]!
	/* Key schedule: 3 cycles */
	movw r12, #:lower16:simon_64_128_constants
	movt r12, #:upper16:simon_64_128_constants
	movs r6, #4
.Lsimon_64_128_set_key_0:
	/* Key schedule: 6 cycles */
	ldr r2, [r1, #0]
	str r2, [r0, #0]
	adds r0, #4
	adds r1, #4
	subs r6, #1
	bne.n .Lsimon_64_128_set_key_0
	/* Key schedule: 2 cycles */
	subs r0, #0x10
	movs r2, #0x28
.Lsimon_64_128_set_key_1:
	/* Key schedule: 19 cycles */
	ldr r1, [r0, #4]
	ldr r6, [r0, #12]
	eor r3, r1, r6, ror #3
	ldrb.w r1, [r12, #0]
	orr r1, r1, #0xff00
	orr r1, r1, #0xff0000
	orr r6, r1, #0xff000000
	eor r3, r3, r3, ror #1
	ldr r1, [r0, #0]
	eors r3, r1
	eors r6, r3
	str r6, [r0, #16]
	adds r0, #4
	addw r12, r12, #1
	subs r2, #1
	bne.n .Lsimon_64_128_set_key_1
	/* Return: 6 cycles */
	ldr r6, [sp], #4
	bx lr
.size simon_64_128_set_key, . - simon_64_128_set_key

/*
 * void simon_64_128_encrypt(const simon_64_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.simon_64_128_encrypt,"ax",%progbits
.balign 2
.global simon_64_128_encrypt
.type simon_64_128_encrypt, %function
simon_64_128_encrypt:
	/* Entry: 6 cycles */
	push.w {r4, r5, lr}
	mov r5, r0
	mov r4, r1
	/* Mode: 12 cycles */
	ldr r1, [r4, #4]
	ldr r0, [r4, #0]
	bl simon_64_128_encrypt_2_words
	str r0, [r4, #0]
	str r1, [r4, #4]
	/* Return: 8 cycles */
	pop.w {r4, r5, lr}
	bx lr
.size simon_64_128_encrypt, . - simon_64_128_encrypt

/*
 * void simon_64_128_decrypt(const simon_64_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.simon_64_128_decrypt,"ax",%progbits
.balign 2
.global simon_64_128_decrypt
.type simon_64_128_decrypt, %function
simon_64_128_decrypt:
	/* Entry: 6 cycles */
	push.w {r6, r7, lr}
	mov r2, r0
	mov r7, r1
	/* Mode: 12 cycles */
	ldr r1, [r7, #4]
	ldr r0, [r7, #0]
	bl simon_64_128_decrypt_2_words
	str r0, [r7, #0]
	str r1, [r7, #4]
	/* Return: 8 cycles */
	pop.w {r6, r7, lr}
	bx lr
.size simon_64_128_decrypt, . - simon_64_128_decrypt

/*
 * void simon_64_128_cbc_encrypt(const simon_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.simon_64_128_cbc_encrypt,"ax",%progbits
.balign 2
.global simon_64_128_cbc_encrypt
.type simon_64_128_cbc_encrypt, %function
simon_64_128_cbc_encrypt:
	/* Entry: 12 cycles */
	push.w {r4, r5, r6, r7, r10, lr}
	mov r10, r0
	mov r6, r1
	mov r4, r2
	subs r3, #0
	beq.n .Lsimon_64_128_cbc_encrypt_end
	/* Mode: 5 cycles */
	ldr r1, [r6, #4]
	ldr r0, [r6, #0]
	mov r7, r3
.Lsimon_64_128_cbc_encrypt_0:
	/* Mode: 16 cycles */
	ldr r5, [r4, #0]
	eors r0, r5
	ldr r2, [r4, #4]
	eors r1, r2
	mov r5, r10
	bl simon_64_128_encrypt_2_words
	str r0, [r4, #0]
	str r1, [r4, #4]
	adds r4, #8
	subs r7, #1
	beq.n .Lsimon_64_128_cbc_encrypt_on1
	b.n .Lsimon_64_128_cbc_encrypt_0
.Lsimon_64_128_cbc_encrypt_on1:
	/* Mode: 4 cycles */
	str r0, [r6, #0]
	str r1, [r6, #4]
.Lsimon_64_128_cbc_encrypt_end:
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r10, lr}
	bx lr
.size simon_64_128_cbc_encrypt, . - simon_64_128_cbc_encrypt

/*
 * void simon_64_128_cbc_decrypt(const simon_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.simon_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global simon_64_128_cbc_decrypt
.type simon_64_128_cbc_decrypt, %function
simon_64_128_cbc_decrypt:
	/* Entry: 13 cycles */
	push.w {r4, r6, r7, r9, r10, lr}
	mov r10, r1
	subs r3, #0
	beq.n .Lsimon_64_128_cbc_decrypt_end
	mov r9, r0
	mov r4, r2
	mov r7, r3
.Lsimon_64_128_cbc_decrypt_1:
	/* Mode: 11 cycles */
	ldr r1, [r4, #4]
	ldr r0, [r4, #0]
	mov r2, r9
	bl simon_64_128_decrypt_2_words
	movs r2, #2
	mov r6, r10
.Lsimon_64_128_cbc_decrypt_0:
	mov r3, r0
	mov r0, r1
	/* Mode: 12 cycles */
	ldr r1, [r6, #0]
	eors r3, r1
	ldr r1, [r4, #0]
	str r1, [r6, #0]
	str r3, [r4, #0]
	adds r6, #4
	adds r4, #4
	mov r1, r0
	subs r2, #1
	bne.n .Lsimon_64_128_cbc_decrypt_0
	subs r7, #1
	beq.n .Lsimon_64_128_cbc_decrypt_on2
	b.n .Lsimon_64_128_cbc_decrypt_1
.Lsimon_64_128_cbc_decrypt_on2:
.Lsimon_64_128_cbc_decrypt_end:
	/* Return: 11 cycles */
	pop.w {r4, r6, r7, r9, r10, lr}
	bx lr
.size simon_64_128_cbc_decrypt, . - simon_64_128_cbc_decrypt

/*
 * void simon_64_128_ctr(const simon_64_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.simon_64_128_ctr,"ax",%progbits
.balign 2
.global simon_64_128_ctr
.type simon_64_128_ctr, %function
simon_64_128_ctr:
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r8, lr}
	mov r7, r2
	subs r3, #0
	beq.n .Lsimon_64_128_ctr_end
	mov r8, r0
	mov r4, r3
	mov r6, r1
.Lsimon_64_128_ctr_1:
	/* Mode: 26 cycles */
	ldr r1, [r6, #4]
	rev r5, r1
	adds.w r3, r5, #1
	mvns r2, r3
	ands r5, r2
	rev r2, r3
	ldr r1, [r6, #4]
	ldr r0, [r6, #0]
	str r2, [r6, #4]
	ldr r2, [r6, #0]
	rev r3, r2
	add.w r2, r3, r5, lsr #31
	rev r2, r2
	str r2, [r6, #0]
	mov r5, r8
	bl simon_64_128_encrypt_2_words
	movs r3, #2
.Lsimon_64_128_ctr_0:
	mov r2, r1
	mov r1, r0
	mov r0, r2
	/* Mode: 30 cycles */
	ldrb r2, [r7, #0]
	eors r2, r1
	strb r2, [r7, #0]
	subs r4, #1
	beq.n .Lsimon_64_128_ctr_end
	ldrb r2, [r7, #1]
	eor r2, r2, r1, lsr #8
	strb r2, [r7, #1]
	subs r4, #1
	beq.n .Lsimon_64_128_ctr_end
	ldrb r5, [r7, #2]
	eor r5, r5, r1, lsr #16
	strb r5, [r7, #2]
	subs r4, #1
	beq.n .Lsimon_64_128_ctr_end
	ldrb r2, [r7, #3]
	eor r2, r2, r1, lsr #24
	strb r2, [r7, #3]
	subs r4, #1
	beq.n .Lsimon_64_128_ctr_end
	adds r7, #4
	mov r1, r0
	subs r3, #1
	bne.n .Lsimon_64_128_ctr_0
	b.n .Lsimon_64_128_ctr_1
.Lsimon_64_128_ctr_end:
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, lr}
	bx lr
.size simon_64_128_ctr, . - simon_64_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r5.
 * Gives r0, r1, r5.
 */
.section .text.simon_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type simon_64_128_encrypt_2_words, %function
simon_64_128_encrypt_2_words:
	/* Mode: 1 cycle */
	movs r2, #0x16
.Lsimon_64_128_encrypt_2_words_0:
	/* Round: 13 cycles */
	ldr r3, [r5, #0]
	eors r0, r3
	and r12, r1, r1, ror #25
	eor r3, r0, r12, ror #31
	eor r0, r3, r1, ror #30
	ldr r3, [r5, #4]
	eors r1, r3
	and r3, r0, r0, ror #25
	eor r1, r1, r3, ror #31
	eor r1, r1, r0, ror #30
	adds r5, #8
	subs r2, #1
	bne.n .Lsimon_64_128_encrypt_2_words_0
	/* Return: 4 cycles */
	bx lr
.size simon_64_128_encrypt_2_words, . - simon_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r0, r1, r2.
 * Gives r0, r1, r2.
 */
.section .text.simon_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type simon_64_128_decrypt_2_words, %function
simon_64_128_decrypt_2_words:
	/* Mode: 2 cycles */
	adds r2, #0xb0
	movs r6, #0x16
.Lsimon_64_128_decrypt_2_words_0:
	/* Round: 13 cycles */
	ldr r3, [r2, #-4]
	eors r1, r3
	and r3, r0, r0, ror #25
	eor r3, r1, r3, ror #31
	eor r1, r3, r0, ror #30
	ldr r3, [r2, #-8]
	eors r0, r3
	and r12, r1, r1, ror #25
	eor r12, r0, r12, ror #31
	eor r0, r12, r1, ror #30
	subs r2, #8
	subs r6, #1
	bne.n .Lsimon_64_128_decrypt_2_words_0
	/* Return: 4 cycles */
	bx lr
.size simon_64_128_decrypt_2_words, . - simon_64_128_decrypt_2_words

.section .rodata.simon_64_128_constants,"a",%progbits
.balign 4
.type simon_64_128_constants, %object
simon_64_128_constants:
	.byte 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfd, 0xfc, 0xfc, 0xfc, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfc, 0xfc
.size simon_64_128_constants, . - simon_64_128_constants
