/*
 * LED-64 for cortex-m3: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: four rows a word, two blocks together, loops over bytes, 6 shared subroutines. No branch and no
 *     address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher led-64 --isa cortex-m3 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps 60000000
 *     --fresh
 * slicesmith linear led-mixcolumns --isa cortex-m3 --outputs any --seed 0 --steps 4000000 --fresh
 */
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
	/* Entry: 20 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x2c
	str r2, [sp, #0]
	str r3, [sp, #4]
	str r0, [sp, #8]
	subs.w r3, r3, #0
	beq.w .Lled_64_ctr_end
	mov r0, r1
.Lled_64_ctr_4:
	/* Mode: 12 cycles */
	ldr r4, [r0, #4]
	ldr r6, [r0, #0]
	bl led_64_count_up
	str r0, [sp, #0xc]
	ldr r3, [r0, #4]
	/* Slicing: 40 cycles */
	ldr r2, [r0, #0]
	mov r0, r6
	mov r1, r4
	bl led_64_exchange_4_4
	bl led_64_exchange_8_4
	mov r4, r1
	mov r1, r0
	mov r0, r4
	mov r4, r3
	mov r3, r2
	mov r2, r4
	bl led_64_exchange_16_4
	bl led_64_exchange_2_4
	mov r4, r2
	mov r2, r1
	mov r1, r4
	bl led_64_exchange_1_4
	mov r10, r1
	mov lr, r3
	movw r6, #:lower16:led_64_constants
	movt r6, #:upper16:led_64_constants
	movs r1, #8
	ldr r3, [sp, #8]
.Lled_64_ctr_1:
	/* Slicing: 2 cycles */
	str r1, [sp, #0x10]
	/* AddKey: 12 cycles */
	ldm r3!, {r1, r4, r5, r7}
	eors r0, r1
	eor r10, r4, r10
	eors r2, r5
	str r3, [sp, #0x14]
	eor lr, r7, lr
	movs r1, #4
.Lled_64_ctr_0:
	/* AddKey: 2 cycles */
	str r1, [sp, #0x18]
	/* AddConstants: 9 cycles */
	ldm r6!, {r1, r3, r4}
	eors r1, r0
	eor r3, r3, r10
	str r6, [sp, #0x1c]
	eors r4, r2
	/* SubCells: 13 cycles */
	eors r4, r3
	orn r6, r4, lr
	eors r6, r3
	orr r0, r4, r6
	eors r0, r1
	eor r5, r0, lr
	orn r1, r1, r5
	eors r5, r6
	eors r4, r5
	eor r12, r1, r5
	eors r1, r6
	ands r6, r4
	eor r9, r6, r0
	/* MixColumnsSerial: 95 cycles */
	eor r11, r12, r1, ror #26
	eor r3, r1, r4, ror #14
	eor r6, r3, r11, ror #26
	eor r7, r6, r4, ror #20
	eor r0, r6, r9, ror #26
	eor r5, r4, r12, ror #14
	eors r5, r0
	eor r0, r0, r1, ror #14
	eor r10, r5, r4, ror #14
	eor r8, r10, r12, ror #20
	eor r3, r8, r11, ror #26
	str r3, [sp, #0x20]
	eor lr, r9, r1, ror #6
	eor r3, r12, lr, ror #20
	eors r6, r3
	eor r2, r3, r9, ror #14
	str r2, [sp, #0x24]
	eor r3, r8, r9, ror #14
	str r3, [sp, #0x28]
	eor r3, r3, r1, ror #26
	eor r11, r9, r1, ror #14
	eor r1, r11, r1, ror #20
	eor r11, r7, r11
	eors r3, r0
	eors r5, r3
	eor r4, r5, r4, ror #26
	eors r0, r2
	eor r12, r4, r12, ror #14
	eors r1, r4
	eor lr, r5, lr, ror #20
	eor r10, lr, r10
	eors r4, r2
	eors r5, r1
	eor lr, r11, lr
	eor r2, r10, r9
	eor r10, r0, r10
	eors r0, r7
	eor r7, r12, r7
	eor r9, lr, r12
	eor r12, r9, r3
	ldr r3, [sp, #0x20]
	eors r7, r3
	eors r2, r7
	eors r1, r6
	eor r8, r2, r8
	eors r2, r5
	eors r6, r2
	eor r10, r10, r2, lsl #2
	and r10, r10, #0x3030303
	eor r10, r10, r2, lsl #2
	eor r0, r0, r10, lsl #2
	and r0, r0, #0x3030303
	eor r2, r0, r10, lsl #2
	eor r10, r5, r2, lsl #2
	and r5, r10, #0x3030303
	eor r0, r5, r2, lsl #2
	eor r12, r12, r7, lsl #2
	and r2, r12, #0x3030303
	eor r12, r2, r7, lsl #2
	eor r10, r1, r12, lsl #2
	and r5, r10, #0x3030303
	eor r1, r5, r12, lsl #2
	eor r7, r11, r1, lsl #2
	and r10, r7, #0x3030303
	eor r10, r10, r1, lsl #2
	eor r11, r4, r6, lsl #2
	and r1, r11, #0x3030303
	eor r2, r1, r6, lsl #2
	eor r1, r9, r2, lsl #2
	and r6, r1, #0x3030303
	eor r4, r6, r2, lsl #2
	eor r9, r3, r4, lsl #2
	and r11, r9, #0x3030303
	eor r2, r11, r4, lsl #2
	eor r12, r8, lr, lsl #2
	and r5, r12, #0x3030303
	eor r3, r5, lr, lsl #2
	ldr r1, [sp, #0x28]
	eor r9, r1, r3, lsl #2
	and r6, r9, #0x3030303
	eor lr, r6, r3, lsl #2
	ldr r3, [sp, #0x24]
	eor r11, r3, lr, lsl #2
	and r12, r11, #0x3030303
	eor lr, r12, lr, lsl #2
	ldr r1, [sp, #0x18]
	ldr r6, [sp, #0x1c]
	subs.w r1, r1, #1
	bne.w .Lled_64_ctr_0
	/* MixColumnsSerial: 5 cycles */
	ldr r3, [sp, #0x14]
	subs r3, #0x10
	ldr r1, [sp, #0x10]
	subs.w r1, r1, #1
	bne.w .Lled_64_ctr_1
	/* AddKey: 9 cycles */
	ldm r3!, {r1, r4, r5, r7}
	eors r0, r1
	eor r1, r4, r10
	eors r2, r5
	eor r3, r7, lr
	/* Slicing: 31 cycles */
	bl led_64_exchange_1_4
	mov r4, r2
	mov r2, r1
	mov r1, r4
	bl led_64_exchange_2_4
	bl led_64_exchange_16_4
	mov r4, r3
	mov r3, r2
	mov r2, r4
	mov r4, r0
	mov r0, r1
	mov r1, r4
	bl led_64_exchange_8_4
	bl led_64_exchange_4_4
	mov r12, r2
	mov r9, r3
	/* Mode: 5 cycles */
	movs r2, #2
	ldr r7, [sp, #4]
	ldr r5, [sp, #0]
.Lled_64_ctr_2:
	mov r4, r0
	mov r0, r1
	/* Mode: 30 cycles */
	ldrb r3, [r5, #0]
	eors r3, r4
	strb r3, [r5, #0]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r5, #1]
	eor r3, r6, r4, lsr #8
	strb r3, [r5, #1]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r1, [r5, #2]
	eor r1, r1, r4, lsr #16
	strb r1, [r5, #2]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r1, [r5, #3]
	eor r6, r1, r4, lsr #24
	strb r6, [r5, #3]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	adds r5, #4
	mov r1, r0
	subs r2, #1
	bne.n .Lled_64_ctr_2
	/* Mode: 7 cycles */
	ldr r0, [sp, #0xc]
	bl led_64_count_up
	movs r1, #2
.Lled_64_ctr_3:
	mov r6, r12
	mov r12, r9
	/* Mode: 30 cycles */
	ldrb r4, [r5, #0]
	eors r4, r6
	strb r4, [r5, #0]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r2, [r5, #1]
	eor r3, r2, r6, lsr #8
	strb r3, [r5, #1]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r4, [r5, #2]
	eor r2, r4, r6, lsr #16
	strb r2, [r5, #2]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r4, [r5, #3]
	eor r4, r4, r6, lsr #24
	strb r4, [r5, #3]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	adds r5, #4
	mov r9, r12
	subs r1, #1
	bne.n .Lled_64_ctr_3
	/* Mode: 4 cycles */
	str r5, [sp, #0]
	str r7, [sp, #4]
	b.n .Lled_64_ctr_4
.Lled_64_ctr_end:
	/* Return: 14 cycles */
	addw sp, sp, #0x2c
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size led_64_ctr, . - led_64_ctr

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.led_64_count_up,"ax",%progbits
.balign 2
.type led_64_count_up, %function
led_64_count_up:
	/* Mode: 16 cycles */
	ldr r1, [r0, #4]
	rev r1, r1
	adds.w r2, r1, #1
	mvns r3, r2
	ands r1, r3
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

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_exchange_4_4,"ax",%progbits
.balign 2
.type led_64_exchange_4_4, %function
led_64_exchange_4_4:
	/* Slicing: 8 cycles */
	eor r12, r1, r0, lsr #4
	and r12, r12, #0xf0f0f0f
	eor r1, r12, r1
	eor r0, r0, r12, lsl #4
	eor r12, r3, r2, lsr #4
	and r12, r12, #0xf0f0f0f
	eor r3, r12, r3
	eor r2, r2, r12, lsl #4
	/* Return: 4 cycles */
	bx lr
.size led_64_exchange_4_4, . - led_64_exchange_4_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_exchange_8_4,"ax",%progbits
.balign 2
.type led_64_exchange_8_4, %function
led_64_exchange_8_4:
	/* Slicing: 8 cycles */
	eor r12, r1, r0, lsr #8
	and r12, r12, #0xff00ff
	eor r1, r12, r1
	eor r0, r0, r12, lsl #8
	eor r12, r3, r2, lsr #8
	and r12, r12, #0xff00ff
	eor r3, r12, r3
	eor r2, r2, r12, lsl #8
	/* Return: 4 cycles */
	bx lr
.size led_64_exchange_8_4, . - led_64_exchange_8_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_exchange_16_4,"ax",%progbits
.balign 2
.type led_64_exchange_16_4, %function
led_64_exchange_16_4:
	/* Slicing: 8 cycles */
	eor r5, r1, r0, lsr #16
	uxth r5, r5
	eors r1, r5
	eor r0, r0, r5, lsl #16
	eor r5, r3, r2, lsr #16
	uxth r5, r5
	eors r3, r5
	eor r2, r2, r5, lsl #16
	/* Return: 4 cycles */
	bx lr
.size led_64_exchange_16_4, . - led_64_exchange_16_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_exchange_2_4,"ax",%progbits
.balign 2
.type led_64_exchange_2_4, %function
led_64_exchange_2_4:
	/* Slicing: 8 cycles */
	eor r12, r1, r0, lsr #2
	and r12, r12, #0x33333333
	eor r1, r12, r1
	eor r0, r0, r12, lsl #2
	eor r12, r3, r2, lsr #2
	and r12, r12, #0x33333333
	eor r3, r12, r3
	eor r2, r2, r12, lsl #2
	/* Return: 4 cycles */
	bx lr
.size led_64_exchange_2_4, . - led_64_exchange_2_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_exchange_1_4,"ax",%progbits
.balign 2
.type led_64_exchange_1_4, %function
led_64_exchange_1_4:
	/* Slicing: 8 cycles */
	eor r12, r1, r0, lsr #1
	and r12, r12, #0x55555555
	eor r1, r12, r1
	eor r0, r0, r12, lsl #1
	eor r12, r3, r2, lsr #1
	and r12, r12, #0x55555555
	eor r3, r12, r3
	eor r2, r2, r12, lsl #1
	/* Return: 4 cycles */
	bx lr
.size led_64_exchange_1_4, . - led_64_exchange_1_4

.section .rodata.led_64_constants,"a",%progbits
.balign 4
.type led_64_constants, %object
led_64_constants:
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x0f
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xff, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x33, 0x0f
	.byte 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0x00, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x0f
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f
.size led_64_constants, . - led_64_constants

.section .rodata.led_64_flash_key,"a",%progbits
.balign 4
.global led_64_flash_key
.type led_64_flash_key, %object
led_64_flash_key:
	.byte 0xff, 0x00, 0x00, 0x00, 0xcc, 0x00, 0xcc, 0x00, 0xf0, 0x00, 0xf0, 0x00, 0x00, 0x00, 0x00, 0x00
.size led_64_flash_key, . - led_64_flash_key
