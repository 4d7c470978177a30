/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], loops unrolled 2 or 4 times. No branch and no address depends on key or
 *     data.
 * Written by: slicesmith cipher rectangle-128 --isa avr --max-flash 1118 --max-ram 353 --scenario 1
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
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MUL__)
#error "This part has no MUL. Generate the code for it with slicesmith cipher --mcu PART, or with --isa avr25."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * void rectangle_128_set_key(rectangle_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.rectangle_128_cbc_decrypt,"ax",%progbits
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
 * void rectangle_128_cbc_encrypt(const rectangle_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.rectangle_128_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_encrypt
.type rectangle_128_cbc_encrypt, %function
rectangle_128_cbc_encrypt:
	/* Entry: 34 cycles */
	push r29
	push r28
	push r17
	push r16
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r4, r24
	movw r28, r22
	movw r24, r18
	sbiw r24, 0
	brne .Lrectangle_128_cbc_encrypt_on0
	rjmp .Lrectangle_128_cbc_encrypt_end
.Lrectangle_128_cbc_encrypt_on0:
	/* Mode: 18 cycles */
	ld r10, Y+
	ld r6, Y+
	ld r22, Y+
	ld r16, Y+
	ld r27, Y+
	ld r26, Y+
	ld r7, Y+
	ld r0, Y+
	movw r8, r28
	movw r28, r20
.Lrectangle_128_cbc_encrypt_1:
	/* Mode: 24 cycles */
	ld r18, Y+
	eor r18, r10
	ld r1, Y+
	eor r6, r1
	ld r17, Y+
	eor r22, r17
	ld r30, Y+
	eor r30, r16
	ld r19, Y+
	eor r19, r27
	ld r16, Y+
	eor r16, r26
	ld r3, Y+
	eor r3, r7
	ld r10, Y+
	eor r10, r0
	/* Key addition: 28 cycles */
	movw r26, r4
	ld r23, X+
	ld r20, X+
	ld r7, X+
	eor r7, r18
	ld r0, X+
	eor r22, r0
	eor r23, r30
	ld r17, X+
	eor r17, r19
	ld r30, X+
	eor r3, r30
	eor r10, r20
	ld r1, X+
	ld r2, X+
	eor r6, r2
	eor r16, r1
	movw r30, r26
	subi r26, 0x70
	ldi r21, 0x20
	/* Permutation: 1 cycle */
	clr r20
.Lrectangle_128_cbc_encrypt_0:
	/* S-boxes: 24 cycles */
	movw r18, r22
	and r22, r3
	and r23, r10
	eor r22, r7
	eor r23, r6
	or r7, r18
	or r6, r19
	eor r18, r3
	eor r19, r10
	eor r3, r17
	eor r10, r16
	eor r17, r22
	eor r16, r23
	eor r7, r3
	eor r6, r10
	or r3, r22
	or r10, r23
	eor r3, r18
	eor r10, r19
	movw r18, r6
	or r19, r3
	or r18, r10
	eor r22, r19
	eor r18, r23
	/* Permutation: 10 cycles */
	lsl r17
	rol r16
	adc r17, r20
	swap r18
	swap r22
	ldi r23, 0xf
	eor r18, r22
	and r23, r18
	eor r23, r22
	eor r18, r23
	/* Key addition: 26 cycles */
	ld r19, Z+
	eor r7, r19
	ld r19, Z+
	eor r17, r19
	eor r16, r1
	ld r22, Z+
	eor r22, r18
	ld r27, Z+
	mul r10, r21
	eor r2, r1
	eor r27, r0
	mul r3, r21
	eor r1, r27
	eor r0, r2
	ld r27, Z+
	ld r10, Z+
	eor r6, r10
	eor r23, r27
	/* S-boxes: 24 cycles */
	movw r18, r16
	and r17, r1
	and r16, r0
	eor r17, r7
	eor r16, r6
	or r7, r19
	or r6, r18
	eor r19, r1
	eor r18, r0
	eor r1, r22
	eor r0, r23
	eor r22, r17
	eor r23, r16
	eor r7, r1
	eor r6, r0
	or r1, r17
	or r0, r16
	eor r19, r1
	eor r18, r0
	movw r0, r6
	or r1, r19
	or r0, r18
	eor r17, r1
	eor r0, r16
	/* Permutation: 10 cycles */
	lsl r22
	rol r23
	adc r22, r20
	swap r0
	swap r17
	ldi r16, 0xf
	eor r0, r17
	and r16, r0
	eor r16, r17
	eor r0, r16
	/* Key addition: 26 cycles */
	ld r1, Z+
	eor r7, r1
	ld r3, Z+
	eor r22, r3
	eor r23, r27
	ld r17, Z+
	eor r17, r0
	ld r3, Z+
	mul r18, r21
	eor r10, r1
	eor r3, r0
	mul r19, r21
	eor r3, r1
	eor r10, r0
	ld r1, Z+
	ld r2, Z+
	eor r6, r2
	eor r16, r1
	cpse r30, r26
	rjmp .Lrectangle_128_cbc_encrypt_0
	/* S-boxes: 24 cycles */
	movw r26, r22
	and r26, r3
	and r27, r10
	eor r26, r7
	eor r27, r6
	or r7, r22
	or r6, r23
	eor r22, r3
	eor r23, r10
	eor r3, r17
	eor r10, r16
	eor r17, r26
	eor r16, r27
	eor r7, r3
	eor r6, r10
	or r3, r26
	or r10, r27
	eor r3, r22
	eor r23, r10
	movw r18, r6
	or r19, r3
	or r18, r23
	eor r26, r19
	eor r27, r18
	/* Permutation: 10 cycles */
	lsl r17
	rol r16
	adc r20, r17
	swap r27
	swap r26
	ldi r22, 0xf
	eor r27, r26
	and r22, r27
	eor r26, r22
	eor r27, r26
	/* Key addition: 26 cycles */
	ld r10, Z+
	eor r10, r7
	ld r22, Z+
	eor r22, r20
	eor r16, r1
	ld r20, Z+
	eor r27, r20
	ld r7, Z+
	mul r23, r21
	eor r2, r1
	eor r7, r0
	mul r3, r21
	eor r7, r1
	eor r0, r2
	ld r19, Z+
	ld r2, Z+
	eor r6, r2
	eor r26, r19
	/* Constants: 4 cycles */
	com r10
	com r6
	com r7
	com r0
	/* Mode: 18 cycles */
	sbiw r28, 8
	st Y+, r10
	st Y+, r6
	st Y+, r22
	st Y+, r16
	st Y+, r27
	st Y+, r26
	st Y+, r7
	st Y+, r0
	sbiw r24, 1
	breq .Lrectangle_128_cbc_encrypt_on2
	rjmp .Lrectangle_128_cbc_encrypt_1
.Lrectangle_128_cbc_encrypt_on2:
	/* Mode: 17 cycles */
	movw r30, r8
	st -Z, r0
	st -Z, r7
	st -Z, r26
	st -Z, r27
	st -Z, r16
	st -Z, r22
	st -Z, r6
	st -Z, r10
.Lrectangle_128_cbc_encrypt_end:
	/* Return: 31 cycles */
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
	/* Entry: 32 cycles */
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
	push r2
	movw r2, r24
	movw r30, r22
	movw r24, r18
	sbiw r24, 0
	brne .Lrectangle_128_cbc_decrypt_on0
	rjmp .Lrectangle_128_cbc_decrypt_end
.Lrectangle_128_cbc_decrypt_on0:
	/* Entry: 1 cycle */
	movw r28, r20
.Lrectangle_128_cbc_decrypt_1:
	/* Mode: 2 cycles */
	ld r17, Y+
	/* Constants: 18 cycles */
	com r17
	ld r21, Y+
	com r21
	ld r16, Y+
	ld r22, Y+
	ld r8, Y+
	ld r4, Y+
	ld r1, Y+
	com r1
	ld r20, Y+
	com r20
	/* Key addition: 28 cycles */
	movw r26, r2
	subi r26, 0x62
	sbci r27, 0xff
	ld r6, -X
	ld r9, -X
	ld r0, -X
	eor r1, r0
	ld r18, -X
	eor r8, r18
	eor r4, r9
	ld r0, -X
	eor r16, r0
	ld r7, -X
	eor r7, r17
	eor r6, r21
	ld r9, -X
	eor r20, r9
	ld r19, -X
	eor r22, r19
	ldi r18, 0x19
	/* Permutation: 1 cycle */
	ldi r17, 8
.Lrectangle_128_cbc_decrypt_0:
	/* Permutation: 18 cycles */
	asr r22
	bst r16, 0
	ror r16
	bld r22, 7
	swap r4
	ldi r23, 0xf
	swap r8
	eor r8, r4
	and r23, r8
	eor r23, r4
	eor r8, r23
	mul r1, r17
	movw r4, r0
	mul r20, r17
	eor r5, r0
	eor r1, r4
	/* S-boxes: 25 cycles */
	movw r20, r6
	and r7, r8
	and r6, r23
	eor r7, r1
	eor r6, r5
	or r1, r21
	or r5, r20
	eor r1, r8
	eor r5, r23
	eor r16, r1
	mov r4, r22
	eor r4, r5
	eor r21, r16
	eor r20, r4
	movw r22, r20
	eor r23, r7
	eor r22, r6
	and r7, r23
	and r6, r22
	eor r7, r1
	eor r6, r5
	or r1, r23
	or r5, r22
	eor r1, r21
	eor r20, r5
	/* Key addition: 20 cycles */
	ld r21, -X
	eor r1, r21
	ld r8, -X
	eor r8, r16
	eor r4, r19
	ld r16, -X
	eor r16, r23
	ld r19, -X
	eor r7, r19
	eor r6, r9
	ld r9, -X
	eor r20, r9
	ld r19, -X
	eor r22, r19
	dec r18
	brne .Lrectangle_128_cbc_decrypt_0
	/* Mode: 75 cycles */
	ldd r9, Z+0
	eor r7, r9
	sbiw r28, 8
	ldd r23, Y+0
	movw r26, r30
	st X+, r23
	st Y+, r7
	ld r9, X
	eor r6, r9
	ldd r5, Y+0
	st X+, r5
	st Y+, r6
	ld r19, X
	eor r19, r16
	ldd r17, Y+0
	st X+, r17
	st Y+, r19
	ld r0, X
	eor r0, r22
	ldd r9, Y+0
	st X+, r9
	st Y+, r0
	ld r21, X
	eor r8, r21
	ldd r9, Y+0
	st X+, r9
	st Y+, r8
	ld r5, X
	eor r4, r5
	ldd r18, Y+0
	st X+, r18
	st Y+, r4
	ld r22, X
	eor r22, r1
	ldd r6, Y+0
	st X+, r6
	st Y+, r22
	ld r18, X
	eor r20, r18
	ldd r6, Y+0
	st X+, r6
	st Y+, r20
	sbiw r24, 1
	breq .Lrectangle_128_cbc_decrypt_on2
	rjmp .Lrectangle_128_cbc_decrypt_1
.Lrectangle_128_cbc_decrypt_on2:
.Lrectangle_128_cbc_decrypt_end:
	/* Return: 29 cycles */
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
	pop r17
	pop r28
	pop r29
	ret
.size rectangle_128_cbc_decrypt, . - rectangle_128_cbc_decrypt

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
