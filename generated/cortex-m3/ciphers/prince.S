/*
 * PRINCE for cortex-m3: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: four rows a word, two blocks together, loops over bytes, 5 shared subroutines. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher prince --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox prince --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x7,0x3,0x9,0x5,0xf,0x2,0x6,0xd,0x0,0x1,0x8,0x4,0xb,0xa,0xc,0xe --output-bits 4 --isa
 *     cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 */
.syntax unified
.thumb

/*
 * void prince_set_key(prince_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.prince_set_key,"ax",%progbits
.balign 2
.global prince_set_key
.type prince_set_key, %function
prince_set_key:
	/* Entry: 7 cycles */
	push.w {r4, r5, r6, r7, r11, lr}
	/* Key schedule: 4 cycles */
	movw r6, #:lower16:prince_constants
	movt r6, #:upper16:prince_constants
	ldr r3, [r1, #12]
	/* Slicing: 10 cycles */
	ldr r2, [r1, #8]
	mov r7, r0
	mov r0, r2
	mov r11, r1
	mov r1, r3
	bl prince_slice_645n2301
	/* Key schedule: 1 cycle */
	mov.w r12, #0xc
.Lprince_set_key_0:
	/* Key schedule: 20 cycles */
	ldm r6!, {r5}
	eors r5, r0
	stm r7!, {r5}
	ldm r6!, {r5}
	eors r5, r1
	stm r7!, {r5}
	ldm r6!, {r4}
	eors r4, r2
	stm r7!, {r4}
	ldm r6!, {r5}
	eors r5, r3
	stm r7!, {r5}
	subs.w r12, r12, #1
	bne.n .Lprince_set_key_0
	/* Key schedule: 6 cycles */
	subs r7, #0xc0
	movs r6, #2
	ldr.w r3, [r11, #4]
	ldr.w r0, [r11, #0]
.Lprince_set_key_1:
	/* Slicing: 28 cycles */
	mov r1, r3
	mov r2, r0
	mov r4, r0
	mov r11, r3
	bl prince_slice_645n2301
	ldr r5, [r7, #0]
	eors r0, r5
	stm r7!, {r0}
	ldr r5, [r7, #0]
	eors r5, r1
	stm r7!, {r5}
	ldr r5, [r7, #0]
	eors r2, r5
	stm r7!, {r2}
	ldr r1, [r7, #0]
	eors r1, r3
	stm r7!, {r1}
	/* Key schedule: 10 cycles */
	rev r3, r4
	rev.w r1, r11
	lsrs r5, r3, #1
	orr r0, r5, r1, lsl #31
	lsrs r4, r1, #1
	orr r1, r4, r3, lsl #31
	eor r2, r1, r3, lsr #31
	rev r0, r0
	rev r3, r2
	adds r7, #0xa0
	subs r6, #1
	bne.n .Lprince_set_key_1
	/* Return: 10 cycles */
	pop.w {r4, r5, r6, r7, r11, pc}
.size prince_set_key, . - prince_set_key

/*
 * void prince_encrypt(const prince_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.prince_encrypt,"ax",%progbits
.balign 2
.global prince_encrypt
.type prince_encrypt, %function
prince_encrypt:
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #4
	str r1, [sp, #0]
	/* Mode: 2 cycles */
	ldr r3, [r1, #4]
	/* Slicing: 18 cycles */
	ldr r2, [r1, #0]
	mov r1, r3
	mov r10, r0
	mov r0, r2
	bl prince_slice_645n2301
	movs r4, #0
	bl prince_core
	bl prince_unslice_645n2301
	/* Mode: 6 cycles */
	ldr r7, [sp, #0]
	str r0, [r7, #0]
	str r1, [r7, #4]
	/* Return: 14 cycles */
	addw sp, sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size prince_encrypt, . - prince_encrypt

/*
 * void prince_decrypt(const prince_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.prince_decrypt,"ax",%progbits
.balign 2
.global prince_decrypt
.type prince_decrypt, %function
prince_decrypt:
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #4
	str r1, [sp, #0]
	/* Mode: 2 cycles */
	ldr r3, [r1, #4]
	/* Slicing: 17 cycles */
	ldr r2, [r1, #0]
	mov r1, r3
	mov r10, r0
	mov r0, r2
	bl prince_slice_645n2301
	bl prince_decrypt_4_words
	bl prince_unslice_645n2301
	/* Mode: 6 cycles */
	ldr r4, [sp, #0]
	str r0, [r4, #0]
	str r1, [r4, #4]
	/* Return: 14 cycles */
	addw sp, sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size prince_decrypt, . - prince_decrypt

/*
 * void prince_cbc_encrypt(const prince_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.prince_cbc_encrypt,"ax",%progbits
.balign 2
.global prince_cbc_encrypt
.type prince_cbc_encrypt, %function
prince_cbc_encrypt:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	mov r6, r2
	str r0, [sp, #0]
	str r1, [sp, #4]
	subs r3, #0
	beq.n .Lprince_cbc_encrypt_end
	/* Mode: 5 cycles */
	ldr r7, [r1, #4]
	ldr r0, [r1, #0]
	mov r1, r7
.Lprince_cbc_encrypt_0:
	/* Mode: 10 cycles */
	str r6, [sp, #8]
	str r3, [sp, #0xc]
	ldr r7, [r6, #0]
	eors r0, r7
	ldr r3, [r6, #4]
	eors r3, r1
	/* Slicing: 17 cycles */
	mov r1, r3
	mov r2, r0
	bl prince_slice_645n2301
	movs r4, #0
	ldr.w r10, [sp, #0]
	bl prince_core
	bl prince_unslice_645n2301
	/* Mode: 9 cycles */
	ldr r6, [sp, #8]
	str r0, [r6, #0]
	str r1, [r6, #4]
	adds r6, #8
	ldr r3, [sp, #0xc]
	subs r3, #1
	beq.n .Lprince_cbc_encrypt_on1
	b.n .Lprince_cbc_encrypt_0
.Lprince_cbc_encrypt_on1:
	/* Mode: 6 cycles */
	ldr r5, [sp, #4]
	str r0, [r5, #0]
	str r1, [r5, #4]
.Lprince_cbc_encrypt_end:
	/* Return: 14 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size prince_cbc_encrypt, . - prince_cbc_encrypt

/*
 * void prince_cbc_decrypt(const prince_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.prince_cbc_decrypt,"ax",%progbits
.balign 2
.global prince_cbc_decrypt
.type prince_cbc_decrypt, %function
prince_cbc_decrypt:
	/* Entry: 17 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	str r1, [sp, #0]
	str r0, [sp, #4]
	subs r3, #0
	beq.n .Lprince_cbc_decrypt_end
.Lprince_cbc_decrypt_1:
	/* Entry: 4 cycles */
	str r2, [sp, #8]
	str r3, [sp, #0xc]
	/* Mode: 2 cycles */
	ldr r3, [r2, #4]
	/* Slicing: 18 cycles */
	ldr r0, [r2, #0]
	mov r1, r3
	mov r2, r0
	bl prince_slice_645n2301
	ldr.w r10, [sp, #4]
	bl prince_decrypt_4_words
	bl prince_unslice_645n2301
	/* Mode: 5 cycles */
	movs r3, #2
	ldr r7, [sp, #0]
	ldr r2, [sp, #8]
.Lprince_cbc_decrypt_0:
	mov r4, r0
	mov r0, r1
	/* Mode: 12 cycles */
	ldr r1, [r7, #0]
	eors r4, r1
	ldr r5, [r2, #0]
	str r5, [r7, #0]
	str r4, [r2, #0]
	adds r7, #4
	adds r2, #4
	mov r1, r0
	subs r3, #1
	bne.n .Lprince_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r3, [sp, #0xc]
	subs r3, #1
	beq.n .Lprince_cbc_decrypt_on2
	b.n .Lprince_cbc_decrypt_1
.Lprince_cbc_decrypt_on2:
.Lprince_cbc_decrypt_end:
	/* Return: 14 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size prince_cbc_decrypt, . - prince_cbc_decrypt

/*
 * void prince_ctr(const prince_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.prince_ctr,"ax",%progbits
.balign 2
.global prince_ctr
.type prince_ctr, %function
prince_ctr:
	/* Entry: 20 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	str r2, [sp, #0]
	str r3, [sp, #4]
	str r0, [sp, #8]
	subs r3, #0
	beq.n .Lprince_ctr_end
	mov r0, r1
.Lprince_ctr_2:
	/* Mode: 12 cycles */
	ldr r7, [r0, #4]
	ldr r5, [r0, #0]
	bl prince_count_up
	str r0, [sp, #0xc]
	ldr r3, [r0, #4]
	/* Slicing: 21 cycles */
	ldr r2, [r0, #0]
	mov r0, r5
	mov r1, r7
	bl prince_slice_645n2301
	movs r4, #0
	ldr.w r10, [sp, #8]
	bl prince_core
	bl prince_unslice_645n2301
	mov r8, r2
	mov r9, r3
	/* Mode: 5 cycles */
	movs r3, #2
	ldr r6, [sp, #4]
	ldr r7, [sp, #0]
.Lprince_ctr_0:
	mov r2, r1
	mov r1, r0
	mov r0, r2
	/* Mode: 30 cycles */
	ldrb r4, [r7, #0]
	eors r4, r1
	strb r4, [r7, #0]
	subs r6, #1
	beq.n .Lprince_ctr_end
	ldrb r4, [r7, #1]
	eor r4, r4, r1, lsr #8
	strb r4, [r7, #1]
	subs r6, #1
	beq.n .Lprince_ctr_end
	ldrb r2, [r7, #2]
	eor r2, r2, r1, lsr #16
	strb r2, [r7, #2]
	subs r6, #1
	beq.n .Lprince_ctr_end
	ldrb r2, [r7, #3]
	eor r4, r2, r1, lsr #24
	strb r4, [r7, #3]
	subs r6, #1
	beq.n .Lprince_ctr_end
	adds r7, #4
	mov r1, r0
	subs r3, #1
	bne.n .Lprince_ctr_0
	/* Mode: 7 cycles */
	ldr r0, [sp, #0xc]
	bl prince_count_up
	movs r3, #2
.Lprince_ctr_1:
	mov r1, r8
	mov r8, r9
	/* Mode: 30 cycles */
	ldrb r2, [r7, #0]
	eors r2, r1
	strb r2, [r7, #0]
	subs r6, #1
	beq.n .Lprince_ctr_end
	ldrb r5, [r7, #1]
	eor r4, r5, r1, lsr #8
	strb r4, [r7, #1]
	subs r6, #1
	beq.n .Lprince_ctr_end
	ldrb r5, [r7, #2]
	eor r2, r5, r1, lsr #16
	strb r2, [r7, #2]
	subs r6, #1
	beq.n .Lprince_ctr_end
	ldrb r2, [r7, #3]
	eor r1, r2, r1, lsr #24
	strb r1, [r7, #3]
	subs r6, #1
	beq.n .Lprince_ctr_end
	adds r7, #4
	mov r9, r8
	subs r3, #1
	bne.n .Lprince_ctr_1
	/* Mode: 4 cycles */
	str r7, [sp, #0]
	str r6, [sp, #4]
	b.n .Lprince_ctr_2
.Lprince_ctr_end:
	/* Return: 14 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size prince_ctr, . - prince_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_slice_645n2301,"ax",%progbits
.balign 2
.type prince_slice_645n2301, %function
prince_slice_645n2301:
	/* Slicing: 40 cycles */
	eor r12, r1, r0, lsr #4
	and r5, r12, #0xf0f0f0f
	eors r1, r5
	eor r5, r0, r5, lsl #4
	eor r0, r3, r2, lsr #4
	and r0, r0, #0xf0f0f0f
	eors r3, r0
	eor r2, r2, r0, lsl #4
	eor r0, r5, r1, lsr #8
	and r0, r0, #0xff00ff
	eors r5, r0
	eor r1, r1, r0, lsl #8
	eor r0, r2, r3, lsr #8
	and r0, r0, #0xff00ff
	eors r2, r0
	eor r12, r3, r0, lsl #8
	eor r0, r5, r1, lsr #16
	uxth r0, r0
	eors r5, r0
	eor r3, r1, r0, lsl #16
	eor r0, r2, r12, lsr #16
	uxth r1, r0
	eors r2, r1
	eor r0, r12, r1, lsl #16
	eor r1, r5, r3, lsr #2
	and r1, r1, #0x33333333
	eors r5, r1
	eor r12, r3, r1, lsl #2
	eor r3, r2, r0, lsr #2
	and r1, r3, #0x33333333
	eor r3, r1, r2
	eor r1, r0, r1, lsl #2
	eor r2, r1, r12, lsr #1
	and r2, r2, #0x55555555
	eors r1, r2
	eor r0, r12, r2, lsl #1
	eor r12, r3, r5, lsr #1
	and r2, r12, #0x55555555
	eors r3, r2
	eor r2, r5, r2, lsl #1
	/* Return: 4 cycles */
	bx lr
.size prince_slice_645n2301, . - prince_slice_645n2301

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r4, r10.
 * Gives r0, r1, r2, r3, r10.
 */
.section .text.prince_core,"ax",%progbits
.balign 2
.type prince_core, %function
prince_core:
	/* Slicing: 1 cycle */
	mov r8, r4
	/* Key and constant: 11 cycles */
	ldm.w r10!, {r4, r5, r6, r7}
	eors r4, r0
	eors r5, r1
	eors r6, r2
	eors r7, r3
	adds.w r9, r8, r10
	movs r3, #5
.Lprince_core_0:
	/* S-layer: 14 cycles */
	orn r0, r7, r5
	bic r2, r7, r5
	ands r7, r6
	orrs r2, r6
	and r1, r2, r4
	bics r0, r1
	orr r1, r4, r7
	ands r1, r0
	eors r1, r5
	eors r6, r1
	ands r1, r4
	bics r2, r1
	bics r5, r1
	orrs r5, r7
	/* M': 36 cycles */
	eor r4, r6, r6, ror #24
	eor r1, r4, r6, ror #16
	and r6, r1, #0x3c003c
	and r7, r1, #0xc300c3
	eor r10, r6, r7, ror #24
	and r11, r1, #0x3c003c00
	eor r12, r10, r11, ror #16
	and r10, r1, #0xc300c300
	eor r1, r10, r12, ror #24
	eor r4, r2, r2, ror #24
	eor r7, r4, r2, ror #16
	and r6, r7, #0xc300c3
	and r2, r7, #0x3c003c00
	eor r2, r6, r2, ror #24
	and r11, r7, #0xc300c300
	eor r6, r2, r11, ror #16
	and r10, r7, #0x3c003c
	eor r2, r10, r6, ror #24
	eor r6, r5, r5, ror #24
	eor r7, r6, r5, ror #16
	and r11, r7, #0x3c003c00
	and r6, r7, #0xc300c300
	eor r11, r11, r6, ror #24
	and r12, r7, #0x3c003c
	eor r4, r11, r12, ror #16
	and r6, r7, #0xc300c3
	eor r7, r6, r4, ror #24
	eor r4, r0, r0, ror #24
	eor r10, r4, r0, ror #16
	and r11, r10, #0xc300c300
	and r6, r10, #0x3c003c
	eor r12, r11, r6, ror #24
	and r5, r10, #0xc300c3
	eor r0, r12, r5, ror #16
	and r5, r10, #0x3c003c00
	eor r6, r5, r0, ror #24
	/* ShiftRows: 52 cycles */
	uxtb r4, r1
	and r5, r1, #0x3f000000
	eor r5, r4, r5, ror #30
	and r11, r1, #0xf0000
	eor r12, r5, r11, ror #28
	and r0, r1, #0x300
	eor r12, r12, r0, ror #26
	and r0, r1, #0xc0000000
	eor r4, r12, r0, ror #6
	and r0, r1, #0xf00000
	eor r12, r4, r0, ror #4
	and r4, r1, #0xfc00
	eor r12, r12, r4, ror #2
	uxtb r1, r2
	and r11, r2, #0x3f000000
	eor r11, r1, r11, ror #30
	and r5, r2, #0xf0000
	eor r5, r11, r5, ror #28
	and r11, r2, #0x300
	eor r4, r5, r11, ror #26
	and r0, r2, #0xc0000000
	eor r11, r4, r0, ror #6
	and r10, r2, #0xf00000
	eor r0, r11, r10, ror #4
	and r2, r2, #0xfc00
	eor r2, r0, r2, ror #2
	uxtb r1, r7
	and r4, r7, #0x3f000000
	eor r1, r1, r4, ror #30
	and r4, r7, #0xf0000
	eor r5, r1, r4, ror #28
	and r11, r7, #0x300
	eor r1, r5, r11, ror #26
	and r11, r7, #0xc0000000
	eor r10, r1, r11, ror #6
	and r5, r7, #0xf00000
	eor r11, r10, r5, ror #4
	and r1, r7, #0xfc00
	eor r1, r11, r1, ror #2
	uxtb r5, r6
	and r7, r6, #0x3f000000
	eor r4, r5, r7, ror #30
	and r10, r6, #0xf0000
	eor r5, r4, r10, ror #28
	and r0, r6, #0x300
	eor r0, r5, r0, ror #26
	and r10, r6, #0xc0000000
	eor r5, r0, r10, ror #6
	and r11, r6, #0xf00000
	eor r0, r5, r11, ror #4
	and r11, r6, #0xfc00
	eor r0, r0, r11, ror #2
	/* Key and constant: 10 cycles */
	ldm.w r9!, {r4, r5, r6, r7}
	eor r4, r4, r12
	eors r5, r2
	eors r6, r1
	eors r7, r0
	adds.w r9, r8, r9
	subs.w r3, r3, #1
	bne.w .Lprince_core_0
	/* S-layer: 14 cycles */
	orn r0, r7, r5
	bic r3, r7, r5
	ands r7, r6
	orrs r3, r6
	and r2, r3, r4
	bics r0, r2
	orr r1, r4, r7
	ands r1, r0
	eors r1, r5
	eors r6, r1
	ands r4, r1
	bics r3, r4
	bics r5, r4
	orrs r5, r7
	/* M': 36 cycles */
	eor r12, r6, r6, ror #24
	eor r12, r12, r6, ror #16
	and r4, r12, #0x3c003c
	and r7, r12, #0xc300c3
	eor r2, r4, r7, ror #24
	and r10, r12, #0x3c003c00
	eor r7, r2, r10, ror #16
	and r1, r12, #0xc300c300
	eor r7, r1, r7, ror #24
	eor r11, r3, r3, ror #24
	eor r2, r11, r3, ror #16
	and r4, r2, #0xc300c3
	and r1, r2, #0x3c003c00
	eor r6, r4, r1, ror #24
	and r3, r2, #0xc300c300
	eor r11, r6, r3, ror #16
	and r10, r2, #0x3c003c
	eor r1, r10, r11, ror #24
	eor r11, r5, r5, ror #24
	eor r5, r11, r5, ror #16
	and r2, r5, #0x3c003c00
	and r10, r5, #0xc300c300
	eor r3, r2, r10, ror #24
	and r4, r5, #0x3c003c
	eor r11, r3, r4, ror #16
	and r6, r5, #0xc300c3
	eor r4, r6, r11, ror #24
	eor r3, r0, r0, ror #24
	eor r0, r3, r0, ror #16
	and r12, r0, #0xc300c300
	and r3, r0, #0x3c003c
	eor r5, r12, r3, ror #24
	and r2, r0, #0xc300c3
	eor r11, r5, r2, ror #16
	and r2, r0, #0x3c003c00
	eor r6, r2, r11, ror #24
	/* S-layer: 16 cycles */
	eor r2, r1, r4
	eor r3, r7, r2
	orn r5, r3, r4
	ands r4, r6
	eors r6, r5
	orrs r2, r6
	eors r1, r2
	orrs r7, r4
	ands r2, r7
	eors r2, r1
	orn r0, r2, r7
	ands r3, r0
	orrs r3, r4
	bics r0, r6
	bics r5, r0
	movs r0, #5
.Lprince_core_1:
	/* Key and constant: 10 cycles */
	ldm.w r9!, {r4, r6, r7, r12}
	eors r5, r4
	eors r1, r6
	eors r2, r7
	eor r3, r12, r3
	adds.w r9, r8, r9
	/* ShiftRows: 52 cycles */
	uxtb r7, r5
	and r4, r5, #0x3f00
	eor r12, r7, r4, ror #30
	and r6, r5, #0xf0000
	eor r10, r12, r6, ror #28
	and r11, r5, #0x3000000
	eor r4, r10, r11, ror #26
	and r10, r5, #0xc000
	eor r4, r4, r10, ror #6
	and r11, r5, #0xf00000
	eor r10, r4, r11, ror #4
	and r6, r5, #0xfc000000
	eor r5, r10, r6, ror #2
	uxtb r6, r1
	and r10, r1, #0x3f00
	eor r4, r6, r10, ror #30
	and r12, r1, #0xf0000
	eor r11, r4, r12, ror #28
	and r7, r1, #0x3000000
	eor r7, r11, r7, ror #26
	and r12, r1, #0xc000
	eor r4, r7, r12, ror #6
	and r7, r1, #0xf00000
	eor r6, r4, r7, ror #4
	and r4, r1, #0xfc000000
	eor r1, r6, r4, ror #2
	uxtb r7, r2
	and r10, r2, #0x3f00
	eor r6, r7, r10, ror #30
	and r4, r2, #0xf0000
	eor r6, r6, r4, ror #28
	and r11, r2, #0x3000000
	eor r4, r6, r11, ror #26
	and r11, r2, #0xc000
	eor r11, r4, r11, ror #6
	and r12, r2, #0xf00000
	eor r6, r11, r12, ror #4
	and r2, r2, #0xfc000000
	eor r10, r6, r2, ror #2
	uxtb r6, r3
	and r7, r3, #0x3f00
	eor r6, r6, r7, ror #30
	and r7, r3, #0xf0000
	eor r7, r6, r7, ror #28
	and r6, r3, #0x3000000
	eor r6, r7, r6, ror #26
	and r4, r3, #0xc000
	eor r4, r6, r4, ror #6
	and r11, r3, #0xf00000
	eor r6, r4, r11, ror #4
	and r2, r3, #0xfc000000
	eor r6, r6, r2, ror #2
	/* M': 36 cycles */
	eor r4, r5, r5, ror #24
	eor r2, r4, r5, ror #16
	and r5, r2, #0x3c003c
	and r7, r2, #0xc300c3
	eor r11, r5, r7, ror #24
	and r7, r2, #0x3c003c00
	eor r3, r11, r7, ror #16
	and r5, r2, #0xc300c300
	eor r7, r5, r3, ror #24
	eor r11, r1, r1, ror #24
	eor r3, r11, r1, ror #16
	and r1, r3, #0xc300c3
	and r4, r3, #0x3c003c00
	eor r5, r1, r4, ror #24
	and r11, r3, #0xc300c300
	eor r4, r5, r11, ror #16
	and r12, r3, #0x3c003c
	eor r1, r12, r4, ror #24
	eor r11, r10, r10, ror #24
	eor r10, r11, r10, ror #16
	and r2, r10, #0x3c003c00
	and r12, r10, #0xc300c300
	eor r3, r2, r12, ror #24
	and r4, r10, #0x3c003c
	eor r11, r3, r4, ror #16
	and r4, r10, #0xc300c3
	eor r4, r4, r11, ror #24
	eor r5, r6, r6, ror #24
	eor r5, r5, r6, ror #16
	and r10, r5, #0xc300c300
	and r2, r5, #0x3c003c
	eor r2, r10, r2, ror #24
	and r10, r5, #0xc300c3
	eor r12, r2, r10, ror #16
	and r6, r5, #0x3c003c00
	eor r6, r6, r12, ror #24
	/* S-layer: 15 cycles */
	eor r2, r1, r4
	eor r3, r7, r2
	orn r5, r3, r4
	ands r4, r6
	eors r6, r5
	orrs r2, r6
	eors r1, r2
	orrs r7, r4
	ands r2, r7
	eors r2, r1
	orn r7, r2, r7
	ands r3, r7
	orrs r3, r4
	bics r7, r6
	bics r5, r7
	subs.w r0, r0, #1
	bne.w .Lprince_core_1
	/* Key and constant: 10 cycles */
	ldm.w r9!, {r0, r4, r6, r7}
	eors r0, r5
	eors r1, r4
	eors r2, r6
	eors r3, r7
	adds.w r10, r8, r9
	/* Return: 4 cycles */
	bx lr
.size prince_core, . - prince_core

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_unslice_645n2301,"ax",%progbits
.balign 2
.type prince_unslice_645n2301, %function
prince_unslice_645n2301:
	/* Slicing: 41 cycles */
	eor r6, r1, r0, lsr #1
	and r6, r6, #0x55555555
	eors r1, r6
	eor r6, r0, r6, lsl #1
	eor r0, r3, r2, lsr #1
	and r0, r0, #0x55555555
	eors r3, r0
	eor r0, r2, r0, lsl #1
	eor r2, r0, r6, lsr #2
	and r2, r2, #0x33333333
	eors r0, r2
	eor r2, r6, r2, lsl #2
	eor r6, r3, r1, lsr #2
	and r6, r6, #0x33333333
	eors r3, r6
	eor r6, r1, r6, lsl #2
	eor r1, r0, r2, lsr #16
	uxth r1, r1
	eors r0, r1
	eor r2, r2, r1, lsl #16
	eor r1, r3, r6, lsr #16
	uxth r1, r1
	eors r3, r1
	eor r6, r6, r1, lsl #16
	eor r1, r0, r2, lsr #8
	and r1, r1, #0xff00ff
	eors r0, r1
	eor r1, r2, r1, lsl #8
	eor r2, r3, r6, lsr #8
	and r2, r2, #0xff00ff
	eors r3, r2
	eor r6, r6, r2, lsl #8
	eor r2, r1, r0, lsr #4
	and r2, r2, #0xf0f0f0f
	eors r1, r2
	eor r0, r0, r2, lsl #4
	eor r2, r6, r3, lsr #4
	and r2, r2, #0xf0f0f0f
	eors r6, r2
	eor r2, r3, r2, lsl #4
	mov r3, r6
	/* Return: 4 cycles */
	bx lr
.size prince_unslice_645n2301, . - prince_unslice_645n2301

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r10.
 * Gives r0, r1, r2, r3, r10.
 */
.section .text.prince_decrypt_4_words,"ax",%progbits
.balign 2
.type prince_decrypt_4_words, %function
prince_decrypt_4_words:
	/* Entry: 2 cycles */
	str lr, [sp, #-4]!
	/* Slicing: 6 cycles */
	addw r10, r10, #0xb0
	mvn r4, #0x1f
	bl prince_core
	/* Return: 6 cycles */
	ldr lr, [sp], #4
	bx lr
.size prince_decrypt_4_words, . - prince_decrypt_4_words

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.prince_count_up,"ax",%progbits
.balign 2
.type prince_count_up, %function
prince_count_up:
	/* Mode: 16 cycles */
	ldr r1, [r0, #4]
	rev r1, r1
	adds.w r2, r1, #1
	mvns r3, r2
	ands r1, r3
	rev r2, r2
	str r2, [r0, #4]
	ldr r2, [r0, #0]
	rev r2, r2
	add.w r1, r2, r1, lsr #31
	rev r1, r1
	str r1, [r0, #0]
	/* Return: 4 cycles */
	bx lr
.size prince_count_up, . - prince_count_up

.section .rodata.prince_constants,"a",%progbits
.balign 4
.type prince_constants, %object
prince_constants:
	.byte 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
	.byte 0x3c, 0x0c, 0xcc, 0xfc, 0xc0, 0xff, 0x3c, 0x0c, 0xc0, 0x00, 0xf0, 0xcc, 0xf3, 0xf3, 0xff, 0xf0
	.byte 0x33, 0x0f, 0x0f, 0xcc, 0xff, 0x00, 0x0c, 0x3c, 0x00, 0x03, 0xc0, 0x30, 0xfc, 0xc3, 0x0f, 0xcc
	.byte 0xf3, 0xff, 0xf3, 0x3f, 0xfc, 0x0c, 0x03, 0x33, 0xfc, 0xf0, 0x30, 0x33, 0xc3, 0x00, 0x33, 0x00
	.byte 0x0f, 0x30, 0x0f, 0x3f, 0x3c, 0xc0, 0xcf, 0xcc, 0x03, 0x03, 0xfc, 0xcc, 0xff, 0xcf, 0xc3, 0xfc
	.byte 0xcc, 0xff, 0xfc, 0xc3, 0x3f, 0x0f, 0xf0, 0x0c, 0x0c, 0xff, 0xff, 0xcf, 0xfc, 0x3c, 0xc3, 0x03
	.byte 0x0c, 0xc3, 0x00, 0x0f, 0x33, 0x0f, 0xcf, 0x00, 0xff, 0xff, 0x0f, 0x30, 0xcf, 0x00, 0x0c, 0xf0
	.byte 0xcf, 0x0c, 0xf3, 0xf3, 0x30, 0xc0, 0xf0, 0xc0, 0xf0, 0x03, 0x0c, 0x33, 0xcc, 0xf3, 0x0c, 0x0f
	.byte 0x33, 0xc3, 0x0f, 0xf3, 0xf0, 0x0c, 0x3c, 0x3f, 0x0f, 0xf0, 0xc0, 0xcc, 0xf0, 0x3c, 0xfc, 0xf3
	.byte 0xf3, 0x33, 0xf3, 0x00, 0xf3, 0x00, 0x33, 0x30, 0xf3, 0x03, 0x30, 0xcf, 0xcf, 0xff, 0xc0, 0x3f
	.byte 0xfc, 0x30, 0x30, 0x30, 0xcc, 0xff, 0x03, 0x00, 0x33, 0x00, 0x00, 0x33, 0xc0, 0xcf, 0x30, 0x03
	.byte 0x3f, 0xc3, 0x03, 0x33, 0xf3, 0xff, 0xc0, 0xf3, 0xf3, 0x00, 0xf0, 0xff, 0x33, 0x3c, 0xcf, 0xf3
.size prince_constants, . - prince_constants
