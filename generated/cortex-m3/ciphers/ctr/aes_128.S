/*
 * AES-128 for cortex-m3: 128-bit block, 128-bit key, 10 rounds (FIPS 197).
 * Variant: slices [n1 n0 block n3 n2], fixsliced over 4 rounds, two blocks together, loops unrolled 2
 *     times, 5 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher aes-128 --isa cortex-m3 --aligned --max-flash 8000 --only set_key,ctr
 *
 * Its kernels were found by:
 * slicesmith sbox aes --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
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
 * void aes_128_set_key(aes_128_key *expanded, const uint32_t *key)
 * Arguments: r0, r1.
 */
.section .text.aes_128_set_key,"ax",%progbits
.balign 2
.global aes_128_set_key
.type aes_128_set_key, %function
aes_128_set_key:
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x14
	/* Key schedule: 17 cycles */
	ldm r1!, {r2, r5, r6, r7}
	rev r7, r7
	str r7, [sp, #0]
	rev r3, r6
	str r3, [sp, #4]
	rev r5, r5
	str r5, [sp, #8]
	rev r6, r2
	str r6, [sp, #0xc]
	/* Slicing keys: 32 cycles */
	eor r10, r3, r7, ror #1
	and r1, r10, #0x55555555
	eors r3, r1
	eor r11, r7, r1, ror #31
	eor r4, r6, r5, ror #1
	and r2, r4, #0x55555555
	eors r6, r2
	eor r4, r5, r2, ror #31
	eor r12, r4, r11, ror #2
	and r5, r12, #0x33333333
	eors r4, r5
	eor r1, r11, r5, ror #30
	eor lr, r6, r3, ror #2
	and r2, lr, #0x33333333
	eors r6, r2
	eor r3, r3, r2, ror #30
	eor r12, r1, r1, ror #4
	and r11, r12, #0xf0f0f0f
	eor r2, r11, r1
	eor r1, r1, r11, ror #28
	eor r12, r4, r4, ror #4
	and r9, r12, #0xf0f0f0f
	eor r12, r9, r4
	eor r5, r4, r9, ror #28
	eor lr, r3, r3, ror #4
	and r10, lr, #0xf0f0f0f
	eor r9, r10, r3
	eor r4, r3, r10, ror #28
	eor r10, r6, r6, ror #4
	and r3, r10, #0xf0f0f0f
	eor lr, r3, r6
	eor r6, r6, r3, ror #28
	/* Key schedule: 60 cycles */
	stm r0!, {r1, r4, r5, r6}
	stm.w r0!, {r2, r9, r12, lr}
	str r0, [sp, #0x10]
	ror r1, r7, #1
	ror r2, r7, #2
	ror r3, r7, #3
	ror r12, r7, #4
	ror r4, r7, #5
	ror r5, r7, #6
	ror r6, r7, #7
	mov r0, r7
	bl aes_128_common_sbox_2
	ldr r7, [sp, #0xc]
	eor r7, r7, #0x1000000
	and r9, r6, #0x1010101
	and r10, r5, #0x1010101
	eor r9, r9, r10, ror #1
	and lr, r4, #0x1010101
	eor r10, r9, lr, ror #2
	and r12, r12, #0x1010101
	eor r10, r10, r12, ror #3
	and r9, r3, #0x1010101
	eor r8, r10, r9, ror #4
	and r2, r2, #0x1010101
	eor r11, r8, r2, ror #5
	and r2, r1, #0x1010101
	eor r1, r11, r2, ror #6
	and r3, r0, #0x1010101
	eor r1, r1, r3, ror #7
	eor r3, r7, r1, ror #17
	str r3, [sp, #0xc]
	ldr r2, [sp, #8]
	eors r2, r3
	str r2, [sp, #8]
	ldr r1, [sp, #4]
	eors r1, r2
	str r1, [sp, #4]
	ldr r0, [sp, #0]
	eors r0, r1
	str r0, [sp, #0]
	/* Slicing keys: 6 cycles */
	mov r10, r0
	bl aes_128_slicing_keys_2
	mov lr, r4
	/* Key schedule: 55 cycles */
	ldr r4, [sp, #0x10]
	stm r4!, {r0, r1, r2, r3}
	stm.w r4!, {r12, lr}
	stm.w r4!, {r5, r6}
	str r4, [sp, #0x10]
	ror r1, r10, #1
	ror r2, r10, #2
	ror r3, r10, #3
	ror r12, r10, #4
	ror r4, r10, #5
	ror r5, r10, #6
	ror r6, r10, #7
	mov r0, r10
	bl aes_128_common_sbox_2
	and r10, r6, #0x1010101
	and r5, r5, #0x1010101
	eor r10, r10, r5, ror #1
	and r4, r4, #0x1010101
	eor lr, r10, r4, ror #2
	and r8, r12, #0x1010101
	eor r6, lr, r8, ror #3
	and r8, r3, #0x1010101
	eor r12, r6, r8, ror #4
	and r11, r2, #0x1010101
	eor r11, r12, r11, ror #5
	and r7, r1, #0x1010101
	eor r4, r11, r7, ror #6
	and r0, r0, #0x1010101
	eor r1, r4, r0, ror #7
	ldr r2, [sp, #0xc]
	eor r4, r2, #0x2000000
	eor r0, r4, r1, ror #17
	str r0, [sp, #0xc]
	ldr r1, [sp, #8]
	eors r1, r0
	str r1, [sp, #8]
	eor r3, r1, r0, ror #31
	and r6, r3, #0xaaaaaaaa
	/* Slicing keys: 55 cycles */
	eor r9, r6, r1
	eor r4, r0, r6, ror #1
	ldr r0, [sp, #4]
	eors r1, r0
	str r1, [sp, #4]
	ldr r0, [sp, #0]
	eors r0, r1
	str r0, [sp, #0]
	eor r6, r0, r1, ror #31
	and r2, r6, #0xaaaaaaaa
	eor r7, r2, r0
	eor r5, r1, r2, ror #1
	eor r12, r5, r4, ror #30
	and r2, r12, #0xcccccccc
	eors r5, r2
	eor r3, r5, r5, ror #2
	and r1, r3, #0x330033
	eors r5, r1
	eor r2, r4, r2, ror #2
	eor lr, r5, r1, ror #30
	eor r11, r7, r9, ror #30
	and r6, r11, #0xcccccccc
	eors r7, r6
	eor r1, r9, r6, ror #2
	eor r9, r1, r1, ror #2
	and r5, r9, #0x330033
	eors r1, r5
	eor r10, r1, r5, ror #30
	eor r5, r7, r7, ror #2
	and r4, r5, #0x330033
	eors r7, r4
	eor r3, r7, r4, ror #30
	eor r7, r3, r3, ror #28
	and r1, r7, #0xf0f0f0f0
	eor r8, r3, r1, ror #4
	eors r1, r3
	ldr r7, [sp, #0x10]
	eor r12, lr, lr, ror #28
	and r5, r12, #0xf0f0f0f0
	eor r3, r5, lr
	eor r9, lr, r5, ror #4
	eor lr, r10, r10, ror #28
	and r5, lr, #0xf0f0f0f0
	eor r4, r5, r10
	eor r11, r10, r5, ror #4
	eor r6, r2, r2, ror #2
	and r5, r6, #0x330033
	eors r2, r5
	eor r2, r2, r5, ror #30
	eor r10, r2, r2, ror #28
	/* Key schedule: 3 cycles */
	and r6, r10, #0xf0f0f0f0
	eor lr, r2, r6, ror #4
	eors r6, r2
	/* Slicing keys: 5 cycles */
	stm r7!, {r1, r3, r4, r6}
	/* Key schedule: 46 cycles */
	stm.w r7!, {r8, r9, r11, lr}
	str r7, [sp, #0x10]
	ror r2, r0, #2
	ror r1, r0, #1
	ror r5, r0, #6
	ror r3, r0, #3
	ror r4, r0, #5
	ror r12, r0, #4
	ror r6, r0, #7
	bl aes_128_common_sbox_2
	and lr, r6, #0x1010101
	and r7, r5, #0x1010101
	eor lr, lr, r7, ror #1
	and r6, r4, #0x1010101
	eor r9, lr, r6, ror #2
	and r8, r12, #0x1010101
	eor r10, r9, r8, ror #3
	and r12, r3, #0x1010101
	eor r8, r10, r12, ror #4
	and r11, r2, #0x1010101
	eor r4, r8, r11, ror #5
	and r11, r1, #0x1010101
	eor r2, r4, r11, ror #6
	and r7, r0, #0x1010101
	eor r12, r2, r7, ror #7
	ldr r2, [sp, #0xc]
	eor r8, r2, #0x4000000
	eor r4, r8, r12, ror #17
	str r4, [sp, #0xc]
	ldr r2, [sp, #8]
	eors r2, r4
	str r2, [sp, #8]
	eor r0, r2, r4, ror #31
	and r12, r0, #0xaaaaaaaa
	/* Slicing keys: 73 cycles */
	eor r5, r12, r2
	eor r3, r4, r12, ror #1
	eor r7, r3, r3, ror #1
	and r6, r7, #0x550055
	eors r3, r6
	eor lr, r3, r6, ror #31
	ldr r6, [sp, #4]
	eors r6, r2
	str r6, [sp, #4]
	eor r10, r5, r5, ror #1
	and r7, r10, #0x550055
	eors r5, r7
	eor r9, r5, r7, ror #31
	ldr r0, [sp, #0]
	eors r0, r6
	str r0, [sp, #0]
	eor r5, r0, r6, ror #31
	and r2, r5, #0xaaaaaaaa
	eor r5, r6, r2, ror #1
	eors r2, r0
	eor r6, r5, r5, ror #1
	and r1, r6, #0x550055
	eors r5, r1
	eor r6, r5, r1, ror #31
	eor r7, r2, r2, ror #1
	and r7, r7, #0x550055
	eors r2, r7
	eor r4, r2, r7, ror #31
	eor r5, r6, lr, ror #30
	and r1, r5, #0xcccccccc
	eors r6, r1
	eor r2, lr, r1, ror #2
	eor r1, r4, r9, ror #30
	and r3, r1, #0xcccccccc
	eors r4, r3
	eor r3, r9, r3, ror #2
	eor r1, r4, r4, ror #2
	movw r5, #0x3322
	movt r5, #0x11
	ands r1, r5
	eor r7, r3, r3, ror #2
	ands r7, r5
	eors r3, r7
	eor lr, r3, r7, ror #30
	eors r4, r1
	eor r12, r4, r1, ror #30
	eor r3, r6, r6, ror #2
	ands r3, r5
	eors r6, r3
	eor r6, r6, r3, ror #30
	eor r1, r2, r2, ror #2
	ands r1, r5
	eors r2, r1
	eor r2, r2, r1, ror #30
	eor r1, r12, r12, ror #28
	and r10, r1, #0xf0f0f0f0
	eor r3, r10, r12
	ldr r1, [sp, #0x10]
	eor r4, r12, r10, ror #4
	eor r5, r6, r6, ror #28
	and r10, r5, #0xf0f0f0f0
	eor r5, r10, r6
	eor r7, r6, r10, ror #4
	eor r9, lr, lr, ror #28
	and r12, r9, #0xf0f0f0f0
	eor r10, r12, lr
	eor r9, lr, r12, ror #4
	eor r6, r2, r2, ror #28
	/* Key schedule: 3 cycles */
	and r12, r6, #0xf0f0f0f0
	eor lr, r12, r2
	eor r11, r2, r12, ror #4
	/* Slicing keys: 5 cycles */
	stm.w r1!, {r3, r5, r10, lr}
	/* Key schedule: 54 cycles */
	stm.w r1!, {r4, r7, r9, r11}
	str r1, [sp, #0x10]
	ror r1, r0, #1
	ror r2, r0, #2
	ror r3, r0, #3
	ror r12, r0, #4
	ror r4, r0, #5
	ror r5, r0, #6
	ror r6, r0, #7
	bl aes_128_common_sbox_2
	ldr r7, [sp, #0xc]
	eor r9, r7, #0x8000000
	and r8, r6, #0x1010101
	and r10, r5, #0x1010101
	eor r5, r8, r10, ror #1
	and r11, r4, #0x1010101
	eor lr, r5, r11, ror #2
	and r11, r12, #0x1010101
	eor r6, lr, r11, ror #3
	and r7, r3, #0x1010101
	eor r6, r6, r7, ror #4
	and r7, r2, #0x1010101
	eor lr, r6, r7, ror #5
	and r2, r1, #0x1010101
	eor r2, lr, r2, ror #6
	and lr, r0, #0x1010101
	eor r11, r2, lr, ror #7
	eor r7, r9, r11, ror #17
	str r7, [sp, #0xc]
	ldr r2, [sp, #8]
	eors r2, r7
	str r2, [sp, #8]
	ldr r5, [sp, #4]
	eors r5, r2
	str r5, [sp, #4]
	ldr r0, [sp, #0]
	eors r0, r5
	str r0, [sp, #0]
	/* Slicing keys: 32 cycles */
	eor lr, r5, r0, ror #1
	and r1, lr, #0x55555555
	eors r5, r1
	eor r9, r0, r1, ror #31
	eor lr, r7, r2, ror #1
	and r4, lr, #0x55555555
	eors r7, r4
	eor r2, r2, r4, ror #31
	eor r6, r2, r9, ror #2
	and r4, r6, #0x33333333
	eors r2, r4
	eor r12, r9, r4, ror #30
	eor r3, r7, r5, ror #2
	and r4, r3, #0x33333333
	eors r7, r4
	eor r9, r5, r4, ror #30
	eor r3, r12, r12, ror #4
	and r3, r3, #0xf0f0f0f
	eor r1, r3, r12
	eor r3, r12, r3, ror #28
	eor r10, r2, r2, ror #4
	and r12, r10, #0xf0f0f0f
	eor r5, r12, r2
	eor r11, r2, r12, ror #28
	eor lr, r9, r9, ror #4
	and r12, lr, #0xf0f0f0f
	eor r4, r12, r9
	eor r10, r9, r12, ror #28
	eor r9, r7, r7, ror #4
	and r9, r9, #0xf0f0f0f
	eor r6, r9, r7
	eor r12, r7, r9, ror #28
	/* Key schedule: 61 cycles */
	ldr r7, [sp, #0x10]
	stm.w r7!, {r3, r10, r11, r12}
	stm r7!, {r1, r4, r5, r6}
	str r7, [sp, #0x10]
	ror r1, r0, #1
	ror r2, r0, #2
	ror r3, r0, #3
	ror r12, r0, #4
	ror r4, r0, #5
	ror r5, r0, #6
	ror r6, r0, #7
	bl aes_128_common_sbox_2
	ldr r7, [sp, #0xc]
	eor r7, r7, #0x10000000
	and r10, r6, #0x1010101
	and lr, r5, #0x1010101
	eor r10, r10, lr, ror #1
	and r4, r4, #0x1010101
	eor r11, r10, r4, ror #2
	and r12, r12, #0x1010101
	eor r5, r11, r12, ror #3
	and r6, r3, #0x1010101
	eor r6, r5, r6, ror #4
	and r3, r2, #0x1010101
	eor r8, r6, r3, ror #5
	and r2, r1, #0x1010101
	eor r11, r8, r2, ror #6
	and r6, r0, #0x1010101
	eor r1, r11, r6, ror #7
	eor r3, r7, r1, ror #17
	str r3, [sp, #0xc]
	ldr r2, [sp, #8]
	eors r2, r3
	str r2, [sp, #8]
	ldr r1, [sp, #4]
	eors r1, r2
	str r1, [sp, #4]
	ldr r0, [sp, #0]
	eors r0, r1
	str r0, [sp, #0]
	/* Slicing keys: 6 cycles */
	mov r10, r0
	bl aes_128_slicing_keys_2
	mov lr, r4
	/* Key schedule: 55 cycles */
	ldr r4, [sp, #0x10]
	stm r4!, {r0, r1, r2, r3}
	stm.w r4!, {r12, lr}
	stm.w r4!, {r5, r6}
	str r4, [sp, #0x10]
	ror r1, r10, #1
	ror r2, r10, #2
	ror r3, r10, #3
	ror r12, r10, #4
	ror r4, r10, #5
	ror r5, r10, #6
	ror r6, r10, #7
	mov r0, r10
	bl aes_128_common_sbox_2
	and r9, r6, #0x1010101
	and r8, r5, #0x1010101
	eor r6, r9, r8, ror #1
	and r4, r4, #0x1010101
	eor r6, r6, r4, ror #2
	and r12, r12, #0x1010101
	eor r9, r6, r12, ror #3
	and r10, r3, #0x1010101
	eor r11, r9, r10, ror #4
	and r8, r2, #0x1010101
	eor lr, r11, r8, ror #5
	and r6, r1, #0x1010101
	eor r6, lr, r6, ror #6
	and r4, r0, #0x1010101
	eor r3, r6, r4, ror #7
	ldr r0, [sp, #0xc]
	eor r4, r0, #0x20000000
	eor r3, r4, r3, ror #17
	str r3, [sp, #0xc]
	ldr r1, [sp, #8]
	eors r1, r3
	str r1, [sp, #8]
	eor lr, r1, r3, ror #31
	and r10, lr, #0xaaaaaaaa
	/* Slicing keys: 55 cycles */
	eor r4, r10, r1
	eor lr, r3, r10, ror #1
	ldr r7, [sp, #4]
	eors r7, r1
	str r7, [sp, #4]
	ldr r0, [sp, #0]
	eors r0, r7
	str r0, [sp, #0]
	eor r9, r0, r7, ror #31
	and r5, r9, #0xaaaaaaaa
	eor r6, r5, r0
	eor r3, r7, r5, ror #1
	eor r7, r3, lr, ror #30
	and r1, r7, #0xcccccccc
	eors r3, r1
	eor r9, r3, r3, ror #2
	and r7, r9, #0x330033
	eors r3, r7
	eor r1, lr, r1, ror #2
	eor r10, r3, r7, ror #30
	eor r11, r6, r4, ror #30
	and r3, r11, #0xcccccccc
	eors r6, r3
	eor r5, r4, r3, ror #2
	eor r4, r5, r5, ror #2
	and r4, r4, #0x330033
	eors r5, r4
	eor r12, r5, r4, ror #30
	eor r4, r6, r6, ror #2
	and r5, r4, #0x330033
	eors r6, r5
	eor r3, r6, r5, ror #30
	eor r6, r3, r3, ror #28
	and r6, r6, #0xf0f0f0f0
	eor r7, r3, r6, ror #4
	eors r3, r6
	ldr r5, [sp, #0x10]
	eor r9, r10, r10, ror #28
	and r8, r9, #0xf0f0f0f0
	eor r4, r8, r10
	eor r10, r10, r8, ror #4
	eor r6, r12, r12, ror #28
	and lr, r6, #0xf0f0f0f0
	eor r9, lr, r12
	eor r11, r12, lr, ror #4
	eor r2, r1, r1, ror #2
	and r2, r2, #0x330033
	eors r1, r2
	eor r6, r1, r2, ror #30
	eor r12, r6, r6, ror #28
	/* Key schedule: 3 cycles */
	and r1, r12, #0xf0f0f0f0
	eor r12, r6, r1, ror #4
	eor lr, r1, r6
	/* Slicing keys: 5 cycles */
	stm.w r5!, {r3, r4, r9, lr}
	/* Key schedule: 46 cycles */
	stm.w r5!, {r7, r10, r11, r12}
	str r5, [sp, #0x10]
	ror r2, r0, #2
	ror r1, r0, #1
	ror r5, r0, #6
	ror r3, r0, #3
	ror r4, r0, #5
	ror r12, r0, #4
	ror r6, r0, #7
	bl aes_128_common_sbox_2
	and r6, r6, #0x1010101
	and lr, r5, #0x1010101
	eor r8, r6, lr, ror #1
	and r5, r4, #0x1010101
	eor lr, r8, r5, ror #2
	and r12, r12, #0x1010101
	eor r4, lr, r12, ror #3
	and r10, r3, #0x1010101
	eor r3, r4, r10, ror #4
	and r11, r2, #0x1010101
	eor r4, r3, r11, ror #5
	and r5, r1, #0x1010101
	eor r12, r4, r5, ror #6
	and r5, r0, #0x1010101
	eor r7, r12, r5, ror #7
	ldr r3, [sp, #0xc]
	eor r2, r3, #0x40000000
	eor r7, r2, r7, ror #17
	str r7, [sp, #0xc]
	ldr r2, [sp, #8]
	eors r2, r7
	str r2, [sp, #8]
	eor r6, r2, r7, ror #31
	and r9, r6, #0xaaaaaaaa
	/* Slicing keys: 73 cycles */
	eor r1, r9, r2
	eor r5, r7, r9, ror #1
	eor lr, r5, r5, ror #1
	and r0, lr, #0x550055
	eors r5, r0
	eor r11, r5, r0, ror #31
	ldr r3, [sp, #4]
	eors r3, r2
	str r3, [sp, #4]
	eor r9, r1, r1, ror #1
	and r2, r9, #0x550055
	eors r1, r2
	eor r1, r1, r2, ror #31
	ldr r0, [sp, #0]
	eors r0, r3
	str r0, [sp, #0]
	eor lr, r0, r3, ror #31
	and r7, lr, #0xaaaaaaaa
	eor r3, r3, r7, ror #1
	eors r7, r0
	eor r8, r3, r3, ror #1
	and r6, r8, #0x550055
	eors r3, r6
	eor r5, r3, r6, ror #31
	eor r4, r7, r7, ror #1
	and r3, r4, #0x550055
	eors r7, r3
	eor r4, r7, r3, ror #31
	eor r6, r5, r11, ror #30
	and r3, r6, #0xcccccccc
	eors r5, r3
	eor r3, r11, r3, ror #2
	eor r7, r4, r1, ror #30
	and r2, r7, #0xcccccccc
	eors r4, r2
	eor r2, r1, r2, ror #2
	eor r6, r4, r4, ror #2
	movw r1, #0x3322
	movt r1, #0x11
	ands r6, r1
	eor r7, r2, r2, ror #2
	ands r7, r1
	eors r2, r7
	eor r11, r2, r7, ror #30
	eors r4, r6
	eor r7, r4, r6, ror #30
	eor r2, r5, r5, ror #2
	ands r2, r1
	eors r5, r2
	eor lr, r5, r2, ror #30
	eor r5, r3, r3, ror #2
	ands r1, r5
	eors r3, r1
	eor r8, r3, r1, ror #30
	eor r1, r7, r7, ror #28
	and r9, r1, #0xf0f0f0f0
	eor r4, r9, r7
	ldr r1, [sp, #0x10]
	eor r2, r7, r9, ror #4
	eor r12, lr, lr, ror #28
	and r6, r12, #0xf0f0f0f0
	eor r10, r6, lr
	eor r5, lr, r6, ror #4
	eor r12, r11, r11, ror #28
	and lr, r12, #0xf0f0f0f0
	eor r12, lr, r11
	eor r6, r11, lr, ror #4
	eor r7, r8, r8, ror #28
	/* Key schedule: 3 cycles */
	and r11, r7, #0xf0f0f0f0
	eor lr, r11, r8
	eor r7, r8, r11, ror #4
	/* Slicing keys: 5 cycles */
	stm.w r1!, {r4, r10, r12, lr}
	/* Key schedule: 54 cycles */
	stm r1!, {r2, r5, r6, r7}
	str r1, [sp, #0x10]
	ror r1, r0, #1
	ror r2, r0, #2
	ror r3, r0, #3
	ror r12, r0, #4
	ror r4, r0, #5
	ror r5, r0, #6
	ror r6, r0, #7
	bl aes_128_common_sbox_2
	ldr r7, [sp, #0xc]
	eor r10, r7, #0x80000000
	and r6, r6, #0x1010101
	and r8, r5, #0x1010101
	eor r9, r6, r8, ror #1
	and lr, r4, #0x1010101
	eor r8, r9, lr, ror #2
	and r12, r12, #0x1010101
	eor r7, r8, r12, ror #3
	and r9, r3, #0x1010101
	eor r7, r7, r9, ror #4
	and r12, r2, #0x1010101
	eor r8, r7, r12, ror #5
	and r4, r1, #0x1010101
	eor r6, r8, r4, ror #6
	and r5, r0, #0x1010101
	eor r1, r6, r5, ror #7
	eor r7, r10, r1, ror #17
	str r7, [sp, #0xc]
	ldr r6, [sp, #8]
	eors r6, r7
	str r6, [sp, #8]
	ldr r4, [sp, #4]
	eors r4, r6
	str r4, [sp, #4]
	ldr r0, [sp, #0]
	eors r0, r4
	str r0, [sp, #0]
	/* Slicing keys: 32 cycles */
	eor r9, r4, r0, ror #1
	and r5, r9, #0x55555555
	eors r4, r5
	eor r8, r0, r5, ror #31
	eor r9, r7, r6, ror #1
	and r1, r9, #0x55555555
	eors r7, r1
	eor r3, r6, r1, ror #31
	eor r2, r3, r8, ror #2
	and r6, r2, #0x33333333
	eors r3, r6
	eor r2, r8, r6, ror #30
	eor r6, r7, r4, ror #2
	and r1, r6, #0x33333333
	eors r7, r1
	eor lr, r4, r1, ror #30
	eor r12, r2, r2, ror #4
	and r9, r12, #0xf0f0f0f
	eor r4, r9, r2
	eor r1, r2, r9, ror #28
	eor r10, r3, r3, ror #4
	and r5, r10, #0xf0f0f0f
	eor r10, r5, r3
	eor r3, r3, r5, ror #28
	eor r9, lr, lr, ror #4
	and r9, r9, #0xf0f0f0f
	eor r5, r9, lr
	eor r2, lr, r9, ror #28
	eor r8, r7, r7, ror #4
	and r9, r8, #0xf0f0f0f
	eor r12, r9, r7
	eor r7, r7, r9, ror #28
	/* Key schedule: 61 cycles */
	ldr r6, [sp, #0x10]
	stm r6!, {r1, r2, r3, r7}
	stm.w r6!, {r4, r5, r10, r12}
	str r6, [sp, #0x10]
	ror r1, r0, #1
	ror r2, r0, #2
	ror r3, r0, #3
	ror r12, r0, #4
	ror r4, r0, #5
	ror r5, r0, #6
	ror r6, r0, #7
	bl aes_128_common_sbox_2
	ldr r7, [sp, #0xc]
	eor r9, r7, #0x1b000000
	and r11, r6, #0x1010101
	and r6, r5, #0x1010101
	eor r7, r11, r6, ror #1
	and r6, r4, #0x1010101
	eor r6, r7, r6, ror #2
	and r8, r12, #0x1010101
	eor r4, r6, r8, ror #3
	and r10, r3, #0x1010101
	eor r4, r4, r10, ror #4
	and lr, r2, #0x1010101
	eor r7, r4, lr, ror #5
	and lr, r1, #0x1010101
	eor r10, r7, lr, ror #6
	and r12, r0, #0x1010101
	eor r7, r10, r12, ror #7
	eor r3, r9, r7, ror #17
	str r3, [sp, #0xc]
	ldr r2, [sp, #8]
	eors r2, r3
	str r2, [sp, #8]
	ldr r1, [sp, #4]
	eors r1, r2
	str r1, [sp, #4]
	ldr r0, [sp, #0]
	eors r0, r1
	str r0, [sp, #0]
	/* Slicing keys: 6 cycles */
	mov r10, r0
	bl aes_128_slicing_keys_2
	mov lr, r4
	/* Key schedule: 55 cycles */
	ldr r7, [sp, #0x10]
	stm r7!, {r0, r1, r2, r3}
	stm.w r7!, {r12, lr}
	stm.w r7!, {r5, r6}
	str r7, [sp, #0x10]
	ror r1, r10, #1
	ror r2, r10, #2
	ror r3, r10, #3
	ror r12, r10, #4
	ror r4, r10, #5
	ror r5, r10, #6
	ror r6, r10, #7
	mov r0, r10
	bl aes_128_common_sbox_2
	ldr r7, [sp, #0xc]
	eor r9, r7, #0x36000000
	and r10, r6, #0x1010101
	and r8, r5, #0x1010101
	eor r7, r10, r8, ror #1
	and lr, r4, #0x1010101
	eor r8, r7, lr, ror #2
	and lr, r12, #0x1010101
	eor r4, r8, lr, ror #3
	and lr, r3, #0x1010101
	eor r10, r4, lr, ror #4
	and lr, r2, #0x1010101
	eor r4, r10, lr, ror #5
	and r1, r1, #0x1010101
	eor r5, r4, r1, ror #6
	and r4, r0, #0x1010101
	eor r0, r5, r4, ror #7
	eor r5, r9, r0, ror #17
	ldr r2, [sp, #8]
	eors r2, r5
	ldr r7, [sp, #4]
	eors r7, r2
	ldr r0, [sp, #0]
	eors r0, r7
	/* Slicing keys: 32 cycles */
	eor r11, r7, r0, ror #1
	and r1, r11, #0x55555555
	eors r7, r1
	eor r8, r0, r1, ror #31
	eor r1, r5, r2, ror #1
	and r0, r1, #0x55555555
	eors r5, r0
	eor r3, r2, r0, ror #31
	eor r0, r3, r8, ror #2
	and r1, r0, #0x33333333
	eors r3, r1
	eor r9, r8, r1, ror #30
	eor r0, r5, r7, ror #2
	and r4, r0, #0x33333333
	eors r5, r4
	eor r8, r7, r4, ror #30
	eor r0, r9, r9, ror #4
	and r11, r0, #0xf0f0f0f
	eor r1, r11, r9
	eor r0, r9, r11, ror #28
	eor r9, r3, r3, ror #4
	and r6, r9, #0xf0f0f0f
	eor r11, r6, r3
	eor r3, r3, r6, ror #28
	eor r2, r8, r8, ror #4
	and r7, r2, #0xf0f0f0f
	eor r4, r7, r8
	eor r2, r8, r7, ror #28
	eor r9, r5, r5, ror #4
	and lr, r9, #0xf0f0f0f
	eor r12, lr, r5
	eor r7, r5, lr, ror #28
	/* Key schedule: 12 cycles */
	ldr r5, [sp, #0x10]
	stm r5!, {r0, r2, r3, r7}
	stm.w r5!, {r1, r4, r11, r12}
	/* Return: 14 cycles */
	add sp, #0x14
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size aes_128_set_key, . - aes_128_set_key

/*
 * void aes_128_ctr(const aes_128_key *expanded, uint32_t *counter, uint32_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.aes_128_ctr,"ax",%progbits
.balign 2
.global aes_128_ctr
.type aes_128_ctr, %function
aes_128_ctr:
	/* Entry: 19 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	str r0, [sp, #0xc]
	/* Mode: 23 cycles */
	lsrs r5, r3, #5
	mov r3, r0
	mov r0, r5
	mov r7, r2
	bl aes_128_ctr_by_groups
	ldr r1, [sp, #0]
	and r7, r1, #0x1f
	str r7, [sp, #0]
	subs r3, r1, r7
	ldr r1, [sp, #4]
	adds r5, r3, r1
	str r5, [sp, #4]
	subs r7, #0
	beq.n .Laes_128_ctr_end
	ldr r0, [sp, #8]
.Laes_128_ctr_2:
	/* Mode: 36 cycles */
	ldm.w r0!, {r7, r8, r9, r10}
	subs r0, #0x10
	bl aes_128_count_up
	mov r3, r10
	ldm r0!, {r2, r4, r5, r6}
	str r0, [sp, #8]
	ldr.w r11, [sp, #0xc]
	mov r0, r7
	mov r1, r8
	mov r12, r2
	mov r2, r9
	bl aes_128_encrypt_8_words
	mov lr, r1
	mov r11, r12
	mov r10, r6
	movs r1, #4
	ldr r6, [sp, #0]
	ldr r7, [sp, #4]
.Laes_128_ctr_0:
	mov r12, r0
	mov r0, lr
	mov lr, r2
	/* Mode: 30 cycles */
	ldrb r2, [r7, #0]
	eor r2, r12, r2
	strb r2, [r7, #0]
	subs r6, #1
	beq.n .Laes_128_ctr_end
	ldrb r2, [r7, #1]
	eor r2, r2, r12, lsr #8
	strb r2, [r7, #1]
	subs r6, #1
	beq.n .Laes_128_ctr_end
	ldrb r2, [r7, #2]
	eor r2, r2, r12, lsr #16
	strb r2, [r7, #2]
	subs r6, #1
	beq.n .Laes_128_ctr_end
	ldrb r2, [r7, #3]
	eor r2, r2, r12, lsr #24
	strb r2, [r7, #3]
	subs r6, #1
	beq.n .Laes_128_ctr_end
	adds r7, #4
	mov r2, r3
	subs r1, #1
	bne.n .Laes_128_ctr_0
	/* Mode: 8 cycles */
	ldr r0, [sp, #8]
	subs r0, #0x10
	bl aes_128_count_up
	movs r3, #4
.Laes_128_ctr_1:
	mov r1, r5
	mov r5, r11
	mov r11, r4
	mov r4, r1
	/* Mode: 30 cycles */
	ldrb r2, [r7, #0]
	eors r2, r5
	strb r2, [r7, #0]
	subs r6, #1
	beq.n .Laes_128_ctr_end
	ldrb r2, [r7, #1]
	eor r2, r2, r5, lsr #8
	strb r2, [r7, #1]
	subs r6, #1
	beq.n .Laes_128_ctr_end
	ldrb r2, [r7, #2]
	eor r2, r2, r5, lsr #16
	strb r2, [r7, #2]
	subs r6, #1
	beq.n .Laes_128_ctr_end
	ldrb r2, [r7, #3]
	eor r5, r2, r5, lsr #24
	strb r5, [r7, #3]
	subs r6, #1
	beq.n .Laes_128_ctr_end
	adds r7, #4
	mov r5, r10
	subs r3, #1
	bne.n .Laes_128_ctr_1
	/* Mode: 4 cycles */
	str r7, [sp, #4]
	str r6, [sp, #0]
	b.n .Laes_128_ctr_2
.Laes_128_ctr_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size aes_128_ctr, . - aes_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r4, r5, r6.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6.
 */
.section .text.aes_128_common_sbox_2,"ax",%progbits
.balign 2
.type aes_128_common_sbox_2, %function
aes_128_common_sbox_2:
	/* Entry: 1 cycle */
	sub sp, #0x30
	/* Key schedule: 158 cycles */
	mov r9, r0
	mov r10, r5
	str r1, [sp, #0]
	eor r0, r2, r3
	str r0, [sp, #4]
	eor r11, r10, r6
	eor r7, r2, r12
	eor r2, r11, r7
	str r2, [sp, #8]
	eors r3, r2
	str r3, [sp, #0xc]
	eors r0, r1
	str r0, [sp, #0x10]
	eor r7, r4, r0
	str r7, [sp, #0x14]
	eor r5, r9, r7
	str r5, [sp, #0x18]
	orr r8, r5, r0
	eors r5, r2
	str r5, [sp, #0x1c]
	eors r0, r3
	str r0, [sp, #0x20]
	orr r12, r5, r0
	eor r11, r11, r12
	eors r5, r4
	eor r4, r6, r7
	str r4, [sp, #0x24]
	ands r6, r4
	and r12, r2, r3
	eor r10, r5, r10
	eor r2, r10, r2
	str r2, [sp, #0x28]
	eors r7, r2
	str r7, [sp, #0x2c]
	eors r4, r1
	orrs r7, r4
	eors r7, r2
	bic r2, r1, r2
	eor r12, r8, r12
	eor r6, r12, r6
	eors r6, r1
	eors r6, r7
	eors r7, r2
	eor r8, r8, r7
	eor r2, r9, r10
	eor r11, r8, r11
	ldr.w r8, [sp, #4]
	and r1, r2, r8
	eors r5, r1
	eors r3, r4
	orr r1, r9, r3
	eors r5, r1
	eors r5, r7
	eor r1, r12, r1
	eors r1, r0
	eor r12, r3, r8
	bic r7, r10, r12
	eors r7, r1
	and r0, r7, r11
	eors r5, r0
	ands r0, r5
	eors r6, r0
	and r0, r7, r6
	eor r0, r11, r0
	eors r0, r5
	and r1, r5, r0
	eors r7, r1
	bic r1, r0, r6
	eors r5, r1
	orr r1, r5, r7
	eors r6, r1
	ldr r1, [sp, #0x14]
	ands r1, r6
	and r11, r7, r9
	ands r3, r7
	and r12, r0, r12
	eors r7, r0
	and r9, r6, r4
	ands r2, r7
	eors r2, r1
	eor r11, r2, r11
	and r8, r7, r8
	and r10, r0, r10
	eor r10, r10, r2
	eors r0, r5
	eors r6, r0
	eors r7, r6
	ldr r4, [sp, #0x10]
	ands r4, r7
	eor r12, r12, r4
	ldr r2, [sp, #0]
	ands r2, r6
	eors r4, r2
	eor r9, r4, r9
	ldr r2, [sp, #0x20]
	ands r2, r5
	eors r4, r2
	eors r2, r3
	eor r3, r9, r8
	eor r8, r3, r2
	eor r12, r12, r3
	eor r3, r8, r10
	ldr r2, [sp, #0x2c]
	ands r6, r2
	eors r6, r3
	ldr r2, [sp, #0x24]
	ands r2, r0
	eors r2, r6
	eors r2, r4
	ldr r4, [sp, #0x1c]
	ands r4, r7
	eors r4, r3
	eors r1, r4
	eor r10, r12, #0xffffffff
	ldr r3, [sp, #0x28]
	ands r3, r0
	ldr r0, [sp, #8]
	ands r0, r5
	eors r0, r4
	eors r3, r0
	eor r12, r0, r11
	eor r0, r10, r3
	eors r5, r7
	ldr r7, [sp, #0xc]
	ands r7, r5
	eors r7, r0
	eor r11, r12, r7
	ldr r4, [sp, #0x18]
	ands r5, r4
	eors r5, r1
	eor r1, r5, r10
	eors r2, r5
	eor r4, r9, r11
	mvn r5, r8
	/* Return: 5 cycles */
	add sp, #0x30
	bx lr
.size aes_128_common_sbox_2, . - aes_128_common_sbox_2

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6.
 */
.section .text.aes_128_slicing_keys_2,"ax",%progbits
.balign 2
.type aes_128_slicing_keys_2, %function
aes_128_slicing_keys_2:
	/* Slicing keys: 66 cycles */
	eor r8, r0, r1, ror #31
	and r4, r8, #0xaaaaaaaa
	eors r0, r4
	eor r4, r1, r4, ror #1
	eor r12, r2, r3, ror #31
	and r5, r12, #0xaaaaaaaa
	eors r2, r5
	eor r6, r3, r5, ror #1
	eor r9, r0, r0, ror #1
	and r1, r9, #0x550055
	eors r0, r1
	eor r3, r0, r1, ror #31
	eor r11, r4, r4, ror #1
	and r0, r11, #0x550055
	eors r4, r0
	eor r1, r4, r0, ror #31
	eor r8, r2, r2, ror #1
	and r4, r8, #0x550055
	eors r2, r4
	eor r7, r2, r4, ror #31
	eor r5, r6, r6, ror #1
	and r5, r5, #0x550055
	eors r6, r5
	eor r11, r6, r5, ror #31
	eor r4, r3, r7, ror #30
	and r2, r4, #0xcccccccc
	eors r3, r2
	eor r0, r7, r2, ror #2
	eor r12, r1, r11, ror #30
	and r2, r12, #0xcccccccc
	eors r1, r2
	eor r2, r11, r2, ror #2
	eor r4, r3, r3, ror #2
	movw r6, #0x3311
	movt r6, #0x22
	ands r4, r6
	eors r3, r4
	eor r4, r3, r4, ror #30
	eor r5, r1, r1, ror #2
	ands r5, r6
	eors r1, r5
	eor r11, r1, r5, ror #30
	eor r7, r0, r0, ror #2
	ands r7, r6
	eors r0, r7
	eor r7, r0, r7, ror #30
	eor r5, r2, r2, ror #2
	ands r5, r6
	eors r2, r5
	eor r8, r2, r5, ror #30
	eor r6, r4, r4, ror #28
	and r12, r6, #0xf0f0f0f0
	eor r0, r12, r4
	eor r9, r11, r11, ror #28
	and r9, r9, #0xf0f0f0f0
	eor r1, r9, r11
	eor r6, r7, r7, ror #28
	and r5, r6, #0xf0f0f0f0
	eor r2, r5, r7
	eor r3, r8, r8, ror #28
	and r6, r3, #0xf0f0f0f0
	eor r3, r6, r8
	eor r12, r4, r12, ror #4
	eor r4, r11, r9, ror #4
	eor r5, r7, r5, ror #4
	eor r6, r8, r6, ror #4
	/* Return: 4 cycles */
	bx lr
.size aes_128_slicing_keys_2, . - aes_128_slicing_keys_2

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r4, r5, r6, r11.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6.
 */
.section .text.aes_128_encrypt_8_words,"ax",%progbits
.balign 2
.type aes_128_encrypt_8_words, %function
aes_128_encrypt_8_words:
	/* Entry: 1 cycle */
	sub sp, #0x38
	/* Mode: 8 cycles */
	rev r7, r6
	rev r5, r5
	rev r4, r4
	rev.w r6, r12
	rev r3, r3
	rev.w r10, r2
	rev r1, r1
	rev r0, r0
	/* Slicing: 48 cycles */
	eor r2, r10, r3, ror #1
	and r9, r2, #0x55555555
	eor r10, r9, r10
	eor r12, r3, r9, ror #31
	eor r9, r0, r1, ror #1
	and r3, r9, #0x55555555
	eors r0, r3
	eor r2, r1, r3, ror #31
	eor r9, r5, r7, ror #1
	and r3, r9, #0x55555555
	eors r5, r3
	eor r3, r7, r3, ror #31
	eor r8, r6, r4, ror #1
	and r1, r8, #0x55555555
	eors r6, r1
	eor r4, r4, r1, ror #31
	eor r9, r2, r12, ror #2
	and r7, r9, #0x33333333
	eors r2, r7
	eor r12, r12, r7, ror #30
	eor r8, r0, r10, ror #2
	and r7, r8, #0x33333333
	eors r0, r7
	eor r10, r10, r7, ror #30
	eor r8, r4, r3, ror #2
	and r7, r8, #0x33333333
	eors r4, r7
	eor r3, r3, r7, ror #30
	eor r7, r6, r5, ror #2
	and r1, r7, #0x33333333
	eors r6, r1
	eor r1, r5, r1, ror #30
	eor r5, r3, r12, ror #4
	and r5, r5, #0xf0f0f0f
	eors r3, r5
	eor r9, r12, r5, ror #28
	eor r8, r4, r2, ror #4
	and r5, r8, #0xf0f0f0f
	eor r12, r5, r4
	eor r4, r2, r5, ror #28
	eor r2, r1, r10, ror #4
	and r5, r2, #0xf0f0f0f
	eors r1, r5
	eor r7, r10, r5, ror #28
	eor r5, r6, r0, ror #4
	and r5, r5, #0xf0f0f0f
	eors r6, r5
	eor r10, r0, r5, ror #28
	/* Key addition: 21 cycles */
	ldm.w r11!, {r0, r2, r5, r8}
	eor r9, r0, r9
	eors r7, r2
	eors r4, r5
	eor r8, r8, r10
	ldm.w r11!, {r0, r2, r5, r10}
	eors r0, r3
	eors r1, r2
	eor r12, r5, r12
	str.w r11, [sp, #0]
	eor r10, r10, r6
	movs r5, #2
.Laes_128_encrypt_8_words_0:
	/* Key addition: 4 cycles */
	str r7, [sp, #4]
	str r5, [sp, #0x34]
	/* S-boxes: 154 cycles */
	eor r3, r4, r8
	str r3, [sp, #8]
	eor r5, r12, r10
	eors r0, r4
	eors r0, r5
	str r0, [sp, #0xc]
	eor r8, r0, r8
	str.w r8, [sp, #0x10]
	eors r3, r7
	str r3, [sp, #0x14]
	eor r2, r1, r3
	str r2, [sp, #0x18]
	eor r6, r9, r2
	str r6, [sp, #0x1c]
	orr r11, r6, r3
	eors r6, r0
	str r6, [sp, #0x20]
	eor r3, r8, r3
	str r3, [sp, #0x24]
	orr r4, r6, r3
	eors r4, r5
	eors r1, r6
	eor r6, r10, r2
	str r6, [sp, #0x28]
	and r5, r6, r10
	and r10, r0, r8
	eor r12, r1, r12
	eor r0, r12, r0
	str r0, [sp, #0x2c]
	eors r2, r0
	str r2, [sp, #0x30]
	eors r6, r7
	orrs r2, r6
	eors r2, r0
	bic r0, r7, r0
	eor r10, r11, r10
	eor r5, r10, r5
	eors r7, r5
	eors r7, r2
	eors r2, r0
	eor r0, r11, r2
	eor r5, r9, r12
	eors r0, r4
	ldr.w r11, [sp, #8]
	and r4, r5, r11
	eors r4, r1
	eor r8, r8, r6
	orr r1, r9, r8
	eors r4, r1
	eors r2, r4
	eor r1, r10, r1
	eors r3, r1
	eor r1, r8, r11
	bic r4, r12, r1
	eors r4, r3
	and r3, r4, r0
	eors r2, r3
	ands r3, r2
	eors r7, r3
	and r3, r4, r7
	eors r3, r0
	eors r3, r2
	and r0, r2, r3
	eors r0, r4
	bic r4, r3, r7
	eors r4, r2
	orr r2, r4, r0
	eors r2, r7
	ldr r7, [sp, #0x18]
	ands r7, r2
	and r9, r0, r9
	and r8, r0, r8
	ands r1, r3
	eors r0, r3
	and r10, r2, r6
	ands r5, r0
	eors r5, r7
	eor r9, r5, r9
	and r11, r0, r11
	and r12, r3, r12
	eor r12, r12, r5
	eors r3, r4
	eors r2, r3
	eors r0, r2
	ldr r5, [sp, #0x14]
	ands r5, r0
	eors r1, r5
	ldr r6, [sp, #4]
	ands r6, r2
	eors r6, r5
	eor r10, r6, r10
	ldr r5, [sp, #0x24]
	ands r5, r4
	eors r6, r5
	eor r8, r8, r5
	eor r11, r10, r11
	eor r8, r11, r8
	eor r11, r1, r11
	eor r5, r8, r12
	ldr r1, [sp, #0x30]
	ands r2, r1
	eors r2, r5
	ldr r1, [sp, #0x28]
	ands r1, r3
	eors r1, r2
	eors r6, r1
	ldr r1, [sp, #0x20]
	ands r1, r0
	eors r1, r5
	eors r7, r1
	eor r11, r11, #0xffffffff
	ldr r5, [sp, #0x2c]
	ands r5, r3
	ldr r3, [sp, #0xc]
	ands r3, r4
	eors r1, r3
	eors r5, r1
	eor r12, r1, r9
	eor r1, r11, r5
	eors r0, r4
	ldr r4, [sp, #0x10]
	ands r4, r0
	eors r4, r1
	eor r9, r12, r4
	ldr r3, [sp, #0x1c]
	ands r0, r3
	eors r0, r7
	eor r3, r0, r11
	eors r0, r6
	eor r9, r10, r9
	mvn r11, r8
	/* Mixing: 75 cycles */
	eor r10, r2, r2, ror #28
	and r10, r10, #0x77777777
	eor r10, r10, r2
	eor r6, r2, r10, ror #27
	eor r8, r1, r1, ror #28
	and r7, r8, #0x77777777
	eors r7, r1
	eor r1, r1, r7, ror #27
	eor r2, r1, r1, ror #28
	and r4, r2, #0x33333333
	eors r4, r1
	eor r8, r7, r4, ror #23
	eor r8, r6, r8, ror #27
	eor r2, r3, r3, ror #28
	and r7, r2, #0x77777777
	eors r7, r3
	eor r2, r3, r7, ror #27
	eors r1, r6
	eor r4, r2, r2, ror #28
	and r3, r4, #0x33333333
	eors r3, r2
	eor r3, r7, r3, ror #23
	eor r7, r1, r3, ror #27
	eor r1, r0, r0, ror #28
	and r1, r1, #0x77777777
	eors r1, r0
	eor r4, r0, r1, ror #27
	eor r0, r4, r4, ror #28
	and r0, r0, #0x33333333
	eors r0, r4
	eor r0, r1, r0, ror #23
	eor r1, r2, r0, ror #27
	eor r3, r5, r5, ror #28
	and r0, r3, #0x77777777
	eors r0, r5
	eor r3, r5, r0, ror #27
	eors r4, r6
	eor r5, r3, r3, ror #28
	and r2, r5, #0x33333333
	eors r2, r3
	eor r5, r0, r2, ror #23
	eor r0, r4, r5, ror #27
	eor r5, r12, r12, ror #28
	and r2, r5, #0x77777777
	eor r4, r2, r12
	eor r2, r12, r4, ror #27
	eors r3, r6
	eor r12, r2, r2, ror #28
	and r5, r12, #0x33333333
	eors r5, r2
	eor r4, r4, r5, ror #23
	eor r12, r3, r4, ror #27
	eor r3, r9, r9, ror #28
	and r4, r3, #0x77777777
	eor r4, r4, r9
	eor r5, r9, r4, ror #27
	eor r3, r5, r5, ror #28
	and r3, r3, #0x33333333
	eors r3, r5
	eor r4, r4, r3, ror #23
	eor r3, r2, r4, ror #27
	eor r9, r11, r11, ror #28
	and r9, r9, #0x77777777
	eor r9, r9, r11
	eor r4, r11, r9, ror #27
	eor r2, r4, r4, ror #28
	and r2, r2, #0x33333333
	eors r2, r4
	eor r2, r9, r2, ror #23
	eor r11, r5, r2, ror #27
	eor r5, r6, r6, ror #28
	and r2, r5, #0x33333333
	eors r6, r2
	eor r6, r10, r6, ror #23
	eor r10, r4, r6, ror #27
	/* Key addition: 24 cycles */
	ldr r2, [sp, #0]
	ldm.w r2!, {r4, r5, r6, r9}
	eor r8, r4, r8
	eors r7, r5
	str r7, [sp, #0]
	eors r6, r1
	eor r9, r9, r0
	ldm r2!, {r0, r1, r4, r5}
	eor r0, r0, r12
	eors r1, r3
	eor r11, r4, r11
	str r2, [sp, #4]
	eor r5, r5, r10
	/* S-boxes: 154 cycles */
	eor r3, r6, r9
	str r3, [sp, #8]
	eor r10, r11, r5
	eors r0, r6
	eor r0, r10, r0
	str r0, [sp, #0xc]
	eor r9, r0, r9
	str.w r9, [sp, #0x10]
	eors r3, r7
	str r3, [sp, #0x14]
	eor r2, r1, r3
	str r2, [sp, #0x18]
	eor r4, r8, r2
	str r4, [sp, #0x1c]
	orr r6, r4, r3
	eors r4, r0
	str r4, [sp, #0x20]
	eor r3, r9, r3
	str r3, [sp, #0x24]
	orr r12, r4, r3
	eor r12, r10, r12
	eors r1, r4
	eor r10, r5, r2
	str.w r10, [sp, #0x28]
	and r5, r10, r5
	and r4, r0, r9
	eor r11, r1, r11
	eor r0, r11, r0
	str r0, [sp, #0x2c]
	eors r2, r0
	str r2, [sp, #0x30]
	eor r10, r7, r10
	orr r2, r10, r2
	eors r2, r0
	bic r0, r7, r0
	eors r4, r6
	eors r5, r4
	eors r5, r7
	eors r5, r2
	eors r0, r2
	eors r6, r0
	eor r2, r8, r11
	eor r6, r6, r12
	ldr.w r12, [sp, #8]
	and r7, r2, r12
	eors r1, r7
	eor r9, r9, r10
	orr r7, r8, r9
	eors r1, r7
	eors r0, r1
	eors r4, r7
	eors r3, r4
	eor r1, r9, r12
	bic r7, r11, r1
	eors r7, r3
	and r4, r7, r6
	eors r0, r4
	ands r4, r0
	eors r5, r4
	and r4, r7, r5
	eors r6, r4
	eors r6, r0
	and r3, r0, r6
	eors r7, r3
	bic r4, r6, r5
	eors r4, r0
	orr r3, r4, r7
	eors r5, r3
	ldr r0, [sp, #0x18]
	ands r0, r5
	and r8, r7, r8
	and r9, r7, r9
	ands r1, r6
	eors r7, r6
	and r10, r5, r10
	ands r2, r7
	eors r2, r0
	eor r8, r2, r8
	and r12, r7, r12
	and r3, r6, r11
	eors r3, r2
	eors r6, r4
	eors r5, r6
	eors r7, r5
	ldr r2, [sp, #0x14]
	ands r2, r7
	eor r11, r1, r2
	ldr r1, [sp, #0]
	ands r1, r5
	eors r2, r1
	eor r10, r2, r10
	ldr r1, [sp, #0x24]
	ands r1, r4
	eors r2, r1
	eor r9, r9, r1
	eor r12, r10, r12
	eor r9, r12, r9
	eor r12, r11, r12
	eor r3, r9, r3
	ldr r1, [sp, #0x30]
	ands r5, r1
	eors r5, r3
	ldr r1, [sp, #0x28]
	ands r1, r6
	eors r1, r5
	eors r2, r1
	ldr r1, [sp, #0x20]
	ands r1, r7
	eors r3, r1
	eors r0, r3
	eor r11, r12, #0xffffffff
	ldr r1, [sp, #0x2c]
	ands r1, r6
	ldr r6, [sp, #0xc]
	ands r6, r4
	eors r6, r3
	eors r1, r6
	eor r8, r6, r8
	eor r3, r11, r1
	eors r7, r4
	ldr r6, [sp, #0x10]
	ands r6, r7
	eors r6, r3
	eor r12, r8, r6
	ldr r4, [sp, #0x1c]
	ands r4, r7
	eors r4, r0
	eor r6, r4, r11
	eors r4, r2
	eor r12, r10, r12
	mvn r7, r9
	/* Mixing: 51 cycles */
	eor r2, r5, r5, ror #28
	and r2, r2, #0x33333333
	eors r2, r5
	eor r5, r5, r2, ror #26
	eor r10, r3, r3, ror #28
	and r0, r10, #0x33333333
	eors r0, r3
	eor r3, r3, r0, ror #26
	eor r11, r0, r3, ror #22
	eor r10, r5, r11, ror #26
	eor r0, r6, r6, ror #28
	and r0, r0, #0x33333333
	eors r0, r6
	eor r6, r6, r0, ror #26
	eors r3, r5
	eor r11, r0, r6, ror #22
	eor r11, r3, r11, ror #26
	eor r9, r4, r4, ror #28
	and r3, r9, #0x33333333
	eors r3, r4
	eor r0, r4, r3, ror #26
	eor r3, r3, r0, ror #22
	eor r6, r6, r3, ror #26
	eor r4, r1, r1, ror #28
	and r3, r4, #0x33333333
	eors r3, r1
	eor r4, r1, r3, ror #26
	eors r0, r5
	eor r1, r3, r4, ror #22
	eor r9, r0, r1, ror #26
	eor r3, r8, r8, ror #28
	and r1, r3, #0x33333333
	eor r0, r1, r8
	eor r8, r8, r0, ror #26
	eors r4, r5
	eor r1, r0, r8, ror #22
	eor r1, r4, r1, ror #26
	eor r3, r12, r12, ror #28
	and r0, r3, #0x33333333
	eor r4, r0, r12
	eor r12, r12, r4, ror #26
	eor r3, r4, r12, ror #22
	eor r0, r8, r3, ror #26
	eor r4, r7, r7, ror #28
	and r3, r4, #0x33333333
	eors r3, r7
	eor r7, r7, r3, ror #26
	eor r3, r3, r7, ror #22
	eor r12, r12, r3, ror #26
	eor r4, r2, r5, ror #22
	eor r8, r7, r4, ror #26
	/* Key addition: 24 cycles */
	ldr r4, [sp, #4]
	ldm r4!, {r2, r3, r5, r7}
	eor r10, r2, r10
	eor r3, r3, r11
	str r3, [sp, #0]
	eors r6, r5
	eor r7, r7, r9
	ldm.w r4!, {r2, r5, r9, r11}
	eors r2, r1
	eors r5, r0
	eor r9, r9, r12
	str r4, [sp, #4]
	eor r4, r11, r8
	/* S-boxes: 154 cycles */
	eor r0, r6, r7
	str r0, [sp, #8]
	eor r12, r9, r4
	eors r2, r6
	eor r6, r12, r2
	str r6, [sp, #0xc]
	eors r7, r6
	str r7, [sp, #0x10]
	eors r0, r3
	str r0, [sp, #0x14]
	eor r1, r5, r0
	str r1, [sp, #0x18]
	eor r2, r10, r1
	str r2, [sp, #0x1c]
	orr r8, r2, r0
	eors r2, r6
	str r2, [sp, #0x20]
	eors r0, r7
	str r0, [sp, #0x24]
	orr r11, r2, r0
	eor r11, r12, r11
	eors r2, r5
	eor r5, r4, r1
	str r5, [sp, #0x28]
	ands r4, r5
	and r12, r6, r7
	eor r9, r2, r9
	eor r6, r9, r6
	str r6, [sp, #0x2c]
	eors r1, r6
	str r1, [sp, #0x30]
	eors r5, r3
	orrs r1, r5
	eors r1, r6
	bic r6, r3, r6
	eor r12, r8, r12
	eor r4, r12, r4
	eors r3, r4
	eors r3, r1
	eors r1, r6
	eor r8, r8, r1
	eor r4, r10, r9
	eor r6, r8, r11
	ldr.w r8, [sp, #8]
	and r11, r4, r8
	eor r2, r2, r11
	eor r11, r7, r5
	orr r7, r10, r11
	eors r2, r7
	eors r1, r2
	eor r7, r12, r7
	eors r7, r0
	eor r2, r11, r8
	bic r0, r9, r2
	eors r7, r0
	and r0, r7, r6
	eors r1, r0
	ands r0, r1
	eors r0, r3
	and r3, r7, r0
	eors r3, r6
	eors r3, r1
	and r6, r1, r3
	eors r6, r7
	bic r7, r3, r0
	eors r1, r7
	orr r7, r1, r6
	eors r0, r7
	ldr r7, [sp, #0x18]
	ands r7, r0
	and r10, r6, r10
	and r11, r6, r11
	ands r2, r3
	eors r6, r3
	and r12, r0, r5
	ands r4, r6
	eors r4, r7
	eor r10, r4, r10
	and r8, r6, r8
	and r9, r3, r9
	eor r9, r9, r4
	eors r3, r1
	eors r0, r3
	eors r6, r0
	ldr r4, [sp, #0x14]
	ands r4, r6
	eors r2, r4
	ldr r5, [sp, #0]
	ands r5, r0
	eors r5, r4
	eor r12, r5, r12
	ldr r4, [sp, #0x24]
	ands r4, r1
	eors r5, r4
	eor r11, r11, r4
	eor r8, r12, r8
	eor r11, r8, r11
	eor r8, r2, r8
	eor r2, r11, r9
	ldr r4, [sp, #0x30]
	ands r4, r0
	eors r4, r2
	ldr r0, [sp, #0x28]
	ands r0, r3
	eors r0, r4
	eors r0, r5
	ldr r5, [sp, #0x20]
	ands r5, r6
	eors r5, r2
	eors r7, r5
	eor r8, r8, #0xffffffff
	ldr r2, [sp, #0x2c]
	ands r2, r3
	ldr r3, [sp, #0xc]
	ands r3, r1
	eors r5, r3
	eors r2, r5
	eor r10, r5, r10
	eor r3, r8, r2
	eors r1, r6
	ldr r6, [sp, #0x10]
	ands r6, r1
	eors r6, r3
	eor r6, r10, r6
	ldr r5, [sp, #0x1c]
	ands r1, r5
	eors r1, r7
	eor r7, r1, r8
	eors r0, r1
	eor r9, r12, r6
	mvn r12, r11
	/* Mixing: 75 cycles */
	eor r6, r4, r4, ror #28
	and r11, r6, #0x11111111
	eor r8, r11, r4
	eor r5, r4, r8, ror #25
	eor r11, r3, r3, ror #28
	and r1, r11, #0x11111111
	eors r1, r3
	eor r3, r3, r1, ror #25
	eor r11, r3, r3, ror #28
	and r6, r11, #0x33333333
	eors r6, r3
	eor r1, r1, r6, ror #25
	eor r11, r5, r1, ror #25
	eor r4, r7, r7, ror #28
	and r4, r4, #0x11111111
	eors r4, r7
	eor r7, r7, r4, ror #25
	eors r3, r5
	eor r1, r7, r7, ror #28
	and r1, r1, #0x33333333
	eors r1, r7
	eor r6, r4, r1, ror #25
	eor r4, r3, r6, ror #25
	eor r6, r0, r0, ror #28
	and r6, r6, #0x11111111
	eors r6, r0
	eor r1, r0, r6, ror #25
	eor r3, r1, r1, ror #28
	and r0, r3, #0x33333333
	eors r0, r1
	eor r3, r6, r0, ror #25
	eor r3, r7, r3, ror #25
	eor r7, r2, r2, ror #28
	and r6, r7, #0x11111111
	eors r6, r2
	eor r7, r2, r6, ror #25
	eors r1, r5
	eor r0, r7, r7, ror #28
	and r0, r0, #0x33333333
	eors r0, r7
	eor r2, r6, r0, ror #25
	eor r1, r1, r2, ror #25
	eor r2, r10, r10, ror #28
	and r0, r2, #0x11111111
	eor r2, r0, r10
	eor r0, r10, r2, ror #25
	eors r7, r5
	eor r10, r0, r0, ror #28
	and r6, r10, #0x33333333
	eors r6, r0
	eor r10, r2, r6, ror #25
	eor r10, r7, r10, ror #25
	eor r6, r9, r9, ror #28
	and r6, r6, #0x11111111
	eor r2, r6, r9
	eor r6, r9, r2, ror #25
	eor r9, r6, r6, ror #28
	and r7, r9, #0x33333333
	eors r7, r6
	eor r7, r2, r7, ror #25
	eor r9, r0, r7, ror #25
	eor r0, r12, r12, ror #28
	and r0, r0, #0x11111111
	eor r7, r0, r12
	eor r0, r12, r7, ror #25
	eor r2, r0, r0, ror #28
	and r2, r2, #0x33333333
	eors r2, r0
	eor r7, r7, r2, ror #25
	eor r12, r6, r7, ror #25
	eor r6, r5, r5, ror #28
	and r7, r6, #0x33333333
	eors r5, r7
	eor r2, r8, r5, ror #25
	eor r8, r0, r2, ror #25
	/* Key addition: 24 cycles */
	ldr r2, [sp, #4]
	ldm r2!, {r0, r5, r6, r7}
	eor r11, r0, r11
	eors r5, r4
	str r5, [sp, #0]
	eors r6, r3
	eors r1, r7
	ldm r2!, {r0, r3, r4, r7}
	eor r0, r0, r10
	eor r3, r3, r9
	eor r4, r4, r12
	str r2, [sp, #4]
	eor r8, r7, r8
	/* S-boxes: 154 cycles */
	eor r7, r6, r1
	str r7, [sp, #8]
	eor r10, r4, r8
	eors r6, r0
	eor r6, r10, r6
	str r6, [sp, #0xc]
	eors r1, r6
	str r1, [sp, #0x10]
	eors r7, r5
	str r7, [sp, #0x14]
	eor r0, r3, r7
	str r0, [sp, #0x18]
	eor r2, r11, r0
	str r2, [sp, #0x1c]
	orr r9, r2, r7
	eors r2, r6
	str r2, [sp, #0x20]
	eors r7, r1
	str r7, [sp, #0x24]
	orr r12, r2, r7
	eor r10, r10, r12
	eors r3, r2
	eor r2, r8, r0
	str r2, [sp, #0x28]
	and r12, r2, r8
	and r8, r6, r1
	eors r4, r3
	eors r6, r4
	str r6, [sp, #0x2c]
	eors r0, r6
	str r0, [sp, #0x30]
	eors r2, r5
	orrs r0, r2
	eors r0, r6
	bic r6, r5, r6
	eor r8, r9, r8
	eor r12, r8, r12
	eor r5, r5, r12
	eors r5, r0
	eors r6, r0
	eor r0, r9, r6
	eor r12, r11, r4
	eor r10, r0, r10
	ldr.w r9, [sp, #8]
	and r0, r12, r9
	eors r0, r3
	eors r1, r2
	orr r3, r11, r1
	eors r0, r3
	eors r0, r6
	eor r6, r8, r3
	eors r6, r7
	eor r8, r1, r9
	bic r7, r4, r8
	eors r6, r7
	and r3, r6, r10
	eors r0, r3
	ands r3, r0
	eors r5, r3
	and r3, r6, r5
	eor r7, r10, r3
	eors r7, r0
	and r3, r0, r7
	eors r3, r6
	bic r6, r7, r5
	eors r6, r0
	orr r0, r6, r3
	eors r0, r5
	ldr r5, [sp, #0x18]
	ands r5, r0
	and r10, r3, r11
	ands r1, r3
	and r8, r7, r8
	eors r3, r7
	and r11, r0, r2
	and r2, r3, r12
	eors r2, r5
	eor r10, r2, r10
	and r9, r3, r9
	ands r4, r7
	eors r4, r2
	eor r12, r7, r6
	eor r0, r0, r12
	eors r3, r0
	ldr r2, [sp, #0x14]
	ands r2, r3
	eor r8, r8, r2
	ldr r7, [sp, #0]
	ands r7, r0
	eors r7, r2
	eor r11, r7, r11
	ldr r2, [sp, #0x24]
	ands r2, r6
	eors r7, r2
	eors r1, r2
	eor r2, r11, r9
	eors r1, r2
	eor r9, r8, r2
	eors r4, r1
	ldr r2, [sp, #0x30]
	ands r0, r2
	eors r0, r4
	ldr r2, [sp, #0x28]
	and r2, r12, r2
	eors r2, r0
	eors r2, r7
	ldr r7, [sp, #0x20]
	ands r7, r3
	eors r4, r7
	eors r5, r4
	eor r8, r9, #0xffffffff
	ldr r7, [sp, #0x2c]
	and r12, r12, r7
	ldr r7, [sp, #0xc]
	ands r7, r6
	eors r4, r7
	eor r12, r4, r12
	eor r10, r4, r10
	eor r7, r8, r12
	eors r3, r6
	ldr r4, [sp, #0x10]
	ands r4, r3
	eors r4, r7
	eor r4, r10, r4
	ldr r6, [sp, #0x1c]
	ands r3, r6
	eors r5, r3
	eor r8, r5, r8
	eors r5, r2
	eor r11, r11, r4
	mvns r6, r1
	/* Mixing: 27 cycles */
	eor r4, r0, r0, ror #24
	eor r1, r7, r7, ror #24
	eor r3, r7, r1, ror #24
	eor r9, r4, r3, ror #24
	eor r2, r8, r8, ror #24
	eors r1, r4
	eor r8, r8, r2, ror #24
	eor r7, r1, r8, ror #24
	eor r1, r5, r5, ror #24
	eor r3, r5, r1, ror #24
	eor r2, r2, r3, ror #24
	eor r5, r12, r12, ror #24
	eors r1, r4
	eor r12, r12, r5, ror #24
	eor r8, r1, r12, ror #24
	eor r3, r10, r10, ror #24
	eors r5, r4
	eor r1, r10, r3, ror #24
	eor r1, r5, r1, ror #24
	eor r5, r11, r11, ror #24
	eor r10, r11, r5, ror #24
	eor r10, r3, r10, ror #24
	eor r3, r6, r6, ror #24
	eor r6, r6, r3, ror #24
	eor r12, r5, r6, ror #24
	eor r5, r0, r4, ror #24
	eor r11, r3, r5, ror #24
	/* Key addition: 24 cycles */
	ldr r6, [sp, #4]
	ldm r6!, {r0, r3, r4, r5}
	eor r9, r0, r9
	eors r7, r3
	eors r4, r2
	eor r8, r5, r8
	ldm r6!, {r0, r2, r3, r5}
	eors r0, r1
	eor r1, r2, r10
	eor r12, r3, r12
	str r6, [sp, #0]
	eor r10, r5, r11
	ldr r5, [sp, #0x34]
	subs.w r5, r5, #1
	bne.w .Laes_128_encrypt_8_words_0
	/* Key addition: 2 cycles */
	str r7, [sp, #4]
	/* S-boxes: 154 cycles */
	eor r2, r4, r8
	str r2, [sp, #0x34]
	eor r5, r12, r10
	eors r4, r0
	eors r4, r5
	str r4, [sp, #8]
	eor r3, r4, r8
	str r3, [sp, #0xc]
	eors r2, r7
	str r2, [sp, #0x10]
	eor r6, r1, r2
	str r6, [sp, #0x14]
	eor r0, r9, r6
	str r0, [sp, #0x18]
	orr r11, r0, r2
	eors r0, r4
	str r0, [sp, #0x1c]
	eors r2, r3
	str r2, [sp, #0x20]
	orr r8, r0, r2
	eor r8, r5, r8
	eors r1, r0
	eor r5, r10, r6
	str r5, [sp, #0x24]
	and r10, r5, r10
	and r0, r4, r3
	eor r12, r1, r12
	eor r4, r12, r4
	str r4, [sp, #0x28]
	eors r6, r4
	str r6, [sp, #0x2c]
	eors r5, r7
	orrs r6, r5
	eors r6, r4
	bic r4, r7, r4
	eor r0, r11, r0
	eor r10, r0, r10
	eor r7, r7, r10
	eors r7, r6
	eors r6, r4
	eor r11, r11, r6
	eor r10, r9, r12
	eor r11, r11, r8
	ldr.w r8, [sp, #0x34]
	and r4, r10, r8
	eors r4, r1
	eors r3, r5
	orr r1, r9, r3
	eors r4, r1
	eors r4, r6
	eors r1, r0
	eors r1, r2
	eor r6, r3, r8
	bic r2, r12, r6
	eors r2, r1
	and r0, r2, r11
	eors r4, r0
	ands r0, r4
	eors r7, r0
	and r0, r2, r7
	eor r0, r11, r0
	eors r0, r4
	and r1, r4, r0
	eors r1, r2
	bic r2, r0, r7
	eors r4, r2
	orr r2, r4, r1
	eors r2, r7
	ldr r7, [sp, #0x14]
	ands r7, r2
	and r9, r1, r9
	ands r3, r1
	ands r6, r0
	eors r1, r0
	and r11, r2, r5
	and r5, r1, r10
	eors r5, r7
	eor r9, r5, r9
	and r8, r1, r8
	and r12, r0, r12
	eor r10, r12, r5
	eors r0, r4
	eors r2, r0
	eors r1, r2
	ldr r5, [sp, #0x10]
	ands r5, r1
	eor r12, r6, r5
	ldr r6, [sp, #4]
	ands r6, r2
	eors r6, r5
	eor r11, r6, r11
	ldr r5, [sp, #0x20]
	ands r5, r4
	eors r6, r5
	eors r3, r5
	eor r5, r11, r8
	eor r8, r5, r3
	eor r12, r12, r5
	eor r3, r8, r10
	ldr r5, [sp, #0x2c]
	ands r5, r2
	eor r10, r3, r5
	ldr r5, [sp, #0x24]
	ands r5, r0
	eor r5, r10, r5
	eors r5, r6
	ldr r2, [sp, #0x1c]
	ands r2, r1
	eors r2, r3
	eors r7, r2
	eor r3, r12, #0xffffffff
	ldr r6, [sp, #0x28]
	ands r0, r6
	ldr r6, [sp, #8]
	ands r6, r4
	eors r6, r2
	eor r12, r6, r0
	eor r6, r6, r9
	eor r0, r3, r12
	eors r1, r4
	ldr r4, [sp, #0xc]
	ands r4, r1
	eors r4, r0
	eors r4, r6
	ldr r2, [sp, #0x18]
	ands r2, r1
	eors r7, r2
	eors r3, r7
	eors r7, r5
	eor r2, r11, r4
	mvn r9, r8
	/* Mixing: 75 cycles */
	eor r4, r10, r10, ror #28
	and r8, r4, #0x77777777
	eor r8, r8, r10
	eor r5, r10, r8, ror #27
	eor r10, r0, r0, ror #28
	and r1, r10, #0x77777777
	eors r1, r0
	eor r4, r0, r1, ror #27
	eor r11, r4, r4, ror #28
	and r0, r11, #0x33333333
	eors r0, r4
	eor r11, r1, r0, ror #23
	eor r11, r5, r11, ror #27
	eor r1, r3, r3, ror #28
	and r0, r1, #0x77777777
	eors r0, r3
	eor r1, r3, r0, ror #27
	eors r4, r5
	eor r10, r1, r1, ror #28
	and r3, r10, #0x33333333
	eors r3, r1
	eor r10, r0, r3, ror #23
	eor r10, r4, r10, ror #27
	eor r4, r7, r7, ror #28
	and r4, r4, #0x77777777
	eors r4, r7
	eor r3, r7, r4, ror #27
	eor r7, r3, r3, ror #28
	and r0, r7, #0x33333333
	eors r0, r3
	eor r0, r4, r0, ror #23
	eor r1, r1, r0, ror #27
	eor r7, r12, r12, ror #28
	and r0, r7, #0x77777777
	eor r0, r0, r12
	eor r4, r12, r0, ror #27
	eors r3, r5
	eor r12, r4, r4, ror #28
	and r7, r12, #0x33333333
	eors r7, r4
	eor r12, r0, r7, ror #23
	eor r12, r3, r12, ror #27
	eor r0, r6, r6, ror #28
	and r7, r0, #0x77777777
	eors r7, r6
	eor r6, r6, r7, ror #27
	eors r4, r5
	eor r3, r6, r6, ror #28
	and r3, r3, #0x33333333
	eors r3, r6
	eor r3, r7, r3, ror #23
	eor r3, r4, r3, ror #27
	eor r0, r2, r2, ror #28
	and r0, r0, #0x77777777
	eors r0, r2
	eor r2, r2, r0, ror #27
	eor r7, r2, r2, ror #28
	and r4, r7, #0x33333333
	eors r4, r2
	eor r4, r0, r4, ror #23
	eor r7, r6, r4, ror #27
	eor r6, r9, r9, ror #28
	and r0, r6, #0x77777777
	eor r0, r0, r9
	eor r6, r9, r0, ror #27
	eor r9, r6, r6, ror #28
	and r4, r9, #0x33333333
	eors r4, r6
	eor r9, r0, r4, ror #23
	eor r9, r2, r9, ror #27
	eor r0, r5, r5, ror #28
	and r0, r0, #0x33333333
	eors r0, r5
	eor r4, r8, r0, ror #23
	eor r4, r6, r4, ror #27
	/* Key addition: 24 cycles */
	ldr r6, [sp, #0]
	ldm.w r6!, {r0, r2, r5, r8}
	eor r11, r0, r11
	eor r2, r2, r10
	str r2, [sp, #0]
	eors r1, r5
	eor r12, r8, r12
	ldm.w r6!, {r0, r5, r8, r10}
	eors r3, r0
	eors r5, r7
	eor r9, r8, r9
	str r6, [sp, #4]
	eor r6, r10, r4
	/* S-boxes: 154 cycles */
	eor r0, r1, r12
	str r0, [sp, #0x34]
	eor r4, r9, r6
	eors r1, r3
	eors r1, r4
	str r1, [sp, #8]
	eor r8, r1, r12
	str.w r8, [sp, #0xc]
	eors r0, r2
	str r0, [sp, #0x10]
	eor r7, r5, r0
	str r7, [sp, #0x14]
	eor r3, r11, r7
	str r3, [sp, #0x18]
	orr r10, r3, r0
	eors r3, r1
	str r3, [sp, #0x1c]
	eor r12, r8, r0
	str.w r12, [sp, #0x20]
	orr r0, r3, r12
	eors r0, r4
	eors r5, r3
	eor r3, r6, r7
	str r3, [sp, #0x24]
	ands r6, r3
	and r4, r1, r8
	eor r9, r5, r9
	eor r1, r9, r1
	str r1, [sp, #0x28]
	eors r7, r1
	str r7, [sp, #0x2c]
	eors r3, r2
	orrs r7, r3
	eors r7, r1
	bic r1, r2, r1
	eor r4, r10, r4
	eors r6, r4
	eors r6, r2
	eors r6, r7
	eors r1, r7
	eor r2, r10, r1
	eor r7, r11, r9
	eors r0, r2
	ldr.w r10, [sp, #0x34]
	and r2, r7, r10
	eors r5, r2
	eor r8, r8, r3
	orr r2, r11, r8
	eors r5, r2
	eors r1, r5
	eors r2, r4
	eor r4, r12, r2
	eor r5, r8, r10
	bic r2, r9, r5
	eors r4, r2
	and r2, r4, r0
	eors r1, r2
	ands r2, r1
	eors r6, r2
	and r2, r4, r6
	eors r0, r2
	eors r0, r1
	and r2, r1, r0
	eors r4, r2
	bic r2, r0, r6
	eors r2, r1
	orr r1, r2, r4
	eors r6, r1
	ldr r1, [sp, #0x14]
	ands r1, r6
	and r11, r4, r11
	and r8, r4, r8
	ands r5, r0
	eors r4, r0
	and r12, r6, r3
	ands r7, r4
	eors r7, r1
	eor r11, r7, r11
	and r10, r4, r10
	and r3, r0, r9
	eors r7, r3
	eors r0, r2
	eors r6, r0
	eors r4, r6
	ldr r3, [sp, #0x10]
	ands r3, r4
	eor r9, r5, r3
	ldr r5, [sp, #0]
	ands r5, r6
	eors r5, r3
	eor r12, r5, r12
	ldr r3, [sp, #0x20]
	ands r3, r2
	eors r5, r3
	eor r8, r8, r3
	eor r10, r12, r10
	eor r8, r10, r8
	eor r10, r9, r10
	eor r7, r8, r7
	ldr r3, [sp, #0x2c]
	ands r3, r6
	eors r3, r7
	ldr r6, [sp, #0x24]
	ands r6, r0
	eors r6, r3
	eors r6, r5
	ldr r5, [sp, #0x1c]
	ands r5, r4
	eors r7, r5
	eors r1, r7
	eor r10, r10, #0xffffffff
	ldr r5, [sp, #0x28]
	ands r0, r5
	ldr r5, [sp, #8]
	ands r5, r2
	eors r7, r5
	eors r0, r7
	eor r5, r7, r11
	eor r11, r10, r0
	eors r2, r4
	ldr r4, [sp, #0xc]
	ands r4, r2
	eor r4, r11, r4
	eors r4, r5
	ldr r7, [sp, #0x18]
	ands r7, r2
	eors r1, r7
	eor r7, r1, r10
	eors r1, r6
	eor r4, r12, r4
	mvn r8, r8
	/* Permutation: 32 cycles */
	eor r6, r11, r11, ror #2
	and r9, r6, #0x330033
	eor r11, r9, r11
	eor r11, r11, r9, ror #30
	eor r12, r7, r7, ror #2
	and r2, r12, #0x330033
	eors r7, r2
	eor r6, r7, r2, ror #30
	eor r10, r1, r1, ror #2
	and r7, r10, #0x330033
	eors r1, r7
	eor r10, r1, r7, ror #30
	eor r7, r0, r0, ror #2
	and r7, r7, #0x330033
	eors r0, r7
	eor r12, r0, r7, ror #30
	eor r9, r5, r5, ror #2
	and r2, r9, #0x330033
	eors r5, r2
	eor r0, r5, r2, ror #30
	eor r9, r4, r4, ror #2
	and r7, r9, #0x330033
	eors r4, r7
	eor r9, r4, r7, ror #30
	eor r4, r8, r8, ror #2
	and r4, r4, #0x330033
	eor r1, r4, r8
	eor r8, r1, r4, ror #30
	eor r7, r3, r3, ror #2
	and r5, r7, #0x330033
	eors r3, r5
	eor r4, r3, r5, ror #30
	/* Key addition: 20 cycles */
	ldr r3, [sp, #4]
	ldm r3!, {r1, r2, r5, r7}
	eor r11, r1, r11
	eors r6, r2
	eor r10, r5, r10
	eor r12, r7, r12
	ldm r3!, {r1, r2, r5, r7}
	eors r1, r0
	eor r0, r2, r9
	eor r8, r5, r8
	eors r7, r4
	/* Slicing: 56 cycles */
	eor r4, r6, r11, ror #1
	and r3, r4, #0x55555555
	eors r6, r3
	eor r3, r11, r3, ror #31
	eor r2, r12, r10, ror #1
	and r5, r2, #0x55555555
	eor r12, r5, r12
	eor r2, r10, r5, ror #31
	eor r10, r0, r1, ror #1
	and r5, r10, #0x55555555
	eors r0, r5
	eor r10, r1, r5, ror #31
	eor r4, r7, r8, ror #1
	and r4, r4, #0x55555555
	eors r7, r4
	eor r4, r8, r4, ror #31
	eor r11, r2, r3, ror #2
	and r5, r11, #0x33333333
	eors r2, r5
	eor r1, r3, r5, ror #30
	eor r8, r12, r6, ror #2
	and r8, r8, #0x33333333
	eor r11, r8, r12
	eor r8, r6, r8, ror #30
	eor r5, r4, r10, ror #2
	and r3, r5, #0x33333333
	eors r4, r3
	eor r6, r10, r3, ror #30
	eor r3, r7, r0, ror #2
	and r5, r3, #0x33333333
	eors r7, r5
	eor r5, r0, r5, ror #30
	eor r10, r6, r1, ror #4
	and r3, r10, #0xf0f0f0f
	eors r6, r3
	eor r9, r1, r3, ror #28
	eor r3, r4, r2, ror #4
	and r0, r3, #0xf0f0f0f
	eors r4, r0
	eor r2, r2, r0, ror #28
	eor r10, r5, r8, ror #4
	and r0, r10, #0xf0f0f0f
	eors r5, r0
	eor r3, r8, r0, ror #28
	eor r8, r7, r11, ror #4
	and r0, r8, #0xf0f0f0f
	eors r7, r0
	eor r0, r11, r0, ror #28
	rev r0, r0
	rev r1, r2
	rev r2, r3
	rev.w r3, r9
	rev.w r12, r7
	rev r4, r4
	rev r5, r5
	rev r6, r6
	/* Return: 5 cycles */
	add sp, #0x38
	bx lr
.size aes_128_encrypt_8_words, . - aes_128_encrypt_8_words

/*
 * A subroutine.
 * Takes r0, r3, r1, r7.
 */
.section .text.aes_128_ctr_by_groups,"ax",%progbits
.balign 2
.type aes_128_ctr_by_groups, %function
aes_128_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0x10
	/* Mode: 8 cycles */
	str r1, [sp, #8]
	str r7, [sp, #0]
	str r3, [sp, #0xc]
	subs r0, #0
	beq.n .Laes_128_ctr_by_groups_end
.Laes_128_ctr_by_groups_0:
	/* Mode: 98 cycles */
	str r0, [sp, #4]
	ldr r4, [sp, #8]
	ldr r2, [r4, #8]
	ldr r3, [r4, #12]
	rev r5, r3
	adds.w r6, r5, #1
	bics r5, r6
	rev r1, r2
	add.w r10, r1, r5, lsr #31
	bic r7, r1, r10
	ldr r1, [r4, #4]
	rev r0, r1
	add.w r8, r0, r7, lsr #31
	bic r9, r0, r8
	ldr r0, [r4, #0]
	rev r7, r0
	add.w r12, r7, r9, lsr #31
	adds.w r9, r6, #1
	bic r11, r6, r9
	add.w r5, r10, r11, lsr #31
	bic r11, r10, r5
	add.w r11, r8, r11, lsr #31
	bic r7, r8, r11
	add.w r7, r12, r7, lsr #31
	rev r7, r7
	str r7, [r4, #0]
	rev.w r7, r11
	str r7, [r4, #4]
	rev r7, r5
	rev.w r5, r9
	str r7, [r4, #8]
	str r5, [r4, #12]
	rev.w r5, r10
	rev r6, r6
	rev.w r12, r12
	rev.w r4, r8
	ldr.w r11, [sp, #0xc]
	bl aes_128_encrypt_8_words
	ldr r7, [sp, #0]
	ldr.w r9, [r7, #0]
	eor r0, r0, r9
	stm r7!, {r0}
	ldr r0, [r7, #0]
	eors r0, r1
	stm r7!, {r0}
	ldr r0, [r7, #0]
	eors r0, r2
	stm r7!, {r0}
	ldr r2, [r7, #0]
	eors r2, r3
	stm r7!, {r2}
	ldr r0, [r7, #0]
	eor r1, r12, r0
	stm r7!, {r1}
	ldr r3, [r7, #0]
	eors r4, r3
	stm r7!, {r4}
	ldr r2, [r7, #0]
	eors r5, r2
	stm r7!, {r5}
	ldr r4, [r7, #0]
	eors r4, r6
	stm r7!, {r4}
	str r7, [sp, #0]
	ldr r0, [sp, #4]
	subs r0, #1
	bne.n .Laes_128_ctr_by_groups_0
.Laes_128_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #0x10
	pop {pc}
.size aes_128_ctr_by_groups, . - aes_128_ctr_by_groups

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.aes_128_count_up,"ax",%progbits
.balign 2
.type aes_128_count_up, %function
aes_128_count_up:
	/* Mode: 3 cycles */
	adds r0, #0x10
	movs r2, #1
	mov.w r12, #4
.Laes_128_count_up_0:
	/* Mode: 9 cycles */
	ldr r3, [r0, #-4]!
	rev r3, r3
	adds r1, r2, r3
	bics r3, r1
	rev r1, r1
	str r1, [r0, #0]
	lsrs r2, r3, #31
	subs.w r12, r12, #1
	bne.n .Laes_128_count_up_0
	/* Return: 4 cycles */
	bx lr
.size aes_128_count_up, . - aes_128_count_up

.section .note.GNU-stack,"",%progbits
