/*
 * PRESENT-128 for cortex-m3: 64-bit block, 128-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [block n3 n2 n1 n0], fixsliced over 2 rounds, two blocks together, loops unrolled 2
 *     times, 5 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher present-128 --isa cortex-m3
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
 * void present_128_set_key(present_128_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.present_128_set_key,"ax",%progbits
.balign 2
.global present_128_set_key
.type present_128_set_key, %function
present_128_set_key:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11}
	/* Key schedule: 18 cycles */
	ldr r6, [r1, #12]
	rev.w r10, r6
	ldr r2, [r1, #8]
	rev r7, r2
	ldr r5, [r1, #4]
	rev.w r9, r5
	ldr r4, [r1, #0]
	rev r3, r4
	movw r11, #:lower16:present_128_constants_1
	movt r11, #:upper16:present_128_constants_1
	mov.w r12, #0x10
	movw r8, #0xfff8
	movt r8, #0x7ff
	mov r4, r0
.Lpresent_128_set_key_0:
	/* Slicing keys: 32 cycles */
	eor r0, r3, r9, ror #8
	and r6, r0, #0xff00ff
	eor r0, r6, r3
	eor r1, r9, r6, ror #24
	eor r6, r0, r1, ror #2
	and r6, r6, #0x33333333
	eors r0, r6
	eor r6, r1, r6, ror #30
	eor r5, r6, r6, ror #16
	uxth r5, r5
	eor r1, r5, r6
	eor r5, r6, r5, ror #16
	eor r2, r0, r0, ror #16
	uxth r2, r2
	eor r6, r2, r0
	eor r0, r0, r2, ror #16
	eor r2, r1, r5, ror #4
	and r2, r2, #0xf0f0f0f
	eors r1, r2
	eor r5, r5, r2, ror #28
	eor r2, r6, r0, ror #4
	and r2, r2, #0xf0f0f0f
	eors r6, r2
	eor r2, r0, r2, ror #28
	eor r0, r1, r5, ror #1
	and r0, r0, #0x55555555
	eors r1, r0
	eor r0, r5, r0, ror #31
	eor r5, r6, r2, ror #1
	and r5, r5, #0x55555555
	eors r6, r5
	eor r5, r2, r5, ror #31
	/* Key schedule: 43 cycles */
	stm r4!, {r0, r1, r5, r6}
	eor r0, r7, r9
	and r1, r0, #1
	eors r1, r7
	and r5, r0, #2
	eors r5, r7
	and r2, r0, #4
	eors r2, r7
	eor r6, r5, r1, ror #31
	orn r5, r6, r2, ror #1
	eor r0, r1, r5, ror #1
	orr r1, r0, r6, ror #1
	eor r5, r7, r1, ror #1
	eor r1, r5, r2, ror #3
	orn r2, r7, r1
	eor r1, r1, r0, ror #1
	eor r6, r1, r6, ror #2
	eors r1, r2
	eor r2, r2, r0, ror #1
	and r0, r6, r0, ror #1
	eors r0, r5
	mov r5, r10
	bfi r10, r7, #0, #3
	and r7, r8, r7
	and r6, r6, #0x88000000
	eors r7, r6
	and r0, r0, #0x88000000
	and r6, r1, #0x88000000
	eor r0, r0, r6, ror #1
	eor r7, r0, r7, ror #2
	and r2, r2, #0x88000000
	eor r7, r2, r7, ror #1
	bfi r9, r3, #0, #3
	bfi r3, r5, #0, #3
	ldm.w r11!, {r2, r6}
	eor r10, r2, r10, ror #3
	eor r3, r6, r3, ror #3
	/* Slicing keys: 20 cycles */
	eor r1, r7, r10, ror #2
	and r5, r1, #0x33333333
	eor r0, r5, r7
	eor r1, r10, r5, ror #30
	eor r5, r1, r1, ror #16
	uxth r5, r5
	eor r2, r5, r1
	eor r5, r1, r5, ror #16
	eor r1, r0, r0, ror #16
	uxth r1, r1
	eor r6, r1, r0
	eor r0, r0, r1, ror #16
	eor r1, r2, r5, ror #1
	and r1, r1, #0x55555555
	eors r2, r1
	eor r1, r5, r1, ror #31
	eor r5, r6, r0, ror #1
	and r5, r5, #0x55555555
	eors r6, r5
	eor r5, r0, r5, ror #31
	/* Key schedule: 45 cycles */
	stm r4!, {r1, r2, r5, r6}
	eor r5, r3, r10
	and r0, r5, #1
	eors r0, r3
	and r1, r5, #2
	eors r1, r3
	and r5, r5, #4
	eors r5, r3
	eor r6, r1, r0, ror #31
	orn r2, r6, r5, ror #1
	eor r0, r0, r2, ror #1
	orr r2, r0, r6, ror #1
	eor r2, r3, r2, ror #1
	eor r5, r2, r5, ror #3
	orn r1, r3, r5
	eor r5, r5, r0, ror #1
	eor r6, r5, r6, ror #2
	eors r5, r1
	eor r1, r1, r0, ror #1
	and r0, r6, r0, ror #1
	eors r0, r2
	ror r9, r9, #3
	mov r2, r9
	bfi r9, r3, #0, #3
	and r3, r8, r3
	and r6, r6, #0x88000000
	eors r3, r6
	and r0, r0, #0x88000000
	and r5, r5, #0x88000000
	eor r5, r0, r5, ror #1
	eor r3, r5, r3, ror #2
	and r1, r1, #0x88000000
	eor r3, r1, r3, ror #1
	bfi r10, r7, #0, #3
	bfi r7, r2, #0, #3
	ldm.w r11!, {r1, r2}
	eor r9, r1, r9, ror #3
	eor r7, r2, r7, ror #3
	ror r10, r10, #3
	subs.w r12, r12, #1
	bne.w .Lpresent_128_set_key_0
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11}
	bx lr
.size present_128_set_key, . - present_128_set_key

/*
 * void present_128_encrypt(const present_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.present_128_encrypt,"ax",%progbits
.balign 2
.global present_128_encrypt
.type present_128_encrypt, %function
present_128_encrypt:
	/* Entry: 8 cycles */
	push.w {r4, r5, r6, r7, r8, r9, lr}
	/* Mode: 16 cycles */
	ldr r3, [r1, #4]
	ldr r2, [r1, #0]
	mov r8, r0
	mov r0, r2
	mov r9, r1
	mov r1, r3
	bl present_128_encrypt_two
	str.w r0, [r9, #0]
	str.w r1, [r9, #4]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, pc}
.size present_128_encrypt, . - present_128_encrypt

/*
 * void present_128_decrypt(const present_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.present_128_decrypt,"ax",%progbits
.balign 2
.global present_128_decrypt
.type present_128_decrypt, %function
present_128_decrypt:
	/* Entry: 8 cycles */
	push.w {r4, r5, r6, r7, r8, r9, lr}
	/* Mode: 16 cycles */
	ldr r3, [r1, #4]
	ldr r2, [r1, #0]
	mov r8, r0
	mov r0, r2
	mov r9, r1
	mov r1, r3
	bl present_128_decrypt_two
	str.w r0, [r9, #0]
	str.w r1, [r9, #4]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, pc}
.size present_128_decrypt, . - present_128_decrypt

/*
 * void present_128_cbc_encrypt(const present_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_128_cbc_encrypt,"ax",%progbits
.balign 2
.global present_128_cbc_encrypt
.type present_128_cbc_encrypt, %function
present_128_cbc_encrypt:
	/* Entry: 16 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #4
	mov r11, r0
	str r1, [sp, #0]
	subs r3, #0
	beq.n .Lpresent_128_cbc_encrypt_end
	/* Mode: 7 cycles */
	ldr r5, [r1, #4]
	ldr r0, [r1, #0]
	mov r1, r5
	mov r10, r2
	mov r9, r3
.Lpresent_128_cbc_encrypt_0:
	/* Mode: 18 cycles */
	ldr.w r3, [r10, #0]
	eors r0, r3
	ldr.w r3, [r10, #4]
	eors r3, r1
	mov r1, r3
	mov r2, r0
	mov r8, r11
	bl present_128_encrypt_two
	str.w r0, [r10, #0]
	str.w r1, [r10, #4]
	addw r10, r10, #8
	subs.w r9, r9, #1
	bne.n .Lpresent_128_cbc_encrypt_0
	/* Mode: 6 cycles */
	ldr r5, [sp, #0]
	str r0, [r5, #0]
	str r1, [r5, #4]
.Lpresent_128_cbc_encrypt_end:
	/* Return: 14 cycles */
	addw sp, sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_128_cbc_encrypt, . - present_128_cbc_encrypt

/*
 * void present_128_cbc_decrypt(const present_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_128_cbc_decrypt,"ax",%progbits
.balign 2
.global present_128_cbc_decrypt
.type present_128_cbc_decrypt, %function
present_128_cbc_decrypt:
	/* Entry: 19 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	str r0, [sp, #0xc]
	/* Mode: 24 cycles */
	lsrs r7, r3, #1
	mov r3, r2
	mov r2, r1
	mov r1, r0
	mov r0, r7
	bl present_128_cbc_by_pairs
	ldr r0, [sp, #0]
	bic r5, r0, #1
	movs r7, #8
	mul r3, r7, r5
	ldr r2, [sp, #4]
	adds r7, r3, r2
	and r4, r0, #1
	subs r4, #0
	beq.n .Lpresent_128_cbc_decrypt_end
	ldr.w r11, [sp, #0xc]
	ldr.w r9, [sp, #8]
.Lpresent_128_cbc_decrypt_1:
	/* Mode: 17 cycles */
	str r4, [sp, #0]
	ldr r3, [r7, #4]
	ldr r2, [r7, #0]
	mov r0, r2
	mov r1, r3
	mov r8, r11
	mov r10, r7
	bl present_128_decrypt_two
	mov r7, r10
	movs r6, #2
	mov r4, r9
.Lpresent_128_cbc_decrypt_0:
	/* Mode: 12 cycles */
	ldr r3, [r4, #0]
	eors r0, r3
	ldr r3, [r7, #0]
	str r3, [r4, #0]
	str r0, [r7, #0]
	adds r4, #4
	adds r7, #4
	mov r0, r1
	subs r6, #1
	bne.n .Lpresent_128_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r4, [sp, #0]
	subs r4, #1
	bne.n .Lpresent_128_cbc_decrypt_1
.Lpresent_128_cbc_decrypt_end:
	/* Return: 14 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_128_cbc_decrypt, . - present_128_cbc_decrypt

/*
 * void present_128_ctr(const present_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_128_ctr,"ax",%progbits
.balign 2
.global present_128_ctr
.type present_128_ctr, %function
present_128_ctr:
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	mov r5, r1
	mov r1, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r5, [sp, #8]
	str r1, [sp, #0xc]
	/* Mode: 20 cycles */
	lsrs r0, r3, #4
	mov r3, r2
	mov r2, r5
	bl present_128_ctr_by_groups
	ldr r2, [sp, #0]
	and r6, r2, #0xf
	subs r1, r2, r6
	ldr r5, [sp, #4]
	adds r1, r1, r5
	subs r6, #0
	beq.n .Lpresent_128_ctr_end
	ldr r2, [sp, #0xc]
	ldr r0, [sp, #8]
.Lpresent_128_ctr_2:
	mov r11, r6
	mov r10, r1
	/* Mode: 25 cycles */
	ldr r4, [r0, #4]
	ldr r7, [r0, #0]
	bl present_128_count_up
	ldr r3, [r0, #4]
	ldr r2, [r0, #0]
	ldr.w r8, [sp, #0xc]
	mov r1, r4
	mov r9, r0
	mov r0, r7
	bl present_128_encrypt_two
	mov r4, r10
	movs r7, #2
	mov r8, r2
	mov r6, r11
.Lpresent_128_ctr_0:
	/* Mode: 30 cycles */
	ldrb r2, [r4, #0]
	eors r2, r0
	strb r2, [r4, #0]
	subs r6, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r5, [r4, #1]
	eor r5, r5, r0, lsr #8
	strb r5, [r4, #1]
	subs r6, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r5, [r4, #2]
	eor r5, r5, r0, lsr #16
	strb r5, [r4, #2]
	subs r6, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r5, [r4, #3]
	eor r0, r5, r0, lsr #24
	strb r0, [r4, #3]
	subs r6, #1
	beq.n .Lpresent_128_ctr_end
	adds r4, #4
	mov r0, r1
	subs r7, #1
	bne.n .Lpresent_128_ctr_0
	/* Mode: 8 cycles */
	mov r0, r9
	bl present_128_count_up
	mov r1, r4
	movs r2, #2
	mov r4, r8
.Lpresent_128_ctr_1:
	/* Mode: 30 cycles */
	ldrb r5, [r1, #0]
	eors r5, r4
	strb r5, [r1, #0]
	subs r6, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r5, [r1, #1]
	eor r5, r5, r4, lsr #8
	strb r5, [r1, #1]
	subs r6, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r5, [r1, #2]
	eor r7, r5, r4, lsr #16
	strb r7, [r1, #2]
	subs r6, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r7, [r1, #3]
	eor r4, r7, r4, lsr #24
	strb r4, [r1, #3]
	subs r6, #1
	beq.n .Lpresent_128_ctr_end
	adds r1, #4
	mov r4, r3
	subs r2, #1
	bne.n .Lpresent_128_ctr_1
	b.n .Lpresent_128_ctr_2
.Lpresent_128_ctr_end:
	/* Return: 14 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_128_ctr, . - present_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3, r8.
 */
.section .text.present_128_encrypt_two,"ax",%progbits
.balign 2
.type present_128_encrypt_two, %function
present_128_encrypt_two:
	/* Slicing: 40 cycles */
	eor r12, r0, r1, ror #8
	and r4, r12, #0xff00ff
	eors r0, r4
	eor r5, r1, r4, ror #24
	eor r1, r2, r3, ror #8
	and r7, r1, #0xff00ff
	eors r2, r7
	eor r4, r3, r7, ror #24
	eor r1, r5, r0, ror #2
	and r6, r1, #0x33333333
	eors r5, r6
	eor r0, r0, r6, ror #30
	eor r6, r4, r2, ror #2
	and r3, r6, #0x33333333
	eors r4, r3
	eor r3, r2, r3, ror #30
	eor r6, r3, r0, ror #16
	uxth r2, r6
	eors r3, r2
	eor r2, r0, r2, ror #16
	eor r1, r4, r5, ror #16
	uxth r1, r1
	eors r4, r1
	eor r1, r5, r1, ror #16
	eor r0, r2, r3, ror #4
	and r6, r0, #0xf0f0f0f
	eors r2, r6
	eor r6, r3, r6, ror #28
	eor r0, r1, r4, ror #4
	and r5, r0, #0xf0f0f0f
	eors r1, r5
	eor r4, r4, r5, ror #28
	eor r12, r2, r6, ror #1
	and r3, r12, #0x55555555
	eors r2, r3
	eor r5, r6, r3, ror #31
	eor r3, r1, r4, ror #1
	and r6, r3, #0x55555555
	eors r1, r6
	eor r3, r4, r6, ror #31
	/* Key addition: 10 cycles */
	ldm.w r8!, {r0, r4, r6, r7}
	eors r0, r5
	eors r2, r4
	eors r6, r3
	eors r1, r7
	mov.w r12, #0xf
.Lpresent_128_encrypt_two_0:
	/* S-boxes: 13 cycles */
	eors r6, r2
	orn r4, r6, r1
	eors r2, r4
	orr r5, r6, r2
	eors r5, r0
	eors r1, r5
	orn r4, r0, r1
	eors r1, r2
	eors r6, r1
	eors r1, r4
	eors r4, r2
	ands r2, r6
	eors r2, r5
	/* Permutation: 16 cycles */
	eor r3, r1, r6, ror #1
	and r0, r3, #0x55555555
	eors r1, r0
	eor r3, r6, r0, ror #31
	eor r5, r4, r2, ror #1
	and r5, r5, #0x55555555
	eors r4, r5
	eor r0, r2, r5, ror #31
	eor r5, r0, r3, ror #2
	and r5, r5, #0x33333333
	eors r0, r5
	eor r3, r3, r5, ror #30
	eor r6, r4, r1, ror #2
	and r5, r6, #0x33333333
	eors r4, r5
	eor r2, r1, r5, ror #30
	/* Key addition: 9 cycles */
	ldm.w r8!, {r1, r5, r6, r7}
	eors r3, r1
	eors r2, r5
	eors r0, r6
	eors r7, r4
	/* S-boxes: 13 cycles */
	eors r0, r2
	orn r5, r0, r7
	eors r2, r5
	orr r4, r0, r2
	eors r4, r3
	eors r7, r4
	orn r1, r3, r7
	eors r7, r2
	eors r0, r7
	eors r7, r1
	eors r1, r2
	ands r2, r0
	eors r2, r4
	/* Permutation: 16 cycles */
	eor r5, r7, r0, ror #4
	and r3, r5, #0xf0f0f0f
	eors r7, r3
	eor r6, r0, r3, ror #28
	eor r0, r1, r2, ror #4
	and r3, r0, #0xf0f0f0f
	eors r1, r3
	eor r4, r2, r3, ror #28
	eor r0, r4, r6, ror #8
	and r5, r0, #0xff00ff
	eors r4, r5
	eor r3, r6, r5, ror #24
	eor r5, r1, r7, ror #8
	and r2, r5, #0xff00ff
	eors r1, r2
	eor r2, r7, r2, ror #24
	/* Key addition: 9 cycles */
	ldm.w r8!, {r0, r5, r6, r7}
	eors r0, r3
	eors r2, r5
	eors r6, r4
	eors r1, r7
	subs.w r12, r12, #1
	bne.n .Lpresent_128_encrypt_two_0
	/* S-boxes: 13 cycles */
	eors r6, r2
	orn r3, r6, r1
	eors r2, r3
	orr r4, r6, r2
	eors r4, r0
	eors r1, r4
	orn r5, r0, r1
	eors r1, r2
	eors r6, r1
	eors r1, r5
	eors r5, r2
	ands r2, r6
	eors r4, r2
	/* Permutation: 16 cycles */
	eor r2, r1, r6, ror #1
	and r0, r2, #0x55555555
	eors r1, r0
	eor r0, r6, r0, ror #31
	eor r2, r5, r4, ror #1
	and r3, r2, #0x55555555
	eors r5, r3
	eor r4, r4, r3, ror #31
	eor r3, r4, r0, ror #2
	and r6, r3, #0x33333333
	eors r4, r6
	eor r2, r0, r6, ror #30
	eor r6, r5, r1, ror #2
	and r0, r6, #0x33333333
	eors r5, r0
	eor r3, r1, r0, ror #30
	/* Key addition: 9 cycles */
	ldm.w r8!, {r0, r1, r6, r7}
	eors r2, r0
	eors r3, r1
	eors r4, r6
	eors r5, r7
	/* Slicing: 28 cycles */
	eor r12, r3, r2, ror #1
	and r1, r12, #0x55555555
	eors r3, r1
	eor r7, r2, r1, ror #31
	eor r6, r5, r4, ror #1
	and r0, r6, #0x55555555
	eors r5, r0
	eor r6, r4, r0, ror #31
	eor r0, r6, r7, ror #2
	and r1, r0, #0x33333333
	eors r6, r1
	eor r2, r7, r1, ror #30
	eor r7, r5, r3, ror #2
	and r1, r7, #0x33333333
	eors r5, r1
	eor r3, r3, r1, ror #30
	eor r0, r3, r2, ror #16
	uxth r1, r0
	eors r3, r1
	eor r2, r2, r1, ror #16
	eor r1, r5, r6, ror #16
	uxth r7, r1
	eors r5, r7
	eor r7, r6, r7, ror #16
	rev r0, r7
	rev r1, r2
	rev r2, r5
	rev r3, r3
	/* Return: 4 cycles */
	bx lr
.size present_128_encrypt_two, . - present_128_encrypt_two

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3, r8.
 */
.section .text.present_128_decrypt_two,"ax",%progbits
.balign 2
.type present_128_decrypt_two, %function
present_128_decrypt_two:
	/* Mode: 4 cycles */
	rev r6, r3
	rev r7, r2
	rev r1, r1
	rev r0, r0
	/* Slicing: 24 cycles */
	eor r4, r7, r6, ror #2
	and r3, r4, #0x33333333
	eors r7, r3
	eor r4, r6, r3, ror #30
	eor r12, r0, r1, ror #2
	and r6, r12, #0x33333333
	eors r0, r6
	eor r6, r1, r6, ror #30
	eor r1, r4, r6, ror #16
	uxth r1, r1
	eors r4, r1
	eor r2, r6, r1, ror #16
	eor r6, r7, r0, ror #16
	uxth r5, r6
	eors r7, r5
	eor r12, r0, r5, ror #16
	eor r3, r4, r2, ror #1
	and r1, r3, #0x55555555
	eors r4, r1
	eor r6, r2, r1, ror #31
	eor r1, r7, r12, ror #1
	and r1, r1, #0x55555555
	eors r7, r1
	eor r2, r12, r1, ror #31
	/* Key addition: 11 cycles */
	addw r8, r8, #0x200
	ldmdb r8!, {r0, r1, r3, r5}
	eors r5, r7
	eors r3, r2
	eors r1, r4
	eors r0, r6
	mov.w r12, #0xf
.Lpresent_128_decrypt_two_0:
	/* Permutation: 16 cycles */
	eor r2, r1, r0, ror #1
	and r2, r2, #0x55555555
	eors r1, r2
	eor r0, r0, r2, ror #31
	eor r2, r5, r3, ror #1
	and r7, r2, #0x55555555
	eors r5, r7
	eor r3, r3, r7, ror #31
	eor r6, r3, r0, ror #2
	and r2, r6, #0x33333333
	eors r3, r2
	eor r4, r0, r2, ror #30
	eor r0, r5, r1, ror #2
	and r0, r0, #0x33333333
	eors r5, r0
	eor r2, r1, r0, ror #30
	/* S-boxes: 13 cycles */
	eors r2, r5
	orn r1, r2, r5
	eors r1, r3
	eors r4, r1
	orn r3, r2, r4
	eors r5, r3
	orn r7, r5, r1
	eors r7, r2
	eors r7, r4
	eors r1, r7
	eors r1, r5
	bic r0, r1, r7
	eors r5, r0
	/* Key addition: 9 cycles */
	ldmdb r8!, {r0, r2, r3, r6}
	eors r6, r5
	eors r3, r7
	eors r1, r2
	eors r0, r4
	/* Permutation: 16 cycles */
	eor r7, r1, r0, ror #4
	and r2, r7, #0xf0f0f0f
	eors r1, r2
	eor r4, r0, r2, ror #28
	eor r5, r6, r3, ror #4
	and r5, r5, #0xf0f0f0f
	eors r6, r5
	eor r0, r3, r5, ror #28
	eor r2, r0, r4, ror #8
	and r5, r2, #0xff00ff
	eors r0, r5
	eor r4, r4, r5, ror #24
	eor r3, r6, r1, ror #8
	and r2, r3, #0xff00ff
	eors r6, r2
	eor r7, r1, r2, ror #24
	/* S-boxes: 13 cycles */
	eors r7, r6
	orn r1, r7, r6
	eors r1, r0
	eors r4, r1
	orn r5, r7, r4
	eors r6, r5
	orn r2, r6, r1
	eors r7, r2
	eors r7, r4
	eors r1, r7
	eors r1, r6
	bic r0, r1, r7
	eors r6, r0
	/* Key addition: 9 cycles */
	ldmdb r8!, {r0, r2, r3, r5}
	eors r5, r6
	eors r3, r7
	eors r1, r2
	eors r0, r4
	subs.w r12, r12, #1
	bne.n .Lpresent_128_decrypt_two_0
	/* Permutation: 16 cycles */
	eor r12, r1, r0, ror #1
	and r6, r12, #0x55555555
	eors r1, r6
	eor r2, r0, r6, ror #31
	eor r7, r5, r3, ror #1
	and r7, r7, #0x55555555
	eors r5, r7
	eor r6, r3, r7, ror #31
	eor r7, r6, r2, ror #2
	and r0, r7, #0x33333333
	eors r6, r0
	eor r0, r2, r0, ror #30
	eor r7, r5, r1, ror #2
	and r2, r7, #0x33333333
	eors r5, r2
	eor r1, r1, r2, ror #30
	/* S-boxes: 13 cycles */
	eors r1, r5
	orn r7, r1, r5
	eors r7, r6
	eors r0, r7
	orn r2, r1, r0
	eors r5, r2
	orn r3, r5, r7
	eors r3, r1
	eors r3, r0
	eors r7, r3
	eors r7, r5
	bic r4, r7, r3
	eors r4, r5
	/* Key addition: 9 cycles */
	ldmdb r8!, {r1, r2, r5, r6}
	eors r6, r4
	eors r3, r5
	eors r7, r2
	eors r1, r0
	/* Slicing: 40 cycles */
	eor r12, r7, r1, ror #1
	and r5, r12, #0x55555555
	eors r7, r5
	eor r5, r1, r5, ror #31
	eor r12, r6, r3, ror #1
	and r2, r12, #0x55555555
	eors r6, r2
	eor r4, r3, r2, ror #31
	eor r0, r4, r5, ror #2
	and r1, r0, #0x33333333
	eors r4, r1
	eor r3, r5, r1, ror #30
	eor r2, r6, r7, ror #2
	and r0, r2, #0x33333333
	eors r6, r0
	eor r7, r7, r0, ror #30
	eor r1, r7, r3, ror #4
	and r1, r1, #0xf0f0f0f
	eors r7, r1
	eor r2, r3, r1, ror #28
	eor r12, r6, r4, ror #4
	and r0, r12, #0xf0f0f0f
	eors r6, r0
	eor r12, r4, r0, ror #28
	eor r0, r2, r12, ror #8
	and r1, r0, #0xff00ff
	eors r2, r1
	eor r3, r12, r1, ror #24
	eor r4, r7, r6, ror #8
	and r5, r4, #0xff00ff
	eors r7, r5
	eor r4, r6, r5, ror #24
	eor r6, r3, r4, ror #16
	uxth r1, r6
	eors r3, r1
	eor r1, r4, r1, ror #16
	eor r0, r2, r7, ror #16
	uxth r0, r0
	eors r2, r0
	eor r0, r7, r0, ror #16
	/* Return: 4 cycles */
	bx lr
.size present_128_decrypt_two, . - present_128_decrypt_two

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 */
.section .text.present_128_cbc_by_pairs,"ax",%progbits
.balign 2
.type present_128_cbc_by_pairs, %function
present_128_cbc_by_pairs:
	/* Entry: 3 cycles */
	str lr, [sp, #-4]!
	subw sp, sp, #4
	/* Mode: 7 cycles */
	str r1, [sp, #0]
	subs r0, #0
	beq.n .Lpresent_128_cbc_by_pairs_end
	mov r9, r3
	mov r10, r2
	mov r11, r0
.Lpresent_128_cbc_by_pairs_0:
	/* Mode: 51 cycles */
	ldr.w r3, [r9, #0xc]
	ldr.w r2, [r9, #8]
	ldr.w r1, [r9, #4]
	ldr.w r0, [r9, #0]
	ldr.w r8, [sp, #0]
	bl present_128_decrypt_two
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
	ldr.w r4, [r10, #0]
	eors r4, r2
	ldr.w r5, [r9, #8]
	str.w r5, [r10, #0]
	str.w r4, [r9, #8]
	ldr.w r4, [r10, #4]
	eors r4, r3
	ldr.w r5, [r9, #0xc]
	str.w r5, [r10, #4]
	str.w r4, [r9, #0xc]
	addw r9, r9, #0x10
	subs.w r11, r11, #1
	bne.n .Lpresent_128_cbc_by_pairs_0
.Lpresent_128_cbc_by_pairs_end:
	/* Return: 7 cycles */
	addw sp, sp, #4
	ldr lr, [sp], #4
	bx lr
.size present_128_cbc_by_pairs, . - present_128_cbc_by_pairs

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 */
.section .text.present_128_ctr_by_groups,"ax",%progbits
.balign 2
.type present_128_ctr_by_groups, %function
present_128_ctr_by_groups:
	/* Entry: 3 cycles */
	str lr, [sp, #-4]!
	subw sp, sp, #4
	/* Mode: 5 cycles */
	mov r11, r1
	mov r9, r3
	subs r0, #0
	beq.n .Lpresent_128_ctr_by_groups_end
	mov r10, r2
.Lpresent_128_ctr_by_groups_0:
	/* Mode: 50 cycles */
	str r0, [sp, #0]
	ldr.w r0, [r10, #0]
	rev r2, r0
	ldr.w r1, [r10, #4]
	rev r7, r1
	adds.w r4, r7, #1
	bics r7, r4
	add.w r5, r2, r7, lsr #31
	rev r2, r5
	rev r3, r4
	adds.w r6, r4, #1
	bics r4, r6
	add.w r7, r5, r4, lsr #31
	rev r5, r7
	rev r4, r6
	str.w r5, [r10, #0]
	str.w r4, [r10, #4]
	mov r8, r11
	bl present_128_encrypt_two
	ldr.w r4, [r9, #0]
	eors r4, r0
	str.w r4, [r9, #0]
	ldr.w r0, [r9, #4]
	eors r1, r0
	str.w r1, [r9, #4]
	ldr.w r4, [r9, #8]
	eors r2, r4
	str.w r2, [r9, #8]
	ldr.w r1, [r9, #0xc]
	eors r1, r3
	str.w r1, [r9, #0xc]
	addw r9, r9, #0x10
	ldr r0, [sp, #0]
	subs r0, #1
	bne.n .Lpresent_128_ctr_by_groups_0
.Lpresent_128_ctr_by_groups_end:
	/* Return: 7 cycles */
	addw sp, sp, #4
	ldr lr, [sp], #4
	bx lr
.size present_128_ctr_by_groups, . - present_128_ctr_by_groups

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.present_128_count_up,"ax",%progbits
.balign 2
.type present_128_count_up, %function
present_128_count_up:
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
.size present_128_count_up, . - present_128_count_up

.section .rodata.present_128_constants_1,"a",%progbits
.balign 4
.type present_128_constants_1, %object
present_128_constants_1:
	.byte 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80
	.byte 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
	.byte 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80
	.byte 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
	.byte 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80
	.byte 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
	.byte 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80
	.byte 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
	.byte 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80
	.byte 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x05, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
	.byte 0x05, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x05, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80
	.byte 0x05, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x06, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
	.byte 0x06, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x06, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80
	.byte 0x06, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x07, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
	.byte 0x07, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x07, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80
	.byte 0x07, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x07, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
.size present_128_constants_1, . - present_128_constants_1

.section .note.GNU-stack,"",%progbits
