/*
 * PRINCE for avr25: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: laid out by hand, two rows a word, loops unrolled 2 times, 6 shared subroutines. No branch and
 *     no address depends on key or data.
 * Written by: slicesmith cipher prince --isa avr25
 *
 * Its kernels were found by:
 * slicesmith linear '00010000;10000000;01000000;00100000;00000100;00000010;00000001;00001000' --isa avr25
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear '01000000;00100000;00010000;10000000;00000001;00001000;00000100;00000010' --isa avr25
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear '10000000;01000000;00100000;00010000;00000010;00000001;00001000;00000100' --isa avr25
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000100010000000;0100000001000100;0010000000100010;0001000100010000;0000100010001000;0100010001000000;0010001000100000;0000000100010001;1000000010001000;0100010000000100;0010001000000010;0001000000010001'
 *     --isa avr25 --outputs any --packed --seed 0 --steps 400000 --fresh
 * slicesmith linear
 *     '1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000000010001000;0100010000000100;0010001000000010;0001000000010001;0000100010001000;0100010001000000;0010001000100000;0000000100010001'
 *     --isa avr25 --outputs any --packed --seed 0 --steps 400000 --fresh
 * slicesmith linear
 *     '1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000100000001000;0000010001000100;0000001000100010;0001000100000001;0000100010001000;0100010001000000;0010001000100000;0000000100010001;1000000010001000;0100010000000100;0010001000000010;0001000000010001'
 *     --isa avr25 --outputs any --packed --seed 0 --steps 400000 --fresh
 * slicesmith linear
 *     '1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000000010001000;0100010000000100;0010001000000010;0001000000010001;0000100010001000;0100010001000000;0010001000100000;0000000100010001'
 *     --isa avr25 --outputs any --packed --seed 0 --steps 400000 --fresh
 * slicesmith sbox 0x0,0xb,0x9,0x4,0xf,0x3,0x1,0x5,0xa,0x8,0xd,0xc,0xe,0x2,0x6,0x7 --output-bits 4 --isa
 *     avr25 --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox prince --isa avr25 --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr25 --outputs any
 *     --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr25 --outputs any --seed
 *     0 --steps 400000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr25 --outputs any --seed
 *     0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = (a >> 1) | (b << 7)' --isa avr25 --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith word 'y = a + b' --isa avr25 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 7' --isa avr25 --outputs any --seed 0 --steps 400000 --width 8 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * void prince_set_key(prince_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.prince_set_key,"ax",%progbits
.balign 2
.global prince_set_key
.type prince_set_key, %function
prince_set_key:
	/* Entry: 8 cycles */
	push r29
	push r28
	push r16
	movw r30, r24
	movw r28, r22
	/* Key schedule: 20 cycles */
	ldi r16, lo8(prince_constants)
	ldi r27, hi8(prince_constants)
	adiw r28, 8
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	/* Slicing: 5 cycles */
	mov r1, r27
	rcall prince_slice_453n201
	mov r0, r16
	/* Key schedule: 3 cycles */
	ldi r16, 0xc
	movw r26, r30
	movw r30, r0
.Lprince_set_key_0:
	/* Key schedule: 48 cycles */
	lpm r0, Z+
	eor r0, r18
	st X+, r0
	lpm r1, Z+
	eor r1, r19
	st X+, r1
	lpm r1, Z+
	eor r1, r20
	st X+, r1
	lpm r1, Z+
	eor r1, r21
	st X+, r1
	lpm r0, Z+
	eor r0, r22
	st X+, r0
	lpm r0, Z+
	eor r0, r23
	st X+, r0
	lpm r1, Z+
	eor r1, r24
	st X+, r1
	lpm r0, Z+
	eor r0, r25
	st X+, r0
	dec r16
	brne .Lprince_set_key_0
	/* Key schedule: 74 cycles */
	movw r30, r26
	sbiw r28, 16
	ldd r25, Y+7
	mov r27, r25
	asr r27
	ldd r26, Y+0
	mov r18, r26
	ror r18
	mov r19, r26
	asr r19
	ldd r27, Y+1
	mov r19, r27
	ror r19
	asr r27
	ldd r22, Y+2
	mov r20, r22
	ror r20
	asr r22
	ldd r22, Y+3
	mov r21, r22
	ror r21
	asr r22
	ldd r24, Y+4
	mov r22, r24
	ror r22
	asr r24
	ldd r27, Y+5
	mov r23, r27
	ror r23
	asr r27
	ldd r16, Y+6
	mov r24, r16
	ror r24
	asr r16
	ror r25
	lsl r26
	rol r26
	andi r26, 1
	eor r25, r26
	sbiw r30, 8
	rcall prince_whiten
	subi r30, 0x60
	sbci r31, 0
	ldd r25, Y+7
	ldd r24, Y+6
	ldd r23, Y+5
	ldd r22, Y+4
	ldd r21, Y+3
	ldd r20, Y+2
	ldd r19, Y+1
	ldd r18, Y+0
	rcall prince_whiten
	/* Return: 11 cycles */
	clr r1
	pop r16
	pop r28
	pop r29
	ret
.size prince_set_key, . - prince_set_key

/*
 * void prince_encrypt(const prince_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.prince_encrypt,"ax",%progbits
.balign 2
.global prince_encrypt
.type prince_encrypt, %function
prince_encrypt:
	/* Entry: 10 cycles */
	push r29
	push r28
	push r17
	push r16
	push r2
	/* Mode: 5 cycles */
	movw r26, r22
	movw r30, r24
	rcall prince_read
	/* Slicing: 13 cycles */
	movw r28, r26
	rcall prince_slice_453n201
	clr r0
	clr r1
	movw r26, r30
	rcall prince_core
	rcall prince_unslice_453n201
	/* Mode: 6 cycles */
	sbiw r28, 8
	movw r26, r28
	rcall prince_write
	/* Return: 15 cycles */
	clr r1
	pop r2
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size prince_encrypt, . - prince_encrypt

/*
 * void prince_decrypt(const prince_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.prince_decrypt,"ax",%progbits
.balign 2
.global prince_decrypt
.type prince_decrypt, %function
prince_decrypt:
	/* Entry: 12 cycles */
	push r29
	push r28
	push r17
	push r16
	push r2
	movw r30, r24
	movw r26, r22
	/* Mode: 4 cycles */
	rcall prince_read
	movw r28, r26
	/* Slicing: 16 cycles */
	rcall prince_slice_453n201
	subi r30, 0xa8
	sbci r31, 0xff
	ldi r26, 0xf0
	ldi r27, 0xff
	movw r0, r26
	movw r26, r30
	rcall prince_core
	rcall prince_unslice_453n201
	movw r26, r28
	/* Mode: 5 cycles */
	sbiw r26, 8
	rcall prince_write
	/* Return: 15 cycles */
	clr r1
	pop r2
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size prince_decrypt, . - prince_decrypt

/*
 * void prince_cbc_encrypt(const prince_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.prince_cbc_encrypt,"ax",%progbits
.balign 2
.global prince_cbc_encrypt
.type prince_cbc_encrypt, %function
prince_cbc_encrypt:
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
	push r2
	movw r4, r24
	movw r26, r22
	movw r16, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lprince_cbc_encrypt_end
	/* Mode: 5 cycles */
	rcall prince_read
	movw r6, r26
	movw r26, r16
.Lprince_cbc_encrypt_0:
	movw r0, r18
	movw r8, r20
	movw r16, r22
	/* Mode: 12 cycles */
	movw r30, r24
	rcall prince_read
	eor r18, r0
	eor r19, r1
	eor r20, r8
	eor r21, r9
	eor r22, r16
	eor r23, r17
	eor r24, r30
	eor r25, r31
	/* Slicing: 14 cycles */
	movw r8, r26
	rcall prince_slice_453n201
	clr r0
	clr r1
	movw r26, r4
	rcall prince_core
	rcall prince_unslice_453n201
	movw r26, r8
	/* Mode: 5 cycles */
	sbiw r26, 8
	rcall prince_write
	sbiw r28, 1
	brne .Lprince_cbc_encrypt_0
	/* Mode: 6 cycles */
	movw r26, r6
	sbiw r26, 8
	rcall prince_write
.Lprince_cbc_encrypt_end:
	/* Return: 27 cycles */
	clr r1
	pop r2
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
.size prince_cbc_encrypt, . - prince_cbc_encrypt

/*
 * void prince_cbc_decrypt(const prince_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.prince_cbc_decrypt,"ax",%progbits
.balign 2
.global prince_cbc_decrypt
.type prince_cbc_decrypt, %function
prince_cbc_decrypt:
	/* Entry: 31 cycles */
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
	push r2
	movw r28, r18
	sbiw r28, 0
	breq .Lprince_cbc_decrypt_end
	movw r26, r20
	movw r4, r24
	movw r6, r22
.Lprince_cbc_decrypt_1:
	/* Mode: 3 cycles */
	rcall prince_read
	/* Slicing: 17 cycles */
	movw r8, r26
	rcall prince_slice_453n201
	movw r26, r4
	subi r26, 0xa8
	sbci r27, 0xff
	ldi r16, 0xf0
	ldi r17, 0xff
	movw r0, r16
	rcall prince_core
	rcall prince_unslice_453n201
	movw r26, r8
	/* Mode: 4 cycles */
	sbiw r26, 8
	ldi r16, 4
	movw r30, r6
.Lprince_cbc_decrypt_0:
	movw r8, r18
	movw r18, r20
	movw r20, r22
	mov r22, r24
	/* Mode: 20 cycles */
	ldd r10, Z+0
	eor r10, r8
	ld r8, X
	st Z+, r8
	st X+, r10
	ldd r0, Z+0
	eor r9, r0
	ld r8, X
	st Z+, r8
	st X+, r9
	mov r23, r25
	mov r24, r25
	dec r16
	brne .Lprince_cbc_decrypt_0
	sbiw r28, 1
	brne .Lprince_cbc_decrypt_1
.Lprince_cbc_decrypt_end:
	/* Return: 29 cycles */
	clr r1
	pop r2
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
.size prince_cbc_decrypt, . - prince_cbc_decrypt

/*
 * void prince_ctr(const prince_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.prince_ctr,"ax",%progbits
.balign 2
.global prince_ctr
.type prince_ctr, %function
prince_ctr:
	/* Entry: 30 cycles */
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
	push r2
	movw r0, r22
	movw r26, r18
	sbiw r26, 0
	breq .Lprince_ctr_end
	movw r28, r20
	movw r6, r0
	movw r8, r24
.Lprince_ctr_2:
	movw r4, r26
	movw r26, r6
	/* Mode: 6 cycles */
	rcall prince_read
	ldi r16, 1
	ldi r17, 4
	clr r6
.Lprince_ctr_0:
	/* Mode: 14 cycles */
	ld r7, -X
	add r16, r7
	mov r1, r6
	adc r1, r6
	st X, r16
	ld r0, -X
	add r1, r0
	mov r16, r6
	adc r16, r6
	st X, r1
	dec r17
	brne .Lprince_ctr_0
	/* Mode: 1 cycle */
	movw r6, r26
	/* Slicing: 12 cycles */
	rcall prince_slice_453n201
	clr r0
	clr r1
	movw r26, r8
	rcall prince_core
	rcall prince_unslice_453n201
	/* Mode: 2 cycles */
	ldi r16, 4
	movw r26, r4
.Lprince_ctr_1:
	movw r4, r18
	movw r18, r20
	movw r20, r22
	mov r22, r24
	/* Mode: 18 cycles */
	ldd r30, Y+0
	eor r4, r30
	st Y+, r4
	sbiw r26, 1
	breq .Lprince_ctr_end
	ldd r30, Y+0
	eor r5, r30
	st Y+, r5
	sbiw r26, 1
	breq .Lprince_ctr_end
	mov r23, r25
	mov r24, r25
	dec r16
	brne .Lprince_ctr_1
	rjmp .Lprince_ctr_2
.Lprince_ctr_end:
	/* Return: 27 cycles */
	clr r1
	pop r2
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
.size prince_ctr, . - prince_ctr

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.prince_slice_453n201,"ax",%progbits
.balign 2
.type prince_slice_453n201, %function
prince_slice_453n201:
	/* Slicing: 95 cycles */
	mov r26, r21
	mov r0, r25
	mov r21, r18
	mov r27, r20
	swap r18
	eor r18, r19
	andi r18, 0xf
	eor r19, r18
	swap r18
	eor r21, r18
	swap r20
	eor r20, r26
	andi r20, 0xf
	eor r26, r20
	swap r20
	eor r27, r20
	mov r18, r22
	mov r25, r24
	swap r22
	eor r22, r23
	andi r22, 0xf
	eor r23, r22
	swap r22
	eor r22, r18
	swap r24
	eor r24, r0
	andi r24, 0xf
	eor r0, r24
	swap r24
	eor r25, r24
	mov r18, r21
	mov r20, r19
	lsr r18
	eor r18, r27
	andi r18, 0x55
	eor r27, r18
	lsl r18
	eor r21, r18
	lsr r20
	eor r20, r26
	andi r20, 0x55
	eor r26, r20
	lsl r20
	eor r20, r19
	movw r18, r22
	mov r24, r23
	mov r23, r22
	mov r22, r24
	lsr r23
	eor r23, r25
	andi r23, 0x55
	eor r25, r23
	lsl r23
	eor r23, r18
	lsr r22
	eor r22, r0
	andi r22, 0x55
	eor r0, r22
	lsl r22
	eor r22, r19
	movw r18, r20
	lsr r21
	lsr r21
	eor r21, r23
	andi r21, 0x33
	eor r23, r21
	lsl r21
	lsl r21
	eor r19, r21
	lsr r20
	lsr r20
	eor r20, r22
	andi r20, 0x33
	eor r22, r20
	lsl r20
	lsl r20
	eor r18, r20
	movw r20, r26
	lsr r27
	lsr r27
	eor r27, r25
	andi r27, 0x33
	eor r25, r27
	lsl r27
	lsl r27
	eor r21, r27
	lsr r26
	lsr r26
	eor r26, r0
	andi r26, 0x33
	eor r0, r26
	lsl r26
	lsl r26
	eor r20, r26
	mov r24, r0
	/* Return: 4 cycles */
	ret
.size prince_slice_453n201, . - prince_slice_453n201

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r30, r31.
 * Gives r30, r31.
 */
.section .text.prince_set_key,"ax",%progbits
.balign 2
.type prince_whiten, %function
prince_whiten:
	/* Slicing: 43 cycles */
	rcall prince_slice_453n201
	ldd r0, Z+0
	eor r0, r18
	st Z+, r0
	ldd r0, Z+0
	eor r0, r19
	st Z+, r0
	ldd r0, Z+0
	eor r0, r20
	st Z+, r0
	ldd r0, Z+0
	eor r0, r21
	st Z+, r0
	ldd r0, Z+0
	eor r0, r22
	st Z+, r0
	ldd r0, Z+0
	eor r0, r23
	st Z+, r0
	ldd r0, Z+0
	eor r0, r24
	st Z+, r0
	ldd r0, Z+0
	eor r0, r25
	st Z+, r0
	/* Return: 4 cycles */
	ret
.size prince_whiten, . - prince_whiten

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 */
.section .text.prince_unslice_453n201,"ax",%progbits
.balign 2
.type prince_read, %function
prince_read:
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
.size prince_read, . - prince_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.prince_unslice_453n201,"ax",%progbits
.balign 2
.type prince_core, %function
prince_core:
	/* Key and constant: 28 cycles */
	ld r17, X+
	eor r17, r18
	ld r16, X+
	eor r16, r19
	ld r2, X+
	eor r20, r2
	ld r31, X+
	eor r21, r31
	ld r30, X+
	eor r22, r30
	ld r2, X+
	eor r23, r2
	ld r19, X+
	eor r19, r24
	ld r18, X+
	eor r18, r25
	add r26, r0
	adc r27, r1
	ldi r24, 5
	mov r2, r24
.Lprince_core_0:
	movw r30, r18
	/* S-layer: 32 cycles */
	movw r24, r16
	or r25, r20
	or r24, r21
	movw r18, r22
	and r18, r20
	and r19, r21
	eor r25, r18
	eor r24, r19
	eor r18, r31
	eor r19, r30
	or r31, r25
	or r30, r24
	eor r17, r31
	eor r16, r30
	and r20, r31
	and r21, r30
	eor r31, r18
	eor r30, r19
	or r25, r22
	or r24, r23
	eor r25, r20
	eor r24, r21
	eor r20, r22
	eor r21, r23
	eor r22, r17
	eor r23, r16
	and r18, r22
	and r19, r23
	or r17, r18
	or r16, r19
	eor r20, r18
	eor r21, r19
	/* M': 46 cycles */
	movw r22, r20
	andi r22, 0x66
	eor r22, r21
	swap r22
	andi r23, 0x99
	eor r23, r20
	eor r22, r23
	swap r23
	andi r21, 0x66
	eor r23, r21
	eor r23, r22
	mov r20, r25
	mov r21, r30
	andi r25, 0x99
	swap r25
	movw r18, r20
	andi r20, 0x66
	eor r20, r24
	eor r25, r20
	swap r20
	andi r24, 0x99
	eor r24, r18
	eor r24, r20
	eor r25, r24
	andi r30, 0x66
	swap r30
	andi r21, 0x99
	eor r21, r31
	eor r30, r21
	swap r21
	andi r31, 0x66
	eor r31, r19
	eor r31, r21
	eor r30, r31
	ldi r19, 0x99
	and r19, r16
	eor r19, r17
	swap r19
	mov r18, r17
	andi r18, 0x66
	eor r18, r16
	eor r19, r18
	swap r18
	andi r17, 0x99
	eor r18, r17
	eor r18, r19
	/* ShiftRows: 72 cycles */
	bst r23, 4
	movw r20, r22
	bld r21, 6
	bst r23, 5
	bld r21, 7
	bst r23, 7
	bld r21, 5
	bst r23, 6
	bld r21, 4
	andi r20, 0xe
	lsr r20
	bst r22, 7
	bld r20, 4
	bst r22, 0
	bld r20, 3
	andi r22, 0x70
	lsl r22
	or r20, r22
	bst r24, 4
	movw r22, r24
	bld r24, 6
	bst r22, 5
	bld r24, 7
	bst r22, 7
	bld r24, 5
	bst r22, 6
	bld r24, 4
	andi r25, 0xe
	lsr r25
	bst r23, 7
	bld r25, 4
	bst r23, 0
	bld r25, 3
	andi r23, 0x70
	lsl r23
	or r25, r23
	bst r30, 4
	movw r22, r30
	bld r30, 6
	bst r22, 5
	bld r30, 7
	bst r22, 7
	bld r30, 5
	bst r22, 6
	bld r30, 4
	andi r31, 0xe
	lsr r31
	bst r23, 7
	bld r31, 4
	bst r23, 0
	bld r31, 3
	andi r23, 0x70
	lsl r23
	or r23, r31
	bst r19, 4
	movw r16, r18
	bld r19, 6
	bst r17, 5
	bld r19, 7
	bst r17, 7
	bld r19, 5
	bst r17, 6
	bld r19, 4
	andi r18, 0xe
	lsr r18
	bst r16, 7
	bld r18, 4
	bst r16, 0
	bld r18, 3
	andi r16, 0x70
	lsl r16
	or r18, r16
	/* Key and constant: 26 cycles */
	ld r17, X+
	eor r17, r21
	ld r16, X+
	eor r16, r20
	ld r20, X+
	eor r20, r24
	ld r21, X+
	eor r21, r25
	ld r22, X+
	eor r22, r30
	ld r24, X+
	eor r23, r24
	ld r24, X+
	eor r19, r24
	ld r25, X+
	eor r18, r25
	add r26, r0
	adc r27, r1
	dec r2
	breq .Lprince_core_on0
	rjmp .Lprince_core_0
.Lprince_core_on0:
	/* S-layer: 32 cycles */
	movw r30, r16
	or r31, r20
	or r30, r21
	movw r24, r22
	and r24, r20
	and r25, r21
	eor r31, r24
	eor r30, r25
	eor r24, r19
	eor r25, r18
	or r19, r31
	or r18, r30
	eor r17, r19
	eor r16, r18
	and r20, r19
	and r21, r18
	eor r19, r24
	eor r18, r25
	or r31, r22
	or r30, r23
	eor r31, r20
	eor r30, r21
	eor r20, r22
	eor r21, r23
	eor r22, r17
	eor r23, r16
	and r24, r22
	and r25, r23
	or r17, r24
	or r16, r25
	eor r24, r20
	eor r25, r21
	/* M': 47 cycles */
	movw r22, r24
	andi r24, 0x66
	eor r24, r23
	swap r24
	andi r25, 0x99
	eor r25, r22
	eor r24, r25
	swap r25
	andi r23, 0x66
	eor r25, r23
	eor r25, r24
	mov r22, r31
	mov r21, r18
	andi r22, 0x99
	swap r22
	mov r23, r31
	mov r20, r18
	andi r31, 0x66
	eor r31, r30
	eor r22, r31
	swap r31
	andi r30, 0x99
	eor r23, r30
	eor r23, r31
	eor r22, r23
	andi r21, 0x66
	swap r21
	andi r18, 0x99
	eor r18, r19
	eor r21, r18
	swap r18
	andi r19, 0x66
	eor r20, r19
	eor r20, r18
	eor r21, r20
	ldi r19, 0x99
	and r19, r16
	eor r19, r17
	swap r19
	mov r18, r17
	andi r18, 0x66
	eor r18, r16
	eor r19, r18
	swap r18
	andi r17, 0x99
	eor r18, r17
	eor r18, r19
	/* S-layer: 36 cycles */
	movw r30, r22
	or r23, r25
	or r22, r24
	movw r16, r22
	and r17, r21
	and r16, r20
	eor r21, r31
	eor r20, r30
	eor r25, r21
	eor r24, r20
	or r21, r19
	or r20, r18
	eor r23, r17
	eor r22, r16
	eor r21, r23
	eor r20, r22
	eor r23, r25
	eor r22, r24
	and r31, r19
	and r30, r18
	or r23, r31
	or r22, r30
	and r31, r25
	and r30, r24
	or r25, r19
	or r24, r18
	or r25, r17
	or r24, r16
	eor r19, r25
	eor r18, r24
	or r31, r19
	or r30, r18
	eor r25, r17
	eor r24, r16
	ldi r17, 5
	mov r2, r17
.Lprince_core_1:
	/* Key and constant: 26 cycles */
	ld r19, X+
	eor r19, r31
	ld r18, X+
	eor r18, r30
	ld r30, X+
	eor r30, r21
	ld r31, X+
	eor r31, r20
	ld r20, X+
	eor r20, r23
	ld r21, X+
	eor r21, r22
	ld r17, X+
	eor r25, r17
	ld r22, X+
	eor r24, r22
	add r26, r0
	adc r27, r1
	/* ShiftRows: 72 cycles */
	bst r19, 4
	movw r22, r18
	bld r23, 6
	bst r19, 5
	bld r23, 7
	bst r19, 7
	bld r23, 5
	bst r19, 6
	bld r23, 4
	andi r22, 0xe0
	lsr r22
	bst r18, 3
	bld r22, 0
	bst r18, 4
	bld r22, 7
	andi r18, 7
	lsl r18
	or r22, r18
	bst r30, 4
	movw r18, r30
	bld r30, 6
	bst r18, 5
	bld r30, 7
	bst r18, 7
	bld r30, 5
	bst r18, 6
	bld r30, 4
	andi r31, 0xe0
	lsr r31
	bst r19, 3
	bld r31, 0
	bst r19, 4
	bld r31, 7
	andi r19, 7
	lsl r19
	or r31, r19
	bst r20, 4
	movw r18, r20
	bld r20, 6
	bst r18, 5
	bld r20, 7
	bst r18, 7
	bld r20, 5
	bst r18, 6
	bld r20, 4
	andi r21, 0xe0
	lsr r21
	bst r19, 3
	bld r21, 0
	bst r19, 4
	bld r21, 7
	andi r19, 7
	lsl r19
	or r21, r19
	bst r25, 4
	movw r16, r24
	bld r25, 6
	bst r17, 5
	bld r25, 7
	bst r17, 7
	bld r25, 5
	bst r17, 6
	bld r25, 4
	andi r24, 0xe0
	lsr r24
	bst r16, 3
	bld r24, 0
	bst r16, 4
	bld r24, 7
	andi r16, 7
	lsl r16
	or r24, r16
	/* M': 46 cycles */
	movw r16, r22
	andi r17, 0x66
	eor r17, r22
	swap r17
	andi r16, 0x99
	eor r16, r23
	eor r17, r16
	swap r16
	andi r22, 0x66
	eor r16, r22
	eor r16, r17
	mov r22, r30
	mov r23, r21
	andi r30, 0x99
	swap r30
	movw r18, r22
	andi r18, 0x66
	eor r18, r31
	eor r30, r18
	swap r18
	andi r31, 0x99
	eor r31, r22
	eor r31, r18
	eor r30, r31
	andi r21, 0x66
	swap r21
	andi r19, 0x99
	eor r19, r20
	eor r21, r19
	swap r19
	andi r20, 0x66
	eor r20, r23
	eor r20, r19
	eor r21, r20
	ldi r19, 0x99
	and r19, r24
	eor r19, r25
	swap r19
	mov r18, r25
	andi r18, 0x66
	eor r18, r24
	eor r19, r18
	swap r18
	andi r25, 0x99
	eor r18, r25
	eor r18, r19
	/* S-layer: 34 cycles */
	movw r22, r30
	or r23, r16
	or r22, r17
	movw r24, r22
	and r25, r21
	and r24, r20
	eor r21, r31
	eor r20, r30
	eor r16, r21
	eor r17, r20
	or r21, r19
	or r20, r18
	eor r23, r25
	eor r22, r24
	eor r21, r23
	eor r20, r22
	eor r23, r16
	eor r22, r17
	and r31, r19
	and r30, r18
	or r23, r31
	or r22, r30
	and r31, r16
	and r30, r17
	or r16, r19
	or r17, r18
	or r16, r25
	or r17, r24
	eor r19, r16
	eor r18, r17
	or r31, r19
	or r30, r18
	eor r25, r16
	eor r24, r17
	dec r2
	breq .Lprince_core_on1
	rjmp .Lprince_core_1
.Lprince_core_on1:
	/* Key and constant: 24 cycles */
	ld r19, X+
	eor r19, r31
	ld r18, X+
	eor r18, r30
	ld r17, X+
	eor r21, r17
	ld r2, X+
	eor r20, r2
	ld r16, X+
	eor r23, r16
	ld r31, X+
	eor r22, r31
	ld r16, X+
	eor r25, r16
	ld r1, X+
	eor r24, r1
	/* Return: 4 cycles */
	ret
.size prince_core, . - prince_core

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.prince_unslice_453n201,"ax",%progbits
.balign 2
.type prince_unslice_453n201, %function
prince_unslice_453n201:
	/* Slicing: 88 cycles */
	movw r26, r18
	lsr r19
	eor r19, r21
	andi r19, 0x55
	eor r21, r19
	lsl r19
	eor r19, r27
	lsr r18
	eor r18, r20
	andi r18, 0x55
	eor r20, r18
	lsl r18
	eor r18, r26
	movw r26, r22
	lsr r23
	eor r23, r25
	andi r23, 0x55
	eor r25, r23
	lsl r23
	eor r23, r27
	lsr r22
	eor r22, r24
	andi r22, 0x55
	eor r24, r22
	lsl r22
	eor r22, r26
	movw r26, r18
	lsr r19
	lsr r19
	eor r19, r23
	andi r19, 0x33
	eor r23, r19
	lsl r19
	lsl r19
	eor r19, r27
	lsr r18
	lsr r18
	eor r18, r22
	andi r18, 0x33
	eor r22, r18
	lsl r18
	lsl r18
	eor r18, r26
	movw r26, r20
	lsr r21
	lsr r21
	eor r21, r25
	andi r21, 0x33
	eor r25, r21
	lsl r21
	lsl r21
	eor r21, r27
	lsr r20
	lsr r20
	eor r20, r24
	andi r20, 0x33
	eor r24, r20
	lsl r20
	lsl r20
	eor r20, r26
	mov r27, r18
	mov r26, r20
	swap r18
	eor r18, r19
	andi r18, 0xf
	eor r19, r18
	swap r18
	eor r18, r27
	swap r20
	eor r20, r21
	andi r20, 0xf
	eor r21, r20
	swap r20
	eor r20, r26
	mov r27, r22
	mov r26, r24
	swap r22
	eor r22, r23
	andi r22, 0xf
	eor r23, r22
	swap r22
	eor r22, r27
	swap r24
	eor r24, r25
	andi r24, 0xf
	eor r25, r24
	swap r24
	eor r24, r26
	/* Return: 4 cycles */
	ret
.size prince_unslice_453n201, . - prince_unslice_453n201

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r26, r27.
 */
.section .text.prince_write,"ax",%progbits
.balign 2
.type prince_write, %function
prince_write:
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
.size prince_write, . - prince_write

.section .progmem.gcc_data.prince_constants,"a",%progbits
.balign 2
.type prince_constants, %object
prince_constants:
	.byte 0xff, 0xff, 0x00, 0x00, 0xff, 0xff, 0x00, 0x00, 0xa6, 0xe2, 0x68, 0x2f, 0xc8, 0xa0, 0xfd, 0xcd
	.byte 0x35, 0xa3, 0x2f, 0x60, 0x80, 0x41, 0x3e, 0xa9, 0xdd, 0x7f, 0x1e, 0x52, 0x4e, 0x5c, 0x59, 0x00
	.byte 0x33, 0x74, 0xb6, 0xa8, 0xe1, 0xa1, 0x9f, 0xeb, 0xea, 0x9f, 0xc7, 0x23, 0xf2, 0xbf, 0x9e, 0x16
	.byte 0x02, 0x39, 0xb5, 0x03, 0x3f, 0x4f, 0x2b, 0xc0, 0xdb, 0xd2, 0xc4, 0x88, 0x2c, 0x51, 0x2a, 0x3d
	.byte 0x35, 0xd9, 0x6c, 0x72, 0x83, 0xac, 0xec, 0xd6, 0xdd, 0x05, 0x5d, 0x40, 0x4d, 0xb1, 0x8b, 0x7f
	.byte 0x4e, 0x44, 0x1a, 0x0f, 0x05, 0x50, 0x48, 0x1b, 0x17, 0x59, 0x72, 0x20, 0x32, 0x0f, 0xb5, 0xd6
.size prince_constants, . - prince_constants
.section .debug_prince_constants_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, prince_constants+95
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
