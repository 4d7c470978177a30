/*
 * PRINCE for avr: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: one row a word, two blocks together. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher prince --isa avr --abi bare --max-flash 2642 --max-ram 24 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith sbox prince --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith sbox 0x0,0xb,0x9,0x4,0xf,0x3,0x1,0x5,0xa,0x8,0xd,0xc,0xe,0x2,0x6,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 */

/*
 * prince_ctr takes no argument and saves no register.
 */
.section .text.prince_ctr,"ax",%progbits
.balign 2
.global prince_ctr
.type prince_ctr, %function
prince_ctr:
	/* Mode: 22 cycles */
	ldi r26, lo8(prince_ram)
	ldi r27, hi8(prince_ram)
	ld r8, X+
	ld r7, X+
	ld r29, X+
	ld r0, X+
	ld r17, X+
	ld r9, X+
	ld r5, X+
	ld r10, X+
	mov r19, r10
	subi r19, 0xff
	ldi r30, lo8(prince_flash_key)
	ldi r31, hi8(prince_flash_key)
	/* Slicing: 147 cycles */
	mov r21, r8
	lsr r21
	lsr r21
	eor r21, r29
	andi r21, 0x33
	eor r29, r21
	lsl r21
	lsl r21
	eor r8, r21
	mov r16, r17
	lsr r16
	lsr r16
	eor r16, r5
	andi r16, 0x33
	eor r5, r16
	lsl r16
	lsl r16
	eor r17, r16
	mov r16, r8
	swap r16
	eor r16, r17
	andi r16, 0xf
	eor r17, r16
	swap r16
	eor r16, r8
	mov r21, r29
	swap r21
	eor r21, r5
	andi r21, 0xf
	eor r5, r21
	swap r21
	eor r29, r21
	mov r27, r16
	lsr r27
	eor r27, r16
	andi r27, 0x55
	mov r8, r16
	eor r8, r27
	lsl r27
	eor r27, r16
	mov r23, r29
	lsr r23
	eor r23, r29
	andi r23, 0x55
	mov r15, r29
	eor r15, r23
	lsl r23
	eor r29, r23
	mov r26, r17
	lsr r26
	eor r26, r17
	andi r26, 0x55
	mov r13, r17
	eor r13, r26
	lsl r26
	eor r26, r17
	mov r24, r5
	lsr r24
	eor r24, r5
	andi r24, 0x55
	mov r14, r5
	eor r14, r24
	lsl r24
	eor r24, r5
	mov r25, r7
	lsr r25
	lsr r25
	eor r25, r0
	andi r25, 0x33
	eor r0, r25
	lsl r25
	lsl r25
	eor r25, r7
	mov r20, r9
	lsr r20
	lsr r20
	eor r20, r10
	andi r20, 0x33
	eor r10, r20
	lsl r20
	lsl r20
	eor r20, r9
	mov r28, r9
	lsr r28
	lsr r28
	eor r28, r19
	andi r28, 0x33
	eor r19, r28
	lsl r28
	lsl r28
	eor r9, r28
	mov r18, r25
	swap r18
	eor r18, r20
	andi r18, 0xf
	eor r20, r18
	swap r18
	eor r18, r25
	mov r16, r0
	swap r16
	eor r16, r10
	andi r16, 0xf
	eor r10, r16
	swap r16
	eor r16, r0
	mov r21, r25
	swap r21
	eor r21, r9
	andi r21, 0xf
	eor r9, r21
	swap r21
	eor r25, r21
	mov r17, r0
	swap r17
	eor r17, r19
	andi r17, 0xf
	eor r19, r17
	swap r17
	eor r17, r0
	mov r23, r18
	lsr r23
	eor r23, r25
	andi r23, 0x55
	eor r25, r23
	lsl r23
	eor r23, r18
	mov r18, r16
	lsr r18
	eor r18, r17
	andi r18, 0x55
	eor r17, r18
	lsl r18
	eor r18, r16
	mov r28, r20
	lsr r28
	eor r28, r9
	andi r28, 0x55
	eor r9, r28
	lsl r28
	eor r28, r20
	mov r21, r10
	lsr r21
	eor r21, r19
	andi r21, 0x55
	eor r19, r21
	lsl r21
	eor r21, r10
	/* Key and constant: 65 cycles */
	lpm r12, Z+
	eor r26, r12
	lpm r0, Z+
	eor r27, r0
	lpm r22, Z+
	eor r22, r28
	lpm r10, Z+
	eor r23, r10
	lpm r3, Z+
	eor r3, r13
	lpm r1, Z+
	eor r8, r1
	lpm r13, Z+
	eor r9, r13
	lpm r2, Z+
	eor r2, r25
	lpm r28, Z+
	eor r24, r28
	lpm r25, Z+
	eor r25, r29
	lpm r29, Z+
	eor r29, r21
	lpm r0, Z+
	eor r0, r18
	lpm r18, Z+
	eor r14, r18
	lpm r12, Z+
	eor r15, r12
	lpm r5, Z+
	eor r5, r19
	lpm r11, Z+
	eor r17, r11
	ldi r19, 5
	/* ShiftRows: 2 cycles */
	ldi r16, 0x40
	clr r4
.Lprince_ctr_0:
	movw r6, r26
	/* S-layer: 65 cycles */
	movw r12, r6
	or r12, r3
	or r13, r8
	movw r26, r24
	and r26, r3
	and r27, r8
	eor r12, r26
	eor r13, r27
	eor r26, r14
	eor r27, r15
	or r14, r12
	or r15, r13
	eor r6, r14
	eor r7, r15
	and r3, r14
	and r8, r15
	eor r14, r26
	eor r15, r27
	or r12, r24
	or r13, r25
	eor r12, r3
	eor r13, r8
	eor r3, r24
	eor r8, r25
	eor r24, r6
	eor r25, r7
	and r24, r26
	and r27, r25
	or r6, r24
	or r7, r27
	eor r24, r3
	eor r8, r27
	movw r10, r22
	or r10, r9
	or r11, r2
	mov r25, r29
	mov r21, r0
	and r25, r9
	and r21, r2
	eor r10, r25
	eor r11, r21
	eor r25, r5
	eor r21, r17
	or r5, r10
	or r17, r11
	eor r22, r5
	eor r23, r17
	and r9, r5
	and r2, r17
	eor r5, r25
	eor r17, r21
	or r10, r29
	or r11, r0
	eor r10, r9
	eor r11, r2
	eor r9, r29
	eor r2, r0
	eor r29, r22
	eor r0, r23
	and r29, r25
	and r21, r0
	or r22, r29
	or r23, r21
	eor r9, r29
	eor r2, r21
	/* M': 68 cycles */
	eor r9, r24
	mov r26, r9
	andi r26, 0x3c
	eor r26, r24
	eor r9, r26
	eor r26, r2
	eor r8, r9
	mov r29, r26
	andi r29, 0x3c
	eor r29, r8
	mov r25, r8
	andi r25, 0x3c
	eor r25, r26
	eor r29, r2
	eor r26, r29
	eor r25, r9
	eor r8, r25
	eor r10, r12
	mov r21, r10
	andi r21, 0xc3
	eor r21, r12
	eor r10, r21
	eor r21, r13
	eor r10, r11
	mov r24, r21
	andi r24, 0xc3
	eor r24, r10
	mov r28, r10
	andi r28, 0xc3
	eor r28, r21
	eor r13, r24
	eor r21, r13
	eor r11, r28
	eor r10, r11
	eor r15, r17
	mov r18, r15
	andi r18, 0x3c
	eor r18, r17
	eor r15, r18
	eor r14, r15
	eor r5, r18
	mov r27, r14
	andi r27, 0x3c
	eor r27, r5
	mov r20, r5
	andi r20, 0x3c
	eor r20, r14
	eor r15, r27
	eor r14, r15
	eor r18, r20
	eor r5, r18
	eor r7, r23
	mov r24, r7
	andi r24, 0xc3
	eor r23, r24
	eor r7, r23
	eor r6, r23
	eor r7, r22
	mov r17, r6
	andi r17, 0xc3
	eor r17, r7
	mov r28, r7
	andi r28, 0xc3
	eor r28, r6
	eor r17, r23
	eor r6, r17
	eor r28, r22
	eor r7, r28
	/* ShiftRows: 35 cycles */
	mul r8, r16
	mov r23, r1
	or r23, r0
	swap r25
	lsl r29
	adc r29, r4
	lsl r29
	adc r29, r4
	mul r13, r16
	mov r8, r1
	or r8, r0
	swap r10
	lsl r11
	adc r11, r4
	lsl r11
	adc r11, r4
	mul r15, r16
	mov r15, r1
	or r15, r0
	swap r5
	lsl r18
	adc r18, r4
	lsl r18
	adc r18, r4
	mul r7, r16
	or r1, r0
	swap r28
	lsl r17
	adc r17, r4
	lsl r17
	adc r17, r4
	/* Key and constant: 64 cycles */
	lpm r22, Z+
	eor r26, r22
	lpm r27, Z+
	eor r27, r23
	lpm r22, Z+
	eor r22, r25
	lpm r23, Z+
	eor r23, r29
	lpm r3, Z+
	eor r3, r21
	lpm r9, Z+
	eor r8, r9
	lpm r9, Z+
	eor r9, r10
	lpm r2, Z+
	eor r2, r11
	lpm r24, Z+
	eor r24, r14
	lpm r25, Z+
	eor r25, r15
	lpm r29, Z+
	eor r29, r5
	lpm r0, Z+
	eor r0, r18
	lpm r14, Z+
	eor r14, r6
	lpm r15, Z+
	eor r15, r1
	lpm r5, Z+
	eor r5, r28
	lpm r18, Z+
	eor r17, r18
	dec r19
	breq .Lprince_ctr_on0
	rjmp .Lprince_ctr_0
.Lprince_ctr_on0:
	/* S-layer: 65 cycles */
	movw r10, r26
	or r10, r3
	or r11, r8
	movw r6, r24
	and r6, r3
	and r7, r8
	eor r10, r6
	eor r11, r7
	eor r6, r14
	eor r7, r15
	or r14, r10
	or r15, r11
	eor r26, r14
	eor r27, r15
	and r3, r14
	and r8, r15
	eor r14, r6
	eor r15, r7
	or r10, r24
	or r11, r25
	eor r10, r3
	eor r11, r8
	eor r3, r24
	eor r8, r25
	eor r24, r26
	eor r25, r27
	and r24, r6
	and r25, r7
	or r26, r24
	or r27, r25
	eor r3, r24
	eor r8, r25
	movw r6, r22
	or r6, r9
	or r7, r2
	mov r28, r29
	mov r19, r0
	and r28, r9
	and r19, r2
	eor r6, r28
	eor r7, r19
	eor r28, r5
	eor r19, r17
	or r5, r6
	or r17, r7
	eor r22, r5
	eor r23, r17
	and r9, r5
	and r2, r17
	eor r5, r28
	eor r17, r19
	or r6, r29
	or r7, r0
	eor r6, r9
	eor r7, r2
	eor r9, r29
	eor r2, r0
	eor r29, r22
	eor r0, r23
	and r28, r29
	and r19, r0
	or r22, r28
	or r23, r19
	eor r28, r9
	eor r2, r19
	/* M': 68 cycles */
	eor r28, r3
	mov r19, r28
	andi r19, 0x3c
	eor r3, r19
	eor r28, r3
	eor r3, r2
	eor r8, r28
	mov r19, r3
	andi r19, 0x3c
	eor r19, r8
	mov r25, r8
	andi r25, 0x3c
	eor r25, r3
	eor r2, r19
	eor r3, r2
	eor r28, r25
	eor r8, r28
	eor r6, r10
	mov r24, r6
	andi r24, 0xc3
	eor r10, r24
	eor r6, r10
	eor r10, r11
	eor r6, r7
	mov r25, r10
	andi r25, 0xc3
	eor r25, r6
	mov r29, r6
	andi r29, 0xc3
	eor r29, r10
	eor r11, r25
	eor r10, r11
	eor r7, r29
	eor r6, r7
	eor r15, r17
	mov r25, r15
	andi r25, 0x3c
	eor r17, r25
	eor r15, r17
	eor r14, r15
	eor r5, r17
	mov r19, r14
	andi r19, 0x3c
	eor r19, r5
	mov r20, r5
	andi r20, 0x3c
	eor r20, r14
	eor r15, r19
	eor r14, r15
	eor r20, r17
	eor r5, r20
	eor r27, r23
	mov r29, r27
	andi r29, 0xc3
	eor r29, r23
	eor r27, r29
	eor r26, r29
	eor r27, r22
	mov r17, r26
	andi r17, 0xc3
	eor r17, r27
	mov r18, r27
	andi r18, 0xc3
	eor r18, r26
	eor r29, r17
	eor r26, r29
	eor r22, r18
	eor r27, r22
	/* S-layer: 69 cycles */
	movw r0, r10
	or r0, r3
	or r1, r8
	movw r12, r0
	and r12, r14
	and r13, r15
	eor r14, r10
	eor r15, r11
	eor r3, r14
	eor r8, r15
	or r14, r26
	or r15, r27
	eor r0, r12
	eor r1, r13
	eor r14, r0
	eor r15, r1
	eor r0, r3
	eor r1, r8
	and r10, r26
	and r11, r27
	or r0, r10
	or r1, r11
	and r10, r3
	and r11, r8
	or r3, r26
	or r8, r27
	or r3, r12
	or r8, r13
	eor r26, r3
	eor r27, r8
	or r10, r26
	or r11, r27
	eor r12, r3
	eor r13, r8
	movw r26, r6
	or r26, r28
	or r27, r2
	movw r18, r26
	and r18, r5
	and r19, r20
	eor r5, r6
	eor r20, r7
	eor r28, r5
	eor r2, r20
	or r5, r22
	or r20, r29
	eor r26, r18
	eor r27, r19
	eor r5, r26
	eor r20, r27
	eor r26, r28
	eor r27, r2
	and r6, r22
	and r7, r29
	or r26, r6
	or r27, r7
	and r6, r28
	and r7, r2
	or r28, r22
	or r2, r29
	or r28, r18
	or r2, r19
	eor r22, r28
	eor r29, r2
	or r6, r22
	or r7, r29
	eor r18, r28
	eor r19, r2
	ldi r29, 5
.Lprince_ctr_1:
	movw r2, r12
	movw r12, r10
	movw r10, r14
	movw r14, r0
	/* Key and constant: 64 cycles */
	lpm r22, Z+
	eor r12, r22
	lpm r21, Z+
	eor r13, r21
	lpm r21, Z+
	eor r21, r6
	lpm r28, Z+
	eor r7, r28
	lpm r6, Z+
	eor r10, r6
	lpm r0, Z+
	eor r11, r0
	lpm r6, Z+
	eor r6, r5
	lpm r9, Z+
	eor r20, r9
	lpm r28, Z+
	eor r14, r28
	lpm r8, Z+
	eor r15, r8
	lpm r5, Z+
	eor r5, r26
	lpm r28, Z+
	eor r28, r27
	lpm r8, Z+
	eor r2, r8
	lpm r23, Z+
	eor r3, r23
	lpm r9, Z+
	eor r9, r18
	lpm r18, Z+
	eor r18, r19
	/* ShiftRows: 35 cycles */
	lsl r13
	adc r13, r4
	lsl r13
	adc r13, r4
	swap r21
	mul r7, r16
	mov r8, r1
	or r8, r0
	lsl r11
	adc r11, r4
	lsl r11
	adc r11, r4
	swap r6
	mul r20, r16
	mov r7, r1
	or r7, r0
	lsl r15
	adc r15, r4
	lsl r15
	adc r15, r4
	swap r5
	mul r28, r16
	mov r20, r1
	or r20, r0
	lsl r3
	adc r3, r4
	lsl r3
	adc r3, r4
	swap r9
	mul r18, r16
	or r0, r1
	/* M': 67 cycles */
	eor r21, r12
	mov r28, r21
	andi r28, 0x3c
	eor r12, r28
	eor r21, r12
	eor r12, r8
	eor r13, r21
	movw r22, r12
	andi r22, 0x3c
	eor r22, r13
	andi r23, 0x3c
	eor r23, r12
	eor r8, r22
	eor r12, r8
	eor r21, r23
	eor r13, r21
	eor r6, r10
	mov r23, r6
	andi r23, 0xc3
	eor r10, r23
	eor r6, r10
	eor r10, r11
	eor r6, r7
	mov r22, r10
	andi r22, 0xc3
	eor r22, r6
	mov r19, r6
	andi r19, 0xc3
	eor r19, r10
	eor r11, r22
	eor r10, r11
	eor r7, r19
	eor r6, r7
	eor r15, r20
	mov r27, r15
	andi r27, 0x3c
	eor r20, r27
	eor r15, r20
	eor r14, r15
	eor r5, r20
	mov r22, r14
	andi r22, 0x3c
	eor r22, r5
	mov r18, r5
	andi r18, 0x3c
	eor r18, r14
	eor r15, r22
	eor r14, r15
	eor r20, r18
	eor r5, r20
	eor r3, r0
	mov r23, r3
	andi r23, 0xc3
	eor r23, r0
	eor r3, r23
	eor r2, r23
	eor r3, r9
	mov r28, r2
	andi r28, 0xc3
	eor r28, r3
	mov r18, r3
	andi r18, 0xc3
	eor r18, r2
	eor r28, r23
	eor r2, r28
	eor r9, r18
	eor r3, r9
	/* S-layer: 68 cycles */
	movw r0, r10
	or r0, r12
	or r1, r13
	movw r22, r0
	and r22, r14
	and r23, r15
	eor r14, r10
	eor r15, r11
	eor r12, r14
	eor r13, r15
	or r14, r2
	or r15, r3
	eor r0, r22
	eor r1, r23
	eor r14, r0
	eor r15, r1
	eor r0, r12
	eor r1, r13
	and r10, r2
	and r11, r3
	or r0, r10
	or r1, r11
	and r10, r12
	and r11, r13
	or r12, r2
	or r13, r3
	or r12, r22
	or r13, r23
	eor r2, r12
	eor r3, r13
	or r10, r2
	or r11, r3
	eor r12, r22
	eor r13, r23
	movw r26, r6
	or r26, r21
	or r27, r8
	movw r18, r26
	and r18, r5
	and r19, r20
	eor r5, r6
	eor r20, r7
	eor r21, r5
	eor r8, r20
	or r5, r9
	or r20, r28
	eor r26, r18
	eor r27, r19
	eor r5, r26
	eor r20, r27
	eor r26, r21
	eor r27, r8
	and r6, r9
	and r7, r28
	or r26, r6
	or r27, r7
	and r6, r21
	and r7, r8
	or r21, r9
	or r8, r28
	or r21, r18
	or r8, r19
	eor r9, r21
	eor r28, r8
	or r6, r9
	or r7, r28
	eor r18, r21
	eor r19, r8
	dec r29
	breq .Lprince_ctr_on1
	rjmp .Lprince_ctr_1
.Lprince_ctr_on1:
	/* Key and constant: 64 cycles */
	lpm r28, Z+
	eor r28, r10
	lpm r23, Z+
	eor r11, r23
	lpm r21, Z+
	eor r6, r21
	lpm r24, Z+
	eor r7, r24
	lpm r25, Z+
	eor r14, r25
	lpm r2, Z+
	eor r2, r15
	lpm r29, Z+
	eor r5, r29
	lpm r9, Z+
	eor r9, r20
	lpm r25, Z+
	eor r0, r25
	lpm r20, Z+
	eor r1, r20
	lpm r15, Z+
	eor r15, r26
	lpm r17, Z+
	eor r17, r27
	lpm r23, Z+
	eor r12, r23
	lpm r4, Z+
	eor r4, r13
	lpm r22, Z+
	eor r18, r22
	lpm r13, Z+
	eor r13, r19
	/* Slicing: 184 cycles */
	mov r19, r28
	lsr r19
	eor r19, r14
	andi r19, 0x55
	eor r14, r19
	lsl r19
	eor r19, r28
	mov r26, r11
	lsr r26
	eor r26, r2
	andi r26, 0x55
	eor r2, r26
	lsl r26
	eor r11, r26
	mov r16, r0
	lsr r16
	eor r16, r12
	andi r16, 0x55
	eor r12, r16
	lsl r16
	eor r0, r16
	mov r25, r1
	lsr r25
	eor r25, r4
	andi r25, 0x55
	eor r4, r25
	lsl r25
	eor r1, r25
	mov r31, r19
	lsr r31
	lsr r31
	eor r31, r0
	andi r31, 0x33
	eor r0, r31
	lsl r31
	lsl r31
	eor r19, r31
	mov r26, r11
	lsr r26
	lsr r26
	eor r26, r1
	andi r26, 0x33
	eor r1, r26
	lsl r26
	lsl r26
	eor r11, r26
	mov r27, r14
	lsr r27
	lsr r27
	eor r27, r12
	andi r27, 0x33
	eor r12, r27
	lsl r27
	lsl r27
	eor r14, r27
	mov r31, r2
	lsr r31
	lsr r31
	eor r31, r4
	andi r31, 0x33
	eor r4, r31
	lsl r31
	lsl r31
	eor r2, r31
	mov r23, r11
	swap r23
	eor r23, r19
	andi r23, 0xf
	eor r19, r23
	swap r23
	eor r11, r23
	mov r24, r2
	swap r24
	eor r24, r14
	andi r24, 0xf
	eor r14, r24
	swap r24
	eor r2, r24
	mov r24, r1
	swap r24
	eor r24, r0
	andi r24, 0xf
	eor r0, r24
	swap r24
	eor r1, r24
	mov r26, r4
	swap r26
	eor r26, r12
	andi r26, 0xf
	eor r12, r26
	swap r26
	eor r4, r26
	mov r25, r6
	lsr r25
	eor r25, r5
	andi r25, 0x55
	eor r5, r25
	lsl r25
	eor r6, r25
	mov r31, r7
	lsr r31
	eor r31, r9
	andi r31, 0x55
	eor r9, r31
	lsl r31
	eor r31, r7
	mov r21, r15
	lsr r21
	eor r21, r18
	andi r21, 0x55
	eor r18, r21
	lsl r21
	eor r21, r15
	mov r27, r17
	lsr r27
	eor r27, r13
	andi r27, 0x55
	eor r13, r27
	lsl r27
	eor r27, r17
	mov r30, r6
	lsr r30
	lsr r30
	eor r30, r21
	andi r30, 0x33
	eor r21, r30
	lsl r30
	lsl r30
	eor r30, r6
	mov r20, r31
	lsr r20
	lsr r20
	eor r20, r27
	andi r20, 0x33
	eor r27, r20
	lsl r20
	lsl r20
	eor r31, r20
	mov r17, r5
	lsr r17
	lsr r17
	eor r17, r18
	andi r17, 0x33
	eor r18, r17
	lsl r17
	lsl r17
	eor r5, r17
	mov r20, r9
	lsr r20
	lsr r20
	eor r20, r13
	andi r20, 0x33
	eor r13, r20
	lsl r20
	lsl r20
	eor r20, r9
	mov r26, r31
	swap r26
	eor r26, r30
	andi r26, 0xf
	eor r30, r26
	swap r26
	eor r31, r26
	mov r25, r20
	swap r25
	eor r25, r5
	andi r25, 0xf
	eor r5, r25
	swap r25
	eor r20, r25
	mov r25, r27
	swap r25
	eor r25, r21
	andi r25, 0xf
	eor r21, r25
	swap r25
	eor r25, r27
	mov r28, r13
	swap r28
	eor r28, r18
	andi r28, 0xf
	eor r18, r28
	swap r28
	eor r13, r28
	/* Mode: 82 cycles */
	ldi r26, lo8(prince_ram+8)
	ldi r27, hi8(prince_ram+8)
	ld r15, X
	eor r15, r11
	st X+, r15
	ld r22, X
	eor r22, r31
	st X+, r22
	ld r11, X
	eor r11, r1
	st X+, r11
	ld r1, X
	eor r25, r1
	st X+, r25
	ld r24, X
	eor r19, r24
	st X+, r19
	ld r10, X
	eor r10, r30
	st X+, r10
	ld r7, X
	eor r7, r0
	st X+, r7
	ld r10, X
	eor r10, r21
	st X+, r10
	ld r6, X
	eor r2, r6
	st X+, r2
	ld r3, X
	eor r20, r3
	st X+, r20
	ld r23, X
	eor r4, r23
	st X+, r4
	ld r6, X
	eor r6, r13
	st X+, r6
	ld r29, X
	eor r14, r29
	st X+, r14
	ld r6, X
	eor r6, r5
	st X+, r6
	ld r22, X
	eor r12, r22
	st X+, r12
	ld r10, X
	eor r18, r10
	st X+, r18
	/* Return: 4 cycles */
	ret
.size prince_ctr, . - prince_ctr

.section .progmem.data.prince_flash_key,"a",%progbits
.balign 2
.global prince_flash_key
.type prince_flash_key, %object
prince_flash_key:
	.byte 0xff, 0xff, 0xff, 0xff, 0x00, 0x00, 0x00, 0x00, 0xff, 0xff, 0xff, 0xff, 0x00, 0xff, 0x00, 0xff
	.byte 0x3c, 0x0c, 0xcc, 0x03, 0xc0, 0x33, 0x3c, 0xc0, 0xc0, 0xf0, 0xf0, 0x3c, 0xf3, 0x0c, 0xff, 0x0f
	.byte 0x33, 0x0f, 0x0f, 0x33, 0xff, 0xcc, 0x0c, 0xf0, 0x00, 0xf3, 0xc0, 0xc0, 0xfc, 0x3c, 0x0f, 0x33
	.byte 0xf3, 0xff, 0xf3, 0xc0, 0xfc, 0xc0, 0x03, 0xff, 0xfc, 0x00, 0x30, 0xc3, 0xc3, 0xff, 0x33, 0xff
	.byte 0x0f, 0x30, 0x0f, 0xc0, 0x3c, 0x0c, 0xcf, 0x00, 0x03, 0xf3, 0xfc, 0x3c, 0xff, 0x30, 0xc3, 0x03
	.byte 0xcc, 0xff, 0xfc, 0x3c, 0x3f, 0xc3, 0xf0, 0xc0, 0x0c, 0x0f, 0xff, 0x3f, 0xfc, 0xc3, 0xc3, 0xfc
	.byte 0x0c, 0xc3, 0x00, 0xf0, 0x33, 0xc3, 0xcf, 0xcc, 0xff, 0x0f, 0x0f, 0xc0, 0xcf, 0xff, 0x0c, 0x0f
	.byte 0xcf, 0x0c, 0xf3, 0x0c, 0x30, 0x0c, 0xf0, 0x0c, 0xf0, 0xf3, 0x0c, 0xc3, 0xcc, 0x0c, 0x0c, 0xf0
	.byte 0x33, 0xc3, 0x0f, 0x0c, 0xf0, 0xc0, 0x3c, 0xf3, 0x0f, 0x00, 0xc0, 0x3c, 0xf0, 0xc3, 0xfc, 0x0c
	.byte 0xf3, 0x33, 0xf3, 0xff, 0xf3, 0xcc, 0x33, 0xfc, 0xf3, 0xf3, 0x30, 0x3f, 0xcf, 0x00, 0xc0, 0xc0
	.byte 0xfc, 0x30, 0x30, 0xcf, 0xcc, 0x33, 0x03, 0xcc, 0x33, 0xf0, 0x00, 0xc3, 0xc0, 0x30, 0x30, 0xfc
	.byte 0x3f, 0x0f, 0x03, 0x00, 0x0c, 0x3c, 0x3f, 0x30, 0x0c, 0x0f, 0x0f, 0xf0, 0xcc, 0xc3, 0xcf, 0x0c
.size prince_flash_key, . - prince_flash_key

.comm prince_ram, 24, 1
