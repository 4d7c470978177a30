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
	ld r22, Z+
	ld r27, Z+
	ld r20, Z+
	ld r19, Z+
	ld r11, Z+
	ld r10, Z+
	ld r21, Z+
	ld r12, Z+
	mov r5, r12
	inc r5
	ldi r30, lo8(rectangle_128_flash_key)
	ldi r31, hi8(rectangle_128_flash_key)
	lpm r17, Z+
	lpm r7, Z+
	/* ShiftRow and AddRoundKey: 38 cycles */
	lpm r9, Z+
	lpm r18, Z+
	eor r18, r20
	eor r19, r17
	lpm r4, Z+
	lpm r2, Z+
	eor r2, r21
	eor r12, r7
	eor r7, r5
	eor r4, r11
	lpm r17, Z+
	eor r10, r17
	eor r22, r9
	lpm r6, Z+
	eor r27, r6
	ldi r16, 0x19
	ldi r29, 0x20
	ldi r20, 0x10
	clr r24
	mov r26, r22
	mov r25, r18
	mov r5, r19
	mov r28, r2
	mov r23, r27
	mov r13, r4
	mov r0, r10
.Lrectangle_128_ctr_0:
	mov r11, r2
	mov r21, r4
	mov r4, r25
	mov r25, r21
	/* SubColumn: 48 cycles */
	movw r8, r4
	and r8, r28
	and r9, r12
	eor r8, r26
	eor r9, r27
	or r26, r4
	or r27, r5
	eor r4, r28
	eor r5, r12
	eor r28, r25
	eor r12, r10
	eor r25, r8
	eor r10, r9
	eor r26, r28
	eor r27, r12
	or r28, r8
	or r12, r9
	eor r4, r28
	eor r12, r5
	movw r14, r26
	or r14, r4
	or r15, r12
	eor r8, r14
	eor r9, r15
	movw r14, r18
	and r14, r11
	and r15, r7
	eor r14, r22
	eor r15, r23
	or r22, r18
	or r23, r19
	eor r18, r11
	eor r19, r7
	eor r11, r13
	eor r7, r0
	eor r13, r14
	eor r0, r15
	eor r22, r11
	eor r23, r7
	or r11, r14
	or r7, r15
	eor r11, r18
	eor r7, r19
	movw r18, r22
	or r18, r11
	or r19, r7
	eor r14, r18
	eor r15, r19
	/* ShiftRow and AddRoundKey: 72 cycles */
	lsl r10
	rol r25
	mov r5, r10
	adc r5, r24
	lpm r3, Z+
	lpm r18, Z+
	eor r25, r18
	eor r5, r17
	mov r19, r0
	lsl r19
	rol r13
	adc r19, r24
	eor r18, r13
	eor r19, r17
	mul r12, r29
	lpm r13, Z+
	lpm r2, Z+
	mov r28, r2
	eor r28, r0
	mov r12, r6
	eor r12, r1
	mul r4, r29
	eor r12, r0
	eor r28, r1
	mul r7, r29
	eor r2, r0
	mov r7, r6
	eor r7, r1
	mul r11, r29
	eor r7, r0
	eor r2, r1
	mul r9, r20
	mov r4, r13
	eor r4, r0
	lpm r17, Z+
	mov r10, r17
	eor r10, r1
	mul r8, r20
	eor r10, r0
	eor r4, r1
	mul r15, r20
	eor r13, r0
	mov r8, r17
	eor r8, r1
	mul r14, r20
	eor r0, r8
	eor r13, r1
	eor r26, r3
	lpm r6, Z+
	eor r27, r6
	eor r22, r3
	eor r23, r6
	dec r16
	breq .Lrectangle_128_ctr_on0
	rjmp .Lrectangle_128_ctr_0
.Lrectangle_128_ctr_on0:
	/* ShiftRow and AddRoundKey: 8 cycles */
	com r26
	com r27
	com r28
	com r12
	com r22
	com r23
	com r2
	com r7
	/* Mode: 82 cycles */
	ldi r30, lo8(rectangle_128_ram+8)
	ldi r31, hi8(rectangle_128_ram+8)
	ldd r8, Z+0
	eor r26, r8
	st Z+, r26
	ldd r3, Z+0
	eor r27, r3
	st Z+, r27
	ldd r3, Z+0
	eor r25, r3
	st Z+, r25
	ldd r26, Z+0
	eor r26, r5
	st Z+, r26
	ldd r6, Z+0
	eor r4, r6
	st Z+, r4
	ldd r11, Z+0
	eor r10, r11
	st Z+, r10
	ldd r4, Z+0
	eor r28, r4
	st Z+, r28
	ldd r20, Z+0
	eor r20, r12
	st Z+, r20
	ldd r24, Z+0
	eor r24, r22
	st Z+, r24
	ldd r21, Z+0
	eor r21, r23
	st Z+, r21
	ldd r27, Z+0
	eor r27, r18
	st Z+, r27
	ldd r29, Z+0
	eor r29, r19
	st Z+, r29
	ldd r16, Z+0
	eor r16, r13
	st Z+, r16
	ldd r26, Z+0
	eor r26, r0
	st Z+, r26
	ldd r11, Z+0
	eor r2, r11
	st Z+, r2
	ldd r0, Z+0
	eor r0, r7
	st Z+, r0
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
