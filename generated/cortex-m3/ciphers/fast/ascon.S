/*
 * ASCON for cortex-m3: a permutation of 320 bits, under Ascon-AEAD128 and Ascon-Hash256 (NIST SP 800-232).
 * Variant: lanes of 64 bits, each interleaved in 2 words, loops unrolled 8 or 12 times. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher ascon --isa cortex-m3 --max-flash 4000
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
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r12, r0
	/* State: 11 cycles */
	mov r11, r12
	ldm.w r11!, {r1, r2, r3, r6}
	ldm.w r11!, {r0, r4, r7, r8}
	/* Constants: 1 cycle */
	eor r5, r0, #0xc
	/* S-boxes: 18 cycles */
	eor r9, r5, r3
	eors r5, r7
	orr r10, r9, r5
	ldm.w r11!, {r0, r5}
	orn r11, r7, r0
	eor r11, r9, r11
	eors r7, r0
	eors r0, r1
	orrs r1, r7
	eor lr, r9, r1
	bic r1, r9, r3
	eor r10, r0, r10
	orrs r3, r0
	eors r7, r3
	eors r0, r7
	eors r1, r7
	/* Constants: 1 cycle */
	eor r3, r4, #0xc
	/* S-boxes: 15 cycles */
	eor r7, r3, r6
	eor r3, r8, r3
	orrs r3, r7
	orn r9, r8, r5
	eor r9, r7, r9
	eor r4, r5, r8
	eors r5, r2
	orrs r2, r4
	eors r2, r7
	bics r7, r6
	eors r3, r5
	orrs r6, r5
	eors r4, r6
	eors r5, r4
	eors r4, r7
	/* Linear layer: 20 cycles */
	eor r8, r1, r4, ror #27
	eor r6, r4, r1, ror #28
	eor r7, r1, r8, ror #14
	eor r8, r4, r6, ror #14
	eor r4, r10, r10, ror #21
	eor r1, r3, r3, ror #21
	eor r6, r10, r1, ror #30
	eor r4, r3, r4, ror #31
	eor r3, r11, r9, ror #29
	eor r1, r9, r11, ror #30
	eor r11, r11, r3, ror #3
	eor r9, r9, r1, ror #3
	eor r10, lr, r2, ror #28
	eor r3, r2, lr, ror #29
	eor r3, lr, r3, ror #8
	eor lr, r2, r10, ror #9
	eor r10, r0, r0, ror #15
	eor r1, r5, r5, ror #15
	eor r2, r0, r1, ror #20
	eor r1, r5, r10, ror #21
	/* Constants: 1 cycle */
	eor r5, r11, #9
	/* S-boxes: 15 cycles */
	eor r0, r5, r6
	eors r5, r3
	orrs r5, r0
	orn r11, r3, r2
	eor r11, r0, r11
	eors r3, r2
	eors r2, r7
	orrs r7, r3
	eors r7, r0
	bics r0, r6
	eor r10, r2, r5
	orrs r6, r2
	eors r3, r6
	eors r2, r3
	eors r3, r0
	/* Constants: 1 cycle */
	eor r0, r9, #0xc
	/* S-boxes: 15 cycles */
	eor r6, r0, r4
	eor r0, lr, r0
	orrs r0, r6
	orn r9, lr, r1
	eor r9, r6, r9
	eor r5, r1, lr
	eor r1, r8, r1
	orr r8, r5, r8
	eor r8, r6, r8
	bics r6, r4
	eors r0, r1
	orrs r4, r1
	eors r4, r5
	eors r1, r4
	eors r6, r4
	/* Linear layer: 20 cycles */
	eor r4, r3, r6, ror #27
	eor lr, r6, r3, ror #28
	eor r3, r3, r4, ror #14
	eor lr, r6, lr, ror #14
	eor r5, r10, r10, ror #21
	eor r4, r0, r0, ror #21
	eor r6, r10, r4, ror #30
	eor r10, r0, r5, ror #31
	eor r4, r11, r9, ror #29
	eor r5, r9, r11, ror #30
	eor r11, r11, r4, ror #3
	eor r9, r9, r5, ror #3
	eor r0, r7, r8, ror #28
	eor r5, r8, r7, ror #29
	eor r7, r7, r5, ror #8
	eor r4, r8, r0, ror #9
	eor r8, r2, r2, ror #15
	eor r0, r1, r1, ror #15
	eor r5, r2, r0, ror #20
	eor r0, r1, r8, ror #21
	/* Constants: 1 cycle */
	eor r1, r11, #0xc
	/* S-boxes: 15 cycles */
	eor r2, r1, r6
	eors r1, r7
	orrs r1, r2
	orn r11, r7, r5
	eor r11, r2, r11
	eors r7, r5
	eors r5, r3
	orrs r3, r7
	eors r3, r2
	bics r2, r6
	eor r8, r5, r1
	orrs r6, r5
	eors r6, r7
	eors r5, r6
	eors r2, r6
	/* Constants: 1 cycle */
	eor r7, r9, #9
	/* S-boxes: 15 cycles */
	eor r1, r7, r10
	eors r7, r4
	orrs r7, r1
	orn r6, r4, r0
	eors r6, r1
	eors r4, r0
	eor r0, lr, r0
	orr lr, r4, lr
	eor lr, r1, lr
	bic r1, r1, r10
	eors r7, r0
	orr r10, r0, r10
	eor r4, r4, r10
	eors r0, r4
	eors r4, r1
	/* Linear layer: 20 cycles */
	eor r9, r2, r4, ror #27
	eor r10, r4, r2, ror #28
	eor r2, r2, r9, ror #14
	eor r1, r4, r10, ror #14
	eor r10, r8, r8, ror #21
	eor r9, r7, r7, ror #21
	eor r9, r8, r9, ror #30
	eor r7, r7, r10, ror #31
	eor r4, r11, r6, ror #29
	eor r8, r6, r11, ror #30
	eor r10, r11, r4, ror #3
	eor r11, r6, r8, ror #3
	eor r8, r3, lr, ror #28
	eor r4, lr, r3, ror #29
	eor r4, r3, r4, ror #8
	eor r6, lr, r8, ror #9
	eor r8, r5, r5, ror #15
	eor r3, r0, r0, ror #15
	eor r3, r5, r3, ror #20
	eor r5, r0, r8, ror #21
	/* Constants: 1 cycle */
	eor r0, r10, #9
	/* S-boxes: 15 cycles */
	eor r8, r0, r9
	eors r0, r4
	orr r0, r8, r0
	orn r10, r4, r3
	eor lr, r8, r10
	eors r4, r3
	eors r3, r2
	orrs r2, r4
	eor r10, r8, r2
	bic r8, r8, r9
	eors r0, r3
	orr r2, r3, r9
	eors r4, r2
	eors r3, r4
	eor r8, r4, r8
	/* Constants: 1 cycle */
	eor r2, r11, #9
	/* S-boxes: 15 cycles */
	eor r4, r2, r7
	eors r2, r6
	orrs r2, r4
	orn r11, r6, r5
	eor r11, r4, r11
	eors r6, r5
	eors r5, r1
	orrs r1, r6
	eors r1, r4
	bics r4, r7
	eors r2, r5
	orrs r7, r5
	eors r6, r7
	eors r5, r6
	eors r6, r4
	/* Linear layer: 20 cycles */
	eor r4, r8, r6, ror #27
	eor r9, r6, r8, ror #28
	eor r4, r8, r4, ror #14
	eor r8, r6, r9, ror #14
	eor r7, r0, r0, ror #21
	eor r9, r2, r2, ror #21
	eor r6, r0, r9, ror #30
	eor r2, r2, r7, ror #31
	eor r9, lr, r11, ror #29
	eor r7, r11, lr, ror #30
	eor r9, lr, r9, ror #3
	eor lr, r11, r7, ror #3
	eor r0, r10, r1, ror #28
	eor r7, r1, r10, ror #29
	eor r7, r10, r7, ror #8
	eor r1, r1, r0, ror #9
	eor r0, r3, r3, ror #15
	eor r11, r5, r5, ror #15
	eor r3, r3, r11, ror #20
	eor r10, r5, r0, ror #21
	/* Constants: 1 cycle */
	eor r0, r9, #6
	/* S-boxes: 15 cycles */
	eor r5, r0, r6
	eors r0, r7
	orrs r0, r5
	orn r9, r7, r3
	eor r9, r5, r9
	eors r7, r3
	eors r3, r4
	orrs r4, r7
	eors r4, r5
	bics r5, r6
	eors r0, r3
	orrs r6, r3
	eors r7, r6
	eors r3, r7
	eor r11, r7, r5
	/* Constants: 1 cycle */
	eor r7, lr, #0xc
	/* S-boxes: 15 cycles */
	eor r5, r7, r2
	eors r7, r1
	orrs r7, r5
	orn r6, r1, r10
	eors r6, r5
	eor lr, r10, r1
	eor r1, r8, r10
	orr r8, lr, r8
	eor r10, r5, r8
	bics r5, r2
	eors r7, r1
	orrs r2, r1
	eor r2, lr, r2
	eors r1, r2
	eors r5, r2
	/* Linear layer: 20 cycles */
	eor r2, r11, r5, ror #27
	eor r8, r5, r11, ror #28
	eor lr, r11, r2, ror #14
	eor r11, r5, r8, ror #14
	eor r2, r0, r0, ror #21
	eor r8, r7, r7, ror #21
	eor r5, r0, r8, ror #30
	eor r0, r7, r2, ror #31
	eor r8, r9, r6, ror #29
	eor r2, r6, r9, ror #30
	eor r9, r9, r8, ror #3
	eor r8, r6, r2, ror #3
	eor r7, r4, r10, ror #28
	eor r2, r10, r4, ror #29
	eor r6, r4, r2, ror #8
	eor r4, r10, r7, ror #9
	eor r2, r3, r3, ror #15
	eor r10, r1, r1, ror #15
	eor r7, r3, r10, ror #20
	eor r3, r1, r2, ror #21
	/* Constants: 1 cycle */
	eor r2, r9, #3
	/* S-boxes: 15 cycles */
	eor r1, r2, r5
	eors r2, r6
	orrs r2, r1
	orn r10, r6, r7
	eor r9, r1, r10
	eors r6, r7
	eor r7, lr, r7
	orr lr, r6, lr
	eor lr, r1, lr
	bics r1, r5
	eors r2, r7
	orrs r5, r7
	eors r5, r6
	eors r7, r5
	eor r10, r5, r1
	/* Constants: 1 cycle */
	eor r1, r8, #0xc
	/* S-boxes: 15 cycles */
	eor r5, r1, r0
	eors r1, r4
	orrs r1, r5
	orn r6, r4, r3
	eors r6, r5
	eors r4, r3
	eor r3, r11, r3
	orr r8, r4, r11
	eor r8, r5, r8
	bics r5, r0
	eors r1, r3
	orrs r0, r3
	eors r4, r0
	eors r3, r4
	eors r4, r5
	/* Linear layer: 20 cycles */
	eor r11, r10, r4, ror #27
	eor r5, r4, r10, ror #28
	eor r0, r10, r11, ror #14
	eor r10, r4, r5, ror #14
	eor r5, r2, r2, ror #21
	eor r4, r1, r1, ror #21
	eor r4, r2, r4, ror #30
	eor r1, r1, r5, ror #31
	eor r2, r9, r6, ror #29
	eor r5, r6, r9, ror #30
	eor r9, r9, r2, ror #3
	eor r11, r6, r5, ror #3
	eor r6, lr, r8, ror #28
	eor r2, r8, lr, ror #29
	eor r5, lr, r2, ror #8
	eor r2, r8, r6, ror #9
	eor lr, r7, r7, ror #15
	eor r8, r3, r3, ror #15
	eor r7, r7, r8, ror #20
	eor lr, r3, lr, ror #21
	/* Constants: 1 cycle */
	eor r6, r9, #6
	/* S-boxes: 15 cycles */
	eor r3, r6, r4
	eors r6, r5
	orrs r6, r3
	orn r9, r5, r7
	eor r8, r3, r9
	eors r5, r7
	eors r7, r0
	orrs r0, r5
	eor r9, r3, r0
	bics r3, r4
	eors r6, r7
	orrs r4, r7
	eors r4, r5
	eors r7, r4
	eors r4, r3
	/* Constants: 1 cycle */
	eor r0, r11, #9
	/* S-boxes: 15 cycles */
	eor r3, r0, r1
	eors r0, r2
	orrs r0, r3
	orn r11, r2, lr
	eor r11, r3, r11
	eor r2, lr, r2
	eor r5, r10, lr
	orr r10, r2, r10
	eor r10, r3, r10
	bics r3, r1
	eors r0, r5
	orrs r1, r5
	eors r2, r1
	eors r5, r2
	eors r3, r2
	/* Linear layer: 20 cycles */
	eor lr, r4, r3, ror #27
	eor r1, r3, r4, ror #28
	eor r4, r4, lr, ror #14
	eor lr, r3, r1, ror #14
	eor r1, r6, r6, ror #21
	eor r3, r0, r0, ror #21
	eor r2, r6, r3, ror #30
	eor r0, r0, r1, ror #31
	eor r6, r8, r11, ror #29
	eor r3, r11, r8, ror #30
	eor r8, r8, r6, ror #3
	eor r11, r11, r3, ror #3
	eor r6, r9, r10, ror #28
	eor r3, r10, r9, ror #29
	eor r1, r9, r3, ror #8
	eor r3, r10, r6, ror #9
	eor r9, r7, r7, ror #15
	eor r10, r5, r5, ror #15
	eor r7, r7, r10, ror #20
	eor r10, r5, r9, ror #21
	/* Constants: 1 cycle */
	eor r6, r8, #3
	/* S-boxes: 15 cycles */
	eor r5, r6, r2
	eors r6, r1
	orrs r6, r5
	orn r8, r1, r7
	eor r9, r5, r8
	eors r1, r7
	eors r7, r4
	orrs r4, r1
	eors r4, r5
	bics r5, r2
	eors r6, r7
	orrs r2, r7
	eors r2, r1
	eors r7, r2
	eor r8, r2, r5
	/* Constants: 1 cycle */
	eor r2, r11, #9
	/* S-boxes: 15 cycles */
	eor r1, r2, r0
	eors r2, r3
	orrs r2, r1
	orn r11, r3, r10
	eor r11, r1, r11
	eor r3, r10, r3
	eor r5, lr, r10
	orr lr, r3, lr
	eor lr, r1, lr
	bics r1, r0
	eors r2, r5
	orrs r0, r5
	eors r0, r3
	eors r5, r0
	eors r0, r1
	/* Linear layer: 20 cycles */
	eor r1, r8, r0, ror #27
	eor r3, r0, r8, ror #28
	eor r1, r8, r1, ror #14
	eor r8, r0, r3, ror #14
	eor r10, r6, r6, ror #21
	eor r3, r2, r2, ror #21
	eor r0, r6, r3, ror #30
	eor r3, r2, r10, ror #31
	eor r2, r9, r11, ror #29
	eor r6, r11, r9, ror #30
	eor r10, r9, r2, ror #3
	eor r11, r11, r6, ror #3
	eor r9, r4, lr, ror #28
	eor r6, lr, r4, ror #29
	eor r4, r4, r6, ror #8
	eor r6, lr, r9, ror #9
	eor r9, r7, r7, ror #15
	eor lr, r5, r5, ror #15
	eor r2, r7, lr, ror #20
	eor lr, r5, r9, ror #21
	/* Constants: 1 cycle */
	eor r5, r10, #0xc
	/* S-boxes: 15 cycles */
	eor r7, r5, r0
	eors r5, r4
	orrs r5, r7
	orn r9, r4, r2
	eor r9, r7, r9
	eors r4, r2
	eors r2, r1
	orrs r1, r4
	eors r1, r7
	bics r7, r0
	eors r5, r2
	orrs r0, r2
	eors r4, r0
	eor r10, r4, r2
	eors r7, r4
	/* Constants: 1 cycle */
	eor r2, r11, #6
	/* S-boxes: 15 cycles */
	eor r0, r2, r3
	eors r2, r6
	orrs r2, r0
	orn r11, r6, lr
	eor r11, r0, r11
	eor r4, lr, r6
	eor r6, r8, lr
	orr r8, r4, r8
	eor r8, r0, r8
	bics r0, r3
	eors r2, r6
	orrs r3, r6
	eors r4, r3
	eors r6, r4
	eors r0, r4
	/* Linear layer: 20 cycles */
	eor r3, r7, r0, ror #27
	eor lr, r0, r7, ror #28
	eor r4, r7, r3, ror #14
	eor lr, r0, lr, ror #14
	eor r0, r5, r5, ror #21
	eor r3, r2, r2, ror #21
	eor r5, r5, r3, ror #30
	eor r2, r2, r0, ror #31
	eor r7, r9, r11, ror #29
	eor r0, r11, r9, ror #30
	eor r9, r9, r7, ror #3
	eor r11, r11, r0, ror #3
	eor r0, r1, r8, ror #28
	eor r7, r8, r1, ror #29
	eor r7, r1, r7, ror #8
	eor r1, r8, r0, ror #9
	eor r8, r10, r10, ror #15
	eor r3, r6, r6, ror #15
	eor r0, r10, r3, ror #20
	eor r3, r6, r8, ror #21
	/* Constants: 1 cycle */
	eor r9, r9, #9
	/* S-boxes: 15 cycles */
	eor r6, r9, r5
	eor r8, r7, r9
	orr r8, r6, r8
	orn r9, r7, r0
	eor r9, r6, r9
	eors r7, r0
	eors r0, r4
	orrs r4, r7
	eors r4, r6
	bics r6, r5
	eor r8, r0, r8
	orrs r5, r0
	eors r7, r5
	eors r0, r7
	eors r6, r7
	/* Constants: 1 cycle */
	eor r5, r11, #6
	/* S-boxes: 15 cycles */
	eor r7, r5, r2
	eors r5, r1
	orrs r5, r7
	orn r10, r1, r3
	eor r10, r7, r10
	eors r1, r3
	eor r3, lr, r3
	orr r11, r1, lr
	eor r11, r7, r11
	bics r7, r2
	eors r5, r3
	orrs r2, r3
	eors r2, r1
	eors r3, r2
	eors r2, r7
	/* Linear layer: 20 cycles */
	eor lr, r6, r2, ror #27
	eor r1, r2, r6, ror #28
	eor r6, r6, lr, ror #14
	eor r2, r2, r1, ror #14
	eor r7, r8, r8, ror #21
	eor lr, r5, r5, ror #21
	eor r1, r8, lr, ror #30
	eor r5, r5, r7, ror #31
	eor r7, r9, r10, ror #29
	eor lr, r10, r9, ror #30
	eor r9, r9, r7, ror #3
	eor r8, r10, lr, ror #3
	eor r10, r4, r11, ror #28
	eor r7, r11, r4, ror #29
	eor r7, r4, r7, ror #8
	eor r4, r11, r10, ror #9
	eor r11, r0, r0, ror #15
	eor lr, r3, r3, ror #15
	eor r0, r0, lr, ror #20
	eor r3, r3, r11, ror #21
	/* Constants: 1 cycle */
	eor r10, r9, #0xc
	/* S-boxes: 15 cycles */
	eor r11, r10, r1
	eor r10, r7, r10
	orr r10, r11, r10
	orn lr, r7, r0
	eor lr, r11, lr
	eors r7, r0
	eors r0, r6
	orrs r6, r7
	eor r9, r11, r6
	bic r6, r11, r1
	eor r11, r0, r10
	orrs r1, r0
	eors r7, r1
	eors r0, r7
	eors r7, r6
	/* Constants: 1 cycle */
	eor r6, r8, #3
	/* S-boxes: 15 cycles */
	eor r1, r6, r5
	eors r6, r4
	orrs r6, r1
	orn r8, r4, r3
	eor r8, r1, r8
	eors r4, r3
	eors r3, r2
	orrs r2, r4
	eors r2, r1
	bics r1, r5
	eors r6, r3
	orrs r5, r3
	eors r4, r5
	eors r3, r4
	eors r4, r1
	/* Linear layer: 20 cycles */
	eor r10, r7, r4, ror #27
	eor r5, r4, r7, ror #28
	eor r7, r7, r10, ror #14
	eor r10, r4, r5, ror #14
	eor r5, r11, r11, ror #21
	eor r1, r6, r6, ror #21
	eor r1, r11, r1, ror #30
	eor r6, r6, r5, ror #31
	eor r5, lr, r8, ror #29
	eor r11, r8, lr, ror #30
	eor r5, lr, r5, ror #3
	eor r8, r8, r11, ror #3
	eor r11, r9, r2, ror #28
	eor lr, r2, r9, ror #29
	eor r4, r9, lr, ror #8
	eor r2, r2, r11, ror #9
	eor lr, r0, r0, ror #15
	eor r11, r3, r3, ror #15
	eor r0, r0, r11, ror #20
	eor r11, r3, lr, ror #21
	/* Constants: 1 cycle */
	eor r5, r5, #9
	/* S-boxes: 15 cycles */
	eor r3, r5, r1
	eors r5, r4
	orrs r5, r3
	orn lr, r4, r0
	eor r9, r3, lr
	eors r4, r0
	eors r0, r7
	orrs r7, r4
	eor lr, r3, r7
	bics r3, r1
	eors r5, r0
	orrs r1, r0
	eors r1, r4
	eors r0, r1
	eors r3, r1
	/* Constants: 1 cycle */
	eor r1, r8, #3
	/* S-boxes: 15 cycles */
	eor r4, r1, r6
	eors r1, r2
	orrs r1, r4
	orn r8, r2, r11
	eor r8, r4, r8
	eor r2, r11, r2
	eor r7, r10, r11
	orr r10, r2, r10
	eor r11, r4, r10
	bics r4, r6
	eors r1, r7
	orrs r6, r7
	eors r6, r2
	eors r7, r6
	eors r6, r4
	/* Linear layer: 20 cycles */
	eor r10, r3, r6, ror #27
	eor r4, r6, r3, ror #28
	eor r2, r3, r10, ror #14
	eor r3, r6, r4, ror #14
	eor r10, r5, r5, ror #21
	eor r4, r1, r1, ror #21
	eor r4, r5, r4, ror #30
	eor r6, r1, r10, ror #31
	eor r5, r9, r8, ror #29
	eor r10, r8, r9, ror #30
	eor r1, r9, r5, ror #3
	eor r5, r8, r10, ror #3
	eor r9, lr, r11, ror #28
	eor r8, r11, lr, ror #29
	eor r8, lr, r8, ror #8
	eor r9, r11, r9, ror #9
	eor r10, r0, r0, ror #15
	eor lr, r7, r7, ror #15
	eor r0, r0, lr, ror #20
	eor lr, r7, r10, ror #21
	/* State: 13 cycles */
	stm.w r12!, {r2, r3, r4, r6}
	stm.w r12!, {r1, r5, r8, r9}
	stm.w r12!, {r0, lr}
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
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r10, r0
	/* State: 11 cycles */
	mov r2, r10
	ldm r2!, {r0, r1, r4, r7}
	ldm.w r2!, {r8, r9, r11, lr}
	/* Constants: 1 cycle */
	eor r8, r8, #6
	/* S-boxes: 18 cycles */
	eor r5, r8, r4
	eor r6, r11, r8
	orr r8, r5, r6
	ldm r2!, {r3, r6}
	orn r12, r11, r3
	eor r12, r5, r12
	eor r2, r3, r11
	eors r3, r0
	orrs r0, r2
	eors r0, r5
	bics r5, r4
	eor r8, r3, r8
	orrs r4, r3
	eors r4, r2
	eors r3, r4
	eor r11, r4, r5
	/* Constants: 1 cycle */
	eor r9, r9, #0xc
	/* S-boxes: 15 cycles */
	eor r4, r9, r7
	eor r2, lr, r9
	orrs r2, r4
	orn r5, lr, r6
	eor r9, r4, r5
	eor r5, r6, lr
	eors r6, r1
	orrs r1, r5
	eors r1, r4
	bics r4, r7
	eors r2, r6
	orrs r7, r6
	eors r5, r7
	eors r6, r5
	eors r4, r5
	/* Linear layer: 20 cycles */
	eor r7, r11, r4, ror #27
	eor lr, r4, r11, ror #28
	eor r7, r11, r7, ror #14
	eor r4, r4, lr, ror #14
	eor r11, r8, r8, ror #21
	eor lr, r2, r2, ror #21
	eor r5, r8, lr, ror #30
	eor r2, r2, r11, ror #31
	eor lr, r12, r9, ror #29
	eor r11, r9, r12, ror #30
	eor lr, r12, lr, ror #3
	eor r9, r9, r11, ror #3
	eor r8, r0, r1, ror #28
	eor r11, r1, r0, ror #29
	eor r0, r0, r11, ror #8
	eor r1, r1, r8, ror #9
	eor r11, r3, r3, ror #15
	eor r8, r6, r6, ror #15
	eor r3, r3, r8, ror #20
	eor r12, r6, r11, ror #21
	/* Constants: 1 cycle */
	eor lr, lr, #3
	/* S-boxes: 15 cycles */
	eor r6, lr, r5
	eor r11, r0, lr
	orr r11, r6, r11
	orn r8, r0, r3
	eor r8, r6, r8
	eors r0, r3
	eors r3, r7
	orrs r7, r0
	eors r7, r6
	bics r6, r5
	eor lr, r3, r11
	orrs r5, r3
	eors r0, r5
	eors r3, r0
	eor r11, r0, r6
	/* Constants: 1 cycle */
	eor r0, r9, #0xc
	/* S-boxes: 15 cycles */
	eor r5, r0, r2
	eors r0, r1
	orrs r0, r5
	orn r9, r1, r12
	eor r9, r5, r9
	eor r6, r12, r1
	eor r1, r4, r12
	orrs r4, r6
	eors r4, r5
	bics r5, r2
	eors r0, r1
	orrs r2, r1
	eors r2, r6
	eors r1, r2
	eors r5, r2
	/* Linear layer: 20 cycles */
	eor r12, r11, r5, ror #27
	eor r2, r5, r11, ror #28
	eor r6, r11, r12, ror #14
	eor r12, r5, r2, ror #14
	eor r11, lr, lr, ror #21
	eor r2, r0, r0, ror #21
	eor r5, lr, r2, ror #30
	eor r0, r0, r11, ror #31
	eor r11, r8, r9, ror #29
	eor r2, r9, r8, ror #30
	eor r8, r8, r11, ror #3
	eor lr, r9, r2, ror #3
	eor r9, r7, r4, ror #28
	eor r2, r4, r7, ror #29
	eor r2, r7, r2, ror #8
	eor r4, r4, r9, ror #9
	eor r11, r3, r3, ror #15
	eor r7, r1, r1, ror #15
	eor r3, r3, r7, ror #20
	eor r9, r1, r11, ror #21
	/* Constants: 1 cycle */
	eor r7, r8, #6
	/* S-boxes: 15 cycles */
	eor r1, r7, r5
	eors r7, r2
	orrs r7, r1
	orn r8, r2, r3
	eor r8, r1, r8
	eors r2, r3
	eors r3, r6
	orrs r6, r2
	eors r6, r1
	bics r1, r5
	eor r11, r3, r7
	orrs r5, r3
	eors r2, r5
	eors r3, r2
	eors r2, r1
	/* Constants: 1 cycle */
	eor r7, lr, #9
	/* S-boxes: 15 cycles */
	eor r5, r7, r0
	eors r7, r4
	orrs r7, r5
	orn lr, r4, r9
	eor lr, r5, lr
	eor r1, r9, r4
	eor r4, r12, r9
	orr r9, r1, r12
	eor r12, r5, r9
	bics r5, r0
	eors r7, r4
	orrs r0, r4
	eors r0, r1
	eors r4, r0
	eors r5, r0
	/* Linear layer: 20 cycles */
	eor r1, r2, r5, ror #27
	eor r9, r5, r2, ror #28
	eor r0, r2, r1, ror #14
	eor r9, r5, r9, ror #14
	eor r5, r11, r11, ror #21
	eor r1, r7, r7, ror #21
	eor r2, r11, r1, ror #30
	eor r1, r7, r5, ror #31
	eor r7, r8, lr, ror #29
	eor r5, lr, r8, ror #30
	eor r11, r8, r7, ror #3
	eor r8, lr, r5, ror #3
	eor r5, r6, r12, ror #28
	eor r7, r12, r6, ror #29
	eor r6, r6, r7, ror #8
	eor r5, r12, r5, ror #9
	eor lr, r3, r3, ror #15
	eor r7, r4, r4, ror #15
	eor r7, r3, r7, ror #20
	eor r12, r4, lr, ror #21
	/* Constants: 1 cycle */
	eor r4, r11, #3
	/* S-boxes: 15 cycles */
	eor r3, r4, r2
	eors r4, r6
	orrs r4, r3
	orn r11, r6, r7
	eor r11, r3, r11
	eors r6, r7
	eors r7, r0
	orrs r0, r6
	eors r0, r3
	bics r3, r2
	eors r4, r7
	orrs r2, r7
	eors r6, r2
	eor lr, r6, r7
	eors r6, r3
	/* Constants: 1 cycle */
	eor r7, r8, #9
	/* S-boxes: 15 cycles */
	eor r2, r7, r1
	eors r7, r5
	orrs r7, r2
	orn r3, r5, r12
	eors r3, r2
	eor r8, r12, r5
	eor r5, r9, r12
	orr r9, r8, r9
	eor r9, r2, r9
	bics r2, r1
	eors r7, r5
	orrs r1, r5
	eor r1, r8, r1
	eors r5, r1
	eors r2, r1
	/* Linear layer: 20 cycles */
	eor r1, r6, r2, ror #27
	eor r12, r2, r6, ror #28
	eor r6, r6, r1, ror #14
	eor r1, r2, r12, ror #14
	eor r2, r4, r4, ror #21
	eor r8, r7, r7, ror #21
	eor r4, r4, r8, ror #30
	eor r12, r7, r2, ror #31
	eor r2, r11, r3, ror #29
	eor r8, r3, r11, ror #30
	eor r11, r11, r2, ror #3
	eor r8, r3, r8, ror #3
	eor r2, r0, r9, ror #28
	eor r3, r9, r0, ror #29
	eor r3, r0, r3, ror #8
	eor r2, r9, r2, ror #9
	eor r9, lr, lr, ror #15
	eor r0, r5, r5, ror #15
	eor r0, lr, r0, ror #20
	eor r5, r5, r9, ror #21
	/* Constants: 1 cycle */
	eor r11, r11, #0xc
	/* S-boxes: 15 cycles */
	eor r7, r11, r4
	eor lr, r3, r11
	orr lr, r7, lr
	orn r11, r3, r0
	eor r11, r7, r11
	eors r3, r0
	eors r0, r6
	orrs r6, r3
	eors r6, r7
	bics r7, r4
	eor lr, r0, lr
	orrs r4, r0
	eors r4, r3
	eor r9, r4, r0
	eors r4, r7
	/* Constants: 1 cycle */
	eor r0, r8, #6
	/* S-boxes: 15 cycles */
	eor r7, r0, r12
	eors r0, r2
	orrs r0, r7
	orn r3, r2, r5
	eors r3, r7
	eors r2, r5
	eors r5, r1
	orrs r1, r2
	eors r1, r7
	bic r7, r7, r12
	eors r0, r5
	orr r12, r5, r12
	eor r2, r2, r12
	eors r5, r2
	eors r7, r2
	/* Linear layer: 20 cycles */
	eor r2, r4, r7, ror #27
	eor r12, r7, r4, ror #28
	eor r8, r4, r2, ror #14
	eor r4, r7, r12, ror #14
	eor r2, lr, lr, ror #21
	eor r12, r0, r0, ror #21
	eor r7, lr, r12, ror #30
	eor r2, r0, r2, ror #31
	eor lr, r11, r3, ror #29
	eor r0, r3, r11, ror #30
	eor lr, r11, lr, ror #3
	eor r11, r3, r0, ror #3
	eor r3, r6, r1, ror #28
	eor r0, r1, r6, ror #29
	eor r6, r6, r0, ror #8
	eor r0, r1, r3, ror #9
	eor r12, r9, r9, ror #15
	eor r3, r5, r5, ror #15
	eor r1, r9, r3, ror #20
	eor r5, r5, r12, ror #21
	/* Constants: 1 cycle */
	eor r12, lr, #9
	/* S-boxes: 15 cycles */
	eor r3, r12, r7
	eor r12, r6, r12
	orr r12, r3, r12
	orn lr, r6, r1
	eor lr, r3, lr
	eors r6, r1
	eor r1, r8, r1
	orr r8, r6, r8
	eor r8, r3, r8
	bics r3, r7
	eor r12, r1, r12
	orrs r7, r1
	eors r7, r6
	eors r1, r7
	eor r9, r7, r3
	/* Constants: 1 cycle */
	eor r6, r11, #6
	/* S-boxes: 15 cycles */
	eor r7, r6, r2
	eors r6, r0
	orrs r6, r7
	orn r3, r0, r5
	eors r3, r7
	eors r0, r5
	eors r5, r4
	orrs r4, r0
	eors r4, r7
	bics r7, r2
	eors r6, r5
	orrs r2, r5
	eors r0, r2
	eors r5, r0
	eors r0, r7
	/* Linear layer: 20 cycles */
	eor r2, r9, r0, ror #27
	eor r11, r0, r9, ror #28
	eor r2, r9, r2, ror #14
	eor r9, r0, r11, ror #14
	eor r0, r12, r12, ror #21
	eor r11, r6, r6, ror #21
	eor r7, r12, r11, ror #30
	eor r6, r6, r0, ror #31
	eor r0, lr, r3, ror #29
	eor r12, r3, lr, ror #30
	eor r0, lr, r0, ror #3
	eor lr, r3, r12, ror #3
	eor r12, r8, r4, ror #28
	eor r3, r4, r8, ror #29
	eor r3, r8, r3, ror #8
	eor r4, r4, r12, ror #9
	eor r8, r1, r1, ror #15
	eor r11, r5, r5, ror #15
	eor r1, r1, r11, ror #20
	eor r11, r5, r8, ror #21
	/* Constants: 1 cycle */
	eor r0, r0, #0xc
	/* S-boxes: 15 cycles */
	eor r5, r0, r7
	eors r0, r3
	orrs r0, r5
	orn r8, r3, r1
	eor r8, r5, r8
	eors r3, r1
	eors r1, r2
	orrs r2, r3
	eors r2, r5
	bics r5, r7
	eors r0, r1
	orrs r7, r1
	eors r7, r3
	eor r12, r7, r1
	eors r5, r7
	/* Constants: 1 cycle */
	eor r1, lr, #3
	/* S-boxes: 15 cycles */
	eor r3, r1, r6
	eors r1, r4
	orrs r1, r3
	orn r7, r4, r11
	eor lr, r3, r7
	eor r4, r11, r4
	eor r7, r9, r11
	orr r9, r4, r9
	eor r9, r3, r9
	bics r3, r6
	eors r1, r7
	orrs r6, r7
	eors r4, r6
	eors r7, r4
	eors r4, r3
	/* Linear layer: 20 cycles */
	eor r6, r5, r4, ror #27
	eor r11, r4, r5, ror #28
	eor r5, r5, r6, ror #14
	eor r11, r4, r11, ror #14
	eor r6, r0, r0, ror #21
	eor r4, r1, r1, ror #21
	eor r3, r0, r4, ror #30
	eor r1, r1, r6, ror #31
	eor r4, r8, lr, ror #29
	eor r0, lr, r8, ror #30
	eor r6, r8, r4, ror #3
	eor r8, lr, r0, ror #3
	eor lr, r2, r9, ror #28
	eor r4, r9, r2, ror #29
	eor r2, r2, r4, ror #8
	eor r4, r9, lr, ror #9
	eor lr, r12, r12, ror #15
	eor r0, r7, r7, ror #15
	eor r0, r12, r0, ror #20
	eor lr, r7, lr, ror #21
	/* Constants: 1 cycle */
	eor r7, r6, #9
	/* S-boxes: 15 cycles */
	eor r6, r7, r3
	eors r7, r2
	orrs r7, r6
	orn r12, r2, r0
	eor r12, r6, r12
	eors r2, r0
	eors r0, r5
	orrs r5, r2
	eors r5, r6
	bics r6, r3
	eors r7, r0
	orrs r3, r0
	eors r3, r2
	eors r0, r3
	eors r3, r6
	/* Constants: 1 cycle */
	eor r2, r8, #3
	/* S-boxes: 15 cycles */
	eor r6, r2, r1
	eors r2, r4
	orrs r2, r6
	orn r9, r4, lr
	eor r9, r6, r9
	eor r8, lr, r4
	eor r4, r11, lr
	orr r11, r8, r11
	eor lr, r6, r11
	bics r6, r1
	eors r2, r4
	orrs r1, r4
	eor r1, r8, r1
	eors r4, r1
	eors r6, r1
	/* Linear layer: 20 cycles */
	eor r1, r3, r6, ror #27
	eor r8, r6, r3, ror #28
	eor r3, r3, r1, ror #14
	eor r6, r6, r8, ror #14
	eor r11, r7, r7, ror #21
	eor r1, r2, r2, ror #21
	eor r7, r7, r1, ror #30
	eor r8, r2, r11, ror #31
	eor r2, r12, r9, ror #29
	eor r11, r9, r12, ror #30
	eor r1, r12, r2, ror #3
	eor r2, r9, r11, ror #3
	eor r11, r5, lr, ror #28
	eor r12, lr, r5, ror #29
	eor r5, r5, r12, ror #8
	eor lr, lr, r11, ror #9
	eor r12, r0, r0, ror #15
	eor r9, r4, r4, ror #15
	eor r9, r0, r9, ror #20
	eor r12, r4, r12, ror #21
	/* State: 13 cycles */
	stm.w r10!, {r3, r6, r7, r8}
	stm.w r10!, {r1, r2, r5, lr}
	stm.w r10!, {r9, r12}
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

.section .note.GNU-stack,"",%progbits
