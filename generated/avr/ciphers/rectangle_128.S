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
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 2500000 --width 16 --fresh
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
	/* Entry: 21 cycles */
	push r29
	push r28
	push r17
	push r16
	push r14
	push r12
	push r11
	push r10
	push r5
	push r3
	movw r26, r22
	/* Mode: 17 cycles */
	call rectangle_128_read
	movw r28, r26
	movw r26, r24
	call rectangle_128_encrypt_4_words
	sbiw r28, 8
	movw r26, r28
	call rectangle_128_write
	/* Return: 25 cycles */
	clr r1
	pop r3
	pop r5
	pop r10
	pop r11
	pop r12
	pop r14
	pop r16
	pop r17
	pop r28
	pop r29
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
	push r29
	push r28
	push r17
	push r16
	push r12
	push r5
	push r2
	/* Mode: 18 cycles */
	movw r26, r22
	call rectangle_128_read
	movw r28, r26
	movw r26, r24
	call rectangle_128_decrypt_4_words
	sbiw r28, 8
	movw r26, r28
	call rectangle_128_write
	/* Return: 19 cycles */
	clr r1
	pop r2
	pop r5
	pop r12
	pop r16
	pop r17
	pop r28
	pop r29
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
	movw r26, r22
	mov r0, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_128_cbc_encrypt_end
	/* Mode: 14 cycles */
	mov r1, r21
	call rectangle_128_read
	movw r6, r24
	mov r2, r26
	mov r4, r27
	mov r31, r16
	movw r8, r18
	movw r14, r20
	movw r10, r22
	movw r26, r0
	mov r0, r17
.Lrectangle_128_cbc_encrypt_0:
	/* Mode: 30 cycles */
	call rectangle_128_read
	eor r16, r31
	eor r17, r0
	eor r18, r8
	eor r19, r9
	eor r20, r14
	eor r21, r15
	eor r22, r10
	eor r23, r11
	movw r8, r26
	movw r26, r6
	call rectangle_128_encrypt_4_words
	movw r26, r8
	sbiw r26, 8
	mov r31, r16
	mov r0, r17
	movw r8, r18
	movw r14, r20
	movw r10, r22
	call rectangle_128_write
	sbiw r28, 1
	breq .Lrectangle_128_cbc_encrypt_on1
	rjmp .Lrectangle_128_cbc_encrypt_0
.Lrectangle_128_cbc_encrypt_on1:
	/* Mode: 13 cycles */
	mov r26, r2
	mov r16, r31
	mov r17, r0
	movw r18, r8
	movw r20, r14
	mov r27, r4
	sbiw r26, 8
	movw r22, r10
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
	pop r8
	pop r9
	pop r10
	pop r11
	pop r12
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
	push r15
	push r14
	push r12
	push r9
	push r8
	push r7
	push r5
	push r4
	push r2
	mov r15, r25
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_128_cbc_decrypt_end
	mov r14, r24
	movw r8, r22
	movw r26, r20
.Lrectangle_128_cbc_decrypt_1:
	/* Mode: 17 cycles */
	call rectangle_128_read
	mov r4, r26
	mov r7, r27
	movw r26, r14
	call rectangle_128_decrypt_4_words
	mov r26, r4
	mov r27, r7
	sbiw r26, 8
	ldi r24, 4
	movw r30, r8
.Lrectangle_128_cbc_decrypt_0:
	mov r25, r22
	mov r22, r16
	mov r16, r18
	mov r18, r20
	mov r20, r25
	mov r25, r23
	mov r23, r17
	mov r17, r19
	mov r19, r21
	mov r21, r25
	/* Mode: 19 cycles */
	ldd r7, Z+0
	eor r22, r7
	ld r0, X
	st Z+, r0
	st X+, r22
	ldd r4, Z+0
	eor r23, r4
	ld r22, X
	st Z+, r22
	st X+, r23
	movw r22, r20
	dec r24
	brne .Lrectangle_128_cbc_decrypt_0
	sbiw r28, 1
	breq .Lrectangle_128_cbc_decrypt_on2
	rjmp .Lrectangle_128_cbc_decrypt_1
.Lrectangle_128_cbc_decrypt_on2:
.Lrectangle_128_cbc_decrypt_end:
	/* Return: 31 cycles */
	clr r1
	pop r2
	pop r4
	pop r5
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
	push r15
	push r14
	push r12
	push r11
	push r10
	push r9
	push r8
	push r7
	push r5
	push r4
	push r3
	push r2
	mov r15, r25
	movw r30, r18
	sbiw r30, 0
	brne .Lrectangle_128_ctr_on0
	rjmp .Lrectangle_128_ctr_end
.Lrectangle_128_ctr_on0:
	/* Entry: 7 cycles */
	mov r10, r30
	mov r4, r24
	mov r2, r15
	mov r30, r10
	movw r28, r20
	mov r24, r22
	mov r7, r23
.Lrectangle_128_ctr_2:
	mov r10, r31
	mov r19, r28
	mov r9, r29
	mov r27, r7
	/* Mode: 13 cycles */
	mov r26, r24
	mov r29, r10
	mov r8, r19
	call rectangle_128_read
	mov r12, r26
	ldi r25, 1
	ldi r24, 8
	clr r7
	mov r28, r30
	mov r26, r12
.Lrectangle_128_ctr_0:
	mov r10, r25
	/* Mode: 7 cycles */
	clr r25
	ld r0, -X
	add r0, r10
	adc r25, r7
	st X, r0
	dec r24
	brne .Lrectangle_128_ctr_0
	/* Mode: 13 cycles */
	mov r7, r27
	mov r27, r2
	mov r2, r27
	mov r15, r26
	mov r26, r4
	call rectangle_128_encrypt_4_words
	mov r25, r16
	ldi r27, 4
	movw r30, r28
	movw r28, r8
.Lrectangle_128_ctr_1:
	mov r24, r25
	mov r25, r18
	mov r18, r20
	mov r20, r22
	mov r22, r17
	mov r17, r19
	mov r19, r21
	mov r21, r23
	/* Mode: 17 cycles */
	ldd r8, Y+0
	eor r24, r8
	st Y+, r24
	sbiw r30, 1
	breq .Lrectangle_128_ctr_end
	ldd r16, Y+0
	eor r22, r16
	st Y+, r22
	sbiw r30, 1
	breq .Lrectangle_128_ctr_end
	movw r22, r20
	dec r27
	brne .Lrectangle_128_ctr_1
	/* Mode: 1 cycle */
	mov r24, r15
	rjmp .Lrectangle_128_ctr_2
.Lrectangle_128_ctr_end:
	/* Return: 37 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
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
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.rectangle_128_encrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_128_encrypt_4_words, %function
rectangle_128_encrypt_4_words:
	/* Mode: 4 cycles */
	ld r1, X+
	ld r30, X+
	/* ShiftRow and AddRoundKey: 25 cycles */
	ld r25, X+
	ld r11, X+
	eor r11, r18
	eor r19, r1
	ld r24, X+
	ld r31, X+
	eor r22, r31
	eor r23, r30
	eor r24, r20
	ld r14, X+
	eor r21, r14
	eor r16, r25
	ld r5, X+
	eor r17, r5
	ldi r31, 0x19
	ldi r30, 0x20
	ldi r20, 0x10
	clr r3
	mov r18, r11
.Lrectangle_128_encrypt_4_words_0:
	mov r12, r22
	mov r25, r23
	mov r23, r5
	/* SubColumn: 24 cycles */
	movw r0, r18
	and r0, r12
	and r1, r25
	eor r0, r16
	eor r1, r17
	or r16, r18
	or r17, r19
	eor r18, r12
	eor r19, r25
	eor r12, r24
	eor r25, r21
	eor r24, r0
	eor r21, r1
	eor r16, r12
	eor r17, r25
	or r12, r0
	or r25, r1
	eor r12, r18
	eor r25, r19
	movw r10, r16
	or r10, r12
	or r11, r25
	eor r10, r0
	eor r11, r1
	/* ShiftRow and AddRoundKey: 37 cycles */
	mov r19, r21
	lsl r19
	rol r24
	adc r19, r3
	ld r5, X+
	ld r18, X+
	eor r18, r24
	eor r19, r14
	mul r25, r30
	ld r24, X+
	ld r22, X+
	eor r22, r0
	eor r23, r1
	mul r12, r30
	eor r23, r0
	eor r22, r1
	mul r11, r20
	eor r24, r0
	ld r14, X+
	mov r21, r14
	eor r21, r1
	mul r10, r20
	eor r21, r0
	eor r24, r1
	eor r16, r5
	ld r5, X+
	eor r17, r5
	dec r31
	brne .Lrectangle_128_encrypt_4_words_0
	/* ShiftRow and AddRoundKey: 5 cycles */
	mov r20, r24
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
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.rectangle_128_decrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_128_decrypt_4_words, %function
rectangle_128_decrypt_4_words:
	/* Mode: 15 cycles */
	mov r24, r23
	com r16
	com r17
	com r22
	com r24
	adiw r26, 63
	adiw r26, 63
	adiw r26, 32
	ld r1, -X
	ld r0, -X
	/* AddRoundKey: 21 cycles */
	ld r12, -X
	ld r30, -X
	eor r30, r20
	eor r21, r0
	ld r5, -X
	ld r31, -X
	eor r16, r31
	eor r1, r17
	eor r22, r12
	ld r2, -X
	eor r24, r2
	eor r5, r18
	ld r12, -X
	eor r19, r12
	ldi r20, 0x19
	/* ShiftRow: 1 cycle */
	ldi r23, 8
	/* AddRoundKey: 2 cycles */
	mov r0, r16
	mov r31, r21
.Lrectangle_128_decrypt_4_words_0:
	movw r16, r0
	/* ShiftRow: 18 cycles */
	lsr r19
	bst r5, 0
	ror r5
	bld r19, 7
	swap r30
	swap r31
	eor r30, r31
	ldi r21, 0xf
	and r21, r30
	eor r31, r21
	eor r30, r31
	mul r24, r23
	movw r24, r0
	mul r22, r23
	or r24, r1
	or r25, r0
	/* SubColumn: 25 cycles */
	movw r0, r30
	and r0, r16
	and r1, r17
	eor r0, r25
	eor r1, r24
	or r25, r16
	or r24, r17
	eor r25, r30
	eor r24, r31
	eor r5, r25
	mov r31, r19
	eor r31, r24
	eor r16, r5
	eor r17, r31
	movw r18, r16
	eor r18, r0
	eor r19, r1
	and r0, r18
	and r1, r19
	eor r0, r25
	eor r1, r24
	or r25, r18
	or r24, r19
	eor r16, r25
	eor r24, r17
	/* AddRoundKey: 20 cycles */
	ld r22, -X
	ld r30, -X
	eor r30, r5
	eor r31, r12
	ld r5, -X
	ld r21, -X
	eor r0, r21
	eor r1, r2
	eor r22, r16
	ld r2, -X
	eor r24, r2
	eor r5, r18
	ld r12, -X
	eor r19, r12
	dec r20
	brne .Lrectangle_128_decrypt_4_words_0
	/* AddRoundKey: 4 cycles */
	movw r20, r30
	movw r16, r0
	mov r18, r5
	mov r23, r24
	/* Return: 4 cycles */
	ret
.size rectangle_128_decrypt_4_words, . - rectangle_128_decrypt_4_words
