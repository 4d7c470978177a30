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
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 2500000 --width 16 --fresh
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
	ldi r30, lo8(rectangle_128_ram)
	ldi r31, hi8(rectangle_128_ram)
	ldi r20, 0x10
	ld r16, Z+
	ld r17, Z+
	ld r10, Z+
	ld r7, Z+
	ld r8, Z+
	ld r14, Z+
	ld r12, Z+
	ld r26, Z+
.Lrectangle_128_cbc_encrypt_1:
	/* Mode: 30 cycles */
	ldd r3, Z+0
	eor r16, r3
	ldd r22, Z+1
	eor r17, r22
	ldd r29, Z+2
	eor r10, r29
	ldd r22, Z+3
	eor r7, r22
	ldd r11, Z+4
	eor r8, r11
	ldd r24, Z+5
	eor r14, r24
	ldd r9, Z+6
	eor r9, r12
	ldd r13, Z+7
	eor r13, r26
	ldi r28, lo8(rectangle_128_ram+152)
	ldi r29, hi8(rectangle_128_ram+152)
	ld r21, Y+
	ld r26, Y+
	/* ShiftRow and AddRoundKey: 24 cycles */
	ld r18, Y+
	ld r6, Y+
	eor r10, r6
	eor r7, r21
	ld r24, Y+
	ld r12, Y+
	eor r12, r9
	eor r26, r13
	eor r8, r24
	ld r23, Y+
	eor r14, r23
	eor r16, r18
	ld r24, Y+
	eor r17, r24
	ldi r27, 0x19
	ldi r18, 0x20
	ldi r19, 0x10
	clr r9
.Lrectangle_128_cbc_encrypt_0:
	mov r6, r10
	/* SubColumn: 24 cycles */
	movw r10, r6
	and r10, r12
	and r11, r26
	eor r10, r16
	eor r11, r17
	or r16, r6
	or r17, r7
	eor r6, r12
	eor r7, r26
	eor r12, r8
	eor r26, r14
	eor r8, r10
	eor r14, r11
	eor r16, r12
	eor r17, r26
	or r12, r10
	or r26, r11
	eor r6, r12
	eor r26, r7
	movw r4, r16
	or r4, r6
	or r5, r26
	eor r4, r10
	eor r5, r11
	/* ShiftRow and AddRoundKey: 38 cycles */
	lsl r14
	rol r8
	mov r7, r14
	adc r7, r9
	ld r2, Y+
	ld r10, Y+
	eor r10, r8
	eor r7, r23
	mul r26, r18
	ld r8, Y+
	ld r12, Y+
	eor r12, r0
	mov r26, r24
	eor r26, r1
	mul r6, r18
	eor r26, r0
	eor r12, r1
	mul r5, r19
	eor r8, r0
	ld r23, Y+
	mov r14, r23
	eor r14, r1
	mul r4, r19
	eor r14, r0
	eor r8, r1
	eor r16, r2
	ld r24, Y+
	eor r17, r24
	dec r27
	brne .Lrectangle_128_cbc_encrypt_0
	/* ShiftRow and AddRoundKey: 4 cycles */
	com r16
	com r17
	com r12
	com r26
	/* Mode: 16 cycles */
	st Z+, r16
	st Z+, r17
	st Z+, r10
	st Z+, r7
	st Z+, r8
	st Z+, r14
	st Z+, r12
	st Z+, r26
	dec r20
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
	ldi r26, 0x10
.Lrectangle_128_cbc_decrypt_1:
	/* Mode: 18 cycles */
	ldd r9, Z+8
	com r9
	ldd r7, Z+9
	com r7
	ldd r27, Z+14
	com r27
	ldd r1, Z+15
	com r1
	ldi r28, lo8(rectangle_128_ram+310)
	ldi r29, hi8(rectangle_128_ram+310)
	ld r13, -Y
	ld r25, -Y
	/* AddRoundKey: 29 cycles */
	ld r18, -Y
	ld r6, -Y
	ldd r24, Z+12
	eor r24, r6
	ldd r20, Z+13
	eor r25, r20
	ld r12, -Y
	ld r8, -Y
	eor r8, r9
	eor r13, r7
	eor r27, r18
	ld r22, -Y
	eor r1, r22
	ldd r14, Z+10
	eor r14, r12
	ld r5, -Y
	ldd r7, Z+11
	eor r7, r5
	ldi r23, 0x19
	/* ShiftRow: 1 cycle */
	ldi r19, 8
.Lrectangle_128_cbc_decrypt_0:
	mov r9, r13
	/* ShiftRow: 18 cycles */
	lsr r7
	bst r14, 0
	ror r14
	bld r7, 7
	swap r24
	swap r25
	eor r24, r25
	ldi r21, 0xf
	and r21, r24
	eor r25, r21
	eor r24, r25
	mul r1, r19
	movw r20, r0
	mul r27, r19
	or r1, r20
	or r21, r0
	/* SubColumn: 25 cycles */
	movw r12, r24
	and r12, r8
	and r13, r9
	eor r12, r21
	eor r13, r1
	or r21, r8
	or r1, r9
	eor r21, r24
	eor r1, r25
	eor r14, r21
	mov r25, r7
	eor r25, r1
	eor r8, r14
	eor r9, r25
	movw r6, r8
	eor r6, r12
	eor r7, r13
	and r12, r6
	and r13, r7
	eor r12, r21
	eor r13, r1
	or r21, r6
	or r1, r7
	eor r21, r8
	eor r1, r9
	/* AddRoundKey: 20 cycles */
	ld r27, -Y
	ld r24, -Y
	eor r24, r14
	eor r25, r5
	ld r14, -Y
	ld r8, -Y
	eor r8, r12
	eor r13, r22
	eor r27, r21
	ld r22, -Y
	eor r1, r22
	eor r14, r6
	ld r5, -Y
	eor r7, r5
	dec r23
	brne .Lrectangle_128_cbc_decrypt_0
	/* Mode: 42 cycles */
	ldd r21, Z+0
	eor r21, r8
	ldd r12, Z+1
	eor r13, r12
	std Z+8, r21
	std Z+9, r13
	ldd r18, Z+2
	eor r18, r14
	ldd r22, Z+3
	eor r22, r7
	std Z+10, r18
	std Z+11, r22
	ldd r12, Z+4
	eor r24, r12
	ldd r4, Z+5
	eor r25, r4
	std Z+12, r24
	std Z+13, r25
	ldd r3, Z+6
	eor r3, r27
	ldd r22, Z+7
	eor r22, r1
	std Z+14, r3
	std Z+15, r22
	sbiw r30, 8
	dec r26
	breq .Lrectangle_128_cbc_decrypt_on1
	rjmp .Lrectangle_128_cbc_decrypt_1
.Lrectangle_128_cbc_decrypt_on1:
	/* Return: 4 cycles */
	ret
.size rectangle_128_cbc_decrypt, . - rectangle_128_cbc_decrypt

.comm rectangle_128_ram, 310, 1
