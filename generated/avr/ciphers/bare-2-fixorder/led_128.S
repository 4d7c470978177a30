/*
 * LED-128 for avr: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: slices [n1 n0 block], a short table, two blocks together. No branch and no address depends on
 *     key or data.
 * ctr_fixorder is NOT standard CTR. It skips the reordering of bits, as Bao et al.'s FixOrder does, so
 *     only this same code can decrypt what it encrypts. Its counter moves on by whole groups of blocks.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher led-128 --isa avr --abi bare --fix-order --max-flash 956 --max-ram 24
 *     --scenario 2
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
 * led_128_ctr_fixorder takes no argument and saves no register.
 */
.section .text.led_128_ctr_fixorder,"ax",%progbits
.balign 2
.global led_128_ctr_fixorder
.type led_128_ctr_fixorder, %function
led_128_ctr_fixorder:
	/* Mode: 23 cycles */
	ldi r26, lo8(led_128_ram)
	ldi r27, hi8(led_128_ram)
	ld r10, X+
	ld r6, X+
	ld r3, X+
	ld r2, X+
	ld r23, X+
	ld r7, X+
	ld r0, X+
	ld r1, X+
	mov r4, r1
	mov r29, r10
	inc r4
	ldi r24, lo8(led_128_flash_key)
	ldi r25, hi8(led_128_flash_key)
	/* Slicing: 60 cycles */
	lsr r29
	eor r29, r10
	andi r29, 0x55
	mov r8, r10
	mov r21, r6
	eor r8, r29
	lsl r29
	eor r10, r29
	lsr r21
	eor r21, r6
	andi r21, 0x55
	mov r9, r6
	mov r22, r3
	eor r9, r21
	lsl r21
	eor r6, r21
	lsr r22
	eor r22, r3
	andi r22, 0x55
	movw r20, r2
	eor r21, r22
	lsl r22
	eor r3, r22
	lsr r20
	eor r20, r2
	andi r20, 0x55
	mov r5, r2
	mov r19, r23
	eor r5, r20
	lsl r20
	eor r2, r20
	lsr r19
	eor r19, r23
	andi r19, 0x55
	mov r12, r23
	mov r31, r7
	eor r12, r19
	lsl r19
	eor r23, r19
	lsr r31
	eor r31, r7
	andi r31, 0x55
	mov r15, r7
	mov r29, r0
	eor r15, r31
	lsl r31
	eor r7, r31
	lsr r29
	eor r29, r0
	andi r29, 0x55
	movw r26, r0
	eor r26, r29
	lsl r29
	eor r0, r29
	lsr r27
	eor r27, r4
	andi r27, 0x55
	eor r4, r27
	lsl r27
	eor r1, r27
	/* Constants: 13 cycles */
	com r2
	com r7
	com r1
	com r8
	com r21
	com r5
	com r12
	com r15
	com r4
	ldi r20, lo8(led_128_constants_1)
	ldi r31, hi8(led_128_constants_1)
	mov r30, r20
	subi r20, 0xd0
.Lled_128_ctr_fixorder_2:
	/* Constants: 1 cycle */
	ldi r19, 2
.Lled_128_ctr_fixorder_1:
	movw r16, r30
	movw r30, r24
	/* Key addition: 67 cycles */
	lpm r13, Z+
	eor r10, r13
	lpm r25, Z+
	eor r6, r25
	lpm r27, Z+
	eor r3, r27
	lpm r22, Z+
	eor r2, r22
	lpm r11, Z+
	eor r23, r11
	lpm r22, Z+
	eor r7, r22
	lpm r28, Z+
	eor r0, r28
	lpm r27, Z+
	eor r1, r27
	lpm r11, Z+
	eor r8, r11
	lpm r25, Z+
	eor r9, r25
	lpm r11, Z+
	eor r21, r11
	lpm r25, Z+
	eor r5, r25
	lpm r18, Z+
	eor r12, r18
	lpm r11, Z+
	eor r15, r11
	lpm r27, Z+
	eor r26, r27
	lpm r11, Z+
	movw r24, r30
	eor r11, r4
	movw r30, r16
	subi r16, 0xfc
	/* Permutation: 2 cycles */
	ldi r28, 0x40
	clr r17
	/* Key addition: 1 cycle */
	ldi r18, 0x3f
.Lled_128_ctr_fixorder_0:
	mov r4, r10
	mov r14, r6
	mov r29, r23
	mov r6, r7
	movw r22, r8
	movw r8, r2
	mov r13, r15
	/* Key addition: 19 cycles */
	lpm r7, Z+
	lpm r15, Z+
	lpm r27, Z+
	lpm r2, Z+
	lpm r3, Z+
	lpm r10, Z+
	eor r10, r18
	/* Constants: 20 cycles */
	eor r4, r10
	com r14
	eor r14, r27
	eor r9, r10
	eor r8, r27
	eor r29, r18
	eor r29, r3
	ldi r27, 0xc0
	eor r6, r27
	eor r6, r15
	com r0
	eor r3, r0
	eor r15, r1
	eor r22, r2
	com r23
	eor r23, r7
	eor r2, r21
	eor r7, r5
	eor r26, r18
	eor r27, r11
	/* S-boxes: 54 cycles */
	eor r22, r29
	eor r23, r6
	movw r10, r12
	or r10, r22
	or r11, r23
	eor r10, r29
	eor r11, r6
	and r29, r22
	and r6, r23
	eor r29, r4
	eor r6, r14
	eor r12, r29
	eor r13, r6
	eor r22, r12
	eor r23, r13
	eor r12, r10
	eor r13, r11
	or r4, r12
	or r14, r13
	eor r4, r10
	eor r14, r11
	and r10, r22
	and r11, r23
	eor r29, r10
	eor r6, r11
	eor r12, r4
	eor r13, r14
	eor r2, r3
	eor r7, r15
	movw r10, r26
	or r26, r2
	or r27, r7
	eor r26, r3
	eor r27, r15
	and r3, r2
	and r15, r7
	eor r3, r9
	eor r15, r8
	eor r10, r3
	eor r11, r15
	eor r2, r10
	eor r7, r11
	eor r10, r26
	eor r11, r27
	or r9, r10
	or r8, r11
	eor r9, r26
	eor r8, r27
	and r26, r2
	and r27, r7
	eor r3, r26
	eor r15, r27
	eor r10, r9
	eor r11, r8
	/* Permutation: 35 cycles */
	mul r22, r28
	mov r5, r1
	or r5, r0
	swap r23
	lsl r2
	adc r2, r17
	lsl r2
	adc r2, r17
	mul r12, r28
	mov r21, r1
	or r21, r0
	swap r13
	lsl r10
	adc r10, r17
	lsl r10
	adc r10, r17
	mul r29, r28
	mov r26, r1
	or r26, r0
	swap r6
	lsl r3
	adc r3, r17
	lsl r3
	adc r3, r17
	mul r4, r28
	or r1, r0
	swap r14
	lsl r9
	adc r9, r17
	lsl r9
	adc r9, r17
	/* Mixing: 47 cycles */
	eor r9, r6
	eor r6, r5
	eor r10, r14
	eor r5, r10
	eor r11, r9
	eor r6, r11
	eor r3, r23
	eor r7, r3
	eor r3, r1
	eor r1, r15
	eor r13, r1
	eor r14, r1
	eor r7, r2
	eor r8, r5
	eor r23, r8
	eor r8, r11
	eor r1, r23
	eor r11, r26
	eor r5, r9
	eor r5, r7
	eor r9, r2
	eor r9, r1
	eor r21, r9
	eor r15, r5
	eor r5, r13
	eor r13, r6
	eor r3, r11
	mov r12, r13
	eor r12, r3
	eor r23, r12
	eor r2, r14
	eor r9, r12
	eor r14, r9
	eor r9, r11
	eor r7, r23
	eor r23, r5
	eor r5, r21
	eor r10, r5
	eor r6, r10
	eor r26, r10
	eor r10, r15
	eor r10, r2
	mov r0, r14
	eor r0, r8
	eor r8, r10
	sbiw r30, 5
	cpse r30, r16
	rjmp .Lled_128_ctr_fixorder_0
	/* Mixing: 1 cycle */
	mov r4, r11
	dec r19
	breq .Lled_128_ctr_fixorder_on1
	rjmp .Lled_128_ctr_fixorder_1
.Lled_128_ctr_fixorder_on1:
	/* Mixing: 2 cycles */
	sbiw r24, 32
	cpse r30, r20
	rjmp .Lled_128_ctr_fixorder_2
	/* Mixing: 1 cycle */
	movw r30, r24
	/* Key addition: 64 cycles */
	lpm r11, Z+
	eor r11, r10
	lpm r13, Z+
	eor r13, r6
	lpm r28, Z+
	eor r28, r3
	lpm r3, Z+
	eor r3, r2
	lpm r19, Z+
	eor r23, r19
	lpm r24, Z+
	eor r24, r7
	lpm r14, Z+
	eor r0, r14
	lpm r6, Z+
	eor r6, r1
	lpm r7, Z+
	eor r7, r8
	lpm r17, Z+
	eor r17, r9
	lpm r27, Z+
	eor r27, r21
	lpm r2, Z+
	eor r5, r2
	lpm r14, Z+
	eor r14, r12
	lpm r25, Z+
	eor r25, r15
	lpm r9, Z+
	eor r26, r9
	lpm r18, Z+
	eor r4, r18
	/* Constants: 9 cycles */
	com r3
	com r24
	com r6
	com r7
	com r27
	com r5
	com r14
	com r25
	com r4
	/* Mode: 82 cycles */
	ldi r30, lo8(led_128_ram+8)
	ldi r31, hi8(led_128_ram+8)
	ldd r29, Z+0
	eor r29, r11
	st Z+, r29
	ldd r20, Z+0
	eor r13, r20
	st Z+, r13
	ldd r12, Z+0
	eor r12, r28
	st Z+, r12
	ldd r19, Z+0
	eor r3, r19
	st Z+, r3
	ldd r29, Z+0
	eor r23, r29
	st Z+, r23
	ldd r20, Z+0
	eor r20, r24
	st Z+, r20
	ldd r23, Z+0
	eor r23, r0
	st Z+, r23
	ldd r10, Z+0
	eor r10, r6
	st Z+, r10
	ldd r28, Z+0
	eor r7, r28
	st Z+, r7
	ldd r9, Z+0
	eor r9, r17
	st Z+, r9
	ldd r16, Z+0
	eor r27, r16
	st Z+, r27
	ldd r0, Z+0
	eor r5, r0
	st Z+, r5
	ldd r0, Z+0
	eor r14, r0
	st Z+, r14
	ldd r8, Z+0
	eor r8, r25
	st Z+, r8
	ldd r14, Z+0
	eor r26, r14
	st Z+, r26
	ldd r6, Z+0
	eor r6, r4
	st Z+, r6
	/* Return: 4 cycles */
	ret
.size led_128_ctr_fixorder, . - led_128_ctr_fixorder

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
