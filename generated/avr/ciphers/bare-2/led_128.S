/*
 * LED-128 for avr: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: slices [n1 n0 block], a short table, two blocks together, loops unrolled 2 times, 3 shared
 *     subroutines. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher led-128 --isa avr --abi bare --max-flash 1480 --max-ram 24 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith linear
 *     '1100110001001111;1001111100100111;0100000111101010;0010000000011100;1111000010001011;0111011011010101;1010010111110100;1100001000011101;0100111100001000;0010011101101101;1110101001011111;0001110000100001;1100010011110000;1111001001110110;0001111010100101;0000000111000010'
 *     --isa avr --outputs any --seed 0 --steps 20000000 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox present --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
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
 * led_128_ctr takes no argument and saves no register.
 */
.section .text.led_128_ctr,"ax",%progbits
.balign 2
.global led_128_ctr
.type led_128_ctr, %function
led_128_ctr:
	/* Mode: 23 cycles */
	ldi r28, lo8(led_128_ram)
	ldi r29, hi8(led_128_ram)
	ld r18, Y+
	ld r16, Y+
	ld r2, Y+
	ld r10, Y+
	ld r6, Y+
	ld r7, Y+
	ld r11, Y+
	ld r24, Y+
	mov r12, r24
	mov r29, r16
	inc r12
	ldi r26, lo8(led_128_flash_key)
	ldi r27, hi8(led_128_flash_key)
	/* Slicing: 84 cycles */
	lsr r29
	eor r29, r16
	andi r29, 0x55
	mov r17, r16
	mov r30, r18
	eor r17, r29
	lsl r29
	eor r16, r29
	lsr r30
	eor r30, r18
	andi r30, 0x55
	mov r19, r18
	mov r20, r10
	eor r19, r30
	lsl r30
	eor r18, r30
	lsr r20
	eor r20, r10
	andi r20, 0x55
	mov r21, r10
	mov r22, r2
	eor r21, r20
	lsl r20
	eor r20, r10
	lsr r22
	eor r22, r2
	andi r22, 0x55
	mov r23, r2
	eor r23, r22
	lsl r22
	eor r22, r2
	rcall led_128_common_exchange_1
	rcall led_128_common_exchange_2
	mov r4, r16
	mov r13, r17
	mov r15, r18
	mov r10, r19
	mov r29, r20
	mov r2, r21
	mov r21, r12
	mov r28, r22
	mov r9, r23
	mov r16, r7
	mov r18, r6
	lsr r16
	eor r16, r7
	andi r16, 0x55
	mov r17, r7
	mov r19, r6
	eor r17, r16
	lsl r16
	eor r16, r7
	lsr r18
	eor r18, r6
	andi r18, 0x55
	eor r19, r18
	lsl r18
	eor r18, r6
	mov r20, r24
	mov r22, r11
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r20, r24
	lsr r22
	eor r22, r11
	andi r22, 0x55
	mov r23, r11
	eor r23, r22
	lsl r22
	eor r22, r11
	rcall led_128_common_exchange_1
	rcall led_128_common_exchange_2
	mov r3, r18
	/* Constants: 20 cycles */
	com r4
	com r17
	mov r0, r13
	com r0
	com r22
	com r28
	com r15
	com r23
	com r19
	com r10
	ldi r25, lo8(led_128_constants_1)
	ldi r31, hi8(led_128_constants_1)
	mov r30, r25
	subi r25, 0xd0
	mov r11, r20
	mov r7, r17
	mov r17, r21
	mov r21, r16
	mov r14, r19
	mov r19, r23
.Lled_128_ctr_2:
	/* Constants: 1 cycle */
	ldi r16, 2
.Lled_128_ctr_1:
	movw r12, r30
	movw r30, r26
	/* Key addition: 67 cycles */
	lpm r5, Z+
	eor r11, r5
	lpm r6, Z+
	eor r21, r6
	lpm r23, Z+
	eor r29, r23
	lpm r20, Z+
	eor r4, r20
	lpm r1, Z+
	eor r17, r1
	lpm r18, Z+
	eor r7, r18
	lpm r27, Z+
	eor r2, r27
	lpm r26, Z+
	eor r0, r26
	lpm r6, Z+
	eor r22, r6
	lpm r27, Z+
	eor r3, r27
	lpm r26, Z+
	eor r28, r26
	lpm r23, Z+
	eor r15, r23
	lpm r8, Z+
	eor r19, r8
	lpm r23, Z+
	eor r14, r23
	lpm r6, Z+
	eor r9, r6
	lpm r5, Z+
	movw r26, r30
	eor r10, r5
	ldi r24, 2
	movw r30, r12
.Lled_128_ctr_0:
	mov r12, r21
	mov r5, r4
	mov r18, r2
	mov r1, r22
	mov r2, r14
	/* Key addition: 20 cycles */
	ldi r21, 0x3f
	lpm r8, Z+
	lpm r23, Z+
	lpm r14, Z+
	lpm r22, Z+
	lpm r4, Z+
	lpm r13, Z+
	eor r21, r13
	/* Constants: 21 cycles */
	eor r11, r21
	com r12
	eor r12, r14
	eor r29, r21
	eor r5, r14
	ldi r20, 0x3f
	eor r17, r20
	eor r17, r4
	ldi r21, 0xc0
	eor r7, r21
	eor r7, r23
	com r18
	eor r18, r4
	eor r0, r23
	eor r1, r22
	com r3
	eor r3, r8
	eor r28, r22
	eor r15, r8
	eor r20, r9
	eor r21, r10
	/* S-boxes: 55 cycles */
	eor r1, r17
	eor r3, r7
	mov r10, r19
	mov r6, r2
	or r19, r1
	or r2, r3
	eor r19, r17
	eor r2, r7
	and r17, r1
	and r7, r3
	eor r17, r11
	eor r7, r12
	eor r10, r17
	eor r6, r7
	eor r1, r10
	eor r3, r6
	eor r10, r19
	eor r6, r2
	or r11, r10
	or r12, r6
	eor r11, r19
	eor r12, r2
	and r19, r1
	and r2, r3
	eor r19, r17
	eor r2, r7
	eor r10, r11
	eor r6, r12
	eor r28, r18
	eor r15, r0
	movw r8, r20
	or r20, r28
	or r21, r15
	eor r20, r18
	eor r21, r0
	and r18, r28
	and r0, r15
	eor r18, r29
	eor r0, r5
	eor r8, r18
	eor r9, r0
	eor r28, r8
	eor r15, r9
	eor r8, r20
	eor r9, r21
	or r29, r8
	or r5, r9
	eor r29, r20
	eor r5, r21
	and r20, r28
	and r21, r15
	eor r20, r18
	eor r21, r0
	eor r8, r29
	eor r9, r5
	/* Permutation: 37 cycles */
	ldi r18, 0x40
	mul r1, r18
	mov r7, r1
	or r7, r0
	swap r3
	clr r17
	lsl r28
	adc r28, r17
	lsl r28
	adc r28, r17
	mul r10, r18
	mov r10, r1
	or r10, r0
	swap r6
	lsl r8
	adc r8, r17
	lsl r8
	adc r8, r17
	mul r19, r18
	mov r19, r1
	or r19, r0
	swap r2
	lsl r20
	adc r20, r17
	lsl r20
	adc r20, r17
	mul r11, r18
	or r0, r1
	swap r12
	lsl r29
	adc r29, r17
	lsl r29
	adc r17, r29
	/* Mixing: 43 cycles */
	eor r17, r2
	eor r2, r7
	eor r8, r12
	eor r7, r8
	eor r9, r17
	eor r2, r9
	eor r20, r3
	eor r15, r20
	eor r20, r0
	eor r0, r21
	eor r6, r0
	eor r12, r0
	eor r15, r28
	eor r5, r7
	eor r3, r5
	eor r5, r9
	eor r0, r3
	eor r9, r19
	eor r7, r17
	eor r7, r15
	eor r17, r28
	eor r17, r0
	eor r10, r17
	eor r21, r7
	eor r7, r6
	eor r6, r2
	eor r20, r9
	eor r6, r20
	eor r3, r6
	eor r28, r12
	eor r17, r6
	eor r12, r17
	eor r17, r9
	eor r15, r3
	eor r3, r7
	eor r7, r10
	eor r8, r7
	eor r2, r8
	eor r19, r8
	eor r8, r21
	eor r8, r28
	eor r12, r5
	eor r5, r8
	/* Key addition: 5 cycles */
	ldi r29, 0x3f
	lpm r1, Z+
	eor r1, r29
	/* Constants: 20 cycles */
	eor r8, r1
	com r2
	eor r2, r22
	eor r20, r1
	eor r22, r28
	eor r3, r29
	eor r3, r13
	ldi r28, 0xc0
	eor r15, r28
	eor r15, r14
	com r12
	eor r13, r12
	eor r14, r0
	eor r5, r4
	com r17
	eor r17, r23
	eor r4, r10
	eor r7, r23
	eor r29, r19
	eor r28, r9
	/* S-boxes: 55 cycles */
	eor r5, r3
	eor r17, r15
	mov r23, r6
	mov r19, r21
	or r6, r5
	or r21, r17
	eor r6, r3
	eor r21, r15
	and r3, r5
	and r15, r17
	eor r3, r8
	eor r15, r2
	eor r23, r3
	eor r19, r15
	eor r5, r23
	eor r17, r19
	eor r23, r6
	eor r19, r21
	or r8, r23
	or r2, r19
	eor r8, r6
	eor r2, r21
	and r6, r5
	and r21, r17
	eor r6, r3
	eor r21, r15
	eor r23, r8
	eor r19, r2
	eor r4, r13
	eor r7, r14
	movw r10, r28
	or r29, r4
	or r28, r7
	eor r29, r13
	eor r28, r14
	and r13, r4
	and r14, r7
	eor r13, r20
	eor r14, r22
	eor r11, r13
	eor r10, r14
	eor r4, r11
	eor r7, r10
	eor r11, r29
	eor r10, r28
	or r20, r11
	or r22, r10
	eor r20, r29
	eor r22, r28
	and r29, r4
	and r28, r7
	eor r29, r13
	eor r14, r28
	eor r11, r20
	eor r10, r22
	/* Permutation: 36 cycles */
	mul r5, r18
	mov r15, r1
	or r15, r0
	swap r17
	clr r3
	lsl r4
	adc r4, r3
	lsl r4
	adc r4, r3
	mul r23, r18
	mov r28, r1
	or r28, r0
	swap r19
	lsl r11
	adc r11, r3
	lsl r11
	adc r11, r3
	mul r6, r18
	mov r9, r1
	or r9, r0
	swap r21
	lsl r29
	adc r29, r3
	lsl r29
	adc r29, r3
	mul r8, r18
	or r0, r1
	swap r2
	lsl r20
	adc r20, r3
	lsl r20
	adc r3, r20
	/* Mixing: 45 cycles */
	eor r3, r21
	eor r21, r15
	eor r11, r2
	eor r15, r11
	eor r10, r3
	eor r21, r10
	eor r29, r17
	eor r7, r29
	eor r29, r0
	eor r0, r14
	eor r19, r0
	eor r2, r0
	eor r7, r4
	eor r22, r15
	eor r17, r22
	eor r22, r10
	eor r0, r17
	eor r10, r9
	eor r15, r3
	eor r15, r7
	eor r3, r4
	eor r3, r0
	eor r28, r3
	eor r14, r15
	eor r15, r19
	eor r19, r21
	eor r29, r10
	eor r19, r29
	eor r17, r19
	eor r4, r2
	eor r3, r19
	eor r2, r3
	eor r3, r10
	eor r7, r17
	eor r17, r15
	eor r15, r28
	eor r11, r15
	eor r21, r11
	eor r9, r11
	eor r11, r14
	eor r11, r4
	eor r2, r22
	eor r22, r11
	sbiw r30, 5
	dec r24
	breq .Lled_128_ctr_on0
	rjmp .Lled_128_ctr_0
.Lled_128_ctr_on0:
	dec r16
	breq .Lled_128_ctr_on1
	rjmp .Lled_128_ctr_1
.Lled_128_ctr_on1:
	/* Mixing: 2 cycles */
	sbiw r26, 32
	cpse r30, r25
	rjmp .Lled_128_ctr_2
	/* Mixing: 1 cycle */
	movw r30, r26
	/* Key addition: 64 cycles */
	lpm r16, Z+
	eor r16, r11
	lpm r20, Z+
	eor r20, r21
	lpm r26, Z+
	eor r26, r29
	lpm r21, Z+
	eor r4, r21
	lpm r23, Z+
	eor r17, r23
	lpm r21, Z+
	eor r21, r7
	lpm r27, Z+
	eor r27, r2
	lpm r29, Z+
	eor r29, r0
	lpm r18, Z+
	eor r18, r22
	lpm r22, Z+
	eor r22, r3
	lpm r7, Z+
	eor r7, r28
	lpm r13, Z+
	eor r15, r13
	lpm r28, Z+
	eor r19, r28
	lpm r23, Z+
	eor r23, r14
	lpm r13, Z+
	eor r13, r9
	lpm r3, Z+
	eor r3, r10
	/* Constants: 9 cycles */
	com r4
	com r21
	com r29
	com r18
	com r7
	com r15
	com r19
	com r23
	com r3
	/* Slicing: 18 cycles */
	rcall led_128_slicing_2
	mov r2, r15
	movw r14, r18
	movw r8, r20
	mov r20, r4
	movw r24, r22
	movw r10, r16
	movw r16, r26
	movw r26, r10
	mov r18, r7
	mov r19, r13
	mov r21, r29
	movw r22, r2
	rcall led_128_slicing_2
	/* Mode: 82 cycles */
	ldi r28, lo8(led_128_ram+8)
	ldi r29, hi8(led_128_ram+8)
	ldd r4, Y+0
	eor r22, r4
	st Y+, r22
	ldd r12, Y+0
	eor r12, r20
	st Y+, r12
	ldd r30, Y+0
	eor r30, r18
	st Y+, r30
	ldd r20, Y+0
	eor r20, r16
	st Y+, r20
	ldd r7, Y+0
	eor r24, r7
	st Y+, r24
	ldd r6, Y+0
	eor r6, r8
	st Y+, r6
	ldd r1, Y+0
	eor r1, r14
	st Y+, r1
	ldd r20, Y+0
	eor r20, r26
	st Y+, r20
	ldd r6, Y+0
	eor r6, r23
	st Y+, r6
	ldd r22, Y+0
	eor r21, r22
	st Y+, r21
	ldd r14, Y+0
	eor r19, r14
	st Y+, r19
	ldd r10, Y+0
	eor r17, r10
	st Y+, r17
	ldd r5, Y+0
	eor r25, r5
	st Y+, r25
	ldd r23, Y+0
	eor r23, r9
	st Y+, r23
	ldd r25, Y+0
	eor r15, r25
	st Y+, r15
	ldd r7, Y+0
	eor r27, r7
	st Y+, r27
	/* Return: 4 cycles */
	ret
.size led_128_ctr, . - led_128_ctr

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.led_128_ctr,"ax",%progbits
.balign 2
.type led_128_common_exchange_1, %function
led_128_common_exchange_1:
	/* Slicing: 26 cycles */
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
.size led_128_common_exchange_1, . - led_128_common_exchange_1

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.led_128_ctr,"ax",%progbits
.balign 2
.type led_128_common_exchange_2, %function
led_128_common_exchange_2:
	/* Slicing: 34 cycles */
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
.section .text.led_128_ctr,"ax",%progbits
.balign 2
.type led_128_slicing_2, %function
led_128_slicing_2:
	/* Slicing: 34 cycles */
	mov r1, r16
	mov r0, r18
	lsr r16
	eor r16, r17
	andi r16, 0x55
	eor r17, r16
	lsl r16
	eor r16, r1
	lsr r18
	eor r18, r19
	andi r18, 0x55
	eor r19, r18
	lsl r18
	eor r18, r0
	mov r1, r20
	mov r0, r22
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r20, r1
	lsr r22
	eor r22, r23
	andi r22, 0x55
	eor r23, r22
	lsl r22
	eor r22, r0
	rcall led_128_common_exchange_2
	rcall led_128_common_exchange_1
	/* Return: 4 cycles */
	ret
.size led_128_slicing_2, . - led_128_slicing_2

.section .progmem.gcc_data.led_128_constants_1,"a",%progbits
.balign 2
.type led_128_constants_1, %object
led_128_constants_1:
	.byte 0xff, 0xff, 0xff, 0xff, 0xff, 0xcf, 0xcf, 0xcf, 0xcf, 0xcf, 0xff, 0xcf, 0xcf, 0xcf, 0xcf, 0xff
	.byte 0xff, 0xcf, 0xcf, 0xcf, 0xff, 0xcf, 0xff, 0xcf, 0xcf, 0xff, 0xff, 0xff, 0xff, 0xcf, 0xff, 0xcf
	.byte 0xcf, 0xcf, 0xff, 0xff, 0xff, 0xcf, 0xcf, 0xff, 0xcf, 0xcf, 0xff, 0xcf, 0xff, 0xff, 0xcf, 0xff
	.byte 0xff, 0xff, 0xcf, 0xff, 0xff, 0x00
.size led_128_constants_1, . - led_128_constants_1
.section .debug_led_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_128_constants_1+53
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.led_128_flash_key,"a",%progbits
.balign 2
.global led_128_flash_key
.type led_128_flash_key, %object
led_128_flash_key:
	.byte 0x03, 0x03, 0x03, 0x03, 0x33, 0x00, 0x33, 0x00, 0x33, 0x33, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
	.byte 0x03, 0x03, 0x03, 0x03, 0x33, 0x00, 0x33, 0x00, 0x33, 0x33, 0x00, 0x00, 0x33, 0x33, 0x33, 0x33
.size led_128_flash_key, . - led_128_flash_key
.section .debug_led_128_flash_key_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_128_flash_key+31
.reloc ., R_AVR_8, 255
.byte 0

.comm led_128_ram, 24, 1

.section .note.GNU-stack,"",%progbits
