/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: NOTs in the keys, two blocks together. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher rectangle-128 --isa avr --abi bare --max-flash 582 --max-ram 24 --scenario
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
	/* Mode: 28 cycles */
	ldi r30, lo8(rectangle_128_ram)
	ldi r31, hi8(rectangle_128_ram)
	ld r10, Z+
	ld r11, Z+
	ld r22, Z+
	ld r5, Z+
	ld r25, Z+
	ld r0, Z+
	ld r17, Z+
	ld r14, Z+
	mov r12, r14
	inc r12
	ldi r30, lo8(rectangle_128_flash_key)
	ldi r31, hi8(rectangle_128_flash_key)
	lpm r26, Z+
	lpm r20, Z+
	/* ShiftRow and AddRoundKey: 37 cycles */
	lpm r1, Z+
	lpm r3, Z+
	eor r22, r3
	eor r5, r26
	lpm r9, Z+
	lpm r24, Z+
	eor r17, r24
	eor r14, r20
	eor r20, r12
	eor r25, r9
	lpm r19, Z+
	eor r0, r19
	eor r10, r1
	lpm r27, Z+
	eor r11, r27
	ldi r16, 0x19
	ldi r21, 0x20
	ldi r23, 0x10
	clr r24
	mov r13, r5
	mov r12, r25
	mov r15, r0
	mov r26, r17
	movw r2, r10
	mov r18, r22
.Lrectangle_128_ctr_0:
	mov r4, r18
	mov r1, r12
	mov r12, r22
	mov r22, r1
	/* SubColumn: 48 cycles */
	movw r6, r12
	and r6, r26
	and r7, r14
	eor r6, r10
	eor r7, r11
	or r10, r12
	or r11, r13
	eor r12, r26
	eor r13, r14
	eor r26, r22
	eor r14, r15
	eor r22, r6
	eor r15, r7
	eor r10, r26
	eor r11, r14
	or r26, r6
	or r14, r7
	eor r12, r26
	eor r14, r13
	movw r28, r10
	or r28, r12
	or r29, r14
	eor r28, r6
	eor r29, r7
	movw r8, r4
	and r8, r17
	and r9, r20
	eor r8, r2
	eor r9, r3
	or r2, r4
	or r3, r5
	eor r4, r17
	eor r5, r20
	eor r17, r25
	eor r20, r0
	eor r25, r8
	eor r0, r9
	eor r2, r17
	eor r3, r20
	or r17, r8
	or r20, r9
	eor r4, r17
	eor r20, r5
	movw r6, r2
	or r6, r4
	or r7, r20
	eor r8, r6
	eor r9, r7
	/* ShiftRow and AddRoundKey: 72 cycles */
	lsl r22
	rol r15
	adc r22, r24
	lpm r6, Z+
	lpm r18, Z+
	eor r22, r18
	mov r13, r19
	eor r13, r15
	lsl r25
	mov r5, r0
	rol r5
	adc r25, r24
	eor r18, r25
	eor r5, r19
	mul r14, r21
	lpm r25, Z+
	lpm r17, Z+
	mov r26, r17
	eor r26, r0
	mov r14, r27
	eor r14, r1
	mul r12, r21
	eor r14, r0
	eor r26, r1
	mul r20, r21
	eor r17, r0
	mov r20, r27
	eor r20, r1
	mul r4, r21
	eor r20, r0
	eor r17, r1
	mul r29, r23
	mov r12, r25
	eor r12, r0
	lpm r19, Z+
	mov r15, r19
	eor r15, r1
	mul r28, r23
	eor r15, r0
	eor r12, r1
	mul r9, r23
	eor r25, r0
	mov r29, r19
	eor r29, r1
	mul r8, r23
	eor r0, r29
	eor r25, r1
	eor r10, r6
	lpm r27, Z+
	eor r11, r27
	eor r2, r6
	eor r3, r27
	dec r16
	breq .Lrectangle_128_ctr_on0
	rjmp .Lrectangle_128_ctr_0
.Lrectangle_128_ctr_on0:
	/* ShiftRow and AddRoundKey: 8 cycles */
	com r10
	com r11
	com r26
	com r14
	com r2
	com r3
	com r17
	com r20
	/* Mode: 82 cycles */
	ldi r28, lo8(rectangle_128_ram+8)
	ldi r29, hi8(rectangle_128_ram+8)
	ldd r8, Y+0
	eor r10, r8
	st Y+, r10
	ldd r24, Y+0
	eor r11, r24
	st Y+, r11
	ldd r7, Y+0
	eor r22, r7
	st Y+, r22
	ldd r6, Y+0
	eor r13, r6
	st Y+, r13
	ldd r16, Y+0
	eor r12, r16
	st Y+, r12
	ldd r10, Y+0
	eor r10, r15
	st Y+, r10
	ldd r4, Y+0
	eor r4, r26
	st Y+, r4
	ldd r19, Y+0
	eor r14, r19
	st Y+, r14
	ldd r19, Y+0
	eor r2, r19
	st Y+, r2
	ldd r19, Y+0
	eor r3, r19
	st Y+, r3
	ldd r7, Y+0
	eor r7, r18
	st Y+, r7
	ldd r7, Y+0
	eor r7, r5
	st Y+, r7
	ldd r12, Y+0
	eor r25, r12
	st Y+, r25
	ldd r4, Y+0
	eor r0, r4
	st Y+, r0
	ldd r23, Y+0
	eor r23, r17
	st Y+, r23
	ldd r23, Y+0
	eor r23, r20
	st Y+, r23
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
