/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: NOTs in the keys. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-128 --isa avr --max-flash 1118 --max-ram 353 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith word 'y = ((c << 1) & 31) | (((c >> 4) ^ (c >> 2)) & 1)' --isa avr --outputs any --seed 0
 *     --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = low ^ (x << 4); high = high ^ (x >> 4)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 15 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xd,0x6,0x3,0x7,0x8,0x9,0xf,0x5,0xe,0xa,0x1,0xb,0x2,0xc,0x4 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 */

/*
 * void rectangle_128_set_key(rectangle_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.rectangle_128_set_key,"ax",%progbits
.balign 2
.global rectangle_128_set_key
.type rectangle_128_set_key, %function
rectangle_128_set_key:
	/* Entry: 24 cycles */
	push r17
	push r16
	push r15
	push r14
	push r12
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	mov r26, r24
	movw r30, r22
	/* Key schedule: 37 cycles */
	ldi r21, 1
	ldi r23, 0x1a
	ld r9, Z+
	ld r0, Z+
	ld r1, Z+
	ld r8, Z+
	ld r12, Z+
	ld r14, Z+
	ld r15, Z+
	ld r18, Z+
	ld r19, Z+
	ld r16, Z+
	ld r17, Z+
	ld r4, Z+
	ld r20, Z+
	ld r6, Z+
	ld r7, Z+
	ld r24, Z+
	ldi r22, 0xf
	mov r27, r25
	mov r25, r21
.Lrectangle_128_set_key_0:
	mov r21, r20
	mov r20, r9
	mov r9, r19
	mov r5, r25
	mov r30, r6
	mov r6, r0
	mov r0, r14
	mov r14, r16
	mov r16, r30
	mov r30, r7
	mov r7, r1
	mov r1, r15
	mov r15, r17
	mov r17, r30
	mov r30, r24
	mov r24, r8
	mov r8, r18
	mov r18, r4
	mov r4, r30
	/* Key schedule: 47 cycles */
	movw r30, r20
	com r30
	com r31
	mov r19, r16
	com r19
	st X+, r0
	st X+, r19
	st X+, r30
	st X+, r12
	st X+, r9
	st X+, r31
	com r12
	mov r19, r21
	eor r19, r9
	or r21, r12
	eor r21, r20
	and r20, r12
	eor r12, r9
	com r12
	eor r20, r19
	and r19, r21
	eor r19, r12
	eor r9, r21
	or r12, r20
	eor r12, r21
	eor r19, r15
	eor r16, r18
	eor r17, r12
	eor r4, r14
	eor r9, r24
	eor r0, r20
	eor r1, r6
	eor r8, r7
	eor r9, r5
	add r5, r5
	mov r25, r5
	andi r25, 0x1e
	eor r5, r22
	sub r5, r25
	bst r5, 5
	bld r25, 0
	dec r23
	brne .Lrectangle_128_set_key_0
	/* Key schedule: 5 cycles */
	com r6
	st X+, r14
	st X+, r6
	/* Return: 27 cycles */
	clr r1
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r12
	pop r14
	pop r15
	pop r16
	pop r17
	ret
.size rectangle_128_set_key, . - rectangle_128_set_key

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
	/* Entry: 38 cycles */
	push r29
	push r28
	push r17
	push r16
	push r14
	push r13
	push r11
	push r10
	push r9
	push r8
	push r7
	push r6
	push r4
	push r3
	push r2
	movw r6, r24
	movw r28, r22
	movw r24, r18
	sbiw r24, 0
	brne .Lrectangle_128_cbc_encrypt_on0
	rjmp .Lrectangle_128_cbc_encrypt_end
.Lrectangle_128_cbc_encrypt_on0:
	/* Mode: 17 cycles */
	ld r16, Y+
	ld r17, Y+
	ld r9, Y+
	ld r3, Y+
	ld r10, Y+
	ld r0, Y+
	ld r11, Y+
	ld r4, Y+
	movw r26, r20
.Lrectangle_128_cbc_encrypt_1:
	/* Mode: 29 cycles */
	ld r20, X+
	eor r16, r20
	ld r2, X+
	eor r17, r2
	ld r18, X+
	eor r9, r18
	ld r22, X+
	eor r3, r22
	ld r20, X+
	eor r20, r10
	ld r19, X+
	eor r0, r19
	ld r21, X+
	eor r11, r21
	ld r21, X+
	eor r21, r4
	movw r30, r6
	ld r22, Z+
	ld r4, Z+
	/* ShiftRow and AddRoundKey: 24 cycles */
	ld r1, Z+
	ld r19, Z+
	eor r9, r19
	eor r3, r22
	ld r10, Z+
	ld r18, Z+
	eor r11, r18
	eor r4, r21
	eor r10, r20
	ld r23, Z+
	eor r0, r23
	eor r16, r1
	ld r14, Z+
	eor r17, r14
	ldi r20, 0x19
	ldi r21, 0x20
	ldi r22, 0x10
	clr r13
.Lrectangle_128_cbc_encrypt_0:
	mov r2, r9
	/* SubColumn: 24 cycles */
	movw r18, r2
	and r18, r11
	and r19, r4
	eor r18, r16
	eor r19, r17
	or r16, r2
	or r17, r3
	eor r2, r11
	eor r3, r4
	eor r11, r10
	eor r4, r0
	eor r10, r18
	eor r0, r19
	eor r16, r11
	eor r17, r4
	or r11, r18
	or r4, r19
	eor r2, r11
	eor r4, r3
	movw r8, r16
	or r8, r2
	or r9, r4
	eor r8, r18
	eor r19, r9
	/* ShiftRow and AddRoundKey: 38 cycles */
	lsl r0
	rol r10
	adc r0, r13
	ld r18, Z+
	ld r9, Z+
	eor r9, r10
	mov r3, r23
	eor r3, r0
	mul r4, r21
	ld r10, Z+
	ld r11, Z+
	eor r11, r0
	mov r4, r14
	eor r4, r1
	mul r2, r21
	eor r4, r0
	eor r11, r1
	mul r19, r22
	eor r10, r0
	ld r23, Z+
	mov r2, r23
	eor r2, r1
	mul r8, r22
	eor r0, r2
	eor r10, r1
	eor r16, r18
	ld r14, Z+
	eor r17, r14
	dec r20
	brne .Lrectangle_128_cbc_encrypt_0
	/* ShiftRow and AddRoundKey: 4 cycles */
	com r16
	com r17
	com r11
	com r4
	/* Mode: 18 cycles */
	sbiw r26, 8
	st X+, r16
	st X+, r17
	st X+, r9
	st X+, r3
	st X+, r10
	st X+, r0
	st X+, r11
	st X+, r4
	sbiw r24, 1
	breq .Lrectangle_128_cbc_encrypt_on2
	rjmp .Lrectangle_128_cbc_encrypt_1
.Lrectangle_128_cbc_encrypt_on2:
	/* Mode: 18 cycles */
	sbiw r28, 8
	st Y+, r16
	st Y+, r17
	st Y+, r9
	st Y+, r3
	st Y+, r10
	st Y+, r0
	st Y+, r11
	st Y+, r4
.Lrectangle_128_cbc_encrypt_end:
	/* Return: 35 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	pop r11
	pop r13
	pop r14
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
	/* Entry: 31 cycles */
	push r29
	push r28
	push r16
	push r11
	push r10
	push r9
	push r8
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r8, r24
	movw r24, r18
	sbiw r24, 0
	brne .Lrectangle_128_cbc_decrypt_on0
	rjmp .Lrectangle_128_cbc_decrypt_end
.Lrectangle_128_cbc_decrypt_on0:
	/* Entry: 2 cycles */
	movw r30, r22
	movw r28, r20
.Lrectangle_128_cbc_decrypt_1:
	/* Mode: 31 cycles */
	ld r16, Y+
	com r16
	ld r5, Y+
	com r5
	ld r10, Y+
	ld r23, Y+
	ld r18, Y+
	ld r0, Y+
	ld r6, Y+
	com r6
	ld r2, Y+
	com r2
	movw r26, r8
	adiw r26, 63
	adiw r26, 63
	adiw r26, 32
	ld r22, -X
	ld r19, -X
	/* AddRoundKey: 21 cycles */
	ld r11, -X
	ld r1, -X
	eor r18, r1
	eor r19, r0
	ld r20, -X
	ld r4, -X
	eor r4, r16
	eor r5, r22
	eor r11, r6
	ld r6, -X
	eor r2, r6
	eor r10, r20
	ld r16, -X
	eor r23, r16
	ldi r21, 0x19
	/* ShiftRow: 1 cycle */
	ldi r20, 8
.Lrectangle_128_cbc_decrypt_0:
	/* ShiftRow: 18 cycles */
	lsr r23
	bst r10, 0
	ror r10
	bld r23, 7
	swap r18
	swap r19
	eor r18, r19
	ldi r22, 0xf
	and r22, r18
	eor r19, r22
	eor r18, r19
	mul r2, r20
	movw r2, r0
	mul r11, r20
	or r2, r1
	or r3, r0
	/* SubColumn: 25 cycles */
	movw r0, r18
	and r0, r4
	and r1, r5
	eor r0, r3
	eor r1, r2
	or r3, r4
	or r2, r5
	eor r3, r18
	eor r2, r19
	eor r10, r3
	mov r19, r23
	eor r19, r2
	eor r4, r10
	eor r5, r19
	movw r22, r4
	eor r22, r0
	eor r23, r1
	and r0, r22
	and r1, r23
	eor r0, r3
	eor r1, r2
	or r3, r22
	or r2, r23
	eor r3, r4
	eor r2, r5
	/* AddRoundKey: 21 cycles */
	ld r11, -X
	ld r18, -X
	eor r18, r10
	eor r19, r16
	ld r10, -X
	ld r4, -X
	eor r4, r0
	mov r5, r1
	eor r5, r6
	eor r11, r3
	ld r6, -X
	eor r2, r6
	eor r10, r22
	ld r16, -X
	eor r23, r16
	dec r21
	brne .Lrectangle_128_cbc_decrypt_0
	/* Mode: 75 cycles */
	ldd r22, Z+0
	eor r4, r22
	sbiw r28, 8
	ldd r0, Y+0
	movw r26, r30
	st X+, r0
	st Y+, r4
	ld r1, X
	eor r5, r1
	ldd r21, Y+0
	st X+, r21
	st Y+, r5
	ld r6, X
	eor r10, r6
	ldd r1, Y+0
	st X+, r1
	st Y+, r10
	ld r6, X
	eor r6, r23
	ldd r4, Y+0
	st X+, r4
	st Y+, r6
	ld r1, X
	eor r18, r1
	ldd r21, Y+0
	st X+, r21
	st Y+, r18
	ld r6, X
	eor r6, r19
	ldd r5, Y+0
	st X+, r5
	st Y+, r6
	ld r18, X
	eor r11, r18
	ldd r3, Y+0
	st X+, r3
	st Y+, r11
	ld r20, X
	eor r20, r2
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
	pop r8
	pop r9
	pop r10
	pop r11
	pop r16
	pop r28
	pop r29
	ret
.size rectangle_128_cbc_decrypt, . - rectangle_128_cbc_decrypt
