/*
 * RECTANGLE-80 for cortex-m3: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], loops unrolled 2 or 4 times. No branch and no address depends on key or
 *     data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher rectangle-80 --isa cortex-m3 --max-flash 452 --max-ram 76 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith rotate --isa cortex-m3 --left 1 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 12 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 13 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox rectangle --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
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
 * void rectangle_80_ctr(const rectangle_80_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.rectangle_80_ctr,"ax",%progbits
.balign 2
.global rectangle_80_ctr
.type rectangle_80_ctr, %function
rectangle_80_ctr:
	/* Entry: 10 cycles */
	push.w {r4, r5, r6, r7, r8, r9}
	subs r3, #0
	beq.n .Lrectangle_80_ctr_end
	mov r9, r0
.Lrectangle_80_ctr_1:
	mov r8, r3
	mov r12, r2
	mov r5, r9
	/* Mode: 23 cycles */
	ldr r0, [r1, #4]
	rev r4, r0
	adds.w r2, r4, #1
	bics r4, r2
	rev r2, r2
	ldrh r3, [r1, #6]
	ldrh r0, [r1, #4]
	ldrh r7, [r1, #2]
	ldrh r6, [r1, #0]
	str r2, [r1, #4]
	ldr r2, [r1, #0]
	rev r2, r2
	add.w r4, r2, r4, lsr #31
	rev r4, r4
	str r4, [r1, #0]
	/* Key addition: 16 cycles */
	ldrh r2, [r5, #0]
	eors r6, r2
	ldrh r4, [r5, #2]
	eors r7, r4
	ldrh r4, [r5, #4]
	eors r0, r4
	ldrh r4, [r5, #6]
	eors r4, r3
	mov r3, r5
	adds r3, #8
	movs r2, #0x19
	mov r9, r5
.Lrectangle_80_ctr_0:
	/* S-boxes: 11 cycles */
	orn r5, r4, r7
	eors r5, r6
	eors r4, r0
	bics r6, r7
	eors r7, r0
	eors r0, r5
	eors r6, r4
	ands r4, r5
	eors r4, r7
	orrs r7, r6
	eors r5, r7
	/* Permutation: 6 cycles */
	asrs r7, r0, #16
	adcs r0, r0
	ubfx r7, r5, #4, #12
	eor r5, r7, r5, lsl #12
	ubfx r7, r4, #3, #13
	eor r4, r7, r4, lsl #13
	/* Key addition: 13 cycles */
	ldrh r7, [r3, #0]
	eors r6, r7
	ldrh r7, [r3, #2]
	eors r7, r0
	ldrh r0, [r3, #4]
	eors r0, r5
	ldrh r5, [r3, #6]
	eors r4, r5
	adds r3, #8
	subs r2, #1
	bne.n .Lrectangle_80_ctr_0
	/* Key addition: 1 cycle */
	mov r2, r12
	/* Mode: 58 cycles */
	ldrb r5, [r2, #0]
	eors r5, r6
	strb r5, [r2, #0]
	mov r3, r8
	subs r3, #1
	beq.n .Lrectangle_80_ctr_end
	ldrb r5, [r2, #1]
	eor r5, r5, r6, lsr #8
	strb r5, [r2, #1]
	subs r3, #1
	beq.n .Lrectangle_80_ctr_end
	ldrb r6, [r2, #2]
	eors r6, r7
	strb r6, [r2, #2]
	subs r3, #1
	beq.n .Lrectangle_80_ctr_end
	ldrb r6, [r2, #3]
	eor r5, r6, r7, lsr #8
	strb r5, [r2, #3]
	subs r3, #1
	beq.n .Lrectangle_80_ctr_end
	ldrb r7, [r2, #4]
	eors r7, r0
	strb r7, [r2, #4]
	subs r3, #1
	beq.n .Lrectangle_80_ctr_end
	ldrb r7, [r2, #5]
	eor r6, r7, r0, lsr #8
	strb r6, [r2, #5]
	subs r3, #1
	beq.n .Lrectangle_80_ctr_end
	ldrb r0, [r2, #6]
	eors r0, r4
	strb r0, [r2, #6]
	subs r3, #1
	beq.n .Lrectangle_80_ctr_end
	ldrb r5, [r2, #7]
	eor r5, r5, r4, lsr #8
	strb r5, [r2, #7]
	subs r3, #1
	beq.n .Lrectangle_80_ctr_end
	adds r2, #8
	b.n .Lrectangle_80_ctr_1
.Lrectangle_80_ctr_end:
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9}
	bx lr
.size rectangle_80_ctr, . - rectangle_80_ctr

.section .rodata.rectangle_80_flash_key,"a",%progbits
.balign 4
.global rectangle_80_flash_key
.type rectangle_80_flash_key, %object
rectangle_80_flash_key:
	.byte 0x00, 0x01, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x0b, 0x01, 0x09, 0x05, 0x04, 0x07, 0x78, 0x49
	.byte 0x02, 0x0b, 0x0a, 0x07, 0x79, 0x49, 0x95, 0x95, 0x01, 0x0b, 0x78, 0x49, 0x97, 0x95, 0x57, 0x78
	.byte 0x73, 0x48, 0x99, 0x95, 0x5f, 0x78, 0x89, 0xfc, 0xc9, 0xe1, 0x5a, 0x78, 0x82, 0xfc, 0xc9, 0x24
	.byte 0xb2, 0xb2, 0x8e, 0xfc, 0xc8, 0x24, 0x38, 0xca, 0x3a, 0x4c, 0xcd, 0x24, 0x36, 0xca, 0x69, 0x8d
	.byte 0x9d, 0x19, 0x3e, 0xca, 0x6a, 0x8d, 0x66, 0x1a, 0x25, 0x57, 0x67, 0x8d, 0x6c, 0x1a, 0x9b, 0x8d
	.byte 0x2c, 0xaa, 0x61, 0x1a, 0x9d, 0x8d, 0x44, 0xc1, 0xd6, 0x3f, 0x9f, 0x8d, 0x4c, 0xc1, 0x33, 0x9b
	.byte 0xa1, 0x52, 0x4a, 0xc1, 0x36, 0x9b, 0x96, 0xc3, 0x1d, 0x60, 0x3b, 0x9b, 0x9c, 0xc3, 0xe6, 0xf3
	.byte 0x48, 0x85, 0x94, 0xc3, 0xed, 0xf3, 0x9f, 0x8d, 0x01, 0x89, 0xec, 0xf3, 0x9b, 0x8d, 0xc7, 0xd8
	.byte 0x78, 0xfe, 0x99, 0x8d, 0xc3, 0xd8, 0xc6, 0xb8, 0x7b, 0xf8, 0xc1, 0xd8, 0xce, 0xb8, 0x81, 0x62
	.byte 0x23, 0xad, 0xcb, 0xb8, 0x8b, 0x62, 0x5d, 0x48, 0x6b, 0x9e, 0x88, 0x62, 0x56, 0x48, 0xf0, 0x9c
	.byte 0x12, 0x07, 0x53, 0x48, 0xfa, 0x9c, 0xe9, 0x04, 0x5f, 0x5b, 0xf4, 0x9c, 0xea, 0x04, 0x2b, 0x3e
	.byte 0xbe, 0xc6, 0xea, 0x04, 0x2e, 0x3e, 0xf1, 0xe4, 0x34, 0xbf, 0x24, 0x3e, 0xff, 0xe4, 0x15, 0xa5
	.byte 0x95, 0x04, 0xf0, 0xe4, 0x11, 0xa5, 0xea, 0xdc, 0xe2, 0x7a, 0x15, 0xa5, 0xeb, 0xdc, 0xf4, 0x02
.size rectangle_80_flash_key, . - rectangle_80_flash_key

.section .note.GNU-stack,"",%progbits
