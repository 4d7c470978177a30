/*
 * RECTANGLE-128 for cortex-m3: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], 2 copies a word. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-128 --isa cortex-m3 --aligned --max-flash 120 --only encrypt
 *
 * Its kernels were found by:
 * slicesmith sbox rectangle --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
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
 * void rectangle_128_encrypt(const rectangle_128_key *expanded, uint32_t *block)
 * Arguments: r0, r1.
 */
.section .text.rectangle_128_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_encrypt
.type rectangle_128_encrypt, %function
rectangle_128_encrypt:
	/* Entry: 7 cycles */
	push.w {r4, r5, r6, r7, r8, r10}
	/* Mode: 12 cycles */
	ldrh r5, [r1, #0]
	orr r7, r5, r5, lsl #16
	ldrh r3, [r1, #2]
	orr r2, r3, r3, lsl #16
	ldrh r6, [r1, #4]
	orr r4, r6, r6, lsl #16
	ldrh r3, [r1, #6]
	orr r3, r3, r3, lsl #16
	/* Key addition: 11 cycles */
	ldm r0!, {r5, r6}
	eors r7, r5
	eors r2, r6
	ldm r0!, {r5, r6}
	eors r4, r5
	eors r6, r3
	movs r3, #0x19
.Lrectangle_128_encrypt_0:
	/* S-boxes: 11 cycles */
	orn r5, r6, r2
	eors r5, r7
	eors r6, r4
	bics r7, r2
	eors r2, r4
	eors r4, r5
	eors r7, r6
	ands r6, r5
	eors r6, r2
	orrs r2, r7
	eors r5, r2
	/* Key addition: 9 cycles */
	ldm.w r0!, {r2, r8, r10, r12}
	eors r7, r2
	eor r2, r8, r4, ror #31
	eor r4, r10, r5, ror #20
	eor r6, r12, r6, ror #19
	subs r3, #1
	bne.n .Lrectangle_128_encrypt_0
	/* Mode: 8 cycles */
	strh r7, [r1, #0]
	strh r2, [r1, #2]
	strh r4, [r1, #4]
	strh r6, [r1, #6]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r10}
	bx lr
.size rectangle_128_encrypt, . - rectangle_128_encrypt

.section .note.GNU-stack,"",%progbits
