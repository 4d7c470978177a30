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
	/* Entry: 46 cycles */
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
	movw r0, r20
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
	/* Entry: 46 cycles */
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
	movw r0, r20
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
 * Takes r18, r19, r30, r31, r0, r1.
 */
.section .text.ascon_rounds,"ax",%progbits
.balign 2
.type ascon_rounds, %function
ascon_rounds:
	/* Entry: 15 cycles */
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	movw r24, r18
	std Y+1, r1
	std Y+2, r0
	/* State: 34 cycles */
	ldd r26, Z+39
	ldd r21, Z+38
	ldd r23, Z+37
	ldd r22, Z+36
	ldd r0, Z+35
	ldd r20, Z+34
	ldd r2, Z+33
	ldd r27, Z+32
	ldd r12, Z+29
	ldd r16, Z+28
	ldd r13, Z+27
	ldd r19, Z+26
	ldd r6, Z+25
	ldd r8, Z+24
	ldd r18, Z+18
	ldd r7, Z+17
	ldd r9, Z+16
.Lascon_rounds_0:
	movw r14, r30
	/* State: 4 cycles */
	std Y+3, r25
	std Y+4, r24
	/* Constants: 12 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	lpm r5, Z+
	std Y+1, r31
	std Y+2, r30
	eor r9, r5
	/* S-boxes: 234 cycles */
	movw r10, r8
	eor r8, r27
	movw r30, r14
	ldd r3, Z+8
	eor r9, r3
	or r11, r9
	eor r11, r27
	ldd r25, Z+0
	eor r11, r25
	or r25, r8
	and r27, r8
	eor r25, r9
	eor r27, r9
	com r27
	and r10, r27
	eor r10, r11
	eor r11, r3
	or r3, r11
	eor r8, r3
	eor r11, r8
	std Z+32, r11
	std Z+24, r25
	std Z+16, r27
	std Z+8, r10
	movw r4, r6
	eor r4, r2
	ldd r9, Z+9
	eor r5, r9
	or r7, r5
	eor r7, r2
	ldd r1, Z+1
	eor r7, r1
	or r1, r4
	and r2, r4
	eor r1, r5
	eor r2, r5
	com r2
	and r6, r2
	eor r6, r7
	eor r7, r9
	or r9, r7
	eor r9, r4
	eor r7, r9
	std Z+33, r7
	std Z+25, r1
	std Z+17, r2
	std Z+9, r6
	movw r2, r18
	eor r3, r20
	ldd r14, Z+10
	eor r2, r14
	or r18, r2
	eor r18, r20
	ldd r1, Z+2
	eor r18, r1
	or r1, r3
	and r20, r3
	eor r1, r2
	eor r2, r20
	com r2
	and r19, r2
	eor r19, r18
	eor r18, r14
	or r14, r18
	eor r3, r14
	eor r18, r3
	std Z+34, r18
	std Z+26, r1
	std Z+18, r2
	mov r24, r13
	eor r24, r0
	ldd r25, Z+11
	ldd r11, Z+19
	mov r2, r25
	eor r25, r11
	or r11, r25
	eor r11, r0
	ldd r27, Z+3
	eor r11, r27
	or r27, r24
	and r0, r24
	eor r27, r25
	eor r25, r0
	com r25
	and r13, r25
	eor r13, r11
	eor r11, r2
	or r2, r11
	eor r2, r24
	eor r11, r2
	std Z+35, r11
	std Z+27, r27
	std Z+19, r25
	mov r4, r16
	eor r4, r22
	ldd r0, Z+12
	ldd r27, Z+20
	mov r17, r0
	eor r17, r27
	or r27, r17
	eor r27, r22
	ldd r24, Z+4
	eor r27, r24
	or r24, r4
	and r22, r4
	eor r24, r17
	eor r17, r22
	com r17
	and r16, r17
	eor r16, r27
	eor r27, r0
	or r0, r27
	eor r0, r4
	eor r27, r0
	std Z+36, r27
	std Z+28, r24
	std Z+20, r17
	mov r17, r12
	eor r12, r23
	ldd r22, Z+13
	ldd r11, Z+21
	mov r1, r22
	eor r22, r11
	or r11, r22
	eor r11, r23
	ldd r4, Z+5
	eor r11, r4
	or r4, r12
	and r23, r12
	eor r4, r22
	eor r22, r23
	com r22
	and r17, r22
	eor r17, r11
	eor r11, r1
	or r1, r11
	eor r1, r12
	eor r11, r1
	std Z+37, r11
	std Z+29, r4
	ldd r4, Z+30
	mov r15, r4
	eor r15, r21
	ldd r6, Z+14
	ldd r20, Z+22
	mov r5, r6
	eor r5, r20
	or r20, r5
	eor r20, r21
	ldd r25, Z+6
	eor r20, r25
	or r25, r15
	and r21, r15
	eor r25, r5
	eor r21, r5
	com r21
	and r4, r21
	eor r4, r20
	eor r20, r6
	or r6, r20
	eor r15, r6
	eor r20, r15
	std Z+38, r20
	std Z+30, r25
	ldd r25, Z+31
	mov r5, r25
	eor r25, r26
	ldd r27, Z+15
	ldd r20, Z+23
	mov r6, r27
	eor r6, r20
	or r20, r6
	eor r20, r26
	ldd r12, Z+7
	eor r20, r12
	or r12, r25
	and r26, r25
	eor r12, r6
	eor r26, r6
	com r26
	and r5, r26
	eor r5, r20
	eor r20, r27
	or r27, r20
	eor r27, r25
	eor r20, r27
	std Z+39, r20
	std Z+31, r12
	/* Linear layer: 346 cycles */
	clr r12
	movw r24, r0
	lsr r1
	ror r0
	movw r6, r2
	ror r2
	ror r3
	movw r10, r8
	ror r11
	ror r10
	mov r14, r27
	mov r20, r15
	ror r27
	ror r15
	ror r12
	or r12, r1
	eor r11, r8
	eor r3, r9
	eor r2, r7
	eor r0, r6
	eor r12, r24
	eor r15, r25
	eor r27, r20
	eor r10, r14
	ldi r23, 0x20
	mul r0, r23
	eor r8, r0
	eor r9, r1
	ldi r23, 0x20
	mul r12, r23
	eor r9, r0
	eor r7, r1
	ldi r18, 0x20
	mul r15, r18
	eor r7, r0
	eor r6, r1
	ldi r18, 0x20
	mul r27, r18
	eor r6, r0
	eor r24, r1
	ldi r23, 0x20
	mul r10, r23
	eor r24, r0
	eor r25, r1
	mul r11, r23
	eor r25, r0
	eor r20, r1
	mul r3, r23
	eor r20, r0
	eor r14, r1
	mul r2, r23
	eor r14, r0
	eor r8, r1
	std Z+0, r8
	std Z+1, r9
	std Z+2, r7
	std Z+3, r6
	std Z+4, r24
	std Z+5, r25
	std Z+6, r20
	std Z+7, r14
	clr r15
	movw r2, r16
	lsl r16
	rol r17
	movw r6, r4
	rol r6
	rol r7
	ldd r18, Z+8
	movw r0, r18
	rol r18
	ldd r12, Z+9
	movw r10, r12
	rol r10
	rol r19
	rol r11
	adc r16, r15
	lsl r7
	rol r18
	rol r10
	rol r19
	rol r11
	rol r16
	rol r17
	rol r6
	adc r7, r15
	eor r11, r0
	eor r16, r12
	eor r17, r1
	eor r6, r13
	eor r7, r2
	eor r18, r3
	eor r10, r4
	eor r19, r5
	lsl r19
	rol r11
	rol r16
	rol r17
	rol r6
	rol r7
	rol r18
	rol r10
	adc r19, r15
	eor r0, r18
	eor r10, r12
	eor r1, r19
	eor r11, r13
	eor r2, r16
	eor r17, r3
	eor r4, r6
	eor r5, r7
	std Z+8, r0
	std Z+9, r10
	std Z+10, r1
	std Z+11, r11
	std Z+12, r2
	std Z+13, r17
	std Z+14, r4
	std Z+15, r5
	clr r25
	ldd r27, Z+20
	movw r10, r26
	lsr r27
	ldd r20, Z+19
	movw r18, r20
	ror r20
	ldd r23, Z+18
	movw r6, r22
	ror r23
	ldd r1, Z+17
	mov r24, r1
	ror r24
	ldd r0, Z+16
	mov r9, r0
	ror r9
	ror r26
	ror r21
	ror r22
	ror r25
	or r27, r25
	eor r9, r0
	eor r24, r1
	eor r23, r7
	eor r20, r18
	eor r27, r11
	eor r22, r6
	eor r21, r19
	eor r26, r10
	lsl r7
	rol r18
	rol r11
	rol r6
	rol r19
	rol r10
	rol r0
	rol r1
	adc r7, r15
	lsl r6
	rol r19
	rol r10
	rol r0
	rol r1
	rol r7
	rol r18
	rol r11
	adc r15, r6
	eor r9, r1
	eor r7, r24
	eor r18, r23
	eor r20, r11
	eor r15, r27
	eor r19, r22
	eor r10, r21
	eor r26, r0
	std Z+19, r20
	std Z+20, r15
	std Z+21, r19
	std Z+22, r10
	std Z+23, r26
	clr r19
	ldd r14, Z+27
	mov r26, r14
	lsr r14
	ldd r6, Z+26
	mov r5, r6
	ror r6
	ldd r25, Z+25
	mov r24, r25
	ror r25
	ldd r8, Z+24
	mov r20, r8
	ror r20
	ldd r1, Z+31
	mov r4, r1
	ror r4
	ldd r17, Z+30
	mov r27, r17
	ror r27
	ldd r12, Z+29
	mov r3, r12
	ror r3
	ldd r13, Z+28
	mov r16, r13
	ror r13
	ror r19
	or r19, r14
	eor r4, r8
	eor r20, r24
	eor r25, r5
	eor r6, r26
	eor r19, r16
	eor r13, r12
	eor r3, r17
	eor r27, r1
	clr r10
	lsr r3
	ror r13
	ror r19
	ror r6
	ror r25
	ror r20
	ror r4
	ror r27
	ror r10
	or r10, r3
	eor r8, r25
	eor r6, r24
	eor r19, r5
	eor r13, r26
	eor r16, r10
	eor r12, r27
	eor r17, r4
	eor r1, r20
	std Z+30, r17
	std Z+31, r1
	clr r20
	ldd r21, Z+35
	mov r25, r21
	lsl r25
	ldd r0, Z+36
	mov r4, r0
	rol r0
	ldd r14, Z+37
	mov r10, r14
	rol r14
	ldd r23, Z+38
	mov r5, r23
	rol r23
	ldd r11, Z+39
	mov r3, r11
	rol r3
	ldd r1, Z+32
	mov r26, r1
	rol r26
	ldd r27, Z+33
	mov r22, r27
	rol r27
	ldd r2, Z+34
	mov r17, r2
	rol r2
	adc r20, r25
	eor r27, r1
	eor r2, r22
	eor r20, r17
	eor r0, r21
	eor r14, r4
	eor r23, r10
	eor r3, r5
	eor r26, r11
	clr r15
	lsr r22
	ror r1
	ror r11
	ror r5
	ror r10
	ror r4
	ror r21
	ror r17
	ror r15
	or r22, r15
	eor r27, r10
	eor r2, r5
	eor r20, r11
	eor r0, r1
	eor r22, r14
	eor r23, r17
	eor r21, r3
	eor r26, r4
	ldd r24, Y+4
	ldd r25, Y+3
	sbiw r24, 1
	breq .Lascon_rounds_on0
	rjmp .Lascon_rounds_0
.Lascon_rounds_on0:
	/* State: 34 cycles */
	std Z+16, r9
	std Z+17, r7
	std Z+18, r18
	std Z+24, r8
	std Z+25, r6
	std Z+26, r19
	std Z+27, r13
	std Z+28, r16
	std Z+29, r12
	std Z+32, r27
	std Z+33, r2
	std Z+34, r20
	std Z+35, r0
	std Z+36, r22
	std Z+37, r23
	std Z+38, r21
	std Z+39, r26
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
