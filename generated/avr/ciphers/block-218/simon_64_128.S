/*
 * SIMON-64-128 for avr: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, key schedule in memory, loops unrolled 2 times. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher simon-64-128 --isa avr --aligned --max-flash 218 --only encrypt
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
	/* Entry: 17 cycles */
	push r29
	push r28
	push r17
	push r16
	push r5
	push r4
	push r3
	push r2
	movw r26, r22
	/* Round: 19 cycles */
	movw r30, r24
	subi r24, 0x50
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r2, X+
	ld r3, X+
	ld r0, X+
	ld r1, X+
	clr r25
.Lsimon_64_128_encrypt_0:
	/* Round: 76 cycles */
	ld r17, Z+
	eor r18, r17
	ld r28, Z+
	eor r19, r28
	ld r29, Z+
	eor r20, r29
	ld r29, Z+
	eor r21, r29
	movw r28, r0
	lsl r0
	rol r1
	movw r16, r2
	rol r2
	rol r3
	adc r0, r25
	movw r22, r2
	and r2, r29
	and r3, r16
	movw r4, r0
	and r0, r17
	and r1, r28
	eor r2, r18
	eor r3, r19
	eor r0, r20
	eor r1, r21
	lsl r4
	rol r5
	rol r22
	rol r23
	adc r4, r25
	eor r2, r22
	eor r3, r23
	eor r0, r4
	eor r1, r5
	ld r20, Z+
	eor r16, r20
	ld r4, Z+
	eor r17, r4
	ld r5, Z+
	eor r28, r5
	ld r21, Z+
	eor r29, r21
	movw r20, r0
	lsl r0
	rol r1
	movw r18, r2
	rol r2
	rol r3
	adc r0, r25
	movw r22, r2
	and r2, r21
	and r3, r18
	movw r4, r0
	and r0, r19
	and r1, r20
	eor r2, r16
	eor r3, r17
	eor r0, r28
	eor r1, r29
	lsl r4
	rol r5
	rol r22
	rol r23
	adc r4, r25
	eor r2, r22
	eor r3, r23
	eor r0, r4
	eor r1, r5
	cpse r30, r24
	rjmp .Lsimon_64_128_encrypt_0
	/* Mode: 16 cycles */
	st -X, r1
	st -X, r0
	st -X, r3
	st -X, r2
	st -X, r21
	st -X, r20
	st -X, r19
	st -X, r18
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
