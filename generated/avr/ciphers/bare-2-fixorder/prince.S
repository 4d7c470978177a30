/*
 * PRINCE for avr: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: one row a word, two blocks together. No branch and no address depends on key or data.
 * ctr_fixorder is NOT standard CTR. It skips the reordering of bits, as Bao et al.'s FixOrder does, so
 *     only this same code can decrypt what it encrypts. Its counter moves on by whole groups of blocks.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher prince --isa avr --abi bare --fix-order --max-flash 2118 --max-ram 24
 *     --scenario 2
 *
 * Its kernels were found by:
 * slicesmith sbox prince --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0xb,0x9,0x4,0xf,0x3,0x1,0x5,0xa,0x8,0xd,0xc,0xe,0x2,0x6,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 */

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
	ld r8, Z+
	ld r11, Z+
	ld r7, Z+
	ld r5, Z+
	ld r25, Z+
	ld r14, Z+
	ld r16, Z+
	ld r24, Z+
	mov r18, r24
	subi r18, 0xff
	ldi r30, lo8(prince_flash_key)
	ldi r31, hi8(prince_flash_key)
	/* Slicing: 63 cycles */
	mov r23, r8
	lsr r23
	eor r23, r8
	andi r23, 0x55
	mov r1, r8
	eor r1, r23
	lsl r23
	eor r8, r23
	mov r19, r11
	lsr r19
	eor r19, r11
	andi r19, 0x55
	mov r13, r11
	eor r13, r19
	lsl r19
	eor r11, r19
	mov r19, r7
	lsr r19
	eor r19, r7
	andi r19, 0x55
	mov r9, r7
	eor r9, r19
	lsl r19
	eor r7, r19
	mov r19, r5
	lsr r19
	eor r19, r5
	andi r19, 0x55
	mov r21, r5
	eor r21, r19
	lsl r19
	eor r19, r5
	mov r23, r25
	lsr r23
	eor r23, r25
	andi r23, 0x55
	mov r0, r25
	eor r0, r23
	lsl r23
	eor r25, r23
	mov r28, r14
	lsr r28
	eor r28, r14
	andi r28, 0x55
	mov r3, r14
	eor r3, r28
	lsl r28
	eor r14, r28
	mov r17, r16
	lsr r17
	eor r17, r16
	andi r17, 0x55
	mov r4, r16
	eor r4, r17
	lsl r17
	eor r17, r16
	mov r26, r24
	lsr r26
	eor r26, r18
	andi r26, 0x55
	eor r18, r26
	lsl r26
	eor r24, r26
	/* Key and constant: 65 cycles */
	lpm r10, Z+
	eor r10, r8
	lpm r29, Z+
	eor r11, r29
	lpm r6, Z+
	eor r6, r7
	lpm r7, Z+
	eor r7, r19
	lpm r15, Z+
	eor r25, r15
	lpm r22, Z+
	eor r22, r14
	lpm r27, Z+
	eor r27, r17
	lpm r12, Z+
	eor r24, r12
	lpm r12, Z+
	eor r12, r1
	lpm r16, Z+
	eor r13, r16
	lpm r20, Z+
	eor r20, r9
	lpm r14, Z+
	eor r21, r14
	lpm r2, Z+
	eor r2, r0
	lpm r19, Z+
	eor r3, r19
	lpm r26, Z+
	eor r4, r26
	lpm r14, Z+
	eor r18, r14
	ldi r16, 5
	/* ShiftRows: 2 cycles */
	ldi r26, 0x40
	clr r5
.Lprince_ctr_fixorder_0:
	movw r8, r10
	/* S-layer: 64 cycles */
	movw r14, r8
	or r14, r25
	or r15, r22
	movw r10, r12
	and r10, r25
	and r11, r22
	eor r14, r10
	eor r15, r11
	eor r10, r2
	eor r11, r3
	or r2, r14
	or r3, r15
	eor r8, r2
	eor r9, r3
	and r25, r2
	and r22, r3
	eor r2, r10
	eor r3, r11
	or r14, r12
	or r15, r13
	eor r14, r25
	eor r15, r22
	eor r25, r12
	eor r22, r13
	eor r12, r8
	eor r13, r9
	and r10, r12
	and r11, r13
	or r8, r10
	or r9, r11
	eor r10, r25
	eor r11, r22
	movw r12, r6
	or r12, r27
	or r13, r24
	movw r22, r20
	and r22, r27
	and r23, r24
	eor r12, r22
	eor r13, r23
	eor r22, r4
	eor r23, r18
	or r4, r12
	or r18, r13
	eor r6, r4
	eor r7, r18
	and r27, r4
	and r24, r18
	eor r4, r22
	eor r18, r23
	or r12, r20
	or r13, r21
	eor r12, r27
	eor r13, r24
	eor r27, r20
	eor r24, r21
	eor r20, r6
	eor r21, r7
	and r20, r22
	and r21, r23
	or r6, r20
	or r7, r21
	eor r20, r27
	eor r24, r21
	/* M': 68 cycles */
	eor r20, r10
	mov r22, r20
	andi r22, 0x3c
	eor r10, r22
	eor r20, r10
	eor r10, r24
	eor r11, r20
	mov r29, r10
	andi r29, 0x3c
	eor r29, r11
	mov r19, r11
	andi r19, 0x3c
	eor r19, r10
	eor r24, r29
	eor r10, r24
	eor r20, r19
	eor r11, r20
	eor r12, r14
	mov r25, r12
	andi r25, 0xc3
	eor r25, r14
	eor r12, r25
	eor r25, r15
	eor r12, r13
	mov r27, r25
	andi r27, 0xc3
	eor r27, r12
	mov r19, r12
	andi r19, 0xc3
	eor r19, r25
	eor r15, r27
	eor r25, r15
	eor r13, r19
	eor r12, r13
	eor r3, r18
	mov r17, r3
	andi r17, 0x3c
	eor r17, r18
	eor r3, r17
	eor r2, r3
	eor r4, r17
	mov r29, r2
	andi r29, 0x3c
	eor r29, r4
	mov r23, r4
	andi r23, 0x3c
	eor r23, r2
	eor r3, r29
	eor r2, r3
	eor r17, r23
	eor r4, r17
	eor r9, r7
	mov r18, r9
	andi r18, 0xc3
	eor r18, r7
	eor r9, r18
	eor r8, r18
	eor r9, r6
	mov r29, r8
	andi r29, 0xc3
	eor r29, r9
	mov r19, r9
	andi r19, 0xc3
	eor r19, r8
	eor r18, r29
	eor r8, r18
	eor r19, r6
	eor r9, r19
	/* ShiftRows: 35 cycles */
	mul r11, r26
	mov r27, r1
	or r27, r0
	swap r20
	lsl r24
	adc r24, r5
	lsl r24
	adc r24, r5
	mul r15, r26
	mov r14, r1
	or r14, r0
	swap r12
	lsl r13
	adc r13, r5
	lsl r13
	adc r13, r5
	mul r3, r26
	mov r21, r1
	or r21, r0
	swap r4
	lsl r17
	adc r17, r5
	lsl r17
	adc r17, r5
	mul r9, r26
	or r0, r1
	swap r19
	lsl r18
	adc r18, r5
	lsl r18
	adc r18, r5
	/* Key and constant: 64 cycles */
	lpm r29, Z+
	eor r10, r29
	lpm r11, Z+
	eor r11, r27
	lpm r6, Z+
	eor r6, r20
	lpm r7, Z+
	eor r7, r24
	lpm r24, Z+
	eor r25, r24
	lpm r22, Z+
	eor r22, r14
	lpm r27, Z+
	eor r27, r12
	lpm r24, Z+
	eor r24, r13
	lpm r12, Z+
	eor r12, r2
	lpm r13, Z+
	eor r13, r21
	lpm r20, Z+
	eor r20, r4
	lpm r21, Z+
	eor r21, r17
	lpm r2, Z+
	eor r2, r8
	lpm r3, Z+
	eor r3, r0
	lpm r4, Z+
	eor r4, r19
	lpm r9, Z+
	eor r18, r9
	dec r16
	breq .Lprince_ctr_fixorder_on0
	rjmp .Lprince_ctr_fixorder_0
.Lprince_ctr_fixorder_on0:
	/* S-layer: 64 cycles */
	movw r0, r10
	or r0, r25
	or r1, r22
	movw r14, r12
	and r14, r25
	and r15, r22
	eor r0, r14
	eor r1, r15
	eor r14, r2
	eor r15, r3
	or r2, r0
	or r3, r1
	eor r10, r2
	eor r11, r3
	and r25, r2
	and r22, r3
	eor r2, r14
	eor r3, r15
	or r0, r12
	or r1, r13
	eor r0, r25
	eor r1, r22
	eor r25, r12
	eor r22, r13
	eor r12, r10
	eor r13, r11
	and r12, r14
	and r15, r13
	or r10, r12
	or r11, r15
	eor r25, r12
	eor r15, r22
	movw r8, r6
	or r8, r27
	or r9, r24
	movw r28, r20
	and r28, r27
	and r29, r24
	eor r8, r28
	eor r9, r29
	eor r28, r4
	eor r29, r18
	or r4, r8
	or r18, r9
	eor r6, r4
	eor r7, r18
	and r27, r4
	and r24, r18
	eor r4, r28
	eor r18, r29
	or r8, r20
	or r9, r21
	eor r8, r27
	eor r9, r24
	eor r27, r20
	eor r24, r21
	eor r20, r6
	eor r21, r7
	and r20, r28
	and r21, r29
	or r6, r20
	or r7, r21
	eor r27, r20
	eor r21, r24
	/* M': 68 cycles */
	eor r27, r25
	mov r17, r27
	andi r17, 0x3c
	eor r25, r17
	eor r27, r25
	eor r25, r21
	eor r15, r27
	mov r20, r25
	andi r20, 0x3c
	eor r20, r15
	mov r16, r15
	andi r16, 0x3c
	eor r16, r25
	eor r21, r20
	eor r25, r21
	eor r16, r27
	eor r15, r16
	eor r8, r0
	mov r29, r8
	andi r29, 0xc3
	eor r0, r29
	eor r8, r0
	eor r0, r1
	eor r8, r9
	mov r28, r0
	andi r28, 0xc3
	eor r28, r8
	mov r19, r8
	andi r19, 0xc3
	eor r19, r0
	eor r1, r28
	eor r0, r1
	eor r9, r19
	eor r8, r9
	eor r3, r18
	mov r20, r3
	andi r20, 0x3c
	eor r18, r20
	eor r3, r18
	eor r2, r3
	eor r4, r18
	mov r27, r2
	andi r27, 0x3c
	eor r27, r4
	mov r28, r4
	andi r28, 0x3c
	eor r28, r2
	eor r3, r27
	eor r2, r3
	eor r28, r18
	eor r4, r28
	eor r11, r7
	mov r20, r11
	andi r20, 0xc3
	eor r20, r7
	eor r11, r20
	eor r10, r20
	eor r11, r6
	mov r17, r10
	andi r17, 0xc3
	eor r17, r11
	mov r24, r11
	andi r24, 0xc3
	eor r24, r10
	eor r20, r17
	eor r10, r20
	eor r6, r24
	eor r11, r6
	/* S-layer: 69 cycles */
	movw r12, r0
	or r12, r25
	or r13, r15
	movw r18, r12
	and r18, r2
	and r19, r3
	eor r2, r0
	eor r3, r1
	eor r25, r2
	eor r15, r3
	or r2, r10
	or r3, r11
	eor r12, r18
	eor r13, r19
	eor r2, r12
	eor r3, r13
	eor r12, r25
	eor r13, r15
	and r0, r10
	and r1, r11
	or r12, r0
	or r13, r1
	and r0, r25
	and r1, r15
	or r25, r10
	or r15, r11
	or r25, r18
	or r15, r19
	eor r10, r25
	eor r11, r15
	or r10, r0
	or r11, r1
	eor r18, r25
	eor r19, r15
	movw r24, r8
	or r24, r16
	or r25, r21
	movw r14, r24
	and r14, r4
	and r15, r28
	eor r4, r8
	eor r28, r9
	eor r16, r4
	eor r21, r28
	or r4, r6
	or r28, r20
	eor r24, r14
	eor r25, r15
	eor r4, r24
	eor r28, r25
	eor r24, r16
	eor r25, r21
	and r8, r6
	and r9, r20
	or r24, r8
	or r25, r9
	and r8, r16
	and r9, r21
	or r16, r6
	or r21, r20
	or r16, r14
	or r21, r15
	eor r6, r16
	eor r20, r21
	or r8, r6
	or r9, r20
	eor r14, r16
	eor r21, r15
	ldi r17, 5
.Lprince_ctr_fixorder_1:
	movw r6, r2
	movw r2, r12
	/* Key and constant: 64 cycles */
	lpm r20, Z+
	eor r20, r10
	lpm r15, Z+
	eor r15, r11
	lpm r27, Z+
	eor r27, r8
	lpm r22, Z+
	eor r9, r22
	lpm r13, Z+
	eor r6, r13
	lpm r11, Z+
	eor r7, r11
	lpm r8, Z+
	eor r8, r4
	lpm r4, Z+
	eor r28, r4
	lpm r4, Z+
	eor r2, r4
	lpm r13, Z+
	eor r3, r13
	lpm r4, Z+
	eor r4, r24
	lpm r22, Z+
	eor r25, r22
	lpm r10, Z+
	eor r10, r18
	lpm r11, Z+
	eor r11, r19
	lpm r18, Z+
	eor r18, r14
	lpm r13, Z+
	eor r21, r13
	/* ShiftRows: 35 cycles */
	lsl r15
	adc r15, r5
	lsl r15
	adc r15, r5
	swap r27
	mul r9, r26
	mov r19, r1
	or r19, r0
	lsl r7
	adc r7, r5
	lsl r7
	adc r7, r5
	swap r8
	mul r28, r26
	mov r9, r1
	or r9, r0
	lsl r3
	adc r3, r5
	lsl r3
	adc r3, r5
	swap r4
	mul r25, r26
	mov r23, r1
	or r23, r0
	lsl r11
	adc r11, r5
	lsl r11
	adc r11, r5
	swap r18
	mul r21, r26
	or r1, r0
	/* M': 68 cycles */
	eor r27, r20
	mov r25, r27
	andi r25, 0x3c
	eor r25, r20
	eor r27, r25
	eor r25, r19
	eor r15, r27
	mov r21, r25
	andi r21, 0x3c
	eor r21, r15
	mov r22, r15
	andi r22, 0x3c
	eor r22, r25
	eor r21, r19
	eor r25, r21
	eor r27, r22
	eor r15, r27
	eor r8, r6
	mov r20, r8
	andi r20, 0xc3
	eor r6, r20
	eor r8, r6
	eor r6, r7
	eor r8, r9
	mov r28, r6
	andi r28, 0xc3
	eor r28, r8
	mov r16, r8
	andi r16, 0xc3
	eor r16, r6
	eor r7, r28
	eor r6, r7
	eor r9, r16
	eor r8, r9
	eor r3, r23
	mov r28, r3
	andi r28, 0x3c
	eor r28, r23
	eor r3, r28
	eor r2, r3
	eor r4, r28
	mov r16, r2
	andi r16, 0x3c
	eor r16, r4
	mov r29, r4
	andi r29, 0x3c
	eor r29, r2
	eor r3, r16
	eor r2, r3
	eor r28, r29
	eor r4, r28
	eor r11, r1
	mov r20, r11
	andi r20, 0xc3
	eor r20, r1
	eor r11, r20
	eor r10, r20
	eor r11, r18
	mov r16, r10
	andi r16, 0xc3
	eor r16, r11
	mov r23, r11
	andi r23, 0xc3
	eor r23, r10
	eor r16, r20
	eor r10, r16
	eor r23, r18
	eor r11, r23
	/* S-layer: 68 cycles */
	movw r12, r6
	or r12, r25
	or r13, r15
	movw r18, r12
	and r18, r2
	and r19, r3
	eor r2, r6
	eor r3, r7
	eor r25, r2
	eor r15, r3
	or r2, r10
	or r3, r11
	eor r12, r18
	eor r13, r19
	eor r2, r12
	eor r3, r13
	eor r12, r25
	eor r13, r15
	and r6, r10
	and r7, r11
	or r12, r6
	or r13, r7
	and r6, r25
	and r7, r15
	or r25, r10
	or r15, r11
	or r25, r18
	or r15, r19
	eor r10, r25
	eor r11, r15
	or r10, r6
	or r11, r7
	eor r18, r25
	eor r19, r15
	movw r24, r8
	or r24, r27
	or r25, r21
	movw r14, r24
	and r14, r4
	and r15, r28
	eor r4, r8
	eor r28, r9
	eor r27, r4
	eor r21, r28
	or r4, r23
	or r28, r16
	eor r24, r14
	eor r25, r15
	eor r4, r24
	eor r28, r25
	eor r24, r27
	eor r25, r21
	and r8, r23
	and r9, r16
	or r24, r8
	or r25, r9
	and r8, r27
	and r9, r21
	or r27, r23
	or r21, r16
	or r27, r14
	or r21, r15
	eor r23, r27
	eor r16, r21
	or r8, r23
	or r9, r16
	eor r14, r27
	eor r21, r15
	dec r17
	breq .Lprince_ctr_fixorder_on1
	rjmp .Lprince_ctr_fixorder_1
.Lprince_ctr_fixorder_on1:
	/* Key and constant: 64 cycles */
	lpm r26, Z+
	eor r10, r26
	lpm r6, Z+
	eor r11, r6
	lpm r6, Z+
	eor r6, r8
	lpm r22, Z+
	eor r22, r9
	lpm r17, Z+
	eor r17, r2
	lpm r26, Z+
	eor r3, r26
	lpm r1, Z+
	eor r1, r4
	lpm r29, Z+
	eor r29, r28
	lpm r5, Z+
	eor r5, r12
	lpm r4, Z+
	eor r4, r13
	lpm r26, Z+
	eor r24, r26
	lpm r12, Z+
	eor r25, r12
	lpm r7, Z+
	eor r18, r7
	lpm r28, Z+
	eor r19, r28
	lpm r13, Z+
	eor r14, r13
	lpm r16, Z+
	eor r21, r16
	/* Mode: 82 cycles */
	ldi r26, lo8(prince_ram+8)
	ldi r27, hi8(prince_ram+8)
	ld r7, X
	eor r7, r10
	st X+, r7
	ld r8, X
	eor r11, r8
	st X+, r11
	ld r31, X
	eor r31, r6
	st X+, r31
	ld r16, X
	eor r16, r22
	st X+, r16
	ld r15, X
	eor r15, r17
	st X+, r15
	ld r11, X
	eor r3, r11
	st X+, r3
	ld r17, X
	eor r17, r1
	st X+, r17
	ld r11, X
	eor r11, r29
	st X+, r11
	ld r31, X
	eor r5, r31
	st X+, r5
	ld r6, X
	eor r4, r6
	st X+, r4
	ld r10, X
	eor r10, r24
	st X+, r10
	ld r17, X
	eor r17, r25
	st X+, r17
	ld r25, X
	eor r18, r25
	st X+, r18
	ld r29, X
	eor r19, r29
	st X+, r19
	ld r29, X
	eor r29, r14
	st X+, r29
	ld r17, X
	eor r21, r17
	st X+, r21
	/* Return: 4 cycles */
	ret
.size prince_ctr_fixorder, . - prince_ctr_fixorder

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
