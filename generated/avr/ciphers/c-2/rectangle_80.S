/*
 * RECTANGLE-80 for avr: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: NOTs in the keys. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-80 --isa avr --max-flash 602 --max-ram 56 --scenario 2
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
 * void rectangle_80_ctr(const rectangle_80_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.rectangle_80_ctr,"ax",%progbits
.balign 2
.global rectangle_80_ctr
.type rectangle_80_ctr, %function
rectangle_80_ctr:
	/* Entry: 33 cycles */
	push r29
	push r28
	push r17
	push r16
	push r13
	push r12
	push r11
	push r10
	push r9
	push r5
	push r4
	push r3
	push r2
	movw r12, r24
	movw r24, r18
	sbiw r24, 0
	brne .Lrectangle_80_ctr_on0
	rjmp .Lrectangle_80_ctr_end
.Lrectangle_80_ctr_on0:
	/* Entry: 2 cycles */
	movw r26, r20
	movw r28, r22
.Lrectangle_80_ctr_1:
	/* Mode: 75 cycles */
	clr r20
	ld r19, Y+
	ld r0, Y+
	ld r21, Y+
	ld r16, Y+
	ld r22, Y+
	ld r4, Y+
	ld r17, Y+
	ld r2, Y+
	ld r30, -Y
	subi r30, 0xff
	sbci r20, 0xff
	std Y+0, r30
	clr r9
	clr r3
	ld r1, -Y
	add r1, r20
	adc r9, r3
	std Y+0, r1
	clr r23
	ld r31, -Y
	add r31, r9
	adc r23, r3
	std Y+0, r31
	clr r1
	ld r5, -Y
	add r5, r23
	adc r1, r3
	std Y+0, r5
	clr r5
	ld r23, -Y
	add r23, r1
	adc r5, r3
	std Y+0, r23
	clr r18
	ld r31, -Y
	add r31, r5
	adc r18, r3
	std Y+0, r31
	clr r10
	ld r5, -Y
	add r5, r18
	adc r10, r3
	std Y+0, r5
	ld r30, -Y
	add r30, r10
	std Y+0, r30
	movw r30, r12
	lpm r23, Z+
	/* ShiftRow and AddRoundKey: 33 cycles */
	lpm r10, Z+
	eor r10, r19
	lpm r11, Z+
	eor r11, r0
	lpm r3, Z+
	eor r3, r21
	eor r16, r23
	lpm r23, Z+
	lpm r5, Z+
	eor r5, r17
	lpm r21, Z+
	eor r21, r2
	eor r22, r23
	lpm r19, Z+
	eor r4, r19
	ldi r20, 0x19
	ldi r18, 0x20
	ldi r23, 0x10
	clr r9
.Lrectangle_80_ctr_0:
	mov r1, r16
	movw r16, r4
	/* SubColumn: 25 cycles */
	mov r0, r3
	mov r4, r1
	and r0, r17
	and r4, r21
	eor r0, r10
	eor r4, r11
	or r10, r3
	or r11, r1
	eor r3, r17
	eor r1, r21
	eor r17, r22
	eor r21, r16
	eor r22, r0
	eor r16, r4
	eor r10, r17
	eor r11, r21
	or r17, r0
	or r21, r4
	eor r17, r3
	eor r21, r1
	movw r2, r10
	or r2, r17
	or r3, r21
	eor r2, r0
	eor r4, r3
	/* ShiftRow and AddRoundKey: 45 cycles */
	lpm r5, Z+
	eor r10, r5
	lpm r5, Z+
	eor r11, r5
	lsl r16
	rol r22
	adc r16, r9
	lpm r3, Z+
	eor r3, r22
	eor r16, r19
	mul r21, r18
	lpm r22, Z+
	lpm r5, Z+
	eor r5, r0
	lpm r21, Z+
	eor r21, r1
	mul r17, r18
	eor r21, r0
	eor r5, r1
	mul r4, r23
	eor r22, r0
	lpm r19, Z+
	mov r4, r19
	eor r4, r1
	mul r2, r23
	eor r4, r0
	eor r22, r1
	dec r20
	brne .Lrectangle_80_ctr_0
	/* ShiftRow and AddRoundKey: 4 cycles */
	com r10
	com r11
	com r5
	com r21
	/* Mode: 64 cycles */
	ld r23, X
	eor r10, r23
	st X+, r10
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r19, X
	eor r19, r11
	st X+, r19
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r31, X
	eor r3, r31
	st X+, r3
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r17, X
	eor r17, r16
	st X+, r17
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r20, X
	eor r22, r20
	st X+, r22
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r17, X
	eor r4, r17
	st X+, r4
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r22, X
	eor r5, r22
	st X+, r5
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r9, X
	eor r9, r21
	st X+, r9
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	rjmp .Lrectangle_80_ctr_1
.Lrectangle_80_ctr_end:
	/* Return: 31 cycles */
	pop r2
	pop r3
	pop r4
	pop r5
	pop r9
	pop r10
	pop r11
	pop r12
	pop r13
	pop r16
	pop r17
	pop r28
	pop r29
	clr r1
	ret
.size rectangle_80_ctr, . - rectangle_80_ctr

.section .progmem.data.rectangle_80_flash_key,"a",%progbits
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
