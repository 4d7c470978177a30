/*
 * LED-128 for avr: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: one row a word, a short table, two blocks together. No branch and no address depends on key or
 *     data.
 * ctr_fixorder is NOT standard CTR. It skips the reordering of bits, as Bao et al.'s FixOrder does, so
 *     only this same code can decrypt what it encrypts. Its counter moves on by whole groups of blocks.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher led-128 --isa avr --abi bare --fix-order --max-flash 956 --max-ram 24
 *     --scenario 2
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith linear led-mixcolumns --isa avr --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 */

/*
 * led_128_ctr_fixorder takes no argument and saves no register.
 */
.section .text.led_128_ctr_fixorder,"ax",%progbits
.balign 2
.global led_128_ctr_fixorder
.type led_128_ctr_fixorder, %function
led_128_ctr_fixorder:
	/* Mode: 22 cycles */
	ldi r26, lo8(led_128_ram)
	ldi r27, hi8(led_128_ram)
	ld r22, X+
	ld r21, X+
	ld r13, X+
	ld r6, X+
	ld r1, X+
	ld r12, X+
	ld r11, X+
	ld r10, X+
	mov r8, r10
	inc r8
	ldi r30, lo8(led_128_flash_key)
	ldi r31, hi8(led_128_flash_key)
	/* Slicing: 66 cycles */
	mov r16, r22
	lsr r16
	eor r16, r22
	andi r16, 0x55
	mov r5, r22
	eor r5, r16
	lsl r16
	eor r22, r16
	mov r23, r21
	lsr r23
	eor r23, r21
	andi r23, 0x55
	mov r7, r21
	eor r7, r23
	lsl r23
	eor r21, r23
	mov r25, r13
	lsr r25
	eor r25, r13
	andi r25, 0x55
	mov r23, r13
	eor r23, r25
	lsl r25
	eor r13, r25
	mov r20, r6
	lsr r20
	eor r20, r6
	andi r20, 0x55
	mov r14, r6
	eor r14, r20
	lsl r20
	eor r20, r6
	mov r25, r1
	lsr r25
	eor r25, r1
	andi r25, 0x55
	mov r15, r1
	eor r15, r25
	lsl r25
	eor r1, r25
	mov r18, r12
	lsr r18
	eor r18, r12
	andi r18, 0x55
	mov r4, r12
	eor r4, r18
	lsl r18
	eor r12, r18
	mov r24, r11
	lsr r24
	eor r24, r11
	andi r24, 0x55
	mov r25, r11
	eor r25, r24
	lsl r24
	eor r24, r11
	mov r18, r10
	lsr r18
	eor r18, r8
	andi r18, 0x55
	eor r8, r18
	lsl r18
	eor r10, r18
	ldi r28, lo8(led_128_constants)
	ldi r16, hi8(led_128_constants)
	ldi r27, 6
.Lled_128_ctr_fixorder_2:
	/* Slicing: 1 cycle */
	ldi r19, 2
.Lled_128_ctr_fixorder_1:
	/* AddKey: 66 cycles */
	lpm r2, Z+
	eor r22, r2
	lpm r26, Z+
	eor r21, r26
	lpm r3, Z+
	eor r13, r3
	lpm r6, Z+
	eor r20, r6
	lpm r11, Z+
	eor r1, r11
	lpm r11, Z+
	eor r12, r11
	lpm r3, Z+
	eor r24, r3
	lpm r11, Z+
	eor r10, r11
	lpm r6, Z+
	eor r5, r6
	lpm r18, Z+
	eor r7, r18
	lpm r18, Z+
	eor r23, r18
	lpm r9, Z+
	eor r14, r9
	lpm r18, Z+
	eor r15, r18
	lpm r26, Z+
	eor r4, r26
	lpm r11, Z+
	eor r25, r11
	lpm r17, Z+
	movw r2, r30
	eor r8, r17
	ldi r18, 4
	/* AddConstants: 1 cycle */
	ldi r26, 0xc0
	/* ShiftRows: 2 cycles */
	clr r29
	ldi r17, 0x40
	/* AddKey: 2 cycles */
	mov r30, r28
	mov r31, r16
.Lled_128_ctr_fixorder_0:
	mov r6, r5
	mov r5, r14
	mov r14, r15
	mov r15, r22
	mov r22, r24
	mov r24, r12
	mov r16, r8
	/* AddConstants: 37 cycles */
	eor r21, r26
	eor r20, r26
	eor r22, r26
	eor r10, r26
	eor r14, r26
	eor r4, r26
	lpm r8, Z+
	eor r6, r8
	eor r8, r23
	lpm r12, Z+
	eor r1, r12
	eor r12, r22
	lpm r0, Z+
	eor r15, r0
	eor r13, r0
	lpm r9, Z+
	eor r7, r9
	eor r9, r5
	lpm r28, Z+
	eor r24, r28
	eor r10, r28
	lpm r28, Z+
	mov r5, r21
	eor r5, r28
	eor r28, r20
	/* SubCells: 61 cycles */
	movw r20, r6
	eor r20, r1
	eor r21, r24
	and r6, r20
	and r7, r21
	eor r6, r14
	eor r7, r4
	or r14, r20
	or r4, r21
	eor r14, r1
	eor r24, r4
	movw r22, r6
	eor r22, r15
	eor r23, r5
	eor r20, r22
	eor r21, r23
	eor r14, r22
	eor r24, r23
	or r15, r14
	or r5, r24
	eor r15, r20
	eor r5, r21
	com r14
	com r24
	or r20, r14
	or r21, r24
	eor r20, r6
	eor r21, r7
	eor r14, r15
	eor r24, r5
	movw r0, r8
	eor r0, r12
	eor r1, r10
	and r8, r0
	and r9, r1
	eor r8, r25
	eor r9, r16
	or r25, r0
	or r16, r1
	eor r12, r25
	eor r16, r10
	movw r10, r8
	eor r10, r13
	eor r11, r28
	eor r0, r10
	eor r1, r11
	eor r12, r10
	eor r16, r11
	or r13, r12
	or r28, r16
	mov r25, r13
	eor r25, r0
	eor r28, r1
	com r12
	com r16
	or r0, r12
	or r1, r16
	eor r8, r0
	eor r9, r1
	eor r12, r25
	eor r16, r28
	/* ShiftRows: 35 cycles */
	lsl r23
	adc r23, r29
	lsl r23
	adc r23, r29
	lsl r5
	adc r5, r29
	lsl r5
	adc r5, r29
	lsl r21
	adc r21, r29
	lsl r21
	adc r21, r29
	lsl r24
	adc r24, r29
	lsl r24
	adc r24, r29
	swap r10
	swap r25
	swap r8
	swap r12
	mul r11, r17
	mov r13, r1
	or r13, r0
	mul r28, r17
	mov r7, r1
	or r7, r0
	mul r9, r17
	mov r4, r1
	or r4, r0
	mul r16, r17
	or r1, r0
	/* MixColumnsSerial: 45 cycles */
	eor r5, r12
	eor r14, r13
	eor r14, r5
	eor r10, r14
	eor r21, r14
	eor r22, r7
	eor r22, r21
	eor r21, r1
	eor r13, r22
	eor r25, r13
	eor r5, r25
	eor r8, r24
	eor r15, r8
	eor r14, r15
	eor r15, r4
	eor r4, r25
	eor r24, r4
	eor r1, r20
	eor r12, r1
	eor r1, r10
	eor r24, r21
	eor r22, r24
	eor r23, r22
	eor r21, r15
	eor r7, r23
	eor r12, r23
	eor r8, r22
	eor r13, r8
	eor r23, r15
	eor r22, r12
	eor r8, r1
	eor r20, r13
	eor r13, r21
	eor r21, r10
	eor r10, r7
	eor r7, r8
	eor r24, r7
	eor r10, r5
	eor r20, r10
	eor r12, r14
	eor r25, r20
	eor r20, r22
	eor r14, r20
	sbiw r30, 5
	dec r18
	breq .Lled_128_ctr_fixorder_on0
	rjmp .Lled_128_ctr_fixorder_0
.Lled_128_ctr_fixorder_on0:
	/* MixColumnsSerial: 4 cycles */
	mov r28, r30
	mov r30, r2
	mov r16, r31
	mov r31, r3
	dec r19
	breq .Lled_128_ctr_fixorder_on1
	rjmp .Lled_128_ctr_fixorder_1
.Lled_128_ctr_fixorder_on1:
	/* MixColumnsSerial: 2 cycles */
	sbiw r30, 32
	dec r27
	breq .Lled_128_ctr_fixorder_on2
	rjmp .Lled_128_ctr_fixorder_2
.Lled_128_ctr_fixorder_on2:
	/* AddKey: 64 cycles */
	lpm r19, Z+
	eor r19, r22
	lpm r29, Z+
	eor r29, r21
	lpm r17, Z+
	eor r13, r17
	lpm r22, Z+
	eor r22, r20
	lpm r11, Z+
	eor r11, r1
	lpm r6, Z+
	eor r6, r12
	lpm r18, Z+
	eor r18, r24
	lpm r1, Z+
	eor r1, r10
	lpm r0, Z+
	eor r5, r0
	lpm r24, Z+
	eor r24, r7
	lpm r10, Z+
	eor r23, r10
	lpm r9, Z+
	eor r9, r14
	lpm r28, Z+
	eor r28, r15
	lpm r21, Z+
	eor r4, r21
	lpm r20, Z+
	eor r20, r25
	lpm r12, Z+
	eor r12, r8
	/* Mode: 82 cycles */
	ldi r30, lo8(led_128_ram+8)
	ldi r31, hi8(led_128_ram+8)
	ldd r16, Z+0
	eor r19, r16
	st Z+, r19
	ldd r3, Z+0
	eor r29, r3
	st Z+, r29
	ldd r8, Z+0
	eor r13, r8
	st Z+, r13
	ldd r3, Z+0
	eor r3, r22
	st Z+, r3
	ldd r3, Z+0
	eor r11, r3
	st Z+, r11
	ldd r25, Z+0
	eor r25, r6
	st Z+, r25
	ldd r14, Z+0
	eor r18, r14
	st Z+, r18
	ldd r16, Z+0
	eor r16, r1
	st Z+, r16
	ldd r6, Z+0
	eor r6, r5
	st Z+, r6
	ldd r22, Z+0
	eor r24, r22
	st Z+, r24
	ldd r21, Z+0
	eor r23, r21
	st Z+, r23
	ldd r22, Z+0
	eor r9, r22
	st Z+, r9
	ldd r19, Z+0
	eor r19, r28
	st Z+, r19
	ldd r9, Z+0
	eor r4, r9
	st Z+, r4
	ldd r0, Z+0
	eor r20, r0
	st Z+, r20
	ldd r13, Z+0
	eor r12, r13
	st Z+, r12
	/* Return: 4 cycles */
	ret
.size led_128_ctr_fixorder, . - led_128_ctr_fixorder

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
