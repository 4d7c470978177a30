/*
 * LEX for cortex-m3: stream cipher, 128-bit key and IV, version 2; broken, for comparison only (Biryukov,
 *     eSTREAM).
 * Variant: 2 shared subroutines. No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. Whether they take constant time depends on
 *     the part: a cache or a flash buffer leaks them.
 * Written by: slicesmith cipher lex --isa cortex-m3 --tables
 *
 * Its kernels were found by:
 * slicesmith linear '1101100;1110010;1011001;0111111' --isa cortex-m3 --outputs any --seed 0 --steps
 *     2000000 --fresh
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
 * void lex_set_key(lex_state *state, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.lex_set_key,"ax",%progbits
.balign 2
.global lex_set_key
.type lex_set_key, %function
lex_set_key:
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x28
	/* Key set-up: 84 cycles */
	ldr r7, [r1, #4]
	str r7, [sp, #0]
	ldr r4, [r1, #0]
	strb.w r7, [r0, #0x44]
	lsrs r2, r7, #8
	str r2, [sp, #4]
	strb.w r2, [r0, #0x45]
	lsrs r3, r7, #16
	str r3, [sp, #8]
	strb.w r3, [r0, #0x46]
	lsrs r3, r7, #24
	str r3, [sp, #0xc]
	strb.w r3, [r0, #0x47]
	eor r3, r7, r4
	strb.w r3, [r0, #0x3c]
	lsrs r5, r4, #8
	str r5, [sp, #0x10]
	eor r5, r5, r7, lsr #8
	strb.w r5, [r0, #0x3d]
	lsrs r2, r4, #16
	str r2, [sp, #0x14]
	eor r11, r2, r7, lsr #16
	strb.w r11, [r0, #0x3e]
	lsrs r2, r4, #24
	str r2, [sp, #0x18]
	eor r6, r2, r7, lsr #24
	strb.w r6, [r0, #0x3f]
	ldr r5, [r1, #12]
	ldr r6, [r1, #8]
	str r6, [sp, #0x1c]
	strb.w r5, [r0, #0x48]
	lsr r12, r5, #8
	strb.w r12, [r0, #0x49]
	lsr lr, r5, #16
	strb.w lr, [r0, #0x4a]
	lsr r9, r5, #24
	strb.w r9, [r0, #0x4b]
	eor r11, r5, r6
	strb.w r11, [r0, #0x40]
	lsrs r7, r6, #8
	str r7, [sp, #0x20]
	eor r1, r7, r5, lsr #8
	strb.w r1, [r0, #0x41]
	lsrs r7, r6, #16
	str r7, [sp, #0x24]
	eor r8, r7, r5, lsr #16
	strb.w r8, [r0, #0x42]
	lsr r8, r6, #24
	eor r1, r8, r5, lsr #24
	strb.w r1, [r0, #0x43]
	movw r10, #:lower16:lex_constants_1
	movt r10, #:upper16:lex_constants_1
	adds r0, #0x4c
	mov.w r11, #0xa
.Llex_set_key_0:
	/* Key set-up: 91 cycles */
	ldrb.w r1, [r10, #0]
	eors r4, r1
	movw r3, #:lower16:lex_look_up_1
	movt r3, #:upper16:lex_look_up_1
	uxtb.w r6, r12
	ldrb r2, [r3, r6]
	eors r4, r2
	uxtb.w r2, lr
	ldrb r1, [r3, r2]
	ldr r2, [sp, #0x10]
	eors r1, r2
	str r1, [sp, #0x10]
	uxtb.w r2, r9
	ldrb r6, [r3, r2]
	ldr r7, [sp, #0x14]
	eors r6, r7
	str r6, [sp, #0x14]
	uxtb r7, r5
	ldrb r2, [r3, r7]
	ldr r3, [sp, #0x18]
	eors r3, r2
	str r3, [sp, #0x18]
	ldr r2, [sp, #0]
	eors r2, r4
	str r2, [sp, #0]
	strb r2, [r0, #0]
	ldr r7, [sp, #4]
	eors r1, r7
	str r1, [sp, #4]
	strb r1, [r0, #1]
	ldr r7, [sp, #8]
	eors r6, r7
	str r6, [sp, #8]
	strb r6, [r0, #2]
	ldr r7, [sp, #0xc]
	eors r3, r7
	str r3, [sp, #0xc]
	strb r3, [r0, #3]
	ldr r7, [sp, #0x1c]
	eors r2, r7
	str r2, [sp, #0x1c]
	ldr r7, [sp, #0x20]
	eors r7, r1
	str r7, [sp, #0x20]
	ldr r1, [sp, #0x24]
	eors r6, r1
	str r6, [sp, #0x24]
	eor r8, r8, r3
	eors r5, r2
	strb r5, [r0, #4]
	eor r12, r12, r7
	strb.w r12, [r0, #5]
	eor lr, lr, r6
	strb.w lr, [r0, #6]
	eor r9, r9, r8
	strb.w r9, [r0, #7]
	addw r10, r10, #1
	adds r0, #8
	subs.w r11, r11, #1
	bne.n .Llex_set_key_0
	/* Return: 14 cycles */
	add sp, #0x28
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size lex_set_key, . - lex_set_key

/*
 * void lex_set_iv(lex_state *state, const uint8_t *iv)
 * Arguments: r0, r1.
 */
.section .text.lex_set_iv,"ax",%progbits
.balign 2
.global lex_set_iv
.type lex_set_iv, %function
lex_set_iv:
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x38
	/* IV set-up: 3 cycles */
	movs r5, #0x2c
	strb r5, [r0, #0]
	/* Add round key: 76 cycles */
	ldrb.w r10, [r0, #0x3c]
	ldr r6, [r1, #0]
	eor r9, r10, r6, lsr #24
	ldrb.w r7, [r0, #0x3d]
	eor r7, r7, r6, lsr #16
	ldrb.w r2, [r0, #0x3e]
	eor r5, r2, r6, lsr #8
	ldrb.w r4, [r0, #0x3f]
	eors r6, r4
	ldrb.w r8, [r0, #0x40]
	ldr r4, [r1, #8]
	eor r11, r8, r4, lsr #24
	ldrb.w r10, [r0, #0x41]
	eor r3, r10, r4, lsr #16
	ldrb.w r2, [r0, #0x42]
	eor lr, r2, r4, lsr #8
	ldrb.w r2, [r0, #0x43]
	eors r2, r4
	ldrb.w r10, [r0, #0x44]
	eor r4, r9, r10
	str r4, [sp, #0]
	ldrb.w r9, [r0, #0x45]
	eor r7, r7, r9
	str r7, [sp, #8]
	ldrb.w r4, [r0, #0x46]
	eors r5, r4
	ldrb.w r7, [r0, #0x47]
	eor r8, r6, r7
	ldr r6, [r1, #4]
	eor r12, r10, r6, lsr #24
	eor r9, r9, r6, lsr #16
	eor r4, r4, r6, lsr #8
	str r4, [sp, #0xc]
	eors r6, r7
	str r6, [sp, #0x10]
	ldrb.w r10, [r0, #0x48]
	eor r11, r11, r10
	ldrb.w r7, [r0, #0x49]
	eors r3, r7
	ldrb.w r6, [r0, #0x4a]
	eor lr, lr, r6
	ldrb.w r4, [r0, #0x4b]
	eors r2, r4
	str r2, [sp, #0x14]
	ldr r1, [r1, #12]
	eor r2, r10, r1, lsr #24
	str r2, [sp, #4]
	eor r10, r7, r1, lsr #16
	eor r2, r6, r1, lsr #8
	eors r1, r4
	/* IV set-up: 6 cycles */
	adds r0, #0x44
	str r0, [sp, #0x18]
	movs r4, #9
	ldr r7, [sp, #0]
.Llex_set_iv_0:
	/* IV set-up: 2 cycles */
	str r4, [sp, #0]
	/* Full round: 248 cycles */
	movw r4, #:lower16:lex_look_up_1
	movt r4, #:upper16:lex_look_up_1
	uxtb.w r6, r9
	uxtb r0, r7
	ldrb r7, [r4, r0]
	ldrb r0, [r4, r6]
	eor r9, r0, r7
	movs r6, #0
	sub.w r6, r6, r9, lsr #7
	and r6, r6, #0x1b
	eor r6, r6, r9, lsl #1
	eors r6, r7
	uxtb.w lr, lr
	ldrb.w lr, [r4, lr]
	eor r7, lr, r7
	uxtb r1, r1
	ldrb r1, [r4, r1]
	eors r7, r1
	eor r9, lr, r1
	movs r1, #0
	sub.w r1, r1, r9, lsr #7
	and r1, r1, #0x1b
	eor r1, r1, r9, lsl #1
	eor r9, r0, lr
	eors r0, r7
	eors r1, r0
	eors r0, r6
	str r0, [sp, #0x1c]
	eor r0, lr, r1
	str r0, [sp, #0x20]
	mov.w lr, #0
	sub.w r1, lr, r9, lsr #7
	and r1, r1, #0x1b
	eor r1, r1, r9, lsl #1
	eors r7, r1
	str r7, [sp, #0x24]
	eors r6, r7
	eors r0, r6
	str r0, [sp, #0x28]
	uxtb.w r0, r12
	ldrb r0, [r4, r0]
	uxtb r3, r3
	ldrb r1, [r4, r3]
	eor r12, r1, r0
	sub.w r7, lr, r12, lsr #7
	and r9, r7, #0x1b
	eor r7, r9, r12, lsl #1
	eors r7, r0
	uxtb.w r3, r8
	ldrb r6, [r4, r3]
	uxtb r3, r2
	ldrb r2, [r4, r3]
	eor r3, r1, r2
	sub.w r12, lr, r3, lsr #7
	and r12, r12, #0x1b
	eor r9, r12, r3, lsl #1
	eors r0, r2
	eors r0, r6
	eors r1, r0
	eor r9, r9, r0
	eors r6, r2
	sub.w r0, lr, r6, lsr #7
	and r8, r0, #0x1b
	eor r6, r8, r6, lsl #1
	eors r6, r1
	eors r2, r6
	str r2, [sp, #0x2c]
	eor r0, r9, r7
	eors r2, r0
	eor r12, r7, r1
	uxtb.w r7, r11
	uxtb.w r3, r10
	ldrb r0, [r4, r3]
	ldrb r1, [r4, r7]
	eor r6, r0, r1
	sub.w r11, lr, r6, lsr #7
	and r8, r11, #0x1b
	eor r6, r8, r6, lsl #1
	eor r8, r1, r6
	ldr r6, [sp, #0x10]
	uxtb r6, r6
	ldrb r3, [r4, r6]
	uxtb r5, r5
	ldrb r5, [r4, r5]
	eors r1, r5
	eors r1, r3
	eors r3, r5
	sub.w r6, lr, r3, lsr #7
	and r6, r6, #0x1b
	eor r6, r6, r3, lsl #1
	eor r11, r0, r5
	sub.w r3, lr, r11, lsr #7
	and r7, r3, #0x1b
	eor r10, r7, r11, lsl #1
	eor r10, r10, r1
	eor r11, r1, r0
	eor r6, r11, r6
	ldr r0, [sp, #4]
	uxtb r7, r0
	ldr r0, [sp, #8]
	uxtb r3, r0
	ldrb r0, [r4, r7]
	ldrb r7, [r4, r3]
	eor r3, r7, r0
	sub.w r1, lr, r3, lsr #7
	and r1, r1, #0x1b
	eor r3, r1, r3, lsl #1
	eors r3, r0
	ldr r1, [sp, #0xc]
	uxtb r1, r1
	ldrb r1, [r4, r1]
	eors r5, r6
	eors r0, r1
	ldr r6, [sp, #0x14]
	uxtb r6, r6
	ldrb r6, [r4, r6]
	eors r0, r6
	eors r6, r1
	sub.w r4, lr, r6, lsr #7
	and r4, r4, #0x1b
	eor r4, r4, r6, lsl #1
	eor r6, r0, r7
	eors r4, r6
	eors r4, r1
	eors r7, r1
	sub.w lr, lr, r7, lsr #7
	and r1, lr, #0x1b
	eor r1, r1, r7, lsl #1
	eors r1, r0
	str r1, [sp, #0x30]
	eors r6, r3
	eors r1, r3
	eor r11, r8, r11
	eors r1, r4
	ldr r0, [sp, #0x18]
	ldrb r7, [r0, #4]
	eor r11, r11, r7
	eor r7, r10, r8
	eors r7, r5
	ldrb r3, [r0, #5]
	eor r10, r10, r3
	ldrb r3, [r0, #6]
	eor lr, r5, r3
	ldrb r3, [r0, #7]
	eors r3, r7
	ldrb r5, [r0, #15]
	eors r1, r5
	eors r5, r3
	str r5, [sp, #0x14]
	ldrb r7, [r0, #3]
	ldr r3, [sp, #0x28]
	eors r3, r7
	ldrb r5, [r0, #11]
	eor r8, r3, r5
	eors r2, r5
	str r2, [sp, #0x10]
	ldrb r2, [r0, #8]
	ldrb r3, [r0, #0]
	ldr r7, [sp, #0x1c]
	eors r7, r3
	eors r7, r2
	eor r12, r12, r2
	ldrb r2, [r0, #1]
	ldr r3, [sp, #0x24]
	eors r3, r2
	ldrb r5, [r0, #9]
	eors r3, r5
	str r3, [sp, #8]
	eor r9, r9, r5
	ldrb r5, [r0, #2]
	ldr r3, [sp, #0x20]
	eors r5, r3
	ldrb r3, [r0, #10]
	eors r5, r3
	ldr r2, [sp, #0x2c]
	eors r3, r2
	str r3, [sp, #0xc]
	ldrb r2, [r0, #12]
	eor r11, r11, r2
	eors r6, r2
	str r6, [sp, #4]
	ldrb r2, [r0, #14]
	eor lr, lr, r2
	eors r2, r4
	ldrb r4, [r0, #13]
	eor r3, r10, r4
	adds r0, #8
	str r0, [sp, #0x18]
	ldr r0, [sp, #0x30]
	eor r10, r0, r4
	ldr r4, [sp, #0]
	subs.w r4, r4, #1
	bne.w .Llex_set_iv_0
	/* Sub bytes and shift rows: 110 cycles */
	movw r4, #:lower16:lex_look_up_1
	movt r4, #:upper16:lex_look_up_1
	str r4, [sp, #0]
	uxtb r4, r7
	str r4, [sp, #4]
	uxtb.w r0, r9
	str r0, [sp, #0x1c]
	uxtb.w r7, lr
	str r7, [sp, #0x20]
	uxtb r7, r1
	str r7, [sp, #0x24]
	uxtb.w r1, r12
	str r1, [sp, #0x28]
	uxtb r7, r3
	str r7, [sp, #0x2c]
	uxtb r7, r2
	str r7, [sp, #0x30]
	uxtb.w r1, r8
	str r1, [sp, #0x34]
	uxtb.w lr, r11
	uxtb.w r8, r10
	uxtb r4, r5
	ldr r0, [sp, #0x10]
	uxtb.w r12, r0
	uxtb r3, r6
	ldr r7, [sp, #8]
	uxtb r7, r7
	ldr r2, [sp, #0xc]
	uxtb r2, r2
	ldr r1, [sp, #0x14]
	uxtb.w r10, r1
	ldr r0, [sp, #0]
	ldr r5, [sp, #4]
	ldrb.w r9, [r0, r5]
	ldr r6, [sp, #0x1c]
	ldrb.w r11, [r0, r6]
	ldr r5, [sp, #0x20]
	ldrb r5, [r0, r5]
	ldr r6, [sp, #0x24]
	ldrb r6, [r0, r6]
	ldr r1, [sp, #0x28]
	ldrb r1, [r0, r1]
	str r1, [sp, #0]
	ldr r1, [sp, #0x2c]
	ldrb r1, [r0, r1]
	str r1, [sp, #8]
	ldr r1, [sp, #0x30]
	ldrb r1, [r0, r1]
	str r1, [sp, #0xc]
	ldr r1, [sp, #0x34]
	ldrb r1, [r0, r1]
	str r1, [sp, #0x10]
	ldrb.w lr, [r0, lr]
	ldrb.w r8, [r0, r8]
	ldrb r1, [r0, r4]
	ldrb.w r12, [r0, r12]
	ldrb r3, [r0, r3]
	str r3, [sp, #0x14]
	ldrb r3, [r0, r7]
	str r3, [sp, #4]
	ldrb r2, [r0, r2]
	str r2, [sp, #0x1c]
	ldrb.w r4, [r0, r10]
	str r4, [sp, #0x20]
	/* Add round key: 82 cycles */
	ldr r0, [sp, #0x18]
	ldrb r3, [r0, #0]
	eor r7, r9, r3
	ldrb r3, [r0, #1]
	eor r3, r11, r3
	ldrb r2, [r0, #2]
	eors r2, r5
	ldrb r4, [r0, #3]
	eors r6, r4
	ldrb r4, [r0, #4]
	eor r10, lr, r4
	ldrb r5, [r0, #5]
	eor r9, r8, r5
	ldrb r5, [r0, #6]
	eors r5, r1
	ldrb r4, [r0, #7]
	eor lr, r12, r4
	ldrb r4, [r0, #8]
	eors r7, r4
	str r7, [sp, #0x18]
	ldrb r1, [r0, #9]
	eors r3, r1
	str r3, [sp, #0x24]
	ldrb r7, [r0, #10]
	eors r2, r7
	str r2, [sp, #0x28]
	ldrb r2, [r0, #11]
	eors r6, r2
	str r6, [sp, #0x2c]
	ldr r3, [sp, #0]
	eor r12, r3, r4
	ldr r4, [sp, #8]
	eors r1, r4
	ldr r3, [sp, #0xc]
	eor r11, r3, r7
	ldr r6, [sp, #0x10]
	eor r8, r6, r2
	ldrb r2, [r0, #12]
	eor r10, r10, r2
	ldrb r3, [r0, #13]
	eor r9, r9, r3
	ldrb r4, [r0, #14]
	eors r5, r4
	ldrb r6, [r0, #15]
	eor lr, lr, r6
	ldr r7, [sp, #0x14]
	eors r7, r2
	ldr r2, [sp, #4]
	eors r2, r3
	ldr r3, [sp, #0x1c]
	eors r4, r3
	ldr r3, [sp, #0x20]
	eors r6, r3
	/* IV set-up: 40 cycles */
	ldr r3, [sp, #0x18]
	strb r3, [r0, #-96]
	ldr r3, [sp, #0x24]
	strb r3, [r0, #-95]
	ldr r3, [sp, #0x28]
	strb r3, [r0, #-94]
	ldr r3, [sp, #0x2c]
	strb r3, [r0, #-93]
	strb r12, [r0, #-92]
	strb r1, [r0, #-91]
	strb r11, [r0, #-90]
	strb r8, [r0, #-89]
	strb r10, [r0, #-88]
	strb r9, [r0, #-87]
	strb r5, [r0, #-86]
	strb lr, [r0, #-85]
	strb r7, [r0, #-84]
	strb r2, [r0, #-83]
	strb r4, [r0, #-82]
	strb r6, [r0, #-81]
	/* Return: 14 cycles */
	add sp, #0x38
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size lex_set_iv, . - lex_set_iv

/*
 * void lex_xor(lex_state *state, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2.
 */
.section .text.lex_xor,"ax",%progbits
.balign 2
.global lex_xor
.type lex_xor, %function
lex_xor:
	/* Entry: 16 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x40
	str r2, [sp, #0x38]
	str r1, [sp, #0x3c]
	mov r7, r0
.Llex_xor_1:
	/* Mode: 46 cycles */
	movs r2, #0x2c
	ldrb r0, [r7, #0]
	subs r3, r2, r0
	ldr r4, [sp, #0x38]
	subs r1, r3, r4
	orr r2, r4, r1
	movs r5, #0
	sub.w r5, r5, r2, lsr #31
	bics r1, r5
	subs r6, r3, r1
	adds r5, r6, r0
	strb r5, [r7, #0]
	adds r1, r0, r7
	and r8, r6, #0xf
	subs.w r9, r6, r8
	lsrs r0, r6, #4
	ldr r2, [sp, #0x3c]
	mov r12, r1
	mov r10, r2
	bl lex_xor_groups
	adds.w r1, r9, r12
	adds.w r2, r9, r10
	mov r0, r8
	mov r11, r2
	bl lex_xor_bytes
	adds.w r0, r8, r11
	str r0, [sp, #0x3c]
	subs r4, r4, r6
	str r4, [sp, #0x38]
	subs.w r4, r4, #0
	beq.w .Llex_xor_end
	movs r6, #4
	strb r6, [r7, #0]
	/* Keystream: 52 cycles */
	movs r6, #5
	ldrb.w r12, [r7, #0x3b]
	ldrb.w r11, [r7, #0x3a]
	ldrb.w r4, [r7, #0x39]
	str r4, [sp, #0]
	ldrb.w r2, [r7, #0x38]
	str r2, [sp, #4]
	ldrb.w r4, [r7, #0x37]
	str r4, [sp, #0x10]
	ldrb.w r0, [r7, #0x36]
	ldrb.w r1, [r7, #0x35]
	ldrb.w r5, [r7, #0x34]
	str r5, [sp, #8]
	ldrb.w r3, [r7, #0x33]
	ldrb.w r4, [r7, #0x32]
	str r4, [sp, #0xc]
	ldrb.w r5, [r7, #0x31]
	ldrb.w r10, [r7, #0x30]
	ldrb.w lr, [r7, #0x2f]
	ldrb.w r8, [r7, #0x2e]
	ldrb.w r4, [r7, #0x2d]
	str r4, [sp, #0x14]
	ldrb.w r9, [r7, #0x2c]
	mov r4, r7
	adds r4, #4
	str r4, [sp, #0x18]
	adds r7, #0x44
	str r7, [sp, #0x1c]
.Llex_xor_0:
	/* Keystream: 2 cycles */
	str r6, [sp, #0x34]
	/* Full round: 235 cycles */
	movw r4, #:lower16:lex_look_up_1
	movt r4, #:upper16:lex_look_up_1
	uxtb.w r2, r9
	ldrb r7, [r4, r2]
	uxtb r6, r5
	ldrb r5, [r4, r6]
	eor r2, r5, r7
	movs r6, #0
	sub.w r9, r6, r2, lsr #7
	and r9, r9, #0x1b
	eor r2, r9, r2, lsl #1
	uxtb r0, r0
	ldrb r0, [r4, r0]
	eors r2, r7
	eors r7, r0
	eor r9, r5, r0
	sub.w r6, r6, r9, lsr #7
	and r6, r6, #0x1b
	eor r9, r6, r9, lsl #1
	uxtb.w r6, r12
	ldrb r6, [r4, r6]
	eors r7, r6
	eors r5, r7
	eor r7, r9, r7
	str r7, [sp, #0x20]
	eors r7, r2
	eors r2, r5
	str r2, [sp, #0x24]
	movs r2, #0
	eors r6, r0
	sub.w r12, r2, r6, lsr #7
	and r12, r12, #0x1b
	eor r6, r12, r6, lsl #1
	eors r5, r6
	eors r0, r5
	str r0, [sp, #0x28]
	eors r7, r0
	str r7, [sp, #0x2c]
	uxtb r5, r1
	uxtb.w r0, r10
	ldrb r1, [r4, r0]
	ldrb r5, [r4, r5]
	eor r10, r5, r1
	sub.w r6, r2, r10, lsr #7
	and r7, r6, #0x1b
	eor r7, r7, r10, lsl #1
	eors r7, r1
	uxtb.w r0, r11
	ldrb.w r12, [r4, r0]
	eor r1, r12, r1
	uxtb.w r0, lr
	eor r9, r5, r12
	sub.w r11, r2, r9, lsr #7
	and r6, r11, #0x1b
	eor r11, r6, r9, lsl #1
	ldrb r6, [r4, r0]
	eors r1, r6
	eor lr, r11, r1
	eor r6, r12, r6
	sub.w r11, r2, r6, lsr #7
	and r10, r11, #0x1b
	eor r0, r10, r6, lsl #1
	eors r1, r5
	eors r0, r1
	eor r12, r12, r0
	eor r10, lr, r7
	eor r9, r12, r10
	eors r7, r1
	str r7, [sp, #0x30]
	uxtb.w r5, r8
	uxtb r1, r3
	ldrb r5, [r4, r5]
	ldrb r6, [r4, r1]
	eor r1, r5, r6
	sub.w r0, r2, r1, lsr #7
	and r8, r0, #0x1b
	eor r11, r8, r1, lsl #1
	ldr r1, [sp, #8]
	uxtb r0, r1
	ldrb r0, [r4, r0]
	eor r7, r5, r0
	eors r7, r6
	ldr r6, [sp, #0]
	uxtb r3, r6
	ldrb r3, [r4, r3]
	eor r8, r7, r3
	eor r1, r8, r11
	eors r1, r5
	eors r5, r3
	sub.w r11, r2, r5, lsr #7
	and r11, r11, #0x1b
	eor r5, r11, r5, lsl #1
	eors r5, r7
	eors r3, r0
	sub.w r10, r2, r3, lsr #7
	and r10, r10, #0x1b
	eor r11, r10, r3, lsl #1
	ldr r3, [sp, #0x14]
	uxtb r3, r3
	ldrb r3, [r4, r3]
	ldr r6, [sp, #4]
	uxtb r7, r6
	ldrb r7, [r4, r7]
	eor r6, r3, r7
	sub.w r10, r2, r6, lsr #7
	and r10, r10, #0x1b
	eor r10, r10, r6, lsl #1
	eor r10, r7, r10
	ldr r6, [sp, #0x10]
	uxtb r2, r6
	ldrb r2, [r4, r2]
	ldr r6, [sp, #0xc]
	uxtb r6, r6
	ldrb r4, [r4, r6]
	eors r7, r4
	eors r7, r2
	eors r2, r4
	eor r6, r7, r3
	eors r3, r4
	eor r0, r0, r11
	mov.w r11, #0
	sub.w r11, r11, r3, lsr #7
	and r11, r11, #0x1b
	eor r3, r11, r3, lsl #1
	eors r7, r3
	movs r3, #0
	sub.w r3, r3, r2, lsr #7
	and r3, r3, #0x1b
	eor r3, r3, r2, lsl #1
	eors r3, r6
	eors r3, r4
	eor r6, r10, r6
	eor r10, r7, r10
	eor r10, r3, r10
	ldr r4, [sp, #0x1c]
	ldrb r2, [r4, #14]
	eors r3, r2
	uxtb.w r11, r3
	ldrb r3, [r4, #13]
	eors r7, r3
	uxtb r7, r7
	str r7, [sp, #0]
	ldrb r7, [r4, #5]
	eors r7, r5
	eors r3, r7
	uxtb r3, r3
	eors r5, r0
	ldrb r7, [r4, #4]
	eor r8, r0, r8
	eor r8, r8, r7
	ldrb r0, [r4, #1]
	ldr r7, [sp, #0x20]
	eors r7, r0
	ldrb r0, [r4, #9]
	eors r7, r0
	uxtb r7, r7
	str r7, [sp, #4]
	eors r5, r1
	ldrb r7, [r4, #7]
	eors r5, r7
	ldrb r7, [r4, #15]
	eors r5, r7
	uxtb r5, r5
	str r5, [sp, #0x10]
	eor r10, r10, r7
	ldrb r5, [r4, #6]
	eor r7, lr, r0
	eors r1, r5
	ldrb r0, [r4, #3]
	ldr r5, [sp, #0x2c]
	eors r5, r0
	ldrb r0, [r4, #11]
	eors r5, r0
	uxtb.w lr, r5
	eor r0, r9, r0
	uxtb r5, r0
	str r5, [sp, #8]
	ldrb r0, [r4, #2]
	ldr r5, [sp, #0x28]
	eors r5, r0
	eors r2, r1
	ldrb r1, [r4, #10]
	eor r9, r5, r1
	eor r1, r12, r1
	uxtb r5, r1
	str r5, [sp, #0xc]
	/* Keystream: 5 cycles */
	uxtb.w r1, r9
	uxtb r7, r7
	ldrb r5, [r4, #12]
	eors r6, r5
	/* Full round: 257 cycles */
	uxtb.w r12, r6
	ldrb r6, [r4, #8]
	eor r5, r8, r5
	ldrb r4, [r4, #0]
	ldr r0, [sp, #0x24]
	eors r4, r0
	ldr r0, [sp, #0x18]
	strb r2, [r0, #0]
	strb.w r9, [r0, #1]
	eors r4, r6
	strb r5, [r0, #2]
	uxtb.w r8, r5
	ldr r5, [sp, #0x30]
	eors r5, r6
	strb r4, [r0, #3]
	uxtb.w r0, r10
	uxtb.w r10, r5
	uxtb r6, r2
	movw r2, #:lower16:lex_look_up_1
	movt r2, #:upper16:lex_look_up_1
	uxtb r5, r4
	ldrb r5, [r2, r5]
	ldrb.w r9, [r2, r7]
	eor r4, r9, r5
	movs r7, #0
	sub.w r7, r7, r4, lsr #7
	and r7, r7, #0x1b
	eor r7, r7, r4, lsl #1
	eors r7, r5
	ldrb r6, [r2, r6]
	eors r5, r6
	ldrb r4, [r2, r0]
	eors r5, r4
	eors r4, r6
	movs r0, #0
	sub.w r0, r0, r4, lsr #7
	and r0, r0, #0x1b
	eor r0, r0, r4, lsl #1
	eor r4, r5, r9
	eors r0, r4
	eors r0, r6
	str r0, [sp, #0x14]
	eor r9, r9, r6
	eors r4, r7
	str r4, [sp, #0x20]
	movs r4, #0
	sub.w r6, r4, r9, lsr #7
	and r6, r6, #0x1b
	eor r6, r6, r9, lsl #1
	eors r6, r5
	str r6, [sp, #0x24]
	eors r6, r7
	eors r0, r6
	str r0, [sp, #0x28]
	ldrb.w r11, [r2, r11]
	ldrb.w r7, [r2, lr]
	eor r0, r11, r7
	sub.w lr, r4, r0, lsr #7
	and r5, lr, #0x1b
	eor r9, r5, r0, lsl #1
	ldrb.w r10, [r2, r10]
	ldrb r3, [r2, r3]
	eor r6, r3, r10
	sub.w lr, r4, r6, lsr #7
	and r5, lr, #0x1b
	eor r6, r5, r6, lsl #1
	eor r6, r10, r6
	eor r5, r11, r10
	eors r5, r7
	eor r7, r3, r11
	sub.w r10, r4, r7, lsr #7
	and r0, r10, #0x1b
	eor r7, r0, r7, lsl #1
	eors r7, r5
	str r7, [sp, #0x2c]
	eors r5, r3
	eor lr, r5, r9
	eor r10, r6, r5
	eor lr, r11, lr
	eors r6, r7
	eor r7, lr, r6
	str r7, [sp, #0x30]
	ldrb.w r5, [r2, r8]
	ldr r6, [sp, #0]
	ldrb r7, [r2, r6]
	eor r6, r7, r5
	sub.w r11, r4, r6, lsr #7
	and r3, r11, #0x1b
	eor r9, r3, r6, lsl #1
	ldrb r0, [r2, r1]
	eor r6, r7, r0
	eor r9, r5, r9
	sub.w r1, r4, r6, lsr #7
	and r11, r1, #0x1b
	eor r3, r11, r6, lsl #1
	ldr r6, [sp, #8]
	ldrb r6, [r2, r6]
	eors r5, r0
	eors r5, r6
	eors r3, r5
	eors r5, r7
	eor r11, r0, r6
	sub.w r7, r4, r11, lsr #7
	and r8, r7, #0x1b
	eor r1, r8, r11, lsl #1
	eors r1, r5
	eor r5, r9, r5
	eors r0, r1
	ldrb.w r12, [r2, r12]
	ldr r6, [sp, #4]
	ldrb r7, [r2, r6]
	eor r6, r7, r12
	sub.w r1, r4, r6, lsr #7
	and r8, r1, #0x1b
	eor r8, r8, r6, lsl #1
	eor r8, r12, r8
	ldr r6, [sp, #0xc]
	ldrb r1, [r2, r6]
	ldr r6, [sp, #0x10]
	ldrb r2, [r2, r6]
	eor r6, r1, r12
	eors r6, r2
	eors r2, r1
	sub.w r11, r4, r2, lsr #7
	and r11, r11, #0x1b
	eor r11, r11, r2, lsl #1
	eor r2, r6, r7
	eor r12, r2, r11
	eor r11, r1, r12
	eors r1, r7
	sub.w r12, r4, r1, lsr #7
	and r12, r12, #0x1b
	eor r7, r12, r1, lsl #1
	eors r7, r6
	eor r6, r7, r8
	eor r12, r11, r6
	eor r8, r8, r2
	eor r4, r3, r9
	ldr r6, [sp, #0x1c]
	ldrb r1, [r6, #13]
	eors r1, r3
	ldrb r2, [r6, #14]
	eors r4, r0
	eors r0, r2
	ldrb r2, [r6, #15]
	eors r2, r4
	ldrb r3, [r6, #23]
	eors r2, r3
	str r2, [sp, #0x10]
	eor r12, r12, r3
	ldrb r4, [r6, #8]
	ldr r3, [sp, #0x20]
	eors r3, r4
	ldrb r4, [r6, #16]
	eor r9, r3, r4
	ldrb r3, [r6, #22]
	eors r0, r3
	eor r10, r10, r4
	eor r11, r11, r3
	ldrb r4, [r6, #21]
	eors r1, r4
	eors r4, r7
	str r4, [sp, #0]
	ldrb r7, [r6, #12]
	eors r7, r5
	ldrb r5, [r6, #20]
	eors r7, r5
	str r7, [sp, #8]
	eor r5, r8, r5
	str r5, [sp, #4]
	ldrb r4, [r6, #9]
	ldrb r5, [r6, #10]
	ldr r7, [sp, #0x14]
	eors r5, r7
	ldrb r3, [r6, #18]
	eor r8, r5, r3
	eor r3, lr, r3
	str r3, [sp, #0xc]
	ldrb r3, [r6, #11]
	ldr r7, [sp, #0x28]
	eors r7, r3
	ldrb r3, [r6, #19]
	eor lr, r7, r3
	ldr r5, [sp, #0x30]
	eors r3, r5
	ldr r5, [sp, #0x24]
	eors r4, r5
	ldrb r5, [r6, #17]
	eors r4, r5
	str r4, [sp, #0x14]
	ldr r7, [sp, #0x2c]
	eors r5, r7
	/* Keystream: 18 cycles */
	adds r6, #0x10
	str r6, [sp, #0x1c]
	ldr r7, [sp, #0x18]
	strb r2, [r7, #4]
	strb.w lr, [r7, #5]
	strb r1, [r7, #6]
	strb r4, [r7, #7]
	adds r7, #8
	str r7, [sp, #0x18]
	ldr r6, [sp, #0x34]
	subs.w r6, r6, #1
	bne.w .Llex_xor_0
	/* Keystream: 41 cycles */
	strb.w r9, [r7, #0]
	strb r4, [r7, #1]
	strb.w r8, [r7, #2]
	strb.w lr, [r7, #3]
	strb.w r10, [r7, #4]
	strb r5, [r7, #5]
	ldr r6, [sp, #0xc]
	strb r6, [r7, #6]
	strb r3, [r7, #7]
	ldr r6, [sp, #8]
	strb r6, [r7, #8]
	strb r1, [r7, #9]
	strb r0, [r7, #10]
	strb r2, [r7, #11]
	ldr r5, [sp, #4]
	strb r5, [r7, #12]
	ldr r2, [sp, #0]
	strb r2, [r7, #13]
	strb.w r11, [r7, #0xe]
	strb.w r12, [r7, #0xf]
	subs r7, #0x2c
	b.n .Llex_xor_1
.Llex_xor_end:
	/* Return: 14 cycles */
	add sp, #0x40
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size lex_xor, . - lex_xor

/*
 * A subroutine.
 * Takes r0, r1, r2.
 */
.section .text.lex_xor_groups,"ax",%progbits
.balign 2
.type lex_xor_groups, %function
lex_xor_groups:
	/* Mode: 1 cycle */
	cbz r0, .Llex_xor_groups_end
.Llex_xor_groups_0:
	/* Mode: 30 cycles */
	ldr r5, [r2, #0]
	ldr r3, [r1, #0]
	eors r5, r3
	str r5, [r2, #0]
	ldr r3, [r2, #4]
	ldr r5, [r1, #4]
	eors r5, r3
	str r5, [r2, #4]
	ldr r3, [r2, #8]
	ldr r5, [r1, #8]
	eors r3, r5
	str r3, [r2, #8]
	ldr r5, [r2, #12]
	ldr r3, [r1, #12]
	eors r3, r5
	str r3, [r2, #12]
	adds r1, #0x10
	adds r2, #0x10
	subs r0, #1
	bne.n .Llex_xor_groups_0
.Llex_xor_groups_end:
	/* Return: 4 cycles */
	bx lr
.size lex_xor_groups, . - lex_xor_groups

/*
 * A subroutine.
 * Takes r0, r1, r2.
 */
.section .text.lex_xor_bytes,"ax",%progbits
.balign 2
.type lex_xor_bytes, %function
lex_xor_bytes:
	/* Mode: 1 cycle */
	cbz r0, .Llex_xor_bytes_end
.Llex_xor_bytes_0:
	/* Mode: 9 cycles */
	ldrb r3, [r2, #0]
	ldrb.w r12, [r1, #0]
	eor r3, r12, r3
	strb r3, [r2, #0]
	adds r1, #1
	adds r2, #1
	subs r0, #1
	bne.n .Llex_xor_bytes_0
.Llex_xor_bytes_end:
	/* Return: 4 cycles */
	bx lr
.size lex_xor_bytes, . - lex_xor_bytes

.section .rodata.lex_constants_1,"a",%progbits
.balign 4
.type lex_constants_1, %object
lex_constants_1:
	.byte 0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80, 0x1b, 0x36
.size lex_constants_1, . - lex_constants_1

.section .rodata.lex_look_up_1,"a",%progbits
.balign 4
.type lex_look_up_1, %object
lex_look_up_1:
	.byte 0x63, 0x7c, 0x77, 0x7b, 0xf2, 0x6b, 0x6f, 0xc5, 0x30, 0x01, 0x67, 0x2b, 0xfe, 0xd7, 0xab, 0x76
	.byte 0xca, 0x82, 0xc9, 0x7d, 0xfa, 0x59, 0x47, 0xf0, 0xad, 0xd4, 0xa2, 0xaf, 0x9c, 0xa4, 0x72, 0xc0
	.byte 0xb7, 0xfd, 0x93, 0x26, 0x36, 0x3f, 0xf7, 0xcc, 0x34, 0xa5, 0xe5, 0xf1, 0x71, 0xd8, 0x31, 0x15
	.byte 0x04, 0xc7, 0x23, 0xc3, 0x18, 0x96, 0x05, 0x9a, 0x07, 0x12, 0x80, 0xe2, 0xeb, 0x27, 0xb2, 0x75
	.byte 0x09, 0x83, 0x2c, 0x1a, 0x1b, 0x6e, 0x5a, 0xa0, 0x52, 0x3b, 0xd6, 0xb3, 0x29, 0xe3, 0x2f, 0x84
	.byte 0x53, 0xd1, 0x00, 0xed, 0x20, 0xfc, 0xb1, 0x5b, 0x6a, 0xcb, 0xbe, 0x39, 0x4a, 0x4c, 0x58, 0xcf
	.byte 0xd0, 0xef, 0xaa, 0xfb, 0x43, 0x4d, 0x33, 0x85, 0x45, 0xf9, 0x02, 0x7f, 0x50, 0x3c, 0x9f, 0xa8
	.byte 0x51, 0xa3, 0x40, 0x8f, 0x92, 0x9d, 0x38, 0xf5, 0xbc, 0xb6, 0xda, 0x21, 0x10, 0xff, 0xf3, 0xd2
	.byte 0xcd, 0x0c, 0x13, 0xec, 0x5f, 0x97, 0x44, 0x17, 0xc4, 0xa7, 0x7e, 0x3d, 0x64, 0x5d, 0x19, 0x73
	.byte 0x60, 0x81, 0x4f, 0xdc, 0x22, 0x2a, 0x90, 0x88, 0x46, 0xee, 0xb8, 0x14, 0xde, 0x5e, 0x0b, 0xdb
	.byte 0xe0, 0x32, 0x3a, 0x0a, 0x49, 0x06, 0x24, 0x5c, 0xc2, 0xd3, 0xac, 0x62, 0x91, 0x95, 0xe4, 0x79
	.byte 0xe7, 0xc8, 0x37, 0x6d, 0x8d, 0xd5, 0x4e, 0xa9, 0x6c, 0x56, 0xf4, 0xea, 0x65, 0x7a, 0xae, 0x08
	.byte 0xba, 0x78, 0x25, 0x2e, 0x1c, 0xa6, 0xb4, 0xc6, 0xe8, 0xdd, 0x74, 0x1f, 0x4b, 0xbd, 0x8b, 0x8a
	.byte 0x70, 0x3e, 0xb5, 0x66, 0x48, 0x03, 0xf6, 0x0e, 0x61, 0x35, 0x57, 0xb9, 0x86, 0xc1, 0x1d, 0x9e
	.byte 0xe1, 0xf8, 0x98, 0x11, 0x69, 0xd9, 0x8e, 0x94, 0x9b, 0x1e, 0x87, 0xe9, 0xce, 0x55, 0x28, 0xdf
	.byte 0x8c, 0xa1, 0x89, 0x0d, 0xbf, 0xe6, 0x42, 0x68, 0x41, 0x99, 0x2d, 0x0f, 0xb0, 0x54, 0xbb, 0x16
.size lex_look_up_1, . - lex_look_up_1

.section .note.GNU-stack,"",%progbits
