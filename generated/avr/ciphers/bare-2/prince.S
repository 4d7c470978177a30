/*
 * PRINCE for avr: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: laid out by hand, one row a word, two blocks together. No branch and no address depends on key
 *     or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher prince --isa avr --abi bare --max-flash 2642 --max-ram 24 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox 0x0,0xb,0x9,0x4,0xf,0x3,0x1,0x5,0xa,0x8,0xd,0xc,0xe,0x2,0x6,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox prince --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MUL__)
#error "This part has no MUL. Generate the code for it with slicesmith cipher --mcu PART, or with --isa avr25."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * prince_ctr takes no argument and saves no register.
 */
.section .text.prince_ctr,"ax",%progbits
.balign 2
.global prince_ctr
.type prince_ctr, %function
prince_ctr:
	/* Mode: 23 cycles */
	ldi r28, lo8(prince_ram)
	ldi r29, hi8(prince_ram)
	ld r13, Y+
	ld r5, Y+
	ld r19, Y+
	ld r15, Y+
	ld r12, Y+
	ld r14, Y+
	ld r4, Y+
	ld r3, Y+
	mov r10, r3
	mov r26, r13
	inc r10
	ldi r30, lo8(prince_flash_key)
	ldi r31, hi8(prince_flash_key)
	/* Slicing: 143 cycles */
	lsr r26
	lsr r26
	eor r26, r19
	andi r26, 0x33
	eor r19, r26
	lsl r26
	lsl r26
	eor r13, r26
	movw r16, r12
	lsr r16
	lsr r16
	eor r16, r4
	andi r16, 0x33
	eor r4, r16
	lsl r16
	lsl r16
	eor r12, r16
	swap r17
	eor r17, r12
	andi r17, 0xf
	eor r12, r17
	swap r17
	eor r13, r17
	mov r18, r19
	mov r17, r13
	swap r18
	eor r18, r4
	andi r18, 0xf
	eor r4, r18
	swap r18
	eor r19, r18
	lsr r17
	eor r17, r13
	andi r17, 0x55
	mov r8, r13
	mov r21, r19
	eor r8, r17
	lsl r17
	eor r13, r17
	lsr r21
	eor r21, r19
	andi r21, 0x55
	mov r11, r19
	mov r25, r12
	eor r11, r21
	lsl r21
	eor r19, r21
	lsr r25
	eor r25, r12
	andi r25, 0x55
	mov r9, r12
	mov r18, r4
	eor r9, r25
	lsl r25
	eor r12, r25
	lsr r18
	eor r18, r4
	andi r18, 0x55
	movw r20, r4
	eor r20, r18
	lsl r18
	eor r18, r4
	lsr r21
	lsr r21
	eor r21, r15
	andi r21, 0x33
	eor r15, r21
	lsl r21
	lsl r21
	eor r5, r21
	mov r24, r14
	mov r25, r5
	lsr r24
	lsr r24
	eor r24, r3
	andi r24, 0x33
	eor r3, r24
	lsl r24
	lsl r24
	eor r24, r14
	movw r26, r14
	lsr r26
	lsr r26
	eor r26, r10
	andi r26, 0x33
	eor r10, r26
	lsl r26
	lsl r26
	eor r26, r14
	swap r25
	eor r25, r24
	andi r25, 0xf
	eor r24, r25
	swap r25
	eor r25, r5
	swap r27
	eor r27, r3
	andi r27, 0xf
	eor r3, r27
	swap r27
	eor r27, r15
	mov r17, r5
	mov r22, r15
	swap r17
	eor r17, r26
	andi r17, 0xf
	eor r26, r17
	swap r17
	eor r5, r17
	swap r22
	eor r22, r10
	andi r22, 0xf
	eor r10, r22
	swap r22
	eor r15, r22
	mov r23, r25
	mov r21, r27
	lsr r23
	eor r23, r5
	andi r23, 0x55
	eor r5, r23
	lsl r23
	eor r23, r25
	lsr r21
	eor r21, r15
	andi r21, 0x55
	eor r15, r21
	lsl r21
	eor r21, r27
	mov r17, r24
	mov r25, r3
	lsr r17
	eor r17, r26
	andi r17, 0x55
	eor r26, r17
	lsl r17
	eor r17, r24
	lsr r25
	eor r25, r10
	andi r25, 0x55
	eor r10, r25
	lsl r25
	eor r3, r25
	/* Key and constant: 66 cycles */
	lpm r2, Z+
	eor r12, r2
	lpm r6, Z+
	eor r13, r6
	lpm r27, Z+
	eor r27, r17
	lpm r4, Z+
	eor r4, r23
	lpm r24, Z+
	eor r9, r24
	lpm r23, Z+
	eor r8, r23
	lpm r22, Z+
	eor r26, r22
	lpm r23, Z+
	eor r23, r5
	lpm r22, Z+
	eor r18, r22
	lpm r2, Z+
	eor r19, r2
	lpm r22, Z+
	eor r3, r22
	lpm r2, Z+
	eor r2, r21
	lpm r22, Z+
	eor r20, r22
	lpm r21, Z+
	eor r11, r21
	lpm r21, Z+
	eor r21, r10
	lpm r14, Z+
	eor r14, r15
	mov r24, r30
	subi r30, 0xb0
	/* ShiftRows: 2 cycles */
	ldi r16, 0x40
	clr r10
	/* Key and constant: 2 cycles */
	mov r5, r30
	mov r30, r24
.Lprince_ctr_0:
	/* S-layer: 65 cycles */
	movw r28, r12
	or r12, r9
	or r13, r8
	movw r6, r18
	and r18, r9
	and r19, r8
	eor r12, r18
	eor r13, r19
	eor r18, r20
	eor r19, r11
	or r20, r12
	or r11, r13
	eor r28, r20
	eor r29, r11
	and r9, r20
	and r8, r11
	eor r20, r18
	eor r11, r19
	or r12, r6
	or r13, r7
	eor r12, r9
	eor r13, r8
	eor r9, r6
	eor r8, r7
	eor r6, r28
	eor r7, r29
	and r18, r6
	and r19, r7
	or r28, r18
	or r29, r19
	eor r18, r9
	eor r19, r8
	mov r22, r27
	mov r7, r4
	or r27, r26
	or r4, r23
	movw r24, r2
	and r25, r26
	and r24, r23
	eor r27, r25
	eor r4, r24
	eor r25, r21
	eor r24, r14
	or r21, r27
	or r14, r4
	eor r22, r21
	eor r7, r14
	and r26, r21
	and r23, r14
	eor r21, r25
	eor r14, r24
	or r27, r3
	or r4, r2
	eor r27, r26
	eor r4, r23
	eor r26, r3
	eor r23, r2
	eor r3, r22
	eor r2, r7
	and r3, r25
	and r24, r2
	or r22, r3
	or r7, r24
	eor r26, r3
	eor r23, r24
	/* M': 65 cycles */
	eor r26, r18
	eor r27, r12
	movw r24, r26
	andi r26, 0x3c
	eor r18, r26
	eor r24, r18
	eor r18, r23
	eor r19, r24
	mov r9, r18
	mov r0, r19
	andi r18, 0x3c
	eor r18, r0
	andi r19, 0x3c
	eor r19, r9
	eor r23, r18
	eor r9, r23
	eor r19, r24
	eor r0, r19
	andi r27, 0xc3
	eor r27, r12
	eor r25, r27
	eor r27, r13
	eor r25, r4
	mov r26, r25
	mov r24, r27
	andi r27, 0xc3
	eor r27, r26
	andi r25, 0xc3
	eor r25, r24
	eor r27, r13
	eor r24, r27
	eor r25, r4
	eor r26, r25
	eor r11, r14
	eor r29, r7
	mov r17, r11
	mov r18, r29
	andi r17, 0x3c
	eor r17, r14
	eor r11, r17
	eor r20, r11
	eor r21, r17
	movw r2, r20
	andi r20, 0x3c
	eor r20, r3
	andi r21, 0x3c
	eor r21, r2
	eor r11, r20
	eor r2, r11
	eor r17, r21
	eor r3, r17
	andi r18, 0xc3
	eor r18, r7
	eor r29, r18
	eor r28, r18
	eor r29, r22
	movw r14, r28
	andi r28, 0xc3
	eor r28, r15
	andi r29, 0xc3
	eor r29, r14
	eor r28, r18
	eor r14, r28
	eor r22, r29
	eor r15, r22
	/* ShiftRows: 35 cycles */
	mul r0, r16
	mov r13, r1
	or r13, r0
	swap r19
	lsl r23
	adc r23, r10
	lsl r23
	adc r23, r10
	mul r27, r16
	mov r8, r1
	or r8, r0
	swap r26
	lsl r25
	adc r25, r10
	lsl r25
	adc r25, r10
	mul r11, r16
	mov r20, r1
	or r20, r0
	swap r3
	lsl r17
	adc r17, r10
	lsl r17
	adc r17, r10
	mul r15, r16
	or r1, r0
	swap r22
	lsl r28
	adc r28, r10
	lsl r28
	adc r28, r10
	/* Key and constant: 64 cycles */
	lpm r12, Z+
	eor r12, r9
	lpm r6, Z+
	eor r13, r6
	lpm r27, Z+
	eor r27, r19
	lpm r4, Z+
	eor r4, r23
	lpm r9, Z+
	eor r9, r24
	lpm r6, Z+
	eor r8, r6
	lpm r21, Z+
	eor r26, r21
	lpm r23, Z+
	eor r23, r25
	lpm r18, Z+
	eor r18, r2
	lpm r19, Z+
	eor r19, r20
	lpm r25, Z+
	eor r3, r25
	lpm r2, Z+
	eor r2, r17
	lpm r20, Z+
	eor r20, r14
	lpm r11, Z+
	eor r11, r1
	lpm r21, Z+
	eor r21, r22
	lpm r14, Z+
	eor r14, r28
	cpse r30, r5
	rjmp .Lprince_ctr_0
	/* Key and constant: 1 cycle */
	mov r17, r30
	/* S-layer: 65 cycles */
	movw r6, r12
	or r6, r9
	or r7, r8
	movw r0, r18
	and r0, r9
	and r1, r8
	eor r6, r0
	eor r7, r1
	eor r0, r20
	eor r1, r11
	or r20, r6
	or r11, r7
	eor r12, r20
	eor r13, r11
	and r9, r20
	and r8, r11
	eor r20, r0
	eor r11, r1
	or r6, r18
	or r7, r19
	eor r6, r9
	eor r7, r8
	eor r9, r18
	eor r8, r19
	eor r18, r12
	eor r19, r13
	and r0, r18
	and r19, r1
	or r12, r0
	or r13, r19
	eor r9, r0
	eor r8, r19
	mov r29, r27
	mov r28, r4
	or r29, r26
	or r28, r23
	movw r0, r2
	and r1, r26
	and r0, r23
	eor r29, r1
	eor r28, r0
	eor r1, r21
	eor r0, r14
	or r21, r29
	or r14, r28
	eor r27, r21
	eor r4, r14
	and r26, r21
	and r23, r14
	eor r21, r1
	eor r14, r0
	or r29, r3
	or r28, r2
	eor r29, r26
	eor r28, r23
	eor r26, r3
	eor r23, r2
	eor r3, r27
	eor r2, r4
	and r3, r1
	and r2, r0
	or r27, r3
	or r4, r2
	eor r3, r26
	eor r2, r23
	/* M': 65 cycles */
	eor r3, r9
	eor r29, r6
	mov r22, r3
	mov r26, r29
	andi r22, 0x3c
	eor r9, r22
	eor r3, r9
	eor r9, r2
	eor r8, r3
	movw r18, r8
	andi r19, 0x3c
	eor r19, r8
	andi r18, 0x3c
	eor r18, r9
	eor r2, r19
	eor r9, r2
	eor r3, r18
	eor r8, r3
	andi r26, 0xc3
	eor r6, r26
	eor r29, r6
	eor r6, r7
	eor r29, r28
	mov r18, r29
	mov r26, r6
	andi r26, 0xc3
	eor r26, r29
	andi r18, 0xc3
	eor r18, r6
	eor r7, r26
	eor r6, r7
	eor r28, r18
	eor r29, r28
	eor r11, r14
	eor r13, r4
	mov r24, r11
	mov r23, r13
	andi r24, 0x3c
	eor r14, r24
	eor r11, r14
	eor r20, r11
	eor r21, r14
	movw r24, r20
	andi r24, 0x3c
	eor r24, r21
	andi r25, 0x3c
	eor r25, r20
	eor r11, r24
	eor r20, r11
	eor r14, r25
	eor r21, r14
	andi r23, 0xc3
	eor r4, r23
	eor r13, r4
	eor r12, r4
	eor r13, r27
	movw r24, r12
	andi r24, 0xc3
	eor r24, r13
	andi r25, 0xc3
	eor r25, r12
	eor r4, r24
	eor r12, r4
	eor r25, r27
	eor r13, r25
	/* S-layer: 73 cycles */
	movw r18, r6
	or r18, r9
	or r19, r8
	movw r0, r18
	and r0, r20
	and r1, r11
	eor r20, r6
	eor r11, r7
	eor r9, r20
	eor r8, r11
	or r20, r12
	or r11, r13
	eor r18, r0
	eor r19, r1
	eor r20, r18
	eor r11, r19
	eor r18, r9
	eor r19, r8
	and r6, r12
	and r7, r13
	or r18, r6
	or r19, r7
	and r6, r9
	and r7, r8
	or r9, r12
	or r8, r13
	or r9, r0
	or r8, r1
	eor r12, r9
	eor r13, r8
	or r6, r12
	or r7, r13
	eor r9, r0
	eor r8, r1
	movw r22, r28
	or r23, r3
	or r22, r2
	movw r26, r22
	and r27, r21
	and r26, r14
	eor r21, r29
	eor r14, r28
	eor r3, r21
	eor r2, r14
	or r21, r25
	or r14, r4
	eor r23, r27
	eor r22, r26
	mov r24, r21
	eor r24, r23
	eor r14, r22
	eor r23, r3
	eor r22, r2
	and r29, r25
	and r28, r4
	or r23, r29
	or r22, r28
	and r29, r3
	and r28, r2
	or r3, r25
	or r2, r4
	or r3, r27
	or r2, r26
	eor r25, r3
	eor r4, r2
	or r25, r29
	or r4, r28
	eor r27, r3
	eor r2, r26
	mov r30, r17
	subi r17, 0xb0
	mov r3, r20
	mov r20, r7
.Lprince_ctr_1:
	movw r28, r8
	/* Key and constant: 64 cycles */
	lpm r9, Z+
	eor r6, r9
	lpm r9, Z+
	eor r20, r9
	lpm r21, Z+
	eor r21, r25
	lpm r9, Z+
	eor r4, r9
	lpm r15, Z+
	eor r3, r15
	lpm r7, Z+
	eor r7, r11
	lpm r11, Z+
	eor r24, r11
	lpm r13, Z+
	eor r13, r14
	lpm r26, Z+
	eor r26, r18
	lpm r14, Z+
	eor r19, r14
	lpm r12, Z+
	eor r23, r12
	lpm r11, Z+
	eor r22, r11
	lpm r5, Z+
	eor r29, r5
	lpm r12, Z+
	eor r28, r12
	lpm r12, Z+
	eor r12, r27
	lpm r9, Z+
	eor r9, r2
	/* ShiftRows: 35 cycles */
	lsl r20
	adc r20, r10
	lsl r20
	adc r20, r10
	swap r21
	mul r4, r16
	mov r2, r1
	or r2, r0
	lsl r7
	adc r7, r10
	lsl r7
	adc r7, r10
	swap r24
	mul r13, r16
	mov r4, r1
	or r4, r0
	lsl r19
	adc r19, r10
	lsl r19
	adc r19, r10
	swap r23
	mul r22, r16
	mov r14, r1
	or r14, r0
	lsl r28
	adc r28, r10
	lsl r28
	adc r28, r10
	swap r12
	mul r9, r16
	or r1, r0
	/* M': 67 cycles */
	eor r21, r6
	eor r24, r3
	mov r0, r21
	mov r25, r24
	andi r21, 0x3c
	eor r21, r6
	eor r0, r21
	eor r21, r2
	eor r20, r0
	movw r8, r20
	andi r21, 0x3c
	eor r21, r8
	andi r20, 0x3c
	eor r20, r9
	eor r2, r21
	eor r9, r2
	eor r0, r20
	eor r8, r0
	andi r24, 0xc3
	eor r24, r3
	eor r25, r24
	eor r24, r7
	eor r25, r4
	mov r6, r24
	mov r5, r25
	andi r24, 0xc3
	eor r24, r5
	andi r25, 0xc3
	eor r25, r6
	eor r7, r24
	eor r6, r7
	eor r4, r25
	eor r5, r4
	eor r19, r14
	eor r28, r1
	mov r11, r19
	mov r25, r28
	andi r19, 0x3c
	eor r14, r19
	eor r11, r14
	eor r26, r11
	eor r23, r14
	mov r3, r26
	mov r24, r23
	andi r26, 0x3c
	eor r26, r24
	andi r23, 0x3c
	eor r23, r3
	eor r11, r26
	eor r3, r11
	eor r14, r23
	eor r24, r14
	andi r28, 0xc3
	eor r1, r28
	eor r25, r1
	eor r29, r1
	eor r25, r12
	mov r28, r29
	mov r20, r25
	andi r29, 0xc3
	eor r29, r20
	andi r25, 0xc3
	eor r25, r28
	eor r1, r29
	eor r28, r1
	eor r25, r12
	eor r20, r25
	/* S-layer: 68 cycles */
	movw r18, r6
	or r18, r9
	or r19, r8
	movw r12, r18
	and r12, r3
	and r13, r11
	eor r3, r6
	eor r11, r7
	eor r9, r3
	eor r8, r11
	or r3, r28
	or r11, r20
	eor r18, r12
	eor r19, r13
	eor r3, r18
	eor r11, r19
	eor r18, r9
	eor r19, r8
	and r6, r28
	and r7, r20
	or r18, r6
	or r19, r7
	and r6, r9
	and r7, r8
	or r9, r28
	or r8, r20
	or r9, r12
	or r8, r13
	eor r28, r9
	eor r20, r8
	or r6, r28
	or r20, r7
	eor r9, r12
	eor r8, r13
	movw r26, r4
	or r27, r0
	or r26, r2
	movw r22, r26
	and r27, r24
	and r26, r14
	eor r24, r5
	eor r14, r4
	eor r0, r24
	eor r2, r14
	or r24, r25
	or r14, r1
	eor r23, r27
	eor r22, r26
	eor r24, r23
	eor r14, r22
	eor r23, r0
	eor r22, r2
	and r5, r25
	and r4, r1
	or r23, r5
	or r22, r4
	and r5, r0
	and r4, r2
	or r0, r25
	or r2, r1
	or r0, r27
	or r2, r26
	eor r25, r0
	eor r1, r2
	or r25, r5
	or r4, r1
	eor r27, r0
	eor r2, r26
	cpse r30, r17
	rjmp .Lprince_ctr_1
	/* Key and constant: 64 cycles */
	lpm r7, Z+
	eor r6, r7
	lpm r7, Z+
	eor r7, r20
	lpm r13, Z+
	eor r13, r25
	lpm r12, Z+
	eor r12, r4
	lpm r1, Z+
	eor r1, r3
	lpm r0, Z+
	eor r0, r11
	lpm r25, Z+
	eor r24, r25
	lpm r25, Z+
	eor r14, r25
	lpm r4, Z+
	eor r18, r4
	lpm r4, Z+
	eor r19, r4
	lpm r25, Z+
	eor r25, r23
	lpm r3, Z+
	eor r3, r22
	lpm r10, Z+
	eor r9, r10
	lpm r15, Z+
	eor r8, r15
	lpm r11, Z+
	eor r11, r27
	lpm r10, Z+
	eor r2, r10
	/* Slicing: 176 cycles */
	movw r22, r6
	lsr r22
	eor r22, r1
	andi r22, 0x55
	eor r1, r22
	lsl r22
	eor r6, r22
	lsr r23
	eor r23, r0
	andi r23, 0x55
	eor r0, r23
	lsl r23
	eor r7, r23
	movw r22, r18
	lsr r22
	eor r22, r9
	andi r22, 0x55
	eor r9, r22
	lsl r22
	eor r18, r22
	lsr r23
	eor r23, r8
	andi r23, 0x55
	eor r8, r23
	lsl r23
	eor r19, r23
	movw r26, r6
	lsr r26
	lsr r26
	eor r26, r18
	andi r26, 0x33
	eor r18, r26
	lsl r26
	lsl r26
	eor r6, r26
	lsr r27
	lsr r27
	eor r27, r19
	andi r27, 0x33
	eor r19, r27
	lsl r27
	lsl r27
	eor r7, r27
	movw r26, r0
	lsr r27
	lsr r27
	eor r27, r9
	andi r27, 0x33
	eor r9, r27
	lsl r27
	lsl r27
	eor r1, r27
	lsr r26
	lsr r26
	eor r26, r8
	andi r26, 0x33
	eor r8, r26
	lsl r26
	lsl r26
	eor r0, r26
	mov r16, r7
	mov r26, r0
	swap r16
	eor r16, r6
	andi r16, 0xf
	eor r6, r16
	swap r16
	eor r7, r16
	swap r26
	eor r26, r1
	andi r26, 0xf
	eor r1, r26
	swap r26
	eor r0, r26
	mov r28, r19
	mov r16, r8
	swap r28
	eor r28, r18
	andi r28, 0xf
	eor r18, r28
	swap r28
	eor r28, r19
	swap r16
	eor r16, r9
	andi r16, 0xf
	eor r9, r16
	swap r16
	eor r16, r8
	movw r22, r12
	lsr r23
	eor r23, r24
	andi r23, 0x55
	eor r24, r23
	lsl r23
	eor r13, r23
	lsr r22
	eor r22, r14
	andi r22, 0x55
	eor r14, r22
	lsl r22
	eor r12, r22
	mov r20, r25
	mov r30, r3
	lsr r20
	eor r20, r11
	andi r20, 0x55
	eor r11, r20
	lsl r20
	eor r25, r20
	lsr r30
	eor r30, r2
	andi r30, 0x55
	eor r2, r30
	lsl r30
	eor r3, r30
	movw r20, r12
	lsr r21
	lsr r21
	eor r21, r25
	andi r21, 0x33
	eor r25, r21
	lsl r21
	lsl r21
	eor r13, r21
	lsr r20
	lsr r20
	eor r20, r3
	andi r20, 0x33
	eor r3, r20
	lsl r20
	lsl r20
	eor r20, r12
	mov r30, r24
	mov r21, r14
	lsr r30
	lsr r30
	eor r30, r11
	andi r30, 0x33
	eor r11, r30
	lsl r30
	lsl r30
	eor r24, r30
	lsr r21
	lsr r21
	eor r21, r2
	andi r21, 0x33
	eor r2, r21
	lsl r21
	lsl r21
	eor r21, r14
	movw r22, r20
	swap r22
	eor r22, r13
	andi r22, 0xf
	eor r13, r22
	swap r22
	eor r22, r20
	swap r23
	eor r23, r24
	andi r23, 0xf
	eor r24, r23
	swap r23
	eor r23, r21
	movw r20, r2
	swap r21
	eor r21, r25
	andi r21, 0xf
	eor r25, r21
	swap r21
	eor r21, r3
	swap r20
	eor r20, r11
	andi r20, 0xf
	eor r11, r20
	swap r20
	eor r2, r20
	/* Mode: 82 cycles */
	ldi r30, lo8(prince_ram+8)
	ldi r31, hi8(prince_ram+8)
	ldd r20, Z+0
	eor r20, r7
	st Z+, r20
	ldd r20, Z+0
	eor r20, r22
	st Z+, r20
	ldd r29, Z+0
	eor r28, r29
	st Z+, r28
	ldd r17, Z+0
	eor r21, r17
	st Z+, r21
	ldd r26, Z+0
	eor r26, r6
	st Z+, r26
	ldd r10, Z+0
	eor r10, r13
	st Z+, r10
	ldd r5, Z+0
	eor r5, r18
	st Z+, r5
	ldd r20, Z+0
	eor r25, r20
	st Z+, r25
	ldd r14, Z+0
	eor r0, r14
	st Z+, r0
	ldd r25, Z+0
	eor r25, r23
	st Z+, r25
	ldd r27, Z+0
	eor r27, r16
	st Z+, r27
	ldd r23, Z+0
	eor r23, r2
	st Z+, r23
	ldd r26, Z+0
	eor r1, r26
	st Z+, r1
	ldd r28, Z+0
	eor r24, r28
	st Z+, r24
	ldd r17, Z+0
	eor r17, r9
	st Z+, r17
	ldd r8, Z+0
	eor r11, r8
	st Z+, r11
	/* Return: 4 cycles */
	ret
.size prince_ctr, . - prince_ctr

.section .progmem.gcc_data.prince_flash_key,"a",%progbits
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
.section .debug_prince_flash_key_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, prince_flash_key+191
.reloc ., R_AVR_8, 255
.byte 0

.comm prince_ram, 24, 1

.section .note.GNU-stack,"",%progbits
