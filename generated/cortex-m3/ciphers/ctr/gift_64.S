/*
 * GIFT-64 for cortex-m3: 64-bit block, 128-bit key, 28 rounds (Banik et al., CHES 2017).
 * Variant: slices [n3 n2 block n1 n0], fixsliced over 4 rounds, two blocks together, loops unrolled 2 or 7
 *     times, 3 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher gift-64 --isa cortex-m3 --aligned --max-flash 8000 --only set_key,ctr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa cortex-m3 --left 14 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xb,0x5,0xd,0x7,0xe,0x2,0x8,0x3,0xc,0xa,0x6,0x4,0x1,0x9,0xf --output-bits 4 --isa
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
 * void gift_64_set_key(gift_64_key *expanded, const uint32_t *key)
 * Arguments: r0, r1.
 */
.section .text.gift_64_set_key,"ax",%progbits
.balign 2
.global gift_64_set_key
.type gift_64_set_key, %function
gift_64_set_key:
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #8
	/* Key schedule: 29 cycles */
	ldrh r4, [r1, #14]
	rev16.w r12, r4
	ldrh r2, [r1, #12]
	rev16.w r9, r2
	ldrh r3, [r1, #10]
	rev16 r2, r3
	str r2, [sp, #0]
	ldrh r3, [r1, #8]
	rev16 r3, r3
	ldrh r4, [r1, #6]
	rev16 r5, r4
	str r5, [sp, #4]
	ldrh r4, [r1, #4]
	rev16.w r8, r4
	ldrh r4, [r1, #2]
	rev16.w r10, r4
	ldrh r6, [r1, #0]
	rev16.w lr, r6
	orr r4, r12, r9, lsl #16
	/* Slicing keys: 26 cycles */
	eor r7, r4, r4, ror #3
	and r1, r7, #0xa0a0a0a
	eors r4, r1
	eor r4, r4, r1, ror #29
	eor r7, r4, r4, ror #6
	and r1, r7, #0xcc00cc
	eors r4, r1
	eor r7, r4, r1, ror #26
	eor r6, r7, r7, ror #2
	and r6, r6, #0x22222222
	eors r7, r6
	eor r11, r7, r6, ror #30
	eor r6, r11, r11, ror #28
	and r4, r6, #0xf0f0f0f0
	eor r1, r4, r11
	eor r7, r11, r4, ror #4
	eor r4, r1, r7, ror #24
	and r6, r4, #0xff00ff00
	eors r1, r6
	eor r4, r7, r6, ror #8
	eor r6, r1, r4, ror #16
	movs r7, #0
	movt r7, #0xffff
	ands r6, r7
	eors r1, r6
	eor r4, r4, r6, ror #16
	/* Key schedule: 8 cycles */
	mvns r1, r1
	movs r6, #0x11
	movt r6, #0x2200
	stm r0!, {r1, r4, r6}
	orr r1, r2, r3, lsl #16
	/* Slicing keys: 22 cycles */
	eor r2, r1, r1, ror #2
	and r7, r2, #0x22222222
	eors r1, r7
	eor r6, r1, r7, ror #30
	eor r4, r6, r6, ror #28
	and r2, r4, #0xf0f0f0f0
	eor r4, r2, r6
	eor r6, r6, r2, ror #4
	uxtb r7, r4
	and r1, r6, #0xff00
	eors r7, r1
	and r2, r4, #0xff00
	lsls r1, r6, #24
	eor r1, r1, r2, ror #24
	eors r1, r7
	and r2, r4, #0xff0000
	mov r7, r6
	bfi r7, r2, #0, #24
	and r2, r4, #0xff000000
	eor r2, r2, r7, ror #8
	and r7, r6, #0xff0000
	eor r6, r2, r7, ror #16
	/* Key schedule: 8 cycles */
	mvns r1, r1
	ror r6, r6, #8
	movw r7, #0x2299
	stm r0!, {r1, r6, r7}
	orr r4, r5, r8, lsl #16
	/* Slicing keys: 26 cycles */
	eor r7, r4, r4, ror #3
	and r1, r7, #0xa0a0a0a
	eors r4, r1
	eor r4, r4, r1, ror #29
	eor r5, r4, r4, ror #6
	and r2, r5, #0xcc00cc
	eors r4, r2
	eor r4, r4, r2, ror #26
	eor r7, r4, r4, ror #28
	and r7, r7, #0xf0f0f0f0
	eor r5, r7, r4
	eor r4, r4, r7, ror #4
	uxtb r6, r5
	and r1, r4, #0xff00
	eors r1, r6
	and r7, r5, #0xff00
	lsls r2, r4, #24
	eor r6, r2, r7, ror #24
	eors r6, r1
	and r11, r5, #0xff0000
	mov r1, r4
	bfi r1, r11, #0, #24
	and r7, r5, #0xff000000
	eor r2, r7, r1, ror #8
	and r7, r4, #0xff0000
	eor r5, r2, r7, ror #16
	/* Key schedule: 5 cycles */
	mvns r1, r6
	ror r2, r5, #8
	movw r6, #0x8811
	movt r6, #0x1111
	orr r11, r10, lr, lsl #16
	/* Slicing keys: 12 cycles */
	eor r5, r11, r11, ror #4
	and r7, r5, #0xf0f0f0f
	eor r5, r7, r11
	eor r11, r11, r7, ror #28
	eor r7, r5, r11, ror #8
	and r4, r7, #0xff00ff
	eors r5, r4
	eor r11, r11, r4, ror #24
	eor r4, r5, r11, ror #16
	uxth r4, r4
	eors r5, r4
	eor r7, r11, r4, ror #16
	/* Key schedule: 14 cycles */
	mvns r7, r7
	stm r0!, {r1, r2, r6, r7}
	movs r7, #0xff
	movt r7, #0x8800
	stm r0!, {r5, r7}
	movw r5, #:lower16:gift_64_constants_1
	movt r5, #:upper16:gift_64_constants_1
	mov.w r11, #6
.Lgift_64_set_key_0:
	/* Key schedule: 6 cycles */
	ubfx r1, r12, #12, #4
	eor r6, r1, r12, lsl #4
	bfi r9, r9, #16, #14
	lsr r9, r9, #2
	mov r12, r6
	bfi r6, r9, #16, #16
	/* Slicing keys: 26 cycles */
	eor r4, r6, r6, ror #3
	and r1, r4, #0xa0a0a0a
	eors r6, r1
	eor r1, r6, r1, ror #29
	eor r2, r1, r1, ror #6
	and r2, r2, #0xcc00cc
	eors r1, r2
	eor r2, r1, r2, ror #26
	eor r4, r2, r2, ror #2
	and r1, r4, #0x22222222
	eors r2, r1
	eor r4, r2, r1, ror #30
	eor r2, r4, r4, ror #28
	and r2, r2, #0xf0f0f0f0
	eor r1, r2, r4
	eor r4, r4, r2, ror #4
	eor r2, r1, r4, ror #24
	and r6, r2, #0xff00ff00
	eors r1, r6
	eor r6, r4, r6, ror #8
	eor r2, r1, r6, ror #16
	movs r4, #0
	movt r4, #0xffff
	ands r4, r2
	eors r1, r4
	eor r4, r6, r4, ror #16
	/* Key schedule: 16 cycles */
	mvns r1, r1
	ldm r5!, {r6}
	stm r0!, {r1, r4, r6}
	ldr r7, [sp, #0]
	ubfx r6, r7, #12, #4
	eor r6, r6, r7, lsl #4
	str r6, [sp, #0]
	bfi r3, r3, #16, #14
	lsrs r3, r3, #2
	bfi r6, r3, #16, #16
	/* Slicing keys: 21 cycles */
	eor r2, r6, r6, ror #2
	and r1, r2, #0x22222222
	eors r6, r1
	eor r2, r6, r1, ror #30
	eor r4, r2, r2, ror #28
	and r7, r4, #0xf0f0f0f0
	eor r1, r7, r2
	eor r2, r2, r7, ror #4
	uxtb r7, r1
	and r6, r2, #0xff00
	eors r6, r7
	and r7, r1, #0xff00
	lsls r4, r2, #24
	eor r4, r4, r7, ror #24
	eors r4, r6
	and r6, r2, #0xff0000
	and r7, r1, #0xff0000
	bfi r2, r7, #0, #24
	and r1, r1, #0xff000000
	eor r1, r1, r2, ror #8
	eor r2, r1, r6, ror #16
	/* Key schedule: 17 cycles */
	mvns r1, r4
	ror r2, r2, #8
	ldm r5!, {r4}
	stm r0!, {r1, r2, r4}
	ldr r6, [sp, #4]
	ubfx r1, r6, #12, #4
	eor r7, r1, r6, lsl #4
	str r7, [sp, #4]
	bfi r8, r8, #16, #14
	lsr r8, r8, #2
	bfi r7, r8, #16, #16
	/* Slicing keys: 25 cycles */
	eor r4, r7, r7, ror #3
	and r4, r4, #0xa0a0a0a
	eors r7, r4
	eor r1, r7, r4, ror #29
	eor r4, r1, r1, ror #6
	and r6, r4, #0xcc00cc
	eors r1, r6
	eor r1, r1, r6, ror #26
	eor r2, r1, r1, ror #28
	and r6, r2, #0xf0f0f0f0
	eor r2, r6, r1
	eor r6, r1, r6, ror #4
	uxtb r1, r2
	and r4, r6, #0xff00
	eors r1, r4
	and r7, r2, #0xff00
	lsls r4, r6, #24
	eor r7, r4, r7, ror #24
	eors r7, r1
	and r1, r6, #0xff0000
	and r4, r2, #0xff0000
	bfi r6, r4, #0, #24
	and r4, r2, #0xff000000
	eor r4, r4, r6, ror #8
	eor r4, r4, r1, ror #16
	/* Key schedule: 14 cycles */
	ror r2, r4, #8
	mvns r1, r7
	ldm r5!, {r7}
	stm r0!, {r1, r2, r7}
	ubfx r2, r10, #12, #4
	eor r6, r2, r10, lsl #4
	bfi lr, lr, #16, #14
	lsr lr, lr, #2
	mov r10, r6
	bfi r6, lr, #16, #16
	/* Slicing keys: 12 cycles */
	eor r7, r6, r6, ror #4
	and r1, r7, #0xf0f0f0f
	eor r4, r1, r6
	eor r7, r6, r1, ror #28
	eor r1, r4, r7, ror #8
	and r2, r1, #0xff00ff
	eors r4, r2
	eor r2, r7, r2, ror #24
	eor r6, r4, r2, ror #16
	uxth r6, r6
	eors r4, r6
	eor r1, r2, r6, ror #16
	/* Key schedule: 7 cycles */
	mvns r2, r1
	ldm r5!, {r7}
	stm r0!, {r2, r4, r7}
	subs.w r11, r11, #1
	bne.w .Lgift_64_set_key_0
	/* Return: 14 cycles */
	add sp, #8
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size gift_64_set_key, . - gift_64_set_key

/*
 * void gift_64_ctr(const gift_64_key *expanded, uint32_t *counter, uint32_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.gift_64_ctr,"ax",%progbits
.balign 2
.global gift_64_ctr
.type gift_64_ctr, %function
gift_64_ctr:
	/* Entry: 17 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0xc
	mov r9, r0
	mov r11, r1
	str r3, [sp, #0]
	str r2, [sp, #4]
	/* Mode: 17 cycles */
	lsrs r0, r3, #4
	mov r10, r2
	bl gift_64_ctr_by_groups
	str.w r9, [sp, #8]
	ldr r1, [sp, #0]
	and r7, r1, #0xf
	subs r3, r1, r7
	ldr r4, [sp, #4]
	adds r6, r3, r4
	subs r7, #0
	beq.n .Lgift_64_ctr_end
.Lgift_64_ctr_2:
	/* Mode: 26 cycles */
	mov r0, r11
	ldm r0!, {r4, r5}
	subs r0, #8
	mov r9, r6
	bl gift_64_count_up
	mov r10, r7
	ldm r0!, {r2, r3}
	ldr.w r8, [sp, #8]
	mov r1, r5
	mov r11, r0
	mov r0, r4
	bl gift_64_encrypt_4_words
	movs r4, #2
	mov r7, r10
	mov r6, r9
.Lgift_64_ctr_0:
	/* Mode: 30 cycles */
	ldrb r5, [r6, #0]
	eors r5, r0
	strb r5, [r6, #0]
	subs r7, #1
	beq.n .Lgift_64_ctr_end
	ldrb r5, [r6, #1]
	eor r5, r5, r0, lsr #8
	strb r5, [r6, #1]
	subs r7, #1
	beq.n .Lgift_64_ctr_end
	ldrb r5, [r6, #2]
	eor r5, r5, r0, lsr #16
	strb r5, [r6, #2]
	subs r7, #1
	beq.n .Lgift_64_ctr_end
	ldrb r5, [r6, #3]
	eor r5, r5, r0, lsr #24
	strb r5, [r6, #3]
	subs r7, #1
	beq.n .Lgift_64_ctr_end
	adds r6, #4
	mov r0, r1
	subs r4, #1
	bne.n .Lgift_64_ctr_0
	/* Mode: 9 cycles */
	mov r5, r2
	mov r0, r11
	subs r0, #8
	bl gift_64_count_up
	mov r11, r0
	movs r0, #2
.Lgift_64_ctr_1:
	/* Mode: 30 cycles */
	ldrb r4, [r6, #0]
	eors r4, r5
	strb r4, [r6, #0]
	subs r7, #1
	beq.n .Lgift_64_ctr_end
	ldrb r1, [r6, #1]
	eor r2, r1, r5, lsr #8
	strb r2, [r6, #1]
	subs r7, #1
	beq.n .Lgift_64_ctr_end
	ldrb r4, [r6, #2]
	eor r4, r4, r5, lsr #16
	strb r4, [r6, #2]
	subs r7, #1
	beq.n .Lgift_64_ctr_end
	ldrb r4, [r6, #3]
	eor r2, r4, r5, lsr #24
	strb r2, [r6, #3]
	subs r7, #1
	beq.n .Lgift_64_ctr_end
	adds r6, #4
	mov r5, r3
	subs r0, #1
	bne.n .Lgift_64_ctr_1
	b.n .Lgift_64_ctr_2
.Lgift_64_ctr_end:
	/* Return: 14 cycles */
	add sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size gift_64_ctr, . - gift_64_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3.
 */
.section .text.gift_64_encrypt_4_words,"ax",%progbits
.balign 2
.type gift_64_encrypt_4_words, %function
gift_64_encrypt_4_words:
	/* Slicing: 40 cycles */
	eor r12, r3, r1, ror #4
	and r5, r12, #0xf0f0f0f
	eors r3, r5
	eor r5, r1, r5, ror #28
	eor r4, r2, r0, ror #4
	and r1, r4, #0xf0f0f0f
	eors r2, r1
	eor r0, r0, r1, ror #28
	eor r4, r3, r5, ror #1
	and r1, r4, #0x55555555
	eors r3, r1
	eor r12, r5, r1, ror #31
	eor r1, r2, r0, ror #1
	and r7, r1, #0x55555555
	eors r2, r7
	eor r1, r0, r7, ror #31
	eor r0, r1, r12, ror #16
	uxth r6, r0
	eors r1, r6
	eor r0, r12, r6, ror #16
	eor r4, r2, r3, ror #16
	uxth r6, r4
	eors r2, r6
	eor r3, r3, r6, ror #16
	eor r4, r0, r1, ror #8
	and r7, r4, #0xff00ff
	eors r0, r7
	eor r7, r1, r7, ror #24
	eor r6, r3, r2, ror #8
	and r4, r6, #0xff00ff
	eors r3, r4
	eor r6, r2, r4, ror #24
	eor r12, r7, r0, ror #2
	and r5, r12, #0x33333333
	eors r7, r5
	eor r4, r0, r5, ror #30
	eor r0, r6, r3, ror #2
	and r0, r0, #0x33333333
	eors r6, r0
	eor r3, r3, r0, ror #30
	/* S-boxes: 10 cycles */
	and r0, r4, r7
	eors r0, r3
	orrs r3, r4
	eors r7, r3
	and r3, r6, r0
	eors r3, r4
	eors r6, r7
	eors r0, r6
	and r2, r0, r3
	eors r7, r2
	/* Permutation: 9 cycles */
	eor r5, r0, r0, ror #4
	and r2, r5, #0xeeeeeeee
	eors r0, r2
	eor r2, r7, r7, ror #4
	and r5, r2, #0xcccccccc
	eors r5, r7
	eor r4, r3, r3, ror #4
	and r7, r4, #0x88888888
	eors r7, r3
	/* Key addition: 8 cycles */
	ldm.w r8!, {r1, r2, r3, r4}
	eors r1, r6
	eor r0, r2, r0, ror #29
	eor r7, r3, r7, ror #31
	/* S-boxes: 10 cycles */
	and r6, r1, r5, ror #30
	eors r6, r0
	orrs r0, r1
	eor r3, r0, r5, ror #30
	and r0, r7, r6
	eors r0, r1
	eors r7, r3
	eors r6, r7
	and r1, r6, r0
	eors r1, r3
	/* Key addition: 8 cycles */
	eors r4, r7
	ldm.w r8!, {r2, r3, r5, r12}
	eor r7, r2, r6, ror #8
	eor r2, r3, r0, ror #24
	/* S-boxes: 10 cycles */
	and r6, r4, r1, ror #16
	eors r6, r7
	orrs r7, r4
	eor r3, r7, r1, ror #16
	and r7, r2, r6
	eors r7, r4
	eors r2, r3
	eors r6, r2
	and r0, r6, r7
	eors r3, r0
	/* Permutation: 9 cycles */
	eor r0, r6, r6, ror #4
	and r0, r0, #0x88888888
	eors r6, r0
	eor r4, r3, r3, ror #4
	and r1, r4, #0xcccccccc
	eors r3, r1
	eor r4, r7, r7, ror #4
	and r0, r4, #0xeeeeeeee
	eors r0, r7
	/* Key addition: 8 cycles */
	eors r5, r2
	eor r2, r12, r6, ror #31
	ldm.w r8!, {r1, r6, r7, r12}
	eor r4, r1, r0, ror #29
	/* S-boxes: 10 cycles */
	and r0, r5, r3, ror #30
	eors r0, r2
	orrs r2, r5
	eor r2, r2, r3, ror #30
	and r3, r4, r0
	eors r5, r3
	eors r4, r2
	eors r0, r4
	and r1, r0, r5
	eors r1, r2
	/* Key addition: 3 cycles */
	eors r6, r4
	eor r0, r7, r0, ror #24
	eor r2, r12, r5, ror #8
	/* S-boxes: 10 cycles */
	and r7, r6, r1, ror #16
	eors r7, r0
	orrs r0, r6
	eor r1, r0, r1, ror #16
	and r3, r2, r7
	eors r6, r3
	eors r2, r1
	eors r7, r2
	and r3, r7, r6
	eors r3, r1
	/* Permutation: 9 cycles */
	eor r5, r7, r7, ror #4
	and r0, r5, #0xeeeeeeee
	eors r0, r7
	eor r1, r3, r3, ror #4
	and r4, r1, #0xcccccccc
	eors r4, r3
	eor r3, r6, r6, ror #4
	and r5, r3, #0x88888888
	eors r6, r5
	/* Key addition: 8 cycles */
	ldm.w r8!, {r1, r3, r5, r7}
	eors r2, r1
	eor r3, r3, r0, ror #29
	eor r5, r5, r6, ror #31
	/* S-boxes: 10 cycles */
	and r6, r2, r4, ror #30
	eors r6, r3
	orrs r3, r2
	eor r0, r3, r4, ror #30
	and r3, r5, r6
	eors r3, r2
	eors r5, r0
	eors r6, r5
	and r1, r6, r3
	eors r0, r1
	/* Key addition: 8 cycles */
	eors r7, r5
	ldm.w r8!, {r1, r2, r4, r12}
	eor r1, r1, r6, ror #8
	eor r2, r2, r3, ror #24
	/* S-boxes: 10 cycles */
	and r6, r7, r0, ror #16
	eors r6, r1
	orrs r1, r7
	eor r3, r1, r0, ror #16
	and r1, r2, r6
	eors r7, r1
	eors r2, r3
	eors r6, r2
	and r0, r6, r7
	eors r0, r3
	/* Permutation: 9 cycles */
	eor r3, r6, r6, ror #4
	and r5, r3, #0x88888888
	eors r5, r6
	eor r3, r0, r0, ror #4
	and r6, r3, #0xcccccccc
	eors r0, r6
	eor r1, r7, r7, ror #4
	and r1, r1, #0xeeeeeeee
	eors r1, r7
	/* Key addition: 8 cycles */
	eors r4, r2
	eor r6, r12, r5, ror #31
	ldm.w r8!, {r3, r5, r7, r12}
	eor r2, r3, r1, ror #29
	/* S-boxes: 10 cycles */
	and r3, r4, r0, ror #30
	eors r3, r6
	orrs r6, r4
	eor r6, r6, r0, ror #30
	and r0, r2, r3
	eors r4, r0
	eors r2, r6
	eors r3, r2
	and r0, r3, r4
	eors r0, r6
	/* Key addition: 3 cycles */
	eors r5, r2
	eor r7, r7, r3, ror #24
	eor r6, r12, r4, ror #8
	/* S-boxes: 10 cycles */
	and r1, r5, r0, ror #16
	eors r1, r7
	orrs r7, r5
	eor r4, r7, r0, ror #16
	and r7, r6, r1
	eors r5, r7
	eors r6, r4
	eors r1, r6
	and r7, r1, r5
	eors r4, r7
	/* Permutation: 9 cycles */
	eor r0, r1, r1, ror #4
	and r2, r0, #0xeeeeeeee
	eors r2, r1
	eor r1, r4, r4, ror #4
	and r1, r1, #0xcccccccc
	eors r4, r1
	eor r0, r5, r5, ror #4
	and r0, r0, #0x88888888
	eors r0, r5
	/* Key addition: 8 cycles */
	ldm.w r8!, {r1, r3, r5, r7}
	eors r1, r6
	eor r2, r3, r2, ror #29
	eor r6, r5, r0, ror #31
	/* S-boxes: 10 cycles */
	and r3, r1, r4, ror #30
	eors r3, r2
	orrs r2, r1
	eor r2, r2, r4, ror #30
	and r0, r6, r3
	eors r0, r1
	eors r6, r2
	eors r3, r6
	and r4, r3, r0
	eors r4, r2
	/* Key addition: 8 cycles */
	eors r6, r7
	ldm.w r8!, {r2, r5, r7, r12}
	eor r2, r2, r3, ror #8
	eor r1, r5, r0, ror #24
	/* S-boxes: 10 cycles */
	and r5, r6, r4, ror #16
	eors r5, r2
	orrs r2, r6
	eor r0, r2, r4, ror #16
	and r3, r1, r5
	eors r3, r6
	eors r1, r0
	eors r5, r1
	and r4, r5, r3
	eors r4, r0
	/* Permutation: 9 cycles */
	eor r0, r5, r5, ror #4
	and r6, r0, #0x88888888
	eors r6, r5
	eor r0, r4, r4, ror #4
	and r2, r0, #0xcccccccc
	eors r4, r2
	eor r5, r3, r3, ror #4
	and r0, r5, #0xeeeeeeee
	eors r0, r3
	/* Key addition: 8 cycles */
	eors r1, r7
	eor r2, r12, r6, ror #31
	ldm.w r8!, {r3, r6, r7, r12}
	eor r5, r3, r0, ror #29
	/* S-boxes: 10 cycles */
	and r3, r1, r4, ror #30
	eors r3, r2
	orrs r2, r1
	eor r4, r2, r4, ror #30
	and r0, r5, r3
	eors r1, r0
	eors r5, r4
	eors r3, r5
	and r0, r3, r1
	eors r0, r4
	/* Key addition: 3 cycles */
	eors r5, r6
	eor r6, r7, r3, ror #24
	eor r4, r12, r1, ror #8
	/* S-boxes: 10 cycles */
	and r1, r5, r0, ror #16
	eors r1, r6
	orrs r6, r5
	eor r3, r6, r0, ror #16
	and r2, r4, r1
	eors r5, r2
	eors r4, r3
	eors r1, r4
	and r2, r1, r5
	eors r2, r3
	/* Permutation: 9 cycles */
	eor r7, r1, r1, ror #4
	and r3, r7, #0xeeeeeeee
	eors r3, r1
	eor r0, r2, r2, ror #4
	and r7, r0, #0xcccccccc
	eors r7, r2
	eor r2, r5, r5, ror #4
	and r0, r2, #0x88888888
	eors r5, r0
	/* Key addition: 8 cycles */
	ldm.w r8!, {r0, r1, r2, r6}
	eors r4, r0
	eor r3, r1, r3, ror #29
	eor r5, r2, r5, ror #31
	/* S-boxes: 10 cycles */
	and r1, r4, r7, ror #30
	eors r1, r3
	orrs r3, r4
	eor r2, r3, r7, ror #30
	and r3, r5, r1
	eors r3, r4
	eors r5, r2
	eors r1, r5
	and r7, r1, r3
	eors r7, r2
	/* Key addition: 8 cycles */
	eors r6, r5
	ldm.w r8!, {r0, r4, r5, r12}
	eor r0, r0, r1, ror #8
	eor r1, r4, r3, ror #24
	/* S-boxes: 10 cycles */
	and r4, r6, r7, ror #16
	eors r4, r0
	orrs r0, r6
	eor r3, r0, r7, ror #16
	and r7, r1, r4
	eors r7, r6
	eors r1, r3
	eors r4, r1
	and r6, r4, r7
	eors r6, r3
	/* Permutation: 9 cycles */
	eor r3, r4, r4, ror #4
	and r0, r3, #0x88888888
	eors r0, r4
	eor r3, r6, r6, ror #4
	and r2, r3, #0xcccccccc
	eors r6, r2
	eor r4, r7, r7, ror #4
	and r3, r4, #0xeeeeeeee
	eors r7, r3
	/* Key addition: 8 cycles */
	eors r1, r5
	eor r4, r12, r0, ror #31
	ldm.w r8!, {r0, r2, r5, r12}
	eor r0, r0, r7, ror #29
	/* S-boxes: 10 cycles */
	and r3, r1, r6, ror #30
	eors r3, r4
	orrs r4, r1
	eor r4, r4, r6, ror #30
	and r7, r0, r3
	eors r7, r1
	eors r0, r4
	eors r3, r0
	and r1, r3, r7
	eors r1, r4
	/* Key addition: 3 cycles */
	eors r0, r2
	eor r6, r5, r3, ror #24
	eor r3, r12, r7, ror #8
	/* S-boxes: 10 cycles */
	and r4, r0, r1, ror #16
	eors r4, r6
	orrs r6, r0
	eor r7, r6, r1, ror #16
	and r5, r3, r4
	eors r5, r0
	eors r3, r7
	eors r4, r3
	and r2, r4, r5
	eors r2, r7
	/* Permutation: 9 cycles */
	eor r12, r4, r4, ror #4
	and r6, r12, #0xeeeeeeee
	eors r6, r4
	eor r4, r2, r2, ror #4
	and r0, r4, #0xcccccccc
	eors r0, r2
	eor r2, r5, r5, ror #4
	and r4, r2, #0x88888888
	eors r5, r4
	/* Key addition: 8 cycles */
	ldm.w r8!, {r1, r2, r4, r7}
	eors r3, r1
	eor r6, r2, r6, ror #29
	eor r5, r4, r5, ror #31
	/* S-boxes: 10 cycles */
	and r4, r3, r0, ror #30
	eors r4, r6
	orrs r6, r3
	eor r0, r6, r0, ror #30
	and r1, r5, r4
	eors r1, r3
	eors r5, r0
	eors r4, r5
	and r6, r4, r1
	eors r0, r6
	/* Key addition: 8 cycles */
	eors r7, r5
	ldm.w r8!, {r2, r5, r6, r12}
	eor r3, r2, r4, ror #8
	eor r5, r5, r1, ror #24
	/* S-boxes: 10 cycles */
	and r4, r7, r0, ror #16
	eors r4, r3
	orrs r3, r7
	eor r1, r3, r0, ror #16
	and r0, r5, r4
	eors r7, r0
	eors r5, r1
	eors r4, r5
	and r0, r4, r7
	eors r0, r1
	/* Permutation: 9 cycles */
	eor r2, r4, r4, ror #4
	and r3, r2, #0x88888888
	eors r4, r3
	eor r1, r0, r0, ror #4
	and r2, r1, #0xcccccccc
	eors r2, r0
	eor r1, r7, r7, ror #4
	and r1, r1, #0xeeeeeeee
	eors r7, r1
	/* Key addition: 8 cycles */
	eors r5, r6
	eor r6, r12, r4, ror #31
	ldm.w r8!, {r0, r3, r4, r12}
	eor r1, r0, r7, ror #29
	/* S-boxes: 10 cycles */
	and r0, r5, r2, ror #30
	eors r0, r6
	orrs r6, r5
	eor r7, r6, r2, ror #30
	and r2, r1, r0
	eors r5, r2
	eors r1, r7
	eors r0, r1
	and r2, r0, r5
	eors r2, r7
	/* Key addition: 3 cycles */
	eors r3, r1
	eor r4, r4, r0, ror #24
	eor r6, r12, r5, ror #8
	/* S-boxes: 10 cycles */
	and r5, r3, r2, ror #16
	eors r5, r4
	orrs r4, r3
	eor r2, r4, r2, ror #16
	and r1, r6, r5
	eors r3, r1
	eors r6, r2
	eors r5, r6
	and r0, r5, r3
	eors r0, r2
	/* Permutation: 9 cycles */
	eor r1, r5, r5, ror #4
	and r2, r1, #0xeeeeeeee
	eors r5, r2
	eor r2, r0, r0, ror #4
	and r2, r2, #0xcccccccc
	eors r2, r0
	eor r4, r3, r3, ror #4
	and r1, r4, #0x88888888
	eors r1, r3
	/* Key addition: 8 cycles */
	ldm.w r8!, {r0, r3, r4, r7}
	eors r6, r0
	eor r0, r3, r5, ror #29
	eor r3, r4, r1, ror #31
	/* S-boxes: 10 cycles */
	and r5, r6, r2, ror #30
	eors r5, r0
	orrs r0, r6
	eor r4, r0, r2, ror #30
	and r2, r3, r5
	eors r6, r2
	eors r3, r4
	eors r5, r3
	and r0, r5, r6
	eors r4, r0
	/* Key addition: 8 cycles */
	eors r3, r7
	ldm.w r8!, {r1, r2, r7, r12}
	eor r0, r1, r5, ror #8
	eor r2, r2, r6, ror #24
	/* S-boxes: 10 cycles */
	and r1, r3, r4, ror #16
	eors r1, r0
	orrs r0, r3
	eor r5, r0, r4, ror #16
	and r4, r2, r1
	eors r3, r4
	eors r2, r5
	eors r1, r2
	and r4, r1, r3
	eors r4, r5
	/* Permutation: 9 cycles */
	eor r0, r1, r1, ror #4
	and r0, r0, #0x88888888
	eors r1, r0
	eor r6, r4, r4, ror #4
	and r6, r6, #0xcccccccc
	eors r6, r4
	eor r0, r3, r3, ror #4
	and r5, r0, #0xeeeeeeee
	eors r5, r3
	/* Key addition: 8 cycles */
	eors r2, r7
	eor r7, r12, r1, ror #31
	ldm.w r8!, {r0, r1, r3, r12}
	eor r4, r0, r5, ror #29
	/* S-boxes: 10 cycles */
	and r5, r2, r6, ror #30
	eors r5, r7
	orrs r7, r2
	eor r0, r7, r6, ror #30
	and r6, r4, r5
	eors r2, r6
	eors r4, r0
	eors r5, r4
	and r6, r5, r2
	eors r6, r0
	/* Key addition: 3 cycles */
	eors r4, r1
	eor r0, r3, r5, ror #24
	eor r1, r12, r2, ror #8
	/* S-boxes: 10 cycles */
	and r2, r4, r6, ror #16
	eors r2, r0
	orrs r0, r4
	eor r3, r0, r6, ror #16
	and r7, r1, r2
	eors r7, r4
	eors r1, r3
	eors r2, r1
	and r0, r2, r7
	eors r0, r3
	/* Permutation: 9 cycles */
	eor r5, r2, r2, ror #4
	and r6, r5, #0xeeeeeeee
	eors r6, r2
	eor r3, r0, r0, ror #4
	and r3, r3, #0xcccccccc
	eors r3, r0
	eor r2, r7, r7, ror #4
	and r5, r2, #0x88888888
	eors r7, r5
	/* Key addition: 8 cycles */
	ldm.w r8!, {r0, r2, r4, r5}
	eors r0, r1
	eor r6, r2, r6, ror #29
	eor r4, r4, r7, ror #31
	/* S-boxes: 10 cycles */
	and r2, r0, r3, ror #30
	eors r2, r6
	orrs r6, r0
	eor r3, r6, r3, ror #30
	and r7, r4, r2
	eors r7, r0
	eors r4, r3
	eors r2, r4
	and r1, r2, r7
	eors r1, r3
	/* Key addition: 8 cycles */
	eors r5, r4
	ldm.w r8!, {r0, r3, r4, r12}
	eor r0, r0, r2, ror #8
	eor r3, r3, r7, ror #24
	/* S-boxes: 10 cycles */
	and r7, r5, r1, ror #16
	eors r7, r0
	orrs r0, r5
	eor r2, r0, r1, ror #16
	and r0, r3, r7
	eors r0, r5
	eors r3, r2
	eors r7, r3
	and r5, r7, r0
	eors r5, r2
	/* Permutation: 9 cycles */
	eor r1, r7, r7, ror #4
	and r1, r1, #0x88888888
	eors r7, r1
	eor r6, r5, r5, ror #4
	and r2, r6, #0xcccccccc
	eors r5, r2
	eor r6, r0, r0, ror #4
	and r1, r6, #0xeeeeeeee
	eors r0, r1
	/* Key addition: 8 cycles */
	eors r4, r3
	eor r7, r12, r7, ror #31
	ldm.w r8!, {r1, r2, r3, r12}
	eor r1, r1, r0, ror #29
	/* S-boxes: 10 cycles */
	and r0, r4, r5, ror #30
	eors r0, r7
	orrs r7, r4
	eor r6, r7, r5, ror #30
	and r5, r1, r0
	eors r5, r4
	eors r1, r6
	eors r0, r1
	and r7, r0, r5
	eors r6, r7
	/* Key addition: 3 cycles */
	eors r1, r2
	eor r0, r3, r0, ror #24
	eor r5, r12, r5, ror #8
	/* Slicing: 41 cycles */
	eor r8, r0, r1, ror #1
	and r4, r8, #0x55555555
	eors r0, r4
	eor r2, r1, r4, ror #31
	eor r8, r5, r6, ror #17
	and r7, r8, #0x55555555
	eors r5, r7
	ror r12, r7, #31
	eor r6, r12, r6, ror #16
	eor r7, r6, r2, ror #2
	and r4, r7, #0x33333333
	eors r6, r4
	eor r12, r2, r4, ror #30
	eor r7, r5, r0, ror #2
	and r2, r7, #0x33333333
	eors r5, r2
	eor r7, r0, r2, ror #30
	eor r2, r7, r12, ror #4
	and r4, r2, #0xf0f0f0f
	eors r7, r4
	eor r4, r12, r4, ror #28
	eor r1, r5, r6, ror #4
	and r3, r1, #0xf0f0f0f
	eors r5, r3
	eor r8, r6, r3, ror #28
	eor r3, r4, r8, ror #8
	and r6, r3, #0xff00ff
	eors r4, r6
	eor r0, r8, r6, ror #24
	eor r6, r7, r5, ror #8
	and r2, r6, #0xff00ff
	eors r7, r2
	eor r2, r5, r2, ror #24
	eor r1, r0, r4, ror #16
	uxth r1, r1
	eors r0, r1
	eor r1, r4, r1, ror #16
	eor r4, r2, r7, ror #16
	uxth r5, r4
	eors r2, r5
	eor r3, r7, r5, ror #16
	/* Return: 4 cycles */
	bx lr
.size gift_64_encrypt_4_words, . - gift_64_encrypt_4_words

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
	/* Mode: 49 cycles */
	str r0, [sp, #0]
	ldr.w r0, [r11, #0]
	rev r2, r0
	ldr.w r1, [r11, #4]
	rev r7, r1
	adds.w r5, r7, #1
	bics r7, r5
	add.w r4, r2, r7, lsr #31
	rev r2, r4
	rev r3, r5
	adds.w r6, r5, #1
	bics r5, r6
	add.w r4, r4, r5, lsr #31
	rev r7, r4
	rev r4, r6
	str.w r7, [r11, #0]
	str.w r4, [r11, #4]
	mov r8, r9
	bl gift_64_encrypt_4_words
	ldr.w r6, [r10, #0]
	eors r6, r0
	str r6, [r10], #4
	ldr.w r5, [r10, #0]
	eors r5, r1
	str r5, [r10], #4
	ldr.w r4, [r10, #0]
	eors r4, r2
	str r4, [r10], #4
	ldr.w r4, [r10, #0]
	eors r4, r3
	str r4, [r10], #4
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
