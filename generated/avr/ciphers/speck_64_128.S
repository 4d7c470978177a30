/*
 * SPECK-64-128 for avr: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: loops over bytes, 4 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher speck-64-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 29 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'y = a - b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */

/*
 * void speck_64_128_set_key(speck_64_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.speck_64_128_set_key,"ax",%progbits
.balign 2
.global speck_64_128_set_key
.type speck_64_128_set_key, %function
speck_64_128_set_key:
	/* Entry: 17 cycles */
	push r28
	push r17
	push r14
	push r11
	push r9
	push r7
	push r5
	push r2
	movw r30, r22
	/* Key schedule: 39 cycles */
	clr r14
	ldi r19, 0x1b
	ld r0, Z+
	ld r5, Z+
	ld r1, Z+
	ld r28, Z+
	ld r7, Z+
	ld r22, Z+
	ld r23, Z+
	ld r11, Z+
	ld r9, Z+
	ld r26, Z+
	ld r27, Z+
	ld r2, Z+
	ld r20, Z+
	ld r21, Z+
	ld r18, Z+
	ld r17, Z+
	clr r31
	mov r30, r24
	eor r25, r31
	eor r31, r25
	eor r25, r31
.Lspeck_64_128_set_key_0:
	mov r24, r17
	mov r17, r7
	mov r7, r9
	mov r9, r20
	mov r20, r22
	mov r22, r26
	mov r26, r21
	mov r21, r23
	mov r23, r27
	mov r27, r18
	mov r18, r11
	mov r11, r2
	mov r2, r24
	/* Key schedule: 33 cycles */
	st Z+, r0
	st Z+, r5
	st Z+, r1
	st Z+, r28
	add r20, r0
	adc r21, r5
	adc r18, r1
	adc r17, r28
	eor r20, r14
	lsl r0
	rol r5
	rol r1
	rol r28
	adc r0, r25
	lsl r1
	rol r28
	rol r0
	rol r5
	adc r1, r25
	lsl r1
	rol r28
	rol r0
	rol r5
	adc r1, r25
	eor r0, r20
	eor r5, r21
	eor r1, r18
	eor r28, r17
	inc r14
	dec r19
	brne .Lspeck_64_128_set_key_0
	/* Return: 21 cycles */
	clr r1
	pop r2
	pop r5
	pop r7
	pop r9
	pop r11
	pop r14
	pop r17
	pop r28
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
	/* Entry: 4 cycles */
	push r17
	push r16
	/* Mode: 18 cycles */
	movw r26, r22
	call speck_64_128_read
	movw r30, r24
	mov r25, r26
	call speck_64_128_encrypt_2_words
	mov r26, r25
	sbiw r26, 8
	call speck_64_128_write
	/* Return: 8 cycles */
	pop r16
	pop r17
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
	/* Entry: 9 cycles */
	push r17
	push r16
	push r15
	push r14
	movw r26, r22
	/* Mode: 17 cycles */
	call speck_64_128_read
	movw r30, r24
	movw r14, r26
	call speck_64_128_decrypt_2_words
	movw r26, r14
	sbiw r26, 8
	call speck_64_128_write
	/* Return: 13 cycles */
	clr r1
	pop r14
	pop r15
	pop r16
	pop r17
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
	push r15
	push r14
	push r9
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r26, r22
	movw r28, r18
	sbiw r28, 0
	breq .Lspeck_64_128_cbc_encrypt_end
	/* Mode: 14 cycles */
	movw r4, r24
	movw r30, r20
	call speck_64_128_read
	mov r25, r26
	mov r26, r30
	mov r9, r27
	mov r27, r31
	movw r14, r16
	movw r2, r18
	movw r30, r20
	movw r6, r22
.Lspeck_64_128_cbc_encrypt_0:
	/* Mode: 29 cycles */
	call speck_64_128_read
	eor r16, r14
	eor r17, r15
	eor r18, r2
	eor r19, r3
	eor r20, r30
	eor r21, r31
	eor r22, r6
	eor r23, r7
	movw r30, r4
	mov r14, r26
	call speck_64_128_encrypt_2_words
	mov r26, r14
	sbiw r26, 8
	movw r14, r16
	movw r2, r18
	movw r30, r20
	movw r6, r22
	call speck_64_128_write
	sbiw r28, 1
	breq .Lspeck_64_128_cbc_encrypt_on1
	rjmp .Lspeck_64_128_cbc_encrypt_0
.Lspeck_64_128_cbc_encrypt_on1:
	/* Mode: 12 cycles */
	movw r18, r2
	mov r26, r25
	mov r27, r9
	sbiw r26, 8
	movw r16, r14
	movw r20, r30
	movw r22, r6
	call speck_64_128_write
.Lspeck_64_128_cbc_encrypt_end:
	/* Return: 30 cycles */
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r9
	pop r14
	pop r15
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
	/* Entry: 27 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
	push r12
	push r5
	push r4
	movw r28, r18
	sbiw r28, 0
	breq .Lspeck_64_128_cbc_decrypt_end
	movw r4, r24
	movw r12, r22
	movw r26, r20
.Lspeck_64_128_cbc_decrypt_1:
	/* Mode: 15 cycles */
	call speck_64_128_read
	movw r30, r4
	movw r14, r26
	call speck_64_128_decrypt_2_words
	movw r26, r14
	sbiw r26, 8
	ldi r25, 2
	movw r30, r12
.Lspeck_64_128_cbc_decrypt_0:
	movw r14, r16
	movw r0, r18
	movw r16, r20
	movw r18, r22
	/* Mode: 38 cycles */
	ldd r24, Z+0
	eor r24, r14
	ld r22, X
	st Z+, r22
	st X+, r24
	ldd r20, Z+0
	eor r20, r15
	ld r24, X
	st Z+, r24
	st X+, r20
	ldd r24, Z+0
	eor r24, r0
	ld r22, X
	st Z+, r22
	st X+, r24
	ldd r15, Z+0
	eor r1, r15
	ld r0, X
	st Z+, r0
	st X+, r1
	movw r20, r16
	movw r22, r18
	dec r25
	brne .Lspeck_64_128_cbc_decrypt_0
	sbiw r28, 1
	breq .Lspeck_64_128_cbc_decrypt_on2
	rjmp .Lspeck_64_128_cbc_decrypt_1
.Lspeck_64_128_cbc_decrypt_on2:
.Lspeck_64_128_cbc_decrypt_end:
	/* Return: 25 cycles */
	clr r1
	pop r4
	pop r5
	pop r12
	pop r13
	pop r14
	pop r15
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
	/* Entry: 29 cycles */
	push r29
	push r28
	push r17
	push r16
	push r13
	push r11
	push r10
	push r9
	push r8
	push r7
	push r4
	movw r30, r20
	movw r28, r18
	sbiw r28, 0
	brne .Lspeck_64_128_ctr_on0
	rjmp .Lspeck_64_128_ctr_end
.Lspeck_64_128_ctr_on0:
	/* Entry: 4 cycles */
	movw r8, r24
	mov r24, r29
	mov r11, r22
	mov r13, r23
.Lspeck_64_128_ctr_2:
	movw r0, r30
	mov r26, r11
	mov r27, r13
	/* Mode: 12 cycles */
	mov r7, r24
	call speck_64_128_read
	movw r10, r26
	ldi r27, 1
	ldi r25, 8
	clr r31
	mov r29, r7
	mov r4, r27
	movw r26, r10
.Lspeck_64_128_ctr_0:
	mov r11, r4
	/* Mode: 7 cycles */
	clr r4
	ld r10, -X
	add r10, r11
	adc r4, r31
	st X, r10
	dec r25
	brne .Lspeck_64_128_ctr_0
	/* Mode: 12 cycles */
	mov r11, r26
	movw r30, r8
	mov r13, r27
	mov r27, r0
	call speck_64_128_encrypt_2_words
	mov r0, r22
	ldi r25, 2
	mov r30, r27
	mov r31, r1
.Lspeck_64_128_ctr_1:
	mov r7, r16
	mov r4, r17
	mov r22, r18
	mov r27, r19
	movw r16, r20
	mov r18, r0
	mov r19, r23
	/* Mode: 35 cycles */
	ldd r0, Z+0
	eor r0, r7
	st Z+, r0
	sbiw r28, 1
	breq .Lspeck_64_128_ctr_end
	ldd r1, Z+0
	eor r1, r4
	st Z+, r1
	sbiw r28, 1
	breq .Lspeck_64_128_ctr_end
	ldd r20, Z+0
	eor r20, r22
	st Z+, r20
	sbiw r28, 1
	breq .Lspeck_64_128_ctr_end
	ldd r21, Z+0
	eor r27, r21
	st Z+, r27
	sbiw r28, 1
	breq .Lspeck_64_128_ctr_end
	movw r20, r16
	mov r0, r18
	mov r23, r19
	dec r25
	brne .Lspeck_64_128_ctr_1
	/* Mode: 1 cycle */
	mov r24, r29
	rjmp .Lspeck_64_128_ctr_2
.Lspeck_64_128_ctr_end:
	/* Return: 27 cycles */
	clr r1
	pop r4
	pop r7
	pop r8
	pop r9
	pop r10
	pop r11
	pop r13
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size speck_64_128_ctr, . - speck_64_128_ctr

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.speck_64_128_read,"ax",%progbits
.balign 2
.type speck_64_128_read, %function
speck_64_128_read:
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
.size speck_64_128_read, . - speck_64_128_read

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 */
.section .text.speck_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_encrypt_2_words, %function
speck_64_128_encrypt_2_words:
	/* Mode: 2 cycles */
	mov r24, r23
	ldi r26, 0x1b
	/* Round: 1 cycle */
	clr r23
.Lspeck_64_128_encrypt_2_words_0:
	mov r0, r20
	/* Round: 35 cycles */
	add r21, r16
	adc r22, r17
	adc r24, r18
	adc r0, r19
	ld r20, Z+
	eor r20, r21
	ld r21, Z+
	eor r21, r22
	ld r22, Z+
	eor r22, r24
	ld r24, Z+
	eor r24, r0
	lsl r16
	rol r17
	rol r18
	rol r19
	adc r16, r23
	lsl r18
	rol r19
	rol r16
	rol r17
	adc r18, r23
	lsl r18
	rol r19
	rol r16
	rol r17
	adc r18, r23
	eor r16, r20
	eor r17, r21
	eor r18, r22
	eor r19, r24
	dec r26
	brne .Lspeck_64_128_encrypt_2_words_0
	/* Round: 1 cycle */
	mov r23, r24
	/* Return: 4 cycles */
	ret
.size speck_64_128_encrypt_2_words, . - speck_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r26, r27.
 */
.section .text.speck_64_128_write,"ax",%progbits
.balign 2
.type speck_64_128_write, %function
speck_64_128_write:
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
.size speck_64_128_write, . - speck_64_128_write

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 */
.section .text.speck_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type speck_64_128_decrypt_2_words, %function
speck_64_128_decrypt_2_words:
	/* Mode: 6 cycles */
	mov r24, r19
	adiw r30, 63
	adiw r30, 45
	ldi r25, 0x1b
	/* Round: 1 cycle */
	ldi r27, 0x20
	/* Mode: 1 cycle */
	mov r19, r24
.Lspeck_64_128_decrypt_2_words_0:
	mov r24, r16
	mov r26, r18
	mov r0, r21
	mov r21, r20
	mov r20, r23
	mov r23, r22
	mov r22, r0
	/* Round: 34 cycles */
	eor r24, r21
	eor r17, r22
	eor r26, r23
	eor r19, r20
	mul r17, r27
	movw r16, r0
	mul r19, r27
	movw r18, r0
	mul r26, r27
	or r18, r1
	or r17, r0
	mul r24, r27
	or r16, r1
	or r19, r0
	ld r26, -Z
	ld r24, -Z
	ld r0, -Z
	ld r1, -Z
	eor r21, r1
	eor r22, r0
	eor r23, r24
	eor r20, r26
	sub r21, r16
	sbc r22, r17
	sbc r23, r18
	sbc r20, r19
	dec r25
	brne .Lspeck_64_128_decrypt_2_words_0
	/* Return: 4 cycles */
	ret
.size speck_64_128_decrypt_2_words, . - speck_64_128_decrypt_2_words
