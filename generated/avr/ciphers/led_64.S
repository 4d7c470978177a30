/*
 * LED-64 for avr: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: slices [n1 n0 ~n2], linear layer in [n1 n0 -], loops unrolled 2 or 4 times, 7 shared
 *     subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher led-64 --isa avr
 *
 * Its kernels were found by:
 * slicesmith linear
 *     '0010010001111111;1111111101100000;1000101111110000;0110000111000010;1111011000111000;0000000010010110;0000001101001111;0010011111011110;0111111101100011;0110000000001001;1111000000110100;1100001001111101;0100011111110110;1111011000000000;1011111100000011;0001110000100111'
 *     --isa avr --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '0110111100011011;1100110010001111;0001000000101100;1000001011010101;1011100111101010;1111000001000111;1100000100101110;0101101011111000;0001101110011110;1000111100000100;0010110000010010;1101010110101111;1111000110111001;1100100011110000;0000001011000001;0010110101011010'
 *     --isa avr --outputs any --seed 0 --steps 2000000 --fresh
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
 * void led_64_set_key(led_64_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.led_64_set_key,"ax",%progbits
.balign 2
.global led_64_set_key
.type led_64_set_key, %function
led_64_set_key:
	/* Entry: 2 cycles */
	movw r30, r24
	movw r26, r22
	/* Key schedule: 12 cycles */
	ld r20, X+
	ld r21, X+
	ld r19, X+
	ld r18, X+
	ld r1, X+
	ld r22, X+
	/* Slicing keys: 92 cycles */
	mov r25, r22
	mov r24, r1
	lsr r25
	ld r0, X+
	ld r23, X+
	eor r25, r23
	andi r25, 0x55
	eor r23, r25
	lsl r25
	eor r22, r25
	lsr r24
	eor r24, r0
	andi r24, 0x55
	eor r0, r24
	lsl r24
	eor r1, r24
	movw r24, r22
	swap r24
	eor r24, r1
	andi r24, 0xf
	eor r1, r24
	swap r24
	eor r22, r24
	swap r25
	eor r25, r0
	andi r25, 0xf
	eor r0, r25
	swap r25
	eor r23, r25
	movw r24, r22
	lsr r24
	lsr r24
	eor r24, r1
	andi r24, 0x33
	eor r1, r24
	lsl r24
	lsl r24
	eor r22, r24
	lsr r25
	lsr r25
	eor r25, r0
	andi r25, 0x33
	eor r0, r25
	lsl r25
	lsl r25
	eor r23, r25
	movw r26, r20
	lsr r27
	eor r27, r18
	andi r27, 0x55
	eor r18, r27
	lsl r27
	eor r27, r21
	lsr r26
	eor r26, r19
	andi r26, 0x55
	eor r19, r26
	lsl r26
	eor r20, r26
	mov r25, r27
	mov r26, r18
	swap r25
	eor r25, r20
	andi r25, 0xf
	eor r20, r25
	swap r25
	eor r27, r25
	swap r26
	eor r26, r19
	andi r26, 0xf
	eor r19, r26
	swap r26
	eor r26, r18
	movw r24, r26
	lsr r25
	lsr r25
	eor r25, r20
	andi r25, 0x33
	eor r20, r25
	lsl r25
	lsl r25
	eor r27, r25
	lsr r24
	lsr r24
	eor r24, r19
	andi r24, 0x33
	eor r19, r24
	lsl r24
	lsl r24
	eor r26, r24
	/* Key schedule: 16 cycles */
	st Z+, r22
	st Z+, r27
	st Z+, r23
	st Z+, r26
	st Z+, r1
	st Z+, r20
	st Z+, r0
	st Z+, r19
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
	/* Entry: 22 cycles */
	push r29
	push r28
	push r17
	push r16
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r2
	/* Mode: 18 cycles */
	movw r26, r22
	movw r6, r24
	call led_64_read
	movw r28, r26
	call led_64_encrypt_8_words
	sbiw r28, 8
	movw r26, r28
	call led_64_write
	/* Return: 27 cycles */
	clr r1
	pop r2
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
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
	push r10
	push r9
	push r8
	push r7
	push r6
	push r4
	push r3
	push r2
	/* Mode: 18 cycles */
	movw r26, r22
	movw r30, r24
	call led_64_read
	movw r28, r26
	call led_64_decrypt_8_words
	sbiw r28, 8
	movw r26, r28
	call led_64_write
	/* Return: 29 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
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
	/* Entry: 40 cycles */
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
	push r2
	movw r12, r24
	movw r26, r22
	movw r28, r18
	sbiw r28, 0
	breq .Lled_64_cbc_encrypt_end
	/* Mode: 11 cycles */
	movw r6, r20
	call led_64_read
	movw r16, r24
	movw r14, r26
	movw r30, r18
	movw r0, r20
	movw r10, r22
	movw r26, r6
.Lled_64_cbc_encrypt_0:
	/* Mode: 29 cycles */
	call led_64_read
	eor r18, r30
	eor r19, r31
	eor r20, r0
	eor r21, r1
	eor r22, r10
	eor r23, r11
	eor r24, r16
	eor r25, r17
	movw r6, r12
	movw r10, r26
	call led_64_encrypt_8_words
	movw r26, r10
	sbiw r26, 8
	movw r30, r18
	movw r0, r20
	movw r10, r22
	movw r16, r24
	call led_64_write
	sbiw r28, 1
	breq .Lled_64_cbc_encrypt_on1
	rjmp .Lled_64_cbc_encrypt_0
.Lled_64_cbc_encrypt_on1:
	/* Mode: 11 cycles */
	movw r26, r14
	movw r18, r30
	movw r22, r10
	sbiw r26, 8
	movw r20, r0
	movw r24, r16
	call led_64_write
.Lled_64_cbc_encrypt_end:
	/* Return: 39 cycles */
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
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r28, r18
	sbiw r28, 0
	breq .Lled_64_cbc_decrypt_end
	movw r26, r20
	movw r14, r24
	mov r5, r22
	mov r11, r23
.Lled_64_cbc_decrypt_1:
	/* Mode: 16 cycles */
	call led_64_read
	movw r30, r14
	movw r12, r26
	call led_64_decrypt_8_words
	movw r26, r12
	sbiw r26, 8
	ldi r16, 2
	mov r30, r5
	mov r31, r11
.Lled_64_cbc_decrypt_0:
	movw r2, r18
	movw r8, r20
	movw r18, r22
	mov r20, r24
	/* Mode: 40 cycles */
	ldd r17, Z+0
	eor r17, r2
	ld r23, X
	st Z+, r23
	st X+, r17
	ldd r17, Z+0
	eor r17, r3
	ld r12, X
	st Z+, r12
	st X+, r17
	ldd r2, Z+0
	eor r2, r8
	ld r13, X
	st Z+, r13
	st X+, r2
	ldd r2, Z+0
	eor r2, r9
	ld r7, X
	st Z+, r7
	st X+, r2
	mov r21, r25
	mov r22, r25
	mov r23, r25
	mov r24, r25
	dec r16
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
	push r2
	movw r10, r24
	movw r26, r22
	movw r28, r18
	sbiw r28, 0
	breq .Lled_64_ctr_end
	movw r14, r20
.Lled_64_ctr_2:
	/* Mode: 7 cycles */
	call led_64_read
	ldi r31, 1
	ldi r17, 4
	clr r0
.Lled_64_ctr_0:
	/* Mode: 14 cycles */
	ld r16, -X
	add r31, r16
	mov r5, r0
	adc r5, r0
	st X, r31
	ld r2, -X
	add r2, r5
	mov r31, r0
	adc r31, r0
	st X, r2
	dec r17
	brne .Lled_64_ctr_0
	/* Mode: 8 cycles */
	movw r6, r10
	movw r12, r26
	call led_64_encrypt_8_words
	movw r30, r14
	ldi r16, 4
.Lled_64_ctr_1:
	movw r14, r18
	movw r18, r20
	movw r20, r22
	mov r22, r24
	/* Mode: 18 cycles */
	ldd r24, Z+0
	eor r14, r24
	st Z+, r14
	sbiw r28, 1
	breq .Lled_64_ctr_end
	ldd r14, Z+0
	eor r15, r14
	st Z+, r15
	sbiw r28, 1
	breq .Lled_64_ctr_end
	mov r23, r25
	mov r24, r25
	dec r16
	brne .Lled_64_ctr_1
	/* Mode: 2 cycles */
	movw r26, r12
	movw r14, r30
	rjmp .Lled_64_ctr_2
.Lled_64_ctr_end:
	/* Return: 39 cycles */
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
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.led_64_common_exchange_5,"ax",%progbits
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.led_64_common_exchange_5,"ax",%progbits
.balign 2
.type led_64_common_exchange_3, %function
led_64_common_exchange_3:
	/* Slicing: 28 cycles */
	mov r0, r18
	mov r26, r20
	lsr r18
	eor r18, r19
	andi r18, 0x55
	eor r19, r18
	lsl r18
	eor r18, r0
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r20, r26
	mov r0, r22
	mov r26, r24
	lsr r22
	eor r22, r23
	andi r22, 0x55
	eor r23, r22
	lsl r22
	eor r22, r0
	lsr r24
	eor r24, r25
	andi r24, 0x55
	eor r25, r24
	lsl r24
	eor r24, r26
	/* Return: 4 cycles */
	ret
.size led_64_common_exchange_3, . - led_64_common_exchange_3

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.led_64_common_exchange_5,"ax",%progbits
.balign 2
.type led_64_common_exchange_4, %function
led_64_common_exchange_4:
	/* Slicing: 26 cycles */
	movw r26, r20
	swap r20
	eor r20, r18
	andi r20, 0xf
	eor r18, r20
	swap r20
	eor r20, r26
	swap r21
	eor r21, r19
	andi r21, 0xf
	eor r19, r21
	swap r21
	eor r21, r27
	movw r26, r24
	swap r24
	eor r24, r22
	andi r24, 0xf
	eor r22, r24
	swap r24
	eor r24, r26
	swap r25
	eor r25, r23
	andi r25, 0xf
	eor r23, r25
	swap r25
	eor r25, r27
	/* Return: 4 cycles */
	ret
.size led_64_common_exchange_4, . - led_64_common_exchange_4

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.led_64_common_exchange_5,"ax",%progbits
.balign 2
.type led_64_common_exchange_5, %function
led_64_common_exchange_5:
	/* Slicing: 34 cycles */
	movw r26, r20
	lsr r20
	lsr r20
	eor r20, r18
	andi r20, 0x33
	eor r18, r20
	lsl r20
	lsl r20
	eor r20, r26
	lsr r21
	lsr r21
	eor r21, r19
	andi r21, 0x33
	eor r19, r21
	lsl r21
	lsl r21
	eor r21, r27
	movw r26, r24
	lsr r24
	lsr r24
	eor r24, r22
	andi r24, 0x33
	eor r22, r24
	lsl r24
	lsl r24
	eor r24, r26
	lsr r25
	lsr r25
	eor r25, r23
	andi r25, 0x33
	eor r23, r25
	lsl r25
	lsl r25
	eor r25, r27
	/* Return: 4 cycles */
	ret
.size led_64_common_exchange_5, . - led_64_common_exchange_5

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r6, r7.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r6, r7.
 */
.section .text.led_64_encrypt_8_words,"ax",%progbits
.balign 2
.type led_64_encrypt_8_words, %function
led_64_encrypt_8_words:
	/* Slicing: 20 cycles */
	mov r26, r19
	mov r19, r20
	mov r20, r26
	mov r26, r23
	mov r23, r24
	mov r24, r26
	call led_64_common_exchange_3
	call led_64_common_exchange_4
	call led_64_common_exchange_5
	movw r26, r6
	movw r0, r18
	/* Key addition: 30 cycles */
	ld r16, X+
	eor r16, r24
	ld r2, X+
	eor r2, r20
	ld r19, X+
	eor r19, r25
	ld r18, X+
	eor r18, r21
	ld r4, X+
	eor r4, r22
	ld r22, X+
	eor r22, r0
	ld r20, X+
	eor r23, r20
	ld r21, X+
	eor r21, r1
	ldi r20, lo8(led_64_constants_1)
	ldi r31, hi8(led_64_constants_1)
	mov r30, r20
	subi r20, 0xa0
	mov r1, r2
	mov r6, r20
.Lled_64_encrypt_8_words_1:
	movw r8, r26
	mov r20, r30
	/* Key addition: 2 cycles */
	mov r30, r20
	subi r20, 0xf4
	/* Permutation: 1 cycle */
	clr r7
	/* Key addition: 1 cycle */
	mov r2, r20
.Lled_64_encrypt_8_words_0:
	/* Key addition: 13 cycles */
	ldi r27, 0xc0
	lpm r17, Z+
	lpm r20, Z+
	eor r27, r20
	ldi r24, 0xc0
	lpm r25, Z+
	eor r24, r25
	/* Constants: 6 cycles */
	eor r16, r17
	eor r17, r1
	eor r19, r20
	eor r18, r27
	eor r25, r4
	eor r24, r22
	/* S-boxes: 30 cycles */
	movw r26, r24
	eor r25, r19
	eor r24, r18
	and r27, r25
	and r26, r24
	eor r27, r23
	eor r26, r21
	or r23, r25
	or r21, r24
	eor r19, r23
	eor r18, r21
	movw r0, r26
	eor r27, r16
	eor r26, r17
	eor r25, r27
	eor r24, r26
	eor r19, r27
	eor r18, r26
	or r16, r19
	or r17, r18
	eor r16, r25
	eor r17, r24
	com r19
	com r18
	or r25, r19
	or r24, r18
	eor r25, r1
	eor r24, r0
	eor r19, r16
	eor r18, r17
	/* Permutation: 24 cycles */
	swap r27
	movw r4, r26
	lsl r5
	adc r5, r7
	lsl r4
	adc r4, r7
	swap r16
	movw r22, r16
	lsl r22
	adc r22, r7
	lsl r23
	adc r23, r7
	swap r25
	movw r20, r24
	lsl r21
	adc r21, r7
	lsl r20
	adc r20, r7
	swap r19
	movw r0, r18
	lsl r19
	adc r19, r7
	lsl r18
	adc r18, r7
	/* Mixing: 46 cycles */
	eor r18, r25
	eor r25, r5
	eor r20, r16
	eor r0, r20
	eor r16, r19
	eor r26, r22
	eor r26, r0
	eor r19, r26
	eor r5, r19
	eor r19, r24
	eor r20, r27
	eor r24, r20
	eor r20, r16
	eor r16, r23
	eor r27, r16
	eor r16, r1
	eor r1, r26
	eor r23, r1
	eor r1, r4
	eor r1, r19
	eor r0, r5
	eor r27, r22
	eor r27, r17
	eor r17, r21
	eor r25, r21
	eor r24, r25
	eor r25, r23
	eor r21, r23
	eor r0, r25
	eor r17, r18
	eor r18, r0
	eor r4, r18
	eor r22, r4
	eor r4, r17
	eor r25, r17
	eor r22, r24
	eor r16, r22
	eor r18, r16
	eor r5, r18
	eor r20, r17
	eor r19, r22
	eor r18, r27
	eor r23, r16
	eor r16, r1
	eor r19, r0
	eor r0, r24
	/* Change of layout: 32 cycles */
	lsl r16
	eor r16, r25
	andi r16, 0xaa
	eor r16, r25
	lsl r20
	eor r20, r1
	andi r20, 0xaa
	eor r1, r20
	lsl r19
	eor r19, r5
	andi r19, 0xaa
	eor r19, r5
	lsl r18
	eor r18, r0
	andi r18, 0xaa
	eor r18, r0
	lsl r27
	eor r27, r4
	andi r27, 0xaa
	eor r4, r27
	lsl r22
	eor r22, r26
	andi r22, 0xaa
	eor r22, r26
	lsl r24
	eor r24, r23
	andi r24, 0xaa
	eor r23, r24
	lsl r21
	eor r21, r17
	andi r21, 0xaa
	eor r21, r17
	cpse r30, r2
	rjmp .Lled_64_encrypt_8_words_0
	/* Change of layout: 1 cycle */
	movw r26, r8
	/* Key addition: 26 cycles */
	sbiw r26, 8
	ld r2, X+
	eor r16, r2
	ld r17, X+
	eor r1, r17
	ld r8, X+
	eor r19, r8
	ld r2, X+
	eor r18, r2
	ld r5, X+
	eor r4, r5
	ld r8, X+
	eor r22, r8
	ld r7, X+
	eor r23, r7
	ld r20, X+
	eor r21, r20
	cpse r30, r6
	rjmp .Lled_64_encrypt_8_words_1
	/* Key addition: 4 cycles */
	mov r20, r1
	mov r24, r22
	mov r25, r21
	mov r21, r18
	/* Slicing: 33 cycles */
	mov r18, r16
	mov r22, r4
	mov r6, r26
	call led_64_common_exchange_3
	mov r7, r27
	movw r0, r20
	movw r20, r18
	movw r18, r22
	movw r22, r24
	movw r24, r0
	call led_64_common_exchange_5
	call led_64_common_exchange_4
	mov r26, r24
	mov r24, r19
	mov r19, r26
	mov r26, r23
	mov r23, r20
	mov r20, r26
	mov r26, r25
	mov r25, r21
	mov r21, r26
	mov r26, r18
	mov r18, r22
	mov r22, r26
	/* Return: 4 cycles */
	ret
.size led_64_encrypt_8_words, . - led_64_encrypt_8_words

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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 */
.section .text.led_64_decrypt_8_words,"ax",%progbits
.balign 2
.type led_64_decrypt_8_words, %function
led_64_decrypt_8_words:
	/* Slicing: 19 cycles */
	mov r26, r19
	mov r19, r20
	mov r20, r26
	mov r26, r23
	mov r23, r24
	mov r24, r26
	call led_64_common_exchange_3
	call led_64_common_exchange_4
	call led_64_common_exchange_5
	movw r26, r30
	/* Key addition: 33 cycles */
	adiw r26, 8
	ld r8, -X
	eor r8, r19
	ld r0, -X
	eor r0, r23
	ld r23, -X
	eor r23, r18
	ld r2, -X
	eor r22, r2
	ld r9, -X
	eor r21, r9
	ld r4, -X
	eor r4, r25
	ld r17, -X
	eor r17, r20
	ld r16, -X
	eor r16, r24
	ldi r18, lo8(led_64_constants_2)
	ldi r31, hi8(led_64_constants_2)
	mov r30, r18
	subi r18, 0x60
	mov r20, r4
	mov r25, r8
	mov r4, r18
.Lled_64_decrypt_8_words_1:
	/* Key addition: 5 cycles */
	mov r1, r30
	subi r30, 0xec
	movw r8, r26
	mov r7, r30
	mov r30, r1
.Lled_64_decrypt_8_words_0:
	/* Key addition: 3 cycles */
	lpm r27, Z+
	/* Constants: 18 cycles */
	eor r16, r27
	eor r17, r27
	lpm r2, Z+
	eor r20, r2
	lpm r2, Z+
	eor r21, r2
	lpm r27, Z+
	eor r27, r22
	lpm r22, Z+
	eor r22, r23
	/* Change of layout: 15 cycles */
	mov r23, r16
	mov r6, r17
	lsr r23
	lsr r6
	movw r18, r20
	lsr r18
	lsr r19
	mov r1, r27
	mov r26, r22
	lsr r27
	lsr r22
	mov r24, r0
	mov r10, r25
	lsr r0
	lsr r25
	/* Mixing: 46 cycles */
	eor r23, r24
	eor r27, r23
	eor r23, r17
	eor r25, r23
	eor r1, r10
	eor r10, r25
	eor r16, r23
	eor r23, r26
	eor r1, r0
	eor r22, r1
	eor r24, r1
	eor r1, r21
	eor r21, r23
	eor r26, r22
	eor r19, r0
	eor r18, r6
	eor r0, r18
	eor r20, r0
	eor r20, r23
	eor r0, r26
	eor r6, r0
	eor r0, r27
	eor r6, r1
	eor r27, r24
	eor r19, r27
	eor r16, r1
	eor r18, r16
	eor r24, r18
	eor r26, r18
	eor r17, r19
	eor r16, r17
	eor r1, r10
	eor r27, r1
	eor r0, r25
	eor r21, r27
	eor r27, r6
	eor r19, r6
	eor r6, r24
	eor r23, r19
	eor r1, r17
	eor r10, r20
	eor r16, r20
	eor r20, r1
	eor r18, r0
	eor r21, r16
	eor r0, r21
	/* Permutation: 50 cycles */
	andi r16, 0x55
	andi r27, 0x55
	movw r2, r16
	lsr r2
	ror r16
	eor r16, r27
	swap r16
	lsr r3
	ror r17
	eor r17, r0
	andi r17, 0xaa
	eor r17, r0
	andi r22, 0x55
	andi r26, 0x55
	movw r2, r22
	lsr r2
	ror r22
	eor r22, r26
	swap r22
	lsr r3
	ror r23
	eor r23, r1
	andi r23, 0xaa
	eor r23, r1
	andi r25, 0x55
	andi r20, 0x55
	mov r2, r25
	mov r26, r18
	lsr r2
	ror r25
	eor r25, r20
	swap r25
	lsr r26
	ror r18
	eor r18, r6
	andi r18, 0xaa
	eor r6, r18
	andi r24, 0x55
	andi r19, 0x55
	mov r20, r24
	mov r27, r10
	lsr r24
	ror r20
	eor r20, r19
	swap r20
	lsr r10
	ror r27
	eor r27, r21
	andi r27, 0xaa
	eor r21, r27
	/* S-boxes: 31 cycles */
	movw r2, r22
	eor r22, r20
	eor r23, r21
	com r20
	com r21
	movw r0, r20
	or r20, r22
	or r21, r23
	eor r20, r25
	eor r21, r6
	eor r0, r16
	eor r1, r17
	eor r16, r20
	eor r17, r21
	and r22, r16
	and r23, r17
	eor r22, r0
	eor r23, r1
	eor r0, r2
	eor r1, r3
	movw r24, r20
	or r20, r22
	or r21, r23
	eor r20, r0
	eor r21, r1
	and r0, r22
	and r1, r23
	eor r22, r20
	eor r23, r21
	eor r0, r24
	eor r25, r1
	cpse r30, r7
	rjmp .Lled_64_decrypt_8_words_0
	/* S-boxes: 1 cycle */
	movw r26, r8
	/* Key addition: 26 cycles */
	adiw r26, 8
	ld r7, -X
	eor r25, r7
	ld r18, -X
	eor r0, r18
	ld r9, -X
	eor r23, r9
	ld r19, -X
	eor r22, r19
	ld r1, -X
	eor r21, r1
	ld r7, -X
	eor r20, r7
	ld r10, -X
	eor r17, r10
	ld r6, -X
	eor r16, r6
	cpse r30, r4
	rjmp .Lled_64_decrypt_8_words_1
	/* Key addition: 2 cycles */
	mov r19, r20
	mov r18, r16
	/* Constants: 6 cycles */
	ldi r20, 0xa0
	eor r18, r20
	eor r20, r17
	ldi r24, 0xc0
	eor r19, r24
	eor r24, r23
	/* Slicing: 31 cycles */
	mov r23, r0
	movw r30, r26
	call led_64_common_exchange_3
	movw r26, r18
	movw r18, r22
	movw r22, r24
	movw r24, r20
	movw r20, r26
	call led_64_common_exchange_5
	call led_64_common_exchange_4
	mov r26, r22
	mov r22, r18
	mov r18, r26
	mov r26, r24
	mov r24, r19
	mov r19, r26
	mov r26, r23
	mov r23, r20
	mov r20, r26
	mov r26, r25
	mov r25, r21
	mov r21, r26
	/* Return: 4 cycles */
	ret
.size led_64_decrypt_8_words, . - led_64_decrypt_8_words

.section .progmem.gcc_data.led_64_constants_1,"a",%progbits
.balign 2
.type led_64_constants_1, %object
led_64_constants_1:
	.byte 0xa0, 0xc0, 0x00, 0xa0, 0xe0, 0x00, 0xa0, 0xe0, 0x20, 0xb0, 0xe0, 0x20, 0xb0, 0xf0, 0x20, 0x90
	.byte 0xf0, 0x30, 0xb0, 0xd0, 0x30, 0xb0, 0xf0, 0x10, 0xa0, 0xf0, 0x30, 0xb0, 0xe0, 0x30, 0x90, 0xf0
	.byte 0x20, 0x90, 0xd0, 0x30, 0xb0, 0xd0, 0x10, 0xa0, 0xf0, 0x10, 0xa0, 0xe0, 0x30, 0x90, 0xe0, 0x20
	.byte 0xb0, 0xd0, 0x20, 0x90, 0xf0, 0x10, 0xa0, 0xd0, 0x30, 0xb0, 0xe0, 0x10, 0x80, 0xf0, 0x20, 0x90
	.byte 0xc0, 0x30, 0x90, 0xd0, 0x00, 0x80, 0xd0, 0x10, 0xa0, 0xc0, 0x10, 0x80, 0xe0, 0x00, 0xa0, 0xc0
	.byte 0x20, 0xb0, 0xe0, 0x00, 0xa0, 0xf0, 0x20, 0x90, 0xe0, 0x30, 0x90, 0xd0, 0x20, 0x90, 0xd0, 0x10
.size led_64_constants_1, . - led_64_constants_1
.section .debug_led_64_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_64_constants_1+95
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.led_64_constants_2,"a",%progbits
.balign 2
.type led_64_constants_2, %object
led_64_constants_2:
	.byte 0x00, 0x00, 0x00, 0x00, 0x00, 0x90, 0xd0, 0x10, 0x10, 0xd0, 0x90, 0xd0, 0x10, 0x20, 0xe0, 0x90
	.byte 0xe0, 0x20, 0x30, 0xf0, 0xa0, 0xf0, 0x30, 0x20, 0xe0, 0xb0, 0xe0, 0x20, 0x00, 0xc0, 0xa0, 0xc0
	.byte 0x00, 0x20, 0xe0, 0x80, 0xe0, 0x20, 0x00, 0xc0, 0xa0, 0xc0, 0x00, 0x10, 0xd0, 0x80, 0xd0, 0x10
	.byte 0x10, 0xd0, 0x90, 0xd0, 0x10, 0x00, 0xc0, 0x90, 0xc0, 0x00, 0x30, 0xf0, 0x80, 0xf0, 0x30, 0x20
	.byte 0xe0, 0xb0, 0xe0, 0x20, 0x10, 0xd0, 0xa0, 0xd0, 0x10, 0x30, 0xf0, 0x90, 0xf0, 0x30, 0x10, 0xd0
	.byte 0xb0, 0xd0, 0x10, 0x20, 0xe0, 0x90, 0xe0, 0x20, 0x20, 0xe0, 0xa0, 0xe0, 0x20, 0x30, 0xf0, 0xa0
	.byte 0xf0, 0x30, 0x10, 0xd0, 0xb0, 0xd0, 0x10, 0x10, 0xd0, 0x90, 0xd0, 0x10, 0x30, 0xf0, 0x90, 0xf0
	.byte 0x30, 0x20, 0xe0, 0xb0, 0xe0, 0x20, 0x30, 0xf0, 0xa0, 0xf0, 0x30, 0x30, 0xf0, 0xb0, 0xf0, 0x30
	.byte 0x10, 0xd0, 0xb0, 0xd0, 0x10, 0x30, 0xf0, 0x90, 0xf0, 0x30, 0x30, 0xf0, 0xb0, 0xf0, 0x30, 0x20
	.byte 0xe0, 0xb0, 0xe0, 0x20, 0x20, 0xe0, 0xa0, 0xe0, 0x20, 0x20, 0xe0, 0xa0, 0xe0, 0x20, 0x00, 0xc0
.size led_64_constants_2, . - led_64_constants_2
.section .debug_led_64_constants_2_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_64_constants_2+159
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
