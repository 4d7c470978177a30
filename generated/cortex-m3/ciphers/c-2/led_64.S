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
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r11, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	/* Mode: 22 cycles */
	lsrs r0, r3, #4
	mov r6, r1
	mov r5, r2
	bl led_64_ctr_by_groups
	str.w r11, [sp, #0xc]
	ldr r1, [sp, #0]
	and r3, r1, #0xf
	str r3, [sp, #0]
	subs r2, r1, r3
	ldr r1, [sp, #4]
	adds r4, r2, r1
	subs r3, #0
	beq.n .Lled_64_ctr_end
	ldr r0, [sp, #8]
.Lled_64_ctr_2:
	mov r11, r4
	/* Mode: 27 cycles */
	ldr r4, [r0, #4]
	ldr r6, [r0, #0]
	bl led_64_count_up
	mov r1, r4
	str r0, [sp, #4]
	ldr r3, [r0, #4]
	ldr r2, [r0, #0]
	ldr.w r8, [sp, #0xc]
	mov r0, r6
	bl led_64_encrypt_4_words
	mov r12, r2
	movs r2, #2
	ldr r7, [sp, #0]
	mov r4, r11
.Lled_64_ctr_0:
	/* Mode: 30 cycles */
	ldrb r5, [r4, #0]
	eors r5, r0
	strb r5, [r4, #0]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r5, [r4, #1]
	eor r6, r5, r0, lsr #8
	strb r6, [r4, #1]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r4, #2]
	eor r6, r6, r0, lsr #16
	strb r6, [r4, #2]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r4, #3]
	eor r5, r6, r0, lsr #24
	strb r5, [r4, #3]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	adds r4, #4
	mov r0, r1
	subs r2, #1
	bne.n .Lled_64_ctr_0
	/* Mode: 7 cycles */
	ldr r0, [sp, #4]
	bl led_64_count_up
	movs r2, #2
.Lled_64_ctr_1:
	/* Mode: 30 cycles */
	ldrb r6, [r4, #0]
	eor r6, r12, r6
	strb r6, [r4, #0]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r4, #1]
	eor r5, r6, r12, lsr #8
	strb r5, [r4, #1]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r4, #2]
	eor r6, r6, r12, lsr #16
	strb r6, [r4, #2]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r4, #3]
	eor r6, r6, r12, lsr #24
	strb r6, [r4, #3]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	adds r4, #4
	mov r12, r3
	subs r2, #1
	bne.n .Lled_64_ctr_1
	/* Mode: 2 cycles */
	str r7, [sp, #0]
	b.n .Lled_64_ctr_2
.Lled_64_ctr_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size led_64_ctr, . - led_64_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_encrypt_4_words,"ax",%progbits
.balign 2
.type led_64_encrypt_4_words, %function
led_64_encrypt_4_words:
	/* Mode: 4 cycles */
	rev r5, r3
	rev r2, r2
	rev r7, r1
	rev r1, r0
	/* Slicing: 32 cycles */
	eor r12, r5, r7, ror #4
	and r4, r12, #0xf0f0f0f
	eors r5, r4
	eor r3, r7, r4, ror #28
	eor r6, r2, r1, ror #4
	and r4, r6, #0xf0f0f0f
	eors r2, r4
	eor r9, r1, r4, ror #28
	eor r4, r5, r3, ror #1
	and r7, r4, #0x55555555
	eors r5, r7
	eor r10, r3, r7, ror #31
	eor r3, r2, r9, ror #1
	and r7, r3, #0x55555555
	eors r2, r7
	eor r4, r9, r7, ror #31
	eor r7, r4, r10, ror #8
	and r0, r7, #0xff00ff
	eors r4, r0
	eor r1, r0, r10, ror #8
	eor r3, r2, r5, ror #8
	and r6, r3, #0xff00ff
	eors r2, r6
	eor r3, r5, r6, ror #24
	eor r12, r4, r1, ror #26
	and r7, r12, #0x33333333
	eors r4, r7
	eor r0, r1, r7, ror #6
	eor r9, r2, r3, ror #2
	and r1, r9, #0x33333333
	eors r2, r1
	eor r9, r3, r1, ror #30
	/* Constants: 4 cycles */
	eor r6, r0, #0xff
	eor r3, r9, #0xff000000
	eor r1, r4, #0xff0000
	mvns r7, r2
	/* Key addition: 12 cycles */
	ldm.w r8!, {r0, r2, r4, r5}
	eor r6, r6, r0, ror #8
	eors r2, r3
	eors r4, r1
	eors r7, r5
	movw r9, #:lower16:led_64_constants_1
	movt r9, #:upper16:led_64_constants_1
	mov.w r10, #8
.Lled_64_encrypt_4_words_1:
	/* Key addition: 1 cycle */
	movs r1, #4
	/* Mixing: 2 cycles */
	mov.w r12, #0xff00
	movt r12, #0xff
.Lled_64_encrypt_4_words_0:
	/* Key addition: 4 cycles */
	ldm.w r9!, {r0, r3, r5}
	/* Constants: 3 cycles */
	eor r0, r0, r6, ror #24
	eors r2, r3
	eors r5, r4
	/* S-boxes: 13 cycles */
	eors r2, r5
	bic r6, r7, r2
	eors r6, r5
	ands r5, r2
	eors r5, r0
	eors r7, r5
	eors r2, r7
	eors r7, r6
	orrs r0, r7
	eors r0, r6
	eors r7, r0
	orrs r6, r2
	eors r5, r6
	/* Change of layout: 16 cycles */
	eor r4, r0, r2, ror #8
	and r3, r4, #0xff00ff
	eors r0, r3
	eor r6, r2, r3, ror #24
	eor r4, r7, r5, ror #8
	and r2, r4, #0xff00ff
	eors r7, r2
	eor r4, r5, r2, ror #24
	eor r2, r4, r6, ror #16
	uxth r2, r2
	eors r4, r2
	eor r3, r6, r2, ror #16
	eor r5, r7, r0, ror #16
	uxth r6, r5
	eors r7, r6
	eor r6, r0, r6, ror #16
	/* Permutation: 9 cycles */
	eor r0, r3, r3, ror #4
	and r5, r0, #0xeeeeeeee
	eors r3, r5
	eor r5, r4, r4, ror #4
	and r0, r5, #0xcccccccc
	eors r0, r4
	eor r4, r6, r6, ror #4
	and r4, r4, #0x88888888
	eors r4, r6
	/* Mixing: 28 cycles */
	eor r2, r3, r0, ror #1
	and r5, r2, #0x1fe00000
	eor r5, r7, r5, ror #29
	and r7, r12, r7, ror #8
	eor r5, r7, r5, ror #16
	eor r6, r5, r2, ror #21
	eor r7, r6, r4, ror #31
	eor r6, r3, r7, ror #3
	and r5, r6, #0x1fe00000
	eor r2, r5, r4, ror #2
	and r5, r4, r12, ror #25
	eor r4, r5, r2, ror #6
	eor r5, r4, r6, ror #14
	eor r4, r0, r5, ror #9
	eor r2, r4, r7, ror #2
	and r6, r2, #0x3fc00000
	eors r6, r0
	and r5, r12, r0, ror #6
	eor r0, r5, r6, ror #14
	eor r5, r0, r2, ror #22
	eor r5, r5, r3, ror #29
	eor r2, r5, r4, ror #30
	and r0, r2, #0xff000000
	eor r6, r3, r0, ror #3
	and r0, r3, r12, ror #27
	eor r3, r0, r6, ror #8
	eor r3, r2, r3, ror #13
	eor r2, r3, r7, ror #8
	/* Change of layout: 16 cycles */
	eor r0, r2, r4, ror #30
	and r3, r0, #0xff00ff
	eor r0, r3, r4, ror #30
	eors r3, r2
	eor r2, r7, r5, ror #8
	and r4, r2, #0xff00ff
	eors r7, r4
	eor r4, r5, r4, ror #24
	eor r5, r4, r3, ror #8
	uxth r5, r5
	eors r4, r5
	eor r6, r3, r5, ror #24
	eor r3, r7, r0, ror #16
	uxth r2, r3
	eors r7, r2
	eor r2, r0, r2, ror #16
	subs.w r1, r1, #1
	bne.w .Lled_64_encrypt_4_words_0
	/* Key addition: 10 cycles */
	subw r8, r8, #0x10
	ldm.w r8!, {r0, r1, r3, r5}
	eor r6, r6, r0, ror #8
	eors r2, r1
	eors r4, r3
	eors r7, r5
	subs.w r10, r10, #1
	bne.w .Lled_64_encrypt_4_words_1
	/* Key addition: 1 cycle */
	ror r5, r6, #24
	/* Constants: 4 cycles */
	eor r1, r5, #0xff00
	eor r5, r2, #0xff000000
	eor r4, r4, #0xff0000
	mvns r7, r7
	/* Slicing: 36 cycles */
	eor r12, r5, r1, ror #1
	and r2, r12, #0x55555555
	eors r5, r2
	eor r0, r1, r2, ror #31
	eor r10, r7, r4, ror #1
	and r6, r10, #0x55555555
	eors r7, r6
	eor r2, r4, r6, ror #31
	eor r10, r2, r0, ror #2
	and r1, r10, #0x33333333
	eors r2, r1
	eor r9, r0, r1, ror #30
	eor r10, r7, r5, ror #2
	and r4, r10, #0x33333333
	eors r7, r4
	eor r3, r5, r4, ror #30
	eor r12, r3, r9, ror #4
	and r5, r12, #0xf0f0f0f
	eors r3, r5
	eor r5, r9, r5, ror #28
	eor r6, r7, r2, ror #4
	and r4, r6, #0xf0f0f0f
	eors r7, r4
	eor r4, r2, r4, ror #28
	eor r12, r4, r5, ror #8
	and r0, r12, #0xff00ff
	eors r4, r0
	eor r5, r5, r0, ror #24
	eor r1, r7, r3, ror #8
	and r2, r1, #0xff00ff
	eors r7, r2
	eor r6, r3, r2, ror #24
	rev r0, r4
	rev r1, r5
	rev r2, r7
	rev r3, r6
	/* Return: 4 cycles */
	bx lr
.size led_64_encrypt_4_words, . - led_64_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r11, r6, r5.
 */
.section .text.led_64_ctr_by_groups,"ax",%progbits
.balign 2
.type led_64_ctr_by_groups, %function
led_64_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0xc
	/* Mode: 5 cycles */
	str r6, [sp, #4]
	str r5, [sp, #0]
	cbz r0, .Lled_64_ctr_by_groups_end
.Lled_64_ctr_by_groups_0:
	/* Mode: 56 cycles */
	str r0, [sp, #8]
	ldr r6, [sp, #4]
	ldr r0, [r6, #0]
	rev r2, r0
	ldr r1, [r6, #4]
	rev r5, r1
	adds.w r4, r5, #1
	bics r5, r4
	add.w r7, r2, r5, lsr #31
	rev r2, r7
	rev r3, r4
	adds.w r5, r4, #1
	bics r4, r5
	add.w r7, r7, r4, lsr #31
	rev r7, r7
	rev r5, r5
	str r7, [r6, #0]
	str r5, [r6, #4]
	mov r8, r11
	bl led_64_encrypt_4_words
	ldr r4, [sp, #0]
	ldr r5, [r4, #0]
	eors r5, r0
	str r5, [r4, #0]
	ldr r5, [r4, #4]
	eors r5, r1
	str r5, [r4, #4]
	ldr r7, [r4, #8]
	eors r7, r2
	str r7, [r4, #8]
	ldr r2, [r4, #12]
	eors r2, r3
	str r2, [r4, #12]
	adds r4, #0x10
	str r4, [sp, #0]
	ldr r0, [sp, #8]
	subs r0, #1
	bne.n .Lled_64_ctr_by_groups_0
.Lled_64_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #0xc
	pop {pc}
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
