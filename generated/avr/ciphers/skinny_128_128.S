/*
 * SKINNY-128-128 for avr: 128-bit block, 128-bit key, 40 rounds (Beierle et al., CRYPTO 2016).
 * Variant: slices [n1 n0 ~n2], linear layer in [n1 n0 s0], loops unrolled 2 times, 8 shared subroutines.
 *     No branch and no address depends on key or data.
 * Written by: slicesmith cipher skinny-128-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox skinny-128 --inverse --isa avr --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox skinny-128 --isa avr --outputs any --seed 0 --steps 2000000 --fresh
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
 * void skinny_128_128_set_key(skinny_128_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.skinny_128_128_set_key,"ax",%progbits
.balign 2
.global skinny_128_128_set_key
.type skinny_128_128_set_key, %function
skinny_128_128_set_key:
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
	mov r29, r25
	/* Key schedule: 33 cycles */
	movw r26, r22
	ld r5, X+
	ld r22, X+
	ld r8, X+
	ld r18, X+
	ld r10, X+
	ld r23, X+
	ld r21, X+
	ld r12, X+
	ld r3, X+
	ld r2, X+
	ld r14, X+
	ld r30, X+
	ld r7, X+
	ld r1, X+
	ld r17, X+
	ld r16, X+
	/* Slicing keys: 24 cycles */
	mov r19, r12
	mov r20, r8
	mov r25, r10
	mov r28, r24
	mov r24, r5
	mov r4, r22
	mov r9, r18
	mov r11, r23
	mov r13, r21
	call skinny_128_128_common_exchange_0
	call skinny_128_128_common_exchange_1
	mov r27, r30
	call skinny_128_128_common_exchange_2
	mov r0, r7
	mov r7, r25
	/* Key schedule: 24 cycles */
	ldi r25, 0x40
	eor r25, r18
	st Y+, r25
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r22
	st Y+, r23
	st Y+, r24
	st Y+, r7
	ldi r30, lo8(skinny_128_128_constants_1)
	ldi r31, hi8(skinny_128_128_constants_1)
	ldi r23, 0xf
	movw r6, r0
	mov r15, r27
	mov r1, r23
.Lskinny_128_128_set_key_0:
	movw r22, r16
	mov r25, r14
	mov r24, r2
	mov r20, r3
	movw r16, r12
	mov r12, r15
	mov r13, r6
	movw r14, r8
	mov r9, r7
	movw r2, r4
	/* Slicing keys: 24 cycles */
	mov r18, r9
	mov r19, r12
	mov r21, r13
	mov r4, r22
	mov r5, r24
	mov r8, r20
	movw r6, r10
	mov r11, r23
	mov r10, r25
	call skinny_128_128_common_exchange_0
	call skinny_128_128_common_exchange_1
	call skinny_128_128_common_exchange_2
	lpm r26, Z+
	/* Key schedule: 29 cycles */
	eor r26, r18
	lpm r27, Z+
	eor r19, r27
	lpm r0, Z+
	eor r0, r20
	lpm r20, Z+
	eor r21, r20
	st Y+, r26
	st Y+, r19
	st Y+, r0
	st Y+, r21
	st Y+, r22
	st Y+, r23
	st Y+, r24
	st Y+, r25
	dec r1
	brne .Lskinny_128_128_set_key_0
	/* Key schedule: 3 cycles */
	ldi r30, lo8(skinny_128_128_constants_2)
	ldi r31, hi8(skinny_128_128_constants_2)
	ldi r27, 0x18
.Lskinny_128_128_set_key_1:
	/* Key schedule: 52 cycles */
	subi r28, 0x80
	sbci r29, 0
	lpm r25, Z+
	ld r26, Y+
	eor r25, r26
	lpm r24, Z+
	ld r16, Y+
	eor r16, r24
	lpm r15, Z+
	ld r26, Y+
	eor r26, r15
	lpm r6, Z+
	ld r9, Y+
	eor r6, r9
	ld r15, Y+
	ld r21, Y+
	ld r7, Y+
	ld r13, Y+
	subi r28, 0x88
	sbci r29, 0xff
	st Y+, r25
	st Y+, r16
	st Y+, r26
	st Y+, r6
	st Y+, r15
	st Y+, r21
	st Y+, r7
	st Y+, r13
	dec r27
	brne .Lskinny_128_128_set_key_1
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
	/* Entry: 28 cycles */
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
	/* Mode: 18 cycles */
	movw r26, r22
	movw r30, r24
	call skinny_128_128_read
	movw r28, r26
	call skinny_128_128_encrypt_16_words
	movw r26, r28
	sbiw r26, 16
	call skinny_128_128_write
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
	/* Entry: 28 cycles */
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
	/* Mode: 18 cycles */
	movw r26, r22
	movw r30, r24
	call skinny_128_128_read
	movw r28, r26
	call skinny_128_128_decrypt_16_words
	movw r26, r28
	sbiw r26, 16
	call skinny_128_128_write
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
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	movw r26, r22
	movw r10, r20
	movw r30, r18
	std Y+7, r25
	std Y+8, r24
	sbiw r30, 0
	breq .Lskinny_128_128_cbc_encrypt_end
	/* Mode: 17 cycles */
	call skinny_128_128_read
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	std Y+9, r27
	std Y+10, r26
	movw r26, r10
.Lskinny_128_128_cbc_encrypt_0:
	movw r6, r22
	movw r8, r16
	/* Mode: 64 cycles */
	std Y+5, r31
	std Y+6, r30
	movw r30, r18
	movw r10, r20
	movw r14, r24
	movw r12, r0
	call skinny_128_128_read
	eor r18, r30
	eor r19, r31
	eor r20, r10
	eor r21, r11
	eor r22, r6
	eor r23, r7
	eor r24, r14
	eor r25, r15
	eor r0, r12
	eor r1, r13
	eor r16, r8
	eor r17, r9
	ldd r13, Y+1
	eor r2, r13
	ldd r10, Y+2
	eor r3, r10
	ldd r14, Y+3
	eor r4, r14
	ldd r10, Y+4
	eor r5, r10
	ldd r30, Y+8
	ldd r31, Y+7
	movw r12, r26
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
	push r16
	in r28, 0x3d
	in r29, 0x3e
	movw r30, r18
	std Y+3, r25
	std Y+4, r24
	sbiw r30, 0
	breq .Lskinny_128_128_cbc_decrypt_end
	movw r26, r20
	movw r12, r22
.Lskinny_128_128_cbc_decrypt_1:
	/* Entry: 4 cycles */
	std Y+1, r31
	std Y+2, r30
	/* Mode: 19 cycles */
	call skinny_128_128_read
	movw r14, r26
	ldd r30, Y+4
	ldd r31, Y+3
	call skinny_128_128_decrypt_16_words
	movw r26, r14
	movw r8, r18
	sbiw r26, 16
	ldi r19, 8
	movw r30, r12
.Lskinny_128_128_cbc_decrypt_0:
	movw r6, r8
	movw r8, r20
	movw r20, r22
	movw r22, r24
	movw r24, r0
	movw r0, r16
	movw r16, r2
	mov r2, r4
	/* Mode: 20 cycles */
	ldd r15, Z+0
	eor r15, r6
	ld r6, X
	st Z+, r6
	st X+, r15
	ldd r3, Z+0
	eor r3, r7
	ld r10, X
	st Z+, r10
	st X+, r3
	mov r3, r5
	mov r4, r5
	dec r19
	brne .Lskinny_128_128_cbc_decrypt_0
	/* Mode: 4 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 1
	brne .Lskinny_128_128_cbc_decrypt_1
.Lskinny_128_128_cbc_decrypt_end:
	/* Return: 49 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r14, r22
	movw r30, r20
	movw r26, r18
	std Y+1, r27
	std Y+2, r26
	std Y+3, r25
	std Y+4, r24
	sbiw r26, 0
	breq .Lskinny_128_128_ctr_end
.Lskinny_128_128_ctr_2:
	/* Mode: 9 cycles */
	movw r26, r14
	movw r12, r30
	call skinny_128_128_read
	ldi r31, 1
	ldi r30, 8
	clr r6
.Lskinny_128_128_ctr_0:
	/* Mode: 14 cycles */
	ld r9, -X
	add r9, r31
	mov r8, r6
	adc r8, r6
	st X, r9
	ld r31, -X
	add r8, r31
	mov r31, r6
	adc r31, r6
	st X, r8
	dec r30
	brne .Lskinny_128_128_ctr_0
	/* Mode: 18 cycles */
	movw r14, r26
	ldd r30, Y+4
	ldd r31, Y+3
	call skinny_128_128_encrypt_16_words
	ldi r31, 8
	ldd r26, Y+2
	ldd r27, Y+1
	mov r30, r12
	mov r6, r31
	mov r31, r13
	mov r13, r6
.Lskinny_128_128_ctr_1:
	movw r8, r18
	movw r18, r20
	movw r20, r22
	movw r22, r24
	movw r24, r0
	movw r0, r16
	movw r16, r2
	mov r2, r4
	/* Mode: 18 cycles */
	ldd r3, Z+0
	eor r3, r8
	st Z+, r3
	sbiw r26, 1
	breq .Lskinny_128_128_ctr_end
	ldd r3, Z+0
	eor r9, r3
	st Z+, r9
	sbiw r26, 1
	breq .Lskinny_128_128_ctr_end
	mov r3, r5
	mov r4, r5
	dec r13
	brne .Lskinny_128_128_ctr_1
	/* Mode: 4 cycles */
	std Y+1, r27
	std Y+2, r26
	rjmp .Lskinny_128_128_ctr_2
.Lskinny_128_128_ctr_end:
	/* Return: 49 cycles */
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
.size skinny_128_128_ctr, . - skinny_128_128_ctr

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.skinny_128_128_common_exchange_2,"ax",%progbits
.balign 2
.type skinny_128_128_common_exchange_0, %function
skinny_128_128_common_exchange_0:
	/* Slicing keys: 28 cycles */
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
.size skinny_128_128_common_exchange_0, . - skinny_128_128_common_exchange_0

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.skinny_128_128_common_exchange_2,"ax",%progbits
.balign 2
.type skinny_128_128_common_exchange_1, %function
skinny_128_128_common_exchange_1:
	/* Slicing keys: 34 cycles */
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
.size skinny_128_128_common_exchange_1, . - skinny_128_128_common_exchange_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.skinny_128_128_common_exchange_2,"ax",%progbits
.balign 2
.type skinny_128_128_common_exchange_2, %function
skinny_128_128_common_exchange_2:
	/* Slicing keys: 28 cycles */
	mov r0, r18
	mov r26, r20
	swap r18
	eor r18, r22
	andi r18, 0xf
	eor r22, r18
	swap r18
	eor r18, r0
	swap r20
	eor r20, r24
	andi r20, 0xf
	eor r24, r20
	swap r20
	eor r20, r26
	mov r0, r19
	mov r26, r21
	swap r19
	eor r19, r23
	andi r19, 0xf
	eor r23, r19
	swap r19
	eor r19, r0
	swap r21
	eor r21, r25
	andi r21, 0xf
	eor r25, r21
	swap r21
	eor r21, r26
	/* Return: 4 cycles */
	ret
.size skinny_128_128_common_exchange_2, . - skinny_128_128_common_exchange_2

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 */
.section .text.skinny_128_128_slicing_1,"ax",%progbits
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.skinny_128_128_slicing_1,"ax",%progbits
.balign 2
.type skinny_128_128_slicing_1, %function
skinny_128_128_slicing_1:
	/* Slicing: 12 cycles */
	call skinny_128_128_common_exchange_0
	call skinny_128_128_common_exchange_1
	call skinny_128_128_common_exchange_2
	/* Return: 4 cycles */
	ret
.size skinny_128_128_slicing_1, . - skinny_128_128_slicing_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.skinny_128_128_encrypt_16_words,"ax",%progbits
.balign 2
.type skinny_128_128_encrypt_16_words, %function
skinny_128_128_encrypt_16_words:
	/* Mode: 4 cycles */
	movw r6, r0
	mov r26, r24
	mov r24, r21
	mov r21, r26
	/* Slicing: 39 cycles */
	mov r0, r18
	mov r18, r24
	mov r24, r0
	mov r0, r19
	mov r19, r25
	mov r25, r22
	mov r22, r0
	call skinny_128_128_slicing_1
	mov r8, r19
	mov r19, r5
	mov r5, r18
	mov r18, r4
	movw r10, r22
	movw r22, r2
	mov r2, r21
	mov r21, r18
	mov r18, r17
	mov r17, r20
	mov r20, r16
	mov r0, r22
	mov r22, r7
	mov r7, r25
	mov r25, r0
	mov r0, r24
	mov r24, r6
	mov r6, r0
	call skinny_128_128_slicing_1
	mov r0, r17
	mov r17, r10
	mov r9, r19
	mov r10, r23
	mov r23, r7
	ldi r26, 0x28
	/* Constants: 1 cycle */
	ldi r16, 0x40
	/* Permutation: 1 cycle */
	clr r7
	/* Slicing: 5 cycles */
	mov r3, r21
	mov r1, r24
	mov r21, r6
	mov r24, r25
	mov r6, r16
.Lskinny_128_128_encrypt_16_words_0:
	mov r19, r9
	/* S-boxes: 52 cycles */
	com r20
	eor r18, r20
	com r19
	mov r25, r20
	mov r16, r10
	and r20, r3
	eor r20, r18
	or r18, r3
	eor r18, r19
	and r19, r25
	eor r19, r1
	or r1, r24
	eor r22, r1
	eor r10, r20
	or r16, r22
	and r10, r22
	eor r16, r10
	eor r10, r3
	com r22
	mov r3, r19
	mov r27, r18
	or r19, r16
	eor r19, r24
	com r19
	or r18, r19
	eor r25, r18
	com r0
	eor r5, r0
	com r8
	mov r4, r0
	mov r1, r11
	and r0, r2
	eor r0, r5
	or r5, r2
	eor r5, r8
	and r8, r4
	eor r8, r21
	or r21, r23
	eor r17, r21
	eor r11, r0
	or r1, r17
	and r11, r17
	eor r1, r11
	eor r11, r2
	com r17
	mov r2, r8
	mov r21, r5
	or r8, r1
	eor r8, r23
	com r8
	or r5, r8
	eor r5, r4
	/* Key addition: 24 cycles */
	ld r24, Z+
	eor r24, r5
	ld r18, Z+
	eor r18, r8
	ld r8, Z+
	eor r2, r8
	ld r5, Z+
	eor r5, r21
	ld r9, Z+
	eor r11, r9
	ld r4, Z+
	eor r4, r0
	ld r23, Z+
	eor r23, r17
	ld r21, Z+
	eor r21, r1
	/* Constants: 1 cycle */
	eor r19, r6
	/* Change of layout: 53 cycles */
	movw r8, r24
	lsr r25
	eor r25, r19
	andi r25, 0x55
	eor r19, r25
	lsl r25
	eor r9, r25
	lsr r24
	eor r24, r18
	andi r24, 0x55
	eor r18, r24
	lsl r24
	eor r8, r24
	movw r24, r2
	lsr r25
	eor r25, r27
	andi r25, 0x55
	eor r27, r25
	lsl r25
	eor r3, r25
	lsr r24
	eor r24, r5
	andi r24, 0x55
	eor r5, r24
	lsl r24
	eor r2, r24
	movw r24, r10
	lsr r24
	eor r24, r20
	andi r24, 0x55
	mov r17, r20
	eor r17, r24
	lsl r24
	eor r10, r24
	lsr r25
	eor r25, r4
	andi r25, 0x55
	eor r4, r25
	lsl r25
	eor r11, r25
	movw r24, r22
	lsr r22
	eor r22, r16
	andi r22, 0x55
	eor r16, r22
	lsl r22
	eor r24, r22
	lsr r23
	eor r23, r21
	andi r23, 0x55
	eor r21, r23
	lsl r23
	eor r23, r25
	/* Permutation: 35 cycles */
	swap r9
	lsl r19
	adc r19, r7
	lsl r19
	adc r19, r7
	mul r18, r6
	mov r18, r1
	or r18, r0
	swap r3
	lsl r27
	adc r27, r7
	lsl r27
	adc r27, r7
	mul r5, r6
	mov r20, r1
	or r20, r0
	swap r10
	lsl r17
	adc r17, r7
	lsl r17
	adc r17, r7
	mul r4, r6
	mov r22, r1
	or r22, r0
	swap r24
	lsl r16
	adc r16, r7
	lsl r16
	adc r16, r7
	mul r21, r6
	or r1, r0
	/* Mixing: 12 cycles */
	eor r18, r9
	eor r9, r8
	eor r19, r9
	eor r20, r3
	eor r3, r2
	eor r27, r3
	eor r22, r10
	eor r10, r11
	eor r17, r10
	eor r1, r24
	eor r24, r23
	eor r16, r24
	/* Change of layout: 55 cycles */
	movw r4, r18
	lsr r18
	eor r18, r9
	andi r18, 0x55
	eor r9, r18
	lsl r18
	eor r18, r4
	lsr r19
	eor r19, r8
	andi r19, 0x55
	eor r8, r19
	lsl r19
	eor r5, r19
	mov r21, r20
	mov r0, r27
	lsr r20
	eor r20, r3
	andi r20, 0x55
	eor r3, r20
	lsl r20
	eor r20, r21
	lsr r27
	eor r27, r2
	andi r27, 0x55
	eor r2, r27
	lsl r27
	eor r0, r27
	mov r4, r22
	mov r25, r17
	lsr r22
	eor r22, r10
	andi r22, 0x55
	eor r10, r22
	lsl r22
	eor r22, r4
	lsr r17
	eor r17, r11
	andi r17, 0x55
	eor r11, r17
	lsl r17
	eor r17, r25
	mov r19, r1
	mov r21, r16
	lsr r19
	eor r19, r24
	andi r19, 0x55
	eor r24, r19
	lsl r19
	eor r1, r19
	lsr r21
	eor r21, r23
	andi r21, 0x55
	eor r23, r21
	lsl r21
	eor r21, r16
	dec r26
	breq .Lskinny_128_128_encrypt_16_words_on0
	rjmp .Lskinny_128_128_encrypt_16_words_0
.Lskinny_128_128_encrypt_16_words_on0:
	/* Change of layout: 8 cycles */
	mov r19, r9
	mov r31, r2
	mov r25, r24
	mov r24, r1
	mov r2, r21
	mov r21, r3
	mov r3, r23
	mov r23, r10
	/* Slicing: 34 cycles */
	mov r30, r0
	mov r10, r17
	call skinny_128_128_slicing_1
	mov r1, r22
	mov r22, r10
	mov r17, r18
	mov r18, r5
	mov r5, r19
	mov r19, r8
	mov r16, r20
	mov r20, r30
	movw r8, r24
	movw r24, r2
	mov r3, r23
	mov r23, r11
	mov r11, r21
	mov r21, r31
	call skinny_128_128_slicing_1
	mov r31, r19
	mov r30, r21
	mov r21, r18
	mov r18, r24
	mov r19, r22
	mov r22, r25
	movw r24, r30
	mov r0, r8
	mov r2, r9
	mov r4, r11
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.skinny_128_128_decrypt_16_words,"ax",%progbits
.balign 2
.type skinny_128_128_decrypt_16_words, %function
skinny_128_128_decrypt_16_words:
	/* Slicing: 41 cycles */
	mov r9, r0
	mov r26, r18
	mov r18, r21
	mov r21, r24
	mov r24, r26
	mov r26, r19
	mov r19, r25
	mov r25, r22
	mov r22, r26
	call skinny_128_128_slicing_1
	movw r10, r18
	movw r6, r22
	mov r23, r3
	mov r8, r25
	mov r25, r2
	mov r18, r17
	mov r19, r5
	mov r22, r1
	movw r2, r20
	mov r20, r16
	mov r21, r4
	mov r0, r24
	mov r24, r9
	mov r9, r0
	call skinny_128_128_slicing_1
	mov r27, r11
	mov r26, r9
	mov r9, r6
	mov r6, r21
	mov r21, r2
	mov r17, r24
	mov r0, r25
	subi r30, 0xc0
	sbci r31, 0xfe
	ldi r16, 0x28
	/* Permutation: 2 cycles */
	ldi r25, 0x40
	clr r24
	/* Slicing: 10 cycles */
	mov r11, r18
	mov r5, r19
	mov r1, r23
	mov r23, r22
	mov r22, r9
	mov r2, r24
	mov r4, r16
	mov r16, r3
	mov r3, r25
	mov r25, r7
.Lskinny_128_128_decrypt_16_words_0:
	/* Change of layout: 53 cycles */
	movw r18, r10
	lsr r19
	eor r19, r5
	andi r19, 0x55
	eor r5, r19
	lsl r19
	eor r19, r11
	lsr r18
	eor r18, r27
	andi r18, 0x55
	eor r27, r18
	lsl r18
	eor r18, r10
	movw r10, r20
	lsr r20
	eor r20, r6
	andi r20, 0x55
	eor r6, r20
	lsl r20
	eor r20, r10
	lsr r21
	eor r21, r16
	andi r21, 0x55
	eor r16, r21
	lsl r21
	eor r21, r11
	movw r10, r22
	lsr r23
	eor r23, r1
	andi r23, 0x55
	eor r1, r23
	lsl r23
	eor r23, r11
	lsr r22
	eor r22, r25
	andi r22, 0x55
	eor r25, r22
	lsl r22
	eor r10, r22
	mov r9, r17
	mov r7, r26
	lsr r17
	eor r17, r0
	andi r17, 0x55
	eor r0, r17
	lsl r17
	eor r9, r17
	lsr r26
	eor r26, r8
	andi r26, 0x55
	eor r8, r26
	lsl r26
	eor r7, r26
	/* Mixing: 16 cycles */
	mov r26, r5
	mov r17, r6
	eor r26, r27
	eor r19, r26
	eor r5, r18
	eor r17, r16
	eor r20, r17
	eor r6, r21
	mov r24, r1
	mov r22, r0
	eor r24, r25
	eor r23, r24
	eor r10, r1
	eor r22, r8
	eor r9, r22
	eor r7, r0
	/* Permutation: 35 cycles */
	swap r26
	mul r5, r3
	mov r18, r1
	or r18, r0
	lsl r19
	adc r19, r2
	lsl r19
	adc r19, r2
	swap r17
	mul r6, r3
	mov r21, r1
	or r21, r0
	lsl r20
	adc r20, r2
	lsl r20
	adc r20, r2
	swap r24
	mul r10, r3
	mov r5, r1
	or r5, r0
	lsl r23
	adc r23, r2
	lsl r23
	adc r23, r2
	swap r22
	mul r7, r3
	or r0, r1
	lsl r9
	adc r9, r2
	lsl r9
	adc r9, r2
	/* Change of layout: 54 cycles */
	movw r10, r26
	lsr r26
	eor r26, r18
	andi r26, 0x55
	eor r18, r26
	lsl r26
	eor r10, r26
	lsr r27
	eor r27, r19
	andi r27, 0x55
	eor r19, r27
	lsl r27
	eor r11, r27
	movw r26, r16
	lsr r17
	eor r17, r21
	andi r17, 0x55
	eor r21, r17
	lsl r17
	eor r17, r27
	lsr r16
	eor r16, r20
	andi r16, 0x55
	eor r20, r16
	lsl r16
	eor r26, r16
	movw r6, r24
	lsr r24
	eor r24, r5
	andi r24, 0x55
	eor r5, r24
	lsl r24
	eor r6, r24
	lsr r25
	eor r25, r23
	andi r25, 0x55
	eor r23, r25
	lsl r25
	eor r7, r25
	mov r25, r8
	mov r1, r22
	mov r16, r8
	lsr r22
	eor r22, r0
	andi r22, 0x55
	eor r0, r22
	lsl r22
	eor r1, r22
	lsr r25
	eor r25, r9
	andi r25, 0x55
	eor r9, r25
	lsl r25
	eor r25, r16
	/* Constants: 1 cycle */
	eor r18, r3
	/* Key addition: 24 cycles */
	ld r16, -Z
	eor r16, r9
	ld r24, -Z
	eor r25, r24
	ld r27, -Z
	eor r27, r23
	ld r9, -Z
	eor r7, r9
	ld r9, -Z
	eor r9, r20
	ld r20, -Z
	eor r26, r20
	ld r24, -Z
	eor r24, r19
	ld r8, -Z
	eor r8, r11
	/* S-boxes: 52 cycles */
	movw r22, r0
	or r0, r17
	eor r0, r18
	or r18, r21
	eor r10, r18
	com r0
	or r1, r5
	eor r1, r22
	or r22, r23
	eor r6, r22
	com r1
	mov r11, r6
	mov r20, r10
	com r6
	and r11, r20
	eor r11, r5
	or r5, r6
	eor r5, r21
	and r10, r5
	eor r17, r10
	com r5
	com r20
	movw r18, r16
	or r19, r0
	eor r23, r19
	com r23
	or r18, r26
	eor r18, r24
	or r24, r9
	eor r24, r8
	com r18
	mov r22, r25
	mov r21, r24
	or r25, r27
	eor r25, r16
	or r16, r22
	eor r16, r7
	com r25
	mov r10, r16
	mov r8, r18
	com r16
	and r10, r21
	eor r10, r27
	or r27, r16
	eor r27, r9
	and r24, r27
	eor r26, r24
	com r27
	com r21
	or r18, r26
	eor r22, r18
	com r22
	dec r4
	breq .Lskinny_128_128_decrypt_16_words_on0
	rjmp .Lskinny_128_128_decrypt_16_words_0
.Lskinny_128_128_decrypt_16_words_on0:
	/* S-boxes: 9 cycles */
	mov r18, r11
	mov r24, r17
	mov r9, r25
	mov r25, r0
	mov r11, r27
	mov r30, r21
	mov r21, r6
	mov r2, r22
	mov r22, r23
	/* Slicing: 37 cycles */
	mov r19, r5
	mov r23, r1
	mov r31, r26
	call skinny_128_128_slicing_1
	mov r17, r18
	mov r5, r19
	mov r1, r22
	movw r18, r10
	mov r22, r2
	mov r4, r21
	mov r21, r16
	mov r16, r20
	mov r20, r30
	mov r3, r23
	mov r23, r9
	movw r6, r24
	mov r24, r31
	mov r25, r8
	call skinny_128_128_slicing_1
	mov r0, r6
	mov r2, r7
	mov r30, r25
	mov r25, r22
	mov r22, r30
	mov r30, r18
	mov r18, r24
	mov r24, r21
	mov r21, r30
	mov r30, r19
	mov r19, r25
	mov r25, r30
	/* Return: 4 cycles */
	ret
.size skinny_128_128_decrypt_16_words, . - skinny_128_128_decrypt_16_words

.section .progmem.gcc_data.skinny_128_128_constants_1,"a",%progbits
.balign 2
.type skinny_128_128_constants_1, %object
skinny_128_128_constants_1:
	.byte 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0xc0, 0x40, 0x40, 0x40
	.byte 0x80, 0xc0, 0x40, 0x40, 0xc0, 0x80, 0x40, 0x40, 0xc0, 0xc0, 0x00, 0x40, 0xc0, 0xc0, 0x40, 0x00
	.byte 0x40, 0xc0, 0x40, 0x40, 0x80, 0x40, 0x40, 0x40, 0x80, 0x80, 0x40, 0x40, 0xc0, 0x80, 0x00, 0x40
	.byte 0xc0, 0xc0, 0x00, 0x00, 0x40, 0xc0, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40
.size skinny_128_128_constants_1, . - skinny_128_128_constants_1
.section .debug_skinny_128_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, skinny_128_128_constants_1+59
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.skinny_128_128_constants_2,"a",%progbits
.balign 2
.type skinny_128_128_constants_2, %object
skinny_128_128_constants_2:
	.byte 0x80, 0x00, 0x40, 0x40, 0xc0, 0x80, 0x00, 0x40, 0x80, 0xc0, 0x00, 0x00, 0x00, 0x80, 0x40, 0x00
	.byte 0x40, 0x00, 0x00, 0x40, 0x80, 0x40, 0x00, 0x00, 0x40, 0x80, 0x40, 0x00, 0x40, 0x40, 0x00, 0x40
	.byte 0x80, 0x40, 0x40, 0x00, 0x40, 0x80, 0x40, 0x40, 0xc0, 0x40, 0x00, 0x40, 0xc0, 0xc0, 0x40, 0x00
	.byte 0x00, 0xc0, 0x40, 0x40, 0xc0, 0x00, 0x40, 0x40, 0xc0, 0xc0, 0x00, 0x40, 0x80, 0xc0, 0x40, 0x00
	.byte 0x00, 0x80, 0x40, 0x40, 0xc0, 0x00, 0x00, 0x40, 0xc0, 0xc0, 0x00, 0x00, 0x00, 0xc0, 0x40, 0x00
	.byte 0x40, 0x00, 0x40, 0x40, 0x80, 0x40, 0x00, 0x40, 0xc0, 0x80, 0x40, 0x00, 0x00, 0xc0, 0x00, 0x40
.size skinny_128_128_constants_2, . - skinny_128_128_constants_2
.section .debug_skinny_128_128_constants_2_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, skinny_128_128_constants_2+95
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
