/*
 * ASCON for cortex-m3: a permutation of 320 bits, under Ascon-AEAD128 and Ascon-Hash256 (NIST SP 800-232).
 * Variant: lanes of 64 bits, each interleaved in 2 words, one loop for all variants, 1 shared subroutine.
 *     No branch and no address depends on key or data.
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
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r8, r0
	movw r6, #:lower16:ascon_constants
	movt r6, #:upper16:ascon_constants
	movs r0, #0xc
	bl ascon_rounds
	/* Return: 13 cycles */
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
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r8, r0
	movw r6, #:lower16:ascon_constants+8
	movt r6, #:upper16:ascon_constants+8
	movs r0, #8
	bl ascon_rounds
	/* Return: 13 cycles */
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

/*
 * A subroutine.
 * Takes r0, r8, r6.
 */
.section .text.ascon_rounds,"ax",%progbits
.balign 2
.type ascon_rounds, %function
ascon_rounds:
	/* Entry: 3 cycles */
	sub sp, #8
	str.w r8, [sp, #4]
	/* State: 13 cycles */
	ldm.w r8!, {r1, r3, r5, r10}
	ldm.w r8!, {r4, r7, r9, r11}
	ldm.w r8!, {r2, r12}
.Lascon_rounds_0:
	/* State: 2 cycles */
	str r0, [sp, #0]
	/* Constants: 3 cycles */
	ldrb r0, [r6, #0]
	eors r0, r4
	/* S-boxes: 15 cycles */
	eor r4, r5, r0
	ands r0, r4
	eors r0, r1
	eors r0, r2
	eor r2, r9, r2
	orrs r1, r2
	eor r8, r4, r1
	orn r1, r9, r2
	eors r4, r1
	and r1, r4, r9
	eors r1, r5
	eor r9, r0, r1
	orrs r5, r0
	eors r5, r2
	eor r2, r5, r0
	/* Constants: 3 cycles */
	ldrb r0, [r6, #1]
	eors r0, r7
	/* S-boxes: 15 cycles */
	eor r7, r10, r0
	ands r0, r7
	eors r0, r3
	eor r0, r12, r0
	eor r1, r11, r12
	orrs r3, r1
	eor r12, r7, r3
	orn r3, r11, r1
	eors r7, r3
	and r11, r7, r11
	eor r11, r10, r11
	eor r11, r0, r11
	orr r3, r0, r10
	eors r3, r1
	eors r0, r3
	/* Linear layer: 23 cycles */
	eor r1, r5, r3, ror #27
	eor r10, r3, r5, ror #28
	eor r1, r5, r1, ror #14
	eor r3, r3, r10, ror #14
	eor r10, r9, r9, ror #21
	eor r5, r11, r11, ror #21
	eor r5, r9, r5, ror #30
	eor r10, r11, r10, ror #31
	eor r9, r4, r7, ror #29
	eor r11, r7, r4, ror #30
	eor r4, r4, r9, ror #3
	eor r7, r7, r11, ror #3
	eor r11, r8, r12, ror #28
	eor r9, r12, r8, ror #29
	eor r9, r8, r9, ror #8
	eor r11, r12, r11, ror #9
	eor r12, r2, r2, ror #15
	eor r8, r0, r0, ror #15
	eor r2, r2, r8, ror #20
	eor r12, r0, r12, ror #21
	adds r6, #2
	ldr r0, [sp, #0]
	subs r0, #1
	bne.n .Lascon_rounds_0
	/* State: 15 cycles */
	ldr r0, [sp, #4]
	stm.w r0!, {r1, r3, r5, r10}
	stm.w r0!, {r4, r7, r9, r11}
	stm.w r0!, {r2, r12}
	/* Return: 5 cycles */
	add sp, #8
	bx lr
.size ascon_rounds, . - ascon_rounds

.section .rodata.ascon_constants,"a",%progbits
.balign 4
.type ascon_constants, %object
ascon_constants:
	.byte 0x0c, 0x0c, 0x09, 0x0c, 0x0c, 0x09, 0x09, 0x09, 0x06, 0x0c, 0x03, 0x0c, 0x06, 0x09, 0x03, 0x09
	.byte 0x0c, 0x06, 0x09, 0x06, 0x0c, 0x03, 0x09, 0x03
.size ascon_constants, . - ascon_constants

.section .note.GNU-stack,"",%progbits
