/*
 * SIMON-64-128 for avr: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, keys added a round early, key schedule in memory, loops unrolled 2 times, 4
 *     shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher simon-64-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 31 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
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
 * void simon_64_128_set_key(simon_64_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.simon_64_128_set_key,"ax",%progbits
.balign 2
.global simon_64_128_set_key
.type simon_64_128_set_key, %function
simon_64_128_set_key:
	/* Entry: 4 cycles */
	push r29
	push r28
	/* Key schedule: 3 cycles */
	ldi r26, 4
	movw r28, r24
	movw r30, r22
.Lsimon_64_128_set_key_0:
	/* Key schedule: 16 cycles */
	ld r22, Z+
	ld r19, Z+
	ld r0, Z+
	ld r1, Z+
	st Y+, r22
	st Y+, r19
	st Y+, r0
	st Y+, r1
	dec r26
	brne .Lsimon_64_128_set_key_0
	/* Key schedule: 6 cycles */
	ldi r30, lo8(simon_64_128_constants_1)
	ldi r31, hi8(simon_64_128_constants_1)
	sbiw r28, 16
	ldi r21, 0x28
	ldi r27, 0x20
.Lsimon_64_128_set_key_1:
	/* Key schedule: 69 cycles */
	ldd r26, Y+7
	ldd r25, Y+6
	ldd r22, Y+5
	ldd r18, Y+4
	ldd r20, Y+13
	mul r20, r27
	eor r18, r0
	eor r22, r1
	ldd r23, Y+14
	mul r23, r27
	eor r22, r0
	eor r25, r1
	ldd r23, Y+15
	mul r23, r27
	eor r25, r0
	eor r26, r1
	ldd r23, Y+12
	mul r23, r27
	eor r26, r0
	eor r18, r1
	lpm r23, Z+
	ld r24, Y+
	eor r24, r23
	ld r23, Y+
	com r23
	ld r0, Y+
	com r0
	ld r1, Y+
	com r1
	eor r24, r18
	eor r23, r22
	eor r0, r25
	eor r1, r26
	lsr r26
	ror r25
	ror r22
	bst r18, 0
	bld r26, 7
	ror r18
	eor r18, r24
	eor r22, r23
	eor r25, r0
	eor r26, r1
	std Y+12, r18
	std Y+13, r22
	std Y+14, r25
	std Y+15, r26
	dec r21
	brne .Lsimon_64_128_set_key_1
	/* Key schedule: 11 cycles */
	clr r18
	adiw r28, 16
	st Y+, r18
	st Y+, r18
	st Y+, r18
	st Y+, r18
	/* Return: 9 cycles */
	clr r1
	pop r28
	pop r29
	ret
.size simon_64_128_set_key, . - simon_64_128_set_key

/*
 * void simon_64_128_encrypt(const simon_64_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.simon_64_128_encrypt,"ax",%progbits
.balign 2
.global simon_64_128_encrypt
.type simon_64_128_encrypt, %function
simon_64_128_encrypt:
	/* Entry: 17 cycles */
	push r29
	push r28
	push r16
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r4, r24
	/* Mode: 18 cycles */
	movw r26, r22
	call simon_64_128_read
	movw r28, r26
	movw r26, r4
	call simon_64_128_encrypt_2_words
	movw r26, r28
	sbiw r26, 8
	call simon_64_128_write
	/* Return: 21 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r16
	pop r28
	pop r29
	ret
.size simon_64_128_encrypt, . - simon_64_128_encrypt

/*
 * void simon_64_128_decrypt(const simon_64_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.simon_64_128_decrypt,"ax",%progbits
.balign 2
.global simon_64_128_decrypt
.type simon_64_128_decrypt, %function
simon_64_128_decrypt:
	/* Entry: 16 cycles */
	push r29
	push r28
	push r17
	push r16
	push r7
	push r6
	push r3
	push r2
	/* Mode: 19 cycles */
	movw r26, r22
	movw r16, r24
	call simon_64_128_read
	movw r28, r26
	movw r26, r16
	call simon_64_128_decrypt_2_words
	sbiw r28, 8
	movw r26, r28
	call simon_64_128_write
	/* Return: 21 cycles */
	clr r1
	pop r2
	pop r3
	pop r6
	pop r7
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size simon_64_128_decrypt, . - simon_64_128_decrypt

/*
 * void simon_64_128_cbc_encrypt(const simon_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.simon_64_128_cbc_encrypt,"ax",%progbits
.balign 2
.global simon_64_128_cbc_encrypt
.type simon_64_128_cbc_encrypt, %function
simon_64_128_cbc_encrypt:
	/* Entry: 35 cycles */
	push r29
	push r28
	push r16
	push r13
	push r12
	push r11
	push r10
	push r9
	push r8
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r8, r24
	movw r26, r22
	movw r2, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lsimon_64_128_cbc_encrypt_end
	/* Mode: 6 cycles */
	call simon_64_128_read
	movw r10, r26
	movw r26, r2
.Lsimon_64_128_cbc_encrypt_0:
	movw r4, r18
	movw r12, r20
	movw r2, r22
	movw r0, r24
	/* Mode: 25 cycles */
	call simon_64_128_read
	eor r18, r4
	eor r19, r5
	eor r20, r12
	eor r21, r13
	eor r22, r2
	eor r23, r3
	eor r24, r0
	eor r25, r1
	movw r12, r26
	movw r26, r8
	call simon_64_128_encrypt_2_words
	movw r26, r12
	sbiw r26, 8
	call simon_64_128_write
	sbiw r28, 1
	brne .Lsimon_64_128_cbc_encrypt_0
	/* Mode: 7 cycles */
	movw r26, r10
	sbiw r26, 8
	call simon_64_128_write
.Lsimon_64_128_cbc_encrypt_end:
	/* Return: 33 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r8
	pop r9
	pop r10
	pop r11
	pop r12
	pop r13
	pop r16
	pop r28
	pop r29
	ret
.size simon_64_128_cbc_encrypt, . - simon_64_128_cbc_encrypt

/*
 * void simon_64_128_cbc_decrypt(const simon_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.simon_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global simon_64_128_cbc_decrypt
.type simon_64_128_cbc_decrypt, %function
simon_64_128_cbc_decrypt:
	/* Entry: 35 cycles */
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
	push r3
	push r2
	movw r28, r18
	sbiw r28, 0
	breq .Lsimon_64_128_cbc_decrypt_end
	movw r26, r20
	movw r12, r24
	movw r10, r22
.Lsimon_64_128_cbc_decrypt_1:
	/* Mode: 15 cycles */
	call simon_64_128_read
	movw r8, r26
	movw r26, r12
	call simon_64_128_decrypt_2_words
	movw r26, r8
	sbiw r26, 8
	ldi r16, 2
	movw r30, r10
.Lsimon_64_128_cbc_decrypt_0:
	/* Mode: 38 cycles */
	ldd r0, Z+0
	eor r18, r0
	ld r9, X
	st Z+, r9
	st X+, r18
	ldd r17, Z+0
	eor r17, r19
	ld r2, X
	st Z+, r2
	st X+, r17
	ldd r7, Z+0
	eor r7, r20
	ld r3, X
	st Z+, r3
	st X+, r7
	ldd r17, Z+0
	eor r17, r21
	ld r18, X
	st Z+, r18
	st X+, r17
	movw r18, r22
	movw r20, r24
	dec r16
	brne .Lsimon_64_128_cbc_decrypt_0
	sbiw r28, 1
	brne .Lsimon_64_128_cbc_decrypt_1
.Lsimon_64_128_cbc_decrypt_end:
	/* Return: 33 cycles */
	clr r1
	pop r2
	pop r3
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
.size simon_64_128_cbc_decrypt, . - simon_64_128_cbc_decrypt

/*
 * void simon_64_128_ctr(const simon_64_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.simon_64_128_ctr,"ax",%progbits
.balign 2
.global simon_64_128_ctr
.type simon_64_128_ctr, %function
simon_64_128_ctr:
	/* Entry: 37 cycles */
	push r29
	push r28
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
	movw r30, r18
	sbiw r30, 0
	breq .Lsimon_64_128_ctr_end
	movw r8, r20
	movw r28, r22
	movw r10, r24
.Lsimon_64_128_ctr_2:
	movw r12, r30
	movw r26, r28
	/* Mode: 8 cycles */
	call simon_64_128_read
	ldi r31, 1
	ldi r16, 4
	movw r28, r26
	clr r5
.Lsimon_64_128_ctr_0:
	/* Mode: 14 cycles */
	ld r27, -Y
	add r31, r27
	mov r2, r5
	adc r2, r5
	std Y+0, r31
	ld r0, -Y
	add r2, r0
	mov r31, r5
	adc r31, r5
	std Y+0, r2
	dec r16
	brne .Lsimon_64_128_ctr_0
	/* Mode: 8 cycles */
	movw r26, r10
	call simon_64_128_encrypt_2_words
	ldi r16, 2
	movw r30, r12
	movw r26, r8
.Lsimon_64_128_ctr_1:
	/* Mode: 34 cycles */
	ld r7, X
	eor r7, r18
	st X+, r7
	sbiw r30, 1
	breq .Lsimon_64_128_ctr_end
	ld r1, X
	eor r1, r19
	st X+, r1
	sbiw r30, 1
	breq .Lsimon_64_128_ctr_end
	ld r8, X
	eor r8, r20
	st X+, r8
	sbiw r30, 1
	breq .Lsimon_64_128_ctr_end
	ld r12, X
	eor r12, r21
	st X+, r12
	sbiw r30, 1
	breq .Lsimon_64_128_ctr_end
	movw r18, r22
	movw r20, r24
	dec r16
	brne .Lsimon_64_128_ctr_1
	/* Mode: 1 cycle */
	movw r8, r26
	rjmp .Lsimon_64_128_ctr_2
.Lsimon_64_128_ctr_end:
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
	pop r13
	pop r16
	pop r28
	pop r29
	ret
.size simon_64_128_ctr, . - simon_64_128_ctr

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.simon_64_128_read,"ax",%progbits
.balign 2
.type simon_64_128_read, %function
simon_64_128_read:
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
.size simon_64_128_read, . - simon_64_128_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.simon_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type simon_64_128_encrypt_2_words, %function
simon_64_128_encrypt_2_words:
	/* Round: 15 cycles */
	ld r4, X+
	eor r18, r4
	ld r31, X+
	eor r19, r31
	ld r5, X+
	eor r20, r5
	ld r0, X+
	eor r21, r0
	movw r30, r26
	subi r26, 0x50
	clr r6
.Lsimon_64_128_encrypt_2_words_0:
	/* Round: 72 cycles */
	ld r1, Z+
	eor r1, r22
	ld r27, Z+
	eor r27, r23
	ld r16, Z+
	eor r16, r24
	ld r0, Z+
	eor r0, r25
	movw r4, r24
	lsl r24
	rol r25
	movw r2, r22
	rol r22
	rol r23
	adc r24, r6
	and r5, r22
	and r2, r23
	and r3, r24
	and r4, r25
	eor r5, r18
	eor r2, r19
	eor r3, r20
	eor r4, r21
	lsl r24
	rol r25
	rol r22
	rol r23
	adc r24, r6
	eor r22, r5
	eor r23, r2
	eor r24, r3
	eor r25, r4
	ld r18, Z+
	eor r18, r22
	ld r19, Z+
	eor r19, r23
	ld r20, Z+
	eor r20, r24
	ld r21, Z+
	eor r21, r25
	movw r4, r24
	lsl r24
	rol r25
	movw r2, r22
	rol r22
	rol r23
	adc r24, r6
	and r5, r22
	and r2, r23
	and r3, r24
	and r4, r25
	eor r5, r1
	eor r2, r27
	eor r3, r16
	eor r0, r4
	lsl r24
	rol r25
	rol r22
	rol r23
	adc r24, r6
	eor r22, r5
	eor r23, r2
	eor r24, r3
	eor r25, r0
	cpse r30, r26
	rjmp .Lsimon_64_128_encrypt_2_words_0
	/* Return: 4 cycles */
	ret
.size simon_64_128_encrypt_2_words, . - simon_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r26, r27.
 */
.section .text.simon_64_128_write,"ax",%progbits
.balign 2
.type simon_64_128_write, %function
simon_64_128_write:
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
.size simon_64_128_write, . - simon_64_128_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.simon_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type simon_64_128_decrypt_2_words, %function
simon_64_128_decrypt_2_words:
	/* Round: 4 cycles */
	subi r26, 0x50
	sbci r27, 0xff
	ldi r31, 0x2c
	clr r6
.Lsimon_64_128_decrypt_2_words_0:
	/* Round: 38 cycles */
	ld r7, -X
	ld r30, -X
	ld r2, -X
	ld r3, -X
	eor r3, r22
	eor r2, r23
	eor r30, r24
	eor r7, r25
	movw r24, r20
	lsl r20
	rol r21
	movw r22, r18
	rol r18
	rol r19
	adc r20, r6
	movw r0, r18
	and r0, r25
	and r1, r22
	movw r16, r20
	and r16, r23
	and r17, r24
	eor r3, r0
	eor r2, r1
	eor r30, r16
	eor r7, r17
	lsl r20
	rol r21
	rol r18
	rol r19
	adc r20, r6
	eor r18, r3
	eor r19, r2
	eor r20, r30
	eor r21, r7
	dec r31
	brne .Lsimon_64_128_decrypt_2_words_0
	/* Return: 4 cycles */
	ret
.size simon_64_128_decrypt_2_words, . - simon_64_128_decrypt_2_words

.section .progmem.gcc_data.simon_64_128_constants_1,"a",%progbits
.balign 2
.type simon_64_128_constants_1, %object
simon_64_128_constants_1:
	.byte 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfd, 0xfc, 0xfc, 0xfc, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfc, 0xfc
.size simon_64_128_constants_1, . - simon_64_128_constants_1
.section .debug_simon_64_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, simon_64_128_constants_1+39
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
