/*
 * RECTANGLE-80 for avr: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], loops unrolled 4 or 8 times. No branch and no address depends on key or
 *     data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher rectangle-80 --isa avr --max-flash 602 --max-ram 56 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'y = a + 1' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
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
 * void rectangle_80_ctr(const rectangle_80_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.rectangle_80_ctr,"ax",%progbits
.balign 2
.global rectangle_80_ctr
.type rectangle_80_ctr, %function
rectangle_80_ctr:
	/* Entry: 28 cycles */
	push r29
	push r28
	push r17
	push r16
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r26, r18
	sbiw r26, 0
	brne .Lrectangle_80_ctr_on0
	rjmp .Lrectangle_80_ctr_end
.Lrectangle_80_ctr_on0:
	/* Entry: 1 cycle */
	movw r28, r20
.Lrectangle_80_ctr_1:
	movw r30, r22
	/* Mode: 71 cycles */
	clr r22
	ld r3, Z+
	ld r0, Z+
	ld r5, Z+
	ld r21, Z+
	ld r20, Z+
	ld r18, Z+
	ld r1, Z+
	ld r7, Z+
	ld r16, -Z
	subi r16, 0xff
	sbci r22, 0xff
	std Z+0, r16
	clr r16
	ld r8, -Z
	add r8, r22
	mov r2, r16
	adc r2, r16
	std Z+0, r8
	ld r4, -Z
	add r2, r4
	mov r4, r16
	adc r4, r16
	std Z+0, r2
	ld r8, -Z
	add r4, r8
	mov r2, r16
	adc r2, r16
	std Z+0, r4
	ld r4, -Z
	add r2, r4
	mov r6, r16
	adc r6, r16
	std Z+0, r2
	ld r2, -Z
	add r6, r2
	mov r2, r16
	adc r2, r16
	std Z+0, r6
	ld r17, -Z
	add r2, r17
	adc r16, r16
	std Z+0, r2
	ld r4, -Z
	add r4, r16
	std Z+0, r4
	movw r22, r30
	/* Key addition: 35 cycles */
	movw r30, r24
	lpm r4, Z+
	lpm r8, Z+
	eor r3, r8
	lpm r8, Z+
	eor r8, r0
	lpm r2, Z+
	eor r5, r2
	eor r4, r21
	lpm r6, Z+
	eor r6, r20
	lpm r19, Z+
	eor r1, r19
	lpm r0, Z+
	eor r0, r7
	lpm r2, Z+
	eor r18, r2
	ldi r17, 0x19
	ldi r16, 0x20
	/* Permutation: 1 cycle */
	clr r7
.Lrectangle_80_ctr_0:
	/* S-boxes: 24 cycles */
	movw r20, r0
	eor r21, r6
	eor r20, r18
	and r1, r5
	and r0, r4
	eor r1, r3
	eor r0, r8
	eor r6, r1
	eor r18, r0
	or r3, r5
	or r8, r4
	eor r5, r6
	eor r4, r18
	eor r3, r21
	eor r8, r20
	and r21, r1
	and r20, r0
	eor r5, r21
	eor r4, r20
	movw r20, r4
	or r5, r3
	or r4, r8
	eor r1, r5
	eor r0, r4
	/* Permutation: 11 cycles */
	lsl r6
	mov r4, r18
	rol r4
	adc r6, r7
	swap r0
	swap r1
	ldi r18, 0xf
	eor r0, r1
	and r18, r0
	eor r18, r1
	eor r0, r18
	/* Key addition: 35 cycles */
	lpm r1, Z+
	eor r3, r1
	lpm r5, Z+
	eor r8, r5
	lpm r5, Z+
	eor r5, r6
	eor r4, r2
	lpm r6, Z+
	eor r6, r0
	lpm r2, Z+
	lpm r19, Z+
	mul r20, r16
	eor r2, r0
	eor r19, r1
	mul r21, r16
	eor r0, r19
	eor r1, r2
	lpm r2, Z+
	eor r18, r2
	dec r17
	brne .Lrectangle_80_ctr_0
	/* Constants: 4 cycles */
	com r3
	com r8
	com r1
	com r0
	/* Mode: 64 cycles */
	ldd r16, Y+0
	eor r3, r16
	st Y+, r3
	sbiw r26, 1
	breq .Lrectangle_80_ctr_end
	ldd r21, Y+0
	eor r8, r21
	st Y+, r8
	sbiw r26, 1
	breq .Lrectangle_80_ctr_end
	ldd r17, Y+0
	eor r5, r17
	st Y+, r5
	sbiw r26, 1
	breq .Lrectangle_80_ctr_end
	ldd r2, Y+0
	eor r4, r2
	st Y+, r4
	sbiw r26, 1
	breq .Lrectangle_80_ctr_end
	ldd r20, Y+0
	eor r20, r6
	st Y+, r20
	sbiw r26, 1
	breq .Lrectangle_80_ctr_end
	ldd r6, Y+0
	eor r18, r6
	st Y+, r18
	sbiw r26, 1
	breq .Lrectangle_80_ctr_end
	ldd r31, Y+0
	eor r31, r1
	st Y+, r31
	sbiw r26, 1
	breq .Lrectangle_80_ctr_end
	ldd r20, Y+0
	eor r20, r0
	st Y+, r20
	sbiw r26, 1
	breq .Lrectangle_80_ctr_end
	rjmp .Lrectangle_80_ctr_1
.Lrectangle_80_ctr_end:
	/* Return: 27 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size rectangle_80_ctr, . - rectangle_80_ctr

.section .progmem.gcc_data.rectangle_80_flash_key,"a",%progbits
.balign 2
.global rectangle_80_flash_key
.type rectangle_80_flash_key, %object
rectangle_80_flash_key:
	.byte 0x03, 0xff, 0xfe, 0x02, 0x04, 0xf9, 0xf8, 0x05, 0xf4, 0xfe, 0x09, 0x04, 0x87, 0xb6, 0x07, 0xfd
	.byte 0xf4, 0x0a, 0x79, 0x6a, 0x6a, 0x49, 0xfe, 0xf4, 0x78, 0x97, 0xa8, 0x87, 0x95, 0x8c, 0xb7, 0x99
	.byte 0x5f, 0x76, 0x03, 0x78, 0x36, 0x1e, 0x5a, 0x82, 0x36, 0xdb, 0xfc, 0x4d, 0x4d, 0x8e, 0xc8, 0xc7
	.byte 0x35, 0x24, 0xc5, 0xb3, 0xcd, 0x36, 0x96, 0x72, 0xca, 0x62, 0xe6, 0x3e, 0x6a, 0x99, 0xe5, 0x8d
	.byte 0xda, 0xa8, 0x67, 0x6c, 0x64, 0x72, 0x1a, 0xd3, 0x55, 0x61, 0x9d, 0xbb, 0x3e, 0x8d, 0x29, 0xc0
	.byte 0x9f, 0x4c, 0xcc, 0x64, 0xc1, 0x5e, 0xad, 0x4a, 0x36, 0x69, 0x3c, 0x9b, 0xe2, 0x9f, 0x3b, 0x9c
	.byte 0x19, 0x0c, 0xc3, 0xb7, 0x7a, 0x94, 0xed, 0x60, 0x72, 0xf3, 0xfe, 0x76, 0xec, 0x9b, 0x38, 0x27
	.byte 0x8d, 0x87, 0x01, 0x99, 0xc3, 0x39, 0x47, 0xd8, 0x84, 0x07, 0xc1, 0xce, 0x7e, 0x9d, 0xb8, 0xdc
	.byte 0x52, 0xcb, 0x8b, 0xa2, 0xb7, 0x62, 0x94, 0x61, 0x88, 0x56, 0x0f, 0x63, 0x48, 0xed, 0xf8, 0x53
	.byte 0xfa, 0x16, 0xfb, 0x9c, 0xa0, 0xa4, 0xf4, 0xea, 0xd4, 0xc1, 0x04, 0x41, 0x39, 0xea, 0x2e, 0x0e
	.byte 0x1b, 0x3e, 0xcb, 0x40, 0x24, 0xff, 0xea, 0x5a, 0xe4, 0x6a, 0xfb, 0xf0, 0x11, 0x15, 0x23, 0xa5
	.byte 0x1d, 0x85, 0x15, 0xeb, 0x0b, 0xfd, 0xdc, 0x00
.size rectangle_80_flash_key, . - rectangle_80_flash_key
.section .debug_rectangle_80_flash_key_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, rectangle_80_flash_key+183
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
