/*
 * SALSA20-12 for cortex-m3: stream cipher, 128- or 256-bit key, 12 rounds (Bernstein, eSTREAM).
 * Variant: the state in registers, loops unrolled 3 times. No branch and no address depends on key or
 *     data.
 * Written by: slicesmith cipher salsa20-12 --isa cortex-m3 --max-flash 1452
 */
.syntax unified
.thumb

/*
 * void salsa20_12_block(salsa20_12_state *state, salsa20_12_stream *block)
 * Arguments: r0, r1.
 */
.section .text.salsa20_12_block,"ax",%progbits
.balign 2
.global salsa20_12_block
.type salsa20_12_block, %function
salsa20_12_block:
	/* Entry: 15 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x30
	str r0, [sp, #0]
	str r1, [sp, #4]
	/* Feed-forward: 39 cycles */
	movs r2, #2
	ldr r1, [r0, #60]
	ldr.w r12, [r0, #0x38]
	ldr r5, [r0, #52]
	ldr.w r10, [r0, #0x30]
	ldr.w r11, [r0, #0x2c]
	ldr.w r8, [r0, #0x28]
	ldr.w r9, [r0, #0x24]
	ldr r7, [r0, #32]
	ldr r3, [r0, #28]
	str r3, [sp, #8]
	ldr r6, [r0, #24]
	ldr r3, [r0, #20]
	ldr.w lr, [r0, #0x10]
	ldr r4, [r0, #12]
	str r4, [sp, #0xc]
	ldr r4, [r0, #8]
	str r4, [sp, #0x10]
	ldr r4, [r0, #4]
	ldr r0, [r0, #0]
.Lsalsa20_12_block_0:
	/* Feed-forward: 2 cycles */
	str r2, [sp, #0x14]
	/* Quarter round: 272 cycles */
	adds.w r2, r10, r0
	eor lr, lr, r2, ror #25
	adds.w r2, r0, lr
	eor r2, r7, r2, ror #23
	str r2, [sp, #0x18]
	adds.w r7, lr, r2
	eor r7, r10, r7, ror #19
	str r7, [sp, #0x1c]
	adds r2, r2, r7
	eor r10, r0, r2, ror #14
	adds r0, r4, r3
	eor r7, r9, r0, ror #25
	adds r2, r3, r7
	eor r0, r5, r2, ror #23
	str r0, [sp, #0x20]
	adds r5, r7, r0
	eor r2, r4, r5, ror #19
	adds r4, r0, r2
	eor r9, r3, r4, ror #14
	adds.w r3, r6, r8
	eor r3, r12, r3, ror #25
	adds.w r4, r8, r3
	ldr r0, [sp, #0x10]
	eor r4, r0, r4, ror #23
	adds r0, r3, r4
	eor r5, r6, r0, ror #19
	adds r0, r4, r5
	eor r6, r8, r0, ror #14
	adds.w r8, r11, r1
	ldr r0, [sp, #0xc]
	eor r12, r0, r8, ror #25
	adds.w r8, r1, r12
	ldr r0, [sp, #8]
	eor r8, r0, r8, ror #23
	adds.w r0, r12, r8
	eor r0, r11, r0, ror #19
	adds.w r11, r8, r0
	eor r1, r1, r11, ror #14
	adds.w r11, r12, r10
	eor r11, r2, r11, ror #25
	adds.w r2, r10, r11
	eor r4, r4, r2, ror #23
	str r4, [sp, #0x24]
	adds.w r2, r11, r4
	eor r2, r12, r2, ror #19
	str r2, [sp, #0x28]
	adds r4, r4, r2
	eor r10, r10, r4, ror #14
	adds.w r12, lr, r9
	eor r4, r5, r12, ror #25
	adds.w r2, r9, r4
	eor r5, r8, r2, ror #23
	str r5, [sp, #0x2c]
	adds r2, r4, r5
	eor r8, lr, r2, ror #19
	adds.w r2, r5, r8
	eor r9, r9, r2, ror #14
	adds r2, r7, r6
	eor r0, r0, r2, ror #25
	adds r5, r6, r0
	ldr r2, [sp, #0x18]
	eor lr, r2, r5, ror #23
	adds.w r5, r0, lr
	eor r12, r7, r5, ror #19
	adds.w r2, lr, r12
	eor r5, r6, r2, ror #14
	adds r6, r3, r1
	ldr r2, [sp, #0x1c]
	eor r7, r2, r6, ror #25
	adds r6, r1, r7
	ldr r2, [sp, #0x20]
	eor r6, r2, r6, ror #23
	adds r2, r7, r6
	eor r3, r3, r2, ror #19
	adds r2, r6, r3
	eor r2, r1, r2, ror #14
	adds.w r1, r7, r10
	eor r8, r8, r1, ror #25
	adds.w r1, r10, r8
	eor r1, lr, r1, ror #23
	str r1, [sp, #0x18]
	adds.w lr, r8, r1
	eor r7, r7, lr, ror #19
	str r7, [sp, #0x1c]
	adds r1, r1, r7
	eor lr, r10, r1, ror #14
	adds.w r10, r11, r9
	eor r10, r12, r10, ror #25
	adds.w r7, r9, r10
	eor r7, r6, r7, ror #23
	str r7, [sp, #0x20]
	adds.w r6, r10, r7
	eor r11, r11, r6, ror #19
	adds.w r12, r7, r11
	eor r9, r9, r12, ror #14
	adds r1, r4, r5
	eor r6, r3, r1, ror #25
	adds r1, r5, r6
	ldr r3, [sp, #0x24]
	eor r1, r3, r1, ror #23
	adds r3, r6, r1
	eor r12, r4, r3, ror #19
	adds.w r3, r1, r12
	eor r3, r5, r3, ror #14
	adds r4, r0, r2
	ldr r7, [sp, #0x28]
	eor r7, r7, r4, ror #25
	adds r4, r2, r7
	ldr r5, [sp, #0x2c]
	eor r4, r5, r4, ror #23
	adds r5, r7, r4
	eor r5, r0, r5, ror #19
	adds r0, r4, r5
	eor r0, r2, r0, ror #14
	adds.w r2, r7, lr
	eor r11, r11, r2, ror #25
	adds.w r2, lr, r11
	eor r2, r1, r2, ror #23
	str r2, [sp, #0x24]
	adds.w r1, r11, r2
	eor r1, r7, r1, ror #19
	str r1, [sp, #0x28]
	adds r7, r2, r1
	eor r7, lr, r7, ror #14
	adds.w lr, r8, r9
	eor lr, r12, lr, ror #25
	adds.w r1, r9, lr
	eor r4, r4, r1, ror #23
	str r4, [sp, #0x2c]
	adds.w r2, lr, r4
	eor r8, r8, r2, ror #19
	adds.w r1, r4, r8
	eor r12, r9, r1, ror #14
	adds.w r9, r10, r3
	eor r1, r5, r9, ror #25
	adds r5, r3, r1
	ldr r4, [sp, #0x18]
	eor r4, r4, r5, ror #23
	adds r2, r1, r4
	eor r9, r10, r2, ror #19
	adds.w r5, r4, r9
	eor r10, r3, r5, ror #14
	adds r2, r6, r0
	ldr r3, [sp, #0x1c]
	eor r3, r3, r2, ror #25
	adds r5, r0, r3
	ldr r2, [sp, #0x20]
	eor r2, r2, r5, ror #23
	adds r5, r3, r2
	eor r5, r6, r5, ror #19
	adds r6, r2, r5
	eor r0, r0, r6, ror #14
	adds r6, r3, r7
	eor r8, r8, r6, ror #25
	adds.w r6, r7, r8
	eor r4, r4, r6, ror #23
	str r4, [sp, #0x18]
	adds.w r6, r8, r4
	eor r3, r3, r6, ror #19
	str r3, [sp, #0x1c]
	adds r6, r4, r3
	eor r3, r7, r6, ror #14
	adds.w r4, r11, r12
	eor r9, r9, r4, ror #25
	adds.w r4, r12, r9
	eor r2, r2, r4, ror #23
	str r2, [sp, #0x20]
	adds.w r4, r9, r2
	eor r4, r11, r4, ror #19
	adds r7, r2, r4
	eor r11, r12, r7, ror #14
	adds.w r12, lr, r10
	eor r12, r5, r12, ror #25
	adds.w r6, r10, r12
	ldr r2, [sp, #0x24]
	eor r6, r2, r6, ror #23
	adds.w r2, r12, r6
	eor lr, lr, r2, ror #19
	adds.w r7, r6, lr
	eor r10, r10, r7, ror #14
	adds r7, r1, r0
	ldr r5, [sp, #0x28]
	eor r7, r5, r7, ror #25
	adds r5, r0, r7
	ldr r2, [sp, #0x2c]
	eor r5, r2, r5, ror #23
	adds r2, r7, r5
	eor r1, r1, r2, ror #19
	adds r2, r5, r1
	eor r2, r0, r2, ror #14
	adds r0, r7, r3
	eor r4, r4, r0, ror #25
	adds r0, r3, r4
	eor r6, r6, r0, ror #23
	str r6, [sp, #0x24]
	str r6, [sp, #0x10]
	adds r0, r4, r6
	eor r7, r7, r0, ror #19
	str r7, [sp, #0x28]
	str r7, [sp, #0xc]
	adds r0, r6, r7
	eor r0, r3, r0, ror #14
	adds.w r3, r8, r11
	eor r6, lr, r3, ror #25
	adds.w lr, r11, r6
	eor r3, r5, lr, ror #23
	str r3, [sp, #0x2c]
	str r3, [sp, #8]
	adds r7, r6, r3
	eor lr, r8, r7, ror #19
	adds.w r8, r3, lr
	eor r3, r11, r8, ror #14
	adds.w r8, r9, r10
	eor r11, r1, r8, ror #25
	adds.w r1, r10, r11
	ldr r7, [sp, #0x18]
	eor r7, r7, r1, ror #23
	adds.w r8, r11, r7
	eor r9, r9, r8, ror #19
	adds.w r5, r7, r9
	eor r8, r10, r5, ror #14
	adds.w r5, r12, r2
	ldr r1, [sp, #0x1c]
	eor r10, r1, r5, ror #25
	adds.w r5, r2, r10
	ldr r1, [sp, #0x20]
	eor r5, r1, r5, ror #23
	adds.w r1, r10, r5
	eor r12, r12, r1, ror #19
	adds.w r1, r5, r12
	eor r1, r2, r1, ror #14
	ldr r2, [sp, #0x14]
	subs.w r2, r2, #1
	bne.w .Lsalsa20_12_block_0
	/* Quarter round: 2 cycles */
	str r1, [sp, #8]
	/* Feed-forward: 104 cycles */
	ldr r2, [sp, #0]
	ldm r2!, {r1}
	adds r1, r1, r0
	ldr r0, [sp, #4]
	stm r0!, {r1}
	ldm r2!, {r1}
	adds r1, r1, r4
	stm r0!, {r1}
	ldm r2!, {r1}
	ldr r4, [sp, #0x24]
	adds r4, r1, r4
	stm r0!, {r4}
	ldm r2!, {r4}
	ldr r1, [sp, #0x28]
	adds r1, r4, r1
	stm r0!, {r1}
	ldm r2!, {r1}
	adds.w r4, r1, lr
	stm r0!, {r4}
	ldm r2!, {r1}
	adds r1, r1, r3
	stm r0!, {r1}
	ldm r2!, {r1}
	adds r3, r1, r6
	stm r0!, {r3}
	ldm r2!, {r6}
	ldr r1, [sp, #0x2c]
	adds r3, r6, r1
	stm r0!, {r3}
	ldm r2!, {r1}
	adds r7, r1, r7
	stm r0!, {r7}
	ldm r2!, {r4}
	adds.w r4, r4, r9
	stm r0!, {r4}
	ldm r2!, {r3}
	adds.w r7, r3, r8
	stm r0!, {r7}
	ldm r2!, {r4}
	adds.w r1, r4, r11
	stm r0!, {r1}
	ldm r2!, {r6}
	adds.w r3, r6, r10
	stm r0!, {r3}
	ldm r2!, {r4}
	adds r5, r4, r5
	stm r0!, {r5}
	ldm r2!, {r1}
	adds.w r7, r1, r12
	stm r0!, {r7}
	ldm r2!, {r6}
	ldr r1, [sp, #8]
	adds r7, r6, r1
	stm r0!, {r7}
	ldr r6, [r2, #-32]
	adds.w r7, r6, #1
	ldr r11, [r2, #-28]
	str r7, [r2, #-32]
	mvns r3, r7
	ands r6, r3
	add.w r6, r11, r6, lsr #31
	str r6, [r2, #-28]
	/* Return: 14 cycles */
	addw sp, sp, #0x30
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size salsa20_12_block, . - salsa20_12_block
