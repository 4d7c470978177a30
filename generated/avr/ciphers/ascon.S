/*
 * ASCON for avr: a permutation of 320 bits, under Ascon-AEAD128 and Ascon-Hash256 (NIST SP 800-232).
 * Variant: lanes of 64 bits, in place, one loop for all variants, 1 shared subroutine. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher ascon --isa avr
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
#if defined(__AVR__) && !defined(__AVR_HAVE_JMP_CALL__)
#error "This part has no JMP and no CALL. Generate the code for it with slicesmith cipher --mcu PART."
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
	/* Entry: 47 cycles */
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
	ldi r20, lo8(ascon_constants)
	ldi r21, hi8(ascon_constants)
	ldi r18, 0xc
	clr r19
	movw r30, r24
	mov r10, r20
	mov r1, r21
	call ascon_rounds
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
	/* Entry: 47 cycles */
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
	ldi r20, lo8(ascon_constants+4)
	ldi r21, hi8(ascon_constants+4)
	ldi r18, 8
	clr r19
	movw r30, r24
	mov r10, r20
	mov r1, r21
	call ascon_rounds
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

/*
 * A subroutine.
 * Takes r18, r19, r30, r31, r10, r1.
 * Gives r30, r31, r10, r1.
 */
.section .text.ascon_rounds,"ax",%progbits
.balign 2
.type ascon_rounds, %function
ascon_rounds:
	/* Entry: 11 cycles */
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	movw r26, r18
	/* State: 39 cycles */
	ldd r12, Z+39
	ldd r17, Z+38
	ldd r7, Z+37
	ldd r19, Z+36
	ldd r13, Z+35
	ldd r24, Z+34
	ldd r25, Z+33
	ldd r4, Z+32
	ldd r5, Z+29
	ldd r14, Z+28
	ldd r16, Z+27
	ldd r3, Z+26
	ldd r8, Z+25
	ldd r21, Z+24
	ldd r2, Z+18
	ldd r9, Z+17
	ldd r22, Z+16
	mov r0, r30
	mov r30, r10
	mov r18, r31
	mov r31, r1
	mov r1, r18
.Lascon_rounds_0:
	/* State: 4 cycles */
	std Y+1, r27
	std Y+2, r26
	/* Constants: 8 cycles */
	lpm r20, Z+
	std Y+3, r31
	std Y+4, r30
	eor r20, r22
	/* S-boxes: 234 cycles */
	movw r22, r20
	eor r21, r4
	movw r30, r0
	ldd r26, Z+8
	eor r20, r26
	or r22, r20
	eor r22, r4
	ldd r15, Z+0
	eor r22, r15
	or r15, r21
	and r4, r21
	eor r15, r20
	eor r4, r20
	com r4
	and r23, r4
	eor r23, r22
	eor r22, r26
	or r26, r22
	eor r21, r26
	eor r22, r21
	std Z+32, r22
	std Z+24, r15
	std Z+16, r4
	std Z+8, r23
	movw r22, r8
	eor r8, r25
	ldd r20, Z+9
	eor r9, r20
	or r23, r9
	eor r23, r25
	ldd r11, Z+1
	eor r23, r11
	or r11, r8
	and r25, r8
	eor r11, r9
	eor r9, r25
	com r9
	and r22, r9
	eor r22, r23
	eor r23, r20
	or r20, r23
	eor r20, r8
	eor r23, r20
	std Z+33, r23
	std Z+25, r11
	std Z+17, r9
	std Z+9, r22
	movw r8, r2
	eor r3, r24
	ldd r10, Z+10
	eor r2, r10
	or r8, r2
	eor r8, r24
	ldd r6, Z+2
	eor r8, r6
	or r6, r3
	and r24, r3
	eor r6, r2
	eor r24, r2
	com r24
	and r9, r24
	eor r9, r8
	eor r8, r10
	or r10, r8
	eor r3, r10
	eor r8, r3
	std Z+34, r8
	std Z+26, r6
	std Z+18, r24
	mov r18, r16
	eor r16, r13
	ldd r2, Z+11
	ldd r24, Z+19
	mov r11, r2
	eor r11, r24
	or r24, r11
	eor r24, r13
	ldd r25, Z+3
	eor r24, r25
	or r25, r16
	and r13, r16
	eor r25, r11
	eor r11, r13
	com r11
	and r18, r11
	eor r18, r24
	eor r24, r2
	or r2, r24
	eor r2, r16
	eor r24, r2
	std Z+35, r24
	std Z+27, r25
	std Z+19, r11
	mov r11, r14
	eor r14, r19
	ldd r15, Z+12
	ldd r13, Z+20
	mov r1, r15
	eor r15, r13
	or r13, r15
	eor r13, r19
	ldd r23, Z+4
	eor r13, r23
	or r23, r14
	and r19, r14
	eor r23, r15
	eor r19, r15
	com r19
	and r11, r19
	eor r11, r13
	eor r13, r1
	or r1, r13
	eor r1, r14
	eor r13, r1
	std Z+36, r13
	std Z+28, r23
	std Z+20, r19
	mov r10, r5
	eor r5, r7
	ldd r8, Z+13
	ldd r13, Z+21
	mov r0, r8
	eor r8, r13
	or r13, r8
	eor r13, r7
	ldd r22, Z+5
	eor r13, r22
	or r22, r5
	and r7, r5
	eor r22, r8
	eor r8, r7
	com r8
	and r10, r8
	eor r10, r13
	eor r13, r0
	or r0, r13
	eor r0, r5
	eor r13, r0
	std Z+37, r13
	std Z+29, r22
	ldd r22, Z+30
	mov r15, r22
	eor r22, r17
	ldd r23, Z+14
	ldd r24, Z+22
	mov r19, r23
	eor r19, r24
	or r24, r19
	eor r24, r17
	ldd r26, Z+6
	eor r24, r26
	or r26, r22
	and r17, r22
	eor r26, r19
	eor r17, r19
	com r17
	and r15, r17
	eor r15, r24
	eor r24, r23
	or r23, r24
	eor r23, r22
	eor r24, r23
	std Z+38, r24
	std Z+30, r26
	ldd r22, Z+31
	mov r14, r22
	eor r22, r12
	ldd r26, Z+15
	ldd r13, Z+23
	mov r19, r26
	eor r26, r13
	or r13, r26
	eor r13, r12
	ldd r4, Z+7
	eor r13, r4
	or r4, r22
	and r12, r22
	eor r4, r26
	eor r26, r12
	com r26
	and r14, r26
	eor r14, r13
	eor r13, r19
	or r19, r13
	eor r22, r19
	eor r13, r22
	std Z+39, r13
	std Z+31, r4
	/* Linear layer: 351 cycles */
	clr r19
	movw r6, r0
	lsr r0
	ror r1
	movw r4, r2
	ror r2
	ror r3
	movw r24, r20
	ror r20
	ror r21
	movw r12, r22
	ror r12
	ror r13
	ror r19
	or r19, r0
	eor r20, r25
	eor r3, r24
	eor r2, r5
	eor r1, r4
	eor r19, r7
	eor r13, r6
	eor r12, r23
	eor r21, r22
	ldi r16, 0x20
	mul r1, r16
	eor r25, r0
	eor r24, r1
	ldi r27, 0x20
	mul r19, r27
	eor r24, r0
	eor r5, r1
	ldi r27, 0x20
	mul r13, r27
	eor r5, r0
	eor r4, r1
	ldi r27, 0x20
	mul r12, r27
	eor r4, r0
	eor r7, r1
	ldi r27, 0x20
	mul r21, r27
	eor r7, r0
	eor r6, r1
	mul r20, r27
	eor r6, r0
	eor r23, r1
	mul r3, r27
	eor r23, r0
	eor r22, r1
	mul r2, r27
	eor r0, r22
	eor r1, r25
	std Z+0, r1
	std Z+1, r24
	std Z+2, r5
	std Z+3, r4
	std Z+4, r7
	std Z+5, r6
	std Z+6, r23
	std Z+7, r0
	clr r6
	movw r0, r10
	lsl r1
	rol r0
	movw r2, r14
	rol r15
	rol r14
	ldd r20, Z+8
	mov r22, r20
	mov r21, r9
	rol r20
	ldd r19, Z+9
	movw r24, r18
	rol r19
	rol r9
	rol r18
	adc r1, r6
	lsl r14
	rol r20
	rol r19
	rol r9
	rol r18
	rol r1
	rol r0
	rol r15
	adc r14, r6
	eor r18, r22
	eor r1, r25
	eor r0, r21
	eor r15, r24
	eor r14, r11
	eor r20, r10
	eor r19, r3
	eor r9, r2
	lsl r9
	rol r18
	rol r1
	rol r0
	rol r15
	rol r14
	rol r20
	rol r19
	adc r9, r6
	eor r22, r20
	eor r19, r25
	eor r9, r21
	eor r18, r24
	eor r11, r1
	eor r0, r10
	eor r3, r15
	eor r14, r2
	std Z+8, r22
	std Z+9, r19
	std Z+10, r9
	std Z+11, r18
	std Z+12, r11
	std Z+13, r0
	std Z+14, r3
	std Z+15, r14
	clr r5
	ldd r27, Z+20
	movw r18, r26
	lsr r19
	ldd r16, Z+19
	movw r2, r16
	ror r16
	ldd r9, Z+18
	movw r20, r8
	ror r21
	ldd r10, Z+17
	mov r4, r10
	ror r4
	ldd r22, Z+16
	mov r15, r22
	ror r22
	ror r18
	ror r17
	ror r20
	ror r5
	or r5, r19
	eor r22, r15
	eor r4, r10
	eor r21, r9
	eor r16, r2
	eor r5, r27
	eor r20, r8
	eor r17, r3
	eor r18, r26
	lsl r9
	rol r2
	rol r27
	rol r8
	rol r3
	rol r26
	rol r15
	rol r10
	adc r9, r6
	lsl r8
	rol r3
	rol r26
	rol r15
	rol r10
	rol r9
	rol r2
	rol r27
	adc r6, r8
	eor r22, r10
	eor r9, r4
	eor r2, r21
	eor r16, r27
	eor r5, r6
	eor r3, r20
	eor r26, r17
	eor r15, r18
	std Z+19, r16
	std Z+20, r5
	std Z+21, r3
	std Z+22, r26
	std Z+23, r15
	clr r3
	ldd r7, Z+27
	mov r20, r7
	lsr r20
	ldd r8, Z+26
	mov r11, r8
	ror r8
	ldd r24, Z+25
	mov r15, r24
	ror r15
	ldd r0, Z+24
	mov r21, r0
	ror r0
	ldd r1, Z+31
	mov r19, r1
	ror r19
	ldd r5, Z+30
	mov r26, r5
	ror r5
	ldd r12, Z+29
	mov r6, r12
	ror r6
	ldd r16, Z+28
	mov r14, r16
	ror r16
	ror r3
	or r3, r20
	eor r19, r21
	eor r0, r24
	eor r15, r11
	eor r8, r7
	eor r3, r14
	eor r16, r12
	eor r6, r26
	eor r5, r1
	clr r23
	lsr r6
	ror r16
	ror r3
	ror r8
	ror r15
	ror r0
	ror r19
	ror r5
	ror r23
	or r6, r23
	eor r21, r15
	eor r8, r24
	eor r3, r11
	eor r16, r7
	eor r14, r6
	eor r5, r12
	eor r26, r19
	eor r0, r1
	std Z+30, r26
	std Z+31, r0
	clr r24
	ldd r6, Z+35
	mov r17, r6
	lsl r6
	ldd r13, Z+36
	mov r10, r13
	rol r13
	ldd r19, Z+37
	mov r4, r19
	rol r19
	ldd r7, Z+38
	mov r25, r7
	rol r7
	ldd r18, Z+39
	mov r23, r18
	rol r18
	ldd r12, Z+32
	mov r26, r12
	rol r12
	ldd r20, Z+33
	mov r27, r20
	rol r27
	ldd r15, Z+34
	movw r0, r30
	mov r31, r15
	rol r31
	adc r24, r6
	eor r27, r26
	eor r31, r20
	eor r24, r15
	eor r13, r17
	eor r19, r10
	eor r7, r4
	eor r18, r25
	eor r12, r23
	clr r30
	lsr r20
	ror r26
	ror r23
	ror r25
	ror r4
	ror r10
	ror r17
	ror r15
	ror r30
	or r20, r30
	eor r4, r27
	eor r25, r31
	eor r24, r23
	eor r13, r26
	eor r19, r20
	eor r7, r15
	eor r17, r18
	eor r12, r10
	ldd r26, Y+2
	ldd r27, Y+1
	ldd r30, Y+4
	ldd r31, Y+3
	sbiw r26, 1
	breq .Lascon_rounds_on0
	rjmp .Lascon_rounds_0
.Lascon_rounds_on0:
	/* Linear layer: 5 cycles */
	mov r10, r30
	mov r30, r0
	mov r18, r31
	mov r31, r1
	mov r1, r18
	/* State: 34 cycles */
	std Z+16, r22
	std Z+17, r9
	std Z+18, r2
	std Z+24, r21
	std Z+25, r8
	std Z+26, r3
	std Z+27, r16
	std Z+28, r14
	std Z+29, r5
	std Z+32, r4
	std Z+33, r25
	std Z+34, r24
	std Z+35, r13
	std Z+36, r19
	std Z+37, r7
	std Z+38, r17
	std Z+39, r12
	/* Return: 12 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
	ret
.size ascon_rounds, . - ascon_rounds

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
