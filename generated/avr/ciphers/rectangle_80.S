/*
 * RECTANGLE-80 for avr: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], 4 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-80 --isa avr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 13 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 15 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0xd,0x6,0x3,0x7,0x8,0x9,0xf,0x5,0xe,0xa,0x1,0xb,0x2,0xc,0x4 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa avr --outputs any --seed 0 --steps 12000000 --fresh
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
 * void rectangle_80_set_key(rectangle_80_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.rectangle_80_set_key,"ax",%progbits
.balign 2
.global rectangle_80_set_key
.type rectangle_80_set_key, %function
rectangle_80_set_key:
	/* Entry: 15 cycles */
	push r29
	push r28
	push r17
	push r16
	push r6
	push r5
	push r4
	movw r28, r22
	/* Key schedule: 26 cycles */
	ld r21, Y+
	ld r1, Y+
	ld r6, Y+
	ld r19, Y+
	ld r27, Y+
	ld r4, Y+
	ld r17, Y+
	ld r16, Y+
	ld r23, Y+
	ld r22, Y+
	movw r28, r24
	st Y+, r19
	ldi r30, lo8(rectangle_80_constants_1)
	ldi r31, hi8(rectangle_80_constants_1)
	ldi r18, 0x1a
.Lrectangle_80_set_key_0:
	mov r26, r27
	mov r20, r1
	mov r1, r19
	mov r19, r4
	movw r24, r22
	/* Key schedule: 67 cycles */
	movw r22, r20
	com r21
	com r20
	movw r4, r16
	com r17
	com r16
	st Y+, r21
	st Y+, r20
	st Y+, r6
	st Y+, r26
	st Y+, r17
	st Y+, r16
	st Y+, r19
	mov r21, r6
	mov r27, r5
	com r6
	eor r5, r26
	mov r20, r27
	mov r0, r23
	or r20, r6
	eor r20, r23
	and r0, r6
	eor r6, r26
	com r6
	eor r0, r5
	and r5, r20
	eor r5, r6
	movw r16, r26
	eor r26, r20
	or r6, r0
	eor r6, r20
	eor r21, r26
	andi r21, 0xf0
	eor r21, r26
	eor r21, r22
	eor r16, r6
	andi r16, 0xf0
	eor r6, r16
	eor r27, r5
	andi r27, 0xf0
	eor r27, r5
	eor r17, r4
	andi r17, 0xf0
	eor r17, r4
	swap r17
	eor r17, r25
	mov r16, r4
	eor r16, r5
	andi r16, 0xf0
	eor r16, r5
	swap r16
	eor r16, r24
	eor r23, r0
	andi r23, 0xf0
	eor r23, r0
	eor r1, r23
	lpm r25, Z+
	eor r21, r25
	dec r18
	breq .Lrectangle_80_set_key_on0
	rjmp .Lrectangle_80_set_key_0
.Lrectangle_80_set_key_on0:
	/* Return: 19 cycles */
	clr r1
	pop r4
	pop r5
	pop r6
	pop r16
	pop r17
	pop r28
	pop r29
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
	call rectangle_80_read
	movw r4, r26
	call rectangle_80_encrypt_4_words
	movw r26, r4
	sbiw r26, 8
	call rectangle_80_write
	/* Return: 17 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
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
	/* Entry: 10 cycles */
	push r29
	push r28
	push r17
	push r16
	push r3
	/* Mode: 18 cycles */
	movw r26, r22
	movw r30, r24
	call rectangle_80_read
	movw r28, r26
	call rectangle_80_decrypt_4_words
	movw r26, r28
	sbiw r26, 8
	call rectangle_80_write
	/* Return: 15 cycles */
	clr r1
	pop r3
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
	breq .Lrectangle_80_cbc_encrypt_end
	/* Mode: 7 cycles */
	movw r26, r22
	call rectangle_80_read
	movw r10, r26
	movw r26, r2
.Lrectangle_80_cbc_encrypt_0:
	movw r0, r18
	movw r2, r20
	movw r30, r24
	/* Mode: 26 cycles */
	movw r16, r22
	call rectangle_80_read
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
	call rectangle_80_encrypt_4_words
	movw r26, r6
	sbiw r26, 8
	call rectangle_80_write
	sbiw r28, 1
	brne .Lrectangle_80_cbc_encrypt_0
	/* Mode: 7 cycles */
	movw r26, r10
	sbiw r26, 8
	call rectangle_80_write
.Lrectangle_80_cbc_encrypt_end:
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
	/* Entry: 29 cycles */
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
	movw r6, r24
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_80_cbc_decrypt_end
	movw r26, r20
	movw r4, r22
.Lrectangle_80_cbc_decrypt_1:
	/* Mode: 15 cycles */
	call rectangle_80_read
	movw r30, r6
	movw r8, r26
	call rectangle_80_decrypt_4_words
	movw r26, r8
	sbiw r26, 8
	ldi r17, 4
	movw r30, r4
.Lrectangle_80_cbc_decrypt_0:
	movw r0, r18
	movw r18, r20
	movw r20, r22
	/* Mode: 19 cycles */
	ldd r8, Z+0
	eor r8, r0
	ld r22, X
	st Z+, r22
	st X+, r8
	ldd r23, Z+0
	eor r23, r1
	ld r1, X
	st Z+, r1
	st X+, r23
	movw r22, r24
	dec r17
	brne .Lrectangle_80_cbc_decrypt_0
	sbiw r28, 1
	brne .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_end:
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
	breq .Lrectangle_80_ctr_end
	movw r26, r20
	movw r8, r24
.Lrectangle_80_ctr_2:
	movw r10, r26
	/* Mode: 8 cycles */
	movw r26, r6
	call rectangle_80_read
	ldi r30, 1
	ldi r17, 8
	clr r31
.Lrectangle_80_ctr_0:
	/* Mode: 7 cycles */
	ld r1, -X
	add r1, r30
	mov r30, r31
	adc r30, r31
	st X, r1
	dec r17
	brne .Lrectangle_80_ctr_0
	/* Mode: 8 cycles */
	movw r30, r8
	movw r6, r26
	call rectangle_80_encrypt_4_words
	ldi r16, 4
	movw r26, r10
.Lrectangle_80_ctr_1:
	movw r10, r18
	movw r18, r20
	movw r20, r22
	/* Mode: 17 cycles */
	ld r22, X
	eor r10, r22
	st X+, r10
	sbiw r28, 1
	breq .Lrectangle_80_ctr_end
	ld r17, X
	eor r11, r17
	st X+, r11
	sbiw r28, 1
	breq .Lrectangle_80_ctr_end
	movw r22, r24
	dec r16
	brne .Lrectangle_80_ctr_1
	rjmp .Lrectangle_80_ctr_2
.Lrectangle_80_ctr_end:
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
.size rectangle_80_ctr, . - rectangle_80_ctr

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.rectangle_80_read,"ax",%progbits
.balign 2
.type rectangle_80_read, %function
rectangle_80_read:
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
.size rectangle_80_read, . - rectangle_80_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.rectangle_80_encrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_80_encrypt_4_words, %function
rectangle_80_encrypt_4_words:
	/* Key addition: 25 cycles */
	ld r27, Z+
	ld r16, Z+
	eor r18, r16
	ld r0, Z+
	eor r19, r0
	ld r0, Z+
	eor r20, r0
	eor r21, r27
	ld r3, Z+
	eor r22, r3
	ld r0, Z+
	eor r24, r0
	ld r1, Z+
	eor r1, r25
	ld r17, Z+
	eor r23, r17
	ldi r27, 0x19
	/* Permutation: 2 cycles */
	clr r16
	ldi r26, 0x20
.Lrectangle_80_encrypt_4_words_0:
	/* S-boxes: 24 cycles */
	movw r2, r20
	and r2, r24
	and r3, r1
	eor r2, r18
	eor r3, r19
	or r18, r20
	or r19, r21
	eor r20, r24
	eor r21, r1
	eor r24, r22
	eor r1, r23
	eor r22, r2
	eor r23, r3
	eor r18, r24
	eor r19, r1
	or r24, r2
	or r1, r3
	eor r20, r24
	eor r1, r21
	movw r24, r18
	or r18, r20
	or r19, r1
	eor r18, r2
	eor r3, r19
	/* Permutation: 18 cycles */
	lsl r22
	mov r21, r23
	rol r21
	adc r22, r16
	swap r3
	swap r18
	ldi r23, 0xf
	eor r3, r18
	and r23, r3
	eor r23, r18
	eor r3, r23
	mul r1, r26
	movw r18, r0
	mul r20, r26
	or r1, r18
	or r0, r19
	/* Key addition: 22 cycles */
	ld r18, Z+
	eor r18, r24
	ld r19, Z+
	eor r19, r25
	ld r20, Z+
	eor r20, r22
	eor r21, r17
	ld r22, Z+
	eor r22, r3
	ld r24, Z+
	eor r24, r1
	ld r1, Z+
	eor r1, r0
	ld r17, Z+
	eor r23, r17
	dec r27
	brne .Lrectangle_80_encrypt_4_words_0
	/* Constants: 5 cycles */
	com r18
	com r19
	com r24
	mov r25, r1
	com r25
	/* Return: 4 cycles */
	ret
.size rectangle_80_encrypt_4_words, . - rectangle_80_encrypt_4_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r26, r27.
 */
.section .text.rectangle_80_write,"ax",%progbits
.balign 2
.type rectangle_80_write, %function
rectangle_80_write:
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
.size rectangle_80_write, . - rectangle_80_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.rectangle_80_decrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_80_decrypt_4_words, %function
rectangle_80_decrypt_4_words:
	/* Constants: 4 cycles */
	com r18
	com r19
	com r24
	com r25
	/* Key addition: 27 cycles */
	subi r30, 0x49
	sbci r31, 0xff
	ld r3, -Z
	ld r1, -Z
	ld r0, -Z
	eor r24, r0
	eor r1, r25
	ld r17, -Z
	eor r22, r17
	eor r23, r3
	ld r16, -Z
	eor r16, r20
	ld r20, -Z
	ld r27, -Z
	eor r18, r27
	eor r19, r20
	ld r3, -Z
	eor r21, r3
	ldi r17, 0x19
	/* Permutation: 1 cycle */
	ldi r25, 8
.Lrectangle_80_decrypt_4_words_0:
	/* Permutation: 18 cycles */
	asr r21
	bst r16, 0
	ror r16
	bld r21, 7
	swap r22
	swap r23
	ldi r20, 0xf
	eor r22, r23
	and r20, r22
	eor r20, r23
	eor r22, r20
	mul r1, r25
	movw r26, r0
	mul r24, r25
	or r1, r26
	or r0, r27
	/* S-boxes: 25 cycles */
	movw r26, r18
	and r18, r22
	and r19, r20
	eor r18, r0
	eor r19, r1
	or r0, r26
	or r1, r27
	eor r22, r0
	eor r1, r20
	eor r16, r22
	mov r23, r21
	eor r23, r1
	eor r26, r16
	eor r27, r23
	movw r20, r26
	eor r20, r18
	eor r21, r19
	and r18, r20
	and r19, r21
	eor r18, r22
	eor r19, r1
	or r22, r20
	or r1, r21
	eor r22, r26
	eor r1, r27
	/* Key addition: 22 cycles */
	ld r26, -Z
	ld r24, -Z
	eor r24, r22
	eor r1, r26
	ld r22, -Z
	eor r22, r16
	eor r23, r3
	ld r16, -Z
	eor r16, r20
	ld r3, -Z
	ld r0, -Z
	eor r18, r0
	eor r19, r3
	ld r3, -Z
	eor r21, r3
	dec r17
	brne .Lrectangle_80_decrypt_4_words_0
	/* Key addition: 2 cycles */
	mov r25, r1
	mov r20, r16
	/* Return: 4 cycles */
	ret
.size rectangle_80_decrypt_4_words, . - rectangle_80_decrypt_4_words

.section .progmem.gcc_data.rectangle_80_constants_1,"a",%progbits
.balign 2
.type rectangle_80_constants_1, %object
rectangle_80_constants_1:
	.byte 0x01, 0x02, 0x04, 0x09, 0x12, 0x05, 0x0b, 0x16, 0x0c, 0x19, 0x13, 0x07, 0x0f, 0x1f, 0x1e, 0x1c
	.byte 0x18, 0x11, 0x03, 0x06, 0x0d, 0x1b, 0x17, 0x0e, 0x1d, 0x0e
.size rectangle_80_constants_1, . - rectangle_80_constants_1
.section .debug_rectangle_80_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, rectangle_80_constants_1+25
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
