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
	sub sp, #0x24
	str r0, [sp, #0x18]
	str r2, [sp, #0x1c]
	str r1, [sp, #0x20]
.Lchacha20_xor_1:
	/* Mode: 48 cycles */
	movs r2, #0x44
	ldr r5, [sp, #0x18]
	ldrb r0, [r5, #0]
	subs r2, r2, r0
	ldr r6, [sp, #0x1c]
	subs r4, r2, r6
	orr r3, r6, r4
	movs r1, #0
	sub.w r1, r1, r3, lsr #31
	bics r4, r1
	subs r7, r2, r4
	adds r1, r7, r0
	strb r1, [r5, #0]
	adds r1, r0, r5
	and r9, r7, #0xf
	subs.w r11, r7, r9
	lsrs r0, r7, #4
	ldr r4, [sp, #0x20]
	mov r8, r1
	mov r12, r4
	bl chacha20_xor_groups
	adds.w r1, r11, r8
	adds.w r10, r11, r12
	mov r0, r9
	mov r2, r10
	bl chacha20_xor_bytes
	adds.w r3, r9, r10
	str r3, [sp, #0x20]
	subs r6, r6, r7
	str r6, [sp, #0x1c]
	subs.w r6, r6, #0
	beq.w .Lchacha20_xor_end
	movs r4, #4
	strb r4, [r5, #0]
	/* Keystream: 43 cycles */
	movs r7, #0xa
	ldr r1, [r5, #84]
	ror r12, r1, #7
	ldr r3, [r5, #88]
	ror r10, r3, #7
	ldr r4, [r5, #92]
	ror lr, r4, #7
	ldr r4, [r5, #96]
	ror r11, r4, #7
	ldr.w r2, [r5, #0x80]
	str r2, [sp, #0]
	ldr r6, [r5, #124]
	ldr r3, [r5, #120]
	ldr r1, [r5, #116]
	ldr r2, [r5, #112]
	str r2, [sp, #4]
	ldr r4, [r5, #108]
	str r4, [sp, #8]
	ldr.w r9, [r5, #0x68]
	ldr r2, [r5, #100]
	ldr.w r8, [r5, #0x50]
	ldr r0, [r5, #76]
	ldr r4, [r5, #72]
	ldr r5, [r5, #68]
.Lchacha20_xor_0:
	/* Keystream: 2 cycles */
	str r7, [sp, #0xc]
	/* Quarter round: 86 cycles */
	add.w r5, r5, r12, ror #25
	eors r1, r5
	add.w r2, r2, r1, ror #16
	eor r12, r2, r12, ror #25
	add.w r5, r5, r12, ror #20
	eor r1, r5, r1, ror #16
	add.w r2, r2, r1, ror #24
	str r2, [sp, #0x10]
	eor r7, r2, r12, ror #20
	str r7, [sp, #0x14]
	add.w r2, r4, r10, ror #25
	eors r3, r2
	add.w r12, r9, r3, ror #16
	eor r10, r12, r10, ror #25
	add.w r7, r2, r10, ror #20
	eor r2, r7, r3, ror #16
	add.w r9, r12, r2, ror #24
	eor r10, r9, r10, ror #20
	add.w r0, r0, lr, ror #25
	eors r6, r0
	ldr r4, [sp, #8]
	add.w r4, r4, r6, ror #16
	eor lr, r4, lr, ror #25
	add.w r0, r0, lr, ror #20
	eor r12, r0, r6, ror #16
	add.w r4, r4, r12, ror #24
	eor lr, r4, lr, ror #20
	add.w r6, r8, r11, ror #25
	ldr r3, [sp, #0]
	eors r3, r6
	ldr.w r8, [sp, #4]
	add.w r8, r8, r3, ror #16
	eor r11, r8, r11, ror #25
	add.w r6, r6, r11, ror #20
	eor r3, r6, r3, ror #16
	add.w r8, r8, r3, ror #24
	eor r11, r8, r11, ror #20
	add.w r5, r5, r10, ror #25
	eor r3, r3, r5, ror #8
	add.w r4, r4, r3, ror #8
	eor r10, r4, r10, ror #25
	add.w r5, r5, r10, ror #20
	eor r3, r3, r5, ror #24
	str r3, [sp, #0]
	adds r4, r3, r4
	str r4, [sp, #8]
	eor r10, r4, r10, ror #20
	add.w r4, r7, lr, ror #25
	eor r1, r1, r4, ror #8
	add.w r7, r8, r1, ror #8
	eor lr, r7, lr, ror #25
	add.w r4, r4, lr, ror #20
	eor r1, r1, r4, ror #24
	adds r7, r1, r7
	str r7, [sp, #4]
	eor lr, r7, lr, ror #20
	add.w r3, r0, r11, ror #25
	eor r2, r2, r3, ror #8
	ldr r0, [sp, #0x10]
	add.w r7, r0, r2, ror #8
	eor r11, r7, r11, ror #25
	add.w r0, r3, r11, ror #20
	eor r3, r2, r0, ror #24
	adds r2, r3, r7
	eor r11, r2, r11, ror #20
	ldr r7, [sp, #0x14]
	add.w r8, r6, r7, ror #25
	eor r6, r12, r8, ror #8
	add.w r12, r9, r6, ror #8
	eor r7, r12, r7, ror #25
	add.w r8, r8, r7, ror #20
	eor r6, r6, r8, ror #24
	adds.w r9, r6, r12
	eor r12, r9, r7, ror #20
	ldr r7, [sp, #0xc]
	subs.w r7, r7, #1
	bne.w .Lchacha20_xor_0
	/* Quarter round: 2 cycles */
	str r6, [sp, #0xc]
	/* Keystream: 93 cycles */
	ldr r6, [sp, #0x18]
	ldr r7, [r6, #68]
	adds r7, r7, r5
	str r7, [r6, #4]
	ldr r5, [r6, #72]
	adds r7, r5, r4
	str r7, [r6, #8]
	ldr r7, [r6, #76]
	adds r4, r7, r0
	str r4, [r6, #12]
	ldr r5, [r6, #80]
	adds.w r4, r5, r8
	str r4, [r6, #16]
	ldr r7, [r6, #84]
	add.w r0, r7, r12, ror #25
	str r0, [r6, #20]
	ldr r5, [r6, #88]
	add.w r5, r5, r10, ror #25
	str r5, [r6, #24]
	ldr r5, [r6, #92]
	add.w r0, r5, lr, ror #25
	str r0, [r6, #28]
	ldr r7, [r6, #96]
	add.w r4, r7, r11, ror #25
	str r4, [r6, #32]
	ldr r4, [r6, #100]
	adds r7, r4, r2
	str r7, [r6, #36]
	ldr r5, [r6, #104]
	adds.w r5, r5, r9
	str r5, [r6, #40]
	ldr r5, [r6, #108]
	ldr r2, [sp, #8]
	adds r0, r5, r2
	str r0, [r6, #44]
	ldr r4, [r6, #112]
	ldr r2, [sp, #4]
	adds r2, r4, r2
	str r2, [r6, #48]
	ldr r0, [r6, #116]
	adds r4, r0, r1
	str r4, [r6, #52]
	ldr r4, [r6, #120]
	adds r3, r4, r3
	str r3, [r6, #56]
	ldr r3, [r6, #124]
	ldr r5, [sp, #0xc]
	adds r5, r3, r5
	str r5, [r6, #60]
	ldr.w r3, [r6, #0x80]
	ldr r4, [sp, #0]
	adds r1, r3, r4
	str r1, [r6, #64]
	adds r0, #1
	str r0, [r6, #116]
	b.n .Lchacha20_xor_1
.Lchacha20_xor_end:
	/* Return: 14 cycles */
	add sp, #0x24
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size chacha20_xor, . - chacha20_xor

/*
 * A subroutine.
 * Takes r0, r1, r4.
 */
.section .text.chacha20_xor_groups,"ax",%progbits
.balign 2
.type chacha20_xor_groups, %function
chacha20_xor_groups:
	/* Mode: 1 cycle */
	cbz r0, .Lchacha20_xor_groups_end
.Lchacha20_xor_groups_0:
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
	/* Mode: 1 cycle */
	cbz r0, .Lchacha20_xor_bytes_end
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
