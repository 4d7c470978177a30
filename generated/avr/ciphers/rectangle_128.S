/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Written by slicesmith, from the kernels of:
 *
 * slicesmith sbox rectangle --isa avr --pairs --seed 0 --steps 16000000 --fresh
 * slicesmith word 'y = ((new ^ old) & 0xff) ^ old' --isa avr --seed 0 --steps 1000000 --width 16 --without
 *     mul --fresh
 * slicesmith word 'y = (a << 8) | (b >> 8)' --isa avr --seed 0 --steps 1000000 --width 16 --without mul
 *     --fresh
 * slicesmith word 'y = a ^ b' --isa avr --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith word 'y = ((c << 1) & 31) | (((c >> 4) ^ (c >> 2)) & 1)' --isa avr --seed 0 --steps 1000000
 *     --width 16 --without mul --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith rotate --isa avr --left 12 --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith rotate --isa avr --left 13 --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith rotate --isa avr --left 15 --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 1000000 --width 16 --without mul --fresh
 * slicesmith sbox rectangle --inverse --isa avr --pairs --seed 0 --steps 16000000 --fresh
 */

/*
 * void rectangle_128_set_key(rectangle_128_key *expanded, const uint8_t *key)
 * The arguments arrive in r25:r24 and r23:r22.
 */
.section .text.rectangle_128_set_key,"ax",%progbits
.balign 2
.global rectangle_128_set_key
.type rectangle_128_set_key, %function
rectangle_128_set_key:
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
	push r12
	push r13
	push r16
	push r17
	push r28
	push r29
	movw r26, r24
	movw r30, r22
	ldd r23, Z+0
	ldd r0, Z+1
	ldd r25, Z+4
	ldd r28, Z+5
	ldd r24, Z+8
	ldd r29, Z+9
	ldd r12, Z+12
	ldd r2, Z+13
	ldd r3, Z+2
	ldd r4, Z+3
	ldd r5, Z+6
	ldd r6, Z+7
	ldd r7, Z+10
	ldd r8, Z+11
	ldd r9, Z+14
	ldd r10, Z+15
	ldi r18, 1
	ldi r19, 0
	ldi r20, 0x19
.Lrectangle_128_set_key_23:
	/* Store the round key: 16 cycles */
	st X+, r23
	st X+, r0
	st X+, r25
	st X+, r28
	st X+, r24
	st X+, r29
	st X+, r12
	st X+, r2
	/* Derive the next: 72 cycles */
	mov r22, r23
	mov r23, r0
	mov r21, r25
	mov r11, r28
	mov r25, r29
	mov r13, r2
	movw r30, r24
	eor r24, r21
	eor r25, r11
	com r21
	com r11
	movw r16, r22
	and r22, r21
	and r23, r11
	or r21, r12
	or r11, r13
	eor r12, r30
	eor r13, r31
	eor r22, r12
	eor r23, r13
	eor r21, r16
	eor r11, r17
	and r12, r21
	and r13, r11
	eor r12, r24
	eor r13, r25
	or r24, r22
	or r25, r23
	eor r24, r21
	eor r25, r11
	eor r21, r30
	eor r11, r31
	mov r25, r22
	mov r23, r4
	eor r23, r21
	eor r25, r28
	mov r21, r3
	mov r30, r0
	eor r30, r5
	eor r21, r6
	eor r12, r7
	eor r2, r8
	eor r9, r24
	eor r10, r29
	eor r23, r18
	eor r25, r19
	mov r17, r0
	mov r31, r3
	mov r16, r4
	mov r0, r25
	mov r25, r24
	mov r28, r29
	mov r24, r12
	mov r29, r2
	mov r12, r22
	mov r2, r17
	mov r3, r30
	mov r4, r21
	mov r5, r7
	movw r6, r8
	mov r8, r10
	mov r9, r31
	mov r10, r16
	lsl r18
	sub r19, r19
	bst r18, 5
	andi r18, 0x1e
	ldi r21, 0xf
	bld r21, 3
	eor r21, r18
	bst r21, 3
	bld r18, 0
	dec r20
	breq .Lrectangle_128_set_key_23_done
	rjmp .Lrectangle_128_set_key_23
.Lrectangle_128_set_key_23_done:
	st X+, r23
	st X+, r0
	st X+, r25
	st X+, r28
	st X+, r24
	st X+, r29
	st X+, r12
	st X+, r2
	/* Return: 36 cycles */
	pop r29
	pop r28
	pop r17
	pop r16
	pop r13
	pop r12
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
.size rectangle_128_set_key, . - rectangle_128_set_key

/*
 * void rectangle_128_encrypt(const rectangle_128_key *expanded, uint8_t *block)
 * The arguments arrive in r25:r24 and r23:r22.
 */
.section .text.rectangle_128_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_encrypt
.type rectangle_128_encrypt, %function
rectangle_128_encrypt:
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
.Lrectangle_128_encrypt_13:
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
	breq .Lrectangle_128_encrypt_13_done
	rjmp .Lrectangle_128_encrypt_13
.Lrectangle_128_encrypt_13_done:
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
.size rectangle_128_encrypt, . - rectangle_128_encrypt

/*
 * void rectangle_128_decrypt(const rectangle_128_key *expanded, uint8_t *block)
 * The arguments arrive in r25:r24 and r23:r22.
 */
.section .text.rectangle_128_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_decrypt
.type rectangle_128_decrypt, %function
rectangle_128_decrypt:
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
.Lrectangle_128_decrypt_13:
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
	breq .Lrectangle_128_decrypt_13_done
	rjmp .Lrectangle_128_decrypt_13
.Lrectangle_128_decrypt_13_done:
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
.size rectangle_128_decrypt, . - rectangle_128_decrypt
