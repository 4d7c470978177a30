/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: NOTs in the keys, loops over bytes, 4 shared subroutines. No branch and no address depends on
 *     key or data.
 * Written by: slicesmith cipher rectangle-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith word 'y = ((c << 1) & 31) | (((c >> 4) ^ (c >> 2)) & 1)' --isa avr --outputs any --seed 0
 *     --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = low ^ (x << 4); high = high ^ (x >> 4)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 15 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 3 --seed 5 --steps 2500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xd,0x6,0x3,0x7,0x8,0x9,0xf,0x5,0xe,0xa,0x1,0xb,0x2,0xc,0x4 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */

/*
 * void rectangle_128_set_key(rectangle_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.rectangle_128_set_key,"ax",%progbits
.balign 2
.global rectangle_128_set_key
.type rectangle_128_set_key, %function
rectangle_128_set_key:
	/* Entry: 21 cycles */
	push r28
	push r16
	push r15
	push r14
	push r13
	push r12
	push r7
	push r6
	push r5
	push r4
	movw r26, r22
	/* Key schedule: 41 cycles */
	ldi r21, 1
	ldi r22, 0x1a
	ld r6, X+
	ld r0, X+
	ld r5, X+
	ld r18, X+
	ld r1, X+
	ld r30, X+
	ld r31, X+
	ld r14, X+
	ld r15, X+
	ld r28, X+
	ld r7, X+
	ld r4, X+
	ld r16, X+
	ld r12, X+
	ld r19, X+
	ld r20, X+
	ldi r23, 0xf
	mov r13, r19
	mov r19, r6
	mov r6, r28
	movw r26, r24
	mov r24, r1
	mov r1, r5
.Lrectangle_128_set_key_0:
	mov r25, r16
	mov r16, r19
	mov r19, r15
	mov r5, r21
	mov r28, r12
	mov r12, r0
	mov r0, r30
	mov r30, r6
	mov r6, r28
	mov r28, r13
	mov r13, r1
	mov r1, r31
	mov r31, r7
	mov r7, r28
	mov r28, r20
	mov r20, r18
	mov r18, r14
	mov r14, r4
	mov r4, r28
	/* Key schedule: 48 cycles */
	mov r21, r16
	mov r28, r25
	com r21
	com r28
	mov r15, r6
	com r15
	st X+, r0
	st X+, r15
	st X+, r21
	st X+, r24
	st X+, r19
	st X+, r28
	com r24
	mov r15, r25
	eor r15, r19
	or r25, r24
	eor r25, r16
	and r16, r24
	eor r24, r19
	com r24
	eor r16, r15
	and r15, r25
	eor r15, r24
	eor r19, r25
	or r24, r16
	eor r24, r25
	eor r15, r31
	eor r6, r14
	eor r7, r24
	eor r4, r30
	eor r19, r20
	eor r0, r16
	eor r1, r12
	eor r18, r13
	eor r19, r5
	add r5, r5
	mov r21, r5
	andi r21, 0x1e
	eor r5, r23
	sub r5, r21
	bst r5, 5
	bld r21, 0
	dec r22
	brne .Lrectangle_128_set_key_0
	/* Key schedule: 5 cycles */
	com r12
	st X+, r30
	st X+, r12
	/* Return: 25 cycles */
	clr r1
	pop r4
	pop r5
	pop r6
	pop r7
	pop r12
	pop r13
	pop r14
	pop r15
	pop r16
	pop r28
	ret
.size rectangle_128_set_key, . - rectangle_128_set_key

/*
 * void rectangle_128_encrypt(const rectangle_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.rectangle_128_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_encrypt
.type rectangle_128_encrypt, %function
rectangle_128_encrypt:
	/* Entry: 19 cycles */
	push r17
	push r16
	push r14
	push r9
	push r7
	push r6
	push r5
	push r3
	push r2
	movw r26, r22
	/* Mode: 17 cycles */
	call rectangle_128_read
	movw r30, r24
	movw r6, r26
	call rectangle_128_encrypt_4_words
	movw r26, r6
	sbiw r26, 8
	call rectangle_128_write
	/* Return: 23 cycles */
	clr r1
	pop r2
	pop r3
	pop r5
	pop r6
	pop r7
	pop r9
	pop r14
	pop r16
	pop r17
	ret
.size rectangle_128_encrypt, . - rectangle_128_encrypt

/*
 * void rectangle_128_decrypt(const rectangle_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.rectangle_128_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_decrypt
.type rectangle_128_decrypt, %function
rectangle_128_decrypt:
	/* Entry: 14 cycles */
	push r17
	push r16
	push r11
	push r9
	push r8
	push r3
	push r2
	/* Mode: 18 cycles */
	movw r26, r22
	call rectangle_128_read
	movw r30, r24
	movw r2, r26
	call rectangle_128_decrypt_4_words
	movw r26, r2
	sbiw r26, 8
	call rectangle_128_write
	/* Return: 19 cycles */
	clr r1
	pop r2
	pop r3
	pop r8
	pop r9
	pop r11
	pop r16
	pop r17
	ret
.size rectangle_128_decrypt, . - rectangle_128_decrypt

/*
 * void rectangle_128_cbc_encrypt(const rectangle_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.rectangle_128_cbc_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_encrypt
.type rectangle_128_cbc_encrypt, %function
rectangle_128_cbc_encrypt:
	/* Entry: 40 cycles */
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
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	mov r27, r23
	mov r15, r21
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_128_cbc_encrypt_end
	/* Mode: 14 cycles */
	mov r26, r22
	mov r5, r20
	call rectangle_128_read
	mov r14, r5
	movw r12, r26
	movw r6, r24
	movw r0, r18
	movw r10, r20
	movw r4, r22
	movw r26, r14
	movw r14, r16
.Lrectangle_128_cbc_encrypt_0:
	/* Mode: 29 cycles */
	call rectangle_128_read
	eor r16, r14
	eor r17, r15
	eor r18, r0
	eor r19, r1
	eor r20, r10
	eor r21, r11
	eor r22, r4
	eor r23, r5
	movw r30, r6
	movw r10, r26
	call rectangle_128_encrypt_4_words
	movw r26, r10
	sbiw r26, 8
	movw r14, r16
	movw r0, r18
	movw r10, r20
	movw r4, r22
	call rectangle_128_write
	sbiw r28, 1
	breq .Lrectangle_128_cbc_encrypt_on1
	rjmp .Lrectangle_128_cbc_encrypt_0
.Lrectangle_128_cbc_encrypt_on1:
	/* Mode: 11 cycles */
	movw r26, r12
	movw r16, r14
	movw r18, r0
	movw r22, r4
	sbiw r26, 8
	movw r20, r10
	call rectangle_128_write
.Lrectangle_128_cbc_encrypt_end:
	/* Return: 39 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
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
.size rectangle_128_cbc_encrypt, . - rectangle_128_cbc_encrypt

/*
 * void rectangle_128_cbc_decrypt(const rectangle_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.rectangle_128_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_decrypt
.type rectangle_128_cbc_decrypt, %function
rectangle_128_cbc_decrypt:
	/* Entry: 34 cycles */
	push r29
	push r28
	push r17
	push r16
	push r14
	push r13
	push r12
	push r11
	push r9
	push r8
	push r7
	push r6
	push r2
	movw r30, r24
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_128_cbc_decrypt_end
	movw r6, r30
	movw r12, r22
	movw r26, r20
.Lrectangle_128_cbc_decrypt_1:
	/* Mode: 18 cycles */
	call rectangle_128_read
	mov r2, r27
	movw r30, r6
	mov r14, r26
	call rectangle_128_decrypt_4_words
	mov r27, r2
	movw r24, r22
	mov r26, r14
	sbiw r26, 8
	ldi r22, 4
	movw r30, r12
.Lrectangle_128_cbc_decrypt_0:
	movw r8, r16
	movw r16, r18
	movw r18, r20
	movw r20, r24
	/* Mode: 19 cycles */
	ldd r14, Z+0
	eor r8, r14
	ld r0, X
	st Z+, r0
	st X+, r8
	ldd r24, Z+0
	eor r24, r9
	ld r0, X
	st Z+, r0
	st X+, r24
	movw r24, r20
	dec r22
	brne .Lrectangle_128_cbc_decrypt_0
	sbiw r28, 1
	breq .Lrectangle_128_cbc_decrypt_on2
	rjmp .Lrectangle_128_cbc_decrypt_1
.Lrectangle_128_cbc_decrypt_on2:
.Lrectangle_128_cbc_decrypt_end:
	/* Return: 31 cycles */
	clr r1
	pop r2
	pop r6
	pop r7
	pop r8
	pop r9
	pop r11
	pop r12
	pop r13
	pop r14
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size rectangle_128_cbc_decrypt, . - rectangle_128_cbc_decrypt

/*
 * void rectangle_128_ctr(const rectangle_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.rectangle_128_ctr,"ax",%progbits
.balign 2
.global rectangle_128_ctr
.type rectangle_128_ctr, %function
rectangle_128_ctr:
	/* Entry: 39 cycles */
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
	push r7
	push r6
	push r5
	push r3
	push r2
	movw r0, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_128_ctr_end
	movw r6, r24
	movw r24, r28
	movw r28, r0
	movw r10, r22
.Lrectangle_128_ctr_2:
	mov r13, r25
	movw r26, r10
	/* Mode: 9 cycles */
	call rectangle_128_read
	mov r3, r27
	ldi r31, 1
	ldi r30, 8
	clr r10
	mov r27, r3
.Lrectangle_128_ctr_0:
	mov r14, r31
	/* Mode: 7 cycles */
	clr r31
	ld r9, -X
	add r9, r14
	adc r31, r10
	st X, r9
	dec r30
	brne .Lrectangle_128_ctr_0
	/* Mode: 9 cycles */
	mov r12, r24
	movw r10, r26
	movw r30, r6
	call rectangle_128_encrypt_4_words
	movw r24, r12
	ldi r27, 4
.Lrectangle_128_ctr_1:
	movw r0, r16
	movw r16, r18
	movw r18, r20
	movw r20, r22
	/* Mode: 17 cycles */
	ldd r12, Y+0
	eor r12, r0
	st Y+, r12
	sbiw r24, 1
	breq .Lrectangle_128_ctr_end
	ldd r12, Y+0
	eor r12, r1
	st Y+, r12
	sbiw r24, 1
	breq .Lrectangle_128_ctr_end
	movw r22, r20
	dec r27
	brne .Lrectangle_128_ctr_1
	rjmp .Lrectangle_128_ctr_2
.Lrectangle_128_ctr_end:
	/* Return: 35 cycles */
	clr r1
	pop r2
	pop r3
	pop r5
	pop r6
	pop r7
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
.size rectangle_128_ctr, . - rectangle_128_ctr

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.rectangle_128_read,"ax",%progbits
.balign 2
.type rectangle_128_read, %function
rectangle_128_read:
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
.size rectangle_128_read, . - rectangle_128_read

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 */
.section .text.rectangle_128_encrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_128_encrypt_4_words, %function
rectangle_128_encrypt_4_words:
	/* Mode: 5 cycles */
	mov r27, r19
	ld r24, Z+
	ld r0, Z+
	/* ShiftRow and AddRoundKey: 24 cycles */
	ld r2, Z+
	ld r26, Z+
	eor r26, r18
	eor r27, r24
	ld r25, Z+
	ld r19, Z+
	eor r22, r19
	eor r23, r0
	eor r20, r25
	ld r5, Z+
	eor r21, r5
	eor r16, r2
	ld r24, Z+
	eor r17, r24
	ldi r19, 0x19
	ldi r25, 0x20
	ldi r18, 0x10
	clr r9
.Lrectangle_128_encrypt_4_words_0:
	/* SubColumn: 24 cycles */
	movw r0, r26
	and r0, r22
	and r1, r23
	eor r0, r16
	eor r1, r17
	or r16, r26
	or r17, r27
	eor r26, r22
	eor r27, r23
	eor r22, r20
	eor r23, r21
	eor r20, r0
	eor r21, r1
	eor r16, r22
	eor r17, r23
	or r22, r0
	or r23, r1
	eor r22, r26
	eor r23, r27
	movw r2, r16
	or r2, r22
	or r3, r23
	eor r2, r0
	eor r3, r1
	/* ShiftRow and AddRoundKey: 39 cycles */
	lsl r20
	mov r27, r21
	rol r27
	adc r20, r9
	ld r14, Z+
	ld r26, Z+
	eor r26, r20
	eor r27, r5
	mul r23, r25
	ld r20, Z+
	ld r21, Z+
	eor r21, r0
	mov r23, r24
	eor r23, r1
	mul r22, r25
	eor r23, r0
	mov r22, r21
	eor r22, r1
	mul r3, r18
	eor r20, r0
	ld r5, Z+
	mov r21, r5
	eor r21, r1
	mul r2, r18
	eor r21, r0
	eor r20, r1
	eor r16, r14
	ld r24, Z+
	eor r17, r24
	dec r19
	brne .Lrectangle_128_encrypt_4_words_0
	/* ShiftRow and AddRoundKey: 5 cycles */
	movw r18, r26
	com r16
	com r17
	com r22
	com r23
	/* Return: 4 cycles */
	ret
.size rectangle_128_encrypt_4_words, . - rectangle_128_encrypt_4_words

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r26, r27.
 */
.section .text.rectangle_128_write,"ax",%progbits
.balign 2
.type rectangle_128_write, %function
rectangle_128_write:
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
.size rectangle_128_write, . - rectangle_128_write

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r30, r31.
 */
.section .text.rectangle_128_decrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_128_decrypt_4_words, %function
rectangle_128_decrypt_4_words:
	/* Mode: 14 cycles */
	com r16
	com r17
	com r22
	com r23
	adiw r30, 63
	adiw r30, 63
	adiw r30, 32
	ld r1, -Z
	ld r25, -Z
	/* AddRoundKey: 21 cycles */
	ld r11, -Z
	ld r26, -Z
	eor r26, r20
	eor r25, r21
	ld r24, -Z
	ld r8, -Z
	eor r16, r8
	eor r1, r17
	eor r22, r11
	ld r11, -Z
	eor r23, r11
	eor r18, r24
	ld r24, -Z
	eor r19, r24
	ldi r20, 0x19
	/* ShiftRow: 1 cycle */
	ldi r17, 8
	/* AddRoundKey: 2 cycles */
	mov r21, r25
	mov r8, r23
.Lrectangle_128_decrypt_4_words_0:
	mov r23, r1
	mov r0, r21
	mov r21, r19
	/* ShiftRow: 18 cycles */
	asr r21
	bst r18, 0
	ror r18
	bld r21, 7
	swap r26
	swap r0
	ldi r27, 0xf
	eor r26, r0
	and r27, r26
	eor r27, r0
	eor r26, r27
	mul r8, r17
	movw r8, r0
	mul r22, r17
	or r8, r1
	or r9, r0
	/* SubColumn: 25 cycles */
	movw r0, r26
	and r0, r16
	and r1, r23
	eor r0, r9
	eor r1, r8
	or r9, r16
	or r8, r23
	eor r9, r26
	eor r8, r27
	eor r18, r9
	eor r21, r8
	eor r16, r18
	eor r23, r21
	mov r25, r16
	mov r19, r23
	eor r25, r0
	eor r19, r1
	and r0, r25
	and r1, r19
	eor r0, r9
	eor r1, r8
	or r9, r25
	or r8, r19
	eor r9, r16
	eor r8, r23
	/* AddRoundKey: 20 cycles */
	ld r22, -Z
	ld r26, -Z
	eor r26, r18
	eor r21, r24
	ld r18, -Z
	ld r16, -Z
	eor r16, r0
	eor r1, r11
	eor r22, r9
	ld r11, -Z
	eor r8, r11
	eor r18, r25
	ld r24, -Z
	eor r19, r24
	dec r20
	brne .Lrectangle_128_decrypt_4_words_0
	/* AddRoundKey: 3 cycles */
	mov r20, r26
	mov r17, r1
	mov r23, r8
	/* Return: 4 cycles */
	ret
.size rectangle_128_decrypt_4_words, . - rectangle_128_decrypt_4_words
