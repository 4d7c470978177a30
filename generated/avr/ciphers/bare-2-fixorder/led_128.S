/*
 * LED-128 for avr: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: laid out by hand, one row a word, a short table, two blocks together. No branch and no address
 *     depends on key or data.
 * ctr_fixorder is NOT standard CTR. It skips the reordering of bits, as Bao et al.'s FixOrder does, so
 *     only this same code can decrypt what it encrypts. Its counter moves on by whole groups of blocks.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher led-128 --isa avr --abi bare --fix-order --max-flash 956 --max-ram 24
 *     --scenario 2
 *
 * Its kernels were found by:
 * slicesmith linear led-mixcolumns --isa avr --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox present --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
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
	ldi r28, lo8(led_128_ram)
	ldi r29, hi8(led_128_ram)
	ld r10, Y+
	ld r11, Y+
	ld r15, Y+
	ld r14, Y+
	ld r1, Y+
	ld r4, Y+
	ld r0, Y+
	ld r12, Y+
	mov r6, r12
	mov r16, r10
	inc r6
	ldi r24, lo8(led_128_flash_key)
	ldi r25, hi8(led_128_flash_key)
	/* Slicing: 66 cycles */
	lsr r16
	eor r16, r10
	andi r16, 0x55
	mov r8, r10
	mov r19, r11
	eor r8, r16
	lsl r16
	eor r10, r16
	lsr r19
	eor r19, r11
	andi r19, 0x55
	mov r9, r11
	mov r18, r15
	eor r9, r19
	lsl r19
	eor r19, r11
	lsr r18
	eor r18, r15
	andi r18, 0x55
	mov r11, r15
	mov r29, r14
	eor r11, r18
	lsl r18
	eor r15, r18
	lsr r29
	eor r29, r14
	andi r29, 0x55
	mov r21, r14
	mov r17, r1
	eor r21, r29
	lsl r29
	eor r14, r29
	lsr r17
	eor r17, r1
	andi r17, 0x55
	mov r5, r1
	mov r28, r4
	eor r5, r17
	lsl r17
	eor r1, r17
	lsr r28
	eor r28, r4
	andi r28, 0x55
	mov r23, r4
	mov r17, r0
	eor r23, r28
	lsl r28
	eor r4, r28
	lsr r17
	eor r17, r0
	andi r17, 0x55
	mov r2, r0
	mov r22, r12
	eor r2, r17
	lsl r17
	eor r0, r17
	lsr r22
	eor r22, r6
	andi r22, 0x55
	eor r6, r22
	lsl r22
	eor r22, r12
	ldi r17, lo8(led_128_constants)
	ldi r31, hi8(led_128_constants)
	mov r30, r17
	subi r17, 0xd0
.Lled_128_ctr_fixorder_2:
	/* Slicing: 1 cycle */
	ldi r29, 2
.Lled_128_ctr_fixorder_1:
	movw r26, r30
	movw r30, r24
	/* AddKey: 67 cycles */
	lpm r7, Z+
	eor r10, r7
	lpm r25, Z+
	eor r19, r25
	lpm r25, Z+
	eor r15, r25
	lpm r13, Z+
	eor r14, r13
	lpm r3, Z+
	eor r1, r3
	lpm r16, Z+
	eor r4, r16
	lpm r20, Z+
	eor r0, r20
	lpm r28, Z+
	eor r22, r28
	lpm r25, Z+
	eor r8, r25
	lpm r16, Z+
	eor r9, r16
	lpm r20, Z+
	eor r11, r20
	lpm r20, Z+
	eor r21, r20
	lpm r28, Z+
	eor r5, r28
	lpm r16, Z+
	eor r23, r16
	lpm r28, Z+
	eor r2, r28
	lpm r7, Z+
	movw r24, r30
	eor r6, r7
	movw r30, r26
	subi r26, 0xfc
	/* AddConstants: 1 cycle */
	ldi r16, 0xc0
	/* ShiftRows: 2 cycles */
	clr r27
	ldi r28, 0x40
.Lled_128_ctr_fixorder_0:
	mov r12, r4
	mov r18, r8
	mov r8, r19
	mov r19, r9
	mov r3, r5
	mov r5, r10
	/* AddConstants: 36 cycles */
	eor r8, r16
	eor r14, r16
	eor r0, r16
	eor r22, r16
	eor r3, r16
	eor r23, r16
	lpm r20, Z+
	eor r18, r20
	eor r20, r11
	lpm r4, Z+
	eor r1, r4
	eor r4, r0
	lpm r0, Z+
	eor r5, r0
	eor r0, r15
	lpm r10, Z+
	eor r19, r10
	eor r21, r10
	lpm r13, Z+
	eor r12, r13
	eor r13, r22
	lpm r9, Z+
	eor r8, r9
	eor r9, r14
	/* SubCells: 60 cycles */
	movw r10, r18
	eor r18, r1
	eor r19, r12
	and r10, r18
	and r11, r19
	eor r10, r3
	eor r11, r23
	or r3, r18
	or r23, r19
	eor r3, r1
	eor r12, r23
	movw r14, r10
	eor r10, r5
	eor r11, r8
	eor r18, r10
	eor r19, r11
	eor r3, r10
	eor r12, r11
	or r5, r3
	or r8, r12
	eor r5, r18
	eor r8, r19
	com r3
	com r12
	or r18, r3
	or r19, r12
	eor r14, r18
	eor r19, r15
	eor r3, r5
	eor r12, r8
	movw r22, r20
	eor r20, r4
	eor r21, r13
	and r22, r20
	and r23, r21
	eor r22, r2
	eor r23, r6
	or r2, r20
	or r6, r21
	eor r4, r2
	eor r13, r6
	movw r6, r22
	eor r22, r0
	eor r23, r9
	eor r20, r22
	eor r21, r23
	eor r4, r22
	eor r13, r23
	or r0, r4
	or r9, r13
	eor r0, r20
	eor r9, r21
	com r4
	com r13
	or r20, r4
	or r21, r13
	eor r6, r20
	eor r7, r21
	eor r4, r0
	eor r13, r9
	/* ShiftRows: 36 cycles */
	lsl r11
	adc r11, r27
	lsl r11
	adc r11, r27
	lsl r8
	adc r8, r27
	lsl r8
	adc r8, r27
	lsl r19
	adc r19, r27
	lsl r19
	adc r19, r27
	lsl r12
	adc r12, r27
	lsl r12
	adc r12, r27
	swap r22
	mov r2, r0
	swap r2
	swap r6
	swap r4
	mul r23, r28
	mov r15, r1
	or r15, r0
	mul r9, r28
	mov r9, r1
	or r9, r0
	mul r7, r28
	mov r23, r1
	or r23, r0
	mul r13, r28
	or r1, r0
	/* MixColumnsSerial: 47 cycles */
	eor r8, r4
	eor r3, r15
	eor r3, r8
	eor r22, r3
	eor r19, r3
	eor r10, r9
	eor r10, r19
	eor r19, r1
	eor r15, r10
	eor r2, r15
	eor r8, r2
	eor r6, r12
	eor r5, r6
	eor r3, r5
	eor r5, r23
	eor r23, r2
	eor r12, r23
	eor r1, r14
	eor r4, r1
	eor r1, r22
	mov r0, r12
	eor r0, r19
	eor r10, r0
	eor r11, r10
	eor r19, r5
	eor r9, r11
	eor r4, r11
	eor r6, r10
	eor r15, r6
	eor r11, r5
	eor r10, r4
	eor r6, r1
	eor r14, r15
	eor r15, r19
	eor r19, r22
	eor r22, r9
	eor r9, r6
	eor r0, r9
	eor r22, r8
	eor r14, r22
	eor r4, r3
	eor r2, r14
	eor r14, r10
	mov r21, r3
	eor r21, r14
	sbiw r30, 5
	cpse r30, r26
	rjmp .Lled_128_ctr_fixorder_0
	dec r29
	breq .Lled_128_ctr_fixorder_on1
	rjmp .Lled_128_ctr_fixorder_1
.Lled_128_ctr_fixorder_on1:
	/* MixColumnsSerial: 2 cycles */
	sbiw r24, 32
	cpse r30, r17
	rjmp .Lled_128_ctr_fixorder_2
	/* MixColumnsSerial: 1 cycle */
	movw r30, r24
	/* AddKey: 64 cycles */
	lpm r28, Z+
	eor r28, r10
	lpm r24, Z+
	eor r19, r24
	lpm r29, Z+
	eor r29, r15
	lpm r12, Z+
	eor r14, r12
	lpm r27, Z+
	eor r27, r1
	lpm r13, Z+
	eor r4, r13
	lpm r16, Z+
	eor r0, r16
	lpm r13, Z+
	eor r13, r22
	lpm r26, Z+
	eor r26, r8
	lpm r7, Z+
	eor r7, r9
	lpm r16, Z+
	eor r11, r16
	lpm r15, Z+
	eor r21, r15
	lpm r22, Z+
	eor r22, r5
	lpm r3, Z+
	eor r3, r23
	lpm r9, Z+
	eor r2, r9
	lpm r12, Z+
	eor r6, r12
	/* Mode: 82 cycles */
	ldi r30, lo8(led_128_ram+8)
	ldi r31, hi8(led_128_ram+8)
	ldd r24, Z+0
	eor r24, r28
	st Z+, r24
	ldd r8, Z+0
	eor r8, r19
	st Z+, r8
	ldd r12, Z+0
	eor r12, r29
	st Z+, r12
	ldd r23, Z+0
	eor r23, r14
	st Z+, r23
	ldd r15, Z+0
	eor r15, r27
	st Z+, r15
	ldd r15, Z+0
	eor r15, r4
	st Z+, r15
	ldd r12, Z+0
	eor r12, r0
	st Z+, r12
	ldd r1, Z+0
	eor r1, r13
	st Z+, r1
	ldd r20, Z+0
	eor r20, r26
	st Z+, r20
	ldd r10, Z+0
	eor r10, r7
	st Z+, r10
	ldd r13, Z+0
	eor r13, r11
	st Z+, r13
	ldd r25, Z+0
	eor r21, r25
	st Z+, r21
	ldd r5, Z+0
	eor r22, r5
	st Z+, r22
	ldd r9, Z+0
	eor r3, r9
	st Z+, r3
	ldd r4, Z+0
	eor r4, r2
	st Z+, r4
	ldd r15, Z+0
	eor r6, r15
	st Z+, r6
	/* Return: 4 cycles */
	ret
.size led_128_ctr_fixorder, . - led_128_ctr_fixorder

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
