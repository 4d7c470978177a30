/*
 * LED-128 for avr: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: laid out by hand, one row a word, a short table, two blocks together, loops unrolled 2 times, 1
 *     shared subroutine. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher led-128 --isa avr --abi bare --max-flash 1480 --max-ram 24 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith linear led-mixcolumns --isa avr --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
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
 * led_128_ctr takes no argument and saves no register.
 */
.section .text.led_128_ctr,"ax",%progbits
.balign 2
.global led_128_ctr
.type led_128_ctr, %function
led_128_ctr:
	/* Mode: 23 cycles */
	ldi r26, lo8(led_128_ram)
	ldi r27, hi8(led_128_ram)
	ld r12, X+
	ld r24, X+
	ld r13, X+
	ld r25, X+
	ld r2, X+
	ld r3, X+
	ld r15, X+
	ld r18, X+
	mov r11, r18
	mov r19, r24
	inc r11
	ldi r30, lo8(led_128_flash_key)
	ldi r31, hi8(led_128_flash_key)
	/* Slicing: 144 cycles */
	swap r19
	eor r19, r12
	andi r19, 0xf
	eor r12, r19
	swap r19
	eor r24, r19
	movw r22, r24
	lsr r22
	lsr r22
	eor r22, r12
	andi r22, 0x33
	eor r12, r22
	lsl r22
	lsl r22
	eor r24, r22
	mov r16, r24
	mov r29, r12
	lsr r16
	eor r16, r24
	andi r16, 0x55
	mov r4, r24
	mov r8, r12
	eor r4, r16
	lsl r16
	eor r24, r16
	lsr r29
	eor r29, r12
	andi r29, 0x55
	eor r8, r29
	lsl r29
	eor r12, r29
	swap r23
	eor r23, r13
	andi r23, 0xf
	eor r13, r23
	swap r23
	eor r23, r25
	mov r26, r23
	mov r22, r3
	lsr r26
	lsr r26
	eor r26, r13
	andi r26, 0x33
	eor r13, r26
	lsl r26
	lsl r26
	eor r26, r23
	mov r27, r26
	mov r29, r13
	lsr r27
	eor r27, r26
	andi r27, 0x55
	mov r19, r26
	mov r9, r13
	eor r19, r27
	lsl r27
	eor r27, r26
	lsr r29
	eor r29, r13
	andi r29, 0x55
	eor r9, r29
	lsl r29
	eor r13, r29
	swap r22
	eor r22, r2
	andi r22, 0xf
	eor r2, r22
	swap r22
	eor r3, r22
	mov r26, r3
	mov r16, r18
	lsr r26
	lsr r26
	eor r26, r2
	andi r26, 0x33
	eor r2, r26
	lsl r26
	lsl r26
	eor r3, r26
	movw r20, r2
	lsr r21
	eor r21, r3
	andi r21, 0x55
	movw r6, r2
	eor r7, r21
	lsl r21
	eor r3, r21
	lsr r20
	eor r20, r2
	andi r20, 0x55
	eor r6, r20
	mov r25, r20
	lsl r25
	eor r25, r2
	swap r16
	eor r16, r15
	andi r16, 0xf
	mov r2, r15
	mov r26, r11
	eor r2, r16
	swap r16
	eor r16, r18
	swap r26
	eor r26, r15
	andi r26, 0xf
	eor r15, r26
	swap r26
	eor r11, r26
	mov r26, r16
	mov r17, r11
	lsr r26
	lsr r26
	eor r26, r2
	andi r26, 0x33
	eor r2, r26
	lsl r26
	lsl r26
	eor r16, r26
	lsr r17
	lsr r17
	eor r17, r15
	andi r17, 0x33
	eor r15, r17
	lsl r17
	lsl r17
	eor r11, r17
	mov r26, r16
	mov r17, r2
	lsr r26
	eor r26, r11
	andi r26, 0x55
	eor r11, r26
	lsl r26
	eor r26, r16
	lsr r17
	eor r17, r15
	andi r17, 0x55
	eor r15, r17
	lsl r17
	eor r2, r17
	ldi r20, lo8(led_128_constants)
	ldi r21, hi8(led_128_constants)
	movw r0, r20
	subi r20, 0xd0
.Lled_128_ctr_2:
	/* Slicing: 1 cycle */
	ldi r16, 2
.Lled_128_ctr_1:
	/* AddKey: 67 cycles */
	lpm r23, Z+
	eor r24, r23
	lpm r29, Z+
	eor r27, r29
	lpm r18, Z+
	eor r3, r18
	lpm r29, Z+
	eor r26, r29
	lpm r21, Z+
	eor r4, r21
	lpm r28, Z+
	eor r19, r28
	lpm r17, Z+
	eor r7, r17
	lpm r29, Z+
	eor r11, r29
	lpm r21, Z+
	eor r12, r21
	lpm r28, Z+
	eor r13, r28
	lpm r14, Z+
	eor r25, r14
	lpm r21, Z+
	eor r2, r21
	lpm r28, Z+
	eor r8, r28
	lpm r29, Z+
	eor r9, r29
	lpm r14, Z+
	eor r6, r14
	lpm r28, Z+
	movw r22, r30
	eor r15, r28
	ldi r21, 2
	movw r30, r0
.Lled_128_ctr_0:
	mov r0, r2
	mov r2, r24
	mov r18, r26
	mov r26, r27
	mov r27, r18
	/* AddConstants: 37 cycles */
	ldi r17, 0xc0
	eor r26, r17
	eor r27, r17
	eor r7, r17
	eor r11, r17
	eor r8, r17
	eor r9, r17
	lpm r29, Z+
	eor r12, r29
	eor r25, r29
	lpm r5, Z+
	eor r4, r5
	eor r7, r5
	lpm r24, Z+
	eor r2, r24
	eor r3, r24
	lpm r10, Z+
	eor r13, r10
	eor r0, r10
	lpm r18, Z+
	eor r19, r18
	eor r11, r18
	lpm r14, Z+
	eor r26, r14
	eor r27, r14
	/* SubCells: 62 cycles */
	movw r28, r12
	eor r12, r4
	eor r13, r19
	and r28, r12
	and r29, r13
	eor r28, r8
	eor r29, r9
	or r8, r12
	or r9, r13
	eor r4, r8
	eor r19, r9
	movw r8, r28
	eor r8, r2
	eor r9, r26
	eor r12, r8
	eor r13, r9
	eor r4, r8
	eor r19, r9
	or r2, r4
	or r26, r19
	eor r2, r12
	eor r26, r13
	com r4
	com r19
	or r12, r4
	or r13, r19
	eor r12, r28
	eor r13, r29
	eor r4, r2
	eor r19, r26
	mov r29, r25
	mov r28, r0
	eor r29, r7
	eor r28, r11
	and r25, r29
	and r0, r28
	eor r25, r6
	eor r0, r15
	or r6, r29
	or r15, r28
	eor r7, r6
	eor r11, r15
	mov r6, r25
	mov r15, r0
	eor r25, r3
	eor r0, r27
	eor r29, r25
	eor r28, r0
	eor r7, r25
	eor r11, r0
	or r3, r7
	or r27, r11
	eor r3, r29
	eor r27, r28
	com r7
	com r11
	or r29, r7
	or r28, r11
	eor r29, r6
	eor r15, r28
	eor r7, r3
	eor r11, r27
	/* ShiftRows: 37 cycles */
	clr r28
	lsl r9
	adc r9, r28
	lsl r9
	adc r9, r28
	lsl r26
	adc r26, r28
	lsl r26
	adc r26, r28
	lsl r13
	adc r13, r28
	lsl r13
	adc r13, r28
	lsl r19
	adc r19, r28
	lsl r19
	adc r19, r28
	swap r25
	swap r3
	swap r29
	swap r7
	ldi r28, 0x40
	mul r0, r28
	mov r6, r1
	or r6, r0
	mul r27, r28
	mov r27, r1
	or r27, r0
	mul r15, r28
	mov r15, r1
	or r15, r0
	mul r11, r28
	or r1, r0
	/* MixColumnsSerial: 43 cycles */
	eor r26, r7
	eor r4, r6
	eor r4, r26
	eor r25, r4
	eor r13, r4
	eor r8, r27
	eor r8, r13
	eor r13, r1
	eor r6, r8
	eor r3, r6
	eor r26, r3
	eor r29, r19
	eor r2, r29
	eor r4, r2
	eor r2, r15
	eor r15, r3
	eor r19, r15
	eor r1, r12
	eor r7, r1
	eor r1, r25
	eor r19, r13
	eor r8, r19
	eor r9, r8
	eor r13, r2
	eor r27, r9
	eor r7, r9
	eor r29, r8
	eor r6, r29
	eor r9, r2
	eor r8, r7
	eor r29, r1
	eor r12, r6
	eor r6, r13
	eor r13, r25
	eor r25, r27
	eor r27, r29
	eor r19, r27
	eor r25, r26
	eor r12, r25
	eor r7, r4
	eor r3, r12
	eor r12, r8
	eor r4, r12
	/* AddConstants: 21 cycles */
	eor r13, r17
	eor r12, r17
	eor r19, r17
	eor r25, r17
	eor r2, r17
	eor r15, r17
	eor r26, r5
	eor r5, r9
	eor r1, r24
	eor r19, r24
	eor r8, r10
	eor r6, r10
	eor r27, r18
	eor r4, r18
	eor r7, r14
	eor r14, r25
	lpm r18, Z+
	eor r13, r18
	eor r18, r12
	/* SubCells: 61 cycles */
	movw r24, r26
	eor r26, r1
	eor r27, r7
	and r24, r26
	and r25, r27
	eor r24, r2
	eor r25, r15
	or r2, r26
	or r15, r27
	eor r2, r1
	eor r7, r15
	movw r0, r24
	eor r24, r8
	eor r25, r13
	eor r26, r24
	eor r27, r25
	eor r2, r24
	eor r7, r25
	or r8, r2
	or r13, r7
	eor r8, r26
	mov r12, r13
	eor r12, r27
	com r2
	com r7
	or r26, r2
	or r27, r7
	eor r26, r0
	eor r27, r1
	eor r2, r8
	eor r7, r12
	movw r10, r4
	eor r5, r19
	eor r4, r14
	and r11, r5
	and r10, r4
	eor r11, r3
	eor r10, r29
	or r3, r5
	or r29, r4
	eor r19, r3
	eor r29, r14
	movw r14, r10
	eor r11, r6
	eor r10, r18
	eor r5, r11
	eor r4, r10
	eor r19, r11
	eor r29, r10
	or r6, r19
	or r18, r29
	eor r6, r5
	eor r18, r4
	com r19
	com r29
	or r5, r19
	or r4, r29
	eor r15, r5
	eor r4, r14
	eor r19, r6
	eor r29, r18
	/* ShiftRows: 36 cycles */
	clr r14
	lsl r25
	adc r25, r14
	lsl r25
	adc r25, r14
	lsl r12
	adc r12, r14
	lsl r12
	adc r12, r14
	lsl r27
	adc r27, r14
	lsl r27
	adc r27, r14
	lsl r7
	adc r7, r14
	lsl r7
	adc r7, r14
	swap r11
	swap r6
	swap r15
	swap r19
	mul r10, r28
	mov r3, r1
	or r3, r0
	mul r18, r28
	mov r13, r1
	or r13, r0
	mul r4, r28
	mov r9, r1
	or r9, r0
	mul r29, r28
	or r0, r1
	/* MixColumnsSerial: 46 cycles */
	eor r12, r19
	eor r2, r3
	eor r2, r12
	eor r11, r2
	eor r27, r2
	eor r24, r13
	eor r24, r27
	eor r27, r0
	eor r3, r24
	eor r6, r3
	eor r12, r6
	eor r15, r7
	eor r8, r15
	eor r2, r8
	eor r8, r9
	eor r9, r6
	eor r7, r9
	eor r0, r26
	eor r19, r0
	mov r4, r0
	eor r4, r11
	eor r7, r27
	eor r24, r7
	eor r25, r24
	eor r27, r8
	eor r13, r25
	eor r19, r25
	eor r15, r24
	eor r3, r15
	eor r25, r8
	eor r24, r19
	eor r15, r4
	eor r26, r3
	eor r3, r27
	eor r27, r11
	eor r11, r13
	eor r13, r15
	eor r7, r13
	eor r11, r12
	eor r26, r11
	eor r19, r2
	eor r6, r26
	eor r26, r24
	eor r2, r26
	sbiw r30, 5
	dec r21
	breq .Lled_128_ctr_on0
	rjmp .Lled_128_ctr_0
.Lled_128_ctr_on0:
	/* MixColumnsSerial: 2 cycles */
	movw r0, r30
	movw r30, r22
	dec r16
	breq .Lled_128_ctr_on1
	rjmp .Lled_128_ctr_1
.Lled_128_ctr_on1:
	/* MixColumnsSerial: 2 cycles */
	sbiw r30, 32
	cpse r0, r20
	rjmp .Lled_128_ctr_2
	/* AddKey: 64 cycles */
	lpm r16, Z+
	eor r16, r24
	lpm r0, Z+
	eor r0, r27
	lpm r22, Z+
	eor r3, r22
	lpm r14, Z+
	eor r26, r14
	lpm r17, Z+
	eor r17, r4
	lpm r1, Z+
	eor r1, r19
	lpm r23, Z+
	eor r23, r7
	lpm r27, Z+
	eor r27, r11
	lpm r18, Z+
	eor r18, r12
	lpm r22, Z+
	eor r13, r22
	lpm r28, Z+
	eor r28, r25
	lpm r24, Z+
	eor r2, r24
	lpm r19, Z+
	eor r19, r8
	lpm r25, Z+
	eor r9, r25
	lpm r24, Z+
	eor r24, r6
	lpm r20, Z+
	eor r15, r20
	/* Slicing: 31 cycles */
	rcall led_128_unslice_62n34501_part
	mov r8, r13
	mov r29, r16
	mov r16, r0
	mov r14, r17
	mov r17, r1
	movw r4, r18
	movw r18, r8
	rcall led_128_unslice_62n34501_part
	movw r0, r16
	movw r8, r18
	mov r18, r28
	mov r16, r3
	mov r17, r23
	mov r19, r24
	rcall led_128_unslice_62n34501_part
	movw r12, r18
	mov r18, r2
	mov r19, r15
	movw r24, r16
	movw r16, r26
	movw r26, r24
	rcall led_128_unslice_62n34501_part
	/* Mode: 82 cycles */
	ldi r30, lo8(led_128_ram+8)
	ldi r31, hi8(led_128_ram+8)
	ldd r3, Z+0
	eor r29, r3
	st Z+, r29
	ldd r28, Z+0
	eor r14, r28
	st Z+, r14
	ldd r15, Z+0
	eor r0, r15
	st Z+, r0
	ldd r0, Z+0
	eor r1, r0
	st Z+, r1
	ldd r15, Z+0
	eor r15, r26
	st Z+, r15
	ldd r10, Z+0
	eor r27, r10
	st Z+, r27
	ldd r29, Z+0
	eor r29, r16
	st Z+, r29
	ldd r10, Z+0
	eor r17, r10
	st Z+, r17
	ldd r15, Z+0
	eor r4, r15
	st Z+, r4
	ldd r1, Z+0
	eor r1, r5
	st Z+, r1
	ldd r22, Z+0
	eor r22, r8
	st Z+, r22
	ldd r15, Z+0
	eor r15, r9
	st Z+, r15
	ldd r7, Z+0
	eor r12, r7
	st Z+, r12
	ldd r9, Z+0
	eor r13, r9
	st Z+, r13
	ldd r1, Z+0
	eor r1, r18
	st Z+, r1
	ldd r0, Z+0
	eor r0, r19
	st Z+, r0
	/* Return: 4 cycles */
	ret
.size led_128_ctr, . - led_128_ctr

/*
 * A subroutine.
 * Takes r16, r17, r18, r19.
 * Gives r16, r17, r18, r19.
 */
.section .text.led_128_ctr,"ax",%progbits
.balign 2
.type led_128_unslice_62n34501_part, %function
led_128_unslice_62n34501_part:
	/* Slicing: 47 cycles */
	mov r21, r16
	mov r11, r18
	lsr r16
	eor r16, r17
	andi r16, 0x55
	eor r17, r16
	lsl r16
	eor r16, r21
	lsr r18
	eor r18, r19
	andi r18, 0x55
	eor r19, r18
	lsl r18
	eor r11, r18
	movw r20, r16
	lsr r20
	lsr r20
	eor r20, r11
	andi r20, 0x33
	eor r11, r20
	lsl r20
	lsl r20
	eor r16, r20
	lsr r21
	lsr r21
	eor r21, r19
	andi r21, 0x33
	mov r18, r19
	eor r18, r21
	lsl r21
	lsl r21
	eor r21, r17
	mov r17, r16
	mov r19, r21
	swap r16
	eor r16, r11
	andi r16, 0xf
	eor r11, r16
	swap r16
	eor r17, r16
	swap r21
	eor r21, r18
	andi r21, 0xf
	eor r18, r21
	swap r21
	eor r19, r21
	mov r16, r11
	/* Return: 4 cycles */
	ret
.size led_128_unslice_62n34501_part, . - led_128_unslice_62n34501_part

.section .progmem.gcc_data.led_128_constants,"a",%progbits
.balign 2
.type led_128_constants, %object
led_128_constants:
	.byte 0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x30, 0x30, 0x30, 0x30, 0x00, 0x30, 0x30, 0x30, 0x30, 0x00
	.byte 0x00, 0x30, 0x30, 0x30, 0x00, 0x30, 0x00, 0x30, 0x30, 0x00, 0x00, 0x00, 0x00, 0x30, 0x00, 0x30
	.byte 0x30, 0x30, 0x00, 0x00, 0x00, 0x30, 0x30, 0x00, 0x30, 0x30, 0x00, 0x30, 0x00, 0x00, 0x30, 0x00
	.byte 0x00, 0x00, 0x30, 0x00, 0x00, 0x00
.size led_128_constants, . - led_128_constants
.section .debug_led_128_constants_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_128_constants+53
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.led_128_flash_key,"a",%progbits
.balign 2
.global led_128_flash_key
.type led_128_flash_key, %object
led_128_flash_key:
	.byte 0x03, 0x03, 0x03, 0x03, 0x00, 0x33, 0x00, 0x33, 0x00, 0x00, 0x33, 0x33, 0x00, 0x00, 0x00, 0x00
	.byte 0x03, 0x03, 0x03, 0x03, 0x00, 0x33, 0x00, 0x33, 0x00, 0x00, 0x33, 0x33, 0x33, 0x33, 0x33, 0x33
.size led_128_flash_key, . - led_128_flash_key
.section .debug_led_128_flash_key_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, led_128_flash_key+31
.reloc ., R_AVR_8, 255
.byte 0

.comm led_128_ram, 24, 1

.section .note.GNU-stack,"",%progbits
