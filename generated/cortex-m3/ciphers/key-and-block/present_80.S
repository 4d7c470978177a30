/*
 * PRESENT-80 for cortex-m3: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [- n3 n2 n1 n0], fixsliced over 2 rounds, loops unrolled 4 or 5 times. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher present-80 --isa cortex-m3 --aligned --blocks-per-key 1 --max-flash 4000
 *     --only set_key,encrypt
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps 60000000
 *     --fresh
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
 * void present_80_set_key(present_80_key *expanded, const uint32_t *key)
 * Arguments: r0, r1.
 */
.section .text.present_80_set_key,"ax",%progbits
.balign 2
.global present_80_set_key
.type present_80_set_key, %function
present_80_set_key:
	/* Entry: 10 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	/* Key schedule: 22 cycles */
	ldrh r5, [r1, #8]
	rev16 r5, r5
	ldrh r4, [r1, #6]
	rev16 r7, r4
	ldrh r4, [r1, #4]
	rev16 r4, r4
	ldrh r6, [r1, #2]
	rev16 r2, r6
	ldrh r1, [r1, #0]
	rev16 r6, r1
	orr r3, r5, r7, lsl #16
	orr r10, r4, r2, lsl #16
	mov.w r8, #0
	mov.w r9, #4
	mov.w r12, #0
	movt r12, #0xfff8
	movw lr, #0x7ff8
.Lpresent_80_set_key_0:
	/* Key schedule: 4 cycles */
	lsls r1, r6, #16
	eor r4, r1, r10, lsr #16
	lsl r1, r10, #16
	eor r2, r1, r3, lsr #16
	/* Slicing keys: 26 cycles */
	eor r1, r4, r2, ror #8
	and r5, r1, #0xff00ff
	eors r4, r5
	eor r2, r2, r5, ror #24
	eor r7, r4, r2, ror #2
	and r1, r7, #0x33333333
	eors r4, r1
	eor r7, r2, r1, ror #30
	ror r5, r7, #4
	eor r2, r5, r7, ror #16
	and r1, r2, #0xf0f0f0f
	eor r2, r1, r7, ror #16
	eor r11, r7, r1, ror #28
	ror r7, r4, #4
	eor r1, r7, r4, ror #16
	and r7, r1, #0xf0f0f0f
	eor r5, r7, r4, ror #16
	eor r4, r4, r7, ror #28
	eor r7, r2, r11, ror #1
	and r1, r7, #0x55555555
	eors r2, r1
	eor r1, r11, r1, ror #31
	eor r11, r5, r4, ror #1
	and r7, r11, #0x55555555
	eors r5, r7
	eor r4, r4, r7, ror #31
	/* Key schedule: 37 cycles */
	stm r0!, {r1, r2, r4, r5}
	ror r4, r3, #16
	eor r1, r4, r3, ror #17
	orn r2, r1, r3, ror #18
	eors r2, r4
	orr r11, r1, r2
	eor r7, r11, r3, ror #15
	eor r5, r7, r3, ror #18
	orn r4, r3, r5, ror #17
	eors r5, r2
	eors r1, r5
	eor r11, r5, r4, ror #15
	eor r4, r2, r4, ror #15
	ands r2, r1
	eors r2, r7
	mov r5, r3
	bfi r3, r10, #0, #19
	and r10, r12, r10
	bfi r10, r6, #0, #16
	lsls r7, r5, #29
	eor r6, r7, r10, ror #19
	and r5, lr, r5
	lsls r4, r4, #15
	eor r4, r4, r5, ror #3
	bfi r4, r2, #14, #1
	bfi r4, r11, #13, #1
	bfi r4, r1, #12, #1
	adds.w r10, r8, #0x8000
	eor r8, r10, r3, ror #19
	lsls r1, r4, #16
	eor r7, r1, r6, lsr #16
	lsls r3, r6, #16
	eor r2, r3, r8, lsr #16
	/* Slicing keys: 14 cycles */
	eor r1, r7, r2, ror #2
	and r5, r1, #0x33333333
	eors r7, r5
	eor r1, r2, r5, ror #30
	ror r11, r1, #1
	eor r3, r11, r1, ror #16
	and r11, r3, #0x55555555
	eor r2, r11, r1, ror #16
	eor r1, r1, r11, ror #31
	ror r3, r7, #1
	eor r11, r3, r7, ror #16
	and r11, r11, #0x55555555
	eor r5, r11, r7, ror #16
	eor r3, r7, r11, ror #31
	/* Key schedule: 37 cycles */
	stm r0!, {r1, r2, r3, r5}
	ror r7, r8, #16
	eor r5, r7, r8, ror #17
	orn r3, r5, r8, ror #18
	eors r3, r7
	orr r11, r5, r3
	eor r1, r11, r8, ror #15
	eor r7, r1, r8, ror #18
	orn r11, r8, r7, ror #17
	eors r7, r3
	eors r5, r7
	eor r2, r7, r11, ror #15
	eor r7, r3, r11, ror #15
	ands r3, r5
	eors r3, r1
	mov r1, r8
	bfi r8, r6, #0, #19
	and r11, r12, r6
	bfi r11, r4, #0, #16
	lsls r6, r1, #29
	eor r11, r6, r11, ror #19
	and r1, lr, r1
	lsls r4, r7, #15
	eor r1, r4, r1, ror #3
	bfi r1, r3, #14, #1
	bfi r1, r2, #13, #1
	bfi r1, r5, #12, #1
	adds.w r10, r10, #0x8000
	eor r4, r10, r8, ror #19
	lsls r5, r1, #16
	eor r5, r5, r11, lsr #16
	lsl r6, r11, #16
	eor r2, r6, r4, lsr #16
	/* Slicing keys: 26 cycles */
	eor r3, r5, r2, ror #8
	and r6, r3, #0xff00ff
	eors r5, r6
	eor r8, r2, r6, ror #24
	eor r6, r5, r8, ror #2
	and r6, r6, #0x33333333
	eors r5, r6
	eor r2, r8, r6, ror #30
	ror r8, r2, #4
	eor r3, r8, r2, ror #16
	and r8, r3, #0xf0f0f0f
	eor r3, r8, r2, ror #16
	eor r6, r2, r8, ror #28
	ror r2, r5, #4
	eor r8, r2, r5, ror #16
	and r8, r8, #0xf0f0f0f
	eor r7, r8, r5, ror #16
	eor r5, r5, r8, ror #28
	eor r8, r3, r6, ror #1
	and r2, r8, #0x55555555
	eors r3, r2
	eor r2, r6, r2, ror #31
	eor r6, r7, r5, ror #1
	and r6, r6, #0x55555555
	eors r7, r6
	eor r6, r5, r6, ror #31
	/* Key schedule: 37 cycles */
	stm r0!, {r2, r3, r6, r7}
	ror r6, r4, #16
	eor r2, r6, r4, ror #17
	orn r3, r2, r4, ror #18
	eors r6, r3
	orr r3, r2, r6
	eor r7, r3, r4, ror #15
	eor r5, r7, r4, ror #18
	orn r8, r4, r5, ror #17
	eors r5, r6
	eors r2, r5
	eor r3, r5, r8, ror #15
	eor r5, r6, r8, ror #15
	ands r6, r2
	eors r7, r6
	mov r6, r4
	bfi r4, r11, #0, #19
	and r11, r12, r11
	bfi r11, r1, #0, #16
	lsls r1, r6, #29
	eor r8, r1, r11, ror #19
	and r6, lr, r6
	lsls r5, r5, #15
	eor r6, r5, r6, ror #3
	bfi r6, r7, #14, #1
	bfi r6, r3, #13, #1
	bfi r6, r2, #12, #1
	adds.w r10, r10, #0x8000
	eor r3, r10, r4, ror #19
	lsls r7, r6, #16
	eor r5, r7, r8, lsr #16
	lsl r4, r8, #16
	eor r11, r4, r3, lsr #16
	/* Slicing keys: 14 cycles */
	eor r1, r5, r11, ror #2
	and r1, r1, #0x33333333
	eors r5, r1
	eor r7, r11, r1, ror #30
	ror r2, r7, #1
	eor r1, r2, r7, ror #16
	and r1, r1, #0x55555555
	eor r4, r1, r7, ror #16
	eor r2, r7, r1, ror #31
	ror r7, r5, #1
	eor r1, r7, r5, ror #16
	and r1, r1, #0x55555555
	eor r7, r1, r5, ror #16
	eor r5, r5, r1, ror #31
	/* Key schedule: 37 cycles */
	stm r0!, {r2, r4, r5, r7}
	ror r2, r3, #16
	eor r7, r2, r3, ror #17
	orn r1, r7, r3, ror #18
	eors r2, r1
	orr r11, r7, r2
	eor r5, r11, r3, ror #15
	eor r1, r5, r3, ror #18
	orn r11, r3, r1, ror #17
	eors r1, r2
	eors r7, r1
	eor r1, r1, r11, ror #15
	eor r4, r2, r11, ror #15
	ands r2, r7
	eors r2, r5
	mov r5, r3
	bfi r5, r8, #0, #19
	and r11, r12, r8
	bfi r11, r6, #0, #16
	lsls r6, r3, #29
	eor r11, r6, r11, ror #19
	and r3, lr, r3
	lsls r6, r4, #15
	eor r8, r6, r3, ror #3
	bfi r8, r2, #14, #1
	bfi r8, r1, #13, #1
	bfi r8, r7, #12, #1
	adds.w r10, r10, #0x8000
	eor r4, r10, r5, ror #19
	lsl r1, r8, #16
	eor r6, r1, r11, lsr #16
	lsl r1, r11, #16
	eor r2, r1, r4, lsr #16
	/* Slicing keys: 26 cycles */
	eor r7, r6, r2, ror #8
	and r1, r7, #0xff00ff
	eors r6, r1
	eor r1, r2, r1, ror #24
	eor r2, r6, r1, ror #2
	and r5, r2, #0x33333333
	eors r6, r5
	eor r1, r1, r5, ror #30
	ror r2, r1, #4
	eor r5, r2, r1, ror #16
	and r7, r5, #0xf0f0f0f
	eor r3, r7, r1, ror #16
	eor r5, r1, r7, ror #28
	ror r7, r6, #4
	eor r7, r7, r6, ror #16
	and r1, r7, #0xf0f0f0f
	eor r7, r1, r6, ror #16
	eor r6, r6, r1, ror #28
	eor r1, r3, r5, ror #1
	and r1, r1, #0x55555555
	eors r3, r1
	eor r1, r5, r1, ror #31
	eor r2, r7, r6, ror #1
	and r5, r2, #0x55555555
	eors r7, r5
	eor r5, r6, r5, ror #31
	/* Key schedule: 37 cycles */
	stm r0!, {r1, r3, r5, r7}
	ror r6, r4, #16
	eor r3, r6, r4, ror #17
	orn r2, r3, r4, ror #18
	eors r2, r6
	orr r5, r3, r2
	eor r1, r5, r4, ror #15
	eor r7, r1, r4, ror #18
	orn r6, r4, r7, ror #17
	eors r7, r2
	eors r3, r7
	eor r7, r7, r6, ror #15
	eor r5, r2, r6, ror #15
	ands r2, r3
	eors r1, r2
	mov r6, r4
	bfi r4, r11, #0, #19
	and r11, r12, r11
	bfi r11, r8, #0, #16
	lsls r2, r6, #29
	eor r11, r2, r11, ror #19
	and r8, lr, r6
	lsls r5, r5, #15
	eor r2, r5, r8, ror #3
	bfi r2, r1, #14, #1
	bfi r2, r7, #13, #1
	bfi r2, r3, #12, #1
	adds.w r8, r10, #0x8000
	eor r10, r8, r4, ror #19
	lsls r7, r2, #16
	eor r5, r7, r11, lsr #16
	lsl r7, r11, #16
	eor r7, r7, r10, lsr #16
	/* Slicing keys: 14 cycles */
	eor r4, r5, r7, ror #2
	and r1, r4, #0x33333333
	eors r5, r1
	eor r1, r7, r1, ror #30
	ror r4, r1, #1
	eor r4, r4, r1, ror #16
	and r3, r4, #0x55555555
	eor r4, r3, r1, ror #16
	eor r1, r1, r3, ror #31
	ror r6, r5, #1
	eor r6, r6, r5, ror #16
	and r6, r6, #0x55555555
	eor r7, r6, r5, ror #16
	eor r6, r5, r6, ror #31
	/* Key schedule: 37 cycles */
	stm r0!, {r1, r4, r6, r7}
	ror r1, r10, #16
	eor r6, r1, r10, ror #17
	orn r5, r6, r10, ror #18
	eors r1, r5
	orr r7, r6, r1
	eor r5, r7, r10, ror #15
	eor r4, r5, r10, ror #18
	orn r3, r10, r4, ror #17
	eors r4, r1
	eors r6, r4
	eor r7, r4, r3, ror #15
	eor r4, r1, r3, ror #15
	ands r1, r6
	eors r5, r1
	mov r1, r10
	bfi r10, r11, #0, #19
	and r11, r12, r11
	bfi r11, r2, #0, #16
	lsls r2, r1, #29
	eor r11, r2, r11, ror #19
	and r3, lr, r1
	lsls r1, r4, #15
	eor r2, r1, r3, ror #3
	bfi r2, r5, #14, #1
	bfi r2, r7, #13, #1
	bfi r2, r6, #12, #1
	adds.w r8, r8, #0x8000
	eor r10, r8, r10, ror #19
	lsls r7, r2, #16
	eor r5, r7, r11, lsr #16
	lsl r1, r11, #16
	eor r6, r1, r10, lsr #16
	/* Slicing keys: 26 cycles */
	eor r7, r5, r6, ror #8
	and r7, r7, #0xff00ff
	eors r5, r7
	eor r4, r6, r7, ror #24
	eor r7, r5, r4, ror #2
	and r3, r7, #0x33333333
	eors r5, r3
	eor r3, r4, r3, ror #30
	ror r1, r3, #4
	eor r6, r1, r3, ror #16
	and r7, r6, #0xf0f0f0f
	eor r4, r7, r3, ror #16
	eor r1, r3, r7, ror #28
	ror r3, r5, #4
	eor r6, r3, r5, ror #16
	and r3, r6, #0xf0f0f0f
	eor r7, r3, r5, ror #16
	eor r6, r5, r3, ror #28
	eor r5, r4, r1, ror #1
	and r3, r5, #0x55555555
	eors r4, r3
	eor r1, r1, r3, ror #31
	eor r3, r7, r6, ror #1
	and r5, r3, #0x55555555
	eors r7, r5
	eor r5, r6, r5, ror #31
	/* Key schedule: 37 cycles */
	stm r0!, {r1, r4, r5, r7}
	ror r1, r10, #16
	eor r3, r1, r10, ror #17
	orn r5, r3, r10, ror #18
	eors r5, r1
	orr r1, r3, r5
	eor r4, r1, r10, ror #15
	eor r7, r4, r10, ror #18
	orn r1, r10, r7, ror #17
	eors r7, r5
	eors r3, r7
	eor r6, r7, r1, ror #15
	eor r7, r5, r1, ror #15
	ands r5, r3
	eors r5, r4
	mov r1, r10
	bfi r10, r11, #0, #19
	and r11, r12, r11
	bfi r11, r2, #0, #16
	lsls r2, r1, #29
	eor r2, r2, r11, ror #19
	and r1, lr, r1
	lsls r7, r7, #15
	eor r1, r7, r1, ror #3
	bfi r1, r5, #14, #1
	bfi r1, r6, #13, #1
	bfi r1, r3, #12, #1
	adds.w r11, r8, #0x8000
	eor r6, r11, r10, ror #19
	lsls r7, r1, #16
	eor r5, r7, r2, lsr #16
	lsls r3, r2, #16
	eor r4, r3, r6, lsr #16
	/* Slicing keys: 14 cycles */
	eor r3, r5, r4, ror #2
	and r3, r3, #0x33333333
	eors r5, r3
	eor r7, r4, r3, ror #30
	ror r4, r7, #1
	eor r8, r4, r7, ror #16
	and r10, r8, #0x55555555
	eor r4, r10, r7, ror #16
	eor r3, r7, r10, ror #31
	ror r8, r5, #1
	eor r7, r8, r5, ror #16
	and r8, r7, #0x55555555
	eor r7, r8, r5, ror #16
	eor r5, r5, r8, ror #31
	/* Key schedule: 33 cycles */
	stm r0!, {r3, r4, r5, r7}
	ror r7, r6, #16
	eor r5, r7, r6, ror #17
	orn r4, r5, r6, ror #18
	eors r4, r7
	orr r3, r5, r4
	eor r7, r3, r6, ror #15
	eor r3, r7, r6, ror #18
	orn r10, r6, r3, ror #17
	eors r3, r4
	eors r5, r3
	eor r8, r3, r10, ror #15
	eor r3, r4, r10, ror #15
	ands r4, r5
	eors r7, r4
	mov r4, r6
	bfi r4, r2, #0, #19
	and r10, r12, r2
	bfi r10, r1, #0, #16
	lsls r2, r6, #29
	eor r10, r2, r10, ror #19
	and r1, lr, r6
	lsls r3, r3, #15
	eor r6, r3, r1, ror #3
	bfi r6, r7, #14, #1
	bfi r6, r8, #13, #1
	bfi r6, r5, #12, #1
	adds.w r8, r11, #0x8000
	eor r3, r8, r4, ror #19
	subs.w r9, r9, #1
	bne.w .Lpresent_80_set_key_0
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_80_set_key, . - present_80_set_key

/*
 * void present_80_encrypt(const present_80_key *expanded, uint32_t *block)
 * Arguments: r0, r1.
 */
.section .text.present_80_encrypt,"ax",%progbits
.balign 2
.global present_80_encrypt
.type present_80_encrypt, %function
present_80_encrypt:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11}
	/* Mode: 4 cycles */
	mov r11, r1
	ldm.w r11!, {r2, r6}
	/* Slicing: 24 cycles */
	eor r8, r2, r6, ror #8
	and r4, r8, #0xff00ff
	eors r2, r4
	eor r3, r6, r4, ror #24
	eor r10, r3, r2, ror #2
	and r1, r10, #0x33333333
	eors r3, r1
	eor r8, r2, r1, ror #30
	eor r1, r8, r8, ror #20
	and r7, r1, #0xf0f0f0f
	eor r2, r7, r8
	eor r12, r7, r8, ror #20
	eor r7, r3, r3, ror #20
	and r6, r7, #0xf0f0f0f
	eor r4, r6, r3
	eor r10, r6, r3, ror #20
	eor r8, r2, r12, ror #29
	and r7, r8, #0x55555555
	eors r2, r7
	eor r3, r12, r7, ror #3
	eor r1, r4, r10, ror #29
	and r1, r1, #0x55555555
	eors r4, r1
	eor r9, r10, r1, ror #3
	/* Key addition: 10 cycles */
	ldm.w r0!, {r1, r7, r8, r10}
	eor r5, r1, r3, ror #28
	eors r2, r7
	eor r1, r8, r9, ror #28
	eor r6, r10, r4
	mov.w r12, #3
.Lpresent_80_encrypt_0:
	/* S-boxes: 13 cycles */
	eors r1, r2
	orn r3, r1, r6
	eors r2, r3
	orr r3, r1, r2
	eors r3, r5
	eors r6, r3
	orn r5, r5, r6
	eors r6, r2
	eors r1, r6
	eors r6, r5
	eors r5, r2
	ands r2, r1
	eors r3, r2
	/* Permutation: 16 cycles */
	eor r4, r6, r1, ror #1
	and r2, r4, #0x55555555
	eors r6, r2
	eor r10, r1, r2, ror #31
	eor r2, r5, r3, ror #1
	and r7, r2, #0x55555555
	eors r5, r7
	eor r1, r3, r7, ror #31
	eor r9, r1, r10, ror #2
	and r3, r9, #0x33333333
	eors r1, r3
	eor r7, r10, r3, ror #30
	eor r9, r5, r6, ror #2
	and r4, r9, #0x33333333
	eors r5, r4
	eor r10, r6, r4, ror #30
	/* Key addition: 9 cycles */
	ldm r0!, {r2, r3, r4, r6}
	eors r2, r7
	eor r3, r3, r10
	eors r4, r1
	eors r5, r6
	/* S-boxes: 13 cycles */
	eors r4, r3
	orn r6, r4, r5
	eors r6, r3
	orr r1, r4, r6
	eors r1, r2
	eors r5, r1
	orn r2, r2, r5
	eors r5, r6
	eors r4, r5
	eors r5, r2
	eors r2, r6
	ands r6, r4
	eors r6, r1
	/* Permutation: 16 cycles */
	eor r10, r5, r4, ror #4
	and r3, r10, #0xf0f0f0f
	eors r5, r3
	eor r9, r4, r3, ror #28
	eor r4, r2, r6, ror #4
	and r4, r4, #0xf0f0f0f
	eors r2, r4
	eor r3, r6, r4, ror #28
	eor r1, r3, r9, ror #8
	and r7, r1, #0xff00ff
	eors r3, r7
	eor r7, r9, r7, ror #24
	eor r10, r2, r5, ror #8
	and r1, r10, #0xff00ff
	eors r2, r1
	eor r5, r5, r1, ror #24
	/* Key addition: 9 cycles */
	ldm.w r0!, {r1, r4, r6, r9}
	eors r1, r7
	eors r5, r4
	eors r3, r6
	eor r2, r9, r2
	/* S-boxes: 13 cycles */
	eors r3, r5
	orn r4, r3, r2
	eors r5, r4
	orr r6, r3, r5
	eors r6, r1
	eors r2, r6
	orn r7, r1, r2
	eors r2, r5
	eors r3, r2
	eors r2, r7
	eors r7, r5
	ands r5, r3
	eors r6, r5
	/* Permutation: 16 cycles */
	eor r9, r2, r3, ror #1
	and r1, r9, #0x55555555
	eors r2, r1
	eor r8, r3, r1, ror #31
	eor r3, r7, r6, ror #1
	and r4, r3, #0x55555555
	eors r7, r4
	eor r5, r6, r4, ror #31
	eor r3, r5, r8, ror #2
	and r3, r3, #0x33333333
	eors r5, r3
	eor r4, r8, r3, ror #30
	eor r6, r7, r2, ror #2
	and r3, r6, #0x33333333
	eors r7, r3
	eor r2, r2, r3, ror #30
	/* Key addition: 9 cycles */
	ldm.w r0!, {r1, r3, r6, r10}
	eors r1, r4
	eors r2, r3
	eors r5, r6
	eor r3, r10, r7
	/* S-boxes: 13 cycles */
	eors r5, r2
	orn r4, r5, r3
	eors r2, r4
	orr r4, r5, r2
	eors r4, r1
	eors r3, r4
	orn r6, r1, r3
	eors r3, r2
	eors r5, r3
	eors r3, r6
	eors r6, r2
	ands r2, r5
	eors r4, r2
	/* Permutation: 16 cycles */
	eor r10, r3, r5, ror #4
	and r2, r10, #0xf0f0f0f
	eors r3, r2
	eor r5, r5, r2, ror #28
	eor r9, r6, r4, ror #4
	and r7, r9, #0xf0f0f0f
	eors r6, r7
	eor r1, r4, r7, ror #28
	eor r10, r1, r5, ror #8
	and r4, r10, #0xff00ff
	eors r1, r4
	eor r2, r5, r4, ror #24
	eor r10, r6, r3, ror #8
	and r4, r10, #0xff00ff
	eors r6, r4
	eor r10, r3, r4, ror #24
	/* Key addition: 9 cycles */
	ldm r0!, {r3, r4, r5, r7}
	eors r2, r3
	eor r4, r4, r10
	eors r5, r1
	eors r7, r6
	/* S-boxes: 13 cycles */
	eors r5, r4
	orn r3, r5, r7
	eors r3, r4
	orr r4, r5, r3
	eors r4, r2
	eors r7, r4
	orn r1, r2, r7
	eors r7, r3
	eors r5, r7
	eors r7, r1
	eors r1, r3
	ands r3, r5
	eors r4, r3
	/* Permutation: 16 cycles */
	eor r9, r7, r5, ror #1
	and r2, r9, #0x55555555
	eors r7, r2
	eor r6, r5, r2, ror #31
	eor r10, r1, r4, ror #1
	and r2, r10, #0x55555555
	eors r1, r2
	eor r2, r4, r2, ror #31
	eor r10, r2, r6, ror #2
	and r5, r10, #0x33333333
	eors r2, r5
	eor r5, r6, r5, ror #30
	eor r8, r1, r7, ror #2
	and r9, r8, #0x33333333
	eor r8, r9, r1
	eor r3, r7, r9, ror #30
	/* Key addition: 9 cycles */
	ldm r0!, {r1, r4, r6, r7}
	eors r5, r1
	eors r4, r3
	eors r2, r6
	eor r7, r7, r8
	/* S-boxes: 13 cycles */
	eors r2, r4
	orn r3, r2, r7
	eors r3, r4
	orr r1, r2, r3
	eors r1, r5
	eors r7, r1
	orn r6, r5, r7
	eors r7, r3
	eors r2, r7
	eors r7, r6
	eors r6, r3
	ands r3, r2
	eors r1, r3
	/* Permutation: 16 cycles */
	eor r3, r7, r2, ror #4
	and r4, r3, #0xf0f0f0f
	eors r7, r4
	eor r9, r2, r4, ror #28
	eor r4, r6, r1, ror #4
	and r2, r4, #0xf0f0f0f
	eors r6, r2
	eor r3, r1, r2, ror #28
	eor r1, r3, r9, ror #8
	and r1, r1, #0xff00ff
	eors r3, r1
	eor r1, r9, r1, ror #24
	eor r8, r6, r7, ror #8
	and r2, r8, #0xff00ff
	eors r6, r2
	eor r10, r7, r2, ror #24
	/* Key addition: 9 cycles */
	ldm r0!, {r2, r4, r5, r7}
	eors r1, r2
	eor r4, r4, r10
	eors r3, r5
	eors r7, r6
	/* S-boxes: 13 cycles */
	eors r3, r4
	orn r5, r3, r7
	eors r5, r4
	orr r2, r3, r5
	eors r2, r1
	eors r7, r2
	orn r4, r1, r7
	eors r7, r5
	eors r3, r7
	eors r7, r4
	eors r4, r5
	ands r5, r3
	eors r5, r2
	/* Permutation: 16 cycles */
	eor r1, r7, r3, ror #1
	and r6, r1, #0x55555555
	eors r7, r6
	eor r1, r3, r6, ror #31
	eor r8, r4, r5, ror #1
	and r2, r8, #0x55555555
	eors r4, r2
	eor r5, r5, r2, ror #31
	eor r6, r5, r1, ror #2
	and r6, r6, #0x33333333
	eors r5, r6
	eor r2, r1, r6, ror #30
	eor r10, r4, r7, ror #2
	and r3, r10, #0x33333333
	eors r4, r3
	eor r3, r7, r3, ror #30
	/* Key addition: 9 cycles */
	ldm.w r0!, {r1, r6, r7, r8}
	eors r2, r1
	eors r3, r6
	eors r5, r7
	eor r4, r8, r4
	/* S-boxes: 13 cycles */
	eors r5, r3
	orn r7, r5, r4
	eors r7, r3
	orr r6, r5, r7
	eors r6, r2
	eors r4, r6
	orn r3, r2, r4
	eors r4, r7
	eors r5, r4
	eors r4, r3
	eors r3, r7
	ands r7, r5
	eors r7, r6
	/* Permutation: 16 cycles */
	eor r9, r4, r5, ror #4
	and r6, r9, #0xf0f0f0f
	eors r4, r6
	eor r9, r5, r6, ror #28
	eor r2, r3, r7, ror #4
	and r1, r2, #0xf0f0f0f
	eors r3, r1
	eor r5, r7, r1, ror #28
	eor r6, r5, r9, ror #8
	and r6, r6, #0xff00ff
	eors r5, r6
	eor r1, r9, r6, ror #24
	eor r10, r3, r4, ror #8
	and r2, r10, #0xff00ff
	eors r3, r2
	eor r6, r4, r2, ror #24
	/* Key addition: 9 cycles */
	ldm.w r0!, {r2, r4, r7, r8}
	eors r2, r1
	eors r6, r4
	eors r7, r5
	eor r3, r8, r3
	/* S-boxes: 13 cycles */
	eors r7, r6
	orn r4, r7, r3
	eors r6, r4
	orr r1, r7, r6
	eors r1, r2
	eors r3, r1
	orn r5, r2, r3
	eors r3, r6
	eors r7, r3
	eors r3, r5
	eors r5, r6
	ands r6, r7
	eors r1, r6
	/* Permutation: 16 cycles */
	eor r4, r3, r7, ror #1
	and r4, r4, #0x55555555
	eors r3, r4
	eor r10, r7, r4, ror #31
	eor r6, r5, r1, ror #1
	and r4, r6, #0x55555555
	eors r5, r4
	eor r2, r1, r4, ror #31
	eor r6, r2, r10, ror #2
	and r7, r6, #0x33333333
	eors r2, r7
	eor r10, r10, r7, ror #30
	eor r7, r5, r3, ror #2
	and r7, r7, #0x33333333
	eors r5, r7
	eor r1, r3, r7, ror #30
	/* Key addition: 9 cycles */
	ldm r0!, {r3, r4, r6, r7}
	eor r3, r3, r10
	eors r1, r4
	eors r2, r6
	eors r7, r5
	/* S-boxes: 13 cycles */
	eors r2, r1
	orn r6, r2, r7
	eors r1, r6
	orr r4, r2, r1
	eors r4, r3
	eors r7, r4
	orn r3, r3, r7
	eors r7, r1
	eors r2, r7
	eors r7, r3
	eors r3, r1
	ands r1, r2
	eors r1, r4
	/* Permutation: 16 cycles */
	eor r9, r7, r2, ror #4
	and r4, r9, #0xf0f0f0f
	eors r7, r4
	eor r10, r2, r4, ror #28
	eor r6, r3, r1, ror #4
	and r2, r6, #0xf0f0f0f
	eors r3, r2
	eor r1, r1, r2, ror #28
	eor r5, r1, r10, ror #8
	and r5, r5, #0xff00ff
	eors r1, r5
	eor r5, r10, r5, ror #24
	eor r9, r3, r7, ror #8
	and r2, r9, #0xff00ff
	eors r3, r2
	eor r2, r7, r2, ror #24
	/* Key addition: 9 cycles */
	ldm.w r0!, {r4, r6, r7, r10}
	eors r5, r4
	eors r2, r6
	eors r1, r7
	eor r6, r10, r3
	subs.w r12, r12, #1
	bne.w .Lpresent_80_encrypt_0
	/* S-boxes: 13 cycles */
	eors r1, r2
	orn r3, r1, r6
	eors r2, r3
	orr r7, r1, r2
	eors r7, r5
	eors r6, r7
	orn r3, r5, r6
	eors r6, r2
	eors r1, r6
	eors r6, r3
	eors r3, r2
	ands r2, r1
	eors r7, r2
	/* Permutation: 16 cycles */
	eor r8, r6, r1, ror #1
	and r2, r8, #0x55555555
	eors r6, r2
	eor r5, r1, r2, ror #31
	eor r2, r3, r7, ror #1
	and r2, r2, #0x55555555
	eors r3, r2
	eor r1, r7, r2, ror #31
	eor r9, r1, r5, ror #2
	and r7, r9, #0x33333333
	eors r1, r7
	eor r5, r5, r7, ror #30
	eor r7, r3, r6, ror #2
	and r2, r7, #0x33333333
	eors r3, r2
	eor r10, r6, r2, ror #30
	/* Key addition: 9 cycles */
	ldm r0!, {r2, r4, r6, r7}
	eors r5, r2
	eor r4, r4, r10
	eors r1, r6
	eors r3, r7
	/* Slicing: 16 cycles */
	eor r8, r4, r5, ror #1
	and r0, r8, #0x55555555
	eors r4, r0
	eor r9, r5, r0, ror #31
	eor r7, r3, r1, ror #1
	and r6, r7, #0x55555555
	eors r3, r6
	eor r1, r1, r6, ror #31
	bfi r9, r4, #16, #16
	bfi r1, r3, #16, #16
	eor r12, r1, r9, ror #2
	and r6, r12, #0x33333333
	eors r1, r6
	eor r6, r9, r6, ror #30
	rev r1, r1
	rev r2, r6
	/* Mode: 4 cycles */
	str r1, [r11, #-8]
	str r2, [r11, #-4]
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11}
	bx lr
.size present_80_encrypt, . - present_80_encrypt

.section .note.GNU-stack,"",%progbits
