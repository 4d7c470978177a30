/*
 * GIFT-64 for avr: 64-bit block, 128-bit key, 28 rounds (Banik et al., CHES 2017).
 * Variant: slices [n3 n2 n0], fixsliced over 4 rounds, loops unrolled 2 or 4 or 8 times, 6 shared
 *     subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher gift-64 --isa avr
 *
 * Its kernels were found by:
 * slicesmith linear
 *     '0100000000000000;0000000010000000;0001000000000000;0000000000100000;0000010000000000;0000000000001000;0000000100000000;0000000000000010;0000000001000000;1000000000000000;0000000000010000;0010000000000000;0000000000000100;0000100000000000;0000000000000001;0000001000000000'
 *     --isa avr --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox 0x0,0xd,0x6,0x8,0xc,0x2,0xb,0x4,0x7,0xe,0xa,0x1,0x9,0x3,0x5,0xf --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox gift --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'low = low ^ (x << 6); high = high ^ (x >> 2)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = x << 6; high = x >> 2' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 2' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = a >> 2' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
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
 * void gift_64_set_key(gift_64_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.gift_64_set_key,"ax",%progbits
.balign 2
.global gift_64_set_key
.type gift_64_set_key, %function
gift_64_set_key:
	/* Entry: 38 cycles */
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
	movw r26, r24
	movw r28, r22
	/* Slicing keys: 41 cycles */
	clr r22
	clr r23
	clr r24
	clr r25
	ld r11, Y+
	ld r10, Y+
	ld r7, Y+
	ld r6, Y+
	ld r13, Y+
	ld r12, Y+
	ld r3, Y+
	ld r2, Y+
	ld r16, Y+
	ld r17, Y+
	ld r15, Y+
	ld r14, Y+
	ld r21, Y+
	ld r20, Y+
	ld r5, Y+
	ld r4, Y+
	movw r18, r4
	movw r8, r20
	rcall gift_64_slicing_keys_1
	/* Key schedule: 16 cycles */
	com r18
	com r19
	ldi r30, 0x81
	eor r30, r24
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r30
	st X+, r25
	/* Slicing keys: 13 cycles */
	clr r22
	clr r23
	clr r24
	clr r25
	movw r18, r14
	mov r20, r17
	mov r21, r16
	rcall gift_64_slicing_keys_2
	rcall gift_64_slicing_keys_3
	/* Key schedule: 18 cycles */
	com r18
	com r19
	ldi r28, 9
	eor r28, r24
	ldi r30, 2
	eor r30, r25
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r28
	st X+, r30
	/* Slicing keys: 9 cycles */
	clr r22
	clr r23
	clr r24
	clr r25
	movw r18, r2
	movw r20, r12
	rcall gift_64_slicing_keys_4
	/* Key schedule: 14 cycles */
	com r18
	com r19
	ldi r30, 0x51
	eor r30, r24
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r30
	/* Slicing keys: 9 cycles */
	clr r22
	clr r23
	clr r24
	clr r25
	movw r18, r6
	movw r20, r10
	rcall gift_64_slicing_keys_2
	/* Key schedule: 21 cycles */
	com r18
	com r19
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	ldi r29, 3
	st X+, r29
	ldi r30, 0x83
	st X+, r30
	ldi r30, lo8(gift_64_constants_1)
	ldi r31, hi8(gift_64_constants_1)
	movw r28, r26
	subi r26, 0x76
	ldi r27, 0x40
.Lgift_64_set_key_0:
	/* Key schedule: 14 cycles */
	swap r4
	swap r5
	ldi r20, 0xf
	eor r4, r5
	and r20, r4
	eor r5, r20
	eor r4, r5
	mul r9, r27
	movw r20, r0
	mul r8, r27
	eor r21, r0
	eor r20, r1
	/* Slicing keys: 9 cycles */
	clr r22
	clr r23
	clr r24
	clr r25
	movw r18, r4
	movw r8, r20
	rcall gift_64_slicing_keys_1
	/* Key schedule: 36 cycles */
	com r18
	com r19
	lpm r23, Z+
	eor r23, r24
	lpm r22, Z+
	eor r22, r25
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r23
	st Y+, r22
	swap r14
	swap r15
	ldi r22, 0xf
	eor r14, r15
	and r22, r14
	eor r15, r22
	eor r14, r15
	mul r16, r27
	movw r24, r0
	mul r17, r27
	eor r0, r25
	eor r1, r24
	/* Slicing keys: 14 cycles */
	clr r22
	clr r23
	clr r24
	clr r25
	movw r18, r14
	mov r20, r1
	mov r21, r0
	movw r16, r0
	rcall gift_64_slicing_keys_2
	rcall gift_64_slicing_keys_3
	/* Key schedule: 36 cycles */
	com r18
	com r19
	lpm r22, Z+
	eor r22, r24
	lpm r23, Z+
	eor r23, r25
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r22
	st Y+, r23
	swap r2
	swap r3
	ldi r25, 0xf
	eor r2, r3
	and r25, r2
	eor r3, r25
	eor r2, r3
	mul r13, r27
	movw r20, r0
	mul r12, r27
	eor r21, r0
	eor r20, r1
	/* Slicing keys: 9 cycles */
	clr r22
	clr r23
	clr r24
	clr r25
	movw r18, r2
	movw r12, r20
	rcall gift_64_slicing_keys_4
	/* Key schedule: 30 cycles */
	com r18
	com r19
	lpm r22, Z+
	eor r24, r22
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r24
	swap r6
	swap r7
	ldi r24, 0xf
	eor r6, r7
	and r24, r6
	eor r7, r24
	eor r6, r7
	mul r11, r27
	movw r20, r0
	mul r10, r27
	eor r21, r0
	eor r20, r1
	/* Slicing keys: 9 cycles */
	clr r22
	clr r23
	clr r24
	clr r25
	movw r18, r6
	movw r10, r20
	rcall gift_64_slicing_keys_2
	/* Key schedule: 20 cycles */
	com r18
	com r19
	lpm r0, Z+
	lpm r1, Z+
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r0
	st Y+, r1
	cpse r28, r26
	rjmp .Lgift_64_set_key_0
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
.size gift_64_set_key, . - gift_64_set_key

/*
 * void gift_64_encrypt(const gift_64_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.gift_64_encrypt,"ax",%progbits
.balign 2
.global gift_64_encrypt
.type gift_64_encrypt, %function
gift_64_encrypt:
	/* Entry: 15 cycles */
	push r29
	push r28
	push r17
	push r16
	push r3
	push r2
	mov r26, r24
	mov r31, r25
	movw r28, r22
	/* Mode: 36 cycles */
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	call gift_64_encrypt_8_words
	st -Y, r25
	st -Y, r24
	st -Y, r23
	st -Y, r22
	st -Y, r21
	st -Y, r20
	st -Y, r19
	st -Y, r18
	/* Return: 17 cycles */
	clr r1
	pop r2
	pop r3
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size gift_64_encrypt, . - gift_64_encrypt

/*
 * void gift_64_decrypt(const gift_64_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.gift_64_decrypt,"ax",%progbits
.balign 2
.global gift_64_decrypt
.type gift_64_decrypt, %function
gift_64_decrypt:
	/* Entry: 15 cycles */
	push r29
	push r28
	push r17
	push r16
	push r4
	push r3
	push r2
	movw r30, r24
	/* Mode: 37 cycles */
	movw r28, r22
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	call gift_64_decrypt_8_words
	st -Y, r25
	st -Y, r24
	st -Y, r23
	st -Y, r22
	st -Y, r21
	st -Y, r20
	st -Y, r19
	st -Y, r18
	/* Return: 19 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size gift_64_decrypt, . - gift_64_decrypt

/*
 * void gift_64_cbc_encrypt(const gift_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.gift_64_cbc_encrypt,"ax",%progbits
.balign 2
.global gift_64_cbc_encrypt
.type gift_64_cbc_encrypt, %function
gift_64_cbc_encrypt:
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
	movw r10, r24
	movw r30, r22
	movw r26, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lgift_64_cbc_encrypt_end
	/* Mode: 17 cycles */
	ld r18, Z+
	ld r19, Z+
	ld r20, Z+
	ld r21, Z+
	ld r22, Z+
	ld r23, Z+
	ld r24, Z+
	ld r25, Z+
	movw r6, r30
.Lgift_64_cbc_encrypt_0:
	/* Mode: 50 cycles */
	ld r3, X+
	eor r18, r3
	ld r4, X+
	eor r19, r4
	ld r30, X+
	eor r20, r30
	ld r3, X+
	eor r21, r3
	ld r2, X+
	eor r22, r2
	ld r0, X+
	eor r23, r0
	ld r3, X+
	eor r24, r3
	ld r30, X+
	eor r25, r30
	mov r31, r11
	movw r4, r26
	mov r26, r10
	call gift_64_encrypt_8_words
	movw r26, r4
	sbiw r26, 8
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	sbiw r28, 1
	breq .Lgift_64_cbc_encrypt_on1
	rjmp .Lgift_64_cbc_encrypt_0
.Lgift_64_cbc_encrypt_on1:
	/* Mode: 17 cycles */
	movw r26, r6
	st -X, r25
	st -X, r24
	st -X, r23
	st -X, r22
	st -X, r21
	st -X, r20
	st -X, r19
	st -X, r18
.Lgift_64_cbc_encrypt_end:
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
.size gift_64_cbc_encrypt, . - gift_64_cbc_encrypt

/*
 * void gift_64_cbc_decrypt(const gift_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.gift_64_cbc_decrypt,"ax",%progbits
.balign 2
.global gift_64_cbc_decrypt
.type gift_64_cbc_decrypt, %function
gift_64_cbc_decrypt:
	/* Entry: 33 cycles */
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
	push r4
	push r3
	push r2
	movw r8, r24
	movw r28, r22
	movw r24, r18
	sbiw r24, 0
	breq .Lgift_64_cbc_decrypt_end
	movw r30, r20
.Lgift_64_cbc_decrypt_0:
	movw r6, r24
	/* Mode: 100 cycles */
	ld r18, Z+
	ld r19, Z+
	ld r20, Z+
	ld r21, Z+
	ld r22, Z+
	ld r23, Z+
	ld r24, Z+
	ld r25, Z+
	movw r10, r30
	movw r30, r8
	call gift_64_decrypt_8_words
	movw r30, r10
	movw r16, r24
	movw r24, r6
	ldd r7, Y+0
	eor r7, r18
	sbiw r30, 8
	ldd r11, Z+0
	movw r26, r28
	st X+, r11
	st Z+, r7
	ld r18, X
	eor r18, r19
	ldd r6, Z+0
	st X+, r6
	st Z+, r18
	ld r4, X
	eor r20, r4
	ldd r11, Z+0
	st X+, r11
	st Z+, r20
	ld r0, X
	eor r21, r0
	ldd r4, Z+0
	st X+, r4
	st Z+, r21
	ld r11, X
	eor r11, r22
	ldd r0, Z+0
	st X+, r0
	st Z+, r11
	ld r21, X
	eor r23, r21
	ldd r3, Z+0
	st X+, r3
	st Z+, r23
	ld r11, X
	eor r11, r16
	ldd r6, Z+0
	st X+, r6
	st Z+, r11
	ld r22, X
	eor r22, r17
	ldd r23, Z+0
	st X+, r23
	st Z+, r22
	sbiw r24, 1
	breq .Lgift_64_cbc_decrypt_on1
	rjmp .Lgift_64_cbc_decrypt_0
.Lgift_64_cbc_decrypt_on1:
.Lgift_64_cbc_decrypt_end:
	/* Return: 31 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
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
.size gift_64_cbc_decrypt, . - gift_64_cbc_decrypt

/*
 * void gift_64_ctr(const gift_64_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.gift_64_ctr,"ax",%progbits
.balign 2
.global gift_64_ctr
.type gift_64_ctr, %function
gift_64_ctr:
	/* Entry: 32 cycles */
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
	push r3
	push r2
	movw r26, r18
	sbiw r26, 0
	brne .Lgift_64_ctr_on0
	rjmp .Lgift_64_ctr_end
.Lgift_64_ctr_on0:
	/* Entry: 3 cycles */
	movw r30, r20
	movw r28, r22
	movw r10, r24
.Lgift_64_ctr_2:
	movw r8, r26
	movw r6, r30
	/* Mode: 19 cycles */
	ldi r17, 1
	ldi r26, 4
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	clr r0
.Lgift_64_ctr_0:
	/* Mode: 14 cycles */
	ld r31, -Y
	add r17, r31
	mov r3, r0
	adc r3, r0
	std Y+0, r17
	ld r16, -Y
	add r16, r3
	mov r17, r0
	adc r17, r0
	std Y+0, r16
	dec r26
	brne .Lgift_64_ctr_0
	/* Mode: 9 cycles */
	mov r26, r10
	mov r31, r11
	call gift_64_encrypt_8_words
	ldi r17, 2
	movw r30, r6
	movw r26, r8
.Lgift_64_ctr_1:
	movw r0, r18
	movw r6, r20
	movw r18, r22
	mov r20, r24
	/* Mode: 36 cycles */
	ldd r5, Z+0
	eor r0, r5
	st Z+, r0
	sbiw r26, 1
	breq .Lgift_64_ctr_end
	ldd r2, Z+0
	eor r1, r2
	st Z+, r1
	sbiw r26, 1
	breq .Lgift_64_ctr_end
	ldd r8, Z+0
	eor r6, r8
	st Z+, r6
	sbiw r26, 1
	breq .Lgift_64_ctr_end
	ldd r23, Z+0
	eor r23, r7
	st Z+, r23
	sbiw r26, 1
	breq .Lgift_64_ctr_end
	mov r21, r25
	mov r22, r25
	mov r23, r25
	mov r24, r25
	dec r17
	brne .Lgift_64_ctr_1
	rjmp .Lgift_64_ctr_2
.Lgift_64_ctr_end:
	/* Return: 31 cycles */
	clr r1
	pop r2
	pop r3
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
.size gift_64_ctr, . - gift_64_ctr

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.gift_64_set_key,"ax",%progbits
.balign 2
.type gift_64_slicing_keys_1, %function
gift_64_slicing_keys_1:
	/* Slicing keys: 74 cycles */
	mov r22, r19
	eor r19, r18
	andi r19, 0xf0
	eor r18, r19
	eor r19, r22
	movw r22, r18
	lsr r18
	lsr r18
	eor r18, r22
	andi r18, 0xc
	eor r22, r18
	lsl r18
	lsl r18
	eor r18, r22
	lsr r19
	lsr r19
	eor r19, r23
	andi r19, 0xc
	eor r23, r19
	lsl r19
	lsl r19
	eor r19, r23
	movw r22, r18
	lsr r18
	eor r18, r22
	andi r18, 0x22
	eor r22, r18
	lsl r18
	eor r18, r22
	lsr r19
	eor r19, r23
	andi r19, 0x22
	eor r23, r19
	lsl r19
	eor r19, r23
	mov r22, r21
	eor r21, r20
	andi r21, 0xf0
	eor r20, r21
	eor r21, r22
	movw r22, r20
	lsr r20
	lsr r20
	eor r20, r22
	andi r20, 0xc
	eor r22, r20
	lsl r20
	lsl r20
	eor r20, r22
	lsr r21
	lsr r21
	eor r21, r23
	andi r21, 0xc
	eor r23, r21
	lsl r21
	lsl r21
	eor r21, r23
	movw r22, r20
	lsr r20
	eor r20, r22
	andi r20, 0x22
	eor r22, r20
	lsl r20
	eor r20, r22
	lsr r21
	eor r21, r23
	andi r21, 0x22
	eor r23, r21
	lsl r21
	eor r21, r23
	clr r22
	clr r23
	clr r24
	clr r25
	/* Return: 4 cycles */
	ret
.size gift_64_slicing_keys_1, . - gift_64_slicing_keys_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.gift_64_set_key,"ax",%progbits
.balign 2
.type gift_64_slicing_keys_2, %function
gift_64_slicing_keys_2:
	/* Slicing keys: 36 cycles */
	mov r22, r18
	mov r23, r20
	swap r18
	eor r18, r19
	andi r18, 0xf
	eor r19, r18
	swap r18
	eor r18, r22
	mov r22, r18
	lsr r18
	lsr r18
	eor r18, r19
	andi r18, 0x33
	eor r19, r18
	lsl r18
	lsl r18
	eor r18, r22
	swap r20
	eor r20, r21
	andi r20, 0xf
	eor r21, r20
	swap r20
	eor r20, r23
	mov r22, r20
	lsr r20
	lsr r20
	eor r20, r21
	andi r20, 0x33
	eor r21, r20
	lsl r20
	lsl r20
	eor r20, r22
	clr r22
	clr r23
	clr r24
	clr r25
	/* Return: 4 cycles */
	ret
.size gift_64_slicing_keys_2, . - gift_64_slicing_keys_2

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.gift_64_set_key,"ax",%progbits
.balign 2
.type gift_64_slicing_keys_3, %function
gift_64_slicing_keys_3:
	/* Slicing keys: 32 cycles */
	movw r24, r18
	swap r18
	eor r18, r24
	andi r18, 0xcc
	eor r18, r24
	swap r19
	eor r19, r25
	andi r19, 0xcc
	eor r25, r19
	mov r19, r25
	mov r22, r20
	eor r25, r18
	andi r25, 0xaa
	eor r18, r25
	eor r19, r25
	swap r20
	eor r20, r22
	andi r20, 0xcc
	eor r20, r22
	movw r24, r20
	swap r25
	eor r25, r21
	andi r25, 0xcc
	eor r21, r25
	eor r24, r21
	andi r24, 0xaa
	eor r20, r24
	eor r21, r24
	clr r22
	clr r23
	clr r24
	clr r25
	/* Return: 4 cycles */
	ret
.size gift_64_slicing_keys_3, . - gift_64_slicing_keys_3

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.gift_64_set_key,"ax",%progbits
.balign 2
.type gift_64_slicing_keys_4, %function
gift_64_slicing_keys_4:
	/* Slicing keys: 79 cycles */
	movw r22, r18
	swap r18
	lsl r18
	eor r18, r22
	andi r18, 0xa
	eor r22, r18
	swap r18
	lsr r18
	eor r18, r22
	mov r22, r18
	mov r24, r20
	andi r18, 0xc0
	mov r25, r22
	andi r22, 0x3c
	lsl r22
	lsl r22
	swap r18
	eor r18, r22
	andi r25, 3
	eor r18, r25
	swap r19
	lsl r19
	eor r19, r23
	andi r19, 0xa
	eor r23, r19
	swap r19
	lsr r19
	eor r19, r23
	mov r22, r19
	mov r23, r21
	andi r19, 0xc0
	mov r25, r22
	andi r22, 0x3c
	lsl r22
	lsl r22
	swap r19
	eor r19, r22
	andi r25, 3
	eor r19, r25
	swap r20
	lsl r20
	eor r20, r24
	andi r20, 0xa
	eor r24, r20
	swap r20
	lsr r20
	eor r20, r24
	mov r22, r20
	andi r20, 0xc0
	mov r24, r22
	andi r22, 0x3c
	lsl r22
	lsl r22
	swap r20
	eor r20, r22
	andi r24, 3
	eor r20, r24
	swap r21
	lsl r21
	eor r21, r23
	andi r21, 0xa
	eor r23, r21
	swap r21
	lsr r21
	eor r21, r23
	mov r22, r21
	andi r21, 0xc0
	mov r23, r22
	andi r22, 0x3c
	lsl r22
	lsl r22
	swap r21
	eor r21, r22
	andi r23, 3
	eor r21, r23
	clr r22
	clr r23
	clr r24
	clr r25
	/* Return: 4 cycles */
	ret
.size gift_64_slicing_keys_4, . - gift_64_slicing_keys_4

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 */
.section .text.gift_64_encrypt_8_words,"ax",%progbits
.balign 2
.type gift_64_encrypt_8_words, %function
gift_64_encrypt_8_words:
	/* Slicing: 92 cycles */
	movw r0, r20
	lsr r20
	lsr r20
	eor r20, r18
	andi r20, 0x33
	eor r18, r20
	lsl r20
	lsl r20
	eor r0, r20
	lsr r21
	lsr r21
	eor r21, r19
	andi r21, 0x33
	eor r19, r21
	lsl r21
	lsl r21
	eor r21, r1
	movw r16, r24
	lsr r24
	lsr r24
	eor r24, r22
	andi r24, 0x33
	eor r22, r24
	lsl r24
	lsl r24
	eor r24, r16
	lsr r25
	lsr r25
	eor r25, r23
	andi r25, 0x33
	eor r23, r25
	lsl r25
	lsl r25
	eor r25, r17
	mov r17, r24
	mov r1, r22
	swap r24
	eor r24, r0
	andi r24, 0xf
	eor r0, r24
	swap r24
	eor r24, r17
	swap r22
	eor r22, r18
	andi r22, 0xf
	eor r18, r22
	swap r22
	eor r22, r1
	mov r20, r25
	mov r30, r23
	swap r25
	eor r25, r21
	andi r25, 0xf
	eor r21, r25
	swap r25
	eor r20, r25
	swap r23
	eor r23, r19
	andi r23, 0xf
	eor r19, r23
	swap r23
	eor r30, r23
	mov r16, r24
	mov r23, r22
	lsr r24
	eor r24, r0
	andi r24, 0x55
	eor r0, r24
	lsl r24
	eor r24, r16
	lsr r22
	eor r22, r18
	andi r22, 0x55
	eor r18, r22
	lsl r22
	eor r23, r22
	mov r16, r20
	mov r22, r30
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r20, r16
	lsr r30
	eor r30, r19
	andi r30, 0x55
	eor r19, r30
	lsl r30
	eor r22, r30
	mov r30, r26
	subi r26, 0x5f
	/* Permutation: 2 cycles */
	ldi r16, 0x40
	clr r17
	/* Constants: 1 cycle */
	ldi r27, 8
.Lgift_64_encrypt_8_words_0:
	/* S-boxes: 23 cycles */
	movw r2, r22
	and r22, r20
	and r23, r24
	eor r22, r21
	eor r23, r0
	or r21, r20
	or r0, r24
	eor r2, r21
	eor r3, r0
	movw r0, r18
	eor r1, r2
	eor r0, r3
	and r19, r22
	and r18, r23
	eor r19, r20
	eor r18, r24
	eor r22, r1
	eor r23, r0
	movw r20, r18
	and r19, r22
	and r18, r23
	eor r2, r19
	eor r3, r18
	/* Permutation: 22 cycles */
	movw r18, r22
	lsr r22
	andi r23, 0x55
	andi r22, 0x55
	lsl r23
	or r22, r23
	andi r19, 0xaa
	lsr r19
	andi r18, 0x55
	lsl r18
	or r19, r18
	movw r24, r20
	lsr r21
	andi r20, 0x55
	andi r21, 0x55
	lsl r20
	or r21, r20
	andi r24, 0xaa
	lsr r24
	andi r25, 0x55
	lsl r25
	or r24, r25
	/* Key addition: 18 cycles */
	ld r25, Z+
	eor r1, r25
	ld r23, Z+
	eor r0, r23
	ld r18, Z+
	eor r18, r22
	ld r22, Z+
	eor r19, r22
	ld r20, Z+
	eor r20, r24
	ld r23, Z+
	eor r21, r23
	/* S-boxes: 23 cycles */
	movw r22, r2
	and r3, r1
	and r2, r0
	eor r3, r18
	eor r2, r19
	or r18, r1
	or r19, r0
	eor r18, r23
	eor r19, r22
	movw r24, r20
	eor r20, r18
	eor r21, r19
	and r24, r3
	and r25, r2
	eor r24, r1
	eor r25, r0
	eor r3, r20
	eor r2, r21
	movw r22, r24
	and r22, r3
	and r23, r2
	eor r22, r18
	eor r23, r19
	/* Permutation: 17 cycles */
	mul r3, r16
	mov r18, r1
	or r18, r0
	mul r2, r16
	or r0, r1
	swap r22
	swap r23
	lsl r24
	adc r24, r17
	lsl r24
	adc r24, r17
	lsl r25
	adc r25, r17
	lsl r25
	adc r25, r17
	/* Key addition: 18 cycles */
	ld r3, Z+
	eor r20, r3
	ld r2, Z+
	eor r21, r2
	ld r2, Z+
	eor r18, r2
	ld r19, Z+
	eor r19, r0
	ld r0, Z+
	eor r0, r24
	ld r1, Z+
	eor r1, r25
	/* S-boxes: 23 cycles */
	movw r24, r22
	and r24, r20
	and r25, r21
	eor r24, r18
	eor r25, r19
	or r18, r20
	or r19, r21
	eor r18, r22
	eor r23, r19
	movw r2, r0
	eor r0, r18
	eor r1, r23
	and r2, r24
	and r3, r25
	eor r20, r2
	eor r21, r3
	eor r24, r0
	eor r25, r1
	movw r2, r20
	and r2, r24
	and r3, r25
	eor r2, r18
	eor r3, r23
	/* Permutation: 22 cycles */
	movw r18, r24
	lsr r24
	andi r25, 0x55
	andi r24, 0x55
	lsl r25
	or r24, r25
	andi r19, 0xaa
	lsr r19
	andi r18, 0x55
	lsl r18
	or r19, r18
	movw r22, r20
	lsr r20
	andi r21, 0x55
	andi r20, 0x55
	lsl r21
	or r21, r20
	andi r23, 0xaa
	lsr r23
	andi r22, 0x55
	lsl r22
	or r23, r22
	/* Key addition: 15 cycles */
	ld r25, Z+
	eor r25, r0
	ld r18, Z+
	eor r1, r18
	ld r0, Z+
	eor r0, r19
	ld r22, Z+
	eor r24, r22
	ld r22, Z+
	eor r22, r21
	/* Constants: 1 cycle */
	eor r23, r27
	/* S-boxes: 23 cycles */
	movw r18, r2
	and r3, r25
	and r2, r1
	eor r3, r0
	eor r2, r24
	or r0, r25
	or r24, r1
	eor r0, r19
	eor r24, r18
	movw r18, r22
	eor r18, r0
	eor r19, r24
	and r22, r3
	and r23, r2
	eor r22, r25
	eor r23, r1
	eor r3, r18
	eor r2, r19
	movw r20, r22
	and r22, r3
	and r23, r2
	eor r22, r0
	eor r23, r24
	/* Permutation: 17 cycles */
	lsl r3
	adc r3, r17
	lsl r3
	adc r3, r17
	lsl r2
	adc r2, r17
	lsl r2
	adc r2, r17
	swap r22
	swap r23
	mul r20, r16
	mov r25, r1
	or r25, r0
	mul r21, r16
	or r1, r0
	/* Key addition: 18 cycles */
	ld r20, Z+
	eor r20, r18
	ld r24, Z+
	eor r24, r19
	ld r21, Z+
	eor r21, r3
	ld r0, Z+
	eor r0, r2
	ld r19, Z+
	eor r19, r25
	ld r18, Z+
	eor r18, r1
	cpse r30, r26
	rjmp .Lgift_64_encrypt_8_words_0
	/* Slicing: 89 cycles */
	mov r17, r20
	mov r16, r24
	lsr r17
	eor r17, r21
	andi r17, 0x55
	eor r21, r17
	lsl r17
	eor r17, r20
	lsr r16
	eor r16, r0
	andi r16, 0x55
	eor r0, r16
	lsl r16
	eor r16, r24
	movw r26, r22
	lsr r26
	eor r26, r19
	andi r26, 0x55
	eor r19, r26
	lsl r26
	eor r26, r22
	lsr r27
	eor r27, r18
	andi r27, 0x55
	eor r18, r27
	lsl r27
	eor r27, r23
	movw r24, r16
	lsr r25
	lsr r25
	eor r25, r26
	andi r25, 0x33
	eor r26, r25
	lsl r25
	lsl r25
	eor r25, r17
	mov r22, r21
	mov r20, r0
	lsr r22
	lsr r22
	eor r22, r19
	andi r22, 0x33
	eor r19, r22
	lsl r22
	lsl r22
	eor r21, r22
	lsr r24
	lsr r24
	eor r24, r27
	andi r24, 0x33
	eor r27, r24
	lsl r24
	lsl r24
	eor r24, r16
	lsr r20
	lsr r20
	eor r20, r18
	andi r20, 0x33
	eor r18, r20
	lsl r20
	lsl r20
	eor r20, r0
	movw r16, r24
	swap r25
	eor r25, r21
	andi r25, 0xf
	eor r21, r25
	swap r25
	eor r25, r17
	mov r23, r26
	mov r22, r27
	swap r26
	eor r26, r19
	andi r26, 0xf
	eor r19, r26
	swap r26
	eor r23, r26
	swap r24
	eor r24, r20
	andi r24, 0xf
	eor r20, r24
	swap r24
	eor r24, r16
	swap r27
	eor r27, r18
	andi r27, 0xf
	eor r18, r27
	swap r27
	eor r22, r27
	/* Return: 4 cycles */
	ret
.size gift_64_encrypt_8_words, . - gift_64_encrypt_8_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 */
.section .text.gift_64_decrypt_8_words,"ax",%progbits
.balign 2
.type gift_64_decrypt_8_words, %function
gift_64_decrypt_8_words:
	/* Mode: 1 cycle */
	mov r26, r30
	/* Slicing: 94 cycles */
	movw r2, r20
	lsr r20
	lsr r20
	eor r20, r18
	andi r20, 0x33
	eor r18, r20
	lsl r20
	lsl r20
	eor r2, r20
	lsr r21
	lsr r21
	eor r21, r19
	andi r21, 0x33
	eor r19, r21
	lsl r21
	lsl r21
	eor r3, r21
	movw r20, r24
	lsr r20
	lsr r20
	eor r20, r22
	andi r20, 0x33
	eor r22, r20
	lsl r20
	lsl r20
	eor r24, r20
	lsr r21
	lsr r21
	eor r21, r23
	andi r21, 0x33
	eor r23, r21
	lsl r21
	lsl r21
	eor r21, r25
	mov r17, r24
	mov r16, r22
	swap r17
	eor r17, r2
	andi r17, 0xf
	eor r2, r17
	swap r17
	eor r17, r24
	swap r16
	eor r16, r18
	andi r16, 0xf
	eor r18, r16
	swap r16
	eor r22, r16
	mov r1, r21
	mov r27, r23
	swap r21
	eor r21, r3
	andi r21, 0xf
	eor r3, r21
	swap r21
	eor r21, r1
	swap r23
	eor r23, r19
	andi r23, 0xf
	eor r19, r23
	swap r23
	eor r23, r27
	mov r0, r17
	mov r1, r22
	lsr r17
	eor r17, r2
	andi r17, 0x55
	eor r2, r17
	lsl r17
	eor r0, r17
	lsr r22
	eor r22, r18
	andi r22, 0x55
	eor r18, r22
	lsl r22
	eor r22, r1
	mov r1, r21
	mov r25, r23
	lsr r21
	eor r21, r3
	andi r21, 0x55
	eor r3, r21
	lsl r21
	eor r1, r21
	lsr r23
	eor r23, r19
	andi r23, 0x55
	eor r19, r23
	lsl r23
	eor r23, r25
	subi r26, 0x5f
	sbci r31, 0xff
	mov r30, r26
	subi r26, 0xa1
	/* Permutation: 2 cycles */
	ldi r27, 0x40
	clr r4
	/* Constants: 1 cycle */
	ldi r20, 8
.Lgift_64_decrypt_8_words_0:
	/* Key addition: 18 cycles */
	ld r21, -Z
	eor r21, r18
	ld r17, -Z
	eor r17, r19
	ld r19, -Z
	eor r2, r19
	ld r19, -Z
	eor r3, r19
	ld r18, -Z
	eor r18, r0
	ld r19, -Z
	eor r19, r1
	/* Permutation: 17 cycles */
	mul r3, r27
	mov r3, r1
	or r3, r0
	mul r2, r27
	or r1, r0
	swap r23
	swap r22
	lsl r17
	adc r17, r4
	lsl r17
	adc r17, r4
	lsl r21
	adc r21, r4
	lsl r21
	adc r21, r4
	/* S-boxes: 24 cycles */
	mov r0, r3
	mov r25, r1
	eor r0, r19
	eor r25, r18
	and r3, r17
	and r1, r21
	eor r23, r3
	eor r22, r1
	eor r19, r23
	eor r18, r22
	movw r2, r18
	and r3, r0
	and r2, r25
	eor r3, r17
	eor r2, r21
	or r17, r0
	or r21, r25
	eor r23, r17
	eor r22, r21
	movw r16, r22
	and r23, r3
	and r22, r2
	eor r23, r0
	eor r22, r25
	/* Key addition: 15 cycles */
	ld r21, -Z
	eor r19, r21
	ld r24, -Z
	eor r24, r22
	ld r22, -Z
	eor r22, r23
	ld r23, -Z
	eor r2, r23
	ld r1, -Z
	eor r3, r1
	/* Constants: 1 cycle */
	eor r18, r20
	/* Permutation: 23 cycles */
	mov r25, r22
	mov r23, r24
	lsr r22
	andi r24, 0x55
	andi r22, 0x55
	lsl r24
	or r22, r24
	andi r23, 0xaa
	lsr r23
	andi r25, 0x55
	lsl r25
	or r23, r25
	movw r24, r18
	lsr r19
	andi r18, 0x55
	andi r19, 0x55
	lsl r18
	or r18, r19
	andi r24, 0xaa
	lsr r24
	andi r25, 0x55
	lsl r25
	or r24, r25
	/* S-boxes: 23 cycles */
	movw r0, r22
	eor r0, r3
	eor r1, r2
	and r22, r24
	and r23, r18
	eor r16, r22
	eor r17, r23
	eor r3, r16
	eor r2, r17
	movw r22, r2
	and r23, r0
	and r22, r1
	eor r23, r24
	eor r22, r18
	or r24, r0
	or r18, r1
	eor r16, r24
	eor r17, r18
	movw r24, r16
	and r24, r23
	and r25, r22
	eor r0, r24
	eor r25, r1
	/* Key addition: 18 cycles */
	ld r21, -Z
	eor r2, r21
	ld r21, -Z
	eor r3, r21
	ld r24, -Z
	eor r24, r25
	ld r25, -Z
	eor r25, r0
	ld r18, -Z
	eor r22, r18
	ld r18, -Z
	eor r23, r18
	/* Permutation: 17 cycles */
	lsl r25
	adc r25, r4
	lsl r25
	adc r25, r4
	lsl r24
	adc r24, r4
	lsl r24
	adc r24, r4
	swap r16
	swap r17
	mul r3, r27
	mov r18, r1
	or r18, r0
	mul r2, r27
	or r0, r1
	/* S-boxes: 23 cycles */
	movw r2, r24
	eor r25, r23
	eor r24, r22
	and r3, r18
	and r2, r0
	eor r3, r16
	eor r2, r17
	eor r23, r3
	eor r22, r2
	movw r16, r22
	and r17, r25
	and r16, r24
	eor r17, r18
	eor r16, r0
	or r18, r25
	or r0, r24
	eor r3, r18
	eor r2, r0
	movw r0, r2
	and r3, r17
	and r2, r16
	eor r3, r25
	eor r24, r2
	/* Key addition: 18 cycles */
	ld r21, -Z
	eor r22, r21
	ld r21, -Z
	eor r23, r21
	ld r2, -Z
	eor r24, r2
	ld r21, -Z
	eor r21, r3
	ld r18, -Z
	eor r18, r16
	ld r19, -Z
	eor r19, r17
	/* Permutation: 23 cycles */
	mov r17, r21
	mov r25, r24
	lsr r21
	andi r24, 0x55
	andi r21, 0x55
	lsl r24
	or r24, r21
	andi r25, 0xaa
	lsr r25
	andi r17, 0x55
	lsl r17
	or r25, r17
	movw r16, r22
	lsr r23
	andi r22, 0x55
	andi r23, 0x55
	lsl r22
	or r22, r23
	andi r16, 0xaa
	lsr r16
	andi r17, 0x55
	lsl r17
	or r16, r17
	/* S-boxes: 23 cycles */
	movw r2, r24
	eor r25, r19
	eor r24, r18
	and r3, r22
	and r2, r16
	eor r3, r0
	eor r2, r1
	eor r19, r3
	eor r18, r2
	movw r0, r18
	and r1, r25
	and r0, r24
	eor r1, r22
	eor r0, r16
	or r22, r25
	or r16, r24
	eor r3, r22
	eor r2, r16
	movw r22, r2
	and r3, r1
	and r2, r0
	eor r3, r25
	eor r2, r24
	cpse r30, r26
	rjmp .Lgift_64_decrypt_8_words_0
	/* Slicing: 86 cycles */
	movw r16, r0
	lsr r17
	eor r17, r3
	andi r17, 0x55
	eor r3, r17
	lsl r17
	eor r1, r17
	lsr r16
	eor r16, r2
	andi r16, 0x55
	eor r2, r16
	lsl r16
	eor r0, r16
	movw r24, r22
	lsr r25
	eor r25, r19
	andi r25, 0x55
	eor r19, r25
	lsl r25
	eor r23, r25
	lsr r24
	eor r24, r18
	andi r24, 0x55
	eor r18, r24
	lsl r24
	eor r22, r24
	movw r24, r0
	lsr r25
	lsr r25
	eor r25, r23
	andi r25, 0x33
	eor r23, r25
	lsl r25
	lsl r25
	eor r25, r1
	movw r20, r2
	lsr r21
	lsr r21
	eor r21, r19
	andi r21, 0x33
	eor r19, r21
	lsl r21
	lsl r21
	eor r21, r3
	lsr r24
	lsr r24
	eor r24, r22
	andi r24, 0x33
	eor r22, r24
	lsl r24
	lsl r24
	eor r24, r0
	lsr r20
	lsr r20
	eor r20, r18
	andi r20, 0x33
	eor r18, r20
	lsl r20
	lsl r20
	eor r20, r2
	movw r26, r24
	swap r25
	eor r25, r21
	andi r25, 0xf
	eor r21, r25
	swap r25
	eor r25, r27
	movw r16, r22
	swap r23
	eor r23, r19
	andi r23, 0xf
	eor r19, r23
	swap r23
	eor r23, r17
	swap r24
	eor r24, r20
	andi r24, 0xf
	eor r20, r24
	swap r24
	eor r24, r26
	swap r22
	eor r22, r18
	andi r22, 0xf
	eor r18, r22
	swap r22
	eor r22, r16
	/* Return: 4 cycles */
	ret
.size gift_64_decrypt_8_words, . - gift_64_decrypt_8_words

.section .progmem.gcc_data.gift_64_constants_1,"a",%progbits
.balign 2
.type gift_64_constants_1, %object
gift_64_constants_1:
	.byte 0xd5, 0x02, 0x4a, 0x83, 0x97, 0x0f, 0x82, 0x95, 0x0a, 0x0b, 0x83, 0x56, 0x0c, 0x83, 0xc1, 0x0a
	.byte 0x49, 0x82, 0xd1, 0x02, 0x83, 0xd1, 0x02, 0x4a, 0x82, 0x93, 0x0b, 0x82, 0x94, 0x02, 0x0a, 0x81
	.byte 0x06, 0x0c, 0x80, 0x81, 0x08, 0x08, 0x02, 0x11, 0x03, 0x82
.size gift_64_constants_1, . - gift_64_constants_1
.section .debug_gift_64_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, gift_64_constants_1+41
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
