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
 * slicesmith word 'low = low ^ (x << 3); high = high ^ (x >> 5)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = x << 3; high = x >> 5' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith word 'low = x << 5; high = x >> 3' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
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
	/* Entry: 19 cycles */
	push r28
	push r17
	push r16
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r26, r22
	/* Key schedule: 2 cycles */
	ldi r19, 8
	movw r30, r24
.Lserpent_set_key_0:
	/* Key schedule: 16 cycles */
	ld r24, X+
	ld r17, X+
	ld r3, X+
	ld r21, X+
	st Z+, r24
	st Z+, r17
	st Z+, r3
	st Z+, r21
	dec r19
	brne .Lserpent_set_key_0
	/* Key schedule: 8 cycles */
	sbiw r30, 32
	ldi r16, 0xff
	ldi r28, 0x84
	ldi r22, 8
	ldi r19, 0x79
	ldi r27, 0x37
	ldi r26, 0x9e
.Lserpent_set_key_1:
	/* Key schedule: 73 cycles */
	subi r16, 0xff
	ldi r23, 0xb9
	eor r23, r16
	ld r0, Z+
	ld r7, Z+
	ld r2, Z+
	ld r21, Z+
	ldd r24, Z+8
	eor r0, r24
	ldd r5, Z+9
	eor r7, r5
	ldd r3, Z+10
	eor r2, r3
	ldd r4, Z+11
	eor r4, r21
	ldd r1, Z+16
	eor r0, r1
	ldd r5, Z+17
	eor r7, r5
	ldd r25, Z+18
	eor r2, r25
	ldd r6, Z+19
	eor r4, r6
	ldd r5, Z+24
	eor r0, r5
	ldd r25, Z+25
	eor r7, r25
	ldd r25, Z+26
	eor r2, r25
	ldd r6, Z+27
	eor r4, r6
	eor r23, r0
	eor r7, r19
	eor r2, r27
	eor r4, r26
	mul r4, r22
	movw r4, r0
	mul r7, r22
	movw r6, r0
	mul r23, r22
	eor r5, r0
	eor r6, r1
	mul r2, r22
	eor r7, r0
	eor r4, r1
	std Z+28, r4
	std Z+29, r5
	std Z+30, r6
	std Z+31, r7
	dec r28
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
	ldi r28, 4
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
	movw r6, r30
	call serpent_s_boxes_8
	movw r30, r6
	rcall serpent_next_key_1
	movw r6, r30
	call serpent_s_boxes_7
	movw r30, r6
	rcall serpent_next_key_1
	call serpent_s_boxes_6
	rcall serpent_next_key_1
	movw r26, r30
	call serpent_s_boxes_5
	movw r30, r26
	rcall serpent_next_key_1
	dec r28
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
	pop r28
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
	/* Entry: 28 cycles */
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
	call serpent_encrypt_4_words
	movw r26, r28
	sbiw r26, 16
	call serpent_write
	/* Return: 33 cycles */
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
	/* Entry: 28 cycles */
	push r29
	push r28
	push r17
	push r16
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
	/* Mode: 18 cycles */
	movw r26, r22
	movw r30, r24
	call serpent_read
	movw r28, r26
	call serpent_decrypt_4_words
	movw r26, r28
	sbiw r26, 16
	call serpent_write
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
	/* Entry: 70 cycles */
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
	movw r26, r22
	movw r14, r20
	movw r30, r18
	std Y+7, r25
	std Y+8, r24
	sbiw r30, 0
	brne .Lserpent_cbc_encrypt_on0
	rjmp .Lserpent_cbc_encrypt_end
.Lserpent_cbc_encrypt_on0:
	/* Mode: 24 cycles */
	call serpent_read
	movw r12, r24
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	std Y+9, r27
	std Y+10, r26
	movw r8, r18
	movw r6, r20
	movw r10, r22
	movw r26, r14
	movw r14, r0
	movw r24, r30
	movw r30, r16
.Lserpent_cbc_encrypt_0:
	/* Mode: 67 cycles */
	std Y+5, r25
	std Y+6, r24
	call serpent_read
	eor r18, r8
	eor r19, r9
	eor r20, r6
	eor r21, r7
	eor r22, r10
	eor r23, r11
	eor r24, r12
	eor r25, r13
	eor r0, r14
	eor r1, r15
	eor r16, r30
	eor r17, r31
	ldd r8, Y+1
	eor r2, r8
	ldd r13, Y+2
	eor r3, r13
	ldd r31, Y+3
	eor r4, r31
	ldd r15, Y+4
	eor r5, r15
	ldd r30, Y+8
	ldd r31, Y+7
	movw r14, r26
	movw r26, r30
	call serpent_encrypt_4_words
	movw r26, r14
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	sbiw r26, 16
	movw r8, r18
	movw r6, r20
	movw r10, r22
	movw r12, r24
	movw r14, r0
	movw r30, r16
	call serpent_write
	ldd r24, Y+6
	ldd r25, Y+5
	sbiw r24, 1
	breq .Lserpent_cbc_encrypt_on1
	rjmp .Lserpent_cbc_encrypt_0
.Lserpent_cbc_encrypt_on1:
	/* Mode: 24 cycles */
	movw r18, r8
	movw r20, r6
	movw r22, r10
	movw r24, r12
	movw r16, r30
	ldd r26, Y+10
	ldd r27, Y+9
	sbiw r26, 16
	ldd r2, Y+1
	ldd r3, Y+2
	ldd r4, Y+3
	ldd r5, Y+4
	movw r0, r14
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
	push r16
	in r28, 0x3d
	in r29, 0x3e
	movw r30, r18
	std Y+3, r25
	std Y+4, r24
	sbiw r30, 0
	breq .Lserpent_cbc_decrypt_end
	movw r26, r20
	movw r12, r22
	movw r24, r30
.Lserpent_cbc_decrypt_1:
	/* Entry: 4 cycles */
	std Y+1, r25
	std Y+2, r24
	/* Mode: 19 cycles */
	call serpent_read
	ldd r30, Y+4
	ldd r31, Y+3
	movw r14, r26
	call serpent_decrypt_4_words
	movw r26, r14
	movw r14, r16
	sbiw r26, 16
	ldi r16, 4
	movw r30, r12
.Lserpent_cbc_decrypt_0:
	movw r10, r20
	movw r20, r24
	movw r24, r14
	movw r14, r18
	movw r18, r22
	movw r22, r0
	/* Mode: 38 cycles */
	ldd r8, Z+0
	eor r8, r14
	ld r7, X
	st Z+, r7
	st X+, r8
	ldd r6, Z+0
	eor r15, r6
	ld r17, X
	st Z+, r17
	st X+, r15
	ldd r17, Z+0
	eor r17, r10
	ld r0, X
	st Z+, r0
	st X+, r17
	ldd r17, Z+0
	eor r17, r11
	ld r6, X
	st Z+, r6
	st X+, r17
	movw r0, r2
	movw r14, r4
	dec r16
	brne .Lserpent_cbc_decrypt_0
	/* Mode: 4 cycles */
	ldd r24, Y+2
	ldd r25, Y+1
	sbiw r24, 1
	breq .Lserpent_cbc_decrypt_on2
	rjmp .Lserpent_cbc_decrypt_1
.Lserpent_cbc_decrypt_on2:
.Lserpent_cbc_decrypt_end:
	/* Return: 49 cycles */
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
	/* Entry: 61 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r26, r20
	std Y+1, r23
	std Y+2, r22
	std Y+3, r25
	std Y+4, r24
	movw r30, r18
	sbiw r30, 0
	brne .Lserpent_ctr_on0
	rjmp .Lserpent_ctr_end
.Lserpent_ctr_on0:
.Lserpent_ctr_2:
	movw r14, r30
	mov r12, r26
	mov r6, r27
	/* Mode: 11 cycles */
	ldd r26, Y+2
	ldd r27, Y+1
	call serpent_read
	ldi r30, 1
	ldi r31, 0x10
	clr r8
.Lserpent_ctr_0:
	/* Mode: 7 cycles */
	ld r9, -X
	add r9, r30
	mov r30, r8
	adc r30, r8
	st X, r9
	dec r31
	brne .Lserpent_ctr_0
	/* Mode: 23 cycles */
	std Y+1, r27
	std Y+2, r26
	ldd r26, Y+4
	ldd r27, Y+3
	call serpent_encrypt_4_words
	mov r10, r25
	mov r7, r16
	ldi r16, 4
	mov r26, r12
	movw r30, r14
	mov r11, r24
	mov r27, r6
	mov r6, r17
	mov r25, r21
	mov r21, r20
	mov r20, r25
.Lserpent_ctr_1:
	movw r8, r20
	movw r20, r10
	movw r10, r6
	movw r6, r18
	movw r18, r22
	movw r22, r0
	/* Mode: 35 cycles */
	ld r15, X
	eor r15, r6
	st X+, r15
	sbiw r30, 1
	breq .Lserpent_ctr_end
	ld r0, X
	eor r0, r7
	st X+, r0
	sbiw r30, 1
	breq .Lserpent_ctr_end
	ld r7, X
	eor r9, r7
	st X+, r9
	sbiw r30, 1
	breq .Lserpent_ctr_end
	ld r1, X
	eor r1, r8
	st X+, r1
	sbiw r30, 1
	breq .Lserpent_ctr_end
	movw r0, r2
	mov r7, r4
	mov r6, r5
	dec r16
	brne .Lserpent_ctr_1
	rjmp .Lserpent_ctr_2
.Lserpent_ctr_end:
	/* Return: 49 cycles */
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
	/* S-boxes: 2 cycles */
	movw r8, r2
	mov r3, r1
	/* Round: 107 cycles */
	ldi r31, 8
	mul r0, r31
	movw r10, r0
	mul r16, r31
	mov r7, r0
	mov r16, r1
	mul r3, r31
	eor r11, r0
	eor r7, r1
	mul r17, r31
	eor r16, r0
	eor r10, r1
	eor r22, r10
	eor r23, r11
	eor r24, r7
	eor r25, r16
	eor r8, r10
	eor r9, r11
	eor r4, r7
	eor r5, r16
	ldi r17, 0x20
	mul r21, r17
	movw r30, r0
	mul r19, r17
	movw r2, r0
	mul r18, r17
	eor r31, r0
	eor r2, r1
	ldi r17, 0x20
	mul r20, r17
	eor r3, r0
	eor r30, r1
	eor r22, r30
	eor r23, r31
	eor r24, r2
	eor r25, r3
	andi r20, 0xf8
	eor r8, r20
	eor r9, r21
	eor r4, r18
	eor r5, r19
	lsr r5
	ror r4
	ror r9
	bst r8, 0
	bld r5, 7
	ror r8
	eor r11, r8
	eor r7, r9
	eor r16, r4
	eor r10, r5
	clr r17
	movw r20, r24
	lsl r24
	rol r25
	movw r0, r22
	rol r22
	rol r23
	adc r24, r17
	eor r30, r22
	eor r31, r23
	eor r2, r24
	eor r3, r25
	eor r30, r5
	eor r31, r8
	eor r2, r9
	eor r3, r4
	andi r21, 0x80
	eor r11, r0
	eor r7, r1
	eor r16, r20
	eor r10, r21
	ldi r17, 0x20
	mul r30, r17
	movw r18, r0
	mul r2, r17
	movw r20, r0
	mul r31, r17
	eor r19, r0
	eor r20, r1
	mul r3, r17
	eor r21, r0
	eor r18, r1
	lsr r10
	ror r16
	ror r7
	ror r11
	ldi r31, 1
	ror r31
	lsr r10
	ror r16
	ror r7
	ror r11
	ror r31
	or r10, r31
	/* Key addition: 49 cycles */
	ld r1, X+
	eor r18, r1
	ld r17, X+
	eor r19, r17
	ld r2, X+
	eor r20, r2
	ld r1, X+
	eor r21, r1
	ld r2, X+
	eor r2, r5
	ld r3, X+
	eor r3, r8
	ld r1, X+
	eor r9, r1
	ld r5, X+
	eor r5, r4
	ld r17, X+
	eor r22, r17
	ld r31, X+
	eor r23, r31
	ld r17, X+
	eor r24, r17
	ld r31, X+
	eor r25, r31
	ld r0, X+
	eor r0, r11
	ld r1, X+
	eor r1, r7
	ld r11, X+
	eor r16, r11
	ld r17, X+
	eor r17, r10
	mov r4, r9
	/* Return: 4 cycles */
	ret
.size serpent_round_1, . - serpent_round_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 */
.section .text.serpent_encrypt_4_words,"ax",%progbits
.balign 2
.type serpent_encrypt_4_words, %function
serpent_encrypt_4_words:
	/* Key addition: 48 cycles */
	ld r8, X+
	eor r18, r8
	ld r7, X+
	eor r19, r7
	ld r13, X+
	eor r20, r13
	ld r8, X+
	eor r21, r8
	ld r8, X+
	eor r2, r8
	ld r8, X+
	eor r3, r8
	ld r9, X+
	eor r4, r9
	ld r31, X+
	eor r5, r31
	ld r11, X+
	eor r22, r11
	ld r7, X+
	eor r23, r7
	ld r13, X+
	eor r24, r13
	ld r13, X+
	eor r25, r13
	ld r10, X+
	eor r0, r10
	ld r10, X+
	eor r1, r10
	ld r11, X+
	eor r16, r11
	ld r30, X+
	eor r17, r30
	/* Round: 2 cycles */
	ldi r31, 3
	mov r13, r31
.Lserpent_encrypt_4_words_0:
	movw r10, r26
	/* S-boxes: 67 cycles */
	call serpent_s_boxes_1
	movw r26, r10
	rcall serpent_round_1
	movw r10, r26
	call serpent_s_boxes_2
	movw r26, r10
	rcall serpent_round_1
	movw r8, r26
	call serpent_s_boxes_3
	movw r26, r8
	rcall serpent_round_1
	movw r8, r26
	call serpent_s_boxes_4
	movw r26, r8
	rcall serpent_round_1
	call serpent_s_boxes_5
	rcall serpent_round_1
	movw r10, r26
	call serpent_s_boxes_6
	movw r26, r10
	rcall serpent_round_1
	movw r8, r26
	call serpent_s_boxes_7
	movw r26, r8
	rcall serpent_round_1
	call serpent_s_boxes_8
	rcall serpent_round_1
	dec r13
	brne .Lserpent_encrypt_4_words_0
	/* S-boxes: 65 cycles */
	movw r10, r26
	call serpent_s_boxes_1
	movw r26, r10
	rcall serpent_round_1
	movw r30, r26
	call serpent_s_boxes_2
	movw r26, r30
	rcall serpent_round_1
	movw r10, r26
	call serpent_s_boxes_3
	movw r26, r10
	rcall serpent_round_1
	movw r10, r26
	call serpent_s_boxes_4
	movw r26, r10
	rcall serpent_round_1
	call serpent_s_boxes_5
	rcall serpent_round_1
	movw r8, r26
	call serpent_s_boxes_6
	movw r26, r8
	rcall serpent_round_1
	movw r8, r26
	call serpent_s_boxes_7
	movw r26, r8
	rcall serpent_round_1
	call serpent_s_boxes_8
	/* Key addition: 48 cycles */
	ld r13, X+
	eor r18, r13
	ld r30, X+
	eor r19, r30
	ld r10, X+
	eor r20, r10
	ld r31, X+
	eor r21, r31
	ld r31, X+
	eor r22, r31
	ld r7, X+
	eor r23, r7
	ld r31, X+
	eor r24, r31
	ld r9, X+
	eor r25, r9
	ld r8, X+
	eor r0, r8
	ld r11, X+
	eor r1, r11
	ld r7, X+
	eor r16, r7
	ld r13, X+
	eor r17, r13
	ld r9, X+
	eor r2, r9
	ld r11, X+
	eor r3, r11
	ld r10, X+
	eor r4, r10
	ld r9, X+
	eor r5, r9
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
	/* S-boxes: 2 cycles */
	movw r30, r2
	mov r2, r4
	/* Key addition: 48 cycles */
	ld r8, -X
	eor r8, r17
	ld r4, -X
	eor r16, r4
	ld r7, -X
	eor r1, r7
	ld r17, -X
	eor r17, r0
	ld r7, -X
	eor r25, r7
	ld r6, -X
	eor r24, r6
	ld r3, -X
	eor r23, r3
	ld r0, -X
	eor r22, r0
	ld r4, -X
	eor r4, r5
	ld r3, -X
	eor r3, r2
	ld r2, -X
	eor r2, r31
	ld r5, -X
	eor r5, r30
	ld r6, -X
	eor r6, r21
	ld r30, -X
	eor r30, r20
	ld r7, -X
	eor r19, r7
	ld r7, -X
	eor r18, r7
	/* Round: 109 cycles */
	clr r31
	lsl r8
	rol r17
	rol r1
	rol r16
	adc r8, r31
	lsl r1
	rol r16
	rol r8
	rol r17
	adc r31, r1
	eor r8, r5
	eor r17, r2
	eor r31, r3
	eor r16, r4
	ldi r21, 8
	mul r19, r21
	mov r20, r0
	mov r7, r1
	mul r6, r21
	mov r19, r0
	mov r6, r1
	mul r30, r21
	eor r7, r0
	eor r19, r1
	ldi r30, 8
	mul r18, r30
	eor r6, r0
	eor r20, r1
	eor r20, r5
	eor r7, r2
	eor r19, r3
	eor r6, r4
	eor r20, r22
	eor r7, r23
	eor r19, r24
	eor r6, r25
	lsr r24
	ror r23
	ror r22
	bst r25, 0
	bld r24, 7
	ror r25
	clr r21
	lsl r4
	rol r5
	rol r2
	rol r3
	adc r4, r21
	mov r18, r25
	andi r18, 0x80
	eor r8, r18
	eor r17, r22
	eor r31, r23
	eor r16, r24
	eor r22, r20
	eor r23, r7
	eor r24, r19
	eor r25, r6
	eor r22, r8
	eor r23, r17
	eor r24, r31
	eor r25, r16
	eor r2, r8
	eor r3, r17
	eor r4, r31
	eor r5, r16
	mul r20, r30
	movw r20, r0
	mul r19, r30
	movw r18, r0
	mul r7, r30
	eor r21, r0
	eor r18, r1
	ldi r30, 8
	mul r6, r30
	eor r19, r0
	eor r20, r1
	ldi r30, 0x20
	mul r17, r30
	movw r6, r0
	mul r16, r30
	movw r16, r0
	mul r31, r30
	eor r7, r0
	eor r16, r1
	ldi r30, 0x20
	mul r8, r30
	eor r17, r0
	eor r6, r1
	mov r30, r20
	andi r30, 0xf8
	eor r2, r30
	eor r3, r21
	eor r4, r18
	eor r5, r19
	movw r0, r6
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r30, r31.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_decrypt_4_words, %function
serpent_decrypt_4_words:
	/* Key addition: 54 cycles */
	subi r30, 0xf0
	sbci r31, 0xfd
	ld r9, -Z
	eor r5, r9
	ld r8, -Z
	eor r4, r8
	ld r10, -Z
	eor r3, r10
	ld r11, -Z
	eor r2, r11
	ld r11, -Z
	eor r17, r11
	ld r27, -Z
	eor r16, r27
	ld r27, -Z
	eor r1, r27
	ld r26, -Z
	eor r0, r26
	ld r10, -Z
	eor r25, r10
	ld r6, -Z
	eor r24, r6
	ld r6, -Z
	eor r23, r6
	ld r9, -Z
	eor r22, r9
	ld r8, -Z
	eor r21, r8
	ld r11, -Z
	eor r20, r11
	ld r10, -Z
	eor r19, r10
	ld r26, -Z
	eor r18, r26
	ldi r26, 3
	mov r27, r31
	mov r11, r26
	mov r26, r30
.Lserpent_decrypt_4_words_0:
	movw r8, r26
	/* S-boxes: 61 cycles */
	rcall serpent_s_boxes_9
	movw r26, r8
	rcall serpent_inverse_round_1
	movw r30, r26
	rcall serpent_s_boxes_10
	movw r26, r30
	rcall serpent_inverse_round_1
	movw r6, r26
	rcall serpent_s_boxes_11
	movw r26, r6
	rcall serpent_inverse_round_1
	movw r8, r26
	rcall serpent_s_boxes_12
	movw r26, r8
	rcall serpent_inverse_round_1
	rcall serpent_s_boxes_13
	rcall serpent_inverse_round_1
	movw r30, r26
	rcall serpent_s_boxes_14
	movw r26, r30
	rcall serpent_inverse_round_1
	movw r6, r26
	rcall serpent_s_boxes_15
	movw r26, r6
	rcall serpent_inverse_round_1
	movw r6, r26
	rcall serpent_s_boxes_16
	movw r26, r6
	rcall serpent_inverse_round_1
	dec r11
	brne .Lserpent_decrypt_4_words_0
	/* S-boxes: 58 cycles */
	movw r6, r26
	rcall serpent_s_boxes_9
	movw r26, r6
	rcall serpent_inverse_round_1
	movw r8, r26
	rcall serpent_s_boxes_10
	movw r26, r8
	rcall serpent_inverse_round_1
	movw r8, r26
	rcall serpent_s_boxes_11
	movw r26, r8
	rcall serpent_inverse_round_1
	movw r8, r26
	rcall serpent_s_boxes_12
	movw r26, r8
	rcall serpent_inverse_round_1
	rcall serpent_s_boxes_13
	rcall serpent_inverse_round_1
	movw r6, r26
	rcall serpent_s_boxes_14
	movw r26, r6
	rcall serpent_inverse_round_1
	movw r8, r26
	rcall serpent_s_boxes_15
	movw r26, r8
	rcall serpent_inverse_round_1
	movw r30, r26
	rcall serpent_s_boxes_16
	/* Key addition: 48 cycles */
	ld r7, -Z
	eor r17, r7
	ld r27, -Z
	eor r16, r27
	ld r8, -Z
	eor r1, r8
	ld r26, -Z
	eor r0, r26
	ld r26, -Z
	eor r25, r26
	ld r11, -Z
	eor r24, r11
	ld r10, -Z
	eor r23, r10
	ld r6, -Z
	eor r22, r6
	ld r6, -Z
	eor r5, r6
	ld r7, -Z
	eor r4, r7
	ld r9, -Z
	eor r3, r9
	ld r27, -Z
	eor r2, r27
	ld r9, -Z
	eor r21, r9
	ld r11, -Z
	eor r20, r11
	ld r9, -Z
	eor r19, r9
	ld r26, -Z
	eor r18, r26
	/* Return: 4 cycles */
	ret
.size serpent_decrypt_4_words, . - serpent_decrypt_4_words

.section .note.GNU-stack,"",%progbits
