/*
 * RECTANGLE-80 for avr: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: NOTs in the keys, loops over bytes, 4 shared subroutines. No branch and no address depends on
 *     key or data.
 * Written by: slicesmith cipher rectangle-80 --isa avr
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith word 'low = low ^ (x << 4); high = high ^ (x >> 4)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith word 'y = ((c << 1) & 31) | (((c >> 4) ^ (c >> 2)) & 1)' --isa avr --outputs any --seed 0
 *     --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 15 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 3 --seed 5 --steps 2500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xd,0x6,0x3,0x7,0x8,0x9,0xf,0x5,0xe,0xa,0x1,0xb,0x2,0xc,0x4 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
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
	/* Entry: 18 cycles */
	push r17
	push r16
	push r9
	push r8
	push r7
	push r6
	push r3
	push r2
	movw r30, r24
	movw r26, r22
	/* Key schedule: 27 cycles */
	ldi r25, 1
	ldi r20, 0x1a
	ld r6, X+
	ld r7, X+
	ld r0, X+
	ld r23, X+
	ld r2, X+
	ld r3, X+
	ld r16, X+
	ld r19, X+
	ld r22, X+
	ld r9, X+
	ldi r18, 0x10
	ldi r21, 0xf
	mov r17, r19
	mov r8, r22
	mov r22, r0
.Lrectangle_80_set_key_0:
	mov r26, r25
	mov r24, r8
	mov r8, r6
	mov r6, r22
	mov r22, r2
	mov r2, r16
	mov r16, r24
	mov r24, r9
	mov r9, r7
	mov r7, r23
	mov r23, r3
	mov r3, r17
	mov r17, r24
	/* Key schedule: 68 cycles */
	movw r0, r8
	com r0
	com r1
	movw r24, r2
	com r24
	com r25
	st Z+, r7
	st Z+, r0
	st Z+, r1
	st Z+, r6
	st Z+, r22
	st Z+, r24
	st Z+, r25
	mov r0, r6
	mov r27, r2
	com r0
	eor r27, r22
	mov r19, r2
	or r19, r0
	eor r19, r8
	mov r25, r8
	and r25, r0
	eor r0, r22
	com r0
	eor r25, r27
	and r27, r19
	eor r27, r0
	mov r24, r22
	eor r24, r19
	or r0, r25
	eor r19, r0
	eor r25, r8
	andi r25, 0xf
	eor r8, r25
	eor r24, r6
	andi r24, 0xf
	eor r6, r24
	eor r19, r22
	andi r19, 0xf
	eor r22, r19
	eor r27, r2
	andi r27, 0xf
	eor r2, r27
	mul r3, r18
	eor r16, r0
	eor r17, r1
	mul r2, r18
	eor r17, r0
	eor r16, r1
	eor r6, r9
	eor r7, r8
	eor r6, r26
	add r26, r26
	mov r25, r26
	andi r25, 0x1e
	eor r26, r21
	sub r26, r25
	bst r26, 5
	bld r25, 0
	dec r20
	breq .Lrectangle_80_set_key_on0
	rjmp .Lrectangle_80_set_key_0
.Lrectangle_80_set_key_on0:
	/* Key schedule: 2 cycles */
	st Z+, r23
	/* Return: 21 cycles */
	clr r1
	pop r2
	pop r3
	pop r6
	pop r7
	pop r8
	pop r9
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
	/* Entry: 17 cycles */
	push r17
	push r16
	push r13
	push r12
	push r9
	push r8
	push r5
	push r4
	movw r30, r24
	/* Mode: 17 cycles */
	movw r26, r22
	call rectangle_80_read
	movw r12, r26
	call rectangle_80_encrypt_4_words
	movw r26, r12
	sbiw r26, 8
	call rectangle_80_write
	/* Return: 21 cycles */
	clr r1
	pop r4
	pop r5
	pop r8
	pop r9
	pop r12
	pop r13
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
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	/* Mode: 18 cycles */
	movw r26, r22
	call rectangle_80_read
	movw r28, r26
	movw r26, r24
	call rectangle_80_decrypt_4_words
	sbiw r28, 8
	movw r26, r28
	call rectangle_80_write
	/* Return: 17 cycles */
	clr r1
	pop r14
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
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
	/* Entry: 34 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
	push r12
	push r9
	push r8
	push r5
	push r4
	push r3
	push r2
	movw r26, r22
	movw r14, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_80_cbc_encrypt_end
	/* Mode: 11 cycles */
	call rectangle_80_read
	movw r2, r26
	movw r30, r16
	movw r0, r18
	movw r8, r20
	movw r12, r22
	movw r26, r14
	movw r14, r24
.Lrectangle_80_cbc_encrypt_0:
	/* Mode: 29 cycles */
	call rectangle_80_read
	eor r16, r30
	eor r17, r31
	eor r18, r0
	eor r19, r1
	eor r20, r8
	eor r21, r9
	eor r22, r12
	eor r23, r13
	movw r30, r14
	movw r12, r26
	call rectangle_80_encrypt_4_words
	movw r26, r12
	sbiw r26, 8
	movw r30, r16
	movw r0, r18
	movw r8, r20
	movw r12, r22
	call rectangle_80_write
	sbiw r28, 1
	breq .Lrectangle_80_cbc_encrypt_on1
	rjmp .Lrectangle_80_cbc_encrypt_0
.Lrectangle_80_cbc_encrypt_on1:
	/* Mode: 11 cycles */
	movw r26, r2
	movw r18, r0
	movw r20, r8
	sbiw r26, 8
	movw r16, r30
	movw r22, r12
	call rectangle_80_write
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 33 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r8
	pop r9
	pop r12
	pop r13
	pop r14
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
	/* Entry: 32 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
	push r12
	push r9
	push r8
	push r7
	push r6
	mov r7, r23
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_80_cbc_decrypt_end
	movw r8, r24
	mov r6, r22
	movw r26, r20
.Lrectangle_80_cbc_decrypt_1:
	/* Mode: 15 cycles */
	call rectangle_80_read
	movw r12, r26
	movw r26, r8
	call rectangle_80_decrypt_4_words
	movw r26, r12
	sbiw r26, 8
	ldi r24, 4
	movw r30, r6
.Lrectangle_80_cbc_decrypt_0:
	movw r12, r16
	movw r16, r18
	movw r18, r20
	movw r20, r22
	/* Mode: 19 cycles */
	ldd r15, Z+0
	eor r12, r15
	ld r14, X
	st Z+, r14
	st X+, r12
	ldd r12, Z+0
	eor r13, r12
	ld r12, X
	st Z+, r12
	st X+, r13
	movw r22, r20
	dec r24
	brne .Lrectangle_80_cbc_decrypt_0
	sbiw r28, 1
	breq .Lrectangle_80_cbc_decrypt_on2
	rjmp .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_on2:
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 29 cycles */
	clr r1
	pop r6
	pop r7
	pop r8
	pop r9
	pop r12
	pop r13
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
	push r14
	push r13
	push r12
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r2
	movw r14, r24
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_80_ctr_end
	movw r30, r20
	movw r6, r22
.Lrectangle_80_ctr_2:
	mov r2, r29
	movw r12, r30
	mov r30, r14
	mov r14, r28
	movw r26, r6
	/* Mode: 8 cycles */
	call rectangle_80_read
	ldi r24, 1
	ldi r29, 8
	clr r0
	mov r28, r14
.Lrectangle_80_ctr_0:
	mov r7, r24
	/* Mode: 7 cycles */
	clr r24
	ld r4, -X
	add r4, r7
	adc r24, r0
	st X, r4
	dec r29
	brne .Lrectangle_80_ctr_0
	/* Mode: 10 cycles */
	movw r6, r26
	mov r31, r15
	mov r14, r30
	call rectangle_80_encrypt_4_words
	ldi r27, 4
	mov r29, r2
	movw r30, r12
.Lrectangle_80_ctr_1:
	mov r4, r16
	mov r26, r17
	movw r16, r18
	movw r18, r20
	movw r20, r22
	/* Mode: 17 cycles */
	ldd r24, Z+0
	eor r4, r24
	st Z+, r4
	sbiw r28, 1
	breq .Lrectangle_80_ctr_end
	ldd r24, Z+0
	eor r24, r26
	st Z+, r24
	sbiw r28, 1
	breq .Lrectangle_80_ctr_end
	movw r22, r20
	dec r27
	brne .Lrectangle_80_ctr_1
	rjmp .Lrectangle_80_ctr_2
.Lrectangle_80_ctr_end:
	/* Return: 35 cycles */
	clr r1
	pop r2
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r12
	pop r13
	pop r14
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
	ld r27, Z+
	/* ShiftRow and AddRoundKey: 28 cycles */
	ld r24, Z+
	eor r16, r24
	ld r5, Z+
	eor r17, r5
	ld r5, Z+
	eor r5, r18
	eor r19, r27
	ld r24, Z+
	ld r18, Z+
	eor r22, r18
	ld r25, Z+
	eor r25, r23
	eor r20, r24
	ld r9, Z+
	eor r21, r9
	ldi r26, 0x19
	ldi r24, 0x20
	ldi r27, 0x10
	clr r8
	mov r18, r5
	mov r0, r21
.Lrectangle_80_encrypt_4_words_0:
	/* SubColumn: 25 cycles */
	movw r4, r18
	and r4, r22
	and r5, r25
	eor r4, r16
	eor r5, r17
	or r16, r18
	or r17, r19
	mov r21, r18
	eor r21, r22
	eor r19, r25
	eor r22, r20
	eor r25, r0
	eor r20, r4
	eor r0, r5
	eor r16, r22
	eor r17, r25
	or r22, r4
	or r25, r5
	eor r21, r22
	eor r25, r19
	movw r22, r16
	or r22, r21
	or r23, r25
	eor r4, r22
	eor r23, r5
	/* ShiftRow and AddRoundKey: 39 cycles */
	ld r18, Z+
	eor r16, r18
	ld r18, Z+
	eor r17, r18
	lsl r20
	mov r19, r0
	rol r19
	adc r20, r8
	ld r18, Z+
	eor r18, r20
	eor r19, r9
	mul r25, r24
	ld r20, Z+
	ld r22, Z+
	eor r22, r0
	ld r25, Z+
	eor r25, r1
	mul r21, r24
	eor r25, r0
	eor r22, r1
	mul r23, r27
	eor r20, r0
	ld r9, Z+
	mov r21, r9
	eor r21, r1
	mul r4, r27
	eor r0, r21
	eor r20, r1
	dec r26
	brne .Lrectangle_80_encrypt_4_words_0
	/* ShiftRow and AddRoundKey: 6 cycles */
	mov r23, r25
	mov r21, r0
	com r16
	com r17
	com r22
	com r23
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
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.rectangle_80_decrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_80_decrypt_4_words, %function
rectangle_80_decrypt_4_words:
	/* Mode: 14 cycles */
	mov r15, r18
	mov r14, r21
	com r16
	com r17
	com r22
	com r23
	adiw r26, 63
	adiw r26, 63
	adiw r26, 57
	ld r18, -X
	/* AddRoundKey: 23 cycles */
	ld r30, -X
	ld r21, -X
	eor r22, r21
	eor r30, r23
	ld r0, -X
	eor r20, r0
	eor r18, r14
	ld r14, -X
	ld r1, -X
	ld r31, -X
	eor r31, r16
	eor r17, r1
	eor r14, r15
	ld r15, -X
	eor r19, r15
	ldi r24, 0x19
	/* ShiftRow: 1 cycle */
	ldi r25, 8
	/* AddRoundKey: 2 cycles */
	mov r16, r31
	mov r23, r18
.Lrectangle_80_decrypt_4_words_0:
	/* ShiftRow: 18 cycles */
	asr r19
	bst r14, 0
	ror r14
	bld r19, 7
	swap r20
	swap r23
	ldi r21, 0xf
	eor r20, r23
	and r21, r20
	eor r21, r23
	eor r20, r21
	mul r30, r25
	movw r30, r0
	mul r22, r25
	or r30, r1
	or r31, r0
	/* SubColumn: 25 cycles */
	movw r0, r20
	and r0, r16
	and r1, r17
	eor r0, r31
	eor r1, r30
	or r31, r16
	or r30, r17
	eor r20, r31
	eor r30, r21
	eor r14, r20
	mov r23, r19
	eor r23, r30
	eor r16, r14
	eor r17, r23
	movw r18, r16
	eor r18, r0
	eor r19, r1
	and r0, r18
	and r1, r19
	eor r0, r20
	eor r1, r30
	or r20, r18
	or r30, r19
	eor r20, r16
	eor r30, r17
	/* AddRoundKey: 22 cycles */
	ld r16, -X
	ld r22, -X
	eor r22, r20
	eor r30, r16
	ld r20, -X
	eor r20, r14
	eor r23, r15
	ld r14, -X
	ld r17, -X
	ld r16, -X
	eor r16, r0
	eor r17, r1
	eor r14, r18
	ld r15, -X
	eor r19, r15
	dec r24
	brne .Lrectangle_80_decrypt_4_words_0
	/* AddRoundKey: 3 cycles */
	mov r21, r23
	mov r18, r14
	mov r23, r30
	/* Return: 4 cycles */
	ret
.size rectangle_80_decrypt_4_words, . - rectangle_80_decrypt_4_words
