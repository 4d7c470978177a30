/*
 * RECTANGLE-80 for avr: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], loops unrolled 2 or 4 times. No branch and no address depends on key or
 *     data.
 * Written by: slicesmith cipher rectangle-80 --isa avr --max-flash 1152 --max-ram 352 --scenario 1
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
 * void rectangle_80_set_key(rectangle_80_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.rectangle_80_cbc_decrypt,"ax",%progbits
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
 * void rectangle_80_cbc_encrypt(const rectangle_80_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.rectangle_80_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_80_cbc_encrypt
.type rectangle_80_cbc_encrypt, %function
rectangle_80_cbc_encrypt:
	/* Entry: 35 cycles */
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
	movw r30, r22
	movw r26, r20
	movw r24, r18
	sbiw r24, 0
	brne .Lrectangle_80_cbc_encrypt_on0
	rjmp .Lrectangle_80_cbc_encrypt_end
.Lrectangle_80_cbc_encrypt_on0:
	/* Mode: 17 cycles */
	ld r10, Z+
	ld r20, Z+
	ld r3, Z+
	ld r18, Z+
	ld r22, Z+
	ld r17, Z+
	ld r9, Z+
	ld r2, Z+
	movw r6, r30
.Lrectangle_80_cbc_encrypt_1:
	/* Mode: 24 cycles */
	ld r31, X+
	eor r31, r10
	ld r16, X+
	eor r16, r20
	ld r29, X+
	eor r3, r29
	ld r1, X+
	eor r1, r18
	ld r10, X+
	eor r22, r10
	ld r23, X+
	eor r23, r17
	ld r21, X+
	eor r9, r21
	ld r29, X+
	eor r2, r29
	/* Key addition: 28 cycles */
	movw r28, r4
	ld r21, Y+
	ld r17, Y+
	eor r17, r31
	ld r30, Y+
	eor r16, r30
	ld r20, Y+
	eor r20, r3
	eor r21, r1
	ld r10, Y+
	eor r22, r10
	ld r8, Y+
	eor r8, r9
	ld r0, Y+
	eor r0, r2
	ld r18, Y+
	eor r23, r18
	movw r30, r28
	subi r28, 0x58
	ldi r19, 0x20
	/* Permutation: 1 cycle */
	clr r10
.Lrectangle_80_cbc_encrypt_0:
	/* S-boxes: 24 cycles */
	movw r2, r20
	and r20, r8
	and r21, r0
	eor r20, r17
	eor r21, r16
	or r17, r2
	or r16, r3
	eor r2, r8
	eor r3, r0
	eor r8, r22
	eor r0, r23
	eor r22, r20
	eor r23, r21
	eor r17, r8
	eor r16, r0
	or r8, r20
	or r0, r21
	eor r8, r2
	eor r0, r3
	movw r2, r16
	or r17, r8
	or r16, r0
	eor r17, r20
	eor r21, r16
	/* Permutation: 10 cycles */
	lsl r22
	rol r23
	adc r22, r10
	swap r21
	swap r17
	eor r21, r17
	mov r20, r21
	andi r21, 0xf
	eor r21, r17
	eor r20, r21
	/* Key addition: 28 cycles */
	ld r16, Z+
	eor r3, r16
	ld r9, Z+
	eor r2, r9
	ld r16, Z+
	eor r22, r16
	eor r23, r18
	ld r29, Z+
	eor r29, r20
	ld r18, Z+
	ld r9, Z+
	mul r0, r19
	eor r9, r1
	eor r18, r0
	mul r8, r19
	eor r18, r1
	eor r0, r9
	ld r8, Z+
	eor r21, r8
	/* S-boxes: 24 cycles */
	movw r16, r22
	and r22, r18
	and r23, r0
	eor r22, r3
	eor r23, r2
	or r3, r16
	or r2, r17
	eor r16, r18
	eor r17, r0
	eor r18, r29
	eor r0, r21
	eor r29, r22
	eor r21, r23
	eor r3, r18
	eor r2, r0
	or r18, r22
	or r0, r23
	eor r18, r16
	eor r0, r17
	movw r16, r2
	or r3, r18
	or r2, r0
	eor r3, r22
	eor r23, r2
	/* Permutation: 10 cycles */
	lsl r29
	rol r21
	adc r29, r10
	swap r23
	swap r3
	eor r23, r3
	mov r9, r23
	andi r23, 0xf
	eor r23, r3
	eor r9, r23
	/* Key addition: 28 cycles */
	ld r2, Z+
	eor r17, r2
	ld r3, Z+
	eor r16, r3
	ld r20, Z+
	eor r20, r29
	eor r21, r8
	ld r22, Z+
	eor r22, r9
	ld r8, Z+
	ld r3, Z+
	mul r0, r19
	eor r3, r1
	eor r8, r0
	mul r18, r19
	eor r8, r1
	eor r0, r3
	ld r18, Z+
	eor r23, r18
	cpse r30, r28
	rjmp .Lrectangle_80_cbc_encrypt_0
	/* S-boxes: 24 cycles */
	movw r28, r20
	and r28, r8
	and r29, r0
	eor r28, r17
	eor r29, r16
	or r17, r20
	or r16, r21
	eor r20, r8
	eor r21, r0
	eor r8, r22
	eor r0, r23
	eor r22, r28
	eor r23, r29
	eor r17, r8
	eor r16, r0
	or r8, r28
	or r0, r29
	eor r8, r20
	eor r21, r0
	movw r2, r16
	or r17, r8
	or r16, r21
	eor r17, r28
	eor r16, r29
	/* Permutation: 10 cycles */
	lsl r22
	rol r23
	adc r22, r10
	swap r16
	swap r17
	eor r16, r17
	mov r28, r16
	andi r16, 0xf
	eor r17, r16
	eor r28, r17
	/* Key addition: 28 cycles */
	ld r10, Z+
	eor r10, r3
	ld r20, Z+
	eor r20, r2
	ld r3, Z+
	eor r3, r22
	eor r18, r23
	ld r22, Z+
	eor r22, r28
	ld r9, Z+
	ld r2, Z+
	mul r21, r19
	eor r2, r1
	eor r9, r0
	mul r8, r19
	eor r9, r1
	eor r2, r0
	ld r19, Z+
	eor r17, r19
	/* Constants: 4 cycles */
	com r10
	com r20
	com r9
	com r2
	/* Mode: 18 cycles */
	sbiw r26, 8
	st X+, r10
	st X+, r20
	st X+, r3
	st X+, r18
	st X+, r22
	st X+, r17
	st X+, r9
	st X+, r2
	sbiw r24, 1
	breq .Lrectangle_80_cbc_encrypt_on2
	rjmp .Lrectangle_80_cbc_encrypt_1
.Lrectangle_80_cbc_encrypt_on2:
	/* Mode: 17 cycles */
	movw r28, r6
	st -Y, r2
	st -Y, r9
	st -Y, r17
	st -Y, r22
	st -Y, r18
	st -Y, r3
	st -Y, r20
	st -Y, r10
.Lrectangle_80_cbc_encrypt_end:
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
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r2, r24
	movw r24, r18
	sbiw r24, 0
	brne .Lrectangle_80_cbc_decrypt_on0
	rjmp .Lrectangle_80_cbc_decrypt_end
.Lrectangle_80_cbc_decrypt_on0:
	/* Entry: 2 cycles */
	movw r30, r20
	movw r28, r22
.Lrectangle_80_cbc_decrypt_1:
	/* Mode: 2 cycles */
	ld r7, Z+
	/* Constants: 18 cycles */
	com r7
	ld r20, Z+
	com r20
	ld r8, Z+
	ld r16, Z+
	ld r18, Z+
	ld r17, Z+
	ld r6, Z+
	com r6
	ld r22, Z+
	com r22
	/* Key addition: 28 cycles */
	movw r26, r2
	subi r26, 0x49
	sbci r27, 0xff
	ld r23, -X
	ld r21, -X
	ld r4, -X
	eor r4, r6
	eor r22, r21
	ld r6, -X
	eor r18, r6
	eor r23, r17
	ld r0, -X
	eor r8, r0
	ld r6, -X
	ld r0, -X
	eor r7, r0
	eor r6, r20
	ld r19, -X
	eor r16, r19
	ldi r20, 0x19
	/* Permutation: 1 cycle */
	ldi r21, 8
.Lrectangle_80_cbc_decrypt_0:
	/* Permutation: 18 cycles */
	asr r16
	bst r8, 0
	ror r8
	bld r16, 7
	swap r18
	swap r23
	ldi r17, 0xf
	eor r18, r23
	and r17, r18
	eor r17, r23
	eor r18, r17
	mul r4, r21
	movw r4, r0
	mul r22, r21
	eor r5, r0
	eor r4, r1
	/* S-boxes: 25 cycles */
	movw r0, r4
	or r4, r7
	or r5, r6
	eor r4, r18
	eor r5, r17
	and r18, r7
	and r17, r6
	eor r0, r18
	eor r1, r17
	eor r8, r4
	mov r23, r16
	eor r23, r5
	eor r7, r8
	eor r6, r23
	movw r16, r6
	eor r17, r0
	eor r16, r1
	and r0, r17
	and r1, r16
	eor r0, r4
	eor r1, r5
	or r4, r17
	or r5, r16
	eor r7, r4
	eor r6, r5
	/* Key addition: 22 cycles */
	ld r22, -X
	ld r4, -X
	eor r4, r7
	eor r22, r6
	ld r18, -X
	eor r18, r8
	eor r23, r19
	ld r8, -X
	eor r8, r17
	ld r6, -X
	ld r7, -X
	eor r7, r0
	eor r6, r1
	ld r19, -X
	eor r16, r19
	dec r20
	brne .Lrectangle_80_cbc_decrypt_0
	/* Mode: 75 cycles */
	ldd r19, Y+0
	eor r19, r7
	sbiw r30, 8
	ldd r21, Z+0
	movw r26, r28
	st X+, r21
	st Z+, r19
	ld r19, X
	eor r19, r6
	ldd r1, Z+0
	st X+, r1
	st Z+, r19
	ld r5, X
	eor r8, r5
	ldd r1, Z+0
	st X+, r1
	st Z+, r8
	ld r1, X
	eor r16, r1
	ldd r20, Z+0
	st X+, r20
	st Z+, r16
	ld r5, X
	eor r5, r18
	ldd r8, Z+0
	st X+, r8
	st Z+, r5
	ld r1, X
	eor r23, r1
	ldd r18, Z+0
	st X+, r18
	st Z+, r23
	ld r16, X
	eor r16, r4
	ldd r17, Z+0
	st X+, r17
	st Z+, r16
	ld r17, X
	eor r17, r22
	ldd r19, Z+0
	st X+, r19
	st Z+, r17
	sbiw r24, 1
	breq .Lrectangle_80_cbc_decrypt_on2
	rjmp .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_on2:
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
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size rectangle_80_cbc_decrypt, . - rectangle_80_cbc_decrypt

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
