/*
 * SIMON-64-128 for avr: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, keys added a round early, key schedule in memory, loops unrolled 4 times. No
 *     branch and no address depends on key or data.
 * Written by: slicesmith cipher simon-64-128 --isa avr --aligned --max-flash 354 --only encrypt
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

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
