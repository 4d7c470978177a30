/*
 * GIFT-64 for avr: 64-bit block, 128-bit key, 28 rounds (Banik et al., CHES 2017).
 * Variant: slices [n3 n2 n0], fixsliced over 4 rounds, loops unrolled 4 or 8 times, 8 shared subroutines.
 *     No branch and no address depends on key or data.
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
	/* Entry: 14 cycles */
	push r29
	push r28
	push r17
	push r16
	push r3
	push r2
	movw r16, r24
	movw r28, r22
	/* Mode: 36 cycles */
	ld r21, Y+
	ld r25, Y+
	ld r20, Y+
	ld r24, Y+
	ld r19, Y+
	ld r23, Y+
	ld r18, Y+
	ld r22, Y+
	call gift_64_encrypt_8_words
	st -Y, r18
	st -Y, r22
	st -Y, r19
	st -Y, r23
	st -Y, r20
	st -Y, r24
	st -Y, r21
	st -Y, r25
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
	/* Entry: 14 cycles */
	push r29
	push r28
	push r17
	push r16
	push r3
	push r2
	movw r30, r24
	movw r28, r22
	/* Mode: 36 cycles */
	ld r21, Y+
	ld r25, Y+
	ld r20, Y+
	ld r24, Y+
	ld r19, Y+
	ld r23, Y+
	ld r18, Y+
	ld r22, Y+
	call gift_64_decrypt_8_words
	st -Y, r18
	st -Y, r22
	st -Y, r19
	st -Y, r23
	st -Y, r20
	st -Y, r24
	st -Y, r21
	st -Y, r25
	/* Return: 17 cycles */
	clr r1
	pop r2
	pop r3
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
	/* Entry: 30 cycles */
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
	movw r30, r22
	movw r28, r18
	sbiw r28, 0
	breq .Lgift_64_cbc_encrypt_end
	/* Mode: 18 cycles */
	ld r25, Z+
	ld r17, Z+
	ld r24, Z+
	ld r16, Z+
	ld r19, Z+
	ld r23, Z+
	ld r18, Z+
	ld r22, Z+
	movw r8, r30
	movw r26, r20
.Lgift_64_cbc_encrypt_0:
	/* Mode: 53 cycles */
	ld r21, X+
	eor r21, r25
	ld r25, X+
	eor r25, r17
	ld r20, X+
	eor r20, r24
	ld r24, X+
	eor r24, r16
	ld r30, X+
	eor r19, r30
	ld r1, X+
	eor r23, r1
	ld r17, X+
	eor r18, r17
	ld r1, X+
	eor r22, r1
	movw r16, r6
	movw r4, r26
	call gift_64_encrypt_8_words
	movw r26, r4
	movw r16, r20
	movw r30, r22
	movw r22, r18
	movw r18, r30
	sbiw r26, 8
	st X+, r25
	st X+, r17
	st X+, r24
	st X+, r16
	st X+, r19
	st X+, r23
	st X+, r18
	st X+, r22
	sbiw r28, 1
	brne .Lgift_64_cbc_encrypt_0
	/* Mode: 17 cycles */
	movw r28, r8
	st -Y, r22
	st -Y, r18
	st -Y, r23
	st -Y, r19
	st -Y, r16
	st -Y, r24
	st -Y, r17
	st -Y, r25
.Lgift_64_cbc_encrypt_end:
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
	/* Entry: 31 cycles */
	push r29
	push r28
	push r17
	push r16
	push r11
	push r10
	push r9
	push r8
	push r5
	push r4
	push r3
	push r2
	movw r10, r24
	movw r30, r22
	movw r24, r18
	sbiw r24, 0
	breq .Lgift_64_cbc_decrypt_end
	movw r28, r20
.Lgift_64_cbc_decrypt_0:
	movw r4, r30
	movw r8, r24
	/* Mode: 99 cycles */
	ld r21, Y+
	ld r25, Y+
	ld r20, Y+
	ld r24, Y+
	ld r19, Y+
	ld r23, Y+
	ld r18, Y+
	ld r22, Y+
	movw r30, r10
	call gift_64_decrypt_8_words
	movw r30, r4
	movw r16, r24
	movw r24, r8
	ldd r4, Z+0
	eor r17, r4
	sbiw r28, 8
	ldd r3, Y+0
	movw r26, r30
	st X+, r3
	st Y+, r17
	ld r8, X
	eor r21, r8
	ldd r9, Y+0
	st X+, r9
	st Y+, r21
	ld r1, X
	eor r1, r16
	ldd r21, Y+0
	st X+, r21
	st Y+, r1
	ld r8, X
	eor r8, r20
	ldd r4, Y+0
	st X+, r4
	st Y+, r8
	ld r16, X
	eor r23, r16
	ldd r16, Y+0
	st X+, r16
	st Y+, r23
	ld r2, X
	eor r19, r2
	ldd r17, Y+0
	st X+, r17
	st Y+, r19
	ld r16, X
	eor r16, r22
	ldd r20, Y+0
	st X+, r20
	st Y+, r16
	ld r16, X
	eor r18, r16
	ldd r16, Y+0
	st X+, r16
	st Y+, r18
	sbiw r24, 1
	brne .Lgift_64_cbc_decrypt_0
.Lgift_64_cbc_decrypt_end:
	/* Return: 29 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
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
	/* Entry: 30 cycles */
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
	brne .Lgift_64_ctr_on0
	rjmp .Lgift_64_ctr_end
.Lgift_64_ctr_on0:
	/* Entry: 3 cycles */
	movw r30, r20
	movw r10, r22
	movw r4, r24
.Lgift_64_ctr_1:
	movw r6, r30
	movw r30, r10
	/* Mode: 18 cycles */
	ldi r17, 1
	ldi r16, 2
	ld r21, Z+
	ld r25, Z+
	ld r20, Z+
	ld r24, Z+
	ld r19, Z+
	ld r23, Z+
	ld r18, Z+
	ld r22, Z+
.Lgift_64_ctr_0:
	mov r10, r17
	/* Mode: 28 cycles */
	clr r17
	ld r1, -Z
	add r10, r1
	mov r1, r17
	adc r1, r17
	std Z+0, r10
	ld r27, -Z
	add r27, r1
	mov r2, r17
	adc r2, r17
	std Z+0, r27
	ld r3, -Z
	add r3, r2
	mov r1, r17
	adc r1, r17
	std Z+0, r3
	ld r0, -Z
	add r1, r0
	adc r17, r17
	std Z+0, r1
	dec r16
	brne .Lgift_64_ctr_0
	/* Mode: 71 cycles */
	movw r10, r30
	movw r16, r4
	call gift_64_encrypt_8_words
	movw r30, r6
	ldd r26, Z+0
	eor r26, r25
	st Z+, r26
	sbiw r28, 1
	breq .Lgift_64_ctr_end
	ldd r3, Z+0
	eor r3, r21
	st Z+, r3
	sbiw r28, 1
	breq .Lgift_64_ctr_end
	ldd r21, Z+0
	eor r21, r24
	st Z+, r21
	sbiw r28, 1
	breq .Lgift_64_ctr_end
	ldd r6, Z+0
	eor r20, r6
	st Z+, r20
	sbiw r28, 1
	breq .Lgift_64_ctr_end
	ldd r7, Z+0
	eor r7, r23
	st Z+, r7
	sbiw r28, 1
	breq .Lgift_64_ctr_end
	ldd r20, Z+0
	eor r19, r20
	st Z+, r19
	sbiw r28, 1
	breq .Lgift_64_ctr_end
	ldd r17, Z+0
	eor r17, r22
	st Z+, r17
	sbiw r28, 1
	breq .Lgift_64_ctr_end
	ldd r22, Z+0
	eor r22, r18
	st Z+, r22
	sbiw r28, 1
	breq .Lgift_64_ctr_end
	rjmp .Lgift_64_ctr_1
.Lgift_64_ctr_end:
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.gift_64_common_exchange_2,"ax",%progbits
.balign 2
.type gift_64_common_exchange_0, %function
gift_64_common_exchange_0:
	/* Slicing: 36 cycles */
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
.size gift_64_common_exchange_0, . - gift_64_common_exchange_0

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.gift_64_common_exchange_2,"ax",%progbits
.balign 2
.type gift_64_common_exchange_2, %function
gift_64_common_exchange_2:
	/* Slicing: 26 cycles */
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
.size gift_64_common_exchange_2, . - gift_64_common_exchange_2

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r16, r17.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.gift_64_encrypt_8_words,"ax",%progbits
.balign 2
.type gift_64_encrypt_8_words, %function
gift_64_encrypt_8_words:
	/* Slicing: 37 cycles */
	call gift_64_common_exchange_0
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
	call gift_64_common_exchange_2
	mov r1, r21
	movw r30, r16
	subi r16, 0x5f
	/* Permutation: 2 cycles */
	ldi r17, 0x40
	clr r26
	/* Constants: 1 cycle */
	ldi r27, 8
	/* Slicing: 9 cycles */
	mov r0, r25
	mov r25, r24
	mov r24, r20
	movw r2, r26
	mov r21, r23
	mov r23, r22
	mov r22, r18
	mov r18, r19
	mov r19, r21
.Lgift_64_encrypt_8_words_0:
	/* S-boxes: 23 cycles */
	movw r26, r18
	and r27, r23
	and r26, r22
	eor r27, r25
	eor r26, r24
	or r25, r23
	or r24, r22
	eor r25, r19
	eor r24, r18
	movw r20, r0
	eor r0, r25
	eor r1, r24
	and r20, r27
	and r21, r26
	eor r20, r23
	eor r21, r22
	eor r27, r0
	eor r26, r1
	movw r18, r20
	and r18, r27
	and r19, r26
	eor r25, r18
	eor r24, r19
	/* Permutation: 22 cycles */
	movw r22, r26
	lsr r27
	andi r26, 0x55
	andi r27, 0x55
	lsl r26
	or r27, r26
	andi r22, 0xaa
	lsr r22
	andi r23, 0x55
	lsl r23
	or r22, r23
	movw r18, r20
	lsr r18
	andi r19, 0x55
	andi r18, 0x55
	lsl r19
	or r18, r19
	andi r21, 0xaa
	lsr r21
	andi r20, 0x55
	lsl r20
	or r21, r20
	/* Key addition: 18 cycles */
	ld r23, Z+
	eor r0, r23
	ld r26, Z+
	eor r1, r26
	ld r23, Z+
	eor r23, r27
	ld r27, Z+
	eor r22, r27
	ld r26, Z+
	eor r26, r21
	ld r27, Z+
	eor r27, r18
	/* S-boxes: 23 cycles */
	movw r18, r24
	and r24, r0
	and r25, r1
	eor r24, r23
	eor r25, r22
	or r23, r0
	or r22, r1
	eor r23, r18
	eor r22, r19
	movw r20, r26
	eor r26, r23
	eor r27, r22
	and r20, r24
	and r21, r25
	eor r20, r0
	eor r21, r1
	eor r24, r26
	eor r25, r27
	movw r18, r20
	and r20, r24
	and r21, r25
	eor r23, r20
	eor r22, r21
	/* Permutation: 17 cycles */
	mul r24, r17
	mov r24, r1
	or r24, r0
	mul r25, r17
	or r1, r0
	swap r23
	swap r22
	lsl r18
	adc r18, r2
	lsl r18
	adc r18, r2
	lsl r19
	adc r19, r2
	lsl r19
	adc r19, r2
	/* Key addition: 18 cycles */
	ld r0, Z+
	eor r26, r0
	ld r25, Z+
	eor r27, r25
	ld r21, Z+
	eor r24, r21
	ld r25, Z+
	eor r25, r1
	ld r0, Z+
	eor r0, r18
	ld r1, Z+
	eor r1, r19
	/* S-boxes: 23 cycles */
	movw r20, r22
	and r21, r26
	and r20, r27
	eor r21, r24
	eor r20, r25
	or r24, r26
	or r25, r27
	eor r24, r23
	eor r25, r22
	movw r18, r0
	eor r0, r24
	eor r1, r25
	and r18, r21
	and r19, r20
	eor r18, r26
	eor r19, r27
	eor r21, r0
	eor r20, r1
	movw r26, r18
	and r18, r21
	and r19, r20
	eor r24, r18
	eor r25, r19
	/* Permutation: 22 cycles */
	movw r22, r20
	lsr r21
	andi r20, 0x55
	andi r21, 0x55
	lsl r20
	or r20, r21
	andi r22, 0xaa
	lsr r22
	andi r23, 0x55
	lsl r23
	or r22, r23
	movw r18, r26
	lsr r18
	andi r19, 0x55
	andi r18, 0x55
	lsl r19
	or r18, r19
	andi r27, 0xaa
	lsr r27
	andi r26, 0x55
	lsl r26
	or r26, r27
	/* Key addition: 15 cycles */
	ld r19, Z+
	eor r19, r0
	ld r21, Z+
	eor r21, r1
	ld r1, Z+
	eor r1, r22
	ld r27, Z+
	eor r20, r27
	ld r27, Z+
	eor r27, r18
	/* Constants: 1 cycle */
	eor r26, r3
	/* S-boxes: 23 cycles */
	movw r22, r24
	and r25, r19
	and r24, r21
	eor r25, r1
	eor r24, r20
	or r1, r19
	or r20, r21
	eor r1, r23
	eor r20, r22
	movw r22, r26
	eor r23, r1
	eor r22, r20
	and r27, r25
	and r26, r24
	eor r27, r19
	eor r26, r21
	eor r25, r23
	eor r24, r22
	movw r18, r26
	and r19, r25
	and r18, r24
	eor r19, r1
	eor r18, r20
	/* Permutation: 17 cycles */
	lsl r25
	adc r25, r2
	lsl r25
	adc r25, r2
	lsl r24
	adc r24, r2
	lsl r24
	adc r24, r2
	swap r19
	swap r18
	mul r27, r17
	mov r20, r1
	or r20, r0
	mul r26, r17
	or r1, r0
	/* Key addition: 18 cycles */
	ld r21, Z+
	eor r23, r21
	ld r27, Z+
	eor r22, r27
	ld r21, Z+
	eor r25, r21
	ld r27, Z+
	eor r24, r27
	ld r0, Z+
	eor r0, r20
	ld r20, Z+
	eor r1, r20
	cpse r30, r16
	rjmp .Lgift_64_encrypt_8_words_0
	/* Key addition: 1 cycle */
	mov r21, r0
	/* Slicing: 39 cycles */
	mov r20, r25
	mov r25, r1
	mov r16, r18
	mov r18, r23
	mov r23, r16
	call gift_64_common_exchange_2
	call gift_64_common_exchange_0
	movw r0, r18
	swap r18
	eor r18, r20
	andi r18, 0xf
	eor r20, r18
	swap r18
	eor r18, r0
	swap r19
	eor r19, r21
	andi r19, 0xf
	eor r21, r19
	swap r19
	eor r19, r1
	movw r0, r22
	swap r22
	eor r22, r24
	andi r22, 0xf
	eor r24, r22
	swap r22
	eor r22, r0
	swap r23
	eor r23, r25
	andi r23, 0xf
	eor r25, r23
	swap r23
	eor r23, r1
	/* Return: 4 cycles */
	ret
.size gift_64_encrypt_8_words, . - gift_64_encrypt_8_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.gift_64_decrypt_8_words,"ax",%progbits
.balign 2
.type gift_64_decrypt_8_words, %function
gift_64_decrypt_8_words:
	/* Slicing: 42 cycles */
	call gift_64_common_exchange_0
	movw r2, r18
	swap r18
	eor r18, r20
	andi r18, 0xf
	eor r20, r18
	swap r18
	eor r18, r2
	swap r19
	eor r19, r21
	andi r19, 0xf
	eor r21, r19
	swap r19
	eor r19, r3
	movw r0, r22
	swap r22
	eor r22, r24
	andi r22, 0xf
	eor r24, r22
	swap r22
	eor r22, r0
	swap r23
	eor r23, r25
	andi r23, 0xf
	eor r25, r23
	swap r23
	eor r23, r1
	call gift_64_common_exchange_2
	mov r1, r24
	mov r26, r22
	mov r22, r19
	mov r19, r26
	subi r30, 0x5f
	sbci r31, 0xff
	movw r26, r30
	subi r30, 0xa1
	/* Permutation: 2 cycles */
	ldi r17, 0x40
	clr r3
	/* Constants: 1 cycle */
	ldi r16, 8
	/* Slicing: 4 cycles */
	mov r0, r20
	mov r20, r21
	mov r21, r25
	mov r2, r30
.Lgift_64_decrypt_8_words_0:
	/* Key addition: 18 cycles */
	ld r24, -X
	eor r20, r24
	ld r31, -X
	eor r21, r31
	ld r30, -X
	eor r30, r0
	ld r0, -X
	eor r0, r1
	ld r31, -X
	eor r18, r31
	ld r31, -X
	eor r19, r31
	/* Permutation: 17 cycles */
	mul r0, r17
	mov r24, r1
	or r24, r0
	mul r30, r17
	or r1, r0
	swap r23
	swap r22
	lsl r21
	adc r21, r3
	lsl r21
	adc r21, r3
	lsl r20
	adc r20, r3
	lsl r20
	adc r20, r3
	/* S-boxes: 24 cycles */
	mov r30, r24
	mov r31, r1
	eor r24, r19
	eor r1, r18
	and r30, r21
	and r31, r20
	eor r30, r23
	eor r31, r22
	eor r19, r30
	eor r18, r31
	movw r22, r18
	and r23, r24
	and r22, r1
	eor r23, r21
	eor r22, r20
	or r21, r24
	or r20, r1
	eor r30, r21
	eor r31, r20
	movw r20, r30
	and r30, r23
	and r31, r22
	eor r30, r24
	eor r1, r31
	/* Constants: 1 cycle */
	eor r18, r16
	/* Key addition: 15 cycles */
	ld r24, -X
	eor r19, r24
	ld r24, -X
	eor r24, r1
	ld r31, -X
	eor r31, r30
	ld r1, -X
	eor r22, r1
	ld r0, -X
	eor r23, r0
	/* Permutation: 23 cycles */
	mov r25, r31
	mov r30, r24
	lsr r31
	andi r24, 0x55
	andi r31, 0x55
	lsl r24
	or r24, r31
	andi r30, 0xaa
	lsr r30
	andi r25, 0x55
	lsl r25
	or r25, r30
	movw r30, r18
	lsr r31
	andi r30, 0x55
	andi r31, 0x55
	lsl r30
	or r31, r30
	andi r18, 0xaa
	lsr r18
	andi r19, 0x55
	lsl r19
	or r18, r19
	/* S-boxes: 23 cycles */
	movw r0, r24
	eor r0, r23
	eor r1, r22
	and r24, r18
	and r25, r31
	eor r24, r21
	eor r25, r20
	eor r23, r24
	eor r22, r25
	movw r20, r22
	and r21, r0
	and r20, r1
	eor r21, r18
	eor r20, r31
	or r18, r0
	or r31, r1
	eor r24, r18
	eor r25, r31
	movw r30, r24
	and r24, r21
	and r25, r20
	eor r24, r0
	eor r1, r25
	/* Key addition: 18 cycles */
	ld r19, -X
	eor r22, r19
	ld r0, -X
	eor r23, r0
	ld r19, -X
	eor r19, r1
	ld r18, -X
	eor r18, r24
	ld r1, -X
	eor r20, r1
	ld r0, -X
	eor r21, r0
	/* Permutation: 17 cycles */
	lsl r18
	adc r18, r3
	lsl r18
	adc r18, r3
	lsl r19
	adc r19, r3
	lsl r19
	adc r19, r3
	swap r30
	swap r31
	mul r23, r17
	mov r23, r1
	or r23, r0
	mul r22, r17
	or r0, r1
	/* S-boxes: 23 cycles */
	movw r24, r18
	eor r18, r21
	eor r19, r20
	and r24, r23
	and r25, r0
	eor r24, r30
	eor r25, r31
	eor r21, r24
	eor r20, r25
	movw r30, r20
	and r21, r18
	and r20, r19
	eor r21, r23
	eor r20, r0
	or r23, r18
	or r0, r19
	eor r24, r23
	eor r25, r0
	movw r0, r24
	and r24, r21
	and r25, r20
	eor r18, r24
	eor r19, r25
	/* Key addition: 18 cycles */
	ld r22, -X
	eor r22, r30
	ld r23, -X
	eor r23, r31
	ld r24, -X
	eor r19, r24
	ld r30, -X
	eor r30, r18
	ld r24, -X
	eor r20, r24
	ld r18, -X
	eor r21, r18
	/* Permutation: 23 cycles */
	mov r31, r30
	mov r18, r19
	lsr r30
	andi r19, 0x55
	andi r30, 0x55
	lsl r19
	or r30, r19
	andi r18, 0xaa
	lsr r18
	andi r31, 0x55
	lsl r31
	or r31, r18
	movw r24, r22
	lsr r23
	andi r22, 0x55
	andi r23, 0x55
	lsl r22
	or r23, r22
	andi r24, 0xaa
	lsr r24
	andi r25, 0x55
	lsl r25
	or r25, r24
	/* S-boxes: 23 cycles */
	movw r18, r30
	eor r31, r21
	eor r30, r20
	and r19, r23
	and r18, r25
	eor r1, r19
	eor r0, r18
	eor r21, r1
	eor r20, r0
	movw r18, r20
	and r19, r31
	and r18, r30
	eor r19, r23
	eor r18, r25
	or r23, r31
	or r25, r30
	eor r1, r23
	eor r0, r25
	movw r22, r0
	and r1, r19
	and r0, r18
	eor r1, r31
	eor r0, r30
	cpse r26, r2
	rjmp .Lgift_64_decrypt_8_words_0
	/* Slicing: 42 cycles */
	mov r24, r0
	mov r25, r20
	mov r20, r1
	mov r30, r18
	mov r18, r19
	mov r19, r23
	mov r23, r22
	mov r22, r30
	call gift_64_common_exchange_2
	call gift_64_common_exchange_0
	movw r2, r18
	swap r18
	eor r18, r20
	andi r18, 0xf
	eor r20, r18
	swap r18
	eor r18, r2
	swap r19
	eor r19, r21
	andi r19, 0xf
	eor r21, r19
	swap r19
	eor r19, r3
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
