/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: NOTs in the keys. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher rectangle-128 --isa avr --max-flash 606 --max-ram 56 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = low ^ (x << 4); high = high ^ (x >> 4)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'y = a + 1' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */

/*
 * void rectangle_128_ctr(const rectangle_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.rectangle_128_ctr,"ax",%progbits
.balign 2
.global rectangle_128_ctr
.type rectangle_128_ctr, %function
rectangle_128_ctr:
	/* Entry: 36 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
	push r12
	push r11
	push r10
	push r7
	push r6
	push r5
	push r4
	push r2
	movw r30, r18
	sbiw r30, 0
	brne .Lrectangle_128_ctr_on0
	rjmp .Lrectangle_128_ctr_end
.Lrectangle_128_ctr_on0:
	/* Entry: 2 cycles */
	movw r28, r20
	movw r26, r22
.Lrectangle_128_ctr_1:
	movw r12, r30
	/* Mode: 78 cycles */
	clr r20
	ld r10, X+
	ld r11, X+
	ld r19, X+
	ld r15, X+
	ld r1, X+
	ld r0, X+
	ld r5, X+
	ld r17, X+
	ld r31, -X
	subi r31, 0xff
	sbci r20, 0xff
	st X, r31
	clr r22
	clr r31
	ld r2, -X
	add r2, r20
	adc r22, r31
	st X, r2
	clr r18
	ld r23, -X
	add r23, r22
	adc r18, r31
	st X, r23
	clr r4
	ld r16, -X
	add r16, r18
	adc r4, r31
	st X, r16
	clr r23
	ld r22, -X
	add r22, r4
	adc r23, r31
	st X, r22
	clr r2
	ld r22, -X
	add r22, r23
	adc r2, r31
	st X, r22
	clr r14
	ld r23, -X
	add r23, r2
	adc r14, r31
	st X, r23
	ld r20, -X
	add r20, r14
	st X, r20
	movw r30, r24
	lpm r7, Z+
	lpm r6, Z+
	/* ShiftRow and AddRoundKey: 30 cycles */
	lpm r23, Z+
	lpm r14, Z+
	eor r14, r19
	eor r15, r7
	lpm r7, Z+
	lpm r22, Z+
	eor r5, r22
	eor r6, r17
	eor r1, r7
	lpm r17, Z+
	eor r0, r17
	eor r10, r23
	lpm r2, Z+
	eor r11, r2
	ldi r23, 0x19
	ldi r22, 0x20
	ldi r19, 0x10
	clr r18
.Lrectangle_128_ctr_0:
	mov r7, r5
	/* SubColumn: 24 cycles */
	movw r20, r14
	and r20, r7
	and r21, r6
	eor r20, r10
	eor r21, r11
	or r10, r14
	or r11, r15
	eor r14, r7
	eor r15, r6
	eor r7, r1
	eor r6, r0
	eor r1, r20
	eor r0, r21
	eor r10, r7
	eor r11, r6
	or r7, r20
	or r6, r21
	eor r7, r14
	eor r6, r15
	movw r14, r10
	or r14, r7
	or r15, r6
	eor r20, r14
	eor r21, r15
	/* ShiftRow and AddRoundKey: 44 cycles */
	lsl r1
	rol r0
	adc r1, r18
	lpm r4, Z+
	lpm r14, Z+
	eor r14, r1
	mov r15, r17
	eor r15, r0
	mul r6, r22
	lpm r16, Z+
	lpm r5, Z+
	eor r5, r0
	mov r6, r2
	eor r6, r1
	mul r7, r22
	eor r6, r0
	eor r5, r1
	mul r21, r19
	eor r16, r0
	lpm r17, Z+
	mov r7, r17
	eor r7, r1
	mul r20, r19
	eor r0, r7
	eor r1, r16
	eor r10, r4
	lpm r2, Z+
	eor r11, r2
	dec r23
	brne .Lrectangle_128_ctr_0
	/* ShiftRow and AddRoundKey: 5 cycles */
	movw r30, r12
	com r10
	com r11
	com r5
	com r6
	/* Mode: 64 cycles */
	ldd r22, Y+0
	eor r10, r22
	st Y+, r10
	sbiw r30, 1
	breq .Lrectangle_128_ctr_end
	ldd r21, Y+0
	eor r21, r11
	st Y+, r21
	sbiw r30, 1
	breq .Lrectangle_128_ctr_end
	ldd r22, Y+0
	eor r14, r22
	st Y+, r14
	sbiw r30, 1
	breq .Lrectangle_128_ctr_end
	ldd r14, Y+0
	eor r15, r14
	st Y+, r15
	sbiw r30, 1
	breq .Lrectangle_128_ctr_end
	ldd r19, Y+0
	eor r19, r1
	st Y+, r19
	sbiw r30, 1
	breq .Lrectangle_128_ctr_end
	ldd r22, Y+0
	eor r0, r22
	st Y+, r0
	sbiw r30, 1
	breq .Lrectangle_128_ctr_end
	ldd r10, Y+0
	eor r5, r10
	st Y+, r5
	sbiw r30, 1
	breq .Lrectangle_128_ctr_end
	ldd r13, Y+0
	eor r6, r13
	st Y+, r6
	sbiw r30, 1
	breq .Lrectangle_128_ctr_end
	rjmp .Lrectangle_128_ctr_1
.Lrectangle_128_ctr_end:
	/* Return: 35 cycles */
	clr r1
	pop r2
	pop r4
	pop r5
	pop r6
	pop r7
	pop r10
	pop r11
	pop r12
	pop r13
	pop r14
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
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
