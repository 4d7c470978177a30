/*
 * SPECK-64-128 for avr: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, loops unrolled 3 times. No branch and no address depends on key or data.
 * Written by: slicesmith cipher speck-64-128 --isa avr --aligned --max-flash 230 --only encrypt
 *
 * Its kernels were found by:
 * slicesmith word 'low = low ^ (x << 3); high = high ^ (x >> 5)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = x << 3; high = x >> 5' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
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
 * void speck_64_128_encrypt(const speck_64_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.speck_64_128_encrypt,"ax",%progbits
.balign 2
.global speck_64_128_encrypt
.type speck_64_128_encrypt, %function
speck_64_128_encrypt:
	/* Entry: 13 cycles */
	push r29
	push r28
	push r17
	push r16
	push r3
	push r2
	movw r26, r22
	/* Round: 19 cycles */
	movw r30, r24
	subi r24, 0x94
	ld r1, X+
	ld r23, X+
	ld r20, X+
	ld r21, X+
	ld r16, X+
	ld r19, X+
	ld r18, X+
	ld r29, X+
	ldi r25, 8
.Lspeck_64_128_encrypt_0:
	/* Round: 102 cycles */
	add r19, r1
	adc r18, r23
	adc r29, r20
	adc r16, r21
	ld r3, Z+
	eor r3, r19
	ld r2, Z+
	eor r2, r18
	ld r22, Z+
	eor r22, r29
	ld r17, Z+
	eor r17, r16
	mul r1, r25
	movw r18, r0
	mul r20, r25
	movw r28, r0
	mul r23, r25
	eor r19, r0
	eor r28, r1
	mul r21, r25
	eor r29, r0
	eor r1, r18
	eor r1, r3
	eor r19, r2
	eor r28, r22
	eor r29, r17
	add r2, r1
	adc r22, r19
	adc r17, r28
	adc r3, r29
	ld r21, Z+
	eor r21, r2
	ld r16, Z+
	eor r22, r16
	ld r20, Z+
	eor r20, r17
	ld r18, Z+
	eor r18, r3
	mul r1, r25
	movw r16, r0
	mul r28, r25
	movw r2, r0
	mul r19, r25
	eor r17, r0
	eor r2, r1
	mul r29, r25
	eor r3, r0
	eor r1, r16
	eor r1, r21
	eor r17, r22
	eor r2, r20
	eor r3, r18
	add r22, r1
	adc r20, r17
	adc r18, r2
	adc r21, r3
	ld r16, Z+
	eor r16, r22
	ld r19, Z+
	eor r19, r20
	ld r23, Z+
	eor r18, r23
	ld r29, Z+
	eor r29, r21
	mul r1, r25
	movw r22, r0
	mul r2, r25
	movw r20, r0
	mul r17, r25
	eor r23, r0
	eor r20, r1
	mul r3, r25
	eor r21, r0
	eor r1, r22
	eor r1, r16
	eor r23, r19
	eor r20, r18
	eor r21, r29
	cpse r30, r24
	rjmp .Lspeck_64_128_encrypt_0
	/* Mode: 16 cycles */
	st -X, r29
	st -X, r18
	st -X, r19
	st -X, r16
	st -X, r21
	st -X, r20
	st -X, r23
	st -X, r1
	/* Return: 17 cycles */
	clr r1
	pop r2
	pop r3
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size speck_64_128_encrypt, . - speck_64_128_encrypt

.section .note.GNU-stack,"",%progbits
