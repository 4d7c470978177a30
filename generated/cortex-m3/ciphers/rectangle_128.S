/*
 * RECTANGLE-128 for cortex-m3: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], 2 copies a word, loops unrolled 2 or 4 or 5 times, 3 shared subroutines.
 *     No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-128 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox rectangle --inverse --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps
 *     60000000 --fresh
 * slicesmith sbox rectangle --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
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
 * void rectangle_128_set_key(rectangle_128_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.rectangle_128_set_key,"ax",%progbits
.balign 2
.global rectangle_128_set_key
.type rectangle_128_set_key, %function
rectangle_128_set_key:
	/* Entry: 8 cycles */
	push.w {r4, r5, r6, r7, r9, r10, lr}
	/* Key schedule: 11 cycles */
	movw r4, #:lower16:rectangle_128_constants_1
	movt r4, #:upper16:rectangle_128_constants_1
	movs r2, #0x1a
	ldr r5, [r1, #12]
	ldr r6, [r1, #8]
	ldr.w r9, [r1, #4]
	ldr r1, [r1, #0]
.Lrectangle_128_set_key_0:
	mov r7, r5
	/* Key schedule: 35 cycles */
	mov r5, r1
	bfi r1, r5, #16, #16
	mov r12, r9
	mov r3, r9
	bfi r3, r12, #16, #16
	mov r9, r6
	bfi r6, r9, #16, #16
	mov r10, r7
	bfi r7, r10, #16, #16
	stm r0!, {r1, r3, r6, r7}
	orn r3, r10, r12
	eors r3, r5
	eor r1, r9, r10
	bic r7, r5, r12
	eor r6, r9, r12
	eor lr, r3, r9
	eors r7, r1
	ands r1, r3
	eors r1, r6
	orrs r6, r7
	eors r3, r6
	bfi r5, r7, #0, #8
	bfi r12, lr, #0, #8
	eor r7, r12, r5, ror #24
	bfi r9, r3, #0, #8
	bfi r10, r1, #0, #8
	eor r6, r10, r9, ror #16
	ldrb r1, [r4, #0]
	eors r1, r7
	adds r4, #1
	subs r2, #1
	bne.n .Lrectangle_128_set_key_0
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r9, r10, pc}
.size rectangle_128_set_key, . - rectangle_128_set_key

/*
 * void rectangle_128_encrypt(const rectangle_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.rectangle_128_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_encrypt
.type rectangle_128_encrypt, %function
rectangle_128_encrypt:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r9, lr}
	mov r8, r0
	/* Mode: 23 cycles */
	ldrh r3, [r1, #6]
	ldrh r2, [r1, #4]
	ldrh r5, [r1, #2]
	ldrh r0, [r1, #0]
	mov r9, r1
	mov r1, r5
	bl rectangle_128_encrypt_4_words
	mov r7, r9
	strh r0, [r7, #0]
	strh r1, [r7, #2]
	strh r2, [r7, #4]
	strh r3, [r7, #6]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, pc}
.size rectangle_128_encrypt, . - rectangle_128_encrypt

/*
 * void rectangle_128_decrypt(const rectangle_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.rectangle_128_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_decrypt
.type rectangle_128_decrypt, %function
rectangle_128_decrypt:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r10, lr}
	mov r12, r0
	/* Mode: 23 cycles */
	ldrh r3, [r1, #6]
	ldrh r2, [r1, #4]
	ldrh r4, [r1, #2]
	ldrh r0, [r1, #0]
	mov r10, r1
	mov r1, r4
	bl rectangle_128_decrypt_4_words
	mov r7, r10
	strh r0, [r7, #0]
	strh r1, [r7, #2]
	strh r2, [r7, #4]
	strh r3, [r7, #6]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r10, pc}
.size rectangle_128_decrypt, . - rectangle_128_decrypt

/*
 * void rectangle_128_cbc_encrypt(const rectangle_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.rectangle_128_cbc_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_encrypt
.type rectangle_128_cbc_encrypt, %function
rectangle_128_cbc_encrypt:
	/* Entry: 16 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	mov r10, r0
	mov r11, r2
	str r1, [sp, #0]
	cbz r3, .Lrectangle_128_cbc_encrypt_end
	/* Mode: 11 cycles */
	ldrh r5, [r1, #6]
	ldrh r2, [r1, #4]
	ldrh r4, [r1, #2]
	ldrh r0, [r1, #0]
	mov r1, r4
	mov r9, r3
	mov r3, r5
.Lrectangle_128_cbc_encrypt_0:
	/* Mode: 26 cycles */
	ldrh.w r5, [r11, #0]
	eors r0, r5
	ldrh.w r7, [r11, #2]
	eors r1, r7
	ldrh.w r5, [r11, #4]
	eors r2, r5
	ldrh.w r5, [r11, #6]
	eors r3, r5
	mov r8, r10
	bl rectangle_128_encrypt_4_words
	strh.w r0, [r11, #0]
	strh.w r1, [r11, #2]
	strh.w r2, [r11, #4]
	strh.w r3, [r11, #6]
	addw r11, r11, #8
	subs.w r9, r9, #1
	bne.n .Lrectangle_128_cbc_encrypt_0
	/* Mode: 10 cycles */
	ldr r5, [sp, #0]
	strh r0, [r5, #0]
	strh r1, [r5, #2]
	strh r2, [r5, #4]
	strh r3, [r5, #6]
.Lrectangle_128_cbc_encrypt_end:
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size rectangle_128_cbc_encrypt, . - rectangle_128_cbc_encrypt

/*
 * void rectangle_128_cbc_decrypt(const rectangle_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.rectangle_128_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_decrypt
.type rectangle_128_cbc_decrypt, %function
rectangle_128_cbc_decrypt:
	/* Entry: 17 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	str r0, [sp, #0]
	cbz r3, .Lrectangle_128_cbc_decrypt_end
	mov r9, r2
	mov r10, r1
	mov r11, r3
.Lrectangle_128_cbc_decrypt_0:
	/* Mode: 51 cycles */
	ldrh.w r3, [r9, #6]
	ldrh.w r2, [r9, #4]
	ldrh.w r1, [r9, #2]
	ldrh.w r0, [r9, #0]
	ldr.w r12, [sp, #0]
	bl rectangle_128_decrypt_4_words
	ldrh.w r4, [r10, #0]
	eors r4, r0
	ldrh.w r5, [r9, #0]
	strh.w r5, [r10, #0]
	strh.w r4, [r9, #0]
	ldrh.w r4, [r10, #2]
	eors r4, r1
	ldrh.w r5, [r9, #2]
	strh.w r5, [r10, #2]
	strh.w r4, [r9, #2]
	ldrh.w r4, [r10, #4]
	eors r4, r2
	ldrh.w r5, [r9, #4]
	strh.w r5, [r10, #4]
	strh.w r4, [r9, #4]
	ldrh.w r4, [r10, #6]
	eors r4, r3
	ldrh.w r5, [r9, #6]
	strh.w r5, [r10, #6]
	strh.w r4, [r9, #6]
	addw r9, r9, #8
	subs.w r11, r11, #1
	bne.n .Lrectangle_128_cbc_decrypt_0
.Lrectangle_128_cbc_decrypt_end:
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size rectangle_128_cbc_decrypt, . - rectangle_128_cbc_decrypt

/*
 * void rectangle_128_ctr(const rectangle_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.rectangle_128_ctr,"ax",%progbits
.balign 2
.global rectangle_128_ctr
.type rectangle_128_ctr, %function
rectangle_128_ctr:
	/* Entry: 19 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0xc
	mov r11, r0
	mov r4, r1
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r4, [sp, #8]
	/* Mode: 18 cycles */
	lsrs r0, r3, #3
	mov r10, r2
	bl rectangle_128_ctr_by_groups
	ldr r5, [sp, #0]
	and r4, r5, #7
	str r4, [sp, #0]
	subs r1, r5, r4
	ldr r6, [sp, #4]
	adds r2, r1, r6
	cbz r4, .Lrectangle_128_ctr_end
	ldr r5, [sp, #8]
.Lrectangle_128_ctr_1:
	mov r9, r2
	/* Mode: 34 cycles */
	ldr r6, [r5, #4]
	rev r4, r6
	adds.w r6, r4, #1
	bics r4, r6
	rev r7, r6
	ldrh r3, [r5, #6]
	ldrh r2, [r5, #4]
	ldrh r1, [r5, #2]
	ldrh r0, [r5, #0]
	str r7, [r5, #4]
	ldr r7, [r5, #0]
	rev r6, r7
	add.w r7, r6, r4, lsr #31
	rev r7, r7
	str r7, [r5, #0]
	mov r8, r11
	mov r10, r5
	bl rectangle_128_encrypt_4_words
	mov lr, r2
	movs r7, #4
	ldr r6, [sp, #0]
	mov r2, r9
.Lrectangle_128_ctr_0:
	mov r4, r0
	mov r0, r1
	mov r1, lr
	/* Mode: 16 cycles */
	ldrb r5, [r2, #0]
	eors r5, r4
	strb r5, [r2, #0]
	subs r6, #1
	beq.n .Lrectangle_128_ctr_end
	ldrb r5, [r2, #1]
	eor r5, r5, r4, lsr #8
	strb r5, [r2, #1]
	subs r6, #1
	beq.n .Lrectangle_128_ctr_end
	adds r2, #2
	mov lr, r3
	subs r7, #1
	bne.n .Lrectangle_128_ctr_0
	/* Mode: 3 cycles */
	mov r5, r10
	str r6, [sp, #0]
	b.n .Lrectangle_128_ctr_1
.Lrectangle_128_ctr_end:
	/* Return: 14 cycles */
	add sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size rectangle_128_ctr, . - rectangle_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3.
 */
.section .text.rectangle_128_encrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_128_encrypt_4_words, %function
rectangle_128_encrypt_4_words:
	/* Mode: 4 cycles */
	bfi r0, r0, #16, #16
	bfi r1, r1, #16, #16
	bfi r2, r2, #16, #16
	bfi r3, r3, #16, #16
	/* Key addition: 10 cycles */
	ldm.w r8!, {r4, r5, r6, r7}
	eors r0, r4
	eors r1, r5
	eors r2, r6
	eors r7, r3
	movs r3, #5
.Lrectangle_128_encrypt_4_words_0:
	/* S-boxes: 11 cycles */
	orn r4, r7, r1
	eors r4, r0
	eors r7, r2
	bics r0, r1
	eors r1, r2
	eors r2, r4
	eors r0, r7
	ands r7, r4
	eors r7, r1
	orrs r1, r0
	eors r1, r4
	/* Key addition: 9 cycles */
	ldm.w r8!, {r4, r5, r6, r12}
	eors r0, r4
	eor r5, r5, r2, ror #31
	eor r1, r6, r1, ror #20
	eor r4, r12, r7, ror #19
	/* S-boxes: 11 cycles */
	orn r2, r4, r5
	eors r2, r0
	eors r4, r1
	bics r0, r5
	eors r5, r1
	eors r1, r2
	eors r0, r4
	ands r4, r2
	eors r4, r5
	orrs r5, r0
	eors r2, r5
	/* Key addition: 9 cycles */
	ldm.w r8!, {r5, r6, r7, r12}
	eors r0, r5
	eor r5, r6, r1, ror #31
	eor r2, r7, r2, ror #20
	eor r1, r12, r4, ror #19
	/* S-boxes: 11 cycles */
	orn r4, r1, r5
	eors r4, r0
	eors r1, r2
	bics r0, r5
	eors r5, r2
	eors r2, r4
	eors r0, r1
	ands r1, r4
	eors r1, r5
	orrs r5, r0
	eors r4, r5
	/* Key addition: 9 cycles */
	ldm.w r8!, {r5, r6, r7, r12}
	eors r5, r0
	eor r0, r6, r2, ror #31
	eor r4, r7, r4, ror #20
	eor r2, r12, r1, ror #19
	/* S-boxes: 11 cycles */
	orn r7, r2, r0
	eors r7, r5
	eors r2, r4
	bics r5, r0
	eors r0, r4
	eors r4, r7
	eors r5, r2
	ands r2, r7
	eors r2, r0
	orrs r0, r5
	eors r7, r0
	/* Key addition: 9 cycles */
	ldm.w r8!, {r0, r1, r6, r12}
	eors r5, r0
	eor r4, r1, r4, ror #31
	eor r7, r6, r7, ror #20
	eor r6, r12, r2, ror #19
	/* S-boxes: 11 cycles */
	orn r1, r6, r4
	eors r1, r5
	eors r6, r7
	bics r5, r4
	eors r4, r7
	eors r7, r1
	eors r5, r6
	ands r6, r1
	eors r6, r4
	orrs r4, r5
	eors r4, r1
	/* Key addition: 9 cycles */
	ldm.w r8!, {r0, r1, r2, r12}
	eors r0, r5
	eor r1, r1, r7, ror #31
	eor r2, r2, r4, ror #20
	eor r7, r12, r6, ror #19
	subs r3, #1
	bne.n .Lrectangle_128_encrypt_4_words_0
	/* Key addition: 1 cycle */
	mov r3, r7
	/* Return: 4 cycles */
	bx lr
.size rectangle_128_encrypt_4_words, . - rectangle_128_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12.
 * Gives r0, r1, r2, r3.
 */
.section .text.rectangle_128_decrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_128_decrypt_4_words, %function
rectangle_128_decrypt_4_words:
	/* Mode: 4 cycles */
	bfi r0, r0, #16, #16
	bfi r1, r1, #16, #16
	bfi r2, r2, #16, #16
	bfi r3, r3, #16, #16
	/* Key addition: 11 cycles */
	addw r12, r12, #0x1a0
	ldmdb r12!, {r4, r5, r6, r7}
	eors r3, r7
	eors r2, r6
	eors r1, r5
	eors r0, r4
	movs r4, #0x19
.Lrectangle_128_decrypt_4_words_0:
	/* S-boxes: 11 cycles */
	bic r7, r0, r2, ror #28
	eor r6, r7, r3, ror #29
	orr r8, r0, r3, ror #29
	eor r2, r8, r2, ror #28
	eor r7, r2, r1, ror #17
	eors r6, r7
	eors r0, r7
	orn r5, r0, r6
	eors r5, r2
	bic r3, r5, r6
	eors r3, r0
	/* Key addition: 9 cycles */
	ldmdb r12!, {r0, r1, r2, r8}
	eor r3, r8, r3
	eors r2, r7
	eors r1, r6
	eors r0, r5
	subs r4, #1
	bne.n .Lrectangle_128_decrypt_4_words_0
	/* Return: 4 cycles */
	bx lr
.size rectangle_128_decrypt_4_words, . - rectangle_128_decrypt_4_words

/*
 * A subroutine.
 * Takes r0, r11, r4, r10.
 */
.section .text.rectangle_128_ctr_by_groups,"ax",%progbits
.balign 2
.type rectangle_128_ctr_by_groups, %function
rectangle_128_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #4
	/* Mode: 4 cycles */
	str r4, [sp, #0]
	cbz r0, .Lrectangle_128_ctr_by_groups_end
	mov r9, r0
.Lrectangle_128_ctr_by_groups_0:
	/* Mode: 45 cycles */
	ldr r5, [sp, #0]
	ldr r0, [r5, #0]
	rev r7, r0
	ldr r2, [r5, #4]
	rev r6, r2
	adds.w r1, r6, #1
	bics r6, r1
	add.w r7, r7, r6, lsr #31
	rev r7, r7
	rev r6, r1
	str r7, [r5, #0]
	str r6, [r5, #4]
	lsrs r1, r0, #16
	lsrs r3, r2, #16
	mov r8, r11
	bl rectangle_128_encrypt_4_words
	ldrh.w r6, [r10, #0]
	eors r0, r6
	strh.w r0, [r10, #0]
	ldrh.w r5, [r10, #2]
	eors r5, r1
	strh.w r5, [r10, #2]
	ldrh.w r6, [r10, #4]
	eors r6, r2
	strh.w r6, [r10, #4]
	ldrh.w r5, [r10, #6]
	eors r3, r5
	strh.w r3, [r10, #6]
	addw r10, r10, #8
	subs.w r9, r9, #1
	bne.n .Lrectangle_128_ctr_by_groups_0
.Lrectangle_128_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #4
	pop {pc}
.size rectangle_128_ctr_by_groups, . - rectangle_128_ctr_by_groups

.section .rodata.rectangle_128_constants_1,"a",%progbits
.balign 4
.type rectangle_128_constants_1, %object
rectangle_128_constants_1:
	.byte 0x01, 0x02, 0x04, 0x09, 0x12, 0x05, 0x0b, 0x16, 0x0c, 0x19, 0x13, 0x07, 0x0f, 0x1f, 0x1e, 0x1c
	.byte 0x18, 0x11, 0x03, 0x06, 0x0d, 0x1b, 0x17, 0x0e, 0x1d, 0x0e
.size rectangle_128_constants_1, . - rectangle_128_constants_1

.section .note.GNU-stack,"",%progbits
