/*
 * SERPENT for avr: 128-bit block, 256-bit key, 32 rounds; extend a shorter key with a byte 01 and then
 *     zeros.
 * Variant: words of 32 bits, key schedule in memory, 23 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher serpent --isa avr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 29 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 30 --seed 0 --steps 16000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 31 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith sbox serpent-s0 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s0 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s1 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s1 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s2 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s2 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s3 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s3 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s4 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s4 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s5 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s5 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s6 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s6 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s7 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s7 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MUL__)
#error "This part has no MUL. Generate the code for it with slicesmith cipher --mcu PART, or with --isa avr25."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_JMP_CALL__)
#error "This part has no JMP and no CALL. Generate the code for it with slicesmith cipher --mcu PART."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * void serpent_set_key(serpent_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.serpent_set_key,"ax",%progbits
.balign 2
.global serpent_set_key
.type serpent_set_key, %function
serpent_set_key:
	/* Entry: 18 cycles */
	push r29
	push r17
	push r16
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	/* Key schedule: 3 cycles */
	ldi r16, 8
	movw r30, r24
	movw r26, r22
.Lserpent_set_key_0:
	/* Key schedule: 16 cycles */
	ld r1, X+
	ld r3, X+
	ld r6, X+
	ld r20, X+
	st Z+, r1
	st Z+, r3
	st Z+, r6
	st Z+, r20
	dec r16
	brne .Lserpent_set_key_0
	/* Key schedule: 8 cycles */
	sbiw r30, 32
	ldi r19, 0xff
	ldi r22, 0x84
	ldi r17, 0x79
	ldi r29, 0x37
	ldi r16, 0x9e
	clr r18
.Lserpent_set_key_1:
	/* Key schedule: 74 cycles */
	subi r19, 0xff
	ldi r20, 0xb9
	eor r20, r19
	ld r0, Z+
	ld r27, Z+
	ld r26, Z+
	ld r5, Z+
	ldd r2, Z+8
	eor r2, r0
	ldd r21, Z+9
	eor r21, r27
	ldd r4, Z+10
	eor r26, r4
	ldd r23, Z+11
	eor r5, r23
	ldd r4, Z+16
	eor r4, r2
	ldd r7, Z+17
	eor r21, r7
	ldd r25, Z+18
	eor r26, r25
	ldd r23, Z+19
	eor r5, r23
	ldd r25, Z+24
	eor r25, r4
	ldd r1, Z+25
	eor r1, r21
	ldd r21, Z+26
	eor r26, r21
	ldd r4, Z+27
	eor r5, r4
	eor r25, r20
	eor r1, r17
	eor r26, r29
	eor r5, r16
	lsl r5
	rol r25
	rol r1
	rol r26
	adc r5, r18
	lsl r1
	rol r26
	rol r5
	rol r25
	adc r1, r18
	lsl r1
	rol r26
	rol r5
	rol r25
	adc r1, r18
	std Z+28, r5
	std Z+29, r25
	std Z+30, r1
	std Z+31, r26
	dec r22
	brne .Lserpent_set_key_1
	/* Key schedule: 37 cycles */
	subi r30, 0xf0
	sbci r31, 1
	ldd r5, Z+15
	ldd r4, Z+14
	ldd r3, Z+13
	ldd r2, Z+12
	ldd r17, Z+11
	ldd r16, Z+10
	ldd r1, Z+9
	ldd r0, Z+8
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	sbiw r30, 32
	ldi r29, 4
.Lserpent_set_key_2:
	/* S-boxes: 62 cycles */
	call serpent_s_boxes_4
	rcall serpent_next_key_1
	call serpent_s_boxes_3
	rcall serpent_next_key_1
	call serpent_s_boxes_2
	rcall serpent_next_key_1
	call serpent_s_boxes_1
	rcall serpent_next_key_1
	movw r26, r30
	call serpent_s_boxes_8
	movw r30, r26
	rcall serpent_next_key_1
	movw r6, r30
	call serpent_s_boxes_7
	movw r30, r6
	rcall serpent_next_key_1
	call serpent_s_boxes_6
	rcall serpent_next_key_1
	movw r6, r30
	call serpent_s_boxes_5
	movw r30, r6
	rcall serpent_next_key_1
	dec r29
	brne .Lserpent_set_key_2
	/* S-boxes: 4 cycles */
	call serpent_s_boxes_4
	/* Key schedule: 32 cycles */
	st Z+, r18
	st Z+, r19
	st Z+, r20
	st Z+, r21
	st Z+, r22
	st Z+, r23
	st Z+, r24
	st Z+, r25
	st Z+, r0
	st Z+, r1
	st Z+, r16
	st Z+, r17
	st Z+, r2
	st Z+, r3
	st Z+, r4
	st Z+, r5
	/* Return: 23 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r16
	pop r17
	pop r29
	ret
.size serpent_set_key, . - serpent_set_key

/*
 * void serpent_encrypt(const serpent_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.serpent_encrypt,"ax",%progbits
.balign 2
.global serpent_encrypt
.type serpent_encrypt, %function
serpent_encrypt:
	/* Entry: 30 cycles */
	push r29
	push r28
	push r17
	push r16
	push r13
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
	/* Mode: 19 cycles */
	movw r26, r22
	movw r10, r24
	call serpent_read
	movw r28, r26
	movw r26, r10
	call serpent_encrypt_4_words
	movw r26, r28
	sbiw r26, 16
	call serpent_write
	/* Return: 35 cycles */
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
	pop r13
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size serpent_encrypt, . - serpent_encrypt

/*
 * void serpent_decrypt(const serpent_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.serpent_decrypt,"ax",%progbits
.balign 2
.global serpent_decrypt
.type serpent_decrypt, %function
serpent_decrypt:
	/* Entry: 26 cycles */
	push r29
	push r28
	push r17
	push r16
	push r11
	push r10
	push r9
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	/* Mode: 19 cycles */
	movw r26, r22
	movw r30, r24
	call serpent_read
	movw r28, r26
	movw r26, r30
	call serpent_decrypt_4_words
	movw r26, r28
	sbiw r26, 16
	call serpent_write
	/* Return: 31 cycles */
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
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size serpent_decrypt, . - serpent_decrypt

/*
 * void serpent_cbc_encrypt(const serpent_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.serpent_cbc_encrypt,"ax",%progbits
.balign 2
.global serpent_cbc_encrypt
.type serpent_cbc_encrypt, %function
serpent_cbc_encrypt:
	/* Entry: 69 cycles */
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
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	movw r12, r20
	movw r30, r18
	std Y+7, r25
	std Y+8, r24
	sbiw r30, 0
	brne .Lserpent_cbc_encrypt_on0
	rjmp .Lserpent_cbc_encrypt_end
.Lserpent_cbc_encrypt_on0:
	/* Mode: 18 cycles */
	movw r26, r22
	call serpent_read
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	std Y+9, r27
	std Y+10, r26
	movw r26, r12
.Lserpent_cbc_encrypt_0:
	movw r12, r20
	movw r6, r0
	/* Mode: 66 cycles */
	std Y+5, r31
	std Y+6, r30
	movw r8, r18
	movw r14, r22
	movw r10, r24
	movw r30, r16
	call serpent_read
	eor r18, r8
	eor r19, r9
	eor r20, r12
	eor r21, r13
	eor r22, r14
	eor r23, r15
	eor r24, r10
	eor r25, r11
	eor r0, r6
	eor r1, r7
	eor r16, r30
	eor r17, r31
	ldd r15, Y+1
	eor r2, r15
	ldd r9, Y+2
	eor r3, r9
	ldd r7, Y+3
	eor r4, r7
	ldd r10, Y+4
	eor r5, r10
	ldd r14, Y+8
	ldd r15, Y+7
	movw r12, r26
	movw r26, r14
	movw r14, r12
	call serpent_encrypt_4_words
	movw r26, r14
	sbiw r26, 16
	call serpent_write
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	ldd r30, Y+6
	ldd r31, Y+5
	sbiw r30, 1
	brne .Lserpent_cbc_encrypt_0
	/* Mode: 10 cycles */
	ldd r26, Y+10
	ldd r27, Y+9
	sbiw r26, 16
	call serpent_write
.Lserpent_cbc_encrypt_end:
	/* Return: 61 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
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
.size serpent_cbc_encrypt, . - serpent_cbc_encrypt

/*
 * void serpent_cbc_decrypt(const serpent_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.serpent_cbc_decrypt,"ax",%progbits
.balign 2
.global serpent_cbc_decrypt
.type serpent_cbc_decrypt, %function
serpent_cbc_decrypt:
	/* Entry: 55 cycles */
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
	mov r2, r24
	movw r30, r18
	std Y+2, r25
	std Y+3, r2
	sbiw r30, 0
	breq .Lserpent_cbc_decrypt_end
	movw r26, r20
	movw r12, r22
.Lserpent_cbc_decrypt_1:
	/* Entry: 2 cycles */
	std Y+1, r30
	/* Mode: 25 cycles */
	mov r8, r31
	call serpent_read
	mov r15, r26
	mov r14, r27
	ldd r26, Y+3
	ldd r27, Y+2
	call serpent_decrypt_4_words
	mov r26, r15
	mov r27, r14
	sbiw r26, 16
	ldi r30, 4
	movw r14, r12
	mov r31, r15
	mov r6, r30
	mov r30, r14
	mov r14, r6
.Lserpent_cbc_decrypt_0:
	movw r6, r20
	movw r20, r24
	movw r24, r16
	movw r16, r18
	movw r18, r22
	movw r22, r0
	/* Mode: 38 cycles */
	ldd r10, Z+0
	eor r10, r16
	ld r11, X
	st Z+, r11
	st X+, r10
	ldd r1, Z+0
	eor r17, r1
	ld r10, X
	st Z+, r10
	st X+, r17
	ldd r9, Z+0
	eor r9, r6
	ld r17, X
	st Z+, r17
	st X+, r9
	ldd r1, Z+0
	eor r1, r7
	ld r17, X
	st Z+, r17
	st X+, r1
	movw r0, r2
	movw r16, r4
	dec r14
	brne .Lserpent_cbc_decrypt_0
	/* Mode: 3 cycles */
	mov r31, r8
	ldd r30, Y+1
	sbiw r30, 1
	brne .Lserpent_cbc_decrypt_1
.Lserpent_cbc_decrypt_end:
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
.size serpent_cbc_decrypt, . - serpent_cbc_decrypt

/*
 * void serpent_ctr(const serpent_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.serpent_ctr,"ax",%progbits
.balign 2
.global serpent_ctr
.type serpent_ctr, %function
serpent_ctr:
	/* Entry: 63 cycles */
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
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	movw r14, r20
	std Y+1, r18
	std Y+2, r23
	std Y+3, r22
	std Y+4, r25
	std Y+5, r24
	movw r30, r18
	sbiw r30, 0
	breq .Lserpent_ctr_end
.Lserpent_ctr_2:
	mov r12, r31
	/* Mode: 11 cycles */
	ldd r26, Y+3
	ldd r27, Y+2
	call serpent_read
	ldi r30, 1
	ldi r31, 0x10
	clr r10
.Lserpent_ctr_0:
	/* Mode: 7 cycles */
	ld r7, -X
	add r7, r30
	mov r30, r10
	adc r30, r10
	st X, r7
	dec r31
	brne .Lserpent_ctr_0
	/* Mode: 20 cycles */
	std Y+2, r27
	std Y+3, r26
	ldd r26, Y+5
	ldd r27, Y+4
	call serpent_encrypt_4_words
	ldi r27, 4
	ldd r30, Y+1
	mov r31, r12
	mov r26, r14
	mov r10, r27
	mov r27, r15
	mov r15, r10
.Lserpent_ctr_1:
	movw r12, r16
	movw r16, r18
	movw r18, r22
	movw r22, r0
	movw r0, r20
	movw r20, r24
	movw r24, r12
	/* Mode: 34 cycles */
	ld r7, X
	eor r7, r16
	st X+, r7
	sbiw r30, 1
	breq .Lserpent_ctr_end
	ld r11, X
	eor r11, r17
	st X+, r11
	sbiw r30, 1
	breq .Lserpent_ctr_end
	ld r8, X
	eor r8, r0
	st X+, r8
	sbiw r30, 1
	breq .Lserpent_ctr_end
	ld r6, X
	eor r6, r1
	st X+, r6
	sbiw r30, 1
	breq .Lserpent_ctr_end
	movw r0, r2
	movw r16, r4
	dec r15
	brne .Lserpent_ctr_1
	/* Mode: 3 cycles */
	movw r14, r26
	std Y+1, r30
	rjmp .Lserpent_ctr_2
.Lserpent_ctr_end:
	/* Return: 51 cycles */
	pop r28
	pop r28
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
.size serpent_ctr, . - serpent_ctr

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_s_boxes_5,"ax",%progbits
.balign 2
.type serpent_s_boxes_4, %function
serpent_s_boxes_4:
	/* S-boxes: 70 cycles */
	movw r26, r24
	movw r24, r20
	movw r20, r22
	movw r22, r18
	eor r2, r20
	eor r3, r21
	movw r18, r2
	or r2, r22
	or r3, r23
	eor r20, r2
	eor r21, r3
	eor r0, r20
	eor r1, r21
	movw r2, r0
	eor r0, r22
	eor r1, r23
	and r0, r20
	and r1, r21
	eor r18, r0
	eor r19, r1
	eor r2, r18
	eor r3, r19
	movw r0, r2
	or r0, r20
	or r1, r21
	eor r22, r0
	eor r23, r1
	or r0, r22
	or r1, r23
	eor r0, r18
	eor r1, r19
	and r18, r22
	and r19, r23
	eor r22, r0
	eor r23, r1
	eor r18, r20
	eor r19, r21
	eor r4, r26
	eor r5, r27
	movw r20, r4
	or r4, r24
	or r5, r25
	eor r26, r4
	eor r27, r5
	eor r16, r26
	eor r17, r27
	movw r4, r16
	eor r16, r24
	eor r17, r25
	and r16, r26
	and r17, r27
	eor r20, r16
	eor r21, r17
	eor r4, r20
	eor r5, r21
	movw r16, r4
	or r16, r26
	or r17, r27
	eor r24, r16
	eor r25, r17
	or r16, r24
	or r17, r25
	eor r16, r20
	eor r17, r21
	and r20, r24
	and r21, r25
	eor r24, r16
	eor r25, r17
	eor r20, r26
	eor r21, r27
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_4, . - serpent_s_boxes_4

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r30, r31.
 */
.section .text.serpent_set_key,"ax",%progbits
.balign 2
.type serpent_next_key_1, %function
serpent_next_key_1:
	/* Key schedule: 64 cycles */
	st Z+, r18
	st Z+, r19
	st Z+, r20
	st Z+, r21
	st Z+, r2
	st Z+, r3
	st Z+, r4
	st Z+, r5
	st Z+, r22
	st Z+, r23
	st Z+, r24
	st Z+, r25
	st Z+, r0
	st Z+, r1
	st Z+, r16
	st Z+, r17
	ldd r5, Z+47
	ldd r4, Z+46
	ldd r3, Z+45
	ldd r2, Z+44
	ldd r17, Z+43
	ldd r16, Z+42
	ldd r1, Z+41
	ldd r0, Z+40
	ldd r25, Z+39
	ldd r24, Z+38
	ldd r23, Z+37
	ldd r22, Z+36
	ldd r21, Z+35
	ldd r20, Z+34
	ldd r19, Z+33
	ldd r18, Z+32
	/* Return: 4 cycles */
	ret
.size serpent_next_key_1, . - serpent_next_key_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_s_boxes_5,"ax",%progbits
.balign 2
.type serpent_s_boxes_3, %function
serpent_s_boxes_3:
	/* S-boxes: 72 cycles */
	movw r26, r0
	and r0, r18
	and r1, r19
	eor r0, r2
	eor r1, r3
	eor r26, r22
	eor r27, r23
	or r2, r18
	or r3, r19
	eor r18, r26
	eor r19, r27
	eor r2, r22
	eor r3, r23
	eor r26, r0
	eor r27, r1
	and r22, r0
	and r23, r1
	eor r22, r18
	eor r23, r19
	and r18, r2
	and r19, r3
	eor r0, r18
	eor r1, r19
	eor r2, r0
	eor r3, r1
	eor r2, r22
	eor r3, r23
	com r22
	com r23
	movw r18, r16
	and r16, r20
	and r17, r21
	eor r16, r4
	eor r17, r5
	eor r18, r24
	eor r19, r25
	or r4, r20
	or r5, r21
	eor r20, r18
	eor r21, r19
	eor r4, r24
	eor r5, r25
	eor r18, r16
	eor r19, r17
	and r24, r16
	and r25, r17
	eor r24, r20
	eor r25, r21
	and r20, r4
	and r21, r5
	eor r16, r20
	eor r17, r21
	eor r4, r16
	eor r5, r17
	eor r4, r24
	eor r5, r25
	com r24
	com r25
	movw r20, r18
	movw r18, r26
	eor r22, r2
	eor r2, r22
	eor r22, r2
	eor r23, r3
	eor r3, r23
	eor r23, r3
	eor r24, r4
	eor r4, r24
	eor r24, r4
	eor r25, r5
	eor r5, r25
	eor r25, r5
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_3, . - serpent_s_boxes_3

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_s_boxes_5,"ax",%progbits
.balign 2
.type serpent_s_boxes_2, %function
serpent_s_boxes_2:
	/* S-boxes: 64 cycles */
	eor r22, r18
	eor r23, r19
	movw r26, r22
	com r22
	com r23
	or r26, r2
	or r27, r3
	eor r26, r18
	eor r27, r19
	or r18, r22
	or r19, r23
	eor r0, r18
	eor r1, r19
	eor r2, r0
	eor r3, r1
	eor r22, r2
	eor r23, r3
	movw r18, r22
	eor r22, r26
	eor r23, r27
	and r18, r22
	and r19, r23
	eor r18, r0
	eor r19, r1
	or r0, r22
	or r1, r23
	eor r26, r0
	eor r27, r1
	eor r22, r26
	eor r23, r27
	eor r24, r20
	eor r25, r21
	movw r0, r24
	com r24
	com r25
	or r0, r4
	or r1, r5
	eor r0, r20
	eor r1, r21
	or r20, r24
	or r21, r25
	eor r16, r20
	eor r17, r21
	eor r4, r16
	eor r5, r17
	eor r24, r4
	eor r25, r5
	movw r20, r24
	eor r24, r0
	eor r25, r1
	and r20, r24
	and r21, r25
	eor r20, r16
	eor r21, r17
	or r16, r24
	or r17, r25
	eor r0, r16
	eor r1, r17
	eor r24, r0
	eor r25, r1
	movw r16, r4
	movw r4, r0
	movw r0, r2
	movw r2, r26
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_2, . - serpent_s_boxes_2

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_s_boxes_5,"ax",%progbits
.balign 2
.type serpent_s_boxes_1, %function
serpent_s_boxes_1:
	/* S-boxes: 64 cycles */
	movw r26, r2
	eor r2, r18
	eor r3, r19
	and r2, r22
	and r3, r23
	eor r26, r2
	eor r27, r3
	eor r2, r18
	eor r3, r19
	movw r18, r0
	eor r18, r26
	eor r19, r27
	and r0, r2
	and r1, r3
	eor r0, r22
	eor r1, r23
	eor r26, r0
	eor r27, r1
	movw r22, r18
	com r18
	com r19
	or r18, r0
	or r19, r1
	eor r18, r2
	eor r19, r3
	or r2, r22
	or r3, r23
	eor r2, r0
	eor r3, r1
	eor r22, r18
	eor r23, r19
	movw r0, r4
	eor r4, r20
	eor r5, r21
	and r4, r24
	and r5, r25
	eor r0, r4
	eor r1, r5
	eor r4, r20
	eor r5, r21
	movw r20, r16
	eor r20, r0
	eor r21, r1
	and r16, r4
	and r17, r5
	eor r16, r24
	eor r17, r25
	eor r0, r16
	eor r1, r17
	movw r24, r20
	com r20
	com r21
	or r20, r16
	or r21, r17
	eor r20, r4
	eor r21, r5
	or r4, r24
	or r5, r25
	eor r4, r16
	eor r5, r17
	eor r24, r20
	eor r25, r21
	movw r16, r0
	movw r0, r26
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_1, . - serpent_s_boxes_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_s_boxes_5,"ax",%progbits
.balign 2
.type serpent_s_boxes_8, %function
serpent_s_boxes_8:
	/* S-boxes: 72 cycles */
	movw r30, r2
	eor r22, r0
	eor r23, r1
	movw r2, r22
	and r22, r0
	and r23, r1
	eor r30, r22
	eor r31, r23
	movw r22, r18
	eor r18, r30
	eor r19, r31
	eor r0, r18
	eor r1, r19
	and r22, r18
	and r23, r19
	eor r2, r22
	eor r3, r23
	or r22, r2
	or r23, r3
	eor r22, r0
	eor r23, r1
	and r0, r30
	and r1, r31
	eor r0, r22
	eor r1, r23
	eor r18, r0
	eor r19, r1
	movw r0, r18
	and r0, r2
	and r1, r3
	eor r0, r30
	eor r1, r31
	eor r18, r0
	eor r19, r1
	com r18
	com r19
	eor r24, r16
	eor r25, r17
	movw r30, r24
	and r24, r16
	and r25, r17
	eor r4, r24
	eor r5, r25
	movw r24, r20
	eor r20, r4
	eor r21, r5
	eor r16, r20
	eor r17, r21
	and r24, r20
	and r25, r21
	eor r30, r24
	eor r31, r25
	or r24, r30
	or r25, r31
	eor r24, r16
	eor r25, r17
	and r16, r4
	and r17, r5
	eor r16, r24
	eor r17, r25
	eor r20, r16
	eor r21, r17
	movw r16, r20
	and r16, r30
	and r17, r31
	eor r16, r4
	eor r17, r5
	eor r20, r16
	eor r21, r17
	com r20
	com r21
	movw r4, r30
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_8, . - serpent_s_boxes_8

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_s_boxes_5,"ax",%progbits
.balign 2
.type serpent_s_boxes_7, %function
serpent_s_boxes_7:
	/* S-boxes: 64 cycles */
	movw r26, r2
	eor r2, r18
	eor r3, r19
	and r18, r26
	and r19, r27
	eor r0, r18
	eor r1, r19
	movw r18, r0
	com r18
	com r19
	movw r30, r2
	eor r2, r22
	eor r3, r23
	eor r22, r18
	eor r23, r19
	or r30, r22
	or r31, r23
	eor r30, r18
	eor r31, r19
	eor r26, r30
	eor r27, r31
	or r18, r26
	or r19, r27
	eor r18, r2
	eor r19, r3
	and r2, r26
	and r3, r27
	eor r26, r18
	eor r27, r19
	eor r2, r0
	eor r3, r1
	movw r0, r4
	eor r4, r20
	eor r5, r21
	and r20, r0
	and r21, r1
	eor r16, r20
	eor r17, r21
	movw r20, r16
	com r20
	com r21
	movw r30, r4
	eor r4, r24
	eor r5, r25
	eor r24, r20
	eor r25, r21
	or r30, r24
	or r31, r25
	eor r30, r20
	eor r31, r21
	eor r0, r30
	eor r1, r31
	or r20, r0
	or r21, r1
	eor r20, r4
	eor r21, r5
	and r4, r0
	and r5, r1
	eor r0, r20
	eor r1, r21
	eor r4, r16
	eor r5, r17
	movw r16, r0
	movw r0, r26
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_7, . - serpent_s_boxes_7

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_s_boxes_5,"ax",%progbits
.balign 2
.type serpent_s_boxes_6, %function
serpent_s_boxes_6:
	/* S-boxes: 69 cycles */
	com r2
	com r3
	movw r26, r22
	eor r22, r18
	eor r23, r19
	or r26, r22
	or r27, r23
	eor r26, r0
	eor r27, r1
	movw r0, r22
	or r22, r2
	or r23, r3
	eor r22, r26
	eor r23, r27
	eor r18, r22
	eor r19, r23
	and r26, r18
	and r27, r19
	eor r26, r2
	eor r27, r3
	and r2, r18
	and r3, r19
	eor r2, r0
	eor r3, r1
	eor r0, r26
	eor r1, r27
	and r26, r2
	and r27, r3
	eor r26, r2
	eor r27, r3
	eor r26, r22
	eor r27, r23
	com r4
	com r5
	movw r22, r24
	eor r24, r20
	eor r25, r21
	or r22, r24
	or r23, r25
	eor r16, r22
	eor r17, r23
	movw r22, r24
	or r24, r4
	or r25, r5
	eor r24, r16
	eor r25, r17
	eor r20, r24
	eor r21, r25
	and r16, r20
	and r17, r21
	eor r16, r4
	eor r17, r5
	and r4, r20
	and r5, r21
	eor r4, r22
	eor r5, r23
	eor r22, r16
	eor r23, r17
	and r16, r4
	and r17, r5
	eor r16, r4
	eor r17, r5
	eor r16, r24
	eor r17, r25
	movw r24, r4
	movw r4, r16
	movw r16, r22
	movw r22, r2
	movw r2, r26
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_6, . - serpent_s_boxes_6

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_s_boxes_5,"ax",%progbits
.balign 2
.type serpent_s_boxes_5, %function
serpent_s_boxes_5:
	/* S-boxes: 72 cycles */
	movw r30, r20
	movw r20, r18
	movw r18, r2
	movw r2, r22
	movw r22, r0
	movw r0, r18
	eor r0, r20
	eor r1, r21
	and r20, r18
	and r21, r19
	eor r22, r20
	eor r23, r21
	movw r20, r0
	or r20, r2
	or r21, r3
	eor r20, r22
	eor r21, r23
	eor r20, r0
	eor r21, r1
	eor r18, r20
	eor r19, r21
	or r22, r18
	or r23, r19
	eor r22, r2
	eor r23, r3
	or r2, r18
	or r3, r19
	eor r2, r0
	eor r3, r1
	eor r0, r22
	eor r1, r23
	or r22, r2
	or r23, r3
	eor r22, r20
	eor r23, r21
	com r18
	com r19
	movw r20, r4
	eor r4, r30
	eor r5, r31
	and r30, r20
	and r31, r21
	eor r30, r16
	eor r31, r17
	movw r16, r4
	or r4, r24
	or r5, r25
	eor r4, r30
	eor r5, r31
	eor r4, r16
	eor r5, r17
	eor r20, r4
	eor r21, r5
	or r30, r20
	or r31, r21
	eor r30, r24
	eor r31, r25
	or r24, r20
	or r25, r21
	eor r24, r16
	eor r25, r17
	eor r16, r30
	eor r17, r31
	or r30, r24
	or r31, r25
	eor r4, r30
	eor r5, r31
	com r20
	com r21
	movw r30, r24
	movw r24, r4
	movw r4, r30
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_5, . - serpent_s_boxes_5

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 */
.section .text.serpent_read,"ax",%progbits
.balign 2
.type serpent_read, %function
serpent_read:
	/* Mode: 32 cycles */
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	ld r24, X+
	ld r25, X+
	ld r0, X+
	ld r1, X+
	ld r16, X+
	ld r17, X+
	ld r2, X+
	ld r3, X+
	ld r4, X+
	ld r5, X+
	/* Return: 4 cycles */
	ret
.size serpent_read, . - serpent_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 */
.section .text.serpent_encrypt_4_words,"ax",%progbits
.balign 2
.type serpent_round_1, %function
serpent_round_1:
	/* S-boxes: 1 cycle */
	movw r30, r0
	/* Round: 105 cycles */
	clr r11
	lsl r30
	rol r31
	rol r16
	rol r17
	adc r30, r11
	lsl r16
	rol r17
	rol r30
	rol r31
	adc r16, r11
	lsl r16
	rol r17
	rol r30
	rol r31
	adc r11, r16
	eor r22, r30
	eor r23, r31
	eor r24, r11
	eor r25, r17
	eor r2, r30
	eor r3, r31
	eor r4, r11
	eor r5, r17
	ldi r16, 0x20
	mul r21, r16
	movw r6, r0
	mul r19, r16
	movw r8, r0
	mul r18, r16
	or r8, r1
	or r7, r0
	mul r20, r16
	or r1, r6
	or r9, r0
	eor r22, r1
	eor r23, r7
	eor r24, r8
	eor r25, r9
	andi r20, 0xf8
	eor r2, r20
	eor r3, r21
	eor r4, r18
	eor r5, r19
	lsr r5
	ror r4
	ror r3
	bst r2, 0
	bld r5, 7
	ror r2
	eor r31, r2
	eor r11, r3
	eor r17, r4
	eor r30, r5
	clr r6
	movw r18, r24
	lsl r24
	rol r25
	movw r20, r22
	rol r22
	rol r23
	adc r24, r6
	eor r1, r22
	eor r7, r23
	eor r8, r24
	eor r9, r25
	eor r1, r5
	eor r7, r2
	eor r8, r3
	eor r9, r4
	andi r19, 0x80
	eor r31, r20
	eor r11, r21
	eor r17, r18
	eor r30, r19
	mul r1, r16
	movw r18, r0
	mul r8, r16
	movw r20, r0
	mul r7, r16
	or r20, r1
	or r19, r0
	mul r9, r16
	or r18, r1
	or r21, r0
	lsr r30
	ror r17
	ror r11
	ror r31
	ldi r16, 1
	ror r16
	lsr r30
	ror r17
	ror r11
	ror r31
	ror r16
	or r30, r16
	/* Key addition: 50 cycles */
	ld r1, X+
	eor r18, r1
	ld r16, X+
	eor r19, r16
	ld r1, X+
	eor r20, r1
	ld r8, X+
	eor r21, r8
	ld r8, X+
	eor r8, r5
	ld r9, X+
	eor r9, r2
	ld r6, X+
	eor r6, r3
	ld r7, X+
	eor r7, r4
	ld r3, X+
	eor r22, r3
	ld r1, X+
	eor r23, r1
	ld r1, X+
	eor r24, r1
	ld r5, X+
	eor r25, r5
	ld r0, X+
	eor r0, r31
	ld r1, X+
	eor r1, r11
	ld r16, X+
	eor r16, r17
	ld r17, X+
	eor r17, r30
	movw r2, r8
	movw r4, r6
	/* Return: 4 cycles */
	ret
.size serpent_round_1, . - serpent_round_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_encrypt_4_words,"ax",%progbits
.balign 2
.type serpent_encrypt_4_words, %function
serpent_encrypt_4_words:
	/* Key addition: 48 cycles */
	ld r7, X+
	eor r18, r7
	ld r13, X+
	eor r19, r13
	ld r6, X+
	eor r20, r6
	ld r8, X+
	eor r21, r8
	ld r9, X+
	eor r2, r9
	ld r6, X+
	eor r3, r6
	ld r11, X+
	eor r4, r11
	ld r8, X+
	eor r5, r8
	ld r13, X+
	eor r22, r13
	ld r13, X+
	eor r23, r13
	ld r9, X+
	eor r24, r9
	ld r10, X+
	eor r25, r10
	ld r10, X+
	eor r0, r10
	ld r13, X+
	eor r1, r13
	ld r7, X+
	eor r16, r7
	ld r13, X+
	eor r17, r13
	/* Round: 2 cycles */
	ldi r30, 3
	mov r10, r30
.Lserpent_encrypt_4_words_0:
	movw r30, r26
	/* S-boxes: 67 cycles */
	call serpent_s_boxes_1
	movw r26, r30
	rcall serpent_round_1
	movw r6, r26
	call serpent_s_boxes_2
	movw r26, r6
	rcall serpent_round_1
	movw r8, r26
	call serpent_s_boxes_3
	movw r26, r8
	rcall serpent_round_1
	movw r6, r26
	call serpent_s_boxes_4
	movw r26, r6
	rcall serpent_round_1
	call serpent_s_boxes_5
	rcall serpent_round_1
	movw r6, r26
	call serpent_s_boxes_6
	movw r26, r6
	rcall serpent_round_1
	movw r8, r26
	call serpent_s_boxes_7
	movw r26, r8
	rcall serpent_round_1
	call serpent_s_boxes_8
	rcall serpent_round_1
	dec r10
	brne .Lserpent_encrypt_4_words_0
	/* S-boxes: 65 cycles */
	movw r8, r26
	call serpent_s_boxes_1
	movw r26, r8
	rcall serpent_round_1
	movw r6, r26
	call serpent_s_boxes_2
	movw r26, r6
	rcall serpent_round_1
	movw r10, r26
	call serpent_s_boxes_3
	movw r26, r10
	rcall serpent_round_1
	movw r30, r26
	call serpent_s_boxes_4
	movw r26, r30
	rcall serpent_round_1
	call serpent_s_boxes_5
	rcall serpent_round_1
	movw r30, r26
	call serpent_s_boxes_6
	movw r26, r30
	rcall serpent_round_1
	movw r8, r26
	call serpent_s_boxes_7
	movw r26, r8
	rcall serpent_round_1
	call serpent_s_boxes_8
	/* Key addition: 48 cycles */
	ld r13, X+
	eor r18, r13
	ld r31, X+
	eor r19, r31
	ld r7, X+
	eor r20, r7
	ld r30, X+
	eor r21, r30
	ld r9, X+
	eor r22, r9
	ld r31, X+
	eor r23, r31
	ld r13, X+
	eor r24, r13
	ld r30, X+
	eor r25, r30
	ld r31, X+
	eor r0, r31
	ld r31, X+
	eor r1, r31
	ld r10, X+
	eor r16, r10
	ld r7, X+
	eor r17, r7
	ld r10, X+
	eor r2, r10
	ld r7, X+
	eor r3, r7
	ld r30, X+
	eor r4, r30
	ld r7, X+
	eor r5, r7
	/* Return: 4 cycles */
	ret
.size serpent_encrypt_4_words, . - serpent_encrypt_4_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 * Gives r26, r27.
 */
.section .text.serpent_write,"ax",%progbits
.balign 2
.type serpent_write, %function
serpent_write:
	/* Mode: 32 cycles */
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r2
	st X+, r3
	st X+, r4
	st X+, r5
	/* Return: 4 cycles */
	ret
.size serpent_write, . - serpent_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_s_boxes_9, %function
serpent_s_boxes_9:
	/* S-boxes: 74 cycles */
	movw r26, r0
	eor r0, r18
	eor r1, r19
	and r18, r2
	and r19, r3
	or r26, r2
	or r27, r3
	eor r22, r26
	eor r23, r27
	eor r26, r18
	eor r27, r19
	movw r30, r22
	or r30, r26
	or r31, r27
	eor r0, r30
	eor r1, r31
	com r0
	com r1
	eor r2, r0
	eor r3, r1
	or r18, r2
	or r19, r3
	eor r22, r18
	eor r23, r19
	and r18, r26
	and r19, r27
	eor r0, r18
	eor r1, r19
	movw r30, r0
	eor r0, r22
	eor r1, r23
	and r30, r0
	and r31, r1
	eor r26, r30
	eor r27, r31
	movw r18, r16
	eor r16, r20
	eor r17, r21
	and r20, r4
	and r21, r5
	or r18, r4
	or r19, r5
	eor r24, r18
	eor r25, r19
	eor r18, r20
	eor r19, r21
	movw r30, r24
	or r30, r18
	or r31, r19
	eor r16, r30
	eor r17, r31
	com r16
	com r17
	eor r4, r16
	eor r5, r17
	or r20, r4
	or r21, r5
	eor r24, r20
	eor r25, r21
	and r20, r18
	and r21, r19
	eor r16, r20
	eor r17, r21
	movw r20, r16
	eor r16, r24
	eor r17, r25
	and r20, r16
	and r21, r17
	eor r18, r20
	eor r19, r21
	movw r20, r4
	movw r4, r18
	movw r18, r2
	movw r2, r26
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_9, . - serpent_s_boxes_9

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_inverse_round_1, %function
serpent_inverse_round_1:
	/* S-boxes: 1 cycle */
	movw r30, r2
	/* Key addition: 48 cycles */
	ld r6, -X
	eor r17, r6
	ld r3, -X
	eor r16, r3
	ld r10, -X
	eor r10, r1
	ld r1, -X
	eor r1, r0
	ld r0, -X
	eor r25, r0
	ld r7, -X
	eor r24, r7
	ld r3, -X
	eor r23, r3
	ld r3, -X
	eor r22, r3
	ld r6, -X
	eor r6, r5
	ld r3, -X
	eor r3, r4
	ld r2, -X
	eor r2, r31
	ld r5, -X
	eor r5, r30
	ld r7, -X
	eor r7, r21
	ld r21, -X
	eor r21, r20
	ld r31, -X
	eor r31, r19
	ld r19, -X
	eor r19, r18
	/* Round: 105 cycles */
	clr r18
	lsl r17
	rol r1
	rol r10
	rol r16
	adc r17, r18
	lsl r10
	rol r16
	rol r17
	rol r1
	adc r10, r18
	eor r17, r5
	eor r1, r2
	eor r10, r3
	eor r16, r6
	lsl r31
	rol r21
	rol r7
	rol r19
	adc r31, r18
	lsl r7
	rol r19
	rol r31
	rol r21
	adc r7, r18
	lsl r7
	rol r19
	rol r31
	rol r21
	adc r7, r18
	eor r31, r5
	eor r21, r2
	eor r7, r3
	eor r19, r6
	eor r31, r22
	eor r21, r23
	eor r7, r24
	eor r19, r25
	lsr r24
	ror r23
	ror r22
	bst r25, 0
	bld r24, 7
	ror r25
	lsl r6
	rol r5
	rol r2
	rol r3
	mov r4, r6
	adc r4, r18
	mov r20, r25
	andi r20, 0x80
	eor r20, r17
	eor r1, r22
	eor r10, r23
	eor r16, r24
	eor r22, r31
	eor r23, r21
	eor r24, r7
	eor r25, r19
	eor r22, r20
	eor r23, r1
	eor r24, r10
	eor r25, r16
	eor r2, r20
	eor r3, r1
	eor r4, r10
	eor r5, r16
	lsl r31
	rol r21
	rol r7
	rol r19
	adc r31, r18
	lsl r7
	rol r19
	rol r31
	rol r21
	adc r7, r18
	lsl r7
	rol r19
	rol r31
	rol r21
	adc r18, r7
	ldi r30, 0x20
	mul r1, r30
	movw r6, r0
	mul r16, r30
	movw r16, r0
	mul r10, r30
	or r16, r1
	or r7, r0
	mul r20, r30
	or r6, r1
	or r17, r0
	movw r0, r6
	mov r20, r31
	andi r31, 0xf8
	eor r2, r31
	eor r3, r21
	eor r4, r18
	eor r5, r19
	/* Return: 4 cycles */
	ret
.size serpent_inverse_round_1, . - serpent_inverse_round_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_s_boxes_10, %function
serpent_s_boxes_10:
	/* S-boxes: 66 cycles */
	eor r0, r18
	eor r1, r19
	movw r26, r0
	or r0, r2
	or r1, r3
	eor r0, r18
	eor r1, r19
	movw r18, r0
	or r0, r26
	or r1, r27
	com r18
	com r19
	eor r0, r22
	eor r1, r23
	eor r2, r0
	eor r3, r1
	and r22, r2
	and r23, r3
	eor r22, r18
	eor r23, r19
	eor r26, r18
	eor r27, r19
	eor r26, r2
	eor r27, r3
	eor r2, r22
	eor r3, r23
	or r18, r26
	or r19, r27
	eor r0, r18
	eor r1, r19
	eor r16, r20
	eor r17, r21
	movw r18, r16
	or r16, r4
	or r17, r5
	eor r16, r20
	eor r17, r21
	movw r20, r16
	or r16, r18
	or r17, r19
	com r20
	com r21
	eor r16, r24
	eor r17, r25
	eor r4, r16
	eor r5, r17
	and r24, r4
	and r25, r5
	eor r24, r20
	eor r25, r21
	eor r18, r20
	eor r19, r21
	eor r18, r4
	eor r19, r5
	eor r4, r24
	eor r5, r25
	or r20, r18
	or r21, r19
	eor r16, r20
	eor r17, r21
	movw r20, r4
	movw r4, r24
	movw r24, r18
	movw r18, r2
	movw r2, r22
	movw r22, r26
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_10, . - serpent_s_boxes_10

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_s_boxes_11, %function
serpent_s_boxes_11:
	/* S-boxes: 70 cycles */
	movw r30, r2
	or r30, r18
	or r31, r19
	eor r30, r22
	eor r31, r23
	eor r30, r0
	eor r31, r1
	or r0, r30
	or r1, r31
	movw r26, r30
	eor r30, r18
	eor r31, r19
	and r0, r30
	and r1, r31
	eor r2, r0
	eor r3, r1
	and r18, r2
	and r19, r3
	eor r18, r22
	eor r19, r23
	or r22, r2
	or r23, r3
	eor r26, r22
	eor r27, r23
	eor r18, r26
	eor r19, r27
	com r2
	com r3
	movw r22, r18
	or r18, r26
	or r19, r27
	eor r30, r18
	eor r31, r19
	movw r0, r4
	or r0, r20
	or r1, r21
	eor r0, r24
	eor r1, r25
	eor r0, r16
	eor r1, r17
	or r16, r0
	or r17, r1
	movw r18, r0
	eor r0, r20
	eor r1, r21
	and r16, r0
	and r17, r1
	eor r4, r16
	eor r5, r17
	and r20, r4
	and r21, r5
	eor r20, r24
	eor r21, r25
	or r24, r4
	or r25, r5
	eor r18, r24
	eor r19, r25
	eor r20, r18
	eor r21, r19
	com r4
	com r5
	movw r24, r20
	or r20, r18
	or r21, r19
	eor r0, r20
	eor r1, r21
	movw r20, r18
	movw r18, r26
	movw r16, r0
	movw r0, r30
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_11, . - serpent_s_boxes_11

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_s_boxes_12, %function
serpent_s_boxes_12:
	/* S-boxes: 82 cycles */
	movw r26, r2
	or r2, r0
	or r3, r1
	and r2, r18
	and r3, r19
	eor r2, r22
	eor r3, r23
	movw r22, r18
	and r18, r2
	and r19, r3
	eor r0, r18
	eor r1, r19
	eor r0, r26
	eor r1, r27
	eor r22, r0
	eor r23, r1
	com r22
	com r23
	movw r18, r22
	or r22, r0
	or r23, r1
	eor r26, r22
	eor r27, r23
	movw r22, r0
	and r0, r26
	and r1, r27
	eor r0, r2
	eor r1, r3
	and r2, r26
	and r3, r27
	eor r26, r0
	eor r27, r1
	eor r2, r18
	eor r3, r19
	movw r18, r4
	or r4, r16
	or r5, r17
	and r4, r20
	and r5, r21
	eor r4, r24
	eor r5, r25
	movw r24, r20
	and r20, r4
	and r21, r5
	eor r16, r20
	eor r17, r21
	eor r16, r18
	eor r17, r19
	eor r24, r16
	eor r25, r17
	com r24
	com r25
	movw r20, r24
	or r24, r16
	or r25, r17
	eor r18, r24
	eor r19, r25
	movw r24, r16
	and r16, r18
	and r17, r19
	eor r16, r4
	eor r17, r5
	and r4, r18
	and r5, r19
	eor r18, r16
	eor r19, r17
	eor r4, r20
	eor r5, r21
	movw r20, r18
	movw r18, r26
	eor r0, r2
	eor r2, r0
	eor r0, r2
	eor r1, r3
	eor r3, r1
	eor r1, r3
	eor r16, r4
	eor r4, r16
	eor r16, r4
	eor r17, r5
	eor r5, r17
	eor r17, r5
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_12, . - serpent_s_boxes_12

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_s_boxes_13, %function
serpent_s_boxes_13:
	/* S-boxes: 66 cycles */
	movw r30, r18
	eor r0, r22
	eor r1, r23
	movw r18, r0
	and r0, r22
	and r1, r23
	eor r30, r0
	eor r31, r1
	eor r22, r2
	eor r23, r3
	movw r0, r22
	or r22, r30
	or r23, r31
	eor r22, r2
	eor r23, r3
	or r2, r30
	or r3, r31
	eor r18, r2
	eor r19, r3
	eor r30, r18
	eor r31, r19
	and r2, r30
	and r3, r31
	eor r0, r2
	eor r1, r3
	eor r30, r22
	eor r31, r23
	and r30, r18
	and r31, r19
	eor r22, r30
	eor r23, r31
	eor r2, r30
	eor r3, r31
	eor r16, r24
	eor r17, r25
	movw r30, r16
	and r16, r24
	and r17, r25
	eor r20, r16
	eor r21, r17
	eor r24, r4
	eor r25, r5
	movw r16, r24
	or r24, r20
	or r25, r21
	eor r24, r4
	eor r25, r5
	or r4, r20
	or r5, r21
	eor r30, r4
	eor r31, r5
	eor r20, r30
	eor r21, r31
	and r4, r20
	and r5, r21
	eor r16, r4
	eor r17, r5
	eor r20, r24
	eor r21, r25
	and r20, r30
	and r21, r31
	eor r24, r20
	eor r25, r21
	eor r4, r20
	eor r5, r21
	movw r20, r30
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_13, . - serpent_s_boxes_13

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_s_boxes_14, %function
serpent_s_boxes_14:
	/* S-boxes: 66 cycles */
	movw r26, r16
	movw r16, r20
	movw r20, r18
	movw r18, r22
	eor r22, r2
	eor r23, r3
	eor r22, r0
	eor r23, r1
	or r18, r22
	or r19, r23
	and r0, r22
	and r1, r23
	eor r0, r18
	eor r1, r19
	eor r2, r20
	eor r3, r21
	eor r18, r2
	eor r19, r3
	and r2, r0
	and r3, r1
	com r0
	com r1
	eor r22, r2
	eor r23, r3
	eor r20, r22
	eor r21, r23
	eor r20, r0
	eor r21, r1
	movw r2, r20
	and r20, r18
	and r21, r19
	eor r0, r20
	eor r1, r21
	movw r20, r24
	eor r24, r4
	eor r25, r5
	eor r24, r26
	eor r25, r27
	or r20, r24
	or r21, r25
	and r26, r24
	and r27, r25
	eor r26, r20
	eor r27, r21
	eor r4, r16
	eor r5, r17
	eor r20, r4
	eor r21, r5
	and r4, r26
	and r5, r27
	com r26
	com r27
	eor r24, r4
	eor r25, r5
	eor r16, r24
	eor r17, r25
	eor r16, r26
	eor r17, r27
	movw r4, r16
	and r4, r20
	and r5, r21
	eor r4, r26
	eor r5, r27
	movw r26, r0
	movw r0, r2
	movw r2, r26
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_14, . - serpent_s_boxes_14

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_s_boxes_15, %function
serpent_s_boxes_15:
	/* S-boxes: 69 cycles */
	eor r22, r2
	eor r23, r3
	movw r26, r22
	and r22, r2
	and r23, r3
	eor r22, r18
	eor r23, r19
	or r18, r26
	or r19, r27
	eor r26, r0
	eor r27, r1
	eor r0, r22
	eor r1, r23
	eor r2, r18
	eor r3, r19
	eor r26, r2
	eor r27, r3
	movw r18, r0
	and r0, r26
	and r1, r27
	eor r0, r2
	eor r1, r3
	movw r2, r26
	com r26
	com r27
	eor r26, r0
	eor r27, r1
	or r2, r26
	or r3, r27
	eor r2, r22
	eor r3, r23
	eor r24, r4
	eor r25, r5
	movw r22, r24
	and r24, r4
	and r25, r5
	eor r24, r20
	eor r25, r21
	or r20, r22
	or r21, r23
	eor r22, r16
	eor r23, r17
	eor r16, r24
	eor r17, r25
	eor r4, r20
	eor r5, r21
	eor r22, r4
	eor r23, r5
	movw r20, r16
	and r16, r22
	and r17, r23
	eor r4, r16
	eor r5, r17
	movw r16, r22
	com r22
	com r23
	eor r22, r4
	eor r23, r5
	or r16, r22
	or r17, r23
	eor r16, r24
	eor r17, r25
	movw r24, r4
	movw r4, r20
	movw r20, r22
	movw r22, r0
	movw r0, r2
	movw r2, r18
	movw r18, r26
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_15, . - serpent_s_boxes_15

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_s_boxes_16, %function
serpent_s_boxes_16:
	/* S-boxes: 74 cycles */
	eor r22, r18
	eor r23, r19
	movw r26, r2
	or r2, r22
	or r3, r23
	eor r2, r18
	eor r3, r19
	or r18, r22
	or r19, r23
	eor r0, r18
	eor r1, r19
	eor r2, r0
	eor r3, r1
	movw r18, r0
	com r0
	com r1
	eor r26, r0
	eor r27, r1
	eor r22, r26
	eor r23, r27
	and r18, r2
	and r19, r3
	eor r18, r22
	eor r19, r23
	or r22, r2
	or r23, r3
	eor r22, r0
	eor r23, r1
	eor r2, r18
	eor r3, r19
	eor r24, r20
	eor r25, r21
	movw r0, r4
	or r4, r24
	or r5, r25
	eor r4, r20
	eor r5, r21
	or r20, r24
	or r21, r25
	eor r16, r20
	eor r17, r21
	eor r4, r16
	eor r5, r17
	movw r20, r16
	com r16
	com r17
	eor r0, r16
	eor r1, r17
	eor r24, r0
	eor r25, r1
	and r20, r4
	and r21, r5
	eor r20, r24
	eor r21, r25
	or r24, r4
	or r25, r5
	eor r24, r16
	eor r25, r17
	eor r4, r20
	eor r5, r21
	movw r16, r0
	movw r0, r26
	eor r18, r2
	eor r2, r18
	eor r18, r2
	eor r19, r3
	eor r3, r19
	eor r19, r3
	eor r20, r4
	eor r4, r20
	eor r20, r4
	eor r21, r5
	eor r5, r21
	eor r21, r5
	/* Return: 4 cycles */
	ret
.size serpent_s_boxes_16, . - serpent_s_boxes_16

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_decrypt_4_words, %function
serpent_decrypt_4_words:
	/* Key addition: 52 cycles */
	subi r26, 0xf0
	sbci r27, 0xfd
	ld r9, -X
	eor r5, r9
	ld r6, -X
	eor r4, r6
	ld r10, -X
	eor r3, r10
	ld r6, -X
	eor r2, r6
	ld r9, -X
	eor r17, r9
	ld r11, -X
	eor r16, r11
	ld r9, -X
	eor r1, r9
	ld r10, -X
	eor r0, r10
	ld r11, -X
	eor r25, r11
	ld r30, -X
	eor r24, r30
	ld r31, -X
	eor r23, r31
	ld r10, -X
	eor r22, r10
	ld r31, -X
	eor r21, r31
	ld r7, -X
	eor r20, r7
	ld r31, -X
	eor r19, r31
	ld r6, -X
	eor r18, r6
	ldi r30, 3
	mov r9, r30
.Lserpent_decrypt_4_words_0:
	movw r6, r26
	/* S-boxes: 61 cycles */
	rcall serpent_s_boxes_9
	movw r26, r6
	rcall serpent_inverse_round_1
	movw r10, r26
	rcall serpent_s_boxes_10
	movw r26, r10
	rcall serpent_inverse_round_1
	movw r6, r26
	rcall serpent_s_boxes_11
	movw r26, r6
	rcall serpent_inverse_round_1
	movw r30, r26
	rcall serpent_s_boxes_12
	movw r26, r30
	rcall serpent_inverse_round_1
	rcall serpent_s_boxes_13
	rcall serpent_inverse_round_1
	movw r6, r26
	rcall serpent_s_boxes_14
	movw r26, r6
	rcall serpent_inverse_round_1
	movw r10, r26
	rcall serpent_s_boxes_15
	movw r26, r10
	rcall serpent_inverse_round_1
	movw r10, r26
	rcall serpent_s_boxes_16
	movw r26, r10
	rcall serpent_inverse_round_1
	dec r9
	brne .Lserpent_decrypt_4_words_0
	/* S-boxes: 58 cycles */
	movw r6, r26
	rcall serpent_s_boxes_9
	movw r26, r6
	rcall serpent_inverse_round_1
	movw r30, r26
	rcall serpent_s_boxes_10
	movw r26, r30
	rcall serpent_inverse_round_1
	movw r10, r26
	rcall serpent_s_boxes_11
	movw r26, r10
	rcall serpent_inverse_round_1
	movw r6, r26
	rcall serpent_s_boxes_12
	movw r26, r6
	rcall serpent_inverse_round_1
	rcall serpent_s_boxes_13
	rcall serpent_inverse_round_1
	movw r10, r26
	rcall serpent_s_boxes_14
	movw r26, r10
	rcall serpent_inverse_round_1
	movw r10, r26
	rcall serpent_s_boxes_15
	movw r26, r10
	rcall serpent_inverse_round_1
	movw r30, r26
	rcall serpent_s_boxes_16
	/* Key addition: 48 cycles */
	ld r27, -Z
	eor r17, r27
	ld r9, -Z
	eor r16, r9
	ld r27, -Z
	eor r1, r27
	ld r9, -Z
	eor r0, r9
	ld r9, -Z
	eor r25, r9
	ld r7, -Z
	eor r24, r7
	ld r26, -Z
	eor r23, r26
	ld r26, -Z
	eor r22, r26
	ld r7, -Z
	eor r5, r7
	ld r27, -Z
	eor r4, r27
	ld r6, -Z
	eor r3, r6
	ld r7, -Z
	eor r2, r7
	ld r7, -Z
	eor r21, r7
	ld r6, -Z
	eor r20, r6
	ld r9, -Z
	eor r19, r9
	ld r6, -Z
	eor r18, r6
	/* Return: 4 cycles */
	ret
.size serpent_decrypt_4_words, . - serpent_decrypt_4_words

.section .note.GNU-stack,"",%progbits
