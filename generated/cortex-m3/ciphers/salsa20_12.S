/*
 * SALSA20-12 for cortex-m3: stream cipher, 128- or 256-bit key, 12 rounds (Bernstein, eSTREAM).
 * Variant: plain loops. No branch and no address depends on key or data.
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
	/* Entry: 4 cycles */
	push {r4, r5, r6}
	/* Feed-forward: 4 cycles */
	movs r2, #0x10
	mov r3, r1
	mov r12, r2
	mov r2, r0
.Lsalsa20_12_block_0:
	/* Feed-forward: 6 cycles */
	ldr r0, [r2, #0]
	str r0, [r3, #0]
	adds r2, #4
	adds r3, #4
	subs.w r12, r12, #1
	bne.n .Lsalsa20_12_block_0
	/* Feed-forward: 1 cycle */
	mov.w r12, #6
.Lsalsa20_12_block_1:
	/* Loads and stores: 2 cycles */
	ldr r0, [r3, #-16]
	/* Quarter round: 14 cycles */
	ldr r1, [r3, #-64]
	adds r4, r0, r1
	ldr r5, [r3, #-48]
	eor r4, r5, r4, ror #25
	adds r5, r1, r4
	ldr r6, [r3, #-32]
	eor r5, r6, r5, ror #23
	adds r6, r4, r5
	eor r6, r0, r6, ror #19
	adds r0, r5, r6
	eor r0, r1, r0, ror #14
	/* Loads and stores: 10 cycles */
	str r0, [r3, #-64]
	str r4, [r3, #-48]
	str r5, [r3, #-32]
	str r6, [r3, #-16]
	ldr r4, [r3, #-60]
	/* Quarter round: 14 cycles */
	ldr r5, [r3, #-44]
	adds r6, r4, r5
	ldr r0, [r3, #-28]
	eor r6, r0, r6, ror #25
	adds r0, r5, r6
	ldr r1, [r3, #-12]
	eor r0, r1, r0, ror #23
	adds r1, r6, r0
	eor r4, r4, r1, ror #19
	adds r1, r0, r4
	eor r5, r5, r1, ror #14
	/* Loads and stores: 10 cycles */
	str r5, [r3, #-44]
	str r6, [r3, #-28]
	str r0, [r3, #-12]
	str r4, [r3, #-60]
	ldr r4, [r3, #-40]
	/* Quarter round: 14 cycles */
	ldr r5, [r3, #-24]
	adds r6, r4, r5
	ldr r0, [r3, #-8]
	eor r6, r0, r6, ror #25
	adds r0, r5, r6
	ldr r1, [r3, #-56]
	eor r0, r1, r0, ror #23
	adds r1, r6, r0
	eor r4, r4, r1, ror #19
	adds r1, r0, r4
	eor r5, r5, r1, ror #14
	/* Loads and stores: 10 cycles */
	str r5, [r3, #-24]
	str r6, [r3, #-8]
	str r0, [r3, #-56]
	str r4, [r3, #-40]
	ldr r4, [r3, #-20]
	/* Quarter round: 14 cycles */
	ldr r5, [r3, #-4]
	adds r6, r4, r5
	ldr r0, [r3, #-52]
	eor r6, r0, r6, ror #25
	adds r0, r5, r6
	ldr r1, [r3, #-36]
	eor r0, r1, r0, ror #23
	adds r1, r6, r0
	eor r4, r4, r1, ror #19
	adds r1, r0, r4
	eor r5, r5, r1, ror #14
	/* Loads and stores: 10 cycles */
	str r5, [r3, #-4]
	str r6, [r3, #-52]
	str r0, [r3, #-36]
	str r4, [r3, #-20]
	ldr r4, [r3, #-52]
	/* Quarter round: 14 cycles */
	ldr r5, [r3, #-64]
	adds r6, r4, r5
	ldr r0, [r3, #-60]
	eor r6, r0, r6, ror #25
	adds r0, r5, r6
	ldr r1, [r3, #-56]
	eor r0, r1, r0, ror #23
	adds r1, r6, r0
	eor r4, r4, r1, ror #19
	adds r1, r0, r4
	eor r5, r5, r1, ror #14
	/* Loads and stores: 10 cycles */
	str r5, [r3, #-64]
	str r6, [r3, #-60]
	str r0, [r3, #-56]
	str r4, [r3, #-52]
	ldr r4, [r3, #-48]
	/* Quarter round: 14 cycles */
	ldr r5, [r3, #-44]
	adds r6, r4, r5
	ldr r0, [r3, #-40]
	eor r6, r0, r6, ror #25
	adds r0, r5, r6
	ldr r1, [r3, #-36]
	eor r0, r1, r0, ror #23
	adds r1, r6, r0
	eor r4, r4, r1, ror #19
	adds r1, r0, r4
	eor r5, r5, r1, ror #14
	/* Loads and stores: 10 cycles */
	str r5, [r3, #-44]
	str r6, [r3, #-40]
	str r0, [r3, #-36]
	str r4, [r3, #-48]
	ldr r4, [r3, #-28]
	/* Quarter round: 14 cycles */
	ldr r5, [r3, #-24]
	adds r6, r4, r5
	ldr r0, [r3, #-20]
	eor r6, r0, r6, ror #25
	adds r0, r5, r6
	ldr r1, [r3, #-32]
	eor r0, r1, r0, ror #23
	adds r1, r6, r0
	eor r4, r4, r1, ror #19
	adds r1, r0, r4
	eor r5, r5, r1, ror #14
	/* Loads and stores: 10 cycles */
	str r5, [r3, #-24]
	str r6, [r3, #-20]
	str r0, [r3, #-32]
	str r4, [r3, #-28]
	ldr r4, [r3, #-8]
	/* Quarter round: 14 cycles */
	ldr r5, [r3, #-4]
	adds r6, r4, r5
	ldr r0, [r3, #-16]
	eor r6, r0, r6, ror #25
	adds r0, r5, r6
	ldr r1, [r3, #-12]
	eor r0, r1, r0, ror #23
	adds r1, r6, r0
	eor r4, r4, r1, ror #19
	adds r1, r0, r4
	eor r5, r5, r1, ror #14
	/* Loads and stores: 8 cycles */
	str r5, [r3, #-4]
	str r6, [r3, #-16]
	str r0, [r3, #-12]
	str r4, [r3, #-8]
	subs.w r12, r12, #1
	bne.w .Lsalsa20_12_block_1
	/* Feed-forward: 3 cycles */
	subs r2, #0x40
	subs r3, #0x40
	movs r4, #0x10
.Lsalsa20_12_block_2:
	/* Feed-forward: 9 cycles */
	ldr r5, [r3, #0]
	ldr r6, [r2, #0]
	adds r5, r5, r6
	str r5, [r3, #0]
	adds r2, #4
	adds r3, #4
	subs r4, #1
	bne.n .Lsalsa20_12_block_2
	/* Feed-forward: 12 cycles */
	ldr r3, [r2, #-32]
	adds.w r4, r3, #1
	ldr r5, [r2, #-28]
	str r4, [r2, #-32]
	mvns r4, r4
	ands r3, r4
	add.w r3, r5, r3, lsr #31
	str r3, [r2, #-28]
	/* Return: 8 cycles */
	pop {r4, r5, r6}
	bx lr
.size salsa20_12_block, . - salsa20_12_block
