/*
 * RECTANGLE-80 for cortex-m3: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: loops over bytes. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher rectangle-80 --isa cortex-m3 --max-flash 452 --max-ram 76 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith sbox rectangle --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a ^ (b <<< 1)' --isa cortex-m3 --outputs any --seed 0 --steps 150000 --width 16
 *     --fresh
 * slicesmith word 'y = a ^ (b <<< 12)' --isa cortex-m3 --outputs any --seed 0 --steps 150000 --width 16
 *     --fresh
 * slicesmith word 'y = a ^ (b <<< 13)' --isa cortex-m3 --outputs any --seed 0 --steps 150000 --width 16
 *     --fresh
 */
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
	/* Entry: 12 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r11}
	subs r3, #0
	beq.n .Lrectangle_80_ctr_end
	mov r8, r3
	mov r11, r2
.Lrectangle_80_ctr_2:
	/* Mode: 24 cycles */
	ldr r4, [r1, #4]
	rev r3, r4
	adds.w r2, r3, #1
	mvns r7, r2
	ands r3, r7
	rev r5, r2
	ldrh r4, [r1, #6]
	ldrh r7, [r1, #4]
	ldrh r6, [r1, #2]
	ldrh r2, [r1, #0]
	str r5, [r1, #4]
	ldr r5, [r1, #0]
	rev r5, r5
	add.w r3, r5, r3, lsr #31
	rev r5, r3
	str r5, [r1, #0]
	/* ShiftRow and AddRoundKey: 15 cycles */
	ldrh r5, [r0, #0]
	eors r2, r5
	ldrh r3, [r0, #2]
	eors r6, r3
	ldrh r5, [r0, #4]
	eors r5, r7
	ldrh r7, [r0, #6]
	eors r7, r4
	mov r4, r0
	adds r4, #8
	mov.w r9, #0x19
.Lrectangle_80_ctr_0:
	/* SubColumn: 11 cycles */
	orn r3, r7, r6
	eors r3, r2
	eors r7, r5
	bics r2, r6
	eors r6, r5
	eors r5, r3
	eors r2, r7
	ands r7, r3
	eor r12, r6, r7
	orrs r6, r2
	eors r3, r6
	/* ShiftRow and AddRoundKey: 19 cycles */
	ldrh r7, [r4, #0]
	eors r2, r7
	ubfx r7, r5, #15, #1
	eor r6, r7, r5, lsl #1
	ldrh r5, [r4, #2]
	eors r6, r5
	lsrs r7, r3, #4
	bfi r7, r3, #12, #4
	ldrh r5, [r4, #4]
	eors r5, r7
	lsr r7, r12, #3
	bfi r7, r12, #13, #3
	ldrh r3, [r4, #6]
	eors r7, r3
	adds r4, #8
	subs.w r9, r9, #1
	bne.n .Lrectangle_80_ctr_0
	/* Mode: 1 cycle */
	movs r3, #4
.Lrectangle_80_ctr_1:
	mov r4, r2
	mov r2, r6
	mov r6, r5
	mov r5, r7
	/* Mode: 16 cycles */
	ldrb.w r7, [r11, #0]
	eors r7, r4
	strb.w r7, [r11, #0]
	subs.w r8, r8, #1
	beq.n .Lrectangle_80_ctr_end
	ldrb.w r12, [r11, #1]
	eor r9, r12, r4, lsr #8
	strb.w r9, [r11, #1]
	subs.w r8, r8, #1
	beq.n .Lrectangle_80_ctr_end
	addw r11, r11, #2
	mov r7, r5
	subs r3, #1
	bne.n .Lrectangle_80_ctr_1
	b.n .Lrectangle_80_ctr_2
.Lrectangle_80_ctr_end:
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r11}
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
