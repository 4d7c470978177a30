/*
 * SIMON-64-128 for cortex-m3: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, key schedule in memory, loops unrolled 4 times. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher simon-64-128 --isa cortex-m3 --aligned --max-flash 98 --only encrypt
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
 * void simon_64_128_encrypt(const simon_64_128_key *expanded, uint32_t *block)
 * Arguments: r0, r1.
 */
.section .text.simon_64_128_encrypt,"ax",%progbits
.balign 2
.global simon_64_128_encrypt
.type simon_64_128_encrypt, %function
simon_64_128_encrypt:
	/* Entry: 5 cycles */
	push {r4, r5, r6, r7}
	/* Round: 4 cycles */
	movs r6, #0xb
	ldm.w r1!, {r3, r12}
.Lsimon_64_128_encrypt_0:
	/* Round: 21 cycles */
	ldm r0!, {r2, r4, r5, r7}
	eors r3, r2
	and r2, r12, r12, ror #25
	eor r2, r3, r2, ror #31
	eor r3, r2, r12, ror #30
	eor r12, r4, r12
	and r2, r3, r3, ror #25
	eor r4, r12, r2, ror #31
	eor r4, r4, r3, ror #30
	eors r5, r3
	and r12, r4, r4, ror #25
	eor r3, r5, r12, ror #31
	eor r3, r3, r4, ror #30
	eors r4, r7
	and r7, r3, r3, ror #25
	eor r12, r4, r7, ror #31
	eor r12, r12, r3, ror #30
	subs r6, #1
	bne.n .Lsimon_64_128_encrypt_0
	/* Mode: 4 cycles */
	str r3, [r1, #-8]
	str r12, [r1, #-4]
	/* Return: 9 cycles */
	pop {r4, r5, r6, r7}
	bx lr
.size simon_64_128_encrypt, . - simon_64_128_encrypt

.section .note.GNU-stack,"",%progbits
