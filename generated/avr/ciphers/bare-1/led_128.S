/*
 * LED-128 for avr: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: slices [n1 n0 ~n2], linear layer in [n1 n0 -]; for two blocks slices [n1 n0 block], two blocks
 *     together, 4 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher led-128 --isa avr --abi bare --max-flash 2374 --max-ram 232 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith linear
 *     '0110111100011011;1100110010001111;0001000000101100;1000001011010101;1011100111101010;1111000001000111;1100000100101110;0101101011111000;0001101110011110;1000111100000100;0010110000010010;1101010110101111;1111000110111001;1100100011110000;0000001011000001;0010110101011010'
 *     --isa avr --outputs any --seed 0 --steps 20000000 --fresh
 * slicesmith linear
 *     '1111111110010000;0001100010111111;1001001011000001;0100011111110000;0000000001101001;1111100100110100;0001101111101101;0000001110001111;1001000000000110;1011111110010011;1100000110111110;1111000000111000;1111100100000000;1000101111111001;0010110000011011;0111111100000011'
 *     --isa avr --outputs any --seed 0 --steps 20000000 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox 0x0,0x7,0x6,0xd,0x5,0xa,0x9,0x4,0xb,0xe,0xc,0x3,0x2,0x1,0xf,0x8 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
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
#if defined(__AVR__) && !defined(__AVR_HAVE_MUL__)
#error "This part has no MUL. Generate the code for it with slicesmith cipher --mcu PART, or with --isa avr25."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * led_128_set_key takes no argument and saves no register.
 */
.section .text.led_128_cbc_decrypt,"ax",%progbits
.balign 2
.global led_128_set_key
.type led_128_set_key, %function
led_128_set_key:
	/* Key schedule: 36 cycles */
	ldi r26, lo8(led_128_ram+152)
	ldi r27, hi8(led_128_ram+152)
	ldi r30, lo8(led_128_ram+136)
	ldi r31, hi8(led_128_ram+136)
	ld r22, Z+
	ld r20, Z+
	ld r23, Z+
	ld r21, Z+
	ld r18, Z+
	ld r16, Z+
	ld r19, Z+
	ld r17, Z+
	ld r10, Z+
	ld r6, Z+
	ld r11, Z+
	ld r7, Z+
	ld r12, Z+
	ld r24, Z+
	ld r13, Z+
	ld r25, Z+
	/* Slicing keys: 3 cycles */
	rcall led_128_slicing_1
	/* Key schedule: 16 cycles */
	st X+, r16
	st X+, r20
	st X+, r17
	st X+, r21
	st X+, r18
	st X+, r22
	st X+, r19
	st X+, r23
	/* Slicing keys: 7 cycles */
	movw r16, r24
	movw r18, r12
	movw r20, r6
	movw r22, r10
	rcall led_128_slicing_1
	/* Key schedule: 34 cycles */
	st X+, r16
	st X+, r20
	st X+, r17
	st X+, r21
	st X+, r18
	st X+, r22
	st X+, r19
	st X+, r23
	sbiw r26, 16
	ld r17, X+
	ld r19, X+
	ld r21, X+
	ld r23, X+
	ld r12, X+
	ld r25, X+
	ld r28, X+
	ld r13, X+
	/* Slicing: 22 cycles */
	mov r16, r17
	mov r18, r19
	mov r20, r21
	mov r22, r23
	rcall led_128_common_exchange_0
	movw r30, r16
	mov r16, r12
	mov r17, r12
	movw r4, r18
	mov r18, r25
	mov r19, r25
	movw r14, r20
	mov r20, r28
	mov r21, r28
	movw r2, r22
	mov r22, r13
	mov r23, r13
	rcall led_128_common_exchange_0
	/* Key schedule: 52 cycles */
	adiw r26, 8
	st X+, r31
	st X+, r30
	st X+, r5
	st X+, r4
	st X+, r15
	st X+, r14
	st X+, r3
	st X+, r2
	st X+, r17
	st X+, r16
	st X+, r19
	st X+, r18
	st X+, r21
	st X+, r20
	st X+, r23
	st X+, r22
	sbiw r26, 24
	ld r17, X+
	ld r19, X+
	ld r20, X+
	ld r23, X+
	ld r28, X+
	ld r8, X+
	ld r3, X+
	ld r30, X+
	/* Slicing: 22 cycles */
	mov r16, r17
	mov r18, r19
	mov r21, r20
	mov r22, r23
	rcall led_128_common_exchange_0
	movw r14, r16
	mov r17, r28
	movw r10, r18
	movw r12, r20
	mov r16, r17
	mov r18, r8
	mov r19, r8
	mov r20, r3
	mov r21, r3
	movw r4, r22
	mov r22, r30
	mov r23, r30
	rcall led_128_common_exchange_0
	/* Key schedule: 34 cycles */
	adiw r26, 16
	st X+, r15
	st X+, r14
	st X+, r11
	st X+, r10
	st X+, r13
	st X+, r12
	st X+, r5
	st X+, r4
	st X+, r17
	st X+, r16
	st X+, r19
	st X+, r18
	st X+, r21
	st X+, r20
	st X+, r23
	st X+, r22
	/* Return: 4 cycles */
	ret
.size led_128_set_key, . - led_128_set_key

/*
 * led_128_cbc_encrypt takes no argument and saves no register.
 */
.section .text.led_128_cbc_decrypt,"ax",%progbits
.balign 2
.global led_128_cbc_encrypt
.type led_128_cbc_encrypt, %function
led_128_cbc_encrypt:
	/* Mode: 22 cycles */
	ldi r30, lo8(led_128_ram)
	ldi r31, hi8(led_128_ram)
	ld r22, Z+
	ld r14, Z+
	ld r23, Z+
	ld r21, Z+
	ld r26, Z+
	ld r16, Z+
	ld r19, Z+
	ld r17, Z+
	movw r28, r30
	subi r30, 0x80
	mov r18, r26
	mov r5, r30
.Lled_128_cbc_encrypt_3:
	mov r15, r22
	mov r22, r18
	mov r20, r16
	mov r11, r19
	mov r31, r17
	/* Mode: 26 cycles */
	ldd r18, Y+0
	eor r18, r15
	ldd r16, Y+1
	eor r16, r14
	ldd r19, Y+2
	eor r19, r23
	ldd r17, Y+3
	eor r17, r21
	ldd r25, Y+4
	eor r22, r25
	ldd r7, Y+5
	eor r20, r7
	ldd r23, Y+6
	eor r23, r11
	ldd r21, Y+7
	eor r21, r31
	ldi r26, lo8(led_128_ram+152)
	ldi r27, hi8(led_128_ram+152)
	/* Slicing: 18 cycles */
	movw r6, r28
	rcall led_128_slicing_1
	mov r3, r18
	mov r13, r22
	mov r22, r19
	ldi r29, lo8(led_128_constants_1)
	ldi r31, hi8(led_128_constants_1)
	mov r30, r29
	subi r29, 0x70
	mov r2, r16
	mov r16, r20
	mov r18, r21
	mov r9, r17
	mov r28, r22
	mov r1, r29
	mov r29, r23
.Lled_128_cbc_encrypt_2:
	/* Slicing: 2 cycles */
	ldi r22, 2
	mov r11, r22
.Lled_128_cbc_encrypt_1:
	mov r22, r30
	/* Key addition: 26 cycles */
	ld r17, X+
	eor r16, r17
	ld r25, X+
	eor r2, r25
	ld r24, X+
	eor r18, r24
	ld r23, X+
	eor r9, r23
	ld r17, X+
	eor r13, r17
	ld r19, X+
	eor r3, r19
	ld r19, X+
	eor r29, r19
	ld r21, X+
	eor r28, r21
	mov r30, r22
	subi r22, 0xf4
	/* Permutation: 1 cycle */
	clr r14
	/* Constants: 1 cycle */
	ldi r23, 0xc0
.Lled_128_cbc_encrypt_0:
	mov r17, r16
	/* Key addition: 3 cycles */
	lpm r16, Z+
	/* Constants: 14 cycles */
	eor r17, r16
	eor r16, r2
	lpm r8, Z+
	eor r18, r8
	eor r9, r23
	eor r8, r9
	lpm r12, Z+
	eor r13, r12
	eor r12, r3
	eor r28, r23
	/* S-boxes: 31 cycles */
	movw r24, r12
	eor r25, r18
	eor r24, r8
	and r13, r25
	and r12, r24
	eor r13, r29
	eor r12, r28
	or r29, r25
	or r28, r24
	eor r18, r29
	eor r8, r28
	movw r2, r12
	eor r3, r17
	eor r2, r16
	eor r25, r3
	eor r24, r2
	mov r9, r18
	eor r9, r3
	eor r8, r2
	or r17, r9
	or r16, r8
	eor r17, r25
	eor r16, r24
	com r9
	com r8
	or r25, r9
	or r24, r8
	eor r25, r13
	eor r24, r12
	eor r9, r17
	eor r8, r16
	/* Permutation: 24 cycles */
	swap r3
	movw r18, r2
	lsl r3
	adc r3, r14
	lsl r2
	adc r2, r14
	swap r17
	movw r28, r16
	lsl r17
	adc r17, r14
	lsl r16
	adc r16, r14
	swap r25
	movw r12, r24
	lsl r25
	adc r25, r14
	lsl r24
	adc r24, r14
	swap r9
	movw r20, r8
	lsl r9
	adc r9, r14
	lsl r8
	adc r8, r14
	/* Mixing: 43 cycles */
	eor r24, r19
	eor r18, r24
	eor r13, r8
	eor r8, r28
	eor r8, r3
	eor r28, r13
	eor r16, r21
	eor r3, r16
	eor r20, r3
	eor r19, r20
	eor r24, r9
	eor r9, r12
	eor r21, r9
	eor r3, r13
	eor r29, r9
	eor r9, r19
	eor r13, r9
	eor r18, r2
	eor r13, r2
	eor r3, r18
	eor r20, r28
	eor r12, r3
	eor r3, r29
	eor r28, r25
	eor r17, r13
	eor r29, r8
	eor r2, r21
	eor r24, r28
	eor r29, r24
	eor r13, r29
	eor r21, r13
	eor r13, r28
	eor r19, r29
	eor r18, r19
	eor r19, r3
	eor r3, r17
	eor r16, r3
	eor r8, r16
	eor r25, r16
	eor r16, r2
	eor r16, r12
	eor r21, r20
	eor r20, r16
	/* Change of layout: 32 cycles */
	lsl r16
	eor r16, r8
	andi r16, 0xaa
	eor r16, r8
	lsl r24
	eor r24, r2
	andi r24, 0xaa
	eor r2, r24
	lsl r19
	eor r19, r18
	andi r19, 0xaa
	eor r18, r19
	lsl r21
	eor r21, r9
	andi r21, 0xaa
	eor r9, r21
	lsl r20
	eor r20, r13
	andi r20, 0xaa
	eor r13, r20
	lsl r17
	eor r17, r3
	andi r17, 0xaa
	eor r3, r17
	lsl r29
	eor r29, r12
	andi r29, 0xaa
	eor r29, r12
	lsl r25
	eor r25, r28
	andi r25, 0xaa
	eor r28, r25
	cpse r30, r22
	rjmp .Lled_128_cbc_encrypt_0
	dec r11
	breq .Lled_128_cbc_encrypt_on1
	rjmp .Lled_128_cbc_encrypt_1
.Lled_128_cbc_encrypt_on1:
	/* Change of layout: 2 cycles */
	sbiw r26, 16
	cpse r30, r1
	rjmp .Lled_128_cbc_encrypt_2
	/* Change of layout: 2 cycles */
	mov r22, r3
	mov r3, r18
	/* Key addition: 24 cycles */
	ld r17, X+
	eor r16, r17
	ld r20, X+
	eor r20, r2
	ld r17, X+
	eor r17, r3
	ld r21, X+
	eor r21, r9
	ld r18, X+
	eor r18, r13
	ld r12, X+
	eor r22, r12
	ld r19, X+
	eor r19, r29
	ld r23, X+
	eor r23, r28
	/* Slicing: 5 cycles */
	movw r28, r6
	rcall led_128_slicing_2
	mov r14, r20
	/* Mode: 16 cycles */
	st Y+, r22
	st Y+, r14
	st Y+, r23
	st Y+, r21
	st Y+, r18
	st Y+, r16
	st Y+, r19
	st Y+, r17
	cpse r28, r5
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
	/* Mode: 4 cycles */
	ldi r25, lo8(led_128_ram+112)
	ldi r29, hi8(led_128_ram+112)
	mov r28, r25
	subi r25, 0x80
.Lled_128_cbc_decrypt_3:
	/* Mode: 2 cycles */
	ldd r5, Y+23
	/* Slicing: 86 cycles */
	ldd r27, Y+22
	ldd r13, Y+21
	ldd r26, Y+20
	ldd r15, Y+19
	ldd r11, Y+18
	ldd r14, Y+17
	ldd r10, Y+16
	ldd r21, Y+15
	ldd r23, Y+14
	ldd r20, Y+13
	ldd r22, Y+12
	ldd r17, Y+11
	ldd r19, Y+10
	ldd r16, Y+9
	ldd r18, Y+8
	rcall led_128_slicing_1
	movw r2, r28
	mov r31, r20
	mov r8, r22
	mov r20, r13
	mov r22, r26
	mov r4, r16
	mov r16, r14
	mov r6, r18
	mov r18, r10
	mov r12, r19
	mov r19, r11
	mov r10, r21
	mov r21, r5
	mov r5, r17
	mov r17, r15
	mov r28, r23
	mov r23, r27
	rcall led_128_slicing_1
	mov r7, r18
	mov r18, r4
	mov r30, r19
	mov r19, r16
	mov r9, r22
	mov r22, r5
	mov r29, r23
	mov r23, r17
	mov r16, r31
	mov r17, r20
	mov r20, r10
	rcall led_128_common_exchange_0
	mov r27, r18
	mov r4, r23
	mov r18, r6
	mov r23, r30
	mov r6, r16
	mov r16, r8
	mov r10, r19
	mov r19, r7
	mov r7, r17
	mov r17, r9
	mov r9, r20
	mov r20, r28
	mov r8, r21
	mov r21, r29
	mov r5, r22
	mov r22, r12
	rcall led_128_common_exchange_0
	/* Constants: 23 cycles */
	com r21
	com r20
	com r22
	com r27
	com r9
	com r5
	com r17
	com r19
	com r18
	ldi r24, lo8(led_128_constants_4)
	ldi r31, hi8(led_128_constants_4)
	ldi r28, lo8(led_128_ram+168)
	ldi r29, hi8(led_128_ram+168)
	mov r30, r24
	subi r24, 0xe0
	mov r1, r27
	mov r0, r8
	movw r12, r16
	movw r16, r6
	mov r6, r19
	mov r7, r18
	movw r14, r20
	mov r27, r23
.Lled_128_cbc_decrypt_2:
	/* Constants: 1 cycle */
	ldi r19, 2
.Lled_128_cbc_decrypt_1:
	mov r23, r30
	/* Key addition: 50 cycles */
	ld r21, Y+
	eor r17, r21
	ld r8, Y+
	eor r16, r8
	ld r26, Y+
	eor r10, r26
	ld r20, Y+
	eor r1, r20
	ld r20, Y+
	eor r0, r20
	ld r11, Y+
	eor r9, r11
	ld r21, Y+
	eor r4, r21
	ld r21, Y+
	eor r5, r21
	ld r18, Y+
	eor r13, r18
	ld r18, Y+
	eor r12, r18
	ld r18, Y+
	eor r6, r18
	ld r11, Y+
	eor r7, r11
	ld r30, Y+
	eor r15, r30
	ld r21, Y+
	eor r14, r21
	ld r8, Y+
	eor r27, r8
	ld r20, Y+
	eor r22, r20
	mov r30, r23
	subi r23, 0xe8
	/* Permutation: 2 cycles */
	clr r18
	ldi r26, 0x40
	/* Constants: 2 cycles */
	ldi r20, 0xc0
	ldi r21, 0x3f
.Lled_128_cbc_decrypt_0:
	mov r11, r14
	mov r14, r15
	mov r15, r16
	mov r16, r6
	mov r6, r17
	mov r17, r7
	mov r7, r22
	mov r22, r13
	mov r13, r27
	/* Mixing: 46 cycles */
	eor r12, r7
	eor r4, r12
	eor r12, r14
	eor r14, r0
	eor r14, r17
	eor r9, r14
	eor r9, r13
	eor r0, r10
	eor r14, r16
	eor r16, r12
	eor r10, r7
	eor r9, r10
	eor r12, r5
	eor r5, r14
	eor r22, r6
	eor r6, r1
	eor r6, r11
	eor r15, r6
	eor r13, r6
	eor r6, r17
	eor r0, r15
	eor r11, r0
	eor r7, r13
	eor r4, r22
	eor r1, r4
	eor r0, r12
	eor r4, r5
	eor r12, r1
	eor r11, r14
	eor r22, r7
	eor r14, r22
	eor r22, r6
	eor r10, r14
	eor r7, r12
	eor r6, r4
	eor r15, r7
	eor r12, r9
	eor r15, r9
	eor r5, r11
	eor r10, r5
	eor r17, r16
	eor r17, r0
	mov r8, r0
	eor r8, r10
	eor r22, r15
	eor r8, r22
	/* Permutation: 35 cycles */
	lsl r15
	adc r15, r18
	lsl r15
	adc r15, r18
	swap r14
	mul r1, r26
	mov r27, r1
	or r27, r0
	lsl r16
	adc r16, r18
	lsl r16
	adc r16, r18
	swap r17
	mul r6, r26
	mov r6, r1
	or r6, r0
	lsl r13
	adc r13, r18
	lsl r13
	adc r13, r18
	swap r12
	mul r10, r26
	mov r10, r1
	or r10, r0
	lsl r5
	adc r5, r18
	lsl r5
	adc r5, r18
	swap r4
	mul r9, r26
	or r1, r0
	/* S-boxes: 64 cycles */
	eor r16, r5
	eor r17, r4
	mov r9, r16
	mov r0, r17
	and r16, r5
	and r17, r4
	eor r13, r16
	eor r12, r17
	movw r16, r12
	eor r17, r15
	eor r16, r14
	eor r15, r9
	eor r14, r0
	and r9, r17
	and r0, r16
	eor r5, r9
	eor r4, r0
	mov r0, r5
	mov r9, r4
	and r0, r13
	and r9, r12
	eor r13, r5
	eor r12, r4
	eor r0, r15
	eor r9, r14
	and r15, r13
	and r14, r12
	eor r13, r0
	eor r12, r9
	eor r15, r5
	eor r14, r4
	eor r6, r1
	eor r7, r22
	movw r4, r6
	and r6, r1
	and r7, r22
	eor r10, r6
	eor r11, r7
	movw r6, r10
	eor r10, r27
	eor r11, r8
	eor r27, r4
	eor r8, r5
	and r4, r10
	and r5, r11
	eor r4, r1
	eor r5, r22
	mov r1, r4
	mov r22, r5
	and r4, r6
	and r5, r7
	eor r6, r1
	eor r7, r22
	eor r4, r27
	eor r5, r8
	and r27, r6
	and r8, r7
	eor r6, r4
	eor r7, r5
	eor r27, r1
	eor r22, r8
	lpm r8, Z+
	/* Constants: 33 cycles */
	eor r17, r8
	lpm r1, Z+
	eor r16, r1
	eor r10, r8
	com r11
	eor r1, r11
	lpm r11, Z+
	eor r0, r11
	lpm r8, Z+
	eor r9, r8
	eor r4, r20
	eor r4, r11
	eor r5, r20
	eor r5, r8
	lpm r8, Z+
	eor r13, r8
	lpm r11, Z+
	eor r12, r11
	eor r6, r8
	com r7
	eor r7, r11
	eor r27, r21
	eor r22, r20
	cpse r30, r23
	rjmp .Lled_128_cbc_decrypt_0
	dec r19
	breq .Lled_128_cbc_decrypt_on1
	rjmp .Lled_128_cbc_decrypt_1
.Lled_128_cbc_decrypt_on1:
	/* Constants: 2 cycles */
	sbiw r28, 32
	cpse r30, r24
	rjmp .Lled_128_cbc_decrypt_2
	/* Constants: 2 cycles */
	mov r20, r17
	mov r24, r22
	/* Key addition: 48 cycles */
	ld r17, Y+
	eor r17, r20
	ld r8, Y+
	eor r16, r8
	ld r20, Y+
	eor r10, r20
	ld r18, Y+
	eor r18, r1
	ld r21, Y+
	eor r21, r0
	ld r20, Y+
	eor r20, r9
	ld r23, Y+
	eor r23, r4
	ld r22, Y+
	eor r22, r5
	ld r4, Y+
	eor r13, r4
	ld r4, Y+
	eor r12, r4
	ld r19, Y+
	eor r6, r19
	ld r5, Y+
	eor r7, r5
	ld r19, Y+
	eor r15, r19
	ld r9, Y+
	eor r14, r9
	ld r30, Y+
	eor r27, r30
	ld r26, Y+
	eor r26, r24
	/* Constants: 9 cycles */
	com r18
	com r20
	com r22
	com r13
	com r6
	com r7
	com r15
	com r14
	com r26
	/* Slicing: 60 cycles */
	mov r19, r10
	mov r29, r3
	rcall led_128_common_exchange_0
	mov r8, r16
	mov r4, r17
	mov r3, r18
	mov r10, r19
	movw r16, r12
	mov r18, r7
	mov r19, r6
	mov r9, r20
	mov r20, r14
	mov r31, r21
	mov r21, r15
	mov r11, r23
	mov r23, r27
	mov r27, r22
	mov r22, r26
	rcall led_128_common_exchange_0
	mov r28, r2
	mov r14, r17
	mov r2, r19
	mov r19, r20
	mov r20, r3
	mov r15, r21
	mov r5, r23
	mov r23, r22
	mov r17, r9
	mov r21, r27
	mov r22, r18
	mov r18, r16
	mov r16, r8
	rcall led_128_slicing_2
	mov r12, r17
	mov r17, r31
	mov r31, r16
	mov r13, r19
	mov r27, r20
	mov r26, r23
	mov r23, r5
	mov r5, r26
	mov r16, r4
	mov r19, r15
	mov r20, r10
	mov r15, r18
	mov r18, r14
	mov r8, r22
	mov r22, r2
	mov r26, r21
	mov r21, r11
	mov r11, r26
	rcall led_128_slicing_2
	/* Mode: 82 cycles */
	ldd r26, Y+8
	eor r26, r22
	std Y+16, r26
	ldd r1, Y+9
	eor r20, r1
	std Y+17, r20
	ldd r7, Y+10
	eor r7, r23
	std Y+18, r7
	ldd r7, Y+11
	eor r7, r21
	std Y+19, r7
	ldd r30, Y+12
	eor r30, r18
	std Y+20, r30
	ldd r20, Y+13
	eor r16, r20
	std Y+21, r16
	ldd r2, Y+14
	eor r2, r19
	std Y+22, r2
	ldd r9, Y+15
	eor r9, r17
	std Y+23, r9
	ldd r7, Y+0
	eor r7, r8
	std Y+8, r7
	ldd r0, Y+1
	eor r27, r0
	std Y+9, r27
	ldd r27, Y+2
	eor r27, r5
	std Y+10, r27
	ldd r21, Y+3
	eor r11, r21
	std Y+11, r11
	ldd r9, Y+4
	eor r9, r15
	std Y+12, r9
	ldd r23, Y+5
	eor r31, r23
	std Y+13, r31
	ldd r0, Y+6
	eor r0, r13
	std Y+14, r0
	ldd r18, Y+7
	eor r18, r12
	std Y+15, r18
	sbiw r28, 16
	cpse r28, r25
	rjmp .Lled_128_cbc_decrypt_3
	/* Return: 4 cycles */
	ret
.size led_128_cbc_decrypt, . - led_128_cbc_decrypt

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.led_128_cbc_decrypt,"ax",%progbits
.balign 2
.type led_128_common_exchange_0, %function
led_128_common_exchange_0:
	/* Slicing keys: 28 cycles */
	mov r0, r16
	mov r1, r18
	lsr r16
	eor r16, r17
	andi r16, 0x55
	eor r17, r16
	lsl r16
	eor r16, r0
	lsr r18
	eor r18, r19
	andi r18, 0x55
	eor r19, r18
	lsl r18
	eor r18, r1
	mov r0, r20
	mov r1, r22
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r20, r0
	lsr r22
	eor r22, r23
	andi r22, 0x55
	eor r23, r22
	lsl r22
	eor r22, r1
	/* Return: 4 cycles */
	ret
.size led_128_common_exchange_0, . - led_128_common_exchange_0

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.led_128_cbc_decrypt,"ax",%progbits
.balign 2
.type led_128_common_exchange_2, %function
led_128_common_exchange_2:
	/* Slicing keys: 34 cycles */
	movw r0, r16
	lsr r16
	lsr r16
	eor r16, r18
	andi r16, 0x33
	eor r18, r16
	lsl r16
	lsl r16
	eor r16, r0
	lsr r17
	lsr r17
	eor r17, r19
	andi r17, 0x33
	eor r19, r17
	lsl r17
	lsl r17
	eor r17, r1
	movw r0, r20
	lsr r20
	lsr r20
	eor r20, r22
	andi r20, 0x33
	eor r22, r20
	lsl r20
	lsl r20
	eor r20, r0
	lsr r21
	lsr r21
	eor r21, r23
	andi r21, 0x33
	eor r23, r21
	lsl r21
	lsl r21
	eor r21, r1
	/* Return: 4 cycles */
	ret
.size led_128_common_exchange_2, . - led_128_common_exchange_2

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.led_128_cbc_decrypt,"ax",%progbits
.balign 2
.type led_128_slicing_1, %function
led_128_slicing_1:
	/* Slicing keys: 32 cycles */
	rcall led_128_common_exchange_0
	movw r0, r16
	swap r16
	eor r16, r18
	andi r16, 0xf
	eor r18, r16
	swap r16
	eor r16, r0
	swap r17
	eor r17, r19
	andi r17, 0xf
	eor r19, r17
	swap r17
	eor r17, r1
	movw r0, r20
	swap r20
	eor r20, r22
	andi r20, 0xf
	eor r22, r20
	swap r20
	eor r20, r0
	swap r21
	eor r21, r23
	andi r21, 0xf
	eor r23, r21
	swap r21
	eor r21, r1
	rcall led_128_common_exchange_2
	/* Return: 4 cycles */
	ret
.size led_128_slicing_1, . - led_128_slicing_1

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.led_128_cbc_decrypt,"ax",%progbits
.balign 2
.type led_128_slicing_2, %function
led_128_slicing_2:
	/* Slicing: 32 cycles */
	rcall led_128_common_exchange_0
	rcall led_128_common_exchange_2
	movw r0, r16
	swap r16
	eor r16, r18
	andi r16, 0xf
	eor r18, r16
	swap r16
	eor r16, r0
	swap r17
	eor r17, r19
	andi r17, 0xf
	eor r19, r17
	swap r17
	eor r17, r1
	movw r0, r20
	swap r20
	eor r20, r22
	andi r20, 0xf
	eor r22, r20
	swap r20
	eor r20, r0
	swap r21
	eor r21, r23
	andi r21, 0xf
	eor r23, r21
	swap r21
	eor r21, r1
	/* Return: 4 cycles */
	ret
.size led_128_slicing_2, . - led_128_slicing_2

.section .progmem.gcc_data.led_128_constants_1,"a",%progbits
.balign 2
.type led_128_constants_1, %object
led_128_constants_1:
	.byte 0xa0, 0xc0, 0x00, 0xa0, 0xe0, 0x00, 0xa0, 0xe0, 0x20, 0xb0, 0xe0, 0x20, 0xb0, 0xf0, 0x20, 0x90
	.byte 0xf0, 0x30, 0xb0, 0xd0, 0x30, 0xb0, 0xf0, 0x10, 0xa0, 0xf0, 0x30, 0xb0, 0xe0, 0x30, 0x90, 0xf0
	.byte 0x20, 0x90, 0xd0, 0x30, 0xb0, 0xd0, 0x10, 0xa0, 0xf0, 0x10, 0xa0, 0xe0, 0x30, 0x90, 0xe0, 0x20
	.byte 0xb0, 0xd0, 0x20, 0x90, 0xf0, 0x10, 0xa0, 0xd0, 0x30, 0xb0, 0xe0, 0x10, 0x80, 0xf0, 0x20, 0x90
	.byte 0xc0, 0x30, 0x90, 0xd0, 0x00, 0x80, 0xd0, 0x10, 0xa0, 0xc0, 0x10, 0x80, 0xe0, 0x00, 0xa0, 0xc0
	.byte 0x20, 0xb0, 0xe0, 0x00, 0xa0, 0xf0, 0x20, 0x90, 0xe0, 0x30, 0x90, 0xd0, 0x20, 0x90, 0xd0, 0x10
	.byte 0xa0, 0xd0, 0x10, 0xa0, 0xe0, 0x10, 0x80, 0xe0, 0x20, 0xb0, 0xc0, 0x20, 0xb0, 0xf0, 0x00, 0x80
	.byte 0xf0, 0x30, 0xb0, 0xc0, 0x30, 0x90, 0xf0, 0x00, 0x80, 0xd0, 0x30, 0xb0, 0xc0, 0x10, 0x80, 0xf0
	.byte 0x00, 0x80, 0xc0, 0x30, 0x90, 0xc0, 0x00, 0xa0, 0xd0, 0x00, 0x80, 0xe0, 0x10, 0x80, 0xc0, 0x20
.size led_128_constants_1, . - led_128_constants_1
.section .debug_led_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_128_constants_1+143
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.led_128_constants_4,"a",%progbits
.balign 2
.type led_128_constants_4, %object
led_128_constants_4:
	.byte 0xc0, 0x00, 0xc0, 0x3f, 0xcf, 0x00, 0xc0, 0x00, 0xf0, 0x3f, 0xff, 0x30, 0xf0, 0x00, 0xc0, 0x0f
	.byte 0xff, 0x00, 0xc0, 0x30, 0xc0, 0x3f, 0xff, 0x00, 0xc0, 0x00, 0xc0, 0x3f, 0xcf, 0x30, 0xc0, 0x00
	.byte 0xf0, 0x0f, 0xff, 0x00, 0xf0, 0x30, 0xc0, 0x3f, 0xff, 0x30, 0xc0, 0x00, 0xc0, 0x0f, 0xcf, 0x30
	.byte 0xc0, 0x30, 0xf0, 0x0f, 0xff, 0x00, 0xf0, 0x30, 0xc0, 0x3f, 0xcf, 0x30, 0xc0, 0x00, 0xf0, 0x0f
	.byte 0xcf, 0x30, 0xf0, 0x30, 0xf0, 0x0f, 0xff, 0x00, 0xf0, 0x30, 0xc0, 0x3f, 0xcf, 0x00, 0xc0, 0x00
	.byte 0xf0, 0x3f, 0xcf, 0x00, 0xf0, 0x00, 0xf0, 0x3f, 0xff, 0x30, 0xf0, 0x00, 0xc0, 0x0f, 0xff, 0x30
	.byte 0xc0, 0x30, 0xc0, 0x0f, 0xff, 0x30, 0xc0, 0x30, 0xc0, 0x0f, 0xcf, 0x00, 0xc0, 0x30, 0xf0, 0x3f
	.byte 0xcf, 0x30, 0xf0, 0x00, 0xf0, 0x0f, 0xcf, 0x00, 0xf0, 0x30, 0xf0, 0x3f, 0xff, 0x00, 0xf0, 0x00
	.byte 0xc0, 0x3f, 0xcf, 0x00, 0xc0, 0x00, 0xf0, 0x3f, 0xff, 0x00, 0xf0, 0x00, 0xc0, 0x3f, 0xff, 0x30
	.byte 0xc0, 0x00, 0xc0, 0x0f, 0xff, 0x30, 0xc0, 0x30, 0xc0, 0x0f, 0xff, 0x00, 0xc0, 0x30, 0xc0, 0x3f
	.byte 0xcf, 0x30, 0xc0, 0x00, 0xf0, 0x0f, 0xcf, 0x00, 0xf0, 0x30, 0xf0, 0x3f, 0xff, 0x30, 0xf0, 0x00
	.byte 0xc0, 0x0f, 0xcf, 0x30, 0xc0, 0x30, 0xf0, 0x0f, 0xff, 0x30, 0xf0, 0x30, 0xc0, 0x0f, 0xcf, 0x00
	.byte 0xc0, 0x30, 0xf0, 0x3f, 0xcf, 0x00, 0xf0, 0x00, 0xf0, 0x3f, 0xcf, 0x30, 0xf0, 0x00, 0xf0, 0x0f
	.byte 0xff, 0x30, 0xf0, 0x30, 0xc0, 0x0f, 0xff, 0x30, 0xc0, 0x30, 0xc0, 0x0f, 0xcf, 0x30, 0xc0, 0x30
	.byte 0xf0, 0x0f, 0xcf, 0x00, 0xf0, 0x30, 0xf0, 0x3f, 0xcf, 0x30, 0xf0, 0x00, 0xf0, 0x0f, 0xcf, 0x30
	.byte 0xf0, 0x30, 0xf0, 0x0f, 0xff, 0x30, 0xf0, 0x30, 0xc0, 0x0f, 0xcf, 0x30, 0xc0, 0x30, 0xf0, 0x0f
	.byte 0xcf, 0x30, 0xf0, 0x30, 0xf0, 0x0f, 0xcf, 0x00, 0xf0, 0x30, 0xf0, 0x3f, 0xcf, 0x00, 0xf0, 0x00
	.byte 0xf0, 0x3f, 0xcf, 0x00, 0xf0, 0x00, 0xf0, 0x3f, 0xff, 0x00, 0xf0, 0x00, 0xc0, 0x3f, 0xff, 0x00
.size led_128_constants_4, . - led_128_constants_4
.section .debug_led_128_constants_4_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_128_constants_4+287
.reloc ., R_AVR_8, 255
.byte 0

.comm led_128_ram, 200, 1

.section .note.GNU-stack,"",%progbits
