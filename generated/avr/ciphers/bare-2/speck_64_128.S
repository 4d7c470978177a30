/*
 * SPECK-64-128 for avr: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: fused rotation. No branch and no address depends on key or data.
 * Written by: slicesmith cipher speck-64-128 --isa avr --abi bare --max-flash 294 --max-ram 24 --scenario
 *     2
 *
 * Its kernels were found by:
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'low = low ^ (x << 3); high = high ^ (x >> 5)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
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
	ldi r28, lo8(speck_64_128_ram+8)
	ldi r29, hi8(speck_64_128_ram+8)
	ldi r16, 2
.Lspeck_64_128_ctr_1:
	/* Mode: 27 cycles */
	ldi r26, lo8(speck_64_128_ram)
	ldi r27, hi8(speck_64_128_ram)
	ld r1, X+
	ld r5, X+
	ld r10, X+
	ld r11, X+
	ld r24, X+
	ld r25, X+
	ld r8, X+
	ld r9, X+
	mov r7, r9
	inc r7
	sbiw r26, 1
	st X, r7
	ldi r30, lo8(speck_64_128_flash_key)
	ldi r31, hi8(speck_64_128_flash_key)
	ldi r19, 0x1b
	/* Round: 1 cycle */
	ldi r20, 8
.Lspeck_64_128_ctr_0:
	mov r2, r5
	mov r17, r10
	mov r12, r11
	mov r11, r24
	/* Round: 38 cycles */
	add r25, r1
	adc r8, r2
	adc r9, r17
	adc r11, r12
	lpm r24, Z+
	eor r24, r25
	lpm r25, Z+
	eor r25, r8
	lpm r8, Z+
	eor r8, r9
	lpm r9, Z+
	eor r9, r11
	movw r4, r24
	movw r10, r8
	mul r1, r20
	eor r4, r0
	eor r5, r1
	mul r2, r20
	eor r5, r0
	eor r10, r1
	mul r17, r20
	eor r10, r0
	eor r11, r1
	mul r12, r20
	eor r11, r0
	eor r1, r4
	dec r19
	brne .Lspeck_64_128_ctr_0
	/* Mode: 40 cycles */
	ldd r22, Y+0
	eor r1, r22
	st Y+, r1
	ldd r31, Y+0
	eor r31, r5
	st Y+, r31
	ldd r7, Y+0
	eor r7, r10
	st Y+, r7
	ldd r14, Y+0
	eor r11, r14
	st Y+, r11
	ldd r18, Y+0
	eor r18, r24
	st Y+, r18
	ldd r3, Y+0
	eor r3, r25
	st Y+, r3
	ldd r2, Y+0
	eor r8, r2
	st Y+, r8
	ldd r30, Y+0
	eor r9, r30
	st Y+, r9
	dec r16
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
