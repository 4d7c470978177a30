/*
 * SALSA20-12 for avr: stream cipher, 128- or 256-bit key, 12 rounds (Bernstein, eSTREAM).
 * Variant: loops unrolled 4 or 6 times, 1 shared subroutine. No branch and no address depends on key or
 *     data.
 * Written by: slicesmith cipher salsa20-12 --isa avr --max-flash 1452
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 31 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'y = a + 1' --isa avr --outputs any --seed 0 --steps 400000 --width 64 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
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
 * void salsa20_12_block(salsa20_12_state *state, salsa20_12_stream *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.salsa20_12_block,"ax",%progbits
.balign 2
.global salsa20_12_block
.type salsa20_12_block, %function
salsa20_12_block:
	/* Entry: 31 cycles */
	push r29
	push r28
	push r17
	push r16
	push r12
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
	/* Keystream: 2 cycles */
	ldi r28, 2
	movw r26, r22
.Lsalsa20_12_block_0:
	/* Keystream: 96 cycles */
	ld r6, Z+
	ld r29, Z+
	ld r5, Z+
	ld r21, Z+
	st X+, r6
	st X+, r29
	st X+, r5
	st X+, r21
	ld r3, Z+
	ld r11, Z+
	ld r18, Z+
	ld r6, Z+
	st X+, r3
	st X+, r11
	st X+, r18
	st X+, r6
	ld r6, Z+
	ld r29, Z+
	ld r5, Z+
	ld r21, Z+
	st X+, r6
	st X+, r29
	st X+, r5
	st X+, r21
	ld r3, Z+
	ld r11, Z+
	ld r18, Z+
	ld r6, Z+
	st X+, r3
	st X+, r11
	st X+, r18
	st X+, r6
	ld r6, Z+
	ld r29, Z+
	ld r5, Z+
	ld r21, Z+
	st X+, r6
	st X+, r29
	st X+, r5
	st X+, r21
	ld r3, Z+
	ld r11, Z+
	ld r18, Z+
	ld r6, Z+
	st X+, r3
	st X+, r11
	st X+, r18
	st X+, r6
	dec r28
	brne .Lsalsa20_12_block_0
	/* Keystream: 68 cycles */
	ld r28, Z+
	ld r17, Z+
	ld r25, Z+
	ld r4, Z+
	st X+, r28
	st X+, r17
	st X+, r25
	st X+, r4
	ld r23, Z+
	ld r28, Z+
	ld r29, Z+
	ld r12, Z+
	st X+, r23
	st X+, r28
	st X+, r29
	st X+, r12
	ld r24, Z+
	ld r2, Z+
	ld r10, Z+
	ld r6, Z+
	st X+, r24
	st X+, r2
	st X+, r10
	st X+, r6
	ld r18, Z+
	ld r0, Z+
	ld r28, Z+
	ld r23, Z+
	movw r10, r30
	st X+, r18
	st X+, r0
	st X+, r28
	st X+, r23
	ldi r23, 6
	movw r8, r26
	mov r12, r23
.Lsalsa20_12_block_1:
	/* Keystream: 5 cycles */
	movw r28, r8
	subi r28, 0x40
	sbci r29, 0
	ldd r5, Y+51
	/* Quarter round: 33 cycles */
	ldd r4, Y+50
	ldd r3, Y+49
	ldd r2, Y+48
	ldd r17, Y+35
	ldd r16, Y+34
	ldd r1, Y+33
	ldd r0, Y+32
	ldd r25, Y+19
	ldd r24, Y+18
	ldd r23, Y+17
	ldd r22, Y+16
	ldd r21, Y+3
	ldd r20, Y+2
	ldd r19, Y+1
	ldd r18, Y+0
	rcall salsa20_12_quarter_round_part
	/* Keystream: 34 cycles */
	std Y+0, r18
	std Y+1, r19
	std Y+2, r20
	std Y+3, r21
	std Y+16, r22
	std Y+17, r23
	std Y+18, r24
	std Y+19, r25
	std Y+32, r0
	std Y+33, r1
	std Y+34, r16
	std Y+35, r17
	std Y+48, r2
	std Y+49, r3
	std Y+50, r4
	std Y+51, r5
	ldd r5, Y+7
	/* Quarter round: 33 cycles */
	ldd r4, Y+6
	ldd r3, Y+5
	ldd r2, Y+4
	ldd r17, Y+55
	ldd r16, Y+54
	ldd r1, Y+53
	ldd r0, Y+52
	ldd r25, Y+39
	ldd r24, Y+38
	ldd r23, Y+37
	ldd r22, Y+36
	ldd r21, Y+23
	ldd r20, Y+22
	ldd r19, Y+21
	ldd r18, Y+20
	rcall salsa20_12_quarter_round_part
	/* Keystream: 34 cycles */
	std Y+20, r18
	std Y+21, r19
	std Y+22, r20
	std Y+23, r21
	std Y+36, r22
	std Y+37, r23
	std Y+38, r24
	std Y+39, r25
	std Y+52, r0
	std Y+53, r1
	std Y+54, r16
	std Y+55, r17
	std Y+4, r2
	std Y+5, r3
	std Y+6, r4
	std Y+7, r5
	ldd r5, Y+27
	/* Quarter round: 33 cycles */
	ldd r4, Y+26
	ldd r3, Y+25
	ldd r2, Y+24
	ldd r17, Y+11
	ldd r16, Y+10
	ldd r1, Y+9
	ldd r0, Y+8
	ldd r25, Y+59
	ldd r24, Y+58
	ldd r23, Y+57
	ldd r22, Y+56
	ldd r21, Y+43
	ldd r20, Y+42
	ldd r19, Y+41
	ldd r18, Y+40
	rcall salsa20_12_quarter_round_part
	/* Keystream: 34 cycles */
	std Y+40, r18
	std Y+41, r19
	std Y+42, r20
	std Y+43, r21
	std Y+56, r22
	std Y+57, r23
	std Y+58, r24
	std Y+59, r25
	std Y+8, r0
	std Y+9, r1
	std Y+10, r16
	std Y+11, r17
	std Y+24, r2
	std Y+25, r3
	std Y+26, r4
	std Y+27, r5
	ldd r5, Y+47
	/* Quarter round: 33 cycles */
	ldd r4, Y+46
	ldd r3, Y+45
	ldd r2, Y+44
	ldd r17, Y+31
	ldd r16, Y+30
	ldd r1, Y+29
	ldd r0, Y+28
	ldd r25, Y+15
	ldd r24, Y+14
	ldd r23, Y+13
	ldd r22, Y+12
	ldd r21, Y+63
	ldd r20, Y+62
	ldd r19, Y+61
	ldd r18, Y+60
	rcall salsa20_12_quarter_round_part
	/* Keystream: 26 cycles */
	std Y+60, r18
	std Y+61, r19
	std Y+62, r20
	std Y+63, r21
	std Y+28, r0
	std Y+29, r1
	std Y+30, r16
	std Y+31, r17
	std Y+44, r2
	std Y+45, r3
	std Y+46, r4
	std Y+47, r5
	ldd r17, Y+11
	/* Quarter round: 29 cycles */
	ldd r16, Y+10
	ldd r1, Y+9
	ldd r0, Y+8
	ldd r31, Y+7
	ldd r30, Y+6
	ldd r27, Y+5
	ldd r26, Y+4
	ldd r21, Y+3
	ldd r20, Y+2
	ldd r19, Y+1
	ldd r18, Y+0
	movw r2, r22
	movw r22, r26
	movw r4, r24
	movw r24, r30
	rcall salsa20_12_quarter_round_part
	/* Keystream: 34 cycles */
	std Y+0, r18
	std Y+1, r19
	std Y+2, r20
	std Y+3, r21
	std Y+4, r22
	std Y+5, r23
	std Y+6, r24
	std Y+7, r25
	std Y+8, r0
	std Y+9, r1
	std Y+10, r16
	std Y+11, r17
	std Y+12, r2
	std Y+13, r3
	std Y+14, r4
	std Y+15, r5
	ldd r5, Y+19
	/* Quarter round: 33 cycles */
	ldd r4, Y+18
	ldd r3, Y+17
	ldd r2, Y+16
	ldd r17, Y+31
	ldd r16, Y+30
	ldd r1, Y+29
	ldd r0, Y+28
	ldd r25, Y+27
	ldd r24, Y+26
	ldd r23, Y+25
	ldd r22, Y+24
	ldd r21, Y+23
	ldd r20, Y+22
	ldd r19, Y+21
	ldd r18, Y+20
	rcall salsa20_12_quarter_round_part
	/* Keystream: 34 cycles */
	std Y+20, r18
	std Y+21, r19
	std Y+22, r20
	std Y+23, r21
	std Y+24, r22
	std Y+25, r23
	std Y+26, r24
	std Y+27, r25
	std Y+28, r0
	std Y+29, r1
	std Y+30, r16
	std Y+31, r17
	std Y+16, r2
	std Y+17, r3
	std Y+18, r4
	std Y+19, r5
	ldd r5, Y+39
	/* Quarter round: 33 cycles */
	ldd r4, Y+38
	ldd r3, Y+37
	ldd r2, Y+36
	ldd r17, Y+35
	ldd r16, Y+34
	ldd r1, Y+33
	ldd r0, Y+32
	ldd r25, Y+47
	ldd r24, Y+46
	ldd r23, Y+45
	ldd r22, Y+44
	ldd r21, Y+43
	ldd r20, Y+42
	ldd r19, Y+41
	ldd r18, Y+40
	rcall salsa20_12_quarter_round_part
	/* Keystream: 34 cycles */
	std Y+40, r18
	std Y+41, r19
	std Y+42, r20
	std Y+43, r21
	std Y+44, r22
	std Y+45, r23
	std Y+46, r24
	std Y+47, r25
	std Y+32, r0
	std Y+33, r1
	std Y+34, r16
	std Y+35, r17
	std Y+36, r2
	std Y+37, r3
	std Y+38, r4
	std Y+39, r5
	ldd r5, Y+59
	/* Quarter round: 33 cycles */
	ldd r4, Y+58
	ldd r3, Y+57
	ldd r2, Y+56
	ldd r17, Y+55
	ldd r16, Y+54
	ldd r1, Y+53
	ldd r0, Y+52
	ldd r25, Y+51
	ldd r24, Y+50
	ldd r23, Y+49
	ldd r22, Y+48
	ldd r21, Y+63
	ldd r20, Y+62
	ldd r19, Y+61
	ldd r18, Y+60
	rcall salsa20_12_quarter_round_part
	/* Keystream: 32 cycles */
	std Y+60, r18
	std Y+61, r19
	std Y+62, r20
	std Y+63, r21
	std Y+48, r22
	std Y+49, r23
	std Y+50, r24
	std Y+51, r25
	std Y+52, r0
	std Y+53, r1
	std Y+54, r16
	std Y+55, r17
	std Y+56, r2
	std Y+57, r3
	std Y+58, r4
	std Y+59, r5
	dec r12
	breq .Lsalsa20_12_block_on1
	rjmp .Lsalsa20_12_block_1
.Lsalsa20_12_block_on1:
	/* Keystream: 9 cycles */
	movw r28, r10
	movw r30, r8
	subi r30, 0x40
	sbci r31, 0
	subi r28, 0x40
	sbci r29, 0
	movw r26, r30
	mov r21, r30
	subi r21, 0xc0
.Lsalsa20_12_block_2:
	/* Keystream: 112 cycles */
	ld r24, Y+
	ld r12, X+
	add r12, r24
	ld r8, Y+
	ld r1, X+
	adc r1, r8
	ld r10, Y+
	ld r3, X+
	adc r3, r10
	ld r11, Y+
	ld r22, X+
	adc r22, r11
	st Z+, r12
	st Z+, r1
	st Z+, r3
	st Z+, r22
	ld r20, Y+
	ld r5, X+
	add r20, r5
	ld r22, Y+
	ld r18, X+
	adc r18, r22
	ld r4, Y+
	ld r22, X+
	adc r4, r22
	ld r22, Y+
	ld r2, X+
	adc r2, r22
	st Z+, r20
	st Z+, r18
	st Z+, r4
	st Z+, r2
	ld r3, Y+
	ld r5, X+
	add r3, r5
	ld r5, Y+
	ld r8, X+
	adc r8, r5
	ld r23, Y+
	ld r1, X+
	adc r1, r23
	ld r18, Y+
	ld r16, X+
	adc r18, r16
	st Z+, r3
	st Z+, r8
	st Z+, r1
	st Z+, r18
	ld r5, Y+
	ld r18, X+
	add r18, r5
	ld r17, Y+
	ld r6, X+
	adc r6, r17
	ld r19, Y+
	ld r24, X+
	adc r24, r19
	ld r8, Y+
	ld r10, X+
	adc r8, r10
	st Z+, r18
	st Z+, r6
	st Z+, r24
	st Z+, r8
	cpse r26, r21
	rjmp .Lsalsa20_12_block_2
	/* Keystream: 42 cycles */
	sbiw r28, 32
	ldd r26, Y+0
	subi r26, 0xff
	ldd r27, Y+1
	sbci r27, 0xff
	ldd r21, Y+2
	sbci r21, 0xff
	ldd r17, Y+3
	sbci r17, 0xff
	ldd r22, Y+4
	sbci r22, 0xff
	ldd r23, Y+5
	sbci r23, 0xff
	ldd r25, Y+6
	sbci r25, 0xff
	ldd r18, Y+7
	sbci r18, 0xff
	std Y+0, r26
	std Y+1, r27
	std Y+2, r21
	std Y+3, r17
	std Y+4, r22
	std Y+5, r23
	std Y+6, r25
	std Y+7, r18
	/* Return: 35 cycles */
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
	pop r12
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size salsa20_12_block, . - salsa20_12_block

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.salsa20_12_block,"ax",%progbits
.balign 2
.type salsa20_12_quarter_round_part, %function
salsa20_12_quarter_round_part:
	/* Quarter round: 80 cycles */
	movw r30, r18
	add r30, r2
	adc r31, r3
	movw r26, r20
	adc r26, r4
	adc r27, r5
	lsr r26
	ror r31
	ror r30
	bst r27, 0
	bld r26, 7
	ror r27
	eor r22, r27
	eor r23, r30
	eor r24, r31
	eor r25, r26
	movw r26, r22
	add r26, r18
	adc r27, r19
	movw r6, r24
	adc r6, r20
	adc r7, r21
	clr r30
	lsl r27
	rol r6
	rol r7
	rol r26
	adc r30, r27
	eor r7, r0
	eor r26, r1
	eor r16, r30
	eor r17, r6
	mov r30, r7
	mov r31, r26
	add r7, r22
	adc r26, r23
	mov r6, r16
	mov r1, r17
	adc r6, r24
	adc r1, r25
	ldi r27, 0x20
	mul r1, r27
	eor r2, r0
	eor r3, r1
	ldi r27, 0x20
	mul r7, r27
	eor r3, r0
	eor r4, r1
	mul r26, r27
	eor r4, r0
	eor r5, r1
	mul r6, r27
	eor r5, r0
	eor r2, r1
	movw r6, r2
	add r6, r30
	adc r7, r31
	movw r0, r4
	adc r0, r16
	adc r1, r17
	clr r27
	lsl r0
	rol r1
	rol r6
	rol r7
	adc r0, r27
	lsl r6
	rol r7
	rol r0
	rol r1
	adc r6, r27
	eor r18, r0
	eor r19, r1
	eor r20, r6
	eor r21, r7
	movw r0, r30
	/* Return: 4 cycles */
	ret
.size salsa20_12_quarter_round_part, . - salsa20_12_quarter_round_part

.section .note.GNU-stack,"",%progbits
