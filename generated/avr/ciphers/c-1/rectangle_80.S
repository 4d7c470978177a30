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
 * slicesmith rotate --isa avr --left 3 --seed 5 --steps 2500000 --width 16 --fresh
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
	/* Entry: 33 cycles */
	push r29
	push r28
	push r17
	push r16
	push r14
	push r13
	push r9
	push r8
	push r7
	push r6
	push r5
	push r3
	push r2
	movw r6, r24
	movw r24, r18
	sbiw r24, 0
	brne .Lrectangle_80_cbc_encrypt_on0
	rjmp .Lrectangle_80_cbc_encrypt_end
.Lrectangle_80_cbc_encrypt_on0:
	/* Mode: 18 cycles */
	movw r28, r22
	ld r2, Y+
	ld r3, Y+
	ld r13, Y+
	ld r9, Y+
	ld r1, Y+
	ld r0, Y+
	ld r17, Y+
	ld r5, Y+
	movw r30, r20
.Lrectangle_80_cbc_encrypt_1:
	/* Mode: 27 cycles */
	ld r19, Z+
	eor r19, r2
	ld r8, Z+
	eor r3, r8
	ld r22, Z+
	eor r13, r22
	ld r8, Z+
	eor r9, r8
	ld r18, Z+
	eor r1, r18
	ld r26, Z+
	eor r0, r26
	ld r16, Z+
	eor r17, r16
	ld r21, Z+
	eor r5, r21
	movw r26, r6
	ld r18, X+
	/* ShiftRow and AddRoundKey: 26 cycles */
	ld r2, X+
	eor r2, r19
	ld r21, X+
	eor r3, r21
	ld r23, X+
	eor r13, r23
	eor r9, r18
	ld r19, X+
	ld r8, X+
	eor r17, r8
	ld r18, X+
	eor r5, r18
	eor r1, r19
	ld r20, X+
	eor r0, r20
	ldi r21, 0x19
	ldi r18, 0x20
	ldi r19, 0x10
	clr r14
.Lrectangle_80_cbc_encrypt_0:
	mov r8, r13
	/* SubColumn: 24 cycles */
	movw r22, r8
	and r22, r17
	and r23, r5
	eor r22, r2
	eor r23, r3
	or r2, r8
	or r3, r9
	eor r8, r17
	eor r9, r5
	eor r17, r1
	eor r5, r0
	eor r1, r22
	eor r0, r23
	eor r2, r17
	eor r3, r5
	or r17, r22
	or r5, r23
	eor r8, r17
	eor r5, r9
	movw r16, r2
	or r16, r8
	or r17, r5
	eor r22, r16
	eor r23, r17
	/* ShiftRow and AddRoundKey: 39 cycles */
	ld r13, X+
	eor r2, r13
	ld r13, X+
	eor r3, r13
	lsl r1
	mov r9, r0
	rol r9
	adc r1, r14
	ld r13, X+
	eor r13, r1
	eor r9, r20
	mul r5, r18
	ld r16, X+
	ld r17, X+
	eor r17, r0
	ld r5, X+
	eor r5, r1
	mul r8, r18
	eor r5, r0
	eor r17, r1
	mul r23, r19
	eor r16, r0
	ld r20, X+
	mov r8, r20
	eor r8, r1
	mul r22, r19
	eor r0, r8
	eor r1, r16
	dec r21
	brne .Lrectangle_80_cbc_encrypt_0
	/* ShiftRow and AddRoundKey: 4 cycles */
	com r2
	com r3
	com r17
	com r5
	/* Mode: 18 cycles */
	sbiw r30, 8
	st Z+, r2
	st Z+, r3
	st Z+, r13
	st Z+, r9
	st Z+, r1
	st Z+, r0
	st Z+, r17
	st Z+, r5
	sbiw r24, 1
	breq .Lrectangle_80_cbc_encrypt_on2
	rjmp .Lrectangle_80_cbc_encrypt_1
.Lrectangle_80_cbc_encrypt_on2:
	/* Mode: 18 cycles */
	sbiw r28, 8
	st Y+, r2
	st Y+, r3
	st Y+, r13
	st Y+, r9
	st Y+, r1
	st Y+, r0
	st Y+, r17
	st Y+, r5
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 31 cycles */
	clr r1
	pop r2
	pop r3
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r13
	pop r14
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
	/* Entry: 35 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r12
	push r11
	push r10
	push r9
	push r8
	push r5
	push r3
	push r2
	movw r14, r24
	movw r24, r18
	sbiw r24, 0
	brne .Lrectangle_80_cbc_decrypt_on0
	rjmp .Lrectangle_80_cbc_decrypt_end
.Lrectangle_80_cbc_decrypt_on0:
	/* Entry: 2 cycles */
	movw r28, r22
	movw r26, r20
.Lrectangle_80_cbc_decrypt_1:
	/* Mode: 29 cycles */
	ld r18, X+
	com r18
	ld r19, X+
	com r19
	ld r12, X+
	ld r3, X+
	ld r17, X+
	ld r22, X+
	ld r11, X+
	com r11
	ld r9, X+
	com r9
	movw r30, r14
	adiw r30, 63
	adiw r30, 63
	adiw r30, 57
	ld r1, -Z
	/* AddRoundKey: 23 cycles */
	ld r10, -Z
	ld r5, -Z
	eor r5, r11
	eor r9, r10
	ld r20, -Z
	eor r20, r17
	eor r1, r22
	ld r22, -Z
	ld r8, -Z
	ld r17, -Z
	eor r18, r17
	eor r19, r8
	eor r12, r22
	ld r8, -Z
	eor r3, r8
	ldi r23, 0x19
	/* ShiftRow: 1 cycle */
	ldi r22, 8
.Lrectangle_80_cbc_decrypt_0:
	/* ShiftRow: 18 cycles */
	asr r3
	bst r12, 0
	ror r12
	bld r3, 7
	swap r20
	swap r1
	ldi r21, 0xf
	eor r20, r1
	and r21, r20
	eor r21, r1
	eor r20, r21
	mul r9, r22
	movw r16, r0
	mul r5, r22
	or r16, r1
	or r17, r0
	/* SubColumn: 25 cycles */
	movw r10, r20
	and r10, r18
	and r11, r19
	eor r10, r17
	eor r11, r16
	or r17, r18
	or r16, r19
	eor r17, r20
	eor r21, r16
	eor r12, r17
	mov r1, r3
	eor r1, r21
	eor r18, r12
	eor r19, r1
	movw r2, r18
	eor r2, r10
	eor r3, r11
	and r10, r2
	and r11, r3
	eor r10, r17
	eor r11, r21
	or r17, r2
	or r21, r3
	eor r17, r18
	eor r19, r21
	/* AddRoundKey: 22 cycles */
	ld r9, -Z
	ld r5, -Z
	eor r5, r17
	eor r9, r19
	ld r20, -Z
	eor r20, r12
	eor r1, r8
	ld r12, -Z
	ld r19, -Z
	ld r18, -Z
	eor r18, r10
	eor r19, r11
	eor r12, r2
	ld r8, -Z
	eor r3, r8
	dec r23
	brne .Lrectangle_80_cbc_decrypt_0
	/* Mode: 75 cycles */
	ldd r11, Y+0
	eor r18, r11
	sbiw r26, 8
	ld r17, X
	movw r30, r28
	st Z+, r17
	st X+, r18
	ldd r18, Z+0
	eor r19, r18
	ld r18, X
	st Z+, r18
	st X+, r19
	ldd r16, Z+0
	eor r12, r16
	ld r8, X
	st Z+, r8
	st X+, r12
	ldd r18, Z+0
	eor r3, r18
	ld r8, X
	st Z+, r8
	st X+, r3
	ldd r2, Z+0
	eor r2, r20
	ld r23, X
	st Z+, r23
	st X+, r2
	ldd r8, Z+0
	eor r8, r1
	ld r17, X
	st Z+, r17
	st X+, r8
	ldd r2, Z+0
	eor r2, r5
	ld r1, X
	st Z+, r1
	st X+, r2
	ldd r10, Z+0
	eor r10, r9
	ld r17, X
	st Z+, r17
	st X+, r10
	sbiw r24, 1
	breq .Lrectangle_80_cbc_decrypt_on2
	rjmp .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_on2:
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 33 cycles */
	clr r1
	pop r2
	pop r3
	pop r5
	pop r8
	pop r9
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
.size rectangle_80_cbc_decrypt, . - rectangle_80_cbc_decrypt
