/*
 * SKINNY-64-128 for avr: 64-bit block, 128-bit key, 36 rounds (Beierle et al., CRYPTO 2016).
 * Variant: tables of the S-boxes in flash, words [n1 s1 s0], loops unrolled 2 or 4 times, 5 shared
 *     subroutines. No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on avr takes the same time at every
 *     address.
 * Written by: slicesmith cipher skinny-64-128 --isa avr --tables
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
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
 * void skinny_64_128_set_key(skinny_64_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.skinny_64_128_set_key,"ax",%progbits
.balign 2
.global skinny_64_128_set_key
.type skinny_64_128_set_key, %function
skinny_64_128_set_key:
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
	/* Key schedule: 49 cycles */
	movw r26, r22
	ld r20, X+
	ld r21, X+
	ld r8, X+
	ld r9, X+
	ld r4, X+
	ld r5, X+
	ld r12, X+
	ld r13, X+
	ld r16, X+
	ld r19, X+
	ld r18, X+
	ld r7, X+
	mov r22, r9
	mov r23, r18
	eor r22, r7
	ldi r28, 0x10
	eor r28, r16
	eor r28, r20
	eor r23, r8
	mov r17, r21
	eor r17, r19
	ldi r30, lo8(skinny_64_128_constants_1)
	ldi r31, hi8(skinny_64_128_constants_1)
	movw r10, r24
	subi r24, 0x70
	ld r3, X+
	ld r2, X+
	ld r15, X+
	ld r14, X+
	mov r27, r18
	mov r6, r24
	mov r24, r17
.Lskinny_64_128_set_key_0:
	movw r0, r4
	movw r4, r20
	mov r17, r15
	mov r18, r2
	mov r15, r27
	mov r2, r19
	mov r19, r3
	mov r3, r16
	mov r16, r14
	mov r14, r7
	movw r20, r22
	movw r22, r12
	movw r12, r8
	movw r26, r10
	/* Slicing keys: 14 cycles */
	mov r7, r20
	mov r9, r24
	swap r20
	eor r20, r21
	andi r20, 0xf
	eor r21, r20
	swap r20
	eor r7, r20
	swap r24
	eor r24, r28
	andi r24, 0xf
	eor r28, r24
	swap r24
	eor r9, r24
	/* Key schedule: 103 cycles */
	st X+, r7
	st X+, r21
	st X+, r9
	st X+, r28
	movw r10, r26
	movw r24, r22
	eor r22, r1
	andi r22, 0xf0
	eor r22, r1
	andi r23, 0xf0
	swap r23
	movw r20, r0
	andi r21, 0xf0
	mov r8, r21
	eor r8, r23
	eor r24, r0
	andi r24, 0xf
	eor r24, r0
	andi r20, 0xf
	andi r25, 0xf
	swap r20
	eor r20, r25
	mov r26, r17
	mov r27, r18
	lsl r26
	eor r26, r17
	lsl r27
	eor r27, r18
	mov r21, r17
	mov r9, r18
	andi r17, 0x70
	andi r18, 7
	eor r18, r17
	movw r28, r26
	andi r28, 0x80
	andi r29, 8
	eor r28, r29
	swap r28
	eor r28, r18
	clr r7
	lsl r28
	adc r7, r28
	mov r17, r16
	mov r18, r19
	lsl r16
	eor r16, r17
	movw r28, r16
	andi r17, 0x70
	andi r27, 0x80
	eor r27, r17
	mov r17, r9
	andi r17, 0x70
	andi r16, 0x80
	eor r17, r16
	swap r27
	eor r27, r17
	clr r9
	lsl r27
	adc r27, r9
	lsl r19
	eor r19, r18
	andi r21, 7
	movw r16, r18
	andi r18, 0x70
	eor r18, r21
	andi r26, 8
	andi r19, 0x80
	eor r19, r26
	swap r19
	eor r19, r18
	lsl r19
	adc r19, r9
	andi r29, 7
	andi r17, 8
	eor r17, r29
	andi r16, 7
	andi r28, 8
	eor r16, r28
	swap r16
	eor r16, r17
	lsl r16
	adc r16, r9
	mov r9, r22
	mov r21, r24
	eor r22, r7
	lpm r28, Z+
	eor r1, r28
	mov r26, r1
	andi r26, 0xf0
	eor r26, r27
	eor r23, r26
	eor r24, r19
	eor r25, r16
	eor r28, r0
	andi r28, 0xf
	swap r28
	eor r28, r25
	cpse r10, r6
	rjmp .Lskinny_64_128_set_key_0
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
.size skinny_64_128_set_key, . - skinny_64_128_set_key

/*
 * void skinny_64_128_encrypt(const skinny_64_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.skinny_64_128_encrypt,"ax",%progbits
.balign 2
.global skinny_64_128_encrypt
.type skinny_64_128_encrypt, %function
skinny_64_128_encrypt:
	/* Entry: 13 cycles */
	push r17
	push r16
	push r5
	push r4
	push r3
	push r2
	movw r26, r22
	/* Mode: 17 cycles */
	movw r16, r24
	call skinny_64_128_read
	movw r4, r26
	call skinny_64_128_encrypt_8_words
	movw r26, r4
	sbiw r26, 8
	call skinny_64_128_write
	/* Return: 17 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r16
	pop r17
	ret
.size skinny_64_128_encrypt, . - skinny_64_128_encrypt

/*
 * void skinny_64_128_decrypt(const skinny_64_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.skinny_64_128_decrypt,"ax",%progbits
.balign 2
.global skinny_64_128_decrypt
.type skinny_64_128_decrypt, %function
skinny_64_128_decrypt:
	/* Entry: 13 cycles */
	push r17
	push r16
	push r5
	push r4
	push r3
	push r2
	movw r26, r22
	/* Mode: 17 cycles */
	movw r16, r24
	call skinny_64_128_read
	movw r4, r26
	call skinny_64_128_decrypt_8_words
	movw r26, r4
	sbiw r26, 8
	call skinny_64_128_write
	/* Return: 17 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r16
	pop r17
	ret
.size skinny_64_128_decrypt, . - skinny_64_128_decrypt

/*
 * void skinny_64_128_cbc_encrypt(const skinny_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.skinny_64_128_cbc_encrypt,"ax",%progbits
.balign 2
.global skinny_64_128_cbc_encrypt
.type skinny_64_128_cbc_encrypt, %function
skinny_64_128_cbc_encrypt:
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
	movw r4, r24
	movw r26, r22
	movw r8, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lskinny_64_128_cbc_encrypt_end
	/* Mode: 12 cycles */
	call skinny_64_128_read
	movw r6, r22
	movw r22, r20
	movw r20, r6
	movw r6, r26
	movw r26, r8
	movw r2, r24
	movw r24, r18
	movw r18, r2
.Lskinny_64_128_cbc_encrypt_0:
	movw r2, r24
	movw r0, r20
	movw r16, r18
	/* Mode: 26 cycles */
	movw r30, r22
	call skinny_64_128_read
	eor r18, r2
	eor r19, r3
	eor r20, r30
	eor r21, r31
	eor r22, r0
	eor r23, r1
	eor r24, r16
	eor r25, r17
	movw r16, r4
	movw r8, r26
	call skinny_64_128_encrypt_8_words
	movw r26, r8
	sbiw r26, 8
	call skinny_64_128_write
	sbiw r28, 1
	brne .Lskinny_64_128_cbc_encrypt_0
	/* Mode: 7 cycles */
	movw r26, r6
	sbiw r26, 8
	call skinny_64_128_write
.Lskinny_64_128_cbc_encrypt_end:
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
.size skinny_64_128_cbc_encrypt, . - skinny_64_128_cbc_encrypt

/*
 * void skinny_64_128_cbc_decrypt(const skinny_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.skinny_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global skinny_64_128_cbc_decrypt
.type skinny_64_128_cbc_decrypt, %function
skinny_64_128_cbc_decrypt:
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
	movw r28, r18
	sbiw r28, 0
	breq .Lskinny_64_128_cbc_decrypt_end
	movw r26, r20
	movw r4, r24
	movw r10, r22
.Lskinny_64_128_cbc_decrypt_1:
	/* Mode: 15 cycles */
	call skinny_64_128_read
	movw r6, r26
	movw r16, r4
	call skinny_64_128_decrypt_8_words
	movw r26, r6
	sbiw r26, 8
	ldi r16, 2
	movw r30, r10
.Lskinny_64_128_cbc_decrypt_0:
	movw r0, r24
	mov r3, r22
	movw r24, r20
	mov r22, r18
	/* Mode: 40 cycles */
	ldd r17, Z+0
	eor r0, r17
	ld r2, X
	st Z+, r2
	st X+, r0
	ldd r0, Z+0
	eor r1, r0
	ld r18, X
	st Z+, r18
	st X+, r1
	ldd r0, Z+0
	eor r3, r0
	ld r20, X
	st Z+, r20
	st X+, r3
	ldd r1, Z+0
	eor r1, r23
	ld r0, X
	st Z+, r0
	st X+, r1
	mov r23, r19
	mov r20, r19
	mov r21, r19
	mov r18, r19
	dec r16
	brne .Lskinny_64_128_cbc_decrypt_0
	sbiw r28, 1
	brne .Lskinny_64_128_cbc_decrypt_1
.Lskinny_64_128_cbc_decrypt_end:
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
.size skinny_64_128_cbc_decrypt, . - skinny_64_128_cbc_decrypt

/*
 * void skinny_64_128_ctr(const skinny_64_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.skinny_64_128_ctr,"ax",%progbits
.balign 2
.global skinny_64_128_ctr
.type skinny_64_128_ctr, %function
skinny_64_128_ctr:
	/* Entry: 32 cycles */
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
	movw r28, r18
	sbiw r28, 0
	breq .Lskinny_64_128_ctr_end
	movw r30, r28
	movw r28, r20
	movw r4, r22
	movw r8, r24
.Lskinny_64_128_ctr_2:
	movw r26, r4
	/* Mode: 8 cycles */
	call skinny_64_128_read
	movw r6, r30
	ldi r16, 1
	ldi r31, 4
	clr r30
.Lskinny_64_128_ctr_0:
	/* Mode: 14 cycles */
	ld r5, -X
	add r5, r16
	mov r0, r30
	adc r0, r30
	st X, r5
	ld r5, -X
	add r5, r0
	mov r16, r30
	adc r16, r30
	st X, r5
	dec r31
	brne .Lskinny_64_128_ctr_0
	/* Mode: 8 cycles */
	movw r4, r26
	movw r16, r8
	call skinny_64_128_encrypt_8_words
	ldi r16, 2
	movw r30, r6
.Lskinny_64_128_ctr_1:
	movw r6, r24
	movw r24, r20
	mov r21, r22
	mov r22, r18
	/* Mode: 36 cycles */
	ldd r17, Y+0
	eor r6, r17
	st Y+, r6
	sbiw r30, 1
	breq .Lskinny_64_128_ctr_end
	ldd r18, Y+0
	eor r7, r18
	st Y+, r7
	sbiw r30, 1
	breq .Lskinny_64_128_ctr_end
	ldd r27, Y+0
	eor r27, r21
	st Y+, r27
	sbiw r30, 1
	breq .Lskinny_64_128_ctr_end
	ldd r7, Y+0
	eor r23, r7
	st Y+, r23
	sbiw r30, 1
	breq .Lskinny_64_128_ctr_end
	mov r23, r19
	mov r20, r19
	mov r21, r19
	mov r18, r19
	dec r16
	brne .Lskinny_64_128_ctr_1
	rjmp .Lskinny_64_128_ctr_2
.Lskinny_64_128_ctr_end:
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
.size skinny_64_128_ctr, . - skinny_64_128_ctr

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.skinny_64_128_slicing_1,"ax",%progbits
.balign 2
.type skinny_64_128_read, %function
skinny_64_128_read:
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
.size skinny_64_128_read, . - skinny_64_128_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.skinny_64_128_slicing_1,"ax",%progbits
.balign 2
.type skinny_64_128_slicing_1, %function
skinny_64_128_slicing_1:
	/* Slicing: 28 cycles */
	mov r0, r19
	mov r26, r21
	swap r19
	eor r19, r18
	andi r19, 0xf
	eor r18, r19
	swap r19
	eor r19, r0
	swap r21
	eor r21, r20
	andi r21, 0xf
	eor r20, r21
	swap r21
	eor r21, r26
	mov r0, r23
	mov r26, r25
	swap r23
	eor r23, r22
	andi r23, 0xf
	eor r22, r23
	swap r23
	eor r23, r0
	swap r25
	eor r25, r24
	andi r25, 0xf
	eor r24, r25
	swap r25
	eor r25, r26
	/* Return: 4 cycles */
	ret
.size skinny_64_128_slicing_1, . - skinny_64_128_slicing_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r16, r17.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.skinny_64_128_encrypt_8_words,"ax",%progbits
.balign 2
.type skinny_64_128_encrypt_8_words, %function
skinny_64_128_encrypt_8_words:
	/* Slicing: 6 cycles */
	call skinny_64_128_slicing_1
	movw r26, r16
	subi r16, 0x70
	/* Constants: 1 cycle */
	ldi r17, 0x20
	/* Slicing: 6 cycles */
	movw r0, r18
	movw r18, r24
	movw r24, r0
	movw r0, r20
	movw r20, r22
	movw r22, r0
.Lskinny_64_128_encrypt_8_words_0:
	mov r30, r19
	/* S-boxes: 32 cycles */
	ldi r31, hi8(skinny_64_128_look_up_1)
	lpm r3, Z
	mov r30, r18
	lpm r19, Z
	mov r30, r21
	lpm r21, Z
	mov r30, r20
	lpm r18, Z
	mov r30, r23
	lpm r2, Z
	mov r30, r22
	lpm r20, Z
	mov r30, r25
	lpm r0, Z
	mov r30, r24
	lpm r25, Z
	/* Key addition: 12 cycles */
	ld r24, X+
	eor r2, r24
	ld r1, X+
	eor r20, r1
	ld r24, X+
	eor r0, r24
	ld r1, X+
	eor r1, r25
	/* Constants: 1 cycle */
	eor r18, r17
	/* Permutation: 4 cycles */
	swap r19
	swap r21
	swap r18
	swap r2
	/* Mixing: 3 cycles */
	movw r22, r0
	eor r22, r21
	eor r23, r18
	/* S-boxes: 37 cycles */
	ldi r31, hi8(skinny_64_128_look_up_1)
	mov r30, r22
	lpm r24, Z
	mov r30, r23
	lpm r25, Z
	eor r20, r21
	mov r30, r20
	lpm r21, Z
	mov r30, r18
	eor r30, r2
	lpm r20, Z
	mov r30, r0
	lpm r2, Z
	mov r30, r1
	lpm r1, Z
	eor r22, r19
	mov r30, r22
	lpm r22, Z
	eor r23, r3
	mov r30, r23
	lpm r18, Z
	/* Key addition: 12 cycles */
	ld r31, X+
	eor r2, r31
	ld r0, X+
	eor r0, r1
	ld r19, X+
	eor r19, r22
	ld r3, X+
	eor r18, r3
	/* Constants: 1 cycle */
	eor r20, r17
	/* Permutation: 4 cycles */
	swap r25
	swap r21
	swap r20
	swap r2
	/* Mixing: 7 cycles */
	movw r22, r18
	eor r19, r21
	eor r21, r0
	eor r25, r19
	eor r18, r20
	eor r20, r2
	eor r24, r18
	cpse r26, r16
	rjmp .Lskinny_64_128_encrypt_8_words_0
	/* Slicing: 4 cycles */
	call skinny_64_128_slicing_1
	/* Return: 4 cycles */
	ret
.size skinny_64_128_encrypt_8_words, . - skinny_64_128_encrypt_8_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r26, r27.
 */
.section .text.skinny_64_128_write,"ax",%progbits
.balign 2
.type skinny_64_128_write, %function
skinny_64_128_write:
	/* Mode: 16 cycles */
	st X+, r24
	st X+, r25
	st X+, r22
	st X+, r23
	st X+, r20
	st X+, r21
	st X+, r18
	st X+, r19
	/* Return: 4 cycles */
	ret
.size skinny_64_128_write, . - skinny_64_128_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r16, r17.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.skinny_64_128_decrypt_8_words,"ax",%progbits
.balign 2
.type skinny_64_128_decrypt_8_words, %function
skinny_64_128_decrypt_8_words:
	/* Slicing: 8 cycles */
	call skinny_64_128_slicing_1
	subi r16, 0x70
	sbci r17, 0xff
	movw r26, r16
	subi r16, 0x90
	/* Constants: 1 cycle */
	ldi r17, 0x20
	/* Slicing: 6 cycles */
	movw r0, r18
	movw r18, r24
	movw r24, r0
	movw r0, r20
	movw r20, r22
	movw r22, r0
.Lskinny_64_128_decrypt_8_words_0:
	/* Mixing: 6 cycles */
	eor r25, r19
	eor r19, r23
	eor r21, r19
	mov r30, r18
	eor r18, r22
	eor r20, r18
	/* Permutation: 2 cycles */
	swap r18
	swap r20
	/* S-boxes: 47 cycles */
	ldi r31, hi8(skinny_64_128_look_up_2)
	eor r30, r24
	lpm r2, Z
	swap r25
	mov r30, r25
	lpm r25, Z
	mov r30, r19
	swap r30
	lpm r0, Z
	eor r18, r17
	mov r30, r18
	lpm r1, Z
	ld r18, -X
	ld r19, -X
	ld r24, -X
	ld r30, -X
	eor r30, r20
	lpm r3, Z
	mov r30, r21
	eor r30, r24
	lpm r24, Z
	eor r19, r23
	mov r30, r19
	lpm r20, Z
	mov r30, r22
	eor r30, r18
	lpm r23, Z
	/* Mixing: 6 cycles */
	eor r20, r2
	eor r2, r3
	eor r0, r2
	mov r30, r25
	eor r25, r24
	eor r1, r25
	/* Permutation: 2 cycles */
	swap r25
	swap r1
	/* S-boxes: 47 cycles */
	ldi r31, hi8(skinny_64_128_look_up_2)
	eor r30, r23
	lpm r19, Z
	swap r20
	mov r30, r20
	lpm r18, Z
	swap r2
	mov r30, r2
	lpm r21, Z
	eor r25, r17
	mov r30, r25
	lpm r20, Z
	ld r2, -X
	ld r25, -X
	ld r22, -X
	ld r30, -X
	eor r30, r1
	lpm r23, Z
	eor r0, r22
	mov r30, r0
	lpm r22, Z
	mov r30, r3
	eor r30, r25
	lpm r25, Z
	mov r30, r24
	eor r30, r2
	lpm r24, Z
	cpse r26, r16
	rjmp .Lskinny_64_128_decrypt_8_words_0
	/* Slicing: 4 cycles */
	call skinny_64_128_slicing_1
	/* Return: 4 cycles */
	ret
.size skinny_64_128_decrypt_8_words, . - skinny_64_128_decrypt_8_words

.section .progmem.gcc_data.skinny_64_128_look_up_1,"a",%progbits
.balign 256
.type skinny_64_128_look_up_1, %object
skinny_64_128_look_up_1:
	.byte 0xcc, 0xc6, 0xc9, 0xc0, 0xc1, 0xca, 0xc2, 0xcb, 0xc3, 0xc8, 0xc5, 0xcd, 0xc4, 0xce, 0xc7, 0xcf
	.byte 0x6c, 0x66, 0x69, 0x60, 0x61, 0x6a, 0x62, 0x6b, 0x63, 0x68, 0x65, 0x6d, 0x64, 0x6e, 0x67, 0x6f
	.byte 0x9c, 0x96, 0x99, 0x90, 0x91, 0x9a, 0x92, 0x9b, 0x93, 0x98, 0x95, 0x9d, 0x94, 0x9e, 0x97, 0x9f
	.byte 0x0c, 0x06, 0x09, 0x00, 0x01, 0x0a, 0x02, 0x0b, 0x03, 0x08, 0x05, 0x0d, 0x04, 0x0e, 0x07, 0x0f
	.byte 0x1c, 0x16, 0x19, 0x10, 0x11, 0x1a, 0x12, 0x1b, 0x13, 0x18, 0x15, 0x1d, 0x14, 0x1e, 0x17, 0x1f
	.byte 0xac, 0xa6, 0xa9, 0xa0, 0xa1, 0xaa, 0xa2, 0xab, 0xa3, 0xa8, 0xa5, 0xad, 0xa4, 0xae, 0xa7, 0xaf
	.byte 0x2c, 0x26, 0x29, 0x20, 0x21, 0x2a, 0x22, 0x2b, 0x23, 0x28, 0x25, 0x2d, 0x24, 0x2e, 0x27, 0x2f
	.byte 0xbc, 0xb6, 0xb9, 0xb0, 0xb1, 0xba, 0xb2, 0xbb, 0xb3, 0xb8, 0xb5, 0xbd, 0xb4, 0xbe, 0xb7, 0xbf
	.byte 0x3c, 0x36, 0x39, 0x30, 0x31, 0x3a, 0x32, 0x3b, 0x33, 0x38, 0x35, 0x3d, 0x34, 0x3e, 0x37, 0x3f
	.byte 0x8c, 0x86, 0x89, 0x80, 0x81, 0x8a, 0x82, 0x8b, 0x83, 0x88, 0x85, 0x8d, 0x84, 0x8e, 0x87, 0x8f
	.byte 0x5c, 0x56, 0x59, 0x50, 0x51, 0x5a, 0x52, 0x5b, 0x53, 0x58, 0x55, 0x5d, 0x54, 0x5e, 0x57, 0x5f
	.byte 0xdc, 0xd6, 0xd9, 0xd0, 0xd1, 0xda, 0xd2, 0xdb, 0xd3, 0xd8, 0xd5, 0xdd, 0xd4, 0xde, 0xd7, 0xdf
	.byte 0x4c, 0x46, 0x49, 0x40, 0x41, 0x4a, 0x42, 0x4b, 0x43, 0x48, 0x45, 0x4d, 0x44, 0x4e, 0x47, 0x4f
	.byte 0xec, 0xe6, 0xe9, 0xe0, 0xe1, 0xea, 0xe2, 0xeb, 0xe3, 0xe8, 0xe5, 0xed, 0xe4, 0xee, 0xe7, 0xef
	.byte 0x7c, 0x76, 0x79, 0x70, 0x71, 0x7a, 0x72, 0x7b, 0x73, 0x78, 0x75, 0x7d, 0x74, 0x7e, 0x77, 0x7f
	.byte 0xfc, 0xf6, 0xf9, 0xf0, 0xf1, 0xfa, 0xf2, 0xfb, 0xf3, 0xf8, 0xf5, 0xfd, 0xf4, 0xfe, 0xf7, 0xff
.size skinny_64_128_look_up_1, . - skinny_64_128_look_up_1
.section .debug_skinny_64_128_look_up_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, skinny_64_128_look_up_1+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.skinny_64_128_look_up_2,"a",%progbits
.balign 256
.type skinny_64_128_look_up_2, %object
skinny_64_128_look_up_2:
	.byte 0x33, 0x34, 0x36, 0x38, 0x3c, 0x3a, 0x31, 0x3e, 0x39, 0x32, 0x35, 0x37, 0x30, 0x3b, 0x3d, 0x3f
	.byte 0x43, 0x44, 0x46, 0x48, 0x4c, 0x4a, 0x41, 0x4e, 0x49, 0x42, 0x45, 0x47, 0x40, 0x4b, 0x4d, 0x4f
	.byte 0x63, 0x64, 0x66, 0x68, 0x6c, 0x6a, 0x61, 0x6e, 0x69, 0x62, 0x65, 0x67, 0x60, 0x6b, 0x6d, 0x6f
	.byte 0x83, 0x84, 0x86, 0x88, 0x8c, 0x8a, 0x81, 0x8e, 0x89, 0x82, 0x85, 0x87, 0x80, 0x8b, 0x8d, 0x8f
	.byte 0xc3, 0xc4, 0xc6, 0xc8, 0xcc, 0xca, 0xc1, 0xce, 0xc9, 0xc2, 0xc5, 0xc7, 0xc0, 0xcb, 0xcd, 0xcf
	.byte 0xa3, 0xa4, 0xa6, 0xa8, 0xac, 0xaa, 0xa1, 0xae, 0xa9, 0xa2, 0xa5, 0xa7, 0xa0, 0xab, 0xad, 0xaf
	.byte 0x13, 0x14, 0x16, 0x18, 0x1c, 0x1a, 0x11, 0x1e, 0x19, 0x12, 0x15, 0x17, 0x10, 0x1b, 0x1d, 0x1f
	.byte 0xe3, 0xe4, 0xe6, 0xe8, 0xec, 0xea, 0xe1, 0xee, 0xe9, 0xe2, 0xe5, 0xe7, 0xe0, 0xeb, 0xed, 0xef
	.byte 0x93, 0x94, 0x96, 0x98, 0x9c, 0x9a, 0x91, 0x9e, 0x99, 0x92, 0x95, 0x97, 0x90, 0x9b, 0x9d, 0x9f
	.byte 0x23, 0x24, 0x26, 0x28, 0x2c, 0x2a, 0x21, 0x2e, 0x29, 0x22, 0x25, 0x27, 0x20, 0x2b, 0x2d, 0x2f
	.byte 0x53, 0x54, 0x56, 0x58, 0x5c, 0x5a, 0x51, 0x5e, 0x59, 0x52, 0x55, 0x57, 0x50, 0x5b, 0x5d, 0x5f
	.byte 0x73, 0x74, 0x76, 0x78, 0x7c, 0x7a, 0x71, 0x7e, 0x79, 0x72, 0x75, 0x77, 0x70, 0x7b, 0x7d, 0x7f
	.byte 0x03, 0x04, 0x06, 0x08, 0x0c, 0x0a, 0x01, 0x0e, 0x09, 0x02, 0x05, 0x07, 0x00, 0x0b, 0x0d, 0x0f
	.byte 0xb3, 0xb4, 0xb6, 0xb8, 0xbc, 0xba, 0xb1, 0xbe, 0xb9, 0xb2, 0xb5, 0xb7, 0xb0, 0xbb, 0xbd, 0xbf
	.byte 0xd3, 0xd4, 0xd6, 0xd8, 0xdc, 0xda, 0xd1, 0xde, 0xd9, 0xd2, 0xd5, 0xd7, 0xd0, 0xdb, 0xdd, 0xdf
	.byte 0xf3, 0xf4, 0xf6, 0xf8, 0xfc, 0xfa, 0xf1, 0xfe, 0xf9, 0xf2, 0xf5, 0xf7, 0xf0, 0xfb, 0xfd, 0xff
.size skinny_64_128_look_up_2, . - skinny_64_128_look_up_2
.section .debug_skinny_64_128_look_up_2_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, skinny_64_128_look_up_2+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.skinny_64_128_constants_1,"a",%progbits
.balign 2
.type skinny_64_128_constants_1, %object
skinny_64_128_constants_1:
	.byte 0x03, 0x07, 0x0f, 0x1f, 0x3e, 0x3d, 0x3b, 0x37, 0x2f, 0x1e, 0x3c, 0x39, 0x33, 0x27, 0x0e, 0x1d
	.byte 0x3a, 0x35, 0x2b, 0x16, 0x2c, 0x18, 0x30, 0x21, 0x02, 0x05, 0x0b, 0x17, 0x2e, 0x1c, 0x38, 0x31
	.byte 0x23, 0x06, 0x0d, 0x06
.size skinny_64_128_constants_1, . - skinny_64_128_constants_1
.section .debug_skinny_64_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, skinny_64_128_constants_1+35
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
