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
	ldi r26, lo8(ascon_constants)
	ldi r31, hi8(ascon_constants)
	/* State: 36 cycles */
	mov r30, r26
	subi r26, 0xf4
	ldd r7, Y+39
	ldd r19, Y+38
	ldd r20, Y+37
	ldd r5, Y+36
	ldd r15, Y+35
	ldd r6, Y+34
	ldd r27, Y+33
	ldd r24, Y+32
	ldd r14, Y+29
	ldd r10, Y+28
	ldd r17, Y+27
	ldd r2, Y+26
	ldd r0, Y+25
	ldd r8, Y+24
	ldd r3, Y+18
	ldd r1, Y+17
	ldd r9, Y+16
	/* Linear layer: 1 cycle */
	ldi r18, 0x20
.Lascon_p12_0:
	/* Constants: 4 cycles */
	lpm r11, Z+
	eor r9, r11
	/* S-boxes: 233 cycles */
	movw r12, r8
	eor r8, r24
	ldd r23, Y+8
	eor r9, r23
	or r13, r9
	eor r13, r24
	ldd r4, Y+0
	eor r13, r4
	or r4, r8
	and r24, r8
	eor r4, r9
	eor r9, r24
	com r9
	and r12, r9
	eor r12, r13
	eor r13, r23
	or r23, r13
	eor r23, r8
	eor r13, r23
	std Y+32, r13
	std Y+24, r4
	std Y+16, r9
	std Y+8, r12
	movw r24, r0
	eor r24, r27
	ldd r22, Y+9
	eor r25, r22
	or r1, r25
	eor r1, r27
	ldd r9, Y+1
	eor r1, r9
	or r9, r24
	and r27, r24
	eor r9, r25
	eor r27, r25
	com r27
	and r0, r27
	eor r0, r1
	eor r1, r22
	or r22, r1
	eor r22, r24
	eor r1, r22
	std Y+33, r1
	std Y+25, r9
	std Y+17, r27
	std Y+9, r0
	movw r24, r2
	eor r2, r6
	ldd r27, Y+10
	eor r3, r27
	or r25, r3
	eor r25, r6
	ldd r12, Y+2
	eor r25, r12
	or r12, r2
	and r6, r2
	eor r12, r3
	eor r6, r3
	com r6
	and r24, r6
	eor r24, r25
	eor r25, r27
	or r27, r25
	eor r2, r27
	eor r25, r2
	std Y+34, r25
	std Y+26, r12
	std Y+18, r6
	mov r9, r17
	eor r17, r15
	ldd r0, Y+11
	ldd r27, Y+19
	mov r3, r0
	eor r0, r27
	or r27, r0
	eor r27, r15
	ldd r12, Y+3
	eor r27, r12
	or r12, r17
	and r15, r17
	eor r12, r0
	eor r0, r15
	com r0
	and r9, r0
	eor r9, r27
	eor r27, r3
	or r3, r27
	eor r3, r17
	eor r27, r3
	std Y+35, r27
	std Y+27, r12
	std Y+19, r0
	mov r15, r10
	eor r10, r5
	ldd r11, Y+12
	ldd r27, Y+20
	mov r17, r11
	eor r17, r27
	or r27, r17
	eor r27, r5
	ldd r0, Y+4
	eor r27, r0
	or r0, r10
	and r5, r10
	eor r0, r17
	eor r5, r17
	com r5
	and r15, r5
	eor r15, r27
	eor r27, r11
	or r11, r27
	eor r10, r11
	eor r27, r10
	std Y+36, r27
	std Y+28, r0
	std Y+20, r5
	mov r11, r14
	eor r11, r20
	ldd r13, Y+13
	ldd r27, Y+21
	mov r16, r13
	eor r13, r27
	or r27, r13
	eor r27, r20
	ldd r0, Y+5
	eor r27, r0
	or r0, r11
	and r20, r11
	eor r0, r13
	eor r20, r13
	com r20
	and r14, r20
	eor r14, r27
	eor r27, r16
	or r16, r27
	eor r11, r16
	eor r27, r11
	std Y+37, r27
	std Y+29, r0
	ldd r4, Y+30
	mov r6, r4
	eor r6, r19
	ldd r13, Y+14
	ldd r0, Y+22
	mov r17, r13
	eor r17, r0
	or r0, r17
	eor r0, r19
	ldd r5, Y+6
	eor r0, r5
	or r5, r6
	and r19, r6
	eor r5, r17
	eor r19, r17
	com r19
	and r4, r19
	eor r4, r0
	eor r0, r13
	or r13, r0
	eor r6, r13
	eor r0, r6
	std Y+38, r0
	std Y+30, r5
	ldd r21, Y+31
	mov r5, r21
	eor r21, r7
	ldd r0, Y+15
	ldd r13, Y+23
	mov r25, r0
	eor r25, r13
	or r13, r25
	eor r13, r7
	ldd r16, Y+7
	eor r13, r16
	or r16, r21
	and r7, r21
	eor r16, r25
	eor r7, r25
	com r7
	and r5, r7
	eor r5, r13
	eor r13, r0
	or r0, r13
	eor r21, r0
	eor r13, r21
	std Y+39, r13
	std Y+31, r16
	/* Linear layer: 337 cycles */
	clr r8
	movw r0, r10
	lsr r1
	ror r0
	movw r12, r2
	ror r13
	ror r12
	movw r16, r22
	ror r22
	ror r23
	mov r25, r21
	mov r27, r6
	ror r21
	ror r6
	ror r8
	or r8, r1
	eor r22, r17
	eor r12, r16
	eor r13, r2
	eor r0, r3
	eor r8, r10
	eor r6, r11
	eor r21, r27
	eor r23, r25
	mul r0, r18
	eor r17, r0
	eor r16, r1
	mul r8, r18
	eor r16, r0
	eor r2, r1
	mul r6, r18
	eor r2, r0
	eor r3, r1
	mul r21, r18
	eor r3, r0
	eor r10, r1
	mul r23, r18
	eor r10, r0
	eor r11, r1
	mul r22, r18
	eor r11, r0
	eor r27, r1
	mul r12, r18
	eor r27, r0
	eor r25, r1
	mul r13, r18
	eor r25, r0
	eor r17, r1
	std Y+0, r17
	std Y+1, r16
	std Y+2, r2
	std Y+3, r3
	std Y+4, r10
	std Y+5, r11
	std Y+6, r27
	std Y+7, r25
	clr r16
	movw r10, r14
	lsl r15
	rol r14
	movw r2, r4
	rol r2
	rol r3
	ldd r25, Y+8
	movw r12, r24
	rol r25
	ldd r8, Y+9
	movw r22, r8
	rol r22
	rol r24
	rol r23
	adc r15, r16
	lsl r3
	rol r25
	rol r22
	rol r24
	rol r23
	rol r15
	rol r14
	rol r2
	adc r3, r16
	eor r23, r13
	eor r15, r8
	eor r14, r12
	eor r2, r9
	eor r3, r11
	eor r25, r10
	eor r22, r4
	eor r24, r5
	lsl r24
	rol r23
	rol r15
	rol r14
	rol r2
	rol r3
	rol r25
	rol r22
	adc r24, r16
	eor r25, r13
	eor r8, r22
	eor r12, r24
	eor r9, r23
	eor r15, r11
	eor r10, r14
	eor r2, r4
	eor r3, r5
	std Y+8, r25
	std Y+9, r8
	std Y+10, r12
	std Y+11, r9
	std Y+12, r15
	std Y+13, r10
	std Y+14, r2
	std Y+15, r3
	clr r11
	ldd r6, Y+20
	movw r12, r6
	lsr r12
	ldd r3, Y+19
	mov r27, r3
	mov r24, r19
	ror r27
	ldd r21, Y+18
	movw r0, r20
	ror r21
	ldd r9, Y+17
	mov r15, r9
	ror r15
	ldd r17, Y+16
	mov r25, r17
	ror r17
	ror r13
	ror r24
	ror r20
	ror r11
	or r12, r11
	eor r17, r25
	eor r15, r9
	eor r21, r1
	eor r27, r3
	eor r12, r6
	eor r20, r0
	eor r24, r19
	eor r13, r7
	lsl r1
	rol r3
	rol r6
	rol r0
	rol r19
	rol r7
	rol r25
	rol r9
	adc r1, r16
	lsl r0
	rol r19
	rol r7
	rol r25
	rol r9
	rol r1
	rol r3
	rol r6
	adc r0, r16
	eor r9, r17
	eor r1, r15
	eor r3, r21
	eor r27, r6
	eor r0, r12
	eor r19, r20
	eor r24, r7
	eor r13, r25
	std Y+19, r27
	std Y+20, r0
	std Y+21, r19
	std Y+22, r24
	std Y+23, r13
	clr r4
	ldd r23, Y+27
	mov r17, r23
	lsr r23
	ldd r2, Y+26
	mov r24, r2
	ror r24
	ldd r22, Y+25
	mov r0, r22
	ror r22
	ldd r7, Y+24
	mov r8, r7
	ror r7
	ldd r20, Y+31
	mov r21, r20
	ror r21
	ldd r13, Y+30
	mov r6, r13
	ror r13
	ldd r14, Y+29
	mov r27, r14
	ror r27
	ldd r19, Y+28
	mov r10, r19
	ror r19
	ror r4
	or r23, r4
	eor r21, r8
	eor r7, r0
	eor r22, r2
	eor r24, r17
	eor r23, r10
	eor r19, r14
	eor r27, r6
	eor r13, r20
	clr r5
	lsr r27
	ror r19
	ror r23
	ror r24
	ror r22
	ror r7
	ror r21
	ror r13
	ror r5
	or r5, r27
	eor r8, r22
	eor r0, r24
	eor r2, r23
	eor r17, r19
	eor r10, r5
	eor r14, r13
	eor r6, r21
	eor r20, r7
	std Y+30, r6
	std Y+31, r20
	ldd r19, Y+35
	mov r22, r19
	lsl r22
	ldd r7, Y+36
	mov r15, r7
	rol r15
	ldd r5, Y+37
	mov r4, r5
	rol r5
	ldd r12, Y+38
	mov r23, r12
	rol r23
	ldd r6, Y+39
	mov r21, r6
	rol r21
	ldd r13, Y+32
	mov r25, r13
	rol r13
	ldd r11, Y+33
	mov r24, r11
	rol r24
	ldd r20, Y+34
	mov r27, r20
	rol r27
	adc r16, r22
	eor r24, r25
	eor r27, r11
	eor r16, r20
	eor r15, r19
	eor r5, r7
	eor r23, r4
	eor r21, r12
	eor r13, r6
	clr r22
	lsr r11
	ror r25
	ror r6
	ror r12
	ror r4
	ror r7
	ror r19
	ror r20
	ror r22
	or r11, r22
	eor r24, r4
	eor r27, r12
	eor r6, r16
	eor r15, r25
	eor r5, r11
	eor r20, r23
	eor r19, r21
	eor r7, r13
	cpse r30, r26
	rjmp .Lascon_p12_0
	/* State: 34 cycles */
	std Y+16, r9
	std Y+17, r1
	std Y+18, r3
	std Y+24, r8
	std Y+25, r0
	std Y+26, r2
	std Y+27, r17
	std Y+28, r10
	std Y+29, r14
	std Y+32, r24
	std Y+33, r27
	std Y+34, r6
	std Y+35, r15
	std Y+36, r5
	std Y+37, r20
	std Y+38, r19
	std Y+39, r7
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
	ldi r22, lo8(ascon_constants+4)
	ldi r31, hi8(ascon_constants+4)
	mov r30, r22
	subi r22, 0xf8
	ldd r21, Y+39
	ldd r13, Y+38
	ldd r17, Y+37
	ldd r15, Y+36
	ldd r7, Y+35
	ldd r20, Y+34
	ldd r11, Y+33
	ldd r27, Y+32
	ldd r14, Y+29
	ldd r0, Y+28
	ldd r6, Y+27
	ldd r2, Y+26
	ldd r9, Y+25
	ldd r5, Y+24
	ldd r10, Y+18
	ldd r8, Y+17
	ldd r4, Y+16
	/* Linear layer: 1 cycle */
	ldi r23, 0x20
.Lascon_p8_0:
	/* Constants: 4 cycles */
	lpm r16, Z+
	eor r4, r16
	/* S-boxes: 234 cycles */
	movw r18, r4
	eor r19, r27
	ldd r24, Y+8
	eor r18, r24
	or r4, r18
	eor r4, r27
	ldd r26, Y+0
	eor r4, r26
	or r26, r19
	and r27, r19
	eor r26, r18
	eor r27, r18
	com r27
	and r5, r27
	eor r5, r4
	eor r4, r24
	or r24, r4
	eor r19, r24
	eor r4, r19
	std Y+32, r4
	std Y+24, r26
	std Y+16, r27
	std Y+8, r5
	movw r4, r8
	eor r9, r11
	ldd r18, Y+9
	eor r8, r18
	or r4, r8
	eor r4, r11
	ldd r16, Y+1
	eor r4, r16
	or r16, r9
	and r11, r9
	eor r16, r8
	eor r8, r11
	com r8
	and r5, r8
	eor r5, r4
	eor r4, r18
	or r18, r4
	eor r18, r9
	eor r4, r18
	std Y+33, r4
	std Y+25, r16
	std Y+17, r8
	std Y+9, r5
	mov r3, r2
	mov r11, r10
	eor r2, r20
	ldd r8, Y+10
	eor r10, r8
	or r11, r10
	eor r11, r20
	ldd r12, Y+2
	eor r11, r12
	or r12, r2
	and r20, r2
	eor r12, r10
	eor r20, r10
	com r20
	and r3, r20
	eor r3, r11
	eor r11, r8
	or r8, r11
	eor r2, r8
	eor r11, r2
	std Y+34, r11
	std Y+26, r12
	std Y+18, r20
	mov r5, r6
	eor r6, r7
	ldd r25, Y+11
	ldd r20, Y+19
	mov r9, r25
	eor r9, r20
	or r20, r9
	eor r20, r7
	ldd r10, Y+3
	eor r20, r10
	or r10, r6
	and r7, r6
	eor r10, r9
	eor r9, r7
	com r9
	and r5, r9
	eor r5, r20
	eor r20, r25
	or r25, r20
	eor r6, r25
	eor r20, r6
	std Y+35, r20
	std Y+27, r10
	std Y+19, r9
	mov r8, r0
	eor r0, r15
	ldd r11, Y+12
	ldd r9, Y+20
	mov r1, r11
	eor r11, r9
	or r9, r11
	eor r9, r15
	ldd r16, Y+4
	eor r9, r16
	or r16, r0
	and r15, r0
	eor r16, r11
	eor r11, r15
	com r11
	and r8, r11
	eor r8, r9
	eor r9, r1
	or r1, r9
	eor r1, r0
	eor r9, r1
	std Y+36, r9
	std Y+28, r16
	std Y+20, r11
	mov r9, r14
	eor r14, r17
	ldd r7, Y+13
	ldd r11, Y+21
	mov r0, r7
	eor r7, r11
	or r11, r7
	eor r11, r17
	ldd r26, Y+5
	eor r11, r26
	or r26, r14
	and r17, r14
	eor r26, r7
	eor r7, r17
	com r7
	and r9, r7
	eor r9, r11
	eor r11, r0
	or r0, r11
	eor r0, r14
	eor r11, r0
	std Y+37, r11
	std Y+29, r26
	ldd r11, Y+30
	mov r25, r11
	eor r11, r13
	ldd r17, Y+14
	ldd r26, Y+22
	mov r10, r17
	eor r10, r26
	or r26, r10
	eor r26, r13
	ldd r27, Y+6
	eor r26, r27
	or r27, r11
	and r13, r11
	eor r27, r10
	eor r13, r10
	com r13
	and r25, r13
	eor r25, r26
	eor r26, r17
	or r17, r26
	eor r11, r17
	eor r26, r11
	std Y+38, r26
	std Y+30, r27
	ldd r24, Y+31
	mov r10, r24
	eor r10, r21
	ldd r14, Y+15
	ldd r17, Y+23
	mov r4, r14
	eor r14, r17
	or r17, r14
	eor r17, r21
	ldd r26, Y+7
	eor r17, r26
	or r26, r10
	and r21, r10
	eor r26, r14
	eor r21, r14
	com r21
	and r24, r21
	eor r24, r17
	eor r17, r4
	or r4, r17
	eor r10, r4
	eor r17, r10
	std Y+39, r17
	std Y+31, r26
	/* Linear layer: 336 cycles */
	clr r20
	movw r14, r0
	lsr r0
	ror r1
	mov r4, r6
	mov r12, r2
	ror r6
	ror r2
	movw r16, r18
	ror r18
	ror r19
	movw r26, r10
	ror r26
	ror r27
	ror r20
	or r20, r0
	eor r18, r17
	eor r2, r16
	eor r6, r12
	eor r1, r4
	eor r20, r15
	eor r27, r14
	eor r26, r11
	eor r19, r10
	mul r1, r23
	eor r17, r0
	eor r16, r1
	mul r20, r23
	eor r16, r0
	eor r12, r1
	mul r27, r23
	eor r12, r0
	eor r4, r1
	mul r26, r23
	eor r4, r0
	eor r15, r1
	mul r19, r23
	eor r15, r0
	eor r14, r1
	mul r18, r23
	eor r14, r0
	eor r11, r1
	mul r2, r23
	eor r11, r0
	eor r10, r1
	mul r6, r23
	eor r0, r10
	eor r17, r1
	std Y+0, r17
	std Y+1, r16
	std Y+2, r12
	std Y+3, r4
	std Y+4, r15
	std Y+5, r14
	std Y+6, r11
	std Y+7, r0
	clr r26
	movw r0, r8
	lsl r8
	rol r9
	movw r14, r24
	rol r25
	rol r24
	ldd r2, Y+8
	movw r16, r2
	rol r2
	ldd r4, Y+9
	movw r18, r4
	rol r18
	rol r3
	rol r19
	adc r8, r26
	lsl r24
	rol r2
	rol r18
	rol r3
	rol r19
	rol r8
	rol r9
	rol r25
	adc r24, r26
	eor r19, r16
	eor r8, r4
	eor r9, r17
	eor r25, r5
	eor r24, r0
	eor r2, r1
	eor r18, r15
	eor r3, r14
	lsl r3
	rol r19
	rol r8
	rol r9
	rol r25
	rol r24
	rol r2
	rol r18
	adc r3, r26
	eor r16, r2
	eor r4, r18
	eor r17, r3
	eor r19, r5
	eor r0, r8
	eor r1, r9
	eor r25, r15
	eor r24, r14
	std Y+8, r16
	std Y+9, r4
	std Y+10, r17
	std Y+11, r19
	std Y+12, r0
	std Y+13, r1
	std Y+14, r25
	std Y+15, r24
	clr r0
	ldd r20, Y+20
	movw r18, r20
	lsr r18
	ldd r12, Y+19
	movw r10, r12
	ror r12
	ldd r6, Y+18
	movw r8, r6
	ror r6
	ldd r1, Y+17
	mov r14, r1
	ror r1
	ldd r4, Y+16
	mov r5, r4
	ror r4
	ror r19
	ror r13
	ror r7
	ror r0
	or r18, r0
	eor r4, r5
	eor r1, r14
	eor r6, r8
	eor r12, r10
	eor r18, r20
	eor r7, r9
	eor r13, r11
	eor r19, r21
	lsl r8
	rol r10
	rol r20
	rol r9
	rol r11
	rol r21
	rol r5
	rol r14
	adc r8, r26
	lsl r9
	rol r11
	rol r21
	rol r5
	rol r14
	rol r8
	rol r10
	rol r20
	adc r9, r26
	eor r4, r14
	eor r8, r1
	eor r10, r6
	eor r12, r20
	eor r9, r18
	eor r7, r11
	eor r13, r21
	eor r19, r5
	std Y+19, r12
	std Y+20, r9
	std Y+21, r7
	std Y+22, r13
	std Y+23, r19
	clr r13
	ldd r6, Y+27
	mov r2, r6
	lsr r2
	ldd r9, Y+26
	mov r18, r9
	ror r9
	ldd r27, Y+25
	mov r15, r27
	ror r15
	ldd r5, Y+24
	mov r17, r5
	ror r17
	ldd r25, Y+31
	mov r7, r25
	ror r7
	ldd r20, Y+30
	mov r14, r20
	ror r14
	ldd r19, Y+29
	mov r1, r19
	ror r1
	ldd r12, Y+28
	mov r0, r12
	ror r12
	ror r13
	or r2, r13
	eor r7, r5
	eor r17, r27
	eor r15, r18
	eor r9, r6
	eor r2, r0
	eor r12, r19
	eor r1, r20
	eor r14, r25
	clr r16
	lsr r1
	ror r12
	ror r2
	ror r9
	ror r15
	ror r17
	ror r7
	ror r14
	ror r16
	or r16, r1
	eor r5, r15
	eor r9, r27
	eor r2, r18
	eor r6, r12
	eor r0, r16
	eor r14, r19
	eor r7, r20
	eor r17, r25
	std Y+30, r7
	std Y+31, r17
	ldd r13, Y+35
	mov r20, r13
	lsl r20
	ldd r1, Y+36
	mov r24, r1
	rol r24
	ldd r15, Y+37
	mov r27, r15
	rol r15
	ldd r11, Y+38
	mov r17, r11
	rol r17
	ldd r3, Y+39
	mov r25, r3
	rol r3
	ldd r7, Y+32
	mov r21, r7
	rol r21
	ldd r19, Y+33
	mov r18, r19
	rol r19
	ldd r16, Y+34
	mov r12, r16
	rol r16
	adc r20, r26
	eor r19, r7
	eor r16, r18
	eor r20, r12
	eor r24, r13
	eor r15, r1
	eor r17, r27
	eor r3, r11
	eor r21, r25
	clr r26
	lsr r18
	ror r7
	ror r25
	ror r11
	ror r27
	ror r1
	ror r13
	ror r12
	ror r26
	or r18, r26
	eor r27, r19
	eor r11, r16
	eor r20, r25
	eor r7, r24
	eor r15, r18
	eor r17, r12
	eor r13, r3
	eor r21, r1
	cpse r30, r22
	rjmp .Lascon_p8_0
	/* State: 34 cycles */
	std Y+16, r4
	std Y+17, r8
	std Y+18, r10
	std Y+24, r5
	std Y+25, r9
	std Y+26, r2
	std Y+27, r6
	std Y+28, r0
	std Y+29, r14
	std Y+32, r27
	std Y+33, r11
	std Y+34, r20
	std Y+35, r7
	std Y+36, r15
	std Y+37, r17
	std Y+38, r13
	std Y+39, r21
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
