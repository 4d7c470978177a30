/*
 * RECTANGLE-128 for cortex-m3: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], loops unrolled 2 or 4 times. No branch and no address depends on key or
 *     data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher rectangle-128 --isa cortex-m3 --max-flash 452 --max-ram 76 --scenario 2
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
 * void rectangle_128_ctr(const rectangle_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.rectangle_128_ctr,"ax",%progbits
.balign 2
.global rectangle_128_ctr
.type rectangle_128_ctr, %function
rectangle_128_ctr:
	/* Entry: 10 cycles */
	push.w {r4, r5, r6, r7, r8, r9}
	subs r3, #0
	beq.n .Lrectangle_128_ctr_end
	mov r9, r0
.Lrectangle_128_ctr_1:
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
.Lrectangle_128_ctr_0:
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
	bne.n .Lrectangle_128_ctr_0
	/* Key addition: 1 cycle */
	mov r2, r12
	/* Mode: 58 cycles */
	ldrb r5, [r2, #0]
	eors r5, r6
	strb r5, [r2, #0]
	mov r3, r8
	subs r3, #1
	beq.n .Lrectangle_128_ctr_end
	ldrb r5, [r2, #1]
	eor r5, r5, r6, lsr #8
	strb r5, [r2, #1]
	subs r3, #1
	beq.n .Lrectangle_128_ctr_end
	ldrb r6, [r2, #2]
	eors r6, r7
	strb r6, [r2, #2]
	subs r3, #1
	beq.n .Lrectangle_128_ctr_end
	ldrb r6, [r2, #3]
	eor r5, r6, r7, lsr #8
	strb r5, [r2, #3]
	subs r3, #1
	beq.n .Lrectangle_128_ctr_end
	ldrb r7, [r2, #4]
	eors r7, r0
	strb r7, [r2, #4]
	subs r3, #1
	beq.n .Lrectangle_128_ctr_end
	ldrb r7, [r2, #5]
	eor r6, r7, r0, lsr #8
	strb r6, [r2, #5]
	subs r3, #1
	beq.n .Lrectangle_128_ctr_end
	ldrb r0, [r2, #6]
	eors r0, r4
	strb r0, [r2, #6]
	subs r3, #1
	beq.n .Lrectangle_128_ctr_end
	ldrb r5, [r2, #7]
	eor r5, r5, r4, lsr #8
	strb r5, [r2, #7]
	subs r3, #1
	beq.n .Lrectangle_128_ctr_end
	adds r2, #8
	b.n .Lrectangle_128_ctr_1
.Lrectangle_128_ctr_end:
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9}
	bx lr
.size rectangle_128_ctr, . - rectangle_128_ctr

.section .rodata.rectangle_128_flash_key,"a",%progbits
.balign 4
.global rectangle_128_flash_key
.type rectangle_128_flash_key, %object
rectangle_128_flash_key:
	.byte 0x00, 0x01, 0x04, 0x05, 0x08, 0x09, 0x0c, 0x0d, 0xf5, 0x01, 0xf3, 0x09, 0x02, 0x06, 0x04, 0x01
	.byte 0xfc, 0x0b, 0x0a, 0x06, 0x0c, 0x07, 0x02, 0x01, 0x0f, 0xfc, 0xf5, 0x07, 0x04, 0x04, 0xfa, 0x0b
	.byte 0xf5, 0xf3, 0x00, 0x04, 0xf7, 0x09, 0xf4, 0xfc, 0x1c, 0xf2, 0xfd, 0x09, 0xfe, 0xf4, 0xf6, 0xf3
	.byte 0xe7, 0x01, 0xe1, 0xf4, 0x00, 0xf7, 0x08, 0xf2, 0xfb, 0xfa, 0x16, 0xf7, 0xfc, 0xf5, 0x0e, 0x01
	.byte 0x03, 0xec, 0xef, 0xf5, 0xed, 0x00, 0x1b, 0xfa, 0xf4, 0x03, 0xee, 0x00, 0x04, 0x06, 0xf6, 0xec
	.byte 0xf0, 0xe2, 0xe9, 0x06, 0x0c, 0x11, 0xe2, 0x03, 0x1e, 0xf8, 0xf9, 0x11, 0xe5, 0x08, 0xfe, 0xe2
	.byte 0xea, 0x0c, 0xfd, 0x08, 0x1e, 0x1d, 0x1d, 0xf8, 0xe9, 0x09, 0x16, 0x1d, 0x0a, 0xf7, 0x01, 0x0c
	.byte 0x14, 0xff, 0xfe, 0xf7, 0x0c, 0xf9, 0xe2, 0x09, 0xe4, 0x19, 0x09, 0xf9, 0x14, 0xf3, 0xee, 0xff
	.byte 0x06, 0xe7, 0x05, 0xf3, 0x00, 0x07, 0x1e, 0x19, 0xf5, 0xef, 0xe5, 0x07, 0xf9, 0xeb, 0x1c, 0xe7
	.byte 0xe2, 0xf2, 0x16, 0xeb, 0xf7, 0xf4, 0xf5, 0xef, 0xf9, 0x09, 0xfc, 0xf4, 0xec, 0x11, 0xe2, 0xf2
	.byte 0xe8, 0xfb, 0x05, 0x11, 0x06, 0xe7, 0x0f, 0x09, 0x1a, 0xf0, 0xf4, 0xe7, 0x0c, 0x0a, 0xe1, 0xfb
	.byte 0xf5, 0x00, 0x0e, 0x0a, 0x15, 0x04, 0xe7, 0xf0, 0xe4, 0x09, 0x19, 0x04, 0x11, 0xfc, 0x03, 0x00
	.byte 0x1d, 0xf2, 0xfd, 0xfc, 0xf4, 0x17, 0xf6, 0x09, 0x02, 0xfe, 0xe0, 0x17, 0x08, 0x11, 0x02, 0xf2
.size rectangle_128_flash_key, . - rectangle_128_flash_key

.section .note.GNU-stack,"",%progbits
