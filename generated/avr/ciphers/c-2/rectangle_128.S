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
	/* Entry: 41 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r13
	push r12
	push r11
	push r10
	push r8
	push r7
	push r6
	push r4
	push r3
	push r2
	mov r26, r18
	mov r18, r24
	mov r24, r26
	mov r26, r19
	mov r19, r25
	mov r25, r26
	sbiw r24, 0
	brne .Lrectangle_128_ctr_on0
	rjmp .Lrectangle_128_ctr_end
.Lrectangle_128_ctr_on0:
	/* Entry: 2 cycles */
	movw r26, r20
	movw r28, r22
.Lrectangle_128_ctr_1:
	/* Mode: 78 cycles */
	clr r30
	ld r10, Y+
	ld r11, Y+
	ld r20, Y+
	ld r17, Y+
	ld r4, Y+
	ld r0, Y+
	ld r15, Y+
	ld r3, Y+
	ld r22, -Y
	subi r22, 0xff
	sbci r30, 0xff
	std Y+0, r22
	clr r12
	clr r2
	ld r23, -Y
	add r23, r30
	adc r12, r2
	std Y+0, r23
	clr r6
	ld r22, -Y
	add r22, r12
	adc r6, r2
	std Y+0, r22
	clr r30
	ld r12, -Y
	add r12, r6
	adc r30, r2
	std Y+0, r12
	clr r23
	ld r21, -Y
	add r21, r30
	adc r23, r2
	std Y+0, r21
	clr r13
	ld r22, -Y
	add r22, r23
	adc r13, r2
	std Y+0, r22
	clr r22
	ld r23, -Y
	add r23, r13
	adc r22, r2
	std Y+0, r23
	ld r31, -Y
	add r31, r22
	std Y+0, r31
	movw r30, r18
	lpm r13, Z+
	lpm r1, Z+
	/* ShiftRow and AddRoundKey: 30 cycles */
	lpm r22, Z+
	lpm r7, Z+
	eor r20, r7
	eor r13, r17
	lpm r8, Z+
	lpm r12, Z+
	eor r15, r12
	eor r3, r1
	eor r8, r4
	lpm r17, Z+
	eor r0, r17
	eor r10, r22
	lpm r4, Z+
	eor r11, r4
	ldi r16, 0x19
	ldi r23, 0x20
	ldi r22, 0x10
	clr r2
.Lrectangle_128_ctr_0:
	mov r12, r20
	/* SubColumn: 24 cycles */
	movw r20, r12
	and r20, r15
	and r21, r3
	eor r20, r10
	eor r21, r11
	or r10, r12
	or r11, r13
	eor r12, r15
	eor r13, r3
	eor r15, r8
	eor r3, r0
	eor r8, r20
	eor r0, r21
	eor r10, r15
	eor r11, r3
	or r15, r20
	or r3, r21
	eor r12, r15
	eor r3, r13
	movw r6, r10
	or r6, r12
	or r7, r3
	eor r6, r20
	eor r21, r7
	/* ShiftRow and AddRoundKey: 44 cycles */
	lsl r0
	rol r8
	mov r13, r0
	adc r13, r2
	lpm r7, Z+
	lpm r20, Z+
	eor r20, r8
	eor r13, r17
	mul r3, r23
	lpm r8, Z+
	lpm r15, Z+
	eor r15, r0
	mov r3, r4
	eor r3, r1
	mul r12, r23
	eor r3, r0
	eor r15, r1
	mul r21, r22
	eor r8, r0
	lpm r17, Z+
	mov r21, r17
	eor r21, r1
	mul r6, r22
	eor r0, r21
	eor r8, r1
	eor r10, r7
	lpm r4, Z+
	eor r11, r4
	dec r16
	brne .Lrectangle_128_ctr_0
	/* ShiftRow and AddRoundKey: 4 cycles */
	com r10
	com r11
	com r15
	com r3
	/* Mode: 64 cycles */
	ld r12, X
	eor r12, r10
	st X+, r12
	sbiw r24, 1
	breq .Lrectangle_128_ctr_end
	ld r30, X
	eor r30, r11
	st X+, r30
	sbiw r24, 1
	breq .Lrectangle_128_ctr_end
	ld r2, X
	eor r2, r20
	st X+, r2
	sbiw r24, 1
	breq .Lrectangle_128_ctr_end
	ld r16, X
	eor r13, r16
	st X+, r13
	sbiw r24, 1
	breq .Lrectangle_128_ctr_end
	ld r17, X
	eor r17, r8
	st X+, r17
	sbiw r24, 1
	breq .Lrectangle_128_ctr_end
	ld r21, X
	eor r0, r21
	st X+, r0
	sbiw r24, 1
	breq .Lrectangle_128_ctr_end
	ld r17, X
	eor r15, r17
	st X+, r15
	sbiw r24, 1
	breq .Lrectangle_128_ctr_end
	ld r8, X
	eor r3, r8
	st X+, r3
	sbiw r24, 1
	breq .Lrectangle_128_ctr_end
	rjmp .Lrectangle_128_ctr_1
.Lrectangle_128_ctr_end:
	/* Return: 35 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r6
	pop r7
	pop r8
	pop r10
	pop r11
	pop r12
	pop r13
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
