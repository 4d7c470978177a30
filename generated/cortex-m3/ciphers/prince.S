/*
 * PRINCE for cortex-m3: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: slices [n3 n2 n0 - n1], linear layer in [n3 n2 n0 s0 s1], two blocks together, loops unrolled 2
 *     or 9 times, 11 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher prince --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox 0x7,0x3,0x9,0x5,0xf,0x2,0x6,0xd,0x0,0x1,0x8,0x4,0xb,0xa,0xc,0xe --output-bits 4 --isa
 *     cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox prince --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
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
 * void prince_set_key(prince_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.prince_set_key,"ax",%progbits
.balign 2
.global prince_set_key
.type prince_set_key, %function
prince_set_key:
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r7, r0
	/* Key schedule: 14 cycles */
	ldr r4, [r1, #12]
	rev.w r9, r4
	ldr r0, [r1, #8]
	rev.w r8, r0
	ldr r4, [r1, #4]
	rev.w r11, r4
	ldr r6, [r1, #0]
	rev.w r10, r6
	eor r0, r9, r11
	eor r1, r8, r10
	/* Slicing keys: 4 cycles */
	bl prince_slicing_keys_1
	/* Key schedule: 7 cycles */
	mvns r0, r0
	mvns r1, r1
	stm r7!, {r0, r1, r2, r3}
	/* Slicing keys: 6 cycles */
	mov r0, r9
	mov r1, r8
	bl prince_slicing_keys_1
	/* Key schedule: 160 cycles */
	movw r4, #0xa555
	movt r4, #0xff
	eors r0, r4
	movw r4, #0x5aaa
	movt r4, #0xa5f
	eors r4, r1
	movw r5, #0x50f5
	movt r5, #5
	eors r5, r2
	movw r6, #0xffff
	movt r6, #0xfa50
	eors r6, r3
	stm r7!, {r0, r4, r5, r6}
	movw r12, #:lower16:prince_constants_1
	movt r12, #:upper16:prince_constants_1
	ldm.w r12!, {r1, r2, r3, lr}
	eors r0, r1
	eors r4, r2
	eors r5, r3
	eor r6, lr, r6
	stm r7!, {r0, r4, r5, r6}
	ldm.w r12!, {r1, r2, r3, lr}
	eors r0, r1
	eors r2, r4
	eors r3, r5
	eor r6, lr, r6
	stm r7!, {r0, r2, r3, r6}
	ldm.w r12!, {r1, r4, r5, lr}
	eors r0, r1
	eors r4, r2
	eors r5, r3
	eor r6, lr, r6
	stm r7!, {r0, r4, r5, r6}
	ldm.w r12!, {r1, r2, r3, lr}
	eors r0, r1
	eors r2, r4
	eors r3, r5
	eor r6, lr, r6
	stm r7!, {r0, r2, r3, r6}
	ldm.w r12!, {r1, r4, r5, lr}
	eors r0, r1
	eors r4, r2
	eors r5, r3
	eor r6, lr, r6
	stm r7!, {r0, r4, r5, r6}
	ldm.w r12!, {r1, r2, r3, lr}
	eors r0, r1
	eors r4, r2
	eors r5, r3
	eor r6, lr, r6
	stm r7!, {r0, r4, r5, r6}
	ldm.w r12!, {r1, r2, r3, lr}
	eors r1, r0
	eors r2, r4
	eors r5, r3
	eor r6, lr, r6
	stm r7!, {r1, r2, r5, r6}
	ldm.w r12!, {r0, r3, r4, lr}
	eors r0, r1
	eors r3, r2
	eors r5, r4
	eor r6, lr, r6
	stm r7!, {r0, r3, r5, r6}
	ldm.w r12!, {r1, r2, r4, lr}
	eors r1, r0
	eors r3, r2
	eors r4, r5
	eor r6, lr, r6
	stm r7!, {r1, r3, r4, r6}
	movw r6, #0x29b7
	movt r6, #0xc0ac
	eor r6, r6, r8
	eor r11, r10, r11
	and lr, r11, #1
	eor r4, r10, lr
	eor r1, r6, r4, ror #1
	movw r5, #0x50dd
	movt r5, #0xc97c
	eor r3, r5, r9
	eors r3, r1
	eors r6, r3
	lsr r8, r10, #31
	eor r0, r8, r11, ror #1
	eors r0, r6
	/* Slicing keys: 4 cycles */
	bl prince_slicing_keys_1
	/* Key schedule: 7 cycles */
	mvns r0, r0
	mvns r1, r1
	stm r7!, {r0, r1, r2, r3}
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size prince_set_key, . - prince_set_key

/*
 * void prince_encrypt(const prince_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.prince_encrypt,"ax",%progbits
.balign 2
.global prince_encrypt
.type prince_encrypt, %function
prince_encrypt:
	/* Entry: 14 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	mov r9, r0
	str r1, [sp, #0]
	/* Mode: 2 cycles */
	ldr r3, [r1, #4]
	/* Slicing: 16 cycles */
	ldr r0, [r1, #0]
	mov r1, r3
	bl prince_slicing_1
	mov.w r12, #0
	bl prince_rounds_1
	bl prince_slicing_2
	/* Mode: 6 cycles */
	ldr r7, [sp, #0]
	str r0, [r7, #0]
	str r1, [r7, #4]
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size prince_encrypt, . - prince_encrypt

/*
 * void prince_decrypt(const prince_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.prince_decrypt,"ax",%progbits
.balign 2
.global prince_decrypt
.type prince_decrypt, %function
prince_decrypt:
	/* Entry: 15 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	mov r9, r0
	mov r6, r1
	str r6, [sp, #0]
	/* Mode: 14 cycles */
	ldr r1, [r6, #4]
	ldr r0, [r6, #0]
	bl prince_decrypt_2_words
	ldr r2, [sp, #0]
	str r0, [r2, #0]
	str r1, [r2, #4]
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size prince_decrypt, . - prince_decrypt

/*
 * void prince_cbc_encrypt(const prince_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.prince_cbc_encrypt,"ax",%progbits
.balign 2
.global prince_cbc_encrypt
.type prince_cbc_encrypt, %function
prince_cbc_encrypt:
	/* Entry: 17 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r5, r1
	str r0, [sp, #8]
	str r5, [sp, #0xc]
	cbz r3, .Lprince_cbc_encrypt_end
	/* Mode: 5 cycles */
	ldr r1, [r5, #4]
	ldr r0, [r5, #0]
	mov r4, r2
.Lprince_cbc_encrypt_0:
	/* Mode: 10 cycles */
	str r4, [sp, #0]
	str r3, [sp, #4]
	ldr r2, [r4, #0]
	eors r0, r2
	ldr r6, [r4, #4]
	eors r1, r6
	/* Slicing: 15 cycles */
	bl prince_slicing_1
	mov.w r12, #0
	ldr.w r9, [sp, #8]
	bl prince_rounds_1
	bl prince_slicing_2
	/* Mode: 9 cycles */
	ldr r4, [sp, #0]
	str r0, [r4, #0]
	str r1, [r4, #4]
	adds r4, #8
	ldr r3, [sp, #4]
	subs r3, #1
	bne.n .Lprince_cbc_encrypt_0
	/* Mode: 6 cycles */
	ldr r3, [sp, #0xc]
	str r0, [r3, #0]
	str r1, [r3, #4]
.Lprince_cbc_encrypt_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size prince_cbc_encrypt, . - prince_cbc_encrypt

/*
 * void prince_cbc_decrypt(const prince_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.prince_cbc_decrypt,"ax",%progbits
.balign 2
.global prince_cbc_decrypt
.type prince_cbc_decrypt, %function
prince_cbc_decrypt:
	/* Entry: 20 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r4, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	str r4, [sp, #0xc]
	/* Mode: 17 cycles */
	lsrs r0, r3, #1
	mov r6, r2
	mov r2, r1
	bl prince_cbc_by_pairs
	ldr r6, [sp, #0]
	bic r9, r6, #1
	movs r7, #8
	mul r4, r7, r9
	ldr r3, [sp, #4]
	adds r7, r4, r3
	and r2, r6, #1
	cbz r2, .Lprince_cbc_decrypt_end
.Lprince_cbc_decrypt_1:
	/* Mode: 20 cycles */
	str r7, [sp, #0]
	str r2, [sp, #4]
	ldr r1, [r7, #4]
	ldr r0, [r7, #0]
	ldr r7, [sp, #0xc]
	mov r9, r7
	bl prince_decrypt_2_words
	movs r6, #2
	ldr r4, [sp, #8]
	ldr r7, [sp, #0]
.Lprince_cbc_decrypt_0:
	/* Mode: 12 cycles */
	ldr r5, [r4, #0]
	eors r5, r0
	ldr r3, [r7, #0]
	str r3, [r4, #0]
	str r5, [r7, #0]
	adds r4, #4
	adds r7, #4
	mov r0, r1
	subs r6, #1
	bne.n .Lprince_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r2, [sp, #4]
	subs r2, #1
	bne.n .Lprince_cbc_decrypt_1
.Lprince_cbc_decrypt_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size prince_cbc_decrypt, . - prince_cbc_decrypt

/*
 * void prince_ctr(const prince_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.prince_ctr,"ax",%progbits
.balign 2
.global prince_ctr
.type prince_ctr, %function
prince_ctr:
	/* Entry: 22 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r6, r1
	mov r1, r0
	mov r7, r2
	str r3, [sp, #0]
	str r7, [sp, #4]
	str r6, [sp, #8]
	str r1, [sp, #0xc]
	/* Mode: 20 cycles */
	lsrs r0, r3, #4
	bl prince_ctr_by_groups
	ldr r4, [sp, #0]
	and r7, r4, #0xf
	str r7, [sp, #0]
	subs r2, r4, r7
	ldr r4, [sp, #4]
	adds r5, r2, r4
	str r5, [sp, #4]
	subs r7, #0
	beq.n .Lprince_ctr_end
	ldr r0, [sp, #8]
.Lprince_ctr_2:
	/* Mode: 12 cycles */
	ldr r4, [r0, #4]
	ldr r7, [r0, #0]
	bl prince_count_up
	str r0, [sp, #8]
	ldr r3, [r0, #4]
	/* Slicing: 20 cycles */
	ldr r2, [r0, #0]
	mov r0, r7
	mov r1, r4
	bl prince_slicing_3
	movs r7, #0
	ldr.w r9, [sp, #0xc]
	mov r12, r7
	bl prince_rounds_2
	bl prince_slicing_4
	/* Mode: 6 cycles */
	movs r7, #2
	ldr r5, [sp, #0]
	ldr r4, [sp, #4]
	mov r12, r2
.Lprince_ctr_0:
	/* Mode: 30 cycles */
	ldrb r2, [r4, #0]
	eors r2, r1
	strb r2, [r4, #0]
	subs r5, #1
	beq.n .Lprince_ctr_end
	ldrb r2, [r4, #1]
	eor r2, r2, r1, lsr #8
	strb r2, [r4, #1]
	subs r5, #1
	beq.n .Lprince_ctr_end
	ldrb r2, [r4, #2]
	eor r2, r2, r1, lsr #16
	strb r2, [r4, #2]
	subs r5, #1
	beq.n .Lprince_ctr_end
	ldrb r2, [r4, #3]
	eor r2, r2, r1, lsr #24
	strb r2, [r4, #3]
	subs r5, #1
	beq.n .Lprince_ctr_end
	adds r4, #4
	mov r1, r0
	subs r7, #1
	bne.n .Lprince_ctr_0
	/* Mode: 7 cycles */
	ldr r0, [sp, #8]
	bl prince_count_up
	movs r6, #2
.Lprince_ctr_1:
	/* Mode: 30 cycles */
	ldrb r7, [r4, #0]
	eors r7, r3
	strb r7, [r4, #0]
	subs r5, #1
	beq.n .Lprince_ctr_end
	ldrb r7, [r4, #1]
	eor r1, r7, r3, lsr #8
	strb r1, [r4, #1]
	subs r5, #1
	beq.n .Lprince_ctr_end
	ldrb r7, [r4, #2]
	eor r2, r7, r3, lsr #16
	strb r2, [r4, #2]
	subs r5, #1
	beq.n .Lprince_ctr_end
	ldrb r2, [r4, #3]
	eor r7, r2, r3, lsr #24
	strb r7, [r4, #3]
	subs r5, #1
	beq.n .Lprince_ctr_end
	adds r4, #4
	mov r3, r12
	subs r6, #1
	bne.n .Lprince_ctr_1
	/* Mode: 4 cycles */
	str r4, [sp, #4]
	str r5, [sp, #0]
	b.n .Lprince_ctr_2
.Lprince_ctr_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size prince_ctr, . - prince_ctr

/*
 * A subroutine.
 * Takes r0, r1.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_slicing_keys_1,"ax",%progbits
.balign 2
.type prince_slicing_keys_1, %function
prince_slicing_keys_1:
	/* Slicing keys: 32 cycles */
	eor r2, r0, r0, ror #2
	and r3, r2, #0x33333333
	eor r12, r3, r0
	eor r2, r0, r3, ror #30
	eor r0, r1, r1, ror #2
	and r0, r0, #0x33333333
	eor r3, r0, r1
	eor r1, r1, r0, ror #30
	eor r0, r1, r2, ror #16
	uxth r0, r0
	eors r1, r0
	eor r2, r2, r0, ror #16
	eor r0, r3, r12, ror #16
	uxth r0, r0
	eors r3, r0
	eor r12, r12, r0, ror #16
	eor r0, r1, r2, ror #8
	and r0, r0, #0xff00ff
	eors r1, r0
	eor r2, r2, r0, ror #24
	eor r0, r3, r12, ror #8
	and r0, r0, #0xff00ff
	eors r3, r0
	eor r12, r12, r0, ror #24
	eor r0, r1, r2, ror #1
	and r0, r0, #0x55555555
	eors r1, r0
	eor r0, r2, r0, ror #31
	eor r2, r3, r12, ror #1
	and r2, r2, #0x55555555
	eors r3, r2
	eor r2, r12, r2, ror #31
	/* Return: 4 cycles */
	bx lr
.size prince_slicing_keys_1, . - prince_slicing_keys_1

/*
 * A subroutine.
 * Takes r0, r1.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_slicing_1,"ax",%progbits
.balign 2
.type prince_slicing_1, %function
prince_slicing_1:
	/* Slicing: 14 cycles */
	eor r2, r0, r1, ror #16
	uxth r2, r2
	eors r0, r2
	eor r2, r1, r2, ror #16
	eor r1, r2, r0, ror #8
	and r1, r1, #0xff00ff
	eors r2, r1
	eor r1, r0, r1, ror #24
	eor r0, r1, r2, ror #1
	and r0, r0, #0x55555555
	eors r1, r0
	eor r0, r2, r0, ror #31
	ror r2, r0, #2
	ror r3, r1, #2
	/* Return: 4 cycles */
	bx lr
.size prince_slicing_1, . - prince_slicing_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r9.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_rounds_1,"ax",%progbits
.balign 2
.type prince_rounds_1, %function
prince_rounds_1:
	/* Key addition: 11 cycles */
	ldm.w r9!, {r4, r5, r6, r7}
	eors r4, r0
	eors r1, r5
	eors r2, r6
	eors r7, r3
	adds.w r11, r12, r9
	movs r5, #5
	/* Mixing: 4 cycles */
	movw r9, #0xc03
	movt r9, #0x30c
	movw r10, #0x9a59
	movt r10, #0x599a
.Lprince_rounds_1_0:
	/* S-boxes: 14 cycles */
	orn r0, r7, r1
	bic r6, r7, r1
	ands r7, r2
	orrs r6, r2
	and r3, r6, r4
	bics r0, r3
	orr r3, r4, r7
	ands r3, r0
	eors r3, r1
	eors r2, r3
	ands r3, r4
	bics r6, r3
	bics r1, r3
	orrs r7, r1
	/* Change of layout: 10 cycles */
	eor r3, r2, r6, ror #30
	and r1, r3, #0xcccccccc
	eors r2, r1
	eor r4, r7, r0, ror #30
	and r0, r4, #0xcccccccc
	eors r0, r7
	eor r4, r0, r2, ror #1
	and r4, r4, #0x55555555
	eors r0, r4
	eor r2, r2, r4, ror #31
	/* Mixing: 16 cycles */
	eor r4, r2, r2, ror #4
	and r4, r9, r4
	eors r2, r4
	eor r3, r2, r4, ror #28
	eor r2, r0, r0, ror #4
	and r6, r9, r2
	eors r0, r6
	eor r1, r0, r6, ror #28
	eors r3, r1
	and r0, r10, r3
	eors r0, r1
	and r4, r3, #0xf0f0f0f0
	and r7, r3, #0xf0f0f0f
	eor r6, r4, r7, ror #24
	eor r4, r0, r6, ror #4
	eors r3, r4
	/* Permutation: 6 cycles */
	eor r2, r4, r4, ror #24
	and r0, r2, #0xf0f0f0f
	eors r4, r0
	eor r1, r3, r3, ror #24
	and r6, r1, #0xf0f0f0f
	eors r3, r6
	/* Change of layout: 4 cycles */
	eor r1, r3, r4, ror #17
	and r7, r1, #0x55555555
	eors r3, r7
	eor r8, r7, r4, ror #17
	/* Key addition: 10 cycles */
	ldm.w r11!, {r0, r1, r2, r6}
	eor r4, r0, r8, ror #31
	eor r1, r1, r8, ror #1
	eors r2, r3
	eor r7, r6, r3, ror #2
	adds.w r11, r12, r11
	subs r5, #1
	bne.n .Lprince_rounds_1_0
	/* S-boxes: 14 cycles */
	orn r0, r7, r1
	bic r5, r7, r1
	ands r7, r2
	orrs r5, r2
	and r6, r5, r4
	bics r0, r6
	orr r3, r4, r7
	ands r3, r0
	eors r3, r1
	eors r2, r3
	ands r4, r3
	bics r5, r4
	bics r1, r4
	orrs r1, r7
	/* Change of layout: 10 cycles */
	eor r8, r2, r5, ror #30
	and r3, r8, #0xcccccccc
	eors r3, r2
	eor r0, r1, r0, ror #30
	and r6, r0, #0xcccccccc
	eors r1, r6
	eor r0, r1, r3, ror #1
	and r5, r0, #0x55555555
	eors r1, r5
	eor r0, r3, r5, ror #31
	/* Mixing: 16 cycles */
	eor r2, r0, r0, ror #4
	and r5, r9, r2
	eors r0, r5
	eor r7, r0, r5, ror #28
	eor r8, r1, r1, ror #4
	and r2, r9, r8
	eors r1, r2
	eor r0, r1, r2, ror #28
	eors r7, r0
	and r1, r10, r7
	eors r0, r1
	and r4, r7, #0xf0f0f0f0
	and r8, r7, #0xf0f0f0f
	eor r1, r4, r8, ror #24
	eor r3, r0, r1, ror #4
	eors r7, r3
	/* Change of layout: 4 cycles */
	eor r5, r7, r3, ror #1
	and r6, r5, #0x55555555
	eors r7, r6
	eor r5, r3, r6, ror #31
	/* S-boxes: 15 cycles */
	eor r2, r7, r5, ror #2
	eor r3, r5, r2
	orn r0, r3, r7
	and r6, r7, r7, ror #2
	eor r4, r0, r7, ror #2
	orrs r2, r4
	eor r1, r2, r5, ror #2
	orrs r5, r6
	ands r2, r5
	eors r2, r1
	orn r7, r2, r5
	ands r3, r7
	orrs r3, r6
	bics r7, r4
	bics r0, r7
	/* Key addition: 11 cycles */
	ldm.w r11!, {r4, r5, r6, r7}
	eors r0, r4
	eors r1, r5
	eors r2, r6
	eors r3, r7
	adds.w r11, r12, r11
	movs r6, #5
.Lprince_rounds_1_1:
	/* Change of layout: 10 cycles */
	eor r8, r0, r1, ror #30
	and r1, r8, #0xcccccccc
	eors r1, r0
	eor r8, r2, r3, ror #30
	and r4, r8, #0xcccccccc
	eors r2, r4
	eor r0, r2, r1, ror #1
	and r4, r0, #0x55555555
	eors r2, r4
	eor r1, r1, r4, ror #31
	/* Permutation: 6 cycles */
	eor r8, r1, r1, ror #24
	and r5, r8, #0xf0f0f0f0
	eors r5, r1
	eor r3, r2, r2, ror #8
	and r1, r3, #0xf0f0f0f
	eors r2, r1
	/* Mixing: 16 cycles */
	eor r0, r2, r5, ror #24
	and r5, r10, r0
	eors r2, r5
	and r8, r0, #0xf0f0f0f0
	and r5, r0, #0xf0f0f0f
	eor r1, r8, r5, ror #24
	eor r1, r2, r1, ror #4
	eors r0, r1
	eor r4, r1, r1, ror #4
	and r4, r9, r4
	eors r1, r4
	eor r5, r1, r4, ror #28
	eor r3, r0, r0, ror #4
	and r1, r9, r3
	eors r0, r1
	eor r3, r0, r1, ror #28
	/* Change of layout: 4 cycles */
	eor r2, r3, r5, ror #1
	and r2, r2, #0x55555555
	eors r3, r2
	eor r2, r5, r2, ror #31
	/* S-boxes: 15 cycles */
	eor r4, r3, r2, ror #2
	eor r1, r2, r4
	orn r7, r1, r3
	and r5, r3, r3, ror #2
	eor r0, r7, r3, ror #2
	orrs r4, r0
	eor r3, r4, r2, ror #2
	orrs r2, r5
	ands r4, r2
	eors r4, r3
	orn r2, r4, r2
	ands r1, r2
	orrs r5, r1
	bics r2, r0
	bics r7, r2
	/* Key addition: 10 cycles */
	ldm.w r11!, {r0, r1, r2, r8}
	eors r0, r7
	eors r1, r3
	eors r2, r4
	eor r3, r8, r5
	adds.w r11, r12, r11
	subs r6, #1
	bne.n .Lprince_rounds_1_1
	/* Return: 4 cycles */
	bx lr
.size prince_rounds_1, . - prince_rounds_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1.
 */
.section .text.prince_slicing_2,"ax",%progbits
.balign 2
.type prince_slicing_2, %function
prince_slicing_2:
	/* Slicing: 18 cycles */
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
	eor r0, r2, r3, ror #8
	and r0, r0, #0xff00ff
	eors r2, r0
	eor r0, r3, r0, ror #24
	eor r3, r0, r2, ror #16
	uxth r3, r3
	eors r0, r3
	eor r1, r2, r3, ror #16
	/* Return: 4 cycles */
	bx lr
.size prince_slicing_2, . - prince_slicing_2

/*
 * A subroutine.
 * Takes r0, r1, r9.
 * Gives r0, r1.
 */
.section .text.prince_decrypt_2_words,"ax",%progbits
.balign 2
.type prince_decrypt_2_words, %function
prince_decrypt_2_words:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 14 cycles */
	bl prince_slicing_1
	addw r9, r9, #0xb0
	mvn r12, #0x1f
	bl prince_rounds_1
	bl prince_slicing_2
	/* Return: 5 cycles */
	pop {pc}
.size prince_decrypt_2_words, . - prince_decrypt_2_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_slicing_3,"ax",%progbits
.balign 2
.type prince_slicing_3, %function
prince_slicing_3:
	/* Slicing: 32 cycles */
	eor r4, r3, r1, ror #2
	and r4, r4, #0x33333333
	eors r3, r4
	eor r4, r1, r4, ror #30
	eor r1, r2, r0, ror #2
	and r1, r1, #0x33333333
	eors r2, r1
	eor r1, r0, r1, ror #30
	eor r0, r1, r4, ror #16
	uxth r0, r0
	eors r1, r0
	eor r0, r4, r0, ror #16
	eor r4, r2, r3, ror #16
	uxth r4, r4
	eors r2, r4
	eor r4, r3, r4, ror #16
	eor r3, r0, r1, ror #8
	and r3, r3, #0xff00ff
	eors r0, r3
	eor r1, r1, r3, ror #24
	eor r3, r4, r2, ror #8
	and r3, r3, #0xff00ff
	eors r4, r3
	eor r3, r2, r3, ror #24
	eor r2, r1, r0, ror #1
	and r2, r2, #0x55555555
	eors r1, r2
	eor r0, r0, r2, ror #31
	eor r2, r3, r4, ror #1
	and r2, r2, #0x55555555
	eors r3, r2
	eor r2, r4, r2, ror #31
	/* Return: 4 cycles */
	bx lr
.size prince_slicing_3, . - prince_slicing_3

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r9.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_rounds_2,"ax",%progbits
.balign 2
.type prince_rounds_2, %function
prince_rounds_2:
	/* Key addition: 11 cycles */
	ldm.w r9!, {r4, r5, r6, r7}
	eors r0, r4
	eors r5, r1
	eors r2, r6
	eors r3, r7
	adds.w r8, r12, r9
	movs r7, #5
	/* Mixing: 6 cycles */
	movw r11, #0xaa55
	movt r11, #0x55aa
	movw r10, #0xf0a5
	movt r10, #0xa5f0
	movw r9, #0xa50f
	movt r9, #0xfa5
.Lprince_rounds_2_0:
	/* S-boxes: 14 cycles */
	orn r1, r3, r5
	bic r6, r3, r5
	ands r3, r2
	orrs r6, r2
	and r4, r6, r0
	bics r1, r4
	orr r4, r0, r3
	ands r4, r1
	eors r4, r5
	eors r2, r4
	ands r0, r4
	bics r6, r0
	bics r5, r0
	orrs r3, r5
	/* Change of layout: 16 cycles */
	eor r4, r6, r2, ror #1
	and r0, r4, #0x55555555
	eors r6, r0
	eor r0, r2, r0, ror #31
	eor r2, r1, r3, ror #1
	and r2, r2, #0x55555555
	eors r1, r2
	eor r3, r3, r2, ror #31
	eor r4, r3, r0, ror #4
	and r4, r4, #0xf0f0f0f
	eors r3, r4
	eor r4, r0, r4, ror #28
	eor r2, r1, r6, ror #4
	and r2, r2, #0xf0f0f0f
	eors r1, r2
	eor r5, r6, r2, ror #28
	/* Mixing: 18 cycles */
	eor r0, r4, r3
	and r6, r11, r0
	eors r4, r6
	eors r3, r6
	eor r0, r5, r1
	and r0, r11, r0
	eors r5, r0
	eors r0, r1
	eors r3, r0
	eors r4, r5
	and r1, r10, r4
	eors r5, r1
	eors r5, r3
	and r2, r9, r3
	eors r2, r0
	eors r2, r4
	eors r4, r5
	eors r3, r2
	/* Change of layout: 16 cycles */
	eor r0, r5, r4, ror #15
	and r6, r0, #0xaaaaaaaa
	eor r0, r4, r6, ror #17
	eors r5, r6
	eor r4, r3, r2, ror #17
	and r4, r4, #0x55555555
	eors r3, r4
	eor r6, r4, r2, ror #17
	eor r4, r5, r6, ror #19
	and r2, r4, #0xf0f0f0f0
	eor r4, r6, r2, ror #13
	eors r2, r5
	eor r6, r3, r0, ror #28
	and r1, r6, #0xf0f0f0f
	eors r3, r1
	eor r1, r1, r0, ror #28
	/* Key addition: 11 cycles */
	ldm.w r8!, {r0, r5, r6}
	eor r0, r0, r2, ror #8
	eor r5, r5, r1, ror #28
	eor r2, r6, r4, ror #31
	ldr r1, [r8], #4
	eors r3, r1
	adds.w r8, r12, r8
	subs r7, #1
	bne.n .Lprince_rounds_2_0
	/* S-boxes: 14 cycles */
	orn r1, r3, r5
	bic r7, r3, r5
	ands r3, r2
	orrs r7, r2
	and r4, r7, r0
	bics r1, r4
	orr r4, r0, r3
	ands r4, r1
	eors r4, r5
	eors r2, r4
	ands r0, r4
	bics r7, r0
	bics r5, r0
	orrs r5, r3
	/* Change of layout: 16 cycles */
	eor r3, r7, r2, ror #1
	and r6, r3, #0x55555555
	eors r7, r6
	eor r6, r2, r6, ror #31
	eor r0, r1, r5, ror #1
	and r2, r0, #0x55555555
	eors r1, r2
	eor r4, r5, r2, ror #31
	eor r5, r4, r6, ror #4
	and r5, r5, #0xf0f0f0f
	eors r4, r5
	eor r3, r6, r5, ror #28
	eor r0, r1, r7, ror #4
	and r2, r0, #0xf0f0f0f
	eors r1, r2
	eor r5, r7, r2, ror #28
	/* Mixing: 18 cycles */
	eor r2, r3, r4
	and r2, r11, r2
	eors r3, r2
	eors r2, r4
	eor r0, r5, r1
	and r0, r11, r0
	eors r5, r0
	eors r1, r0
	eors r2, r1
	eors r3, r5
	and r0, r10, r3
	eors r5, r0
	eors r5, r2
	and r4, r9, r2
	eors r4, r1
	eors r4, r3
	eors r3, r5
	eors r2, r4
	/* Change of layout: 16 cycles */
	eor r7, r3, r5, ror #1
	and r1, r7, #0x55555555
	eors r3, r1
	eor r0, r5, r1, ror #31
	eor r5, r2, r4, ror #1
	and r7, r5, #0x55555555
	eors r2, r7
	eor r7, r4, r7, ror #31
	eor r4, r7, r0, ror #4
	and r1, r4, #0xf0f0f0f
	eors r7, r1
	eor r1, r0, r1, ror #28
	eor r0, r2, r3, ror #4
	and r0, r0, #0xf0f0f0f
	eors r2, r0
	eor r6, r3, r0, ror #28
	/* S-boxes: 15 cycles */
	eor r4, r6, r7
	eor r3, r1, r4
	orn r5, r3, r7
	ands r7, r2
	eors r2, r5
	orrs r4, r2
	eors r6, r4
	orrs r1, r7
	ands r4, r1
	eors r4, r6
	orn r1, r4, r1
	ands r3, r1
	orrs r3, r7
	bics r1, r2
	bics r5, r1
	/* Key addition: 11 cycles */
	ldm.w r8!, {r0, r1, r2, r7}
	eors r0, r5
	eors r1, r6
	eors r2, r4
	eors r3, r7
	adds.w r8, r12, r8
	movs r7, #5
.Lprince_rounds_2_1:
	/* Change of layout: 16 cycles */
	eor r6, r1, r0, ror #1
	and r4, r6, #0x55555555
	eors r1, r4
	eor r4, r0, r4, ror #31
	eor r6, r3, r2, ror #1
	and r5, r6, #0x55555555
	eors r3, r5
	eor r2, r2, r5, ror #31
	eor r5, r2, r4, ror #4
	and r0, r5, #0xf0f0f0f
	eors r2, r0
	eor r0, r4, r0, ror #28
	eor r4, r3, r1, ror #4
	and r6, r4, #0xf0f0f0f
	eors r3, r6
	eor r6, r1, r6, ror #28
	/* Mixing: 18 cycles */
	eor r1, r3, r2, ror #16
	eor r4, r0, r6, ror #16
	and r0, r4, r10, ror #8
	eor r6, r0, r6, ror #16
	eor r0, r1, r6, ror #24
	and r5, r9, r1
	eors r5, r3
	eor r2, r5, r4, ror #24
	eor r6, r0, r4, ror #24
	eors r1, r2
	eor r3, r0, r2
	and r4, r11, r3
	eors r0, r4
	eors r2, r4
	eor r3, r6, r1
	and r4, r11, r3
	eors r6, r4
	eors r4, r1
	/* Change of layout: 16 cycles */
	eor r1, r6, r0, ror #1
	and r1, r1, #0x55555555
	eors r6, r1
	eor r0, r0, r1, ror #31
	eor r3, r4, r2, ror #1
	and r5, r3, #0x55555555
	eors r4, r5
	eor r3, r2, r5, ror #31
	eor r1, r3, r0, ror #4
	and r2, r1, #0xf0f0f0f
	eors r3, r2
	eor r5, r0, r2, ror #28
	eor r1, r4, r6, ror #4
	and r1, r1, #0xf0f0f0f
	eors r4, r1
	eor r1, r6, r1, ror #28
	/* S-boxes: 15 cycles */
	eor r2, r1, r3
	eor r6, r5, r2
	orn r0, r6, r3
	ands r3, r4
	eors r4, r0
	orrs r2, r4
	eors r1, r2
	orrs r5, r3
	ands r2, r5
	eors r2, r1
	orn r5, r2, r5
	ands r6, r5
	orrs r3, r6
	bics r5, r4
	bics r0, r5
	/* Key addition: 11 cycles */
	ldm.w r8!, {r4, r5, r6}
	eors r0, r4
	eors r1, r5
	eors r2, r6
	ldr r4, [r8], #4
	eors r3, r4
	adds.w r8, r12, r8
	subs r7, #1
	bne.n .Lprince_rounds_2_1
	/* Return: 4 cycles */
	bx lr
.size prince_rounds_2, . - prince_rounds_2

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_slicing_4,"ax",%progbits
.balign 2
.type prince_slicing_4, %function
prince_slicing_4:
	/* Slicing: 32 cycles */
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
	eor r0, r12, r1, ror #8
	and r0, r0, #0xff00ff
	eor r12, r0, r12
	eor r1, r1, r0, ror #24
	eor r0, r2, r3, ror #8
	and r0, r0, #0xff00ff
	eors r2, r0
	eor r3, r3, r0, ror #24
	eor r0, r1, r12, ror #16
	uxth r0, r0
	eors r1, r0
	eor r0, r12, r0, ror #16
	eor r12, r3, r2, ror #16
	uxth.w r12, r12
	eor r3, r12, r3
	eor r2, r2, r12, ror #16
	/* Return: 4 cycles */
	bx lr
.size prince_slicing_4, . - prince_slicing_4

/*
 * A subroutine.
 * Takes r0, r4, r2, r6.
 */
.section .text.prince_cbc_by_pairs,"ax",%progbits
.balign 2
.type prince_cbc_by_pairs, %function
prince_cbc_by_pairs:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0x10
	/* Mode: 6 cycles */
	str r2, [sp, #8]
	str r4, [sp, #0xc]
	cbz r0, .Lprince_cbc_by_pairs_end
	mov r4, r0
.Lprince_cbc_by_pairs_0:
	/* Mode: 6 cycles */
	str r6, [sp, #0]
	str r4, [sp, #4]
	ldr r3, [r6, #12]
	/* Slicing: 22 cycles */
	ldr r2, [r6, #8]
	ldr r1, [r6, #4]
	ldr r0, [r6, #0]
	bl prince_slicing_3
	ldr.w r9, [sp, #0xc]
	addw r9, r9, #0xb0
	mvn r12, #0x1f
	bl prince_rounds_2
	bl prince_slicing_4
	/* Mode: 43 cycles */
	ldr r4, [sp, #8]
	ldr r5, [r4, #0]
	eors r5, r1
	ldr r6, [sp, #0]
	ldr r1, [r6, #0]
	str r1, [r4, #0]
	str r5, [r6, #0]
	ldr r1, [r4, #4]
	eors r1, r0
	ldr r0, [r6, #4]
	str r0, [r4, #4]
	str r1, [r6, #4]
	ldr r0, [r4, #0]
	eors r0, r3
	ldr r3, [r6, #8]
	str r3, [r4, #0]
	str r0, [r6, #8]
	ldr r5, [r4, #4]
	eors r2, r5
	ldr r1, [r6, #12]
	str r1, [r4, #4]
	str r2, [r6, #12]
	adds r6, #0x10
	ldr r4, [sp, #4]
	subs r4, #1
	bne.n .Lprince_cbc_by_pairs_0
.Lprince_cbc_by_pairs_end:
	/* Return: 6 cycles */
	add sp, #0x10
	pop {pc}
.size prince_cbc_by_pairs, . - prince_cbc_by_pairs

/*
 * A subroutine.
 * Takes r0, r1, r6, r7.
 */
.section .text.prince_ctr_by_groups,"ax",%progbits
.balign 2
.type prince_ctr_by_groups, %function
prince_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0x10
	/* Mode: 7 cycles */
	str r7, [sp, #0]
	str r1, [sp, #8]
	str r6, [sp, #0xc]
	cbz r0, .Lprince_ctr_by_groups_end
.Lprince_ctr_by_groups_0:
	/* Mode: 24 cycles */
	str r0, [sp, #4]
	ldr r4, [sp, #0xc]
	ldr r0, [r4, #0]
	rev r5, r0
	ldr r1, [r4, #4]
	rev r3, r1
	adds.w r7, r3, #1
	bics r3, r7
	add.w r6, r5, r3, lsr #31
	rev r2, r6
	rev r3, r7
	adds.w r5, r7, #1
	bics r7, r5
	add.w r7, r6, r7, lsr #31
	rev r7, r7
	rev r6, r5
	str r7, [r4, #0]
	str r6, [r4, #4]
	/* Slicing: 15 cycles */
	bl prince_slicing_3
	mov.w r12, #0
	ldr.w r9, [sp, #8]
	bl prince_rounds_2
	bl prince_slicing_4
	/* Mode: 27 cycles */
	ldr r6, [sp, #0]
	ldr r5, [r6, #0]
	eors r5, r1
	str r5, [r6, #0]
	ldr r7, [r6, #4]
	eors r7, r0
	str r7, [r6, #4]
	ldr r1, [r6, #8]
	eors r1, r3
	str r1, [r6, #8]
	ldr r7, [r6, #12]
	eors r7, r2
	str r7, [r6, #12]
	adds r6, #0x10
	str r6, [sp, #0]
	ldr r0, [sp, #4]
	subs r0, #1
	bne.n .Lprince_ctr_by_groups_0
.Lprince_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #0x10
	pop {pc}
.size prince_ctr_by_groups, . - prince_ctr_by_groups

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.prince_count_up,"ax",%progbits
.balign 2
.type prince_count_up, %function
prince_count_up:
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
.size prince_count_up, . - prince_count_up

.section .rodata.prince_constants_1,"a",%progbits
.balign 4
.type prince_constants_1, %object
prince_constants_1:
	.byte 0x50, 0x05, 0xa0, 0xfa, 0x0a, 0xff, 0xaa, 0xaa, 0xa5, 0x55, 0x05, 0x0a, 0x50, 0x5f, 0xa5, 0xa0
	.byte 0xff, 0x5f, 0x50, 0x05, 0x00, 0x00, 0x5f, 0xf5, 0xfa, 0xfa, 0xa0, 0x0f, 0x0f, 0xf0, 0xf5, 0xaa
	.byte 0xfa, 0xf0, 0xfa, 0x0a, 0xff, 0x05, 0x5f, 0x05, 0xff, 0xaf, 0xf5, 0xaf, 0x5f, 0xf5, 0xaf, 0x0a
	.byte 0xff, 0x55, 0x0f, 0xfa, 0x0f, 0x50, 0x5a, 0xfa, 0x0a, 0x0a, 0xaa, 0xf5, 0x0f, 0x0f, 0x05, 0xaf
	.byte 0xf5, 0x5a, 0x5f, 0x00, 0x00, 0x50, 0xf5, 0x50, 0xf5, 0xf5, 0x05, 0xa5, 0x55, 0xaf, 0x5a, 0xf5
	.byte 0xff, 0x55, 0x0f, 0xfa, 0x0f, 0x50, 0x5a, 0xfa, 0x0a, 0x0a, 0xaa, 0xf5, 0x0f, 0x0f, 0x05, 0xaf
	.byte 0xfa, 0xf0, 0xfa, 0x0a, 0xff, 0x05, 0x5f, 0x05, 0xff, 0xaf, 0xf5, 0xaf, 0x5f, 0xf5, 0xaf, 0x0a
	.byte 0xff, 0x5f, 0x50, 0x05, 0x00, 0x00, 0x5f, 0xf5, 0xfa, 0xfa, 0xa0, 0x0f, 0x0f, 0xf0, 0xf5, 0xaa
	.byte 0x50, 0x05, 0xa0, 0xfa, 0x0a, 0xff, 0xaa, 0xaa, 0xa5, 0x55, 0x05, 0x0a, 0x50, 0x5f, 0xa5, 0xa0
.size prince_constants_1, . - prince_constants_1

.section .note.GNU-stack,"",%progbits
