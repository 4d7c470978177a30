/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], loops unrolled 4 or 8 times. No branch and no address depends on key or
 *     data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher rectangle-128 --isa avr --max-flash 606 --max-ram 56 --scenario 2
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
 * void rectangle_128_ctr(const rectangle_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.rectangle_128_ctr,"ax",%progbits
.balign 2
.global rectangle_128_ctr
.type rectangle_128_ctr, %function
rectangle_128_ctr:
	/* Entry: 28 cycles */
	push r29
	push r28
	push r17
	push r16
	push r9
	push r8
	push r7
	push r5
	push r4
	push r3
	push r2
	movw r28, r18
	sbiw r28, 0
	brne .Lrectangle_128_ctr_on0
	rjmp .Lrectangle_128_ctr_end
.Lrectangle_128_ctr_on0:
	/* Entry: 1 cycle */
	movw r26, r20
.Lrectangle_128_ctr_1:
	movw r30, r22
	/* Mode: 71 cycles */
	clr r21
	ld r18, Z+
	ld r8, Z+
	ld r5, Z+
	ld r4, Z+
	ld r19, Z+
	ld r17, Z+
	ld r1, Z+
	ld r0, Z+
	ld r16, -Z
	subi r16, 0xff
	sbci r21, 0xff
	std Z+0, r16
	clr r7
	ld r2, -Z
	add r21, r2
	mov r20, r7
	adc r20, r7
	std Z+0, r21
	ld r21, -Z
	add r21, r20
	mov r20, r7
	adc r20, r7
	std Z+0, r21
	ld r2, -Z
	add r20, r2
	mov r22, r7
	adc r22, r7
	std Z+0, r20
	ld r20, -Z
	add r20, r22
	mov r22, r7
	adc r22, r7
	std Z+0, r20
	ld r9, -Z
	add r22, r9
	mov r21, r7
	adc r21, r7
	std Z+0, r22
	ld r16, -Z
	add r21, r16
	adc r7, r7
	std Z+0, r21
	ld r2, -Z
	add r7, r2
	std Z+0, r7
	movw r22, r30
	/* Key addition: 35 cycles */
	movw r30, r24
	lpm r16, Z+
	lpm r21, Z+
	lpm r9, Z+
	eor r9, r18
	lpm r20, Z+
	eor r5, r20
	eor r4, r16
	lpm r20, Z+
	eor r20, r19
	lpm r19, Z+
	eor r1, r19
	eor r0, r21
	lpm r19, Z+
	lpm r21, Z+
	eor r8, r21
	eor r17, r19
	ldi r18, 0x19
	ldi r16, 0x20
	/* Permutation: 1 cycle */
	clr r7
.Lrectangle_128_ctr_0:
	/* S-boxes: 24 cycles */
	movw r2, r4
	and r5, r1
	and r4, r0
	eor r5, r9
	eor r4, r8
	or r9, r3
	or r8, r2
	eor r3, r1
	eor r2, r0
	eor r1, r20
	eor r0, r17
	eor r20, r5
	eor r17, r4
	eor r9, r1
	eor r8, r0
	or r1, r5
	or r0, r4
	eor r3, r1
	eor r2, r0
	movw r0, r8
	or r1, r3
	or r0, r2
	eor r1, r5
	eor r0, r4
	/* Permutation: 11 cycles */
	lsl r20
	mov r4, r17
	rol r4
	adc r20, r7
	swap r0
	swap r1
	ldi r17, 0xf
	eor r0, r1
	and r17, r0
	eor r17, r1
	eor r0, r17
	/* Key addition: 32 cycles */
	lpm r1, Z+
	eor r9, r1
	lpm r5, Z+
	eor r5, r20
	eor r4, r19
	lpm r20, Z+
	eor r20, r0
	lpm r19, Z+
	mul r2, r16
	eor r19, r0
	eor r21, r1
	mul r3, r16
	eor r0, r21
	eor r1, r19
	lpm r19, Z+
	lpm r21, Z+
	eor r8, r21
	eor r17, r19
	dec r18
	brne .Lrectangle_128_ctr_0
	/* Constants: 4 cycles */
	com r9
	com r8
	com r1
	com r0
	/* Mode: 64 cycles */
	ld r7, X
	eor r9, r7
	st X+, r9
	sbiw r28, 1
	breq .Lrectangle_128_ctr_end
	ld r21, X
	eor r8, r21
	st X+, r8
	sbiw r28, 1
	breq .Lrectangle_128_ctr_end
	ld r9, X
	eor r5, r9
	st X+, r5
	sbiw r28, 1
	breq .Lrectangle_128_ctr_end
	ld r3, X
	eor r3, r4
	st X+, r3
	sbiw r28, 1
	breq .Lrectangle_128_ctr_end
	ld r30, X
	eor r20, r30
	st X+, r20
	sbiw r28, 1
	breq .Lrectangle_128_ctr_end
	ld r21, X
	eor r17, r21
	st X+, r17
	sbiw r28, 1
	breq .Lrectangle_128_ctr_end
	ld r20, X
	eor r20, r1
	st X+, r20
	sbiw r28, 1
	breq .Lrectangle_128_ctr_end
	ld r4, X
	eor r4, r0
	st X+, r4
	sbiw r28, 1
	breq .Lrectangle_128_ctr_end
	rjmp .Lrectangle_128_ctr_1
.Lrectangle_128_ctr_end:
	/* Return: 27 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r7
	pop r8
	pop r9
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size rectangle_128_ctr, . - rectangle_128_ctr

.section .progmem.gcc_data.rectangle_128_flash_key,"a",%progbits
.balign 2
.global rectangle_128_flash_key
.type rectangle_128_flash_key, %object
rectangle_128_flash_key:
	.byte 0x05, 0xf2, 0xff, 0x04, 0x08, 0xf3, 0x09, 0xfe, 0x0a, 0xf3, 0x02, 0xfb, 0x06, 0xfe, 0x03, 0x0a
	.byte 0x0c, 0xfd, 0x07, 0xf4, 0xf0, 0xf5, 0x04, 0x05, 0x04, 0x03, 0x0a, 0x00, 0xf7, 0x0b, 0x09, 0x0c
	.byte 0xe3, 0xfd, 0xfe, 0x09, 0xf4, 0x0d, 0x18, 0xe1, 0x00, 0xf7, 0xf7, 0xfe, 0x04, 0x16, 0xfc, 0xf1
	.byte 0xf5, 0x05, 0xfc, 0xef, 0xed, 0xe4, 0x00, 0x13, 0x0b, 0xee, 0x04, 0x09, 0x06, 0xfc, 0x0f, 0xe9
	.byte 0x0c, 0x1d, 0x11, 0x1d, 0xe1, 0xf9, 0xe5, 0x01, 0x08, 0x07, 0x15, 0xfd, 0x1e, 0xe2, 0x1d, 0xf3
	.byte 0x16, 0x16, 0x0a, 0xfe, 0xf7, 0xf6, 0xeb, 0xfe, 0x0c, 0x1d, 0xf9, 0x00, 0x1b, 0x09, 0x14, 0x11
	.byte 0xf3, 0xe6, 0xf9, 0x05, 0x00, 0xe1, 0x07, 0x18, 0x0a, 0xe5, 0xf9, 0xe3, 0xeb, 0x10, 0x1d, 0x16
	.byte 0xf7, 0x0a, 0xf4, 0x0d, 0x06, 0xfc, 0xec, 0x1d, 0x11, 0xf6, 0x17, 0x05, 0x06, 0xf0, 0xe7, 0x04
	.byte 0xe5, 0xf4, 0x0c, 0x1e, 0x0a, 0x0f, 0x0a, 0x0e, 0x15, 0x18, 0x04, 0xff, 0x1b, 0x19, 0x11, 0xfc
	.byte 0xfc, 0xf6, 0xe2, 0xfd, 0xf4, 0x09, 0x17, 0x0d, 0xfd, 0xe0, 0x08, 0xfd, 0x11, 0x01
.size rectangle_128_flash_key, . - rectangle_128_flash_key
.section .debug_rectangle_128_flash_key_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, rectangle_128_flash_key+157
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
