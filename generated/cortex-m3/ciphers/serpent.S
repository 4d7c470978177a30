/*
 * SERPENT for cortex-m3: 128-bit block, 256-bit key, 32 rounds; extend a shorter key with a byte 01 and
 *     then zeros.
 * Variant: 3 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher serpent --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox serpent-s3 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s2 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s1 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s0 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s7 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s6 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s5 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s4 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s7 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s6 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s5 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s4 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s3 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s2 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s1 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s0 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 */
.syntax unified
.thumb

/*
 * void serpent_set_key(serpent_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.serpent_set_key,"ax",%progbits
.balign 2
.global serpent_set_key
.type serpent_set_key, %function
serpent_set_key:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r9, r10, r11, lr}
	/* Key schedule: 2 cycles */
	movs r2, #8
	mov r5, r0
.Lserpent_set_key_0:
	/* Key schedule: 6 cycles */
	ldr r4, [r1, #0]
	str r4, [r5, #0]
	adds r5, #4
	adds r1, #4
	subs r2, #1
	bne.n .Lserpent_set_key_0
	/* Key schedule: 5 cycles */
	subs r5, #0x20
	movs r2, #0
	movs r7, #0x84
	movw r9, #0x79b9
	movt r9, #0x9e37
.Lserpent_set_key_1:
	/* Key schedule: 18 cycles */
	ldr r1, [r5, #12]
	ldr r3, [r5, #0]
	eors r3, r1
	ldr r1, [r5, #20]
	eors r3, r1
	ldr r4, [r5, #28]
	eors r3, r4
	eors r3, r2
	eor r11, r9, r3
	ror r1, r11, #21
	str r1, [r5, #32]
	adds r2, #1
	adds r5, #4
	subs r7, #1
	bne.n .Lserpent_set_key_1
	/* Key schedule: 1 cycle */
	mov.w r12, #4
.Lserpent_set_key_2:
	/* Key schedule: 2 cycles */
	ldr r5, [r0, #36]
	/* S-boxes: 21 cycles */
	ldr r2, [r0, #32]
	eor r3, r2, r5
	ldr r7, [r0, #40]
	orr lr, r7, r3
	ldr r1, [r0, #44]
	eors r7, r1
	ands r1, r3
	eor r4, r5, lr
	orrs r5, r1
	ands r5, r4
	eors r5, r7
	bic r10, r7, r4
	eor r3, r10, r3
	eors r1, r5
	eors r2, r1
	bic r9, r1, r10
	bic r4, lr, r9
	eors r5, r4
	/* Key schedule: 10 cycles */
	str r3, [r0, #0]
	str r4, [r0, #4]
	str r2, [r0, #8]
	str r5, [r0, #12]
	ldr r5, [r0, #56]
	/* S-boxes: 18 cycles */
	ldr r6, [r0, #48]
	and r7, r6, r5
	ldr r1, [r0, #60]
	eors r7, r1
	ldr r1, [r0, #52]
	orn r4, r1, r7
	eors r1, r7
	eors r4, r6
	eors r1, r5
	bic r6, r7, r4
	eors r6, r5
	eors r4, r1
	orn r2, r6, r4
	eors r7, r2
	eors r6, r7
	/* Key schedule: 10 cycles */
	str r1, [r0, #16]
	str r7, [r0, #20]
	str r6, [r0, #24]
	str r4, [r0, #28]
	ldr r2, [r0, #68]
	/* S-boxes: 19 cycles */
	ldr r6, [r0, #64]
	eors r6, r2
	ldr r5, [r0, #76]
	orn r4, r6, r5
	eors r4, r2
	eors r6, r4
	orn r1, r4, r6
	ldr r2, [r0, #72]
	eors r1, r2
	eors r5, r1
	eors r6, r5
	orn r2, r6, r1
	eors r2, r4
	ands r4, r6
	eors r6, r2
	eors r1, r4
	/* Key schedule: 10 cycles */
	str r1, [r0, #32]
	str r2, [r0, #36]
	str r5, [r0, #40]
	str r6, [r0, #44]
	ldr r1, [r0, #92]
	/* S-boxes: 19 cycles */
	ldr r2, [r0, #80]
	eors r1, r2
	orr r4, r2, r1
	ldr r7, [r0, #84]
	eors r4, r7
	ands r7, r1
	ldr r3, [r0, #88]
	eors r1, r3
	eors r3, r4
	eors r7, r1
	eors r2, r7
	orn r11, r3, r2
	eor r7, r1, r11
	bics r1, r2
	eors r2, r7
	eors r1, r4
	/* Key schedule: 10 cycles */
	str r7, [r0, #48]
	str r2, [r0, #52]
	str r1, [r0, #56]
	str r3, [r0, #60]
	ldr r2, [r0, #104]
	/* S-boxes: 20 cycles */
	ldr r3, [r0, #100]
	bic r7, r2, r3
	ldr r1, [r0, #108]
	eors r7, r1
	ldr.w r10, [r0, #0x60]
	bic r5, r10, r7
	orn r6, r7, r2
	eors r2, r5
	eors r3, r2
	eor r4, r3, r10
	eors r4, r7
	orrs r5, r4
	eor r4, r5, r6
	eors r2, r5
	bic r6, r3, r4
	eors r7, r6
	eors r4, r7
	/* Key schedule: 10 cycles */
	str r4, [r0, #64]
	str r2, [r0, #68]
	str r7, [r0, #72]
	str r3, [r0, #76]
	ldr r5, [r0, #124]
	/* S-boxes: 19 cycles */
	ldr r1, [r0, #112]
	eors r1, r5
	orn r2, r1, r5
	ldr r7, [r0, #120]
	eors r7, r2
	ldr r4, [r0, #116]
	eor r6, r4, r7
	eors r4, r1
	ands r1, r6
	eors r5, r1
	eors r4, r5
	orn r3, r5, r4
	eors r3, r7
	bics r7, r4
	eors r5, r7
	eors r4, r5
	/* Key schedule: 10 cycles */
	str r5, [r0, #80]
	str r6, [r0, #84]
	str r4, [r0, #88]
	str r3, [r0, #92]
	ldr.w r4, [r0, #0x84]
	/* S-boxes: 19 cycles */
	ldr.w r1, [r0, #0x80]
	orn r6, r1, r4
	ldr.w r5, [r0, #0x88]
	eors r5, r6
	eors r1, r5
	ldr.w r3, [r0, #0x8c]
	and r2, r3, r5
	eors r4, r2
	ands r6, r4
	orrs r6, r1
	eors r1, r4
	eors r6, r3
	bics r3, r1
	eors r3, r5
	orn r7, r3, r6
	eors r4, r7
	/* Key schedule: 10 cycles */
	str r3, [r0, #96]
	str r1, [r0, #100]
	str r4, [r0, #104]
	str r6, [r0, #108]
	ldr.w r3, [r0, #0x9c]
	/* S-boxes: 19 cycles */
	ldr.w lr, [r0, #0x90]
	eor r9, lr, r3
	ldr.w r4, [r0, #0x94]
	eor r10, r4, lr
	orn lr, r9, r10
	ldr.w r1, [r0, #0x98]
	eor r1, r1, lr
	eors r3, r1
	bic r7, r3, r10
	eors r7, r4
	orn r11, r4, r3
	eor r4, r9, r11
	orn r5, r4, r9
	eors r5, r7
	bics r7, r4
	eors r1, r7
	/* Key schedule: 9 cycles */
	str r3, [r0, #112]
	str r1, [r0, #116]
	str r5, [r0, #120]
	str r4, [r0, #124]
	adds r0, #0x80
	subs.w r12, r12, #1
	bne.w .Lserpent_set_key_2
	/* Key schedule: 2 cycles */
	ldr r2, [r0, #36]
	/* S-boxes: 21 cycles */
	ldr r6, [r0, #32]
	eor r3, r6, r2
	ldr r1, [r0, #40]
	orr r7, r1, r3
	ldr r4, [r0, #44]
	eors r1, r4
	ands r4, r3
	eor r11, r2, r7
	orrs r2, r4
	and r2, r11, r2
	eor r5, r1, r2
	bic r1, r1, r11
	eors r3, r1
	eors r4, r5
	eors r6, r4
	bics r4, r1
	bics r7, r4
	eors r5, r7
	/* Key schedule: 8 cycles */
	str r3, [r0, #0]
	str r7, [r0, #4]
	str r6, [r0, #8]
	str r5, [r0, #12]
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r9, r10, r11, lr}
	bx lr
.size serpent_set_key, . - serpent_set_key

/*
 * void serpent_encrypt(const serpent_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.serpent_encrypt,"ax",%progbits
.balign 2
.global serpent_encrypt
.type serpent_encrypt, %function
serpent_encrypt:
	/* Entry: 14 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #4
	mov r4, r0
	str r1, [sp, #0]
	/* Mode: 19 cycles */
	ldr r3, [r1, #12]
	ldr r2, [r1, #8]
	ldr r5, [r1, #4]
	ldr r0, [r1, #0]
	mov r1, r5
	bl serpent_encrypt_4_words
	ldr r7, [sp, #0]
	bl serpent_write
	/* Return: 15 cycles */
	addw sp, sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
.size serpent_encrypt, . - serpent_encrypt

/*
 * void serpent_decrypt(const serpent_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.serpent_decrypt,"ax",%progbits
.balign 2
.global serpent_decrypt
.type serpent_decrypt, %function
serpent_decrypt:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, lr}
	mov r12, r0
	mov r6, r1
	/* Mode: 18 cycles */
	ldr r3, [r6, #12]
	ldr r2, [r6, #8]
	ldr r1, [r6, #4]
	ldr r0, [r6, #0]
	mov r8, r6
	bl serpent_decrypt_4_words
	mov r7, r8
	bl serpent_write
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, lr}
	bx lr
.size serpent_decrypt, . - serpent_decrypt

/*
 * void serpent_cbc_encrypt(const serpent_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.serpent_cbc_encrypt,"ax",%progbits
.balign 2
.global serpent_cbc_encrypt
.type serpent_cbc_encrypt, %function
serpent_cbc_encrypt:
	/* Entry: 19 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	mov r7, r2
	mov r4, r3
	str r0, [sp, #0]
	str r1, [sp, #4]
	subs r4, #0
	beq.n .Lserpent_cbc_encrypt_end
	/* Mode: 8 cycles */
	ldr r3, [r1, #12]
	ldr.w r12, [r1, #8]
	ldr.w r10, [r1, #4]
	ldr r6, [r1, #0]
.Lserpent_cbc_encrypt_0:
	/* Mode: 36 cycles */
	str r7, [sp, #8]
	str r4, [sp, #0xc]
	ldr r0, [r7, #0]
	eors r0, r6
	ldr r1, [r7, #4]
	eor r1, r1, r10
	ldr r4, [r7, #8]
	eor r2, r4, r12
	ldr r4, [r7, #12]
	eors r3, r4
	ldr r4, [sp, #0]
	bl serpent_encrypt_4_words
	ldr r7, [sp, #8]
	mov r6, r0
	mov r10, r1
	mov r12, r2
	mov r4, r3
	bl serpent_write
	mov r3, r4
	adds r7, #0x10
	ldr r4, [sp, #0xc]
	subs r4, #1
	beq.n .Lserpent_cbc_encrypt_on1
	b.n .Lserpent_cbc_encrypt_0
.Lserpent_cbc_encrypt_on1:
	/* Mode: 9 cycles */
	ldr r7, [sp, #4]
	mov r0, r6
	mov r1, r10
	mov r2, r12
	bl serpent_write
.Lserpent_cbc_encrypt_end:
	/* Return: 15 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
.size serpent_cbc_encrypt, . - serpent_cbc_encrypt

/*
 * void serpent_cbc_decrypt(const serpent_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.serpent_cbc_decrypt,"ax",%progbits
.balign 2
.global serpent_cbc_decrypt
.type serpent_cbc_decrypt, %function
serpent_cbc_decrypt:
	/* Entry: 16 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subs r3, #0
	beq.n .Lserpent_cbc_decrypt_end
	mov r8, r0
	mov r9, r1
	mov r10, r2
	mov r11, r3
.Lserpent_cbc_decrypt_0:
	/* Mode: 50 cycles */
	ldr.w r3, [r10, #0xc]
	ldr.w r2, [r10, #8]
	ldr.w r1, [r10, #4]
	ldr.w r0, [r10, #0]
	mov r12, r8
	bl serpent_decrypt_4_words
	ldr.w r4, [r9, #0]
	eors r4, r0
	ldr.w r5, [r10, #0]
	str.w r5, [r9, #0]
	str.w r4, [r10, #0]
	ldr.w r4, [r9, #4]
	eors r4, r1
	ldr.w r5, [r10, #4]
	str.w r5, [r9, #4]
	str.w r4, [r10, #4]
	ldr.w r4, [r9, #8]
	eors r4, r2
	ldr.w r5, [r10, #8]
	str.w r5, [r9, #8]
	str.w r4, [r10, #8]
	ldr.w r4, [r9, #0xc]
	eors r4, r3
	ldr.w r5, [r10, #0xc]
	str.w r5, [r9, #0xc]
	str.w r4, [r10, #0xc]
	addw r10, r10, #0x10
	subs.w r11, r11, #1
	beq.n .Lserpent_cbc_decrypt_on1
	b.n .Lserpent_cbc_decrypt_0
.Lserpent_cbc_decrypt_on1:
.Lserpent_cbc_decrypt_end:
	/* Return: 14 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
.size serpent_cbc_decrypt, . - serpent_cbc_decrypt

/*
 * void serpent_ctr(const serpent_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.serpent_ctr,"ax",%progbits
.balign 2
.global serpent_ctr
.type serpent_ctr, %function
serpent_ctr:
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	str r2, [sp, #0]
	str r3, [sp, #4]
	str r1, [sp, #8]
	str r0, [sp, #0xc]
	subs.w r3, r3, #0
	beq.w .Lserpent_ctr_end
.Lserpent_ctr_0:
	/* Mode: 2 cycles */
	ldr r6, [sp, #8]
	/* Entry: 2 cycles */
	str r6, [sp, #8]
	/* Mode: 169 cycles */
	ldr r2, [r6, #12]
	rev r7, r2
	adds.w r0, r7, #1
	mvns r1, r0
	ands r7, r1
	rev r5, r0
	ldr r3, [r6, #12]
	ldr r2, [r6, #8]
	ldr r1, [r6, #4]
	ldr r0, [r6, #0]
	str r5, [r6, #12]
	ldr r4, [r6, #8]
	rev r5, r4
	add.w r4, r5, r7, lsr #31
	mvns r7, r4
	ands r7, r5
	rev r4, r4
	str r4, [r6, #8]
	ldr r5, [r6, #4]
	rev r4, r5
	add.w r5, r4, r7, lsr #31
	mvns r7, r5
	ands r4, r7
	rev r5, r5
	str r5, [r6, #4]
	ldr r7, [r6, #0]
	rev r7, r7
	add.w r7, r7, r4, lsr #31
	rev r7, r7
	str r7, [r6, #0]
	ldr r4, [sp, #0xc]
	bl serpent_encrypt_4_words
	ldr r6, [sp, #0]
	ldrb r4, [r6, #0]
	eors r4, r0
	strb r4, [r6, #0]
	ldr r5, [sp, #4]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r7, [r6, #1]
	eor r4, r7, r0, lsr #8
	strb r4, [r6, #1]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r7, [r6, #2]
	eor r7, r7, r0, lsr #16
	strb r7, [r6, #2]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r7, [r6, #3]
	eor r0, r7, r0, lsr #24
	strb r0, [r6, #3]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r4, [r6, #4]
	eors r4, r1
	strb r4, [r6, #4]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r4, [r6, #5]
	eor r0, r4, r1, lsr #8
	strb r0, [r6, #5]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r7, [r6, #6]
	eor r0, r7, r1, lsr #16
	strb r0, [r6, #6]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r4, [r6, #7]
	eor r4, r4, r1, lsr #24
	strb r4, [r6, #7]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r0, [r6, #8]
	eors r0, r2
	strb r0, [r6, #8]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r0, [r6, #9]
	eor r1, r0, r2, lsr #8
	strb r1, [r6, #9]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r0, [r6, #10]
	eor r7, r0, r2, lsr #16
	strb r7, [r6, #10]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r4, [r6, #11]
	eor r1, r4, r2, lsr #24
	strb r1, [r6, #11]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r0, [r6, #12]
	eors r0, r3
	strb r0, [r6, #12]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r2, [r6, #13]
	eor r0, r2, r3, lsr #8
	strb r0, [r6, #13]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r4, [r6, #14]
	eor r2, r4, r3, lsr #16
	strb r2, [r6, #14]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	ldrb r4, [r6, #15]
	eor r1, r4, r3, lsr #24
	strb r1, [r6, #15]
	subs r5, #1
	beq.n .Lserpent_ctr_end
	str r5, [sp, #4]
	adds r6, #0x10
	str r6, [sp, #0]
	b.w .Lserpent_ctr_0
.Lserpent_ctr_end:
	/* Return: 15 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
.size serpent_ctr, . - serpent_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r4.
 * Gives r0, r1, r2, r3, r4.
 */
.section .text.serpent_encrypt_4_words,"ax",%progbits
.balign 2
.type serpent_encrypt_4_words, %function
serpent_encrypt_4_words:
	/* Mode: 12 cycles */
	ldr r5, [r4, #0]
	eors r0, r5
	ldr r7, [r4, #4]
	eors r7, r1
	ldr r6, [r4, #8]
	eors r6, r2
	ldr r1, [r4, #12]
	eors r3, r1
	/* S-boxes: 15 cycles */
	eors r3, r0
	orr r2, r0, r3
	eors r2, r7
	ands r7, r3
	eors r3, r6
	eors r6, r2
	eors r7, r3
	eors r7, r0
	orn r5, r6, r7
	eors r5, r3
	bics r3, r7
	eors r7, r5
	eors r3, r2
	adds r4, #0x10
	mov.w r11, #3
.Lserpent_encrypt_4_words_0:
	/* Linear transform: 11 cycles */
	eor r0, r7, r5, ror #19
	eor r10, r0, r3, ror #29
	eor r9, r6, r3, ror #29
	ror r8, r5, #19
	eor r0, r9, r8, lsl #3
	eor r5, r5, r10, ror #12
	eor r9, r5, r0, ror #6
	eor r5, r3, r0, ror #28
	ror r6, r10, #31
	lsls r6, r6, #7
	eor r12, r6, r5, ror #29
	/* Key mixing: 12 cycles */
	ldr r6, [r4, #0]
	eor r1, r6, r9, ror #14
	ldr r7, [r4, #4]
	eor r2, r7, r10, ror #31
	ldr r3, [r4, #8]
	eor r3, r3, r12, ror #10
	ldr r7, [r4, #12]
	eor r0, r7, r0, ror #25
	/* S-boxes: 13 cycles */
	eors r1, r2
	orn r6, r1, r0
	eors r6, r2
	eors r1, r6
	orn r5, r6, r1
	eors r3, r5
	eors r0, r3
	eors r1, r0
	orn r2, r1, r3
	eors r2, r6
	ands r6, r1
	eors r1, r2
	eors r6, r3
	/* Linear transform: 11 cycles */
	eor r7, r2, r6, ror #19
	eor r9, r7, r0, ror #29
	eor r3, r1, r0, ror #29
	ror r8, r6, #19
	eor r5, r3, r8, lsl #3
	eor r12, r6, r9, ror #12
	eor r6, r12, r5, ror #6
	eor r12, r0, r5, ror #28
	ror r7, r9, #31
	lsls r3, r7, #7
	eor r1, r3, r12, ror #29
	/* Key mixing: 12 cycles */
	ldr r0, [r4, #16]
	eor r3, r0, r6, ror #14
	ldr r2, [r4, #20]
	eor r7, r2, r9, ror #31
	ldr r6, [r4, #24]
	eor r1, r6, r1, ror #10
	ldr r2, [r4, #28]
	eor r6, r2, r5, ror #25
	/* S-boxes: 12 cycles */
	and r0, r3, r1
	eors r6, r0
	orn r2, r7, r6
	eors r7, r6
	eors r2, r3
	eors r7, r1
	bic r3, r6, r2
	eors r3, r1
	eors r2, r7
	orn r1, r3, r2
	eors r1, r6
	eors r3, r1
	/* Linear transform: 11 cycles */
	eor r8, r1, r7, ror #19
	eor r0, r8, r3, ror #29
	eor r8, r2, r3, ror #29
	ror r6, r7, #19
	eor r8, r8, r6, lsl #3
	eor r1, r7, r0, ror #12
	eor r2, r1, r8, ror #6
	eor r1, r3, r8, ror #28
	ror r7, r0, #31
	lsls r5, r7, #7
	eor r9, r5, r1, ror #29
	/* Key mixing: 12 cycles */
	ldr r7, [r4, #32]
	eor r2, r7, r2, ror #14
	ldr r5, [r4, #36]
	eor r6, r5, r0, ror #31
	ldr r5, [r4, #40]
	eor r3, r5, r9, ror #10
	ldr r0, [r4, #44]
	eor r0, r0, r8, ror #25
	/* S-boxes: 15 cycles */
	eor r7, r2, r6
	orr r1, r3, r7
	eors r3, r0
	ands r0, r7
	eor r5, r6, r1
	orrs r6, r0
	ands r6, r5
	eors r6, r3
	bics r3, r5
	eors r7, r3
	eors r0, r6
	eors r2, r0
	bics r0, r3
	bics r1, r0
	eors r6, r1
	/* Linear transform: 11 cycles */
	eor r1, r1, r7, ror #19
	eor r1, r1, r2, ror #29
	eor r9, r6, r2, ror #29
	ror r3, r7, #19
	eor r10, r9, r3, lsl #3
	eor r8, r7, r1, ror #12
	eor r3, r8, r10, ror #6
	eor r0, r2, r10, ror #28
	ror r5, r1, #31
	lsls r7, r5, #7
	eor r5, r7, r0, ror #29
	/* Key mixing: 12 cycles */
	ldr r6, [r4, #48]
	eor r2, r6, r3, ror #14
	ldr r3, [r4, #52]
	eor r1, r3, r1, ror #31
	ldr r6, [r4, #56]
	eor r5, r6, r5, ror #10
	ldr r7, [r4, #60]
	eor r6, r7, r10, ror #25
	/* S-boxes: 13 cycles */
	eor r3, r2, r6
	eors r2, r1
	orn r7, r3, r2
	eors r5, r7
	eors r6, r5
	bic r0, r6, r2
	eors r0, r1
	orn r1, r1, r6
	eors r1, r3
	orn r2, r1, r3
	eors r2, r0
	bics r0, r1
	eors r5, r0
	/* Linear transform: 11 cycles */
	eor r8, r5, r6, ror #19
	eor r10, r8, r2, ror #29
	eor r9, r1, r2, ror #29
	ror r5, r6, #19
	eor r12, r9, r5, lsl #3
	eor r8, r6, r10, ror #12
	eor r0, r8, r12, ror #6
	eor r9, r2, r12, ror #28
	ror r6, r10, #31
	lsls r5, r6, #7
	eor r8, r5, r9, ror #29
	/* Key mixing: 12 cycles */
	ldr r3, [r4, #64]
	eor r7, r3, r0, ror #14
	ldr r0, [r4, #68]
	eor r1, r0, r10, ror #31
	ldr r2, [r4, #72]
	eor r5, r2, r8, ror #10
	ldr r2, [r4, #76]
	eor r6, r2, r12, ror #25
	/* S-boxes: 13 cycles */
	orn r0, r7, r1
	eors r5, r0
	eors r7, r5
	and r3, r6, r5
	eors r3, r1
	ands r0, r3
	orrs r0, r7
	eors r7, r3
	eors r0, r6
	bics r6, r7
	eors r6, r5
	orn r2, r6, r0
	eors r3, r2
	/* Linear transform: 11 cycles */
	eor r9, r7, r6, ror #19
	eor r2, r9, r3, ror #29
	eor r10, r0, r3, ror #29
	ror r0, r6, #19
	eor r12, r10, r0, lsl #3
	eor r8, r6, r2, ror #12
	eor r9, r8, r12, ror #6
	eor r5, r3, r12, ror #28
	ror r7, r2, #31
	lsls r1, r7, #7
	eor r5, r1, r5, ror #29
	/* Key mixing: 12 cycles */
	ldr r0, [r4, #80]
	eor r7, r0, r9, ror #14
	ldr r3, [r4, #84]
	eor r1, r3, r2, ror #31
	ldr r2, [r4, #88]
	eor r0, r2, r5, ror #10
	ldr r5, [r4, #92]
	eor r5, r5, r12, ror #25
	/* S-boxes: 13 cycles */
	eors r7, r5
	orn r3, r7, r5
	eors r3, r0
	eor r0, r1, r3
	eors r1, r7
	ands r7, r0
	eors r5, r7
	eors r1, r5
	orn r7, r5, r1
	eors r7, r3
	bics r3, r1
	eors r5, r3
	eors r1, r5
	/* Linear transform: 11 cycles */
	eor r2, r0, r5, ror #19
	eor r12, r2, r1, ror #29
	eor r3, r7, r1, ror #29
	ror r6, r5, #19
	eor r0, r3, r6, lsl #3
	eor r10, r5, r12, ror #12
	eor r9, r10, r0, ror #6
	eor r10, r1, r0, ror #28
	ror r7, r12, #31
	lsls r1, r7, #7
	eor r1, r1, r10, ror #29
	/* Key mixing: 12 cycles */
	ldr r5, [r4, #96]
	eor r7, r5, r9, ror #14
	ldr r3, [r4, #100]
	eor r2, r3, r12, ror #31
	ldr r3, [r4, #104]
	eor r5, r3, r1, ror #10
	ldr r1, [r4, #108]
	eor r0, r1, r0, ror #25
	/* S-boxes: 14 cycles */
	bic r3, r5, r2
	eors r3, r0
	bic r0, r7, r3
	orn r6, r3, r5
	eors r5, r0
	eors r2, r5
	eors r7, r2
	eors r7, r3
	orrs r7, r0
	eors r6, r7
	eors r5, r7
	bic r0, r2, r6
	eors r3, r0
	eors r6, r3
	/* Linear transform: 11 cycles */
	eor r8, r5, r6, ror #19
	eor r1, r8, r3, ror #29
	eor r5, r2, r3, ror #29
	ror r8, r6, #19
	eor r12, r5, r8, lsl #3
	eor r7, r6, r1, ror #12
	eor r9, r7, r12, ror #6
	eor r2, r3, r12, ror #28
	ror r0, r1, #31
	lsls r3, r0, #7
	eor r8, r3, r2, ror #29
	/* Key mixing: 12 cycles */
	ldr r3, [r4, #112]
	eor r7, r3, r9, ror #14
	ldr r5, [r4, #116]
	eor r0, r5, r1, ror #31
	ldr r5, [r4, #120]
	eor r6, r5, r8, ror #10
	ldr r5, [r4, #124]
	eor r2, r5, r12, ror #25
	/* S-boxes: 14 cycles */
	eors r2, r7
	orr r3, r7, r2
	eors r3, r0
	ands r0, r2
	eors r2, r6
	eors r6, r3
	eors r0, r2
	eors r7, r0
	orn r5, r6, r7
	eors r5, r2
	bics r2, r7
	eors r7, r5
	eors r3, r2
	adds r4, #0x80
	subs.w r11, r11, #1
	bne.w .Lserpent_encrypt_4_words_0
	/* Linear transform: 11 cycles */
	eor r9, r7, r5, ror #19
	eor r10, r9, r3, ror #29
	eor r11, r6, r3, ror #29
	ror r6, r5, #19
	eor r11, r11, r6, lsl #3
	eor r0, r5, r10, ror #12
	eor r8, r0, r11, ror #6
	eor r5, r3, r11, ror #28
	ror r1, r10, #31
	lsls r2, r1, #7
	eor r7, r2, r5, ror #29
	/* Key mixing: 12 cycles */
	ldr r5, [r4, #0]
	eor r2, r5, r8, ror #14
	ldr r6, [r4, #4]
	eor r5, r6, r10, ror #31
	ldr r3, [r4, #8]
	eor r3, r3, r7, ror #10
	ldr r7, [r4, #12]
	eor r1, r7, r11, ror #25
	/* S-boxes: 13 cycles */
	eors r2, r5
	orn r6, r2, r1
	eors r5, r6
	eors r2, r5
	orn r0, r5, r2
	eors r3, r0
	eors r1, r3
	eors r2, r1
	orn r6, r2, r3
	eors r6, r5
	ands r5, r2
	eors r2, r6
	eors r3, r5
	/* Linear transform: 11 cycles */
	eor r12, r6, r3, ror #19
	eor r11, r12, r1, ror #29
	eor r0, r2, r1, ror #29
	ror r12, r3, #19
	eor r12, r0, r12, lsl #3
	eor r0, r3, r11, ror #12
	eor r5, r0, r12, ror #6
	eor r0, r1, r12, ror #28
	ror r2, r11, #31
	lsls r7, r2, #7
	eor r9, r7, r0, ror #29
	/* Key mixing: 12 cycles */
	ldr r7, [r4, #16]
	eor r7, r7, r5, ror #14
	ldr r1, [r4, #20]
	eor r6, r1, r11, ror #31
	ldr r0, [r4, #24]
	eor r2, r0, r9, ror #10
	ldr r1, [r4, #28]
	eor r0, r1, r12, ror #25
	/* S-boxes: 12 cycles */
	and r3, r7, r2
	eors r0, r3
	orn r1, r6, r0
	eors r6, r0
	eors r1, r7
	eors r6, r2
	bic r7, r0, r1
	eors r7, r2
	eors r1, r6
	orn r3, r7, r1
	eors r3, r0
	eors r7, r3
	/* Linear transform: 11 cycles */
	eor r3, r3, r6, ror #19
	eor r2, r3, r7, ror #29
	eor r11, r1, r7, ror #29
	ror r8, r6, #19
	eor r8, r11, r8, lsl #3
	eor r3, r6, r2, ror #12
	eor r5, r3, r8, ror #6
	eor r12, r7, r8, ror #28
	ror r3, r2, #31
	lsls r0, r3, #7
	eor r11, r0, r12, ror #29
	/* Key mixing: 12 cycles */
	ldr r6, [r4, #32]
	eor r1, r6, r5, ror #14
	ldr r3, [r4, #36]
	eor r0, r3, r2, ror #31
	ldr r3, [r4, #40]
	eor r5, r3, r11, ror #10
	ldr r2, [r4, #44]
	eor r6, r2, r8, ror #25
	/* S-boxes: 15 cycles */
	eor r2, r1, r0
	orr r3, r5, r2
	eors r5, r6
	ands r6, r2
	eor r7, r0, r3
	orrs r0, r6
	ands r0, r7
	eors r0, r5
	bics r5, r7
	eors r2, r5
	eors r6, r0
	eors r1, r6
	bics r6, r5
	bics r3, r6
	eors r0, r3
	/* Linear transform: 11 cycles */
	eor r12, r3, r2, ror #19
	eor r5, r12, r1, ror #29
	eor r0, r0, r1, ror #29
	ror r3, r2, #19
	eor r9, r0, r3, lsl #3
	eor r3, r2, r5, ror #12
	eor r0, r3, r9, ror #6
	eor r6, r1, r9, ror #28
	ror r2, r5, #31
	lsls r7, r2, #7
	eor r3, r7, r6, ror #29
	/* Key mixing: 12 cycles */
	ldr r2, [r4, #48]
	eor r1, r2, r0, ror #14
	ldr r7, [r4, #52]
	eor r6, r7, r5, ror #31
	ldr r0, [r4, #56]
	eor r3, r0, r3, ror #10
	ldr r7, [r4, #60]
	eor r5, r7, r9, ror #25
	/* S-boxes: 13 cycles */
	eor r2, r1, r5
	eors r1, r6
	orn r0, r2, r1
	eors r0, r3
	eors r5, r0
	bic r7, r5, r1
	eors r7, r6
	orn r6, r6, r5
	eors r6, r2
	orn r2, r6, r2
	eors r2, r7
	bics r7, r6
	eors r0, r7
	/* Linear transform: 11 cycles */
	eor r10, r0, r5, ror #19
	eor r9, r10, r2, ror #29
	eor r12, r6, r2, ror #29
	ror r6, r5, #19
	eor r12, r12, r6, lsl #3
	eor r1, r5, r9, ror #12
	eor r3, r1, r12, ror #6
	eor r6, r2, r12, ror #28
	ror r1, r9, #31
	lsls r2, r1, #7
	eor r10, r2, r6, ror #29
	/* Key mixing: 12 cycles */
	ldr r0, [r4, #64]
	eor r7, r0, r3, ror #14
	ldr r0, [r4, #68]
	eor r0, r0, r9, ror #31
	ldr r6, [r4, #72]
	eor r2, r6, r10, ror #10
	ldr r5, [r4, #76]
	eor r5, r5, r12, ror #25
	/* S-boxes: 13 cycles */
	orn r1, r7, r0
	eors r2, r1
	eors r7, r2
	and r3, r5, r2
	eors r0, r3
	ands r1, r0
	orrs r1, r7
	eors r7, r0
	eors r1, r5
	bics r5, r7
	eors r2, r5
	orn r3, r2, r1
	eors r3, r0
	/* Linear transform: 11 cycles */
	eor r9, r7, r2, ror #19
	eor r5, r9, r3, ror #29
	eor r8, r1, r3, ror #29
	ror r12, r2, #19
	eor r10, r8, r12, lsl #3
	eor r1, r2, r5, ror #12
	eor r11, r1, r10, ror #6
	eor r7, r3, r10, ror #28
	ror r1, r5, #31
	lsls r3, r1, #7
	eor r12, r3, r7, ror #29
	/* Key mixing: 12 cycles */
	ldr r1, [r4, #80]
	eor r0, r1, r11, ror #14
	ldr r2, [r4, #84]
	eor r7, r2, r5, ror #31
	ldr r3, [r4, #88]
	eor r5, r3, r12, ror #10
	ldr r6, [r4, #92]
	eor r6, r6, r10, ror #25
	/* S-boxes: 13 cycles */
	eors r0, r6
	orn r1, r0, r6
	eors r1, r5
	eor r2, r7, r1
	eors r7, r0
	ands r0, r2
	eors r0, r6
	eors r7, r0
	orn r3, r0, r7
	eors r3, r1
	bics r1, r7
	eors r0, r1
	eors r7, r0
	/* Linear transform: 11 cycles */
	eor r10, r2, r0, ror #19
	eor r11, r10, r7, ror #29
	eor r10, r3, r7, ror #29
	ror r12, r0, #19
	eor r10, r10, r12, lsl #3
	eor r5, r0, r11, ror #12
	eor r3, r5, r10, ror #6
	eor r5, r7, r10, ror #28
	ror r1, r11, #31
	lsls r1, r1, #7
	eor r9, r1, r5, ror #29
	/* Key mixing: 12 cycles */
	ldr r0, [r4, #96]
	eor r2, r0, r3, ror #14
	ldr r0, [r4, #100]
	eor r3, r0, r11, ror #31
	ldr r7, [r4, #104]
	eor r0, r7, r9, ror #10
	ldr r7, [r4, #108]
	eor r7, r7, r10, ror #25
	/* S-boxes: 14 cycles */
	bic r5, r0, r3
	eors r5, r7
	bic r6, r2, r5
	orn r7, r5, r0
	eors r0, r6
	eors r3, r0
	eors r2, r3
	eors r2, r5
	orrs r6, r2
	eors r7, r6
	eors r6, r0
	bic r2, r3, r7
	eors r2, r5
	eors r7, r2
	/* Key mixing: 12 cycles */
	ldr r0, [r4, #112]
	eors r0, r7
	ldr r1, [r4, #116]
	eors r1, r6
	ldr r5, [r4, #120]
	eors r2, r5
	ldr r7, [r4, #124]
	eors r3, r7
	/* Return: 4 cycles */
	bx lr
.size serpent_encrypt_4_words, . - serpent_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r7.
 * Gives r7.
 */
.section .text.serpent_write,"ax",%progbits
.balign 2
.type serpent_write, %function
serpent_write:
	/* Mode: 8 cycles */
	str r0, [r7, #0]
	str r1, [r7, #4]
	str r2, [r7, #8]
	str r3, [r7, #12]
	/* Return: 4 cycles */
	bx lr
.size serpent_write, . - serpent_write

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12.
 * Gives r0, r1, r2, r3, r12.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_decrypt_4_words, %function
serpent_decrypt_4_words:
	/* Mode: 12 cycles */
	ldr.w r7, [r12, #0x200]
	eors r0, r7
	ldr.w r5, [r12, #0x204]
	eors r5, r1
	ldr.w r6, [r12, #0x208]
	eors r6, r2
	ldr.w r2, [r12, #0x20c]
	eors r2, r3
	/* S-boxes: 16 cycles */
	eors r2, r6
	orn r7, r6, r0
	eors r5, r7
	orr r7, r5, r6
	orn r4, r2, r7
	eors r4, r0
	orr r7, r4, r2
	eors r6, r7
	eors r4, r5
	and r7, r5, r6
	eors r2, r7
	and r3, r4, r2
	eor r1, r3, r6
	eors r3, r5
	addw r12, r12, #0x200
	movs r5, #3
.Lserpent_decrypt_4_words_0:
	/* Key mixing: 12 cycles */
	ldr r7, [r12, #-16]
	eors r3, r7
	ldr r0, [r12, #-12]
	eors r4, r0
	ldr r6, [r12, #-8]
	eors r1, r6
	ldr r6, [r12, #-4]
	eors r2, r6
	/* Linear transform: 8 cycles */
	eor r6, r2, r4
	eor r7, r6, r3, ror #5
	eor r6, r2, r4, lsl #7
	eor r3, r6, r1, ror #22
	eor r6, r3, r7
	eor r0, r6, r4, ror #1
	eor r6, r3, r7, lsl #3
	eor r2, r6, r2, ror #7
	/* S-boxes: 15 cycles */
	ror r7, r7, #13
	ror r3, r3, #3
	eors r3, r7
	orn r6, r3, r2
	eors r7, r6
	orn r6, r3, r7
	eors r3, r7
	eors r6, r0
	eors r2, r6
	ands r0, r2
	eors r0, r3
	eors r7, r2
	eors r2, r0
	orrs r3, r7
	eors r3, r6
	/* Key mixing: 12 cycles */
	ldr r6, [r12, #-32]
	eors r2, r6
	ldr r1, [r12, #-28]
	eors r7, r1
	ldr r1, [r12, #-24]
	eors r3, r1
	ldr r1, [r12, #-20]
	eors r0, r1
	/* Linear transform: 8 cycles */
	eor r6, r0, r7
	eor r1, r6, r2, ror #5
	eor r4, r0, r7, lsl #7
	eor r2, r4, r3, ror #22
	eor r6, r2, r1
	eor r6, r6, r7, ror #1
	eor r7, r2, r1, lsl #3
	eor r0, r7, r0, ror #7
	/* S-boxes: 15 cycles */
	ror r1, r1, #13
	ror r2, r2, #3
	orn r7, r1, r0
	eors r7, r2
	eor r4, r6, r7
	and r2, r1, r6
	orrs r2, r4
	eors r0, r2
	bic r6, r0, r6
	eors r6, r1
	eors r4, r6
	and r2, r0, r6
	eors r2, r7
	orn r7, r4, r2
	eors r6, r7
	/* Key mixing: 12 cycles */
	ldr r1, [r12, #-48]
	eors r4, r1
	ldr r1, [r12, #-44]
	eors r2, r1
	ldr r3, [r12, #-40]
	eors r6, r3
	ldr r3, [r12, #-36]
	eors r0, r3
	/* Linear transform: 8 cycles */
	eor r1, r0, r2
	eor r3, r1, r4, ror #5
	eor r7, r0, r2, lsl #7
	eor r4, r7, r6, ror #22
	eor r1, r4, r3
	eor r2, r1, r2, ror #1
	eor r1, r4, r3, lsl #3
	eor r6, r1, r0, ror #7
	/* S-boxes: 16 cycles */
	ror r7, r3, #13
	ror r4, r4, #3
	orr r1, r2, r7
	eor r3, r6, r1
	eors r4, r3
	ands r3, r7
	bic r3, r4, r3
	eors r2, r3
	orn r1, r2, r7
	eor r3, r6, r1
	ands r6, r2
	eor r1, r4, r6
	eors r7, r1
	eor r1, r3, r7
	orn r3, r3, r7
	eors r3, r4
	/* Key mixing: 12 cycles */
	ldr r4, [r12, #-64]
	eors r1, r4
	ldr r4, [r12, #-60]
	eors r4, r2
	ldr r2, [r12, #-56]
	eor r6, r2, r3
	ldr r3, [r12, #-52]
	eors r7, r3
	/* Linear transform: 8 cycles */
	eor r3, r7, r4
	eor r3, r3, r1, ror #5
	eor r1, r7, r4, lsl #7
	eor r6, r1, r6, ror #22
	eor r1, r6, r3
	eor r1, r1, r4, ror #1
	eor r0, r6, r3, lsl #3
	eor r7, r0, r7, ror #7
	/* S-boxes: 16 cycles */
	ror r2, r3, #13
	ror r3, r6, #3
	bic r4, r1, r3
	eors r4, r2
	orr r0, r7, r4
	eor r6, r1, r0
	eors r3, r6
	bics r6, r4
	eors r1, r4
	eors r7, r3
	ands r0, r7
	eors r6, r0
	eors r1, r0
	orr r0, r3, r6
	eors r0, r4
	eors r6, r0
	/* Key mixing: 12 cycles */
	ldr r2, [r12, #-80]
	eors r3, r2
	ldr r2, [r12, #-76]
	eors r0, r2
	ldr r2, [r12, #-72]
	eors r1, r2
	ldr r2, [r12, #-68]
	eors r2, r6
	/* Linear transform: 8 cycles */
	eor r7, r2, r0
	eor r4, r7, r3, ror #5
	eor r7, r2, r0, lsl #7
	eor r1, r7, r1, ror #22
	eor r7, r1, r4
	eor r0, r7, r0, ror #1
	eor r7, r1, r4, lsl #3
	eor r2, r7, r2, ror #7
	/* S-boxes: 14 cycles */
	ror r3, r4, #13
	ror r6, r1, #3
	eors r6, r0
	orn r1, r6, r2
	eors r0, r1
	eors r2, r3
	bic r1, r0, r2
	eors r6, r1
	eors r3, r6
	eors r3, r0
	orn r1, r3, r0
	eors r2, r1
	and r7, r2, r6
	eors r0, r7
	/* Key mixing: 12 cycles */
	ldr r1, [r12, #-96]
	eors r2, r1
	ldr r1, [r12, #-92]
	eors r3, r1
	ldr r4, [r12, #-88]
	eors r4, r6
	ldr r6, [r12, #-84]
	eors r0, r6
	/* Linear transform: 8 cycles */
	eor r1, r0, r3
	eor r2, r1, r2, ror #5
	eor r1, r0, r3, lsl #7
	eor r4, r1, r4, ror #22
	eor r1, r4, r2
	eor r7, r1, r3, ror #1
	eor r3, r4, r2, lsl #3
	eor r6, r3, r0, ror #7
	/* S-boxes: 15 cycles */
	ror r2, r2, #13
	ror r4, r4, #3
	eors r6, r7
	orn r0, r6, r2
	eors r7, r0
	orn r0, r4, r7
	eors r4, r6
	orrs r6, r7
	eors r7, r4
	eors r2, r7
	eors r0, r2
	eors r2, r6
	orn r3, r7, r2
	eors r4, r3
	eors r7, r4
	/* Key mixing: 12 cycles */
	ldr r3, [r12, #-112]
	eors r4, r3
	ldr r3, [r12, #-108]
	eors r7, r3
	ldr r1, [r12, #-104]
	eors r1, r0
	ldr r0, [r12, #-100]
	eors r0, r2
	/* Linear transform: 8 cycles */
	eor r2, r0, r7
	eor r3, r2, r4, ror #5
	eor r2, r0, r7, lsl #7
	eor r2, r2, r1, ror #22
	eor r1, r2, r3
	eor r7, r1, r7, ror #1
	eor r1, r2, r3, lsl #3
	eor r0, r1, r0, ror #7
	/* S-boxes: 15 cycles */
	ror r3, r3, #13
	ror r6, r2, #3
	eors r3, r7
	orn r1, r0, r3
	eors r7, r1
	bic r1, r7, r3
	eors r1, r6
	eors r0, r1
	eors r3, r0
	eor r4, r7, r3
	orrs r7, r4
	eors r7, r1
	ands r1, r4
	eors r3, r1
	eors r4, r3
	/* Key mixing: 12 cycles */
	ldr r6, [r12, #-128]
	eors r3, r6
	ldr r6, [r12, #-124]
	eors r7, r6
	ldr r6, [r12, #-120]
	eors r6, r0
	ldr r2, [r12, #-116]
	eors r2, r4
	/* Linear transform: 8 cycles */
	eor r4, r2, r7
	eor r3, r4, r3, ror #5
	eor r4, r2, r7, lsl #7
	eor r1, r4, r6, ror #22
	eor r4, r1, r3
	eor r4, r4, r7, ror #1
	eor r7, r1, r3, lsl #3
	eor r2, r7, r2, ror #7
	/* S-boxes: 17 cycles */
	ror r6, r3, #13
	ror r1, r1, #3
	eors r2, r1
	orn r3, r1, r6
	eors r3, r4
	orr r0, r3, r1
	orn r4, r2, r0
	eors r4, r6
	orr r6, r4, r2
	eors r1, r6
	eors r4, r3
	and r0, r3, r1
	eors r2, r0
	and r6, r4, r2
	eors r1, r6
	eors r3, r6
	subw r12, r12, #0x80
	subs.w r5, r5, #1
	bne.w .Lserpent_decrypt_4_words_0
	/* Key mixing: 12 cycles */
	ldr r6, [r12, #-16]
	eors r3, r6
	ldr r0, [r12, #-12]
	eors r4, r0
	ldr r6, [r12, #-8]
	eors r1, r6
	ldr r5, [r12, #-4]
	eors r2, r5
	/* Linear transform: 8 cycles */
	eor r6, r2, r4
	eor r0, r6, r3, ror #5
	eor r6, r2, r4, lsl #7
	eor r3, r6, r1, ror #22
	eor r6, r3, r0
	eor r7, r6, r4, ror #1
	eor r6, r3, r0, lsl #3
	eor r1, r6, r2, ror #7
	/* S-boxes: 15 cycles */
	ror r6, r0, #13
	ror r4, r3, #3
	eors r4, r6
	orn r3, r4, r1
	eors r6, r3
	orn r3, r4, r6
	eors r4, r6
	eors r3, r7
	eors r1, r3
	ands r7, r1
	eors r7, r4
	eors r6, r1
	eors r1, r7
	orrs r4, r6
	eors r3, r4
	/* Key mixing: 12 cycles */
	ldr r5, [r12, #-32]
	eors r5, r1
	ldr r1, [r12, #-28]
	eors r6, r1
	ldr r0, [r12, #-24]
	eors r3, r0
	ldr r0, [r12, #-20]
	eors r7, r0
	/* Linear transform: 8 cycles */
	eor r0, r7, r6
	eor r1, r0, r5, ror #5
	eor r0, r7, r6, lsl #7
	eor r5, r0, r3, ror #22
	eor r0, r5, r1
	eor r2, r0, r6, ror #1
	eor r0, r5, r1, lsl #3
	eor r0, r0, r7, ror #7
	/* S-boxes: 15 cycles */
	ror r1, r1, #13
	ror r5, r5, #3
	orn r7, r1, r0
	eors r5, r7
	eor r3, r2, r5
	and r6, r1, r2
	orrs r6, r3
	eors r6, r0
	bic r2, r6, r2
	eors r1, r2
	eors r3, r1
	and r7, r6, r1
	eors r7, r5
	orn r5, r3, r7
	eors r1, r5
	/* Key mixing: 12 cycles */
	ldr r5, [r12, #-48]
	eors r5, r3
	ldr r3, [r12, #-44]
	eors r3, r7
	ldr r7, [r12, #-40]
	eors r1, r7
	ldr r7, [r12, #-36]
	eors r6, r7
	/* Linear transform: 8 cycles */
	eor r7, r6, r3
	eor r5, r7, r5, ror #5
	eor r7, r6, r3, lsl #7
	eor r7, r7, r1, ror #22
	eor r4, r7, r5
	eor r3, r4, r3, ror #1
	eor r4, r7, r5, lsl #3
	eor r4, r4, r6, ror #7
	/* S-boxes: 16 cycles */
	ror r1, r5, #13
	ror r0, r7, #3
	orr r6, r3, r1
	eors r6, r4
	eors r0, r6
	ands r6, r1
	bic r6, r0, r6
	eors r6, r3
	orn r3, r6, r1
	eors r3, r4
	ands r4, r6
	eors r4, r0
	eors r4, r1
	eor r1, r3, r4
	orn r3, r3, r4
	eors r0, r3
	/* Key mixing: 12 cycles */
	ldr r7, [r12, #-64]
	eors r1, r7
	ldr r7, [r12, #-60]
	eors r6, r7
	ldr r7, [r12, #-56]
	eors r0, r7
	ldr r7, [r12, #-52]
	eors r4, r7
	/* Linear transform: 8 cycles */
	eor r7, r4, r6
	eor r1, r7, r1, ror #5
	eor r7, r4, r6, lsl #7
	eor r3, r7, r0, ror #22
	eor r7, r3, r1
	eor r6, r7, r6, ror #1
	eor r7, r3, r1, lsl #3
	eor r4, r7, r4, ror #7
	/* S-boxes: 16 cycles */
	ror r7, r1, #13
	ror r0, r3, #3
	bic r1, r6, r0
	eors r7, r1
	orr r3, r4, r7
	eor r2, r6, r3
	eors r0, r2
	bic r5, r2, r7
	eors r6, r7
	eors r4, r0
	ands r4, r3
	eors r5, r4
	eors r4, r6
	orr r3, r0, r5
	eors r3, r7
	eors r5, r3
	/* Key mixing: 12 cycles */
	ldr r7, [r12, #-80]
	eors r0, r7
	ldr r7, [r12, #-76]
	eors r3, r7
	ldr r6, [r12, #-72]
	eors r4, r6
	ldr r6, [r12, #-68]
	eors r6, r5
	/* Linear transform: 8 cycles */
	eor r7, r6, r3
	eor r0, r7, r0, ror #5
	eor r1, r6, r3, lsl #7
	eor r4, r1, r4, ror #22
	eor r1, r4, r0
	eor r3, r1, r3, ror #1
	eor r1, r4, r0, lsl #3
	eor r6, r1, r6, ror #7
	/* S-boxes: 14 cycles */
	ror r0, r0, #13
	ror r1, r4, #3
	eors r1, r3
	orn r5, r1, r6
	eors r3, r5
	eors r6, r0
	bic r5, r3, r6
	eors r5, r1
	eors r0, r5
	eors r0, r3
	orn r1, r0, r3
	eors r6, r1
	and r1, r6, r5
	eors r3, r1
	/* Key mixing: 12 cycles */
	ldr r4, [r12, #-96]
	eors r6, r4
	ldr r7, [r12, #-92]
	eors r0, r7
	ldr r4, [r12, #-88]
	eors r5, r4
	ldr r4, [r12, #-84]
	eors r3, r4
	/* Linear transform: 8 cycles */
	eor r4, r3, r0
	eor r4, r4, r6, ror #5
	eor r1, r3, r0, lsl #7
	eor r5, r1, r5, ror #22
	eor r1, r5, r4
	eor r0, r1, r0, ror #1
	eor r1, r5, r4, lsl #3
	eor r3, r1, r3, ror #7
	/* S-boxes: 15 cycles */
	ror r4, r4, #13
	ror r5, r5, #3
	eors r3, r0
	orn r1, r3, r4
	eors r0, r1
	orn r1, r5, r0
	eors r5, r3
	orrs r3, r0
	eors r0, r5
	eors r4, r0
	eors r1, r4
	eors r3, r4
	orn r4, r0, r3
	eors r5, r4
	eors r0, r5
	/* Key mixing: 12 cycles */
	ldr r4, [r12, #-112]
	eors r5, r4
	ldr r4, [r12, #-108]
	eors r0, r4
	ldr r2, [r12, #-104]
	eors r2, r1
	ldr r1, [r12, #-100]
	eors r3, r1
	/* Linear transform: 8 cycles */
	eor r1, r3, r0
	eor r5, r1, r5, ror #5
	eor r1, r3, r0, lsl #7
	eor r6, r1, r2, ror #22
	eor r1, r6, r5
	eor r1, r1, r0, ror #1
	eor r4, r6, r5, lsl #3
	eor r2, r4, r3, ror #7
	/* S-boxes: 15 cycles */
	ror r4, r5, #13
	ror r6, r6, #3
	eors r4, r1
	orn r3, r2, r4
	eors r1, r3
	bic r5, r1, r4
	eors r6, r5
	eors r2, r6
	eors r4, r2
	eor r3, r1, r4
	orrs r1, r3
	eors r1, r6
	ands r6, r3
	eors r4, r6
	eors r3, r4
	/* Key mixing: 12 cycles */
	ldr r0, [r12, #-128]
	eors r0, r4
	ldr r4, [r12, #-124]
	eors r1, r4
	ldr r4, [r12, #-120]
	eors r2, r4
	ldr r6, [r12, #-116]
	eors r3, r6
	/* Return: 4 cycles */
	bx lr
.size serpent_decrypt_4_words, . - serpent_decrypt_4_words
