/*
 * PRESENT-80 for avr: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: 8-bit slices, loops over bytes, 7 shared subroutines. No branch and no address depends on key
 *     or data.
 * Written by: slicesmith cipher present-80 --isa avr --max-flash 2160 --max-ram 448 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = (a >> 1) | (b << 7)' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith sbox present --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith word 'y = a << 7' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith sbox 0x0,0x7,0x6,0xd,0x5,0xa,0x9,0x4,0xb,0xe,0xc,0x3,0x2,0x1,0xf,0x8 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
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
	/* Entry: 17 cycles */
	push r29
	push r28
	push r17
	push r16
	push r13
	push r12
	push r3
	push r2
	movw r26, r22
	/* Key schedule: 23 cycles */
	ldi r16, 1
	ldi r21, 0x20
	ld r19, X+
	ld r18, X+
	ld r3, X+
	ld r2, X+
	ld r29, X+
	ld r28, X+
	ld r1, X+
	ld r23, X+
	ld r17, X+
	ld r31, X+
	movw r26, r24
.Lpresent_80_set_key_1:
	mov r12, r1
	movw r0, r28
	/* Key schedule: 21 cycles */
	st X+, r19
	st X+, r18
	st X+, r3
	st X+, r2
	st X+, r1
	st X+, r0
	st X+, r12
	st X+, r23
	ldi r20, 3
	movw r28, r2
	movw r2, r18
	mov r18, r31
	mov r31, r23
.Lpresent_80_set_key_0:
	mov r13, r31
	/* Key schedule: 29 cycles */
	movw r30, r12
	asr r30
	ror r31
	mov r30, r0
	asr r30
	ror r12
	mov r30, r1
	asr r30
	ror r0
	mov r30, r28
	asr r30
	ror r1
	mov r23, r29
	asr r23
	ror r28
	mov r30, r2
	asr r30
	ror r29
	mov r30, r3
	asr r30
	ror r2
	mov r19, r18
	asr r19
	ror r3
	mov r19, r17
	asr r19
	ror r18
	asr r13
	ror r17
	dec r20
	brne .Lpresent_80_set_key_0
	/* Key schedule: 43 cycles */
	mov r19, r17
	lsr r19
	mov r13, r19
	lsr r13
	mov r30, r13
	lsr r30
	eor r19, r13
	mov r22, r19
	or r22, r30
	com r19
	eor r22, r13
	or r13, r19
	eor r13, r17
	eor r30, r13
	eor r19, r30
	eor r30, r22
	mov r20, r17
	and r20, r30
	eor r20, r22
	eor r30, r20
	or r22, r19
	eor r22, r13
	andi r30, 0x10
	lsl r30
	andi r22, 0x10
	or r30, r22
	lsl r30
	andi r20, 0x10
	or r30, r20
	lsl r30
	andi r19, 0x10
	or r19, r30
	andi r17, 0xf
	or r19, r17
	mov r30, r16
	asr r30
	ldi r17, 1
	ror r17
	eor r17, r12
	mov r23, r16
	lsr r23
	eor r23, r0
	subi r16, 0xff
	dec r21
	breq .Lpresent_80_set_key_on1
	rjmp .Lpresent_80_set_key_1
.Lpresent_80_set_key_on1:
	/* Key schedule: 5 cycles */
	ldi r27, 0x10
	ldi r28, 0x33
	ldi r29, 0xcc
	movw r2, r28
	movw r28, r24
.Lpresent_80_set_key_2:
	/* Key schedule: 16 cycles */
	ld r16, Y+
	ld r17, Y+
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	/* Slicing: 4 cycles */
	call present_80_slice_n4n52n301
	/* Key schedule: 42 cycles */
	eor r16, r2
	eor r17, r2
	eor r18, r2
	eor r19, r2
	eor r20, r2
	eor r21, r2
	eor r22, r3
	eor r23, r3
	sbiw r28, 8
	st Y+, r16
	st Y+, r17
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r22
	st Y+, r23
	ld r16, Y+
	ld r17, Y+
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	/* Slicing: 4 cycles */
	call present_80_slice_2n3n4n501
	/* Key schedule: 22 cycles */
	com r16
	com r18
	com r20
	com r23
	sbiw r28, 8
	st Y+, r16
	st Y+, r17
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r22
	st Y+, r23
	dec r27
	brne .Lpresent_80_set_key_2
	/* Return: 21 cycles */
	clr r1
	pop r2
	pop r3
	pop r12
	pop r13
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
	/* Entry: 34 cycles */
	push r29
	push r28
	push r17
	push r16
	push r14
	push r12
	push r10
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	mov r26, r22
	mov r29, r21
	movw r30, r18
	sbiw r30, 0
	brne .Lpresent_80_cbc_encrypt_on0
	rjmp .Lpresent_80_cbc_encrypt_end
.Lpresent_80_cbc_encrypt_on0:
	/* Mode: 12 cycles */
	mov r27, r23
	mov r28, r20
	call present_80_read
	mov r7, r25
	mov r25, r31
	mov r14, r21
	movw r2, r26
	movw r26, r28
	mov r28, r16
	/* Slicing: 1 cycle */
	ldi r29, 0x33
	/* Mode: 6 cycles */
	mov r31, r3
	mov r6, r24
	mov r0, r20
	mov r3, r22
	mov r4, r23
	mov r24, r30
.Lpresent_80_cbc_encrypt_1:
	mov r30, r19
	mov r10, r24
	mov r24, r17
	mov r12, r25
	mov r25, r18
	/* Mode: 12 cycles */
	call present_80_read
	eor r16, r28
	eor r17, r24
	eor r18, r25
	eor r19, r30
	eor r20, r0
	eor r21, r14
	eor r22, r3
	eor r23, r4
	/* Slicing: 18 cycles */
	call present_80_slice_n4n52n301
	mov r5, r27
	eor r16, r29
	eor r17, r29
	eor r18, r29
	eor r19, r29
	eor r20, r29
	eor r21, r29
	eor r22, r29
	eor r23, r29
	ldi r28, 0xf
	mov r14, r26
	movw r24, r16
	movw r16, r22
	movw r26, r6
.Lpresent_80_cbc_encrypt_0:
	movw r22, r16
	movw r16, r24
	/* Slicing: 4 cycles */
	call present_80_even_round_8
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
	eor r25, r19
	eor r22, r16
	eor r23, r17
	/* pLayer: 64 cycles */
	mov r19, r20
	lsr r19
	eor r19, r22
	andi r19, 0x55
	eor r22, r19
	lsl r19
	eor r19, r20
	mov r30, r21
	lsr r30
	eor r30, r23
	andi r30, 0x55
	eor r23, r30
	lsl r30
	eor r30, r21
	mov r20, r18
	lsr r20
	eor r20, r16
	andi r20, 0x55
	eor r16, r20
	lsl r20
	eor r20, r18
	mov r21, r25
	lsr r21
	eor r21, r17
	andi r21, 0x55
	eor r17, r21
	lsl r21
	eor r21, r25
	mov r24, r19
	lsr r24
	lsr r24
	eor r24, r20
	andi r24, 0x33
	eor r20, r24
	lsl r24
	lsl r24
	eor r24, r19
	mov r25, r30
	lsr r25
	lsr r25
	eor r25, r21
	andi r25, 0x33
	eor r21, r25
	lsl r25
	lsl r25
	eor r25, r30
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
	dec r28
	breq .Lpresent_80_cbc_encrypt_on1
	rjmp .Lpresent_80_cbc_encrypt_0
.Lpresent_80_cbc_encrypt_on1:
	/* pLayer: 13 cycles */
	movw r22, r16
	movw r16, r24
	call present_80_even_round_8
	mov r0, r17
	mov r17, r18
	mov r3, r19
	mov r18, r20
	mov r19, r22
	com r19
	com r23
	/* Slicing: 22 cycles */
	call present_80_unslice_2n3n4n501_part
	mov r24, r10
	mov r27, r5
	mov r4, r19
	mov r25, r16
	mov r16, r0
	mov r0, r25
	mov r19, r23
	mov r25, r12
	mov r26, r14
	mov r14, r17
	mov r17, r3
	mov r3, r18
	mov r18, r21
	call present_80_unslice_2n3n4n501_part
	mov r28, r16
	/* Mode: 18 cycles */
	sbiw r26, 8
	st X+, r28
	st X+, r17
	st X+, r18
	st X+, r19
	st X+, r0
	st X+, r14
	st X+, r3
	st X+, r4
	sbiw r24, 1
	breq .Lpresent_80_cbc_encrypt_on2
	rjmp .Lpresent_80_cbc_encrypt_1
.Lpresent_80_cbc_encrypt_on2:
	/* Mode: 19 cycles */
	mov r30, r2
	sbiw r30, 8
	st Z+, r28
	st Z+, r17
	st Z+, r18
	st Z+, r19
	st Z+, r0
	st Z+, r14
	st Z+, r3
	st Z+, r4
.Lpresent_80_cbc_encrypt_end:
	/* Return: 30 cycles */
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r10
	pop r12
	pop r14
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
	/* Entry: 31 cycles */
	push r29
	push r28
	push r17
	push r16
	push r13
	push r11
	push r10
	push r7
	push r6
	push r3
	push r2
	movw r2, r24
	movw r10, r22
	movw r26, r20
	movw r24, r18
	sbiw r24, 0
	brne .Lpresent_80_cbc_decrypt_on0
	rjmp .Lpresent_80_cbc_decrypt_end
.Lpresent_80_cbc_decrypt_on0:
	/* sBoxLayer: 1 cycle */
	ldi r18, 0x33
	/* Entry: 1 cycle */
	mov r13, r18
.Lpresent_80_cbc_decrypt_2:
	/* Mode: 4 cycles */
	call present_80_read
	/* Slicing: 20 cycles */
	mov r6, r26
	call present_80_slice_2n3n4n501
	mov r7, r27
	com r22
	com r23
	movw r26, r2
	adiw r26, 63
	adiw r26, 63
	adiw r26, 63
	adiw r26, 63
	adiw r26, 4
	ldi r28, 0xf
.Lpresent_80_cbc_decrypt_0:
	/* Slicing: 4 cycles */
	call present_80_inverse_even_round_8
	/* pLayer: 64 cycles */
	mov r29, r16
	lsr r29
	eor r29, r18
	andi r29, 0x55
	eor r18, r29
	lsl r29
	eor r16, r29
	mov r29, r17
	lsr r29
	eor r29, r19
	andi r29, 0x55
	eor r19, r29
	lsl r29
	eor r29, r17
	mov r30, r20
	lsr r30
	eor r30, r22
	andi r30, 0x55
	eor r22, r30
	lsl r30
	eor r20, r30
	mov r30, r21
	lsr r30
	eor r30, r23
	andi r30, 0x55
	eor r23, r30
	lsl r30
	eor r21, r30
	mov r31, r16
	lsr r31
	lsr r31
	eor r31, r20
	andi r31, 0x33
	eor r20, r31
	lsl r31
	lsl r31
	eor r31, r16
	mov r17, r29
	lsr r17
	lsr r17
	eor r17, r21
	andi r17, 0x33
	eor r21, r17
	lsl r17
	lsl r17
	eor r29, r17
	mov r16, r18
	lsr r16
	lsr r16
	eor r16, r22
	andi r16, 0x33
	eor r22, r16
	lsl r16
	lsl r16
	eor r18, r16
	mov r16, r19
	lsr r16
	lsr r16
	eor r16, r23
	andi r16, 0x33
	eor r23, r16
	lsl r16
	lsl r16
	eor r19, r16
	/* sBoxLayer: 29 cycles */
	eor r18, r22
	eor r19, r23
	movw r16, r18
	and r16, r22
	and r17, r23
	eor r20, r16
	eor r21, r17
	movw r16, r20
	eor r16, r31
	eor r17, r29
	eor r31, r18
	eor r29, r19
	and r18, r16
	and r19, r17
	eor r22, r18
	eor r23, r19
	movw r18, r22
	and r18, r20
	and r19, r21
	eor r20, r22
	eor r21, r23
	eor r18, r31
	eor r19, r29
	and r31, r20
	and r29, r21
	eor r20, r18
	eor r21, r19
	eor r22, r31
	eor r23, r29
	dec r28
	breq .Lpresent_80_cbc_decrypt_on1
	rjmp .Lpresent_80_cbc_decrypt_0
.Lpresent_80_cbc_decrypt_on1:
	/* sBoxLayer: 14 cycles */
	call present_80_inverse_even_round_8
	mov r26, r17
	mov r17, r18
	eor r16, r13
	eor r26, r13
	eor r17, r13
	eor r19, r13
	eor r20, r13
	eor r21, r13
	eor r22, r13
	eor r23, r13
	/* Slicing: 21 cycles */
	mov r18, r20
	mov r27, r19
	mov r19, r22
	call present_80_unslice_n4n52n301_part
	mov r20, r19
	mov r19, r23
	mov r23, r17
	mov r22, r18
	mov r18, r21
	mov r21, r22
	mov r17, r27
	mov r27, r7
	mov r30, r16
	mov r16, r26
	call present_80_unslice_n4n52n301_part
	/* Mode: 5 cycles */
	mov r26, r6
	sbiw r26, 8
	ldi r31, 8
	movw r28, r10
.Lpresent_80_cbc_decrypt_1:
	mov r22, r20
	mov r20, r16
	mov r16, r30
	mov r30, r17
	mov r17, r23
	mov r23, r18
	mov r18, r21
	mov r21, r19
	mov r19, r22
	/* Mode: 10 cycles */
	ldd r7, Y+0
	eor r7, r20
	ld r6, X
	st Y+, r6
	st X+, r7
	mov r20, r19
	dec r31
	brne .Lpresent_80_cbc_decrypt_1
	sbiw r24, 1
	breq .Lpresent_80_cbc_decrypt_on3
	rjmp .Lpresent_80_cbc_decrypt_2
.Lpresent_80_cbc_decrypt_on3:
.Lpresent_80_cbc_decrypt_end:
	/* Return: 26 cycles */
	pop r2
	pop r3
	pop r6
	pop r7
	pop r10
	pop r11
	pop r13
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size present_80_cbc_decrypt, . - present_80_cbc_decrypt

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.present_80_slice_n4n52n301,"ax",%progbits
.balign 2
.type present_80_slice_n4n52n301, %function
present_80_slice_n4n52n301:
	/* Slicing: 73 cycles */
	mov r25, r21
	mov r30, r23
	mov r23, r16
	mov r16, r30
	mov r21, r18
	lsr r21
	eor r21, r23
	andi r21, 0x55
	eor r23, r21
	lsl r21
	eor r21, r18
	mov r30, r22
	lsr r30
	eor r30, r20
	andi r30, 0x55
	eor r20, r30
	lsl r30
	eor r30, r22
	mov r18, r30
	lsr r18
	lsr r18
	eor r18, r21
	andi r18, 0x33
	eor r21, r18
	lsl r18
	lsl r18
	eor r30, r18
	mov r18, r20
	lsr r18
	lsr r18
	eor r18, r23
	andi r18, 0x33
	eor r23, r18
	lsl r18
	lsl r18
	eor r20, r18
	mov r18, r19
	lsr r18
	eor r18, r17
	andi r18, 0x55
	eor r17, r18
	lsl r18
	eor r19, r18
	mov r18, r16
	lsr r18
	eor r18, r25
	andi r18, 0x55
	eor r25, r18
	lsl r18
	eor r18, r16
	mov r16, r18
	lsr r16
	lsr r16
	eor r16, r19
	andi r16, 0x33
	eor r19, r16
	lsl r16
	lsl r16
	eor r16, r18
	mov r18, r25
	lsr r18
	lsr r18
	eor r18, r17
	andi r18, 0x33
	eor r17, r18
	lsl r18
	lsl r18
	eor r18, r25
	mov r22, r17
	mov r17, r30
	mov r25, r19
	mov r19, r20
	mov r20, r25
	/* Return: 4 cycles */
	ret
.size present_80_slice_n4n52n301, . - present_80_slice_n4n52n301

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.present_80_slice_2n3n4n501,"ax",%progbits
.balign 2
.type present_80_slice_2n3n4n501, %function
present_80_slice_2n3n4n501:
	/* Slicing: 98 cycles */
	movw r30, r18
	mov r19, r17
	lsr r19
	lsr r19
	eor r19, r16
	andi r19, 0x33
	eor r16, r19
	lsl r19
	lsl r19
	eor r19, r17
	mov r17, r31
	lsr r17
	lsr r17
	eor r17, r30
	andi r17, 0x33
	eor r30, r17
	lsl r17
	lsl r17
	eor r17, r31
	mov r18, r17
	swap r18
	eor r18, r19
	andi r18, 0xf
	eor r19, r18
	swap r18
	eor r17, r18
	mov r26, r30
	swap r26
	eor r26, r16
	andi r26, 0xf
	eor r16, r26
	swap r26
	eor r30, r26
	mov r31, r17
	lsr r31
	eor r31, r19
	andi r31, 0x55
	eor r19, r31
	lsl r31
	eor r17, r31
	mov r31, r30
	lsr r31
	eor r31, r16
	andi r31, 0x55
	eor r16, r31
	lsl r31
	eor r31, r30
	mov r18, r21
	lsr r18
	lsr r18
	eor r18, r20
	andi r18, 0x33
	eor r20, r18
	lsl r18
	lsl r18
	eor r18, r21
	mov r26, r23
	lsr r26
	lsr r26
	eor r26, r22
	andi r26, 0x33
	eor r22, r26
	lsl r26
	lsl r26
	eor r26, r23
	mov r30, r26
	swap r30
	eor r30, r18
	andi r30, 0xf
	eor r18, r30
	swap r30
	eor r26, r30
	mov r23, r22
	swap r23
	eor r23, r20
	andi r23, 0xf
	eor r20, r23
	swap r23
	eor r23, r22
	mov r21, r26
	lsr r21
	eor r21, r18
	andi r21, 0x55
	eor r18, r21
	lsl r21
	eor r26, r21
	mov r30, r23
	lsr r30
	eor r30, r20
	andi r30, 0x55
	eor r20, r30
	lsl r30
	eor r30, r23
	mov r21, r31
	mov r22, r20
	mov r20, r30
	mov r23, r16
	mov r16, r26
	/* Return: 4 cycles */
	ret
.size present_80_slice_2n3n4n501, . - present_80_slice_2n3n4n501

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
	ld r24, X+
	eor r24, r16
	ld r0, X+
	eor r0, r17
	ld r17, X+
	eor r17, r18
	ld r16, X+
	eor r19, r16
	ld r16, X+
	eor r16, r20
	ld r18, X+
	eor r18, r21
	ld r21, X+
	eor r22, r21
	ld r20, X+
	eor r23, r20
	/* sBoxLayer: 27 cycles */
	eor r16, r17
	eor r18, r19
	movw r20, r22
	or r20, r16
	or r21, r18
	eor r20, r17
	eor r21, r19
	and r17, r16
	and r19, r18
	eor r17, r24
	eor r19, r0
	eor r22, r17
	eor r23, r19
	eor r16, r22
	eor r18, r23
	eor r22, r20
	eor r23, r21
	or r24, r22
	or r0, r23
	eor r24, r20
	eor r0, r21
	and r20, r16
	and r21, r18
	eor r17, r20
	eor r21, r19
	eor r22, r24
	eor r23, r0
	/* pLayer: 28 cycles */
	mov r19, r16
	swap r19
	eor r19, r22
	andi r19, 0xf
	eor r22, r19
	swap r19
	eor r16, r19
	mov r20, r18
	swap r20
	eor r20, r23
	andi r20, 0xf
	eor r23, r20
	swap r20
	eor r20, r18
	mov r18, r17
	swap r18
	eor r18, r24
	andi r18, 0xf
	eor r24, r18
	swap r18
	eor r18, r17
	mov r17, r21
	swap r17
	eor r17, r0
	andi r17, 0xf
	eor r0, r17
	swap r17
	eor r21, r17
	/* addRoundKey: 24 cycles */
	ld r19, X+
	eor r16, r19
	ld r17, X+
	eor r17, r18
	ld r18, X+
	eor r18, r22
	ld r19, X+
	eor r19, r24
	ld r24, X+
	eor r20, r24
	ld r24, X+
	eor r21, r24
	ld r22, X+
	eor r22, r23
	ld r23, X+
	eor r23, r0
	/* Return: 4 cycles */
	ret
.size present_80_even_round_8, . - present_80_even_round_8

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
	mov r30, r16
	lsr r30
	eor r30, r17
	andi r30, 0x55
	eor r17, r30
	lsl r30
	eor r30, r16
	mov r16, r18
	lsr r16
	eor r16, r19
	andi r16, 0x55
	eor r19, r16
	lsl r16
	eor r18, r16
	mov r16, r30
	lsr r16
	lsr r16
	eor r16, r18
	andi r16, 0x33
	eor r18, r16
	lsl r16
	lsl r16
	eor r16, r30
	mov r30, r17
	lsr r30
	lsr r30
	eor r30, r19
	andi r30, 0x33
	eor r19, r30
	lsl r30
	lsl r30
	eor r17, r30
	mov r30, r16
	swap r30
	eor r30, r17
	andi r30, 0xf
	eor r17, r30
	swap r30
	eor r30, r16
	mov r16, r18
	swap r16
	eor r16, r19
	andi r16, 0xf
	eor r19, r16
	swap r16
	eor r18, r16
	mov r16, r19
	mov r19, r30
	/* Return: 4 cycles */
	ret
.size present_80_unslice_2n3n4n501_part, . - present_80_unslice_2n3n4n501_part

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.present_80_inverse_even_round_8,"ax",%progbits
.balign 2
.type present_80_inverse_even_round_8, %function
present_80_inverse_even_round_8:
	/* addRoundKey: 24 cycles */
	ld r0, -X
	eor r23, r0
	ld r31, -X
	eor r31, r22
	ld r0, -X
	eor r21, r0
	ld r0, -X
	eor r0, r20
	ld r22, -X
	eor r22, r19
	ld r30, -X
	eor r30, r18
	ld r19, -X
	eor r17, r19
	ld r18, -X
	eor r18, r16
	/* pLayer: 28 cycles */
	mov r19, r18
	swap r19
	eor r19, r30
	andi r19, 0xf
	eor r30, r19
	swap r19
	eor r19, r18
	mov r20, r17
	swap r20
	eor r20, r22
	andi r20, 0xf
	eor r22, r20
	swap r20
	eor r20, r17
	mov r18, r0
	swap r18
	eor r18, r31
	andi r18, 0xf
	eor r31, r18
	swap r18
	eor r0, r18
	mov r17, r21
	swap r17
	eor r17, r23
	andi r17, 0xf
	eor r23, r17
	swap r17
	eor r21, r17
	/* sBoxLayer: 29 cycles */
	eor r30, r22
	eor r31, r23
	movw r16, r30
	and r16, r22
	and r17, r23
	eor r20, r16
	eor r21, r17
	movw r16, r20
	eor r16, r19
	eor r17, r0
	eor r19, r30
	eor r0, r31
	and r30, r16
	and r31, r17
	eor r22, r30
	eor r23, r31
	movw r30, r22
	and r30, r20
	and r31, r21
	eor r20, r22
	eor r21, r23
	eor r30, r19
	eor r31, r0
	and r19, r20
	and r0, r21
	eor r20, r30
	eor r21, r31
	eor r22, r19
	eor r23, r0
	/* addRoundKey: 24 cycles */
	ld r19, -X
	eor r23, r19
	ld r0, -X
	eor r22, r0
	ld r0, -X
	eor r21, r0
	ld r19, -X
	eor r20, r19
	ld r19, -X
	eor r19, r31
	ld r18, -X
	eor r18, r30
	ld r31, -X
	eor r17, r31
	ld r30, -X
	eor r16, r30
	/* Return: 4 cycles */
	ret
.size present_80_inverse_even_round_8, . - present_80_inverse_even_round_8

/*
 * A subroutine.
 * Takes r16, r17, r18, r19.
 * Gives r16, r17, r18, r19.
 */
.section .text.present_80_unslice_n4n52n301_part,"ax",%progbits
.balign 2
.type present_80_unslice_n4n52n301_part, %function
present_80_unslice_n4n52n301_part:
	/* Slicing: 36 cycles */
	mov r31, r16
	lsr r31
	eor r31, r17
	andi r31, 0x55
	eor r17, r31
	lsl r31
	eor r16, r31
	mov r31, r18
	lsr r31
	eor r31, r19
	andi r31, 0x55
	eor r19, r31
	lsl r31
	eor r31, r18
	mov r18, r16
	lsr r18
	lsr r18
	eor r18, r31
	andi r18, 0x33
	eor r31, r18
	lsl r18
	lsl r18
	eor r16, r18
	mov r18, r17
	lsr r18
	lsr r18
	eor r18, r19
	andi r18, 0x33
	eor r19, r18
	lsl r18
	lsl r18
	eor r18, r17
	mov r17, r31
	eor r16, r19
	eor r19, r16
	eor r16, r19
	/* Return: 4 cycles */
	ret
.size present_80_unslice_n4n52n301_part, . - present_80_unslice_n4n52n301_part
