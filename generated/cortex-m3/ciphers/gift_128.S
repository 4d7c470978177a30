/*
 * GIFT-128 for cortex-m3: 128-bit block, 128-bit key, 40 rounds (Banik et al., CHES 2017).
 * Variant: slices [n2 n1 n0 n4 n3], fixsliced over 5 rounds, loops unrolled 4 times, 9 shared subroutines.
 *     No branch and no address depends on key or data.
 * Written by: slicesmith cipher gift-128 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith rotate --isa cortex-m3 --left 14 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox 0x7,0xd,0xb,0x1,0x9,0x2,0x6,0xf,0xc,0x3,0xa,0x4,0x0,0xe,0x5,0x8 --output-bits 4 --isa
 *     cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox gift --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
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
 * void gift_128_set_key(gift_128_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.gift_128_set_key,"ax",%progbits
.balign 2
.global gift_128_set_key
.type gift_128_set_key, %function
gift_128_set_key:
	/* Entry: 12 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0xc
	mov r5, r0
	/* Key schedule: 28 cycles */
	ldrh r7, [r1, #14]
	rev16.w r9, r7
	ldrh r7, [r1, #12]
	rev16 r7, r7
	ldrh r3, [r1, #10]
	rev16 r4, r3
	str r4, [sp, #0]
	ldrh r2, [r1, #8]
	rev16.w r8, r2
	ldrh r2, [r1, #6]
	rev16.w r11, r2
	ldrh r3, [r1, #4]
	rev16.w r12, r3
	ldrh r0, [r1, #2]
	rev16.w r10, r0
	ldrh r0, [r1, #0]
	rev16 r6, r0
	orr r1, r9, r7, lsl #16
	orr r2, r11, r12, lsl #16
	/* Slicing keys: 6 cycles */
	movs r0, #0
	movs r3, #0
	bl gift_128_slicing_keys_1
	/* Key schedule: 9 cycles */
	mvns r0, r1
	mvns r2, r2
	eor r3, r3, #0x81000
	stm r5!, {r0, r2, r3}
	orr r1, r4, r8, lsl #16
	orr r2, r10, r6, lsl #16
	/* Slicing keys: 6 cycles */
	movs r0, #0
	movs r3, #0
	bl gift_128_slicing_keys_2
	/* Key schedule: 12 cycles */
	mvns r1, r1
	mvns r2, r2
	movs r4, #4
	movt r4, #0xa000
	eors r3, r4
	stm r5!, {r1, r2, r3}
	movw r4, #:lower16:gift_128_constants_1
	movt r4, #:upper16:gift_128_constants_1
	movs r3, #7
.Lgift_128_set_key_0:
	mov r1, r7
	mov r7, r8
	mov r8, r12
	mov r12, r6
	/* Key schedule: 11 cycles */
	str r3, [sp, #4]
	ubfx r2, r9, #12, #4
	eor r2, r2, r9, lsl #4
	str r2, [sp, #8]
	bfi r1, r1, #16, #14
	lsrs r6, r1, #2
	mov r1, r11
	bfi r1, r8, #16, #16
	bfi r2, r6, #16, #16
	/* Slicing keys: 6 cycles */
	movs r0, #0
	movs r3, #0
	bl gift_128_slicing_keys_3
	/* Key schedule: 19 cycles */
	mvns r0, r1
	mvns r1, r2
	ldm r4!, {r2}
	eors r3, r2
	stm r5!, {r0, r1, r3}
	ldr r3, [sp, #0]
	ubfx r9, r3, #12, #4
	eor r9, r9, r3, lsl #4
	bfi r7, r7, #16, #14
	lsrs r7, r7, #2
	mov r1, r10
	bfi r1, r12, #16, #16
	mov r2, r9
	bfi r2, r7, #16, #16
	/* Slicing keys: 6 cycles */
	movs r0, #0
	movs r3, #0
	bl gift_128_slicing_keys_4
	/* Key schedule: 20 cycles */
	mvns r0, r1
	mvns r1, r2
	ldm r4!, {r2}
	eors r2, r3
	stm r5!, {r0, r1, r2}
	ubfx r2, r11, #12, #4
	eor r2, r2, r11, lsl #4
	str r2, [sp, #0]
	bfi r8, r8, #16, #14
	lsr r8, r8, #2
	ldr r1, [sp, #8]
	mov r11, r1
	bfi r1, r6, #16, #16
	bfi r2, r8, #16, #16
	/* Slicing keys: 6 cycles */
	movs r0, #0
	movs r3, #0
	bl gift_128_slicing_keys_5
	/* Key schedule: 16 cycles */
	mvns r0, r1
	mvns r2, r2
	ldm r4!, {r3}
	stm r5!, {r0, r2, r3}
	ubfx r0, r10, #12, #4
	eor r10, r0, r10, lsl #4
	bfi r12, r12, #16, #14
	lsr r12, r12, #2
	mov r1, r9
	bfi r1, r7, #16, #16
	mov r2, r10
	bfi r2, r12, #16, #16
	/* Slicing keys: 6 cycles */
	movs r0, #0
	movs r3, #0
	bl gift_128_slicing_keys_1
	/* Key schedule: 18 cycles */
	mvns r0, r1
	mvns r1, r2
	ldm r4!, {r2}
	eors r2, r3
	stm r5!, {r0, r1, r2}
	ubfx r2, r11, #12, #4
	eor r2, r2, r11, lsl #4
	bfi r6, r6, #16, #14
	lsrs r6, r6, #2
	ldr r1, [sp, #0]
	bfi r1, r8, #16, #16
	mov lr, r2
	bfi r2, r6, #16, #16
	/* Slicing keys: 8 cycles */
	movs r0, #0
	movs r3, #0
	mov r11, r10
	mov r10, lr
	bl gift_128_slicing_keys_2
	/* Key schedule: 11 cycles */
	mvns r0, r1
	mvns r1, r2
	ldm r4!, {r2}
	eors r2, r3
	stm r5!, {r0, r1, r2}
	ldr r3, [sp, #4]
	subs r3, #1
	bne.n .Lgift_128_set_key_0
	/* Key schedule: 8 cycles */
	ubfx r2, r9, #12, #4
	eor r9, r2, r9, lsl #4
	bfi r7, r7, #16, #14
	ror r7, r7, #2
	mov r1, r11
	bfi r1, r12, #16, #16
	mov r2, r9
	bfi r2, r7, #16, #16
	/* Slicing keys: 6 cycles */
	movs r0, #0
	movs r3, #0
	bl gift_128_slicing_keys_3
	/* Key schedule: 18 cycles */
	mvns r0, r1
	mvns r1, r2
	mov.w r4, #0x810
	movt r4, #0x40c
	eors r4, r3
	stm r5!, {r0, r1, r4}
	ldr r1, [sp, #0]
	ubfx lr, r1, #12, #4
	eor r2, lr, r1, lsl #4
	bfi r8, r8, #16, #14
	ror r8, r8, #2
	mov r1, r10
	bfi r1, r6, #16, #16
	bfi r2, r8, #16, #16
	/* Slicing keys: 6 cycles */
	movs r0, #0
	movs r3, #0
	bl gift_128_slicing_keys_4
	/* Key schedule: 16 cycles */
	mvns r0, r1
	mvns r2, r2
	movs r6, #0x4b
	movt r6, #0x1000
	eors r6, r3
	stm r5!, {r0, r2, r6}
	ubfx r10, r11, #12, #4
	eor r2, r10, r11, lsl #4
	bfi r12, r12, #16, #14
	ror r0, r12, #2
	mov r1, r9
	bfi r1, r7, #16, #16
	bfi r2, r0, #16, #16
	/* Slicing keys: 6 cycles */
	movs r0, #0
	movs r3, #0
	bl gift_128_slicing_keys_5
	/* Key schedule: 8 cycles */
	mvns r0, r1
	mvns r3, r2
	movw r4, #0x1010
	movt r4, #0x8001
	stm r5!, {r0, r3, r4}
	/* Return: 14 cycles */
	add sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size gift_128_set_key, . - gift_128_set_key

/*
 * void gift_128_encrypt(const gift_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.gift_128_encrypt,"ax",%progbits
.balign 2
.global gift_128_encrypt
.type gift_128_encrypt, %function
gift_128_encrypt:
	/* Entry: 10 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r11, lr}
	mov r8, r0
	/* Mode: 23 cycles */
	ldr r3, [r1, #12]
	ldr r2, [r1, #8]
	ldr r6, [r1, #4]
	ldr r0, [r1, #0]
	mov r11, r1
	mov r1, r6
	bl gift_128_encrypt_4_words
	mov r4, r11
	str r0, [r4, #0]
	str r1, [r4, #4]
	str r2, [r4, #8]
	str r3, [r4, #12]
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r11, pc}
.size gift_128_encrypt, . - gift_128_encrypt

/*
 * void gift_128_decrypt(const gift_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.gift_128_decrypt,"ax",%progbits
.balign 2
.global gift_128_decrypt
.type gift_128_decrypt, %function
gift_128_decrypt:
	/* Entry: 10 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r11, lr}
	mov r9, r0
	/* Mode: 23 cycles */
	ldr r3, [r1, #12]
	ldr r2, [r1, #8]
	ldr r6, [r1, #4]
	ldr r0, [r1, #0]
	mov r11, r1
	mov r1, r6
	bl gift_128_decrypt_4_words
	mov r4, r11
	str r0, [r4, #0]
	str r1, [r4, #4]
	str r2, [r4, #8]
	str r3, [r4, #12]
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r11, pc}
.size gift_128_decrypt, . - gift_128_decrypt

/*
 * void gift_128_cbc_encrypt(const gift_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.gift_128_cbc_encrypt,"ax",%progbits
.balign 2
.global gift_128_cbc_encrypt
.type gift_128_cbc_encrypt, %function
gift_128_cbc_encrypt:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #8
	mov r11, r0
	mov r0, r1
	mov r10, r2
	mov r7, r3
	str r0, [sp, #4]
	cbz r7, .Lgift_128_cbc_encrypt_end
	/* Mode: 8 cycles */
	ldr r3, [r0, #12]
	ldr r2, [r0, #8]
	ldr r1, [r0, #4]
	ldr r0, [r0, #0]
.Lgift_128_cbc_encrypt_0:
	/* Mode: 30 cycles */
	str r7, [sp, #0]
	ldr.w r6, [r10, #0]
	eors r0, r6
	ldr.w r7, [r10, #4]
	eors r1, r7
	ldr.w r4, [r10, #8]
	eors r2, r4
	ldr.w r5, [r10, #0xc]
	eors r3, r5
	mov r8, r11
	bl gift_128_encrypt_4_words
	str.w r0, [r10, #0]
	str.w r1, [r10, #4]
	str.w r2, [r10, #8]
	str.w r3, [r10, #0xc]
	addw r10, r10, #0x10
	ldr r7, [sp, #0]
	subs r7, #1
	bne.n .Lgift_128_cbc_encrypt_0
	/* Mode: 10 cycles */
	ldr r5, [sp, #4]
	str r0, [r5, #0]
	str r1, [r5, #4]
	str r2, [r5, #8]
	str r3, [r5, #12]
.Lgift_128_cbc_encrypt_end:
	/* Return: 14 cycles */
	add sp, #8
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size gift_128_cbc_encrypt, . - gift_128_cbc_encrypt

/*
 * void gift_128_cbc_decrypt(const gift_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.gift_128_cbc_decrypt,"ax",%progbits
.balign 2
.global gift_128_cbc_decrypt
.type gift_128_cbc_decrypt, %function
gift_128_cbc_decrypt:
	/* Entry: 17 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #8
	str r0, [sp, #4]
	cbz r3, .Lgift_128_cbc_decrypt_end
	mov r10, r2
	mov r11, r1
	mov r12, r3
.Lgift_128_cbc_decrypt_0:
	/* Entry: 2 cycles */
	str.w r12, [sp, #0]
	/* Mode: 53 cycles */
	ldr.w r3, [r10, #0xc]
	ldr.w r2, [r10, #8]
	ldr.w r1, [r10, #4]
	ldr.w r0, [r10, #0]
	ldr.w r9, [sp, #4]
	bl gift_128_decrypt_4_words
	ldr.w r4, [r11, #0]
	eors r4, r0
	ldr.w r5, [r10, #0]
	str.w r5, [r11, #0]
	str.w r4, [r10, #0]
	ldr.w r4, [r11, #4]
	eors r4, r1
	ldr.w r5, [r10, #4]
	str.w r5, [r11, #4]
	str.w r4, [r10, #4]
	ldr.w r4, [r11, #8]
	eors r4, r2
	ldr.w r5, [r10, #8]
	str.w r5, [r11, #8]
	str.w r4, [r10, #8]
	ldr.w r4, [r11, #0xc]
	eors r4, r3
	ldr.w r5, [r10, #0xc]
	str.w r5, [r11, #0xc]
	str.w r4, [r10, #0xc]
	addw r10, r10, #0x10
	ldr.w r12, [sp, #0]
	subs.w r12, r12, #1
	bne.n .Lgift_128_cbc_decrypt_0
.Lgift_128_cbc_decrypt_end:
	/* Return: 14 cycles */
	add sp, #8
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size gift_128_cbc_decrypt, . - gift_128_cbc_decrypt

/*
 * void gift_128_ctr(const gift_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.gift_128_ctr,"ax",%progbits
.balign 2
.global gift_128_ctr
.type gift_128_ctr, %function
gift_128_ctr:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0xc
	mov r11, r0
	str r3, [sp, #0]
	str r2, [sp, #8]
	str r1, [sp, #4]
	/* Mode: 17 cycles */
	lsrs r0, r3, #4
	mov r10, r2
	mov r2, r1
	bl gift_128_ctr_by_groups
	ldr r4, [sp, #0]
	and r3, r4, #0xf
	str r3, [sp, #0]
	subs r5, r4, r3
	ldr r0, [sp, #8]
	adds r4, r5, r0
	cbz r3, .Lgift_128_ctr_end
.Lgift_128_ctr_2:
	mov r10, r4
	/* Mode: 13 cycles */
	movs r4, #1
	movs r5, #4
	ldr r6, [sp, #4]
	ldr r3, [r6, #12]
	ldr r2, [r6, #8]
	ldr r1, [r6, #4]
	ldr r0, [r6, #0]
	adds r6, #0x10
.Lgift_128_ctr_0:
	/* Mode: 10 cycles */
	ldr r7, [r6, #-4]
	rev r7, r7
	adds r4, r4, r7
	bics r7, r4
	rev r4, r4
	str r4, [r6, #-4]
	subs r6, #4
	lsrs r4, r7, #31
	subs r5, #1
	bne.n .Lgift_128_ctr_0
	/* Mode: 11 cycles */
	str r6, [sp, #4]
	mov r8, r11
	bl gift_128_encrypt_4_words
	movs r6, #4
	ldr r7, [sp, #0]
	mov r4, r10
.Lgift_128_ctr_1:
	mov r5, r0
	mov r0, r1
	mov r1, r2
	/* Mode: 30 cycles */
	ldrb r2, [r4, #0]
	eors r2, r5
	strb r2, [r4, #0]
	subs r7, #1
	beq.n .Lgift_128_ctr_end
	ldrb r2, [r4, #1]
	eor r2, r2, r5, lsr #8
	strb r2, [r4, #1]
	subs r7, #1
	beq.n .Lgift_128_ctr_end
	ldrb r2, [r4, #2]
	eor r2, r2, r5, lsr #16
	strb r2, [r4, #2]
	subs r7, #1
	beq.n .Lgift_128_ctr_end
	ldrb r2, [r4, #3]
	eor r5, r2, r5, lsr #24
	strb r5, [r4, #3]
	subs r7, #1
	beq.n .Lgift_128_ctr_end
	adds r4, #4
	mov r2, r3
	subs r6, #1
	bne.n .Lgift_128_ctr_1
	/* Mode: 2 cycles */
	str r7, [sp, #0]
	b.n .Lgift_128_ctr_2
.Lgift_128_ctr_end:
	/* Return: 14 cycles */
	add sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size gift_128_ctr, . - gift_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_128_slicing_keys_1,"ax",%progbits
.balign 2
.type gift_128_slicing_keys_1, %function
gift_128_slicing_keys_1:
	/* Slicing keys: 42 cycles */
	ror r0, r1, #16
	eor r0, r0, r1, ror #1
	uxth r0, r0
	eor r3, r0, r1, ror #1
	eor r0, r1, r0, ror #16
	eor r1, r0, r3, ror #8
	and r1, r1, #0xff00ff
	eors r0, r1
	eor r1, r3, r1, ror #24
	eor r3, r1, r0, ror #4
	and r3, r3, #0xf0f0f0f
	eors r1, r3
	eor r0, r0, r3, ror #28
	eor r3, r1, r0, ror #2
	and r3, r3, #0x33333333
	eors r1, r3
	eor r0, r0, r3, ror #30
	eor r1, r0, r1, ror #31
	and r1, r1, #0xaaaaaaaa
	eors r1, r0
	ror r0, r2, #16
	eor r0, r0, r2, ror #1
	uxth r0, r0
	eor r3, r0, r2, ror #1
	eor r0, r2, r0, ror #16
	eor r2, r0, r3, ror #8
	and r2, r2, #0xff00ff
	eors r0, r2
	eor r2, r3, r2, ror #24
	eor r3, r2, r0, ror #4
	and r3, r3, #0xf0f0f0f
	eors r2, r3
	eor r0, r0, r3, ror #28
	eor r3, r2, r0, ror #2
	and r3, r3, #0x33333333
	eors r2, r3
	eor r0, r0, r3, ror #30
	eor r2, r0, r2, ror #31
	and r2, r2, #0xaaaaaaaa
	eors r2, r0
	movs r0, #0
	movs r3, #0
	/* Return: 4 cycles */
	bx lr
.size gift_128_slicing_keys_1, . - gift_128_slicing_keys_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_128_slicing_keys_2,"ax",%progbits
.balign 2
.type gift_128_slicing_keys_2, %function
gift_128_slicing_keys_2:
	/* Slicing keys: 40 cycles */
	eor r0, r1, r1, ror #31
	and r0, r0, #0xcccccccc
	eor r3, r0, r1, ror #31
	eors r1, r0
	eor r0, r1, r3, ror #6
	and r0, r0, #0xf0f0f0f
	eors r1, r0
	eor r0, r3, r0, ror #26
	eor r3, r1, r0, ror #26
	and r3, r3, #0xff00ff00
	eor r0, r0, r3, ror #6
	eors r1, r3
	eor r3, r1, r0, ror #18
	uxth r3, r3
	eors r1, r3
	eor r0, r0, r3, ror #14
	eor r0, r1, r0, ror #1
	and r0, r0, #0xaaaaaaaa
	eors r1, r0
	eor r0, r2, r2, ror #31
	and r0, r0, #0xcccccccc
	eor r3, r0, r2, ror #31
	eors r2, r0
	eor r0, r2, r3, ror #6
	and r0, r0, #0xf0f0f0f
	eors r2, r0
	eor r0, r3, r0, ror #26
	eor r3, r2, r0, ror #26
	and r3, r3, #0xff00ff00
	eor r0, r0, r3, ror #6
	eors r2, r3
	eor r3, r2, r0, ror #18
	uxth r3, r3
	eors r2, r3
	eor r0, r0, r3, ror #14
	eor r0, r2, r0, ror #1
	and r0, r0, #0xaaaaaaaa
	eors r2, r0
	movs r0, #0
	movs r3, #0
	/* Return: 4 cycles */
	bx lr
.size gift_128_slicing_keys_2, . - gift_128_slicing_keys_2

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_128_slicing_keys_3,"ax",%progbits
.balign 2
.type gift_128_slicing_keys_3, %function
gift_128_slicing_keys_3:
	/* Slicing keys: 40 cycles */
	eor r0, r1, r1, ror #9
	and r0, r0, #0xff00ff
	eor r3, r0, r1
	eor r0, r0, r1, ror #9
	eor r1, r0, r3, ror #10
	and r1, r1, #0x33333333
	eors r0, r1
	eor r1, r3, r1, ror #22
	eor r3, r1, r0, ror #8
	uxth r3, r3
	eors r1, r3
	eor r0, r0, r3, ror #24
	eor r3, r1, r0, ror #28
	and r3, r3, #0xf0f0f0f
	eors r1, r3
	eor r0, r0, r3, ror #4
	eor r0, r1, r0, ror #23
	and r0, r0, #0xaaaaaaaa
	eors r1, r0
	eor r0, r2, r2, ror #9
	and r0, r0, #0xff00ff
	eor r3, r0, r2
	eor r0, r0, r2, ror #9
	eor r2, r0, r3, ror #10
	and r2, r2, #0x33333333
	eors r0, r2
	eor r2, r3, r2, ror #22
	eor r3, r2, r0, ror #8
	uxth r3, r3
	eors r2, r3
	eor r0, r0, r3, ror #24
	eor r3, r2, r0, ror #28
	and r3, r3, #0xf0f0f0f
	eors r2, r3
	eor r0, r0, r3, ror #4
	eor r0, r2, r0, ror #23
	and r0, r0, #0xaaaaaaaa
	eors r2, r0
	movs r0, #0
	movs r3, #0
	/* Return: 4 cycles */
	bx lr
.size gift_128_slicing_keys_3, . - gift_128_slicing_keys_3

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_128_slicing_keys_4,"ax",%progbits
.balign 2
.type gift_128_slicing_keys_4, %function
gift_128_slicing_keys_4:
	/* Slicing keys: 16 cycles */
	eor r0, r1, r1, ror #30
	and r0, r0, #0x55555555
	eors r0, r1
	eor r1, r0, r0, ror #28
	and r1, r1, #0x66666666
	eors r1, r0
	eor r0, r2, r2, ror #30
	and r0, r0, #0x55555555
	eors r0, r2
	eor r2, r0, r0, ror #28
	and r2, r2, #0x66666666
	eors r2, r0
	movs r0, #0
	ror r1, r1, #3
	ror r2, r2, #3
	movs r3, #0
	/* Return: 4 cycles */
	bx lr
.size gift_128_slicing_keys_4, . - gift_128_slicing_keys_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_128_slicing_keys_5,"ax",%progbits
.balign 2
.type gift_128_slicing_keys_5, %function
gift_128_slicing_keys_5:
	/* Slicing keys: 35 cycles */
	eor r0, r1, r1, ror #12
	movw r3, #0xf0f0
	ands r0, r3
	eors r1, r0
	eor r0, r1, r0, ror #20
	eor r1, r0, r0, ror #6
	and r1, r1, #0xcc00cc
	eors r0, r1
	eor r0, r0, r1, ror #26
	eor r1, r0, r0, ror #3
	and r1, r1, #0xa0a0a0a
	eors r0, r1
	eor r0, r0, r1, ror #29
	eor r1, r0, r0, ror #1
	and r1, r1, #0x22222222
	eors r0, r1
	eor r1, r0, r1, ror #31
	eor r0, r2, r2, ror #12
	ands r0, r3
	eors r2, r0
	eor r0, r2, r0, ror #20
	eor r2, r0, r0, ror #6
	and r2, r2, #0xcc00cc
	eors r0, r2
	eor r0, r0, r2, ror #26
	eor r2, r0, r0, ror #3
	and r2, r2, #0xa0a0a0a
	eors r0, r2
	eor r0, r0, r2, ror #29
	eor r2, r0, r0, ror #1
	and r2, r2, #0x22222222
	eors r0, r2
	eor r2, r0, r2, ror #31
	movs r0, #0
	movs r3, #0
	/* Return: 4 cycles */
	bx lr
.size gift_128_slicing_keys_5, . - gift_128_slicing_keys_5

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_128_slicing_1,"ax",%progbits
.balign 2
.type gift_128_slicing_1, %function
gift_128_slicing_1:
	/* Slicing: 16 cycles */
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
	eor r0, r12, r0, ror #30
	eor r12, r3, r1, ror #2
	and r12, r12, #0x33333333
	eor r3, r12, r3
	eor r1, r1, r12, ror #30
	/* Return: 4 cycles */
	bx lr
.size gift_128_slicing_1, . - gift_128_slicing_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_128_encrypt_4_words,"ax",%progbits
.balign 2
.type gift_128_encrypt_4_words, %function
gift_128_encrypt_4_words:
	/* Entry: 2 cycles */
	push {lr}
	/* Mode: 5 cycles */
	mov r4, r0
	rev r0, r3
	rev r5, r2
	rev r2, r1
	rev r3, r4
	/* Slicing: 5 cycles */
	mov r1, r5
	bl gift_128_slicing_1
	/* Constants: 3 cycles */
	mvns r4, r3
	movs r6, #8
	ror r5, r0, #1
	/* Permutation: 1 cycle */
	movw r9, #0x5555
.Lgift_128_encrypt_4_words_0:
	/* S-boxes: 10 cycles */
	orr r7, r1, r5, ror #31
	eors r7, r2
	and r2, r2, r5, ror #31
	eors r1, r2
	orn r3, r4, r1
	eors r4, r7
	eor r3, r3, r5, ror #31
	eors r1, r4
	orr r5, r1, r3
	eors r7, r5
	/* Permutation: 9 cycles */
	eor r12, r4, r4, ror #16
	bic r5, r12, #0xf000f
	eors r5, r4
	eor r12, r1, r1, ror #16
	and r2, r12, #0xff00ff00
	eors r2, r1
	eor r12, r7, r7, ror #16
	and r1, r12, #0xf000f000
	eors r1, r7
	/* Key addition: 8 cycles */
	ldm.w r8!, {r0, r4, r7, r12}
	eor r2, r0, r2, ror #24
	eor r4, r4, r1, ror #28
	eors r3, r7
	/* S-boxes: 10 cycles */
	orr r0, r2, r5, ror #20
	eors r0, r4
	and r4, r4, r5, ror #20
	eors r2, r4
	orn r1, r3, r2
	eors r3, r0
	eor r4, r1, r5, ror #20
	eors r2, r3
	orr r7, r2, r4
	eors r0, r7
	/* Permutation: 11 cycles */
	eor r7, r3, r3, ror #1
	and r7, r9, r7
	eors r3, r7
	eor r7, r3, r7, ror #31
	eor r3, r2, r2, ror #2
	and r5, r3, #0xaaaaaaaa
	eors r2, r5
	eor r1, r0, r0, ror #1
	and r1, r1, r9, ror #16
	eors r0, r1
	eor r1, r0, r1, ror #31
	/* Key addition: 8 cycles */
	eor r5, r12, r2, ror #31
	ldm.w r8!, {r0, r2, r3, r12}
	eor r0, r0, r1, ror #16
	eors r2, r4
	/* S-boxes: 10 cycles */
	orr r1, r5, r7, ror #16
	eors r1, r0
	and r0, r0, r7, ror #16
	eors r5, r0
	orn r0, r2, r5
	eors r2, r1
	eor r7, r0, r7, ror #16
	eors r5, r2
	orr r4, r5, r7
	eors r1, r4
	/* Permutation: 9 cycles */
	eor r0, r2, r2, ror #8
	and r4, r0, #0xfcfcfcfc
	eors r4, r2
	eor r0, r5, r5, ror #8
	and r0, r0, #0xf0f0f0f0
	eors r5, r0
	eor r2, r1, r1, ror #8
	and r0, r2, #0xc0c0c0c0
	eors r1, r0
	/* Key addition: 8 cycles */
	eor r0, r3, r5, ror #28
	eor r3, r12, r1, ror #30
	ldm.w r8!, {r1, r2, r5, r12}
	eors r1, r7
	/* S-boxes: 10 cycles */
	orr r7, r0, r4, ror #26
	eors r7, r3
	and r3, r3, r4, ror #26
	eors r3, r0
	orn r0, r1, r3
	eors r1, r7
	eor r4, r0, r4, ror #26
	eors r3, r1
	orr r0, r3, r4
	eors r7, r0
	/* Key addition: 3 cycles */
	eor r0, r2, r3, ror #16
	eor r3, r5, r7, ror #8
	eor r7, r12, r4
	/* S-boxes: 10 cycles */
	orr r5, r0, r1, ror #24
	eors r5, r3
	and r4, r3, r1, ror #24
	eors r0, r4
	orn r3, r7, r0
	eors r7, r5
	eor r4, r3, r1, ror #24
	eors r0, r7
	orr r3, r0, r4
	eors r3, r5
	/* Permutation: 9 cycles */
	eor r5, r7, r7, ror #4
	and r5, r5, #0x88888888
	eors r5, r7
	eor r2, r0, r0, ror #4
	and r2, r2, #0xcccccccc
	eors r0, r2
	eor r12, r3, r3, ror #4
	and r7, r12, #0xeeeeeeee
	eors r7, r3
	/* Key addition: 7 cycles */
	ldm.w r8!, {r1, r2, r3}
	eor r1, r1, r0, ror #30
	eor r2, r2, r7, ror #29
	eors r4, r3
	subs.w r6, r6, #1
	bne.w .Lgift_128_encrypt_4_words_0
	/* Key addition: 1 cycle */
	ror r0, r5, #31
	/* Constants: 1 cycle */
	mvns r3, r4
	/* Slicing: 10 cycles */
	bl gift_128_slicing_1
	mov r7, r0
	mov r6, r1
	rev r0, r3
	rev r1, r2
	rev r2, r6
	rev r3, r7
	/* Return: 5 cycles */
	pop {pc}
.size gift_128_encrypt_4_words, . - gift_128_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r9.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_128_decrypt_4_words,"ax",%progbits
.balign 2
.type gift_128_decrypt_4_words, %function
gift_128_decrypt_4_words:
	/* Entry: 2 cycles */
	push {lr}
	/* Mode: 5 cycles */
	mov r7, r0
	rev r0, r3
	rev r5, r2
	rev r2, r1
	rev r3, r7
	/* Slicing: 5 cycles */
	mov r1, r5
	bl gift_128_slicing_1
	/* Constants: 3 cycles */
	mvns r6, r3
	addw r9, r9, #0x1e0
	mov.w r12, #8
	/* Permutation: 2 cycles */
	mov.w r8, #0
	movt r8, #0x5555
.Lgift_128_decrypt_4_words_0:
	/* Key addition: 8 cycles */
	ldmdb r9!, {r3, r4, r5, r7}
	eors r6, r7
	eors r5, r2
	eors r4, r1
	/* Permutation: 9 cycles */
	eor r2, r0, r0, ror #4
	and r7, r2, #0xeeeeeeee
	eors r7, r0
	eor r1, r4, r4, ror #4
	and r2, r1, #0xcccccccc
	eors r2, r4
	eor r4, r5, r5, ror #4
	and r4, r4, #0x88888888
	eors r5, r4
	/* S-boxes: 10 cycles */
	eor r4, r2, r7, ror #31
	orr r1, r6, r2, ror #30
	eor r5, r1, r5, ror #31
	eor r2, r5, r7, ror #29
	orn r1, r2, r4, ror #30
	eors r1, r6
	bic r7, r1, r5
	eor r6, r7, r4, ror #30
	orr r4, r1, r4, ror #30
	eors r5, r4
	/* Key addition: 8 cycles */
	eors r3, r2
	ldmdb r9!, {r0, r2, r4, r7}
	eors r7, r5
	eors r6, r4
	/* S-boxes: 10 cycles */
	eor r4, r6, r1, ror #24
	orr r6, r3, r6, ror #16
	eor r5, r6, r7, ror #24
	eor r6, r5, r1, ror #8
	orn r7, r6, r4, ror #16
	eors r7, r3
	bic r3, r7, r5
	eor r3, r3, r4, ror #16
	orr r4, r7, r4, ror #16
	eors r4, r5
	/* Key addition: 8 cycles */
	eors r2, r6
	eors r4, r0
	ldmdb r9!, {r0, r1, r5, r6}
	eors r3, r6
	/* Permutation: 9 cycles */
	eor r6, r7, r7, ror #8
	and r6, r6, #0xc0c0c0c0
	eors r7, r6
	eor r6, r3, r3, ror #8
	and r6, r6, #0xf0f0f0f0
	eors r3, r6
	eor r6, r4, r4, ror #8
	and r6, r6, #0xfcfcfcfc
	eors r6, r4
	/* S-boxes: 10 cycles */
	eor r4, r3, r7, ror #2
	orr r3, r2, r3, ror #28
	eor r3, r3, r6, ror #26
	eor r6, r3, r7, ror #30
	orn r7, r6, r4, ror #28
	eors r2, r7
	bic r7, r2, r3
	eor r7, r7, r4, ror #28
	orr r4, r2, r4, ror #28
	eors r4, r3
	/* Key addition: 3 cycles */
	eors r5, r6
	eors r1, r4
	eors r0, r7
	/* Permutation: 11 cycles */
	eor r7, r2, r2, ror #1
	and r7, r8, r7
	eors r2, r7
	eor r7, r2, r7, ror #31
	eor r4, r0, r0, ror #2
	and r6, r4, #0xaaaaaaaa
	eors r0, r6
	eor r6, r1, r1, ror #1
	and r6, r6, r8, ror #16
	eors r1, r6
	eor r6, r1, r6, ror #31
	/* S-boxes: 10 cycles */
	eor r3, r0, r7, ror #17
	orr r2, r5, r0, ror #31
	eor r1, r2, r6, ror #16
	eor r0, r1, r7, ror #16
	orn r6, r0, r3, ror #31
	eors r6, r5
	bic r4, r6, r1
	eor r5, r4, r3, ror #31
	orr r4, r6, r3, ror #31
	eors r1, r4
	/* Key addition: 7 cycles */
	ldmdb r9!, {r2, r4, r7}
	eors r0, r7
	eors r1, r4
	eors r2, r5
	/* Permutation: 9 cycles */
	eor r7, r6, r6, ror #16
	and r3, r7, #0xf000f000
	eors r3, r6
	eor r7, r2, r2, ror #16
	and r7, r7, #0xff00ff00
	eors r2, r7
	eor r4, r1, r1, ror #16
	bic r7, r4, #0xf000f
	eors r1, r7
	/* S-boxes: 10 cycles */
	eor r5, r2, r3, ror #4
	orr r7, r0, r2, ror #24
	eor r2, r7, r1, ror #20
	eor r6, r2, r3, ror #28
	orn r1, r6, r5, ror #24
	eors r0, r1
	bic r7, r0, r2
	eor r1, r7, r5, ror #24
	orr r5, r0, r5, ror #24
	eors r2, r5
	subs.w r12, r12, #1
	bne.w .Lgift_128_decrypt_4_words_0
	/* Constants: 1 cycle */
	mvns r3, r6
	/* Slicing: 10 cycles */
	bl gift_128_slicing_1
	mov r5, r1
	rev r6, r3
	rev r1, r2
	rev r2, r5
	rev r3, r0
	mov r0, r6
	/* Return: 5 cycles */
	pop {pc}
.size gift_128_decrypt_4_words, . - gift_128_decrypt_4_words

/*
 * A subroutine.
 * Takes r0, r11, r2, r10.
 */
.section .text.gift_128_ctr_by_groups,"ax",%progbits
.balign 2
.type gift_128_ctr_by_groups, %function
gift_128_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #8
	/* Mode: 4 cycles */
	str r2, [sp, #4]
	cbz r0, .Lgift_128_ctr_by_groups_end
	mov r5, r0
.Lgift_128_ctr_by_groups_0:
	/* Mode: 63 cycles */
	str r5, [sp, #0]
	ldr r5, [sp, #4]
	ldr r0, [r5, #0]
	rev.w r8, r0
	ldr r1, [r5, #4]
	rev r4, r1
	ldr r2, [r5, #8]
	rev r6, r2
	ldr r3, [r5, #12]
	rev r7, r3
	adds.w r12, r7, #1
	bic r7, r7, r12
	add.w r7, r6, r7, lsr #31
	bics r6, r7
	add.w r6, r4, r6, lsr #31
	bics r4, r6
	add.w r4, r8, r4, lsr #31
	rev r4, r4
	rev r6, r6
	rev r7, r7
	rev.w r9, r12
	str r4, [r5, #0]
	str r6, [r5, #4]
	str r7, [r5, #8]
	str.w r9, [r5, #0xc]
	mov r8, r11
	bl gift_128_encrypt_4_words
	ldr.w r7, [r10, #0]
	eors r7, r0
	str.w r7, [r10, #0]
	ldr.w r4, [r10, #4]
	eors r1, r4
	str.w r1, [r10, #4]
	ldr.w r5, [r10, #8]
	eors r5, r2
	str.w r5, [r10, #8]
	ldr.w r1, [r10, #0xc]
	eors r3, r1
	str.w r3, [r10, #0xc]
	addw r10, r10, #0x10
	ldr r5, [sp, #0]
	subs r5, #1
	bne.n .Lgift_128_ctr_by_groups_0
.Lgift_128_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #8
	pop {pc}
.size gift_128_ctr_by_groups, . - gift_128_ctr_by_groups

.section .rodata.gift_128_constants_1,"a",%progbits
.balign 4
.type gift_128_constants_1, %object
gift_128_constants_1:
	.byte 0x10, 0x08, 0x08, 0x08, 0x0f, 0x00, 0x00, 0x10, 0x11, 0x11, 0x01, 0x80, 0x00, 0x60, 0x08, 0x70
	.byte 0x04, 0x00, 0xa0, 0x2a, 0x18, 0x00, 0x0c, 0x0c, 0xce, 0x00, 0x00, 0x10, 0x11, 0x11, 0x10, 0x80
	.byte 0x00, 0x60, 0x08, 0x30, 0x04, 0x00, 0xa0, 0x0a, 0x18, 0x00, 0x04, 0x0c, 0xcc, 0x00, 0x00, 0x10
	.byte 0x11, 0x01, 0x10, 0x80, 0x00, 0x20, 0x08, 0x30, 0x04, 0x00, 0x20, 0x2a, 0x18, 0x00, 0x0c, 0x04
	.byte 0xca, 0x00, 0x00, 0x10, 0x11, 0x10, 0x10, 0x80, 0x00, 0x60, 0x08, 0x10, 0x04, 0x00, 0x80, 0x0a
	.byte 0x18, 0x00, 0x00, 0x04, 0xc0, 0x00, 0x00, 0x10, 0x01, 0x00, 0x10, 0x80, 0x00, 0x00, 0x08, 0x10
	.byte 0x04, 0x00, 0x00, 0x22, 0x18, 0x00, 0x08, 0x08, 0x8e, 0x00, 0x00, 0x10, 0x10, 0x11, 0x10, 0x80
	.byte 0x00, 0x60, 0x08, 0x20, 0x04, 0x00, 0xa0, 0x08, 0x10, 0x00, 0x04, 0x0c, 0x4c, 0x00, 0x00, 0x10
	.byte 0x10, 0x01, 0x00, 0x80, 0x00, 0x30, 0x08, 0x20, 0x04, 0x00, 0x20, 0xa8
.size gift_128_constants_1, . - gift_128_constants_1

.section .note.GNU-stack,"",%progbits
