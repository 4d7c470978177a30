/*
 * RECTANGLE-80 for avr: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: NOTs in the keys. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-80 --isa avr --max-flash 1152 --max-ram 352 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith word 'low = low ^ (x << 4); high = high ^ (x >> 4)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith word 'y = ((c << 1) & 31) | (((c >> 4) ^ (c >> 2)) & 1)' --isa avr --outputs any --seed 0
 *     --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 15 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xd,0x6,0x3,0x7,0x8,0x9,0xf,0x5,0xe,0xa,0x1,0xb,0x2,0xc,0x4 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 */

/*
 * void rectangle_80_set_key(rectangle_80_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.rectangle_80_set_key,"ax",%progbits
.balign 2
.global rectangle_80_set_key
.type rectangle_80_set_key, %function
rectangle_80_set_key:
	/* Entry: 18 cycles */
	push r29
	push r28
	push r16
	push r14
	push r9
	push r8
	push r3
	push r2
	movw r28, r24
	movw r26, r22
	/* Key schedule: 24 cycles */
	ldi r21, 1
	ldi r31, 0x1a
	ld r8, X+
	ld r9, X+
	ld r22, X+
	ld r23, X+
	ld r24, X+
	ld r25, X+
	ld r18, X+
	ld r19, X+
	ld r2, X+
	ld r3, X+
	ldi r30, 0x10
	ldi r16, 0xf
.Lrectangle_80_set_key_0:
	mov r14, r21
	mov r27, r2
	mov r2, r8
	mov r8, r22
	mov r22, r24
	mov r24, r18
	mov r18, r27
	mov r27, r3
	mov r3, r9
	mov r9, r23
	mov r23, r25
	mov r25, r19
	mov r19, r27
	/* Key schedule: 68 cycles */
	movw r20, r2
	com r20
	com r21
	movw r26, r24
	com r26
	com r27
	st Y+, r9
	st Y+, r20
	st Y+, r21
	st Y+, r8
	st Y+, r22
	st Y+, r26
	st Y+, r27
	mov r0, r8
	mov r21, r24
	com r0
	eor r21, r22
	mov r20, r24
	or r20, r0
	eor r20, r2
	mov r26, r2
	and r26, r0
	eor r0, r22
	com r0
	eor r26, r21
	and r21, r20
	eor r21, r0
	mov r27, r22
	eor r27, r20
	or r0, r26
	eor r20, r0
	eor r26, r2
	andi r26, 0xf
	eor r2, r26
	eor r27, r8
	andi r27, 0xf
	eor r8, r27
	eor r20, r22
	andi r20, 0xf
	eor r22, r20
	eor r21, r24
	andi r21, 0xf
	eor r24, r21
	mul r25, r30
	eor r18, r0
	eor r19, r1
	mul r24, r30
	eor r19, r0
	eor r18, r1
	eor r8, r3
	eor r9, r2
	eor r8, r14
	add r14, r14
	mov r21, r14
	andi r21, 0x1e
	eor r14, r16
	sub r14, r21
	bst r14, 5
	bld r21, 0
	dec r31
	breq .Lrectangle_80_set_key_on0
	rjmp .Lrectangle_80_set_key_0
.Lrectangle_80_set_key_on0:
	/* Key schedule: 2 cycles */
	st Y+, r23
	/* Return: 21 cycles */
	clr r1
	pop r2
	pop r3
	pop r8
	pop r9
	pop r14
	pop r16
	pop r28
	pop r29
	ret
.size rectangle_80_set_key, . - rectangle_80_set_key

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
	/* Entry: 36 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r12
	push r11
	push r10
	push r7
	push r6
	push r5
	push r3
	push r2
	movw r14, r24
	movw r30, r22
	movw r24, r18
	sbiw r24, 0
	brne .Lrectangle_80_cbc_encrypt_on0
	rjmp .Lrectangle_80_cbc_encrypt_end
.Lrectangle_80_cbc_encrypt_on0:
	/* Mode: 17 cycles */
	ld r10, Z+
	ld r11, Z+
	ld r6, Z+
	ld r7, Z+
	ld r19, Z+
	ld r5, Z+
	ld r23, Z+
	ld r12, Z+
	movw r28, r20
.Lrectangle_80_cbc_encrypt_1:
	/* Mode: 27 cycles */
	ld r2, Y+
	eor r2, r10
	ld r27, Y+
	eor r11, r27
	ld r27, Y+
	eor r6, r27
	ld r16, Y+
	eor r7, r16
	ld r1, Y+
	eor r19, r1
	ld r1, Y+
	eor r5, r1
	ld r10, Y+
	eor r23, r10
	ld r16, Y+
	eor r16, r12
	movw r26, r14
	ld r20, X+
	/* ShiftRow and AddRoundKey: 26 cycles */
	ld r10, X+
	eor r10, r2
	ld r12, X+
	eor r11, r12
	ld r21, X+
	eor r6, r21
	eor r7, r20
	ld r2, X+
	ld r12, X+
	eor r23, r12
	ld r12, X+
	eor r12, r16
	eor r19, r2
	ld r3, X+
	eor r5, r3
	ldi r18, 0x19
	ldi r20, 0x20
	ldi r21, 0x10
	clr r2
.Lrectangle_80_cbc_encrypt_0:
	/* SubColumn: 25 cycles */
	movw r16, r6
	and r16, r23
	and r17, r12
	eor r16, r10
	eor r17, r11
	or r10, r6
	or r11, r7
	eor r6, r23
	eor r7, r12
	mov r22, r23
	eor r22, r19
	eor r12, r5
	eor r19, r16
	eor r5, r17
	eor r10, r22
	eor r11, r12
	or r22, r16
	or r12, r17
	eor r22, r6
	eor r12, r7
	movw r0, r10
	or r0, r22
	or r1, r12
	eor r16, r0
	eor r17, r1
	/* ShiftRow and AddRoundKey: 39 cycles */
	ld r23, X+
	eor r10, r23
	ld r7, X+
	eor r11, r7
	lsl r5
	rol r19
	mov r7, r5
	adc r7, r2
	ld r6, X+
	eor r6, r19
	eor r7, r3
	mul r12, r20
	ld r19, X+
	ld r23, X+
	eor r23, r0
	ld r12, X+
	eor r12, r1
	mul r22, r20
	eor r12, r0
	eor r23, r1
	mul r17, r21
	eor r19, r0
	ld r3, X+
	mov r5, r3
	eor r5, r1
	mul r16, r21
	eor r5, r0
	eor r19, r1
	dec r18
	brne .Lrectangle_80_cbc_encrypt_0
	/* ShiftRow and AddRoundKey: 4 cycles */
	com r10
	com r11
	com r23
	com r12
	/* Mode: 18 cycles */
	sbiw r28, 8
	st Y+, r10
	st Y+, r11
	st Y+, r6
	st Y+, r7
	st Y+, r19
	st Y+, r5
	st Y+, r23
	st Y+, r12
	sbiw r24, 1
	breq .Lrectangle_80_cbc_encrypt_on2
	rjmp .Lrectangle_80_cbc_encrypt_1
.Lrectangle_80_cbc_encrypt_on2:
	/* Mode: 18 cycles */
	sbiw r30, 8
	st Z+, r10
	st Z+, r11
	st Z+, r6
	st Z+, r7
	st Z+, r19
	st Z+, r5
	st Z+, r23
	st Z+, r12
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 33 cycles */
	clr r1
	pop r2
	pop r3
	pop r5
	pop r6
	pop r7
	pop r10
	pop r11
	pop r12
	pop r14
	pop r15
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
	/* Entry: 33 cycles */
	push r29
	push r28
	push r17
	push r13
	push r12
	push r9
	push r8
	push r7
	push r6
	push r3
	push r2
	mov r28, r18
	mov r18, r24
	mov r24, r28
	mov r28, r19
	mov r19, r25
	mov r25, r28
	sbiw r24, 0
	brne .Lrectangle_80_cbc_decrypt_on0
	rjmp .Lrectangle_80_cbc_decrypt_end
.Lrectangle_80_cbc_decrypt_on0:
	/* Entry: 2 cycles */
	movw r28, r22
	movw r30, r20
.Lrectangle_80_cbc_decrypt_1:
	/* Mode: 29 cycles */
	ld r8, Z+
	com r8
	ld r9, Z+
	com r9
	ld r17, Z+
	ld r21, Z+
	ld r6, Z+
	ld r22, Z+
	ld r1, Z+
	com r1
	ld r13, Z+
	com r13
	movw r26, r18
	adiw r26, 63
	adiw r26, 63
	adiw r26, 57
	ld r7, -X
	/* AddRoundKey: 23 cycles */
	ld r12, -X
	ld r2, -X
	eor r2, r1
	eor r12, r13
	ld r13, -X
	eor r6, r13
	eor r7, r22
	ld r22, -X
	ld r13, -X
	ld r23, -X
	eor r8, r23
	eor r9, r13
	eor r22, r17
	ld r3, -X
	eor r21, r3
	ldi r23, 0x19
	/* ShiftRow: 1 cycle */
	ldi r17, 8
.Lrectangle_80_cbc_decrypt_0:
	/* ShiftRow: 18 cycles */
	lsr r21
	bst r22, 0
	ror r22
	bld r21, 7
	swap r6
	swap r7
	eor r6, r7
	ldi r20, 0xf
	and r20, r6
	eor r7, r20
	eor r6, r7
	mul r12, r17
	movw r12, r0
	mul r2, r17
	or r12, r1
	or r13, r0
	/* SubColumn: 25 cycles */
	movw r0, r6
	and r0, r8
	and r1, r9
	eor r0, r13
	eor r1, r12
	or r13, r8
	or r12, r9
	eor r13, r6
	eor r12, r7
	eor r22, r13
	mov r7, r21
	eor r7, r12
	eor r8, r22
	eor r9, r7
	movw r20, r8
	eor r20, r0
	eor r21, r1
	and r0, r20
	and r1, r21
	eor r0, r13
	eor r1, r12
	or r13, r20
	or r12, r21
	eor r13, r8
	eor r12, r9
	/* AddRoundKey: 22 cycles */
	ld r8, -X
	ld r2, -X
	eor r2, r13
	eor r12, r8
	ld r6, -X
	eor r6, r22
	eor r7, r3
	ld r22, -X
	ld r9, -X
	ld r8, -X
	eor r8, r0
	eor r9, r1
	eor r22, r20
	ld r3, -X
	eor r21, r3
	dec r23
	brne .Lrectangle_80_cbc_decrypt_0
	/* Mode: 75 cycles */
	ldd r17, Y+0
	eor r17, r8
	sbiw r30, 8
	ldd r3, Z+0
	movw r26, r28
	st X+, r3
	st Z+, r17
	ld r0, X
	eor r9, r0
	ldd r20, Z+0
	st X+, r20
	st Z+, r9
	ld r0, X
	eor r22, r0
	ldd r17, Z+0
	st X+, r17
	st Z+, r22
	ld r0, X
	eor r21, r0
	ldd r23, Z+0
	st X+, r23
	st Z+, r21
	ld r3, X
	eor r3, r6
	ldd r0, Z+0
	st X+, r0
	st Z+, r3
	ld r9, X
	eor r9, r7
	ldd r6, Z+0
	st X+, r6
	st Z+, r9
	ld r1, X
	eor r1, r2
	ldd r8, Z+0
	st X+, r8
	st Z+, r1
	ld r17, X
	eor r17, r12
	ldd r21, Z+0
	st X+, r21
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
	pop r6
	pop r7
	pop r8
	pop r9
	pop r12
	pop r13
	pop r17
	pop r28
	pop r29
	ret
.size rectangle_80_cbc_decrypt, . - rectangle_80_cbc_decrypt
