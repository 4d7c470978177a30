/*
 * PRESENT-80 for cortex-m3: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: 16-bit slices. No branch and no address depends on key or data.
 * Written by: slicesmith cipher present-80 --isa cortex-m3 --max-flash 2116 --max-ram 470 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps 60000000
 *     --fresh
 * slicesmith sbox 0x0,0x7,0xa,0x1,0xd,0x2,0x3,0xe,0x9,0xc,0x4,0xb,0x6,0x5,0xf,0x8 --output-bits 4 --isa
 *     cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 */
.syntax unified
.thumb

/*
 * void present_80_set_key(present_80_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.present_80_set_key,"ax",%progbits
.balign 2
.global present_80_set_key
.type present_80_set_key, %function
present_80_set_key:
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r10, r0
	/* Key schedule: 33 cycles */
	ldrh r0, [r1, #0]
	lsrs r7, r0, #8
	uxtb r7, r7
	uxtb r0, r0
	orr r7, r7, r0, lsl #8
	ldrh r0, [r1, #2]
	lsrs r2, r0, #8
	uxtb r2, r2
	uxtb r0, r0
	orr r9, r2, r0, lsl #8
	ldrh r3, [r1, #4]
	lsrs r6, r3, #8
	uxtb r2, r6
	uxtb r4, r3
	orr lr, r2, r4, lsl #8
	ldrh r0, [r1, #6]
	lsrs r2, r0, #8
	uxtb r6, r2
	uxtb r2, r0
	orr r4, r6, r2, lsl #8
	ldrh r6, [r1, #8]
	lsrs r5, r6, #8
	uxtb r5, r5
	uxtb r6, r6
	orr r0, r5, r6, lsl #8
	movs r5, #1
	mov.w r8, #0x20
	mov r2, r10
.Lpresent_80_set_key_0:
	/* Key schedule: 71 cycles */
	lsrs r1, r7, #8
	uxtb r6, r1
	uxtb r1, r7
	orr r12, r6, r1, lsl #8
	lsr r3, r9, #8
	uxtb r3, r3
	uxtb.w r6, r9
	orr r11, r3, r6, lsl #8
	lsr r6, lr, #8
	uxtb r1, r6
	uxtb.w r6, lr
	orr r1, r1, r6, lsl #8
	lsrs r3, r4, #8
	uxtb r6, r3
	uxtb r3, r4
	orr r3, r6, r3, lsl #8
	strh.w r12, [r2, #0]
	strh.w r11, [r2, #2]
	strh r1, [r2, #4]
	strh r3, [r2, #6]
	uxth r3, r4
	lsrs r3, r3, #3
	orr r12, r3, lr, lsl #13
	uxth.w r6, lr
	lsrs r6, r6, #3
	orr r11, r6, r9, lsl #13
	uxth.w r1, r9
	lsrs r1, r1, #3
	orr lr, r1, r7, lsl #13
	uxth r7, r7
	lsrs r6, r7, #3
	orr r9, r6, r0, lsl #13
	uxth r0, r0
	lsrs r1, r0, #3
	orr r1, r1, r4, lsl #13
	uxth r7, r1
	lsrs r7, r7, #1
	lsrs r3, r7, #1
	lsrs r0, r3, #1
	eors r3, r7
	orn r6, r3, r0
	eors r7, r6
	orr r6, r3, r7
	eors r6, r1
	eors r0, r6
	orn r4, r1, r0
	eors r0, r7
	eors r3, r0
	eors r0, r4
	eors r4, r7
	ands r7, r3
	eors r7, r6
	and r4, r4, #0x1000
	and r7, r7, #0x1000
	orr r4, r7, r4, lsl #1
	and r6, r0, #0x1000
	orr r7, r6, r4, lsl #1
	and r3, r3, #0x1000
	orr r7, r3, r7, lsl #1
	movw r3, #0xfff
	ands r3, r1
	orrs r7, r3
	eor r0, r12, r5, lsl #15
	uxth r3, r5
	eor r4, r11, r3, lsr #1
	adds r5, #1
	adds r2, #8
	subs.w r8, r8, #1
	bne.n .Lpresent_80_set_key_0
	/* Key schedule: 4 cycles */
	mov.w r8, #0x10
	movw r1, #0xdddd
	movw r0, #0xfff
	mov r2, r10
.Lpresent_80_set_key_1:
	/* Key schedule: 2 cycles */
	ldrh r3, [r2, #2]
	/* Slicing: 22 cycles */
	ldrh r7, [r2, #0]
	eor r10, r7, r3, lsr #1
	and r6, r10, #0x55555555
	eors r7, r6
	eor r6, r3, r6, lsl #1
	ldrh r3, [r2, #6]
	ldrh r5, [r2, #4]
	eor r12, r5, r3, lsr #1
	and r4, r12, #0x55555555
	eors r5, r4
	eor r10, r3, r4, lsl #1
	eor r4, r6, r10, lsr #2
	and r3, r4, #0x33333333
	eors r6, r3
	eor r4, r10, r3, lsl #2
	eor lr, r7, r5, lsr #2
	and r3, lr, #0x33333333
	eors r7, r3
	eor r5, r5, r3, lsl #2
	/* Key schedule: 14 cycles */
	eors r4, r1
	eors r5, r1
	eors r6, r1
	eors r7, r1
	strh r4, [r2, #0]
	strh r5, [r2, #2]
	strh r6, [r2, #4]
	strh r7, [r2, #6]
	ldrh r7, [r2, #10]
	/* Slicing: 38 cycles */
	ldrh r4, [r2, #8]
	eor r3, r4, r7, lsr #4
	and r3, r3, #0xf0f0f0f
	eors r4, r3
	eor r12, r7, r3, lsl #4
	ldrh r3, [r2, #14]
	ldrh r5, [r2, #12]
	eor r9, r5, r3, lsr #4
	and r7, r9, #0xf0f0f0f
	eors r5, r7
	eor r3, r3, r7, lsl #4
	eor r6, r4, r12, lsr #1
	and r7, r6, #0x55555555
	eors r4, r7
	eor r9, r12, r7, lsl #1
	eor r12, r5, r3, lsr #1
	and r7, r12, #0x55555555
	eors r5, r7
	eor r7, r3, r7, lsl #1
	eor r3, r7, r9, lsr #8
	and r6, r3, #0xff00ff
	eors r7, r6
	eor r6, r9, r6, lsl #8
	eor lr, r5, r4, lsr #8
	and r3, lr, #0xff00ff
	eors r5, r3
	eor r3, r4, r3, lsl #8
	eor r4, r6, r7, lsr #2
	and r4, r4, #0x33333333
	eors r6, r4
	eor r4, r7, r4, lsl #2
	eor r10, r3, r5, lsr #2
	and r7, r10, #0x33333333
	eors r3, r7
	eor r7, r5, r7, lsl #2
	/* Key schedule: 13 cycles */
	eors r4, r0
	eors r7, r0
	eors r6, r0
	eors r3, r0
	strh r4, [r2, #8]
	strh r7, [r2, #10]
	strh r6, [r2, #12]
	strh r3, [r2, #14]
	adds r2, #0x10
	subs.w r8, r8, #1
	bne.n .Lpresent_80_set_key_1
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_80_set_key, . - present_80_set_key

/*
 * void present_80_cbc_encrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_80_cbc_encrypt,"ax",%progbits
.balign 2
.global present_80_cbc_encrypt
.type present_80_cbc_encrypt, %function
present_80_cbc_encrypt:
	/* Entry: 12 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subs.w r3, r3, #0
	beq.w .Lpresent_80_cbc_encrypt_end
	/* Mode: 8 cycles */
	ldrh r7, [r1, #6]
	ldrh r4, [r1, #4]
	ldrh r5, [r1, #2]
	ldrh.w r9, [r1, #0]
	/* Slicing: 1 cycle */
	movw r8, #0x2222
	/* Mode: 3 cycles */
	mov lr, r1
	mov r11, r0
	mov r10, r3
.Lpresent_80_cbc_encrypt_1:
	/* Mode: 12 cycles */
	ldrh r3, [r2, #0]
	eor r3, r3, r9
	ldrh r1, [r2, #2]
	eors r5, r1
	ldrh r1, [r2, #4]
	eors r1, r4
	ldrh r4, [r2, #6]
	eors r4, r7
	/* Slicing: 22 cycles */
	eor r7, r3, r5, lsr #1
	and r0, r7, #0x55555555
	eors r3, r0
	eor r5, r5, r0, lsl #1
	eor r7, r1, r4, lsr #1
	and r0, r7, #0x55555555
	eors r1, r0
	eor r12, r4, r0, lsl #1
	eor r6, r5, r12, lsr #2
	and r0, r6, #0x33333333
	eors r5, r0
	eor r7, r12, r0, lsl #2
	eor r4, r3, r1, lsr #2
	and r0, r4, #0x33333333
	eors r3, r0
	eor r6, r1, r0, lsl #2
	eor r1, r8, r7
	eor r4, r8, r6
	eor r5, r8, r5
	eor r3, r8, r3
	mov.w r12, #0xf
	mov r6, r11
.Lpresent_80_cbc_encrypt_0:
	/* addRoundKey: 12 cycles */
	ldrh r0, [r6, #0]
	eors r1, r0
	ldrh r0, [r6, #2]
	eors r4, r0
	ldrh r7, [r6, #4]
	eors r7, r5
	ldrh r5, [r6, #6]
	eors r5, r3
	/* sBoxLayer: 13 cycles */
	eors r4, r7
	bic r3, r5, r4
	eors r3, r7
	ands r7, r4
	eors r7, r1
	eors r5, r7
	eors r4, r5
	eors r5, r3
	orrs r1, r5
	eors r1, r3
	eors r5, r1
	orrs r3, r4
	eors r3, r7
	/* pLayer: 16 cycles */
	eor r0, r1, r4, lsr #4
	and r0, r0, #0xf0f0f0f
	eors r1, r0
	eor r7, r4, r0, lsl #4
	eor r0, r5, r3, lsr #4
	and r4, r0, #0xf0f0f0f
	eors r5, r4
	eor r3, r3, r4, lsl #4
	eor r4, r7, r3, lsr #8
	and r4, r4, #0xff00ff
	eors r7, r4
	eor r0, r3, r4, lsl #8
	eor r4, r1, r5, lsr #8
	and r3, r4, #0xff00ff
	eors r1, r3
	eor r3, r5, r3, lsl #8
	/* addRoundKey: 12 cycles */
	ldrh r4, [r6, #8]
	eors r4, r7
	ldrh r5, [r6, #10]
	eors r1, r5
	ldrh r5, [r6, #12]
	eors r5, r0
	ldrh r0, [r6, #14]
	eors r3, r0
	/* sBoxLayer: 13 cycles */
	eors r1, r5
	bic r7, r3, r1
	eors r7, r5
	ands r5, r1
	eors r5, r4
	eors r3, r5
	eors r1, r3
	eors r3, r7
	orrs r4, r3
	eors r4, r7
	eors r3, r4
	orrs r7, r1
	eors r5, r7
	/* pLayer: 17 cycles */
	eor r9, r4, r1, lsr #1
	and r7, r9, #0x55555555
	eors r4, r7
	eor r9, r1, r7, lsl #1
	eor r1, r3, r5, lsr #1
	and r7, r1, #0x55555555
	eors r3, r7
	eor r5, r5, r7, lsl #1
	eor r1, r5, r9, lsr #2
	and r0, r1, #0x33333333
	eors r5, r0
	eor r1, r9, r0, lsl #2
	eor r9, r3, r4, lsr #2
	and r7, r9, #0x33333333
	eors r3, r7
	eor r4, r4, r7, lsl #2
	adds r6, #0x10
	subs.w r12, r12, #1
	bne.n .Lpresent_80_cbc_encrypt_0
	/* addRoundKey: 12 cycles */
	ldrh r7, [r6, #0]
	eors r1, r7
	ldrh r0, [r6, #2]
	eors r4, r0
	ldrh r7, [r6, #4]
	eors r5, r7
	ldrh r7, [r6, #6]
	eors r7, r3
	/* sBoxLayer: 13 cycles */
	eors r4, r5
	bic r3, r7, r4
	eors r3, r5
	ands r5, r4
	eors r5, r1
	eors r7, r5
	eors r4, r7
	eors r7, r3
	orrs r1, r7
	eors r1, r3
	eors r7, r1
	orrs r3, r4
	eors r3, r5
	/* pLayer: 16 cycles */
	eor r0, r1, r4, lsr #4
	and r0, r0, #0xf0f0f0f
	eors r1, r0
	eor r4, r4, r0, lsl #4
	eor r0, r7, r3, lsr #4
	and r5, r0, #0xf0f0f0f
	eors r7, r5
	eor r3, r3, r5, lsl #4
	eor r0, r4, r3, lsr #8
	and r0, r0, #0xff00ff
	eors r4, r0
	eor r0, r3, r0, lsl #8
	eor r12, r1, r7, lsr #8
	and r3, r12, #0xff00ff
	eors r1, r3
	eor r7, r7, r3, lsl #8
	/* addRoundKey: 16 cycles */
	ldrh r5, [r6, #8]
	eors r4, r5
	ldrh r3, [r6, #10]
	eors r3, r1
	ldrh r5, [r6, #12]
	eors r0, r5
	ldrh r1, [r6, #14]
	eors r1, r7
	mvns r6, r4
	mvns r3, r3
	mvns r7, r0
	mvns r1, r1
	/* Slicing: 32 cycles */
	eor r5, r3, r6, lsr #1
	and r0, r5, #0x55555555
	eors r3, r0
	eor r4, r6, r0, lsl #1
	eor r12, r1, r7, lsr #1
	and r6, r12, #0x55555555
	eors r1, r6
	eor r6, r7, r6, lsl #1
	eor r9, r6, r4, lsr #2
	and r0, r9, #0x33333333
	eors r6, r0
	eor r12, r4, r0, lsl #2
	eor r5, r1, r3, lsr #2
	and r4, r5, #0x33333333
	eors r1, r4
	eor r4, r3, r4, lsl #2
	eor r3, r4, r12, lsr #4
	and r0, r3, #0xf0f0f0f
	eors r4, r0
	eor r7, r12, r0, lsl #4
	eor r9, r1, r6, lsr #4
	and r5, r9, #0xf0f0f0f
	eors r1, r5
	eor r12, r6, r5, lsl #4
	eor r9, r7, r12, lsr #8
	and r6, r9, #0xff00ff
	eors r7, r6
	eor r5, r12, r6, lsl #8
	eor r0, r4, r1, lsr #8
	and r3, r0, #0xff00ff
	eors r4, r3
	eor r9, r1, r3, lsl #8
	/* Mode: 9 cycles */
	strh.w r9, [r2, #0]
	strh r5, [r2, #2]
	strh r4, [r2, #4]
	strh r7, [r2, #6]
	adds r2, #8
	subs.w r10, r10, #1
	beq.n .Lpresent_80_cbc_encrypt_on2
	b.n .Lpresent_80_cbc_encrypt_1
.Lpresent_80_cbc_encrypt_on2:
	/* Mode: 9 cycles */
	mov r6, lr
	strh.w r9, [r6, #0]
	strh r5, [r6, #2]
	strh r4, [r6, #4]
	strh r7, [r6, #6]
.Lpresent_80_cbc_encrypt_end:
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_80_cbc_encrypt, . - present_80_cbc_encrypt

/*
 * void present_80_cbc_decrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_80_cbc_decrypt,"ax",%progbits
.balign 2
.global present_80_cbc_decrypt
.type present_80_cbc_decrypt, %function
present_80_cbc_decrypt:
	/* Entry: 12 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subs.w r3, r3, #0
	beq.w .Lpresent_80_cbc_decrypt_end
	/* addRoundKey: 1 cycle */
	movw r10, #0x2222
	/* Entry: 2 cycles */
	mov r9, r0
	mov r11, r3
.Lpresent_80_cbc_decrypt_1:
	/* Mode: 2 cycles */
	ldrh r3, [r2, #2]
	/* Slicing: 45 cycles */
	ldrh r0, [r2, #0]
	eor r12, r0, r3, lsr #4
	and r7, r12, #0xf0f0f0f
	eors r0, r7
	eor r12, r3, r7, lsl #4
	ldrh r6, [r2, #6]
	ldrh r4, [r2, #4]
	eor r8, r4, r6, lsr #4
	and r3, r8, #0xf0f0f0f
	eors r4, r3
	eor r3, r6, r3, lsl #4
	eor lr, r0, r12, lsr #1
	and r7, lr, #0x55555555
	eors r0, r7
	eor lr, r12, r7, lsl #1
	eor r7, r4, r3, lsr #1
	and r6, r7, #0x55555555
	eors r4, r6
	eor r6, r3, r6, lsl #1
	eor r5, r6, lr, lsr #8
	and r5, r5, #0xff00ff
	eors r6, r5
	eor r7, lr, r5, lsl #8
	eor lr, r4, r0, lsr #8
	and r3, lr, #0xff00ff
	eors r4, r3
	eor r3, r0, r3, lsl #8
	eor r5, r7, r6, lsr #2
	and r5, r5, #0x33333333
	eors r7, r5
	eor r5, r6, r5, lsl #2
	eor r8, r3, r4, lsr #2
	and r6, r8, #0x33333333
	eors r3, r6
	eor r0, r4, r6, lsl #2
	mvns r6, r5
	mvns r4, r0
	mvns r0, r7
	mvns r5, r3
	mov lr, r9
	addw lr, lr, #0x100
	mov.w r12, #0xf
.Lpresent_80_cbc_decrypt_0:
	/* addRoundKey: 12 cycles */
	ldrh r7, [lr, #-8]
	eors r7, r6
	ldrh r6, [lr, #-6]
	eors r4, r6
	ldrh r3, [lr, #-4]
	eors r3, r0
	ldrh r6, [lr, #-2]
	eors r6, r5
	/* pLayer: 16 cycles */
	eor r5, r4, r7, lsr #4
	and r5, r5, #0xf0f0f0f
	eors r4, r5
	eor r5, r7, r5, lsl #4
	eor r7, r6, r3, lsr #4
	and r7, r7, #0xf0f0f0f
	eors r6, r7
	eor r8, r3, r7, lsl #4
	eor r3, r5, r8, lsr #8
	and r7, r3, #0xff00ff
	eors r5, r7
	eor r3, r8, r7, lsl #8
	eor r7, r4, r6, lsr #8
	and r0, r7, #0xff00ff
	eors r4, r0
	eor r0, r6, r0, lsl #8
	/* sBoxLayer: 13 cycles */
	eors r0, r4
	bic r6, r0, r4
	eors r6, r3
	eor r3, r5, r6
	eors r5, r0
	orrs r0, r3
	eors r0, r4
	eors r0, r5
	and r7, r5, r0
	eors r7, r6
	bics r6, r0
	eors r5, r6
	eors r0, r5
	/* addRoundKey: 12 cycles */
	ldrh r4, [lr, #-16]
	eors r3, r4
	ldrh r6, [lr, #-14]
	eors r5, r6
	ldrh r4, [lr, #-12]
	eors r4, r0
	ldrh r0, [lr, #-10]
	eors r0, r7
	/* pLayer: 16 cycles */
	eor r8, r5, r3, lsr #1
	and r6, r8, #0x55555555
	eors r5, r6
	eor r8, r3, r6, lsl #1
	eor r7, r0, r4, lsr #1
	and r6, r7, #0x55555555
	eors r0, r6
	eor r7, r4, r6, lsl #1
	eor r4, r7, r8, lsr #2
	and r6, r4, #0x33333333
	eors r7, r6
	eor r4, r8, r6, lsl #2
	eor r3, r0, r5, lsr #2
	and r3, r3, #0x33333333
	eors r0, r3
	eor r3, r5, r3, lsl #2
	/* sBoxLayer: 14 cycles */
	eors r0, r3
	bic r5, r0, r3
	eors r7, r5
	eor r6, r4, r7
	eors r4, r0
	orrs r0, r6
	eors r0, r3
	eors r0, r4
	and r5, r4, r0
	eors r5, r7
	bics r7, r0
	eors r4, r7
	eors r0, r4
	subw lr, lr, #0x10
	subs.w r12, r12, #1
	bne.n .Lpresent_80_cbc_decrypt_0
	/* addRoundKey: 12 cycles */
	ldrh r8, [lr, #-8]
	eor r8, r8, r6
	ldrh r7, [lr, #-6]
	eors r7, r4
	ldrh r3, [lr, #-4]
	eors r0, r3
	ldrh r4, [lr, #-2]
	eors r5, r4
	/* pLayer: 16 cycles */
	eor r12, r7, r8, lsr #4
	and r3, r12, #0xf0f0f0f
	eors r7, r3
	eor r3, r8, r3, lsl #4
	eor r12, r5, r0, lsr #4
	and r6, r12, #0xf0f0f0f
	eors r5, r6
	eor r0, r0, r6, lsl #4
	eor r12, r3, r0, lsr #8
	and r6, r12, #0xff00ff
	eors r3, r6
	eor r0, r0, r6, lsl #8
	eor r6, r7, r5, lsr #8
	and r4, r6, #0xff00ff
	eors r7, r4
	eor r5, r5, r4, lsl #8
	/* sBoxLayer: 13 cycles */
	eors r5, r7
	bic r4, r5, r7
	eors r0, r4
	eor r6, r3, r0
	eors r3, r5
	orrs r5, r6
	eors r5, r7
	eors r5, r3
	and r7, r3, r5
	eors r7, r0
	bics r0, r5
	eors r0, r3
	eors r5, r0
	/* addRoundKey: 16 cycles */
	ldrh r3, [lr, #-16]
	eors r3, r6
	ldrh r4, [lr, #-14]
	eors r0, r4
	ldrh r4, [lr, #-12]
	eors r5, r4
	ldrh r4, [lr, #-10]
	eors r7, r4
	eor lr, r10, r3
	eor r0, r10, r0
	eor r6, r10, r5
	eor r4, r10, r7
	/* Slicing: 16 cycles */
	eor r3, r0, lr, lsr #1
	and r7, r3, #0x55555555
	eors r0, r7
	eor r12, lr, r7, lsl #1
	eor lr, r4, r6, lsr #1
	and r7, lr, #0x55555555
	eors r4, r7
	eor r5, r6, r7, lsl #1
	eor r6, r5, r12, lsr #2
	and r3, r6, #0x33333333
	eors r5, r3
	eor r7, r12, r3, lsl #2
	eor r8, r4, r0, lsr #2
	and r3, r8, #0x33333333
	eors r4, r3
	eor r6, r0, r3, lsl #2
	/* Mode: 37 cycles */
	ldrh r0, [r1, #0]
	eors r0, r4
	ldrh r3, [r2, #0]
	strh r3, [r1, #0]
	strh r0, [r2, #0]
	ldrh r4, [r1, #2]
	eors r5, r4
	ldrh r4, [r2, #2]
	strh r4, [r1, #2]
	strh r5, [r2, #2]
	ldrh r3, [r1, #4]
	eors r6, r3
	ldrh r5, [r2, #4]
	strh r5, [r1, #4]
	strh r6, [r2, #4]
	ldrh r0, [r1, #6]
	eors r0, r7
	ldrh r3, [r2, #6]
	strh r3, [r1, #6]
	strh r0, [r2, #6]
	adds r2, #8
	subs.w r11, r11, #1
	beq.n .Lpresent_80_cbc_decrypt_on2
	b.n .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_on2:
.Lpresent_80_cbc_decrypt_end:
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_80_cbc_decrypt, . - present_80_cbc_decrypt
