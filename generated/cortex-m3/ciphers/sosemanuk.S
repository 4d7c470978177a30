/*
 * SOSEMANUK for cortex-m3: stream cipher, 128-bit key, 128-bit IV (Berbain et al., eSTREAM).
 * Variant: loops unrolled 5 times, 13 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher sosemanuk --isa cortex-m3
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
	/* Entry: 7 cycles */
	push.w {r4, r5, r6, r7, r8, r9}
	/* Key set-up: 2 cycles */
	adds r0, #0x84
	movs r5, #4
.Lsosemanuk_set_key_0:
	/* Key set-up: 5 cycles */
	ldr r6, [r1, #0]
	stm r0!, {r6}
	adds r1, #4
	subs r5, #1
	bne.n .Lsosemanuk_set_key_0
	/* Key set-up: 14 cycles */
	movs r5, #1
	movs r1, #0
	str r5, [r0], #4
	str r1, [r0], #4
	str r1, [r0], #4
	str r1, [r0], #4
	movw r5, #:lower16:sosemanuk_constants_1
	movt r5, #:upper16:sosemanuk_constants_1
	subs r0, #0x20
	mov.w r9, #0x14
.Lsosemanuk_set_key_1:
	/* Key set-up: 62 cycles */
	ldr r2, [r0, #0]
	ldr r4, [r0, #12]
	eors r2, r4
	ldr r3, [r0, #20]
	eors r2, r3
	ldr r7, [r0, #28]
	eors r2, r7
	ldm r5!, {r6}
	eor r12, r6, r2
	ror r6, r12, #21
	str r6, [r0, #32]
	ldr r2, [r0, #4]
	ldr r1, [r0, #16]
	eors r2, r1
	ldr r6, [r0, #24]
	eors r2, r6
	eor r8, r2, r12, ror #21
	ldm r5!, {r2}
	eor r8, r2, r8
	ror r2, r8, #21
	str r2, [r0, #36]
	ldr r2, [r0, #8]
	eors r3, r2
	eors r3, r7
	eor r3, r3, r8, ror #21
	ldm r5!, {r2}
	eors r3, r2
	ror r2, r3, #21
	str r2, [r0, #40]
	eors r4, r6
	eor r4, r4, r12, ror #21
	eor r3, r4, r3, ror #21
	ldm r5!, {r4}
	eors r3, r4
	ror r4, r3, #21
	str r4, [r0, #44]
	eors r7, r1
	eor r7, r7, r8, ror #21
	eor r3, r7, r3, ror #21
	ldm r5!, {r7}
	eors r3, r7
	ror r3, r3, #21
	str r3, [r0, #48]
	adds r0, #0x14
	subs.w r9, r9, #1
	bne.n .Lsosemanuk_set_key_1
	/* Key set-up: 2 cycles */
	subw r0, r0, #0x190
	mov.w r9, #3
.Lsosemanuk_set_key_2:
	/* S box: 23 cycles */
	ldr r5, [r0, #36]
	ldr r4, [r0, #32]
	eor r1, r4, r5
	ldr r6, [r0, #40]
	orr r2, r6, r1
	ldr r7, [r0, #44]
	eors r6, r7
	ands r7, r1
	eor r3, r5, r2
	orrs r5, r7
	ands r5, r3
	eors r5, r6
	bics r6, r3
	eors r1, r6
	eors r7, r5
	eors r4, r7
	bics r7, r6
	bics r2, r7
	eors r5, r2
	/* Key set-up: 5 cycles */
	stm r0!, {r1, r2, r4, r5}
	/* S box: 20 cycles */
	ldr r5, [r0, #40]
	ldr r6, [r0, #32]
	and r1, r6, r5
	ldr r7, [r0, #44]
	eors r7, r1
	ldr r3, [r0, #36]
	orn r1, r3, r7
	eors r3, r7
	eors r6, r1
	eors r3, r5
	bic r4, r7, r6
	eors r5, r4
	eors r6, r3
	orn r4, r5, r6
	eors r4, r7
	eors r5, r4
	/* Key set-up: 5 cycles */
	stm r0!, {r3, r4, r5, r6}
	/* S box: 21 cycles */
	ldr r1, [r0, #36]
	ldr r5, [r0, #32]
	eors r5, r1
	ldr r4, [r0, #44]
	orn r3, r5, r4
	eors r1, r3
	eors r5, r1
	orn r7, r1, r5
	ldr r3, [r0, #40]
	eors r3, r7
	eors r4, r3
	eors r5, r4
	orn r2, r5, r3
	eors r2, r1
	ands r1, r5
	eors r5, r2
	eors r1, r3
	/* Key set-up: 5 cycles */
	stm r0!, {r1, r2, r4, r5}
	/* S box: 21 cycles */
	ldr r6, [r0, #44]
	ldr r5, [r0, #32]
	eors r6, r5
	orr r4, r5, r6
	ldr r2, [r0, #36]
	eors r4, r2
	ands r2, r6
	ldr r7, [r0, #40]
	eors r6, r7
	eors r7, r4
	eors r2, r6
	eors r5, r2
	orn r3, r7, r5
	eors r3, r6
	bics r6, r5
	eors r5, r3
	eors r6, r4
	/* Key set-up: 5 cycles */
	stm r0!, {r3, r5, r6, r7}
	/* S box: 22 cycles */
	ldr r4, [r0, #40]
	ldr r5, [r0, #36]
	bic r6, r4, r5
	ldr r7, [r0, #44]
	eors r7, r6
	ldr r2, [r0, #32]
	bic r3, r2, r7
	orn r1, r7, r4
	eors r4, r3
	eors r5, r4
	eors r2, r5
	eors r2, r7
	orrs r2, r3
	eors r1, r2
	eors r2, r4
	bic r4, r5, r1
	eors r4, r7
	eors r1, r4
	/* Key set-up: 5 cycles */
	stm r0!, {r1, r2, r4, r5}
	/* S box: 21 cycles */
	ldr r2, [r0, #44]
	ldr r4, [r0, #32]
	eors r4, r2
	orn r1, r4, r2
	ldr r5, [r0, #40]
	eors r1, r5
	ldr r5, [r0, #36]
	eor r3, r5, r1
	eors r5, r4
	ands r4, r3
	eors r2, r4
	eors r5, r2
	orn r6, r2, r5
	eors r6, r1
	bics r1, r5
	eors r2, r1
	eors r5, r2
	/* Key set-up: 5 cycles */
	stm r0!, {r2, r3, r5, r6}
	/* S box: 21 cycles */
	ldr r6, [r0, #36]
	ldr r5, [r0, #32]
	orn r7, r5, r6
	ldr r1, [r0, #40]
	eors r1, r7
	eors r5, r1
	ldr r2, [r0, #44]
	and r4, r2, r1
	eors r6, r4
	ands r7, r6
	orrs r7, r5
	eors r5, r6
	eors r7, r2
	bics r2, r5
	eors r1, r2
	orn r4, r1, r7
	eors r6, r4
	/* Key set-up: 5 cycles */
	stm r0!, {r1, r5, r6, r7}
	/* S box: 21 cycles */
	ldr r3, [r0, #44]
	ldr r1, [r0, #32]
	eor r6, r1, r3
	ldr r7, [r0, #36]
	eors r1, r7
	orn r4, r6, r1
	ldr r2, [r0, #40]
	eors r4, r2
	eors r3, r4
	bic r2, r3, r1
	eors r2, r7
	orn r7, r7, r3
	eors r7, r6
	orn r5, r7, r6
	eors r5, r2
	bics r2, r7
	eors r4, r2
	/* Key set-up: 5 cycles */
	stm r0!, {r3, r4, r5, r7}
	subs.w r9, r9, #1
	bne.w .Lsosemanuk_set_key_2
	/* S box: 23 cycles */
	ldr r6, [r0, #36]
	ldr r4, [r0, #32]
	eor r1, r4, r6
	ldr r3, [r0, #40]
	orr r2, r3, r1
	ldr r7, [r0, #44]
	eors r3, r7
	ands r7, r1
	eor r5, r6, r2
	orrs r6, r7
	ands r6, r5
	eors r6, r3
	bics r3, r5
	eors r1, r3
	eors r7, r6
	eors r4, r7
	bics r7, r3
	bics r2, r7
	eors r6, r2
	/* Key set-up: 5 cycles */
	stm r0!, {r1, r2, r4, r6}
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9}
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
	/* Entry: 6 cycles */
	push {r4, r5, r6, r7, lr}
	/* IV set-up: 3 cycles */
	movs r3, #0x54
	strb r3, [r0, #0]
	/* Add key: 16 cycles */
	mov r12, r0
	addw r12, r12, #0x84
	ldr r3, [r1, #8]
	ldr r2, [r1, #0]
	ldr r6, [r1, #12]
	ldr r0, [r1, #4]
	mov r1, r6
	bl sosemanuk_add_key_part
	mov r4, r12
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_9
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 6 cycles */
	mov r12, r4
	bl sosemanuk_add_key_part
	mov r5, r12
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_10
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 5 cycles */
	mov r12, r5
	bl sosemanuk_add_key_part
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_11
	/* Linear transform: 5 cycles */
	mov r5, r12
	bl sosemanuk_linear_transform_part
	/* Add key: 6 cycles */
	mov r12, r5
	bl sosemanuk_add_key_part
	mov r7, r12
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_12
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 6 cycles */
	mov r12, r7
	bl sosemanuk_add_key_part
	mov r5, r12
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_13
	/* Linear transform: 5 cycles */
	bl sosemanuk_linear_transform_part
	mov r12, r5
	/* Add key: 5 cycles */
	bl sosemanuk_add_key_part
	mov r5, r12
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_14
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 6 cycles */
	mov r12, r5
	bl sosemanuk_add_key_part
	mov r4, r12
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_15
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 6 cycles */
	mov r12, r4
	bl sosemanuk_add_key_part
	mov r6, r12
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_16
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 5 cycles */
	mov r12, r6
	bl sosemanuk_add_key_part
	/* S box: 5 cycles */
	mov r6, r12
	bl sosemanuk_s_box_part_9
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 5 cycles */
	mov r12, r6
	bl sosemanuk_add_key_part
	/* S box: 5 cycles */
	mov r5, r12
	bl sosemanuk_s_box_part_10
	/* Linear transform: 5 cycles */
	bl sosemanuk_linear_transform_part
	mov r12, r5
	/* Add key: 4 cycles */
	bl sosemanuk_add_key_part
	/* S box: 5 cycles */
	bl sosemanuk_s_box_part_11
	mov r6, r12
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 5 cycles */
	mov r12, r6
	bl sosemanuk_add_key_part
	/* S box: 5 cycles */
	mov r4, r12
	bl sosemanuk_s_box_part_12
	/* Linear transform: 5 cycles */
	bl sosemanuk_linear_transform_part
	mov r12, r4
	/* IV set-up: 8 cycles */
	str r2, [r12, #-196]
	str r0, [r12, #-200]
	str r3, [r12, #-204]
	str r1, [r12, #-208]
	/* Add key: 5 cycles */
	bl sosemanuk_add_key_part
	mov r6, r12
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_13
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 6 cycles */
	mov r12, r6
	bl sosemanuk_add_key_part
	mov r6, r12
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_14
	/* Linear transform: 5 cycles */
	bl sosemanuk_linear_transform_part
	mov r12, r6
	/* Add key: 5 cycles */
	bl sosemanuk_add_key_part
	mov r5, r12
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_15
	/* Linear transform: 5 cycles */
	bl sosemanuk_linear_transform_part
	mov r12, r5
	/* Add key: 4 cycles */
	bl sosemanuk_add_key_part
	/* S box: 5 cycles */
	mov r4, r12
	bl sosemanuk_s_box_part_16
	/* Linear transform: 5 cycles */
	bl sosemanuk_linear_transform_part
	mov r12, r4
	/* Add key: 5 cycles */
	bl sosemanuk_add_key_part
	mov r4, r12
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_9
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 5 cycles */
	mov r12, r4
	bl sosemanuk_add_key_part
	/* S box: 5 cycles */
	mov r5, r12
	bl sosemanuk_s_box_part_10
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* IV set-up: 9 cycles */
	subw r5, r5, #0x150
	str r2, [r5, #0]
	str r0, [r5, #24]
	str r3, [r5, #4]
	str r1, [r5, #28]
	/* Add key: 6 cycles */
	addw r5, r5, #0x150
	mov r12, r5
	bl sosemanuk_add_key_part
	/* S box: 5 cycles */
	bl sosemanuk_s_box_part_11
	mov r6, r12
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 6 cycles */
	mov r12, r6
	bl sosemanuk_add_key_part
	mov r4, r12
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_12
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 5 cycles */
	mov r12, r4
	bl sosemanuk_add_key_part
	/* S box: 5 cycles */
	mov r6, r12
	bl sosemanuk_s_box_part_13
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 5 cycles */
	mov r12, r6
	bl sosemanuk_add_key_part
	/* S box: 5 cycles */
	mov r6, r12
	bl sosemanuk_s_box_part_14
	/* Linear transform: 5 cycles */
	bl sosemanuk_linear_transform_part
	mov r12, r6
	/* Add key: 5 cycles */
	bl sosemanuk_add_key_part
	mov r7, r12
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_15
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 6 cycles */
	mov r12, r7
	bl sosemanuk_add_key_part
	mov r6, r12
	/* S box: 4 cycles */
	bl sosemanuk_s_box_part_16
	/* Linear transform: 4 cycles */
	bl sosemanuk_linear_transform_part
	/* Add key: 5 cycles */
	mov r12, r6
	bl sosemanuk_add_key_part
	/* IV set-up: 9 cycles */
	subw r12, r12, #0x1ac
	str.w r2, [r12, #0]
	str r0, [r12, #-4]
	str r3, [r12, #-8]
	str r1, [r12, #-12]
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
	/* Entry: 16 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x14
	str r2, [sp, #0xc]
	str r1, [sp, #0x10]
	mov r6, r0
.Lsosemanuk_xor_0:
	/* Mode: 46 cycles */
	movs r5, #0x54
	ldrb r4, [r6, #0]
	subs r0, r5, r4
	ldr r5, [sp, #0xc]
	subs r7, r0, r5
	orr r2, r5, r7
	mov.w r11, #0
	sub.w r3, r11, r2, lsr #31
	bics r7, r3
	subs r7, r0, r7
	adds r1, r7, r4
	strb r1, [r6, #0]
	adds r1, r4, r6
	and r8, r7, #0xf
	subs.w r10, r7, r8
	lsrs r0, r7, #4
	ldr r4, [sp, #0x10]
	mov r9, r1
	mov r12, r4
	bl sosemanuk_xor_groups
	adds.w r1, r10, r9
	adds.w r2, r10, r12
	mov r0, r8
	mov r10, r2
	bl sosemanuk_xor_bytes
	adds.w r2, r8, r10
	str r2, [sp, #0x10]
	subs r4, r5, r7
	str r4, [sp, #0xc]
	subs.w r4, r4, #0
	beq.w .Lsosemanuk_xor_end
	movs r4, #4
	strb r4, [r6, #0]
	/* Keystream: 2 cycles */
	ldr r3, [r6, #84]
	/* Machine: 14 cycles */
	and r2, r3, #1
	subs.w r0, r11, r2
	ldr r4, [r6, #124]
	ands r0, r4
	ldr r4, [r6, #96]
	eors r0, r4
	ldr r1, [r6, #88]
	adds r7, r0, r1
	movw r4, #0x5307
	movt r4, #0x5465
	mul r5, r4, r3
	/* Keystream: 13 cycles */
	str r7, [r6, #84]
	ror r0, r5, #25
	str r0, [r6, #88]
	ldr.w r0, [r6, #0x80]
	adds r2, r7, r0
	eor r7, r2, r5, ror #25
	str r7, [sp, #0]
	ldr r2, [r6, #104]
	/* Feedback: 8 cycles */
	ldr r1, [r6, #92]
	str r1, [sp, #4]
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str r0, [r6, #92]
	ldr r3, [r6, #84]
	/* Machine: 12 cycles */
	and r8, r3, #1
	subs.w r7, r11, r8
	ldr.w r1, [r6, #0x80]
	ands r1, r7
	ldr r5, [r6, #100]
	eors r1, r5
	ldr r5, [r6, #88]
	adds r1, r1, r5
	mul r9, r4, r3
	/* Keystream: 9 cycles */
	str r1, [r6, #84]
	ror r2, r9, #25
	str r2, [r6, #88]
	adds r2, r1, r0
	eor r10, r2, r9, ror #25
	ldr r2, [r6, #108]
	/* Feedback: 8 cycles */
	ldr r1, [r6, #96]
	str r1, [sp, #8]
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str r0, [r6, #96]
	ldr r5, [r6, #84]
	/* Machine: 12 cycles */
	and r12, r5, #1
	subs.w r2, r11, r12
	ldr r7, [r6, #92]
	ands r2, r7
	ldr r1, [r6, #104]
	eors r2, r1
	ldr r3, [r6, #88]
	adds r2, r2, r3
	mul r12, r4, r5
	/* Keystream: 11 cycles */
	str r2, [r6, #84]
	ror r3, r12, #25
	str r3, [r6, #88]
	ldr r0, [r6, #96]
	adds r7, r2, r0
	eor r9, r7, r12, ror #25
	ldr r2, [r6, #112]
	/* Feedback: 7 cycles */
	ldr r1, [r6, #100]
	mov r8, r1
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str r0, [r6, #100]
	ldr r0, [r6, #84]
	/* Machine: 12 cycles */
	and r2, r0, #1
	subs.w r7, r11, r2
	ldr r2, [r6, #96]
	ands r7, r2
	ldr r2, [r6, #108]
	eors r7, r2
	ldr r2, [r6, #88]
	adds r5, r7, r2
	mul r12, r4, r0
	/* Keystream: 11 cycles */
	str r5, [r6, #84]
	ror r3, r12, #25
	str r3, [r6, #88]
	ldr r0, [r6, #100]
	adds r4, r5, r0
	eor r4, r4, r12, ror #25
	ldr r2, [r6, #116]
	/* Feedback: 7 cycles */
	ldr r1, [r6, #104]
	mov r11, r1
	bl sosemanuk_feedback_part
	/* Keystream: 2 cycles */
	str r0, [r6, #104]
	/* S box: 9 cycles */
	ldr r2, [sp, #0]
	mov r0, r10
	mov r1, r4
	mov r3, r9
	bl sosemanuk_s_box_part_11
	/* Keystream: 18 cycles */
	ldr r4, [sp, #4]
	eors r2, r4
	str r2, [r6, #4]
	ldr r5, [sp, #8]
	eors r0, r5
	str r0, [r6, #8]
	eor r3, r3, r8
	str r3, [r6, #12]
	eor r3, r1, r11
	str r3, [r6, #16]
	ldr r0, [r6, #84]
	/* Machine: 15 cycles */
	and r3, r0, #1
	movs r4, #0
	subs r3, r4, r3
	ldr r5, [r6, #100]
	ands r5, r3
	ldr r2, [r6, #112]
	eors r2, r5
	ldr r5, [r6, #88]
	adds r1, r2, r5
	movw r9, #0x5307
	movt r9, #0x5465
	mul r8, r9, r0
	/* Keystream: 13 cycles */
	str r1, [r6, #84]
	ror r5, r8, #25
	str r5, [r6, #88]
	ldr r0, [r6, #104]
	adds r5, r1, r0
	eor r3, r5, r8, ror #25
	str r3, [sp, #0]
	ldr r2, [r6, #120]
	/* Feedback: 8 cycles */
	ldr r1, [r6, #108]
	str r1, [sp, #4]
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str r0, [r6, #108]
	ldr r3, [r6, #84]
	/* Machine: 12 cycles */
	and r5, r3, #1
	subs r5, r4, r5
	ldr r2, [r6, #104]
	ands r5, r2
	ldr r2, [r6, #116]
	eors r2, r5
	ldr r7, [r6, #88]
	adds r5, r2, r7
	mul r12, r9, r3
	/* Keystream: 9 cycles */
	str r5, [r6, #84]
	ror r1, r12, #25
	str r1, [r6, #88]
	adds r7, r5, r0
	eor r10, r7, r12, ror #25
	ldr r2, [r6, #124]
	/* Feedback: 8 cycles */
	ldr r1, [r6, #112]
	str r1, [sp, #8]
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str r0, [r6, #112]
	ldr r3, [r6, #84]
	/* Machine: 12 cycles */
	and r1, r3, #1
	subs r0, r4, r1
	ldr r2, [r6, #108]
	ands r2, r0
	ldr r5, [r6, #120]
	eors r5, r2
	ldr r2, [r6, #88]
	adds r5, r5, r2
	mul r7, r9, r3
	/* Keystream: 11 cycles */
	str r5, [r6, #84]
	ror r2, r7, #25
	str r2, [r6, #88]
	ldr r0, [r6, #112]
	adds r1, r5, r0
	eor r8, r1, r7, ror #25
	ldr.w r2, [r6, #0x80]
	/* Feedback: 7 cycles */
	ldr r1, [r6, #116]
	mov r11, r1
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str r0, [r6, #116]
	ldr r0, [r6, #84]
	/* Machine: 12 cycles */
	and r2, r0, #1
	subs r1, r4, r2
	ldr r4, [r6, #112]
	ands r1, r4
	ldr r5, [r6, #124]
	eors r5, r1
	ldr r1, [r6, #88]
	adds r7, r5, r1
	mul r12, r9, r0
	/* Keystream: 11 cycles */
	str r7, [r6, #84]
	ror r2, r12, #25
	str r2, [r6, #88]
	ldr r0, [r6, #116]
	adds r2, r7, r0
	eor r9, r2, r12, ror #25
	ldr r2, [r6, #92]
	/* Feedback: 8 cycles */
	ldr r1, [r6, #120]
	mov r4, r1
	bl sosemanuk_feedback_part
	mov r3, r8
	/* Keystream: 2 cycles */
	str r0, [r6, #120]
	/* S box: 8 cycles */
	ldr r2, [sp, #0]
	mov r0, r10
	mov r1, r9
	bl sosemanuk_s_box_part_11
	/* Keystream: 18 cycles */
	ldr r7, [sp, #4]
	eors r2, r7
	str r2, [r6, #20]
	ldr r7, [sp, #8]
	eors r0, r7
	str r0, [r6, #24]
	eor r0, r3, r11
	str r0, [r6, #28]
	eors r1, r4
	str r1, [r6, #32]
	ldr r0, [r6, #84]
	/* Machine: 15 cycles */
	and r3, r0, #1
	movs r4, #0
	subs r3, r4, r3
	ldr r7, [r6, #116]
	ands r7, r3
	ldr.w r2, [r6, #0x80]
	eors r2, r7
	ldr r3, [r6, #88]
	adds r7, r2, r3
	movw r10, #0x5307
	movt r10, #0x5465
	mul r12, r10, r0
	/* Keystream: 13 cycles */
	str r7, [r6, #84]
	ror r0, r12, #25
	str r0, [r6, #88]
	ldr r0, [r6, #120]
	adds r7, r7, r0
	eor r3, r7, r12, ror #25
	str r3, [sp, #0]
	ldr r2, [r6, #96]
	/* Feedback: 8 cycles */
	ldr r1, [r6, #124]
	str r1, [sp, #4]
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str r0, [r6, #124]
	ldr r5, [r6, #84]
	/* Machine: 12 cycles */
	and r2, r5, #1
	subs r3, r4, r2
	ldr r2, [r6, #120]
	ands r3, r2
	ldr r2, [r6, #92]
	eors r3, r2
	ldr r7, [r6, #88]
	adds r1, r3, r7
	mul r5, r10, r5
	/* Keystream: 9 cycles */
	str r1, [r6, #84]
	ror r2, r5, #25
	str r2, [r6, #88]
	adds r2, r1, r0
	eor r8, r2, r5, ror #25
	ldr r2, [r6, #100]
	/* Feedback: 8 cycles */
	ldr.w r1, [r6, #0x80]
	str r1, [sp, #8]
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str.w r0, [r6, #0x80]
	ldr r7, [r6, #84]
	/* Machine: 12 cycles */
	and r5, r7, #1
	subs r0, r4, r5
	ldr r1, [r6, #124]
	ands r0, r1
	ldr r3, [r6, #96]
	eors r3, r0
	ldr r2, [r6, #88]
	adds r3, r3, r2
	mul r5, r10, r7
	/* Keystream: 11 cycles */
	str r3, [r6, #84]
	ror r1, r5, #25
	str r1, [r6, #88]
	ldr.w r0, [r6, #0x80]
	adds r1, r3, r0
	eor r9, r1, r5, ror #25
	ldr r2, [r6, #104]
	/* Feedback: 7 cycles */
	ldr r1, [r6, #92]
	mov r11, r1
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str r0, [r6, #92]
	ldr r7, [r6, #84]
	/* Machine: 12 cycles */
	and r5, r7, #1
	subs r5, r4, r5
	ldr.w r4, [r6, #0x80]
	ands r4, r5
	ldr r5, [r6, #100]
	eors r5, r4
	ldr r4, [r6, #88]
	adds r3, r5, r4
	mul r5, r10, r7
	/* Keystream: 11 cycles */
	str r3, [r6, #84]
	ror r1, r5, #25
	str r1, [r6, #88]
	ldr r0, [r6, #92]
	adds r2, r3, r0
	eor r4, r2, r5, ror #25
	ldr r2, [r6, #108]
	/* Feedback: 9 cycles */
	ldr r1, [r6, #96]
	mov r10, r1
	bl sosemanuk_feedback_part
	mov r3, r9
	mov r1, r4
	/* Keystream: 2 cycles */
	str r0, [r6, #96]
	/* S box: 7 cycles */
	ldr r2, [sp, #0]
	mov r0, r8
	bl sosemanuk_s_box_part_11
	/* Keystream: 18 cycles */
	ldr r4, [sp, #4]
	eors r2, r4
	str r2, [r6, #36]
	ldr r4, [sp, #8]
	eors r4, r0
	str r4, [r6, #40]
	eor r4, r3, r11
	str r4, [r6, #44]
	eor r1, r1, r10
	str r1, [r6, #48]
	ldr r5, [r6, #84]
	/* Machine: 15 cycles */
	and r0, r5, #1
	movs r4, #0
	subs r3, r4, r0
	ldr r2, [r6, #92]
	ands r3, r2
	ldr r1, [r6, #104]
	eors r3, r1
	ldr r2, [r6, #88]
	adds r1, r3, r2
	movw r8, #0x5307
	movt r8, #0x5465
	mul lr, r8, r5
	/* Keystream: 13 cycles */
	str r1, [r6, #84]
	ror r2, lr, #25
	str r2, [r6, #88]
	ldr r0, [r6, #96]
	adds r3, r1, r0
	eor r7, r3, lr, ror #25
	str r7, [sp, #0]
	ldr r2, [r6, #112]
	/* Feedback: 8 cycles */
	ldr r1, [r6, #100]
	str r1, [sp, #4]
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str r0, [r6, #100]
	ldr r7, [r6, #84]
	/* Machine: 12 cycles */
	and r2, r7, #1
	subs r2, r4, r2
	ldr r3, [r6, #96]
	ands r3, r2
	ldr r2, [r6, #108]
	eors r2, r3
	ldr r1, [r6, #88]
	adds r2, r2, r1
	mul r11, r8, r7
	/* Keystream: 9 cycles */
	str r2, [r6, #84]
	ror r5, r11, #25
	str r5, [r6, #88]
	adds r1, r2, r0
	eor r9, r1, r11, ror #25
	ldr r2, [r6, #116]
	/* Feedback: 8 cycles */
	ldr r1, [r6, #104]
	str r1, [sp, #8]
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str r0, [r6, #104]
	ldr r0, [r6, #84]
	/* Machine: 12 cycles */
	and r7, r0, #1
	subs r3, r4, r7
	ldr r7, [r6, #100]
	ands r3, r7
	ldr r5, [r6, #112]
	eors r5, r3
	ldr r2, [r6, #88]
	adds r7, r5, r2
	mul r5, r8, r0
	/* Keystream: 11 cycles */
	str r7, [r6, #84]
	ror r0, r5, #25
	str r0, [r6, #88]
	ldr r0, [r6, #104]
	adds r7, r7, r0
	eor r11, r7, r5, ror #25
	ldr r2, [r6, #120]
	/* Feedback: 7 cycles */
	ldr r1, [r6, #108]
	mov r10, r1
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str r0, [r6, #108]
	ldr r1, [r6, #84]
	/* Machine: 12 cycles */
	and r7, r1, #1
	subs r7, r4, r7
	ldr r4, [r6, #104]
	ands r7, r4
	ldr r3, [r6, #116]
	eors r3, r7
	ldr r2, [r6, #88]
	adds r5, r3, r2
	mul r2, r8, r1
	/* Keystream: 11 cycles */
	str r5, [r6, #84]
	ror r4, r2, #25
	str r4, [r6, #88]
	ldr r0, [r6, #108]
	adds r5, r5, r0
	eor r8, r5, r2, ror #25
	ldr r2, [r6, #124]
	/* Feedback: 8 cycles */
	ldr r4, [r6, #112]
	mov r1, r4
	bl sosemanuk_feedback_part
	mov r1, r8
	/* Keystream: 2 cycles */
	str r0, [r6, #112]
	/* S box: 8 cycles */
	ldr r2, [sp, #0]
	mov r0, r9
	mov r3, r11
	bl sosemanuk_s_box_part_11
	/* Keystream: 18 cycles */
	ldr r7, [sp, #4]
	eors r2, r7
	str r2, [r6, #52]
	ldr r5, [sp, #8]
	eors r5, r0
	str r5, [r6, #56]
	eor r3, r3, r10
	str r3, [r6, #60]
	eors r4, r1
	str r4, [r6, #64]
	ldr.w r8, [r6, #0x54]
	/* Machine: 15 cycles */
	and r0, r8, #1
	movs r4, #0
	subs r1, r4, r0
	ldr r3, [r6, #108]
	ands r3, r1
	ldr r7, [r6, #120]
	eors r3, r7
	ldr r2, [r6, #88]
	adds r5, r3, r2
	movw r10, #0x5307
	movt r10, #0x5465
	mul r1, r10, r8
	/* Keystream: 13 cycles */
	str r5, [r6, #84]
	ror r3, r1, #25
	str r3, [r6, #88]
	ldr r0, [r6, #112]
	adds r3, r5, r0
	eor r2, r3, r1, ror #25
	str r2, [sp, #0]
	ldr.w r2, [r6, #0x80]
	/* Feedback: 8 cycles */
	ldr r1, [r6, #116]
	str r1, [sp, #4]
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str r0, [r6, #116]
	ldr r1, [r6, #84]
	/* Machine: 12 cycles */
	and r5, r1, #1
	subs r2, r4, r5
	ldr r5, [r6, #112]
	ands r5, r2
	ldr r3, [r6, #124]
	eors r3, r5
	ldr r2, [r6, #88]
	adds r7, r3, r2
	mul r11, r10, r1
	/* Keystream: 9 cycles */
	str r7, [r6, #84]
	ror r2, r11, #25
	str r2, [r6, #88]
	adds r2, r7, r0
	eor r9, r2, r11, ror #25
	ldr r2, [r6, #92]
	/* Feedback: 8 cycles */
	ldr r1, [r6, #120]
	str r1, [sp, #8]
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str r0, [r6, #120]
	ldr r3, [r6, #84]
	/* Machine: 12 cycles */
	and r1, r3, #1
	subs r0, r4, r1
	ldr r5, [r6, #116]
	ands r5, r0
	ldr.w r2, [r6, #0x80]
	eors r5, r2
	ldr r1, [r6, #88]
	adds r7, r5, r1
	mul r5, r10, r3
	/* Keystream: 11 cycles */
	str r7, [r6, #84]
	ror r3, r5, #25
	str r3, [r6, #88]
	ldr r0, [r6, #120]
	adds r1, r7, r0
	eor r11, r1, r5, ror #25
	ldr r2, [r6, #96]
	/* Feedback: 7 cycles */
	ldr r1, [r6, #124]
	mov r8, r1
	bl sosemanuk_feedback_part
	/* Keystream: 4 cycles */
	str r0, [r6, #124]
	ldr r2, [r6, #84]
	/* Machine: 12 cycles */
	and r0, r2, #1
	subs r0, r4, r0
	ldr r7, [r6, #120]
	ands r7, r0
	ldr r0, [r6, #92]
	eors r7, r0
	ldr r5, [r6, #88]
	adds r4, r7, r5
	mul r12, r10, r2
	/* Keystream: 11 cycles */
	str r4, [r6, #84]
	ror r5, r12, #25
	str r5, [r6, #88]
	ldr r0, [r6, #124]
	adds r3, r4, r0
	eor r4, r3, r12, ror #25
	ldr r2, [r6, #100]
	/* Feedback: 9 cycles */
	ldr.w r1, [r6, #0x80]
	mov r10, r1
	bl sosemanuk_feedback_part
	mov r3, r11
	mov r1, r4
	/* Keystream: 2 cycles */
	str.w r0, [r6, #0x80]
	/* S box: 7 cycles */
	ldr r2, [sp, #0]
	mov r0, r9
	bl sosemanuk_s_box_part_11
	/* Keystream: 16 cycles */
	ldr r4, [sp, #4]
	eors r2, r4
	str r2, [r6, #68]
	ldr r2, [sp, #8]
	eors r2, r0
	str r2, [r6, #72]
	eor r3, r3, r8
	str r3, [r6, #76]
	eor r5, r1, r10
	str r5, [r6, #80]
	b.n .Lsosemanuk_xor_0
.Lsosemanuk_xor_end:
	/* Return: 14 cycles */
	add sp, #0x14
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size sosemanuk_xor, . - sosemanuk_xor

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12.
 * Gives r0, r1, r2, r3, r12.
 */
.section .text.sosemanuk_add_key_part,"ax",%progbits
.balign 2
.type sosemanuk_add_key_part, %function
sosemanuk_add_key_part:
	/* Add key: 9 cycles */
	ldm.w r12!, {r4, r5, r6, r7}
	eors r2, r4
	eors r0, r5
	eors r3, r6
	eors r1, r7
	/* Return: 4 cycles */
	bx lr
.size sosemanuk_add_key_part, . - sosemanuk_add_key_part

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
	/* S box: 15 cycles */
	mov r12, r1
	eor r1, r0, r2
	orn r2, r1, r12
	eors r2, r0
	eors r1, r2
	orn r0, r2, r1
	eors r3, r0
	eor r12, r3, r12
	eor r1, r12, r1
	orn r0, r1, r3
	eors r0, r2
	ands r2, r1
	eors r1, r0
	eors r2, r3
	mov r3, r12
	/* Return: 4 cycles */
	bx lr
.size sosemanuk_s_box_part_10, . - sosemanuk_s_box_part_10

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.sosemanuk_s_box_part_11,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_11, %function
sosemanuk_s_box_part_11:
	/* S box: 12 cycles */
	and r5, r2, r3
	eors r5, r1
	orn r1, r0, r5
	eors r0, r5
	eors r1, r2
	eor r2, r3, r0
	bic r0, r5, r1
	eors r3, r0
	eors r1, r2
	orn r0, r3, r1
	eors r0, r5
	eors r3, r0
	/* Return: 4 cycles */
	bx lr
.size sosemanuk_s_box_part_11, . - sosemanuk_s_box_part_11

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
	/* S box: 15 cycles */
	mov r12, r2
	mov r2, r1
	orn r1, r12, r0
	eors r3, r1
	eor r12, r3, r12
	and r4, r2, r3
	eors r4, r0
	ands r1, r4
	orr r1, r12, r1
	eor r0, r4, r12
	eors r1, r2
	bics r2, r0
	eors r2, r3
	orn r3, r2, r1
	eors r3, r4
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

/*
 * A subroutine.
 * Takes r0, r1, r2.
 * Gives r0.
 */
.section .text.sosemanuk_feedback_part,"ax",%progbits
.balign 2
.type sosemanuk_feedback_part, %function
sosemanuk_feedback_part:
	/* Feedback: 99 cycles */
	eor r3, r0, r2, lsr #8
	eor r12, r3, r1, lsl #8
	uxtb r7, r2
	and r2, r7, #1
	movs r3, #0
	subs r2, r3, r2
	movw r0, #0x40cd
	movt r0, #0x180f
	ands r2, r0
	ubfx r5, r7, #1, #1
	subs r0, r3, r5
	movw r5, #0x8033
	movt r5, #0x301e
	ands r0, r5
	eors r2, r0
	ubfx r0, r7, #2, #1
	subs r0, r3, r0
	movw r5, #0xa966
	movt r5, #0x603c
	ands r5, r0
	eors r5, r2
	ubfx r0, r7, #3, #1
	subs r0, r3, r0
	movw r2, #0xfbcc
	movt r2, #0xc078
	ands r0, r2
	eors r0, r5
	ubfx r2, r7, #4, #1
	subs r5, r3, r2
	movw r2, #0x5f31
	movt r2, #0x29f0
	ands r2, r5
	eors r0, r2
	ubfx r2, r7, #5, #1
	subs r5, r3, r2
	movw r2, #0xbe62
	movt r2, #0x5249
	ands r2, r5
	eors r2, r0
	ubfx r5, r7, #6, #1
	subs r5, r3, r5
	movw r0, #0xd5c4
	movt r0, #0xa492
	ands r0, r5
	eors r0, r2
	sub.w r2, r3, r7, lsr #7
	movw r5, #0x321
	movt r5, #0xe18d
	ands r5, r2
	eors r0, r5
	eor r2, r12, r0
	ubfx r12, r1, #24, #8
	and r7, r12, #1
	subs r1, r3, r7
	movw r0, #0xcf13
	movt r0, #0xe19f
	ands r1, r0
	ubfx r7, r12, #1, #1
	subs r0, r3, r7
	movw r7, #0x3726
	movt r7, #0x6b97
	ands r7, r0
	eors r7, r1
	ubfx r5, r12, #2, #1
	subs r0, r3, r5
	movw r1, #0x6e4c
	movt r1, #0xd687
	ands r0, r1
	eors r7, r0
	ubfx r5, r12, #3, #1
	subs r0, r3, r5
	movw r1, #0xdc98
	movt r1, #0x5a7
	ands r1, r0
	eors r7, r1
	ubfx r1, r12, #4, #1
	subs r1, r3, r1
	movw r5, #0x1199
	movt r5, #0xae7
	ands r5, r1
	eors r5, r7
	ubfx r0, r12, #5, #1
	subs r0, r3, r0
	movw r7, #0x229b
	movt r7, #0x1467
	ands r0, r7
	eors r5, r0
	ubfx r7, r12, #6, #1
	subs r0, r3, r7
	movw r1, #0x449f
	movt r1, #0x28ce
	ands r1, r0
	eors r5, r1
	sub.w r7, r3, r12, lsr #7
	movw r0, #0x8897
	movt r0, #0x5035
	ands r0, r7
	eors r0, r5
	eors r0, r2
	/* Return: 4 cycles */
	bx lr
.size sosemanuk_feedback_part, . - sosemanuk_feedback_part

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

.section .note.GNU-stack,"",%progbits
