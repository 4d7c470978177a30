/*
 * LED-64 for cortex-m3: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: four rows a word, two blocks together, loops over bytes, 5 shared subroutines. No branch and no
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
	/* Entry: 19 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x2c
	str r2, [sp, #0]
	str r3, [sp, #4]
	str r0, [sp, #8]
	subs.w r3, r3, #0
	beq.w .Lled_64_ctr_end
.Lled_64_ctr_4:
	mov r4, r1
	/* Entry: 2 cycles */
	str r4, [sp, #0xc]
	/* Mode: 22 cycles */
	ldr r5, [r4, #4]
	rev r7, r5
	adds.w r5, r7, #1
	mvns r2, r5
	ands r7, r2
	rev r3, r5
	ldr r1, [r4, #4]
	ldr r0, [r4, #0]
	str r3, [r4, #4]
	ldr r3, [r4, #0]
	rev r6, r3
	add.w r5, r6, r7, lsr #31
	rev r3, r5
	str r3, [r4, #0]
	ldr r3, [r4, #4]
	/* Slicing: 38 cycles */
	ldr r2, [r4, #0]
	bl led_64_exchange_4_4
	bl led_64_exchange_8_4
	mov r4, r1
	mov r1, r0
	mov r0, r4
	mov r4, r2
	mov r2, r3
	mov r3, r4
	bl led_64_exchange_16_4
	bl led_64_exchange_2_4
	mov r4, r1
	mov r1, r2
	mov r2, r4
	bl led_64_exchange_1_4
	mov r5, r2
	movw r4, #:lower16:led_64_constants
	movt r4, #:upper16:led_64_constants
	movs r6, #8
	ldr r2, [sp, #8]
	mov r11, r3
.Lled_64_ctr_1:
	/* Slicing: 4 cycles */
	str r2, [sp, #0x10]
	str r6, [sp, #0x14]
	/* AddKey: 13 cycles */
	ldr r3, [r2, #0]
	eors r0, r3
	ldr r6, [r2, #4]
	eors r1, r6
	ldr r7, [r2, #8]
	eors r5, r7
	ldr r6, [r2, #12]
	eor r11, r6, r11
	movs r7, #4
.Lled_64_ctr_0:
	/* AddKey: 4 cycles */
	str r4, [sp, #0x18]
	str r7, [sp, #0x1c]
	/* AddConstants: 9 cycles */
	ldr r6, [r4, #0]
	eors r0, r6
	ldr r2, [r4, #4]
	eors r2, r1
	ldr r4, [r4, #8]
	eors r4, r5
	/* SubCells: 13 cycles */
	eors r4, r2
	orn r7, r4, r11
	eors r7, r2
	orr r5, r4, r7
	eors r5, r0
	eor r6, r5, r11
	orn r1, r0, r6
	eors r6, r7
	eors r4, r6
	eor r8, r1, r6
	eors r1, r7
	ands r7, r4
	eor r12, r7, r5
	/* MixColumnsSerial: 96 cycles */
	eor r11, r8, r1, ror #26
	eor r7, r1, r4, ror #14
	eor r6, r7, r11, ror #26
	eor r5, r6, r4, ror #20
	eor r2, r6, r12, ror #26
	eor r7, r4, r8, ror #14
	eors r7, r2
	eor r0, r2, r1, ror #14
	eor r9, r7, r4, ror #14
	eor r10, r9, r8, ror #20
	eor r2, r10, r11, ror #26
	str r2, [sp, #0x20]
	eor lr, r12, r1, ror #6
	eor r2, r8, lr, ror #20
	eors r6, r2
	eor r2, r2, r12, ror #14
	str r2, [sp, #0x24]
	eor r3, r10, r12, ror #14
	str r3, [sp, #0x28]
	eor r3, r3, r1, ror #26
	eor r11, r12, r1, ror #14
	eor r1, r11, r1, ror #20
	eor r11, r5, r11
	eors r3, r0
	eors r7, r3
	eor r4, r7, r4, ror #26
	eors r0, r2
	eor r8, r4, r8, ror #14
	eors r1, r4
	eor lr, r7, lr, ror #20
	eor r9, lr, r9
	eors r4, r2
	eors r7, r1
	eor lr, r11, lr
	eor r2, r9, r12
	eor r9, r0, r9
	eors r0, r5
	eor r5, r8, r5
	eor r12, lr, r8
	eor r8, r12, r3
	ldr r3, [sp, #0x20]
	eors r5, r3
	eors r2, r5
	eors r1, r6
	eor r10, r2, r10
	eors r2, r7
	eors r6, r2
	eor r9, r9, r2, lsl #2
	and r9, r9, #0x3030303
	eor r9, r9, r2, lsl #2
	eor r2, r0, r9, lsl #2
	and r0, r2, #0x3030303
	eor r0, r0, r9, lsl #2
	eor r7, r7, r0, lsl #2
	and r7, r7, #0x3030303
	eor r0, r7, r0, lsl #2
	eor r2, r8, r5, lsl #2
	and r9, r2, #0x3030303
	eor r2, r9, r5, lsl #2
	eor r1, r1, r2, lsl #2
	and r5, r1, #0x3030303
	eor r9, r5, r2, lsl #2
	eor r2, r11, r9, lsl #2
	and r2, r2, #0x3030303
	eor r1, r2, r9, lsl #2
	eor r5, r4, r6, lsl #2
	and r8, r5, #0x3030303
	eor r11, r8, r6, lsl #2
	eor r2, r12, r11, lsl #2
	and r5, r2, #0x3030303
	eor r6, r5, r11, lsl #2
	eor r3, r3, r6, lsl #2
	and r7, r3, #0x3030303
	eor r5, r7, r6, lsl #2
	eor r4, r10, lr, lsl #2
	and r8, r4, #0x3030303
	eor lr, r8, lr, lsl #2
	ldr r6, [sp, #0x28]
	eor r6, r6, lr, lsl #2
	and r3, r6, #0x3030303
	eor r4, r3, lr, lsl #2
	ldr r6, [sp, #0x24]
	eor r9, r6, r4, lsl #2
	and r2, r9, #0x3030303
	eor r11, r2, r4, lsl #2
	ldr r4, [sp, #0x18]
	adds r4, #0xc
	ldr r7, [sp, #0x1c]
	subs.w r7, r7, #1
	bne.w .Lled_64_ctr_0
	/* MixColumnsSerial: 4 cycles */
	ldr r6, [sp, #0x14]
	ldr r2, [sp, #0x10]
	subs.w r6, r6, #1
	bne.w .Lled_64_ctr_1
	/* AddKey: 12 cycles */
	ldr r6, [r2, #0]
	eors r0, r6
	ldr r7, [r2, #4]
	eors r1, r7
	ldr r7, [r2, #8]
	eors r5, r7
	ldr r3, [r2, #12]
	eor r3, r3, r11
	/* Slicing: 31 cycles */
	mov r2, r5
	bl led_64_exchange_1_4
	mov r4, r2
	mov r2, r1
	mov r1, r4
	bl led_64_exchange_2_4
	bl led_64_exchange_16_4
	mov r4, r0
	mov r0, r1
	mov r1, r4
	mov r4, r2
	mov r2, r3
	mov r3, r4
	bl led_64_exchange_8_4
	bl led_64_exchange_4_4
	mov r8, r3
	/* Mode: 5 cycles */
	movs r3, #2
	ldr r5, [sp, #4]
	ldr r4, [sp, #0]
.Lled_64_ctr_2:
	mov r7, r0
	mov r0, r1
	/* Mode: 30 cycles */
	ldrb r1, [r4, #0]
	eors r1, r7
	strb r1, [r4, #0]
	subs r5, #1
	beq.n .Lled_64_ctr_end
	ldrb r1, [r4, #1]
	eor r1, r1, r7, lsr #8
	strb r1, [r4, #1]
	subs r5, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r4, #2]
	eor r1, r6, r7, lsr #16
	strb r1, [r4, #2]
	subs r5, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r4, #3]
	eor r1, r6, r7, lsr #24
	strb r1, [r4, #3]
	subs r5, #1
	beq.n .Lled_64_ctr_end
	adds r4, #4
	mov r1, r0
	subs r3, #1
	bne.n .Lled_64_ctr_2
	/* Mode: 19 cycles */
	ldr r1, [sp, #0xc]
	ldr r6, [r1, #4]
	rev r0, r6
	adds.w r6, r0, #1
	mvns r7, r6
	ands r0, r7
	rev r3, r6
	str r3, [r1, #4]
	ldr r6, [r1, #0]
	rev r3, r6
	add.w r6, r3, r0, lsr #31
	rev r3, r6
	str r3, [r1, #0]
	movs r7, #2
.Lled_64_ctr_3:
	mov r0, r2
	mov r2, r8
	/* Mode: 30 cycles */
	ldrb r6, [r4, #0]
	eors r6, r0
	strb r6, [r4, #0]
	subs r5, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r4, #1]
	eor r6, r6, r0, lsr #8
	strb r6, [r4, #1]
	subs r5, #1
	beq.n .Lled_64_ctr_end
	ldrb r3, [r4, #2]
	eor r6, r3, r0, lsr #16
	strb r6, [r4, #2]
	subs r5, #1
	beq.n .Lled_64_ctr_end
	ldrb r3, [r4, #3]
	eor r0, r3, r0, lsr #24
	strb r0, [r4, #3]
	subs r5, #1
	beq.n .Lled_64_ctr_end
	adds r4, #4
	mov r8, r2
	subs r7, #1
	bne.n .Lled_64_ctr_3
	/* Mode: 4 cycles */
	str r4, [sp, #0]
	str r5, [sp, #4]
	b.w .Lled_64_ctr_4
.Lled_64_ctr_end:
	/* Return: 15 cycles */
	addw sp, sp, #0x2c
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
.size led_64_ctr, . - led_64_ctr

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
