/*
 * SPECK-64-128 for avr: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, loops unrolled 2 or 3 times, 2 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher speck-64-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith word 'low = low ^ (x << 3); high = high ^ (x >> 5)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = x << 3; high = x >> 5' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith word 'low = x << 5; high = x >> 3' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a - b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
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
 * void speck_64_128_set_key(speck_64_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.speck_64_128_set_key,"ax",%progbits
.balign 2
.global speck_64_128_set_key
.type speck_64_128_set_key, %function
speck_64_128_set_key:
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
	movw r30, r22
	/* Key schedule: 36 cycles */
	ldi r20, 0xff
	ldi r21, 0xd
	movw r26, r24
	ld r22, Z+
	ld r23, Z+
	ld r18, Z+
	ld r19, Z+
	ld r6, Z+
	ld r7, Z+
	ld r4, Z+
	ld r5, Z+
	ld r17, Z+
	ld r8, Z+
	ld r9, Z+
	ld r16, Z+
	ld r2, Z+
	ld r3, Z+
	ld r28, Z+
	ld r29, Z+
	ldi r31, 8
.Lspeck_64_128_set_key_0:
	mov r10, r8
	mov r8, r4
	mov r30, r9
	mov r9, r5
	movw r4, r28
	movw r28, r16
	movw r16, r6
	movw r6, r2
	/* Key schedule: 64 cycles */
	st X+, r22
	st X+, r23
	st X+, r18
	st X+, r19
	subi r20, 0xff
	mul r22, r31
	movw r2, r0
	mul r18, r31
	movw r24, r0
	mul r23, r31
	eor r3, r0
	eor r24, r1
	mul r19, r31
	eor r25, r0
	eor r2, r1
	add r17, r22
	adc r8, r23
	adc r9, r18
	adc r16, r19
	eor r17, r20
	eor r2, r17
	eor r3, r8
	eor r24, r9
	eor r25, r16
	st X+, r2
	st X+, r3
	st X+, r24
	st X+, r25
	subi r20, 0xff
	mul r2, r31
	movw r22, r0
	mul r24, r31
	movw r18, r0
	mul r3, r31
	eor r23, r0
	eor r18, r1
	mul r25, r31
	eor r19, r0
	eor r22, r1
	add r2, r10
	adc r3, r30
	adc r28, r24
	adc r29, r25
	eor r2, r20
	eor r22, r2
	eor r23, r3
	eor r18, r28
	eor r19, r29
	dec r21
	brne .Lspeck_64_128_set_key_0
	/* Key schedule: 8 cycles */
	st X+, r22
	st X+, r23
	st X+, r18
	st X+, r19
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
.size speck_64_128_set_key, . - speck_64_128_set_key

/*
 * void speck_64_128_encrypt(const speck_64_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.speck_64_128_encrypt,"ax",%progbits
.balign 2
.global speck_64_128_encrypt
.type speck_64_128_encrypt, %function
speck_64_128_encrypt:
	/* Entry: 14 cycles */
	push r29
	push r28
	push r17
	push r16
	push r3
	push r2
	movw r26, r24
	movw r28, r22
	/* Mode: 36 cycles */
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	call speck_64_128_encrypt_2_words
	st -Y, r25
	st -Y, r24
	st -Y, r23
	st -Y, r22
	st -Y, r21
	st -Y, r20
	st -Y, r19
	st -Y, r18
	/* Return: 17 cycles */
	clr r1
	pop r2
	pop r3
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size speck_64_128_encrypt, . - speck_64_128_encrypt

/*
 * void speck_64_128_decrypt(const speck_64_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.speck_64_128_decrypt,"ax",%progbits
.balign 2
.global speck_64_128_decrypt
.type speck_64_128_decrypt, %function
speck_64_128_decrypt:
	/* Entry: 15 cycles */
	push r29
	push r28
	push r17
	push r16
	push r3
	push r2
	mov r17, r24
	mov r27, r25
	movw r28, r22
	/* Mode: 36 cycles */
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	call speck_64_128_decrypt_2_words
	st -Y, r25
	st -Y, r24
	st -Y, r23
	st -Y, r22
	st -Y, r21
	st -Y, r20
	st -Y, r19
	st -Y, r18
	/* Return: 17 cycles */
	clr r1
	pop r2
	pop r3
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size speck_64_128_decrypt, . - speck_64_128_decrypt

/*
 * void speck_64_128_cbc_encrypt(const speck_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.speck_64_128_cbc_encrypt,"ax",%progbits
.balign 2
.global speck_64_128_cbc_encrypt
.type speck_64_128_cbc_encrypt, %function
speck_64_128_cbc_encrypt:
	/* Entry: 31 cycles */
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
	push r3
	push r2
	movw r8, r24
	movw r26, r22
	movw r30, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lspeck_64_128_cbc_encrypt_end
	/* Mode: 17 cycles */
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	ld r24, X+
	ld r25, X+
	movw r4, r26
.Lspeck_64_128_cbc_encrypt_0:
	/* Mode: 49 cycles */
	ld r16, Z+
	eor r18, r16
	ld r26, Z+
	eor r19, r26
	ld r27, Z+
	eor r20, r27
	ld r7, Z+
	eor r21, r7
	ld r17, Z+
	eor r22, r17
	ld r27, Z+
	eor r23, r27
	ld r26, Z+
	eor r24, r26
	ld r27, Z+
	eor r25, r27
	movw r26, r8
	movw r6, r30
	call speck_64_128_encrypt_2_words
	movw r30, r6
	sbiw r30, 8
	st Z+, r18
	st Z+, r19
	st Z+, r20
	st Z+, r21
	st Z+, r22
	st Z+, r23
	st Z+, r24
	st Z+, r25
	sbiw r28, 1
	breq .Lspeck_64_128_cbc_encrypt_on1
	rjmp .Lspeck_64_128_cbc_encrypt_0
.Lspeck_64_128_cbc_encrypt_on1:
	/* Mode: 17 cycles */
	movw r26, r4
	st -X, r25
	st -X, r24
	st -X, r23
	st -X, r22
	st -X, r21
	st -X, r20
	st -X, r19
	st -X, r18
.Lspeck_64_128_cbc_encrypt_end:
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
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size speck_64_128_cbc_encrypt, . - speck_64_128_cbc_encrypt

/*
 * void speck_64_128_cbc_decrypt(const speck_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.speck_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global speck_64_128_cbc_decrypt
.type speck_64_128_cbc_decrypt, %function
speck_64_128_cbc_decrypt:
	/* Entry: 31 cycles */
	push r29
	push r28
	push r17
	push r16
	push r11
	push r10
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r10, r24
	movw r4, r22
	movw r26, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lspeck_64_128_cbc_decrypt_end
.Lspeck_64_128_cbc_decrypt_1:
	/* Mode: 28 cycles */
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	ld r24, X+
	ld r25, X+
	mov r17, r10
	movw r6, r26
	mov r27, r11
	call speck_64_128_decrypt_2_words
	movw r26, r6
	sbiw r26, 8
	ldi r17, 2
	movw r30, r4
.Lspeck_64_128_cbc_decrypt_0:
	/* Mode: 38 cycles */
	ldd r1, Z+0
	eor r1, r18
	ld r7, X
	st Z+, r7
	st X+, r1
	ldd r16, Z+0
	eor r19, r16
	ld r6, X
	st Z+, r6
	st X+, r19
	ldd r7, Z+0
	eor r7, r20
	ld r1, X
	st Z+, r1
	st X+, r7
	ldd r2, Z+0
	eor r21, r2
	ld r3, X
	st Z+, r3
	st X+, r21
	movw r18, r22
	movw r20, r24
	dec r17
	brne .Lspeck_64_128_cbc_decrypt_0
	sbiw r28, 1
	breq .Lspeck_64_128_cbc_decrypt_on2
	rjmp .Lspeck_64_128_cbc_decrypt_1
.Lspeck_64_128_cbc_decrypt_on2:
.Lspeck_64_128_cbc_decrypt_end:
	/* Return: 29 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r10
	pop r11
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size speck_64_128_cbc_decrypt, . - speck_64_128_cbc_decrypt

/*
 * void speck_64_128_ctr(const speck_64_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.speck_64_128_ctr,"ax",%progbits
.balign 2
.global speck_64_128_ctr
.type speck_64_128_ctr, %function
speck_64_128_ctr:
	/* Entry: 31 cycles */
	push r29
	push r28
	push r17
	push r16
	push r11
	push r10
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r26, r20
	movw r30, r18
	sbiw r30, 0
	breq .Lspeck_64_128_ctr_end
	movw r28, r22
	movw r6, r24
.Lspeck_64_128_ctr_2:
	movw r10, r30
	movw r4, r26
	/* Mode: 19 cycles */
	ldi r17, 1
	ldi r16, 4
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	clr r1
.Lspeck_64_128_ctr_0:
	/* Mode: 14 cycles */
	ld r0, -Y
	add r0, r17
	mov r26, r1
	adc r26, r1
	std Y+0, r0
	ld r3, -Y
	add r3, r26
	mov r17, r1
	adc r17, r1
	std Y+0, r3
	dec r16
	brne .Lspeck_64_128_ctr_0
	/* Mode: 9 cycles */
	movw r26, r6
	call speck_64_128_encrypt_2_words
	ldi r17, 2
	movw r30, r10
	mov r3, r20
	movw r26, r4
.Lspeck_64_128_ctr_1:
	/* Mode: 35 cycles */
	ld r11, X
	eor r11, r18
	st X+, r11
	sbiw r30, 1
	breq .Lspeck_64_128_ctr_end
	ld r2, X
	eor r2, r19
	st X+, r2
	sbiw r30, 1
	breq .Lspeck_64_128_ctr_end
	ld r1, X
	eor r1, r3
	st X+, r1
	sbiw r30, 1
	breq .Lspeck_64_128_ctr_end
	ld r5, X
	eor r5, r21
	st X+, r5
	sbiw r30, 1
	breq .Lspeck_64_128_ctr_end
	movw r18, r22
	mov r3, r24
	mov r21, r25
	dec r17
	brne .Lspeck_64_128_ctr_1
	rjmp .Lspeck_64_128_ctr_2
.Lspeck_64_128_ctr_end:
	/* Return: 29 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r10
	pop r11
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size speck_64_128_ctr, . - speck_64_128_ctr

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 */
.section .text.speck_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_encrypt_2_words, %function
speck_64_128_encrypt_2_words:
	/* Round: 4 cycles */
	movw r30, r26
	subi r26, 0x94
	ldi r27, 8
	mov r1, r18
.Lspeck_64_128_encrypt_2_words_0:
	movw r2, r20
	/* Round: 102 cycles */
	add r23, r1
	adc r24, r19
	adc r25, r2
	adc r22, r3
	ld r16, Z+
	eor r16, r23
	ld r17, Z+
	eor r17, r24
	ld r18, Z+
	eor r25, r18
	ld r24, Z+
	eor r24, r22
	mul r1, r27
	movw r22, r0
	mul r2, r27
	movw r20, r0
	mul r19, r27
	eor r23, r0
	eor r20, r1
	mul r3, r27
	eor r21, r0
	eor r22, r1
	eor r22, r16
	eor r23, r17
	eor r20, r25
	eor r21, r24
	add r17, r22
	adc r25, r23
	adc r24, r20
	adc r16, r21
	ld r19, Z+
	eor r19, r17
	ld r18, Z+
	eor r25, r18
	ld r18, Z+
	eor r24, r18
	ld r18, Z+
	eor r18, r16
	mul r22, r27
	movw r16, r0
	mul r20, r27
	movw r2, r0
	mul r23, r27
	eor r17, r0
	eor r2, r1
	mul r21, r27
	eor r3, r0
	eor r16, r1
	eor r16, r19
	eor r17, r25
	eor r2, r24
	eor r3, r18
	add r25, r16
	adc r24, r17
	adc r18, r2
	adc r19, r3
	ld r22, Z+
	eor r22, r25
	ld r23, Z+
	eor r23, r24
	ld r24, Z+
	eor r24, r18
	ld r25, Z+
	eor r25, r19
	mul r16, r27
	movw r18, r0
	mul r2, r27
	movw r20, r0
	mul r17, r27
	eor r19, r0
	eor r20, r1
	mul r3, r27
	eor r21, r0
	eor r1, r18
	eor r1, r22
	eor r19, r23
	eor r20, r24
	eor r21, r25
	cpse r30, r26
	rjmp .Lspeck_64_128_encrypt_2_words_0
	/* Round: 1 cycle */
	mov r18, r1
	/* Return: 4 cycles */
	ret
.size speck_64_128_encrypt_2_words, . - speck_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r17, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.speck_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_decrypt_2_words, %function
speck_64_128_decrypt_2_words:
	/* Round: 5 cycles */
	subi r17, 0x94
	sbci r27, 0xff
	mov r26, r17
	subi r17, 0x6c
	ldi r16, 0x20
.Lspeck_64_128_decrypt_2_words_0:
	/* Round: 102 cycles */
	eor r18, r22
	eor r19, r23
	eor r20, r24
	eor r21, r25
	ld r3, -X
	ld r2, -X
	ld r31, -X
	ld r30, -X
	eor r30, r22
	eor r31, r23
	eor r2, r24
	eor r3, r25
	mul r19, r16
	movw r22, r0
	mul r21, r16
	movw r24, r0
	mul r20, r16
	eor r23, r0
	eor r24, r1
	mul r18, r16
	eor r25, r0
	eor r22, r1
	sub r30, r22
	sbc r31, r23
	sbc r2, r24
	sbc r3, r25
	eor r22, r3
	eor r23, r30
	eor r24, r31
	eor r25, r2
	ld r20, -X
	ld r21, -X
	ld r18, -X
	ld r19, -X
	eor r19, r3
	eor r18, r30
	eor r21, r31
	eor r20, r2
	mul r23, r16
	movw r30, r0
	mul r25, r16
	movw r2, r0
	mul r24, r16
	eor r31, r0
	eor r2, r1
	mul r22, r16
	eor r3, r0
	eor r30, r1
	sub r19, r30
	sbc r18, r31
	sbc r21, r2
	sbc r20, r3
	eor r30, r20
	eor r31, r19
	eor r2, r18
	eor r3, r21
	ld r22, -X
	ld r25, -X
	ld r24, -X
	ld r23, -X
	eor r23, r20
	eor r24, r19
	eor r25, r18
	eor r22, r21
	mul r31, r16
	movw r18, r0
	mul r3, r16
	movw r20, r0
	mul r2, r16
	eor r19, r0
	eor r20, r1
	mul r30, r16
	eor r21, r0
	eor r18, r1
	sub r23, r18
	sbc r24, r19
	sbc r25, r20
	sbc r22, r21
	cpse r26, r17
	rjmp .Lspeck_64_128_decrypt_2_words_0
	/* Return: 4 cycles */
	ret
.size speck_64_128_decrypt_2_words, . - speck_64_128_decrypt_2_words

.section .note.GNU-stack,"",%progbits
