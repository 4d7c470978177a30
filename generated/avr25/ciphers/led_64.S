/*
 * LED-64 for avr25: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: laid out by hand, two rows a word, loops unrolled 2 or 4 times, 6 shared subroutines. No branch
 *     and no address depends on key or data.
 * Written by: slicesmith cipher led-64 --isa avr25
 *
 * Its kernels were found by:
 * slicesmith linear led-mixcolumns --isa avr25 --inverse --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith linear led-mixcolumns --isa avr25 --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith rotate --isa avr25 --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr25 --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox present --inverse --isa avr25 --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa avr25 --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr25 --outputs any
 *     --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr25 --outputs any --seed
 *     0 --steps 400000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr25 --outputs any --seed
 *     0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = a + b' --isa avr25 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * void led_64_set_key(led_64_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.led_64_set_key,"ax",%progbits
.balign 2
.global led_64_set_key
.type led_64_set_key, %function
led_64_set_key:
	/* Entry: 1 cycle */
	movw r30, r22
	/* Key schedule: 16 cycles */
	ld r18, Z+
	ld r19, Z+
	ld r20, Z+
	ld r21, Z+
	ld r0, Z+
	ld r1, Z+
	ld r26, Z+
	ld r27, Z+
	/* Slicing: 29 cycles */
	movw r30, r24
	rcall led_64_slice_42n3501_part
	movw r24, r18
	movw r18, r0
	movw r0, r24
	movw r24, r20
	movw r20, r26
	movw r26, r24
	rcall led_64_slice_42n3501_part
	st Z+, r0
	st Z+, r18
	st Z+, r1
	st Z+, r19
	st Z+, r26
	st Z+, r20
	st Z+, r27
	st Z+, r21
	/* Return: 5 cycles */
	clr r1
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
	/* Entry: 25 cycles */
	push r28
	push r17
	push r16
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
	/* Mode: 4 cycles */
	movw r8, r24
	rcall led_64_read
	/* Slicing: 46 cycles */
	movw r0, r22
	mov r3, r24
	rcall led_64_slice_42n3501_part
	mov r24, r3
	mov r28, r27
	mov r27, r9
	movw r4, r18
	movw r18, r0
	mov r1, r26
	mov r26, r8
	movw r8, r20
	movw r20, r24
	rcall led_64_slice_42n3501_part
	mov r22, r8
	mov r23, r20
	mov r20, r5
	mov r24, r9
	mov r25, r21
	mov r21, r19
	mov r19, r18
	mov r18, r4
	rcall led_64_encrypt_8_words
	mov r6, r19
	mov r19, r20
	mov r7, r21
	mov r17, r25
	mov r20, r22
	mov r21, r24
	mov r26, r1
	mov r16, r23
	rcall led_64_unslice_42n3501_part
	movw r0, r18
	movw r18, r6
	movw r4, r20
	movw r20, r16
	rcall led_64_unslice_42n3501_part
	/* Mode: 10 cycles */
	mov r27, r28
	sbiw r26, 8
	movw r22, r18
	movw r18, r0
	movw r24, r20
	movw r20, r4
	rcall led_64_write
	/* Return: 29 cycles */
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
	pop r16
	pop r17
	pop r28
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
	/* Entry: 22 cycles */
	push r29
	push r28
	push r17
	push r16
	push r11
	push r10
	push r8
	push r6
	push r5
	push r4
	push r2
	/* Mode: 7 cycles */
	movw r26, r22
	movw r30, r24
	rcall led_64_read
	mov r1, r24
	movw r28, r26
	/* Slicing: 46 cycles */
	movw r26, r22
	rcall led_64_slice_42n3501_part
	movw r16, r18
	movw r18, r26
	mov r0, r20
	mov r20, r1
	mov r1, r21
	mov r21, r25
	rcall led_64_slice_42n3501_part
	mov r22, r0
	mov r24, r1
	mov r25, r21
	mov r21, r19
	mov r19, r18
	mov r18, r16
	mov r23, r20
	mov r20, r17
	movw r26, r30
	rcall led_64_decrypt_8_words
	mov r4, r19
	mov r19, r20
	mov r20, r22
	mov r5, r21
	mov r21, r24
	mov r0, r23
	mov r1, r25
	rcall led_64_unslice_42n3501_part
	movw r26, r28
	movw r16, r20
	movw r20, r0
	movw r30, r18
	movw r18, r4
	rcall led_64_unslice_42n3501_part
	movw r22, r18
	movw r18, r30
	movw r24, r20
	/* Mode: 6 cycles */
	sbiw r26, 8
	movw r20, r16
	rcall led_64_write
	/* Return: 27 cycles */
	clr r1
	pop r2
	pop r4
	pop r5
	pop r6
	pop r8
	pop r10
	pop r11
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
	/* Entry: 43 cycles */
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
	movw r28, r18
	sbiw r28, 0
	brne .Lled_64_cbc_encrypt_on0
	rjmp .Lled_64_cbc_encrypt_end
.Lled_64_cbc_encrypt_on0:
	/* Mode: 12 cycles */
	movw r12, r24
	movw r6, r20
	rcall led_64_read
	mov r1, r27
	mov r11, r26
	movw r4, r18
	movw r2, r20
	movw r16, r22
	movw r26, r6
	movw r6, r24
.Lled_64_cbc_encrypt_0:
	/* Mode: 11 cycles */
	rcall led_64_read
	eor r18, r4
	eor r19, r5
	eor r20, r2
	eor r21, r3
	eor r16, r22
	eor r17, r23
	eor r6, r24
	eor r7, r25
	/* Slicing: 43 cycles */
	rcall led_64_slice_42n3501_part
	movw r2, r20
	movw r20, r6
	movw r14, r26
	movw r8, r18
	movw r18, r16
	rcall led_64_slice_42n3501_part
	mov r24, r3
	mov r3, r20
	mov r25, r21
	mov r21, r19
	mov r19, r18
	mov r18, r8
	mov r20, r9
	movw r22, r2
	movw r26, r12
	rcall led_64_encrypt_8_words
	mov r6, r19
	mov r19, r20
	mov r7, r21
	mov r21, r24
	mov r17, r25
	mov r20, r22
	movw r26, r14
	mov r16, r23
	rcall led_64_unslice_42n3501_part
	movw r4, r18
	movw r18, r6
	movw r2, r20
	movw r20, r16
	rcall led_64_unslice_42n3501_part
	movw r22, r18
	movw r6, r20
	/* Mode: 9 cycles */
	sbiw r26, 8
	movw r18, r4
	movw r20, r2
	movw r24, r6
	movw r16, r22
	rcall led_64_write
	sbiw r28, 1
	breq .Lled_64_cbc_encrypt_on1
	rjmp .Lled_64_cbc_encrypt_0
.Lled_64_cbc_encrypt_on1:
	/* Mode: 11 cycles */
	mov r26, r11
	mov r27, r1
	movw r20, r2
	sbiw r26, 8
	movw r18, r4
	movw r22, r16
	movw r24, r6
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
	push r13
	push r12
	push r11
	push r10
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	mov r3, r24
	mov r7, r25
	mov r15, r23
	movw r26, r20
	movw r28, r18
	sbiw r28, 0
	brne .Lled_64_cbc_decrypt_on0
	rjmp .Lled_64_cbc_decrypt_end
.Lled_64_cbc_decrypt_on0:
	/* Entry: 1 cycle */
	mov r14, r22
.Lled_64_cbc_decrypt_1:
	/* Mode: 5 cycles */
	rcall led_64_read
	movw r4, r22
	movw r12, r26
	/* Slicing: 44 cycles */
	movw r26, r24
	rcall led_64_slice_42n3501_part
	movw r16, r18
	movw r18, r4
	movw r24, r20
	movw r20, r26
	movw r26, r24
	rcall led_64_slice_42n3501_part
	mov r25, r21
	mov r21, r19
	mov r19, r18
	mov r18, r16
	mov r22, r26
	mov r23, r20
	mov r20, r17
	mov r24, r27
	mov r26, r3
	mov r27, r7
	rcall led_64_decrypt_8_words
	movw r26, r12
	movw r16, r20
	mov r20, r22
	mov r21, r24
	mov r13, r25
	mov r12, r23
	mov r24, r19
	mov r19, r16
	mov r16, r24
	rcall led_64_unslice_42n3501_part
	movw r4, r20
	movw r20, r12
	movw r12, r18
	movw r18, r16
	rcall led_64_unslice_42n3501_part
	/* Mode: 4 cycles */
	sbiw r26, 8
	ldi r25, 2
	movw r30, r14
.Lled_64_cbc_decrypt_0:
	mov r0, r4
	mov r4, r20
	movw r22, r18
	movw r18, r12
	movw r12, r22
	/* Mode: 40 cycles */
	ldd r11, Z+0
	eor r11, r18
	ld r17, X
	st Z+, r17
	st X+, r11
	ldd r23, Z+0
	eor r23, r19
	ld r20, X
	st Z+, r20
	st X+, r23
	ldd r24, Z+0
	eor r0, r24
	ld r24, X
	st Z+, r24
	st X+, r0
	ldd r11, Z+0
	eor r11, r5
	ld r6, X
	st Z+, r6
	st X+, r11
	mov r5, r21
	mov r18, r21
	mov r19, r21
	mov r20, r21
	dec r25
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
	movw r30, r18
	sbiw r30, 0
	brne .Lled_64_ctr_on0
	rjmp .Lled_64_ctr_end
.Lled_64_ctr_on0:
	/* Entry: 3 cycles */
	movw r28, r20
	movw r26, r22
	movw r12, r24
.Lled_64_ctr_2:
	movw r14, r30
	/* Mode: 7 cycles */
	rcall led_64_read
	movw r10, r22
	ldi r16, 1
	ldi r22, 4
	clr r7
.Lled_64_ctr_0:
	/* Mode: 14 cycles */
	ld r8, -X
	add r16, r8
	mov r2, r7
	adc r2, r7
	st X, r16
	ld r4, -X
	add r4, r2
	mov r16, r7
	adc r16, r7
	st X, r4
	dec r22
	brne .Lled_64_ctr_0
	/* Mode: 1 cycle */
	movw r2, r24
	/* Slicing: 46 cycles */
	mov r1, r27
	rcall led_64_slice_42n3501_part
	movw r16, r18
	movw r18, r10
	mov r11, r26
	movw r30, r20
	movw r20, r2
	rcall led_64_slice_42n3501_part
	mov r24, r31
	mov r25, r21
	mov r21, r19
	mov r19, r18
	mov r18, r16
	mov r22, r30
	mov r23, r20
	mov r20, r17
	movw r26, r12
	rcall led_64_encrypt_8_words
	mov r26, r19
	mov r19, r20
	mov r27, r21
	mov r20, r22
	mov r21, r24
	mov r6, r23
	mov r7, r25
	rcall led_64_unslice_42n3501_part
	mov r5, r18
	mov r18, r26
	mov r4, r19
	mov r19, r27
	mov r9, r20
	mov r20, r6
	mov r8, r21
	mov r21, r7
	mov r26, r11
	rcall led_64_unslice_42n3501_part
	/* Mode: 6 cycles */
	ldi r22, 4
	mov r27, r1
	movw r30, r14
	mov r24, r19
	mov r19, r18
	mov r18, r24
.Lled_64_ctr_1:
	movw r14, r4
	movw r4, r8
	movw r8, r18
	mov r19, r20
	/* Mode: 18 cycles */
	ldd r6, Y+0
	eor r6, r15
	st Y+, r6
	sbiw r30, 1
	breq .Lled_64_ctr_end
	ldd r10, Y+0
	eor r10, r14
	st Y+, r10
	sbiw r30, 1
	breq .Lled_64_ctr_end
	mov r18, r21
	mov r20, r21
	dec r22
	brne .Lled_64_ctr_1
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
 * Takes r18, r19, r20, r21.
 * Gives r18, r19, r20, r21.
 */
.section .text.led_64_slice_42n3501_part,"ax",%progbits
.balign 2
.type led_64_slice_42n3501_part, %function
led_64_slice_42n3501_part:
	/* Slicing: 47 cycles */
	mov r22, r19
	mov r23, r21
	swap r19
	eor r19, r18
	andi r19, 0xf
	mov r24, r18
	eor r24, r19
	swap r19
	eor r22, r19
	swap r21
	eor r21, r20
	andi r21, 0xf
	eor r20, r21
	swap r21
	eor r23, r21
	movw r18, r22
	lsr r18
	lsr r18
	eor r18, r24
	andi r18, 0x33
	eor r24, r18
	lsl r18
	lsl r18
	eor r18, r22
	lsr r19
	lsr r19
	eor r19, r20
	andi r19, 0x33
	mov r21, r20
	eor r21, r19
	lsl r19
	lsl r19
	eor r19, r23
	mov r22, r18
	mov r20, r24
	lsr r18
	eor r18, r19
	andi r18, 0x55
	eor r19, r18
	lsl r18
	eor r18, r22
	lsr r24
	eor r24, r21
	andi r24, 0x55
	eor r21, r24
	lsl r24
	eor r20, r24
	/* Return: 4 cycles */
	ret
.size led_64_slice_42n3501_part, . - led_64_slice_42n3501_part

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.led_64_unslice_42n3501_part,"ax",%progbits
.balign 2
.type led_64_read, %function
led_64_read:
	/* Mode: 16 cycles */
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	ld r24, X+
	ld r25, X+
	/* Return: 4 cycles */
	ret
.size led_64_read, . - led_64_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.led_64_encrypt_8_words,"ax",%progbits
.balign 2
.type led_64_encrypt_8_words, %function
led_64_encrypt_8_words:
	/* Slicing: 8 cycles */
	mov r9, r21
	mov r21, r20
	mov r2, r23
	ldi r20, lo8(led_64_constants)
	ldi r31, hi8(led_64_constants)
	mov r16, r20
	subi r20, 0xa0
	mov r0, r20
.Lled_64_encrypt_8_words_1:
	/* AddKey: 26 cycles */
	ld r6, X+
	eor r18, r6
	ld r3, X+
	eor r19, r3
	ld r23, X+
	eor r21, r23
	ld r4, X+
	eor r9, r4
	ld r23, X+
	eor r22, r23
	ld r6, X+
	eor r2, r6
	ld r4, X+
	eor r24, r4
	ld r10, X+
	eor r25, r10
	mov r30, r16
	subi r16, 0xf4
	/* ShiftRows: 1 cycle */
	clr r10
	/* AddConstants: 1 cycle */
	ldi r17, 0xc0
.Lled_64_encrypt_8_words_0:
	/* AddConstants: 17 cycles */
	eor r9, r17
	eor r2, r17
	lpm r23, Z+
	eor r18, r23
	eor r19, r23
	lpm r20, Z+
	eor r21, r20
	eor r20, r9
	lpm r23, Z+
	eor r22, r23
	eor r23, r2
	/* SubCells: 30 cycles */
	eor r21, r22
	eor r20, r23
	movw r4, r20
	and r5, r22
	and r4, r23
	eor r5, r24
	eor r4, r25
	or r24, r21
	or r25, r20
	eor r22, r24
	eor r23, r25
	movw r24, r18
	eor r18, r5
	eor r19, r4
	eor r21, r18
	eor r20, r19
	eor r22, r21
	eor r23, r20
	or r24, r22
	or r25, r23
	com r22
	com r23
	eor r24, r21
	eor r25, r20
	or r21, r22
	or r20, r23
	eor r21, r5
	eor r20, r4
	eor r22, r24
	eor r23, r25
	/* ShiftRows: 24 cycles */
	swap r19
	movw r8, r18
	lsl r18
	adc r18, r10
	swap r25
	movw r6, r24
	lsl r6
	adc r6, r10
	swap r20
	movw r4, r20
	lsl r5
	adc r5, r10
	swap r23
	movw r2, r22
	lsl r22
	adc r22, r10
	lsl r19
	adc r19, r10
	lsl r7
	adc r7, r10
	lsl r4
	adc r4, r10
	lsl r23
	adc r23, r10
	/* MixColumnsSerial: 78 cycles */
	eor r6, r3
	eor r21, r23
	eor r3, r21
	eor r2, r6
	eor r8, r7
	eor r2, r19
	eor r5, r2
	eor r23, r5
	eor r8, r19
	eor r5, r8
	eor r25, r5
	eor r5, r21
	eor r9, r2
	eor r23, r9
	eor r8, r23
	eor r20, r22
	eor r24, r20
	eor r6, r25
	eor r2, r24
	eor r24, r4
	eor r4, r25
	eor r22, r4
	eor r22, r23
	eor r23, r24
	eor r19, r20
	eor r19, r22
	eor r20, r18
	eor r18, r3
	eor r5, r19
	eor r19, r23
	eor r21, r9
	eor r20, r21
	eor r3, r2
	eor r7, r20
	eor r9, r7
	eor r22, r9
	eor r9, r6
	eor r8, r9
	eor r9, r5
	eor r20, r5
	eor r25, r8
	eor r3, r20
	eor r20, r24
	eor r8, r18
	eor r2, r8
	lsl r23
	eor r18, r23
	andi r18, 0x55
	eor r18, r23
	lsl r8
	eor r19, r8
	andi r19, 0x55
	eor r19, r8
	lsl r3
	eor r21, r3
	andi r21, 0x55
	eor r21, r3
	lsl r9
	eor r22, r9
	andi r22, 0x55
	eor r9, r22
	lsl r7
	mov r22, r6
	eor r22, r7
	andi r22, 0x55
	eor r22, r7
	lsl r2
	eor r20, r2
	andi r20, 0x55
	eor r2, r20
	lsl r4
	eor r24, r4
	andi r24, 0x55
	eor r24, r4
	lsl r5
	eor r25, r5
	andi r25, 0x55
	eor r25, r5
	cpse r30, r16
	rjmp .Lled_64_encrypt_8_words_0
	/* MixColumnsSerial: 3 cycles */
	mov r16, r30
	sbiw r26, 8
	cpse r16, r0
	rjmp .Lled_64_encrypt_8_words_1
	/* MixColumnsSerial: 1 cycle */
	mov r23, r2
	/* AddKey: 24 cycles */
	ld r5, X+
	eor r18, r5
	ld r2, X+
	eor r19, r2
	ld r20, X+
	eor r20, r21
	ld r21, X+
	eor r21, r9
	ld r4, X+
	eor r22, r4
	ld r16, X+
	eor r23, r16
	ld r2, X+
	eor r24, r2
	ld r8, X+
	eor r25, r8
	/* Return: 4 cycles */
	ret
.size led_64_encrypt_8_words, . - led_64_encrypt_8_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21.
 * Gives r18, r19, r20, r21.
 */
.section .text.led_64_unslice_42n3501_part,"ax",%progbits
.balign 2
.type led_64_unslice_42n3501_part, %function
led_64_unslice_42n3501_part:
	/* Slicing: 47 cycles */
	mov r23, r18
	mov r25, r20
	lsr r18
	eor r18, r19
	andi r18, 0x55
	eor r19, r18
	lsl r18
	eor r18, r23
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r25, r20
	movw r22, r18
	lsr r22
	lsr r22
	eor r22, r25
	andi r22, 0x33
	eor r25, r22
	lsl r22
	lsl r22
	eor r18, r22
	lsr r23
	lsr r23
	eor r23, r21
	andi r23, 0x33
	mov r20, r21
	eor r20, r23
	lsl r23
	lsl r23
	eor r23, r19
	mov r19, r18
	mov r21, r23
	swap r18
	eor r18, r25
	andi r18, 0xf
	eor r25, r18
	swap r18
	eor r19, r18
	swap r23
	eor r23, r20
	andi r23, 0xf
	eor r20, r23
	swap r23
	eor r21, r23
	mov r18, r25
	/* Return: 4 cycles */
	ret
.size led_64_unslice_42n3501_part, . - led_64_unslice_42n3501_part

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r26, r27.
 */
.section .text.led_64_write,"ax",%progbits
.balign 2
.type led_64_write, %function
led_64_write:
	/* Mode: 16 cycles */
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	/* Return: 4 cycles */
	ret
.size led_64_write, . - led_64_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.led_64_decrypt_8_words,"ax",%progbits
.balign 2
.type led_64_decrypt_8_words, %function
led_64_decrypt_8_words:
	/* Slicing: 10 cycles */
	mov r4, r22
	ldi r16, lo8(led_64_inverse_constants)
	ldi r17, hi8(led_64_inverse_constants)
	movw r30, r16
	subi r16, 0xa0
	mov r17, r18
	mov r11, r19
	mov r10, r21
	mov r19, r23
	mov r1, r16
.Lled_64_decrypt_8_words_1:
	/* AddKey: 26 cycles */
	ld r22, X+
	eor r17, r22
	ld r5, X+
	eor r11, r5
	ld r22, X+
	eor r20, r22
	ld r18, X+
	eor r10, r18
	ld r0, X+
	eor r4, r0
	ld r23, X+
	eor r19, r23
	ld r6, X+
	eor r24, r6
	ld r8, X+
	eor r25, r8
	mov r0, r30
	subi r30, 0xf4
	/* AddConstants: 1 cycle */
	ldi r21, 0xc0
	/* AddKey: 3 cycles */
	mov r2, r30
	mov r30, r0
	mov r0, r21
.Lled_64_decrypt_8_words_0:
	mov r21, r17
	/* MixColumnsSerial: 59 cycles */
	movw r22, r20
	lsr r23
	lsr r22
	mov r6, r4
	mov r18, r24
	lsr r4
	lsr r24
	movw r16, r10
	lsr r11
	lsr r10
	mov r5, r19
	mov r8, r25
	lsr r19
	lsr r25
	eor r22, r19
	eor r11, r21
	eor r16, r22
	eor r22, r11
	eor r8, r11
	eor r11, r4
	eor r4, r20
	eor r20, r25
	eor r25, r6
	eor r10, r4
	eor r19, r4
	eor r25, r10
	eor r10, r17
	eor r21, r25
	eor r19, r21
	eor r23, r10
	eor r10, r19
	eor r19, r11
	eor r11, r23
	eor r25, r11
	eor r17, r18
	eor r16, r6
	eor r5, r18
	eor r4, r5
	eor r5, r22
	eor r6, r8
	eor r17, r16
	eor r22, r20
	eor r16, r11
	eor r8, r24
	eor r24, r17
	eor r17, r4
	eor r4, r20
	eor r20, r24
	eor r24, r11
	eor r20, r10
	eor r20, r23
	eor r23, r6
	eor r10, r8
	eor r18, r8
	eor r21, r5
	eor r6, r21
	eor r19, r18
	eor r18, r22
	eor r22, r24
	/* ShiftRows: 52 cycles */
	bst r5, 0
	lsr r5
	bld r5, 7
	eor r17, r5
	andi r17, 0x55
	eor r17, r5
	bst r16, 0
	lsr r16
	bld r16, 7
	eor r19, r16
	andi r19, 0x55
	eor r19, r16
	swap r19
	bst r6, 0
	lsr r6
	bld r6, 7
	eor r18, r6
	andi r18, 0x55
	eor r6, r18
	bst r4, 0
	lsr r4
	bld r4, 7
	eor r23, r4
	andi r23, 0x55
	eor r23, r4
	swap r23
	bst r10, 0
	lsr r10
	bld r10, 7
	eor r25, r10
	andi r25, 0x55
	eor r25, r10
	bst r8, 0
	lsr r8
	bld r8, 7
	eor r24, r8
	andi r24, 0x55
	eor r8, r24
	swap r8
	bst r22, 0
	lsr r22
	bld r22, 7
	eor r20, r22
	andi r20, 0x55
	eor r20, r22
	bst r11, 0
	lsr r11
	bld r11, 7
	eor r21, r11
	andi r21, 0x55
	eor r21, r11
	swap r21
	/* SubCells: 31 cycles */
	movw r4, r20
	eor r4, r6
	eor r5, r23
	com r20
	com r21
	movw r10, r20
	eor r20, r17
	eor r21, r19
	or r10, r4
	or r11, r5
	eor r10, r25
	eor r11, r8
	eor r17, r10
	eor r19, r11
	and r4, r17
	and r5, r19
	eor r4, r20
	eor r5, r21
	eor r20, r6
	eor r21, r23
	movw r24, r20
	and r24, r4
	and r25, r5
	eor r24, r10
	eor r25, r11
	or r10, r4
	or r11, r5
	eor r20, r10
	eor r21, r11
	eor r4, r20
	eor r5, r21
	/* AddConstants: 17 cycles */
	eor r21, r0
	eor r5, r0
	lpm r11, Z+
	eor r17, r11
	eor r11, r19
	lpm r10, Z+
	eor r20, r10
	eor r10, r21
	lpm r19, Z+
	eor r4, r19
	eor r19, r5
	cpse r30, r2
	rjmp .Lled_64_decrypt_8_words_0
	/* AddConstants: 2 cycles */
	sbiw r26, 8
	cpse r30, r1
	rjmp .Lled_64_decrypt_8_words_1
	/* AddConstants: 1 cycle */
	mov r23, r19
	/* AddKey: 24 cycles */
	ld r18, X+
	eor r18, r17
	ld r19, X+
	eor r19, r11
	ld r17, X+
	eor r20, r17
	ld r21, X+
	eor r21, r10
	ld r22, X+
	eor r22, r4
	ld r0, X+
	eor r23, r0
	ld r11, X+
	eor r24, r11
	ld r30, X+
	eor r25, r30
	/* Return: 4 cycles */
	ret
.size led_64_decrypt_8_words, . - led_64_decrypt_8_words

.section .progmem.gcc_data.led_64_constants,"a",%progbits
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
.section .debug_led_64_constants_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_64_constants+95
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.led_64_inverse_constants,"a",%progbits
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
.section .debug_led_64_inverse_constants_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_64_inverse_constants+95
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
