/*
 * SKINNY-128-128 for avr: 128-bit block, 128-bit key, 40 rounds (Beierle et al., CRYPTO 2016).
 * Variant: slices [n1 n0 ~n2], linear layer in [n1 n0 s0], loops unrolled 4 times, 8 shared subroutines.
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
	/* Entry: 54 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r26, r24
	movw r30, r22
	/* Slicing keys: 58 cycles */
	clr r18
	clr r19
	clr r20
	clr r21
	clr r22
	clr r23
	clr r24
	clr r25
	ld r5, Z+
	std Y+1, r5
	ld r4, Z+
	std Y+2, r4
	ld r3, Z+
	ld r2, Z+
	std Y+3, r2
	ld r17, Z+
	std Y+4, r17
	ld r16, Z+
	std Y+5, r16
	ld r1, Z+
	std Y+6, r1
	ld r0, Z+
	std Y+7, r0
	ld r10, Z+
	ld r9, Z+
	ld r13, Z+
	ld r15, Z+
	ld r14, Z+
	ld r7, Z+
	ld r6, Z+
	ld r8, Z+
	mov r12, r3
	rcall skinny_128_128_slicing_keys_1
	/* Key schedule: 25 cycles */
	ldi r18, 0x40
	eor r19, r18
	st X+, r19
	st X+, r21
	st X+, r23
	st X+, r25
	st X+, r1
	st X+, r17
	st X+, r3
	st X+, r5
	ldi r30, lo8(skinny_128_128_constants_1)
	ldi r31, hi8(skinny_128_128_constants_1)
	ldi r18, 0xf
	mov r2, r7
	mov r0, r15
	mov r3, r10
	mov r11, r18
.Lskinny_128_128_set_key_0:
	mov r7, r13
	mov r13, r12
	/* Slicing keys: 21 cycles */
	clr r18
	clr r19
	clr r20
	clr r21
	clr r22
	clr r23
	clr r24
	clr r25
	mov r1, r14
	movw r16, r6
	movw r4, r8
	mov r10, r2
	mov r15, r0
	mov r12, r3
	rcall skinny_128_128_slicing_keys_1
	mov r20, r9
	lpm r22, Z+
	/* Key schedule: 57 cycles */
	eor r22, r19
	lpm r0, Z+
	eor r21, r0
	lpm r4, Z+
	eor r23, r4
	lpm r16, Z+
	eor r25, r16
	st X+, r22
	st X+, r21
	st X+, r23
	st X+, r25
	st X+, r1
	st X+, r17
	st X+, r3
	st X+, r5
	ldd r9, Y+2
	std Y+2, r8
	ldd r2, Y+5
	std Y+5, r6
	ldd r0, Y+3
	std Y+3, r10
	ldd r6, Y+6
	std Y+6, r14
	ldd r8, Y+7
	std Y+7, r15
	ldd r14, Y+4
	std Y+4, r7
	ldd r3, Y+1
	std Y+1, r20
	dec r11
	brne .Lskinny_128_128_set_key_0
	/* Key schedule: 3 cycles */
	ldi r30, lo8(skinny_128_128_constants_2)
	ldi r31, hi8(skinny_128_128_constants_2)
	ldi r25, 0x18
.Lskinny_128_128_set_key_1:
	/* Key schedule: 52 cycles */
	subi r26, 0x80
	sbci r27, 0
	lpm r24, Z+
	ld r0, X+
	eor r24, r0
	lpm r5, Z+
	ld r15, X+
	eor r15, r5
	lpm r0, Z+
	ld r20, X+
	eor r20, r0
	lpm r19, Z+
	ld r22, X+
	eor r22, r19
	ld r2, X+
	ld r23, X+
	ld r14, X+
	ld r17, X+
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r24
	st X+, r15
	st X+, r20
	st X+, r22
	st X+, r2
	st X+, r23
	st X+, r14
	st X+, r17
	dec r25
	brne .Lskinny_128_128_set_key_1
	/* Return: 55 cycles */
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
	movw r26, r22
	/* Mode: 17 cycles */
	movw r8, r24
	call skinny_128_128_read
	movw r28, r26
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
	push r3
	push r2
	movw r6, r24
	/* Mode: 17 cycles */
	movw r26, r22
	call skinny_128_128_read
	movw r28, r26
	call skinny_128_128_decrypt_16_words
	sbiw r28, 16
	movw r26, r28
	call skinny_128_128_write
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
	/* Entry: 70 cycles */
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
	movw r8, r20
	movw r30, r18
	std Y+7, r25
	std Y+8, r24
	sbiw r30, 0
	brne .Lskinny_128_128_cbc_encrypt_on0
	rjmp .Lskinny_128_128_cbc_encrypt_end
.Lskinny_128_128_cbc_encrypt_on0:
	/* Mode: 24 cycles */
	call skinny_128_128_read
	movw r10, r18
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	std Y+9, r27
	std Y+10, r26
	movw r14, r22
	movw r6, r24
	movw r12, r0
	movw r26, r8
	movw r8, r16
	movw r24, r30
	movw r30, r20
.Lskinny_128_128_cbc_encrypt_0:
	/* Mode: 66 cycles */
	std Y+5, r25
	std Y+6, r24
	call skinny_128_128_read
	eor r18, r10
	eor r19, r11
	eor r20, r30
	eor r21, r31
	eor r22, r14
	eor r23, r15
	eor r24, r6
	eor r25, r7
	eor r0, r12
	eor r1, r13
	eor r16, r8
	eor r17, r9
	ldd r14, Y+1
	eor r2, r14
	ldd r14, Y+2
	eor r3, r14
	ldd r30, Y+3
	eor r4, r30
	ldd r8, Y+4
	eor r5, r8
	ldd r8, Y+8
	ldd r9, Y+7
	movw r12, r26
	call skinny_128_128_encrypt_16_words
	movw r26, r12
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	sbiw r26, 16
	movw r10, r18
	movw r30, r20
	movw r14, r22
	movw r6, r24
	movw r12, r0
	movw r8, r16
	call skinny_128_128_write
	ldd r24, Y+6
	ldd r25, Y+5
	sbiw r24, 1
	breq .Lskinny_128_128_cbc_encrypt_on1
	rjmp .Lskinny_128_128_cbc_encrypt_0
.Lskinny_128_128_cbc_encrypt_on1:
	/* Mode: 24 cycles */
	movw r18, r10
	movw r16, r8
	ldd r26, Y+10
	ldd r27, Y+9
	sbiw r26, 16
	ldd r2, Y+1
	ldd r3, Y+2
	ldd r4, Y+3
	ldd r5, Y+4
	movw r20, r30
	movw r22, r14
	movw r24, r6
	movw r0, r12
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
	/* Entry: 43 cycles */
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
	movw r28, r18
	sbiw r28, 0
	breq .Lskinny_128_128_cbc_decrypt_end
	movw r26, r20
	movw r14, r24
	movw r10, r22
.Lskinny_128_128_cbc_decrypt_1:
	/* Mode: 18 cycles */
	call skinny_128_128_read
	movw r6, r14
	movw r12, r26
	call skinny_128_128_decrypt_16_words
	movw r26, r12
	sbiw r26, 16
	ldi r30, 4
	mov r9, r10
	mov r31, r11
	mov r12, r30
	mov r30, r9
.Lskinny_128_128_cbc_decrypt_0:
	movw r8, r18
	movw r18, r22
	movw r22, r0
	movw r0, r2
	movw r2, r20
	movw r20, r24
	movw r24, r16
	mov r16, r4
	/* Mode: 40 cycles */
	ldd r7, Z+0
	eor r8, r7
	ld r6, X
	st Z+, r6
	st X+, r8
	ldd r6, Z+0
	eor r6, r9
	ld r8, X
	st Z+, r8
	st X+, r6
	ldd r4, Z+0
	eor r4, r2
	ld r13, X
	st Z+, r13
	st X+, r4
	ldd r4, Z+0
	eor r3, r4
	ld r2, X
	st Z+, r2
	st X+, r3
	mov r17, r5
	mov r2, r5
	mov r3, r5
	mov r4, r5
	dec r12
	brne .Lskinny_128_128_cbc_decrypt_0
	sbiw r28, 1
	breq .Lskinny_128_128_cbc_decrypt_on2
	rjmp .Lskinny_128_128_cbc_decrypt_1
.Lskinny_128_128_cbc_decrypt_on2:
.Lskinny_128_128_cbc_decrypt_end:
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
	/* Entry: 57 cycles */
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
	mov r12, r23
	movw r26, r18
	std Y+1, r22
	std Y+2, r25
	std Y+3, r24
	sbiw r26, 0
	brne .Lskinny_128_128_ctr_on0
	rjmp .Lskinny_128_128_ctr_end
.Lskinny_128_128_ctr_on0:
	/* Entry: 1 cycle */
	movw r30, r20
.Lskinny_128_128_ctr_2:
	movw r14, r26
	/* Mode: 11 cycles */
	ldd r26, Y+1
	mov r27, r12
	movw r12, r30
	call skinny_128_128_read
	ldi r31, 1
	ldi r30, 0x10
	clr r7
.Lskinny_128_128_ctr_0:
	/* Mode: 7 cycles */
	ld r11, -X
	add r11, r31
	mov r31, r7
	adc r31, r7
	st X, r11
	dec r30
	brne .Lskinny_128_128_ctr_0
	/* Mode: 17 cycles */
	mov r11, r27
	std Y+1, r26
	ldd r8, Y+3
	ldd r9, Y+2
	call skinny_128_128_encrypt_16_words
	movw r30, r12
	mov r12, r11
	ldi r27, 4
	mov r26, r14
	mov r10, r27
	mov r27, r15
.Lskinny_128_128_ctr_1:
	movw r6, r18
	movw r8, r20
	movw r18, r22
	movw r20, r24
	movw r22, r0
	movw r24, r16
	movw r0, r2
	mov r16, r4
	/* Mode: 36 cycles */
	ldd r3, Z+0
	eor r3, r6
	st Z+, r3
	sbiw r26, 1
	breq .Lskinny_128_128_ctr_end
	ldd r15, Z+0
	eor r15, r7
	st Z+, r15
	sbiw r26, 1
	breq .Lskinny_128_128_ctr_end
	ldd r7, Z+0
	eor r7, r8
	st Z+, r7
	sbiw r26, 1
	breq .Lskinny_128_128_ctr_end
	ldd r7, Z+0
	eor r7, r9
	st Z+, r7
	sbiw r26, 1
	breq .Lskinny_128_128_ctr_end
	mov r17, r5
	mov r2, r5
	mov r3, r5
	mov r4, r5
	dec r10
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.skinny_128_128_set_key,"ax",%progbits
.balign 2
.type skinny_128_128_slicing_keys_1, %function
skinny_128_128_slicing_keys_1:
	/* Slicing keys: 101 cycles */
	movw r24, r0
	movw r18, r4
	movw r22, r2
	lsr r22
	eor r22, r24
	andi r22, 0x55
	eor r24, r22
	lsl r22
	eor r22, r2
	lsr r23
	eor r23, r25
	andi r23, 0x55
	eor r25, r23
	lsl r23
	eor r23, r3
	movw r2, r18
	lsr r18
	eor r18, r16
	andi r18, 0x55
	eor r16, r18
	lsl r18
	eor r18, r2
	lsr r19
	eor r19, r17
	andi r19, 0x55
	mov r5, r17
	eor r5, r19
	lsl r19
	eor r3, r19
	mov r19, r22
	mov r21, r24
	lsr r22
	lsr r22
	eor r22, r23
	andi r22, 0x33
	eor r23, r22
	lsl r22
	lsl r22
	eor r19, r22
	lsr r24
	lsr r24
	eor r24, r25
	andi r24, 0x33
	eor r25, r24
	lsl r24
	lsl r24
	eor r21, r24
	mov r1, r18
	mov r17, r16
	lsr r18
	lsr r18
	eor r18, r3
	andi r18, 0x33
	eor r3, r18
	lsl r18
	lsl r18
	eor r1, r18
	lsr r16
	lsr r16
	eor r16, r5
	andi r16, 0x33
	eor r5, r16
	lsl r16
	lsl r16
	eor r17, r16
	mov r16, r19
	mov r22, r23
	swap r19
	eor r19, r1
	andi r19, 0xf
	eor r1, r19
	swap r19
	eor r19, r16
	swap r23
	eor r23, r3
	andi r23, 0xf
	eor r3, r23
	swap r23
	eor r23, r22
	mov r2, r21
	mov r22, r25
	swap r21
	eor r21, r17
	andi r21, 0xf
	eor r17, r21
	swap r21
	eor r21, r2
	swap r25
	eor r25, r5
	andi r25, 0xf
	eor r5, r25
	swap r25
	eor r25, r22
	clr r18
	clr r20
	clr r22
	clr r24
	clr r0
	clr r16
	clr r2
	clr r4
	/* Return: 4 cycles */
	ret
.size skinny_128_128_slicing_keys_1, . - skinny_128_128_slicing_keys_1

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 */
.section .text.skinny_128_128_common_exchange_2,"ax",%progbits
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.skinny_128_128_common_exchange_2,"ax",%progbits
.balign 2
.type skinny_128_128_common_exchange_0, %function
skinny_128_128_common_exchange_0:
	/* Slicing: 56 cycles */
	mov r27, r18
	mov r26, r20
	lsr r18
	eor r18, r19
	andi r18, 0x55
	eor r19, r18
	lsl r18
	eor r18, r27
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r20, r26
	mov r27, r22
	mov r26, r24
	lsr r22
	eor r22, r23
	andi r22, 0x55
	eor r23, r22
	lsl r22
	eor r22, r27
	lsr r24
	eor r24, r25
	andi r24, 0x55
	eor r25, r24
	lsl r24
	eor r24, r26
	mov r26, r0
	mov r27, r16
	lsr r26
	eor r26, r1
	andi r26, 0x55
	eor r1, r26
	lsl r26
	eor r0, r26
	lsr r27
	eor r27, r17
	andi r27, 0x55
	eor r17, r27
	lsl r27
	eor r16, r27
	mov r26, r2
	mov r27, r4
	lsr r26
	eor r26, r3
	andi r26, 0x55
	eor r3, r26
	lsl r26
	eor r2, r26
	lsr r27
	eor r27, r5
	andi r27, 0x55
	eor r5, r27
	lsl r27
	eor r4, r27
	/* Return: 4 cycles */
	ret
.size skinny_128_128_common_exchange_0, . - skinny_128_128_common_exchange_0

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.skinny_128_128_common_exchange_2,"ax",%progbits
.balign 2
.type skinny_128_128_common_exchange_1, %function
skinny_128_128_common_exchange_1:
	/* Slicing: 68 cycles */
	movw r26, r20
	lsr r20
	lsr r20
	eor r20, r18
	andi r20, 0x33
	eor r18, r20
	lsl r20
	lsl r20
	eor r20, r26
	lsr r21
	lsr r21
	eor r21, r19
	andi r21, 0x33
	eor r19, r21
	lsl r21
	lsl r21
	eor r21, r27
	movw r26, r24
	lsr r24
	lsr r24
	eor r24, r22
	andi r24, 0x33
	eor r22, r24
	lsl r24
	lsl r24
	eor r24, r26
	lsr r25
	lsr r25
	eor r25, r23
	andi r25, 0x33
	eor r23, r25
	lsl r25
	lsl r25
	eor r25, r27
	movw r26, r16
	lsr r16
	lsr r16
	eor r16, r0
	andi r16, 0x33
	eor r0, r16
	lsl r16
	lsl r16
	eor r16, r26
	lsr r17
	lsr r17
	eor r17, r1
	andi r17, 0x33
	eor r1, r17
	lsl r17
	lsl r17
	eor r17, r27
	movw r26, r4
	lsr r26
	lsr r26
	eor r26, r2
	andi r26, 0x33
	eor r2, r26
	lsl r26
	lsl r26
	eor r4, r26
	lsr r27
	lsr r27
	eor r27, r3
	andi r27, 0x33
	eor r3, r27
	lsl r27
	lsl r27
	eor r5, r27
	/* Return: 4 cycles */
	ret
.size skinny_128_128_common_exchange_1, . - skinny_128_128_common_exchange_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.skinny_128_128_common_exchange_2,"ax",%progbits
.balign 2
.type skinny_128_128_common_exchange_2, %function
skinny_128_128_common_exchange_2:
	/* Slicing: 56 cycles */
	mov r30, r24
	mov r31, r22
	swap r24
	eor r24, r20
	andi r24, 0xf
	eor r20, r24
	swap r24
	eor r24, r30
	swap r22
	eor r22, r18
	andi r22, 0xf
	eor r18, r22
	swap r22
	eor r22, r31
	mov r30, r25
	mov r31, r23
	swap r25
	eor r25, r21
	andi r25, 0xf
	eor r21, r25
	swap r25
	eor r25, r30
	swap r23
	eor r23, r19
	andi r23, 0xf
	eor r19, r23
	swap r23
	eor r23, r31
	mov r30, r4
	mov r31, r2
	swap r30
	eor r30, r16
	andi r30, 0xf
	eor r16, r30
	swap r30
	eor r4, r30
	swap r31
	eor r31, r0
	andi r31, 0xf
	eor r0, r31
	swap r31
	eor r2, r31
	mov r30, r5
	mov r31, r3
	swap r30
	eor r30, r17
	andi r30, 0xf
	eor r17, r30
	swap r30
	eor r5, r30
	swap r31
	eor r31, r1
	andi r31, 0xf
	eor r1, r31
	swap r31
	eor r3, r31
	/* Return: 4 cycles */
	ret
.size skinny_128_128_common_exchange_2, . - skinny_128_128_common_exchange_2

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r8, r9.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r8, r9.
 */
.section .text.skinny_128_128_encrypt_16_words,"ax",%progbits
.balign 2
.type skinny_128_128_encrypt_16_words, %function
skinny_128_128_encrypt_16_words:
	/* Mode: 6 cycles */
	mov r26, r2
	mov r2, r1
	mov r1, r26
	movw r26, r22
	movw r22, r20
	movw r20, r26
	/* Slicing: 29 cycles */
	mov r26, r19
	mov r19, r20
	mov r20, r26
	mov r26, r23
	mov r23, r24
	mov r24, r26
	mov r26, r16
	mov r16, r2
	mov r2, r26
	mov r26, r17
	mov r17, r3
	mov r3, r4
	mov r4, r26
	call skinny_128_128_common_exchange_0
	call skinny_128_128_common_exchange_1
	call skinny_128_128_common_exchange_2
	mov r7, r22
	mov r27, r24
	mov r24, r5
	ldi r22, 0x28
	/* Constants: 1 cycle */
	ldi r31, 0x40
	/* Permutation: 1 cycle */
	clr r5
	/* Slicing: 18 cycles */
	mov r26, r4
	mov r6, r2
	mov r2, r19
	mov r19, r0
	mov r30, r8
	mov r4, r22
	mov r22, r21
	mov r21, r25
	mov r25, r23
	mov r23, r17
	mov r17, r16
	mov r16, r20
	mov r20, r24
	mov r24, r3
	mov r3, r1
	mov r10, r31
	mov r31, r9
	mov r9, r10
.Lskinny_128_128_encrypt_16_words_0:
	/* S-boxes: 53 cycles */
	com r6
	eor r26, r6
	mov r1, r20
	com r1
	mov r10, r6
	mov r8, r23
	and r6, r24
	eor r6, r26
	or r26, r24
	eor r26, r1
	and r1, r10
	eor r1, r19
	or r19, r3
	eor r19, r17
	eor r23, r6
	or r8, r19
	and r23, r19
	eor r8, r23
	eor r23, r24
	com r19
	mov r24, r1
	mov r17, r26
	or r1, r8
	eor r1, r3
	com r1
	or r26, r1
	eor r26, r10
	com r7
	eor r27, r7
	com r21
	mov r3, r7
	mov r10, r22
	and r7, r25
	eor r7, r27
	or r27, r25
	eor r27, r21
	and r21, r3
	eor r21, r18
	or r18, r2
	eor r18, r16
	eor r22, r7
	or r10, r18
	and r22, r18
	eor r10, r22
	eor r22, r25
	com r18
	mov r25, r21
	mov r16, r27
	or r21, r10
	eor r2, r21
	com r2
	or r27, r2
	eor r3, r27
	/* Key addition: 24 cycles */
	ld r27, Z+
	eor r27, r3
	ld r0, Z+
	eor r0, r2
	ld r21, Z+
	eor r25, r21
	ld r3, Z+
	eor r16, r3
	ld r21, Z+
	eor r22, r21
	ld r20, Z+
	eor r7, r20
	ld r3, Z+
	eor r18, r3
	ld r2, Z+
	eor r10, r2
	/* Constants: 1 cycle */
	eor r1, r9
	/* Change of layout: 52 cycles */
	movw r20, r26
	lsr r26
	eor r26, r1
	andi r26, 0x55
	eor r1, r26
	lsl r26
	eor r20, r26
	lsr r27
	eor r27, r0
	andi r27, 0x55
	eor r0, r27
	lsl r27
	eor r21, r27
	movw r2, r24
	lsr r24
	eor r24, r17
	andi r24, 0x55
	eor r17, r24
	lsl r24
	eor r24, r2
	lsr r25
	eor r25, r16
	andi r25, 0x55
	eor r16, r25
	lsl r25
	eor r25, r3
	movw r2, r22
	lsr r23
	eor r23, r6
	andi r23, 0x55
	eor r6, r23
	lsl r23
	eor r23, r3
	lsr r22
	eor r22, r7
	andi r22, 0x55
	eor r7, r22
	lsl r22
	eor r22, r2
	movw r2, r18
	lsr r19
	eor r19, r8
	andi r19, 0x55
	eor r8, r19
	lsl r19
	eor r3, r19
	lsr r18
	eor r18, r10
	andi r18, 0x55
	eor r10, r18
	lsl r18
	eor r2, r18
	/* Permutation: 37 cycles */
	swap r20
	lsl r1
	adc r1, r5
	mov r27, r1
	lsl r27
	adc r27, r5
	mul r0, r9
	mov r26, r1
	or r26, r0
	swap r24
	lsl r17
	adc r17, r5
	lsl r17
	adc r17, r5
	mul r16, r9
	mov r16, r1
	or r16, r0
	swap r23
	mov r18, r6
	lsl r18
	adc r18, r5
	lsl r18
	adc r18, r5
	mul r7, r9
	mov r19, r1
	or r19, r0
	swap r3
	lsl r8
	adc r8, r5
	lsl r8
	adc r8, r5
	mul r10, r9
	or r0, r1
	/* Mixing: 12 cycles */
	eor r26, r20
	eor r20, r21
	eor r27, r20
	eor r16, r24
	eor r24, r25
	eor r17, r24
	eor r19, r23
	eor r23, r22
	eor r18, r23
	eor r0, r3
	eor r3, r2
	eor r8, r3
	/* Change of layout: 53 cycles */
	movw r6, r26
	lsr r26
	eor r26, r20
	andi r26, 0x55
	eor r20, r26
	lsl r26
	eor r26, r6
	lsr r27
	eor r27, r21
	andi r27, 0x55
	eor r21, r27
	lsl r27
	eor r27, r7
	movw r6, r16
	lsr r16
	eor r16, r24
	andi r16, 0x55
	eor r24, r16
	lsl r16
	eor r6, r16
	lsr r17
	eor r17, r25
	andi r17, 0x55
	eor r25, r17
	lsl r17
	eor r7, r17
	movw r16, r18
	lsr r19
	eor r19, r23
	andi r19, 0x55
	eor r23, r19
	lsl r19
	eor r17, r19
	lsr r18
	eor r18, r22
	andi r18, 0x55
	eor r22, r18
	lsl r18
	eor r16, r18
	mov r19, r0
	mov r18, r8
	lsr r19
	eor r19, r3
	andi r19, 0x55
	eor r3, r19
	lsl r19
	eor r19, r0
	lsr r18
	eor r18, r2
	andi r18, 0x55
	eor r2, r18
	lsl r18
	eor r18, r8
	dec r4
	breq .Lskinny_128_128_encrypt_16_words_on0
	rjmp .Lskinny_128_128_encrypt_16_words_0
.Lskinny_128_128_encrypt_16_words_on0:
	/* Change of layout: 11 cycles */
	movw r8, r30
	mov r1, r23
	mov r0, r17
	mov r5, r2
	mov r2, r19
	mov r19, r20
	mov r4, r18
	mov r18, r26
	mov r10, r7
	mov r7, r24
	mov r24, r10
	/* Slicing: 57 cycles */
	mov r20, r27
	mov r23, r7
	mov r17, r22
	mov r22, r6
	call skinny_128_128_common_exchange_0
	movw r26, r18
	movw r18, r22
	movw r22, r24
	movw r24, r20
	movw r20, r26
	movw r26, r0
	movw r0, r2
	movw r2, r4
	movw r4, r16
	movw r16, r26
	call skinny_128_128_common_exchange_1
	movw r26, r18
	movw r18, r0
	movw r0, r2
	movw r2, r22
	movw r22, r26
	movw r26, r20
	movw r20, r16
	movw r16, r4
	movw r4, r24
	movw r24, r26
	call skinny_128_128_common_exchange_2
	mov r26, r2
	mov r2, r19
	mov r19, r20
	mov r20, r26
	mov r26, r16
	mov r16, r22
	mov r22, r1
	mov r1, r26
	mov r26, r5
	mov r5, r25
	mov r25, r26
	mov r26, r21
	mov r21, r4
	mov r4, r23
	mov r23, r17
	mov r17, r24
	mov r24, r3
	mov r3, r26
	movw r26, r18
	movw r18, r0
	movw r0, r26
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r6, r7.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r6, r7.
 */
.section .text.skinny_128_128_decrypt_16_words,"ax",%progbits
.balign 2
.type skinny_128_128_decrypt_16_words, %function
skinny_128_128_decrypt_16_words:
	/* Mode: 3 cycles */
	mov r26, r22
	mov r22, r19
	mov r19, r26
	/* Slicing: 36 cycles */
	mov r26, r20
	mov r20, r22
	mov r22, r26
	mov r26, r21
	mov r21, r23
	mov r23, r24
	mov r24, r26
	mov r26, r1
	mov r1, r2
	mov r2, r16
	mov r16, r26
	mov r26, r17
	mov r17, r3
	mov r3, r4
	mov r4, r26
	call skinny_128_128_common_exchange_0
	call skinny_128_128_common_exchange_1
	call skinny_128_128_common_exchange_2
	movw r26, r6
	mov r9, r16
	mov r7, r5
	mov r5, r24
	mov r24, r0
	mov r0, r17
	subi r26, 0xc0
	sbci r27, 0xfe
	ldi r30, 0x28
	/* Permutation: 2 cycles */
	ldi r31, 0x40
	clr r8
	/* Slicing: 10 cycles */
	movw r16, r20
	mov r20, r18
	mov r6, r31
	mov r18, r30
	mov r21, r25
	mov r25, r23
	mov r23, r22
	mov r22, r2
	mov r2, r3
	mov r3, r17
.Lskinny_128_128_decrypt_16_words_0:
	/* Change of layout: 54 cycles */
	movw r30, r4
	lsr r30
	eor r30, r7
	andi r30, 0x55
	eor r7, r30
	lsl r30
	eor r30, r4
	lsr r31
	eor r31, r21
	andi r31, 0x55
	eor r21, r31
	lsl r31
	eor r31, r5
	movw r4, r22
	lsr r22
	eor r22, r2
	andi r22, 0x55
	eor r2, r22
	lsl r22
	eor r4, r22
	lsr r23
	eor r23, r25
	andi r23, 0x55
	eor r25, r23
	lsl r23
	eor r5, r23
	mov r17, r9
	mov r23, r16
	lsr r17
	eor r17, r0
	andi r17, 0x55
	eor r0, r17
	lsl r17
	eor r9, r17
	lsr r23
	eor r23, r3
	andi r23, 0x55
	eor r3, r23
	lsl r23
	eor r23, r16
	mov r17, r24
	mov r22, r20
	lsr r24
	eor r24, r1
	andi r24, 0x55
	eor r1, r24
	lsl r24
	eor r17, r24
	lsr r20
	eor r20, r19
	andi r20, 0x55
	eor r19, r20
	lsl r20
	eor r22, r20
	/* Mixing: 16 cycles */
	mov r20, r7
	mov r24, r2
	eor r20, r21
	eor r30, r20
	eor r7, r31
	eor r24, r25
	eor r4, r24
	eor r5, r2
	mov r2, r0
	mov r31, r1
	eor r2, r3
	eor r9, r2
	eor r23, r0
	eor r31, r19
	eor r17, r31
	eor r22, r1
	/* Permutation: 35 cycles */
	swap r20
	mul r7, r6
	mov r16, r1
	or r16, r0
	lsl r30
	adc r30, r8
	lsl r30
	adc r30, r8
	swap r24
	mul r5, r6
	mov r7, r1
	or r7, r0
	lsl r4
	adc r4, r8
	lsl r4
	adc r4, r8
	swap r2
	mul r23, r6
	mov r5, r1
	or r5, r0
	lsl r9
	adc r9, r8
	lsl r9
	adc r9, r8
	swap r31
	mul r22, r6
	or r1, r0
	lsl r17
	adc r17, r8
	lsl r17
	adc r17, r8
	/* Change of layout: 53 cycles */
	movw r22, r20
	lsr r20
	eor r20, r16
	andi r20, 0x55
	eor r16, r20
	lsl r20
	eor r22, r20
	lsr r21
	eor r21, r30
	andi r21, 0x55
	eor r30, r21
	lsl r21
	eor r23, r21
	movw r20, r24
	lsr r24
	eor r24, r7
	andi r24, 0x55
	eor r7, r24
	lsl r24
	eor r24, r20
	lsr r25
	eor r25, r4
	andi r25, 0x55
	eor r4, r25
	lsl r25
	eor r25, r21
	movw r20, r2
	lsr r20
	eor r20, r5
	andi r20, 0x55
	eor r5, r20
	lsl r20
	eor r2, r20
	lsr r21
	eor r21, r9
	andi r21, 0x55
	eor r9, r21
	lsl r21
	eor r21, r3
	mov r0, r31
	mov r3, r19
	lsr r31
	eor r31, r1
	andi r31, 0x55
	eor r1, r31
	lsl r31
	eor r0, r31
	lsr r19
	eor r19, r17
	andi r19, 0x55
	eor r17, r19
	lsl r19
	eor r19, r3
	/* Key addition: 24 cycles */
	ld r31, -X
	eor r17, r31
	ld r3, -X
	eor r3, r19
	ld r31, -X
	eor r31, r9
	ld r19, -X
	eor r19, r21
	ld r21, -X
	eor r21, r4
	ld r20, -X
	eor r20, r25
	ld r9, -X
	eor r30, r9
	ld r25, -X
	eor r23, r25
	/* Constants: 1 cycle */
	eor r16, r6
	/* S-boxes: 53 cycles */
	mov r4, r1
	mov r9, r0
	or r1, r24
	eor r1, r16
	or r16, r7
	eor r16, r22
	com r1
	or r0, r5
	eor r0, r4
	or r4, r9
	eor r2, r4
	com r0
	mov r4, r2
	mov r22, r16
	com r2
	and r4, r22
	eor r4, r5
	or r5, r2
	eor r7, r5
	and r16, r7
	eor r16, r24
	com r7
	com r22
	movw r24, r16
	or r16, r1
	eor r9, r16
	com r9
	or r17, r20
	eor r17, r30
	or r30, r21
	eor r30, r23
	com r17
	mov r16, r3
	mov r23, r30
	or r3, r31
	eor r3, r25
	or r25, r16
	eor r25, r19
	com r3
	mov r5, r25
	mov r19, r17
	com r25
	and r5, r23
	eor r5, r31
	or r31, r25
	eor r21, r31
	and r30, r21
	eor r20, r30
	com r21
	com r23
	or r17, r20
	eor r16, r17
	com r16
	dec r18
	breq .Lskinny_128_128_decrypt_16_words_on0
	rjmp .Lskinny_128_128_decrypt_16_words_0
.Lskinny_128_128_decrypt_16_words_on0:
	/* S-boxes: 2 cycles */
	mov r18, r20
	mov r20, r5
	/* Slicing: 70 cycles */
	mov r17, r3
	mov r3, r1
	mov r1, r0
	mov r0, r9
	mov r5, r19
	mov r19, r7
	movw r6, r26
	mov r30, r18
	mov r18, r4
	mov r4, r30
	mov r30, r23
	mov r23, r2
	mov r2, r24
	mov r24, r30
	call skinny_128_128_common_exchange_0
	movw r26, r18
	movw r18, r22
	movw r22, r24
	movw r24, r20
	movw r20, r26
	movw r26, r0
	movw r0, r2
	movw r2, r4
	movw r4, r16
	movw r16, r26
	call skinny_128_128_common_exchange_1
	movw r26, r18
	movw r18, r0
	movw r0, r2
	movw r2, r22
	movw r22, r26
	movw r26, r20
	movw r20, r16
	movw r16, r4
	movw r4, r24
	movw r24, r26
	call skinny_128_128_common_exchange_2
	mov r26, r0
	mov r0, r18
	mov r18, r26
	mov r26, r20
	mov r20, r19
	mov r19, r16
	mov r16, r22
	mov r22, r1
	mov r1, r26
	mov r26, r24
	mov r24, r23
	mov r23, r17
	mov r17, r26
	mov r26, r20
	mov r20, r2
	mov r2, r26
	mov r26, r21
	mov r21, r4
	mov r4, r24
	mov r24, r3
	mov r3, r26
	mov r26, r25
	mov r25, r5
	mov r5, r26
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
