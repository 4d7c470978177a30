/*
 * SOSEMANUK for cortex-m3: stream cipher, 128-bit key, 128-bit IV (Berbain et al., eSTREAM).
 * Variant: loops unrolled 10 times, 10 shared subroutines. No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. Whether they take constant time depends on
 *     the part: a cache or a flash buffer leaks them.
 * Written by: slicesmith cipher sosemanuk --isa cortex-m3 --tables
 *
 * Its kernels were found by:
 * slicesmith sbox serpent-s0 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s1 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s2 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s3 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s4 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s5 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s6 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s7 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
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
 * void sosemanuk_set_key(sosemanuk_state *state, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.sosemanuk_set_key,"ax",%progbits
.balign 2
.global sosemanuk_set_key
.type sosemanuk_set_key, %function
sosemanuk_set_key:
	/* Entry: 8 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10}
	/* Key set-up: 2 cycles */
	adds r0, #0x84
	movs r6, #4
.Lsosemanuk_set_key_0:
	/* Key set-up: 5 cycles */
	ldr r3, [r1, #0]
	stm r0!, {r3}
	adds r1, #4
	subs r6, #1
	bne.n .Lsosemanuk_set_key_0
	/* Key set-up: 14 cycles */
	movs r5, #1
	movs r7, #0
	str r5, [r0], #4
	str r7, [r0], #4
	str r7, [r0], #4
	str r7, [r0], #4
	movw r3, #:lower16:sosemanuk_constants_1
	movt r3, #:upper16:sosemanuk_constants_1
	subs r0, #0x20
	mov.w r12, #0xa
.Lsosemanuk_set_key_1:
	/* Key set-up: 107 cycles */
	ldr r7, [r0, #0]
	ldr r2, [r0, #12]
	eors r7, r2
	ldr r1, [r0, #20]
	eors r7, r1
	ldr r5, [r0, #28]
	eors r7, r5
	ldm r3!, {r6}
	eor r9, r6, r7
	ror r7, r9, #21
	str r7, [r0, #32]
	ldr r4, [r0, #4]
	ldr r6, [r0, #16]
	eors r4, r6
	ldr r7, [r0, #24]
	eors r4, r7
	eor r8, r4, r9, ror #21
	ldm r3!, {r4}
	eor r8, r4, r8
	ror r4, r8, #21
	str r4, [r0, #36]
	ldr r4, [r0, #8]
	eors r4, r1
	eors r4, r5
	eor r10, r4, r8, ror #21
	ldm r3!, {r4}
	eor r10, r4, r10
	ror r4, r10, #21
	str r4, [r0, #40]
	eors r2, r7
	eor r4, r2, r9, ror #21
	eor r2, r4, r10, ror #21
	ldm r3!, {r4}
	eors r4, r2
	ror r2, r4, #21
	str r2, [r0, #44]
	eors r6, r5
	eor r6, r6, r8, ror #21
	eor r2, r6, r4, ror #21
	ldm r3!, {r6}
	eors r2, r6
	ror r6, r2, #21
	str r6, [r0, #48]
	eor r1, r1, r9, ror #21
	eor r6, r1, r10, ror #21
	eor r1, r6, r2, ror #21
	ldm r3!, {r6}
	eors r6, r1
	ror r1, r6, #21
	str r1, [r0, #52]
	eor r1, r7, r8, ror #21
	eor r1, r1, r4, ror #21
	eor r7, r1, r6, ror #21
	ldm r3!, {r1}
	eors r1, r7
	ror r7, r1, #21
	str r7, [r0, #56]
	eor r7, r5, r10, ror #21
	eor r10, r7, r2, ror #21
	eor r7, r10, r1, ror #21
	ldm r3!, {r5}
	eors r7, r5
	ror r5, r7, #21
	str r5, [r0, #60]
	eor r4, r9, r4
	eors r6, r4
	eors r7, r6
	ldm r3!, {r6}
	eor r6, r6, r7, ror #21
	ror r5, r6, #21
	str r5, [r0, #64]
	eor r2, r8, r2
	eors r2, r1
	eors r6, r2
	ldm r3!, {r4}
	eor r4, r4, r6, ror #21
	ror r6, r4, #21
	str r6, [r0, #68]
	adds r0, #0x28
	subs.w r12, r12, #1
	bne.n .Lsosemanuk_set_key_1
	/* Key set-up: 2 cycles */
	subw r0, r0, #0x190
	mov.w r9, #3
.Lsosemanuk_set_key_2:
	/* S box: 23 cycles */
	ldr r7, [r0, #36]
	ldr r4, [r0, #32]
	eor r1, r4, r7
	ldr r2, [r0, #40]
	orr r3, r2, r1
	ldr r6, [r0, #44]
	eors r2, r6
	ands r6, r1
	eor r5, r7, r3
	orrs r7, r6
	ands r7, r5
	eors r7, r2
	bics r2, r5
	eors r1, r2
	eors r6, r7
	eors r4, r6
	bics r6, r2
	bics r3, r6
	eors r7, r3
	/* Key set-up: 5 cycles */
	stm r0!, {r1, r3, r4, r7}
	/* S box: 20 cycles */
	ldr r6, [r0, #40]
	ldr r1, [r0, #32]
	and r3, r1, r6
	ldr r7, [r0, #44]
	eors r3, r7
	ldr r2, [r0, #36]
	orn r7, r2, r3
	eors r2, r3
	eors r7, r1
	eors r2, r6
	bic r4, r3, r7
	eors r6, r4
	eors r7, r2
	orn r4, r6, r7
	eors r3, r4
	eors r6, r3
	/* Key set-up: 5 cycles */
	stm r0!, {r2, r3, r6, r7}
	/* S box: 21 cycles */
	ldr r3, [r0, #36]
	ldr r7, [r0, #32]
	eors r7, r3
	ldr r5, [r0, #44]
	orn r6, r7, r5
	eors r6, r3
	eors r7, r6
	orn r1, r6, r7
	ldr r3, [r0, #40]
	eors r1, r3
	eors r5, r1
	eors r7, r5
	orn r3, r7, r1
	eors r3, r6
	ands r6, r7
	eors r7, r3
	eors r1, r6
	/* Key set-up: 5 cycles */
	stm r0!, {r1, r3, r5, r7}
	/* S box: 21 cycles */
	ldr r4, [r0, #44]
	ldr r3, [r0, #32]
	eors r4, r3
	orr r5, r3, r4
	ldr r6, [r0, #36]
	eors r5, r6
	ands r6, r4
	ldr r7, [r0, #40]
	eors r4, r7
	eors r7, r5
	eors r6, r4
	eors r3, r6
	orn r1, r7, r3
	eors r1, r4
	bics r4, r3
	eors r3, r1
	eors r5, r4
	/* Key set-up: 5 cycles */
	stm r0!, {r1, r3, r5, r7}
	/* S box: 22 cycles */
	ldr r2, [r0, #40]
	ldr r5, [r0, #36]
	bic r3, r2, r5
	ldr r7, [r0, #44]
	eors r3, r7
	ldr r7, [r0, #32]
	bic r6, r7, r3
	orn r1, r3, r2
	eors r2, r6
	eors r5, r2
	eors r7, r5
	eors r7, r3
	orrs r6, r7
	eors r1, r6
	eors r2, r6
	bic r4, r5, r1
	eors r3, r4
	eors r1, r3
	/* Key set-up: 5 cycles */
	stm r0!, {r1, r2, r3, r5}
	/* S box: 21 cycles */
	ldr r7, [r0, #44]
	ldr r1, [r0, #32]
	eors r1, r7
	orn r3, r1, r7
	ldr r5, [r0, #40]
	eors r5, r3
	ldr r3, [r0, #36]
	eor r2, r3, r5
	eors r3, r1
	ands r1, r2
	eors r1, r7
	eors r3, r1
	orn r6, r1, r3
	eors r6, r5
	bics r5, r3
	eors r1, r5
	eors r3, r1
	/* Key set-up: 5 cycles */
	stm r0!, {r1, r2, r3, r6}
	/* S box: 21 cycles */
	ldr r5, [r0, #36]
	ldr r3, [r0, #32]
	orn r6, r3, r5
	ldr r2, [r0, #40]
	eors r2, r6
	eors r3, r2
	ldr r4, [r0, #44]
	and r1, r4, r2
	eors r1, r5
	ands r6, r1
	orrs r6, r3
	eors r3, r1
	eors r6, r4
	bics r4, r3
	eors r2, r4
	orn r5, r2, r6
	eors r5, r1
	/* Key set-up: 5 cycles */
	stm r0!, {r2, r3, r5, r6}
	/* S box: 21 cycles */
	ldr r2, [r0, #44]
	ldr r6, [r0, #32]
	eor r1, r6, r2
	ldr r4, [r0, #36]
	eors r6, r4
	orn r5, r1, r6
	ldr r3, [r0, #40]
	eors r5, r3
	eors r2, r5
	bic r3, r2, r6
	eors r3, r4
	orn r7, r4, r2
	eors r7, r1
	orn r6, r7, r1
	eors r6, r3
	bics r3, r7
	eors r5, r3
	/* Key set-up: 5 cycles */
	stm r0!, {r2, r5, r6, r7}
	subs.w r9, r9, #1
	bne.w .Lsosemanuk_set_key_2
	/* S box: 23 cycles */
	ldr r6, [r0, #36]
	ldr r5, [r0, #32]
	eor r2, r5, r6
	ldr r3, [r0, #40]
	orr r4, r3, r2
	ldr r7, [r0, #44]
	eors r3, r7
	ands r7, r2
	eor r1, r6, r4
	orrs r6, r7
	ands r6, r1
	eors r6, r3
	bics r3, r1
	eors r2, r3
	eors r7, r6
	eors r5, r7
	bics r7, r3
	bics r4, r7
	eors r6, r4
	/* Key set-up: 5 cycles */
	stm r0!, {r2, r4, r5, r6}
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10}
	bx lr
.size sosemanuk_set_key, . - sosemanuk_set_key

/*
 * void sosemanuk_set_iv(sosemanuk_state *state, const uint8_t *iv)
 * Arguments: r0, r1.
 */
.section .text.sosemanuk_set_iv,"ax",%progbits
.balign 2
.global sosemanuk_set_iv
.type sosemanuk_set_iv, %function
sosemanuk_set_iv:
	/* Entry: 7 cycles */
	push {r4, r5, r6, r7, lr}
	mov r7, r0
	/* IV set-up: 3 cycles */
	movs r4, #0x54
	strb r4, [r7, #0]
	/* Add key: 20 cycles */
	ldr.w r2, [r7, #0x84]
	ldr r6, [r1, #0]
	eors r2, r6
	ldr.w r0, [r7, #0x88]
	ldr r6, [r1, #4]
	eors r0, r6
	ldr.w r3, [r7, #0x8c]
	ldr r5, [r1, #8]
	eors r3, r5
	ldr.w r5, [r7, #0x90]
	ldr r1, [r1, #12]
	eors r1, r5
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_9
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x94]
	eors r2, r6
	ldr.w r4, [r7, #0x98]
	eors r0, r4
	ldr.w r6, [r7, #0x9c]
	eors r3, r6
	ldr.w r6, [r7, #0xa0]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_10
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r4, [r7, #0xa4]
	eors r4, r2
	ldr.w r2, [r7, #0xa8]
	eors r2, r0
	ldr.w r0, [r7, #0xac]
	eors r3, r0
	ldr.w r5, [r7, #0xb0]
	eors r5, r1
	/* S box: 12 cycles */
	and r0, r4, r3
	eors r0, r5
	orn r1, r2, r0
	eors r2, r0
	eors r1, r4
	eors r2, r3
	bic r4, r0, r1
	eors r3, r4
	eors r1, r2
	orn r4, r3, r1
	eors r0, r4
	eors r3, r0
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r4, [r7, #0xb4]
	eors r2, r4
	ldr.w r4, [r7, #0xb8]
	eors r0, r4
	ldr.w r4, [r7, #0xbc]
	eors r3, r4
	ldr.w r4, [r7, #0xc0]
	eors r1, r4
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_12
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r5, [r7, #0xc4]
	eors r2, r5
	ldr.w r5, [r7, #0xc8]
	eors r0, r5
	ldr.w r5, [r7, #0xcc]
	eors r3, r5
	ldr.w r5, [r7, #0xd0]
	eors r1, r5
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_13
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r5, [r7, #0xd4]
	eors r2, r5
	ldr.w r6, [r7, #0xd8]
	eors r0, r6
	ldr.w r6, [r7, #0xdc]
	eors r3, r6
	ldr.w r6, [r7, #0xe0]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_14
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0xe4]
	eors r2, r6
	ldr.w r6, [r7, #0xe8]
	eors r0, r6
	ldr.w r6, [r7, #0xec]
	eors r3, r6
	ldr.w r6, [r7, #0xf0]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_15
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0xf4]
	eors r2, r6
	ldr.w r6, [r7, #0xf8]
	eors r0, r6
	ldr.w r6, [r7, #0xfc]
	eors r3, r6
	ldr.w r6, [r7, #0x100]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_16
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x104]
	eors r2, r6
	ldr.w r6, [r7, #0x108]
	eors r0, r6
	ldr.w r6, [r7, #0x10c]
	eors r3, r6
	ldr.w r6, [r7, #0x110]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_9
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x114]
	eors r2, r6
	ldr.w r6, [r7, #0x118]
	eors r0, r6
	ldr.w r6, [r7, #0x11c]
	eors r3, r6
	ldr.w r6, [r7, #0x120]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_10
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x124]
	eors r6, r2
	ldr.w r2, [r7, #0x128]
	eors r2, r0
	ldr.w r4, [r7, #0x12c]
	eors r3, r4
	ldr.w r0, [r7, #0x130]
	eors r0, r1
	/* S box: 12 cycles */
	and r4, r6, r3
	eors r0, r4
	orn r1, r2, r0
	eors r2, r0
	eors r1, r6
	eors r2, r3
	bic r6, r0, r1
	eors r3, r6
	eors r1, r2
	orn r6, r3, r1
	eors r0, r6
	eors r3, r0
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x134]
	eors r2, r6
	ldr.w r6, [r7, #0x138]
	eors r0, r6
	ldr.w r6, [r7, #0x13c]
	eors r3, r6
	ldr.w r6, [r7, #0x140]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_12
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* IV set-up: 8 cycles */
	str.w r2, [r7, #0x80]
	str r0, [r7, #124]
	str r3, [r7, #120]
	str r1, [r7, #116]
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x144]
	eors r2, r6
	ldr.w r6, [r7, #0x148]
	eors r0, r6
	ldr.w r6, [r7, #0x14c]
	eors r3, r6
	ldr.w r6, [r7, #0x150]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_13
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x154]
	eors r2, r6
	ldr.w r6, [r7, #0x158]
	eors r0, r6
	ldr.w r6, [r7, #0x15c]
	eors r3, r6
	ldr.w r6, [r7, #0x160]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_14
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x164]
	eors r2, r6
	ldr.w r6, [r7, #0x168]
	eors r0, r6
	ldr.w r6, [r7, #0x16c]
	eors r3, r6
	ldr.w r6, [r7, #0x170]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_15
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x174]
	eors r2, r6
	ldr.w r6, [r7, #0x178]
	eors r0, r6
	ldr.w r6, [r7, #0x17c]
	eors r3, r6
	ldr.w r6, [r7, #0x180]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_16
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x184]
	eors r2, r6
	ldr.w r6, [r7, #0x188]
	eors r0, r6
	ldr.w r6, [r7, #0x18c]
	eors r3, r6
	ldr.w r6, [r7, #0x190]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_9
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x194]
	eors r2, r6
	ldr.w r6, [r7, #0x198]
	eors r0, r6
	ldr.w r6, [r7, #0x19c]
	eors r3, r6
	ldr.w r6, [r7, #0x1a0]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_10
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* IV set-up: 8 cycles */
	str r2, [r7, #84]
	str r0, [r7, #108]
	str r3, [r7, #88]
	str r1, [r7, #112]
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x1a4]
	eors r6, r2
	ldr.w r2, [r7, #0x1a8]
	eors r2, r0
	ldr.w r4, [r7, #0x1ac]
	eors r3, r4
	ldr.w r0, [r7, #0x1b0]
	eors r0, r1
	/* S box: 12 cycles */
	and r4, r6, r3
	eors r0, r4
	orn r1, r2, r0
	eors r2, r0
	eors r1, r6
	eors r2, r3
	bic r5, r0, r1
	eors r3, r5
	eors r1, r2
	orn r6, r3, r1
	eors r0, r6
	eors r3, r0
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x1b4]
	eors r2, r6
	ldr.w r6, [r7, #0x1b8]
	eors r0, r6
	ldr.w r6, [r7, #0x1bc]
	eors r3, r6
	ldr.w r6, [r7, #0x1c0]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_12
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x1c4]
	eors r2, r6
	ldr.w r6, [r7, #0x1c8]
	eors r0, r6
	ldr.w r6, [r7, #0x1cc]
	eors r3, r6
	ldr.w r5, [r7, #0x1d0]
	eors r1, r5
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_13
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x1d4]
	eors r2, r6
	ldr.w r6, [r7, #0x1d8]
	eors r0, r6
	ldr.w r6, [r7, #0x1dc]
	eors r3, r6
	ldr.w r6, [r7, #0x1e0]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_14
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x1e4]
	eors r2, r6
	ldr.w r6, [r7, #0x1e8]
	eors r0, r6
	ldr.w r6, [r7, #0x1ec]
	eors r3, r6
	ldr.w r6, [r7, #0x1f0]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_15
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x1f4]
	eors r2, r6
	ldr.w r6, [r7, #0x1f8]
	eors r0, r6
	ldr.w r6, [r7, #0x1fc]
	eors r3, r6
	ldr.w r6, [r7, #0x200]
	eors r1, r6
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_16
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 12 cycles */
	ldr.w r6, [r7, #0x204]
	eors r6, r2
	ldr.w r4, [r7, #0x208]
	eors r4, r0
	ldr.w r5, [r7, #0x20c]
	eors r5, r3
	ldr.w r2, [r7, #0x210]
	eors r1, r2
	/* IV set-up: 8 cycles */
	str r6, [r7, #104]
	str r4, [r7, #100]
	str r5, [r7, #96]
	str r1, [r7, #92]
	/* Return: 9 cycles */
	pop {r4, r5, r6, r7, pc}
.size sosemanuk_set_iv, . - sosemanuk_set_iv

/*
 * void sosemanuk_xor(sosemanuk_state *state, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2.
 */
.section .text.sosemanuk_xor,"ax",%progbits
.balign 2
.global sosemanuk_xor
.type sosemanuk_xor, %function
sosemanuk_xor:
	/* Entry: 15 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	mov r5, r0
	str r1, [sp, #0]
	mov r9, r2
.Lsosemanuk_xor_0:
	/* Mode: 42 cycles */
	movs r0, #0x54
	ldrb r1, [r5, #0]
	subs r3, r0, r1
	subs.w r0, r3, r9
	orr r4, r9, r0
	movs r7, #0
	sub.w r4, r7, r4, lsr #31
	bics r0, r4
	subs r6, r3, r0
	adds r2, r6, r1
	strb r2, [r5, #0]
	adds r1, r1, r5
	and r11, r6, #0xf
	subs.w r12, r6, r11
	lsrs r0, r6, #4
	ldr r4, [sp, #0]
	mov r10, r1
	mov r8, r4
	bl sosemanuk_xor_groups
	adds.w r1, r12, r10
	adds.w r4, r12, r8
	mov r0, r11
	mov r2, r4
	bl sosemanuk_xor_bytes
	adds.w r0, r11, r4
	str r0, [sp, #0]
	subs.w r9, r9, r6
	subs.w r9, r9, #0
	beq.w .Lsosemanuk_xor_end
	movs r6, #4
	strb r6, [r5, #0]
	/* Keystream: 2 cycles */
	ldr r1, [r5, #84]
	/* Machine: 14 cycles */
	and r3, r1, #1
	subs r3, r7, r3
	ldr r6, [r5, #124]
	ands r6, r3
	ldr r0, [r5, #96]
	eors r0, r6
	ldr r4, [r5, #88]
	adds r6, r0, r4
	movw lr, #0x5307
	movt lr, #0x5465
	mul r12, lr, r1
	/* Keystream: 11 cycles */
	str r6, [r5, #84]
	ror r1, r12, #25
	str r1, [r5, #88]
	ldr.w r0, [r5, #0x80]
	adds r1, r6, r0
	eor r11, r1, r12, ror #25
	ldr r3, [r5, #104]
	/* Feedback: 16 cycles */
	eor r1, r0, r3, lsr #8
	ldr.w r10, [r5, #0x5c]
	eor r4, r1, r10, lsl #8
	movw r8, #:lower16:sosemanuk_look_up_1
	movt r8, #:upper16:sosemanuk_look_up_1
	ubfx r1, r10, #24, #8
	ldr.w r2, [r8, r1, lsl #2]
	eors r4, r2
	movw r1, #:lower16:sosemanuk_look_up_2
	movt r1, #:upper16:sosemanuk_look_up_2
	uxtb r2, r3
	ldr.w r3, [r1, r2, lsl #2]
	eors r4, r3
	/* Keystream: 2 cycles */
	str r4, [r5, #92]
	/* Machine: 8 cycles */
	and r2, r6, #1
	subs r3, r7, r2
	ands r3, r0
	ldr r2, [r5, #100]
	eors r2, r3
	add.w r3, r2, r12, ror #25
	mul r2, lr, r6
	/* Keystream: 9 cycles */
	str r3, [r5, #84]
	ror r0, r2, #25
	str r0, [r5, #88]
	adds r0, r3, r4
	eor r6, r0, r2, ror #25
	ldr r2, [r5, #108]
	/* Feedback: 12 cycles */
	eor r4, r4, r2, lsr #8
	ldr.w r12, [r5, #0x60]
	eor r0, r4, r12, lsl #8
	ubfx r4, r12, #24, #8
	ldr.w r4, [r8, r4, lsl #2]
	eors r4, r0
	uxtb r2, r2
	ldr.w r2, [r1, r2, lsl #2]
	eors r2, r4
	/* Keystream: 2 cycles */
	str r2, [r5, #96]
	/* Machine: 12 cycles */
	and r2, r3, #1
	subs r0, r7, r2
	ldr r2, [r5, #92]
	ands r0, r2
	ldr r4, [r5, #104]
	eors r4, r0
	ldr r0, [r5, #88]
	adds r4, r4, r0
	mul r7, lr, r3
	/* Keystream: 11 cycles */
	str r4, [r5, #84]
	ror r3, r7, #25
	str r3, [r5, #88]
	ldr r0, [r5, #96]
	adds r3, r4, r0
	eor r2, r3, r7, ror #25
	ldr r4, [r5, #112]
	/* Feedback: 12 cycles */
	eor r7, r0, r4, lsr #8
	ldr r3, [r5, #100]
	eor r7, r7, r3, lsl #8
	ubfx r0, r3, #24, #8
	ldr.w r0, [r8, r0, lsl #2]
	eors r0, r7
	uxtb r7, r4
	ldr.w r4, [r1, r7, lsl #2]
	eors r4, r0
	/* Keystream: 4 cycles */
	str r4, [r5, #100]
	ldr r0, [r5, #84]
	/* Machine: 13 cycles */
	and r4, r0, #1
	movs r1, #0
	subs r7, r1, r4
	ldr r4, [r5, #96]
	ands r7, r4
	ldr r4, [r5, #108]
	eors r7, r4
	ldr r4, [r5, #88]
	adds r4, r7, r4
	mul r0, lr, r0
	/* Keystream: 11 cycles */
	str r4, [r5, #84]
	ror r1, r0, #25
	str r1, [r5, #88]
	ldr r7, [r5, #100]
	adds r4, r4, r7
	eor r0, r4, r0, ror #25
	ldr r4, [r5, #116]
	/* Feedback: 14 cycles */
	eor r1, r7, r4, lsr #8
	ldr r7, [r5, #104]
	eor r1, r1, r7, lsl #8
	ubfx lr, r7, #24, #8
	ldr.w lr, [r8, lr, lsl #2]
	eor r1, lr, r1
	movw lr, #:lower16:sosemanuk_look_up_2
	movt lr, #:upper16:sosemanuk_look_up_2
	uxtb r4, r4
	ldr.w r4, [lr, r4, lsl #2]
	eors r4, r1
	/* Keystream: 2 cycles */
	str r4, [r5, #104]
	/* S box: 12 cycles */
	and r4, r11, r2
	eors r4, r0
	orn r0, r6, r4
	eors r6, r4
	eor r1, r11, r0
	eors r6, r2
	bic r0, r4, r1
	eors r0, r2
	eors r1, r6
	orn r2, r0, r1
	eors r4, r2
	eors r0, r4
	/* Keystream: 14 cycles */
	eor r6, r6, r10
	str r6, [r5, #4]
	eor r4, r4, r12
	str r4, [r5, #8]
	eors r0, r3
	str r0, [r5, #12]
	eors r7, r1
	str r7, [r5, #16]
	ldr r6, [r5, #84]
	/* Machine: 15 cycles */
	and r1, r6, #1
	movs r4, #0
	subs r1, r4, r1
	ldr r0, [r5, #100]
	ands r1, r0
	ldr r7, [r5, #112]
	eors r1, r7
	ldr r7, [r5, #88]
	adds r1, r1, r7
	movw r12, #0x5307
	movt r12, #0x5465
	mul r6, r12, r6
	/* Keystream: 11 cycles */
	str r1, [r5, #84]
	ror r2, r6, #25
	str r2, [r5, #88]
	ldr r2, [r5, #104]
	adds r0, r1, r2
	eor r10, r0, r6, ror #25
	ldr r7, [r5, #120]
	/* Feedback: 12 cycles */
	eor r0, r2, r7, lsr #8
	ldr.w r11, [r5, #0x6c]
	eor r0, r0, r11, lsl #8
	ubfx r3, r11, #24, #8
	ldr.w r3, [r8, r3, lsl #2]
	eors r0, r3
	uxtb r7, r7
	ldr.w r3, [lr, r7, lsl #2]
	eors r0, r3
	/* Keystream: 2 cycles */
	str r0, [r5, #108]
	/* Machine: 8 cycles */
	and r3, r1, #1
	subs r3, r4, r3
	ands r3, r2
	ldr r7, [r5, #116]
	eors r3, r7
	add.w r7, r3, r6, ror #25
	mul r2, r12, r1
	/* Keystream: 9 cycles */
	str r7, [r5, #84]
	ror r6, r2, #25
	str r6, [r5, #88]
	adds r1, r7, r0
	eor r6, r1, r2, ror #25
	ldr r2, [r5, #124]
	/* Feedback: 12 cycles */
	eor r3, r0, r2, lsr #8
	ldr r1, [r5, #112]
	eor r3, r3, r1, lsl #8
	ubfx r0, r1, #24, #8
	ldr.w r0, [r8, r0, lsl #2]
	eors r3, r0
	uxtb r0, r2
	ldr.w r2, [lr, r0, lsl #2]
	eors r3, r2
	/* Keystream: 2 cycles */
	str r3, [r5, #112]
	/* Machine: 12 cycles */
	and r0, r7, #1
	subs r3, r4, r0
	ldr r2, [r5, #108]
	ands r2, r3
	ldr r4, [r5, #120]
	eors r4, r2
	ldr r3, [r5, #88]
	adds r4, r4, r3
	mul r0, r12, r7
	/* Keystream: 11 cycles */
	str r4, [r5, #84]
	ror r3, r0, #25
	str r3, [r5, #88]
	ldr r7, [r5, #112]
	adds r2, r4, r7
	eor r3, r2, r0, ror #25
	ldr.w r4, [r5, #0x80]
	/* Feedback: 12 cycles */
	eor r0, r7, r4, lsr #8
	ldr r7, [r5, #116]
	eor r0, r0, r7, lsl #8
	ubfx r2, r7, #24, #8
	ldr.w r2, [r8, r2, lsl #2]
	eors r0, r2
	uxtb r4, r4
	ldr.w r2, [lr, r4, lsl #2]
	eors r2, r0
	/* Keystream: 4 cycles */
	str r2, [r5, #116]
	ldr r4, [r5, #84]
	/* Machine: 13 cycles */
	and r2, r4, #1
	movs r0, #0
	subs r2, r0, r2
	ldr r0, [r5, #112]
	ands r0, r2
	ldr r2, [r5, #124]
	eors r0, r2
	ldr r2, [r5, #88]
	adds r2, r0, r2
	mul r12, r12, r4
	/* Keystream: 11 cycles */
	str r2, [r5, #84]
	ror r4, r12, #25
	str r4, [r5, #88]
	ldr r4, [r5, #116]
	adds r2, r2, r4
	eor r0, r2, r12, ror #25
	ldr r2, [r5, #92]
	/* Feedback: 14 cycles */
	eor lr, r4, r2, lsr #8
	ldr.w r12, [r5, #0x78]
	eor r4, lr, r12, lsl #8
	ubfx lr, r12, #24, #8
	ldr.w lr, [r8, lr, lsl #2]
	eor r4, lr, r4
	movw lr, #:lower16:sosemanuk_look_up_2
	movt lr, #:upper16:sosemanuk_look_up_2
	uxtb r2, r2
	ldr.w r2, [lr, r2, lsl #2]
	eors r4, r2
	/* Keystream: 2 cycles */
	str r4, [r5, #120]
	/* S box: 12 cycles */
	and r4, r10, r3
	eors r4, r0
	orn r0, r6, r4
	eors r6, r4
	eor r0, r10, r0
	eors r6, r3
	bic r2, r4, r0
	eors r3, r2
	eors r0, r6
	orn r2, r3, r0
	eors r4, r2
	eors r3, r4
	/* Keystream: 14 cycles */
	eor r6, r6, r11
	str r6, [r5, #20]
	eors r1, r4
	str r1, [r5, #24]
	eors r3, r7
	str r3, [r5, #28]
	eor r0, r0, r12
	str r0, [r5, #32]
	ldr r2, [r5, #84]
	/* Machine: 15 cycles */
	and r7, r2, #1
	movs r4, #0
	subs r7, r4, r7
	ldr r1, [r5, #116]
	ands r7, r1
	ldr.w r1, [r5, #0x80]
	eors r7, r1
	ldr r3, [r5, #88]
	adds r6, r7, r3
	movw r7, #0x5307
	movt r7, #0x5465
	mul r12, r7, r2
	/* Keystream: 11 cycles */
	str r6, [r5, #84]
	ror r2, r12, #25
	str r2, [r5, #88]
	ldr r1, [r5, #120]
	adds r2, r6, r1
	eor r11, r2, r12, ror #25
	ldr r3, [r5, #96]
	/* Feedback: 12 cycles */
	eor r0, r1, r3, lsr #8
	ldr.w r10, [r5, #0x7c]
	eor r0, r0, r10, lsl #8
	ubfx r2, r10, #24, #8
	ldr.w r2, [r8, r2, lsl #2]
	eors r2, r0
	uxtb r0, r3
	ldr.w r0, [lr, r0, lsl #2]
	eors r0, r2
	/* Keystream: 2 cycles */
	str r0, [r5, #124]
	/* Machine: 8 cycles */
	and r3, r6, #1
	subs r2, r4, r3
	ands r2, r1
	ldr r1, [r5, #92]
	eors r1, r2
	add.w r1, r1, r12, ror #25
	mul r6, r7, r6
	/* Keystream: 9 cycles */
	str r1, [r5, #84]
	ror r2, r6, #25
	str r2, [r5, #88]
	adds r3, r1, r0
	eor r6, r3, r6, ror #25
	ldr r3, [r5, #100]
	/* Feedback: 12 cycles */
	eor r2, r0, r3, lsr #8
	ldr.w r12, [r5, #0x80]
	eor r0, r2, r12, lsl #8
	ubfx r2, r12, #24, #8
	ldr.w r2, [r8, r2, lsl #2]
	eors r0, r2
	uxtb r2, r3
	ldr.w r2, [lr, r2, lsl #2]
	eors r0, r2
	/* Keystream: 2 cycles */
	str.w r0, [r5, #0x80]
	/* Machine: 12 cycles */
	and r0, r1, #1
	subs r2, r4, r0
	ldr r4, [r5, #124]
	ands r4, r2
	ldr r2, [r5, #96]
	eors r4, r2
	ldr r2, [r5, #88]
	adds r0, r4, r2
	mul r3, r7, r1
	/* Keystream: 11 cycles */
	str r0, [r5, #84]
	ror r2, r3, #25
	str r2, [r5, #88]
	ldr.w r1, [r5, #0x80]
	adds r2, r0, r1
	eor r2, r2, r3, ror #25
	ldr r0, [r5, #104]
	/* Feedback: 12 cycles */
	eor r3, r1, r0, lsr #8
	ldr r4, [r5, #92]
	eor r1, r3, r4, lsl #8
	ubfx r3, r4, #24, #8
	ldr.w r3, [r8, r3, lsl #2]
	eors r1, r3
	uxtb r3, r0
	ldr.w r3, [lr, r3, lsl #2]
	eors r3, r1
	/* Keystream: 4 cycles */
	str r3, [r5, #92]
	ldr r1, [r5, #84]
	/* Machine: 13 cycles */
	and r3, r1, #1
	movs r0, #0
	subs r3, r0, r3
	ldr.w r0, [r5, #0x80]
	ands r3, r0
	ldr r0, [r5, #100]
	eors r3, r0
	ldr r0, [r5, #88]
	adds r3, r3, r0
	mul lr, r7, r1
	/* Keystream: 11 cycles */
	str r3, [r5, #84]
	ror r1, lr, #25
	str r1, [r5, #88]
	ldr r1, [r5, #92]
	adds r7, r3, r1
	eor r0, r7, lr, ror #25
	ldr r3, [r5, #108]
	/* Feedback: 14 cycles */
	eor r1, r1, r3, lsr #8
	ldr.w lr, [r5, #0x60]
	eor r7, r1, lr, lsl #8
	ubfx r1, lr, #24, #8
	ldr.w r1, [r8, r1, lsl #2]
	eors r1, r7
	movw r7, #:lower16:sosemanuk_look_up_2
	movt r7, #:upper16:sosemanuk_look_up_2
	uxtb r3, r3
	ldr.w r3, [r7, r3, lsl #2]
	eors r3, r1
	/* Keystream: 2 cycles */
	str r3, [r5, #96]
	/* S box: 12 cycles */
	and r1, r11, r2
	eors r0, r1
	orn r3, r6, r0
	eors r6, r0
	eor r1, r11, r3
	eors r6, r2
	bic r3, r0, r1
	eors r2, r3
	eors r1, r6
	orn r3, r2, r1
	eors r0, r3
	eors r2, r0
	/* Keystream: 14 cycles */
	eor r3, r6, r10
	str r3, [r5, #36]
	eor r0, r0, r12
	str r0, [r5, #40]
	eors r2, r4
	str r2, [r5, #44]
	eor r3, r1, lr
	str r3, [r5, #48]
	ldr r1, [r5, #84]
	/* Machine: 15 cycles */
	and r6, r1, #1
	movs r3, #0
	subs r2, r3, r6
	ldr r6, [r5, #92]
	ands r6, r2
	ldr r0, [r5, #104]
	eors r0, r6
	ldr r2, [r5, #88]
	adds r6, r0, r2
	movw lr, #0x5307
	movt lr, #0x5465
	mul r11, lr, r1
	/* Keystream: 11 cycles */
	str r6, [r5, #84]
	ror r0, r11, #25
	str r0, [r5, #88]
	ldr r1, [r5, #96]
	adds r2, r6, r1
	eor r10, r2, r11, ror #25
	ldr r4, [r5, #112]
	/* Feedback: 12 cycles */
	eor r2, r1, r4, lsr #8
	ldr.w r12, [r5, #0x64]
	eor r0, r2, r12, lsl #8
	ubfx r2, r12, #24, #8
	ldr.w r2, [r8, r2, lsl #2]
	eors r2, r0
	uxtb r4, r4
	ldr.w r0, [r7, r4, lsl #2]
	eors r0, r2
	/* Keystream: 2 cycles */
	str r0, [r5, #100]
	/* Machine: 8 cycles */
	and r2, r6, #1
	subs r4, r3, r2
	ands r4, r1
	ldr r2, [r5, #108]
	eors r4, r2
	add.w r1, r4, r11, ror #25
	mul r11, lr, r6
	/* Keystream: 9 cycles */
	str r1, [r5, #84]
	ror r6, r11, #25
	str r6, [r5, #88]
	adds r2, r1, r0
	eor r6, r2, r11, ror #25
	ldr r2, [r5, #116]
	/* Feedback: 12 cycles */
	eor r4, r0, r2, lsr #8
	ldr.w r11, [r5, #0x68]
	eor r0, r4, r11, lsl #8
	ubfx r4, r11, #24, #8
	ldr.w r4, [r8, r4, lsl #2]
	eors r0, r4
	uxtb r4, r2
	ldr.w r2, [r7, r4, lsl #2]
	eors r0, r2
	/* Keystream: 2 cycles */
	str r0, [r5, #104]
	/* Machine: 12 cycles */
	and r0, r1, #1
	subs r4, r3, r0
	ldr r0, [r5, #100]
	ands r4, r0
	ldr r2, [r5, #112]
	eors r2, r4
	ldr r0, [r5, #88]
	adds r2, r2, r0
	mul r4, lr, r1
	/* Keystream: 11 cycles */
	str r2, [r5, #84]
	ror r0, r4, #25
	str r0, [r5, #88]
	ldr r0, [r5, #104]
	adds r1, r2, r0
	eor r1, r1, r4, ror #25
	ldr r3, [r5, #120]
	/* Feedback: 12 cycles */
	eor r0, r0, r3, lsr #8
	ldr r2, [r5, #108]
	eor r0, r0, r2, lsl #8
	ubfx r4, r2, #24, #8
	ldr.w r4, [r8, r4, lsl #2]
	eors r4, r0
	uxtb r0, r3
	ldr.w r0, [r7, r0, lsl #2]
	eors r0, r4
	/* Keystream: 4 cycles */
	str r0, [r5, #108]
	ldr r7, [r5, #84]
	/* Machine: 13 cycles */
	and r0, r7, #1
	movs r4, #0
	subs r3, r4, r0
	ldr r0, [r5, #104]
	ands r3, r0
	ldr r0, [r5, #116]
	eors r0, r3
	ldr r4, [r5, #88]
	adds r4, r0, r4
	mul lr, lr, r7
	/* Keystream: 11 cycles */
	str r4, [r5, #84]
	ror r0, lr, #25
	str r0, [r5, #88]
	ldr r7, [r5, #108]
	adds r4, r4, r7
	eor r0, r4, lr, ror #25
	ldr r3, [r5, #124]
	/* Feedback: 14 cycles */
	eor r7, r7, r3, lsr #8
	ldr r4, [r5, #112]
	eor lr, r7, r4, lsl #8
	ubfx r7, r4, #24, #8
	ldr.w r7, [r8, r7, lsl #2]
	eor r7, r7, lr
	movw lr, #:lower16:sosemanuk_look_up_2
	movt lr, #:upper16:sosemanuk_look_up_2
	uxtb r3, r3
	ldr.w r3, [lr, r3, lsl #2]
	eors r3, r7
	/* Keystream: 2 cycles */
	str r3, [r5, #112]
	/* S box: 12 cycles */
	and r3, r10, r1
	eors r3, r0
	orn r7, r6, r3
	eors r6, r3
	eor r7, r10, r7
	eors r6, r1
	bic r0, r3, r7
	eors r1, r0
	eors r7, r6
	orn r0, r1, r7
	eors r3, r0
	eors r1, r3
	/* Keystream: 14 cycles */
	eor r6, r6, r12
	str r6, [r5, #52]
	eor r6, r3, r11
	str r6, [r5, #56]
	eors r1, r2
	str r1, [r5, #60]
	eors r7, r4
	str r7, [r5, #64]
	ldr r2, [r5, #84]
	/* Machine: 15 cycles */
	and r0, r2, #1
	movs r1, #0
	subs r7, r1, r0
	ldr r3, [r5, #108]
	ands r7, r3
	ldr r3, [r5, #120]
	eors r7, r3
	ldr r4, [r5, #88]
	adds r6, r7, r4
	movw r10, #0x5307
	movt r10, #0x5465
	mul r0, r10, r2
	/* Keystream: 11 cycles */
	str r6, [r5, #84]
	ror r2, r0, #25
	str r2, [r5, #88]
	ldr r3, [r5, #112]
	adds r4, r6, r3
	eor r11, r4, r0, ror #25
	ldr.w r4, [r5, #0x80]
	/* Feedback: 12 cycles */
	eor r2, r3, r4, lsr #8
	ldr.w r12, [r5, #0x74]
	eor r2, r2, r12, lsl #8
	ubfx r7, r12, #24, #8
	ldr.w r7, [r8, r7, lsl #2]
	eors r7, r2
	uxtb r4, r4
	ldr.w r2, [lr, r4, lsl #2]
	eors r2, r7
	/* Keystream: 2 cycles */
	str r2, [r5, #116]
	/* Machine: 8 cycles */
	and r4, r6, #1
	subs r4, r1, r4
	ands r3, r4
	ldr r4, [r5, #124]
	eors r3, r4
	add.w r3, r3, r0, ror #25
	mul r0, r10, r6
	/* Keystream: 9 cycles */
	str r3, [r5, #84]
	ror r4, r0, #25
	str r4, [r5, #88]
	adds r7, r3, r2
	eor r6, r7, r0, ror #25
	ldr r0, [r5, #92]
	/* Feedback: 12 cycles */
	eor r7, r2, r0, lsr #8
	ldr r2, [r5, #120]
	eor r7, r7, r2, lsl #8
	ubfx r4, r2, #24, #8
	ldr.w r4, [r8, r4, lsl #2]
	eors r4, r7
	uxtb r0, r0
	ldr.w r7, [lr, r0, lsl #2]
	eors r7, r4
	/* Keystream: 2 cycles */
	str r7, [r5, #120]
	/* Machine: 12 cycles */
	and r0, r3, #1
	subs r4, r1, r0
	ldr r7, [r5, #116]
	ands r7, r4
	ldr.w r1, [r5, #0x80]
	eors r7, r1
	ldr r0, [r5, #88]
	adds r0, r7, r0
	mul r3, r10, r3
	/* Keystream: 11 cycles */
	str r0, [r5, #84]
	ror r1, r3, #25
	str r1, [r5, #88]
	ldr r4, [r5, #120]
	adds r1, r0, r4
	eor r0, r1, r3, ror #25
	ldr r3, [r5, #96]
	/* Feedback: 12 cycles */
	eor r7, r4, r3, lsr #8
	ldr r4, [r5, #124]
	eor r1, r7, r4, lsl #8
	ubfx r7, r4, #24, #8
	ldr.w r7, [r8, r7, lsl #2]
	eors r1, r7
	uxtb r7, r3
	ldr.w r3, [lr, r7, lsl #2]
	eors r1, r3
	/* Keystream: 4 cycles */
	str r1, [r5, #124]
	ldr r1, [r5, #84]
	/* Machine: 13 cycles */
	and r3, r1, #1
	movs r7, #0
	subs r3, r7, r3
	ldr r7, [r5, #120]
	ands r3, r7
	ldr r7, [r5, #92]
	eors r3, r7
	ldr r7, [r5, #88]
	adds r3, r3, r7
	mul r7, r10, r1
	/* Keystream: 11 cycles */
	str r3, [r5, #84]
	ror r1, r7, #25
	str r1, [r5, #88]
	ldr r1, [r5, #124]
	adds r3, r3, r1
	eor lr, r3, r7, ror #25
	ldr r7, [r5, #100]
	/* Feedback: 14 cycles */
	eor r1, r1, r7, lsr #8
	ldr.w r10, [r5, #0x80]
	eor r3, r1, r10, lsl #8
	ubfx r1, r10, #24, #8
	ldr.w r1, [r8, r1, lsl #2]
	eors r1, r3
	movw r8, #:lower16:sosemanuk_look_up_2
	movt r8, #:upper16:sosemanuk_look_up_2
	uxtb r7, r7
	ldr.w r7, [r8, r7, lsl #2]
	eors r7, r1
	/* Keystream: 2 cycles */
	str.w r7, [r5, #0x80]
	/* S box: 12 cycles */
	and r1, r11, r0
	eor r3, lr, r1
	orn r8, r6, r3
	eors r6, r3
	eor r11, r11, r8
	eors r6, r0
	bic r1, r3, r11
	eors r0, r1
	eor r11, r6, r11
	orn r7, r0, r11
	eors r3, r7
	eors r0, r3
	/* Keystream: 12 cycles */
	eor r1, r6, r12
	str r1, [r5, #68]
	eors r2, r3
	str r2, [r5, #72]
	eors r4, r0
	str r4, [r5, #76]
	eor r4, r11, r10
	str r4, [r5, #80]
	b.n .Lsosemanuk_xor_0
.Lsosemanuk_xor_end:
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size sosemanuk_xor, . - sosemanuk_xor

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.sosemanuk_s_box_part_9,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_9, %function
sosemanuk_s_box_part_9:
	/* S box: 15 cycles */
	mov r12, r3
	eors r1, r2
	orr r3, r2, r1
	eors r3, r0
	ands r0, r1
	eor r1, r12, r1
	eor r12, r3, r12
	eors r0, r1
	eors r0, r2
	orn r2, r12, r0
	eors r2, r1
	bics r1, r0
	eors r0, r2
	eors r3, r1
	mov r1, r12
	/* Return: 4 cycles */
	bx lr
.size sosemanuk_s_box_part_9, . - sosemanuk_s_box_part_9

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.sosemanuk_linear_transform_part,"ax",%progbits
.balign 2
.type sosemanuk_linear_transform_part, %function
sosemanuk_linear_transform_part:
	/* Linear transform: 13 cycles */
	eor r0, r0, r2, ror #19
	eor r0, r0, r3, ror #29
	eor r12, r3, r1, ror #3
	bic r1, r2, #0x70000
	eor r1, r12, r1, ror #19
	eor r12, r0, r2, ror #20
	eor r12, r1, r12, ror #9
	eor r2, r1, r3, ror #7
	bic r3, r0, #0x7f000000
	eor r3, r2, r3, ror #2
	ror r0, r0, #31
	ror r1, r1, #22
	ror r2, r12, #17
	/* Return: 4 cycles */
	bx lr
.size sosemanuk_linear_transform_part, . - sosemanuk_linear_transform_part

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.sosemanuk_s_box_part_10,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_10, %function
sosemanuk_s_box_part_10:
	/* S box: 13 cycles */
	eors r2, r0
	orn r4, r2, r1
	eors r4, r0
	eor r0, r4, r2
	orn r2, r4, r0
	eors r2, r3
	eor r3, r2, r1
	eor r1, r3, r0
	orn r0, r1, r2
	eors r0, r4
	ands r4, r1
	eors r1, r0
	eors r2, r4
	/* Return: 4 cycles */
	bx lr
.size sosemanuk_s_box_part_10, . - sosemanuk_s_box_part_10

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.sosemanuk_s_box_part_12,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_12, %function
sosemanuk_s_box_part_12:
	/* S box: 17 cycles */
	mov r12, r2
	eor r2, r12, r0
	orr r5, r3, r2
	eor r6, r1, r3
	ands r1, r2
	eor r3, r0, r5
	orrs r0, r1
	ands r0, r3
	eors r0, r6
	bics r6, r3
	eors r2, r6
	eors r1, r0
	eor r3, r1, r12
	bics r1, r6
	bics r5, r1
	eor r1, r5, r0
	mov r0, r5
	/* Return: 4 cycles */
	bx lr
.size sosemanuk_s_box_part_12, . - sosemanuk_s_box_part_12

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.sosemanuk_s_box_part_13,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_13, %function
sosemanuk_s_box_part_13:
	/* S box: 16 cycles */
	eor r12, r2, r1
	eors r2, r0
	orn r4, r12, r2
	eors r4, r3
	eors r1, r4
	bic r2, r1, r2
	eors r2, r0
	orn r0, r0, r1
	eor r0, r12, r0
	orn r3, r0, r12
	eors r3, r2
	bics r2, r0
	eors r4, r2
	mov r2, r1
	mov r1, r0
	mov r0, r4
	/* Return: 4 cycles */
	bx lr
.size sosemanuk_s_box_part_13, . - sosemanuk_s_box_part_13

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.sosemanuk_s_box_part_14,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_14, %function
sosemanuk_s_box_part_14:
	/* S box: 14 cycles */
	mov r12, r1
	orn r1, r2, r0
	eors r3, r1
	eors r2, r3
	and r5, r12, r3
	eors r5, r0
	ands r1, r5
	orrs r1, r2
	eor r0, r5, r2
	eor r1, r12, r1
	bic r2, r12, r0
	eors r2, r3
	orn r3, r2, r1
	eors r3, r5
	/* Return: 4 cycles */
	bx lr
.size sosemanuk_s_box_part_14, . - sosemanuk_s_box_part_14

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.sosemanuk_s_box_part_15,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_15, %function
sosemanuk_s_box_part_15:
	/* S box: 14 cycles */
	eors r2, r1
	orn r12, r2, r1
	eor r3, r3, r12
	eor r12, r0, r3
	eors r0, r2
	and r2, r12, r2
	eors r2, r1
	eors r0, r2
	orn r1, r2, r0
	eors r1, r3
	bics r3, r0
	eors r2, r3
	eor r3, r2, r0
	mov r0, r12
	/* Return: 4 cycles */
	bx lr
.size sosemanuk_s_box_part_15, . - sosemanuk_s_box_part_15

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.sosemanuk_s_box_part_16,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_16, %function
sosemanuk_s_box_part_16:
	/* S box: 16 cycles */
	bic r5, r3, r0
	eors r1, r5
	bic r5, r2, r1
	orn r12, r1, r3
	eors r3, r5
	eors r0, r3
	eors r2, r0
	eors r2, r1
	orrs r5, r2
	eor r2, r5, r12
	eors r5, r3
	bic r3, r0, r2
	eors r3, r1
	eors r2, r3
	mov r1, r0
	mov r0, r5
	/* Return: 4 cycles */
	bx lr
.size sosemanuk_s_box_part_16, . - sosemanuk_s_box_part_16

/*
 * A subroutine.
 * Takes r0, r1, r4.
 */
.section .text.sosemanuk_xor_groups,"ax",%progbits
.balign 2
.type sosemanuk_xor_groups, %function
sosemanuk_xor_groups:
	/* Mode: 1 cycle */
	cbz r0, .Lsosemanuk_xor_groups_end
.Lsosemanuk_xor_groups_0:
	/* Mode: 30 cycles */
	ldr r3, [r4, #0]
	ldr r2, [r1, #0]
	eors r3, r2
	str r3, [r4, #0]
	ldr r3, [r4, #4]
	ldr r2, [r1, #4]
	eors r2, r3
	str r2, [r4, #4]
	ldr r3, [r4, #8]
	ldr r2, [r1, #8]
	eors r3, r2
	str r3, [r4, #8]
	ldr r2, [r4, #12]
	ldr r3, [r1, #12]
	eors r3, r2
	str r3, [r4, #12]
	adds r1, #0x10
	adds r4, #0x10
	subs r0, #1
	bne.n .Lsosemanuk_xor_groups_0
.Lsosemanuk_xor_groups_end:
	/* Return: 4 cycles */
	bx lr
.size sosemanuk_xor_groups, . - sosemanuk_xor_groups

/*
 * A subroutine.
 * Takes r0, r1, r2.
 */
.section .text.sosemanuk_xor_bytes,"ax",%progbits
.balign 2
.type sosemanuk_xor_bytes, %function
sosemanuk_xor_bytes:
	/* Mode: 1 cycle */
	cbz r0, .Lsosemanuk_xor_bytes_end
.Lsosemanuk_xor_bytes_0:
	/* Mode: 9 cycles */
	ldrb r3, [r2, #0]
	ldrb.w r12, [r1, #0]
	eor r3, r12, r3
	strb r3, [r2, #0]
	adds r1, #1
	adds r2, #1
	subs r0, #1
	bne.n .Lsosemanuk_xor_bytes_0
.Lsosemanuk_xor_bytes_end:
	/* Return: 4 cycles */
	bx lr
.size sosemanuk_xor_bytes, . - sosemanuk_xor_bytes

.section .rodata.sosemanuk_constants_1,"a",%progbits
.balign 4
.type sosemanuk_constants_1, %object
sosemanuk_constants_1:
	.byte 0xb9, 0x79, 0x37, 0x9e, 0xb8, 0x79, 0x37, 0x9e, 0xbb, 0x79, 0x37, 0x9e, 0xba, 0x79, 0x37, 0x9e
	.byte 0xbd, 0x79, 0x37, 0x9e, 0xbc, 0x79, 0x37, 0x9e, 0xbf, 0x79, 0x37, 0x9e, 0xbe, 0x79, 0x37, 0x9e
	.byte 0xb1, 0x79, 0x37, 0x9e, 0xb0, 0x79, 0x37, 0x9e, 0xb3, 0x79, 0x37, 0x9e, 0xb2, 0x79, 0x37, 0x9e
	.byte 0xb5, 0x79, 0x37, 0x9e, 0xb4, 0x79, 0x37, 0x9e, 0xb7, 0x79, 0x37, 0x9e, 0xb6, 0x79, 0x37, 0x9e
	.byte 0xa9, 0x79, 0x37, 0x9e, 0xa8, 0x79, 0x37, 0x9e, 0xab, 0x79, 0x37, 0x9e, 0xaa, 0x79, 0x37, 0x9e
	.byte 0xad, 0x79, 0x37, 0x9e, 0xac, 0x79, 0x37, 0x9e, 0xaf, 0x79, 0x37, 0x9e, 0xae, 0x79, 0x37, 0x9e
	.byte 0xa1, 0x79, 0x37, 0x9e, 0xa0, 0x79, 0x37, 0x9e, 0xa3, 0x79, 0x37, 0x9e, 0xa2, 0x79, 0x37, 0x9e
	.byte 0xa5, 0x79, 0x37, 0x9e, 0xa4, 0x79, 0x37, 0x9e, 0xa7, 0x79, 0x37, 0x9e, 0xa6, 0x79, 0x37, 0x9e
	.byte 0x99, 0x79, 0x37, 0x9e, 0x98, 0x79, 0x37, 0x9e, 0x9b, 0x79, 0x37, 0x9e, 0x9a, 0x79, 0x37, 0x9e
	.byte 0x9d, 0x79, 0x37, 0x9e, 0x9c, 0x79, 0x37, 0x9e, 0x9f, 0x79, 0x37, 0x9e, 0x9e, 0x79, 0x37, 0x9e
	.byte 0x91, 0x79, 0x37, 0x9e, 0x90, 0x79, 0x37, 0x9e, 0x93, 0x79, 0x37, 0x9e, 0x92, 0x79, 0x37, 0x9e
	.byte 0x95, 0x79, 0x37, 0x9e, 0x94, 0x79, 0x37, 0x9e, 0x97, 0x79, 0x37, 0x9e, 0x96, 0x79, 0x37, 0x9e
	.byte 0x89, 0x79, 0x37, 0x9e, 0x88, 0x79, 0x37, 0x9e, 0x8b, 0x79, 0x37, 0x9e, 0x8a, 0x79, 0x37, 0x9e
	.byte 0x8d, 0x79, 0x37, 0x9e, 0x8c, 0x79, 0x37, 0x9e, 0x8f, 0x79, 0x37, 0x9e, 0x8e, 0x79, 0x37, 0x9e
	.byte 0x81, 0x79, 0x37, 0x9e, 0x80, 0x79, 0x37, 0x9e, 0x83, 0x79, 0x37, 0x9e, 0x82, 0x79, 0x37, 0x9e
	.byte 0x85, 0x79, 0x37, 0x9e, 0x84, 0x79, 0x37, 0x9e, 0x87, 0x79, 0x37, 0x9e, 0x86, 0x79, 0x37, 0x9e
	.byte 0xf9, 0x79, 0x37, 0x9e, 0xf8, 0x79, 0x37, 0x9e, 0xfb, 0x79, 0x37, 0x9e, 0xfa, 0x79, 0x37, 0x9e
	.byte 0xfd, 0x79, 0x37, 0x9e, 0xfc, 0x79, 0x37, 0x9e, 0xff, 0x79, 0x37, 0x9e, 0xfe, 0x79, 0x37, 0x9e
	.byte 0xf1, 0x79, 0x37, 0x9e, 0xf0, 0x79, 0x37, 0x9e, 0xf3, 0x79, 0x37, 0x9e, 0xf2, 0x79, 0x37, 0x9e
	.byte 0xf5, 0x79, 0x37, 0x9e, 0xf4, 0x79, 0x37, 0x9e, 0xf7, 0x79, 0x37, 0x9e, 0xf6, 0x79, 0x37, 0x9e
	.byte 0xe9, 0x79, 0x37, 0x9e, 0xe8, 0x79, 0x37, 0x9e, 0xeb, 0x79, 0x37, 0x9e, 0xea, 0x79, 0x37, 0x9e
	.byte 0xed, 0x79, 0x37, 0x9e, 0xec, 0x79, 0x37, 0x9e, 0xef, 0x79, 0x37, 0x9e, 0xee, 0x79, 0x37, 0x9e
	.byte 0xe1, 0x79, 0x37, 0x9e, 0xe0, 0x79, 0x37, 0x9e, 0xe3, 0x79, 0x37, 0x9e, 0xe2, 0x79, 0x37, 0x9e
	.byte 0xe5, 0x79, 0x37, 0x9e, 0xe4, 0x79, 0x37, 0x9e, 0xe7, 0x79, 0x37, 0x9e, 0xe6, 0x79, 0x37, 0x9e
	.byte 0xd9, 0x79, 0x37, 0x9e, 0xd8, 0x79, 0x37, 0x9e, 0xdb, 0x79, 0x37, 0x9e, 0xda, 0x79, 0x37, 0x9e
.size sosemanuk_constants_1, . - sosemanuk_constants_1

.section .rodata.sosemanuk_look_up_1,"a",%progbits
.balign 4
.type sosemanuk_look_up_1, %object
sosemanuk_look_up_1:
	.byte 0x00, 0x00, 0x00, 0x00, 0x13, 0xcf, 0x9f, 0xe1, 0x26, 0x37, 0x97, 0x6b, 0x35, 0xf8, 0x08, 0x8a
	.byte 0x4c, 0x6e, 0x87, 0xd6, 0x5f, 0xa1, 0x18, 0x37, 0x6a, 0x59, 0x10, 0xbd, 0x79, 0x96, 0x8f, 0x5c
	.byte 0x98, 0xdc, 0xa7, 0x05, 0x8b, 0x13, 0x38, 0xe4, 0xbe, 0xeb, 0x30, 0x6e, 0xad, 0x24, 0xaf, 0x8f
	.byte 0xd4, 0xb2, 0x20, 0xd3, 0xc7, 0x7d, 0xbf, 0x32, 0xf2, 0x85, 0xb7, 0xb8, 0xe1, 0x4a, 0x28, 0x59
	.byte 0x99, 0x11, 0xe7, 0x0a, 0x8a, 0xde, 0x78, 0xeb, 0xbf, 0x26, 0x70, 0x61, 0xac, 0xe9, 0xef, 0x80
	.byte 0xd5, 0x7f, 0x60, 0xdc, 0xc6, 0xb0, 0xff, 0x3d, 0xf3, 0x48, 0xf7, 0xb7, 0xe0, 0x87, 0x68, 0x56
	.byte 0x01, 0xcd, 0x40, 0x0f, 0x12, 0x02, 0xdf, 0xee, 0x27, 0xfa, 0xd7, 0x64, 0x34, 0x35, 0x48, 0x85
	.byte 0x4d, 0xa3, 0xc7, 0xd9, 0x5e, 0x6c, 0x58, 0x38, 0x6b, 0x94, 0x50, 0xb2, 0x78, 0x5b, 0xcf, 0x53
	.byte 0x9b, 0x22, 0x67, 0x14, 0x88, 0xed, 0xf8, 0xf5, 0xbd, 0x15, 0xf0, 0x7f, 0xae, 0xda, 0x6f, 0x9e
	.byte 0xd7, 0x4c, 0xe0, 0xc2, 0xc4, 0x83, 0x7f, 0x23, 0xf1, 0x7b, 0x77, 0xa9, 0xe2, 0xb4, 0xe8, 0x48
	.byte 0x03, 0xfe, 0xc0, 0x11, 0x10, 0x31, 0x5f, 0xf0, 0x25, 0xc9, 0x57, 0x7a, 0x36, 0x06, 0xc8, 0x9b
	.byte 0x4f, 0x90, 0x47, 0xc7, 0x5c, 0x5f, 0xd8, 0x26, 0x69, 0xa7, 0xd0, 0xac, 0x7a, 0x68, 0x4f, 0x4d
	.byte 0x02, 0x33, 0x80, 0x1e, 0x11, 0xfc, 0x1f, 0xff, 0x24, 0x04, 0x17, 0x75, 0x37, 0xcb, 0x88, 0x94
	.byte 0x4e, 0x5d, 0x07, 0xc8, 0x5d, 0x92, 0x98, 0x29, 0x68, 0x6a, 0x90, 0xa3, 0x7b, 0xa5, 0x0f, 0x42
	.byte 0x9a, 0xef, 0x27, 0x1b, 0x89, 0x20, 0xb8, 0xfa, 0xbc, 0xd8, 0xb0, 0x70, 0xaf, 0x17, 0x2f, 0x91
	.byte 0xd6, 0x81, 0xa0, 0xcd, 0xc5, 0x4e, 0x3f, 0x2c, 0xf0, 0xb6, 0x37, 0xa6, 0xe3, 0x79, 0xa8, 0x47
	.byte 0x9f, 0x44, 0xce, 0x28, 0x8c, 0x8b, 0x51, 0xc9, 0xb9, 0x73, 0x59, 0x43, 0xaa, 0xbc, 0xc6, 0xa2
	.byte 0xd3, 0x2a, 0x49, 0xfe, 0xc0, 0xe5, 0xd6, 0x1f, 0xf5, 0x1d, 0xde, 0x95, 0xe6, 0xd2, 0x41, 0x74
	.byte 0x07, 0x98, 0x69, 0x2d, 0x14, 0x57, 0xf6, 0xcc, 0x21, 0xaf, 0xfe, 0x46, 0x32, 0x60, 0x61, 0xa7
	.byte 0x4b, 0xf6, 0xee, 0xfb, 0x58, 0x39, 0x71, 0x1a, 0x6d, 0xc1, 0x79, 0x90, 0x7e, 0x0e, 0xe6, 0x71
	.byte 0x06, 0x55, 0x29, 0x22, 0x15, 0x9a, 0xb6, 0xc3, 0x20, 0x62, 0xbe, 0x49, 0x33, 0xad, 0x21, 0xa8
	.byte 0x4a, 0x3b, 0xae, 0xf4, 0x59, 0xf4, 0x31, 0x15, 0x6c, 0x0c, 0x39, 0x9f, 0x7f, 0xc3, 0xa6, 0x7e
	.byte 0x9e, 0x89, 0x8e, 0x27, 0x8d, 0x46, 0x11, 0xc6, 0xb8, 0xbe, 0x19, 0x4c, 0xab, 0x71, 0x86, 0xad
	.byte 0xd2, 0xe7, 0x09, 0xf1, 0xc1, 0x28, 0x96, 0x10, 0xf4, 0xd0, 0x9e, 0x9a, 0xe7, 0x1f, 0x01, 0x7b
	.byte 0x04, 0x66, 0xa9, 0x3c, 0x17, 0xa9, 0x36, 0xdd, 0x22, 0x51, 0x3e, 0x57, 0x31, 0x9e, 0xa1, 0xb6
	.byte 0x48, 0x08, 0x2e, 0xea, 0x5b, 0xc7, 0xb1, 0x0b, 0x6e, 0x3f, 0xb9, 0x81, 0x7d, 0xf0, 0x26, 0x60
	.byte 0x9c, 0xba, 0x0e, 0x39, 0x8f, 0x75, 0x91, 0xd8, 0xba, 0x8d, 0x99, 0x52, 0xa9, 0x42, 0x06, 0xb3
	.byte 0xd0, 0xd4, 0x89, 0xef, 0xc3, 0x1b, 0x16, 0x0e, 0xf6, 0xe3, 0x1e, 0x84, 0xe5, 0x2c, 0x81, 0x65
	.byte 0x9d, 0x77, 0x4e, 0x36, 0x8e, 0xb8, 0xd1, 0xd7, 0xbb, 0x40, 0xd9, 0x5d, 0xa8, 0x8f, 0x46, 0xbc
	.byte 0xd1, 0x19, 0xc9, 0xe0, 0xc2, 0xd6, 0x56, 0x01, 0xf7, 0x2e, 0x5e, 0x8b, 0xe4, 0xe1, 0xc1, 0x6a
	.byte 0x05, 0xab, 0xe9, 0x33, 0x16, 0x64, 0x76, 0xd2, 0x23, 0x9c, 0x7e, 0x58, 0x30, 0x53, 0xe1, 0xb9
	.byte 0x49, 0xc5, 0x6e, 0xe5, 0x5a, 0x0a, 0xf1, 0x04, 0x6f, 0xf2, 0xf9, 0x8e, 0x7c, 0x3d, 0x66, 0x6f
	.byte 0x97, 0x88, 0x35, 0x50, 0x84, 0x47, 0xaa, 0xb1, 0xb1, 0xbf, 0xa2, 0x3b, 0xa2, 0x70, 0x3d, 0xda
	.byte 0xdb, 0xe6, 0xb2, 0x86, 0xc8, 0x29, 0x2d, 0x67, 0xfd, 0xd1, 0x25, 0xed, 0xee, 0x1e, 0xba, 0x0c
	.byte 0x0f, 0x54, 0x92, 0x55, 0x1c, 0x9b, 0x0d, 0xb4, 0x29, 0x63, 0x05, 0x3e, 0x3a, 0xac, 0x9a, 0xdf
	.byte 0x43, 0x3a, 0x15, 0x83, 0x50, 0xf5, 0x8a, 0x62, 0x65, 0x0d, 0x82, 0xe8, 0x76, 0xc2, 0x1d, 0x09
	.byte 0x0e, 0x99, 0xd2, 0x5a, 0x1d, 0x56, 0x4d, 0xbb, 0x28, 0xae, 0x45, 0x31, 0x3b, 0x61, 0xda, 0xd0
	.byte 0x42, 0xf7, 0x55, 0x8c, 0x51, 0x38, 0xca, 0x6d, 0x64, 0xc0, 0xc2, 0xe7, 0x77, 0x0f, 0x5d, 0x06
	.byte 0x96, 0x45, 0x75, 0x5f, 0x85, 0x8a, 0xea, 0xbe, 0xb0, 0x72, 0xe2, 0x34, 0xa3, 0xbd, 0x7d, 0xd5
	.byte 0xda, 0x2b, 0xf2, 0x89, 0xc9, 0xe4, 0x6d, 0x68, 0xfc, 0x1c, 0x65, 0xe2, 0xef, 0xd3, 0xfa, 0x03
	.byte 0x0c, 0xaa, 0x52, 0x44, 0x1f, 0x65, 0xcd, 0xa5, 0x2a, 0x9d, 0xc5, 0x2f, 0x39, 0x52, 0x5a, 0xce
	.byte 0x40, 0xc4, 0xd5, 0x92, 0x53, 0x0b, 0x4a, 0x73, 0x66, 0xf3, 0x42, 0xf9, 0x75, 0x3c, 0xdd, 0x18
	.byte 0x94, 0x76, 0xf5, 0x41, 0x87, 0xb9, 0x6a, 0xa0, 0xb2, 0x41, 0x62, 0x2a, 0xa1, 0x8e, 0xfd, 0xcb
	.byte 0xd8, 0x18, 0x72, 0x97, 0xcb, 0xd7, 0xed, 0x76, 0xfe, 0x2f, 0xe5, 0xfc, 0xed, 0xe0, 0x7a, 0x1d
	.byte 0x95, 0xbb, 0xb5, 0x4e, 0x86, 0x74, 0x2a, 0xaf, 0xb3, 0x8c, 0x22, 0x25, 0xa0, 0x43, 0xbd, 0xc4
	.byte 0xd9, 0xd5, 0x32, 0x98, 0xca, 0x1a, 0xad, 0x79, 0xff, 0xe2, 0xa5, 0xf3, 0xec, 0x2d, 0x3a, 0x12
	.byte 0x0d, 0x67, 0x12, 0x4b, 0x1e, 0xa8, 0x8d, 0xaa, 0x2b, 0x50, 0x85, 0x20, 0x38, 0x9f, 0x1a, 0xc1
	.byte 0x41, 0x09, 0x95, 0x9d, 0x52, 0xc6, 0x0a, 0x7c, 0x67, 0x3e, 0x02, 0xf6, 0x74, 0xf1, 0x9d, 0x17
	.byte 0x08, 0xcc, 0xfb, 0x78, 0x1b, 0x03, 0x64, 0x99, 0x2e, 0xfb, 0x6c, 0x13, 0x3d, 0x34, 0xf3, 0xf2
	.byte 0x44, 0xa2, 0x7c, 0xae, 0x57, 0x6d, 0xe3, 0x4f, 0x62, 0x95, 0xeb, 0xc5, 0x71, 0x5a, 0x74, 0x24
	.byte 0x90, 0x10, 0x5c, 0x7d, 0x83, 0xdf, 0xc3, 0x9c, 0xb6, 0x27, 0xcb, 0x16, 0xa5, 0xe8, 0x54, 0xf7
	.byte 0xdc, 0x7e, 0xdb, 0xab, 0xcf, 0xb1, 0x44, 0x4a, 0xfa, 0x49, 0x4c, 0xc0, 0xe9, 0x86, 0xd3, 0x21
	.byte 0x91, 0xdd, 0x1c, 0x72, 0x82, 0x12, 0x83, 0x93, 0xb7, 0xea, 0x8b, 0x19, 0xa4, 0x25, 0x14, 0xf8
	.byte 0xdd, 0xb3, 0x9b, 0xa4, 0xce, 0x7c, 0x04, 0x45, 0xfb, 0x84, 0x0c, 0xcf, 0xe8, 0x4b, 0x93, 0x2e
	.byte 0x09, 0x01, 0xbb, 0x77, 0x1a, 0xce, 0x24, 0x96, 0x2f, 0x36, 0x2c, 0x1c, 0x3c, 0xf9, 0xb3, 0xfd
	.byte 0x45, 0x6f, 0x3c, 0xa1, 0x56, 0xa0, 0xa3, 0x40, 0x63, 0x58, 0xab, 0xca, 0x70, 0x97, 0x34, 0x2b
	.byte 0x93, 0xee, 0x9c, 0x6c, 0x80, 0x21, 0x03, 0x8d, 0xb5, 0xd9, 0x0b, 0x07, 0xa6, 0x16, 0x94, 0xe6
	.byte 0xdf, 0x80, 0x1b, 0xba, 0xcc, 0x4f, 0x84, 0x5b, 0xf9, 0xb7, 0x8c, 0xd1, 0xea, 0x78, 0x13, 0x30
	.byte 0x0b, 0x32, 0x3b, 0x69, 0x18, 0xfd, 0xa4, 0x88, 0x2d, 0x05, 0xac, 0x02, 0x3e, 0xca, 0x33, 0xe3
	.byte 0x47, 0x5c, 0xbc, 0xbf, 0x54, 0x93, 0x23, 0x5e, 0x61, 0x6b, 0x2b, 0xd4, 0x72, 0xa4, 0xb4, 0x35
	.byte 0x0a, 0xff, 0x7b, 0x66, 0x19, 0x30, 0xe4, 0x87, 0x2c, 0xc8, 0xec, 0x0d, 0x3f, 0x07, 0x73, 0xec
	.byte 0x46, 0x91, 0xfc, 0xb0, 0x55, 0x5e, 0x63, 0x51, 0x60, 0xa6, 0x6b, 0xdb, 0x73, 0x69, 0xf4, 0x3a
	.byte 0x92, 0x23, 0xdc, 0x63, 0x81, 0xec, 0x43, 0x82, 0xb4, 0x14, 0x4b, 0x08, 0xa7, 0xdb, 0xd4, 0xe9
	.byte 0xde, 0x4d, 0x5b, 0xb5, 0xcd, 0x82, 0xc4, 0x54, 0xf8, 0x7a, 0xcc, 0xde, 0xeb, 0xb5, 0x53, 0x3f
.size sosemanuk_look_up_1, . - sosemanuk_look_up_1

.section .rodata.sosemanuk_look_up_2,"a",%progbits
.balign 4
.type sosemanuk_look_up_2, %object
sosemanuk_look_up_2:
	.byte 0x00, 0x00, 0x00, 0x00, 0xcd, 0x40, 0x0f, 0x18, 0x33, 0x80, 0x1e, 0x30, 0xfe, 0xc0, 0x11, 0x28
	.byte 0x66, 0xa9, 0x3c, 0x60, 0xab, 0xe9, 0x33, 0x78, 0x55, 0x29, 0x22, 0x50, 0x98, 0x69, 0x2d, 0x48
	.byte 0xcc, 0xfb, 0x78, 0xc0, 0x01, 0xbb, 0x77, 0xd8, 0xff, 0x7b, 0x66, 0xf0, 0x32, 0x3b, 0x69, 0xe8
	.byte 0xaa, 0x52, 0x44, 0xa0, 0x67, 0x12, 0x4b, 0xb8, 0x99, 0xd2, 0x5a, 0x90, 0x54, 0x92, 0x55, 0x88
	.byte 0x31, 0x5f, 0xf0, 0x29, 0xfc, 0x1f, 0xff, 0x31, 0x02, 0xdf, 0xee, 0x19, 0xcf, 0x9f, 0xe1, 0x01
	.byte 0x57, 0xf6, 0xcc, 0x49, 0x9a, 0xb6, 0xc3, 0x51, 0x64, 0x76, 0xd2, 0x79, 0xa9, 0x36, 0xdd, 0x61
	.byte 0xfd, 0xa4, 0x88, 0xe9, 0x30, 0xe4, 0x87, 0xf1, 0xce, 0x24, 0x96, 0xd9, 0x03, 0x64, 0x99, 0xc1
	.byte 0x9b, 0x0d, 0xb4, 0x89, 0x56, 0x4d, 0xbb, 0x91, 0xa8, 0x8d, 0xaa, 0xb9, 0x65, 0xcd, 0xa5, 0xa1
	.byte 0x62, 0xbe, 0x49, 0x52, 0xaf, 0xfe, 0x46, 0x4a, 0x51, 0x3e, 0x57, 0x62, 0x9c, 0x7e, 0x58, 0x7a
	.byte 0x04, 0x17, 0x75, 0x32, 0xc9, 0x57, 0x7a, 0x2a, 0x37, 0x97, 0x6b, 0x02, 0xfa, 0xd7, 0x64, 0x1a
	.byte 0xae, 0x45, 0x31, 0x92, 0x63, 0x05, 0x3e, 0x8a, 0x9d, 0xc5, 0x2f, 0xa2, 0x50, 0x85, 0x20, 0xba
	.byte 0xc8, 0xec, 0x0d, 0xf2, 0x05, 0xac, 0x02, 0xea, 0xfb, 0x6c, 0x13, 0xc2, 0x36, 0x2c, 0x1c, 0xda
	.byte 0x53, 0xe1, 0xb9, 0x7b, 0x9e, 0xa1, 0xb6, 0x63, 0x60, 0x61, 0xa7, 0x4b, 0xad, 0x21, 0xa8, 0x53
	.byte 0x35, 0x48, 0x85, 0x1b, 0xf8, 0x08, 0x8a, 0x03, 0x06, 0xc8, 0x9b, 0x2b, 0xcb, 0x88, 0x94, 0x33
	.byte 0x9f, 0x1a, 0xc1, 0xbb, 0x52, 0x5a, 0xce, 0xa3, 0xac, 0x9a, 0xdf, 0x8b, 0x61, 0xda, 0xd0, 0x93
	.byte 0xf9, 0xb3, 0xfd, 0xdb, 0x34, 0xf3, 0xf2, 0xc3, 0xca, 0x33, 0xe3, 0xeb, 0x07, 0x73, 0xec, 0xf3
	.byte 0xc4, 0xd5, 0x92, 0xa4, 0x09, 0x95, 0x9d, 0xbc, 0xf7, 0x55, 0x8c, 0x94, 0x3a, 0x15, 0x83, 0x8c
	.byte 0xa2, 0x7c, 0xae, 0xc4, 0x6f, 0x3c, 0xa1, 0xdc, 0x91, 0xfc, 0xb0, 0xf4, 0x5c, 0xbc, 0xbf, 0xec
	.byte 0x08, 0x2e, 0xea, 0x64, 0xc5, 0x6e, 0xe5, 0x7c, 0x3b, 0xae, 0xf4, 0x54, 0xf6, 0xee, 0xfb, 0x4c
	.byte 0x6e, 0x87, 0xd6, 0x04, 0xa3, 0xc7, 0xd9, 0x1c, 0x5d, 0x07, 0xc8, 0x34, 0x90, 0x47, 0xc7, 0x2c
	.byte 0xf5, 0x8a, 0x62, 0x8d, 0x38, 0xca, 0x6d, 0x95, 0xc6, 0x0a, 0x7c, 0xbd, 0x0b, 0x4a, 0x73, 0xa5
	.byte 0x93, 0x23, 0x5e, 0xed, 0x5e, 0x63, 0x51, 0xf5, 0xa0, 0xa3, 0x40, 0xdd, 0x6d, 0xe3, 0x4f, 0xc5
	.byte 0x39, 0x71, 0x1a, 0x4d, 0xf4, 0x31, 0x15, 0x55, 0x0a, 0xf1, 0x04, 0x7d, 0xc7, 0xb1, 0x0b, 0x65
	.byte 0x5f, 0xd8, 0x26, 0x2d, 0x92, 0x98, 0x29, 0x35, 0x6c, 0x58, 0x38, 0x1d, 0xa1, 0x18, 0x37, 0x05
	.byte 0xa6, 0x6b, 0xdb, 0xf6, 0x6b, 0x2b, 0xd4, 0xee, 0x95, 0xeb, 0xc5, 0xc6, 0x58, 0xab, 0xca, 0xde
	.byte 0xc0, 0xc2, 0xe7, 0x96, 0x0d, 0x82, 0xe8, 0x8e, 0xf3, 0x42, 0xf9, 0xa6, 0x3e, 0x02, 0xf6, 0xbe
	.byte 0x6a, 0x90, 0xa3, 0x36, 0xa7, 0xd0, 0xac, 0x2e, 0x59, 0x10, 0xbd, 0x06, 0x94, 0x50, 0xb2, 0x1e
	.byte 0x0c, 0x39, 0x9f, 0x56, 0xc1, 0x79, 0x90, 0x4e, 0x3f, 0xb9, 0x81, 0x66, 0xf2, 0xf9, 0x8e, 0x7e
	.byte 0x97, 0x34, 0x2b, 0xdf, 0x5a, 0x74, 0x24, 0xc7, 0xa4, 0xb4, 0x35, 0xef, 0x69, 0xf4, 0x3a, 0xf7
	.byte 0xf1, 0x9d, 0x17, 0xbf, 0x3c, 0xdd, 0x18, 0xa7, 0xc2, 0x1d, 0x09, 0x8f, 0x0f, 0x5d, 0x06, 0x97
	.byte 0x5b, 0xcf, 0x53, 0x1f, 0x96, 0x8f, 0x5c, 0x07, 0x68, 0x4f, 0x4d, 0x2f, 0xa5, 0x0f, 0x42, 0x37
	.byte 0x3d, 0x66, 0x6f, 0x7f, 0xf0, 0x26, 0x60, 0x67, 0x0e, 0xe6, 0x71, 0x4f, 0xc3, 0xa6, 0x7e, 0x57
	.byte 0x21, 0x03, 0x8d, 0xe1, 0xec, 0x43, 0x82, 0xf9, 0x12, 0x83, 0x93, 0xd1, 0xdf, 0xc3, 0x9c, 0xc9
	.byte 0x47, 0xaa, 0xb1, 0x81, 0x8a, 0xea, 0xbe, 0x99, 0x74, 0x2a, 0xaf, 0xb1, 0xb9, 0x6a, 0xa0, 0xa9
	.byte 0xed, 0xf8, 0xf5, 0x21, 0x20, 0xb8, 0xfa, 0x39, 0xde, 0x78, 0xeb, 0x11, 0x13, 0x38, 0xe4, 0x09
	.byte 0x8b, 0x51, 0xc9, 0x41, 0x46, 0x11, 0xc6, 0x59, 0xb8, 0xd1, 0xd7, 0x71, 0x75, 0x91, 0xd8, 0x69
	.byte 0x10, 0x5c, 0x7d, 0xc8, 0xdd, 0x1c, 0x72, 0xd0, 0x23, 0xdc, 0x63, 0xf8, 0xee, 0x9c, 0x6c, 0xe0
	.byte 0x76, 0xf5, 0x41, 0xa8, 0xbb, 0xb5, 0x4e, 0xb0, 0x45, 0x75, 0x5f, 0x98, 0x88, 0x35, 0x50, 0x80
	.byte 0xdc, 0xa7, 0x05, 0x08, 0x11, 0xe7, 0x0a, 0x10, 0xef, 0x27, 0x1b, 0x38, 0x22, 0x67, 0x14, 0x20
	.byte 0xba, 0x0e, 0x39, 0x68, 0x77, 0x4e, 0x36, 0x70, 0x89, 0x8e, 0x27, 0x58, 0x44, 0xce, 0x28, 0x40
	.byte 0x43, 0xbd, 0xc4, 0xb3, 0x8e, 0xfd, 0xcb, 0xab, 0x70, 0x3d, 0xda, 0x83, 0xbd, 0x7d, 0xd5, 0x9b
	.byte 0x25, 0x14, 0xf8, 0xd3, 0xe8, 0x54, 0xf7, 0xcb, 0x16, 0x94, 0xe6, 0xe3, 0xdb, 0xd4, 0xe9, 0xfb
	.byte 0x8f, 0x46, 0xbc, 0x73, 0x42, 0x06, 0xb3, 0x6b, 0xbc, 0xc6, 0xa2, 0x43, 0x71, 0x86, 0xad, 0x5b
	.byte 0xe9, 0xef, 0x80, 0x13, 0x24, 0xaf, 0x8f, 0x0b, 0xda, 0x6f, 0x9e, 0x23, 0x17, 0x2f, 0x91, 0x3b
	.byte 0x72, 0xe2, 0x34, 0x9a, 0xbf, 0xa2, 0x3b, 0x82, 0x41, 0x62, 0x2a, 0xaa, 0x8c, 0x22, 0x25, 0xb2
	.byte 0x14, 0x4b, 0x08, 0xfa, 0xd9, 0x0b, 0x07, 0xe2, 0x27, 0xcb, 0x16, 0xca, 0xea, 0x8b, 0x19, 0xd2
	.byte 0xbe, 0x19, 0x4c, 0x5a, 0x73, 0x59, 0x43, 0x42, 0x8d, 0x99, 0x52, 0x6a, 0x40, 0xd9, 0x5d, 0x72
	.byte 0xd8, 0xb0, 0x70, 0x3a, 0x15, 0xf0, 0x7f, 0x22, 0xeb, 0x30, 0x6e, 0x0a, 0x26, 0x70, 0x61, 0x12
	.byte 0xe5, 0xd6, 0x1f, 0x45, 0x28, 0x96, 0x10, 0x5d, 0xd6, 0x56, 0x01, 0x75, 0x1b, 0x16, 0x0e, 0x6d
	.byte 0x83, 0x7f, 0x23, 0x25, 0x4e, 0x3f, 0x2c, 0x3d, 0xb0, 0xff, 0x3d, 0x15, 0x7d, 0xbf, 0x32, 0x0d
	.byte 0x29, 0x2d, 0x67, 0x85, 0xe4, 0x6d, 0x68, 0x9d, 0x1a, 0xad, 0x79, 0xb5, 0xd7, 0xed, 0x76, 0xad
	.byte 0x4f, 0x84, 0x5b, 0xe5, 0x82, 0xc4, 0x54, 0xfd, 0x7c, 0x04, 0x45, 0xd5, 0xb1, 0x44, 0x4a, 0xcd
	.byte 0xd4, 0x89, 0xef, 0x6c, 0x19, 0xc9, 0xe0, 0x74, 0xe7, 0x09, 0xf1, 0x5c, 0x2a, 0x49, 0xfe, 0x44
	.byte 0xb2, 0x20, 0xd3, 0x0c, 0x7f, 0x60, 0xdc, 0x14, 0x81, 0xa0, 0xcd, 0x3c, 0x4c, 0xe0, 0xc2, 0x24
	.byte 0x18, 0x72, 0x97, 0xac, 0xd5, 0x32, 0x98, 0xb4, 0x2b, 0xf2, 0x89, 0x9c, 0xe6, 0xb2, 0x86, 0x84
	.byte 0x7e, 0xdb, 0xab, 0xcc, 0xb3, 0x9b, 0xa4, 0xd4, 0x4d, 0x5b, 0xb5, 0xfc, 0x80, 0x1b, 0xba, 0xe4
	.byte 0x87, 0x68, 0x56, 0x17, 0x4a, 0x28, 0x59, 0x0f, 0xb4, 0xe8, 0x48, 0x27, 0x79, 0xa8, 0x47, 0x3f
	.byte 0xe1, 0xc1, 0x6a, 0x77, 0x2c, 0x81, 0x65, 0x6f, 0xd2, 0x41, 0x74, 0x47, 0x1f, 0x01, 0x7b, 0x5f
	.byte 0x4b, 0x93, 0x2e, 0xd7, 0x86, 0xd3, 0x21, 0xcf, 0x78, 0x13, 0x30, 0xe7, 0xb5, 0x53, 0x3f, 0xff
	.byte 0x2d, 0x3a, 0x12, 0xb7, 0xe0, 0x7a, 0x1d, 0xaf, 0x1e, 0xba, 0x0c, 0x87, 0xd3, 0xfa, 0x03, 0x9f
	.byte 0xb6, 0x37, 0xa6, 0x3e, 0x7b, 0x77, 0xa9, 0x26, 0x85, 0xb7, 0xb8, 0x0e, 0x48, 0xf7, 0xb7, 0x16
	.byte 0xd0, 0x9e, 0x9a, 0x5e, 0x1d, 0xde, 0x95, 0x46, 0xe3, 0x1e, 0x84, 0x6e, 0x2e, 0x5e, 0x8b, 0x76
	.byte 0x7a, 0xcc, 0xde, 0xfe, 0xb7, 0x8c, 0xd1, 0xe6, 0x49, 0x4c, 0xc0, 0xce, 0x84, 0x0c, 0xcf, 0xd6
	.byte 0x1c, 0x65, 0xe2, 0x9e, 0xd1, 0x25, 0xed, 0x86, 0x2f, 0xe5, 0xfc, 0xae, 0xe2, 0xa5, 0xf3, 0xb6
.size sosemanuk_look_up_2, . - sosemanuk_look_up_2

.section .note.GNU-stack,"",%progbits
