/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: NOTs in the keys. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-128 --isa avr --abi bare --max-flash 682 --max-ram 310
 *     --scenario 1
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
 * rectangle_128_set_key takes no argument and saves no register.
 */
.section .text.rectangle_128_set_key,"ax",%progbits
.balign 2
.global rectangle_128_set_key
.type rectangle_128_set_key, %function
rectangle_128_set_key:
	/* Key schedule: 39 cycles */
	ldi r30, lo8(rectangle_128_ram+152)
	ldi r31, hi8(rectangle_128_ram+152)
	ldi r28, lo8(rectangle_128_ram+136)
	ldi r29, hi8(rectangle_128_ram+136)
	ldi r23, 1
	ldi r27, 0x1a
	ld r19, Y+
	ld r14, Y+
	ld r15, Y+
	ld r18, Y+
	ld r8, Y+
	ld r0, Y+
	ld r1, Y+
	ld r10, Y+
	ld r11, Y+
	ld r12, Y+
	ld r13, Y+
	ld r16, Y+
	ld r24, Y+
	ld r2, Y+
	ld r3, Y+
	ld r22, Y+
	ldi r21, 0xf
.Lrectangle_128_set_key_0:
	mov r25, r24
	mov r24, r19
	mov r19, r11
	mov r17, r23
	mov r28, r2
	mov r2, r14
	mov r14, r0
	mov r0, r12
	mov r12, r28
	mov r28, r3
	mov r3, r15
	mov r15, r1
	mov r1, r13
	mov r13, r28
	mov r28, r22
	mov r22, r18
	mov r18, r10
	mov r10, r16
	mov r16, r28
	/* Key schedule: 47 cycles */
	movw r28, r24
	com r28
	com r29
	mov r5, r12
	com r5
	st Z+, r14
	st Z+, r5
	st Z+, r28
	st Z+, r8
	st Z+, r19
	st Z+, r29
	com r8
	mov r11, r25
	eor r11, r19
	or r25, r8
	eor r25, r24
	and r24, r8
	eor r8, r19
	com r8
	eor r24, r11
	and r11, r25
	eor r11, r8
	eor r19, r25
	or r8, r24
	eor r8, r25
	eor r11, r1
	eor r12, r10
	eor r13, r8
	eor r16, r0
	eor r19, r22
	eor r14, r24
	eor r15, r2
	eor r18, r3
	eor r19, r17
	add r17, r17
	mov r23, r17
	andi r23, 0x1e
	eor r17, r21
	sub r17, r23
	bst r17, 5
	bld r23, 0
	dec r27
	brne .Lrectangle_128_set_key_0
	/* Key schedule: 5 cycles */
	com r2
	st Z+, r0
	st Z+, r2
	/* Return: 4 cycles */
	ret
.size rectangle_128_set_key, . - rectangle_128_set_key

/*
 * rectangle_128_cbc_encrypt takes no argument and saves no register.
 */
.section .text.rectangle_128_cbc_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_encrypt
.type rectangle_128_cbc_encrypt, %function
rectangle_128_cbc_encrypt:
	/* Mode: 19 cycles */
	ldi r28, lo8(rectangle_128_ram)
	ldi r29, hi8(rectangle_128_ram)
	ldi r26, 0x10
	ld r24, Y+
	ld r25, Y+
	ld r8, Y+
	ld r9, Y+
	ld r14, Y+
	ld r0, Y+
	ld r6, Y+
	ld r19, Y+
.Lrectangle_128_cbc_encrypt_1:
	/* Mode: 30 cycles */
	ldd r11, Y+0
	eor r24, r11
	ldd r18, Y+1
	eor r25, r18
	ldd r4, Y+2
	eor r8, r4
	ldd r10, Y+3
	eor r9, r10
	ldd r5, Y+4
	eor r14, r5
	ldd r4, Y+5
	eor r0, r4
	ldd r12, Y+6
	eor r6, r12
	ldd r27, Y+7
	eor r19, r27
	ldi r30, lo8(rectangle_128_ram+152)
	ldi r31, hi8(rectangle_128_ram+152)
	ld r7, Z+
	ld r5, Z+
	/* ShiftRow and AddRoundKey: 24 cycles */
	ld r10, Z+
	ld r4, Z+
	eor r8, r4
	eor r9, r7
	ld r18, Z+
	ld r23, Z+
	eor r6, r23
	eor r19, r5
	eor r14, r18
	ld r13, Z+
	eor r0, r13
	eor r24, r10
	ld r17, Z+
	eor r25, r17
	ldi r16, 0x19
	ldi r20, 0x20
	ldi r23, 0x10
	clr r4
.Lrectangle_128_cbc_encrypt_0:
	mov r2, r6
	/* SubColumn: 24 cycles */
	movw r6, r8
	and r6, r2
	and r7, r19
	eor r6, r24
	eor r7, r25
	or r24, r8
	or r25, r9
	eor r8, r2
	eor r9, r19
	eor r2, r14
	eor r19, r0
	eor r14, r6
	eor r0, r7
	eor r24, r2
	eor r25, r19
	or r2, r6
	or r19, r7
	eor r2, r8
	eor r19, r9
	movw r10, r24
	or r10, r2
	or r11, r19
	eor r10, r6
	eor r7, r11
	/* ShiftRow and AddRoundKey: 38 cycles */
	lsl r14
	rol r0
	adc r14, r4
	ld r27, Z+
	ld r8, Z+
	eor r8, r14
	mov r9, r13
	eor r9, r0
	mul r19, r20
	ld r14, Z+
	ld r6, Z+
	eor r6, r0
	mov r19, r17
	eor r19, r1
	mul r2, r20
	eor r19, r0
	eor r6, r1
	mul r7, r23
	eor r14, r0
	ld r13, Z+
	mov r22, r13
	eor r22, r1
	mul r10, r23
	eor r0, r22
	eor r14, r1
	eor r24, r27
	ld r17, Z+
	eor r25, r17
	dec r16
	brne .Lrectangle_128_cbc_encrypt_0
	/* ShiftRow and AddRoundKey: 4 cycles */
	com r24
	com r25
	com r6
	com r19
	/* Mode: 16 cycles */
	st Y+, r24
	st Y+, r25
	st Y+, r8
	st Y+, r9
	st Y+, r14
	st Y+, r0
	st Y+, r6
	st Y+, r19
	dec r26
	breq .Lrectangle_128_cbc_encrypt_on1
	rjmp .Lrectangle_128_cbc_encrypt_1
.Lrectangle_128_cbc_encrypt_on1:
	/* Return: 4 cycles */
	ret
.size rectangle_128_cbc_encrypt, . - rectangle_128_cbc_encrypt

/*
 * rectangle_128_cbc_decrypt takes no argument and saves no register.
 */
.section .text.rectangle_128_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_decrypt
.type rectangle_128_cbc_decrypt, %function
rectangle_128_cbc_decrypt:
	/* Mode: 3 cycles */
	ldi r30, lo8(rectangle_128_ram+120)
	ldi r31, hi8(rectangle_128_ram+120)
	ldi r21, 0x10
.Lrectangle_128_cbc_decrypt_1:
	/* Mode: 18 cycles */
	ldd r22, Z+8
	com r22
	ldd r13, Z+9
	com r13
	ldd r27, Z+14
	com r27
	ldd r14, Z+15
	com r14
	ldi r28, lo8(rectangle_128_ram+310)
	ldi r29, hi8(rectangle_128_ram+310)
	ld r19, -Y
	ld r26, -Y
	/* AddRoundKey: 29 cycles */
	ld r3, -Y
	ld r10, -Y
	ldd r16, Z+12
	eor r16, r10
	ldd r1, Z+13
	eor r1, r26
	ld r24, -Y
	ld r10, -Y
	eor r10, r22
	eor r13, r19
	eor r3, r27
	ld r7, -Y
	eor r14, r7
	ldd r0, Z+10
	eor r24, r0
	ld r8, -Y
	ldd r23, Z+11
	eor r23, r8
	ldi r26, 0x19
	/* ShiftRow: 1 cycle */
	ldi r27, 8
.Lrectangle_128_cbc_decrypt_0:
	mov r11, r13
	/* ShiftRow: 18 cycles */
	asr r23
	bst r24, 0
	ror r24
	bld r23, 7
	swap r16
	swap r1
	ldi r17, 0xf
	eor r16, r1
	and r17, r16
	eor r17, r1
	eor r16, r17
	mul r14, r27
	movw r14, r0
	mul r3, r27
	or r14, r1
	or r15, r0
	/* SubColumn: 25 cycles */
	movw r12, r16
	and r12, r10
	and r13, r11
	eor r12, r15
	eor r13, r14
	or r15, r10
	or r14, r11
	eor r15, r16
	eor r14, r17
	eor r24, r15
	mov r1, r23
	eor r1, r14
	eor r10, r24
	eor r11, r1
	movw r22, r10
	eor r22, r12
	eor r23, r13
	and r12, r22
	and r13, r23
	eor r12, r15
	eor r13, r14
	or r15, r22
	or r14, r23
	eor r15, r10
	eor r14, r11
	/* AddRoundKey: 20 cycles */
	ld r3, -Y
	ld r16, -Y
	eor r16, r24
	eor r1, r8
	ld r24, -Y
	ld r10, -Y
	eor r10, r12
	eor r13, r7
	eor r3, r15
	ld r7, -Y
	eor r14, r7
	eor r24, r22
	ld r8, -Y
	eor r23, r8
	dec r26
	brne .Lrectangle_128_cbc_decrypt_0
	/* Mode: 42 cycles */
	ldd r29, Z+0
	eor r10, r29
	ldd r12, Z+1
	eor r13, r12
	std Z+8, r10
	std Z+9, r13
	ldd r8, Z+2
	eor r8, r24
	ldd r4, Z+3
	eor r4, r23
	std Z+10, r8
	std Z+11, r4
	ldd r23, Z+4
	eor r16, r23
	ldd r5, Z+5
	eor r5, r1
	std Z+12, r16
	std Z+13, r5
	ldd r27, Z+6
	eor r27, r3
	ldd r5, Z+7
	eor r14, r5
	std Z+14, r27
	std Z+15, r14
	sbiw r30, 8
	dec r21
	breq .Lrectangle_128_cbc_decrypt_on1
	rjmp .Lrectangle_128_cbc_decrypt_1
.Lrectangle_128_cbc_decrypt_on1:
	/* Return: 4 cycles */
	ret
.size rectangle_128_cbc_decrypt, . - rectangle_128_cbc_decrypt

.comm rectangle_128_ram, 310, 1
