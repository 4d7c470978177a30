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
	ldi r19, 2
.Lrectangle_128_ctr_1:
	/* Mode: 32 cycles */
	ldi r26, lo8(rectangle_128_ram)
	ldi r27, hi8(rectangle_128_ram)
	ld r4, X+
	ld r5, X+
	ld r9, X+
	ld r22, X+
	ld r13, X+
	ld r17, X+
	ld r1, X+
	ld r8, X+
	mov r3, r8
	inc r3
	sbiw r26, 1
	st X, r3
	ldi r30, lo8(rectangle_128_flash_key)
	ldi r31, hi8(rectangle_128_flash_key)
	lpm r21, Z+
	lpm r14, Z+
	/* ShiftRow and AddRoundKey: 30 cycles */
	lpm r18, Z+
	lpm r20, Z+
	eor r9, r20
	eor r21, r22
	lpm r20, Z+
	lpm r16, Z+
	eor r16, r1
	eor r8, r14
	eor r13, r20
	lpm r15, Z+
	eor r17, r15
	eor r4, r18
	lpm r12, Z+
	eor r5, r12
	ldi r22, 0x19
	ldi r18, 0x20
	ldi r23, 0x10
	clr r3
.Lrectangle_128_ctr_0:
	mov r20, r9
	/* SubColumn: 24 cycles */
	movw r10, r20
	and r10, r16
	and r11, r8
	eor r10, r4
	eor r11, r5
	or r4, r20
	or r5, r21
	eor r20, r16
	eor r21, r8
	eor r16, r13
	eor r8, r17
	eor r13, r10
	eor r17, r11
	eor r4, r16
	eor r5, r8
	or r16, r10
	or r8, r11
	eor r20, r16
	eor r8, r21
	movw r26, r4
	or r26, r20
	or r27, r8
	eor r26, r10
	eor r27, r11
	/* ShiftRow and AddRoundKey: 44 cycles */
	lsl r17
	rol r13
	mov r21, r17
	adc r21, r3
	lpm r7, Z+
	lpm r9, Z+
	eor r9, r13
	eor r21, r15
	mul r8, r18
	lpm r13, Z+
	lpm r16, Z+
	eor r16, r0
	eor r12, r1
	mul r20, r18
	mov r8, r12
	eor r8, r0
	eor r16, r1
	mul r27, r23
	eor r13, r0
	lpm r15, Z+
	mov r17, r15
	eor r17, r1
	mul r26, r23
	eor r17, r0
	eor r13, r1
	eor r4, r7
	lpm r12, Z+
	eor r5, r12
	dec r22
	brne .Lrectangle_128_ctr_0
	/* ShiftRow and AddRoundKey: 4 cycles */
	com r4
	com r5
	com r16
	com r8
	/* Mode: 40 cycles */
	ldd r31, Y+0
	eor r4, r31
	st Y+, r4
	ldd r4, Y+0
	eor r4, r5
	st Y+, r4
	ldd r2, Y+0
	eor r2, r9
	st Y+, r2
	ldd r26, Y+0
	eor r21, r26
	st Y+, r21
	ldd r25, Y+0
	eor r13, r25
	st Y+, r13
	ldd r5, Y+0
	eor r5, r17
	st Y+, r5
	ldd r12, Y+0
	eor r12, r16
	st Y+, r12
	ldd r9, Y+0
	eor r9, r8
	st Y+, r9
	dec r19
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
