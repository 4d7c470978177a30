/*
 * SIMON-64-128 for cortex-m3: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, loops unrolled 2 or 4 or 11 times, 3 shared subroutines. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher simon-64-128 --isa cortex-m3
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
 * void simon_64_128_set_key(simon_64_128_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.simon_64_128_set_key,"ax",%progbits
.balign 2
.global simon_64_128_set_key
.type simon_64_128_set_key, %function
simon_64_128_set_key:
	/* Entry: 5 cycles */
	push {r4, r5, r6, r7}
	/* Key schedule: 16 cycles */
	ldr r4, [r1, #12]
	ldr r6, [r1, #8]
	ldr r3, [r1, #4]
	ldr r1, [r1, #0]
	stm r0!, {r1, r3, r6}
	movw r7, #:lower16:simon_64_128_constants_1
	movt r7, #:upper16:simon_64_128_constants_1
	mov.w r12, #0xa
	mvn r5, #0xff
.Lsimon_64_128_set_key_0:
	/* Key schedule: 37 cycles */
	stm r0!, {r4}
	eor r2, r4, r3, ror #29
	eor r2, r2, r2, ror #1
	eor r2, r1, r2, ror #3
	ldrb r1, [r7, #0]
	eors r1, r5
	eors r1, r2
	stm r0!, {r1}
	eor r2, r1, r6, ror #29
	eor r2, r2, r2, ror #1
	eor r3, r3, r2, ror #3
	ldrb r2, [r7, #1]
	eors r2, r5
	eors r3, r2
	stm r0!, {r3}
	eor r2, r3, r4, ror #29
	eor r2, r2, r2, ror #1
	eor r6, r6, r2, ror #3
	ldrb r2, [r7, #2]
	eors r2, r5
	eors r6, r2
	stm r0!, {r6}
	eor r2, r6, r1, ror #29
	eor r2, r2, r2, ror #1
	eor r4, r4, r2, ror #3
	ldrb r2, [r7, #3]
	eors r2, r5
	eors r4, r2
	adds r7, #4
	subs.w r12, r12, #1
	bne.n .Lsimon_64_128_set_key_0
	/* Key schedule: 2 cycles */
	stm r0!, {r4}
	/* Return: 9 cycles */
	pop {r4, r5, r6, r7}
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
	/* Entry: 8 cycles */
	push {r4, r5, r6, r7, lr}
	mov r5, r0
	mov r7, r1
	/* Mode: 12 cycles */
	ldr r1, [r7, #4]
	ldr r0, [r7, #0]
	bl simon_64_128_encrypt_2_words
	str r0, [r7, #0]
	str r1, [r7, #4]
	/* Return: 9 cycles */
	pop {r4, r5, r6, r7, pc}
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
	/* Entry: 8 cycles */
	push {r4, r5, r6, r7, lr}
	mov r12, r0
	mov r5, r1
	/* Mode: 12 cycles */
	ldr r1, [r5, #4]
	ldr r0, [r5, #0]
	bl simon_64_128_decrypt_2_words
	str r0, [r5, #0]
	str r1, [r5, #4]
	/* Return: 9 cycles */
	pop {r4, r5, r6, r7, pc}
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
	push.w {r4, r5, r6, r7, r8, r10, r11, lr}
	mov r10, r0
	mov r11, r1
	cbz r3, .Lsimon_64_128_cbc_encrypt_end
	/* Mode: 6 cycles */
	ldr.w r1, [r11, #4]
	ldr.w r0, [r11, #0]
	mov r7, r2
	mov r8, r3
.Lsimon_64_128_cbc_encrypt_0:
	/* Mode: 16 cycles */
	ldr r3, [r7, #0]
	eors r0, r3
	ldr r4, [r7, #4]
	eors r1, r4
	mov r5, r10
	bl simon_64_128_encrypt_2_words
	str r0, [r7, #0]
	str r1, [r7, #4]
	adds r7, #8
	subs.w r8, r8, #1
	bne.n .Lsimon_64_128_cbc_encrypt_0
	/* Mode: 4 cycles */
	str.w r0, [r11, #0]
	str.w r1, [r11, #4]
.Lsimon_64_128_cbc_encrypt_end:
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r8, r10, r11, pc}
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
	/* Entry: 14 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, lr}
	cbz r3, .Lsimon_64_128_cbc_decrypt_end
	mov r5, r2
	mov r8, r0
	mov r9, r1
	mov r10, r3
.Lsimon_64_128_cbc_decrypt_0:
	/* Mode: 28 cycles */
	ldr r1, [r5, #4]
	ldr r0, [r5, #0]
	mov r12, r8
	bl simon_64_128_decrypt_2_words
	ldr.w r4, [r9, #0]
	eors r4, r0
	ldr r6, [r5, #0]
	str.w r6, [r9, #0]
	str r4, [r5, #0]
	ldr.w r4, [r9, #4]
	eors r4, r1
	ldr r6, [r5, #4]
	str.w r6, [r9, #4]
	str r4, [r5, #4]
	adds r5, #8
	subs.w r10, r10, #1
	bne.n .Lsimon_64_128_cbc_decrypt_0
.Lsimon_64_128_cbc_decrypt_end:
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, pc}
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
	/* Entry: 15 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	mov r8, r0
	mov r11, r1
	str r2, [sp, #0]
	/* Mode: 13 cycles */
	lsrs r0, r3, #3
	mov r7, r2
	mov r9, r3
	bl simon_64_128_ctr_by_groups
	and r7, r9, #7
	subs.w r2, r9, r7
	ldr r5, [sp, #0]
	adds r6, r2, r5
	cbz r7, .Lsimon_64_128_ctr_end
.Lsimon_64_128_ctr_1:
	mov r9, r6
	mov r3, r11
	/* Mode: 23 cycles */
	ldr r1, [r3, #4]
	rev r4, r1
	adds.w r5, r4, #1
	bics r4, r5
	rev r5, r5
	ldr r0, [r3, #0]
	str r5, [r3, #4]
	rev r6, r0
	add.w r6, r6, r4, lsr #31
	rev r2, r6
	str r2, [r3, #0]
	mov r5, r8
	mov r11, r3
	bl simon_64_128_encrypt_2_words
	mov r6, r9
	movs r4, #2
.Lsimon_64_128_ctr_0:
	/* Mode: 30 cycles */
	ldrb r5, [r6, #0]
	eors r5, r0
	strb r5, [r6, #0]
	subs r7, #1
	beq.n .Lsimon_64_128_ctr_end
	ldrb r5, [r6, #1]
	eor r5, r5, r0, lsr #8
	strb r5, [r6, #1]
	subs r7, #1
	beq.n .Lsimon_64_128_ctr_end
	ldrb r3, [r6, #2]
	eor r3, r3, r0, lsr #16
	strb r3, [r6, #2]
	subs r7, #1
	beq.n .Lsimon_64_128_ctr_end
	ldrb r5, [r6, #3]
	eor r3, r5, r0, lsr #24
	strb r3, [r6, #3]
	subs r7, #1
	beq.n .Lsimon_64_128_ctr_end
	adds r6, #4
	mov r0, r1
	subs r4, #1
	bne.n .Lsimon_64_128_ctr_0
	b.n .Lsimon_64_128_ctr_1
.Lsimon_64_128_ctr_end:
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size simon_64_128_ctr, . - simon_64_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r5.
 * Gives r0, r1.
 */
.section .text.simon_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type simon_64_128_encrypt_2_words, %function
simon_64_128_encrypt_2_words:
	/* Round: 1 cycle */
	mov.w r12, #4
.Lsimon_64_128_encrypt_2_words_0:
	/* Round: 58 cycles */
	ldm r5!, {r2, r3, r4, r6}
	eors r2, r0
	and r0, r1, r1, ror #25
	eor r0, r2, r0, ror #31
	eor r2, r0, r1, ror #30
	eors r3, r1
	and r1, r2, r2, ror #25
	eor r1, r3, r1, ror #31
	eor r3, r1, r2, ror #30
	eors r4, r2
	and r0, r3, r3, ror #25
	eor r0, r4, r0, ror #31
	eor r1, r0, r3, ror #30
	eors r6, r3
	and r0, r1, r1, ror #25
	eor r2, r6, r0, ror #31
	eor r0, r2, r1, ror #30
	ldm r5!, {r2, r3, r4, r6}
	eors r2, r1
	and r1, r0, r0, ror #25
	eor r1, r2, r1, ror #31
	eor r1, r1, r0, ror #30
	eors r3, r0
	and r2, r1, r1, ror #25
	eor r0, r3, r2, ror #31
	eor r0, r0, r1, ror #30
	eors r1, r4
	and r2, r0, r0, ror #25
	eor r2, r1, r2, ror #31
	eor r4, r2, r0, ror #30
	eors r6, r0
	and r2, r4, r4, ror #25
	eor r0, r6, r2, ror #31
	eor r0, r0, r4, ror #30
	ldm r5!, {r1, r2, r3}
	eors r4, r1
	and r1, r0, r0, ror #25
	eor r1, r4, r1, ror #31
	eor r1, r1, r0, ror #30
	eors r0, r2
	and r6, r1, r1, ror #25
	eor r2, r0, r6, ror #31
	eor r0, r2, r1, ror #30
	eors r1, r3
	and r2, r0, r0, ror #25
	eor r3, r1, r2, ror #31
	eor r1, r3, r0, ror #30
	subs.w r12, r12, #1
	bne.n .Lsimon_64_128_encrypt_2_words_0
	/* Return: 4 cycles */
	bx lr
.size simon_64_128_encrypt_2_words, . - simon_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r0, r1, r12.
 * Gives r0, r1.
 */
.section .text.simon_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type simon_64_128_decrypt_2_words, %function
simon_64_128_decrypt_2_words:
	/* Round: 2 cycles */
	addw r12, r12, #0xb0
	movs r2, #0xb
.Lsimon_64_128_decrypt_2_words_0:
	/* Round: 21 cycles */
	ldmdb r12!, {r3, r4, r6, r7}
	eors r1, r7
	and r7, r0, r0, ror #25
	eor r7, r1, r7, ror #31
	eor r7, r7, r0, ror #30
	eors r6, r0
	and r0, r7, r7, ror #25
	eor r1, r6, r0, ror #31
	eor r6, r1, r7, ror #30
	eors r7, r4
	and r1, r6, r6, ror #25
	eor r1, r7, r1, ror #31
	eor r1, r1, r6, ror #30
	eors r6, r3
	and r3, r1, r1, ror #25
	eor r3, r6, r3, ror #31
	eor r0, r3, r1, ror #30
	subs r2, #1
	bne.n .Lsimon_64_128_decrypt_2_words_0
	/* Return: 4 cycles */
	bx lr
.size simon_64_128_decrypt_2_words, . - simon_64_128_decrypt_2_words

/*
 * A subroutine.
 * Takes r0, r8, r11, r7.
 */
.section .text.simon_64_128_ctr_by_groups,"ax",%progbits
.balign 2
.type simon_64_128_ctr_by_groups, %function
simon_64_128_ctr_by_groups:
	/* Entry: 2 cycles */
	push {lr}
	/* Mode: 2 cycles */
	cbz r0, .Lsimon_64_128_ctr_by_groups_end
	mov r10, r0
.Lsimon_64_128_ctr_by_groups_0:
	/* Mode: 31 cycles */
	ldr.w r0, [r11, #0]
	rev r4, r0
	ldr.w r1, [r11, #4]
	rev r5, r1
	adds.w r3, r5, #1
	bics r5, r3
	add.w r6, r4, r5, lsr #31
	rev r2, r6
	rev r3, r3
	str.w r2, [r11, #0]
	str.w r3, [r11, #4]
	mov r5, r8
	bl simon_64_128_encrypt_2_words
	ldr r5, [r7, #0]
	eors r0, r5
	str r0, [r7, #0]
	ldr r4, [r7, #4]
	eors r1, r4
	str r1, [r7, #4]
	adds r7, #8
	subs.w r10, r10, #1
	bne.n .Lsimon_64_128_ctr_by_groups_0
.Lsimon_64_128_ctr_by_groups_end:
	/* Return: 5 cycles */
	pop {pc}
.size simon_64_128_ctr_by_groups, . - simon_64_128_ctr_by_groups

.section .rodata.simon_64_128_constants_1,"a",%progbits
.balign 4
.type simon_64_128_constants_1, %object
simon_64_128_constants_1:
	.byte 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfd, 0xfc, 0xfc, 0xfc, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfc, 0xfc, 0xfc, 0x00
.size simon_64_128_constants_1, . - simon_64_128_constants_1

.section .note.GNU-stack,"",%progbits
