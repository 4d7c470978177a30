/*
 * RECTANGLE-80 for avr25: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], 4 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-80 --isa avr25
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 15 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr25 --left 13 --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith rotate --isa avr25 --left 3 --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr25 --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0xd,0x6,0x3,0x7,0x8,0x9,0xf,0x5,0xe,0xa,0x1,0xb,0x2,0xc,0x4 --output-bits 4 --isa
 *     avr25 --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa avr25 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a + b' --isa avr25 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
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
	/* Entry: 8 cycles */
	push r29
	push r28
	push r16
	movw r30, r24
	movw r26, r22
	/* Mode: 13 cycles */
	rcall rectangle_80_read
	movw r28, r26
	rcall rectangle_80_encrypt_4_words
	movw r26, r28
	sbiw r26, 8
	rcall rectangle_80_write
	/* Return: 11 cycles */
	clr r1
	pop r16
	pop r28
	pop r29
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
	/* Entry: 11 cycles */
	push r29
	push r28
	push r16
	push r3
	push r2
	movw r26, r22
	/* Mode: 15 cycles */
	movw r2, r24
	rcall rectangle_80_read
	movw r28, r26
	movw r26, r2
	rcall rectangle_80_decrypt_4_words
	sbiw r28, 8
	movw r26, r28
	rcall rectangle_80_write
	/* Return: 15 cycles */
	clr r1
	pop r2
	pop r3
	pop r16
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
	/* Entry: 26 cycles */
	push r29
	push r28
	push r17
	push r16
	push r9
	push r8
	push r5
	push r4
	push r3
	push r2
	movw r26, r22
	movw r30, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lrectangle_80_cbc_encrypt_end
	/* Mode: 6 cycles */
	movw r2, r24
	rcall rectangle_80_read
	movw r8, r26
	movw r26, r30
.Lrectangle_80_cbc_encrypt_0:
	movw r0, r20
	movw r30, r24
	/* Mode: 24 cycles */
	movw r4, r18
	movw r16, r22
	rcall rectangle_80_read
	eor r18, r4
	eor r19, r5
	eor r20, r0
	eor r21, r1
	eor r22, r16
	eor r23, r17
	eor r24, r30
	eor r25, r31
	movw r30, r2
	movw r4, r26
	rcall rectangle_80_encrypt_4_words
	movw r26, r4
	sbiw r26, 8
	rcall rectangle_80_write
	sbiw r28, 1
	brne .Lrectangle_80_cbc_encrypt_0
	/* Mode: 6 cycles */
	movw r26, r8
	sbiw r26, 8
	rcall rectangle_80_write
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 25 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r8
	pop r9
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
	push r16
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
	breq .Lrectangle_80_cbc_decrypt_end
	movw r26, r20
	movw r6, r24
	movw r8, r22
	movw r28, r30
.Lrectangle_80_cbc_decrypt_1:
	/* Mode: 13 cycles */
	rcall rectangle_80_read
	movw r4, r26
	movw r26, r6
	rcall rectangle_80_decrypt_4_words
	movw r26, r4
	sbiw r26, 8
	ldi r16, 4
	movw r30, r8
.Lrectangle_80_cbc_decrypt_0:
	movw r2, r18
	movw r18, r20
	movw r20, r22
	/* Mode: 19 cycles */
	ldd r22, Z+0
	eor r2, r22
	ld r22, X
	st Z+, r22
	st X+, r2
	ldd r2, Z+0
	eor r2, r3
	ld r1, X
	st Z+, r1
	st X+, r2
	movw r22, r24
	dec r16
	brne .Lrectangle_80_cbc_decrypt_0
	sbiw r28, 1
	brne .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 27 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r16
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
	/* Entry: 27 cycles */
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
	movw r30, r18
	sbiw r30, 0
	breq .Lrectangle_80_ctr_end
	movw r28, r20
	movw r6, r22
	movw r4, r24
.Lrectangle_80_ctr_2:
	/* Mode: 8 cycles */
	movw r26, r6
	movw r2, r30
	rcall rectangle_80_read
	ldi r17, 1
	ldi r31, 8
	clr r7
.Lrectangle_80_ctr_0:
	/* Mode: 7 cycles */
	ld r30, -X
	add r30, r17
	mov r17, r7
	adc r17, r7
	st X, r30
	dec r31
	brne .Lrectangle_80_ctr_0
	/* Mode: 7 cycles */
	movw r6, r26
	movw r30, r4
	rcall rectangle_80_encrypt_4_words
	ldi r16, 4
	movw r30, r2
.Lrectangle_80_ctr_1:
	movw r0, r18
	movw r18, r20
	movw r20, r22
	/* Mode: 17 cycles */
	ldd r17, Y+0
	eor r0, r17
	st Y+, r0
	sbiw r30, 1
	breq .Lrectangle_80_ctr_end
	ldd r0, Y+0
	eor r1, r0
	st Y+, r1
	sbiw r30, 1
	breq .Lrectangle_80_ctr_end
	movw r22, r24
	dec r16
	brne .Lrectangle_80_ctr_1
	rjmp .Lrectangle_80_ctr_2
.Lrectangle_80_ctr_end:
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
	/* Key addition: 26 cycles */
	ld r0, Z+
	ld r26, Z+
	eor r18, r26
	ld r16, Z+
	eor r19, r16
	ld r1, Z+
	eor r20, r1
	eor r21, r0
	ld r26, Z+
	eor r22, r26
	ld r27, Z+
	eor r24, r27
	ld r0, Z+
	eor r25, r0
	ld r16, Z+
	eor r23, r16
	movw r26, r30
	subi r30, 0x51
	/* Permutation: 1 cycle */
	clr r31
.Lrectangle_80_encrypt_4_words_0:
	/* S-boxes: 24 cycles */
	movw r0, r24
	eor r24, r22
	eor r25, r23
	and r0, r20
	and r1, r21
	eor r0, r18
	eor r1, r19
	eor r22, r0
	eor r23, r1
	or r18, r20
	or r19, r21
	eor r20, r22
	eor r21, r23
	eor r18, r24
	eor r19, r25
	and r24, r0
	and r25, r1
	eor r20, r24
	eor r21, r25
	movw r24, r20
	or r20, r18
	or r21, r19
	eor r20, r0
	eor r1, r21
	/* Permutation: 23 cycles */
	lsl r22
	mov r21, r23
	rol r21
	adc r22, r31
	swap r1
	swap r20
	ldi r23, 0xf
	eor r1, r20
	and r23, r1
	eor r23, r20
	eor r1, r23
	lsr r24
	bst r25, 0
	ror r25
	bld r24, 7
	lsr r24
	bst r25, 0
	ror r25
	bld r24, 7
	lsr r24
	bst r25, 0
	ror r25
	bld r24, 7
	/* Key addition: 22 cycles */
	ld r20, X+
	eor r18, r20
	ld r0, X+
	eor r19, r0
	ld r20, X+
	eor r20, r22
	eor r21, r16
	ld r22, X+
	eor r22, r1
	ld r16, X+
	eor r24, r16
	ld r16, X+
	eor r25, r16
	ld r16, X+
	eor r23, r16
	cpse r26, r30
	rjmp .Lrectangle_80_encrypt_4_words_0
	/* Constants: 4 cycles */
	com r18
	com r19
	com r24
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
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
	/* Key addition: 28 cycles */
	subi r26, 0x49
	sbci r27, 0xff
	ld r30, -X
	ld r16, -X
	ld r31, -X
	eor r24, r31
	eor r25, r16
	ld r1, -X
	eor r22, r1
	eor r23, r30
	ld r3, -X
	eor r3, r20
	ld r20, -X
	ld r31, -X
	eor r18, r31
	eor r19, r20
	ld r2, -X
	eor r21, r2
	movw r30, r26
	subi r26, 0xaf
	/* Permutation: 1 cycle */
	clr r27
.Lrectangle_80_decrypt_4_words_0:
	/* Permutation: 20 cycles */
	asr r21
	bst r3, 0
	ror r3
	bld r21, 7
	swap r22
	swap r23
	ldi r16, 0xf
	eor r22, r23
	and r16, r22
	eor r16, r23
	eor r22, r16
	lsl r25
	rol r24
	adc r25, r27
	lsl r25
	rol r24
	adc r25, r27
	lsl r25
	rol r24
	adc r25, r27
	/* S-boxes: 25 cycles */
	movw r0, r24
	or r24, r18
	or r25, r19
	eor r24, r22
	eor r25, r16
	and r22, r18
	and r16, r19
	eor r0, r22
	eor r16, r1
	eor r3, r24
	mov r23, r21
	eor r23, r25
	eor r18, r3
	eor r19, r23
	movw r20, r18
	eor r20, r0
	eor r21, r16
	and r0, r20
	and r16, r21
	eor r0, r24
	eor r16, r25
	or r24, r20
	or r25, r21
	eor r24, r18
	eor r19, r25
	/* Key addition: 22 cycles */
	ld r25, -Z
	ld r22, -Z
	eor r24, r22
	eor r25, r19
	ld r22, -Z
	eor r22, r3
	eor r23, r2
	ld r3, -Z
	eor r3, r20
	ld r19, -Z
	ld r18, -Z
	eor r18, r0
	eor r19, r16
	ld r2, -Z
	eor r21, r2
	cpse r30, r26
	rjmp .Lrectangle_80_decrypt_4_words_0
	/* Key addition: 1 cycle */
	mov r20, r3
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
