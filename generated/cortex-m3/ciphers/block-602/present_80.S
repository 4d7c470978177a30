/*
 * PRESENT-80 for cortex-m3: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [- n3 n2 n1 n0], fixsliced over 2 rounds. No branch and no address depends on key or
 *     data.
 * Written by: slicesmith cipher present-80 --isa cortex-m3 --aligned --max-flash 602 --only encrypt
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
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
 * void present_80_encrypt(const present_80_key *expanded, uint32_t *block)
 * Arguments: r0, r1.
 */
.section .text.present_80_encrypt,"ax",%progbits
.balign 2
.global present_80_encrypt
.type present_80_encrypt, %function
present_80_encrypt:
	/* Entry: 8 cycles */
	push.w {r4, r5, r6, r7, r8, r9}
	mov r9, r1
	/* Mode: 3 cycles */
	ldm.w r9!, {r3, r6}
	/* Slicing: 24 cycles */
	eor r1, r3, r6, ror #8
	and r1, r1, #0xff00ff
	eors r3, r1
	eor r6, r6, r1, ror #24
	eor r7, r6, r3, ror #2
	and r2, r7, #0x33333333
	eors r6, r2
	eor r8, r3, r2, ror #30
	eor r5, r8, r8, ror #20
	and r4, r5, #0xf0f0f0f
	eor r1, r4, r8
	eor r3, r4, r8, ror #20
	eor r12, r6, r6, ror #20
	and r2, r12, #0xf0f0f0f
	eor r5, r2, r6
	eor r12, r2, r6, ror #20
	eor r7, r1, r3, ror #29
	and r7, r7, #0x55555555
	eors r1, r7
	eor r3, r3, r7, ror #3
	eor r4, r5, r12, ror #29
	and r6, r4, #0x55555555
	eors r5, r6
	eor r8, r12, r6, ror #3
	/* Key addition: 11 cycles */
	mov r12, r0
	ldm.w r12!, {r0, r2, r4, r6}
	eor r0, r0, r3, ror #28
	eors r1, r2
	eor r2, r4, r8, ror #28
	eors r5, r6
	movs r3, #0xf
.Lpresent_80_encrypt_0:
	/* S-boxes: 13 cycles */
	eors r1, r2
	bic r7, r5, r1
	eors r7, r2
	ands r2, r1
	eors r2, r0
	eors r5, r2
	eors r1, r5
	eors r5, r7
	orrs r0, r5
	eors r0, r7
	eors r5, r0
	orrs r7, r1
	eors r2, r7
	/* Permutation: 16 cycles */
	eor r4, r0, r1, ror #1
	and r7, r4, #0x55555555
	eors r0, r7
	eor r8, r1, r7, ror #31
	eor r4, r5, r2, ror #1
	and r1, r4, #0x55555555
	eors r5, r1
	eor r2, r2, r1, ror #31
	eor r6, r2, r8, ror #2
	and r6, r6, #0x33333333
	eors r2, r6
	eor r7, r8, r6, ror #30
	eor r6, r5, r0, ror #2
	and r4, r6, #0x33333333
	eors r5, r4
	eor r0, r0, r4, ror #30
	/* Key addition: 9 cycles */
	ldm.w r12!, {r1, r4, r6, r8}
	eors r1, r7
	eors r0, r4
	eors r2, r6
	eor r5, r8, r5
	/* S-boxes: 13 cycles */
	eors r0, r2
	bic r4, r5, r0
	eors r4, r2
	ands r2, r0
	eors r2, r1
	eors r5, r2
	eors r0, r5
	eors r5, r4
	orrs r1, r5
	eors r1, r4
	eors r5, r1
	orrs r4, r0
	eors r4, r2
	/* Permutation: 16 cycles */
	eor r2, r1, r0, ror #4
	and r2, r2, #0xf0f0f0f
	eors r1, r2
	eor r0, r0, r2, ror #28
	eor r7, r5, r4, ror #4
	and r2, r7, #0xf0f0f0f
	eors r5, r2
	eor r2, r4, r2, ror #28
	eor r6, r2, r0, ror #8
	and r7, r6, #0xff00ff
	eors r2, r7
	eor r4, r0, r7, ror #24
	eor r8, r5, r1, ror #8
	and r0, r8, #0xff00ff
	eors r5, r0
	eor r1, r1, r0, ror #24
	/* Key addition: 9 cycles */
	ldm.w r12!, {r0, r6, r7, r8}
	eors r0, r4
	eors r1, r6
	eors r2, r7
	eor r5, r8, r5
	subs r3, #1
	bne.n .Lpresent_80_encrypt_0
	/* S-boxes: 13 cycles */
	eors r1, r2
	bic r6, r5, r1
	eors r6, r2
	ands r2, r1
	eors r2, r0
	eors r5, r2
	eors r1, r5
	eors r5, r6
	orrs r0, r5
	eors r0, r6
	eors r5, r0
	orrs r6, r1
	eors r6, r2
	/* Permutation: 16 cycles */
	eor r8, r0, r1, ror #1
	and r7, r8, #0x55555555
	eors r0, r7
	eor r4, r1, r7, ror #31
	eor r7, r5, r6, ror #1
	and r2, r7, #0x55555555
	eors r5, r2
	eor r6, r6, r2, ror #31
	eor r3, r6, r4, ror #2
	and r3, r3, #0x33333333
	eors r6, r3
	eor r4, r4, r3, ror #30
	eor r3, r5, r0, ror #2
	and r1, r3, #0x33333333
	eors r5, r1
	eor r7, r0, r1, ror #30
	/* Key addition: 9 cycles */
	ldm.w r12!, {r0, r1, r2, r3}
	eors r4, r0
	eors r7, r1
	eors r6, r2
	eors r3, r5
	/* Slicing: 16 cycles */
	eor r12, r7, r4, ror #1
	and r2, r12, #0x55555555
	eors r7, r2
	eor r0, r4, r2, ror #31
	eor r8, r3, r6, ror #1
	and r5, r8, #0x55555555
	eors r3, r5
	eor r6, r6, r5, ror #31
	bfi r0, r7, #16, #16
	bfi r6, r3, #16, #16
	eor r1, r6, r0, ror #2
	and r1, r1, #0x33333333
	eors r6, r1
	eor r3, r0, r1, ror #30
	rev r5, r6
	rev r6, r3
	/* Mode: 4 cycles */
	str r5, [r9, #-8]
	str r6, [r9, #-4]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9}
	bx lr
.size present_80_encrypt, . - present_80_encrypt

.section .note.GNU-stack,"",%progbits
