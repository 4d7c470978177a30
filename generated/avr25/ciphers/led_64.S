/*
 * LED-64 for avr25: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: two rows a word, loops over bytes, 8 shared subroutines. No branch and no address depends on
 *     key or data.
 * Written by: slicesmith cipher led-64 --isa avr25
 *
 * Its kernels were found by:
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr25 --outputs any --seed
 *     0 --steps 400000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr25 --outputs any --seed
 *     0 --steps 400000 --width 8 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr25 --outputs any
 *     --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox present --isa avr25 --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa avr25 --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith linear led-mixcolumns --isa avr25 --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith linear led-mixcolumns --isa avr25 --inverse --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith rotate --isa avr25 --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox present --inverse --isa avr25 --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a + b' --isa avr25 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */

/*
 * void led_64_set_key(led_64_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.led_64_set_key,"ax",%progbits
.balign 2
.global led_64_set_key
.type led_64_set_key, %function
led_64_set_key:
	/* Entry: 4 cycles */
	push r17
	push r16
	/* Key schedule: 17 cycles */
	movw r26, r22
	ld r16, X+
	ld r17, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	/* Slicing: 20 cycles */
	rcall led_64_slice_42n3501
	movw r26, r24
	st X+, r16
	st X+, r17
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	st X+, r23
	/* Return: 8 cycles */
	pop r16
	pop r17
	ret
.size led_64_set_key, . - led_64_set_key

/*
 * void led_64_encrypt(const led_64_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.led_64_encrypt,"ax",%progbits
.balign 2
.global led_64_encrypt
.type led_64_encrypt, %function
led_64_encrypt:
	/* Entry: 26 cycles */
	push r17
	push r16
	push r15
	push r14
	push r12
	push r10
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	/* Mode: 4 cycles */
	movw r26, r22
	rcall led_64_read
	/* Slicing: 12 cycles */
	rcall led_64_slice_42n3501
	movw r14, r26
	movw r26, r24
	rcall led_64_encrypt_8_words
	rcall led_64_unslice_42n3501
	movw r26, r14
	/* Mode: 5 cycles */
	sbiw r26, 8
	rcall led_64_write
	/* Return: 30 cycles */
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r10
	pop r12
	pop r14
	pop r15
	pop r16
	pop r17
	ret
.size led_64_encrypt, . - led_64_encrypt

/*
 * void led_64_decrypt(const led_64_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.led_64_decrypt,"ax",%progbits
.balign 2
.global led_64_decrypt
.type led_64_decrypt, %function
led_64_decrypt:
	/* Entry: 24 cycles */
	push r17
	push r16
	push r15
	push r14
	push r11
	push r10
	push r8
	push r7
	push r5
	push r4
	push r3
	push r2
	/* Mode: 4 cycles */
	movw r26, r22
	rcall led_64_read
	/* Slicing: 12 cycles */
	rcall led_64_slice_42n3501
	movw r4, r26
	movw r26, r24
	rcall led_64_decrypt_8_words
	mov r27, r5
	rcall led_64_unslice_42n3501
	/* Mode: 6 cycles */
	mov r26, r4
	sbiw r26, 8
	rcall led_64_write
	/* Return: 28 cycles */
	pop r2
	pop r3
	pop r4
	pop r5
	pop r7
	pop r8
	pop r10
	pop r11
	pop r14
	pop r15
	pop r16
	pop r17
	ret
.size led_64_decrypt, . - led_64_decrypt

/*
 * void led_64_cbc_encrypt(const led_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.led_64_cbc_encrypt,"ax",%progbits
.balign 2
.global led_64_cbc_encrypt
.type led_64_cbc_encrypt, %function
led_64_cbc_encrypt:
	/* Entry: 42 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
	push r12
	push r11
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r26, r22
	movw r0, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lled_64_cbc_encrypt_end
	/* Mode: 13 cycles */
	rcall led_64_read
	movw r4, r20
	mov r11, r26
	mov r9, r27
	mov r13, r25
	movw r6, r16
	movw r14, r18
	mov r25, r23
	movw r26, r0
	mov r1, r24
	mov r24, r22
.Lled_64_cbc_encrypt_0:
	/* Mode: 11 cycles */
	rcall led_64_read
	eor r16, r6
	eor r17, r7
	eor r18, r14
	eor r19, r15
	eor r20, r4
	eor r21, r5
	eor r22, r24
	eor r23, r25
	/* Slicing: 13 cycles */
	rcall led_64_slice_42n3501
	movw r14, r26
	mov r26, r1
	mov r27, r13
	rcall led_64_encrypt_8_words
	movw r26, r14
	rcall led_64_unslice_42n3501
	/* Mode: 9 cycles */
	sbiw r26, 8
	movw r6, r16
	movw r14, r18
	movw r4, r20
	movw r24, r22
	rcall led_64_write
	sbiw r28, 1
	breq .Lled_64_cbc_encrypt_on1
	rjmp .Lled_64_cbc_encrypt_0
.Lled_64_cbc_encrypt_on1:
	/* Mode: 11 cycles */
	movw r16, r6
	movw r18, r14
	movw r20, r4
	mov r26, r11
	mov r27, r9
	sbiw r26, 8
	movw r22, r24
	rcall led_64_write
.Lled_64_cbc_encrypt_end:
	/* Return: 41 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	pop r11
	pop r12
	pop r13
	pop r14
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size led_64_cbc_encrypt, . - led_64_cbc_encrypt

/*
 * void led_64_cbc_decrypt(const led_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.led_64_cbc_decrypt,"ax",%progbits
.balign 2
.global led_64_cbc_decrypt
.type led_64_cbc_decrypt, %function
led_64_cbc_decrypt:
	/* Entry: 44 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r12
	push r11
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r30, r18
	sbiw r30, 0
	breq .Lled_64_cbc_decrypt_end
	mov r1, r24
	mov r4, r25
	mov r5, r22
	mov r6, r23
	movw r26, r20
	movw r28, r30
.Lled_64_cbc_decrypt_1:
	/* Mode: 3 cycles */
	rcall led_64_read
	/* Slicing: 13 cycles */
	rcall led_64_slice_42n3501
	mov r9, r26
	mov r26, r1
	mov r12, r27
	mov r27, r4
	rcall led_64_decrypt_8_words
	rcall led_64_unslice_42n3501
	/* Mode: 9 cycles */
	mov r24, r9
	mov r25, r12
	sbiw r24, 8
	ldi r31, 8
	mov r30, r5
	movw r26, r24
	mov r12, r31
	mov r31, r6
.Lled_64_cbc_decrypt_0:
	mov r9, r16
	mov r16, r17
	mov r17, r18
	mov r18, r19
	mov r19, r20
	mov r20, r21
	mov r21, r22
	mov r22, r23
	/* Mode: 10 cycles */
	ldd r2, Z+0
	eor r9, r2
	ld r2, X
	st Z+, r2
	st X+, r9
	mov r23, r22
	dec r12
	brne .Lled_64_cbc_decrypt_0
	sbiw r28, 1
	breq .Lled_64_cbc_decrypt_on2
	rjmp .Lled_64_cbc_decrypt_1
.Lled_64_cbc_decrypt_on2:
.Lled_64_cbc_decrypt_end:
	/* Return: 39 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	pop r11
	pop r12
	pop r14
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size led_64_cbc_decrypt, . - led_64_cbc_decrypt

/*
 * void led_64_ctr(const led_64_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.led_64_ctr,"ax",%progbits
.balign 2
.global led_64_ctr
.type led_64_ctr, %function
led_64_ctr:
	/* Entry: 45 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
	push r12
	push r11
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r4, r24
	movw r24, r18
	sbiw r24, 0
	breq .Lled_64_ctr_end
	movw r14, r4
	movw r6, r20
	mov r9, r22
	mov r1, r23
.Lled_64_ctr_2:
	mov r13, r24
	mov r26, r9
	mov r27, r1
	/* Mode: 7 cycles */
	mov r11, r25
	rcall led_64_read
	ldi r30, 1
	ldi r25, 8
	clr r10
.Lled_64_ctr_0:
	mov r24, r30
	/* Mode: 7 cycles */
	clr r30
	ld r3, -X
	add r3, r24
	adc r30, r10
	st X, r3
	dec r25
	brne .Lled_64_ctr_0
	/* Mode: 1 cycle */
	mov r9, r26
	/* Slicing: 14 cycles */
	mov r29, r7
	rcall led_64_slice_42n3501
	mov r28, r6
	mov r1, r27
	movw r26, r14
	rcall led_64_encrypt_8_words
	rcall led_64_unslice_42n3501
	mov r10, r13
	/* Mode: 2 cycles */
	ldi r27, 8
	movw r24, r10
.Lled_64_ctr_1:
	mov r7, r16
	mov r16, r17
	mov r17, r18
	mov r18, r19
	mov r19, r20
	mov r20, r21
	mov r21, r22
	mov r22, r23
	/* Mode: 9 cycles */
	ldd r10, Y+0
	eor r7, r10
	st Y+, r7
	sbiw r24, 1
	breq .Lled_64_ctr_end
	mov r23, r22
	dec r27
	brne .Lled_64_ctr_1
	/* Mode: 1 cycle */
	movw r6, r28
	rjmp .Lled_64_ctr_2
.Lled_64_ctr_end:
	/* Return: 41 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	pop r11
	pop r12
	pop r13
	pop r14
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size led_64_ctr, . - led_64_ctr

/*
 * A subroutine.
 * Takes r16, r17, r18, r19.
 * Gives r16, r17, r18, r19.
 */
.section .text.led_64_slice_42n3501_part,"ax",%progbits
.balign 2
.type led_64_slice_42n3501_part, %function
led_64_slice_42n3501_part:
	/* Slicing: 49 cycles */
	mov r30, r17
	swap r30
	eor r30, r16
	andi r30, 0xf
	eor r16, r30
	swap r30
	eor r30, r17
	mov r17, r19
	swap r17
	eor r17, r18
	andi r17, 0xf
	eor r18, r17
	swap r17
	eor r19, r17
	mov r17, r30
	lsr r17
	lsr r17
	eor r17, r16
	andi r17, 0x33
	eor r16, r17
	lsl r17
	lsl r17
	eor r30, r17
	mov r17, r19
	lsr r17
	lsr r17
	eor r17, r18
	andi r17, 0x33
	eor r18, r17
	lsl r17
	lsl r17
	eor r17, r19
	mov r19, r30
	lsr r19
	eor r19, r17
	andi r19, 0x55
	eor r17, r19
	lsl r19
	eor r30, r19
	mov r19, r16
	lsr r19
	eor r19, r18
	andi r19, 0x55
	eor r18, r19
	lsl r19
	eor r16, r19
	mov r19, r18
	mov r18, r16
	mov r16, r30
	/* Return: 4 cycles */
	ret
.size led_64_slice_42n3501_part, . - led_64_slice_42n3501_part

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.led_64_slice_42n3501,"ax",%progbits
.balign 2
.type led_64_slice_42n3501, %function
led_64_slice_42n3501:
	/* Slicing: 28 cycles */
	rcall led_64_slice_42n3501_part
	mov r30, r16
	mov r16, r20
	mov r20, r30
	mov r30, r17
	mov r17, r21
	mov r21, r30
	mov r30, r18
	mov r18, r22
	mov r22, r30
	mov r30, r19
	mov r19, r23
	mov r23, r30
	rcall led_64_slice_42n3501_part
	mov r30, r16
	mov r16, r20
	mov r20, r22
	mov r22, r23
	mov r23, r19
	mov r19, r17
	mov r17, r30
	mov r30, r18
	mov r18, r21
	mov r21, r30
	/* Return: 4 cycles */
	ret
.size led_64_slice_42n3501, . - led_64_slice_42n3501

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.led_64_read,"ax",%progbits
.balign 2
.type led_64_read, %function
led_64_read:
	/* Mode: 16 cycles */
	ld r16, X+
	ld r17, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	/* Return: 4 cycles */
	ret
.size led_64_read, . - led_64_read

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.led_64_encrypt_8_words,"ax",%progbits
.balign 2
.type led_64_encrypt_8_words, %function
led_64_encrypt_8_words:
	/* Slicing: 8 cycles */
	mov r3, r16
	mov r4, r17
	ldi r30, lo8(led_64_constants)
	ldi r31, hi8(led_64_constants)
	ldi r24, 8
	mov r6, r18
	mov r7, r23
	mov r8, r24
.Lled_64_encrypt_8_words_1:
	/* AddKey: 26 cycles */
	ld r0, X+
	eor r3, r0
	ld r12, X+
	eor r4, r12
	ld r0, X+
	eor r6, r0
	ld r12, X+
	eor r19, r12
	ld r23, X+
	eor r23, r20
	ld r24, X+
	eor r21, r24
	ld r12, X+
	eor r22, r12
	ld r17, X+
	mov r0, r26
	eor r7, r17
	ldi r17, 4
	/* ShiftRows: 1 cycle */
	clr r2
	/* AddConstants: 1 cycle */
	ldi r16, 0xc0
	/* AddKey: 1 cycle */
	mov r20, r23
.Lled_64_encrypt_8_words_0:
	mov r25, r3
	mov r10, r6
	/* AddConstants: 17 cycles */
	eor r19, r16
	eor r21, r16
	lpm r23, Z+
	eor r25, r23
	eor r23, r4
	lpm r6, Z+
	eor r10, r6
	eor r6, r19
	lpm r3, Z+
	eor r20, r3
	eor r21, r3
	/* SubCells: 30 cycles */
	movw r18, r20
	eor r18, r10
	eor r19, r6
	and r20, r18
	and r21, r19
	eor r20, r22
	eor r21, r7
	or r22, r18
	or r7, r19
	eor r10, r22
	eor r6, r7
	movw r4, r20
	eor r4, r25
	eor r5, r23
	eor r18, r4
	eor r19, r5
	eor r10, r4
	eor r6, r5
	or r25, r10
	or r23, r6
	eor r25, r18
	eor r23, r19
	com r10
	com r6
	or r18, r10
	or r19, r6
	eor r18, r20
	eor r21, r19
	eor r10, r25
	eor r6, r23
	/* ShiftRows: 28 cycles */
	mov r24, r4
	lsl r24
	adc r24, r2
	mov r20, r25
	lsl r20
	adc r20, r2
	mov r7, r18
	lsl r7
	adc r7, r2
	mov r19, r10
	lsl r19
	adc r19, r2
	swap r5
	swap r23
	swap r21
	swap r6
	mov r26, r5
	lsl r26
	adc r26, r2
	mov r12, r23
	lsl r12
	adc r12, r2
	mov r22, r21
	lsl r22
	adc r22, r2
	mov r3, r6
	lsl r3
	adc r3, r2
	/* MixColumnsSerial: 77 cycles */
	eor r20, r6
	eor r18, r3
	eor r6, r18
	eor r10, r20
	eor r4, r12
	eor r10, r26
	eor r7, r10
	eor r3, r7
	eor r4, r26
	eor r7, r4
	eor r23, r7
	eor r7, r18
	eor r5, r10
	eor r3, r5
	eor r4, r3
	eor r21, r19
	eor r25, r21
	eor r20, r23
	eor r10, r25
	eor r25, r22
	eor r22, r23
	eor r19, r22
	eor r19, r3
	eor r3, r25
	eor r26, r21
	eor r26, r19
	eor r21, r24
	eor r24, r6
	eor r7, r26
	eor r26, r3
	eor r18, r5
	eor r21, r18
	eor r6, r10
	eor r12, r21
	eor r5, r12
	eor r19, r5
	eor r5, r20
	eor r4, r5
	eor r5, r7
	eor r21, r7
	eor r23, r4
	eor r6, r21
	eor r21, r25
	eor r4, r24
	eor r10, r4
	lsl r3
	eor r24, r3
	andi r24, 0x55
	eor r3, r24
	lsl r4
	eor r26, r4
	andi r26, 0x55
	eor r4, r26
	lsl r6
	eor r18, r6
	andi r18, 0x55
	eor r6, r18
	lsl r5
	eor r19, r5
	andi r19, 0x55
	eor r19, r5
	lsl r12
	eor r20, r12
	andi r20, 0x55
	eor r20, r12
	lsl r10
	eor r21, r10
	andi r21, 0x55
	eor r21, r10
	lsl r22
	eor r25, r22
	andi r25, 0x55
	eor r22, r25
	lsl r7
	eor r23, r7
	andi r23, 0x55
	eor r7, r23
	dec r17
	breq .Lled_64_encrypt_8_words_on0
	rjmp .Lled_64_encrypt_8_words_0
.Lled_64_encrypt_8_words_on0:
	/* MixColumnsSerial: 3 cycles */
	mov r26, r0
	sbiw r26, 8
	dec r8
	breq .Lled_64_encrypt_8_words_on1
	rjmp .Lled_64_encrypt_8_words_1
.Lled_64_encrypt_8_words_on1:
	/* MixColumnsSerial: 1 cycle */
	mov r23, r7
	/* AddKey: 26 cycles */
	ld r2, X+
	eor r2, r3
	ld r17, X+
	eor r17, r4
	ld r12, X+
	eor r6, r12
	ld r8, X+
	eor r19, r8
	ld r3, X+
	eor r20, r3
	ld r4, X+
	eor r21, r4
	ld r18, X+
	eor r22, r18
	ld r12, X+
	eor r23, r12
	mov r16, r2
	mov r18, r6
	/* Return: 4 cycles */
	ret
.size led_64_encrypt_8_words, . - led_64_encrypt_8_words

/*
 * A subroutine.
 * Takes r16, r17, r18, r19.
 * Gives r16, r17, r18, r19.
 */
.section .text.led_64_unslice_42n3501_part,"ax",%progbits
.balign 2
.type led_64_unslice_42n3501_part, %function
led_64_unslice_42n3501_part:
	/* Slicing: 49 cycles */
	mov r23, r16
	lsr r23
	eor r23, r17
	andi r23, 0x55
	eor r17, r23
	lsl r23
	eor r23, r16
	mov r16, r18
	lsr r16
	eor r16, r19
	andi r16, 0x55
	eor r19, r16
	lsl r16
	eor r16, r18
	mov r18, r23
	lsr r18
	lsr r18
	eor r18, r16
	andi r18, 0x33
	eor r16, r18
	lsl r18
	lsl r18
	eor r23, r18
	mov r18, r17
	lsr r18
	lsr r18
	eor r18, r19
	andi r18, 0x33
	eor r19, r18
	lsl r18
	lsl r18
	eor r18, r17
	mov r17, r23
	swap r17
	eor r17, r16
	andi r17, 0xf
	eor r16, r17
	swap r17
	eor r17, r23
	mov r23, r18
	swap r23
	eor r23, r19
	andi r23, 0xf
	eor r19, r23
	swap r23
	eor r18, r23
	mov r23, r18
	mov r18, r19
	mov r19, r23
	/* Return: 4 cycles */
	ret
.size led_64_unslice_42n3501_part, . - led_64_unslice_42n3501_part

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.led_64_unslice_42n3501,"ax",%progbits
.balign 2
.type led_64_unslice_42n3501, %function
led_64_unslice_42n3501:
	/* Slicing: 36 cycles */
	mov r0, r23
	eor r17, r18
	eor r18, r17
	eor r17, r18
	eor r18, r20
	eor r20, r18
	eor r18, r20
	eor r19, r22
	eor r22, r19
	eor r19, r22
	eor r21, r22
	eor r22, r21
	eor r21, r22
	rcall led_64_unslice_42n3501_part
	mov r23, r16
	mov r16, r20
	mov r20, r17
	mov r17, r21
	mov r21, r18
	mov r18, r22
	mov r22, r19
	mov r19, r0
	mov r0, r23
	rcall led_64_unslice_42n3501_part
	mov r23, r19
	mov r19, r22
	mov r22, r18
	mov r18, r21
	mov r21, r17
	mov r17, r20
	mov r20, r16
	mov r16, r0
	/* Return: 4 cycles */
	ret
.size led_64_unslice_42n3501, . - led_64_unslice_42n3501

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r26, r27.
 */
.section .text.led_64_write,"ax",%progbits
.balign 2
.type led_64_write, %function
led_64_write:
	/* Mode: 16 cycles */
	st X+, r16
	st X+, r17
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	st X+, r23
	/* Return: 4 cycles */
	ret
.size led_64_write, . - led_64_write

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.led_64_decrypt_8_words,"ax",%progbits
.balign 2
.type led_64_decrypt_8_words, %function
led_64_decrypt_8_words:
	/* Slicing: 7 cycles */
	ldi r30, lo8(led_64_inverse_constants)
	ldi r31, hi8(led_64_inverse_constants)
	ldi r24, 8
	mov r8, r19
	movw r14, r20
	mov r2, r23
	mov r0, r24
.Lled_64_decrypt_8_words_1:
	mov r21, r16
	/* AddKey: 25 cycles */
	ld r16, X+
	eor r16, r21
	ld r21, X+
	eor r17, r21
	ld r10, X+
	eor r18, r10
	ld r19, X+
	eor r8, r19
	ld r25, X+
	eor r14, r25
	ld r7, X+
	eor r15, r7
	ld r19, X+
	eor r22, r19
	ld r3, X+
	eor r2, r3
	ldi r20, 4
	/* AddConstants: 1 cycle */
	ldi r24, 0xc0
.Lled_64_decrypt_8_words_0:
	mov r19, r16
	mov r16, r17
	/* MixColumnsSerial: 61 cycles */
	mov r23, r19
	mov r7, r18
	lsr r23
	lsr r7
	mov r10, r14
	mov r21, r22
	lsr r10
	lsr r21
	mov r3, r16
	mov r11, r8
	lsr r3
	lsr r11
	mov r17, r15
	mov r25, r2
	lsr r17
	lsr r25
	eor r7, r17
	eor r3, r19
	eor r8, r7
	eor r7, r3
	eor r2, r3
	eor r3, r10
	eor r10, r18
	eor r18, r25
	eor r25, r14
	eor r11, r10
	eor r17, r10
	eor r25, r11
	eor r11, r16
	eor r19, r25
	eor r17, r19
	eor r23, r11
	eor r11, r17
	eor r17, r3
	eor r3, r23
	eor r25, r3
	eor r16, r22
	eor r8, r14
	eor r15, r22
	eor r10, r15
	eor r15, r7
	eor r14, r2
	eor r16, r8
	eor r7, r18
	eor r8, r3
	eor r2, r21
	eor r21, r16
	eor r16, r10
	eor r10, r18
	eor r18, r21
	eor r21, r3
	eor r18, r11
	eor r18, r23
	eor r23, r14
	eor r11, r2
	eor r22, r2
	eor r19, r15
	eor r14, r19
	eor r17, r22
	eor r22, r7
	eor r7, r21
	/* ShiftRows: 52 cycles */
	bst r15, 0
	lsr r15
	bld r15, 7
	eor r16, r15
	andi r16, 0x55
	eor r16, r15
	bst r8, 0
	lsr r8
	bld r8, 7
	eor r17, r8
	andi r17, 0x55
	eor r17, r8
	swap r17
	bst r14, 0
	lsr r14
	bld r14, 7
	eor r22, r14
	andi r22, 0x55
	eor r22, r14
	bst r10, 0
	lsr r10
	bld r10, 7
	eor r23, r10
	andi r23, 0x55
	eor r23, r10
	swap r23
	bst r11, 0
	lsr r11
	bld r11, 7
	eor r25, r11
	andi r25, 0x55
	eor r25, r11
	bst r2, 0
	lsr r2
	bld r2, 7
	eor r21, r2
	andi r21, 0x55
	eor r2, r21
	swap r2
	bst r7, 0
	lsr r7
	bld r7, 7
	eor r18, r7
	andi r18, 0x55
	eor r7, r18
	bst r3, 0
	lsr r3
	bld r3, 7
	eor r19, r3
	andi r19, 0x55
	eor r3, r19
	swap r3
	/* SubCells: 33 cycles */
	movw r14, r22
	eor r14, r7
	eor r15, r3
	com r7
	com r3
	mov r10, r7
	mov r11, r3
	or r10, r14
	or r11, r15
	eor r25, r10
	eor r2, r11
	eor r7, r16
	eor r3, r17
	eor r16, r25
	eor r17, r2
	and r14, r16
	and r15, r17
	eor r14, r7
	eor r15, r3
	eor r22, r7
	eor r23, r3
	mov r18, r25
	mov r19, r2
	or r18, r14
	or r19, r15
	eor r18, r22
	eor r19, r23
	and r22, r14
	and r23, r15
	eor r14, r18
	eor r15, r19
	eor r22, r25
	eor r2, r23
	/* AddConstants: 17 cycles */
	eor r19, r24
	eor r15, r24
	lpm r7, Z+
	eor r16, r7
	eor r17, r7
	lpm r8, Z+
	eor r18, r8
	eor r8, r19
	lpm r3, Z+
	eor r14, r3
	eor r15, r3
	dec r20
	breq .Lled_64_decrypt_8_words_on0
	rjmp .Lled_64_decrypt_8_words_0
.Lled_64_decrypt_8_words_on0:
	/* AddConstants: 2 cycles */
	sbiw r26, 8
	dec r0
	breq .Lled_64_decrypt_8_words_on1
	rjmp .Lled_64_decrypt_8_words_1
.Lled_64_decrypt_8_words_on1:
	/* AddConstants: 1 cycle */
	mov r19, r8
	/* AddKey: 24 cycles */
	ld r3, X+
	eor r16, r3
	ld r25, X+
	eor r17, r25
	ld r20, X+
	eor r18, r20
	ld r31, X+
	eor r19, r31
	ld r20, X+
	eor r20, r14
	ld r21, X+
	eor r21, r15
	ld r3, X+
	eor r22, r3
	ld r23, X+
	eor r23, r2
	/* Return: 4 cycles */
	ret
.size led_64_decrypt_8_words, . - led_64_decrypt_8_words

.section .progmem.data.led_64_constants,"a",%progbits
.balign 2
.type led_64_constants, %object
led_64_constants:
	.byte 0xa0, 0x00, 0xc0, 0xa0, 0x20, 0xc0, 0xa0, 0x20, 0xe0, 0xb0, 0x20, 0xe0, 0xb0, 0x30, 0xe0, 0x90
	.byte 0x30, 0xf0, 0xb0, 0x10, 0xf0, 0xb0, 0x30, 0xd0, 0xa0, 0x30, 0xf0, 0xb0, 0x20, 0xf0, 0x90, 0x30
	.byte 0xe0, 0x90, 0x10, 0xf0, 0xb0, 0x10, 0xd0, 0xa0, 0x30, 0xd0, 0xa0, 0x20, 0xf0, 0x90, 0x20, 0xe0
	.byte 0xb0, 0x10, 0xe0, 0x90, 0x30, 0xd0, 0xa0, 0x10, 0xf0, 0xb0, 0x20, 0xd0, 0x80, 0x30, 0xe0, 0x90
	.byte 0x00, 0xf0, 0x90, 0x10, 0xc0, 0x80, 0x10, 0xd0, 0xa0, 0x00, 0xd0, 0x80, 0x20, 0xc0, 0xa0, 0x00
	.byte 0xe0, 0xb0, 0x20, 0xc0, 0xa0, 0x30, 0xe0, 0x90, 0x20, 0xf0, 0x90, 0x10, 0xe0, 0x90, 0x10, 0xd0
.size led_64_constants, . - led_64_constants

.section .progmem.data.led_64_inverse_constants,"a",%progbits
.balign 2
.type led_64_inverse_constants, %object
led_64_inverse_constants:
	.byte 0x90, 0x10, 0xd0, 0x90, 0x10, 0xe0, 0x90, 0x20, 0xf0, 0xa0, 0x30, 0xe0, 0xb0, 0x20, 0xc0, 0xa0
	.byte 0x00, 0xe0, 0x80, 0x20, 0xc0, 0xa0, 0x00, 0xd0, 0x80, 0x10, 0xd0, 0x90, 0x10, 0xc0, 0x90, 0x00
	.byte 0xf0, 0x80, 0x30, 0xe0, 0xb0, 0x20, 0xd0, 0xa0, 0x10, 0xf0, 0x90, 0x30, 0xd0, 0xb0, 0x10, 0xe0
	.byte 0x90, 0x20, 0xe0, 0xa0, 0x20, 0xf0, 0xa0, 0x30, 0xd0, 0xb0, 0x10, 0xd0, 0x90, 0x10, 0xf0, 0x90
	.byte 0x30, 0xe0, 0xb0, 0x20, 0xf0, 0xa0, 0x30, 0xf0, 0xb0, 0x30, 0xd0, 0xb0, 0x10, 0xf0, 0x90, 0x30
	.byte 0xf0, 0xb0, 0x30, 0xe0, 0xb0, 0x20, 0xe0, 0xa0, 0x20, 0xe0, 0xa0, 0x20, 0xc0, 0xa0, 0x00, 0xc0
.size led_64_inverse_constants, . - led_64_inverse_constants
