/*
 * SALSA20-20 for cortex-m3: stream cipher, 128- or 256-bit key, 20 rounds (Bernstein, eSTREAM).
 * Variant: the state in registers, loops unrolled 6 times. No branch and no address depends on key or
 *     data.
 * Written by: slicesmith cipher salsa20-20 --isa cortex-m3 --max-flash 1452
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
 * void salsa20_20_block(salsa20_20_state *state, salsa20_20_stream *block)
 * Arguments: r0, r1.
 */
.section .text.salsa20_20_block,"ax",%progbits
.balign 2
.global salsa20_20_block
.type salsa20_20_block, %function
salsa20_20_block:
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x28
	str r1, [sp, #0x20]
	/* Keystream: 35 cycles */
	movs r2, #3
	str r2, [sp, #0x18]
	ldm.w r0!, {r2, r8, r9, r12}
	str r2, [sp, #4]
	str.w r12, [sp, #8]
	ldm r0!, {r1, r4, r5, r6}
	str r6, [sp, #0xc]
	ldm.w r0!, {r10, lr}
	ldm.w r0!, {r6, r12}
	ldm.w r0!, {r3, r11}
	ldm.w r0!, {r2, r7}
	str r0, [sp, #0x24]
	ldr r0, [sp, #0x18]
.Lsalsa20_20_block_0:
	/* Keystream: 2 cycles */
	str r0, [sp, #0x18]
	/* Quarter round: 256 cycles */
	adds r0, r5, r6
	eor r0, r2, r0, ror #25
	str r0, [sp, #0]
	adds r2, r6, r0
	eor r2, r9, r2, ror #23
	str r2, [sp, #0x10]
	adds r0, r0, r2
	eor r0, r5, r0, ror #19
	adds r5, r2, r0
	eor r9, r6, r5, ror #14
	adds.w r6, r8, r4
	eor lr, lr, r6, ror #25
	adds.w r6, r4, lr
	eor r6, r11, r6, ror #23
	str r6, [sp, #0x14]
	adds.w r11, lr, r6
	eor r11, r8, r11, ror #19
	adds.w r6, r6, r11
	eor r8, r4, r6, ror #14
	ldr r6, [sp, #4]
	adds r5, r3, r6
	eor r5, r1, r5, ror #25
	adds.w r1, r5, r8
	eor r2, r0, r1, ror #25
	str r2, [sp, #4]
	adds r1, r6, r5
	eor r1, r10, r1, ror #23
	adds r4, r5, r1
	adds.w r10, r12, r7
	ldr r0, [sp, #8]
	eor r0, r0, r10, ror #25
	eor r10, r3, r4, ror #19
	adds.w r3, r1, r10
	eor r4, r6, r3, ror #14
	adds r6, r7, r0
	ldr r3, [sp, #0xc]
	eor r3, r3, r6, ror #23
	adds r6, r0, r3
	eor r6, r12, r6, ror #19
	adds.w r12, r3, r6
	eor r12, r7, r12, ror #14
	adds.w r7, r8, r2
	eor r7, r3, r7, ror #23
	adds r3, r2, r7
	eor r2, r5, r3, ror #19
	adds.w r3, lr, r9
	eor r3, r6, r3, ror #25
	adds r6, r0, r4
	eor r11, r11, r6, ror #25
	ldr r5, [sp, #0]
	adds.w r5, r5, r12
	eor r6, r10, r5, ror #25
	adds.w r10, r4, r11
	ldr r5, [sp, #0x10]
	eor r10, r5, r10, ror #23
	adds.w r5, r11, r10
	eor r0, r0, r5, ror #19
	adds.w r5, r9, r3
	eor r1, r1, r5, ror #23
	adds r5, r3, r1
	eor lr, lr, r5, ror #19
	adds.w r5, r1, lr
	eor r9, r9, r5, ror #14
	adds.w r5, r10, r0
	eor r5, r4, r5, ror #14
	adds r4, r6, r5
	eor r4, r2, r4, ror #25
	adds r2, r7, r2
	eor r8, r8, r2, ror #14
	adds r2, r5, r4
	eor r2, r1, r2, ror #23
	str r2, [sp, #8]
	adds r1, r4, r2
	eor r1, r6, r1, ror #19
	str r1, [sp, #0xc]
	adds r2, r2, r1
	eor r2, r5, r2, ror #14
	adds.w r5, r12, r6
	ldr r1, [sp, #0x14]
	eor r1, r1, r5, ror #23
	adds r5, r6, r1
	ldr r6, [sp, #0]
	eor r5, r6, r5, ror #19
	adds r6, r1, r5
	eor r12, r12, r6, ror #14
	adds.w r6, r3, r12
	eor r0, r0, r6, ror #25
	adds.w r6, r12, r0
	eor r6, r7, r6, ror #23
	adds r7, r0, r6
	eor r7, r3, r7, ror #19
	adds.w r3, r11, r8
	eor lr, lr, r3, ror #25
	adds.w r3, r8, lr
	eor r1, r1, r3, ror #23
	str r1, [sp, #0]
	adds.w r3, lr, r1
	eor r3, r11, r3, ror #19
	adds r1, r1, r3
	eor r1, r8, r1, ror #14
	adds.w r11, r0, r2
	eor r8, r3, r11, ror #25
	ldr r3, [sp, #4]
	adds.w r11, r3, r9
	eor r11, r5, r11, ror #25
	adds.w r5, r9, r11
	eor r5, r10, r5, ror #23
	adds.w r10, r11, r5
	eor r3, r3, r10, ror #19
	adds.w r10, r5, r3
	eor r10, r9, r10, ror #14
	adds.w r9, r2, r8
	eor r9, r5, r9, ror #23
	adds.w r5, r8, r9
	eor r0, r0, r5, ror #19
	str r0, [sp, #4]
	adds.w r5, r9, r0
	eor r0, r2, r5, ror #14
	adds r5, r4, r1
	eor r5, r3, r5, ror #25
	adds r3, r1, r5
	eor r2, r6, r3, ror #23
	str r2, [sp, #0x10]
	adds r6, r6, r7
	eor r3, r12, r6, ror #14
	adds r6, r5, r2
	eor r4, r4, r6, ror #19
	adds r6, r2, r4
	eor r12, r1, r6, ror #14
	adds.w r6, lr, r10
	eor r7, r7, r6, ror #25
	adds.w r1, r10, r7
	ldr r2, [sp, #8]
	eor r2, r2, r1, ror #23
	adds r1, r7, r2
	eor r6, lr, r1, ror #19
	adds r1, r2, r6
	eor r10, r10, r1, ror #14
	adds.w r1, r8, r12
	eor lr, r6, r1, ror #25
	adds.w r1, r11, r3
	ldr r6, [sp, #0xc]
	eor r6, r6, r1, ror #25
	adds r1, r6, r0
	eor r1, r4, r1, ror #25
	adds r4, r0, r1
	eor r2, r2, r4, ror #23
	str r2, [sp, #0x14]
	adds r4, r1, r2
	eor r4, r6, r4, ror #19
	str r4, [sp, #0x1c]
	adds r2, r2, r4
	eor r4, r0, r2, ror #14
	adds r0, r3, r6
	ldr r2, [sp, #0]
	eor r2, r2, r0, ror #23
	adds r6, r6, r2
	eor r6, r11, r6, ror #19
	adds r0, r2, r6
	eor r3, r3, r0, ror #14
	adds.w r0, r5, r10
	eor r0, r6, r0, ror #25
	str r0, [sp, #0]
	adds.w r11, r10, r0
	eor r6, r9, r11, ror #23
	adds r0, r0, r6
	eor r5, r5, r0, ror #19
	adds.w r9, r12, lr
	eor r11, r2, r9, ror #23
	adds.w r0, lr, r11
	eor r8, r8, r0, ror #19
	adds.w r2, r11, r8
	eor r12, r12, r2, ror #14
	adds r2, r7, r3
	ldr r0, [sp, #4]
	eor r2, r0, r2, ror #25
	adds r0, r2, r4
	eor r8, r8, r0, ror #25
	adds.w r0, r4, r8
	eor r9, r6, r0, ror #23
	adds.w r0, r8, r9
	eor r0, r2, r0, ror #19
	str r0, [sp, #8]
	adds.w r0, r9, r0
	eor r0, r4, r0, ror #14
	str r0, [sp, #4]
	adds r4, r3, r2
	ldr r0, [sp, #0x10]
	eor r4, r0, r4, ror #23
	adds r0, r2, r4
	eor r2, r7, r0, ror #19
	adds r0, r6, r5
	adds.w r6, r1, r12
	eor r5, r5, r6, ror #25
	adds.w r6, r12, r5
	adds r7, r4, r2
	eor r7, r3, r7, ror #14
	eor r4, r4, r6, ror #23
	str r4, [sp, #0xc]
	adds r6, r5, r4
	eor r1, r1, r6, ror #19
	eor r3, r10, r0, ror #14
	adds r6, r4, r1
	eor r4, r12, r6, ror #14
	adds.w r12, lr, r3
	eor r12, r2, r12, ror #25
	adds.w r0, r3, r12
	ldr r6, [sp, #0x14]
	eor r10, r6, r0, ror #23
	adds.w r6, r12, r10
	eor lr, lr, r6, ror #19
	adds.w r2, r10, lr
	eor r6, r3, r2, ror #14
	ldr r2, [sp, #0]
	adds r3, r2, r7
	ldr r0, [sp, #0x1c]
	eor r3, r0, r3, ror #25
	adds r0, r7, r3
	eor r11, r11, r0, ror #23
	adds.w r0, r3, r11
	eor r2, r2, r0, ror #19
	adds.w r0, r11, r2
	eor r7, r7, r0, ror #14
	ldr r0, [sp, #0x18]
	subs.w r0, r0, #1
	bne.w .Lsalsa20_20_block_0
	/* Quarter round: 97 cycles */
	str.w r12, [sp, #0x18]
	ldr r0, [sp, #4]
	adds.w r12, r3, r0
	eor r12, r1, r12, ror #25
	adds.w r1, r0, r12
	eor r1, r10, r1, ror #23
	str r1, [sp, #4]
	adds.w r10, r12, r1
	eor r3, r3, r10, ror #19
	str r3, [sp, #0]
	adds r3, r1, r3
	eor r1, r0, r3, ror #14
	adds.w r0, r8, r4
	eor lr, lr, r0, ror #25
	adds.w r3, r4, lr
	eor r0, r11, r3, ror #23
	str r0, [sp, #0x10]
	adds.w r10, lr, r0
	eor r11, r8, r10, ror #19
	adds.w r8, r0, r11
	eor r8, r4, r8, ror #14
	adds r0, r5, r6
	eor r0, r2, r0, ror #25
	str r0, [sp, #0x14]
	adds r2, r6, r0
	eor r4, r9, r2, ror #23
	adds r2, r0, r4
	eor r2, r5, r2, ror #19
	adds.w r3, r12, r8
	eor r10, r2, r3, ror #25
	adds r5, r4, r2
	eor r9, r6, r5, ror #14
	ldr r5, [sp, #0x18]
	adds r2, r5, r7
	ldr r0, [sp, #8]
	eor r3, r0, r2, ror #25
	adds r6, r3, r1
	eor r2, r11, r6, ror #25
	adds r6, r1, r2
	eor r0, r4, r6, ror #23
	adds r4, r2, r0
	eor r6, r3, r4, ror #19
	adds r4, r0, r6
	eor r1, r1, r4, ror #14
	ldr.w r11, [sp, #0x24]
	ldr r4, [r11, #-64]
	adds r4, r4, r1
	ldr r1, [sp, #0x20]
	stm r1!, {r4}
	ldr r4, [r11, #-60]
	adds r2, r4, r2
	stm r1!, {r2}
	ldr r4, [r11, #-56]
	adds r4, r4, r0
	stm r1!, {r4}
	ldr r2, [r11, #-52]
	adds r2, r2, r6
	stm r1!, {r2}
	adds r2, r7, r3
	ldr r0, [sp, #0xc]
	eor r6, r0, r2, ror #23
	adds r3, r3, r6
	eor r0, r5, r3, ror #19
	adds r4, r6, r0
	eor r4, r7, r4, ror #14
	adds.w r5, r8, r10
	eor r2, r6, r5, ror #23
	adds.w r3, r10, r2
	eor r7, r12, r3, ror #19
	adds r6, r2, r7
	eor r5, r8, r6, ror #14
	ldr r6, [r11, #-48]
	adds r3, r6, r7
	stm r1!, {r3}
	ldr r3, [r11, #-44]
	/* Keystream: 87 cycles */
	adds r5, r3, r5
	stm r1!, {r5}
	ldr r3, [r11, #-40]
	adds.w r3, r3, r10
	stm r1!, {r3}
	ldr r5, [r11, #-36]
	adds r3, r5, r2
	stm r1!, {r3}
	adds.w r6, lr, r9
	eor r7, r0, r6, ror #25
	adds.w r12, r9, r7
	ldr r2, [sp, #4]
	eor r3, r2, r12, ror #23
	adds r2, r7, r3
	eor r6, lr, r2, ror #19
	adds r2, r3, r6
	eor r0, r9, r2, ror #14
	ldr r2, [r11, #-32]
	adds r3, r2, r3
	stm r1!, {r3}
	ldr r5, [r11, #-28]
	adds r5, r5, r6
	stm r1!, {r5}
	ldr r6, [r11, #-24]
	adds r0, r6, r0
	stm r1!, {r0}
	ldr r6, [r11, #-20]
	adds r6, r6, r7
	stm r1!, {r6}
	ldr r7, [sp, #0x14]
	adds r2, r7, r4
	ldr r0, [sp, #0]
	eor r5, r0, r2, ror #25
	ldr r6, [r11, #-16]
	adds r3, r6, r5
	adds r0, r4, r5
	ldr r2, [sp, #0x10]
	eor r0, r2, r0, ror #23
	adds r2, r5, r0
	eor r2, r7, r2, ror #19
	adds r6, r0, r2
	eor r7, r4, r6, ror #14
	stm r1!, {r3}
	ldr r3, [r11, #-12]
	adds r6, r3, r0
	stm r1!, {r6}
	ldr r3, [r11, #-8]
	adds r4, r3, r2
	stm r1!, {r4}
	ldr r3, [r11, #-4]
	adds r6, r3, r7
	stm r1!, {r6}
	ldr r6, [r11, #-32]
	adds r6, #1
	ldr r1, [r11, #-28]
	adc r3, r1, #0
	str r6, [r11, #-32]
	str r3, [r11, #-28]
	/* Return: 14 cycles */
	add sp, #0x28
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size salsa20_20_block, . - salsa20_20_block

.section .note.GNU-stack,"",%progbits
