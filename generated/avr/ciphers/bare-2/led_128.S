/*
 * LED-128 for avr: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: one row a word, NOTs in the constants, a short table, two blocks together, loops unrolled 2
 *     times, 2 shared subroutines. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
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
	ldi r30, lo8(led_128_ram)
	ldi r31, hi8(led_128_ram)
	ld r18, Z+
	ld r19, Z+
	ld r0, Z+
	ld r1, Z+
	ld r12, Z+
	ld r13, Z+
	ld r28, Z+
	ld r11, Z+
	mov r29, r11
	subi r29, 0xff
	ldi r30, lo8(led_128_flash_key)
	ldi r31, hi8(led_128_flash_key)
	/* Slicing: 54 cycles */
	movw r16, r18
	call led_128_slice_62n34501_part
	mov r8, r18
	mov r18, r0
	mov r0, r17
	mov r14, r19
	mov r19, r1
	mov r17, r19
	mov r15, r16
	mov r16, r18
	call led_128_slice_62n34501_part
	mov r10, r16
	movw r20, r18
	mov r16, r12
	movw r18, r12
	mov r7, r17
	mov r17, r13
	call led_128_slice_62n34501_part
	mov r6, r16
	mov r3, r17
	movw r12, r18
	mov r16, r28
	mov r17, r11
	movw r18, r28
	call led_128_slice_62n34501_part
	mov r4, r18
	ldi r22, lo8(led_128_constants)
	ldi r23, hi8(led_128_constants)
	com r15
	com r0
	com r3
	com r8
	com r20
	com r4
	com r14
	com r13
	com r19
	ldi r27, 6
	mov r24, r16
	mov r28, r17
	mov r18, r8
	mov r5, r19
.Lled_128_ctr_2:
	/* Slicing: 1 cycle */
	ldi r29, 2
.Lled_128_ctr_1:
	/* AddKey: 67 cycles */
	lpm r26, Z+
	eor r15, r26
	lpm r25, Z+
	eor r10, r25
	lpm r25, Z+
	eor r6, r25
	lpm r1, Z+
	eor r24, r1
	lpm r8, Z+
	eor r0, r8
	lpm r26, Z+
	eor r7, r26
	lpm r1, Z+
	eor r3, r1
	lpm r25, Z+
	eor r28, r25
	lpm r19, Z+
	eor r18, r19
	lpm r16, Z+
	eor r20, r16
	lpm r9, Z+
	eor r12, r9
	lpm r25, Z+
	eor r4, r25
	lpm r1, Z+
	eor r14, r1
	lpm r19, Z+
	eor r21, r19
	lpm r25, Z+
	eor r13, r25
	lpm r26, Z+
	movw r8, r30
	eor r5, r26
	ldi r26, 2
	movw r30, r22
.Lled_128_ctr_0:
	mov r25, r15
	mov r1, r4
	mov r4, r18
	mov r15, r21
	/* AddConstants: 43 cycles */
	com r25
	ldi r23, 0xc0
	eor r10, r23
	eor r24, r23
	com r0
	ldi r18, 0x3f
	eor r3, r18
	eor r28, r23
	com r4
	com r20
	com r1
	eor r14, r23
	eor r15, r18
	lpm r11, Z+
	eor r4, r11
	eor r11, r12
	lpm r22, Z+
	eor r0, r22
	eor r22, r3
	lpm r19, Z+
	eor r25, r19
	eor r19, r6
	lpm r6, Z+
	eor r20, r6
	eor r6, r1
	lpm r3, Z+
	eor r7, r3
	eor r28, r3
	lpm r21, Z+
	eor r10, r21
	eor r24, r21
	/* SubCells: 55 cycles */
	eor r4, r0
	eor r20, r7
	movw r2, r14
	or r2, r4
	or r3, r20
	eor r2, r0
	eor r3, r7
	and r0, r4
	and r7, r20
	eor r0, r25
	eor r7, r10
	eor r14, r0
	eor r15, r7
	eor r4, r14
	eor r20, r15
	eor r14, r2
	eor r15, r3
	or r25, r14
	or r10, r15
	eor r25, r2
	eor r10, r3
	and r2, r4
	and r3, r20
	eor r2, r0
	eor r3, r7
	eor r14, r25
	eor r15, r10
	eor r11, r22
	eor r6, r28
	mov r0, r13
	mov r16, r5
	or r0, r11
	or r16, r6
	eor r0, r22
	eor r16, r28
	and r22, r11
	and r28, r6
	eor r22, r19
	eor r28, r24
	eor r13, r22
	eor r5, r28
	eor r11, r13
	eor r6, r5
	eor r13, r0
	eor r5, r16
	or r19, r13
	or r24, r5
	eor r19, r0
	eor r24, r16
	and r0, r11
	and r16, r6
	eor r22, r0
	eor r16, r28
	eor r13, r19
	eor r5, r24
	/* ShiftRows: 37 cycles */
	clr r21
	lsl r20
	adc r20, r21
	lsl r20
	adc r20, r21
	lsl r15
	adc r15, r21
	lsl r15
	adc r15, r21
	lsl r3
	adc r3, r21
	lsl r3
	adc r3, r21
	lsl r10
	adc r10, r21
	lsl r10
	adc r10, r21
	swap r11
	swap r13
	swap r22
	swap r19
	ldi r17, 0x40
	mul r6, r17
	mov r6, r1
	or r6, r0
	mul r5, r17
	mov r12, r1
	or r12, r0
	mul r16, r17
	mov r16, r1
	or r16, r0
	mul r24, r17
	or r0, r1
	/* MixColumnsSerial: 43 cycles */
	eor r15, r19
	eor r25, r6
	eor r25, r15
	eor r11, r25
	eor r3, r25
	eor r4, r12
	eor r4, r3
	eor r3, r0
	eor r6, r4
	eor r13, r6
	eor r15, r13
	eor r22, r10
	eor r14, r22
	eor r25, r14
	eor r14, r16
	eor r16, r13
	eor r10, r16
	eor r0, r2
	eor r19, r0
	eor r0, r11
	eor r10, r3
	eor r4, r10
	eor r20, r4
	eor r3, r14
	eor r12, r20
	eor r19, r20
	eor r22, r4
	eor r6, r22
	eor r20, r14
	eor r4, r19
	eor r22, r0
	eor r2, r6
	eor r6, r3
	eor r3, r11
	eor r11, r12
	eor r12, r22
	eor r10, r12
	eor r11, r15
	eor r2, r11
	eor r19, r25
	eor r13, r2
	eor r2, r4
	eor r25, r2
	/* AddConstants: 43 cycles */
	com r4
	eor r3, r23
	eor r2, r23
	com r0
	eor r10, r18
	eor r11, r23
	com r15
	com r12
	com r25
	eor r14, r23
	eor r18, r16
	sbiw r30, 5
	lpm r28, Z+
	eor r15, r28
	eor r28, r20
	lpm r20, Z+
	eor r0, r20
	eor r20, r10
	lpm r7, Z+
	eor r4, r7
	eor r7, r6
	lpm r23, Z+
	eor r12, r23
	eor r25, r23
	lpm r6, Z+
	eor r19, r6
	eor r11, r6
	lpm r24, Z+
	eor r3, r24
	eor r2, r24
	/* SubCells: 56 cycles */
	eor r15, r0
	eor r12, r19
	mov r24, r14
	mov r10, r18
	or r24, r15
	or r10, r12
	eor r24, r0
	eor r10, r19
	and r0, r15
	and r19, r12
	eor r0, r4
	eor r19, r3
	eor r14, r0
	eor r18, r19
	eor r15, r14
	eor r12, r18
	eor r14, r24
	eor r18, r10
	or r4, r14
	or r3, r18
	eor r4, r24
	eor r3, r10
	and r24, r15
	and r10, r12
	eor r24, r0
	eor r10, r19
	eor r14, r4
	eor r18, r3
	eor r28, r20
	eor r25, r11
	mov r5, r13
	mov r1, r22
	or r5, r28
	or r1, r25
	eor r5, r20
	eor r1, r11
	and r20, r28
	and r11, r25
	eor r20, r7
	eor r11, r2
	eor r13, r20
	eor r22, r11
	eor r28, r13
	eor r25, r22
	eor r13, r5
	eor r22, r1
	or r7, r13
	or r2, r22
	eor r7, r5
	eor r2, r1
	and r5, r28
	and r1, r25
	eor r5, r20
	eor r11, r1
	eor r13, r7
	eor r22, r2
	/* ShiftRows: 35 cycles */
	lsl r12
	adc r12, r21
	lsl r12
	adc r12, r21
	lsl r18
	adc r18, r21
	lsl r18
	adc r18, r21
	lsl r10
	adc r10, r21
	lsl r10
	adc r10, r21
	lsl r3
	adc r3, r21
	lsl r3
	adc r3, r21
	swap r28
	swap r13
	swap r5
	swap r7
	mul r25, r17
	mov r6, r1
	or r6, r0
	mul r22, r17
	mov r20, r1
	or r20, r0
	mul r11, r17
	mov r21, r1
	or r21, r0
	mul r2, r17
	or r0, r1
	/* MixColumnsSerial: 45 cycles */
	eor r18, r7
	eor r4, r6
	eor r4, r18
	eor r28, r4
	eor r10, r4
	eor r15, r20
	eor r15, r10
	eor r10, r0
	eor r6, r15
	eor r13, r6
	eor r18, r13
	eor r5, r3
	eor r14, r5
	eor r4, r14
	eor r14, r21
	eor r21, r13
	eor r3, r21
	eor r0, r24
	eor r7, r0
	eor r0, r28
	eor r3, r10
	eor r15, r3
	eor r12, r15
	eor r10, r14
	eor r20, r12
	eor r7, r12
	eor r5, r15
	eor r6, r5
	eor r12, r14
	eor r15, r7
	eor r5, r0
	eor r24, r6
	eor r6, r10
	eor r10, r28
	eor r28, r20
	eor r20, r5
	eor r3, r20
	eor r28, r18
	eor r24, r28
	eor r7, r4
	eor r13, r24
	eor r24, r15
	eor r4, r24
	sbiw r30, 5
	dec r26
	breq .Lled_128_ctr_on0
	rjmp .Lled_128_ctr_0
.Lled_128_ctr_on0:
	/* MixColumnsSerial: 2 cycles */
	movw r22, r30
	movw r30, r8
	dec r29
	breq .Lled_128_ctr_on1
	rjmp .Lled_128_ctr_1
.Lled_128_ctr_on1:
	/* MixColumnsSerial: 2 cycles */
	sbiw r30, 32
	dec r27
	breq .Lled_128_ctr_on2
	rjmp .Lled_128_ctr_2
.Lled_128_ctr_on2:
	/* AddKey: 73 cycles */
	lpm r16, Z+
	eor r16, r15
	lpm r23, Z+
	eor r23, r10
	lpm r27, Z+
	eor r6, r27
	lpm r19, Z+
	eor r24, r19
	lpm r17, Z+
	eor r17, r0
	lpm r29, Z+
	eor r29, r7
	lpm r7, Z+
	eor r7, r3
	lpm r1, Z+
	eor r28, r1
	lpm r8, Z+
	eor r18, r8
	lpm r10, Z+
	eor r10, r20
	lpm r1, Z+
	eor r12, r1
	lpm r15, Z+
	eor r4, r15
	lpm r19, Z+
	eor r19, r14
	lpm r11, Z+
	eor r11, r21
	lpm r21, Z+
	eor r13, r21
	lpm r22, Z+
	eor r5, r22
	com r16
	com r17
	com r7
	com r18
	com r10
	com r4
	com r19
	com r13
	com r5
	/* Slicing: 32 cycles */
	call led_128_unslice_62n34501_part
	mov r25, r17
	mov r17, r29
	movw r30, r18
	movw r18, r10
	mov r0, r16
	mov r16, r23
	mov r23, r0
	call led_128_unslice_62n34501_part
	movw r14, r18
	movw r18, r12
	movw r8, r16
	movw r16, r6
	call led_128_unslice_62n34501_part
	movw r26, r16
	mov r16, r24
	mov r17, r28
	movw r2, r18
	movw r18, r4
	call led_128_unslice_62n34501_part
	/* Mode: 82 cycles */
	ldi r28, lo8(led_128_ram+8)
	ldi r29, hi8(led_128_ram+8)
	ldd r1, Y+0
	eor r1, r23
	st Y+, r1
	ldd r21, Y+0
	eor r25, r21
	st Y+, r25
	ldd r0, Y+0
	eor r0, r8
	st Y+, r0
	ldd r24, Y+0
	eor r9, r24
	st Y+, r9
	ldd r9, Y+0
	eor r26, r9
	st Y+, r26
	ldd r11, Y+0
	eor r11, r27
	st Y+, r11
	ldd r10, Y+0
	eor r10, r16
	st Y+, r10
	ldd r16, Y+0
	eor r16, r17
	st Y+, r16
	ldd r10, Y+0
	eor r10, r30
	st Y+, r10
	ldd r20, Y+0
	eor r31, r20
	st Y+, r31
	ldd r21, Y+0
	eor r14, r21
	st Y+, r14
	ldd r9, Y+0
	eor r15, r9
	st Y+, r15
	ldd r8, Y+0
	eor r8, r2
	st Y+, r8
	ldd r16, Y+0
	eor r3, r16
	st Y+, r3
	ldd r26, Y+0
	eor r18, r26
	st Y+, r18
	ldd r16, Y+0
	eor r19, r16
	st Y+, r19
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
	.byte 0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x30, 0x30, 0x30, 0x30, 0x00, 0x30, 0x30, 0x30, 0x30, 0x00
	.byte 0x00, 0x30, 0x30, 0x30, 0x00, 0x30, 0x00, 0x30, 0x30, 0x00, 0x00, 0x00, 0x00, 0x30, 0x00, 0x30
	.byte 0x30, 0x30, 0x00, 0x00, 0x00, 0x30, 0x30, 0x00, 0x30, 0x30, 0x00, 0x30, 0x00, 0x00, 0x30, 0x00
	.byte 0x00, 0x00, 0x30, 0x00, 0x00, 0x00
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
