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
	/* Entry: 3 cycles */
	push {r4, r6}
	/* Key schedule: 3 cycles */
	movw r4, #:lower16:simon_64_128_constants
	movt r4, #:upper16:simon_64_128_constants
	movs r2, #4
.Lsimon_64_128_set_key_0:
	/* Key schedule: 5 cycles */
	ldr r6, [r1, #0]
	stm r0!, {r6}
	adds r1, #4
	subs r2, #1
	bne.n .Lsimon_64_128_set_key_0
	/* Key schedule: 2 cycles */
	subs r0, #0x10
	movs r1, #0x28
.Lsimon_64_128_set_key_1:
	/* Key schedule: 18 cycles */
	ldr r3, [r0, #4]
	ldr r6, [r0, #12]
	eor r12, r3, r6, ror #3
	ldrb r2, [r4, #0]
	orr r6, r2, #0xff00
	orr r2, r6, #0xff0000
	orr r3, r2, #0xff000000
	eor r6, r12, r12, ror #1
	ldm r0!, {r2}
	eors r2, r6
	eors r3, r2
	str r3, [r0, #12]
	adds r4, #1
	subs r1, #1
	bne.n .Lsimon_64_128_set_key_1
	/* Return: 7 cycles */
	pop {r4, r6}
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
	push {r4, r5, lr}
	mov r12, r0
	mov r5, r1
	/* Mode: 12 cycles */
	ldr r1, [r5, #4]
	ldr r0, [r5, #0]
	bl simon_64_128_encrypt_2_words
	str r0, [r5, #0]
	str r1, [r5, #4]
	/* Return: 7 cycles */
	pop {r4, r5, pc}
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
	push {r6, r7, lr}
	mov r12, r0
	mov r7, r1
	/* Mode: 12 cycles */
	ldr r1, [r7, #4]
	ldr r0, [r7, #0]
	bl simon_64_128_decrypt_2_words
	str r0, [r7, #0]
	str r1, [r7, #4]
	/* Return: 7 cycles */
	pop {r6, r7, pc}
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
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r8, lr}
	mov r8, r0
	mov r6, r1
	subs r3, #0
	beq.n .Lsimon_64_128_cbc_encrypt_end
	/* Mode: 6 cycles */
	ldr r1, [r6, #4]
	ldr r0, [r6, #0]
	mov r5, r2
	mov r7, r3
.Lsimon_64_128_cbc_encrypt_0:
	/* Mode: 16 cycles */
	ldr r4, [r5, #0]
	eors r0, r4
	ldr r3, [r5, #4]
	eors r1, r3
	mov r12, r8
	bl simon_64_128_encrypt_2_words
	str r0, [r5, #0]
	str r1, [r5, #4]
	adds r5, #8
	subs r7, #1
	beq.n .Lsimon_64_128_cbc_encrypt_on1
	b.n .Lsimon_64_128_cbc_encrypt_0
.Lsimon_64_128_cbc_encrypt_on1:
	/* Mode: 4 cycles */
	str r0, [r6, #0]
	str r1, [r6, #4]
.Lsimon_64_128_cbc_encrypt_end:
	/* Return: 10 cycles */
	pop.w {r4, r5, r6, r7, r8, pc}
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
	push.w {r4, r5, r6, r7, r8, lr}
	mov r5, r1
	subs r3, #0
	beq.n .Lsimon_64_128_cbc_decrypt_end
	mov r8, r0
	mov r4, r2
	mov r7, r3
.Lsimon_64_128_cbc_decrypt_1:
	/* Mode: 11 cycles */
	ldr r1, [r4, #4]
	ldr r0, [r4, #0]
	mov r12, r8
	bl simon_64_128_decrypt_2_words
	movs r3, #2
	mov r6, r5
.Lsimon_64_128_cbc_decrypt_0:
	mov r12, r0
	mov r0, r1
	/* Mode: 12 cycles */
	ldr r2, [r6, #0]
	eor r2, r2, r12
	ldr r1, [r4, #0]
	str r1, [r6, #0]
	str r2, [r4, #0]
	adds r6, #4
	adds r4, #4
	mov r1, r0
	subs r3, #1
	bne.n .Lsimon_64_128_cbc_decrypt_0
	subs r7, #1
	beq.n .Lsimon_64_128_cbc_decrypt_on2
	b.n .Lsimon_64_128_cbc_decrypt_1
.Lsimon_64_128_cbc_decrypt_on2:
.Lsimon_64_128_cbc_decrypt_end:
	/* Return: 10 cycles */
	pop.w {r4, r5, r6, r7, r8, pc}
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
	push.w {r4, r5, r6, r7, r9, lr}
	mov r7, r3
	subs r7, #0
	beq.n .Lsimon_64_128_ctr_end
	mov r9, r0
	mov r6, r2
	mov r5, r1
.Lsimon_64_128_ctr_1:
	/* Mode: 26 cycles */
	ldr r0, [r5, #4]
	rev r1, r0
	adds.w r0, r1, #1
	mvns r2, r0
	ands r2, r1
	rev r3, r0
	ldr r1, [r5, #4]
	ldr r0, [r5, #0]
	str r3, [r5, #4]
	ldr r3, [r5, #0]
	rev r3, r3
	add.w r2, r3, r2, lsr #31
	rev r3, r2
	str r3, [r5, #0]
	mov r12, r9
	bl simon_64_128_encrypt_2_words
	movs r4, #2
.Lsimon_64_128_ctr_0:
	mov r2, r1
	mov r1, r0
	mov r0, r2
	/* Mode: 30 cycles */
	ldrb r3, [r6, #0]
	eors r3, r1
	strb r3, [r6, #0]
	subs r7, #1
	beq.n .Lsimon_64_128_ctr_end
	ldrb r3, [r6, #1]
	eor r3, r3, r1, lsr #8
	strb r3, [r6, #1]
	subs r7, #1
	beq.n .Lsimon_64_128_ctr_end
	ldrb r3, [r6, #2]
	eor r3, r3, r1, lsr #16
	strb r3, [r6, #2]
	subs r7, #1
	beq.n .Lsimon_64_128_ctr_end
	ldrb r3, [r6, #3]
	eor r2, r3, r1, lsr #24
	strb r2, [r6, #3]
	subs r7, #1
	beq.n .Lsimon_64_128_ctr_end
	adds r6, #4
	mov r1, r0
	subs r4, #1
	bne.n .Lsimon_64_128_ctr_0
	b.n .Lsimon_64_128_ctr_1
.Lsimon_64_128_ctr_end:
	/* Return: 10 cycles */
	pop.w {r4, r5, r6, r7, r9, pc}
.size simon_64_128_ctr, . - simon_64_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r12.
 * Gives r0, r1, r12.
 */
.section .text.simon_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type simon_64_128_encrypt_2_words, %function
simon_64_128_encrypt_2_words:
	/* Mode: 1 cycle */
	movs r2, #0x16
.Lsimon_64_128_encrypt_2_words_0:
	/* Round: 11 cycles */
	ldm.w r12!, {r3, r4}
	eors r3, r0
	and r0, r1, r1, ror #25
	eor r0, r3, r0, ror #31
	eor r0, r0, r1, ror #30
	eors r1, r4
	and r4, r0, r0, ror #25
	eor r3, r1, r4, ror #31
	eor r1, r3, r0, ror #30
	subs r2, #1
	bne.n .Lsimon_64_128_encrypt_2_words_0
	/* Return: 4 cycles */
	bx lr
.size simon_64_128_encrypt_2_words, . - simon_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r0, r1, r12.
 * Gives r0, r1, r12.
 */
.section .text.simon_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type simon_64_128_decrypt_2_words, %function
simon_64_128_decrypt_2_words:
	/* Mode: 2 cycles */
	addw r12, r12, #0xb0
	movs r2, #0x16
.Lsimon_64_128_decrypt_2_words_0:
	/* Round: 11 cycles */
	ldmdb r12!, {r3, r6}
	eors r1, r6
	and r6, r0, r0, ror #25
	eor r1, r1, r6, ror #31
	eor r1, r1, r0, ror #30
	eors r0, r3
	and r3, r1, r1, ror #25
	eor r0, r0, r3, ror #31
	eor r0, r0, r1, ror #30
	subs r2, #1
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
