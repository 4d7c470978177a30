/*
 * LED-64 for cortex-m0: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: four rows a word, two blocks together, loops over bytes, 12 shared subroutines. No branch and
 *     no address depends on key or data.
 * Written by: slicesmith cipher led-64 --isa cortex-m0
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa cortex-m0 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith linear led-mixcolumns --isa cortex-m0 --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith linear led-mixcolumns --isa cortex-m0 --inverse --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith sbox present --inverse --isa cortex-m0 --outputs any --seed 0 --steps 2000000 --fresh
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
	/* Entry: 5 cycles */
	push {r4, r5, r6, lr}
	/* Key schedule: 28 cycles */
	ldrb r2, [r1, #1]
	lsls r2, r2, #8
	ldrb r3, [r1, #0]
	orrs r2, r3
	ldrb r3, [r1, #2]
	lsls r3, r3, #16
	orrs r2, r3
	ldrb r3, [r1, #3]
	lsls r3, r3, #24
	orrs r2, r3
	ldrb r3, [r1, #5]
	lsls r3, r3, #8
	ldrb r6, [r1, #4]
	orrs r3, r6
	ldrb r6, [r1, #6]
	lsls r6, r6, #16
	orrs r3, r6
	ldrb r6, [r1, #7]
	lsls r6, r6, #24
	orrs r3, r6
	/* Slicing: 12 cycles */
	mov r1, r3
	mov r6, r0
	mov r0, r2
	bl led_64_slice_6452n301
	stm r6!, {r0, r1, r2, r3}
	/* Return: 8 cycles */
	pop {r4, r5, r6, pc}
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
	/* Entry: 7 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #4
	/* Mode: 8 cycles */
	mov r2, r1
	mov r6, r0
	bl led_64_read
	str r2, [sp, #0]
	/* Slicing: 14 cycles */
	mov r2, r0
	mov r3, r1
	bl led_64_slice_6452n301
	bl led_64_encrypt_4_words
	bl led_64_unslice_6452n301
	/* Mode: 6 cycles */
	ldr r2, [sp, #0]
	bl led_64_write
	/* Return: 10 cycles */
	add sp, #4
	pop {r4, r5, r6, r7, pc}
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
	/* Entry: 7 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #4
	/* Mode: 8 cycles */
	mov r2, r1
	mov r6, r0
	bl led_64_read
	str r2, [sp, #0]
	/* Slicing: 15 cycles */
	mov r2, r0
	mov r3, r1
	bl led_64_slice_6452n301
	mov r5, r6
	bl led_64_decrypt_4_words
	bl led_64_unslice_6452n301
	/* Mode: 6 cycles */
	ldr r2, [sp, #0]
	bl led_64_write
	/* Return: 10 cycles */
	add sp, #4
	pop {r4, r5, r6, r7, pc}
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
	/* Entry: 11 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #0x10
	str r0, [sp, #0]
	cmp r3, #0
	beq .Lled_64_cbc_encrypt_end
	/* Mode: 13 cycles */
	mov r7, r2
	mov r2, r1
	mov r4, r3
	bl led_64_read
	str r2, [sp, #4]
	mov r6, r1
	mov r2, r7
	mov r7, r0
	mov r5, r4
.Lled_64_cbc_encrypt_0:
	/* Mode: 10 cycles */
	str r5, [sp, #8]
	bl led_64_read
	str r2, [sp, #0xc]
	eors r0, r7
	eors r1, r6
	/* Slicing: 16 cycles */
	mov r2, r0
	mov r3, r1
	bl led_64_slice_6452n301
	ldr r6, [sp, #0]
	bl led_64_encrypt_4_words
	bl led_64_unslice_6452n301
	/* Mode: 11 cycles */
	ldr r2, [sp, #0xc]
	mov r7, r0
	mov r6, r1
	bl led_64_write
	adds r2, #8
	ldr r5, [sp, #8]
	subs r5, #1
	beq .Lled_64_cbc_encrypt_on1
	b .Lled_64_cbc_encrypt_0
.Lled_64_cbc_encrypt_on1:
	/* Mode: 8 cycles */
	mov r0, r7
	mov r1, r6
	ldr r2, [sp, #4]
	bl led_64_write
.Lled_64_cbc_encrypt_end:
	/* Return: 10 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7, pc}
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
	/* Entry: 14 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #0x10
	str r1, [sp, #0]
	str r0, [sp, #4]
	cmp r3, #0
	beq .Lled_64_cbc_decrypt_end
	mov r6, r3
.Lled_64_cbc_decrypt_1:
	/* Entry: 2 cycles */
	str r6, [sp, #8]
	/* Mode: 6 cycles */
	bl led_64_read
	str r2, [sp, #0xc]
	/* Slicing: 16 cycles */
	mov r2, r0
	mov r3, r1
	bl led_64_slice_6452n301
	ldr r5, [sp, #4]
	bl led_64_decrypt_4_words
	bl led_64_unslice_6452n301
	/* Mode: 5 cycles */
	movs r6, #2
	ldr r7, [sp, #0]
	ldr r2, [sp, #0xc]
.Lled_64_cbc_decrypt_0:
	mov r3, r0
	mov r0, r1
	/* Mode: 42 cycles */
	ldrb r4, [r7, #0]
	eors r4, r3
	ldrb r1, [r2, #0]
	strb r1, [r7, #0]
	strb r4, [r2, #0]
	lsrs r4, r3, #8
	ldrb r1, [r7, #1]
	eors r1, r4
	ldrb r5, [r2, #1]
	strb r5, [r7, #1]
	strb r1, [r2, #1]
	lsrs r4, r3, #16
	ldrb r1, [r7, #2]
	eors r1, r4
	ldrb r5, [r2, #2]
	strb r5, [r7, #2]
	strb r1, [r2, #2]
	lsrs r5, r3, #24
	ldrb r4, [r7, #3]
	eors r5, r4
	ldrb r3, [r2, #3]
	strb r3, [r7, #3]
	strb r5, [r2, #3]
	adds r7, #4
	adds r2, #4
	mov r1, r0
	subs r6, #1
	bne .Lled_64_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r6, [sp, #8]
	subs r6, #1
	beq .Lled_64_cbc_decrypt_on2
	b .Lled_64_cbc_decrypt_1
.Lled_64_cbc_decrypt_on2:
.Lled_64_cbc_decrypt_end:
	/* Return: 10 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7, pc}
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
	/* Entry: 16 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #0x14
	str r2, [sp, #0]
	str r3, [sp, #4]
	str r0, [sp, #8]
	cmp r3, #0
	beq .Lled_64_ctr_end
	mov r3, r1
.Lled_64_ctr_2:
	/* Mode: 21 cycles */
	mov r2, r3
	bl led_64_read
	mov r4, r0
	mov r5, r1
	mov r3, r2
	bl led_64_count_up
	mov r2, r3
	bl led_64_read
	mov r3, r1
	mov r1, r5
	str r2, [sp, #0xc]
	/* Slicing: 18 cycles */
	mov r2, r0
	mov r0, r4
	bl led_64_slice_6452n301
	ldr r6, [sp, #8]
	bl led_64_encrypt_4_words
	bl led_64_unslice_6452n301
	str r2, [sp, #0x10]
	/* Mode: 6 cycles */
	movs r2, #2
	ldr r4, [sp, #4]
	ldr r7, [sp, #0]
	mov r5, r3
.Lled_64_ctr_0:
	mov r3, r1
	mov r1, r0
	mov r0, r3
	/* Mode: 33 cycles */
	ldrb r3, [r7, #0]
	eors r3, r1
	strb r3, [r7, #0]
	subs r4, #1
	beq .Lled_64_ctr_end
	lsrs r3, r1, #8
	ldrb r6, [r7, #1]
	eors r6, r3
	strb r6, [r7, #1]
	subs r4, #1
	beq .Lled_64_ctr_end
	lsrs r3, r1, #16
	ldrb r6, [r7, #2]
	eors r3, r6
	strb r3, [r7, #2]
	subs r4, #1
	beq .Lled_64_ctr_end
	lsrs r6, r1, #24
	ldrb r1, [r7, #3]
	eors r1, r6
	strb r1, [r7, #3]
	subs r4, #1
	beq .Lled_64_ctr_end
	adds r7, #4
	mov r1, r0
	subs r2, #1
	bne .Lled_64_ctr_0
	/* Mode: 9 cycles */
	ldr r3, [sp, #0xc]
	bl led_64_count_up
	movs r1, #2
	ldr r0, [sp, #0x10]
.Lled_64_ctr_1:
	mov r2, r5
	mov r5, r0
	mov r0, r2
	/* Mode: 33 cycles */
	ldrb r2, [r7, #0]
	eors r2, r5
	strb r2, [r7, #0]
	subs r4, #1
	beq .Lled_64_ctr_end
	lsrs r2, r5, #8
	ldrb r6, [r7, #1]
	eors r2, r6
	strb r2, [r7, #1]
	subs r4, #1
	beq .Lled_64_ctr_end
	lsrs r2, r5, #16
	ldrb r6, [r7, #2]
	eors r2, r6
	strb r2, [r7, #2]
	subs r4, #1
	beq .Lled_64_ctr_end
	lsrs r5, r5, #24
	ldrb r2, [r7, #3]
	eors r2, r5
	strb r2, [r7, #3]
	subs r4, #1
	beq .Lled_64_ctr_end
	adds r7, #4
	mov r5, r0
	subs r1, #1
	bne .Lled_64_ctr_1
	/* Mode: 4 cycles */
	str r7, [sp, #0]
	str r4, [sp, #4]
	b .Lled_64_ctr_2
.Lled_64_ctr_end:
	/* Return: 10 cycles */
	add sp, #0x14
	pop {r4, r5, r6, r7, pc}
.size led_64_ctr, . - led_64_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_exchange_4_4,"ax",%progbits
.balign 2
.type led_64_exchange_4_4, %function
led_64_exchange_4_4:
	/* Slicing: 19 cycles */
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
	eors r0, r4
	lsrs r4, r2, #4
	eors r4, r3
	ands r4, r5
	eors r3, r4
	lsls r4, r4, #4
	eors r2, r4
	/* Return: 3 cycles */
	bx lr
.size led_64_exchange_4_4, . - led_64_exchange_4_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_exchange_8_4,"ax",%progbits
.balign 2
.type led_64_exchange_8_4, %function
led_64_exchange_8_4:
	/* Slicing: 15 cycles */
	lsrs r4, r0, #8
	eors r4, r1
	movs r5, #0xff
	lsls r5, r5, #16
	adds r5, #0xff
	ands r4, r5
	eors r1, r4
	lsls r4, r4, #8
	eors r0, r4
	lsrs r4, r2, #8
	eors r4, r3
	ands r4, r5
	eors r3, r4
	lsls r4, r4, #8
	eors r2, r4
	/* Return: 3 cycles */
	bx lr
.size led_64_exchange_8_4, . - led_64_exchange_8_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_exchange_16_4,"ax",%progbits
.balign 2
.type led_64_exchange_16_4, %function
led_64_exchange_16_4:
	/* Slicing: 12 cycles */
	lsrs r4, r0, #16
	eors r4, r1
	uxth r4, r4
	eors r1, r4
	lsls r4, r4, #16
	eors r0, r4
	lsrs r4, r2, #16
	eors r4, r3
	uxth r4, r4
	eors r3, r4
	lsls r4, r4, #16
	eors r2, r4
	/* Return: 3 cycles */
	bx lr
.size led_64_exchange_16_4, . - led_64_exchange_16_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_exchange_2_4,"ax",%progbits
.balign 2
.type led_64_exchange_2_4, %function
led_64_exchange_2_4:
	/* Slicing: 19 cycles */
	lsrs r4, r0, #2
	eors r4, r1
	movs r5, #0x33
	lsls r5, r5, #8
	adds r5, #0x33
	lsls r5, r5, #8
	adds r5, #0x33
	lsls r5, r5, #8
	adds r5, #0x33
	ands r4, r5
	eors r1, r4
	lsls r4, r4, #2
	eors r0, r4
	lsrs r4, r2, #2
	eors r4, r3
	ands r4, r5
	eors r3, r4
	lsls r4, r4, #2
	eors r2, r4
	/* Return: 3 cycles */
	bx lr
.size led_64_exchange_2_4, . - led_64_exchange_2_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_exchange_1_4,"ax",%progbits
.balign 2
.type led_64_exchange_1_4, %function
led_64_exchange_1_4:
	/* Slicing: 19 cycles */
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
	eors r0, r4
	lsrs r4, r2, #1
	eors r4, r3
	ands r4, r5
	eors r3, r4
	lsls r4, r4, #1
	eors r2, r4
	/* Return: 3 cycles */
	bx lr
.size led_64_exchange_1_4, . - led_64_exchange_1_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_slice_6452n301,"ax",%progbits
.balign 2
.type led_64_slice_6452n301, %function
led_64_slice_6452n301:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 29 cycles */
	bl led_64_exchange_4_4
	bl led_64_exchange_8_4
	mov r4, r0
	mov r0, r1
	mov r1, r4
	mov r4, r2
	mov r2, r3
	mov r3, r4
	bl led_64_exchange_16_4
	bl led_64_exchange_2_4
	mov r4, r1
	mov r1, r2
	mov r2, r4
	bl led_64_exchange_1_4
	/* Return: 6 cycles */
	pop {r4}
	mov lr, r4
	bx lr
.size led_64_slice_6452n301, . - led_64_slice_6452n301

/*
 * A subroutine.
 * Takes r2.
 * Gives r0, r1, r2.
 */
.section .text.led_64_read,"ax",%progbits
.balign 2
.type led_64_read, %function
led_64_read:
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
.size led_64_read, . - led_64_read

/*
 * A subroutine.
 * Gives r0.
 */
.section .text.led_64_find_constants_0,"ax",%progbits
.balign 2
.type led_64_find_constants_0, %function
led_64_find_constants_0:
	/* Slicing: 2 cycles */
	ldr r0, =led_64_constants
	/* Return: 3 cycles */
	bx lr
.size led_64_find_constants_0, . - led_64_find_constants_0

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r6.
 * Gives r0, r1, r2, r3, r6.
 */
.section .text.led_64_encrypt_4_words,"ax",%progbits
.balign 2
.type led_64_encrypt_4_words, %function
led_64_encrypt_4_words:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0x40
	/* Slicing: 6 cycles */
	mov r7, r0
	bl led_64_find_constants_0
	movs r4, #8
.Lled_64_encrypt_4_words_1:
	/* Slicing: 2 cycles */
	str r4, [sp, #0]
	/* AddKey: 13 cycles */
	ldm r6!, {r4, r5}
	eors r7, r4
	eors r1, r5
	ldm r6!, {r4, r5}
	eors r2, r4
	str r6, [sp, #4]
	eors r3, r5
	movs r6, #4
.Lled_64_encrypt_4_words_0:
	/* AddKey: 2 cycles */
	str r6, [sp, #8]
	/* AddConstants: 9 cycles */
	ldm r0!, {r4, r5, r6}
	eors r4, r7
	eors r1, r5
	str r0, [sp, #0xc]
	eors r2, r6
	/* SubCells: 24 cycles */
	mov r6, r2
	eors r6, r1
	ands r2, r6
	eors r2, r3
	orrs r3, r6
	eors r3, r1
	eors r6, r3
	mvns r7, r2
	eors r2, r4
	str r2, [sp, #0x10]
	eors r3, r2
	bics r4, r3
	eors r4, r6
	str r4, [sp, #0x14]
	ands r6, r3
	eors r3, r4
	eors r7, r6
	str r7, [sp, #0x18]
	mvns r5, r3
	str r5, [sp, #0x1c]
	/* ShiftRows: 50 cycles */
	lsls r0, r2, #6
	lsrs r6, r2, #26
	orrs r6, r0
	str r6, [sp, #0x20]
	lsls r1, r4, #6
	lsrs r4, r4, #26
	orrs r1, r4
	lsls r4, r7, #6
	lsrs r7, r7, #26
	orrs r4, r7
	str r4, [sp, #0x24]
	lsls r3, r5, #6
	lsrs r5, r5, #26
	orrs r3, r5
	str r3, [sp, #0x28]
	lsls r2, r6, #6
	lsrs r7, r6, #26
	orrs r7, r2
	str r7, [sp, #0x2c]
	lsls r2, r1, #6
	lsrs r6, r1, #26
	orrs r6, r2
	lsls r5, r4, #6
	lsrs r0, r4, #26
	orrs r5, r0
	str r5, [sp, #0x30]
	lsls r0, r3, #6
	lsrs r3, r3, #26
	orrs r3, r0
	lsls r4, r7, #6
	lsrs r7, r7, #26
	orrs r4, r7
	lsls r7, r6, #6
	lsrs r0, r6, #26
	orrs r0, r7
	str r0, [sp, #0x34]
	lsls r7, r5, #6
	lsrs r2, r5, #26
	orrs r2, r7
	str r2, [sp, #0x38]
	lsls r5, r3, #6
	lsrs r7, r3, #26
	orrs r5, r7
	/* MixColumnsSerial: 194 cycles */
	eors r1, r3
	ldr r7, [sp, #0x18]
	eors r7, r5
	str r7, [sp, #0x18]
	eors r3, r7
	str r3, [sp, #0x3c]
	ldr r2, [sp, #0x1c]
	eors r2, r1
	ldr r3, [sp, #0x10]
	eors r3, r0
	eors r2, r4
	ldr r0, [sp, #0x24]
	eors r0, r2
	eors r5, r0
	eors r3, r4
	eors r0, r3
	eors r6, r0
	str r6, [sp, #0x10]
	eors r7, r0
	str r7, [sp, #0x1c]
	ldr r0, [sp, #0x2c]
	eors r0, r2
	str r0, [sp, #0x24]
	eors r5, r0
	eors r3, r5
	str r3, [sp, #0x2c]
	ldr r0, [sp, #0x28]
	ldr r3, [sp, #0x30]
	eors r3, r0
	ldr r7, [sp, #0x14]
	eors r7, r3
	eors r1, r6
	str r1, [sp, #0x14]
	eors r2, r7
	ldr r1, [sp, #0x38]
	eors r7, r1
	str r7, [sp, #0x28]
	eors r1, r6
	str r1, [sp, #0x30]
	eors r1, r0
	eors r1, r5
	eors r5, r7
	str r5, [sp, #0x38]
	eors r4, r3
	eors r4, r1
	ldr r6, [sp, #0x20]
	eors r3, r6
	ldr r0, [sp, #0x3c]
	eors r6, r0
	str r6, [sp, #0x20]
	ldr r7, [sp, #0x1c]
	eors r7, r4
	str r7, [sp, #0x1c]
	eors r5, r4
	ldr r4, [sp, #0x18]
	ldr r6, [sp, #0x24]
	eors r4, r6
	str r4, [sp, #0x18]
	eors r3, r4
	eors r0, r2
	ldr r4, [sp, #0x34]
	eors r4, r3
	str r4, [sp, #0x24]
	eors r4, r6
	eors r1, r4
	ldr r6, [sp, #0x14]
	eors r6, r4
	ldr r4, [sp, #0x2c]
	eors r4, r6
	eors r6, r7
	eors r7, r3
	ldr r3, [sp, #0x10]
	eors r3, r4
	str r3, [sp, #0x10]
	eors r0, r7
	ldr r3, [sp, #0x28]
	eors r3, r7
	str r3, [sp, #0x2c]
	ldr r3, [sp, #0x20]
	eors r4, r3
	eors r2, r4
	lsls r7, r4, #2
	eors r5, r7
	movs r4, #3
	lsls r4, r4, #8
	adds r4, r4, #3
	lsls r4, r4, #8
	adds r4, r4, #3
	lsls r4, r4, #8
	adds r4, r4, #3
	ands r5, r4
	eors r5, r7
	lsls r5, r5, #2
	ldr r7, [sp, #0x38]
	eors r7, r5
	ands r7, r4
	eors r7, r5
	lsls r7, r7, #2
	eors r3, r7
	ands r3, r4
	eors r7, r3
	lsls r6, r6, #2
	eors r1, r6
	ands r1, r4
	eors r1, r6
	lsls r6, r1, #2
	eors r0, r6
	ands r0, r4
	eors r6, r0
	lsls r1, r6, #2
	ldr r5, [sp, #0x18]
	eors r5, r1
	ands r5, r4
	eors r1, r5
	lsls r2, r2, #2
	ldr r6, [sp, #0x2c]
	eors r6, r2
	ands r6, r4
	eors r6, r2
	lsls r6, r6, #2
	ldr r5, [sp, #0x24]
	eors r5, r6
	ands r5, r4
	eors r5, r6
	lsls r2, r5, #2
	ldr r0, [sp, #0x14]
	eors r0, r2
	ands r0, r4
	eors r2, r0
	ldr r3, [sp, #0x1c]
	lsls r0, r3, #2
	ldr r5, [sp, #0x10]
	eors r5, r0
	ands r5, r4
	eors r5, r0
	lsls r6, r5, #2
	ldr r5, [sp, #0x30]
	eors r5, r6
	ands r5, r4
	eors r6, r5
	lsls r3, r6, #2
	ldr r6, [sp, #0x28]
	eors r6, r3
	ands r4, r6
	eors r3, r4
	ldr r6, [sp, #8]
	ldr r0, [sp, #0xc]
	subs r6, #1
	beq .Lled_64_encrypt_4_words_on0
	b .Lled_64_encrypt_4_words_0
.Lled_64_encrypt_4_words_on0:
	/* MixColumnsSerial: 5 cycles */
	ldr r6, [sp, #4]
	subs r6, #0x10
	ldr r4, [sp, #0]
	subs r4, #1
	beq .Lled_64_encrypt_4_words_on1
	b .Lled_64_encrypt_4_words_1
.Lled_64_encrypt_4_words_on1:
	/* AddKey: 10 cycles */
	ldm r6!, {r0, r4, r5}
	eors r0, r7
	eors r1, r4
	eors r2, r5
	ldm r6!, {r5}
	eors r3, r5
	/* Return: 7 cycles */
	add sp, #0x40
	pop {r4}
	mov lr, r4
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
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 29 cycles */
	bl led_64_exchange_1_4
	mov r4, r1
	mov r1, r2
	mov r2, r4
	bl led_64_exchange_2_4
	bl led_64_exchange_16_4
	mov r4, r0
	mov r0, r1
	mov r1, r4
	mov r4, r2
	mov r2, r3
	mov r3, r4
	bl led_64_exchange_8_4
	bl led_64_exchange_4_4
	/* Return: 6 cycles */
	pop {r4}
	mov lr, r4
	bx lr
.size led_64_unslice_6452n301, . - led_64_unslice_6452n301

/*
 * A subroutine.
 * Takes r0, r1, r2.
 * Gives r2.
 */
.section .text.led_64_write,"ax",%progbits
.balign 2
.type led_64_write, %function
led_64_write:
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
.size led_64_write, . - led_64_write

/*
 * A subroutine.
 * Gives r0.
 */
.section .text.led_64_find_inverse_constants_0,"ax",%progbits
.balign 2
.type led_64_find_inverse_constants_0, %function
led_64_find_inverse_constants_0:
	/* Slicing: 2 cycles */
	ldr r0, =led_64_inverse_constants
	/* Return: 3 cycles */
	bx lr
.size led_64_find_inverse_constants_0, . - led_64_find_inverse_constants_0

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r5.
 * Gives r0, r1, r2, r3, r5.
 */
.section .text.led_64_decrypt_4_words,"ax",%progbits
.balign 2
.type led_64_decrypt_4_words, %function
led_64_decrypt_4_words:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0x40
	/* Slicing: 7 cycles */
	mov r7, r1
	mov r1, r0
	bl led_64_find_inverse_constants_0
	movs r4, #8
.Lled_64_decrypt_4_words_1:
	/* Slicing: 2 cycles */
	str r4, [sp, #0]
	/* AddKey: 15 cycles */
	ldm r5!, {r4, r6}
	eors r1, r4
	eors r7, r6
	ldm r5!, {r4, r6}
	eors r2, r4
	str r5, [sp, #4]
	eors r3, r6
	movs r4, #4
	str r0, [sp, #8]
.Lled_64_decrypt_4_words_0:
	/* AddKey: 8 cycles */
	str r7, [sp, #0xc]
	str r3, [sp, #0x10]
	str r2, [sp, #0x14]
	str r4, [sp, #0x18]
	/* MixColumnsSerial: 135 cycles */
	lsrs r6, r1, #2
	str r6, [sp, #0x1c]
	lsrs r0, r7, #2
	lsrs r5, r2, #2
	str r5, [sp, #0x20]
	lsrs r2, r3, #2
	str r2, [sp, #0x24]
	lsrs r3, r6, #2
	lsrs r4, r0, #2
	lsrs r5, r5, #2
	lsrs r2, r2, #2
	lsrs r6, r5, #2
	str r6, [sp, #0x28]
	eors r0, r6
	mov r6, r0
	eors r6, r4
	str r6, [sp, #0x2c]
	lsrs r6, r3, #2
	eors r6, r1
	eors r0, r6
	eors r5, r0
	eors r0, r7
	lsrs r4, r4, #2
	eors r4, r0
	str r4, [sp, #0x30]
	eors r1, r4
	str r1, [sp, #0x34]
	ldr r7, [sp, #0x10]
	eors r5, r7
	str r5, [sp, #0x10]
	lsrs r5, r2, #2
	eors r5, r0
	ldr r1, [sp, #0x1c]
	eors r1, r7
	str r1, [sp, #0x1c]
	eors r7, r5
	str r7, [sp, #0x38]
	eors r3, r7
	eors r0, r3
	ldr r1, [sp, #0x24]
	eors r1, r3
	eors r6, r2
	ldr r3, [sp, #0x20]
	eors r2, r3
	ldr r7, [sp, #0x14]
	eors r7, r2
	str r7, [sp, #0x20]
	ldr r2, [sp, #0xc]
	eors r3, r2
	eors r2, r0
	ldr r4, [sp, #0x2c]
	eors r2, r4
	str r2, [sp, #0xc]
	eors r3, r5
	eors r7, r0
	eors r7, r6
	ldr r0, [sp, #0x1c]
	eors r7, r0
	str r7, [sp, #0x2c]
	ldr r2, [sp, #0x30]
	eors r7, r2
	eors r7, r3
	eors r4, r7
	eors r1, r4
	str r1, [sp, #0x30]
	eors r5, r1
	str r5, [sp, #0x3c]
	ldr r5, [sp, #0x24]
	eors r5, r6
	str r5, [sp, #0x24]
	ldr r1, [sp, #0x38]
	eors r1, r5
	str r1, [sp, #0x38]
	ldr r2, [sp, #0x14]
	eors r7, r2
	ldr r0, [sp, #0x10]
	eors r3, r0
	ldr r5, [sp, #0x34]
	eors r6, r5
	ldr r0, [sp, #0x28]
	eors r0, r6
	eors r6, r3
	str r6, [sp, #0x14]
	eors r2, r3
	eors r5, r2
	str r5, [sp, #0x28]
	ldr r6, [sp, #0xc]
	eors r2, r6
	eors r1, r0
	ldr r5, [sp, #0x1c]
	eors r5, r1
	ldr r0, [sp, #0x20]
	eors r1, r0
	eors r6, r5
	str r6, [sp, #0xc]
	eors r0, r7
	eors r5, r0
	/* ShiftRows: 97 cycles */
	lsls r6, r4, #26
	lsrs r4, r4, #6
	orrs r4, r6
	eors r1, r4
	movs r6, #3
	lsls r6, r6, #8
	adds r6, r6, #3
	lsls r6, r6, #8
	adds r6, r6, #3
	lsls r6, r6, #8
	adds r6, r6, #3
	ands r1, r6
	eors r1, r4
	lsls r4, r1, #26
	lsrs r1, r1, #6
	orrs r1, r4
	ldr r4, [sp, #0x10]
	eors r4, r1
	ands r4, r6
	eors r1, r4
	lsls r4, r1, #26
	lsrs r1, r1, #6
	orrs r1, r4
	eors r2, r1
	ands r2, r6
	eors r1, r2
	lsls r2, r3, #26
	lsrs r3, r3, #6
	orrs r3, r2
	eors r0, r3
	ands r0, r6
	eors r3, r0
	lsls r4, r3, #26
	lsrs r3, r3, #6
	orrs r3, r4
	ldr r0, [sp, #0x14]
	eors r0, r3
	ands r0, r6
	eors r3, r0
	lsls r0, r3, #26
	lsrs r4, r3, #6
	orrs r0, r4
	ldr r3, [sp, #0x38]
	eors r3, r0
	ands r3, r6
	eors r3, r0
	ldr r4, [sp, #0x24]
	lsls r2, r4, #26
	lsrs r0, r4, #6
	orrs r2, r0
	ldr r4, [sp, #0x3c]
	eors r4, r2
	ands r4, r6
	eors r2, r4
	lsls r0, r2, #26
	lsrs r4, r2, #6
	orrs r4, r0
	eors r5, r4
	ands r5, r6
	eors r4, r5
	lsls r5, r4, #26
	lsrs r0, r4, #6
	orrs r0, r5
	ldr r5, [sp, #0x2c]
	eors r5, r0
	ands r5, r6
	eors r0, r5
	lsls r5, r7, #26
	lsrs r4, r7, #6
	orrs r4, r5
	ldr r2, [sp, #0x28]
	eors r2, r4
	ands r2, r6
	eors r2, r4
	lsls r5, r2, #26
	lsrs r4, r2, #6
	orrs r4, r5
	ldr r5, [sp, #0x30]
	eors r5, r4
	ands r5, r6
	eors r4, r5
	lsls r5, r4, #26
	lsrs r2, r4, #6
	orrs r5, r2
	ldr r2, [sp, #0xc]
	eors r2, r5
	ands r2, r6
	eors r5, r2
	/* SubCells: 16 cycles */
	eors r5, r3
	mov r7, r3
	bics r7, r5
	eors r7, r0
	mvns r6, r7
	eors r6, r1
	eors r1, r5
	ands r5, r6
	eors r3, r5
	eors r3, r1
	mvns r2, r3
	orrs r3, r1
	eors r3, r7
	bics r7, r2
	eors r7, r1
	eors r2, r7
	/* AddConstants: 13 cycles */
	ldr r0, [sp, #8]
	ldm r0!, {r1, r4, r5}
	eors r1, r6
	eors r7, r4
	str r0, [sp, #8]
	eors r2, r5
	ldr r4, [sp, #0x18]
	subs r4, #1
	beq .Lled_64_decrypt_4_words_on0
	b .Lled_64_decrypt_4_words_0
.Lled_64_decrypt_4_words_on0:
	/* AddConstants: 5 cycles */
	ldr r5, [sp, #4]
	subs r5, #0x10
	ldr r4, [sp, #0]
	subs r4, #1
	beq .Lled_64_decrypt_4_words_on1
	b .Lled_64_decrypt_4_words_1
.Lled_64_decrypt_4_words_on1:
	/* AddKey: 11 cycles */
	ldm r5!, {r0, r4, r6}
	eors r0, r1
	mov r1, r7
	eors r1, r4
	eors r2, r6
	ldm r5!, {r6}
	eors r3, r6
	/* Return: 7 cycles */
	add sp, #0x40
	pop {r4}
	mov lr, r4
	bx lr
.size led_64_decrypt_4_words, . - led_64_decrypt_4_words

/*
 * A subroutine.
 * Takes r3.
 * Gives r3.
 */
.section .text.led_64_count_up,"ax",%progbits
.balign 2
.type led_64_count_up, %function
led_64_count_up:
	/* Mode: 3 cycles */
	adds r3, #8
	movs r2, #1
	movs r0, #8
.Lled_64_count_up_0:
	/* Mode: 8 cycles */
	subs r3, #1
	uxtb r2, r2
	ldrb r1, [r3, #0]
	adds r2, r2, r1
	strb r2, [r3, #0]
	lsrs r2, r2, #8
	subs r0, #1
	bne .Lled_64_count_up_0
	/* Return: 3 cycles */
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
