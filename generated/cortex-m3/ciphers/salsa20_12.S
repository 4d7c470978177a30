/*
 * SALSA20-12 for cortex-m3: stream cipher, 128- or 256-bit key, 12 rounds (Bernstein, eSTREAM).
 * Variant: the state in registers, loops unrolled 6 times. No branch and no address depends on key or
 *     data.
 * Written by: slicesmith cipher salsa20-12 --isa cortex-m3 --max-flash 1452
 *
 * Its kernels were found by:
 * slicesmith word 'y = a + 1' --isa cortex-m3 --outputs any --seed 0 --steps 400000 --width 64 --fresh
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
 * void salsa20_12_block(salsa20_12_state *state, salsa20_12_stream *block)
 * Arguments: r0, r1.
 */
.section .text.salsa20_12_block,"ax",%progbits
.balign 2
.global salsa20_12_block
.type salsa20_12_block, %function
salsa20_12_block:
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x28
	str r1, [sp, #0x20]
	/* Keystream: 33 cycles */
	movs r7, #2
	str r7, [sp, #0x10]
	ldm r0!, {r1, r2, r3, r7}
	str r1, [sp, #4]
	str r7, [sp, #8]
	ldm.w r0!, {r1, r9, r11, lr}
	str.w lr, [sp, #0xc]
	ldm.w r0!, {r8, r10, r12, lr}
	ldm r0!, {r4, r5, r6, r7}
	str r0, [sp, #0x24]
	ldr r0, [sp, #0x10]
.Lsalsa20_12_block_0:
	/* Keystream: 2 cycles */
	str r0, [sp, #0x10]
	/* Quarter round: 256 cycles */
	adds.w r0, r11, r12
	eor r0, r6, r0, ror #25
	str r0, [sp, #0]
	adds.w r6, r12, r0
	eor r3, r3, r6, ror #23
	str r3, [sp, #0x14]
	adds r0, r0, r3
	eor r0, r11, r0, ror #19
	adds r3, r3, r0
	eor r11, r12, r3, ror #14
	adds.w r12, r2, r9
	eor r3, r10, r12, ror #25
	adds.w r10, r9, r3
	eor r5, r5, r10, ror #23
	str r5, [sp, #0x18]
	adds r6, r3, r5
	eor r12, r2, r6, ror #19
	adds.w r2, r5, r12
	eor r10, r9, r2, ror #14
	ldr r5, [sp, #4]
	adds r6, r4, r5
	eor r1, r1, r6, ror #25
	adds.w r6, r1, r10
	eor r6, r0, r6, ror #25
	str r6, [sp, #4]
	adds r2, r5, r1
	eor r9, r8, r2, ror #23
	adds.w r8, r1, r9
	adds.w r2, lr, r7
	ldr r0, [sp, #8]
	eor r0, r0, r2, ror #25
	eor r8, r4, r8, ror #19
	adds.w r4, r9, r8
	eor r5, r5, r4, ror #14
	adds r2, r7, r0
	ldr r4, [sp, #0xc]
	eor r2, r4, r2, ror #23
	adds r4, r0, r2
	eor lr, lr, r4, ror #19
	adds.w r4, r2, lr
	eor r4, r7, r4, ror #14
	adds.w r7, r10, r6
	eor r2, r2, r7, ror #23
	adds r6, r6, r2
	eor r7, r1, r6, ror #19
	adds.w r6, r3, r11
	eor lr, lr, r6, ror #25
	adds r1, r0, r5
	eor r12, r12, r1, ror #25
	ldr r6, [sp, #0]
	adds r6, r6, r4
	eor r1, r8, r6, ror #25
	adds.w r8, r5, r12
	ldr r6, [sp, #0x14]
	eor r8, r6, r8, ror #23
	adds.w r6, r12, r8
	eor r6, r0, r6, ror #19
	adds.w r0, r11, lr
	eor r0, r9, r0, ror #23
	adds.w r9, lr, r0
	eor r9, r3, r9, ror #19
	adds.w r3, r0, r9
	eor r11, r11, r3, ror #14
	adds.w r3, r8, r6
	eor r5, r5, r3, ror #14
	adds r3, r1, r5
	eor r3, r7, r3, ror #25
	adds r7, r2, r7
	eor r10, r10, r7, ror #14
	adds r7, r5, r3
	eor r7, r0, r7, ror #23
	str r7, [sp, #8]
	adds r0, r3, r7
	eor r0, r1, r0, ror #19
	str r0, [sp, #0xc]
	adds r7, r7, r0
	eor r0, r5, r7, ror #14
	adds r5, r4, r1
	ldr r7, [sp, #0x18]
	eor r5, r7, r5, ror #23
	adds r1, r1, r5
	ldr r7, [sp, #0]
	eor r7, r7, r1, ror #19
	adds r1, r5, r7
	eor r1, r4, r1, ror #14
	adds.w r4, lr, r1
	eor r4, r6, r4, ror #25
	adds r6, r1, r4
	eor r6, r2, r6, ror #23
	adds r2, r4, r6
	eor r2, lr, r2, ror #19
	adds.w lr, r12, r10
	eor lr, r9, lr, ror #25
	adds.w r9, r10, lr
	eor r5, r5, r9, ror #23
	str r5, [sp, #0]
	adds.w r9, lr, r5
	eor r9, r12, r9, ror #19
	adds.w r5, r5, r9
	eor r12, r10, r5, ror #14
	adds r5, r4, r0
	eor r9, r9, r5, ror #25
	ldr r5, [sp, #4]
	adds.w r10, r5, r11
	eor r7, r7, r10, ror #25
	adds.w r10, r11, r7
	eor r8, r8, r10, ror #23
	adds.w r10, r7, r8
	eor r5, r5, r10, ror #19
	adds.w r10, r8, r5
	eor r10, r11, r10, ror #14
	adds.w r11, r0, r9
	eor r8, r8, r11, ror #23
	adds.w r11, r9, r8
	eor r4, r4, r11, ror #19
	str r4, [sp, #4]
	adds.w r4, r8, r4
	eor r4, r0, r4, ror #14
	adds.w r11, r3, r12
	eor r11, r5, r11, ror #25
	adds.w r5, r12, r11
	eor r5, r6, r5, ror #23
	str r5, [sp, #0x14]
	adds r6, r6, r2
	eor r6, r1, r6, ror #14
	adds.w r1, r11, r5
	eor r1, r3, r1, ror #19
	adds r0, r5, r1
	eor r3, r12, r0, ror #14
	adds.w r12, lr, r10
	eor r12, r2, r12, ror #25
	adds.w r2, r10, r12
	ldr r0, [sp, #8]
	eor r5, r0, r2, ror #23
	adds.w r2, r12, r5
	eor r2, lr, r2, ror #19
	adds r0, r5, r2
	eor lr, r10, r0, ror #14
	adds.w r0, r9, r3
	eor r10, r2, r0, ror #25
	adds r0, r7, r6
	ldr r2, [sp, #0xc]
	eor r0, r2, r0, ror #25
	adds r2, r0, r4
	eor r1, r1, r2, ror #25
	adds r2, r4, r1
	eor r2, r5, r2, ror #23
	str r2, [sp, #0x18]
	adds r5, r1, r2
	eor r5, r0, r5, ror #19
	str r5, [sp, #0x1c]
	adds r2, r2, r5
	eor r5, r4, r2, ror #14
	adds r4, r6, r0
	ldr r2, [sp, #0]
	eor r4, r2, r4, ror #23
	adds r2, r0, r4
	eor r0, r7, r2, ror #19
	adds r7, r4, r0
	eor r7, r6, r7, ror #14
	adds.w r6, r11, lr
	eor r2, r0, r6, ror #25
	str r2, [sp, #0]
	adds.w r6, lr, r2
	eor r8, r8, r6, ror #23
	adds.w r2, r2, r8
	eor r11, r11, r2, ror #19
	adds.w r0, r3, r10
	eor r0, r4, r0, ror #23
	adds.w r2, r10, r0
	eor r4, r9, r2, ror #19
	adds r6, r0, r4
	eor r9, r3, r6, ror #14
	adds.w r6, r12, r7
	ldr r3, [sp, #4]
	eor r6, r3, r6, ror #25
	adds r2, r6, r5
	eor r2, r4, r2, ror #25
	adds r4, r5, r2
	eor r3, r8, r4, ror #23
	adds r4, r2, r3
	eor r4, r6, r4, ror #19
	str r4, [sp, #8]
	adds r4, r3, r4
	eor r4, r5, r4, ror #14
	str r4, [sp, #4]
	adds r5, r7, r6
	ldr r4, [sp, #0x14]
	eor r4, r4, r5, ror #23
	adds r6, r6, r4
	eor r5, r12, r6, ror #19
	adds.w r12, r8, r11
	adds.w r8, r1, r9
	eor r11, r11, r8, ror #25
	adds.w r8, r9, r11
	adds r6, r4, r5
	eor r7, r7, r6, ror #14
	eor r4, r4, r8, ror #23
	str r4, [sp, #0xc]
	adds.w r6, r11, r4
	eor r1, r1, r6, ror #19
	eor r12, lr, r12, ror #14
	adds r4, r4, r1
	eor r9, r9, r4, ror #14
	adds.w r4, r10, r12
	eor lr, r5, r4, ror #25
	adds.w r6, r12, lr
	ldr r5, [sp, #0x18]
	eor r8, r5, r6, ror #23
	adds.w r4, lr, r8
	eor r10, r10, r4, ror #19
	adds.w r4, r8, r10
	eor r12, r12, r4, ror #14
	ldr r6, [sp, #0]
	adds r5, r6, r7
	ldr r4, [sp, #0x1c]
	eor r4, r4, r5, ror #25
	adds r5, r7, r4
	eor r5, r0, r5, ror #23
	adds r0, r4, r5
	eor r6, r6, r0, ror #19
	adds r0, r5, r6
	eor r7, r7, r0, ror #14
	ldr r0, [sp, #0x10]
	subs.w r0, r0, #1
	bne.w .Lsalsa20_12_block_0
	/* Quarter round: 4 cycles */
	str r6, [sp, #0x10]
	str r7, [sp, #0]
	/* Keystream: 104 cycles */
	ldr r7, [sp, #0x24]
	ldr r0, [r7, #-64]
	ldr r6, [sp, #4]
	adds r0, r0, r6
	ldr r6, [sp, #0x20]
	stm r6!, {r0}
	ldr r0, [r7, #-60]
	adds r2, r0, r2
	stm r6!, {r2}
	ldr r0, [r7, #-56]
	adds r2, r0, r3
	stm r6!, {r2}
	ldr r0, [r7, #-52]
	ldr r2, [sp, #8]
	adds r2, r0, r2
	stm r6!, {r2}
	ldr r2, [r7, #-48]
	adds r1, r2, r1
	stm r6!, {r1}
	ldr r3, [r7, #-44]
	adds.w r0, r3, r9
	stm r6!, {r0}
	ldr r1, [r7, #-40]
	adds.w r1, r1, r11
	stm r6!, {r1}
	ldr r0, [r7, #-36]
	ldr r3, [sp, #0xc]
	adds r0, r0, r3
	stm r6!, {r0}
	ldr r1, [r7, #-32]
	adds.w r2, r1, r8
	stm r6!, {r2}
	ldr r11, [r7, #-28]
	adds.w r3, r11, r10
	stm r6!, {r3}
	ldr r2, [r7, #-24]
	adds.w r0, r2, r12
	stm r6!, {r0}
	ldr r10, [r7, #-20]
	adds.w r0, r10, lr
	stm r6!, {r0}
	ldr r1, [r7, #-16]
	adds r4, r1, r4
	stm r6!, {r4}
	ldr r3, [r7, #-12]
	adds r0, r3, r5
	stm r6!, {r0}
	ldr r1, [r7, #-8]
	ldr r4, [sp, #0x10]
	adds r0, r1, r4
	stm r6!, {r0}
	ldr r2, [r7, #-4]
	ldr r5, [sp, #0]
	adds r2, r2, r5
	stm r6!, {r2}
	ldr r2, [r7, #-32]
	adds r2, #1
	ldr r6, [r7, #-28]
	adc r6, r6, #0
	str r2, [r7, #-32]
	str r6, [r7, #-28]
	/* Return: 14 cycles */
	add sp, #0x28
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size salsa20_12_block, . - salsa20_12_block

.section .note.GNU-stack,"",%progbits
