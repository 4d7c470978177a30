/*
 * SERPENT for avr: 128-bit block, 256-bit key, 32 rounds; extend a shorter key with a byte 01 and then
 *     zeros.
 * Variant: loops over bytes, 24 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher serpent --isa avr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith sbox serpent-s3 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s2 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s1 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s0 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s7 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s6 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s5 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s4 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa avr --left 29 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'y = a << 3' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 31 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'y = a << 7' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 30 --seed 0 --steps 16000000 --width 32 --fresh
 * slicesmith sbox serpent-s7 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'low = low ^ (x << 3); high = high ^ (x >> 5)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith sbox serpent-s6 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s5 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s4 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s3 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s2 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s1 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s0 --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */

/*
 * void serpent_set_key(serpent_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.serpent_set_key,"ax",%progbits
.balign 2
.global serpent_set_key
.type serpent_set_key, %function
serpent_set_key:
	/* Entry: 21 cycles */
	push r29
	push r28
	push r17
	push r16
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r28, r22
	/* Key schedule: 2 cycles */
	ldi r20, 8
	movw r30, r24
.Lserpent_set_key_0:
	/* Key schedule: 16 cycles */
	ld r17, Y+
	ld r23, Y+
	ld r4, Y+
	ld r21, Y+
	st Z+, r17
	st Z+, r23
	st Z+, r4
	st Z+, r21
	dec r20
	brne .Lserpent_set_key_0
	/* Key schedule: 10 cycles */
	movw r26, r24
	sbiw r30, 32
	clr r19
	ldi r24, 0x84
	ldi r17, 0xb9
	ldi r21, 0x79
	ldi r23, 0x37
	ldi r20, 0x9e
	clr r0
.Lserpent_set_key_1:
	/* Key schedule: 75 cycles */
	ldd r22, Z+12
	ldd r1, Z+0
	eor r22, r1
	ldd r16, Z+13
	ldd r4, Z+1
	eor r4, r16
	ldd r29, Z+14
	ldd r25, Z+2
	eor r25, r29
	ldd r5, Z+15
	ldd r2, Z+3
	eor r2, r5
	ldd r3, Z+20
	eor r22, r3
	ldd r18, Z+21
	eor r18, r4
	ldd r5, Z+22
	eor r25, r5
	ldd r7, Z+23
	eor r2, r7
	ldd r6, Z+28
	eor r22, r6
	ldd r29, Z+29
	eor r18, r29
	ldd r7, Z+30
	eor r7, r25
	ldd r1, Z+31
	eor r1, r2
	eor r22, r19
	eor r22, r17
	eor r18, r21
	eor r7, r23
	eor r1, r20
	lsl r1
	rol r22
	rol r18
	rol r7
	adc r1, r0
	lsl r18
	rol r7
	rol r1
	rol r22
	adc r18, r0
	lsl r18
	rol r7
	rol r1
	rol r22
	adc r18, r0
	std Z+32, r1
	std Z+33, r22
	std Z+34, r18
	std Z+35, r7
	subi r19, 0xff
	adiw r30, 4
	dec r24
	brne .Lserpent_set_key_1
	/* Key schedule: 2 cycles */
	mov r30, r26
	ldi r29, 4
.Lserpent_set_key_2:
	mov r31, r27
	/* Key schedule: 5 cycles */
	call serpent_load_words
	movw r26, r30
	/* S-boxes: 4 cycles */
	call serpent_s3
	/* Key schedule: 10 cycles */
	call serpent_store_words
	movw r30, r26
	call serpent_load_words
	movw r26, r30
	/* S-boxes: 4 cycles */
	call serpent_s2
	/* Key schedule: 10 cycles */
	call serpent_store_words
	movw r30, r26
	call serpent_load_words
	movw r26, r30
	/* S-boxes: 4 cycles */
	call serpent_s1
	/* Key schedule: 9 cycles */
	call serpent_store_words
	movw r30, r26
	call serpent_load_words
	/* S-boxes: 4 cycles */
	call serpent_s0
	/* Key schedule: 11 cycles */
	movw r26, r30
	call serpent_store_words
	movw r30, r26
	call serpent_load_words
	movw r26, r30
	/* S-boxes: 4 cycles */
	call serpent_s7
	/* Key schedule: 9 cycles */
	call serpent_store_words
	movw r30, r26
	call serpent_load_words
	/* S-boxes: 5 cycles */
	movw r0, r30
	call serpent_s6
	/* Key schedule: 11 cycles */
	movw r26, r0
	call serpent_store_words
	movw r30, r26
	call serpent_load_words
	movw r26, r30
	/* S-boxes: 4 cycles */
	call serpent_s5
	/* Key schedule: 10 cycles */
	call serpent_store_words
	movw r30, r26
	call serpent_load_words
	movw r26, r30
	/* S-boxes: 4 cycles */
	call serpent_s4
	/* Key schedule: 5 cycles */
	call serpent_store_words
	mov r30, r26
	dec r29
	breq .Lserpent_set_key_on2
	rjmp .Lserpent_set_key_2
.Lserpent_set_key_on2:
	/* Key schedule: 5 cycles */
	mov r31, r27
	call serpent_load_words
	/* S-boxes: 5 cycles */
	movw r26, r30
	call serpent_s3
	/* Key schedule: 4 cycles */
	call serpent_store_words
	/* Return: 25 cycles */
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
	/* Entry: 24 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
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
	call serpent_encrypt_4_words
	movw r26, r28
	sbiw r26, 16
	call serpent_write
	/* Return: 29 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r14
	pop r15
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
	/* Mode: 18 cycles */
	movw r26, r22
	movw r30, r24
	call serpent_read
	movw r28, r26
	call serpent_decrypt_4_words
	sbiw r28, 16
	movw r26, r28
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
	/* Entry: 78 cycles */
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
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	movw r26, r22
	mov r9, r21
	movw r30, r18
	std Y+1, r25
	std Y+2, r24
	sbiw r30, 0
	brne .Lserpent_cbc_encrypt_on0
	rjmp .Lserpent_cbc_encrypt_end
.Lserpent_cbc_encrypt_on0:
	/* Mode: 24 cycles */
	mov r8, r20
	call serpent_read
	movw r10, r24
	std Y+3, r4
	std Y+4, r5
	std Y+5, r6
	std Y+6, r7
	std Y+7, r27
	std Y+8, r26
	movw r12, r18
	movw r14, r20
	movw r0, r22
	movw r26, r8
	movw r8, r2
	movw r2, r16
.Lserpent_cbc_encrypt_0:
	/* Mode: 76 cycles */
	std Y+9, r31
	std Y+10, r30
	movw r30, r2
	call serpent_read
	eor r16, r30
	eor r17, r31
	eor r18, r12
	eor r19, r13
	eor r20, r14
	eor r21, r15
	eor r22, r0
	eor r23, r1
	eor r24, r10
	eor r25, r11
	eor r2, r8
	eor r3, r9
	ldd r13, Y+3
	eor r4, r13
	ldd r30, Y+4
	eor r5, r30
	ldd r0, Y+5
	eor r6, r0
	ldd r15, Y+6
	eor r7, r15
	ldd r30, Y+2
	ldd r31, Y+1
	movw r8, r26
	call serpent_encrypt_4_words
	movw r26, r8
	std Y+11, r7
	std Y+12, r6
	std Y+13, r5
	std Y+14, r4
	std Y+3, r4
	std Y+4, r5
	std Y+5, r6
	std Y+6, r7
	sbiw r26, 16
	movw r30, r16
	movw r12, r18
	movw r14, r20
	movw r0, r22
	movw r10, r24
	movw r8, r2
	call serpent_write
	movw r2, r30
	ldd r30, Y+10
	ldd r31, Y+9
	sbiw r30, 1
	breq .Lserpent_cbc_encrypt_on1
	rjmp .Lserpent_cbc_encrypt_0
.Lserpent_cbc_encrypt_on1:
	/* Mode: 24 cycles */
	movw r16, r2
	movw r18, r12
	movw r20, r14
	movw r22, r0
	movw r24, r10
	movw r2, r8
	ldd r26, Y+8
	ldd r27, Y+7
	sbiw r26, 16
	ldd r4, Y+14
	ldd r5, Y+13
	ldd r6, Y+12
	ldd r7, Y+11
	call serpent_write
.Lserpent_cbc_encrypt_end:
	/* Return: 69 cycles */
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
	/* Entry: 54 cycles */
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
	movw r30, r18
	std Y+1, r25
	std Y+2, r24
	sbiw r30, 0
	breq .Lserpent_cbc_decrypt_end
	movw r14, r22
	movw r26, r20
.Lserpent_cbc_decrypt_1:
	mov r8, r31
	/* Entry: 2 cycles */
	std Y+3, r30
	/* Mode: 22 cycles */
	call serpent_read
	mov r12, r27
	ldd r30, Y+2
	ldd r31, Y+1
	mov r13, r26
	call serpent_decrypt_4_words
	mov r26, r13
	mov r27, r12
	sbiw r26, 16
	ldi r30, 4
	mov r31, r15
	mov r1, r30
	mov r30, r14
.Lserpent_cbc_decrypt_0:
	movw r10, r18
	movw r18, r22
	movw r22, r2
	movw r2, r6
	mov r12, r4
	mov r4, r16
	mov r16, r20
	mov r20, r24
	mov r24, r12
	mov r12, r5
	mov r5, r17
	mov r17, r21
	mov r21, r25
	mov r25, r12
	/* Mode: 38 cycles */
	ldd r13, Z+0
	eor r4, r13
	ld r6, X
	st Z+, r6
	st X+, r4
	ldd r12, Z+0
	eor r12, r5
	ld r13, X
	st Z+, r13
	st X+, r12
	ldd r6, Z+0
	eor r6, r10
	ld r12, X
	st Z+, r12
	st X+, r6
	ldd r0, Z+0
	eor r11, r0
	ld r10, X
	st Z+, r10
	st X+, r11
	movw r4, r24
	movw r6, r2
	dec r1
	brne .Lserpent_cbc_decrypt_0
	/* Mode: 3 cycles */
	mov r31, r8
	ldd r30, Y+3
	sbiw r30, 1
	breq .Lserpent_cbc_decrypt_on2
	rjmp .Lserpent_cbc_decrypt_1
.Lserpent_cbc_decrypt_on2:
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
	/* Entry: 43 cycles */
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
	movw r12, r24
	movw r24, r18
	sbiw r24, 0
	brne .Lserpent_ctr_on0
	rjmp .Lserpent_ctr_end
.Lserpent_ctr_on0:
	/* Entry: 3 cycles */
	mov r31, r24
	movw r28, r20
	movw r26, r22
.Lserpent_ctr_2:
	mov r9, r25
	mov r1, r28
	mov r28, r29
	/* Mode: 12 cycles */
	mov r8, r31
	call serpent_read
	mov r29, r28
	mov r28, r1
	mov r15, r3
	ldi r30, 1
	ldi r31, 0x10
	clr r10
	mov r14, r6
.Lserpent_ctr_0:
	mov r1, r30
	/* Mode: 7 cycles */
	clr r30
	ld r3, -X
	add r3, r1
	adc r30, r10
	st X, r3
	dec r31
	brne .Lserpent_ctr_0
	/* Mode: 20 cycles */
	mov r3, r15
	mov r6, r14
	movw r10, r26
	mov r27, r17
	mov r17, r27
	movw r30, r12
	call serpent_encrypt_4_words
	movw r30, r16
	mov r15, r21
	mov r14, r23
	movw r26, r24
	movw r24, r8
	mov r8, r7
	ldi r16, 4
	mov r23, r14
	mov r14, r20
	mov r7, r8
.Lserpent_ctr_1:
	mov r0, r18
	mov r20, r19
	movw r18, r22
	movw r22, r2
	movw r2, r6
	mov r21, r4
	mov r4, r30
	mov r30, r14
	mov r14, r26
	mov r26, r21
	mov r21, r5
	mov r5, r31
	mov r31, r15
	mov r15, r27
	mov r27, r21
	/* Mode: 34 cycles */
	ldd r6, Y+0
	eor r4, r6
	st Y+, r4
	sbiw r24, 1
	breq .Lserpent_ctr_end
	ldd r9, Y+0
	eor r5, r9
	st Y+, r5
	sbiw r24, 1
	breq .Lserpent_ctr_end
	ldd r1, Y+0
	eor r1, r0
	st Y+, r1
	sbiw r24, 1
	breq .Lserpent_ctr_end
	ldd r21, Y+0
	eor r21, r20
	st Y+, r21
	sbiw r24, 1
	breq .Lserpent_ctr_end
	movw r4, r26
	movw r6, r2
	dec r16
	brne .Lserpent_ctr_1
	/* Mode: 2 cycles */
	movw r26, r10
	mov r31, r24
	rjmp .Lserpent_ctr_2
.Lserpent_ctr_end:
	/* Return: 41 cycles */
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
 * Takes r30, r31.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7, r30, r31.
 */
.section .text.serpent_load_words,"ax",%progbits
.balign 2
.type serpent_load_words, %function
serpent_load_words:
	/* Key schedule: 32 cycles */
	ldd r7, Z+47
	ldd r6, Z+46
	ldd r5, Z+45
	ldd r4, Z+44
	ldd r3, Z+43
	ldd r2, Z+42
	ldd r25, Z+41
	ldd r24, Z+40
	ldd r23, Z+39
	ldd r22, Z+38
	ldd r21, Z+37
	ldd r20, Z+36
	ldd r19, Z+35
	ldd r18, Z+34
	ldd r17, Z+33
	ldd r16, Z+32
	/* Return: 4 cycles */
	ret
.size serpent_load_words, . - serpent_load_words

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_s3,"ax",%progbits
.balign 2
.type serpent_s3, %function
serpent_s3:
	/* S-boxes: 82 cycles */
	eor r4, r20
	eor r5, r21
	movw r30, r4
	or r30, r16
	or r31, r17
	eor r30, r20
	eor r31, r21
	eor r24, r30
	eor r25, r31
	movw r20, r24
	eor r20, r16
	eor r21, r17
	and r20, r30
	and r21, r31
	eor r4, r20
	eor r5, r21
	eor r24, r4
	eor r25, r5
	movw r20, r24
	or r20, r30
	or r21, r31
	eor r16, r20
	eor r17, r21
	or r20, r16
	or r21, r17
	eor r20, r4
	eor r21, r5
	and r4, r16
	and r5, r17
	eor r16, r20
	eor r17, r21
	eor r30, r4
	eor r31, r5
	eor r6, r22
	eor r7, r23
	movw r4, r6
	or r4, r18
	or r5, r19
	eor r4, r22
	eor r5, r23
	eor r2, r4
	eor r3, r5
	movw r22, r2
	eor r22, r18
	eor r23, r19
	and r22, r4
	and r23, r5
	eor r6, r22
	eor r7, r23
	eor r2, r6
	eor r3, r7
	movw r22, r2
	or r22, r4
	or r23, r5
	eor r18, r22
	eor r19, r23
	or r22, r18
	or r23, r19
	eor r22, r6
	eor r23, r7
	and r6, r18
	and r7, r19
	eor r18, r22
	eor r19, r23
	eor r4, r6
	eor r5, r7
	mov r6, r2
	mov r2, r22
	mov r22, r18
	mov r18, r4
	mov r4, r24
	mov r24, r20
	mov r20, r16
	mov r16, r30
	mov r7, r3
	mov r3, r23
	mov r23, r19
	mov r19, r5
	mov r5, r25
	mov r25, r21
	mov r21, r17
	mov r17, r31
	/* Return: 4 cycles */
	ret
.size serpent_s3, . - serpent_s3

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7, r26, r27.
 * Gives r26, r27.
 */
.section .text.serpent_store_words,"ax",%progbits
.balign 2
.type serpent_store_words, %function
serpent_store_words:
	/* Key schedule: 32 cycles */
	st X+, r16
	st X+, r17
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r2
	st X+, r3
	st X+, r4
	st X+, r5
	st X+, r6
	st X+, r7
	/* Return: 4 cycles */
	ret
.size serpent_store_words, . - serpent_store_words

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_s2,"ax",%progbits
.balign 2
.type serpent_s2, %function
serpent_s2:
	/* S-boxes: 74 cycles */
	movw r30, r24
	and r30, r16
	and r31, r17
	eor r30, r4
	eor r31, r5
	eor r24, r20
	eor r25, r21
	or r4, r16
	or r5, r17
	eor r16, r24
	eor r17, r25
	eor r4, r20
	eor r5, r21
	eor r24, r30
	eor r25, r31
	and r20, r30
	and r21, r31
	eor r20, r16
	eor r21, r17
	and r16, r4
	and r17, r5
	eor r30, r16
	eor r31, r17
	eor r4, r30
	eor r5, r31
	eor r4, r20
	eor r5, r21
	com r20
	com r21
	movw r16, r2
	and r16, r18
	and r17, r19
	eor r16, r6
	eor r17, r7
	eor r2, r22
	eor r3, r23
	or r6, r18
	or r7, r19
	eor r18, r2
	eor r19, r3
	eor r6, r22
	eor r7, r23
	eor r2, r16
	eor r3, r17
	and r22, r16
	and r23, r17
	eor r22, r18
	eor r23, r19
	and r18, r6
	and r19, r7
	eor r16, r18
	eor r17, r19
	eor r6, r16
	eor r7, r17
	eor r6, r22
	eor r7, r23
	com r22
	com r23
	movw r18, r2
	movw r2, r16
	movw r16, r24
	movw r24, r30
	eor r20, r4
	eor r4, r20
	eor r20, r4
	eor r21, r5
	eor r5, r21
	eor r21, r5
	eor r22, r6
	eor r6, r22
	eor r22, r6
	eor r23, r7
	eor r7, r23
	eor r23, r7
	/* Return: 4 cycles */
	ret
.size serpent_s2, . - serpent_s2

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_s1,"ax",%progbits
.balign 2
.type serpent_s1, %function
serpent_s1:
	/* S-boxes: 72 cycles */
	eor r20, r16
	eor r21, r17
	movw r30, r20
	com r30
	com r31
	or r20, r4
	or r21, r5
	eor r20, r16
	eor r21, r17
	or r16, r30
	or r17, r31
	eor r16, r24
	eor r17, r25
	eor r4, r16
	eor r5, r17
	eor r30, r4
	eor r31, r5
	movw r24, r30
	eor r24, r20
	eor r25, r21
	and r30, r24
	and r31, r25
	eor r30, r16
	eor r31, r17
	or r16, r24
	or r17, r25
	eor r16, r20
	eor r17, r21
	eor r24, r16
	eor r25, r17
	eor r22, r18
	eor r23, r19
	movw r20, r22
	com r20
	com r21
	or r22, r6
	or r23, r7
	eor r22, r18
	eor r23, r19
	or r18, r20
	or r19, r21
	eor r2, r18
	eor r3, r19
	eor r6, r2
	eor r7, r3
	eor r20, r6
	eor r21, r7
	movw r18, r20
	eor r18, r22
	eor r19, r23
	and r20, r18
	and r21, r19
	eor r20, r2
	eor r21, r3
	or r2, r18
	or r3, r19
	eor r2, r22
	eor r3, r23
	eor r18, r2
	eor r19, r3
	movw r22, r18
	movw r18, r20
	movw r20, r24
	movw r24, r4
	movw r4, r16
	movw r16, r30
	eor r2, r6
	eor r6, r2
	eor r2, r6
	eor r3, r7
	eor r7, r3
	eor r3, r7
	/* Return: 4 cycles */
	ret
.size serpent_s1, . - serpent_s1

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_s0,"ax",%progbits
.balign 2
.type serpent_s0, %function
serpent_s0:
	/* S-boxes: 74 cycles */
	movw r26, r4
	eor r26, r16
	eor r27, r17
	and r26, r20
	and r27, r21
	eor r4, r26
	eor r5, r27
	eor r26, r16
	eor r27, r17
	movw r16, r24
	eor r16, r4
	eor r17, r5
	and r24, r26
	and r25, r27
	eor r20, r24
	eor r21, r25
	eor r4, r20
	eor r5, r21
	movw r24, r16
	com r24
	com r25
	or r24, r20
	or r25, r21
	eor r24, r26
	eor r25, r27
	or r26, r16
	or r27, r17
	eor r26, r20
	eor r27, r21
	eor r16, r24
	eor r17, r25
	movw r20, r6
	eor r20, r18
	eor r21, r19
	and r20, r22
	and r21, r23
	eor r6, r20
	eor r7, r21
	eor r18, r20
	eor r19, r21
	movw r20, r2
	eor r20, r6
	eor r21, r7
	and r2, r18
	and r3, r19
	eor r2, r22
	eor r3, r23
	eor r6, r2
	eor r7, r3
	movw r22, r20
	com r22
	com r23
	or r22, r2
	or r23, r3
	eor r22, r18
	eor r23, r19
	or r18, r20
	or r19, r21
	eor r2, r18
	eor r3, r19
	eor r20, r22
	eor r21, r23
	movw r18, r22
	movw r22, r20
	movw r20, r16
	movw r16, r24
	movw r24, r4
	movw r4, r26
	eor r2, r6
	eor r6, r2
	eor r2, r6
	eor r3, r7
	eor r7, r3
	eor r3, r7
	/* Return: 4 cycles */
	ret
.size serpent_s0, . - serpent_s0

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_s7,"ax",%progbits
.balign 2
.type serpent_s7, %function
serpent_s7:
	/* S-boxes: 86 cycles */
	eor r20, r24
	eor r21, r25
	movw r30, r20
	and r30, r24
	and r31, r25
	eor r30, r4
	eor r31, r5
	movw r4, r16
	eor r4, r30
	eor r5, r31
	eor r24, r4
	eor r25, r5
	and r16, r4
	and r17, r5
	eor r20, r16
	eor r21, r17
	or r16, r20
	or r17, r21
	eor r16, r24
	eor r17, r25
	and r24, r30
	and r25, r31
	eor r24, r16
	eor r25, r17
	eor r4, r24
	eor r5, r25
	movw r24, r4
	and r24, r20
	and r25, r21
	eor r24, r30
	eor r25, r31
	eor r4, r24
	eor r5, r25
	com r4
	com r5
	eor r22, r2
	eor r23, r3
	movw r30, r22
	and r30, r2
	and r31, r3
	eor r30, r6
	eor r31, r7
	movw r6, r18
	eor r6, r30
	eor r7, r31
	eor r2, r6
	eor r3, r7
	and r18, r6
	and r19, r7
	eor r22, r18
	eor r23, r19
	or r18, r22
	or r19, r23
	eor r18, r2
	eor r19, r3
	and r2, r30
	and r3, r31
	eor r2, r18
	eor r3, r19
	eor r2, r6
	eor r3, r7
	movw r6, r2
	and r6, r22
	and r7, r23
	eor r30, r6
	eor r31, r7
	eor r2, r30
	eor r3, r31
	com r2
	com r3
	movw r6, r22
	movw r22, r18
	movw r18, r2
	movw r2, r30
	eor r16, r4
	eor r4, r16
	eor r16, r4
	eor r17, r5
	eor r5, r17
	eor r17, r5
	eor r20, r4
	eor r4, r20
	eor r20, r4
	eor r21, r5
	eor r5, r21
	eor r21, r5
	/* Return: 4 cycles */
	ret
.size serpent_s7, . - serpent_s7

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_s6,"ax",%progbits
.balign 2
.type serpent_s6, %function
serpent_s6:
	/* S-boxes: 67 cycles */
	movw r26, r4
	eor r26, r16
	eor r27, r17
	and r16, r4
	and r17, r5
	eor r16, r24
	eor r17, r25
	movw r24, r16
	com r24
	com r25
	movw r30, r26
	eor r30, r20
	eor r31, r21
	eor r20, r24
	eor r21, r25
	or r26, r20
	or r27, r21
	eor r26, r24
	eor r27, r25
	eor r26, r4
	eor r27, r5
	or r24, r26
	or r25, r27
	eor r24, r30
	eor r25, r31
	and r30, r26
	and r31, r27
	eor r26, r24
	eor r27, r25
	eor r30, r16
	eor r31, r17
	movw r4, r6
	eor r4, r18
	eor r5, r19
	and r18, r6
	and r19, r7
	eor r2, r18
	eor r3, r19
	movw r18, r2
	com r18
	com r19
	movw r16, r4
	eor r16, r22
	eor r17, r23
	eor r22, r18
	eor r23, r19
	or r4, r22
	or r5, r23
	eor r4, r18
	eor r5, r19
	eor r4, r6
	eor r5, r7
	or r18, r4
	or r19, r5
	eor r18, r16
	eor r19, r17
	and r16, r4
	and r17, r5
	eor r4, r18
	eor r5, r19
	eor r2, r16
	eor r3, r17
	movw r16, r24
	movw r24, r26
	movw r6, r2
	movw r2, r4
	movw r4, r30
	/* Return: 4 cycles */
	ret
.size serpent_s6, . - serpent_s6

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_s5,"ax",%progbits
.balign 2
.type serpent_s5, %function
serpent_s5:
	/* S-boxes: 74 cycles */
	com r4
	com r5
	movw r30, r20
	eor r30, r16
	eor r31, r17
	or r20, r30
	or r21, r31
	eor r20, r24
	eor r21, r25
	movw r24, r30
	or r24, r4
	or r25, r5
	eor r24, r20
	eor r25, r21
	eor r16, r24
	eor r17, r25
	and r20, r16
	and r21, r17
	eor r20, r4
	eor r21, r5
	and r4, r16
	and r5, r17
	eor r4, r30
	eor r5, r31
	eor r30, r20
	eor r31, r21
	and r20, r4
	and r21, r5
	eor r20, r4
	eor r21, r5
	eor r20, r24
	eor r21, r25
	com r6
	com r7
	movw r24, r22
	eor r24, r18
	eor r25, r19
	or r22, r24
	or r23, r25
	eor r2, r22
	eor r3, r23
	movw r22, r24
	or r22, r6
	or r23, r7
	eor r22, r2
	eor r23, r3
	eor r18, r22
	eor r19, r23
	and r2, r18
	and r3, r19
	eor r2, r6
	eor r3, r7
	and r6, r18
	and r7, r19
	eor r6, r24
	eor r7, r25
	eor r24, r2
	eor r25, r3
	and r2, r6
	and r3, r7
	eor r2, r6
	eor r3, r7
	eor r2, r22
	eor r3, r23
	movw r22, r6
	movw r6, r2
	movw r2, r24
	movw r24, r30
	eor r20, r4
	eor r4, r20
	eor r20, r4
	eor r21, r5
	eor r5, r21
	eor r21, r5
	/* Return: 4 cycles */
	ret
.size serpent_s5, . - serpent_s5

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_s4,"ax",%progbits
.balign 2
.type serpent_s4, %function
serpent_s4:
	/* S-boxes: 81 cycles */
	movw r30, r4
	eor r30, r16
	eor r31, r17
	and r16, r4
	and r17, r5
	eor r16, r24
	eor r17, r25
	movw r24, r30
	or r24, r20
	or r25, r21
	eor r24, r16
	eor r25, r17
	eor r24, r30
	eor r25, r31
	eor r4, r24
	eor r5, r25
	or r16, r4
	or r17, r5
	eor r16, r20
	eor r17, r21
	or r20, r4
	or r21, r5
	eor r20, r30
	eor r21, r31
	eor r30, r16
	eor r31, r17
	or r16, r20
	or r17, r21
	eor r16, r24
	eor r17, r25
	com r4
	com r5
	movw r24, r6
	eor r24, r18
	eor r25, r19
	and r18, r6
	and r19, r7
	eor r2, r18
	eor r3, r19
	movw r18, r24
	or r18, r22
	or r19, r23
	eor r18, r2
	eor r19, r3
	eor r18, r24
	eor r19, r25
	eor r6, r18
	eor r7, r19
	or r2, r6
	or r3, r7
	eor r2, r22
	eor r3, r23
	or r22, r6
	or r23, r7
	eor r22, r24
	eor r23, r25
	eor r24, r2
	eor r25, r3
	or r2, r22
	or r3, r23
	eor r2, r18
	eor r3, r19
	com r6
	com r7
	movw r18, r6
	movw r6, r22
	movw r22, r2
	movw r2, r24
	movw r24, r30
	eor r16, r4
	eor r4, r16
	eor r16, r4
	eor r17, r5
	eor r5, r17
	eor r17, r5
	eor r20, r4
	eor r4, r20
	eor r20, r4
	eor r21, r5
	eor r5, r21
	eor r21, r5
	/* Return: 4 cycles */
	ret
.size serpent_s4, . - serpent_s4

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7, r26, r27.
 */
.section .text.serpent_read,"ax",%progbits
.balign 2
.type serpent_read, %function
serpent_read:
	/* Mode: 32 cycles */
	ld r16, X+
	ld r17, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	ld r24, X+
	ld r25, X+
	ld r2, X+
	ld r3, X+
	ld r4, X+
	ld r5, X+
	ld r6, X+
	ld r7, X+
	/* Return: 4 cycles */
	ret
.size serpent_read, . - serpent_read

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7, r26, r27.
 */
.section .text.serpent_transform,"ax",%progbits
.balign 2
.type serpent_transform, %function
serpent_transform:
	/* Linear transform: 130 cycles */
	ldi r31, 0x20
	mul r19, r31
	mov r14, r0
	mov r19, r1
	mul r17, r31
	mov r30, r0
	mov r17, r1
	mul r16, r31
	or r30, r1
	or r19, r0
	mul r18, r31
	or r1, r14
	mov r14, r17
	or r14, r0
	clr r31
	lsl r24
	rol r25
	rol r2
	rol r3
	adc r24, r31
	lsl r2
	rol r3
	rol r24
	rol r25
	adc r2, r31
	lsl r2
	rol r3
	rol r24
	rol r25
	adc r2, r31
	eor r20, r1
	eor r21, r19
	eor r22, r30
	eor r23, r14
	eor r20, r24
	eor r21, r25
	eor r22, r2
	eor r23, r3
	lsl r22
	rol r23
	rol r20
	rol r21
	adc r22, r31
	eor r4, r24
	eor r5, r25
	eor r6, r2
	eor r7, r3
	mov r16, r1
	mov r0, r19
	lsl r16
	rol r0
	mov r18, r30
	mov r17, r14
	rol r18
	rol r17
	lsl r16
	rol r0
	rol r18
	rol r17
	lsl r16
	rol r0
	rol r18
	rol r17
	eor r4, r16
	eor r5, r0
	eor r6, r18
	eor r7, r17
	lsr r6
	ror r5
	ror r4
	bst r7, 0
	bld r6, 7
	ror r7
	eor r1, r20
	eor r19, r21
	eor r30, r22
	eor r14, r23
	eor r1, r7
	eor r19, r4
	eor r30, r5
	eor r14, r6
	ldi r18, 0x20
	mul r1, r18
	movw r16, r0
	mul r30, r18
	movw r30, r0
	mul r19, r18
	or r30, r1
	or r17, r0
	mul r14, r18
	or r16, r1
	or r0, r31
	eor r24, r7
	eor r25, r4
	eor r2, r5
	eor r3, r6
	mov r14, r22
	mov r1, r21
	lsr r14
	ror r1
	mov r19, r20
	ror r19
	ldi r18, 1
	ror r18
	bst r23, 0
	bld r14, 7
	eor r24, r18
	eor r25, r19
	eor r2, r1
	eor r14, r3
	lsr r24
	ror r14
	ror r2
	ror r25
	ldi r31, 1
	ror r31
	lsr r24
	ror r14
	ror r2
	ror r25
	ror r31
	or r31, r24
	/* Key mixing: 52 cycles */
	ld r18, X+
	eor r16, r18
	ld r19, X+
	eor r17, r19
	ld r18, X+
	eor r18, r30
	ld r19, X+
	eor r19, r0
	ld r1, X+
	eor r20, r1
	ld r30, X+
	eor r21, r30
	ld r24, X+
	eor r22, r24
	ld r3, X+
	eor r23, r3
	ld r24, X+
	eor r24, r25
	ld r25, X+
	eor r25, r2
	ld r2, X+
	eor r2, r14
	ld r3, X+
	eor r3, r31
	ld r14, X+
	eor r14, r7
	ld r1, X+
	eor r4, r1
	ld r0, X+
	eor r0, r5
	ld r5, X+
	eor r6, r5
	mov r5, r4
	mov r4, r14
	mov r7, r6
	mov r6, r0
	/* Return: 4 cycles */
	ret
.size serpent_transform, . - serpent_transform

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7, r30, r31.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7, r26, r27.
 */
.section .text.serpent_encrypt_4_words,"ax",%progbits
.balign 2
.type serpent_encrypt_4_words, %function
serpent_encrypt_4_words:
	/* Mode: 48 cycles */
	ld r26, Z+
	eor r16, r26
	ld r26, Z+
	eor r17, r26
	ld r15, Z+
	eor r18, r15
	ld r1, Z+
	eor r19, r1
	ld r1, Z+
	eor r20, r1
	ld r14, Z+
	eor r21, r14
	ld r14, Z+
	eor r22, r14
	ld r27, Z+
	eor r23, r27
	ld r1, Z+
	eor r24, r1
	ld r14, Z+
	eor r25, r14
	ld r0, Z+
	eor r2, r0
	ld r27, Z+
	eor r3, r27
	ld r1, Z+
	eor r4, r1
	ld r1, Z+
	eor r5, r1
	ld r1, Z+
	eor r6, r1
	ld r14, Z+
	eor r7, r14
	/* S-boxes: 6 cycles */
	call serpent_s0
	ldi r27, 3
	mov r15, r27
.Lserpent_encrypt_4_words_0:
	movw r26, r30
	/* S-boxes: 67 cycles */
	call serpent_transform
	call serpent_s1
	call serpent_transform
	call serpent_s2
	call serpent_transform
	call serpent_s3
	call serpent_transform
	call serpent_s4
	call serpent_transform
	call serpent_s5
	call serpent_transform
	movw r0, r26
	call serpent_s6
	movw r26, r0
	call serpent_transform
	call serpent_s7
	call serpent_transform
	movw r30, r26
	call serpent_s0
	dec r15
	brne .Lserpent_encrypt_4_words_0
	/* S-boxes: 59 cycles */
	movw r26, r30
	call serpent_transform
	call serpent_s1
	call serpent_transform
	call serpent_s2
	call serpent_transform
	call serpent_s3
	call serpent_transform
	call serpent_s4
	call serpent_transform
	call serpent_s5
	call serpent_transform
	movw r14, r26
	call serpent_s6
	movw r26, r14
	call serpent_transform
	call serpent_s7
	/* Key mixing: 48 cycles */
	ld r1, X+
	eor r16, r1
	ld r1, X+
	eor r17, r1
	ld r31, X+
	eor r18, r31
	ld r31, X+
	eor r19, r31
	ld r14, X+
	eor r20, r14
	ld r30, X+
	eor r21, r30
	ld r0, X+
	eor r22, r0
	ld r15, X+
	eor r23, r15
	ld r1, X+
	eor r24, r1
	ld r30, X+
	eor r25, r30
	ld r1, X+
	eor r2, r1
	ld r1, X+
	eor r3, r1
	ld r31, X+
	eor r4, r31
	ld r15, X+
	eor r5, r15
	ld r1, X+
	eor r6, r1
	ld r31, X+
	eor r7, r31
	/* Return: 4 cycles */
	ret
.size serpent_encrypt_4_words, . - serpent_encrypt_4_words

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7, r26, r27.
 * Gives r26, r27.
 */
.section .text.serpent_write,"ax",%progbits
.balign 2
.type serpent_write, %function
serpent_write:
	/* Mode: 32 cycles */
	st X+, r16
	st X+, r17
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r2
	st X+, r3
	st X+, r4
	st X+, r5
	st X+, r6
	st X+, r7
	/* Return: 4 cycles */
	ret
.size serpent_write, . - serpent_write

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_inverse_s7,"ax",%progbits
.balign 2
.type serpent_inverse_s7, %function
serpent_inverse_s7:
	/* S-boxes: 76 cycles */
	movw r30, r4
	movw r4, r24
	eor r4, r16
	eor r5, r17
	and r16, r30
	and r17, r31
	or r24, r30
	or r25, r31
	eor r20, r24
	eor r21, r25
	eor r24, r16
	eor r25, r17
	movw r26, r20
	or r26, r24
	or r27, r25
	eor r4, r26
	eor r5, r27
	com r4
	com r5
	eor r30, r4
	eor r31, r5
	or r16, r30
	or r17, r31
	eor r20, r16
	eor r21, r17
	and r16, r24
	and r17, r25
	eor r4, r16
	eor r5, r17
	movw r26, r4
	eor r26, r20
	eor r27, r21
	and r4, r26
	and r5, r27
	eor r4, r24
	eor r5, r25
	movw r16, r2
	eor r16, r18
	eor r17, r19
	and r18, r6
	and r19, r7
	or r2, r6
	or r3, r7
	eor r22, r2
	eor r23, r3
	eor r2, r18
	eor r3, r19
	movw r24, r22
	or r24, r2
	or r25, r3
	eor r16, r24
	eor r17, r25
	com r16
	com r17
	eor r6, r16
	eor r7, r17
	or r18, r6
	or r19, r7
	eor r22, r18
	eor r23, r19
	and r18, r2
	and r19, r3
	eor r16, r18
	eor r17, r19
	movw r24, r16
	eor r24, r22
	eor r25, r23
	and r16, r24
	and r17, r25
	eor r2, r16
	eor r3, r17
	movw r16, r30
	movw r18, r6
	movw r6, r2
	movw r2, r24
	movw r24, r26
	/* Return: 4 cycles */
	ret
.size serpent_inverse_s7, . - serpent_inverse_s7

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7, r30, r31.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7, r30, r31.
 */
.section .text.serpent_inverse_transform,"ax",%progbits
.balign 2
.type serpent_inverse_transform, %function
serpent_inverse_transform:
	/* S-boxes: 1 cycle */
	mov r1, r17
	/* Key mixing: 48 cycles */
	ld r0, -Z
	ld r17, -Z
	ld r26, -Z
	ld r10, -Z
	eor r10, r4
	eor r5, r26
	eor r6, r17
	eor r7, r0
	ld r26, -Z
	ld r9, -Z
	ld r0, -Z
	ld r27, -Z
	eor r24, r27
	eor r25, r0
	eor r2, r9
	eor r3, r26
	ld r4, -Z
	ld r17, -Z
	ld r26, -Z
	ld r0, -Z
	eor r20, r0
	eor r21, r26
	eor r22, r17
	eor r23, r4
	ld r4, -Z
	ld r9, -Z
	ld r26, -Z
	ld r0, -Z
	eor r16, r0
	eor r1, r26
	eor r18, r9
	eor r4, r19
	/* Linear transform: 137 cycles */
	movw r26, r20
	eor r26, r10
	eor r27, r5
	mov r9, r22
	mov r17, r23
	eor r9, r6
	eor r17, r7
	ldi r19, 8
	mul r1, r19
	eor r26, r0
	eor r27, r1
	ldi r19, 8
	mul r18, r19
	eor r27, r0
	eor r9, r1
	mul r4, r19
	eor r9, r0
	eor r17, r1
	mul r16, r19
	eor r17, r0
	eor r26, r1
	mov r4, r22
	mov r16, r21
	lsr r4
	ror r16
	mov r0, r20
	ror r0
	ldi r18, 1
	ror r18
	bst r23, 0
	bld r4, 7
	eor r18, r10
	eor r0, r5
	eor r16, r6
	eor r4, r7
	clr r1
	lsl r3
	rol r24
	rol r25
	rol r2
	adc r3, r1
	lsl r25
	rol r2
	rol r3
	rol r24
	adc r25, r1
	eor r3, r18
	eor r0, r24
	eor r16, r25
	eor r2, r4
	movw r18, r26
	eor r18, r3
	eor r19, r0
	mov r24, r9
	mov r25, r17
	eor r24, r16
	eor r25, r2
	lsr r23
	ror r22
	ror r21
	bst r20, 0
	bld r23, 7
	ror r20
	eor r20, r18
	eor r21, r19
	eor r22, r24
	eor r23, r25
	mov r4, r26
	mov r25, r27
	lsl r4
	rol r25
	mov r19, r9
	mov r24, r17
	rol r19
	rol r24
	lsl r4
	rol r25
	rol r19
	rol r24
	lsl r4
	rol r25
	rol r19
	rol r24
	eor r4, r3
	eor r25, r0
	eor r19, r16
	eor r24, r2
	lsl r7
	rol r10
	rol r5
	rol r6
	adc r7, r1
	eor r4, r5
	mov r5, r25
	eor r5, r6
	eor r7, r19
	eor r10, r24
	lsl r9
	rol r17
	rol r26
	rol r27
	adc r9, r1
	lsl r26
	rol r27
	rol r9
	rol r17
	adc r26, r1
	lsl r26
	rol r27
	rol r9
	rol r17
	adc r26, r1
	ldi r19, 0x20
	mul r0, r19
	movw r24, r0
	mul r2, r19
	mov r2, r0
	mov r6, r1
	mul r16, r19
	or r2, r1
	or r25, r0
	mul r3, r19
	or r24, r1
	or r6, r0
	mov r16, r9
	movw r18, r26
	mov r3, r6
	mov r6, r7
	mov r7, r10
	/* Return: 4 cycles */
	ret
.size serpent_inverse_transform, . - serpent_inverse_transform

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_inverse_s6,"ax",%progbits
.balign 2
.type serpent_inverse_s6, %function
serpent_inverse_s6:
	/* S-boxes: 68 cycles */
	eor r24, r16
	eor r25, r17
	movw r26, r24
	or r26, r4
	or r27, r5
	eor r26, r16
	eor r27, r17
	movw r16, r26
	or r16, r24
	or r17, r25
	com r26
	com r27
	eor r16, r20
	eor r17, r21
	eor r4, r16
	eor r5, r17
	and r20, r4
	and r21, r5
	eor r20, r26
	eor r21, r27
	eor r24, r26
	eor r25, r27
	eor r24, r4
	eor r25, r5
	eor r4, r20
	eor r5, r21
	or r26, r24
	or r27, r25
	eor r26, r16
	eor r27, r17
	eor r2, r18
	eor r3, r19
	movw r16, r2
	or r16, r6
	or r17, r7
	eor r16, r18
	eor r17, r19
	movw r18, r16
	or r18, r2
	or r19, r3
	com r16
	com r17
	eor r18, r22
	eor r19, r23
	eor r6, r18
	eor r7, r19
	and r22, r6
	and r23, r7
	eor r22, r16
	eor r23, r17
	eor r2, r16
	eor r3, r17
	eor r2, r6
	eor r3, r7
	eor r6, r22
	eor r7, r23
	or r16, r2
	or r17, r3
	eor r16, r18
	eor r17, r19
	movw r18, r6
	movw r6, r22
	movw r22, r2
	movw r2, r16
	movw r16, r4
	movw r4, r20
	movw r20, r24
	movw r24, r26
	/* Return: 4 cycles */
	ret
.size serpent_inverse_s6, . - serpent_inverse_s6

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_inverse_s5,"ax",%progbits
.balign 2
.type serpent_inverse_s5, %function
serpent_inverse_s5:
	/* S-boxes: 74 cycles */
	movw r30, r4
	or r30, r16
	or r31, r17
	eor r30, r20
	eor r31, r21
	eor r30, r24
	eor r31, r25
	or r24, r30
	or r25, r31
	movw r26, r30
	eor r26, r16
	eor r27, r17
	and r24, r26
	and r25, r27
	eor r4, r24
	eor r5, r25
	and r16, r4
	and r17, r5
	eor r16, r20
	eor r17, r21
	or r20, r4
	or r21, r5
	eor r30, r20
	eor r31, r21
	eor r16, r30
	eor r17, r31
	com r4
	com r5
	movw r24, r16
	or r24, r30
	or r25, r31
	eor r24, r26
	eor r25, r27
	movw r26, r6
	or r26, r18
	or r27, r19
	eor r26, r22
	eor r27, r23
	eor r26, r2
	eor r27, r3
	or r2, r26
	or r3, r27
	movw r20, r26
	eor r20, r18
	eor r21, r19
	and r2, r20
	and r3, r21
	eor r6, r2
	eor r7, r3
	and r18, r6
	and r19, r7
	eor r18, r22
	eor r19, r23
	or r22, r6
	or r23, r7
	eor r22, r26
	eor r23, r27
	eor r18, r22
	eor r19, r23
	com r6
	com r7
	movw r2, r18
	or r2, r22
	or r3, r23
	eor r2, r20
	eor r3, r21
	movw r20, r16
	movw r16, r30
	mov r26, r18
	mov r18, r22
	mov r22, r26
	mov r26, r19
	mov r19, r23
	mov r23, r26
	/* Return: 4 cycles */
	ret
.size serpent_inverse_s5, . - serpent_inverse_s5

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_inverse_s4,"ax",%progbits
.balign 2
.type serpent_inverse_s4, %function
serpent_inverse_s4:
	/* S-boxes: 73 cycles */
	movw r26, r4
	or r26, r24
	or r27, r25
	and r26, r16
	and r27, r17
	eor r26, r20
	eor r27, r21
	movw r20, r16
	and r20, r26
	and r21, r27
	eor r20, r24
	eor r21, r25
	eor r20, r4
	eor r21, r5
	eor r16, r20
	eor r17, r21
	com r16
	com r17
	movw r24, r16
	or r24, r20
	or r25, r21
	eor r4, r24
	eor r5, r25
	movw r24, r20
	and r24, r4
	and r25, r5
	eor r24, r26
	eor r25, r27
	and r26, r4
	and r27, r5
	eor r4, r24
	eor r5, r25
	eor r26, r16
	eor r27, r17
	movw r16, r6
	or r16, r2
	or r17, r3
	and r16, r18
	and r17, r19
	eor r16, r22
	eor r17, r23
	movw r22, r18
	and r22, r16
	and r23, r17
	eor r22, r2
	eor r23, r3
	eor r22, r6
	eor r23, r7
	eor r18, r22
	eor r19, r23
	com r18
	com r19
	movw r2, r18
	or r2, r22
	or r3, r23
	eor r2, r6
	eor r3, r7
	movw r6, r22
	and r6, r2
	and r7, r3
	eor r6, r16
	eor r7, r17
	and r16, r2
	and r17, r3
	eor r2, r6
	eor r3, r7
	eor r16, r18
	eor r17, r19
	movw r18, r2
	movw r2, r16
	movw r16, r4
	movw r4, r24
	movw r24, r26
	/* Return: 4 cycles */
	ret
.size serpent_inverse_s4, . - serpent_inverse_s4

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_inverse_s3,"ax",%progbits
.balign 2
.type serpent_inverse_s3, %function
serpent_inverse_s3:
	/* S-boxes: 80 cycles */
	eor r24, r20
	eor r25, r21
	movw r26, r24
	and r26, r20
	and r27, r21
	eor r26, r16
	eor r27, r17
	eor r20, r4
	eor r21, r5
	movw r16, r20
	or r16, r26
	or r17, r27
	eor r16, r4
	eor r17, r5
	or r4, r26
	or r5, r27
	eor r24, r4
	eor r25, r5
	eor r26, r24
	eor r27, r25
	and r4, r26
	and r5, r27
	eor r20, r4
	eor r21, r5
	eor r26, r16
	eor r27, r17
	and r26, r24
	and r27, r25
	eor r16, r26
	eor r17, r27
	eor r4, r26
	eor r5, r27
	eor r2, r22
	eor r3, r23
	movw r26, r2
	and r26, r22
	and r27, r23
	eor r26, r18
	eor r27, r19
	eor r22, r6
	eor r23, r7
	movw r18, r22
	or r18, r26
	or r19, r27
	eor r18, r6
	eor r19, r7
	or r6, r26
	or r7, r27
	eor r2, r6
	eor r3, r7
	eor r26, r2
	eor r27, r3
	and r6, r26
	and r7, r27
	eor r22, r6
	eor r23, r7
	eor r26, r18
	eor r27, r19
	and r26, r2
	and r27, r3
	eor r18, r26
	eor r19, r27
	eor r6, r26
	eor r7, r27
	mov r26, r16
	mov r16, r24
	mov r24, r20
	mov r20, r26
	mov r26, r17
	mov r17, r25
	mov r25, r21
	mov r21, r26
	mov r26, r18
	mov r18, r2
	mov r2, r22
	mov r22, r26
	mov r26, r19
	mov r19, r3
	mov r3, r23
	mov r23, r26
	/* Return: 4 cycles */
	ret
.size serpent_inverse_s3, . - serpent_inverse_s3

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_inverse_s2,"ax",%progbits
.balign 2
.type serpent_inverse_s2, %function
serpent_inverse_s2:
	/* S-boxes: 81 cycles */
	movw r30, r20
	eor r30, r4
	eor r31, r5
	eor r30, r24
	eor r31, r25
	or r20, r30
	or r21, r31
	and r24, r30
	and r25, r31
	eor r24, r20
	eor r25, r21
	eor r4, r16
	eor r5, r17
	eor r20, r4
	eor r21, r5
	and r4, r24
	and r5, r25
	com r24
	com r25
	eor r30, r4
	eor r31, r5
	eor r16, r30
	eor r17, r31
	eor r16, r24
	eor r17, r25
	movw r4, r16
	and r4, r20
	and r5, r21
	eor r4, r24
	eor r5, r25
	movw r24, r22
	eor r24, r6
	eor r25, r7
	eor r24, r2
	eor r25, r3
	or r22, r24
	or r23, r25
	and r2, r24
	and r3, r25
	eor r2, r22
	eor r3, r23
	eor r6, r18
	eor r7, r19
	eor r22, r6
	eor r23, r7
	and r6, r2
	and r7, r3
	com r2
	com r3
	eor r6, r24
	eor r7, r25
	eor r18, r6
	eor r19, r7
	eor r18, r2
	eor r19, r3
	movw r24, r18
	and r24, r22
	and r25, r23
	eor r2, r24
	eor r3, r25
	movw r24, r16
	movw r16, r20
	movw r20, r30
	eor r18, r22
	eor r22, r18
	eor r18, r22
	eor r19, r23
	eor r23, r19
	eor r19, r23
	eor r22, r6
	eor r6, r22
	eor r22, r6
	eor r23, r7
	eor r7, r23
	eor r23, r7
	eor r2, r6
	eor r6, r2
	eor r2, r6
	eor r3, r7
	eor r7, r3
	eor r3, r7
	/* Return: 4 cycles */
	ret
.size serpent_inverse_s2, . - serpent_inverse_s2

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_inverse_s1,"ax",%progbits
.balign 2
.type serpent_inverse_s1, %function
serpent_inverse_s1:
	/* S-boxes: 68 cycles */
	eor r20, r4
	eor r21, r5
	movw r30, r20
	and r30, r4
	and r31, r5
	eor r30, r16
	eor r31, r17
	or r16, r20
	or r17, r21
	eor r20, r24
	eor r21, r25
	eor r24, r30
	eor r25, r31
	eor r4, r16
	eor r5, r17
	eor r20, r4
	eor r21, r5
	movw r16, r24
	and r16, r20
	and r17, r21
	eor r4, r16
	eor r5, r17
	movw r16, r20
	com r16
	com r17
	eor r16, r4
	eor r17, r5
	or r20, r16
	or r21, r17
	eor r30, r20
	eor r31, r21
	eor r22, r6
	eor r23, r7
	movw r20, r22
	and r20, r6
	and r21, r7
	eor r20, r18
	eor r21, r19
	or r18, r22
	or r19, r23
	eor r22, r2
	eor r23, r3
	eor r2, r20
	eor r3, r21
	eor r6, r18
	eor r7, r19
	eor r22, r6
	eor r23, r7
	movw r18, r2
	and r18, r22
	and r19, r23
	eor r6, r18
	eor r7, r19
	movw r18, r22
	com r18
	com r19
	eor r18, r6
	eor r19, r7
	or r22, r18
	or r23, r19
	eor r20, r22
	eor r21, r23
	movw r22, r6
	movw r6, r2
	movw r2, r20
	movw r20, r4
	movw r4, r24
	movw r24, r30
	/* Return: 4 cycles */
	ret
.size serpent_inverse_s1, . - serpent_inverse_s1

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.serpent_inverse_s0,"ax",%progbits
.balign 2
.type serpent_inverse_s0, %function
serpent_inverse_s0:
	/* S-boxes: 70 cycles */
	eor r20, r16
	eor r21, r17
	movw r26, r4
	or r26, r20
	or r27, r21
	eor r26, r16
	eor r27, r17
	or r16, r20
	or r17, r21
	eor r16, r24
	eor r17, r25
	eor r26, r16
	eor r27, r17
	movw r24, r16
	com r24
	com r25
	eor r4, r24
	eor r5, r25
	eor r20, r4
	eor r21, r5
	and r16, r26
	and r17, r27
	eor r16, r20
	eor r17, r21
	or r20, r26
	or r21, r27
	eor r20, r24
	eor r21, r25
	eor r26, r16
	eor r27, r17
	eor r22, r18
	eor r23, r19
	movw r24, r6
	or r24, r22
	or r25, r23
	eor r24, r18
	eor r25, r19
	or r18, r22
	or r19, r23
	eor r2, r18
	eor r3, r19
	eor r24, r2
	eor r25, r3
	movw r18, r2
	com r18
	com r19
	eor r6, r18
	eor r7, r19
	eor r22, r6
	eor r23, r7
	and r2, r24
	and r3, r25
	eor r2, r22
	eor r3, r23
	or r22, r24
	or r23, r25
	eor r22, r18
	eor r23, r19
	eor r24, r2
	eor r25, r3
	movw r18, r24
	movw r24, r4
	movw r4, r16
	movw r16, r26
	eor r2, r6
	eor r6, r2
	eor r2, r6
	eor r3, r7
	eor r7, r3
	eor r3, r7
	/* Return: 4 cycles */
	ret
.size serpent_inverse_s0, . - serpent_inverse_s0

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7, r30, r31.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7, r30, r31.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_decrypt_4_words, %function
serpent_decrypt_4_words:
	/* Mode: 66 cycles */
	adiw r30, 63
	adiw r30, 63
	adiw r30, 63
	adiw r30, 63
	adiw r30, 63
	adiw r30, 63
	adiw r30, 63
	adiw r30, 63
	adiw r30, 24
	ld r27, -Z
	ld r9, -Z
	ld r1, -Z
	ld r11, -Z
	eor r4, r11
	eor r5, r1
	eor r6, r9
	eor r7, r27
	ld r27, -Z
	ld r11, -Z
	ld r10, -Z
	ld r9, -Z
	eor r24, r9
	eor r25, r10
	eor r2, r11
	eor r3, r27
	ld r1, -Z
	ld r26, -Z
	ld r10, -Z
	ld r0, -Z
	eor r20, r0
	eor r21, r10
	eor r22, r26
	eor r23, r1
	ld r27, -Z
	ld r1, -Z
	ld r0, -Z
	ld r9, -Z
	eor r16, r9
	eor r17, r0
	eor r18, r1
	eor r19, r27
	/* S-boxes: 7 cycles */
	movw r0, r30
	call serpent_inverse_s7
	ldi r30, 3
	mov r11, r30
.Lserpent_decrypt_4_words_0:
	movw r30, r0
	/* S-boxes: 71 cycles */
	call serpent_inverse_transform
	call serpent_inverse_s6
	call serpent_inverse_transform
	movw r0, r30
	call serpent_inverse_s5
	movw r30, r0
	call serpent_inverse_transform
	call serpent_inverse_s4
	call serpent_inverse_transform
	call serpent_inverse_s3
	call serpent_inverse_transform
	movw r26, r30
	call serpent_inverse_s2
	movw r30, r26
	call serpent_inverse_transform
	movw r26, r30
	call serpent_inverse_s1
	movw r30, r26
	call serpent_inverse_transform
	call serpent_inverse_s0
	call serpent_inverse_transform
	movw r0, r30
	call serpent_inverse_s7
	dec r11
	brne .Lserpent_decrypt_4_words_0
	/* S-boxes: 63 cycles */
	movw r30, r0
	call serpent_inverse_transform
	call serpent_inverse_s6
	call serpent_inverse_transform
	movw r10, r30
	call serpent_inverse_s5
	movw r30, r10
	call serpent_inverse_transform
	call serpent_inverse_s4
	call serpent_inverse_transform
	call serpent_inverse_s3
	call serpent_inverse_transform
	movw r10, r30
	call serpent_inverse_s2
	movw r30, r10
	call serpent_inverse_transform
	movw r0, r30
	call serpent_inverse_s1
	movw r30, r0
	call serpent_inverse_transform
	call serpent_inverse_s0
	/* Key mixing: 48 cycles */
	ld r10, -Z
	ld r27, -Z
	ld r26, -Z
	ld r0, -Z
	eor r4, r0
	eor r5, r26
	eor r6, r27
	eor r7, r10
	ld r0, -Z
	ld r1, -Z
	ld r9, -Z
	ld r26, -Z
	eor r24, r26
	eor r25, r9
	eor r2, r1
	eor r3, r0
	ld r26, -Z
	ld r27, -Z
	ld r0, -Z
	ld r1, -Z
	eor r20, r1
	eor r21, r0
	eor r22, r27
	eor r23, r26
	ld r9, -Z
	ld r0, -Z
	ld r1, -Z
	ld r27, -Z
	eor r16, r27
	eor r17, r1
	eor r18, r0
	eor r19, r9
	/* Return: 4 cycles */
	ret
.size serpent_decrypt_4_words, . - serpent_decrypt_4_words
