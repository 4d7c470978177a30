/*
 * PRINCE for avr25: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: two rows a word, loops over bytes, 7 shared subroutines. No branch and no address depends on
 *     key or data.
 * Written by: slicesmith cipher prince --isa avr25
 *
 * Its kernels were found by:
 * slicesmith sbox prince --isa avr25 --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr25 --outputs any --seed
 *     0 --steps 400000 --width 8 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr25 --outputs any
 *     --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr25 --outputs any --seed
 *     0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = (a >> 1) | (b << 7)' --isa avr25 --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith word 'y = a >> 7' --isa avr25 --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith linear
 *     '1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000000010001000;0100010000000100;0010001000000010;0001000000010001;0000100010001000;0100010001000000;0010001000100000;0000000100010001'
 *     --isa avr25 --outputs any --packed --seed 0 --steps 400000 --fresh
 * slicesmith linear
 *     '1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000000010001000;0100010000000100;0010001000000010;0001000000010001;0000100010001000;0100010001000000;0010001000100000;0000000100010001'
 *     --isa avr25 --outputs any --packed --seed 0 --steps 400000 --fresh
 * slicesmith linear
 *     '1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000100010000000;0100000001000100;0010000000100010;0001000100010000;0000100010001000;0100010001000000;0010001000100000;0000000100010001;1000000010001000;0100010000000100;0010001000000010;0001000000010001'
 *     --isa avr25 --outputs any --packed --seed 0 --steps 400000 --fresh
 * slicesmith linear
 *     '1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000100000001000;0000010001000100;0000001000100010;0001000100000001;0000100010001000;0100010001000000;0010001000100000;0000000100010001;1000000010001000;0100010000000100;0010001000000010;0001000000010001'
 *     --isa avr25 --outputs any --packed --seed 0 --steps 400000 --fresh
 * slicesmith linear '10000000;01000000;00100000;00010000;00000010;00000001;00001000;00000100' --isa avr25
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear '01000000;00100000;00010000;10000000;00000001;00001000;00000100;00000010' --isa avr25
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0xb,0x9,0x4,0xf,0x3,0x1,0x5,0xa,0x8,0xd,0xc,0xe,0x2,0x6,0x7 --output-bits 4 --isa
 *     avr25 --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith linear '00010000;10000000;01000000;00100000;00000100;00000010;00000001;00001000' --isa avr25
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a + b' --isa avr25 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */

/*
 * void prince_set_key(prince_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.prince_set_key,"ax",%progbits
.balign 2
.global prince_set_key
.type prince_set_key, %function
prince_set_key:
	/* Entry: 17 cycles */
	push r29
	push r28
	push r17
	push r16
	push r10
	push r6
	push r5
	push r4
	movw r26, r22
	/* Key schedule: 20 cycles */
	ldi r28, lo8(prince_constants)
	ldi r29, hi8(prince_constants)
	adiw r26, 8
	ld r16, X+
	ld r17, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	/* Slicing: 4 cycles */
	rcall prince_slice_453n201
	mov r6, r19
	/* Key schedule: 3 cycles */
	ldi r19, 0xc
	movw r30, r28
	movw r28, r24
.Lprince_set_key_0:
	/* Key schedule: 48 cycles */
	lpm r10, Z+
	eor r10, r16
	st Y+, r10
	lpm r1, Z+
	eor r1, r17
	st Y+, r1
	lpm r4, Z+
	eor r4, r18
	st Y+, r4
	lpm r25, Z+
	eor r25, r6
	st Y+, r25
	lpm r0, Z+
	eor r0, r20
	st Y+, r0
	lpm r24, Z+
	eor r24, r21
	st Y+, r24
	lpm r4, Z+
	eor r4, r22
	st Y+, r4
	lpm r4, Z+
	eor r4, r23
	st Y+, r4
	dec r19
	brne .Lprince_set_key_0
	/* Key schedule: 25 cycles */
	sbiw r26, 16
	sbiw r28, 63
	sbiw r28, 33
	ldi r24, 2
	ld r21, X+
	ld r31, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r0, X+
	ld r1, X+
	ld r5, X+
	mov r16, r21
	mov r21, r0
.Lprince_set_key_1:
	mov r10, r31
	mov r4, r1
	/* Slicing: 48 cycles */
	mov r17, r10
	movw r22, r4
	mov r25, r16
	movw r0, r18
	movw r26, r20
	rcall prince_slice_453n201
	ldd r6, Y+0
	eor r6, r16
	st Y+, r6
	ldd r30, Y+0
	eor r17, r30
	st Y+, r17
	ldd r30, Y+0
	eor r30, r18
	st Y+, r30
	ldd r16, Y+0
	eor r16, r19
	st Y+, r16
	ldd r16, Y+0
	eor r20, r16
	st Y+, r20
	ldd r6, Y+0
	eor r21, r6
	st Y+, r21
	ldd r31, Y+0
	eor r31, r22
	st Y+, r31
	ldd r22, Y+0
	eor r22, r23
	st Y+, r22
	/* Key schedule: 31 cycles */
	mov r21, r5
	mov r16, r25
	asr r21
	ror r16
	mov r18, r25
	mov r31, r10
	asr r18
	ror r31
	asr r10
	movw r18, r0
	ror r18
	asr r0
	ror r19
	asr r1
	movw r20, r26
	ror r20
	asr r26
	ror r21
	asr r27
	mov r1, r4
	ror r1
	asr r4
	ror r5
	lsl r25
	rol r25
	andi r25, 1
	eor r5, r25
	adiw r28, 63
	adiw r28, 17
	dec r24
	brne .Lprince_set_key_1
	/* Return: 21 cycles */
	clr r1
	pop r4
	pop r5
	pop r6
	pop r10
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size prince_set_key, . - prince_set_key

/*
 * void prince_encrypt(const prince_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.prince_encrypt,"ax",%progbits
.balign 2
.global prince_encrypt
.type prince_encrypt, %function
prince_encrypt:
	/* Entry: 16 cycles */
	push r29
	push r28
	push r17
	push r16
	push r14
	push r9
	push r8
	push r3
	/* Mode: 4 cycles */
	movw r26, r22
	rcall prince_read
	/* Slicing: 41 cycles */
	rcall prince_slice_453n201
	movw r30, r24
	clr r24
	clr r25
	movw r28, r26
	rcall prince_core
	mov r24, r17
	mov r17, r18
	mov r18, r24
	mov r24, r21
	mov r21, r22
	mov r22, r24
	rcall prince_exchange_1_8
	mov r24, r17
	mov r17, r20
	mov r20, r24
	mov r24, r19
	mov r19, r22
	mov r22, r24
	rcall prince_exchange_2_8
	mov r24, r16
	mov r16, r18
	mov r18, r22
	mov r22, r23
	mov r23, r21
	mov r21, r17
	mov r17, r24
	mov r24, r19
	mov r19, r20
	mov r20, r24
	rcall prince_exchange_4_8
	/* Mode: 6 cycles */
	movw r26, r28
	sbiw r26, 8
	rcall prince_write
	/* Return: 21 cycles */
	clr r1
	pop r3
	pop r8
	pop r9
	pop r14
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size prince_encrypt, . - prince_encrypt

/*
 * void prince_decrypt(const prince_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.prince_decrypt,"ax",%progbits
.balign 2
.global prince_decrypt
.type prince_decrypt, %function
prince_decrypt:
	/* Entry: 16 cycles */
	push r17
	push r16
	push r14
	push r11
	push r10
	push r9
	push r8
	push r3
	/* Mode: 4 cycles */
	movw r26, r22
	rcall prince_read
	/* Slicing: 46 cycles */
	rcall prince_slice_453n201
	movw r30, r24
	adiw r30, 63
	adiw r30, 25
	ldi r24, 0xf0
	ldi r25, 0xff
	movw r10, r26
	rcall prince_core
	mov r24, r18
	mov r18, r17
	mov r17, r24
	mov r24, r21
	mov r21, r22
	mov r22, r24
	rcall prince_exchange_1_8
	mov r24, r20
	mov r20, r17
	mov r17, r24
	mov r24, r22
	mov r22, r19
	mov r19, r24
	rcall prince_exchange_2_8
	movw r26, r10
	mov r24, r20
	mov r20, r19
	mov r19, r24
	mov r24, r16
	mov r16, r18
	mov r18, r22
	mov r22, r23
	mov r23, r21
	mov r21, r17
	mov r17, r24
	rcall prince_exchange_4_8
	/* Mode: 5 cycles */
	sbiw r26, 8
	rcall prince_write
	/* Return: 21 cycles */
	clr r1
	pop r3
	pop r8
	pop r9
	pop r10
	pop r11
	pop r14
	pop r16
	pop r17
	ret
.size prince_decrypt, . - prince_decrypt

/*
 * void prince_cbc_encrypt(const prince_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.prince_cbc_encrypt,"ax",%progbits
.balign 2
.global prince_cbc_encrypt
.type prince_cbc_encrypt, %function
prince_cbc_encrypt:
	/* Entry: 35 cycles */
	push r29
	push r28
	push r17
	push r16
	push r14
	push r11
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	movw r26, r22
	movw r28, r18
	sbiw r28, 0
	brne .Lprince_cbc_encrypt_on0
	rjmp .Lprince_cbc_encrypt_end
.Lprince_cbc_encrypt_on0:
	/* Mode: 12 cycles */
	movw r4, r20
	rcall prince_read
	movw r8, r20
	movw r6, r26
	movw r10, r24
	mov r3, r18
	mov r14, r19
	movw r30, r22
	movw r26, r4
	movw r4, r16
.Lprince_cbc_encrypt_0:
	/* Mode: 11 cycles */
	rcall prince_read
	eor r16, r4
	eor r17, r5
	eor r18, r3
	eor r19, r14
	eor r20, r8
	eor r21, r9
	eor r22, r30
	eor r23, r31
	/* Slicing: 42 cycles */
	movw r4, r26
	rcall prince_slice_453n201
	clr r24
	clr r25
	movw r30, r10
	rcall prince_core
	mov r24, r18
	mov r18, r17
	mov r17, r24
	mov r24, r22
	mov r22, r21
	mov r21, r24
	rcall prince_exchange_1_8
	mov r24, r22
	mov r22, r19
	mov r19, r24
	mov r24, r17
	mov r17, r20
	mov r20, r24
	rcall prince_exchange_2_8
	movw r26, r4
	mov r24, r20
	mov r20, r19
	mov r19, r24
	mov r24, r16
	mov r16, r18
	mov r18, r22
	mov r22, r23
	mov r23, r21
	mov r21, r17
	mov r17, r24
	rcall prince_exchange_4_8
	/* Mode: 10 cycles */
	sbiw r26, 8
	movw r4, r16
	mov r3, r18
	mov r14, r19
	movw r8, r20
	movw r30, r22
	rcall prince_write
	sbiw r28, 1
	breq .Lprince_cbc_encrypt_on1
	rjmp .Lprince_cbc_encrypt_0
.Lprince_cbc_encrypt_on1:
	/* Mode: 11 cycles */
	movw r26, r6
	movw r16, r4
	mov r19, r14
	movw r20, r8
	sbiw r26, 8
	mov r18, r3
	movw r22, r30
	rcall prince_write
.Lprince_cbc_encrypt_end:
	/* Return: 33 cycles */
	clr r1
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	pop r11
	pop r14
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size prince_cbc_encrypt, . - prince_cbc_encrypt

/*
 * void prince_cbc_decrypt(const prince_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.prince_cbc_decrypt,"ax",%progbits
.balign 2
.global prince_cbc_decrypt
.type prince_cbc_decrypt, %function
prince_cbc_decrypt:
	/* Entry: 34 cycles */
	push r29
	push r28
	push r17
	push r16
	push r14
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r26, r18
	sbiw r26, 0
	brne .Lprince_cbc_decrypt_on0
	rjmp .Lprince_cbc_decrypt_end
.Lprince_cbc_decrypt_on0:
	/* Entry: 6 cycles */
	mov r2, r24
	mov r4, r25
	mov r5, r22
	mov r6, r23
	movw r28, r26
	movw r26, r20
.Lprince_cbc_decrypt_1:
	/* Mode: 3 cycles */
	rcall prince_read
	/* Slicing: 47 cycles */
	rcall prince_slice_453n201
	mov r30, r2
	mov r31, r4
	adiw r30, 63
	adiw r30, 25
	ldi r24, 0xf0
	ldi r25, 0xff
	mov r7, r26
	mov r10, r27
	rcall prince_core
	mov r24, r17
	mov r17, r18
	mov r18, r24
	mov r24, r21
	mov r21, r22
	mov r22, r24
	rcall prince_exchange_1_8
	mov r24, r17
	mov r17, r20
	mov r20, r24
	mov r24, r19
	mov r19, r22
	mov r22, r24
	rcall prince_exchange_2_8
	mov r24, r16
	mov r16, r18
	mov r18, r22
	mov r22, r23
	mov r23, r21
	mov r21, r17
	mov r17, r24
	mov r24, r19
	mov r19, r20
	mov r20, r24
	rcall prince_exchange_4_8
	/* Mode: 9 cycles */
	mov r24, r7
	mov r25, r10
	sbiw r24, 8
	ldi r26, 8
	mov r27, r6
	movw r30, r24
	mov r10, r26
	mov r26, r5
.Lprince_cbc_decrypt_0:
	mov r7, r16
	mov r16, r17
	mov r17, r18
	mov r18, r19
	mov r19, r20
	mov r20, r21
	mov r21, r22
	mov r22, r23
	/* Mode: 10 cycles */
	ld r0, X
	eor r7, r0
	ldd r0, Z+0
	st X+, r0
	st Z+, r7
	mov r23, r22
	dec r10
	brne .Lprince_cbc_decrypt_0
	/* Mode: 1 cycle */
	movw r26, r30
	sbiw r28, 1
	breq .Lprince_cbc_decrypt_on2
	rjmp .Lprince_cbc_decrypt_1
.Lprince_cbc_decrypt_on2:
.Lprince_cbc_decrypt_end:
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
	pop r14
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size prince_cbc_decrypt, . - prince_cbc_decrypt

/*
 * void prince_ctr(const prince_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.prince_ctr,"ax",%progbits
.balign 2
.global prince_ctr
.type prince_ctr, %function
prince_ctr:
	/* Entry: 34 cycles */
	push r29
	push r28
	push r17
	push r16
	push r14
	push r13
	push r12
	push r11
	push r10
	push r9
	push r8
	push r5
	push r4
	push r3
	movw r30, r18
	sbiw r30, 0
	brne .Lprince_ctr_on0
	rjmp .Lprince_ctr_end
.Lprince_ctr_on0:
	/* Entry: 3 cycles */
	movw r10, r24
	movw r28, r20
	movw r26, r22
.Lprince_ctr_2:
	movw r4, r30
	/* Mode: 8 cycles */
	rcall prince_read
	mov r31, r26
	ldi r25, 1
	ldi r30, 8
	clr r0
	mov r26, r31
.Lprince_ctr_0:
	mov r3, r25
	/* Mode: 7 cycles */
	clr r25
	ld r1, -X
	add r1, r3
	adc r25, r0
	st X, r1
	dec r30
	brne .Lprince_ctr_0
	/* Mode: 1 cycle */
	mov r13, r27
	/* Slicing: 44 cycles */
	rcall prince_slice_453n201
	movw r30, r10
	mov r12, r26
	clr r24
	clr r25
	mov r11, r31
	rcall prince_core
	mov r1, r4
	mov r24, r17
	mov r17, r18
	mov r18, r24
	mov r24, r21
	mov r21, r22
	mov r22, r24
	rcall prince_exchange_1_8
	mov r24, r20
	mov r20, r17
	mov r17, r24
	mov r24, r22
	mov r22, r19
	mov r19, r24
	rcall prince_exchange_2_8
	movw r8, r20
	mov r20, r19
	mov r19, r8
	mov r21, r17
	mov r17, r16
	mov r16, r18
	mov r18, r22
	mov r22, r23
	mov r23, r9
	mov r0, r10
	rcall prince_exchange_4_8
	mov r10, r0
	/* Mode: 4 cycles */
	ldi r25, 8
	mov r30, r1
	mov r31, r5
	movw r8, r16
.Lprince_ctr_1:
	mov r26, r8
	mov r8, r9
	mov r9, r18
	mov r18, r19
	mov r19, r20
	mov r20, r21
	mov r21, r22
	mov r22, r23
	/* Mode: 9 cycles */
	ldd r14, Y+0
	eor r14, r26
	st Y+, r14
	sbiw r30, 1
	breq .Lprince_ctr_end
	mov r23, r22
	dec r25
	brne .Lprince_ctr_1
	/* Mode: 1 cycle */
	movw r26, r12
	rjmp .Lprince_ctr_2
.Lprince_ctr_end:
	/* Return: 33 cycles */
	clr r1
	pop r3
	pop r4
	pop r5
	pop r8
	pop r9
	pop r10
	pop r11
	pop r12
	pop r13
	pop r14
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size prince_ctr, . - prince_ctr

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.prince_exchange_4_8,"ax",%progbits
.balign 2
.type prince_exchange_4_8, %function
prince_exchange_4_8:
	/* Slicing: 28 cycles */
	mov r31, r16
	swap r31
	eor r31, r17
	andi r31, 0xf
	eor r17, r31
	swap r31
	eor r16, r31
	mov r31, r18
	swap r31
	eor r31, r19
	andi r31, 0xf
	eor r19, r31
	swap r31
	eor r18, r31
	mov r31, r20
	swap r31
	eor r31, r21
	andi r31, 0xf
	eor r21, r31
	swap r31
	eor r20, r31
	mov r31, r22
	swap r31
	eor r31, r23
	andi r31, 0xf
	eor r23, r31
	swap r31
	eor r22, r31
	/* Return: 4 cycles */
	ret
.size prince_exchange_4_8, . - prince_exchange_4_8

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.prince_exchange_1_8,"ax",%progbits
.balign 2
.type prince_exchange_1_8, %function
prince_exchange_1_8:
	/* Slicing: 28 cycles */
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
	eor r18, r31
	mov r31, r20
	lsr r31
	eor r31, r21
	andi r31, 0x55
	eor r21, r31
	lsl r31
	eor r20, r31
	mov r31, r22
	lsr r31
	eor r31, r23
	andi r31, 0x55
	eor r23, r31
	lsl r31
	eor r22, r31
	/* Return: 4 cycles */
	ret
.size prince_exchange_1_8, . - prince_exchange_1_8

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.prince_exchange_2_8,"ax",%progbits
.balign 2
.type prince_exchange_2_8, %function
prince_exchange_2_8:
	/* Slicing: 36 cycles */
	mov r30, r16
	lsr r30
	lsr r30
	eor r30, r17
	andi r30, 0x33
	eor r17, r30
	lsl r30
	lsl r30
	eor r16, r30
	mov r30, r18
	lsr r30
	lsr r30
	eor r30, r19
	andi r30, 0x33
	eor r19, r30
	lsl r30
	lsl r30
	eor r18, r30
	mov r30, r20
	lsr r30
	lsr r30
	eor r30, r21
	andi r30, 0x33
	eor r21, r30
	lsl r30
	lsl r30
	eor r20, r30
	mov r30, r22
	lsr r30
	lsr r30
	eor r30, r23
	andi r30, 0x33
	eor r23, r30
	lsl r30
	lsl r30
	eor r22, r30
	/* Return: 4 cycles */
	ret
.size prince_exchange_2_8, . - prince_exchange_2_8

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.prince_slice_453n201,"ax",%progbits
.balign 2
.type prince_slice_453n201, %function
prince_slice_453n201:
	/* Slicing: 31 cycles */
	rcall prince_exchange_4_8
	mov r31, r17
	mov r17, r18
	mov r18, r31
	mov r31, r21
	mov r21, r22
	mov r22, r31
	rcall prince_exchange_1_8
	mov r31, r17
	mov r17, r20
	mov r20, r31
	mov r31, r19
	mov r19, r22
	mov r22, r31
	rcall prince_exchange_2_8
	mov r31, r16
	mov r16, r18
	mov r18, r22
	mov r22, r23
	mov r23, r21
	mov r21, r17
	mov r17, r31
	mov r31, r19
	mov r19, r20
	mov r20, r31
	/* Return: 4 cycles */
	ret
.size prince_slice_453n201, . - prince_slice_453n201

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.prince_read,"ax",%progbits
.balign 2
.type prince_read, %function
prince_read:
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
.size prince_read, . - prince_read

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 */
.section .text.prince_core,"ax",%progbits
.balign 2
.type prince_core, %function
prince_core:
	/* Slicing: 1 cycle */
	movw r8, r24
	/* Key and constant: 28 cycles */
	ld r26, Z+
	eor r16, r26
	ld r3, Z+
	eor r3, r17
	ld r25, Z+
	eor r18, r25
	ld r25, Z+
	eor r25, r19
	ld r14, Z+
	eor r14, r20
	ld r19, Z+
	eor r19, r21
	ld r0, Z+
	eor r22, r0
	ld r1, Z+
	eor r1, r23
	add r30, r8
	adc r31, r9
	ldi r24, 5
	mov r21, r16
.Lprince_core_0:
	/* S-layer: 34 cycles */
	mov r23, r21
	mov r17, r3
	or r23, r18
	or r17, r25
	mov r26, r14
	mov r20, r19
	and r26, r18
	and r20, r25
	eor r23, r26
	eor r17, r20
	eor r26, r22
	eor r20, r1
	or r22, r23
	or r1, r17
	eor r21, r22
	eor r3, r1
	and r18, r22
	and r25, r1
	eor r22, r26
	eor r1, r20
	or r23, r14
	or r17, r19
	eor r23, r18
	eor r17, r25
	eor r18, r14
	eor r25, r19
	eor r14, r21
	eor r19, r3
	and r14, r26
	and r19, r20
	or r21, r14
	or r3, r19
	eor r18, r14
	eor r19, r25
	/* M': 48 cycles */
	mov r16, r18
	andi r16, 0x66
	eor r16, r19
	swap r16
	mov r26, r19
	andi r26, 0x99
	eor r18, r26
	eor r16, r18
	swap r18
	andi r19, 0x66
	eor r18, r19
	eor r18, r16
	ldi r25, 0x99
	and r25, r23
	swap r25
	ldi r19, 0x66
	and r19, r23
	eor r19, r17
	eor r25, r19
	swap r19
	andi r17, 0x99
	eor r17, r23
	eor r19, r17
	eor r25, r19
	ldi r17, 0x66
	and r17, r1
	swap r17
	ldi r23, 0x99
	and r23, r1
	eor r23, r22
	eor r17, r23
	swap r23
	andi r22, 0x66
	eor r22, r1
	eor r22, r23
	eor r17, r22
	ldi r23, 0x99
	and r23, r3
	eor r23, r21
	swap r23
	mov r26, r21
	andi r26, 0x66
	eor r26, r3
	eor r23, r26
	swap r26
	andi r21, 0x99
	eor r26, r21
	eor r26, r23
	/* ShiftRows: 76 cycles */
	bst r18, 4
	mov r27, r18
	bld r27, 6
	bst r18, 5
	bld r27, 7
	bst r18, 7
	bld r27, 5
	bst r18, 6
	bld r27, 4
	mov r18, r16
	andi r18, 0xe
	lsr r18
	bst r16, 7
	bld r18, 4
	bst r16, 0
	bld r18, 3
	andi r16, 0x70
	lsl r16
	or r16, r18
	bst r19, 4
	mov r14, r19
	bld r14, 6
	bst r19, 5
	bld r14, 7
	bst r19, 7
	bld r14, 5
	bst r19, 6
	bld r14, 4
	mov r21, r25
	andi r21, 0xe
	lsr r21
	bst r25, 7
	bld r21, 4
	bst r25, 0
	bld r21, 3
	andi r25, 0x70
	lsl r25
	or r25, r21
	bst r17, 4
	mov r1, r17
	bld r1, 6
	bst r17, 5
	bld r1, 7
	bst r17, 7
	bld r1, 5
	bst r17, 6
	bld r1, 4
	mov r20, r22
	andi r20, 0xe
	lsr r20
	bst r22, 7
	bld r20, 4
	bst r22, 0
	bld r20, 3
	andi r22, 0x70
	lsl r22
	or r22, r20
	bst r23, 4
	mov r20, r23
	bld r20, 6
	bst r23, 5
	bld r20, 7
	bst r23, 7
	bld r20, 5
	bst r23, 6
	bld r20, 4
	mov r18, r26
	andi r18, 0xe
	lsr r18
	bst r26, 7
	bld r18, 4
	bst r26, 0
	bld r18, 3
	andi r26, 0x70
	lsl r26
	or r26, r18
	/* Key and constant: 26 cycles */
	ld r21, Z+
	eor r21, r27
	ld r3, Z+
	eor r3, r16
	ld r18, Z+
	eor r18, r14
	ld r23, Z+
	eor r25, r23
	ld r14, Z+
	eor r14, r1
	ld r19, Z+
	eor r19, r22
	ld r22, Z+
	eor r22, r20
	ld r1, Z+
	eor r1, r26
	add r30, r8
	adc r31, r9
	dec r24
	breq .Lprince_core_on0
	rjmp .Lprince_core_0
.Lprince_core_on0:
	/* S-layer: 34 cycles */
	mov r24, r21
	mov r16, r3
	or r24, r18
	or r16, r25
	mov r23, r14
	mov r27, r19
	and r23, r18
	and r27, r25
	eor r24, r23
	eor r16, r27
	eor r23, r22
	eor r27, r1
	or r22, r24
	or r1, r16
	eor r21, r22
	eor r3, r1
	and r18, r22
	and r25, r1
	eor r22, r23
	eor r1, r27
	or r24, r14
	or r16, r19
	eor r24, r18
	eor r16, r25
	eor r18, r14
	eor r25, r19
	eor r14, r21
	eor r19, r3
	and r14, r23
	and r19, r27
	or r21, r14
	or r3, r19
	eor r14, r18
	eor r25, r19
	/* M': 48 cycles */
	mov r20, r14
	andi r20, 0x66
	eor r20, r25
	swap r20
	mov r27, r25
	andi r27, 0x99
	eor r14, r27
	eor r20, r14
	swap r14
	andi r25, 0x66
	eor r14, r25
	eor r14, r20
	ldi r17, 0x99
	and r17, r24
	swap r17
	ldi r27, 0x66
	and r27, r24
	eor r27, r16
	eor r17, r27
	swap r27
	andi r16, 0x99
	eor r16, r24
	eor r16, r27
	eor r17, r16
	ldi r18, 0x66
	and r18, r1
	swap r18
	ldi r25, 0x99
	and r25, r1
	eor r25, r22
	eor r18, r25
	swap r25
	andi r22, 0x66
	eor r1, r22
	eor r1, r25
	eor r18, r1
	ldi r27, 0x99
	and r27, r3
	eor r27, r21
	swap r27
	mov r25, r21
	andi r25, 0x66
	eor r25, r3
	eor r27, r25
	swap r25
	andi r21, 0x99
	eor r21, r25
	eor r21, r27
	/* S-layer: 36 cycles */
	movw r24, r16
	or r24, r14
	or r25, r20
	movw r22, r24
	and r22, r18
	and r23, r1
	eor r18, r16
	eor r1, r17
	eor r14, r18
	eor r20, r1
	or r18, r27
	or r1, r21
	eor r24, r22
	eor r25, r23
	eor r18, r24
	eor r1, r25
	eor r24, r14
	eor r25, r20
	and r16, r27
	and r17, r21
	or r24, r16
	or r25, r17
	and r16, r14
	and r17, r20
	or r14, r27
	or r20, r21
	or r14, r22
	or r20, r23
	eor r27, r14
	eor r21, r20
	or r16, r27
	or r21, r17
	eor r22, r14
	eor r23, r20
	ldi r26, 5
	mov r19, r1
.Lprince_core_1:
	/* Key and constant: 26 cycles */
	ld r27, Z+
	eor r27, r16
	ld r14, Z+
	eor r21, r14
	ld r3, Z+
	eor r3, r18
	ld r16, Z+
	eor r16, r19
	ld r18, Z+
	eor r18, r24
	ld r24, Z+
	eor r25, r24
	ld r19, Z+
	eor r19, r22
	ld r20, Z+
	eor r20, r23
	add r30, r8
	adc r31, r9
	/* ShiftRows: 76 cycles */
	bst r27, 4
	mov r0, r27
	bld r0, 6
	bst r27, 5
	bld r0, 7
	bst r27, 7
	bld r0, 5
	bst r27, 6
	bld r0, 4
	ldi r27, 0xe0
	and r27, r21
	lsr r27
	bst r21, 3
	bld r27, 0
	bst r21, 4
	bld r27, 7
	andi r21, 7
	lsl r21
	or r21, r27
	bst r3, 4
	mov r14, r3
	bld r14, 6
	bst r3, 5
	bld r14, 7
	bst r3, 7
	bld r14, 5
	bst r3, 6
	bld r14, 4
	ldi r17, 0xe0
	and r17, r16
	lsr r17
	bst r16, 3
	bld r17, 0
	bst r16, 4
	bld r17, 7
	andi r16, 7
	lsl r16
	or r16, r17
	bst r18, 4
	mov r22, r18
	bld r22, 6
	bst r18, 5
	bld r22, 7
	bst r18, 7
	bld r22, 5
	bst r18, 6
	bld r22, 4
	ldi r24, 0xe0
	and r24, r25
	lsr r24
	bst r25, 3
	bld r24, 0
	bst r25, 4
	bld r24, 7
	andi r25, 7
	lsl r25
	or r24, r25
	bst r19, 4
	mov r27, r19
	bld r27, 6
	bst r19, 5
	bld r27, 7
	bst r19, 7
	bld r27, 5
	bst r19, 6
	bld r27, 4
	ldi r23, 0xe0
	and r23, r20
	lsr r23
	bst r20, 3
	bld r23, 0
	bst r20, 4
	bld r23, 7
	andi r20, 7
	lsl r20
	or r23, r20
	/* M': 48 cycles */
	mov r17, r0
	andi r17, 0x66
	eor r17, r21
	swap r17
	mov r18, r21
	andi r18, 0x99
	eor r0, r18
	eor r17, r0
	swap r0
	andi r21, 0x66
	eor r0, r21
	eor r0, r17
	ldi r21, 0x99
	and r21, r14
	swap r21
	ldi r20, 0x66
	and r20, r14
	eor r20, r16
	eor r21, r20
	swap r20
	andi r16, 0x99
	eor r14, r16
	eor r20, r14
	eor r21, r20
	ldi r18, 0x66
	and r18, r24
	swap r18
	ldi r19, 0x99
	and r19, r24
	eor r19, r22
	eor r18, r19
	swap r19
	andi r22, 0x66
	eor r22, r24
	eor r19, r22
	eor r18, r19
	ldi r16, 0x99
	and r16, r23
	eor r16, r27
	swap r16
	mov r24, r27
	andi r24, 0x66
	eor r23, r24
	eor r16, r23
	swap r23
	andi r27, 0x99
	eor r27, r23
	eor r27, r16
	/* S-layer: 34 cycles */
	movw r24, r20
	or r24, r0
	or r25, r17
	movw r22, r24
	and r22, r18
	and r23, r19
	eor r18, r20
	eor r19, r21
	eor r0, r18
	eor r17, r19
	or r18, r16
	or r19, r27
	eor r24, r22
	eor r25, r23
	eor r18, r24
	eor r19, r25
	eor r24, r0
	eor r25, r17
	and r20, r16
	and r21, r27
	or r24, r20
	or r25, r21
	and r20, r0
	and r21, r17
	or r0, r16
	or r17, r27
	or r0, r22
	or r17, r23
	eor r16, r0
	eor r27, r17
	or r16, r20
	or r21, r27
	eor r22, r0
	eor r23, r17
	dec r26
	breq .Lprince_core_on1
	rjmp .Lprince_core_1
.Lprince_core_on1:
	/* Key and constant: 26 cycles */
	ld r3, Z+
	eor r16, r3
	ld r17, Z+
	eor r17, r21
	ld r27, Z+
	eor r18, r27
	ld r14, Z+
	eor r19, r14
	ld r20, Z+
	eor r20, r24
	ld r21, Z+
	eor r21, r25
	ld r0, Z+
	eor r22, r0
	ld r26, Z+
	eor r23, r26
	add r30, r8
	adc r31, r9
	/* Return: 4 cycles */
	ret
.size prince_core, . - prince_core

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r26, r27.
 */
.section .text.prince_write,"ax",%progbits
.balign 2
.type prince_write, %function
prince_write:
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
.size prince_write, . - prince_write

.section .progmem.data.prince_constants,"a",%progbits
.balign 2
.type prince_constants, %object
prince_constants:
	.byte 0xff, 0xff, 0x00, 0x00, 0xff, 0xff, 0x00, 0x00, 0xa6, 0xe2, 0x68, 0x2f, 0xc8, 0xa0, 0xfd, 0xcd
	.byte 0x35, 0xa3, 0x2f, 0x60, 0x80, 0x41, 0x3e, 0xa9, 0xdd, 0x7f, 0x1e, 0x52, 0x4e, 0x5c, 0x59, 0x00
	.byte 0x33, 0x74, 0xb6, 0xa8, 0xe1, 0xa1, 0x9f, 0xeb, 0xea, 0x9f, 0xc7, 0x23, 0xf2, 0xbf, 0x9e, 0x16
	.byte 0x02, 0x39, 0xb5, 0x03, 0x3f, 0x4f, 0x2b, 0xc0, 0xdb, 0xd2, 0xc4, 0x88, 0x2c, 0x51, 0x2a, 0x3d
	.byte 0x35, 0xd9, 0x6c, 0x72, 0x83, 0xac, 0xec, 0xd6, 0xdd, 0x05, 0x5d, 0x40, 0x4d, 0xb1, 0x8b, 0x7f
	.byte 0x4e, 0x44, 0x1a, 0x0f, 0x05, 0x50, 0x48, 0x1b, 0x17, 0x59, 0x72, 0x20, 0x32, 0x0f, 0xb5, 0xd6
.size prince_constants, . - prince_constants
