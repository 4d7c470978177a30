/*
 * LED-128 for avr: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: two rows a word, loops unrolled 2 times, 2 shared subroutines. No branch and no address depends
 *     on key or data.
 * Written by: slicesmith cipher led-128 --isa avr --abi bare --max-flash 2374 --max-ram 232 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith sbox present --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith linear led-mixcolumns --isa avr --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith linear led-mixcolumns --isa avr --inverse --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith rotate --isa avr --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox present --inverse --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 */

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
	ldi r24, lo8(led_128_ram+136)
	ldi r27, hi8(led_128_ram+136)
	ldi r31, 2
.Lled_128_set_key_0:
	/* Key schedule: 17 cycles */
	mov r26, r24
	ld r16, X+
	ld r17, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	/* Slicing: 21 cycles */
	mov r24, r26
	call led_128_slice_42n3501
	st Y+, r16
	st Y+, r17
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r22
	st Y+, r23
	dec r31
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
	/* Mode: 20 cycles */
	ldi r30, lo8(led_128_ram)
	ldi r31, hi8(led_128_ram)
	ldi r24, 0x10
	ld r0, Z+
	ld r6, Z+
	ld r26, Z+
	ld r2, Z+
	ld r16, Z+
	ld r17, Z+
	ld r18, Z+
	ld r19, Z+
	mov r3, r24
.Lled_128_cbc_encrypt_3:
	movw r20, r16
	movw r22, r18
	/* Mode: 26 cycles */
	ldd r16, Z+0
	eor r16, r0
	ldd r17, Z+1
	eor r17, r6
	ldd r18, Z+2
	eor r18, r26
	ldd r19, Z+3
	eor r19, r2
	ldd r14, Z+4
	eor r20, r14
	ldd r6, Z+5
	eor r21, r6
	ldd r2, Z+6
	eor r22, r2
	ldd r27, Z+7
	eor r23, r27
	ldi r28, lo8(led_128_ram+152)
	ldi r29, hi8(led_128_ram+152)
	/* Slicing: 14 cycles */
	movw r14, r30
	call led_128_slice_42n3501
	ldi r30, lo8(led_128_constants)
	ldi r31, hi8(led_128_constants)
	ldi r26, 6
	mov r24, r16
	mov r25, r19
	mov r19, r22
	mov r10, r26
	mov r26, r17
	mov r17, r18
.Lled_128_cbc_encrypt_2:
	/* Slicing: 1 cycle */
	ldi r22, 2
.Lled_128_cbc_encrypt_1:
	/* AddKey: 25 cycles */
	ld r2, Y+
	eor r24, r2
	ld r1, Y+
	eor r26, r1
	ld r4, Y+
	eor r17, r4
	ld r12, Y+
	eor r25, r12
	ld r6, Y+
	eor r20, r6
	ld r2, Y+
	eor r21, r2
	ld r4, Y+
	eor r19, r4
	ld r8, Y+
	eor r23, r8
	ldi r16, 2
.Lled_128_cbc_encrypt_0:
	/* AddConstants: 18 cycles */
	ldi r18, 0xc0
	eor r25, r18
	eor r19, r18
	lpm r0, Z+
	eor r24, r0
	eor r26, r0
	lpm r11, Z+
	eor r17, r11
	eor r11, r25
	lpm r0, Z+
	eor r20, r0
	eor r21, r0
	/* SubCells: 31 cycles */
	movw r0, r20
	eor r0, r17
	eor r1, r11
	and r20, r0
	and r21, r1
	eor r20, r19
	eor r21, r23
	or r19, r0
	or r23, r1
	eor r17, r19
	eor r11, r23
	mov r19, r20
	mov r7, r21
	eor r19, r24
	eor r7, r26
	eor r0, r19
	eor r1, r7
	eor r17, r19
	eor r11, r7
	or r24, r17
	or r26, r11
	eor r24, r0
	eor r26, r1
	com r17
	com r11
	or r0, r17
	or r1, r11
	eor r0, r20
	eor r1, r21
	eor r17, r24
	eor r11, r26
	/* ShiftRows: 29 cycles */
	clr r5
	mov r20, r19
	lsl r20
	adc r20, r5
	mov r21, r24
	lsl r21
	adc r21, r5
	mov r6, r0
	lsl r6
	adc r6, r5
	mov r27, r17
	lsl r27
	adc r27, r5
	swap r7
	swap r26
	swap r1
	swap r11
	mov r23, r7
	lsl r23
	adc r23, r5
	mov r8, r26
	lsl r8
	adc r8, r5
	mov r9, r1
	lsl r9
	adc r9, r5
	mov r25, r11
	lsl r25
	adc r25, r5
	/* MixColumnsSerial: 75 cycles */
	eor r21, r11
	eor r17, r23
	eor r17, r21
	eor r7, r17
	eor r6, r17
	eor r19, r8
	eor r19, r6
	eor r6, r25
	eor r23, r19
	eor r26, r23
	eor r21, r26
	eor r1, r27
	eor r24, r1
	eor r17, r24
	eor r24, r9
	eor r9, r26
	eor r27, r9
	eor r25, r0
	eor r11, r25
	eor r25, r7
	eor r27, r6
	eor r19, r27
	eor r20, r19
	eor r6, r24
	eor r8, r20
	eor r11, r20
	eor r1, r19
	eor r23, r1
	eor r20, r24
	eor r19, r11
	eor r1, r25
	eor r0, r23
	eor r23, r6
	eor r6, r7
	eor r7, r8
	eor r8, r1
	eor r27, r8
	eor r7, r21
	eor r0, r7
	eor r11, r17
	eor r26, r0
	eor r0, r19
	eor r17, r0
	lsl r6
	eor r19, r6
	andi r19, 0x55
	eor r19, r6
	lsl r0
	eor r23, r0
	andi r23, 0x55
	eor r23, r0
	lsl r11
	eor r25, r11
	andi r25, 0x55
	eor r11, r25
	lsl r7
	eor r27, r7
	andi r27, 0x55
	eor r27, r7
	lsl r8
	eor r21, r8
	andi r21, 0x55
	eor r8, r21
	lsl r17
	eor r20, r17
	andi r20, 0x55
	eor r20, r17
	lsl r9
	eor r24, r9
	andi r24, 0x55
	eor r24, r9
	lsl r1
	eor r26, r1
	andi r26, 0x55
	eor r1, r26
	/* AddConstants: 17 cycles */
	eor r27, r18
	eor r18, r24
	lpm r13, Z+
	eor r19, r13
	eor r23, r13
	lpm r26, Z+
	eor r11, r26
	eor r26, r27
	lpm r9, Z+
	eor r8, r9
	eor r9, r20
	/* SubCells: 30 cycles */
	movw r20, r8
	eor r20, r11
	eor r21, r26
	and r8, r20
	and r9, r21
	eor r8, r18
	eor r9, r1
	or r18, r20
	or r1, r21
	eor r18, r11
	eor r1, r26
	movw r24, r8
	eor r24, r19
	eor r25, r23
	eor r20, r24
	eor r21, r25
	eor r18, r24
	eor r1, r25
	or r19, r18
	or r23, r1
	eor r19, r20
	eor r23, r21
	com r18
	com r1
	or r20, r18
	or r21, r1
	eor r8, r20
	eor r9, r21
	eor r18, r19
	eor r1, r23
	/* ShiftRows: 28 cycles */
	mov r21, r24
	lsl r21
	adc r21, r5
	mov r20, r19
	lsl r20
	adc r20, r5
	mov r12, r8
	lsl r12
	adc r12, r5
	mov r27, r18
	lsl r27
	adc r27, r5
	swap r25
	swap r23
	swap r9
	swap r1
	mov r26, r25
	lsl r26
	adc r26, r5
	mov r6, r23
	lsl r6
	adc r6, r5
	mov r4, r9
	lsl r4
	adc r4, r5
	mov r17, r1
	lsl r17
	adc r17, r5
	/* MixColumnsSerial: 75 cycles */
	eor r20, r1
	eor r18, r26
	eor r18, r20
	eor r25, r18
	eor r12, r18
	eor r24, r6
	eor r24, r12
	eor r12, r17
	eor r26, r24
	eor r23, r26
	eor r20, r23
	eor r9, r27
	eor r19, r9
	eor r18, r19
	eor r19, r4
	eor r4, r23
	eor r27, r4
	eor r17, r8
	eor r1, r17
	eor r17, r25
	eor r27, r12
	eor r24, r27
	eor r21, r24
	eor r12, r19
	eor r6, r21
	eor r1, r21
	eor r9, r24
	eor r26, r9
	eor r21, r19
	eor r24, r1
	eor r9, r17
	eor r8, r26
	eor r26, r12
	eor r12, r25
	eor r25, r6
	eor r6, r9
	eor r27, r6
	eor r25, r20
	eor r8, r25
	eor r1, r18
	eor r23, r8
	eor r8, r24
	eor r18, r8
	lsl r12
	eor r24, r12
	andi r24, 0x55
	eor r24, r12
	lsl r8
	eor r26, r8
	andi r26, 0x55
	eor r26, r8
	lsl r1
	eor r17, r1
	andi r17, 0x55
	eor r17, r1
	lsl r25
	eor r27, r25
	andi r27, 0x55
	eor r25, r27
	lsl r6
	eor r20, r6
	andi r20, 0x55
	eor r20, r6
	lsl r18
	eor r21, r18
	andi r21, 0x55
	eor r21, r18
	lsl r4
	eor r19, r4
	andi r19, 0x55
	eor r19, r4
	lsl r9
	eor r23, r9
	andi r23, 0x55
	eor r23, r9
	dec r16
	breq .Lled_128_cbc_encrypt_on0
	rjmp .Lled_128_cbc_encrypt_0
.Lled_128_cbc_encrypt_on0:
	dec r22
	breq .Lled_128_cbc_encrypt_on1
	rjmp .Lled_128_cbc_encrypt_1
.Lled_128_cbc_encrypt_on1:
	/* MixColumnsSerial: 2 cycles */
	sbiw r28, 16
	dec r10
	breq .Lled_128_cbc_encrypt_on2
	rjmp .Lled_128_cbc_encrypt_2
.Lled_128_cbc_encrypt_on2:
	/* MixColumnsSerial: 1 cycle */
	movw r30, r14
	/* AddKey: 24 cycles */
	ld r16, Y+
	eor r16, r24
	ld r5, Y+
	eor r5, r26
	ld r15, Y+
	eor r17, r15
	ld r14, Y+
	eor r25, r14
	ld r18, Y+
	eor r18, r20
	ld r22, Y+
	eor r22, r21
	ld r15, Y+
	eor r19, r15
	ld r2, Y+
	eor r23, r2
	/* Slicing: 15 cycles */
	call led_128_unslice_42n3501_part
	mov r6, r17
	mov r17, r25
	mov r26, r18
	mov r2, r19
	movw r18, r22
	mov r0, r16
	mov r16, r5
	call led_128_unslice_42n3501_part
	/* Mode: 16 cycles */
	st Z+, r0
	st Z+, r6
	st Z+, r26
	st Z+, r2
	st Z+, r16
	st Z+, r17
	st Z+, r18
	st Z+, r19
	dec r3
	breq .Lled_128_cbc_encrypt_on3
	rjmp .Lled_128_cbc_encrypt_3
.Lled_128_cbc_encrypt_on3:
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
	/* Mode: 4 cycles */
	ldi r28, lo8(led_128_ram+120)
	ldi r29, hi8(led_128_ram+120)
	ldi r23, 0x10
	mov r6, r23
.Lled_128_cbc_decrypt_3:
	/* Mode: 4 cycles */
	ldi r24, lo8(led_128_ram+152)
	ldi r27, hi8(led_128_ram+152)
	ldd r23, Y+15
	/* Slicing: 28 cycles */
	ldd r22, Y+14
	ldd r21, Y+13
	ldd r20, Y+12
	ldd r19, Y+11
	ldd r18, Y+10
	ldd r17, Y+9
	ldd r16, Y+8
	movw r2, r28
	call led_128_slice_42n3501
	mov r26, r24
	ldi r30, lo8(led_128_inverse_constants)
	ldi r31, hi8(led_128_inverse_constants)
	ldi r28, 6
	mov r13, r19
	mov r19, r16
	mov r10, r21
	mov r11, r23
	mov r12, r28
.Lled_128_cbc_decrypt_2:
	/* Slicing: 1 cycle */
	ldi r16, 2
.Lled_128_cbc_decrypt_1:
	/* AddKey: 25 cycles */
	ld r14, X+
	eor r19, r14
	ld r9, X+
	eor r17, r9
	ld r8, X+
	eor r18, r8
	ld r23, X+
	eor r13, r23
	ld r28, X+
	eor r20, r28
	ld r8, X+
	eor r10, r8
	ld r1, X+
	eor r22, r1
	ld r5, X+
	eor r11, r5
	ldi r29, 2
.Lled_128_cbc_decrypt_0:
	/* MixColumnsSerial: 60 cycles */
	mov r23, r19
	mov r5, r18
	lsr r23
	lsr r5
	mov r7, r20
	mov r21, r22
	lsr r7
	lsr r21
	mov r4, r17
	mov r0, r13
	lsr r4
	lsr r0
	movw r24, r10
	lsr r24
	lsr r25
	eor r5, r24
	eor r4, r19
	eor r13, r5
	eor r5, r4
	eor r11, r4
	eor r4, r7
	eor r7, r18
	eor r18, r25
	eor r25, r20
	eor r0, r7
	eor r24, r7
	eor r25, r0
	eor r0, r17
	eor r19, r25
	eor r24, r19
	eor r23, r0
	eor r0, r24
	eor r24, r4
	eor r4, r23
	eor r25, r4
	eor r17, r22
	eor r13, r20
	eor r10, r22
	eor r7, r10
	eor r10, r5
	eor r20, r11
	eor r17, r13
	eor r5, r18
	eor r13, r4
	eor r11, r21
	eor r21, r17
	eor r17, r7
	eor r7, r18
	eor r18, r21
	eor r21, r4
	eor r18, r0
	eor r18, r23
	eor r23, r20
	eor r0, r11
	eor r22, r11
	eor r19, r10
	eor r20, r19
	eor r24, r22
	eor r22, r5
	eor r5, r21
	/* ShiftRows: 52 cycles */
	mov r8, r10
	lsr r8
	ror r10
	eor r17, r10
	andi r17, 0x55
	eor r17, r10
	mov r1, r13
	lsr r1
	ror r13
	eor r24, r13
	andi r24, 0x55
	eor r13, r24
	swap r13
	mov r10, r20
	lsr r10
	ror r20
	eor r22, r20
	andi r22, 0x55
	eor r22, r20
	mov r10, r7
	lsr r10
	ror r7
	eor r23, r7
	andi r23, 0x55
	eor r23, r7
	swap r23
	mov r1, r0
	lsr r1
	ror r0
	eor r25, r0
	andi r25, 0x55
	eor r25, r0
	mov r9, r11
	lsr r9
	ror r11
	eor r21, r11
	andi r21, 0x55
	eor r21, r11
	swap r21
	mov r28, r5
	lsr r28
	ror r5
	eor r18, r5
	andi r18, 0x55
	eor r18, r5
	mov r8, r4
	lsr r8
	ror r4
	eor r19, r4
	andi r19, 0x55
	eor r19, r4
	swap r19
	/* SubCells: 31 cycles */
	movw r8, r22
	eor r8, r18
	eor r9, r19
	com r18
	com r19
	movw r4, r18
	or r4, r8
	or r5, r9
	eor r4, r25
	eor r5, r21
	eor r18, r17
	eor r19, r13
	eor r17, r4
	eor r13, r5
	and r8, r17
	and r9, r13
	eor r8, r18
	eor r9, r19
	eor r18, r22
	eor r23, r19
	movw r20, r4
	or r20, r8
	or r21, r9
	eor r20, r18
	eor r21, r23
	and r18, r8
	and r23, r9
	eor r8, r20
	eor r9, r21
	eor r18, r4
	eor r5, r23
	/* AddConstants: 18 cycles */
	ldi r22, 0xc0
	eor r21, r22
	eor r18, r22
	lpm r19, Z+
	eor r17, r19
	eor r19, r13
	lpm r28, Z+
	eor r20, r28
	eor r21, r28
	lpm r4, Z+
	eor r8, r4
	eor r4, r9
	/* MixColumnsSerial: 60 cycles */
	mov r28, r17
	mov r10, r20
	lsr r28
	lsr r10
	mov r9, r8
	mov r23, r18
	lsr r9
	lsr r23
	mov r11, r19
	mov r14, r21
	lsr r11
	lsr r14
	movw r24, r4
	lsr r24
	lsr r25
	eor r10, r24
	eor r11, r17
	eor r21, r10
	eor r10, r11
	eor r5, r11
	eor r11, r9
	eor r9, r20
	eor r20, r25
	eor r25, r8
	eor r14, r9
	eor r24, r9
	eor r25, r14
	eor r14, r19
	eor r17, r25
	eor r24, r17
	eor r28, r14
	eor r14, r24
	eor r24, r11
	eor r11, r28
	eor r25, r11
	eor r19, r18
	eor r21, r8
	eor r4, r18
	eor r9, r4
	eor r4, r10
	eor r8, r5
	eor r19, r21
	eor r10, r20
	eor r21, r11
	eor r5, r23
	eor r23, r19
	eor r19, r9
	eor r9, r20
	eor r20, r23
	eor r23, r11
	eor r20, r14
	eor r20, r28
	eor r28, r8
	eor r14, r5
	eor r18, r5
	eor r17, r4
	eor r8, r17
	eor r24, r18
	eor r18, r10
	eor r10, r23
	/* ShiftRows: 52 cycles */
	mov r1, r4
	lsr r1
	ror r4
	eor r19, r4
	andi r19, 0x55
	eor r19, r4
	mov r7, r21
	lsr r7
	ror r21
	eor r24, r21
	andi r24, 0x55
	eor r24, r21
	swap r24
	mov r15, r8
	lsr r15
	ror r8
	eor r18, r8
	andi r18, 0x55
	eor r8, r18
	mov r21, r9
	lsr r21
	ror r9
	eor r28, r9
	andi r28, 0x55
	eor r9, r28
	swap r9
	mov r13, r14
	lsr r13
	ror r14
	eor r25, r14
	andi r25, 0x55
	eor r25, r14
	mov r18, r5
	lsr r18
	ror r5
	eor r23, r5
	andi r23, 0x55
	eor r23, r5
	swap r23
	mov r18, r10
	lsr r18
	ror r10
	eor r20, r10
	andi r20, 0x55
	eor r10, r20
	mov r20, r11
	lsr r20
	ror r11
	eor r17, r11
	andi r17, 0x55
	eor r11, r17
	swap r11
	/* SubCells: 32 cycles */
	movw r20, r8
	eor r20, r10
	eor r21, r11
	com r10
	com r11
	movw r4, r10
	or r4, r20
	or r5, r21
	eor r25, r4
	eor r5, r23
	eor r10, r19
	eor r11, r24
	eor r19, r25
	eor r24, r5
	and r20, r19
	and r21, r24
	eor r20, r10
	eor r21, r11
	eor r8, r10
	eor r11, r9
	mov r18, r25
	mov r10, r5
	or r18, r20
	or r10, r21
	eor r18, r8
	eor r10, r11
	and r8, r20
	and r11, r21
	eor r20, r18
	eor r21, r10
	eor r8, r25
	eor r11, r5
	/* AddConstants: 17 cycles */
	eor r10, r22
	eor r22, r8
	lpm r17, Z+
	eor r19, r17
	eor r17, r24
	lpm r13, Z+
	eor r18, r13
	eor r13, r10
	lpm r10, Z+
	eor r20, r10
	eor r10, r21
	dec r29
	breq .Lled_128_cbc_decrypt_on0
	rjmp .Lled_128_cbc_decrypt_0
.Lled_128_cbc_decrypt_on0:
	dec r16
	breq .Lled_128_cbc_decrypt_on1
	rjmp .Lled_128_cbc_decrypt_1
.Lled_128_cbc_decrypt_on1:
	/* AddConstants: 2 cycles */
	sbiw r26, 16
	dec r12
	breq .Lled_128_cbc_decrypt_on2
	rjmp .Lled_128_cbc_decrypt_2
.Lled_128_cbc_decrypt_on2:
	/* AddConstants: 1 cycle */
	mov r16, r19
	/* AddKey: 24 cycles */
	ld r28, X+
	eor r16, r28
	ld r12, X+
	eor r12, r17
	ld r17, X+
	eor r17, r18
	ld r7, X+
	eor r13, r7
	ld r18, X+
	eor r18, r20
	ld r19, X+
	eor r10, r19
	ld r19, X+
	eor r19, r22
	ld r28, X+
	eor r11, r28
	/* Slicing: 17 cycles */
	call led_128_unslice_42n3501_part
	mov r8, r16
	mov r0, r19
	mov r16, r12
	mov r19, r11
	movw r28, r2
	mov r25, r17
	mov r17, r13
	mov r14, r18
	mov r18, r10
	call led_128_unslice_42n3501_part
	/* Mode: 42 cycles */
	ldd r22, Y+0
	eor r22, r8
	std Y+8, r22
	ldd r3, Y+1
	eor r25, r3
	std Y+9, r25
	ldd r20, Y+2
	eor r14, r20
	std Y+10, r14
	ldd r1, Y+3
	eor r1, r0
	std Y+11, r1
	ldd r4, Y+4
	eor r4, r16
	std Y+12, r4
	ldd r25, Y+5
	eor r25, r17
	std Y+13, r25
	ldd r31, Y+6
	eor r31, r18
	std Y+14, r31
	ldd r9, Y+7
	eor r19, r9
	std Y+15, r19
	sbiw r28, 8
	dec r6
	breq .Lled_128_cbc_decrypt_on3
	rjmp .Lled_128_cbc_decrypt_3
.Lled_128_cbc_decrypt_on3:
	/* Return: 4 cycles */
	ret
.size led_128_cbc_decrypt, . - led_128_cbc_decrypt

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.led_128_slice_42n3501,"ax",%progbits
.balign 2
.type led_128_slice_42n3501, %function
led_128_slice_42n3501:
	/* Slicing: 97 cycles */
	mov r25, r17
	swap r25
	eor r25, r16
	andi r25, 0xf
	eor r16, r25
	swap r25
	eor r17, r25
	mov r25, r19
	swap r25
	eor r25, r18
	andi r25, 0xf
	eor r18, r25
	swap r25
	eor r25, r19
	mov r26, r17
	lsr r26
	lsr r26
	eor r26, r16
	andi r26, 0x33
	eor r16, r26
	lsl r26
	lsl r26
	eor r26, r17
	mov r19, r25
	lsr r19
	lsr r19
	eor r19, r18
	andi r19, 0x33
	eor r18, r19
	lsl r19
	lsl r19
	eor r25, r19
	mov r19, r26
	lsr r19
	eor r19, r25
	andi r19, 0x55
	eor r25, r19
	lsl r19
	eor r26, r19
	mov r30, r16
	lsr r30
	eor r30, r18
	andi r30, 0x55
	eor r18, r30
	lsl r30
	eor r30, r16
	mov r17, r21
	swap r17
	eor r17, r20
	andi r17, 0xf
	eor r20, r17
	swap r17
	eor r21, r17
	mov r19, r23
	swap r19
	eor r19, r22
	andi r19, 0xf
	eor r22, r19
	swap r19
	eor r19, r23
	mov r16, r21
	lsr r16
	lsr r16
	eor r16, r20
	andi r16, 0x33
	eor r20, r16
	lsl r16
	lsl r16
	eor r21, r16
	mov r17, r19
	lsr r17
	lsr r17
	eor r17, r22
	andi r17, 0x33
	eor r22, r17
	lsl r17
	lsl r17
	eor r19, r17
	mov r17, r21
	lsr r17
	eor r17, r19
	andi r17, 0x55
	eor r19, r17
	lsl r17
	eor r17, r21
	mov r21, r20
	lsr r21
	eor r21, r22
	andi r21, 0x55
	eor r22, r21
	lsl r21
	eor r21, r20
	mov r16, r26
	mov r20, r30
	mov r23, r22
	mov r22, r18
	mov r18, r25
	/* Return: 4 cycles */
	ret
.size led_128_slice_42n3501, . - led_128_slice_42n3501

/*
 * A subroutine.
 * Takes r16, r17, r18, r19.
 * Gives r16, r17, r18, r19.
 */
.section .text.led_128_unslice_42n3501_part,"ax",%progbits
.balign 2
.type led_128_unslice_42n3501_part, %function
led_128_unslice_42n3501_part:
	/* Slicing: 48 cycles */
	mov r21, r16
	lsr r21
	eor r21, r17
	andi r21, 0x55
	eor r17, r21
	lsl r21
	eor r21, r16
	mov r16, r18
	lsr r16
	eor r16, r19
	andi r16, 0x55
	eor r19, r16
	lsl r16
	eor r16, r18
	mov r18, r21
	lsr r18
	lsr r18
	eor r18, r16
	andi r18, 0x33
	eor r16, r18
	lsl r18
	lsl r18
	eor r21, r18
	mov r18, r17
	lsr r18
	lsr r18
	eor r18, r19
	andi r18, 0x33
	eor r19, r18
	lsl r18
	lsl r18
	eor r18, r17
	mov r17, r21
	swap r17
	eor r17, r16
	andi r17, 0xf
	eor r16, r17
	swap r17
	eor r17, r21
	mov r21, r18
	swap r21
	eor r21, r19
	andi r21, 0xf
	eor r19, r21
	swap r21
	eor r21, r18
	mov r18, r19
	mov r19, r21
	/* Return: 4 cycles */
	ret
.size led_128_unslice_42n3501_part, . - led_128_unslice_42n3501_part

.section .progmem.data.led_128_constants,"a",%progbits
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

.section .progmem.data.led_128_inverse_constants,"a",%progbits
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

.comm led_128_ram, 168, 1
