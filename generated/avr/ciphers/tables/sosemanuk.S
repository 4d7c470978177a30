/*
 * SOSEMANUK for avr: stream cipher, 128-bit key, 128-bit IV (Berbain et al., eSTREAM).
 * Variant: loops unrolled 5 times, 14 shared subroutines. No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on avr takes the same time at every
 *     address.
 * Written by: slicesmith cipher sosemanuk --isa avr --max-flash 11140 --tables
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 29 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 30 --seed 0 --steps 16000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 31 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith sbox serpent-s0 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s1 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s2 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s3 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s4 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s5 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s6 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s7 --isa avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = 0 - (a >> 7)' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a - b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 3' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a >> 2' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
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
 * void sosemanuk_set_key(sosemanuk_state *state, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.sosemanuk_set_key,"ax",%progbits
.balign 2
.global sosemanuk_set_key
.type sosemanuk_set_key, %function
sosemanuk_set_key:
	/* Entry: 36 cycles */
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
	/* Key set-up: 5 cycles */
	subi r24, 0x7c
	sbci r25, 0xff
	ldi r30, 4
	movw r26, r22
	movw r28, r24
.Lsosemanuk_set_key_0:
	/* Key set-up: 16 cycles */
	ld r23, X+
	ld r22, X+
	ld r24, X+
	ld r5, X+
	st Y+, r23
	st Y+, r22
	st Y+, r24
	st Y+, r5
	dec r30
	brne .Lsosemanuk_set_key_0
	/* Key set-up: 41 cycles */
	ldi r16, 1
	st Y+, r16
	clr r11
	st Y+, r11
	st Y+, r11
	st Y+, r11
	st Y+, r11
	st Y+, r11
	st Y+, r11
	st Y+, r11
	st Y+, r11
	st Y+, r11
	st Y+, r11
	st Y+, r11
	st Y+, r11
	st Y+, r11
	st Y+, r11
	st Y+, r11
	ldi r27, lo8(sosemanuk_constants_1)
	ldi r31, hi8(sosemanuk_constants_1)
	sbiw r28, 32
	mov r30, r27
	subi r27, 0x70
	clr r12
.Lsosemanuk_set_key_1:
	/* Key set-up: 337 cycles */
	ldd r20, Y+0
	ldd r5, Y+12
	eor r20, r5
	ldd r11, Y+1
	ldd r19, Y+13
	eor r11, r19
	ldd r2, Y+2
	ldd r15, Y+14
	eor r2, r15
	ldd r4, Y+3
	ldd r26, Y+15
	eor r4, r26
	ldd r6, Y+20
	eor r20, r6
	ldd r21, Y+21
	eor r11, r21
	ldd r13, Y+22
	eor r2, r13
	ldd r8, Y+23
	eor r4, r8
	ldd r24, Y+28
	eor r20, r24
	ldd r3, Y+29
	eor r11, r3
	ldd r0, Y+30
	eor r2, r0
	ldd r18, Y+31
	eor r4, r18
	lpm r9, Z+
	eor r9, r20
	lpm r22, Z+
	eor r22, r11
	lpm r11, Z+
	eor r11, r2
	lpm r2, Z+
	eor r2, r4
	lsl r2
	rol r9
	rol r22
	rol r11
	adc r2, r12
	lsl r22
	rol r11
	rol r2
	rol r9
	adc r22, r12
	lsl r22
	rol r11
	rol r2
	rol r9
	adc r22, r12
	std Y+32, r2
	std Y+33, r9
	std Y+34, r22
	std Y+35, r11
	ldd r4, Y+4
	ldd r7, Y+16
	eor r7, r4
	ldd r16, Y+5
	ldd r20, Y+17
	eor r20, r16
	ldd r25, Y+6
	ldd r10, Y+18
	eor r10, r25
	ldd r25, Y+7
	ldd r4, Y+19
	eor r4, r25
	ldd r25, Y+24
	eor r7, r25
	ldd r23, Y+25
	eor r20, r23
	ldd r16, Y+26
	eor r10, r16
	ldd r17, Y+27
	eor r4, r17
	eor r2, r7
	eor r9, r20
	eor r22, r10
	eor r11, r4
	lpm r20, Z+
	eor r2, r20
	lpm r20, Z+
	eor r9, r20
	lpm r14, Z+
	eor r14, r22
	lpm r22, Z+
	eor r22, r11
	lsl r22
	rol r2
	rol r9
	rol r14
	adc r22, r12
	lsl r9
	rol r14
	rol r22
	rol r2
	adc r9, r12
	lsl r9
	rol r14
	rol r22
	rol r2
	adc r9, r12
	std Y+36, r22
	std Y+37, r2
	std Y+38, r9
	std Y+39, r14
	ldd r10, Y+8
	eor r10, r6
	ldd r7, Y+9
	eor r21, r7
	ldd r7, Y+10
	eor r13, r7
	ldd r7, Y+11
	eor r8, r7
	eor r10, r24
	eor r21, r3
	eor r13, r0
	eor r8, r18
	eor r10, r22
	eor r21, r2
	eor r13, r9
	eor r8, r14
	lpm r7, Z+
	eor r10, r7
	lpm r7, Z+
	eor r21, r7
	lpm r7, Z+
	eor r13, r7
	lpm r7, Z+
	eor r8, r7
	lsl r8
	rol r10
	rol r21
	rol r13
	adc r8, r12
	lsl r21
	rol r13
	rol r8
	rol r10
	adc r21, r12
	lsl r21
	rol r13
	rol r8
	rol r10
	adc r21, r12
	std Y+40, r8
	std Y+41, r10
	std Y+42, r21
	std Y+43, r13
	eor r5, r25
	eor r23, r19
	eor r16, r15
	eor r17, r26
	ldd r20, Y+32
	eor r20, r5
	ldd r1, Y+33
	eor r23, r1
	ldd r1, Y+34
	eor r16, r1
	ldd r1, Y+35
	eor r17, r1
	eor r8, r20
	eor r23, r10
	eor r21, r16
	eor r13, r17
	lpm r7, Z+
	eor r8, r7
	lpm r7, Z+
	eor r23, r7
	lpm r16, Z+
	eor r21, r16
	lpm r16, Z+
	eor r13, r16
	lsl r13
	rol r8
	rol r23
	rol r21
	adc r13, r12
	lsl r23
	rol r21
	rol r13
	rol r8
	adc r23, r12
	lsl r23
	rol r21
	rol r13
	rol r8
	adc r23, r12
	std Y+44, r13
	std Y+45, r8
	std Y+46, r23
	std Y+47, r21
	ldd r16, Y+16
	eor r24, r16
	ldd r19, Y+17
	eor r3, r19
	ldd r16, Y+18
	eor r0, r16
	ldd r16, Y+19
	eor r18, r16
	eor r24, r22
	eor r3, r2
	eor r0, r9
	eor r18, r14
	eor r13, r24
	eor r8, r3
	eor r0, r23
	eor r21, r18
	lpm r1, Z+
	eor r13, r1
	lpm r1, Z+
	eor r8, r1
	lpm r22, Z+
	eor r22, r0
	lpm r19, Z+
	eor r21, r19
	lsl r21
	rol r13
	rol r8
	rol r22
	adc r21, r12
	lsl r8
	rol r22
	rol r21
	rol r13
	adc r8, r12
	lsl r8
	rol r22
	rol r21
	rol r13
	adc r8, r12
	std Y+48, r21
	std Y+49, r13
	std Y+50, r8
	std Y+51, r22
	adiw r28, 20
	cpse r30, r27
	rjmp .Lsosemanuk_set_key_1
	/* Key set-up: 4 cycles */
	subi r28, 0x90
	sbci r29, 1
	ldi r21, 3
	mov r7, r21
.Lsosemanuk_set_key_2:
	/* S box: 6 cycles */
	adiw r28, 32
	movw r30, r28
	rcall sosemanuk_s_box_part
	/* Key set-up: 34 cycles */
	sbiw r30, 48
	st Z+, r18
	st Z+, r19
	st Z+, r20
	st Z+, r21
	st Z+, r22
	st Z+, r23
	st Z+, r24
	st Z+, r25
	st Z+, r0
	st Z+, r1
	st Z+, r16
	st Z+, r17
	st Z+, r2
	st Z+, r3
	st Z+, r4
	st Z+, r5
	/* S box: 38 cycles */
	adiw r30, 32
	ld r18, Z+
	ld r19, Z+
	ld r20, Z+
	ld r21, Z+
	ld r22, Z+
	ld r23, Z+
	ld r24, Z+
	ld r25, Z+
	ld r0, Z+
	ld r1, Z+
	ld r16, Z+
	ld r17, Z+
	ld r2, Z+
	ld r3, Z+
	ld r4, Z+
	ld r5, Z+
	call sosemanuk_common_sbox_1
	/* Key set-up: 35 cycles */
	sbiw r30, 48
	st Z+, r18
	st Z+, r19
	st Z+, r20
	st Z+, r21
	st Z+, r22
	movw r28, r30
	st Y+, r23
	st Y+, r24
	st Y+, r25
	st Y+, r0
	st Y+, r1
	st Y+, r16
	st Y+, r17
	st Y+, r2
	st Y+, r3
	st Y+, r4
	st Y+, r5
	/* S box: 38 cycles */
	adiw r28, 32
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	ld r0, Y+
	ld r1, Y+
	ld r16, Y+
	ld r17, Y+
	ld r2, Y+
	ld r3, Y+
	ld r4, Y+
	ld r5, Y+
	call sosemanuk_common_sbox_2
	/* Key set-up: 34 cycles */
	sbiw r28, 48
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r22
	st Y+, r23
	st Y+, r24
	st Y+, r25
	st Y+, r0
	st Y+, r1
	st Y+, r16
	st Y+, r17
	st Y+, r2
	st Y+, r3
	st Y+, r4
	st Y+, r5
	/* S box: 38 cycles */
	adiw r28, 32
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	ld r0, Y+
	ld r1, Y+
	ld r16, Y+
	ld r17, Y+
	ld r2, Y+
	ld r3, Y+
	ld r4, Y+
	ld r5, Y+
	call sosemanuk_common_sbox_3
	/* Key set-up: 34 cycles */
	sbiw r28, 48
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r22
	st Y+, r23
	st Y+, r24
	st Y+, r25
	st Y+, r0
	st Y+, r1
	st Y+, r16
	st Y+, r17
	st Y+, r2
	st Y+, r3
	st Y+, r4
	st Y+, r5
	/* S box: 38 cycles */
	adiw r28, 32
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	ld r0, Y+
	ld r1, Y+
	ld r16, Y+
	ld r17, Y+
	ld r2, Y+
	ld r3, Y+
	ld r4, Y+
	ld r5, Y+
	call sosemanuk_common_sbox_4
	/* Key set-up: 34 cycles */
	sbiw r28, 48
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r22
	st Y+, r23
	st Y+, r24
	st Y+, r25
	st Y+, r0
	st Y+, r1
	st Y+, r16
	st Y+, r17
	st Y+, r2
	st Y+, r3
	st Y+, r4
	st Y+, r5
	/* S box: 38 cycles */
	adiw r28, 32
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	ld r0, Y+
	ld r1, Y+
	ld r16, Y+
	ld r17, Y+
	ld r2, Y+
	ld r3, Y+
	ld r4, Y+
	ld r5, Y+
	call sosemanuk_common_sbox_5
	/* Key set-up: 34 cycles */
	sbiw r28, 48
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r22
	st Y+, r23
	st Y+, r24
	st Y+, r25
	st Y+, r0
	st Y+, r1
	st Y+, r16
	st Y+, r17
	st Y+, r2
	st Y+, r3
	st Y+, r4
	st Y+, r5
	/* S box: 38 cycles */
	adiw r28, 32
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	ld r0, Y+
	ld r1, Y+
	ld r16, Y+
	ld r17, Y+
	ld r2, Y+
	ld r3, Y+
	ld r4, Y+
	ld r5, Y+
	call sosemanuk_common_sbox_6
	/* Key set-up: 34 cycles */
	sbiw r28, 48
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r22
	st Y+, r23
	st Y+, r24
	st Y+, r25
	st Y+, r0
	st Y+, r1
	st Y+, r16
	st Y+, r17
	st Y+, r2
	st Y+, r3
	st Y+, r4
	st Y+, r5
	/* S box: 38 cycles */
	adiw r28, 32
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	ld r24, Y+
	ld r25, Y+
	ld r0, Y+
	ld r1, Y+
	ld r16, Y+
	ld r17, Y+
	ld r2, Y+
	ld r3, Y+
	ld r4, Y+
	ld r5, Y+
	call sosemanuk_common_sbox_7
	/* Key set-up: 34 cycles */
	sbiw r28, 48
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r22
	st Y+, r23
	st Y+, r24
	st Y+, r25
	st Y+, r0
	st Y+, r1
	st Y+, r16
	st Y+, r17
	st Y+, r2
	st Y+, r3
	st Y+, r4
	st Y+, r5
	dec r7
	breq .Lsosemanuk_set_key_on2
	rjmp .Lsosemanuk_set_key_2
.Lsosemanuk_set_key_on2:
	/* Key set-up: 1 cycle */
	movw r30, r28
	/* S box: 5 cycles */
	adiw r30, 32
	rcall sosemanuk_s_box_part
	/* Key set-up: 34 cycles */
	sbiw r30, 48
	st Z+, r18
	st Z+, r19
	st Z+, r20
	st Z+, r21
	st Z+, r22
	st Z+, r23
	st Z+, r24
	st Z+, r25
	st Z+, r0
	st Z+, r1
	st Z+, r16
	st Z+, r17
	st Z+, r2
	st Z+, r3
	st Z+, r4
	st Z+, r5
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
.size sosemanuk_set_key, . - sosemanuk_set_key

/*
 * void sosemanuk_set_iv(sosemanuk_state *state, const uint8_t *iv)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.sosemanuk_set_iv,"ax",%progbits
.balign 2
.global sosemanuk_set_iv
.type sosemanuk_set_iv, %function
sosemanuk_set_iv:
	/* Entry: 20 cycles */
	push r29
	push r28
	push r17
	push r16
	push r7
	push r5
	push r4
	push r3
	push r2
	movw r30, r24
	movw r28, r22
	/* IV set-up: 3 cycles */
	ldi r26, 0x54
	std Z+0, r26
	/* Add key: 37 cycles */
	subi r30, 0x7c
	sbci r31, 0xff
	ldd r17, Y+11
	ldd r16, Y+10
	ldd r1, Y+9
	ldd r0, Y+8
	ldd r21, Y+3
	ldd r20, Y+2
	ldd r19, Y+1
	ldd r18, Y+0
	ldd r5, Y+15
	ldd r4, Y+14
	ldd r3, Y+13
	ldd r2, Y+12
	ldd r25, Y+7
	ldd r24, Y+6
	ldd r23, Y+5
	ldd r22, Y+4
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_3
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_2
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_1
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_0
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 5 cycles */
	movw r28, r30
	call sosemanuk_common_sbox_7
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_6
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 5 cycles */
	movw r28, r30
	call sosemanuk_common_sbox_5
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_4
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_3
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_2
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_1
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_0
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* IV set-up: 40 cycles */
	subi r28, 0xc4
	sbci r29, 0
	std Y+0, r18
	std Y+1, r19
	std Y+2, r20
	std Y+3, r21
	sbiw r28, 4
	std Y+0, r22
	std Y+1, r23
	std Y+2, r24
	std Y+3, r25
	sbiw r28, 4
	std Y+0, r0
	std Y+1, r1
	std Y+2, r16
	std Y+3, r17
	sbiw r28, 4
	std Y+0, r2
	std Y+1, r3
	std Y+2, r4
	std Y+3, r5
	/* Add key: 6 cycles */
	subi r28, 0x30
	sbci r29, 0xff
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 5 cycles */
	movw r28, r30
	call sosemanuk_common_sbox_7
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_6
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 5 cycles */
	movw r28, r30
	call sosemanuk_common_sbox_5
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_4
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_3
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_2
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* IV set-up: 34 cycles */
	subi r28, 0x50
	sbci r29, 1
	std Y+0, r18
	std Y+1, r19
	std Y+2, r20
	std Y+3, r21
	std Y+24, r22
	std Y+25, r23
	std Y+26, r24
	std Y+27, r25
	std Y+4, r0
	std Y+5, r1
	std Y+6, r16
	std Y+7, r17
	std Y+28, r2
	std Y+29, r3
	std Y+30, r4
	std Y+31, r5
	/* Add key: 6 cycles */
	subi r28, 0xb0
	sbci r29, 0xfe
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_1
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_0
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 5 cycles */
	movw r28, r30
	call sosemanuk_common_sbox_7
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_6
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 5 cycles */
	movw r28, r30
	call sosemanuk_common_sbox_5
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_common_sbox_4
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* IV set-up: 40 cycles */
	subi r30, 0xac
	sbci r31, 1
	std Z+0, r18
	std Z+1, r19
	std Z+2, r20
	std Z+3, r21
	sbiw r30, 4
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	sbiw r30, 4
	std Z+0, r0
	std Z+1, r1
	std Z+2, r16
	std Z+3, r17
	sbiw r30, 4
	std Z+0, r2
	std Z+1, r3
	std Z+2, r4
	std Z+3, r5
	/* Return: 23 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r7
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size sosemanuk_set_iv, . - sosemanuk_set_iv

/*
 * void sosemanuk_xor(sosemanuk_state *state, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20.
 */
.section .text.sosemanuk_xor,"ax",%progbits
.balign 2
.global sosemanuk_xor
.type sosemanuk_xor, %function
sosemanuk_xor:
	/* Entry: 90 cycles */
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
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	std Y+15, r21
	std Y+16, r20
	std Y+17, r23
	std Y+18, r22
	std Y+19, r25
	std Y+20, r24
.Lsosemanuk_xor_0:
	/* Mode: 80 cycles */
	ldi r25, 0x54
	ldd r26, Y+20
	ldd r27, Y+19
	ld r24, X
	sub r25, r24
	clr r2
	ldd r22, Y+16
	mov r17, r25
	sub r25, r22
	ldd r23, Y+15
	sbc r2, r23
	or r2, r23
	lsl r2
	sbc r2, r2
	com r2
	and r2, r25
	sub r17, r2
	mov r30, r24
	add r24, r17
	st X, r24
	clr r31
	add r30, r26
	adc r31, r27
	mov r2, r17
	andi r17, 3
	mov r18, r2
	lsr r18
	lsr r18
	mov r3, r2
	sub r3, r17
	clr r19
	ldd r10, Y+18
	ldd r11, Y+17
	movw r12, r26
	movw r26, r10
	movw r6, r30
	call sosemanuk_xor_groups
	clr r15
	add r6, r3
	adc r7, r15
	add r10, r3
	adc r11, r15
	clr r19
	mov r18, r17
	movw r30, r6
	movw r26, r10
	call sosemanuk_xor_bytes
	add r17, r10
	std Y+18, r17
	adc r11, r15
	std Y+17, r11
	sub r22, r2
	std Y+16, r22
	sbc r23, r15
	std Y+15, r23
	movw r26, r22
	sbiw r26, 0
	brne .Lsosemanuk_xor_on0
	jmp .Lsosemanuk_xor_end
.Lsosemanuk_xor_on0:
	/* Mode: 4 cycles */
	ldi r20, 4
	movw r30, r12
	std Z+0, r20
	/* Keystream: 4 cycles */
	subi r30, 0xac
	sbci r31, 0xff
	ldd r5, Z+43
	/* Machine: 34 cycles */
	ldd r4, Z+42
	ldd r3, Z+41
	ldd r2, Z+40
	ldd r17, Z+15
	ldd r16, Z+14
	ldd r1, Z+13
	ldd r0, Z+12
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	/* Keystream: 42 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r20
	std Z+7, r21
	ldd r6, Z+44
	add r22, r6
	ldd r26, Z+45
	adc r23, r26
	ldd r1, Z+46
	adc r24, r1
	ldd r2, Z+47
	adc r25, r2
	eor r22, r18
	std Y+1, r22
	eor r23, r19
	std Y+2, r23
	eor r20, r24
	std Y+3, r20
	eor r21, r25
	std Y+4, r21
	ldd r4, Z+21
	/* Feedback: 75 cycles */
	eor r6, r4
	ldd r17, Z+22
	eor r26, r17
	ldd r10, Z+23
	eor r1, r10
	ldd r24, Z+8
	std Y+5, r24
	eor r26, r24
	ldd r10, Z+9
	std Y+6, r10
	eor r10, r1
	ldd r27, Z+10
	std Y+7, r27
	eor r2, r27
	ldi r16, hi8(sosemanuk_look_up_1)
	ldd r24, Z+11
	movw r20, r30
	std Y+8, r24
	mov r31, r16
	mov r30, r24
	lpm r13, Z
	eor r6, r13
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r18, Z
	eor r18, r26
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r26, Z
	eor r10, r26
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r26, Z
	eor r2, r26
	ldi r25, hi8(sosemanuk_look_up_5)
	movw r30, r20
	ldd r0, Z+20
	movw r14, r30
	mov r31, r25
	mov r30, r0
	lpm r11, Z
	eor r6, r11
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r20, Z
	eor r18, r20
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r22, Z
	eor r10, r22
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r22, Z
	eor r2, r22
	/* Keystream: 11 cycles */
	movw r30, r14
	std Z+8, r6
	std Z+9, r18
	std Z+10, r10
	std Z+11, r2
	ldd r5, Z+47
	/* Machine: 35 cycles */
	ldd r4, Z+46
	ldd r3, Z+45
	ldd r2, Z+44
	ldd r17, Z+19
	ldd r16, Z+18
	ldd r1, Z+17
	ldd r0, Z+16
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r6, r20
	/* Keystream: 38 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r6
	std Z+7, r7
	ldd r4, Z+8
	add r22, r4
	ldd r3, Z+9
	adc r23, r3
	ldd r13, Z+10
	adc r24, r13
	ldd r0, Z+11
	adc r25, r0
	eor r22, r18
	std Y+9, r22
	eor r23, r19
	std Y+10, r23
	eor r6, r24
	eor r7, r25
	ldd r24, Z+25
	/* Feedback: 75 cycles */
	eor r4, r24
	ldd r14, Z+26
	eor r3, r14
	ldd r16, Z+27
	eor r13, r16
	ldd r14, Z+12
	std Y+11, r14
	eor r3, r14
	ldd r24, Z+13
	std Y+12, r24
	eor r13, r24
	ldd r20, Z+14
	std Y+13, r20
	eor r0, r20
	ldi r27, hi8(sosemanuk_look_up_1)
	ldd r19, Z+15
	movw r20, r30
	std Y+14, r19
	mov r31, r27
	mov r30, r19
	lpm r16, Z
	eor r4, r16
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r27, Z
	eor r3, r27
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r25, Z
	eor r25, r13
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r22, Z
	eor r0, r22
	ldi r22, hi8(sosemanuk_look_up_5)
	movw r30, r20
	ldd r13, Z+24
	movw r20, r30
	mov r31, r22
	mov r30, r13
	lpm r26, Z
	eor r4, r26
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r9, Z
	eor r9, r3
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r18, Z
	eor r25, r18
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r22, Z
	eor r0, r22
	/* Keystream: 11 cycles */
	movw r30, r20
	std Z+12, r4
	std Z+13, r9
	std Z+14, r25
	std Z+15, r0
	ldd r5, Z+11
	/* Machine: 36 cycles */
	ldd r4, Z+10
	ldd r3, Z+9
	ldd r2, Z+8
	ldd r17, Z+23
	ldd r16, Z+22
	ldd r1, Z+21
	ldd r0, Z+20
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r14, r20
	movw r10, r22
	/* Keystream: 34 cycles */
	std Z+0, r10
	std Z+1, r11
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r14
	std Z+7, r15
	ldd r3, Z+12
	add r10, r3
	ldd r2, Z+13
	adc r11, r2
	ldd r0, Z+14
	adc r24, r0
	ldd r4, Z+15
	adc r25, r4
	eor r10, r18
	eor r11, r19
	eor r14, r24
	eor r15, r25
	ldd r24, Z+29
	/* Feedback: 67 cycles */
	eor r3, r24
	ldd r18, Z+30
	eor r2, r18
	ldd r19, Z+31
	eor r0, r19
	ldd r13, Z+16
	eor r2, r13
	ldd r9, Z+17
	eor r0, r9
	ldd r12, Z+18
	eor r4, r12
	ldi r27, hi8(sosemanuk_look_up_1)
	ldd r8, Z+19
	movw r18, r30
	mov r30, r8
	mov r31, r27
	lpm r27, Z
	eor r3, r27
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r22, Z
	eor r2, r22
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r21, Z
	eor r21, r0
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r23, Z
	eor r4, r23
	ldi r16, hi8(sosemanuk_look_up_5)
	movw r30, r18
	ldd r0, Z+28
	movw r22, r30
	mov r31, r16
	mov r30, r0
	lpm r1, Z
	eor r3, r1
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r26, Z
	eor r26, r2
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r19, Z
	eor r21, r19
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r20, Z
	eor r20, r4
	/* Keystream: 11 cycles */
	movw r30, r22
	std Z+16, r3
	std Z+17, r26
	std Z+18, r21
	std Z+19, r20
	ldd r5, Z+15
	/* Machine: 38 cycles */
	ldd r4, Z+14
	ldd r3, Z+13
	ldd r2, Z+12
	ldd r17, Z+27
	ldd r16, Z+26
	ldd r1, Z+25
	ldd r0, Z+24
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r0, r10
	movw r16, r14
	movw r4, r20
	movw r2, r22
	/* Keystream: 34 cycles */
	std Z+0, r2
	std Z+1, r3
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r4
	std Z+7, r5
	ldd r20, Z+16
	add r2, r20
	ldd r11, Z+17
	adc r3, r11
	ldd r21, Z+18
	adc r24, r21
	ldd r23, Z+19
	adc r25, r23
	eor r2, r18
	eor r3, r19
	eor r4, r24
	eor r5, r25
	ldd r25, Z+33
	/* Feedback: 67 cycles */
	eor r20, r25
	ldd r22, Z+34
	eor r22, r11
	ldd r27, Z+35
	eor r21, r27
	ldd r14, Z+20
	eor r22, r14
	ldd r15, Z+21
	eor r21, r15
	ldd r11, Z+22
	eor r23, r11
	ldi r25, hi8(sosemanuk_look_up_1)
	ldd r10, Z+23
	movw r26, r30
	mov r30, r10
	mov r31, r25
	lpm r24, Z
	eor r20, r24
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r24, Z
	eor r22, r24
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r18, Z
	eor r21, r18
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r24, Z
	eor r23, r24
	ldi r24, hi8(sosemanuk_look_up_5)
	movw r30, r26
	ldd r25, Z+32
	movw r18, r30
	mov r31, r24
	mov r30, r25
	lpm r31, Z
	eor r20, r31
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r31, Z
	eor r22, r31
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r31, Z
	eor r21, r31
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r27, Z
	eor r27, r23
	/* Keystream: 9 cycles */
	movw r30, r18
	std Z+20, r20
	std Z+21, r22
	std Z+22, r21
	std Z+23, r27
	/* S box: 17 cycles */
	ldd r18, Y+1
	ldd r19, Y+2
	ldd r20, Y+3
	ldd r21, Y+4
	ldd r22, Y+9
	ldd r23, Y+10
	movw r24, r6
	call sosemanuk_common_sbox_1
	/* Keystream: 70 cycles */
	ldd r7, Y+5
	eor r7, r18
	ldd r27, Y+6
	eor r19, r27
	ldd r27, Y+7
	eor r20, r27
	ldd r6, Y+8
	eor r21, r6
	subi r30, 0x50
	sbci r31, 0
	std Z+0, r7
	std Z+1, r19
	std Z+2, r20
	std Z+3, r21
	ldd r19, Y+11
	eor r19, r22
	ldd r22, Y+12
	eor r22, r23
	ldd r26, Y+13
	eor r26, r24
	ldd r20, Y+14
	eor r20, r25
	std Z+4, r19
	std Z+5, r22
	std Z+6, r26
	std Z+7, r20
	eor r13, r0
	eor r9, r1
	eor r12, r16
	eor r8, r17
	std Z+8, r13
	std Z+9, r9
	std Z+10, r12
	std Z+11, r8
	eor r2, r14
	eor r15, r3
	eor r11, r4
	eor r10, r5
	std Z+12, r2
	std Z+13, r15
	std Z+14, r11
	std Z+15, r10
	subi r30, 0xb0
	sbci r31, 0xff
	ldd r5, Z+19
	/* Machine: 34 cycles */
	ldd r4, Z+18
	ldd r3, Z+17
	ldd r2, Z+16
	ldd r17, Z+31
	ldd r16, Z+30
	ldd r1, Z+29
	ldd r0, Z+28
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	/* Keystream: 42 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r20
	std Z+7, r21
	ldd r12, Z+20
	add r22, r12
	ldd r13, Z+21
	adc r23, r13
	ldd r16, Z+22
	adc r24, r16
	ldd r15, Z+23
	adc r25, r15
	eor r22, r18
	std Y+1, r22
	eor r23, r19
	std Y+2, r23
	eor r20, r24
	std Y+3, r20
	eor r21, r25
	std Y+4, r21
	ldd r5, Z+37
	/* Feedback: 75 cycles */
	eor r12, r5
	ldd r8, Z+38
	eor r13, r8
	ldd r3, Z+39
	eor r16, r3
	ldd r2, Z+24
	std Y+5, r2
	eor r13, r2
	ldd r9, Z+25
	std Y+6, r9
	eor r16, r9
	ldd r14, Z+26
	std Y+7, r14
	eor r15, r14
	ldi r20, hi8(sosemanuk_look_up_1)
	ldd r21, Z+27
	movw r2, r30
	std Y+8, r21
	mov r31, r20
	mov r30, r21
	lpm r14, Z
	eor r12, r14
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r6, Z
	eor r13, r6
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r20, Z
	eor r16, r20
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r25, Z
	eor r15, r25
	ldi r23, hi8(sosemanuk_look_up_5)
	movw r30, r2
	ldd r4, Z+36
	movw r0, r30
	mov r31, r23
	mov r30, r4
	lpm r31, Z
	eor r12, r31
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r20, Z
	eor r13, r20
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r9, Z
	eor r16, r9
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r31, Z
	eor r15, r31
	/* Keystream: 11 cycles */
	movw r30, r0
	std Z+24, r12
	std Z+25, r13
	std Z+26, r16
	std Z+27, r15
	ldd r5, Z+23
	/* Machine: 35 cycles */
	ldd r4, Z+22
	ldd r3, Z+21
	ldd r2, Z+20
	ldd r17, Z+35
	ldd r16, Z+34
	ldd r1, Z+33
	ldd r0, Z+32
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r10, r20
	/* Keystream: 38 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r10
	std Z+7, r11
	ldd r15, Z+24
	add r22, r15
	ldd r12, Z+25
	adc r23, r12
	ldd r16, Z+26
	adc r24, r16
	ldd r4, Z+27
	adc r25, r4
	eor r22, r18
	std Y+9, r22
	eor r23, r19
	std Y+10, r23
	eor r10, r24
	eor r11, r25
	ldd r9, Z+41
	/* Feedback: 75 cycles */
	eor r9, r15
	ldd r13, Z+42
	eor r12, r13
	ldd r18, Z+43
	eor r16, r18
	ldd r23, Z+28
	std Y+11, r23
	eor r12, r23
	ldd r5, Z+29
	std Y+12, r5
	eor r5, r16
	ldd r15, Z+30
	std Y+13, r15
	eor r4, r15
	ldi r18, hi8(sosemanuk_look_up_1)
	ldd r21, Z+31
	movw r26, r30
	std Y+14, r21
	mov r31, r18
	mov r30, r21
	lpm r24, Z
	eor r9, r24
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r15, Z
	eor r12, r15
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r22, Z
	eor r5, r22
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r7, Z
	eor r4, r7
	ldi r22, hi8(sosemanuk_look_up_5)
	movw r30, r26
	ldd r25, Z+40
	movw r2, r30
	mov r31, r22
	mov r30, r25
	lpm r0, Z
	eor r9, r0
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r25, Z
	eor r12, r25
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r25, Z
	eor r25, r5
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r26, Z
	eor r4, r26
	/* Keystream: 11 cycles */
	movw r30, r2
	std Z+28, r9
	std Z+29, r12
	std Z+30, r25
	std Z+31, r4
	ldd r5, Z+27
	/* Machine: 36 cycles */
	ldd r4, Z+26
	ldd r3, Z+25
	ldd r2, Z+24
	ldd r17, Z+39
	ldd r16, Z+38
	ldd r1, Z+37
	ldd r0, Z+36
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r6, r20
	movw r14, r22
	/* Keystream: 34 cycles */
	std Z+0, r14
	std Z+1, r15
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r6
	std Z+7, r7
	ldd r13, Z+28
	add r14, r13
	ldd r16, Z+29
	adc r15, r16
	ldd r8, Z+30
	adc r24, r8
	ldd r1, Z+31
	adc r25, r1
	eor r14, r18
	eor r15, r19
	eor r6, r24
	eor r7, r25
	ldd r19, Z+45
	/* Feedback: 67 cycles */
	eor r19, r13
	ldd r4, Z+46
	eor r16, r4
	ldd r22, Z+47
	eor r22, r8
	ldd r9, Z+32
	eor r16, r9
	ldd r8, Z+33
	eor r22, r8
	ldd r13, Z+34
	eor r1, r13
	ldi r18, hi8(sosemanuk_look_up_1)
	ldd r12, Z+35
	movw r24, r30
	mov r30, r12
	mov r31, r18
	lpm r26, Z
	eor r19, r26
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r27, Z
	eor r27, r16
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r23, Z
	eor r22, r23
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r16, Z
	eor r1, r16
	ldi r21, hi8(sosemanuk_look_up_5)
	movw r30, r24
	ldd r23, Z+44
	movw r24, r30
	mov r31, r21
	mov r30, r23
	lpm r20, Z
	eor r19, r20
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r26, Z
	eor r27, r26
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r18, Z
	eor r22, r18
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r3, Z
	eor r3, r1
	/* Keystream: 11 cycles */
	movw r30, r24
	std Z+32, r19
	std Z+33, r27
	std Z+34, r22
	std Z+35, r3
	ldd r5, Z+31
	/* Machine: 38 cycles */
	ldd r4, Z+30
	ldd r3, Z+29
	ldd r2, Z+28
	ldd r17, Z+43
	ldd r16, Z+42
	ldd r1, Z+41
	ldd r0, Z+40
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r0, r14
	movw r16, r6
	movw r4, r20
	movw r2, r22
	/* Keystream: 34 cycles */
	std Z+0, r2
	std Z+1, r3
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r4
	std Z+7, r5
	ldd r7, Z+32
	add r2, r7
	ldd r26, Z+33
	adc r3, r26
	ldd r14, Z+34
	adc r24, r14
	ldd r20, Z+35
	adc r25, r20
	eor r2, r18
	eor r3, r19
	eor r4, r24
	eor r5, r25
	ldd r27, Z+9
	/* Feedback: 67 cycles */
	eor r27, r7
	ldd r22, Z+10
	eor r26, r22
	ldd r18, Z+11
	eor r18, r14
	ldd r15, Z+36
	eor r26, r15
	ldd r7, Z+37
	eor r18, r7
	ldd r6, Z+38
	eor r20, r6
	ldi r19, hi8(sosemanuk_look_up_1)
	ldd r14, Z+39
	movw r22, r30
	mov r30, r14
	mov r31, r19
	lpm r25, Z
	eor r27, r25
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r25, Z
	eor r25, r26
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r21, Z
	eor r18, r21
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r21, Z
	eor r21, r20
	ldi r26, hi8(sosemanuk_look_up_5)
	movw r30, r22
	ldd r19, Z+8
	movw r22, r30
	mov r31, r26
	mov r30, r19
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r19, Z
	eor r19, r25
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r31, Z
	eor r18, r31
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r26, Z
	eor r26, r21
	/* Keystream: 9 cycles */
	movw r30, r22
	std Z+36, r27
	std Z+37, r19
	std Z+38, r18
	std Z+39, r26
	/* S box: 17 cycles */
	ldd r18, Y+1
	ldd r19, Y+2
	ldd r20, Y+3
	ldd r21, Y+4
	ldd r22, Y+9
	ldd r23, Y+10
	movw r24, r10
	call sosemanuk_common_sbox_1
	/* Keystream: 70 cycles */
	ldd r27, Y+5
	eor r18, r27
	ldd r10, Y+6
	eor r19, r10
	ldd r11, Y+7
	eor r11, r20
	ldd r10, Y+8
	eor r21, r10
	subi r30, 0x40
	sbci r31, 0
	std Z+0, r18
	std Z+1, r19
	std Z+2, r11
	std Z+3, r21
	ldd r19, Y+11
	eor r19, r22
	ldd r11, Y+12
	eor r11, r23
	ldd r10, Y+13
	eor r10, r24
	ldd r22, Y+14
	eor r22, r25
	std Z+4, r19
	std Z+5, r11
	std Z+6, r10
	std Z+7, r22
	eor r9, r0
	eor r8, r1
	eor r13, r16
	eor r12, r17
	std Z+8, r9
	std Z+9, r8
	std Z+10, r13
	std Z+11, r12
	eor r15, r2
	eor r7, r3
	eor r6, r4
	eor r14, r5
	std Z+12, r15
	std Z+13, r7
	std Z+14, r6
	std Z+15, r14
	subi r30, 0xc0
	sbci r31, 0xff
	ldd r5, Z+35
	/* Machine: 34 cycles */
	ldd r4, Z+34
	ldd r3, Z+33
	ldd r2, Z+32
	ldd r17, Z+47
	ldd r16, Z+46
	ldd r1, Z+45
	ldd r0, Z+44
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	/* Keystream: 42 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r20
	std Z+7, r21
	ldd r5, Z+36
	add r22, r5
	ldd r10, Z+37
	adc r23, r10
	ldd r11, Z+38
	adc r24, r11
	ldd r13, Z+39
	adc r25, r13
	eor r22, r18
	std Y+1, r22
	eor r23, r19
	std Y+2, r23
	eor r20, r24
	std Y+3, r20
	eor r21, r25
	std Y+4, r21
	ldd r27, Z+13
	/* Feedback: 75 cycles */
	eor r5, r27
	ldd r0, Z+14
	eor r10, r0
	ldd r27, Z+15
	eor r11, r27
	ldd r21, Z+40
	std Y+5, r21
	eor r10, r21
	ldd r25, Z+41
	std Y+6, r25
	eor r11, r25
	ldd r21, Z+42
	std Y+7, r21
	eor r21, r13
	ldi r17, hi8(sosemanuk_look_up_1)
	ldd r2, Z+43
	movw r0, r30
	std Y+8, r2
	mov r31, r17
	mov r30, r2
	lpm r4, Z
	eor r5, r4
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r6, Z
	eor r6, r10
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r8, Z
	eor r8, r11
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r26, Z
	eor r21, r26
	ldi r20, hi8(sosemanuk_look_up_5)
	movw r30, r0
	ldd r1, Z+12
	movw r26, r30
	mov r31, r20
	mov r30, r1
	lpm r0, Z
	eor r5, r0
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r17, Z
	eor r17, r6
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r23, Z
	eor r8, r23
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r3, Z
	eor r21, r3
	/* Keystream: 11 cycles */
	movw r30, r26
	std Z+40, r5
	std Z+41, r17
	std Z+42, r8
	std Z+43, r21
	ldd r5, Z+39
	/* Machine: 35 cycles */
	ldd r4, Z+38
	ldd r3, Z+37
	ldd r2, Z+36
	ldd r17, Z+11
	ldd r16, Z+10
	ldd r1, Z+9
	ldd r0, Z+8
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r6, r20
	/* Keystream: 38 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r6
	std Z+7, r7
	ldd r0, Z+40
	add r22, r0
	ldd r2, Z+41
	adc r23, r2
	ldd r10, Z+42
	adc r24, r10
	ldd r16, Z+43
	adc r25, r16
	eor r22, r18
	std Y+9, r22
	eor r23, r19
	std Y+10, r23
	eor r6, r24
	eor r7, r25
	ldd r8, Z+17
	/* Feedback: 75 cycles */
	eor r0, r8
	ldd r24, Z+18
	eor r2, r24
	ldd r20, Z+19
	eor r10, r20
	ldd r11, Z+44
	std Y+11, r11
	eor r2, r11
	ldd r3, Z+45
	std Y+12, r3
	eor r10, r3
	ldd r11, Z+46
	std Y+13, r11
	eor r11, r16
	ldi r16, hi8(sosemanuk_look_up_1)
	ldd r8, Z+47
	movw r20, r30
	std Y+14, r8
	mov r31, r16
	mov r30, r8
	lpm r19, Z
	eor r0, r19
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r13, Z
	eor r13, r2
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r25, Z
	eor r10, r25
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r18, Z
	eor r11, r18
	ldi r26, hi8(sosemanuk_look_up_5)
	movw r30, r20
	ldd r25, Z+16
	movw r16, r30
	mov r31, r26
	mov r30, r25
	lpm r14, Z
	eor r0, r14
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r18, Z
	eor r18, r13
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r2, Z
	eor r2, r10
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r25, Z
	eor r11, r25
	/* Keystream: 11 cycles */
	movw r30, r16
	std Z+44, r0
	std Z+45, r18
	std Z+46, r2
	std Z+47, r11
	ldd r5, Z+43
	/* Machine: 36 cycles */
	ldd r4, Z+42
	ldd r3, Z+41
	ldd r2, Z+40
	ldd r17, Z+15
	ldd r16, Z+14
	ldd r1, Z+13
	ldd r0, Z+12
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r10, r20
	movw r8, r22
	/* Keystream: 34 cycles */
	std Z+0, r8
	std Z+1, r9
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r10
	std Z+7, r11
	ldd r2, Z+44
	add r8, r2
	ldd r3, Z+45
	adc r9, r3
	ldd r17, Z+46
	adc r24, r17
	ldd r23, Z+47
	adc r25, r23
	eor r8, r18
	eor r9, r19
	eor r10, r24
	eor r11, r25
	ldd r12, Z+21
	/* Feedback: 66 cycles */
	eor r2, r12
	ldd r21, Z+22
	eor r3, r21
	ldd r20, Z+23
	eor r20, r17
	ldd r14, Z+8
	eor r3, r14
	ldd r15, Z+9
	eor r20, r15
	ldd r12, Z+10
	eor r23, r12
	ldi r16, hi8(sosemanuk_look_up_1)
	ldd r13, Z+11
	movw r26, r30
	mov r30, r13
	mov r31, r16
	lpm r4, Z
	eor r4, r2
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r22, Z
	eor r3, r22
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r25, Z
	eor r20, r25
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r2, Z
	eor r2, r23
	ldi r19, hi8(sosemanuk_look_up_5)
	movw r30, r26
	ldd r18, Z+20
	movw r26, r30
	movw r30, r18
	lpm r23, Z
	eor r4, r23
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r21, Z
	eor r3, r21
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r22, Z
	eor r20, r22
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r25, Z
	eor r2, r25
	/* Keystream: 11 cycles */
	movw r30, r26
	std Z+8, r4
	std Z+9, r3
	std Z+10, r20
	std Z+11, r2
	ldd r5, Z+47
	/* Machine: 38 cycles */
	ldd r4, Z+46
	ldd r3, Z+45
	ldd r2, Z+44
	ldd r17, Z+19
	ldd r16, Z+18
	ldd r1, Z+17
	ldd r0, Z+16
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r0, r8
	movw r16, r10
	movw r4, r20
	movw r2, r22
	/* Keystream: 34 cycles */
	std Z+0, r2
	std Z+1, r3
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r4
	std Z+7, r5
	ldd r27, Z+8
	add r2, r27
	ldd r10, Z+9
	adc r3, r10
	ldd r11, Z+10
	adc r24, r11
	ldd r23, Z+11
	adc r25, r23
	eor r2, r18
	eor r3, r19
	eor r4, r24
	eor r5, r25
	ldd r9, Z+25
	/* Feedback: 67 cycles */
	eor r27, r9
	ldd r24, Z+26
	eor r24, r10
	ldd r26, Z+27
	eor r26, r11
	ldd r8, Z+12
	eor r24, r8
	ldd r9, Z+13
	eor r26, r9
	ldd r10, Z+14
	eor r23, r10
	ldi r18, hi8(sosemanuk_look_up_1)
	ldd r11, Z+15
	movw r20, r30
	mov r30, r11
	mov r31, r18
	lpm r22, Z
	eor r22, r27
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r25, Z
	eor r25, r24
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r24, Z
	eor r26, r24
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r19, Z
	eor r19, r23
	ldi r23, hi8(sosemanuk_look_up_5)
	movw r30, r20
	ldd r27, Z+24
	movw r20, r30
	mov r31, r23
	mov r30, r27
	lpm r18, Z
	eor r22, r18
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r27, Z
	eor r27, r25
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r23, Z
	eor r19, r23
	/* Keystream: 9 cycles */
	movw r30, r20
	std Z+12, r22
	std Z+13, r27
	std Z+14, r26
	std Z+15, r19
	/* S box: 17 cycles */
	ldd r18, Y+1
	ldd r19, Y+2
	ldd r20, Y+3
	ldd r21, Y+4
	ldd r22, Y+9
	ldd r23, Y+10
	movw r24, r6
	call sosemanuk_common_sbox_1
	/* Keystream: 96 cycles */
	ldd r27, Y+5
	eor r27, r18
	ldd r6, Y+6
	eor r6, r19
	ldd r26, Y+7
	eor r20, r26
	ldd r19, Y+8
	eor r21, r19
	sbiw r30, 48
	std Z+0, r27
	std Z+1, r6
	std Z+2, r20
	std Z+3, r21
	ldd r20, Y+11
	eor r20, r22
	ldd r27, Y+12
	eor r23, r27
	ldd r26, Y+13
	eor r26, r24
	ldd r19, Y+14
	eor r19, r25
	std Z+4, r20
	std Z+5, r23
	std Z+6, r26
	std Z+7, r19
	eor r14, r0
	eor r15, r1
	eor r12, r16
	eor r13, r17
	std Z+8, r14
	std Z+9, r15
	std Z+10, r12
	std Z+11, r13
	eor r8, r2
	eor r9, r3
	eor r10, r4
	eor r11, r5
	std Z+12, r8
	std Z+13, r9
	std Z+14, r10
	std Z+15, r11
	ldd r25, Z+55
	ldd r24, Z+54
	ldd r23, Z+53
	ldd r22, Z+52
	ldd r21, Z+51
	ldd r20, Z+50
	ldd r19, Z+49
	ldd r18, Z+48
	subi r30, 0xbc
	sbci r31, 0xff
	ldd r17, Z+3
	ldd r16, Z+2
	ldd r1, Z+1
	ldd r0, Z+0
	sbiw r30, 12
	ldd r5, Z+3
	/* Machine: 10 cycles */
	ldd r4, Z+2
	ldd r3, Z+1
	ldd r2, Z+0
	call sosemanuk_machine_part
	/* Keystream: 44 cycles */
	sbiw r30, 8
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r20
	std Z+7, r21
	ldd r3, Z+12
	add r22, r3
	ldd r11, Z+13
	adc r23, r11
	ldd r7, Z+14
	adc r24, r7
	ldd r12, Z+15
	adc r25, r12
	eor r22, r18
	std Y+1, r22
	eor r23, r19
	std Y+2, r23
	eor r20, r24
	std Y+3, r20
	eor r21, r25
	std Y+4, r21
	ldd r0, Z+29
	/* Feedback: 75 cycles */
	eor r0, r3
	ldd r4, Z+30
	eor r11, r4
	ldd r22, Z+31
	eor r7, r22
	ldd r25, Z+16
	std Y+5, r25
	eor r11, r25
	ldd r24, Z+17
	std Y+6, r24
	eor r7, r24
	ldd r16, Z+18
	std Y+7, r16
	eor r12, r16
	ldi r27, hi8(sosemanuk_look_up_1)
	ldd r10, Z+19
	movw r18, r30
	std Y+8, r10
	mov r31, r27
	mov r30, r10
	lpm r6, Z
	eor r0, r6
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r1, Z
	eor r1, r11
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r27, Z
	eor r7, r27
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r3, Z
	eor r3, r12
	ldi r16, hi8(sosemanuk_look_up_5)
	movw r30, r18
	ldd r15, Z+28
	movw r4, r30
	mov r31, r16
	mov r30, r15
	lpm r15, Z
	eor r15, r0
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r31, Z
	eor r1, r31
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r14, Z
	eor r7, r14
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r27, Z
	eor r27, r3
	/* Keystream: 11 cycles */
	movw r30, r4
	std Z+16, r15
	std Z+17, r1
	std Z+18, r7
	std Z+19, r27
	ldd r5, Z+15
	/* Machine: 35 cycles */
	ldd r4, Z+14
	ldd r3, Z+13
	ldd r2, Z+12
	ldd r17, Z+27
	ldd r16, Z+26
	ldd r1, Z+25
	ldd r0, Z+24
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r8, r20
	/* Keystream: 38 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r8
	std Z+7, r9
	ldd r13, Z+16
	add r22, r13
	ldd r17, Z+17
	adc r23, r17
	ldd r4, Z+18
	adc r24, r4
	ldd r3, Z+19
	adc r25, r3
	eor r22, r18
	std Y+9, r22
	eor r23, r19
	std Y+10, r23
	eor r8, r24
	eor r9, r25
	ldd r0, Z+33
	/* Feedback: 75 cycles */
	eor r13, r0
	ldd r15, Z+34
	eor r17, r15
	ldd r24, Z+35
	eor r4, r24
	ldd r19, Z+20
	std Y+11, r19
	eor r17, r19
	ldd r1, Z+21
	std Y+12, r1
	eor r4, r1
	ldd r6, Z+22
	std Y+13, r6
	eor r3, r6
	ldi r20, hi8(sosemanuk_look_up_1)
	ldd r12, Z+23
	movw r22, r30
	std Y+14, r12
	mov r31, r20
	mov r30, r12
	lpm r0, Z
	eor r13, r0
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r12, Z
	eor r17, r12
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r16, Z
	eor r16, r4
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r31, Z
	eor r3, r31
	ldi r26, hi8(sosemanuk_look_up_5)
	movw r30, r22
	ldd r10, Z+32
	movw r20, r30
	mov r31, r26
	mov r30, r10
	lpm r7, Z
	eor r13, r7
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r0, Z
	eor r17, r0
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r2, Z
	eor r16, r2
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r27, Z
	eor r27, r3
	/* Keystream: 11 cycles */
	movw r30, r20
	std Z+20, r13
	std Z+21, r17
	std Z+22, r16
	std Z+23, r27
	ldd r5, Z+19
	/* Machine: 36 cycles */
	ldd r4, Z+18
	ldd r3, Z+17
	ldd r2, Z+16
	ldd r17, Z+31
	ldd r16, Z+30
	ldd r1, Z+29
	ldd r0, Z+28
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r14, r20
	movw r12, r22
	/* Keystream: 34 cycles */
	std Z+0, r12
	std Z+1, r13
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r14
	std Z+7, r15
	ldd r23, Z+20
	add r12, r23
	ldd r4, Z+21
	adc r13, r4
	ldd r3, Z+22
	adc r24, r3
	ldd r0, Z+23
	adc r25, r0
	eor r12, r18
	eor r13, r19
	eor r14, r24
	eor r15, r25
	ldd r6, Z+37
	/* Feedback: 67 cycles */
	eor r23, r6
	ldd r7, Z+38
	eor r4, r7
	ldd r21, Z+39
	eor r3, r21
	ldd r6, Z+24
	eor r4, r6
	ldd r10, Z+25
	eor r3, r10
	ldd r11, Z+26
	eor r0, r11
	ldi r19, hi8(sosemanuk_look_up_1)
	ldd r7, Z+27
	movw r26, r30
	mov r30, r7
	mov r31, r19
	lpm r21, Z
	eor r21, r23
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r18, Z
	eor r4, r18
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r23, Z
	eor r3, r23
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r18, Z
	eor r0, r18
	ldi r22, hi8(sosemanuk_look_up_5)
	movw r30, r26
	ldd r2, Z+36
	movw r26, r30
	mov r31, r22
	mov r30, r2
	lpm r17, Z
	eor r17, r21
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r21, Z
	eor r21, r4
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r19, Z
	eor r3, r19
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r25, Z
	eor r25, r0
	/* Keystream: 11 cycles */
	movw r30, r26
	std Z+24, r17
	std Z+25, r21
	std Z+26, r3
	std Z+27, r25
	ldd r5, Z+23
	/* Machine: 38 cycles */
	ldd r4, Z+22
	ldd r3, Z+21
	ldd r2, Z+20
	ldd r17, Z+35
	ldd r16, Z+34
	ldd r1, Z+33
	ldd r0, Z+32
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r0, r12
	movw r16, r14
	movw r4, r20
	movw r2, r22
	/* Keystream: 34 cycles */
	std Z+0, r2
	std Z+1, r3
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r4
	std Z+7, r5
	ldd r20, Z+24
	add r2, r20
	ldd r23, Z+25
	adc r3, r23
	ldd r14, Z+26
	adc r24, r14
	ldd r22, Z+27
	adc r25, r22
	eor r2, r18
	eor r3, r19
	eor r4, r24
	eor r5, r25
	ldd r13, Z+41
	/* Feedback: 67 cycles */
	eor r20, r13
	ldd r25, Z+42
	eor r23, r25
	ldd r25, Z+43
	eor r25, r14
	ldd r15, Z+28
	eor r23, r15
	ldd r12, Z+29
	eor r25, r12
	ldd r13, Z+30
	eor r22, r13
	ldi r19, hi8(sosemanuk_look_up_1)
	ldd r14, Z+31
	movw r26, r30
	mov r30, r14
	mov r31, r19
	lpm r18, Z
	eor r18, r20
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r20, Z
	eor r23, r20
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r31, Z
	eor r25, r31
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r19, Z
	eor r22, r19
	ldi r19, hi8(sosemanuk_look_up_5)
	movw r30, r26
	ldd r24, Z+40
	movw r26, r30
	mov r31, r19
	mov r30, r24
	lpm r21, Z
	eor r21, r18
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r18, Z
	eor r18, r23
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r19, Z
	eor r25, r19
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r31, Z
	eor r22, r31
	/* Keystream: 9 cycles */
	movw r30, r26
	std Z+28, r21
	std Z+29, r18
	std Z+30, r25
	std Z+31, r22
	/* S box: 17 cycles */
	ldd r18, Y+1
	ldd r19, Y+2
	ldd r20, Y+3
	ldd r21, Y+4
	ldd r22, Y+9
	ldd r23, Y+10
	movw r24, r8
	call sosemanuk_common_sbox_1
	/* Keystream: 96 cycles */
	ldd r8, Y+5
	eor r18, r8
	ldd r9, Y+6
	eor r19, r9
	ldd r9, Y+7
	eor r20, r9
	ldd r8, Y+8
	eor r8, r21
	sbiw r30, 32
	std Z+0, r18
	std Z+1, r19
	std Z+2, r20
	std Z+3, r8
	ldd r18, Y+11
	eor r18, r22
	ldd r22, Y+12
	eor r23, r22
	ldd r20, Y+13
	eor r20, r24
	ldd r9, Y+14
	eor r9, r25
	std Z+4, r18
	std Z+5, r23
	std Z+6, r20
	std Z+7, r9
	eor r0, r6
	eor r10, r1
	eor r11, r16
	eor r7, r17
	std Z+8, r0
	std Z+9, r10
	std Z+10, r11
	std Z+11, r7
	eor r15, r2
	eor r12, r3
	eor r13, r4
	eor r14, r5
	std Z+12, r15
	std Z+13, r12
	std Z+14, r13
	std Z+15, r14
	ldd r25, Z+39
	ldd r24, Z+38
	ldd r23, Z+37
	ldd r22, Z+36
	ldd r21, Z+35
	ldd r20, Z+34
	ldd r19, Z+33
	ldd r18, Z+32
	subi r30, 0xbc
	sbci r31, 0xff
	ldd r17, Z+3
	ldd r16, Z+2
	ldd r1, Z+1
	ldd r0, Z+0
	sbiw r30, 12
	ldd r5, Z+3
	/* Machine: 10 cycles */
	ldd r4, Z+2
	ldd r3, Z+1
	ldd r2, Z+0
	call sosemanuk_machine_part
	/* Keystream: 44 cycles */
	sbiw r30, 24
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r20
	std Z+7, r21
	ldd r17, Z+28
	add r22, r17
	ldd r6, Z+29
	adc r23, r6
	ldd r12, Z+30
	adc r24, r12
	ldd r15, Z+31
	adc r25, r15
	eor r22, r18
	std Y+1, r22
	eor r19, r23
	std Y+2, r19
	eor r20, r24
	std Y+3, r20
	eor r21, r25
	std Y+4, r21
	ldd r22, Z+45
	/* Feedback: 75 cycles */
	eor r17, r22
	ldd r14, Z+46
	eor r6, r14
	ldd r0, Z+47
	eor r0, r12
	ldd r12, Z+32
	std Y+5, r12
	eor r6, r12
	ldd r9, Z+33
	std Y+6, r9
	eor r0, r9
	ldd r13, Z+34
	std Y+7, r13
	eor r15, r13
	ldi r27, hi8(sosemanuk_look_up_1)
	ldd r13, Z+35
	movw r2, r30
	std Y+8, r13
	mov r31, r27
	mov r30, r13
	lpm r16, Z
	eor r17, r16
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r12, Z
	eor r12, r6
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r7, Z
	eor r0, r7
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r23, Z
	eor r15, r23
	ldi r26, hi8(sosemanuk_look_up_5)
	movw r30, r2
	ldd r7, Z+44
	movw r22, r30
	mov r31, r26
	mov r30, r7
	lpm r10, Z
	eor r17, r10
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r27, Z
	eor r12, r27
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r7, Z
	eor r0, r7
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r14, Z
	eor r15, r14
	/* Keystream: 11 cycles */
	movw r30, r22
	std Z+32, r17
	std Z+33, r12
	std Z+34, r0
	std Z+35, r15
	ldd r5, Z+31
	/* Machine: 35 cycles */
	ldd r4, Z+30
	ldd r3, Z+29
	ldd r2, Z+28
	ldd r17, Z+43
	ldd r16, Z+42
	ldd r1, Z+41
	ldd r0, Z+40
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r6, r20
	/* Keystream: 38 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r6
	std Z+7, r7
	ldd r16, Z+32
	add r22, r16
	ldd r17, Z+33
	adc r23, r17
	ldd r15, Z+34
	adc r24, r15
	ldd r11, Z+35
	adc r25, r11
	eor r22, r18
	std Y+9, r22
	eor r23, r19
	std Y+10, r23
	eor r6, r24
	eor r7, r25
	ldd r5, Z+9
	/* Feedback: 75 cycles */
	eor r5, r16
	ldd r2, Z+10
	eor r17, r2
	ldd r4, Z+11
	eor r15, r4
	ldd r4, Z+36
	std Y+11, r4
	eor r17, r4
	ldd r14, Z+37
	std Y+12, r14
	eor r15, r14
	ldd r10, Z+38
	std Y+13, r10
	eor r11, r10
	ldi r24, hi8(sosemanuk_look_up_1)
	ldd r16, Z+39
	movw r22, r30
	std Y+14, r16
	mov r31, r24
	mov r30, r16
	lpm r4, Z
	eor r4, r5
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r3, Z
	eor r3, r17
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r12, Z
	eor r15, r12
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r14, Z
	eor r14, r11
	ldi r21, hi8(sosemanuk_look_up_5)
	movw r30, r22
	ldd r8, Z+8
	movw r12, r30
	mov r31, r21
	mov r30, r8
	lpm r27, Z
	eor r4, r27
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r25, Z
	eor r3, r25
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r23, Z
	eor r15, r23
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r21, Z
	eor r14, r21
	/* Keystream: 11 cycles */
	movw r30, r12
	std Z+36, r4
	std Z+37, r3
	std Z+38, r15
	std Z+39, r14
	ldd r5, Z+35
	/* Machine: 36 cycles */
	ldd r4, Z+34
	ldd r3, Z+33
	ldd r2, Z+32
	ldd r17, Z+47
	ldd r16, Z+46
	ldd r1, Z+45
	ldd r0, Z+44
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r10, r20
	movw r8, r22
	/* Keystream: 34 cycles */
	std Z+0, r8
	std Z+1, r9
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r10
	std Z+7, r11
	ldd r2, Z+36
	add r8, r2
	ldd r17, Z+37
	adc r9, r17
	ldd r22, Z+38
	adc r24, r22
	ldd r16, Z+39
	adc r25, r16
	eor r8, r18
	eor r9, r19
	eor r10, r24
	eor r11, r25
	ldd r25, Z+13
	/* Feedback: 67 cycles */
	eor r2, r25
	ldd r15, Z+14
	eor r17, r15
	ldd r19, Z+15
	eor r19, r22
	ldd r12, Z+40
	eor r17, r12
	ldd r13, Z+41
	eor r19, r13
	ldd r14, Z+42
	eor r16, r14
	ldi r22, hi8(sosemanuk_look_up_1)
	ldd r15, Z+43
	movw r4, r30
	mov r30, r15
	mov r31, r22
	lpm r3, Z
	eor r3, r2
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r24, Z
	eor r17, r24
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r20, Z
	eor r20, r19
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r25, Z
	eor r16, r25
	ldi r23, hi8(sosemanuk_look_up_5)
	movw r30, r4
	ldd r2, Z+12
	movw r18, r30
	mov r31, r23
	mov r30, r2
	lpm r26, Z
	eor r26, r3
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r22, Z
	eor r17, r22
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r21, Z
	eor r20, r21
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r2, Z
	eor r16, r2
	/* Keystream: 11 cycles */
	movw r30, r18
	std Z+40, r26
	std Z+41, r17
	std Z+42, r20
	std Z+43, r16
	ldd r5, Z+39
	/* Machine: 38 cycles */
	ldd r4, Z+38
	ldd r3, Z+37
	ldd r2, Z+36
	ldd r17, Z+11
	ldd r16, Z+10
	ldd r1, Z+9
	ldd r0, Z+8
	ldd r25, Z+7
	ldd r24, Z+6
	ldd r23, Z+5
	ldd r22, Z+4
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	call sosemanuk_machine_part
	movw r0, r8
	movw r16, r10
	movw r4, r20
	movw r2, r22
	/* Keystream: 34 cycles */
	std Z+0, r2
	std Z+1, r3
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r4
	std Z+7, r5
	ldd r26, Z+40
	add r2, r26
	ldd r20, Z+41
	adc r3, r20
	ldd r27, Z+42
	adc r24, r27
	ldd r23, Z+43
	adc r25, r23
	eor r2, r18
	eor r3, r19
	eor r4, r24
	eor r5, r25
	ldd r22, Z+17
	/* Feedback: 67 cycles */
	eor r26, r22
	ldd r10, Z+18
	eor r20, r10
	ldd r21, Z+19
	eor r27, r21
	ldd r9, Z+44
	eor r20, r9
	ldd r8, Z+45
	eor r27, r8
	ldd r10, Z+46
	eor r23, r10
	ldi r22, hi8(sosemanuk_look_up_1)
	ldd r11, Z+47
	movw r18, r30
	mov r30, r11
	mov r31, r22
	lpm r24, Z
	eor r26, r24
	ldi r31, hi8(sosemanuk_look_up_2)
	lpm r22, Z
	eor r22, r20
	ldi r31, hi8(sosemanuk_look_up_3)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(sosemanuk_look_up_4)
	lpm r20, Z
	eor r23, r20
	ldi r24, hi8(sosemanuk_look_up_5)
	movw r30, r18
	ldd r25, Z+16
	movw r20, r30
	mov r31, r24
	mov r30, r25
	lpm r25, Z
	eor r25, r26
	ldi r31, hi8(sosemanuk_look_up_6)
	lpm r24, Z
	eor r22, r24
	ldi r31, hi8(sosemanuk_look_up_7)
	lpm r24, Z
	eor r27, r24
	ldi r31, hi8(sosemanuk_look_up_8)
	lpm r31, Z
	eor r23, r31
	/* Keystream: 9 cycles */
	movw r30, r20
	std Z+44, r25
	std Z+45, r22
	std Z+46, r27
	std Z+47, r23
	/* S box: 17 cycles */
	ldd r18, Y+1
	ldd r19, Y+2
	ldd r20, Y+3
	ldd r21, Y+4
	ldd r22, Y+9
	ldd r23, Y+10
	movw r24, r6
	call sosemanuk_common_sbox_1
	/* Keystream: 66 cycles */
	ldd r27, Y+5
	eor r27, r18
	ldd r7, Y+6
	eor r7, r19
	ldd r26, Y+7
	eor r26, r20
	ldd r20, Y+8
	eor r21, r20
	sbiw r30, 16
	std Z+0, r27
	std Z+1, r7
	std Z+2, r26
	std Z+3, r21
	ldd r21, Y+11
	eor r22, r21
	ldd r19, Y+12
	eor r23, r19
	ldd r27, Y+13
	eor r27, r24
	ldd r19, Y+14
	eor r19, r25
	std Z+4, r22
	std Z+5, r23
	std Z+6, r27
	std Z+7, r19
	eor r12, r0
	eor r13, r1
	eor r14, r16
	eor r17, r15
	std Z+8, r12
	std Z+9, r13
	std Z+10, r14
	std Z+11, r17
	eor r9, r2
	eor r8, r3
	eor r10, r4
	eor r11, r5
	std Z+12, r9
	std Z+13, r8
	std Z+14, r10
	std Z+15, r11
	jmp .Lsosemanuk_xor_0
.Lsosemanuk_xor_end:
	/* Return: 81 cycles */
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
	pop r28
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
.size sosemanuk_xor, . - sosemanuk_xor

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_common_sbox_7,"ax",%progbits
.balign 2
.type sosemanuk_common_sbox_0, %function
sosemanuk_common_sbox_0:
	/* S box: 70 cycles */
	movw r26, r24
	movw r24, r20
	movw r20, r22
	movw r22, r18
	eor r2, r20
	eor r3, r21
	movw r18, r2
	or r2, r22
	or r3, r23
	eor r20, r2
	eor r21, r3
	eor r0, r20
	eor r1, r21
	movw r2, r0
	eor r0, r22
	eor r1, r23
	and r0, r20
	and r1, r21
	eor r18, r0
	eor r19, r1
	eor r2, r18
	eor r3, r19
	movw r0, r2
	or r0, r20
	or r1, r21
	eor r22, r0
	eor r23, r1
	or r0, r22
	or r1, r23
	eor r0, r18
	eor r1, r19
	and r18, r22
	and r19, r23
	eor r22, r0
	eor r23, r1
	eor r18, r20
	eor r19, r21
	eor r4, r26
	eor r5, r27
	movw r20, r4
	or r4, r24
	or r5, r25
	eor r26, r4
	eor r27, r5
	eor r16, r26
	eor r17, r27
	movw r4, r16
	eor r16, r24
	eor r17, r25
	and r16, r26
	and r17, r27
	eor r20, r16
	eor r21, r17
	eor r4, r20
	eor r5, r21
	movw r16, r4
	or r16, r26
	or r17, r27
	eor r24, r16
	eor r25, r17
	or r16, r24
	or r17, r25
	eor r16, r20
	eor r17, r21
	and r20, r24
	and r21, r25
	eor r24, r16
	eor r25, r17
	eor r20, r26
	eor r21, r27
	/* Return: 4 cycles */
	ret
.size sosemanuk_common_sbox_0, . - sosemanuk_common_sbox_0

/*
 * A subroutine.
 * Takes r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r30, r31.
 */
.section .text.sosemanuk_set_key,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part, %function
sosemanuk_s_box_part:
	/* S box: 36 cycles */
	ld r18, Z+
	ld r19, Z+
	ld r20, Z+
	ld r21, Z+
	ld r22, Z+
	ld r23, Z+
	ld r24, Z+
	ld r25, Z+
	ld r0, Z+
	ld r1, Z+
	ld r16, Z+
	ld r17, Z+
	ld r2, Z+
	ld r3, Z+
	ld r4, Z+
	ld r5, Z+
	call sosemanuk_common_sbox_0
	/* Return: 4 cycles */
	ret
.size sosemanuk_s_box_part, . - sosemanuk_s_box_part

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_common_sbox_1,"ax",%progbits
.balign 2
.type sosemanuk_common_sbox_1, %function
sosemanuk_common_sbox_1:
	/* S box: 72 cycles */
	movw r26, r0
	and r0, r18
	and r1, r19
	eor r0, r2
	eor r1, r3
	eor r26, r22
	eor r27, r23
	or r2, r18
	or r3, r19
	eor r18, r26
	eor r19, r27
	eor r2, r22
	eor r3, r23
	eor r26, r0
	eor r27, r1
	and r22, r0
	and r23, r1
	eor r22, r18
	eor r23, r19
	and r18, r2
	and r19, r3
	eor r0, r18
	eor r1, r19
	eor r2, r0
	eor r3, r1
	eor r2, r22
	eor r3, r23
	com r22
	com r23
	movw r18, r16
	and r16, r20
	and r17, r21
	eor r16, r4
	eor r17, r5
	eor r18, r24
	eor r19, r25
	or r4, r20
	or r5, r21
	eor r20, r18
	eor r21, r19
	eor r4, r24
	eor r5, r25
	eor r18, r16
	eor r19, r17
	and r24, r16
	and r25, r17
	eor r24, r20
	eor r25, r21
	and r20, r4
	and r21, r5
	eor r16, r20
	eor r17, r21
	eor r4, r16
	eor r5, r17
	eor r4, r24
	eor r5, r25
	com r24
	com r25
	movw r20, r18
	movw r18, r26
	eor r22, r2
	eor r2, r22
	eor r22, r2
	eor r23, r3
	eor r3, r23
	eor r23, r3
	eor r24, r4
	eor r4, r24
	eor r24, r4
	eor r25, r5
	eor r5, r25
	eor r25, r5
	/* Return: 4 cycles */
	ret
.size sosemanuk_common_sbox_1, . - sosemanuk_common_sbox_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_common_sbox_7,"ax",%progbits
.balign 2
.type sosemanuk_common_sbox_2, %function
sosemanuk_common_sbox_2:
	/* S box: 64 cycles */
	eor r22, r18
	eor r23, r19
	movw r26, r22
	com r22
	com r23
	or r26, r2
	or r27, r3
	eor r26, r18
	eor r27, r19
	or r18, r22
	or r19, r23
	eor r0, r18
	eor r1, r19
	eor r2, r0
	eor r3, r1
	eor r22, r2
	eor r23, r3
	movw r18, r22
	eor r22, r26
	eor r23, r27
	and r18, r22
	and r19, r23
	eor r18, r0
	eor r19, r1
	or r0, r22
	or r1, r23
	eor r26, r0
	eor r27, r1
	eor r22, r26
	eor r23, r27
	eor r24, r20
	eor r25, r21
	movw r0, r24
	com r24
	com r25
	or r0, r4
	or r1, r5
	eor r0, r20
	eor r1, r21
	or r20, r24
	or r21, r25
	eor r16, r20
	eor r17, r21
	eor r4, r16
	eor r5, r17
	eor r24, r4
	eor r25, r5
	movw r20, r24
	eor r24, r0
	eor r25, r1
	and r20, r24
	and r21, r25
	eor r20, r16
	eor r21, r17
	or r16, r24
	or r17, r25
	eor r0, r16
	eor r1, r17
	eor r24, r0
	eor r25, r1
	movw r16, r4
	movw r4, r0
	movw r0, r2
	movw r2, r26
	/* Return: 4 cycles */
	ret
.size sosemanuk_common_sbox_2, . - sosemanuk_common_sbox_2

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_common_sbox_7,"ax",%progbits
.balign 2
.type sosemanuk_common_sbox_3, %function
sosemanuk_common_sbox_3:
	/* S box: 64 cycles */
	movw r26, r2
	eor r2, r18
	eor r3, r19
	and r2, r22
	and r3, r23
	eor r26, r2
	eor r27, r3
	eor r2, r18
	eor r3, r19
	movw r18, r0
	eor r18, r26
	eor r19, r27
	and r0, r2
	and r1, r3
	eor r0, r22
	eor r1, r23
	eor r26, r0
	eor r27, r1
	movw r22, r18
	com r18
	com r19
	or r18, r0
	or r19, r1
	eor r18, r2
	eor r19, r3
	or r2, r22
	or r3, r23
	eor r2, r0
	eor r3, r1
	eor r22, r18
	eor r23, r19
	movw r0, r4
	eor r4, r20
	eor r5, r21
	and r4, r24
	and r5, r25
	eor r0, r4
	eor r1, r5
	eor r4, r20
	eor r5, r21
	movw r20, r16
	eor r20, r0
	eor r21, r1
	and r16, r4
	and r17, r5
	eor r16, r24
	eor r17, r25
	eor r0, r16
	eor r1, r17
	movw r24, r20
	com r20
	com r21
	or r20, r16
	or r21, r17
	eor r20, r4
	eor r21, r5
	or r4, r24
	or r5, r25
	eor r4, r16
	eor r5, r17
	eor r24, r20
	eor r25, r21
	movw r16, r0
	movw r0, r26
	/* Return: 4 cycles */
	ret
.size sosemanuk_common_sbox_3, . - sosemanuk_common_sbox_3

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_common_sbox_7,"ax",%progbits
.balign 2
.type sosemanuk_common_sbox_4, %function
sosemanuk_common_sbox_4:
	/* S box: 73 cycles */
	eor r22, r0
	eor r23, r1
	movw r26, r22
	and r22, r0
	and r23, r1
	eor r2, r22
	eor r3, r23
	movw r22, r18
	eor r18, r2
	eor r19, r3
	eor r0, r18
	eor r1, r19
	and r22, r18
	and r23, r19
	eor r26, r22
	eor r27, r23
	or r22, r26
	or r23, r27
	eor r22, r0
	eor r23, r1
	and r0, r2
	and r1, r3
	eor r0, r22
	eor r1, r23
	eor r18, r0
	eor r19, r1
	movw r0, r18
	and r0, r26
	and r1, r27
	eor r2, r0
	eor r3, r1
	eor r18, r2
	eor r19, r3
	com r18
	com r19
	eor r24, r16
	eor r25, r17
	movw r0, r24
	and r24, r16
	and r25, r17
	eor r4, r24
	eor r5, r25
	movw r24, r20
	eor r20, r4
	eor r21, r5
	eor r16, r20
	eor r17, r21
	and r24, r20
	and r25, r21
	eor r0, r24
	eor r1, r25
	or r24, r0
	or r25, r1
	eor r24, r16
	eor r25, r17
	and r16, r4
	and r17, r5
	eor r16, r24
	eor r17, r25
	eor r20, r16
	eor r21, r17
	movw r16, r20
	and r16, r0
	and r17, r1
	eor r16, r4
	eor r17, r5
	eor r20, r16
	eor r21, r17
	com r20
	com r21
	movw r4, r0
	movw r0, r2
	movw r2, r26
	/* Return: 4 cycles */
	ret
.size sosemanuk_common_sbox_4, . - sosemanuk_common_sbox_4

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_common_sbox_7,"ax",%progbits
.balign 2
.type sosemanuk_common_sbox_5, %function
sosemanuk_common_sbox_5:
	/* S box: 65 cycles */
	movw r30, r2
	eor r2, r18
	eor r3, r19
	and r18, r30
	and r19, r31
	eor r0, r18
	eor r1, r19
	movw r18, r0
	com r0
	com r1
	movw r26, r2
	eor r2, r22
	eor r3, r23
	eor r22, r0
	eor r23, r1
	or r26, r22
	or r27, r23
	eor r26, r0
	eor r27, r1
	eor r30, r26
	eor r31, r27
	or r0, r30
	or r1, r31
	eor r0, r2
	eor r1, r3
	and r2, r30
	and r3, r31
	eor r30, r0
	eor r31, r1
	eor r2, r18
	eor r3, r19
	movw r18, r4
	eor r4, r20
	eor r5, r21
	and r20, r18
	and r21, r19
	eor r16, r20
	eor r17, r21
	movw r20, r16
	com r20
	com r21
	movw r26, r4
	eor r4, r24
	eor r5, r25
	eor r24, r20
	eor r25, r21
	or r26, r24
	or r27, r25
	eor r26, r20
	eor r27, r21
	eor r18, r26
	eor r19, r27
	or r20, r18
	or r21, r19
	eor r20, r4
	eor r21, r5
	and r4, r18
	and r5, r19
	eor r18, r20
	eor r19, r21
	eor r4, r16
	eor r5, r17
	movw r16, r18
	movw r18, r0
	movw r0, r30
	/* Return: 4 cycles */
	ret
.size sosemanuk_common_sbox_5, . - sosemanuk_common_sbox_5

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_common_sbox_7,"ax",%progbits
.balign 2
.type sosemanuk_common_sbox_6, %function
sosemanuk_common_sbox_6:
	/* S box: 69 cycles */
	com r2
	com r3
	movw r26, r22
	eor r22, r18
	eor r23, r19
	or r26, r22
	or r27, r23
	eor r26, r0
	eor r27, r1
	movw r0, r22
	or r22, r2
	or r23, r3
	eor r22, r26
	eor r23, r27
	eor r18, r22
	eor r19, r23
	and r26, r18
	and r27, r19
	eor r26, r2
	eor r27, r3
	and r2, r18
	and r3, r19
	eor r2, r0
	eor r3, r1
	eor r0, r26
	eor r1, r27
	and r26, r2
	and r27, r3
	eor r26, r2
	eor r27, r3
	eor r26, r22
	eor r27, r23
	com r4
	com r5
	movw r22, r24
	eor r24, r20
	eor r25, r21
	or r22, r24
	or r23, r25
	eor r16, r22
	eor r17, r23
	movw r22, r24
	or r24, r4
	or r25, r5
	eor r24, r16
	eor r25, r17
	eor r20, r24
	eor r21, r25
	and r16, r20
	and r17, r21
	eor r16, r4
	eor r17, r5
	and r4, r20
	and r5, r21
	eor r4, r22
	eor r5, r23
	eor r22, r16
	eor r23, r17
	and r16, r4
	and r17, r5
	eor r16, r4
	eor r17, r5
	eor r16, r24
	eor r17, r25
	movw r24, r4
	movw r4, r16
	movw r16, r22
	movw r22, r2
	movw r2, r26
	/* Return: 4 cycles */
	ret
.size sosemanuk_common_sbox_6, . - sosemanuk_common_sbox_6

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_common_sbox_7,"ax",%progbits
.balign 2
.type sosemanuk_common_sbox_7, %function
sosemanuk_common_sbox_7:
	/* S box: 72 cycles */
	movw r30, r20
	movw r20, r18
	movw r18, r2
	movw r2, r22
	movw r22, r0
	movw r0, r18
	eor r0, r20
	eor r1, r21
	and r20, r18
	and r21, r19
	eor r22, r20
	eor r23, r21
	movw r20, r0
	or r20, r2
	or r21, r3
	eor r20, r22
	eor r21, r23
	eor r20, r0
	eor r21, r1
	eor r18, r20
	eor r19, r21
	or r22, r18
	or r23, r19
	eor r22, r2
	eor r23, r3
	or r2, r18
	or r3, r19
	eor r2, r0
	eor r3, r1
	eor r0, r22
	eor r1, r23
	or r22, r2
	or r23, r3
	eor r22, r20
	eor r23, r21
	com r18
	com r19
	movw r20, r4
	eor r4, r30
	eor r5, r31
	and r30, r20
	and r31, r21
	eor r30, r16
	eor r31, r17
	movw r16, r4
	or r4, r24
	or r5, r25
	eor r4, r30
	eor r5, r31
	eor r4, r16
	eor r5, r17
	eor r20, r4
	eor r21, r5
	or r30, r20
	or r31, r21
	eor r30, r24
	eor r31, r25
	or r24, r20
	or r25, r21
	eor r24, r16
	eor r25, r17
	eor r16, r30
	eor r17, r31
	or r30, r24
	or r31, r25
	eor r4, r30
	eor r5, r31
	com r20
	com r21
	movw r30, r24
	movw r24, r4
	movw r4, r30
	/* Return: 4 cycles */
	ret
.size sosemanuk_common_sbox_7, . - sosemanuk_common_sbox_7

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r30, r31.
 */
.section .text.sosemanuk_set_iv,"ax",%progbits
.balign 2
.type sosemanuk_add_key_part, %function
sosemanuk_add_key_part:
	/* Add key: 48 cycles */
	ld r27, Z+
	eor r18, r27
	ld r27, Z+
	eor r19, r27
	ld r26, Z+
	eor r20, r26
	ld r26, Z+
	eor r21, r26
	ld r26, Z+
	eor r22, r26
	ld r26, Z+
	eor r23, r26
	ld r26, Z+
	eor r24, r26
	ld r26, Z+
	eor r25, r26
	ld r26, Z+
	eor r0, r26
	ld r26, Z+
	eor r1, r26
	ld r26, Z+
	eor r16, r26
	ld r26, Z+
	eor r17, r26
	ld r26, Z+
	eor r2, r26
	ld r27, Z+
	eor r3, r27
	ld r26, Z+
	eor r4, r26
	ld r26, Z+
	eor r5, r26
	/* Return: 4 cycles */
	ret
.size sosemanuk_add_key_part, . - sosemanuk_add_key_part

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_set_iv,"ax",%progbits
.balign 2
.type sosemanuk_linear_transform_part, %function
sosemanuk_linear_transform_part:
	/* Linear transform: 134 cycles */
	movw r26, r0
	mov r30, r5
	mov r5, r4
	mov r4, r3
	mov r3, r2
	ldi r31, 0x20
	mul r21, r31
	mov r21, r0
	mov r7, r1
	mul r19, r31
	mov r19, r0
	mov r2, r1
	mul r18, r31
	or r19, r1
	or r7, r0
	mul r20, r31
	or r21, r1
	or r2, r0
	clr r20
	lsl r26
	rol r27
	rol r16
	rol r17
	adc r26, r20
	lsl r16
	rol r17
	rol r26
	rol r27
	adc r16, r20
	lsl r16
	rol r17
	rol r26
	rol r27
	adc r16, r20
	eor r22, r21
	eor r23, r7
	eor r24, r19
	eor r25, r2
	eor r22, r26
	eor r23, r27
	eor r24, r16
	eor r25, r17
	lsl r24
	rol r25
	rol r22
	rol r23
	adc r24, r20
	eor r3, r26
	eor r4, r27
	eor r5, r16
	eor r30, r17
	mov r0, r21
	mov r1, r7
	lsl r0
	rol r1
	mov r20, r19
	mov r31, r2
	rol r19
	rol r2
	lsl r0
	rol r1
	rol r19
	rol r2
	lsl r0
	rol r1
	rol r19
	rol r2
	eor r3, r0
	eor r4, r1
	eor r5, r19
	eor r2, r30
	lsr r5
	ror r4
	ror r3
	bst r2, 0
	bld r5, 7
	ror r2
	eor r21, r22
	eor r7, r23
	eor r20, r24
	eor r31, r25
	eor r21, r2
	eor r7, r3
	eor r20, r4
	eor r31, r5
	ldi r30, 0x20
	mul r21, r30
	movw r18, r0
	mul r20, r30
	movw r20, r0
	mul r7, r30
	or r20, r1
	or r19, r0
	mul r31, r30
	or r18, r1
	or r21, r0
	eor r26, r2
	eor r27, r3
	eor r16, r4
	eor r17, r5
	movw r30, r24
	andi r31, 1
	lsr r30
	movw r0, r22
	ror r1
	ror r0
	bst r31, 0
	bld r30, 7
	ror r31
	eor r31, r26
	eor r0, r27
	eor r1, r16
	eor r30, r17
	lsr r31
	ror r30
	ror r1
	ror r0
	ldi r16, 1
	ror r16
	lsr r31
	ror r30
	ror r1
	ror r0
	ror r16
	or r31, r16
	movw r16, r30
	/* Return: 4 cycles */
	ret
.size sosemanuk_linear_transform_part, . - sosemanuk_linear_transform_part

/*
 * A subroutine.
 * Takes r18, r19, r30, r31, r26, r27.
 */
.section .text.sosemanuk_xor,"ax",%progbits
.balign 2
.type sosemanuk_xor_groups, %function
sosemanuk_xor_groups:
	/* Mode: 4 cycles */
	movw r24, r18
	sbiw r24, 0
	breq .Lsosemanuk_xor_groups_end
.Lsosemanuk_xor_groups_0:
	/* Mode: 28 cycles */
	ld r0, X
	ld r21, Z+
	eor r0, r21
	st X+, r0
	ld r0, X
	ld r21, Z+
	eor r0, r21
	st X+, r0
	ld r0, X
	ld r21, Z+
	eor r0, r21
	st X+, r0
	ld r0, X
	ld r21, Z+
	eor r0, r21
	st X+, r0
	dec r24
	brne .Lsosemanuk_xor_groups_0
.Lsosemanuk_xor_groups_end:
	/* Return: 4 cycles */
	ret
.size sosemanuk_xor_groups, . - sosemanuk_xor_groups

/*
 * A subroutine.
 * Takes r18, r19, r30, r31, r26, r27.
 */
.section .text.sosemanuk_xor,"ax",%progbits
.balign 2
.type sosemanuk_xor_bytes, %function
sosemanuk_xor_bytes:
	/* Mode: 4 cycles */
	movw r24, r18
	sbiw r24, 0
	breq .Lsosemanuk_xor_bytes_end
.Lsosemanuk_xor_bytes_0:
	/* Mode: 7 cycles */
	ld r18, X
	ld r19, Z+
	eor r19, r18
	st X+, r19
	dec r24
	brne .Lsosemanuk_xor_bytes_0
.Lsosemanuk_xor_bytes_end:
	/* Return: 4 cycles */
	ret
.size sosemanuk_xor_bytes, . - sosemanuk_xor_bytes

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.sosemanuk_xor,"ax",%progbits
.balign 2
.type sosemanuk_machine_part, %function
sosemanuk_machine_part:
	/* Machine: 65 cycles */
	mov r27, r18
	andi r18, 1
	clr r26
	sub r26, r18
	and r2, r26
	and r3, r26
	and r4, r26
	and r5, r26
	eor r2, r0
	eor r1, r3
	eor r4, r16
	eor r5, r17
	add r22, r2
	adc r23, r1
	adc r24, r4
	adc r25, r5
	ldi r17, 7
	ldi r18, 0x53
	ldi r26, 0x65
	ldi r16, 0x54
	mul r27, r17
	movw r2, r0
	mul r27, r26
	movw r4, r0
	mul r19, r18
	add r4, r0
	adc r5, r1
	mul r20, r17
	add r4, r0
	adc r5, r1
	mul r27, r16
	mov r16, r0
	mul r19, r26
	add r16, r0
	mul r20, r18
	add r16, r0
	mul r21, r17
	add r16, r0
	mul r27, r18
	add r3, r0
	adc r4, r1
	adc r16, r5
	mul r19, r17
	clr r18
	add r0, r3
	adc r1, r4
	adc r18, r16
	lsr r1
	ror r0
	ror r2
	bst r18, 0
	bld r1, 7
	ror r18
	mov r19, r2
	movw r20, r0
	/* Return: 4 cycles */
	ret
.size sosemanuk_machine_part, . - sosemanuk_machine_part

.section .progmem.gcc_data.sosemanuk_look_up_1,"a",%progbits
.balign 256
.type sosemanuk_look_up_1, %object
sosemanuk_look_up_1:
	.byte 0x00, 0x13, 0x26, 0x35, 0x4c, 0x5f, 0x6a, 0x79, 0x98, 0x8b, 0xbe, 0xad, 0xd4, 0xc7, 0xf2, 0xe1
	.byte 0x99, 0x8a, 0xbf, 0xac, 0xd5, 0xc6, 0xf3, 0xe0, 0x01, 0x12, 0x27, 0x34, 0x4d, 0x5e, 0x6b, 0x78
	.byte 0x9b, 0x88, 0xbd, 0xae, 0xd7, 0xc4, 0xf1, 0xe2, 0x03, 0x10, 0x25, 0x36, 0x4f, 0x5c, 0x69, 0x7a
	.byte 0x02, 0x11, 0x24, 0x37, 0x4e, 0x5d, 0x68, 0x7b, 0x9a, 0x89, 0xbc, 0xaf, 0xd6, 0xc5, 0xf0, 0xe3
	.byte 0x9f, 0x8c, 0xb9, 0xaa, 0xd3, 0xc0, 0xf5, 0xe6, 0x07, 0x14, 0x21, 0x32, 0x4b, 0x58, 0x6d, 0x7e
	.byte 0x06, 0x15, 0x20, 0x33, 0x4a, 0x59, 0x6c, 0x7f, 0x9e, 0x8d, 0xb8, 0xab, 0xd2, 0xc1, 0xf4, 0xe7
	.byte 0x04, 0x17, 0x22, 0x31, 0x48, 0x5b, 0x6e, 0x7d, 0x9c, 0x8f, 0xba, 0xa9, 0xd0, 0xc3, 0xf6, 0xe5
	.byte 0x9d, 0x8e, 0xbb, 0xa8, 0xd1, 0xc2, 0xf7, 0xe4, 0x05, 0x16, 0x23, 0x30, 0x49, 0x5a, 0x6f, 0x7c
	.byte 0x97, 0x84, 0xb1, 0xa2, 0xdb, 0xc8, 0xfd, 0xee, 0x0f, 0x1c, 0x29, 0x3a, 0x43, 0x50, 0x65, 0x76
	.byte 0x0e, 0x1d, 0x28, 0x3b, 0x42, 0x51, 0x64, 0x77, 0x96, 0x85, 0xb0, 0xa3, 0xda, 0xc9, 0xfc, 0xef
	.byte 0x0c, 0x1f, 0x2a, 0x39, 0x40, 0x53, 0x66, 0x75, 0x94, 0x87, 0xb2, 0xa1, 0xd8, 0xcb, 0xfe, 0xed
	.byte 0x95, 0x86, 0xb3, 0xa0, 0xd9, 0xca, 0xff, 0xec, 0x0d, 0x1e, 0x2b, 0x38, 0x41, 0x52, 0x67, 0x74
	.byte 0x08, 0x1b, 0x2e, 0x3d, 0x44, 0x57, 0x62, 0x71, 0x90, 0x83, 0xb6, 0xa5, 0xdc, 0xcf, 0xfa, 0xe9
	.byte 0x91, 0x82, 0xb7, 0xa4, 0xdd, 0xce, 0xfb, 0xe8, 0x09, 0x1a, 0x2f, 0x3c, 0x45, 0x56, 0x63, 0x70
	.byte 0x93, 0x80, 0xb5, 0xa6, 0xdf, 0xcc, 0xf9, 0xea, 0x0b, 0x18, 0x2d, 0x3e, 0x47, 0x54, 0x61, 0x72
	.byte 0x0a, 0x19, 0x2c, 0x3f, 0x46, 0x55, 0x60, 0x73, 0x92, 0x81, 0xb4, 0xa7, 0xde, 0xcd, 0xf8, 0xeb
.size sosemanuk_look_up_1, . - sosemanuk_look_up_1
.section .debug_sosemanuk_look_up_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, sosemanuk_look_up_1+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.sosemanuk_look_up_2,"a",%progbits
.balign 256
.type sosemanuk_look_up_2, %object
sosemanuk_look_up_2:
	.byte 0x00, 0xcf, 0x37, 0xf8, 0x6e, 0xa1, 0x59, 0x96, 0xdc, 0x13, 0xeb, 0x24, 0xb2, 0x7d, 0x85, 0x4a
	.byte 0x11, 0xde, 0x26, 0xe9, 0x7f, 0xb0, 0x48, 0x87, 0xcd, 0x02, 0xfa, 0x35, 0xa3, 0x6c, 0x94, 0x5b
	.byte 0x22, 0xed, 0x15, 0xda, 0x4c, 0x83, 0x7b, 0xb4, 0xfe, 0x31, 0xc9, 0x06, 0x90, 0x5f, 0xa7, 0x68
	.byte 0x33, 0xfc, 0x04, 0xcb, 0x5d, 0x92, 0x6a, 0xa5, 0xef, 0x20, 0xd8, 0x17, 0x81, 0x4e, 0xb6, 0x79
	.byte 0x44, 0x8b, 0x73, 0xbc, 0x2a, 0xe5, 0x1d, 0xd2, 0x98, 0x57, 0xaf, 0x60, 0xf6, 0x39, 0xc1, 0x0e
	.byte 0x55, 0x9a, 0x62, 0xad, 0x3b, 0xf4, 0x0c, 0xc3, 0x89, 0x46, 0xbe, 0x71, 0xe7, 0x28, 0xd0, 0x1f
	.byte 0x66, 0xa9, 0x51, 0x9e, 0x08, 0xc7, 0x3f, 0xf0, 0xba, 0x75, 0x8d, 0x42, 0xd4, 0x1b, 0xe3, 0x2c
	.byte 0x77, 0xb8, 0x40, 0x8f, 0x19, 0xd6, 0x2e, 0xe1, 0xab, 0x64, 0x9c, 0x53, 0xc5, 0x0a, 0xf2, 0x3d
	.byte 0x88, 0x47, 0xbf, 0x70, 0xe6, 0x29, 0xd1, 0x1e, 0x54, 0x9b, 0x63, 0xac, 0x3a, 0xf5, 0x0d, 0xc2
	.byte 0x99, 0x56, 0xae, 0x61, 0xf7, 0x38, 0xc0, 0x0f, 0x45, 0x8a, 0x72, 0xbd, 0x2b, 0xe4, 0x1c, 0xd3
	.byte 0xaa, 0x65, 0x9d, 0x52, 0xc4, 0x0b, 0xf3, 0x3c, 0x76, 0xb9, 0x41, 0x8e, 0x18, 0xd7, 0x2f, 0xe0
	.byte 0xbb, 0x74, 0x8c, 0x43, 0xd5, 0x1a, 0xe2, 0x2d, 0x67, 0xa8, 0x50, 0x9f, 0x09, 0xc6, 0x3e, 0xf1
	.byte 0xcc, 0x03, 0xfb, 0x34, 0xa2, 0x6d, 0x95, 0x5a, 0x10, 0xdf, 0x27, 0xe8, 0x7e, 0xb1, 0x49, 0x86
	.byte 0xdd, 0x12, 0xea, 0x25, 0xb3, 0x7c, 0x84, 0x4b, 0x01, 0xce, 0x36, 0xf9, 0x6f, 0xa0, 0x58, 0x97
	.byte 0xee, 0x21, 0xd9, 0x16, 0x80, 0x4f, 0xb7, 0x78, 0x32, 0xfd, 0x05, 0xca, 0x5c, 0x93, 0x6b, 0xa4
	.byte 0xff, 0x30, 0xc8, 0x07, 0x91, 0x5e, 0xa6, 0x69, 0x23, 0xec, 0x14, 0xdb, 0x4d, 0x82, 0x7a, 0xb5
.size sosemanuk_look_up_2, . - sosemanuk_look_up_2
.section .debug_sosemanuk_look_up_2_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, sosemanuk_look_up_2+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.sosemanuk_look_up_3,"a",%progbits
.balign 256
.type sosemanuk_look_up_3, %object
sosemanuk_look_up_3:
	.byte 0x00, 0x9f, 0x97, 0x08, 0x87, 0x18, 0x10, 0x8f, 0xa7, 0x38, 0x30, 0xaf, 0x20, 0xbf, 0xb7, 0x28
	.byte 0xe7, 0x78, 0x70, 0xef, 0x60, 0xff, 0xf7, 0x68, 0x40, 0xdf, 0xd7, 0x48, 0xc7, 0x58, 0x50, 0xcf
	.byte 0x67, 0xf8, 0xf0, 0x6f, 0xe0, 0x7f, 0x77, 0xe8, 0xc0, 0x5f, 0x57, 0xc8, 0x47, 0xd8, 0xd0, 0x4f
	.byte 0x80, 0x1f, 0x17, 0x88, 0x07, 0x98, 0x90, 0x0f, 0x27, 0xb8, 0xb0, 0x2f, 0xa0, 0x3f, 0x37, 0xa8
	.byte 0xce, 0x51, 0x59, 0xc6, 0x49, 0xd6, 0xde, 0x41, 0x69, 0xf6, 0xfe, 0x61, 0xee, 0x71, 0x79, 0xe6
	.byte 0x29, 0xb6, 0xbe, 0x21, 0xae, 0x31, 0x39, 0xa6, 0x8e, 0x11, 0x19, 0x86, 0x09, 0x96, 0x9e, 0x01
	.byte 0xa9, 0x36, 0x3e, 0xa1, 0x2e, 0xb1, 0xb9, 0x26, 0x0e, 0x91, 0x99, 0x06, 0x89, 0x16, 0x1e, 0x81
	.byte 0x4e, 0xd1, 0xd9, 0x46, 0xc9, 0x56, 0x5e, 0xc1, 0xe9, 0x76, 0x7e, 0xe1, 0x6e, 0xf1, 0xf9, 0x66
	.byte 0x35, 0xaa, 0xa2, 0x3d, 0xb2, 0x2d, 0x25, 0xba, 0x92, 0x0d, 0x05, 0x9a, 0x15, 0x8a, 0x82, 0x1d
	.byte 0xd2, 0x4d, 0x45, 0xda, 0x55, 0xca, 0xc2, 0x5d, 0x75, 0xea, 0xe2, 0x7d, 0xf2, 0x6d, 0x65, 0xfa
	.byte 0x52, 0xcd, 0xc5, 0x5a, 0xd5, 0x4a, 0x42, 0xdd, 0xf5, 0x6a, 0x62, 0xfd, 0x72, 0xed, 0xe5, 0x7a
	.byte 0xb5, 0x2a, 0x22, 0xbd, 0x32, 0xad, 0xa5, 0x3a, 0x12, 0x8d, 0x85, 0x1a, 0x95, 0x0a, 0x02, 0x9d
	.byte 0xfb, 0x64, 0x6c, 0xf3, 0x7c, 0xe3, 0xeb, 0x74, 0x5c, 0xc3, 0xcb, 0x54, 0xdb, 0x44, 0x4c, 0xd3
	.byte 0x1c, 0x83, 0x8b, 0x14, 0x9b, 0x04, 0x0c, 0x93, 0xbb, 0x24, 0x2c, 0xb3, 0x3c, 0xa3, 0xab, 0x34
	.byte 0x9c, 0x03, 0x0b, 0x94, 0x1b, 0x84, 0x8c, 0x13, 0x3b, 0xa4, 0xac, 0x33, 0xbc, 0x23, 0x2b, 0xb4
	.byte 0x7b, 0xe4, 0xec, 0x73, 0xfc, 0x63, 0x6b, 0xf4, 0xdc, 0x43, 0x4b, 0xd4, 0x5b, 0xc4, 0xcc, 0x53
.size sosemanuk_look_up_3, . - sosemanuk_look_up_3
.section .debug_sosemanuk_look_up_3_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, sosemanuk_look_up_3+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.sosemanuk_look_up_4,"a",%progbits
.balign 256
.type sosemanuk_look_up_4, %object
sosemanuk_look_up_4:
	.byte 0x00, 0xe1, 0x6b, 0x8a, 0xd6, 0x37, 0xbd, 0x5c, 0x05, 0xe4, 0x6e, 0x8f, 0xd3, 0x32, 0xb8, 0x59
	.byte 0x0a, 0xeb, 0x61, 0x80, 0xdc, 0x3d, 0xb7, 0x56, 0x0f, 0xee, 0x64, 0x85, 0xd9, 0x38, 0xb2, 0x53
	.byte 0x14, 0xf5, 0x7f, 0x9e, 0xc2, 0x23, 0xa9, 0x48, 0x11, 0xf0, 0x7a, 0x9b, 0xc7, 0x26, 0xac, 0x4d
	.byte 0x1e, 0xff, 0x75, 0x94, 0xc8, 0x29, 0xa3, 0x42, 0x1b, 0xfa, 0x70, 0x91, 0xcd, 0x2c, 0xa6, 0x47
	.byte 0x28, 0xc9, 0x43, 0xa2, 0xfe, 0x1f, 0x95, 0x74, 0x2d, 0xcc, 0x46, 0xa7, 0xfb, 0x1a, 0x90, 0x71
	.byte 0x22, 0xc3, 0x49, 0xa8, 0xf4, 0x15, 0x9f, 0x7e, 0x27, 0xc6, 0x4c, 0xad, 0xf1, 0x10, 0x9a, 0x7b
	.byte 0x3c, 0xdd, 0x57, 0xb6, 0xea, 0x0b, 0x81, 0x60, 0x39, 0xd8, 0x52, 0xb3, 0xef, 0x0e, 0x84, 0x65
	.byte 0x36, 0xd7, 0x5d, 0xbc, 0xe0, 0x01, 0x8b, 0x6a, 0x33, 0xd2, 0x58, 0xb9, 0xe5, 0x04, 0x8e, 0x6f
	.byte 0x50, 0xb1, 0x3b, 0xda, 0x86, 0x67, 0xed, 0x0c, 0x55, 0xb4, 0x3e, 0xdf, 0x83, 0x62, 0xe8, 0x09
	.byte 0x5a, 0xbb, 0x31, 0xd0, 0x8c, 0x6d, 0xe7, 0x06, 0x5f, 0xbe, 0x34, 0xd5, 0x89, 0x68, 0xe2, 0x03
	.byte 0x44, 0xa5, 0x2f, 0xce, 0x92, 0x73, 0xf9, 0x18, 0x41, 0xa0, 0x2a, 0xcb, 0x97, 0x76, 0xfc, 0x1d
	.byte 0x4e, 0xaf, 0x25, 0xc4, 0x98, 0x79, 0xf3, 0x12, 0x4b, 0xaa, 0x20, 0xc1, 0x9d, 0x7c, 0xf6, 0x17
	.byte 0x78, 0x99, 0x13, 0xf2, 0xae, 0x4f, 0xc5, 0x24, 0x7d, 0x9c, 0x16, 0xf7, 0xab, 0x4a, 0xc0, 0x21
	.byte 0x72, 0x93, 0x19, 0xf8, 0xa4, 0x45, 0xcf, 0x2e, 0x77, 0x96, 0x1c, 0xfd, 0xa1, 0x40, 0xca, 0x2b
	.byte 0x6c, 0x8d, 0x07, 0xe6, 0xba, 0x5b, 0xd1, 0x30, 0x69, 0x88, 0x02, 0xe3, 0xbf, 0x5e, 0xd4, 0x35
	.byte 0x66, 0x87, 0x0d, 0xec, 0xb0, 0x51, 0xdb, 0x3a, 0x63, 0x82, 0x08, 0xe9, 0xb5, 0x54, 0xde, 0x3f
.size sosemanuk_look_up_4, . - sosemanuk_look_up_4
.section .debug_sosemanuk_look_up_4_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, sosemanuk_look_up_4+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.sosemanuk_look_up_5,"a",%progbits
.balign 256
.type sosemanuk_look_up_5, %object
sosemanuk_look_up_5:
	.byte 0x00, 0xcd, 0x33, 0xfe, 0x66, 0xab, 0x55, 0x98, 0xcc, 0x01, 0xff, 0x32, 0xaa, 0x67, 0x99, 0x54
	.byte 0x31, 0xfc, 0x02, 0xcf, 0x57, 0x9a, 0x64, 0xa9, 0xfd, 0x30, 0xce, 0x03, 0x9b, 0x56, 0xa8, 0x65
	.byte 0x62, 0xaf, 0x51, 0x9c, 0x04, 0xc9, 0x37, 0xfa, 0xae, 0x63, 0x9d, 0x50, 0xc8, 0x05, 0xfb, 0x36
	.byte 0x53, 0x9e, 0x60, 0xad, 0x35, 0xf8, 0x06, 0xcb, 0x9f, 0x52, 0xac, 0x61, 0xf9, 0x34, 0xca, 0x07
	.byte 0xc4, 0x09, 0xf7, 0x3a, 0xa2, 0x6f, 0x91, 0x5c, 0x08, 0xc5, 0x3b, 0xf6, 0x6e, 0xa3, 0x5d, 0x90
	.byte 0xf5, 0x38, 0xc6, 0x0b, 0x93, 0x5e, 0xa0, 0x6d, 0x39, 0xf4, 0x0a, 0xc7, 0x5f, 0x92, 0x6c, 0xa1
	.byte 0xa6, 0x6b, 0x95, 0x58, 0xc0, 0x0d, 0xf3, 0x3e, 0x6a, 0xa7, 0x59, 0x94, 0x0c, 0xc1, 0x3f, 0xf2
	.byte 0x97, 0x5a, 0xa4, 0x69, 0xf1, 0x3c, 0xc2, 0x0f, 0x5b, 0x96, 0x68, 0xa5, 0x3d, 0xf0, 0x0e, 0xc3
	.byte 0x21, 0xec, 0x12, 0xdf, 0x47, 0x8a, 0x74, 0xb9, 0xed, 0x20, 0xde, 0x13, 0x8b, 0x46, 0xb8, 0x75
	.byte 0x10, 0xdd, 0x23, 0xee, 0x76, 0xbb, 0x45, 0x88, 0xdc, 0x11, 0xef, 0x22, 0xba, 0x77, 0x89, 0x44
	.byte 0x43, 0x8e, 0x70, 0xbd, 0x25, 0xe8, 0x16, 0xdb, 0x8f, 0x42, 0xbc, 0x71, 0xe9, 0x24, 0xda, 0x17
	.byte 0x72, 0xbf, 0x41, 0x8c, 0x14, 0xd9, 0x27, 0xea, 0xbe, 0x73, 0x8d, 0x40, 0xd8, 0x15, 0xeb, 0x26
	.byte 0xe5, 0x28, 0xd6, 0x1b, 0x83, 0x4e, 0xb0, 0x7d, 0x29, 0xe4, 0x1a, 0xd7, 0x4f, 0x82, 0x7c, 0xb1
	.byte 0xd4, 0x19, 0xe7, 0x2a, 0xb2, 0x7f, 0x81, 0x4c, 0x18, 0xd5, 0x2b, 0xe6, 0x7e, 0xb3, 0x4d, 0x80
	.byte 0x87, 0x4a, 0xb4, 0x79, 0xe1, 0x2c, 0xd2, 0x1f, 0x4b, 0x86, 0x78, 0xb5, 0x2d, 0xe0, 0x1e, 0xd3
	.byte 0xb6, 0x7b, 0x85, 0x48, 0xd0, 0x1d, 0xe3, 0x2e, 0x7a, 0xb7, 0x49, 0x84, 0x1c, 0xd1, 0x2f, 0xe2
.size sosemanuk_look_up_5, . - sosemanuk_look_up_5
.section .debug_sosemanuk_look_up_5_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, sosemanuk_look_up_5+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.sosemanuk_look_up_6,"a",%progbits
.balign 256
.type sosemanuk_look_up_6, %object
sosemanuk_look_up_6:
	.byte 0x00, 0x40, 0x80, 0xc0, 0xa9, 0xe9, 0x29, 0x69, 0xfb, 0xbb, 0x7b, 0x3b, 0x52, 0x12, 0xd2, 0x92
	.byte 0x5f, 0x1f, 0xdf, 0x9f, 0xf6, 0xb6, 0x76, 0x36, 0xa4, 0xe4, 0x24, 0x64, 0x0d, 0x4d, 0x8d, 0xcd
	.byte 0xbe, 0xfe, 0x3e, 0x7e, 0x17, 0x57, 0x97, 0xd7, 0x45, 0x05, 0xc5, 0x85, 0xec, 0xac, 0x6c, 0x2c
	.byte 0xe1, 0xa1, 0x61, 0x21, 0x48, 0x08, 0xc8, 0x88, 0x1a, 0x5a, 0x9a, 0xda, 0xb3, 0xf3, 0x33, 0x73
	.byte 0xd5, 0x95, 0x55, 0x15, 0x7c, 0x3c, 0xfc, 0xbc, 0x2e, 0x6e, 0xae, 0xee, 0x87, 0xc7, 0x07, 0x47
	.byte 0x8a, 0xca, 0x0a, 0x4a, 0x23, 0x63, 0xa3, 0xe3, 0x71, 0x31, 0xf1, 0xb1, 0xd8, 0x98, 0x58, 0x18
	.byte 0x6b, 0x2b, 0xeb, 0xab, 0xc2, 0x82, 0x42, 0x02, 0x90, 0xd0, 0x10, 0x50, 0x39, 0x79, 0xb9, 0xf9
	.byte 0x34, 0x74, 0xb4, 0xf4, 0x9d, 0xdd, 0x1d, 0x5d, 0xcf, 0x8f, 0x4f, 0x0f, 0x66, 0x26, 0xe6, 0xa6
	.byte 0x03, 0x43, 0x83, 0xc3, 0xaa, 0xea, 0x2a, 0x6a, 0xf8, 0xb8, 0x78, 0x38, 0x51, 0x11, 0xd1, 0x91
	.byte 0x5c, 0x1c, 0xdc, 0x9c, 0xf5, 0xb5, 0x75, 0x35, 0xa7, 0xe7, 0x27, 0x67, 0x0e, 0x4e, 0x8e, 0xce
	.byte 0xbd, 0xfd, 0x3d, 0x7d, 0x14, 0x54, 0x94, 0xd4, 0x46, 0x06, 0xc6, 0x86, 0xef, 0xaf, 0x6f, 0x2f
	.byte 0xe2, 0xa2, 0x62, 0x22, 0x4b, 0x0b, 0xcb, 0x8b, 0x19, 0x59, 0x99, 0xd9, 0xb0, 0xf0, 0x30, 0x70
	.byte 0xd6, 0x96, 0x56, 0x16, 0x7f, 0x3f, 0xff, 0xbf, 0x2d, 0x6d, 0xad, 0xed, 0x84, 0xc4, 0x04, 0x44
	.byte 0x89, 0xc9, 0x09, 0x49, 0x20, 0x60, 0xa0, 0xe0, 0x72, 0x32, 0xf2, 0xb2, 0xdb, 0x9b, 0x5b, 0x1b
	.byte 0x68, 0x28, 0xe8, 0xa8, 0xc1, 0x81, 0x41, 0x01, 0x93, 0xd3, 0x13, 0x53, 0x3a, 0x7a, 0xba, 0xfa
	.byte 0x37, 0x77, 0xb7, 0xf7, 0x9e, 0xde, 0x1e, 0x5e, 0xcc, 0x8c, 0x4c, 0x0c, 0x65, 0x25, 0xe5, 0xa5
.size sosemanuk_look_up_6, . - sosemanuk_look_up_6
.section .debug_sosemanuk_look_up_6_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, sosemanuk_look_up_6+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.sosemanuk_look_up_7,"a",%progbits
.balign 256
.type sosemanuk_look_up_7, %object
sosemanuk_look_up_7:
	.byte 0x00, 0x0f, 0x1e, 0x11, 0x3c, 0x33, 0x22, 0x2d, 0x78, 0x77, 0x66, 0x69, 0x44, 0x4b, 0x5a, 0x55
	.byte 0xf0, 0xff, 0xee, 0xe1, 0xcc, 0xc3, 0xd2, 0xdd, 0x88, 0x87, 0x96, 0x99, 0xb4, 0xbb, 0xaa, 0xa5
	.byte 0x49, 0x46, 0x57, 0x58, 0x75, 0x7a, 0x6b, 0x64, 0x31, 0x3e, 0x2f, 0x20, 0x0d, 0x02, 0x13, 0x1c
	.byte 0xb9, 0xb6, 0xa7, 0xa8, 0x85, 0x8a, 0x9b, 0x94, 0xc1, 0xce, 0xdf, 0xd0, 0xfd, 0xf2, 0xe3, 0xec
	.byte 0x92, 0x9d, 0x8c, 0x83, 0xae, 0xa1, 0xb0, 0xbf, 0xea, 0xe5, 0xf4, 0xfb, 0xd6, 0xd9, 0xc8, 0xc7
	.byte 0x62, 0x6d, 0x7c, 0x73, 0x5e, 0x51, 0x40, 0x4f, 0x1a, 0x15, 0x04, 0x0b, 0x26, 0x29, 0x38, 0x37
	.byte 0xdb, 0xd4, 0xc5, 0xca, 0xe7, 0xe8, 0xf9, 0xf6, 0xa3, 0xac, 0xbd, 0xb2, 0x9f, 0x90, 0x81, 0x8e
	.byte 0x2b, 0x24, 0x35, 0x3a, 0x17, 0x18, 0x09, 0x06, 0x53, 0x5c, 0x4d, 0x42, 0x6f, 0x60, 0x71, 0x7e
	.byte 0x8d, 0x82, 0x93, 0x9c, 0xb1, 0xbe, 0xaf, 0xa0, 0xf5, 0xfa, 0xeb, 0xe4, 0xc9, 0xc6, 0xd7, 0xd8
	.byte 0x7d, 0x72, 0x63, 0x6c, 0x41, 0x4e, 0x5f, 0x50, 0x05, 0x0a, 0x1b, 0x14, 0x39, 0x36, 0x27, 0x28
	.byte 0xc4, 0xcb, 0xda, 0xd5, 0xf8, 0xf7, 0xe6, 0xe9, 0xbc, 0xb3, 0xa2, 0xad, 0x80, 0x8f, 0x9e, 0x91
	.byte 0x34, 0x3b, 0x2a, 0x25, 0x08, 0x07, 0x16, 0x19, 0x4c, 0x43, 0x52, 0x5d, 0x70, 0x7f, 0x6e, 0x61
	.byte 0x1f, 0x10, 0x01, 0x0e, 0x23, 0x2c, 0x3d, 0x32, 0x67, 0x68, 0x79, 0x76, 0x5b, 0x54, 0x45, 0x4a
	.byte 0xef, 0xe0, 0xf1, 0xfe, 0xd3, 0xdc, 0xcd, 0xc2, 0x97, 0x98, 0x89, 0x86, 0xab, 0xa4, 0xb5, 0xba
	.byte 0x56, 0x59, 0x48, 0x47, 0x6a, 0x65, 0x74, 0x7b, 0x2e, 0x21, 0x30, 0x3f, 0x12, 0x1d, 0x0c, 0x03
	.byte 0xa6, 0xa9, 0xb8, 0xb7, 0x9a, 0x95, 0x84, 0x8b, 0xde, 0xd1, 0xc0, 0xcf, 0xe2, 0xed, 0xfc, 0xf3
.size sosemanuk_look_up_7, . - sosemanuk_look_up_7
.section .debug_sosemanuk_look_up_7_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, sosemanuk_look_up_7+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.sosemanuk_look_up_8,"a",%progbits
.balign 256
.type sosemanuk_look_up_8, %object
sosemanuk_look_up_8:
	.byte 0x00, 0x18, 0x30, 0x28, 0x60, 0x78, 0x50, 0x48, 0xc0, 0xd8, 0xf0, 0xe8, 0xa0, 0xb8, 0x90, 0x88
	.byte 0x29, 0x31, 0x19, 0x01, 0x49, 0x51, 0x79, 0x61, 0xe9, 0xf1, 0xd9, 0xc1, 0x89, 0x91, 0xb9, 0xa1
	.byte 0x52, 0x4a, 0x62, 0x7a, 0x32, 0x2a, 0x02, 0x1a, 0x92, 0x8a, 0xa2, 0xba, 0xf2, 0xea, 0xc2, 0xda
	.byte 0x7b, 0x63, 0x4b, 0x53, 0x1b, 0x03, 0x2b, 0x33, 0xbb, 0xa3, 0x8b, 0x93, 0xdb, 0xc3, 0xeb, 0xf3
	.byte 0xa4, 0xbc, 0x94, 0x8c, 0xc4, 0xdc, 0xf4, 0xec, 0x64, 0x7c, 0x54, 0x4c, 0x04, 0x1c, 0x34, 0x2c
	.byte 0x8d, 0x95, 0xbd, 0xa5, 0xed, 0xf5, 0xdd, 0xc5, 0x4d, 0x55, 0x7d, 0x65, 0x2d, 0x35, 0x1d, 0x05
	.byte 0xf6, 0xee, 0xc6, 0xde, 0x96, 0x8e, 0xa6, 0xbe, 0x36, 0x2e, 0x06, 0x1e, 0x56, 0x4e, 0x66, 0x7e
	.byte 0xdf, 0xc7, 0xef, 0xf7, 0xbf, 0xa7, 0x8f, 0x97, 0x1f, 0x07, 0x2f, 0x37, 0x7f, 0x67, 0x4f, 0x57
	.byte 0xe1, 0xf9, 0xd1, 0xc9, 0x81, 0x99, 0xb1, 0xa9, 0x21, 0x39, 0x11, 0x09, 0x41, 0x59, 0x71, 0x69
	.byte 0xc8, 0xd0, 0xf8, 0xe0, 0xa8, 0xb0, 0x98, 0x80, 0x08, 0x10, 0x38, 0x20, 0x68, 0x70, 0x58, 0x40
	.byte 0xb3, 0xab, 0x83, 0x9b, 0xd3, 0xcb, 0xe3, 0xfb, 0x73, 0x6b, 0x43, 0x5b, 0x13, 0x0b, 0x23, 0x3b
	.byte 0x9a, 0x82, 0xaa, 0xb2, 0xfa, 0xe2, 0xca, 0xd2, 0x5a, 0x42, 0x6a, 0x72, 0x3a, 0x22, 0x0a, 0x12
	.byte 0x45, 0x5d, 0x75, 0x6d, 0x25, 0x3d, 0x15, 0x0d, 0x85, 0x9d, 0xb5, 0xad, 0xe5, 0xfd, 0xd5, 0xcd
	.byte 0x6c, 0x74, 0x5c, 0x44, 0x0c, 0x14, 0x3c, 0x24, 0xac, 0xb4, 0x9c, 0x84, 0xcc, 0xd4, 0xfc, 0xe4
	.byte 0x17, 0x0f, 0x27, 0x3f, 0x77, 0x6f, 0x47, 0x5f, 0xd7, 0xcf, 0xe7, 0xff, 0xb7, 0xaf, 0x87, 0x9f
	.byte 0x3e, 0x26, 0x0e, 0x16, 0x5e, 0x46, 0x6e, 0x76, 0xfe, 0xe6, 0xce, 0xd6, 0x9e, 0x86, 0xae, 0xb6
.size sosemanuk_look_up_8, . - sosemanuk_look_up_8
.section .debug_sosemanuk_look_up_8_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, sosemanuk_look_up_8+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.sosemanuk_constants_1,"a",%progbits
.balign 2
.type sosemanuk_constants_1, %object
sosemanuk_constants_1:
	.byte 0xb9, 0x79, 0x37, 0x9e, 0xb8, 0x79, 0x37, 0x9e, 0xbb, 0x79, 0x37, 0x9e, 0xba, 0x79, 0x37, 0x9e
	.byte 0xbd, 0x79, 0x37, 0x9e, 0xbc, 0x79, 0x37, 0x9e, 0xbf, 0x79, 0x37, 0x9e, 0xbe, 0x79, 0x37, 0x9e
	.byte 0xb1, 0x79, 0x37, 0x9e, 0xb0, 0x79, 0x37, 0x9e, 0xb3, 0x79, 0x37, 0x9e, 0xb2, 0x79, 0x37, 0x9e
	.byte 0xb5, 0x79, 0x37, 0x9e, 0xb4, 0x79, 0x37, 0x9e, 0xb7, 0x79, 0x37, 0x9e, 0xb6, 0x79, 0x37, 0x9e
	.byte 0xa9, 0x79, 0x37, 0x9e, 0xa8, 0x79, 0x37, 0x9e, 0xab, 0x79, 0x37, 0x9e, 0xaa, 0x79, 0x37, 0x9e
	.byte 0xad, 0x79, 0x37, 0x9e, 0xac, 0x79, 0x37, 0x9e, 0xaf, 0x79, 0x37, 0x9e, 0xae, 0x79, 0x37, 0x9e
	.byte 0xa1, 0x79, 0x37, 0x9e, 0xa0, 0x79, 0x37, 0x9e, 0xa3, 0x79, 0x37, 0x9e, 0xa2, 0x79, 0x37, 0x9e
	.byte 0xa5, 0x79, 0x37, 0x9e, 0xa4, 0x79, 0x37, 0x9e, 0xa7, 0x79, 0x37, 0x9e, 0xa6, 0x79, 0x37, 0x9e
	.byte 0x99, 0x79, 0x37, 0x9e, 0x98, 0x79, 0x37, 0x9e, 0x9b, 0x79, 0x37, 0x9e, 0x9a, 0x79, 0x37, 0x9e
	.byte 0x9d, 0x79, 0x37, 0x9e, 0x9c, 0x79, 0x37, 0x9e, 0x9f, 0x79, 0x37, 0x9e, 0x9e, 0x79, 0x37, 0x9e
	.byte 0x91, 0x79, 0x37, 0x9e, 0x90, 0x79, 0x37, 0x9e, 0x93, 0x79, 0x37, 0x9e, 0x92, 0x79, 0x37, 0x9e
	.byte 0x95, 0x79, 0x37, 0x9e, 0x94, 0x79, 0x37, 0x9e, 0x97, 0x79, 0x37, 0x9e, 0x96, 0x79, 0x37, 0x9e
	.byte 0x89, 0x79, 0x37, 0x9e, 0x88, 0x79, 0x37, 0x9e, 0x8b, 0x79, 0x37, 0x9e, 0x8a, 0x79, 0x37, 0x9e
	.byte 0x8d, 0x79, 0x37, 0x9e, 0x8c, 0x79, 0x37, 0x9e, 0x8f, 0x79, 0x37, 0x9e, 0x8e, 0x79, 0x37, 0x9e
	.byte 0x81, 0x79, 0x37, 0x9e, 0x80, 0x79, 0x37, 0x9e, 0x83, 0x79, 0x37, 0x9e, 0x82, 0x79, 0x37, 0x9e
	.byte 0x85, 0x79, 0x37, 0x9e, 0x84, 0x79, 0x37, 0x9e, 0x87, 0x79, 0x37, 0x9e, 0x86, 0x79, 0x37, 0x9e
	.byte 0xf9, 0x79, 0x37, 0x9e, 0xf8, 0x79, 0x37, 0x9e, 0xfb, 0x79, 0x37, 0x9e, 0xfa, 0x79, 0x37, 0x9e
	.byte 0xfd, 0x79, 0x37, 0x9e, 0xfc, 0x79, 0x37, 0x9e, 0xff, 0x79, 0x37, 0x9e, 0xfe, 0x79, 0x37, 0x9e
	.byte 0xf1, 0x79, 0x37, 0x9e, 0xf0, 0x79, 0x37, 0x9e, 0xf3, 0x79, 0x37, 0x9e, 0xf2, 0x79, 0x37, 0x9e
	.byte 0xf5, 0x79, 0x37, 0x9e, 0xf4, 0x79, 0x37, 0x9e, 0xf7, 0x79, 0x37, 0x9e, 0xf6, 0x79, 0x37, 0x9e
	.byte 0xe9, 0x79, 0x37, 0x9e, 0xe8, 0x79, 0x37, 0x9e, 0xeb, 0x79, 0x37, 0x9e, 0xea, 0x79, 0x37, 0x9e
	.byte 0xed, 0x79, 0x37, 0x9e, 0xec, 0x79, 0x37, 0x9e, 0xef, 0x79, 0x37, 0x9e, 0xee, 0x79, 0x37, 0x9e
	.byte 0xe1, 0x79, 0x37, 0x9e, 0xe0, 0x79, 0x37, 0x9e, 0xe3, 0x79, 0x37, 0x9e, 0xe2, 0x79, 0x37, 0x9e
	.byte 0xe5, 0x79, 0x37, 0x9e, 0xe4, 0x79, 0x37, 0x9e, 0xe7, 0x79, 0x37, 0x9e, 0xe6, 0x79, 0x37, 0x9e
	.byte 0xd9, 0x79, 0x37, 0x9e, 0xd8, 0x79, 0x37, 0x9e, 0xdb, 0x79, 0x37, 0x9e, 0xda, 0x79, 0x37, 0x9e
.size sosemanuk_constants_1, . - sosemanuk_constants_1
.section .debug_sosemanuk_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, sosemanuk_constants_1+399
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
