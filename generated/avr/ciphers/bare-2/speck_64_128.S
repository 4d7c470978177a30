/*
 * SPECK-64-128 for avr: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher speck-64-128 --isa avr --abi bare --max-flash 294 --max-ram 24 --scenario
 *     2
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * speck_64_128_ctr takes no argument and saves no register.
 */
.section .text.speck_64_128_ctr,"ax",%progbits
.balign 2
.global speck_64_128_ctr
.type speck_64_128_ctr, %function
speck_64_128_ctr:
	/* Mode: 3 cycles */
	ldi r26, lo8(speck_64_128_ram+8)
	ldi r27, hi8(speck_64_128_ram+8)
	ldi r25, 2
.Lspeck_64_128_ctr_1:
	/* Mode: 26 cycles */
	ldi r30, lo8(speck_64_128_ram)
	ldi r31, hi8(speck_64_128_ram)
	ld r13, Z+
	ld r16, Z+
	ld r11, Z+
	ld r17, Z+
	ld r5, Z+
	ld r20, Z+
	ld r19, Z+
	ld r1, Z+
	mov r12, r1
	inc r12
	sbiw r30, 1
	std Z+0, r12
	ldi r30, lo8(speck_64_128_flash_key)
	ldi r31, hi8(speck_64_128_flash_key)
	/* Round: 2 cycles */
	ldi r18, 0x1b
	clr r2
.Lspeck_64_128_ctr_0:
	mov r8, r5
	/* Round: 39 cycles */
	add r20, r13
	adc r19, r16
	adc r1, r11
	adc r8, r17
	lpm r5, Z+
	eor r5, r20
	lpm r20, Z+
	eor r20, r19
	lpm r19, Z+
	eor r19, r1
	lpm r1, Z+
	eor r1, r8
	lsl r13
	rol r16
	rol r11
	rol r17
	adc r13, r2
	lsl r11
	rol r17
	rol r13
	rol r16
	adc r11, r2
	lsl r11
	rol r17
	rol r13
	rol r16
	adc r11, r2
	eor r13, r5
	eor r16, r20
	eor r11, r19
	eor r17, r1
	dec r18
	brne .Lspeck_64_128_ctr_0
	/* Mode: 40 cycles */
	ld r0, X
	eor r13, r0
	st X+, r13
	ld r28, X
	eor r28, r16
	st X+, r28
	ld r23, X
	eor r11, r23
	st X+, r11
	ld r30, X
	eor r17, r30
	st X+, r17
	ld r22, X
	eor r22, r5
	st X+, r22
	ld r6, X
	eor r20, r6
	st X+, r20
	ld r31, X
	eor r31, r19
	st X+, r31
	ld r16, X
	eor r1, r16
	st X+, r1
	dec r25
	breq .Lspeck_64_128_ctr_on1
	rjmp .Lspeck_64_128_ctr_1
.Lspeck_64_128_ctr_on1:
	/* Return: 4 cycles */
	ret
.size speck_64_128_ctr, . - speck_64_128_ctr

.section .progmem.gcc_data.speck_64_128_flash_key,"a",%progbits
.balign 2
.global speck_64_128_flash_key
.type speck_64_128_flash_key, %object
speck_64_128_flash_key:
	.byte 0x00, 0x01, 0x02, 0x03, 0x05, 0x0f, 0x19, 0x1f, 0x27, 0x61, 0xec, 0xdf, 0x08, 0x66, 0x98, 0x14
	.byte 0x4c, 0x5f, 0x5c, 0xbd, 0x04, 0x79, 0x61, 0x26, 0x57, 0xbc, 0x46, 0x6e, 0x7b, 0xb9, 0x55, 0x08
	.byte 0x21, 0xf7, 0x8f, 0x28, 0x94, 0xfd, 0x92, 0xda, 0x40, 0xb1, 0x9a, 0x4f, 0x74, 0x59, 0xd1, 0x35
	.byte 0x12, 0x8d, 0xfa, 0x7d, 0xf0, 0xf2, 0x41, 0x8b, 0x4a, 0x60, 0x85, 0x5b, 0xcc, 0xd2, 0x73, 0xd3
	.byte 0x0f, 0xfe, 0x46, 0xad, 0x6b, 0x79, 0x7f, 0x11, 0x72, 0x19, 0x75, 0x24, 0x59, 0x3a, 0x03, 0xae
	.byte 0x3c, 0x50, 0x67, 0xb4, 0xff, 0x5e, 0x2c, 0x7c, 0x1e, 0xfd, 0xd8, 0xa5, 0x43, 0x93, 0x5a, 0xb9
	.byte 0x28, 0x30, 0xed, 0x1e, 0x6a, 0x6b, 0x58, 0xf3, 0xab, 0x53, 0x33, 0x33
.size speck_64_128_flash_key, . - speck_64_128_flash_key
.section .debug_speck_64_128_flash_key_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, speck_64_128_flash_key+107
.reloc ., R_AVR_8, 255
.byte 0

.comm speck_64_128_ram, 24, 1

.section .note.GNU-stack,"",%progbits
