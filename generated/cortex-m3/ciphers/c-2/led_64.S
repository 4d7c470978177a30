/*
 * LED-64 for cortex-m3: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: slices [n2 n3 block n1 n0], linear layer in [s1 s0 block n1 n0], two blocks together, loops
 *     unrolled 2 times, 3 shared subroutines. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher led-64 --isa cortex-m3 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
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
 * void led_64_ctr(const led_64_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.led_64_ctr,"ax",%progbits
.balign 2
.global led_64_ctr
.type led_64_ctr, %function
led_64_ctr:
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	mov r7, r1
	mov r1, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r7, [sp, #8]
	str r1, [sp, #0xc]
	/* Mode: 22 cycles */
	lsrs r0, r3, #4
	mov r3, r2
	mov r2, r7
	bl led_64_ctr_by_groups
	ldr r0, [sp, #0]
	and r7, r0, #0xf
	str r7, [sp, #0]
	subs r2, r0, r7
	ldr r3, [sp, #4]
	adds r5, r2, r3
	subs r7, #0
	beq.n .Lled_64_ctr_end
	ldr r2, [sp, #0xc]
	ldr r0, [sp, #8]
.Lled_64_ctr_2:
	mov r11, r5
	/* Mode: 29 cycles */
	ldr r3, [r0, #4]
	ldr r4, [r0, #0]
	bl led_64_count_up
	mov r1, r3
	str r0, [sp, #4]
	ldr r3, [r0, #4]
	ldr r2, [r0, #0]
	ldr r6, [sp, #0xc]
	mov r0, r4
	mov r12, r6
	bl led_64_encrypt_4_words
	mov r4, r2
	movs r7, #2
	ldr r6, [sp, #0]
	mov r9, r3
	mov r5, r11
.Lled_64_ctr_0:
	/* Mode: 30 cycles */
	ldrb r3, [r5, #0]
	eors r3, r0
	strb r3, [r5, #0]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	ldrb r2, [r5, #1]
	eor r2, r2, r0, lsr #8
	strb r2, [r5, #1]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	ldrb r2, [r5, #2]
	eor r2, r2, r0, lsr #16
	strb r2, [r5, #2]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	ldrb r3, [r5, #3]
	eor r2, r3, r0, lsr #24
	strb r2, [r5, #3]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	adds r5, #4
	mov r0, r1
	subs r7, #1
	bne.n .Lled_64_ctr_0
	/* Mode: 7 cycles */
	ldr r0, [sp, #4]
	bl led_64_count_up
	movs r2, #2
.Lled_64_ctr_1:
	/* Mode: 30 cycles */
	ldrb r3, [r5, #0]
	eors r3, r4
	strb r3, [r5, #0]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	ldrb r7, [r5, #1]
	eor r7, r7, r4, lsr #8
	strb r7, [r5, #1]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	ldrb r7, [r5, #2]
	eor r7, r7, r4, lsr #16
	strb r7, [r5, #2]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	ldrb r3, [r5, #3]
	eor r3, r3, r4, lsr #24
	strb r3, [r5, #3]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	adds r5, #4
	mov r4, r9
	subs r2, #1
	bne.n .Lled_64_ctr_1
	/* Mode: 2 cycles */
	str r6, [sp, #0]
	b.n .Lled_64_ctr_2
.Lled_64_ctr_end:
	/* Return: 14 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size led_64_ctr, . - led_64_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12.
 * Gives r0, r1, r2, r3, r12.
 */
.section .text.led_64_encrypt_4_words,"ax",%progbits
.balign 2
.type led_64_encrypt_4_words, %function
led_64_encrypt_4_words:
	/* Mode: 4 cycles */
	rev r4, r3
	rev r3, r2
	rev r1, r1
	rev r5, r0
	/* Slicing: 32 cycles */
	eor r10, r4, r1, ror #4
	and r7, r10, #0xf0f0f0f
	eors r4, r7
	eor r2, r1, r7, ror #28
	eor r9, r3, r5, ror #4
	and r1, r9, #0xf0f0f0f
	eors r3, r1
	eor r1, r5, r1, ror #28
	eor r8, r4, r2, ror #1
	and r5, r8, #0x55555555
	eors r4, r5
	eor r7, r2, r5, ror #31
	eor r9, r3, r1, ror #1
	and r2, r9, #0x55555555
	eors r3, r2
	eor r0, r1, r2, ror #31
	eor r1, r0, r7, ror #8
	and r1, r1, #0xff00ff
	eors r0, r1
	eor r5, r1, r7, ror #8
	eor r6, r3, r4, ror #8
	and r1, r6, #0xff00ff
	eors r3, r1
	eor r8, r4, r1, ror #24
	eor r1, r0, r5, ror #26
	and r4, r1, #0x33333333
	eors r0, r4
	eor r9, r5, r4, ror #6
	eor r6, r3, r8, ror #2
	and r6, r6, #0x33333333
	eors r3, r6
	eor r6, r8, r6, ror #30
	/* Constants: 4 cycles */
	eor r4, r9, #0xff
	eor r2, r6, #0xff000000
	eor r0, r0, #0xff0000
	mvns r3, r3
	/* Key addition: 12 cycles */
	ldm.w r12!, {r1, r5, r6, r7}
	eor r9, r4, r1, ror #8
	eors r2, r5
	eors r0, r6
	eors r3, r7
	movw r10, #:lower16:led_64_constants_1
	movt r10, #:upper16:led_64_constants_1
	movs r5, #8
.Lled_64_encrypt_4_words_1:
	/* Key addition: 1 cycle */
	movs r4, #4
	/* Mixing: 2 cycles */
	mov.w r8, #0xff00
	movt r8, #0xff
.Lled_64_encrypt_4_words_0:
	/* Key addition: 4 cycles */
	ldm.w r10!, {r1, r6, r7}
	/* Constants: 3 cycles */
	eor r1, r1, r9, ror #24
	eors r6, r2
	eors r7, r0
	/* S-boxes: 13 cycles */
	eors r6, r7
	bic r0, r3, r6
	eors r0, r7
	ands r7, r6
	eors r7, r1
	eors r3, r7
	eors r6, r3
	eors r3, r0
	orrs r1, r3
	eors r1, r0
	eors r3, r1
	orrs r0, r6
	eors r0, r7
	/* Change of layout: 16 cycles */
	eor r9, r1, r6, ror #8
	and r2, r9, #0xff00ff
	eors r1, r2
	eor r7, r6, r2, ror #24
	eor r6, r3, r0, ror #8
	and r6, r6, #0xff00ff
	eors r3, r6
	eor r2, r0, r6, ror #24
	eor r6, r2, r7, ror #16
	uxth r6, r6
	eors r2, r6
	eor r6, r7, r6, ror #16
	eor r7, r3, r1, ror #16
	uxth r7, r7
	eors r3, r7
	eor r7, r1, r7, ror #16
	/* Permutation: 9 cycles */
	eor r0, r6, r6, ror #4
	and r1, r0, #0xeeeeeeee
	eors r1, r6
	eor r6, r2, r2, ror #4
	and r0, r6, #0xcccccccc
	eors r2, r0
	eor r6, r7, r7, ror #4
	and r0, r6, #0x88888888
	eors r0, r7
	/* Mixing: 28 cycles */
	eor r7, r1, r2, ror #1
	and r9, r7, #0x1fe00000
	eor r9, r3, r9, ror #29
	and r3, r8, r3, ror #8
	eor r9, r3, r9, ror #16
	eor r6, r9, r7, ror #21
	eor r3, r6, r0, ror #31
	eor r9, r1, r3, ror #3
	and r7, r9, #0x1fe00000
	eor r7, r7, r0, ror #2
	and r6, r0, r8, ror #25
	eor r6, r6, r7, ror #6
	eor r0, r6, r9, ror #14
	eor r6, r2, r0, ror #9
	eor r9, r6, r3, ror #2
	and r0, r9, #0x3fc00000
	eors r0, r2
	and r7, r8, r2, ror #6
	eor r0, r7, r0, ror #14
	eor r0, r0, r9, ror #22
	eor r9, r0, r1, ror #29
	eor r2, r9, r6, ror #30
	and r0, r2, #0xff000000
	eor r0, r1, r0, ror #3
	and r7, r1, r8, ror #27
	eor r1, r7, r0, ror #8
	eor r2, r2, r1, ror #13
	eor r1, r2, r3, ror #8
	/* Change of layout: 16 cycles */
	eor r7, r1, r6, ror #30
	and r0, r7, #0xff00ff
	eor r2, r0, r6, ror #30
	eors r1, r0
	eor r6, r3, r9, ror #8
	and r0, r6, #0xff00ff
	eors r3, r0
	eor r0, r9, r0, ror #24
	eor r7, r0, r1, ror #8
	uxth r6, r7
	eors r0, r6
	eor r9, r1, r6, ror #24
	eor r7, r3, r2, ror #16
	uxth r7, r7
	eors r3, r7
	eor r2, r2, r7, ror #16
	subs.w r4, r4, #1
	bne.w .Lled_64_encrypt_4_words_0
	/* Key addition: 10 cycles */
	subw r12, r12, #0x10
	ldm.w r12!, {r1, r4, r6, r7}
	eor r9, r9, r1, ror #8
	eors r2, r4
	eors r0, r6
	eors r3, r7
	subs.w r5, r5, #1
	bne.w .Lled_64_encrypt_4_words_1
	/* Key addition: 1 cycle */
	ror r6, r9, #24
	/* Constants: 4 cycles */
	eor r7, r6, #0xff00
	eor r5, r2, #0xff000000
	eor r4, r0, #0xff0000
	mvns r6, r3
	/* Slicing: 36 cycles */
	eor r3, r5, r7, ror #1
	and r1, r3, #0x55555555
	eors r5, r1
	eor r9, r7, r1, ror #31
	eor r7, r6, r4, ror #1
	and r3, r7, #0x55555555
	eors r6, r3
	eor r2, r4, r3, ror #31
	eor r1, r2, r9, ror #2
	and r0, r1, #0x33333333
	eors r2, r0
	eor r10, r9, r0, ror #30
	eor r3, r6, r5, ror #2
	and r3, r3, #0x33333333
	eors r6, r3
	eor r1, r5, r3, ror #30
	eor r3, r1, r10, ror #4
	and r5, r3, #0xf0f0f0f
	eors r1, r5
	eor r9, r10, r5, ror #28
	eor r3, r6, r2, ror #4
	and r3, r3, #0xf0f0f0f
	eors r6, r3
	eor r4, r2, r3, ror #28
	eor r10, r4, r9, ror #8
	and r0, r10, #0xff00ff
	eors r4, r0
	eor r7, r9, r0, ror #24
	eor r3, r6, r1, ror #8
	and r2, r3, #0xff00ff
	eors r6, r2
	eor r3, r1, r2, ror #24
	rev r0, r4
	rev r1, r7
	rev r2, r6
	rev r3, r3
	/* Return: 4 cycles */
	bx lr
.size led_64_encrypt_4_words, . - led_64_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 */
.section .text.led_64_ctr_by_groups,"ax",%progbits
.balign 2
.type led_64_ctr_by_groups, %function
led_64_ctr_by_groups:
	/* Entry: 3 cycles */
	str lr, [sp, #-4]!
	subw sp, sp, #0xc
	/* Mode: 7 cycles */
	mov r11, r1
	str r2, [sp, #4]
	str r3, [sp, #0]
	subs r0, #0
	beq.n .Lled_64_ctr_by_groups_end
.Lled_64_ctr_by_groups_0:
	/* Mode: 56 cycles */
	str r0, [sp, #8]
	ldr r5, [sp, #4]
	ldr r0, [r5, #0]
	rev r2, r0
	ldr r1, [r5, #4]
	rev r6, r1
	adds.w r7, r6, #1
	bics r6, r7
	add.w r6, r2, r6, lsr #31
	rev r2, r6
	rev r3, r7
	adds.w r4, r7, #1
	bics r7, r4
	add.w r7, r6, r7, lsr #31
	rev r7, r7
	rev r4, r4
	str r7, [r5, #0]
	str r4, [r5, #4]
	mov r12, r11
	bl led_64_encrypt_4_words
	ldr r4, [sp, #0]
	ldr r7, [r4, #0]
	eors r7, r0
	str r7, [r4, #0]
	ldr r7, [r4, #4]
	eors r7, r1
	str r7, [r4, #4]
	ldr r6, [r4, #8]
	eors r6, r2
	str r6, [r4, #8]
	ldr r7, [r4, #12]
	eors r7, r3
	str r7, [r4, #12]
	adds r4, #0x10
	str r4, [sp, #0]
	ldr r0, [sp, #8]
	subs r0, #1
	bne.n .Lled_64_ctr_by_groups_0
.Lled_64_ctr_by_groups_end:
	/* Return: 7 cycles */
	addw sp, sp, #0xc
	ldr lr, [sp], #4
	bx lr
.size led_64_ctr_by_groups, . - led_64_ctr_by_groups

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.led_64_count_up,"ax",%progbits
.balign 2
.type led_64_count_up, %function
led_64_count_up:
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
.size led_64_count_up, . - led_64_count_up

.section .rodata.led_64_constants_1,"a",%progbits
.balign 4
.type led_64_constants_1, %object
led_64_constants_1:
	.byte 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xff, 0x77, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff
	.byte 0x33, 0xbb, 0x77, 0x00, 0xff, 0x77, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x00, 0x77
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x44, 0x33, 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44
	.byte 0xbb, 0x33, 0x44, 0x33, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33
	.byte 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x44, 0x33, 0x33, 0xcc, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44
	.byte 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xbb, 0x33, 0x44, 0x33
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33, 0x33, 0xcc, 0xff, 0xff
	.byte 0x33, 0xbb, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x00, 0x77
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33, 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x33, 0x44
	.byte 0xbb, 0x33, 0x44, 0x33, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xff, 0x77, 0x44, 0x33
	.byte 0x77, 0x88, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x77, 0xff, 0x77, 0x00, 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44
	.byte 0xff, 0x77, 0x00, 0x77, 0x77, 0x88, 0xff, 0xff, 0x77, 0xff, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33
	.byte 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xff, 0x77, 0x44, 0x33, 0x77, 0x88, 0xff, 0xff
	.byte 0x33, 0xbb, 0x77, 0x00, 0xff, 0x77, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00
	.byte 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xff, 0x77, 0x00, 0x77
	.byte 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44
	.byte 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33
.size led_64_constants_1, . - led_64_constants_1

.section .rodata.led_64_flash_key,"a",%progbits
.balign 4
.global led_64_flash_key
.type led_64_flash_key, %object
led_64_flash_key:
	.byte 0x11, 0x11, 0x11, 0x11, 0x55, 0x55, 0x00, 0x00, 0x55, 0x00, 0x55, 0x00, 0x00, 0x00, 0x00, 0x00
.size led_64_flash_key, . - led_64_flash_key

.section .note.GNU-stack,"",%progbits
