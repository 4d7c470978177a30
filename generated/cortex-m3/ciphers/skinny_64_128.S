/*
 * SKINNY-64-128 for cortex-m3: 64-bit block, 128-bit key, 36 rounds (Beierle et al., CRYPTO 2016).
 * Variant: slices [n1 n0 n3 - n2], linear layer in [n1 n0 - s0 s1], two blocks together, loops unrolled 2
 *     times, 11 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher skinny-64-128 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0x2,0x4,0xf,0x8,0xa,0xd,0x6,0x1,0xe,0x5,0x3,0x7,0x9,0xb,0xc --output-bits 4 --isa
 *     cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox skinny-64 --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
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
 * void skinny_64_128_set_key(skinny_64_128_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.skinny_64_128_set_key,"ax",%progbits
.balign 2
.global skinny_64_128_set_key
.type skinny_64_128_set_key, %function
skinny_64_128_set_key:
	/* Entry: 10 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	/* Key schedule: 21 cycles */
	ldr r2, [r1, #12]
	rev.w r11, r2
	ldr r6, [r1, #8]
	rev r6, r6
	ldr r2, [r1, #4]
	rev.w r8, r2
	ldr r1, [r1, #0]
	rev r7, r1
	eor r10, r6, r7
	eor r5, r10, #0x10000000
	movw r3, #:lower16:skinny_64_128_constants_1
	movt r3, #:upper16:skinny_64_128_constants_1
	movs r2, #0x24
	movw r10, #0xf0f
	movt r10, #0x50f
	movw r9, #0xf00f
	movt r9, #0xf0f0
.Lskinny_64_128_set_key_0:
	mov r12, r8
	mov r8, r7
	mov r1, r11
	mov r11, r6
	/* Slicing keys: 34 cycles */
	eor lr, r5, r5, ror #2
	and lr, lr, #0x33333333
	eor r7, lr, r5
	eor r5, r5, lr, ror #30
	and r6, r5, #0xf0f0f0f
	eors r5, r6
	and r4, r7, #0xf0f0f0f
	eors r7, r4
	ror lr, r6, #28
	eor r6, r5, lr, ror #8
	and r6, r6, #0xff00ff
	eors r5, r6
	eor lr, lr, r6, ror #24
	ror r6, r4, #28
	eor r4, r7, r6, ror #8
	and r4, r4, #0xff00ff
	eors r7, r4
	eor r6, r6, r4, ror #24
	eor r4, r5, lr, ror #16
	uxth r4, r4
	eors r5, r4
	eor lr, lr, r4, ror #16
	eor r4, r7, r6, ror #16
	uxth r4, r4
	eors r7, r4
	eor r4, r6, r4, ror #16
	eor r6, r5, lr, ror #1
	and r6, r6, #0x55555555
	eors r5, r6
	eor lr, lr, r6, ror #31
	eor r6, r7, r4, ror #1
	and r6, r6, #0x55555555
	eors r7, r6
	eor r6, r4, r6, ror #31
	/* Key schedule: 50 cycles */
	eor r4, lr, #0xf0f0f0f
	eor r5, r10, r5
	eor r6, r6, #0xf0f0f0f
	eor r7, r7, #0xf0f0f0f
	stm r0!, {r4, r5, r6, r7}
	and r4, r9, r12
	and lr, r12, #0xf0000
	eor r7, r4, lr, ror #8
	and lr, r12, #0xf00
	eor lr, r7, lr, ror #16
	mov.w r7, #0xf00
	movt r7, #0xf000
	and r6, r7, r12, ror #28
	eor r7, r6, lr, ror #8
	eor r4, r1, r1, ror #31
	movw r5, #0x7007
	movt r5, #0x7070
	ands r5, r1
	movw r6, #0x8008
	movt r6, #0x8080
	ands r6, r4
	eor r6, r5, r6, ror #4
	and lr, r1, #0x70000
	eor lr, r6, lr, ror #8
	and r6, r4, #0x80000
	eor r6, lr, r6, ror #12
	and lr, r1, #0x700
	eor r5, r6, lr, ror #16
	and r12, r1, #0x400
	eor r5, r5, r12, ror #19
	mov.w r6, #0x870
	movt r6, #0x700
	ands r6, r1
	eor lr, r5, r6, ror #20
	mov.w r5, #0x100
	movt r5, #0x1000
	and r4, r5, r4, ror #31
	eor r6, r4, lr, ror #7
	ldrb r1, [r3, #0]
	and r4, r1, #0xf0
	lsls r5, r1, #28
	eor r5, r5, r4, ror #24
	eors r5, r7
	eors r5, r6
	adds r3, #1
	subs.w r2, r2, #1
	bne.w .Lskinny_64_128_set_key_0
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size skinny_64_128_set_key, . - skinny_64_128_set_key

/*
 * void skinny_64_128_encrypt(const skinny_64_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.skinny_64_128_encrypt,"ax",%progbits
.balign 2
.global skinny_64_128_encrypt
.type skinny_64_128_encrypt, %function
skinny_64_128_encrypt:
	/* Entry: 10 cycles */
	push.w {r4, r5, r6, r7, r8, r11, lr}
	mov r8, r0
	mov r11, r1
	/* Mode: 12 cycles */
	ldr.w r1, [r11, #4]
	ldr.w r0, [r11, #0]
	bl skinny_64_128_encrypt_2_words
	str.w r0, [r11, #0]
	str.w r1, [r11, #4]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r11, pc}
.size skinny_64_128_encrypt, . - skinny_64_128_encrypt

/*
 * void skinny_64_128_decrypt(const skinny_64_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.skinny_64_128_decrypt,"ax",%progbits
.balign 2
.global skinny_64_128_decrypt
.type skinny_64_128_decrypt, %function
skinny_64_128_decrypt:
	/* Entry: 8 cycles */
	push {r4, r5, r6, r7, lr}
	mov r12, r0
	mov r7, r1
	/* Mode: 12 cycles */
	ldr r1, [r7, #4]
	ldr r0, [r7, #0]
	bl skinny_64_128_decrypt_2_words
	str r0, [r7, #0]
	str r1, [r7, #4]
	/* Return: 9 cycles */
	pop {r4, r5, r6, r7, pc}
.size skinny_64_128_decrypt, . - skinny_64_128_decrypt

/*
 * void skinny_64_128_cbc_encrypt(const skinny_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.skinny_64_128_cbc_encrypt,"ax",%progbits
.balign 2
.global skinny_64_128_cbc_encrypt
.type skinny_64_128_cbc_encrypt, %function
skinny_64_128_cbc_encrypt:
	/* Entry: 16 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	mov r10, r0
	mov r11, r2
	str r1, [sp, #0]
	cbz r3, .Lskinny_64_128_cbc_encrypt_end
	/* Mode: 6 cycles */
	ldr r7, [r1, #4]
	ldr r0, [r1, #0]
	mov r1, r7
	mov r9, r3
.Lskinny_64_128_cbc_encrypt_0:
	/* Mode: 16 cycles */
	ldr.w r3, [r11, #0]
	eors r0, r3
	ldr.w r7, [r11, #4]
	eors r1, r7
	mov r8, r10
	bl skinny_64_128_encrypt_2_words
	str.w r0, [r11, #0]
	str.w r1, [r11, #4]
	addw r11, r11, #8
	subs.w r9, r9, #1
	bne.n .Lskinny_64_128_cbc_encrypt_0
	/* Mode: 6 cycles */
	ldr r7, [sp, #0]
	str r0, [r7, #0]
	str r1, [r7, #4]
.Lskinny_64_128_cbc_encrypt_end:
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size skinny_64_128_cbc_encrypt, . - skinny_64_128_cbc_encrypt

/*
 * void skinny_64_128_cbc_decrypt(const skinny_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.skinny_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global skinny_64_128_cbc_decrypt
.type skinny_64_128_cbc_decrypt, %function
skinny_64_128_cbc_decrypt:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #8
	mov r9, r0
	mov r11, r1
	mov r4, r2
	str r3, [sp, #0]
	str r4, [sp, #4]
	/* Mode: 15 cycles */
	lsrs r0, r3, #1
	bl skinny_64_128_cbc_by_pairs
	ldr r0, [sp, #0]
	bic r5, r0, #1
	movs r1, #8
	mul r5, r1, r5
	ldr r2, [sp, #4]
	adds r5, r5, r2
	and r7, r0, #1
	cbz r7, .Lskinny_64_128_cbc_decrypt_end
.Lskinny_64_128_cbc_decrypt_1:
	/* Mode: 13 cycles */
	ldr r1, [r5, #4]
	ldr r0, [r5, #0]
	mov r12, r9
	mov r8, r5
	bl skinny_64_128_decrypt_2_words
	mov r5, r8
	movs r3, #2
	mov r2, r11
.Lskinny_64_128_cbc_decrypt_0:
	/* Mode: 12 cycles */
	ldr r6, [r2, #0]
	eors r0, r6
	ldr r4, [r5, #0]
	str r4, [r2, #0]
	str r0, [r5, #0]
	adds r2, #4
	adds r5, #4
	mov r0, r1
	subs r3, #1
	bne.n .Lskinny_64_128_cbc_decrypt_0
	subs r7, #1
	bne.n .Lskinny_64_128_cbc_decrypt_1
.Lskinny_64_128_cbc_decrypt_end:
	/* Return: 14 cycles */
	add sp, #8
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size skinny_64_128_cbc_decrypt, . - skinny_64_128_cbc_decrypt

/*
 * void skinny_64_128_ctr(const skinny_64_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.skinny_64_128_ctr,"ax",%progbits
.balign 2
.global skinny_64_128_ctr
.type skinny_64_128_ctr, %function
skinny_64_128_ctr:
	/* Entry: 16 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0xc
	mov r11, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	/* Mode: 18 cycles */
	lsrs r0, r3, #4
	mov r9, r1
	mov r10, r2
	bl skinny_64_128_ctr_by_groups
	str.w r11, [sp, #8]
	ldr r3, [sp, #0]
	and r4, r3, #0xf
	subs r3, r3, r4
	ldr r1, [sp, #4]
	adds r2, r3, r1
	subs r4, #0
	beq.n .Lskinny_64_128_ctr_end
.Lskinny_64_128_ctr_2:
	mov r10, r4
	mov r0, r9
	/* Mode: 27 cycles */
	ldr r7, [r0, #4]
	ldr r4, [r0, #0]
	mov r11, r2
	bl skinny_64_128_count_up
	mov r1, r7
	ldr r3, [r0, #4]
	ldr r2, [r0, #0]
	ldr r5, [sp, #8]
	mov r8, r5
	mov r9, r0
	mov r0, r4
	bl skinny_64_128_encrypt_4_words
	mov r5, r11
	movs r7, #2
	mov r12, r2
	mov r4, r10
.Lskinny_64_128_ctr_0:
	/* Mode: 30 cycles */
	ldrb r2, [r5, #0]
	eors r2, r1
	strb r2, [r5, #0]
	subs r4, #1
	beq.n .Lskinny_64_128_ctr_end
	ldrb r2, [r5, #1]
	eor r6, r2, r1, lsr #8
	strb r6, [r5, #1]
	subs r4, #1
	beq.n .Lskinny_64_128_ctr_end
	ldrb r6, [r5, #2]
	eor r2, r6, r1, lsr #16
	strb r2, [r5, #2]
	subs r4, #1
	beq.n .Lskinny_64_128_ctr_end
	ldrb r2, [r5, #3]
	eor r6, r2, r1, lsr #24
	strb r6, [r5, #3]
	subs r4, #1
	beq.n .Lskinny_64_128_ctr_end
	adds r5, #4
	mov r1, r0
	subs r7, #1
	bne.n .Lskinny_64_128_ctr_0
	/* Mode: 8 cycles */
	mov r0, r9
	bl skinny_64_128_count_up
	movs r1, #2
	mov r9, r0
	mov r2, r5
.Lskinny_64_128_ctr_1:
	/* Mode: 30 cycles */
	ldrb r0, [r2, #0]
	eors r0, r3
	strb r0, [r2, #0]
	subs r4, #1
	beq.n .Lskinny_64_128_ctr_end
	ldrb r0, [r2, #1]
	eor r7, r0, r3, lsr #8
	strb r7, [r2, #1]
	subs r4, #1
	beq.n .Lskinny_64_128_ctr_end
	ldrb r6, [r2, #2]
	eor r0, r6, r3, lsr #16
	strb r0, [r2, #2]
	subs r4, #1
	beq.n .Lskinny_64_128_ctr_end
	ldrb r5, [r2, #3]
	eor r5, r5, r3, lsr #24
	strb r5, [r2, #3]
	subs r4, #1
	beq.n .Lskinny_64_128_ctr_end
	adds r2, #4
	mov r3, r12
	subs r1, #1
	bne.n .Lskinny_64_128_ctr_1
	b.n .Lskinny_64_128_ctr_2
.Lskinny_64_128_ctr_end:
	/* Return: 14 cycles */
	add sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size skinny_64_128_ctr, . - skinny_64_128_ctr

/*
 * A subroutine.
 * Takes r0, r1.
 * Gives r0, r1, r2, r3.
 */
.section .text.skinny_64_128_slicing_1,"ax",%progbits
.balign 2
.type skinny_64_128_slicing_1, %function
skinny_64_128_slicing_1:
	/* Slicing: 18 cycles */
	eor r2, r0, r1, ror #4
	and r2, r2, #0xf0f0f0f
	eors r0, r2
	eor r3, r1, r2, ror #28
	eor r1, r0, r3, ror #8
	and r1, r1, #0xff00ff
	eors r0, r1
	eor r2, r3, r1, ror #24
	eor r3, r2, r0, ror #16
	uxth r3, r3
	eors r2, r3
	eor r1, r0, r3, ror #16
	eor r0, r1, r2, ror #1
	and r0, r0, #0x55555555
	eors r1, r0
	eor r0, r2, r0, ror #31
	ror r2, r0, #2
	ror r3, r1, #2
	/* Return: 4 cycles */
	bx lr
.size skinny_64_128_slicing_1, . - skinny_64_128_slicing_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1.
 */
.section .text.skinny_64_128_slicing_2,"ax",%progbits
.balign 2
.type skinny_64_128_slicing_2, %function
skinny_64_128_slicing_2:
	/* Slicing: 22 cycles */
	eor r2, r0, r2, ror #30
	and r2, r2, #0xcccccccc
	eors r2, r0
	eor r3, r1, r3, ror #30
	and r3, r3, #0xcccccccc
	eors r3, r1
	eor r0, r3, r2, ror #1
	and r0, r0, #0x55555555
	eors r3, r0
	eor r2, r2, r0, ror #31
	eor r0, r2, r3, ror #16
	uxth r0, r0
	eors r2, r0
	eor r0, r3, r0, ror #16
	eor r3, r0, r2, ror #8
	and r3, r3, #0xff00ff
	eors r0, r3
	eor r2, r2, r3, ror #24
	eor r3, r0, r2, ror #4
	and r3, r3, #0xf0f0f0f
	eors r0, r3
	eor r1, r2, r3, ror #28
	/* Return: 4 cycles */
	bx lr
.size skinny_64_128_slicing_2, . - skinny_64_128_slicing_2

/*
 * A subroutine.
 * Takes r0, r1, r8.
 * Gives r0, r1.
 */
.section .text.skinny_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type skinny_64_128_encrypt_2_words, %function
skinny_64_128_encrypt_2_words:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 4 cycles */
	bl skinny_64_128_slicing_1
	/* Constants: 5 cycles */
	mvns r5, r0
	mvns r4, r2
	movs r2, #0x12
	mvn r6, r1, ror #30
	mvn r0, r3, ror #30
.Lskinny_64_128_encrypt_2_words_0:
	/* S-boxes: 8 cycles */
	and r12, r4, r6, ror #2
	eor r12, r12, r0, ror #2
	and r3, r4, r0, ror #2
	eors r5, r3
	and r0, r5, r12
	eor r3, r0, r6, ror #2
	and r1, r5, r6, ror #2
	eors r1, r4
	/* Key addition: 9 cycles */
	ldm.w r8!, {r0, r4, r6, r7}
	eors r3, r0
	eors r1, r4
	eor r4, r6, r12
	eors r7, r5
	/* Change of layout: 10 cycles */
	eor r12, r3, r1, ror #30
	and r0, r12, #0xcccccccc
	eors r0, r3
	eor r6, r4, r7, ror #30
	and r5, r6, #0xcccccccc
	eors r5, r4
	eor r12, r5, r0, ror #1
	and r6, r12, #0x55555555
	eors r5, r6
	eor r4, r0, r6, ror #31
	/* Mixing: 3 cycles */
	eor r6, r5, r5, ror #12
	eor r3, r5, r4, ror #28
	eor r0, r6, r4, ror #20
	/* Change of layout: 10 cycles */
	eor r7, r5, r6, ror #4
	and r7, r7, #0xf0f0f0f0
	eor r4, r7, r6, ror #4
	eor r0, r0, r3, ror #16
	and r5, r0, #0xf0f0f0f0
	eor r5, r5, r3, ror #16
	eor r7, r5, r4, ror #1
	and r0, r7, #0x55555555
	eors r5, r0
	eor r6, r4, r0, ror #31
	/* S-boxes: 8 cycles */
	and r7, r5, r6, ror #2
	eor r4, r7, r5, ror #2
	and r3, r5, r5, ror #2
	eors r3, r6
	and r12, r3, r4
	eor r0, r12, r6, ror #2
	and r7, r3, r6, ror #2
	eors r7, r5
	/* Key addition: 9 cycles */
	ldm.w r8!, {r1, r5, r6, r12}
	eors r0, r1
	eors r7, r5
	eors r6, r4
	eor r3, r12, r3
	/* Change of layout: 10 cycles */
	eor r5, r0, r7, ror #30
	and r5, r5, #0xcccccccc
	eors r5, r0
	eor r4, r6, r3, ror #30
	and r0, r4, #0xcccccccc
	eors r0, r6
	eor r4, r0, r5, ror #1
	and r4, r4, #0x55555555
	eors r0, r4
	eor r12, r5, r4, ror #31
	/* Mixing: 3 cycles */
	eor r5, r0, r0, ror #12
	eor r6, r0, r12, ror #28
	eor r12, r5, r12, ror #20
	/* Change of layout: 12 cycles */
	eor r1, r0, r5, ror #4
	and r1, r1, #0xf0f0f0f0
	eor r1, r1, r5, ror #4
	eor r12, r12, r6, ror #16
	and r0, r12, #0xf0f0f0f0
	eor r0, r0, r6, ror #16
	eor r4, r0, r1, ror #1
	and r4, r4, #0x55555555
	eors r0, r4
	eor r6, r1, r4, ror #31
	mov r5, r6
	mov r4, r0
	subs.w r2, r2, #1
	bne.w .Lskinny_64_128_encrypt_2_words_0
	/* Constants: 4 cycles */
	mvns r0, r5
	mvn r1, r5, ror #2
	mvns r2, r4
	mvn r3, r4, ror #2
	/* Slicing: 4 cycles */
	bl skinny_64_128_slicing_2
	/* Return: 5 cycles */
	pop {pc}
.size skinny_64_128_encrypt_2_words, . - skinny_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r0, r1, r12.
 * Gives r0, r1.
 */
.section .text.skinny_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type skinny_64_128_decrypt_2_words, %function
skinny_64_128_decrypt_2_words:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 4 cycles */
	bl skinny_64_128_slicing_1
	/* Constants: 6 cycles */
	mvns r5, r0
	mvns r1, r1
	mvns r2, r2
	mvns r3, r3
	addw r12, r12, #0x240
	movs r4, #0x24
.Lskinny_64_128_decrypt_2_words_0:
	/* Change of layout: 10 cycles */
	eor r0, r5, r1, ror #30
	and r1, r0, #0xcccccccc
	eors r1, r5
	eor r6, r2, r3, ror #30
	and r0, r6, #0xcccccccc
	eors r2, r0
	eor r3, r2, r1, ror #1
	and r0, r3, #0x55555555
	eors r2, r0
	eor r6, r1, r0, ror #31
	/* Mixing: 3 cycles */
	eor r3, r6, r6, ror #4
	eor r5, r6, r2, ror #4
	eors r2, r3
	/* Change of layout: 10 cycles */
	eor r2, r5, r2, ror #12
	and r1, r2, #0xf0f0f0f0
	eors r1, r5
	eor r6, r6, r3, ror #16
	and r5, r6, #0xf0f0f0f0
	eor r0, r5, r3, ror #16
	eor r5, r0, r1, ror #9
	and r5, r5, #0x55555555
	eors r0, r5
	eor r1, r5, r1, ror #9
	/* Key addition: 9 cycles */
	ldmdb r12!, {r2, r3, r5, r6}
	eor r6, r6, r0, ror #2
	eors r0, r5
	eor r3, r3, r1, ror #1
	eor r1, r2, r1, ror #31
	/* S-boxes: 8 cycles */
	and r5, r0, r6
	eors r1, r5
	and r2, r1, r6
	eors r2, r3
	and r3, r2, r1
	eors r3, r0
	and r5, r2, r3
	eors r5, r6
	subs r4, #1
	bne.n .Lskinny_64_128_decrypt_2_words_0
	/* Constants: 4 cycles */
	mvns r0, r5
	mvns r1, r1
	mvns r2, r2
	mvns r3, r3
	/* Slicing: 4 cycles */
	bl skinny_64_128_slicing_2
	/* Return: 5 cycles */
	pop {pc}
.size skinny_64_128_decrypt_2_words, . - skinny_64_128_decrypt_2_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.skinny_64_128_common_exchange_8,"ax",%progbits
.balign 2
.type skinny_64_128_common_exchange_8, %function
skinny_64_128_common_exchange_8:
	/* Slicing: 8 cycles */
	eor r12, r1, r0, ror #4
	and r12, r12, #0xf0f0f0f
	eor r1, r12, r1
	eor r0, r0, r12, ror #28
	eor r12, r3, r2, ror #4
	and r12, r12, #0xf0f0f0f
	eor r3, r12, r3
	eor r2, r2, r12, ror #28
	/* Return: 4 cycles */
	bx lr
.size skinny_64_128_common_exchange_8, . - skinny_64_128_common_exchange_8

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.skinny_64_128_slicing_3,"ax",%progbits
.balign 2
.type skinny_64_128_slicing_3, %function
skinny_64_128_slicing_3:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 40 cycles */
	mov r12, r0
	eor r0, r3, r1, ror #2
	and r0, r0, #0x33333333
	eors r3, r0
	eor r0, r1, r0, ror #30
	eor r1, r2, r12, ror #2
	and r1, r1, #0x33333333
	eors r2, r1
	eor r1, r12, r1, ror #30
	mov r12, r2
	mov r2, r3
	mov r3, r12
	bl skinny_64_128_common_exchange_8
	eor r12, r1, r0, ror #8
	and r12, r12, #0xff00ff
	eor r1, r12, r1
	eor r0, r0, r12, ror #24
	eor r12, r3, r2, ror #8
	and r12, r12, #0xff00ff
	eor r3, r12, r3
	eor r12, r2, r12, ror #24
	eor r2, r0, r1, ror #16
	uxth r2, r2
	eors r0, r2
	eor r1, r1, r2, ror #16
	eor r2, r12, r3, ror #16
	uxth r2, r2
	eor r12, r2, r12
	eor r3, r3, r2, ror #16
	eor r2, r1, r0, ror #1
	and r2, r2, #0x55555555
	eors r1, r2
	eor r0, r0, r2, ror #31
	eor r2, r3, r12, ror #1
	and r2, r2, #0x55555555
	eors r3, r2
	eor r2, r12, r2, ror #31
	/* Return: 5 cycles */
	pop {pc}
.size skinny_64_128_slicing_3, . - skinny_64_128_slicing_3

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.skinny_64_128_slicing_4,"ax",%progbits
.balign 2
.type skinny_64_128_slicing_4, %function
skinny_64_128_slicing_4:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 36 cycles */
	eor r12, r1, r0, ror #1
	and r12, r12, #0x55555555
	eor r1, r12, r1
	eor r12, r0, r12, ror #31
	eor r0, r3, r2, ror #1
	and r0, r0, #0x55555555
	eors r3, r0
	eor r2, r2, r0, ror #31
	eor r0, r2, r12, ror #2
	and r0, r0, #0x33333333
	eors r2, r0
	eor r12, r12, r0, ror #30
	eor r0, r3, r1, ror #2
	and r0, r0, #0x33333333
	eors r3, r0
	eor r1, r1, r0, ror #30
	eor r0, r12, r1, ror #16
	uxth r0, r0
	eor r12, r0, r12
	eor r1, r1, r0, ror #16
	eor r0, r2, r3, ror #16
	uxth r0, r0
	eors r2, r0
	eor r3, r3, r0, ror #16
	eor r0, r1, r12, ror #8
	and r0, r0, #0xff00ff
	eors r1, r0
	eor r0, r12, r0, ror #24
	eor r12, r3, r2, ror #8
	and r12, r12, #0xff00ff
	eor r3, r12, r3
	eor r2, r2, r12, ror #24
	bl skinny_64_128_common_exchange_8
	/* Return: 5 cycles */
	pop {pc}
.size skinny_64_128_slicing_4, . - skinny_64_128_slicing_4

/*
 * A subroutine.
 * Takes r0, r9, r11, r4.
 */
.section .text.skinny_64_128_cbc_by_pairs,"ax",%progbits
.balign 2
.type skinny_64_128_cbc_by_pairs, %function
skinny_64_128_cbc_by_pairs:
	/* Entry: 2 cycles */
	push {lr}
	/* Mode: 3 cycles */
	subs.w r0, r0, #0
	beq.w .Lskinny_64_128_cbc_by_pairs_end
	mov r8, r0
.Lskinny_64_128_cbc_by_pairs_2:
	/* Mode: 2 cycles */
	ldr r3, [r4, #12]
	/* Slicing: 10 cycles */
	ldr r2, [r4, #8]
	ldr r1, [r4, #4]
	ldr r0, [r4, #0]
	bl skinny_64_128_slicing_3
	/* Constants: 7 cycles */
	mvns r6, r0
	mvns r5, r1
	mvns r7, r2
	mvns r3, r3
	mov r12, r9
	addw r12, r12, #0x240
	movs r1, #0x24
.Lskinny_64_128_cbc_by_pairs_0:
	/* Change of layout: 16 cycles */
	eor r2, r5, r6, ror #1
	and r0, r2, #0x55555555
	eors r5, r0
	eor r6, r6, r0, ror #31
	eor r10, r3, r7, ror #1
	and r2, r10, #0x55555555
	eors r3, r2
	eor r2, r7, r2, ror #31
	eor r7, r2, r6, ror #4
	and r7, r7, #0xf0f0f0f
	eors r2, r7
	eor r7, r6, r7, ror #28
	eor r6, r3, r5, ror #4
	and r0, r6, #0xf0f0f0f
	eors r3, r0
	eor r5, r5, r0, ror #28
	/* Mixing: 3 cycles */
	eor r6, r2, r7
	eors r3, r7
	eors r5, r6
	/* Change of layout: 16 cycles */
	eor r7, r3, r6, ror #7
	and r7, r7, #0xaaaaaaaa
	eor r0, r6, r7, ror #25
	eors r7, r3
	eor r6, r2, r5, ror #25
	and r6, r6, #0x55555555
	eors r2, r6
	eor r10, r6, r5, ror #25
	eor r6, r7, r10, ror #19
	and r6, r6, #0xf0f0f0f0
	eor r3, r10, r6, ror #13
	eors r7, r6
	eor r10, r2, r0, ror #20
	and r5, r10, #0xf0f0f0f
	eors r2, r5
	eor r10, r5, r0, ror #20
	/* Key addition: 10 cycles */
	ldmdb r12!, {r0, r5, r6}
	eors r6, r2
	eor r2, r5, r3, ror #31
	eor r3, r0, r10, ror #28
	ldr r0, [r12, #-4]!
	eor r7, r0, r7, ror #8
	/* S-boxes: 8 cycles */
	and r5, r2, r6
	eors r5, r7
	and r7, r5, r6
	eors r7, r3
	and r3, r7, r5
	eors r3, r2
	and r2, r7, r3
	eors r6, r2
	subs r1, #1
	bne.n .Lskinny_64_128_cbc_by_pairs_0
	/* Constants: 4 cycles */
	mvns r0, r6
	mvns r1, r5
	mvns r2, r7
	mvns r3, r3
	/* Slicing: 4 cycles */
	bl skinny_64_128_slicing_4
	/* Mode: 2 cycles */
	movs r7, #2
	mov r5, r11
.Lskinny_64_128_cbc_by_pairs_1:
	/* Mode: 12 cycles */
	ldr r6, [r5, #0]
	eors r1, r6
	ldr r6, [r4, #0]
	str r6, [r5, #0]
	str r1, [r4, #0]
	adds r5, #4
	adds r4, #4
	mov r1, r0
	subs r7, #1
	bne.n .Lskinny_64_128_cbc_by_pairs_1
	/* Mode: 19 cycles */
	ldr.w r7, [r11, #0]
	eors r7, r3
	ldr r1, [r4, #0]
	str.w r1, [r11, #0]
	str r7, [r4, #0]
	ldr.w r6, [r11, #4]
	eors r2, r6
	ldr r1, [r4, #4]
	str.w r1, [r11, #4]
	str r2, [r4, #4]
	adds r4, #8
	subs.w r8, r8, #1
	bne.w .Lskinny_64_128_cbc_by_pairs_2
.Lskinny_64_128_cbc_by_pairs_end:
	/* Return: 5 cycles */
	pop {pc}
.size skinny_64_128_cbc_by_pairs, . - skinny_64_128_cbc_by_pairs

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3.
 */
.section .text.skinny_64_128_encrypt_4_words,"ax",%progbits
.balign 2
.type skinny_64_128_encrypt_4_words, %function
skinny_64_128_encrypt_4_words:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 4 cycles */
	bl skinny_64_128_slicing_3
	/* Constants: 5 cycles */
	mvns r4, r0
	mvns r2, r2
	mvns r7, r3
	movs r3, #0x24
	mvn r5, r1, ror #31
.Lskinny_64_128_encrypt_4_words_0:
	/* S-boxes: 8 cycles */
	and r6, r2, r5, ror #1
	eors r6, r7
	ands r7, r2
	eors r4, r7
	and r1, r4, r6
	eor r7, r1, r5, ror #1
	and r1, r4, r5, ror #1
	eors r1, r2
	/* Key addition: 9 cycles */
	ldm.w r8!, {r0, r2, r5, r12}
	eors r0, r7
	eors r1, r2
	eors r6, r5
	eor r2, r12, r4
	/* Change of layout: 16 cycles */
	eor r12, r1, r0, ror #1
	and r5, r12, #0x55555555
	eors r1, r5
	eor r5, r0, r5, ror #31
	eor r12, r2, r6, ror #1
	and r7, r12, #0x55555555
	eors r2, r7
	eor r0, r6, r7, ror #31
	eor r4, r0, r5, ror #4
	and r4, r4, #0xf0f0f0f
	eors r0, r4
	eor r12, r5, r4, ror #28
	eor r4, r2, r1, ror #4
	and r6, r4, #0xf0f0f0f
	eors r2, r6
	eor r1, r1, r6, ror #28
	/* Mixing: 3 cycles */
	eor r4, r2, r1, ror #16
	eor r1, r1, r0, ror #24
	eor r7, r4, r12, ror #24
	/* Change of layout: 16 cycles */
	eor r0, r4, r1, ror #15
	and r6, r0, #0xaaaaaaaa
	eor r1, r6, r1, ror #15
	eors r6, r4
	eor r4, r7, r2, ror #1
	and r5, r4, #0x55555555
	eors r7, r5
	eor r2, r2, r5, ror #31
	eor r0, r2, r6, ror #4
	and r4, r0, #0xf0f0f0f
	eors r2, r4
	eor r4, r6, r4, ror #28
	eor r12, r7, r1, ror #5
	and r6, r12, #0xf0f0f0f
	eors r7, r6
	eor r5, r1, r6, ror #27
	subs r3, #1
	bne.n .Lskinny_64_128_encrypt_4_words_0
	/* Constants: 4 cycles */
	mvns r0, r4
	mvn r1, r5, ror #1
	mvns r2, r2
	mvns r3, r7
	/* Slicing: 4 cycles */
	bl skinny_64_128_slicing_4
	/* Return: 5 cycles */
	pop {pc}
.size skinny_64_128_encrypt_4_words, . - skinny_64_128_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r11, r9, r10.
 */
.section .text.skinny_64_128_ctr_by_groups,"ax",%progbits
.balign 2
.type skinny_64_128_ctr_by_groups, %function
skinny_64_128_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #4
	/* Mode: 1 cycle */
	cbz r0, .Lskinny_64_128_ctr_by_groups_end
.Lskinny_64_128_ctr_by_groups_0:
	/* Mode: 50 cycles */
	str r0, [sp, #0]
	ldr.w r0, [r9, #0]
	rev r4, r0
	ldr.w r1, [r9, #4]
	rev r7, r1
	adds.w r6, r7, #1
	bics r7, r6
	add.w r4, r4, r7, lsr #31
	rev r2, r4
	rev r3, r6
	adds.w r7, r6, #1
	bics r6, r7
	add.w r5, r4, r6, lsr #31
	rev r4, r5
	rev r5, r7
	str.w r4, [r9, #0]
	str.w r5, [r9, #4]
	mov r8, r11
	bl skinny_64_128_encrypt_4_words
	ldr.w r5, [r10, #0]
	eors r5, r1
	str.w r5, [r10, #0]
	ldr.w r1, [r10, #4]
	eors r1, r0
	str.w r1, [r10, #4]
	ldr.w r7, [r10, #8]
	eors r3, r7
	str.w r3, [r10, #8]
	ldr.w r6, [r10, #0xc]
	eors r2, r6
	str.w r2, [r10, #0xc]
	addw r10, r10, #0x10
	ldr r0, [sp, #0]
	subs r0, #1
	bne.n .Lskinny_64_128_ctr_by_groups_0
.Lskinny_64_128_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #4
	pop {pc}
.size skinny_64_128_ctr_by_groups, . - skinny_64_128_ctr_by_groups

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.skinny_64_128_count_up,"ax",%progbits
.balign 2
.type skinny_64_128_count_up, %function
skinny_64_128_count_up:
	/* Mode: 15 cycles */
	ldr r1, [r0, #4]
	rev r1, r1
	adds.w r2, r1, #1
	bics r1, r2
	rev r2, r2
	str r2, [r0, #4]
	ldr r2, [r0, #0]
	rev r2, r2
	add.w r1, r2, r1, lsr #31
	rev r1, r1
	str r1, [r0, #0]
	/* Return: 4 cycles */
	bx lr
.size skinny_64_128_count_up, . - skinny_64_128_count_up

.section .rodata.skinny_64_128_constants_1,"a",%progbits
.balign 4
.type skinny_64_128_constants_1, %object
skinny_64_128_constants_1:
	.byte 0x03, 0x07, 0x0f, 0x1f, 0x3e, 0x3d, 0x3b, 0x37, 0x2f, 0x1e, 0x3c, 0x39, 0x33, 0x27, 0x0e, 0x1d
	.byte 0x3a, 0x35, 0x2b, 0x16, 0x2c, 0x18, 0x30, 0x21, 0x02, 0x05, 0x0b, 0x17, 0x2e, 0x1c, 0x38, 0x31
	.byte 0x23, 0x06, 0x0d, 0x06
.size skinny_64_128_constants_1, . - skinny_64_128_constants_1

.section .note.GNU-stack,"",%progbits
