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
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 2500000 --width 16 --fresh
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
	push r15
	push r9
	push r6
	push r4
	push r3
	push r2
	movw r26, r22
	/* Mode: 17 cycles */
	call rectangle_80_read
	movw r2, r26
	movw r26, r24
	call rectangle_80_encrypt_4_words
	movw r26, r2
	sbiw r26, 8
	call rectangle_80_write
	/* Return: 21 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r6
	pop r9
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
	/* Entry: 14 cycles */
	push r17
	push r16
	push r10
	push r5
	push r4
	push r3
	push r2
	/* Mode: 18 cycles */
	movw r26, r22
	call rectangle_80_read
	movw r4, r26
	movw r26, r24
	call rectangle_80_decrypt_4_words
	movw r26, r4
	sbiw r26, 8
	call rectangle_80_write
	/* Return: 19 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r10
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
	/* Entry: 35 cycles */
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
	push r4
	push r3
	push r2
	movw r26, r22
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_80_cbc_encrypt_end
	/* Mode: 12 cycles */
	movw r2, r20
	call rectangle_80_read
	movw r12, r26
	movw r6, r16
	movw r0, r18
	movw r10, r20
	movw r30, r22
	movw r26, r2
	movw r2, r24
.Lrectangle_80_cbc_encrypt_0:
	/* Mode: 29 cycles */
	call rectangle_80_read
	eor r16, r6
	eor r17, r7
	eor r18, r0
	eor r19, r1
	eor r20, r10
	eor r21, r11
	eor r22, r30
	eor r23, r31
	movw r10, r26
	movw r26, r2
	call rectangle_80_encrypt_4_words
	movw r26, r10
	sbiw r26, 8
	movw r6, r16
	movw r0, r18
	movw r10, r20
	movw r30, r22
	call rectangle_80_write
	sbiw r28, 1
	breq .Lrectangle_80_cbc_encrypt_on1
	rjmp .Lrectangle_80_cbc_encrypt_0
.Lrectangle_80_cbc_encrypt_on1:
	/* Mode: 11 cycles */
	movw r26, r12
	movw r16, r6
	movw r20, r10
	sbiw r26, 8
	movw r18, r0
	movw r22, r30
	call rectangle_80_write
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 35 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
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
	/* Entry: 33 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
	push r12
	push r10
	push r9
	push r8
	push r3
	push r2
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_80_cbc_decrypt_end
	movw r8, r24
	movw r12, r22
	movw r26, r20
.Lrectangle_80_cbc_decrypt_1:
	/* Mode: 16 cycles */
	call rectangle_80_read
	movw r14, r26
	movw r26, r8
	call rectangle_80_decrypt_4_words
	movw r26, r14
	movw r14, r16
	sbiw r26, 8
	ldi r25, 4
	movw r30, r12
.Lrectangle_80_cbc_decrypt_0:
	movw r0, r14
	movw r14, r18
	movw r18, r20
	movw r20, r22
	/* Mode: 19 cycles */
	ldd r24, Z+0
	eor r0, r24
	ld r3, X
	st Z+, r3
	st X+, r0
	ldd r3, Z+0
	eor r3, r1
	ld r0, X
	st Z+, r0
	st X+, r3
	movw r22, r20
	dec r25
	brne .Lrectangle_80_cbc_decrypt_0
	sbiw r28, 1
	breq .Lrectangle_80_cbc_decrypt_on2
	rjmp .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_on2:
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 31 cycles */
	clr r1
	pop r2
	pop r3
	pop r8
	pop r9
	pop r10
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
	/* Entry: 38 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
	push r12
	push r9
	push r7
	push r6
	push r4
	push r3
	push r2
	movw r30, r18
	sbiw r30, 0
	breq .Lrectangle_80_ctr_end
	mov r3, r24
	mov r7, r25
	mov r13, r31
	movw r28, r20
	mov r2, r22
	mov r27, r23
.Lrectangle_80_ctr_2:
	mov r6, r3
	mov r12, r30
	/* Mode: 8 cycles */
	mov r26, r2
	call rectangle_80_read
	ldi r30, 1
	ldi r24, 8
	clr r2
.Lrectangle_80_ctr_0:
	mov r25, r30
	/* Mode: 7 cycles */
	clr r30
	ld r15, -X
	add r15, r25
	adc r30, r2
	st X, r15
	dec r24
	brne .Lrectangle_80_ctr_0
	/* Mode: 16 cycles */
	mov r24, r26
	mov r14, r27
	movw r26, r6
	mov r3, r6
	mov r2, r24
	call rectangle_80_encrypt_4_words
	movw r30, r12
	mov r15, r17
	movw r0, r18
	movw r24, r20
	ldi r26, 4
	mov r27, r14
	mov r14, r16
.Lrectangle_80_ctr_1:
	mov r13, r14
	mov r6, r15
	movw r14, r0
	movw r0, r24
	movw r24, r22
	/* Mode: 17 cycles */
	ldd r20, Y+0
	eor r13, r20
	st Y+, r13
	sbiw r30, 1
	breq .Lrectangle_80_ctr_end
	ldd r19, Y+0
	eor r19, r6
	st Y+, r19
	sbiw r30, 1
	breq .Lrectangle_80_ctr_end
	movw r22, r24
	dec r26
	brne .Lrectangle_80_ctr_1
	/* Mode: 1 cycle */
	mov r13, r31
	rjmp .Lrectangle_80_ctr_2
.Lrectangle_80_ctr_end:
	/* Return: 33 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r6
	pop r7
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
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.rectangle_80_encrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_80_encrypt_4_words, %function
rectangle_80_encrypt_4_words:
	/* Mode: 2 cycles */
	ld r9, X+
	/* ShiftRow and AddRoundKey: 27 cycles */
	ld r24, X+
	eor r16, r24
	ld r25, X+
	eor r17, r25
	ld r6, X+
	eor r18, r6
	eor r19, r9
	ld r0, X+
	ld r6, X+
	eor r6, r22
	ld r31, X+
	eor r23, r31
	eor r0, r20
	ld r9, X+
	eor r21, r9
	ldi r24, 0x19
	ldi r31, 0x20
	ldi r22, 0x10
	clr r25
	mov r20, r0
.Lrectangle_80_encrypt_4_words_0:
	mov r4, r19
	mov r19, r21
	mov r21, r18
	/* SubColumn: 25 cycles */
	mov r30, r21
	mov r15, r4
	and r30, r6
	and r15, r23
	eor r30, r16
	eor r15, r17
	or r16, r21
	or r17, r4
	eor r21, r6
	eor r4, r23
	eor r6, r20
	eor r23, r19
	eor r20, r30
	eor r19, r15
	eor r16, r6
	eor r17, r23
	or r6, r30
	or r23, r15
	eor r21, r6
	eor r4, r23
	movw r0, r16
	or r0, r21
	or r1, r4
	eor r30, r0
	eor r15, r1
	/* ShiftRow and AddRoundKey: 38 cycles */
	ld r0, X+
	eor r16, r0
	ld r1, X+
	eor r17, r1
	lsl r19
	rol r20
	adc r19, r25
	ld r18, X+
	eor r18, r20
	eor r19, r9
	mul r4, r31
	ld r20, X+
	ld r6, X+
	eor r6, r0
	ld r23, X+
	eor r23, r1
	mul r21, r31
	eor r23, r0
	eor r6, r1
	mul r15, r22
	eor r20, r0
	ld r9, X+
	mov r21, r9
	eor r21, r1
	mul r30, r22
	eor r21, r0
	eor r20, r1
	dec r24
	brne .Lrectangle_80_encrypt_4_words_0
	/* ShiftRow and AddRoundKey: 5 cycles */
	com r16
	com r17
	com r6
	com r23
	mov r22, r6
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
	/* Mode: 12 cycles */
	com r16
	com r17
	com r22
	com r23
	adiw r26, 63
	adiw r26, 63
	adiw r26, 57
	ld r2, -X
	/* AddRoundKey: 23 cycles */
	ld r0, -X
	ld r3, -X
	eor r22, r3
	eor r23, r0
	ld r0, -X
	eor r20, r0
	eor r2, r21
	ld r1, -X
	ld r0, -X
	ld r30, -X
	eor r16, r30
	eor r17, r0
	eor r18, r1
	ld r3, -X
	eor r19, r3
	ldi r31, 0x19
	/* ShiftRow: 1 cycle */
	ldi r30, 8
.Lrectangle_80_decrypt_4_words_0:
	mov r10, r18
	mov r25, r2
	mov r2, r19
	/* ShiftRow: 18 cycles */
	lsr r2
	bst r10, 0
	ror r10
	bld r2, 7
	swap r20
	swap r25
	eor r20, r25
	ldi r21, 0xf
	and r21, r20
	eor r21, r25
	eor r20, r21
	mul r23, r30
	movw r24, r0
	mul r22, r30
	or r24, r1
	or r25, r0
	/* SubColumn: 24 cycles */
	movw r0, r20
	and r0, r16
	and r1, r17
	eor r0, r25
	eor r1, r24
	or r25, r16
	or r24, r17
	eor r25, r20
	eor r24, r21
	eor r10, r25
	eor r2, r24
	eor r16, r10
	eor r17, r2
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
	eor r17, r24
	/* AddRoundKey: 22 cycles */
	ld r23, -X
	ld r22, -X
	eor r22, r16
	eor r23, r17
	ld r20, -X
	eor r20, r10
	eor r2, r3
	ld r3, -X
	ld r17, -X
	ld r16, -X
	eor r16, r0
	eor r17, r1
	eor r18, r3
	ld r3, -X
	eor r19, r3
	dec r31
	brne .Lrectangle_80_decrypt_4_words_0
	/* AddRoundKey: 5 cycles */
	mov r21, r2
	mov r24, r17
	mov r10, r18
	mov r17, r24
	mov r18, r10
	/* Return: 4 cycles */
	ret
.size rectangle_80_decrypt_4_words, . - rectangle_80_decrypt_4_words
