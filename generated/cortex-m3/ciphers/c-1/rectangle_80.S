/*
 * RECTANGLE-80 for cortex-m3: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], loops unrolled 2 or 4 times. No branch and no address depends on key or
 *     data.
 * Written by: slicesmith cipher rectangle-80 --isa cortex-m3 --max-flash 670 --max-ram 426 --scenario 1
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
 * slicesmith word 'y = a ^ (b <<< 12)' --isa cortex-m3 --outputs any --seed 0 --steps 150000 --width 16
 *     --fresh
 * slicesmith word 'y = a ^ (b <<< 8)' --isa cortex-m3 --outputs any --seed 0 --steps 400000 --width 16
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
 * void rectangle_80_set_key(rectangle_80_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.rectangle_80_set_key,"ax",%progbits
.balign 2
.global rectangle_80_set_key
.type rectangle_80_set_key, %function
rectangle_80_set_key:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r9, r10, r11, lr}
	/* Key schedule: 13 cycles */
	movw r12, #:lower16:rectangle_80_constants_1
	movt r12, #:upper16:rectangle_80_constants_1
	mov.w r10, #0x1a
	ldrh r5, [r1, #8]
	ldrh r2, [r1, #6]
	ldrh r3, [r1, #4]
	ldrh r7, [r1, #2]
	ldrh r1, [r1, #0]
.Lrectangle_80_set_key_0:
	mov lr, r5
	mov r5, r1
	/* Key schedule: 39 cycles */
	strh r5, [r0, #0]
	strh r7, [r0, #2]
	strh r3, [r0, #4]
	strh r2, [r0, #6]
	orn r1, r2, r7
	eors r1, r5
	eor r6, r3, r2
	bic r9, r5, r7
	eor r4, r3, r7
	eor r11, r1, r3
	eor r9, r6, r9
	ands r6, r1
	eors r6, r4
	orr r4, r9, r4
	eors r1, r4
	bfi r5, r9, #0, #4
	bfi r7, r11, #0, #4
	rev16 r4, r5
	eors r4, r7
	eors r3, r1
	ubfx r7, r3, #4, #12
	eor r11, r7, r3, lsl #12
	eor r7, r1, r11, lsl #4
	eors r2, r6
	ubfx r9, r2, #4, #12
	eor r9, r9, r2, lsl #12
	eor r3, r6, r9, lsl #4
	lsrs r2, r3, #4
	bfi r2, r3, #12, #4
	eor r2, r2, lr
	ldrb.w r1, [r12, #0]
	eors r1, r4
	adds r0, #8
	addw r12, r12, #1
	subs.w r10, r10, #1
	bne.n .Lrectangle_80_set_key_0
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r9, r10, r11, pc}
.size rectangle_80_set_key, . - rectangle_80_set_key

/*
 * void rectangle_80_cbc_encrypt(const rectangle_80_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.rectangle_80_cbc_encrypt,"ax",%progbits
.balign 2
.global rectangle_80_cbc_encrypt
.type rectangle_80_cbc_encrypt, %function
rectangle_80_cbc_encrypt:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r9}
	subs.w r3, r3, #0
	beq.w .Lrectangle_80_cbc_encrypt_end
	/* Mode: 10 cycles */
	ldrh r5, [r1, #6]
	ldrh r7, [r1, #4]
	ldrh r4, [r1, #2]
	ldrh r6, [r1, #0]
	mov r8, r1
	mov r9, r3
.Lrectangle_80_cbc_encrypt_1:
	/* Mode: 12 cycles */
	ldrh r1, [r2, #0]
	eors r1, r6
	ldrh r6, [r2, #2]
	eors r6, r4
	ldrh r4, [r2, #4]
	eors r4, r7
	ldrh r7, [r2, #6]
	eors r5, r7
	/* Key addition: 15 cycles */
	ldrh r7, [r0, #0]
	eors r1, r7
	ldrh r3, [r0, #2]
	eors r3, r6
	ldrh r7, [r0, #4]
	eors r4, r7
	ldrh r6, [r0, #6]
	eors r6, r5
	mov r5, r0
	adds r5, #8
	mov.w r12, #0xc
.Lrectangle_80_cbc_encrypt_0:
	/* S-boxes: 11 cycles */
	orn r7, r6, r3
	eors r7, r1
	eors r6, r4
	bics r1, r3
	eors r3, r4
	eors r4, r7
	eors r1, r6
	ands r6, r7
	eors r6, r3
	orrs r3, r1
	eors r3, r7
	/* Permutation: 6 cycles */
	asrs r7, r4, #16
	adcs r4, r4
	ubfx r7, r3, #4, #12
	eor r3, r7, r3, lsl #12
	ubfx r7, r6, #3, #13
	eor r6, r7, r6, lsl #13
	/* Key addition: 12 cycles */
	ldrh r7, [r5, #0]
	eors r1, r7
	ldrh r7, [r5, #2]
	eors r7, r4
	ldrh r4, [r5, #4]
	eors r3, r4
	ldrh r4, [r5, #6]
	eors r4, r6
	/* S-boxes: 11 cycles */
	orn r6, r4, r7
	eors r6, r1
	eors r4, r3
	bics r1, r7
	eors r7, r3
	eors r3, r6
	eors r1, r4
	ands r4, r6
	eors r4, r7
	orrs r7, r1
	eors r6, r7
	/* Permutation: 6 cycles */
	asrs r7, r3, #16
	adcs r3, r3
	ubfx r7, r6, #4, #12
	eor r6, r7, r6, lsl #12
	ubfx r7, r4, #3, #13
	eor r7, r7, r4, lsl #13
	/* Key addition: 13 cycles */
	ldrh r4, [r5, #8]
	eors r1, r4
	ldrh r4, [r5, #10]
	eors r3, r4
	ldrh r4, [r5, #12]
	eors r4, r6
	ldrh r6, [r5, #14]
	eors r6, r7
	adds r5, #0x10
	subs.w r12, r12, #1
	bne.n .Lrectangle_80_cbc_encrypt_0
	/* S-boxes: 11 cycles */
	orn r7, r6, r3
	eors r7, r1
	eors r6, r4
	bics r1, r3
	eors r3, r4
	eors r4, r7
	eors r1, r6
	ands r6, r7
	eors r6, r3
	orrs r3, r1
	eors r7, r3
	/* Permutation: 6 cycles */
	asrs r3, r4, #16
	adcs r4, r4
	ubfx r3, r7, #4, #12
	eor r7, r3, r7, lsl #12
	ubfx r3, r6, #3, #13
	eor r3, r3, r6, lsl #13
	/* Key addition: 12 cycles */
	ldrh r6, [r5, #0]
	eors r6, r1
	ldrh r1, [r5, #2]
	eors r4, r1
	ldrh r1, [r5, #4]
	eors r7, r1
	ldrh r5, [r5, #6]
	eors r5, r3
	/* Mode: 9 cycles */
	strh r6, [r2, #0]
	strh r4, [r2, #2]
	strh r7, [r2, #4]
	strh r5, [r2, #6]
	adds r2, #8
	subs.w r9, r9, #1
	bne.n .Lrectangle_80_cbc_encrypt_1
	/* Mode: 9 cycles */
	mov r1, r8
	strh r6, [r1, #0]
	strh r4, [r1, #2]
	strh r7, [r1, #4]
	strh r5, [r1, #6]
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9}
	bx lr
.size rectangle_80_cbc_encrypt, . - rectangle_80_cbc_encrypt

/*
 * void rectangle_80_cbc_decrypt(const rectangle_80_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.rectangle_80_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_80_cbc_decrypt
.type rectangle_80_cbc_decrypt, %function
rectangle_80_cbc_decrypt:
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r8, r9}
	mov r12, r0
	subs r3, #0
	beq.n .Lrectangle_80_cbc_decrypt_end
	mov r9, r3
.Lrectangle_80_cbc_decrypt_1:
	/* Key addition: 23 cycles */
	ldrh.w r7, [r12, #0xc8]
	ldrh r0, [r2, #0]
	eors r0, r7
	ldrh.w r3, [r12, #0xca]
	ldrh r7, [r2, #2]
	eors r7, r3
	ldrh.w r3, [r12, #0xcc]
	ldrh r4, [r2, #4]
	eors r4, r3
	ldrh.w r3, [r12, #0xce]
	ldrh r6, [r2, #6]
	eors r3, r6
	mov r8, r12
	addw r8, r8, #0xc8
	movs r5, #0x19
.Lrectangle_80_cbc_decrypt_0:
	/* Permutation: 6 cycles */
	bfi r7, r7, #16, #15
	lsrs r6, r7, #1
	ubfx r7, r4, #12, #4
	eor r4, r7, r4, lsl #4
	ubfx r7, r3, #13, #3
	eor r3, r7, r3, lsl #3
	/* S-boxes: 11 cycles */
	bic r7, r0, r4
	eors r7, r3
	orrs r3, r0
	eors r4, r3
	eors r6, r4
	eors r7, r6
	eors r0, r6
	orn r3, r0, r7
	eors r4, r3
	bic r3, r4, r7
	eors r3, r0
	/* Key addition: 13 cycles */
	ldrh r0, [r8, #-8]
	eors r0, r4
	ldrh r4, [r8, #-6]
	eors r7, r4
	ldrh r4, [r8, #-4]
	eors r4, r6
	ldrh r6, [r8, #-2]
	eors r3, r6
	subw r8, r8, #8
	subs r5, #1
	bne.n .Lrectangle_80_cbc_decrypt_0
	/* Mode: 37 cycles */
	ldrh r6, [r1, #0]
	eors r0, r6
	ldrh r5, [r2, #0]
	strh r5, [r1, #0]
	strh r0, [r2, #0]
	ldrh r0, [r1, #2]
	eors r0, r7
	ldrh r6, [r2, #2]
	strh r6, [r1, #2]
	strh r0, [r2, #2]
	ldrh r0, [r1, #4]
	eors r4, r0
	ldrh r5, [r2, #4]
	strh r5, [r1, #4]
	strh r4, [r2, #4]
	ldrh r7, [r1, #6]
	eors r3, r7
	ldrh r6, [r2, #6]
	strh r6, [r1, #6]
	strh r3, [r2, #6]
	adds r2, #8
	subs.w r9, r9, #1
	bne.n .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9}
	bx lr
.size rectangle_80_cbc_decrypt, . - rectangle_80_cbc_decrypt

.section .rodata.rectangle_80_constants_1,"a",%progbits
.balign 4
.type rectangle_80_constants_1, %object
rectangle_80_constants_1:
	.byte 0x01, 0x02, 0x04, 0x09, 0x12, 0x05, 0x0b, 0x16, 0x0c, 0x19, 0x13, 0x07, 0x0f, 0x1f, 0x1e, 0x1c
	.byte 0x18, 0x11, 0x03, 0x06, 0x0d, 0x1b, 0x17, 0x0e, 0x1d, 0x0e
.size rectangle_80_constants_1, . - rectangle_80_constants_1

.section .note.GNU-stack,"",%progbits
