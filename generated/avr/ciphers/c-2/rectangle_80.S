/*
 * RECTANGLE-80 for avr: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: NOTs in the keys. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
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
	/* Entry: 34 cycles */
	push r29
	push r28
	push r16
	push r15
	push r14
	push r13
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r28, r18
	sbiw r28, 0
	brne .Lrectangle_80_ctr_on0
	rjmp .Lrectangle_80_ctr_end
.Lrectangle_80_ctr_on0:
	/* Entry: 1 cycle */
	movw r26, r20
.Lrectangle_80_ctr_1:
	movw r14, r28
	movw r28, r22
	/* Mode: 76 cycles */
	clr r23
	ld r18, Y+
	ld r19, Y+
	ld r4, Y+
	ld r22, Y+
	ld r9, Y+
	ld r0, Y+
	ld r7, Y+
	ld r13, Y+
	ld r16, -Y
	subi r16, 0xff
	sbci r23, 0xff
	std Y+0, r16
	clr r5
	clr r2
	ld r8, -Y
	add r8, r23
	adc r5, r2
	std Y+0, r8
	clr r16
	ld r23, -Y
	add r23, r5
	adc r16, r2
	std Y+0, r23
	clr r31
	ld r6, -Y
	add r6, r16
	adc r31, r2
	std Y+0, r6
	clr r16
	ld r3, -Y
	add r3, r31
	adc r16, r2
	std Y+0, r3
	clr r20
	ld r21, -Y
	add r21, r16
	adc r20, r2
	std Y+0, r21
	clr r1
	ld r6, -Y
	add r6, r20
	adc r1, r2
	std Y+0, r6
	ld r31, -Y
	add r31, r1
	std Y+0, r31
	mov r23, r29
	movw r30, r24
	lpm r5, Z+
	/* ShiftRow and AddRoundKey: 33 cycles */
	lpm r29, Z+
	eor r18, r29
	lpm r2, Z+
	eor r19, r2
	lpm r6, Z+
	eor r4, r6
	eor r5, r22
	lpm r21, Z+
	lpm r3, Z+
	eor r3, r7
	lpm r6, Z+
	eor r13, r6
	eor r9, r21
	lpm r20, Z+
	eor r0, r20
	ldi r22, 0x19
	ldi r21, 0x20
	ldi r16, 0x10
	clr r8
.Lrectangle_80_ctr_0:
	mov r29, r3
	/* SubColumn: 24 cycles */
	movw r2, r4
	and r2, r29
	and r3, r13
	eor r2, r18
	eor r3, r19
	or r18, r4
	or r19, r5
	eor r4, r29
	eor r5, r13
	eor r29, r9
	eor r13, r0
	eor r9, r2
	eor r0, r3
	eor r18, r29
	eor r19, r13
	or r29, r2
	or r13, r3
	eor r29, r4
	eor r13, r5
	movw r6, r18
	or r6, r29
	or r7, r13
	eor r2, r6
	eor r7, r3
	/* ShiftRow and AddRoundKey: 46 cycles */
	lpm r1, Z+
	eor r18, r1
	lpm r4, Z+
	eor r19, r4
	lsl r9
	rol r0
	adc r9, r8
	lpm r4, Z+
	eor r4, r9
	mov r5, r20
	eor r5, r0
	mul r13, r21
	lpm r9, Z+
	lpm r3, Z+
	eor r3, r0
	lpm r13, Z+
	eor r13, r1
	mul r29, r21
	eor r13, r0
	eor r3, r1
	mul r7, r16
	eor r9, r0
	lpm r20, Z+
	mov r7, r20
	eor r7, r1
	mul r2, r16
	eor r0, r7
	eor r9, r1
	dec r22
	brne .Lrectangle_80_ctr_0
	/* ShiftRow and AddRoundKey: 7 cycles */
	mov r29, r15
	mov r22, r28
	mov r28, r14
	com r18
	com r19
	com r3
	com r13
	/* Mode: 64 cycles */
	ld r8, X
	eor r18, r8
	st X+, r18
	sbiw r28, 1
	breq .Lrectangle_80_ctr_end
	ld r6, X
	eor r6, r19
	st X+, r6
	sbiw r28, 1
	breq .Lrectangle_80_ctr_end
	ld r30, X
	eor r30, r4
	st X+, r30
	sbiw r28, 1
	breq .Lrectangle_80_ctr_end
	ld r15, X
	eor r15, r5
	st X+, r15
	sbiw r28, 1
	breq .Lrectangle_80_ctr_end
	ld r16, X
	eor r9, r16
	st X+, r9
	sbiw r28, 1
	breq .Lrectangle_80_ctr_end
	ld r8, X
	eor r0, r8
	st X+, r0
	sbiw r28, 1
	breq .Lrectangle_80_ctr_end
	ld r5, X
	eor r3, r5
	st X+, r3
	sbiw r28, 1
	breq .Lrectangle_80_ctr_end
	ld r20, X
	eor r20, r13
	st X+, r20
	sbiw r28, 1
	breq .Lrectangle_80_ctr_end
	rjmp .Lrectangle_80_ctr_1
.Lrectangle_80_ctr_end:
	/* Return: 33 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r13
	pop r14
	pop r15
	pop r16
	pop r28
	pop r29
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
