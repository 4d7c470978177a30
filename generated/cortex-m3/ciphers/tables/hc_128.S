/*
 * HC-128 for cortex-m3: stream cipher, 128-bit key and IV, 4 KiB of state (Wu, eSTREAM).
 * Variant: loops unrolled 2 times, 8 shared subroutines. No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. Whether they take constant time depends on
 *     the part: a cache or a flash buffer leaks them.
 * Written by: slicesmith cipher hc-128 --isa cortex-m3 --tables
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
 * void hc_128_set_key(hc_128_state *state, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.hc_128_set_key,"ax",%progbits
.balign 2
.global hc_128_set_key
.type hc_128_set_key, %function
hc_128_set_key:
	/* Key set-up: 2 cycles */
	adds r0, #0x44
	movs r3, #4
.Lhc_128_set_key_0:
	/* Key set-up: 5 cycles */
	ldr r2, [r1, #0]
	stm r0!, {r2}
	adds r1, #4
	subs r3, #1
	bne.n .Lhc_128_set_key_0
	/* Return: 4 cycles */
	bx lr
.size hc_128_set_key, . - hc_128_set_key

/*
 * void hc_128_set_iv(hc_128_state *state, const uint8_t *iv)
 * Arguments: r0, r1.
 */
.section .text.hc_128_set_iv,"ax",%progbits
.balign 2
.global hc_128_set_iv
.type hc_128_set_iv, %function
hc_128_set_iv:
	/* Entry: 5 cycles */
	push {r4, r5, r6, r7}
	/* IV set-up: 8 cycles */
	movs r2, #0x44
	strb r2, [r0, #0]
	movs r5, #0
	strb r5, [r0, #1]
	addw r0, r0, #0xc74
	movs r2, #4
.Lhc_128_set_iv_0:
	/* IV set-up: 8 cycles */
	ldr r6, [r1, #0]
	str r6, [r0, #0]
	str r6, [r0, #16]
	adds r1, #4
	adds r0, #4
	subs r2, #1
	bne.n .Lhc_128_set_iv_0
	/* IV set-up: 4 cycles */
	mov r5, r0
	subw r5, r5, #0xc40
	subs r0, #0x30
	movs r6, #4
.Lhc_128_set_iv_1:
	/* IV set-up: 4 cycles */
	ldm r5!, {r1}
	stm r0!, {r1}
	subs r6, #1
	bne.n .Lhc_128_set_iv_1
	/* IV set-up: 4 cycles */
	mov r1, r5
	subs r1, #0x10
	addw r5, r5, #0xc10
	movs r4, #4
.Lhc_128_set_iv_2:
	/* IV set-up: 4 cycles */
	ldm r1!, {r6}
	stm r5!, {r6}
	subs r4, #1
	bne.n .Lhc_128_set_iv_2
	/* IV set-up: 3 cycles */
	addw r1, r1, #0xc00
	movs r0, #0x10
	movs r7, #0x78
.Lhc_128_set_iv_3:
	/* IV set-up: 2 cycles */
	ldr r6, [r1, #4]
	/* Expansion: 15 cycles */
	eor r12, r6, r6, ror #11
	lsrs r3, r6, #3
	eor r2, r3, r12, ror #7
	ldr r3, [r1, #0]
	adds r3, r2, r3
	ldr r4, [r1, #36]
	adds r5, r4, r3
	ldr r4, [r1, #56]
	eor r3, r4, r4, ror #2
	lsrs r2, r4, #10
	eor r2, r2, r3, ror #17
	adds r3, r2, r5
	/* IV set-up: 6 cycles */
	adds r4, r0, r3
	str r4, [r1, #64]
	adds r0, #1
	ldr r3, [r1, #8]
	/* Expansion: 13 cycles */
	eor r5, r3, r3, ror #11
	lsrs r4, r3, #3
	eor r2, r4, r5, ror #7
	adds r6, r2, r6
	ldr r2, [r1, #40]
	adds r5, r2, r6
	ldr r6, [r1, #60]
	eor r4, r6, r6, ror #2
	lsrs r2, r6, #10
	eor r4, r2, r4, ror #17
	adds r2, r4, r5
	/* IV set-up: 5 cycles */
	adds r5, r0, r2
	str r5, [r1, #68]
	adds r0, #1
	adds r1, #8
	subs r7, #1
	bne.n .Lhc_128_set_iv_3
	/* IV set-up: 2 cycles */
	ldr r5, [r1, #4]
	/* Expansion: 15 cycles */
	eor r7, r5, r5, ror #11
	lsrs r3, r5, #3
	eor r6, r3, r7, ror #7
	ldr r7, [r1, #0]
	adds r4, r6, r7
	ldr r0, [r1, #36]
	adds r0, r0, r4
	ldr r4, [r1, #56]
	eor r2, r4, r4, ror #2
	lsrs r4, r4, #10
	eor r3, r4, r2, ror #17
	adds r7, r3, r0
	/* IV set-up: 6 cycles */
	adds.w r7, r7, #0x100
	subw r1, r1, #0xfc0
	str r7, [r1, #0]
	ldr.w r0, [r1, #0xfc8]
	/* Expansion: 13 cycles */
	eor r6, r0, r0, ror #11
	lsrs r0, r0, #3
	eor r6, r0, r6, ror #7
	adds r3, r6, r5
	ldr.w r7, [r1, #0xfe8]
	adds r7, r7, r3
	ldr.w r4, [r1, #0xffc]
	eor r2, r4, r4, ror #2
	lsrs r0, r4, #10
	eor r0, r0, r2, ror #17
	adds r7, r0, r7
	/* IV set-up: 5 cycles */
	addw r7, r7, #0x101
	str r7, [r1, #4]
	mov.w r0, #0x102
	movs r6, #5
.Lhc_128_set_iv_4:
	/* IV set-up: 2 cycles */
	ldr.w r3, [r1, #0xfcc]
	/* Expansion: 15 cycles */
	eor r7, r3, r3, ror #11
	lsrs r5, r3, #3
	eor r4, r5, r7, ror #7
	ldr.w r7, [r1, #0xfc8]
	adds r4, r4, r7
	ldr.w r7, [r1, #0xfec]
	adds r4, r7, r4
	ldr r3, [r1, #0]
	eor r12, r3, r3, ror #2
	lsrs r3, r3, #10
	eor r5, r3, r12, ror #17
	adds r5, r5, r4
	/* IV set-up: 5 cycles */
	adds r7, r0, r5
	str r7, [r1, #8]
	adds r0, #1
	adds r1, #4
	subs r6, #1
	bne.n .Lhc_128_set_iv_4
	/* IV set-up: 3 cycles */
	subs r1, #0x14
	movw r7, #0x107
	movs r5, #8
.Lhc_128_set_iv_5:
	/* IV set-up: 2 cycles */
	ldr.w r2, [r1, #0xfe0]
	/* Expansion: 15 cycles */
	eor r6, r2, r2, ror #11
	lsrs r0, r2, #3
	eor r4, r0, r6, ror #7
	ldr.w r0, [r1, #0xfdc]
	adds r4, r4, r0
	ldr r3, [r1, #0]
	adds r2, r3, r4
	ldr r4, [r1, #20]
	eor r0, r4, r4, ror #2
	lsrs r3, r4, #10
	eor r3, r3, r0, ror #17
	adds r6, r3, r2
	/* IV set-up: 5 cycles */
	adds r6, r7, r6
	str r6, [r1, #28]
	adds r7, #1
	adds r1, #4
	subs r5, #1
	bne.n .Lhc_128_set_iv_5
	/* IV set-up: 2 cycles */
	ldr r6, [r1, #-32]
	/* Expansion: 15 cycles */
	eor r2, r6, r6, ror #11
	lsrs r6, r6, #3
	eor r2, r6, r2, ror #7
	ldr.w r3, [r1, #0xfdc]
	adds r3, r2, r3
	ldr r5, [r1, #0]
	adds r4, r5, r3
	ldr r5, [r1, #20]
	eor r6, r5, r5, ror #2
	lsrs r5, r5, #10
	eor r0, r5, r6, ror #17
	adds r4, r0, r4
	/* IV set-up: 6 cycles */
	addw r2, r4, #0x10f
	str r2, [r1, #28]
	subs r1, #0x20
	mov.w r5, #0x110
	mov.w r6, #0x3f0
.Lhc_128_set_iv_6:
	/* IV set-up: 2 cycles */
	ldr r4, [r1, #4]
	/* Expansion: 15 cycles */
	eor r3, r4, r4, ror #11
	lsrs r7, r4, #3
	eor r7, r7, r3, ror #7
	ldr r0, [r1, #0]
	adds r7, r7, r0
	ldr r0, [r1, #36]
	adds r2, r0, r7
	ldr r4, [r1, #56]
	eor r3, r4, r4, ror #2
	lsrs r7, r4, #10
	eor r7, r7, r3, ror #17
	adds r4, r7, r2
	/* IV set-up: 5 cycles */
	adds r4, r5, r4
	str r4, [r1, #64]
	adds r5, #1
	adds r1, #4
	subs r6, #1
	bne.n .Lhc_128_set_iv_6
	/* IV set-up: 4 cycles */
	mov r12, r1
	subw r12, r12, #0x7c0
	subw r1, r1, #0xfc0
	movs r0, #3
.Lhc_128_set_iv_7:
	/* IV set-up: 29 cycles */
	ldr r5, [r1, #4]
	ldr.w r3, [r1, #0x7f4]
	eor r4, r3, r5, ror #13
	ror r2, r4, #10
	ldr.w r6, [r1, #0x7d8]
	add.w r6, r2, r6, ror #8
	ldr r2, [r1, #0]
	adds r3, r2, r6
	str r3, [r1, #0]
	ldr.w r5, [r1, #0x7d0]
	uxtb r4, r5
	ldr.w r6, [r12, r4, lsl #2]
	mov r7, r12
	addw r7, r7, #0x400
	ubfx r5, r5, #16, #8
	ldr.w r7, [r7, r5, lsl #2]
	adds r4, r7, r6
	eors r3, r4
	str r3, [r1, #0]
	adds r1, #4
	subs r0, #1
	bne.n .Lhc_128_set_iv_7
	/* IV set-up: 3 cycles */
	mov r5, r12
	subw r5, r5, #0x800
	movs r4, #7
.Lhc_128_set_iv_8:
	/* IV set-up: 29 cycles */
	ldr r1, [r5, #16]
	ldr r7, [r5, #0]
	eor r1, r7, r1, ror #13
	ror r1, r1, #10
	ldr.w r3, [r5, #0x7e4]
	add.w r2, r1, r3, ror #8
	ldr r0, [r5, #12]
	adds r3, r0, r2
	str r3, [r5, #12]
	ldr.w r7, [r5, #0x7dc]
	uxtb r2, r7
	ldr.w r2, [r12, r2, lsl #2]
	mov r1, r12
	addw r1, r1, #0x400
	ubfx r0, r7, #16, #8
	ldr.w r7, [r1, r0, lsl #2]
	adds r6, r7, r2
	eors r3, r6
	str r3, [r5, #12]
	adds r5, #4
	subs r4, #1
	bne.n .Lhc_128_set_iv_8
	/* IV set-up: 3 cycles */
	mov r3, r12
	subw r3, r3, #0x800
	movs r2, #2
.Lhc_128_set_iv_9:
	/* IV set-up: 29 cycles */
	ldr r4, [r3, #44]
	ldr r5, [r3, #28]
	eor r0, r5, r4, ror #13
	ror r6, r0, #10
	ldr r5, [r3, #0]
	add.w r6, r6, r5, ror #8
	ldr r1, [r3, #40]
	adds r5, r1, r6
	str r5, [r3, #40]
	ldr.w r7, [r3, #0x7f8]
	uxtb r6, r7
	ldr.w r1, [r12, r6, lsl #2]
	mov r4, r12
	addw r4, r4, #0x400
	ubfx r6, r7, #16, #8
	ldr.w r4, [r4, r6, lsl #2]
	adds r7, r4, r1
	eors r5, r7
	str r5, [r3, #40]
	adds r3, #4
	subs r2, #1
	bne.n .Lhc_128_set_iv_9
	/* IV set-up: 3 cycles */
	mov r3, r12
	subw r3, r3, #0x800
	movw r1, #0x1f3
.Lhc_128_set_iv_10:
	/* IV set-up: 29 cycles */
	ldr r2, [r3, #52]
	ldr r4, [r3, #36]
	eor r4, r4, r2, ror #13
	ror r7, r4, #10
	ldr r4, [r3, #8]
	add.w r7, r7, r4, ror #8
	ldr r5, [r3, #48]
	adds r4, r5, r7
	str r4, [r3, #48]
	ldr r2, [r3, #0]
	uxtb r5, r2
	ldr.w r6, [r12, r5, lsl #2]
	mov r0, r12
	addw r0, r0, #0x400
	ubfx r2, r2, #16, #8
	ldr.w r2, [r0, r2, lsl #2]
	adds r7, r2, r6
	eors r4, r7
	str r4, [r3, #48]
	adds r3, #4
	subs r1, #1
	bne.n .Lhc_128_set_iv_10
	/* IV set-up: 35 cycles */
	mov r0, r12
	subw r0, r0, #0x800
	ldr r7, [r0, #0]
	ldr r3, [r12, #-16]
	eor r3, r3, r7, ror #13
	ror r2, r3, #10
	ldr.w r5, [r0, #0x7d4]
	add.w r5, r2, r5, ror #8
	ldr.w r2, [r0, #0x7fc]
	adds r5, r2, r5
	str.w r5, [r0, #0x7fc]
	mov r12, r0
	addw r12, r12, #0x800
	ldr.w r4, [r0, #0x7cc]
	uxtb r3, r4
	mov r2, r0
	addw r2, r2, #0xc00
	ubfx r7, r4, #16, #8
	ldr.w r4, [r12, r3, lsl #2]
	ldr.w r3, [r2, r7, lsl #2]
	adds r3, r3, r4
	eors r3, r5
	str.w r3, [r0, #0x7fc]
	mov r5, r0
	addw r5, r5, #0x800
	movs r2, #3
.Lhc_128_set_iv_11:
	/* IV set-up: 29 cycles */
	ldr r6, [r5, #4]
	ldr.w r7, [r5, #0x7f4]
	eor r3, r7, r6, ror #19
	ror r3, r3, #22
	ldr.w r6, [r5, #0x7d8]
	add.w r6, r3, r6, ror #24
	ldr r3, [r5, #0]
	adds r4, r3, r6
	str r4, [r5, #0]
	ldr.w r1, [r5, #0x7d0]
	uxtb r7, r1
	ldr.w r3, [r0, r7, lsl #2]
	mov r6, r0
	addw r6, r6, #0x400
	ubfx r12, r1, #16, #8
	ldr.w r7, [r6, r12, lsl #2]
	adds r1, r7, r3
	eors r1, r4
	str r1, [r5, #0]
	adds r5, #4
	subs r2, #1
	bne.n .Lhc_128_set_iv_11
	/* IV set-up: 3 cycles */
	mov r3, r0
	addw r3, r3, #0x800
	movs r4, #7
.Lhc_128_set_iv_12:
	/* IV set-up: 29 cycles */
	ldr r6, [r3, #16]
	ldr r2, [r3, #0]
	eor r6, r2, r6, ror #19
	ror r6, r6, #22
	ldr.w r12, [r3, #0x7e4]
	add.w r7, r6, r12, ror #24
	ldr r6, [r3, #12]
	adds r6, r6, r7
	str r6, [r3, #12]
	ldr.w r2, [r3, #0x7dc]
	uxtb r7, r2
	ldr.w r7, [r0, r7, lsl #2]
	mov r1, r0
	addw r1, r1, #0x400
	ubfx r12, r2, #16, #8
	ldr.w r2, [r1, r12, lsl #2]
	adds r2, r2, r7
	eors r2, r6
	str r2, [r3, #12]
	adds r3, #4
	subs r4, #1
	bne.n .Lhc_128_set_iv_12
	/* IV set-up: 3 cycles */
	mov r1, r0
	addw r1, r1, #0x800
	movs r6, #2
.Lhc_128_set_iv_13:
	/* IV set-up: 29 cycles */
	ldr r3, [r1, #44]
	ldr r2, [r1, #28]
	eor r12, r2, r3, ror #19
	ror r12, r12, #22
	ldr r5, [r1, #0]
	add.w r3, r12, r5, ror #24
	ldr r7, [r1, #40]
	adds r5, r7, r3
	str r5, [r1, #40]
	ldr.w r3, [r1, #0x7f8]
	uxtb r4, r3
	ldr.w r2, [r0, r4, lsl #2]
	mov r4, r0
	addw r4, r4, #0x400
	ubfx r3, r3, #16, #8
	ldr.w r7, [r4, r3, lsl #2]
	adds r3, r7, r2
	eors r5, r3
	str r5, [r1, #40]
	adds r1, #4
	subs r6, #1
	bne.n .Lhc_128_set_iv_13
	/* IV set-up: 3 cycles */
	mov r7, r0
	addw r7, r7, #0x800
	movw r4, #0x1f3
.Lhc_128_set_iv_14:
	/* IV set-up: 29 cycles */
	ldr r1, [r7, #52]
	ldr r2, [r7, #36]
	eor r1, r2, r1, ror #19
	ror r6, r1, #22
	ldr r2, [r7, #8]
	add.w r2, r6, r2, ror #24
	ldr r6, [r7, #48]
	adds r1, r6, r2
	str r1, [r7, #48]
	ldr r6, [r7, #0]
	uxtb r5, r6
	ldr.w r2, [r0, r5, lsl #2]
	mov r3, r0
	addw r3, r3, #0x400
	ubfx r6, r6, #16, #8
	ldr.w r6, [r3, r6, lsl #2]
	adds r6, r6, r2
	eors r6, r1
	str r6, [r7, #48]
	adds r7, #4
	subs r4, #1
	bne.n .Lhc_128_set_iv_14
	/* IV set-up: 28 cycles */
	ldr.w r1, [r0, #0x800]
	ldr.w r6, [r0, #0xff0]
	eor r1, r6, r1, ror #19
	ror r5, r1, #22
	ldr.w r2, [r0, #0xfd4]
	add.w r1, r5, r2, ror #24
	ldr.w r2, [r0, #0xffc]
	adds r1, r2, r1
	str.w r1, [r0, #0xffc]
	ldr.w r5, [r0, #0xfcc]
	uxtb r3, r5
	ldr.w r3, [r0, r3, lsl #2]
	mov r7, r0
	addw r7, r7, #0x400
	ubfx r5, r5, #16, #8
	ldr.w r5, [r7, r5, lsl #2]
	adds r3, r5, r3
	eors r1, r3
	str.w r1, [r0, #0xffc]
	/* Return: 9 cycles */
	pop {r4, r5, r6, r7}
	bx lr
.size hc_128_set_iv, . - hc_128_set_iv

/*
 * void hc_128_xor(hc_128_state *state, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.global hc_128_xor
.type hc_128_xor, %function
hc_128_xor:
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r11, r0
	mov r9, r1
	mov r10, r2
.Lhc_128_xor_0:
	/* Mode: 37 cycles */
	movs r0, #0x44
	ldrb.w r2, [r11, #0]
	subs r3, r0, r2
	subs.w r7, r3, r10
	orr r4, r10, r7
	movs r6, #0
	sub.w r4, r6, r4, lsr #31
	bics r7, r4
	subs r6, r3, r7
	adds r3, r6, r2
	strb.w r3, [r11, #0]
	adds.w r1, r2, r11
	and r8, r6, #0xf
	subs.w r7, r6, r8
	lsrs r0, r6, #4
	mov r4, r9
	mov r5, r1
	bl hc_128_xor_groups
	adds r1, r7, r5
	adds.w r7, r7, r9
	mov r0, r8
	mov r2, r7
	bl hc_128_xor_bytes
	adds.w r9, r8, r7
	subs.w r3, r10, r6
	cbz r3, .Lhc_128_xor_end
	movs r6, #4
	strb.w r6, [r11, #0]
	/* Keystream: 39 cycles */
	ldrb.w r8, [r11, #1]
	mov r0, r8
	mov r12, r11
	mov r10, r3
	bl hc_128_from_block_0
	mov r0, r8
	mov r12, r11
	bl hc_128_from_block_1
	mov r0, r8
	mov r12, r11
	bl hc_128_from_block_31
	mov r0, r8
	mov r6, r11
	bl hc_128_from_block_32
	mov r0, r8
	mov r7, r11
	bl hc_128_from_block_33
	mov r0, r8
	mov r12, r11
	bl hc_128_from_block_63
	b.n .Lhc_128_xor_0
.Lhc_128_xor_end:
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size hc_128_xor, . - hc_128_xor

/*
 * A subroutine.
 * Takes r0, r1, r4.
 */
.section .text.hc_128_xor_groups,"ax",%progbits
.balign 2
.type hc_128_xor_groups, %function
hc_128_xor_groups:
	/* Mode: 1 cycle */
	cbz r0, .Lhc_128_xor_groups_end
.Lhc_128_xor_groups_0:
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
	bne.n .Lhc_128_xor_groups_0
.Lhc_128_xor_groups_end:
	/* Return: 4 cycles */
	bx lr
.size hc_128_xor_groups, . - hc_128_xor_groups

/*
 * A subroutine.
 * Takes r0, r1, r2.
 */
.section .text.hc_128_xor_bytes,"ax",%progbits
.balign 2
.type hc_128_xor_bytes, %function
hc_128_xor_bytes:
	/* Mode: 1 cycle */
	cbz r0, .Lhc_128_xor_bytes_end
.Lhc_128_xor_bytes_0:
	/* Mode: 9 cycles */
	ldrb r3, [r2, #0]
	ldrb.w r12, [r1, #0]
	eor r3, r12, r3
	strb r3, [r2, #0]
	adds r1, #1
	adds r2, #1
	subs r0, #1
	bne.n .Lhc_128_xor_bytes_0
.Lhc_128_xor_bytes_end:
	/* Return: 4 cycles */
	bx lr
.size hc_128_xor_bytes, . - hc_128_xor_bytes

/*
 * A subroutine.
 * Takes r0, r12.
 */
.section .text.hc_128_from_block_0,"ax",%progbits
.balign 2
.type hc_128_from_block_0, %function
hc_128_from_block_0:
	/* Keystream: 9 cycles */
	adds.w r1, r0, #0xffffffff
	bics r1, r0
	and r6, r1, #0x80
	subs.w r6, r6, #0
	beq.w .Lhc_128_from_block_0_end
	mov r0, r12
	addw r12, r12, #0x854
	adds r0, #4
	movs r4, #3
.Lhc_128_from_block_0_0:
	/* Keystream: 29 cycles */
	ldr r6, [r0, #84]
	ldr.w r3, [r0, #0x844]
	eor r1, r3, r6, ror #13
	ror r5, r1, #10
	ldr.w r6, [r0, #0x828]
	add.w r2, r5, r6, ror #8
	ldr r7, [r0, #80]
	adds r3, r7, r2
	str r3, [r0, #80]
	ldr.w r1, [r0, #0x820]
	uxtb r5, r1
	ldr.w r6, [r12, r5, lsl #2]
	mov r7, r12
	addw r7, r7, #0x400
	ubfx r1, r1, #16, #8
	ldr.w r5, [r7, r1, lsl #2]
	adds r1, r5, r6
	eors r3, r1
	str r3, [r0, #0]
	adds r0, #4
	subs r4, #1
	bne.n .Lhc_128_from_block_0_0
	/* Keystream: 3 cycles */
	mov r4, r12
	subw r4, r4, #0x844
	movs r5, #7
.Lhc_128_from_block_0_1:
	/* Keystream: 29 cycles */
	ldr r7, [r4, #84]
	ldr r3, [r4, #68]
	eor r0, r3, r7, ror #13
	ror r2, r0, #10
	ldr.w r0, [r4, #0x828]
	add.w r3, r2, r0, ror #8
	ldr r1, [r4, #80]
	adds r7, r1, r3
	str r7, [r4, #80]
	ldr.w r3, [r4, #0x820]
	uxtb r2, r3
	ldr.w r2, [r12, r2, lsl #2]
	mov r6, r12
	addw r6, r6, #0x400
	ubfx r3, r3, #16, #8
	ldr.w r3, [r6, r3, lsl #2]
	adds r2, r3, r2
	eors r2, r7
	str r2, [r4, #0]
	adds r4, #4
	subs r5, #1
	bne.n .Lhc_128_from_block_0_1
	/* Keystream: 3 cycles */
	mov r3, r12
	subw r3, r3, #0x828
	movs r5, #2
.Lhc_128_from_block_0_2:
	/* Keystream: 29 cycles */
	ldr r6, [r3, #84]
	ldr r0, [r3, #68]
	eor r7, r0, r6, ror #13
	ror r2, r7, #10
	ldr r0, [r3, #40]
	add.w r6, r2, r0, ror #8
	ldr r4, [r3, #80]
	adds r4, r4, r6
	str r4, [r3, #80]
	ldr.w r7, [r3, #0x820]
	uxtb r1, r7
	ldr.w r1, [r12, r1, lsl #2]
	mov r0, r12
	addw r0, r0, #0x400
	ubfx r6, r7, #16, #8
	ldr.w r2, [r0, r6, lsl #2]
	adds r2, r2, r1
	eors r4, r2
	str r4, [r3, #0]
	adds r3, #4
	subs r5, #1
	bne.n .Lhc_128_from_block_0_2
	/* Keystream: 3 cycles */
	mov r5, r12
	subw r5, r5, #0x820
	movs r3, #4
.Lhc_128_from_block_0_3:
	/* Keystream: 29 cycles */
	ldr r7, [r5, #84]
	ldr r6, [r5, #68]
	eor r4, r6, r7, ror #13
	ror r2, r4, #10
	ldr r6, [r5, #40]
	add.w r6, r2, r6, ror #8
	ldr r1, [r5, #80]
	adds r1, r1, r6
	str r1, [r5, #80]
	ldr r6, [r5, #32]
	uxtb r2, r6
	ldr.w r4, [r12, r2, lsl #2]
	mov r7, r12
	addw r7, r7, #0x400
	ubfx r2, r6, #16, #8
	ldr.w r2, [r7, r2, lsl #2]
	adds r6, r2, r4
	eors r1, r6
	str r1, [r5, #0]
	adds r5, #4
	subs r3, #1
	bne.n .Lhc_128_from_block_0_3
	/* Keystream: 4 cycles */
	movs r2, #1
	subw r12, r12, #0x853
	strb.w r2, [r12, #0]
.Lhc_128_from_block_0_end:
	/* Return: 4 cycles */
	bx lr
.size hc_128_from_block_0, . - hc_128_from_block_0

/*
 * A subroutine.
 * Takes r0, r12.
 */
.section .text.hc_128_from_block_1,"ax",%progbits
.balign 2
.type hc_128_from_block_1, %function
hc_128_from_block_1:
	/* Keystream: 16 cycles */
	subs r0, #1
	subs.w r1, r0, #0x1e
	bics r1, r0
	and r2, r1, #0x80
	subs r2, #0
	beq.n .Lhc_128_from_block_1_end
	uxtb r5, r0
	add.w r4, r12, r5, ror #26
	movw r2, #:lower16:hc_128_constants_1
	movt r2, #:upper16:hc_128_constants_1
	adds r5, r5, r2
	mov r0, r12
	addw r12, r12, #0x854
	adds r0, #4
	adds r4, #0x64
	movs r7, #8
.Lhc_128_from_block_1_0:
	/* Keystream: 57 cycles */
	ldr r3, [r4, #52]
	ldr r2, [r4, #36]
	eor r3, r2, r3, ror #13
	ror r3, r3, #10
	ldr r2, [r4, #8]
	add.w r3, r3, r2, ror #8
	ldr r2, [r4, #48]
	adds r6, r2, r3
	str r6, [r4, #48]
	ldr r2, [r4, #0]
	uxtb r3, r2
	ldr.w r3, [r12, r3, lsl #2]
	mov r1, r12
	addw r1, r1, #0x400
	ubfx r2, r2, #16, #8
	ldr.w r2, [r1, r2, lsl #2]
	adds r2, r2, r3
	eors r6, r2
	stm r0!, {r6}
	ldr r6, [r4, #56]
	ldr r2, [r4, #40]
	eor r6, r2, r6, ror #13
	ror r6, r6, #10
	ldr r2, [r4, #12]
	add.w r6, r6, r2, ror #8
	ldr r2, [r4, #52]
	adds r6, r2, r6
	str r6, [r4, #52]
	ldr r2, [r4, #4]
	uxtb r3, r2
	ldr.w r3, [r12, r3, lsl #2]
	mov r1, r12
	addw r1, r1, #0x400
	ubfx r2, r2, #16, #8
	ldr.w r2, [r1, r2, lsl #2]
	adds r2, r2, r3
	eors r6, r2
	stm r0!, {r6}
	adds r4, #8
	subs r7, #1
	bne.n .Lhc_128_from_block_1_0
	/* Keystream: 5 cycles */
	subw r12, r12, #0x853
	ldrb r4, [r5, #0]
	strb.w r4, [r12, #0]
.Lhc_128_from_block_1_end:
	/* Return: 4 cycles */
	bx lr
.size hc_128_from_block_1, . - hc_128_from_block_1

/*
 * A subroutine.
 * Takes r0, r12.
 */
.section .text.hc_128_from_block_31,"ax",%progbits
.balign 2
.type hc_128_from_block_31, %function
hc_128_from_block_31:
	/* Keystream: 10 cycles */
	subs r0, #0x1f
	adds.w r3, r0, #0xffffffff
	bics r3, r0
	and r3, r3, #0x80
	subs r3, #0
	beq.n .Lhc_128_from_block_31_end
	mov r0, r12
	addw r12, r12, #0x854
	adds r0, #4
	movs r2, #0xf
.Lhc_128_from_block_31_0:
	/* Keystream: 29 cycles */
	ldr.w r1, [r0, #0x814]
	ldr.w r3, [r0, #0x804]
	eor r3, r3, r1, ror #13
	ror r4, r3, #10
	ldr.w r5, [r0, #0x7e8]
	add.w r5, r4, r5, ror #8
	ldr.w r4, [r0, #0x810]
	adds r1, r4, r5
	str.w r1, [r0, #0x810]
	ldr.w r4, [r0, #0x7e0]
	uxtb r3, r4
	ldr.w r5, [r12, r3, lsl #2]
	mov r3, r12
	addw r3, r3, #0x400
	ubfx r4, r4, #16, #8
	ldr.w r4, [r3, r4, lsl #2]
	adds r4, r4, r5
	eors r1, r4
	str r1, [r0, #0]
	adds r0, #4
	subs r2, #1
	bne.n .Lhc_128_from_block_31_0
	/* Keystream: 35 cycles */
	mov r0, r12
	subw r12, r12, #0x800
	ldr.w r2, [r12, #0]
	ldr r0, [r0, #-16]
	eor r1, r0, r2, ror #13
	ror r1, r1, #10
	ldr.w r2, [r12, #0x7d4]
	add.w r1, r1, r2, ror #8
	ldr.w r2, [r12, #0x7fc]
	adds r4, r2, r1
	str.w r4, [r12, #0x7fc]
	mov r0, r12
	addw r12, r12, #0x800
	ldr.w r1, [r0, #0x7cc]
	uxtb r2, r1
	mov r5, r0
	addw r0, r0, #0xc00
	ubfx r3, r1, #16, #8
	ldr.w r2, [r12, r2, lsl #2]
	ldr.w r0, [r0, r3, lsl #2]
	adds r2, r0, r2
	eors r4, r2
	str r4, [r5, #-20]
	movs r1, #0x20
	strb r1, [r5, #-83]
.Lhc_128_from_block_31_end:
	/* Return: 4 cycles */
	bx lr
.size hc_128_from_block_31, . - hc_128_from_block_31

/*
 * A subroutine.
 * Takes r0, r6.
 */
.section .text.hc_128_from_block_32,"ax",%progbits
.balign 2
.type hc_128_from_block_32, %function
hc_128_from_block_32:
	/* Keystream: 10 cycles */
	subs r0, #0x20
	adds.w r5, r0, #0xffffffff
	bics r5, r0
	and r4, r5, #0x80
	subs.w r4, r4, #0
	beq.w .Lhc_128_from_block_32_end
	mov r0, r6
	adds r6, #0x54
	adds r0, #4
	movs r2, #3
.Lhc_128_from_block_32_0:
	/* Keystream: 34 cycles */
	addw r0, r0, #0xfff
	adds r0, #0x45
	mov r1, r0
	subw r0, r0, #0x7f0
	ldr r7, [r0, #0]
	ldr r5, [r1, #0]
	eor r4, r5, r7, ror #19
	ror r4, r4, #22
	ldr.w r5, [r0, #0x7d4]
	add.w r1, r4, r5, ror #24
	ldr r4, [r0, #-4]
	adds r5, r4, r1
	str r5, [r0, #-4]
	ldr.w r1, [r0, #0x7cc]
	uxtb r3, r1
	ldr.w r3, [r6, r3, lsl #2]
	mov r12, r6
	addw r12, r12, #0x400
	ubfx r4, r1, #16, #8
	ldr.w r4, [r12, r4, lsl #2]
	adds r3, r4, r3
	eors r3, r5
	subw r0, r0, #0x854
	str r3, [r0, #0]
	adds r0, #4
	subs r2, #1
	bne.n .Lhc_128_from_block_32_0
	/* Keystream: 3 cycles */
	mov r7, r6
	subs r7, #0x44
	movs r4, #7
.Lhc_128_from_block_32_1:
	/* Keystream: 33 cycles */
	ldr.w r5, [r7, #0x854]
	ldr.w r3, [r7, #0x844]
	eor r1, r3, r5, ror #19
	addw r7, r7, #0xfff
	adds r7, #0x29
	ror r2, r1, #22
	ldr r0, [r7, #0]
	add.w r2, r2, r0, ror #24
	subw r7, r7, #0x7d8
	ldr r0, [r7, #0]
	adds r1, r0, r2
	str r1, [r7, #0]
	ldr.w r0, [r7, #0x7d0]
	uxtb r2, r0
	ldr.w r5, [r6, r2, lsl #2]
	mov r12, r6
	addw r12, r12, #0x400
	ubfx r2, r0, #16, #8
	ldr.w r3, [r12, r2, lsl #2]
	adds r5, r3, r5
	eors r5, r1
	subw r7, r7, #0x850
	str r5, [r7, #0]
	adds r7, #4
	subs r4, #1
	bne.n .Lhc_128_from_block_32_1
	/* Keystream: 3 cycles */
	mov r4, r6
	subs r6, #0x28
	movs r2, #2
.Lhc_128_from_block_32_2:
	/* Keystream: 33 cycles */
	ldr.w r0, [r6, #0x854]
	ldr.w r12, [r6, #0x844]
	eor r5, r12, r0, ror #19
	ror r0, r5, #22
	ldr.w r3, [r6, #0x828]
	add.w r5, r0, r3, ror #24
	ldr.w r3, [r6, #0x850]
	adds r3, r3, r5
	str.w r3, [r6, #0x850]
	addw r6, r6, #0xfff
	adds r6, #0x21
	ldr r5, [r6, #0]
	uxtb r1, r5
	ldr.w r7, [r4, r1, lsl #2]
	mov r1, r4
	addw r1, r1, #0x400
	ubfx r12, r5, #16, #8
	ldr.w r0, [r1, r12, lsl #2]
	adds r1, r0, r7
	eors r1, r3
	subw r6, r6, #0xfff
	subs r6, #0x21
	str r1, [r6, #0]
	adds r6, #4
	subs r2, #1
	bne.n .Lhc_128_from_block_32_2
	/* Keystream: 3 cycles */
	mov r7, r4
	subs r7, #0x20
	movs r5, #4
.Lhc_128_from_block_32_3:
	/* Keystream: 29 cycles */
	ldr.w r3, [r7, #0x854]
	ldr.w r12, [r7, #0x844]
	eor r1, r12, r3, ror #19
	ror r0, r1, #22
	ldr.w r2, [r7, #0x828]
	add.w r2, r0, r2, ror #24
	ldr.w r0, [r7, #0x850]
	adds r1, r0, r2
	str.w r1, [r7, #0x850]
	ldr.w r3, [r7, #0x820]
	uxtb r0, r3
	ldr.w r6, [r4, r0, lsl #2]
	mov r0, r4
	addw r0, r0, #0x400
	ubfx r2, r3, #16, #8
	ldr.w r3, [r0, r2, lsl #2]
	adds r6, r3, r6
	eors r1, r6
	str r1, [r7, #0]
	adds r7, #4
	subs r5, #1
	bne.n .Lhc_128_from_block_32_3
	/* Keystream: 3 cycles */
	movs r3, #0x21
	strb r3, [r4, #-83]
.Lhc_128_from_block_32_end:
	/* Return: 4 cycles */
	bx lr
.size hc_128_from_block_32, . - hc_128_from_block_32

/*
 * A subroutine.
 * Takes r0, r7.
 */
.section .text.hc_128_from_block_33,"ax",%progbits
.balign 2
.type hc_128_from_block_33, %function
hc_128_from_block_33:
	/* Keystream: 16 cycles */
	subs r0, #0x21
	subs.w r1, r0, #0x1e
	bics r1, r0
	and r6, r1, #0x80
	subs r6, #0
	beq.n .Lhc_128_from_block_33_end
	uxtb r6, r0
	add.w r5, r7, r6, ror #26
	movw r3, #:lower16:hc_128_constants_2
	movt r3, #:upper16:hc_128_constants_2
	adds r6, r6, r3
	mov r1, r7
	adds r1, #0x54
	adds r7, #4
	addw r5, r5, #0x864
	movs r2, #8
.Lhc_128_from_block_33_0:
	/* Keystream: 57 cycles */
	ldr r3, [r5, #52]
	ldr r0, [r5, #36]
	eor r3, r0, r3, ror #19
	ror r3, r3, #22
	ldr r0, [r5, #8]
	add.w r3, r3, r0, ror #24
	ldr r0, [r5, #48]
	adds r3, r0, r3
	str r3, [r5, #48]
	ldr r0, [r5, #0]
	uxtb r4, r0
	ldr.w r4, [r1, r4, lsl #2]
	mov r12, r1
	addw r12, r12, #0x400
	ubfx r0, r0, #16, #8
	ldr.w r0, [r12, r0, lsl #2]
	adds r0, r0, r4
	eors r3, r0
	stm r7!, {r3}
	ldr r3, [r5, #56]
	ldr r0, [r5, #40]
	eor r3, r0, r3, ror #19
	ror r3, r3, #22
	ldr r0, [r5, #12]
	add.w r3, r3, r0, ror #24
	ldr r0, [r5, #52]
	adds r3, r0, r3
	str r3, [r5, #52]
	ldr r0, [r5, #4]
	uxtb r4, r0
	ldr.w r4, [r1, r4, lsl #2]
	mov r12, r1
	addw r12, r12, #0x400
	ubfx r0, r0, #16, #8
	ldr.w r0, [r12, r0, lsl #2]
	adds r0, r0, r4
	eors r3, r0
	stm r7!, {r3}
	adds r5, #8
	subs r2, #1
	bne.n .Lhc_128_from_block_33_0
	/* Keystream: 4 cycles */
	ldrb r7, [r6, #0]
	strb r7, [r1, #-83]
.Lhc_128_from_block_33_end:
	/* Return: 4 cycles */
	bx lr
.size hc_128_from_block_33, . - hc_128_from_block_33

/*
 * A subroutine.
 * Takes r0, r12.
 */
.section .text.hc_128_from_block_63,"ax",%progbits
.balign 2
.type hc_128_from_block_63, %function
hc_128_from_block_63:
	/* Keystream: 10 cycles */
	subs r0, #0x3f
	adds.w r1, r0, #0xffffffff
	bics r1, r0
	and r2, r1, #0x80
	subs r2, #0
	beq.n .Lhc_128_from_block_63_end
	mov r7, r12
	addw r12, r12, #0x54
	adds r7, #4
	movs r2, #0xf
.Lhc_128_from_block_63_0:
	/* Keystream: 33 cycles */
	addw r7, r7, #0xfff
	adds r7, #5
	ldr r1, [r7, #16]
	ldr r0, [r7, #0]
	eor r1, r0, r1, ror #19
	ror r1, r1, #22
	ldr r5, [r7, #-28]
	add.w r5, r1, r5, ror #24
	ldr r3, [r7, #12]
	adds r3, r3, r5
	str r3, [r7, #12]
	ldr r5, [r7, #-36]
	uxtb r0, r5
	ldr.w r0, [r12, r0, lsl #2]
	mov r1, r12
	addw r1, r1, #0x400
	ubfx r5, r5, #16, #8
	ldr.w r5, [r1, r5, lsl #2]
	adds r5, r5, r0
	eors r3, r5
	subw r7, r7, #0xfff
	subs r7, #5
	str r3, [r7, #0]
	adds r7, #4
	subs r2, #1
	bne.n .Lhc_128_from_block_63_0
	/* Keystream: 31 cycles */
	ldr.w r5, [r12, #0x800]
	ldr.w r2, [r12, #0xff0]
	eor r1, r2, r5, ror #19
	ror r5, r1, #22
	ldr.w r1, [r12, #0xfd4]
	add.w r1, r5, r1, ror #24
	ldr.w r5, [r12, #0xffc]
	adds r7, r5, r1
	str.w r7, [r12, #0xffc]
	ldr.w r5, [r12, #0xfcc]
	uxtb r0, r5
	ldr.w r2, [r12, r0, lsl #2]
	mov r1, r12
	addw r1, r1, #0x400
	ubfx r5, r5, #16, #8
	ldr.w r3, [r1, r5, lsl #2]
	adds r0, r3, r2
	eors r7, r0
	str r7, [r12, #-20]
	movs r0, #0
	strb r0, [r12, #-83]
.Lhc_128_from_block_63_end:
	/* Return: 4 cycles */
	bx lr
.size hc_128_from_block_63, . - hc_128_from_block_63

.section .rodata.hc_128_constants_1,"a",%progbits
.balign 4
.type hc_128_constants_1, %object
hc_128_constants_1:
	.byte 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0a, 0x0b, 0x0c, 0x0d, 0x0e, 0x0f, 0x10, 0x11
	.byte 0x12, 0x13, 0x14, 0x15, 0x16, 0x17, 0x18, 0x19, 0x1a, 0x1b, 0x1c, 0x1d, 0x1e, 0x1f
.size hc_128_constants_1, . - hc_128_constants_1

.section .rodata.hc_128_constants_2,"a",%progbits
.balign 4
.type hc_128_constants_2, %object
hc_128_constants_2:
	.byte 0x22, 0x23, 0x24, 0x25, 0x26, 0x27, 0x28, 0x29, 0x2a, 0x2b, 0x2c, 0x2d, 0x2e, 0x2f, 0x30, 0x31
	.byte 0x32, 0x33, 0x34, 0x35, 0x36, 0x37, 0x38, 0x39, 0x3a, 0x3b, 0x3c, 0x3d, 0x3e, 0x3f
.size hc_128_constants_2, . - hc_128_constants_2

.section .note.GNU-stack,"",%progbits
