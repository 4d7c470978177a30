/*
 * ASCON for cortex-m3: a permutation of 320 bits, under Ascon-AEAD128 and Ascon-Hash256 (NIST SP 800-232).
 * Variant: lanes of 64 bits, each interleaved in 2 words, one loop for all variants. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher ascon --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox ascon --isa cortex-m3 --outputs any --seed 0 --steps 1000000 --fresh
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
 * void ascon_p12(ascon_state *state)
 * Arguments: r0.
 */
.section .text.ascon_p12,"ax",%progbits
.balign 2
.global ascon_p12
.type ascon_p12, %function
ascon_p12:
	/* Entry: 15 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #4
	str r0, [sp, #0]
	movw r8, #:lower16:ascon_constants
	movt r8, #:upper16:ascon_constants
	/* State: 14 cycles */
	mov.w lr, #0xc
	ldm.w r0!, {r4, r10, r11, r12}
	ldm r0!, {r1, r2, r5, r6}
	ldm r0!, {r3, r7}
.Lascon_p12_0:
	/* Constants: 3 cycles */
	ldrb.w r0, [r8, #0]
	eors r0, r1
	/* S-boxes: 15 cycles */
	eor r1, r11, r0
	ands r0, r1
	eors r0, r4
	eors r0, r3
	eors r3, r5
	orrs r4, r3
	eor r9, r1, r4
	orn r4, r5, r3
	eors r1, r4
	ands r5, r1
	eor r5, r11, r5
	eors r5, r0
	orr r11, r0, r11
	eor r11, r3, r11
	eor r0, r11, r0
	/* Constants: 3 cycles */
	ldrb.w r3, [r8, #1]
	eors r3, r2
	/* S-boxes: 15 cycles */
	eor r2, r12, r3
	ands r3, r2
	eor r4, r10, r3
	eors r4, r7
	eors r7, r6
	orr r3, r7, r10
	eors r3, r2
	orn r10, r6, r7
	eor r2, r2, r10
	ands r6, r2
	eor r6, r12, r6
	eors r6, r4
	orr r12, r4, r12
	eor r12, r7, r12
	eor r7, r12, r4
	/* Linear layer: 21 cycles */
	eor r4, r11, r12, ror #27
	eor r10, r12, r11, ror #28
	eor r4, r11, r4, ror #14
	eor r10, r12, r10, ror #14
	eor r12, r5, r5, ror #21
	eor r11, r6, r6, ror #21
	eor r11, r5, r11, ror #30
	eor r12, r6, r12, ror #31
	eor r5, r1, r2, ror #29
	eor r6, r2, r1, ror #30
	eor r1, r1, r5, ror #3
	eor r2, r2, r6, ror #3
	eor r6, r9, r3, ror #28
	eor r5, r3, r9, ror #29
	eor r5, r9, r5, ror #8
	eor r6, r3, r6, ror #9
	eor r9, r0, r0, ror #15
	eor r3, r7, r7, ror #15
	eor r3, r0, r3, ror #20
	eor r7, r7, r9, ror #21
	addw r8, r8, #2
	subs.w lr, lr, #1
	bne.n .Lascon_p12_0
	/* State: 15 cycles */
	ldr r0, [sp, #0]
	stm.w r0!, {r4, r10, r11, r12}
	stm r0!, {r1, r2, r5, r6}
	stm r0!, {r3, r7}
	/* Return: 14 cycles */
	addw sp, sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size ascon_p12, . - ascon_p12

/*
 * void ascon_p8(ascon_state *state)
 * Arguments: r0.
 */
.section .text.ascon_p8,"ax",%progbits
.balign 2
.global ascon_p8
.type ascon_p8, %function
ascon_p8:
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #4
	str r0, [sp, #0]
	/* State: 16 cycles */
	movw r8, #:lower16:ascon_constants+8
	movt r8, #:upper16:ascon_constants+8
	mov.w lr, #8
	ldm.w r0!, {r4, r10, r11, r12}
	ldm r0!, {r1, r2, r5, r6}
	ldm r0!, {r3, r7}
.Lascon_p8_0:
	/* Constants: 3 cycles */
	ldrb.w r0, [r8, #0]
	eors r0, r1
	/* S-boxes: 15 cycles */
	eor r1, r11, r0
	ands r0, r1
	eors r0, r4
	eors r0, r3
	eors r3, r5
	orrs r4, r3
	eor r9, r1, r4
	orn r4, r5, r3
	eors r1, r4
	ands r5, r1
	eor r5, r11, r5
	eors r5, r0
	orr r11, r0, r11
	eor r11, r3, r11
	eor r0, r11, r0
	/* Constants: 3 cycles */
	ldrb.w r3, [r8, #1]
	eors r3, r2
	/* S-boxes: 15 cycles */
	eor r2, r12, r3
	ands r3, r2
	eor r4, r10, r3
	eors r4, r7
	eors r7, r6
	orr r3, r7, r10
	eors r3, r2
	orn r10, r6, r7
	eor r2, r2, r10
	ands r6, r2
	eor r6, r12, r6
	eors r6, r4
	orr r12, r4, r12
	eor r12, r7, r12
	eor r7, r12, r4
	/* Linear layer: 21 cycles */
	eor r4, r11, r12, ror #27
	eor r10, r12, r11, ror #28
	eor r4, r11, r4, ror #14
	eor r10, r12, r10, ror #14
	eor r12, r5, r5, ror #21
	eor r11, r6, r6, ror #21
	eor r11, r5, r11, ror #30
	eor r12, r6, r12, ror #31
	eor r5, r1, r2, ror #29
	eor r6, r2, r1, ror #30
	eor r1, r1, r5, ror #3
	eor r2, r2, r6, ror #3
	eor r6, r9, r3, ror #28
	eor r5, r3, r9, ror #29
	eor r5, r9, r5, ror #8
	eor r6, r3, r6, ror #9
	eor r9, r0, r0, ror #15
	eor r3, r7, r7, ror #15
	eor r3, r0, r3, ror #20
	eor r7, r7, r9, ror #21
	addw r8, r8, #2
	subs.w lr, lr, #1
	bne.n .Lascon_p8_0
	/* State: 15 cycles */
	ldr r0, [sp, #0]
	stm.w r0!, {r4, r10, r11, r12}
	stm r0!, {r1, r2, r5, r6}
	stm r0!, {r3, r7}
	/* Return: 14 cycles */
	addw sp, sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size ascon_p8, . - ascon_p8

/*
 * void ascon_absorb(ascon_lane *lane, const uint8_t *bytes)
 * Arguments: r0, r1.
 */
.section .text.ascon_absorb,"ax",%progbits
.balign 2
.global ascon_absorb
.type ascon_absorb, %function
ascon_absorb:
	/* Slicing: 34 cycles */
	ldr r3, [r1, #4]
	ldr r1, [r1, #0]
	eor r2, r3, r1, ror #16
	uxth r2, r2
	eors r3, r2
	eor r1, r1, r2, ror #16
	eor r12, r3, r1, ror #8
	and r2, r12, #0xff00ff
	eors r3, r2
	eor r12, r1, r2, ror #24
	eor r1, r3, r12, ror #4
	and r1, r1, #0xf0f0f0f
	eors r3, r1
	eor r12, r12, r1, ror #28
	eor r1, r3, r12, ror #2
	and r1, r1, #0x33333333
	eors r3, r1
	eor r12, r12, r1, ror #30
	eor r1, r3, r12, ror #1
	and r1, r1, #0x55555555
	eors r3, r1
	eor r2, r12, r1, ror #31
	ldr r1, [r0, #0]
	eors r1, r2
	stm r0!, {r1}
	ldr r1, [r0, #0]
	eors r3, r1
	stm r0!, {r3}
	/* Return: 4 cycles */
	bx lr
.size ascon_absorb, . - ascon_absorb

/*
 * void ascon_squeeze(uint8_t *bytes, const ascon_lane *lane)
 * Arguments: r0, r1.
 */
.section .text.ascon_squeeze,"ax",%progbits
.balign 2
.global ascon_squeeze
.type ascon_squeeze, %function
ascon_squeeze:
	/* Slicing: 28 cycles */
	ldr r3, [r1, #4]
	ldr r2, [r1, #0]
	eor r1, r3, r2, ror #1
	and r1, r1, #0x55555555
	eors r3, r1
	eor r1, r2, r1, ror #31
	eor r12, r3, r1, ror #2
	and r2, r12, #0x33333333
	eors r3, r2
	eor r2, r1, r2, ror #30
	eor r12, r3, r2, ror #4
	and r1, r12, #0xf0f0f0f
	eors r3, r1
	eor r1, r2, r1, ror #28
	eor r12, r3, r1, ror #8
	and r2, r12, #0xff00ff
	eors r3, r2
	eor r12, r1, r2, ror #24
	eor r2, r3, r12, ror #16
	uxth r2, r2
	eors r3, r2
	eor r2, r12, r2, ror #16
	str r2, [r0, #0]
	str r3, [r0, #4]
	/* Return: 4 cycles */
	bx lr
.size ascon_squeeze, . - ascon_squeeze

.section .rodata.ascon_constants,"a",%progbits
.balign 4
.type ascon_constants, %object
ascon_constants:
	.byte 0x0c, 0x0c, 0x09, 0x0c, 0x0c, 0x09, 0x09, 0x09, 0x06, 0x0c, 0x03, 0x0c, 0x06, 0x09, 0x03, 0x09
	.byte 0x0c, 0x06, 0x09, 0x06, 0x0c, 0x03, 0x09, 0x03
.size ascon_constants, . - ascon_constants

.section .note.GNU-stack,"",%progbits
