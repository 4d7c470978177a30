/*
 * SPECK-64-128 for cortex-m3: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, loops unrolled 2 or 3 or 9 times, 3 shared subroutines. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher speck-64-128 --isa cortex-m3
 */
#if defined(__ARM_ARCH_ISA_THUMB) && __ARM_ARCH_ISA_THUMB < 2
#error "This core has no Thumb-2. Generate the code for it with --isa cortex-m0."
#endif
#if defined(__ARMEB__)
#error "This code is for little-endian cores. Build with -mlittle-endian."
#endif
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
	/* Entry: 5 cycles */
	push.w {r5, r6, r7, r9}
	/* Key schedule: 10 cycles */
	mov.w r7, #0xffffffff
	movs r2, #9
	ldr r6, [r1, #12]
	ldr r5, [r1, #8]
	ldr r3, [r1, #4]
	ldr r1, [r1, #0]
.Lspeck_64_128_set_key_0:
	/* Key schedule: 16 cycles */
	adds r7, #1
	add.w r3, r1, r3, ror #8
	eors r3, r7
	eor r9, r3, r1, ror #29
	adds r7, #1
	add.w r5, r9, r5, ror #8
	eors r5, r7
	eor r12, r5, r9, ror #29
	stm.w r0!, {r1, r9, r12}
	adds r7, #1
	add.w r6, r12, r6, ror #8
	eors r6, r7
	eor r1, r6, r12, ror #29
	subs r2, #1
	bne.n .Lspeck_64_128_set_key_0
	/* Return: 9 cycles */
	pop.w {r5, r6, r7, r9}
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
	/* Entry: 7 cycles */
	push {r4, r6, r7, lr}
	mov r12, r0
	mov r6, r1
	/* Mode: 12 cycles */
	ldr r1, [r6, #4]
	ldr r0, [r6, #0]
	bl speck_64_128_encrypt_2_words
	str r0, [r6, #0]
	str r1, [r6, #4]
	/* Return: 8 cycles */
	pop {r4, r6, r7, pc}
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
	/* Entry: 8 cycles */
	push {r4, r5, r6, r7, lr}
	mov r12, r0
	mov r7, r1
	/* Mode: 12 cycles */
	ldr r1, [r7, #4]
	ldr r0, [r7, #0]
	bl speck_64_128_decrypt_2_words
	str r0, [r7, #0]
	str r1, [r7, #4]
	/* Return: 9 cycles */
	pop {r4, r5, r6, r7, pc}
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
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r8, r11, lr}
	mov r11, r0
	mov r6, r1
	cbz r3, .Lspeck_64_128_cbc_encrypt_end
	/* Mode: 6 cycles */
	ldr r1, [r6, #4]
	ldr r0, [r6, #0]
	mov r5, r2
	mov r8, r3
.Lspeck_64_128_cbc_encrypt_0:
	/* Mode: 16 cycles */
	ldr r4, [r5, #0]
	eors r0, r4
	ldr r4, [r5, #4]
	eors r1, r4
	mov r12, r11
	bl speck_64_128_encrypt_2_words
	str r0, [r5, #0]
	str r1, [r5, #4]
	adds r5, #8
	subs.w r8, r8, #1
	bne.n .Lspeck_64_128_cbc_encrypt_0
	/* Mode: 4 cycles */
	str r0, [r6, #0]
	str r1, [r6, #4]
.Lspeck_64_128_cbc_encrypt_end:
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r11, pc}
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
	push.w {r4, r5, r6, r7, r8, r9, r10, lr}
	cbz r3, .Lspeck_64_128_cbc_decrypt_end
	mov r7, r2
	mov r8, r0
	mov r9, r1
	mov r10, r3
.Lspeck_64_128_cbc_decrypt_0:
	/* Mode: 28 cycles */
	ldr r1, [r7, #4]
	ldr r0, [r7, #0]
	mov r12, r8
	bl speck_64_128_decrypt_2_words
	ldr.w r4, [r9, #0]
	eors r4, r0
	ldr r5, [r7, #0]
	str.w r5, [r9, #0]
	str r4, [r7, #0]
	ldr.w r4, [r9, #4]
	eors r4, r1
	ldr r5, [r7, #4]
	str.w r5, [r9, #4]
	str r4, [r7, #4]
	adds r7, #8
	subs.w r10, r10, #1
	bne.n .Lspeck_64_128_cbc_decrypt_0
.Lspeck_64_128_cbc_decrypt_end:
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, pc}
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
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r11, r0
	mov r6, r1
	mov r8, r2
	/* Mode: 11 cycles */
	lsrs r0, r3, #3
	mov r5, r8
	mov r10, r3
	bl speck_64_128_ctr_by_groups
	and r2, r10, #7
	subs.w r7, r10, r2
	adds.w r5, r7, r8
	cbz r2, .Lspeck_64_128_ctr_end
.Lspeck_64_128_ctr_1:
	mov r9, r2
	/* Mode: 22 cycles */
	ldr r1, [r6, #4]
	rev r7, r1
	adds.w r2, r7, #1
	bics r7, r2
	rev r4, r2
	ldr r0, [r6, #0]
	str r4, [r6, #4]
	rev r4, r0
	add.w r7, r4, r7, lsr #31
	rev r7, r7
	str r7, [r6, #0]
	mov r12, r11
	bl speck_64_128_encrypt_2_words
	movs r7, #2
	mov r2, r9
.Lspeck_64_128_ctr_0:
	/* Mode: 30 cycles */
	ldrb r4, [r5, #0]
	eors r4, r0
	strb r4, [r5, #0]
	subs r2, #1
	beq.n .Lspeck_64_128_ctr_end
	ldrb r3, [r5, #1]
	eor r3, r3, r0, lsr #8
	strb r3, [r5, #1]
	subs r2, #1
	beq.n .Lspeck_64_128_ctr_end
	ldrb r4, [r5, #2]
	eor r4, r4, r0, lsr #16
	strb r4, [r5, #2]
	subs r2, #1
	beq.n .Lspeck_64_128_ctr_end
	ldrb r4, [r5, #3]
	eor r3, r4, r0, lsr #24
	strb r3, [r5, #3]
	subs r2, #1
	beq.n .Lspeck_64_128_ctr_end
	adds r5, #4
	mov r0, r1
	subs r7, #1
	bne.n .Lspeck_64_128_ctr_0
	b.n .Lspeck_64_128_ctr_1
.Lspeck_64_128_ctr_end:
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size speck_64_128_ctr, . - speck_64_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r12.
 * Gives r0, r1.
 */
.section .text.speck_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_encrypt_2_words, %function
speck_64_128_encrypt_2_words:
	/* Round: 1 cycle */
	movs r3, #3
.Lspeck_64_128_encrypt_2_words_0:
	/* Round: 39 cycles */
	add.w r2, r0, r1, ror #8
	ldm.w r12!, {r1, r4, r7}
	eors r2, r1
	eor r1, r2, r0, ror #29
	add.w r2, r1, r2, ror #8
	eors r2, r4
	eor r4, r2, r1, ror #29
	add.w r1, r4, r2, ror #8
	eors r1, r7
	eor r0, r1, r4, ror #29
	add.w r2, r0, r1, ror #8
	ldm.w r12!, {r1, r4, r7}
	eors r2, r1
	eor r1, r2, r0, ror #29
	add.w r2, r1, r2, ror #8
	eors r2, r4
	eor r4, r2, r1, ror #29
	add.w r1, r4, r2, ror #8
	eors r1, r7
	eor r0, r1, r4, ror #29
	add.w r2, r0, r1, ror #8
	ldm.w r12!, {r1, r4, r7}
	eors r2, r1
	eor r1, r2, r0, ror #29
	add.w r2, r1, r2, ror #8
	eors r2, r4
	eor r4, r2, r1, ror #29
	add.w r1, r4, r2, ror #8
	eors r1, r7
	eor r0, r1, r4, ror #29
	subs r3, #1
	bne.n .Lspeck_64_128_encrypt_2_words_0
	/* Return: 4 cycles */
	bx lr
.size speck_64_128_encrypt_2_words, . - speck_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r0, r1, r12.
 * Gives r0, r1.
 */
.section .text.speck_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_decrypt_2_words, %function
speck_64_128_decrypt_2_words:
	/* Round: 2 cycles */
	addw r12, r12, #0x6c
	movs r2, #3
.Lspeck_64_128_decrypt_2_words_0:
	/* Round: 41 cycles */
	ldmdb r12!, {r3, r4, r5, r6}
	eors r6, r1
	eors r1, r0
	sub.w r0, r6, r1, ror #3
	eor r5, r5, r0, ror #24
	eor r1, r1, r0, ror #21
	sub.w r6, r5, r1, ror #6
	eor r4, r4, r6, ror #24
	eor r6, r1, r6, ror #18
	sub.w r1, r4, r6, ror #9
	eor r3, r3, r1, ror #24
	eor r4, r6, r1, ror #15
	sub.w r5, r3, r4, ror #12
	ldmdb r12!, {r0, r1, r3, r6}
	eor r6, r6, r5, ror #24
	eor r4, r4, r5, ror #12
	sub.w r5, r6, r4, ror #15
	eor r3, r3, r5, ror #24
	eor r4, r4, r5, ror #9
	sub.w r6, r3, r4, ror #18
	eor r5, r1, r6, ror #24
	eor r6, r4, r6, ror #6
	sub.w r5, r5, r6, ror #21
	eor r4, r0, r5, ror #24
	eor r1, r6, r5, ror #3
	sub.w r6, r4, r1, ror #24
	ldr r3, [r12, #-4]!
	eor r5, r3, r6, ror #24
	eors r6, r1
	sub.w r4, r5, r6, ror #27
	ror r1, r4, #24
	ror r0, r6, #27
	subs r2, #1
	bne.n .Lspeck_64_128_decrypt_2_words_0
	/* Return: 4 cycles */
	bx lr
.size speck_64_128_decrypt_2_words, . - speck_64_128_decrypt_2_words

/*
 * A subroutine.
 * Takes r0, r11, r6, r5.
 */
.section .text.speck_64_128_ctr_by_groups,"ax",%progbits
.balign 2
.type speck_64_128_ctr_by_groups, %function
speck_64_128_ctr_by_groups:
	/* Entry: 2 cycles */
	push {lr}
	/* Mode: 2 cycles */
	cbz r0, .Lspeck_64_128_ctr_by_groups_end
	mov r9, r0
.Lspeck_64_128_ctr_by_groups_0:
	/* Mode: 31 cycles */
	ldr r0, [r6, #0]
	rev r2, r0
	ldr r1, [r6, #4]
	rev r3, r1
	adds.w r7, r3, #1
	bics r3, r7
	add.w r3, r2, r3, lsr #31
	rev r4, r3
	rev r7, r7
	str r4, [r6, #0]
	str r7, [r6, #4]
	mov r12, r11
	bl speck_64_128_encrypt_2_words
	ldr r3, [r5, #0]
	eors r3, r0
	str r3, [r5, #0]
	ldr r7, [r5, #4]
	eors r7, r1
	str r7, [r5, #4]
	adds r5, #8
	subs.w r9, r9, #1
	bne.n .Lspeck_64_128_ctr_by_groups_0
.Lspeck_64_128_ctr_by_groups_end:
	/* Return: 5 cycles */
	pop {pc}
.size speck_64_128_ctr_by_groups, . - speck_64_128_ctr_by_groups

.section .note.GNU-stack,"",%progbits
