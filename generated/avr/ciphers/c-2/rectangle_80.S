/*
 * RECTANGLE-80 for avr: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: plain loops. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher rectangle-80 --isa avr --max-flash 602 --max-ram 56 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = low ^ (x << 4); high = high ^ (x >> 4)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'y = a + 1' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith sbox rectangle --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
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
	push r4
	push r3
	push r2
	movw r2, r24
	movw r26, r20
	movw r24, r18
	sbiw r24, 0
	brne .Lrectangle_80_ctr_on0
	rjmp .Lrectangle_80_ctr_end
.Lrectangle_80_ctr_on0:
	/* Entry: 1 cycle */
	movw r28, r22
.Lrectangle_80_ctr_1:
	/* Mode: 75 cycles */
	clr r20
	ld r21, Y+
	ld r17, Y+
	ld r13, Y+
	ld r19, Y+
	ld r4, Y+
	ld r0, Y+
	ld r14, Y+
	ld r22, Y+
	ld r16, -Y
	subi r16, 0xff
	sbci r20, 0xff
	std Y+0, r16
	clr r1
	clr r23
	ld r18, -Y
	add r18, r20
	adc r1, r23
	std Y+0, r18
	clr r16
	ld r11, -Y
	add r11, r1
	adc r16, r23
	std Y+0, r11
	clr r18
	ld r30, -Y
	add r30, r16
	adc r18, r23
	std Y+0, r30
	clr r11
	ld r10, -Y
	add r10, r18
	adc r11, r23
	std Y+0, r10
	clr r16
	ld r1, -Y
	add r1, r11
	adc r16, r23
	std Y+0, r1
	clr r18
	ld r7, -Y
	add r7, r16
	adc r18, r23
	std Y+0, r7
	ld r31, -Y
	add r31, r18
	std Y+0, r31
	movw r30, r2
	lpm r15, Z+
	/* ShiftRow and AddRoundKey: 33 cycles */
	lpm r16, Z+
	eor r16, r21
	lpm r12, Z+
	eor r17, r12
	lpm r18, Z+
	eor r18, r13
	eor r19, r15
	lpm r21, Z+
	lpm r13, Z+
	eor r13, r14
	lpm r20, Z+
	eor r22, r20
	eor r4, r21
	lpm r12, Z+
	eor r0, r12
	ldi r23, 0x19
	ldi r20, 0x20
	ldi r21, 0x10
	clr r7
.Lrectangle_80_ctr_0:
	/* SubColumn: 26 cycles */
	movw r14, r18
	com r14
	com r15
	or r14, r13
	or r15, r22
	eor r14, r16
	eor r15, r17
	or r16, r18
	or r17, r19
	eor r18, r4
	eor r19, r0
	eor r4, r14
	eor r0, r15
	eor r16, r18
	eor r17, r19
	eor r16, r13
	eor r17, r22
	movw r10, r16
	or r10, r18
	or r11, r19
	eor r10, r14
	eor r11, r15
	and r14, r16
	and r15, r17
	eor r14, r18
	eor r15, r19
	/* ShiftRow and AddRoundKey: 46 cycles */
	lpm r1, Z+
	eor r16, r1
	lpm r19, Z+
	eor r17, r19
	lsl r0
	rol r4
	adc r0, r7
	lpm r18, Z+
	eor r18, r4
	mov r19, r12
	eor r19, r0
	mul r15, r20
	lpm r4, Z+
	lpm r13, Z+
	eor r13, r0
	lpm r22, Z+
	eor r22, r1
	mul r14, r20
	eor r22, r0
	eor r13, r1
	mul r11, r21
	eor r4, r0
	lpm r12, Z+
	mov r14, r12
	eor r14, r1
	mul r10, r21
	eor r0, r14
	eor r4, r1
	dec r23
	brne .Lrectangle_80_ctr_0
	/* Mode: 64 cycles */
	ld r30, X
	eor r16, r30
	st X+, r16
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r30, X
	eor r17, r30
	st X+, r17
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r23, X
	eor r18, r23
	st X+, r18
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r10, X
	eor r10, r19
	st X+, r10
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r31, X
	eor r4, r31
	st X+, r4
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r23, X
	eor r23, r0
	st X+, r23
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r1, X
	eor r1, r13
	st X+, r1
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	ld r15, X
	eor r22, r15
	st X+, r22
	sbiw r24, 1
	breq .Lrectangle_80_ctr_end
	rjmp .Lrectangle_80_ctr_1
.Lrectangle_80_ctr_end:
	/* Return: 33 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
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
.size rectangle_80_ctr, . - rectangle_80_ctr

.section .progmem.data.rectangle_80_flash_key,"a",%progbits
.balign 2
.global rectangle_80_flash_key
.type rectangle_80_flash_key, %object
rectangle_80_flash_key:
	.byte 0x03, 0x00, 0x01, 0x02, 0x04, 0x06, 0x07, 0x05, 0x0b, 0x01, 0x09, 0x04, 0x78, 0x49, 0x07, 0x02
	.byte 0x0b, 0x0a, 0x79, 0x95, 0x95, 0x49, 0x01, 0x0b, 0x78, 0x97, 0x57, 0x78, 0x95, 0x73, 0x48, 0x99
	.byte 0x5f, 0x89, 0xfc, 0x78, 0xc9, 0xe1, 0x5a, 0x82, 0xc9, 0x24, 0xfc, 0xb2, 0xb2, 0x8e, 0xc8, 0x38
	.byte 0xca, 0x24, 0x3a, 0x4c, 0xcd, 0x36, 0x69, 0x8d, 0xca, 0x9d, 0x19, 0x3e, 0x6a, 0x66, 0x1a, 0x8d
	.byte 0x25, 0x57, 0x67, 0x6c, 0x9b, 0x8d, 0x1a, 0x2c, 0xaa, 0x61, 0x9d, 0x44, 0xc1, 0x8d, 0xd6, 0x3f
	.byte 0x9f, 0x4c, 0x33, 0x9b, 0xc1, 0xa1, 0x52, 0x4a, 0x36, 0x96, 0xc3, 0x9b, 0x1d, 0x60, 0x3b, 0x9c
	.byte 0xe6, 0xf3, 0xc3, 0x48, 0x85, 0x94, 0xed, 0x9f, 0x8d, 0xf3, 0x01, 0x89, 0xec, 0x9b, 0xc7, 0xd8
	.byte 0x8d, 0x78, 0xfe, 0x99, 0xc3, 0xc6, 0xb8, 0xd8, 0x7b, 0xf8, 0xc1, 0xce, 0x81, 0x62, 0xb8, 0x23
	.byte 0xad, 0xcb, 0x8b, 0x5d, 0x48, 0x62, 0x6b, 0x9e, 0x88, 0x56, 0xf0, 0x9c, 0x48, 0x12, 0x07, 0x53
	.byte 0xfa, 0xe9, 0x04, 0x9c, 0x5f, 0x5b, 0xf4, 0xea, 0x2b, 0x3e, 0x04, 0xbe, 0xc6, 0xea, 0x2e, 0xf1
	.byte 0xe4, 0x3e, 0x34, 0xbf, 0x24, 0xff, 0x15, 0xa5, 0xe4, 0x95, 0x04, 0xf0, 0x11, 0xea, 0xdc, 0xa5
	.byte 0xe2, 0x7a, 0x15, 0xeb, 0xf4, 0x02, 0xdc, 0x00
.size rectangle_80_flash_key, . - rectangle_80_flash_key
