/*
 * PRINCE for avr: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: tables of the S-boxes in flash, words [n3 s1 s0], loops unrolled 2 or 4 times, 2 shared
 *     subroutines. No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on avr takes the same time at every
 *     address.
 * Written by: slicesmith cipher prince --isa avr --tables
 *
 * Its kernels were found by:
 * slicesmith linear
 *     '1000000000000000;0000000001000000;0010000000000000;0000000000010000;0000000000001000;0000010000000000;0000000000000010;0000000100000000;0000000010000000;0100000000000000;0000000000100000;0001000000000000;0000100000000000;0000000000000100;0000001000000000;0000000000000001'
 *     --isa avr --outputs any --packed --seed 0 --steps 300000 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 1' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_JMP_CALL__)
#error "This part has no JMP and no CALL. Generate the code for it with slicesmith cipher --mcu PART."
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
	/* Entry: 34 cycles */
	push r29
	push r28
	push r17
	push r16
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
	movw r28, r24
	movw r26, r22
	/* Key schedule: 44 cycles */
	ld r11, X+
	ld r10, X+
	ld r9, X+
	ld r8, X+
	ld r5, X+
	ld r4, X+
	ld r3, X+
	ld r2, X+
	ld r17, X+
	ld r16, X+
	ld r7, X+
	ld r6, X+
	ld r13, X+
	ld r12, X+
	ld r1, X+
	ld r0, X+
	movw r22, r2
	eor r22, r0
	eor r23, r1
	movw r24, r4
	eor r24, r12
	eor r25, r13
	movw r18, r8
	eor r18, r6
	eor r19, r7
	movw r20, r10
	eor r20, r16
	eor r21, r17
	/* Slicing keys: 4 cycles */
	call prince_slicing_1
	/* Key schedule: 16 cycles */
	st Y+, r22
	st Y+, r18
	st Y+, r23
	st Y+, r19
	st Y+, r24
	st Y+, r20
	st Y+, r25
	st Y+, r21
	/* Slicing keys: 8 cycles */
	movw r18, r6
	movw r20, r16
	movw r22, r0
	movw r24, r12
	call prince_slicing_1
	/* Key schedule: 36 cycles */
	ldi r27, 0xe4
	eor r22, r27
	ldi r30, 0x24
	eor r18, r30
	ldi r26, 0xa3
	eor r26, r23
	ldi r30, 0x87
	eor r19, r30
	ldi r27, 0x90
	eor r27, r24
	ldi r31, 0x17
	eor r31, r20
	ldi r30, 0x33
	eor r25, r30
	ldi r24, 0x10
	eor r21, r24
	st Y+, r22
	st Y+, r18
	st Y+, r26
	st Y+, r19
	st Y+, r27
	st Y+, r31
	st Y+, r25
	st Y+, r21
	ldi r30, lo8(prince_constants_1)
	ldi r31, hi8(prince_constants_1)
	ldi r22, 9
	mov r21, r2
.Lprince_set_key_0:
	/* Key schedule: 66 cycles */
	sbiw r28, 8
	lpm r27, Z+
	ld r18, Y+
	eor r18, r27
	lpm r24, Z+
	ld r20, Y+
	eor r24, r20
	lpm r19, Z+
	ld r20, Y+
	eor r20, r19
	lpm r27, Z+
	ld r26, Y+
	eor r26, r27
	lpm r25, Z+
	ld r2, Y+
	eor r25, r2
	lpm r2, Z+
	ld r19, Y+
	eor r2, r19
	lpm r23, Z+
	ld r27, Y+
	eor r27, r23
	lpm r23, Z+
	ld r19, Y+
	eor r19, r23
	st Y+, r18
	st Y+, r24
	st Y+, r20
	st Y+, r26
	st Y+, r25
	st Y+, r2
	st Y+, r27
	st Y+, r19
	dec r22
	brne .Lprince_set_key_0
	/* Key schedule: 52 cycles */
	mov r31, r5
	mov r20, r21
	lsr r31
	ror r4
	ror r3
	ror r20
	movw r26, r10
	lsr r26
	ror r9
	ror r8
	ror r5
	ldi r22, 0xdd
	eor r22, r0
	eor r22, r20
	andi r27, 0x80
	clr r19
	lsl r27
	adc r19, r27
	eor r22, r19
	ldi r18, 0xac
	eor r16, r18
	eor r10, r11
	mov r20, r10
	andi r20, 0xfe
	eor r20, r11
	eor r21, r11
	andi r21, 1
	eor r21, r11
	movw r30, r20
	lsr r30
	ror r20
	eor r20, r16
	ldi r16, 0xc0
	eor r16, r17
	lsr r31
	ror r21
	eor r21, r16
	ldi r23, 0x50
	eor r23, r1
	eor r23, r3
	ldi r24, 0x7c
	eor r24, r12
	eor r24, r4
	ldi r25, 0xc9
	eor r25, r13
	eor r25, r5
	ldi r31, 0xb7
	eor r6, r31
	eor r6, r8
	ldi r19, 0x29
	eor r19, r7
	eor r19, r9
	/* Slicing keys: 5 cycles */
	mov r18, r6
	call prince_slicing_1
	/* Key schedule: 16 cycles */
	st Y+, r22
	st Y+, r18
	st Y+, r23
	st Y+, r19
	st Y+, r24
	st Y+, r20
	st Y+, r25
	st Y+, r21
	/* Return: 37 cycles */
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
	pop r16
	pop r17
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
	/* Entry: 22 cycles */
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
	movw r2, r24
	movw r28, r22
	/* Mode: 16 cycles */
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	/* Slicing: 15 cycles */
	call prince_slicing_1
	clr r0
	clr r1
	movw r26, r2
	call prince_rounds_1
	call prince_slicing_1
	/* Mode: 16 cycles */
	st -Y, r22
	st -Y, r23
	st -Y, r24
	st -Y, r25
	st -Y, r18
	st -Y, r19
	st -Y, r20
	st -Y, r21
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
	/* Entry: 22 cycles */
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
	movw r16, r24
	movw r28, r22
	/* Mode: 16 cycles */
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	/* Slicing: 18 cycles */
	call prince_slicing_1
	subi r16, 0xa8
	sbci r17, 0xff
	ldi r26, 0xf0
	ldi r27, 0xff
	movw r0, r26
	movw r26, r16
	call prince_rounds_1
	call prince_slicing_1
	/* Mode: 16 cycles */
	st -Y, r22
	st -Y, r23
	st -Y, r24
	st -Y, r25
	st -Y, r18
	st -Y, r19
	st -Y, r20
	st -Y, r21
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
	/* Entry: 39 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
	push r12
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r8, r24
	movw r26, r22
	movw r30, r20
	movw r28, r18
	sbiw r28, 0
	breq .Lprince_cbc_encrypt_end
	/* Mode: 17 cycles */
	ld r21, X+
	ld r20, X+
	ld r19, X+
	ld r18, X+
	ld r25, X+
	ld r24, X+
	ld r23, X+
	ld r22, X+
	movw r12, r26
.Lprince_cbc_encrypt_0:
	movw r2, r18
	/* Mode: 24 cycles */
	ld r18, Z+
	eor r18, r21
	ld r19, Z+
	eor r19, r20
	ld r20, Z+
	eor r20, r3
	ld r21, Z+
	eor r21, r2
	ld r6, Z+
	eor r6, r25
	ld r7, Z+
	eor r7, r24
	ld r24, Z+
	eor r24, r23
	ld r25, Z+
	eor r25, r22
	/* Slicing: 18 cycles */
	movw r22, r6
	movw r14, r30
	call prince_slicing_1
	clr r0
	clr r1
	movw r26, r8
	call prince_rounds_1
	call prince_slicing_1
	movw r30, r14
	/* Mode: 18 cycles */
	sbiw r30, 8
	st Z+, r21
	st Z+, r20
	st Z+, r19
	st Z+, r18
	st Z+, r25
	st Z+, r24
	st Z+, r23
	st Z+, r22
	sbiw r28, 1
	brne .Lprince_cbc_encrypt_0
	/* Mode: 17 cycles */
	movw r30, r12
	st -Z, r22
	st -Z, r23
	st -Z, r24
	st -Z, r25
	st -Z, r18
	st -Z, r19
	st -Z, r20
	st -Z, r21
.Lprince_cbc_encrypt_end:
	/* Return: 37 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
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
	/* Entry: 39 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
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
	movw r28, r18
	sbiw r28, 0
	breq .Lprince_cbc_decrypt_end
	movw r30, r20
	movw r10, r24
	movw r8, r22
.Lprince_cbc_decrypt_1:
	/* Mode: 16 cycles */
	ld r18, Z+
	ld r19, Z+
	ld r20, Z+
	ld r21, Z+
	ld r22, Z+
	ld r23, Z+
	ld r24, Z+
	ld r25, Z+
	/* Slicing: 20 cycles */
	call prince_slicing_1
	movw r26, r10
	subi r26, 0xa8
	sbci r27, 0xff
	ldi r16, 0xf0
	ldi r17, 0xff
	movw r0, r16
	movw r14, r30
	call prince_rounds_1
	call prince_slicing_1
	movw r30, r14
	/* Mode: 4 cycles */
	sbiw r30, 8
	ldi r16, 2
	movw r26, r8
.Lprince_cbc_decrypt_0:
	movw r14, r20
	mov r6, r19
	movw r20, r24
	mov r19, r23
	/* Mode: 40 cycles */
	ld r25, X
	eor r25, r15
	ldd r2, Z+0
	st X+, r2
	st Z+, r25
	ld r4, X
	eor r4, r14
	ldd r14, Z+0
	st X+, r14
	st Z+, r4
	ld r1, X
	eor r6, r1
	ldd r4, Z+0
	st X+, r4
	st Z+, r6
	ld r6, X
	eor r18, r6
	ldd r15, Z+0
	st X+, r15
	st Z+, r18
	mov r18, r22
	mov r25, r22
	mov r24, r22
	mov r23, r22
	dec r16
	brne .Lprince_cbc_decrypt_0
	sbiw r28, 1
	brne .Lprince_cbc_decrypt_1
.Lprince_cbc_decrypt_end:
	/* Return: 37 cycles */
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
	pop r14
	pop r15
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
	/* Entry: 39 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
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
	movw r30, r22
	movw r26, r18
	sbiw r26, 0
	brne .Lprince_ctr_on0
	rjmp .Lprince_ctr_end
.Lprince_ctr_on0:
	/* Entry: 2 cycles */
	movw r28, r20
	movw r10, r24
.Lprince_ctr_2:
	movw r14, r26
	/* Mode: 19 cycles */
	ldi r17, 1
	ldi r16, 4
	ld r18, Z+
	ld r19, Z+
	ld r20, Z+
	ld r21, Z+
	ld r22, Z+
	ld r23, Z+
	ld r24, Z+
	ld r25, Z+
	clr r3
.Lprince_ctr_0:
	/* Mode: 14 cycles */
	ld r5, -Z
	add r5, r17
	mov r6, r3
	adc r6, r3
	std Z+0, r5
	ld r1, -Z
	add r6, r1
	mov r17, r3
	adc r17, r3
	std Z+0, r6
	dec r16
	brne .Lprince_ctr_0
	/* Mode: 1 cycle */
	movw r8, r30
	/* Slicing: 16 cycles */
	call prince_slicing_1
	clr r0
	clr r1
	movw r26, r10
	call prince_rounds_1
	call prince_slicing_1
	movw r26, r14
	/* Mode: 1 cycle */
	ldi r16, 2
.Lprince_ctr_1:
	movw r14, r20
	movw r0, r18
	movw r20, r24
	mov r19, r23
	/* Mode: 36 cycles */
	ldd r17, Y+0
	eor r15, r17
	st Y+, r15
	sbiw r26, 1
	breq .Lprince_ctr_end
	ldd r31, Y+0
	eor r31, r14
	st Y+, r31
	sbiw r26, 1
	breq .Lprince_ctr_end
	ldd r23, Y+0
	eor r1, r23
	st Y+, r1
	sbiw r26, 1
	breq .Lprince_ctr_end
	ldd r23, Y+0
	eor r0, r23
	st Y+, r0
	sbiw r26, 1
	breq .Lprince_ctr_end
	mov r18, r22
	mov r25, r22
	mov r24, r22
	mov r23, r22
	dec r16
	brne .Lprince_ctr_1
	/* Mode: 1 cycle */
	movw r30, r8
	rjmp .Lprince_ctr_2
.Lprince_ctr_end:
	/* Return: 37 cycles */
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
	pop r14
	pop r15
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
.section .text.prince_slicing_1,"ax",%progbits
.balign 2
.type prince_slicing_1, %function
prince_slicing_1:
	/* Slicing keys: 26 cycles */
	movw r26, r22
	swap r22
	eor r22, r18
	andi r22, 0xf
	eor r18, r22
	swap r22
	eor r22, r26
	swap r23
	eor r23, r19
	andi r23, 0xf
	eor r19, r23
	swap r23
	eor r23, r27
	movw r26, r24
	swap r24
	eor r24, r20
	andi r24, 0xf
	eor r20, r24
	swap r24
	eor r24, r26
	swap r25
	eor r25, r21
	andi r25, 0xf
	eor r21, r25
	swap r25
	eor r25, r27
	/* Return: 4 cycles */
	ret
.size prince_slicing_1, . - prince_slicing_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.prince_rounds_1,"ax",%progbits
.balign 2
.type prince_rounds_1, %function
prince_rounds_1:
	/* Slicing: 4 cycles */
	ldi r17, 5
	mov r30, r25
	mov r7, r20
	mov r6, r22
.Lprince_rounds_1_0:
	/* Key addition: 18 cycles */
	ld r20, X+
	ld r2, X+
	ld r22, X+
	ld r4, X+
	ld r16, X+
	ld r25, X+
	ld r5, X+
	ld r3, X+
	add r26, r0
	adc r27, r1
	/* S-boxes: 40 cycles */
	ldi r31, hi8(prince_look_up_1)
	eor r30, r20
	lpm r20, Z
	eor r2, r21
	mov r30, r2
	lpm r2, Z
	mov r30, r24
	eor r30, r22
	lpm r24, Z
	eor r7, r4
	mov r30, r7
	lpm r7, Z
	eor r16, r23
	mov r30, r16
	lpm r22, Z
	eor r19, r25
	mov r30, r19
	lpm r19, Z
	eor r6, r5
	mov r30, r6
	lpm r23, Z
	eor r3, r18
	mov r30, r3
	lpm r3, Z
	/* Mixing: 43 cycles */
	eor r20, r2
	eor r24, r7
	mov r21, r20
	mov r25, r24
	andi r20, 0x5a
	eor r20, r2
	eor r21, r20
	andi r24, 0x5a
	eor r24, r7
	eor r25, r24
	eor r22, r19
	eor r23, r3
	movw r30, r22
	andi r22, 0x5a
	eor r19, r22
	eor r30, r19
	andi r23, 0x5a
	eor r3, r23
	eor r31, r3
	eor r21, r25
	eor r20, r24
	movw r6, r20
	andi r20, 0xc9
	mov r23, r20
	eor r23, r24
	eor r23, r7
	andi r21, 0x93
	eor r21, r25
	eor r21, r6
	eor r6, r23
	eor r7, r21
	eor r19, r3
	eor r30, r31
	mov r24, r30
	mov r18, r19
	andi r30, 0x9c
	eor r30, r31
	eor r30, r18
	andi r19, 0x39
	eor r19, r3
	eor r19, r24
	eor r24, r30
	eor r18, r19
	/* Permutation: 4 cycles */
	swap r21
	swap r24
	swap r23
	swap r19
	dec r17
	breq .Lprince_rounds_1_on0
	rjmp .Lprince_rounds_1_0
.Lprince_rounds_1_on0:
	/* Key addition: 18 cycles */
	ld r22, X+
	ld r4, X+
	ld r25, X+
	ld r3, X+
	ld r20, X+
	ld r2, X+
	ld r17, X+
	ld r16, X+
	add r26, r0
	adc r27, r1
	/* S-boxes: 40 cycles */
	ldi r31, hi8(prince_look_up_1)
	eor r30, r22
	lpm r5, Z
	eor r21, r4
	mov r30, r21
	lpm r21, Z
	eor r24, r25
	mov r30, r24
	lpm r4, Z
	eor r7, r3
	mov r30, r7
	lpm r7, Z
	eor r23, r20
	mov r30, r23
	lpm r22, Z
	eor r19, r2
	mov r30, r19
	lpm r19, Z
	eor r17, r6
	mov r30, r17
	lpm r3, Z
	eor r16, r18
	mov r30, r16
	lpm r23, Z
	/* Mixing: 44 cycles */
	eor r5, r21
	eor r4, r7
	movw r30, r4
	andi r31, 0x5a
	eor r21, r31
	eor r5, r21
	andi r30, 0x5a
	eor r30, r7
	eor r4, r30
	eor r22, r19
	eor r3, r23
	mov r17, r22
	mov r20, r3
	andi r17, 0x5a
	eor r19, r17
	eor r22, r19
	andi r20, 0x5a
	eor r23, r20
	eor r3, r23
	eor r5, r4
	eor r21, r30
	mov r25, r21
	mov r24, r5
	andi r25, 0xc9
	eor r30, r25
	eor r30, r5
	andi r24, 0x93
	eor r24, r4
	eor r24, r21
	eor r21, r30
	eor r5, r24
	eor r19, r23
	eor r22, r3
	mov r2, r22
	mov r18, r19
	andi r22, 0x9c
	eor r3, r22
	eor r3, r18
	andi r19, 0x39
	eor r23, r19
	eor r23, r2
	eor r2, r3
	eor r18, r23
	ldi r25, 5
.Lprince_rounds_1_1:
	/* S-boxes: 32 cycles */
	ldi r31, hi8(prince_look_up_2)
	lpm r22, Z
	mov r30, r24
	lpm r4, Z
	mov r30, r21
	lpm r6, Z
	mov r30, r5
	lpm r19, Z
	mov r30, r3
	lpm r16, Z
	mov r30, r23
	lpm r23, Z
	mov r30, r2
	lpm r24, Z
	mov r30, r18
	lpm r3, Z
	/* Key addition: 26 cycles */
	ld r30, X+
	eor r22, r30
	ld r30, X+
	eor r30, r4
	ld r17, X+
	eor r17, r6
	ld r2, X+
	eor r19, r2
	ld r31, X+
	eor r31, r16
	ld r2, X+
	eor r23, r2
	ld r16, X+
	eor r16, r24
	ld r21, X+
	eor r3, r21
	add r26, r0
	adc r27, r1
	/* Permutation: 4 cycles */
	swap r31
	swap r30
	swap r23
	swap r17
	/* Mixing: 42 cycles */
	eor r30, r19
	eor r31, r16
	movw r20, r30
	andi r31, 0xc9
	eor r31, r16
	eor r31, r20
	andi r30, 0x93
	eor r30, r19
	eor r30, r21
	eor r21, r31
	eor r20, r30
	eor r23, r3
	eor r22, r17
	movw r18, r22
	andi r22, 0x9c
	eor r22, r17
	eor r22, r19
	andi r23, 0x39
	eor r23, r3
	eor r23, r18
	eor r18, r22
	eor r19, r23
	eor r31, r30
	eor r21, r20
	mov r24, r31
	mov r5, r21
	andi r31, 0x5a
	eor r30, r31
	eor r24, r30
	andi r21, 0x5a
	eor r21, r20
	eor r5, r21
	eor r22, r23
	eor r18, r19
	mov r3, r22
	mov r2, r18
	andi r22, 0x5a
	eor r23, r22
	eor r3, r23
	andi r18, 0x5a
	eor r18, r19
	eor r2, r18
	dec r25
	breq .Lprince_rounds_1_on1
	rjmp .Lprince_rounds_1_1
.Lprince_rounds_1_on1:
	/* S-boxes: 32 cycles */
	ldi r31, hi8(prince_look_up_2)
	lpm r22, Z
	mov r30, r24
	lpm r24, Z
	mov r30, r21
	lpm r16, Z
	mov r30, r5
	lpm r19, Z
	mov r30, r3
	lpm r1, Z
	mov r30, r23
	lpm r7, Z
	mov r30, r2
	lpm r6, Z
	mov r30, r18
	lpm r21, Z
	/* Key addition: 24 cycles */
	ld r23, X+
	eor r22, r23
	ld r18, X+
	eor r18, r24
	ld r23, X+
	eor r23, r16
	ld r5, X+
	eor r19, r5
	ld r24, X+
	eor r24, r1
	ld r20, X+
	eor r20, r7
	ld r25, X+
	eor r25, r6
	ld r5, X+
	eor r21, r5
	/* Return: 4 cycles */
	ret
.size prince_rounds_1, . - prince_rounds_1

.section .progmem.gcc_data.prince_look_up_1,"a",%progbits
.balign 256
.type prince_look_up_1, %object
prince_look_up_1:
	.byte 0xbb, 0xbf, 0xb3, 0xb2, 0xba, 0xbc, 0xb9, 0xb1, 0xb6, 0xb7, 0xb8, 0xb0, 0xbe, 0xb5, 0xbd, 0xb4
	.byte 0xfb, 0xff, 0xf3, 0xf2, 0xfa, 0xfc, 0xf9, 0xf1, 0xf6, 0xf7, 0xf8, 0xf0, 0xfe, 0xf5, 0xfd, 0xf4
	.byte 0x3b, 0x3f, 0x33, 0x32, 0x3a, 0x3c, 0x39, 0x31, 0x36, 0x37, 0x38, 0x30, 0x3e, 0x35, 0x3d, 0x34
	.byte 0x2b, 0x2f, 0x23, 0x22, 0x2a, 0x2c, 0x29, 0x21, 0x26, 0x27, 0x28, 0x20, 0x2e, 0x25, 0x2d, 0x24
	.byte 0xab, 0xaf, 0xa3, 0xa2, 0xaa, 0xac, 0xa9, 0xa1, 0xa6, 0xa7, 0xa8, 0xa0, 0xae, 0xa5, 0xad, 0xa4
	.byte 0xcb, 0xcf, 0xc3, 0xc2, 0xca, 0xcc, 0xc9, 0xc1, 0xc6, 0xc7, 0xc8, 0xc0, 0xce, 0xc5, 0xcd, 0xc4
	.byte 0x9b, 0x9f, 0x93, 0x92, 0x9a, 0x9c, 0x99, 0x91, 0x96, 0x97, 0x98, 0x90, 0x9e, 0x95, 0x9d, 0x94
	.byte 0x1b, 0x1f, 0x13, 0x12, 0x1a, 0x1c, 0x19, 0x11, 0x16, 0x17, 0x18, 0x10, 0x1e, 0x15, 0x1d, 0x14
	.byte 0x6b, 0x6f, 0x63, 0x62, 0x6a, 0x6c, 0x69, 0x61, 0x66, 0x67, 0x68, 0x60, 0x6e, 0x65, 0x6d, 0x64
	.byte 0x7b, 0x7f, 0x73, 0x72, 0x7a, 0x7c, 0x79, 0x71, 0x76, 0x77, 0x78, 0x70, 0x7e, 0x75, 0x7d, 0x74
	.byte 0x8b, 0x8f, 0x83, 0x82, 0x8a, 0x8c, 0x89, 0x81, 0x86, 0x87, 0x88, 0x80, 0x8e, 0x85, 0x8d, 0x84
	.byte 0x0b, 0x0f, 0x03, 0x02, 0x0a, 0x0c, 0x09, 0x01, 0x06, 0x07, 0x08, 0x00, 0x0e, 0x05, 0x0d, 0x04
	.byte 0xeb, 0xef, 0xe3, 0xe2, 0xea, 0xec, 0xe9, 0xe1, 0xe6, 0xe7, 0xe8, 0xe0, 0xee, 0xe5, 0xed, 0xe4
	.byte 0x5b, 0x5f, 0x53, 0x52, 0x5a, 0x5c, 0x59, 0x51, 0x56, 0x57, 0x58, 0x50, 0x5e, 0x55, 0x5d, 0x54
	.byte 0xdb, 0xdf, 0xd3, 0xd2, 0xda, 0xdc, 0xd9, 0xd1, 0xd6, 0xd7, 0xd8, 0xd0, 0xde, 0xd5, 0xdd, 0xd4
	.byte 0x4b, 0x4f, 0x43, 0x42, 0x4a, 0x4c, 0x49, 0x41, 0x46, 0x47, 0x48, 0x40, 0x4e, 0x45, 0x4d, 0x44
.size prince_look_up_1, . - prince_look_up_1
.section .debug_prince_look_up_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, prince_look_up_1+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.prince_look_up_2,"a",%progbits
.balign 256
.type prince_look_up_2, %object
prince_look_up_2:
	.byte 0xbb, 0xb7, 0xb3, 0xb2, 0xbf, 0xbd, 0xb8, 0xb9, 0xba, 0xb6, 0xb4, 0xb0, 0xb5, 0xbe, 0xbc, 0xb1
	.byte 0x7b, 0x77, 0x73, 0x72, 0x7f, 0x7d, 0x78, 0x79, 0x7a, 0x76, 0x74, 0x70, 0x75, 0x7e, 0x7c, 0x71
	.byte 0x3b, 0x37, 0x33, 0x32, 0x3f, 0x3d, 0x38, 0x39, 0x3a, 0x36, 0x34, 0x30, 0x35, 0x3e, 0x3c, 0x31
	.byte 0x2b, 0x27, 0x23, 0x22, 0x2f, 0x2d, 0x28, 0x29, 0x2a, 0x26, 0x24, 0x20, 0x25, 0x2e, 0x2c, 0x21
	.byte 0xfb, 0xf7, 0xf3, 0xf2, 0xff, 0xfd, 0xf8, 0xf9, 0xfa, 0xf6, 0xf4, 0xf0, 0xf5, 0xfe, 0xfc, 0xf1
	.byte 0xdb, 0xd7, 0xd3, 0xd2, 0xdf, 0xdd, 0xd8, 0xd9, 0xda, 0xd6, 0xd4, 0xd0, 0xd5, 0xde, 0xdc, 0xd1
	.byte 0x8b, 0x87, 0x83, 0x82, 0x8f, 0x8d, 0x88, 0x89, 0x8a, 0x86, 0x84, 0x80, 0x85, 0x8e, 0x8c, 0x81
	.byte 0x9b, 0x97, 0x93, 0x92, 0x9f, 0x9d, 0x98, 0x99, 0x9a, 0x96, 0x94, 0x90, 0x95, 0x9e, 0x9c, 0x91
	.byte 0xab, 0xa7, 0xa3, 0xa2, 0xaf, 0xad, 0xa8, 0xa9, 0xaa, 0xa6, 0xa4, 0xa0, 0xa5, 0xae, 0xac, 0xa1
	.byte 0x6b, 0x67, 0x63, 0x62, 0x6f, 0x6d, 0x68, 0x69, 0x6a, 0x66, 0x64, 0x60, 0x65, 0x6e, 0x6c, 0x61
	.byte 0x4b, 0x47, 0x43, 0x42, 0x4f, 0x4d, 0x48, 0x49, 0x4a, 0x46, 0x44, 0x40, 0x45, 0x4e, 0x4c, 0x41
	.byte 0x0b, 0x07, 0x03, 0x02, 0x0f, 0x0d, 0x08, 0x09, 0x0a, 0x06, 0x04, 0x00, 0x05, 0x0e, 0x0c, 0x01
	.byte 0x5b, 0x57, 0x53, 0x52, 0x5f, 0x5d, 0x58, 0x59, 0x5a, 0x56, 0x54, 0x50, 0x55, 0x5e, 0x5c, 0x51
	.byte 0xeb, 0xe7, 0xe3, 0xe2, 0xef, 0xed, 0xe8, 0xe9, 0xea, 0xe6, 0xe4, 0xe0, 0xe5, 0xee, 0xec, 0xe1
	.byte 0xcb, 0xc7, 0xc3, 0xc2, 0xcf, 0xcd, 0xc8, 0xc9, 0xca, 0xc6, 0xc4, 0xc0, 0xc5, 0xce, 0xcc, 0xc1
	.byte 0x1b, 0x17, 0x13, 0x12, 0x1f, 0x1d, 0x18, 0x19, 0x1a, 0x16, 0x14, 0x10, 0x15, 0x1e, 0x1c, 0x11
.size prince_look_up_2, . - prince_look_up_2
.section .debug_prince_look_up_2_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, prince_look_up_2+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.prince_constants_1,"a",%progbits
.balign 2
.type prince_constants_1, %object
prince_constants_1:
	.byte 0xc4, 0x09, 0x22, 0xb4, 0x0f, 0x1e, 0x7a, 0xb2, 0xa9, 0xb5, 0x2d, 0xc5, 0x71, 0x2d, 0xc5, 0xac
	.byte 0xee, 0x7f, 0xbf, 0xd7, 0x6e, 0x09, 0xd4, 0x4d, 0x9b, 0x21, 0x7f, 0x41, 0xc9, 0x73, 0xbc, 0xf0
	.byte 0x7d, 0xbd, 0x90, 0x25, 0xcc, 0xa7, 0x09, 0xcc, 0x9b, 0x21, 0x7f, 0x41, 0xc9, 0x73, 0xbc, 0xf0
	.byte 0xee, 0x7f, 0xbf, 0xd7, 0x6e, 0x09, 0xd4, 0x4d, 0xa9, 0xb5, 0x2d, 0xc5, 0x71, 0x2d, 0xc5, 0xac
	.byte 0xc4, 0x09, 0x22, 0xb4, 0x0f, 0x1e, 0x7a, 0xb2
.size prince_constants_1, . - prince_constants_1
.section .debug_prince_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, prince_constants_1+71
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
