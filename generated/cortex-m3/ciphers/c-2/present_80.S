/*
 * PRESENT-80 for cortex-m3: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [block n3 n2 n1 n0], fixsliced over 2 rounds, two blocks together, loops unrolled 2
 *     times, 3 shared subroutines. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher present-80 --isa cortex-m3 --scenario 2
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
 * void present_80_ctr(const present_80_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_80_ctr,"ax",%progbits
.balign 2
.global present_80_ctr
.type present_80_ctr, %function
present_80_ctr:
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
	bl present_80_ctr_by_groups
	str.w r11, [sp, #8]
	ldr r6, [sp, #0]
	and r7, r6, #0xf
	subs r3, r6, r7
	ldr r0, [sp, #4]
	adds r5, r3, r0
	subs r7, #0
	beq.n .Lpresent_80_ctr_end
.Lpresent_80_ctr_2:
	mov r10, r5
	mov r0, r9
	mov r9, r7
	/* Mode: 26 cycles */
	ldr r7, [r0, #4]
	ldr r5, [r0, #0]
	bl present_80_count_up
	ldr r3, [r0, #4]
	ldr r2, [r0, #0]
	ldr r1, [sp, #8]
	mov r8, r1
	mov r1, r7
	mov r11, r0
	mov r0, r5
	bl present_80_encrypt_4_words
	movs r4, #2
	mov r8, r2
	mov r7, r9
	mov r5, r10
.Lpresent_80_ctr_0:
	/* Mode: 30 cycles */
	ldrb r6, [r5, #0]
	eors r6, r0
	strb r6, [r5, #0]
	subs r7, #1
	beq.n .Lpresent_80_ctr_end
	ldrb r2, [r5, #1]
	eor r2, r2, r0, lsr #8
	strb r2, [r5, #1]
	subs r7, #1
	beq.n .Lpresent_80_ctr_end
	ldrb r6, [r5, #2]
	eor r6, r6, r0, lsr #16
	strb r6, [r5, #2]
	subs r7, #1
	beq.n .Lpresent_80_ctr_end
	ldrb r6, [r5, #3]
	eor r0, r6, r0, lsr #24
	strb r0, [r5, #3]
	subs r7, #1
	beq.n .Lpresent_80_ctr_end
	adds r5, #4
	mov r0, r1
	subs r4, #1
	bne.n .Lpresent_80_ctr_0
	/* Mode: 6 cycles */
	mov r0, r11
	bl present_80_count_up
	movs r1, #2
.Lpresent_80_ctr_1:
	/* Mode: 30 cycles */
	ldrb r4, [r5, #0]
	eor r2, r8, r4
	strb r2, [r5, #0]
	subs r7, #1
	beq.n .Lpresent_80_ctr_end
	ldrb r6, [r5, #1]
	eor r4, r6, r8, lsr #8
	strb r4, [r5, #1]
	subs r7, #1
	beq.n .Lpresent_80_ctr_end
	ldrb r4, [r5, #2]
	eor r6, r4, r8, lsr #16
	strb r6, [r5, #2]
	subs r7, #1
	beq.n .Lpresent_80_ctr_end
	ldrb r4, [r5, #3]
	eor r4, r4, r8, lsr #24
	strb r4, [r5, #3]
	subs r7, #1
	beq.n .Lpresent_80_ctr_end
	adds r5, #4
	mov r8, r3
	subs r1, #1
	bne.n .Lpresent_80_ctr_1
	/* Mode: 1 cycle */
	mov r9, r0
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
.section .text.present_80_encrypt_4_words,"ax",%progbits
.balign 2
.type present_80_encrypt_4_words, %function
present_80_encrypt_4_words:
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
.Lpresent_80_encrypt_4_words_0:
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
	bne.n .Lpresent_80_encrypt_4_words_0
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
.size present_80_encrypt_4_words, . - present_80_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r11, r9, r6.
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
	bl present_80_encrypt_4_words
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

.section .rodata.present_80_flash_key,"a",%progbits
.balign 4
.global present_80_flash_key
.type present_80_flash_key, %object
present_80_flash_key:
	.byte 0xee, 0xee, 0xee, 0xee, 0xfa, 0xfa, 0xfa, 0xfa, 0xaa, 0xff, 0xaa, 0xff, 0xff, 0xff, 0xff, 0xff
	.byte 0xd5, 0x55, 0xd5, 0x55, 0xdd, 0xad, 0xdd, 0xad, 0xfd, 0xcd, 0xfd, 0xcd, 0xcd, 0xdd, 0xcd, 0xdd
	.byte 0x0e, 0xdf, 0x0e, 0xdf, 0x8f, 0xf9, 0x8f, 0xf9, 0x4b, 0x3f, 0x4b, 0x3f, 0x0e, 0x6f, 0x0e, 0x6f
	.byte 0xd8, 0x95, 0xd8, 0x95, 0xd1, 0x5d, 0xd1, 0x5d, 0xff, 0x5c, 0xff, 0x5c, 0x0d, 0xd9, 0x0d, 0xd9
	.byte 0x6f, 0x5d, 0x6f, 0x5d, 0x46, 0x75, 0x46, 0x75, 0x87, 0xfb, 0x87, 0xfb, 0x0e, 0x7b, 0x0e, 0x7b
	.byte 0x5d, 0x9f, 0x5d, 0x9f, 0xc3, 0xd9, 0xc3, 0xd9, 0xcf, 0xdb, 0xcf, 0xdb, 0xfd, 0xdc, 0xfd, 0xdc
	.byte 0x0c, 0x3f, 0x0c, 0x3f, 0x4c, 0xf6, 0x4c, 0xf6, 0xa7, 0x7f, 0xa7, 0x7f, 0x2d, 0xdf, 0x2d, 0xdf
	.byte 0x84, 0x5d, 0x84, 0x5d, 0x1c, 0xd9, 0x1c, 0xd9, 0xcd, 0x4f, 0xcd, 0x4f, 0xdc, 0x10, 0xdc, 0x10
	.byte 0xcf, 0x33, 0xcf, 0x33, 0x9f, 0xeb, 0x9f, 0xeb, 0x3e, 0x76, 0x3e, 0x76, 0x0d, 0x73, 0x0d, 0x73
	.byte 0xd5, 0x37, 0xd5, 0x37, 0x2d, 0x1a, 0x2d, 0x1a, 0xfc, 0xbc, 0xfc, 0xbc, 0xdc, 0xcb, 0xdc, 0xcb
	.byte 0x4a, 0x7f, 0x4a, 0x7f, 0xc9, 0x69, 0xc9, 0x69, 0x7d, 0xfa, 0x7d, 0xfa, 0x4a, 0xbf, 0x4a, 0xbf
	.byte 0x5c, 0xd8, 0x5c, 0xd8, 0xcd, 0x11, 0xcd, 0x11, 0xee, 0x78, 0xee, 0x78, 0xe4, 0x8d, 0xe4, 0x8d
	.byte 0x8d, 0x6e, 0x8d, 0x6e, 0x2e, 0x56, 0x2e, 0x56, 0x6e, 0x69, 0x6e, 0x69, 0x2a, 0x63, 0x2a, 0x63
	.byte 0x41, 0x3f, 0x41, 0x3f, 0xd4, 0x20, 0xd4, 0x20, 0xd1, 0x4b, 0xd1, 0x4b, 0xee, 0xb9, 0xee, 0xb9
	.byte 0xc5, 0xff, 0xc5, 0xff, 0xc0, 0xd2, 0xc0, 0xd2, 0xea, 0xf1, 0xea, 0xf1, 0xa5, 0xfb, 0xa5, 0xfb
	.byte 0xcc, 0xc7, 0xcc, 0xc7, 0xc4, 0x9c, 0xc4, 0x9c, 0xe8, 0x0e, 0xe8, 0x0e, 0x66, 0xde, 0x66, 0xde
	.byte 0x08, 0xdc, 0x08, 0xdc, 0x0d, 0x2d, 0x0d, 0x2d, 0xcf, 0xd7, 0xcf, 0xd7, 0x45, 0xc3, 0x45, 0xc3
	.byte 0x11, 0xf6, 0x11, 0xf6, 0x53, 0x0d, 0x53, 0x0d, 0x1f, 0x39, 0x1f, 0x39, 0xc0, 0x9e, 0xc0, 0x9e
	.byte 0x9a, 0x7e, 0x9a, 0x7e, 0x91, 0xac, 0x91, 0xac, 0xc7, 0x62, 0xc7, 0x62, 0x7a, 0xf2, 0x7a, 0xf2
	.byte 0xcf, 0x7e, 0xcf, 0x7e, 0x55, 0x08, 0x55, 0x08, 0x97, 0xec, 0x97, 0xec, 0x6c, 0x62, 0x6c, 0x62
	.byte 0x41, 0x31, 0x41, 0x31, 0x08, 0xd3, 0x08, 0xd3, 0xef, 0x2a, 0xef, 0x2a, 0x9a, 0x87, 0x9a, 0x87
	.byte 0x18, 0xe1, 0x18, 0xe1, 0x26, 0x93, 0x26, 0x93, 0xf1, 0x97, 0xf1, 0x97, 0x25, 0xe8, 0x25, 0xe8
	.byte 0x64, 0x7c, 0x64, 0x7c, 0x32, 0xd4, 0x32, 0xd4, 0xfc, 0x44, 0xfc, 0x44, 0xc5, 0x65, 0xc5, 0x65
	.byte 0xf8, 0x2c, 0xf8, 0x2c, 0x47, 0xc1, 0x47, 0xc1, 0x5a, 0xcf, 0x5a, 0xcf, 0xcb, 0xa2, 0xcb, 0xa2
	.byte 0xd2, 0x6b, 0xd2, 0x6b, 0x42, 0x2b, 0x42, 0x2b, 0xae, 0x54, 0xae, 0x54, 0x04, 0x0e, 0x04, 0x0e
	.byte 0x9b, 0x91, 0x9b, 0x91, 0x65, 0x70, 0x65, 0x70, 0x24, 0xf9, 0x24, 0xf9, 0x5b, 0x82, 0x5b, 0x82
	.byte 0xdb, 0xf9, 0xdb, 0xf9, 0x77, 0x25, 0x77, 0x25, 0xab, 0x08, 0xab, 0x08, 0xbb, 0x4e, 0xbb, 0x4e
	.byte 0x83, 0x8d, 0x83, 0x8d, 0x6f, 0xd4, 0x6f, 0xd4, 0x8f, 0x73, 0x8f, 0x73, 0xb3, 0x28, 0xb3, 0x28
	.byte 0xf4, 0x56, 0xf4, 0x56, 0xd6, 0xdf, 0xd6, 0xdf, 0x0f, 0x2c, 0x0f, 0x2c, 0x38, 0x99, 0x38, 0x99
	.byte 0xa4, 0x5b, 0xa4, 0x5b, 0x49, 0xc2, 0x49, 0xc2, 0x48, 0x14, 0x48, 0x14, 0x96, 0x21, 0x96, 0x21
	.byte 0xe7, 0xf2, 0xe7, 0xf2, 0xbd, 0xc3, 0xbd, 0xc3, 0x24, 0x94, 0x24, 0x94, 0x46, 0x18, 0x46, 0x18
	.byte 0xc9, 0xe5, 0xc9, 0xe5, 0x12, 0xf9, 0x12, 0xf9, 0x06, 0x41, 0x06, 0x41, 0xec, 0x70, 0xec, 0x70
.size present_80_flash_key, . - present_80_flash_key

.section .note.GNU-stack,"",%progbits
