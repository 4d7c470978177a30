/*
 * SIMON-64-128 for avr: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, key schedule in memory. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher simon-64-128 --isa avr --abi bare --max-flash 364 --max-ram 24 --scenario
 *     2
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * simon_64_128_ctr takes no argument and saves no register.
 */
.section .text.simon_64_128_ctr,"ax",%progbits
.balign 2
.global simon_64_128_ctr
.type simon_64_128_ctr, %function
simon_64_128_ctr:
	/* Mode: 3 cycles */
	ldi r26, lo8(simon_64_128_ram+8)
	ldi r27, hi8(simon_64_128_ram+8)
	ldi r18, 2
.Lsimon_64_128_ctr_1:
	/* Mode: 26 cycles */
	ldi r30, lo8(simon_64_128_ram)
	ldi r31, hi8(simon_64_128_ram)
	ld r14, Z+
	ld r15, Z+
	ld r5, Z+
	ld r4, Z+
	ld r6, Z+
	ld r7, Z+
	ld r21, Z+
	ld r12, Z+
	mov r20, r12
	inc r12
	sbiw r30, 1
	std Z+0, r12
	ldi r30, lo8(simon_64_128_flash_key)
	ldi r31, hi8(simon_64_128_flash_key)
	/* Round: 2 cycles */
	ldi r16, 0x2c
	clr r8
.Lsimon_64_128_ctr_0:
	/* Round: 42 cycles */
	lpm r10, Z+
	eor r10, r14
	lpm r9, Z+
	eor r9, r15
	lpm r17, Z+
	eor r17, r5
	lpm r29, Z+
	eor r29, r4
	movw r4, r20
	lsl r21
	rol r20
	movw r14, r6
	rol r6
	rol r7
	adc r21, r8
	movw r24, r6
	and r6, r4
	and r7, r14
	movw r12, r20
	and r21, r15
	and r20, r5
	eor r6, r10
	eor r7, r9
	eor r21, r17
	eor r20, r29
	lsl r13
	rol r12
	rol r24
	rol r25
	adc r13, r8
	eor r6, r24
	eor r7, r25
	eor r21, r13
	eor r20, r12
	dec r16
	brne .Lsimon_64_128_ctr_0
	/* Mode: 40 cycles */
	ld r17, X
	eor r17, r14
	st X+, r17
	ld r28, X
	eor r15, r28
	st X+, r15
	ld r22, X
	eor r22, r5
	st X+, r22
	ld r30, X
	eor r30, r4
	st X+, r30
	ld r2, X
	eor r2, r6
	st X+, r2
	ld r2, X
	eor r2, r7
	st X+, r2
	ld r16, X
	eor r21, r16
	st X+, r21
	ld r28, X
	eor r20, r28
	st X+, r20
	dec r18
	breq .Lsimon_64_128_ctr_on1
	rjmp .Lsimon_64_128_ctr_1
.Lsimon_64_128_ctr_on1:
	/* Return: 4 cycles */
	ret
.size simon_64_128_ctr, . - simon_64_128_ctr

.section .progmem.gcc_data.simon_64_128_flash_key,"a",%progbits
.balign 2
.global simon_64_128_flash_key
.type simon_64_128_flash_key, %object
simon_64_128_flash_key:
	.byte 0x00, 0x01, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0a, 0x0b, 0x0c, 0x0d, 0x0e, 0x0f
	.byte 0x0a, 0xd8, 0x69, 0xb9, 0xf4, 0x51, 0xcd, 0x0a, 0x5f, 0x82, 0x89, 0x3d, 0x90, 0x6e, 0x45, 0x01
	.byte 0xc2, 0x25, 0x01, 0x49, 0x9c, 0xdb, 0xcf, 0x3b, 0xb0, 0xa2, 0x54, 0x87, 0x33, 0xf8, 0xa4, 0x8b
	.byte 0xe8, 0x3c, 0x18, 0xd9, 0xdb, 0x53, 0x7c, 0x96, 0x21, 0x96, 0x75, 0xfd, 0xf5, 0xce, 0xb6, 0xe1
	.byte 0x12, 0x0c, 0x88, 0x99, 0x54, 0x70, 0xe5, 0x10, 0x5d, 0x39, 0xf5, 0xd0, 0xac, 0xcf, 0x14, 0xac
	.byte 0x9f, 0xee, 0xa3, 0x21, 0x60, 0x69, 0xbb, 0xc1, 0x60, 0xb5, 0x38, 0xc1, 0x7a, 0xb4, 0xad, 0xf6
	.byte 0x7b, 0xa1, 0x85, 0x8e, 0x75, 0x97, 0xd8, 0x56, 0x42, 0xbf, 0x8a, 0x4c, 0x5d, 0xc6, 0xcc, 0x2d
	.byte 0xe7, 0xd6, 0xab, 0xfb, 0xd9, 0x4f, 0x27, 0x43, 0xca, 0x78, 0x09, 0xb4, 0xa0, 0xbc, 0x8c, 0x29
	.byte 0x70, 0x9d, 0x49, 0xe1, 0xf3, 0xde, 0xe8, 0x40, 0xf7, 0xf3, 0xaf, 0x2a, 0xd5, 0x11, 0x61, 0xd0
	.byte 0x21, 0xe0, 0x20, 0x19, 0x04, 0x39, 0x59, 0x32, 0x84, 0x21, 0x6f, 0x28, 0x30, 0x68, 0xa5, 0x7d
	.byte 0xdf, 0x41, 0xc4, 0xc5, 0x98, 0xbb, 0x1a, 0xf5, 0x9a, 0xfe, 0x15, 0x05, 0xc6, 0x16, 0x8f, 0x45
.size simon_64_128_flash_key, . - simon_64_128_flash_key
.section .debug_simon_64_128_flash_key_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, simon_64_128_flash_key+175
.reloc ., R_AVR_8, 255
.byte 0

.comm simon_64_128_ram, 24, 1

.section .note.GNU-stack,"",%progbits
