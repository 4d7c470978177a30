/*
 * PRESENT-128 for cortex-m3: 64-bit block, 128-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [block n3 n2 n1 n0], fixsliced over 2 rounds, two blocks together, loops unrolled 2
 *     times, 3 shared subroutines. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher present-128 --isa cortex-m3 --scenario 2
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
 * void present_128_ctr(const present_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_128_ctr,"ax",%progbits
.balign 2
.global present_128_ctr
.type present_128_ctr, %function
present_128_ctr:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0xc
	mov r11, r0
	mov r9, r1
	mov r6, r2
	str r3, [sp, #0]
	str r6, [sp, #4]
	/* Mode: 16 cycles */
	lsrs r0, r3, #4
	bl present_128_ctr_by_groups
	str.w r11, [sp, #8]
	ldr r6, [sp, #0]
	and r7, r6, #0xf
	subs r3, r6, r7
	ldr r0, [sp, #4]
	adds r5, r3, r0
	subs r7, #0
	beq.n .Lpresent_128_ctr_end
.Lpresent_128_ctr_2:
	mov r10, r5
	mov r0, r9
	mov r9, r7
	/* Mode: 26 cycles */
	ldr r7, [r0, #4]
	ldr r5, [r0, #0]
	bl present_128_count_up
	ldr r3, [r0, #4]
	ldr r2, [r0, #0]
	ldr r1, [sp, #8]
	mov r8, r1
	mov r1, r7
	mov r11, r0
	mov r0, r5
	bl present_128_encrypt_4_words
	movs r4, #2
	mov r8, r2
	mov r7, r9
	mov r5, r10
.Lpresent_128_ctr_0:
	/* Mode: 30 cycles */
	ldrb r6, [r5, #0]
	eors r6, r0
	strb r6, [r5, #0]
	subs r7, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r2, [r5, #1]
	eor r2, r2, r0, lsr #8
	strb r2, [r5, #1]
	subs r7, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r6, [r5, #2]
	eor r6, r6, r0, lsr #16
	strb r6, [r5, #2]
	subs r7, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r6, [r5, #3]
	eor r0, r6, r0, lsr #24
	strb r0, [r5, #3]
	subs r7, #1
	beq.n .Lpresent_128_ctr_end
	adds r5, #4
	mov r0, r1
	subs r4, #1
	bne.n .Lpresent_128_ctr_0
	/* Mode: 6 cycles */
	mov r0, r11
	bl present_128_count_up
	movs r1, #2
.Lpresent_128_ctr_1:
	/* Mode: 30 cycles */
	ldrb r4, [r5, #0]
	eor r2, r8, r4
	strb r2, [r5, #0]
	subs r7, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r6, [r5, #1]
	eor r4, r6, r8, lsr #8
	strb r4, [r5, #1]
	subs r7, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r4, [r5, #2]
	eor r6, r4, r8, lsr #16
	strb r6, [r5, #2]
	subs r7, #1
	beq.n .Lpresent_128_ctr_end
	ldrb r4, [r5, #3]
	eor r4, r4, r8, lsr #24
	strb r4, [r5, #3]
	subs r7, #1
	beq.n .Lpresent_128_ctr_end
	adds r5, #4
	mov r8, r3
	subs r1, #1
	bne.n .Lpresent_128_ctr_1
	/* Mode: 1 cycle */
	mov r9, r0
	b.n .Lpresent_128_ctr_2
.Lpresent_128_ctr_end:
	/* Return: 14 cycles */
	add sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_128_ctr, . - present_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_128_encrypt_4_words,"ax",%progbits
.balign 2
.type present_128_encrypt_4_words, %function
present_128_encrypt_4_words:
	/* Slicing: 40 cycles */
	eor r7, r0, r1, ror #8
	and r7, r7, #0xff00ff
	eors r0, r7
	eor r5, r1, r7, ror #24
	eor r4, r2, r3, ror #8
	and r6, r4, #0xff00ff
	eors r2, r6
	eor r1, r3, r6, ror #24
	eor r3, r5, r0, ror #2
	and r4, r3, #0x33333333
	eors r5, r4
	eor r6, r0, r4, ror #30
	eor r4, r1, r2, ror #2
	and r0, r4, #0x33333333
	eors r1, r0
	eor r0, r2, r0, ror #30
	eor r4, r0, r6, ror #16
	uxth r7, r4
	eors r0, r7
	eor r7, r6, r7, ror #16
	eor r6, r1, r5, ror #16
	uxth r6, r6
	eors r1, r6
	eor r5, r5, r6, ror #16
	eor r3, r7, r0, ror #4
	and r3, r3, #0xf0f0f0f
	eors r7, r3
	eor r3, r0, r3, ror #28
	eor r12, r5, r1, ror #4
	and r2, r12, #0xf0f0f0f
	eors r5, r2
	eor r12, r1, r2, ror #28
	eor r0, r7, r3, ror #1
	and r0, r0, #0x55555555
	eors r7, r0
	eor r3, r3, r0, ror #31
	eor r6, r5, r12, ror #1
	and r2, r6, #0x55555555
	eors r5, r2
	eor r6, r12, r2, ror #31
	/* Key addition: 10 cycles */
	ldm.w r8!, {r0, r1, r2, r4}
	eors r3, r0
	eors r7, r1
	eors r6, r2
	eors r4, r5
	movs r5, #0xf
.Lpresent_128_encrypt_4_words_0:
	/* S-boxes: 13 cycles */
	eors r7, r6
	bic r1, r4, r7
	eors r1, r6
	ands r6, r7
	eors r6, r3
	eors r4, r6
	eors r7, r4
	eors r4, r1
	orrs r3, r4
	eors r3, r1
	eors r4, r3
	orrs r1, r7
	eors r1, r6
	/* Permutation: 16 cycles */
	eor r12, r3, r7, ror #1
	and r6, r12, #0x55555555
	eors r3, r6
	eor r6, r7, r6, ror #31
	eor r7, r4, r1, ror #1
	and r2, r7, #0x55555555
	eors r4, r2
	eor r1, r1, r2, ror #31
	eor r2, r1, r6, ror #2
	and r0, r2, #0x33333333
	eors r1, r0
	eor r0, r6, r0, ror #30
	eor r2, r4, r3, ror #2
	and r2, r2, #0x33333333
	eors r4, r2
	eor r6, r3, r2, ror #30
	/* Key addition: 9 cycles */
	ldm.w r8!, {r2, r3, r7, r12}
	eors r2, r0
	eors r6, r3
	eors r7, r1
	eor r4, r12, r4
	/* S-boxes: 13 cycles */
	eors r6, r7
	bic r1, r4, r6
	eors r1, r7
	ands r7, r6
	eors r7, r2
	eors r4, r7
	eors r6, r4
	eors r4, r1
	orrs r2, r4
	eors r2, r1
	eors r4, r2
	orrs r1, r6
	eors r1, r7
	/* Permutation: 16 cycles */
	eor r12, r2, r6, ror #4
	and r0, r12, #0xf0f0f0f
	eors r2, r0
	eor r6, r6, r0, ror #28
	eor r7, r4, r1, ror #4
	and r3, r7, #0xf0f0f0f
	eors r4, r3
	eor r0, r1, r3, ror #28
	eor r7, r0, r6, ror #8
	and r3, r7, #0xff00ff
	eors r0, r3
	eor r3, r6, r3, ror #24
	eor r1, r4, r2, ror #8
	and r7, r1, #0xff00ff
	eors r4, r7
	eor r7, r2, r7, ror #24
	/* Key addition: 9 cycles */
	ldm.w r8!, {r1, r2, r6, r12}
	eors r3, r1
	eors r7, r2
	eors r6, r0
	eor r4, r12, r4
	subs r5, #1
	bne.n .Lpresent_128_encrypt_4_words_0
	/* S-boxes: 13 cycles */
	eors r7, r6
	bic r0, r4, r7
	eors r0, r6
	ands r6, r7
	eors r6, r3
	eors r4, r6
	eors r7, r4
	eors r4, r0
	orrs r3, r4
	eors r3, r0
	eors r4, r3
	orrs r0, r7
	eors r0, r6
	/* Permutation: 16 cycles */
	eor r5, r3, r7, ror #1
	and r5, r5, #0x55555555
	eors r3, r5
	eor r6, r7, r5, ror #31
	eor r12, r4, r0, ror #1
	and r1, r12, #0x55555555
	eors r4, r1
	eor r2, r0, r1, ror #31
	eor r5, r2, r6, ror #2
	and r5, r5, #0x33333333
	eors r2, r5
	eor r5, r6, r5, ror #30
	eor r6, r4, r3, ror #2
	and r7, r6, #0x33333333
	eors r4, r7
	eor r0, r3, r7, ror #30
	/* Key addition: 9 cycles */
	ldm.w r8!, {r1, r3, r6, r7}
	eors r1, r5
	eors r0, r3
	eors r6, r2
	eors r7, r4
	/* Slicing: 28 cycles */
	eor r2, r0, r1, ror #1
	and r3, r2, #0x55555555
	eors r0, r3
	eor r8, r1, r3, ror #31
	eor r5, r7, r6, ror #1
	and r1, r5, #0x55555555
	eors r7, r1
	eor r2, r6, r1, ror #31
	eor r5, r2, r8, ror #2
	and r6, r5, #0x33333333
	eors r2, r6
	eor r12, r8, r6, ror #30
	eor r4, r7, r0, ror #2
	and r3, r4, #0x33333333
	eors r7, r3
	eor r5, r0, r3, ror #30
	eor r4, r5, r12, ror #16
	uxth r4, r4
	eors r5, r4
	eor r1, r12, r4, ror #16
	eor r0, r7, r2, ror #16
	uxth r4, r0
	eors r7, r4
	eor r0, r2, r4, ror #16
	rev r0, r0
	rev r1, r1
	rev r2, r7
	rev r3, r5
	/* Return: 4 cycles */
	bx lr
.size present_128_encrypt_4_words, . - present_128_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r11, r9, r6.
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
	mov r10, r6
	/* Mode: 51 cycles */
	str r0, [sp, #0]
	ldr.w r0, [r9, #0]
	rev r3, r0
	ldr.w r1, [r9, #4]
	rev r6, r1
	adds.w r5, r6, #1
	bics r6, r5
	add.w r4, r3, r6, lsr #31
	rev r2, r4
	rev r3, r5
	adds.w r7, r5, #1
	bics r5, r7
	add.w r6, r4, r5, lsr #31
	rev r6, r6
	rev r4, r7
	str.w r6, [r9, #0]
	str.w r4, [r9, #4]
	mov r8, r11
	bl present_128_encrypt_4_words
	mov r6, r10
	ldr r5, [r6, #0]
	eors r5, r0
	str r5, [r6, #0]
	ldr r7, [r6, #4]
	eors r7, r1
	str r7, [r6, #4]
	ldr r7, [r6, #8]
	eors r7, r2
	str r7, [r6, #8]
	ldr r5, [r6, #12]
	eors r3, r5
	str r3, [r6, #12]
	adds r6, #0x10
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

.section .rodata.present_128_flash_key,"a",%progbits
.balign 4
.global present_128_flash_key
.type present_128_flash_key, %object
present_128_flash_key:
	.byte 0xee, 0xee, 0xee, 0xee, 0xfa, 0xfa, 0xfa, 0xfa, 0xaa, 0xff, 0xaa, 0xff, 0xff, 0xff, 0xff, 0xff
	.byte 0xd2, 0x52, 0xd2, 0x52, 0xdd, 0xad, 0xdd, 0xad, 0x8d, 0xf5, 0x8d, 0xf5, 0xed, 0xcd, 0xed, 0xcd
	.byte 0x25, 0x3f, 0x25, 0x3f, 0x0f, 0x7f, 0x0f, 0x7f, 0x4b, 0xfb, 0x4b, 0xfb, 0x4e, 0x3e, 0x4e, 0x3e
	.byte 0x58, 0x5f, 0x58, 0x5f, 0xde, 0xdc, 0xde, 0xdc, 0x52, 0x52, 0x52, 0x52, 0xad, 0xd5, 0xad, 0xd5
	.byte 0x2c, 0xbd, 0x2c, 0xbd, 0xaf, 0x1f, 0xaf, 0x1f, 0x05, 0x8f, 0x05, 0x8f, 0x0f, 0x9f, 0x0f, 0x9f
	.byte 0x24, 0xa5, 0x24, 0xa5, 0x5a, 0x55, 0x5a, 0x55, 0x5f, 0x17, 0x5f, 0x17, 0xdc, 0xdc, 0xdc, 0xdc
	.byte 0x0b, 0x87, 0x0b, 0x87, 0x0f, 0x0f, 0x0f, 0x0f, 0x87, 0xef, 0x87, 0xef, 0x27, 0x47, 0x27, 0x47
	.byte 0x74, 0x49, 0x74, 0x49, 0xcd, 0xd5, 0xcd, 0xd5, 0xa5, 0x21, 0xa5, 0x21, 0x55, 0x96, 0x55, 0x96
	.byte 0x4b, 0x77, 0x4b, 0x77, 0x1a, 0x23, 0x1a, 0x23, 0x0e, 0xe1, 0x0e, 0xe1, 0x0f, 0x03, 0x0f, 0x03
	.byte 0x1a, 0x92, 0x1a, 0x92, 0x64, 0x99, 0x64, 0x99, 0x49, 0x01, 0x49, 0x01, 0xd5, 0xdd, 0xd5, 0xdd
	.byte 0x0f, 0x30, 0x0f, 0x30, 0x0e, 0x81, 0x0e, 0x81, 0x1e, 0x1d, 0x1e, 0x1d, 0x0a, 0x08, 0x0a, 0x08
	.byte 0x14, 0x70, 0x14, 0x70, 0xdc, 0x1d, 0xdc, 0x1d, 0x92, 0x36, 0x92, 0x36, 0x99, 0x89, 0x99, 0x89
	.byte 0x06, 0x4e, 0x06, 0x4e, 0x8c, 0xc4, 0x8c, 0xc4, 0xcf, 0xcc, 0xcf, 0xcc, 0x8f, 0xa0, 0x8f, 0xa0
	.byte 0x68, 0xab, 0x68, 0xab, 0x98, 0x78, 0x98, 0x78, 0x70, 0xb9, 0x70, 0xb9, 0x1d, 0x5d, 0x1d, 0x5d
	.byte 0xee, 0x26, 0xee, 0x26, 0xce, 0x90, 0xce, 0x90, 0x4d, 0xd3, 0x4d, 0xd3, 0xef, 0xf1, 0xef, 0xf1
	.byte 0x96, 0xbb, 0x96, 0xbb, 0xd0, 0x55, 0xd0, 0x55, 0xab, 0x87, 0xab, 0x87, 0x78, 0x7f, 0x78, 0x7f
	.byte 0x2e, 0x69, 0x2e, 0x69, 0x7f, 0xf8, 0x7f, 0xf8, 0x76, 0x09, 0x76, 0x09, 0xff, 0x24, 0xff, 0x24
	.byte 0x7a, 0x68, 0x7a, 0x68, 0xf7, 0x77, 0xf7, 0x77, 0xba, 0x70, 0xba, 0x70, 0x55, 0x5b, 0x55, 0x5b
	.byte 0x33, 0x44, 0x33, 0x44, 0xf7, 0x12, 0xf7, 0x12, 0x86, 0x5a, 0x86, 0x5a, 0xd3, 0x7e, 0xd3, 0x7e
	.byte 0x0b, 0xe7, 0x0b, 0xe7, 0xb5, 0x15, 0xb5, 0x15, 0x69, 0x0e, 0x69, 0x0e, 0x77, 0x40, 0x77, 0x40
	.byte 0xca, 0x6d, 0xca, 0x6d, 0xe1, 0xff, 0xe1, 0xff, 0xc1, 0x51, 0xc1, 0x51, 0x71, 0x84, 0x71, 0x84
	.byte 0xe7, 0xf0, 0xe7, 0xf0, 0x07, 0x04, 0x07, 0x04, 0xe6, 0x3e, 0xe6, 0x3e, 0x15, 0xe1, 0x15, 0xe1
	.byte 0x69, 0x28, 0x69, 0x28, 0xb0, 0x42, 0xb0, 0x42, 0xbf, 0x9b, 0xbf, 0x9b, 0x34, 0xff, 0x34, 0xff
	.byte 0xef, 0x03, 0xef, 0x03, 0x11, 0x9e, 0x11, 0x9e, 0xf1, 0xc0, 0xf1, 0xc0, 0x04, 0x38, 0x04, 0x38
	.byte 0x57, 0xcd, 0x57, 0xcd, 0x13, 0xff, 0x13, 0xff, 0xd7, 0x0a, 0xd7, 0x0a, 0x60, 0x10, 0x60, 0x10
	.byte 0x0f, 0x34, 0x0f, 0x34, 0x81, 0x9b, 0x81, 0x9b, 0x02, 0x4c, 0x02, 0x4c, 0x9e, 0xbb, 0x9e, 0xbb
	.byte 0xe3, 0x05, 0xe3, 0x05, 0xb9, 0x48, 0xb9, 0x48, 0x98, 0xb3, 0x98, 0xb3, 0x08, 0xbf, 0x08, 0xbf
	.byte 0xc0, 0xac, 0xc0, 0xac, 0xb8, 0x4b, 0xb8, 0x4b, 0x35, 0x3c, 0x35, 0x3c, 0x9b, 0x7b, 0x9b, 0x7b
	.byte 0x45, 0x99, 0x45, 0x99, 0x0d, 0x5f, 0x0d, 0x5f, 0xb5, 0xc1, 0xb5, 0xc1, 0xe2, 0x12, 0xe2, 0x12
	.byte 0xc2, 0x13, 0xc2, 0x13, 0xb8, 0xef, 0xb8, 0xef, 0xad, 0x53, 0xad, 0x53, 0x4b, 0xe7, 0x4b, 0xe7
	.byte 0x53, 0xe0, 0x53, 0xe0, 0xf8, 0x09, 0xf8, 0x09, 0x9c, 0xa6, 0x9c, 0xa6, 0x0f, 0x57, 0x0f, 0x57
	.byte 0xc4, 0x2a, 0xc4, 0x2a, 0x8a, 0x19, 0x8a, 0x19, 0xed, 0xad, 0xed, 0xad, 0x10, 0x10, 0x10, 0x10
.size present_128_flash_key, . - present_128_flash_key

.section .note.GNU-stack,"",%progbits
