/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], 4 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 15 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0xd,0x6,0x3,0x7,0x8,0x9,0xf,0x5,0xe,0xa,0x1,0xb,0x2,0xc,0x4 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith word 'low = low ^ (x << 3); high = high ^ (x >> 5)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = x << 3; high = x >> 5' --isa avr --outputs any --seed 0 --steps 400000 --width 8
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
 * void rectangle_128_set_key(rectangle_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.rectangle_128_set_key,"ax",%progbits
.balign 2
.global rectangle_128_set_key
.type rectangle_128_set_key, %function
rectangle_128_set_key:
	/* Entry: 23 cycles */
	push r29
	push r28
	push r17
	push r16
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	movw r30, r22
	/* Key schedule: 43 cycles */
	ld r20, Z+
	ld r22, Z+
	ld r7, Z+
	ld r6, Z+
	ld r1, Z+
	ld r0, Z+
	ld r27, Z+
	ld r26, Z+
	ld r16, Z+
	ld r9, Z+
	ld r5, Z+
	ld r4, Z+
	ld r3, Z+
	ld r23, Z+
	mov r17, r23
	com r17
	ld r19, Z+
	ld r18, Z+
	movw r28, r24
	st Y+, r0
	st Y+, r17
	ldi r30, lo8(rectangle_128_constants_1)
	ldi r31, hi8(rectangle_128_constants_1)
	ldi r24, 0x1a
	mov r25, r22
.Lrectangle_128_set_key_0:
	mov r17, r16
	mov r21, r25
	mov r25, r0
	mov r0, r9
	mov r9, r23
	mov r22, r19
	mov r19, r7
	mov r7, r27
	mov r27, r5
	mov r5, r22
	mov r22, r18
	mov r18, r6
	mov r6, r26
	mov r26, r4
	mov r4, r22
	/* Key schedule: 44 cycles */
	movw r22, r20
	com r20
	com r21
	mov r16, r3
	com r3
	st Y+, r20
	st Y+, r1
	st Y+, r17
	st Y+, r3
	st Y+, r0
	st Y+, r21
	com r1
	mov r8, r16
	eor r16, r17
	or r8, r1
	eor r8, r22
	and r22, r1
	eor r1, r17
	com r1
	mov r3, r22
	eor r3, r16
	and r16, r8
	eor r16, r1
	eor r17, r8
	or r1, r3
	eor r1, r8
	eor r17, r18
	eor r5, r1
	eor r16, r27
	eor r25, r3
	eor r7, r23
	eor r6, r19
	eor r4, r0
	eor r9, r26
	lpm r20, Z+
	eor r20, r17
	dec r24
	brne .Lrectangle_128_set_key_0
	/* Return: 27 cycles */
	clr r1
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r16
	pop r17
	pop r28
	pop r29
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
	/* Entry: 13 cycles */
	push r17
	push r16
	push r5
	push r4
	push r3
	push r2
	movw r26, r22
	/* Mode: 17 cycles */
	movw r30, r24
	call rectangle_128_read
	movw r4, r26
	call rectangle_128_encrypt_4_words
	movw r26, r4
	sbiw r26, 8
	call rectangle_128_write
	/* Return: 17 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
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
	/* Entry: 12 cycles */
	push r29
	push r28
	push r17
	push r16
	push r4
	push r3
	/* Mode: 18 cycles */
	movw r26, r22
	movw r30, r24
	call rectangle_128_read
	movw r28, r26
	call rectangle_128_decrypt_4_words
	sbiw r28, 8
	movw r26, r28
	call rectangle_128_write
	/* Return: 17 cycles */
	clr r1
	pop r3
	pop r4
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
	/* Entry: 30 cycles */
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
	push r3
	push r2
	movw r8, r24
	movw r2, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_128_cbc_encrypt_end
	/* Mode: 7 cycles */
	movw r26, r22
	call rectangle_128_read
	movw r10, r26
	movw r26, r2
.Lrectangle_128_cbc_encrypt_0:
	movw r0, r18
	movw r2, r20
	movw r30, r24
	/* Mode: 26 cycles */
	movw r16, r22
	call rectangle_128_read
	movw r6, r26
	eor r18, r0
	eor r19, r1
	eor r20, r2
	eor r21, r3
	eor r22, r16
	eor r23, r17
	eor r24, r30
	eor r25, r31
	movw r30, r8
	call rectangle_128_encrypt_4_words
	movw r26, r6
	sbiw r26, 8
	call rectangle_128_write
	sbiw r28, 1
	brne .Lrectangle_128_cbc_encrypt_0
	/* Mode: 7 cycles */
	movw r26, r10
	sbiw r26, 8
	call rectangle_128_write
.Lrectangle_128_cbc_encrypt_end:
	/* Return: 29 cycles */
	clr r1
	pop r2
	pop r3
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
	/* Entry: 33 cycles */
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
	movw r26, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_128_cbc_decrypt_end
	movw r6, r24
	movw r8, r22
.Lrectangle_128_cbc_decrypt_1:
	/* Mode: 15 cycles */
	call rectangle_128_read
	movw r10, r26
	movw r30, r6
	call rectangle_128_decrypt_4_words
	movw r26, r10
	sbiw r26, 8
	ldi r17, 4
	movw r30, r8
.Lrectangle_128_cbc_decrypt_0:
	movw r0, r18
	movw r18, r20
	movw r20, r22
	/* Mode: 19 cycles */
	ldd r16, Z+0
	eor r0, r16
	ld r22, X
	st Z+, r22
	st X+, r0
	ldd r16, Z+0
	eor r1, r16
	ld r5, X
	st Z+, r5
	st X+, r1
	movw r22, r24
	dec r17
	brne .Lrectangle_128_cbc_decrypt_0
	sbiw r28, 1
	brne .Lrectangle_128_cbc_decrypt_1
.Lrectangle_128_cbc_decrypt_end:
	/* Return: 31 cycles */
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
	/* Entry: 31 cycles */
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
	push r3
	push r2
	movw r6, r22
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_128_ctr_end
	movw r26, r20
	movw r8, r24
.Lrectangle_128_ctr_2:
	movw r10, r26
	/* Mode: 8 cycles */
	movw r26, r6
	call rectangle_128_read
	ldi r30, 1
	ldi r17, 8
	clr r31
.Lrectangle_128_ctr_0:
	/* Mode: 7 cycles */
	ld r1, -X
	add r1, r30
	mov r30, r31
	adc r30, r31
	st X, r1
	dec r17
	brne .Lrectangle_128_ctr_0
	/* Mode: 8 cycles */
	movw r30, r8
	movw r6, r26
	call rectangle_128_encrypt_4_words
	ldi r16, 4
	movw r26, r10
.Lrectangle_128_ctr_1:
	movw r10, r18
	movw r18, r20
	movw r20, r22
	/* Mode: 17 cycles */
	ld r22, X
	eor r10, r22
	st X+, r10
	sbiw r28, 1
	breq .Lrectangle_128_ctr_end
	ld r17, X
	eor r11, r17
	st X+, r11
	sbiw r28, 1
	breq .Lrectangle_128_ctr_end
	movw r22, r24
	dec r16
	brne .Lrectangle_128_ctr_1
	rjmp .Lrectangle_128_ctr_2
.Lrectangle_128_ctr_end:
	/* Return: 29 cycles */
	clr r1
	pop r2
	pop r3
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
.size rectangle_128_ctr, . - rectangle_128_ctr

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.rectangle_128_read,"ax",%progbits
.balign 2
.type rectangle_128_read, %function
rectangle_128_read:
	/* Mode: 16 cycles */
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	ld r24, X+
	ld r25, X+
	/* Return: 4 cycles */
	ret
.size rectangle_128_read, . - rectangle_128_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.rectangle_128_encrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_128_encrypt_4_words, %function
rectangle_128_encrypt_4_words:
	/* Key addition: 26 cycles */
	ld r1, Z+
	ld r0, Z+
	ld r27, Z+
	eor r18, r27
	ld r17, Z+
	eor r20, r17
	eor r21, r1
	ld r27, Z+
	eor r22, r27
	ld r1, Z+
	eor r24, r1
	eor r0, r25
	ld r27, Z+
	ld r17, Z+
	eor r19, r17
	eor r23, r27
	ldi r16, 0x19
	ldi r25, 0x20
	/* Permutation: 1 cycle */
	clr r26
.Lrectangle_128_encrypt_4_words_0:
	/* S-boxes: 24 cycles */
	movw r2, r20
	and r20, r24
	and r21, r0
	eor r20, r18
	eor r21, r19
	or r18, r2
	or r19, r3
	eor r2, r24
	eor r3, r0
	eor r24, r22
	eor r0, r23
	eor r22, r20
	eor r23, r21
	eor r18, r24
	eor r19, r0
	or r24, r20
	or r0, r21
	eor r2, r24
	eor r3, r0
	movw r0, r18
	or r0, r2
	or r1, r3
	eor r0, r20
	eor r1, r21
	/* Permutation: 11 cycles */
	lsl r22
	mov r21, r23
	rol r21
	adc r22, r26
	swap r1
	swap r0
	ldi r23, 0xf
	eor r1, r0
	and r23, r1
	eor r23, r0
	eor r1, r23
	/* Key addition: 26 cycles */
	ld r20, Z+
	eor r18, r20
	ld r20, Z+
	eor r20, r22
	eor r21, r27
	ld r22, Z+
	eor r22, r1
	ld r24, Z+
	mul r3, r25
	eor r17, r1
	eor r24, r0
	mul r2, r25
	eor r24, r1
	eor r0, r17
	ld r27, Z+
	ld r17, Z+
	eor r19, r17
	eor r23, r27
	dec r16
	brne .Lrectangle_128_encrypt_4_words_0
	/* Key addition: 1 cycle */
	mov r25, r0
	/* Constants: 4 cycles */
	com r18
	com r19
	com r24
	com r25
	/* Return: 4 cycles */
	ret
.size rectangle_128_encrypt_4_words, . - rectangle_128_encrypt_4_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r26, r27.
 */
.section .text.rectangle_128_write,"ax",%progbits
.balign 2
.type rectangle_128_write, %function
rectangle_128_write:
	/* Mode: 16 cycles */
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	/* Return: 4 cycles */
	ret
.size rectangle_128_write, . - rectangle_128_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.rectangle_128_decrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_128_decrypt_4_words, %function
rectangle_128_decrypt_4_words:
	/* Constants: 4 cycles */
	com r18
	com r19
	com r24
	com r25
	/* Key addition: 27 cycles */
	subi r30, 0x62
	sbci r31, 0xff
	ld r27, -Z
	ld r1, -Z
	ld r0, -Z
	eor r24, r0
	ld r3, -Z
	eor r22, r3
	eor r1, r23
	ld r3, -Z
	eor r3, r20
	ld r16, -Z
	eor r18, r16
	eor r19, r27
	ld r27, -Z
	eor r25, r27
	ld r4, -Z
	eor r21, r4
	ldi r26, 0x19
	/* Permutation: 1 cycle */
	ldi r23, 8
.Lrectangle_128_decrypt_4_words_0:
	/* Permutation: 18 cycles */
	asr r21
	bst r3, 0
	ror r3
	bld r21, 7
	swap r22
	swap r1
	eor r22, r1
	mov r20, r22
	andi r20, 0xf
	eor r20, r1
	eor r22, r20
	mul r24, r23
	movw r16, r0
	mul r25, r23
	eor r0, r17
	eor r16, r1
	/* S-boxes: 25 cycles */
	movw r24, r18
	and r18, r22
	and r19, r20
	eor r18, r16
	eor r19, r0
	or r16, r24
	or r0, r25
	eor r16, r22
	eor r0, r20
	eor r3, r16
	mov r1, r21
	eor r1, r0
	eor r24, r3
	eor r25, r1
	movw r20, r24
	eor r20, r18
	eor r21, r19
	and r18, r20
	and r19, r21
	eor r18, r16
	eor r19, r0
	or r16, r20
	or r0, r21
	eor r24, r16
	eor r25, r0
	/* Key addition: 20 cycles */
	ld r22, -Z
	eor r24, r22
	ld r22, -Z
	eor r22, r3
	eor r1, r4
	ld r3, -Z
	eor r3, r20
	ld r20, -Z
	eor r18, r20
	eor r19, r27
	ld r27, -Z
	eor r25, r27
	ld r4, -Z
	eor r21, r4
	dec r26
	brne .Lrectangle_128_decrypt_4_words_0
	/* Key addition: 2 cycles */
	mov r23, r1
	mov r20, r3
	/* Return: 4 cycles */
	ret
.size rectangle_128_decrypt_4_words, . - rectangle_128_decrypt_4_words

.section .progmem.gcc_data.rectangle_128_constants_1,"a",%progbits
.balign 2
.type rectangle_128_constants_1, %object
rectangle_128_constants_1:
	.byte 0x01, 0x02, 0x04, 0x09, 0x12, 0x05, 0x0b, 0x16, 0x0c, 0x19, 0x13, 0x07, 0x0f, 0x1f, 0x1e, 0x1c
	.byte 0x18, 0x11, 0x03, 0x06, 0x0d, 0x1b, 0x17, 0x0e, 0x1d, 0x0e
.size rectangle_128_constants_1, . - rectangle_128_constants_1
.section .debug_rectangle_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, rectangle_128_constants_1+25
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
