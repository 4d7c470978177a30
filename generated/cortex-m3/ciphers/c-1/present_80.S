/*
 * PRESENT-80 for cortex-m3: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [n3 n2 n1 n0], fixsliced over 2 rounds, loops unrolled 3 or 4 times. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher present-80 --isa cortex-m3 --max-flash 2116 --max-ram 470 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith sbox present --inverse --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps
 *     60000000 --fresh
 * slicesmith sbox present --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps 60000000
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
 * void present_80_set_key(present_80_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.present_80_set_key,"ax",%progbits
.balign 2
.global present_80_set_key
.type present_80_set_key, %function
present_80_set_key:
	/* Entry: 10 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	/* Key schedule: 22 cycles */
	ldrh r7, [r1, #8]
	rev16 r4, r7
	ldrh r5, [r1, #6]
	rev16 r2, r5
	ldrh r3, [r1, #4]
	rev16 r3, r3
	ldrh r6, [r1, #2]
	rev16 r5, r6
	ldrh r6, [r1, #0]
	rev16.w r10, r6
	orr r9, r4, r2, lsl #16
	orr r12, r3, r5, lsl #16
	mov.w r8, #0
	movs r4, #0x10
	mov.w lr, #0
	movt lr, #0xfff8
	movw r1, #0x7ff8
.Lpresent_80_set_key_0:
	/* Slicing keys: 34 cycles */
	eor r2, r12, r9, ror #20
	and r7, r2, #0xf0f0f0f
	eor r6, r7, r12
	ror r3, r7, #28
	eor r2, r3, r9, ror #16
	eor r3, r10, r12, ror #20
	and r11, r3, #0xf0f0f0f
	eor r7, r11, r10
	ror r5, r11, #28
	eor r5, r5, r12, ror #16
	eor r3, r6, r2, ror #1
	and r3, r3, #0x55555555
	eors r6, r3
	eor r11, r2, r3, ror #31
	eor r2, r7, r5, ror #1
	and r2, r2, #0x55555555
	eors r7, r2
	eor r3, r5, r2, ror #31
	eor r2, r3, r11, ror #8
	and r5, r2, #0xff00ff
	eors r3, r5
	eor r11, r11, r5, ror #24
	eor r5, r7, r6, ror #8
	and r2, r5, #0xff00ff
	eors r7, r2
	eor r2, r6, r2, ror #24
	eor r5, r3, r11, ror #2
	and r5, r5, #0x33333333
	eors r3, r5
	eor r5, r11, r5, ror #30
	eor r6, r7, r2, ror #2
	and r6, r6, #0x33333333
	eors r7, r6
	eor r2, r2, r6, ror #30
	/* Key schedule: 36 cycles */
	strh r5, [r0, #0]
	strh r2, [r0, #2]
	strh r3, [r0, #4]
	strh r7, [r0, #6]
	ror r5, r9, #16
	eor r6, r5, r9, ror #17
	orn r2, r6, r9, ror #18
	eors r2, r5
	orr r11, r6, r2
	eor r3, r11, r9, ror #15
	eor r5, r3, r9, ror #18
	orn r7, r9, r5, ror #17
	eors r5, r2
	eors r6, r5
	eor r11, r5, r7, ror #15
	eor r5, r2, r7, ror #15
	ands r2, r6
	eors r2, r3
	mov r7, r9
	bfi r9, r12, #0, #19
	and r12, lr, r12
	bfi r12, r10, #0, #16
	lsls r3, r7, #29
	eor r12, r3, r12, ror #19
	ands r7, r1
	lsls r5, r5, #15
	eor r10, r5, r7, ror #3
	bfi r10, r2, #14, #1
	bfi r10, r11, #13, #1
	bfi r10, r6, #12, #1
	adds.w r8, r8, #0x8000
	eor r9, r8, r9, ror #19
	/* Slicing keys: 18 cycles */
	eor r3, r12, r9, ror #17
	and r2, r3, #0x55555555
	eor r5, r2, r12
	ror r11, r2, #31
	eor r11, r11, r9, ror #16
	eor r6, r10, r12, ror #17
	and r6, r6, #0x55555555
	eor r3, r6, r10
	ror r2, r6, #31
	eor r6, r2, r12, ror #16
	eor r7, r6, r11, ror #2
	and r2, r7, #0x33333333
	eors r6, r2
	eor r2, r11, r2, ror #30
	eor r11, r3, r5, ror #2
	and r7, r11, #0x33333333
	eors r3, r7
	eor r5, r5, r7, ror #30
	/* Key schedule: 37 cycles */
	strh r2, [r0, #8]
	strh r5, [r0, #10]
	strh r6, [r0, #12]
	strh r3, [r0, #14]
	ror r2, r9, #16
	eor r5, r2, r9, ror #17
	orn r7, r5, r9, ror #18
	eors r2, r7
	orr r3, r5, r2
	eor r3, r3, r9, ror #15
	eor r6, r3, r9, ror #18
	orn r7, r9, r6, ror #17
	eors r6, r2
	eors r5, r6
	eor r11, r6, r7, ror #15
	eor r7, r2, r7, ror #15
	ands r2, r5
	eors r3, r2
	mov r6, r9
	bfi r9, r12, #0, #19
	and r12, lr, r12
	bfi r12, r10, #0, #16
	lsls r2, r6, #29
	eor r12, r2, r12, ror #19
	ands r6, r1
	lsls r2, r7, #15
	eor r10, r2, r6, ror #3
	bfi r10, r3, #14, #1
	bfi r10, r11, #13, #1
	bfi r10, r5, #12, #1
	adds.w r8, r8, #0x8000
	eor r9, r8, r9, ror #19
	adds r0, #0x10
	subs.w r4, r4, #1
	bne.w .Lpresent_80_set_key_0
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
	/* Entry: 11 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11}
	subs.w r3, r3, #0
	beq.w .Lpresent_80_cbc_encrypt_end
	/* Mode: 10 cycles */
	ldrh r4, [r1, #6]
	ldrh r6, [r1, #4]
	ldrh r5, [r1, #2]
	ldrh r7, [r1, #0]
	mov r10, r1
	mov r11, r3
.Lpresent_80_cbc_encrypt_1:
	/* Mode: 12 cycles */
	ldrh r1, [r2, #0]
	eors r7, r1
	ldrh r1, [r2, #2]
	eors r5, r1
	ldrh r1, [r2, #4]
	eors r1, r6
	ldrh r3, [r2, #6]
	eors r4, r3
	/* Slicing: 32 cycles */
	eor r8, r1, r4, ror #4
	and r6, r8, #0xf0f0f0f
	eors r1, r6
	eor r4, r4, r6, ror #28
	eor r9, r7, r5, ror #4
	and r6, r9, #0xf0f0f0f
	eors r7, r6
	eor r5, r5, r6, ror #28
	eor r6, r1, r4, ror #1
	and r3, r6, #0x55555555
	eors r1, r3
	eor r8, r4, r3, ror #31
	eor r4, r7, r5, ror #1
	and r4, r4, #0x55555555
	eors r7, r4
	eor r3, r5, r4, ror #31
	eor r6, r3, r8, ror #8
	and r4, r6, #0xff00ff
	eors r3, r4
	eor r4, r8, r4, ror #24
	eor r9, r7, r1, ror #8
	and r6, r9, #0xff00ff
	eors r7, r6
	eor r5, r1, r6, ror #24
	eor r8, r4, r3, ror #2
	and r6, r8, #0x33333333
	eors r4, r6
	eor r1, r3, r6, ror #30
	eor r8, r5, r7, ror #2
	and r3, r8, #0x33333333
	eors r5, r3
	eor r6, r7, r3, ror #30
	/* Key addition: 15 cycles */
	ldrh r7, [r0, #0]
	eors r7, r1
	ldrh r1, [r0, #2]
	eors r6, r1
	ldrh r3, [r0, #4]
	eors r3, r4
	ldrh r1, [r0, #6]
	eors r1, r5
	mov r4, r0
	adds r4, #8
	mov.w r9, #5
.Lpresent_80_cbc_encrypt_0:
	/* S-boxes: 13 cycles */
	eors r3, r6
	orn r5, r3, r1
	eors r5, r6
	orr r6, r3, r5
	eors r6, r7
	eors r1, r6
	orn r7, r7, r1
	eors r1, r5
	eors r3, r1
	eors r1, r7
	eors r7, r5
	ands r5, r3
	eors r5, r6
	/* Permutation: 16 cycles */
	eor r12, r1, r3, ror #1
	and r6, r12, #0x55555555
	eors r1, r6
	eor r12, r3, r6, ror #31
	eor r3, r7, r5, ror #1
	and r6, r3, #0x55555555
	eors r7, r6
	eor r3, r5, r6, ror #31
	eor r5, r3, r12, ror #2
	and r5, r5, #0x33333333
	eors r3, r5
	eor r5, r12, r5, ror #30
	eor r6, r7, r1, ror #2
	and r6, r6, #0x33333333
	eors r7, r6
	eor r1, r1, r6, ror #30
	/* Key addition: 12 cycles */
	ldrh r6, [r4, #0]
	eors r5, r6
	ldrh r6, [r4, #2]
	eors r6, r1
	ldrh r1, [r4, #4]
	eors r1, r3
	ldrh r3, [r4, #6]
	eors r7, r3
	/* S-boxes: 13 cycles */
	eors r1, r6
	orn r3, r1, r7
	eors r6, r3
	orr r3, r1, r6
	eors r3, r5
	eors r7, r3
	orn r5, r5, r7
	eors r7, r6
	eors r1, r7
	eors r7, r5
	eors r5, r6
	ands r6, r1
	eors r3, r6
	/* Permutation: 16 cycles */
	eor r6, r7, r1, ror #4
	and r6, r6, #0xf0f0f0f
	eors r7, r6
	eor r6, r1, r6, ror #28
	eor r8, r5, r3, ror #4
	and r1, r8, #0xf0f0f0f
	eors r5, r1
	eor r1, r3, r1, ror #28
	eor r8, r1, r6, ror #8
	and r3, r8, #0xff00ff
	eors r1, r3
	eor r6, r6, r3, ror #24
	eor r12, r5, r7, ror #8
	and r3, r12, #0xff00ff
	eors r5, r3
	eor r7, r7, r3, ror #24
	/* Key addition: 12 cycles */
	ldrh r3, [r4, #8]
	eors r3, r6
	ldrh r6, [r4, #10]
	eors r6, r7
	ldrh r7, [r4, #12]
	eors r1, r7
	ldrh r7, [r4, #14]
	eors r7, r5
	/* S-boxes: 13 cycles */
	eors r1, r6
	orn r5, r1, r7
	eors r6, r5
	orr r5, r1, r6
	eors r5, r3
	eors r7, r5
	orn r3, r3, r7
	eors r7, r6
	eors r1, r7
	eors r7, r3
	eors r3, r6
	ands r6, r1
	eors r6, r5
	/* Permutation: 16 cycles */
	eor r5, r7, r1, ror #1
	and r5, r5, #0x55555555
	eors r7, r5
	eor r8, r1, r5, ror #31
	eor r1, r3, r6, ror #1
	and r1, r1, #0x55555555
	eors r3, r1
	eor r6, r6, r1, ror #31
	eor r12, r6, r8, ror #2
	and r1, r12, #0x33333333
	eors r6, r1
	eor r5, r8, r1, ror #30
	eor r8, r3, r7, ror #2
	and r1, r8, #0x33333333
	eors r3, r1
	eor r1, r7, r1, ror #30
	/* Key addition: 12 cycles */
	ldrh r7, [r4, #16]
	eors r7, r5
	ldrh r5, [r4, #18]
	eors r5, r1
	ldrh r1, [r4, #20]
	eors r1, r6
	ldrh r6, [r4, #22]
	eors r6, r3
	/* S-boxes: 13 cycles */
	eors r1, r5
	orn r3, r1, r6
	eors r5, r3
	orr r3, r1, r5
	eors r3, r7
	eors r6, r3
	orn r7, r7, r6
	eors r6, r5
	eors r1, r6
	eors r6, r7
	eors r7, r5
	ands r5, r1
	eors r5, r3
	/* Permutation: 16 cycles */
	eor r3, r6, r1, ror #4
	and r3, r3, #0xf0f0f0f
	eors r6, r3
	eor r8, r1, r3, ror #28
	eor r12, r7, r5, ror #4
	and r1, r12, #0xf0f0f0f
	eors r7, r1
	eor r1, r5, r1, ror #28
	eor r3, r1, r8, ror #8
	and r5, r3, #0xff00ff
	eors r1, r5
	eor r3, r8, r5, ror #24
	eor r8, r7, r6, ror #8
	and r5, r8, #0xff00ff
	eors r7, r5
	eor r5, r6, r5, ror #24
	/* Key addition: 12 cycles */
	ldrh r6, [r4, #24]
	eors r6, r3
	ldrh r3, [r4, #26]
	eors r5, r3
	ldrh r3, [r4, #28]
	eors r1, r3
	ldrh r3, [r4, #30]
	eors r7, r3
	/* S-boxes: 13 cycles */
	eors r1, r5
	orn r3, r1, r7
	eors r3, r5
	orr r5, r1, r3
	eors r5, r6
	eors r7, r5
	orn r6, r6, r7
	eors r7, r3
	eors r1, r7
	eors r7, r6
	eors r6, r3
	ands r3, r1
	eors r5, r3
	/* Permutation: 16 cycles */
	eor r12, r7, r1, ror #1
	and r3, r12, #0x55555555
	eors r7, r3
	eor r1, r1, r3, ror #31
	eor r12, r6, r5, ror #1
	and r3, r12, #0x55555555
	eors r6, r3
	eor r5, r5, r3, ror #31
	eor r12, r5, r1, ror #2
	and r3, r12, #0x33333333
	eors r5, r3
	eor r1, r1, r3, ror #30
	eor r3, r6, r7, ror #2
	and r3, r3, #0x33333333
	eors r6, r3
	eor r3, r7, r3, ror #30
	/* Key addition: 12 cycles */
	ldrh r7, [r4, #32]
	eors r1, r7
	ldrh r7, [r4, #34]
	eors r3, r7
	ldrh r7, [r4, #36]
	eors r5, r7
	ldrh r7, [r4, #38]
	eors r6, r7
	/* S-boxes: 13 cycles */
	eors r5, r3
	orn r7, r5, r6
	eors r3, r7
	orr r7, r5, r3
	eors r7, r1
	eors r6, r7
	orn r1, r1, r6
	eors r6, r3
	eors r5, r6
	eors r6, r1
	eors r1, r3
	ands r3, r5
	eors r7, r3
	/* Permutation: 16 cycles */
	eor r12, r6, r5, ror #4
	and r3, r12, #0xf0f0f0f
	eors r6, r3
	eor r12, r5, r3, ror #28
	eor r5, r1, r7, ror #4
	and r3, r5, #0xf0f0f0f
	eors r1, r3
	eor r5, r7, r3, ror #28
	eor r3, r5, r12, ror #8
	and r3, r3, #0xff00ff
	eors r5, r3
	eor r7, r12, r3, ror #24
	eor r12, r1, r6, ror #8
	and r3, r12, #0xff00ff
	eors r1, r3
	eor r3, r6, r3, ror #24
	/* Key addition: 13 cycles */
	ldrh r6, [r4, #40]
	eors r7, r6
	ldrh r6, [r4, #42]
	eors r6, r3
	ldrh r3, [r4, #44]
	eors r3, r5
	ldrh r5, [r4, #46]
	eors r1, r5
	adds r4, #0x30
	subs.w r9, r9, #1
	bne.w .Lpresent_80_cbc_encrypt_0
	/* S-boxes: 13 cycles */
	eors r3, r6
	orn r5, r3, r1
	eors r5, r6
	orr r6, r3, r5
	eors r6, r7
	eors r1, r6
	orn r7, r7, r1
	eors r1, r5
	eors r3, r1
	eors r1, r7
	eors r7, r5
	ands r5, r3
	eors r5, r6
	/* Permutation: 16 cycles */
	eor r6, r1, r3, ror #1
	and r6, r6, #0x55555555
	eors r1, r6
	eor r8, r3, r6, ror #31
	eor r3, r7, r5, ror #1
	and r3, r3, #0x55555555
	eors r7, r3
	eor r6, r5, r3, ror #31
	eor r9, r6, r8, ror #2
	and r5, r9, #0x33333333
	eors r6, r5
	eor r3, r8, r5, ror #30
	eor r12, r7, r1, ror #2
	and r5, r12, #0x33333333
	eors r7, r5
	eor r5, r1, r5, ror #30
	/* Key addition: 12 cycles */
	ldrh r1, [r4, #0]
	eors r3, r1
	ldrh r1, [r4, #2]
	eors r5, r1
	ldrh r1, [r4, #4]
	eors r1, r6
	ldrh r6, [r4, #6]
	eors r7, r6
	/* Slicing: 20 cycles */
	eor r4, r5, r3, ror #1
	and r4, r4, #0x55555555
	eors r5, r4
	eor r8, r3, r4, ror #31
	eor r3, r7, r1, ror #1
	and r6, r3, #0x55555555
	eors r7, r6
	eor r4, r1, r6, ror #31
	eor r6, r4, r8, ror #2
	and r3, r6, #0x33333333
	eors r4, r3
	eor r1, r8, r3, ror #30
	eor r3, r7, r5, ror #2
	and r6, r3, #0x33333333
	eors r7, r6
	eor r6, r5, r6, ror #30
	rev16 r7, r7
	rev16 r5, r4
	rev16 r6, r6
	rev16 r4, r1
	/* Mode: 9 cycles */
	strh r7, [r2, #0]
	strh r5, [r2, #2]
	strh r6, [r2, #4]
	strh r4, [r2, #6]
	adds r2, #8
	subs.w r11, r11, #1
	bne.w .Lpresent_80_cbc_encrypt_1
	/* Mode: 9 cycles */
	mov r0, r10
	strh r7, [r0, #0]
	strh r5, [r0, #2]
	strh r6, [r0, #4]
	strh r4, [r0, #6]
.Lpresent_80_cbc_encrypt_end:
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11}
	bx lr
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
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r11, lr}
	subs.w r3, r3, #0
	beq.w .Lpresent_80_cbc_decrypt_end
	mov r9, r0
	mov lr, r3
.Lpresent_80_cbc_decrypt_1:
	/* Mode: 12 cycles */
	ldrh r3, [r2, #6]
	rev16 r0, r3
	ldrh r5, [r2, #4]
	rev16 r7, r5
	ldrh r6, [r2, #2]
	rev16 r4, r6
	ldrh r6, [r2, #0]
	rev16 r6, r6
	/* Slicing: 16 cycles */
	eor r11, r7, r0, ror #1
	and r5, r11, #0x55555555
	eors r7, r5
	eor r8, r0, r5, ror #31
	eor r11, r6, r4, ror #1
	and r5, r11, #0x55555555
	eors r6, r5
	eor r4, r4, r5, ror #31
	eor r11, r4, r8, ror #2
	and r0, r11, #0x33333333
	eors r4, r0
	eor r5, r8, r0, ror #30
	eor r8, r6, r7, ror #2
	and r0, r8, #0x33333333
	eors r6, r0
	eor r3, r7, r0, ror #30
	/* Key addition: 15 cycles */
	ldrh.w r7, [r9, #0xf8]
	eors r5, r7
	ldrh.w r7, [r9, #0xfa]
	eors r3, r7
	ldrh.w r7, [r9, #0xfc]
	eors r7, r4
	ldrh.w r0, [r9, #0xfe]
	eors r0, r6
	mov r11, r9
	addw r11, r11, #0xf8
	movs r6, #0xf
.Lpresent_80_cbc_decrypt_0:
	/* Permutation: 16 cycles */
	eor r4, r3, r5, ror #1
	and r4, r4, #0x55555555
	eors r3, r4
	eor r5, r5, r4, ror #31
	eor r4, r0, r7, ror #1
	and r4, r4, #0x55555555
	eors r0, r4
	eor r7, r7, r4, ror #31
	eor r4, r7, r5, ror #2
	and r4, r4, #0x33333333
	eors r7, r4
	eor r5, r5, r4, ror #30
	eor r4, r0, r3, ror #2
	and r4, r4, #0x33333333
	eors r0, r4
	eor r3, r3, r4, ror #30
	/* S-boxes: 13 cycles */
	eors r3, r0
	orn r4, r3, r0
	eors r7, r4
	eors r5, r7
	orn r4, r3, r5
	eors r0, r4
	orn r4, r0, r7
	eors r3, r4
	eors r3, r5
	eors r7, r3
	eors r7, r0
	bic r4, r7, r3
	eors r0, r4
	/* Key addition: 12 cycles */
	ldrh r4, [r11, #-8]
	eors r5, r4
	ldrh r4, [r11, #-6]
	eors r7, r4
	ldrh r4, [r11, #-4]
	eors r3, r4
	ldrh r4, [r11, #-2]
	eors r0, r4
	/* Permutation: 16 cycles */
	eor r4, r7, r5, ror #4
	and r4, r4, #0xf0f0f0f
	eors r7, r4
	eor r5, r5, r4, ror #28
	eor r4, r0, r3, ror #4
	and r4, r4, #0xf0f0f0f
	eors r0, r4
	eor r3, r3, r4, ror #28
	eor r4, r3, r5, ror #8
	and r4, r4, #0xff00ff
	eors r3, r4
	eor r5, r5, r4, ror #24
	eor r4, r0, r7, ror #8
	and r4, r4, #0xff00ff
	eors r0, r4
	eor r7, r7, r4, ror #24
	/* S-boxes: 13 cycles */
	eors r7, r0
	orn r4, r7, r0
	eors r3, r4
	eors r5, r3
	orn r4, r7, r5
	eors r0, r4
	orn r4, r0, r3
	eors r7, r4
	eors r7, r5
	eors r3, r7
	eors r3, r0
	bic r4, r3, r7
	eors r0, r4
	/* Key addition: 13 cycles */
	ldrh r4, [r11, #-16]
	eors r5, r4
	ldrh r4, [r11, #-14]
	eors r3, r4
	ldrh r4, [r11, #-12]
	eors r7, r4
	ldrh r4, [r11, #-10]
	eors r0, r4
	subw r11, r11, #0x10
	subs r6, #1
	bne.n .Lpresent_80_cbc_decrypt_0
	/* Permutation: 16 cycles */
	eor r8, r3, r5, ror #1
	and r4, r8, #0x55555555
	eors r3, r4
	eor r6, r5, r4, ror #31
	eor r5, r0, r7, ror #1
	and r5, r5, #0x55555555
	eors r0, r5
	eor r4, r7, r5, ror #31
	eor r12, r4, r6, ror #2
	and r7, r12, #0x33333333
	eors r4, r7
	eor r5, r6, r7, ror #30
	eor r6, r0, r3, ror #2
	and r6, r6, #0x33333333
	eors r0, r6
	eor r6, r3, r6, ror #30
	/* S-boxes: 13 cycles */
	eors r6, r0
	orn r7, r6, r0
	eors r7, r4
	eors r5, r7
	orn r3, r6, r5
	eors r3, r0
	orn r0, r3, r7
	eors r6, r0
	eors r6, r5
	eors r7, r6
	eors r7, r3
	bic r0, r7, r6
	eors r0, r3
	/* Key addition: 12 cycles */
	ldrh r4, [r11, #-8]
	eors r5, r4
	ldrh r3, [r11, #-6]
	eors r3, r7
	ldrh r4, [r11, #-4]
	eors r6, r4
	ldrh r7, [r11, #-2]
	eors r0, r7
	/* Slicing: 32 cycles */
	eor r12, r3, r5, ror #1
	and r7, r12, #0x55555555
	eors r3, r7
	eor r8, r5, r7, ror #31
	eor r4, r0, r6, ror #1
	and r7, r4, #0x55555555
	eors r0, r7
	eor r5, r6, r7, ror #31
	eor r6, r5, r8, ror #2
	and r4, r6, #0x33333333
	eors r5, r4
	eor r11, r8, r4, ror #30
	eor r6, r0, r3, ror #2
	and r4, r6, #0x33333333
	eors r0, r4
	eor r3, r3, r4, ror #30
	eor r12, r3, r11, ror #4
	and r7, r12, #0xf0f0f0f
	eors r3, r7
	eor r4, r11, r7, ror #28
	eor r11, r0, r5, ror #4
	and r7, r11, #0xf0f0f0f
	eors r0, r7
	eor r5, r5, r7, ror #28
	eor r7, r4, r5, ror #8
	and r7, r7, #0xff00ff
	eors r4, r7
	eor r5, r5, r7, ror #24
	eor r7, r3, r0, ror #8
	and r7, r7, #0xff00ff
	eors r3, r7
	eor r6, r0, r7, ror #24
	/* Mode: 37 cycles */
	ldrh r7, [r1, #0]
	eors r7, r3
	ldrh r3, [r2, #0]
	strh r3, [r1, #0]
	strh r7, [r2, #0]
	ldrh r3, [r1, #2]
	eors r4, r3
	ldrh r7, [r2, #2]
	strh r7, [r1, #2]
	strh r4, [r2, #2]
	ldrh r7, [r1, #4]
	eors r6, r7
	ldrh r0, [r2, #4]
	strh r0, [r1, #4]
	strh r6, [r2, #4]
	ldrh r4, [r1, #6]
	eors r5, r4
	ldrh r3, [r2, #6]
	strh r3, [r1, #6]
	strh r5, [r2, #6]
	adds r2, #8
	subs.w lr, lr, #1
	bne.w .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_end:
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r11, pc}
.size present_80_cbc_decrypt, . - present_80_cbc_decrypt

.section .note.GNU-stack,"",%progbits
