/*
 * SIMON-64-128 for avr: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: loops over bytes, 4 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher simon-64-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 29 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 31 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */

/*
 * void simon_64_128_set_key(simon_64_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.simon_64_128_set_key,"ax",%progbits
.balign 2
.global simon_64_128_set_key
.type simon_64_128_set_key, %function
simon_64_128_set_key:
	/* Entry: 6 cycles */
	push r29
	push r28
	push r2
	/* Key schedule: 5 cycles */
	ldi r30, lo8(simon_64_128_constants)
	ldi r31, hi8(simon_64_128_constants)
	ldi r20, 4
	movw r28, r24
	movw r26, r22
.Lsimon_64_128_set_key_0:
	/* Key schedule: 16 cycles */
	ld r23, X+
	ld r21, X+
	ld r22, X+
	ld r24, X+
	st Y+, r23
	st Y+, r21
	st Y+, r22
	st Y+, r24
	dec r20
	brne .Lsimon_64_128_set_key_0
	/* Key schedule: 4 cycles */
	sbiw r28, 16
	ldi r21, 0x28
	ldi r24, 0x20
.Lsimon_64_128_set_key_1:
	/* Key schedule: 74 cycles */
	ldd r1, Y+13
	mul r1, r24
	movw r18, r0
	ldd r2, Y+15
	mul r2, r24
	movw r22, r0
	ldd r27, Y+14
	mul r27, r24
	or r22, r1
	or r19, r0
	ldd r26, Y+12
	mul r26, r24
	or r18, r1
	or r0, r23
	ldd r25, Y+4
	eor r18, r25
	ldd r23, Y+5
	eor r23, r19
	ldd r1, Y+6
	eor r1, r22
	ldd r25, Y+7
	eor r0, r25
	movw r26, r0
	lsr r26
	ror r27
	mov r2, r23
	ror r2
	bst r18, 0
	bld r26, 7
	mov r22, r18
	ror r22
	eor r18, r22
	eor r2, r23
	eor r27, r1
	eor r0, r26
	ld r23, Y+
	eor r18, r23
	ld r25, Y+
	eor r25, r2
	ld r22, Y+
	eor r22, r27
	ld r20, Y+
	eor r20, r0
	lpm r1, Z+
	eor r18, r1
	com r25
	com r22
	com r20
	std Y+12, r18
	std Y+13, r25
	std Y+14, r22
	std Y+15, r20
	dec r21
	brne .Lsimon_64_128_set_key_1
	/* Return: 11 cycles */
	clr r1
	pop r2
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
	/* Entry: 18 cycles */
	push r17
	push r16
	push r14
	push r13
	push r12
	push r11
	push r10
	push r8
	push r3
	/* Mode: 18 cycles */
	movw r26, r22
	call simon_64_128_read
	movw r12, r26
	movw r26, r24
	call simon_64_128_encrypt_2_words
	movw r26, r12
	sbiw r26, 8
	call simon_64_128_write
	/* Return: 22 cycles */
	pop r3
	pop r8
	pop r10
	pop r11
	pop r12
	pop r13
	pop r14
	pop r16
	pop r17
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
	push r17
	push r16
	push r13
	push r12
	push r10
	push r6
	push r3
	push r2
	/* Mode: 18 cycles */
	movw r26, r22
	call simon_64_128_read
	movw r2, r26
	movw r26, r24
	call simon_64_128_decrypt_2_words
	movw r26, r2
	sbiw r26, 8
	call simon_64_128_write
	/* Return: 21 cycles */
	clr r1
	pop r2
	pop r3
	pop r6
	pop r10
	pop r12
	pop r13
	pop r16
	pop r17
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
	/* Entry: 37 cycles */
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
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	movw r4, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lsimon_64_128_cbc_encrypt_end
	/* Mode: 12 cycles */
	movw r26, r22
	call simon_64_128_read
	movw r12, r26
	movw r30, r16
	movw r10, r20
	movw r14, r22
	movw r26, r4
	movw r4, r24
	movw r24, r18
.Lsimon_64_128_cbc_encrypt_0:
	/* Mode: 29 cycles */
	call simon_64_128_read
	movw r6, r26
	eor r16, r30
	eor r17, r31
	eor r18, r24
	eor r19, r25
	eor r20, r10
	eor r21, r11
	eor r22, r14
	eor r23, r15
	movw r26, r4
	call simon_64_128_encrypt_2_words
	movw r26, r6
	sbiw r26, 8
	movw r30, r16
	movw r24, r18
	movw r10, r20
	movw r14, r22
	call simon_64_128_write
	sbiw r28, 1
	breq .Lsimon_64_128_cbc_encrypt_on1
	rjmp .Lsimon_64_128_cbc_encrypt_0
.Lsimon_64_128_cbc_encrypt_on1:
	/* Mode: 11 cycles */
	movw r16, r30
	movw r26, r12
	sbiw r26, 8
	movw r18, r24
	movw r20, r10
	movw r22, r14
	call simon_64_128_write
.Lsimon_64_128_cbc_encrypt_end:
	/* Return: 36 cycles */
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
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
	push r10
	push r9
	push r8
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r28, r18
	sbiw r28, 0
	breq .Lsimon_64_128_cbc_decrypt_end
	movw r2, r24
	movw r8, r22
	movw r26, r20
.Lsimon_64_128_cbc_decrypt_1:
	/* Mode: 15 cycles */
	call simon_64_128_read
	movw r4, r26
	movw r26, r2
	call simon_64_128_decrypt_2_words
	movw r26, r4
	sbiw r26, 8
	ldi r25, 2
	movw r30, r8
.Lsimon_64_128_cbc_decrypt_0:
	movw r12, r16
	movw r16, r20
	movw r20, r18
	movw r18, r22
	/* Mode: 38 cycles */
	ldd r4, Z+0
	eor r12, r4
	ld r24, X
	st Z+, r24
	st X+, r12
	ldd r22, Z+0
	eor r22, r13
	ld r5, X
	st Z+, r5
	st X+, r22
	ldd r23, Z+0
	eor r23, r20
	ld r24, X
	st Z+, r24
	st X+, r23
	ldd r5, Z+0
	eor r5, r21
	ld r21, X
	st Z+, r21
	st X+, r5
	movw r20, r16
	movw r22, r18
	dec r25
	brne .Lsimon_64_128_cbc_decrypt_0
	sbiw r28, 1
	breq .Lsimon_64_128_cbc_decrypt_on2
	rjmp .Lsimon_64_128_cbc_decrypt_1
.Lsimon_64_128_cbc_decrypt_on2:
.Lsimon_64_128_cbc_decrypt_end:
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
	push r17
	push r16
	push r14
	push r11
	push r10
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
	mov r1, r24
	mov r2, r25
	movw r4, r30
	movw r6, r20
	movw r28, r22
.Lsimon_64_128_ctr_2:
	mov r26, r28
	mov r3, r29
	/* Mode: 11 cycles */
	mov r27, r3
	call simon_64_128_read
	ldi r30, 1
	ldi r31, 8
	clr r10
	movw r28, r26
	mov r0, r31
	mov r31, r30
.Lsimon_64_128_ctr_0:
	mov r26, r31
	/* Mode: 7 cycles */
	clr r31
	ld r3, -Y
	add r3, r26
	adc r31, r10
	std Y+0, r3
	dec r0
	brne .Lsimon_64_128_ctr_0
	/* Mode: 8 cycles */
	mov r26, r1
	mov r27, r2
	call simon_64_128_encrypt_2_words
	ldi r24, 2
	mov r0, r24
.Lsimon_64_128_ctr_1:
	movw r24, r4
	movw r4, r16
	movw r16, r20
	movw r30, r6
	movw r6, r18
	movw r18, r22
	/* Mode: 36 cycles */
	ldd r3, Z+0
	eor r4, r3
	st Z+, r4
	sbiw r24, 1
	breq .Lsimon_64_128_ctr_end
	ldd r4, Z+0
	eor r4, r5
	st Z+, r4
	sbiw r24, 1
	breq .Lsimon_64_128_ctr_end
	ldd r4, Z+0
	eor r4, r6
	st Z+, r4
	sbiw r24, 1
	breq .Lsimon_64_128_ctr_end
	ldd r4, Z+0
	eor r4, r7
	st Z+, r4
	movw r6, r30
	sbiw r24, 1
	breq .Lsimon_64_128_ctr_end
	movw r4, r24
	movw r20, r16
	movw r22, r18
	dec r0
	brne .Lsimon_64_128_ctr_1
	rjmp .Lsimon_64_128_ctr_2
.Lsimon_64_128_ctr_end:
	/* Return: 33 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r10
	pop r11
	pop r14
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size simon_64_128_ctr, . - simon_64_128_ctr

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.simon_64_128_read,"ax",%progbits
.balign 2
.type simon_64_128_read, %function
simon_64_128_read:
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
.size simon_64_128_read, . - simon_64_128_read

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.simon_64_128_encrypt_2_words,"ax",%progbits
.balign 2
.type simon_64_128_encrypt_2_words, %function
simon_64_128_encrypt_2_words:
	/* Mode: 4 cycles */
	mov r11, r17
	mov r31, r19
	mov r8, r21
	ldi r30, 0x2c
	/* Round: 1 cycle */
	clr r14
	/* Mode: 3 cycles */
	mov r17, r11
	mov r19, r31
	mov r21, r8
.Lsimon_64_128_encrypt_2_words_0:
	/* Round: 38 cycles */
	ld r8, X+
	eor r8, r16
	ld r0, X+
	eor r0, r17
	ld r31, X+
	eor r31, r18
	ld r3, X+
	eor r3, r19
	movw r16, r20
	movw r18, r22
	lsl r22
	rol r23
	rol r20
	rol r21
	adc r22, r14
	movw r10, r20
	movw r24, r22
	and r10, r19
	and r11, r16
	and r24, r17
	and r25, r18
	eor r8, r10
	eor r0, r11
	eor r31, r24
	eor r3, r25
	lsl r22
	rol r23
	rol r20
	rol r21
	adc r22, r14
	eor r20, r8
	eor r21, r0
	eor r22, r31
	eor r23, r3
	dec r30
	brne .Lsimon_64_128_encrypt_2_words_0
	/* Return: 4 cycles */
	ret
.size simon_64_128_encrypt_2_words, . - simon_64_128_encrypt_2_words

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r26, r27.
 */
.section .text.simon_64_128_write,"ax",%progbits
.balign 2
.type simon_64_128_write, %function
simon_64_128_write:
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
.size simon_64_128_write, . - simon_64_128_write

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.simon_64_128_decrypt_2_words,"ax",%progbits
.balign 2
.type simon_64_128_decrypt_2_words, %function
simon_64_128_decrypt_2_words:
	/* Mode: 8 cycles */
	mov r10, r20
	adiw r26, 63
	adiw r26, 63
	adiw r26, 50
	ldi r30, 0x2c
	/* Round: 1 cycle */
	clr r6
	/* Mode: 1 cycle */
	mov r20, r10
.Lsimon_64_128_decrypt_2_words_0:
	/* Round: 38 cycles */
	ld r10, -X
	ld r31, -X
	ld r12, -X
	ld r13, -X
	eor r13, r20
	eor r12, r21
	eor r31, r22
	eor r10, r23
	movw r20, r16
	movw r22, r18
	lsl r18
	rol r19
	rol r16
	rol r17
	adc r18, r6
	movw r0, r16
	movw r24, r18
	and r0, r23
	and r1, r20
	and r24, r21
	and r25, r22
	eor r0, r13
	eor r12, r1
	eor r24, r31
	eor r10, r25
	lsl r18
	rol r19
	rol r16
	rol r17
	adc r18, r6
	eor r16, r0
	eor r17, r12
	eor r18, r24
	eor r19, r10
	dec r30
	brne .Lsimon_64_128_decrypt_2_words_0
	/* Return: 4 cycles */
	ret
.size simon_64_128_decrypt_2_words, . - simon_64_128_decrypt_2_words

.section .progmem.data.simon_64_128_constants,"a",%progbits
.balign 2
.type simon_64_128_constants, %object
simon_64_128_constants:
	.byte 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfd, 0xfc, 0xfc, 0xfc, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfc, 0xfc
.size simon_64_128_constants, . - simon_64_128_constants
