/*
 * SKINNY-128-128 for avr: 128-bit block, 128-bit key, 40 rounds (Beierle et al., CRYPTO 2016).
 * Variant: tables of the S-boxes in flash, words [s2 s1 s0], loops unrolled 4 times, 4 shared subroutines.
 *     No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on avr takes the same time at every
 *     address.
 * Written by: slicesmith cipher skinny-128-128 --isa avr --tables
 *
 * Its kernels were found by:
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
 * void skinny_128_128_set_key(skinny_128_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.skinny_128_128_set_key,"ax",%progbits
.balign 2
.global skinny_128_128_set_key
.type skinny_128_128_set_key, %function
skinny_128_128_set_key:
	/* Entry: 20 cycles */
	push r29
	push r28
	push r17
	push r16
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r28, r24
	movw r26, r22
	/* Key schedule: 53 cycles */
	ldi r30, 1
	ld r5, X+
	eor r30, r5
	ld r25, X+
	ld r4, X+
	ld r16, X+
	ld r23, X+
	ld r24, X+
	ld r17, X+
	ld r22, X+
	ld r0, X+
	ld r1, X+
	ld r19, X+
	ld r18, X+
	ld r3, X+
	ld r2, X+
	ld r20, X+
	ld r21, X+
	st Y+, r22
	st Y+, r17
	st Y+, r24
	st Y+, r23
	st Y+, r16
	st Y+, r4
	st Y+, r25
	st Y+, r30
	ldi r30, lo8(skinny_128_128_constants_1)
	ldi r31, hi8(skinny_128_128_constants_1)
	ldi r27, 0xf
.Lskinny_128_128_set_key_0:
	mov r26, r25
	mov r25, r21
	mov r21, r22
	mov r22, r18
	mov r18, r16
	mov r16, r2
	mov r2, r24
	mov r24, r20
	mov r20, r17
	mov r17, r3
	mov r3, r23
	mov r23, r19
	mov r19, r4
	mov r4, r0
	mov r0, r5
	mov r5, r1
	mov r1, r26
	/* Slicing keys: 3 cycles */
	lpm r26, Z+
	/* Key schedule: 21 cycles */
	eor r26, r23
	lpm r6, Z+
	eor r6, r5
	st Y+, r22
	st Y+, r17
	st Y+, r24
	st Y+, r26
	st Y+, r16
	st Y+, r4
	st Y+, r25
	st Y+, r6
	dec r27
	brne .Lskinny_128_128_set_key_0
	/* Key schedule: 3 cycles */
	ldi r30, lo8(skinny_128_128_constants_2)
	ldi r31, hi8(skinny_128_128_constants_2)
	ldi r23, 0x18
.Lskinny_128_128_set_key_1:
	/* Key schedule: 44 cycles */
	subi r28, 0x80
	sbci r29, 0
	lpm r3, Z+
	ld r2, Y+
	ld r21, Y+
	ld r5, Y+
	ld r24, Y+
	eor r3, r24
	lpm r26, Z+
	ld r6, Y+
	ld r25, Y+
	ld r18, Y+
	ld r17, Y+
	eor r17, r26
	subi r28, 0x88
	sbci r29, 0xff
	st Y+, r2
	st Y+, r21
	st Y+, r5
	st Y+, r3
	st Y+, r6
	st Y+, r25
	st Y+, r18
	st Y+, r17
	dec r23
	brne .Lskinny_128_128_set_key_1
	/* Return: 23 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size skinny_128_128_set_key, . - skinny_128_128_set_key

/*
 * void skinny_128_128_encrypt(const skinny_128_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.skinny_128_128_encrypt,"ax",%progbits
.balign 2
.global skinny_128_128_encrypt
.type skinny_128_128_encrypt, %function
skinny_128_128_encrypt:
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
	movw r8, r24
	/* Mode: 18 cycles */
	movw r26, r22
	call skinny_128_128_read
	movw r28, r26
	movw r26, r8
	call skinny_128_128_encrypt_16_words
	movw r26, r28
	sbiw r26, 16
	call skinny_128_128_write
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
.size skinny_128_128_encrypt, . - skinny_128_128_encrypt

/*
 * void skinny_128_128_decrypt(const skinny_128_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.skinny_128_128_decrypt,"ax",%progbits
.balign 2
.global skinny_128_128_decrypt
.type skinny_128_128_decrypt, %function
skinny_128_128_decrypt:
	/* Entry: 36 cycles */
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
	/* Mode: 19 cycles */
	movw r26, r22
	movw r30, r24
	call skinny_128_128_read
	movw r28, r26
	movw r26, r30
	call skinny_128_128_decrypt_16_words
	sbiw r28, 16
	movw r26, r28
	call skinny_128_128_write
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
.size skinny_128_128_decrypt, . - skinny_128_128_decrypt

/*
 * void skinny_128_128_cbc_encrypt(const skinny_128_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.skinny_128_128_cbc_encrypt,"ax",%progbits
.balign 2
.global skinny_128_128_cbc_encrypt
.type skinny_128_128_cbc_encrypt, %function
skinny_128_128_cbc_encrypt:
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
	movw r26, r22
	movw r30, r18
	std Y+7, r25
	std Y+8, r24
	sbiw r30, 0
	breq .Lskinny_128_128_cbc_encrypt_end
	/* Mode: 18 cycles */
	movw r14, r20
	call skinny_128_128_read
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	std Y+9, r27
	std Y+10, r26
	movw r26, r14
.Lskinny_128_128_cbc_encrypt_0:
	movw r12, r20
	movw r6, r22
	/* Mode: 65 cycles */
	std Y+5, r31
	std Y+6, r30
	movw r14, r18
	movw r8, r24
	movw r30, r0
	movw r10, r16
	call skinny_128_128_read
	eor r18, r14
	eor r19, r15
	eor r20, r12
	eor r21, r13
	eor r22, r6
	eor r23, r7
	eor r24, r8
	eor r25, r9
	eor r0, r30
	eor r1, r31
	eor r16, r10
	eor r17, r11
	ldd r10, Y+1
	eor r2, r10
	ldd r31, Y+2
	eor r3, r31
	ldd r7, Y+3
	eor r4, r7
	ldd r9, Y+4
	eor r5, r9
	ldd r8, Y+8
	ldd r9, Y+7
	movw r12, r26
	movw r26, r8
	call skinny_128_128_encrypt_16_words
	movw r26, r12
	sbiw r26, 16
	call skinny_128_128_write
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	ldd r30, Y+6
	ldd r31, Y+5
	sbiw r30, 1
	brne .Lskinny_128_128_cbc_encrypt_0
	/* Mode: 10 cycles */
	ldd r26, Y+10
	ldd r27, Y+9
	sbiw r26, 16
	call skinny_128_128_write
.Lskinny_128_128_cbc_encrypt_end:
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
.size skinny_128_128_cbc_encrypt, . - skinny_128_128_cbc_encrypt

/*
 * void skinny_128_128_cbc_decrypt(const skinny_128_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.skinny_128_128_cbc_decrypt,"ax",%progbits
.balign 2
.global skinny_128_128_cbc_decrypt
.type skinny_128_128_cbc_decrypt, %function
skinny_128_128_cbc_decrypt:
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
	in r28, 0x3d
	in r29, 0x3e
	movw r26, r20
	std Y+5, r23
	std Y+6, r22
	std Y+7, r25
	std Y+8, r24
	movw r24, r18
	sbiw r24, 0
	breq .Lskinny_128_128_cbc_decrypt_end
.Lskinny_128_128_cbc_decrypt_1:
	/* Entry: 4 cycles */
	std Y+1, r25
	std Y+2, r24
	/* Mode: 29 cycles */
	call skinny_128_128_read
	std Y+3, r27
	std Y+4, r26
	ldd r26, Y+8
	ldd r27, Y+7
	call skinny_128_128_decrypt_16_words
	ldd r26, Y+4
	ldd r27, Y+3
	sbiw r26, 16
	ldi r31, 4
	ldd r30, Y+6
	ldd r9, Y+5
	mov r7, r31
	mov r31, r9
.Lskinny_128_128_cbc_decrypt_0:
	movw r8, r18
	movw r12, r20
	movw r18, r22
	movw r20, r24
	movw r22, r0
	movw r24, r16
	movw r0, r2
	mov r16, r4
	/* Mode: 40 cycles */
	ldd r14, Z+0
	eor r14, r8
	ld r15, X
	st Z+, r15
	st X+, r14
	ldd r8, Z+0
	eor r9, r8
	ld r2, X
	st Z+, r2
	st X+, r9
	ldd r11, Z+0
	eor r11, r12
	ld r4, X
	st Z+, r4
	st X+, r11
	ldd r9, Z+0
	eor r9, r13
	ld r8, X
	st Z+, r8
	st X+, r9
	mov r17, r5
	mov r2, r5
	mov r3, r5
	mov r4, r5
	dec r7
	brne .Lskinny_128_128_cbc_decrypt_0
	/* Mode: 4 cycles */
	ldd r24, Y+2
	ldd r25, Y+1
	sbiw r24, 1
	brne .Lskinny_128_128_cbc_decrypt_1
.Lskinny_128_128_cbc_decrypt_end:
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
.size skinny_128_128_cbc_decrypt, . - skinny_128_128_cbc_decrypt

/*
 * void skinny_128_128_ctr(const skinny_128_128_key *expanded, uint8_t *counter, uint8_t *data, size_t
 *     bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.skinny_128_128_ctr,"ax",%progbits
.balign 2
.global skinny_128_128_ctr
.type skinny_128_128_ctr, %function
skinny_128_128_ctr:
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
	mov r11, r23
	movw r26, r20
	movw r30, r18
	std Y+1, r22
	std Y+2, r25
	std Y+3, r24
	sbiw r30, 0
	breq .Lskinny_128_128_ctr_end
.Lskinny_128_128_ctr_2:
	movw r14, r26
	/* Mode: 11 cycles */
	ldd r10, Y+1
	movw r26, r10
	call skinny_128_128_read
	movw r12, r30
	ldi r31, 1
	ldi r30, 0x10
	clr r8
.Lskinny_128_128_ctr_0:
	/* Mode: 7 cycles */
	ld r10, -X
	add r10, r31
	mov r31, r8
	adc r31, r8
	st X, r10
	dec r30
	brne .Lskinny_128_128_ctr_0
	/* Mode: 15 cycles */
	mov r11, r27
	std Y+1, r26
	ldd r26, Y+3
	ldd r27, Y+2
	call skinny_128_128_encrypt_16_words
	movw r6, r16
	ldi r17, 4
	movw r26, r14
	movw r30, r12
.Lskinny_128_128_ctr_1:
	movw r12, r20
	movw r20, r24
	movw r24, r6
	mov r6, r4
	movw r14, r2
	movw r2, r18
	movw r18, r22
	movw r22, r0
	movw r0, r14
	/* Mode: 36 cycles */
	ld r14, X
	eor r2, r14
	st X+, r2
	sbiw r30, 1
	breq .Lskinny_128_128_ctr_end
	ld r15, X
	eor r15, r3
	st X+, r15
	sbiw r30, 1
	breq .Lskinny_128_128_ctr_end
	ld r3, X
	eor r3, r12
	st X+, r3
	sbiw r30, 1
	breq .Lskinny_128_128_ctr_end
	ld r3, X
	eor r13, r3
	st X+, r13
	sbiw r30, 1
	breq .Lskinny_128_128_ctr_end
	mov r7, r5
	mov r2, r5
	mov r3, r5
	mov r4, r5
	dec r17
	brne .Lskinny_128_128_ctr_1
	rjmp .Lskinny_128_128_ctr_2
.Lskinny_128_128_ctr_end:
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
.size skinny_128_128_ctr, . - skinny_128_128_ctr

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 */
.section .text.skinny_128_128_read,"ax",%progbits
.balign 2
.type skinny_128_128_read, %function
skinny_128_128_read:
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
.size skinny_128_128_read, . - skinny_128_128_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.skinny_128_128_encrypt_16_words,"ax",%progbits
.balign 2
.type skinny_128_128_encrypt_16_words, %function
skinny_128_128_encrypt_16_words:
	/* Mode: 3 cycles */
	mov r7, r18
	mov r9, r16
	mov r30, r5
	/* Slicing: 1 cycle */
	ldi r18, 0x28
	/* Constants: 1 cycle */
	ldi r16, 2
	/* Slicing: 2 cycles */
	mov r10, r18
	mov r18, r7
.Lskinny_128_128_encrypt_16_words_0:
	mov r5, r21
	movw r6, r18
	mov r18, r4
	mov r4, r20
	/* S-boxes: 64 cycles */
	ldi r31, hi8(skinny_128_128_look_up_1)
	lpm r20, Z
	mov r30, r18
	lpm r19, Z
	mov r30, r3
	lpm r18, Z
	mov r30, r2
	lpm r21, Z
	mov r30, r17
	lpm r2, Z
	mov r30, r9
	lpm r8, Z
	mov r30, r1
	lpm r17, Z
	mov r30, r0
	lpm r9, Z
	mov r30, r25
	lpm r0, Z
	mov r30, r24
	lpm r24, Z
	mov r30, r23
	lpm r23, Z
	mov r30, r22
	lpm r1, Z
	mov r30, r5
	lpm r25, Z
	mov r30, r4
	lpm r4, Z
	mov r30, r7
	lpm r3, Z
	mov r30, r6
	lpm r22, Z
	/* Key addition: 24 cycles */
	ld r7, X+
	eor r0, r7
	ld r5, X+
	eor r5, r24
	ld r7, X+
	eor r7, r23
	ld r23, X+
	eor r1, r23
	ld r24, X+
	eor r25, r24
	ld r24, X+
	eor r24, r4
	ld r23, X+
	eor r23, r3
	ld r6, X+
	eor r22, r6
	/* Constants: 1 cycle */
	eor r9, r16
	/* Mixing: 16 cycles */
	mov r4, r24
	mov r3, r23
	eor r4, r9
	eor r9, r7
	eor r20, r4
	eor r3, r2
	eor r1, r2
	eor r19, r3
	mov r2, r22
	mov r30, r25
	eor r2, r8
	eor r0, r8
	eor r18, r2
	eor r30, r17
	eor r17, r5
	eor r21, r30
	dec r10
	breq .Lskinny_128_128_encrypt_16_words_on0
	rjmp .Lskinny_128_128_encrypt_16_words_0
.Lskinny_128_128_encrypt_16_words_on0:
	/* Mixing: 2 cycles */
	mov r16, r9
	mov r5, r30
	/* Return: 4 cycles */
	ret
.size skinny_128_128_encrypt_16_words, . - skinny_128_128_encrypt_16_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 * Gives r26, r27.
 */
.section .text.skinny_128_128_write,"ax",%progbits
.balign 2
.type skinny_128_128_write, %function
skinny_128_128_write:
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
.size skinny_128_128_write, . - skinny_128_128_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.skinny_128_128_decrypt_16_words,"ax",%progbits
.balign 2
.type skinny_128_128_decrypt_16_words, %function
skinny_128_128_decrypt_16_words:
	/* Mode: 3 cycles */
	mov r7, r18
	mov r6, r21
	mov r15, r0
	/* Slicing: 3 cycles */
	subi r26, 0xc0
	sbci r27, 0xfe
	ldi r18, 0x28
	/* Constants: 1 cycle */
	ldi r21, 2
	/* Slicing: 6 cycles */
	mov r10, r17
	mov r17, r4
	mov r11, r16
	mov r16, r3
	mov r14, r1
	mov r4, r21
.Lskinny_128_128_decrypt_16_words_0:
	mov r3, r5
	movw r8, r14
	movw r12, r24
	movw r0, r22
	movw r22, r10
	mov r30, r20
	/* Mixing: 10 cycles */
	movw r14, r16
	eor r15, r12
	eor r23, r15
	eor r14, r1
	eor r8, r14
	movw r20, r2
	eor r20, r0
	eor r9, r20
	eor r21, r13
	eor r22, r21
	/* S-boxes: 92 cycles */
	ldi r31, hi8(skinny_128_128_look_up_2)
	eor r30, r17
	lpm r5, Z
	mov r30, r16
	eor r30, r19
	lpm r17, Z
	eor r7, r2
	mov r30, r7
	lpm r16, Z
	eor r3, r6
	mov r30, r3
	lpm r2, Z
	mov r30, r14
	lpm r10, Z
	mov r30, r20
	lpm r11, Z
	mov r30, r21
	lpm r14, Z
	eor r15, r4
	mov r30, r15
	lpm r15, Z
	ld r3, -X
	ld r19, -X
	ld r21, -X
	ld r6, -X
	ld r7, -X
	ld r20, -X
	ld r24, -X
	ld r30, -X
	eor r30, r9
	lpm r25, Z
	eor r22, r24
	mov r30, r22
	lpm r24, Z
	eor r20, r23
	mov r30, r20
	lpm r23, Z
	eor r8, r7
	mov r30, r8
	lpm r22, Z
	eor r13, r6
	mov r30, r13
	lpm r6, Z
	mov r30, r12
	eor r30, r21
	lpm r20, Z
	eor r19, r1
	mov r30, r19
	lpm r19, Z
	eor r3, r0
	mov r30, r3
	lpm r7, Z
	dec r18
	breq .Lskinny_128_128_decrypt_16_words_on0
	rjmp .Lskinny_128_128_decrypt_16_words_0
.Lskinny_128_128_decrypt_16_words_on0:
	/* S-boxes: 8 cycles */
	mov r4, r17
	mov r3, r16
	mov r21, r6
	mov r18, r7
	mov r0, r15
	mov r1, r14
	mov r16, r11
	mov r17, r10
	/* Return: 4 cycles */
	ret
.size skinny_128_128_decrypt_16_words, . - skinny_128_128_decrypt_16_words

.section .progmem.gcc_data.skinny_128_128_look_up_1,"a",%progbits
.balign 256
.type skinny_128_128_look_up_1, %object
skinny_128_128_look_up_1:
	.byte 0x65, 0x4c, 0x6a, 0x42, 0x4b, 0x63, 0x43, 0x6b, 0x55, 0x75, 0x5a, 0x7a, 0x53, 0x73, 0x5b, 0x7b
	.byte 0x35, 0x8c, 0x3a, 0x81, 0x89, 0x33, 0x80, 0x3b, 0x95, 0x25, 0x98, 0x2a, 0x90, 0x23, 0x99, 0x2b
	.byte 0xe5, 0xcc, 0xe8, 0xc1, 0xc9, 0xe0, 0xc0, 0xe9, 0xd5, 0xf5, 0xd8, 0xf8, 0xd0, 0xf0, 0xd9, 0xf9
	.byte 0xa5, 0x1c, 0xa8, 0x12, 0x1b, 0xa0, 0x13, 0xa9, 0x05, 0xb5, 0x0a, 0xb8, 0x03, 0xb0, 0x0b, 0xb9
	.byte 0x32, 0x88, 0x3c, 0x85, 0x8d, 0x34, 0x84, 0x3d, 0x91, 0x22, 0x9c, 0x2c, 0x94, 0x24, 0x9d, 0x2d
	.byte 0x62, 0x4a, 0x6c, 0x45, 0x4d, 0x64, 0x44, 0x6d, 0x52, 0x72, 0x5c, 0x7c, 0x54, 0x74, 0x5d, 0x7d
	.byte 0xa1, 0x1a, 0xac, 0x15, 0x1d, 0xa4, 0x14, 0xad, 0x02, 0xb1, 0x0c, 0xbc, 0x04, 0xb4, 0x0d, 0xbd
	.byte 0xe1, 0xc8, 0xec, 0xc5, 0xcd, 0xe4, 0xc4, 0xed, 0xd1, 0xf1, 0xdc, 0xfc, 0xd4, 0xf4, 0xdd, 0xfd
	.byte 0x36, 0x8e, 0x38, 0x82, 0x8b, 0x30, 0x83, 0x39, 0x96, 0x26, 0x9a, 0x28, 0x93, 0x20, 0x9b, 0x29
	.byte 0x66, 0x4e, 0x68, 0x41, 0x49, 0x60, 0x40, 0x69, 0x56, 0x76, 0x58, 0x78, 0x50, 0x70, 0x59, 0x79
	.byte 0xa6, 0x1e, 0xaa, 0x11, 0x19, 0xa3, 0x10, 0xab, 0x06, 0xb6, 0x08, 0xba, 0x00, 0xb3, 0x09, 0xbb
	.byte 0xe6, 0xce, 0xea, 0xc2, 0xcb, 0xe3, 0xc3, 0xeb, 0xd6, 0xf6, 0xda, 0xfa, 0xd3, 0xf3, 0xdb, 0xfb
	.byte 0x31, 0x8a, 0x3e, 0x86, 0x8f, 0x37, 0x87, 0x3f, 0x92, 0x21, 0x9e, 0x2e, 0x97, 0x27, 0x9f, 0x2f
	.byte 0x61, 0x48, 0x6e, 0x46, 0x4f, 0x67, 0x47, 0x6f, 0x51, 0x71, 0x5e, 0x7e, 0x57, 0x77, 0x5f, 0x7f
	.byte 0xa2, 0x18, 0xae, 0x16, 0x1f, 0xa7, 0x17, 0xaf, 0x01, 0xb2, 0x0e, 0xbe, 0x07, 0xb7, 0x0f, 0xbf
	.byte 0xe2, 0xca, 0xee, 0xc6, 0xcf, 0xe7, 0xc7, 0xef, 0xd2, 0xf2, 0xde, 0xfe, 0xd7, 0xf7, 0xdf, 0xff
.size skinny_128_128_look_up_1, . - skinny_128_128_look_up_1
.section .debug_skinny_128_128_look_up_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, skinny_128_128_look_up_1+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.skinny_128_128_look_up_2,"a",%progbits
.balign 256
.type skinny_128_128_look_up_2, %object
skinny_128_128_look_up_2:
	.byte 0xac, 0xe8, 0x68, 0x3c, 0x6c, 0x38, 0xa8, 0xec, 0xaa, 0xae, 0x3a, 0x3e, 0x6a, 0x6e, 0xea, 0xee
	.byte 0xa6, 0xa3, 0x33, 0x36, 0x66, 0x63, 0xe3, 0xe6, 0xe1, 0xa4, 0x61, 0x34, 0x31, 0x64, 0xa1, 0xe4
	.byte 0x8d, 0xc9, 0x49, 0x1d, 0x4d, 0x19, 0x89, 0xcd, 0x8b, 0x8f, 0x1b, 0x1f, 0x4b, 0x4f, 0xcb, 0xcf
	.byte 0x85, 0xc0, 0x40, 0x15, 0x45, 0x10, 0x80, 0xc5, 0x82, 0x87, 0x12, 0x17, 0x42, 0x47, 0xc2, 0xc7
	.byte 0x96, 0x93, 0x03, 0x06, 0x56, 0x53, 0xd3, 0xd6, 0xd1, 0x94, 0x51, 0x04, 0x01, 0x54, 0x91, 0xd4
	.byte 0x9c, 0xd8, 0x58, 0x0c, 0x5c, 0x08, 0x98, 0xdc, 0x9a, 0x9e, 0x0a, 0x0e, 0x5a, 0x5e, 0xda, 0xde
	.byte 0x95, 0xd0, 0x50, 0x05, 0x55, 0x00, 0x90, 0xd5, 0x92, 0x97, 0x02, 0x07, 0x52, 0x57, 0xd2, 0xd7
	.byte 0x9d, 0xd9, 0x59, 0x0d, 0x5d, 0x09, 0x99, 0xdd, 0x9b, 0x9f, 0x0b, 0x0f, 0x5b, 0x5f, 0xdb, 0xdf
	.byte 0x16, 0x13, 0x83, 0x86, 0x46, 0x43, 0xc3, 0xc6, 0x41, 0x14, 0xc1, 0x84, 0x11, 0x44, 0x81, 0xc4
	.byte 0x1c, 0x48, 0xc8, 0x8c, 0x4c, 0x18, 0x88, 0xcc, 0x1a, 0x1e, 0x8a, 0x8e, 0x4a, 0x4e, 0xca, 0xce
	.byte 0x35, 0x60, 0xe0, 0xa5, 0x65, 0x30, 0xa0, 0xe5, 0x32, 0x37, 0xa2, 0xa7, 0x62, 0x67, 0xe2, 0xe7
	.byte 0x3d, 0x69, 0xe9, 0xad, 0x6d, 0x39, 0xa9, 0xed, 0x3b, 0x3f, 0xab, 0xaf, 0x6b, 0x6f, 0xeb, 0xef
	.byte 0x26, 0x23, 0xb3, 0xb6, 0x76, 0x73, 0xf3, 0xf6, 0x71, 0x24, 0xf1, 0xb4, 0x21, 0x74, 0xb1, 0xf4
	.byte 0x2c, 0x78, 0xf8, 0xbc, 0x7c, 0x28, 0xb8, 0xfc, 0x2a, 0x2e, 0xba, 0xbe, 0x7a, 0x7e, 0xfa, 0xfe
	.byte 0x25, 0x70, 0xf0, 0xb5, 0x75, 0x20, 0xb0, 0xf5, 0x22, 0x27, 0xb2, 0xb7, 0x72, 0x77, 0xf2, 0xf7
	.byte 0x2d, 0x79, 0xf9, 0xbd, 0x7d, 0x29, 0xb9, 0xfd, 0x2b, 0x2f, 0xbb, 0xbf, 0x7b, 0x7f, 0xfb, 0xff
.size skinny_128_128_look_up_2, . - skinny_128_128_look_up_2
.section .debug_skinny_128_128_look_up_2_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, skinny_128_128_look_up_2+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.skinny_128_128_constants_1,"a",%progbits
.balign 2
.type skinny_128_128_constants_1, %object
skinny_128_128_constants_1:
	.byte 0x00, 0x03, 0x00, 0x07, 0x00, 0x0f, 0x01, 0x0f, 0x03, 0x0e, 0x03, 0x0d, 0x03, 0x0b, 0x03, 0x07
	.byte 0x02, 0x0f, 0x01, 0x0e, 0x03, 0x0c, 0x03, 0x09, 0x03, 0x03, 0x02, 0x07, 0x00, 0x0e
.size skinny_128_128_constants_1, . - skinny_128_128_constants_1
.section .debug_skinny_128_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, skinny_128_128_constants_1+29
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.skinny_128_128_constants_2,"a",%progbits
.balign 2
.type skinny_128_128_constants_2, %object
skinny_128_128_constants_2:
	.byte 0x01, 0x0c, 0x03, 0x09, 0x03, 0x02, 0x02, 0x04, 0x00, 0x09, 0x01, 0x02, 0x02, 0x05, 0x00, 0x0b
	.byte 0x01, 0x06, 0x02, 0x0d, 0x01, 0x0b, 0x03, 0x07, 0x02, 0x0e, 0x01, 0x0d, 0x03, 0x0b, 0x03, 0x06
	.byte 0x02, 0x0c, 0x01, 0x09, 0x03, 0x03, 0x02, 0x06, 0x00, 0x0d, 0x01, 0x0a, 0x03, 0x05, 0x02, 0x0a
.size skinny_128_128_constants_2, . - skinny_128_128_constants_2
.section .debug_skinny_128_128_constants_2_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, skinny_128_128_constants_2+47
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
