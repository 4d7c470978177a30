/*
 * PRESENT-128 for avr: 64-bit block, 128-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [n2 n3 n0], fixsliced over 2 rounds, loops unrolled 2 or 4 times, 7 shared subroutines.
 *     No branch and no address depends on key or data.
 * Written by: slicesmith cipher present-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox 0x0,0x7,0x6,0xd,0x5,0xa,0x9,0x4,0xb,0xe,0xc,0x3,0x2,0x1,0xf,0x8 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 2' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = a >> 3' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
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
 * void present_128_set_key(present_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.present_128_set_key,"ax",%progbits
.balign 2
.global present_128_set_key
.type present_128_set_key, %function
present_128_set_key:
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
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r28, r22
	/* Key schedule: 38 cycles */
	ldi r30, lo8(present_128_constants_1)
	ldi r31, hi8(present_128_constants_1)
	ldi r27, 0x10
	ld r15, Y+
	ld r14, Y+
	ld r23, Y+
	ld r22, Y+
	ld r21, Y+
	ld r20, Y+
	ld r19, Y+
	ld r18, Y+
	ld r5, Y+
	ld r4, Y+
	ld r3, Y+
	ld r2, Y+
	ld r17, Y+
	ld r16, Y+
	ld r1, Y+
	ld r0, Y+
	ldi r26, 0x33
	movw r28, r24
	movw r8, r26
.Lpresent_128_set_key_0:
	mov r24, r21
	mov r6, r22
	mov r22, r19
	movw r12, r30
	/* Slicing keys: 22 cycles */
	mov r19, r6
	mov r21, r14
	mov r25, r15
	mov r10, r18
	mov r11, r22
	mov r30, r20
	mov r31, r24
	mov r7, r23
	mov r27, r0
	call present_128_common_exchange_0
	mov r0, r27
	call present_128_common_exchange_1
	call present_128_common_exchange_2
	/* Key schedule: 42 cycles */
	eor r18, r8
	eor r22, r8
	eor r20, r8
	eor r24, r8
	eor r19, r8
	eor r23, r8
	ldi r26, 0xcc
	eor r21, r26
	eor r25, r26
	st Y+, r18
	st Y+, r22
	st Y+, r20
	st Y+, r24
	st Y+, r19
	st Y+, r23
	st Y+, r21
	st Y+, r25
	movw r18, r10
	movw r20, r30
	movw r22, r6
	movw r24, r14
	rcall present_128_key_schedule_1
	movw r30, r12
	movw r10, r18
	lpm r12, Z+
	eor r10, r12
	lpm r12, Z+
	eor r5, r12
	/* Slicing keys: 14 cycles */
	movw r18, r10
	movw r14, r20
	movw r12, r22
	movw r6, r24
	call present_128_common_exchange_2
	mov r27, r0
	call present_128_common_exchange_0
	mov r0, r27
	/* Key schedule: 38 cycles */
	com r18
	com r20
	com r19
	com r25
	st Y+, r18
	st Y+, r22
	st Y+, r20
	st Y+, r24
	st Y+, r19
	st Y+, r23
	st Y+, r21
	st Y+, r25
	movw r18, r10
	movw r20, r14
	movw r22, r12
	movw r24, r6
	movw r12, r30
	rcall present_128_key_schedule_1
	movw r30, r12
	movw r14, r24
	lpm r27, Z+
	eor r18, r27
	lpm r7, Z+
	eor r5, r7
	dec r9
	breq .Lpresent_128_set_key_on0
	rjmp .Lpresent_128_set_key_0
.Lpresent_128_set_key_on0:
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
.size present_128_set_key, . - present_128_set_key

/*
 * void present_128_encrypt(const present_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.present_128_encrypt,"ax",%progbits
.balign 2
.global present_128_encrypt
.type present_128_encrypt, %function
present_128_encrypt:
	/* Entry: 8 cycles */
	push r29
	push r28
	push r16
	movw r30, r24
	movw r28, r22
	/* Mode: 27 cycles */
	ld r21, Y+
	ld r25, Y+
	ld r19, Y+
	ld r23, Y+
	ld r20, Y+
	ld r24, Y+
	ld r18, Y+
	ld r22, Y+
	call present_128_encrypt_8_words
	sbiw r28, 8
	movw r26, r28
	call present_128_write
	/* Return: 11 cycles */
	clr r1
	pop r16
	pop r28
	pop r29
	ret
.size present_128_encrypt, . - present_128_encrypt

/*
 * void present_128_decrypt(const present_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.present_128_decrypt,"ax",%progbits
.balign 2
.global present_128_decrypt
.type present_128_decrypt, %function
present_128_decrypt:
	/* Entry: 12 cycles */
	push r29
	push r28
	push r17
	push r16
	push r2
	movw r30, r24
	movw r28, r22
	/* Mode: 33 cycles */
	ld r21, Y+
	ld r25, Y+
	ld r19, Y+
	ld r23, Y+
	ld r20, Y+
	ld r24, Y+
	ld r18, Y+
	ld r22, Y+
	call present_128_decrypt_8_words
	mov r30, r22
	mov r22, r19
	mov r19, r30
	mov r30, r24
	mov r24, r21
	mov r21, r30
	sbiw r28, 8
	movw r26, r28
	call present_128_write
	/* Return: 15 cycles */
	clr r1
	pop r2
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size present_128_decrypt, . - present_128_decrypt

/*
 * void present_128_cbc_encrypt(const present_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.present_128_cbc_encrypt,"ax",%progbits
.balign 2
.global present_128_cbc_encrypt
.type present_128_cbc_encrypt, %function
present_128_cbc_encrypt:
	/* Entry: 25 cycles */
	push r29
	push r28
	push r16
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r4, r24
	movw r30, r22
	movw r26, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lpresent_128_cbc_encrypt_end
	/* Mode: 17 cycles */
	ld r25, Z+
	ld r24, Z+
	ld r23, Z+
	ld r22, Z+
	ld r21, Z+
	ld r20, Z+
	ld r19, Z+
	ld r18, Z+
	movw r6, r30
.Lpresent_128_cbc_encrypt_0:
	/* Mode: 39 cycles */
	ld r1, X+
	eor r1, r25
	ld r25, X+
	eor r25, r24
	ld r31, X+
	eor r31, r23
	ld r23, X+
	eor r23, r22
	ld r0, X+
	eor r0, r21
	ld r24, X+
	eor r24, r20
	ld r30, X+
	eor r30, r19
	ld r22, X+
	eor r22, r18
	movw r18, r30
	movw r20, r0
	movw r30, r4
	movw r2, r26
	call present_128_encrypt_8_words
	movw r26, r2
	sbiw r26, 8
	call present_128_write
	sbiw r28, 1
	brne .Lpresent_128_cbc_encrypt_0
	/* Mode: 7 cycles */
	movw r26, r6
	sbiw r26, 8
	call present_128_write
.Lpresent_128_cbc_encrypt_end:
	/* Return: 23 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r16
	pop r28
	pop r29
	ret
.size present_128_cbc_encrypt, . - present_128_cbc_encrypt

/*
 * void present_128_cbc_decrypt(const present_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.present_128_cbc_decrypt,"ax",%progbits
.balign 2
.global present_128_cbc_decrypt
.type present_128_cbc_decrypt, %function
present_128_cbc_decrypt:
	/* Entry: 34 cycles */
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
	mov r16, r20
	mov r24, r21
	movw r28, r18
	sbiw r28, 0
	breq .Lpresent_128_cbc_decrypt_end
	mov r26, r16
	mov r27, r24
	movw r6, r22
.Lpresent_128_cbc_decrypt_1:
	/* Mode: 30 cycles */
	ld r21, X+
	ld r25, X+
	ld r19, X+
	ld r23, X+
	ld r20, X+
	ld r24, X+
	ld r18, X+
	ld r22, X+
	movw r30, r8
	movw r4, r26
	call present_128_decrypt_8_words
	movw r26, r4
	sbiw r26, 8
	ldi r17, 2
	movw r30, r6
	mov r16, r20
	mov r20, r25
	mov r25, r16
.Lpresent_128_cbc_decrypt_0:
	movw r0, r20
	mov r16, r23
	movw r20, r24
	mov r23, r22
	/* Mode: 40 cycles */
	ldd r4, Z+0
	eor r0, r4
	ld r3, X
	st Z+, r3
	st X+, r0
	ldd r24, Z+0
	eor r1, r24
	ld r4, X
	st Z+, r4
	st X+, r1
	ldd r25, Z+0
	eor r16, r25
	ld r22, X
	st Z+, r22
	st X+, r16
	ldd r0, Z+0
	eor r19, r0
	ld r0, X
	st Z+, r0
	st X+, r19
	mov r19, r18
	mov r24, r18
	mov r25, r18
	mov r22, r18
	dec r17
	brne .Lpresent_128_cbc_decrypt_0
	sbiw r28, 1
	brne .Lpresent_128_cbc_decrypt_1
.Lpresent_128_cbc_decrypt_end:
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
.size present_128_cbc_decrypt, . - present_128_cbc_decrypt

/*
 * void present_128_ctr(const present_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.present_128_ctr,"ax",%progbits
.balign 2
.global present_128_ctr
.type present_128_ctr, %function
present_128_ctr:
	/* Entry: 29 cycles */
	push r29
	push r28
	push r17
	push r16
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r4, r22
	movw r26, r18
	sbiw r26, 0
	brne .Lpresent_128_ctr_on0
	rjmp .Lpresent_128_ctr_end
.Lpresent_128_ctr_on0:
	/* Entry: 2 cycles */
	movw r28, r20
	movw r2, r24
.Lpresent_128_ctr_2:
	movw r6, r26
	movw r26, r4
	/* Mode: 19 cycles */
	ldi r30, 1
	ldi r22, 4
	ld r21, X+
	ld r25, X+
	ld r19, X+
	ld r23, X+
	ld r20, X+
	ld r24, X+
	ld r18, X+
	ld r1, X+
	clr r16
.Lpresent_128_ctr_0:
	/* Mode: 14 cycles */
	ld r0, -X
	add r0, r30
	mov r17, r16
	adc r17, r16
	st X, r0
	ld r31, -X
	add r31, r17
	mov r30, r16
	adc r30, r16
	st X, r31
	dec r22
	brne .Lpresent_128_ctr_0
	/* Mode: 9 cycles */
	mov r22, r1
	movw r30, r2
	movw r4, r26
	call present_128_encrypt_8_words
	ldi r16, 2
	movw r26, r6
.Lpresent_128_ctr_1:
	movw r30, r24
	mov r8, r23
	movw r24, r20
	mov r23, r19
	/* Mode: 36 cycles */
	ldd r0, Y+0
	eor r0, r31
	st Y+, r0
	sbiw r26, 1
	breq .Lpresent_128_ctr_end
	ldd r17, Y+0
	eor r30, r17
	st Y+, r30
	sbiw r26, 1
	breq .Lpresent_128_ctr_end
	ldd r30, Y+0
	eor r30, r8
	st Y+, r30
	sbiw r26, 1
	breq .Lpresent_128_ctr_end
	ldd r20, Y+0
	eor r22, r20
	st Y+, r22
	sbiw r26, 1
	breq .Lpresent_128_ctr_end
	mov r22, r18
	mov r21, r18
	mov r20, r18
	mov r19, r18
	dec r16
	brne .Lpresent_128_ctr_1
	rjmp .Lpresent_128_ctr_2
.Lpresent_128_ctr_end:
	/* Return: 27 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size present_128_ctr, . - present_128_ctr

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_128_common_exchange_2,"ax",%progbits
.balign 2
.type present_128_common_exchange_0, %function
present_128_common_exchange_0:
	/* Slicing keys: 36 cycles */
	mov r0, r18
	mov r26, r20
	lsr r18
	lsr r18
	eor r18, r19
	andi r18, 0x33
	eor r19, r18
	lsl r18
	lsl r18
	eor r18, r0
	lsr r20
	lsr r20
	eor r20, r21
	andi r20, 0x33
	eor r21, r20
	lsl r20
	lsl r20
	eor r20, r26
	mov r0, r22
	mov r26, r24
	lsr r22
	lsr r22
	eor r22, r23
	andi r22, 0x33
	eor r23, r22
	lsl r22
	lsl r22
	eor r22, r0
	lsr r24
	lsr r24
	eor r24, r25
	andi r24, 0x33
	eor r25, r24
	lsl r24
	lsl r24
	eor r24, r26
	/* Return: 4 cycles */
	ret
.size present_128_common_exchange_0, . - present_128_common_exchange_0

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_128_common_exchange_2,"ax",%progbits
.balign 2
.type present_128_common_exchange_1, %function
present_128_common_exchange_1:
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
.size present_128_common_exchange_1, . - present_128_common_exchange_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_128_common_exchange_2,"ax",%progbits
.balign 2
.type present_128_common_exchange_2, %function
present_128_common_exchange_2:
	/* Slicing keys: 26 cycles */
	movw r26, r18
	lsr r18
	eor r18, r20
	andi r18, 0x55
	eor r20, r18
	lsl r18
	eor r18, r26
	lsr r19
	eor r19, r21
	andi r19, 0x55
	eor r21, r19
	lsl r19
	eor r19, r27
	movw r26, r22
	lsr r22
	eor r22, r24
	andi r22, 0x55
	eor r24, r22
	lsl r22
	eor r22, r26
	lsr r23
	eor r23, r25
	andi r23, 0x55
	eor r25, r23
	lsl r23
	eor r23, r27
	/* Return: 4 cycles */
	ret
.size present_128_common_exchange_2, . - present_128_common_exchange_2

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.present_128_set_key,"ax",%progbits
.balign 2
.type present_128_key_schedule_1, %function
present_128_key_schedule_1:
	/* Key schedule: 118 cycles */
	movw r6, r18
	movw r30, r16
	movw r16, r20
	movw r20, r30
	movw r30, r4
	movw r4, r24
	movw r24, r30
	mov r30, r25
	eor r18, r30
	mov r19, r18
	andi r18, 1
	eor r18, r30
	movw r26, r18
	lsr r26
	ror r18
	andi r27, 2
	eor r27, r30
	swap r27
	lsl r27
	lsl r27
	andi r19, 4
	eor r19, r30
	swap r19
	lsl r19
	eor r18, r27
	mov r26, r18
	mov r31, r17
	or r26, r19
	com r18
	eor r26, r27
	or r27, r18
	eor r27, r30
	eor r19, r27
	eor r18, r19
	eor r19, r26
	and r25, r19
	eor r25, r26
	eor r19, r25
	or r26, r18
	eor r26, r27
	lsr r31
	ror r16
	ror r7
	ror r6
	lsr r31
	ror r16
	ror r7
	ror r6
	lsr r31
	ror r16
	ror r7
	ror r6
	mov r31, r4
	mov r27, r1
	lsr r31
	ror r23
	ror r22
	ror r17
	lsr r31
	ror r23
	ror r22
	ror r17
	lsr r31
	ror r23
	ror r22
	ror r17
	lsr r27
	ror r0
	ror r5
	ror r4
	lsr r27
	ror r0
	ror r5
	ror r4
	lsr r27
	ror r0
	ror r5
	ror r4
	mov r27, r2
	lsr r27
	ror r21
	ror r20
	ror r1
	lsr r27
	ror r21
	ror r20
	ror r1
	lsr r27
	ror r21
	ror r20
	ror r1
	lsr r30
	ror r24
	ror r3
	ror r2
	lsr r30
	ror r24
	ror r3
	ror r2
	lsr r30
	ror r24
	ror r3
	ror r2
	andi r18, 0x88
	lsr r18
	andi r25, 0x88
	eor r25, r18
	lsr r25
	andi r26, 0x88
	eor r25, r26
	lsr r25
	andi r19, 0x88
	eor r25, r19
	movw r18, r0
	movw r0, r6
	movw r30, r22
	movw r22, r2
	movw r2, r30
	/* Return: 4 cycles */
	ret
.size present_128_key_schedule_1, . - present_128_key_schedule_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_128_encrypt_8_words,"ax",%progbits
.balign 2
.type present_128_encrypt_8_words, %function
present_128_encrypt_8_words:
	/* Slicing: 13 cycles */
	call present_128_common_exchange_0
	call present_128_common_exchange_1
	call present_128_common_exchange_2
	movw r0, r24
	/* Constants: 9 cycles */
	ldi r26, 0x33
	eor r22, r26
	eor r18, r26
	eor r0, r26
	eor r20, r26
	eor r23, r26
	eor r19, r26
	eor r1, r26
	eor r21, r26
	/* Key addition: 28 cycles */
	ld r24, Z+
	eor r24, r22
	ld r25, Z+
	eor r25, r18
	ld r18, Z+
	eor r0, r18
	ld r18, Z+
	eor r18, r20
	ld r16, Z+
	eor r23, r16
	ld r22, Z+
	eor r22, r19
	ld r20, Z+
	eor r20, r1
	ld r26, Z+
	eor r21, r26
	movw r26, r30
	subi r30, 0x10
	mov r31, r18
	mov r16, r30
.Lpresent_128_encrypt_8_words_0:
	/* S-boxes: 27 cycles */
	eor r23, r0
	eor r22, r31
	movw r18, r20
	or r18, r23
	or r19, r22
	eor r18, r0
	eor r19, r31
	and r0, r23
	and r31, r22
	eor r0, r24
	eor r31, r25
	eor r20, r0
	eor r21, r31
	eor r23, r20
	eor r22, r21
	eor r20, r18
	eor r21, r19
	or r24, r20
	or r25, r21
	eor r24, r18
	eor r25, r19
	and r18, r23
	and r19, r22
	eor r18, r0
	eor r19, r31
	eor r20, r24
	eor r21, r25
	/* Permutation: 26 cycles */
	movw r30, r22
	lsr r31
	eor r31, r20
	andi r31, 0x55
	eor r20, r31
	lsl r31
	eor r31, r23
	movw r0, r18
	lsr r18
	eor r18, r24
	andi r18, 0x55
	eor r24, r18
	lsl r18
	eor r18, r0
	lsr r30
	eor r30, r21
	andi r30, 0x55
	eor r21, r30
	lsl r30
	eor r30, r22
	lsr r19
	eor r19, r25
	andi r19, 0x55
	eor r25, r19
	lsl r19
	eor r19, r1
	/* Key addition: 24 cycles */
	ld r1, X+
	eor r1, r31
	ld r22, X+
	eor r18, r22
	ld r0, X+
	eor r20, r0
	ld r23, X+
	eor r24, r23
	ld r23, X+
	eor r23, r30
	ld r0, X+
	eor r19, r0
	ld r22, X+
	eor r22, r21
	ld r21, X+
	eor r21, r25
	/* S-boxes: 28 cycles */
	eor r23, r20
	eor r19, r24
	mov r31, r22
	mov r0, r21
	or r31, r23
	or r0, r19
	eor r31, r20
	eor r0, r24
	and r20, r23
	and r24, r19
	eor r20, r1
	eor r24, r18
	eor r22, r20
	eor r21, r24
	eor r23, r22
	eor r19, r21
	eor r22, r31
	eor r21, r0
	or r1, r22
	or r18, r21
	eor r1, r31
	eor r18, r0
	and r31, r23
	and r0, r19
	eor r20, r31
	eor r24, r0
	eor r22, r1
	eor r21, r18
	/* Permutation: 61 cycles */
	movw r30, r22
	lsr r23
	lsr r23
	eor r23, r20
	andi r23, 0x33
	eor r20, r23
	lsl r23
	lsl r23
	eor r23, r31
	lsr r22
	lsr r22
	eor r22, r1
	andi r22, 0x33
	eor r1, r22
	lsl r22
	lsl r22
	eor r22, r30
	mov r0, r23
	mov r25, r19
	swap r23
	eor r23, r22
	andi r23, 0xf
	eor r22, r23
	swap r23
	eor r23, r0
	movw r30, r20
	swap r20
	eor r20, r1
	andi r20, 0xf
	eor r1, r20
	swap r20
	eor r30, r20
	lsr r19
	lsr r19
	eor r19, r24
	andi r19, 0x33
	eor r24, r19
	lsl r19
	lsl r19
	eor r25, r19
	lsr r21
	lsr r21
	eor r21, r18
	andi r21, 0x33
	eor r18, r21
	lsl r21
	lsl r21
	eor r31, r21
	movw r20, r24
	swap r25
	eor r25, r31
	andi r25, 0xf
	eor r31, r25
	swap r25
	eor r25, r21
	swap r24
	eor r24, r18
	andi r24, 0xf
	eor r18, r24
	swap r24
	eor r20, r24
	/* Key addition: 24 cycles */
	ld r24, X+
	eor r24, r23
	ld r19, X+
	eor r25, r19
	ld r0, X+
	eor r0, r22
	ld r23, X+
	eor r31, r23
	ld r23, X+
	eor r23, r30
	ld r22, X+
	eor r22, r20
	ld r20, X+
	eor r20, r1
	ld r21, X+
	eor r21, r18
	cpse r26, r16
	rjmp .Lpresent_128_encrypt_8_words_0
	/* S-boxes: 27 cycles */
	eor r23, r0
	eor r22, r31
	movw r18, r20
	or r18, r23
	or r19, r22
	eor r18, r0
	eor r19, r31
	and r0, r23
	and r31, r22
	eor r0, r24
	eor r31, r25
	eor r20, r0
	eor r21, r31
	eor r23, r20
	eor r22, r21
	eor r20, r18
	eor r21, r19
	or r24, r20
	or r25, r21
	eor r24, r18
	eor r25, r19
	and r18, r23
	and r19, r22
	eor r18, r0
	eor r19, r31
	eor r20, r24
	eor r21, r25
	/* Permutation: 26 cycles */
	movw r0, r22
	lsr r23
	eor r23, r20
	andi r23, 0x55
	eor r20, r23
	lsl r23
	eor r23, r1
	movw r30, r18
	lsr r18
	eor r18, r24
	andi r18, 0x55
	eor r24, r18
	lsl r18
	eor r30, r18
	lsr r22
	eor r22, r21
	andi r22, 0x55
	eor r21, r22
	lsl r22
	eor r0, r22
	lsr r19
	eor r19, r25
	andi r19, 0x55
	eor r25, r19
	lsl r19
	eor r31, r19
	/* Key addition: 24 cycles */
	ld r18, X+
	eor r18, r23
	ld r22, X+
	eor r22, r30
	ld r1, X+
	eor r20, r1
	ld r19, X+
	eor r24, r19
	ld r19, X+
	eor r19, r0
	ld r23, X+
	eor r23, r31
	ld r16, X+
	eor r21, r16
	ld r0, X+
	eor r25, r0
	/* Constants: 2 cycles */
	com r21
	com r25
	/* Slicing: 8 cycles */
	call present_128_common_exchange_2
	call present_128_common_exchange_0
	/* Return: 4 cycles */
	ret
.size present_128_encrypt_8_words, . - present_128_encrypt_8_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r26, r27.
 */
.section .text.present_128_write,"ax",%progbits
.balign 2
.type present_128_write, %function
present_128_write:
	/* Mode: 16 cycles */
	st X+, r25
	st X+, r24
	st X+, r23
	st X+, r22
	st X+, r21
	st X+, r20
	st X+, r19
	st X+, r18
	/* Return: 4 cycles */
	ret
.size present_128_write, . - present_128_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_128_decrypt_8_words,"ax",%progbits
.balign 2
.type present_128_decrypt_8_words, %function
present_128_decrypt_8_words:
	/* Mode: 3 cycles */
	mov r26, r25
	mov r25, r20
	mov r20, r26
	/* Slicing: 11 cycles */
	mov r26, r18
	mov r18, r23
	mov r23, r26
	call present_128_common_exchange_2
	call present_128_common_exchange_0
	/* Constants: 2 cycles */
	com r25
	com r21
	/* Key addition: 29 cycles */
	subi r30, 0
	sbci r31, 0xff
	ld r17, -Z
	eor r17, r21
	ld r0, -Z
	eor r0, r25
	ld r25, -Z
	eor r25, r19
	ld r21, -Z
	eor r21, r23
	ld r23, -Z
	eor r23, r20
	ld r1, -Z
	eor r1, r24
	ld r24, -Z
	eor r24, r18
	ld r20, -Z
	eor r20, r22
	movw r26, r30
	subi r30, 0xf0
	mov r2, r30
.Lpresent_128_decrypt_8_words_0:
	/* Permutation: 26 cycles */
	movw r18, r20
	lsr r20
	eor r20, r1
	andi r20, 0x55
	eor r1, r20
	lsl r20
	eor r18, r20
	lsr r21
	eor r21, r0
	andi r21, 0x55
	eor r0, r21
	lsl r21
	eor r19, r21
	movw r20, r24
	lsr r20
	eor r20, r23
	andi r20, 0x55
	eor r23, r20
	lsl r20
	eor r24, r20
	lsr r21
	eor r21, r17
	andi r21, 0x55
	eor r17, r21
	lsl r21
	eor r25, r21
	/* S-boxes: 29 cycles */
	eor r1, r23
	eor r0, r17
	movw r30, r0
	and r1, r23
	and r0, r17
	eor r1, r24
	eor r0, r25
	movw r20, r0
	eor r1, r18
	eor r0, r19
	eor r18, r31
	eor r19, r30
	and r31, r1
	and r30, r0
	eor r31, r23
	eor r30, r17
	movw r24, r30
	and r31, r21
	and r30, r20
	eor r21, r25
	eor r20, r24
	eor r31, r18
	eor r30, r19
	and r18, r21
	and r19, r20
	eor r21, r31
	eor r20, r30
	eor r25, r18
	eor r24, r19
	/* Key addition: 24 cycles */
	ld r23, -X
	eor r23, r24
	ld r22, -X
	eor r22, r25
	ld r25, -X
	eor r20, r25
	ld r16, -X
	eor r16, r21
	ld r25, -X
	eor r30, r25
	ld r24, -X
	eor r24, r31
	ld r21, -X
	eor r21, r0
	ld r25, -X
	eor r25, r1
	/* Permutation: 62 cycles */
	movw r18, r24
	lsr r19
	lsr r19
	eor r19, r16
	andi r19, 0x33
	eor r16, r19
	lsl r19
	lsl r19
	eor r19, r25
	lsr r18
	lsr r18
	eor r18, r22
	andi r18, 0x33
	eor r22, r18
	lsl r18
	lsl r18
	eor r18, r24
	mov r0, r19
	mov r25, r21
	swap r19
	eor r19, r18
	andi r19, 0xf
	eor r18, r19
	swap r19
	eor r0, r19
	mov r31, r16
	mov r19, r30
	swap r31
	eor r31, r22
	andi r31, 0xf
	eor r22, r31
	swap r31
	eor r31, r16
	lsr r21
	lsr r21
	eor r21, r20
	andi r21, 0x33
	eor r20, r21
	lsl r21
	lsl r21
	eor r21, r25
	lsr r19
	lsr r19
	eor r19, r23
	andi r19, 0x33
	eor r23, r19
	lsl r19
	lsl r19
	eor r19, r30
	movw r24, r20
	swap r25
	eor r25, r19
	andi r25, 0xf
	eor r19, r25
	swap r25
	eor r25, r21
	swap r24
	eor r24, r23
	andi r24, 0xf
	eor r23, r24
	swap r24
	eor r20, r24
	/* S-boxes: 29 cycles */
	eor r18, r22
	eor r19, r23
	movw r16, r18
	and r18, r22
	and r19, r23
	eor r18, r31
	eor r19, r20
	movw r20, r18
	eor r18, r0
	eor r19, r25
	eor r0, r16
	eor r25, r17
	and r16, r18
	and r17, r19
	eor r22, r16
	eor r23, r17
	movw r30, r22
	and r22, r20
	and r23, r21
	eor r20, r30
	eor r21, r31
	eor r22, r0
	eor r23, r25
	and r0, r20
	and r25, r21
	eor r20, r22
	eor r21, r23
	eor r0, r30
	eor r31, r25
	/* Key addition: 24 cycles */
	ld r17, -X
	eor r17, r31
	ld r1, -X
	eor r0, r1
	ld r25, -X
	eor r25, r21
	ld r21, -X
	eor r21, r20
	ld r30, -X
	eor r23, r30
	ld r1, -X
	eor r1, r22
	ld r24, -X
	eor r24, r19
	ld r20, -X
	eor r20, r18
	cpse r26, r2
	rjmp .Lpresent_128_decrypt_8_words_0
	/* Permutation: 28 cycles */
	mov r18, r20
	mov r30, r24
	lsr r18
	eor r18, r1
	andi r18, 0x55
	eor r1, r18
	lsl r18
	eor r20, r18
	mov r19, r21
	mov r22, r25
	lsr r19
	eor r19, r0
	andi r19, 0x55
	eor r0, r19
	lsl r19
	eor r21, r19
	lsr r30
	eor r30, r23
	andi r30, 0x55
	eor r23, r30
	lsl r30
	eor r24, r30
	lsr r22
	eor r22, r17
	andi r22, 0x55
	eor r17, r22
	lsl r22
	eor r25, r22
	/* S-boxes: 29 cycles */
	eor r1, r23
	eor r0, r17
	movw r18, r0
	and r1, r23
	and r0, r17
	eor r24, r1
	eor r25, r0
	movw r0, r24
	eor r0, r20
	eor r1, r21
	eor r20, r19
	eor r21, r18
	and r19, r0
	and r18, r1
	eor r19, r23
	eor r18, r17
	movw r30, r18
	and r31, r24
	and r30, r25
	eor r24, r19
	eor r25, r18
	eor r31, r20
	eor r30, r21
	and r20, r24
	and r21, r25
	eor r24, r31
	eor r25, r30
	eor r19, r20
	eor r21, r18
	/* Key addition: 24 cycles */
	ld r17, -X
	eor r17, r21
	ld r21, -X
	eor r21, r19
	ld r23, -X
	eor r23, r25
	ld r19, -X
	eor r19, r24
	ld r24, -X
	eor r24, r30
	ld r20, -X
	eor r20, r31
	ld r22, -X
	eor r22, r1
	ld r18, -X
	eor r18, r0
	/* Constants: 9 cycles */
	ldi r25, 0x33
	eor r18, r25
	eor r22, r25
	eor r20, r25
	eor r24, r25
	eor r19, r25
	eor r23, r25
	eor r21, r25
	eor r25, r17
	/* Slicing: 12 cycles */
	call present_128_common_exchange_2
	call present_128_common_exchange_0
	call present_128_common_exchange_1
	/* Return: 4 cycles */
	ret
.size present_128_decrypt_8_words, . - present_128_decrypt_8_words

.section .progmem.gcc_data.present_128_constants_1,"a",%progbits
.balign 2
.type present_128_constants_1, %object
present_128_constants_1:
	.byte 0x00, 0x40, 0x00, 0x80, 0x00, 0xc0, 0x01, 0x00, 0x01, 0x40, 0x01, 0x80, 0x01, 0xc0, 0x02, 0x00
	.byte 0x02, 0x40, 0x02, 0x80, 0x02, 0xc0, 0x03, 0x00, 0x03, 0x40, 0x03, 0x80, 0x03, 0xc0, 0x04, 0x00
	.byte 0x04, 0x40, 0x04, 0x80, 0x04, 0xc0, 0x05, 0x00, 0x05, 0x40, 0x05, 0x80, 0x05, 0xc0, 0x06, 0x00
	.byte 0x06, 0x40, 0x06, 0x80, 0x06, 0xc0, 0x07, 0x00, 0x07, 0x40, 0x07, 0x80, 0x07, 0xc0, 0x07, 0x00
.size present_128_constants_1, . - present_128_constants_1
.section .debug_present_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, present_128_constants_1+63
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
