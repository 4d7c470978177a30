/*
 * PRINCE for avr: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: laid out by hand, one row a word, two blocks together. No branch and no address depends on key
 *     or data.
 * ctr_fixorder is NOT standard CTR. It skips the reordering of bits, as Bao et al.'s FixOrder does, so
 *     only this same code can decrypt what it encrypts. Its counter moves on by whole groups of blocks.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher prince --isa avr --abi bare --fix-order --max-flash 2118 --max-ram 24
 *     --scenario 2
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox 0x0,0xb,0x9,0x4,0xf,0x3,0x1,0x5,0xa,0x8,0xd,0xc,0xe,0x2,0x6,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox prince --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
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
 * prince_ctr_fixorder takes no argument and saves no register.
 */
.section .text.prince_ctr_fixorder,"ax",%progbits
.balign 2
.global prince_ctr_fixorder
.type prince_ctr_fixorder, %function
prince_ctr_fixorder:
	/* Mode: 22 cycles */
	ldi r30, lo8(prince_ram)
	ldi r31, hi8(prince_ram)
	ld r7, Z+
	ld r22, Z+
	ld r23, Z+
	ld r3, Z+
	ld r2, Z+
	ld r1, Z+
	ld r0, Z+
	ld r6, Z+
	movw r4, r6
	inc r4
	ldi r30, lo8(prince_flash_key)
	ldi r31, hi8(prince_flash_key)
	/* Slicing: 60 cycles */
	lsr r5
	mov r16, r5
	eor r16, r7
	andi r16, 0x55
	mov r21, r7
	mov r17, r22
	eor r21, r16
	lsl r16
	eor r16, r7
	lsr r17
	eor r17, r22
	andi r17, 0x55
	movw r28, r22
	eor r28, r17
	lsl r17
	eor r17, r22
	lsr r29
	eor r29, r23
	andi r29, 0x55
	mov r14, r23
	mov r19, r3
	eor r14, r29
	lsl r29
	eor r29, r23
	lsr r19
	eor r19, r3
	andi r19, 0x55
	movw r22, r2
	eor r23, r19
	lsl r19
	eor r3, r19
	lsr r22
	eor r22, r2
	andi r22, 0x55
	mov r24, r2
	mov r25, r1
	eor r24, r22
	lsl r22
	eor r2, r22
	lsr r25
	eor r25, r1
	andi r25, 0x55
	movw r18, r0
	eor r19, r25
	lsl r25
	eor r1, r25
	lsr r18
	eor r18, r0
	andi r18, 0x55
	mov r25, r0
	mov r20, r6
	eor r25, r18
	lsl r18
	eor r0, r18
	lsr r20
	eor r20, r4
	andi r20, 0x55
	eor r4, r20
	lsl r20
	eor r6, r20
	/* Key and constant: 66 cycles */
	lpm r20, Z+
	eor r16, r20
	lpm r11, Z+
	eor r17, r11
	lpm r9, Z+
	eor r29, r9
	lpm r12, Z+
	eor r3, r12
	lpm r18, Z+
	eor r2, r18
	lpm r12, Z+
	eor r12, r1
	lpm r11, Z+
	eor r11, r0
	lpm r10, Z+
	eor r10, r6
	lpm r22, Z+
	eor r21, r22
	lpm r20, Z+
	eor r20, r28
	lpm r28, Z+
	eor r14, r28
	lpm r15, Z+
	eor r15, r23
	lpm r26, Z+
	eor r24, r26
	lpm r0, Z+
	eor r0, r19
	lpm r27, Z+
	eor r25, r27
	lpm r13, Z+
	eor r4, r13
	mov r13, r30
	subi r30, 0xb0
	/* ShiftRows: 2 cycles */
	ldi r27, 0x40
	clr r7
	/* Key and constant: 2 cycles */
	mov r5, r30
	mov r30, r13
.Lprince_ctr_fixorder_0:
	/* S-layer: 65 cycles */
	movw r18, r16
	or r18, r2
	or r19, r12
	movw r22, r20
	and r23, r2
	and r22, r12
	eor r18, r23
	eor r19, r22
	eor r23, r24
	eor r22, r0
	or r24, r18
	or r0, r19
	eor r16, r24
	eor r17, r0
	and r2, r24
	and r12, r0
	eor r24, r23
	eor r0, r22
	or r18, r21
	or r19, r20
	eor r18, r2
	eor r19, r12
	eor r2, r21
	eor r12, r20
	eor r21, r16
	eor r20, r17
	and r23, r21
	and r20, r22
	or r16, r23
	or r17, r20
	eor r23, r2
	eor r20, r12
	mov r26, r29
	mov r2, r3
	or r29, r11
	or r3, r10
	movw r8, r14
	and r14, r11
	and r15, r10
	eor r29, r14
	eor r3, r15
	eor r14, r25
	eor r15, r4
	or r25, r29
	or r4, r3
	eor r26, r25
	eor r2, r4
	and r11, r25
	and r10, r4
	eor r25, r14
	eor r4, r15
	or r29, r8
	or r3, r9
	eor r29, r11
	eor r3, r10
	eor r11, r8
	eor r10, r9
	eor r8, r26
	eor r9, r2
	and r8, r14
	and r15, r9
	or r26, r8
	or r2, r15
	eor r11, r8
	eor r15, r10
	/* M': 64 cycles */
	eor r11, r23
	eor r29, r18
	mov r21, r11
	mov r28, r29
	andi r21, 0x3c
	eor r21, r23
	eor r11, r21
	eor r21, r15
	eor r20, r11
	movw r12, r20
	andi r21, 0x3c
	eor r21, r12
	andi r20, 0x3c
	eor r20, r13
	eor r21, r15
	eor r13, r21
	eor r11, r20
	eor r12, r11
	andi r28, 0xc3
	eor r28, r18
	eor r29, r28
	eor r28, r19
	eor r29, r3
	movw r8, r28
	andi r28, 0xc3
	eor r28, r9
	andi r29, 0xc3
	eor r29, r8
	eor r28, r19
	eor r8, r28
	eor r3, r29
	eor r9, r3
	eor r0, r4
	eor r17, r2
	mov r18, r0
	mov r19, r17
	andi r18, 0x3c
	eor r4, r18
	eor r0, r4
	eor r24, r0
	eor r25, r4
	movw r14, r24
	andi r24, 0x3c
	eor r24, r15
	andi r25, 0x3c
	eor r25, r14
	eor r24, r0
	eor r14, r24
	eor r25, r4
	eor r15, r25
	andi r19, 0xc3
	eor r19, r2
	eor r17, r19
	eor r16, r19
	eor r17, r26
	movw r22, r16
	andi r16, 0xc3
	eor r16, r23
	andi r17, 0xc3
	eor r17, r22
	eor r19, r16
	eor r22, r19
	eor r26, r17
	eor r23, r26
	/* ShiftRows: 36 cycles */
	mul r12, r27
	mov r18, r1
	or r18, r0
	swap r11
	lsl r21
	adc r21, r7
	lsl r21
	adc r21, r7
	mul r28, r27
	mov r12, r1
	or r12, r0
	swap r9
	lsl r3
	adc r3, r7
	mov r28, r3
	lsl r28
	adc r28, r7
	mul r24, r27
	mov r4, r1
	or r4, r0
	swap r15
	lsl r25
	adc r25, r7
	lsl r25
	adc r25, r7
	mul r23, r27
	or r0, r1
	swap r26
	lsl r19
	adc r19, r7
	lsl r19
	adc r19, r7
	/* Key and constant: 64 cycles */
	lpm r16, Z+
	eor r16, r13
	lpm r17, Z+
	eor r17, r18
	lpm r29, Z+
	eor r29, r11
	lpm r3, Z+
	eor r3, r21
	lpm r2, Z+
	eor r2, r8
	lpm r20, Z+
	eor r12, r20
	lpm r11, Z+
	eor r11, r9
	lpm r10, Z+
	eor r10, r28
	lpm r21, Z+
	eor r21, r14
	lpm r20, Z+
	eor r20, r4
	lpm r14, Z+
	eor r14, r15
	lpm r15, Z+
	eor r15, r25
	lpm r24, Z+
	eor r24, r22
	lpm r6, Z+
	eor r0, r6
	lpm r25, Z+
	eor r25, r26
	lpm r4, Z+
	eor r4, r19
	cpse r30, r5
	rjmp .Lprince_ctr_fixorder_0
	/* Key and constant: 3 cycles */
	mov r5, r29
	mov r6, r0
	mov r26, r30
	/* S-layer: 65 cycles */
	movw r0, r16
	or r0, r2
	or r1, r12
	movw r22, r20
	and r23, r2
	and r22, r12
	eor r0, r23
	eor r1, r22
	eor r23, r24
	eor r22, r6
	or r24, r0
	or r6, r1
	eor r16, r24
	eor r17, r6
	and r2, r24
	and r12, r6
	eor r24, r23
	eor r6, r22
	or r0, r21
	or r1, r20
	eor r0, r2
	eor r1, r12
	eor r2, r21
	eor r12, r20
	eor r21, r16
	eor r20, r17
	and r23, r21
	and r20, r22
	or r16, r23
	or r17, r20
	eor r2, r23
	eor r12, r20
	mov r20, r5
	mov r13, r3
	or r20, r11
	or r13, r10
	movw r8, r14
	and r8, r11
	and r9, r10
	eor r20, r8
	eor r13, r9
	eor r8, r25
	eor r9, r4
	or r25, r20
	or r4, r13
	eor r5, r25
	eor r3, r4
	and r11, r25
	and r10, r4
	eor r25, r8
	eor r4, r9
	or r20, r14
	or r13, r15
	eor r20, r11
	eor r13, r10
	eor r11, r14
	eor r10, r15
	eor r14, r5
	eor r15, r3
	and r14, r8
	and r15, r9
	or r5, r14
	or r3, r15
	eor r11, r14
	eor r10, r15
	/* M': 66 cycles */
	eor r11, r2
	eor r20, r0
	mov r22, r11
	mov r29, r20
	andi r22, 0x3c
	eor r2, r22
	eor r11, r2
	eor r2, r10
	eor r12, r11
	mov r22, r2
	mov r23, r12
	andi r22, 0x3c
	eor r22, r12
	andi r23, 0x3c
	eor r23, r2
	eor r10, r22
	eor r2, r10
	eor r11, r23
	eor r12, r11
	andi r29, 0xc3
	eor r29, r0
	eor r20, r29
	eor r29, r1
	eor r20, r13
	mov r21, r20
	mov r28, r29
	andi r28, 0xc3
	eor r28, r20
	andi r21, 0xc3
	eor r21, r29
	eor r28, r1
	eor r29, r28
	eor r21, r13
	eor r20, r21
	eor r6, r4
	eor r17, r3
	mov r19, r6
	mov r30, r17
	andi r19, 0x3c
	eor r4, r19
	eor r6, r4
	eor r24, r6
	eor r25, r4
	movw r18, r24
	andi r18, 0x3c
	eor r18, r25
	andi r19, 0x3c
	eor r19, r24
	eor r6, r18
	eor r24, r6
	eor r4, r19
	eor r25, r4
	andi r30, 0xc3
	eor r30, r3
	eor r17, r30
	eor r16, r30
	eor r17, r5
	movw r22, r16
	andi r22, 0xc3
	eor r22, r17
	andi r23, 0xc3
	eor r23, r16
	eor r22, r30
	eor r16, r22
	eor r23, r5
	eor r17, r23
	/* S-layer: 73 cycles */
	movw r0, r28
	or r1, r2
	or r0, r12
	movw r14, r0
	and r15, r24
	and r14, r6
	eor r24, r29
	eor r6, r28
	eor r2, r24
	eor r12, r6
	or r24, r16
	or r6, r17
	eor r1, r15
	eor r0, r14
	eor r24, r1
	eor r6, r0
	eor r1, r2
	eor r0, r12
	and r29, r16
	and r28, r17
	or r1, r29
	mov r19, r0
	or r19, r28
	and r29, r2
	and r28, r12
	or r2, r16
	or r12, r17
	or r2, r15
	or r12, r14
	eor r16, r2
	eor r17, r12
	or r29, r16
	or r28, r17
	eor r15, r2
	eor r14, r12
	movw r16, r20
	or r16, r11
	or r17, r10
	movw r8, r16
	and r8, r25
	and r9, r4
	eor r25, r20
	eor r4, r21
	eor r11, r25
	eor r10, r4
	or r25, r23
	or r4, r22
	eor r16, r8
	eor r17, r9
	eor r25, r16
	eor r4, r17
	eor r16, r11
	eor r17, r10
	and r20, r23
	and r21, r22
	or r16, r20
	or r17, r21
	and r20, r11
	and r21, r10
	or r11, r23
	or r10, r22
	or r11, r8
	or r10, r9
	eor r23, r11
	eor r22, r10
	or r20, r23
	or r21, r22
	eor r11, r8
	eor r10, r9
	mov r30, r26
	subi r26, 0xb0
	mov r18, r1
	mov r22, r16
.Lprince_ctr_fixorder_1:
	/* Key and constant: 64 cycles */
	lpm r16, Z+
	eor r29, r16
	lpm r12, Z+
	eor r28, r12
	lpm r12, Z+
	eor r20, r12
	lpm r8, Z+
	eor r8, r21
	lpm r23, Z+
	eor r24, r23
	lpm r13, Z+
	eor r13, r6
	lpm r9, Z+
	eor r25, r9
	lpm r16, Z+
	eor r4, r16
	lpm r12, Z+
	eor r18, r12
	lpm r12, Z+
	eor r19, r12
	lpm r16, Z+
	eor r22, r16
	lpm r6, Z+
	eor r6, r17
	lpm r21, Z+
	eor r21, r15
	lpm r23, Z+
	eor r23, r14
	lpm r5, Z+
	eor r5, r11
	lpm r12, Z+
	eor r12, r10
	/* ShiftRows: 35 cycles */
	lsl r28
	adc r28, r7
	lsl r28
	adc r28, r7
	swap r20
	mul r8, r27
	mov r3, r1
	or r3, r0
	lsl r13
	adc r13, r7
	lsl r13
	adc r13, r7
	swap r25
	mul r4, r27
	mov r10, r1
	or r10, r0
	lsl r19
	adc r19, r7
	lsl r19
	adc r19, r7
	swap r22
	mul r6, r27
	mov r4, r1
	or r4, r0
	lsl r23
	adc r23, r7
	lsl r23
	adc r23, r7
	swap r5
	mul r12, r27
	or r1, r0
	/* M': 66 cycles */
	eor r20, r29
	eor r25, r24
	mov r9, r20
	mov r16, r25
	andi r20, 0x3c
	eor r29, r20
	eor r9, r29
	eor r29, r3
	eor r28, r9
	movw r14, r28
	andi r29, 0x3c
	eor r29, r14
	andi r28, 0x3c
	eor r28, r15
	eor r3, r29
	eor r15, r3
	eor r9, r28
	eor r14, r9
	andi r25, 0xc3
	eor r25, r24
	eor r16, r25
	eor r25, r13
	eor r16, r10
	mov r12, r25
	mov r11, r16
	andi r25, 0xc3
	eor r25, r11
	andi r16, 0xc3
	eor r16, r12
	eor r13, r25
	eor r12, r13
	eor r10, r16
	eor r11, r10
	eor r19, r4
	eor r23, r1
	mov r6, r19
	mov r20, r23
	andi r19, 0x3c
	eor r4, r19
	eor r6, r4
	eor r18, r6
	eor r22, r4
	mov r24, r18
	mov r25, r22
	andi r18, 0x3c
	eor r18, r25
	andi r22, 0x3c
	eor r22, r24
	eor r6, r18
	eor r24, r6
	eor r4, r22
	eor r25, r4
	andi r23, 0xc3
	eor r23, r1
	eor r20, r23
	eor r21, r23
	eor r20, r5
	movw r28, r20
	andi r21, 0xc3
	eor r21, r28
	andi r20, 0xc3
	eor r20, r29
	eor r21, r23
	eor r29, r21
	eor r20, r5
	eor r28, r20
	/* S-layer: 69 cycles */
	movw r22, r12
	or r12, r15
	or r13, r14
	movw r18, r12
	and r12, r24
	and r13, r6
	eor r24, r22
	eor r6, r23
	eor r15, r24
	eor r14, r6
	or r24, r29
	or r6, r28
	eor r18, r12
	eor r19, r13
	eor r24, r18
	eor r6, r19
	eor r18, r15
	eor r19, r14
	and r22, r29
	and r23, r28
	or r18, r22
	or r19, r23
	and r22, r15
	and r23, r14
	or r15, r29
	or r14, r28
	or r15, r12
	or r14, r13
	eor r29, r15
	eor r28, r14
	or r29, r22
	or r28, r23
	eor r15, r12
	eor r14, r13
	movw r12, r10
	or r11, r9
	or r10, r3
	mov r22, r11
	mov r17, r10
	and r11, r25
	and r10, r4
	eor r25, r13
	eor r4, r12
	eor r9, r25
	eor r3, r4
	or r25, r20
	or r4, r21
	eor r22, r11
	eor r17, r10
	eor r25, r22
	eor r4, r17
	eor r22, r9
	eor r17, r3
	and r13, r20
	and r12, r21
	or r22, r13
	or r17, r12
	and r13, r9
	and r12, r3
	or r9, r20
	or r3, r21
	or r9, r11
	or r3, r10
	eor r20, r9
	eor r21, r3
	or r20, r13
	or r21, r12
	eor r11, r9
	eor r10, r3
	cpse r30, r26
	rjmp .Lprince_ctr_fixorder_1
	/* Key and constant: 64 cycles */
	lpm r3, Z+
	eor r29, r3
	lpm r9, Z+
	eor r9, r28
	lpm r8, Z+
	eor r20, r8
	lpm r8, Z+
	eor r21, r8
	lpm r7, Z+
	eor r24, r7
	lpm r7, Z+
	eor r6, r7
	lpm r8, Z+
	eor r8, r25
	lpm r0, Z+
	eor r4, r0
	lpm r0, Z+
	eor r0, r18
	lpm r27, Z+
	eor r27, r19
	lpm r12, Z+
	eor r12, r22
	lpm r23, Z+
	eor r17, r23
	lpm r2, Z+
	eor r15, r2
	lpm r19, Z+
	eor r14, r19
	lpm r22, Z+
	eor r22, r11
	lpm r5, Z+
	eor r5, r10
	/* Mode: 82 cycles */
	ldi r30, lo8(prince_ram+8)
	ldi r31, hi8(prince_ram+8)
	ldd r28, Z+0
	eor r29, r28
	st Z+, r29
	ldd r1, Z+0
	eor r9, r1
	st Z+, r9
	ldd r10, Z+0
	eor r20, r10
	st Z+, r20
	ldd r28, Z+0
	eor r28, r21
	st Z+, r28
	ldd r16, Z+0
	eor r16, r24
	st Z+, r16
	ldd r13, Z+0
	eor r6, r13
	st Z+, r6
	ldd r3, Z+0
	eor r8, r3
	st Z+, r8
	ldd r28, Z+0
	eor r28, r4
	st Z+, r28
	ldd r20, Z+0
	eor r0, r20
	st Z+, r0
	ldd r28, Z+0
	eor r27, r28
	st Z+, r27
	ldd r29, Z+0
	eor r12, r29
	st Z+, r12
	ldd r4, Z+0
	eor r4, r17
	st Z+, r4
	ldd r11, Z+0
	eor r15, r11
	st Z+, r15
	ldd r23, Z+0
	eor r14, r23
	st Z+, r14
	ldd r20, Z+0
	eor r22, r20
	st Z+, r22
	ldd r13, Z+0
	eor r5, r13
	st Z+, r5
	/* Return: 4 cycles */
	ret
.size prince_ctr_fixorder, . - prince_ctr_fixorder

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
