/*
 * RECTANGLE-80 for avr25: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: NOTs in the keys, loops over bytes, 4 shared subroutines. No branch and no address depends on
 *     key or data.
 * Written by: slicesmith cipher rectangle-80 --isa avr25
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr25 --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa avr25 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa avr25 --left 4 --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = ((c << 1) & 31) | (((c >> 4) ^ (c >> 2)) & 1)' --isa avr25 --outputs any --seed 0
 *     --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr25 --left 1 --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith rotate --isa avr25 --left 13 --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith rotate --isa avr25 --left 15 --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith rotate --isa avr25 --left 3 --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith sbox 0x0,0xd,0x6,0x3,0x7,0x8,0x9,0xf,0x5,0xe,0xa,0x1,0xb,0x2,0xc,0x4 --output-bits 4 --isa
 *     avr25 --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a + b' --isa avr25 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */

/*
 * void rectangle_80_set_key(rectangle_80_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.rectangle_80_set_key,"ax",%progbits
.balign 2
.global rectangle_80_set_key
.type rectangle_80_set_key, %function
rectangle_80_set_key:
	/* Entry: 13 cycles */
	push r17
	push r16
	push r13
	push r12
	push r3
	push r2
	mov r27, r25
	/* Key schedule: 24 cycles */
	ldi r17, 1
	ldi r20, 0x1a
	movw r30, r22
	ld r2, Z+
	ld r3, Z+
	ld r0, Z+
	ld r1, Z+
	ld r22, Z+
	ld r23, Z+
	ld r12, Z+
	ld r13, Z+
	ld r18, Z+
	ld r19, Z+
	mov r26, r24
.Lrectangle_80_set_key_0:
	mov r24, r18
	mov r18, r2
	mov r2, r0
	mov r0, r22
	mov r22, r12
	mov r12, r24
	mov r24, r19
	mov r19, r3
	mov r3, r1
	mov r1, r23
	mov r23, r13
	mov r13, r24
	/* Key schedule: 70 cycles */
	movw r24, r18
	com r24
	com r25
	movw r30, r22
	com r30
	com r31
	st X+, r3
	st X+, r24
	st X+, r25
	st X+, r2
	st X+, r0
	st X+, r30
	st X+, r31
	mov r16, r2
	mov r30, r22
	com r16
	eor r30, r0
	mov r24, r22
	or r24, r16
	eor r24, r18
	mov r21, r18
	and r21, r16
	eor r16, r0
	com r16
	eor r21, r30
	and r30, r24
	eor r30, r16
	mov r25, r0
	eor r25, r24
	or r16, r21
	eor r16, r24
	eor r21, r18
	andi r21, 0xf
	eor r18, r21
	eor r25, r2
	andi r25, 0xf
	eor r2, r25
	eor r16, r0
	andi r16, 0xf
	eor r0, r16
	eor r30, r22
	andi r30, 0xf
	eor r22, r30
	movw r30, r22
	swap r30
	swap r31
	eor r30, r31
	ldi r24, 0xf
	and r24, r30
	eor r31, r24
	eor r30, r31
	eor r12, r31
	eor r13, r30
	eor r2, r19
	eor r3, r18
	eor r2, r17
	lsl r17
	ldi r16, 0xf
	eor r16, r17
	andi r17, 0x1e
	sub r16, r17
	bst r16, 5
	bld r17, 0
	dec r20
	breq .Lrectangle_80_set_key_on0
	rjmp .Lrectangle_80_set_key_0
.Lrectangle_80_set_key_on0:
	/* Key schedule: 2 cycles */
	st X+, r1
	/* Return: 17 cycles */
	clr r1
	pop r2
	pop r3
	pop r12
	pop r13
	pop r16
	pop r17
	ret
.size rectangle_80_set_key, . - rectangle_80_set_key

/*
 * void rectangle_80_encrypt(const rectangle_80_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.rectangle_80_encrypt,"ax",%progbits
.balign 2
.global rectangle_80_encrypt
.type rectangle_80_encrypt, %function
rectangle_80_encrypt:
	/* Entry: 14 cycles */
	push r17
	push r16
	push r15
	push r14
	push r12
	push r7
	movw r30, r24
	movw r26, r22
	/* Mode: 13 cycles */
	rcall rectangle_80_read
	movw r14, r26
	rcall rectangle_80_encrypt_4_words
	movw r26, r14
	sbiw r26, 8
	rcall rectangle_80_write
	/* Return: 17 cycles */
	clr r1
	pop r7
	pop r12
	pop r14
	pop r15
	pop r16
	pop r17
	ret
.size rectangle_80_encrypt, . - rectangle_80_encrypt

/*
 * void rectangle_80_decrypt(const rectangle_80_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.rectangle_80_decrypt,"ax",%progbits
.balign 2
.global rectangle_80_decrypt
.type rectangle_80_decrypt, %function
rectangle_80_decrypt:
	/* Entry: 12 cycles */
	push r17
	push r16
	push r12
	push r11
	push r10
	push r5
	/* Mode: 15 cycles */
	movw r26, r22
	rcall rectangle_80_read
	movw r30, r24
	movw r10, r26
	rcall rectangle_80_decrypt_4_words
	movw r26, r10
	sbiw r26, 8
	rcall rectangle_80_write
	/* Return: 16 cycles */
	pop r5
	pop r10
	pop r11
	pop r12
	pop r16
	pop r17
	ret
.size rectangle_80_decrypt, . - rectangle_80_decrypt

/*
 * void rectangle_80_cbc_encrypt(const rectangle_80_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.rectangle_80_cbc_encrypt,"ax",%progbits
.balign 2
.global rectangle_80_cbc_encrypt
.type rectangle_80_cbc_encrypt, %function
rectangle_80_cbc_encrypt:
	/* Entry: 32 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r13
	push r12
	push r11
	push r10
	push r9
	push r7
	push r6
	push r5
	push r4
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_80_cbc_encrypt_end
	/* Mode: 13 cycles */
	movw r26, r22
	movw r0, r20
	rcall rectangle_80_read
	mov r15, r26
	mov r9, r27
	movw r10, r24
	movw r24, r16
	movw r12, r18
	movw r30, r20
	movw r6, r22
	movw r26, r0
.Lrectangle_80_cbc_encrypt_0:
	/* Mode: 26 cycles */
	rcall rectangle_80_read
	eor r16, r24
	eor r17, r25
	eor r18, r12
	eor r19, r13
	eor r20, r30
	eor r21, r31
	eor r22, r6
	eor r23, r7
	movw r30, r10
	movw r4, r26
	rcall rectangle_80_encrypt_4_words
	movw r26, r4
	sbiw r26, 8
	movw r24, r16
	movw r12, r18
	movw r30, r20
	movw r6, r22
	rcall rectangle_80_write
	sbiw r28, 1
	breq .Lrectangle_80_cbc_encrypt_on1
	rjmp .Lrectangle_80_cbc_encrypt_0
.Lrectangle_80_cbc_encrypt_on1:
	/* Mode: 11 cycles */
	movw r20, r30
	movw r22, r6
	mov r26, r15
	mov r27, r9
	sbiw r26, 8
	movw r16, r24
	movw r18, r12
	rcall rectangle_80_write
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 33 cycles */
	clr r1
	pop r4
	pop r5
	pop r6
	pop r7
	pop r9
	pop r10
	pop r11
	pop r12
	pop r13
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size rectangle_80_cbc_encrypt, . - rectangle_80_cbc_encrypt

/*
 * void rectangle_80_cbc_decrypt(const rectangle_80_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.rectangle_80_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_80_cbc_decrypt
.type rectangle_80_cbc_decrypt, %function
rectangle_80_cbc_decrypt:
	/* Entry: 30 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r12
	push r9
	push r8
	push r7
	push r6
	push r5
	movw r26, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_80_cbc_decrypt_end
	movw r8, r22
.Lrectangle_80_cbc_decrypt_1:
	movw r30, r24
	/* Mode: 14 cycles */
	rcall rectangle_80_read
	movw r14, r26
	movw r6, r30
	rcall rectangle_80_decrypt_4_words
	mov r24, r6
	movw r26, r14
	sbiw r26, 8
	ldi r25, 4
	movw r30, r8
.Lrectangle_80_cbc_decrypt_0:
	mov r14, r22
	mov r22, r16
	mov r16, r18
	mov r18, r20
	mov r20, r14
	mov r14, r23
	mov r23, r17
	mov r17, r19
	mov r19, r21
	mov r21, r14
	/* Mode: 19 cycles */
	ldd r14, Z+0
	eor r14, r22
	ld r0, X
	st Z+, r0
	st X+, r14
	ldd r12, Z+0
	eor r12, r23
	ld r6, X
	st Z+, r6
	st X+, r12
	movw r22, r20
	dec r25
	brne .Lrectangle_80_cbc_decrypt_0
	/* Mode: 1 cycle */
	mov r25, r7
	sbiw r28, 1
	breq .Lrectangle_80_cbc_decrypt_on2
	rjmp .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_on2:
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 28 cycles */
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r12
	pop r14
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size rectangle_80_cbc_decrypt, . - rectangle_80_cbc_decrypt

/*
 * void rectangle_80_ctr(const rectangle_80_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.rectangle_80_ctr,"ax",%progbits
.balign 2
.global rectangle_80_ctr
.type rectangle_80_ctr, %function
rectangle_80_ctr:
	/* Entry: 37 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r12
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r30, r18
	sbiw r30, 0
	breq .Lrectangle_80_ctr_end
	movw r2, r24
	movw r4, r30
	mov r6, r20
	mov r15, r21
	movw r28, r22
.Lrectangle_80_ctr_2:
	mov r8, r15
	movw r26, r28
	/* Mode: 7 cycles */
	rcall rectangle_80_read
	ldi r24, 1
	ldi r25, 8
	clr r0
	movw r28, r26
.Lrectangle_80_ctr_0:
	/* Mode: 8 cycles */
	clr r30
	ld r15, -Y
	add r15, r24
	mov r24, r30
	adc r24, r0
	std Y+0, r15
	dec r25
	brne .Lrectangle_80_ctr_0
	/* Mode: 10 cycles */
	movw r30, r2
	rcall rectangle_80_encrypt_4_words
	ldi r24, 4
	mov r25, r5
	mov r26, r6
	mov r27, r8
	mov r9, r24
	mov r24, r4
.Lrectangle_80_ctr_1:
	movw r4, r16
	movw r16, r18
	movw r18, r20
	movw r20, r22
	/* Mode: 17 cycles */
	ld r15, X
	eor r4, r15
	st X+, r4
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r4, X
	eor r4, r5
	st X+, r4
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	movw r22, r20
	dec r9
	brne .Lrectangle_80_ctr_1
	/* Mode: 3 cycles */
	mov r6, r26
	mov r15, r27
	movw r4, r24
	rjmp .Lrectangle_80_ctr_2
.Lrectangle_80_ctr_end:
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
	pop r12
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size rectangle_80_ctr, . - rectangle_80_ctr

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.rectangle_80_read,"ax",%progbits
.balign 2
.type rectangle_80_read, %function
rectangle_80_read:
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
.size rectangle_80_read, . - rectangle_80_read

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 */
.section .text.rectangle_80_encrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_80_encrypt_4_words, %function
rectangle_80_encrypt_4_words:
	/* Mode: 2 cycles */
	ld r25, Z+
	/* ShiftRow and AddRoundKey: 29 cycles */
	ld r24, Z+
	eor r16, r24
	ld r1, Z+
	eor r1, r17
	ld r27, Z+
	eor r27, r18
	eor r25, r19
	ld r18, Z+
	ld r12, Z+
	eor r12, r22
	ld r19, Z+
	eor r23, r19
	mov r22, r18
	eor r22, r20
	ld r18, Z+
	eor r21, r18
	ldi r24, 0x19
	clr r7
	mov r17, r1
	mov r20, r27
	mov r19, r25
	mov r0, r21
.Lrectangle_80_encrypt_4_words_0:
	mov r21, r19
	mov r19, r0
	/* SubColumn: 24 cycles */
	movw r0, r20
	and r0, r12
	and r1, r23
	eor r0, r16
	eor r1, r17
	or r16, r20
	or r17, r21
	eor r20, r12
	eor r21, r23
	eor r12, r22
	eor r23, r19
	eor r22, r0
	eor r19, r1
	eor r16, r12
	eor r17, r23
	or r12, r0
	or r23, r1
	eor r12, r20
	eor r23, r21
	movw r26, r16
	or r26, r12
	or r27, r23
	eor r0, r26
	eor r27, r1
	/* ShiftRow and AddRoundKey: 49 cycles */
	ld r20, Z+
	eor r16, r20
	ld r20, Z+
	eor r17, r20
	lsl r19
	rol r22
	adc r19, r7
	ld r20, Z+
	eor r20, r22
	eor r19, r18
	lsr r23
	ror r12
	ldi r25, 0xff
	sbc r25, r25
	bst r25, 0
	bld r23, 7
	lsr r12
	ror r23
	ldi r25, 0x7f
	ror r25
	bst r12, 6
	adc r25, r7
	eor r25, r12
	bld r25, 6
	lsr r12
	ror r23
	ror r25
	ld r21, Z+
	ld r12, Z+
	eor r12, r25
	ld r25, Z+
	eor r23, r25
	swap r0
	swap r27
	eor r0, r27
	ldi r22, 0xf
	and r22, r0
	eor r22, r27
	eor r0, r22
	eor r22, r21
	ld r18, Z+
	eor r0, r18
	dec r24
	breq .Lrectangle_80_encrypt_4_words_on0
	rjmp .Lrectangle_80_encrypt_4_words_0
.Lrectangle_80_encrypt_4_words_on0:
	/* ShiftRow and AddRoundKey: 8 cycles */
	com r16
	com r17
	com r12
	com r23
	mov r18, r20
	mov r20, r22
	mov r21, r0
	mov r22, r12
	/* Return: 4 cycles */
	ret
.size rectangle_80_encrypt_4_words, . - rectangle_80_encrypt_4_words

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r26, r27.
 */
.section .text.rectangle_80_write,"ax",%progbits
.balign 2
.type rectangle_80_write, %function
rectangle_80_write:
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
.size rectangle_80_write, . - rectangle_80_write

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 */
.section .text.rectangle_80_decrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_80_decrypt_4_words, %function
rectangle_80_decrypt_4_words:
	/* Mode: 12 cycles */
	com r16
	com r17
	com r22
	com r23
	adiw r30, 63
	adiw r30, 63
	adiw r30, 57
	ld r5, -Z
	/* AddRoundKey: 23 cycles */
	ld r25, -Z
	ld r0, -Z
	eor r22, r0
	eor r23, r25
	ld r12, -Z
	eor r20, r12
	eor r21, r5
	ld r12, -Z
	ld r26, -Z
	ld r27, -Z
	eor r27, r16
	eor r17, r26
	eor r18, r12
	ld r16, -Z
	eor r19, r16
	ldi r26, 0x19
	/* ShiftRow: 1 cycle */
	clr r0
.Lrectangle_80_decrypt_4_words_0:
	/* ShiftRow: 21 cycles */
	lsr r19
	ror r18
	ldi r24, 1
	ror r24
	or r19, r24
	swap r21
	swap r20
	eor r21, r20
	ldi r25, 0xf
	and r25, r21
	eor r20, r25
	eor r21, r20
	lsl r23
	rol r22
	adc r23, r0
	lsl r23
	rol r22
	adc r23, r0
	lsl r23
	rol r22
	adc r23, r0
	/* SubColumn: 26 cycles */
	movw r24, r20
	and r24, r27
	and r25, r17
	eor r24, r22
	eor r25, r23
	or r22, r27
	or r23, r17
	eor r22, r20
	eor r23, r21
	eor r18, r22
	mov r21, r19
	eor r21, r23
	eor r27, r18
	eor r17, r21
	mov r12, r27
	mov r19, r17
	eor r12, r24
	eor r19, r25
	and r24, r12
	and r25, r19
	eor r24, r22
	eor r25, r23
	or r22, r12
	or r23, r19
	eor r27, r22
	eor r23, r17
	/* AddRoundKey: 22 cycles */
	ld r20, -Z
	ld r22, -Z
	eor r22, r27
	eor r23, r20
	ld r20, -Z
	eor r20, r18
	eor r21, r16
	ld r18, -Z
	ld r17, -Z
	ld r27, -Z
	eor r27, r24
	eor r17, r25
	eor r18, r12
	ld r16, -Z
	eor r19, r16
	dec r26
	breq .Lrectangle_80_decrypt_4_words_on0
	rjmp .Lrectangle_80_decrypt_4_words_0
.Lrectangle_80_decrypt_4_words_on0:
	/* AddRoundKey: 1 cycle */
	mov r16, r27
	/* Return: 4 cycles */
	ret
.size rectangle_80_decrypt_4_words, . - rectangle_80_decrypt_4_words
