/*
 * LED-128 for avr: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: laid out by hand, two rows a word, loops unrolled 2 times, 1 shared subroutine. No branch and
 *     no address depends on key or data.
 * Written by: slicesmith cipher led-128 --isa avr --abi bare --max-flash 2374 --max-ram 232 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith linear led-mixcolumns --isa avr --inverse --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith linear led-mixcolumns --isa avr --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox present --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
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
 * led_128_set_key takes no argument and saves no register.
 */
.section .text.led_128_set_key,"ax",%progbits
.balign 2
.global led_128_set_key
.type led_128_set_key, %function
led_128_set_key:
	/* Key schedule: 5 cycles */
	ldi r28, lo8(led_128_ram+152)
	ldi r29, hi8(led_128_ram+152)
	ldi r30, lo8(led_128_ram+136)
	ldi r31, hi8(led_128_ram+136)
	ldi r25, 2
.Lled_128_set_key_0:
	/* Key schedule: 16 cycles */
	ld r16, Z+
	ld r17, Z+
	ld r18, Z+
	ld r19, Z+
	ld r0, Z+
	ld r1, Z+
	ld r12, Z+
	ld r13, Z+
	/* Slicing: 32 cycles */
	call led_128_slice_42n3501_part
	mov r21, r16
	mov r16, r0
	mov r27, r17
	mov r17, r1
	mov r2, r18
	mov r18, r12
	mov r5, r19
	mov r19, r13
	call led_128_slice_42n3501_part
	st Y+, r21
	st Y+, r16
	st Y+, r27
	st Y+, r17
	st Y+, r2
	st Y+, r18
	st Y+, r5
	st Y+, r19
	dec r25
	brne .Lled_128_set_key_0
	/* Return: 4 cycles */
	ret
.size led_128_set_key, . - led_128_set_key

/*
 * led_128_cbc_encrypt takes no argument and saves no register.
 */
.section .text.led_128_cbc_encrypt,"ax",%progbits
.balign 2
.global led_128_cbc_encrypt
.type led_128_cbc_encrypt, %function
led_128_cbc_encrypt:
	/* Mode: 22 cycles */
	ldi r28, lo8(led_128_ram)
	ldi r29, hi8(led_128_ram)
	ld r22, Y+
	ld r15, Y+
	ld r7, Y+
	ld r19, Y+
	ld r10, Y+
	ld r20, Y+
	ld r9, Y+
	ld r31, Y+
	mov r26, r28
	subi r28, 0x80
	mov r1, r28
	mov r28, r26
.Lled_128_cbc_encrypt_3:
	/* Mode: 26 cycles */
	ldd r16, Y+0
	eor r16, r22
	ldd r17, Y+1
	eor r17, r15
	ldd r18, Y+2
	eor r18, r7
	ldd r7, Y+3
	eor r19, r7
	ldd r14, Y+4
	eor r14, r10
	ldd r12, Y+5
	eor r12, r20
	ldd r7, Y+6
	eor r9, r7
	ldd r24, Y+7
	eor r31, r24
	ldi r26, lo8(led_128_ram+152)
	ldi r27, hi8(led_128_ram+152)
	/* Slicing: 29 cycles */
	call led_128_slice_42n3501_part
	mov r5, r16
	mov r16, r14
	mov r21, r17
	mov r7, r19
	mov r17, r12
	mov r19, r31
	mov r10, r18
	mov r18, r9
	call led_128_slice_42n3501_part
	mov r2, r29
	mov r24, r5
	ldi r29, lo8(led_128_constants)
	ldi r31, hi8(led_128_constants)
	mov r30, r29
	subi r29, 0x70
	mov r3, r28
	mov r8, r16
	mov r20, r17
	mov r23, r10
	mov r4, r18
	mov r9, r19
	mov r12, r29
.Lled_128_cbc_encrypt_2:
	/* Slicing: 2 cycles */
	ldi r16, 2
	mov r11, r16
.Lled_128_cbc_encrypt_1:
	/* AddKey: 25 cycles */
	ld r22, X+
	eor r24, r22
	ld r5, X+
	eor r8, r5
	ld r25, X+
	eor r21, r25
	ld r29, X+
	eor r20, r29
	ld r28, X+
	eor r23, r28
	ld r29, X+
	eor r4, r29
	ld r6, X+
	eor r7, r6
	ld r0, X+
	eor r9, r0
	ldi r28, 2
.Lled_128_cbc_encrypt_0:
	/* AddConstants: 18 cycles */
	ldi r29, 0xc0
	eor r20, r29
	eor r7, r29
	lpm r25, Z+
	eor r24, r25
	eor r25, r8
	lpm r5, Z+
	eor r21, r5
	eor r20, r5
	lpm r22, Z+
	eor r23, r22
	eor r22, r4
	/* SubCells: 30 cycles */
	movw r18, r22
	eor r23, r21
	eor r22, r20
	and r19, r23
	and r18, r22
	eor r19, r7
	eor r18, r9
	or r7, r23
	or r9, r22
	eor r21, r7
	eor r20, r9
	movw r4, r18
	eor r19, r24
	eor r18, r25
	eor r23, r19
	eor r22, r18
	eor r21, r19
	eor r20, r18
	or r24, r21
	or r25, r20
	eor r24, r23
	eor r25, r22
	com r21
	com r20
	or r23, r21
	or r22, r20
	eor r23, r5
	eor r4, r22
	eor r21, r24
	eor r20, r25
	/* ShiftRows: 27 cycles */
	clr r15
	swap r18
	mov r22, r19
	mov r14, r18
	lsl r19
	adc r19, r15
	swap r25
	movw r16, r24
	lsl r24
	adc r24, r15
	swap r4
	mov r9, r23
	mov r5, r4
	lsl r23
	adc r23, r15
	swap r20
	movw r6, r20
	lsl r21
	adc r21, r15
	lsl r18
	adc r18, r15
	lsl r25
	adc r25, r15
	lsl r4
	adc r4, r15
	lsl r20
	adc r20, r15
	/* MixColumnsSerial: 75 cycles */
	eor r24, r6
	eor r7, r18
	eor r7, r24
	eor r14, r7
	eor r23, r7
	eor r22, r25
	eor r22, r23
	eor r23, r20
	eor r18, r22
	eor r17, r18
	eor r24, r17
	eor r5, r21
	eor r16, r5
	eor r7, r16
	eor r16, r4
	eor r4, r17
	eor r21, r4
	eor r20, r9
	eor r6, r20
	eor r20, r14
	eor r21, r23
	eor r22, r21
	eor r19, r22
	eor r23, r16
	eor r25, r19
	eor r6, r19
	eor r5, r22
	eor r18, r5
	eor r19, r16
	eor r22, r6
	eor r5, r20
	eor r9, r18
	eor r18, r23
	eor r23, r14
	eor r14, r25
	eor r25, r5
	eor r21, r25
	eor r14, r24
	eor r9, r14
	eor r6, r7
	eor r17, r9
	eor r9, r22
	eor r7, r9
	lsl r23
	eor r22, r23
	andi r22, 0x55
	eor r23, r22
	lsl r9
	eor r18, r9
	andi r18, 0x55
	eor r9, r18
	lsl r6
	eor r20, r6
	andi r20, 0x55
	eor r20, r6
	lsl r14
	eor r21, r14
	andi r21, 0x55
	eor r21, r14
	lsl r25
	eor r24, r25
	andi r24, 0x55
	eor r24, r25
	lsl r7
	eor r19, r7
	andi r19, 0x55
	eor r7, r19
	lsl r4
	eor r16, r4
	andi r16, 0x55
	eor r16, r4
	lsl r5
	eor r17, r5
	andi r17, 0x55
	eor r17, r5
	/* AddConstants: 17 cycles */
	eor r21, r29
	eor r16, r29
	lpm r22, Z+
	eor r23, r22
	eor r22, r9
	lpm r25, Z+
	eor r20, r25
	eor r21, r25
	lpm r25, Z+
	eor r24, r25
	eor r25, r7
	/* SubCells: 30 cycles */
	movw r8, r24
	eor r8, r20
	eor r9, r21
	and r24, r8
	and r25, r9
	eor r24, r16
	eor r25, r17
	or r16, r8
	or r17, r9
	eor r20, r16
	eor r21, r17
	movw r6, r24
	eor r24, r23
	eor r25, r22
	eor r8, r24
	eor r9, r25
	eor r20, r24
	eor r21, r25
	or r23, r20
	or r22, r21
	eor r23, r8
	eor r22, r9
	com r20
	com r21
	or r8, r20
	or r9, r21
	eor r6, r8
	eor r7, r9
	eor r20, r23
	eor r21, r22
	/* ShiftRows: 24 cycles */
	swap r25
	movw r16, r24
	lsl r16
	adc r16, r15
	swap r22
	movw r18, r22
	lsl r23
	adc r23, r15
	swap r7
	movw r8, r6
	lsl r6
	adc r6, r15
	swap r21
	movw r4, r20
	lsl r20
	adc r20, r15
	lsl r17
	adc r17, r15
	lsl r22
	adc r22, r15
	lsl r7
	adc r7, r15
	lsl r21
	adc r21, r15
	/* MixColumnsSerial: 75 cycles */
	eor r23, r5
	eor r4, r17
	eor r4, r23
	eor r25, r4
	eor r6, r4
	eor r24, r22
	eor r24, r6
	eor r6, r21
	eor r17, r24
	eor r18, r17
	eor r23, r18
	eor r9, r20
	eor r19, r9
	eor r4, r19
	eor r19, r7
	eor r7, r18
	eor r20, r7
	eor r21, r8
	eor r5, r21
	eor r21, r25
	eor r20, r6
	eor r24, r20
	eor r16, r24
	eor r6, r19
	eor r22, r16
	eor r5, r16
	eor r9, r24
	eor r17, r9
	eor r16, r19
	eor r24, r5
	eor r9, r21
	eor r8, r17
	eor r17, r6
	eor r6, r25
	eor r25, r22
	eor r22, r9
	eor r20, r22
	eor r25, r23
	eor r8, r25
	eor r5, r4
	eor r18, r8
	eor r8, r24
	eor r4, r8
	lsl r6
	eor r24, r6
	andi r24, 0x55
	eor r24, r6
	lsl r8
	eor r17, r8
	andi r17, 0x55
	eor r8, r17
	lsl r5
	eor r21, r5
	andi r21, 0x55
	eor r21, r5
	lsl r25
	eor r20, r25
	andi r20, 0x55
	eor r20, r25
	lsl r22
	eor r23, r22
	andi r23, 0x55
	eor r23, r22
	lsl r4
	eor r16, r4
	andi r16, 0x55
	eor r4, r16
	lsl r7
	eor r19, r7
	andi r19, 0x55
	eor r7, r19
	lsl r9
	eor r18, r9
	andi r18, 0x55
	eor r9, r18
	dec r28
	breq .Lled_128_cbc_encrypt_on0
	rjmp .Lled_128_cbc_encrypt_0
.Lled_128_cbc_encrypt_on0:
	dec r11
	breq .Lled_128_cbc_encrypt_on1
	rjmp .Lled_128_cbc_encrypt_1
.Lled_128_cbc_encrypt_on1:
	/* MixColumnsSerial: 2 cycles */
	sbiw r26, 16
	cpse r30, r12
	rjmp .Lled_128_cbc_encrypt_2
	/* AddKey: 24 cycles */
	ld r17, X+
	eor r17, r24
	ld r29, X+
	eor r29, r8
	ld r30, X+
	eor r21, r30
	ld r24, X+
	eor r24, r20
	ld r31, X+
	eor r23, r31
	ld r28, X+
	eor r28, r4
	ld r13, X+
	eor r7, r13
	ld r25, X+
	eor r9, r25
	/* Slicing: 90 cycles */
	mov r20, r17
	mov r22, r23
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r20, r17
	lsr r22
	eor r22, r7
	andi r22, 0x55
	eor r7, r22
	lsl r22
	eor r22, r23
	movw r30, r20
	lsr r30
	lsr r30
	eor r30, r22
	andi r30, 0x33
	eor r22, r30
	lsl r30
	lsl r30
	eor r30, r20
	lsr r31
	lsr r31
	eor r31, r7
	andi r31, 0x33
	eor r7, r31
	lsl r31
	lsl r31
	eor r31, r21
	mov r15, r30
	mov r19, r31
	swap r30
	eor r30, r22
	andi r30, 0xf
	eor r22, r30
	swap r30
	eor r15, r30
	swap r31
	eor r31, r7
	andi r31, 0xf
	eor r7, r31
	swap r31
	eor r19, r31
	movw r20, r28
	lsr r21
	eor r21, r24
	andi r21, 0x55
	eor r24, r21
	lsl r21
	eor r21, r29
	lsr r20
	eor r20, r9
	andi r20, 0x55
	eor r9, r20
	movw r10, r20
	lsl r10
	eor r10, r28
	mov r5, r24
	lsr r21
	lsr r21
	eor r21, r10
	andi r21, 0x33
	eor r10, r21
	lsl r21
	lsl r21
	eor r21, r11
	lsr r24
	lsr r24
	eor r24, r9
	andi r24, 0x33
	eor r9, r24
	lsl r24
	lsl r24
	eor r24, r5
	mov r20, r21
	mov r31, r24
	swap r21
	eor r21, r10
	andi r21, 0xf
	eor r10, r21
	swap r21
	eor r20, r21
	swap r24
	eor r24, r9
	andi r24, 0xf
	eor r9, r24
	swap r24
	eor r31, r24
	/* Mode: 18 cycles */
	mov r28, r3
	mov r29, r2
	st Y+, r22
	st Y+, r15
	st Y+, r7
	st Y+, r19
	st Y+, r10
	st Y+, r20
	st Y+, r9
	st Y+, r31
	cpse r28, r1
	rjmp .Lled_128_cbc_encrypt_3
	/* Return: 4 cycles */
	ret
.size led_128_cbc_encrypt, . - led_128_cbc_encrypt

/*
 * led_128_cbc_decrypt takes no argument and saves no register.
 */
.section .text.led_128_cbc_decrypt,"ax",%progbits
.balign 2
.global led_128_cbc_decrypt
.type led_128_cbc_decrypt, %function
led_128_cbc_decrypt:
	/* Mode: 5 cycles */
	ldi r23, lo8(led_128_ram+120)
	ldi r29, hi8(led_128_ram+120)
	mov r28, r23
	subi r23, 0x80
	mov r15, r23
.Lled_128_cbc_decrypt_3:
	/* Mode: 4 cycles */
	ldi r26, lo8(led_128_ram+152)
	ldi r27, hi8(led_128_ram+152)
	ldd r4, Y+15
	/* Slicing: 40 cycles */
	ldd r21, Y+14
	ldd r3, Y+13
	ldd r2, Y+12
	ldd r19, Y+11
	ldd r18, Y+10
	ldd r17, Y+9
	ldd r16, Y+8
	call led_128_slice_42n3501_part
	mov r8, r16
	mov r25, r17
	mov r23, r19
	mov r19, r4
	mov r4, r18
	mov r18, r21
	mov r21, r23
	movw r16, r2
	movw r2, r28
	call led_128_slice_42n3501_part
	mov r20, r19
	ldi r28, lo8(led_128_inverse_constants)
	ldi r31, hi8(led_128_inverse_constants)
	mov r30, r28
	subi r28, 0x70
	mov r14, r16
	mov r16, r8
	mov r6, r17
	mov r9, r28
.Lled_128_cbc_decrypt_2:
	/* Slicing: 1 cycle */
	ldi r17, 2
.Lled_128_cbc_decrypt_1:
	mov r23, r30
	/* AddKey: 26 cycles */
	ld r11, X+
	eor r16, r11
	ld r11, X+
	eor r14, r11
	ld r29, X+
	eor r25, r29
	ld r0, X+
	eor r6, r0
	ld r5, X+
	eor r4, r5
	ld r29, X+
	eor r18, r29
	ld r1, X+
	eor r21, r1
	ld r24, X+
	eor r20, r24
	mov r30, r23
	subi r23, 0xf4
	/* AddConstants: 1 cycle */
	ldi r22, 0xc0
.Lled_128_cbc_decrypt_0:
	mov r24, r16
	/* MixColumnsSerial: 60 cycles */
	movw r28, r24
	lsr r24
	lsr r25
	mov r5, r4
	mov r19, r21
	lsr r5
	lsr r19
	mov r16, r14
	mov r1, r6
	lsr r14
	lsr r6
	mov r0, r18
	mov r7, r20
	lsr r18
	lsr r20
	eor r25, r18
	eor r14, r28
	eor r1, r25
	eor r25, r14
	eor r7, r14
	eor r14, r5
	eor r5, r29
	eor r29, r20
	eor r20, r4
	eor r6, r5
	eor r18, r5
	eor r20, r6
	eor r6, r16
	eor r28, r20
	eor r18, r28
	eor r24, r6
	eor r6, r18
	eor r18, r14
	eor r14, r24
	eor r20, r14
	eor r16, r21
	eor r1, r4
	eor r0, r21
	eor r5, r0
	eor r0, r25
	eor r4, r7
	eor r16, r1
	eor r25, r29
	eor r1, r14
	eor r7, r19
	eor r19, r16
	eor r16, r5
	eor r5, r29
	eor r29, r19
	eor r19, r14
	eor r29, r6
	eor r29, r24
	eor r24, r4
	eor r6, r7
	eor r21, r7
	eor r28, r0
	eor r4, r28
	eor r18, r21
	eor r21, r25
	eor r25, r19
	/* ShiftRows: 49 cycles */
	movw r10, r0
	lsr r10
	ror r0
	eor r16, r0
	andi r16, 0x55
	eor r16, r0
	lsr r11
	ror r1
	eor r18, r1
	andi r18, 0x55
	eor r1, r18
	swap r1
	movw r10, r4
	lsr r10
	ror r4
	eor r21, r4
	andi r21, 0x55
	eor r4, r21
	lsr r11
	ror r5
	eor r24, r5
	andi r24, 0x55
	eor r5, r24
	swap r5
	movw r10, r6
	lsr r10
	ror r6
	eor r20, r6
	andi r20, 0x55
	eor r6, r20
	lsr r11
	ror r7
	eor r19, r7
	andi r19, 0x55
	eor r7, r19
	swap r7
	mov r10, r25
	mov r0, r14
	lsr r25
	ror r10
	eor r29, r10
	andi r29, 0x55
	eor r29, r10
	lsr r14
	ror r0
	eor r28, r0
	andi r28, 0x55
	eor r28, r0
	swap r28
	/* SubCells: 31 cycles */
	movw r10, r4
	eor r4, r29
	eor r5, r28
	com r29
	com r28
	movw r24, r28
	or r25, r4
	or r24, r5
	eor r25, r6
	eor r24, r7
	eor r29, r16
	eor r28, r1
	eor r16, r25
	eor r1, r24
	and r4, r16
	and r5, r1
	eor r4, r29
	eor r5, r28
	eor r10, r29
	eor r28, r11
	movw r20, r24
	or r25, r4
	or r24, r5
	eor r25, r10
	eor r24, r28
	and r10, r4
	and r28, r5
	eor r4, r25
	eor r5, r24
	eor r21, r10
	eor r20, r28
	/* AddConstants: 17 cycles */
	eor r24, r22
	eor r21, r22
	lpm r14, Z+
	eor r16, r14
	eor r14, r1
	lpm r6, Z+
	eor r25, r6
	eor r6, r24
	lpm r18, Z+
	eor r4, r18
	eor r18, r5
	cpse r30, r23
	rjmp .Lled_128_cbc_decrypt_0
	dec r17
	breq .Lled_128_cbc_decrypt_on1
	rjmp .Lled_128_cbc_decrypt_1
.Lled_128_cbc_decrypt_on1:
	/* AddConstants: 2 cycles */
	sbiw r26, 16
	cpse r30, r9
	rjmp .Lled_128_cbc_decrypt_2
	/* AddKey: 24 cycles */
	ld r1, X+
	eor r16, r1
	ld r28, X+
	eor r28, r14
	ld r5, X+
	eor r5, r25
	ld r1, X+
	eor r1, r6
	ld r17, X+
	eor r17, r4
	ld r19, X+
	eor r19, r18
	ld r8, X+
	eor r21, r8
	ld r4, X+
	eor r4, r20
	/* Slicing: 89 cycles */
	movw r24, r16
	lsr r24
	eor r24, r5
	andi r24, 0x55
	eor r5, r24
	lsl r24
	eor r16, r24
	lsr r25
	eor r25, r21
	andi r25, 0x55
	eor r21, r25
	lsl r25
	eor r17, r25
	mov r25, r16
	mov r20, r5
	lsr r25
	lsr r25
	eor r25, r17
	andi r25, 0x33
	eor r17, r25
	lsl r25
	lsl r25
	eor r25, r16
	lsr r20
	lsr r20
	eor r20, r21
	andi r20, 0x33
	eor r21, r20
	lsl r20
	lsl r20
	eor r20, r5
	mov r6, r25
	mov r0, r28
	swap r25
	eor r25, r17
	andi r25, 0xf
	eor r17, r25
	swap r25
	eor r6, r25
	mov r11, r20
	mov r13, r19
	swap r20
	eor r20, r21
	andi r20, 0xf
	eor r21, r20
	swap r20
	eor r20, r11
	lsr r28
	eor r28, r1
	andi r28, 0x55
	eor r1, r28
	lsl r28
	eor r0, r28
	lsr r19
	eor r19, r4
	andi r19, 0x55
	eor r4, r19
	lsl r19
	eor r13, r19
	movw r26, r0
	lsr r26
	lsr r26
	eor r26, r13
	andi r26, 0x33
	eor r13, r26
	lsl r26
	lsl r26
	eor r26, r0
	lsr r27
	lsr r27
	eor r27, r4
	andi r27, 0x33
	eor r4, r27
	lsl r27
	lsl r27
	eor r27, r1
	movw r30, r26
	swap r26
	eor r26, r13
	andi r26, 0xf
	eor r13, r26
	swap r26
	eor r30, r26
	swap r27
	eor r27, r4
	andi r27, 0xf
	eor r4, r27
	swap r27
	eor r31, r27
	/* Mode: 43 cycles */
	movw r28, r2
	ldd r8, Y+0
	eor r17, r8
	std Y+8, r17
	ldd r16, Y+1
	eor r6, r16
	std Y+9, r6
	ldd r26, Y+2
	eor r26, r21
	std Y+10, r26
	ldd r11, Y+3
	eor r11, r20
	std Y+11, r11
	ldd r20, Y+4
	eor r13, r20
	std Y+12, r13
	ldd r22, Y+5
	eor r22, r30
	std Y+13, r22
	ldd r16, Y+6
	eor r4, r16
	std Y+14, r4
	ldd r6, Y+7
	eor r31, r6
	std Y+15, r31
	sbiw r28, 8
	cpse r28, r15
	rjmp .Lled_128_cbc_decrypt_3
	/* Return: 4 cycles */
	ret
.size led_128_cbc_decrypt, . - led_128_cbc_decrypt

/*
 * A subroutine.
 * Takes r16, r17, r18, r19.
 * Gives r16, r17, r18, r19.
 */
.section .text.led_128_slice_42n3501_part,"ax",%progbits
.balign 2
.type led_128_slice_42n3501_part, %function
led_128_slice_42n3501_part:
	/* Slicing: 47 cycles */
	mov r24, r16
	mov r22, r17
	mov r23, r19
	swap r17
	eor r17, r24
	andi r17, 0xf
	eor r24, r17
	swap r17
	eor r22, r17
	swap r19
	eor r19, r18
	andi r19, 0xf
	eor r18, r19
	swap r19
	eor r23, r19
	movw r16, r22
	lsr r22
	lsr r22
	eor r22, r24
	andi r22, 0x33
	eor r24, r22
	lsl r22
	lsl r22
	eor r22, r16
	lsr r23
	lsr r23
	eor r23, r18
	andi r23, 0x33
	mov r19, r18
	eor r19, r23
	lsl r23
	lsl r23
	eor r17, r23
	mov r16, r22
	mov r18, r24
	lsr r22
	eor r22, r17
	andi r22, 0x55
	eor r17, r22
	lsl r22
	eor r16, r22
	lsr r24
	eor r24, r19
	andi r24, 0x55
	eor r19, r24
	lsl r24
	eor r18, r24
	/* Return: 4 cycles */
	ret
.size led_128_slice_42n3501_part, . - led_128_slice_42n3501_part

.section .progmem.gcc_data.led_128_constants,"a",%progbits
.balign 2
.type led_128_constants, %object
led_128_constants:
	.byte 0xa0, 0x00, 0x00, 0xa0, 0x20, 0x00, 0xa0, 0x20, 0x20, 0xb0, 0x20, 0x20, 0xb0, 0x30, 0x20, 0x90
	.byte 0x30, 0x30, 0xb0, 0x10, 0x30, 0xb0, 0x30, 0x10, 0xa0, 0x30, 0x30, 0xb0, 0x20, 0x30, 0x90, 0x30
	.byte 0x20, 0x90, 0x10, 0x30, 0xb0, 0x10, 0x10, 0xa0, 0x30, 0x10, 0xa0, 0x20, 0x30, 0x90, 0x20, 0x20
	.byte 0xb0, 0x10, 0x20, 0x90, 0x30, 0x10, 0xa0, 0x10, 0x30, 0xb0, 0x20, 0x10, 0x80, 0x30, 0x20, 0x90
	.byte 0x00, 0x30, 0x90, 0x10, 0x00, 0x80, 0x10, 0x10, 0xa0, 0x00, 0x10, 0x80, 0x20, 0x00, 0xa0, 0x00
	.byte 0x20, 0xb0, 0x20, 0x00, 0xa0, 0x30, 0x20, 0x90, 0x20, 0x30, 0x90, 0x10, 0x20, 0x90, 0x10, 0x10
	.byte 0xa0, 0x10, 0x10, 0xa0, 0x20, 0x10, 0x80, 0x20, 0x20, 0xb0, 0x00, 0x20, 0xb0, 0x30, 0x00, 0x80
	.byte 0x30, 0x30, 0xb0, 0x00, 0x30, 0x90, 0x30, 0x00, 0x80, 0x10, 0x30, 0xb0, 0x00, 0x10, 0x80, 0x30
	.byte 0x00, 0x80, 0x00, 0x30, 0x90, 0x00, 0x00, 0xa0, 0x10, 0x00, 0x80, 0x20, 0x10, 0x80, 0x00, 0x20
.size led_128_constants, . - led_128_constants
.section .debug_led_128_constants_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_128_constants+143
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.led_128_inverse_constants,"a",%progbits
.balign 2
.type led_128_inverse_constants, %object
led_128_inverse_constants:
	.byte 0x80, 0x00, 0x20, 0x80, 0x20, 0x10, 0xa0, 0x10, 0x00, 0x90, 0x00, 0x00, 0x80, 0x00, 0x30, 0x80
	.byte 0x30, 0x00, 0xb0, 0x00, 0x10, 0x80, 0x10, 0x30, 0x90, 0x30, 0x00, 0xb0, 0x00, 0x30, 0x80, 0x30
	.byte 0x30, 0xb0, 0x30, 0x00, 0xb0, 0x00, 0x20, 0x80, 0x20, 0x20, 0xa0, 0x20, 0x10, 0xa0, 0x10, 0x10
	.byte 0x90, 0x10, 0x10, 0x90, 0x10, 0x20, 0x90, 0x20, 0x30, 0xa0, 0x30, 0x20, 0xb0, 0x20, 0x00, 0xa0
	.byte 0x00, 0x20, 0x80, 0x20, 0x00, 0xa0, 0x00, 0x10, 0x80, 0x10, 0x10, 0x90, 0x10, 0x00, 0x90, 0x00
	.byte 0x30, 0x80, 0x30, 0x20, 0xb0, 0x20, 0x10, 0xa0, 0x10, 0x30, 0x90, 0x30, 0x10, 0xb0, 0x10, 0x20
	.byte 0x90, 0x20, 0x20, 0xa0, 0x20, 0x30, 0xa0, 0x30, 0x10, 0xb0, 0x10, 0x10, 0x90, 0x10, 0x30, 0x90
	.byte 0x30, 0x20, 0xb0, 0x20, 0x30, 0xa0, 0x30, 0x30, 0xb0, 0x30, 0x10, 0xb0, 0x10, 0x30, 0x90, 0x30
	.byte 0x30, 0xb0, 0x30, 0x20, 0xb0, 0x20, 0x20, 0xa0, 0x20, 0x20, 0xa0, 0x20, 0x00, 0xa0, 0x00, 0x00
.size led_128_inverse_constants, . - led_128_inverse_constants
.section .debug_led_128_inverse_constants_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_128_inverse_constants+143
.reloc ., R_AVR_8, 255
.byte 0

.comm led_128_ram, 168, 1

.section .note.GNU-stack,"",%progbits
