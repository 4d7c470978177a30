/*
 * RECTANGLE-128 for cortex-m3: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], 2 copies a word, loops unrolled 25 or 26 times. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher rectangle-128 --isa cortex-m3 --aligned --blocks-per-key 1 --max-flash
 *     4000 --only set_key,encrypt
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
 * void rectangle_128_set_key(rectangle_128_key *expanded, const uint32_t *key)
 * Arguments: r0, r1.
 */
.section .text.rectangle_128_set_key,"ax",%progbits
.balign 2
.global rectangle_128_set_key
.type rectangle_128_set_key, %function
rectangle_128_set_key:
	/* Entry: 8 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10}
	/* Key schedule: 789 cycles */
	ldm.w r1!, {r4, r6, r9, r10}
	mov r2, r4
	bfi r2, r4, #16, #16
	mov r3, r6
	bfi r3, r6, #16, #16
	mov r5, r9
	bfi r5, r9, #16, #16
	mov r7, r10
	bfi r7, r10, #16, #16
	stm r0!, {r2, r3, r5, r7}
	orn r5, r10, r6
	eors r5, r4
	eor r2, r9, r10
	bic r3, r4, r6
	eor r7, r9, r6
	eor r12, r5, r9
	eors r3, r2
	ands r2, r5
	eors r2, r7
	orrs r7, r3
	eors r7, r5
	bfi r4, r3, #0, #8
	bfi r6, r12, #0, #8
	eor r3, r6, r4, ror #24
	bfi r9, r7, #0, #8
	bfi r10, r2, #0, #8
	eor r12, r10, r9, ror #16
	eor r6, r3, #1
	mov r1, r6
	bfi r1, r6, #16, #16
	mov r2, r9
	bfi r2, r9, #16, #16
	mov r3, r12
	bfi r3, r12, #16, #16
	mov r5, r4
	bfi r5, r4, #16, #16
	stm r0!, {r1, r2, r3, r5}
	orn r3, r4, r9
	eors r3, r6
	eor r2, r12, r4
	bic r5, r6, r9
	eor r7, r12, r9
	eor r10, r3, r12
	eors r5, r2
	ands r2, r3
	eors r2, r7
	orrs r7, r5
	eors r7, r3
	bfi r6, r5, #0, #8
	bfi r9, r10, #0, #8
	eor r8, r9, r6, ror #24
	bfi r12, r7, #0, #8
	bfi r4, r2, #0, #8
	eor r9, r4, r12, ror #16
	eor r1, r8, #2
	mov r2, r1
	bfi r2, r1, #16, #16
	mov r3, r12
	bfi r3, r12, #16, #16
	mov r4, r9
	bfi r4, r9, #16, #16
	mov r5, r6
	bfi r5, r6, #16, #16
	stm r0!, {r2, r3, r4, r5}
	orn r4, r6, r12
	eors r4, r1
	eor r5, r9, r6
	bic r3, r1, r12
	eor r2, r9, r12
	eor r10, r4, r9
	eors r3, r5
	ands r5, r4
	eors r5, r2
	orrs r2, r3
	eors r2, r4
	bfi r1, r3, #0, #8
	bfi r12, r10, #0, #8
	eor r4, r12, r1, ror #24
	bfi r9, r2, #0, #8
	bfi r6, r5, #0, #8
	eor r8, r6, r9, ror #16
	eor r6, r4, #4
	mov r2, r6
	bfi r2, r6, #16, #16
	mov r4, r9
	bfi r4, r9, #16, #16
	mov r5, r8
	bfi r5, r8, #16, #16
	mov r7, r1
	bfi r7, r1, #16, #16
	stm r0!, {r2, r4, r5, r7}
	orn r4, r1, r9
	eors r4, r6
	eor r3, r8, r1
	bic r7, r6, r9
	eor r5, r8, r9
	eor r10, r4, r8
	eors r7, r3
	ands r3, r4
	eors r3, r5
	orrs r5, r7
	eors r5, r4
	bfi r6, r7, #0, #8
	bfi r9, r10, #0, #8
	eor r4, r9, r6, ror #24
	bfi r8, r5, #0, #8
	bfi r1, r3, #0, #8
	eor r12, r1, r8, ror #16
	eor r5, r4, #9
	mov r1, r5
	bfi r1, r5, #16, #16
	mov r2, r8
	bfi r2, r8, #16, #16
	mov r3, r12
	bfi r3, r12, #16, #16
	mov r7, r6
	bfi r7, r6, #16, #16
	stm r0!, {r1, r2, r3, r7}
	orn r2, r6, r8
	eors r2, r5
	eor r7, r12, r6
	bic r4, r5, r8
	eor r1, r12, r8
	eor r9, r2, r12
	eors r4, r7
	ands r7, r2
	eors r7, r1
	orrs r1, r4
	eors r1, r2
	bfi r5, r4, #0, #8
	bfi r8, r9, #0, #8
	eor r3, r8, r5, ror #24
	bfi r12, r1, #0, #8
	bfi r6, r7, #0, #8
	eor r10, r6, r12, ror #16
	eor r3, r3, #0x12
	mov r2, r3
	bfi r2, r3, #16, #16
	mov r4, r12
	bfi r4, r12, #16, #16
	mov r6, r10
	bfi r6, r10, #16, #16
	mov r7, r5
	bfi r7, r5, #16, #16
	stm r0!, {r2, r4, r6, r7}
	orn r1, r5, r12
	eors r1, r3
	eor r6, r10, r5
	bic r7, r3, r12
	eor r4, r10, r12
	eor r9, r1, r10
	eors r7, r6
	ands r6, r1
	eors r6, r4
	orrs r4, r7
	eors r4, r1
	bfi r3, r7, #0, #8
	bfi r12, r9, #0, #8
	eor r7, r12, r3, ror #24
	bfi r10, r4, #0, #8
	bfi r5, r6, #0, #8
	eor r12, r5, r10, ror #16
	eor r7, r7, #5
	mov r1, r7
	bfi r1, r7, #16, #16
	mov r2, r10
	bfi r2, r10, #16, #16
	mov r4, r12
	bfi r4, r12, #16, #16
	mov r5, r3
	bfi r5, r3, #16, #16
	stm r0!, {r1, r2, r4, r5}
	orn r2, r3, r10
	eors r2, r7
	eor r5, r12, r3
	bic r6, r7, r10
	eor r4, r12, r10
	eor r1, r2, r12
	eors r6, r5
	ands r5, r2
	eors r5, r4
	orrs r4, r6
	eors r2, r4
	bfi r7, r6, #0, #8
	bfi r10, r1, #0, #8
	eor r6, r10, r7, ror #24
	bfi r12, r2, #0, #8
	bfi r3, r5, #0, #8
	eor r8, r3, r12, ror #16
	eor r5, r6, #0xb
	mov r2, r5
	bfi r2, r5, #16, #16
	mov r3, r12
	bfi r3, r12, #16, #16
	mov r4, r8
	bfi r4, r8, #16, #16
	mov r6, r7
	bfi r6, r7, #16, #16
	stm r0!, {r2, r3, r4, r6}
	orn r3, r7, r12
	eors r3, r5
	eor r2, r8, r7
	bic r4, r5, r12
	eor r1, r8, r12
	eor r9, r3, r8
	eors r4, r2
	ands r2, r3
	eors r2, r1
	orrs r1, r4
	eors r3, r1
	bfi r5, r4, #0, #8
	bfi r12, r9, #0, #8
	eor r9, r12, r5, ror #24
	bfi r8, r3, #0, #8
	bfi r7, r2, #0, #8
	eor r10, r7, r8, ror #16
	eor r6, r9, #0x16
	mov r1, r6
	bfi r1, r6, #16, #16
	mov r2, r8
	bfi r2, r8, #16, #16
	mov r3, r10
	bfi r3, r10, #16, #16
	mov r4, r5
	bfi r4, r5, #16, #16
	stm r0!, {r1, r2, r3, r4}
	orn r7, r5, r8
	eors r7, r6
	eor r1, r10, r5
	bic r3, r6, r8
	eor r2, r10, r8
	eor r12, r7, r10
	eors r3, r1
	ands r1, r7
	eors r1, r2
	orrs r2, r3
	eors r7, r2
	bfi r6, r3, #0, #8
	bfi r8, r12, #0, #8
	eor r8, r8, r6, ror #24
	bfi r10, r7, #0, #8
	bfi r5, r1, #0, #8
	eor r9, r5, r10, ror #16
	eor r4, r8, #0xc
	mov r1, r4
	bfi r1, r4, #16, #16
	mov r2, r10
	bfi r2, r10, #16, #16
	mov r5, r9
	bfi r5, r9, #16, #16
	mov r7, r6
	bfi r7, r6, #16, #16
	stm r0!, {r1, r2, r5, r7}
	orn r5, r6, r10
	eors r5, r4
	eor r7, r9, r6
	bic r1, r4, r10
	eor r2, r9, r10
	eor r8, r5, r9
	eors r1, r7
	ands r7, r5
	eors r7, r2
	orrs r2, r1
	eors r5, r2
	bfi r4, r1, #0, #8
	bfi r10, r8, #0, #8
	eor r12, r10, r4, ror #24
	bfi r9, r5, #0, #8
	bfi r6, r7, #0, #8
	eor r8, r6, r9, ror #16
	eor r7, r12, #0x19
	mov r1, r7
	bfi r1, r7, #16, #16
	mov r2, r9
	bfi r2, r9, #16, #16
	mov r5, r8
	bfi r5, r8, #16, #16
	mov r6, r4
	bfi r6, r4, #16, #16
	stm r0!, {r1, r2, r5, r6}
	orn r3, r4, r9
	eors r3, r7
	eor r6, r8, r4
	bic r5, r7, r9
	eor r1, r8, r9
	eor r10, r3, r8
	eors r5, r6
	ands r6, r3
	eors r6, r1
	orrs r1, r5
	eors r3, r1
	bfi r7, r5, #0, #8
	bfi r9, r10, #0, #8
	eor r10, r9, r7, ror #24
	bfi r8, r3, #0, #8
	bfi r4, r6, #0, #8
	eor r12, r4, r8, ror #16
	eor r4, r10, #0x13
	mov r1, r4
	bfi r1, r4, #16, #16
	mov r2, r8
	bfi r2, r8, #16, #16
	mov r5, r12
	bfi r5, r12, #16, #16
	mov r6, r7
	bfi r6, r7, #16, #16
	stm r0!, {r1, r2, r5, r6}
	orn r6, r7, r8
	eors r6, r4
	eor r2, r12, r7
	bic r5, r4, r8
	eor r3, r12, r8
	eor r10, r6, r12
	eors r5, r2
	ands r2, r6
	eors r2, r3
	orrs r3, r5
	eors r6, r3
	bfi r4, r5, #0, #8
	bfi r8, r10, #0, #8
	eor r9, r8, r4, ror #24
	bfi r12, r6, #0, #8
	bfi r7, r2, #0, #8
	eor r8, r7, r12, ror #16
	eor r5, r9, #7
	mov r1, r5
	bfi r1, r5, #16, #16
	mov r3, r12
	bfi r3, r12, #16, #16
	mov r6, r8
	bfi r6, r8, #16, #16
	mov r7, r4
	bfi r7, r4, #16, #16
	stm r0!, {r1, r3, r6, r7}
	orn r7, r4, r12
	eors r7, r5
	eor r3, r8, r4
	bic r1, r5, r12
	eor r2, r8, r12
	eor r10, r7, r8
	eors r1, r3
	ands r3, r7
	eors r3, r2
	orrs r2, r1
	eors r2, r7
	bfi r5, r1, #0, #8
	bfi r12, r10, #0, #8
	eor r10, r12, r5, ror #24
	bfi r8, r2, #0, #8
	bfi r4, r3, #0, #8
	eor r9, r4, r8, ror #16
	eor r4, r10, #0xf
	mov r1, r4
	bfi r1, r4, #16, #16
	mov r2, r8
	bfi r2, r8, #16, #16
	mov r3, r9
	bfi r3, r9, #16, #16
	mov r7, r5
	bfi r7, r5, #16, #16
	stm r0!, {r1, r2, r3, r7}
	orn r7, r5, r8
	eors r7, r4
	eor r6, r9, r5
	bic r3, r4, r8
	eor r1, r9, r8
	eor r2, r7, r9
	eors r3, r6
	ands r6, r7
	eors r6, r1
	orrs r1, r3
	eors r7, r1
	bfi r4, r3, #0, #8
	bfi r8, r2, #0, #8
	eor r3, r8, r4, ror #24
	bfi r9, r7, #0, #8
	bfi r5, r6, #0, #8
	eor r10, r5, r9, ror #16
	eor r5, r3, #0x1f
	mov r1, r5
	bfi r1, r5, #16, #16
	mov r2, r9
	bfi r2, r9, #16, #16
	mov r3, r10
	bfi r3, r10, #16, #16
	mov r6, r4
	bfi r6, r4, #16, #16
	stm r0!, {r1, r2, r3, r6}
	orn r6, r4, r9
	eors r6, r5
	eor r7, r10, r4
	bic r1, r5, r9
	eor r2, r10, r9
	eor r8, r6, r10
	eors r1, r7
	ands r7, r6
	eors r7, r2
	orrs r2, r1
	eors r2, r6
	bfi r5, r1, #0, #8
	bfi r9, r8, #0, #8
	eor r8, r9, r5, ror #24
	bfi r10, r2, #0, #8
	bfi r4, r7, #0, #8
	eor r9, r4, r10, ror #16
	eor r6, r8, #0x1e
	mov r1, r6
	bfi r1, r6, #16, #16
	mov r2, r10
	bfi r2, r10, #16, #16
	mov r3, r9
	bfi r3, r9, #16, #16
	mov r7, r5
	bfi r7, r5, #16, #16
	stm r0!, {r1, r2, r3, r7}
	orn r1, r5, r10
	eors r1, r6
	eor r2, r9, r5
	bic r3, r6, r10
	eor r7, r9, r10
	eor r8, r1, r9
	eors r3, r2
	ands r2, r1
	eors r2, r7
	orrs r7, r3
	eors r7, r1
	bfi r6, r3, #0, #8
	bfi r10, r8, #0, #8
	eor r8, r10, r6, ror #24
	bfi r9, r7, #0, #8
	bfi r5, r2, #0, #8
	eor r5, r5, r9, ror #16
	eor r3, r8, #0x1c
	mov r1, r3
	bfi r1, r3, #16, #16
	mov r2, r9
	bfi r2, r9, #16, #16
	mov r4, r5
	bfi r4, r5, #16, #16
	mov r7, r6
	bfi r7, r6, #16, #16
	stm r0!, {r1, r2, r4, r7}
	orn r4, r6, r9
	eors r4, r3
	eor r1, r5, r6
	bic r2, r3, r9
	eor r7, r5, r9
	eor r8, r4, r5
	eors r2, r1
	ands r1, r4
	eors r1, r7
	orrs r7, r2
	eors r7, r4
	bfi r3, r2, #0, #8
	bfi r9, r8, #0, #8
	eor r8, r9, r3, ror #24
	bfi r5, r7, #0, #8
	bfi r6, r1, #0, #8
	eor r9, r6, r5, ror #16
	eor r2, r8, #0x18
	mov r1, r2
	bfi r1, r2, #16, #16
	mov r4, r5
	bfi r4, r5, #16, #16
	mov r6, r9
	bfi r6, r9, #16, #16
	mov r7, r3
	bfi r7, r3, #16, #16
	stm r0!, {r1, r4, r6, r7}
	orn r4, r3, r5
	eors r4, r2
	eor r7, r9, r3
	bic r1, r2, r5
	eor r6, r9, r5
	eor r8, r4, r9
	eors r1, r7
	ands r7, r4
	eors r7, r6
	orrs r6, r1
	eors r4, r6
	bfi r2, r1, #0, #8
	bfi r5, r8, #0, #8
	eor r12, r5, r2, ror #24
	bfi r9, r4, #0, #8
	bfi r3, r7, #0, #8
	eor r8, r3, r9, ror #16
	eor r6, r12, #0x11
	mov r1, r6
	bfi r1, r6, #16, #16
	mov r4, r9
	bfi r4, r9, #16, #16
	mov r5, r8
	bfi r5, r8, #16, #16
	mov r7, r2
	bfi r7, r2, #16, #16
	stm r0!, {r1, r4, r5, r7}
	orn r4, r2, r9
	eors r4, r6
	eor r1, r8, r2
	bic r5, r6, r9
	eor r3, r8, r9
	eor r7, r4, r8
	eors r5, r1
	ands r1, r4
	eors r1, r3
	orrs r3, r5
	eors r4, r3
	bfi r6, r5, #0, #8
	bfi r9, r7, #0, #8
	eor r7, r9, r6, ror #24
	bfi r8, r4, #0, #8
	bfi r2, r1, #0, #8
	eor r9, r2, r8, ror #16
	eor r5, r7, #3
	mov r1, r5
	bfi r1, r5, #16, #16
	mov r2, r8
	bfi r2, r8, #16, #16
	mov r3, r9
	bfi r3, r9, #16, #16
	mov r7, r6
	bfi r7, r6, #16, #16
	stm r0!, {r1, r2, r3, r7}
	orn r2, r6, r8
	eors r2, r5
	eor r3, r9, r6
	bic r1, r5, r8
	eor r4, r9, r8
	eor r7, r2, r9
	eors r1, r3
	ands r3, r2
	eors r3, r4
	orrs r4, r1
	eors r4, r2
	bfi r5, r1, #0, #8
	bfi r8, r7, #0, #8
	eor r8, r8, r5, ror #24
	bfi r9, r4, #0, #8
	bfi r6, r3, #0, #8
	eor r10, r6, r9, ror #16
	eor r6, r8, #6
	mov r1, r6
	bfi r1, r6, #16, #16
	mov r3, r9
	bfi r3, r9, #16, #16
	mov r4, r10
	bfi r4, r10, #16, #16
	mov r7, r5
	bfi r7, r5, #16, #16
	stm r0!, {r1, r3, r4, r7}
	orn r3, r5, r9
	eors r3, r6
	eor r4, r10, r5
	bic r7, r6, r9
	eor r1, r10, r9
	eor r8, r3, r10
	eors r7, r4
	ands r4, r3
	eors r4, r1
	orrs r1, r7
	eors r3, r1
	bfi r6, r7, #0, #8
	bfi r9, r8, #0, #8
	eor r2, r9, r6, ror #24
	bfi r10, r3, #0, #8
	bfi r5, r4, #0, #8
	eor r12, r5, r10, ror #16
	eor r3, r2, #0xd
	mov r1, r3
	bfi r1, r3, #16, #16
	mov r2, r10
	bfi r2, r10, #16, #16
	mov r5, r12
	bfi r5, r12, #16, #16
	mov r7, r6
	bfi r7, r6, #16, #16
	stm r0!, {r1, r2, r5, r7}
	orn r5, r6, r10
	eors r5, r3
	eor r4, r12, r6
	bic r2, r3, r10
	eor r7, r12, r10
	eor r9, r5, r12
	eors r2, r4
	ands r4, r5
	eors r4, r7
	orrs r7, r2
	eors r7, r5
	bfi r3, r2, #0, #8
	bfi r10, r9, #0, #8
	eor r9, r10, r3, ror #24
	bfi r12, r7, #0, #8
	bfi r6, r4, #0, #8
	eor r10, r6, r12, ror #16
	eor r6, r9, #0x1b
	mov r1, r6
	bfi r1, r6, #16, #16
	mov r2, r12
	bfi r2, r12, #16, #16
	mov r4, r10
	bfi r4, r10, #16, #16
	mov r5, r3
	bfi r5, r3, #16, #16
	stm r0!, {r1, r2, r4, r5}
	orn r2, r3, r12
	eors r2, r6
	eor r1, r10, r3
	bic r7, r6, r12
	eor r4, r10, r12
	eor r9, r2, r10
	eors r7, r1
	ands r1, r2
	eors r1, r4
	orrs r4, r7
	eors r4, r2
	bfi r6, r7, #0, #8
	bfi r12, r9, #0, #8
	eor r2, r12, r6, ror #24
	bfi r10, r4, #0, #8
	bfi r3, r1, #0, #8
	eor r12, r3, r10, ror #16
	eor r3, r2, #0x17
	mov r1, r3
	bfi r1, r3, #16, #16
	mov r2, r10
	bfi r2, r10, #16, #16
	mov r4, r12
	bfi r4, r12, #16, #16
	mov r7, r6
	bfi r7, r6, #16, #16
	stm r0!, {r1, r2, r4, r7}
	orn r5, r6, r10
	eors r5, r3
	eor r2, r12, r6
	bic r1, r3, r10
	eor r7, r12, r10
	eor r9, r5, r12
	eors r1, r2
	ands r2, r5
	eors r2, r7
	orrs r7, r1
	eors r7, r5
	bfi r3, r1, #0, #8
	bfi r10, r9, #0, #8
	eor r5, r10, r3, ror #24
	bfi r12, r7, #0, #8
	bfi r6, r2, #0, #8
	eor r2, r6, r12, ror #16
	eor r4, r5, #0xe
	mov r1, r4
	bfi r1, r4, #16, #16
	mov r5, r12
	bfi r5, r12, #16, #16
	mov r6, r2
	bfi r6, r2, #16, #16
	mov r7, r3
	bfi r7, r3, #16, #16
	stm r0!, {r1, r5, r6, r7}
	orn r6, r3, r12
	eors r6, r4
	eor r1, r2, r3
	bic r7, r4, r12
	eor r5, r2, r12
	eor r8, r6, r2
	eors r7, r1
	ands r1, r6
	eors r1, r5
	orrs r5, r7
	eors r5, r6
	bfi r4, r7, #0, #8
	bfi r12, r8, #0, #8
	eor r8, r12, r4, ror #24
	bfi r2, r5, #0, #8
	bfi r3, r1, #0, #8
	eor r3, r3, r2, ror #16
	eor r1, r8, #0x1d
	bfi r1, r1, #16, #16
	bfi r2, r2, #16, #16
	bfi r3, r3, #16, #16
	bfi r4, r4, #16, #16
	stm r0!, {r1, r2, r3, r4}
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10}
	bx lr
.size rectangle_128_set_key, . - rectangle_128_set_key

/*
 * void rectangle_128_encrypt(const rectangle_128_key *expanded, uint32_t *block)
 * Arguments: r0, r1.
 */
.section .text.rectangle_128_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_encrypt
.type rectangle_128_encrypt, %function
rectangle_128_encrypt:
	/* Entry: 6 cycles */
	push.w {r4, r5, r6, r7, r8}
	/* Mode: 12 cycles */
	ldrh r3, [r1, #0]
	orr r2, r3, r3, lsl #16
	ldrh r4, [r1, #2]
	orr r6, r4, r4, lsl #16
	ldrh r3, [r1, #4]
	orr r4, r3, r3, lsl #16
	ldrh r3, [r1, #6]
	orr r8, r3, r3, lsl #16
	/* Key addition: 9 cycles */
	ldm.w r0!, {r3, r5, r7, r12}
	eors r3, r2
	eors r6, r5
	eors r4, r7
	eor r5, r12, r8
	/* S-boxes: 11 cycles */
	orn r2, r5, r6
	eors r2, r3
	eors r5, r4
	bics r3, r6
	eors r6, r4
	eors r4, r2
	eors r3, r5
	ands r5, r2
	eors r5, r6
	orrs r6, r3
	eors r2, r6
	/* Key addition: 9 cycles */
	ldm.w r0!, {r6, r7, r8, r12}
	eors r3, r6
	eor r4, r7, r4, ror #31
	eor r6, r8, r2, ror #20
	eor r5, r12, r5, ror #19
	/* S-boxes: 11 cycles */
	orn r2, r5, r4
	eors r2, r3
	eors r5, r6
	bics r3, r4
	eors r4, r6
	eors r6, r2
	eors r3, r5
	ands r5, r2
	eors r5, r4
	orrs r4, r3
	eors r4, r2
	/* Key addition: 9 cycles */
	ldm.w r0!, {r2, r7, r8, r12}
	eors r2, r3
	eor r3, r7, r6, ror #31
	eor r7, r8, r4, ror #20
	eor r6, r12, r5, ror #19
	/* S-boxes: 11 cycles */
	orn r4, r6, r3
	eors r4, r2
	eors r6, r7
	bics r2, r3
	eors r3, r7
	eors r7, r4
	eors r2, r6
	ands r6, r4
	eors r6, r3
	orrs r3, r2
	eors r3, r4
	/* Key addition: 9 cycles */
	ldm.w r0!, {r4, r5, r8, r12}
	eors r2, r4
	eor r5, r5, r7, ror #31
	eor r3, r8, r3, ror #20
	eor r6, r12, r6, ror #19
	/* S-boxes: 11 cycles */
	orn r4, r6, r5
	eors r4, r2
	eors r6, r3
	bics r2, r5
	eors r5, r3
	eors r3, r4
	eors r2, r6
	ands r6, r4
	eors r6, r5
	orrs r5, r2
	eors r5, r4
	/* Key addition: 9 cycles */
	ldm.w r0!, {r4, r7, r8, r12}
	eors r2, r4
	eor r3, r7, r3, ror #31
	eor r4, r8, r5, ror #20
	eor r5, r12, r6, ror #19
	/* S-boxes: 11 cycles */
	orn r6, r5, r3
	eors r6, r2
	eors r5, r4
	bics r2, r3
	eors r3, r4
	eors r4, r6
	eors r2, r5
	ands r5, r6
	eors r5, r3
	orrs r3, r2
	eors r6, r3
	/* Key addition: 9 cycles */
	ldm.w r0!, {r3, r7, r8, r12}
	eors r2, r3
	eor r3, r7, r4, ror #31
	eor r6, r8, r6, ror #20
	eor r5, r12, r5, ror #19
	/* S-boxes: 11 cycles */
	orn r4, r5, r3
	eors r4, r2
	eors r5, r6
	bics r2, r3
	eors r3, r6
	eors r6, r4
	eors r2, r5
	ands r5, r4
	eors r5, r3
	orrs r3, r2
	eors r4, r3
	/* Key addition: 9 cycles */
	ldm.w r0!, {r3, r7, r8, r12}
	eors r2, r3
	eor r7, r7, r6, ror #31
	eor r4, r8, r4, ror #20
	eor r5, r12, r5, ror #19
	/* S-boxes: 11 cycles */
	orn r3, r5, r7
	eors r3, r2
	eors r5, r4
	bics r2, r7
	eors r7, r4
	eors r4, r3
	eors r2, r5
	ands r5, r3
	eors r5, r7
	orrs r7, r2
	eors r7, r3
	/* Key addition: 9 cycles */
	ldm.w r0!, {r3, r6, r8, r12}
	eors r2, r3
	eor r4, r6, r4, ror #31
	eor r6, r8, r7, ror #20
	eor r3, r12, r5, ror #19
	/* S-boxes: 11 cycles */
	orn r5, r3, r4
	eors r5, r2
	eors r3, r6
	bics r2, r4
	eors r4, r6
	eors r6, r5
	eors r2, r3
	ands r3, r5
	eors r3, r4
	orrs r4, r2
	eors r4, r5
	/* Key addition: 9 cycles */
	ldm.w r0!, {r5, r7, r8, r12}
	eors r5, r2
	eor r2, r7, r6, ror #31
	eor r4, r8, r4, ror #20
	eor r3, r12, r3, ror #19
	/* S-boxes: 11 cycles */
	orn r6, r3, r2
	eors r6, r5
	eors r3, r4
	bics r5, r2
	eors r2, r4
	eors r4, r6
	eors r5, r3
	ands r3, r6
	eors r3, r2
	orrs r2, r5
	eors r6, r2
	/* Key addition: 9 cycles */
	ldm.w r0!, {r2, r7, r8, r12}
	eors r2, r5
	eor r4, r7, r4, ror #31
	eor r5, r8, r6, ror #20
	eor r3, r12, r3, ror #19
	/* S-boxes: 11 cycles */
	orn r6, r3, r4
	eors r6, r2
	eors r3, r5
	bics r2, r4
	eors r4, r5
	eors r5, r6
	eors r2, r3
	ands r3, r6
	eors r3, r4
	orrs r4, r2
	eors r6, r4
	/* Key addition: 9 cycles */
	ldm.w r0!, {r4, r7, r8, r12}
	eors r4, r2
	eor r2, r7, r5, ror #31
	eor r5, r8, r6, ror #20
	eor r7, r12, r3, ror #19
	/* S-boxes: 11 cycles */
	orn r6, r7, r2
	eors r6, r4
	eors r7, r5
	bics r4, r2
	eors r2, r5
	eors r5, r6
	eors r4, r7
	ands r7, r6
	eors r7, r2
	orrs r2, r4
	eors r6, r2
	/* Key addition: 9 cycles */
	ldm.w r0!, {r2, r3, r8, r12}
	eors r2, r4
	eor r5, r3, r5, ror #31
	eor r6, r8, r6, ror #20
	eor r4, r12, r7, ror #19
	/* S-boxes: 11 cycles */
	orn r3, r4, r5
	eors r3, r2
	eors r4, r6
	bics r2, r5
	eors r5, r6
	eors r6, r3
	eors r2, r4
	ands r4, r3
	eors r4, r5
	orrs r5, r2
	eors r5, r3
	/* Key addition: 9 cycles */
	ldm.w r0!, {r3, r7, r8, r12}
	eors r2, r3
	eor r6, r7, r6, ror #31
	eor r5, r8, r5, ror #20
	eor r4, r12, r4, ror #19
	/* S-boxes: 11 cycles */
	orn r7, r4, r6
	eors r7, r2
	eors r4, r5
	bics r2, r6
	eors r6, r5
	eors r5, r7
	eors r2, r4
	ands r4, r7
	eors r4, r6
	orrs r6, r2
	eors r6, r7
	/* Key addition: 9 cycles */
	ldm.w r0!, {r3, r7, r8, r12}
	eors r2, r3
	eor r5, r7, r5, ror #31
	eor r7, r8, r6, ror #20
	eor r4, r12, r4, ror #19
	/* S-boxes: 11 cycles */
	orn r3, r4, r5
	eors r3, r2
	eors r4, r7
	bics r2, r5
	eors r5, r7
	eors r7, r3
	eors r2, r4
	ands r4, r3
	eors r4, r5
	orrs r5, r2
	eors r5, r3
	/* Key addition: 9 cycles */
	ldm.w r0!, {r3, r6, r8, r12}
	eors r2, r3
	eor r7, r6, r7, ror #31
	eor r5, r8, r5, ror #20
	eor r4, r12, r4, ror #19
	/* S-boxes: 11 cycles */
	orn r3, r4, r7
	eors r3, r2
	eors r4, r5
	bics r2, r7
	eors r7, r5
	eors r5, r3
	eors r2, r4
	ands r4, r3
	eors r4, r7
	orrs r7, r2
	eors r7, r3
	/* Key addition: 9 cycles */
	ldm.w r0!, {r3, r6, r8, r12}
	eors r2, r3
	eor r3, r6, r5, ror #31
	eor r6, r8, r7, ror #20
	eor r4, r12, r4, ror #19
	/* S-boxes: 11 cycles */
	orn r5, r4, r3
	eors r5, r2
	eors r4, r6
	bics r2, r3
	eors r3, r6
	eors r6, r5
	eors r2, r4
	ands r4, r5
	eors r4, r3
	orrs r3, r2
	eors r5, r3
	/* Key addition: 9 cycles */
	ldm.w r0!, {r3, r7, r8, r12}
	eors r2, r3
	eor r6, r7, r6, ror #31
	eor r3, r8, r5, ror #20
	eor r4, r12, r4, ror #19
	/* S-boxes: 11 cycles */
	orn r5, r4, r6
	eors r5, r2
	eors r4, r3
	bics r2, r6
	eors r6, r3
	eors r3, r5
	eors r2, r4
	ands r4, r5
	eors r4, r6
	orrs r6, r2
	eors r6, r5
	/* Key addition: 9 cycles */
	ldm.w r0!, {r5, r7, r8, r12}
	eors r2, r5
	eor r3, r7, r3, ror #31
	eor r6, r8, r6, ror #20
	eor r4, r12, r4, ror #19
	/* S-boxes: 11 cycles */
	orn r7, r4, r3
	eors r7, r2
	eors r4, r6
	bics r2, r3
	eors r3, r6
	eors r6, r7
	eors r2, r4
	ands r4, r7
	eors r4, r3
	orrs r3, r2
	eors r7, r3
	/* Key addition: 9 cycles */
	ldm.w r0!, {r3, r5, r8, r12}
	eors r2, r3
	eor r5, r5, r6, ror #31
	eor r3, r8, r7, ror #20
	eor r6, r12, r4, ror #19
	/* S-boxes: 11 cycles */
	orn r4, r6, r5
	eors r4, r2
	eors r6, r3
	bics r2, r5
	eors r5, r3
	eors r3, r4
	eors r2, r6
	ands r6, r4
	eors r6, r5
	orrs r5, r2
	eors r5, r4
	/* Key addition: 9 cycles */
	ldm.w r0!, {r4, r7, r8, r12}
	eors r2, r4
	eor r3, r7, r3, ror #31
	eor r7, r8, r5, ror #20
	eor r6, r12, r6, ror #19
	/* S-boxes: 11 cycles */
	orn r4, r6, r3
	eors r4, r2
	eors r6, r7
	bics r2, r3
	eors r3, r7
	eors r7, r4
	eors r2, r6
	ands r6, r4
	eors r6, r3
	orrs r3, r2
	eors r4, r3
	/* Key addition: 9 cycles */
	ldm.w r0!, {r3, r5, r8, r12}
	eors r3, r2
	eor r7, r5, r7, ror #31
	eor r4, r8, r4, ror #20
	eor r6, r12, r6, ror #19
	/* S-boxes: 11 cycles */
	orn r2, r6, r7
	eors r2, r3
	eors r6, r4
	bics r3, r7
	eors r7, r4
	eors r4, r2
	eors r3, r6
	ands r6, r2
	eors r6, r7
	orrs r7, r3
	eors r7, r2
	/* Key addition: 9 cycles */
	ldm.w r0!, {r2, r5, r8, r12}
	eors r3, r2
	eor r4, r5, r4, ror #31
	eor r7, r8, r7, ror #20
	eor r6, r12, r6, ror #19
	/* S-boxes: 11 cycles */
	orn r2, r6, r4
	eors r2, r3
	eors r6, r7
	bics r3, r4
	eors r4, r7
	eors r7, r2
	eors r3, r6
	ands r6, r2
	eors r6, r4
	orrs r4, r3
	eors r2, r4
	/* Key addition: 9 cycles */
	ldm.w r0!, {r4, r5, r8, r12}
	eors r4, r3
	eor r5, r5, r7, ror #31
	eor r3, r8, r2, ror #20
	eor r6, r12, r6, ror #19
	/* S-boxes: 11 cycles */
	orn r7, r6, r5
	eors r7, r4
	eors r6, r3
	bics r4, r5
	eors r5, r3
	eors r3, r7
	eors r4, r6
	ands r6, r7
	eors r6, r5
	orrs r5, r4
	eors r5, r7
	/* Key addition: 9 cycles */
	ldm.w r0!, {r2, r7, r8, r12}
	eors r2, r4
	eor r7, r7, r3, ror #31
	eor r5, r8, r5, ror #20
	eor r6, r12, r6, ror #19
	/* S-boxes: 11 cycles */
	orn r4, r6, r7
	eors r4, r2
	eors r6, r5
	bics r2, r7
	eors r7, r5
	eors r5, r4
	eors r2, r6
	ands r6, r4
	eors r6, r7
	orrs r7, r2
	eors r4, r7
	/* Key addition: 9 cycles */
	ldm.w r0!, {r3, r7, r8, r12}
	eors r3, r2
	eor r5, r7, r5, ror #31
	eor r4, r8, r4, ror #20
	eor r6, r12, r6, ror #19
	/* S-boxes: 11 cycles */
	orn r2, r6, r5
	eors r2, r3
	eors r6, r4
	bics r3, r5
	eors r5, r4
	eors r4, r2
	eors r3, r6
	ands r6, r2
	eors r6, r5
	orrs r5, r3
	eors r5, r2
	/* Key addition: 9 cycles */
	ldm.w r0!, {r2, r7, r8, r12}
	eors r2, r3
	eor r3, r7, r4, ror #31
	eor r5, r8, r5, ror #20
	eor r7, r12, r6, ror #19
	/* Mode: 8 cycles */
	strh r2, [r1, #0]
	strh r3, [r1, #2]
	strh r5, [r1, #4]
	strh r7, [r1, #6]
	/* Return: 10 cycles */
	pop.w {r4, r5, r6, r7, r8}
	bx lr
.size rectangle_128_encrypt, . - rectangle_128_encrypt

.section .note.GNU-stack,"",%progbits
