/*
 * RECTANGLE-128 for cortex-m3: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Written by slicesmith, from the kernels of:
 *
 * slicesmith sbox rectangle --isa cortex-m3 --seed 0 --steps 6000000 --fresh
 * slicesmith word 'y = ((new ^ old) & 0xff) ^ old' --isa cortex-m3 --seed 0 --steps 1000000 --width 16
 *     --fresh
 * slicesmith word 'y = (a << 8) | (b >> 8)' --isa cortex-m3 --seed 0 --steps 1000000 --width 16 --fresh
 * slicesmith word 'y = a ^ b' --isa cortex-m3 --seed 0 --steps 1000000 --width 16 --fresh
 * slicesmith word 'y = ((c << 1) & 31) | (((c >> 4) ^ (c >> 2)) & 1)' --isa cortex-m3 --seed 0 --steps
 *     1000000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 1 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 12 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 13 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 15 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa cortex-m3 --left 3 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox rectangle --inverse --isa cortex-m3 --seed 0 --steps 6000000 --fresh
 */
.syntax unified
.thumb

/*
 * void rectangle_128_set_key(rectangle_128_key *expanded, const uint8_t *key)
 * The arguments arrive in r0 and r1.
 */
.section .text.rectangle_128_set_key,"ax",%progbits
.balign 2
.global rectangle_128_set_key
.type rectangle_128_set_key, %function
rectangle_128_set_key:
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	ldrh.w r12, [r1, #0]
	ldrh.w r5, [r1, #4]
	ldrh.w r2, [r1, #8]
	ldrh.w r6, [r1, #0xc]
	ldrh.w r7, [r1, #2]
	ldrh.w r9, [r1, #6]
	ldrh.w r3, [r1, #0xa]
	ldrh.w r10, [r1, #0xe]
	movw r1, #1
	movw r11, #0x19
.Lrectangle_128_set_key_12:
	mov r8, r9
	mov r9, r3
	mov r3, r11
	str r3, [sp, #-4]!
	/* Store the round key: 12 cycles */
	strh r12, [r0], #2
	strh r5, [r0], #2
	strh r2, [r0], #2
	strh r6, [r0], #2
	str r0, [sp, #-4]!
	str r1, [sp, #-4]!
	/* Derive the next: 69 cycles */
	mov r0, r12
	mov r1, r5
	mov r3, r6
	orn r4, r3, r1
	eors r4, r0
	bics r0, r1
	eors r3, r2
	eors r0, r3
	ands r3, r4
	eors r3, r1
	eors r3, r2
	eor lr, r2, r4
	orr r1, r0, r3
	eors r1, r4
	mov r11, r0
	mov r0, r12
	rev16 r0, r0
	bfi r11, r0, #8, #8
	mov r0, r5
	rev16 r0, r0
	bfi lr, r0, #8, #8
	mov r12, r1
	mov r0, r2
	rev16 r0, r0
	bfi r12, r0, #8, #8
	mov r0, r6
	rev16 r0, r0
	bfi r3, r0, #8, #8
	mov r0, r11
	ubfx r1, r7, #8, #8
	eor r0, r1, r0, lsl #8
	mov r1, lr
	eors r0, r1
	mov r1, r7
	ubfx r2, r11, #8, #8
	eor r1, r2, r1, lsl #8
	mov r2, r8
	eors r1, r2
	mov r2, r3
	mov r3, r9
	eors r2, r3
	mov r3, r10
	mov r4, r12
	eors r3, r4
	ldr r4, [sp], #4
	eors r0, r4
	mov r5, r0
	mov r6, r1
	mov r0, r4
	lsls r1, r0, #1
	and r1, r1, #0x1e
	eor r0, r0, r0, ror #2
	ubfx r0, r0, #2, #1
	eors r0, r1
	ldr r1, [sp], #4
	ldr r4, [sp], #4
	mov r10, r7
	mov r7, r6
	mov r6, r11
	mov r11, r4
	mov r8, r0
	mov r0, r1
	mov r1, r8
	mov r8, r12
	mov r12, r5
	mov r5, r8
	subs.w r11, r11, #1
	bne.n .Lrectangle_128_set_key_12
	strh r12, [r0], #2
	strh r5, [r0], #2
	strh r2, [r0], #2
	strh r6, [r0], #2
	/* Return: 14 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
.size rectangle_128_set_key, . - rectangle_128_set_key

/*
 * void rectangle_128_encrypt(const rectangle_128_key *expanded, uint8_t *block)
 * The arguments arrive in r0 and r1.
 */
.section .text.rectangle_128_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_encrypt
.type rectangle_128_encrypt, %function
rectangle_128_encrypt:
	push.w {r4, r5, r6}
	mov r12, r0
	mov r5, r1
	/* Load the block: 9 cycles */
	ldrh.w r0, [r5, #0]
	ldrh.w r1, [r5, #2]
	ldrh.w r2, [r5, #4]
	ldrh.w r3, [r5, #6]
	movw r6, #0x19
.Lrectangle_128_encrypt_7:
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
	bne.n .Lrectangle_128_encrypt_7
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
.size rectangle_128_encrypt, . - rectangle_128_encrypt

/*
 * void rectangle_128_decrypt(const rectangle_128_key *expanded, uint8_t *block)
 * The arguments arrive in r0 and r1.
 */
.section .text.rectangle_128_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_decrypt
.type rectangle_128_decrypt, %function
rectangle_128_decrypt:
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
.Lrectangle_128_decrypt_7:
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
	bne.n .Lrectangle_128_decrypt_7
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
.size rectangle_128_decrypt, . - rectangle_128_decrypt
