/*
 * SPECK-64-128 for avr: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, loops unrolled 3 times, 3 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher speck-64-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 29 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 5000000 --width 32 --fresh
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
	/* Entry: 24 cycles */
	push r29
	push r28
	push r16
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r30, r24
	movw r28, r22
	/* Key schedule: 35 cycles */
	ldi r16, 0xff
	ldi r24, 0x1b
	ld r2, Y+
	ld r3, Y+
	ld r5, Y+
	ld r4, Y+
	ld r20, Y+
	ld r21, Y+
	ld r19, Y+
	ld r18, Y+
	ld r22, Y+
	ld r23, Y+
	ld r7, Y+
	ld r6, Y+
	ld r8, Y+
	ld r9, Y+
	ld r1, Y+
	ld r0, Y+
	clr r25
.Lspeck_64_128_set_key_0:
	movw r26, r20
	movw r28, r18
	movw r20, r22
	movw r18, r6
	movw r22, r8
	movw r6, r0
	/* Key schedule: 35 cycles */
	st Z+, r2
	st Z+, r3
	st Z+, r5
	st Z+, r4
	subi r16, 0xff
	movw r8, r2
	lsl r2
	rol r3
	movw r0, r4
	rol r5
	rol r4
	adc r2, r25
	lsl r5
	rol r4
	rol r2
	rol r3
	adc r5, r25
	lsl r5
	rol r4
	rol r2
	rol r3
	adc r5, r25
	add r8, r27
	adc r9, r29
	adc r1, r28
	adc r0, r26
	eor r8, r16
	eor r2, r8
	eor r3, r9
	eor r5, r1
	eor r4, r0
	dec r24
	brne .Lspeck_64_128_set_key_0
	/* Return: 27 cycles */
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
	/* Entry: 6 cycles */
	push r29
	push r28
	movw r30, r24
	movw r28, r22
	/* Mode: 27 cycles */
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	call speck_64_128_encrypt_2_words
	sbiw r28, 8
	movw r26, r28
	call speck_64_128_write
	/* Return: 8 cycles */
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
	/* Entry: 12 cycles */
	push r29
	push r28
	push r16
	push r3
	push r2
	movw r26, r24
	movw r28, r22
	/* Mode: 27 cycles */
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	call speck_64_128_decrypt_2_words
	sbiw r28, 8
	movw r26, r28
	call speck_64_128_write
	/* Return: 15 cycles */
	clr r1
	pop r2
	pop r3
	pop r16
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
	/* Entry: 21 cycles */
	push r29
	push r28
	push r17
	push r16
	push r4
	push r3
	push r2
	movw r2, r24
	movw r30, r22
	movw r26, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lspeck_64_128_cbc_encrypt_end
	/* Mode: 18 cycles */
	ld r18, Z+
	ld r19, Z+
	ld r20, Z+
	ld r21, Z+
	ld r22, Z+
	ld r23, Z+
	ld r24, Z+
	ld r25, Z+
	mov r1, r30
	mov r4, r31
.Lspeck_64_128_cbc_encrypt_0:
	/* Mode: 37 cycles */
	ld r17, X+
	eor r18, r17
	ld r30, X+
	eor r19, r30
	ld r31, X+
	eor r20, r31
	ld r16, X+
	eor r21, r16
	ld r16, X+
	eor r22, r16
	ld r30, X+
	eor r23, r30
	ld r30, X+
	eor r24, r30
	ld r16, X+
	eor r25, r16
	movw r30, r2
	movw r16, r26
	call speck_64_128_encrypt_2_words
	movw r26, r16
	sbiw r26, 8
	call speck_64_128_write
	sbiw r28, 1
	brne .Lspeck_64_128_cbc_encrypt_0
	/* Mode: 8 cycles */
	mov r26, r1
	mov r27, r4
	sbiw r26, 8
	call speck_64_128_write
.Lspeck_64_128_cbc_encrypt_end:
	/* Return: 19 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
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
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r8, r22
	movw r28, r18
	sbiw r28, 0
	breq .Lspeck_64_128_cbc_decrypt_end
	movw r30, r20
	movw r6, r24
.Lspeck_64_128_cbc_decrypt_1:
	/* Mode: 27 cycles */
	ld r18, Z+
	ld r19, Z+
	ld r20, Z+
	ld r21, Z+
	ld r22, Z+
	ld r23, Z+
	ld r24, Z+
	ld r25, Z+
	movw r26, r6
	movw r4, r30
	call speck_64_128_decrypt_2_words
	movw r30, r4
	sbiw r30, 8
	ldi r16, 2
	movw r26, r8
.Lspeck_64_128_cbc_decrypt_0:
	/* Mode: 38 cycles */
	ld r17, X
	eor r18, r17
	ldd r2, Z+0
	st X+, r2
	st Z+, r18
	ld r5, X
	eor r5, r19
	ldd r1, Z+0
	st X+, r1
	st Z+, r5
	ld r18, X
	eor r20, r18
	ldd r4, Z+0
	st X+, r4
	st Z+, r20
	ld r20, X
	eor r20, r21
	ldd r21, Z+0
	st X+, r21
	st Z+, r20
	movw r18, r22
	movw r20, r24
	dec r16
	brne .Lspeck_64_128_cbc_decrypt_0
	sbiw r28, 1
	brne .Lspeck_64_128_cbc_decrypt_1
.Lspeck_64_128_cbc_decrypt_end:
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
	/* Entry: 24 cycles */
	push r29
	push r28
	push r17
	push r16
	push r5
	push r4
	push r3
	push r2
	movw r0, r24
	movw r26, r20
	movw r30, r18
	sbiw r30, 0
	breq .Lspeck_64_128_ctr_end
	movw r28, r22
	mov r16, r0
.Lspeck_64_128_ctr_2:
	movw r4, r30
	/* Mode: 20 cycles */
	ldi r31, 1
	ldi r17, 8
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	clr r30
	movw r2, r26
.Lspeck_64_128_ctr_0:
	/* Mode: 7 cycles */
	ld r26, -Y
	add r26, r31
	mov r31, r30
	adc r31, r30
	std Y+0, r26
	dec r17
	brne .Lspeck_64_128_ctr_0
	/* Mode: 9 cycles */
	mov r30, r16
	mov r31, r1
	call speck_64_128_encrypt_2_words
	ldi r17, 2
	movw r30, r4
	movw r26, r2
.Lspeck_64_128_ctr_1:
	/* Mode: 34 cycles */
	ld r0, X
	eor r0, r18
	st X+, r0
	sbiw r30, 1
	breq .Lspeck_64_128_ctr_end
	ld r18, X
	eor r19, r18
	st X+, r19
	sbiw r30, 1
	breq .Lspeck_64_128_ctr_end
	ld r18, X
	eor r20, r18
	st X+, r20
	sbiw r30, 1
	breq .Lspeck_64_128_ctr_end
	ld r4, X
	eor r4, r21
	st X+, r4
	sbiw r30, 1
	breq .Lspeck_64_128_ctr_end
	movw r18, r22
	movw r20, r24
	dec r17
	brne .Lspeck_64_128_ctr_1
	rjmp .Lspeck_64_128_ctr_2
.Lspeck_64_128_ctr_end:
	/* Return: 21 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size speck_64_128_ctr, . - speck_64_128_ctr

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.speck_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_encrypt_2_words, %function
speck_64_128_encrypt_2_words:
	/* Round: 3 cycles */
	movw r26, r30
	subi r30, 0x94
	clr r31
.Lspeck_64_128_encrypt_2_words_0:
	/* Round: 105 cycles */
	add r23, r18
	adc r24, r19
	adc r25, r20
	adc r22, r21
	ld r0, X+
	eor r0, r23
	ld r23, X+
	eor r24, r23
	ld r23, X+
	eor r23, r25
	ld r25, X+
	eor r22, r25
	lsl r18
	rol r19
	rol r20
	rol r21
	adc r18, r31
	lsl r20
	rol r21
	rol r18
	rol r19
	adc r20, r31
	lsl r20
	rol r21
	rol r18
	rol r19
	adc r20, r31
	eor r18, r0
	eor r19, r24
	eor r20, r23
	eor r21, r22
	add r24, r18
	adc r23, r19
	adc r22, r20
	adc r0, r21
	ld r25, X+
	eor r25, r24
	ld r24, X+
	eor r23, r24
	ld r24, X+
	eor r24, r22
	ld r22, X+
	eor r0, r22
	lsl r18
	rol r19
	rol r20
	rol r21
	adc r18, r31
	lsl r20
	rol r21
	rol r18
	rol r19
	adc r20, r31
	lsl r20
	rol r21
	rol r18
	rol r19
	adc r20, r31
	eor r18, r25
	eor r19, r23
	eor r20, r24
	eor r21, r0
	add r23, r18
	adc r24, r19
	adc r0, r20
	adc r25, r21
	ld r22, X+
	eor r22, r23
	ld r23, X+
	eor r23, r24
	ld r24, X+
	eor r24, r0
	ld r0, X+
	eor r25, r0
	lsl r18
	rol r19
	rol r20
	rol r21
	adc r18, r31
	lsl r20
	rol r21
	rol r18
	rol r19
	adc r20, r31
	lsl r20
	rol r21
	rol r18
	rol r19
	adc r20, r31
	eor r18, r22
	eor r19, r23
	eor r20, r24
	eor r21, r25
	cpse r26, r30
	rjmp .Lspeck_64_128_encrypt_2_words_0
	/* Return: 4 cycles */
	ret
.size speck_64_128_encrypt_2_words, . - speck_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r26, r27.
 */
.section .text.speck_64_128_write,"ax",%progbits
.balign 2
.type speck_64_128_write, %function
speck_64_128_write:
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
.size speck_64_128_write, . - speck_64_128_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.speck_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_decrypt_2_words, %function
speck_64_128_decrypt_2_words:
	/* Mode: 2 cycles */
	mov r31, r22
	mov r30, r23
	/* Round: 4 cycles */
	subi r26, 0x94
	sbci r27, 0xff
	ldi r23, 0x1b
	ldi r22, 0x20
.Lspeck_64_128_decrypt_2_words_0:
	movw r0, r30
	mov r16, r18
	movw r2, r20
	movw r20, r24
	/* Round: 34 cycles */
	eor r16, r1
	eor r19, r0
	eor r2, r20
	eor r3, r21
	ld r31, -X
	ld r25, -X
	ld r24, -X
	ld r30, -X
	eor r30, r1
	eor r24, r0
	eor r25, r20
	eor r31, r21
	mul r19, r22
	movw r18, r0
	mul r3, r22
	movw r20, r0
	mul r2, r22
	or r20, r1
	or r19, r0
	mul r16, r22
	or r18, r1
	or r21, r0
	sub r30, r18
	sbc r24, r19
	sbc r25, r20
	sbc r31, r21
	dec r23
	brne .Lspeck_64_128_decrypt_2_words_0
	/* Round: 2 cycles */
	mov r23, r30
	mov r22, r31
	/* Return: 4 cycles */
	ret
.size speck_64_128_decrypt_2_words, . - speck_64_128_decrypt_2_words

.section .note.GNU-stack,"",%progbits
