/*
 * LED-128 for avr: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: slices [n1 n0 ~n2], linear layer in [n1 n0 -], loops unrolled 2 times, 7 shared subroutines. No
 *     branch and no address depends on key or data.
 * Written by: slicesmith cipher led-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith linear
 *     '0010010001111111;1111111101100000;1000101111110000;0110000111000010;1111011000111000;0000000010010110;0000001101001111;0010011111011110;0111111101100011;0110000000001001;1111000000110100;1100001001111101;0100011111110110;1111011000000000;1011111100000011;0001110000100111'
 *     --isa avr --outputs any --seed 0 --steps 20000000 --fresh
 * slicesmith linear
 *     '0110111100011011;1100110010001111;0001000000101100;1000001011010101;1011100111101010;1111000001000111;1100000100101110;0101101011111000;0001101110011110;1000111100000100;0010110000010010;1101010110101111;1111000110111001;1100100011110000;0000001011000001;0010110101011010'
 *     --isa avr --outputs any --seed 0 --steps 20000000 --fresh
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
	/* Entry: 16 cycles */
	push r29
	push r28
	push r7
	push r6
	push r5
	push r4
	push r2
	movw r28, r24
	movw r26, r22
	/* Key schedule: 32 cycles */
	ld r24, X+
	ld r22, X+
	ld r25, X+
	ld r23, X+
	ld r20, X+
	ld r18, X+
	ld r21, X+
	ld r19, X+
	ld r4, X+
	ld r6, X+
	ld r5, X+
	ld r7, X+
	ld r30, X+
	ld r2, X+
	ld r31, X+
	ld r1, X+
	/* Slicing keys: 12 cycles */
	call led_128_common_exchange_0
	call led_128_common_exchange_1
	call led_128_common_exchange_2
	/* Key schedule: 16 cycles */
	st Y+, r18
	st Y+, r22
	st Y+, r19
	st Y+, r23
	st Y+, r20
	st Y+, r24
	st Y+, r21
	st Y+, r25
	/* Slicing keys: 17 cycles */
	mov r18, r2
	mov r19, r1
	movw r20, r30
	movw r22, r6
	movw r24, r4
	call led_128_common_exchange_0
	call led_128_common_exchange_1
	call led_128_common_exchange_2
	/* Key schedule: 16 cycles */
	st Y+, r18
	st Y+, r22
	st Y+, r19
	st Y+, r23
	st Y+, r20
	st Y+, r24
	st Y+, r21
	st Y+, r25
	/* Return: 19 cycles */
	clr r1
	pop r2
	pop r4
	pop r5
	pop r6
	pop r7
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
	/* Mode: 17 cycles */
	movw r6, r24
	call led_128_read
	movw r28, r26
	call led_128_encrypt_8_words
	sbiw r28, 8
	movw r26, r28
	call led_128_write
	/* Return: 31 cycles */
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
	/* Entry: 29 cycles */
	push r29
	push r28
	push r17
	push r16
	push r12
	push r11
	push r10
	push r9
	push r8
	push r7
	push r6
	push r4
	push r3
	push r2
	movw r10, r24
	/* Mode: 17 cycles */
	movw r26, r22
	call led_128_read
	movw r28, r26
	call led_128_decrypt_8_words
	movw r26, r28
	sbiw r26, 8
	call led_128_write
	/* Return: 33 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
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
	/* Entry: 49 cycles */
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
	movw r30, r18
	sbiw r30, 0
	breq .Lled_128_cbc_encrypt_end
	/* Mode: 17 cycles */
	movw r26, r22
	movw r6, r20
	call led_128_read
	movw r14, r22
	movw r22, r18
	movw r18, r14
	movw r14, r24
	movw r24, r20
	movw r20, r14
	std Y+2, r27
	std Y+3, r26
	movw r26, r6
.Lled_128_cbc_encrypt_0:
	mov r7, r24
	mov r11, r23
	mov r17, r18
	mov r18, r21
	movw r14, r30
	mov r31, r22
	/* Mode: 35 cycles */
	std Y+1, r14
	mov r9, r25
	mov r0, r20
	movw r2, r18
	call led_128_read
	mov r14, r27
	eor r20, r7
	eor r18, r31
	eor r21, r9
	eor r19, r11
	eor r24, r0
	eor r22, r17
	eor r25, r2
	eor r23, r3
	movw r6, r12
	mov r11, r26
	call led_128_encrypt_8_words
	mov r31, r15
	mov r26, r11
	mov r27, r14
	sbiw r26, 8
	call led_128_write
	ldd r30, Y+1
	sbiw r30, 1
	brne .Lled_128_cbc_encrypt_0
	/* Mode: 10 cycles */
	ldd r26, Y+3
	ldd r27, Y+2
	sbiw r26, 8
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
	push r16
	in r28, 0x3d
	in r29, 0x3e
	mov r13, r22
	mov r5, r23
	movw r30, r18
	std Y+3, r25
	std Y+4, r24
	sbiw r30, 0
	breq .Lled_128_cbc_decrypt_end
	movw r26, r20
.Lled_128_cbc_decrypt_1:
	/* Entry: 4 cycles */
	std Y+1, r31
	std Y+2, r30
	/* Mode: 24 cycles */
	call led_128_read
	movw r14, r26
	ldd r10, Y+4
	ldd r11, Y+3
	call led_128_decrypt_8_words
	movw r26, r14
	sbiw r26, 8
	ldi r17, 4
	mov r30, r13
	mov r31, r5
	mov r1, r21
	mov r21, r18
	mov r14, r25
	mov r25, r22
	mov r22, r14
.Lled_128_cbc_decrypt_0:
	movw r10, r24
	movw r24, r22
	movw r22, r20
	mov r20, r1
	/* Mode: 20 cycles */
	ldd r2, Z+0
	eor r2, r10
	ld r7, X
	st Z+, r7
	st X+, r2
	ldd r3, Z+0
	eor r11, r3
	ld r6, X
	st Z+, r6
	st X+, r11
	mov r21, r19
	mov r1, r19
	dec r17
	brne .Lled_128_cbc_decrypt_0
	/* Mode: 4 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 1
	brne .Lled_128_cbc_decrypt_1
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
	/* Entry: 56 cycles */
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
	movw r26, r18
	std Y+1, r22
	std Y+2, r25
	std Y+3, r24
	sbiw r26, 0
	breq .Lled_128_ctr_end
	movw r30, r20
	mov r11, r23
.Lled_128_ctr_2:
	movw r14, r26
	movw r12, r30
	mov r27, r11
	/* Mode: 9 cycles */
	ldd r26, Y+1
	call led_128_read
	ldi r30, 1
	ldi r31, 8
	clr r1
.Lled_128_ctr_0:
	/* Mode: 7 cycles */
	ld r2, -X
	add r2, r30
	mov r30, r1
	adc r30, r1
	st X, r2
	dec r31
	brne .Lled_128_ctr_0
	/* Mode: 19 cycles */
	mov r11, r27
	std Y+1, r26
	ldd r6, Y+3
	ldd r7, Y+2
	call led_128_encrypt_8_words
	mov r5, r18
	mov r4, r20
	mov r26, r25
	mov r25, r22
	mov r22, r26
	ldi r16, 4
	movw r30, r12
	movw r26, r14
.Lled_128_ctr_1:
	movw r2, r24
	movw r24, r22
	movw r22, r4
	mov r4, r21
	/* Mode: 18 cycles */
	ldd r18, Z+0
	eor r18, r2
	st Z+, r18
	sbiw r26, 1
	breq .Lled_128_ctr_end
	ldd r8, Z+0
	eor r3, r8
	st Z+, r3
	sbiw r26, 1
	breq .Lled_128_ctr_end
	mov r5, r19
	mov r21, r19
	dec r16
	brne .Lled_128_ctr_1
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.led_128_common_exchange_2,"ax",%progbits
.balign 2
.type led_128_common_exchange_0, %function
led_128_common_exchange_0:
	/* Slicing keys: 28 cycles */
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
.size led_128_common_exchange_0, . - led_128_common_exchange_0

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.led_128_common_exchange_2,"ax",%progbits
.balign 2
.type led_128_common_exchange_1, %function
led_128_common_exchange_1:
	/* Slicing keys: 26 cycles */
	movw r26, r18
	swap r18
	eor r18, r20
	andi r18, 0xf
	eor r20, r18
	swap r18
	eor r18, r26
	swap r19
	eor r19, r21
	andi r19, 0xf
	eor r21, r19
	swap r19
	eor r19, r27
	movw r26, r22
	swap r22
	eor r22, r24
	andi r22, 0xf
	eor r24, r22
	swap r22
	eor r22, r26
	swap r23
	eor r23, r25
	andi r23, 0xf
	eor r25, r23
	swap r23
	eor r23, r27
	/* Return: 4 cycles */
	ret
.size led_128_common_exchange_1, . - led_128_common_exchange_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.led_128_common_exchange_2,"ax",%progbits
.balign 2
.type led_128_common_exchange_2, %function
led_128_common_exchange_2:
	/* Slicing keys: 34 cycles */
	movw r26, r18
	lsr r18
	lsr r18
	eor r18, r20
	andi r18, 0x33
	eor r20, r18
	lsl r18
	lsl r18
	eor r18, r26
	lsr r19
	lsr r19
	eor r19, r21
	andi r19, 0x33
	eor r21, r19
	lsl r19
	lsl r19
	eor r19, r27
	movw r26, r22
	lsr r22
	lsr r22
	eor r22, r24
	andi r22, 0x33
	eor r24, r22
	lsl r22
	lsl r22
	eor r22, r26
	lsr r23
	lsr r23
	eor r23, r25
	andi r23, 0x33
	eor r25, r23
	lsl r23
	lsl r23
	eor r23, r27
	/* Return: 4 cycles */
	ret
.size led_128_common_exchange_2, . - led_128_common_exchange_2

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.led_128_read,"ax",%progbits
.balign 2
.type led_128_read, %function
led_128_read:
	/* Mode: 16 cycles */
	ld r20, X+
	ld r18, X+
	ld r21, X+
	ld r19, X+
	ld r24, X+
	ld r22, X+
	ld r25, X+
	ld r23, X+
	/* Return: 4 cycles */
	ret
.size led_128_read, . - led_128_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r6, r7.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.led_128_encrypt_8_words,"ax",%progbits
.balign 2
.type led_128_encrypt_8_words, %function
led_128_encrypt_8_words:
	/* Slicing: 26 cycles */
	call led_128_common_exchange_0
	call led_128_common_exchange_1
	call led_128_common_exchange_2
	mov r0, r20
	movw r16, r22
	mov r8, r24
	ldi r24, lo8(led_128_constants_1)
	ldi r31, hi8(led_128_constants_1)
	mov r20, r24
	subi r24, 0x70
	mov r5, r21
	movw r26, r6
	mov r6, r16
	mov r7, r19
	mov r19, r25
	mov r25, r18
	mov r10, r24
.Lled_128_encrypt_8_words_2:
	/* Slicing: 2 cycles */
	ldi r23, 2
	mov r3, r23
.Lled_128_encrypt_8_words_1:
	/* Key addition: 26 cycles */
	ld r24, X+
	eor r6, r24
	ld r18, X+
	eor r25, r18
	ld r9, X+
	eor r17, r9
	ld r22, X+
	eor r7, r22
	ld r22, X+
	eor r8, r22
	ld r21, X+
	eor r0, r21
	ld r22, X+
	eor r19, r22
	ld r2, X+
	eor r5, r2
	mov r30, r20
	subi r20, 0xf4
	/* Permutation: 1 cycle */
	clr r2
	/* Constants: 1 cycle */
	ldi r21, 0xc0
.Lled_128_encrypt_8_words_0:
	mov r22, r6
	/* Key addition: 3 cycles */
	lpm r23, Z+
	/* Constants: 14 cycles */
	eor r22, r23
	eor r23, r25
	lpm r18, Z+
	eor r17, r18
	eor r7, r21
	eor r18, r7
	lpm r9, Z+
	eor r8, r9
	eor r9, r0
	eor r5, r21
	/* S-boxes: 30 cycles */
	movw r0, r8
	eor r8, r17
	eor r9, r18
	and r0, r8
	and r1, r9
	eor r0, r19
	eor r1, r5
	or r19, r8
	or r5, r9
	eor r19, r17
	eor r18, r5
	movw r24, r0
	eor r0, r22
	eor r1, r23
	eor r8, r0
	eor r9, r1
	eor r19, r0
	eor r18, r1
	or r22, r19
	or r23, r18
	eor r22, r8
	eor r23, r9
	com r19
	com r18
	or r8, r19
	or r9, r18
	eor r24, r8
	eor r25, r9
	eor r19, r22
	eor r18, r23
	/* Permutation: 24 cycles */
	swap r0
	movw r16, r0
	lsl r0
	adc r0, r2
	lsl r1
	adc r1, r2
	swap r22
	movw r4, r22
	lsl r22
	adc r22, r2
	lsl r23
	adc r23, r2
	swap r24
	movw r8, r24
	lsl r24
	adc r24, r2
	lsl r25
	adc r25, r2
	swap r19
	movw r6, r18
	lsl r7
	adc r7, r2
	lsl r6
	adc r6, r2
	/* Mixing: 43 cycles */
	eor r25, r16
	eor r17, r25
	eor r8, r6
	eor r6, r5
	eor r6, r0
	eor r5, r8
	eor r23, r19
	eor r0, r23
	eor r18, r0
	eor r16, r18
	eor r25, r7
	eor r7, r9
	eor r19, r7
	eor r0, r8
	eor r4, r7
	eor r7, r16
	eor r8, r7
	eor r17, r1
	eor r8, r1
	eor r0, r17
	eor r18, r5
	eor r9, r0
	eor r0, r4
	eor r5, r24
	eor r22, r8
	eor r4, r6
	eor r1, r19
	eor r25, r5
	eor r4, r25
	eor r8, r4
	eor r19, r8
	eor r8, r5
	eor r16, r4
	eor r17, r16
	eor r16, r0
	eor r0, r22
	eor r23, r0
	eor r6, r23
	eor r24, r23
	eor r23, r1
	eor r23, r9
	eor r19, r18
	eor r18, r23
	/* Change of layout: 33 cycles */
	lsl r23
	eor r23, r6
	andi r23, 0xaa
	eor r6, r23
	lsl r25
	eor r25, r1
	andi r25, 0xaa
	eor r25, r1
	lsl r16
	eor r16, r17
	andi r16, 0xaa
	eor r17, r16
	lsl r19
	eor r19, r7
	andi r19, 0xaa
	eor r7, r19
	lsl r18
	eor r18, r8
	andi r18, 0xaa
	eor r8, r18
	lsl r22
	eor r22, r0
	andi r22, 0xaa
	eor r0, r22
	mov r19, r4
	lsl r19
	eor r19, r9
	andi r19, 0xaa
	eor r19, r9
	lsl r24
	eor r24, r5
	andi r24, 0xaa
	eor r5, r24
	cpse r30, r20
	rjmp .Lled_128_encrypt_8_words_0
	/* Change of layout: 1 cycle */
	mov r20, r30
	dec r3
	breq .Lled_128_encrypt_8_words_on1
	rjmp .Lled_128_encrypt_8_words_1
.Lled_128_encrypt_8_words_on1:
	/* Change of layout: 2 cycles */
	sbiw r26, 16
	cpse r20, r10
	rjmp .Lled_128_encrypt_8_words_2
	/* Change of layout: 1 cycle */
	mov r2, r19
	/* Key addition: 24 cycles */
	ld r18, X+
	eor r18, r6
	ld r22, X+
	eor r22, r25
	ld r19, X+
	eor r19, r17
	ld r23, X+
	eor r23, r7
	ld r20, X+
	eor r20, r8
	ld r24, X+
	eor r24, r0
	ld r21, X+
	eor r21, r2
	ld r25, X+
	eor r25, r5
	/* Slicing: 12 cycles */
	call led_128_common_exchange_0
	call led_128_common_exchange_2
	call led_128_common_exchange_1
	/* Return: 4 cycles */
	ret
.size led_128_encrypt_8_words, . - led_128_encrypt_8_words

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
	st X+, r24
	st X+, r22
	st X+, r25
	st X+, r23
	st X+, r20
	st X+, r18
	st X+, r21
	st X+, r19
	/* Return: 4 cycles */
	ret
.size led_128_write, . - led_128_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r10, r11.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.led_128_decrypt_8_words,"ax",%progbits
.balign 2
.type led_128_decrypt_8_words, %function
led_128_decrypt_8_words:
	/* Slicing: 12 cycles */
	call led_128_common_exchange_0
	call led_128_common_exchange_1
	call led_128_common_exchange_2
	/* Constants: 13 cycles */
	ldi r27, lo8(led_128_constants_2)
	ldi r31, hi8(led_128_constants_2)
	mov r30, r27
	subi r27, 0x70
	mov r17, r25
	mov r16, r21
	mov r26, r10
	mov r10, r18
	mov r18, r20
	mov r4, r27
	mov r27, r11
	mov r11, r22
	mov r22, r19
.Lled_128_decrypt_8_words_2:
	/* Constants: 3 cycles */
	ldi r20, 2
	movw r6, r26
	mov r12, r20
.Lled_128_decrypt_8_words_1:
	movw r26, r6
	/* Key addition: 27 cycles */
	ld r9, X+
	eor r11, r9
	ld r25, X+
	eor r10, r25
	ld r2, X+
	eor r23, r2
	ld r25, X+
	eor r22, r25
	ld r2, X+
	eor r24, r2
	ld r0, X+
	eor r18, r0
	ld r25, X+
	eor r17, r25
	ld r9, X+
	movw r6, r26
	eor r16, r9
	mov r1, r30
	subi r30, 0xf4
	/* Constants: 1 cycle */
	ldi r20, 0xc0
	/* Key addition: 3 cycles */
	mov r0, r30
	mov r30, r1
	mov r1, r20
.Lled_128_decrypt_8_words_0:
	/* Change of layout: 14 cycles */
	movw r8, r10
	mov r27, r11
	lsr r27
	lsr r10
	movw r20, r22
	lsr r23
	lsr r22
	mov r25, r24
	mov r26, r18
	lsr r25
	lsr r26
	movw r2, r16
	lsr r17
	lsr r16
	/* Mixing: 43 cycles */
	eor r25, r27
	eor r27, r3
	eor r27, r8
	eor r9, r27
	eor r16, r27
	eor r27, r18
	eor r22, r25
	eor r18, r26
	eor r24, r2
	eor r22, r24
	eor r8, r22
	eor r24, r17
	eor r26, r24
	eor r24, r8
	eor r23, r18
	eor r21, r23
	eor r24, r20
	eor r23, r17
	eor r17, r10
	eor r17, r9
	eor r20, r23
	eor r18, r17
	eor r17, r20
	eor r22, r20
	eor r3, r18
	eor r18, r21
	eor r20, r3
	eor r10, r2
	eor r18, r24
	eor r2, r16
	eor r10, r20
	eor r21, r10
	eor r25, r2
	eor r23, r25
	eor r25, r18
	eor r18, r27
	eor r27, r22
	eor r21, r8
	eor r10, r23
	eor r2, r24
	eor r9, r18
	eor r9, r2
	eor r24, r9
	/* Permutation: 52 cycles */
	andi r18, 0x55
	andi r23, 0x55
	mov r11, r18
	mov r19, r8
	lsr r18
	ror r11
	eor r11, r23
	swap r11
	lsr r8
	ror r19
	eor r19, r21
	andi r19, 0xaa
	eor r21, r19
	andi r26, 0x55
	andi r17, 0x55
	movw r18, r26
	lsr r26
	ror r18
	eor r18, r17
	swap r18
	lsr r27
	ror r19
	eor r19, r2
	andi r19, 0xaa
	eor r19, r2
	andi r16, 0x55
	andi r24, 0x55
	mov r27, r16
	mov r26, r10
	lsr r16
	ror r27
	eor r27, r24
	swap r27
	lsr r10
	ror r26
	eor r26, r3
	andi r26, 0xaa
	eor r26, r3
	andi r20, 0x55
	mov r16, r22
	andi r16, 0x55
	mov r23, r20
	mov r22, r9
	lsr r20
	ror r23
	eor r23, r16
	swap r23
	lsr r9
	ror r22
	eor r22, r25
	andi r22, 0xaa
	eor r22, r25
	/* S-boxes: 34 cycles */
	movw r24, r18
	eor r24, r23
	eor r25, r22
	com r23
	com r22
	movw r8, r22
	or r23, r24
	or r22, r25
	eor r23, r27
	eor r22, r26
	eor r9, r11
	eor r8, r21
	eor r11, r23
	eor r21, r22
	and r24, r11
	and r25, r21
	eor r24, r9
	eor r25, r8
	eor r18, r9
	eor r19, r8
	movw r16, r22
	or r23, r24
	or r22, r25
	eor r23, r18
	eor r22, r19
	and r18, r24
	and r19, r25
	eor r24, r23
	eor r25, r22
	eor r17, r18
	eor r16, r19
	lpm r10, Z+
	/* Constants: 14 cycles */
	eor r11, r10
	eor r10, r21
	lpm r8, Z+
	eor r23, r8
	eor r22, r1
	eor r22, r8
	lpm r18, Z+
	eor r24, r18
	eor r18, r25
	eor r16, r1
	cpse r30, r0
	rjmp .Lled_128_decrypt_8_words_0
	dec r12
	breq .Lled_128_decrypt_8_words_on1
	rjmp .Lled_128_decrypt_8_words_1
.Lled_128_decrypt_8_words_on1:
	/* Constants: 3 cycles */
	movw r26, r6
	sbiw r26, 16
	cpse r30, r4
	rjmp .Lled_128_decrypt_8_words_2
	/* Constants: 3 cycles */
	mov r21, r17
	mov r0, r22
	mov r30, r18
	/* Key addition: 24 cycles */
	ld r18, X+
	eor r18, r11
	ld r22, X+
	eor r22, r10
	ld r19, X+
	eor r19, r23
	ld r23, X+
	eor r23, r0
	ld r20, X+
	eor r20, r24
	ld r24, X+
	eor r24, r30
	ld r8, X+
	eor r21, r8
	ld r25, X+
	eor r25, r16
	/* Slicing: 12 cycles */
	call led_128_common_exchange_0
	call led_128_common_exchange_2
	call led_128_common_exchange_1
	/* Return: 4 cycles */
	ret
.size led_128_decrypt_8_words, . - led_128_decrypt_8_words

.section .progmem.gcc_data.led_128_constants_1,"a",%progbits
.balign 2
.type led_128_constants_1, %object
led_128_constants_1:
	.byte 0xa0, 0xc0, 0x00, 0xa0, 0xe0, 0x00, 0xa0, 0xe0, 0x20, 0xb0, 0xe0, 0x20, 0xb0, 0xf0, 0x20, 0x90
	.byte 0xf0, 0x30, 0xb0, 0xd0, 0x30, 0xb0, 0xf0, 0x10, 0xa0, 0xf0, 0x30, 0xb0, 0xe0, 0x30, 0x90, 0xf0
	.byte 0x20, 0x90, 0xd0, 0x30, 0xb0, 0xd0, 0x10, 0xa0, 0xf0, 0x10, 0xa0, 0xe0, 0x30, 0x90, 0xe0, 0x20
	.byte 0xb0, 0xd0, 0x20, 0x90, 0xf0, 0x10, 0xa0, 0xd0, 0x30, 0xb0, 0xe0, 0x10, 0x80, 0xf0, 0x20, 0x90
	.byte 0xc0, 0x30, 0x90, 0xd0, 0x00, 0x80, 0xd0, 0x10, 0xa0, 0xc0, 0x10, 0x80, 0xe0, 0x00, 0xa0, 0xc0
	.byte 0x20, 0xb0, 0xe0, 0x00, 0xa0, 0xf0, 0x20, 0x90, 0xe0, 0x30, 0x90, 0xd0, 0x20, 0x90, 0xd0, 0x10
	.byte 0xa0, 0xd0, 0x10, 0xa0, 0xe0, 0x10, 0x80, 0xe0, 0x20, 0xb0, 0xc0, 0x20, 0xb0, 0xf0, 0x00, 0x80
	.byte 0xf0, 0x30, 0xb0, 0xc0, 0x30, 0x90, 0xf0, 0x00, 0x80, 0xd0, 0x30, 0xb0, 0xc0, 0x10, 0x80, 0xf0
	.byte 0x00, 0x80, 0xc0, 0x30, 0x90, 0xc0, 0x00, 0xa0, 0xd0, 0x00, 0x80, 0xe0, 0x10, 0x80, 0xc0, 0x20
.size led_128_constants_1, . - led_128_constants_1
.section .debug_led_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_128_constants_1+143
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.led_128_constants_2,"a",%progbits
.balign 2
.type led_128_constants_2, %object
led_128_constants_2:
	.byte 0x80, 0xc0, 0x20, 0x80, 0xe0, 0x10, 0xa0, 0xd0, 0x00, 0x90, 0xc0, 0x00, 0x80, 0xc0, 0x30, 0x80
	.byte 0xf0, 0x00, 0xb0, 0xc0, 0x10, 0x80, 0xd0, 0x30, 0x90, 0xf0, 0x00, 0xb0, 0xc0, 0x30, 0x80, 0xf0
	.byte 0x30, 0xb0, 0xf0, 0x00, 0xb0, 0xc0, 0x20, 0x80, 0xe0, 0x20, 0xa0, 0xe0, 0x10, 0xa0, 0xd0, 0x10
	.byte 0x90, 0xd0, 0x10, 0x90, 0xd0, 0x20, 0x90, 0xe0, 0x30, 0xa0, 0xf0, 0x20, 0xb0, 0xe0, 0x00, 0xa0
	.byte 0xc0, 0x20, 0x80, 0xe0, 0x00, 0xa0, 0xc0, 0x10, 0x80, 0xd0, 0x10, 0x90, 0xd0, 0x00, 0x90, 0xc0
	.byte 0x30, 0x80, 0xf0, 0x20, 0xb0, 0xe0, 0x10, 0xa0, 0xd0, 0x30, 0x90, 0xf0, 0x10, 0xb0, 0xd0, 0x20
	.byte 0x90, 0xe0, 0x20, 0xa0, 0xe0, 0x30, 0xa0, 0xf0, 0x10, 0xb0, 0xd0, 0x10, 0x90, 0xd0, 0x30, 0x90
	.byte 0xf0, 0x20, 0xb0, 0xe0, 0x30, 0xa0, 0xf0, 0x30, 0xb0, 0xf0, 0x10, 0xb0, 0xd0, 0x30, 0x90, 0xf0
	.byte 0x30, 0xb0, 0xf0, 0x20, 0xb0, 0xe0, 0x20, 0xa0, 0xe0, 0x20, 0xa0, 0xe0, 0x00, 0xa0, 0xc0, 0x00
.size led_128_constants_2, . - led_128_constants_2
.section .debug_led_128_constants_2_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_128_constants_2+143
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
