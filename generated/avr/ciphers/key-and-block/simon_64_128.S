/*
 * SIMON-64-128 for avr: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, keys added a round early, key schedule in memory, loops unrolled 4 or 40
 *     times. No branch and no address depends on key or data.
 * Written by: slicesmith cipher simon-64-128 --isa avr --aligned --blocks-per-key 1 --max-flash 4000
 *     --only set_key,encrypt
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 31 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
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
 * void simon_64_128_set_key(simon_64_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.simon_64_128_set_key,"ax",%progbits
.balign 2
.global simon_64_128_set_key
.type simon_64_128_set_key, %function
simon_64_128_set_key:
	/* Entry: 28 cycles */
	push r29
	push r28
	push r17
	push r11
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r30, r24
	movw r26, r22
	/* Key schedule: 1840 cycles */
	ld r28, X+
	ld r29, X+
	ld r11, X+
	ld r10, X+
	st Z+, r28
	st Z+, r29
	st Z+, r11
	st Z+, r10
	ld r9, X+
	ld r8, X+
	ld r6, X+
	ld r7, X+
	st Z+, r9
	st Z+, r8
	st Z+, r6
	st Z+, r7
	ld r23, X+
	ld r22, X+
	ld r4, X+
	ld r5, X+
	st Z+, r23
	st Z+, r22
	st Z+, r4
	st Z+, r5
	ld r24, X+
	ld r25, X+
	ld r20, X+
	ld r21, X+
	st Z+, r24
	st Z+, r25
	st Z+, r20
	st Z+, r21
	movw r2, r8
	movw r26, r6
	ldi r18, 0x20
	mul r25, r18
	eor r2, r1
	eor r3, r0
	mul r20, r18
	eor r26, r1
	eor r2, r0
	mul r21, r18
	eor r27, r1
	eor r26, r0
	mul r24, r18
	eor r1, r3
	eor r27, r0
	ldi r17, 0xfd
	eor r28, r17
	com r29
	com r11
	com r10
	eor r28, r1
	eor r29, r2
	eor r11, r26
	eor r10, r27
	lsr r27
	ror r26
	ror r2
	bst r1, 0
	bld r27, 7
	ror r1
	eor r28, r1
	eor r29, r2
	eor r26, r11
	eor r27, r10
	std Z+0, r28
	std Z+1, r29
	std Z+2, r26
	std Z+3, r27
	movw r2, r22
	movw r10, r4
	mul r29, r18
	eor r2, r1
	eor r3, r0
	mul r26, r18
	eor r10, r1
	eor r2, r0
	mul r27, r18
	eor r11, r1
	eor r10, r0
	mul r28, r18
	eor r1, r3
	eor r11, r0
	eor r9, r17
	com r8
	com r6
	com r7
	eor r9, r1
	eor r8, r2
	eor r6, r10
	eor r7, r11
	lsr r11
	ror r10
	ror r2
	bst r1, 0
	bld r11, 7
	ror r1
	eor r9, r1
	eor r8, r2
	eor r10, r6
	eor r11, r7
	std Z+4, r9
	std Z+5, r8
	std Z+6, r10
	std Z+7, r11
	movw r2, r24
	movw r6, r20
	mul r8, r18
	eor r3, r1
	eor r2, r0
	mul r10, r18
	eor r6, r1
	eor r3, r0
	mul r11, r18
	eor r7, r1
	eor r6, r0
	mul r9, r18
	eor r2, r1
	eor r7, r0
	ldi r19, 0xfc
	eor r23, r19
	com r22
	com r4
	com r5
	eor r23, r2
	eor r22, r3
	eor r4, r6
	eor r5, r7
	lsr r7
	ror r6
	ror r3
	bst r2, 0
	bld r7, 7
	ror r2
	eor r2, r23
	eor r3, r22
	eor r6, r4
	eor r7, r5
	std Z+8, r2
	std Z+9, r3
	std Z+10, r6
	std Z+11, r7
	movw r4, r28
	movw r22, r26
	mul r3, r18
	eor r5, r1
	eor r4, r0
	mul r6, r18
	eor r22, r1
	eor r5, r0
	mul r7, r18
	eor r23, r1
	eor r22, r0
	mul r2, r18
	eor r1, r4
	eor r23, r0
	eor r24, r17
	com r25
	com r20
	com r21
	eor r24, r1
	eor r25, r5
	eor r20, r22
	eor r21, r23
	lsr r23
	ror r22
	ror r5
	bst r1, 0
	bld r23, 7
	ror r1
	eor r24, r1
	eor r25, r5
	eor r20, r22
	eor r21, r23
	std Z+12, r24
	std Z+13, r25
	std Z+14, r20
	std Z+15, r21
	movw r4, r8
	movw r22, r10
	mul r25, r18
	eor r4, r1
	eor r5, r0
	mul r20, r18
	eor r22, r1
	eor r4, r0
	mul r21, r18
	eor r23, r1
	eor r22, r0
	mul r24, r18
	eor r5, r1
	eor r23, r0
	eor r28, r17
	com r29
	com r26
	com r27
	eor r28, r5
	eor r29, r4
	eor r26, r22
	eor r27, r23
	lsr r23
	ror r22
	ror r4
	bst r5, 0
	bld r23, 7
	ror r5
	eor r28, r5
	eor r29, r4
	eor r26, r22
	eor r27, r23
	std Z+16, r28
	std Z+17, r29
	std Z+18, r26
	std Z+19, r27
	movw r22, r2
	movw r4, r6
	mul r29, r18
	eor r23, r1
	eor r22, r0
	mul r26, r18
	eor r4, r1
	eor r23, r0
	mul r27, r18
	eor r5, r1
	eor r4, r0
	mul r28, r18
	eor r22, r1
	eor r5, r0
	eor r9, r19
	com r8
	com r10
	com r11
	eor r9, r22
	eor r8, r23
	eor r10, r4
	eor r11, r5
	lsr r5
	ror r4
	ror r23
	bst r22, 0
	bld r5, 7
	ror r22
	eor r22, r9
	eor r23, r8
	eor r4, r10
	eor r5, r11
	std Z+20, r22
	std Z+21, r23
	std Z+22, r4
	std Z+23, r5
	movw r8, r24
	movw r10, r20
	mul r23, r18
	eor r9, r1
	eor r8, r0
	mul r4, r18
	eor r10, r1
	eor r9, r0
	mul r5, r18
	eor r11, r1
	eor r10, r0
	mul r22, r18
	eor r8, r1
	eor r11, r0
	eor r2, r17
	com r3
	com r6
	com r7
	eor r2, r8
	eor r3, r9
	eor r6, r10
	eor r7, r11
	lsr r11
	ror r10
	ror r9
	bst r8, 0
	bld r11, 7
	ror r8
	eor r8, r2
	eor r9, r3
	eor r6, r10
	eor r7, r11
	std Z+24, r8
	std Z+25, r9
	std Z+26, r6
	std Z+27, r7
	movw r2, r28
	movw r10, r26
	mul r9, r18
	eor r3, r1
	eor r2, r0
	mul r6, r18
	eor r10, r1
	eor r3, r0
	mul r7, r18
	eor r11, r1
	eor r10, r0
	mul r8, r18
	eor r1, r2
	eor r11, r0
	eor r24, r17
	com r25
	com r20
	com r21
	eor r24, r1
	eor r25, r3
	eor r20, r10
	eor r21, r11
	lsr r11
	ror r10
	ror r3
	bst r1, 0
	bld r11, 7
	ror r1
	eor r24, r1
	eor r25, r3
	eor r20, r10
	eor r21, r11
	std Z+28, r24
	std Z+29, r25
	std Z+30, r20
	std Z+31, r21
	movw r2, r22
	movw r10, r4
	mul r25, r18
	eor r3, r1
	eor r2, r0
	mul r20, r18
	eor r10, r1
	eor r3, r0
	mul r21, r18
	eor r11, r1
	eor r10, r0
	mul r24, r18
	eor r2, r1
	eor r11, r0
	eor r28, r17
	com r29
	com r26
	com r27
	eor r28, r2
	eor r29, r3
	eor r26, r10
	eor r27, r11
	lsr r11
	ror r10
	ror r3
	bst r2, 0
	bld r11, 7
	ror r2
	eor r28, r2
	eor r29, r3
	eor r26, r10
	eor r27, r11
	std Z+32, r28
	std Z+33, r29
	std Z+34, r26
	std Z+35, r27
	movw r10, r8
	movw r2, r6
	mul r29, r18
	eor r11, r1
	eor r10, r0
	mul r26, r18
	eor r2, r1
	eor r11, r0
	mul r27, r18
	eor r3, r1
	eor r2, r0
	mul r28, r18
	eor r10, r1
	eor r3, r0
	eor r22, r19
	com r23
	com r4
	com r5
	eor r22, r10
	eor r23, r11
	eor r4, r2
	eor r5, r3
	lsr r3
	ror r2
	ror r11
	bst r10, 0
	bld r3, 7
	ror r10
	eor r22, r10
	eor r23, r11
	eor r2, r4
	eor r3, r5
	std Z+36, r22
	std Z+37, r23
	std Z+38, r2
	std Z+39, r3
	movw r4, r24
	movw r10, r20
	mul r23, r18
	eor r5, r1
	eor r4, r0
	mul r2, r18
	eor r10, r1
	eor r5, r0
	mul r3, r18
	eor r11, r1
	eor r10, r0
	mul r22, r18
	eor r4, r1
	eor r0, r11
	eor r8, r17
	com r9
	com r6
	com r7
	eor r8, r4
	eor r9, r5
	eor r6, r10
	eor r7, r0
	lsr r0
	ror r10
	ror r5
	bst r4, 0
	bld r0, 7
	ror r4
	eor r8, r4
	eor r9, r5
	eor r6, r10
	eor r7, r0
	std Z+40, r8
	std Z+41, r9
	std Z+42, r6
	std Z+43, r7
	movw r4, r28
	movw r10, r26
	mul r9, r18
	eor r5, r1
	eor r4, r0
	mul r6, r18
	eor r10, r1
	eor r5, r0
	mul r7, r18
	eor r11, r1
	eor r10, r0
	mul r8, r18
	eor r4, r1
	eor r11, r0
	eor r24, r19
	com r25
	com r20
	com r21
	eor r24, r4
	eor r25, r5
	eor r20, r10
	eor r21, r11
	lsr r11
	ror r10
	ror r5
	bst r4, 0
	bld r11, 7
	ror r4
	eor r24, r4
	eor r25, r5
	eor r20, r10
	eor r21, r11
	std Z+44, r24
	std Z+45, r25
	std Z+46, r20
	std Z+47, r21
	movw r10, r22
	movw r4, r2
	mul r25, r18
	eor r11, r1
	eor r10, r0
	mul r20, r18
	eor r4, r1
	eor r11, r0
	mul r21, r18
	eor r5, r1
	eor r4, r0
	mul r24, r18
	eor r10, r1
	eor r0, r5
	eor r28, r17
	com r29
	com r26
	com r27
	eor r28, r10
	eor r29, r11
	eor r26, r4
	eor r27, r0
	lsr r0
	ror r4
	ror r11
	bst r10, 0
	bld r0, 7
	ror r10
	eor r28, r10
	eor r29, r11
	eor r26, r4
	eor r27, r0
	std Z+48, r28
	std Z+49, r29
	std Z+50, r26
	std Z+51, r27
	movw r4, r8
	movw r10, r6
	mul r29, r18
	eor r5, r1
	eor r4, r0
	mul r26, r18
	eor r10, r1
	eor r5, r0
	mul r27, r18
	eor r11, r1
	eor r10, r0
	mul r28, r18
	eor r1, r4
	eor r11, r0
	eor r22, r17
	com r23
	com r2
	com r3
	eor r22, r1
	eor r23, r5
	eor r2, r10
	eor r3, r11
	lsr r11
	ror r10
	ror r5
	bst r1, 0
	bld r11, 7
	ror r1
	eor r22, r1
	eor r23, r5
	eor r2, r10
	eor r3, r11
	std Z+52, r22
	std Z+53, r23
	std Z+54, r2
	std Z+55, r3
	movw r10, r24
	movw r4, r20
	mul r23, r18
	eor r11, r1
	eor r10, r0
	mul r2, r18
	eor r4, r1
	eor r11, r0
	mul r3, r18
	eor r5, r1
	eor r4, r0
	mul r22, r18
	eor r10, r1
	eor r5, r0
	eor r8, r19
	com r9
	com r6
	com r7
	eor r8, r10
	eor r9, r11
	eor r6, r4
	eor r7, r5
	lsr r5
	ror r4
	ror r11
	bst r10, 0
	bld r5, 7
	ror r10
	eor r8, r10
	eor r9, r11
	eor r6, r4
	eor r7, r5
	std Z+56, r8
	std Z+57, r9
	std Z+58, r6
	std Z+59, r7
	movw r4, r28
	movw r10, r26
	mul r9, r18
	eor r5, r1
	eor r4, r0
	mul r6, r18
	eor r10, r1
	eor r5, r0
	mul r7, r18
	eor r11, r1
	eor r10, r0
	mul r8, r18
	eor r4, r1
	eor r11, r0
	eor r24, r19
	com r25
	com r20
	com r21
	eor r24, r4
	eor r25, r5
	eor r20, r10
	eor r21, r11
	lsr r11
	ror r10
	ror r5
	bst r4, 0
	bld r11, 7
	ror r4
	eor r24, r4
	eor r25, r5
	eor r20, r10
	eor r21, r11
	std Z+60, r24
	std Z+61, r25
	std Z+62, r20
	std Z+63, r21
	movw r10, r22
	movw r4, r2
	mul r25, r18
	eor r11, r1
	eor r10, r0
	mul r20, r18
	eor r4, r1
	eor r11, r0
	mul r21, r18
	eor r5, r1
	eor r4, r0
	mul r24, r18
	eor r1, r10
	eor r5, r0
	eor r28, r19
	com r29
	com r26
	com r27
	eor r28, r1
	eor r29, r11
	eor r26, r4
	eor r27, r5
	lsr r5
	ror r4
	ror r11
	bst r1, 0
	bld r5, 7
	ror r1
	eor r28, r1
	eor r29, r11
	eor r26, r4
	eor r27, r5
	subi r30, 0xc0
	sbci r31, 0xff
	std Z+0, r28
	std Z+1, r29
	std Z+2, r26
	std Z+3, r27
	movw r4, r8
	movw r10, r6
	mul r29, r18
	eor r5, r1
	eor r4, r0
	mul r26, r18
	eor r10, r1
	eor r5, r0
	mul r27, r18
	eor r11, r1
	eor r10, r0
	mul r28, r18
	eor r4, r1
	eor r11, r0
	eor r22, r17
	com r23
	com r2
	com r3
	eor r22, r4
	eor r23, r5
	eor r2, r10
	eor r3, r11
	lsr r11
	ror r10
	ror r5
	bst r4, 0
	bld r11, 7
	ror r4
	eor r4, r22
	eor r5, r23
	eor r2, r10
	eor r3, r11
	std Z+4, r4
	std Z+5, r5
	std Z+6, r2
	std Z+7, r3
	movw r10, r24
	movw r22, r20
	mul r5, r18
	eor r11, r1
	eor r10, r0
	mul r2, r18
	eor r22, r1
	eor r11, r0
	mul r3, r18
	eor r23, r1
	eor r22, r0
	mul r4, r18
	eor r1, r10
	eor r23, r0
	eor r8, r17
	com r9
	com r6
	com r7
	eor r8, r1
	eor r9, r11
	eor r6, r22
	eor r7, r23
	lsr r23
	ror r22
	ror r11
	bst r1, 0
	bld r23, 7
	ror r1
	eor r8, r1
	eor r9, r11
	eor r6, r22
	eor r7, r23
	std Z+8, r8
	std Z+9, r9
	std Z+10, r6
	std Z+11, r7
	movw r22, r28
	movw r10, r26
	mul r9, r18
	eor r23, r1
	eor r22, r0
	mul r6, r18
	eor r10, r1
	eor r23, r0
	mul r7, r18
	eor r11, r1
	eor r10, r0
	mul r8, r18
	eor r22, r1
	eor r11, r0
	eor r24, r19
	com r25
	com r20
	com r21
	eor r24, r22
	eor r25, r23
	eor r20, r10
	eor r21, r11
	lsr r11
	ror r10
	ror r23
	bst r22, 0
	bld r11, 7
	ror r22
	eor r22, r24
	eor r23, r25
	eor r20, r10
	eor r21, r11
	std Z+12, r22
	std Z+13, r23
	std Z+14, r20
	std Z+15, r21
	movw r24, r4
	movw r10, r2
	mul r23, r18
	eor r25, r1
	eor r24, r0
	mul r20, r18
	eor r10, r1
	eor r25, r0
	mul r21, r18
	eor r11, r1
	eor r10, r0
	mul r22, r18
	eor r1, r24
	eor r11, r0
	eor r28, r19
	com r29
	com r26
	com r27
	eor r28, r1
	eor r29, r25
	eor r26, r10
	eor r27, r11
	lsr r11
	ror r10
	ror r25
	bst r1, 0
	bld r11, 7
	ror r1
	eor r28, r1
	eor r29, r25
	eor r26, r10
	eor r27, r11
	std Z+16, r28
	std Z+17, r29
	std Z+18, r26
	std Z+19, r27
	movw r24, r8
	movw r10, r6
	mul r29, r18
	eor r25, r1
	eor r24, r0
	mul r26, r18
	eor r10, r1
	eor r25, r0
	mul r27, r18
	eor r11, r1
	eor r10, r0
	mul r28, r18
	eor r24, r1
	eor r11, r0
	eor r4, r17
	com r5
	com r2
	com r3
	eor r4, r24
	eor r5, r25
	eor r2, r10
	eor r3, r11
	lsr r11
	ror r10
	ror r25
	bst r24, 0
	bld r11, 7
	ror r24
	eor r4, r24
	eor r5, r25
	eor r2, r10
	eor r3, r11
	std Z+20, r4
	std Z+21, r5
	std Z+22, r2
	std Z+23, r3
	movw r24, r22
	movw r10, r20
	mul r5, r18
	eor r25, r1
	eor r24, r0
	mul r2, r18
	eor r10, r1
	eor r25, r0
	mul r3, r18
	eor r11, r1
	eor r10, r0
	mul r4, r18
	eor r1, r24
	eor r11, r0
	eor r8, r19
	com r9
	com r6
	com r7
	eor r8, r1
	eor r9, r25
	eor r6, r10
	eor r7, r11
	lsr r11
	ror r10
	ror r25
	bst r1, 0
	bld r11, 7
	ror r1
	eor r8, r1
	eor r9, r25
	eor r6, r10
	eor r7, r11
	std Z+24, r8
	std Z+25, r9
	std Z+26, r6
	std Z+27, r7
	movw r24, r28
	movw r10, r26
	mul r9, r18
	eor r25, r1
	eor r24, r0
	mul r6, r18
	eor r10, r1
	eor r25, r0
	mul r7, r18
	eor r11, r1
	eor r10, r0
	mul r8, r18
	eor r24, r1
	eor r0, r11
	eor r22, r17
	com r23
	com r20
	com r21
	eor r22, r24
	eor r23, r25
	eor r20, r10
	eor r21, r0
	lsr r0
	ror r10
	ror r25
	bst r24, 0
	bld r0, 7
	ror r24
	eor r24, r22
	eor r25, r23
	eor r20, r10
	eor r21, r0
	std Z+28, r24
	std Z+29, r25
	std Z+30, r20
	std Z+31, r21
	movw r10, r4
	movw r22, r2
	mul r25, r18
	eor r11, r1
	eor r10, r0
	mul r20, r18
	eor r22, r1
	eor r11, r0
	mul r21, r18
	eor r23, r1
	eor r22, r0
	mul r24, r18
	eor r10, r1
	eor r23, r0
	eor r28, r17
	com r29
	com r26
	com r27
	eor r28, r10
	eor r29, r11
	eor r26, r22
	eor r27, r23
	lsr r23
	ror r22
	ror r11
	bst r10, 0
	bld r23, 7
	ror r10
	eor r10, r28
	eor r11, r29
	eor r26, r22
	eor r27, r23
	std Z+32, r10
	std Z+33, r11
	std Z+34, r26
	std Z+35, r27
	movw r28, r8
	movw r22, r6
	mul r11, r18
	eor r29, r1
	eor r28, r0
	mul r26, r18
	eor r22, r1
	eor r29, r0
	mul r27, r18
	eor r23, r1
	eor r22, r0
	mul r10, r18
	eor r28, r1
	eor r23, r0
	eor r4, r17
	com r5
	com r2
	com r3
	eor r4, r28
	eor r5, r29
	eor r2, r22
	eor r3, r23
	lsr r23
	ror r22
	ror r29
	bst r28, 0
	bld r23, 7
	ror r28
	eor r4, r28
	eor r5, r29
	eor r2, r22
	eor r3, r23
	std Z+36, r4
	std Z+37, r5
	std Z+38, r2
	std Z+39, r3
	movw r28, r24
	movw r22, r20
	mul r5, r18
	eor r29, r1
	eor r28, r0
	mul r2, r18
	eor r22, r1
	eor r29, r0
	mul r3, r18
	eor r23, r1
	eor r22, r0
	mul r4, r18
	eor r28, r1
	eor r0, r23
	eor r8, r17
	com r9
	com r6
	com r7
	eor r8, r28
	eor r9, r29
	eor r6, r22
	eor r7, r0
	lsr r0
	ror r22
	ror r29
	bst r28, 0
	bld r0, 7
	ror r28
	eor r28, r8
	eor r29, r9
	eor r6, r22
	eor r7, r0
	std Z+40, r28
	std Z+41, r29
	std Z+42, r6
	std Z+43, r7
	movw r22, r10
	movw r8, r26
	mul r29, r18
	eor r23, r1
	eor r22, r0
	mul r6, r18
	eor r8, r1
	eor r23, r0
	mul r7, r18
	eor r9, r1
	eor r8, r0
	mul r28, r18
	eor r22, r1
	eor r9, r0
	eor r24, r19
	com r25
	com r20
	com r21
	eor r24, r22
	eor r25, r23
	eor r20, r8
	eor r21, r9
	lsr r9
	ror r8
	ror r23
	bst r22, 0
	bld r9, 7
	ror r22
	eor r22, r24
	eor r23, r25
	eor r8, r20
	eor r9, r21
	std Z+44, r22
	std Z+45, r23
	std Z+46, r8
	std Z+47, r9
	movw r24, r4
	movw r20, r2
	mul r23, r18
	eor r25, r1
	eor r24, r0
	mul r8, r18
	eor r20, r1
	eor r25, r0
	mul r9, r18
	eor r21, r1
	eor r20, r0
	mul r22, r18
	eor r1, r24
	eor r21, r0
	eor r10, r19
	com r11
	com r26
	com r27
	eor r10, r1
	eor r11, r25
	eor r26, r20
	eor r27, r21
	lsr r21
	ror r20
	ror r25
	bst r1, 0
	bld r21, 7
	ror r1
	eor r10, r1
	eor r11, r25
	eor r26, r20
	eor r27, r21
	std Z+48, r10
	std Z+49, r11
	std Z+50, r26
	std Z+51, r27
	movw r24, r28
	movw r20, r6
	mul r11, r18
	eor r25, r1
	eor r24, r0
	mul r26, r18
	eor r20, r1
	eor r25, r0
	mul r27, r18
	eor r21, r1
	eor r20, r0
	mul r10, r18
	eor r24, r1
	eor r21, r0
	eor r4, r19
	com r5
	com r2
	com r3
	eor r4, r24
	eor r5, r25
	eor r2, r20
	eor r3, r21
	lsr r21
	ror r20
	ror r25
	bst r24, 0
	bld r21, 7
	ror r24
	eor r4, r24
	eor r5, r25
	eor r2, r20
	eor r3, r21
	std Z+52, r4
	std Z+53, r5
	std Z+54, r2
	std Z+55, r3
	movw r20, r22
	movw r24, r8
	mul r5, r18
	eor r21, r1
	eor r20, r0
	mul r2, r18
	eor r24, r1
	eor r21, r0
	mul r3, r18
	eor r25, r1
	eor r24, r0
	mul r4, r18
	eor r20, r1
	eor r25, r0
	eor r28, r19
	com r29
	com r6
	com r7
	eor r28, r20
	eor r29, r21
	eor r6, r24
	eor r7, r25
	lsr r25
	ror r24
	ror r21
	bst r20, 0
	bld r25, 7
	ror r20
	eor r28, r20
	eor r29, r21
	eor r6, r24
	eor r7, r25
	std Z+56, r28
	std Z+57, r29
	std Z+58, r6
	std Z+59, r7
	movw r24, r10
	movw r20, r26
	mul r29, r18
	eor r25, r1
	eor r24, r0
	mul r6, r18
	eor r20, r1
	eor r25, r0
	mul r7, r18
	eor r21, r1
	eor r20, r0
	mul r28, r18
	eor r1, r24
	eor r21, r0
	eor r22, r19
	com r23
	com r8
	com r9
	eor r22, r1
	eor r23, r25
	eor r8, r20
	eor r9, r21
	lsr r21
	ror r20
	ror r25
	bst r1, 0
	bld r21, 7
	ror r1
	eor r22, r1
	eor r23, r25
	eor r20, r8
	eor r21, r9
	std Z+60, r22
	std Z+61, r23
	std Z+62, r20
	std Z+63, r21
	movw r8, r4
	movw r24, r2
	mul r23, r18
	eor r9, r1
	eor r8, r0
	mul r20, r18
	eor r24, r1
	eor r9, r0
	mul r21, r18
	eor r25, r1
	eor r24, r0
	mul r22, r18
	eor r1, r8
	eor r25, r0
	eor r10, r19
	com r11
	com r26
	com r27
	eor r10, r1
	eor r11, r9
	eor r26, r24
	eor r27, r25
	lsr r25
	ror r24
	ror r9
	bst r1, 0
	bld r25, 7
	ror r1
	eor r10, r1
	eor r11, r9
	eor r26, r24
	eor r27, r25
	subi r30, 0xc0
	sbci r31, 0xff
	std Z+0, r10
	std Z+1, r11
	std Z+2, r26
	std Z+3, r27
	movw r24, r28
	movw r8, r6
	mul r11, r18
	eor r25, r1
	eor r24, r0
	mul r26, r18
	eor r8, r1
	eor r25, r0
	mul r27, r18
	eor r9, r1
	eor r8, r0
	mul r10, r18
	eor r24, r1
	eor r9, r0
	eor r4, r17
	com r5
	com r2
	com r3
	eor r4, r24
	eor r5, r25
	eor r2, r8
	eor r3, r9
	lsr r9
	ror r8
	ror r25
	bst r24, 0
	bld r9, 7
	ror r24
	eor r4, r24
	eor r5, r25
	eor r8, r2
	eor r9, r3
	std Z+4, r4
	std Z+5, r5
	std Z+6, r8
	std Z+7, r9
	movw r24, r22
	movw r2, r20
	mul r5, r18
	eor r25, r1
	eor r24, r0
	mul r8, r18
	eor r2, r1
	eor r25, r0
	mul r9, r18
	eor r3, r1
	eor r2, r0
	mul r4, r18
	eor r24, r1
	eor r3, r0
	eor r28, r19
	com r29
	com r6
	com r7
	eor r28, r24
	eor r29, r25
	eor r6, r2
	eor r7, r3
	lsr r3
	ror r2
	ror r25
	bst r24, 0
	bld r3, 7
	ror r24
	eor r24, r28
	eor r25, r29
	eor r6, r2
	eor r7, r3
	std Z+8, r24
	std Z+9, r25
	std Z+10, r6
	std Z+11, r7
	movw r28, r10
	movw r2, r26
	mul r25, r18
	eor r29, r1
	eor r28, r0
	mul r6, r18
	eor r2, r1
	eor r29, r0
	mul r7, r18
	eor r3, r1
	eor r2, r0
	mul r24, r18
	eor r28, r1
	eor r3, r0
	eor r22, r19
	com r23
	com r20
	com r21
	eor r22, r28
	eor r23, r29
	eor r20, r2
	eor r21, r3
	lsr r3
	ror r2
	ror r29
	bst r28, 0
	bld r3, 7
	ror r28
	eor r28, r22
	eor r29, r23
	eor r2, r20
	eor r3, r21
	std Z+12, r28
	std Z+13, r29
	std Z+14, r2
	std Z+15, r3
	movw r22, r4
	movw r20, r8
	mul r29, r18
	eor r23, r1
	eor r22, r0
	mul r2, r18
	eor r20, r1
	eor r23, r0
	mul r3, r18
	eor r21, r1
	eor r20, r0
	mul r28, r18
	eor r22, r1
	eor r0, r21
	eor r17, r10
	com r11
	com r26
	com r27
	eor r17, r22
	eor r11, r23
	eor r26, r20
	eor r27, r0
	lsr r0
	ror r20
	ror r23
	bst r22, 0
	bld r0, 7
	ror r22
	eor r17, r22
	eor r23, r11
	eor r26, r20
	eor r27, r0
	std Z+16, r17
	std Z+17, r23
	std Z+18, r26
	std Z+19, r27
	movw r10, r24
	movw r20, r6
	mul r23, r18
	eor r11, r1
	eor r10, r0
	mul r26, r18
	eor r20, r1
	eor r11, r0
	mul r27, r18
	eor r21, r1
	eor r20, r0
	mul r17, r18
	eor r10, r1
	eor r0, r21
	eor r4, r19
	com r5
	com r8
	com r9
	eor r4, r10
	eor r5, r11
	eor r8, r20
	eor r9, r0
	lsr r0
	ror r20
	ror r11
	bst r10, 0
	bld r0, 7
	ror r10
	eor r4, r10
	eor r5, r11
	eor r8, r20
	eor r9, r0
	std Z+20, r4
	std Z+21, r5
	std Z+22, r8
	std Z+23, r9
	movw r10, r28
	movw r20, r2
	mul r5, r18
	eor r11, r1
	eor r10, r0
	mul r8, r18
	eor r20, r1
	eor r11, r0
	mul r9, r18
	eor r21, r1
	eor r20, r0
	mul r4, r18
	eor r10, r1
	eor r0, r21
	eor r24, r19
	com r25
	com r6
	com r7
	eor r24, r10
	eor r25, r11
	eor r6, r20
	eor r7, r0
	lsr r0
	ror r20
	ror r11
	bst r10, 0
	bld r0, 7
	ror r10
	eor r10, r24
	eor r11, r25
	eor r6, r20
	eor r7, r0
	std Z+24, r10
	std Z+25, r11
	std Z+26, r6
	std Z+27, r7
	mul r11, r18
	eor r23, r1
	eor r17, r0
	mul r6, r18
	eor r26, r1
	eor r23, r0
	mul r7, r18
	eor r27, r1
	eor r26, r0
	mul r10, r18
	eor r17, r1
	eor r27, r0
	eor r28, r19
	com r29
	com r2
	com r3
	eor r28, r17
	eor r29, r23
	eor r2, r26
	eor r3, r27
	lsr r27
	ror r26
	ror r23
	bst r17, 0
	bld r27, 7
	ror r17
	eor r28, r17
	eor r29, r23
	eor r2, r26
	eor r27, r3
	std Z+28, r28
	std Z+29, r29
	std Z+30, r2
	std Z+31, r27
	clr r6
	adiw r30, 32
	st Z+, r6
	st Z+, r6
	st Z+, r6
	st Z+, r6
	/* Return: 31 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	pop r11
	pop r17
	pop r28
	pop r29
	ret
.size simon_64_128_set_key, . - simon_64_128_set_key

/*
 * void simon_64_128_encrypt(const simon_64_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.simon_64_128_encrypt,"ax",%progbits
.balign 2
.global simon_64_128_encrypt
.type simon_64_128_encrypt, %function
simon_64_128_encrypt:
	/* Entry: 18 cycles */
	push r29
	push r28
	push r17
	push r16
	push r5
	push r4
	push r3
	push r2
	movw r26, r24
	movw r28, r22
	/* Round: 31 cycles */
	ld r0, X+
	ld r19, Y+
	eor r19, r0
	ld r4, X+
	ld r23, Y+
	eor r23, r4
	ld r3, X+
	ld r21, Y+
	eor r21, r3
	ld r31, X+
	ld r20, Y+
	eor r20, r31
	movw r30, r26
	subi r26, 0x50
	ld r16, Y+
	ld r17, Y+
	ld r4, Y+
	ld r5, Y+
	clr r27
.Lsimon_64_128_encrypt_0:
	/* Round: 144 cycles */
	ld r22, Z+
	eor r22, r16
	ld r3, Z+
	eor r3, r17
	ld r18, Z+
	eor r18, r4
	ld r2, Z+
	eor r2, r5
	movw r0, r4
	lsl r4
	rol r5
	movw r24, r16
	rol r16
	rol r17
	adc r4, r27
	and r1, r16
	and r24, r17
	and r25, r4
	and r0, r5
	eor r19, r1
	eor r23, r24
	eor r25, r21
	eor r0, r20
	lsl r4
	rol r5
	rol r16
	rol r17
	adc r4, r27
	eor r16, r19
	eor r17, r23
	eor r4, r25
	eor r5, r0
	ld r24, Z+
	eor r24, r16
	ld r25, Z+
	eor r25, r17
	ld r19, Z+
	eor r19, r4
	ld r23, Z+
	eor r23, r5
	movw r0, r4
	lsl r4
	rol r5
	movw r20, r16
	rol r16
	rol r17
	adc r4, r27
	and r1, r16
	and r20, r17
	and r21, r4
	and r0, r5
	eor r22, r1
	eor r20, r3
	eor r18, r21
	eor r0, r2
	lsl r4
	rol r5
	rol r16
	rol r17
	adc r4, r27
	eor r16, r22
	eor r17, r20
	eor r4, r18
	eor r5, r0
	ld r18, Z+
	eor r18, r16
	ld r0, Z+
	eor r0, r17
	ld r22, Z+
	eor r22, r4
	ld r1, Z+
	eor r1, r5
	movw r2, r4
	lsl r4
	rol r5
	movw r20, r16
	rol r16
	rol r17
	adc r4, r27
	and r3, r16
	and r20, r17
	and r21, r4
	and r2, r5
	eor r3, r24
	eor r20, r25
	eor r21, r19
	eor r2, r23
	lsl r4
	rol r5
	rol r16
	rol r17
	adc r4, r27
	eor r16, r3
	eor r17, r20
	eor r4, r21
	eor r5, r2
	ld r19, Z+
	eor r19, r16
	ld r23, Z+
	eor r23, r17
	ld r21, Z+
	eor r21, r4
	ld r20, Z+
	eor r20, r5
	movw r24, r4
	lsl r4
	rol r5
	movw r2, r16
	rol r16
	rol r17
	adc r4, r27
	and r25, r16
	and r2, r17
	and r3, r4
	and r24, r5
	eor r18, r25
	eor r0, r2
	eor r22, r3
	eor r1, r24
	lsl r4
	rol r5
	rol r16
	rol r17
	adc r4, r27
	eor r16, r18
	eor r17, r0
	eor r4, r22
	eor r5, r1
	cpse r30, r26
	rjmp .Lsimon_64_128_encrypt_0
	/* Mode: 16 cycles */
	st -Y, r5
	st -Y, r4
	st -Y, r17
	st -Y, r16
	st -Y, r20
	st -Y, r21
	st -Y, r23
	st -Y, r19
	/* Return: 21 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size simon_64_128_encrypt, . - simon_64_128_encrypt

.section .note.GNU-stack,"",%progbits
