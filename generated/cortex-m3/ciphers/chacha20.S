/*
 * CHACHA20 for cortex-m3: stream cipher, 256-bit key; the IV is a 32-bit counter and a 96-bit nonce (RFC
 *     8439).
 * Variant: the state in registers, loops unrolled 2 or 4 times, 2 shared subroutines. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher chacha20 --isa cortex-m3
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
 * void chacha20_set_key(chacha20_state *state, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.chacha20_set_key,"ax",%progbits
.balign 2
.global chacha20_set_key
.type chacha20_set_key, %function
chacha20_set_key:
	/* Key set-up: 2 cycles */
	adds r0, #0x54
	movs r2, #4
.Lchacha20_set_key_0:
	/* Key set-up: 9 cycles */
	ldr r3, [r1, #0]
	stm r0!, {r3}
	ldr r3, [r1, #4]
	stm r0!, {r3}
	adds r1, #8
	subs r2, #1
	bne.n .Lchacha20_set_key_0
	/* Key set-up: 16 cycles */
	movw r1, #0x7865
	movt r1, #0x6170
	str r1, [r0, #-48]
	movw r1, #0x646e
	movt r1, #0x3320
	str r1, [r0, #-44]
	movw r1, #0x2d32
	movt r1, #0x7962
	str r1, [r0, #-40]
	movw r2, #0x6574
	movt r2, #0x6b20
	str r2, [r0, #-36]
	/* Return: 4 cycles */
	bx lr
.size chacha20_set_key, . - chacha20_set_key

/*
 * void chacha20_set_iv(chacha20_state *state, const uint8_t *iv)
 * Arguments: r0, r1.
 */
.section .text.chacha20_set_iv,"ax",%progbits
.balign 2
.global chacha20_set_iv
.type chacha20_set_iv, %function
chacha20_set_iv:
	/* IV set-up: 19 cycles */
	movs r2, #0x44
	strb r2, [r0, #0]
	ldr r2, [r1, #0]
	str r2, [r0, #116]
	ldr r2, [r1, #4]
	str r2, [r0, #120]
	ldr r2, [r1, #8]
	str r2, [r0, #124]
	ldr r2, [r1, #12]
	str.w r2, [r0, #0x80]
	/* Return: 4 cycles */
	bx lr
.size chacha20_set_iv, . - chacha20_set_iv

/*
 * void chacha20_xor(chacha20_state *state, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2.
 */
.section .text.chacha20_xor,"ax",%progbits
.balign 2
.global chacha20_xor
.type chacha20_xor, %function
chacha20_xor:
	/* Entry: 17 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x24
	str r0, [sp, #0x18]
	str r2, [sp, #0x1c]
	str r1, [sp, #0x20]
.Lchacha20_xor_1:
	/* Mode: 48 cycles */
	movs r5, #0x44
	ldr r6, [sp, #0x18]
	ldrb r1, [r6, #0]
	subs r7, r5, r1
	ldr r4, [sp, #0x1c]
	subs r2, r7, r4
	orr r10, r4, r2
	movs r0, #0
	sub.w r5, r0, r10, lsr #31
	bics r2, r5
	subs r7, r7, r2
	adds r2, r7, r1
	strb r2, [r6, #0]
	adds r1, r1, r6
	and r11, r7, #0xf
	subs.w r12, r7, r11
	lsrs r0, r7, #4
	ldr r2, [sp, #0x20]
	mov r8, r1
	mov r10, r2
	bl chacha20_xor_groups
	adds.w r1, r12, r8
	adds.w r2, r12, r10
	mov r0, r11
	mov r9, r2
	bl chacha20_xor_bytes
	adds.w r0, r11, r9
	str r0, [sp, #0x20]
	subs r4, r4, r7
	str r4, [sp, #0x1c]
	subs.w r4, r4, #0
	beq.w .Lchacha20_xor_end
	movs r2, #4
	strb r2, [r6, #0]
	/* Keystream: 43 cycles */
	movs r5, #0xa
	ldr r1, [r6, #84]
	ror r10, r1, #7
	ldr r2, [r6, #88]
	ror r9, r2, #7
	ldr r2, [r6, #92]
	ror lr, r2, #7
	ldr r0, [r6, #96]
	ror r11, r0, #7
	ldr.w r7, [r6, #0x80]
	str r7, [sp, #0]
	ldr r3, [r6, #124]
	ldr r2, [r6, #120]
	ldr r0, [r6, #116]
	ldr r4, [r6, #112]
	str r4, [sp, #4]
	ldr r1, [r6, #108]
	str r1, [sp, #8]
	ldr.w r8, [r6, #0x68]
	ldr r7, [r6, #100]
	ldr.w r12, [r6, #0x50]
	ldr r1, [r6, #76]
	ldr r4, [r6, #72]
	ldr r6, [r6, #68]
.Lchacha20_xor_0:
	/* Keystream: 2 cycles */
	str r5, [sp, #0xc]
	/* Quarter round: 86 cycles */
	add.w r6, r6, r10, ror #25
	eors r0, r6
	add.w r7, r7, r0, ror #16
	eor r10, r7, r10, ror #25
	add.w r6, r6, r10, ror #20
	eor r0, r6, r0, ror #16
	add.w r7, r7, r0, ror #24
	str r7, [sp, #0x10]
	eor r7, r7, r10, ror #20
	str r7, [sp, #0x14]
	add.w r4, r4, r9, ror #25
	eors r2, r4
	add.w r8, r8, r2, ror #16
	eor r9, r8, r9, ror #25
	add.w r10, r4, r9, ror #20
	eor r7, r10, r2, ror #16
	add.w r8, r8, r7, ror #24
	eor r9, r8, r9, ror #20
	add.w r1, r1, lr, ror #25
	eors r3, r1
	ldr r5, [sp, #8]
	add.w r2, r5, r3, ror #16
	eor lr, r2, lr, ror #25
	add.w r1, r1, lr, ror #20
	eor r3, r1, r3, ror #16
	add.w r4, r2, r3, ror #24
	eor lr, r4, lr, ror #20
	add.w r12, r12, r11, ror #25
	ldr r2, [sp, #0]
	eor r2, r2, r12
	ldr r5, [sp, #4]
	add.w r5, r5, r2, ror #16
	eor r11, r5, r11, ror #25
	add.w r12, r12, r11, ror #20
	eor r2, r12, r2, ror #16
	add.w r5, r5, r2, ror #24
	eor r11, r5, r11, ror #20
	add.w r6, r6, r9, ror #25
	eor r2, r2, r6, ror #8
	add.w r4, r4, r2, ror #8
	eor r9, r4, r9, ror #25
	add.w r6, r6, r9, ror #20
	eor r2, r2, r6, ror #24
	str r2, [sp, #0]
	adds r4, r2, r4
	str r4, [sp, #8]
	eor r9, r4, r9, ror #20
	add.w r2, r10, lr, ror #25
	eor r0, r0, r2, ror #8
	add.w r5, r5, r0, ror #8
	eor lr, r5, lr, ror #25
	add.w r4, r2, lr, ror #20
	eor r0, r0, r4, ror #24
	adds r5, r0, r5
	str r5, [sp, #4]
	eor lr, r5, lr, ror #20
	add.w r1, r1, r11, ror #25
	eor r7, r7, r1, ror #8
	ldr r2, [sp, #0x10]
	add.w r5, r2, r7, ror #8
	eor r11, r5, r11, ror #25
	add.w r1, r1, r11, ror #20
	eor r2, r7, r1, ror #24
	adds r7, r2, r5
	eor r11, r7, r11, ror #20
	ldr r5, [sp, #0x14]
	add.w r12, r12, r5, ror #25
	eor r3, r3, r12, ror #8
	add.w r8, r8, r3, ror #8
	eor r5, r8, r5, ror #25
	add.w r12, r12, r5, ror #20
	eor r3, r3, r12, ror #24
	adds.w r8, r3, r8
	eor r10, r8, r5, ror #20
	ldr r5, [sp, #0xc]
	subs.w r5, r5, #1
	bne.w .Lchacha20_xor_0
	/* Quarter round: 2 cycles */
	str r3, [sp, #0xc]
	/* Keystream: 93 cycles */
	ldr r3, [sp, #0x18]
	ldr r5, [r3, #68]
	adds r6, r5, r6
	str r6, [r3, #4]
	ldr r6, [r3, #72]
	adds r6, r6, r4
	str r6, [r3, #8]
	ldr r4, [r3, #76]
	adds r6, r4, r1
	str r6, [r3, #12]
	ldr r1, [r3, #80]
	adds.w r4, r1, r12
	str r4, [r3, #16]
	ldr r6, [r3, #84]
	add.w r5, r6, r10, ror #25
	str r5, [r3, #20]
	ldr r6, [r3, #88]
	add.w r6, r6, r9, ror #25
	str r6, [r3, #24]
	ldr r6, [r3, #92]
	add.w r6, r6, lr, ror #25
	str r6, [r3, #28]
	ldr r6, [r3, #96]
	add.w r5, r6, r11, ror #25
	str r5, [r3, #32]
	ldr r4, [r3, #100]
	adds r7, r4, r7
	str r7, [r3, #36]
	ldr r5, [r3, #104]
	adds.w r7, r5, r8
	str r7, [r3, #40]
	ldr r1, [r3, #108]
	ldr r7, [sp, #8]
	adds r1, r1, r7
	str r1, [r3, #44]
	ldr r6, [r3, #112]
	ldr r4, [sp, #4]
	adds r1, r6, r4
	str r1, [r3, #48]
	ldr r1, [r3, #116]
	adds r4, r1, r0
	str r4, [r3, #52]
	ldr r6, [r3, #120]
	adds r0, r6, r2
	str r0, [r3, #56]
	ldr r7, [r3, #124]
	ldr r2, [sp, #0xc]
	adds r4, r7, r2
	str r4, [r3, #60]
	ldr.w r6, [r3, #0x80]
	ldr r0, [sp, #0]
	adds r6, r6, r0
	str r6, [r3, #64]
	adds r1, #1
	str r1, [r3, #116]
	b.n .Lchacha20_xor_1
.Lchacha20_xor_end:
	/* Return: 14 cycles */
	addw sp, sp, #0x24
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size chacha20_xor, . - chacha20_xor

/*
 * A subroutine.
 * Takes r0, r1, r2.
 */
.section .text.chacha20_xor_groups,"ax",%progbits
.balign 2
.type chacha20_xor_groups, %function
chacha20_xor_groups:
	/* Mode: 2 cycles */
	subs r0, #0
	beq.n .Lchacha20_xor_groups_end
.Lchacha20_xor_groups_0:
	/* Mode: 30 cycles */
	ldr r5, [r2, #0]
	ldr r3, [r1, #0]
	eors r5, r3
	str r5, [r2, #0]
	ldr r5, [r2, #4]
	ldr r3, [r1, #4]
	eors r3, r5
	str r3, [r2, #4]
	ldr r5, [r2, #8]
	ldr r3, [r1, #8]
	eors r5, r3
	str r5, [r2, #8]
	ldr r5, [r2, #12]
	ldr r3, [r1, #12]
	eors r5, r3
	str r5, [r2, #12]
	adds r1, #0x10
	adds r2, #0x10
	subs r0, #1
	bne.n .Lchacha20_xor_groups_0
.Lchacha20_xor_groups_end:
	/* Return: 4 cycles */
	bx lr
.size chacha20_xor_groups, . - chacha20_xor_groups

/*
 * A subroutine.
 * Takes r0, r1, r2.
 */
.section .text.chacha20_xor_bytes,"ax",%progbits
.balign 2
.type chacha20_xor_bytes, %function
chacha20_xor_bytes:
	/* Mode: 2 cycles */
	subs r0, #0
	beq.n .Lchacha20_xor_bytes_end
.Lchacha20_xor_bytes_0:
	/* Mode: 9 cycles */
	ldrb r3, [r2, #0]
	ldrb.w r12, [r1, #0]
	eor r3, r12, r3
	strb r3, [r2, #0]
	adds r1, #1
	adds r2, #1
	subs r0, #1
	bne.n .Lchacha20_xor_bytes_0
.Lchacha20_xor_bytes_end:
	/* Return: 4 cycles */
	bx lr
.size chacha20_xor_bytes, . - chacha20_xor_bytes

.section .note.GNU-stack,"",%progbits
