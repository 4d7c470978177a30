/*
 * PRESENT-80 for cortex-m3: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [block n3 n2 n1 n0], fixsliced over 2 rounds, two blocks together, loops unrolled 2
 *     times, 5 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher present-80 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox present --inverse --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps
 *     60000000 --fresh
 * slicesmith sbox present --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps 60000000
 *     --fresh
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
 * void present_80_set_key(present_80_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.present_80_set_key,"ax",%progbits
.balign 2
.global present_80_set_key
.type present_80_set_key, %function
present_80_set_key:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11}
	/* Key schedule: 22 cycles */
	ldrh r2, [r1, #8]
	rev16 r3, r2
	ldrh r6, [r1, #6]
	rev16 r7, r6
	ldrh r2, [r1, #4]
	rev16 r6, r2
	ldrh r5, [r1, #2]
	rev16 r5, r5
	ldrh r4, [r1, #0]
	rev16 r2, r4
	orr r9, r3, r7, lsl #16
	orr r12, r6, r5, lsl #16
	mov.w r11, #0
	movs r1, #0x10
	mov.w r8, #0
	movt r8, #0xfff8
	movw r10, #0x7ff8
.Lpresent_80_set_key_0:
	/* Key schedule: 4 cycles */
	lsls r6, r2, #16
	eor r3, r6, r12, lsr #16
	lsl r6, r12, #16
	eor r7, r6, r9, lsr #16
	/* Slicing keys: 32 cycles */
	eor r4, r3, r7, ror #8
	and r4, r4, #0xff00ff
	eors r3, r4
	eor r6, r7, r4, ror #24
	eor r5, r3, r6, ror #2
	and r4, r5, #0x33333333
	eors r3, r4
	eor r5, r6, r4, ror #30
	eor r4, r5, r5, ror #16
	uxth r7, r4
	eor r4, r7, r5
	eor r5, r5, r7, ror #16
	eor r6, r3, r3, ror #16
	uxth r6, r6
	eor r7, r6, r3
	eor r6, r3, r6, ror #16
	eor r3, r4, r5, ror #4
	and r3, r3, #0xf0f0f0f
	eors r4, r3
	eor r5, r5, r3, ror #28
	eor r3, r7, r6, ror #4
	and r3, r3, #0xf0f0f0f
	eors r7, r3
	eor r6, r6, r3, ror #28
	eor r3, r4, r5, ror #1
	and r3, r3, #0x55555555
	eors r4, r3
	eor r3, r5, r3, ror #31
	eor r5, r7, r6, ror #1
	and r5, r5, #0x55555555
	eors r7, r5
	eor r6, r6, r5, ror #31
	/* Key schedule: 37 cycles */
	stm r0!, {r3, r4, r6, r7}
	ror r5, r9, #16
	eor r3, r5, r9, ror #17
	orn r4, r3, r9, ror #18
	eors r5, r4
	orr r7, r3, r5
	eor r6, r7, r9, ror #15
	eor r4, r6, r9, ror #18
	orn r7, r9, r4, ror #17
	eors r4, r5
	eors r3, r4
	eor r4, r4, r7, ror #15
	eor r7, r5, r7, ror #15
	ands r5, r3
	eors r5, r6
	mov r6, r9
	bfi r9, r12, #0, #19
	and r12, r8, r12
	bfi r12, r2, #0, #16
	lsls r2, r6, #29
	eor r12, r2, r12, ror #19
	and r6, r10, r6
	lsls r2, r7, #15
	eor r2, r2, r6, ror #3
	bfi r2, r5, #14, #1
	bfi r2, r4, #13, #1
	bfi r2, r3, #12, #1
	adds.w r11, r11, #0x8000
	eor r9, r11, r9, ror #19
	lsls r6, r2, #16
	eor r6, r6, r12, lsr #16
	lsl r5, r12, #16
	eor r3, r5, r9, lsr #16
	/* Slicing keys: 20 cycles */
	eor r5, r6, r3, ror #2
	and r4, r5, #0x33333333
	eors r6, r4
	eor r7, r3, r4, ror #30
	eor r3, r7, r7, ror #16
	uxth r3, r3
	eor r4, r3, r7
	eor r5, r7, r3, ror #16
	eor r3, r6, r6, ror #16
	uxth r3, r3
	eor r7, r3, r6
	eor r6, r6, r3, ror #16
	eor r3, r4, r5, ror #1
	and r3, r3, #0x55555555
	eors r4, r3
	eor r3, r5, r3, ror #31
	eor r5, r7, r6, ror #1
	and r5, r5, #0x55555555
	eors r7, r5
	eor r6, r6, r5, ror #31
	/* Key schedule: 33 cycles */
	stm r0!, {r3, r4, r6, r7}
	ror r4, r9, #16
	eor r3, r4, r9, ror #17
	orn r7, r3, r9, ror #18
	eors r7, r4
	orr r6, r3, r7
	eor r4, r6, r9, ror #15
	eor r5, r4, r9, ror #18
	orn r6, r9, r5, ror #17
	eors r5, r7
	eors r3, r5
	eor r5, r5, r6, ror #15
	eor r6, r7, r6, ror #15
	ands r7, r3
	eors r4, r7
	mov r7, r9
	bfi r9, r12, #0, #19
	and r12, r8, r12
	bfi r12, r2, #0, #16
	lsls r2, r7, #29
	eor r12, r2, r12, ror #19
	and r7, r10, r7
	lsls r2, r6, #15
	eor r2, r2, r7, ror #3
	bfi r2, r4, #14, #1
	bfi r2, r5, #13, #1
	bfi r2, r3, #12, #1
	adds.w r11, r11, #0x8000
	eor r9, r11, r9, ror #19
	subs.w r1, r1, #1
	bne.w .Lpresent_80_set_key_0
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11}
	bx lr
.size present_80_set_key, . - present_80_set_key

/*
 * void present_80_encrypt(const present_80_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.present_80_encrypt,"ax",%progbits
.balign 2
.global present_80_encrypt
.type present_80_encrypt, %function
present_80_encrypt:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r9, lr}
	mov r8, r0
	/* Mode: 15 cycles */
	ldr r3, [r1, #4]
	ldr r0, [r1, #0]
	mov r2, r3
	mov r9, r1
	mov r1, r0
	bl present_80_encrypt_two
	str.w r0, [r9, #0]
	str.w r2, [r9, #4]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, pc}
.size present_80_encrypt, . - present_80_encrypt

/*
 * void present_80_decrypt(const present_80_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.present_80_decrypt,"ax",%progbits
.balign 2
.global present_80_decrypt
.type present_80_decrypt, %function
present_80_decrypt:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r11, lr}
	mov r8, r0
	/* Mode: 15 cycles */
	ldr r0, [r1, #4]
	ldr r3, [r1, #0]
	mov r2, r3
	mov r11, r1
	mov r1, r0
	bl present_80_decrypt_two
	str.w r2, [r11, #0]
	str.w r0, [r11, #4]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r11, pc}
.size present_80_decrypt, . - present_80_decrypt

/*
 * void present_80_cbc_encrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_80_cbc_encrypt,"ax",%progbits
.balign 2
.global present_80_cbc_encrypt
.type present_80_cbc_encrypt, %function
present_80_cbc_encrypt:
	/* Entry: 16 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	mov r10, r0
	mov r11, r2
	str r1, [sp, #0]
	cbz r3, .Lpresent_80_cbc_encrypt_end
	/* Mode: 5 cycles */
	ldr r2, [r1, #4]
	ldr r0, [r1, #0]
	mov r9, r3
.Lpresent_80_cbc_encrypt_0:
	/* Mode: 18 cycles */
	ldr.w r1, [r11, #0]
	eors r1, r0
	ldr.w r3, [r11, #4]
	eors r2, r3
	mov r0, r1
	mov r3, r2
	mov r8, r10
	bl present_80_encrypt_two
	str.w r0, [r11, #0]
	str.w r2, [r11, #4]
	addw r11, r11, #8
	subs.w r9, r9, #1
	bne.n .Lpresent_80_cbc_encrypt_0
	/* Mode: 6 cycles */
	ldr r5, [sp, #0]
	str r0, [r5, #0]
	str r2, [r5, #4]
.Lpresent_80_cbc_encrypt_end:
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_80_cbc_encrypt, . - present_80_cbc_encrypt

/*
 * void present_80_cbc_decrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_80_cbc_decrypt,"ax",%progbits
.balign 2
.global present_80_cbc_decrypt
.type present_80_cbc_decrypt, %function
present_80_cbc_decrypt:
	/* Entry: 19 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r5, r0
	mov r10, r1
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r5, [sp, #8]
	/* Mode: 20 cycles */
	lsrs r0, r3, #1
	mov r9, r2
	bl present_80_cbc_by_pairs
	str.w r10, [sp, #0xc]
	ldr r0, [sp, #0]
	bic r11, r0, #1
	movs r1, #8
	mul r7, r1, r11
	ldr r2, [sp, #4]
	adds r5, r7, r2
	and r0, r0, #1
	cbz r0, .Lpresent_80_cbc_decrypt_end
	ldr.w r9, [sp, #8]
.Lpresent_80_cbc_decrypt_1:
	mov r10, r0
	/* Mode: 16 cycles */
	ldr r0, [r5, #4]
	ldr r2, [r5, #0]
	mov r1, r0
	mov r3, r2
	mov r8, r9
	mov r11, r5
	bl present_80_decrypt_two
	movs r4, #2
	ldr r3, [sp, #0xc]
	mov r5, r11
.Lpresent_80_cbc_decrypt_0:
	/* Mode: 12 cycles */
	ldr r7, [r3, #0]
	eors r7, r2
	ldr r2, [r5, #0]
	str r2, [r3, #0]
	str r7, [r5, #0]
	adds r3, #4
	adds r5, #4
	mov r2, r0
	subs r4, #1
	bne.n .Lpresent_80_cbc_decrypt_0
	/* Mode: 1 cycle */
	mov r0, r10
	subs r0, #1
	bne.n .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_80_cbc_decrypt, . - present_80_cbc_decrypt

/*
 * void present_80_ctr(const present_80_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_80_ctr,"ax",%progbits
.balign 2
.global present_80_ctr
.type present_80_ctr, %function
present_80_ctr:
	/* Entry: 17 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0xc
	mov r10, r0
	mov r11, r1
	str r3, [sp, #0]
	str r2, [sp, #4]
	/* Mode: 17 cycles */
	lsrs r0, r3, #4
	mov r9, r2
	bl present_80_ctr_by_groups
	str.w r10, [sp, #8]
	ldr r6, [sp, #0]
	and r5, r6, #0xf
	subs r4, r6, r5
	ldr r6, [sp, #4]
	adds r4, r4, r6
	subs r5, #0
	beq.n .Lpresent_80_ctr_end
.Lpresent_80_ctr_2:
	mov r10, r4
	mov r0, r11
	mov r11, r5
	/* Mode: 25 cycles */
	ldr r7, [r0, #4]
	ldr r6, [r0, #0]
	bl present_80_count_up
	mov r2, r7
	ldr r3, [r0, #4]
	ldr r1, [r0, #0]
	ldr.w r8, [sp, #8]
	mov r9, r0
	mov r0, r6
	bl present_80_encrypt_two
	mov r5, r11
	mov r4, r10
	mov r8, r1
	movs r7, #2
.Lpresent_80_ctr_0:
	/* Mode: 30 cycles */
	ldrb r1, [r4, #0]
	eors r1, r0
	strb r1, [r4, #0]
	subs r5, #1
	beq.n .Lpresent_80_ctr_end
	ldrb r1, [r4, #1]
	eor r1, r1, r0, lsr #8
	strb r1, [r4, #1]
	subs r5, #1
	beq.n .Lpresent_80_ctr_end
	ldrb r6, [r4, #2]
	eor r1, r6, r0, lsr #16
	strb r1, [r4, #2]
	subs r5, #1
	beq.n .Lpresent_80_ctr_end
	ldrb r6, [r4, #3]
	eor r1, r6, r0, lsr #24
	strb r1, [r4, #3]
	subs r5, #1
	beq.n .Lpresent_80_ctr_end
	adds r4, #4
	mov r0, r2
	subs r7, #1
	bne.n .Lpresent_80_ctr_0
	/* Mode: 8 cycles */
	mov r0, r9
	bl present_80_count_up
	movs r7, #2
	mov r11, r0
	mov r6, r8
.Lpresent_80_ctr_1:
	/* Mode: 30 cycles */
	ldrb r2, [r4, #0]
	eors r2, r6
	strb r2, [r4, #0]
	subs r5, #1
	beq.n .Lpresent_80_ctr_end
	ldrb r1, [r4, #1]
	eor r1, r1, r6, lsr #8
	strb r1, [r4, #1]
	subs r5, #1
	beq.n .Lpresent_80_ctr_end
	ldrb r2, [r4, #2]
	eor r0, r2, r6, lsr #16
	strb r0, [r4, #2]
	subs r5, #1
	beq.n .Lpresent_80_ctr_end
	ldrb r1, [r4, #3]
	eor r2, r1, r6, lsr #24
	strb r2, [r4, #3]
	subs r5, #1
	beq.n .Lpresent_80_ctr_end
	adds r4, #4
	mov r6, r3
	subs r7, #1
	bne.n .Lpresent_80_ctr_1
	b.n .Lpresent_80_ctr_2
.Lpresent_80_ctr_end:
	/* Return: 14 cycles */
	add sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_80_ctr, . - present_80_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_encrypt_two,"ax",%progbits
.balign 2
.type present_80_encrypt_two, %function
present_80_encrypt_two:
	/* Slicing: 40 cycles */
	eor r12, r0, r2, ror #8
	and r4, r12, #0xff00ff
	eors r0, r4
	eor r4, r2, r4, ror #24
	eor r2, r1, r3, ror #8
	and r7, r2, #0xff00ff
	eors r1, r7
	eor r6, r3, r7, ror #24
	eor r7, r4, r0, ror #2
	and r3, r7, #0x33333333
	eors r4, r3
	eor r2, r0, r3, ror #30
	eor r5, r6, r1, ror #2
	and r7, r5, #0x33333333
	eors r6, r7
	eor r1, r1, r7, ror #30
	eor r3, r1, r2, ror #16
	uxth r3, r3
	eors r1, r3
	eor r5, r2, r3, ror #16
	eor r2, r6, r4, ror #16
	uxth r2, r2
	eors r6, r2
	eor r4, r4, r2, ror #16
	eor r2, r5, r1, ror #4
	and r0, r2, #0xf0f0f0f
	eors r5, r0
	eor r1, r1, r0, ror #28
	eor r0, r4, r6, ror #4
	and r0, r0, #0xf0f0f0f
	eors r4, r0
	eor r3, r6, r0, ror #28
	eor r12, r5, r1, ror #1
	and r0, r12, #0x55555555
	eors r5, r0
	eor r7, r1, r0, ror #31
	eor r12, r4, r3, ror #1
	and r6, r12, #0x55555555
	eors r4, r6
	eor r2, r3, r6, ror #31
	/* Key addition: 10 cycles */
	ldm.w r8!, {r0, r1, r3, r6}
	eors r7, r0
	eors r5, r1
	eors r2, r3
	eors r6, r4
	mov.w r12, #0xf
.Lpresent_80_encrypt_two_0:
	/* S-boxes: 13 cycles */
	eors r2, r5
	orn r3, r2, r6
	eors r3, r5
	orr r4, r2, r3
	eors r4, r7
	eors r6, r4
	orn r1, r7, r6
	eors r6, r3
	eors r2, r6
	eors r6, r1
	eors r1, r3
	ands r3, r2
	eors r3, r4
	/* Permutation: 16 cycles */
	eor r7, r6, r2, ror #1
	and r0, r7, #0x55555555
	eors r6, r0
	eor r5, r2, r0, ror #31
	eor r0, r1, r3, ror #1
	and r0, r0, #0x55555555
	eors r1, r0
	eor r7, r3, r0, ror #31
	eor r3, r7, r5, ror #2
	and r2, r3, #0x33333333
	eors r7, r2
	eor r2, r5, r2, ror #30
	eor r5, r1, r6, ror #2
	and r0, r5, #0x33333333
	eors r1, r0
	eor r0, r6, r0, ror #30
	/* Key addition: 9 cycles */
	ldm.w r8!, {r3, r4, r5, r6}
	eors r2, r3
	eors r0, r4
	eors r5, r7
	eors r6, r1
	/* S-boxes: 13 cycles */
	eors r5, r0
	orn r3, r5, r6
	eors r0, r3
	orr r4, r5, r0
	eors r4, r2
	eors r6, r4
	orn r1, r2, r6
	eors r6, r0
	eors r5, r6
	eors r6, r1
	eors r1, r0
	ands r0, r5
	eors r0, r4
	/* Permutation: 16 cycles */
	eor r3, r6, r5, ror #4
	and r3, r3, #0xf0f0f0f
	eors r6, r3
	eor r7, r5, r3, ror #28
	eor r5, r1, r0, ror #4
	and r4, r5, #0xf0f0f0f
	eors r1, r4
	eor r2, r0, r4, ror #28
	eor r5, r2, r7, ror #8
	and r3, r5, #0xff00ff
	eors r2, r3
	eor r7, r7, r3, ror #24
	eor r0, r1, r6, ror #8
	and r5, r0, #0xff00ff
	eors r1, r5
	eor r5, r6, r5, ror #24
	/* Key addition: 9 cycles */
	ldm.w r8!, {r0, r3, r4, r6}
	eors r7, r0
	eors r5, r3
	eors r2, r4
	eors r6, r1
	subs.w r12, r12, #1
	bne.n .Lpresent_80_encrypt_two_0
	/* S-boxes: 13 cycles */
	eors r2, r5
	orn r1, r2, r6
	eors r5, r1
	orr r3, r2, r5
	eors r3, r7
	eors r6, r3
	orn r4, r7, r6
	eors r6, r5
	eors r2, r6
	eors r6, r4
	eors r4, r5
	ands r5, r2
	eors r3, r5
	/* Permutation: 16 cycles */
	eor r0, r6, r2, ror #1
	and r7, r0, #0x55555555
	eors r6, r7
	eor r12, r2, r7, ror #31
	eor r5, r4, r3, ror #1
	and r1, r5, #0x55555555
	eors r4, r1
	eor r2, r3, r1, ror #31
	eor r3, r2, r12, ror #2
	and r5, r3, #0x33333333
	eors r2, r5
	eor r0, r12, r5, ror #30
	eor r3, r4, r6, ror #2
	and r5, r3, #0x33333333
	eors r4, r5
	eor r5, r6, r5, ror #30
	/* Key addition: 9 cycles */
	ldm.w r8!, {r1, r3, r6, r7}
	eors r0, r1
	eors r3, r5
	eors r2, r6
	eors r7, r4
	/* Slicing: 28 cycles */
	eor r5, r3, r0, ror #1
	and r6, r5, #0x55555555
	eors r3, r6
	eor r6, r0, r6, ror #31
	eor r4, r7, r2, ror #1
	and r5, r4, #0x55555555
	eors r7, r5
	eor r4, r2, r5, ror #31
	eor r1, r4, r6, ror #2
	and r1, r1, #0x33333333
	eors r4, r1
	eor r1, r6, r1, ror #30
	eor r0, r7, r3, ror #2
	and r6, r0, #0x33333333
	eors r7, r6
	eor r5, r3, r6, ror #30
	eor r3, r5, r1, ror #16
	uxth r3, r3
	eors r5, r3
	eor r2, r1, r3, ror #16
	eor r1, r7, r4, ror #16
	uxth r6, r1
	eors r7, r6
	eor r0, r4, r6, ror #16
	rev r0, r0
	rev r2, r2
	rev r1, r7
	rev r3, r5
	/* Return: 4 cycles */
	bx lr
.size present_80_encrypt_two, . - present_80_encrypt_two

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_decrypt_two,"ax",%progbits
.balign 2
.type present_80_decrypt_two, %function
present_80_decrypt_two:
	/* Mode: 4 cycles */
	rev r6, r1
	rev r1, r3
	rev r7, r0
	rev r3, r2
	/* Slicing: 24 cycles */
	eor r4, r3, r7, ror #2
	and r4, r4, #0x33333333
	eors r3, r4
	eor r4, r7, r4, ror #30
	eor r7, r1, r6, ror #2
	and r5, r7, #0x33333333
	eors r1, r5
	eor r7, r6, r5, ror #30
	eor r5, r7, r4, ror #16
	uxth r6, r5
	eors r7, r6
	eor r12, r4, r6, ror #16
	eor r0, r1, r3, ror #16
	uxth r6, r0
	eors r1, r6
	eor r6, r3, r6, ror #16
	eor r4, r7, r12, ror #1
	and r3, r4, #0x55555555
	eors r7, r3
	eor r2, r12, r3, ror #31
	eor r4, r1, r6, ror #1
	and r0, r4, #0x55555555
	eors r1, r0
	eor r4, r6, r0, ror #31
	/* Key addition: 11 cycles */
	addw r8, r8, #0x200
	ldmdb r8!, {r0, r3, r5, r6}
	eors r1, r6
	eors r4, r5
	eors r7, r3
	eors r0, r2
	movs r2, #0xf
.Lpresent_80_decrypt_two_0:
	/* Permutation: 16 cycles */
	eor r3, r7, r0, ror #1
	and r6, r3, #0x55555555
	eors r7, r6
	eor r12, r0, r6, ror #31
	eor r3, r1, r4, ror #1
	and r0, r3, #0x55555555
	eors r1, r0
	eor r6, r4, r0, ror #31
	eor r3, r6, r12, ror #2
	and r4, r3, #0x33333333
	eors r6, r4
	eor r0, r12, r4, ror #30
	eor r5, r1, r7, ror #2
	and r3, r5, #0x33333333
	eors r1, r3
	eor r3, r7, r3, ror #30
	/* S-boxes: 13 cycles */
	eors r3, r1
	orn r5, r3, r1
	eors r5, r6
	eors r0, r5
	orn r7, r3, r0
	eors r1, r7
	orn r6, r1, r5
	eors r3, r6
	eors r3, r0
	eors r5, r3
	eors r5, r1
	bic r4, r5, r3
	eors r1, r4
	/* Key addition: 9 cycles */
	ldmdb r8!, {r4, r6, r7, r12}
	eor r1, r12, r1
	eors r3, r7
	eors r6, r5
	eors r4, r0
	/* Permutation: 16 cycles */
	eor r5, r6, r4, ror #4
	and r5, r5, #0xf0f0f0f
	eors r6, r5
	eor r12, r4, r5, ror #28
	eor r4, r1, r3, ror #4
	and r0, r4, #0xf0f0f0f
	eors r1, r0
	eor r7, r3, r0, ror #28
	eor r3, r7, r12, ror #8
	and r5, r3, #0xff00ff
	eors r7, r5
	eor r5, r12, r5, ror #24
	eor r3, r1, r6, ror #8
	and r4, r3, #0xff00ff
	eors r1, r4
	eor r4, r6, r4, ror #24
	/* S-boxes: 13 cycles */
	eors r4, r1
	orn r0, r4, r1
	eors r7, r0
	eors r5, r7
	orn r6, r4, r5
	eors r1, r6
	orn r6, r1, r7
	eors r6, r4
	eors r6, r5
	eors r7, r6
	eors r7, r1
	bic r0, r7, r6
	eors r1, r0
	/* Key addition: 9 cycles */
	ldmdb r8!, {r0, r3, r4, r12}
	eor r1, r12, r1
	eors r4, r6
	eors r7, r3
	eors r0, r5
	subs r2, #1
	bne.n .Lpresent_80_decrypt_two_0
	/* Permutation: 16 cycles */
	eor r6, r7, r0, ror #1
	and r2, r6, #0x55555555
	eors r7, r2
	eor r6, r0, r2, ror #31
	eor r2, r1, r4, ror #1
	and r3, r2, #0x55555555
	eors r1, r3
	eor r2, r4, r3, ror #31
	eor r5, r2, r6, ror #2
	and r5, r5, #0x33333333
	eors r2, r5
	eor r3, r6, r5, ror #30
	eor r5, r1, r7, ror #2
	and r6, r5, #0x33333333
	eors r1, r6
	eor r5, r7, r6, ror #30
	/* S-boxes: 13 cycles */
	eors r5, r1
	orn r4, r5, r1
	eors r4, r2
	eors r3, r4
	orn r0, r5, r3
	eors r0, r1
	orn r2, r0, r4
	eors r5, r2
	eors r5, r3
	eors r4, r5
	eors r4, r0
	bic r6, r4, r5
	eors r0, r6
	/* Key addition: 9 cycles */
	ldmdb r8!, {r1, r2, r6, r7}
	eors r0, r7
	eors r5, r6
	eors r2, r4
	eors r3, r1
	/* Slicing: 40 cycles */
	eor r7, r2, r3, ror #1
	and r1, r7, #0x55555555
	eors r2, r1
	eor r6, r3, r1, ror #31
	eor r1, r0, r5, ror #1
	and r1, r1, #0x55555555
	eors r0, r1
	eor r7, r5, r1, ror #31
	eor r1, r7, r6, ror #2
	and r5, r1, #0x33333333
	eors r7, r5
	eor r12, r6, r5, ror #30
	eor r4, r0, r2, ror #2
	and r3, r4, #0x33333333
	eors r0, r3
	eor r4, r2, r3, ror #30
	eor r1, r4, r12, ror #4
	and r5, r1, #0xf0f0f0f
	eors r4, r5
	eor r3, r12, r5, ror #28
	eor r6, r0, r7, ror #4
	and r1, r6, #0xf0f0f0f
	eors r0, r1
	eor r12, r7, r1, ror #28
	eor r8, r3, r12, ror #8
	and r5, r8, #0xff00ff
	eors r3, r5
	eor r1, r12, r5, ror #24
	eor r8, r4, r0, ror #8
	and r2, r8, #0xff00ff
	eors r4, r2
	eor r12, r0, r2, ror #24
	eor r0, r1, r12, ror #16
	uxth r2, r0
	eors r1, r2
	eor r0, r12, r2, ror #16
	eor r2, r3, r4, ror #16
	uxth r2, r2
	eors r3, r2
	eor r2, r4, r2, ror #16
	/* Return: 4 cycles */
	bx lr
.size present_80_decrypt_two, . - present_80_decrypt_two

/*
 * A subroutine.
 * Takes r0, r5, r10, r9.
 */
.section .text.present_80_cbc_by_pairs,"ax",%progbits
.balign 2
.type present_80_cbc_by_pairs, %function
present_80_cbc_by_pairs:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #4
	/* Mode: 4 cycles */
	str r5, [sp, #0]
	cbz r0, .Lpresent_80_cbc_by_pairs_end
	mov r11, r0
.Lpresent_80_cbc_by_pairs_0:
	/* Mode: 51 cycles */
	ldr.w r1, [r9, #0xc]
	ldr.w r3, [r9, #8]
	ldr.w r0, [r9, #4]
	ldr.w r2, [r9, #0]
	ldr.w r8, [sp, #0]
	bl present_80_decrypt_two
	ldr.w r4, [r10, #0]
	eors r4, r2
	ldr.w r6, [r9, #0]
	str.w r6, [r10, #0]
	str.w r4, [r9, #0]
	ldr.w r6, [r10, #4]
	eors r6, r0
	ldr.w r7, [r9, #4]
	str.w r7, [r10, #4]
	str.w r6, [r9, #4]
	ldr.w r4, [r10, #0]
	eors r4, r3
	ldr.w r12, [r9, #8]
	str.w r12, [r10, #0]
	str.w r4, [r9, #8]
	ldr.w r4, [r10, #4]
	eors r4, r1
	ldr.w r6, [r9, #0xc]
	str.w r6, [r10, #4]
	str.w r4, [r9, #0xc]
	addw r9, r9, #0x10
	subs.w r11, r11, #1
	bne.n .Lpresent_80_cbc_by_pairs_0
.Lpresent_80_cbc_by_pairs_end:
	/* Return: 6 cycles */
	add sp, #4
	pop {pc}
.size present_80_cbc_by_pairs, . - present_80_cbc_by_pairs

/*
 * A subroutine.
 * Takes r0, r10, r11, r9.
 */
.section .text.present_80_ctr_by_groups,"ax",%progbits
.balign 2
.type present_80_ctr_by_groups, %function
present_80_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #4
	/* Mode: 1 cycle */
	cbz r0, .Lpresent_80_ctr_by_groups_end
.Lpresent_80_ctr_by_groups_0:
	/* Mode: 50 cycles */
	str r0, [sp, #0]
	ldr.w r0, [r11, #0]
	rev r7, r0
	ldr.w r2, [r11, #4]
	rev r6, r2
	adds.w r4, r6, #1
	bics r6, r4
	add.w r6, r7, r6, lsr #31
	rev r1, r6
	rev r3, r4
	adds.w r5, r4, #1
	bics r4, r5
	add.w r7, r6, r4, lsr #31
	rev r6, r7
	rev r7, r5
	str.w r6, [r11, #0]
	str.w r7, [r11, #4]
	mov r8, r10
	bl present_80_encrypt_two
	ldr.w r5, [r9, #0]
	eors r0, r5
	str.w r0, [r9, #0]
	ldr.w r6, [r9, #4]
	eors r2, r6
	str.w r2, [r9, #4]
	ldr.w r7, [r9, #8]
	eors r1, r7
	str.w r1, [r9, #8]
	ldr.w r6, [r9, #0xc]
	eors r6, r3
	str.w r6, [r9, #0xc]
	addw r9, r9, #0x10
	ldr r0, [sp, #0]
	subs r0, #1
	bne.n .Lpresent_80_ctr_by_groups_0
.Lpresent_80_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #4
	pop {pc}
.size present_80_ctr_by_groups, . - present_80_ctr_by_groups

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.present_80_count_up,"ax",%progbits
.balign 2
.type present_80_count_up, %function
present_80_count_up:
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
.size present_80_count_up, . - present_80_count_up

.section .note.GNU-stack,"",%progbits
