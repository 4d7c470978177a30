/*
 * SPECK-64-128 for cortex-m3: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, loops unrolled 27 times. No branch and no address depends on key or data.
 * Written by: slicesmith cipher speck-64-128 --isa cortex-m3 --aligned --max-flash 338 --only encrypt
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
 * void speck_64_128_encrypt(const speck_64_128_key *expanded, uint32_t *block)
 * Arguments: r0, r1.
 */
.section .text.speck_64_128_encrypt,"ax",%progbits
.balign 2
.global speck_64_128_encrypt
.type speck_64_128_encrypt, %function
speck_64_128_encrypt:
	/* Entry: 4 cycles */
	push {r4, r5, r6}
	/* Mode: 3 cycles */
	ldm r1!, {r4, r6}
	/* Round: 115 cycles */
	add.w r12, r4, r6, ror #8
	ldm r0!, {r2, r3, r5, r6}
	eor r2, r2, r12
	eor r4, r2, r4, ror #29
	add.w r2, r4, r2, ror #8
	eors r3, r2
	eor r2, r3, r4, ror #29
	add.w r4, r2, r3, ror #8
	eors r5, r4
	eor r2, r5, r2, ror #29
	add.w r4, r2, r5, ror #8
	eors r6, r4
	eor r12, r6, r2, ror #29
	add.w r2, r12, r6, ror #8
	ldm r0!, {r3, r4, r5, r6}
	eors r2, r3
	eor r12, r2, r12, ror #29
	add.w r2, r12, r2, ror #8
	eors r4, r2
	eor r3, r4, r12, ror #29
	add.w r2, r3, r4, ror #8
	eors r5, r2
	eor r2, r5, r3, ror #29
	add.w r5, r2, r5, ror #8
	eors r6, r5
	eor r12, r6, r2, ror #29
	add.w r5, r12, r6, ror #8
	ldm r0!, {r2, r3, r4, r6}
	eors r2, r5
	eor r12, r2, r12, ror #29
	add.w r2, r12, r2, ror #8
	eors r2, r3
	eor r12, r2, r12, ror #29
	add.w r3, r12, r2, ror #8
	eors r3, r4
	eor r12, r3, r12, ror #29
	add.w r2, r12, r3, ror #8
	eors r6, r2
	eor r12, r6, r12, ror #29
	add.w r6, r12, r6, ror #8
	ldm r0!, {r2, r3, r4, r5}
	eors r6, r2
	eor r2, r6, r12, ror #29
	add.w r6, r2, r6, ror #8
	eors r3, r6
	eor r12, r3, r2, ror #29
	add.w r6, r12, r3, ror #8
	eors r4, r6
	eor r12, r4, r12, ror #29
	add.w r6, r12, r4, ror #8
	eors r6, r5
	eor r12, r6, r12, ror #29
	add.w r5, r12, r6, ror #8
	ldm r0!, {r2, r3, r4, r6}
	eors r2, r5
	eor r12, r2, r12, ror #29
	add.w r5, r12, r2, ror #8
	eors r5, r3
	eor r2, r5, r12, ror #29
	add.w r3, r2, r5, ror #8
	eors r3, r4
	eor r12, r3, r2, ror #29
	add.w r5, r12, r3, ror #8
	eors r6, r5
	eor r12, r6, r12, ror #29
	add.w r5, r12, r6, ror #8
	ldm r0!, {r2, r3, r4, r6}
	eors r2, r5
	eor r5, r2, r12, ror #29
	add.w r2, r5, r2, ror #8
	eors r3, r2
	eor r5, r3, r5, ror #29
	add.w r2, r5, r3, ror #8
	eors r4, r2
	eor r12, r4, r5, ror #29
	add.w r5, r12, r4, ror #8
	eors r6, r5
	eor r4, r6, r12, ror #29
	add.w r5, r4, r6, ror #8
	ldm r0!, {r2, r3, r6}
	eors r5, r2
	eor r12, r5, r4, ror #29
	add.w r2, r12, r5, ror #8
	eors r2, r3
	eor r4, r2, r12, ror #29
	add.w r2, r4, r2, ror #8
	eors r6, r2
	eor r3, r6, r4, ror #29
	/* Mode: 4 cycles */
	str r3, [r1, #-8]
	str r6, [r1, #-4]
	/* Return: 8 cycles */
	pop {r4, r5, r6}
	bx lr
.size speck_64_128_encrypt, . - speck_64_128_encrypt

.section .note.GNU-stack,"",%progbits
