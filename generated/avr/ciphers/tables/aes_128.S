/*
 * AES-128 for avr: 128-bit block, 128-bit key, 10 rounds (FIPS 197).
 * Variant: tables in flash, words [s2 s1 s0], loops unrolled 2 or 4 times, 4 shared subroutines. No branch
 *     depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on avr takes the same time at every
 *     address.
 * Written by: slicesmith cipher aes-128 --isa avr --tables
 *
 * Its kernels were found by:
 * slicesmith linear '1101100;1011010;0111001;1110111' --isa avr --outputs any --seed 0 --steps 300000
 *     --fresh
 * slicesmith linear '1110110100;0111101010;1101110001;1011101111' --isa avr --outputs any --seed 0 --steps
 *     300000 --fresh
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
 * void aes_128_set_key(aes_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.aes_128_set_key,"ax",%progbits
.balign 2
.global aes_128_set_key
.type aes_128_set_key, %function
aes_128_set_key:
	/* Entry: 22 cycles */
	push r29
	push r28
	push r17
	push r16
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r28, r24
	movw r30, r22
	/* Key schedule: 67 cycles */
	ld r26, Z+
	ld r20, Z+
	ld r7, Z+
	ld r2, Z+
	ld r5, Z+
	ld r19, Z+
	ld r23, Z+
	ld r25, Z+
	ld r24, Z+
	ld r4, Z+
	ld r18, Z+
	ld r22, Z+
	ld r0, Z+
	ld r1, Z+
	ld r6, Z+
	ld r3, Z+
	st Y+, r3
	st Y+, r6
	st Y+, r1
	st Y+, r0
	st Y+, r22
	st Y+, r18
	st Y+, r4
	st Y+, r24
	st Y+, r25
	st Y+, r23
	st Y+, r19
	st Y+, r5
	st Y+, r2
	st Y+, r7
	st Y+, r20
	st Y+, r26
	ldi r30, lo8(aes_128_constants_1)
	ldi r31, hi8(aes_128_constants_1)
	ldi r21, 0xa
.Laes_128_set_key_0:
	movw r16, r30
	/* Key schedule: 70 cycles */
	ldi r31, hi8(aes_128_look_up_1)
	mov r30, r0
	lpm r27, Z
	eor r2, r27
	eor r25, r2
	eor r22, r25
	mov r30, r3
	lpm r27, Z
	eor r3, r22
	eor r7, r27
	eor r23, r7
	eor r18, r23
	mov r30, r6
	lpm r27, Z
	eor r6, r18
	eor r20, r27
	eor r19, r20
	eor r4, r19
	mov r30, r1
	lpm r27, Z
	eor r1, r4
	movw r30, r16
	lpm r16, Z+
	eor r26, r16
	eor r26, r27
	eor r5, r26
	eor r24, r5
	eor r0, r24
	st Y+, r3
	st Y+, r6
	st Y+, r1
	st Y+, r0
	st Y+, r22
	st Y+, r18
	st Y+, r4
	st Y+, r24
	st Y+, r25
	st Y+, r23
	st Y+, r19
	st Y+, r5
	st Y+, r2
	st Y+, r7
	st Y+, r20
	st Y+, r26
	dec r21
	brne .Laes_128_set_key_0
	/* Return: 25 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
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
	/* Entry: 32 cycles */
	push r29
	push r28
	push r17
	push r16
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
	/* Mode: 19 cycles */
	movw r26, r22
	movw r12, r24
	call aes_128_read
	movw r28, r26
	movw r26, r12
	call aes_128_encrypt_16_words
	movw r26, r28
	sbiw r26, 16
	call aes_128_write
	/* Return: 37 cycles */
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
	/* Entry: 30 cycles */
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
	push r5
	push r4
	push r3
	push r2
	/* Mode: 18 cycles */
	movw r26, r22
	movw r30, r24
	call aes_128_read
	movw r28, r26
	call aes_128_decrypt_16_words
	movw r26, r28
	sbiw r26, 16
	call aes_128_write
	/* Return: 35 cycles */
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
	/* Entry: 67 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r6, r20
	movw r30, r18
	std Y+7, r25
	std Y+8, r24
	sbiw r30, 0
	breq .Laes_128_cbc_encrypt_end
	/* Mode: 18 cycles */
	movw r26, r22
	call aes_128_read
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	std Y+9, r27
	std Y+10, r26
	movw r26, r6
.Laes_128_cbc_encrypt_0:
	movw r10, r18
	movw r6, r20
	movw r14, r22
	movw r12, r24
	/* Mode: 63 cycles */
	std Y+5, r31
	std Y+6, r30
	movw r8, r0
	movw r30, r16
	call aes_128_read
	eor r18, r10
	eor r19, r11
	eor r20, r6
	eor r21, r7
	eor r22, r14
	eor r23, r15
	eor r24, r12
	eor r25, r13
	eor r0, r8
	eor r1, r9
	eor r16, r30
	eor r17, r31
	ldd r11, Y+1
	eor r2, r11
	ldd r7, Y+2
	eor r3, r7
	ldd r6, Y+3
	eor r4, r6
	ldd r9, Y+4
	eor r5, r9
	ldd r8, Y+8
	ldd r9, Y+7
	movw r14, r26
	movw r26, r8
	call aes_128_encrypt_16_words
	movw r26, r14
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
	ldd r26, Y+10
	ldd r27, Y+9
	sbiw r26, 16
	call aes_128_write
.Laes_128_cbc_encrypt_end:
	/* Return: 61 cycles */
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
	push r16
	in r28, 0x3d
	in r29, 0x3e
	movw r30, r18
	std Y+3, r22
	std Y+4, r25
	std Y+5, r24
	sbiw r30, 0
	breq .Laes_128_cbc_decrypt_end
	movw r26, r20
	mov r14, r23
.Laes_128_cbc_decrypt_1:
	/* Entry: 4 cycles */
	std Y+1, r31
	std Y+2, r30
	/* Mode: 24 cycles */
	call aes_128_read
	mov r13, r26
	mov r15, r27
	ldd r30, Y+5
	ldd r31, Y+4
	call aes_128_decrypt_16_words
	mov r26, r13
	mov r27, r15
	sbiw r26, 16
	ldi r30, 4
	ldd r6, Y+3
	mov r31, r14
	mov r11, r30
	mov r30, r6
.Laes_128_cbc_decrypt_0:
	movw r6, r18
	movw r18, r22
	movw r22, r0
	movw r0, r2
	movw r2, r20
	movw r20, r24
	movw r24, r16
	mov r16, r4
	/* Mode: 40 cycles */
	ldd r17, Z+0
	eor r17, r6
	ld r10, X
	st Z+, r10
	st X+, r17
	ldd r4, Z+0
	eor r4, r7
	ld r6, X
	st Z+, r6
	st X+, r4
	ldd r8, Z+0
	eor r8, r2
	ld r6, X
	st Z+, r6
	st X+, r8
	ldd r17, Z+0
	eor r3, r17
	ld r2, X
	st Z+, r2
	st X+, r3
	mov r17, r5
	mov r2, r5
	mov r3, r5
	mov r4, r5
	dec r11
	brne .Laes_128_cbc_decrypt_0
	/* Mode: 4 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 1
	brne .Laes_128_cbc_decrypt_1
.Laes_128_cbc_decrypt_end:
	/* Return: 51 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	std Y+1, r19
	std Y+2, r18
	std Y+3, r23
	std Y+4, r22
	std Y+5, r25
	std Y+6, r24
	movw r26, r18
	sbiw r26, 0
	brne .Laes_128_ctr_on0
	rjmp .Laes_128_ctr_end
.Laes_128_ctr_on0:
	/* Entry: 1 cycle */
	movw r30, r20
.Laes_128_ctr_2:
	movw r14, r30
	/* Mode: 11 cycles */
	ldd r26, Y+4
	ldd r27, Y+3
	call aes_128_read
	ldi r31, 1
	ldi r30, 8
	clr r8
.Laes_128_ctr_0:
	/* Mode: 14 cycles */
	ld r10, -X
	add r31, r10
	mov r11, r8
	adc r11, r8
	st X, r31
	ld r6, -X
	add r6, r11
	mov r31, r8
	adc r31, r8
	st X, r6
	dec r30
	brne .Laes_128_ctr_0
	/* Mode: 19 cycles */
	std Y+3, r27
	std Y+4, r26
	ldd r26, Y+6
	ldd r27, Y+5
	call aes_128_encrypt_16_words
	movw r12, r16
	ldi r17, 4
	movw r30, r14
	ldd r26, Y+2
	ldd r27, Y+1
.Laes_128_ctr_1:
	movw r8, r18
	movw r10, r20
	movw r18, r22
	movw r20, r24
	movw r22, r0
	movw r24, r12
	movw r0, r2
	mov r12, r4
	/* Mode: 36 cycles */
	ldd r16, Z+0
	eor r8, r16
	st Z+, r8
	sbiw r26, 1
	breq .Laes_128_ctr_end
	ldd r14, Z+0
	eor r14, r9
	st Z+, r14
	sbiw r26, 1
	breq .Laes_128_ctr_end
	ldd r8, Z+0
	eor r8, r10
	st Z+, r8
	sbiw r26, 1
	breq .Laes_128_ctr_end
	ldd r2, Z+0
	eor r2, r11
	st Z+, r2
	sbiw r26, 1
	breq .Laes_128_ctr_end
	mov r13, r5
	mov r2, r5
	mov r3, r5
	mov r4, r5
	dec r17
	brne .Laes_128_ctr_1
	/* Mode: 4 cycles */
	std Y+1, r27
	std Y+2, r26
	rjmp .Laes_128_ctr_2
.Laes_128_ctr_end:
	/* Return: 53 cycles */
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.aes_128_encrypt_16_words,"ax",%progbits
.balign 2
.type aes_128_encrypt_16_words, %function
aes_128_encrypt_16_words:
	/* Mode: 2 cycles */
	movw r12, r22
	mov r6, r17
	/* Slicing: 9 cycles */
	mov r30, r26
	subi r26, 0x70
	mov r8, r24
	mov r9, r20
	mov r24, r19
	mov r19, r5
	mov r5, r4
	mov r4, r26
	mov r26, r30
.Laes_128_encrypt_16_words_0:
	/* S-boxes: 97 cycles */
	ldi r31, hi8(aes_128_look_up_1)
	ld r30, X+
	eor r30, r19
	lpm r22, Z
	ld r30, X+
	eor r30, r5
	lpm r17, Z
	ld r30, X+
	eor r30, r3
	lpm r20, Z
	ld r30, X+
	eor r30, r2
	lpm r5, Z
	ld r30, X+
	eor r30, r6
	lpm r3, Z
	ld r30, X+
	eor r30, r16
	lpm r10, Z
	ld r30, X+
	eor r30, r1
	lpm r23, Z
	ld r30, X+
	eor r30, r0
	lpm r16, Z
	ld r30, X+
	eor r30, r25
	lpm r1, Z
	ld r30, X+
	eor r30, r8
	lpm r19, Z
	ld r30, X+
	eor r30, r13
	lpm r11, Z
	ld r30, X+
	eor r30, r12
	lpm r8, Z
	ld r30, X+
	eor r30, r21
	lpm r13, Z
	ld r30, X+
	eor r30, r9
	lpm r21, Z
	ld r30, X+
	eor r30, r24
	lpm r0, Z
	ld r30, X+
	eor r30, r18
	lpm r9, Z
	/* Mixing: 107 cycles */
	ldi r31, hi8(aes_128_look_up_2)
	mov r30, r3
	mov r24, r19
	eor r30, r5
	lpm r12, Z
	mov r30, r24
	eor r30, r3
	lpm r25, Z
	mov r30, r0
	mov r24, r1
	eor r30, r19
	lpm r2, Z
	eor r25, r0
	eor r19, r5
	eor r2, r19
	eor r19, r12
	eor r5, r25
	eor r5, r3
	eor r3, r2
	eor r2, r5
	eor r2, r12
	eor r19, r0
	eor r24, r16
	mov r30, r24
	lpm r0, Z
	mov r30, r21
	movw r6, r20
	eor r30, r1
	lpm r21, Z
	mov r30, r20
	eor r30, r7
	lpm r24, Z
	eor r21, r6
	eor r7, r16
	eor r24, r7
	eor r7, r0
	eor r16, r21
	eor r16, r1
	eor r1, r24
	eor r24, r16
	eor r0, r24
	eor r6, r7
	mov r30, r13
	mov r24, r17
	eor r30, r8
	lpm r18, Z
	eor r24, r13
	mov r30, r24
	lpm r7, Z
	movw r24, r22
	eor r23, r17
	mov r30, r23
	lpm r12, Z
	eor r7, r25
	eor r17, r8
	eor r12, r17
	eor r17, r18
	eor r8, r7
	eor r8, r13
	eor r13, r12
	eor r12, r8
	eor r12, r18
	eor r25, r17
	mov r30, r22
	eor r30, r9
	lpm r18, Z
	mov r30, r10
	movw r20, r10
	eor r30, r24
	lpm r22, Z
	mov r30, r11
	eor r30, r20
	lpm r10, Z
	eor r22, r21
	eor r20, r9
	eor r10, r20
	eor r20, r18
	eor r9, r22
	eor r9, r24
	eor r24, r10
	eor r10, r9
	eor r18, r10
	eor r21, r20
	cpse r26, r4
	rjmp .Laes_128_encrypt_16_words_0
	/* S-boxes: 97 cycles */
	ldi r31, hi8(aes_128_look_up_1)
	ld r30, X+
	eor r30, r19
	lpm r11, Z
	ld r30, X+
	eor r30, r5
	lpm r7, Z
	ld r30, X+
	eor r30, r3
	lpm r10, Z
	ld r30, X+
	eor r30, r2
	lpm r2, Z
	ld r30, X+
	eor r30, r6
	lpm r5, Z
	ld r30, X+
	eor r30, r16
	lpm r20, Z
	ld r30, X+
	eor r30, r1
	lpm r23, Z
	ld r30, X+
	eor r30, r0
	lpm r0, Z
	ld r30, X+
	eor r30, r25
	lpm r25, Z
	ld r30, X+
	eor r30, r8
	lpm r4, Z
	ld r30, X+
	eor r30, r13
	lpm r19, Z
	ld r30, X+
	eor r30, r12
	lpm r22, Z
	ld r30, X+
	eor r30, r21
	lpm r13, Z
	ld r30, X+
	eor r30, r9
	lpm r16, Z
	ld r30, X+
	eor r30, r24
	lpm r24, Z
	ld r30, X+
	eor r30, r18
	lpm r18, Z
	/* Key addition: 48 cycles */
	ld r17, X+
	eor r5, r17
	ld r30, X+
	eor r4, r30
	ld r3, X+
	eor r3, r24
	ld r1, X+
	eor r2, r1
	ld r17, X+
	eor r17, r25
	ld r6, X+
	eor r16, r6
	ld r1, X+
	eor r1, r10
	ld r21, X+
	eor r0, r21
	ld r25, X+
	eor r25, r13
	ld r24, X+
	eor r24, r7
	ld r30, X+
	eor r23, r30
	ld r10, X+
	eor r22, r10
	ld r21, X+
	eor r21, r11
	ld r30, X+
	eor r20, r30
	ld r7, X+
	eor r19, r7
	ld r31, X+
	eor r18, r31
	/* Return: 4 cycles */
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.aes_128_decrypt_16_words,"ax",%progbits
.balign 2
.type aes_128_decrypt_16_words, %function
aes_128_decrypt_16_words:
	/* Mode: 1 cycle */
	mov r10, r1
	/* Key addition: 50 cycles */
	subi r30, 0x50
	sbci r31, 0xff
	ld r26, -Z
	eor r18, r26
	ld r9, -Z
	eor r19, r9
	ld r9, -Z
	eor r9, r20
	ld r12, -Z
	eor r12, r21
	ld r21, -Z
	eor r21, r22
	ld r1, -Z
	eor r1, r23
	ld r23, -Z
	eor r23, r24
	ld r7, -Z
	eor r25, r7
	ld r6, -Z
	eor r0, r6
	ld r20, -Z
	eor r20, r10
	ld r11, -Z
	eor r11, r16
	ld r10, -Z
	eor r10, r17
	ld r8, -Z
	eor r8, r2
	ld r6, -Z
	eor r6, r3
	ld r7, -Z
	eor r7, r4
	ld r17, -Z
	eor r17, r5
	/* Permutation: 3 cycles */
	movw r26, r30
	mov r22, r30
	subi r22, 0x90
.Laes_128_decrypt_16_words_0:
	mov r30, r12
	/* S-boxes: 64 cycles */
	ldi r31, hi8(aes_128_look_up_3)
	lpm r5, Z
	mov r30, r23
	lpm r3, Z
	mov r30, r20
	lpm r16, Z
	mov r30, r8
	lpm r8, Z
	mov r30, r17
	lpm r2, Z
	mov r30, r9
	lpm r17, Z
	mov r30, r1
	lpm r20, Z
	mov r30, r0
	lpm r9, Z
	mov r30, r10
	lpm r24, Z
	mov r30, r7
	lpm r10, Z
	mov r30, r19
	lpm r0, Z
	mov r30, r21
	lpm r1, Z
	mov r30, r25
	lpm r12, Z
	mov r30, r11
	lpm r25, Z
	mov r30, r6
	lpm r6, Z
	mov r30, r18
	lpm r7, Z
	/* Key addition: 48 cycles */
	ld r31, -X
	eor r7, r31
	ld r21, -X
	eor r6, r21
	ld r31, -X
	eor r25, r31
	ld r31, -X
	eor r12, r31
	ld r19, -X
	eor r1, r19
	ld r19, -X
	eor r0, r19
	ld r23, -X
	eor r23, r10
	ld r21, -X
	eor r21, r24
	ld r24, -X
	eor r24, r9
	ld r11, -X
	eor r20, r11
	ld r10, -X
	eor r17, r10
	ld r9, -X
	eor r2, r9
	ld r11, -X
	eor r8, r11
	ld r30, -X
	eor r16, r30
	ld r19, -X
	eor r3, r19
	ld r4, -X
	eor r4, r5
	/* Mixing: 208 cycles */
	mov r11, r25
	mov r30, r6
	eor r11, r7
	eor r30, r11
	ldi r31, hi8(aes_128_look_up_4)
	eor r30, r12
	lpm r9, Z
	ldi r31, hi8(aes_128_look_up_5)
	mov r30, r11
	lpm r11, Z
	mov r30, r6
	mov r5, r25
	eor r30, r12
	lpm r10, Z
	ldi r31, hi8(aes_128_look_up_2)
	eor r5, r12
	mov r30, r5
	lpm r19, Z
	mov r30, r25
	mov r18, r7
	eor r30, r6
	lpm r5, Z
	mov r30, r18
	eor r30, r6
	lpm r18, Z
	eor r10, r6
	eor r5, r10
	eor r12, r19
	eor r19, r5
	eor r9, r12
	eor r19, r7
	eor r6, r18
	eor r18, r9
	eor r9, r19
	eor r18, r5
	eor r18, r25
	eor r19, r18
	eor r19, r11
	eor r12, r6
	eor r12, r19
	mov r30, r1
	movw r10, r0
	eor r0, r21
	eor r30, r0
	ldi r31, hi8(aes_128_look_up_4)
	eor r30, r23
	lpm r1, Z
	ldi r31, hi8(aes_128_look_up_5)
	mov r30, r0
	lpm r6, Z
	mov r30, r11
	mov r0, r10
	eor r30, r23
	lpm r25, Z
	ldi r31, hi8(aes_128_look_up_2)
	mov r30, r0
	eor r30, r23
	lpm r5, Z
	mov r30, r10
	mov r0, r21
	eor r30, r11
	lpm r7, Z
	mov r30, r0
	eor r30, r11
	lpm r0, Z
	eor r25, r11
	eor r25, r7
	eor r23, r5
	eor r5, r25
	eor r1, r23
	eor r21, r5
	eor r11, r0
	eor r0, r1
	eor r1, r21
	eor r25, r0
	eor r25, r10
	eor r21, r25
	eor r21, r6
	eor r23, r11
	eor r23, r21
	mov r11, r24
	mov r30, r2
	eor r11, r17
	eor r30, r11
	ldi r31, hi8(aes_128_look_up_4)
	eor r30, r20
	lpm r0, Z
	ldi r31, hi8(aes_128_look_up_5)
	mov r30, r11
	lpm r6, Z
	mov r30, r2
	mov r7, r24
	eor r30, r20
	lpm r5, Z
	ldi r31, hi8(aes_128_look_up_2)
	eor r7, r20
	mov r30, r7
	lpm r10, Z
	mov r30, r24
	mov r11, r17
	eor r30, r2
	lpm r7, Z
	mov r30, r11
	eor r30, r2
	lpm r11, Z
	eor r5, r2
	eor r5, r7
	eor r20, r10
	eor r10, r5
	eor r0, r20
	eor r10, r17
	eor r2, r11
	eor r11, r0
	eor r0, r10
	eor r11, r5
	eor r11, r24
	eor r10, r11
	eor r10, r6
	eor r20, r2
	eor r20, r10
	mov r7, r4
	mov r30, r3
	eor r7, r16
	eor r30, r7
	ldi r31, hi8(aes_128_look_up_4)
	eor r30, r8
	lpm r17, Z
	ldi r31, hi8(aes_128_look_up_5)
	mov r30, r7
	lpm r24, Z
	mov r30, r3
	mov r7, r4
	eor r30, r8
	lpm r6, Z
	ldi r31, hi8(aes_128_look_up_2)
	eor r7, r8
	mov r30, r7
	lpm r7, Z
	mov r30, r4
	mov r5, r16
	eor r30, r3
	lpm r2, Z
	eor r5, r3
	mov r30, r5
	lpm r31, Z
	eor r6, r3
	eor r6, r2
	eor r8, r7
	eor r7, r6
	eor r17, r8
	eor r7, r16
	eor r3, r31
	eor r31, r17
	eor r17, r7
	eor r6, r31
	eor r6, r4
	eor r7, r6
	eor r7, r24
	eor r8, r3
	eor r8, r7
	cpse r26, r22
	rjmp .Laes_128_decrypt_16_words_0
	/* Mixing: 1 cycle */
	mov r30, r12
	/* S-boxes: 64 cycles */
	ldi r31, hi8(aes_128_look_up_3)
	lpm r12, Z
	mov r30, r23
	lpm r4, Z
	mov r30, r20
	lpm r3, Z
	mov r30, r8
	lpm r2, Z
	mov r30, r17
	lpm r5, Z
	mov r30, r9
	lpm r16, Z
	mov r30, r1
	lpm r1, Z
	mov r30, r0
	lpm r0, Z
	mov r30, r10
	lpm r8, Z
	mov r30, r7
	lpm r24, Z
	mov r30, r19
	lpm r10, Z
	mov r30, r21
	lpm r22, Z
	mov r30, r25
	lpm r21, Z
	mov r30, r11
	lpm r20, Z
	mov r30, r6
	lpm r19, Z
	mov r30, r18
	lpm r18, Z
	/* Key addition: 48 cycles */
	ld r25, -X
	eor r18, r25
	ld r17, -X
	eor r19, r17
	ld r23, -X
	eor r20, r23
	ld r17, -X
	eor r21, r17
	ld r17, -X
	eor r22, r17
	ld r23, -X
	eor r23, r10
	ld r7, -X
	eor r24, r7
	ld r25, -X
	eor r25, r8
	ld r11, -X
	eor r0, r11
	ld r31, -X
	eor r1, r31
	ld r9, -X
	eor r16, r9
	ld r17, -X
	eor r17, r5
	ld r11, -X
	eor r2, r11
	ld r31, -X
	eor r3, r31
	ld r8, -X
	eor r4, r8
	ld r5, -X
	eor r5, r12
	/* Return: 4 cycles */
	ret
.size aes_128_decrypt_16_words, . - aes_128_decrypt_16_words

.section .progmem.gcc_data.aes_128_look_up_1,"a",%progbits
.balign 256
.type aes_128_look_up_1, %object
aes_128_look_up_1:
	.byte 0x63, 0x7c, 0x77, 0x7b, 0xf2, 0x6b, 0x6f, 0xc5, 0x30, 0x01, 0x67, 0x2b, 0xfe, 0xd7, 0xab, 0x76
	.byte 0xca, 0x82, 0xc9, 0x7d, 0xfa, 0x59, 0x47, 0xf0, 0xad, 0xd4, 0xa2, 0xaf, 0x9c, 0xa4, 0x72, 0xc0
	.byte 0xb7, 0xfd, 0x93, 0x26, 0x36, 0x3f, 0xf7, 0xcc, 0x34, 0xa5, 0xe5, 0xf1, 0x71, 0xd8, 0x31, 0x15
	.byte 0x04, 0xc7, 0x23, 0xc3, 0x18, 0x96, 0x05, 0x9a, 0x07, 0x12, 0x80, 0xe2, 0xeb, 0x27, 0xb2, 0x75
	.byte 0x09, 0x83, 0x2c, 0x1a, 0x1b, 0x6e, 0x5a, 0xa0, 0x52, 0x3b, 0xd6, 0xb3, 0x29, 0xe3, 0x2f, 0x84
	.byte 0x53, 0xd1, 0x00, 0xed, 0x20, 0xfc, 0xb1, 0x5b, 0x6a, 0xcb, 0xbe, 0x39, 0x4a, 0x4c, 0x58, 0xcf
	.byte 0xd0, 0xef, 0xaa, 0xfb, 0x43, 0x4d, 0x33, 0x85, 0x45, 0xf9, 0x02, 0x7f, 0x50, 0x3c, 0x9f, 0xa8
	.byte 0x51, 0xa3, 0x40, 0x8f, 0x92, 0x9d, 0x38, 0xf5, 0xbc, 0xb6, 0xda, 0x21, 0x10, 0xff, 0xf3, 0xd2
	.byte 0xcd, 0x0c, 0x13, 0xec, 0x5f, 0x97, 0x44, 0x17, 0xc4, 0xa7, 0x7e, 0x3d, 0x64, 0x5d, 0x19, 0x73
	.byte 0x60, 0x81, 0x4f, 0xdc, 0x22, 0x2a, 0x90, 0x88, 0x46, 0xee, 0xb8, 0x14, 0xde, 0x5e, 0x0b, 0xdb
	.byte 0xe0, 0x32, 0x3a, 0x0a, 0x49, 0x06, 0x24, 0x5c, 0xc2, 0xd3, 0xac, 0x62, 0x91, 0x95, 0xe4, 0x79
	.byte 0xe7, 0xc8, 0x37, 0x6d, 0x8d, 0xd5, 0x4e, 0xa9, 0x6c, 0x56, 0xf4, 0xea, 0x65, 0x7a, 0xae, 0x08
	.byte 0xba, 0x78, 0x25, 0x2e, 0x1c, 0xa6, 0xb4, 0xc6, 0xe8, 0xdd, 0x74, 0x1f, 0x4b, 0xbd, 0x8b, 0x8a
	.byte 0x70, 0x3e, 0xb5, 0x66, 0x48, 0x03, 0xf6, 0x0e, 0x61, 0x35, 0x57, 0xb9, 0x86, 0xc1, 0x1d, 0x9e
	.byte 0xe1, 0xf8, 0x98, 0x11, 0x69, 0xd9, 0x8e, 0x94, 0x9b, 0x1e, 0x87, 0xe9, 0xce, 0x55, 0x28, 0xdf
	.byte 0x8c, 0xa1, 0x89, 0x0d, 0xbf, 0xe6, 0x42, 0x68, 0x41, 0x99, 0x2d, 0x0f, 0xb0, 0x54, 0xbb, 0x16
.size aes_128_look_up_1, . - aes_128_look_up_1
.section .debug_aes_128_look_up_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, aes_128_look_up_1+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.aes_128_look_up_2,"a",%progbits
.balign 256
.type aes_128_look_up_2, %object
aes_128_look_up_2:
	.byte 0x00, 0x02, 0x04, 0x06, 0x08, 0x0a, 0x0c, 0x0e, 0x10, 0x12, 0x14, 0x16, 0x18, 0x1a, 0x1c, 0x1e
	.byte 0x20, 0x22, 0x24, 0x26, 0x28, 0x2a, 0x2c, 0x2e, 0x30, 0x32, 0x34, 0x36, 0x38, 0x3a, 0x3c, 0x3e
	.byte 0x40, 0x42, 0x44, 0x46, 0x48, 0x4a, 0x4c, 0x4e, 0x50, 0x52, 0x54, 0x56, 0x58, 0x5a, 0x5c, 0x5e
	.byte 0x60, 0x62, 0x64, 0x66, 0x68, 0x6a, 0x6c, 0x6e, 0x70, 0x72, 0x74, 0x76, 0x78, 0x7a, 0x7c, 0x7e
	.byte 0x80, 0x82, 0x84, 0x86, 0x88, 0x8a, 0x8c, 0x8e, 0x90, 0x92, 0x94, 0x96, 0x98, 0x9a, 0x9c, 0x9e
	.byte 0xa0, 0xa2, 0xa4, 0xa6, 0xa8, 0xaa, 0xac, 0xae, 0xb0, 0xb2, 0xb4, 0xb6, 0xb8, 0xba, 0xbc, 0xbe
	.byte 0xc0, 0xc2, 0xc4, 0xc6, 0xc8, 0xca, 0xcc, 0xce, 0xd0, 0xd2, 0xd4, 0xd6, 0xd8, 0xda, 0xdc, 0xde
	.byte 0xe0, 0xe2, 0xe4, 0xe6, 0xe8, 0xea, 0xec, 0xee, 0xf0, 0xf2, 0xf4, 0xf6, 0xf8, 0xfa, 0xfc, 0xfe
	.byte 0x1b, 0x19, 0x1f, 0x1d, 0x13, 0x11, 0x17, 0x15, 0x0b, 0x09, 0x0f, 0x0d, 0x03, 0x01, 0x07, 0x05
	.byte 0x3b, 0x39, 0x3f, 0x3d, 0x33, 0x31, 0x37, 0x35, 0x2b, 0x29, 0x2f, 0x2d, 0x23, 0x21, 0x27, 0x25
	.byte 0x5b, 0x59, 0x5f, 0x5d, 0x53, 0x51, 0x57, 0x55, 0x4b, 0x49, 0x4f, 0x4d, 0x43, 0x41, 0x47, 0x45
	.byte 0x7b, 0x79, 0x7f, 0x7d, 0x73, 0x71, 0x77, 0x75, 0x6b, 0x69, 0x6f, 0x6d, 0x63, 0x61, 0x67, 0x65
	.byte 0x9b, 0x99, 0x9f, 0x9d, 0x93, 0x91, 0x97, 0x95, 0x8b, 0x89, 0x8f, 0x8d, 0x83, 0x81, 0x87, 0x85
	.byte 0xbb, 0xb9, 0xbf, 0xbd, 0xb3, 0xb1, 0xb7, 0xb5, 0xab, 0xa9, 0xaf, 0xad, 0xa3, 0xa1, 0xa7, 0xa5
	.byte 0xdb, 0xd9, 0xdf, 0xdd, 0xd3, 0xd1, 0xd7, 0xd5, 0xcb, 0xc9, 0xcf, 0xcd, 0xc3, 0xc1, 0xc7, 0xc5
	.byte 0xfb, 0xf9, 0xff, 0xfd, 0xf3, 0xf1, 0xf7, 0xf5, 0xeb, 0xe9, 0xef, 0xed, 0xe3, 0xe1, 0xe7, 0xe5
.size aes_128_look_up_2, . - aes_128_look_up_2
.section .debug_aes_128_look_up_2_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, aes_128_look_up_2+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.aes_128_look_up_3,"a",%progbits
.balign 256
.type aes_128_look_up_3, %object
aes_128_look_up_3:
	.byte 0x52, 0x09, 0x6a, 0xd5, 0x30, 0x36, 0xa5, 0x38, 0xbf, 0x40, 0xa3, 0x9e, 0x81, 0xf3, 0xd7, 0xfb
	.byte 0x7c, 0xe3, 0x39, 0x82, 0x9b, 0x2f, 0xff, 0x87, 0x34, 0x8e, 0x43, 0x44, 0xc4, 0xde, 0xe9, 0xcb
	.byte 0x54, 0x7b, 0x94, 0x32, 0xa6, 0xc2, 0x23, 0x3d, 0xee, 0x4c, 0x95, 0x0b, 0x42, 0xfa, 0xc3, 0x4e
	.byte 0x08, 0x2e, 0xa1, 0x66, 0x28, 0xd9, 0x24, 0xb2, 0x76, 0x5b, 0xa2, 0x49, 0x6d, 0x8b, 0xd1, 0x25
	.byte 0x72, 0xf8, 0xf6, 0x64, 0x86, 0x68, 0x98, 0x16, 0xd4, 0xa4, 0x5c, 0xcc, 0x5d, 0x65, 0xb6, 0x92
	.byte 0x6c, 0x70, 0x48, 0x50, 0xfd, 0xed, 0xb9, 0xda, 0x5e, 0x15, 0x46, 0x57, 0xa7, 0x8d, 0x9d, 0x84
	.byte 0x90, 0xd8, 0xab, 0x00, 0x8c, 0xbc, 0xd3, 0x0a, 0xf7, 0xe4, 0x58, 0x05, 0xb8, 0xb3, 0x45, 0x06
	.byte 0xd0, 0x2c, 0x1e, 0x8f, 0xca, 0x3f, 0x0f, 0x02, 0xc1, 0xaf, 0xbd, 0x03, 0x01, 0x13, 0x8a, 0x6b
	.byte 0x3a, 0x91, 0x11, 0x41, 0x4f, 0x67, 0xdc, 0xea, 0x97, 0xf2, 0xcf, 0xce, 0xf0, 0xb4, 0xe6, 0x73
	.byte 0x96, 0xac, 0x74, 0x22, 0xe7, 0xad, 0x35, 0x85, 0xe2, 0xf9, 0x37, 0xe8, 0x1c, 0x75, 0xdf, 0x6e
	.byte 0x47, 0xf1, 0x1a, 0x71, 0x1d, 0x29, 0xc5, 0x89, 0x6f, 0xb7, 0x62, 0x0e, 0xaa, 0x18, 0xbe, 0x1b
	.byte 0xfc, 0x56, 0x3e, 0x4b, 0xc6, 0xd2, 0x79, 0x20, 0x9a, 0xdb, 0xc0, 0xfe, 0x78, 0xcd, 0x5a, 0xf4
	.byte 0x1f, 0xdd, 0xa8, 0x33, 0x88, 0x07, 0xc7, 0x31, 0xb1, 0x12, 0x10, 0x59, 0x27, 0x80, 0xec, 0x5f
	.byte 0x60, 0x51, 0x7f, 0xa9, 0x19, 0xb5, 0x4a, 0x0d, 0x2d, 0xe5, 0x7a, 0x9f, 0x93, 0xc9, 0x9c, 0xef
	.byte 0xa0, 0xe0, 0x3b, 0x4d, 0xae, 0x2a, 0xf5, 0xb0, 0xc8, 0xeb, 0xbb, 0x3c, 0x83, 0x53, 0x99, 0x61
	.byte 0x17, 0x2b, 0x04, 0x7e, 0xba, 0x77, 0xd6, 0x26, 0xe1, 0x69, 0x14, 0x63, 0x55, 0x21, 0x0c, 0x7d
.size aes_128_look_up_3, . - aes_128_look_up_3
.section .debug_aes_128_look_up_3_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, aes_128_look_up_3+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.aes_128_look_up_4,"a",%progbits
.balign 256
.type aes_128_look_up_4, %object
aes_128_look_up_4:
	.byte 0x00, 0x0c, 0x18, 0x14, 0x30, 0x3c, 0x28, 0x24, 0x60, 0x6c, 0x78, 0x74, 0x50, 0x5c, 0x48, 0x44
	.byte 0xc0, 0xcc, 0xd8, 0xd4, 0xf0, 0xfc, 0xe8, 0xe4, 0xa0, 0xac, 0xb8, 0xb4, 0x90, 0x9c, 0x88, 0x84
	.byte 0x9b, 0x97, 0x83, 0x8f, 0xab, 0xa7, 0xb3, 0xbf, 0xfb, 0xf7, 0xe3, 0xef, 0xcb, 0xc7, 0xd3, 0xdf
	.byte 0x5b, 0x57, 0x43, 0x4f, 0x6b, 0x67, 0x73, 0x7f, 0x3b, 0x37, 0x23, 0x2f, 0x0b, 0x07, 0x13, 0x1f
	.byte 0x2d, 0x21, 0x35, 0x39, 0x1d, 0x11, 0x05, 0x09, 0x4d, 0x41, 0x55, 0x59, 0x7d, 0x71, 0x65, 0x69
	.byte 0xed, 0xe1, 0xf5, 0xf9, 0xdd, 0xd1, 0xc5, 0xc9, 0x8d, 0x81, 0x95, 0x99, 0xbd, 0xb1, 0xa5, 0xa9
	.byte 0xb6, 0xba, 0xae, 0xa2, 0x86, 0x8a, 0x9e, 0x92, 0xd6, 0xda, 0xce, 0xc2, 0xe6, 0xea, 0xfe, 0xf2
	.byte 0x76, 0x7a, 0x6e, 0x62, 0x46, 0x4a, 0x5e, 0x52, 0x16, 0x1a, 0x0e, 0x02, 0x26, 0x2a, 0x3e, 0x32
	.byte 0x5a, 0x56, 0x42, 0x4e, 0x6a, 0x66, 0x72, 0x7e, 0x3a, 0x36, 0x22, 0x2e, 0x0a, 0x06, 0x12, 0x1e
	.byte 0x9a, 0x96, 0x82, 0x8e, 0xaa, 0xa6, 0xb2, 0xbe, 0xfa, 0xf6, 0xe2, 0xee, 0xca, 0xc6, 0xd2, 0xde
	.byte 0xc1, 0xcd, 0xd9, 0xd5, 0xf1, 0xfd, 0xe9, 0xe5, 0xa1, 0xad, 0xb9, 0xb5, 0x91, 0x9d, 0x89, 0x85
	.byte 0x01, 0x0d, 0x19, 0x15, 0x31, 0x3d, 0x29, 0x25, 0x61, 0x6d, 0x79, 0x75, 0x51, 0x5d, 0x49, 0x45
	.byte 0x77, 0x7b, 0x6f, 0x63, 0x47, 0x4b, 0x5f, 0x53, 0x17, 0x1b, 0x0f, 0x03, 0x27, 0x2b, 0x3f, 0x33
	.byte 0xb7, 0xbb, 0xaf, 0xa3, 0x87, 0x8b, 0x9f, 0x93, 0xd7, 0xdb, 0xcf, 0xc3, 0xe7, 0xeb, 0xff, 0xf3
	.byte 0xec, 0xe0, 0xf4, 0xf8, 0xdc, 0xd0, 0xc4, 0xc8, 0x8c, 0x80, 0x94, 0x98, 0xbc, 0xb0, 0xa4, 0xa8
	.byte 0x2c, 0x20, 0x34, 0x38, 0x1c, 0x10, 0x04, 0x08, 0x4c, 0x40, 0x54, 0x58, 0x7c, 0x70, 0x64, 0x68
.size aes_128_look_up_4, . - aes_128_look_up_4
.section .debug_aes_128_look_up_4_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, aes_128_look_up_4+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.aes_128_look_up_5,"a",%progbits
.balign 256
.type aes_128_look_up_5, %object
aes_128_look_up_5:
	.byte 0x00, 0x06, 0x0c, 0x0a, 0x18, 0x1e, 0x14, 0x12, 0x30, 0x36, 0x3c, 0x3a, 0x28, 0x2e, 0x24, 0x22
	.byte 0x60, 0x66, 0x6c, 0x6a, 0x78, 0x7e, 0x74, 0x72, 0x50, 0x56, 0x5c, 0x5a, 0x48, 0x4e, 0x44, 0x42
	.byte 0xc0, 0xc6, 0xcc, 0xca, 0xd8, 0xde, 0xd4, 0xd2, 0xf0, 0xf6, 0xfc, 0xfa, 0xe8, 0xee, 0xe4, 0xe2
	.byte 0xa0, 0xa6, 0xac, 0xaa, 0xb8, 0xbe, 0xb4, 0xb2, 0x90, 0x96, 0x9c, 0x9a, 0x88, 0x8e, 0x84, 0x82
	.byte 0x9b, 0x9d, 0x97, 0x91, 0x83, 0x85, 0x8f, 0x89, 0xab, 0xad, 0xa7, 0xa1, 0xb3, 0xb5, 0xbf, 0xb9
	.byte 0xfb, 0xfd, 0xf7, 0xf1, 0xe3, 0xe5, 0xef, 0xe9, 0xcb, 0xcd, 0xc7, 0xc1, 0xd3, 0xd5, 0xdf, 0xd9
	.byte 0x5b, 0x5d, 0x57, 0x51, 0x43, 0x45, 0x4f, 0x49, 0x6b, 0x6d, 0x67, 0x61, 0x73, 0x75, 0x7f, 0x79
	.byte 0x3b, 0x3d, 0x37, 0x31, 0x23, 0x25, 0x2f, 0x29, 0x0b, 0x0d, 0x07, 0x01, 0x13, 0x15, 0x1f, 0x19
	.byte 0x2d, 0x2b, 0x21, 0x27, 0x35, 0x33, 0x39, 0x3f, 0x1d, 0x1b, 0x11, 0x17, 0x05, 0x03, 0x09, 0x0f
	.byte 0x4d, 0x4b, 0x41, 0x47, 0x55, 0x53, 0x59, 0x5f, 0x7d, 0x7b, 0x71, 0x77, 0x65, 0x63, 0x69, 0x6f
	.byte 0xed, 0xeb, 0xe1, 0xe7, 0xf5, 0xf3, 0xf9, 0xff, 0xdd, 0xdb, 0xd1, 0xd7, 0xc5, 0xc3, 0xc9, 0xcf
	.byte 0x8d, 0x8b, 0x81, 0x87, 0x95, 0x93, 0x99, 0x9f, 0xbd, 0xbb, 0xb1, 0xb7, 0xa5, 0xa3, 0xa9, 0xaf
	.byte 0xb6, 0xb0, 0xba, 0xbc, 0xae, 0xa8, 0xa2, 0xa4, 0x86, 0x80, 0x8a, 0x8c, 0x9e, 0x98, 0x92, 0x94
	.byte 0xd6, 0xd0, 0xda, 0xdc, 0xce, 0xc8, 0xc2, 0xc4, 0xe6, 0xe0, 0xea, 0xec, 0xfe, 0xf8, 0xf2, 0xf4
	.byte 0x76, 0x70, 0x7a, 0x7c, 0x6e, 0x68, 0x62, 0x64, 0x46, 0x40, 0x4a, 0x4c, 0x5e, 0x58, 0x52, 0x54
	.byte 0x16, 0x10, 0x1a, 0x1c, 0x0e, 0x08, 0x02, 0x04, 0x26, 0x20, 0x2a, 0x2c, 0x3e, 0x38, 0x32, 0x34
.size aes_128_look_up_5, . - aes_128_look_up_5
.section .debug_aes_128_look_up_5_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, aes_128_look_up_5+255
.reloc ., R_AVR_8, 255
.byte 0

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
