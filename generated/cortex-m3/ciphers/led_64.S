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
	/* Entry: 3 cycles */
	push {r6, lr}
	/* Key schedule: 2 cycles */
	ldr r3, [r1, #4]
	/* Slicing: 14 cycles */
	ldr r2, [r1, #0]
	mov r1, r3
	mov r12, r0
	mov r0, r2
	bl led_64_slice_6452n301
	stm.w r12!, {r0, r1, r2, r3}
	/* Return: 6 cycles */
	pop {r6, pc}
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
	/* Return: 14 cycles */
	addw sp, sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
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
	/* Return: 14 cycles */
	addw sp, sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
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
	/* Return: 14 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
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
	/* Return: 14 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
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
	/* Return: 14 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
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
	/* Slicing: 7 cycles */
	movw r4, #:lower16:led_64_constants
	movt r4, #:upper16:led_64_constants
	movs r5, #8
	mov r8, r0
	mov r7, r1
	mov r12, r2
	mov r0, r6
.Lled_64_encrypt_4_words_1:
	/* Slicing: 2 cycles */
	str r5, [sp, #0]
	/* AddKey: 12 cycles */
	ldm r0!, {r1, r2, r5, r6}
	eor r8, r1, r8
	eors r7, r2
	eor r12, r5, r12
	str r0, [sp, #4]
	eors r3, r6
	movs r5, #4
.Lled_64_encrypt_4_words_0:
	/* AddKey: 2 cycles */
	str r5, [sp, #8]
	/* AddConstants: 9 cycles */
	ldm r4!, {r0, r2, r5}
	eor r0, r0, r8
	eors r2, r7
	str r4, [sp, #0xc]
	eor r6, r5, r12
	/* SubCells: 13 cycles */
	eors r6, r2
	orn r5, r6, r3
	eors r5, r2
	orr r4, r6, r5
	eors r4, r0
	eors r3, r4
	orn r1, r0, r3
	eors r3, r5
	eors r6, r3
	eor r12, r1, r3
	eors r1, r5
	ands r5, r6
	eors r4, r5
	/* MixColumnsSerial: 101 cycles */
	eor r9, r12, r1, ror #26
	eor r3, r1, r6, ror #14
	eor r2, r3, r9, ror #26
	eor r5, r2, r6, ror #20
	eor r7, r2, r4, ror #26
	eor r3, r6, r12, ror #14
	eors r3, r7
	eor r7, r7, r1, ror #14
	eor r8, r3, r6, ror #14
	eor r11, r8, r12, ror #20
	eor r0, r11, r9, ror #26
	str r0, [sp, #0x10]
	eor r9, r4, r1, ror #6
	eor r0, r12, r9, ror #20
	eors r2, r0
	str r2, [sp, #0x14]
	eor r2, r0, r4, ror #14
	str r2, [sp, #0x18]
	eor r0, r11, r4, ror #14
	str r0, [sp, #0x1c]
	eor r0, r0, r1, ror #26
	eor r10, r4, r1, ror #14
	eor r1, r10, r1, ror #20
	eor r10, r5, r10
	eors r0, r7
	eors r3, r0
	eor r6, r3, r6, ror #26
	eors r7, r2
	eor r12, r6, r12, ror #14
	eors r1, r6
	eor r9, r3, r9, ror #20
	eor r8, r9, r8
	eors r6, r2
	eors r3, r1
	eor r9, r10, r9
	eor r4, r8, r4
	eor r8, r7, r8
	eors r7, r5
	eor r2, r12, r5
	eor r12, r9, r12
	eor r0, r12, r0
	ldr r5, [sp, #0x10]
	eors r5, r2
	eors r4, r5
	ldr r2, [sp, #0x14]
	eors r1, r2
	eor r11, r4, r11
	eors r4, r3
	eors r2, r4
	eor r8, r8, r4, lsl #2
	and r8, r8, #0x3030303
	eor r4, r8, r4, lsl #2
	eor r8, r7, r4, lsl #2
	and r7, r8, #0x3030303
	eor r8, r7, r4, lsl #2
	eor r3, r3, r8, lsl #2
	and r4, r3, #0x3030303
	eor r8, r4, r8, lsl #2
	eor r7, r0, r5, lsl #2
	and r7, r7, #0x3030303
	eor r0, r7, r5, lsl #2
	eor r7, r1, r0, lsl #2
	and r5, r7, #0x3030303
	eor r5, r5, r0, lsl #2
	eor r1, r10, r5, lsl #2
	and r0, r1, #0x3030303
	eor r7, r0, r5, lsl #2
	eor r0, r6, r2, lsl #2
	and r4, r0, #0x3030303
	eor r6, r4, r2, lsl #2
	eor r1, r12, r6, lsl #2
	and r3, r1, #0x3030303
	eor r12, r3, r6, lsl #2
	ldr r2, [sp, #0x10]
	eor r10, r2, r12, lsl #2
	and r5, r10, #0x3030303
	eor r12, r5, r12, lsl #2
	eor r5, r11, r9, lsl #2
	and r2, r5, #0x3030303
	eor r6, r2, r9, lsl #2
	ldr r5, [sp, #0x1c]
	eor r2, r5, r6, lsl #2
	and r11, r2, #0x3030303
	eor r9, r11, r6, lsl #2
	ldr r4, [sp, #0x18]
	eor r2, r4, r9, lsl #2
	and r10, r2, #0x3030303
	eor r3, r10, r9, lsl #2
	ldr r5, [sp, #8]
	ldr r4, [sp, #0xc]
	subs.w r5, r5, #1
	bne.w .Lled_64_encrypt_4_words_0
	/* MixColumnsSerial: 5 cycles */
	ldr r0, [sp, #4]
	subs r0, #0x10
	ldr r5, [sp, #0]
	subs.w r5, r5, #1
	bne.w .Lled_64_encrypt_4_words_1
	/* AddKey: 10 cycles */
	mov r6, r0
	ldm r6!, {r0, r1, r2, r5}
	eor r0, r0, r8
	eors r1, r7
	eor r2, r2, r12
	eors r3, r5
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
	/* Slicing: 7 cycles */
	movw r12, #:lower16:led_64_inverse_constants
	movt r12, #:upper16:led_64_inverse_constants
	movs r5, #8
	mov r11, r0
	mov r4, r2
	mov r0, r5
	mov r5, r3
.Lled_64_decrypt_4_words_1:
	/* Slicing: 2 cycles */
	str r0, [sp, #0]
	/* AddKey: 14 cycles */
	ldm r6!, {r0, r2, r3, r7}
	eor r11, r0, r11
	eors r1, r2
	eors r4, r3
	str r6, [sp, #4]
	eors r5, r7
	movs r6, #4
	str.w r12, [sp, #8]
.Lled_64_decrypt_4_words_0:
	/* AddKey: 4 cycles */
	str r5, [sp, #0xc]
	str r6, [sp, #0x10]
	/* MixColumnsSerial: 73 cycles */
	lsr r8, r11, #2
	lsrs r6, r1, #2
	lsrs r0, r4, #2
	str r0, [sp, #0x14]
	lsrs r2, r5, #2
	lsr r3, r8, #2
	lsrs r5, r6, #2
	lsr r10, r0, #2
	lsrs r7, r2, #2
	eor r0, r6, r10, lsr #2
	eor r3, r11, r3, lsr #2
	eor r12, r0, r6, lsr #2
	eors r0, r3
	eor r6, r3, r2, lsr #2
	eor r2, r3, r4, lsr #2
	eor r9, r1, r4, lsr #2
	eor r3, r1, r7, lsr #2
	eor r1, r4, r7, lsr #2
	eor r7, r9, r5, lsr #2
	eor r5, r9, r10, lsr #2
	eors r1, r7
	eor r10, r7, r8, lsr #2
	eor r7, r1, r11
	str r7, [sp, #0x18]
	eors r7, r5
	eor r5, r10, r11, lsr #2
	eor r10, r7, r10
	eors r7, r2
	str r7, [sp, #0x1c]
	eors r2, r5
	str r2, [sp, #0x20]
	eors r1, r2
	str r1, [sp, #0x24]
	ldr r7, [sp, #0xc]
	eor r11, r7, r8, lsr #2
	eor r12, r4, r12
	ldr r1, [sp, #0x14]
	eor r1, r7, r1, lsr #2
	eor r9, r1, r9
	eors r1, r0
	eors r4, r6
	eor r11, r12, r11
	eors r0, r3
	eor r12, r2, r12
	eor r8, r6, r7, lsr #2
	eor r6, r11, r7, lsr #2
	eor r11, r9, r11
	eor r9, r3, r9
	eors r3, r6
	eors r2, r6
	eor r3, r10, r3
	eors r3, r5
	str r3, [sp, #0xc]
	eors r5, r4
	eor r10, r8, r10
	eor r7, r8, r7
	ldr r6, [sp, #0x18]
	eors r6, r1
	eors r4, r6
	ldr r3, [sp, #0x1c]
	eors r3, r7
	eors r7, r0
	eors r0, r2
	/* ShiftRows: 42 cycles */
	eor r3, r3, r12, ror #6
	and r3, r3, #0x3030303
	eor r3, r3, r12, ror #6
	eor r1, r1, r3, ror #6
	and r1, r1, #0x3030303
	eor r12, r1, r3, ror #6
	eor r1, r11, r12, ror #6
	and r11, r1, #0x3030303
	eor r3, r11, r12, ror #6
	eor r1, r5, r9, ror #6
	and r5, r1, #0x3030303
	eor r5, r5, r9, ror #6
	eor r9, r4, r5, ror #6
	and r9, r9, #0x3030303
	eor r4, r9, r5, ror #6
	eor r7, r7, r4, ror #6
	and r7, r7, #0x3030303
	eor r7, r7, r4, ror #6
	eor r1, r2, r8, ror #6
	and r9, r1, #0x3030303
	eor r4, r9, r8, ror #6
	eor r2, r10, r4, ror #6
	and r1, r2, #0x3030303
	eor r11, r1, r4, ror #6
	ldr r2, [sp, #0x24]
	eor r2, r2, r11, ror #6
	and r12, r2, #0x3030303
	eor r1, r12, r11, ror #6
	ldr r4, [sp, #0x20]
	eor r8, r6, r4, ror #6
	and r8, r8, #0x3030303
	eor r9, r8, r4, ror #6
	eor r4, r0, r9, ror #6
	and r4, r4, #0x3030303
	eor r9, r4, r9, ror #6
	ldr r4, [sp, #0xc]
	eor r10, r4, r9, ror #6
	and r4, r10, #0x3030303
	eor r5, r4, r9, ror #6
	/* SubCells: 13 cycles */
	eors r7, r5
	orn r6, r7, r5
	eors r1, r6
	eors r3, r1
	orn r0, r7, r3
	eors r5, r0
	orn r4, r5, r1
	eors r4, r7
	eors r4, r3
	eors r1, r4
	eors r1, r5
	bic r6, r1, r4
	eors r5, r6
	/* AddConstants: 13 cycles */
	ldr.w r12, [sp, #8]
	ldm.w r12!, {r0, r2, r6}
	eor r11, r0, r3
	eors r1, r2
	str.w r12, [sp, #8]
	eors r4, r6
	ldr r6, [sp, #0x10]
	subs.w r6, r6, #1
	bne.w .Lled_64_decrypt_4_words_0
	/* AddConstants: 5 cycles */
	ldr r6, [sp, #4]
	subs r6, #0x10
	ldr r0, [sp, #0]
	subs.w r0, r0, #1
	bne.w .Lled_64_decrypt_4_words_1
	/* AddKey: 9 cycles */
	ldm r6!, {r0, r2, r3, r7}
	eor r0, r0, r11
	eors r1, r2
	eor r2, r3, r4
	eor r3, r7, r5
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
