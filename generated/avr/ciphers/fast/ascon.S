/*
 * ASCON for avr: a permutation of 320 bits, under Ascon-AEAD128 and Ascon-Hash256 (NIST SP 800-232).
 * Variant: lanes of 64 bits, in place. No branch and no address depends on key or data.
 * Written by: slicesmith cipher ascon --isa avr --max-flash 2600
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 80000 --width 64 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 80000 --width 64 --fresh
 * slicesmith rotate --isa avr --left 63 --seed 0 --steps 80000 --width 64 --fresh
 * slicesmith sbox ascon --isa avr --outputs any --seed 0 --steps 1000000 --fresh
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
 * void ascon_p12(ascon_state *state)
 * Arguments: r25:r24.
 */
.section .text.ascon_p12,"ax",%progbits
.balign 2
.global ascon_p12
.type ascon_p12, %function
ascon_p12:
	/* Entry: 39 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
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
	movw r28, r24
	ldi r16, lo8(ascon_constants)
	ldi r17, hi8(ascon_constants)
	/* State: 36 cycles */
	movw r30, r16
	subi r16, 0xf4
	ldd r25, Y+39
	ldd r23, Y+38
	ldd r18, Y+37
	ldd r9, Y+36
	ldd r6, Y+35
	ldd r19, Y+34
	ldd r27, Y+33
	ldd r22, Y+32
	ldd r3, Y+29
	ldd r0, Y+28
	ldd r24, Y+27
	ldd r15, Y+26
	ldd r20, Y+25
	ldd r4, Y+24
	ldd r14, Y+18
	ldd r21, Y+17
	ldd r5, Y+16
	/* Linear layer: 1 cycle */
	ldi r17, 0x20
.Lascon_p12_0:
	/* Constants: 4 cycles */
	lpm r1, Z+
	eor r5, r1
	/* S-boxes: 233 cycles */
	movw r12, r4
	eor r4, r22
	ldd r7, Y+8
	eor r5, r7
	or r13, r5
	eor r13, r22
	ldd r11, Y+0
	eor r13, r11
	or r11, r4
	and r22, r4
	eor r11, r5
	eor r22, r5
	com r22
	and r12, r22
	eor r12, r13
	eor r13, r7
	or r7, r13
	eor r4, r7
	eor r13, r4
	std Y+32, r13
	std Y+24, r11
	std Y+16, r22
	std Y+8, r12
	movw r12, r20
	eor r20, r27
	ldd r5, Y+9
	eor r21, r5
	or r13, r21
	eor r13, r27
	ldd r7, Y+1
	eor r13, r7
	or r7, r20
	and r27, r20
	eor r7, r21
	eor r21, r27
	com r21
	and r12, r21
	eor r12, r13
	eor r13, r5
	or r5, r13
	eor r5, r20
	eor r13, r5
	std Y+33, r13
	std Y+25, r7
	std Y+17, r21
	std Y+9, r12
	movw r12, r14
	eor r13, r19
	ldd r11, Y+10
	eor r12, r11
	or r14, r12
	eor r14, r19
	ldd r8, Y+2
	eor r14, r8
	or r8, r13
	and r19, r13
	eor r8, r12
	eor r19, r12
	com r19
	and r15, r19
	eor r15, r14
	eor r14, r11
	or r11, r14
	eor r11, r13
	eor r14, r11
	std Y+34, r14
	std Y+26, r8
	std Y+18, r19
	mov r8, r24
	eor r8, r6
	ldd r10, Y+11
	ldd r19, Y+19
	mov r1, r10
	eor r1, r19
	or r19, r1
	eor r19, r6
	ldd r7, Y+3
	eor r19, r7
	or r7, r8
	and r6, r8
	eor r7, r1
	eor r6, r1
	com r6
	and r24, r6
	eor r24, r19
	eor r19, r10
	or r10, r19
	eor r10, r8
	eor r19, r10
	std Y+35, r19
	std Y+27, r7
	std Y+19, r6
	mov r2, r0
	eor r0, r9
	ldd r8, Y+12
	ldd r19, Y+20
	mov r27, r8
	eor r8, r19
	or r19, r8
	eor r19, r9
	ldd r20, Y+4
	eor r19, r20
	or r20, r0
	and r9, r0
	eor r20, r8
	eor r9, r8
	com r9
	and r2, r9
	eor r2, r19
	eor r19, r27
	or r27, r19
	eor r0, r27
	eor r19, r0
	std Y+36, r19
	std Y+28, r20
	std Y+20, r9
	mov r1, r3
	eor r1, r18
	ldd r6, Y+13
	ldd r14, Y+21
	mov r9, r6
	eor r9, r14
	or r14, r9
	eor r14, r18
	ldd r26, Y+5
	eor r14, r26
	or r26, r1
	and r18, r1
	eor r26, r9
	eor r9, r18
	com r9
	and r3, r9
	eor r3, r14
	eor r14, r6
	or r6, r14
	eor r1, r6
	eor r14, r1
	std Y+37, r14
	std Y+29, r26
	ldd r26, Y+30
	mov r8, r26
	eor r8, r23
	ldd r19, Y+14
	ldd r22, Y+22
	mov r13, r19
	eor r13, r22
	or r22, r13
	eor r22, r23
	ldd r27, Y+6
	eor r22, r27
	or r27, r8
	and r23, r8
	eor r27, r13
	eor r23, r13
	com r23
	and r26, r23
	eor r26, r22
	eor r22, r19
	or r19, r22
	eor r8, r19
	eor r22, r8
	std Y+38, r22
	std Y+30, r27
	ldd r27, Y+31
	mov r14, r27
	eor r14, r25
	ldd r6, Y+15
	ldd r18, Y+23
	mov r7, r6
	eor r7, r18
	or r18, r7
	eor r18, r25
	ldd r20, Y+7
	eor r18, r20
	or r20, r14
	and r25, r14
	eor r20, r7
	eor r25, r7
	com r25
	and r27, r25
	eor r27, r18
	eor r18, r6
	or r6, r18
	eor r14, r6
	eor r18, r14
	std Y+39, r18
	std Y+31, r20
	/* Linear layer: 337 cycles */
	clr r22
	movw r6, r0
	lsr r1
	ror r0
	movw r18, r10
	ror r18
	ror r19
	movw r12, r4
	ror r13
	ror r12
	mov r20, r14
	mov r21, r8
	ror r14
	ror r8
	ror r22
	or r22, r1
	eor r13, r4
	eor r19, r5
	eor r18, r11
	eor r0, r10
	eor r22, r6
	eor r8, r7
	eor r14, r21
	eor r12, r20
	mul r0, r17
	eor r4, r0
	eor r5, r1
	mul r22, r17
	eor r5, r0
	eor r11, r1
	mul r8, r17
	eor r11, r0
	eor r10, r1
	mul r14, r17
	eor r10, r0
	eor r6, r1
	mul r12, r17
	eor r6, r0
	eor r7, r1
	mul r13, r17
	eor r7, r0
	eor r21, r1
	mul r19, r17
	eor r21, r0
	eor r20, r1
	mul r18, r17
	eor r20, r0
	eor r4, r1
	std Y+0, r4
	std Y+1, r5
	std Y+2, r11
	std Y+3, r10
	std Y+4, r6
	std Y+5, r7
	std Y+6, r21
	std Y+7, r20
	clr r7
	movw r10, r2
	lsl r2
	rol r3
	movw r20, r26
	rol r26
	rol r27
	ldd r14, Y+8
	movw r0, r14
	rol r0
	ldd r18, Y+9
	mov r4, r18
	mov r8, r24
	rol r18
	rol r1
	rol r24
	adc r2, r7
	lsl r27
	rol r0
	rol r18
	rol r1
	rol r24
	rol r2
	rol r3
	rol r26
	adc r27, r7
	eor r24, r14
	eor r2, r4
	eor r3, r15
	eor r26, r8
	eor r27, r10
	eor r0, r11
	eor r18, r20
	eor r1, r21
	lsl r1
	rol r24
	rol r2
	rol r3
	rol r26
	rol r27
	rol r0
	rol r18
	adc r1, r7
	eor r14, r0
	eor r4, r18
	eor r15, r1
	eor r8, r24
	eor r10, r2
	eor r3, r11
	eor r20, r26
	eor r27, r21
	std Y+8, r14
	std Y+9, r4
	std Y+10, r15
	std Y+11, r8
	std Y+12, r10
	std Y+13, r3
	std Y+14, r20
	std Y+15, r27
	clr r6
	ldd r24, Y+20
	movw r12, r24
	lsr r24
	ldd r22, Y+19
	movw r10, r22
	ror r22
	ldd r8, Y+18
	movw r14, r8
	ror r14
	ldd r5, Y+17
	mov r21, r5
	ror r21
	ldd r3, Y+16
	mov r18, r3
	ror r18
	ror r25
	ror r23
	ror r15
	ror r6
	or r24, r6
	eor r18, r3
	eor r21, r5
	eor r14, r8
	eor r22, r10
	eor r24, r12
	eor r15, r9
	eor r23, r11
	eor r25, r13
	lsl r8
	rol r10
	rol r12
	rol r9
	rol r11
	rol r13
	rol r3
	rol r5
	adc r8, r7
	lsl r9
	rol r11
	rol r13
	rol r3
	rol r5
	rol r8
	rol r10
	rol r12
	adc r9, r7
	eor r5, r18
	eor r21, r8
	eor r14, r10
	eor r22, r12
	eor r24, r9
	eor r11, r15
	eor r13, r23
	eor r3, r25
	std Y+19, r22
	std Y+20, r24
	std Y+21, r11
	std Y+22, r13
	std Y+23, r3
	clr r18
	ldd r22, Y+27
	mov r11, r22
	lsr r22
	ldd r12, Y+26
	mov r15, r12
	ror r12
	ldd r20, Y+25
	mov r19, r20
	ror r19
	ldd r26, Y+24
	mov r4, r26
	ror r26
	ldd r8, Y+31
	mov r2, r8
	ror r2
	ldd r13, Y+30
	mov r6, r13
	ror r6
	ldd r23, Y+29
	mov r3, r23
	ror r23
	ldd r0, Y+28
	mov r24, r0
	ror r24
	ror r18
	or r18, r22
	eor r2, r4
	eor r26, r20
	eor r19, r15
	eor r12, r11
	eor r18, r0
	eor r24, r3
	eor r23, r13
	eor r6, r8
	clr r22
	lsr r23
	ror r24
	ror r18
	ror r12
	ror r19
	ror r26
	ror r2
	ror r6
	ror r22
	or r22, r23
	eor r4, r19
	eor r20, r12
	eor r15, r18
	eor r24, r11
	eor r0, r22
	eor r3, r6
	eor r13, r2
	eor r26, r8
	std Y+30, r13
	std Y+31, r26
	ldd r2, Y+35
	mov r10, r2
	lsl r10
	ldd r12, Y+36
	mov r11, r12
	rol r12
	ldd r22, Y+37
	mov r9, r22
	rol r9
	ldd r27, Y+38
	mov r26, r27
	rol r26
	ldd r19, Y+39
	mov r23, r19
	rol r23
	ldd r6, Y+32
	mov r25, r6
	rol r25
	ldd r13, Y+33
	mov r8, r13
	rol r13
	ldd r1, Y+34
	mov r18, r1
	rol r1
	adc r7, r10
	eor r13, r6
	eor r1, r8
	eor r7, r18
	eor r12, r2
	eor r9, r11
	eor r26, r22
	eor r23, r27
	eor r25, r19
	clr r10
	lsr r8
	ror r6
	ror r19
	ror r27
	ror r22
	ror r11
	ror r2
	ror r18
	ror r10
	or r8, r10
	eor r22, r13
	eor r27, r1
	eor r19, r7
	eor r6, r12
	eor r9, r8
	eor r18, r26
	eor r23, r2
	eor r25, r11
	cpse r30, r16
	rjmp .Lascon_p12_0
	/* State: 34 cycles */
	std Y+16, r5
	std Y+17, r21
	std Y+18, r14
	std Y+24, r4
	std Y+25, r20
	std Y+26, r15
	std Y+27, r24
	std Y+28, r0
	std Y+29, r3
	std Y+32, r22
	std Y+33, r27
	std Y+34, r19
	std Y+35, r6
	std Y+36, r9
	std Y+37, r18
	std Y+38, r23
	std Y+39, r25
	/* Return: 41 cycles */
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
	pop r13
	pop r14
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size ascon_p12, . - ascon_p12

/*
 * void ascon_p8(ascon_state *state)
 * Arguments: r25:r24.
 */
.section .text.ascon_p8,"ax",%progbits
.balign 2
.global ascon_p8
.type ascon_p8, %function
ascon_p8:
	/* Entry: 37 cycles */
	push r29
	push r28
	push r17
	push r16
	push r15
	push r14
	push r13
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
	movw r28, r24
	/* State: 38 cycles */
	ldi r21, lo8(ascon_constants+4)
	ldi r31, hi8(ascon_constants+4)
	mov r30, r21
	subi r21, 0xf8
	ldd r6, Y+39
	ldd r10, Y+38
	ldd r23, Y+37
	ldd r24, Y+36
	ldd r11, Y+35
	ldd r13, Y+34
	ldd r5, Y+33
	ldd r4, Y+32
	ldd r9, Y+29
	ldd r25, Y+28
	ldd r19, Y+27
	ldd r7, Y+26
	ldd r14, Y+25
	ldd r16, Y+24
	ldd r0, Y+18
	ldd r15, Y+17
	ldd r17, Y+16
	/* Linear layer: 1 cycle */
	ldi r20, 0x20
.Lascon_p8_0:
	/* Constants: 4 cycles */
	lpm r3, Z+
	eor r17, r3
	/* S-boxes: 234 cycles */
	movw r2, r16
	eor r2, r4
	ldd r27, Y+8
	eor r3, r27
	or r17, r3
	eor r17, r4
	ldd r8, Y+0
	eor r17, r8
	or r8, r2
	and r4, r2
	eor r8, r3
	eor r3, r4
	com r3
	and r16, r3
	eor r16, r17
	eor r17, r27
	or r27, r17
	eor r2, r27
	eor r17, r2
	std Y+32, r17
	std Y+24, r8
	std Y+16, r3
	std Y+8, r16
	movw r26, r14
	eor r26, r5
	ldd r3, Y+9
	eor r27, r3
	or r15, r27
	eor r15, r5
	ldd r16, Y+1
	eor r15, r16
	or r16, r26
	and r5, r26
	eor r16, r27
	eor r5, r27
	com r5
	and r14, r5
	eor r14, r15
	eor r15, r3
	or r3, r15
	eor r3, r26
	eor r15, r3
	std Y+33, r15
	std Y+25, r16
	std Y+17, r5
	std Y+9, r14
	mov r12, r7
	mov r27, r0
	eor r12, r13
	ldd r18, Y+10
	eor r27, r18
	or r0, r27
	eor r0, r13
	ldd r8, Y+2
	eor r0, r8
	or r8, r12
	and r13, r12
	eor r8, r27
	eor r13, r27
	com r13
	and r7, r13
	eor r7, r0
	eor r0, r18
	or r18, r0
	eor r12, r18
	eor r0, r12
	std Y+34, r0
	std Y+26, r8
	std Y+18, r13
	mov r8, r19
	eor r19, r11
	ldd r18, Y+11
	ldd r4, Y+19
	mov r22, r18
	eor r18, r4
	or r4, r18
	eor r4, r11
	ldd r15, Y+3
	eor r4, r15
	or r15, r19
	and r11, r19
	eor r15, r18
	eor r11, r18
	com r11
	and r8, r11
	eor r8, r4
	eor r4, r22
	or r22, r4
	eor r22, r19
	eor r4, r22
	std Y+35, r4
	std Y+27, r15
	std Y+19, r11
	mov r15, r25
	eor r25, r24
	ldd r26, Y+12
	ldd r5, Y+20
	mov r17, r26
	eor r17, r5
	or r5, r17
	eor r5, r24
	ldd r16, Y+4
	eor r5, r16
	or r16, r25
	and r24, r25
	eor r16, r17
	eor r17, r24
	com r17
	and r15, r17
	eor r15, r5
	eor r5, r26
	or r26, r5
	eor r26, r25
	eor r5, r26
	std Y+36, r5
	std Y+28, r16
	std Y+20, r17
	mov r14, r9
	eor r9, r23
	ldd r17, Y+13
	ldd r4, Y+21
	mov r27, r17
	eor r17, r4
	or r4, r17
	eor r4, r23
	ldd r5, Y+5
	eor r4, r5
	or r5, r9
	and r23, r9
	eor r5, r17
	eor r23, r17
	com r23
	and r14, r23
	eor r14, r4
	eor r4, r27
	or r27, r4
	eor r27, r9
	eor r4, r27
	std Y+37, r4
	std Y+29, r5
	ldd r9, Y+30
	mov r5, r9
	eor r9, r10
	ldd r18, Y+14
	ldd r0, Y+22
	mov r24, r18
	eor r24, r0
	or r0, r24
	eor r0, r10
	ldd r19, Y+6
	eor r0, r19
	or r19, r9
	and r10, r9
	eor r19, r24
	eor r24, r10
	com r24
	and r5, r24
	eor r5, r0
	eor r0, r18
	or r18, r0
	eor r18, r9
	eor r0, r18
	std Y+38, r0
	std Y+30, r19
	ldd r4, Y+31
	mov r19, r4
	eor r19, r6
	ldd r13, Y+15
	ldd r17, Y+23
	mov r16, r13
	eor r13, r17
	or r17, r13
	eor r17, r6
	ldd r10, Y+7
	eor r17, r10
	or r10, r19
	and r6, r19
	eor r10, r13
	eor r13, r6
	com r13
	and r4, r13
	eor r4, r17
	eor r17, r16
	or r16, r17
	eor r19, r16
	eor r17, r19
	std Y+39, r17
	std Y+31, r10
	/* Linear layer: 336 cycles */
	clr r9
	movw r0, r26
	lsr r1
	ror r0
	mov r25, r22
	mov r6, r12
	ror r22
	ror r12
	movw r10, r2
	ror r11
	ror r10
	movw r16, r18
	ror r19
	ror r18
	ror r9
	or r9, r1
	eor r11, r2
	eor r12, r3
	eor r22, r6
	eor r0, r25
	eor r9, r26
	eor r18, r27
	eor r19, r16
	eor r10, r17
	mul r0, r20
	eor r2, r0
	eor r3, r1
	mul r9, r20
	eor r3, r0
	eor r6, r1
	mul r18, r20
	eor r6, r0
	eor r25, r1
	mul r19, r20
	eor r25, r0
	eor r26, r1
	mul r10, r20
	eor r26, r0
	eor r27, r1
	mul r11, r20
	eor r27, r0
	eor r16, r1
	mul r12, r20
	eor r16, r0
	eor r17, r1
	mul r22, r20
	eor r17, r0
	eor r2, r1
	std Y+0, r2
	std Y+1, r3
	std Y+2, r6
	std Y+3, r25
	std Y+4, r26
	std Y+5, r27
	std Y+6, r16
	std Y+7, r17
	clr r2
	movw r16, r14
	lsl r17
	rol r16
	movw r0, r4
	rol r1
	rol r0
	ldd r6, Y+8
	movw r18, r6
	rol r6
	ldd r9, Y+9
	movw r26, r8
	rol r27
	rol r7
	rol r26
	adc r17, r2
	lsl r0
	rol r6
	rol r27
	rol r7
	rol r26
	rol r17
	rol r16
	rol r1
	adc r0, r2
	eor r26, r18
	eor r17, r9
	eor r16, r19
	eor r1, r8
	eor r0, r15
	eor r6, r14
	eor r27, r5
	eor r7, r4
	lsl r7
	rol r26
	rol r17
	rol r16
	rol r1
	rol r0
	rol r6
	rol r27
	adc r7, r2
	eor r18, r6
	eor r9, r27
	eor r19, r7
	eor r26, r8
	eor r15, r17
	eor r16, r14
	eor r5, r1
	eor r4, r0
	std Y+8, r18
	std Y+9, r9
	std Y+10, r19
	std Y+11, r26
	std Y+12, r15
	std Y+13, r16
	std Y+14, r5
	std Y+15, r4
	clr r9
	ldd r12, Y+20
	movw r6, r12
	lsr r12
	ldd r25, Y+19
	movw r4, r24
	ror r5
	ldd r22, Y+18
	movw r0, r22
	ror r0
	ldd r15, Y+17
	mov r16, r15
	ror r15
	ldd r17, Y+16
	mov r3, r17
	ror r17
	ror r13
	ror r4
	ror r1
	ror r9
	or r12, r9
	eor r17, r3
	eor r15, r16
	eor r0, r22
	eor r5, r25
	eor r12, r6
	eor r1, r23
	eor r4, r24
	eor r13, r7
	lsl r22
	rol r25
	rol r6
	rol r23
	rol r24
	rol r7
	rol r3
	rol r16
	adc r22, r2
	lsl r23
	rol r24
	rol r7
	rol r3
	rol r16
	rol r22
	rol r25
	rol r6
	adc r23, r2
	eor r17, r16
	eor r15, r22
	eor r0, r25
	eor r6, r5
	eor r23, r12
	eor r1, r24
	eor r4, r7
	eor r3, r13
	std Y+19, r6
	std Y+20, r23
	std Y+21, r1
	std Y+22, r4
	std Y+23, r3
	clr r12
	ldd r19, Y+27
	mov r24, r19
	lsr r24
	ldd r10, Y+26
	mov r7, r10
	ror r10
	ldd r14, Y+25
	mov r16, r14
	ror r16
	ldd r22, Y+24
	mov r11, r22
	ror r11
	ldd r3, Y+31
	mov r4, r3
	ror r3
	ldd r13, Y+30
	mov r23, r13
	ror r13
	ldd r18, Y+29
	mov r9, r18
	ror r18
	ldd r8, Y+28
	mov r25, r8
	ror r8
	ror r12
	or r12, r24
	eor r3, r22
	eor r11, r14
	eor r16, r7
	eor r10, r19
	eor r12, r25
	eor r8, r9
	eor r18, r23
	eor r13, r4
	clr r6
	lsr r18
	ror r8
	ror r12
	ror r10
	ror r16
	ror r11
	ror r3
	ror r13
	ror r6
	or r6, r18
	eor r16, r22
	eor r14, r10
	eor r7, r12
	eor r19, r8
	eor r25, r6
	eor r9, r13
	eor r23, r3
	eor r11, r4
	std Y+30, r23
	std Y+31, r11
	ldd r26, Y+35
	mov r27, r26
	lsl r27
	ldd r8, Y+36
	mov r6, r8
	rol r8
	ldd r4, Y+37
	mov r22, r4
	rol r22
	ldd r5, Y+38
	mov r1, r5
	rol r1
	ldd r10, Y+39
	mov r13, r10
	rol r10
	ldd r3, Y+32
	mov r11, r3
	rol r3
	ldd r18, Y+33
	mov r24, r18
	rol r18
	ldd r23, Y+34
	mov r12, r23
	rol r12
	adc r2, r27
	eor r18, r11
	eor r12, r24
	eor r2, r23
	eor r8, r26
	eor r22, r6
	eor r1, r4
	eor r10, r5
	eor r3, r13
	clr r27
	lsr r24
	ror r11
	ror r13
	ror r5
	ror r4
	ror r6
	ror r26
	ror r23
	ror r27
	or r24, r27
	eor r4, r18
	eor r5, r12
	eor r13, r2
	eor r11, r8
	eor r24, r22
	eor r23, r1
	eor r10, r26
	eor r6, r3
	cpse r30, r21
	rjmp .Lascon_p8_0
	/* State: 34 cycles */
	std Y+16, r17
	std Y+17, r15
	std Y+18, r0
	std Y+24, r16
	std Y+25, r14
	std Y+26, r7
	std Y+27, r19
	std Y+28, r25
	std Y+29, r9
	std Y+32, r4
	std Y+33, r5
	std Y+34, r13
	std Y+35, r11
	std Y+36, r24
	std Y+37, r23
	std Y+38, r10
	std Y+39, r6
	/* Return: 41 cycles */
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
	pop r13
	pop r14
	pop r15
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size ascon_p8, . - ascon_p8

/*
 * void ascon_absorb(ascon_lane *lane, const uint8_t *bytes)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.ascon_absorb,"ax",%progbits
.balign 2
.global ascon_absorb
.type ascon_absorb, %function
ascon_absorb:
	/* Entry: 1 cycle */
	movw r30, r22
	/* Slicing: 57 cycles */
	ldd r21, Z+7
	ldd r20, Z+6
	ldd r19, Z+5
	ldd r0, Z+4
	ldd r18, Z+3
	ldd r22, Z+2
	ldd r23, Z+1
	ldd r30, Z+0
	movw r26, r24
	ld r25, X
	eor r25, r30
	st X+, r25
	ld r25, X
	eor r23, r25
	st X+, r23
	ld r23, X
	eor r22, r23
	st X+, r22
	ld r23, X
	eor r18, r23
	st X+, r18
	ld r18, X
	eor r0, r18
	st X+, r0
	ld r24, X
	eor r19, r24
	st X+, r19
	ld r24, X
	eor r20, r24
	st X+, r20
	ld r23, X
	eor r23, r21
	st X+, r23
	/* Return: 4 cycles */
	ret
.size ascon_absorb, . - ascon_absorb

/*
 * void ascon_squeeze(uint8_t *bytes, const ascon_lane *lane)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.ascon_squeeze,"ax",%progbits
.balign 2
.global ascon_squeeze
.type ascon_squeeze, %function
ascon_squeeze:
	/* Entry: 2 cycles */
	movw r26, r24
	movw r30, r22
	/* Slicing: 32 cycles */
	ldd r0, Z+7
	ldd r18, Z+6
	ldd r19, Z+5
	ldd r20, Z+4
	ldd r21, Z+3
	ldd r25, Z+2
	ldd r23, Z+1
	ldd r22, Z+0
	st X+, r22
	st X+, r23
	st X+, r25
	st X+, r21
	st X+, r20
	st X+, r19
	st X+, r18
	st X+, r0
	/* Return: 4 cycles */
	ret
.size ascon_squeeze, . - ascon_squeeze

.section .progmem.gcc_data.ascon_constants,"a",%progbits
.balign 2
.type ascon_constants, %object
ascon_constants:
	.byte 0xf0, 0xe1, 0xd2, 0xc3, 0xb4, 0xa5, 0x96, 0x87, 0x78, 0x69, 0x5a, 0x4b
.size ascon_constants, . - ascon_constants
.section .debug_ascon_constants_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, ascon_constants+11
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
