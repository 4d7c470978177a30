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
 * slicesmith rotate --isa avr --left 3 --seed 5 --steps 2500000 --width 16 --fresh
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
	/* Entry: 39 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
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
	movw r30, r22
	movw r28, r18
	sbiw r28, 0
	brne .Lrectangle_128_cbc_encrypt_on0
	rjmp .Lrectangle_128_cbc_encrypt_end
.Lrectangle_128_cbc_encrypt_on0:
	/* Mode: 18 cycles */
	ld r2, Z+
	ld r3, Z+
	ld r6, Z+
	ld r7, Z+
	ld r1, Z+
	ld r13, Z+
	ld r19, Z+
	ld r15, Z+
	movw r10, r30
	movw r30, r20
.Lrectangle_128_cbc_encrypt_1:
	/* Mode: 29 cycles */
	ld r22, Z+
	eor r2, r22
	ld r21, Z+
	eor r3, r21
	ld r22, Z+
	eor r6, r22
	ld r4, Z+
	eor r7, r4
	ld r23, Z+
	eor r1, r23
	ld r23, Z+
	eor r13, r23
	ld r9, Z+
	eor r19, r9
	ld r14, Z+
	eor r15, r14
	movw r26, r24
	ld r23, X+
	ld r9, X+
	/* ShiftRow and AddRoundKey: 24 cycles */
	ld r14, X+
	ld r0, X+
	eor r6, r0
	eor r7, r23
	ld r0, X+
	ld r16, X+
	eor r19, r16
	eor r15, r9
	eor r1, r0
	ld r20, X+
	eor r13, r20
	eor r2, r14
	ld r16, X+
	eor r3, r16
	ldi r17, 0x19
	ldi r23, 0x20
	ldi r22, 0x10
	clr r14
.Lrectangle_128_cbc_encrypt_0:
	mov r18, r19
	/* SubColumn: 24 cycles */
	movw r8, r6
	and r8, r18
	and r9, r15
	eor r8, r2
	eor r9, r3
	or r2, r6
	or r3, r7
	eor r6, r18
	eor r7, r15
	eor r18, r1
	eor r15, r13
	eor r1, r8
	eor r13, r9
	eor r2, r18
	eor r3, r15
	or r18, r8
	or r15, r9
	eor r18, r6
	eor r15, r7
	movw r6, r2
	or r6, r18
	or r7, r15
	eor r8, r6
	eor r9, r7
	/* ShiftRow and AddRoundKey: 38 cycles */
	lsl r1
	rol r13
	adc r1, r14
	ld r21, X+
	ld r6, X+
	eor r6, r1
	mov r7, r20
	eor r7, r13
	mul r15, r23
	ld r4, X+
	ld r19, X+
	eor r19, r0
	eor r16, r1
	mul r18, r23
	mov r15, r16
	eor r15, r0
	eor r19, r1
	mul r9, r22
	eor r4, r0
	ld r20, X+
	mov r13, r20
	eor r13, r1
	mul r8, r22
	eor r13, r0
	eor r1, r4
	eor r2, r21
	ld r16, X+
	eor r3, r16
	dec r17
	brne .Lrectangle_128_cbc_encrypt_0
	/* ShiftRow and AddRoundKey: 4 cycles */
	com r2
	com r3
	com r19
	com r15
	/* Mode: 18 cycles */
	sbiw r30, 8
	st Z+, r2
	st Z+, r3
	st Z+, r6
	st Z+, r7
	st Z+, r1
	st Z+, r13
	st Z+, r19
	st Z+, r15
	sbiw r28, 1
	breq .Lrectangle_128_cbc_encrypt_on2
	rjmp .Lrectangle_128_cbc_encrypt_1
.Lrectangle_128_cbc_encrypt_on2:
	/* Mode: 19 cycles */
	movw r28, r10
	sbiw r28, 8
	st Y+, r2
	st Y+, r3
	st Y+, r6
	st Y+, r7
	st Y+, r1
	st Y+, r13
	st Y+, r19
	st Y+, r15
.Lrectangle_128_cbc_encrypt_end:
	/* Return: 37 cycles */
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
	pop r15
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
	/* Entry: 37 cycles */
	push r29
	push r28
	push r17
	push r16
	push r14
	push r13
	push r11
	push r8
	push r7
	push r6
	push r5
	push r4
	push r2
	mov r30, r18
	mov r18, r24
	mov r24, r30
	mov r30, r19
	mov r19, r25
	mov r25, r30
	sbiw r24, 0
	brne .Lrectangle_128_cbc_decrypt_on0
	rjmp .Lrectangle_128_cbc_decrypt_end
.Lrectangle_128_cbc_decrypt_on0:
	/* Entry: 2 cycles */
	movw r30, r22
	movw r26, r20
.Lrectangle_128_cbc_decrypt_1:
	/* Mode: 31 cycles */
	ld r16, X+
	com r16
	ld r7, X+
	com r7
	ld r2, X+
	ld r5, X+
	ld r20, X+
	ld r21, X+
	ld r8, X+
	com r8
	ld r1, X+
	com r1
	movw r28, r18
	adiw r28, 63
	adiw r28, 63
	adiw r28, 32
	ld r23, -Y
	ld r11, -Y
	/* AddRoundKey: 21 cycles */
	ld r13, -Y
	ld r22, -Y
	eor r20, r22
	eor r11, r21
	ld r14, -Y
	ld r0, -Y
	eor r16, r0
	eor r7, r23
	eor r13, r8
	ld r8, -Y
	eor r1, r8
	eor r2, r14
	ld r14, -Y
	eor r5, r14
	ldi r22, 0x19
	/* ShiftRow: 1 cycle */
	ldi r23, 8
.Lrectangle_128_cbc_decrypt_0:
	mov r17, r7
	/* ShiftRow: 18 cycles */
	asr r5
	bst r2, 0
	ror r2
	bld r5, 7
	swap r20
	swap r11
	ldi r21, 0xf
	eor r20, r11
	and r21, r20
	eor r21, r11
	eor r20, r21
	mul r1, r23
	movw r6, r0
	mul r13, r23
	or r1, r6
	or r0, r7
	/* SubColumn: 25 cycles */
	movw r6, r20
	and r6, r16
	and r7, r17
	eor r6, r0
	eor r7, r1
	or r0, r16
	or r1, r17
	eor r0, r20
	eor r1, r21
	eor r2, r0
	mov r11, r5
	eor r11, r1
	eor r16, r2
	eor r17, r11
	movw r4, r16
	eor r4, r6
	eor r5, r7
	and r6, r4
	and r7, r5
	eor r6, r0
	eor r7, r1
	or r0, r4
	or r1, r5
	eor r0, r16
	eor r1, r17
	/* AddRoundKey: 20 cycles */
	ld r13, -Y
	ld r20, -Y
	eor r20, r2
	eor r11, r14
	ld r2, -Y
	ld r16, -Y
	eor r16, r6
	eor r7, r8
	eor r13, r0
	ld r8, -Y
	eor r1, r8
	eor r2, r4
	ld r14, -Y
	eor r5, r14
	dec r22
	brne .Lrectangle_128_cbc_decrypt_0
	/* Mode: 75 cycles */
	ldd r4, Z+0
	eor r16, r4
	sbiw r26, 8
	ld r22, X
	movw r28, r30
	st Y+, r22
	st X+, r16
	ldd r22, Y+0
	eor r7, r22
	ld r21, X
	st Y+, r21
	st X+, r7
	ldd r0, Y+0
	eor r0, r2
	ld r16, X
	st Y+, r16
	st X+, r0
	ldd r17, Y+0
	eor r5, r17
	ld r4, X
	st Y+, r4
	st X+, r5
	ldd r5, Y+0
	eor r20, r5
	ld r14, X
	st Y+, r14
	st X+, r20
	ldd r17, Y+0
	eor r11, r17
	ld r5, X
	st Y+, r5
	st X+, r11
	ldd r16, Y+0
	eor r16, r13
	ld r14, X
	st Y+, r14
	st X+, r16
	ldd r16, Y+0
	eor r16, r1
	ld r11, X
	st Y+, r11
	st X+, r16
	sbiw r24, 1
	breq .Lrectangle_128_cbc_decrypt_on2
	rjmp .Lrectangle_128_cbc_decrypt_1
.Lrectangle_128_cbc_decrypt_on2:
.Lrectangle_128_cbc_decrypt_end:
	/* Return: 31 cycles */
	clr r1
	pop r2
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r11
	pop r13
	pop r14
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size rectangle_128_cbc_decrypt, . - rectangle_128_cbc_decrypt
