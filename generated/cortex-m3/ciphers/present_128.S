/*
 * PRESENT-128 for cortex-m3: 64-bit block, 128-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [block n3 n2 n1 n0], fixsliced over 2 rounds, two blocks together, loops unrolled 2
 *     times, 6 shared subroutines. No branch and no address depends on key or data.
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
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r8, r0
	/* Key schedule: 15 cycles */
	ldr r4, [r1, #12]
	rev r2, r4
	ldr r5, [r1, #8]
	rev r3, r5
	ldr r6, [r1, #4]
	rev r0, r6
	ldr r1, [r1, #0]
	rev r1, r1
	movw r9, #:lower16:present_128_constants_1
	movt r9, #:upper16:present_128_constants_1
	mov.w r11, #0x10
.Lpresent_128_set_key_0:
	/* Slicing keys: 32 cycles */
	eor r4, r1, r0, ror #8
	and lr, r4, #0xff00ff
	eor r6, lr, r1
	eor r12, r0, lr, ror #24
	eor r10, r6, r12, ror #2
	and r5, r10, #0x33333333
	eors r6, r5
	eor lr, r12, r5, ror #30
	eor r5, lr, lr, ror #16
	uxth r5, r5
	eor r7, r5, lr
	eor r12, lr, r5, ror #16
	eor r4, r6, r6, ror #16
	uxth r4, r4
	eor r5, r4, r6
	eor lr, r6, r4, ror #16
	eor r6, r7, r12, ror #4
	and r6, r6, #0xf0f0f0f
	eors r7, r6
	eor r10, r12, r6, ror #28
	eor r4, r5, lr, ror #4
	and r4, r4, #0xf0f0f0f
	eors r5, r4
	eor r4, lr, r4, ror #28
	eor r6, r7, r10, ror #1
	and r6, r6, #0x55555555
	eors r7, r6
	eor r6, r10, r6, ror #31
	eor r10, r5, r4, ror #1
	and r10, r10, #0x55555555
	eor lr, r10, r5
	eor r12, r4, r10, ror #31
	/* Key schedule: 14 cycles */
	stm.w r8!, {r6, r7, r12, lr}
	bl present_128_key_schedule_1
	ldm.w r9!, {r4, r5}
	eors r0, r4
	eors r3, r5
	/* Slicing keys: 20 cycles */
	eor lr, r1, r0, ror #2
	and r4, lr, #0x33333333
	eor lr, r4, r1
	eor r10, r0, r4, ror #30
	eor r7, r10, r10, ror #16
	uxth r6, r7
	eor r5, r6, r10
	eor r4, r10, r6, ror #16
	eor r6, lr, lr, ror #16
	uxth r6, r6
	eor r7, r6, lr
	eor r10, lr, r6, ror #16
	eor r6, r5, r4, ror #1
	and r6, r6, #0x55555555
	eors r5, r6
	eor r4, r4, r6, ror #31
	eor lr, r7, r10, ror #1
	and r6, lr, #0x55555555
	eors r7, r6
	eor r6, r10, r6, ror #31
	/* Key schedule: 14 cycles */
	stm.w r8!, {r4, r5, r6, r7}
	bl present_128_key_schedule_1
	ldm.w r9!, {r6, r7}
	eors r0, r6
	eors r3, r7
	subs.w r11, r11, #1
	bne.n .Lpresent_128_set_key_0
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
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
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r9, lr}
	mov r8, r0
	/* Mode: 15 cycles */
	ldr r3, [r1, #4]
	ldr r0, [r1, #0]
	mov r2, r3
	mov r9, r1
	mov r1, r0
	bl present_128_encrypt_two
	str.w r0, [r9, #0]
	str.w r2, [r9, #4]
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
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r11, lr}
	mov r8, r0
	/* Mode: 15 cycles */
	ldr r0, [r1, #4]
	ldr r3, [r1, #0]
	mov r2, r3
	mov r11, r1
	mov r1, r0
	bl present_128_decrypt_two
	str.w r2, [r11, #0]
	str.w r0, [r11, #4]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r11, pc}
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
	sub sp, #4
	mov r10, r0
	mov r11, r2
	str r1, [sp, #0]
	cbz r3, .Lpresent_128_cbc_encrypt_end
	/* Mode: 5 cycles */
	ldr r2, [r1, #4]
	ldr r0, [r1, #0]
	mov r9, r3
.Lpresent_128_cbc_encrypt_0:
	/* Mode: 18 cycles */
	ldr.w r1, [r11, #0]
	eors r1, r0
	ldr.w r3, [r11, #4]
	eors r2, r3
	mov r0, r1
	mov r3, r2
	mov r8, r10
	bl present_128_encrypt_two
	str.w r0, [r11, #0]
	str.w r2, [r11, #4]
	addw r11, r11, #8
	subs.w r9, r9, #1
	bne.n .Lpresent_128_cbc_encrypt_0
	/* Mode: 6 cycles */
	ldr r5, [sp, #0]
	str r0, [r5, #0]
	str r2, [r5, #4]
.Lpresent_128_cbc_encrypt_end:
	/* Return: 14 cycles */
	add sp, #4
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
	sub sp, #0x10
	mov r5, r0
	mov r10, r1
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r5, [sp, #8]
	/* Mode: 20 cycles */
	lsrs r0, r3, #1
	mov r9, r2
	bl present_128_cbc_by_pairs
	str.w r10, [sp, #0xc]
	ldr r0, [sp, #0]
	bic r11, r0, #1
	movs r1, #8
	mul r7, r1, r11
	ldr r2, [sp, #4]
	adds r5, r7, r2
	and r0, r0, #1
	cbz r0, .Lpresent_128_cbc_decrypt_end
	ldr.w r9, [sp, #8]
.Lpresent_128_cbc_decrypt_1:
	mov r10, r0
	/* Mode: 16 cycles */
	ldr r0, [r5, #4]
	ldr r2, [r5, #0]
	mov r1, r0
	mov r3, r2
	mov r8, r9
	mov r11, r5
	bl present_128_decrypt_two
	movs r4, #2
	ldr r3, [sp, #0xc]
	mov r5, r11
.Lpresent_128_cbc_decrypt_0:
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
	bne.n .Lpresent_128_cbc_decrypt_0
	/* Mode: 1 cycle */
	mov r0, r10
	subs r0, #1
	bne.n .Lpresent_128_cbc_decrypt_1
.Lpresent_128_cbc_decrypt_end:
	/* Return: 14 cycles */
	add sp, #0x10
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
	bl present_128_ctr_by_groups
	str.w r10, [sp, #8]
	ldr r6, [sp, #0]
	and r5, r6, #0xf
	subs r4, r6, r5
	ldr r6, [sp, #4]
	adds r4, r4, r6
	subs r5, #0
	beq.n .Lpresent_128_ctr_end
.Lpresent_128_ctr_2:
	mov r10, r4
	mov r0, r11
	mov r11, r5
	/* Mode: 25 cycles */
	ldr r7, [r0, #4]
	ldr r6, [r0, #0]
	bl present_128_count_up
	mov r2, r7
	ldr r3, [r0, #4]
	ldr r1, [r0, #0]
	ldr.w r8, [sp, #8]
	mov r9, r0
	mov r0, r6
	bl present_128_encrypt_two
	mov r5, r11
	mov r4, r10
	mov r8, r1
	movs r7, #2
.Lpresent_128_ctr_0:
	/* Mode: 30 cycles */
	ldrb r1, [r4, #0]
	eors r1, r0
	strb r1, [r4, #0]
	subs r5, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r1, [r4, #1]
	eor r1, r1, r0, lsr #8
	strb r1, [r4, #1]
	subs r5, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r6, [r4, #2]
	eor r1, r6, r0, lsr #16
	strb r1, [r4, #2]
	subs r5, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r6, [r4, #3]
	eor r1, r6, r0, lsr #24
	strb r1, [r4, #3]
	subs r5, #1
	beq.n .Lpresent_128_ctr_end
	adds r4, #4
	mov r0, r2
	subs r7, #1
	bne.n .Lpresent_128_ctr_0
	/* Mode: 8 cycles */
	mov r0, r9
	bl present_128_count_up
	movs r7, #2
	mov r11, r0
	mov r6, r8
.Lpresent_128_ctr_1:
	/* Mode: 30 cycles */
	ldrb r2, [r4, #0]
	eors r2, r6
	strb r2, [r4, #0]
	subs r5, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r1, [r4, #1]
	eor r1, r1, r6, lsr #8
	strb r1, [r4, #1]
	subs r5, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r2, [r4, #2]
	eor r0, r2, r6, lsr #16
	strb r0, [r4, #2]
	subs r5, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r1, [r4, #3]
	eor r2, r1, r6, lsr #24
	strb r2, [r4, #3]
	subs r5, #1
	beq.n .Lpresent_128_ctr_end
	adds r4, #4
	mov r6, r3
	subs r7, #1
	bne.n .Lpresent_128_ctr_1
	b.n .Lpresent_128_ctr_2
.Lpresent_128_ctr_end:
	/* Return: 14 cycles */
	add sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_128_ctr, . - present_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_128_key_schedule_1,"ax",%progbits
.balign 2
.type present_128_key_schedule_1, %function
present_128_key_schedule_1:
	/* Key schedule: 41 cycles */
	mov r10, r0
	mov r12, r1
	eor r5, r3, r10
	and r4, r5, #1
	eors r4, r3
	and r0, r5, #2
	eors r0, r3
	and r6, r5, #4
	eors r6, r3
	ror r7, r4, #1
	eor r1, r7, r0, ror #2
	orn r4, r1, r6, ror #3
	eors r7, r4
	orr r4, r1, r7
	eors r4, r3
	eor r6, r4, r6, ror #3
	orn r5, r3, r6
	eors r6, r7
	eors r1, r6
	eors r6, r5
	eors r5, r7
	ands r7, r1
	eors r7, r4
	mov r4, r2
	bfi r4, r3, #0, #3
	movw r0, #0xfff8
	movt r0, #0x7ff
	ands r3, r0
	and r1, r1, #0x88000000
	eors r3, r1
	and r0, r7, #0x88000000
	and r7, r6, #0x88000000
	eor r0, r0, r7, ror #1
	eor r7, r0, r3, ror #2
	and r0, r5, #0x88000000
	eor r1, r0, r7, ror #1
	bfi r10, r12, #0, #3
	bfi r12, r2, #0, #3
	ror r0, r4, #3
	ror r2, r10, #3
	ror r3, r12, #3
	/* Return: 4 cycles */
	bx lr
.size present_128_key_schedule_1, . - present_128_key_schedule_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_128_encrypt_two,"ax",%progbits
.balign 2
.type present_128_encrypt_two, %function
present_128_encrypt_two:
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
.Lpresent_128_encrypt_two_0:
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
	bne.n .Lpresent_128_encrypt_two_0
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
.size present_128_encrypt_two, . - present_128_encrypt_two

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_128_decrypt_two,"ax",%progbits
.balign 2
.type present_128_decrypt_two, %function
present_128_decrypt_two:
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
.Lpresent_128_decrypt_two_0:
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
	bne.n .Lpresent_128_decrypt_two_0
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
.size present_128_decrypt_two, . - present_128_decrypt_two

/*
 * A subroutine.
 * Takes r0, r5, r10, r9.
 */
.section .text.present_128_cbc_by_pairs,"ax",%progbits
.balign 2
.type present_128_cbc_by_pairs, %function
present_128_cbc_by_pairs:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #4
	/* Mode: 4 cycles */
	str r5, [sp, #0]
	cbz r0, .Lpresent_128_cbc_by_pairs_end
	mov r11, r0
.Lpresent_128_cbc_by_pairs_0:
	/* Mode: 51 cycles */
	ldr.w r1, [r9, #0xc]
	ldr.w r3, [r9, #8]
	ldr.w r0, [r9, #4]
	ldr.w r2, [r9, #0]
	ldr.w r8, [sp, #0]
	bl present_128_decrypt_two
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
	bne.n .Lpresent_128_cbc_by_pairs_0
.Lpresent_128_cbc_by_pairs_end:
	/* Return: 6 cycles */
	add sp, #4
	pop {pc}
.size present_128_cbc_by_pairs, . - present_128_cbc_by_pairs

/*
 * A subroutine.
 * Takes r0, r10, r11, r9.
 */
.section .text.present_128_ctr_by_groups,"ax",%progbits
.balign 2
.type present_128_ctr_by_groups, %function
present_128_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #4
	/* Mode: 1 cycle */
	cbz r0, .Lpresent_128_ctr_by_groups_end
.Lpresent_128_ctr_by_groups_0:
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
	bl present_128_encrypt_two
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
	bne.n .Lpresent_128_ctr_by_groups_0
.Lpresent_128_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #4
	pop {pc}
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
