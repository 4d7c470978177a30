/*
 * AES-128 for avr: 128-bit block, 128-bit key, 10 rounds (FIPS 197).
 * Variant: slices [n3 n2 n1], linear layer in [n3 n2 -], loops unrolled 2 or 8 times, 7 shared
 *     subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher aes-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith linear
 *     '00000000000011111010011011011111;00000000111101010011111011111010;00001111101010010111111101010011;10101001011100000000000011110101;00000000000000001111101001101101;00001111101001101101111101011100;11110101001111100000111101011100;00111110000000000000111110100110;00000000000000001111010111001011;00000000111101011100101111111010;10100110110100000000000011110101;11010000000000000000111110100110;00000000000000001111101010010111;00000000111110101001011111110101;11110101110010110000111101010011;11001011000000000000111110101001;00000000000011110101001111101111;00001111010100111110111110100110;11111010100101110000111110100110;10010111000000000000111101010011;00000000111110100110110111110101;00000000000000001111010100111110;01010011111000000000000011111010;11100000000000000000111101010011;00000000000011110101110010111111;11111010011011010000111110101001;01101101000000000000111101011100;10110000000000000000111101011100;00000000000011111010100101111111;00001111010111001011111110101001;01011100101100000000000011111010;01110000000000000000111110101001'
 *     --isa avr --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith linear
 *     '00000000000110000000010100010000;00000000100110000000000100000001;00001000100000000000000100010001;00001000000100000000010000010001;00000001000010010000010100100001;00000001100010000001000000110001;00001001100100010001000000010000;00001000000100010001010100100000;00000001001000000001001000000010;00010000001000010001001000000000;00010000000000010000001000100010;00010001001000000000000000100010;00010010000010100000011001000000;00010010100010000010000001000010;00001010101000100010000000000010;00001000001000100010011001000000;00000110000010000110010000000100;00100100100010100110000000000000;00101000100000100100000001000100;00101110000000000000010001000100;01100000010000000100100000000000;01100000000001000000100000000100;01000100010001000000000000000100;00000100010001000100100000000000;11000000000001001000000010000000;10000000010001001000000000001000;00000000010000001000100010001000;11000000000000000000100010001000;00001000100000001000010000001000;00001000000010000000010010001000;10000000100010000000010010000000;10001000100010001000000000000000'
 *     --isa avr --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox aes --inverse --isa avr --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox aes --isa avr --outputs any --seed 0 --steps 2000000 --fresh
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
#if defined(__AVR__) && !defined(__AVR_HAVE_MUL__)
#error "This part has no MUL. Generate the code for it with slicesmith cipher --mcu PART, or with --isa avr25."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_JMP_CALL__)
#error "This part has no JMP and no CALL. Generate the code for it with slicesmith cipher --mcu PART."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * void aes_128_set_key(aes_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.aes_128_set_key,"ax",%progbits
.balign 2
.global aes_128_set_key
.type aes_128_set_key, %function
aes_128_set_key:
	/* Entry: 70 cycles */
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
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	movw r30, r24
	movw r26, r22
	/* Key schedule: 56 cycles */
	ld r11, X+
	std Y+1, r11
	ld r25, X+
	std Y+2, r25
	ld r10, X+
	std Y+3, r10
	ld r24, X+
	std Y+4, r24
	ld r5, X+
	std Y+5, r5
	ld r23, X+
	std Y+6, r23
	ld r4, X+
	std Y+7, r4
	ld r22, X+
	std Y+8, r22
	ld r1, X+
	std Y+9, r1
	ld r21, X+
	std Y+10, r21
	ld r0, X+
	std Y+11, r0
	ld r20, X+
	std Y+12, r20
	ld r13, X+
	ld r9, X+
	ld r12, X+
	ld r8, X+
	/* Slicing keys: 17 cycles */
	movw r18, r8
	call aes_128_slicing_1
	movw r2, r18
	movw r14, r24
	movw r24, r10
	movw r18, r12
	movw r10, r20
	movw r20, r0
	movw r0, r22
	movw r22, r4
	call aes_128_slicing_1
	/* Key schedule: 42 cycles */
	st Z+, r2
	st Z+, r18
	st Z+, r3
	st Z+, r19
	st Z+, r10
	st Z+, r20
	st Z+, r11
	st Z+, r21
	st Z+, r0
	st Z+, r22
	st Z+, r1
	st Z+, r23
	st Z+, r14
	st Z+, r24
	st Z+, r15
	st Z+, r25
	ldi r27, lo8(aes_128_constants_1)
	ldi r20, hi8(aes_128_constants_1)
	std Y+13, r20
	std Y+14, r27
	mov r4, r30
	subi r30, 0x60
	mov r1, r30
	mov r30, r4
.Laes_128_set_key_0:
	movw r14, r30
	/* Key schedule: 358 cycles */
	std Y+15, r1
	mov r19, r13
	mov r18, r8
	lsr r19
	eor r19, r8
	andi r19, 0x55
	eor r18, r19
	lsl r19
	eor r19, r13
	mov r23, r12
	mov r0, r9
	lsr r23
	eor r23, r9
	andi r23, 0x55
	eor r0, r23
	lsl r23
	eor r23, r12
	movw r30, r18
	lsr r19
	lsr r19
	eor r19, r23
	andi r19, 0x33
	eor r23, r19
	lsl r19
	lsl r19
	eor r19, r31
	lsr r18
	lsr r18
	eor r18, r0
	andi r18, 0x33
	eor r0, r18
	lsl r18
	lsl r18
	eor r18, r30
	mov r7, r23
	mov r1, r18
	swap r23
	swap r18
	eor r7, r18
	mov r30, r19
	mov r21, r7
	eor r19, r1
	eor r1, r21
	swap r30
	eor r7, r19
	movw r24, r0
	eor r1, r23
	swap r0
	mov r3, r1
	mov r17, r19
	and r1, r0
	eor r19, r30
	mov r26, r3
	mov r22, r24
	eor r3, r19
	eor r24, r3
	mov r31, r24
	mov r2, r7
	eor r31, r0
	eor r30, r31
	eor r18, r30
	eor r2, r18
	mov r27, r25
	mov r6, r2
	eor r27, r30
	and r6, r27
	eor r6, r1
	movw r4, r30
	eor r31, r7
	and r30, r31
	eor r30, r17
	or r17, r5
	mov r20, r25
	mov r16, r0
	or r25, r18
	eor r17, r25
	eor r30, r17
	eor r0, r18
	eor r30, r1
	eor r17, r4
	eor r17, r22
	eor r6, r21
	eor r6, r22
	or r22, r24
	eor r22, r6
	movw r10, r2
	eor r10, r24
	eor r11, r27
	mov r1, r11
	or r1, r10
	eor r6, r1
	eor r6, r25
	mov r1, r6
	mov r25, r23
	and r6, r30
	and r23, r0
	eor r23, r22
	eor r22, r6
	or r6, r23
	eor r17, r22
	eor r17, r6
	mov r22, r19
	and r22, r7
	eor r17, r22
	mov r22, r17
	and r22, r23
	eor r1, r22
	eor r17, r30
	eor r23, r1
	and r23, r17
	eor r30, r23
	or r17, r22
	eor r17, r30
	or r17, r23
	and r22, r1
	eor r6, r22
	and r24, r30
	and r19, r6
	and r27, r17
	and r4, r1
	eor r4, r19
	and r3, r30
	and r7, r1
	eor r30, r17
	and r2, r17
	eor r17, r1
	and r5, r6
	eor r6, r1
	and r21, r6
	and r31, r6
	eor r19, r31
	eor r6, r30
	and r11, r30
	and r30, r10
	eor r31, r7
	eor r24, r31
	eor r30, r24
	and r18, r17
	eor r31, r18
	and r0, r6
	eor r31, r0
	eor r3, r27
	eor r3, r30
	and r25, r6
	eor r25, r3
	eor r21, r3
	eor r21, r19
	eor r6, r17
	and r26, r6
	eor r25, r26
	eor r7, r25
	eor r7, r5
	eor r2, r7
	eor r24, r2
	eor r21, r31
	eor r18, r7
	and r16, r6
	eor r16, r18
	com r21
	eor r27, r25
	eor r27, r4
	eor r11, r27
	eor r26, r4
	and r20, r17
	eor r20, r26
	com r25
	mov r18, r11
	mov r27, r21
	lsl r11
	andi r21, 1
	eor r11, r21
	lsl r11
	eor r16, r30
	com r24
	movw r22, r24
	andi r23, 1
	andi r22, 2
	lsl r22
	mov r26, r18
	mov r19, r27
	andi r18, 2
	eor r18, r22
	lsl r18
	andi r27, 2
	eor r27, r18
	lsl r27
	mov r18, r25
	mov r21, r16
	andi r25, 2
	eor r27, r25
	lsl r27
	andi r16, 2
	eor r16, r27
	lsl r16
	eor r11, r23
	lsl r11
	movw r22, r20
	mov r25, r20
	andi r23, 1
	eor r23, r11
	andi r22, 2
	eor r22, r16
	lsl r23
	mov r20, r25
	mov r16, r31
	andi r25, 1
	eor r25, r23
	lsl r25
	andi r31, 1
	eor r25, r31
	lsl r25
	lsl r22
	com r30
	mov r17, r30
	mov r27, r24
	andi r30, 1
	eor r30, r25
	andi r24, 1
	ldd r7, Y+4
	eor r24, r7
	lsl r30
	eor r24, r30
	std Y+4, r24
	movw r30, r16
	andi r30, 2
	eor r30, r22
	clr r25
	lsl r30
	adc r30, r25
	andi r31, 2
	ldd r4, Y+3
	eor r4, r31
	eor r4, r30
	std Y+3, r4
	movw r22, r16
	andi r16, 8
	lsl r16
	andi r17, 8
	eor r16, r17
	andi r23, 4
	movw r30, r26
	andi r27, 8
	andi r31, 4
	lsl r23
	eor r31, r23
	lsl r31
	lsl r16
	eor r27, r16
	lsl r27
	andi r26, 8
	eor r26, r27
	andi r30, 4
	eor r31, r30
	lsl r26
	lsl r31
	movw r16, r18
	andi r19, 4
	eor r31, r19
	andi r17, 8
	eor r17, r26
	lsl r17
	adc r17, r25
	andi r18, 8
	eor r18, r17
	andi r16, 4
	lsl r31
	eor r31, r16
	lsl r31
	lsl r18
	adc r18, r25
	movw r16, r20
	andi r21, 8
	eor r18, r21
	andi r17, 4
	eor r17, r31
	lsl r18
	adc r18, r25
	lsl r17
	adc r17, r25
	andi r20, 4
	eor r17, r20
	lsl r17
	adc r25, r17
	andi r16, 8
	andi r22, 4
	ldd r6, Y+2
	eor r6, r22
	eor r25, r6
	std Y+2, r25
	ldd r30, Y+14
	ldd r31, Y+13
	lpm r7, Z+
	std Y+13, r31
	std Y+14, r30
	ldd r5, Y+1
	eor r5, r7
	eor r5, r16
	eor r5, r18
	std Y+1, r5
	ldd r11, Y+5
	eor r11, r5
	std Y+5, r11
	ldd r7, Y+9
	eor r7, r11
	std Y+9, r7
	eor r13, r7
	ldd r23, Y+6
	eor r23, r25
	std Y+6, r23
	ldd r21, Y+10
	eor r21, r23
	std Y+10, r21
	eor r9, r21
	ldd r22, Y+8
	eor r22, r24
	std Y+8, r22
	ldd r20, Y+12
	eor r20, r22
	std Y+12, r20
	eor r8, r20
	ldd r10, Y+7
	eor r10, r4
	std Y+7, r10
	ldd r6, Y+11
	eor r6, r10
	std Y+11, r6
	eor r12, r6
	/* Slicing keys: 18 cycles */
	movw r18, r8
	movw r30, r14
	call aes_128_slicing_1
	movw r0, r24
	movw r24, r4
	movw r4, r20
	movw r20, r6
	movw r2, r18
	movw r18, r12
	movw r14, r22
	movw r22, r10
	call aes_128_slicing_1
	/* Key schedule: 34 cycles */
	st Z+, r2
	st Z+, r18
	st Z+, r3
	st Z+, r19
	st Z+, r4
	st Z+, r20
	st Z+, r5
	st Z+, r21
	st Z+, r14
	st Z+, r22
	st Z+, r15
	st Z+, r23
	st Z+, r0
	st Z+, r24
	st Z+, r1
	st Z+, r25
	ldd r1, Y+15
	cpse r30, r1
	rjmp .Laes_128_set_key_0
	/* Return: 71 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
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
.size aes_128_set_key, . - aes_128_set_key

/*
 * void aes_128_encrypt(const aes_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.aes_128_encrypt,"ax",%progbits
.balign 2
.global aes_128_encrypt
.type aes_128_encrypt, %function
aes_128_encrypt:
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
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	/* Mode: 26 cycles */
	movw r26, r22
	movw r8, r24
	call aes_128_read
	std Y+1, r27
	std Y+2, r26
	call aes_128_encrypt_16_words
	in r28, 0x3d
	in r29, 0x3e
	ldd r26, Y+2
	ldd r27, Y+1
	sbiw r26, 16
	call aes_128_write
	/* Return: 45 cycles */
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
.size aes_128_encrypt, . - aes_128_encrypt

/*
 * void aes_128_decrypt(const aes_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.aes_128_decrypt,"ax",%progbits
.balign 2
.global aes_128_decrypt
.type aes_128_decrypt, %function
aes_128_decrypt:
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
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	/* Mode: 26 cycles */
	movw r26, r22
	movw r30, r24
	call aes_128_read
	std Y+1, r27
	std Y+2, r26
	call aes_128_decrypt_16_words
	in r28, 0x3d
	in r29, 0x3e
	ldd r26, Y+2
	ldd r27, Y+1
	sbiw r26, 16
	call aes_128_write
	/* Return: 45 cycles */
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
.size aes_128_decrypt, . - aes_128_decrypt

/*
 * void aes_128_cbc_encrypt(const aes_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.aes_128_cbc_encrypt,"ax",%progbits
.balign 2
.global aes_128_cbc_encrypt
.type aes_128_cbc_encrypt, %function
aes_128_cbc_encrypt:
	/* Entry: 73 cycles */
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
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	movw r26, r22
	movw r30, r18
	std Y+9, r25
	std Y+10, r24
	sbiw r30, 0
	brne .Laes_128_cbc_encrypt_on0
	rjmp .Laes_128_cbc_encrypt_end
.Laes_128_cbc_encrypt_on0:
	/* Mode: 18 cycles */
	movw r6, r20
	call aes_128_read
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	std Y+11, r27
	std Y+12, r26
	movw r26, r6
.Laes_128_cbc_encrypt_0:
	movw r12, r18
	movw r10, r22
	movw r6, r0
	movw r8, r16
	/* Mode: 70 cycles */
	std Y+5, r31
	std Y+6, r30
	movw r14, r20
	movw r30, r24
	call aes_128_read
	std Y+7, r27
	std Y+8, r26
	eor r18, r12
	eor r19, r13
	eor r20, r14
	eor r21, r15
	eor r22, r10
	eor r23, r11
	eor r24, r30
	eor r25, r31
	eor r0, r6
	eor r1, r7
	eor r16, r8
	eor r17, r9
	ldd r10, Y+1
	eor r2, r10
	ldd r27, Y+2
	eor r3, r27
	ldd r8, Y+3
	eor r4, r8
	ldd r7, Y+4
	eor r5, r7
	ldd r8, Y+10
	ldd r9, Y+9
	call aes_128_encrypt_16_words
	in r28, 0x3d
	in r29, 0x3e
	ldd r26, Y+8
	ldd r27, Y+7
	sbiw r26, 16
	call aes_128_write
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	ldd r30, Y+6
	ldd r31, Y+5
	sbiw r30, 1
	brne .Laes_128_cbc_encrypt_0
	/* Mode: 10 cycles */
	ldd r26, Y+12
	ldd r27, Y+11
	sbiw r26, 16
	call aes_128_write
.Laes_128_cbc_encrypt_end:
	/* Return: 65 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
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
.size aes_128_cbc_encrypt, . - aes_128_cbc_encrypt

/*
 * void aes_128_cbc_decrypt(const aes_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.aes_128_cbc_decrypt,"ax",%progbits
.balign 2
.global aes_128_cbc_decrypt
.type aes_128_cbc_decrypt, %function
aes_128_cbc_decrypt:
	/* Entry: 68 cycles */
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
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	std Y+5, r23
	std Y+6, r22
	std Y+7, r25
	std Y+8, r24
	movw r24, r18
	sbiw r24, 0
	brne .Laes_128_cbc_decrypt_on0
	rjmp .Laes_128_cbc_decrypt_end
.Laes_128_cbc_decrypt_on0:
	/* Entry: 1 cycle */
	movw r26, r20
.Laes_128_cbc_decrypt_1:
	/* Entry: 4 cycles */
	std Y+1, r25
	std Y+2, r24
	/* Mode: 30 cycles */
	call aes_128_read
	std Y+3, r27
	std Y+4, r26
	ldd r30, Y+8
	ldd r31, Y+7
	call aes_128_decrypt_16_words
	in r28, 0x3d
	in r29, 0x3e
	mov r12, r25
	ldd r26, Y+4
	ldd r27, Y+3
	sbiw r26, 16
	ldi r25, 2
	ldd r30, Y+6
	ldd r31, Y+5
.Laes_128_cbc_decrypt_0:
	movw r8, r18
	movw r14, r20
	movw r18, r0
	movw r0, r22
	movw r20, r16
	movw r22, r2
	mov r3, r24
	mov r24, r4
	/* Mode: 80 cycles */
	ldd r17, Z+0
	eor r8, r17
	ld r17, X
	st Z+, r17
	st X+, r8
	ldd r13, Z+0
	eor r13, r9
	ld r6, X
	st Z+, r6
	st X+, r13
	ldd r9, Z+0
	eor r14, r9
	ld r9, X
	st Z+, r9
	st X+, r14
	ldd r8, Z+0
	eor r8, r15
	ld r15, X
	st Z+, r15
	st X+, r8
	ldd r17, Z+0
	eor r17, r0
	ld r11, X
	st Z+, r11
	st X+, r17
	ldd r9, Z+0
	eor r1, r9
	ld r10, X
	st Z+, r10
	st X+, r1
	ldd r14, Z+0
	eor r3, r14
	ld r4, X
	st Z+, r4
	st X+, r3
	ldd r2, Z+0
	eor r2, r12
	ld r10, X
	st Z+, r10
	st X+, r2
	mov r12, r5
	mov r0, r5
	mov r1, r5
	mov r16, r5
	mov r17, r5
	mov r2, r5
	mov r3, r5
	mov r4, r5
	dec r25
	brne .Laes_128_cbc_decrypt_0
	/* Mode: 4 cycles */
	ldd r24, Y+2
	ldd r25, Y+1
	sbiw r24, 1
	breq .Laes_128_cbc_decrypt_on2
	rjmp .Laes_128_cbc_decrypt_1
.Laes_128_cbc_decrypt_on2:
.Laes_128_cbc_decrypt_end:
	/* Return: 57 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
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
.size aes_128_cbc_decrypt, . - aes_128_cbc_decrypt

/*
 * void aes_128_ctr(const aes_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.aes_128_ctr,"ax",%progbits
.balign 2
.global aes_128_ctr
.type aes_128_ctr, %function
aes_128_ctr:
	/* Entry: 76 cycles */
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
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	std Y+1, r21
	std Y+2, r20
	std Y+3, r19
	std Y+4, r18
	std Y+5, r23
	std Y+6, r22
	std Y+7, r25
	std Y+8, r24
	movw r30, r18
	sbiw r30, 0
	brne .Laes_128_ctr_on0
	rjmp .Laes_128_ctr_end
.Laes_128_ctr_on0:
.Laes_128_ctr_2:
	/* Mode: 11 cycles */
	ldd r26, Y+6
	ldd r27, Y+5
	call aes_128_read
	ldi r31, 1
	ldi r30, 8
	clr r10
.Laes_128_ctr_0:
	/* Mode: 14 cycles */
	ld r12, -X
	add r12, r31
	mov r13, r10
	adc r13, r10
	st X, r12
	ld r12, -X
	add r12, r13
	mov r31, r10
	adc r31, r10
	st X, r12
	dec r30
	brne .Laes_128_ctr_0
	/* Mode: 24 cycles */
	std Y+5, r27
	std Y+6, r26
	ldd r8, Y+8
	ldd r9, Y+7
	call aes_128_encrypt_16_words
	in r28, 0x3d
	in r29, 0x3e
	movw r8, r16
	ldi r16, 2
	ldd r26, Y+2
	ldd r27, Y+1
	ldd r30, Y+4
	ldd r31, Y+3
.Laes_128_ctr_1:
	movw r6, r20
	movw r12, r22
	mov r14, r24
	movw r20, r8
	movw r8, r18
	movw r18, r0
	movw r22, r2
	mov r24, r4
	/* Mode: 72 cycles */
	ld r3, X
	eor r3, r8
	st X+, r3
	sbiw r30, 1
	breq .Laes_128_ctr_end
	ld r15, X
	eor r15, r9
	st X+, r15
	sbiw r30, 1
	breq .Laes_128_ctr_end
	ld r9, X
	eor r9, r6
	st X+, r9
	sbiw r30, 1
	breq .Laes_128_ctr_end
	ld r10, X
	eor r10, r7
	st X+, r10
	sbiw r30, 1
	breq .Laes_128_ctr_end
	ld r11, X
	eor r12, r11
	st X+, r12
	sbiw r30, 1
	breq .Laes_128_ctr_end
	ld r1, X
	eor r1, r13
	st X+, r1
	sbiw r30, 1
	breq .Laes_128_ctr_end
	ld r15, X
	eor r15, r14
	st X+, r15
	sbiw r30, 1
	breq .Laes_128_ctr_end
	ld r12, X
	eor r25, r12
	st X+, r25
	sbiw r30, 1
	breq .Laes_128_ctr_end
	mov r25, r5
	mov r0, r5
	mov r1, r5
	mov r8, r5
	mov r9, r5
	mov r2, r5
	mov r3, r5
	mov r4, r5
	dec r16
	brne .Laes_128_ctr_1
	/* Mode: 8 cycles */
	std Y+1, r27
	std Y+2, r26
	std Y+3, r31
	std Y+4, r30
	rjmp .Laes_128_ctr_2
.Laes_128_ctr_end:
	/* Return: 57 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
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
.size aes_128_ctr, . - aes_128_ctr

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.aes_128_slicing_1,"ax",%progbits
.balign 2
.type aes_128_slicing_1, %function
aes_128_slicing_1:
	/* Slicing keys: 90 cycles */
	mov r27, r18
	mov r26, r20
	lsr r18
	eor r18, r19
	andi r18, 0x55
	eor r19, r18
	lsl r18
	eor r18, r27
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r20, r26
	mov r27, r22
	mov r26, r24
	lsr r22
	eor r22, r23
	andi r22, 0x55
	eor r23, r22
	lsl r22
	eor r22, r27
	lsr r24
	eor r24, r25
	andi r24, 0x55
	eor r25, r24
	lsl r24
	eor r24, r26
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
	mov r27, r18
	mov r26, r20
	swap r18
	eor r18, r22
	andi r18, 0xf
	eor r22, r18
	swap r18
	eor r18, r27
	swap r20
	eor r20, r24
	andi r20, 0xf
	eor r24, r20
	swap r20
	eor r20, r26
	mov r26, r19
	mov r27, r21
	swap r19
	eor r19, r23
	andi r19, 0xf
	eor r23, r19
	swap r19
	eor r19, r26
	swap r21
	eor r21, r25
	andi r21, 0xf
	eor r25, r21
	swap r21
	eor r21, r27
	/* Return: 4 cycles */
	ret
.size aes_128_slicing_1, . - aes_128_slicing_1

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 */
.section .text.aes_128_read,"ax",%progbits
.balign 2
.type aes_128_read, %function
aes_128_read:
	/* Mode: 32 cycles */
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	ld r24, X+
	ld r25, X+
	ld r0, X+
	ld r1, X+
	ld r16, X+
	ld r17, X+
	ld r2, X+
	ld r3, X+
	ld r4, X+
	ld r5, X+
	/* Return: 4 cycles */
	ret
.size aes_128_read, . - aes_128_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.aes_128_encrypt_16_words,"ax",%progbits
.balign 2
.type aes_128_s_boxes_1, %function
aes_128_s_boxes_1:
	/* Entry: 10 cycles */
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	/* S-boxes: 278 cycles */
	mov r26, r24
	mov r12, r0
	std Y+1, r5
	std Y+2, r25
	eor r22, r16
	eor r18, r20
	eor r20, r22
	mov r27, r20
	mov r31, r18
	eor r20, r2
	eor r18, r12
	mov r9, r20
	mov r0, r18
	and r20, r4
	eor r18, r9
	mov r13, r4
	mov r11, r18
	mov r30, r4
	eor r18, r26
	eor r13, r18
	eor r12, r13
	eor r16, r12
	movw r14, r30
	eor r30, r16
	eor r31, r22
	movw r24, r12
	eor r13, r31
	and r12, r13
	eor r12, r15
	or r15, r25
	mov r7, r27
	mov r5, r16
	or r27, r5
	eor r15, r27
	eor r12, r15
	eor r12, r20
	eor r15, r24
	eor r15, r26
	eor r16, r31
	mov r10, r7
	mov r8, r16
	eor r7, r24
	and r16, r7
	eor r16, r20
	eor r16, r22
	eor r16, r26
	mov r20, r8
	mov r4, r11
	eor r20, r18
	or r26, r18
	eor r26, r16
	eor r4, r7
	mov r6, r4
	or r6, r20
	eor r6, r16
	eor r27, r6
	mov r16, r2
	mov r6, r27
	and r2, r30
	eor r2, r26
	and r27, r12
	eor r26, r27
	or r27, r2
	eor r15, r26
	eor r15, r27
	mov r26, r0
	and r0, r31
	eor r0, r15
	mov r15, r0
	and r0, r2
	eor r6, r0
	eor r15, r12
	eor r2, r6
	and r2, r15
	or r15, r0
	and r0, r6
	eor r0, r27
	eor r12, r2
	eor r15, r12
	or r15, r2
	and r24, r6
	and r31, r6
	and r26, r0
	eor r24, r26
	and r11, r12
	and r18, r12
	and r25, r0
	eor r0, r6
	eor r6, r15
	eor r12, r15
	and r13, r0
	eor r26, r13
	eor r13, r31
	eor r18, r13
	and r7, r15
	eor r11, r7
	and r20, r12
	eor r20, r18
	eor r11, r20
	and r22, r0
	eor r22, r11
	eor r22, r26
	and r5, r6
	eor r13, r5
	eor r0, r12
	and r30, r0
	eor r30, r13
	std Y+3, r30
	eor r30, r22
	com r30
	std Y+4, r30
	and r16, r0
	eor r16, r11
	and r4, r12
	and r10, r6
	eor r0, r6
	and r9, r0
	eor r16, r9
	eor r7, r16
	eor r7, r24
	eor r24, r9
	eor r31, r16
	com r16
	and r0, r14
	eor r24, r10
	eor r25, r31
	eor r5, r25
	eor r0, r5
	eor r0, r20
	com r20
	and r15, r8
	eor r15, r25
	eor r18, r15
	com r18
	eor r4, r7
	eor r23, r17
	eor r19, r21
	eor r21, r23
	mov r25, r19
	mov r7, r21
	eor r19, r23
	eor r21, r3
	mov r13, r25
	eor r13, r1
	ldd r12, Y+1
	mov r15, r21
	mov r22, r13
	and r21, r12
	eor r13, r15
	ldd r27, Y+2
	movw r8, r12
	eor r13, r27
	eor r12, r13
	eor r1, r12
	mov r26, r12
	mov r6, r1
	eor r12, r19
	and r1, r12
	eor r1, r25
	or r25, r26
	eor r17, r6
	movw r30, r6
	or r31, r17
	eor r25, r31
	eor r1, r25
	eor r25, r6
	eor r25, r27
	mov r11, r1
	eor r11, r21
	eor r30, r7
	mov r1, r17
	mov r5, r30
	eor r17, r19
	and r30, r17
	eor r30, r21
	eor r30, r23
	eor r30, r27
	or r27, r13
	eor r27, r30
	mov r21, r17
	mov r2, r9
	eor r21, r13
	eor r2, r5
	mov r10, r2
	mov r14, r8
	or r2, r21
	eor r2, r30
	eor r2, r31
	eor r8, r1
	movw r30, r2
	and r30, r11
	and r31, r8
	eor r31, r27
	eor r27, r30
	or r30, r31
	eor r25, r27
	eor r25, r30
	mov r27, r22
	and r22, r19
	eor r22, r25
	mov r25, r22
	and r25, r31
	eor r2, r25
	eor r22, r11
	eor r31, r2
	and r31, r22
	or r22, r25
	eor r11, r31
	eor r22, r11
	and r19, r2
	or r31, r22
	and r25, r2
	eor r25, r30
	and r26, r25
	and r27, r25
	eor r25, r2
	and r6, r2
	eor r2, r31
	eor r6, r27
	and r12, r25
	eor r27, r12
	eor r12, r19
	and r13, r11
	and r9, r11
	eor r13, r12
	eor r11, r31
	and r21, r11
	eor r21, r13
	and r5, r31
	eor r9, r5
	eor r9, r21
	and r23, r25
	eor r23, r9
	eor r27, r23
	eor r25, r11
	and r3, r25
	eor r3, r9
	and r8, r25
	and r1, r2
	and r7, r2
	eor r25, r2
	and r14, r25
	and r25, r15
	eor r3, r25
	eor r25, r6
	eor r25, r7
	eor r5, r3
	eor r5, r6
	eor r12, r1
	eor r8, r12
	eor r19, r3
	eor r19, r26
	eor r1, r19
	eor r1, r14
	and r17, r31
	eor r19, r17
	eor r19, r13
	mov r17, r3
	com r17
	and r10, r11
	eor r5, r10
	eor r1, r21
	com r19
	com r21
	eor r27, r8
	com r27
	ldd r22, Y+3
	ldd r2, Y+4
	mov r23, r8
	mov r3, r27
	/* Return: 12 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
	ret
.size aes_128_s_boxes_1, . - aes_128_s_boxes_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r8, r9.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.aes_128_encrypt_16_words,"ax",%progbits
.balign 2
.type aes_128_encrypt_16_words, %function
aes_128_encrypt_16_words:
	/* Entry: 14 cycles */
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	/* Mode: 1 cycle */
	mov r10, r21
	/* Slicing: 32 cycles */
	mov r21, r0
	mov r11, r19
	mov r19, r2
	mov r15, r23
	mov r23, r22
	mov r22, r24
	mov r24, r20
	mov r20, r16
	mov r14, r25
	mov r25, r18
	mov r18, r4
	mov r0, r17
	call aes_128_slicing_1
	movw r6, r18
	mov r18, r5
	movw r16, r22
	movw r22, r14
	movw r14, r20
	movw r30, r24
	movw r24, r10
	mov r19, r3
	movw r20, r0
	call aes_128_slicing_1
	movw r26, r8
	mov r0, r22
	mov r9, r25
	/* Key addition: 56 cycles */
	ld r12, X+
	eor r18, r12
	ld r13, X+
	eor r6, r13
	ld r10, X+
	eor r10, r19
	ld r11, X+
	eor r11, r7
	ld r22, X+
	eor r22, r20
	ld r7, X+
	eor r14, r7
	ld r12, X+
	eor r12, r21
	ld r25, X+
	eor r25, r15
	ld r2, X+
	eor r0, r2
	ld r1, X+
	eor r1, r16
	ld r16, X+
	eor r16, r23
	ld r8, X+
	eor r17, r8
	ld r5, X+
	eor r24, r5
	ld r3, X+
	eor r3, r30
	ld r4, X+
	eor r4, r9
	ld r5, X+
	eor r5, r31
	mov r30, r26
	std Y+1, r27
	subi r26, 0x70
	mov r19, r6
	movw r20, r10
	mov r23, r14
	mov r2, r24
.Laes_128_encrypt_16_words_0:
	mov r24, r12
	/* Key addition: 4 cycles */
	std Y+2, r30
	std Y+3, r26
	/* S-boxes: 7 cycles */
	rcall aes_128_s_boxes_1
	in r28, 0x3d
	in r29, 0x3e
	mov r15, r22
	movw r8, r0
	/* Permutation: 74 cycles */
	ldi r26, 0x40
	mul r20, r26
	mov r12, r1
	or r12, r0
	clr r6
	lsl r20
	adc r20, r6
	mul r18, r26
	or r0, r1
	std Y+4, r0
	lsl r18
	adc r18, r6
	std Y+5, r18
	mov r30, r23
	mov r22, r21
	swap r23
	lsr r30
	lsr r21
	swap r22
	mul r15, r26
	mov r11, r1
	or r11, r0
	lsl r15
	adc r15, r6
	mul r2, r26
	mov r13, r1
	or r13, r0
	lsl r2
	adc r2, r6
	eor r2, r13
	mul r24, r26
	mov r27, r1
	or r27, r0
	lsl r24
	adc r24, r6
	mov r10, r19
	mov r7, r25
	lsr r19
	swap r10
	mul r16, r26
	mov r31, r1
	or r31, r0
	lsl r16
	adc r16, r6
	mul r8, r26
	mov r18, r1
	or r18, r0
	swap r25
	lsr r7
	lsl r8
	adc r8, r6
	mul r4, r26
	or r1, r0
	lsl r4
	adc r6, r4
	mov r14, r17
	mov r26, r3
	lsr r14
	eor r14, r16
	swap r17
	eor r16, r31
	swap r26
	eor r13, r26
	lsr r3
	/* Mixing: 101 cycles */
	eor r26, r3
	eor r31, r3
	eor r31, r17
	eor r3, r14
	mov r0, r9
	mov r4, r5
	lsr r9
	swap r0
	eor r9, r0
	eor r14, r9
	eor r0, r18
	eor r17, r0
	eor r9, r8
	eor r18, r9
	swap r5
	eor r5, r6
	eor r8, r5
	lsr r4
	eor r1, r4
	eor r4, r6
	eor r6, r13
	eor r13, r16
	eor r16, r18
	eor r24, r25
	eor r8, r24
	eor r18, r8
	std Y+6, r18
	eor r25, r7
	eor r25, r5
	eor r0, r25
	eor r0, r4
	eor r8, r0
	eor r7, r27
	eor r7, r1
	eor r9, r7
	eor r0, r9
	eor r11, r30
	eor r27, r11
	eor r24, r27
	eor r7, r24
	eor r24, r30
	eor r24, r4
	eor r15, r11
	eor r24, r15
	eor r23, r15
	eor r25, r23
	eor r27, r25
	eor r25, r24
	eor r25, r1
	eor r30, r23
	eor r15, r12
	eor r12, r20
	eor r11, r12
	eor r23, r11
	eor r20, r21
	eor r30, r20
	eor r11, r30
	eor r15, r22
	eor r23, r15
	lsl r30
	eor r30, r15
	andi r30, 0xaa
	eor r15, r30
	eor r12, r5
	eor r22, r12
	eor r20, r22
	ldd r30, Y+4
	eor r12, r30
	ldd r18, Y+5
	eor r10, r18
	eor r20, r10
	eor r10, r4
	eor r30, r10
	eor r19, r4
	eor r18, r19
	eor r21, r18
	eor r18, r5
	eor r22, r18
	eor r5, r6
	eor r6, r1
	eor r18, r30
	eor r4, r5
	eor r10, r1
	eor r1, r2
	eor r5, r1
	eor r4, r26
	eor r1, r4
	eor r19, r10
	lsl r30
	eor r10, r18
	eor r30, r10
	andi r30, 0xaa
	eor r10, r30
	lsl r18
	eor r18, r19
	andi r18, 0xaa
	eor r18, r19
	eor r12, r19
	/* Change of layout: 74 cycles */
	eor r21, r12
	eor r12, r20
	lsl r20
	mov r19, r1
	lsl r19
	eor r19, r6
	andi r19, 0xaa
	eor r6, r19
	eor r20, r12
	andi r20, 0xaa
	eor r20, r12
	eor r3, r2
	eor r2, r31
	eor r26, r3
	lsl r26
	eor r26, r2
	andi r26, 0xaa
	eor r26, r2
	eor r2, r3
	eor r31, r13
	eor r3, r13
	lsl r31
	eor r31, r3
	andi r31, 0xaa
	eor r3, r31
	eor r2, r17
	eor r14, r17
	eor r17, r16
	lsl r17
	eor r17, r2
	andi r17, 0xaa
	eor r2, r17
	eor r16, r14
	lsl r16
	eor r16, r14
	andi r16, 0xaa
	eor r14, r16
	lsl r22
	eor r22, r21
	andi r22, 0xaa
	eor r21, r22
	lsl r23
	eor r23, r11
	andi r23, 0xaa
	eor r11, r23
	mov r16, r5
	lsl r16
	eor r16, r4
	andi r16, 0xaa
	eor r4, r16
	lsl r24
	eor r24, r25
	andi r24, 0xaa
	lsl r8
	mov r16, r8
	eor r16, r0
	andi r16, 0xaa
	eor r16, r0
	ldd r23, Y+6
	lsl r23
	eor r23, r9
	andi r23, 0xaa
	eor r9, r23
	lsl r27
	eor r27, r7
	andi r27, 0xaa
	eor r7, r27
	ldd r31, Y+1
	ldd r30, Y+2
	ld r13, Z+
	/* Key addition: 51 cycles */
	eor r18, r13
	ld r19, Z+
	eor r19, r10
	ld r27, Z+
	eor r20, r27
	ld r23, Z+
	eor r21, r23
	ld r22, Z+
	eor r22, r11
	ld r23, Z+
	eor r23, r15
	ld r12, Z+
	eor r12, r7
	eor r25, r24
	ld r10, Z+
	eor r25, r10
	ld r0, Z+
	eor r0, r9
	ld r1, Z+
	eor r1, r16
	ld r16, Z+
	eor r16, r14
	ld r17, Z+
	eor r17, r2
	ld r2, Z+
	eor r2, r3
	ld r3, Z+
	eor r3, r26
	ld r11, Z+
	eor r4, r11
	ld r5, Z+
	std Y+1, r31
	eor r5, r6
	ldd r26, Y+3
	cpse r30, r26
	rjmp .Laes_128_encrypt_16_words_0
	/* Key addition: 3 cycles */
	mov r24, r12
	std Y+2, r30
	/* S-boxes: 5 cycles */
	rcall aes_128_s_boxes_1
	in r28, 0x3d
	in r29, 0x3e
	/* Permutation: 106 cycles */
	clr r8
	lsl r18
	adc r18, r8
	lsl r18
	adc r18, r8
	movw r14, r18
	swap r18
	eor r18, r14
	andi r18, 0x55
	eor r14, r18
	swap r19
	eor r19, r15
	andi r19, 0x55
	eor r15, r19
	lsl r20
	adc r20, r8
	lsl r20
	adc r20, r8
	movw r10, r20
	swap r20
	eor r20, r10
	andi r20, 0x55
	eor r10, r20
	swap r21
	eor r21, r11
	andi r21, 0x55
	eor r11, r21
	lsl r22
	adc r22, r8
	lsl r22
	adc r22, r8
	movw r18, r22
	swap r18
	eor r18, r22
	andi r18, 0x55
	eor r22, r18
	swap r19
	eor r19, r23
	andi r19, 0x55
	eor r23, r19
	lsl r24
	adc r24, r8
	lsl r24
	adc r24, r8
	movw r20, r24
	swap r20
	eor r20, r24
	andi r20, 0x55
	eor r24, r20
	swap r21
	eor r21, r25
	andi r21, 0x55
	eor r25, r21
	lsl r0
	adc r0, r8
	lsl r0
	adc r0, r8
	movw r26, r0
	swap r26
	eor r26, r0
	andi r26, 0x55
	eor r0, r26
	swap r27
	eor r27, r1
	andi r27, 0x55
	eor r1, r27
	lsl r16
	adc r16, r8
	lsl r16
	adc r16, r8
	mov r12, r16
	mov r6, r17
	swap r16
	eor r16, r12
	andi r16, 0x55
	eor r12, r16
	swap r17
	eor r17, r6
	andi r17, 0x55
	eor r17, r6
	lsl r2
	adc r2, r8
	lsl r2
	adc r2, r8
	movw r26, r2
	swap r26
	eor r26, r2
	andi r26, 0x55
	eor r2, r26
	swap r27
	eor r27, r3
	andi r27, 0x55
	eor r3, r27
	lsl r4
	adc r4, r8
	lsl r4
	adc r4, r8
	movw r18, r4
	swap r18
	eor r18, r4
	andi r18, 0x55
	eor r4, r18
	swap r19
	eor r19, r5
	andi r19, 0x55
	eor r5, r19
	/* Key addition: 52 cycles */
	ldd r27, Y+1
	ldd r26, Y+2
	ld r18, X+
	eor r18, r14
	ld r20, X+
	eor r15, r20
	ld r16, X+
	eor r10, r16
	ld r14, X+
	eor r14, r11
	ld r20, X+
	eor r20, r22
	ld r30, X+
	eor r30, r23
	ld r21, X+
	eor r21, r24
	ld r31, X+
	eor r31, r25
	ld r22, X+
	eor r22, r0
	ld r0, X+
	eor r0, r1
	ld r23, X+
	eor r23, r12
	ld r1, X+
	eor r1, r17
	ld r24, X+
	eor r24, r2
	ld r12, X+
	eor r12, r3
	ld r25, X+
	eor r25, r4
	ld r19, X+
	eor r5, r19
	/* Slicing: 34 cycles */
	mov r19, r10
	call aes_128_slicing_1
	mov r3, r19
	mov r19, r14
	movw r6, r22
	movw r22, r0
	movw r10, r24
	mov r24, r12
	mov r25, r5
	mov r5, r18
	mov r18, r15
	mov r17, r20
	mov r20, r30
	mov r1, r21
	mov r21, r31
	call aes_128_slicing_1
	mov r0, r21
	mov r21, r10
	mov r16, r20
	mov r20, r24
	mov r24, r22
	mov r22, r23
	mov r23, r7
	mov r2, r19
	mov r19, r11
	mov r4, r18
	mov r18, r25
	mov r25, r6
	/* Return: 16 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	ret
.size aes_128_encrypt_16_words, . - aes_128_encrypt_16_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 * Gives r26, r27.
 */
.section .text.aes_128_write,"ax",%progbits
.balign 2
.type aes_128_write, %function
aes_128_write:
	/* Mode: 32 cycles */
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r2
	st X+, r3
	st X+, r4
	st X+, r5
	/* Return: 4 cycles */
	ret
.size aes_128_write, . - aes_128_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.aes_128_decrypt_16_words,"ax",%progbits
.balign 2
.type aes_128_s_boxes_2, %function
aes_128_s_boxes_2:
	/* Entry: 8 cycles */
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	/* S-boxes: 278 cycles */
	movw r10, r0
	std Y+2, r3
	std Y+1, r25
	eor r18, r16
	mov r0, r20
	mov r6, r18
	com r20
	eor r16, r0
	eor r10, r16
	eor r4, r20
	eor r0, r22
	eor r2, r0
	eor r18, r20
	mov r1, r4
	mov r26, r2
	and r1, r20
	com r0
	eor r26, r24
	mov r9, r26
	mov r27, r18
	eor r26, r4
	and r18, r26
	eor r1, r18
	mov r31, r27
	mov r30, r24
	eor r27, r10
	and r24, r27
	eor r24, r2
	mov r8, r2
	mov r14, r4
	eor r2, r16
	eor r4, r2
	eor r16, r9
	movw r12, r8
	and r9, r6
	eor r18, r9
	or r8, r10
	mov r7, r16
	mov r25, r10
	or r7, r0
	eor r7, r18
	eor r18, r13
	eor r18, r8
	eor r10, r22
	mov r8, r10
	mov r9, r4
	eor r10, r6
	eor r4, r12
	mov r15, r9
	mov r3, r4
	and r9, r8
	and r4, r22
	eor r9, r4
	eor r4, r18
	mov r18, r2
	or r18, r10
	eor r18, r9
	eor r24, r18
	eor r18, r1
	eor r1, r16
	eor r18, r7
	eor r1, r22
	eor r1, r9
	eor r18, r6
	eor r18, r15
	mov r7, r1
	mov r9, r4
	and r1, r18
	eor r4, r1
	eor r9, r24
	or r1, r9
	and r9, r4
	or r24, r9
	and r24, r1
	and r24, r7
	eor r4, r24
	eor r24, r18
	and r24, r4
	eor r18, r9
	eor r1, r18
	or r9, r1
	eor r24, r7
	and r0, r18
	and r22, r4
	and r16, r18
	eor r18, r9
	and r3, r4
	eor r4, r24
	and r25, r4
	and r8, r24
	eor r22, r25
	eor r8, r25
	and r12, r4
	and r15, r24
	eor r24, r18
	and r14, r24
	and r2, r18
	and r18, r10
	eor r4, r9
	and r6, r24
	eor r24, r4
	and r26, r24
	eor r26, r14
	eor r12, r26
	eor r15, r12
	and r13, r4
	eor r14, r13
	eor r3, r12
	eor r16, r26
	and r4, r31
	eor r4, r8
	eor r6, r4
	and r24, r20
	eor r24, r4
	std Y+3, r24
	eor r24, r3
	eor r2, r16
	eor r22, r24
	eor r6, r22
	and r30, r9
	and r9, r27
	eor r9, r8
	eor r16, r30
	eor r15, r16
	eor r16, r6
	eor r16, r14
	eor r0, r16
	eor r22, r0
	eor r0, r9
	eor r15, r0
	eor r24, r15
	eor r18, r22
	eor r15, r2
	mov r20, r15
	eor r20, r18
	eor r6, r20
	eor r19, r17
	mov r1, r19
	mov r8, r21
	mov r13, r19
	com r21
	eor r5, r21
	mov r14, r5
	and r5, r21
	eor r17, r8
	eor r11, r17
	eor r1, r21
	mov r31, r1
	eor r1, r11
	eor r8, r23
	ldd r25, Y+2
	eor r25, r8
	ldd r4, Y+1
	mov r15, r4
	mov r7, r14
	and r4, r1
	com r8
	eor r15, r25
	eor r14, r15
	movw r26, r14
	and r14, r31
	eor r5, r14
	and r15, r13
	eor r15, r14
	eor r4, r25
	mov r9, r17
	mov r30, r8
	eor r17, r27
	or r8, r17
	eor r9, r25
	mov r10, r9
	mov r12, r25
	eor r9, r7
	eor r8, r15
	eor r15, r27
	or r25, r11
	eor r25, r15
	mov r19, r11
	mov r22, r9
	eor r11, r23
	and r9, r11
	movw r14, r22
	eor r22, r12
	and r23, r22
	eor r25, r23
	eor r9, r23
	mov r23, r11
	mov r3, r10
	eor r11, r13
	or r10, r11
	eor r10, r9
	eor r4, r10
	eor r10, r5
	eor r5, r17
	eor r5, r15
	eor r5, r9
	eor r10, r8
	eor r10, r13
	eor r10, r14
	movw r8, r4
	and r5, r10
	eor r4, r25
	eor r25, r5
	or r5, r4
	and r4, r25
	or r8, r4
	and r8, r5
	and r8, r9
	eor r25, r8
	eor r8, r10
	and r8, r25
	eor r8, r9
	eor r10, r4
	eor r5, r10
	or r5, r4
	and r30, r10
	and r17, r10
	and r14, r8
	eor r10, r5
	and r15, r25
	and r22, r25
	and r11, r10
	and r3, r10
	and r23, r8
	eor r25, r8
	and r19, r25
	eor r23, r19
	eor r19, r15
	eor r10, r8
	and r7, r10
	and r1, r5
	eor r1, r23
	ldd r9, Y+1
	and r9, r5
	and r13, r10
	eor r5, r25
	and r31, r5
	and r27, r5
	eor r5, r10
	and r26, r5
	eor r26, r7
	eor r7, r27
	and r5, r21
	and r25, r12
	eor r25, r26
	eor r17, r26
	eor r23, r31
	eor r5, r23
	eor r3, r17
	eor r23, r13
	eor r17, r9
	mov r21, r14
	eor r21, r25
	eor r21, r17
	eor r25, r22
	eor r25, r5
	eor r19, r25
	eor r23, r19
	eor r17, r23
	eor r17, r7
	eor r30, r17
	eor r19, r30
	eor r19, r11
	eor r1, r30
	eor r21, r1
	eor r25, r21
	eor r21, r3
	eor r21, r19
	eor r23, r21
	ldd r4, Y+3
	mov r22, r6
	/* Return: 10 cycles */
	pop r28
	pop r28
	pop r28
	ret
.size aes_128_s_boxes_2, . - aes_128_s_boxes_2

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.aes_128_decrypt_16_words,"ax",%progbits
.balign 2
.type aes_128_decrypt_16_words, %function
aes_128_decrypt_16_words:
	/* Entry: 8 cycles */
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	/* Mode: 5 cycles */
	mov r15, r23
	mov r23, r22
	mov r22, r24
	mov r14, r25
	mov r25, r18
	/* Slicing: 28 cycles */
	mov r18, r4
	mov r24, r20
	mov r20, r16
	mov r4, r21
	mov r21, r0
	mov r26, r19
	mov r19, r2
	mov r2, r5
	mov r5, r26
	call aes_128_slicing_1
	movw r10, r18
	movw r12, r20
	mov r20, r17
	mov r21, r1
	movw r6, r24
	movw r24, r4
	movw r18, r2
	mov r1, r22
	mov r22, r14
	mov r9, r23
	mov r23, r15
	call aes_128_slicing_1
	/* Key addition: 54 cycles */
	subi r30, 0x50
	sbci r31, 0xff
	ld r5, -Z
	eor r5, r7
	ld r4, -Z
	eor r4, r25
	ld r3, -Z
	eor r3, r6
	ld r2, -Z
	eor r2, r24
	ld r7, -Z
	eor r7, r9
	ld r6, -Z
	eor r6, r23
	ld r0, -Z
	eor r1, r0
	ld r0, -Z
	eor r0, r22
	ld r9, -Z
	eor r9, r13
	ld r8, -Z
	eor r8, r21
	ld r23, -Z
	eor r23, r12
	ld r22, -Z
	eor r22, r20
	ld r17, -Z
	eor r11, r17
	ld r20, -Z
	eor r20, r19
	ld r19, -Z
	eor r19, r10
	ld r25, -Z
	std Y+1, r31
	std Y+2, r30
	eor r18, r25
	/* Permutation: 107 cycles */
	clr r13
	lsl r18
	adc r18, r13
	lsl r18
	adc r18, r13
	movw r26, r18
	swap r18
	eor r18, r26
	andi r18, 0xaa
	eor r18, r26
	swap r19
	eor r19, r27
	andi r19, 0x55
	eor r19, r27
	lsl r20
	adc r20, r13
	lsl r20
	adc r20, r13
	mov r16, r20
	mov r21, r11
	swap r16
	eor r16, r20
	andi r16, 0xaa
	eor r20, r16
	swap r21
	eor r21, r11
	andi r21, 0x55
	eor r21, r11
	lsl r22
	adc r22, r13
	lsl r22
	adc r22, r13
	mov r24, r22
	mov r12, r23
	swap r22
	eor r22, r24
	andi r22, 0xaa
	eor r22, r24
	swap r23
	eor r23, r12
	andi r23, 0x55
	eor r23, r12
	lsl r8
	adc r8, r13
	lsl r8
	adc r8, r13
	movw r24, r8
	swap r24
	eor r24, r8
	andi r24, 0xaa
	eor r24, r8
	swap r25
	eor r25, r9
	andi r25, 0x55
	eor r25, r9
	lsl r0
	adc r0, r13
	lsl r0
	adc r0, r13
	movw r26, r0
	swap r26
	eor r26, r0
	andi r26, 0xaa
	eor r0, r26
	swap r27
	eor r27, r1
	andi r27, 0x55
	eor r1, r27
	lsl r6
	adc r6, r13
	lsl r6
	adc r6, r13
	movw r16, r6
	swap r16
	eor r16, r6
	andi r16, 0xaa
	eor r16, r6
	swap r17
	eor r17, r7
	andi r17, 0x55
	eor r17, r7
	lsl r2
	adc r2, r13
	lsl r2
	adc r2, r13
	movw r30, r2
	swap r30
	eor r30, r2
	andi r30, 0xaa
	eor r2, r30
	swap r31
	eor r31, r3
	andi r31, 0x55
	eor r3, r31
	lsl r4
	adc r4, r13
	lsl r4
	adc r4, r13
	movw r26, r4
	swap r26
	eor r26, r4
	andi r26, 0xaa
	eor r4, r26
	swap r27
	eor r27, r5
	andi r27, 0x55
	eor r5, r27
	/* S-boxes: 5 cycles */
	rcall aes_128_s_boxes_2
	in r28, 0x3d
	in r29, 0x3e
	/* Key addition: 58 cycles */
	ldd r26, Y+2
	ldd r27, Y+1
	ld r8, -X
	eor r8, r5
	ld r9, -X
	eor r9, r4
	ld r5, -X
	eor r5, r3
	ld r3, -X
	eor r3, r2
	ld r14, -X
	eor r14, r17
	ld r15, -X
	eor r15, r16
	ld r7, -X
	eor r1, r7
	ld r13, -X
	eor r0, r13
	ld r16, -X
	eor r16, r25
	ld r6, -X
	eor r24, r6
	ld r7, -X
	eor r23, r7
	ld r17, -X
	eor r17, r22
	ld r11, -X
	eor r11, r21
	ld r13, -X
	eor r13, r20
	ld r2, -X
	eor r19, r2
	ld r30, -X
	eor r18, r30
	mov r30, r26
	std Y+1, r27
	mov r31, r26
	subi r31, 0x90
	mov r26, r1
.Laes_128_decrypt_16_words_0:
	/* Key addition: 4 cycles */
	std Y+2, r30
	std Y+3, r31
	/* Change of layout: 20 cycles */
	movw r20, r14
	lsr r14
	eor r14, r20
	eor r15, r14
	lsr r21
	eor r21, r15
	mov r4, r3
	mov r2, r5
	lsr r4
	lsr r2
	eor r2, r4
	eor r21, r4
	eor r3, r21
	eor r5, r21
	eor r2, r5
	movw r6, r8
	lsr r8
	eor r9, r8
	eor r6, r9
	eor r9, r3
	/* Mixing: 104 cycles */
	lsr r7
	eor r8, r2
	eor r7, r8
	eor r8, r6
	mov r27, r11
	mov r10, r13
	lsr r11
	lsr r13
	eor r11, r13
	eor r27, r11
	eor r10, r27
	eor r27, r18
	movw r30, r18
	lsr r30
	eor r30, r19
	eor r13, r30
	eor r30, r7
	lsr r31
	eor r31, r7
	eor r19, r31
	eor r18, r30
	eor r11, r19
	eor r27, r31
	eor r30, r9
	eor r31, r30
	eor r19, r8
	eor r19, r18
	eor r30, r19
	eor r11, r9
	eor r13, r8
	mov r12, r10
	mov r1, r11
	eor r10, r13
	eor r13, r27
	eor r11, r10
	mov r22, r17
	mov r25, r24
	lsr r17
	eor r17, r1
	eor r22, r23
	eor r17, r22
	eor r12, r23
	lsr r23
	eor r12, r23
	eor r22, r13
	eor r13, r11
	eor r23, r1
	lsr r24
	eor r24, r8
	eor r24, r25
	mov r1, r16
	lsr r16
	eor r16, r24
	eor r24, r23
	eor r23, r22
	andi r23, 0x55
	swap r23
	lsl r23
	eor r25, r9
	eor r25, r12
	eor r1, r25
	eor r12, r17
	eor r25, r16
	eor r24, r17
	eor r16, r22
	eor r22, r12
	andi r22, 0x55
	eor r22, r23
	andi r17, 0x55
	lsl r17
	mov r23, r12
	andi r23, 0x55
	swap r23
	mov r12, r17
	eor r12, r23
	mov r17, r26
	mov r23, r0
	eor r26, r1
	eor r1, r8
	eor r1, r16
	lsr r0
	eor r0, r17
	lsr r17
	eor r23, r0
	eor r0, r9
	eor r0, r24
	eor r17, r23
	eor r24, r7
	eor r24, r1
	eor r23, r7
	eor r23, r25
	eor r25, r24
	andi r30, 0x55
	swap r30
	lsl r30
	andi r31, 0x55
	eor r30, r31
	clr r31
	lsl r30
	adc r30, r31
	lsl r30
	adc r30, r31
	andi r19, 0x55
	andi r18, 0x55
	/* Permutation: 132 cycles */
	lsl r18
	swap r19
	eor r19, r18
	lsl r22
	adc r22, r31
	lsl r22
	adc r22, r31
	mov r18, r23
	andi r23, 0x55
	eor r18, r26
	eor r20, r15
	eor r20, r18
	eor r15, r0
	lsl r23
	eor r26, r17
	eor r0, r26
	andi r26, 0x55
	swap r26
	eor r26, r23
	eor r18, r0
	andi r18, 0x55
	mov r23, r0
	andi r23, 0x55
	swap r23
	lsl r23
	eor r18, r23
	lsl r18
	mov r0, r18
	adc r0, r31
	lsl r0
	adc r0, r31
	andi r24, 0x55
	swap r24
	lsl r24
	mov r18, r1
	andi r18, 0x55
	eor r24, r18
	lsl r24
	adc r24, r31
	lsl r24
	adc r24, r31
	andi r16, 0x55
	andi r25, 0x55
	lsl r25
	mov r1, r16
	swap r1
	eor r17, r14
	eor r5, r17
	eor r21, r20
	eor r4, r21
	eor r4, r15
	eor r17, r4
	eor r20, r17
	mov r18, r4
	andi r18, 0x55
	andi r17, 0x55
	lsl r17
	swap r18
	eor r17, r18
	mov r16, r15
	andi r16, 0x55
	swap r16
	lsl r16
	andi r20, 0x55
	eor r16, r20
	lsl r16
	adc r16, r31
	lsl r16
	adc r16, r31
	mov r20, r10
	andi r20, 0x55
	swap r20
	lsl r20
	andi r27, 0x55
	eor r20, r27
	lsl r20
	adc r20, r31
	lsl r20
	adc r20, r31
	eor r21, r2
	eor r6, r5
	eor r3, r21
	andi r21, 0x55
	mov r18, r5
	eor r18, r3
	mov r23, r2
	eor r23, r18
	andi r23, 0x55
	lsl r23
	andi r18, 0x55
	swap r18
	eor r23, r18
	mov r27, r3
	andi r27, 0x55
	swap r27
	lsl r27
	mov r2, r21
	eor r2, r27
	lsl r2
	adc r2, r31
	lsl r2
	adc r2, r31
	mov r18, r7
	eor r18, r6
	mov r21, r6
	andi r21, 0x55
	eor r9, r18
	andi r18, 0x55
	lsl r18
	mov r27, r8
	eor r27, r9
	andi r27, 0x55
	swap r27
	mov r5, r18
	eor r5, r27
	swap r21
	lsl r21
	mov r18, r9
	andi r18, 0x55
	eor r18, r21
	lsl r18
	adc r18, r31
	lsl r18
	adc r18, r31
	mov r31, r13
	andi r31, 0x55
	mov r21, r11
	andi r21, 0x55
	lsl r21
	swap r31
	eor r21, r31
	eor r25, r1
	/* S-boxes: 10 cycles */
	mov r1, r26
	mov r3, r23
	mov r23, r12
	mov r4, r18
	mov r18, r30
	rcall aes_128_s_boxes_2
	in r28, 0x3d
	in r29, 0x3e
	/* Key addition: 56 cycles */
	ldd r31, Y+1
	ldd r30, Y+2
	ld r8, -Z
	eor r8, r5
	ld r9, -Z
	eor r9, r4
	ld r5, -Z
	eor r5, r3
	ld r3, -Z
	eor r3, r2
	ld r14, -Z
	eor r14, r17
	ld r15, -Z
	eor r15, r16
	ld r26, -Z
	eor r26, r1
	ld r12, -Z
	eor r0, r12
	ld r16, -Z
	eor r16, r25
	ld r6, -Z
	eor r24, r6
	ld r1, -Z
	eor r23, r1
	ld r17, -Z
	eor r17, r22
	ld r11, -Z
	eor r11, r21
	ld r13, -Z
	eor r13, r20
	ld r2, -Z
	eor r19, r2
	ld r22, -Z
	std Y+1, r31
	eor r18, r22
	ldd r31, Y+3
	cpse r30, r31
	rjmp .Laes_128_decrypt_16_words_0
	/* Key addition: 8 cycles */
	mov r22, r0
	mov r21, r24
	mov r24, r3
	mov r7, r23
	mov r20, r17
	mov r10, r19
	mov r19, r13
	mov r13, r26
	/* Slicing: 37 cycles */
	mov r23, r15
	mov r25, r9
	call aes_128_slicing_1
	mov r1, r21
	mov r21, r16
	mov r15, r23
	mov r23, r14
	mov r14, r22
	mov r22, r13
	movw r30, r24
	mov r24, r5
	mov r25, r8
	mov r5, r18
	mov r18, r10
	mov r3, r19
	mov r19, r11
	mov r17, r20
	mov r20, r7
	call aes_128_slicing_1
	mov r4, r18
	mov r2, r19
	mov r16, r20
	mov r0, r21
	mov r21, r30
	mov r20, r24
	mov r24, r22
	mov r22, r23
	mov r18, r25
	mov r19, r31
	mov r23, r15
	mov r25, r14
	/* Return: 10 cycles */
	pop r28
	pop r28
	pop r28
	ret
.size aes_128_decrypt_16_words, . - aes_128_decrypt_16_words

.section .progmem.gcc_data.aes_128_constants_1,"a",%progbits
.balign 2
.type aes_128_constants_1, %object
aes_128_constants_1:
	.byte 0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80, 0x1b, 0x36
.size aes_128_constants_1, . - aes_128_constants_1
.section .debug_aes_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, aes_128_constants_1+9
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
