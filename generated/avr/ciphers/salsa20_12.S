/*
 * SALSA20-12 for avr: stream cipher, 128- or 256-bit key, 12 rounds (Bernstein, eSTREAM).
 * Variant: 1 shared subroutine. No branch and no address depends on key or data.
 * Written by: slicesmith cipher salsa20-12 --isa avr --max-flash 1452
 *
 * Its kernels were found by:
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 31 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'y = a + 1' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a >> 7' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 */

/*
 * void salsa20_12_block(salsa20_12_state *state, salsa20_12_stream *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.salsa20_12_block,"ax",%progbits
.balign 2
.global salsa20_12_block
.type salsa20_12_block, %function
salsa20_12_block:
	/* Entry: 30 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
	push r12
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	/* Feed-forward: 3 cycles */
	ldi r17, 0x10
	movw r26, r24
	movw r30, r22
.Lsalsa20_12_block_0:
	/* Feed-forward: 16 cycles */
	ld r25, X+
	ld r3, X+
	ld r2, X+
	ld r7, X+
	st Z+, r25
	st Z+, r3
	st Z+, r2
	st Z+, r7
	dec r17
	brne .Lsalsa20_12_block_0
	/* Feed-forward: 5 cycles */
	mov r8, r27
	movw r14, r30
	ldi r18, 6
	mov r13, r26
	mov r12, r18
.Lsalsa20_12_block_1:
	/* Loads and stores: 549 cycles */
	movw r28, r14
	sbiw r28, 63
	sbiw r28, 1
	ldd r7, Y+51
	ldd r6, Y+50
	ldd r5, Y+49
	ldd r4, Y+48
	ldd r3, Y+35
	ldd r2, Y+34
	ldd r25, Y+33
	ldd r24, Y+32
	ldd r23, Y+19
	ldd r22, Y+18
	ldd r21, Y+17
	ldd r20, Y+16
	ldd r19, Y+3
	ldd r18, Y+2
	ldd r17, Y+1
	ldd r16, Y+0
	call salsa20_12_quarter
	std Y+0, r16
	std Y+1, r17
	std Y+2, r18
	std Y+3, r19
	std Y+16, r20
	std Y+17, r21
	std Y+18, r22
	std Y+19, r23
	std Y+32, r24
	std Y+33, r25
	std Y+34, r2
	std Y+35, r3
	std Y+48, r4
	std Y+49, r5
	std Y+50, r6
	std Y+51, r7
	ldd r7, Y+7
	ldd r6, Y+6
	ldd r5, Y+5
	ldd r4, Y+4
	ldd r3, Y+55
	ldd r2, Y+54
	ldd r25, Y+53
	ldd r24, Y+52
	ldd r23, Y+39
	ldd r22, Y+38
	ldd r21, Y+37
	ldd r20, Y+36
	ldd r19, Y+23
	ldd r18, Y+22
	ldd r17, Y+21
	ldd r16, Y+20
	call salsa20_12_quarter
	std Y+20, r16
	std Y+21, r17
	std Y+22, r18
	std Y+23, r19
	std Y+36, r20
	std Y+37, r21
	std Y+38, r22
	std Y+39, r23
	std Y+52, r24
	std Y+53, r25
	std Y+54, r2
	std Y+55, r3
	std Y+4, r4
	std Y+5, r5
	std Y+6, r6
	std Y+7, r7
	ldd r7, Y+27
	ldd r6, Y+26
	ldd r5, Y+25
	ldd r4, Y+24
	ldd r3, Y+11
	ldd r2, Y+10
	ldd r25, Y+9
	ldd r24, Y+8
	ldd r23, Y+59
	ldd r22, Y+58
	ldd r21, Y+57
	ldd r20, Y+56
	ldd r19, Y+43
	ldd r18, Y+42
	ldd r17, Y+41
	ldd r16, Y+40
	call salsa20_12_quarter
	std Y+40, r16
	std Y+41, r17
	std Y+42, r18
	std Y+43, r19
	std Y+56, r20
	std Y+57, r21
	std Y+58, r22
	std Y+59, r23
	std Y+8, r24
	std Y+9, r25
	std Y+10, r2
	std Y+11, r3
	std Y+24, r4
	std Y+25, r5
	std Y+26, r6
	std Y+27, r7
	ldd r7, Y+47
	ldd r6, Y+46
	ldd r5, Y+45
	ldd r4, Y+44
	ldd r3, Y+31
	ldd r2, Y+30
	ldd r25, Y+29
	ldd r24, Y+28
	ldd r23, Y+15
	ldd r22, Y+14
	ldd r21, Y+13
	ldd r20, Y+12
	ldd r19, Y+63
	ldd r18, Y+62
	ldd r17, Y+61
	ldd r16, Y+60
	call salsa20_12_quarter
	std Y+60, r16
	std Y+61, r17
	std Y+62, r18
	std Y+63, r19
	std Y+12, r20
	std Y+13, r21
	std Y+14, r22
	std Y+15, r23
	std Y+28, r24
	std Y+29, r25
	std Y+30, r2
	std Y+31, r3
	std Y+44, r4
	std Y+45, r5
	std Y+46, r6
	std Y+47, r7
	ldd r7, Y+15
	ldd r6, Y+14
	ldd r5, Y+13
	ldd r4, Y+12
	ldd r3, Y+11
	ldd r2, Y+10
	ldd r25, Y+9
	ldd r24, Y+8
	ldd r23, Y+7
	ldd r22, Y+6
	ldd r21, Y+5
	ldd r20, Y+4
	ldd r19, Y+3
	ldd r18, Y+2
	ldd r17, Y+1
	ldd r16, Y+0
	call salsa20_12_quarter
	std Y+0, r16
	std Y+1, r17
	std Y+2, r18
	std Y+3, r19
	std Y+4, r20
	std Y+5, r21
	std Y+6, r22
	std Y+7, r23
	std Y+8, r24
	std Y+9, r25
	std Y+10, r2
	std Y+11, r3
	std Y+12, r4
	std Y+13, r5
	std Y+14, r6
	std Y+15, r7
	ldd r7, Y+19
	ldd r6, Y+18
	ldd r5, Y+17
	ldd r4, Y+16
	ldd r3, Y+31
	ldd r2, Y+30
	ldd r25, Y+29
	ldd r24, Y+28
	ldd r23, Y+27
	ldd r22, Y+26
	ldd r21, Y+25
	ldd r20, Y+24
	ldd r19, Y+23
	ldd r18, Y+22
	ldd r17, Y+21
	ldd r16, Y+20
	call salsa20_12_quarter
	std Y+20, r16
	std Y+21, r17
	std Y+22, r18
	std Y+23, r19
	std Y+24, r20
	std Y+25, r21
	std Y+26, r22
	std Y+27, r23
	std Y+28, r24
	std Y+29, r25
	std Y+30, r2
	std Y+31, r3
	std Y+16, r4
	std Y+17, r5
	std Y+18, r6
	std Y+19, r7
	ldd r7, Y+39
	ldd r6, Y+38
	ldd r5, Y+37
	ldd r4, Y+36
	ldd r3, Y+35
	ldd r2, Y+34
	ldd r25, Y+33
	ldd r24, Y+32
	ldd r23, Y+47
	ldd r22, Y+46
	ldd r21, Y+45
	ldd r20, Y+44
	ldd r19, Y+43
	ldd r18, Y+42
	ldd r17, Y+41
	ldd r16, Y+40
	call salsa20_12_quarter
	std Y+40, r16
	std Y+41, r17
	std Y+42, r18
	std Y+43, r19
	std Y+44, r20
	std Y+45, r21
	std Y+46, r22
	std Y+47, r23
	std Y+32, r24
	std Y+33, r25
	std Y+34, r2
	std Y+35, r3
	std Y+36, r4
	std Y+37, r5
	std Y+38, r6
	std Y+39, r7
	ldd r7, Y+59
	ldd r6, Y+58
	ldd r5, Y+57
	ldd r4, Y+56
	ldd r3, Y+55
	ldd r2, Y+54
	ldd r25, Y+53
	ldd r24, Y+52
	ldd r23, Y+51
	ldd r22, Y+50
	ldd r21, Y+49
	ldd r20, Y+48
	ldd r19, Y+63
	ldd r18, Y+62
	ldd r17, Y+61
	ldd r16, Y+60
	call salsa20_12_quarter
	std Y+60, r16
	std Y+61, r17
	std Y+62, r18
	std Y+63, r19
	std Y+48, r20
	std Y+49, r21
	std Y+50, r22
	std Y+51, r23
	std Y+52, r24
	std Y+53, r25
	std Y+54, r2
	std Y+55, r3
	std Y+56, r4
	std Y+57, r5
	std Y+58, r6
	std Y+59, r7
	dec r12
	breq .Lsalsa20_12_block_on1
	rjmp .Lsalsa20_12_block_1
.Lsalsa20_12_block_on1:
	/* Loads and stores: 2 cycles */
	mov r30, r13
	movw r28, r14
	/* Feed-forward: 10 cycles */
	mov r31, r8
	sbiw r30, 63
	sbiw r30, 1
	sbiw r28, 63
	sbiw r28, 1
	ldi r19, 0x10
.Lsalsa20_12_block_2:
	/* Feed-forward: 28 cycles */
	ldd r16, Y+0
	ld r12, Z+
	add r12, r16
	ldd r27, Y+1
	ld r20, Z+
	adc r20, r27
	ldd r18, Y+2
	ld r16, Z+
	adc r16, r18
	ldd r22, Y+3
	ld r18, Z+
	adc r18, r22
	st Y+, r12
	st Y+, r20
	st Y+, r16
	st Y+, r18
	dec r19
	brne .Lsalsa20_12_block_2
	/* Feed-forward: 55 cycles */
	sbiw r30, 32
	ldd r19, Z+0
	subi r19, 0xff
	ldd r20, Z+1
	sbci r20, 0xff
	ldd r21, Z+2
	sbci r21, 0xff
	ldd r5, Z+3
	mov r29, r5
	sbci r29, 0xff
	ldd r8, Z+7
	ldd r23, Z+6
	ldd r15, Z+5
	ldd r4, Z+4
	std Z+0, r19
	std Z+1, r20
	std Z+2, r21
	std Z+3, r29
	com r29
	and r29, r5
	clr r12
	clr r16
	clr r6
	clr r25
	lsl r12
	rol r16
	rol r6
	rol r29
	andi r29, 1
	adc r12, r25
	add r4, r12
	adc r15, r16
	adc r23, r6
	adc r8, r29
	std Z+4, r4
	std Z+5, r15
	std Z+6, r23
	std Z+7, r8
	/* Return: 35 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r12
	pop r13
	pop r14
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size salsa20_12_block, . - salsa20_12_block

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r2, r3, r4, r5, r6, r7.
 */
.section .text.salsa20_12_quarter,"ax",%progbits
.balign 2
.type salsa20_12_quarter, %function
salsa20_12_quarter:
	/* Quarter round: 78 cycles */
	movw r0, r16
	add r0, r4
	adc r1, r5
	movw r30, r18
	adc r30, r6
	adc r31, r7
	lsr r30
	ror r1
	ror r0
	bst r31, 0
	bld r30, 7
	ror r31
	eor r20, r31
	eor r21, r0
	eor r22, r1
	eor r23, r30
	movw r26, r20
	add r26, r16
	adc r27, r17
	movw r30, r22
	adc r30, r18
	adc r31, r19
	clr r1
	lsl r27
	rol r30
	rol r31
	rol r26
	adc r27, r1
	eor r24, r31
	eor r25, r26
	eor r2, r27
	eor r3, r30
	movw r26, r24
	add r26, r20
	adc r27, r21
	mov r30, r2
	mov r1, r3
	adc r30, r22
	adc r1, r23
	ldi r31, 0x20
	mul r1, r31
	eor r4, r0
	eor r5, r1
	ldi r31, 0x20
	mul r26, r31
	eor r5, r0
	eor r6, r1
	mul r27, r31
	eor r6, r0
	eor r7, r1
	mul r30, r31
	eor r7, r0
	eor r4, r1
	movw r26, r4
	add r26, r24
	adc r27, r25
	movw r30, r6
	adc r30, r2
	adc r31, r3
	clr r1
	lsl r30
	rol r31
	rol r26
	rol r27
	adc r30, r1
	lsl r26
	rol r27
	rol r30
	rol r31
	adc r26, r1
	eor r16, r30
	eor r17, r31
	eor r18, r26
	eor r19, r27
	/* Return: 4 cycles */
	ret
.size salsa20_12_quarter, . - salsa20_12_quarter
