/*
 * RECTANGLE-80 for cortex-m3: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Written by slicesmith, from the kernels of:
 *
 * slicesmith sbox rectangle --isa cortex-m3 --seed 0 --steps 6000000 --fresh
 * slicesmith word 'y = ((new ^ old) & 15) ^ old' --isa cortex-m3 --seed 0 --steps 1000000 --width 16
 *     --fresh
 * slicesmith rotate --isa cortex-m3 --left 8 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith word 'y = a ^ b' --isa cortex-m3 --seed 0 --steps 1000000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 12 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith word 'y = ((c << 1) & 31) | (((c >> 4) ^ (c >> 2)) & 1)' --isa cortex-m3 --seed 0 --steps
 *     1000000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 1 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 13 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 15 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 3 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox rectangle --inverse --isa cortex-m3 --seed 0 --steps 6000000 --fresh
 */
.syntax unified
.thumb

/*
 * void rectangle_80_set_key(rectangle_80_key *expanded, const uint8_t *key)
 * The arguments arrive in r0 and r1.
 */
.section .text.rectangle_80_set_key,"ax",%progbits
.balign 2
.global rectangle_80_set_key
.type rectangle_80_set_key, %function
rectangle_80_set_key:
	push.w {r4, r5, r6, r7, r8, r9, r10, r11}
	mov r12, r0
	ldrh.w r2, [r1, #0]
	ldrh.w r5, [r1, #2]
	ldrh.w r3, [r1, #4]
	ldrh.w r6, [r1, #6]
	ldrh.w r4, [r1, #8]
	movw r9, #1
	movw r10, #0x19
.Lrectangle_80_set_key_9:
	mov r7, r6
	mov r6, r5
	mov r5, r2
	mov r2, r3
	mov r8, r4
	/* Store the round key: 8 cycles */
	strh r5, [r12], #2
	strh r6, [r12], #2
	strh r2, [r12], #2
	strh r7, [r12], #2
	/* Derive the next: 48 cycles */
	mov r0, r5
	mov r1, r6
	mov r3, r7
	orn r4, r3, r1
	eors r4, r0
	bics r0, r1
	eors r3, r2
	eors r0, r3
	ands r3, r4
	eors r3, r1
	eors r3, r2
	eor r11, r2, r4
	orr r1, r0, r3
	eors r1, r4
	mov r4, r0
	mov r0, r5
	asrs r0, r0, #4
	bfi r4, r0, #4, #12
	mov r0, r6
	asrs r0, r0, #4
	bfi r11, r0, #4, #12
	mov r5, r1
	mov r0, r2
	asrs r0, r0, #4
	bfi r5, r0, #4, #12
	mov r0, r7
	asrs r0, r0, #4
	bfi r3, r0, #4, #12
	mov r0, r4
	rev16 r0, r0
	mov r1, r11
	eors r0, r1
	mov r1, r3
	ubfx r2, r1, #4, #12
	eor r1, r2, r1, lsl #12
	mov r2, r8
	eors r1, r2
	mov r2, r9
	eors r0, r2
	mov r2, r0
	mov r6, r1
	mov r0, r9
	lsls r1, r0, #1
	and r1, r1, #0x1e
	eor r0, r0, r0, ror #2
	ubfx r0, r0, #2, #1
	eors r0, r1
	mov r9, r0
	subs.w r10, r10, #1
	bne.n .Lrectangle_80_set_key_9
	strh r2, [r12], #2
	strh r5, [r12], #2
	strh r3, [r12], #2
	strh r6, [r12], #2
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11}
	bx lr
.size rectangle_80_set_key, . - rectangle_80_set_key

/*
 * void rectangle_80_encrypt(const rectangle_80_key *expanded, uint8_t *block)
 * The arguments arrive in r0 and r1.
 */
.section .text.rectangle_80_encrypt,"ax",%progbits
.balign 2
.global rectangle_80_encrypt
.type rectangle_80_encrypt, %function
rectangle_80_encrypt:
	push.w {r4, r5, r6}
	mov r12, r0
	mov r5, r1
	/* Load the block: 9 cycles */
	ldrh.w r0, [r5, #0]
	ldrh.w r1, [r5, #2]
	ldrh.w r2, [r5, #4]
	ldrh.w r3, [r5, #6]
	movw r6, #0x19
.Lrectangle_80_encrypt_7:
	/* AddRoundKey: 12 cycles */
	ldrh r4, [r12], #2
	eors r0, r4
	ldrh r4, [r12], #2
	eors r1, r4
	ldrh r4, [r12], #2
	eors r2, r4
	ldrh r4, [r12], #2
	eors r3, r4
	/* SubColumn: 11 cycles */
	orn r4, r3, r1
	eors r4, r0
	bics r0, r1
	eors r3, r2
	eors r0, r3
	ands r3, r4
	eors r3, r1
	eors r3, r2
	eor r1, r2, r4
	orr r2, r0, r3
	eors r2, r4
	/* ShiftRow: 6 cycles */
	asrs r4, r1, #16
	adcs r1, r1
	ubfx r4, r2, #4, #12
	eor r2, r4, r2, lsl #12
	ubfx r4, r3, #3, #13
	eor r3, r4, r3, lsl #13
	subs.w r6, r6, #1
	bne.n .Lrectangle_80_encrypt_7
	/* AddRoundKey: 12 cycles */
	ldrh r4, [r12], #2
	eors r0, r4
	ldrh r4, [r12], #2
	eors r1, r4
	ldrh r4, [r12], #2
	eors r2, r4
	ldrh r4, [r12], #2
	eors r3, r4
	/* Store the block: 8 cycles */
	strh.w r0, [r5, #0]
	strh.w r1, [r5, #2]
	strh.w r2, [r5, #4]
	strh.w r3, [r5, #6]
	/* Return: 8 cycles */
	pop.w {r4, r5, r6}
	bx lr
.size rectangle_80_encrypt, . - rectangle_80_encrypt

/*
 * void rectangle_80_decrypt(const rectangle_80_key *expanded, uint8_t *block)
 * The arguments arrive in r0 and r1.
 */
.section .text.rectangle_80_decrypt,"ax",%progbits
.balign 2
.global rectangle_80_decrypt
.type rectangle_80_decrypt, %function
rectangle_80_decrypt:
	push.w {r4, r5, r6}
	mov r12, r0
	mov r5, r1
	/* Load the block: 10 cycles */
	ldrh.w r0, [r5, #0]
	ldrh.w r1, [r5, #2]
	ldrh.w r2, [r5, #4]
	ldrh.w r3, [r5, #6]
	addw r12, r12, #0xc8
	movw r6, #0x19
.Lrectangle_80_decrypt_7:
	/* AddRoundKey: 13 cycles */
	ldrh r4, [r12], #2
	eors r0, r4
	ldrh r4, [r12], #2
	eors r1, r4
	ldrh r4, [r12], #2
	eors r2, r4
	ldrh r4, [r12], #2
	eors r3, r4
	subw r12, r12, #0x10
	/* Inverse ShiftRow: 6 cycles */
	bfi r1, r1, #16, #15
	lsrs r1, r1, #1
	ubfx r4, r2, #12, #4
	eor r2, r4, r2, lsl #4
	ubfx r4, r3, #13, #3
	eor r3, r4, r3, lsl #3
	/* Inverse SubColumn: 11 cycles */
	and r4, r0, r2
	eors r4, r3
	orrs r3, r0
	eors r3, r2
	eor r2, r1, r3
	eors r0, r2
	eor r1, r4, r0
	orn r0, r0, r4
	eors r0, r3
	orn r3, r1, r3
	eors r3, r4
	subs.w r6, r6, #1
	bne.n .Lrectangle_80_decrypt_7
	/* AddRoundKey: 12 cycles */
	ldrh r4, [r12], #2
	eors r0, r4
	ldrh r4, [r12], #2
	eors r1, r4
	ldrh r4, [r12], #2
	eors r2, r4
	ldrh r4, [r12], #2
	eors r3, r4
	/* Store the block: 8 cycles */
	strh.w r0, [r5, #0]
	strh.w r1, [r5, #2]
	strh.w r2, [r5, #4]
	strh.w r3, [r5, #6]
	/* Return: 8 cycles */
	pop.w {r4, r5, r6}
	bx lr
.size rectangle_80_decrypt, . - rectangle_80_decrypt
