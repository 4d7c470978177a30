/*
 * LED-64 for avr: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: two rows a word, loops over bytes, 8 shared subroutines. No branch and no address depends on
 *     key or data.
 * Written by: slicesmith cipher led-64 --isa avr
 *
 * Its kernels were found by:
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith sbox present --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith linear led-mixcolumns --isa avr --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith linear led-mixcolumns --isa avr --inverse --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith rotate --isa avr --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox present --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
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
	/* Slicing: 21 cycles */
	call led_64_slice_42n3501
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
	/* Entry: 27 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r12
	push r11
	push r10
	push r8
	push r6
	push r5
	push r4
	push r3
	movw r26, r22
	/* Mode: 5 cycles */
	call led_64_read
	movw r28, r26
	/* Slicing: 13 cycles */
	call led_64_slice_42n3501
	movw r26, r24
	call led_64_encrypt_8_words
	call led_64_unslice_42n3501
	/* Mode: 7 cycles */
	sbiw r28, 8
	movw r26, r28
	call led_64_write
	/* Return: 30 cycles */
	pop r3
	pop r4
	pop r5
	pop r6
	pop r8
	pop r10
	pop r11
	pop r12
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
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
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r12
	push r10
	push r7
	push r5
	push r4
	push r3
	/* Mode: 5 cycles */
	movw r26, r22
	call led_64_read
	/* Slicing: 15 cycles */
	call led_64_slice_42n3501
	movw r28, r26
	movw r26, r24
	call led_64_decrypt_8_words
	call led_64_unslice_42n3501
	movw r26, r28
	/* Mode: 6 cycles */
	sbiw r26, 8
	call led_64_write
	/* Return: 29 cycles */
	clr r1
	pop r3
	pop r4
	pop r5
	pop r7
	pop r10
	pop r12
	pop r14
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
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
	/* Entry: 41 cycles */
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
	mov r27, r23
	movw r28, r18
	sbiw r28, 0
	breq .Lled_64_cbc_encrypt_end
	/* Mode: 15 cycles */
	mov r26, r22
	movw r30, r20
	call led_64_read
	mov r13, r24
	mov r14, r26
	mov r2, r27
	mov r1, r25
	movw r24, r16
	movw r8, r18
	movw r4, r22
	movw r26, r30
	movw r30, r20
.Lled_64_cbc_encrypt_0:
	/* Mode: 12 cycles */
	call led_64_read
	eor r16, r24
	eor r17, r25
	eor r18, r8
	eor r19, r9
	eor r20, r30
	eor r21, r31
	eor r22, r4
	eor r23, r5
	/* Slicing: 18 cycles */
	mov r9, r27
	call led_64_slice_42n3501
	mov r7, r26
	mov r26, r13
	mov r27, r1
	call led_64_encrypt_8_words
	mov r27, r9
	call led_64_unslice_42n3501
	mov r26, r7
	/* Mode: 10 cycles */
	sbiw r26, 8
	movw r24, r16
	movw r8, r18
	movw r30, r20
	movw r4, r22
	call led_64_write
	sbiw r28, 1
	breq .Lled_64_cbc_encrypt_on1
	rjmp .Lled_64_cbc_encrypt_0
.Lled_64_cbc_encrypt_on1:
	/* Mode: 12 cycles */
	mov r26, r14
	mov r27, r2
	movw r16, r24
	movw r20, r30
	movw r22, r4
	sbiw r26, 8
	movw r18, r8
	call led_64_write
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
	movw r30, r18
	sbiw r30, 0
	breq .Lled_64_cbc_decrypt_end
	mov r2, r24
	mov r6, r25
	movw r8, r22
	movw r26, r20
	movw r28, r30
.Lled_64_cbc_decrypt_1:
	/* Mode: 4 cycles */
	call led_64_read
	/* Slicing: 16 cycles */
	call led_64_slice_42n3501
	mov r11, r26
	mov r26, r2
	mov r13, r27
	mov r27, r6
	call led_64_decrypt_8_words
	call led_64_unslice_42n3501
	/* Mode: 9 cycles */
	mov r24, r11
	mov r25, r13
	sbiw r24, 8
	ldi r31, 8
	mov r30, r8
	movw r26, r24
	mov r13, r31
	mov r31, r9
.Lled_64_cbc_decrypt_0:
	mov r11, r16
	mov r16, r17
	mov r17, r18
	mov r18, r19
	mov r19, r20
	mov r20, r21
	mov r21, r22
	mov r22, r23
	/* Mode: 10 cycles */
	ldd r1, Z+0
	eor r11, r1
	ld r1, X
	st Z+, r1
	st X+, r11
	mov r23, r22
	dec r13
	brne .Lled_64_cbc_decrypt_0
	sbiw r28, 1
	breq .Lled_64_cbc_decrypt_on2
	rjmp .Lled_64_cbc_decrypt_1
.Lled_64_cbc_decrypt_on2:
.Lled_64_cbc_decrypt_end:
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
	/* Entry: 46 cycles */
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
	mov r5, r25
	movw r30, r18
	sbiw r30, 0
	breq .Lled_64_ctr_end
	mov r8, r24
	mov r9, r5
	mov r6, r20
	mov r29, r21
	movw r2, r22
.Lled_64_ctr_2:
	movw r14, r8
	movw r12, r30
	mov r28, r6
	mov r10, r29
	movw r26, r2
	/* Mode: 8 cycles */
	call led_64_read
	ldi r30, 1
	ldi r24, 8
	clr r3
	mov r7, r23
.Lled_64_ctr_0:
	mov r2, r30
	/* Mode: 7 cycles */
	clr r30
	ld r8, -X
	add r8, r2
	adc r30, r3
	st X, r8
	dec r24
	brne .Lled_64_ctr_0
	/* Mode: 3 cycles */
	mov r29, r10
	mov r23, r7
	mov r7, r27
	/* Slicing: 19 cycles */
	call led_64_slice_42n3501
	mov r1, r7
	mov r7, r12
	mov r27, r15
	mov r9, r15
	mov r2, r26
	mov r26, r14
	call led_64_encrypt_8_words
	mov r31, r13
	call led_64_unslice_42n3501
	/* Mode: 3 cycles */
	ldi r25, 8
	mov r30, r7
	mov r3, r20
.Lled_64_ctr_1:
	mov r27, r16
	mov r16, r17
	mov r17, r18
	mov r18, r19
	mov r19, r3
	mov r3, r21
	mov r21, r22
	mov r22, r23
	/* Mode: 9 cycles */
	ldd r20, Y+0
	eor r27, r20
	st Y+, r27
	sbiw r30, 1
	breq .Lled_64_ctr_end
	mov r23, r22
	dec r25
	brne .Lled_64_ctr_1
	/* Mode: 3 cycles */
	mov r8, r14
	mov r3, r1
	mov r6, r28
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
	/* Slicing: 30 cycles */
	call led_64_slice_42n3501_part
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
	call led_64_slice_42n3501_part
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
	/* Slicing: 7 cycles */
	mov r3, r22
	ldi r25, lo8(led_64_constants)
	ldi r31, hi8(led_64_constants)
	ldi r30, 8
	mov r5, r23
	mov r8, r30
	mov r30, r25
.Lled_64_encrypt_8_words_1:
	/* AddKey: 25 cycles */
	ld r24, X+
	eor r16, r24
	ld r11, X+
	eor r17, r11
	ld r22, X+
	eor r18, r22
	ld r23, X+
	eor r19, r23
	ld r10, X+
	eor r20, r10
	ld r4, X+
	eor r21, r4
	ld r15, X+
	eor r3, r15
	ld r6, X+
	eor r5, r6
	ldi r25, 4
	/* ShiftRows: 1 cycle */
	clr r10
	/* AddConstants: 1 cycle */
	ldi r22, 0xc0
	/* AddKey: 2 cycles */
	mov r11, r22
	mov r12, r25
.Lled_64_encrypt_8_words_0:
	mov r22, r16
	mov r15, r3
	mov r0, r5
	/* AddConstants: 17 cycles */
	eor r19, r11
	eor r21, r11
	lpm r23, Z+
	eor r22, r23
	eor r23, r17
	lpm r24, Z+
	eor r18, r24
	eor r19, r24
	lpm r6, Z+
	eor r20, r6
	eor r21, r6
	/* SubCells: 30 cycles */
	movw r4, r20
	eor r4, r18
	eor r5, r19
	and r20, r4
	and r21, r5
	eor r20, r15
	eor r21, r0
	or r15, r4
	or r0, r5
	eor r15, r18
	eor r0, r19
	movw r24, r20
	eor r24, r22
	eor r25, r23
	eor r4, r24
	eor r5, r25
	eor r15, r24
	eor r0, r25
	or r22, r15
	or r23, r0
	eor r22, r4
	eor r23, r5
	com r15
	com r0
	or r4, r15
	or r5, r0
	eor r4, r20
	eor r5, r21
	eor r15, r22
	eor r0, r23
	/* ShiftRows: 28 cycles */
	mov r21, r24
	lsl r21
	adc r21, r10
	mov r20, r22
	lsl r20
	adc r20, r10
	mov r16, r4
	lsl r16
	adc r16, r10
	mov r19, r15
	lsl r19
	adc r19, r10
	swap r25
	swap r23
	swap r5
	swap r0
	mov r17, r25
	lsl r17
	adc r17, r10
	mov r6, r23
	lsl r6
	adc r6, r10
	mov r3, r5
	lsl r3
	adc r3, r10
	mov r18, r0
	lsl r18
	adc r18, r10
	/* MixColumnsSerial: 75 cycles */
	eor r20, r0
	eor r15, r17
	eor r15, r20
	eor r25, r15
	eor r16, r15
	eor r24, r6
	eor r24, r16
	eor r16, r18
	eor r17, r24
	eor r23, r17
	eor r20, r23
	eor r5, r19
	eor r22, r5
	eor r15, r22
	eor r22, r3
	eor r3, r23
	eor r19, r3
	eor r18, r4
	eor r0, r18
	eor r18, r25
	eor r19, r16
	eor r24, r19
	eor r21, r24
	eor r16, r22
	eor r6, r21
	eor r0, r21
	eor r5, r24
	eor r17, r5
	eor r21, r22
	eor r24, r0
	eor r5, r18
	eor r4, r17
	eor r17, r16
	eor r16, r25
	eor r25, r6
	eor r6, r5
	eor r19, r6
	eor r25, r20
	eor r4, r25
	eor r0, r15
	eor r23, r4
	eor r4, r24
	eor r15, r4
	lsl r16
	eor r24, r16
	andi r24, 0x55
	eor r16, r24
	lsl r4
	eor r17, r4
	andi r17, 0x55
	eor r17, r4
	lsl r0
	eor r18, r0
	andi r18, 0x55
	eor r18, r0
	lsl r25
	eor r19, r25
	andi r19, 0x55
	eor r19, r25
	lsl r6
	eor r20, r6
	andi r20, 0x55
	eor r20, r6
	lsl r15
	eor r21, r15
	andi r21, 0x55
	eor r21, r15
	lsl r3
	eor r22, r3
	andi r22, 0x55
	eor r3, r22
	lsl r5
	eor r23, r5
	andi r23, 0x55
	eor r5, r23
	dec r12
	breq .Lled_64_encrypt_8_words_on0
	rjmp .Lled_64_encrypt_8_words_0
.Lled_64_encrypt_8_words_on0:
	/* MixColumnsSerial: 2 cycles */
	sbiw r26, 8
	dec r8
	breq .Lled_64_encrypt_8_words_on1
	rjmp .Lled_64_encrypt_8_words_1
.Lled_64_encrypt_8_words_on1:
	/* AddKey: 25 cycles */
	ld r11, X+
	eor r16, r11
	ld r25, X+
	eor r17, r25
	ld r23, X+
	eor r18, r23
	ld r23, X+
	eor r19, r23
	ld r11, X+
	eor r20, r11
	ld r8, X+
	eor r21, r8
	ld r12, X+
	eor r12, r3
	ld r23, X+
	eor r23, r5
	mov r22, r12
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
	/* Slicing: 38 cycles */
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
	call led_64_unslice_42n3501_part
	mov r23, r16
	mov r16, r20
	mov r20, r17
	mov r17, r21
	mov r21, r18
	mov r18, r22
	mov r22, r19
	mov r19, r0
	mov r0, r23
	call led_64_unslice_42n3501_part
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
	/* Slicing: 11 cycles */
	mov r4, r19
	mov r19, r18
	ldi r30, lo8(led_64_inverse_constants)
	ldi r31, hi8(led_64_inverse_constants)
	ldi r25, 8
	mov r1, r20
	mov r14, r21
	mov r21, r17
	mov r24, r22
	mov r15, r23
	mov r5, r25
.Lled_64_decrypt_8_words_1:
	mov r22, r14
	/* AddKey: 25 cycles */
	ld r18, X+
	eor r16, r18
	ld r14, X+
	eor r21, r14
	ld r20, X+
	eor r19, r20
	ld r0, X+
	eor r4, r0
	ld r7, X+
	eor r1, r7
	ld r14, X+
	eor r14, r22
	ld r18, X+
	eor r24, r18
	ld r22, X+
	eor r15, r22
	ldi r17, 4
	/* AddConstants: 1 cycle */
	ldi r25, 0xc0
	/* AddKey: 2 cycles */
	mov r12, r26
	mov r20, r27
.Lled_64_decrypt_8_words_0:
	mov r18, r16
	mov r16, r21
	/* MixColumnsSerial: 59 cycles */
	movw r22, r18
	lsr r22
	lsr r23
	mov r7, r1
	mov r21, r24
	lsr r7
	lsr r21
	mov r0, r16
	mov r3, r4
	lsr r0
	lsr r3
	movw r26, r14
	lsr r26
	lsr r27
	eor r23, r26
	eor r0, r18
	eor r4, r23
	eor r23, r0
	eor r15, r0
	eor r0, r7
	eor r7, r19
	eor r19, r27
	eor r27, r1
	eor r3, r7
	eor r26, r7
	eor r27, r3
	eor r3, r16
	eor r18, r27
	eor r26, r18
	eor r22, r3
	eor r3, r26
	eor r26, r0
	eor r0, r22
	eor r27, r0
	eor r16, r24
	eor r4, r1
	eor r14, r24
	eor r7, r14
	eor r14, r23
	eor r1, r15
	eor r16, r4
	eor r23, r19
	eor r4, r0
	eor r15, r21
	eor r21, r16
	eor r16, r7
	eor r7, r19
	eor r19, r21
	eor r21, r0
	eor r19, r3
	eor r19, r22
	eor r22, r1
	eor r3, r15
	eor r24, r15
	eor r18, r14
	eor r1, r18
	eor r26, r24
	eor r24, r23
	eor r23, r21
	/* ShiftRows: 52 cycles */
	mov r10, r14
	lsr r10
	ror r14
	eor r16, r14
	andi r16, 0x55
	eor r16, r14
	mov r10, r4
	lsr r10
	ror r4
	eor r26, r4
	andi r26, 0x55
	eor r26, r4
	swap r26
	mov r10, r1
	lsr r10
	ror r1
	eor r24, r1
	andi r24, 0x55
	eor r24, r1
	mov r14, r7
	lsr r14
	ror r7
	eor r22, r7
	andi r22, 0x55
	eor r7, r22
	swap r7
	mov r4, r3
	lsr r4
	ror r3
	eor r27, r3
	andi r27, 0x55
	eor r27, r3
	mov r4, r15
	lsr r4
	ror r15
	eor r21, r15
	andi r21, 0x55
	eor r15, r21
	swap r15
	mov r14, r23
	lsr r14
	ror r23
	eor r19, r23
	andi r19, 0x55
	eor r19, r23
	mov r23, r0
	lsr r23
	ror r0
	eor r18, r0
	andi r18, 0x55
	eor r0, r18
	swap r0
	/* SubCells: 34 cycles */
	mov r1, r24
	mov r3, r7
	eor r1, r19
	eor r3, r0
	com r19
	com r0
	mov r14, r19
	mov r21, r0
	or r14, r1
	or r21, r3
	eor r14, r27
	eor r15, r21
	eor r19, r16
	eor r0, r26
	eor r16, r14
	eor r26, r15
	and r1, r16
	and r3, r26
	eor r1, r19
	eor r3, r0
	eor r24, r19
	eor r0, r7
	mov r19, r14
	mov r4, r15
	or r19, r1
	or r4, r3
	eor r19, r24
	eor r4, r0
	and r24, r1
	and r0, r3
	eor r1, r19
	eor r3, r4
	eor r24, r14
	eor r15, r0
	/* AddConstants: 17 cycles */
	eor r4, r25
	eor r3, r25
	lpm r21, Z+
	eor r16, r21
	eor r21, r26
	lpm r26, Z+
	eor r19, r26
	eor r4, r26
	lpm r14, Z+
	eor r1, r14
	eor r14, r3
	dec r17
	breq .Lled_64_decrypt_8_words_on0
	rjmp .Lled_64_decrypt_8_words_0
.Lled_64_decrypt_8_words_on0:
	/* AddConstants: 4 cycles */
	mov r27, r20
	mov r26, r12
	sbiw r26, 8
	dec r5
	breq .Lled_64_decrypt_8_words_on1
	rjmp .Lled_64_decrypt_8_words_1
.Lled_64_decrypt_8_words_on1:
	/* AddKey: 27 cycles */
	ld r18, X+
	eor r16, r18
	ld r7, X+
	eor r7, r21
	ld r0, X+
	eor r0, r19
	ld r19, X+
	eor r19, r4
	ld r20, X+
	eor r20, r1
	ld r21, X+
	eor r21, r14
	ld r30, X+
	mov r22, r24
	eor r22, r30
	ld r23, X+
	eor r23, r15
	mov r17, r7
	mov r18, r0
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
