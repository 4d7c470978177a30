/*
 * RECTANGLE-128 for cortex-m3: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: loops over bytes. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher rectangle-128 --isa cortex-m3 --max-flash 452 --max-ram 76 --scenario 2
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
 * void rectangle_128_ctr(const rectangle_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.rectangle_128_ctr,"ax",%progbits
.balign 2
.global rectangle_128_ctr
.type rectangle_128_ctr, %function
rectangle_128_ctr:
	/* Entry: 12 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r11}
	subs r3, #0
	beq.n .Lrectangle_128_ctr_end
	mov r8, r3
	mov r11, r2
.Lrectangle_128_ctr_2:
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
.Lrectangle_128_ctr_0:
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
	bne.n .Lrectangle_128_ctr_0
	/* Mode: 1 cycle */
	movs r3, #4
.Lrectangle_128_ctr_1:
	mov r4, r2
	mov r2, r6
	mov r6, r5
	mov r5, r7
	/* Mode: 16 cycles */
	ldrb.w r7, [r11, #0]
	eors r7, r4
	strb.w r7, [r11, #0]
	subs.w r8, r8, #1
	beq.n .Lrectangle_128_ctr_end
	ldrb.w r12, [r11, #1]
	eor r9, r12, r4, lsr #8
	strb.w r9, [r11, #1]
	subs.w r8, r8, #1
	beq.n .Lrectangle_128_ctr_end
	addw r11, r11, #2
	mov r7, r5
	subs r3, #1
	bne.n .Lrectangle_128_ctr_1
	b.n .Lrectangle_128_ctr_2
.Lrectangle_128_ctr_end:
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r11}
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
