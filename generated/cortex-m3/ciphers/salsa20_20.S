/*
 * SALSA20-20 for cortex-m3: stream cipher, 128- or 256-bit key, 20 rounds (Bernstein, eSTREAM).
 * Variant: the state in registers, loops unrolled 2 times. No branch and no address depends on key or
 *     data.
 * Written by: slicesmith cipher salsa20-20 --isa cortex-m3 --max-flash 1452
 */
.syntax unified
.thumb

/*
 * void salsa20_20_block(salsa20_20_state *state, salsa20_20_stream *block)
 * Arguments: r0, r1.
 */
.section .text.salsa20_20_block,"ax",%progbits
.balign 2
.global salsa20_20_block
.type salsa20_20_block, %function
salsa20_20_block:
	/* Entry: 15 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x30
	str r0, [sp, #0]
	str r1, [sp, #4]
	/* Feed-forward: 39 cycles */
	movs r5, #5
	ldr r2, [r0, #60]
	ldr.w lr, [r0, #0x38]
	ldr r1, [r0, #52]
	ldr.w r8, [r0, #0x30]
	ldr.w r10, [r0, #0x2c]
	ldr.w r9, [r0, #0x28]
	ldr.w r11, [r0, #0x24]
	ldr r6, [r0, #32]
	ldr r7, [r0, #28]
	str r7, [sp, #8]
	ldr r3, [r0, #24]
	ldr.w r12, [r0, #0x14]
	ldr r7, [r0, #16]
	ldr r4, [r0, #12]
	str r4, [sp, #0xc]
	ldr r4, [r0, #8]
	str r4, [sp, #0x10]
	ldr r4, [r0, #4]
	ldr r0, [r0, #0]
.Lsalsa20_20_block_0:
	/* Feed-forward: 2 cycles */
	str r5, [sp, #0x14]
	/* Quarter round: 184 cycles */
	adds.w r5, r8, r0
	eor r7, r7, r5, ror #25
	adds r5, r0, r7
	eor r6, r6, r5, ror #23
	str r6, [sp, #0x18]
	adds r5, r7, r6
	eor r5, r8, r5, ror #19
	str r5, [sp, #0x1c]
	adds r5, r6, r5
	eor r5, r0, r5, ror #14
	adds.w r0, r4, r12
	eor r11, r11, r0, ror #25
	adds.w r6, r12, r11
	eor r1, r1, r6, ror #23
	str r1, [sp, #0x20]
	adds.w r6, r11, r1
	eor r6, r4, r6, ror #19
	adds r0, r1, r6
	eor r12, r12, r0, ror #14
	adds.w r8, r3, r9
	eor lr, lr, r8, ror #25
	adds.w r4, r9, lr
	ldr r1, [sp, #0x10]
	eor r1, r1, r4, ror #23
	adds.w r8, lr, r1
	eor r8, r3, r8, ror #19
	adds.w r3, r1, r8
	eor r9, r9, r3, ror #14
	adds.w r3, r10, r2
	ldr r4, [sp, #0xc]
	eor r3, r4, r3, ror #25
	adds r4, r2, r3
	ldr r0, [sp, #8]
	eor r0, r0, r4, ror #23
	adds r4, r3, r0
	eor r10, r10, r4, ror #19
	adds.w r4, r0, r10
	eor r4, r2, r4, ror #14
	adds r2, r3, r5
	eor r6, r6, r2, ror #25
	adds r2, r5, r6
	eor r2, r1, r2, ror #23
	str r2, [sp, #0x24]
	adds r1, r6, r2
	eor r3, r3, r1, ror #19
	str r3, [sp, #0x28]
	adds r3, r2, r3
	eor r3, r5, r3, ror #14
	adds.w r2, r7, r12
	eor r8, r8, r2, ror #25
	adds.w r1, r12, r8
	eor r1, r0, r1, ror #23
	str r1, [sp, #0x2c]
	adds.w r5, r8, r1
	eor r7, r7, r5, ror #19
	adds r1, r1, r7
	eor r12, r12, r1, ror #14
	adds.w r1, r11, r9
	eor r10, r10, r1, ror #25
	adds.w r1, r9, r10
	ldr r2, [sp, #0x18]
	eor r0, r2, r1, ror #23
	adds.w r5, r10, r0
	eor r11, r11, r5, ror #19
	adds.w r5, r0, r11
	eor r9, r9, r5, ror #14
	adds.w r5, lr, r4
	ldr r2, [sp, #0x1c]
	eor r5, r2, r5, ror #25
	adds r1, r4, r5
	ldr r2, [sp, #0x20]
	eor r2, r2, r1, ror #23
	adds r1, r5, r2
	eor lr, lr, r1, ror #19
	adds.w r1, r2, lr
	eor r1, r4, r1, ror #14
	adds r4, r5, r3
	eor r7, r7, r4, ror #25
	adds r4, r3, r7
	eor r4, r0, r4, ror #23
	str r4, [sp, #0x18]
	adds r0, r7, r4
	eor r5, r5, r0, ror #19
	str r5, [sp, #0x1c]
	adds r4, r4, r5
	eor r3, r3, r4, ror #14
	adds.w r5, r6, r12
	eor r11, r11, r5, ror #25
	adds.w r5, r12, r11
	eor r2, r2, r5, ror #23
	str r2, [sp, #0x20]
	adds.w r0, r11, r2
	eor r4, r6, r0, ror #19
	adds r6, r2, r4
	eor r12, r12, r6, ror #14
	adds.w r6, r8, r9
	eor lr, lr, r6, ror #25
	adds.w r2, r9, lr
	ldr r6, [sp, #0x24]
	eor r2, r6, r2, ror #23
	adds.w r0, lr, r2
	eor r8, r8, r0, ror #19
	adds.w r0, r2, r8
	eor r9, r9, r0, ror #14
	adds.w r0, r10, r1
	ldr r6, [sp, #0x28]
	eor r0, r6, r0, ror #25
	adds r5, r1, r0
	ldr r6, [sp, #0x2c]
	eor r6, r6, r5, ror #23
	adds r5, r0, r6
	eor r10, r10, r5, ror #19
	adds.w r5, r6, r10
	eor r5, r1, r5, ror #14
	adds r1, r0, r3
	eor r4, r4, r1, ror #25
	adds r1, r3, r4
	eor r2, r2, r1, ror #23
	str r2, [sp, #0x24]
	str r2, [sp, #0x10]
	adds r1, r4, r2
	eor r1, r0, r1, ror #19
	str r1, [sp, #0x28]
	str r1, [sp, #0xc]
	adds r1, r2, r1
	eor r0, r3, r1, ror #14
	adds.w r2, r7, r12
	eor r3, r8, r2, ror #25
	adds.w r8, r12, r3
	eor r6, r6, r8, ror #23
	str r6, [sp, #0x2c]
	str r6, [sp, #8]
	adds r2, r3, r6
	eor r7, r7, r2, ror #19
	adds r2, r6, r7
	eor r12, r12, r2, ror #14
	adds.w r6, r11, r9
	eor r10, r10, r6, ror #25
	adds.w r6, r9, r10
	ldr r2, [sp, #0x18]
	eor r6, r2, r6, ror #23
	adds.w r1, r10, r6
	eor r11, r11, r1, ror #19
	adds.w r2, r6, r11
	eor r9, r9, r2, ror #14
	adds.w r1, lr, r5
	ldr r2, [sp, #0x1c]
	eor r8, r2, r1, ror #25
	adds.w r1, r5, r8
	ldr r2, [sp, #0x20]
	eor r1, r2, r1, ror #23
	adds.w r2, r8, r1
	eor lr, lr, r2, ror #19
	adds.w r2, r1, lr
	eor r2, r5, r2, ror #14
	ldr r5, [sp, #0x14]
	subs.w r5, r5, #1
	bne.w .Lsalsa20_20_block_0
	/* Quarter round: 2 cycles */
	str r2, [sp, #8]
	/* Feed-forward: 104 cycles */
	ldr r5, [sp, #0]
	ldm r5!, {r2}
	adds r2, r2, r0
	ldr r0, [sp, #4]
	stm r0!, {r2}
	ldm r5!, {r2}
	adds r4, r2, r4
	stm r0!, {r4}
	ldm r5!, {r2}
	ldr r4, [sp, #0x24]
	adds r2, r2, r4
	stm r0!, {r2}
	ldm r5!, {r4}
	ldr r2, [sp, #0x28]
	adds r4, r4, r2
	stm r0!, {r4}
	ldm r5!, {r2}
	adds r4, r2, r7
	stm r0!, {r4}
	ldm r5!, {r4}
	adds.w r2, r4, r12
	stm r0!, {r2}
	ldm r5!, {r7}
	adds r3, r7, r3
	stm r0!, {r3}
	ldm r5!, {r4}
	ldr r7, [sp, #0x2c]
	adds r3, r4, r7
	stm r0!, {r3}
	ldm r5!, {r2}
	adds r7, r2, r6
	stm r0!, {r7}
	ldm r5!, {r6}
	adds.w r3, r6, r11
	stm r0!, {r3}
	ldm r5!, {r6}
	adds.w r7, r6, r9
	stm r0!, {r7}
	ldm r5!, {r4}
	adds.w r4, r4, r10
	stm r0!, {r4}
	ldm r5!, {r4}
	adds.w r2, r4, r8
	stm r0!, {r2}
	ldm r5!, {r3}
	adds r1, r3, r1
	stm r0!, {r1}
	ldm r5!, {r3}
	adds.w r3, r3, lr
	stm r0!, {r3}
	ldm r5!, {r6}
	ldr r3, [sp, #8]
	adds r1, r6, r3
	stm r0!, {r1}
	ldr r1, [r5, #-32]
	adds.w r3, r1, #1
	ldr r0, [r5, #-28]
	str r3, [r5, #-32]
	mvns r6, r3
	ands r6, r1
	add.w r10, r0, r6, lsr #31
	str r10, [r5, #-28]
	/* Return: 14 cycles */
	addw sp, sp, #0x30
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size salsa20_20_block, . - salsa20_20_block
