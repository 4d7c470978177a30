/*
 * LED-128 for avr: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: two rows a word, loops over bytes, 8 shared subroutines. No branch and no address depends on
 *     key or data.
 * Written by: slicesmith cipher led-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith sbox present --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith linear led-mixcolumns --isa avr --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith linear led-mixcolumns --isa avr --inverse --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith rotate --isa avr --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox present --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */

/*
 * void led_128_set_key(led_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.led_128_set_key,"ax",%progbits
.balign 2
.global led_128_set_key
.type led_128_set_key, %function
led_128_set_key:
	/* Entry: 8 cycles */
	push r29
	push r28
	push r17
	push r16
	/* Key schedule: 3 cycles */
	ldi r31, 2
	movw r26, r24
	movw r28, r22
.Lled_128_set_key_0:
	/* Key schedule: 16 cycles */
	ld r16, Y+
	ld r17, Y+
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	/* Slicing: 20 cycles */
	call led_128_slice_42n3501
	st X+, r16
	st X+, r17
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	st X+, r23
	dec r31
	brne .Lled_128_set_key_0
	/* Return: 12 cycles */
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size led_128_set_key, . - led_128_set_key

/*
 * void led_128_encrypt(const led_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.led_128_encrypt,"ax",%progbits
.balign 2
.global led_128_encrypt
.type led_128_encrypt, %function
led_128_encrypt:
	/* Entry: 28 cycles */
	push r17
	push r16
	push r15
	push r14
	push r12
	push r11
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r2
	/* Mode: 5 cycles */
	movw r26, r22
	call led_128_read
	/* Slicing: 15 cycles */
	call led_128_slice_42n3501
	movw r10, r26
	movw r26, r24
	call led_128_encrypt_8_words
	call led_128_unslice_42n3501
	movw r26, r10
	/* Mode: 6 cycles */
	sbiw r26, 8
	call led_128_write
	/* Return: 32 cycles */
	pop r2
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	pop r11
	pop r12
	pop r14
	pop r15
	pop r16
	pop r17
	ret
.size led_128_encrypt, . - led_128_encrypt

/*
 * void led_128_decrypt(const led_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.led_128_decrypt,"ax",%progbits
.balign 2
.global led_128_decrypt
.type led_128_decrypt, %function
led_128_decrypt:
	/* Entry: 27 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
	push r10
	push r9
	push r8
	push r5
	push r4
	push r2
	movw r26, r22
	/* Mode: 4 cycles */
	call led_128_read
	/* Slicing: 14 cycles */
	call led_128_slice_42n3501
	movw r28, r26
	movw r26, r24
	call led_128_decrypt_8_words
	call led_128_unslice_42n3501
	/* Mode: 7 cycles */
	sbiw r28, 8
	movw r26, r28
	call led_128_write
	/* Return: 31 cycles */
	clr r1
	pop r2
	pop r4
	pop r5
	pop r8
	pop r9
	pop r10
	pop r13
	pop r14
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size led_128_decrypt, . - led_128_decrypt

/*
 * void led_128_cbc_encrypt(const led_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.led_128_cbc_encrypt,"ax",%progbits
.balign 2
.global led_128_cbc_encrypt
.type led_128_cbc_encrypt, %function
led_128_cbc_encrypt:
	/* Entry: 51 cycles */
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
	movw r26, r22
	movw r30, r18
	sbiw r30, 0
	brne .Lled_128_cbc_encrypt_on0
	rjmp .Lled_128_cbc_encrypt_end
.Lled_128_cbc_encrypt_on0:
	/* Mode: 18 cycles */
	movw r10, r24
	movw r14, r20
	call led_128_read
	movw r24, r16
	std Y+1, r27
	std Y+2, r26
	mov r5, r18
	mov r7, r19
	mov r2, r20
	mov r0, r21
	mov r3, r22
	movw r26, r14
	mov r15, r23
.Lled_128_cbc_encrypt_0:
	movw r12, r30
	/* Mode: 14 cycles */
	std Y+3, r12
	call led_128_read
	eor r16, r24
	eor r17, r25
	eor r18, r5
	eor r19, r7
	eor r20, r2
	eor r21, r0
	eor r22, r3
	eor r23, r15
	/* Slicing: 17 cycles */
	mov r3, r27
	call led_128_slice_42n3501
	mov r27, r11
	mov r1, r26
	mov r26, r10
	call led_128_encrypt_8_words
	call led_128_unslice_42n3501
	mov r31, r13
	/* Mode: 17 cycles */
	mov r26, r1
	mov r27, r3
	sbiw r26, 8
	movw r24, r16
	mov r5, r18
	mov r7, r19
	mov r2, r20
	mov r0, r21
	mov r3, r22
	mov r15, r23
	call led_128_write
	ldd r30, Y+3
	sbiw r30, 1
	breq .Lled_128_cbc_encrypt_on1
	rjmp .Lled_128_cbc_encrypt_0
.Lled_128_cbc_encrypt_on1:
	/* Mode: 17 cycles */
	movw r16, r24
	mov r19, r7
	mov r21, r0
	mov r23, r15
	ldd r26, Y+2
	ldd r27, Y+1
	sbiw r26, 8
	mov r18, r5
	mov r20, r2
	mov r22, r3
	call led_128_write
.Lled_128_cbc_encrypt_end:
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
.size led_128_cbc_encrypt, . - led_128_cbc_encrypt

/*
 * void led_128_cbc_decrypt(const led_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.led_128_cbc_decrypt,"ax",%progbits
.balign 2
.global led_128_cbc_decrypt
.type led_128_cbc_decrypt, %function
led_128_cbc_decrypt:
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
	movw r10, r22
	movw r26, r18
	std Y+1, r10
	std Y+2, r25
	std Y+3, r24
	sbiw r26, 0
	breq .Lled_128_cbc_decrypt_end
	movw r24, r26
	movw r26, r20
.Lled_128_cbc_decrypt_1:
	mov r12, r24
	/* Mode: 5 cycles */
	call led_128_read
	mov r3, r25
	/* Slicing: 23 cycles */
	call led_128_slice_42n3501
	ldd r4, Y+3
	ldd r5, Y+2
	mov r7, r26
	mov r26, r4
	mov r6, r27
	mov r27, r5
	call led_128_decrypt_8_words
	mov r27, r6
	mov r26, r7
	call led_128_unslice_42n3501
	mov r24, r12
	/* Mode: 6 cycles */
	sbiw r26, 8
	ldi r25, 8
	ldd r30, Y+1
	mov r31, r11
.Lled_128_cbc_decrypt_0:
	mov r14, r16
	mov r16, r17
	mov r17, r18
	mov r18, r19
	mov r19, r20
	mov r20, r21
	mov r21, r22
	mov r22, r23
	/* Mode: 10 cycles */
	ldd r6, Z+0
	eor r14, r6
	ld r2, X
	st Z+, r2
	st X+, r14
	mov r23, r22
	dec r25
	brne .Lled_128_cbc_decrypt_0
	/* Mode: 1 cycle */
	mov r25, r3
	sbiw r24, 1
	breq .Lled_128_cbc_decrypt_on2
	rjmp .Lled_128_cbc_decrypt_1
.Lled_128_cbc_decrypt_on2:
.Lled_128_cbc_decrypt_end:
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
.size led_128_cbc_decrypt, . - led_128_cbc_decrypt

/*
 * void led_128_ctr(const led_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.led_128_ctr,"ax",%progbits
.balign 2
.global led_128_ctr
.type led_128_ctr, %function
led_128_ctr:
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
	movw r26, r18
	std Y+1, r24
	std Y+2, r21
	std Y+3, r20
	sbiw r26, 0
	breq .Lled_128_ctr_end
	mov r1, r25
	mov r3, r22
	mov r10, r23
.Lled_128_ctr_2:
	mov r13, r26
	mov r6, r27
	mov r26, r3
	mov r27, r10
	/* Mode: 7 cycles */
	call led_128_read
	ldi r25, 1
	ldi r31, 8
	clr r24
.Lled_128_ctr_0:
	mov r4, r25
	/* Mode: 7 cycles */
	clr r25
	ld r2, -X
	add r2, r4
	adc r25, r24
	st X, r2
	dec r31
	brne .Lled_128_ctr_0
	/* Mode: 1 cycle */
	mov r11, r6
	/* Slicing: 19 cycles */
	mov r3, r26
	call led_128_slice_42n3501
	mov r10, r27
	ldd r26, Y+1
	mov r27, r1
	call led_128_encrypt_8_words
	mov r26, r13
	call led_128_unslice_42n3501
	mov r2, r22
	/* Mode: 6 cycles */
	ldi r24, 8
	ldd r30, Y+3
	ldd r31, Y+2
	mov r27, r11
.Lled_128_ctr_1:
	mov r15, r16
	mov r16, r17
	mov r17, r18
	mov r18, r19
	mov r19, r20
	mov r20, r21
	mov r21, r2
	mov r2, r23
	/* Mode: 9 cycles */
	ldd r13, Z+0
	eor r15, r13
	st Z+, r15
	sbiw r26, 1
	breq .Lled_128_ctr_end
	mov r23, r2
	dec r24
	brne .Lled_128_ctr_1
	/* Mode: 4 cycles */
	std Y+2, r31
	std Y+3, r30
	rjmp .Lled_128_ctr_2
.Lled_128_ctr_end:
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
.size led_128_ctr, . - led_128_ctr

/*
 * A subroutine.
 * Takes r16, r17, r18, r19.
 * Gives r16, r17, r18, r19.
 */
.section .text.led_128_slice_42n3501_part,"ax",%progbits
.balign 2
.type led_128_slice_42n3501_part, %function
led_128_slice_42n3501_part:
	/* Slicing: 49 cycles */
	mov r30, r17
	swap r30
	eor r30, r16
	andi r30, 0xf
	eor r16, r30
	swap r30
	eor r30, r17
	mov r17, r19
	swap r17
	eor r17, r18
	andi r17, 0xf
	eor r18, r17
	swap r17
	eor r19, r17
	mov r17, r30
	lsr r17
	lsr r17
	eor r17, r16
	andi r17, 0x33
	eor r16, r17
	lsl r17
	lsl r17
	eor r30, r17
	mov r17, r19
	lsr r17
	lsr r17
	eor r17, r18
	andi r17, 0x33
	eor r18, r17
	lsl r17
	lsl r17
	eor r17, r19
	mov r19, r30
	lsr r19
	eor r19, r17
	andi r19, 0x55
	eor r17, r19
	lsl r19
	eor r30, r19
	mov r19, r16
	lsr r19
	eor r19, r18
	andi r19, 0x55
	eor r18, r19
	lsl r19
	eor r16, r19
	mov r19, r18
	mov r18, r16
	mov r16, r30
	/* Return: 4 cycles */
	ret
.size led_128_slice_42n3501_part, . - led_128_slice_42n3501_part

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.led_128_slice_42n3501,"ax",%progbits
.balign 2
.type led_128_slice_42n3501, %function
led_128_slice_42n3501:
	/* Slicing: 30 cycles */
	call led_128_slice_42n3501_part
	mov r30, r16
	mov r16, r20
	mov r20, r30
	mov r30, r17
	mov r17, r21
	mov r21, r30
	mov r30, r18
	mov r18, r22
	mov r22, r30
	mov r30, r19
	mov r19, r23
	mov r23, r30
	call led_128_slice_42n3501_part
	mov r30, r16
	mov r16, r20
	mov r20, r22
	mov r22, r23
	mov r23, r19
	mov r19, r17
	mov r17, r30
	mov r30, r18
	mov r18, r21
	mov r21, r30
	/* Return: 4 cycles */
	ret
.size led_128_slice_42n3501, . - led_128_slice_42n3501

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.led_128_read,"ax",%progbits
.balign 2
.type led_128_read, %function
led_128_read:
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
.size led_128_read, . - led_128_read

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.led_128_encrypt_8_words,"ax",%progbits
.balign 2
.type led_128_encrypt_8_words, %function
led_128_encrypt_8_words:
	/* Slicing: 9 cycles */
	mov r5, r22
	mov r22, r23
	ldi r30, lo8(led_128_constants)
	ldi r31, hi8(led_128_constants)
	ldi r25, 6
	mov r9, r16
	movw r6, r18
	movw r14, r20
	mov r4, r25
.Lled_128_encrypt_8_words_2:
	mov r20, r15
	/* Slicing: 3 cycles */
	ldi r16, 2
	mov r15, r22
	mov r0, r16
.Lled_128_encrypt_8_words_1:
	/* AddKey: 25 cycles */
	ld r12, X+
	eor r9, r12
	ld r18, X+
	eor r17, r18
	ld r12, X+
	eor r6, r12
	ld r25, X+
	eor r25, r7
	ld r23, X+
	eor r14, r23
	ld r12, X+
	eor r20, r12
	ld r23, X+
	eor r5, r23
	ld r21, X+
	eor r15, r21
	ldi r19, 4
	/* ShiftRows: 1 cycle */
	clr r2
	/* AddConstants: 1 cycle */
	ldi r24, 0xc0
	/* AddKey: 1 cycle */
	mov r12, r24
.Lled_128_encrypt_8_words_0:
	mov r16, r9
	mov r7, r6
	mov r6, r15
	/* AddConstants: 17 cycles */
	eor r25, r12
	eor r5, r12
	lpm r21, Z+
	eor r16, r21
	eor r21, r17
	lpm r24, Z+
	eor r7, r24
	eor r24, r25
	lpm r15, Z+
	eor r14, r15
	eor r15, r20
	/* SubCells: 30 cycles */
	movw r8, r14
	eor r8, r7
	eor r9, r24
	and r14, r8
	and r15, r9
	eor r14, r5
	eor r15, r6
	or r5, r8
	or r6, r9
	eor r7, r5
	eor r6, r24
	movw r22, r14
	eor r22, r16
	eor r23, r21
	eor r8, r22
	eor r9, r23
	eor r7, r22
	eor r6, r23
	or r16, r7
	or r21, r6
	eor r16, r8
	eor r21, r9
	com r7
	com r6
	or r8, r7
	or r9, r6
	eor r8, r14
	eor r15, r9
	eor r7, r16
	eor r6, r21
	/* ShiftRows: 28 cycles */
	mov r20, r22
	lsl r20
	adc r20, r2
	mov r24, r16
	lsl r24
	adc r24, r2
	mov r9, r8
	lsl r9
	adc r9, r2
	mov r25, r7
	lsl r25
	adc r25, r2
	swap r23
	swap r21
	swap r15
	swap r6
	mov r17, r23
	lsl r17
	adc r17, r2
	mov r14, r21
	lsl r14
	adc r14, r2
	mov r5, r15
	lsl r5
	adc r5, r2
	mov r18, r6
	lsl r18
	adc r18, r2
	/* MixColumnsSerial: 75 cycles */
	eor r24, r6
	eor r7, r17
	eor r7, r24
	eor r23, r7
	eor r9, r7
	eor r22, r14
	eor r22, r9
	eor r9, r18
	eor r17, r22
	eor r21, r17
	eor r24, r21
	eor r15, r25
	eor r16, r15
	eor r7, r16
	eor r16, r5
	eor r5, r21
	eor r25, r5
	eor r18, r8
	eor r6, r18
	eor r18, r23
	eor r25, r9
	eor r22, r25
	eor r20, r22
	eor r9, r16
	eor r14, r20
	eor r6, r20
	eor r15, r22
	eor r17, r15
	eor r20, r16
	eor r22, r6
	eor r15, r18
	eor r8, r17
	eor r17, r9
	eor r9, r23
	eor r23, r14
	eor r14, r15
	eor r25, r14
	eor r23, r24
	eor r8, r23
	eor r6, r7
	eor r21, r8
	eor r8, r22
	eor r7, r8
	lsl r9
	eor r22, r9
	andi r22, 0x55
	eor r9, r22
	lsl r8
	eor r17, r8
	andi r17, 0x55
	eor r17, r8
	lsl r6
	eor r18, r6
	andi r18, 0x55
	eor r6, r18
	lsl r23
	eor r25, r23
	andi r25, 0x55
	eor r25, r23
	lsl r14
	eor r24, r14
	andi r24, 0x55
	eor r14, r24
	lsl r7
	eor r20, r7
	andi r20, 0x55
	eor r20, r7
	lsl r5
	eor r16, r5
	andi r16, 0x55
	eor r5, r16
	lsl r15
	eor r21, r15
	andi r21, 0x55
	eor r15, r21
	dec r19
	breq .Lled_128_encrypt_8_words_on0
	rjmp .Lled_128_encrypt_8_words_0
.Lled_128_encrypt_8_words_on0:
	/* MixColumnsSerial: 1 cycle */
	mov r7, r25
	dec r0
	breq .Lled_128_encrypt_8_words_on1
	rjmp .Lled_128_encrypt_8_words_1
.Lled_128_encrypt_8_words_on1:
	/* MixColumnsSerial: 4 cycles */
	mov r22, r15
	mov r15, r20
	sbiw r26, 16
	dec r4
	breq .Lled_128_encrypt_8_words_on2
	rjmp .Lled_128_encrypt_8_words_2
.Lled_128_encrypt_8_words_on2:
	/* MixColumnsSerial: 3 cycles */
	mov r25, r17
	mov r23, r22
	mov r22, r6
	/* AddKey: 27 cycles */
	ld r31, X+
	mov r16, r9
	eor r16, r31
	ld r17, X+
	eor r17, r25
	ld r4, X+
	eor r4, r22
	ld r19, X+
	eor r19, r7
	ld r20, X+
	eor r20, r14
	ld r21, X+
	eor r21, r15
	ld r15, X+
	eor r15, r5
	ld r18, X+
	eor r23, r18
	mov r18, r4
	mov r22, r15
	/* Return: 4 cycles */
	ret
.size led_128_encrypt_8_words, . - led_128_encrypt_8_words

/*
 * A subroutine.
 * Takes r16, r17, r18, r19.
 * Gives r16, r17, r18, r19.
 */
.section .text.led_128_unslice_42n3501_part,"ax",%progbits
.balign 2
.type led_128_unslice_42n3501_part, %function
led_128_unslice_42n3501_part:
	/* Slicing: 49 cycles */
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
	eor r16, r18
	mov r18, r23
	lsr r18
	lsr r18
	eor r18, r16
	andi r18, 0x33
	eor r16, r18
	lsl r18
	lsl r18
	eor r23, r18
	mov r18, r17
	lsr r18
	lsr r18
	eor r18, r19
	andi r18, 0x33
	eor r19, r18
	lsl r18
	lsl r18
	eor r18, r17
	mov r17, r23
	swap r17
	eor r17, r16
	andi r17, 0xf
	eor r16, r17
	swap r17
	eor r17, r23
	mov r23, r18
	swap r23
	eor r23, r19
	andi r23, 0xf
	eor r19, r23
	swap r23
	eor r18, r23
	mov r23, r18
	mov r18, r19
	mov r19, r23
	/* Return: 4 cycles */
	ret
.size led_128_unslice_42n3501_part, . - led_128_unslice_42n3501_part

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.led_128_unslice_42n3501,"ax",%progbits
.balign 2
.type led_128_unslice_42n3501, %function
led_128_unslice_42n3501:
	/* Slicing: 38 cycles */
	mov r0, r23
	eor r17, r18
	eor r18, r17
	eor r17, r18
	eor r18, r20
	eor r20, r18
	eor r18, r20
	eor r19, r22
	eor r22, r19
	eor r19, r22
	eor r21, r22
	eor r22, r21
	eor r21, r22
	call led_128_unslice_42n3501_part
	mov r23, r16
	mov r16, r20
	mov r20, r17
	mov r17, r21
	mov r21, r18
	mov r18, r22
	mov r22, r19
	mov r19, r0
	mov r0, r23
	call led_128_unslice_42n3501_part
	mov r23, r19
	mov r19, r22
	mov r22, r18
	mov r18, r21
	mov r21, r17
	mov r17, r20
	mov r20, r16
	mov r16, r0
	/* Return: 4 cycles */
	ret
.size led_128_unslice_42n3501, . - led_128_unslice_42n3501

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r26, r27.
 */
.section .text.led_128_write,"ax",%progbits
.balign 2
.type led_128_write, %function
led_128_write:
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
.size led_128_write, . - led_128_write

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.led_128_decrypt_8_words,"ax",%progbits
.balign 2
.type led_128_decrypt_8_words, %function
led_128_decrypt_8_words:
	/* Slicing: 11 cycles */
	mov r14, r21
	ldi r30, lo8(led_128_inverse_constants)
	ldi r31, hi8(led_128_inverse_constants)
	ldi r21, 6
	mov r5, r19
	mov r13, r20
	mov r24, r22
	mov r22, r18
	mov r18, r16
	mov r15, r23
	mov r10, r21
.Lled_128_decrypt_8_words_2:
	/* Slicing: 1 cycle */
	ldi r16, 2
.Lled_128_decrypt_8_words_1:
	/* AddKey: 25 cycles */
	ld r23, X+
	eor r18, r23
	ld r19, X+
	eor r17, r19
	ld r23, X+
	eor r22, r23
	ld r21, X+
	eor r5, r21
	ld r19, X+
	eor r13, r19
	ld r1, X+
	eor r14, r1
	ld r9, X+
	eor r24, r9
	ld r2, X+
	eor r15, r2
	ldi r23, 4
	/* AddConstants: 1 cycle */
	ldi r25, 0xc0
	/* AddKey: 2 cycles */
	mov r2, r25
	mov r25, r23
.Lled_128_decrypt_8_words_0:
	/* MixColumnsSerial: 60 cycles */
	mov r19, r18
	mov r8, r22
	lsr r19
	lsr r8
	mov r0, r13
	mov r23, r24
	lsr r0
	lsr r23
	mov r9, r17
	mov r1, r5
	lsr r9
	lsr r1
	movw r20, r14
	lsr r20
	lsr r21
	eor r8, r20
	eor r9, r18
	eor r5, r8
	eor r8, r9
	eor r15, r9
	eor r9, r0
	eor r0, r22
	eor r22, r21
	eor r21, r13
	eor r1, r0
	eor r20, r0
	eor r21, r1
	eor r1, r17
	eor r18, r21
	eor r20, r18
	eor r19, r1
	eor r1, r20
	eor r20, r9
	eor r9, r19
	eor r21, r9
	eor r17, r24
	eor r5, r13
	eor r14, r24
	eor r0, r14
	eor r14, r8
	eor r13, r15
	eor r17, r5
	eor r8, r22
	eor r5, r9
	eor r15, r23
	eor r23, r17
	eor r17, r0
	eor r0, r22
	eor r22, r23
	eor r23, r9
	eor r22, r1
	eor r22, r19
	eor r19, r13
	eor r1, r15
	eor r24, r15
	eor r18, r14
	eor r13, r18
	eor r20, r24
	eor r24, r8
	eor r8, r23
	/* ShiftRows: 52 cycles */
	mov r4, r14
	lsr r4
	ror r14
	eor r17, r14
	andi r17, 0x55
	eor r17, r14
	mov r14, r5
	lsr r14
	ror r5
	eor r20, r5
	andi r20, 0x55
	eor r5, r20
	swap r5
	mov r4, r13
	lsr r4
	ror r13
	eor r24, r13
	andi r24, 0x55
	eor r24, r13
	mov r13, r0
	lsr r13
	ror r0
	eor r19, r0
	andi r19, 0x55
	eor r0, r19
	swap r0
	mov r13, r1
	lsr r13
	ror r1
	eor r21, r1
	andi r21, 0x55
	eor r21, r1
	mov r20, r15
	lsr r20
	ror r15
	eor r23, r15
	andi r23, 0x55
	eor r15, r23
	swap r15
	mov r20, r8
	lsr r20
	ror r8
	eor r22, r8
	andi r22, 0x55
	eor r8, r22
	mov r20, r9
	lsr r20
	ror r9
	eor r18, r9
	andi r18, 0x55
	eor r9, r18
	swap r9
	/* SubCells: 34 cycles */
	mov r13, r24
	mov r14, r0
	eor r13, r8
	eor r14, r9
	com r8
	com r9
	movw r22, r8
	or r22, r13
	or r23, r14
	eor r21, r22
	eor r15, r23
	eor r8, r17
	eor r9, r5
	mov r18, r17
	eor r18, r21
	eor r5, r15
	and r13, r18
	and r14, r5
	eor r13, r8
	eor r14, r9
	eor r24, r8
	eor r0, r9
	mov r22, r21
	mov r8, r15
	or r22, r13
	or r8, r14
	eor r22, r24
	eor r8, r0
	and r24, r13
	and r0, r14
	eor r13, r22
	eor r14, r8
	eor r24, r21
	eor r15, r0
	/* AddConstants: 17 cycles */
	eor r8, r2
	eor r24, r2
	lpm r17, Z+
	eor r18, r17
	eor r17, r5
	lpm r5, Z+
	eor r22, r5
	eor r5, r8
	lpm r19, Z+
	eor r13, r19
	eor r14, r19
	dec r25
	breq .Lled_128_decrypt_8_words_on0
	rjmp .Lled_128_decrypt_8_words_0
.Lled_128_decrypt_8_words_on0:
	dec r16
	breq .Lled_128_decrypt_8_words_on1
	rjmp .Lled_128_decrypt_8_words_1
.Lled_128_decrypt_8_words_on1:
	/* AddConstants: 2 cycles */
	sbiw r26, 16
	dec r10
	breq .Lled_128_decrypt_8_words_on2
	rjmp .Lled_128_decrypt_8_words_2
.Lled_128_decrypt_8_words_on2:
	/* AddKey: 25 cycles */
	ld r16, X+
	eor r16, r18
	ld r4, X+
	eor r17, r4
	ld r18, X+
	eor r18, r22
	ld r19, X+
	eor r19, r5
	ld r0, X+
	eor r13, r0
	ld r21, X+
	eor r21, r14
	ld r22, X+
	eor r22, r24
	ld r23, X+
	eor r23, r15
	mov r20, r13
	/* Return: 4 cycles */
	ret
.size led_128_decrypt_8_words, . - led_128_decrypt_8_words

.section .progmem.data.led_128_constants,"a",%progbits
.balign 2
.type led_128_constants, %object
led_128_constants:
	.byte 0xa0, 0x00, 0x00, 0xa0, 0x20, 0x00, 0xa0, 0x20, 0x20, 0xb0, 0x20, 0x20, 0xb0, 0x30, 0x20, 0x90
	.byte 0x30, 0x30, 0xb0, 0x10, 0x30, 0xb0, 0x30, 0x10, 0xa0, 0x30, 0x30, 0xb0, 0x20, 0x30, 0x90, 0x30
	.byte 0x20, 0x90, 0x10, 0x30, 0xb0, 0x10, 0x10, 0xa0, 0x30, 0x10, 0xa0, 0x20, 0x30, 0x90, 0x20, 0x20
	.byte 0xb0, 0x10, 0x20, 0x90, 0x30, 0x10, 0xa0, 0x10, 0x30, 0xb0, 0x20, 0x10, 0x80, 0x30, 0x20, 0x90
	.byte 0x00, 0x30, 0x90, 0x10, 0x00, 0x80, 0x10, 0x10, 0xa0, 0x00, 0x10, 0x80, 0x20, 0x00, 0xa0, 0x00
	.byte 0x20, 0xb0, 0x20, 0x00, 0xa0, 0x30, 0x20, 0x90, 0x20, 0x30, 0x90, 0x10, 0x20, 0x90, 0x10, 0x10
	.byte 0xa0, 0x10, 0x10, 0xa0, 0x20, 0x10, 0x80, 0x20, 0x20, 0xb0, 0x00, 0x20, 0xb0, 0x30, 0x00, 0x80
	.byte 0x30, 0x30, 0xb0, 0x00, 0x30, 0x90, 0x30, 0x00, 0x80, 0x10, 0x30, 0xb0, 0x00, 0x10, 0x80, 0x30
	.byte 0x00, 0x80, 0x00, 0x30, 0x90, 0x00, 0x00, 0xa0, 0x10, 0x00, 0x80, 0x20, 0x10, 0x80, 0x00, 0x20
.size led_128_constants, . - led_128_constants

.section .progmem.data.led_128_inverse_constants,"a",%progbits
.balign 2
.type led_128_inverse_constants, %object
led_128_inverse_constants:
	.byte 0x80, 0x00, 0x20, 0x80, 0x20, 0x10, 0xa0, 0x10, 0x00, 0x90, 0x00, 0x00, 0x80, 0x00, 0x30, 0x80
	.byte 0x30, 0x00, 0xb0, 0x00, 0x10, 0x80, 0x10, 0x30, 0x90, 0x30, 0x00, 0xb0, 0x00, 0x30, 0x80, 0x30
	.byte 0x30, 0xb0, 0x30, 0x00, 0xb0, 0x00, 0x20, 0x80, 0x20, 0x20, 0xa0, 0x20, 0x10, 0xa0, 0x10, 0x10
	.byte 0x90, 0x10, 0x10, 0x90, 0x10, 0x20, 0x90, 0x20, 0x30, 0xa0, 0x30, 0x20, 0xb0, 0x20, 0x00, 0xa0
	.byte 0x00, 0x20, 0x80, 0x20, 0x00, 0xa0, 0x00, 0x10, 0x80, 0x10, 0x10, 0x90, 0x10, 0x00, 0x90, 0x00
	.byte 0x30, 0x80, 0x30, 0x20, 0xb0, 0x20, 0x10, 0xa0, 0x10, 0x30, 0x90, 0x30, 0x10, 0xb0, 0x10, 0x20
	.byte 0x90, 0x20, 0x20, 0xa0, 0x20, 0x30, 0xa0, 0x30, 0x10, 0xb0, 0x10, 0x10, 0x90, 0x10, 0x30, 0x90
	.byte 0x30, 0x20, 0xb0, 0x20, 0x30, 0xa0, 0x30, 0x30, 0xb0, 0x30, 0x10, 0xb0, 0x10, 0x30, 0x90, 0x30
	.byte 0x30, 0xb0, 0x30, 0x20, 0xb0, 0x20, 0x20, 0xa0, 0x20, 0x20, 0xa0, 0x20, 0x00, 0xa0, 0x00, 0x00
.size led_128_inverse_constants, . - led_128_inverse_constants
