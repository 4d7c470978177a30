/*
 * RECTANGLE-128 for cortex-m3: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: loops over bytes, 3 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-128 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox rectangle --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a ^ (b <<< 1)' --isa cortex-m3 --outputs any --seed 0 --steps 150000 --width 16
 *     --fresh
 * slicesmith word 'y = a ^ (b <<< 12)' --isa cortex-m3 --outputs any --seed 0 --steps 150000 --width 16
 *     --fresh
 * slicesmith word 'y = a ^ (b <<< 13)' --isa cortex-m3 --outputs any --seed 0 --steps 150000 --width 16
 *     --fresh
 * slicesmith rotate --isa cortex-m3 --left 15 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 3 --seed 0 --steps 1500000 --width 16 --fresh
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
	push.w {r4, r5, r6, r7, r8, r9, r10}
	/* Key schedule: 10 cycles */
	movs r3, #1
	mov.w r12, #0x1a
	ldr r4, [r1, #12]
	ldr r7, [r1, #8]
	ldr r2, [r1, #4]
	ldr r5, [r1, #0]
.Lrectangle_128_set_key_0:
	mov r10, r4
	/* Key schedule: 41 cycles */
	strh r5, [r0, #0]
	strh r2, [r0, #2]
	strh r7, [r0, #4]
	strh.w r10, [r0, #6]
	orn r6, r10, r2
	eors r6, r5
	eor r1, r7, r10
	bic r4, r5, r2
	eor r9, r7, r2
	eor r8, r6, r7
	eors r4, r1
	ands r1, r6
	eor r1, r9, r1
	orr r9, r4, r9
	eor r6, r6, r9
	eors r4, r5
	uxtb r4, r4
	eors r4, r5
	eor r8, r2, r8
	uxtb.w r5, r8
	eors r5, r2
	eors r6, r7
	uxtb r2, r6
	eors r2, r7
	eor r1, r10, r1
	uxtb r1, r1
	eor r1, r10, r1
	eor r7, r1, r2, ror #16
	eor r5, r5, r4, ror #24
	eors r5, r3
	lsls r6, r3, #1
	and r1, r6, #0x1f
	lsrs r6, r3, #4
	eor r8, r6, r3, lsr #2
	and r3, r8, #1
	orrs r3, r1
	adds r0, #8
	subs.w r12, r12, #1
	bne.n .Lrectangle_128_set_key_0
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10}
	bx lr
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
	/* Entry: 8 cycles */
	push.w {r4, r5, r6, r7, lr}
	mov r4, r0
	mov r6, r1
	/* Mode: 17 cycles */
	ldrh r3, [r6, #6]
	ldrh r2, [r6, #4]
	ldrh r1, [r6, #2]
	ldrh r0, [r6, #0]
	bl rectangle_128_encrypt_4_words
	mov r7, r6
	bl rectangle_128_write
	/* Return: 10 cycles */
	pop.w {r4, r5, r6, r7, lr}
	bx lr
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
	/* Entry: 8 cycles */
	push.w {r4, r5, r6, r7, r10, lr}
	mov r4, r0
	/* Mode: 19 cycles */
	ldrh r3, [r1, #6]
	ldrh r2, [r1, #4]
	ldrh r6, [r1, #2]
	ldrh r0, [r1, #0]
	mov r10, r1
	mov r1, r6
	bl rectangle_128_decrypt_4_words
	mov r7, r10
	bl rectangle_128_write
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r10, lr}
	bx lr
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
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r9, r10, r11, lr}
	subs r3, #0
	beq.n .Lrectangle_128_cbc_encrypt_end
	/* Mode: 13 cycles */
	ldrh r4, [r1, #6]
	ldrh.w r12, [r1, #4]
	ldrh r7, [r1, #2]
	ldrh r6, [r1, #0]
	mov r11, r1
	mov r9, r0
	mov r1, r7
	mov r7, r2
	mov r10, r3
.Lrectangle_128_cbc_encrypt_0:
	/* Mode: 29 cycles */
	ldrh r0, [r7, #0]
	eors r0, r6
	ldrh r2, [r7, #2]
	eors r1, r2
	ldrh r2, [r7, #4]
	eor r2, r2, r12
	ldrh r3, [r7, #6]
	eors r3, r4
	mov r4, r9
	mov r6, r7
	bl rectangle_128_encrypt_4_words
	mov r7, r6
	mov r6, r0
	mov r5, r1
	mov r12, r2
	mov r4, r3
	bl rectangle_128_write
	mov r1, r5
	adds r7, #8
	subs.w r10, r10, #1
	beq.n .Lrectangle_128_cbc_encrypt_on1
	b.n .Lrectangle_128_cbc_encrypt_0
.Lrectangle_128_cbc_encrypt_on1:
	/* Mode: 8 cycles */
	mov r7, r11
	mov r0, r6
	mov r2, r12
	mov r3, r4
	bl rectangle_128_write
.Lrectangle_128_cbc_encrypt_end:
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r9, r10, r11, lr}
	bx lr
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
	/* Entry: 16 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subs r3, #0
	beq.n .Lrectangle_128_cbc_decrypt_end
	mov r10, r0
	mov r8, r1
	mov r11, r2
	mov r9, r3
.Lrectangle_128_cbc_decrypt_1:
	/* Mode: 15 cycles */
	ldrh.w r3, [r11, #6]
	ldrh.w r2, [r11, #4]
	ldrh.w r1, [r11, #2]
	ldrh.w r0, [r11, #0]
	mov r4, r10
	bl rectangle_128_decrypt_4_words
	movs r4, #4
	mov r5, r8
.Lrectangle_128_cbc_decrypt_0:
	mov r6, r3
	mov r3, r0
	mov r0, r1
	mov r1, r2
	mov r2, r6
	/* Mode: 12 cycles */
	ldrh r7, [r5, #0]
	eors r3, r7
	ldrh.w r7, [r11, #0]
	strh r7, [r5, #0]
	strh.w r3, [r11, #0]
	adds r5, #2
	addw r11, r11, #2
	mov r3, r2
	subs r4, #1
	bne.n .Lrectangle_128_cbc_decrypt_0
	subs.w r9, r9, #1
	beq.n .Lrectangle_128_cbc_decrypt_on2
	b.n .Lrectangle_128_cbc_decrypt_1
.Lrectangle_128_cbc_decrypt_on2:
.Lrectangle_128_cbc_decrypt_end:
	/* Return: 14 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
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
	/* Entry: 15 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, lr}
	mov r8, r2
	subs r3, #0
	beq.n .Lrectangle_128_ctr_end
	mov r10, r0
	mov r9, r3
	mov r6, r1
.Lrectangle_128_ctr_1:
	/* Mode: 30 cycles */
	ldr r7, [r6, #4]
	rev r4, r7
	adds.w r5, r4, #1
	mvns r0, r5
	ands r4, r0
	rev r5, r5
	ldrh r3, [r6, #6]
	ldrh r2, [r6, #4]
	ldrh r1, [r6, #2]
	ldrh r0, [r6, #0]
	str r5, [r6, #4]
	ldr r5, [r6, #0]
	rev r5, r5
	add.w r4, r5, r4, lsr #31
	rev r5, r4
	str r5, [r6, #0]
	mov r4, r10
	bl rectangle_128_encrypt_4_words
	movs r7, #4
.Lrectangle_128_ctr_0:
	mov r4, r0
	mov r0, r1
	mov r1, r2
	mov r2, r3
	/* Mode: 16 cycles */
	ldrb.w r3, [r8, #0]
	eors r3, r4
	strb.w r3, [r8, #0]
	subs.w r9, r9, #1
	beq.n .Lrectangle_128_ctr_end
	ldrb.w r5, [r8, #1]
	eor lr, r5, r4, lsr #8
	strb.w lr, [r8, #1]
	subs.w r9, r9, #1
	beq.n .Lrectangle_128_ctr_end
	addw r8, r8, #2
	mov r3, r2
	subs r7, #1
	bne.n .Lrectangle_128_ctr_0
	b.n .Lrectangle_128_ctr_1
.Lrectangle_128_ctr_end:
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, lr}
	bx lr
.size rectangle_128_ctr, . - rectangle_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r4.
 * Gives r0, r1, r2, r3, r4.
 */
.section .text.rectangle_128_encrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_128_encrypt_4_words, %function
rectangle_128_encrypt_4_words:
	/* ShiftRow and AddRoundKey: 14 cycles */
	ldrh r7, [r4, #0]
	eors r0, r7
	ldrh r7, [r4, #2]
	eors r1, r7
	ldrh r7, [r4, #4]
	eors r2, r7
	ldrh r7, [r4, #6]
	eors r3, r7
	adds r4, #8
	mov.w r12, #0x19
.Lrectangle_128_encrypt_4_words_0:
	/* SubColumn: 11 cycles */
	orn r5, r3, r1
	eors r5, r0
	eors r3, r2
	bics r0, r1
	eors r1, r2
	eors r2, r5
	eors r0, r3
	ands r3, r5
	eors r3, r1
	orrs r1, r0
	eors r5, r1
	/* ShiftRow and AddRoundKey: 19 cycles */
	ldrh r7, [r4, #0]
	eors r0, r7
	ubfx r7, r2, #15, #1
	eor r7, r7, r2, lsl #1
	ldrh r1, [r4, #2]
	eors r1, r7
	lsrs r7, r5, #4
	bfi r7, r5, #12, #4
	ldrh r2, [r4, #4]
	eors r2, r7
	lsrs r7, r3, #3
	bfi r7, r3, #13, #3
	ldrh r3, [r4, #6]
	eors r3, r7
	adds r4, #8
	subs.w r12, r12, #1
	bne.n .Lrectangle_128_encrypt_4_words_0
	/* Return: 4 cycles */
	bx lr
.size rectangle_128_encrypt_4_words, . - rectangle_128_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r7.
 * Gives r7.
 */
.section .text.rectangle_128_write,"ax",%progbits
.balign 2
.type rectangle_128_write, %function
rectangle_128_write:
	/* Mode: 8 cycles */
	strh r0, [r7, #0]
	strh r1, [r7, #2]
	strh r2, [r7, #4]
	strh r3, [r7, #6]
	/* Return: 4 cycles */
	bx lr
.size rectangle_128_write, . - rectangle_128_write

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r4.
 * Gives r0, r1, r2, r3, r4.
 */
.section .text.rectangle_128_decrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_128_decrypt_4_words, %function
rectangle_128_decrypt_4_words:
	/* AddRoundKey: 14 cycles */
	ldrh.w r5, [r4, #0xc8]
	eors r0, r5
	ldrh.w r7, [r4, #0xca]
	eors r1, r7
	ldrh.w r5, [r4, #0xcc]
	eors r2, r5
	ldrh.w r5, [r4, #0xce]
	eors r3, r5
	adds r4, #0xc8
	movs r6, #0x19
.Lrectangle_128_decrypt_4_words_0:
	/* ShiftRow: 6 cycles */
	bfi r1, r1, #16, #15
	lsrs r5, r1, #1
	ubfx r12, r2, #12, #4
	eor r1, r12, r2, lsl #4
	ubfx r12, r3, #13, #3
	eor r7, r12, r3, lsl #3
	/* SubColumn: 11 cycles */
	bic r3, r0, r1
	eors r3, r7
	orrs r7, r0
	eors r1, r7
	eors r5, r1
	eors r3, r5
	eors r0, r5
	orn r2, r0, r3
	eors r2, r1
	bic r7, r2, r3
	eors r7, r0
	/* AddRoundKey: 13 cycles */
	ldrh r0, [r4, #-8]
	eors r0, r2
	ldrh r1, [r4, #-6]
	eors r1, r3
	ldrh r2, [r4, #-4]
	eors r2, r5
	ldrh r3, [r4, #-2]
	eors r3, r7
	subs r4, #8
	subs r6, #1
	bne.n .Lrectangle_128_decrypt_4_words_0
	/* Return: 4 cycles */
	bx lr
.size rectangle_128_decrypt_4_words, . - rectangle_128_decrypt_4_words
