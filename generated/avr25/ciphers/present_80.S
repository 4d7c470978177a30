/*
 * PRESENT-80 for avr25: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: 8-bit slices, loops over bytes, 10 shared subroutines. No branch and no address depends on key
 *     or data.
 * Written by: slicesmith cipher present-80 --isa avr25
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa avr25 --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = (a >> 1) | (b << 7)' --isa avr25 --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith sbox present --isa avr25 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a << 7' --isa avr25 --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr25 --outputs any
 *     --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr25 --outputs any --seed
 *     0 --steps 400000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr25 --outputs any --seed
 *     0 --steps 400000 --width 8 --fresh
 * slicesmith sbox 0x0,0x7,0x6,0xd,0x5,0xa,0x9,0x4,0xb,0xe,0xc,0x3,0x2,0x1,0xf,0x8 --output-bits 4 --isa
 *     avr25 --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a + b' --isa avr25 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */

/*
 * void present_80_set_key(present_80_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.present_80_set_key,"ax",%progbits
.balign 2
.global present_80_set_key
.type present_80_set_key, %function
present_80_set_key:
	/* Entry: 23 cycles */
	push r29
	push r28
	push r17
	push r16
	push r13
	push r12
	push r10
	push r7
	push r6
	push r5
	push r4
	movw r26, r22
	/* Key schedule: 27 cycles */
	ldi r22, 1
	ldi r16, 0x20
	ld r20, X+
	ld r5, X+
	ld r13, X+
	ld r17, X+
	ld r0, X+
	ld r4, X+
	ld r31, X+
	ld r12, X+
	ld r6, X+
	ld r7, X+
	mov r28, r6
	mov r6, r12
	mov r29, r0
	mov r30, r22
	movw r26, r24
.Lpresent_80_set_key_1:
	mov r22, r31
	mov r0, r4
	mov r31, r29
	mov r4, r17
	mov r17, r5
	/* Key schedule: 20 cycles */
	st X+, r20
	st X+, r17
	st X+, r13
	st X+, r4
	st X+, r31
	st X+, r0
	st X+, r22
	st X+, r6
	ldi r18, 3
	mov r29, r13
	mov r5, r7
	mov r7, r6
.Lpresent_80_set_key_0:
	mov r23, r7
	/* Key schedule: 29 cycles */
	movw r6, r22
	asr r6
	ror r7
	mov r10, r0
	asr r10
	ror r22
	mov r12, r31
	asr r12
	ror r0
	mov r6, r4
	asr r6
	ror r31
	mov r19, r29
	asr r19
	ror r4
	mov r12, r17
	asr r12
	ror r29
	mov r10, r20
	asr r10
	ror r17
	mov r10, r5
	asr r10
	ror r20
	mov r6, r28
	asr r6
	ror r5
	asr r23
	ror r28
	dec r18
	brne .Lpresent_80_set_key_0
	/* Key schedule: 45 cycles */
	mov r6, r0
	mov r13, r20
	mov r23, r28
	lsr r23
	mov r19, r23
	lsr r19
	mov r21, r19
	lsr r21
	eor r23, r19
	mov r0, r23
	or r0, r21
	com r23
	eor r0, r19
	or r19, r23
	eor r19, r28
	eor r21, r19
	eor r23, r21
	eor r21, r0
	mov r20, r28
	and r20, r21
	eor r20, r0
	eor r21, r20
	or r0, r23
	eor r19, r0
	andi r21, 0x10
	lsl r21
	andi r19, 0x10
	or r19, r21
	lsl r19
	andi r20, 0x10
	or r20, r19
	lsl r20
	andi r23, 0x10
	or r20, r23
	andi r28, 0xf
	or r20, r28
	bst r30, 0
	mov r28, r30
	bld r28, 7
	andi r28, 0x80
	eor r28, r22
	mov r22, r30
	lsr r22
	eor r6, r22
	subi r30, 0xff
	dec r16
	breq .Lpresent_80_set_key_on1
	rjmp .Lpresent_80_set_key_1
.Lpresent_80_set_key_on1:
	/* Key schedule: 6 cycles */
	ldi r22, 0x10
	ldi r30, 0x33
	ldi r20, 0xcc
	mov r26, r20
	movw r28, r24
	mov r6, r22
.Lpresent_80_set_key_2:
	/* Key schedule: 16 cycles */
	ld r16, Y+
	ld r24, Y+
	ld r17, Y+
	ld r25, Y+
	ld r31, Y+
	ld r21, Y+
	ld r19, Y+
	ld r5, Y+
	/* Slicing: 17 cycles */
	mov r18, r31
	rcall present_80_slice_n4n52n301_part
	mov r4, r21
	mov r21, r16
	mov r16, r24
	mov r12, r18
	mov r18, r4
	mov r27, r19
	mov r19, r5
	mov r22, r17
	mov r17, r25
	mov r25, r22
	rcall present_80_slice_n4n52n301_part
	/* Key schedule: 43 cycles */
	eor r16, r30
	eor r21, r30
	eor r17, r30
	eor r25, r30
	mov r10, r18
	eor r10, r30
	eor r12, r30
	eor r19, r26
	eor r27, r26
	sbiw r28, 8
	st Y+, r16
	st Y+, r21
	st Y+, r17
	st Y+, r25
	st Y+, r10
	st Y+, r12
	st Y+, r19
	st Y+, r27
	ld r16, Y+
	ld r17, Y+
	ld r18, Y+
	ld r19, Y+
	ld r0, Y+
	ld r12, Y+
	ld r10, Y+
	ld r21, Y+
	/* Slicing: 16 cycles */
	mov r20, r0
	rcall present_80_slice_2n3n4n501_part
	mov r24, r17
	mov r27, r18
	mov r18, r10
	mov r13, r19
	mov r19, r21
	mov r21, r12
	mov r17, r21
	mov r4, r16
	mov r16, r20
	rcall present_80_slice_2n3n4n501_part
	/* Key schedule: 22 cycles */
	com r16
	com r17
	com r18
	com r13
	sbiw r28, 8
	st Y+, r16
	st Y+, r4
	st Y+, r17
	st Y+, r24
	st Y+, r18
	st Y+, r27
	st Y+, r19
	st Y+, r13
	dec r6
	breq .Lpresent_80_set_key_on2
	rjmp .Lpresent_80_set_key_2
.Lpresent_80_set_key_on2:
	/* Return: 26 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r10
	pop r12
	pop r13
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
	/* Entry: 4 cycles */
	push r17
	push r16
	/* Mode: 5 cycles */
	movw r26, r22
	rcall present_80_read
	mov r31, r19
	/* Slicing: 55 cycles */
	mov r19, r22
	mov r30, r17
	mov r17, r18
	mov r18, r20
	mov r1, r23
	rcall present_80_slice_n4n52n301_part
	mov r0, r17
	mov r17, r31
	mov r31, r19
	mov r19, r1
	mov r22, r16
	mov r16, r30
	mov r30, r22
	mov r22, r18
	mov r18, r21
	mov r21, r22
	rcall present_80_slice_n4n52n301_part
	mov r20, r18
	mov r18, r17
	mov r17, r30
	mov r22, r19
	mov r19, r0
	mov r23, r31
	movw r0, r26
	movw r26, r24
	rcall present_80_encrypt_8_words
	mov r27, r17
	mov r17, r18
	mov r18, r20
	mov r31, r19
	mov r19, r22
	mov r22, r23
	rcall present_80_unslice_2n3n4n501_part
	mov r26, r0
	mov r20, r16
	mov r16, r27
	mov r24, r17
	mov r17, r31
	mov r31, r19
	mov r19, r22
	mov r22, r18
	mov r18, r21
	mov r21, r24
	rcall present_80_unslice_2n3n4n501_part
	mov r23, r31
	/* Mode: 6 cycles */
	mov r27, r1
	sbiw r26, 8
	rcall present_80_write
	/* Return: 9 cycles */
	clr r1
	pop r16
	pop r17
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
	/* Entry: 4 cycles */
	push r17
	push r16
	/* Mode: 4 cycles */
	movw r26, r22
	rcall present_80_read
	/* Slicing: 49 cycles */
	mov r31, r25
	mov r30, r22
	rcall present_80_slice_2n3n4n501_part
	movw r0, r16
	movw r16, r20
	mov r21, r18
	mov r18, r30
	mov r25, r19
	mov r19, r23
	mov r23, r25
	rcall present_80_slice_2n3n4n501_part
	mov r20, r18
	mov r18, r17
	mov r17, r0
	mov r22, r19
	mov r19, r1
	mov r30, r24
	movw r0, r26
	rcall present_80_decrypt_8_words
	mov r26, r17
	mov r17, r18
	mov r18, r20
	mov r27, r19
	mov r19, r22
	rcall present_80_unslice_n4n52n301_part
	movw r30, r16
	movw r16, r26
	mov r24, r18
	mov r18, r21
	mov r21, r24
	mov r24, r19
	mov r19, r23
	mov r23, r24
	rcall present_80_unslice_n4n52n301_part
	movw r26, r0
	mov r20, r18
	mov r24, r17
	mov r17, r30
	mov r30, r24
	/* Mode: 8 cycles */
	sbiw r26, 8
	mov r18, r30
	mov r22, r19
	mov r19, r31
	rcall present_80_write
	/* Return: 9 cycles */
	clr r1
	pop r16
	pop r17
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
	/* Entry: 33 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r11
	push r10
	push r9
	push r8
	push r7
	push r6
	movw r10, r24
	movw r26, r22
	movw r6, r20
	movw r28, r18
	sbiw r28, 0
	brne .Lpresent_80_cbc_encrypt_on0
	rjmp .Lpresent_80_cbc_encrypt_end
.Lpresent_80_cbc_encrypt_on0:
	/* Mode: 9 cycles */
	rcall present_80_read
	movw r24, r18
	movw r14, r26
	movw r0, r16
	movw r8, r20
	movw r26, r6
	movw r6, r22
.Lpresent_80_cbc_encrypt_0:
	/* Mode: 12 cycles */
	rcall present_80_read
	eor r16, r0
	eor r1, r17
	mov r17, r24
	eor r17, r18
	eor r25, r19
	eor r20, r8
	eor r9, r21
	eor r22, r6
	eor r7, r23
	/* Slicing: 49 cycles */
	mov r18, r20
	mov r19, r22
	rcall present_80_slice_n4n52n301_part
	mov r24, r16
	mov r22, r17
	mov r17, r25
	mov r25, r22
	mov r16, r1
	mov r8, r26
	mov r6, r18
	mov r18, r9
	mov r9, r27
	mov r22, r19
	mov r19, r7
	mov r7, r22
	rcall present_80_slice_n4n52n301_part
	mov r23, r7
	mov r20, r18
	mov r18, r17
	mov r17, r24
	mov r21, r6
	mov r22, r19
	mov r19, r25
	movw r26, r10
	rcall present_80_encrypt_8_words
	mov r7, r19
	mov r19, r22
	movw r26, r8
	mov r6, r17
	mov r17, r18
	mov r18, r20
	mov r22, r23
	rcall present_80_unslice_2n3n4n501_part
	movw r8, r16
	movw r16, r6
	movw r6, r18
	mov r18, r21
	mov r19, r22
	rcall present_80_unslice_2n3n4n501_part
	/* Mode: 9 cycles */
	sbiw r26, 8
	movw r20, r8
	movw r22, r6
	movw r0, r16
	movw r24, r18
	rcall present_80_write
	sbiw r28, 1
	breq .Lpresent_80_cbc_encrypt_on1
	rjmp .Lpresent_80_cbc_encrypt_0
.Lpresent_80_cbc_encrypt_on1:
	/* Mode: 11 cycles */
	movw r26, r14
	mov r23, r7
	movw r16, r0
	movw r18, r24
	sbiw r26, 8
	movw r20, r8
	mov r22, r6
	rcall present_80_write
.Lpresent_80_cbc_encrypt_end:
	/* Return: 29 cycles */
	clr r1
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	pop r11
	pop r14
	pop r15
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
	/* Entry: 22 cycles */
	push r29
	push r28
	push r17
	push r16
	push r5
	push r4
	push r3
	push r2
	movw r30, r18
	sbiw r30, 0
	brne .Lpresent_80_cbc_decrypt_on0
	rjmp .Lpresent_80_cbc_decrypt_end
.Lpresent_80_cbc_decrypt_on0:
	/* Entry: 3 cycles */
	movw r0, r24
	movw r2, r22
	movw r28, r30
.Lpresent_80_cbc_decrypt_1:
	movw r26, r20
	/* Mode: 3 cycles */
	rcall present_80_read
	/* Slicing: 50 cycles */
	mov r24, r22
	rcall present_80_slice_2n3n4n501_part
	mov r25, r16
	mov r16, r20
	mov r20, r17
	mov r17, r21
	mov r21, r18
	mov r18, r24
	mov r24, r25
	mov r25, r19
	mov r19, r23
	mov r23, r25
	rcall present_80_slice_2n3n4n501_part
	mov r22, r19
	mov r19, r20
	mov r20, r18
	mov r18, r17
	mov r17, r24
	movw r30, r0
	movw r4, r26
	rcall present_80_decrypt_8_words
	mov r24, r17
	mov r17, r18
	mov r18, r20
	mov r20, r19
	mov r19, r22
	rcall present_80_unslice_n4n52n301_part
	mov r25, r16
	mov r16, r24
	mov r24, r25
	mov r25, r17
	mov r17, r20
	mov r20, r25
	mov r25, r18
	mov r18, r21
	mov r21, r25
	mov r25, r19
	mov r19, r23
	mov r23, r25
	rcall present_80_unslice_n4n52n301_part
	/* Mode: 6 cycles */
	movw r30, r4
	sbiw r30, 8
	ldi r25, 8
	movw r26, r30
	movw r30, r2
.Lpresent_80_cbc_decrypt_0:
	mov r4, r16
	mov r16, r24
	mov r24, r17
	mov r17, r20
	mov r20, r18
	mov r18, r21
	mov r21, r19
	mov r19, r23
	/* Mode: 10 cycles */
	ldd r5, Z+0
	eor r4, r5
	ld r5, X
	st Z+, r5
	st X+, r4
	mov r23, r19
	dec r25
	brne .Lpresent_80_cbc_decrypt_0
	/* Mode: 1 cycle */
	movw r20, r26
	sbiw r28, 1
	breq .Lpresent_80_cbc_decrypt_on2
	rjmp .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_on2:
.Lpresent_80_cbc_decrypt_end:
	/* Return: 21 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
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
	/* Entry: 31 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
	push r11
	push r10
	push r6
	push r5
	push r4
	mov r6, r23
	movw r28, r18
	sbiw r28, 0
	brne .Lpresent_80_ctr_on0
	rjmp .Lpresent_80_ctr_end
.Lpresent_80_ctr_on0:
	/* Entry: 2 cycles */
	mov r11, r25
	movw r30, r20
.Lpresent_80_ctr_2:
	mov r19, r28
	mov r14, r30
	mov r26, r22
	mov r27, r6
	/* Mode: 14 cycles */
	mov r28, r19
	rcall present_80_read
	mov r4, r21
	mov r21, r19
	ldi r30, 1
	ldi r25, 8
	clr r5
	mov r10, r24
	mov r19, r20
	mov r20, r17
	mov r17, r18
	mov r18, r19
.Lpresent_80_ctr_0:
	mov r15, r30
	/* Mode: 7 cycles */
	clr r30
	ld r0, -X
	add r0, r15
	adc r30, r5
	st X, r0
	dec r25
	brne .Lpresent_80_ctr_0
	/* Mode: 1 cycle */
	mov r25, r27
	/* Slicing: 49 cycles */
	mov r19, r22
	mov r15, r31
	mov r5, r23
	mov r6, r25
	rcall present_80_slice_n4n52n301_part
	mov r24, r20
	movw r30, r18
	movw r18, r4
	mov r1, r26
	movw r4, r16
	mov r16, r24
	mov r17, r21
	rcall present_80_slice_n4n52n301_part
	mov r21, r30
	mov r20, r18
	mov r30, r19
	mov r18, r17
	mov r17, r4
	mov r19, r5
	movw r22, r30
	movw r26, r10
	rcall present_80_encrypt_8_words
	mov r13, r19
	mov r19, r22
	mov r24, r17
	mov r17, r18
	mov r18, r20
	mov r4, r23
	rcall present_80_unslice_2n3n4n501_part
	mov r30, r4
	mov r20, r16
	mov r25, r18
	mov r18, r21
	mov r21, r17
	mov r17, r13
	mov r13, r19
	mov r16, r24
	mov r19, r30
	rcall present_80_unslice_2n3n4n501_part
	/* Mode: 3 cycles */
	ldi r22, 8
	mov r24, r10
	movw r30, r14
.Lpresent_80_ctr_1:
	mov r26, r16
	mov r16, r17
	mov r17, r18
	mov r18, r19
	mov r19, r20
	mov r20, r21
	mov r21, r25
	mov r25, r13
	/* Mode: 9 cycles */
	ldd r0, Z+0
	eor r26, r0
	st Z+, r26
	sbiw r28, 1
	breq .Lpresent_80_ctr_end
	mov r13, r25
	dec r22
	brne .Lpresent_80_ctr_1
	/* Mode: 1 cycle */
	mov r22, r1
	rjmp .Lpresent_80_ctr_2
.Lpresent_80_ctr_end:
	/* Return: 29 cycles */
	clr r1
	pop r4
	pop r5
	pop r6
	pop r10
	pop r11
	pop r13
	pop r14
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size present_80_ctr, . - present_80_ctr

/*
 * A subroutine.
 * Takes r16, r17, r18, r19.
 * Gives r16, r17, r18, r19.
 */
.section .text.present_80_slice_n4n52n301_part,"ax",%progbits
.balign 2
.type present_80_slice_n4n52n301_part, %function
present_80_slice_n4n52n301_part:
	/* Slicing: 36 cycles */
	mov r22, r17
	lsr r22
	eor r22, r16
	andi r22, 0x55
	eor r16, r22
	lsl r22
	eor r17, r22
	mov r22, r19
	lsr r22
	eor r22, r18
	andi r22, 0x55
	eor r18, r22
	lsl r22
	eor r22, r19
	mov r23, r22
	lsr r23
	lsr r23
	eor r23, r17
	andi r23, 0x33
	eor r17, r23
	lsl r23
	lsl r23
	eor r22, r23
	mov r23, r18
	lsr r23
	lsr r23
	eor r23, r16
	andi r23, 0x33
	eor r16, r23
	lsl r23
	lsl r23
	eor r23, r18
	mov r18, r17
	mov r17, r23
	mov r19, r16
	mov r16, r22
	/* Return: 4 cycles */
	ret
.size present_80_slice_n4n52n301_part, . - present_80_slice_n4n52n301_part

/*
 * A subroutine.
 * Takes r16, r17, r18, r19.
 * Gives r16, r17, r18, r19.
 */
.section .text.present_80_slice_2n3n4n501_part,"ax",%progbits
.balign 2
.type present_80_slice_2n3n4n501_part, %function
present_80_slice_2n3n4n501_part:
	/* Slicing: 49 cycles */
	mov r22, r17
	lsr r22
	lsr r22
	eor r22, r16
	andi r22, 0x33
	eor r16, r22
	lsl r22
	lsl r22
	eor r17, r22
	mov r22, r19
	lsr r22
	lsr r22
	eor r22, r18
	andi r22, 0x33
	eor r18, r22
	lsl r22
	lsl r22
	eor r19, r22
	mov r22, r19
	swap r22
	eor r22, r17
	andi r22, 0xf
	eor r17, r22
	swap r22
	eor r19, r22
	mov r25, r18
	swap r25
	eor r25, r16
	andi r25, 0xf
	eor r16, r25
	swap r25
	eor r18, r25
	mov r22, r19
	lsr r22
	eor r22, r17
	andi r22, 0x55
	eor r17, r22
	lsl r22
	eor r19, r22
	mov r22, r18
	lsr r22
	eor r22, r16
	andi r22, 0x55
	eor r16, r22
	lsl r22
	eor r18, r22
	mov r22, r16
	mov r16, r19
	mov r19, r22
	/* Return: 4 cycles */
	ret
.size present_80_slice_2n3n4n501_part, . - present_80_slice_2n3n4n501_part

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.present_80_read,"ax",%progbits
.balign 2
.type present_80_read, %function
present_80_read:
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
.size present_80_read, . - present_80_read

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.present_80_even_round_8,"ax",%progbits
.balign 2
.type present_80_even_round_8, %function
present_80_even_round_8:
	/* addRoundKey: 24 cycles */
	ld r25, X+
	eor r25, r16
	ld r31, X+
	eor r31, r17
	ld r17, X+
	eor r17, r18
	ld r24, X+
	eor r24, r19
	ld r16, X+
	eor r16, r20
	ld r18, X+
	eor r18, r21
	ld r19, X+
	eor r22, r19
	ld r19, X+
	eor r23, r19
	/* sBoxLayer: 27 cycles */
	eor r16, r17
	eor r18, r24
	movw r20, r22
	or r20, r16
	or r21, r18
	eor r20, r17
	eor r21, r24
	and r17, r16
	and r24, r18
	eor r17, r25
	eor r24, r31
	eor r22, r17
	eor r23, r24
	eor r16, r22
	eor r18, r23
	eor r22, r20
	eor r23, r21
	or r25, r22
	or r31, r23
	eor r25, r20
	eor r31, r21
	and r20, r16
	and r21, r18
	eor r20, r17
	eor r24, r21
	eor r22, r25
	eor r23, r31
	/* pLayer: 28 cycles */
	mov r17, r16
	swap r17
	eor r17, r22
	andi r17, 0xf
	eor r22, r17
	swap r17
	eor r16, r17
	mov r19, r18
	swap r19
	eor r19, r23
	andi r19, 0xf
	eor r23, r19
	swap r19
	eor r19, r18
	mov r17, r20
	swap r17
	eor r17, r25
	andi r17, 0xf
	eor r25, r17
	swap r17
	eor r17, r20
	mov r21, r24
	swap r21
	eor r21, r31
	andi r21, 0xf
	eor r31, r21
	swap r21
	eor r21, r24
	/* addRoundKey: 25 cycles */
	ld r20, X+
	eor r16, r20
	ld r20, X+
	eor r17, r20
	ld r24, X+
	eor r24, r22
	ld r20, X+
	eor r25, r20
	ld r20, X+
	eor r20, r19
	ld r22, X+
	eor r21, r22
	ld r22, X+
	eor r22, r23
	ld r23, X+
	eor r23, r31
	movw r18, r24
	/* Return: 4 cycles */
	ret
.size present_80_even_round_8, . - present_80_even_round_8

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.present_80_encrypt_8_words,"ax",%progbits
.balign 2
.type present_80_encrypt_8_words, %function
present_80_encrypt_8_words:
	/* Slicing: 12 cycles */
	ldi r25, 0x33
	eor r16, r25
	eor r17, r25
	eor r18, r25
	eor r19, r25
	eor r20, r25
	eor r21, r25
	eor r22, r25
	eor r23, r25
	ldi r30, 0xf
	movw r24, r16
	movw r16, r22
.Lpresent_80_encrypt_8_words_0:
	movw r22, r16
	/* Slicing: 4 cycles */
	movw r16, r24
	rcall present_80_even_round_8
	/* sBoxLayer: 27 cycles */
	eor r20, r18
	eor r21, r19
	movw r24, r22
	or r24, r20
	or r25, r21
	eor r24, r18
	eor r25, r19
	and r18, r20
	and r19, r21
	eor r18, r16
	eor r19, r17
	eor r22, r18
	eor r23, r19
	eor r20, r22
	eor r21, r23
	eor r22, r24
	eor r23, r25
	or r16, r22
	or r17, r23
	eor r16, r24
	eor r17, r25
	and r24, r20
	and r25, r21
	eor r18, r24
	eor r19, r25
	eor r22, r16
	eor r23, r17
	/* pLayer: 63 cycles */
	mov r31, r20
	lsr r31
	eor r31, r22
	andi r31, 0x55
	eor r22, r31
	lsl r31
	eor r31, r20
	mov r25, r21
	lsr r25
	eor r25, r23
	andi r25, 0x55
	eor r23, r25
	lsl r25
	eor r25, r21
	movw r20, r18
	lsr r20
	eor r20, r16
	andi r20, 0x55
	eor r16, r20
	lsl r20
	eor r20, r18
	lsr r21
	eor r21, r17
	andi r21, 0x55
	eor r17, r21
	lsl r21
	eor r21, r19
	mov r24, r31
	lsr r24
	lsr r24
	eor r24, r20
	andi r24, 0x33
	eor r20, r24
	lsl r24
	lsl r24
	eor r24, r31
	mov r31, r25
	lsr r31
	lsr r31
	eor r31, r21
	andi r31, 0x33
	eor r21, r31
	lsl r31
	lsl r31
	eor r25, r31
	mov r18, r22
	lsr r18
	lsr r18
	eor r18, r16
	andi r18, 0x33
	eor r16, r18
	lsl r18
	lsl r18
	eor r18, r22
	mov r19, r23
	lsr r19
	lsr r19
	eor r19, r17
	andi r19, 0x33
	eor r17, r19
	lsl r19
	lsl r19
	eor r19, r23
	dec r30
	breq .Lpresent_80_encrypt_8_words_on0
	rjmp .Lpresent_80_encrypt_8_words_0
.Lpresent_80_encrypt_8_words_on0:
	/* pLayer: 7 cycles */
	movw r22, r16
	movw r16, r24
	rcall present_80_even_round_8
	com r22
	com r23
	/* Return: 4 cycles */
	ret
.size present_80_encrypt_8_words, . - present_80_encrypt_8_words

/*
 * A subroutine.
 * Takes r16, r17, r18, r19.
 * Gives r16, r17, r18, r19.
 */
.section .text.present_80_unslice_2n3n4n501_part,"ax",%progbits
.balign 2
.type present_80_unslice_2n3n4n501_part, %function
present_80_unslice_2n3n4n501_part:
	/* Slicing: 48 cycles */
	mov r23, r16
	lsr r23
	eor r23, r17
	andi r23, 0x55
	eor r17, r23
	lsl r23
	eor r23, r16
	mov r16, r18
	lsr r16
	eor r16, r19
	andi r16, 0x55
	eor r19, r16
	lsl r16
	eor r18, r16
	mov r16, r23
	lsr r16
	lsr r16
	eor r16, r18
	andi r16, 0x33
	eor r18, r16
	lsl r16
	lsl r16
	eor r16, r23
	mov r23, r17
	lsr r23
	lsr r23
	eor r23, r19
	andi r23, 0x33
	eor r19, r23
	lsl r23
	lsl r23
	eor r17, r23
	mov r23, r16
	swap r23
	eor r23, r17
	andi r23, 0xf
	eor r17, r23
	swap r23
	eor r23, r16
	mov r30, r18
	swap r30
	eor r30, r19
	andi r30, 0xf
	eor r19, r30
	swap r30
	eor r18, r30
	mov r16, r19
	mov r19, r23
	/* Return: 4 cycles */
	ret
.size present_80_unslice_2n3n4n501_part, . - present_80_unslice_2n3n4n501_part

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r26, r27.
 */
.section .text.present_80_write,"ax",%progbits
.balign 2
.type present_80_write, %function
present_80_write:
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
.size present_80_write, . - present_80_write

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 */
.section .text.present_80_inverse_even_round_8,"ax",%progbits
.balign 2
.type present_80_inverse_even_round_8, %function
present_80_inverse_even_round_8:
	/* addRoundKey: 24 cycles */
	ld r26, -Z
	eor r23, r26
	ld r25, -Z
	eor r25, r22
	ld r26, -Z
	eor r21, r26
	ld r26, -Z
	eor r20, r26
	ld r22, -Z
	eor r22, r19
	ld r24, -Z
	eor r24, r18
	ld r18, -Z
	eor r17, r18
	ld r19, -Z
	eor r19, r16
	/* pLayer: 28 cycles */
	mov r16, r19
	swap r16
	eor r16, r24
	andi r16, 0xf
	eor r24, r16
	swap r16
	eor r19, r16
	mov r26, r17
	swap r26
	eor r26, r22
	andi r26, 0xf
	eor r22, r26
	swap r26
	eor r26, r17
	mov r18, r20
	swap r18
	eor r18, r25
	andi r18, 0xf
	eor r25, r18
	swap r18
	eor r20, r18
	mov r17, r21
	swap r17
	eor r17, r23
	andi r17, 0xf
	eor r23, r17
	swap r17
	eor r21, r17
	/* sBoxLayer: 31 cycles */
	eor r24, r22
	eor r25, r23
	movw r16, r24
	and r16, r22
	and r17, r23
	eor r26, r16
	eor r21, r17
	mov r16, r26
	mov r17, r21
	eor r16, r19
	eor r17, r20
	eor r19, r24
	eor r20, r25
	and r24, r16
	and r25, r17
	eor r22, r24
	eor r23, r25
	mov r18, r22
	mov r24, r23
	and r18, r26
	and r24, r21
	eor r26, r22
	eor r21, r23
	eor r18, r19
	eor r24, r20
	and r19, r26
	and r20, r21
	eor r26, r18
	eor r21, r24
	eor r22, r19
	eor r23, r20
	/* addRoundKey: 24 cycles */
	ld r25, -Z
	eor r23, r25
	ld r25, -Z
	eor r22, r25
	ld r25, -Z
	eor r21, r25
	ld r20, -Z
	eor r20, r26
	ld r19, -Z
	eor r19, r24
	ld r26, -Z
	eor r18, r26
	ld r26, -Z
	eor r17, r26
	ld r24, -Z
	eor r16, r24
	/* Return: 4 cycles */
	ret
.size present_80_inverse_even_round_8, . - present_80_inverse_even_round_8

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 */
.section .text.present_80_decrypt_8_words,"ax",%progbits
.balign 2
.type present_80_decrypt_8_words, %function
present_80_decrypt_8_words:
	/* Slicing: 13 cycles */
	com r22
	com r23
	adiw r30, 63
	adiw r30, 63
	adiw r30, 63
	adiw r30, 63
	adiw r30, 4
	ldi r27, 0xf
.Lpresent_80_decrypt_8_words_0:
	/* Slicing: 3 cycles */
	rcall present_80_inverse_even_round_8
	/* pLayer: 64 cycles */
	mov r25, r16
	lsr r25
	eor r25, r18
	andi r25, 0x55
	eor r18, r25
	lsl r25
	eor r25, r16
	mov r16, r17
	lsr r16
	eor r16, r19
	andi r16, 0x55
	eor r19, r16
	lsl r16
	eor r16, r17
	mov r17, r20
	lsr r17
	eor r17, r22
	andi r17, 0x55
	eor r22, r17
	lsl r17
	eor r20, r17
	mov r17, r21
	lsr r17
	eor r17, r23
	andi r17, 0x55
	eor r23, r17
	lsl r17
	eor r21, r17
	mov r24, r25
	lsr r24
	lsr r24
	eor r24, r20
	andi r24, 0x33
	eor r20, r24
	lsl r24
	lsl r24
	eor r25, r24
	mov r26, r16
	lsr r26
	lsr r26
	eor r26, r21
	andi r26, 0x33
	eor r21, r26
	lsl r26
	lsl r26
	eor r26, r16
	mov r24, r18
	lsr r24
	lsr r24
	eor r24, r22
	andi r24, 0x33
	eor r22, r24
	lsl r24
	lsl r24
	eor r18, r24
	mov r24, r19
	lsr r24
	lsr r24
	eor r24, r23
	andi r24, 0x33
	eor r23, r24
	lsl r24
	lsl r24
	eor r19, r24
	/* sBoxLayer: 29 cycles */
	eor r18, r22
	eor r19, r23
	movw r16, r18
	and r16, r22
	and r17, r23
	eor r20, r16
	eor r21, r17
	movw r16, r20
	eor r16, r25
	eor r17, r26
	eor r25, r18
	eor r26, r19
	and r18, r16
	and r19, r17
	eor r22, r18
	eor r23, r19
	movw r18, r22
	and r18, r20
	and r19, r21
	eor r20, r22
	eor r21, r23
	eor r18, r25
	eor r19, r26
	and r25, r20
	and r26, r21
	eor r20, r18
	eor r21, r19
	eor r22, r25
	eor r23, r26
	dec r27
	breq .Lpresent_80_decrypt_8_words_on0
	rjmp .Lpresent_80_decrypt_8_words_0
.Lpresent_80_decrypt_8_words_on0:
	/* sBoxLayer: 12 cycles */
	rcall present_80_inverse_even_round_8
	ldi r26, 0x33
	eor r16, r26
	eor r17, r26
	eor r18, r26
	eor r19, r26
	eor r20, r26
	eor r21, r26
	eor r22, r26
	eor r23, r26
	/* Return: 4 cycles */
	ret
.size present_80_decrypt_8_words, . - present_80_decrypt_8_words

/*
 * A subroutine.
 * Takes r16, r17, r18, r19.
 * Gives r16, r17, r18, r19.
 */
.section .text.present_80_unslice_n4n52n301_part,"ax",%progbits
.balign 2
.type present_80_unslice_n4n52n301_part, %function
present_80_unslice_n4n52n301_part:
	/* Slicing: 35 cycles */
	mov r22, r16
	lsr r22
	eor r22, r17
	andi r22, 0x55
	eor r17, r22
	lsl r22
	eor r22, r16
	mov r16, r18
	lsr r16
	eor r16, r19
	andi r16, 0x55
	eor r19, r16
	lsl r16
	eor r16, r18
	mov r18, r22
	lsr r18
	lsr r18
	eor r18, r16
	andi r18, 0x33
	eor r16, r18
	lsl r18
	lsl r18
	eor r22, r18
	mov r18, r17
	lsr r18
	lsr r18
	eor r18, r19
	andi r18, 0x33
	eor r19, r18
	lsl r18
	lsl r18
	eor r18, r17
	mov r17, r16
	mov r16, r19
	mov r19, r22
	/* Return: 4 cycles */
	ret
.size present_80_unslice_n4n52n301_part, . - present_80_unslice_n4n52n301_part
