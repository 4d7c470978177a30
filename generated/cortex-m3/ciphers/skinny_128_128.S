/*
 * SKINNY-128-128 for cortex-m3: 128-bit block, 128-bit key, 40 rounds (Beierle et al., CRYPTO 2016).
 * Variant: slices [n1 n0 - n3 n2], linear layer in [n1 n0 s0 s2 s1], loops unrolled 2 times, 4 shared
 *     subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher skinny-128-128 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox skinny-128 --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox skinny-128 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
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
 * void skinny_128_128_set_key(skinny_128_128_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.skinny_128_128_set_key,"ax",%progbits
.balign 2
.global skinny_128_128_set_key
.type skinny_128_128_set_key, %function
skinny_128_128_set_key:
	/* Entry: 12 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	mov r12, r0
	/* Key schedule: 14 cycles */
	ldr r6, [r1, #12]
	rev r0, r6
	ldr r4, [r1, #8]
	rev r7, r4
	ldr r3, [r1, #4]
	rev r6, r3
	str r6, [sp, #0]
	ldr r2, [r1, #0]
	rev r3, r2
	/* Slicing keys: 8 cycles */
	eor r1, r3, r6, ror #1
	and r1, r1, #0x55555555
	eor r11, r1, r3
	eor r6, r6, r1, ror #31
	and r2, r6, #0x33333333
	eors r6, r2
	and r4, r11, #0x33333333
	eor r11, r4, r11
	/* Key schedule: 21 cycles */
	ror r5, r2, #30
	eor r1, r5, #0x8000000
	ror r8, r4, #30
	eor r5, r8, #0x2000000
	stm.w r12!, {r1, r5, r6, r11}
	ror r1, r2, #2
	ror r2, r4, #2
	ror r5, r6, #4
	ror r11, r11, #4
	stm.w r12!, {r1, r2, r5, r11}
	movw r1, #:lower16:skinny_128_128_constants_1
	movt r1, #:upper16:skinny_128_128_constants_1
	movs r6, #0xf
.Lskinny_128_128_set_key_0:
	mov r5, r7
	mov r7, r3
	/* Key schedule: 11 cycles */
	and r3, r0, #0xff000000
	and r2, r5, #0xff00
	eors r2, r3
	and r11, r0, #0xff00
	eor r3, r2, r11, ror #8
	uxtb r2, r5
	eor r4, r2, r3, ror #16
	and r11, r5, #0xff0000
	and r3, r0, #0xff00ff
	bfi r5, r3, #0, #24
	eor r11, r5, r11, ror #8
	/* Slicing keys: 9 cycles */
	ror lr, r4, #1
	eor r3, lr, r11, ror #16
	and r3, r3, #0x55555555
	eor r0, r3, r11, ror #16
	eor r9, r4, r3, ror #31
	and r2, r0, #0x33333333
	eors r0, r2
	and lr, r9, #0x33333333
	eor r10, lr, r9
	/* Key schedule: 34 cycles */
	ror r8, lr, #30
	ror r5, r2, #30
	ldrb r3, [r1, #1]
	eor r5, r5, r3, lsl #20
	ldrb r3, [r1, #0]
	eor r3, r8, r3, lsl #20
	ldrb.w r8, [r1, #2]
	eor r8, r10, r8, lsl #20
	ldrb.w r9, [r1, #3]
	eor r9, r0, r9, lsl #20
	stm.w r12!, {r3, r5, r8, r9}
	ror r3, lr, #2
	ror r8, r2, #2
	ror r10, r10, #4
	ror lr, r0, #4
	stm.w r12!, {r3, r8, r10, lr}
	adds r1, #4
	ror r3, r11, #16
	ldr r0, [sp, #0]
	str r4, [sp, #0]
	subs r6, #1
	bne.n .Lskinny_128_128_set_key_0
	/* Key schedule: 3 cycles */
	movw r4, #:lower16:skinny_128_128_constants_2
	movt r4, #:upper16:skinny_128_128_constants_2
	movs r0, #0x18
.Lskinny_128_128_set_key_1:
	/* Key schedule: 35 cycles */
	subw r12, r12, #0x200
	ldrb r7, [r4, #0]
	ldm.w r12!, {r2, r6, r8, r11}
	eor r3, r2, r7, lsl #20
	ldrb r5, [r4, #1]
	eor r5, r6, r5, lsl #20
	ldrb r7, [r4, #2]
	eor r10, r8, r7, lsl #20
	ldrb r2, [r4, #3]
	eor r11, r11, r2, lsl #20
	ldm.w r12!, {r1, r6, r7, r8}
	addw r12, r12, #0x1e0
	stm.w r12!, {r3, r5, r10, r11}
	stm.w r12!, {r1, r6, r7, r8}
	adds r4, #4
	subs r0, #1
	bne.n .Lskinny_128_128_set_key_1
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size skinny_128_128_set_key, . - skinny_128_128_set_key

/*
 * void skinny_128_128_encrypt(const skinny_128_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.skinny_128_128_encrypt,"ax",%progbits
.balign 2
.global skinny_128_128_encrypt
.type skinny_128_128_encrypt, %function
skinny_128_128_encrypt:
	/* Entry: 15 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	mov r9, r0
	mov r7, r1
	str r7, [sp, #0]
	/* Mode: 22 cycles */
	ldr r3, [r7, #12]
	ldr r2, [r7, #8]
	ldr r1, [r7, #4]
	ldr r0, [r7, #0]
	bl skinny_128_128_encrypt_4_words
	ldr r4, [sp, #0]
	str r0, [r4, #0]
	str r1, [r4, #4]
	str r2, [r4, #8]
	str r3, [r4, #12]
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size skinny_128_128_encrypt, . - skinny_128_128_encrypt

/*
 * void skinny_128_128_decrypt(const skinny_128_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.skinny_128_128_decrypt,"ax",%progbits
.balign 2
.global skinny_128_128_decrypt
.type skinny_128_128_decrypt, %function
skinny_128_128_decrypt:
	/* Entry: 15 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	mov r9, r0
	mov r7, r1
	str r7, [sp, #0]
	/* Mode: 22 cycles */
	ldr r3, [r7, #12]
	ldr r2, [r7, #8]
	ldr r1, [r7, #4]
	ldr r0, [r7, #0]
	bl skinny_128_128_decrypt_4_words
	ldr r4, [sp, #0]
	str r0, [r4, #0]
	str r1, [r4, #4]
	str r2, [r4, #8]
	str r3, [r4, #12]
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size skinny_128_128_decrypt, . - skinny_128_128_decrypt

/*
 * void skinny_128_128_cbc_encrypt(const skinny_128_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.skinny_128_128_cbc_encrypt,"ax",%progbits
.balign 2
.global skinny_128_128_cbc_encrypt
.type skinny_128_128_cbc_encrypt, %function
skinny_128_128_cbc_encrypt:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r6, r2
	mov r4, r3
	str r0, [sp, #8]
	str r1, [sp, #0xc]
	cbz r4, .Lskinny_128_128_cbc_encrypt_end
	/* Mode: 9 cycles */
	ldr r3, [r1, #12]
	ldr r2, [r1, #8]
	ldr r7, [r1, #4]
	ldr r0, [r1, #0]
	mov r1, r7
.Lskinny_128_128_cbc_encrypt_0:
	/* Mode: 35 cycles */
	str r6, [sp, #0]
	str r4, [sp, #4]
	ldr r5, [r6, #0]
	eors r0, r5
	ldr r7, [r6, #4]
	eors r1, r7
	ldr r7, [r6, #8]
	eors r2, r7
	ldr r4, [r6, #12]
	eors r3, r4
	ldr.w r9, [sp, #8]
	bl skinny_128_128_encrypt_4_words
	ldr r6, [sp, #0]
	str r0, [r6, #0]
	str r1, [r6, #4]
	str r2, [r6, #8]
	str r3, [r6, #12]
	adds r6, #0x10
	ldr r4, [sp, #4]
	subs r4, #1
	bne.n .Lskinny_128_128_cbc_encrypt_0
	/* Mode: 10 cycles */
	ldr r6, [sp, #0xc]
	str r0, [r6, #0]
	str r1, [r6, #4]
	str r2, [r6, #8]
	str r3, [r6, #12]
.Lskinny_128_128_cbc_encrypt_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size skinny_128_128_cbc_encrypt, . - skinny_128_128_cbc_encrypt

/*
 * void skinny_128_128_cbc_decrypt(const skinny_128_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.skinny_128_128_cbc_decrypt,"ax",%progbits
.balign 2
.global skinny_128_128_cbc_decrypt
.type skinny_128_128_cbc_decrypt, %function
skinny_128_128_cbc_decrypt:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	str r1, [sp, #8]
	str r0, [sp, #0xc]
	cbz r3, .Lskinny_128_128_cbc_decrypt_end
	mov r5, r2
	mov r0, r3
.Lskinny_128_128_cbc_decrypt_1:
	/* Entry: 4 cycles */
	str r5, [sp, #0]
	str r0, [sp, #4]
	/* Mode: 19 cycles */
	ldr r3, [r5, #12]
	ldr r2, [r5, #8]
	ldr r1, [r5, #4]
	ldr r0, [r5, #0]
	ldr.w r9, [sp, #0xc]
	bl skinny_128_128_decrypt_4_words
	movs r7, #2
	ldr r6, [sp, #8]
	ldr r5, [sp, #0]
.Lskinny_128_128_cbc_decrypt_0:
	mov r4, r0
	mov r0, r2
	/* Mode: 22 cycles */
	ldr r2, [r6, #0]
	eors r2, r4
	ldr r4, [r5, #0]
	str r4, [r6, #0]
	str r2, [r5, #0]
	ldr r4, [r6, #4]
	eors r1, r4
	ldr r2, [r5, #4]
	str r2, [r6, #4]
	str r1, [r5, #4]
	adds r6, #8
	adds r5, #8
	mov r1, r3
	mov r2, r3
	subs r7, #1
	bne.n .Lskinny_128_128_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r0, [sp, #4]
	subs r0, #1
	bne.n .Lskinny_128_128_cbc_decrypt_1
.Lskinny_128_128_cbc_decrypt_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size skinny_128_128_cbc_decrypt, . - skinny_128_128_cbc_decrypt

/*
 * void skinny_128_128_ctr(const skinny_128_128_key *expanded, uint8_t *counter, uint8_t *data, size_t
 *     bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.skinny_128_128_ctr,"ax",%progbits
.balign 2
.global skinny_128_128_ctr
.type skinny_128_128_ctr, %function
skinny_128_128_ctr:
	/* Entry: 20 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r5, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	str r5, [sp, #0xc]
	/* Mode: 17 cycles */
	lsrs r0, r3, #4
	bl skinny_128_128_ctr_by_groups
	ldr r7, [sp, #0]
	and r0, r7, #0xf
	str r0, [sp, #0]
	subs r2, r7, r0
	ldr r3, [sp, #4]
	adds r7, r2, r3
	str r7, [sp, #4]
	cbz r0, .Lskinny_128_128_ctr_end
.Lskinny_128_128_ctr_2:
	/* Mode: 13 cycles */
	movs r6, #1
	movs r7, #4
	ldr r4, [sp, #8]
	ldr r3, [r4, #12]
	ldr r2, [r4, #8]
	ldr r1, [r4, #4]
	ldr r0, [r4, #0]
	adds r4, #0x10
.Lskinny_128_128_ctr_0:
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
	bne.n .Lskinny_128_128_ctr_0
	/* Mode: 13 cycles */
	str r4, [sp, #8]
	ldr.w r9, [sp, #0xc]
	bl skinny_128_128_encrypt_4_words
	movs r7, #4
	ldr r4, [sp, #0]
	ldr r6, [sp, #4]
.Lskinny_128_128_ctr_1:
	mov r5, r0
	mov r0, r1
	mov r1, r2
	/* Mode: 30 cycles */
	ldrb r2, [r6, #0]
	eors r2, r5
	strb r2, [r6, #0]
	subs r4, #1
	beq.n .Lskinny_128_128_ctr_end
	ldrb r2, [r6, #1]
	eor r2, r2, r5, lsr #8
	strb r2, [r6, #1]
	subs r4, #1
	beq.n .Lskinny_128_128_ctr_end
	ldrb r2, [r6, #2]
	eor r2, r2, r5, lsr #16
	strb r2, [r6, #2]
	subs r4, #1
	beq.n .Lskinny_128_128_ctr_end
	ldrb r2, [r6, #3]
	eor r5, r2, r5, lsr #24
	strb r5, [r6, #3]
	subs r4, #1
	beq.n .Lskinny_128_128_ctr_end
	adds r6, #4
	mov r2, r3
	subs r7, #1
	bne.n .Lskinny_128_128_ctr_1
	/* Mode: 4 cycles */
	str r6, [sp, #4]
	str r4, [sp, #0]
	b.n .Lskinny_128_128_ctr_2
.Lskinny_128_128_ctr_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size skinny_128_128_ctr, . - skinny_128_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r4, r5, r6.
 * Gives r0, r1, r2, r3.
 */
.section .text.skinny_128_128_slicing_2,"ax",%progbits
.balign 2
.type skinny_128_128_slicing_2, %function
skinny_128_128_slicing_2:
	/* Slicing: 28 cycles */
	eor r12, r0, r12, ror #28
	and r12, r12, #0xf0f0f0f0
	eor r12, r12, r0
	eor r4, r1, r4, ror #28
	and r4, r4, #0xf0f0f0f0
	eors r4, r1
	eor r5, r2, r5, ror #28
	and r5, r5, #0xf0f0f0f0
	eors r5, r2
	eor r6, r3, r6, ror #28
	and r6, r6, #0xf0f0f0f0
	eors r3, r6
	eor r6, r4, r12, ror #1
	and r6, r6, #0x55555555
	eors r4, r6
	eor r6, r12, r6, ror #31
	eor r12, r3, r5, ror #1
	and r0, r12, #0x55555555
	eors r3, r0
	eor r2, r5, r0, ror #31
	eor r5, r2, r6, ror #2
	and r5, r5, #0x33333333
	eors r2, r5
	eor r0, r6, r5, ror #30
	eor r5, r3, r4, ror #2
	and r5, r5, #0x33333333
	eors r3, r5
	eor r1, r4, r5, ror #30
	/* Return: 4 cycles */
	bx lr
.size skinny_128_128_slicing_2, . - skinny_128_128_slicing_2

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r9.
 * Gives r0, r1, r2, r3.
 */
.section .text.skinny_128_128_encrypt_4_words,"ax",%progbits
.balign 2
.type skinny_128_128_encrypt_4_words, %function
skinny_128_128_encrypt_4_words:
	/* Entry: 2 cycles */
	push {lr}
	/* Mode: 4 cycles */
	rev r4, r3
	rev r7, r2
	rev r1, r1
	rev r6, r0
	/* Slicing: 23 cycles */
	eor r5, r7, r4, ror #1
	and r2, r5, #0x55555555
	eors r7, r2
	eor r2, r4, r2, ror #31
	eor r0, r6, r1, ror #1
	and r4, r0, #0x55555555
	eors r6, r4
	eor r3, r1, r4, ror #31
	eor r0, r3, r2, ror #2
	and r1, r0, #0x33333333
	eors r3, r1
	eor r0, r2, r1, ror #30
	eor r10, r6, r7, ror #2
	and r1, r10, #0x33333333
	eors r6, r1
	eor r4, r7, r1, ror #30
	ror r12, r0, #4
	ror r5, r3, #4
	mov.w r10, #0x28
	ror r11, r4, #28
	ror r2, r3, #31
	mvns r7, r6
	mvn r6, r6, ror #4
.Lskinny_128_128_encrypt_4_words_0:
	/* S-boxes: 18 cycles */
	mvn r2, r2, ror #1
	and r3, r2, r7
	eors r0, r3
	bic r1, r7, r0
	eor r8, r1, r11, ror #4
	bic r1, r2, r11, ror #4
	eors r1, r5
	orn r3, r5, r6
	eor r3, r12, r3
	bic r5, r3, r0
	eor r11, r5, r4, ror #4
	orrs r5, r3
	orn r4, r11, r3
	eors r7, r4
	orr r4, r1, r11
	eors r4, r6
	orr r6, r4, r8
	eors r6, r2
	/* Key addition: 19 cycles */
	ldm.w r9!, {r2, r3, r12}
	eors r2, r6
	eors r4, r3
	eor r1, r12, r1
	ldm.w r9!, {r3, r6, r12}
	eor r3, r3, r8
	eors r7, r6
	eor r8, r12, r0
	ldm.w r9!, {r0, r6}
	eors r0, r5
	eor r11, r6, r11
	/* Change of layout: 28 cycles */
	eor r12, r2, r4, ror #28
	and r6, r12, #0xf0f0f0f0
	eors r2, r6
	eor r5, r1, r3, ror #28
	and r4, r5, #0xf0f0f0f0
	eors r4, r1
	eor r6, r7, r8, ror #28
	and r3, r6, #0xf0f0f0f0
	eors r7, r3
	eor r5, r0, r11, ror #28
	orr r6, r5, #0xf0f0f0f
	eors r0, r6
	eor r3, r4, r2, ror #1
	and r6, r3, #0x55555555
	eors r4, r6
	eor r5, r2, r6, ror #31
	eor r3, r0, r7, ror #1
	and r6, r3, #0x55555555
	eors r0, r6
	eor r1, r7, r6, ror #31
	eor r6, r1, r5, ror #2
	and r7, r6, #0x33333333
	eors r1, r7
	eor r8, r5, r7, ror #30
	eor r6, r0, r4, ror #2
	and r6, r6, #0x33333333
	eors r0, r6
	eor r12, r4, r6, ror #30
	/* Mixing: 3 cycles */
	eor r6, r0, r12, ror #16
	eor r12, r12, r1, ror #24
	eor r5, r6, r8, ror #24
	/* Change of layout: 20 cycles */
	eor r1, r6, r12, ror #15
	and r4, r1, #0xaaaaaaaa
	eor r8, r4, r12, ror #15
	eors r6, r4
	eor r7, r5, r0, ror #1
	and r4, r7, #0x55555555
	eors r5, r4
	eor r4, r0, r4, ror #31
	eor r12, r4, r6, ror #2
	and r3, r12, #0x33333333
	eors r4, r3
	eor r0, r6, r3, ror #30
	eor r6, r5, r8, ror #3
	and r1, r6, #0x33333333
	eors r5, r1
	eor r2, r8, r1, ror #29
	mvn r7, r2, ror #5
	mvn r6, r5, ror #4
	mov r11, r0
	mov r12, r4
	subs.w r10, r10, #1
	bne.w .Lskinny_128_128_encrypt_4_words_0
	/* Change of layout: 5 cycles */
	ror r1, r0, #4
	ror r2, r2, #1
	mvns r3, r7
	ror r4, r12, #4
	mvns r6, r6
	/* Slicing: 10 cycles */
	bl skinny_128_128_slicing_2
	mov r7, r0
	mov r4, r1
	rev r0, r3
	rev r1, r2
	rev r2, r4
	rev r3, r7
	/* Return: 5 cycles */
	pop {pc}
.size skinny_128_128_encrypt_4_words, . - skinny_128_128_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r9.
 * Gives r0, r1, r2, r3.
 */
.section .text.skinny_128_128_decrypt_4_words,"ax",%progbits
.balign 2
.type skinny_128_128_decrypt_4_words, %function
skinny_128_128_decrypt_4_words:
	/* Entry: 2 cycles */
	push {lr}
	/* Mode: 4 cycles */
	rev r6, r3
	rev r4, r2
	rev r2, r1
	rev r3, r0
	/* Slicing: 23 cycles */
	eor r5, r4, r6, ror #1
	and r7, r5, #0x55555555
	eors r4, r7
	eor r10, r6, r7, ror #31
	eor r5, r3, r2, ror #1
	and r1, r5, #0x55555555
	eors r3, r1
	eor r2, r2, r1, ror #31
	eor r11, r2, r10, ror #2
	and r7, r11, #0x33333333
	eors r2, r7
	eor r0, r10, r7, ror #30
	eor r12, r3, r4, ror #2
	and r1, r12, #0x33333333
	eors r3, r1
	eor r1, r4, r1, ror #30
	addw r9, r9, #0x500
	ror r12, r0, #4
	ror r4, r1, #4
	ror r5, r2, #4
	ror r6, r3, #4
	movs r7, #0x28
	mvn r10, r2
.Lskinny_128_128_decrypt_4_words_0:
	/* Change of layout: 28 cycles */
	eor r1, r0, r1, ror #28
	and r1, r1, #0xf0f0f0f0
	eors r1, r0
	eor r8, r10, r3, ror #28
	orr r3, r8, #0xf0f0f0f
	eor r3, r3, r10
	eor r8, r12, r4, ror #28
	and r2, r8, #0xf0f0f0f0
	eor r8, r2, r12
	eor r0, r5, r6, ror #28
	and r6, r0, #0xf0f0f0f0
	eors r5, r6
	eor r0, r3, r1, ror #1
	and r2, r0, #0x55555555
	eors r3, r2
	eor r2, r1, r2, ror #31
	eor r6, r5, r8, ror #1
	and r6, r6, #0x55555555
	eors r5, r6
	eor r1, r8, r6, ror #31
	eor r8, r1, r2, ror #2
	and r0, r8, #0x33333333
	eors r1, r0
	eor r4, r2, r0, ror #30
	eor r12, r5, r3, ror #2
	and r6, r12, #0x33333333
	eors r5, r6
	eor r2, r3, r6, ror #30
	/* Mixing: 3 cycles */
	eor r3, r1, r4
	eors r5, r4
	eors r2, r3
	/* Change of layout: 16 cycles */
	eor r4, r5, r3, ror #7
	and r4, r4, #0xaaaaaaaa
	eor r3, r3, r4, ror #25
	eors r5, r4
	eor r4, r1, r2, ror #25
	and r0, r4, #0x55555555
	eors r1, r0
	eor r8, r0, r2, ror #25
	eor r6, r5, r8, ror #21
	and r6, r6, #0xcccccccc
	eor r8, r8, r6, ror #11
	eors r5, r6
	eor r6, r1, r3, ror #18
	and r6, r6, #0x33333333
	eors r1, r6
	eor r2, r6, r3, ror #18
	/* Key addition: 18 cycles */
	ldmdb r9!, {r0, r3, r6, r10}
	eor r4, r10, r1, ror #4
	eor r12, r6, r1
	eor r1, r3, r8, ror #3
	eor r3, r0, r8, ror #31
	ldmdb r9!, {r6, r8, r10, r11}
	eor r0, r11, r2, ror #2
	eor r11, r10, r2, ror #30
	eor r2, r8, r5, ror #12
	eor r10, r6, r5, ror #8
	/* S-boxes: 19 cycles */
	orr r5, r0, r2
	eor r10, r10, r5
	orr r6, r11, r4
	eors r6, r2
	orn r5, r1, r12
	eors r4, r5
	bic r5, r4, r12
	eors r3, r5
	eors r4, r1
	orr r2, r1, r3
	eors r2, r0
	bic r0, r10, r3
	eors r0, r1
	and r5, r2, r10
	eor r5, r11, r5
	mvns r1, r2
	bic r2, r6, r5
	eor r12, r12, r2
	mvns r6, r6
	subs.w r7, r7, #1
	bne.w .Lskinny_128_128_decrypt_4_words_0
	/* S-boxes: 1 cycle */
	mvn r2, r10
	/* Slicing: 10 cycles */
	bl skinny_128_128_slicing_2
	mov r4, r1
	rev r7, r3
	rev r1, r2
	rev r2, r4
	rev r3, r0
	mov r0, r7
	/* Return: 5 cycles */
	pop {pc}
.size skinny_128_128_decrypt_4_words, . - skinny_128_128_decrypt_4_words

/*
 * A subroutine.
 * Takes r0, r5, r1, r2.
 */
.section .text.skinny_128_128_ctr_by_groups,"ax",%progbits
.balign 2
.type skinny_128_128_ctr_by_groups, %function
skinny_128_128_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0x10
	/* Mode: 8 cycles */
	str r5, [sp, #8]
	str r2, [sp, #0]
	str r1, [sp, #0xc]
	cbz r0, .Lskinny_128_128_ctr_by_groups_end
	mov r12, r0
.Lskinny_128_128_ctr_by_groups_0:
	/* Mode: 68 cycles */
	str.w r12, [sp, #4]
	ldr r6, [sp, #0xc]
	ldr r0, [r6, #0]
	rev.w r10, r0
	ldr r1, [r6, #4]
	rev r4, r1
	ldr r2, [r6, #8]
	rev r5, r2
	ldr r3, [r6, #12]
	rev r7, r3
	adds.w r11, r7, #1
	bic r8, r7, r11
	add.w r7, r5, r8, lsr #31
	bics r5, r7
	add.w r5, r4, r5, lsr #31
	bics r4, r5
	add.w r4, r10, r4, lsr #31
	rev r4, r4
	rev r5, r5
	rev r7, r7
	rev.w r9, r11
	str r4, [r6, #0]
	str r5, [r6, #4]
	str r7, [r6, #8]
	str.w r9, [r6, #0xc]
	ldr.w r9, [sp, #8]
	bl skinny_128_128_encrypt_4_words
	ldr r5, [sp, #0]
	ldr r4, [r5, #0]
	eors r4, r0
	str r4, [r5, #0]
	ldr r4, [r5, #4]
	eors r4, r1
	str r4, [r5, #4]
	ldr r4, [r5, #8]
	eors r4, r2
	str r4, [r5, #8]
	ldr r6, [r5, #12]
	eors r3, r6
	str r3, [r5, #12]
	adds r5, #0x10
	str r5, [sp, #0]
	ldr.w r12, [sp, #4]
	subs.w r12, r12, #1
	bne.n .Lskinny_128_128_ctr_by_groups_0
.Lskinny_128_128_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #0x10
	pop {pc}
.size skinny_128_128_ctr_by_groups, . - skinny_128_128_ctr_by_groups

.section .rodata.skinny_128_128_constants_1,"a",%progbits
.balign 4
.type skinny_128_128_constants_1, %object
skinny_128_128_constants_1:
	.byte 0x80, 0xa0, 0x00, 0x00, 0x80, 0xa0, 0x80, 0x00, 0x80, 0xa0, 0x80, 0x80, 0xc0, 0xa0, 0x80, 0x80
	.byte 0x40, 0xe0, 0x80, 0x80, 0xc0, 0x60, 0x80, 0x80, 0xc0, 0xe0, 0x00, 0x80, 0xc0, 0xe0, 0x80, 0x00
	.byte 0x80, 0xe0, 0x80, 0x80, 0x40, 0xa0, 0x80, 0x80, 0x40, 0x60, 0x80, 0x80, 0xc0, 0x60, 0x00, 0x80
	.byte 0xc0, 0xe0, 0x00, 0x00, 0x80, 0xe0, 0x80, 0x00, 0x00, 0xa0, 0x80, 0x80
.size skinny_128_128_constants_1, . - skinny_128_128_constants_1

.section .rodata.skinny_128_128_constants_2,"a",%progbits
.balign 4
.type skinny_128_128_constants_2, %object
skinny_128_128_constants_2:
	.byte 0x40, 0x00, 0x80, 0x80, 0xc0, 0x40, 0x00, 0x80, 0x40, 0xc0, 0x00, 0x00, 0x00, 0x40, 0x80, 0x00
	.byte 0x80, 0x00, 0x00, 0x80, 0x40, 0x80, 0x00, 0x00, 0x80, 0x40, 0x80, 0x00, 0x80, 0x80, 0x00, 0x80
	.byte 0x40, 0x80, 0x80, 0x00, 0x80, 0x40, 0x80, 0x80, 0xc0, 0x80, 0x00, 0x80, 0xc0, 0xc0, 0x80, 0x00
	.byte 0x00, 0xc0, 0x80, 0x80, 0xc0, 0x00, 0x80, 0x80, 0xc0, 0xc0, 0x00, 0x80, 0x40, 0xc0, 0x80, 0x00
	.byte 0x00, 0x40, 0x80, 0x80, 0xc0, 0x00, 0x00, 0x80, 0xc0, 0xc0, 0x00, 0x00, 0x00, 0xc0, 0x80, 0x00
	.byte 0x80, 0x00, 0x80, 0x80, 0x40, 0x80, 0x00, 0x80, 0xc0, 0x40, 0x80, 0x00, 0x00, 0xc0, 0x00, 0x80
.size skinny_128_128_constants_2, . - skinny_128_128_constants_2

.section .note.GNU-stack,"",%progbits
