/*
 * PRESENT-80 for avr: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [n2 n3 n0], fixsliced over 2 rounds, loops unrolled 2 times, 8 shared subroutines. No
 *     branch and no address depends on key or data.
 * Written by: slicesmith cipher present-80 --isa avr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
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
 * slicesmith word 'y = a >> 2' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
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
 * void present_80_set_key(present_80_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.present_80_set_key,"ax",%progbits
.balign 2
.global present_80_set_key
.type present_80_set_key, %function
present_80_set_key:
	/* Entry: 29 cycles */
	push r29
	push r28
	push r17
	push r16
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
	movw r16, r24
	/* Key schedule: 31 cycles */
	ldi r30, lo8(present_80_constants_1)
	ldi r31, hi8(present_80_constants_1)
	ldi r27, 0x10
	movw r28, r22
	ld r25, Y+
	ld r24, Y+
	ld r23, Y+
	ld r10, Y+
	ld r21, Y+
	ld r20, Y+
	ld r19, Y+
	ld r18, Y+
	ld r1, Y+
	ld r0, Y+
	ldi r28, 0x33
	ldi r29, 0xcc
	ldi r26, 0x80
	mov r22, r10
	movw r2, r28
	movw r28, r16
	movw r8, r26
.Lpresent_80_set_key_0:
	movw r16, r24
	mov r27, r0
	movw r4, r30
	/* Slicing keys: 22 cycles */
	mov r24, r21
	mov r25, r17
	movw r10, r18
	movw r6, r20
	mov r21, r16
	movw r30, r22
	mov r0, r19
	mov r19, r22
	mov r22, r0
	call present_80_common_exchange_0
	mov r0, r27
	call present_80_common_exchange_1
	call present_80_common_exchange_2
	/* Key schedule: 38 cycles */
	eor r18, r2
	eor r22, r2
	eor r20, r2
	eor r24, r2
	eor r19, r2
	eor r23, r2
	eor r21, r3
	eor r25, r3
	st Y+, r18
	st Y+, r22
	st Y+, r20
	st Y+, r24
	st Y+, r19
	st Y+, r23
	st Y+, r21
	st Y+, r25
	movw r18, r10
	movw r20, r6
	movw r22, r30
	movw r24, r16
	rcall present_80_key_schedule_1
	movw r16, r24
	movw r30, r4
	lpm r25, Z+
	eor r18, r25
	eor r1, r8
	/* Slicing keys: 15 cycles */
	movw r24, r16
	movw r6, r20
	movw r10, r22
	movw r4, r30
	movw r30, r18
	call present_80_common_exchange_2
	mov r27, r0
	call present_80_common_exchange_0
	mov r0, r27
	/* Key schedule: 32 cycles */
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
	movw r18, r30
	movw r20, r6
	movw r22, r10
	movw r24, r16
	rcall present_80_key_schedule_1
	movw r30, r4
	lpm r17, Z+
	eor r18, r17
	dec r9
	breq .Lpresent_80_set_key_on0
	rjmp .Lpresent_80_set_key_0
.Lpresent_80_set_key_on0:
	/* Return: 33 cycles */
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
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size present_80_set_key, . - present_80_set_key

/*
 * void present_80_encrypt(const present_80_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.present_80_encrypt,"ax",%progbits
.balign 2
.global present_80_encrypt
.type present_80_encrypt, %function
present_80_encrypt:
	/* Entry: 8 cycles */
	push r29
	push r28
	push r16
	movw r30, r24
	movw r26, r22
	/* Mode: 16 cycles */
	call present_80_read
	movw r28, r26
	call present_80_encrypt_8_words
	movw r26, r28
	sbiw r26, 8
	call present_80_write
	/* Return: 11 cycles */
	clr r1
	pop r16
	pop r28
	pop r29
	ret
.size present_80_encrypt, . - present_80_encrypt

/*
 * void present_80_decrypt(const present_80_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.present_80_decrypt,"ax",%progbits
.balign 2
.global present_80_decrypt
.type present_80_decrypt, %function
present_80_decrypt:
	/* Entry: 11 cycles */
	push r29
	push r28
	push r17
	push r16
	push r2
	movw r26, r22
	/* Mode: 23 cycles */
	movw r30, r24
	call present_80_read
	movw r28, r26
	call present_80_decrypt_8_words
	movw r26, r28
	mov r30, r22
	mov r22, r19
	mov r19, r30
	mov r30, r24
	mov r24, r21
	mov r21, r30
	sbiw r26, 8
	call present_80_write
	/* Return: 15 cycles */
	clr r1
	pop r2
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size present_80_decrypt, . - present_80_decrypt

/*
 * void present_80_cbc_encrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.present_80_cbc_encrypt,"ax",%progbits
.balign 2
.global present_80_cbc_encrypt
.type present_80_cbc_encrypt, %function
present_80_cbc_encrypt:
	/* Entry: 25 cycles */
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
	movw r26, r22
	movw r28, r18
	sbiw r28, 0
	breq .Lpresent_80_cbc_encrypt_end
	/* Mode: 19 cycles */
	movw r4, r24
	movw r0, r20
	call present_80_read
	movw r8, r26
	mov r31, r23
	mov r23, r18
	mov r18, r31
	mov r31, r21
	mov r21, r20
	mov r20, r24
	mov r24, r25
	mov r25, r31
	movw r26, r0
	movw r30, r22
	movw r22, r18
	movw r18, r30
.Lpresent_80_cbc_encrypt_0:
	movw r30, r22
	movw r6, r20
	movw r0, r18
	/* Mode: 26 cycles */
	movw r16, r24
	call present_80_read
	eor r21, r17
	eor r25, r16
	eor r19, r31
	eor r23, r30
	eor r20, r7
	eor r24, r6
	eor r18, r1
	eor r22, r0
	movw r30, r4
	movw r6, r26
	call present_80_encrypt_8_words
	movw r26, r6
	sbiw r26, 8
	call present_80_write
	sbiw r28, 1
	brne .Lpresent_80_cbc_encrypt_0
	/* Mode: 7 cycles */
	movw r26, r8
	sbiw r26, 8
	call present_80_write
.Lpresent_80_cbc_encrypt_end:
	/* Return: 25 cycles */
	clr r1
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
.size present_80_cbc_encrypt, . - present_80_cbc_encrypt

/*
 * void present_80_cbc_decrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.present_80_cbc_decrypt,"ax",%progbits
.balign 2
.global present_80_cbc_decrypt
.type present_80_cbc_decrypt, %function
present_80_cbc_decrypt:
	/* Entry: 29 cycles */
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
	push r2
	movw r28, r18
	sbiw r28, 0
	breq .Lpresent_80_cbc_decrypt_end
	movw r26, r20
	movw r6, r24
	movw r4, r22
.Lpresent_80_cbc_decrypt_1:
	/* Mode: 20 cycles */
	call present_80_read
	movw r8, r26
	movw r30, r6
	call present_80_decrypt_8_words
	movw r26, r8
	mov r9, r19
	mov r30, r25
	mov r25, r20
	mov r20, r30
	sbiw r26, 8
	ldi r16, 4
	movw r30, r4
	mov r8, r23
.Lpresent_80_cbc_decrypt_0:
	mov r23, r21
	mov r21, r9
	mov r9, r25
	mov r19, r22
	mov r22, r20
	mov r20, r8
	mov r8, r24
	mov r24, r19
	/* Mode: 20 cycles */
	ldd r1, Z+0
	eor r22, r1
	ld r17, X
	st Z+, r17
	st X+, r22
	ldd r2, Z+0
	eor r23, r2
	ld r19, X
	st Z+, r19
	st X+, r23
	mov r25, r18
	mov r22, r18
	dec r16
	brne .Lpresent_80_cbc_decrypt_0
	sbiw r28, 1
	brne .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_end:
	/* Return: 27 cycles */
	clr r1
	pop r2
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
.size present_80_cbc_decrypt, . - present_80_cbc_decrypt

/*
 * void present_80_ctr(const present_80_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.present_80_ctr,"ax",%progbits
.balign 2
.global present_80_ctr
.type present_80_ctr, %function
present_80_ctr:
	/* Entry: 27 cycles */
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
	movw r6, r24
	movw r28, r18
	sbiw r28, 0
	breq .Lpresent_80_ctr_end
	movw r2, r20
	movw r4, r22
.Lpresent_80_ctr_2:
	movw r26, r4
	/* Mode: 7 cycles */
	call present_80_read
	ldi r31, 1
	ldi r30, 8
	clr r5
.Lpresent_80_ctr_0:
	/* Mode: 7 cycles */
	ld r17, -X
	add r17, r31
	mov r31, r5
	adc r31, r5
	st X, r17
	dec r30
	brne .Lpresent_80_ctr_0
	/* Mode: 8 cycles */
	movw r4, r26
	movw r30, r6
	call present_80_encrypt_8_words
	ldi r16, 8
	movw r26, r2
.Lpresent_80_ctr_1:
	mov r31, r25
	mov r25, r24
	mov r24, r23
	mov r23, r22
	mov r22, r21
	mov r21, r20
	mov r20, r19
	/* Mode: 9 cycles */
	ld r1, X
	eor r1, r31
	st X+, r1
	sbiw r28, 1
	breq .Lpresent_80_ctr_end
	mov r19, r18
	dec r16
	brne .Lpresent_80_ctr_1
	/* Mode: 1 cycle */
	movw r2, r26
	rjmp .Lpresent_80_ctr_2
.Lpresent_80_ctr_end:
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
.size present_80_ctr, . - present_80_ctr

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_80_common_exchange_2,"ax",%progbits
.balign 2
.type present_80_common_exchange_0, %function
present_80_common_exchange_0:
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
.size present_80_common_exchange_0, . - present_80_common_exchange_0

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_80_common_exchange_2,"ax",%progbits
.balign 2
.type present_80_common_exchange_1, %function
present_80_common_exchange_1:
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
.size present_80_common_exchange_1, . - present_80_common_exchange_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_80_common_exchange_2,"ax",%progbits
.balign 2
.type present_80_common_exchange_2, %function
present_80_common_exchange_2:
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
.size present_80_common_exchange_2, . - present_80_common_exchange_2

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1.
 */
.section .text.present_80_set_key,"ax",%progbits
.balign 2
.type present_80_key_schedule_1, %function
present_80_key_schedule_1:
	/* Key schedule: 85 cycles */
	movw r26, r22
	movw r22, r24
	mov r24, r0
	clr r25
	mov r30, r1
	mov r31, r18
	lsl r1
	adc r25, r1
	lsr r18
	mov r0, r31
	mov r17, r18
	lsr r31
	lsr r31
	eor r18, r0
	mov r16, r18
	mov r1, r21
	or r16, r31
	com r18
	eor r16, r17
	or r17, r18
	eor r17, r25
	eor r31, r17
	eor r18, r31
	eor r31, r16
	and r25, r31
	eor r25, r16
	eor r31, r25
	or r16, r18
	eor r17, r16
	lsr r1
	ror r20
	ror r19
	ror r0
	lsr r1
	ror r20
	ror r19
	ror r0
	lsr r1
	ror r20
	ror r19
	ror r0
	mov r16, r22
	mov r1, r30
	lsr r16
	ror r27
	ror r26
	ror r21
	lsr r16
	ror r27
	ror r26
	ror r21
	lsr r16
	ror r27
	ror r26
	ror r21
	lsr r1
	ror r24
	ror r23
	ror r22
	lsr r1
	ror r24
	ror r23
	ror r22
	lsr r1
	ror r24
	ror r23
	ror r22
	andi r30, 0x78
	andi r25, 1
	eor r25, r30
	andi r31, 1
	lsl r31
	andi r17, 1
	eor r17, r31
	lsl r17
	eor r25, r17
	lsl r25
	andi r18, 1
	eor r25, r18
	swap r25
	mov r18, r20
	mov r20, r26
	mov r1, r19
	mov r19, r21
	mov r21, r27
	/* Return: 4 cycles */
	ret
.size present_80_key_schedule_1, . - present_80_key_schedule_1

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.present_80_read,"ax",%progbits
.balign 2
.type present_80_read, %function
present_80_read:
	/* Mode: 16 cycles */
	ld r21, X+
	ld r25, X+
	ld r19, X+
	ld r23, X+
	ld r20, X+
	ld r24, X+
	ld r18, X+
	ld r22, X+
	/* Return: 4 cycles */
	ret
.size present_80_read, . - present_80_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_80_encrypt_8_words,"ax",%progbits
.balign 2
.type present_80_encrypt_8_words, %function
present_80_encrypt_8_words:
	/* Slicing: 13 cycles */
	call present_80_common_exchange_0
	call present_80_common_exchange_1
	call present_80_common_exchange_2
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
.Lpresent_80_encrypt_8_words_0:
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
	rjmp .Lpresent_80_encrypt_8_words_0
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
	call present_80_common_exchange_2
	call present_80_common_exchange_0
	/* Return: 4 cycles */
	ret
.size present_80_encrypt_8_words, . - present_80_encrypt_8_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r26, r27.
 */
.section .text.present_80_write,"ax",%progbits
.balign 2
.type present_80_write, %function
present_80_write:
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
.size present_80_write, . - present_80_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_80_decrypt_8_words,"ax",%progbits
.balign 2
.type present_80_decrypt_8_words, %function
present_80_decrypt_8_words:
	/* Mode: 3 cycles */
	mov r26, r25
	mov r25, r20
	mov r20, r26
	/* Slicing: 11 cycles */
	mov r26, r18
	mov r18, r23
	mov r23, r26
	call present_80_common_exchange_2
	call present_80_common_exchange_0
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
.Lpresent_80_decrypt_8_words_0:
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
	rjmp .Lpresent_80_decrypt_8_words_0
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
	call present_80_common_exchange_2
	call present_80_common_exchange_0
	call present_80_common_exchange_1
	/* Return: 4 cycles */
	ret
.size present_80_decrypt_8_words, . - present_80_decrypt_8_words

.section .progmem.gcc_data.present_80_constants_1,"a",%progbits
.balign 2
.type present_80_constants_1, %object
present_80_constants_1:
	.byte 0x00, 0x01, 0x01, 0x02, 0x02, 0x03, 0x03, 0x04, 0x04, 0x05, 0x05, 0x06, 0x06, 0x07, 0x07, 0x08
	.byte 0x08, 0x09, 0x09, 0x0a, 0x0a, 0x0b, 0x0b, 0x0c, 0x0c, 0x0d, 0x0d, 0x0e, 0x0e, 0x0f, 0x0f, 0x10
.size present_80_constants_1, . - present_80_constants_1
.section .debug_present_80_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, present_80_constants_1+31
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
