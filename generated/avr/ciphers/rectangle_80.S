/*
 * RECTANGLE-80 for avr: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Written by slicesmith, from the kernels of:
 *
 * slicesmith sbox rectangle --isa avr --pairs --seed 0 --steps 16000000 --fresh
 * slicesmith word 'y = ((new ^ old) & 15) ^ old' --isa avr --seed 0 --steps 1000000 --width 16 --without
 *     mul --fresh
 * slicesmith rotate --isa avr --left 8 --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith word 'y = a ^ b' --isa avr --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith rotate --isa avr --left 12 --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith word 'y = ((c << 1) & 31) | (((c >> 4) ^ (c >> 2)) & 1)' --isa avr --seed 0 --steps 1000000
 *     --width 16 --without mul --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith rotate --isa avr --left 13 --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith rotate --isa avr --left 15 --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith sbox rectangle --inverse --isa avr --pairs --seed 0 --steps 16000000 --fresh
 */

/*
 * void rectangle_80_set_key(rectangle_80_key *expanded, const uint8_t *key)
 * The arguments arrive in r25:r24 and r23:r22.
 */
.section .text.rectangle_80_set_key,"ax",%progbits
.balign 2
.global rectangle_80_set_key
.type rectangle_80_set_key, %function
rectangle_80_set_key:
	push r2
	push r3
	push r4
	push r5
	push r6
	push r7
	push r8
	push r9
	push r10
	push r11
	push r16
	push r17
	push r28
	push r29
	movw r26, r24
	movw r30, r22
	ldd r0, Z+0
	ldd r2, Z+1
	ldd r3, Z+2
	ldd r4, Z+3
	ldd r5, Z+4
	ldd r6, Z+5
	ldd r7, Z+6
	ldd r8, Z+7
	ldd r9, Z+8
	ldd r31, Z+9
	ldi r22, 1
	ldi r23, 0
	ldi r24, 0x19
.Lrectangle_80_set_key_17:
	/* Store the round key: 16 cycles */
	st X+, r0
	st X+, r2
	st X+, r3
	st X+, r4
	st X+, r5
	st X+, r6
	st X+, r7
	st X+, r8
	/* Derive the next: 80 cycles */
	mov r18, r0
	mov r19, r2
	mov r25, r3
	mov r10, r4
	mov r20, r5
	mov r21, r6
	mov r30, r7
	mov r11, r8
	movw r16, r20
	eor r20, r25
	eor r21, r10
	com r25
	com r10
	movw r28, r18
	and r18, r25
	and r19, r10
	or r25, r30
	or r10, r11
	eor r30, r16
	eor r11, r17
	eor r18, r30
	eor r19, r11
	eor r25, r28
	eor r10, r29
	and r30, r25
	and r11, r10
	eor r30, r20
	eor r11, r21
	or r20, r18
	or r21, r19
	eor r20, r25
	eor r21, r10
	eor r25, r16
	eor r10, r17
	eor r18, r0
	andi r18, 0xf
	eor r18, r0
	eor r25, r3
	andi r25, 0xf
	eor r25, r3
	eor r20, r5
	andi r20, 0xf
	eor r20, r5
	eor r30, r7
	andi r30, 0xf
	eor r30, r7
	mov r16, r18
	mov r0, r2
	eor r0, r25
	eor r16, r4
	mov r7, r30
	mov r21, r8
	swap r7
	swap r21
	eor r21, r7
	ldi r19, 0xf0
	and r19, r21
	eor r7, r19
	eor r21, r7
	eor r7, r9
	eor r21, r31
	eor r0, r22
	eor r16, r23
	mov r31, r2
	mov r2, r16
	mov r3, r20
	mov r4, r6
	mov r5, r30
	mov r6, r8
	mov r8, r21
	mov r9, r18
	lsl r22
	sub r23, r23
	bst r22, 5
	andi r22, 0x1e
	ldi r18, 0xf
	bld r18, 3
	eor r18, r22
	bst r18, 3
	bld r22, 0
	dec r24
	breq .Lrectangle_80_set_key_17_done
	rjmp .Lrectangle_80_set_key_17
.Lrectangle_80_set_key_17_done:
	st X+, r0
	st X+, r2
	st X+, r3
	st X+, r4
	st X+, r5
	st X+, r6
	st X+, r7
	st X+, r8
	/* Return: 32 cycles */
	pop r29
	pop r28
	pop r17
	pop r16
	pop r11
	pop r10
	pop r9
	pop r8
	pop r7
	pop r6
	pop r5
	pop r4
	pop r3
	pop r2
	ret
.size rectangle_80_set_key, . - rectangle_80_set_key

/*
 * void rectangle_80_encrypt(const rectangle_80_key *expanded, uint8_t *block)
 * The arguments arrive in r25:r24 and r23:r22.
 */
.section .text.rectangle_80_encrypt,"ax",%progbits
.balign 2
.global rectangle_80_encrypt
.type rectangle_80_encrypt, %function
rectangle_80_encrypt:
	push r2
	push r16
	push r17
	push r28
	push r29
	movw r26, r24
	movw r30, r22
	/* Load the block: 17 cycles */
	ldd r20, Z+0
	ldd r21, Z+1
	ldd r0, Z+2
	ldd r28, Z+3
	ldd r22, Z+4
	ldd r23, Z+5
	ldd r29, Z+6
	ldd r2, Z+7
	ldi r18, 0x19
.Lrectangle_80_encrypt_13:
	/* AddRoundKey: 24 cycles */
	ld r19, X+
	ld r24, X+
	eor r20, r19
	eor r21, r24
	ld r19, X+
	ld r24, X+
	eor r0, r19
	eor r28, r24
	ld r19, X+
	ld r24, X+
	eor r22, r19
	eor r23, r24
	ld r19, X+
	ld r24, X+
	eor r29, r19
	eor r2, r24
	/* SubColumn: 26 cycles */
	movw r24, r22
	eor r22, r0
	eor r23, r28
	com r0
	com r28
	movw r16, r20
	and r20, r0
	and r21, r28
	or r0, r29
	or r28, r2
	eor r29, r24
	eor r2, r25
	eor r20, r29
	eor r21, r2
	eor r0, r16
	eor r28, r17
	and r29, r0
	and r2, r28
	eor r29, r22
	eor r2, r23
	or r22, r20
	or r23, r21
	eor r22, r0
	eor r23, r28
	eor r0, r24
	eor r28, r25
	/* ShiftRow: 21 cycles */
	lsl r0
	rol r28
	adc r0, r1
	swap r22
	swap r23
	eor r23, r22
	ldi r19, 0xf0
	and r19, r23
	eor r22, r19
	eor r23, r22
	swap r2
	lsl r2
	adc r2, r1
	swap r29
	lsl r29
	adc r29, r1
	eor r2, r29
	ldi r19, 0xe0
	and r19, r2
	eor r29, r19
	eor r2, r29
	dec r18
	breq .Lrectangle_80_encrypt_13_done
	rjmp .Lrectangle_80_encrypt_13
.Lrectangle_80_encrypt_13_done:
	/* AddRoundKey: 24 cycles */
	ld r18, X+
	ld r19, X+
	eor r20, r18
	eor r21, r19
	ld r18, X+
	ld r19, X+
	eor r0, r18
	eor r28, r19
	ld r18, X+
	ld r19, X+
	eor r22, r18
	eor r23, r19
	ld r18, X+
	ld r19, X+
	eor r29, r18
	eor r2, r19
	/* Store the block: 16 cycles */
	std Z+0, r20
	std Z+1, r21
	std Z+2, r0
	std Z+3, r28
	std Z+4, r22
	std Z+5, r23
	std Z+6, r29
	std Z+7, r2
	/* Return: 14 cycles */
	pop r29
	pop r28
	pop r17
	pop r16
	pop r2
	ret
.size rectangle_80_encrypt, . - rectangle_80_encrypt

/*
 * void rectangle_80_decrypt(const rectangle_80_key *expanded, uint8_t *block)
 * The arguments arrive in r25:r24 and r23:r22.
 */
.section .text.rectangle_80_decrypt,"ax",%progbits
.balign 2
.global rectangle_80_decrypt
.type rectangle_80_decrypt, %function
rectangle_80_decrypt:
	push r16
	push r17
	push r28
	movw r26, r24
	movw r30, r22
	/* Load the block: 25 cycles */
	ldd r20, Z+0
	ldd r21, Z+1
	ldd r22, Z+2
	ldd r23, Z+3
	ldd r24, Z+4
	ldd r25, Z+5
	ldd r0, Z+6
	ldd r28, Z+7
	adiw r26, 63
	adiw r26, 63
	adiw r26, 63
	adiw r26, 11
	ldi r18, 0x19
.Lrectangle_80_decrypt_13:
	/* AddRoundKey: 26 cycles */
	ld r19, X+
	ld r16, X+
	eor r20, r19
	eor r21, r16
	ld r19, X+
	ld r16, X+
	eor r22, r19
	eor r23, r16
	ld r19, X+
	ld r16, X+
	eor r24, r19
	eor r25, r16
	ld r19, X+
	ld r16, X+
	eor r0, r19
	eor r28, r16
	sbiw r26, 16
	/* Inverse ShiftRow: 20 cycles */
	asr r23
	bst r22, 0
	ror r22
	bld r23, 7
	swap r24
	swap r25
	ldi r19, 0xf
	eor r24, r25
	and r19, r24
	eor r25, r19
	eor r24, r25
	lsl r0
	rol r28
	adc r0, r1
	lsl r0
	rol r28
	adc r0, r1
	lsl r28
	rol r0
	adc r28, r1
	/* Inverse SubColumn: 27 cycles */
	movw r16, r24
	and r16, r20
	and r17, r21
	eor r16, r0
	eor r17, r28
	or r0, r20
	or r28, r21
	eor r0, r24
	eor r28, r25
	eor r22, r0
	eor r23, r28
	com r0
	com r28
	movw r24, r22
	eor r22, r16
	eor r23, r17
	eor r22, r20
	eor r23, r21
	movw r20, r22
	and r20, r16
	and r21, r17
	eor r20, r0
	eor r21, r28
	or r0, r22
	or r28, r23
	eor r0, r16
	eor r28, r17
	dec r18
	breq .Lrectangle_80_decrypt_13_done
	rjmp .Lrectangle_80_decrypt_13
.Lrectangle_80_decrypt_13_done:
	/* AddRoundKey: 24 cycles */
	ld r18, X+
	ld r19, X+
	eor r20, r18
	eor r21, r19
	ld r18, X+
	ld r19, X+
	eor r22, r18
	eor r23, r19
	ld r18, X+
	ld r19, X+
	eor r24, r18
	eor r25, r19
	ld r18, X+
	ld r19, X+
	eor r0, r18
	eor r28, r19
	/* Store the block: 16 cycles */
	std Z+0, r20
	std Z+1, r21
	std Z+2, r22
	std Z+3, r23
	std Z+4, r24
	std Z+5, r25
	std Z+6, r0
	std Z+7, r28
	/* Return: 10 cycles */
	pop r28
	pop r17
	pop r16
	ret
.size rectangle_80_decrypt, . - rectangle_80_decrypt
