/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], two blocks together. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher rectangle-128 --isa avr --abi bare --max-flash 582 --max-ram 24 --scenario
 *     2
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = x << 5; high = x >> 3' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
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
	/* Mode: 22 cycles */
	ldi r30, lo8(rectangle_128_ram)
	ldi r31, hi8(rectangle_128_ram)
	ld r21, Z+
	ld r3, Z+
	ld r17, Z+
	ld r29, Z+
	ld r19, Z+
	ld r18, Z+
	ld r1, Z+
	ld r5, Z+
	mov r11, r5
	inc r11
	ldi r30, lo8(rectangle_128_flash_key)
	ldi r31, hi8(rectangle_128_flash_key)
	/* Key addition: 36 cycles */
	lpm r16, Z+
	lpm r9, Z+
	lpm r2, Z+
	eor r2, r21
	lpm r15, Z+
	eor r17, r15
	eor r16, r29
	lpm r25, Z+
	eor r19, r25
	lpm r10, Z+
	eor r10, r1
	eor r5, r9
	eor r11, r9
	lpm r24, Z+
	lpm r12, Z+
	eor r3, r12
	eor r18, r24
	mov r29, r30
	mov r28, r30
	subi r28, 0x6a
	/* Permutation: 2 cycles */
	ldi r25, 0x20
	clr r13
	/* Key addition: 5 cycles */
	movw r14, r16
	movw r26, r18
	mov r4, r10
	movw r6, r2
	mov r30, r29
.Lrectangle_128_ctr_0:
	movw r20, r14
	movw r14, r26
	/* S-boxes: 48 cycles */
	movw r26, r4
	eor r4, r15
	eor r5, r14
	and r26, r21
	and r27, r20
	eor r26, r2
	eor r27, r3
	eor r15, r26
	eor r14, r27
	or r2, r21
	or r3, r20
	eor r21, r15
	eor r20, r14
	eor r2, r4
	eor r3, r5
	and r4, r26
	and r5, r27
	eor r21, r4
	eor r20, r5
	movw r4, r20
	or r5, r2
	or r4, r3
	eor r5, r26
	eor r27, r4
	movw r8, r10
	eor r10, r19
	eor r11, r18
	and r8, r17
	and r9, r16
	eor r8, r6
	eor r9, r7
	eor r19, r8
	eor r18, r9
	or r6, r17
	or r7, r16
	eor r17, r19
	eor r16, r18
	eor r6, r10
	eor r7, r11
	and r10, r8
	and r11, r9
	eor r10, r17
	eor r11, r16
	movw r22, r10
	or r10, r6
	or r11, r7
	eor r8, r10
	eor r9, r11
	/* Permutation: 35 cycles */
	lsl r15
	rol r14
	adc r15, r13
	swap r27
	swap r5
	eor r27, r5
	mov r26, r27
	andi r26, 0xf
	eor r26, r5
	eor r27, r26
	mul r20, r25
	movw r4, r0
	mul r21, r25
	eor r5, r0
	eor r4, r1
	lsl r19
	mov r16, r18
	rol r16
	adc r19, r13
	swap r9
	swap r8
	eor r9, r8
	mov r18, r9
	andi r18, 0xf
	eor r18, r8
	eor r9, r18
	mul r23, r25
	movw r10, r0
	mul r22, r25
	eor r11, r0
	eor r10, r1
	/* Key addition: 34 cycles */
	lpm r21, Z+
	eor r2, r21
	eor r6, r21
	lpm r17, Z+
	eor r15, r17
	eor r14, r24
	eor r17, r19
	eor r16, r24
	lpm r19, Z+
	eor r27, r19
	eor r19, r9
	lpm r9, Z+
	eor r4, r9
	eor r5, r12
	eor r10, r9
	eor r11, r12
	lpm r24, Z+
	lpm r12, Z+
	eor r3, r12
	eor r7, r12
	eor r26, r24
	eor r18, r24
	cpse r30, r28
	rjmp .Lrectangle_128_ctr_0
	/* Constants: 8 cycles */
	com r2
	com r3
	com r4
	com r5
	com r6
	com r7
	com r10
	com r11
	/* Mode: 82 cycles */
	ldi r28, lo8(rectangle_128_ram+8)
	ldi r29, hi8(rectangle_128_ram+8)
	ldd r8, Y+0
	eor r8, r2
	st Y+, r8
	ldd r2, Y+0
	eor r3, r2
	st Y+, r3
	ldd r8, Y+0
	eor r8, r15
	st Y+, r8
	ldd r3, Y+0
	eor r3, r14
	st Y+, r3
	ldd r30, Y+0
	eor r30, r27
	st Y+, r30
	ldd r13, Y+0
	eor r13, r26
	st Y+, r13
	ldd r21, Y+0
	eor r21, r4
	st Y+, r21
	ldd r24, Y+0
	eor r5, r24
	st Y+, r5
	ldd r27, Y+0
	eor r27, r6
	st Y+, r27
	ldd r22, Y+0
	eor r7, r22
	st Y+, r7
	ldd r2, Y+0
	eor r2, r17
	st Y+, r2
	ldd r12, Y+0
	eor r16, r12
	st Y+, r16
	ldd r31, Y+0
	eor r19, r31
	st Y+, r19
	ldd r14, Y+0
	eor r18, r14
	st Y+, r18
	ldd r24, Y+0
	eor r10, r24
	st Y+, r10
	ldd r0, Y+0
	eor r0, r11
	st Y+, r0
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
