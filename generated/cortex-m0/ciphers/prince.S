/*
 * PRINCE for cortex-m0: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: four rows a word, two blocks together, loops over bytes, 8 shared subroutines. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher prince --isa cortex-m0
 *
 * Its kernels were found by:
 * slicesmith sbox prince --isa cortex-m0 --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0xc,0xe,0xa,0xf,0x4,0x6,0xb,0x1,0xd,0x9,0x8,0x5,0x7,0x2,0x3 --output-bits 4 --isa
 *     cortex-m0 --outputs any --seed 0 --steps 2000000 --fresh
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
	/* Entry: 9 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #8
	str r1, [sp, #0]
	/* Key schedule: 34 cycles */
	mov r6, r0
	bl prince_find_constants_0
	mov r7, r0
	ldrb r5, [r1, #9]
	lsls r4, r5, #8
	ldrb r2, [r1, #8]
	orrs r2, r4
	ldrb r5, [r1, #10]
	lsls r0, r5, #16
	orrs r0, r2
	ldrb r4, [r1, #11]
	lsls r4, r4, #24
	orrs r0, r4
	ldrb r2, [r1, #13]
	lsls r3, r2, #8
	ldrb r4, [r1, #12]
	orrs r3, r4
	ldrb r4, [r1, #14]
	lsls r5, r4, #16
	orrs r3, r5
	ldrb r4, [r1, #15]
	lsls r1, r4, #24
	orrs r3, r1
	/* Slicing: 6 cycles */
	mov r1, r3
	mov r2, r0
	bl prince_slice_645n2301
	/* Key schedule: 1 cycle */
	movs r5, #0xc
.Lprince_set_key_0:
	/* Key schedule: 20 cycles */
	ldm r7!, {r4}
	eors r4, r0
	stm r6!, {r4}
	ldm r7!, {r4}
	eors r4, r1
	stm r6!, {r4}
	ldm r7!, {r4}
	eors r4, r2
	stm r6!, {r4}
	ldm r7!, {r4}
	eors r4, r3
	stm r6!, {r4}
	subs r5, #1
	bne .Lprince_set_key_0
	/* Key schedule: 32 cycles */
	ldr r4, [sp, #0]
	ldrb r3, [r4, #1]
	lsls r0, r3, #8
	ldrb r7, [r4, #0]
	orrs r0, r7
	ldrb r1, [r4, #2]
	lsls r7, r1, #16
	orrs r7, r0
	ldrb r5, [r4, #3]
	lsls r2, r5, #24
	orrs r2, r7
	ldrb r7, [r4, #5]
	lsls r5, r7, #8
	ldrb r1, [r4, #4]
	orrs r1, r5
	ldrb r7, [r4, #6]
	lsls r5, r7, #16
	orrs r5, r1
	ldrb r4, [r4, #7]
	lsls r3, r4, #24
	orrs r3, r5
	subs r6, #0xc0
	movs r1, #2
.Lprince_set_key_1:
	/* Key schedule: 4 cycles */
	str r3, [sp, #0]
	str r1, [sp, #4]
	/* Slicing: 27 cycles */
	mov r0, r2
	mov r1, r3
	mov r7, r2
	bl prince_slice_645n2301
	ldr r4, [r6, #0]
	eors r4, r0
	stm r6!, {r4}
	ldr r0, [r6, #0]
	eors r1, r0
	stm r6!, {r1}
	ldr r1, [r6, #0]
	eors r1, r2
	stm r6!, {r1}
	ldr r1, [r6, #0]
	eors r1, r3
	stm r6!, {r1}
	/* Key schedule: 17 cycles */
	rev r1, r7
	ldr r0, [sp, #0]
	rev r5, r0
	lsrs r7, r1, #1
	lsls r4, r5, #31
	orrs r4, r7
	lsrs r0, r5, #1
	lsls r7, r1, #31
	orrs r0, r7
	lsrs r5, r1, #31
	eors r5, r0
	rev r2, r4
	rev r3, r5
	adds r6, #0xa0
	ldr r1, [sp, #4]
	subs r1, #1
	bne .Lprince_set_key_1
	/* Return: 10 cycles */
	add sp, #8
	pop {r4, r5, r6, r7, pc}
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
	/* Entry: 7 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #4
	/* Mode: 8 cycles */
	mov r2, r1
	mov r7, r0
	bl prince_read
	str r2, [sp, #0]
	/* Slicing: 14 cycles */
	mov r2, r0
	mov r3, r1
	bl prince_slice_645n2301
	bl prince_encrypt_4_words
	bl prince_unslice_645n2301
	/* Mode: 6 cycles */
	ldr r2, [sp, #0]
	bl prince_write
	/* Return: 10 cycles */
	add sp, #4
	pop {r4, r5, r6, r7, pc}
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
	/* Entry: 7 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #4
	/* Mode: 8 cycles */
	mov r2, r1
	mov r7, r0
	bl prince_read
	str r2, [sp, #0]
	/* Slicing: 14 cycles */
	mov r2, r0
	mov r3, r1
	bl prince_slice_645n2301
	bl prince_decrypt_4_words
	bl prince_unslice_645n2301
	/* Mode: 6 cycles */
	ldr r2, [sp, #0]
	bl prince_write
	/* Return: 10 cycles */
	add sp, #4
	pop {r4, r5, r6, r7, pc}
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
	/* Entry: 11 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #0x10
	str r0, [sp, #0]
	cmp r3, #0
	beq .Lprince_cbc_encrypt_end
	/* Mode: 14 cycles */
	mov r5, r2
	mov r2, r1
	mov r6, r3
	bl prince_read
	str r2, [sp, #4]
	mov r2, r5
	mov r5, r0
	mov r3, r6
	mov r6, r1
	mov r1, r3
.Lprince_cbc_encrypt_0:
	/* Mode: 10 cycles */
	str r1, [sp, #8]
	bl prince_read
	str r2, [sp, #0xc]
	eors r0, r5
	eors r1, r6
	/* Slicing: 16 cycles */
	mov r2, r0
	mov r3, r1
	bl prince_slice_645n2301
	ldr r7, [sp, #0]
	bl prince_encrypt_4_words
	bl prince_unslice_645n2301
	/* Mode: 11 cycles */
	ldr r2, [sp, #0xc]
	mov r5, r0
	mov r6, r1
	bl prince_write
	adds r2, #8
	ldr r1, [sp, #8]
	subs r1, #1
	beq .Lprince_cbc_encrypt_on1
	b .Lprince_cbc_encrypt_0
.Lprince_cbc_encrypt_on1:
	/* Mode: 8 cycles */
	mov r0, r5
	mov r1, r6
	ldr r2, [sp, #4]
	bl prince_write
.Lprince_cbc_encrypt_end:
	/* Return: 10 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7, pc}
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
	/* Entry: 14 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #0x10
	str r1, [sp, #0]
	str r0, [sp, #4]
	cmp r3, #0
	beq .Lprince_cbc_decrypt_end
	mov r6, r3
.Lprince_cbc_decrypt_1:
	/* Entry: 2 cycles */
	str r6, [sp, #8]
	/* Mode: 6 cycles */
	bl prince_read
	str r2, [sp, #0xc]
	/* Slicing: 16 cycles */
	mov r2, r0
	mov r3, r1
	bl prince_slice_645n2301
	ldr r7, [sp, #4]
	bl prince_decrypt_4_words
	bl prince_unslice_645n2301
	/* Mode: 5 cycles */
	movs r4, #2
	ldr r3, [sp, #0]
	ldr r2, [sp, #0xc]
.Lprince_cbc_decrypt_0:
	mov r5, r0
	mov r0, r1
	/* Mode: 42 cycles */
	ldrb r6, [r3, #0]
	eors r6, r5
	ldrb r1, [r2, #0]
	strb r1, [r3, #0]
	strb r6, [r2, #0]
	lsrs r7, r5, #8
	ldrb r1, [r3, #1]
	eors r1, r7
	ldrb r7, [r2, #1]
	strb r7, [r3, #1]
	strb r1, [r2, #1]
	lsrs r1, r5, #16
	ldrb r7, [r3, #2]
	eors r1, r7
	ldrb r6, [r2, #2]
	strb r6, [r3, #2]
	strb r1, [r2, #2]
	lsrs r6, r5, #24
	ldrb r5, [r3, #3]
	eors r5, r6
	ldrb r7, [r2, #3]
	strb r7, [r3, #3]
	strb r5, [r2, #3]
	adds r3, #4
	adds r2, #4
	mov r1, r0
	subs r4, #1
	bne .Lprince_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r6, [sp, #8]
	subs r6, #1
	beq .Lprince_cbc_decrypt_on2
	b .Lprince_cbc_decrypt_1
.Lprince_cbc_decrypt_on2:
.Lprince_cbc_decrypt_end:
	/* Return: 10 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7, pc}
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
	/* Entry: 16 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #0x14
	str r2, [sp, #0]
	str r3, [sp, #4]
	str r0, [sp, #8]
	cmp r3, #0
	beq .Lprince_ctr_end
	mov r3, r1
.Lprince_ctr_2:
	mov r2, r3
	/* Mode: 19 cycles */
	bl prince_read
	mov r5, r0
	mov r6, r1
	mov r3, r2
	bl prince_count_up
	mov r2, r3
	bl prince_read
	mov r3, r1
	str r2, [sp, #0xc]
	/* Slicing: 19 cycles */
	mov r1, r6
	mov r2, r0
	mov r0, r5
	bl prince_slice_645n2301
	ldr r7, [sp, #8]
	bl prince_encrypt_4_words
	bl prince_unslice_645n2301
	str r2, [sp, #0x10]
	/* Mode: 5 cycles */
	movs r5, #2
	ldr r7, [sp, #4]
	ldr r6, [sp, #0]
.Lprince_ctr_0:
	mov r4, r0
	mov r0, r1
	/* Mode: 33 cycles */
	ldrb r1, [r6, #0]
	eors r1, r4
	strb r1, [r6, #0]
	subs r7, #1
	beq .Lprince_ctr_end
	lsrs r1, r4, #8
	ldrb r2, [r6, #1]
	eors r2, r1
	strb r2, [r6, #1]
	subs r7, #1
	beq .Lprince_ctr_end
	lsrs r1, r4, #16
	ldrb r2, [r6, #2]
	eors r2, r1
	strb r2, [r6, #2]
	subs r7, #1
	beq .Lprince_ctr_end
	lsrs r1, r4, #24
	ldrb r4, [r6, #3]
	eors r4, r1
	strb r4, [r6, #3]
	subs r7, #1
	beq .Lprince_ctr_end
	adds r6, #4
	mov r1, r0
	subs r5, #1
	bne .Lprince_ctr_0
	/* Mode: 10 cycles */
	mov r5, r3
	ldr r3, [sp, #0xc]
	bl prince_count_up
	movs r4, #2
	ldr r1, [sp, #0x10]
.Lprince_ctr_1:
	mov r0, r1
	mov r1, r5
	/* Mode: 33 cycles */
	ldrb r2, [r6, #0]
	eors r2, r0
	strb r2, [r6, #0]
	subs r7, #1
	beq .Lprince_ctr_end
	lsrs r2, r0, #8
	ldrb r5, [r6, #1]
	eors r2, r5
	strb r2, [r6, #1]
	subs r7, #1
	beq .Lprince_ctr_end
	lsrs r5, r0, #16
	ldrb r2, [r6, #2]
	eors r2, r5
	strb r2, [r6, #2]
	subs r7, #1
	beq .Lprince_ctr_end
	lsrs r0, r0, #24
	ldrb r2, [r6, #3]
	eors r0, r2
	strb r0, [r6, #3]
	subs r7, #1
	beq .Lprince_ctr_end
	adds r6, #4
	mov r5, r1
	subs r4, #1
	bne .Lprince_ctr_1
	/* Mode: 4 cycles */
	str r6, [sp, #0]
	str r7, [sp, #4]
	b .Lprince_ctr_2
.Lprince_ctr_end:
	/* Return: 10 cycles */
	add sp, #0x14
	pop {r4, r5, r6, r7, pc}
.size prince_ctr, . - prince_ctr

/*
 * A subroutine.
 * Gives r0.
 */
.section .text.prince_find_constants_0,"ax",%progbits
.balign 2
.type prince_find_constants_0, %function
prince_find_constants_0:
	/* Key schedule: 2 cycles */
	ldr r0, =prince_constants
	/* Return: 3 cycles */
	bx lr
.size prince_find_constants_0, . - prince_find_constants_0

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_slice_645n2301,"ax",%progbits
.balign 2
.type prince_slice_645n2301, %function
prince_slice_645n2301:
	/* Slicing: 85 cycles */
	lsrs r4, r0, #4
	eors r4, r1
	movs r5, #0xf
	lsls r5, r5, #8
	adds r5, #0xf
	lsls r5, r5, #8
	adds r5, #0xf
	lsls r5, r5, #8
	adds r5, #0xf
	ands r4, r5
	eors r1, r4
	lsls r4, r4, #4
	eors r4, r0
	lsrs r0, r2, #4
	eors r0, r3
	ands r5, r0
	eors r3, r5
	lsls r5, r5, #4
	eors r5, r2
	lsrs r0, r1, #8
	eors r0, r4
	movs r2, #0xff
	lsls r2, r2, #16
	adds r2, #0xff
	ands r0, r2
	eors r4, r0
	lsls r0, r0, #8
	eors r0, r1
	lsrs r1, r3, #8
	eors r1, r5
	ands r1, r2
	eors r5, r1
	lsls r1, r1, #8
	eors r1, r3
	lsrs r2, r0, #16
	eors r2, r4
	uxth r2, r2
	eors r4, r2
	lsls r2, r2, #16
	eors r0, r2
	lsrs r2, r1, #16
	eors r2, r5
	uxth r2, r2
	eors r5, r2
	lsls r2, r2, #16
	eors r1, r2
	lsrs r2, r0, #2
	eors r2, r4
	movs r3, #0x33
	lsls r3, r3, #8
	adds r3, #0x33
	lsls r3, r3, #8
	adds r3, #0x33
	lsls r3, r3, #8
	adds r3, #0x33
	ands r2, r3
	eors r4, r2
	lsls r2, r2, #2
	eors r0, r2
	lsrs r2, r1, #2
	eors r2, r5
	ands r2, r3
	eors r5, r2
	lsls r2, r2, #2
	eors r1, r2
	lsrs r2, r0, #1
	eors r2, r1
	movs r3, #0x55
	lsls r3, r3, #8
	adds r3, #0x55
	lsls r3, r3, #8
	adds r3, #0x55
	lsls r3, r3, #8
	adds r3, #0x55
	ands r2, r3
	eors r1, r2
	lsls r2, r2, #1
	eors r0, r2
	lsrs r2, r4, #1
	eors r2, r5
	ands r2, r3
	eors r5, r2
	lsls r2, r2, #1
	eors r2, r4
	mov r3, r5
	/* Return: 3 cycles */
	bx lr
.size prince_slice_645n2301, . - prince_slice_645n2301

/*
 * A subroutine.
 * Takes r2.
 * Gives r0, r1, r2.
 */
.section .text.prince_read,"ax",%progbits
.balign 2
.type prince_read, %function
prince_read:
	/* Mode: 28 cycles */
	ldrb r3, [r2, #1]
	lsls r0, r3, #8
	ldrb r3, [r2, #0]
	orrs r0, r3
	ldrb r3, [r2, #2]
	lsls r3, r3, #16
	orrs r0, r3
	ldrb r3, [r2, #3]
	lsls r3, r3, #24
	orrs r0, r3
	ldrb r3, [r2, #5]
	lsls r1, r3, #8
	ldrb r3, [r2, #4]
	orrs r1, r3
	ldrb r3, [r2, #6]
	lsls r3, r3, #16
	orrs r1, r3
	ldrb r3, [r2, #7]
	lsls r3, r3, #24
	orrs r1, r3
	/* Return: 3 cycles */
	bx lr
.size prince_read, . - prince_read

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_mix,"ax",%progbits
.balign 2
.type prince_mix, %function
prince_mix:
	/* M': 242 cycles */
	lsrs r4, r0, #8
	movs r5, #0xff
	lsls r5, r5, #8
	adds r5, #0xff
	lsls r5, r5, #8
	adds r5, #0xff
	ands r4, r5
	lsls r5, r0, #8
	movs r6, #0xff
	mvns r6, r6
	ands r5, r6
	eors r4, r5
	lsrs r5, r0, #16
	uxth r5, r5
	eors r4, r5
	lsls r5, r0, #16
	movs r6, #0xff
	lsls r6, r6, #8
	adds r6, #0xff
	lsls r6, r6, #16
	ands r5, r6
	eors r4, r5
	lsrs r5, r0, #24
	uxtb r5, r5
	eors r4, r5
	lsls r5, r0, #24
	movs r6, #0xff
	lsls r6, r6, #24
	ands r5, r6
	eors r4, r5
	movs r0, #0xf
	lsls r0, r0, #16
	adds r0, #0xf
	lsls r0, r0, #10
	ands r0, r4
	lsrs r5, r4, #8
	movs r6, #0xc3
	lsls r6, r6, #8
	ands r5, r6
	eors r0, r5
	lsls r5, r4, #8
	movs r6, #0xc3
	lsls r6, r6, #16
	ands r5, r6
	eors r0, r5
	lsrs r5, r4, #16
	movs r6, #0x3c
	ands r5, r6
	eors r0, r5
	lsls r5, r4, #16
	movs r6, #0xf
	lsls r6, r6, #18
	ands r5, r6
	eors r0, r5
	lsrs r5, r4, #24
	movs r6, #0xc3
	ands r5, r6
	eors r0, r5
	lsls r4, r4, #24
	movs r5, #0xc3
	lsls r5, r5, #24
	ands r4, r5
	eors r0, r4
	lsrs r4, r1, #8
	movs r5, #0xff
	lsls r5, r5, #8
	adds r5, #0xff
	lsls r5, r5, #8
	adds r5, #0xff
	ands r4, r5
	lsls r5, r1, #8
	movs r6, #0xff
	mvns r6, r6
	ands r5, r6
	eors r4, r5
	lsrs r5, r1, #16
	uxth r5, r5
	eors r4, r5
	lsls r5, r1, #16
	movs r6, #0xff
	lsls r6, r6, #8
	adds r6, #0xff
	lsls r6, r6, #16
	ands r5, r6
	eors r4, r5
	lsrs r5, r1, #24
	uxtb r5, r5
	eors r4, r5
	lsls r5, r1, #24
	movs r6, #0xff
	lsls r6, r6, #24
	ands r5, r6
	eors r4, r5
	movs r1, #0xc3
	lsls r1, r1, #16
	adds r1, #0xc3
	lsls r1, r1, #8
	ands r1, r4
	lsrs r5, r4, #8
	movs r6, #0xf
	lsls r6, r6, #16
	adds r6, #0xf
	lsls r6, r6, #2
	ands r5, r6
	eors r1, r5
	lsls r5, r4, #8
	movs r6, #0xf
	lsls r6, r6, #16
	adds r6, #0xf
	lsls r6, r6, #10
	ands r5, r6
	eors r1, r5
	lsrs r5, r4, #16
	movs r6, #0xc3
	ands r5, r6
	eors r1, r5
	lsls r4, r4, #16
	movs r5, #0xc3
	lsls r5, r5, #16
	ands r4, r5
	eors r1, r4
	lsrs r4, r2, #8
	movs r5, #0xff
	lsls r5, r5, #8
	adds r5, #0xff
	lsls r5, r5, #8
	adds r5, #0xff
	ands r4, r5
	lsls r5, r2, #8
	movs r6, #0xff
	mvns r6, r6
	ands r5, r6
	eors r4, r5
	lsrs r5, r2, #16
	uxth r5, r5
	eors r4, r5
	lsls r5, r2, #16
	movs r6, #0xff
	lsls r6, r6, #8
	adds r6, #0xff
	lsls r6, r6, #16
	ands r5, r6
	eors r4, r5
	lsrs r5, r2, #24
	uxtb r5, r5
	eors r4, r5
	lsls r5, r2, #24
	movs r6, #0xff
	lsls r6, r6, #24
	ands r5, r6
	eors r4, r5
	movs r2, #0xf
	lsls r2, r2, #16
	adds r2, #0xf
	lsls r2, r2, #2
	ands r2, r4
	lsrs r5, r4, #8
	movs r6, #0xc3
	lsls r6, r6, #16
	adds r6, #0xc3
	ands r5, r6
	eors r2, r5
	lsls r5, r4, #8
	movs r6, #0xc3
	lsls r6, r6, #16
	adds r6, #0xc3
	lsls r6, r6, #8
	ands r5, r6
	eors r2, r5
	lsrs r5, r4, #16
	movs r6, #0xf
	lsls r6, r6, #10
	ands r5, r6
	eors r2, r5
	lsls r4, r4, #16
	movs r5, #0xf
	lsls r5, r5, #26
	ands r4, r5
	eors r2, r4
	lsrs r4, r3, #8
	movs r5, #0xff
	lsls r5, r5, #8
	adds r5, #0xff
	lsls r5, r5, #8
	adds r5, #0xff
	ands r4, r5
	lsls r5, r3, #8
	movs r6, #0xff
	mvns r6, r6
	ands r5, r6
	eors r4, r5
	lsrs r5, r3, #16
	uxth r5, r5
	eors r4, r5
	lsls r5, r3, #16
	movs r6, #0xff
	lsls r6, r6, #8
	adds r6, #0xff
	lsls r6, r6, #16
	ands r5, r6
	eors r4, r5
	lsrs r5, r3, #24
	uxtb r5, r5
	eors r4, r5
	lsls r5, r3, #24
	movs r6, #0xff
	lsls r6, r6, #24
	ands r5, r6
	eors r4, r5
	movs r3, #0xc3
	lsls r3, r3, #16
	adds r3, #0xc3
	ands r3, r4
	lsrs r5, r4, #8
	movs r6, #0xf
	lsls r6, r6, #10
	ands r5, r6
	eors r3, r5
	lsls r5, r4, #8
	movs r6, #0xf
	lsls r6, r6, #18
	ands r5, r6
	eors r3, r5
	lsrs r5, r4, #16
	movs r6, #0xc3
	lsls r6, r6, #8
	ands r5, r6
	eors r3, r5
	lsls r5, r4, #16
	movs r6, #0xc3
	lsls r6, r6, #24
	ands r5, r6
	eors r3, r5
	lsrs r5, r4, #24
	movs r6, #0x3c
	ands r5, r6
	eors r3, r5
	lsls r4, r4, #24
	movs r5, #0xf
	lsls r5, r5, #26
	ands r4, r5
	eors r3, r4
	/* Return: 3 cycles */
	bx lr
.size prince_mix, . - prince_mix

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r7.
 * Gives r0, r1, r2, r3, r7.
 */
.section .text.prince_encrypt_4_words,"ax",%progbits
.balign 2
.type prince_encrypt_4_words, %function
prince_encrypt_4_words:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #4
	/* Slicing: 1 cycle */
	mov r6, r3
	/* Key and constant: 12 cycles */
	ldm r7!, {r3, r4, r5}
	eors r3, r0
	eors r4, r1
	eors r5, r2
	ldm r7!, {r0}
	eors r0, r6
	movs r6, #5
	mov r1, r5
.Lprince_encrypt_4_words_0:
	mov r2, r4
	/* Key and constant: 2 cycles */
	str r6, [sp, #0]
	/* S-layer: 21 cycles */
	mov r5, r2
	orrs r5, r1
	eors r0, r5
	ands r5, r0
	mov r6, r0
	bics r6, r1
	ands r0, r3
	orrs r3, r6
	eors r6, r1
	eors r6, r2
	ands r2, r3
	eors r0, r6
	orrs r6, r2
	orrs r2, r5
	eors r5, r2
	bics r3, r5
	eors r1, r6
	bl prince_mix
	/* ShiftRows: 124 cycles */
	uxtb r4, r0
	lsrs r5, r0, #2
	movs r6, #0x3f
	lsls r6, r6, #8
	ands r6, r5
	eors r6, r4
	lsls r5, r0, #2
	movs r4, #0x3f
	lsls r4, r4, #26
	ands r5, r4
	eors r5, r6
	lsrs r4, r0, #4
	movs r6, #0xf
	lsls r6, r6, #16
	ands r6, r4
	eors r5, r6
	lsls r4, r0, #4
	movs r6, #0xf
	lsls r6, r6, #20
	ands r6, r4
	eors r6, r5
	lsls r4, r0, #6
	movs r5, #3
	lsls r5, r5, #14
	ands r5, r4
	eors r6, r5
	lsrs r4, r0, #6
	movs r0, #3
	lsls r0, r0, #24
	ands r4, r0
	eors r6, r4
	uxtb r5, r1
	lsrs r4, r1, #2
	movs r0, #0x3f
	lsls r0, r0, #8
	ands r4, r0
	eors r5, r4
	lsls r0, r1, #2
	movs r4, #0x3f
	lsls r4, r4, #26
	ands r0, r4
	eors r5, r0
	lsrs r4, r1, #4
	movs r0, #0xf
	lsls r0, r0, #16
	ands r4, r0
	eors r4, r5
	lsls r5, r1, #4
	movs r0, #0xf
	lsls r0, r0, #20
	ands r0, r5
	eors r0, r4
	lsls r4, r1, #6
	movs r5, #3
	lsls r5, r5, #14
	ands r4, r5
	eors r0, r4
	lsrs r5, r1, #6
	movs r4, #3
	lsls r4, r4, #24
	ands r4, r5
	eors r0, r4
	uxtb r5, r2
	lsrs r1, r2, #2
	movs r4, #0x3f
	lsls r4, r4, #8
	ands r1, r4
	eors r1, r5
	lsls r5, r2, #2
	movs r4, #0x3f
	lsls r4, r4, #26
	ands r5, r4
	eors r5, r1
	lsrs r4, r2, #4
	movs r1, #0xf
	lsls r1, r1, #16
	ands r1, r4
	eors r1, r5
	lsls r5, r2, #4
	movs r4, #0xf
	lsls r4, r4, #20
	ands r4, r5
	eors r1, r4
	lsls r5, r2, #6
	movs r4, #3
	lsls r4, r4, #14
	ands r4, r5
	eors r1, r4
	lsrs r4, r2, #6
	movs r5, #3
	lsls r5, r5, #24
	ands r4, r5
	eors r1, r4
	uxtb r2, r3
	lsrs r4, r3, #2
	movs r5, #0x3f
	lsls r5, r5, #8
	ands r5, r4
	eors r5, r2
	lsls r4, r3, #2
	movs r2, #0x3f
	lsls r2, r2, #26
	ands r4, r2
	eors r5, r4
	lsrs r4, r3, #4
	movs r2, #0xf
	lsls r2, r2, #16
	ands r2, r4
	eors r5, r2
	lsls r4, r3, #4
	movs r2, #0xf
	lsls r2, r2, #20
	ands r2, r4
	eors r5, r2
	lsls r4, r3, #6
	movs r2, #3
	lsls r2, r2, #14
	ands r4, r2
	eors r4, r5
	lsrs r2, r3, #6
	movs r3, #3
	lsls r3, r3, #24
	ands r2, r3
	eors r2, r4
	/* Key and constant: 12 cycles */
	ldm r7!, {r3, r4, r5}
	eors r3, r6
	eors r4, r0
	eors r1, r5
	ldm r7!, {r0}
	eors r0, r2
	ldr r6, [sp, #0]
	subs r6, #1
	beq .Lprince_encrypt_4_words_on0
	b .Lprince_encrypt_4_words_0
.Lprince_encrypt_4_words_on0:
	/* S-layer: 41 cycles */
	mov r6, r4
	orrs r6, r1
	eors r0, r6
	ands r6, r0
	mov r5, r0
	bics r5, r1
	ands r0, r3
	orrs r3, r5
	eors r5, r1
	eors r5, r4
	mov r2, r4
	ands r2, r3
	eors r0, r5
	orrs r5, r2
	orrs r2, r6
	eors r6, r2
	bics r3, r6
	eors r1, r5
	bl prince_mix
	mov r6, r2
	eors r6, r1
	mov r5, r6
	eors r5, r0
	orrs r0, r1
	ands r2, r0
	eors r0, r3
	bics r6, r0
	eors r6, r1
	bics r1, r0
	eors r0, r2
	eors r2, r5
	bics r2, r1
	bics r1, r5
	bics r5, r0
	orrs r5, r3
	eors r0, r5
	bics r5, r1
	movs r1, #5
.Lprince_encrypt_4_words_1:
	mov r3, r0
	/* S-layer: 2 cycles */
	str r1, [sp, #0]
	/* Key and constant: 10 cycles */
	ldm r7!, {r0, r1, r4}
	eors r5, r0
	eors r6, r1
	eors r4, r2
	ldm r7!, {r2}
	eors r3, r2
	/* ShiftRows: 128 cycles */
	uxtb r2, r5
	lsls r1, r5, #2
	movs r0, #0x3f
	lsls r0, r0, #10
	ands r1, r0
	eors r1, r2
	lsrs r2, r5, #2
	movs r0, #0x3f
	lsls r0, r0, #24
	ands r2, r0
	eors r1, r2
	lsrs r2, r5, #4
	movs r0, #0xf
	lsls r0, r0, #16
	ands r0, r2
	eors r0, r1
	lsls r1, r5, #4
	movs r2, #0xf
	lsls r2, r2, #20
	ands r1, r2
	eors r0, r1
	lsrs r1, r5, #6
	movs r2, #3
	lsls r2, r2, #8
	ands r1, r2
	eors r0, r1
	lsls r1, r5, #6
	movs r2, #3
	lsls r2, r2, #30
	ands r1, r2
	eors r0, r1
	uxtb r1, r6
	lsls r5, r6, #2
	movs r2, #0x3f
	lsls r2, r2, #10
	ands r5, r2
	eors r5, r1
	lsrs r1, r6, #2
	movs r2, #0x3f
	lsls r2, r2, #24
	ands r1, r2
	eors r5, r1
	lsrs r1, r6, #4
	movs r2, #0xf
	lsls r2, r2, #16
	ands r1, r2
	eors r5, r1
	lsls r2, r6, #4
	movs r1, #0xf
	lsls r1, r1, #20
	ands r2, r1
	eors r2, r5
	lsrs r1, r6, #6
	movs r5, #3
	lsls r5, r5, #8
	ands r5, r1
	eors r5, r2
	lsls r1, r6, #6
	movs r6, #3
	lsls r6, r6, #30
	ands r1, r6
	eors r1, r5
	uxtb r5, r4
	lsls r6, r4, #2
	movs r2, #0x3f
	lsls r2, r2, #10
	ands r2, r6
	eors r5, r2
	lsrs r2, r4, #2
	movs r6, #0x3f
	lsls r6, r6, #24
	ands r2, r6
	eors r5, r2
	lsrs r2, r4, #4
	movs r6, #0xf
	lsls r6, r6, #16
	ands r2, r6
	eors r2, r5
	lsls r6, r4, #4
	movs r5, #0xf
	lsls r5, r5, #20
	ands r6, r5
	eors r6, r2
	lsrs r2, r4, #6
	movs r5, #3
	lsls r5, r5, #8
	ands r2, r5
	eors r2, r6
	lsls r6, r4, #6
	movs r4, #3
	lsls r4, r4, #30
	ands r6, r4
	eors r2, r6
	uxtb r6, r3
	lsls r5, r3, #2
	movs r4, #0x3f
	lsls r4, r4, #10
	ands r4, r5
	eors r6, r4
	lsrs r4, r3, #2
	movs r5, #0x3f
	lsls r5, r5, #24
	ands r5, r4
	eors r5, r6
	lsrs r6, r3, #4
	movs r4, #0xf
	lsls r4, r4, #16
	ands r6, r4
	eors r5, r6
	lsls r6, r3, #4
	movs r4, #0xf
	lsls r4, r4, #20
	ands r4, r6
	eors r5, r4
	lsrs r6, r3, #6
	movs r4, #3
	lsls r4, r4, #8
	ands r4, r6
	eors r4, r5
	lsls r6, r3, #6
	movs r3, #3
	lsls r3, r3, #30
	ands r3, r6
	eors r3, r4
	bl prince_mix
	/* S-layer: 20 cycles */
	mov r6, r2
	eors r6, r1
	mov r5, r6
	eors r5, r0
	orrs r0, r1
	ands r2, r0
	eors r0, r3
	bics r6, r0
	eors r6, r1
	bics r1, r0
	eors r0, r2
	eors r2, r5
	bics r2, r1
	bics r1, r5
	bics r5, r0
	orrs r5, r3
	eors r0, r5
	bics r5, r1
	ldr r1, [sp, #0]
	subs r1, #1
	beq .Lprince_encrypt_4_words_on1
	b .Lprince_encrypt_4_words_1
.Lprince_encrypt_4_words_on1:
	/* S-layer: 1 cycle */
	mov r3, r0
	/* Key and constant: 10 cycles */
	ldm r7!, {r0, r1, r4}
	eors r0, r5
	eors r1, r6
	eors r2, r4
	ldm r7!, {r6}
	eors r3, r6
	/* Return: 7 cycles */
	add sp, #4
	pop {r4}
	mov lr, r4
	bx lr
.size prince_encrypt_4_words, . - prince_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_unslice_645n2301,"ax",%progbits
.balign 2
.type prince_unslice_645n2301, %function
prince_unslice_645n2301:
	/* Slicing: 85 cycles */
	lsrs r4, r0, #1
	eors r4, r1
	movs r5, #0x55
	lsls r5, r5, #8
	adds r5, #0x55
	lsls r5, r5, #8
	adds r5, #0x55
	lsls r5, r5, #8
	adds r5, #0x55
	ands r4, r5
	eors r1, r4
	lsls r4, r4, #1
	eors r4, r0
	lsrs r0, r2, #1
	eors r0, r3
	ands r5, r0
	eors r3, r5
	lsls r0, r5, #1
	eors r0, r2
	lsrs r5, r4, #2
	eors r5, r0
	movs r2, #0x33
	lsls r2, r2, #8
	adds r2, #0x33
	lsls r2, r2, #8
	adds r2, #0x33
	lsls r2, r2, #8
	adds r2, #0x33
	ands r5, r2
	eors r0, r5
	lsls r5, r5, #2
	eors r4, r5
	lsrs r5, r1, #2
	eors r5, r3
	ands r5, r2
	eors r3, r5
	lsls r5, r5, #2
	eors r5, r1
	lsrs r1, r4, #16
	eors r1, r0
	uxth r1, r1
	eors r0, r1
	lsls r1, r1, #16
	eors r1, r4
	lsrs r4, r5, #16
	eors r4, r3
	uxth r4, r4
	eors r3, r4
	lsls r4, r4, #16
	eors r4, r5
	lsrs r5, r1, #8
	eors r5, r0
	movs r2, #0xff
	lsls r2, r2, #16
	adds r2, #0xff
	ands r5, r2
	eors r0, r5
	lsls r5, r5, #8
	eors r1, r5
	lsrs r5, r4, #8
	eors r5, r3
	ands r5, r2
	eors r3, r5
	lsls r5, r5, #8
	eors r4, r5
	lsrs r5, r0, #4
	eors r5, r1
	movs r2, #0xf
	lsls r2, r2, #8
	adds r2, #0xf
	lsls r2, r2, #8
	adds r2, #0xf
	lsls r2, r2, #8
	adds r2, #0xf
	ands r5, r2
	eors r1, r5
	lsls r5, r5, #4
	eors r0, r5
	lsrs r5, r3, #4
	eors r5, r4
	ands r5, r2
	eors r4, r5
	lsls r2, r5, #4
	eors r2, r3
	mov r3, r4
	/* Return: 3 cycles */
	bx lr
.size prince_unslice_645n2301, . - prince_unslice_645n2301

/*
 * A subroutine.
 * Takes r0, r1, r2.
 * Gives r2.
 */
.section .text.prince_write,"ax",%progbits
.balign 2
.type prince_write, %function
prince_write:
	/* Mode: 22 cycles */
	strb r0, [r2, #0]
	lsrs r3, r0, #8
	strb r3, [r2, #1]
	lsrs r3, r0, #16
	strb r3, [r2, #2]
	lsrs r3, r0, #24
	strb r3, [r2, #3]
	strb r1, [r2, #4]
	lsrs r3, r1, #8
	strb r3, [r2, #5]
	lsrs r3, r1, #16
	strb r3, [r2, #6]
	lsrs r3, r1, #24
	strb r3, [r2, #7]
	/* Return: 3 cycles */
	bx lr
.size prince_write, . - prince_write

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r7.
 * Gives r0, r1, r2, r3, r7.
 */
.section .text.prince_decrypt_4_words,"ax",%progbits
.balign 2
.type prince_decrypt_4_words, %function
prince_decrypt_4_words:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #4
	/* Key and constant: 17 cycles */
	adds r7, #0xb0
	ldm r7!, {r4, r5, r6}
	eors r4, r0
	eors r1, r5
	eors r2, r6
	ldm r7!, {r0}
	eors r0, r3
	subs r7, #0x20
	movs r6, #5
	mov r3, r4
	mov r5, r2
	mov r2, r1
	mov r1, r5
.Lprince_decrypt_4_words_0:
	/* Key and constant: 2 cycles */
	str r6, [sp, #0]
	/* S-layer: 22 cycles */
	mov r4, r2
	orrs r4, r1
	eors r0, r4
	ands r4, r0
	mov r5, r0
	bics r5, r1
	ands r0, r3
	orrs r3, r5
	eors r5, r1
	eors r5, r2
	ands r2, r3
	eors r0, r5
	orrs r5, r2
	orrs r2, r4
	eors r4, r2
	bics r3, r4
	eors r1, r5
	bl prince_mix
	mov r4, r2
	/* ShiftRows: 124 cycles */
	uxtb r5, r0
	lsrs r6, r0, #2
	movs r2, #0x3f
	lsls r2, r2, #8
	ands r2, r6
	eors r2, r5
	lsls r6, r0, #2
	movs r5, #0x3f
	lsls r5, r5, #26
	ands r6, r5
	eors r2, r6
	lsrs r6, r0, #4
	movs r5, #0xf
	lsls r5, r5, #16
	ands r5, r6
	eors r5, r2
	lsls r6, r0, #4
	movs r2, #0xf
	lsls r2, r2, #20
	ands r6, r2
	eors r5, r6
	lsls r6, r0, #6
	movs r2, #3
	lsls r2, r2, #14
	ands r2, r6
	eors r5, r2
	lsrs r2, r0, #6
	movs r6, #3
	lsls r6, r6, #24
	ands r6, r2
	eors r5, r6
	uxtb r2, r1
	lsrs r0, r1, #2
	movs r6, #0x3f
	lsls r6, r6, #8
	ands r6, r0
	eors r6, r2
	lsls r2, r1, #2
	movs r0, #0x3f
	lsls r0, r0, #26
	ands r2, r0
	eors r2, r6
	lsrs r6, r1, #4
	movs r0, #0xf
	lsls r0, r0, #16
	ands r6, r0
	eors r6, r2
	lsls r0, r1, #4
	movs r2, #0xf
	lsls r2, r2, #20
	ands r2, r0
	eors r6, r2
	lsls r2, r1, #6
	movs r0, #3
	lsls r0, r0, #14
	ands r2, r0
	eors r2, r6
	lsrs r0, r1, #6
	movs r1, #3
	lsls r1, r1, #24
	ands r0, r1
	eors r2, r0
	uxtb r0, r4
	lsrs r1, r4, #2
	movs r6, #0x3f
	lsls r6, r6, #8
	ands r6, r1
	eors r0, r6
	lsls r1, r4, #2
	movs r6, #0x3f
	lsls r6, r6, #26
	ands r1, r6
	eors r1, r0
	lsrs r0, r4, #4
	movs r6, #0xf
	lsls r6, r6, #16
	ands r6, r0
	eors r6, r1
	lsls r1, r4, #4
	movs r0, #0xf
	lsls r0, r0, #20
	ands r1, r0
	eors r1, r6
	lsls r0, r4, #6
	movs r6, #3
	lsls r6, r6, #14
	ands r0, r6
	eors r1, r0
	lsrs r4, r4, #6
	movs r0, #3
	lsls r0, r0, #24
	ands r4, r0
	eors r1, r4
	uxtb r4, r3
	lsrs r6, r3, #2
	movs r0, #0x3f
	lsls r0, r0, #8
	ands r6, r0
	eors r6, r4
	lsls r0, r3, #2
	movs r4, #0x3f
	lsls r4, r4, #26
	ands r0, r4
	eors r0, r6
	lsrs r6, r3, #4
	movs r4, #0xf
	lsls r4, r4, #16
	ands r4, r6
	eors r4, r0
	lsls r0, r3, #4
	movs r6, #0xf
	lsls r6, r6, #20
	ands r6, r0
	eors r6, r4
	lsls r4, r3, #6
	movs r0, #3
	lsls r0, r0, #14
	ands r0, r4
	eors r0, r6
	lsrs r4, r3, #6
	movs r6, #3
	lsls r6, r6, #24
	ands r6, r4
	eors r0, r6
	/* Key and constant: 13 cycles */
	ldm r7!, {r3, r4, r6}
	eors r3, r5
	eors r2, r4
	eors r1, r6
	ldm r7!, {r4}
	eors r0, r4
	subs r7, #0x20
	ldr r6, [sp, #0]
	subs r6, #1
	beq .Lprince_decrypt_4_words_on0
	b .Lprince_decrypt_4_words_0
.Lprince_decrypt_4_words_on0:
	/* S-layer: 41 cycles */
	mov r6, r2
	orrs r6, r1
	eors r0, r6
	ands r6, r0
	mov r4, r0
	bics r4, r1
	ands r0, r3
	orrs r3, r4
	eors r4, r1
	eors r4, r2
	ands r2, r3
	eors r0, r4
	orrs r4, r2
	orrs r2, r6
	eors r6, r2
	bics r3, r6
	eors r1, r4
	bl prince_mix
	mov r4, r2
	eors r4, r1
	mov r6, r4
	eors r6, r0
	orrs r0, r1
	ands r2, r0
	eors r0, r3
	bics r4, r0
	eors r4, r1
	bics r1, r0
	eors r0, r2
	eors r2, r6
	bics r2, r1
	bics r1, r6
	bics r6, r0
	orrs r3, r6
	eors r0, r3
	bics r3, r1
	movs r1, #5
	mov r5, r0
.Lprince_decrypt_4_words_1:
	/* S-layer: 2 cycles */
	str r1, [sp, #0]
	/* Key and constant: 10 cycles */
	ldm r7!, {r0, r1, r6}
	eors r3, r0
	eors r4, r1
	eors r2, r6
	ldm r7!, {r1}
	eors r5, r1
	/* ShiftRows: 128 cycles */
	uxtb r6, r3
	lsls r0, r3, #2
	movs r1, #0x3f
	lsls r1, r1, #10
	ands r0, r1
	eors r0, r6
	lsrs r1, r3, #2
	movs r6, #0x3f
	lsls r6, r6, #24
	ands r6, r1
	eors r0, r6
	lsrs r6, r3, #4
	movs r1, #0xf
	lsls r1, r1, #16
	ands r6, r1
	eors r0, r6
	lsls r1, r3, #4
	movs r6, #0xf
	lsls r6, r6, #20
	ands r6, r1
	eors r0, r6
	lsrs r1, r3, #6
	movs r6, #3
	lsls r6, r6, #8
	ands r6, r1
	eors r0, r6
	lsls r1, r3, #6
	movs r6, #3
	lsls r6, r6, #30
	ands r1, r6
	eors r0, r1
	uxtb r1, r4
	lsls r6, r4, #2
	movs r3, #0x3f
	lsls r3, r3, #10
	ands r3, r6
	eors r3, r1
	lsrs r1, r4, #2
	movs r6, #0x3f
	lsls r6, r6, #24
	ands r1, r6
	eors r3, r1
	lsrs r1, r4, #4
	movs r6, #0xf
	lsls r6, r6, #16
	ands r1, r6
	eors r3, r1
	lsls r1, r4, #4
	movs r6, #0xf
	lsls r6, r6, #20
	ands r6, r1
	eors r3, r6
	lsrs r6, r4, #6
	movs r1, #3
	lsls r1, r1, #8
	ands r6, r1
	eors r3, r6
	lsls r1, r4, #6
	movs r6, #3
	lsls r6, r6, #30
	ands r1, r6
	eors r1, r3
	uxtb r6, r2
	lsls r3, r2, #2
	movs r4, #0x3f
	lsls r4, r4, #10
	ands r3, r4
	eors r6, r3
	lsrs r3, r2, #2
	movs r4, #0x3f
	lsls r4, r4, #24
	ands r3, r4
	eors r6, r3
	lsrs r3, r2, #4
	movs r4, #0xf
	lsls r4, r4, #16
	ands r3, r4
	eors r6, r3
	lsls r4, r2, #4
	movs r3, #0xf
	lsls r3, r3, #20
	ands r4, r3
	eors r6, r4
	lsrs r3, r2, #6
	movs r4, #3
	lsls r4, r4, #8
	ands r4, r3
	eors r6, r4
	lsls r2, r2, #6
	movs r4, #3
	lsls r4, r4, #30
	ands r2, r4
	eors r2, r6
	uxtb r4, r5
	lsls r6, r5, #2
	movs r3, #0x3f
	lsls r3, r3, #10
	ands r6, r3
	eors r4, r6
	lsrs r3, r5, #2
	movs r6, #0x3f
	lsls r6, r6, #24
	ands r3, r6
	eors r4, r3
	lsrs r3, r5, #4
	movs r6, #0xf
	lsls r6, r6, #16
	ands r3, r6
	eors r3, r4
	lsls r4, r5, #4
	movs r6, #0xf
	lsls r6, r6, #20
	ands r6, r4
	eors r3, r6
	lsrs r4, r5, #6
	movs r6, #3
	lsls r6, r6, #8
	ands r6, r4
	eors r6, r3
	lsls r3, r5, #6
	movs r5, #3
	lsls r5, r5, #30
	ands r3, r5
	eors r3, r6
	bl prince_mix
	/* S-layer: 22 cycles */
	mov r4, r2
	eors r4, r1
	mov r6, r4
	eors r6, r0
	orrs r0, r1
	ands r2, r0
	eors r0, r3
	bics r4, r0
	eors r4, r1
	bics r1, r0
	mov r5, r0
	eors r5, r2
	eors r2, r6
	bics r2, r1
	bics r1, r6
	bics r6, r5
	orrs r3, r6
	eors r5, r3
	bics r3, r1
	subs r7, #0x20
	ldr r1, [sp, #0]
	subs r1, #1
	beq .Lprince_decrypt_4_words_on1
	b .Lprince_decrypt_4_words_1
.Lprince_decrypt_4_words_on1:
	/* Key and constant: 10 cycles */
	ldm r7!, {r0, r1, r6}
	eors r0, r3
	eors r1, r4
	eors r2, r6
	ldm r7!, {r3}
	eors r3, r5
	/* Return: 7 cycles */
	add sp, #4
	pop {r4}
	mov lr, r4
	bx lr
.size prince_decrypt_4_words, . - prince_decrypt_4_words

/*
 * A subroutine.
 * Takes r3.
 * Gives r3.
 */
.section .text.prince_count_up,"ax",%progbits
.balign 2
.type prince_count_up, %function
prince_count_up:
	/* Mode: 3 cycles */
	adds r3, #8
	movs r2, #1
	movs r0, #8
.Lprince_count_up_0:
	/* Mode: 8 cycles */
	subs r3, #1
	uxtb r2, r2
	ldrb r1, [r3, #0]
	adds r2, r2, r1
	strb r2, [r3, #0]
	lsrs r2, r2, #8
	subs r0, #1
	bne .Lprince_count_up_0
	/* Return: 3 cycles */
	bx lr
.size prince_count_up, . - prince_count_up

.section .rodata.prince_constants,"a",%progbits
.balign 4
.type prince_constants, %object
prince_constants:
	.byte 0x00, 0x00, 0x00, 0x00, 0xff, 0xff, 0xff, 0xff, 0x00, 0x00, 0x00, 0x00, 0xff, 0xff, 0xff, 0xff
	.byte 0xc3, 0xf3, 0x33, 0x03, 0x3f, 0x00, 0xc3, 0xf3, 0xc0, 0x00, 0xf0, 0xcc, 0x0c, 0x0c, 0x00, 0x0f
	.byte 0xcc, 0xf0, 0xf0, 0x33, 0x00, 0xff, 0xf3, 0xc3, 0x00, 0x03, 0xc0, 0x30, 0x03, 0x3c, 0xf0, 0x33
	.byte 0x0c, 0x00, 0x0c, 0xc0, 0x03, 0xf3, 0xfc, 0xcc, 0xfc, 0xf0, 0x30, 0x33, 0x3c, 0xff, 0xcc, 0xff
	.byte 0xf0, 0xcf, 0xf0, 0xc0, 0xc3, 0x3f, 0x30, 0x33, 0x03, 0x03, 0xfc, 0xcc, 0x00, 0x30, 0x3c, 0x03
	.byte 0x33, 0x00, 0x03, 0x3c, 0xc0, 0xf0, 0x0f, 0xf3, 0x0c, 0xff, 0xff, 0xcf, 0x03, 0xc3, 0x3c, 0xfc
	.byte 0xf3, 0x3c, 0xff, 0xf0, 0xcc, 0xf0, 0x30, 0xff, 0xff, 0xff, 0x0f, 0x30, 0x30, 0xff, 0xf3, 0x0f
	.byte 0x30, 0xf3, 0x0c, 0x0c, 0xcf, 0x3f, 0x0f, 0x3f, 0xf0, 0x03, 0x0c, 0x33, 0x33, 0x0c, 0xf3, 0xf0
	.byte 0xcc, 0x3c, 0xf0, 0x0c, 0x0f, 0xf3, 0xc3, 0xc0, 0x0f, 0xf0, 0xc0, 0xcc, 0x0f, 0xc3, 0x03, 0x0c
	.byte 0x0c, 0xcc, 0x0c, 0xff, 0x0c, 0xff, 0xcc, 0xcf, 0xf3, 0x03, 0x30, 0xcf, 0x30, 0x00, 0x3f, 0xc0
	.byte 0x03, 0xcf, 0xcf, 0xcf, 0x33, 0x00, 0xfc, 0xff, 0x33, 0x00, 0x00, 0x33, 0x3f, 0x30, 0xcf, 0xfc
	.byte 0xc0, 0x3c, 0xfc, 0xcc, 0xf3, 0xff, 0xc0, 0xf3, 0xf3, 0x00, 0xf0, 0xff, 0xcc, 0xc3, 0x30, 0x0c
.size prince_constants, . - prince_constants
