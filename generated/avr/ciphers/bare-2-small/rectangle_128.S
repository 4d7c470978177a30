/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0]. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher rectangle-128 --isa avr --abi bare --max-flash 428 --max-ram 24 --scenario
 *     2
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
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
 * rectangle_128_ctr takes no argument and saves no register.
 */
.section .text.rectangle_128_ctr,"ax",%progbits
.balign 2
.global rectangle_128_ctr
.type rectangle_128_ctr, %function
rectangle_128_ctr:
	/* Mode: 3 cycles */
	ldi r28, lo8(rectangle_128_ram+8)
	ldi r29, hi8(rectangle_128_ram+8)
	ldi r17, 2
.Lrectangle_128_ctr_1:
	/* Mode: 26 cycles */
	ldi r30, lo8(rectangle_128_ram)
	ldi r31, hi8(rectangle_128_ram)
	ld r4, Z+
	ld r13, Z+
	ld r23, Z+
	ld r8, Z+
	ld r26, Z+
	ld r20, Z+
	ld r1, Z+
	ld r0, Z+
	mov r21, r0
	subi r21, 0xff
	sbiw r30, 1
	std Z+0, r21
	ldi r30, lo8(rectangle_128_flash_key)
	ldi r31, hi8(rectangle_128_flash_key)
	/* Key addition: 34 cycles */
	lpm r24, Z+
	lpm r11, Z+
	lpm r12, Z+
	eor r12, r4
	lpm r9, Z+
	eor r9, r23
	eor r8, r24
	lpm r3, Z+
	eor r26, r3
	lpm r14, Z+
	eor r1, r14
	eor r0, r11
	lpm r27, Z+
	lpm r18, Z+
	eor r13, r18
	eor r20, r27
	ldi r16, 0x19
	ldi r25, 0x20
	/* Permutation: 1 cycle */
	clr r7
.Lrectangle_128_ctr_0:
	/* S-boxes: 24 cycles */
	movw r22, r8
	and r9, r1
	and r8, r0
	eor r9, r12
	eor r8, r13
	or r12, r23
	or r13, r22
	eor r23, r1
	eor r22, r0
	eor r1, r26
	eor r0, r20
	eor r26, r9
	eor r20, r8
	eor r12, r1
	eor r13, r0
	or r1, r9
	or r0, r8
	eor r23, r1
	eor r22, r0
	movw r4, r12
	or r4, r23
	or r5, r22
	eor r4, r9
	eor r5, r8
	/* Permutation: 11 cycles */
	lsl r26
	mov r8, r20
	rol r8
	adc r26, r7
	swap r5
	swap r4
	ldi r20, 0xf
	eor r5, r4
	and r20, r5
	eor r20, r4
	eor r5, r20
	/* Key addition: 32 cycles */
	lpm r14, Z+
	eor r12, r14
	lpm r9, Z+
	eor r9, r26
	eor r8, r27
	lpm r26, Z+
	eor r26, r5
	lpm r21, Z+
	mul r22, r25
	eor r21, r0
	eor r18, r1
	mul r23, r25
	eor r0, r18
	eor r1, r21
	lpm r27, Z+
	lpm r18, Z+
	eor r13, r18
	eor r20, r27
	dec r16
	brne .Lrectangle_128_ctr_0
	/* Constants: 4 cycles */
	com r12
	com r13
	com r1
	com r0
	/* Mode: 40 cycles */
	ldd r3, Y+0
	eor r12, r3
	st Y+, r12
	ldd r10, Y+0
	eor r10, r13
	st Y+, r10
	ldd r13, Y+0
	eor r13, r9
	st Y+, r13
	ldd r3, Y+0
	eor r3, r8
	st Y+, r3
	ldd r30, Y+0
	eor r26, r30
	st Y+, r26
	ldd r9, Y+0
	eor r9, r20
	st Y+, r9
	ldd r20, Y+0
	eor r1, r20
	st Y+, r1
	ldd r11, Y+0
	eor r11, r0
	st Y+, r11
	dec r17
	breq .Lrectangle_128_ctr_on1
	rjmp .Lrectangle_128_ctr_1
.Lrectangle_128_ctr_on1:
	/* Return: 4 cycles */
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

.comm rectangle_128_ram, 24, 1

.section .note.GNU-stack,"",%progbits
