/*
 * LED-128 for cortex-m3: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: four rows a word, two blocks together, loops over bytes, 10 shared subroutines. No branch and
 *     no address depends on key or data.
 * Written by: slicesmith cipher led-128 --isa cortex-m3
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
 * void led_128_set_key(led_128_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.led_128_set_key,"ax",%progbits
.balign 2
.global led_128_set_key
.type led_128_set_key, %function
led_128_set_key:
	/* Entry: 6 cycles */
	push {r4, r5, r6, r7, lr}
	/* Key schedule: 3 cycles */
	movs r6, #2
	mov r4, r0
	mov r7, r1
.Lled_128_set_key_0:
	/* Key schedule: 2 cycles */
	ldr r3, [r7, #4]
	/* Slicing: 14 cycles */
	ldr r2, [r7, #0]
	mov r0, r2
	mov r1, r3
	bl led_128_slice_6452n301
	stm r4!, {r0, r1, r2, r3}
	adds r7, #8
	subs r6, #1
	bne.n .Lled_128_set_key_0
	/* Return: 9 cycles */
	pop {r4, r5, r6, r7, pc}
.size led_128_set_key, . - led_128_set_key

/*
 * void led_128_encrypt(const led_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.led_128_encrypt,"ax",%progbits
.balign 2
.global led_128_encrypt
.type led_128_encrypt, %function
led_128_encrypt:
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #4
	str r1, [sp, #0]
	/* Mode: 2 cycles */
	ldr r3, [r1, #4]
	/* Slicing: 17 cycles */
	ldr r2, [r1, #0]
	mov r1, r3
	mov r4, r0
	mov r0, r2
	bl led_128_slice_6452n301
	bl led_128_encrypt_4_words
	bl led_128_unslice_6452n301
	/* Mode: 6 cycles */
	ldr r6, [sp, #0]
	str r0, [r6, #0]
	str r1, [r6, #4]
	/* Return: 14 cycles */
	addw sp, sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size led_128_encrypt, . - led_128_encrypt

/*
 * void led_128_decrypt(const led_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.led_128_decrypt,"ax",%progbits
.balign 2
.global led_128_decrypt
.type led_128_decrypt, %function
led_128_decrypt:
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
	bl led_128_slice_6452n301
	bl led_128_decrypt_4_words
	bl led_128_unslice_6452n301
	/* Mode: 6 cycles */
	ldr r4, [sp, #0]
	str r0, [r4, #0]
	str r1, [r4, #4]
	/* Return: 14 cycles */
	addw sp, sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size led_128_decrypt, . - led_128_decrypt

/*
 * void led_128_cbc_encrypt(const led_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.led_128_cbc_encrypt,"ax",%progbits
.balign 2
.global led_128_cbc_encrypt
.type led_128_cbc_encrypt, %function
led_128_cbc_encrypt:
	/* Entry: 17 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	str r0, [sp, #0]
	str r1, [sp, #4]
	subs r3, #0
	beq.n .Lled_128_cbc_encrypt_end
	/* Mode: 6 cycles */
	ldr r7, [r1, #4]
	ldr r0, [r1, #0]
	mov r1, r7
	mov r5, r3
.Lled_128_cbc_encrypt_0:
	/* Mode: 10 cycles */
	str r2, [sp, #8]
	str r5, [sp, #0xc]
	ldr r7, [r2, #0]
	eors r0, r7
	ldr r6, [r2, #4]
	eors r1, r6
	/* Slicing: 16 cycles */
	mov r2, r0
	mov r3, r1
	bl led_128_slice_6452n301
	ldr r4, [sp, #0]
	bl led_128_encrypt_4_words
	bl led_128_unslice_6452n301
	/* Mode: 9 cycles */
	ldr r2, [sp, #8]
	str r0, [r2, #0]
	str r1, [r2, #4]
	adds r2, #8
	ldr r5, [sp, #0xc]
	subs r5, #1
	beq.n .Lled_128_cbc_encrypt_on1
	b.n .Lled_128_cbc_encrypt_0
.Lled_128_cbc_encrypt_on1:
	/* Mode: 6 cycles */
	ldr r4, [sp, #4]
	str r0, [r4, #0]
	str r1, [r4, #4]
.Lled_128_cbc_encrypt_end:
	/* Return: 14 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size led_128_cbc_encrypt, . - led_128_cbc_encrypt

/*
 * void led_128_cbc_decrypt(const led_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.led_128_cbc_decrypt,"ax",%progbits
.balign 2
.global led_128_cbc_decrypt
.type led_128_cbc_decrypt, %function
led_128_cbc_decrypt:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	str r1, [sp, #0]
	str r0, [sp, #4]
	subs r3, #0
	beq.n .Lled_128_cbc_decrypt_end
	mov r10, r3
.Lled_128_cbc_decrypt_1:
	/* Entry: 4 cycles */
	str r2, [sp, #8]
	str.w r10, [sp, #0xc]
	/* Mode: 2 cycles */
	ldr r3, [r2, #4]
	/* Slicing: 18 cycles */
	ldr r2, [r2, #0]
	mov r0, r2
	mov r1, r3
	bl led_128_slice_6452n301
	ldr.w r10, [sp, #4]
	bl led_128_decrypt_4_words
	bl led_128_unslice_6452n301
	/* Mode: 5 cycles */
	movs r7, #2
	ldr r5, [sp, #0]
	ldr r2, [sp, #8]
.Lled_128_cbc_decrypt_0:
	mov r4, r0
	mov r0, r1
	/* Mode: 12 cycles */
	ldr r1, [r5, #0]
	eors r1, r4
	ldr r4, [r2, #0]
	str r4, [r5, #0]
	str r1, [r2, #0]
	adds r5, #4
	adds r2, #4
	mov r1, r0
	subs r7, #1
	bne.n .Lled_128_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr.w r10, [sp, #0xc]
	subs.w r10, r10, #1
	beq.n .Lled_128_cbc_decrypt_on2
	b.n .Lled_128_cbc_decrypt_1
.Lled_128_cbc_decrypt_on2:
.Lled_128_cbc_decrypt_end:
	/* Return: 14 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size led_128_cbc_decrypt, . - led_128_cbc_decrypt

/*
 * void led_128_ctr(const led_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.led_128_ctr,"ax",%progbits
.balign 2
.global led_128_ctr
.type led_128_ctr, %function
led_128_ctr:
	/* Entry: 20 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	str r2, [sp, #0]
	str r3, [sp, #4]
	str r0, [sp, #8]
	subs r3, #0
	beq.n .Lled_128_ctr_end
	mov r0, r1
.Lled_128_ctr_2:
	/* Mode: 13 cycles */
	ldr r7, [r0, #4]
	ldr r5, [r0, #0]
	bl led_128_count_up
	mov r1, r7
	str r0, [sp, #0xc]
	ldr r3, [r0, #4]
	/* Slicing: 18 cycles */
	ldr r2, [r0, #0]
	mov r0, r5
	bl led_128_slice_6452n301
	ldr r4, [sp, #8]
	bl led_128_encrypt_4_words
	bl led_128_unslice_6452n301
	mov r12, r2
	/* Mode: 5 cycles */
	movs r4, #2
	ldr r5, [sp, #4]
	ldr r7, [sp, #0]
.Lled_128_ctr_0:
	mov r6, r0
	mov r0, r1
	/* Mode: 30 cycles */
	ldrb r1, [r7, #0]
	eors r1, r6
	strb r1, [r7, #0]
	subs r5, #1
	beq.n .Lled_128_ctr_end
	ldrb r2, [r7, #1]
	eor r2, r2, r6, lsr #8
	strb r2, [r7, #1]
	subs r5, #1
	beq.n .Lled_128_ctr_end
	ldrb r2, [r7, #2]
	eor r1, r2, r6, lsr #16
	strb r1, [r7, #2]
	subs r5, #1
	beq.n .Lled_128_ctr_end
	ldrb r1, [r7, #3]
	eor r2, r1, r6, lsr #24
	strb r2, [r7, #3]
	subs r5, #1
	beq.n .Lled_128_ctr_end
	adds r7, #4
	mov r1, r0
	subs r4, #1
	bne.n .Lled_128_ctr_0
	/* Mode: 8 cycles */
	mov r9, r3
	ldr r0, [sp, #0xc]
	bl led_128_count_up
	movs r6, #2
.Lled_128_ctr_1:
	mov r4, r12
	mov r12, r9
	/* Mode: 30 cycles */
	ldrb r3, [r7, #0]
	eors r3, r4
	strb r3, [r7, #0]
	subs r5, #1
	beq.n .Lled_128_ctr_end
	ldrb r2, [r7, #1]
	eor r1, r2, r4, lsr #8
	strb r1, [r7, #1]
	subs r5, #1
	beq.n .Lled_128_ctr_end
	ldrb r1, [r7, #2]
	eor r3, r1, r4, lsr #16
	strb r3, [r7, #2]
	subs r5, #1
	beq.n .Lled_128_ctr_end
	ldrb r3, [r7, #3]
	eor r3, r3, r4, lsr #24
	strb r3, [r7, #3]
	subs r5, #1
	beq.n .Lled_128_ctr_end
	adds r7, #4
	mov r9, r12
	subs r6, #1
	bne.n .Lled_128_ctr_1
	/* Mode: 4 cycles */
	str r7, [sp, #0]
	str r5, [sp, #4]
	b.n .Lled_128_ctr_2
.Lled_128_ctr_end:
	/* Return: 14 cycles */
	addw sp, sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size led_128_ctr, . - led_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_128_exchange_4_4,"ax",%progbits
.balign 2
.type led_128_exchange_4_4, %function
led_128_exchange_4_4:
	/* Slicing: 8 cycles */
	eor r12, r1, r0, lsr #4
	and r12, r12, #0xf0f0f0f
	eor r1, r12, r1
	eor r0, r0, r12, lsl #4
	eor r12, r3, r2, lsr #4
	and r12, r12, #0xf0f0f0f
	eor r3, r12, r3
	eor r2, r2, r12, lsl #4
	/* Return: 4 cycles */
	bx lr
.size led_128_exchange_4_4, . - led_128_exchange_4_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_128_exchange_8_4,"ax",%progbits
.balign 2
.type led_128_exchange_8_4, %function
led_128_exchange_8_4:
	/* Slicing: 8 cycles */
	eor r12, r1, r0, lsr #8
	and r12, r12, #0xff00ff
	eor r1, r12, r1
	eor r0, r0, r12, lsl #8
	eor r12, r3, r2, lsr #8
	and r12, r12, #0xff00ff
	eor r3, r12, r3
	eor r2, r2, r12, lsl #8
	/* Return: 4 cycles */
	bx lr
.size led_128_exchange_8_4, . - led_128_exchange_8_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_128_exchange_16_4,"ax",%progbits
.balign 2
.type led_128_exchange_16_4, %function
led_128_exchange_16_4:
	/* Slicing: 8 cycles */
	eor r5, r1, r0, lsr #16
	uxth r5, r5
	eors r1, r5
	eor r0, r0, r5, lsl #16
	eor r5, r3, r2, lsr #16
	uxth r5, r5
	eors r3, r5
	eor r2, r2, r5, lsl #16
	/* Return: 4 cycles */
	bx lr
.size led_128_exchange_16_4, . - led_128_exchange_16_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_128_exchange_2_4,"ax",%progbits
.balign 2
.type led_128_exchange_2_4, %function
led_128_exchange_2_4:
	/* Slicing: 8 cycles */
	eor r12, r1, r0, lsr #2
	and r12, r12, #0x33333333
	eor r1, r12, r1
	eor r0, r0, r12, lsl #2
	eor r12, r3, r2, lsr #2
	and r12, r12, #0x33333333
	eor r3, r12, r3
	eor r2, r2, r12, lsl #2
	/* Return: 4 cycles */
	bx lr
.size led_128_exchange_2_4, . - led_128_exchange_2_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_128_exchange_1_4,"ax",%progbits
.balign 2
.type led_128_exchange_1_4, %function
led_128_exchange_1_4:
	/* Slicing: 8 cycles */
	eor r12, r1, r0, lsr #1
	and r12, r12, #0x55555555
	eor r1, r12, r1
	eor r0, r0, r12, lsl #1
	eor r12, r3, r2, lsr #1
	and r12, r12, #0x55555555
	eor r3, r12, r3
	eor r2, r2, r12, lsl #1
	/* Return: 4 cycles */
	bx lr
.size led_128_exchange_1_4, . - led_128_exchange_1_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_128_slice_6452n301,"ax",%progbits
.balign 2
.type led_128_slice_6452n301, %function
led_128_slice_6452n301:
	/* Entry: 2 cycles */
	str lr, [sp, #-4]!
	/* Slicing: 29 cycles */
	bl led_128_exchange_4_4
	bl led_128_exchange_8_4
	mov r12, r0
	mov r0, r1
	mov r1, r12
	mov r12, r2
	mov r2, r3
	mov r3, r12
	bl led_128_exchange_16_4
	bl led_128_exchange_2_4
	mov r12, r1
	mov r1, r2
	mov r2, r12
	bl led_128_exchange_1_4
	/* Return: 6 cycles */
	ldr lr, [sp], #4
	bx lr
.size led_128_slice_6452n301, . - led_128_slice_6452n301

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r4.
 * Gives r0, r1, r2, r3, r4.
 */
.section .text.led_128_encrypt_4_words,"ax",%progbits
.balign 2
.type led_128_encrypt_4_words, %function
led_128_encrypt_4_words:
	/* Entry: 1 cycle */
	subw sp, sp, #0x24
	/* Slicing: 7 cycles */
	mov r11, r3
	movw r7, #:lower16:led_128_constants
	movt r7, #:upper16:led_128_constants
	movs r3, #6
	mov r10, r1
	mov r1, r2
	mov r2, r0
.Lled_128_encrypt_4_words_2:
	/* Slicing: 3 cycles */
	str r3, [sp, #0]
	movs r5, #2
.Lled_128_encrypt_4_words_1:
	/* Slicing: 2 cycles */
	str r5, [sp, #4]
	/* AddKey: 12 cycles */
	ldm r4!, {r0, r3, r5, r6}
	eors r2, r0
	eor r10, r3, r10
	eors r1, r5
	str r4, [sp, #8]
	eor r11, r6, r11
	movs r0, #4
.Lled_128_encrypt_4_words_0:
	/* AddKey: 2 cycles */
	str r0, [sp, #0xc]
	/* AddConstants: 10 cycles */
	eor r6, r11, #0xf000000
	ldm r7!, {r0, r3, r5}
	eors r0, r2
	eor r3, r3, r10
	str r7, [sp, #0x10]
	eors r1, r5
	/* SubCells: 13 cycles */
	eors r1, r3
	orn r7, r1, r6
	eors r3, r7
	orr r4, r1, r3
	eors r4, r0
	eors r6, r4
	orn r5, r0, r6
	eors r6, r3
	eors r1, r6
	eors r6, r5
	eors r5, r3
	ands r3, r1
	eors r4, r3
	/* MixColumnsSerial: 101 cycles */
	eor r10, r6, r5, ror #26
	eor r2, r5, r1, ror #14
	eor r3, r2, r10, ror #26
	eor r7, r3, r1, ror #20
	eor r0, r3, r4, ror #26
	eor r2, r1, r6, ror #14
	eors r2, r0
	eor r11, r0, r5, ror #14
	eor r12, r2, r1, ror #14
	eor r8, r12, r6, ror #20
	eor r0, r8, r10, ror #26
	str r0, [sp, #0x14]
	eor r9, r4, r5, ror #6
	eor r0, r6, r9, ror #20
	eors r3, r0
	str r3, [sp, #0x18]
	eor r0, r0, r4, ror #14
	str r0, [sp, #0x1c]
	eor r3, r8, r4, ror #14
	str r3, [sp, #0x20]
	eor r3, r3, r5, ror #26
	eor r10, r4, r5, ror #14
	eor r5, r10, r5, ror #20
	eor r10, r7, r10
	eor r3, r11, r3
	eors r2, r3
	eor r1, r2, r1, ror #26
	eor r11, r0, r11
	eor r6, r1, r6, ror #14
	eors r5, r1
	eor r9, r2, r9, ror #20
	eor r12, r9, r12
	eors r1, r0
	eors r2, r5
	eor r9, r10, r9
	eor r4, r12, r4
	eor r12, r11, r12
	eor r11, r7, r11
	eors r7, r6
	eor r6, r9, r6
	eors r3, r6
	ldr r0, [sp, #0x14]
	eors r0, r7
	eors r4, r0
	ldr r7, [sp, #0x18]
	eors r5, r7
	eor r8, r4, r8
	eors r4, r2
	eors r7, r4
	eor r12, r12, r4, lsl #2
	and r12, r12, #0x3030303
	eor r12, r12, r4, lsl #2
	eor r11, r11, r12, lsl #2
	and r4, r11, #0x3030303
	eor r4, r4, r12, lsl #2
	eor r11, r2, r4, lsl #2
	and r2, r11, #0x3030303
	eor r2, r2, r4, lsl #2
	eor r11, r3, r0, lsl #2
	and r12, r11, #0x3030303
	eor r4, r12, r0, lsl #2
	eor r5, r5, r4, lsl #2
	and r12, r5, #0x3030303
	eor r11, r12, r4, lsl #2
	eor r0, r10, r11, lsl #2
	and r5, r0, #0x3030303
	eor r10, r5, r11, lsl #2
	eor r11, r1, r7, lsl #2
	and r0, r11, #0x3030303
	eor r4, r0, r7, lsl #2
	eor r0, r6, r4, lsl #2
	and r3, r0, #0x3030303
	eor r11, r3, r4, lsl #2
	ldr r7, [sp, #0x14]
	eor r0, r7, r11, lsl #2
	and r12, r0, #0x3030303
	eor r1, r12, r11, lsl #2
	eor r12, r8, r9, lsl #2
	and r8, r12, #0x3030303
	eor r3, r8, r9, lsl #2
	ldr r6, [sp, #0x20]
	eor r6, r6, r3, lsl #2
	and r7, r6, #0x3030303
	eor r11, r7, r3, lsl #2
	ldr r3, [sp, #0x1c]
	eor r12, r3, r11, lsl #2
	and r9, r12, #0x3030303
	eor r11, r9, r11, lsl #2
	ldr r0, [sp, #0xc]
	ldr r7, [sp, #0x10]
	subs.w r0, r0, #1
	bne.w .Lled_128_encrypt_4_words_0
	/* MixColumnsSerial: 4 cycles */
	ldr r5, [sp, #4]
	ldr r4, [sp, #8]
	subs.w r5, r5, #1
	bne.w .Lled_128_encrypt_4_words_1
	/* MixColumnsSerial: 3 cycles */
	subs r4, #0x20
	ldr r3, [sp, #0]
	subs.w r3, r3, #1
	bne.w .Lled_128_encrypt_4_words_2
	/* AddKey: 10 cycles */
	ldm r4!, {r0, r3, r5, r7}
	eors r0, r2
	eor r10, r3, r10
	eor r2, r5, r1
	eor r3, r7, r11
	mov r1, r10
	/* Return: 5 cycles */
	addw sp, sp, #0x24
	bx lr
.size led_128_encrypt_4_words, . - led_128_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_128_unslice_6452n301,"ax",%progbits
.balign 2
.type led_128_unslice_6452n301, %function
led_128_unslice_6452n301:
	/* Entry: 2 cycles */
	str lr, [sp, #-4]!
	/* Slicing: 29 cycles */
	bl led_128_exchange_1_4
	mov r12, r1
	mov r1, r2
	mov r2, r12
	bl led_128_exchange_2_4
	bl led_128_exchange_16_4
	mov r12, r0
	mov r0, r1
	mov r1, r12
	mov r12, r2
	mov r2, r3
	mov r3, r12
	bl led_128_exchange_8_4
	bl led_128_exchange_4_4
	/* Return: 6 cycles */
	ldr lr, [sp], #4
	bx lr
.size led_128_unslice_6452n301, . - led_128_unslice_6452n301

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r10.
 * Gives r0, r1, r2, r3, r10.
 */
.section .text.led_128_decrypt_4_words,"ax",%progbits
.balign 2
.type led_128_decrypt_4_words, %function
led_128_decrypt_4_words:
	/* Entry: 1 cycle */
	subw sp, sp, #0x2c
	/* Slicing: 6 cycles */
	mov r8, r0
	movw r4, #:lower16:led_128_inverse_constants
	movt r4, #:upper16:led_128_inverse_constants
	movs r7, #6
	mov r6, r2
	mov r12, r3
.Lled_128_decrypt_4_words_2:
	/* Slicing: 3 cycles */
	str r7, [sp, #0]
	movs r0, #2
.Lled_128_decrypt_4_words_1:
	/* Slicing: 2 cycles */
	str r0, [sp, #4]
	/* AddKey: 14 cycles */
	ldm.w r10!, {r0, r3, r7, r9}
	eor r8, r0, r8
	eors r1, r3
	eors r6, r7
	str.w r10, [sp, #8]
	eor r12, r9, r12
	movs r7, #4
	str r4, [sp, #0xc]
.Lled_128_decrypt_4_words_0:
	/* AddKey: 4 cycles */
	str.w r12, [sp, #0x10]
	str r7, [sp, #0x14]
	/* MixColumnsSerial: 73 cycles */
	lsr r10, r8, #2
	lsrs r3, r1, #2
	lsrs r7, r6, #2
	str r7, [sp, #0x18]
	lsr r12, r12, #2
	lsr r11, r10, #2
	lsrs r4, r3, #2
	lsrs r5, r7, #2
	lsr r9, r12, #2
	eor r0, r3, r5, lsr #2
	eor r2, r8, r11, lsr #2
	eor r11, r0, r3, lsr #2
	eors r0, r2
	eor r3, r2, r12, lsr #2
	eor r2, r2, r6, lsr #2
	eor r12, r1, r6, lsr #2
	eor r7, r1, r9, lsr #2
	eor r9, r6, r9, lsr #2
	eor r4, r12, r4, lsr #2
	eor r5, r12, r5, lsr #2
	eor r9, r4, r9
	eor r4, r4, r10, lsr #2
	eor r1, r9, r8
	str r1, [sp, #0x1c]
	eors r1, r5
	eor r5, r4, r8, lsr #2
	eors r4, r1
	eors r1, r2
	str r1, [sp, #0x20]
	eors r2, r5
	str r2, [sp, #0x24]
	eor r1, r2, r9
	str r1, [sp, #0x28]
	ldr r1, [sp, #0x10]
	eor r8, r1, r10, lsr #2
	eor r10, r6, r11
	ldr.w r11, [sp, #0x18]
	eor r9, r1, r11, lsr #2
	eor r12, r9, r12
	eor r9, r0, r9
	eors r6, r3
	eor r8, r10, r8
	eors r0, r7
	eor r10, r2, r10
	eor r11, r3, r1, lsr #2
	eor r3, r8, r1, lsr #2
	eor r8, r12, r8
	eor r12, r7, r12
	eors r7, r3
	eors r2, r3
	eors r7, r4
	eors r7, r5
	str r7, [sp, #0x10]
	eors r5, r6
	eor r4, r11, r4
	eor r1, r11, r1
	ldr r3, [sp, #0x1c]
	eor r3, r9, r3
	eors r6, r3
	ldr r7, [sp, #0x20]
	eors r7, r1
	eors r1, r0
	eors r0, r2
	/* ShiftRows: 42 cycles */
	eor r7, r7, r10, ror #6
	and r7, r7, #0x3030303
	eor r7, r7, r10, ror #6
	eor r10, r9, r7, ror #6
	and r10, r10, #0x3030303
	eor r9, r10, r7, ror #6
	eor r10, r8, r9, ror #6
	and r8, r10, #0x3030303
	eor r8, r8, r9, ror #6
	eor r7, r5, r12, ror #6
	and r9, r7, #0x3030303
	eor r5, r9, r12, ror #6
	eor r7, r6, r5, ror #6
	and r12, r7, #0x3030303
	eor r12, r12, r5, ror #6
	eor r6, r1, r12, ror #6
	and r6, r6, #0x3030303
	eor r5, r6, r12, ror #6
	eor r7, r2, r11, ror #6
	and r6, r7, #0x3030303
	eor r11, r6, r11, ror #6
	eor r12, r4, r11, ror #6
	and r10, r12, #0x3030303
	eor r12, r10, r11, ror #6
	ldr r2, [sp, #0x28]
	eor r4, r2, r12, ror #6
	and r4, r4, #0x3030303
	eor r7, r4, r12, ror #6
	ldr r4, [sp, #0x24]
	eor r10, r3, r4, ror #6
	and r3, r10, #0x3030303
	eor r3, r3, r4, ror #6
	eor r6, r0, r3, ror #6
	and r11, r6, #0x3030303
	eor r12, r11, r3, ror #6
	ldr r1, [sp, #0x10]
	eor r4, r1, r12, ror #6
	and r0, r4, #0x3030303
	eor r4, r0, r12, ror #6
	/* SubCells: 13 cycles */
	eors r5, r4
	orn r1, r5, r4
	eors r7, r1
	eor r3, r7, r8
	orn r2, r5, r3
	eors r4, r2
	orn r6, r4, r7
	eors r6, r5
	eors r6, r3
	eors r7, r6
	eor r1, r4, r7
	bic r5, r1, r6
	eors r4, r5
	/* AddConstants: 14 cycles */
	eor r12, r4, #0xf000000
	ldr r4, [sp, #0xc]
	ldm r4!, {r2, r5, r7}
	eor r8, r2, r3
	eors r1, r5
	str r4, [sp, #0xc]
	eors r6, r7
	ldr r7, [sp, #0x14]
	subs.w r7, r7, #1
	bne.w .Lled_128_decrypt_4_words_0
	/* AddConstants: 4 cycles */
	ldr r0, [sp, #4]
	ldr.w r10, [sp, #8]
	subs.w r0, r0, #1
	bne.w .Lled_128_decrypt_4_words_1
	/* AddConstants: 3 cycles */
	subw r10, r10, #0x20
	ldr r7, [sp, #0]
	subs.w r7, r7, #1
	bne.w .Lled_128_decrypt_4_words_2
	/* AddKey: 9 cycles */
	ldm.w r10!, {r0, r3, r4, r11}
	eor r0, r0, r8
	eors r1, r3
	eor r2, r4, r6
	eor r3, r11, r12
	/* Return: 5 cycles */
	addw sp, sp, #0x2c
	bx lr
.size led_128_decrypt_4_words, . - led_128_decrypt_4_words

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.led_128_count_up,"ax",%progbits
.balign 2
.type led_128_count_up, %function
led_128_count_up:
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
.size led_128_count_up, . - led_128_count_up

.section .rodata.led_128_constants,"a",%progbits
.balign 4
.type led_128_constants, %object
led_128_constants:
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x00
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x00
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0xff, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x00
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x00
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x33, 0x00
	.byte 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x00
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0x00, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x00
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x00
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0xcc, 0x00
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x00, 0xf0
	.byte 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x00, 0x00
	.byte 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0xff, 0xcc
	.byte 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0xff, 0x00
	.byte 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0xcc, 0x00
.size led_128_constants, . - led_128_constants

.section .rodata.led_128_inverse_constants,"a",%progbits
.balign 4
.type led_128_inverse_constants, %object
led_128_inverse_constants:
	.byte 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0x00, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x00, 0x00
	.byte 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0x00, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x00, 0xf0
	.byte 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x00
	.byte 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xff, 0xcc
	.byte 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x00, 0x00
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0x00, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x00
	.byte 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x00
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x33, 0x00
	.byte 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x00, 0xf0
	.byte 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x00
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xcc, 0x00
	.byte 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x00
	.byte 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xff, 0x00
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0xff, 0xcc
	.byte 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x00
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x00, 0x00
.size led_128_inverse_constants, . - led_128_inverse_constants
