/*
 * SPECK-64-128 for avr: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: plain loops. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher speck-64-128 --isa avr --abi bare --max-flash 294 --max-ram 24 --scenario
 *     2
 *
 * Its kernels were found by:
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 5000000 --width 32 --fresh
 */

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
	/* Mode: 27 cycles */
	ldi r28, lo8(speck_64_128_ram)
	ldi r29, hi8(speck_64_128_ram)
	ld r1, Y+
	ld r23, Y+
	ld r3, Y+
	ld r6, Y+
	ld r16, Y+
	ld r0, Y+
	ld r8, Y+
	ld r20, Y+
	mov r21, r20
	subi r21, 0xff
	sbiw r28, 1
	std Y+0, r21
	ldi r30, lo8(speck_64_128_flash_key)
	ldi r31, hi8(speck_64_128_flash_key)
	ldi r18, 0x1b
	/* Round: 1 cycle */
	clr r5
.Lspeck_64_128_ctr_0:
	mov r14, r16
	/* Round: 39 cycles */
	add r0, r1
	adc r8, r23
	adc r20, r3
	adc r14, r6
	lpm r16, Z+
	eor r16, r0
	lpm r0, Z+
	eor r0, r8
	lpm r8, Z+
	eor r8, r20
	lpm r20, Z+
	eor r20, r14
	lsl r1
	rol r23
	rol r3
	rol r6
	adc r1, r5
	lsl r3
	rol r6
	rol r1
	rol r23
	adc r3, r5
	lsl r3
	rol r6
	rol r1
	rol r23
	adc r3, r5
	eor r1, r16
	eor r23, r0
	eor r3, r8
	eor r6, r20
	dec r18
	brne .Lspeck_64_128_ctr_0
	/* Mode: 40 cycles */
	ld r21, X
	eor r21, r1
	st X+, r21
	ld r13, X
	eor r13, r23
	st X+, r13
	ld r18, X
	eor r18, r3
	st X+, r18
	ld r12, X
	eor r12, r6
	st X+, r12
	ld r30, X
	eor r16, r30
	st X+, r16
	ld r3, X
	eor r3, r0
	st X+, r3
	ld r24, X
	eor r8, r24
	st X+, r8
	ld r12, X
	eor r20, r12
	st X+, r20
	dec r25
	breq .Lspeck_64_128_ctr_on1
	rjmp .Lspeck_64_128_ctr_1
.Lspeck_64_128_ctr_on1:
	/* Return: 4 cycles */
	ret
.size speck_64_128_ctr, . - speck_64_128_ctr

.section .progmem.data.speck_64_128_flash_key,"a",%progbits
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

.comm speck_64_128_ram, 24, 1
