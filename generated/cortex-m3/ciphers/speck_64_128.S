/*
 * SPECK-64-128 for cortex-m3: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, loops unrolled 2 or 3 or 8 or 9 times, 3 shared subroutines. No branch and no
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
	/* Entry: 8 cycles */
	push {r4, r5, r6, r7, lr}
	mov r2, r0
	mov r6, r1
	/* Mode: 12 cycles */
	ldr r1, [r6, #4]
	ldr r0, [r6, #0]
	bl speck_64_128_encrypt_2_words
	str r0, [r6, #0]
	str r1, [r6, #4]
	/* Return: 9 cycles */
	pop {r4, r5, r6, r7, pc}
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
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r9, r10, r11, lr}
	mov r10, r0
	mov r9, r1
	subs r3, #0
	beq.n .Lspeck_64_128_cbc_encrypt_end
	/* Mode: 6 cycles */
	ldr.w r1, [r9, #4]
	ldr.w r0, [r9, #0]
	mov r6, r2
	mov r11, r3
.Lspeck_64_128_cbc_encrypt_0:
	/* Mode: 16 cycles */
	ldr r5, [r6, #0]
	eors r0, r5
	ldr r4, [r6, #4]
	eors r1, r4
	mov r2, r10
	bl speck_64_128_encrypt_2_words
	str r0, [r6, #0]
	str r1, [r6, #4]
	adds r6, #8
	subs.w r11, r11, #1
	bne.n .Lspeck_64_128_cbc_encrypt_0
	/* Mode: 4 cycles */
	str.w r0, [r9, #0]
	str.w r1, [r9, #4]
.Lspeck_64_128_cbc_encrypt_end:
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r9, r10, r11, pc}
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
	/* Entry: 15 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, lr}
	subs r3, #0
	beq.n .Lspeck_64_128_cbc_decrypt_end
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
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0xc
	mov r10, r3
	mov r3, r2
	mov r2, r1
	mov r1, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	/* Mode: 16 cycles */
	lsr r0, r10, #3
	bl speck_64_128_ctr_by_groups
	and r6, r10, #7
	subs.w r1, r10, r6
	ldr r2, [sp, #0]
	adds r0, r1, r2
	subs r6, #0
	beq.n .Lspeck_64_128_ctr_end
	ldr.w r10, [sp, #8]
	ldr r4, [sp, #4]
.Lspeck_64_128_ctr_1:
	mov r11, r0
	/* Mode: 24 cycles */
	ldr r1, [r4, #4]
	rev r3, r1
	adds.w r5, r3, #1
	bics r3, r5
	rev r5, r5
	ldr r0, [r4, #0]
	str r5, [r4, #4]
	rev r5, r0
	add.w r5, r5, r3, lsr #31
	rev r5, r5
	str r5, [r4, #0]
	mov r2, r10
	mov r9, r4
	bl speck_64_128_encrypt_2_words
	mov r5, r0
	mov r0, r11
	movs r4, #2
.Lspeck_64_128_ctr_0:
	/* Mode: 30 cycles */
	ldrb r2, [r0, #0]
	eors r2, r5
	strb r2, [r0, #0]
	subs r6, #1
	beq.n .Lspeck_64_128_ctr_end
	ldrb r3, [r0, #1]
	eor r7, r3, r5, lsr #8
	strb r7, [r0, #1]
	subs r6, #1
	beq.n .Lspeck_64_128_ctr_end
	ldrb r7, [r0, #2]
	eor r3, r7, r5, lsr #16
	strb r3, [r0, #2]
	subs r6, #1
	beq.n .Lspeck_64_128_ctr_end
	ldrb r3, [r0, #3]
	eor r5, r3, r5, lsr #24
	strb r5, [r0, #3]
	subs r6, #1
	beq.n .Lspeck_64_128_ctr_end
	adds r0, #4
	mov r5, r1
	subs r4, #1
	bne.n .Lspeck_64_128_ctr_0
	/* Mode: 1 cycle */
	mov r4, r9
	b.n .Lspeck_64_128_ctr_1
.Lspeck_64_128_ctr_end:
	/* Return: 14 cycles */
	addw sp, sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size speck_64_128_ctr, . - speck_64_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2.
 * Gives r0, r1, r2.
 */
.section .text.speck_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_encrypt_2_words, %function
speck_64_128_encrypt_2_words:
	/* Round: 1 cycle */
	movs r3, #3
.Lspeck_64_128_encrypt_2_words_0:
	/* Round: 34 cycles */
	add.w r12, r0, r1, ror #8
	ldm r2!, {r1, r4, r5, r7}
	eor r12, r1, r12
	eor r0, r12, r0, ror #29
	add.w r1, r0, r12, ror #8
	eors r1, r4
	eor r4, r1, r0, ror #29
	add.w r0, r4, r1, ror #8
	eors r0, r5
	eor r4, r0, r4, ror #29
	add.w r1, r4, r0, ror #8
	eors r1, r7
	eor r0, r1, r4, ror #29
	add.w r12, r0, r1, ror #8
	ldm r2!, {r1, r4, r5, r7}
	eor r12, r1, r12
	eor r0, r12, r0, ror #29
	add.w r1, r0, r12, ror #8
	eors r1, r4
	eor r4, r1, r0, ror #29
	add.w r0, r4, r1, ror #8
	eors r0, r5
	eor r4, r0, r4, ror #29
	add.w r1, r4, r0, ror #8
	eors r1, r7
	eor r0, r1, r4, ror #29
	subs r3, #1
	bne.n .Lspeck_64_128_encrypt_2_words_0
	/* Round: 13 cycles */
	add.w r5, r0, r1, ror #8
	ldm r2!, {r3, r4, r7}
	eors r5, r3
	eor r3, r5, r0, ror #29
	add.w r1, r3, r5, ror #8
	eors r1, r4
	eor r0, r1, r3, ror #29
	add.w r1, r0, r1, ror #8
	eors r1, r7
	eor r0, r1, r0, ror #29
	/* Return: 4 cycles */
	bx lr
.size speck_64_128_encrypt_2_words, . - speck_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r0, r1, r12.
 * Gives r0, r1, r12.
 */
.section .text.speck_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_decrypt_2_words, %function
speck_64_128_decrypt_2_words:
	/* Round: 2 cycles */
	addw r12, r12, #0x6c
	movs r6, #3
.Lspeck_64_128_decrypt_2_words_0:
	/* Round: 41 cycles */
	ldmdb r12!, {r2, r3, r4, r5}
	eors r5, r1
	eors r1, r0
	sub.w r5, r5, r1, ror #3
	eor r4, r4, r5, ror #24
	eor r1, r1, r5, ror #21
	sub.w r0, r4, r1, ror #6
	eor r4, r3, r0, ror #24
	eor r0, r1, r0, ror #18
	sub.w r1, r4, r0, ror #9
	eor r4, r2, r1, ror #24
	eor r3, r0, r1, ror #15
	sub.w r5, r4, r3, ror #12
	ldmdb r12!, {r0, r1, r2, r4}
	eor r4, r4, r5, ror #24
	eor r3, r3, r5, ror #12
	sub.w r5, r4, r3, ror #15
	eor r2, r2, r5, ror #24
	eor r5, r3, r5, ror #9
	sub.w r3, r2, r5, ror #18
	eor r4, r1, r3, ror #24
	eor r5, r5, r3, ror #6
	sub.w r3, r4, r5, ror #21
	eor r4, r0, r3, ror #24
	eor r3, r5, r3, ror #3
	sub.w r2, r4, r3, ror #24
	ldr r4, [r12, #-4]!
	eor r1, r4, r2, ror #24
	eors r3, r2
	sub.w r5, r1, r3, ror #27
	ror r1, r5, #24
	ror r0, r3, #27
	subs r6, #1
	bne.n .Lspeck_64_128_decrypt_2_words_0
	/* Return: 4 cycles */
	bx lr
.size speck_64_128_decrypt_2_words, . - speck_64_128_decrypt_2_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 */
.section .text.speck_64_128_ctr_by_groups,"ax",%progbits
.balign 2
.type speck_64_128_ctr_by_groups, %function
speck_64_128_ctr_by_groups:
	/* Entry: 2 cycles */
	str lr, [sp, #-4]!
	/* Mode: 6 cycles */
	mov r6, r3
	subs r0, #0
	beq.n .Lspeck_64_128_ctr_by_groups_end
	mov r11, r1
	mov r9, r2
	mov r8, r0
.Lspeck_64_128_ctr_by_groups_0:
	/* Mode: 31 cycles */
	ldr.w r0, [r9, #0]
	rev r5, r0
	ldr.w r1, [r9, #4]
	rev r7, r1
	adds.w r3, r7, #1
	bics r7, r3
	add.w r4, r5, r7, lsr #31
	rev r4, r4
	rev r5, r3
	str.w r4, [r9, #0]
	str.w r5, [r9, #4]
	mov r2, r11
	bl speck_64_128_encrypt_2_words
	ldr r3, [r6, #0]
	eors r0, r3
	str r0, [r6, #0]
	ldr r7, [r6, #4]
	eors r7, r1
	str r7, [r6, #4]
	adds r6, #8
	subs.w r8, r8, #1
	bne.n .Lspeck_64_128_ctr_by_groups_0
.Lspeck_64_128_ctr_by_groups_end:
	/* Return: 6 cycles */
	ldr lr, [sp], #4
	bx lr
.size speck_64_128_ctr_by_groups, . - speck_64_128_ctr_by_groups

.section .note.GNU-stack,"",%progbits
