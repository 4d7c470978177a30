/*
 * PRESENT-80 for avr: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: laid out by hand, loops unrolled 8 times, 4 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher present-80 --isa avr --max-flash 2160 --max-ram 448 --scenario 1
 *
 * Its kernels were found by:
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
 * slicesmith word 'y = (a >> 1) | (b << 7)' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith word 'y = a << 7' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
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
	/* Entry: 15 cycles */
	push r29
	push r28
	push r17
	push r16
	push r4
	push r3
	push r2
	movw r30, r22
	/* Key schedule: 24 cycles */
	ldi r16, 1
	movw r28, r24
	ld r22, Z+
	ld r23, Z+
	ld r26, Z+
	ld r27, Z+
	ld r0, Z+
	ld r17, Z+
	ld r2, Z+
	ld r3, Z+
	ld r18, Z+
	ld r19, Z+
	mov r1, r17
	mov r4, r24
.Lpresent_80_set_key_1:
	movw r30, r22
	movw r22, r18
	movw r18, r2
	movw r2, r0
	movw r0, r26
	movw r26, r30
	/* Key schedule: 17 cycles */
	st Y+, r26
	st Y+, r27
	st Y+, r0
	st Y+, r1
	st Y+, r2
	st Y+, r3
	st Y+, r18
	st Y+, r19
	ldi r17, 3
.Lpresent_80_set_key_0:
	/* Key schedule: 26 cycles */
	movw r20, r18
	asr r18
	ror r19
	movw r30, r2
	asr r31
	mov r18, r20
	ror r18
	asr r30
	ror r3
	movw r30, r0
	asr r31
	ror r2
	asr r30
	ror r1
	movw r30, r26
	asr r31
	ror r0
	asr r30
	ror r27
	movw r30, r22
	asr r31
	ror r26
	asr r30
	ror r23
	asr r21
	ror r22
	dec r17
	brne .Lpresent_80_set_key_0
	/* Key schedule: 43 cycles */
	mov r30, r22
	lsr r30
	mov r17, r30
	mov r20, r22
	lsr r17
	mov r31, r17
	lsr r17
	eor r30, r31
	mov r21, r30
	or r21, r17
	com r30
	eor r21, r31
	or r31, r30
	eor r31, r22
	eor r17, r31
	eor r30, r17
	eor r17, r21
	and r20, r17
	eor r20, r21
	eor r17, r20
	or r21, r30
	eor r21, r31
	andi r17, 0x10
	lsl r17
	andi r21, 0x10
	or r21, r17
	lsl r21
	andi r20, 0x10
	or r20, r21
	lsl r20
	andi r30, 0x10
	or r30, r20
	andi r22, 0xf
	or r22, r30
	mov r17, r16
	asr r17
	ldi r17, 1
	ror r17
	eor r18, r17
	mov r30, r16
	lsr r30
	eor r3, r30
	subi r16, 0xff
	cpse r28, r4
	rjmp .Lpresent_80_set_key_1
	/* Key schedule: 4 cycles */
	ldi r31, 0x10
	ldi r30, 0x33
	ldi r16, 0xcc
	movw r28, r24
.Lpresent_80_set_key_2:
	/* Key schedule: 16 cycles */
	ld r18, Y+
	ld r24, Y+
	ld r19, Y+
	ld r1, Y+
	ld r20, Y+
	ld r2, Y+
	ld r21, Y+
	ld r3, Y+
	/* Slicing: 16 cycles */
	call present_80_slice_n4n52n301_part
	mov r27, r18
	mov r17, r19
	mov r19, r1
	mov r26, r20
	mov r18, r24
	mov r20, r2
	mov r4, r21
	mov r21, r3
	call present_80_slice_n4n52n301_part
	/* Key schedule: 42 cycles */
	eor r18, r30
	eor r27, r30
	eor r19, r30
	eor r17, r30
	eor r20, r30
	eor r26, r30
	eor r21, r16
	eor r4, r16
	sbiw r28, 8
	st Y+, r18
	st Y+, r27
	st Y+, r19
	st Y+, r17
	st Y+, r20
	st Y+, r26
	st Y+, r21
	st Y+, r4
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r2, Y+
	ld r3, Y+
	ld r22, Y+
	ld r23, Y+
	/* Slicing: 15 cycles */
	call present_80_slice_2n3n4n501_part
	mov r0, r18
	mov r4, r19
	mov r1, r21
	movw r18, r2
	mov r21, r23
	mov r23, r20
	mov r20, r22
	call present_80_slice_2n3n4n501_part
	/* Key schedule: 22 cycles */
	com r18
	com r19
	com r20
	com r1
	sbiw r28, 8
	st Y+, r18
	st Y+, r0
	st Y+, r19
	st Y+, r4
	st Y+, r20
	st Y+, r23
	st Y+, r21
	st Y+, r1
	dec r31
	breq .Lpresent_80_set_key_on2
	rjmp .Lpresent_80_set_key_2
.Lpresent_80_set_key_on2:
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
.size present_80_set_key, . - present_80_set_key

/*
 * void present_80_cbc_encrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.present_80_cbc_encrypt,"ax",%progbits
.balign 2
.global present_80_cbc_encrypt
.type present_80_cbc_encrypt, %function
present_80_cbc_encrypt:
	/* Entry: 30 cycles */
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
	movw r4, r24
	movw r28, r22
	movw r24, r18
	sbiw r24, 0
	brne .Lpresent_80_cbc_encrypt_on0
	rjmp .Lpresent_80_cbc_encrypt_end
.Lpresent_80_cbc_encrypt_on0:
	/* Mode: 17 cycles */
	ld r18, Y+
	ld r19, Y+
	ld r6, Y+
	ld r7, Y+
	ld r30, Y+
	ld r1, Y+
	ld r0, Y+
	ld r31, Y+
	movw r2, r28
	/* Slicing: 1 cycle */
	ldi r22, 0x33
	/* Mode: 3 cycles */
	movw r26, r20
	movw r20, r6
	mov r8, r22
.Lpresent_80_cbc_encrypt_1:
	/* Mode: 24 cycles */
	ld r16, X+
	eor r18, r16
	ld r6, X+
	eor r6, r19
	ld r19, X+
	eor r19, r20
	ld r7, X+
	eor r7, r21
	ld r20, X+
	eor r20, r30
	ld r30, X+
	eor r30, r1
	ld r21, X+
	eor r21, r0
	ld r22, X+
	eor r31, r22
	/* Slicing: 33 cycles */
	call present_80_slice_n4n52n301_part
	mov r17, r19
	mov r28, r20
	mov r19, r7
	mov r20, r30
	mov r0, r18
	mov r18, r6
	mov r7, r21
	mov r21, r31
	call present_80_slice_n4n52n301_part
	eor r18, r8
	eor r0, r8
	mov r16, r19
	eor r16, r8
	eor r17, r8
	eor r20, r8
	eor r28, r8
	eor r21, r8
	eor r7, r8
	movw r30, r4
	mov r29, r4
	subi r29, 0x10
	mov r23, r18
	mov r22, r29
	mov r29, r20
	mov r20, r7
	mov r7, r22
.Lpresent_80_cbc_encrypt_0:
	/* addRoundKey: 24 cycles */
	ld r18, Z+
	eor r18, r23
	ld r6, Z+
	eor r6, r0
	ld r22, Z+
	eor r16, r22
	ld r22, Z+
	eor r17, r22
	ld r22, Z+
	eor r22, r29
	ld r23, Z+
	eor r23, r28
	ld r29, Z+
	eor r21, r29
	ld r29, Z+
	eor r20, r29
	/* sBoxLayer: 27 cycles */
	eor r22, r16
	eor r23, r17
	movw r28, r20
	or r21, r22
	or r20, r23
	eor r21, r16
	eor r20, r17
	and r16, r22
	and r17, r23
	eor r16, r18
	eor r17, r6
	eor r29, r16
	eor r28, r17
	eor r22, r29
	eor r23, r28
	eor r29, r21
	eor r28, r20
	or r18, r29
	or r6, r28
	eor r18, r21
	eor r6, r20
	and r21, r22
	and r20, r23
	eor r16, r21
	eor r17, r20
	eor r29, r18
	eor r28, r6
	/* pLayer: 26 cycles */
	movw r0, r22
	swap r22
	eor r22, r29
	andi r22, 0xf
	eor r29, r22
	swap r22
	eor r22, r0
	swap r23
	eor r23, r28
	andi r23, 0xf
	eor r28, r23
	swap r23
	eor r23, r1
	movw r20, r16
	swap r16
	eor r16, r18
	andi r16, 0xf
	eor r18, r16
	swap r16
	eor r20, r16
	swap r17
	eor r17, r6
	andi r17, 0xf
	eor r6, r17
	swap r17
	eor r17, r21
	/* addRoundKey: 24 cycles */
	ld r21, Z+
	eor r21, r22
	ld r22, Z+
	eor r20, r22
	ld r1, Z+
	eor r1, r29
	ld r0, Z+
	eor r0, r18
	ld r22, Z+
	eor r23, r22
	ld r22, Z+
	eor r22, r17
	ld r16, Z+
	eor r28, r16
	ld r29, Z+
	eor r29, r6
	/* sBoxLayer: 27 cycles */
	eor r23, r1
	eor r22, r0
	movw r18, r28
	or r28, r23
	or r29, r22
	eor r28, r1
	eor r29, r0
	and r1, r23
	and r0, r22
	eor r1, r21
	eor r0, r20
	eor r18, r1
	eor r19, r0
	eor r23, r18
	eor r22, r19
	eor r18, r28
	eor r19, r29
	or r21, r18
	or r20, r19
	eor r21, r28
	eor r20, r29
	and r28, r23
	and r29, r22
	eor r1, r28
	eor r0, r29
	eor r18, r21
	eor r19, r20
	/* pLayer: 60 cycles */
	movw r28, r22
	lsr r29
	eor r29, r18
	andi r29, 0x55
	eor r18, r29
	lsl r29
	eor r23, r29
	lsr r28
	eor r28, r19
	andi r28, 0x55
	eor r19, r28
	lsl r28
	eor r22, r28
	movw r28, r0
	lsr r29
	eor r29, r21
	andi r29, 0x55
	eor r21, r29
	lsl r29
	eor r29, r1
	lsr r28
	eor r28, r20
	andi r28, 0x55
	eor r20, r28
	lsl r28
	eor r28, r0
	movw r0, r22
	lsr r23
	lsr r23
	eor r23, r29
	andi r23, 0x33
	eor r29, r23
	lsl r23
	lsl r23
	eor r23, r1
	lsr r22
	lsr r22
	eor r22, r28
	andi r22, 0x33
	eor r28, r22
	lsl r22
	lsl r22
	eor r0, r22
	movw r16, r18
	lsr r18
	lsr r18
	eor r18, r21
	andi r18, 0x33
	eor r21, r18
	lsl r18
	lsl r18
	eor r16, r18
	lsr r19
	lsr r19
	eor r19, r20
	andi r19, 0x33
	eor r20, r19
	lsl r19
	lsl r19
	eor r17, r19
	cpse r30, r7
	rjmp .Lpresent_80_cbc_encrypt_0
	/* addRoundKey: 24 cycles */
	ld r7, Z+
	eor r7, r23
	ld r1, Z+
	eor r1, r0
	ld r22, Z+
	eor r22, r16
	ld r0, Z+
	eor r17, r0
	ld r6, Z+
	eor r29, r6
	ld r18, Z+
	eor r28, r18
	ld r19, Z+
	eor r19, r21
	ld r6, Z+
	eor r6, r20
	/* sBoxLayer: 28 cycles */
	eor r29, r22
	eor r28, r17
	mov r0, r19
	mov r23, r6
	or r0, r29
	or r23, r28
	eor r0, r22
	eor r23, r17
	and r22, r29
	and r17, r28
	eor r22, r7
	eor r17, r1
	eor r19, r22
	eor r6, r17
	eor r29, r19
	eor r28, r6
	eor r19, r0
	eor r6, r23
	or r7, r19
	or r1, r6
	eor r7, r0
	eor r1, r23
	and r0, r29
	and r23, r28
	eor r22, r0
	eor r23, r17
	eor r19, r7
	eor r6, r1
	/* pLayer: 26 cycles */
	movw r16, r28
	swap r29
	eor r29, r19
	andi r29, 0xf
	eor r19, r29
	swap r29
	eor r17, r29
	swap r28
	eor r28, r6
	andi r28, 0xf
	eor r6, r28
	swap r28
	eor r16, r28
	movw r20, r22
	swap r20
	eor r20, r7
	andi r20, 0xf
	eor r7, r20
	swap r20
	eor r22, r20
	swap r21
	eor r21, r1
	andi r21, 0xf
	eor r1, r21
	swap r21
	eor r23, r21
	/* addRoundKey: 26 cycles */
	ld r18, Z+
	eor r18, r17
	ld r28, Z+
	eor r28, r22
	ld r17, Z+
	eor r19, r17
	ld r29, Z+
	eor r29, r7
	ld r20, Z+
	eor r20, r16
	ld r0, Z+
	eor r0, r23
	ld r21, Z+
	eor r21, r6
	ld r22, Z+
	eor r1, r22
	com r21
	com r1
	/* Slicing: 15 cycles */
	rcall present_80_unslice_2n3n4n501_part
	mov r30, r18
	mov r18, r28
	mov r31, r21
	mov r21, r1
	mov r1, r19
	mov r19, r29
	mov r22, r20
	mov r20, r0
	mov r0, r22
	rcall present_80_unslice_2n3n4n501_part
	/* Mode: 18 cycles */
	sbiw r26, 8
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r30
	st X+, r1
	st X+, r0
	st X+, r31
	sbiw r24, 1
	breq .Lpresent_80_cbc_encrypt_on2
	rjmp .Lpresent_80_cbc_encrypt_1
.Lpresent_80_cbc_encrypt_on2:
	/* Mode: 17 cycles */
	movw r26, r2
	st -X, r31
	st -X, r0
	st -X, r1
	st -X, r30
	st -X, r21
	st -X, r20
	st -X, r19
	st -X, r18
.Lpresent_80_cbc_encrypt_end:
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
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r4, r24
	movw r28, r22
	movw r30, r20
	movw r24, r18
	sbiw r24, 0
	brne .Lpresent_80_cbc_decrypt_on0
	rjmp .Lpresent_80_cbc_decrypt_end
.Lpresent_80_cbc_decrypt_on0:
	/* addRoundKey: 1 cycle */
	ldi r23, 0x33
	/* Entry: 1 cycle */
	mov r17, r23
.Lpresent_80_cbc_decrypt_1:
	mov r2, r24
	/* Mode: 16 cycles */
	ld r18, Z+
	ld r19, Z+
	ld r20, Z+
	ld r21, Z+
	ld r0, Z+
	ld r1, Z+
	ld r22, Z+
	ld r23, Z+
	/* Slicing: 31 cycles */
	mov r3, r25
	call present_80_slice_2n3n4n501_part
	mov r6, r18
	mov r18, r0
	mov r26, r21
	mov r21, r23
	mov r23, r20
	mov r20, r22
	mov r22, r19
	mov r19, r1
	call present_80_slice_2n3n4n501_part
	com r21
	mov r25, r26
	com r25
	mov r16, r4
	mov r27, r5
	subi r16, 0
	sbci r27, 0xff
	mov r26, r16
	subi r16, 0xf0
	mov r24, r21
	mov r21, r22
	mov r22, r20
	mov r20, r19
	mov r19, r6
.Lpresent_80_cbc_decrypt_0:
	/* Slicing: 3 cycles */
	rcall present_80_inverse_even_round
	/* pLayer: 60 cycles */
	movw r0, r18
	lsr r18
	eor r18, r20
	andi r18, 0x55
	eor r20, r18
	lsl r18
	eor r0, r18
	lsr r19
	eor r19, r21
	andi r19, 0x55
	eor r21, r19
	lsl r19
	eor r1, r19
	movw r18, r22
	lsr r18
	eor r18, r24
	andi r18, 0x55
	eor r24, r18
	lsl r18
	eor r18, r22
	lsr r19
	eor r19, r25
	andi r19, 0x55
	eor r25, r19
	lsl r19
	eor r19, r23
	movw r22, r0
	lsr r22
	lsr r22
	eor r22, r18
	andi r22, 0x33
	eor r18, r22
	lsl r22
	lsl r22
	eor r0, r22
	lsr r23
	lsr r23
	eor r23, r19
	andi r23, 0x33
	eor r19, r23
	lsl r23
	lsl r23
	eor r1, r23
	movw r6, r20
	lsr r20
	lsr r20
	eor r20, r24
	andi r20, 0x33
	eor r24, r20
	lsl r20
	lsl r20
	eor r6, r20
	lsr r21
	lsr r21
	eor r21, r25
	andi r21, 0x33
	eor r25, r21
	lsl r21
	lsl r21
	eor r7, r21
	/* sBoxLayer: 29 cycles */
	eor r6, r24
	eor r7, r25
	movw r22, r6
	and r22, r24
	and r23, r25
	eor r18, r22
	eor r19, r23
	movw r22, r18
	eor r18, r0
	eor r19, r1
	eor r0, r6
	eor r1, r7
	and r6, r18
	and r7, r19
	eor r24, r6
	eor r25, r7
	movw r20, r24
	and r20, r22
	and r21, r23
	eor r22, r24
	eor r23, r25
	eor r20, r0
	eor r21, r1
	and r0, r22
	and r1, r23
	eor r22, r20
	eor r23, r21
	eor r24, r0
	eor r25, r1
	cpse r26, r16
	rjmp .Lpresent_80_cbc_decrypt_0
	/* sBoxLayer: 7 cycles */
	rcall present_80_inverse_even_round
	mov r26, r25
	mov r25, r3
	mov r3, r24
	mov r24, r2
	/* addRoundKey: 8 cycles */
	eor r18, r17
	eor r19, r17
	eor r20, r17
	eor r21, r17
	eor r22, r17
	eor r23, r17
	eor r3, r17
	eor r26, r17
	/* Slicing: 63 cycles */
	mov r2, r18
	mov r7, r22
	lsr r18
	eor r18, r20
	andi r18, 0x55
	eor r20, r18
	lsl r18
	eor r18, r2
	lsr r22
	eor r22, r3
	andi r22, 0x55
	eor r3, r22
	lsl r22
	eor r22, r7
	mov r0, r18
	mov r16, r20
	lsr r18
	lsr r18
	eor r18, r22
	andi r18, 0x33
	eor r22, r18
	lsl r18
	lsl r18
	eor r0, r18
	lsr r20
	lsr r20
	eor r20, r3
	andi r20, 0x33
	eor r3, r20
	lsl r20
	lsl r20
	eor r16, r20
	mov r20, r19
	mov r7, r23
	lsr r19
	eor r19, r21
	andi r19, 0x55
	eor r21, r19
	lsl r19
	eor r20, r19
	lsr r23
	eor r23, r26
	andi r23, 0x55
	eor r26, r23
	lsl r23
	eor r23, r7
	movw r6, r20
	lsr r20
	lsr r20
	eor r20, r23
	andi r20, 0x33
	eor r23, r20
	lsl r20
	lsl r20
	eor r6, r20
	lsr r21
	lsr r21
	eor r21, r26
	andi r21, 0x33
	eor r26, r21
	lsl r21
	lsl r21
	eor r7, r21
	/* Mode: 75 cycles */
	ldd r20, Y+0
	eor r20, r26
	sbiw r30, 8
	ldd r2, Z+0
	movw r26, r28
	st X+, r2
	st Z+, r20
	ld r2, X
	eor r3, r2
	ldd r18, Z+0
	st X+, r18
	st Z+, r3
	ld r2, X
	eor r2, r23
	ldd r20, Z+0
	st X+, r20
	st Z+, r2
	ld r19, X
	eor r19, r22
	ldd r22, Z+0
	st X+, r22
	st Z+, r19
	ld r20, X
	eor r7, r20
	ldd r22, Z+0
	st X+, r22
	st Z+, r7
	ld r18, X
	eor r18, r16
	ldd r21, Z+0
	st X+, r21
	st Z+, r18
	ld r19, X
	eor r19, r6
	ldd r6, Z+0
	st X+, r6
	st Z+, r19
	ld r7, X
	eor r7, r0
	ldd r19, Z+0
	st X+, r19
	st Z+, r7
	sbiw r24, 1
	breq .Lpresent_80_cbc_decrypt_on2
	rjmp .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_on2:
.Lpresent_80_cbc_decrypt_end:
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
.size present_80_cbc_decrypt, . - present_80_cbc_decrypt

/*
 * A subroutine.
 * Takes r18, r19, r20, r21.
 * Gives r18, r19, r20, r21.
 */
.section .text.present_80_slice_n4n52n301_part,"ax",%progbits
.balign 2
.type present_80_slice_n4n52n301_part, %function
present_80_slice_n4n52n301_part:
	/* Slicing: 34 cycles */
	mov r23, r20
	mov r22, r21
	mov r21, r18
	mov r20, r19
	mov r18, r22
	lsr r19
	eor r19, r21
	andi r19, 0x55
	eor r21, r19
	lsl r19
	eor r20, r19
	lsr r22
	eor r22, r23
	andi r22, 0x55
	eor r23, r22
	lsl r22
	eor r22, r18
	movw r18, r22
	lsr r22
	lsr r22
	eor r22, r20
	andi r22, 0x33
	eor r20, r22
	lsl r22
	lsl r22
	eor r18, r22
	lsr r23
	lsr r23
	eor r23, r21
	andi r23, 0x33
	eor r21, r23
	lsl r23
	lsl r23
	eor r19, r23
	/* Return: 4 cycles */
	ret
.size present_80_slice_n4n52n301_part, . - present_80_slice_n4n52n301_part

/*
 * A subroutine.
 * Takes r18, r19, r20, r21.
 * Gives r18, r19, r20, r21.
 */
.section .text.present_80_slice_2n3n4n501_part,"ax",%progbits
.balign 2
.type present_80_slice_2n3n4n501_part, %function
present_80_slice_2n3n4n501_part:
	/* Slicing: 46 cycles */
	mov r25, r19
	mov r24, r21
	lsr r19
	lsr r19
	eor r19, r18
	andi r19, 0x33
	eor r18, r19
	lsl r19
	lsl r19
	eor r19, r25
	lsr r21
	lsr r21
	eor r21, r20
	andi r21, 0x33
	eor r20, r21
	lsl r21
	lsl r21
	eor r21, r24
	movw r24, r20
	swap r21
	eor r21, r19
	andi r21, 0xf
	eor r19, r21
	swap r21
	eor r25, r21
	swap r20
	eor r20, r18
	andi r20, 0xf
	mov r21, r18
	eor r21, r20
	swap r20
	eor r20, r24
	mov r18, r25
	mov r24, r20
	lsr r25
	eor r25, r19
	andi r25, 0x55
	eor r19, r25
	lsl r25
	eor r18, r25
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r20, r24
	/* Return: 4 cycles */
	ret
.size present_80_slice_2n3n4n501_part, . - present_80_slice_2n3n4n501_part

/*
 * A subroutine.
 * Takes r18, r19, r20, r21.
 * Gives r18, r19, r20, r21.
 */
.section .text.present_80_cbc_encrypt,"ax",%progbits
.balign 2
.type present_80_unslice_2n3n4n501_part, %function
present_80_unslice_2n3n4n501_part:
	/* Slicing: 46 cycles */
	mov r23, r18
	mov r22, r20
	lsr r18
	eor r18, r19
	andi r18, 0x55
	eor r19, r18
	lsl r18
	eor r18, r23
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r20, r22
	movw r22, r18
	lsr r18
	lsr r18
	eor r18, r20
	andi r18, 0x33
	eor r20, r18
	lsl r18
	lsl r18
	eor r22, r18
	lsr r19
	lsr r19
	eor r19, r21
	andi r19, 0x33
	mov r18, r21
	eor r18, r19
	lsl r19
	lsl r19
	eor r19, r23
	mov r21, r22
	mov r23, r20
	swap r22
	eor r22, r19
	andi r22, 0xf
	eor r19, r22
	swap r22
	eor r21, r22
	swap r20
	eor r20, r18
	andi r20, 0xf
	eor r18, r20
	swap r20
	eor r20, r23
	/* Return: 4 cycles */
	ret
.size present_80_unslice_2n3n4n501_part, . - present_80_unslice_2n3n4n501_part

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.present_80_cbc_decrypt,"ax",%progbits
.balign 2
.type present_80_inverse_even_round, %function
present_80_inverse_even_round:
	/* addRoundKey: 24 cycles */
	ld r1, -X
	eor r1, r25
	ld r0, -X
	eor r24, r0
	ld r25, -X
	eor r23, r25
	ld r0, -X
	eor r22, r0
	ld r0, -X
	eor r0, r21
	ld r25, -X
	eor r25, r20
	ld r20, -X
	eor r20, r19
	ld r21, -X
	eor r21, r18
	/* pLayer: 27 cycles */
	movw r18, r20
	swap r19
	eor r19, r25
	andi r19, 0xf
	eor r25, r19
	swap r19
	eor r21, r19
	swap r18
	eor r18, r0
	andi r18, 0xf
	eor r0, r18
	swap r18
	eor r18, r20
	mov r20, r22
	mov r19, r23
	swap r22
	eor r22, r24
	andi r22, 0xf
	eor r24, r22
	swap r22
	eor r20, r22
	swap r23
	eor r23, r1
	andi r23, 0xf
	eor r1, r23
	swap r23
	eor r19, r23
	/* sBoxLayer: 29 cycles */
	eor r25, r0
	eor r24, r1
	movw r22, r0
	and r22, r25
	and r23, r24
	eor r18, r22
	eor r19, r23
	movw r22, r18
	eor r18, r21
	eor r19, r20
	eor r21, r25
	eor r20, r24
	and r25, r18
	and r24, r19
	eor r0, r25
	eor r1, r24
	movw r24, r0
	and r0, r22
	and r1, r23
	eor r22, r24
	eor r23, r25
	eor r0, r21
	eor r1, r20
	and r21, r22
	and r20, r23
	eor r22, r0
	eor r23, r1
	eor r24, r21
	eor r20, r25
	/* addRoundKey: 24 cycles */
	ld r25, -X
	eor r25, r20
	ld r21, -X
	eor r24, r21
	ld r20, -X
	eor r23, r20
	ld r21, -X
	eor r22, r21
	ld r21, -X
	eor r21, r1
	ld r20, -X
	eor r20, r0
	ld r1, -X
	eor r19, r1
	ld r0, -X
	eor r18, r0
	/* Return: 4 cycles */
	ret
.size present_80_inverse_even_round, . - present_80_inverse_even_round

.section .note.GNU-stack,"",%progbits
