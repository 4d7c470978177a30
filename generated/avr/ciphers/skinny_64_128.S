/*
 * SKINNY-64-128 for avr: 64-bit block, 128-bit key, 36 rounds (Beierle et al., CRYPTO 2016).
 * Variant: slices [n1 n0 ~n2], linear layer in [n1 n0 s0], 7 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher skinny-64-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox 0x0,0x2,0x4,0xf,0x8,0xa,0xd,0x6,0x1,0xe,0x5,0x3,0x7,0x9,0xb,0xc --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox skinny-64 --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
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
 * void skinny_64_128_set_key(skinny_64_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.skinny_64_128_set_key,"ax",%progbits
.balign 2
.global skinny_64_128_set_key
.type skinny_64_128_set_key, %function
skinny_64_128_set_key:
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
	/* Key schedule: 46 cycles */
	ld r27, Y+
	ld r26, Y+
	ld r14, Y+
	ld r15, Y+
	ld r11, Y+
	ld r10, Y+
	ld r6, Y+
	ld r7, Y+
	ld r23, Y+
	ld r22, Y+
	ld r20, Y+
	ld r21, Y+
	mov r17, r15
	mov r8, r20
	eor r17, r21
	ldi r19, 0x10
	eor r19, r23
	eor r19, r27
	eor r8, r14
	mov r16, r26
	eor r16, r22
	ldi r30, lo8(skinny_64_128_constants_1)
	ldi r31, hi8(skinny_64_128_constants_1)
	movw r12, r24
	subi r24, 0x70
	ld r5, Y+
	ld r4, Y+
	ld r2, Y+
	ld r3, Y+
	mov r9, r24
.Lskinny_64_128_set_key_0:
	movw r24, r6
	movw r0, r10
	movw r6, r14
	movw r10, r26
	movw r28, r4
	movw r4, r22
	movw r22, r2
	movw r2, r20
	mov r26, r12
	/* Slicing keys: 44 cycles */
	mov r20, r16
	mov r27, r19
	lsr r16
	eor r16, r17
	andi r16, 0x55
	eor r17, r16
	lsl r16
	eor r16, r20
	lsr r19
	eor r19, r8
	andi r19, 0x55
	eor r8, r19
	lsl r19
	eor r19, r27
	movw r20, r16
	swap r16
	eor r16, r19
	andi r16, 0xf
	eor r19, r16
	swap r16
	eor r16, r20
	swap r17
	eor r17, r8
	andi r17, 0xf
	eor r8, r17
	swap r17
	eor r17, r21
	movw r14, r16
	lsr r16
	lsr r16
	eor r16, r19
	andi r16, 0x33
	eor r19, r16
	lsl r16
	lsl r16
	eor r14, r16
	lsr r17
	lsr r17
	eor r17, r8
	andi r17, 0x33
	eor r8, r17
	lsl r17
	lsl r17
	eor r15, r17
	/* Key schedule: 107 cycles */
	mov r27, r13
	st X+, r14
	st X+, r15
	st X+, r19
	st X+, r8
	movw r12, r26
	movw r18, r24
	eor r24, r0
	andi r24, 0xf0
	mov r15, r24
	eor r15, r0
	andi r25, 0xf0
	mov r8, r25
	swap r8
	movw r26, r0
	andi r26, 0xf0
	mov r14, r26
	eor r14, r8
	mov r26, r18
	eor r26, r1
	andi r26, 0xf
	eor r26, r1
	andi r27, 0xf
	andi r19, 0xf
	swap r27
	eor r27, r19
	mov r16, r22
	mov r17, r28
	lsl r22
	eor r22, r16
	lsl r28
	eor r28, r17
	movw r20, r16
	andi r20, 0x70
	andi r21, 7
	eor r21, r20
	mov r18, r22
	mov r20, r28
	andi r22, 0x80
	andi r28, 8
	eor r28, r22
	swap r28
	eor r21, r28
	clr r24
	lsl r21
	adc r21, r24
	mov r22, r23
	mov r28, r29
	lsl r23
	eor r23, r22
	movw r24, r22
	andi r22, 0x70
	andi r20, 0x80
	eor r20, r22
	andi r17, 0x70
	andi r23, 0x80
	eor r23, r17
	swap r20
	eor r20, r23
	clr r23
	lsl r20
	adc r20, r23
	lsl r29
	eor r29, r28
	andi r16, 7
	mov r17, r28
	mov r22, r29
	andi r17, 0x70
	eor r16, r17
	andi r18, 8
	andi r22, 0x80
	eor r22, r18
	swap r22
	eor r22, r16
	lsl r22
	adc r22, r23
	andi r24, 7
	andi r29, 8
	eor r29, r24
	andi r28, 7
	andi r25, 8
	eor r25, r28
	swap r25
	eor r25, r29
	lsl r25
	adc r23, r25
	mov r17, r15
	mov r16, r26
	eor r17, r21
	lpm r29, Z+
	mov r24, r0
	eor r24, r29
	andi r24, 0xf0
	eor r24, r20
	eor r8, r24
	eor r16, r22
	eor r19, r23
	eor r29, r1
	andi r29, 0xf
	swap r29
	eor r19, r29
	cpse r12, r9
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
	/* Entry: 9 cycles */
	push r17
	push r16
	push r3
	push r2
	movw r30, r24
	/* Mode: 18 cycles */
	movw r26, r22
	mov r16, r30
	call skinny_64_128_read
	movw r2, r26
	call skinny_64_128_encrypt_8_words
	movw r26, r2
	sbiw r26, 8
	call skinny_64_128_write
	/* Return: 13 cycles */
	clr r1
	pop r2
	pop r3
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
	movw r30, r24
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
	/* Entry: 25 cycles */
	push r29
	push r28
	push r17
	push r16
	push r9
	push r8
	push r5
	push r4
	push r3
	push r2
	movw r2, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lskinny_64_128_cbc_encrypt_end
	/* Mode: 13 cycles */
	movw r26, r22
	movw r4, r24
	call skinny_64_128_read
	movw r0, r20
	movw r30, r24
	movw r8, r26
	movw r16, r22
	movw r22, r18
	movw r18, r16
	movw r26, r2
.Lskinny_64_128_cbc_encrypt_0:
	movw r16, r22
	mov r3, r18
	/* Mode: 29 cycles */
	mov r2, r19
	call skinny_64_128_read
	eor r20, r0
	eor r18, r16
	eor r21, r1
	eor r19, r17
	eor r24, r30
	eor r22, r3
	eor r25, r31
	eor r23, r2
	mov r16, r4
	mov r31, r5
	movw r2, r26
	call skinny_64_128_encrypt_8_words
	movw r26, r2
	sbiw r26, 8
	call skinny_64_128_write
	movw r30, r20
	movw r0, r24
	sbiw r28, 1
	brne .Lskinny_64_128_cbc_encrypt_0
	/* Mode: 9 cycles */
	movw r26, r8
	movw r24, r0
	sbiw r26, 8
	movw r20, r30
	call skinny_64_128_write
.Lskinny_64_128_cbc_encrypt_end:
	/* Return: 25 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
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
	movw r6, r24
	movw r28, r18
	sbiw r28, 0
	breq .Lskinny_64_128_cbc_decrypt_end
	movw r26, r20
	movw r10, r22
.Lskinny_64_128_cbc_decrypt_1:
	/* Mode: 15 cycles */
	call skinny_64_128_read
	movw r30, r6
	movw r4, r26
	call skinny_64_128_decrypt_8_words
	movw r26, r4
	sbiw r26, 8
	ldi r16, 8
	movw r30, r10
.Lskinny_64_128_cbc_decrypt_0:
	mov r0, r24
	mov r24, r22
	mov r22, r25
	mov r25, r23
	mov r23, r20
	mov r20, r18
	mov r18, r21
	/* Mode: 10 cycles */
	ldd r5, Z+0
	eor r0, r5
	ld r4, X
	st Z+, r4
	st X+, r0
	mov r21, r19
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
	/* Entry: 27 cycles */
	push r29
	push r28
	push r17
	push r16
	push r9
	push r8
	push r5
	push r4
	push r3
	push r2
	movw r30, r18
	sbiw r30, 0
	breq .Lskinny_64_128_ctr_end
	movw r28, r20
	movw r26, r22
	movw r4, r24
.Lskinny_64_128_ctr_2:
	movw r8, r30
	/* Mode: 7 cycles */
	call skinny_64_128_read
	ldi r31, 1
	ldi r16, 8
	clr r1
.Lskinny_64_128_ctr_0:
	/* Mode: 7 cycles */
	ld r0, -X
	add r0, r31
	mov r31, r1
	adc r31, r1
	st X, r0
	dec r16
	brne .Lskinny_64_128_ctr_0
	/* Mode: 10 cycles */
	movw r2, r26
	mov r16, r4
	mov r31, r5
	call skinny_64_128_encrypt_8_words
	movw r26, r2
	ldi r17, 8
	movw r30, r8
.Lskinny_64_128_ctr_1:
	mov r0, r24
	mov r24, r22
	mov r22, r25
	mov r25, r23
	mov r23, r20
	mov r20, r18
	mov r18, r21
	/* Mode: 9 cycles */
	ldd r21, Y+0
	eor r21, r0
	st Y+, r21
	sbiw r30, 1
	breq .Lskinny_64_128_ctr_end
	mov r21, r19
	dec r17
	brne .Lskinny_64_128_ctr_1
	rjmp .Lskinny_64_128_ctr_2
.Lskinny_64_128_ctr_end:
	/* Return: 25 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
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
.section .text.skinny_64_128_common_exchange_2,"ax",%progbits
.balign 2
.type skinny_64_128_read, %function
skinny_64_128_read:
	/* Mode: 16 cycles */
	ld r20, X+
	ld r18, X+
	ld r21, X+
	ld r19, X+
	ld r24, X+
	ld r22, X+
	ld r25, X+
	ld r23, X+
	/* Return: 4 cycles */
	ret
.size skinny_64_128_read, . - skinny_64_128_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.skinny_64_128_common_exchange_2,"ax",%progbits
.balign 2
.type skinny_64_128_common_exchange_0, %function
skinny_64_128_common_exchange_0:
	/* Slicing: 28 cycles */
	mov r0, r18
	mov r26, r20
	lsr r18
	eor r18, r19
	andi r18, 0x55
	eor r19, r18
	lsl r18
	eor r18, r0
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r20, r26
	mov r0, r22
	mov r26, r24
	lsr r22
	eor r22, r23
	andi r22, 0x55
	eor r23, r22
	lsl r22
	eor r22, r0
	lsr r24
	eor r24, r25
	andi r24, 0x55
	eor r25, r24
	lsl r24
	eor r24, r26
	/* Return: 4 cycles */
	ret
.size skinny_64_128_common_exchange_0, . - skinny_64_128_common_exchange_0

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.skinny_64_128_common_exchange_2,"ax",%progbits
.balign 2
.type skinny_64_128_common_exchange_1, %function
skinny_64_128_common_exchange_1:
	/* Slicing: 26 cycles */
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
.size skinny_64_128_common_exchange_1, . - skinny_64_128_common_exchange_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.skinny_64_128_common_exchange_2,"ax",%progbits
.balign 2
.type skinny_64_128_common_exchange_2, %function
skinny_64_128_common_exchange_2:
	/* Slicing: 34 cycles */
	movw r26, r18
	lsr r18
	lsr r18
	eor r18, r20
	andi r18, 0x33
	eor r20, r18
	lsl r18
	lsl r18
	eor r18, r26
	lsr r19
	lsr r19
	eor r19, r21
	andi r19, 0x33
	eor r21, r19
	lsl r19
	lsl r19
	eor r19, r27
	movw r26, r22
	lsr r22
	lsr r22
	eor r22, r24
	andi r22, 0x33
	eor r24, r22
	lsl r22
	lsl r22
	eor r22, r26
	lsr r23
	lsr r23
	eor r23, r25
	andi r23, 0x33
	eor r25, r23
	lsl r23
	lsl r23
	eor r23, r27
	/* Return: 4 cycles */
	ret
.size skinny_64_128_common_exchange_2, . - skinny_64_128_common_exchange_2

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r16, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.skinny_64_128_encrypt_8_words,"ax",%progbits
.balign 2
.type skinny_64_128_encrypt_8_words, %function
skinny_64_128_encrypt_8_words:
	/* Slicing: 15 cycles */
	call skinny_64_128_common_exchange_0
	call skinny_64_128_common_exchange_1
	call skinny_64_128_common_exchange_2
	mov r26, r23
	mov r23, r18
	mov r18, r26
	/* Constants: 10 cycles */
	com r22
	com r23
	com r18
	com r19
	com r24
	com r20
	com r25
	com r21
	mov r30, r16
	subi r16, 0x70
	/* Permutation: 2 cycles */
	clr r17
	ldi r26, 0x40
	/* Constants: 8 cycles */
	ldi r27, 0xbf
	mov r0, r21
	mov r21, r24
	mov r24, r25
	mov r25, r0
	movw r0, r18
	movw r18, r22
	movw r22, r0
.Lskinny_64_128_encrypt_8_words_0:
	/* S-boxes: 18 cycles */
	movw r0, r22
	and r0, r21
	and r1, r20
	eor r0, r24
	eor r1, r25
	and r24, r21
	and r25, r20
	eor r24, r18
	eor r25, r19
	movw r18, r24
	and r24, r0
	and r25, r1
	eor r24, r22
	eor r25, r23
	and r22, r18
	and r23, r19
	eor r21, r22
	eor r23, r20
	/* Key addition: 12 cycles */
	ld r22, Z+
	eor r25, r22
	ld r20, Z+
	eor r20, r23
	ld r22, Z+
	eor r1, r22
	ld r23, Z+
	eor r19, r23
	/* Constants: 4 cycles */
	com r24
	eor r21, r27
	com r0
	com r18
	/* Change of layout: 26 cycles */
	movw r22, r24
	lsr r22
	eor r22, r21
	andi r22, 0x55
	eor r21, r22
	lsl r22
	eor r22, r24
	lsr r23
	eor r23, r20
	andi r23, 0x55
	eor r20, r23
	lsl r23
	eor r23, r25
	movw r24, r0
	lsr r24
	eor r24, r18
	andi r24, 0x55
	eor r18, r24
	lsl r24
	eor r24, r0
	lsr r25
	eor r25, r19
	andi r25, 0x55
	eor r19, r25
	lsl r25
	eor r25, r1
	/* Permutation: 17 cycles */
	swap r22
	lsl r21
	adc r21, r17
	lsl r21
	adc r21, r17
	mul r20, r26
	mov r20, r1
	or r20, r0
	swap r24
	lsl r18
	adc r18, r17
	lsl r18
	adc r18, r17
	mul r19, r26
	or r1, r0
	/* Mixing: 7 cycles */
	eor r20, r22
	eor r22, r23
	eor r21, r22
	eor r1, r24
	eor r24, r25
	mov r0, r24
	eor r0, r18
	/* Change of layout: 26 cycles */
	movw r18, r20
	lsr r20
	eor r20, r22
	andi r20, 0x55
	eor r22, r20
	lsl r20
	eor r18, r20
	lsr r21
	eor r21, r23
	andi r21, 0x55
	eor r23, r21
	lsl r21
	eor r19, r21
	movw r20, r0
	lsr r21
	eor r21, r24
	andi r21, 0x55
	eor r24, r21
	lsl r21
	eor r21, r1
	lsr r20
	eor r20, r25
	andi r20, 0x55
	eor r25, r20
	lsl r20
	eor r20, r0
	cpse r30, r16
	rjmp .Lskinny_64_128_encrypt_8_words_0
	/* Change of layout: 3 cycles */
	mov r16, r19
	mov r19, r22
	mov r22, r16
	/* Constants: 8 cycles */
	com r18
	com r22
	com r19
	com r23
	com r21
	com r20
	com r24
	com r25
	/* Slicing: 16 cycles */
	mov r16, r20
	mov r20, r21
	mov r21, r24
	mov r24, r16
	call skinny_64_128_common_exchange_0
	call skinny_64_128_common_exchange_2
	call skinny_64_128_common_exchange_1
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
	st X+, r22
	st X+, r25
	st X+, r23
	st X+, r20
	st X+, r18
	st X+, r21
	st X+, r19
	/* Return: 4 cycles */
	ret
.size skinny_64_128_write, . - skinny_64_128_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.skinny_64_128_decrypt_8_words,"ax",%progbits
.balign 2
.type skinny_64_128_decrypt_8_words, %function
skinny_64_128_decrypt_8_words:
	/* Slicing: 12 cycles */
	call skinny_64_128_common_exchange_0
	call skinny_64_128_common_exchange_1
	call skinny_64_128_common_exchange_2
	/* Constants: 13 cycles */
	com r22
	com r18
	com r23
	com r19
	com r24
	mov r2, r20
	com r2
	com r25
	com r21
	subi r30, 0x70
	sbci r31, 0xff
	movw r26, r30
	subi r30, 0x90
	/* Permutation: 2 cycles */
	ldi r31, 0x40
	clr r16
	/* Constants: 6 cycles */
	ldi r17, 0xbf
	mov r3, r24
	mov r24, r21
	mov r20, r19
	mov r19, r22
	mov r22, r20
.Lskinny_64_128_decrypt_8_words_0:
	/* Change of layout: 26 cycles */
	movw r20, r18
	lsr r21
	eor r21, r23
	andi r21, 0x55
	eor r23, r21
	lsl r21
	eor r21, r19
	lsr r20
	eor r20, r22
	andi r20, 0x55
	eor r22, r20
	lsl r20
	eor r20, r18
	movw r18, r2
	lsr r19
	eor r19, r25
	andi r19, 0x55
	eor r25, r19
	lsl r19
	eor r19, r3
	lsr r18
	eor r18, r24
	andi r18, 0x55
	eor r24, r18
	lsl r18
	eor r2, r18
	/* Mixing: 8 cycles */
	mov r18, r23
	mov r3, r25
	eor r23, r22
	eor r21, r23
	eor r20, r18
	eor r25, r24
	eor r19, r25
	eor r3, r2
	/* Permutation: 17 cycles */
	swap r23
	mul r20, r31
	mov r18, r1
	or r18, r0
	lsl r21
	adc r21, r16
	lsl r21
	adc r21, r16
	swap r25
	mul r3, r31
	or r1, r0
	lsl r19
	adc r19, r16
	lsl r19
	adc r19, r16
	/* Change of layout: 26 cycles */
	movw r2, r22
	lsr r23
	eor r23, r18
	andi r23, 0x55
	eor r18, r23
	lsl r23
	eor r3, r23
	lsr r22
	eor r22, r21
	andi r22, 0x55
	eor r21, r22
	lsl r22
	eor r2, r22
	movw r22, r24
	lsr r25
	eor r25, r1
	andi r25, 0x55
	eor r1, r25
	lsl r25
	eor r25, r23
	lsr r24
	eor r24, r19
	andi r24, 0x55
	eor r19, r24
	lsl r24
	eor r24, r22
	/* Constants: 4 cycles */
	com r3
	eor r18, r17
	com r25
	com r1
	/* Key addition: 12 cycles */
	ld r0, -X
	eor r0, r19
	ld r23, -X
	eor r24, r23
	ld r19, -X
	eor r19, r21
	ld r22, -X
	eor r2, r22
	/* S-boxes: 20 cycles */
	movw r20, r0
	and r1, r25
	and r0, r24
	eor r3, r1
	eor r2, r0
	movw r22, r2
	and r3, r21
	and r2, r20
	eor r3, r18
	eor r2, r19
	movw r18, r2
	and r3, r23
	and r2, r22
	eor r25, r3
	eor r24, r2
	movw r2, r18
	and r19, r25
	and r18, r24
	eor r19, r21
	eor r18, r20
	cpse r26, r30
	rjmp .Lskinny_64_128_decrypt_8_words_0
	/* S-boxes: 5 cycles */
	mov r20, r19
	mov r19, r23
	mov r23, r22
	mov r22, r18
	mov r18, r20
	/* Constants: 9 cycles */
	com r18
	com r22
	com r19
	com r23
	com r3
	com r2
	mov r21, r25
	com r21
	com r24
	/* Slicing: 15 cycles */
	mov r20, r3
	mov r25, r24
	mov r24, r2
	call skinny_64_128_common_exchange_0
	call skinny_64_128_common_exchange_2
	call skinny_64_128_common_exchange_1
	/* Return: 4 cycles */
	ret
.size skinny_64_128_decrypt_8_words, . - skinny_64_128_decrypt_8_words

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
