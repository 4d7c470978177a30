/*
 * LED-128 for avr: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: one row a word, NOTs in the constants, two blocks together, 2 shared subroutines. No branch and
 *     no address depends on key or data.
 * Written by: slicesmith cipher led-128 --isa avr --abi bare --max-flash 1480 --max-ram 24 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith linear led-mixcolumns --isa avr --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 */

/*
 * led_128_ctr takes no argument and saves no register.
 */
.section .text.led_128_ctr,"ax",%progbits
.balign 2
.global led_128_ctr
.type led_128_ctr, %function
led_128_ctr:
	/* Mode: 22 cycles */
	ldi r26, lo8(led_128_ram)
	ldi r27, hi8(led_128_ram)
	ld r16, X+
	ld r17, X+
	ld r10, X+
	ld r11, X+
	ld r2, X+
	ld r3, X+
	ld r20, X+
	ld r21, X+
	mov r27, r21
	subi r27, 0xff
	ldi r24, lo8(led_128_flash_key)
	ldi r25, hi8(led_128_flash_key)
	/* Slicing: 55 cycles */
	movw r18, r16
	call led_128_slice_62n34501_part
	mov r4, r16
	mov r16, r10
	mov r0, r17
	mov r17, r11
	mov r29, r18
	mov r18, r16
	mov r28, r19
	mov r19, r17
	call led_128_slice_62n34501_part
	mov r5, r16
	mov r23, r17
	mov r10, r18
	mov r18, r2
	mov r26, r19
	mov r19, r3
	mov r3, r26
	movw r16, r18
	call led_128_slice_62n34501_part
	mov r9, r16
	mov r15, r17
	mov r13, r18
	mov r2, r19
	mov r19, r27
	movw r16, r20
	mov r18, r20
	call led_128_slice_62n34501_part
	ldi r30, lo8(led_128_constants)
	ldi r31, hi8(led_128_constants)
	com r4
	com r0
	com r15
	com r29
	com r10
	com r18
	com r28
	com r2
	com r19
	ldi r20, 6
	mov r14, r16
	mov r12, r18
	mov r27, r19
.Lled_128_ctr_2:
	/* Slicing: 1 cycle */
	ldi r16, 2
.Lled_128_ctr_1:
	movw r6, r30
	movw r30, r24
	/* AddKey: 66 cycles */
	lpm r19, Z+
	eor r4, r19
	lpm r11, Z+
	eor r5, r11
	lpm r22, Z+
	eor r9, r22
	lpm r8, Z+
	eor r14, r8
	lpm r22, Z+
	eor r0, r22
	lpm r18, Z+
	eor r23, r18
	lpm r8, Z+
	eor r15, r8
	lpm r1, Z+
	eor r17, r1
	lpm r26, Z+
	eor r29, r26
	lpm r22, Z+
	eor r10, r22
	lpm r22, Z+
	eor r13, r22
	lpm r26, Z+
	eor r12, r26
	lpm r26, Z+
	eor r28, r26
	lpm r11, Z+
	eor r3, r11
	lpm r19, Z+
	eor r2, r19
	lpm r26, Z+
	movw r24, r30
	eor r27, r26
	ldi r19, 4
	/* ShiftRows: 2 cycles */
	clr r18
	ldi r21, 0x40
	/* AddConstants: 2 cycles */
	ldi r22, 0xc0
	ldi r26, 0x3f
	/* AddKey: 1 cycle */
	movw r30, r6
.Lled_128_ctr_0:
	movw r6, r4
	mov r5, r23
	mov r4, r29
	mov r29, r3
	mov r3, r27
	/* AddConstants: 36 cycles */
	com r9
	eor r15, r22
	eor r17, r22
	com r13
	eor r28, r22
	eor r29, r26
	lpm r23, Z+
	eor r6, r23
	eor r23, r9
	lpm r8, Z+
	eor r7, r8
	eor r8, r14
	lpm r27, Z+
	eor r0, r27
	eor r27, r15
	lpm r11, Z+
	eor r5, r11
	eor r11, r17
	lpm r17, Z+
	eor r4, r17
	eor r17, r13
	lpm r13, Z+
	eor r10, r13
	eor r12, r13
	/* SubCells: 54 cycles */
	eor r4, r0
	eor r10, r5
	movw r14, r28
	or r14, r4
	or r15, r10
	eor r14, r0
	eor r15, r5
	and r0, r4
	and r5, r10
	eor r0, r6
	eor r5, r7
	eor r28, r0
	eor r29, r5
	eor r4, r28
	eor r10, r29
	eor r28, r14
	eor r29, r15
	or r6, r28
	or r7, r29
	eor r6, r14
	eor r7, r15
	and r14, r4
	and r15, r10
	eor r14, r0
	eor r5, r15
	eor r28, r6
	eor r29, r7
	eor r17, r27
	eor r12, r11
	movw r0, r2
	or r0, r17
	or r1, r12
	eor r0, r27
	eor r1, r11
	and r27, r17
	and r11, r12
	eor r27, r23
	eor r11, r8
	eor r2, r27
	eor r3, r11
	eor r17, r2
	eor r12, r3
	eor r2, r0
	eor r3, r1
	or r23, r2
	or r8, r3
	eor r23, r0
	eor r8, r1
	and r0, r17
	and r1, r12
	eor r27, r0
	eor r11, r1
	eor r2, r23
	eor r3, r8
	/* ShiftRows: 36 cycles */
	lsl r10
	mov r13, r10
	adc r13, r18
	lsl r13
	adc r13, r18
	lsl r29
	adc r29, r18
	lsl r29
	adc r29, r18
	lsl r5
	adc r5, r18
	lsl r5
	adc r5, r18
	lsl r7
	adc r7, r18
	lsl r7
	adc r7, r18
	swap r17
	swap r2
	swap r27
	swap r23
	mul r12, r21
	mov r9, r1
	or r9, r0
	mul r3, r21
	mov r10, r1
	or r10, r0
	mul r11, r21
	mov r3, r1
	or r3, r0
	mul r8, r21
	or r0, r1
	/* MixColumnsSerial: 45 cycles */
	eor r29, r23
	mov r12, r6
	eor r12, r9
	eor r12, r29
	eor r17, r12
	eor r5, r12
	eor r4, r10
	eor r4, r5
	eor r5, r0
	eor r9, r4
	eor r2, r9
	eor r29, r2
	eor r27, r7
	eor r28, r27
	eor r12, r28
	eor r28, r3
	eor r3, r2
	mov r15, r7
	eor r15, r3
	eor r0, r14
	eor r23, r0
	eor r0, r17
	eor r15, r5
	eor r4, r15
	eor r13, r4
	eor r5, r28
	eor r10, r13
	eor r23, r13
	eor r27, r4
	eor r9, r27
	eor r13, r28
	eor r4, r23
	eor r27, r0
	eor r14, r9
	eor r9, r5
	eor r5, r17
	eor r17, r10
	eor r10, r27
	eor r15, r10
	eor r17, r29
	eor r14, r17
	eor r23, r12
	eor r2, r14
	eor r14, r4
	eor r12, r14
	dec r19
	breq .Lled_128_ctr_on0
	rjmp .Lled_128_ctr_0
.Lled_128_ctr_on0:
	dec r16
	breq .Lled_128_ctr_on1
	rjmp .Lled_128_ctr_1
.Lled_128_ctr_on1:
	/* MixColumnsSerial: 2 cycles */
	sbiw r24, 32
	dec r20
	breq .Lled_128_ctr_on2
	rjmp .Lled_128_ctr_2
.Lled_128_ctr_on2:
	/* MixColumnsSerial: 2 cycles */
	mov r18, r29
	movw r30, r24
	/* AddKey: 73 cycles */
	lpm r16, Z+
	eor r16, r4
	lpm r6, Z+
	eor r6, r5
	lpm r19, Z+
	eor r9, r19
	lpm r11, Z+
	eor r14, r11
	lpm r26, Z+
	eor r0, r26
	lpm r29, Z+
	eor r29, r23
	lpm r22, Z+
	eor r15, r22
	lpm r25, Z+
	eor r25, r17
	lpm r4, Z+
	eor r18, r4
	lpm r1, Z+
	eor r10, r1
	lpm r23, Z+
	eor r23, r13
	lpm r26, Z+
	eor r26, r12
	lpm r19, Z+
	eor r19, r28
	lpm r11, Z+
	eor r11, r3
	lpm r3, Z+
	eor r3, r2
	lpm r28, Z+
	eor r27, r28
	com r16
	com r0
	com r15
	com r18
	com r10
	com r26
	com r19
	com r3
	com r27
	/* Slicing: 34 cycles */
	mov r17, r0
	call led_128_unslice_62n34501_part
	movw r30, r16
	mov r16, r6
	mov r17, r29
	mov r24, r14
	movw r6, r18
	movw r18, r10
	call led_128_unslice_62n34501_part
	mov r22, r16
	mov r16, r9
	movw r12, r18
	mov r18, r23
	mov r23, r17
	mov r17, r15
	mov r19, r3
	call led_128_unslice_62n34501_part
	movw r10, r16
	movw r2, r18
	movw r16, r24
	movw r18, r26
	call led_128_unslice_62n34501_part
	/* Mode: 82 cycles */
	ldi r28, lo8(led_128_ram+8)
	ldi r29, hi8(led_128_ram+8)
	ldd r1, Y+0
	eor r1, r30
	st Y+, r1
	ldd r1, Y+0
	eor r1, r31
	st Y+, r1
	ldd r9, Y+0
	eor r9, r22
	st Y+, r9
	ldd r9, Y+0
	eor r23, r9
	st Y+, r23
	ldd r27, Y+0
	eor r27, r10
	st Y+, r27
	ldd r26, Y+0
	eor r26, r11
	st Y+, r26
	ldd r0, Y+0
	eor r0, r16
	st Y+, r0
	ldd r9, Y+0
	eor r17, r9
	st Y+, r17
	ldd r17, Y+0
	eor r17, r6
	st Y+, r17
	ldd r4, Y+0
	eor r7, r4
	st Y+, r7
	ldd r4, Y+0
	eor r4, r12
	st Y+, r4
	ldd r10, Y+0
	eor r13, r10
	st Y+, r13
	ldd r6, Y+0
	eor r2, r6
	st Y+, r2
	ldd r20, Y+0
	eor r20, r3
	st Y+, r20
	ldd r26, Y+0
	eor r18, r26
	st Y+, r18
	ldd r1, Y+0
	eor r1, r19
	st Y+, r1
	/* Return: 4 cycles */
	ret
.size led_128_ctr, . - led_128_ctr

/*
 * A subroutine.
 * Takes r16, r17, r18, r19.
 * Gives r16, r17, r18, r19.
 */
.section .text.led_128_slice_62n34501_part,"ax",%progbits
.balign 2
.type led_128_slice_62n34501_part, %function
led_128_slice_62n34501_part:
	/* Slicing: 50 cycles */
	mov r26, r17
	swap r26
	eor r26, r16
	andi r26, 0xf
	eor r16, r26
	swap r26
	eor r17, r26
	mov r26, r19
	swap r26
	eor r26, r18
	andi r26, 0xf
	eor r18, r26
	swap r26
	eor r19, r26
	mov r26, r17
	lsr r26
	lsr r26
	eor r26, r16
	andi r26, 0x33
	eor r16, r26
	lsl r26
	lsl r26
	eor r26, r17
	mov r17, r19
	lsr r17
	lsr r17
	eor r17, r18
	andi r17, 0x33
	eor r18, r17
	lsl r17
	lsl r17
	eor r17, r19
	mov r19, r26
	lsr r19
	eor r19, r17
	andi r19, 0x55
	eor r17, r19
	lsl r19
	eor r19, r26
	mov r26, r16
	lsr r26
	eor r26, r18
	andi r26, 0x55
	eor r18, r26
	lsl r26
	eor r16, r26
	mov r26, r16
	mov r16, r19
	mov r19, r18
	mov r18, r26
	/* Return: 4 cycles */
	ret
.size led_128_slice_62n34501_part, . - led_128_slice_62n34501_part

/*
 * A subroutine.
 * Takes r16, r17, r18, r19.
 * Gives r16, r17, r18, r19.
 */
.section .text.led_128_unslice_62n34501_part,"ax",%progbits
.balign 2
.type led_128_unslice_62n34501_part, %function
led_128_unslice_62n34501_part:
	/* Slicing: 48 cycles */
	mov r21, r16
	lsr r21
	eor r21, r17
	andi r21, 0x55
	eor r17, r21
	lsl r21
	eor r21, r16
	mov r16, r18
	lsr r16
	eor r16, r19
	andi r16, 0x55
	eor r19, r16
	lsl r16
	eor r16, r18
	mov r18, r21
	lsr r18
	lsr r18
	eor r18, r16
	andi r18, 0x33
	eor r16, r18
	lsl r18
	lsl r18
	eor r21, r18
	mov r18, r17
	lsr r18
	lsr r18
	eor r18, r19
	andi r18, 0x33
	eor r19, r18
	lsl r18
	lsl r18
	eor r18, r17
	mov r17, r21
	swap r17
	eor r17, r16
	andi r17, 0xf
	eor r16, r17
	swap r17
	eor r17, r21
	mov r21, r18
	swap r21
	eor r21, r19
	andi r21, 0xf
	eor r19, r21
	swap r21
	eor r21, r18
	mov r18, r19
	mov r19, r21
	/* Return: 4 cycles */
	ret
.size led_128_unslice_62n34501_part, . - led_128_unslice_62n34501_part

.section .progmem.data.led_128_constants,"a",%progbits
.balign 2
.type led_128_constants, %object
led_128_constants:
	.byte 0xff, 0xf0, 0xff, 0x00, 0xff, 0xff, 0xff, 0xf0, 0xff, 0x30, 0xff, 0xff, 0xff, 0xf0, 0xff, 0x30
	.byte 0xff, 0xcf, 0xcf, 0xf0, 0xff, 0x30, 0xff, 0xcf, 0xcf, 0xf0, 0xcf, 0x30, 0xff, 0xcf, 0xcf, 0xc0
	.byte 0xcf, 0x30, 0xcf, 0xcf, 0xcf, 0xf0, 0xcf, 0x00, 0xcf, 0xcf, 0xcf, 0xf0, 0xcf, 0x30, 0xcf, 0xff
	.byte 0xff, 0xf0, 0xcf, 0x30, 0xcf, 0xcf, 0xcf, 0xf0, 0xff, 0x30, 0xcf, 0xcf, 0xcf, 0xc0, 0xcf, 0x30
	.byte 0xff, 0xcf, 0xcf, 0xc0, 0xcf, 0x00, 0xcf, 0xcf, 0xcf, 0xf0, 0xcf, 0x00, 0xcf, 0xff, 0xff, 0xf0
	.byte 0xcf, 0x30, 0xcf, 0xff, 0xff, 0xf0, 0xff, 0x30, 0xcf, 0xcf, 0xcf, 0xc0, 0xff, 0x30, 0xff, 0xcf
	.byte 0xcf, 0xf0, 0xcf, 0x00, 0xff, 0xcf, 0xcf, 0xc0, 0xcf, 0x30, 0xcf, 0xff, 0xff, 0xf0, 0xcf, 0x00
	.byte 0xcf, 0xcf, 0xcf, 0xf0, 0xff, 0x30, 0xcf, 0xff, 0xff, 0xc0, 0xcf, 0x30, 0xff, 0xcf, 0xcf, 0xc0
	.byte 0xff, 0x00, 0xcf, 0xcf, 0xcf, 0xc0, 0xcf, 0x00, 0xff, 0xff, 0xff, 0xc0, 0xcf, 0x00, 0xcf, 0xff
	.byte 0xff, 0xf0, 0xff, 0x00, 0xcf, 0xff, 0xff, 0xc0, 0xff, 0x30, 0xff, 0xff, 0xff, 0xf0, 0xff, 0x00
	.byte 0xff, 0xcf, 0xcf, 0xf0, 0xff, 0x30, 0xff, 0xff, 0xff, 0xf0, 0xcf, 0x30, 0xff, 0xcf, 0xcf, 0xc0
	.byte 0xff, 0x30, 0xcf, 0xcf, 0xcf, 0xc0, 0xcf, 0x00, 0xff, 0xcf, 0xcf, 0xc0, 0xcf, 0x00, 0xcf, 0xff
	.byte 0xff, 0xf0, 0xcf, 0x00, 0xcf, 0xff, 0xff, 0xf0, 0xff, 0x30, 0xcf, 0xff, 0xff, 0xc0, 0xff, 0x30
	.byte 0xff, 0xcf, 0xcf, 0xf0, 0xff, 0x00, 0xff, 0xcf, 0xcf, 0xf0, 0xcf, 0x30, 0xff, 0xff, 0xff, 0xc0
	.byte 0xcf, 0x30, 0xcf, 0xcf, 0xcf, 0xf0, 0xff, 0x00, 0xcf, 0xcf, 0xcf, 0xc0, 0xcf, 0x30, 0xff, 0xff
	.byte 0xff, 0xc0, 0xcf, 0x00, 0xcf, 0xcf, 0xcf, 0xf0, 0xff, 0x00, 0xcf, 0xff, 0xff, 0xc0, 0xcf, 0x30
	.byte 0xff, 0xff, 0xff, 0xc0, 0xff, 0x00, 0xcf, 0xcf, 0xcf, 0xc0, 0xff, 0x00, 0xff, 0xff, 0xff, 0xf0
	.byte 0xcf, 0x00, 0xff, 0xff, 0xff, 0xc0, 0xff, 0x30, 0xcf, 0xff, 0xff, 0xc0, 0xff, 0x00, 0xff, 0xcf
.size led_128_constants, . - led_128_constants

.section .progmem.data.led_128_flash_key,"a",%progbits
.balign 2
.global led_128_flash_key
.type led_128_flash_key, %object
led_128_flash_key:
	.byte 0x03, 0x03, 0x03, 0x03, 0x00, 0x33, 0x00, 0x33, 0x00, 0x00, 0x33, 0x33, 0x00, 0x00, 0x00, 0x00
	.byte 0x03, 0x03, 0x03, 0x03, 0x00, 0x33, 0x00, 0x33, 0x00, 0x00, 0x33, 0x33, 0x33, 0x33, 0x33, 0x33
.size led_128_flash_key, . - led_128_flash_key

.comm led_128_ram, 24, 1
