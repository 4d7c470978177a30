/*
 * GIFT-64 for cortex-m3: 64-bit block, 128-bit key, 28 rounds (Banik et al., CHES 2017).
 * Variant: slices [n3 n2 block n1 n0], fixsliced over 4 rounds, two blocks together, loops unrolled 2
 *     times, 10 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher gift-64 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith rotate --isa cortex-m3 --left 14 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xb,0x5,0xd,0x7,0xe,0x2,0x8,0x3,0xc,0xa,0x6,0x4,0x1,0x9,0xf --output-bits 4 --isa
 *     cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0xd,0x6,0x8,0xc,0x2,0xb,0x4,0x7,0xe,0xa,0x1,0x9,0x3,0x5,0xf --output-bits 4 --isa
 *     cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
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
 * void gift_64_set_key(gift_64_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.gift_64_set_key,"ax",%progbits
.balign 2
.global gift_64_set_key
.type gift_64_set_key, %function
gift_64_set_key:
	/* Entry: 12 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0xc
	mov r4, r0
	/* Key schedule: 31 cycles */
	ldrh r7, [r1, #14]
	rev16.w r10, r7
	ldrh r6, [r1, #12]
	rev16.w r9, r6
	ldrh r0, [r1, #10]
	rev16.w r12, r0
	str.w r12, [sp, #0]
	ldrh r7, [r1, #8]
	rev16 r7, r7
	str r7, [sp, #4]
	ldrh r6, [r1, #6]
	rev16 r5, r6
	str r5, [sp, #8]
	ldrh r3, [r1, #4]
	rev16.w r11, r3
	ldrh r6, [r1, #2]
	rev16.w r8, r6
	ldrh r6, [r1, #0]
	rev16 r6, r6
	orr r0, r10, r9, lsl #16
	/* Slicing keys: 5 cycles */
	movs r1, #0
	bl gift_64_slicing_keys_1
	/* Key schedule: 9 cycles */
	mvns r0, r0
	movs r2, #0x11
	movt r2, #0x2200
	eors r2, r3
	stm r4!, {r0, r1, r2}
	orr r0, r12, r7, lsl #16
	/* Slicing keys: 5 cycles */
	movs r1, #0
	bl gift_64_slicing_keys_2
	/* Key schedule: 8 cycles */
	mvns r0, r0
	movw r2, #0x2299
	eors r2, r3
	stm r4!, {r0, r1, r2}
	orr r0, r5, r11, lsl #16
	/* Slicing keys: 5 cycles */
	movs r1, #0
	bl gift_64_slicing_keys_3
	/* Key schedule: 5 cycles */
	mvns r0, r0
	movw r7, #0x8811
	movt r7, #0x1111
	eors r3, r7
	orr r12, r8, r6, lsl #16
	/* Slicing keys: 12 cycles */
	eor r5, r12, r12, ror #4
	and r7, r5, #0xf0f0f0f
	eor r2, r7, r12
	eor lr, r12, r7, ror #28
	eor r5, r2, lr, ror #8
	and r7, r5, #0xff00ff
	eors r2, r7
	eor lr, lr, r7, ror #24
	eor r5, r2, lr, ror #16
	uxth r7, r5
	eors r2, r7
	eor r7, lr, r7, ror #16
	/* Key schedule: 14 cycles */
	mvns r5, r7
	stm r4!, {r0, r1, r3, r5}
	movs r5, #0xff
	movt r5, #0x8800
	stm r4!, {r2, r5}
	movw r7, #:lower16:gift_64_constants_1
	movt r7, #:upper16:gift_64_constants_1
	movs r5, #6
.Lgift_64_set_key_0:
	/* Key schedule: 6 cycles */
	ubfx lr, r10, #12, #4
	eor r10, lr, r10, lsl #4
	bfi r9, r9, #16, #14
	lsr r9, r9, #2
	mov r0, r10
	bfi r0, r9, #16, #16
	/* Slicing keys: 5 cycles */
	movs r1, #0
	bl gift_64_slicing_keys_1
	/* Key schedule: 21 cycles */
	mvns r0, r0
	ldm r7!, {r2}
	eors r2, r3
	stm r4!, {r0, r1, r2}
	ldr r2, [sp, #0]
	ubfx r12, r2, #12, #4
	eor r0, r12, r2, lsl #4
	str r0, [sp, #0]
	ldr r3, [sp, #4]
	bfi r3, r3, #16, #14
	lsrs r3, r3, #2
	str r3, [sp, #4]
	bfi r0, r3, #16, #16
	/* Slicing keys: 5 cycles */
	movs r1, #0
	bl gift_64_slicing_keys_2
	/* Key schedule: 17 cycles */
	mvns r0, r0
	ldm r7!, {r2}
	eors r2, r3
	stm r4!, {r0, r1, r2}
	ldr r0, [sp, #8]
	ubfx r12, r0, #12, #4
	eor r0, r12, r0, lsl #4
	str r0, [sp, #8]
	bfi r11, r11, #16, #14
	lsr r11, r11, #2
	bfi r0, r11, #16, #16
	/* Slicing keys: 5 cycles */
	movs r1, #0
	bl gift_64_slicing_keys_3
	/* Key schedule: 14 cycles */
	mvns r0, r0
	ldm r7!, {r2}
	eors r2, r3
	stm r4!, {r0, r1, r2}
	ubfx r0, r8, #12, #4
	eor r12, r0, r8, lsl #4
	bfi r6, r6, #16, #14
	lsrs r6, r6, #2
	mov r8, r12
	bfi r12, r6, #16, #16
	/* Slicing keys: 12 cycles */
	eor r2, r12, r12, ror #4
	and r3, r2, #0xf0f0f0f
	eor r2, r3, r12
	eor r3, r12, r3, ror #28
	eor r12, r2, r3, ror #8
	and r1, r12, #0xff00ff
	eors r2, r1
	eor r3, r3, r1, ror #24
	eor r0, r2, r3, ror #16
	uxth r1, r0
	eors r2, r1
	eor r0, r3, r1, ror #16
	/* Key schedule: 7 cycles */
	mvns r0, r0
	ldm r7!, {r3}
	stm r4!, {r0, r2, r3}
	subs r5, #1
	bne.n .Lgift_64_set_key_0
	/* Return: 14 cycles */
	add sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size gift_64_set_key, . - gift_64_set_key

/*
 * void gift_64_encrypt(const gift_64_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.gift_64_encrypt,"ax",%progbits
.balign 2
.global gift_64_encrypt
.type gift_64_encrypt, %function
gift_64_encrypt:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r11, lr}
	mov r8, r0
	/* Mode: 15 cycles */
	ldr r0, [r1, #4]
	ldr r3, [r1, #0]
	mov r2, r3
	mov r11, r1
	mov r1, r0
	bl gift_64_encrypt_two
	str.w r2, [r11, #0]
	str.w r0, [r11, #4]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r11, pc}
.size gift_64_encrypt, . - gift_64_encrypt

/*
 * void gift_64_decrypt(const gift_64_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.gift_64_decrypt,"ax",%progbits
.balign 2
.global gift_64_decrypt
.type gift_64_decrypt, %function
gift_64_decrypt:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r9, lr}
	mov r12, r0
	/* Mode: 15 cycles */
	ldr r0, [r1, #4]
	ldr r3, [r1, #0]
	mov r2, r3
	mov r9, r1
	mov r1, r0
	bl gift_64_decrypt_two
	str.w r2, [r9, #0]
	str.w r0, [r9, #4]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, pc}
.size gift_64_decrypt, . - gift_64_decrypt

/*
 * void gift_64_cbc_encrypt(const gift_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.gift_64_cbc_encrypt,"ax",%progbits
.balign 2
.global gift_64_cbc_encrypt
.type gift_64_cbc_encrypt, %function
gift_64_cbc_encrypt:
	/* Entry: 16 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	mov r11, r0
	mov r9, r2
	str r1, [sp, #0]
	cbz r3, .Lgift_64_cbc_encrypt_end
	/* Mode: 5 cycles */
	ldr r0, [r1, #4]
	ldr r2, [r1, #0]
	mov r10, r3
.Lgift_64_cbc_encrypt_0:
	/* Mode: 18 cycles */
	ldr.w r3, [r9, #0]
	eors r2, r3
	ldr.w r1, [r9, #4]
	eors r1, r0
	mov r0, r1
	mov r3, r2
	mov r8, r11
	bl gift_64_encrypt_two
	str.w r2, [r9, #0]
	str.w r0, [r9, #4]
	addw r9, r9, #8
	subs.w r10, r10, #1
	bne.n .Lgift_64_cbc_encrypt_0
	/* Mode: 6 cycles */
	ldr r1, [sp, #0]
	str r2, [r1, #0]
	str r0, [r1, #4]
.Lgift_64_cbc_encrypt_end:
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size gift_64_cbc_encrypt, . - gift_64_cbc_encrypt

/*
 * void gift_64_cbc_decrypt(const gift_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.gift_64_cbc_decrypt,"ax",%progbits
.balign 2
.global gift_64_cbc_decrypt
.type gift_64_cbc_decrypt, %function
gift_64_cbc_decrypt:
	/* Entry: 19 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r9, r1
	mov r1, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	/* Mode: 20 cycles */
	lsrs r0, r3, #1
	mov r11, r2
	bl gift_64_cbc_by_pairs
	str.w r9, [sp, #0xc]
	ldr r6, [sp, #0]
	bic r0, r6, #1
	movs r3, #8
	mul r7, r3, r0
	ldr r2, [sp, #4]
	adds r4, r7, r2
	and r2, r6, #1
	cbz r2, .Lgift_64_cbc_decrypt_end
	ldr.w r10, [sp, #8]
.Lgift_64_cbc_decrypt_1:
	mov r11, r2
	/* Mode: 16 cycles */
	ldr r1, [r4, #4]
	ldr r3, [r4, #0]
	mov r0, r1
	mov r2, r3
	mov r12, r10
	mov r9, r4
	bl gift_64_decrypt_two
	movs r7, #2
	ldr r3, [sp, #0xc]
	mov r4, r9
.Lgift_64_cbc_decrypt_0:
	/* Mode: 12 cycles */
	ldr r6, [r3, #0]
	eors r6, r2
	ldr r5, [r4, #0]
	str r5, [r3, #0]
	str r6, [r4, #0]
	adds r3, #4
	adds r4, #4
	mov r2, r0
	subs r7, #1
	bne.n .Lgift_64_cbc_decrypt_0
	/* Mode: 1 cycle */
	mov r2, r11
	subs r2, #1
	bne.n .Lgift_64_cbc_decrypt_1
.Lgift_64_cbc_decrypt_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size gift_64_cbc_decrypt, . - gift_64_cbc_decrypt

/*
 * void gift_64_ctr(const gift_64_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.gift_64_ctr,"ax",%progbits
.balign 2
.global gift_64_ctr
.type gift_64_ctr, %function
gift_64_ctr:
	/* Entry: 16 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0xc
	mov r9, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	/* Mode: 18 cycles */
	lsrs r0, r3, #4
	mov r11, r1
	mov r10, r2
	bl gift_64_ctr_by_groups
	str.w r9, [sp, #8]
	ldr r2, [sp, #0]
	and r6, r2, #0xf
	subs r1, r2, r6
	ldr r3, [sp, #4]
	adds r4, r1, r3
	subs r6, #0
	beq.n .Lgift_64_ctr_end
.Lgift_64_ctr_2:
	mov r9, r6
	mov r10, r4
	mov r0, r11
	/* Mode: 25 cycles */
	ldr r7, [r0, #4]
	ldr r6, [r0, #0]
	bl gift_64_count_up
	ldr r1, [r0, #4]
	ldr r3, [r0, #0]
	ldr.w r8, [sp, #8]
	mov r2, r6
	mov r11, r0
	mov r0, r7
	bl gift_64_encrypt_two
	mov r6, r9
	mov r4, r10
	movs r7, #2
	mov r9, r1
.Lgift_64_ctr_0:
	/* Mode: 30 cycles */
	ldrb r5, [r4, #0]
	eors r5, r2
	strb r5, [r4, #0]
	subs r6, #1
	beq.n .Lgift_64_ctr_end
	ldrb r1, [r4, #1]
	eor r5, r1, r2, lsr #8
	strb r5, [r4, #1]
	subs r6, #1
	beq.n .Lgift_64_ctr_end
	ldrb r1, [r4, #2]
	eor r1, r1, r2, lsr #16
	strb r1, [r4, #2]
	subs r6, #1
	beq.n .Lgift_64_ctr_end
	ldrb r1, [r4, #3]
	eor r1, r1, r2, lsr #24
	strb r1, [r4, #3]
	subs r6, #1
	beq.n .Lgift_64_ctr_end
	adds r4, #4
	mov r2, r0
	subs r7, #1
	bne.n .Lgift_64_ctr_0
	/* Mode: 7 cycles */
	mov r0, r11
	bl gift_64_count_up
	movs r2, #2
	mov r11, r0
.Lgift_64_ctr_1:
	/* Mode: 30 cycles */
	ldrb r5, [r4, #0]
	eors r5, r3
	strb r5, [r4, #0]
	subs r6, #1
	beq.n .Lgift_64_ctr_end
	ldrb r7, [r4, #1]
	eor r1, r7, r3, lsr #8
	strb r1, [r4, #1]
	subs r6, #1
	beq.n .Lgift_64_ctr_end
	ldrb r7, [r4, #2]
	eor r0, r7, r3, lsr #16
	strb r0, [r4, #2]
	subs r6, #1
	beq.n .Lgift_64_ctr_end
	ldrb r1, [r4, #3]
	eor r1, r1, r3, lsr #24
	strb r1, [r4, #3]
	subs r6, #1
	beq.n .Lgift_64_ctr_end
	adds r4, #4
	mov r3, r9
	subs r2, #1
	bne.n .Lgift_64_ctr_1
	b.n .Lgift_64_ctr_2
.Lgift_64_ctr_end:
	/* Return: 14 cycles */
	add sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size gift_64_ctr, . - gift_64_ctr

/*
 * A subroutine.
 * Takes r0, r1.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_64_slicing_keys_1,"ax",%progbits
.balign 2
.type gift_64_slicing_keys_1, %function
gift_64_slicing_keys_1:
	/* Slicing keys: 28 cycles */
	eor r2, r0, r0, ror #3
	and r1, r2, #0xa0a0a0a
	eors r0, r1
	eor r1, r0, r1, ror #29
	eor r3, r1, r1, ror #6
	and r2, r3, #0xcc00cc
	eors r1, r2
	eor r3, r1, r2, ror #26
	eor r2, r3, r3, ror #2
	and r0, r2, #0x22222222
	eors r3, r0
	eor r3, r3, r0, ror #30
	eor r2, r3, r3, ror #28
	and r1, r2, #0xf0f0f0f0
	eor r0, r1, r3
	eor r3, r3, r1, ror #4
	eor r2, r0, r3, ror #24
	and r2, r2, #0xff00ff00
	eors r0, r2
	eor r3, r3, r2, ror #8
	eor r1, r0, r3, ror #16
	movs r2, #0
	movt r2, #0xffff
	ands r1, r2
	eors r0, r1
	eor r1, r3, r1, ror #16
	movs r2, #0
	movs r3, #0
	/* Return: 4 cycles */
	bx lr
.size gift_64_slicing_keys_1, . - gift_64_slicing_keys_1

/*
 * A subroutine.
 * Takes r0, r1.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_64_slicing_keys_2,"ax",%progbits
.balign 2
.type gift_64_slicing_keys_2, %function
gift_64_slicing_keys_2:
	/* Slicing keys: 25 cycles */
	eor r1, r0, r0, ror #2
	and r3, r1, #0x22222222
	eors r0, r3
	eor r3, r0, r3, ror #30
	eor r1, r3, r3, ror #28
	and r12, r1, #0xf0f0f0f0
	eor r2, r12, r3
	eor r3, r3, r12, ror #4
	uxtb r0, r2
	and r1, r3, #0xff00
	eors r0, r1
	and r12, r2, #0xff00
	lsls r1, r3, #24
	eor r1, r1, r12, ror #24
	eors r0, r1
	and r12, r2, #0xff0000
	mov r1, r3
	bfi r1, r12, #0, #24
	and r12, r2, #0xff000000
	eor r2, r12, r1, ror #8
	and r1, r3, #0xff0000
	eor r3, r2, r1, ror #16
	ror r1, r3, #8
	movs r2, #0
	movs r3, #0
	/* Return: 4 cycles */
	bx lr
.size gift_64_slicing_keys_2, . - gift_64_slicing_keys_2

/*
 * A subroutine.
 * Takes r0, r1.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_64_slicing_keys_3,"ax",%progbits
.balign 2
.type gift_64_slicing_keys_3, %function
gift_64_slicing_keys_3:
	/* Slicing keys: 29 cycles */
	eor r1, r0, r0, ror #3
	and r3, r1, #0xa0a0a0a
	eors r0, r3
	eor r0, r0, r3, ror #29
	eor r2, r0, r0, ror #6
	and r1, r2, #0xcc00cc
	eors r0, r1
	eor r0, r0, r1, ror #26
	eor r12, r0, r0, ror #28
	and r3, r12, #0xf0f0f0f0
	eor r1, r3, r0
	eor r2, r0, r3, ror #4
	uxtb r0, r1
	and r3, r2, #0xff00
	eors r3, r0
	and r12, r1, #0xff00
	lsls r0, r2, #24
	eor r0, r0, r12, ror #24
	eors r0, r3
	and r3, r1, #0xff0000
	mov r12, r2
	bfi r2, r3, #0, #24
	and r1, r1, #0xff000000
	eor r2, r1, r2, ror #8
	and r1, r12, #0xff0000
	eor r2, r2, r1, ror #16
	ror r1, r2, #8
	movs r2, #0
	movs r3, #0
	/* Return: 4 cycles */
	bx lr
.size gift_64_slicing_keys_3, . - gift_64_slicing_keys_3

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_64_slicing_1,"ax",%progbits
.balign 2
.type gift_64_slicing_1, %function
gift_64_slicing_1:
	/* Slicing: 40 cycles */
	eor r5, r1, r0, ror #4
	and r5, r5, #0xf0f0f0f
	eors r1, r5
	eor r5, r0, r5, ror #28
	eor r0, r3, r2, ror #4
	and r0, r0, #0xf0f0f0f
	eors r3, r0
	eor r0, r2, r0, ror #28
	eor r2, r1, r5, ror #1
	and r2, r2, #0x55555555
	eors r1, r2
	eor r5, r5, r2, ror #31
	eor r2, r3, r0, ror #1
	and r2, r2, #0x55555555
	eors r3, r2
	eor r0, r0, r2, ror #31
	eor r2, r0, r5, ror #16
	uxth r2, r2
	eors r0, r2
	eor r5, r5, r2, ror #16
	eor r2, r3, r1, ror #16
	uxth r2, r2
	eors r3, r2
	eor r1, r1, r2, ror #16
	eor r2, r5, r0, ror #8
	and r2, r2, #0xff00ff
	eors r5, r2
	eor r2, r0, r2, ror #24
	eor r0, r1, r3, ror #8
	and r0, r0, #0xff00ff
	eors r1, r0
	eor r3, r3, r0, ror #24
	eor r0, r2, r5, ror #2
	and r0, r0, #0x33333333
	eors r2, r0
	eor r0, r5, r0, ror #30
	eor r5, r3, r1, ror #2
	and r5, r5, #0x33333333
	eors r3, r5
	eor r1, r1, r5, ror #30
	/* Return: 4 cycles */
	bx lr
.size gift_64_slicing_1, . - gift_64_slicing_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_64_slicing_2,"ax",%progbits
.balign 2
.type gift_64_slicing_2, %function
gift_64_slicing_2:
	/* Slicing: 40 cycles */
	eor r4, r1, r0, ror #1
	and r4, r4, #0x55555555
	eors r1, r4
	eor r4, r0, r4, ror #31
	eor r0, r3, r2, ror #1
	and r0, r0, #0x55555555
	eors r3, r0
	eor r0, r2, r0, ror #31
	eor r2, r0, r4, ror #2
	and r2, r2, #0x33333333
	eors r0, r2
	eor r4, r4, r2, ror #30
	eor r2, r3, r1, ror #2
	and r2, r2, #0x33333333
	eors r3, r2
	eor r1, r1, r2, ror #30
	eor r2, r1, r4, ror #4
	and r2, r2, #0xf0f0f0f
	eors r1, r2
	eor r4, r4, r2, ror #28
	eor r2, r3, r0, ror #4
	and r2, r2, #0xf0f0f0f
	eors r3, r2
	eor r0, r0, r2, ror #28
	eor r2, r4, r0, ror #8
	and r2, r2, #0xff00ff
	eors r4, r2
	eor r2, r0, r2, ror #24
	eor r0, r1, r3, ror #8
	and r0, r0, #0xff00ff
	eors r1, r0
	eor r3, r3, r0, ror #24
	eor r0, r2, r4, ror #16
	uxth r0, r0
	eors r2, r0
	eor r0, r4, r0, ror #16
	eor r4, r3, r1, ror #16
	uxth r4, r4
	eors r3, r4
	eor r1, r1, r4, ror #16
	/* Return: 4 cycles */
	bx lr
.size gift_64_slicing_2, . - gift_64_slicing_2

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_64_encrypt_two,"ax",%progbits
.balign 2
.type gift_64_encrypt_two, %function
gift_64_encrypt_two:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 6 cycles */
	bl gift_64_slicing_1
	movs r7, #7
	ror r4, r2, #16
.Lgift_64_encrypt_two_0:
	/* S-boxes: 10 cycles */
	and r2, r0, r4, ror #16
	eors r2, r1
	orrs r1, r0
	eor r6, r1, r4, ror #16
	and r5, r3, r2
	eors r5, r0
	eors r3, r6
	eors r2, r3
	and r4, r2, r5
	eors r6, r4
	/* Permutation: 9 cycles */
	eor r12, r2, r2, ror #4
	and r1, r12, #0xeeeeeeee
	eors r1, r2
	eor r4, r6, r6, ror #4
	and r4, r4, #0xcccccccc
	eor r12, r4, r6
	eor r6, r5, r5, ror #4
	and r2, r6, #0x88888888
	eors r2, r5
	/* Key addition: 8 cycles */
	ldm.w r8!, {r0, r4, r5, r6}
	eors r0, r3
	eor r1, r4, r1, ror #29
	eor r5, r5, r2, ror #31
	/* S-boxes: 10 cycles */
	and r2, r0, r12, ror #30
	eors r2, r1
	orrs r1, r0
	eor r3, r1, r12, ror #30
	and r4, r5, r2
	eors r4, r0
	eors r5, r3
	eors r2, r5
	and r1, r2, r4
	eors r3, r1
	/* Key addition: 8 cycles */
	eors r5, r6
	ldm.w r8!, {r0, r1, r6, r12}
	eor r0, r0, r2, ror #8
	eor r2, r1, r4, ror #24
	/* S-boxes: 10 cycles */
	and r1, r5, r3, ror #16
	eors r1, r0
	orrs r0, r5
	eor r3, r0, r3, ror #16
	and r0, r2, r1
	eors r0, r5
	eors r2, r3
	eors r1, r2
	and r4, r1, r0
	eors r4, r3
	/* Permutation: 9 cycles */
	eor r3, r1, r1, ror #4
	and r5, r3, #0x88888888
	eors r1, r5
	eor r3, r4, r4, ror #4
	and r5, r3, #0xcccccccc
	eors r4, r5
	eor r3, r0, r0, ror #4
	and r3, r3, #0xeeeeeeee
	eors r0, r3
	/* Key addition: 8 cycles */
	eors r2, r6
	eor r6, r12, r1, ror #31
	ldm.w r8!, {r1, r3, r5, r12}
	eor r0, r1, r0, ror #29
	/* S-boxes: 10 cycles */
	and r1, r2, r4, ror #30
	eors r1, r6
	orrs r6, r2
	eor r4, r6, r4, ror #30
	and r6, r0, r1
	eors r6, r2
	eors r0, r4
	eors r1, r0
	and r2, r1, r6
	eors r4, r2
	/* Key addition: 3 cycles */
	eors r0, r3
	eor r1, r5, r1, ror #24
	eor r3, r12, r6, ror #8
	subs r7, #1
	bne.n .Lgift_64_encrypt_two_0
	/* Key addition: 1 cycle */
	ror r2, r4, #16
	/* Slicing: 4 cycles */
	bl gift_64_slicing_2
	/* Return: 5 cycles */
	pop {pc}
.size gift_64_encrypt_two, . - gift_64_encrypt_two

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_64_decrypt_two,"ax",%progbits
.balign 2
.type gift_64_decrypt_two, %function
gift_64_decrypt_two:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 6 cycles */
	bl gift_64_slicing_1
	addw r12, r12, #0x150
	mov.w r8, #7
.Lgift_64_decrypt_two_0:
	/* Key addition: 8 cycles */
	ldmdb r12!, {r4, r5, r6, r7}
	eors r7, r3
	eors r1, r6
	eors r0, r5
	/* S-boxes: 10 cycles */
	and r5, r7, r1, ror #16
	eor r6, r5, r2, ror #24
	eor r5, r0, r1, ror #8
	eor r0, r0, r6, ror #24
	and r1, r5, r0
	eor r2, r1, r7, ror #24
	orr r7, r5, r7, ror #24
	eor r1, r7, r6, ror #24
	and r7, r2, r1
	eors r7, r5
	/* Key addition: 8 cycles */
	eors r4, r0
	ldmdb r12!, {r0, r3, r5, r6}
	eors r7, r6
	eors r5, r2
	/* Permutation: 9 cycles */
	eor r6, r7, r7, ror #4
	and r6, r6, #0xeeeeeeee
	eors r6, r7
	eor r7, r1, r1, ror #4
	and r2, r7, #0xcccccccc
	eors r2, r1
	eor r7, r4, r4, ror #4
	and r7, r7, #0x88888888
	eors r4, r7
	/* S-boxes: 10 cycles */
	and r1, r4, r6, ror #30
	eor r7, r1, r2, ror #31
	eor r6, r5, r6, ror #29
	eor r5, r5, r7, ror #31
	and r2, r6, r5
	eor r2, r2, r4, ror #31
	orr r4, r6, r4, ror #31
	eor r4, r4, r7, ror #31
	and r7, r2, r4
	eors r7, r6
	/* Key addition: 8 cycles */
	eors r5, r3
	eors r0, r7
	ldmdb r12!, {r1, r3, r6, r7}
	eors r7, r2
	/* S-boxes: 10 cycles */
	and r2, r5, r0, ror #16
	eor r4, r2, r4, ror #8
	eor r2, r7, r0, ror #24
	eor r7, r7, r4, ror #8
	and r0, r2, r7
	eor r0, r0, r5, ror #8
	orr r5, r2, r5, ror #8
	eor r4, r5, r4, ror #8
	and r5, r0, r4
	eors r5, r2
	/* Key addition: 3 cycles */
	eors r6, r7
	eors r5, r3
	eors r1, r0
	/* Permutation: 9 cycles */
	eor r7, r5, r5, ror #4
	and r0, r7, #0x88888888
	eors r0, r5
	eor r2, r4, r4, ror #4
	and r2, r2, #0xcccccccc
	eors r2, r4
	eor r4, r6, r6, ror #4
	and r5, r4, #0xeeeeeeee
	eors r6, r5
	/* S-boxes: 10 cycles */
	and r4, r6, r0, ror #2
	eor r4, r4, r2, ror #1
	eor r7, r1, r0, ror #31
	eor r3, r1, r4, ror #29
	and r1, r7, r3
	eor r0, r1, r6, ror #29
	orr r5, r7, r6, ror #29
	eor r2, r5, r4, ror #29
	and r1, r0, r2
	eors r1, r7
	subs.w r8, r8, #1
	bne.w .Lgift_64_decrypt_two_0
	/* Slicing: 4 cycles */
	bl gift_64_slicing_2
	/* Return: 5 cycles */
	pop {pc}
.size gift_64_decrypt_two, . - gift_64_decrypt_two

/*
 * A subroutine.
 * Takes r0, r1, r9, r11.
 */
.section .text.gift_64_cbc_by_pairs,"ax",%progbits
.balign 2
.type gift_64_cbc_by_pairs, %function
gift_64_cbc_by_pairs:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #4
	/* Mode: 4 cycles */
	str r1, [sp, #0]
	cbz r0, .Lgift_64_cbc_by_pairs_end
	mov r10, r0
.Lgift_64_cbc_by_pairs_0:
	/* Mode: 51 cycles */
	ldr.w r1, [r11, #0xc]
	ldr.w r3, [r11, #8]
	ldr.w r0, [r11, #4]
	ldr.w r2, [r11, #0]
	ldr.w r12, [sp, #0]
	bl gift_64_decrypt_two
	ldr.w r7, [r9, #0]
	eors r7, r2
	ldr.w r6, [r11, #0]
	str.w r6, [r9, #0]
	str.w r7, [r11, #0]
	ldr.w r5, [r9, #4]
	eors r0, r5
	ldr.w r5, [r11, #4]
	str.w r5, [r9, #4]
	str.w r0, [r11, #4]
	ldr.w r7, [r9, #0]
	eors r7, r3
	ldr.w r0, [r11, #8]
	str.w r0, [r9, #0]
	str.w r7, [r11, #8]
	ldr.w r0, [r9, #4]
	eors r0, r1
	ldr.w r2, [r11, #0xc]
	str.w r2, [r9, #4]
	str.w r0, [r11, #0xc]
	addw r11, r11, #0x10
	subs.w r10, r10, #1
	bne.n .Lgift_64_cbc_by_pairs_0
.Lgift_64_cbc_by_pairs_end:
	/* Return: 6 cycles */
	add sp, #4
	pop {pc}
.size gift_64_cbc_by_pairs, . - gift_64_cbc_by_pairs

/*
 * A subroutine.
 * Takes r0, r9, r11, r10.
 */
.section .text.gift_64_ctr_by_groups,"ax",%progbits
.balign 2
.type gift_64_ctr_by_groups, %function
gift_64_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #4
	/* Mode: 1 cycle */
	cbz r0, .Lgift_64_ctr_by_groups_end
.Lgift_64_ctr_by_groups_0:
	/* Mode: 50 cycles */
	str r0, [sp, #0]
	ldr.w r2, [r11, #0]
	rev r3, r2
	ldr.w r0, [r11, #4]
	rev r7, r0
	adds.w r6, r7, #1
	bics r7, r6
	add.w r7, r3, r7, lsr #31
	rev r3, r7
	rev r1, r6
	adds.w r4, r6, #1
	bics r6, r4
	add.w r5, r7, r6, lsr #31
	rev r6, r5
	rev r5, r4
	str.w r6, [r11, #0]
	str.w r5, [r11, #4]
	mov r8, r9
	bl gift_64_encrypt_two
	ldr.w r7, [r10, #0]
	eors r7, r2
	str.w r7, [r10, #0]
	ldr.w r7, [r10, #4]
	eors r7, r0
	str.w r7, [r10, #4]
	ldr.w r0, [r10, #8]
	eors r3, r0
	str.w r3, [r10, #8]
	ldr.w r3, [r10, #0xc]
	eors r1, r3
	str.w r1, [r10, #0xc]
	addw r10, r10, #0x10
	ldr r0, [sp, #0]
	subs r0, #1
	bne.n .Lgift_64_ctr_by_groups_0
.Lgift_64_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #4
	pop {pc}
.size gift_64_ctr_by_groups, . - gift_64_ctr_by_groups

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.gift_64_count_up,"ax",%progbits
.balign 2
.type gift_64_count_up, %function
gift_64_count_up:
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
.size gift_64_count_up, . - gift_64_count_up

.section .rodata.gift_64_constants_1,"a",%progbits
.balign 4
.type gift_64_constants_1, %object
gift_64_constants_1:
	.byte 0x99, 0x11, 0x11, 0x33, 0xee, 0x22, 0x00, 0x99, 0x33, 0x99, 0x11, 0x22, 0xbb, 0x33, 0x00, 0x88
	.byte 0x99, 0x99, 0x11, 0x22, 0xff, 0x22, 0x00, 0x88, 0x22, 0x99, 0x11, 0x11, 0xcc, 0x33, 0x00, 0x88
	.byte 0x99, 0x88, 0x00, 0x33, 0x99, 0x22, 0x00, 0x99, 0x11, 0x88, 0x11, 0x33, 0xee, 0x00, 0x00, 0x88
	.byte 0x99, 0x00, 0x11, 0x33, 0xaa, 0x22, 0x00, 0x99, 0x33, 0x88, 0x11, 0x22, 0xbb, 0x22, 0x00, 0x88
	.byte 0x88, 0x11, 0x11, 0x22, 0x66, 0x22, 0x00, 0x88, 0x22, 0x99, 0x00, 0x00, 0x00, 0x33, 0x00, 0x88
	.byte 0x11, 0x88, 0x00, 0x22, 0x88, 0x22, 0x00, 0x00, 0x11, 0x88, 0x11, 0x00, 0xbb, 0x00, 0x00, 0x88
.size gift_64_constants_1, . - gift_64_constants_1

.section .note.GNU-stack,"",%progbits
