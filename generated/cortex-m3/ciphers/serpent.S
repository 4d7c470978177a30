/*
 * SERPENT for cortex-m3: 128-bit block, 256-bit key, 32 rounds; extend a shorter key with a byte 01 and
 *     then zeros.
 * Variant: words of 32 bits, key schedule in memory, loops unrolled 4 or 8 or 11 times, 3 shared
 *     subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher serpent --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox serpent-s0 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s0 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s1 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s1 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s2 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s2 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s3 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s3 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s4 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s4 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s5 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s5 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s6 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s6 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s7 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s7 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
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
 * void serpent_set_key(serpent_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.serpent_set_key,"ax",%progbits
.balign 2
.global serpent_set_key
.type serpent_set_key, %function
serpent_set_key:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11}
	/* Key schedule: 37 cycles */
	ldr r5, [r1, #0]
	stm r0!, {r5}
	ldr r4, [r1, #4]
	stm r0!, {r4}
	ldr r5, [r1, #8]
	stm r0!, {r5}
	ldr r6, [r1, #12]
	stm r0!, {r6}
	ldr r5, [r1, #16]
	stm r0!, {r5}
	ldr r2, [r1, #20]
	stm r0!, {r2}
	ldr r5, [r1, #24]
	stm r0!, {r5}
	ldr r1, [r1, #28]
	stm r0!, {r1}
	subs r0, #0x20
	mov.w r7, #0xffffffff
	mov.w r9, #0xc
	movw r12, #0xccf1
	movt r12, #0xbbcd
.Lserpent_set_key_0:
	/* Key schedule: 109 cycles */
	adds r7, #1
	eor r8, r12, r7, ror #21
	ldm r0!, {r6}
	ldr r3, [r0, #8]
	eors r6, r3
	ldr r1, [r0, #16]
	eors r6, r1
	ldr r4, [r0, #24]
	eors r6, r4
	eor r2, r8, r6, ror #21
	str r2, [r0, #28]
	adds r7, #1
	eor r10, r12, r7, ror #21
	ldm r0!, {r6}
	ldr r5, [r0, #8]
	eors r6, r5
	ldr.w r8, [r0, #0x10]
	eor r6, r8, r6
	eors r6, r2
	eor r10, r10, r6, ror #21
	str.w r10, [r0, #0x1c]
	adds r7, #1
	eor r11, r12, r7, ror #21
	ldm r0!, {r6}
	eors r6, r1
	eors r6, r4
	eor r1, r10, r6
	eor r6, r11, r1, ror #21
	str r6, [r0, #28]
	adds r7, #1
	eor r11, r12, r7, ror #21
	eor r1, r3, r8
	eors r1, r2
	eors r1, r6
	eor r1, r11, r1, ror #21
	str r1, [r0, #32]
	adds r7, #1
	eor r11, r12, r7, ror #21
	eors r5, r4
	eor r5, r10, r5
	eors r5, r1
	eor r3, r11, r5, ror #21
	str r3, [r0, #36]
	adds r7, #1
	eor r11, r12, r7, ror #21
	ldr r5, [r0, #8]
	eors r2, r5
	eors r2, r6
	eors r2, r3
	eor r5, r11, r2, ror #21
	str r5, [r0, #40]
	adds r7, #1
	eor r11, r12, r7, ror #21
	eor r2, r8, r10
	eors r2, r1
	eors r2, r5
	eor r2, r11, r2, ror #21
	str r2, [r0, #44]
	adds r7, #1
	eor r11, r12, r7, ror #21
	eors r4, r6
	eors r4, r3
	eors r4, r2
	eor r4, r11, r4, ror #21
	str r4, [r0, #48]
	adds r7, #1
	eor r11, r12, r7, ror #21
	ldr.w r8, [r0, #0x14]
	eor r1, r8, r1
	eors r1, r5
	eors r1, r4
	eor r1, r11, r1, ror #21
	str r1, [r0, #52]
	adds r7, #1
	eor r11, r12, r7, ror #21
	eor r3, r10, r3
	eors r2, r3
	eors r1, r2
	eor r3, r11, r1, ror #21
	str r3, [r0, #56]
	adds r7, #1
	eor r8, r12, r7, ror #21
	eors r6, r5
	eors r6, r4
	eors r6, r3
	eor r4, r8, r6, ror #21
	str r4, [r0, #60]
	adds r0, #0x20
	subs.w r9, r9, #1
	bne.n .Lserpent_set_key_0
	/* Key schedule: 11 cycles */
	subw r0, r0, #0x1f0
	mov.w r10, #4
	ldr r5, [r0, #12]
	ldr r7, [r0, #8]
	ldr r2, [r0, #4]
	ldr.w r11, [r0, #0]
	subs r0, #0x20
.Lserpent_set_key_1:
	/* S-boxes: 15 cycles */
	eor r1, r11, r2
	orr r4, r7, r1
	eors r7, r5
	ands r5, r1
	eor r3, r2, r4
	orrs r2, r5
	ands r2, r3
	eors r2, r7
	bics r7, r3
	eors r1, r7
	eors r5, r2
	eor r6, r5, r11
	bics r5, r7
	bics r4, r5
	eors r2, r4
	/* Key schedule: 7 cycles */
	stm r0!, {r1, r2, r4, r6}
	ldr r6, [r0, #40]
	/* S-boxes: 18 cycles */
	ldr r1, [r0, #32]
	and r2, r1, r6
	ldr r4, [r0, #44]
	eors r4, r2
	ldr r2, [r0, #36]
	orn r3, r2, r4
	eors r2, r4
	eors r3, r1
	eors r2, r6
	bic r7, r4, r3
	eors r7, r6
	eors r3, r2
	orn r6, r7, r3
	eors r4, r6
	eors r7, r4
	/* Key schedule: 7 cycles */
	stm r0!, {r2, r3, r4, r7}
	ldr r1, [r0, #36]
	/* S-boxes: 19 cycles */
	ldr r2, [r0, #32]
	eors r2, r1
	ldr r6, [r0, #44]
	orn r7, r2, r6
	eors r1, r7
	eors r2, r1
	orn r3, r1, r2
	ldr r5, [r0, #40]
	eors r5, r3
	eors r6, r5
	eors r2, r6
	orn r3, r2, r5
	eors r3, r1
	ands r1, r2
	eors r2, r3
	eors r1, r5
	/* Key schedule: 7 cycles */
	stm r0!, {r1, r2, r3, r6}
	ldr r6, [r0, #44]
	/* S-boxes: 19 cycles */
	ldr r7, [r0, #32]
	eors r6, r7
	orr r4, r7, r6
	ldr r5, [r0, #36]
	eors r4, r5
	ands r5, r6
	ldr r3, [r0, #40]
	eors r6, r3
	eors r3, r4
	eors r5, r6
	eors r5, r7
	orn r1, r3, r5
	eors r1, r6
	bics r6, r5
	eors r5, r1
	eors r6, r4
	/* Key schedule: 7 cycles */
	stm r0!, {r1, r3, r5, r6}
	ldr r4, [r0, #40]
	/* S-boxes: 20 cycles */
	ldr r3, [r0, #36]
	bic r7, r4, r3
	ldr r6, [r0, #44]
	eors r6, r7
	ldr r1, [r0, #32]
	bic r5, r1, r6
	orn r2, r6, r4
	eors r4, r5
	eors r3, r4
	eors r1, r3
	eors r1, r6
	orrs r1, r5
	eors r2, r1
	eors r4, r1
	bic r7, r3, r2
	eors r7, r6
	eors r2, r7
	/* Key schedule: 7 cycles */
	stm r0!, {r2, r3, r4, r7}
	ldr r5, [r0, #44]
	/* S-boxes: 19 cycles */
	ldr r3, [r0, #32]
	eors r3, r5
	orn r4, r3, r5
	ldr r2, [r0, #40]
	eors r4, r2
	ldr r7, [r0, #36]
	eor r6, r7, r4
	eors r7, r3
	ands r3, r6
	eors r3, r5
	eors r7, r3
	orn r5, r3, r7
	eors r5, r4
	bics r4, r7
	eors r4, r3
	eors r7, r4
	/* Key schedule: 7 cycles */
	stm r0!, {r4, r5, r6, r7}
	ldr r6, [r0, #36]
	/* S-boxes: 19 cycles */
	ldr r4, [r0, #32]
	orn r3, r4, r6
	ldr r2, [r0, #40]
	eors r2, r3
	eors r4, r2
	ldr r1, [r0, #44]
	and r5, r1, r2
	eors r5, r6
	ands r3, r5
	orrs r3, r4
	eors r4, r5
	eors r3, r1
	bics r1, r4
	eors r2, r1
	orn r6, r2, r3
	eors r5, r6
	/* Key schedule: 7 cycles */
	stm r0!, {r2, r3, r4, r5}
	ldr r1, [r0, #44]
	/* S-boxes: 19 cycles */
	ldr r3, [r0, #32]
	eor r2, r3, r1
	ldr r4, [r0, #36]
	eors r3, r4
	orn r5, r2, r3
	ldr r6, [r0, #40]
	eors r5, r6
	eors r1, r5
	bic r7, r1, r3
	eors r7, r4
	orn r3, r4, r1
	eors r3, r2
	orn r6, r3, r2
	eors r6, r7
	bics r7, r3
	eors r5, r7
	/* Key schedule: 13 cycles */
	stm r0!, {r1, r3, r5, r6}
	ldr r5, [r0, #44]
	ldr r7, [r0, #40]
	ldr r2, [r0, #36]
	ldr.w r11, [r0, #0x20]
	subs.w r10, r10, #1
	bne.w .Lserpent_set_key_1
	/* S-boxes: 15 cycles */
	eor r4, r11, r2
	orr r6, r7, r4
	eors r7, r5
	ands r5, r4
	eor r1, r2, r6
	orrs r2, r5
	ands r2, r1
	eors r2, r7
	bics r7, r1
	eors r4, r7
	eors r5, r2
	eor r11, r5, r11
	bics r5, r7
	bics r6, r5
	eor r12, r6, r2
	/* Key schedule: 5 cycles */
	stm.w r0!, {r4, r6, r11, r12}
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11}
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
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r9, lr}
	mov r5, r0
	/* Mode: 23 cycles */
	ldr r3, [r1, #12]
	ldr r2, [r1, #8]
	ldr r7, [r1, #4]
	ldr r0, [r1, #0]
	mov r9, r1
	mov r1, r7
	bl serpent_encrypt_4_words
	mov r6, r9
	str r0, [r6, #0]
	str r1, [r6, #4]
	str r2, [r6, #8]
	str r3, [r6, #12]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, pc}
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
	push.w {r4, r5, r6, r7, r8, r10, lr}
	mov r12, r0
	/* Mode: 23 cycles */
	ldr r3, [r1, #12]
	ldr r2, [r1, #8]
	ldr r4, [r1, #4]
	ldr r0, [r1, #0]
	mov r10, r1
	mov r1, r4
	bl serpent_decrypt_4_words
	mov r7, r10
	str r0, [r7, #0]
	str r1, [r7, #4]
	str r2, [r7, #8]
	str r3, [r7, #12]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r10, pc}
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
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	mov r11, r0
	mov r4, r1
	mov r10, r2
	mov r7, r3
	str r4, [sp, #0]
	cbz r7, .Lserpent_cbc_encrypt_end
	/* Mode: 9 cycles */
	ldr r3, [r4, #12]
	ldr r2, [r4, #8]
	ldr r1, [r4, #4]
	ldr r0, [r4, #0]
	mov r9, r7
.Lserpent_cbc_encrypt_0:
	/* Mode: 26 cycles */
	ldr.w r5, [r10, #0]
	eors r0, r5
	ldr.w r6, [r10, #4]
	eors r1, r6
	ldr.w r4, [r10, #8]
	eors r2, r4
	ldr.w r5, [r10, #0xc]
	eors r3, r5
	mov r5, r11
	bl serpent_encrypt_4_words
	str.w r0, [r10, #0]
	str.w r1, [r10, #4]
	str.w r2, [r10, #8]
	str.w r3, [r10, #0xc]
	addw r10, r10, #0x10
	subs.w r9, r9, #1
	bne.n .Lserpent_cbc_encrypt_0
	/* Mode: 10 cycles */
	ldr r5, [sp, #0]
	str r0, [r5, #0]
	str r1, [r5, #4]
	str r2, [r5, #8]
	str r3, [r5, #12]
.Lserpent_cbc_encrypt_end:
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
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
	/* Entry: 17 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	str r0, [sp, #0]
	cbz r3, .Lserpent_cbc_decrypt_end
	mov r9, r2
	mov r10, r1
	mov r11, r3
.Lserpent_cbc_decrypt_0:
	/* Mode: 51 cycles */
	ldr.w r3, [r9, #0xc]
	ldr.w r2, [r9, #8]
	ldr.w r1, [r9, #4]
	ldr.w r0, [r9, #0]
	ldr.w r12, [sp, #0]
	bl serpent_decrypt_4_words
	ldr.w r4, [r10, #0]
	eors r4, r0
	ldr.w r5, [r9, #0]
	str.w r5, [r10, #0]
	str.w r4, [r9, #0]
	ldr.w r4, [r10, #4]
	eors r4, r1
	ldr.w r5, [r9, #4]
	str.w r5, [r10, #4]
	str.w r4, [r9, #4]
	ldr.w r4, [r10, #8]
	eors r4, r2
	ldr.w r5, [r9, #8]
	str.w r5, [r10, #8]
	str.w r4, [r9, #8]
	ldr.w r4, [r10, #0xc]
	eors r4, r3
	ldr.w r5, [r9, #0xc]
	str.w r5, [r10, #0xc]
	str.w r4, [r9, #0xc]
	addw r9, r9, #0x10
	subs.w r11, r11, #1
	bne.n .Lserpent_cbc_decrypt_0
.Lserpent_cbc_decrypt_end:
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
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
	/* Entry: 16 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0xc
	mov r11, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	/* Mode: 17 cycles */
	lsrs r0, r3, #4
	mov r9, r1
	mov r10, r2
	bl serpent_ctr_by_groups
	str.w r9, [sp, #8]
	ldr r6, [sp, #0]
	and r4, r6, #0xf
	subs r6, r6, r4
	ldr r5, [sp, #4]
	adds.w r10, r6, r5
	cbz r4, .Lserpent_ctr_end
.Lserpent_ctr_2:
	mov r9, r4
	/* Mode: 13 cycles */
	movs r6, #1
	movs r7, #4
	ldr r4, [sp, #8]
	ldr r3, [r4, #12]
	ldr r2, [r4, #8]
	ldr r1, [r4, #4]
	ldr r0, [r4, #0]
	adds r4, #0x10
.Lserpent_ctr_0:
	/* Mode: 10 cycles */
	ldr r5, [r4, #-4]
	rev r5, r5
	adds r6, r6, r5
	bics r5, r6
	rev r6, r6
	str r6, [r4, #-4]
	subs r4, #4
	lsrs r6, r5, #31
	subs r7, #1
	bne.n .Lserpent_ctr_0
	/* Mode: 10 cycles */
	str r4, [sp, #8]
	mov r5, r11
	bl serpent_encrypt_4_words
	mov r5, r10
	movs r7, #4
	mov r4, r9
.Lserpent_ctr_1:
	mov r9, r2
	mov r2, r0
	mov r0, r1
	mov r1, r9
	/* Mode: 30 cycles */
	ldrb r6, [r5, #0]
	eors r6, r2
	strb r6, [r5, #0]
	subs r4, #1
	beq.n .Lserpent_ctr_end
	ldrb r6, [r5, #1]
	eor r6, r6, r2, lsr #8
	strb r6, [r5, #1]
	subs r4, #1
	beq.n .Lserpent_ctr_end
	ldrb r6, [r5, #2]
	eor r6, r6, r2, lsr #16
	strb r6, [r5, #2]
	subs r4, #1
	beq.n .Lserpent_ctr_end
	ldrb r6, [r5, #3]
	eor r6, r6, r2, lsr #24
	strb r6, [r5, #3]
	subs r4, #1
	beq.n .Lserpent_ctr_end
	adds r5, #4
	mov r2, r3
	subs r7, #1
	bne.n .Lserpent_ctr_1
	/* Mode: 1 cycle */
	mov r10, r5
	b.n .Lserpent_ctr_2
.Lserpent_ctr_end:
	/* Return: 14 cycles */
	add sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size serpent_ctr, . - serpent_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r5.
 * Gives r0, r1, r2, r3.
 */
.section .text.serpent_encrypt_4_words,"ax",%progbits
.balign 2
.type serpent_encrypt_4_words, %function
serpent_encrypt_4_words:
	/* Key addition: 9 cycles */
	ldm.w r5!, {r4, r6, r7, r12}
	eors r0, r4
	eor r4, r6, r3
	eors r1, r7
	eor r3, r12, r2
	/* Round: 1 cycle */
	mov.w r12, #3
.Lserpent_encrypt_4_words_0:
	/* S-boxes: 13 cycles */
	eors r4, r0
	orr r2, r0, r4
	eors r2, r1
	ands r1, r4
	eors r4, r3
	eors r3, r2
	eors r1, r4
	eors r1, r0
	orn r0, r3, r1
	eors r0, r4
	bics r4, r1
	eors r1, r0
	eors r4, r2
	/* Round: 10 cycles */
	eor r7, r1, r4, ror #29
	eor r6, r3, r4, ror #29
	eor r7, r7, r0, ror #19
	bic r8, r0, #0x70000
	eor r2, r6, r8, ror #16
	eor r0, r7, r0, ror #20
	eor r6, r4, r2, ror #28
	eor r1, r0, r2, ror #26
	bic r3, r7, #0x7f000000
	eor r8, r6, r3, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r0, r3, r4, r6}
	eor r1, r0, r1, ror #26
	eor r3, r3, r2, ror #25
	eor r2, r4, r7, ror #31
	eor r4, r6, r8, ror #7
	/* S-boxes: 13 cycles */
	eors r1, r2
	orn r7, r1, r3
	eors r7, r2
	eors r1, r7
	orn r0, r7, r1
	eors r0, r4
	eors r3, r0
	eors r1, r3
	orn r2, r1, r0
	eors r2, r7
	ands r7, r1
	eors r1, r2
	eors r7, r0
	/* Round: 10 cycles */
	eor r0, r2, r3, ror #29
	eor r8, r1, r3, ror #29
	eor r2, r0, r7, ror #19
	bic r0, r7, #0x70000
	eor r4, r8, r0, ror #16
	eor r7, r2, r7, ror #20
	eor r1, r3, r4, ror #28
	eor r8, r7, r4, ror #26
	bic r6, r2, #0x7f000000
	eor r7, r1, r6, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r0, r1, r3, r6}
	eor r0, r0, r8, ror #26
	eor r1, r1, r4, ror #25
	eor r2, r3, r2, ror #31
	eor r3, r6, r7, ror #7
	/* S-boxes: 12 cycles */
	and r4, r0, r3
	eors r1, r4
	orn r7, r2, r1
	eors r2, r1
	eors r7, r0
	eors r2, r3
	bic r4, r1, r7
	eors r4, r3
	eors r7, r2
	orn r3, r4, r7
	eors r3, r1
	eors r4, r3
	/* Round: 10 cycles */
	eor r3, r3, r4, ror #29
	eor r8, r7, r4, ror #29
	eor r3, r3, r2, ror #19
	bic r7, r2, #0x70000
	eor r6, r8, r7, ror #16
	eor r1, r3, r2, ror #20
	eor r0, r4, r6, ror #28
	eor r1, r1, r6, ror #26
	bic r2, r3, #0x7f000000
	eor r8, r0, r2, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r0, r2, r4, r7}
	eor r0, r0, r1, ror #26
	eor r1, r2, r6, ror #25
	eor r6, r4, r3, ror #31
	eor r3, r7, r8, ror #7
	/* S-boxes: 15 cycles */
	eor r7, r0, r6
	orr r2, r3, r7
	eors r3, r1
	ands r1, r7
	eor r4, r6, r2
	orrs r6, r1
	ands r6, r4
	eors r6, r3
	bics r3, r4
	eors r7, r3
	eors r1, r6
	eors r0, r1
	bics r1, r3
	bics r2, r1
	eors r6, r2
	/* Round: 10 cycles */
	eor r2, r2, r0, ror #29
	eor r1, r6, r0, ror #29
	eor r8, r2, r7, ror #19
	bic r6, r7, #0x70000
	eor r1, r1, r6, ror #16
	eor r6, r8, r7, ror #20
	eor r7, r0, r1, ror #28
	eor r3, r6, r1, ror #26
	bic r0, r8, #0x7f000000
	eor r6, r7, r0, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r0, r2, r4, r7}
	eor r0, r0, r3, ror #26
	eor r1, r2, r1, ror #25
	eor r3, r4, r8, ror #31
	eor r2, r7, r6, ror #7
	/* S-boxes: 13 cycles */
	eor r7, r0, r1
	eors r0, r3
	orn r6, r7, r0
	eors r6, r2
	eors r1, r6
	bic r0, r1, r0
	eors r0, r3
	orn r3, r3, r1
	eors r3, r7
	orn r4, r3, r7
	eors r4, r0
	bics r0, r3
	eors r6, r0
	/* Round: 10 cycles */
	eor r2, r6, r4, ror #29
	eor r8, r3, r4, ror #29
	eor r3, r2, r1, ror #19
	bic r2, r1, #0x70000
	eor r8, r8, r2, ror #16
	eor r2, r3, r1, ror #20
	eor r4, r4, r8, ror #28
	eor r6, r2, r8, ror #26
	bic r7, r3, #0x7f000000
	eor r0, r4, r7, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r1, r2, r4, r7}
	eor r1, r1, r6, ror #26
	eor r2, r2, r8, ror #25
	eor r3, r4, r3, ror #31
	eor r0, r7, r0, ror #7
	/* S-boxes: 13 cycles */
	orn r7, r1, r3
	eors r0, r7
	eors r1, r0
	and r4, r2, r0
	eors r4, r3
	ands r7, r4
	orrs r7, r1
	eors r1, r4
	eors r7, r2
	bics r2, r1
	eors r2, r0
	orn r0, r2, r7
	eors r0, r4
	/* Round: 10 cycles */
	eor r8, r1, r0, ror #29
	eor r4, r7, r0, ror #29
	eor r8, r8, r2, ror #19
	bic r3, r2, #0x70000
	eor r4, r4, r3, ror #16
	eor r3, r8, r2, ror #20
	eor r1, r0, r4, ror #28
	eor r3, r3, r4, ror #26
	bic r2, r8, #0x7f000000
	eor r6, r1, r2, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r0, r1, r2, r7}
	eor r3, r0, r3, ror #26
	eor r4, r1, r4, ror #25
	eor r2, r2, r8, ror #31
	eor r6, r7, r6, ror #7
	/* S-boxes: 13 cycles */
	eors r3, r4
	orn r7, r3, r4
	eors r7, r6
	eor r0, r2, r7
	eors r2, r3
	ands r3, r0
	eors r4, r3
	eors r2, r4
	orn r3, r4, r2
	eors r3, r7
	bics r7, r2
	eors r7, r4
	eors r2, r7
	/* Round: 10 cycles */
	eor r6, r0, r2, ror #29
	eor r1, r3, r2, ror #29
	eor r8, r6, r7, ror #19
	bic r4, r7, #0x70000
	eor r6, r1, r4, ror #16
	eor r4, r8, r7, ror #20
	eor r7, r2, r6, ror #28
	eor r4, r4, r6, ror #26
	bic r0, r8, #0x7f000000
	eor r3, r7, r0, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r0, r1, r2, r7}
	eor r0, r0, r4, ror #26
	eor r1, r1, r6, ror #25
	eor r6, r2, r8, ror #31
	eor r3, r7, r3, ror #7
	/* S-boxes: 14 cycles */
	bic r2, r3, r6
	eors r2, r1
	bic r4, r0, r2
	orn r1, r2, r3
	eors r3, r4
	eors r6, r3
	eors r0, r6
	eors r0, r2
	orrs r0, r4
	eors r1, r0
	eors r0, r3
	bic r7, r6, r1
	eors r2, r7
	eors r1, r2
	/* Round: 10 cycles */
	eor r8, r0, r2, ror #29
	eor r6, r6, r2, ror #29
	eor r8, r8, r1, ror #19
	bic r0, r1, #0x70000
	eor r3, r6, r0, ror #16
	eor r1, r8, r1, ror #20
	eor r0, r2, r3, ror #28
	eor r1, r1, r3, ror #26
	bic r4, r8, #0x7f000000
	eor r2, r0, r4, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r0, r4, r6, r7}
	eor r0, r0, r1, ror #26
	eor r4, r4, r3, ror #25
	eor r1, r6, r8, ror #31
	eor r3, r7, r2, ror #7
	subs.w r12, r12, #1
	bne.w .Lserpent_encrypt_4_words_0
	/* S-boxes: 13 cycles */
	eors r4, r0
	orr r7, r0, r4
	eors r7, r1
	ands r1, r4
	eors r4, r3
	eors r3, r7
	eors r1, r4
	eors r0, r1
	orn r6, r3, r0
	eors r6, r4
	bics r4, r0
	eors r0, r6
	eors r4, r7
	/* Round: 10 cycles */
	eor r7, r0, r4, ror #29
	eor r8, r3, r4, ror #29
	eor r7, r7, r6, ror #19
	bic r3, r6, #0x70000
	eor r8, r8, r3, ror #16
	eor r2, r7, r6, ror #20
	eor r1, r4, r8, ror #28
	eor r0, r2, r8, ror #26
	bic r3, r7, #0x7f000000
	eor r3, r1, r3, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r1, r2, r4, r6}
	eor r1, r1, r0, ror #26
	eor r2, r2, r8, ror #25
	eor r0, r4, r7, ror #31
	eor r6, r6, r3, ror #7
	/* S-boxes: 13 cycles */
	eors r1, r0
	orn r7, r1, r2
	eors r7, r0
	eors r1, r7
	orn r3, r7, r1
	eors r6, r3
	eors r2, r6
	eors r1, r2
	orn r3, r1, r6
	eors r3, r7
	ands r7, r1
	eors r1, r3
	eors r6, r7
	/* Round: 10 cycles */
	eor r4, r3, r2, ror #29
	eor r12, r1, r2, ror #29
	eor r8, r4, r6, ror #19
	bic r1, r6, #0x70000
	eor r3, r12, r1, ror #16
	eor r7, r8, r6, ror #20
	eor r4, r2, r3, ror #28
	eor r6, r7, r3, ror #26
	bic r2, r8, #0x7f000000
	eor r12, r4, r2, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r0, r2, r4, r7}
	eor r1, r0, r6, ror #26
	eor r6, r2, r3, ror #25
	eor r4, r4, r8, ror #31
	eor r2, r7, r12, ror #7
	/* S-boxes: 12 cycles */
	and r7, r1, r2
	eors r6, r7
	orn r0, r4, r6
	eors r4, r6
	eors r0, r1
	eors r4, r2
	bic r3, r6, r0
	eors r2, r3
	eors r0, r4
	orn r3, r2, r0
	eors r3, r6
	eors r2, r3
	/* Round: 10 cycles */
	eor r7, r3, r2, ror #29
	eor r6, r0, r2, ror #29
	eor r12, r7, r4, ror #19
	bic r8, r4, #0x70000
	eor r1, r6, r8, ror #16
	eor r0, r12, r4, ror #20
	eor r2, r2, r1, ror #28
	eor r7, r0, r1, ror #26
	bic r8, r12, #0x7f000000
	eor r8, r2, r8, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r0, r2, r4, r6}
	eor r7, r0, r7, ror #26
	eor r3, r2, r1, ror #25
	eor r4, r4, r12, ror #31
	eor r0, r6, r8, ror #7
	/* S-boxes: 15 cycles */
	eor r1, r7, r4
	orr r2, r0, r1
	eors r0, r3
	ands r3, r1
	eor r6, r4, r2
	orrs r4, r3
	ands r4, r6
	eors r4, r0
	bics r0, r6
	eors r1, r0
	eors r3, r4
	eors r7, r3
	bics r3, r0
	bics r2, r3
	eors r4, r2
	/* Round: 10 cycles */
	eor r6, r2, r7, ror #29
	eor r8, r4, r7, ror #29
	eor r12, r6, r1, ror #19
	bic r3, r1, #0x70000
	eor r2, r8, r3, ror #16
	eor r0, r12, r1, ror #20
	eor r7, r7, r2, ror #28
	eor r4, r0, r2, ror #26
	bic r8, r12, #0x7f000000
	eor r1, r7, r8, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r0, r3, r6, r7}
	eor r4, r0, r4, ror #26
	eor r3, r3, r2, ror #25
	eor r0, r6, r12, ror #31
	eor r1, r7, r1, ror #7
	/* S-boxes: 13 cycles */
	eor r6, r4, r3
	eors r4, r0
	orn r7, r6, r4
	eors r7, r1
	eors r3, r7
	bic r1, r3, r4
	eors r1, r0
	orn r4, r0, r3
	eors r4, r6
	orn r0, r4, r6
	eors r0, r1
	bics r1, r4
	eors r1, r7
	/* Round: 10 cycles */
	eor r1, r1, r0, ror #29
	eor r7, r4, r0, ror #29
	eor r4, r1, r3, ror #19
	bic r2, r3, #0x70000
	eor r8, r7, r2, ror #16
	eor r6, r4, r3, ror #20
	eor r1, r0, r8, ror #28
	eor r12, r6, r8, ror #26
	bic r2, r4, #0x7f000000
	eor r2, r1, r2, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r1, r3, r6, r7}
	eor r0, r1, r12, ror #26
	eor r1, r3, r8, ror #25
	eor r4, r6, r4, ror #31
	eor r3, r7, r2, ror #7
	/* S-boxes: 13 cycles */
	orn r2, r0, r4
	eors r3, r2
	eors r0, r3
	and r7, r1, r3
	eors r4, r7
	ands r2, r4
	orrs r2, r0
	eors r0, r4
	eors r2, r1
	bics r1, r0
	eors r3, r1
	orn r7, r3, r2
	eors r4, r7
	/* Round: 10 cycles */
	eor r1, r0, r4, ror #29
	eor r7, r2, r4, ror #29
	eor r8, r1, r3, ror #19
	bic r6, r3, #0x70000
	eor r0, r7, r6, ror #16
	eor r1, r8, r3, ror #20
	eor r3, r4, r0, ror #28
	eor r7, r1, r0, ror #26
	bic r6, r8, #0x7f000000
	eor r12, r3, r6, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r1, r2, r3, r4}
	eor r1, r1, r7, ror #26
	eor r0, r2, r0, ror #25
	eor r3, r3, r8, ror #31
	eor r2, r4, r12, ror #7
	/* S-boxes: 13 cycles */
	eors r1, r0
	orn r7, r1, r0
	eors r2, r7
	eor r6, r3, r2
	eors r3, r1
	ands r1, r6
	eors r0, r1
	eors r3, r0
	orn r4, r0, r3
	eors r4, r2
	bics r2, r3
	eors r0, r2
	eors r3, r0
	/* Round: 10 cycles */
	eor r6, r6, r3, ror #29
	eor r1, r4, r3, ror #29
	eor r2, r6, r0, ror #19
	bic r7, r0, #0x70000
	eor r12, r1, r7, ror #16
	eor r8, r2, r0, ror #20
	eor r1, r3, r12, ror #28
	eor r4, r8, r12, ror #26
	bic r6, r2, #0x7f000000
	eor r8, r1, r6, ror #27
	/* Key addition: 9 cycles */
	ldm r5!, {r0, r1, r3, r7}
	eor r0, r0, r4, ror #26
	eor r6, r1, r12, ror #25
	eor r4, r3, r2, ror #31
	eor r1, r7, r8, ror #7
	/* S-boxes: 14 cycles */
	bic r7, r1, r4
	eors r7, r6
	bic r2, r0, r7
	orn r6, r7, r1
	eors r1, r2
	eors r4, r1
	eors r0, r4
	eors r0, r7
	orrs r0, r2
	eors r6, r0
	eor r8, r0, r1
	bic r2, r4, r6
	eors r7, r2
	eors r6, r7
	/* Key addition: 9 cycles */
	ldm r5!, {r0, r1, r2, r3}
	eors r0, r6
	eor r1, r1, r8
	eors r2, r7
	eors r3, r4
	/* Return: 4 cycles */
	bx lr
.size serpent_encrypt_4_words, . - serpent_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12.
 * Gives r0, r1, r2, r3.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_decrypt_4_words, %function
serpent_decrypt_4_words:
	/* Mode: 1 cycle */
	mov r7, r1
	/* Key addition: 12 cycles */
	addw r12, r12, #0x210
	ldmdb r12!, {r1, r4, r5, r6}
	eors r3, r6
	eors r5, r2
	eors r4, r7
	eors r1, r0
	mov.w r8, #3
	ror r0, r1, #19
.Lserpent_decrypt_4_words_0:
	/* S-boxes: 14 cycles */
	eors r3, r5
	orn r7, r5, r0, ror #13
	eors r7, r4
	orr r2, r7, r5
	orn r2, r3, r2
	eor r4, r2, r0, ror #13
	orr r0, r4, r3
	eors r5, r0
	eors r4, r7
	and r0, r7, r5
	eors r0, r3
	and r1, r4, r0
	eors r5, r1
	eors r1, r7
	/* Key addition: 9 cycles */
	ldmdb r12!, {r2, r3, r6, r7}
	eors r7, r5
	eors r6, r4
	eors r3, r0
	eors r1, r2
	/* Round: 8 cycles */
	eor r5, r3, r7, ror #22
	eor r7, r3, r1, ror #5
	eors r7, r6
	eor r5, r5, r6, lsl #7
	eor r0, r5, r3, ror #7
	eor r6, r7, r6, ror #1
	eors r6, r5
	eor r1, r0, r7, lsl #3
	/* S-boxes: 13 cycles */
	eor r5, r5, r7, ror #10
	orn r4, r5, r1, ror #29
	eor r0, r4, r7, ror #10
	orn r7, r5, r0
	eors r5, r0
	eor r7, r6, r7, ror #3
	eors r1, r7
	ands r6, r1
	eor r3, r6, r5, ror #3
	eor r0, r1, r0, ror #3
	eors r1, r3
	orr r4, r0, r5, ror #3
	eors r7, r4
	/* Key addition: 9 cycles */
	ldmdb r12!, {r2, r4, r5, r6}
	eors r7, r6
	eors r0, r5
	eors r4, r3
	eors r2, r1
	/* Round: 8 cycles */
	eor r3, r4, r7, ror #22
	eor r1, r4, r2, ror #5
	eors r1, r0
	eor r7, r3, r0, lsl #7
	eor r5, r7, r4, ror #7
	eor r2, r1, r0, ror #1
	eors r2, r7
	eor r5, r5, r1, lsl #3
	/* S-boxes: 13 cycles */
	orn r4, r1, r5, ror #19
	eor r6, r4, r7, ror #22
	eor r4, r2, r6, ror #13
	and r3, r2, r1, ror #13
	orrs r3, r4
	eors r3, r5
	bic r2, r3, r2
	eor r1, r2, r1, ror #13
	eors r4, r1
	and r5, r3, r1
	eor r0, r5, r6, ror #13
	orn r6, r4, r0
	eors r6, r1
	/* Key addition: 9 cycles */
	ldmdb r12!, {r1, r2, r5, r7}
	eors r6, r7
	eors r5, r0
	eors r2, r3
	eors r4, r1
	/* Round: 8 cycles */
	eor r7, r2, r6, ror #22
	eor r4, r2, r4, ror #5
	eors r4, r5
	eor r3, r7, r5, lsl #7
	eor r7, r3, r2, ror #7
	eor r6, r4, r5, ror #1
	eors r6, r3
	eor r2, r7, r4, lsl #3
	/* S-boxes: 14 cycles */
	orr r0, r6, r4, ror #13
	eors r0, r2
	eor r5, r0, r3, ror #3
	and r1, r0, r4, ror #13
	bic r0, r5, r1
	eors r0, r6
	orn r3, r0, r4, ror #13
	eors r3, r2
	ands r2, r0
	eors r2, r5
	eor r6, r2, r4, ror #13
	eor r1, r3, r6
	orn r2, r3, r6
	eors r2, r5
	/* Key addition: 9 cycles */
	ldmdb r12!, {r3, r4, r5, r7}
	eors r2, r7
	eors r0, r5
	eors r4, r6
	eors r1, r3
	/* Round: 8 cycles */
	eor r2, r4, r2, ror #22
	eor r1, r4, r1, ror #5
	eors r1, r0
	eor r6, r2, r0, lsl #7
	eor r4, r6, r4, ror #7
	eor r5, r1, r0, ror #1
	eors r5, r6
	eor r2, r4, r1, lsl #3
	/* S-boxes: 14 cycles */
	bic r3, r5, r6, ror #3
	eor r3, r3, r1, ror #13
	orr r7, r2, r3
	eor r4, r5, r7
	eor r0, r4, r6, ror #3
	bics r4, r3
	eors r5, r3
	eors r2, r0
	ands r2, r7
	eors r4, r2
	eors r2, r5
	orr r7, r0, r4
	eors r7, r3
	eors r4, r7
	/* Key addition: 9 cycles */
	ldmdb r12!, {r1, r3, r5, r6}
	eors r2, r6
	eors r5, r7
	eors r3, r4
	eors r0, r1
	/* Round: 8 cycles */
	eor r1, r3, r2, ror #22
	eor r6, r3, r0, ror #5
	eors r6, r5
	eor r4, r1, r5, lsl #7
	eor r2, r4, r3, ror #7
	eor r5, r6, r5, ror #1
	eors r5, r4
	eor r3, r2, r6, lsl #3
	/* S-boxes: 12 cycles */
	eor r4, r5, r4, ror #3
	orn r2, r4, r3
	eors r5, r2
	eor r3, r3, r6, ror #13
	bic r7, r5, r3
	eors r7, r4
	eor r1, r7, r6, ror #13
	eors r1, r5
	orn r4, r1, r5
	eors r4, r3
	and r6, r4, r7
	eors r5, r6
	/* Key addition: 9 cycles */
	ldmdb r12!, {r0, r2, r3, r6}
	eors r7, r6
	eors r3, r1
	eors r5, r2
	eors r0, r4
	/* Round: 8 cycles */
	eor r6, r5, r7, ror #22
	eor r7, r5, r0, ror #5
	eors r7, r3
	eor r0, r6, r3, lsl #7
	eor r4, r0, r5, ror #7
	eor r2, r7, r3, ror #1
	eors r2, r0
	eor r1, r4, r7, lsl #3
	/* S-boxes: 13 cycles */
	eors r1, r2
	orn r5, r1, r7, ror #13
	eors r5, r2
	orn r2, r0, r5, ror #29
	eor r3, r1, r0, ror #3
	orrs r1, r5
	eors r5, r3
	eor r7, r5, r7, ror #13
	eor r0, r7, r2, ror #3
	eors r7, r1
	orn r6, r5, r7
	eors r6, r3
	eors r5, r6
	/* Key addition: 9 cycles */
	ldmdb r12!, {r1, r2, r3, r4}
	eors r0, r4
	eors r3, r5
	eors r2, r7
	eors r6, r1
	/* Round: 8 cycles */
	eor r0, r2, r0, ror #22
	eor r6, r2, r6, ror #5
	eors r6, r3
	eor r1, r0, r3, lsl #7
	eor r2, r1, r2, ror #7
	eor r7, r6, r3, ror #1
	eors r7, r1
	eor r0, r2, r6, lsl #3
	/* S-boxes: 13 cycles */
	eor r6, r7, r6, ror #13
	orn r4, r0, r6
	eors r7, r4
	bic r5, r7, r6
	eor r1, r5, r1, ror #3
	eors r0, r1
	eors r6, r0
	eor r5, r7, r6
	orrs r7, r5
	eors r7, r1
	ands r1, r5
	eors r1, r6
	eors r5, r1
	/* Key addition: 9 cycles */
	ldmdb r12!, {r2, r3, r4, r6}
	eors r0, r6
	eors r4, r7
	eors r3, r5
	eors r1, r2
	/* Round: 9 cycles */
	eor r2, r3, r0, ror #22
	eor r0, r3, r1, ror #5
	eors r0, r4
	eor r5, r2, r4, lsl #7
	eor r1, r5, r3, ror #7
	eor r4, r0, r4, ror #1
	eors r4, r5
	eor r3, r1, r0, lsl #3
	ror r5, r5, #3
	subs.w r8, r8, #1
	bne.w .Lserpent_decrypt_4_words_0
	/* S-boxes: 14 cycles */
	eors r3, r5
	orn r2, r5, r0, ror #13
	eors r4, r2
	orr r7, r4, r5
	orn r8, r3, r7
	eor r0, r8, r0, ror #13
	orr r1, r0, r3
	eors r5, r1
	eors r0, r4
	and r6, r4, r5
	eors r6, r3
	and r3, r0, r6
	eors r5, r3
	eors r3, r4
	/* Key addition: 9 cycles */
	ldmdb r12!, {r1, r2, r4, r7}
	eors r5, r7
	eors r0, r4
	eors r6, r2
	eors r1, r3
	/* Round: 8 cycles */
	eor r8, r6, r5, ror #22
	eor r5, r6, r1, ror #5
	eors r5, r0
	eor r2, r8, r0, lsl #7
	eor r7, r2, r6, ror #7
	eor r0, r5, r0, ror #1
	eors r0, r2
	eor r3, r7, r5, lsl #3
	/* S-boxes: 13 cycles */
	eor r2, r5, r2, ror #22
	orn r6, r2, r3, ror #19
	eors r5, r6
	orn r6, r2, r5
	eors r2, r5
	eor r6, r0, r6, ror #13
	eors r3, r6
	ands r0, r3
	eor r7, r0, r2, ror #13
	eor r0, r3, r5, ror #13
	eors r3, r7
	orr r4, r0, r2, ror #13
	eors r4, r6
	/* Key addition: 9 cycles */
	ldmdb r12!, {r1, r2, r5, r6}
	eors r6, r4
	eors r0, r5
	eors r2, r7
	eors r3, r1
	/* Round: 8 cycles */
	eor r8, r2, r6, ror #22
	eor r5, r2, r3, ror #5
	eors r5, r0
	eor r3, r8, r0, lsl #7
	eor r7, r3, r2, ror #7
	eor r4, r5, r0, ror #1
	eors r4, r3
	eor r0, r7, r5, lsl #3
	/* S-boxes: 13 cycles */
	orn r2, r5, r0, ror #19
	eor r8, r2, r3, ror #22
	eor r3, r4, r8, ror #13
	and r1, r4, r5, ror #13
	orrs r1, r3
	eors r0, r1
	bic r1, r0, r4
	eor r2, r1, r5, ror #13
	eors r3, r2
	and r5, r0, r2
	eor r5, r5, r8, ror #13
	orn r6, r3, r5
	eors r2, r6
	/* Key addition: 9 cycles */
	ldmdb r12!, {r1, r4, r6, r7}
	eors r7, r2
	eors r6, r5
	eors r0, r4
	eors r1, r3
	/* Round: 8 cycles */
	eor r7, r0, r7, ror #22
	eor r4, r0, r1, ror #5
	eors r4, r6
	eor r1, r7, r6, lsl #7
	eor r7, r1, r0, ror #7
	eor r2, r4, r6, ror #1
	eors r2, r1
	eor r6, r7, r4, lsl #3
	/* S-boxes: 14 cycles */
	orr r7, r2, r4, ror #13
	eors r7, r6
	eor r5, r7, r1, ror #3
	and r7, r7, r4, ror #13
	bic r3, r5, r7
	eors r2, r3
	orn r3, r2, r4, ror #13
	eors r3, r6
	ands r6, r2
	eors r6, r5
	eor r1, r6, r4, ror #13
	eor r4, r3, r1
	orn r3, r3, r1
	eors r5, r3
	/* Key addition: 9 cycles */
	ldmdb r12!, {r0, r3, r6, r7}
	eors r5, r7
	eors r2, r6
	eors r1, r3
	eors r4, r0
	/* Round: 8 cycles */
	eor r3, r1, r5, ror #22
	eor r5, r1, r4, ror #5
	eors r5, r2
	eor r3, r3, r2, lsl #7
	eor r6, r3, r1, ror #7
	eor r4, r5, r2, ror #1
	eors r4, r3
	eor r0, r6, r5, lsl #3
	/* S-boxes: 14 cycles */
	bic r1, r4, r3, ror #3
	eor r2, r1, r5, ror #13
	orr r5, r0, r2
	eor r6, r4, r5
	eor r3, r6, r3, ror #3
	bics r6, r2
	eors r4, r2
	eors r0, r3
	ands r0, r5
	eors r6, r0
	eors r0, r4
	orr r1, r3, r6
	eors r2, r1
	eors r6, r2
	/* Key addition: 9 cycles */
	ldmdb r12!, {r1, r4, r5, r7}
	eors r0, r7
	eors r5, r2
	eors r6, r4
	eors r3, r1
	/* Round: 8 cycles */
	eor r4, r6, r0, ror #22
	eor r3, r6, r3, ror #5
	eors r3, r5
	eor r2, r4, r5, lsl #7
	eor r4, r2, r6, ror #7
	eor r7, r3, r5, ror #1
	eors r7, r2
	eor r4, r4, r3, lsl #3
	/* S-boxes: 12 cycles */
	eor r5, r7, r2, ror #3
	orn r2, r5, r4
	eors r2, r7
	eor r7, r4, r3, ror #13
	bic r4, r2, r7
	eors r4, r5
	eor r5, r4, r3, ror #13
	eors r5, r2
	orn r6, r5, r2
	eors r7, r6
	and r1, r7, r4
	eors r2, r1
	/* Key addition: 9 cycles */
	ldmdb r12!, {r0, r1, r3, r6}
	eors r6, r4
	eors r5, r3
	eors r1, r2
	eors r7, r0
	/* Round: 8 cycles */
	eor r3, r1, r6, ror #22
	eor r6, r1, r7, ror #5
	eors r6, r5
	eor r3, r3, r5, lsl #7
	eor r0, r3, r1, ror #7
	eor r1, r6, r5, ror #1
	eors r1, r3
	eor r4, r0, r6, lsl #3
	/* S-boxes: 13 cycles */
	eors r4, r1
	orn r7, r4, r6, ror #13
	eors r1, r7
	orn r7, r3, r1, ror #29
	eor r3, r4, r3, ror #3
	orrs r4, r1
	eors r1, r3
	eor r0, r1, r6, ror #13
	eor r5, r0, r7, ror #3
	eors r0, r4
	orn r2, r1, r0
	eors r2, r3
	eors r1, r2
	/* Key addition: 9 cycles */
	ldmdb r12!, {r3, r4, r6, r7}
	eors r7, r5
	eors r1, r6
	eors r4, r0
	eors r3, r2
	/* Round: 8 cycles */
	eor r8, r4, r7, ror #22
	eor r7, r4, r3, ror #5
	eors r7, r1
	eor r5, r8, r1, lsl #7
	eor r2, r5, r4, ror #7
	eor r0, r7, r1, ror #1
	eors r0, r5
	eor r2, r2, r7, lsl #3
	/* S-boxes: 13 cycles */
	eor r7, r0, r7, ror #13
	orn r1, r2, r7
	eors r1, r0
	bic r3, r1, r7
	eor r6, r3, r5, ror #3
	eors r2, r6
	eors r7, r2
	eor r5, r1, r7
	orrs r1, r5
	eors r1, r6
	ands r6, r5
	eors r6, r7
	eors r5, r6
	/* Key addition: 9 cycles */
	ldmdb r12!, {r0, r3, r4, r7}
	eors r2, r7
	eors r1, r4
	eors r3, r5
	eors r0, r6
	/* Return: 4 cycles */
	bx lr
.size serpent_decrypt_4_words, . - serpent_decrypt_4_words

/*
 * A subroutine.
 * Takes r0, r11, r9, r10.
 */
.section .text.serpent_ctr_by_groups,"ax",%progbits
.balign 2
.type serpent_ctr_by_groups, %function
serpent_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #4
	/* Mode: 3 cycles */
	subs r0, #0
	beq.n .Lserpent_ctr_by_groups_end
	mov r1, r0
.Lserpent_ctr_by_groups_0:
	/* Mode: 61 cycles */
	str r1, [sp, #0]
	ldr.w r0, [r9, #0]
	rev.w r8, r0
	ldr.w r1, [r9, #4]
	rev r4, r1
	ldr.w r2, [r9, #8]
	rev r6, r2
	ldr.w r3, [r9, #0xc]
	rev r5, r3
	adds.w r7, r5, #1
	bics r5, r7
	add.w r5, r6, r5, lsr #31
	bics r6, r5
	add.w r6, r4, r6, lsr #31
	bics r4, r6
	add.w r4, r8, r4, lsr #31
	rev r4, r4
	rev r6, r6
	rev r5, r5
	rev r7, r7
	str.w r4, [r9, #0]
	str.w r6, [r9, #4]
	str.w r5, [r9, #8]
	str.w r7, [r9, #0xc]
	mov r5, r11
	bl serpent_encrypt_4_words
	ldr.w r4, [r10, #0]
	eors r4, r0
	str.w r4, [r10, #0]
	ldr.w r7, [r10, #4]
	eors r7, r1
	str.w r7, [r10, #4]
	ldr.w r1, [r10, #8]
	eors r2, r1
	str.w r2, [r10, #8]
	ldr.w r1, [r10, #0xc]
	eors r1, r3
	str.w r1, [r10, #0xc]
	addw r10, r10, #0x10
	ldr r1, [sp, #0]
	subs r1, #1
	bne.n .Lserpent_ctr_by_groups_0
.Lserpent_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #4
	pop {pc}
.size serpent_ctr_by_groups, . - serpent_ctr_by_groups

.section .note.GNU-stack,"",%progbits
