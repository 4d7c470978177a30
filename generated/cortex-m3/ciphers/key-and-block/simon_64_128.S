/*
 * SIMON-64-128 for cortex-m3: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, loops unrolled 41 or 44 times. No branch and no address depends on key or
 *     data.
 * Written by: slicesmith cipher simon-64-128 --isa cortex-m3 --aligned --blocks-per-key 1 --max-flash 4000
 *     --only set_key,encrypt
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
 * void simon_64_128_set_key(simon_64_128_key *expanded, const uint32_t *key)
 * Arguments: r0, r1.
 */
.section .text.simon_64_128_set_key,"ax",%progbits
.balign 2
.global simon_64_128_set_key
.type simon_64_128_set_key, %function
simon_64_128_set_key:
	/* Entry: 4 cycles */
	push {r4, r5, r6}
	/* Key schedule: 222 cycles */
	ldm r1!, {r2, r4, r5, r6}
	stm r0!, {r2, r4, r5, r6}
	eor r12, r6, r4, ror #29
	eor r3, r12, r12, ror #1
	eor r1, r2, r3, ror #3
	mvn r2, #2
	eors r1, r2
	eor r3, r1, r5, ror #29
	eor r12, r3, r3, ror #1
	eor r3, r4, r12, ror #3
	eors r3, r2
	eor r12, r3, r6, ror #29
	eor r12, r12, r12, ror #1
	eor r4, r5, r12, ror #3
	mvn r5, #3
	eors r4, r5
	eor r12, r4, r1, ror #29
	eor r12, r12, r12, ror #1
	eor r6, r6, r12, ror #3
	eors r6, r2
	stm r0!, {r1, r3, r4, r6}
	eor r12, r6, r3, ror #29
	eor r12, r12, r12, ror #1
	eor r1, r1, r12, ror #3
	eors r1, r2
	eor r12, r1, r4, ror #29
	eor r12, r12, r12, ror #1
	eor r3, r3, r12, ror #3
	eors r3, r5
	eor r12, r3, r6, ror #29
	eor r12, r12, r12, ror #1
	eor r4, r4, r12, ror #3
	eors r4, r2
	eor r12, r4, r1, ror #29
	eor r12, r12, r12, ror #1
	eor r6, r6, r12, ror #3
	eors r6, r2
	stm r0!, {r1, r3, r4, r6}
	eor r12, r6, r3, ror #29
	eor r12, r12, r12, ror #1
	eor r1, r1, r12, ror #3
	eors r1, r2
	eor r12, r1, r4, ror #29
	eor r12, r12, r12, ror #1
	eor r3, r3, r12, ror #3
	eors r3, r5
	eor r12, r3, r6, ror #29
	eor r12, r12, r12, ror #1
	eor r4, r4, r12, ror #3
	eors r4, r2
	eor r12, r4, r1, ror #29
	eor r12, r12, r12, ror #1
	eor r6, r6, r12, ror #3
	eors r6, r5
	stm r0!, {r1, r3, r4, r6}
	eor r12, r6, r3, ror #29
	eor r12, r12, r12, ror #1
	eor r1, r1, r12, ror #3
	eors r1, r2
	eor r12, r1, r4, ror #29
	eor r12, r12, r12, ror #1
	eor r3, r3, r12, ror #3
	eors r3, r2
	eor r12, r3, r6, ror #29
	eor r12, r12, r12, ror #1
	eor r4, r4, r12, ror #3
	eors r4, r5
	eor r12, r4, r1, ror #29
	eor r12, r12, r12, ror #1
	eor r6, r6, r12, ror #3
	eors r6, r5
	stm r0!, {r1, r3, r4, r6}
	eor r12, r6, r3, ror #29
	eor r12, r12, r12, ror #1
	eor r1, r1, r12, ror #3
	eors r1, r5
	eor r12, r1, r4, ror #29
	eor r12, r12, r12, ror #1
	eor r3, r3, r12, ror #3
	eors r3, r2
	eor r12, r3, r6, ror #29
	eor r12, r12, r12, ror #1
	eor r4, r4, r12, ror #3
	eors r4, r2
	eor r12, r4, r1, ror #29
	eor r12, r12, r12, ror #1
	eor r6, r6, r12, ror #3
	eors r6, r5
	stm r0!, {r1, r3, r4, r6}
	eor r12, r6, r3, ror #29
	eor r12, r12, r12, ror #1
	eor r1, r1, r12, ror #3
	eors r1, r5
	eor r12, r1, r4, ror #29
	eor r12, r12, r12, ror #1
	eor r3, r3, r12, ror #3
	eors r3, r2
	eor r12, r3, r6, ror #29
	eor r12, r12, r12, ror #1
	eor r4, r4, r12, ror #3
	eors r4, r5
	eor r12, r4, r1, ror #29
	eor r12, r12, r12, ror #1
	eor r6, r6, r12, ror #3
	eors r6, r2
	stm r0!, {r1, r3, r4, r6}
	eor r12, r6, r3, ror #29
	eor r12, r12, r12, ror #1
	eor r1, r1, r12, ror #3
	eors r1, r2
	eor r12, r1, r4, ror #29
	eor r12, r12, r12, ror #1
	eor r3, r3, r12, ror #3
	eors r3, r2
	eor r12, r3, r6, ror #29
	eor r12, r12, r12, ror #1
	eor r4, r4, r12, ror #3
	eors r4, r2
	eor r12, r4, r1, ror #29
	eor r12, r12, r12, ror #1
	eor r6, r6, r12, ror #3
	eors r6, r5
	stm r0!, {r1, r3, r4, r6}
	eor r12, r6, r3, ror #29
	eor r12, r12, r12, ror #1
	eor r1, r1, r12, ror #3
	eors r1, r5
	eor r12, r1, r4, ror #29
	eor r12, r12, r12, ror #1
	eor r3, r3, r12, ror #3
	eors r3, r5
	eor r12, r3, r6, ror #29
	eor r12, r12, r12, ror #1
	eor r4, r4, r12, ror #3
	eors r4, r5
	eor r12, r4, r1, ror #29
	eor r12, r12, r12, ror #1
	eor r6, r6, r12, ror #3
	eors r6, r5
	stm r0!, {r1, r3, r4, r6}
	eor r12, r6, r3, ror #29
	eor r12, r12, r12, ror #1
	eor r1, r1, r12, ror #3
	eors r1, r5
	eor r12, r1, r4, ror #29
	eor r12, r12, r12, ror #1
	eor r3, r3, r12, ror #3
	eors r3, r2
	eor r12, r3, r6, ror #29
	eor r12, r12, r12, ror #1
	eor r4, r4, r12, ror #3
	eors r4, r5
	eor r12, r4, r1, ror #29
	eor r12, r12, r12, ror #1
	eor r6, r6, r12, ror #3
	eors r6, r5
	stm r0!, {r1, r3, r4, r6}
	eor r12, r6, r3, ror #29
	eor r12, r12, r12, ror #1
	eor r1, r1, r12, ror #3
	eors r2, r1
	eor r1, r2, r4, ror #29
	eor r12, r1, r1, ror #1
	eor r3, r3, r12, ror #3
	eors r3, r5
	eor r12, r3, r6, ror #29
	eor r12, r12, r12, ror #1
	eor r4, r4, r12, ror #3
	eors r4, r5
	eor r1, r4, r2, ror #29
	eor r12, r1, r1, ror #1
	eor r6, r6, r12, ror #3
	eors r6, r5
	stm r0!, {r2, r3, r4, r6}
	/* Return: 8 cycles */
	pop {r4, r5, r6}
	bx lr
.size simon_64_128_set_key, . - simon_64_128_set_key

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
	push {r4, r5, r6}
	mov r12, r1
	/* Round: 234 cycles */
	ldm r0!, {r2, r4, r5, r6}
	ldm.w r12!, {r1, r3}
	eors r1, r2
	and r2, r3, r3, ror #25
	eor r1, r1, r2, ror #31
	eor r1, r1, r3, ror #30
	eors r4, r3
	and r3, r1, r1, ror #25
	eor r3, r4, r3, ror #31
	eor r3, r3, r1, ror #30
	eors r1, r5
	and r4, r3, r3, ror #25
	eor r4, r1, r4, ror #31
	eor r4, r4, r3, ror #30
	eors r3, r6
	and r6, r4, r4, ror #25
	eor r1, r3, r6, ror #31
	eor r3, r1, r4, ror #30
	ldm r0!, {r1, r2, r5, r6}
	eors r4, r1
	and r1, r3, r3, ror #25
	eor r1, r4, r1, ror #31
	eor r4, r1, r3, ror #30
	eors r3, r2
	and r1, r4, r4, ror #25
	eor r3, r3, r1, ror #31
	eor r3, r3, r4, ror #30
	eors r5, r4
	and r1, r3, r3, ror #25
	eor r2, r5, r1, ror #31
	eor r5, r2, r3, ror #30
	eors r6, r3
	and r2, r5, r5, ror #25
	eor r1, r6, r2, ror #31
	eor r2, r1, r5, ror #30
	ldm r0!, {r1, r3, r4, r6}
	eors r5, r1
	and r1, r2, r2, ror #25
	eor r5, r5, r1, ror #31
	eor r5, r5, r2, ror #30
	eors r2, r3
	and r1, r5, r5, ror #25
	eor r3, r2, r1, ror #31
	eor r1, r3, r5, ror #30
	eors r5, r4
	and r2, r1, r1, ror #25
	eor r5, r5, r2, ror #31
	eor r2, r5, r1, ror #30
	eors r6, r1
	and r4, r2, r2, ror #25
	eor r4, r6, r4, ror #31
	eor r1, r4, r2, ror #30
	ldm r0!, {r3, r4, r5, r6}
	eors r3, r2
	and r2, r1, r1, ror #25
	eor r2, r3, r2, ror #31
	eor r2, r2, r1, ror #30
	eors r1, r4
	and r4, r2, r2, ror #25
	eor r3, r1, r4, ror #31
	eor r4, r3, r2, ror #30
	eors r5, r2
	and r2, r4, r4, ror #25
	eor r3, r5, r2, ror #31
	eor r1, r3, r4, ror #30
	eors r4, r6
	and r2, r1, r1, ror #25
	eor r4, r4, r2, ror #31
	eor r4, r4, r1, ror #30
	ldm r0!, {r2, r3, r5, r6}
	eors r2, r1
	and r1, r4, r4, ror #25
	eor r2, r2, r1, ror #31
	eor r2, r2, r4, ror #30
	eors r3, r4
	and r4, r2, r2, ror #25
	eor r3, r3, r4, ror #31
	eor r4, r3, r2, ror #30
	eors r5, r2
	and r2, r4, r4, ror #25
	eor r2, r5, r2, ror #31
	eor r2, r2, r4, ror #30
	eors r6, r4
	and r1, r2, r2, ror #25
	eor r5, r6, r1, ror #31
	eor r5, r5, r2, ror #30
	ldm r0!, {r1, r3, r4, r6}
	eors r1, r2
	and r2, r5, r5, ror #25
	eor r2, r1, r2, ror #31
	eor r2, r2, r5, ror #30
	eors r5, r3
	and r3, r2, r2, ror #25
	eor r3, r5, r3, ror #31
	eor r1, r3, r2, ror #30
	eors r2, r4
	and r5, r1, r1, ror #25
	eor r3, r2, r5, ror #31
	eor r2, r3, r1, ror #30
	eors r6, r1
	and r4, r2, r2, ror #25
	eor r3, r6, r4, ror #31
	eor r1, r3, r2, ror #30
	ldm r0!, {r3, r4, r5, r6}
	eors r2, r3
	and r3, r1, r1, ror #25
	eor r3, r2, r3, ror #31
	eor r3, r3, r1, ror #30
	eors r4, r1
	and r1, r3, r3, ror #25
	eor r4, r4, r1, ror #31
	eor r4, r4, r3, ror #30
	eors r5, r3
	and r1, r4, r4, ror #25
	eor r2, r5, r1, ror #31
	eor r1, r2, r4, ror #30
	eors r6, r4
	and r5, r1, r1, ror #25
	eor r5, r6, r5, ror #31
	eor r6, r5, r1, ror #30
	ldm r0!, {r2, r3, r4, r5}
	eors r1, r2
	and r2, r6, r6, ror #25
	eor r1, r1, r2, ror #31
	eor r2, r1, r6, ror #30
	eors r6, r3
	and r1, r2, r2, ror #25
	eor r1, r6, r1, ror #31
	eor r3, r1, r2, ror #30
	eors r2, r4
	and r6, r3, r3, ror #25
	eor r2, r2, r6, ror #31
	eor r1, r2, r3, ror #30
	eors r3, r5
	and r2, r1, r1, ror #25
	eor r2, r3, r2, ror #31
	eor r4, r2, r1, ror #30
	ldm r0!, {r2, r3, r5, r6}
	eors r1, r2
	and r2, r4, r4, ror #25
	eor r1, r1, r2, ror #31
	eor r2, r1, r4, ror #30
	eors r3, r4
	and r1, r2, r2, ror #25
	eor r3, r3, r1, ror #31
	eor r1, r3, r2, ror #30
	eors r2, r5
	and r5, r1, r1, ror #25
	eor r5, r2, r5, ror #31
	eor r5, r5, r1, ror #30
	eors r1, r6
	and r4, r5, r5, ror #25
	eor r4, r1, r4, ror #31
	eor r2, r4, r5, ror #30
	ldm r0!, {r1, r3, r4, r6}
	eors r1, r5
	and r5, r2, r2, ror #25
	eor r5, r1, r5, ror #31
	eor r1, r5, r2, ror #30
	eors r2, r3
	and r3, r1, r1, ror #25
	eor r3, r2, r3, ror #31
	eor r2, r3, r1, ror #30
	eors r1, r4
	and r5, r2, r2, ror #25
	eor r5, r1, r5, ror #31
	eor r4, r5, r2, ror #30
	eors r2, r6
	and r3, r4, r4, ror #25
	eor r6, r2, r3, ror #31
	eor r6, r6, r4, ror #30
	ldm r0!, {r1, r2, r3, r5}
	eors r4, r1
	and r0, r6, r6, ror #25
	eor r1, r4, r0, ror #31
	eor r0, r1, r6, ror #30
	eors r6, r2
	and r4, r0, r0, ror #25
	eor r2, r6, r4, ror #31
	eor r1, r2, r0, ror #30
	eors r3, r0
	and r6, r1, r1, ror #25
	eor r2, r3, r6, ror #31
	eor r6, r2, r1, ror #30
	eors r1, r5
	and r5, r6, r6, ror #25
	eor r3, r1, r5, ror #31
	eor r3, r3, r6, ror #30
	/* Mode: 4 cycles */
	str r6, [r12, #-8]
	str r3, [r12, #-4]
	/* Return: 8 cycles */
	pop {r4, r5, r6}
	bx lr
.size simon_64_128_encrypt, . - simon_64_128_encrypt

.section .note.GNU-stack,"",%progbits
