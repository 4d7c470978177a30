/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: NOTs in the keys. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher rectangle-128 --isa avr --abi bare --max-flash 428 --max-ram 24 --scenario
 *     2
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = low ^ (x << 4); high = high ^ (x >> 4)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 */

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
	ldi r20, 2
.Lrectangle_128_ctr_1:
	/* Mode: 32 cycles */
	ldi r30, lo8(rectangle_128_ram)
	ldi r31, hi8(rectangle_128_ram)
	ld r8, Z+
	ld r23, Z+
	ld r17, Z+
	ld r11, Z+
	ld r1, Z+
	ld r0, Z+
	ld r2, Z+
	ld r7, Z+
	mov r5, r7
	inc r5
	sbiw r30, 1
	std Z+0, r5
	ldi r30, lo8(rectangle_128_flash_key)
	ldi r31, hi8(rectangle_128_flash_key)
	lpm r13, Z+
	lpm r16, Z+
	/* ShiftRow and AddRoundKey: 30 cycles */
	lpm r22, Z+
	lpm r21, Z+
	eor r17, r21
	eor r11, r13
	lpm r24, Z+
	lpm r4, Z+
	eor r2, r4
	eor r7, r16
	eor r1, r24
	lpm r5, Z+
	eor r0, r5
	eor r22, r8
	lpm r9, Z+
	eor r23, r9
	ldi r19, 0x19
	ldi r26, 0x20
	ldi r25, 0x10
	clr r18
.Lrectangle_128_ctr_0:
	mov r10, r17
	/* SubColumn: 24 cycles */
	movw r14, r10
	and r14, r2
	and r15, r7
	eor r14, r22
	eor r15, r23
	or r22, r10
	or r23, r11
	eor r10, r2
	eor r11, r7
	eor r2, r1
	eor r7, r0
	eor r1, r14
	eor r0, r15
	eor r22, r2
	eor r23, r7
	or r2, r14
	or r7, r15
	eor r10, r2
	eor r7, r11
	movw r2, r22
	or r2, r10
	or r3, r7
	eor r14, r2
	eor r3, r15
	/* ShiftRow and AddRoundKey: 44 cycles */
	lsl r1
	rol r0
	adc r1, r18
	lpm r16, Z+
	lpm r17, Z+
	eor r17, r1
	mov r11, r5
	eor r11, r0
	mul r7, r26
	lpm r21, Z+
	lpm r2, Z+
	eor r2, r0
	mov r7, r9
	eor r7, r1
	mul r10, r26
	eor r7, r0
	eor r2, r1
	mul r3, r25
	eor r21, r0
	lpm r5, Z+
	mov r9, r5
	eor r9, r1
	mul r14, r25
	eor r0, r9
	eor r1, r21
	eor r22, r16
	lpm r9, Z+
	eor r23, r9
	dec r19
	brne .Lrectangle_128_ctr_0
	/* ShiftRow and AddRoundKey: 4 cycles */
	com r22
	com r23
	com r2
	com r7
	/* Mode: 40 cycles */
	ldd r13, Y+0
	eor r22, r13
	st Y+, r22
	ldd r12, Y+0
	eor r23, r12
	st Y+, r23
	ldd r10, Y+0
	eor r10, r17
	st Y+, r10
	ldd r27, Y+0
	eor r27, r11
	st Y+, r27
	ldd r6, Y+0
	eor r1, r6
	st Y+, r1
	ldd r14, Y+0
	eor r14, r0
	st Y+, r14
	ldd r11, Y+0
	eor r11, r2
	st Y+, r11
	ldd r11, Y+0
	eor r11, r7
	st Y+, r11
	dec r20
	breq .Lrectangle_128_ctr_on1
	rjmp .Lrectangle_128_ctr_1
.Lrectangle_128_ctr_on1:
	/* Return: 4 cycles */
	ret
.size rectangle_128_ctr, . - rectangle_128_ctr

.section .progmem.data.rectangle_128_flash_key,"a",%progbits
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

.comm rectangle_128_ram, 24, 1
