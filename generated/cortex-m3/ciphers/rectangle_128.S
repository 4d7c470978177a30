/*
 * RECTANGLE-128 for cortex-m3: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: each row twice a word, loops over bytes, loops unrolled 2 times, 2 shared subroutines. No
 *     branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-128 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox rectangle --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --inverse --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps
 *     60000000 --fresh
 */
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
	push.w {r4, r5, r6, r7, r10, r11, lr}
	/* Key schedule: 11 cycles */
	movs r3, #1
	mov.w r11, #0x1a
	ldr r2, [r1, #12]
	ldr r5, [r1, #8]
	ldr r6, [r1, #4]
	ldr r4, [r1, #0]
	mov r12, r0
.Lrectangle_128_set_key_0:
	mov lr, r2
	/* Key schedule: 45 cycles */
	uxth r1, r4
	orr r0, r1, r1, lsl #16
	uxth r7, r6
	orr r2, r7, r7, lsl #16
	uxth r7, r5
	orr r7, r7, r7, lsl #16
	uxth.w r10, lr
	orr r10, r10, r10, lsl #16
	stm.w r12!, {r0, r2, r7, r10}
	orn r2, lr, r6
	eors r2, r4
	eor r7, r5, lr
	bic r1, r4, r6
	eor r0, r5, r6
	eor r10, r2, r5
	eors r1, r7
	ands r7, r2
	eors r7, r0
	orrs r0, r1
	eors r0, r2
	eors r1, r4
	uxtb r2, r1
	eors r2, r4
	eor r1, r6, r10
	uxtb r1, r1
	eors r1, r6
	eors r0, r5
	uxtb r6, r0
	eors r6, r5
	eor r7, lr, r7
	uxtb r5, r7
	eor r5, lr, r5
	eor r5, r5, r6, ror #16
	eor r4, r1, r2, ror #24
	eors r4, r3
	lsls r7, r3, #1
	and r1, r7, #0x1f
	lsrs r0, r3, #4
	eor r0, r0, r3, lsr #2
	and r3, r0, #1
	orrs r3, r1
	subs.w r11, r11, #1
	bne.n .Lrectangle_128_set_key_0
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r10, r11, pc}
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
	/* Entry: 10 cycles */
	push.w {r4, r5, r6, r7, r9, r10, r11, lr}
	mov r12, r0
	/* Mode: 23 cycles */
	ldrh r3, [r1, #6]
	ldrh r2, [r1, #4]
	ldrh r6, [r1, #2]
	ldrh r0, [r1, #0]
	mov r10, r1
	mov r1, r6
	bl rectangle_128_encrypt_4_words
	mov r4, r10
	strh r0, [r4, #0]
	strh r1, [r4, #2]
	strh r2, [r4, #4]
	strh r3, [r4, #6]
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r9, r10, r11, pc}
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
	push.w {r4, r5, r6, r7, r8, r9, lr}
	mov r12, r0
	/* Mode: 23 cycles */
	ldrh r3, [r1, #6]
	ldrh r2, [r1, #4]
	ldrh r6, [r1, #2]
	ldrh r0, [r1, #0]
	mov r9, r1
	mov r1, r6
	bl rectangle_128_decrypt_4_words
	mov r6, r9
	strh r0, [r6, #0]
	strh r1, [r6, #2]
	strh r2, [r6, #4]
	strh r3, [r6, #6]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, pc}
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
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #8
	mov r8, r0
	mov r10, r2
	mov r11, r3
	str r1, [sp, #0]
	subs.w r11, r11, #0
	beq.w .Lrectangle_128_cbc_encrypt_end
	/* Mode: 9 cycles */
	ldrh r3, [r1, #6]
	ldrh r2, [r1, #4]
	ldrh r5, [r1, #2]
	ldrh r0, [r1, #0]
	mov r1, r5
.Lrectangle_128_cbc_encrypt_0:
	/* Mode: 30 cycles */
	str.w r11, [sp, #4]
	ldrh.w r7, [r10, #0]
	eors r0, r7
	ldrh.w r5, [r10, #2]
	eors r1, r5
	ldrh.w r6, [r10, #4]
	eors r2, r6
	ldrh.w r5, [r10, #6]
	eors r3, r5
	mov r12, r8
	bl rectangle_128_encrypt_4_words
	strh.w r0, [r10, #0]
	strh.w r1, [r10, #2]
	strh.w r2, [r10, #4]
	strh.w r3, [r10, #6]
	addw r10, r10, #8
	ldr.w r11, [sp, #4]
	subs.w r11, r11, #1
	beq.n .Lrectangle_128_cbc_encrypt_on1
	b.n .Lrectangle_128_cbc_encrypt_0
.Lrectangle_128_cbc_encrypt_on1:
	/* Mode: 10 cycles */
	ldr r7, [sp, #0]
	strh r0, [r7, #0]
	strh r1, [r7, #2]
	strh r2, [r7, #4]
	strh r3, [r7, #6]
.Lrectangle_128_cbc_encrypt_end:
	/* Return: 14 cycles */
	addw sp, sp, #8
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
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #4
	str r0, [sp, #0]
	subs r3, #0
	beq.n .Lrectangle_128_cbc_decrypt_end
	mov r10, r1
	mov r9, r2
	mov r11, r3
.Lrectangle_128_cbc_decrypt_1:
	/* Mode: 16 cycles */
	ldrh.w r3, [r9, #6]
	ldrh.w r2, [r9, #4]
	ldrh.w r1, [r9, #2]
	ldrh.w r0, [r9, #0]
	ldr.w r12, [sp, #0]
	bl rectangle_128_decrypt_4_words
	movs r5, #4
	mov r4, r10
.Lrectangle_128_cbc_decrypt_0:
	mov r7, r0
	mov r0, r1
	mov r1, r2
	mov r2, r3
	/* Mode: 12 cycles */
	ldrh r6, [r4, #0]
	eors r6, r7
	ldrh.w r3, [r9, #0]
	strh r3, [r4, #0]
	strh.w r6, [r9, #0]
	adds r4, #2
	addw r9, r9, #2
	mov r3, r2
	subs r5, #1
	bne.n .Lrectangle_128_cbc_decrypt_0
	subs.w r11, r11, #1
	beq.n .Lrectangle_128_cbc_decrypt_on2
	b.n .Lrectangle_128_cbc_decrypt_1
.Lrectangle_128_cbc_decrypt_on2:
.Lrectangle_128_cbc_decrypt_end:
	/* Return: 14 cycles */
	addw sp, sp, #4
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
	subw sp, sp, #8
	mov r10, r2
	str r0, [sp, #0]
	str r1, [sp, #4]
	subs r3, #0
	beq.n .Lrectangle_128_ctr_end
	mov r8, r3
.Lrectangle_128_ctr_1:
	/* Mode: 2 cycles */
	ldr r5, [sp, #4]
	/* Entry: 2 cycles */
	str r5, [sp, #4]
	/* Mode: 31 cycles */
	ldr r7, [r5, #4]
	rev r6, r7
	adds.w r7, r6, #1
	mvns r0, r7
	ands r6, r0
	rev r4, r7
	ldrh r3, [r5, #6]
	ldrh r2, [r5, #4]
	ldrh r1, [r5, #2]
	ldrh r0, [r5, #0]
	str r4, [r5, #4]
	ldr r7, [r5, #0]
	rev r7, r7
	add.w r7, r7, r6, lsr #31
	rev r6, r7
	str r6, [r5, #0]
	ldr.w r12, [sp, #0]
	bl rectangle_128_encrypt_4_words
	movs r4, #4
.Lrectangle_128_ctr_0:
	mov r6, r0
	mov r0, r1
	mov r1, r2
	mov r2, r3
	/* Mode: 16 cycles */
	ldrb.w r5, [r10, #0]
	eors r5, r6
	strb.w r5, [r10, #0]
	subs.w r8, r8, #1
	beq.n .Lrectangle_128_ctr_end
	ldrb.w r9, [r10, #1]
	eor r3, r9, r6, lsr #8
	strb.w r3, [r10, #1]
	subs.w r8, r8, #1
	beq.n .Lrectangle_128_ctr_end
	addw r10, r10, #2
	mov r3, r2
	subs r4, #1
	bne.n .Lrectangle_128_ctr_0
	b.n .Lrectangle_128_ctr_1
.Lrectangle_128_ctr_end:
	/* Return: 14 cycles */
	addw sp, sp, #8
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size rectangle_128_ctr, . - rectangle_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12.
 * Gives r0, r1, r2, r3, r12.
 */
.section .text.rectangle_128_encrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_128_encrypt_4_words, %function
rectangle_128_encrypt_4_words:
	/* Mode: 8 cycles */
	uxth r0, r0
	orr r0, r0, r0, lsl #16
	uxth r6, r1
	orr r1, r6, r6, lsl #16
	uxth r2, r2
	orr r7, r2, r2, lsl #16
	uxth r3, r3
	orr r6, r3, r3, lsl #16
	/* ShiftRow and AddRoundKey: 10 cycles */
	ldm.w r12!, {r2, r3, r4, r5}
	eors r0, r2
	eors r3, r1
	eors r7, r4
	eors r6, r5
	movs r4, #0xc
.Lrectangle_128_encrypt_4_words_0:
	/* SubColumn: 11 cycles */
	orn r1, r6, r3
	eors r1, r0
	eors r6, r7
	bics r0, r3
	eors r3, r7
	eors r7, r1
	eors r0, r6
	ands r6, r1
	eors r6, r3
	orrs r3, r0
	eors r1, r3
	/* ShiftRow and AddRoundKey: 9 cycles */
	ldm.w r12!, {r3, r5, r9, r11}
	eors r0, r3
	eor r5, r5, r7, ror #31
	eor r3, r9, r1, ror #20
	eor r6, r11, r6, ror #19
	/* SubColumn: 11 cycles */
	orn r7, r6, r5
	eors r7, r0
	eors r6, r3
	bics r0, r5
	eors r5, r3
	eors r3, r7
	eors r0, r6
	ands r6, r7
	eors r6, r5
	orrs r5, r0
	eors r5, r7
	/* ShiftRow and AddRoundKey: 9 cycles */
	ldm.w r12!, {r1, r2, r7, r11}
	eors r0, r1
	eor r3, r2, r3, ror #31
	eor r7, r7, r5, ror #20
	eor r6, r11, r6, ror #19
	subs r4, #1
	bne.n .Lrectangle_128_encrypt_4_words_0
	/* SubColumn: 11 cycles */
	orn r2, r6, r3
	eors r2, r0
	eors r6, r7
	bics r0, r3
	eors r3, r7
	eors r7, r2
	eors r0, r6
	ands r6, r2
	eors r6, r3
	orrs r3, r0
	eors r2, r3
	/* ShiftRow and AddRoundKey: 9 cycles */
	ldm.w r12!, {r1, r5, r9, r11}
	eors r0, r1
	eor r1, r5, r7, ror #31
	eor r2, r9, r2, ror #20
	eor r3, r11, r6, ror #19
	/* Return: 4 cycles */
	bx lr
.size rectangle_128_encrypt_4_words, . - rectangle_128_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12.
 * Gives r0, r1, r2, r3, r12.
 */
.section .text.rectangle_128_decrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_128_decrypt_4_words, %function
rectangle_128_decrypt_4_words:
	/* Mode: 8 cycles */
	uxth r0, r0
	orr r6, r0, r0, lsl #16
	uxth r7, r1
	orr r4, r7, r7, lsl #16
	uxth r2, r2
	orr r5, r2, r2, lsl #16
	uxth r7, r3
	orr r8, r7, r7, lsl #16
	/* AddRoundKey: 11 cycles */
	addw r12, r12, #0x1a0
	ldmdb r12!, {r1, r2, r3, r7}
	eor r8, r7, r8
	eors r5, r3
	eors r2, r4
	eors r1, r6
	movs r6, #0xc
.Lrectangle_128_decrypt_4_words_0:
	/* SubColumn: 14 cycles */
	ror r0, r2, #1
	ror r2, r5, #12
	ror r5, r8, #13
	bic r7, r1, r2
	eors r7, r5
	orrs r5, r1
	eors r5, r2
	eors r0, r5
	eors r7, r0
	eors r1, r0
	orn r4, r1, r7
	eors r4, r5
	bic r5, r4, r7
	eors r1, r5
	/* AddRoundKey: 9 cycles */
	ldmdb r12!, {r2, r3, r5, r8}
	eor r1, r8, r1
	eors r0, r5
	eors r3, r7
	eors r4, r2
	/* SubColumn: 14 cycles */
	ror r7, r3, #1
	ror r5, r0, #12
	ror r1, r1, #13
	bic r3, r4, r5
	eors r3, r1
	orrs r1, r4
	eors r5, r1
	eors r7, r5
	eors r3, r7
	eors r4, r7
	orn r1, r4, r3
	eors r1, r5
	bic r0, r1, r3
	eors r4, r0
	/* AddRoundKey: 9 cycles */
	ldmdb r12!, {r0, r2, r5, r8}
	eor r8, r8, r4
	eors r5, r7
	eors r2, r3
	eors r1, r0
	subs r6, #1
	bne.n .Lrectangle_128_decrypt_4_words_0
	/* SubColumn: 14 cycles */
	ror r2, r2, #1
	ror r3, r5, #12
	ror r6, r8, #13
	bic r7, r1, r3
	eors r7, r6
	orrs r6, r1
	eors r6, r3
	eors r2, r6
	eors r7, r2
	eors r1, r2
	orn r0, r1, r7
	eors r6, r0
	bic r3, r6, r7
	eors r3, r1
	/* AddRoundKey: 9 cycles */
	ldmdb r12!, {r0, r1, r4, r5}
	eors r3, r5
	eors r2, r4
	eors r1, r7
	eors r0, r6
	/* Return: 4 cycles */
	bx lr
.size rectangle_128_decrypt_4_words, . - rectangle_128_decrypt_4_words
