/*
 * RECTANGLE-80 for cortex-m3: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: plain loops. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-80 --isa cortex-m3 --max-flash 670 --max-ram 426 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith sbox rectangle --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a ^ (b <<< 12)' --isa cortex-m3 --outputs any --seed 0 --steps 150000 --width 16
 *     --fresh
 * slicesmith rotate --isa cortex-m3 --left 8 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith word 'y = a ^ (b <<< 1)' --isa cortex-m3 --outputs any --seed 0 --steps 150000 --width 16
 *     --fresh
 * slicesmith word 'y = a ^ (b <<< 13)' --isa cortex-m3 --outputs any --seed 0 --steps 150000 --width 16
 *     --fresh
 * slicesmith rotate --isa cortex-m3 --left 15 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 3 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox rectangle --inverse --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps
 *     60000000 --fresh
 */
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
	push.w {r4, r5, r6, r7, r8, r9, r10, lr}
	/* Key schedule: 12 cycles */
	movs r3, #1
	mov.w r12, #0x1a
	ldrh r2, [r1, #8]
	ldrh r4, [r1, #6]
	ldrh r5, [r1, #4]
	ldrh r6, [r1, #2]
	ldrh r7, [r1, #0]
.Lrectangle_80_set_key_0:
	mov r8, r2
	/* Key schedule: 45 cycles */
	strh r7, [r0, #0]
	strh r6, [r0, #2]
	strh r5, [r0, #4]
	strh r4, [r0, #6]
	orn r2, r4, r6
	eors r2, r7
	eor r9, r5, r4
	bic r10, r7, r6
	eor r1, r5, r6
	eor lr, r2, r5
	eor r10, r9, r10
	and r9, r2, r9
	eor r9, r1, r9
	orr r1, r10, r1
	eors r1, r2
	eor r10, r7, r10
	and r2, r10, #0xf
	eors r2, r7
	eor lr, r6, lr
	and r7, lr, #0xf
	eors r7, r6
	eors r1, r5
	and r6, r1, #0xf
	eors r6, r5
	eor r9, r4, r9
	and r5, r9, #0xf
	eors r5, r4
	lsrs r4, r5, #4
	bfi r4, r5, #12, #4
	eor r4, r4, r8
	rev16 r1, r2
	eors r7, r1
	eors r7, r3
	lsls r1, r3, #1
	and r10, r1, #0x1f
	uxth r3, r3
	lsrs r1, r3, #4
	eor r8, r1, r3, lsr #2
	and r3, r8, #1
	orr r3, r3, r10
	adds r0, #8
	subs.w r12, r12, #1
	bne.n .Lrectangle_80_set_key_0
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, pc}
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
	/* Entry: 10 cycles */
	push.w {r4, r5, r6, r7, r8, r11, lr}
	subs r3, #0
	beq.n .Lrectangle_80_cbc_encrypt_end
	/* Mode: 10 cycles */
	ldrh r4, [r1, #6]
	ldrh r7, [r1, #4]
	ldrh r5, [r1, #2]
	ldrh r6, [r1, #0]
	mov lr, r0
	mov r12, r3
.Lrectangle_80_cbc_encrypt_1:
	/* Mode: 12 cycles */
	ldrh r3, [r2, #0]
	eors r6, r3
	ldrh r0, [r2, #2]
	eors r5, r0
	ldrh r0, [r2, #4]
	eors r0, r7
	ldrh r3, [r2, #6]
	eors r4, r3
	/* ShiftRow and AddRoundKey: 15 cycles */
	ldrh.w r3, [lr, #0]
	eors r6, r3
	ldrh.w r3, [lr, #2]
	eors r5, r3
	ldrh.w r7, [lr, #4]
	eors r7, r0
	ldrh.w r0, [lr, #6]
	eors r4, r0
	mov r0, lr
	adds r0, #8
	mov.w r11, #0x19
.Lrectangle_80_cbc_encrypt_0:
	/* SubColumn: 11 cycles */
	orn r3, r4, r5
	eors r3, r6
	eors r4, r7
	bics r6, r5
	eors r5, r7
	eors r7, r3
	eors r6, r4
	ands r4, r3
	eors r4, r5
	orrs r5, r6
	eors r3, r5
	/* ShiftRow and AddRoundKey: 19 cycles */
	ldrh r5, [r0, #0]
	eors r6, r5
	ubfx r8, r7, #15, #1
	eor r5, r8, r7, lsl #1
	ldrh r7, [r0, #2]
	eors r5, r7
	lsrs r7, r3, #4
	bfi r7, r3, #12, #4
	ldrh r3, [r0, #4]
	eors r7, r3
	lsrs r3, r4, #3
	bfi r3, r4, #13, #3
	ldrh r4, [r0, #6]
	eors r4, r3
	adds r0, #8
	subs.w r11, r11, #1
	bne.n .Lrectangle_80_cbc_encrypt_0
	/* Mode: 9 cycles */
	strh r6, [r2, #0]
	strh r5, [r2, #2]
	strh r7, [r2, #4]
	strh r4, [r2, #6]
	adds r2, #8
	subs.w r12, r12, #1
	beq.n .Lrectangle_80_cbc_encrypt_on2
	b.n .Lrectangle_80_cbc_encrypt_1
.Lrectangle_80_cbc_encrypt_on2:
	/* Mode: 8 cycles */
	strh r6, [r1, #0]
	strh r5, [r1, #2]
	strh r7, [r1, #4]
	strh r4, [r1, #6]
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r11, pc}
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
	/* Entry: 12 cycles */
	push.w {r4, r5, r6, r7, r8, r11, lr}
	subs r3, #0
	beq.n .Lrectangle_80_cbc_decrypt_end
	mov r12, r0
	mov r8, r3
.Lrectangle_80_cbc_decrypt_1:
	/* AddRoundKey: 23 cycles */
	ldrh.w r0, [r12, #0xc8]
	ldrh r4, [r2, #0]
	eors r0, r4
	ldrh.w r3, [r12, #0xca]
	ldrh r7, [r2, #2]
	eors r3, r7
	ldrh.w r4, [r12, #0xcc]
	ldrh r5, [r2, #4]
	eors r5, r4
	ldrh.w r4, [r12, #0xce]
	ldrh r7, [r2, #6]
	eors r7, r4
	mov r11, r12
	addw r11, r11, #0xc8
	movs r6, #0x19
.Lrectangle_80_cbc_decrypt_0:
	/* ShiftRow: 6 cycles */
	bfi r3, r3, #16, #15
	lsrs r4, r3, #1
	ubfx r3, r5, #12, #4
	eor r3, r3, r5, lsl #4
	ubfx lr, r7, #13, #3
	eor r7, lr, r7, lsl #3
	/* SubColumn: 11 cycles */
	bic r5, r0, r3
	eors r5, r7
	orrs r7, r0
	eors r7, r3
	eors r4, r7
	eors r5, r4
	eors r0, r4
	orn r3, r0, r5
	eors r3, r7
	bic r7, r3, r5
	eors r7, r0
	/* AddRoundKey: 13 cycles */
	ldrh r0, [r11, #-8]
	eors r0, r3
	ldrh r3, [r11, #-6]
	eors r3, r5
	ldrh r5, [r11, #-4]
	eors r5, r4
	ldrh r4, [r11, #-2]
	eors r7, r4
	subw r11, r11, #8
	subs r6, #1
	bne.n .Lrectangle_80_cbc_decrypt_0
	/* Mode: 37 cycles */
	ldrh r4, [r1, #0]
	eors r0, r4
	ldrh r4, [r2, #0]
	strh r4, [r1, #0]
	strh r0, [r2, #0]
	ldrh r6, [r1, #2]
	eors r6, r3
	ldrh r4, [r2, #2]
	strh r4, [r1, #2]
	strh r6, [r2, #2]
	ldrh r6, [r1, #4]
	eors r5, r6
	ldrh r6, [r2, #4]
	strh r6, [r1, #4]
	strh r5, [r2, #4]
	ldrh r5, [r1, #6]
	eors r7, r5
	ldrh r6, [r2, #6]
	strh r6, [r1, #6]
	strh r7, [r2, #6]
	adds r2, #8
	subs.w r8, r8, #1
	beq.n .Lrectangle_80_cbc_decrypt_on2
	b.n .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_on2:
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r11, pc}
.size rectangle_80_cbc_decrypt, . - rectangle_80_cbc_decrypt
