/*
 * RECTANGLE-128 for cortex-m3: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], loops unrolled 2 or 4 times. No branch and no address depends on key or
 *     data.
 * Written by: slicesmith cipher rectangle-128 --isa cortex-m3 --max-flash 654 --max-ram 432 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith rotate --isa cortex-m3 --left 1 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 12 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 13 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 15 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 3 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox rectangle --inverse --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps
 *     60000000 --fresh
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
 * void rectangle_128_set_key(rectangle_128_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.rectangle_128_set_key,"ax",%progbits
.balign 2
.global rectangle_128_set_key
.type rectangle_128_set_key, %function
rectangle_128_set_key:
	/* Entry: 8 cycles */
	push.w {r4, r5, r6, r7, r8, r9, lr}
	/* Key schedule: 11 cycles */
	movw r12, #:lower16:rectangle_128_constants_1
	movt r12, #:upper16:rectangle_128_constants_1
	movs r6, #0x1a
	ldr r5, [r1, #12]
	ldr r4, [r1, #8]
	ldr.w r9, [r1, #4]
	ldr r3, [r1, #0]
.Lrectangle_128_set_key_0:
	mov r8, r5
	mov r5, r3
	/* Key schedule: 31 cycles */
	strh r5, [r0, #0]
	strh.w r9, [r0, #2]
	strh r4, [r0, #4]
	strh.w r8, [r0, #6]
	orn r2, r8, r9
	eors r2, r5
	eor r1, r4, r8
	bic r7, r5, r9
	eor r3, r4, r9
	eor lr, r2, r4
	eors r7, r1
	ands r1, r2
	eors r1, r3
	orrs r3, r7
	eors r2, r3
	bfi r5, r7, #0, #8
	bfi r9, lr, #0, #8
	eor r3, r9, r5, ror #24
	mov r9, r4
	bfi r9, r2, #0, #8
	bfi r8, r1, #0, #8
	eor r4, r8, r9, ror #16
	ldrb.w r7, [r12, #0]
	eors r3, r7
	adds r0, #8
	addw r12, r12, #1
	subs r6, #1
	bne.n .Lrectangle_128_set_key_0
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, pc}
.size rectangle_128_set_key, . - rectangle_128_set_key

/*
 * void rectangle_128_cbc_encrypt(const rectangle_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.rectangle_128_cbc_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_encrypt
.type rectangle_128_cbc_encrypt, %function
rectangle_128_cbc_encrypt:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r9}
	subs r3, #0
	beq.n .Lrectangle_128_cbc_encrypt_end
	/* Mode: 10 cycles */
	ldrh r5, [r1, #6]
	ldrh r6, [r1, #4]
	ldrh r4, [r1, #2]
	ldrh r7, [r1, #0]
	mov r12, r0
	mov r9, r3
.Lrectangle_128_cbc_encrypt_1:
	/* Mode: 12 cycles */
	ldrh r0, [r2, #0]
	eors r7, r0
	ldrh r0, [r2, #2]
	eors r4, r0
	ldrh r0, [r2, #4]
	eors r6, r0
	ldrh r0, [r2, #6]
	eors r5, r0
	/* Key addition: 15 cycles */
	ldrh.w r0, [r12, #0]
	eors r7, r0
	ldrh.w r0, [r12, #2]
	eors r4, r0
	ldrh.w r0, [r12, #4]
	eors r6, r0
	ldrh.w r0, [r12, #6]
	eors r5, r0
	mov r0, r12
	adds r0, #8
	mov.w r8, #0x19
.Lrectangle_128_cbc_encrypt_0:
	/* S-boxes: 11 cycles */
	orn r3, r5, r4
	eors r3, r7
	eors r5, r6
	bics r7, r4
	eors r4, r6
	eors r6, r3
	eors r7, r5
	ands r5, r3
	eors r5, r4
	orrs r4, r7
	eors r4, r3
	/* Permutation: 6 cycles */
	asrs r3, r6, #16
	adcs r6, r6
	ubfx r3, r4, #4, #12
	eor r3, r3, r4, lsl #12
	ubfx r4, r5, #3, #13
	eor r5, r4, r5, lsl #13
	/* Key addition: 13 cycles */
	ldrh r4, [r0, #0]
	eors r7, r4
	ldrh r4, [r0, #2]
	eors r4, r6
	ldrh r6, [r0, #4]
	eors r6, r3
	ldrh r3, [r0, #6]
	eors r5, r3
	adds r0, #8
	subs.w r8, r8, #1
	bne.n .Lrectangle_128_cbc_encrypt_0
	/* Mode: 9 cycles */
	strh r7, [r2, #0]
	strh r4, [r2, #2]
	strh r6, [r2, #4]
	strh r5, [r2, #6]
	adds r2, #8
	subs.w r9, r9, #1
	bne.n .Lrectangle_128_cbc_encrypt_1
	/* Mode: 8 cycles */
	strh r7, [r1, #0]
	strh r4, [r1, #2]
	strh r6, [r1, #4]
	strh r5, [r1, #6]
.Lrectangle_128_cbc_encrypt_end:
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9}
	bx lr
.size rectangle_128_cbc_encrypt, . - rectangle_128_cbc_encrypt

/*
 * void rectangle_128_cbc_decrypt(const rectangle_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.rectangle_128_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_decrypt
.type rectangle_128_cbc_decrypt, %function
rectangle_128_cbc_decrypt:
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r8, r9}
	subs.w r3, r3, #0
	beq.w .Lrectangle_128_cbc_decrypt_end
	mov r8, r0
	mov r12, r3
.Lrectangle_128_cbc_decrypt_1:
	/* Key addition: 23 cycles */
	ldrh.w r5, [r8, #0xc8]
	ldrh r3, [r2, #0]
	eors r3, r5
	ldrh.w r7, [r8, #0xca]
	ldrh r5, [r2, #2]
	eors r5, r7
	ldrh.w r7, [r8, #0xcc]
	ldrh r6, [r2, #4]
	eors r7, r6
	ldrh.w r4, [r8, #0xce]
	ldrh r6, [r2, #6]
	eors r4, r6
	mov r9, r8
	addw r9, r9, #0xc8
	movs r6, #0xc
.Lrectangle_128_cbc_decrypt_0:
	/* Permutation: 6 cycles */
	bfi r5, r5, #16, #15
	lsrs r5, r5, #1
	ubfx r0, r7, #12, #4
	eor r0, r0, r7, lsl #4
	ubfx r7, r4, #13, #3
	eor r4, r7, r4, lsl #3
	/* S-boxes: 11 cycles */
	bic r7, r3, r0
	eors r7, r4
	orrs r4, r3
	eors r0, r4
	eors r5, r0
	eors r7, r5
	eors r3, r5
	orn r4, r3, r7
	eors r0, r4
	bic r4, r0, r7
	eors r4, r3
	/* Key addition: 12 cycles */
	ldrh r3, [r9, #-8]
	eors r3, r0
	ldrh r0, [r9, #-6]
	eors r7, r0
	ldrh r0, [r9, #-4]
	eors r5, r0
	ldrh r0, [r9, #-2]
	eors r0, r4
	/* Permutation: 6 cycles */
	bfi r7, r7, #16, #15
	lsrs r7, r7, #1
	ubfx r4, r5, #12, #4
	eor r5, r4, r5, lsl #4
	ubfx r4, r0, #13, #3
	eor r4, r4, r0, lsl #3
	/* S-boxes: 11 cycles */
	bic r0, r3, r5
	eors r0, r4
	orrs r4, r3
	eors r5, r4
	eors r7, r5
	eors r0, r7
	eors r3, r7
	orn r4, r3, r0
	eors r5, r4
	bic r4, r5, r0
	eors r4, r3
	/* Key addition: 13 cycles */
	ldrh r3, [r9, #-16]
	eors r3, r5
	ldrh r5, [r9, #-14]
	eors r5, r0
	ldrh r0, [r9, #-12]
	eors r7, r0
	ldrh r0, [r9, #-10]
	eors r4, r0
	subw r9, r9, #0x10
	subs r6, #1
	bne.n .Lrectangle_128_cbc_decrypt_0
	/* Permutation: 6 cycles */
	bfi r5, r5, #16, #15
	lsrs r6, r5, #1
	ubfx r5, r7, #12, #4
	eor r0, r5, r7, lsl #4
	ubfx r5, r4, #13, #3
	eor r5, r5, r4, lsl #3
	/* S-boxes: 11 cycles */
	bic r7, r3, r0
	eors r7, r5
	orrs r5, r3
	eors r5, r0
	eors r6, r5
	eors r7, r6
	eors r3, r6
	orn r0, r3, r7
	eors r5, r0
	bic r0, r5, r7
	eors r3, r0
	/* Key addition: 12 cycles */
	ldrh r4, [r9, #-8]
	eors r4, r5
	ldrh r0, [r9, #-6]
	eors r7, r0
	ldrh r5, [r9, #-4]
	eors r5, r6
	ldrh r0, [r9, #-2]
	eors r0, r3
	/* Mode: 37 cycles */
	ldrh r3, [r1, #0]
	eors r4, r3
	ldrh r3, [r2, #0]
	strh r3, [r1, #0]
	strh r4, [r2, #0]
	ldrh r3, [r1, #2]
	eors r3, r7
	ldrh r6, [r2, #2]
	strh r6, [r1, #2]
	strh r3, [r2, #2]
	ldrh r3, [r1, #4]
	eors r5, r3
	ldrh r4, [r2, #4]
	strh r4, [r1, #4]
	strh r5, [r2, #4]
	ldrh r3, [r1, #6]
	eors r3, r0
	ldrh r0, [r2, #6]
	strh r0, [r1, #6]
	strh r3, [r2, #6]
	adds r2, #8
	subs.w r12, r12, #1
	bne.w .Lrectangle_128_cbc_decrypt_1
.Lrectangle_128_cbc_decrypt_end:
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9}
	bx lr
.size rectangle_128_cbc_decrypt, . - rectangle_128_cbc_decrypt

.section .rodata.rectangle_128_constants_1,"a",%progbits
.balign 4
.type rectangle_128_constants_1, %object
rectangle_128_constants_1:
	.byte 0x01, 0x02, 0x04, 0x09, 0x12, 0x05, 0x0b, 0x16, 0x0c, 0x19, 0x13, 0x07, 0x0f, 0x1f, 0x1e, 0x1c
	.byte 0x18, 0x11, 0x03, 0x06, 0x0d, 0x1b, 0x17, 0x0e, 0x1d, 0x0e
.size rectangle_128_constants_1, . - rectangle_128_constants_1

.section .note.GNU-stack,"",%progbits
