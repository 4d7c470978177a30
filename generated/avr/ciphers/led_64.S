/*
 * LED-64 for avr: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: slices [n1 n0 ~n2], linear layer in [n1 n0 -], loops unrolled 2 times, 7 shared subroutines. No
 *     branch and no address depends on key or data.
 * Written by: slicesmith cipher led-64 --isa avr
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
	/* Key schedule: 16 cycles */
	ld r24, X+
	ld r22, X+
	ld r25, X+
	ld r23, X+
	ld r20, X+
	ld r18, X+
	ld r21, X+
	ld r19, X+
	/* Slicing keys: 12 cycles */
	call led_64_common_exchange_0
	call led_64_common_exchange_1
	call led_64_common_exchange_2
	/* Key schedule: 16 cycles */
	st Z+, r18
	st Z+, r22
	st Z+, r19
	st Z+, r23
	st Z+, r20
	st Z+, r24
	st Z+, r21
	st Z+, r25
	/* Return: 4 cycles */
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
	push r29
	push r28
	push r17
	push r16
	push r11
	push r10
	push r9
	push r8
	push r6
	push r5
	push r3
	push r2
	movw r8, r24
	movw r26, r22
	/* Mode: 16 cycles */
	call led_64_read
	movw r28, r26
	call led_64_encrypt_8_words
	movw r26, r28
	sbiw r26, 8
	call led_64_write
	/* Return: 29 cycles */
	clr r1
	pop r2
	pop r3
	pop r5
	pop r6
	pop r8
	pop r9
	pop r10
	pop r11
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
	movw r30, r24
	/* Mode: 17 cycles */
	movw r26, r22
	call led_64_read
	movw r28, r26
	call led_64_decrypt_8_words
	movw r26, r28
	sbiw r26, 8
	call led_64_write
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
	movw r14, r24
	movw r28, r18
	sbiw r28, 0
	breq .Lled_64_cbc_encrypt_end
	/* Mode: 14 cycles */
	movw r26, r22
	movw r2, r20
	call led_64_read
	movw r8, r18
	movw r18, r22
	mov r4, r26
	mov r7, r27
	movw r26, r2
	movw r10, r24
	movw r24, r20
	movw r20, r10
.Lled_64_cbc_encrypt_0:
	mov r3, r24
	mov r31, r25
	mov r11, r20
	mov r10, r18
	mov r17, r21
	/* Mode: 27 cycles */
	mov r16, r19
	call led_64_read
	movw r12, r26
	eor r20, r3
	eor r18, r8
	eor r21, r31
	eor r19, r9
	eor r24, r11
	eor r22, r10
	eor r25, r17
	eor r23, r16
	movw r8, r14
	call led_64_encrypt_8_words
	movw r26, r12
	sbiw r26, 8
	call led_64_write
	movw r8, r22
	sbiw r28, 1
	brne .Lled_64_cbc_encrypt_0
	/* Mode: 9 cycles */
	mov r26, r4
	mov r27, r7
	sbiw r26, 8
	movw r22, r8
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
	/* Entry: 54 cycles */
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
	movw r14, r22
	movw r30, r18
	std Y+2, r25
	std Y+3, r24
	sbiw r30, 0
	breq .Lled_64_cbc_decrypt_end
	movw r26, r20
.Lled_64_cbc_decrypt_1:
	movw r12, r30
	/* Entry: 2 cycles */
	std Y+1, r12
	/* Mode: 25 cycles */
	call led_64_read
	mov r11, r26
	mov r12, r27
	ldd r30, Y+3
	ldd r31, Y+2
	call led_64_decrypt_8_words
	mov r26, r11
	mov r27, r12
	mov r2, r19
	sbiw r26, 8
	ldi r16, 4
	movw r30, r14
	mov r19, r20
	mov r12, r23
	mov r23, r24
	mov r24, r12
.Lled_64_cbc_decrypt_0:
	movw r10, r22
	movw r22, r24
	movw r24, r18
	mov r19, r21
	/* Mode: 20 cycles */
	ldd r7, Z+0
	eor r11, r7
	ld r3, X
	st Z+, r3
	st X+, r11
	ldd r7, Z+0
	eor r7, r10
	ld r21, X
	st Z+, r21
	st X+, r7
	mov r18, r2
	mov r21, r2
	dec r16
	brne .Lled_64_cbc_decrypt_0
	/* Mode: 3 cycles */
	mov r31, r13
	ldd r30, Y+1
	sbiw r30, 1
	brne .Lled_64_cbc_decrypt_1
.Lled_64_cbc_decrypt_end:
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
	movw r12, r24
	movw r14, r22
	movw r26, r18
	sbiw r26, 0
	breq .Lled_64_ctr_end
	movw r28, r20
.Lled_64_ctr_2:
	mov r4, r26
	mov r7, r27
	movw r26, r14
	/* Mode: 7 cycles */
	call led_64_read
	ldi r17, 1
	ldi r31, 4
	clr r14
.Lled_64_ctr_0:
	/* Mode: 14 cycles */
	ld r5, -X
	add r5, r17
	mov r16, r14
	adc r16, r14
	st X, r5
	ld r8, -X
	add r16, r8
	mov r17, r14
	adc r17, r14
	st X, r16
	dec r31
	brne .Lled_64_ctr_0
	/* Mode: 14 cycles */
	movw r14, r26
	movw r8, r12
	call led_64_encrypt_8_words
	mov r26, r4
	mov r2, r18
	mov r3, r20
	mov r27, r24
	mov r24, r23
	mov r23, r27
	ldi r16, 4
	mov r27, r7
.Lled_64_ctr_1:
	movw r6, r22
	movw r22, r24
	movw r24, r2
	mov r3, r21
	/* Mode: 18 cycles */
	ldd r10, Y+0
	eor r10, r7
	st Y+, r10
	sbiw r26, 1
	breq .Lled_64_ctr_end
	ldd r30, Y+0
	eor r6, r30
	st Y+, r6
	sbiw r26, 1
	breq .Lled_64_ctr_end
	mov r2, r19
	mov r21, r19
	dec r16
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.led_64_common_exchange_2,"ax",%progbits
.balign 2
.type led_64_common_exchange_0, %function
led_64_common_exchange_0:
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
.size led_64_common_exchange_0, . - led_64_common_exchange_0

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.led_64_common_exchange_2,"ax",%progbits
.balign 2
.type led_64_common_exchange_1, %function
led_64_common_exchange_1:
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
.size led_64_common_exchange_1, . - led_64_common_exchange_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.led_64_common_exchange_2,"ax",%progbits
.balign 2
.type led_64_common_exchange_2, %function
led_64_common_exchange_2:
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
.size led_64_common_exchange_2, . - led_64_common_exchange_2

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.led_64_read,"ax",%progbits
.balign 2
.type led_64_read, %function
led_64_read:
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
.size led_64_read, . - led_64_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r8, r9.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.led_64_encrypt_8_words,"ax",%progbits
.balign 2
.type led_64_encrypt_8_words, %function
led_64_encrypt_8_words:
	/* Slicing: 14 cycles */
	call led_64_common_exchange_0
	call led_64_common_exchange_1
	call led_64_common_exchange_2
	movw r26, r8
	mov r1, r19
	/* Key addition: 29 cycles */
	ld r0, X+
	eor r0, r22
	ld r9, X+
	eor r9, r18
	ld r19, X+
	eor r19, r23
	ld r23, X+
	eor r1, r23
	ld r2, X+
	eor r2, r24
	ld r8, X+
	eor r8, r20
	ld r3, X+
	eor r3, r25
	ld r25, X+
	eor r25, r21
	ldi r20, lo8(led_64_constants_1)
	ldi r31, hi8(led_64_constants_1)
	mov r30, r20
	subi r20, 0xa0
	mov r6, r20
.Lled_64_encrypt_8_words_1:
	mov r22, r30
	/* Key addition: 2 cycles */
	mov r30, r22
	subi r22, 0xf4
	/* Permutation: 1 cycle */
	clr r11
	/* Constants: 1 cycle */
	ldi r16, 0xc0
	/* Key addition: 2 cycles */
	mov r5, r16
	mov r10, r22
.Lled_64_encrypt_8_words_0:
	mov r16, r0
	mov r23, r3
	/* Key addition: 3 cycles */
	lpm r17, Z+
	/* Constants: 14 cycles */
	eor r16, r17
	eor r17, r9
	lpm r22, Z+
	eor r19, r22
	eor r1, r5
	eor r22, r1
	lpm r3, Z+
	eor r2, r3
	eor r8, r5
	eor r3, r8
	/* S-boxes: 30 cycles */
	movw r8, r2
	eor r2, r19
	eor r3, r22
	and r8, r2
	and r9, r3
	eor r8, r23
	eor r9, r25
	or r23, r2
	or r25, r3
	eor r23, r19
	eor r22, r25
	movw r20, r8
	eor r8, r16
	eor r9, r17
	eor r2, r8
	eor r3, r9
	eor r23, r8
	eor r22, r9
	or r16, r23
	or r17, r22
	eor r16, r2
	eor r17, r3
	com r23
	com r22
	or r2, r23
	or r3, r22
	eor r20, r2
	eor r21, r3
	eor r23, r16
	eor r22, r17
	/* Permutation: 24 cycles */
	swap r8
	movw r18, r8
	lsl r8
	adc r8, r11
	lsl r9
	adc r9, r11
	swap r16
	movw r24, r16
	lsl r16
	adc r16, r11
	lsl r17
	adc r17, r11
	swap r20
	movw r2, r20
	lsl r20
	adc r20, r11
	lsl r21
	adc r21, r11
	swap r23
	movw r0, r22
	lsl r1
	adc r1, r11
	lsl r0
	adc r0, r11
	/* Mixing: 43 cycles */
	eor r21, r18
	eor r19, r21
	eor r2, r0
	eor r0, r25
	eor r0, r8
	eor r25, r2
	eor r17, r23
	eor r8, r17
	eor r22, r8
	eor r18, r22
	eor r21, r1
	eor r1, r3
	eor r23, r1
	eor r8, r2
	eor r24, r1
	eor r1, r18
	eor r2, r1
	eor r19, r9
	eor r2, r9
	eor r8, r19
	eor r22, r25
	eor r3, r8
	eor r8, r24
	eor r25, r20
	eor r16, r2
	eor r24, r0
	eor r9, r23
	eor r21, r25
	eor r24, r21
	eor r2, r24
	eor r23, r2
	eor r2, r25
	eor r18, r24
	eor r19, r18
	eor r18, r8
	eor r8, r16
	eor r17, r8
	eor r0, r17
	eor r20, r17
	eor r17, r9
	eor r17, r3
	eor r23, r22
	eor r22, r17
	/* Change of layout: 32 cycles */
	lsl r17
	eor r17, r0
	andi r17, 0xaa
	eor r0, r17
	lsl r21
	eor r21, r9
	andi r21, 0xaa
	eor r9, r21
	lsl r18
	eor r18, r19
	andi r18, 0xaa
	eor r19, r18
	lsl r23
	eor r23, r1
	andi r23, 0xaa
	eor r1, r23
	lsl r22
	eor r22, r2
	andi r22, 0xaa
	eor r2, r22
	lsl r16
	eor r16, r8
	andi r16, 0xaa
	eor r8, r16
	lsl r24
	eor r24, r3
	andi r24, 0xaa
	eor r3, r24
	lsl r20
	eor r20, r25
	andi r20, 0xaa
	eor r25, r20
	cpse r30, r10
	rjmp .Lled_64_encrypt_8_words_0
	/* Key addition: 26 cycles */
	sbiw r26, 8
	ld r24, X+
	eor r0, r24
	ld r16, X+
	eor r9, r16
	ld r5, X+
	eor r19, r5
	ld r11, X+
	eor r1, r11
	ld r11, X+
	eor r2, r11
	ld r18, X+
	eor r8, r18
	ld r23, X+
	eor r3, r23
	ld r24, X+
	eor r25, r24
	cpse r30, r6
	rjmp .Lled_64_encrypt_8_words_1
	/* Key addition: 3 cycles */
	mov r18, r0
	mov r22, r9
	mov r23, r1
	/* Slicing: 14 cycles */
	movw r20, r2
	mov r24, r8
	call led_64_common_exchange_0
	call led_64_common_exchange_2
	call led_64_common_exchange_1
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
.size led_64_write, . - led_64_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.led_64_decrypt_8_words,"ax",%progbits
.balign 2
.type led_64_decrypt_8_words, %function
led_64_decrypt_8_words:
	/* Slicing: 13 cycles */
	call led_64_common_exchange_0
	call led_64_common_exchange_1
	call led_64_common_exchange_2
	mov r16, r20
	/* Key addition: 33 cycles */
	adiw r30, 8
	ld r20, -Z
	eor r20, r21
	ld r21, -Z
	eor r21, r25
	ld r0, -Z
	eor r16, r0
	ld r17, -Z
	eor r17, r24
	ld r6, -Z
	eor r6, r19
	ld r19, -Z
	eor r19, r23
	ld r8, -Z
	eor r8, r18
	ld r9, -Z
	movw r26, r30
	eor r9, r22
	ldi r22, lo8(led_64_constants_2)
	ldi r31, hi8(led_64_constants_2)
	mov r30, r22
	subi r22, 0xa0
	mov r23, r6
	mov r3, r22
.Lled_64_decrypt_8_words_1:
	/* Key addition: 2 cycles */
	mov r22, r30
	subi r30, 0xf4
	/* Constants: 1 cycle */
	ldi r18, 0xc0
	/* Key addition: 3 cycles */
	mov r10, r18
	mov r2, r30
	mov r30, r22
.Lled_64_decrypt_8_words_0:
	movw r6, r8
	/* Change of layout: 13 cycles */
	movw r4, r6
	lsr r7
	lsr r6
	mov r8, r19
	mov r18, r23
	lsr r19
	lsr r23
	movw r24, r16
	lsr r25
	lsr r24
	movw r0, r20
	lsr r21
	lsr r20
	/* Mixing: 43 cycles */
	eor r25, r7
	eor r7, r1
	eor r7, r4
	eor r5, r7
	eor r20, r7
	eor r7, r16
	eor r23, r25
	eor r16, r24
	eor r17, r0
	eor r23, r17
	eor r4, r23
	eor r17, r21
	eor r24, r17
	eor r17, r4
	eor r19, r16
	eor r8, r19
	eor r17, r18
	eor r19, r21
	eor r21, r6
	eor r21, r5
	eor r18, r19
	eor r16, r21
	eor r21, r18
	eor r23, r18
	eor r1, r16
	eor r16, r8
	eor r18, r1
	eor r6, r0
	eor r16, r17
	eor r0, r20
	eor r6, r18
	eor r8, r6
	eor r25, r0
	eor r19, r25
	eor r25, r16
	eor r16, r7
	eor r7, r23
	eor r8, r4
	eor r6, r19
	eor r0, r17
	eor r5, r16
	eor r5, r0
	eor r17, r5
	/* Permutation: 52 cycles */
	andi r16, 0x55
	andi r19, 0x55
	mov r9, r16
	mov r22, r4
	lsr r16
	ror r9
	eor r9, r19
	swap r9
	lsr r4
	ror r22
	eor r22, r8
	andi r22, 0xaa
	eor r8, r22
	andi r24, 0x55
	andi r21, 0x55
	mov r4, r24
	mov r22, r7
	lsr r24
	ror r4
	eor r4, r21
	swap r4
	lsr r7
	ror r22
	eor r22, r0
	andi r22, 0xaa
	eor r0, r22
	andi r20, 0x55
	andi r17, 0x55
	mov r24, r20
	mov r19, r6
	lsr r20
	ror r24
	eor r24, r17
	swap r24
	lsr r6
	ror r19
	eor r19, r1
	andi r19, 0xaa
	eor r1, r19
	andi r18, 0x55
	andi r23, 0x55
	mov r21, r18
	mov r20, r5
	lsr r18
	ror r21
	eor r21, r23
	swap r21
	lsr r5
	ror r20
	eor r20, r25
	andi r20, 0xaa
	eor r20, r25
	/* S-boxes: 35 cycles */
	mov r17, r4
	mov r22, r0
	eor r17, r21
	eor r22, r20
	com r21
	com r20
	movw r6, r20
	or r21, r17
	or r20, r22
	eor r21, r24
	eor r20, r1
	eor r7, r9
	eor r6, r8
	eor r9, r21
	eor r8, r20
	and r17, r9
	and r22, r8
	eor r17, r7
	eor r22, r6
	eor r7, r4
	eor r0, r6
	movw r18, r20
	or r19, r17
	or r18, r22
	eor r19, r7
	eor r18, r0
	and r7, r17
	and r0, r22
	eor r17, r19
	eor r22, r18
	eor r21, r7
	eor r20, r0
	lpm r7, Z+
	/* Constants: 14 cycles */
	eor r9, r7
	eor r8, r7
	lpm r23, Z+
	eor r19, r23
	eor r18, r10
	eor r23, r18
	lpm r16, Z+
	eor r17, r16
	eor r22, r10
	eor r16, r22
	cpse r30, r2
	rjmp .Lled_64_decrypt_8_words_0
	/* Key addition: 26 cycles */
	adiw r26, 8
	ld r5, -X
	eor r20, r5
	ld r5, -X
	eor r21, r5
	ld r24, -X
	eor r16, r24
	ld r7, -X
	eor r17, r7
	ld r4, -X
	eor r23, r4
	ld r2, -X
	eor r19, r2
	ld r18, -X
	eor r8, r18
	ld r4, -X
	eor r9, r4
	cpse r30, r3
	rjmp .Lled_64_decrypt_8_words_1
	/* Key addition: 1 cycle */
	mov r18, r9
	/* Slicing: 16 cycles */
	mov r22, r8
	mov r24, r16
	mov r25, r20
	mov r20, r17
	call led_64_common_exchange_0
	call led_64_common_exchange_2
	call led_64_common_exchange_1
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
	.byte 0x90, 0xd0, 0x10, 0x90, 0xd0, 0x20, 0x90, 0xe0, 0x30, 0xa0, 0xf0, 0x20, 0xb0, 0xe0, 0x00, 0xa0
	.byte 0xc0, 0x20, 0x80, 0xe0, 0x00, 0xa0, 0xc0, 0x10, 0x80, 0xd0, 0x10, 0x90, 0xd0, 0x00, 0x90, 0xc0
	.byte 0x30, 0x80, 0xf0, 0x20, 0xb0, 0xe0, 0x10, 0xa0, 0xd0, 0x30, 0x90, 0xf0, 0x10, 0xb0, 0xd0, 0x20
	.byte 0x90, 0xe0, 0x20, 0xa0, 0xe0, 0x30, 0xa0, 0xf0, 0x10, 0xb0, 0xd0, 0x10, 0x90, 0xd0, 0x30, 0x90
	.byte 0xf0, 0x20, 0xb0, 0xe0, 0x30, 0xa0, 0xf0, 0x30, 0xb0, 0xf0, 0x10, 0xb0, 0xd0, 0x30, 0x90, 0xf0
	.byte 0x30, 0xb0, 0xf0, 0x20, 0xb0, 0xe0, 0x20, 0xa0, 0xe0, 0x20, 0xa0, 0xe0, 0x00, 0xa0, 0xc0, 0x00
.size led_64_constants_2, . - led_64_constants_2
.section .debug_led_64_constants_2_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_64_constants_2+95
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
