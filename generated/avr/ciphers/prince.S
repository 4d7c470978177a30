/*
 * PRINCE for avr: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: two rows a word, loops over bytes, 5 shared subroutines. No branch and no address depends on
 *     key or data.
 * Written by: slicesmith cipher prince --isa avr
 *
 * Its kernels were found by:
 * slicesmith sbox prince --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 'y = (a >> 1) | (b << 7)' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith word 'y = a >> 7' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith linear
 *     '1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000000010001000;0100010000000100;0010001000000010;0001000000010001;0000100010001000;0100010001000000;0010001000100000;0000000100010001'
 *     --isa avr --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000000010001000;0100010000000100;0010001000000010;0001000000010001;0000100010001000;0100010001000000;0010001000100000;0000000100010001'
 *     --isa avr --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000100010000000;0100000001000100;0010000000100010;0001000100010000;0000100010001000;0100010001000000;0010001000100000;0000000100010001;1000000010001000;0100010000000100;0010001000000010;0001000000010001'
 *     --isa avr --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000100000001000;0000010001000100;0000001000100010;0001000100000001;0000100010001000;0100010001000000;0010001000100000;0000000100010001;1000000010001000;0100010000000100;0010001000000010;0001000000010001'
 *     --isa avr --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear '10000000;01000000;00100000;00010000;00000010;00000001;00001000;00000100' --isa avr
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear '01000000;00100000;00010000;10000000;00000001;00001000;00000100;00000010' --isa avr
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0xb,0x9,0x4,0xf,0x3,0x1,0x5,0xa,0x8,0xd,0xc,0xe,0x2,0x6,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith linear '00010000;10000000;01000000;00100000;00000100;00000010;00000001;00001000' --isa avr
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */

/*
 * void prince_set_key(prince_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.prince_set_key,"ax",%progbits
.balign 2
.global prince_set_key
.type prince_set_key, %function
prince_set_key:
	/* Entry: 17 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r3
	push r2
	movw r26, r22
	/* Key schedule: 20 cycles */
	ldi r30, lo8(prince_constants)
	ldi r29, hi8(prince_constants)
	adiw r26, 8
	ld r16, X+
	ld r17, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	/* Slicing: 7 cycles */
	mov r28, r24
	mov r0, r29
	mov r29, r25
	call prince_slice_453n201
	/* Key schedule: 2 cycles */
	ldi r25, 0xc
	mov r31, r0
.Lprince_set_key_0:
	/* Key schedule: 48 cycles */
	lpm r15, Z+
	eor r15, r16
	st Y+, r15
	lpm r24, Z+
	eor r24, r17
	st Y+, r24
	lpm r0, Z+
	eor r0, r18
	st Y+, r0
	lpm r24, Z+
	eor r24, r19
	st Y+, r24
	lpm r3, Z+
	eor r3, r20
	st Y+, r3
	lpm r2, Z+
	eor r2, r21
	st Y+, r2
	lpm r2, Z+
	eor r2, r22
	st Y+, r2
	lpm r24, Z+
	eor r24, r23
	st Y+, r24
	dec r25
	brne .Lprince_set_key_0
	/* Key schedule: 23 cycles */
	sbiw r26, 16
	sbiw r28, 63
	sbiw r28, 33
	ldi r30, 2
	ld r16, X+
	ld r25, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r31, X+
	ld r3, X+
.Lprince_set_key_1:
	mov r17, r25
	mov r2, r31
	/* Slicing: 48 cycles */
	movw r22, r2
	movw r0, r16
	movw r14, r18
	movw r26, r20
	call prince_slice_453n201
	ldd r24, Y+0
	eor r24, r16
	st Y+, r24
	ldd r24, Y+0
	eor r24, r17
	st Y+, r24
	ldd r31, Y+0
	eor r31, r18
	st Y+, r31
	ldd r16, Y+0
	eor r19, r16
	st Y+, r19
	ldd r24, Y+0
	eor r24, r20
	st Y+, r24
	ldd r18, Y+0
	eor r21, r18
	st Y+, r21
	ldd r18, Y+0
	eor r18, r22
	st Y+, r18
	ldd r19, Y+0
	eor r19, r23
	st Y+, r19
	/* Key schedule: 30 cycles */
	mov r19, r3
	mov r16, r0
	asr r19
	ror r16
	movw r24, r0
	asr r24
	ror r25
	asr r1
	movw r18, r14
	ror r18
	asr r14
	ror r19
	asr r15
	movw r20, r26
	ror r20
	asr r26
	ror r21
	asr r27
	mov r31, r2
	ror r31
	asr r2
	ror r3
	ldi r22, 1
	bst r0, 7
	bld r22, 0
	eor r3, r22
	adiw r28, 63
	adiw r28, 17
	dec r30
	brne .Lprince_set_key_1
	/* Return: 21 cycles */
	clr r1
	pop r2
	pop r3
	pop r14
	pop r15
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
	/* Entry: 19 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r7
	push r5
	push r4
	movw r26, r22
	/* Mode: 4 cycles */
	call prince_read
	/* Slicing: 16 cycles */
	movw r28, r26
	movw r26, r24
	call prince_slice_453n201
	clr r24
	clr r25
	call prince_core
	call prince_unslice_453n201
	/* Mode: 7 cycles */
	sbiw r28, 8
	movw r26, r28
	call prince_write
	/* Return: 23 cycles */
	clr r1
	pop r4
	pop r5
	pop r7
	pop r14
	pop r15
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
	/* Entry: 18 cycles */
	push r17
	push r16
	push r15
	push r14
	push r7
	push r5
	push r4
	push r3
	push r2
	/* Mode: 5 cycles */
	movw r26, r22
	call prince_read
	/* Slicing: 21 cycles */
	movw r2, r26
	movw r26, r24
	call prince_slice_453n201
	adiw r26, 63
	adiw r26, 25
	ldi r24, 0xf0
	ldi r25, 0xff
	call prince_core
	call prince_unslice_453n201
	movw r26, r2
	/* Mode: 6 cycles */
	sbiw r26, 8
	call prince_write
	/* Return: 23 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r7
	pop r14
	pop r15
	pop r16
	pop r17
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
	/* Entry: 36 cycles */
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
	breq .Lprince_cbc_encrypt_end
	/* Mode: 16 cycles */
	movw r26, r22
	movw r30, r20
	call prince_read
	mov r9, r29
	movw r10, r26
	mov r8, r24
	movw r4, r16
	movw r0, r18
	movw r6, r20
	movw r14, r22
	movw r26, r30
	mov r29, r9
	mov r9, r25
.Lprince_cbc_encrypt_0:
	/* Mode: 13 cycles */
	call prince_read
	movw r2, r26
	eor r16, r4
	eor r17, r5
	eor r18, r0
	eor r19, r1
	eor r20, r6
	eor r21, r7
	eor r22, r14
	eor r23, r15
	/* Slicing: 16 cycles */
	call prince_slice_453n201
	clr r24
	clr r25
	movw r26, r8
	call prince_core
	call prince_unslice_453n201
	movw r26, r2
	/* Mode: 10 cycles */
	sbiw r26, 8
	movw r4, r16
	movw r0, r18
	movw r6, r20
	movw r14, r22
	call prince_write
	sbiw r28, 1
	breq .Lprince_cbc_encrypt_on1
	rjmp .Lprince_cbc_encrypt_0
.Lprince_cbc_encrypt_on1:
	/* Mode: 11 cycles */
	movw r16, r4
	movw r18, r0
	movw r20, r6
	movw r26, r10
	sbiw r26, 8
	movw r22, r14
	call prince_write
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
	pop r10
	pop r11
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
	push r10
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
	breq .Lprince_cbc_decrypt_end
	movw r2, r24
	mov r6, r22
	mov r8, r23
	movw r26, r20
	movw r28, r30
.Lprince_cbc_decrypt_1:
	/* Mode: 4 cycles */
	call prince_read
	/* Slicing: 23 cycles */
	call prince_slice_453n201
	movw r30, r2
	adiw r30, 63
	adiw r30, 25
	ldi r24, 0xf0
	ldi r25, 0xff
	mov r9, r26
	mov r26, r30
	mov r10, r27
	mov r27, r31
	call prince_core
	call prince_unslice_453n201
	/* Mode: 8 cycles */
	mov r30, r9
	mov r31, r10
	sbiw r30, 8
	ldi r24, 8
	movw r26, r30
	mov r30, r6
	mov r31, r8
.Lprince_cbc_decrypt_0:
	mov r9, r16
	mov r16, r17
	mov r17, r18
	mov r18, r19
	mov r19, r20
	mov r20, r21
	mov r21, r22
	mov r22, r23
	/* Mode: 10 cycles */
	ldd r10, Z+0
	eor r9, r10
	ld r10, X
	st Z+, r10
	st X+, r9
	mov r23, r22
	dec r24
	brne .Lprince_cbc_decrypt_0
	sbiw r28, 1
	breq .Lprince_cbc_decrypt_on2
	rjmp .Lprince_cbc_decrypt_1
.Lprince_cbc_decrypt_on2:
.Lprince_cbc_decrypt_end:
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
	/* Entry: 38 cycles */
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
	push r5
	push r4
	mov r27, r21
	movw r28, r18
	sbiw r28, 0
	breq .Lprince_ctr_end
	movw r10, r24
	mov r26, r20
	movw r12, r22
.Lprince_ctr_2:
	mov r8, r26
	mov r1, r27
	movw r26, r12
	/* Mode: 7 cycles */
	call prince_read
	ldi r24, 1
	ldi r31, 8
	clr r4
.Lprince_ctr_0:
	mov r13, r24
	/* Mode: 7 cycles */
	clr r24
	ld r9, -X
	add r9, r13
	adc r24, r4
	st X, r9
	dec r31
	brne .Lprince_ctr_0
	/* Mode: 1 cycle */
	movw r12, r26
	/* Slicing: 17 cycles */
	call prince_slice_453n201
	movw r26, r10
	clr r24
	clr r25
	mov r10, r26
	mov r9, r1
	call prince_core
	call prince_unslice_453n201
	/* Mode: 2 cycles */
	ldi r30, 8
	movw r26, r8
.Lprince_ctr_1:
	mov r31, r16
	mov r16, r17
	mov r17, r18
	mov r18, r19
	mov r19, r20
	mov r20, r21
	mov r21, r22
	mov r22, r23
	/* Mode: 9 cycles */
	ld r14, X
	eor r14, r31
	st X+, r14
	sbiw r28, 1
	breq .Lprince_ctr_end
	mov r23, r22
	dec r30
	brne .Lprince_ctr_1
	rjmp .Lprince_ctr_2
.Lprince_ctr_end:
	/* Return: 35 cycles */
	clr r1
	pop r4
	pop r5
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
.size prince_ctr, . - prince_ctr

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.prince_slice_453n201,"ax",%progbits
.balign 2
.type prince_slice_453n201, %function
prince_slice_453n201:
	/* Slicing: 97 cycles */
	mov r31, r16
	swap r31
	eor r31, r17
	andi r31, 0xf
	eor r17, r31
	swap r31
	eor r16, r31
	mov r25, r18
	swap r25
	eor r25, r19
	andi r25, 0xf
	eor r19, r25
	swap r25
	eor r25, r18
	mov r24, r20
	swap r24
	eor r24, r21
	andi r24, 0xf
	eor r21, r24
	swap r24
	eor r20, r24
	mov r31, r22
	swap r31
	eor r31, r23
	andi r31, 0xf
	eor r23, r31
	swap r31
	eor r22, r31
	mov r24, r16
	lsr r24
	eor r24, r25
	andi r24, 0x55
	eor r25, r24
	lsl r24
	eor r16, r24
	mov r24, r17
	lsr r24
	eor r24, r19
	andi r24, 0x55
	eor r19, r24
	lsl r24
	eor r24, r17
	mov r31, r20
	lsr r31
	eor r31, r22
	andi r31, 0x55
	eor r22, r31
	lsl r31
	eor r31, r20
	mov r20, r21
	lsr r20
	eor r20, r23
	andi r20, 0x55
	eor r23, r20
	lsl r20
	eor r20, r21
	mov r17, r16
	lsr r17
	lsr r17
	eor r17, r31
	andi r17, 0x33
	eor r31, r17
	lsl r17
	lsl r17
	eor r17, r16
	mov r16, r24
	lsr r16
	lsr r16
	eor r16, r20
	andi r16, 0x33
	eor r20, r16
	lsl r16
	lsl r16
	eor r16, r24
	mov r24, r25
	lsr r24
	lsr r24
	eor r24, r22
	andi r24, 0x33
	eor r22, r24
	lsl r24
	lsl r24
	eor r25, r24
	mov r18, r19
	lsr r18
	lsr r18
	eor r18, r23
	andi r18, 0x33
	eor r23, r18
	lsl r18
	lsl r18
	eor r18, r19
	mov r19, r25
	mov r21, r31
	mov r24, r22
	mov r22, r23
	mov r23, r24
	/* Return: 4 cycles */
	ret
.size prince_slice_453n201, . - prince_slice_453n201

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.prince_read,"ax",%progbits
.balign 2
.type prince_read, %function
prince_read:
	/* Mode: 16 cycles */
	ld r16, X+
	ld r17, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	/* Return: 4 cycles */
	ret
.size prince_read, . - prince_read

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.prince_core,"ax",%progbits
.balign 2
.type prince_core, %function
prince_core:
	/* Slicing: 1 cycle */
	movw r14, r24
	/* Key and constant: 27 cycles */
	ld r24, X+
	eor r16, r24
	ld r7, X+
	eor r7, r17
	ld r31, X+
	eor r18, r31
	ld r17, X+
	eor r17, r19
	ld r5, X+
	eor r5, r20
	ld r4, X+
	eor r21, r4
	ld r19, X+
	eor r22, r19
	ld r25, X+
	eor r25, r23
	add r26, r14
	adc r27, r15
	ldi r23, 5
	/* ShiftRows: 1 cycle */
	ldi r24, 4
	/* Key and constant: 3 cycles */
	mov r20, r5
	mov r5, r24
	mov r24, r18
.Lprince_core_0:
	/* S-layer: 33 cycles */
	mov r0, r16
	mov r18, r7
	or r0, r24
	or r18, r17
	movw r30, r20
	and r30, r24
	and r31, r17
	eor r0, r30
	eor r18, r31
	eor r30, r22
	eor r31, r25
	or r22, r0
	or r25, r18
	eor r16, r22
	eor r7, r25
	and r24, r22
	and r17, r25
	eor r22, r30
	eor r25, r31
	or r0, r20
	or r18, r21
	eor r0, r24
	eor r18, r17
	eor r24, r20
	eor r17, r21
	eor r20, r16
	eor r21, r7
	and r30, r20
	and r21, r31
	or r16, r30
	or r7, r21
	eor r30, r24
	eor r21, r17
	/* M': 49 cycles */
	ldi r24, 0x66
	and r24, r30
	eor r24, r21
	swap r24
	mov r19, r21
	andi r19, 0x99
	eor r19, r30
	eor r24, r19
	swap r19
	andi r21, 0x66
	eor r19, r21
	eor r19, r24
	ldi r30, 0x99
	and r30, r0
	swap r30
	mov r20, r0
	mov r17, r18
	andi r20, 0x66
	eor r17, r20
	eor r30, r17
	swap r17
	andi r18, 0x99
	eor r18, r0
	eor r18, r17
	eor r30, r18
	ldi r17, 0x66
	and r17, r25
	swap r17
	ldi r31, 0x99
	and r31, r25
	eor r31, r22
	eor r17, r31
	swap r31
	andi r22, 0x66
	eor r22, r25
	eor r31, r22
	eor r17, r31
	ldi r22, 0x99
	and r22, r7
	eor r22, r16
	swap r22
	mov r25, r16
	andi r25, 0x66
	eor r25, r7
	eor r22, r25
	swap r25
	andi r16, 0x99
	eor r25, r16
	eor r25, r22
	/* ShiftRows: 72 cycles */
	mul r19, r5
	swap r1
	mov r16, r0
	andi r16, 0xc0
	or r16, r1
	andi r19, 0xf
	or r16, r19
	ldi r19, 0xe
	and r19, r24
	lsr r19
	bst r24, 7
	bld r19, 4
	bst r24, 0
	bld r19, 3
	andi r24, 0x70
	lsl r24
	or r24, r19
	mul r18, r5
	mov r19, r0
	swap r1
	andi r19, 0xc0
	or r19, r1
	andi r18, 0xf
	or r18, r19
	ldi r19, 0xe
	and r19, r30
	lsr r19
	bst r30, 7
	bld r19, 4
	bst r30, 0
	bld r19, 3
	andi r30, 0x70
	lsl r30
	or r30, r19
	mul r17, r5
	mov r20, r0
	swap r1
	andi r20, 0xc0
	or r20, r1
	andi r17, 0xf
	or r20, r17
	ldi r21, 0xe
	and r21, r31
	lsr r21
	bst r31, 7
	bld r21, 4
	bst r31, 0
	bld r21, 3
	andi r31, 0x70
	lsl r31
	or r31, r21
	mul r22, r5
	mov r17, r0
	swap r1
	andi r17, 0xc0
	or r17, r1
	andi r22, 0xf
	or r22, r17
	ldi r21, 0xe
	and r21, r25
	lsr r21
	bst r25, 7
	bld r21, 4
	bst r25, 0
	bld r21, 3
	andi r25, 0x70
	lsl r25
	or r25, r21
	/* Key and constant: 26 cycles */
	ld r7, X+
	eor r16, r7
	ld r7, X+
	eor r7, r24
	ld r24, X+
	eor r24, r18
	ld r17, X+
	eor r17, r30
	ld r30, X+
	eor r20, r30
	ld r21, X+
	eor r21, r31
	ld r0, X+
	eor r22, r0
	ld r0, X+
	eor r25, r0
	add r26, r14
	adc r27, r15
	dec r23
	breq .Lprince_core_on0
	rjmp .Lprince_core_0
.Lprince_core_on0:
	/* S-layer: 33 cycles */
	mov r18, r16
	mov r19, r7
	or r18, r24
	or r19, r17
	movw r30, r20
	and r30, r24
	and r31, r17
	eor r18, r30
	eor r19, r31
	eor r30, r22
	eor r31, r25
	or r22, r18
	or r25, r19
	eor r16, r22
	eor r7, r25
	and r24, r22
	and r17, r25
	eor r22, r30
	eor r25, r31
	or r18, r20
	or r19, r21
	eor r18, r24
	eor r19, r17
	eor r24, r20
	eor r17, r21
	eor r20, r16
	eor r21, r7
	and r30, r20
	and r31, r21
	or r16, r30
	or r7, r31
	eor r30, r24
	eor r31, r17
	/* M': 48 cycles */
	ldi r23, 0x66
	and r23, r30
	eor r23, r31
	swap r23
	mov r24, r31
	andi r24, 0x99
	eor r24, r30
	eor r23, r24
	swap r24
	andi r31, 0x66
	eor r24, r31
	eor r24, r23
	ldi r17, 0x99
	and r17, r18
	swap r17
	movw r30, r18
	andi r30, 0x66
	eor r31, r30
	eor r17, r31
	swap r31
	andi r19, 0x99
	eor r19, r18
	eor r31, r19
	eor r17, r31
	ldi r18, 0x66
	and r18, r25
	swap r18
	ldi r19, 0x99
	and r19, r25
	eor r19, r22
	eor r18, r19
	swap r19
	andi r22, 0x66
	eor r22, r25
	eor r19, r22
	eor r18, r19
	ldi r30, 0x99
	and r30, r7
	eor r30, r16
	swap r30
	mov r22, r16
	andi r22, 0x66
	eor r22, r7
	eor r30, r22
	swap r22
	andi r16, 0x99
	eor r22, r16
	eor r22, r30
	/* S-layer: 39 cycles */
	mov r20, r31
	mov r21, r17
	or r20, r24
	or r21, r23
	movw r0, r20
	and r0, r18
	and r1, r19
	eor r18, r31
	eor r19, r17
	eor r24, r18
	eor r23, r19
	or r18, r30
	or r19, r22
	eor r20, r0
	eor r21, r1
	eor r18, r20
	eor r19, r21
	eor r20, r24
	eor r21, r23
	and r31, r30
	and r17, r22
	or r20, r31
	or r21, r17
	and r31, r24
	and r17, r23
	or r24, r30
	or r23, r22
	or r24, r0
	or r23, r1
	eor r30, r24
	eor r22, r23
	or r30, r31
	or r17, r22
	eor r24, r0
	eor r23, r1
	ldi r22, 5
	mov r16, r30
	mov r0, r24
	mov r4, r22
.Lprince_core_1:
	/* Key and constant: 26 cycles */
	ld r1, X+
	eor r16, r1
	ld r22, X+
	eor r17, r22
	ld r1, X+
	eor r18, r1
	ld r25, X+
	eor r25, r19
	ld r7, X+
	eor r20, r7
	ld r24, X+
	eor r24, r21
	ld r22, X+
	eor r22, r0
	ld r30, X+
	eor r23, r30
	add r26, r14
	adc r27, r15
	/* ShiftRows: 72 cycles */
	mul r16, r5
	mov r19, r0
	swap r1
	andi r19, 0xc0
	or r19, r1
	andi r16, 0xf
	or r16, r19
	ldi r19, 0xe0
	and r19, r17
	lsr r19
	bst r17, 3
	bld r19, 0
	bst r17, 4
	bld r19, 7
	andi r17, 7
	lsl r17
	or r19, r17
	mul r18, r5
	swap r1
	mov r21, r0
	andi r21, 0xc0
	or r1, r21
	andi r18, 0xf
	or r18, r1
	ldi r31, 0xe0
	and r31, r25
	lsr r31
	bst r25, 3
	bld r31, 0
	bst r25, 4
	bld r31, 7
	andi r25, 7
	lsl r25
	or r31, r25
	mul r20, r5
	mov r17, r0
	swap r1
	andi r17, 0xc0
	or r17, r1
	andi r20, 0xf
	or r20, r17
	ldi r17, 0xe0
	and r17, r24
	lsr r17
	bst r24, 3
	bld r17, 0
	bst r24, 4
	bld r17, 7
	andi r24, 7
	lsl r24
	or r24, r17
	mul r22, r5
	mov r25, r0
	swap r1
	andi r25, 0xc0
	or r1, r25
	andi r22, 0xf
	or r22, r1
	ldi r25, 0xe0
	and r25, r23
	lsr r25
	bst r23, 3
	bld r25, 0
	bst r23, 4
	bld r25, 7
	andi r23, 7
	lsl r23
	or r25, r23
	/* M': 49 cycles */
	ldi r23, 0x66
	and r23, r16
	eor r23, r19
	swap r23
	mov r30, r19
	andi r30, 0x99
	eor r30, r16
	eor r23, r30
	swap r30
	andi r19, 0x66
	eor r30, r19
	eor r30, r23
	ldi r17, 0x99
	and r17, r18
	swap r17
	mov r16, r18
	mov r1, r31
	andi r16, 0x66
	eor r16, r1
	eor r17, r16
	swap r16
	andi r31, 0x99
	eor r31, r18
	eor r16, r31
	eor r17, r16
	ldi r18, 0x66
	and r18, r24
	swap r18
	ldi r19, 0x99
	and r19, r24
	eor r19, r20
	eor r18, r19
	swap r19
	andi r20, 0x66
	eor r24, r20
	eor r19, r24
	eor r18, r19
	ldi r31, 0x99
	and r31, r25
	eor r31, r22
	swap r31
	mov r24, r22
	andi r24, 0x66
	eor r25, r24
	eor r31, r25
	swap r25
	andi r22, 0x99
	eor r22, r25
	eor r22, r31
	/* S-layer: 34 cycles */
	movw r20, r16
	or r20, r30
	or r21, r23
	movw r0, r20
	and r0, r18
	and r1, r19
	eor r18, r16
	eor r19, r17
	eor r30, r18
	eor r23, r19
	or r18, r31
	or r19, r22
	eor r20, r0
	eor r21, r1
	eor r18, r20
	eor r19, r21
	eor r20, r30
	eor r21, r23
	and r16, r31
	and r17, r22
	or r20, r16
	or r21, r17
	and r16, r30
	and r17, r23
	or r30, r31
	or r23, r22
	or r30, r0
	or r23, r1
	eor r31, r30
	eor r22, r23
	or r16, r31
	or r17, r22
	eor r0, r30
	eor r23, r1
	dec r4
	breq .Lprince_core_on1
	rjmp .Lprince_core_1
.Lprince_core_on1:
	/* Key and constant: 26 cycles */
	ld r1, X+
	eor r16, r1
	ld r31, X+
	eor r17, r31
	ld r31, X+
	eor r18, r31
	ld r30, X+
	eor r19, r30
	ld r7, X+
	eor r20, r7
	ld r5, X+
	eor r21, r5
	ld r22, X+
	eor r22, r0
	ld r5, X+
	eor r23, r5
	add r26, r14
	adc r27, r15
	/* Return: 4 cycles */
	ret
.size prince_core, . - prince_core

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.prince_unslice_453n201,"ax",%progbits
.balign 2
.type prince_unslice_453n201, %function
prince_unslice_453n201:
	/* Slicing: 96 cycles */
	mov r0, r19
	mov r25, r16
	lsr r25
	eor r25, r18
	andi r25, 0x55
	eor r18, r25
	lsl r25
	eor r16, r25
	mov r19, r17
	lsr r19
	eor r19, r0
	andi r19, 0x55
	eor r0, r19
	lsl r19
	eor r19, r17
	mov r25, r20
	lsr r25
	eor r25, r22
	andi r25, 0x55
	eor r22, r25
	lsl r25
	eor r25, r20
	mov r20, r21
	lsr r20
	eor r20, r23
	andi r20, 0x55
	eor r23, r20
	lsl r20
	eor r20, r21
	mov r17, r16
	lsr r17
	lsr r17
	eor r17, r25
	andi r17, 0x33
	eor r25, r17
	lsl r17
	lsl r17
	eor r17, r16
	mov r16, r19
	lsr r16
	lsr r16
	eor r16, r20
	andi r16, 0x33
	eor r20, r16
	lsl r16
	lsl r16
	eor r16, r19
	mov r19, r18
	lsr r19
	lsr r19
	eor r19, r22
	andi r19, 0x33
	eor r22, r19
	lsl r19
	lsl r19
	eor r19, r18
	mov r31, r0
	lsr r31
	lsr r31
	eor r31, r23
	andi r31, 0x33
	eor r23, r31
	lsl r31
	lsl r31
	eor r0, r31
	mov r21, r16
	swap r21
	eor r21, r17
	andi r21, 0xf
	eor r17, r21
	swap r21
	eor r16, r21
	mov r18, r0
	swap r18
	eor r18, r19
	andi r18, 0xf
	eor r19, r18
	swap r18
	eor r18, r0
	mov r31, r20
	swap r31
	eor r31, r25
	andi r31, 0xf
	eor r25, r31
	swap r31
	eor r20, r31
	mov r21, r23
	swap r21
	eor r21, r22
	andi r21, 0xf
	eor r22, r21
	swap r21
	eor r21, r23
	mov r23, r22
	mov r22, r21
	mov r21, r25
	/* Return: 4 cycles */
	ret
.size prince_unslice_453n201, . - prince_unslice_453n201

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r26, r27.
 */
.section .text.prince_write,"ax",%progbits
.balign 2
.type prince_write, %function
prince_write:
	/* Mode: 16 cycles */
	st X+, r16
	st X+, r17
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	st X+, r23
	/* Return: 4 cycles */
	ret
.size prince_write, . - prince_write

.section .progmem.data.prince_constants,"a",%progbits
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
