/*
 * LED-128 for avr: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: one row a word, a short table, two blocks together, loops unrolled 2 times, 1 shared
 *     subroutine. No branch and no address depends on key or data.
 * Written by: slicesmith cipher led-128 --isa avr --abi bare --max-flash 1480 --max-ram 24 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith sbox present --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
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
	ld r21, Z+
	ld r5, Z+
	ld r10, Z+
	ld r12, Z+
	ld r2, Z+
	ld r4, Z+
	ld r9, Z+
	mov r14, r9
	inc r14
	ldi r30, lo8(led_128_flash_key)
	ldi r31, hi8(led_128_flash_key)
	/* Slicing: 146 cycles */
	mov r26, r21
	swap r26
	eor r26, r18
	andi r26, 0xf
	eor r18, r26
	swap r26
	eor r26, r21
	mov r24, r26
	lsr r24
	lsr r24
	eor r24, r18
	andi r24, 0x33
	eor r18, r24
	lsl r24
	lsl r24
	eor r24, r26
	mov r25, r24
	lsr r25
	eor r25, r24
	andi r25, 0x55
	mov r7, r24
	eor r7, r25
	lsl r25
	eor r25, r24
	mov r16, r18
	lsr r16
	eor r16, r18
	andi r16, 0x55
	mov r28, r18
	eor r28, r16
	lsl r16
	eor r18, r16
	mov r21, r10
	swap r21
	eor r21, r5
	andi r21, 0xf
	eor r5, r21
	swap r21
	eor r10, r21
	mov r26, r10
	lsr r26
	lsr r26
	eor r26, r5
	andi r26, 0x33
	eor r5, r26
	lsl r26
	lsl r26
	eor r10, r26
	mov r26, r10
	lsr r26
	eor r26, r10
	andi r26, 0x55
	mov r11, r10
	eor r11, r26
	lsl r26
	eor r10, r26
	mov r19, r5
	lsr r19
	eor r19, r5
	andi r19, 0x55
	mov r27, r5
	eor r27, r19
	lsl r19
	eor r19, r5
	mov r29, r2
	swap r29
	eor r29, r12
	andi r29, 0xf
	eor r12, r29
	swap r29
	eor r2, r29
	mov r20, r2
	lsr r20
	lsr r20
	eor r20, r12
	andi r20, 0x33
	eor r12, r20
	lsl r20
	lsl r20
	eor r2, r20
	mov r24, r2
	lsr r24
	eor r24, r2
	andi r24, 0x55
	mov r23, r2
	eor r23, r24
	lsl r24
	eor r2, r24
	mov r16, r12
	lsr r16
	eor r16, r12
	andi r16, 0x55
	mov r13, r12
	eor r13, r16
	lsl r16
	eor r12, r16
	mov r24, r9
	swap r24
	eor r24, r4
	andi r24, 0xf
	mov r22, r4
	eor r22, r24
	swap r24
	eor r9, r24
	mov r20, r14
	swap r20
	eor r20, r4
	andi r20, 0xf
	eor r4, r20
	swap r20
	eor r20, r14
	mov r16, r9
	lsr r16
	lsr r16
	eor r16, r22
	andi r16, 0x33
	eor r22, r16
	lsl r16
	lsl r16
	eor r9, r16
	mov r24, r20
	lsr r24
	lsr r24
	eor r24, r4
	andi r24, 0x33
	eor r4, r24
	lsl r24
	lsl r24
	eor r20, r24
	mov r24, r9
	lsr r24
	eor r24, r20
	andi r24, 0x55
	eor r20, r24
	lsl r24
	eor r9, r24
	mov r24, r22
	lsr r24
	eor r24, r4
	andi r24, 0x55
	eor r4, r24
	lsl r24
	eor r22, r24
	ldi r16, lo8(led_128_constants)
	ldi r17, hi8(led_128_constants)
	ldi r26, 6
.Lled_128_ctr_2:
	/* Slicing: 1 cycle */
	ldi r24, 2
.Lled_128_ctr_1:
	/* AddKey: 67 cycles */
	lpm r29, Z+
	eor r25, r29
	lpm r1, Z+
	eor r10, r1
	lpm r8, Z+
	eor r2, r8
	lpm r8, Z+
	eor r9, r8
	lpm r29, Z+
	eor r7, r29
	lpm r0, Z+
	eor r11, r0
	lpm r15, Z+
	eor r23, r15
	lpm r8, Z+
	eor r20, r8
	lpm r14, Z+
	eor r18, r14
	lpm r15, Z+
	eor r19, r15
	lpm r29, Z+
	eor r12, r29
	lpm r6, Z+
	eor r22, r6
	lpm r14, Z+
	eor r28, r14
	lpm r21, Z+
	eor r27, r21
	lpm r1, Z+
	eor r13, r1
	lpm r0, Z+
	movw r14, r30
	eor r4, r0
	ldi r29, 2
	movw r30, r16
.Lled_128_ctr_0:
	/* AddConstants: 37 cycles */
	ldi r21, 0xc0
	eor r10, r21
	eor r9, r21
	eor r23, r21
	eor r20, r21
	eor r28, r21
	eor r27, r21
	lpm r0, Z+
	eor r18, r0
	eor r0, r12
	lpm r3, Z+
	eor r7, r3
	eor r23, r3
	lpm r12, Z+
	eor r25, r12
	eor r2, r12
	lpm r1, Z+
	eor r19, r1
	eor r1, r22
	lpm r8, Z+
	eor r11, r8
	eor r20, r8
	lpm r22, Z+
	eor r10, r22
	eor r22, r9
	/* SubCells: 61 cycles */
	movw r16, r18
	eor r16, r7
	eor r17, r11
	and r18, r16
	and r19, r17
	eor r18, r28
	eor r19, r27
	or r28, r16
	or r27, r17
	eor r7, r28
	eor r11, r27
	mov r28, r18
	mov r6, r19
	eor r28, r25
	eor r6, r10
	eor r16, r28
	eor r17, r6
	eor r7, r28
	eor r11, r6
	or r25, r7
	or r10, r11
	eor r25, r16
	eor r10, r17
	com r7
	com r11
	or r16, r7
	or r17, r11
	eor r18, r16
	eor r17, r19
	eor r7, r25
	eor r11, r10
	movw r8, r0
	eor r8, r23
	eor r9, r20
	and r0, r8
	and r1, r9
	eor r0, r13
	eor r1, r4
	or r13, r8
	or r4, r9
	eor r23, r13
	eor r20, r4
	movw r4, r0
	eor r4, r2
	eor r5, r22
	eor r8, r4
	eor r9, r5
	eor r23, r4
	eor r20, r5
	or r2, r23
	or r22, r20
	eor r2, r8
	eor r22, r9
	com r23
	com r20
	or r8, r23
	or r9, r20
	eor r8, r0
	eor r9, r1
	eor r23, r2
	eor r20, r22
	/* ShiftRows: 37 cycles */
	clr r27
	lsl r6
	adc r6, r27
	lsl r6
	adc r6, r27
	lsl r10
	adc r10, r27
	lsl r10
	adc r10, r27
	lsl r17
	adc r17, r27
	lsl r17
	adc r17, r27
	lsl r11
	adc r11, r27
	lsl r11
	adc r11, r27
	swap r4
	swap r2
	swap r8
	swap r23
	ldi r16, 0x40
	mul r5, r16
	mov r13, r1
	or r13, r0
	mul r22, r16
	mov r3, r1
	or r3, r0
	mul r9, r16
	mov r9, r1
	or r9, r0
	mul r20, r16
	or r1, r0
	/* MixColumnsSerial: 44 cycles */
	eor r10, r23
	eor r7, r13
	eor r7, r10
	eor r4, r7
	eor r17, r7
	eor r28, r3
	eor r28, r17
	eor r17, r1
	eor r13, r28
	eor r2, r13
	eor r10, r2
	eor r8, r11
	mov r22, r25
	eor r22, r8
	eor r7, r22
	eor r22, r9
	eor r9, r2
	eor r11, r9
	eor r1, r18
	eor r23, r1
	eor r1, r4
	eor r11, r17
	eor r28, r11
	eor r6, r28
	eor r17, r22
	eor r3, r6
	eor r23, r6
	eor r8, r28
	eor r13, r8
	eor r6, r22
	eor r28, r23
	eor r8, r1
	eor r18, r13
	eor r13, r17
	eor r17, r4
	eor r4, r3
	eor r3, r8
	eor r11, r3
	eor r4, r10
	eor r18, r4
	eor r23, r7
	eor r2, r18
	eor r18, r28
	eor r7, r18
	/* AddConstants: 38 cycles */
	eor r17, r21
	eor r18, r21
	eor r11, r21
	eor r4, r21
	eor r22, r21
	eor r21, r9
	sbiw r30, 5
	lpm r0, Z+
	eor r10, r0
	eor r6, r0
	lpm r12, Z+
	eor r1, r12
	eor r11, r12
	lpm r5, Z+
	eor r28, r5
	eor r13, r5
	lpm r20, Z+
	eor r3, r20
	eor r7, r20
	lpm r20, Z+
	eor r23, r20
	eor r20, r4
	lpm r25, Z+
	eor r17, r25
	eor r18, r25
	/* SubCells: 62 cycles */
	mov r9, r10
	mov r19, r3
	eor r9, r1
	eor r19, r23
	and r10, r9
	and r3, r19
	eor r10, r22
	eor r3, r21
	or r22, r9
	or r21, r19
	eor r22, r1
	eor r23, r21
	mov r25, r10
	mov r12, r3
	eor r25, r28
	eor r12, r17
	eor r9, r25
	eor r19, r12
	eor r22, r25
	eor r23, r12
	or r28, r22
	or r17, r23
	eor r28, r9
	eor r17, r19
	com r22
	com r23
	or r9, r22
	or r19, r23
	eor r9, r10
	eor r19, r3
	eor r22, r28
	eor r23, r17
	movw r4, r6
	eor r4, r11
	eor r5, r20
	and r6, r4
	and r7, r5
	eor r6, r2
	eor r7, r8
	or r2, r4
	or r8, r5
	eor r11, r2
	eor r8, r20
	movw r20, r6
	eor r20, r13
	eor r21, r18
	eor r4, r20
	eor r5, r21
	eor r11, r20
	eor r8, r21
	or r13, r11
	or r18, r8
	eor r13, r4
	eor r18, r5
	com r11
	com r8
	or r4, r11
	or r5, r8
	eor r4, r6
	eor r7, r5
	eor r11, r13
	eor r8, r18
	/* ShiftRows: 36 cycles */
	lsl r12
	adc r12, r27
	lsl r12
	adc r12, r27
	lsl r17
	adc r17, r27
	lsl r17
	adc r17, r27
	lsl r19
	mov r10, r19
	adc r10, r27
	lsl r10
	adc r10, r27
	lsl r23
	adc r23, r27
	lsl r23
	adc r23, r27
	swap r20
	swap r13
	swap r4
	swap r11
	mul r21, r16
	mov r2, r1
	or r2, r0
	mul r18, r16
	mov r19, r1
	or r19, r0
	mul r7, r16
	mov r27, r1
	or r27, r0
	mul r8, r16
	or r1, r0
	/* MixColumnsSerial: 47 cycles */
	mov r18, r17
	eor r18, r11
	eor r22, r2
	eor r22, r18
	eor r20, r22
	eor r10, r22
	eor r25, r19
	eor r25, r10
	eor r10, r1
	eor r2, r25
	eor r13, r2
	eor r18, r13
	eor r4, r23
	eor r28, r4
	eor r22, r28
	eor r28, r27
	eor r27, r13
	eor r23, r27
	eor r1, r9
	eor r11, r1
	mov r7, r1
	eor r7, r20
	eor r23, r10
	eor r25, r23
	eor r12, r25
	eor r10, r28
	eor r19, r12
	eor r11, r12
	eor r4, r25
	eor r2, r4
	eor r12, r28
	eor r25, r11
	eor r4, r7
	eor r9, r2
	eor r2, r10
	eor r10, r20
	eor r20, r19
	eor r19, r4
	eor r23, r19
	eor r20, r18
	eor r9, r20
	eor r11, r22
	eor r13, r9
	eor r9, r25
	eor r22, r9
	sbiw r30, 5
	dec r29
	breq .Lled_128_ctr_on0
	rjmp .Lled_128_ctr_0
.Lled_128_ctr_on0:
	/* MixColumnsSerial: 2 cycles */
	movw r16, r30
	movw r30, r14
	dec r24
	breq .Lled_128_ctr_on1
	rjmp .Lled_128_ctr_1
.Lled_128_ctr_on1:
	/* MixColumnsSerial: 2 cycles */
	sbiw r30, 32
	dec r26
	breq .Lled_128_ctr_on2
	rjmp .Lled_128_ctr_2
.Lled_128_ctr_on2:
	/* AddKey: 64 cycles */
	lpm r16, Z+
	eor r16, r25
	lpm r21, Z+
	eor r10, r21
	lpm r14, Z+
	eor r2, r14
	lpm r14, Z+
	eor r14, r9
	lpm r17, Z+
	eor r17, r7
	lpm r8, Z+
	eor r11, r8
	lpm r3, Z+
	eor r3, r23
	lpm r15, Z+
	eor r15, r20
	lpm r23, Z+
	eor r18, r23
	lpm r6, Z+
	eor r6, r19
	lpm r23, Z+
	eor r12, r23
	lpm r26, Z+
	eor r26, r22
	lpm r19, Z+
	eor r19, r28
	lpm r7, Z+
	eor r7, r27
	lpm r22, Z+
	eor r13, r22
	lpm r27, Z+
	eor r27, r4
	/* Slicing: 28 cycles */
	call led_128_unslice_62n34501_part
	movw r8, r18
	movw r18, r6
	movw r0, r16
	movw r16, r10
	call led_128_unslice_62n34501_part
	movw r4, r16
	movw r16, r2
	movw r28, r18
	movw r18, r12
	call led_128_unslice_62n34501_part
	movw r2, r16
	movw r16, r14
	movw r30, r18
	movw r18, r26
	call led_128_unslice_62n34501_part
	/* Mode: 82 cycles */
	ldi r26, lo8(led_128_ram+8)
	ldi r27, hi8(led_128_ram+8)
	ld r24, X
	eor r0, r24
	st X+, r0
	ld r23, X
	eor r1, r23
	st X+, r1
	ld r7, X
	eor r4, r7
	st X+, r4
	ld r11, X
	eor r11, r5
	st X+, r11
	ld r24, X
	eor r2, r24
	st X+, r2
	ld r0, X
	eor r3, r0
	st X+, r3
	ld r7, X
	eor r16, r7
	st X+, r16
	ld r6, X
	eor r6, r17
	st X+, r6
	ld r24, X
	eor r24, r8
	st X+, r24
	ld r16, X
	eor r9, r16
	st X+, r9
	ld r16, X
	eor r28, r16
	st X+, r28
	ld r10, X
	eor r10, r29
	st X+, r10
	ld r1, X
	eor r1, r30
	st X+, r1
	ld r15, X
	eor r31, r15
	st X+, r31
	ld r7, X
	eor r18, r7
	st X+, r18
	ld r0, X
	eor r19, r0
	st X+, r19
	/* Return: 4 cycles */
	ret
.size led_128_ctr, . - led_128_ctr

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
	mov r24, r16
	lsr r24
	eor r24, r17
	andi r24, 0x55
	eor r17, r24
	lsl r24
	eor r24, r16
	mov r16, r18
	lsr r16
	eor r16, r19
	andi r16, 0x55
	eor r19, r16
	lsl r16
	eor r16, r18
	mov r18, r24
	lsr r18
	lsr r18
	eor r18, r16
	andi r18, 0x33
	eor r16, r18
	lsl r18
	lsl r18
	eor r24, r18
	mov r21, r17
	lsr r21
	lsr r21
	eor r21, r19
	andi r21, 0x33
	mov r18, r19
	eor r18, r21
	lsl r21
	lsl r21
	eor r17, r21
	mov r21, r24
	swap r21
	eor r21, r16
	andi r21, 0xf
	eor r16, r21
	swap r21
	eor r21, r24
	mov r19, r17
	swap r19
	eor r19, r18
	andi r19, 0xf
	eor r18, r19
	swap r19
	eor r19, r17
	mov r17, r21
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
