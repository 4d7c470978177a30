/*
 * LED-128 for avr: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: laid out by hand, two rows a word, 6 shared subroutines. No branch and no address depends on
 *     key or data.
 * Written by: slicesmith cipher led-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith linear led-mixcolumns --isa avr --inverse --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith linear led-mixcolumns --isa avr --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox present --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_JMP_CALL__)
#error "This part has no JMP and no CALL. Generate the code for it with slicesmith cipher --mcu PART."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * void led_128_set_key(led_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.led_128_set_key,"ax",%progbits
.balign 2
.global led_128_set_key
.type led_128_set_key, %function
led_128_set_key:
	/* Entry: 5 cycles */
	push r29
	push r28
	movw r26, r24
	/* Key schedule: 2 cycles */
	ldi r25, 2
	movw r30, r22
.Lled_128_set_key_0:
	/* Key schedule: 16 cycles */
	ld r18, Z+
	ld r19, Z+
	ld r20, Z+
	ld r21, Z+
	ld r28, Z+
	ld r29, Z+
	ld r0, Z+
	ld r1, Z+
	/* Slicing: 32 cycles */
	call led_128_slice_42n3501_part
	mov r24, r18
	mov r18, r28
	mov r28, r19
	mov r19, r29
	mov r29, r24
	movw r22, r20
	movw r20, r0
	movw r0, r22
	call led_128_slice_42n3501_part
	st X+, r29
	st X+, r18
	st X+, r28
	st X+, r19
	st X+, r0
	st X+, r20
	st X+, r1
	st X+, r21
	dec r25
	brne .Lled_128_set_key_0
	/* Return: 9 cycles */
	clr r1
	pop r28
	pop r29
	ret
.size led_128_set_key, . - led_128_set_key

/*
 * void led_128_encrypt(const led_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.led_128_encrypt,"ax",%progbits
.balign 2
.global led_128_encrypt
.type led_128_encrypt, %function
led_128_encrypt:
	/* Entry: 27 cycles */
	push r29
	push r28
	push r17
	push r16
	push r11
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r2
	movw r26, r22
	/* Mode: 7 cycles */
	movw r0, r24
	call led_128_read
	movw r4, r22
	movw r30, r24
	/* Slicing: 46 cycles */
	movw r28, r26
	call led_128_slice_42n3501_part
	movw r26, r18
	movw r18, r4
	movw r8, r20
	movw r20, r30
	call led_128_slice_42n3501_part
	mov r22, r8
	mov r24, r9
	mov r25, r21
	mov r21, r19
	mov r19, r18
	mov r18, r26
	mov r23, r20
	mov r20, r27
	movw r26, r0
	call led_128_encrypt_8_words
	movw r26, r28
	mov r0, r19
	mov r19, r20
	mov r9, r25
	mov r20, r22
	mov r1, r21
	mov r21, r24
	mov r8, r23
	call led_128_unslice_42n3501_part
	movw r30, r18
	movw r10, r20
	movw r18, r0
	movw r20, r8
	call led_128_unslice_42n3501_part
	/* Mode: 10 cycles */
	sbiw r26, 8
	movw r22, r18
	movw r18, r30
	movw r24, r20
	movw r20, r10
	call led_128_write
	/* Return: 31 cycles */
	clr r1
	pop r2
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	pop r11
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size led_128_encrypt, . - led_128_encrypt

/*
 * void led_128_decrypt(const led_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.led_128_decrypt,"ax",%progbits
.balign 2
.global led_128_decrypt
.type led_128_decrypt, %function
led_128_decrypt:
	/* Entry: 28 cycles */
	push r29
	push r28
	push r17
	push r16
	push r12
	push r11
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	/* Mode: 7 cycles */
	movw r26, r22
	movw r8, r24
	call led_128_read
	movw r30, r22
	/* Slicing: 51 cycles */
	mov r11, r24
	movw r28, r26
	call led_128_slice_42n3501_part
	movw r26, r18
	movw r18, r30
	movw r0, r20
	mov r21, r25
	mov r20, r11
	call led_128_slice_42n3501_part
	mov r23, r20
	mov r20, r27
	mov r22, r0
	mov r24, r1
	mov r25, r21
	mov r21, r19
	mov r19, r18
	mov r18, r26
	movw r26, r8
	call led_128_decrypt_8_words
	mov r3, r21
	mov r6, r23
	mov r7, r25
	mov r21, r24
	mov r2, r19
	mov r19, r20
	mov r20, r22
	call led_128_unslice_42n3501_part
	movw r4, r20
	movw r20, r6
	movw r8, r18
	movw r18, r2
	call led_128_unslice_42n3501_part
	movw r26, r28
	movw r22, r18
	movw r18, r8
	movw r24, r20
	/* Mode: 7 cycles */
	sbiw r26, 8
	movw r20, r4
	call led_128_write
	/* Return: 33 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r11
	pop r12
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size led_128_decrypt, . - led_128_decrypt

/*
 * void led_128_cbc_encrypt(const led_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.led_128_cbc_encrypt,"ax",%progbits
.balign 2
.global led_128_cbc_encrypt
.type led_128_cbc_encrypt, %function
led_128_cbc_encrypt:
	/* Entry: 53 cycles */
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
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	movw r12, r24
	movw r26, r22
	movw r0, r20
	movw r30, r18
	sbiw r30, 0
	brne .Lled_128_cbc_encrypt_on0
	rjmp .Lled_128_cbc_encrypt_end
.Lled_128_cbc_encrypt_on0:
	/* Mode: 16 cycles */
	call led_128_read
	mov r17, r0
	movw r2, r18
	movw r10, r20
	std Y+2, r27
	std Y+3, r26
	mov r16, r22
	movw r4, r24
	mov r26, r17
	mov r17, r23
	mov r27, r1
.Lled_128_cbc_encrypt_0:
	mov r14, r31
	/* Mode: 14 cycles */
	std Y+1, r30
	call led_128_read
	eor r18, r2
	eor r19, r3
	eor r20, r10
	eor r21, r11
	eor r16, r22
	eor r17, r23
	eor r4, r24
	eor r5, r25
	/* Slicing: 52 cycles */
	mov r15, r26
	call led_128_slice_42n3501_part
	mov r9, r19
	mov r2, r20
	mov r26, r21
	mov r19, r17
	movw r20, r4
	mov r1, r18
	mov r18, r16
	call led_128_slice_42n3501_part
	mov r3, r27
	mov r24, r26
	mov r23, r20
	mov r20, r9
	mov r25, r21
	mov r21, r19
	mov r19, r18
	mov r18, r1
	mov r22, r2
	movw r26, r12
	call led_128_encrypt_8_words
	mov r8, r19
	mov r19, r20
	mov r9, r21
	mov r20, r22
	mov r21, r24
	mov r4, r23
	mov r5, r25
	call led_128_unslice_42n3501_part
	movw r10, r20
	movw r20, r4
	mov r27, r3
	movw r2, r18
	movw r18, r8
	call led_128_unslice_42n3501_part
	mov r26, r15
	movw r4, r20
	/* Mode: 14 cycles */
	sbiw r26, 8
	movw r20, r10
	movw r22, r18
	movw r24, r4
	movw r16, r18
	movw r18, r2
	call led_128_write
	mov r31, r14
	ldd r30, Y+1
	sbiw r30, 1
	breq .Lled_128_cbc_encrypt_on1
	rjmp .Lled_128_cbc_encrypt_0
.Lled_128_cbc_encrypt_on1:
	/* Mode: 17 cycles */
	mov r19, r3
	mov r21, r11
	mov r22, r16
	movw r24, r4
	ldd r26, Y+3
	ldd r27, Y+2
	sbiw r26, 8
	mov r18, r2
	mov r20, r10
	mov r23, r17
	call led_128_write
.Lled_128_cbc_encrypt_end:
	/* Return: 47 cycles */
	pop r28
	pop r28
	pop r28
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
.size led_128_cbc_encrypt, . - led_128_cbc_encrypt

/*
 * void led_128_cbc_decrypt(const led_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.led_128_cbc_decrypt,"ax",%progbits
.balign 2
.global led_128_cbc_decrypt
.type led_128_cbc_decrypt, %function
led_128_cbc_decrypt:
	/* Entry: 60 cycles */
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
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	movw r30, r18
	std Y+1, r23
	std Y+2, r22
	std Y+3, r25
	std Y+4, r24
	sbiw r30, 0
	brne .Lled_128_cbc_decrypt_on0
	rjmp .Lled_128_cbc_decrypt_end
.Lled_128_cbc_decrypt_on0:
	/* Entry: 1 cycle */
	movw r26, r20
.Lled_128_cbc_decrypt_1:
	movw r14, r30
	/* Mode: 6 cycles */
	call led_128_read
	movw r8, r22
	movw r12, r26
	/* Slicing: 51 cycles */
	movw r2, r24
	call led_128_slice_42n3501_part
	mov r10, r12
	movw r30, r18
	movw r0, r20
	movw r18, r8
	movw r20, r2
	call led_128_slice_42n3501_part
	movw r22, r0
	movw r24, r20
	mov r20, r31
	mov r21, r19
	mov r19, r18
	mov r18, r30
	ldd r26, Y+4
	ldd r27, Y+3
	mov r30, r23
	mov r23, r24
	mov r24, r30
	call led_128_decrypt_8_words
	mov r27, r13
	mov r0, r19
	mov r19, r20
	mov r1, r21
	mov r30, r23
	mov r21, r24
	mov r20, r22
	mov r31, r25
	call led_128_unslice_42n3501_part
	movw r4, r20
	movw r20, r30
	movw r6, r18
	movw r18, r0
	call led_128_unslice_42n3501_part
	/* Mode: 8 cycles */
	mov r26, r10
	sbiw r26, 8
	ldi r24, 8
	ldd r30, Y+2
	ldd r31, Y+1
.Lled_128_cbc_decrypt_0:
	mov r16, r6
	mov r6, r7
	mov r7, r4
	mov r4, r5
	mov r5, r18
	mov r18, r19
	mov r19, r20
	/* Mode: 10 cycles */
	ldd r20, Z+0
	eor r20, r16
	ld r10, X
	st Z+, r10
	st X+, r20
	mov r20, r21
	dec r24
	brne .Lled_128_cbc_decrypt_0
	/* Mode: 1 cycle */
	movw r30, r14
	sbiw r30, 1
	breq .Lled_128_cbc_decrypt_on2
	rjmp .Lled_128_cbc_decrypt_1
.Lled_128_cbc_decrypt_on2:
.Lled_128_cbc_decrypt_end:
	/* Return: 49 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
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
.size led_128_cbc_decrypt, . - led_128_cbc_decrypt

/*
 * void led_128_ctr(const led_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.led_128_ctr,"ax",%progbits
.balign 2
.global led_128_ctr
.type led_128_ctr, %function
led_128_ctr:
	/* Entry: 57 cycles */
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
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	mov r13, r25
	movw r26, r18
	std Y+1, r27
	std Y+3, r24
	std Y+2, r26
	sbiw r26, 0
	brne .Lled_128_ctr_on0
	rjmp .Lled_128_ctr_end
.Lled_128_ctr_on0:
	/* Entry: 2 cycles */
	movw r26, r20
	movw r2, r22
.Lled_128_ctr_2:
	movw r14, r26
	movw r26, r2
	/* Mode: 8 cycles */
	call led_128_read
	ldi r30, 1
	ldi r16, 8
	clr r2
	mov r1, r23
.Lled_128_ctr_0:
	/* Mode: 7 cycles */
	ld r10, -X
	add r10, r30
	mov r30, r2
	adc r30, r2
	st X, r10
	dec r16
	brne .Lled_128_ctr_0
	/* Mode: 2 cycles */
	mov r0, r22
	mov r2, r24
	/* Slicing: 57 cycles */
	mov r12, r26
	call led_128_slice_42n3501_part
	mov r24, r2
	mov r30, r18
	mov r10, r20
	mov r18, r0
	mov r20, r24
	mov r17, r19
	mov r19, r1
	mov r1, r21
	mov r21, r25
	call led_128_slice_42n3501_part
	mov r3, r27
	mov r31, r18
	mov r23, r20
	mov r25, r21
	mov r21, r19
	ldd r26, Y+3
	movw r18, r30
	mov r20, r17
	mov r22, r10
	mov r24, r1
	mov r27, r13
	call led_128_encrypt_8_words
	mov r6, r19
	mov r19, r20
	mov r7, r21
	mov r27, r25
	mov r20, r22
	mov r21, r24
	mov r26, r23
	call led_128_unslice_42n3501_part
	mov r9, r18
	mov r18, r6
	mov r5, r19
	mov r19, r7
	mov r10, r20
	mov r20, r26
	mov r30, r21
	mov r21, r27
	call led_128_unslice_42n3501_part
	/* Mode: 7 cycles */
	ldi r23, 8
	movw r26, r14
	ldd r24, Y+2
	ldd r25, Y+1
	mov r2, r12
.Lled_128_ctr_1:
	mov r16, r9
	mov r9, r5
	mov r5, r10
	mov r10, r30
	mov r30, r18
	mov r18, r19
	mov r19, r20
	/* Mode: 9 cycles */
	ld r6, X
	eor r6, r16
	st X+, r6
	sbiw r24, 1
	breq .Lled_128_ctr_end
	mov r20, r21
	dec r23
	brne .Lled_128_ctr_1
	/* Mode: 4 cycles */
	std Y+1, r25
	std Y+2, r24
	rjmp .Lled_128_ctr_2
.Lled_128_ctr_end:
	/* Return: 47 cycles */
	pop r28
	pop r28
	pop r28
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
.size led_128_ctr, . - led_128_ctr

/*
 * A subroutine.
 * Takes r18, r19, r20, r21.
 * Gives r18, r19, r20, r21.
 */
.section .text.led_128_slice_42n3501_part,"ax",%progbits
.balign 2
.type led_128_slice_42n3501_part, %function
led_128_slice_42n3501_part:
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
.size led_128_slice_42n3501_part, . - led_128_slice_42n3501_part

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.led_128_unslice_42n3501_part,"ax",%progbits
.balign 2
.type led_128_read, %function
led_128_read:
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
.size led_128_read, . - led_128_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.led_128_encrypt_8_words,"ax",%progbits
.balign 2
.type led_128_encrypt_8_words, %function
led_128_encrypt_8_words:
	/* Slicing: 11 cycles */
	mov r10, r19
	ldi r17, lo8(led_128_constants)
	ldi r31, hi8(led_128_constants)
	mov r30, r17
	subi r17, 0x70
	mov r19, r18
	mov r16, r25
	mov r25, r23
	mov r2, r17
	mov r17, r24
	mov r24, r22
.Lled_128_encrypt_8_words_2:
	/* Slicing: 2 cycles */
	ldi r18, 2
	mov r6, r18
.Lled_128_encrypt_8_words_1:
	/* AddKey: 26 cycles */
	ld r0, X+
	eor r19, r0
	ld r5, X+
	eor r10, r5
	ld r18, X+
	eor r20, r18
	ld r5, X+
	eor r21, r5
	ld r7, X+
	eor r24, r7
	ld r23, X+
	eor r23, r25
	ld r18, X+
	eor r17, r18
	ld r1, X+
	eor r16, r1
	mov r7, r30
	subi r30, 0xf4
	/* ShiftRows: 1 cycle */
	clr r4
	/* AddConstants: 1 cycle */
	ldi r25, 0xc0
	/* AddKey: 4 cycles */
	mov r5, r25
	mov r18, r30
	mov r30, r7
	mov r7, r18
.Lled_128_encrypt_8_words_0:
	movw r8, r16
	/* AddConstants: 17 cycles */
	eor r21, r5
	eor r9, r5
	lpm r18, Z+
	eor r19, r18
	eor r18, r10
	lpm r25, Z+
	eor r20, r25
	eor r21, r25
	lpm r25, Z+
	eor r24, r25
	eor r23, r25
	/* SubCells: 30 cycles */
	eor r20, r24
	eor r21, r23
	movw r10, r20
	and r20, r24
	and r21, r23
	eor r20, r9
	eor r21, r8
	or r9, r10
	or r8, r11
	eor r9, r24
	eor r8, r23
	movw r16, r18
	eor r19, r20
	eor r18, r21
	eor r10, r19
	eor r11, r18
	eor r9, r10
	eor r8, r11
	or r17, r9
	or r16, r8
	com r9
	com r8
	eor r17, r10
	eor r16, r11
	or r10, r9
	or r11, r8
	eor r10, r20
	eor r11, r21
	eor r9, r17
	eor r8, r16
	/* ShiftRows: 24 cycles */
	swap r18
	movw r22, r18
	lsl r23
	adc r23, r4
	swap r16
	movw r24, r16
	lsl r25
	adc r25, r4
	swap r11
	movw r0, r10
	lsl r0
	adc r0, r4
	swap r8
	movw r20, r8
	lsl r21
	adc r21, r4
	lsl r22
	adc r22, r4
	lsl r24
	adc r24, r4
	lsl r1
	adc r1, r4
	lsl r20
	adc r20, r4
	/* MixColumnsSerial: 75 cycles */
	eor r25, r8
	eor r9, r22
	eor r9, r25
	eor r18, r9
	eor r0, r9
	eor r19, r24
	eor r19, r0
	eor r0, r20
	eor r22, r19
	eor r16, r22
	eor r25, r16
	eor r11, r21
	eor r17, r11
	eor r9, r17
	eor r17, r1
	eor r1, r16
	eor r21, r1
	eor r20, r10
	eor r8, r20
	eor r20, r18
	eor r21, r0
	eor r19, r21
	eor r23, r19
	eor r0, r17
	eor r24, r23
	eor r8, r23
	eor r11, r19
	eor r22, r11
	eor r23, r17
	eor r19, r8
	eor r11, r20
	eor r10, r22
	eor r22, r0
	eor r0, r18
	eor r18, r24
	eor r24, r11
	eor r21, r24
	eor r18, r25
	eor r10, r18
	eor r8, r9
	eor r16, r10
	eor r10, r19
	eor r9, r10
	lsl r0
	eor r19, r0
	andi r19, 0x55
	eor r19, r0
	lsl r10
	eor r22, r10
	andi r22, 0x55
	eor r10, r22
	lsl r8
	eor r20, r8
	andi r20, 0x55
	eor r20, r8
	lsl r18
	eor r21, r18
	andi r21, 0x55
	eor r21, r18
	lsl r24
	eor r25, r24
	andi r25, 0x55
	eor r24, r25
	lsl r9
	eor r23, r9
	andi r23, 0x55
	eor r23, r9
	lsl r1
	eor r17, r1
	andi r17, 0x55
	eor r17, r1
	lsl r11
	eor r16, r11
	andi r16, 0x55
	eor r16, r11
	cpse r30, r7
	rjmp .Lled_128_encrypt_8_words_0
	/* MixColumnsSerial: 1 cycle */
	mov r25, r23
	dec r6
	breq .Lled_128_encrypt_8_words_on1
	rjmp .Lled_128_encrypt_8_words_1
.Lled_128_encrypt_8_words_on1:
	/* MixColumnsSerial: 2 cycles */
	sbiw r26, 16
	cpse r30, r2
	rjmp .Lled_128_encrypt_8_words_2
	/* AddKey: 24 cycles */
	ld r18, X+
	eor r18, r19
	ld r19, X+
	eor r19, r10
	ld r2, X+
	eor r20, r2
	ld r30, X+
	eor r21, r30
	ld r22, X+
	eor r22, r24
	ld r23, X+
	eor r23, r25
	ld r24, X+
	eor r24, r17
	ld r25, X+
	eor r25, r16
	/* Return: 4 cycles */
	ret
.size led_128_encrypt_8_words, . - led_128_encrypt_8_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21.
 * Gives r18, r19, r20, r21.
 */
.section .text.led_128_unslice_42n3501_part,"ax",%progbits
.balign 2
.type led_128_unslice_42n3501_part, %function
led_128_unslice_42n3501_part:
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
.size led_128_unslice_42n3501_part, . - led_128_unslice_42n3501_part

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r26, r27.
 */
.section .text.led_128_write,"ax",%progbits
.balign 2
.type led_128_write, %function
led_128_write:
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
.size led_128_write, . - led_128_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.led_128_decrypt_8_words,"ax",%progbits
.balign 2
.type led_128_decrypt_8_words, %function
led_128_decrypt_8_words:
	/* Slicing: 10 cycles */
	mov r7, r19
	mov r6, r20
	movw r16, r24
	ldi r19, lo8(led_128_inverse_constants)
	ldi r31, hi8(led_128_inverse_constants)
	mov r30, r19
	subi r19, 0x70
	mov r1, r21
	mov r2, r22
	mov r12, r19
.Lled_128_decrypt_8_words_2:
	/* Slicing: 2 cycles */
	ldi r25, 2
	mov r11, r25
.Lled_128_decrypt_8_words_1:
	mov r22, r30
	/* AddKey: 26 cycles */
	ld r3, X+
	eor r18, r3
	ld r20, X+
	eor r7, r20
	ld r20, X+
	eor r6, r20
	ld r19, X+
	eor r1, r19
	ld r0, X+
	eor r2, r0
	ld r24, X+
	eor r23, r24
	ld r25, X+
	eor r16, r25
	ld r0, X+
	eor r17, r0
	mov r30, r22
	subi r22, 0xf4
	/* AddConstants: 1 cycle */
	ldi r25, 0xc0
.Lled_128_decrypt_8_words_0:
	/* MixColumnsSerial: 62 cycles */
	mov r19, r18
	mov r24, r18
	mov r21, r6
	lsr r19
	lsr r6
	mov r3, r2
	mov r20, r16
	lsr r2
	lsr r16
	mov r18, r7
	mov r9, r1
	lsr r7
	lsr r1
	mov r8, r23
	mov r0, r17
	lsr r23
	lsr r17
	eor r6, r23
	eor r7, r24
	eor r9, r6
	eor r6, r7
	eor r0, r7
	eor r7, r2
	eor r2, r21
	eor r21, r17
	eor r17, r3
	eor r1, r2
	eor r23, r2
	eor r17, r1
	eor r1, r18
	eor r24, r17
	eor r23, r24
	eor r19, r1
	eor r1, r23
	eor r23, r7
	eor r7, r19
	eor r17, r7
	eor r18, r20
	eor r9, r3
	eor r8, r20
	eor r2, r8
	eor r8, r6
	eor r3, r0
	eor r18, r9
	eor r6, r21
	eor r9, r7
	eor r0, r16
	eor r16, r18
	eor r18, r2
	eor r2, r21
	eor r21, r16
	eor r16, r7
	eor r21, r1
	eor r21, r19
	eor r19, r3
	eor r1, r0
	eor r20, r0
	eor r24, r8
	eor r3, r24
	eor r23, r20
	eor r20, r6
	eor r6, r16
	/* ShiftRows: 48 cycles */
	movw r4, r8
	lsr r4
	ror r8
	eor r18, r8
	andi r18, 0x55
	eor r18, r8
	lsr r5
	ror r9
	eor r23, r9
	andi r23, 0x55
	eor r23, r9
	swap r23
	movw r4, r2
	lsr r3
	ror r5
	eor r20, r5
	andi r20, 0x55
	eor r5, r20
	lsr r2
	ror r4
	eor r19, r4
	andi r19, 0x55
	eor r19, r4
	swap r19
	movw r8, r0
	lsr r1
	ror r9
	eor r17, r9
	andi r17, 0x55
	eor r9, r17
	lsr r0
	ror r8
	eor r16, r8
	andi r16, 0x55
	eor r8, r16
	swap r8
	movw r16, r6
	lsr r6
	ror r16
	eor r21, r16
	andi r21, 0x55
	eor r16, r21
	lsr r7
	ror r17
	eor r24, r17
	andi r24, 0x55
	eor r17, r24
	swap r17
	/* SubCells: 31 cycles */
	movw r2, r16
	eor r2, r5
	eor r3, r19
	com r16
	com r17
	movw r6, r16
	eor r16, r18
	eor r17, r23
	or r6, r2
	or r7, r3
	eor r6, r9
	eor r8, r7
	eor r18, r6
	eor r23, r8
	and r2, r18
	and r3, r23
	eor r2, r16
	eor r3, r17
	eor r16, r5
	eor r17, r19
	movw r4, r16
	and r16, r2
	and r17, r3
	eor r16, r6
	eor r17, r8
	or r6, r2
	or r8, r3
	eor r6, r4
	eor r5, r8
	eor r2, r6
	eor r3, r5
	/* AddConstants: 17 cycles */
	eor r5, r25
	eor r16, r25
	lpm r7, Z+
	eor r18, r7
	eor r7, r23
	lpm r1, Z+
	eor r6, r1
	eor r1, r5
	lpm r23, Z+
	eor r2, r23
	eor r23, r3
	cpse r30, r22
	rjmp .Lled_128_decrypt_8_words_0
	dec r11
	breq .Lled_128_decrypt_8_words_on1
	rjmp .Lled_128_decrypt_8_words_1
.Lled_128_decrypt_8_words_on1:
	/* AddConstants: 2 cycles */
	sbiw r26, 16
	cpse r30, r12
	rjmp .Lled_128_decrypt_8_words_2
	/* AddKey: 24 cycles */
	ld r19, X+
	eor r18, r19
	ld r19, X+
	eor r19, r7
	ld r20, X+
	eor r20, r6
	ld r21, X+
	eor r21, r1
	ld r22, X+
	eor r22, r2
	ld r1, X+
	eor r23, r1
	ld r24, X+
	eor r24, r16
	ld r25, X+
	eor r25, r17
	/* Return: 4 cycles */
	ret
.size led_128_decrypt_8_words, . - led_128_decrypt_8_words

.section .progmem.gcc_data.led_128_constants,"a",%progbits
.balign 2
.type led_128_constants, %object
led_128_constants:
	.byte 0xa0, 0x00, 0x00, 0xa0, 0x20, 0x00, 0xa0, 0x20, 0x20, 0xb0, 0x20, 0x20, 0xb0, 0x30, 0x20, 0x90
	.byte 0x30, 0x30, 0xb0, 0x10, 0x30, 0xb0, 0x30, 0x10, 0xa0, 0x30, 0x30, 0xb0, 0x20, 0x30, 0x90, 0x30
	.byte 0x20, 0x90, 0x10, 0x30, 0xb0, 0x10, 0x10, 0xa0, 0x30, 0x10, 0xa0, 0x20, 0x30, 0x90, 0x20, 0x20
	.byte 0xb0, 0x10, 0x20, 0x90, 0x30, 0x10, 0xa0, 0x10, 0x30, 0xb0, 0x20, 0x10, 0x80, 0x30, 0x20, 0x90
	.byte 0x00, 0x30, 0x90, 0x10, 0x00, 0x80, 0x10, 0x10, 0xa0, 0x00, 0x10, 0x80, 0x20, 0x00, 0xa0, 0x00
	.byte 0x20, 0xb0, 0x20, 0x00, 0xa0, 0x30, 0x20, 0x90, 0x20, 0x30, 0x90, 0x10, 0x20, 0x90, 0x10, 0x10
	.byte 0xa0, 0x10, 0x10, 0xa0, 0x20, 0x10, 0x80, 0x20, 0x20, 0xb0, 0x00, 0x20, 0xb0, 0x30, 0x00, 0x80
	.byte 0x30, 0x30, 0xb0, 0x00, 0x30, 0x90, 0x30, 0x00, 0x80, 0x10, 0x30, 0xb0, 0x00, 0x10, 0x80, 0x30
	.byte 0x00, 0x80, 0x00, 0x30, 0x90, 0x00, 0x00, 0xa0, 0x10, 0x00, 0x80, 0x20, 0x10, 0x80, 0x00, 0x20
.size led_128_constants, . - led_128_constants
.section .debug_led_128_constants_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_128_constants+143
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.led_128_inverse_constants,"a",%progbits
.balign 2
.type led_128_inverse_constants, %object
led_128_inverse_constants:
	.byte 0x80, 0x00, 0x20, 0x80, 0x20, 0x10, 0xa0, 0x10, 0x00, 0x90, 0x00, 0x00, 0x80, 0x00, 0x30, 0x80
	.byte 0x30, 0x00, 0xb0, 0x00, 0x10, 0x80, 0x10, 0x30, 0x90, 0x30, 0x00, 0xb0, 0x00, 0x30, 0x80, 0x30
	.byte 0x30, 0xb0, 0x30, 0x00, 0xb0, 0x00, 0x20, 0x80, 0x20, 0x20, 0xa0, 0x20, 0x10, 0xa0, 0x10, 0x10
	.byte 0x90, 0x10, 0x10, 0x90, 0x10, 0x20, 0x90, 0x20, 0x30, 0xa0, 0x30, 0x20, 0xb0, 0x20, 0x00, 0xa0
	.byte 0x00, 0x20, 0x80, 0x20, 0x00, 0xa0, 0x00, 0x10, 0x80, 0x10, 0x10, 0x90, 0x10, 0x00, 0x90, 0x00
	.byte 0x30, 0x80, 0x30, 0x20, 0xb0, 0x20, 0x10, 0xa0, 0x10, 0x30, 0x90, 0x30, 0x10, 0xb0, 0x10, 0x20
	.byte 0x90, 0x20, 0x20, 0xa0, 0x20, 0x30, 0xa0, 0x30, 0x10, 0xb0, 0x10, 0x10, 0x90, 0x10, 0x30, 0x90
	.byte 0x30, 0x20, 0xb0, 0x20, 0x30, 0xa0, 0x30, 0x30, 0xb0, 0x30, 0x10, 0xb0, 0x10, 0x30, 0x90, 0x30
	.byte 0x30, 0xb0, 0x30, 0x20, 0xb0, 0x20, 0x20, 0xa0, 0x20, 0x20, 0xa0, 0x20, 0x00, 0xa0, 0x00, 0x00
.size led_128_inverse_constants, . - led_128_inverse_constants
.section .debug_led_128_inverse_constants_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_128_inverse_constants+143
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
