/*
 * LED-64 for cortex-m3: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: four rows a word, two blocks together, loops over bytes, 5 shared subroutines. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher led-64 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps 60000000
 *     --fresh
 * slicesmith linear led-mixcolumns --isa cortex-m3 --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith linear led-mixcolumns --isa cortex-m3 --inverse --outputs any --seed 0 --steps 4000000
 *     --fresh
 * slicesmith sbox present --inverse --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps
 *     60000000 --fresh
 */
.syntax unified
.thumb

/*
 * void led_64_set_key(led_64_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.led_64_set_key,"ax",%progbits
.balign 2
.global led_64_set_key
.type led_64_set_key, %function
led_64_set_key:
	/* Entry: 4 cycles */
	push.w {r5, r6, lr}
	/* Key schedule: 2 cycles */
	ldr r3, [r1, #4]
	/* Slicing: 17 cycles */
	ldr r2, [r1, #0]
	mov r1, r3
	mov r5, r0
	mov r0, r2
	bl led_64_slice_6452n301
	str r0, [r5, #0]
	str r1, [r5, #4]
	str r2, [r5, #8]
	str r3, [r5, #12]
	/* Return: 8 cycles */
	pop.w {r5, r6, lr}
	bx lr
.size led_64_set_key, . - led_64_set_key

/*
 * void led_64_encrypt(const led_64_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.led_64_encrypt,"ax",%progbits
.balign 2
.global led_64_encrypt
.type led_64_encrypt, %function
led_64_encrypt:
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #4
	str r1, [sp, #0]
	/* Mode: 2 cycles */
	ldr r3, [r1, #4]
	/* Slicing: 18 cycles */
	ldr r2, [r1, #0]
	mov r1, r3
	mov r12, r0
	mov r0, r2
	bl led_64_slice_6452n301
	mov r6, r12
	bl led_64_encrypt_4_words
	bl led_64_unslice_6452n301
	/* Mode: 6 cycles */
	ldr r4, [sp, #0]
	str r0, [r4, #0]
	str r1, [r4, #4]
	/* Return: 15 cycles */
	addw sp, sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
.size led_64_encrypt, . - led_64_encrypt

/*
 * void led_64_decrypt(const led_64_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.led_64_decrypt,"ax",%progbits
.balign 2
.global led_64_decrypt
.type led_64_decrypt, %function
led_64_decrypt:
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #4
	str r1, [sp, #0]
	/* Mode: 2 cycles */
	ldr r3, [r1, #4]
	/* Slicing: 18 cycles */
	ldr r2, [r1, #0]
	mov r1, r3
	mov r12, r0
	mov r0, r2
	bl led_64_slice_6452n301
	mov r6, r12
	bl led_64_decrypt_4_words
	bl led_64_unslice_6452n301
	/* Mode: 6 cycles */
	ldr r4, [sp, #0]
	str r0, [r4, #0]
	str r1, [r4, #4]
	/* Return: 15 cycles */
	addw sp, sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
.size led_64_decrypt, . - led_64_decrypt

/*
 * void led_64_cbc_encrypt(const led_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.led_64_cbc_encrypt,"ax",%progbits
.balign 2
.global led_64_cbc_encrypt
.type led_64_cbc_encrypt, %function
led_64_cbc_encrypt:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	mov r4, r1
	str r0, [sp, #0]
	str r4, [sp, #4]
	subs r3, #0
	beq.n .Lled_64_cbc_encrypt_end
	/* Mode: 6 cycles */
	ldr r1, [r4, #4]
	ldr r0, [r4, #0]
	mov r7, r2
	mov r8, r3
.Lled_64_cbc_encrypt_0:
	/* Mode: 10 cycles */
	str r7, [sp, #8]
	str.w r8, [sp, #0xc]
	ldr r5, [r7, #0]
	eors r0, r5
	ldr r3, [r7, #4]
	eors r1, r3
	/* Slicing: 16 cycles */
	mov r2, r0
	mov r3, r1
	bl led_64_slice_6452n301
	ldr r6, [sp, #0]
	bl led_64_encrypt_4_words
	bl led_64_unslice_6452n301
	/* Mode: 9 cycles */
	ldr r7, [sp, #8]
	str r0, [r7, #0]
	str r1, [r7, #4]
	adds r7, #8
	ldr.w r8, [sp, #0xc]
	subs.w r8, r8, #1
	beq.n .Lled_64_cbc_encrypt_on1
	b.n .Lled_64_cbc_encrypt_0
.Lled_64_cbc_encrypt_on1:
	/* Mode: 6 cycles */
	ldr r5, [sp, #4]
	str r0, [r5, #0]
	str r1, [r5, #4]
.Lled_64_cbc_encrypt_end:
	/* Return: 15 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
.size led_64_cbc_encrypt, . - led_64_cbc_encrypt

/*
 * void led_64_cbc_decrypt(const led_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.led_64_cbc_decrypt,"ax",%progbits
.balign 2
.global led_64_cbc_decrypt
.type led_64_cbc_decrypt, %function
led_64_cbc_decrypt:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	str r1, [sp, #0]
	str r0, [sp, #4]
	subs r3, #0
	beq.n .Lled_64_cbc_decrypt_end
	mov r5, r2
.Lled_64_cbc_decrypt_1:
	/* Entry: 4 cycles */
	str r5, [sp, #8]
	str r3, [sp, #0xc]
	/* Mode: 2 cycles */
	ldr r3, [r5, #4]
	/* Slicing: 18 cycles */
	ldr r2, [r5, #0]
	mov r0, r2
	mov r1, r3
	bl led_64_slice_6452n301
	ldr r6, [sp, #4]
	bl led_64_decrypt_4_words
	bl led_64_unslice_6452n301
	/* Mode: 5 cycles */
	movs r4, #2
	ldr r6, [sp, #0]
	ldr r5, [sp, #8]
.Lled_64_cbc_decrypt_0:
	mov r2, r0
	mov r0, r1
	/* Mode: 12 cycles */
	ldr r1, [r6, #0]
	eors r2, r1
	ldr r3, [r5, #0]
	str r3, [r6, #0]
	str r2, [r5, #0]
	adds r6, #4
	adds r5, #4
	mov r1, r0
	subs r4, #1
	bne.n .Lled_64_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r3, [sp, #0xc]
	subs r3, #1
	beq.n .Lled_64_cbc_decrypt_on2
	b.n .Lled_64_cbc_decrypt_1
.Lled_64_cbc_decrypt_on2:
.Lled_64_cbc_decrypt_end:
	/* Return: 15 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
.size led_64_cbc_decrypt, . - led_64_cbc_decrypt

/*
 * void led_64_ctr(const led_64_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.led_64_ctr,"ax",%progbits
.balign 2
.global led_64_ctr
.type led_64_ctr, %function
led_64_ctr:
	/* Entry: 20 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	str r2, [sp, #0]
	str r3, [sp, #4]
	str r0, [sp, #8]
	subs r3, #0
	beq.n .Lled_64_ctr_end
	mov r0, r1
.Lled_64_ctr_2:
	/* Mode: 13 cycles */
	ldr r6, [r0, #4]
	ldr r7, [r0, #0]
	bl led_64_count_up
	mov r1, r6
	str r0, [sp, #0xc]
	ldr r3, [r0, #4]
	/* Slicing: 18 cycles */
	ldr r2, [r0, #0]
	mov r0, r7
	bl led_64_slice_6452n301
	ldr r6, [sp, #8]
	bl led_64_encrypt_4_words
	bl led_64_unslice_6452n301
	mov r10, r2
	/* Mode: 5 cycles */
	movs r5, #2
	ldr r6, [sp, #4]
	ldr r4, [sp, #0]
.Lled_64_ctr_0:
	mov r2, r1
	mov r1, r0
	mov r0, r2
	/* Mode: 30 cycles */
	ldrb r7, [r4, #0]
	eors r7, r1
	strb r7, [r4, #0]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	ldrb r7, [r4, #1]
	eor r2, r7, r1, lsr #8
	strb r2, [r4, #1]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	ldrb r7, [r4, #2]
	eor r7, r7, r1, lsr #16
	strb r7, [r4, #2]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	ldrb r7, [r4, #3]
	eor r7, r7, r1, lsr #24
	strb r7, [r4, #3]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	adds r4, #4
	mov r1, r0
	subs r5, #1
	bne.n .Lled_64_ctr_0
	/* Mode: 8 cycles */
	ldr r0, [sp, #0xc]
	mov r7, r3
	bl led_64_count_up
	movs r2, #2
.Lled_64_ctr_1:
	mov r3, r10
	mov r10, r7
	/* Mode: 30 cycles */
	ldrb r5, [r4, #0]
	eors r5, r3
	strb r5, [r4, #0]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	ldrb r7, [r4, #1]
	eor r7, r7, r3, lsr #8
	strb r7, [r4, #1]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	ldrb r1, [r4, #2]
	eor r1, r1, r3, lsr #16
	strb r1, [r4, #2]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	ldrb r7, [r4, #3]
	eor r3, r7, r3, lsr #24
	strb r3, [r4, #3]
	subs r6, #1
	beq.n .Lled_64_ctr_end
	adds r4, #4
	mov r7, r10
	subs r2, #1
	bne.n .Lled_64_ctr_1
	/* Mode: 4 cycles */
	str r4, [sp, #0]
	str r6, [sp, #4]
	b.n .Lled_64_ctr_2
.Lled_64_ctr_end:
	/* Return: 15 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
.size led_64_ctr, . - led_64_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_slice_6452n301,"ax",%progbits
.balign 2
.type led_64_slice_6452n301, %function
led_64_slice_6452n301:
	/* Slicing: 41 cycles */
	eor r6, r1, r0, lsr #4
	and r6, r6, #0xf0f0f0f
	eors r1, r6
	eor r6, r0, r6, lsl #4
	eor r0, r3, r2, lsr #4
	and r0, r0, #0xf0f0f0f
	eors r3, r0
	eor r0, r2, r0, lsl #4
	eor r2, r1, r6, lsr #8
	and r2, r2, #0xff00ff
	eors r1, r2
	eor r2, r6, r2, lsl #8
	eor r6, r3, r0, lsr #8
	and r6, r6, #0xff00ff
	eors r3, r6
	eor r6, r0, r6, lsl #8
	eor r0, r2, r1, lsr #16
	uxth r0, r0
	eors r2, r0
	eor r0, r1, r0, lsl #16
	eor r1, r6, r3, lsr #16
	uxth r1, r1
	eors r6, r1
	eor r1, r3, r1, lsl #16
	eor r3, r2, r0, lsr #2
	and r3, r3, #0x33333333
	eors r2, r3
	eor r0, r0, r3, lsl #2
	eor r3, r6, r1, lsr #2
	and r3, r3, #0x33333333
	eors r6, r3
	eor r1, r1, r3, lsl #2
	eor r3, r1, r0, lsr #1
	and r3, r3, #0x55555555
	eors r1, r3
	eor r0, r0, r3, lsl #1
	eor r3, r6, r2, lsr #1
	and r3, r3, #0x55555555
	eors r6, r3
	eor r2, r2, r3, lsl #1
	mov r3, r6
	/* Return: 4 cycles */
	bx lr
.size led_64_slice_6452n301, . - led_64_slice_6452n301

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r6.
 * Gives r0, r1, r2, r3, r6.
 */
.section .text.led_64_encrypt_4_words,"ax",%progbits
.balign 2
.type led_64_encrypt_4_words, %function
led_64_encrypt_4_words:
	/* Entry: 1 cycle */
	subw sp, sp, #0x20
	/* Slicing: 5 cycles */
	movw r5, #:lower16:led_64_constants
	movt r5, #:upper16:led_64_constants
	movs r7, #8
	mov r8, r2
	mov r10, r3
.Lled_64_encrypt_4_words_1:
	/* Slicing: 4 cycles */
	str r6, [sp, #0]
	str r7, [sp, #4]
	/* AddKey: 13 cycles */
	ldr r2, [r6, #0]
	eors r0, r2
	ldr r4, [r6, #4]
	eors r1, r4
	ldr r2, [r6, #8]
	eor r8, r2, r8
	ldr r4, [r6, #12]
	eor r10, r4, r10
	movs r7, #4
.Lled_64_encrypt_4_words_0:
	/* AddKey: 4 cycles */
	str r5, [sp, #8]
	str r7, [sp, #0xc]
	/* AddConstants: 9 cycles */
	ldr r6, [r5, #0]
	eors r6, r0
	ldr r2, [r5, #4]
	eors r2, r1
	ldr r5, [r5, #8]
	eor r0, r5, r8
	/* SubCells: 13 cycles */
	eors r0, r2
	orn r4, r0, r10
	eors r4, r2
	orr r2, r0, r4
	eors r2, r6
	eor r5, r2, r10
	orn r7, r6, r5
	eors r5, r4
	eors r0, r5
	eors r5, r7
	eors r7, r4
	ands r4, r0
	eor r8, r4, r2
	/* MixColumnsSerial: 102 cycles */
	eor r12, r5, r7, ror #26
	eor r11, r7, r0, ror #14
	eor r1, r11, r12, ror #26
	eor r6, r1, r0, ror #20
	eor r4, r1, r8, ror #26
	eor r2, r0, r5, ror #14
	eors r2, r4
	eor r4, r4, r7, ror #14
	eor r11, r2, r0, ror #14
	eor r9, r11, r5, ror #20
	eor r3, r9, r12, ror #26
	str r3, [sp, #0x10]
	eor r10, r8, r7, ror #6
	eor r3, r5, r10, ror #20
	eors r1, r3
	str r1, [sp, #0x14]
	eor r3, r3, r8, ror #14
	str r3, [sp, #0x18]
	eor r1, r9, r8, ror #14
	str r1, [sp, #0x1c]
	eor r1, r1, r7, ror #26
	eor r12, r8, r7, ror #14
	eor r7, r12, r7, ror #20
	eor r12, r6, r12
	eors r1, r4
	eors r2, r1
	eor r0, r2, r0, ror #26
	eors r4, r3
	eor r5, r0, r5, ror #14
	eors r7, r0
	eor r10, r2, r10, ror #20
	eor r11, r10, r11
	eors r3, r0
	eors r2, r7
	eor r10, r12, r10
	eor r0, r11, r8
	eor r11, r4, r11
	eors r4, r6
	eors r6, r5
	eor r8, r10, r5
	eor r1, r8, r1
	ldr r5, [sp, #0x10]
	eors r5, r6
	eors r0, r5
	ldr r6, [sp, #0x14]
	eors r7, r6
	eor r9, r0, r9
	eors r0, r2
	eors r6, r0
	eor r11, r11, r0, lsl #2
	and r11, r11, #0x3030303
	eor r0, r11, r0, lsl #2
	eor r4, r4, r0, lsl #2
	and r4, r4, #0x3030303
	eor r0, r4, r0, lsl #2
	eor r4, r2, r0, lsl #2
	and r11, r4, #0x3030303
	eor r0, r11, r0, lsl #2
	eor r11, r1, r5, lsl #2
	and r4, r11, #0x3030303
	eor r1, r4, r5, lsl #2
	eor r11, r7, r1, lsl #2
	and r11, r11, #0x3030303
	eor r11, r11, r1, lsl #2
	eor r5, r12, r11, lsl #2
	and r12, r5, #0x3030303
	eor r1, r12, r11, lsl #2
	eor r4, r3, r6, lsl #2
	and r11, r4, #0x3030303
	eor r7, r11, r6, lsl #2
	eor r11, r8, r7, lsl #2
	and r11, r11, #0x3030303
	eor r11, r11, r7, lsl #2
	ldr r4, [sp, #0x10]
	eor r6, r4, r11, lsl #2
	and r7, r6, #0x3030303
	eor r8, r7, r11, lsl #2
	eor r11, r9, r10, lsl #2
	and r6, r11, #0x3030303
	eor r3, r6, r10, lsl #2
	ldr r7, [sp, #0x1c]
	eor r7, r7, r3, lsl #2
	and r10, r7, #0x3030303
	eor r9, r10, r3, lsl #2
	ldr r2, [sp, #0x18]
	eor r12, r2, r9, lsl #2
	and r3, r12, #0x3030303
	eor r10, r3, r9, lsl #2
	ldr r5, [sp, #8]
	adds r5, #0xc
	ldr r7, [sp, #0xc]
	subs.w r7, r7, #1
	bne.w .Lled_64_encrypt_4_words_0
	/* MixColumnsSerial: 4 cycles */
	ldr r7, [sp, #4]
	ldr r6, [sp, #0]
	subs.w r7, r7, #1
	bne.w .Lled_64_encrypt_4_words_1
	/* AddKey: 12 cycles */
	ldr r7, [r6, #0]
	eors r0, r7
	ldr r4, [r6, #4]
	eors r1, r4
	ldr r4, [r6, #8]
	eor r2, r4, r8
	ldr r4, [r6, #12]
	eor r3, r4, r10
	/* Return: 5 cycles */
	addw sp, sp, #0x20
	bx lr
.size led_64_encrypt_4_words, . - led_64_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_unslice_6452n301,"ax",%progbits
.balign 2
.type led_64_unslice_6452n301, %function
led_64_unslice_6452n301:
	/* Slicing: 41 cycles */
	mov r7, r3
	eor r12, r1, r0, lsr #1
	and r3, r12, #0x55555555
	eors r1, r3
	eor r3, r0, r3, lsl #1
	eor r0, r7, r2, lsr #1
	and r0, r0, #0x55555555
	eors r7, r0
	eor r2, r2, r0, lsl #1
	eor r0, r2, r3, lsr #2
	and r0, r0, #0x33333333
	eors r2, r0
	eor r3, r3, r0, lsl #2
	eor r0, r7, r1, lsr #2
	and r0, r0, #0x33333333
	eors r7, r0
	eor r0, r1, r0, lsl #2
	eor r1, r2, r3, lsr #16
	uxth r1, r1
	eors r2, r1
	eor r1, r3, r1, lsl #16
	eor r3, r7, r0, lsr #16
	uxth r3, r3
	eors r7, r3
	eor r3, r0, r3, lsl #16
	eor r0, r1, r2, lsr #8
	and r0, r0, #0xff00ff
	eors r1, r0
	eor r12, r2, r0, lsl #8
	eor r2, r3, r7, lsr #8
	and r2, r2, #0xff00ff
	eors r3, r2
	eor r2, r7, r2, lsl #8
	eor r7, r1, r12, lsr #4
	and r7, r7, #0xf0f0f0f
	eors r1, r7
	eor r0, r12, r7, lsl #4
	eor r7, r3, r2, lsr #4
	and r7, r7, #0xf0f0f0f
	eors r3, r7
	eor r2, r2, r7, lsl #4
	/* Return: 4 cycles */
	bx lr
.size led_64_unslice_6452n301, . - led_64_unslice_6452n301

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r6.
 * Gives r0, r1, r2, r3, r6.
 */
.section .text.led_64_decrypt_4_words,"ax",%progbits
.balign 2
.type led_64_decrypt_4_words, %function
led_64_decrypt_4_words:
	/* Entry: 1 cycle */
	subw sp, sp, #0x28
	/* Slicing: 5 cycles */
	mov r9, r0
	mov r5, r2
	movw r7, #:lower16:led_64_inverse_constants
	movt r7, #:upper16:led_64_inverse_constants
	movs r0, #8
.Lled_64_decrypt_4_words_1:
	/* Slicing: 4 cycles */
	str r6, [sp, #0]
	str r0, [sp, #4]
	/* AddKey: 15 cycles */
	ldr r2, [r6, #0]
	eor r9, r2, r9
	ldr r0, [r6, #4]
	eors r1, r0
	ldr r4, [r6, #8]
	eors r5, r4
	ldr r2, [r6, #12]
	eors r3, r2
	movs r4, #4
	str r7, [sp, #8]
.Lled_64_decrypt_4_words_0:
	/* AddKey: 4 cycles */
	str r3, [sp, #0xc]
	str r4, [sp, #0x10]
	/* MixColumnsSerial: 73 cycles */
	lsr r8, r9, #2
	lsrs r2, r1, #2
	lsrs r6, r5, #2
	str r6, [sp, #0x14]
	lsrs r3, r3, #2
	lsr r10, r8, #2
	lsrs r4, r2, #2
	lsrs r0, r6, #2
	lsr r12, r3, #2
	eor r7, r2, r0, lsr #2
	eor r6, r9, r10, lsr #2
	eor r2, r7, r2, lsr #2
	eors r7, r6
	eor r10, r6, r3, lsr #2
	eor r6, r6, r5, lsr #2
	eor r11, r1, r5, lsr #2
	eor r1, r1, r12, lsr #2
	eor r3, r5, r12, lsr #2
	eor r4, r11, r4, lsr #2
	eor r0, r11, r0, lsr #2
	eors r3, r4
	eor r12, r4, r8, lsr #2
	eor r4, r3, r9
	str r4, [sp, #0x18]
	eors r0, r4
	eor r4, r12, r9, lsr #2
	eor r12, r0, r12
	eors r0, r6
	str r0, [sp, #0x1c]
	eors r6, r4
	str r6, [sp, #0x20]
	eors r3, r6
	str r3, [sp, #0x24]
	ldr r3, [sp, #0xc]
	eor r9, r3, r8, lsr #2
	eors r2, r5
	ldr r0, [sp, #0x14]
	eor r0, r3, r0, lsr #2
	eor r8, r0, r11
	eors r0, r7
	eor r11, r10, r5
	eor r9, r2, r9
	eors r7, r1
	eors r2, r6
	eor r10, r10, r3, lsr #2
	eor r5, r9, r3, lsr #2
	eor r9, r8, r9
	eor r8, r1, r8
	eors r1, r5
	eors r5, r6
	eor r1, r12, r1
	eors r1, r4
	str r1, [sp, #0xc]
	eor r4, r11, r4
	eor r12, r10, r12
	eor r3, r10, r3
	ldr r1, [sp, #0x18]
	eors r1, r0
	eor r11, r1, r11
	ldr r6, [sp, #0x1c]
	eors r6, r3
	eors r3, r7
	eors r7, r5
	/* ShiftRows: 42 cycles */
	eor r6, r6, r2, ror #6
	and r6, r6, #0x3030303
	eor r2, r6, r2, ror #6
	eor r6, r0, r2, ror #6
	and r0, r6, #0x3030303
	eor r0, r0, r2, ror #6
	eor r9, r9, r0, ror #6
	and r2, r9, #0x3030303
	eor r6, r2, r0, ror #6
	eor r9, r4, r8, ror #6
	and r2, r9, #0x3030303
	eor r4, r2, r8, ror #6
	eor r2, r11, r4, ror #6
	and r9, r2, #0x3030303
	eor r2, r9, r4, ror #6
	eor r4, r3, r2, ror #6
	and r11, r4, #0x3030303
	eor r2, r11, r2, ror #6
	eor r0, r5, r10, ror #6
	and r4, r0, #0x3030303
	eor r5, r4, r10, ror #6
	eor r8, r12, r5, ror #6
	and r11, r8, #0x3030303
	eor r12, r11, r5, ror #6
	ldr r4, [sp, #0x24]
	eor r0, r4, r12, ror #6
	and r11, r0, #0x3030303
	eor r0, r11, r12, ror #6
	ldr r3, [sp, #0x20]
	eor r1, r1, r3, ror #6
	and r9, r1, #0x3030303
	eor r9, r9, r3, ror #6
	eor r1, r7, r9, ror #6
	and r10, r1, #0x3030303
	eor r1, r10, r9, ror #6
	ldr r7, [sp, #0xc]
	eor r4, r7, r1, ror #6
	and r5, r4, #0x3030303
	eor r3, r5, r1, ror #6
	/* SubCells: 13 cycles */
	eors r2, r3
	orn r1, r2, r3
	eors r1, r0
	eors r6, r1
	orn r5, r2, r6
	eors r3, r5
	orn r0, r3, r1
	eors r2, r0
	eors r2, r6
	eors r1, r2
	eors r1, r3
	bic r5, r1, r2
	eors r3, r5
	/* AddConstants: 16 cycles */
	ldr r7, [sp, #8]
	ldr r4, [r7, #0]
	eor r9, r4, r6
	ldr r6, [r7, #4]
	eors r1, r6
	ldr r5, [r7, #8]
	eors r5, r2
	adds r7, #0xc
	str r7, [sp, #8]
	ldr r4, [sp, #0x10]
	subs.w r4, r4, #1
	bne.w .Lled_64_decrypt_4_words_0
	/* AddConstants: 4 cycles */
	ldr r0, [sp, #4]
	ldr r6, [sp, #0]
	subs.w r0, r0, #1
	bne.w .Lled_64_decrypt_4_words_1
	/* AddKey: 12 cycles */
	ldr r7, [r6, #0]
	eor r0, r7, r9
	ldr r2, [r6, #4]
	eors r1, r2
	ldr r2, [r6, #8]
	eors r2, r5
	ldr r7, [r6, #12]
	eors r3, r7
	/* Return: 5 cycles */
	addw sp, sp, #0x28
	bx lr
.size led_64_decrypt_4_words, . - led_64_decrypt_4_words

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.led_64_count_up,"ax",%progbits
.balign 2
.type led_64_count_up, %function
led_64_count_up:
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
.size led_64_count_up, . - led_64_count_up

.section .rodata.led_64_constants,"a",%progbits
.balign 4
.type led_64_constants, %object
led_64_constants:
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x0f
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xff, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x33, 0x0f
	.byte 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0x00, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x0f
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f
.size led_64_constants, . - led_64_constants

.section .rodata.led_64_inverse_constants,"a",%progbits
.balign 4
.type led_64_inverse_constants, %object
led_64_inverse_constants:
	.byte 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x33, 0x0f
	.byte 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x00, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xcc, 0x0f
	.byte 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f
	.byte 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xff, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xff, 0xcc
	.byte 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x00, 0x0f
.size led_64_inverse_constants, . - led_64_inverse_constants
