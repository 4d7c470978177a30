/*
 * HC-128 for avr: stream cipher, 128-bit key and IV, 4 KiB of state (Wu, eSTREAM).
 * Variant: loops unrolled 2 times, 8 shared subroutines. No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on avr takes the same time at every
 *     address.
 * Written by: slicesmith cipher hc-128 --isa avr --tables
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 30 --seed 0 --steps 16000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 31 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'y = 0 - (a >> 7)' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = a + 0x100' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + 0x101' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + 0x10f' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + 1' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a - b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 2' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 2' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a >> 2' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = a >> 3' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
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
 * void hc_128_set_key(hc_128_state *state, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.hc_128_set_key,"ax",%progbits
.balign 2
.global hc_128_set_key
.type hc_128_set_key, %function
hc_128_set_key:
	/* Key set-up: 5 cycles */
	subi r24, 0xbc
	sbci r25, 0xff
	ldi r18, 4
	movw r26, r22
	movw r30, r24
.Lhc_128_set_key_0:
	/* Key set-up: 16 cycles */
	ld r25, X+
	ld r0, X+
	ld r20, X+
	ld r24, X+
	st Z+, r25
	st Z+, r0
	st Z+, r20
	st Z+, r24
	dec r18
	brne .Lhc_128_set_key_0
	/* Return: 4 cycles */
	ret
.size hc_128_set_key, . - hc_128_set_key

/*
 * void hc_128_set_iv(hc_128_state *state, const uint8_t *iv)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.hc_128_set_iv,"ax",%progbits
.balign 2
.global hc_128_set_iv
.type hc_128_set_iv, %function
hc_128_set_iv:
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
	/* IV set-up: 10 cycles */
	ldi r31, 0x44
	std Y+0, r31
	clr r30
	std Y+1, r30
	subi r28, 0x8c
	sbci r29, 0xf3
	ldi r30, 4
	movw r26, r22
.Lhc_128_set_iv_0:
	/* IV set-up: 26 cycles */
	ld r14, X+
	ld r7, X+
	ld r10, X+
	ld r4, X+
	std Y+0, r14
	std Y+1, r7
	std Y+2, r10
	std Y+3, r4
	std Y+16, r14
	std Y+17, r7
	std Y+18, r10
	std Y+19, r4
	adiw r28, 4
	dec r30
	brne .Lhc_128_set_iv_0
	/* IV set-up: 6 cycles */
	movw r26, r28
	subi r26, 0x40
	sbci r27, 0xc
	sbiw r28, 48
	ldi r19, 4
.Lhc_128_set_iv_1:
	/* IV set-up: 16 cycles */
	ld r5, X+
	ld r12, X+
	ld r30, X+
	ld r7, X+
	st Y+, r5
	st Y+, r12
	st Y+, r30
	st Y+, r7
	dec r19
	brne .Lhc_128_set_iv_1
	/* IV set-up: 6 cycles */
	movw r28, r26
	sbiw r28, 16
	subi r26, 0xf0
	sbci r27, 0xf3
	ldi r25, 4
.Lhc_128_set_iv_2:
	/* IV set-up: 16 cycles */
	ld r31, Y+
	ld r13, Y+
	ld r4, Y+
	ld r7, Y+
	st X+, r31
	st X+, r13
	st X+, r4
	st X+, r7
	dec r25
	brne .Lhc_128_set_iv_2
	/* IV set-up: 7 cycles */
	subi r28, 0
	sbci r29, 0xf4
	ldi r21, 0x10
	clr r26
	clr r31
	clr r25
	ldi r20, 0xf0
	/* Expansion: 2 cycles */
	ldi r16, 0x20
	clr r14
.Lhc_128_set_iv_3:
	/* Expansion: 125 cycles */
	ldd r10, Y+7
	mov r30, r10
	lsl r30
	ldd r11, Y+4
	movw r18, r10
	rol r19
	ldd r3, Y+5
	mov r5, r3
	mov r8, r11
	rol r5
	ldd r2, Y+6
	movw r0, r2
	rol r0
	adc r30, r14
	lsr r1
	ror r8
	ror r18
	mov r7, r2
	ror r7
	ldi r22, 1
	ror r22
	lsr r1
	ror r8
	ror r18
	ror r7
	ror r22
	or r1, r22
	eor r7, r5
	eor r0, r18
	eor r30, r8
	eor r19, r1
	lsr r10
	ror r2
	ror r3
	ror r11
	lsr r10
	ror r2
	ror r3
	ror r11
	lsr r10
	ror r2
	ror r3
	ror r11
	eor r11, r7
	eor r3, r0
	eor r30, r2
	eor r10, r19
	ldd r9, Y+0
	add r11, r9
	ldd r13, Y+1
	adc r3, r13
	ldd r5, Y+2
	adc r30, r5
	ldd r4, Y+3
	adc r10, r4
	ldd r15, Y+36
	add r11, r15
	ldd r4, Y+37
	adc r3, r4
	ldd r5, Y+38
	adc r30, r5
	ldd r8, Y+39
	adc r10, r8
	ldd r9, Y+57
	mov r2, r9
	lsr r2
	ldd r6, Y+56
	mov r22, r6
	ror r22
	ldd r18, Y+59
	mov r15, r18
	ror r15
	ldd r8, Y+58
	bst r8, 0
	bld r2, 7
	mov r12, r8
	ror r8
	mul r18, r16
	eor r8, r0
	eor r15, r1
	mul r6, r16
	eor r15, r0
	eor r22, r1
	mul r9, r16
	eor r22, r0
	eor r2, r1
	mul r12, r16
	eor r0, r2
	eor r8, r1
	clr r17
	lsr r17
	ror r18
	ror r12
	ror r9
	lsr r17
	ror r18
	ror r12
	ror r9
	eor r8, r9
	eor r15, r12
	eor r22, r18
	add r8, r11
	adc r3, r15
	adc r30, r22
	adc r10, r0
	/* IV set-up: 20 cycles */
	add r8, r21
	adc r3, r26
	adc r30, r31
	adc r10, r25
	subi r28, 0xc0
	sbci r29, 0xff
	std Y+0, r8
	std Y+1, r3
	std Y+2, r30
	std Y+3, r10
	subi r21, 0xff
	sbci r26, 0xff
	sbci r31, 0xff
	sbci r25, 0xff
	sbiw r28, 60
	dec r20
	breq .Lhc_128_set_iv_on3
	rjmp .Lhc_128_set_iv_3
.Lhc_128_set_iv_on3:
	/* Expansion: 128 cycles */
	ldd r5, Y+7
	mov r15, r5
	lsl r15
	ldd r4, Y+4
	movw r26, r4
	rol r26
	ldd r6, Y+5
	mov r9, r6
	mov r1, r4
	rol r9
	ldd r7, Y+6
	movw r20, r6
	rol r21
	adc r15, r14
	lsr r20
	ror r1
	ror r27
	mov r31, r7
	mov r25, r5
	ror r31
	ldi r24, 1
	ror r24
	lsr r20
	ror r1
	ror r27
	ror r31
	ror r24
	or r24, r20
	eor r9, r31
	eor r21, r27
	eor r1, r15
	eor r24, r26
	lsr r25
	movw r26, r6
	ror r27
	ror r26
	mov r15, r4
	ror r15
	lsr r25
	ror r27
	ror r26
	ror r15
	lsr r25
	ror r27
	ror r26
	ror r15
	eor r9, r15
	eor r26, r21
	eor r27, r1
	eor r25, r24
	ldd r23, Y+0
	add r9, r23
	ldd r8, Y+1
	adc r8, r26
	ldd r13, Y+2
	adc r27, r13
	ldd r18, Y+3
	adc r18, r25
	ldd r13, Y+36
	add r9, r13
	ldd r26, Y+37
	adc r26, r8
	ldd r12, Y+38
	adc r27, r12
	ldd r2, Y+39
	adc r18, r2
	ldd r8, Y+57
	mov r21, r8
	lsr r21
	ldd r25, Y+56
	mov r22, r25
	ror r22
	ldd r17, Y+59
	mov r3, r17
	ror r3
	ldd r19, Y+58
	bst r19, 0
	bld r21, 7
	mov r13, r19
	ror r13
	mul r17, r16
	eor r13, r0
	eor r3, r1
	mul r25, r16
	eor r3, r0
	eor r22, r1
	mul r8, r16
	eor r22, r0
	eor r21, r1
	mul r19, r16
	eor r21, r0
	eor r1, r13
	clr r31
	lsr r31
	ror r17
	ror r19
	ror r8
	lsr r31
	ror r17
	ror r19
	ror r8
	eor r1, r8
	eor r19, r3
	eor r22, r17
	add r9, r1
	adc r19, r26
	adc r22, r27
	adc r21, r18
	/* IV set-up: 15 cycles */
	subi r19, 0xff
	sbci r22, 0xff
	sbci r21, 0xff
	subi r28, 0xc0
	sbci r29, 0xf
	std Y+0, r9
	std Y+1, r19
	std Y+2, r22
	std Y+3, r21
	subi r28, 0x38
	sbci r29, 0xf0
	/* Expansion: 117 cycles */
	ldd r22, Y+3
	mov r25, r22
	lsl r25
	ldd r23, Y+0
	movw r30, r22
	rol r31
	ldd r3, Y+1
	mov r10, r3
	mov r21, r23
	rol r10
	ldd r2, Y+2
	movw r0, r2
	rol r0
	adc r25, r14
	lsr r1
	ror r21
	ror r30
	mov r8, r2
	ror r8
	ldi r20, 1
	ror r20
	lsr r1
	ror r21
	ror r30
	ror r8
	ror r20
	or r1, r20
	eor r8, r10
	eor r30, r0
	eor r21, r25
	eor r1, r31
	lsr r22
	ror r2
	ror r3
	ror r23
	lsr r22
	ror r2
	ror r3
	ror r23
	lsr r22
	ror r2
	ror r3
	ror r23
	eor r23, r8
	eor r30, r3
	eor r21, r2
	eor r22, r1
	add r23, r4
	adc r6, r30
	adc r21, r7
	adc r5, r22
	ldd r20, Y+32
	add r20, r23
	ldd r4, Y+33
	adc r4, r6
	ldd r27, Y+34
	adc r21, r27
	ldd r19, Y+35
	adc r19, r5
	ldd r12, Y+53
	mov r9, r12
	lsr r9
	ldd r18, Y+52
	mov r2, r18
	ror r2
	ldd r27, Y+55
	mov r31, r27
	ror r31
	ldd r26, Y+54
	bst r26, 0
	bld r9, 7
	mov r24, r26
	ror r24
	mul r27, r16
	eor r24, r0
	eor r31, r1
	mul r18, r16
	eor r31, r0
	eor r2, r1
	mul r12, r16
	eor r2, r0
	eor r9, r1
	mul r26, r16
	eor r9, r0
	eor r1, r24
	clr r23
	lsr r23
	ror r27
	ror r26
	ror r12
	lsr r23
	ror r27
	ror r26
	ror r12
	eor r1, r12
	eor r26, r31
	eor r27, r2
	add r20, r1
	adc r26, r4
	adc r27, r21
	adc r19, r9
	/* IV set-up: 22 cycles */
	subi r20, 0xff
	sbci r26, 0xfe
	sbci r27, 0xff
	sbci r19, 0xff
	subi r28, 0xc4
	sbci r29, 0xf
	std Y+0, r20
	std Y+1, r26
	std Y+2, r27
	std Y+3, r19
	sbiw r28, 4
	ldi r24, 2
	ldi r21, 1
	clr r23
	clr r20
	movw r30, r28
	subi r28, 0xec
.Lhc_128_set_iv_4:
	/* IV set-up: 28 cycles */
	subi r30, 0x38
	sbci r31, 0xf0
	ldd r15, Z+39
	ldd r25, Z+38
	ldd r22, Z+37
	ldd r19, Z+36
	ldd r18, Z+7
	ldd r11, Z+6
	ldd r2, Z+5
	ldd r1, Z+4
	ldd r12, Z+3
	ldd r13, Z+2
	ldd r5, Z+1
	ldd r9, Z+0
	subi r30, 0xc8
	sbci r31, 0xf
	/* Expansion: 101 cycles */
	mov r10, r18
	mov r3, r1
	lsl r18
	rol r1
	mov r4, r2
	mov r17, r11
	rol r4
	rol r17
	adc r18, r14
	movw r6, r2
	lsr r6
	ror r7
	movw r26, r10
	ror r26
	ror r27
	ldi r29, 1
	ror r29
	lsr r6
	ror r7
	ror r26
	ror r27
	ror r29
	or r6, r29
	eor r27, r4
	eor r17, r26
	eor r18, r7
	eor r6, r1
	lsr r10
	ror r11
	ror r2
	ror r3
	lsr r10
	ror r11
	ror r2
	ror r3
	lsr r10
	ror r11
	ror r2
	ror r3
	eor r27, r3
	eor r2, r17
	eor r11, r18
	eor r6, r10
	add r9, r27
	adc r2, r5
	adc r13, r11
	adc r12, r6
	add r19, r9
	adc r2, r22
	adc r13, r25
	adc r15, r12
	ldd r22, Z+1
	mov r12, r22
	lsr r12
	ldd r18, Z+0
	mov r26, r18
	ror r26
	ldd r6, Z+3
	mov r8, r6
	ror r8
	ldd r27, Z+2
	bst r27, 0
	bld r12, 7
	mov r5, r27
	ror r5
	mul r6, r16
	eor r5, r0
	eor r8, r1
	mul r18, r16
	eor r8, r0
	eor r26, r1
	mul r22, r16
	eor r26, r0
	eor r12, r1
	mul r27, r16
	eor r0, r12
	eor r1, r5
	clr r3
	lsr r3
	ror r6
	ror r27
	ror r22
	lsr r3
	ror r6
	ror r27
	ror r22
	eor r1, r22
	eor r8, r27
	eor r26, r6
	add r1, r19
	adc r2, r8
	adc r13, r26
	adc r0, r15
	/* IV set-up: 18 cycles */
	add r1, r24
	adc r2, r21
	adc r13, r23
	adc r0, r20
	std Z+8, r1
	std Z+9, r2
	std Z+10, r13
	std Z+11, r0
	subi r24, 0xff
	sbci r21, 0xff
	sbci r23, 0xff
	sbci r20, 0xff
	adiw r30, 4
	cpse r30, r28
	rjmp .Lhc_128_set_iv_4
	/* IV set-up: 9 cycles */
	mov r22, r30
	subi r22, 0x14
	sbci r31, 0
	ldi r23, 7
	ldi r17, 1
	clr r18
	clr r28
	mov r30, r22
	subi r22, 0xe0
.Lhc_128_set_iv_5:
	/* IV set-up: 20 cycles */
	subi r30, 0x24
	sbci r31, 0xf0
	ldd r4, Z+7
	ldd r12, Z+6
	ldd r13, Z+5
	ldd r5, Z+4
	ldd r25, Z+3
	ldd r15, Z+2
	ldd r19, Z+1
	ldd r27, Z+0
	subi r30, 0xdc
	sbci r31, 0xf
	/* Expansion: 109 cycles */
	movw r8, r4
	lsl r4
	rol r5
	movw r6, r12
	rol r7
	rol r6
	adc r4, r14
	mov r10, r13
	mov r2, r9
	lsr r10
	ror r2
	mov r21, r8
	mov r26, r12
	ror r8
	ror r12
	ldi r29, 1
	ror r29
	lsr r10
	ror r2
	ror r8
	ror r12
	ror r29
	or r10, r29
	eor r12, r7
	eor r6, r8
	eor r2, r4
	eor r5, r10
	lsr r21
	ror r26
	ror r13
	ror r9
	lsr r21
	ror r26
	ror r13
	ror r9
	lsr r21
	ror r26
	ror r13
	ror r9
	eor r12, r9
	eor r6, r13
	eor r2, r26
	eor r21, r5
	add r27, r12
	adc r19, r6
	adc r15, r2
	adc r21, r25
	ldd r24, Z+0
	add r27, r24
	ldd r10, Z+1
	adc r10, r19
	ldd r7, Z+2
	adc r7, r15
	ldd r25, Z+3
	adc r25, r21
	ldd r2, Z+21
	mov r11, r2
	lsr r11
	ldd r15, Z+20
	mov r20, r15
	ror r15
	ldd r4, Z+23
	mov r26, r4
	ror r4
	ldd r19, Z+22
	bst r19, 0
	bld r11, 7
	mov r29, r19
	ror r29
	mul r26, r16
	eor r29, r0
	eor r4, r1
	mul r20, r16
	eor r4, r0
	eor r15, r1
	mul r2, r16
	eor r15, r0
	eor r11, r1
	mul r19, r16
	eor r11, r0
	eor r29, r1
	clr r24
	lsr r24
	ror r26
	ror r19
	ror r2
	lsr r24
	ror r26
	ror r19
	ror r2
	eor r2, r29
	eor r19, r4
	eor r26, r15
	add r2, r27
	adc r10, r19
	adc r26, r7
	adc r25, r11
	/* IV set-up: 18 cycles */
	add r2, r23
	adc r10, r17
	adc r26, r18
	adc r25, r28
	std Z+28, r2
	std Z+29, r10
	std Z+30, r26
	std Z+31, r25
	subi r23, 0xff
	sbci r17, 0xff
	sbci r18, 0xff
	sbci r28, 0xff
	adiw r30, 4
	cpse r30, r22
	rjmp .Lhc_128_set_iv_5
	/* IV set-up: 12 cycles */
	subi r30, 0x24
	sbci r31, 0xf0
	ldd r21, Z+3
	ldd r23, Z+2
	ldd r24, Z+1
	ldd r13, Z+0
	subi r30, 0xfc
	sbci r31, 0xf
	/* Expansion: 118 cycles */
	ldd r6, Z+3
	mov r9, r6
	lsl r9
	ldd r7, Z+0
	movw r0, r6
	rol r1
	ldd r11, Z+1
	mov r10, r11
	mov r4, r7
	rol r10
	ldd r29, Z+2
	mov r12, r29
	mov r5, r11
	rol r12
	adc r9, r14
	lsr r5
	ror r4
	ror r0
	mov r27, r29
	ror r27
	ldi r17, 1
	ror r17
	lsr r5
	ror r4
	ror r0
	ror r27
	ror r17
	or r5, r17
	eor r27, r10
	eor r0, r12
	eor r4, r9
	eor r1, r5
	lsr r6
	ror r29
	ror r11
	ror r7
	lsr r6
	ror r29
	ror r11
	ror r7
	lsr r6
	ror r29
	ror r11
	ror r7
	eor r7, r27
	eor r0, r11
	eor r4, r29
	eor r1, r6
	add r13, r7
	adc r24, r0
	adc r4, r23
	adc r1, r21
	ldd r8, Z+32
	add r8, r13
	ldd r27, Z+33
	adc r27, r24
	ldd r19, Z+34
	adc r19, r4
	ldd r7, Z+35
	adc r7, r1
	ldd r26, Z+53
	mov r20, r26
	lsr r20
	ldd r10, Z+52
	mov r22, r10
	ror r22
	ldd r6, Z+55
	mov r25, r6
	ror r25
	ldd r3, Z+54
	bst r3, 0
	bld r20, 7
	mov r14, r3
	ror r14
	mul r6, r16
	eor r14, r0
	eor r25, r1
	mul r10, r16
	eor r25, r0
	eor r22, r1
	mul r26, r16
	eor r22, r0
	eor r20, r1
	mul r3, r16
	eor r20, r0
	eor r1, r14
	clr r23
	lsr r23
	ror r6
	ror r3
	ror r26
	lsr r23
	ror r6
	ror r3
	ror r26
	eor r26, r1
	eor r25, r3
	eor r22, r6
	add r26, r8
	adc r27, r25
	adc r22, r19
	adc r20, r7
	/* IV set-up: 18 cycles */
	subi r26, 0xf1
	sbci r27, 0xfe
	sbci r22, 0xff
	sbci r20, 0xff
	std Z+60, r26
	std Z+61, r27
	std Z+62, r22
	std Z+63, r20
	ldi r16, 0x10
	ldi r27, 1
	clr r28
	clr r29
	ldi r24, 0xf0
	ldi r25, 3
	/* Expansion: 2 cycles */
	ldi r23, 0x20
	clr r3
.Lhc_128_set_iv_6:
	/* Expansion: 125 cycles */
	ldd r17, Z+7
	mov r8, r17
	lsl r17
	ldd r9, Z+4
	movw r14, r8
	rol r9
	ldd r18, Z+5
	mov r5, r18
	mov r6, r15
	rol r18
	ldd r4, Z+6
	movw r0, r4
	rol r4
	adc r17, r3
	lsr r5
	ror r15
	ror r8
	mov r11, r0
	ror r11
	ldi r26, 1
	ror r26
	lsr r5
	ror r15
	ror r8
	ror r11
	ror r26
	or r26, r5
	eor r18, r11
	eor r8, r4
	eor r15, r17
	eor r9, r26
	lsr r14
	ror r0
	ror r1
	ror r6
	lsr r14
	ror r0
	ror r1
	ror r6
	lsr r14
	ror r0
	ror r1
	ror r6
	eor r18, r6
	eor r1, r8
	eor r15, r0
	eor r14, r9
	ldd r20, Z+0
	add r20, r18
	ldd r9, Z+1
	adc r9, r1
	ldd r26, Z+2
	adc r26, r15
	ldd r22, Z+3
	adc r14, r22
	ldd r17, Z+36
	add r17, r20
	ldd r21, Z+37
	adc r9, r21
	ldd r7, Z+38
	adc r26, r7
	ldd r18, Z+39
	adc r18, r14
	ldd r20, Z+57
	mov r15, r20
	lsr r15
	ldd r7, Z+56
	mov r19, r7
	ror r19
	ldd r8, Z+59
	mov r10, r8
	ror r10
	ldd r11, Z+58
	bst r11, 0
	bld r15, 7
	mov r14, r11
	ror r14
	mul r8, r23
	eor r14, r0
	eor r10, r1
	mul r7, r23
	eor r10, r0
	eor r19, r1
	mul r20, r23
	eor r19, r0
	eor r15, r1
	mul r11, r23
	eor r15, r0
	eor r14, r1
	clr r13
	lsr r13
	ror r8
	ror r11
	ror r20
	lsr r13
	ror r8
	ror r11
	ror r20
	eor r14, r20
	eor r11, r10
	eor r19, r8
	add r14, r17
	adc r9, r11
	adc r26, r19
	adc r15, r18
	/* IV set-up: 20 cycles */
	add r14, r16
	adc r9, r27
	adc r26, r28
	adc r15, r29
	subi r30, 0xc0
	sbci r31, 0xff
	std Z+0, r14
	std Z+1, r9
	std Z+2, r26
	std Z+3, r15
	subi r16, 0xff
	sbci r27, 0xff
	sbci r28, 0xff
	sbci r29, 0xff
	sbiw r30, 60
	sbiw r24, 1
	breq .Lhc_128_set_iv_on6
	rjmp .Lhc_128_set_iv_6
.Lhc_128_set_iv_on6:
	/* IV set-up: 8 cycles */
	mov r17, r30
	movw r22, r30
	subi r17, 0xc0
	sbci r23, 7
	subi r22, 0xc0
	sbci r31, 0xf
	mov r30, r22
	subi r22, 0xf4
.Lhc_128_set_iv_7:
	/* IV set-up: 136 cycles */
	subi r30, 0xc
	sbci r31, 0xf8
	ldd r12, Z+0
	lsr r12
	ldd r21, Z+3
	ror r21
	ldd r14, Z+2
	ror r14
	ldd r9, Z+1
	ror r9
	ldi r28, 1
	ror r28
	lsr r12
	ror r21
	ror r14
	ror r9
	ror r28
	or r28, r12
	subi r30, 0xf0
	sbci r31, 7
	ldd r2, Z+1
	lsl r2
	ldd r15, Z+2
	rol r15
	ldd r13, Z+3
	rol r13
	ldd r7, Z+0
	rol r7
	adc r2, r3
	eor r9, r13
	eor r14, r7
	eor r2, r21
	eor r15, r28
	subi r30, 0x2c
	sbci r31, 0xf8
	ldd r18, Z+1
	add r18, r9
	ldd r6, Z+2
	adc r14, r6
	ldd r21, Z+3
	adc r21, r2
	ldd r25, Z+0
	adc r15, r25
	subi r30, 0xd8
	sbci r31, 7
	ldd r1, Z+0
	add r1, r18
	ldd r5, Z+1
	adc r14, r5
	ldd r24, Z+2
	adc r21, r24
	ldd r11, Z+3
	adc r11, r15
	std Z+0, r1
	std Z+1, r14
	std Z+2, r21
	std Z+3, r11
	subi r30, 0x30
	sbci r31, 0xf8
	clr r29
	ldd r28, Z+0
	lsl r28
	rol r29
	lsl r28
	rol r29
	add r28, r17
	adc r29, r23
	clr r25
	ldd r24, Z+2
	lsl r24
	rol r25
	lsl r24
	rol r25
	add r24, r17
	adc r25, r23
	subi r24, 0
	sbci r25, 0xfc
	ldd r27, Y+3
	ldd r6, Y+2
	ldd r4, Y+1
	ldd r18, Y+0
	movw r28, r24
	ldd r8, Y+0
	add r8, r18
	ldd r5, Y+1
	adc r4, r5
	ldd r2, Y+2
	adc r2, r6
	ldd r15, Y+3
	adc r15, r27
	eor r1, r8
	eor r4, r14
	eor r2, r21
	eor r15, r11
	subi r30, 0xd0
	sbci r31, 7
	std Z+0, r1
	std Z+1, r4
	std Z+2, r2
	std Z+3, r15
	adiw r30, 4
	cpse r30, r22
	rjmp .Lhc_128_set_iv_7
	/* IV set-up: 6 cycles */
	mov r21, r17
	mov r29, r23
	subi r21, 0
	sbci r29, 8
	mov r28, r21
	subi r21, 0xe4
.Lhc_128_set_iv_8:
	/* IV set-up: 132 cycles */
	ldd r8, Y+0
	lsr r8
	ldd r6, Y+3
	ror r6
	ldd r12, Y+2
	ror r12
	ldd r13, Y+1
	ror r13
	ldi r24, 1
	ror r24
	lsr r8
	ror r6
	ror r12
	ror r13
	ror r24
	or r8, r24
	ldd r9, Y+17
	lsl r9
	ldd r7, Y+18
	rol r7
	ldd r1, Y+19
	rol r1
	ldd r2, Y+16
	rol r2
	adc r9, r3
	eor r1, r13
	eor r12, r2
	eor r9, r6
	eor r7, r8
	subi r28, 0x1c
	sbci r29, 0xf8
	ldd r13, Y+1
	add r1, r13
	ldd r16, Y+2
	adc r12, r16
	ldd r19, Y+3
	adc r19, r9
	ldd r9, Y+0
	adc r7, r9
	subi r28, 0xd8
	sbci r29, 7
	ldd r22, Y+0
	add r22, r1
	ldd r2, Y+1
	adc r12, r2
	ldd r16, Y+2
	adc r19, r16
	ldd r6, Y+3
	adc r7, r6
	std Y+0, r22
	std Y+1, r12
	std Y+2, r19
	std Y+3, r7
	subi r28, 0x30
	sbci r29, 0xf8
	clr r31
	ldd r30, Y+0
	lsl r30
	rol r31
	lsl r30
	rol r31
	add r30, r17
	adc r31, r23
	clr r27
	ldd r26, Y+2
	lsl r26
	rol r27
	lsl r26
	rol r27
	add r26, r17
	adc r27, r23
	subi r26, 0
	sbci r27, 0xfc
	ldd r15, Z+3
	ldd r8, Z+2
	ldd r9, Z+1
	ldd r14, Z+0
	movw r30, r26
	ldd r6, Z+0
	add r6, r14
	ldd r1, Z+1
	adc r1, r9
	ldd r0, Z+2
	adc r8, r0
	ldd r31, Z+3
	adc r31, r15
	eor r6, r22
	eor r1, r12
	eor r19, r8
	eor r31, r7
	subi r28, 0xd0
	sbci r29, 7
	std Y+0, r6
	std Y+1, r1
	std Y+2, r19
	std Y+3, r31
	sbiw r28, 8
	cpse r28, r21
	rjmp .Lhc_128_set_iv_8
	/* IV set-up: 5 cycles */
	mov r28, r17
	mov r29, r23
	subi r28, 0
	sbci r29, 8
	ldi r22, 2
.Lhc_128_set_iv_9:
	/* IV set-up: 128 cycles */
	ldd r8, Y+28
	lsr r8
	ldd r2, Y+31
	ror r2
	ldd r27, Y+30
	ror r27
	ldd r11, Y+29
	ror r11
	ldi r16, 1
	ror r16
	lsr r8
	ror r2
	ror r27
	ror r11
	ror r16
	or r8, r16
	ldd r24, Y+45
	lsl r24
	ldd r1, Y+46
	rol r1
	ldd r15, Y+47
	rol r15
	ldd r18, Y+44
	rol r18
	adc r24, r3
	eor r11, r15
	eor r27, r18
	eor r2, r24
	eor r1, r8
	ldd r21, Y+1
	add r11, r21
	ldd r4, Y+2
	adc r27, r4
	ldd r7, Y+3
	adc r7, r2
	ldd r6, Y+0
	adc r1, r6
	ldd r14, Y+40
	add r11, r14
	ldd r10, Y+41
	adc r27, r10
	ldd r18, Y+42
	adc r18, r7
	ldd r15, Y+43
	adc r1, r15
	std Y+40, r11
	std Y+41, r27
	std Y+42, r18
	std Y+43, r1
	subi r28, 8
	sbci r29, 0xf8
	clr r31
	ldd r30, Y+0
	lsl r30
	rol r31
	lsl r30
	rol r31
	add r30, r17
	adc r31, r23
	clr r25
	ldd r24, Y+2
	lsl r24
	rol r25
	lsl r24
	rol r25
	add r24, r17
	adc r25, r23
	subi r24, 0
	sbci r25, 0xfc
	ldd r10, Z+3
	ldd r0, Z+2
	ldd r20, Z+1
	ldd r5, Z+0
	movw r30, r24
	ldd r9, Z+0
	add r9, r5
	ldd r21, Z+1
	adc r20, r21
	ldd r16, Z+2
	adc r0, r16
	ldd r4, Z+3
	adc r4, r10
	eor r9, r11
	eor r20, r27
	eor r18, r0
	eor r4, r1
	subi r28, 0xd0
	sbci r29, 7
	std Y+0, r9
	std Y+1, r20
	std Y+2, r18
	std Y+3, r4
	sbiw r28, 36
	dec r22
	breq .Lhc_128_set_iv_on9
	rjmp .Lhc_128_set_iv_9
.Lhc_128_set_iv_on9:
	/* IV set-up: 6 cycles */
	mov r28, r17
	mov r29, r23
	subi r28, 0
	sbci r29, 8
	ldi r24, 0xf3
	ldi r25, 1
.Lhc_128_set_iv_10:
	/* IV set-up: 124 cycles */
	ldd r5, Y+36
	lsr r5
	ldd r20, Y+39
	ror r20
	ldd r4, Y+38
	ror r4
	ldd r6, Y+37
	ror r6
	ldi r26, 1
	ror r26
	lsr r5
	ror r20
	ror r4
	ror r6
	ror r26
	or r26, r5
	ldd r2, Y+53
	lsl r2
	ldd r0, Y+54
	rol r0
	ldd r19, Y+55
	rol r19
	ldd r22, Y+52
	rol r22
	adc r2, r3
	eor r19, r6
	eor r4, r22
	eor r20, r2
	eor r26, r0
	ldd r13, Y+9
	add r19, r13
	ldd r15, Y+10
	adc r15, r4
	ldd r8, Y+11
	adc r8, r20
	ldd r22, Y+8
	adc r22, r26
	ldd r13, Y+48
	add r13, r19
	ldd r11, Y+49
	adc r11, r15
	ldd r21, Y+50
	adc r8, r21
	ldd r5, Y+51
	adc r5, r22
	std Y+48, r13
	std Y+49, r11
	std Y+50, r8
	std Y+51, r5
	clr r31
	ldd r30, Y+0
	lsl r30
	rol r31
	lsl r30
	rol r31
	add r30, r17
	adc r31, r23
	clr r21
	ldd r20, Y+2
	lsl r20
	rol r21
	lsl r20
	rol r21
	add r20, r17
	adc r21, r23
	subi r20, 0
	sbci r21, 0xfc
	ldd r19, Z+3
	ldd r16, Z+2
	ldd r9, Z+1
	ldd r0, Z+0
	movw r30, r20
	ldd r7, Z+0
	add r7, r0
	ldd r2, Z+1
	adc r2, r9
	ldd r27, Z+2
	adc r27, r16
	ldd r1, Z+3
	adc r19, r1
	eor r13, r7
	eor r11, r2
	eor r27, r8
	eor r19, r5
	std Y+48, r13
	std Y+49, r11
	std Y+50, r27
	std Y+51, r19
	adiw r28, 4
	sbiw r24, 1
	breq .Lhc_128_set_iv_on10
	rjmp .Lhc_128_set_iv_10
.Lhc_128_set_iv_on10:
	/* IV set-up: 142 cycles */
	mov r28, r17
	mov r29, r23
	sbiw r28, 16
	ldd r2, Y+0
	lsr r2
	ldd r8, Y+3
	ror r8
	ldd r30, Y+2
	ror r30
	ldd r19, Y+1
	ror r19
	ldi r31, 1
	ror r31
	lsr r2
	ror r8
	ror r30
	ror r19
	ror r31
	or r2, r31
	subi r28, 0xf0
	sbci r29, 7
	ldd r9, Y+1
	lsl r9
	ldd r10, Y+2
	rol r10
	ldd r0, Y+3
	rol r0
	ldd r23, Y+0
	rol r23
	adc r9, r3
	eor r0, r19
	eor r23, r30
	eor r9, r8
	eor r10, r2
	subi r28, 0x2c
	sbci r29, 0xf8
	ldd r8, Y+1
	add r8, r0
	ldd r18, Y+2
	adc r23, r18
	ldd r1, Y+3
	adc r9, r1
	ldd r0, Y+0
	adc r0, r10
	ldd r2, Y+40
	add r8, r2
	ldd r22, Y+41
	adc r23, r22
	ldd r21, Y+42
	adc r9, r21
	ldd r11, Y+43
	adc r0, r11
	std Y+40, r8
	std Y+41, r23
	std Y+42, r9
	std Y+43, r0
	sbiw r28, 8
	clr r31
	ldd r30, Y+0
	lsl r30
	rol r31
	lsl r30
	rol r31
	ldd r18, Y+2
	add r30, r28
	adc r31, r29
	clr r19
	lsl r18
	rol r19
	lsl r18
	rol r19
	add r18, r28
	adc r19, r29
	subi r18, 0xcc
	sbci r19, 0xfb
	ldd r11, Z+55
	ldd r16, Z+54
	ldd r6, Z+53
	ldd r20, Z+52
	movw r30, r18
	ldd r13, Z+0
	add r20, r13
	ldd r12, Z+1
	adc r12, r6
	ldd r14, Z+2
	adc r14, r16
	ldd r7, Z+3
	adc r7, r11
	eor r20, r8
	eor r23, r12
	eor r14, r9
	eor r0, r7
	std Y+48, r20
	std Y+49, r23
	std Y+50, r14
	std Y+51, r0
	mov r22, r28
	mov r19, r29
	subi r22, 0xcc
	sbci r19, 7
	adiw r28, 52
	mov r10, r28
	subi r28, 0xf4
	mov r23, r28
	mov r28, r10
.Lhc_128_set_iv_11:
	/* IV set-up: 138 cycles */
	subi r28, 0xc
	sbci r29, 0xf8
	ldd r15, Y+3
	lsl r15
	ldd r1, Y+0
	rol r1
	ldd r26, Y+1
	rol r26
	ldd r31, Y+2
	rol r31
	adc r15, r3
	lsl r26
	rol r31
	rol r15
	rol r1
	adc r26, r3
	subi r28, 0xf0
	sbci r29, 7
	ldd r11, Y+0
	lsr r11
	ldd r30, Y+3
	ror r30
	ldd r25, Y+2
	ror r25
	ldd r4, Y+1
	bst r4, 0
	bld r11, 7
	ror r4
	eor r15, r4
	eor r1, r25
	eor r30, r26
	eor r31, r11
	subi r28, 0x2c
	sbci r29, 0xf8
	ldd r7, Y+3
	add r7, r15
	ldd r26, Y+0
	adc r1, r26
	ldd r25, Y+1
	adc r25, r30
	ldd r27, Y+2
	adc r31, r27
	subi r28, 0xd8
	sbci r29, 7
	ldd r10, Y+0
	add r10, r7
	ldd r15, Y+1
	adc r1, r15
	ldd r14, Y+2
	adc r25, r14
	ldd r14, Y+3
	adc r14, r31
	std Y+0, r10
	std Y+1, r1
	std Y+2, r25
	std Y+3, r14
	subi r28, 0x30
	sbci r29, 0xf8
	clr r31
	ldd r30, Y+0
	lsl r30
	rol r31
	lsl r30
	rol r31
	add r30, r22
	adc r31, r19
	clr r12
	ldd r4, Y+2
	movw r20, r28
	lsl r4
	mov r29, r12
	rol r29
	lsl r4
	rol r29
	mov r28, r22
	add r28, r4
	adc r29, r19
	subi r28, 0
	sbci r29, 0xfc
	ldd r13, Z+3
	ldd r16, Z+2
	ldd r8, Z+1
	ldd r18, Z+0
	ldd r17, Y+0
	add r18, r17
	ldd r2, Y+1
	adc r2, r8
	ldd r11, Y+2
	adc r16, r11
	ldd r26, Y+3
	adc r26, r13
	eor r18, r10
	eor r1, r2
	eor r16, r25
	eor r14, r26
	movw r28, r20
	subi r28, 0xd0
	sbci r29, 7
	std Y+0, r18
	std Y+1, r1
	std Y+2, r16
	std Y+3, r14
	adiw r28, 4
	cpse r28, r23
	rjmp .Lhc_128_set_iv_11
	/* IV set-up: 6 cycles */
	mov r25, r22
	mov r29, r19
	subi r25, 0
	sbci r29, 0xf8
	mov r28, r25
	subi r25, 0xe4
.Lhc_128_set_iv_12:
	/* IV set-up: 131 cycles */
	ldd r20, Y+3
	lsl r20
	ldd r5, Y+0
	rol r5
	ldd r30, Y+1
	rol r30
	ldd r6, Y+2
	rol r6
	adc r20, r3
	lsl r30
	rol r6
	rol r20
	rol r5
	adc r30, r3
	ldd r26, Y+16
	lsr r26
	ldd r12, Y+19
	ror r12
	ldd r16, Y+18
	ror r16
	ldd r21, Y+17
	bst r21, 0
	bld r26, 7
	ror r21
	eor r21, r20
	eor r5, r16
	eor r12, r30
	eor r26, r6
	subi r28, 0x1c
	sbci r29, 0xf8
	ldd r15, Y+3
	add r15, r21
	ldd r30, Y+0
	adc r30, r5
	ldd r4, Y+1
	adc r4, r12
	ldd r8, Y+2
	adc r26, r8
	subi r28, 0xd8
	sbci r29, 7
	ldd r11, Y+0
	add r11, r15
	ldd r24, Y+1
	adc r24, r30
	ldd r15, Y+2
	adc r15, r4
	ldd r14, Y+3
	adc r26, r14
	std Y+0, r11
	std Y+1, r24
	std Y+2, r15
	std Y+3, r26
	subi r28, 0x30
	sbci r29, 0xf8
	clr r31
	ldd r30, Y+0
	lsl r30
	rol r31
	lsl r30
	rol r31
	add r30, r22
	adc r31, r19
	clr r17
	ldd r16, Y+2
	lsl r16
	rol r17
	lsl r16
	rol r17
	add r16, r22
	adc r17, r19
	subi r16, 0
	sbci r17, 0xfc
	ldd r18, Z+3
	ldd r21, Z+2
	ldd r7, Z+1
	ldd r20, Z+0
	movw r30, r16
	ldd r27, Z+0
	add r27, r20
	ldd r6, Z+1
	adc r7, r6
	ldd r1, Z+2
	adc r21, r1
	ldd r5, Z+3
	adc r5, r18
	eor r27, r11
	eor r7, r24
	eor r15, r21
	eor r5, r26
	subi r28, 0xd0
	sbci r29, 7
	std Y+0, r27
	std Y+1, r7
	std Y+2, r15
	std Y+3, r5
	sbiw r28, 8
	cpse r28, r25
	rjmp .Lhc_128_set_iv_12
	/* IV set-up: 5 cycles */
	mov r28, r22
	mov r29, r19
	subi r28, 0
	sbci r29, 0xf8
	ldi r21, 2
.Lhc_128_set_iv_13:
	/* IV set-up: 129 cycles */
	ldd r1, Y+31
	lsl r1
	ldd r5, Y+28
	rol r5
	ldd r25, Y+29
	rol r25
	ldd r26, Y+30
	rol r26
	adc r1, r3
	lsl r25
	rol r26
	rol r1
	rol r5
	adc r25, r3
	ldd r7, Y+44
	lsr r7
	ldd r6, Y+47
	ror r6
	ldd r23, Y+46
	ror r23
	ldd r12, Y+45
	bst r12, 0
	bld r7, 7
	ror r12
	eor r1, r12
	eor r23, r5
	eor r25, r6
	eor r7, r26
	ldd r4, Y+3
	add r1, r4
	ldd r13, Y+0
	adc r13, r23
	ldd r9, Y+1
	adc r25, r9
	ldd r0, Y+2
	adc r0, r7
	ldd r17, Y+40
	add r1, r17
	ldd r18, Y+41
	adc r13, r18
	ldd r16, Y+42
	adc r25, r16
	ldd r27, Y+43
	adc r27, r0
	std Y+40, r1
	std Y+41, r13
	std Y+42, r25
	std Y+43, r27
	subi r28, 8
	sbci r29, 0xf8
	clr r17
	ldd r16, Y+0
	lsl r16
	rol r17
	lsl r16
	rol r17
	add r16, r22
	adc r17, r19
	clr r31
	ldd r30, Y+2
	movw r4, r28
	lsl r30
	rol r31
	lsl r30
	rol r31
	add r30, r22
	adc r31, r19
	subi r30, 0
	sbci r31, 0xfc
	movw r28, r16
	ldd r0, Y+3
	ldd r16, Y+2
	ldd r14, Y+1
	ldd r23, Y+0
	ldd r10, Z+0
	add r10, r23
	ldd r17, Z+1
	adc r14, r17
	ldd r7, Z+2
	adc r7, r16
	ldd r15, Z+3
	adc r15, r0
	eor r1, r10
	eor r14, r13
	eor r25, r7
	eor r27, r15
	movw r28, r4
	subi r28, 0xd0
	sbci r29, 7
	std Y+0, r1
	std Y+1, r14
	std Y+2, r25
	std Y+3, r27
	sbiw r28, 36
	dec r21
	breq .Lhc_128_set_iv_on13
	rjmp .Lhc_128_set_iv_13
.Lhc_128_set_iv_on13:
	/* IV set-up: 6 cycles */
	mov r30, r22
	mov r31, r19
	subi r30, 0
	sbci r31, 0xf8
	ldi r24, 0xf3
	ldi r25, 1
.Lhc_128_set_iv_14:
	/* IV set-up: 123 cycles */
	ldd r7, Z+39
	lsl r7
	ldd r0, Z+36
	rol r0
	ldd r8, Z+37
	rol r8
	ldd r15, Z+38
	rol r15
	adc r7, r3
	lsl r8
	rol r15
	rol r7
	rol r0
	adc r8, r3
	ldd r10, Z+52
	lsr r10
	ldd r2, Z+55
	ror r2
	ldd r5, Z+54
	ror r5
	ldd r26, Z+53
	bst r26, 0
	bld r10, 7
	ror r26
	eor r7, r26
	eor r5, r0
	eor r2, r8
	eor r15, r10
	ldd r12, Z+11
	add r12, r7
	ldd r20, Z+8
	adc r5, r20
	ldd r11, Z+9
	adc r2, r11
	ldd r16, Z+10
	adc r16, r15
	ldd r21, Z+48
	add r12, r21
	ldd r20, Z+49
	adc r20, r5
	ldd r0, Z+50
	adc r0, r2
	ldd r2, Z+51
	adc r16, r2
	std Z+48, r12
	std Z+49, r20
	std Z+50, r0
	std Z+51, r16
	clr r29
	ldd r28, Z+0
	lsl r28
	rol r29
	lsl r28
	rol r29
	add r28, r22
	adc r29, r19
	clr r27
	ldd r26, Z+2
	lsl r26
	rol r27
	lsl r26
	rol r27
	add r26, r22
	adc r27, r19
	subi r26, 0
	sbci r27, 0xfc
	ldd r13, Y+3
	ldd r17, Y+2
	ldd r1, Y+1
	ldd r10, Y+0
	movw r28, r26
	ldd r9, Y+0
	add r10, r9
	ldd r11, Y+1
	adc r11, r1
	ldd r5, Y+2
	adc r5, r17
	ldd r2, Y+3
	adc r13, r2
	eor r12, r10
	eor r11, r20
	eor r5, r0
	eor r13, r16
	std Z+48, r12
	std Z+49, r11
	std Z+50, r5
	std Z+51, r13
	adiw r30, 4
	sbiw r24, 1
	breq .Lhc_128_set_iv_on14
	rjmp .Lhc_128_set_iv_14
.Lhc_128_set_iv_on14:
	/* IV set-up: 133 cycles */
	mov r30, r22
	mov r31, r19
	subi r30, 0x10
	sbci r31, 0xf0
	ldd r15, Z+3
	lsl r15
	ldd r24, Z+0
	rol r24
	ldd r8, Z+1
	rol r8
	ldd r5, Z+2
	rol r5
	adc r15, r3
	lsl r8
	rol r5
	rol r15
	rol r24
	adc r3, r8
	subi r30, 0xf0
	sbci r31, 7
	ldd r18, Z+0
	lsr r18
	ldd r0, Z+3
	ror r0
	ldd r17, Z+2
	ror r17
	ldd r19, Z+1
	bst r19, 0
	bld r18, 7
	ror r19
	eor r15, r19
	eor r17, r24
	eor r3, r0
	eor r5, r18
	subi r30, 0x2c
	sbci r31, 0xf8
	ldd r26, Z+3
	add r15, r26
	ldd r20, Z+0
	adc r20, r17
	ldd r4, Z+1
	adc r3, r4
	ldd r4, Z+2
	adc r4, r5
	ldd r16, Z+40
	add r15, r16
	ldd r6, Z+41
	adc r6, r20
	ldd r7, Z+42
	adc r7, r3
	ldd r1, Z+43
	adc r1, r4
	std Z+40, r15
	std Z+41, r6
	std Z+42, r7
	std Z+43, r1
	sbiw r30, 8
	clr r29
	ldd r28, Z+0
	lsl r28
	rol r29
	lsl r28
	rol r29
	ldd r22, Z+2
	add r28, r30
	adc r29, r31
	subi r28, 0xcc
	sbci r29, 0xf
	clr r23
	lsl r22
	rol r23
	lsl r22
	rol r23
	add r22, r30
	adc r23, r31
	subi r22, 0xcc
	sbci r23, 0xb
	ldd r24, Y+3
	ldd r9, Y+2
	ldd r17, Y+1
	ldd r12, Y+0
	movw r28, r22
	ldd r23, Y+0
	add r23, r12
	ldd r5, Y+1
	adc r17, r5
	ldd r0, Y+2
	adc r9, r0
	ldd r13, Y+3
	adc r13, r24
	eor r23, r15
	eor r6, r17
	eor r9, r7
	eor r13, r1
	std Z+48, r23
	std Z+49, r6
	std Z+50, r9
	std Z+51, r13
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
.size hc_128_set_iv, . - hc_128_set_iv

/*
 * void hc_128_xor(hc_128_state *state, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.global hc_128_xor
.type hc_128_xor, %function
hc_128_xor:
	/* Entry: 35 cycles */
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
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r28, r24
	/* Mode: 2 cycles */
	clr r9
	ldi r31, 4
	/* Entry: 3 cycles */
	movw r10, r20
	movw r12, r22
	mov r14, r31
.Lhc_128_xor_0:
	mov r21, r12
	/* Mode: 58 cycles */
	ldi r18, 0x44
	ldd r0, Y+0
	sub r18, r0
	clr r15
	mov r1, r18
	mov r24, r0
	sub r1, r10
	sbc r15, r11
	or r15, r11
	lsl r15
	sbc r15, r15
	com r15
	and r1, r15
	sub r18, r1
	add r24, r18
	std Y+0, r24
	clr r1
	add r0, r28
	adc r1, r29
	mov r16, r18
	andi r16, 3
	mov r12, r18
	lsr r18
	lsr r18
	mov r3, r12
	sub r12, r16
	clr r19
	mov r20, r1
	mov r22, r13
	movw r6, r0
	rcall hc_128_xor_groups
	add r6, r12
	adc r7, r9
	add r12, r21
	mov r13, r22
	adc r13, r9
	clr r19
	mov r18, r16
	movw r30, r6
	movw r26, r12
	rcall hc_128_xor_bytes
	movw r30, r10
	add r12, r16
	adc r13, r9
	sub r30, r3
	sbc r31, r9
	sbiw r30, 0
	breq .Lhc_128_xor_end
	movw r10, r30
	std Y+0, r14
	/* Keystream: 32 cycles */
	ldd r18, Y+1
	movw r24, r28
	mov r15, r18
	rcall hc_128_from_block_0
	mov r18, r15
	movw r24, r28
	rcall hc_128_from_block_1
	mov r18, r15
	movw r26, r28
	rcall hc_128_from_block_31
	mov r18, r15
	movw r24, r28
	rcall hc_128_from_block_32
	mov r18, r15
	movw r26, r28
	rcall hc_128_from_block_33
	mov r18, r15
	movw r24, r28
	rcall hc_128_from_block_63
	rjmp .Lhc_128_xor_0
.Lhc_128_xor_end:
	/* Return: 39 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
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
.size hc_128_xor, . - hc_128_xor

/*
 * A subroutine.
 * Takes r18, r19, r0, r20, r21, r22.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_xor_groups, %function
hc_128_xor_groups:
	/* Mode: 8 cycles */
	movw r24, r18
	sbiw r24, 0
	breq .Lhc_128_xor_groups_end
	mov r26, r0
	mov r27, r20
	mov r30, r21
	mov r31, r22
.Lhc_128_xor_groups_0:
	/* Mode: 28 cycles */
	ldd r0, Z+0
	ld r20, X+
	eor r0, r20
	st Z+, r0
	ldd r0, Z+0
	ld r20, X+
	eor r0, r20
	st Z+, r0
	ldd r0, Z+0
	ld r20, X+
	eor r0, r20
	st Z+, r0
	ldd r0, Z+0
	ld r20, X+
	eor r0, r20
	st Z+, r0
	dec r24
	brne .Lhc_128_xor_groups_0
.Lhc_128_xor_groups_end:
	/* Return: 4 cycles */
	ret
.size hc_128_xor_groups, . - hc_128_xor_groups

/*
 * A subroutine.
 * Takes r18, r19, r30, r31, r26, r27.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_xor_bytes, %function
hc_128_xor_bytes:
	/* Mode: 4 cycles */
	movw r24, r18
	sbiw r24, 0
	breq .Lhc_128_xor_bytes_end
.Lhc_128_xor_bytes_0:
	/* Mode: 7 cycles */
	ld r18, X
	ld r19, Z+
	eor r19, r18
	st X+, r19
	dec r24
	brne .Lhc_128_xor_bytes_0
.Lhc_128_xor_bytes_end:
	/* Return: 4 cycles */
	ret
.size hc_128_xor_bytes, . - hc_128_xor_bytes

/*
 * A subroutine.
 * Takes r18, r24, r25.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_from_block_0, %function
hc_128_from_block_0:
	/* Keystream: 11 cycles */
	mov r26, r18
	subi r26, 1
	com r18
	and r26, r18
	andi r26, 0x80
	clr r27
	sbiw r26, 0
	brne .Lhc_128_from_block_0_on0
	rjmp .Lhc_128_from_block_0_end
.Lhc_128_from_block_0_on0:
	/* Keystream: 8 cycles */
	movw r26, r24
	subi r26, 0xac
	sbci r27, 0xf7
	adiw r24, 4
	movw r30, r24
	subi r24, 0xf4
	clr r17
.Lhc_128_from_block_0_0:
	/* Keystream: 139 cycles */
	subi r30, 0xbc
	sbci r31, 0xf7
	ldd r1, Z+0
	lsr r1
	ldd r23, Z+3
	ror r23
	ldd r20, Z+2
	ror r20
	ldd r21, Z+1
	ror r21
	ldi r18, 1
	ror r18
	lsr r1
	ror r23
	ror r20
	ror r21
	ror r18
	or r18, r1
	subi r30, 0xf0
	sbci r31, 7
	ldd r2, Z+1
	lsl r2
	ldd r3, Z+2
	rol r3
	ldd r25, Z+3
	rol r25
	ldd r4, Z+0
	rol r4
	adc r2, r17
	eor r21, r25
	eor r20, r4
	eor r2, r23
	eor r3, r18
	subi r30, 0x2c
	sbci r31, 0xf8
	ldd r16, Z+1
	add r16, r21
	ldd r22, Z+2
	adc r20, r22
	ldd r4, Z+3
	adc r4, r2
	ldd r0, Z+0
	adc r0, r3
	subi r30, 0xd8
	sbci r31, 7
	ldd r21, Z+0
	add r21, r16
	ldd r3, Z+1
	adc r20, r3
	ldd r23, Z+2
	adc r4, r23
	ldd r19, Z+3
	adc r0, r19
	std Z+0, r21
	std Z+1, r20
	std Z+2, r4
	std Z+3, r0
	subi r30, 0x30
	sbci r31, 0xf8
	clr r23
	ldd r22, Z+0
	lsl r22
	rol r23
	lsl r22
	rol r23
	add r22, r26
	adc r23, r27
	clr r19
	ldd r18, Z+2
	movw r2, r30
	lsl r18
	rol r19
	lsl r18
	rol r19
	add r18, r26
	adc r19, r27
	subi r18, 0
	sbci r19, 0xfc
	movw r30, r22
	ldd r1, Z+3
	ldd r22, Z+2
	ldd r16, Z+1
	ldd r23, Z+0
	movw r30, r18
	ldd r18, Z+0
	add r23, r18
	ldd r19, Z+1
	adc r19, r16
	ldd r18, Z+2
	adc r22, r18
	ldd r16, Z+3
	adc r1, r16
	eor r21, r23
	eor r20, r19
	eor r4, r22
	eor r1, r0
	movw r30, r2
	subi r30, 0x20
	sbci r31, 8
	std Z+0, r21
	std Z+1, r20
	std Z+2, r4
	std Z+3, r1
	adiw r30, 4
	cpse r30, r24
	rjmp .Lhc_128_from_block_0_0
	/* Keystream: 7 cycles */
	mov r17, r26
	mov r31, r27
	subi r17, 0x44
	sbci r31, 8
	mov r30, r17
	subi r17, 0xe4
	clr r3
.Lhc_128_from_block_0_1:
	/* Keystream: 137 cycles */
	subi r30, 0xbc
	sbci r31, 0xff
	ldd r19, Z+0
	lsr r19
	ldd r21, Z+3
	ror r21
	ldd r23, Z+2
	ror r23
	ldd r20, Z+1
	ror r20
	ldi r24, 1
	ror r24
	lsr r19
	ror r21
	ror r23
	ror r20
	ror r24
	or r24, r19
	ldd r22, Z+17
	lsl r22
	ldd r2, Z+18
	rol r2
	ldd r18, Z+19
	rol r18
	ldd r4, Z+16
	rol r4
	adc r22, r3
	eor r20, r18
	eor r4, r23
	eor r21, r22
	eor r2, r24
	subi r30, 0x1c
	sbci r31, 0xf8
	ldd r25, Z+1
	add r20, r25
	ldd r18, Z+2
	adc r18, r4
	ldd r16, Z+3
	adc r21, r16
	ldd r24, Z+0
	adc r2, r24
	subi r30, 0xd8
	sbci r31, 7
	ldd r4, Z+0
	add r4, r20
	ldd r16, Z+1
	adc r16, r18
	ldd r25, Z+2
	adc r21, r25
	ldd r18, Z+3
	adc r2, r18
	std Z+0, r4
	std Z+1, r16
	std Z+2, r21
	std Z+3, r2
	subi r30, 0x30
	sbci r31, 0xf8
	clr r25
	ldd r24, Z+0
	lsl r24
	rol r25
	lsl r24
	rol r25
	add r24, r26
	adc r25, r27
	clr r23
	ldd r22, Z+2
	movw r0, r30
	lsl r22
	rol r23
	lsl r22
	rol r23
	add r22, r26
	adc r23, r27
	subi r22, 0
	sbci r23, 0xfc
	movw r30, r24
	ldd r24, Z+3
	ldd r25, Z+2
	ldd r18, Z+1
	ldd r19, Z+0
	movw r30, r22
	ldd r20, Z+0
	add r20, r19
	ldd r23, Z+1
	adc r23, r18
	ldd r22, Z+2
	adc r25, r22
	ldd r19, Z+3
	adc r24, r19
	eor r20, r4
	eor r23, r16
	eor r25, r21
	eor r2, r24
	movw r30, r0
	subi r30, 0x20
	sbci r31, 8
	std Z+0, r20
	std Z+1, r23
	std Z+2, r25
	std Z+3, r2
	adiw r30, 4
	cpse r30, r17
	rjmp .Lhc_128_from_block_0_1
	/* Keystream: 4 cycles */
	movw r30, r26
	subi r30, 0x28
	sbci r31, 8
	ldi r21, 2
.Lhc_128_from_block_0_2:
	/* Keystream: 135 cycles */
	subi r30, 0xbc
	sbci r31, 0xff
	ldd r1, Z+0
	lsr r1
	ldd r2, Z+3
	ror r2
	ldd r20, Z+2
	ror r20
	ldd r23, Z+1
	ror r23
	ldi r22, 1
	ror r22
	lsr r1
	ror r2
	ror r20
	ror r23
	ror r22
	or r22, r1
	ldd r4, Z+17
	lsl r4
	ldd r18, Z+18
	rol r18
	ldd r17, Z+19
	rol r17
	ldd r0, Z+16
	rol r0
	adc r4, r3
	eor r17, r23
	eor r0, r20
	eor r2, r4
	eor r22, r18
	sbiw r30, 28
	ldd r25, Z+1
	add r17, r25
	ldd r16, Z+2
	adc r16, r0
	ldd r20, Z+3
	adc r2, r20
	ldd r18, Z+0
	adc r18, r22
	ldd r0, Z+40
	add r17, r0
	ldd r1, Z+41
	adc r16, r1
	ldd r20, Z+42
	adc r2, r20
	ldd r23, Z+43
	adc r18, r23
	std Z+40, r17
	std Z+41, r16
	std Z+42, r2
	std Z+43, r18
	subi r30, 8
	sbci r31, 0xf8
	clr r1
	ldd r0, Z+0
	lsl r0
	rol r1
	lsl r0
	rol r1
	add r0, r26
	adc r1, r27
	clr r25
	ldd r24, Z+2
	movw r22, r30
	lsl r24
	rol r25
	lsl r24
	rol r25
	add r24, r26
	adc r25, r27
	subi r24, 0
	sbci r25, 0xfc
	movw r30, r0
	ldd r19, Z+3
	ldd r4, Z+2
	ldd r20, Z+1
	ldd r1, Z+0
	movw r30, r24
	ldd r0, Z+0
	add r0, r1
	ldd r1, Z+1
	adc r1, r20
	ldd r20, Z+2
	adc r20, r4
	ldd r4, Z+3
	adc r4, r19
	eor r0, r17
	eor r16, r1
	eor r2, r20
	eor r4, r18
	movw r30, r22
	subi r30, 0x20
	sbci r31, 8
	std Z+0, r0
	std Z+1, r16
	std Z+2, r2
	std Z+3, r4
	adiw r30, 4
	dec r21
	breq .Lhc_128_from_block_0_on3
	rjmp .Lhc_128_from_block_0_2
.Lhc_128_from_block_0_on3:
	/* Keystream: 6 cycles */
	mov r19, r26
	mov r31, r27
	subi r19, 0x20
	sbci r31, 8
	mov r30, r19
	subi r19, 0xf0
.Lhc_128_from_block_0_3:
	/* Keystream: 135 cycles */
	subi r30, 0xbc
	sbci r31, 0xff
	ldd r24, Z+0
	lsr r24
	ldd r2, Z+3
	ror r2
	ldd r17, Z+2
	ror r17
	ldd r18, Z+1
	ror r18
	ldi r22, 1
	ror r22
	lsr r24
	ror r2
	ror r17
	ror r18
	ror r22
	or r24, r22
	ldd r1, Z+17
	lsl r1
	ldd r23, Z+18
	rol r23
	ldd r25, Z+19
	rol r25
	ldd r21, Z+16
	rol r21
	adc r1, r3
	eor r18, r25
	eor r21, r17
	eor r1, r2
	eor r23, r24
	sbiw r30, 28
	ldd r0, Z+1
	add r18, r0
	ldd r17, Z+2
	adc r17, r21
	ldd r24, Z+3
	adc r1, r24
	ldd r24, Z+0
	adc r24, r23
	ldd r20, Z+40
	add r20, r18
	ldd r18, Z+41
	adc r18, r17
	ldd r21, Z+42
	adc r1, r21
	ldd r2, Z+43
	adc r2, r24
	std Z+40, r20
	std Z+41, r18
	std Z+42, r1
	std Z+43, r2
	sbiw r30, 8
	clr r23
	ldd r22, Z+0
	lsl r22
	rol r23
	lsl r22
	rol r23
	add r22, r26
	adc r23, r27
	clr r17
	ldd r16, Z+2
	movw r24, r30
	lsl r16
	rol r17
	lsl r16
	rol r17
	add r16, r26
	adc r17, r27
	subi r16, 0
	sbci r17, 0xfc
	movw r30, r22
	ldd r22, Z+3
	ldd r4, Z+2
	ldd r0, Z+1
	ldd r21, Z+0
	movw r30, r16
	ldd r23, Z+0
	add r21, r23
	ldd r17, Z+1
	adc r17, r0
	ldd r16, Z+2
	adc r16, r4
	ldd r30, Z+3
	adc r22, r30
	eor r21, r20
	eor r18, r17
	eor r1, r16
	eor r22, r2
	movw r30, r24
	sbiw r30, 32
	std Z+0, r21
	std Z+1, r18
	std Z+2, r1
	std Z+3, r22
	adiw r30, 4
	cpse r30, r19
	rjmp .Lhc_128_from_block_0_3
	/* Keystream: 5 cycles */
	ldi r19, 1
	subi r26, 0x53
	sbci r27, 8
	st X, r19
.Lhc_128_from_block_0_end:
	/* Return: 4 cycles */
	ret
.size hc_128_from_block_0, . - hc_128_from_block_0

/*
 * A subroutine.
 * Takes r18, r24, r25.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_from_block_1, %function
hc_128_from_block_1:
	/* Keystream: 13 cycles */
	subi r18, 1
	mov r30, r18
	subi r30, 0x1e
	mov r0, r18
	com r0
	and r30, r0
	andi r30, 0x80
	clr r31
	sbiw r30, 0
	brne .Lhc_128_from_block_1_on0
	rjmp .Lhc_128_from_block_1_end
.Lhc_128_from_block_1_on0:
	/* Keystream: 33 cycles */
	ldi r27, 0x40
	mul r18, r27
	movw r30, r0
	add r30, r24
	adc r31, r25
	ldi r16, lo8(hc_128_constants_1)
	ldi r17, hi8(hc_128_constants_1)
	clr r27
	ldi r19, 1
	mul r18, r19
	movw r4, r0
	mul r18, r27
	mov r22, r0
	mul r27, r19
	add r0, r22
	add r0, r5
	add r16, r4
	adc r17, r0
	movw r18, r24
	subi r18, 0xac
	sbci r19, 0xf7
	adiw r24, 4
	subi r30, 0x9c
	sbci r31, 0xff
	movw r26, r24
	subi r24, 0xc0
	clr r6
	mov r7, r24
.Lhc_128_from_block_1_0:
	/* Keystream: 252 cycles */
	ldd r20, Z+36
	lsr r20
	ldd r21, Z+39
	ror r21
	ldd r5, Z+38
	ror r5
	ldd r4, Z+37
	ror r4
	ldi r23, 1
	ror r23
	lsr r20
	ror r21
	ror r5
	ror r4
	ror r23
	or r23, r20
	ldd r24, Z+53
	lsl r24
	ldd r22, Z+54
	rol r22
	ldd r25, Z+55
	rol r25
	ldd r2, Z+52
	rol r2
	adc r24, r6
	eor r25, r4
	eor r5, r2
	eor r24, r21
	eor r23, r22
	ldd r21, Z+9
	add r25, r21
	ldd r2, Z+10
	adc r2, r5
	ldd r4, Z+11
	adc r24, r4
	ldd r3, Z+8
	adc r3, r23
	ldd r1, Z+48
	add r25, r1
	ldd r1, Z+49
	adc r2, r1
	ldd r5, Z+50
	adc r5, r24
	ldd r4, Z+51
	adc r4, r3
	std Z+48, r25
	std Z+49, r2
	std Z+50, r5
	std Z+51, r4
	clr r1
	ldd r0, Z+0
	lsl r0
	rol r1
	lsl r0
	rol r1
	add r0, r18
	adc r1, r19
	clr r21
	ldd r20, Z+2
	movw r22, r30
	lsl r20
	rol r21
	lsl r20
	rol r21
	add r20, r18
	adc r21, r19
	subi r20, 0
	sbci r21, 0xfc
	movw r30, r0
	ldd r1, Z+3
	ldd r3, Z+2
	ldd r24, Z+1
	ldd r0, Z+0
	movw r30, r20
	ldd r20, Z+0
	add r0, r20
	ldd r20, Z+1
	adc r24, r20
	ldd r20, Z+2
	adc r20, r3
	ldd r21, Z+3
	adc r1, r21
	eor r25, r0
	eor r2, r24
	eor r5, r20
	eor r1, r4
	st X+, r25
	st X+, r2
	st X+, r5
	st X+, r1
	movw r30, r22
	ldd r24, Z+40
	lsr r24
	ldd r5, Z+43
	ror r5
	ldd r2, Z+42
	ror r2
	ldd r0, Z+41
	ror r0
	ldi r22, 1
	ror r22
	lsr r24
	ror r5
	ror r2
	ror r0
	ror r22
	or r22, r24
	ldd r24, Z+57
	lsl r24
	ldd r20, Z+58
	rol r20
	ldd r3, Z+59
	rol r3
	ldd r1, Z+56
	rol r1
	adc r24, r6
	eor r0, r3
	eor r1, r2
	eor r24, r5
	eor r22, r20
	ldd r4, Z+13
	add r0, r4
	ldd r2, Z+14
	adc r2, r1
	ldd r3, Z+15
	adc r3, r24
	ldd r24, Z+12
	adc r22, r24
	ldd r23, Z+52
	add r23, r0
	ldd r4, Z+53
	adc r2, r4
	ldd r25, Z+54
	adc r3, r25
	ldd r5, Z+55
	adc r22, r5
	std Z+52, r23
	std Z+53, r2
	std Z+54, r3
	std Z+55, r22
	clr r5
	ldd r4, Z+4
	lsl r4
	rol r5
	lsl r4
	rol r5
	add r4, r18
	adc r5, r19
	clr r25
	ldd r24, Z+6
	movw r0, r30
	lsl r24
	rol r25
	lsl r24
	rol r25
	add r24, r18
	adc r25, r19
	subi r24, 0
	sbci r25, 0xfc
	movw r30, r4
	ldd r5, Z+3
	ldd r4, Z+2
	ldd r21, Z+1
	ldd r20, Z+0
	movw r30, r24
	ldd r24, Z+0
	add r20, r24
	ldd r24, Z+1
	adc r21, r24
	ldd r25, Z+2
	adc r4, r25
	ldd r30, Z+3
	adc r5, r30
	eor r20, r23
	eor r2, r21
	eor r3, r4
	eor r5, r22
	st X+, r20
	st X+, r2
	st X+, r3
	st X+, r5
	movw r30, r0
	adiw r30, 8
	cpse r26, r7
	rjmp .Lhc_128_from_block_1_0
	/* Keystream: 9 cycles */
	movw r30, r16
	movw r26, r18
	subi r26, 0x53
	sbci r27, 8
	lpm r4, Z+
	st X, r4
.Lhc_128_from_block_1_end:
	/* Return: 4 cycles */
	ret
.size hc_128_from_block_1, . - hc_128_from_block_1

/*
 * A subroutine.
 * Takes r18, r26, r27.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_from_block_31, %function
hc_128_from_block_31:
	/* Keystream: 12 cycles */
	subi r18, 0x1f
	mov r24, r18
	subi r18, 1
	com r24
	and r24, r18
	andi r24, 0x80
	clr r25
	sbiw r24, 0
	brne .Lhc_128_from_block_31_on0
	rjmp .Lhc_128_from_block_31_end
.Lhc_128_from_block_31_on0:
	/* Keystream: 8 cycles */
	movw r24, r26
	subi r24, 0xac
	sbci r25, 0xf7
	adiw r26, 4
	movw r30, r26
	subi r26, 0xc4
	clr r2
.Lhc_128_from_block_31_0:
	/* Keystream: 135 cycles */
	subi r30, 0xfc
	sbci r31, 0xf7
	ldd r17, Z+0
	lsr r17
	ldd r21, Z+3
	ror r21
	ldd r23, Z+2
	ror r23
	ldd r22, Z+1
	ror r22
	ldi r27, 1
	ror r27
	lsr r17
	ror r21
	ror r23
	ror r22
	ror r27
	or r27, r17
	ldd r3, Z+17
	lsl r3
	ldd r20, Z+18
	rol r20
	ldd r18, Z+19
	rol r18
	ldd r4, Z+16
	rol r4
	adc r3, r2
	eor r18, r22
	eor r23, r4
	eor r3, r21
	eor r27, r20
	sbiw r30, 28
	ldd r21, Z+1
	add r18, r21
	ldd r21, Z+2
	adc r21, r23
	ldd r4, Z+3
	adc r4, r3
	ldd r19, Z+0
	adc r19, r27
	ldd r27, Z+40
	add r27, r18
	ldd r20, Z+41
	adc r21, r20
	ldd r22, Z+42
	adc r4, r22
	ldd r20, Z+43
	adc r19, r20
	std Z+40, r27
	std Z+41, r21
	std Z+42, r4
	std Z+43, r19
	sbiw r30, 8
	clr r1
	ldd r0, Z+0
	lsl r0
	rol r1
	lsl r0
	rol r1
	add r0, r24
	adc r1, r25
	clr r23
	ldd r22, Z+2
	movw r16, r30
	lsl r22
	rol r23
	lsl r22
	rol r23
	add r22, r24
	adc r23, r25
	subi r22, 0
	sbci r23, 0xfc
	movw r30, r0
	ldd r18, Z+3
	ldd r0, Z+2
	ldd r3, Z+1
	ldd r20, Z+0
	movw r30, r22
	ldd r1, Z+0
	add r1, r20
	ldd r23, Z+1
	adc r3, r23
	ldd r20, Z+2
	adc r20, r0
	ldd r0, Z+3
	adc r18, r0
	eor r1, r27
	eor r21, r3
	eor r4, r20
	eor r18, r19
	subi r16, 0xe0
	sbci r17, 7
	movw r30, r16
	std Z+0, r1
	std Z+1, r21
	std Z+2, r4
	std Z+3, r18
	adiw r30, 4
	cpse r30, r26
	rjmp .Lhc_128_from_block_31_0
	/* Keystream: 141 cycles */
	sbiw r24, 16
	movw r30, r24
	ldd r17, Z+0
	lsr r17
	ldd r22, Z+3
	ror r22
	ldd r4, Z+2
	ror r4
	ldd r18, Z+1
	ror r18
	ldi r23, 1
	ror r23
	lsr r17
	ror r22
	ror r4
	ror r18
	ror r23
	or r17, r23
	subi r30, 0xf0
	sbci r31, 7
	ldd r0, Z+1
	lsl r0
	ldd r16, Z+2
	rol r16
	ldd r3, Z+3
	rol r3
	ldd r26, Z+0
	rol r26
	adc r2, r0
	eor r18, r3
	eor r4, r26
	eor r2, r22
	eor r16, r17
	subi r30, 0x2c
	sbci r31, 0xf8
	ldd r20, Z+1
	add r20, r18
	ldd r19, Z+2
	adc r19, r4
	ldd r3, Z+3
	adc r3, r2
	ldd r17, Z+0
	adc r17, r16
	ldd r22, Z+40
	add r22, r20
	ldd r20, Z+41
	adc r19, r20
	ldd r2, Z+42
	adc r3, r2
	ldd r20, Z+43
	adc r20, r17
	std Z+40, r22
	std Z+41, r19
	std Z+42, r3
	std Z+43, r20
	sbiw r30, 8
	clr r17
	ldd r16, Z+0
	lsl r16
	rol r17
	lsl r16
	rol r17
	ldd r26, Z+2
	movw r24, r30
	add r16, r24
	adc r17, r25
	clr r27
	lsl r26
	rol r27
	lsl r26
	rol r27
	add r26, r24
	adc r27, r25
	subi r26, 0xcc
	sbci r27, 0xfb
	movw r30, r16
	ldd r21, Z+55
	ldd r17, Z+54
	ldd r1, Z+53
	ldd r18, Z+52
	movw r30, r26
	ldd r0, Z+0
	add r0, r18
	ldd r18, Z+1
	adc r18, r1
	ldd r26, Z+2
	adc r17, r26
	ldd r1, Z+3
	adc r1, r21
	eor r22, r0
	eor r18, r19
	eor r3, r17
	eor r20, r1
	subi r24, 0xe0
	sbci r25, 7
	movw r30, r24
	std Z+0, r22
	std Z+1, r18
	std Z+2, r3
	std Z+3, r20
	ldi r19, 0x20
	sbiw r30, 63
	std Z+0, r19
.Lhc_128_from_block_31_end:
	/* Return: 4 cycles */
	ret
.size hc_128_from_block_31, . - hc_128_from_block_31

/*
 * A subroutine.
 * Takes r18, r24, r25.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_from_block_32, %function
hc_128_from_block_32:
	/* Keystream: 12 cycles */
	subi r18, 0x20
	mov r30, r18
	subi r30, 1
	com r18
	and r30, r18
	andi r30, 0x80
	clr r31
	sbiw r30, 0
	brne .Lhc_128_from_block_32_on0
	rjmp .Lhc_128_from_block_32_end
.Lhc_128_from_block_32_on0:
	/* Keystream: 8 cycles */
	movw r26, r24
	subi r26, 0xac
	sbci r27, 0xff
	adiw r24, 4
	movw r30, r24
	subi r24, 0xf4
	clr r17
.Lhc_128_from_block_32_0:
	/* Keystream: 138 cycles */
	subi r30, 0xbc
	sbci r31, 0xef
	ldd r2, Z+3
	lsl r2
	ldd r18, Z+0
	rol r18
	ldd r16, Z+1
	rol r16
	ldd r22, Z+2
	rol r22
	adc r2, r17
	lsl r16
	rol r22
	rol r2
	rol r18
	adc r16, r17
	subi r30, 0xf0
	sbci r31, 7
	ldd r20, Z+0
	lsr r20
	ldd r19, Z+3
	ror r19
	ldd r1, Z+2
	ror r1
	ldd r21, Z+1
	bst r21, 0
	bld r20, 7
	ror r21
	eor r21, r2
	eor r18, r1
	eor r19, r16
	eor r22, r20
	subi r30, 0x2c
	sbci r31, 0xf8
	ldd r16, Z+3
	add r16, r21
	ldd r3, Z+0
	adc r18, r3
	ldd r4, Z+1
	adc r19, r4
	ldd r4, Z+2
	adc r4, r22
	subi r30, 0xd8
	sbci r31, 7
	ldd r23, Z+0
	add r16, r23
	ldd r25, Z+1
	adc r18, r25
	ldd r2, Z+2
	adc r2, r19
	ldd r1, Z+3
	adc r4, r1
	std Z+0, r16
	std Z+1, r18
	std Z+2, r2
	std Z+3, r4
	subi r30, 0x30
	sbci r31, 0xf8
	clr r1
	ldd r0, Z+0
	lsl r0
	rol r1
	lsl r0
	rol r1
	add r0, r26
	adc r1, r27
	clr r23
	ldd r22, Z+2
	movw r20, r30
	lsl r22
	rol r23
	lsl r22
	rol r23
	add r22, r26
	adc r23, r27
	subi r22, 0
	sbci r23, 0xfc
	movw r30, r0
	ldd r19, Z+3
	ldd r1, Z+2
	ldd r25, Z+1
	ldd r0, Z+0
	movw r30, r22
	ldd r23, Z+0
	add r0, r23
	ldd r3, Z+1
	adc r25, r3
	ldd r22, Z+2
	adc r22, r1
	ldd r3, Z+3
	adc r3, r19
	eor r0, r16
	eor r18, r25
	eor r2, r22
	eor r4, r3
	movw r30, r20
	subi r30, 0x20
	sbci r31, 0x10
	std Z+0, r0
	std Z+1, r18
	std Z+2, r2
	std Z+3, r4
	adiw r30, 4
	cpse r30, r24
	rjmp .Lhc_128_from_block_32_0
	/* Keystream: 7 cycles */
	mov r25, r26
	mov r31, r27
	subi r25, 0x44
	sbci r31, 0
	mov r30, r25
	subi r25, 0xe4
	clr r23
.Lhc_128_from_block_32_1:
	/* Keystream: 136 cycles */
	subi r30, 0xbc
	sbci r31, 0xf7
	ldd r4, Z+3
	lsl r4
	ldd r16, Z+0
	rol r16
	ldd r1, Z+1
	rol r1
	ldd r3, Z+2
	rol r3
	adc r4, r23
	lsl r1
	rol r3
	rol r4
	rol r16
	adc r1, r23
	ldd r19, Z+16
	lsr r19
	ldd r20, Z+19
	ror r20
	ldd r18, Z+18
	ror r18
	ldd r24, Z+17
	bst r24, 0
	bld r19, 7
	ror r24
	eor r24, r4
	eor r16, r18
	eor r1, r20
	eor r3, r19
	subi r30, 0x1c
	sbci r31, 0xf8
	ldd r19, Z+3
	add r24, r19
	ldd r4, Z+0
	adc r16, r4
	ldd r20, Z+1
	adc r1, r20
	ldd r22, Z+2
	adc r3, r22
	subi r30, 0xd8
	sbci r31, 7
	ldd r22, Z+0
	add r22, r24
	ldd r20, Z+1
	adc r16, r20
	ldd r17, Z+2
	adc r1, r17
	ldd r0, Z+3
	adc r0, r3
	std Z+0, r22
	std Z+1, r16
	std Z+2, r1
	std Z+3, r0
	subi r30, 0x30
	sbci r31, 0xf8
	clr r19
	ldd r18, Z+0
	lsl r18
	rol r19
	lsl r18
	rol r19
	add r18, r26
	adc r19, r27
	clr r21
	ldd r20, Z+2
	movw r2, r30
	lsl r20
	rol r21
	lsl r20
	rol r21
	add r20, r26
	adc r21, r27
	subi r20, 0
	sbci r21, 0xfc
	movw r30, r18
	ldd r18, Z+3
	ldd r24, Z+2
	ldd r19, Z+1
	ldd r17, Z+0
	movw r30, r20
	ldd r20, Z+0
	add r20, r17
	ldd r17, Z+1
	adc r17, r19
	ldd r4, Z+2
	adc r24, r4
	ldd r4, Z+3
	adc r4, r18
	eor r20, r22
	eor r16, r17
	eor r24, r1
	eor r0, r4
	movw r30, r2
	subi r30, 0x20
	sbci r31, 0x10
	std Z+0, r20
	std Z+1, r16
	std Z+2, r24
	std Z+3, r0
	adiw r30, 4
	cpse r30, r25
	rjmp .Lhc_128_from_block_32_1
	/* Keystream: 4 cycles */
	movw r30, r26
	sbiw r30, 40
	ldi r20, 2
.Lhc_128_from_block_32_2:
	/* Keystream: 134 cycles */
	subi r30, 0xbc
	sbci r31, 0xf7
	ldd r4, Z+3
	lsl r4
	ldd r2, Z+0
	rol r2
	ldd r3, Z+1
	rol r3
	ldd r21, Z+2
	rol r21
	adc r4, r23
	lsl r3
	rol r21
	rol r4
	rol r2
	adc r3, r23
	ldd r24, Z+16
	lsr r24
	ldd r17, Z+19
	ror r17
	ldd r19, Z+18
	ror r19
	ldd r22, Z+17
	bst r22, 0
	bld r24, 7
	ror r22
	eor r22, r4
	eor r19, r2
	eor r3, r17
	eor r24, r21
	sbiw r30, 28
	ldd r25, Z+3
	add r22, r25
	ldd r21, Z+0
	adc r19, r21
	ldd r16, Z+1
	adc r16, r3
	ldd r4, Z+2
	adc r4, r24
	ldd r17, Z+40
	add r22, r17
	ldd r21, Z+41
	adc r21, r19
	ldd r24, Z+42
	adc r16, r24
	ldd r25, Z+43
	adc r4, r25
	std Z+40, r22
	std Z+41, r21
	std Z+42, r16
	std Z+43, r4
	subi r30, 8
	sbci r31, 0xf8
	clr r25
	ldd r24, Z+0
	lsl r24
	rol r25
	lsl r24
	rol r25
	add r24, r26
	adc r25, r27
	clr r19
	ldd r18, Z+2
	movw r2, r30
	lsl r18
	rol r19
	lsl r18
	rol r19
	add r18, r26
	adc r19, r27
	subi r18, 0
	sbci r19, 0xfc
	movw r30, r24
	ldd r1, Z+3
	ldd r25, Z+2
	ldd r24, Z+1
	ldd r17, Z+0
	movw r30, r18
	ldd r0, Z+0
	add r0, r17
	ldd r19, Z+1
	adc r24, r19
	ldd r18, Z+2
	adc r18, r25
	ldd r17, Z+3
	adc r1, r17
	eor r0, r22
	eor r24, r21
	eor r18, r16
	eor r1, r4
	movw r30, r2
	subi r30, 0x20
	sbci r31, 0x10
	std Z+0, r0
	std Z+1, r24
	std Z+2, r18
	std Z+3, r1
	adiw r30, 4
	dec r20
	breq .Lhc_128_from_block_32_on3
	rjmp .Lhc_128_from_block_32_2
.Lhc_128_from_block_32_on3:
	/* Keystream: 5 cycles */
	movw r24, r26
	sbiw r24, 32
	movw r30, r24
	subi r24, 0xf0
.Lhc_128_from_block_32_3:
	/* Keystream: 134 cycles */
	subi r30, 0xbc
	sbci r31, 0xf7
	ldd r19, Z+3
	lsl r19
	ldd r18, Z+0
	rol r18
	ldd r20, Z+1
	rol r20
	ldd r21, Z+2
	rol r21
	adc r19, r23
	lsl r20
	rol r21
	rol r19
	rol r18
	adc r20, r23
	ldd r3, Z+16
	lsr r3
	ldd r2, Z+19
	ror r2
	ldd r17, Z+18
	ror r17
	ldd r0, Z+17
	bst r0, 0
	bld r3, 7
	ror r0
	eor r19, r0
	eor r17, r18
	eor r20, r2
	eor r3, r21
	sbiw r30, 28
	ldd r4, Z+3
	add r4, r19
	ldd r1, Z+0
	adc r17, r1
	ldd r25, Z+1
	adc r20, r25
	ldd r16, Z+2
	adc r16, r3
	ldd r2, Z+40
	add r4, r2
	ldd r22, Z+41
	adc r22, r17
	ldd r1, Z+42
	adc r20, r1
	ldd r1, Z+43
	adc r1, r16
	std Z+40, r4
	std Z+41, r22
	std Z+42, r20
	std Z+43, r1
	sbiw r30, 8
	clr r3
	ldd r2, Z+0
	lsl r2
	rol r3
	lsl r2
	rol r3
	add r2, r26
	adc r3, r27
	clr r17
	ldd r16, Z+2
	movw r18, r30
	lsl r16
	rol r17
	lsl r16
	rol r17
	add r16, r26
	adc r17, r27
	subi r16, 0
	sbci r17, 0xfc
	movw r30, r2
	ldd r25, Z+3
	ldd r2, Z+2
	ldd r21, Z+1
	ldd r3, Z+0
	movw r30, r16
	ldd r17, Z+0
	add r17, r3
	ldd r16, Z+1
	adc r16, r21
	ldd r3, Z+2
	adc r3, r2
	ldd r21, Z+3
	adc r25, r21
	eor r17, r4
	eor r22, r16
	eor r3, r20
	eor r1, r25
	movw r30, r18
	subi r30, 0x20
	sbci r31, 8
	std Z+0, r17
	std Z+1, r22
	std Z+2, r3
	std Z+3, r1
	adiw r30, 4
	cpse r30, r24
	rjmp .Lhc_128_from_block_32_3
	/* Keystream: 5 cycles */
	ldi r23, 0x21
	subi r26, 0x53
	sbci r27, 0
	st X, r23
.Lhc_128_from_block_32_end:
	/* Return: 4 cycles */
	ret
.size hc_128_from_block_32, . - hc_128_from_block_32

/*
 * A subroutine.
 * Takes r18, r26, r27.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_from_block_33, %function
hc_128_from_block_33:
	/* Keystream: 13 cycles */
	subi r18, 0x21
	mov r30, r18
	subi r18, 0x1e
	mov r22, r30
	com r30
	and r30, r18
	andi r30, 0x80
	clr r31
	sbiw r30, 0
	brne .Lhc_128_from_block_33_on0
	rjmp .Lhc_128_from_block_33_end
.Lhc_128_from_block_33_on0:
	/* Keystream: 35 cycles */
	ldi r23, 0x40
	mul r22, r23
	movw r30, r0
	add r30, r26
	adc r31, r27
	ldi r18, lo8(hc_128_constants_2)
	ldi r16, hi8(hc_128_constants_2)
	clr r17
	ldi r21, 1
	mul r22, r21
	movw r2, r0
	mul r22, r17
	mov r20, r0
	mul r17, r21
	add r0, r20
	add r3, r0
	add r2, r18
	adc r3, r16
	movw r18, r26
	subi r18, 0xac
	sbci r19, 0xff
	adiw r26, 4
	subi r30, 0x9c
	sbci r31, 0xf7
	mov r21, r26
	subi r26, 0xc0
	clr r0
	mov r22, r26
	mov r26, r21
	mov r21, r22
.Lhc_128_from_block_33_0:
	/* Keystream: 126 cycles */
	ldd r22, Z+39
	lsl r22
	ldd r17, Z+36
	rol r17
	ldd r6, Z+37
	rol r6
	ldd r1, Z+38
	rol r1
	adc r22, r0
	lsl r6
	rol r1
	rol r22
	rol r17
	adc r6, r0
	ldd r7, Z+52
	lsr r7
	ldd r20, Z+55
	ror r20
	ldd r25, Z+54
	ror r25
	ldd r16, Z+53
	bst r16, 0
	bld r7, 7
	ror r16
	eor r16, r22
	eor r25, r17
	eor r6, r20
	eor r1, r7
	ldd r24, Z+11
	add r24, r16
	ldd r20, Z+8
	adc r20, r25
	ldd r23, Z+9
	adc r6, r23
	ldd r23, Z+10
	adc r1, r23
	ldd r25, Z+48
	add r25, r24
	ldd r7, Z+49
	adc r20, r7
	ldd r24, Z+50
	adc r24, r6
	ldd r4, Z+51
	adc r1, r4
	std Z+48, r25
	std Z+49, r20
	std Z+50, r24
	std Z+51, r1
	clr r7
	ldd r6, Z+0
	lsl r6
	rol r7
	lsl r6
	rol r7
	add r6, r18
	adc r7, r19
	clr r17
	ldd r16, Z+2
	movw r22, r30
	lsl r16
	rol r17
	lsl r16
	rol r17
	add r16, r18
	adc r17, r19
	subi r16, 0
	sbci r17, 0xfc
	movw r30, r6
	ldd r5, Z+3
	ldd r4, Z+2
	ldd r6, Z+1
	ldd r7, Z+0
	movw r30, r16
	ldd r16, Z+0
	add r7, r16
	ldd r17, Z+1
	adc r17, r6
	ldd r6, Z+2
	adc r6, r4
	ldd r16, Z+3
	adc r5, r16
	eor r7, r25
	eor r20, r17
	eor r24, r6
	eor r5, r1
	st X+, r7
	st X+, r20
	st X+, r24
	st X+, r5
	movw r30, r22
	adiw r30, 4
	cpse r26, r21
	rjmp .Lhc_128_from_block_33_0
	/* Keystream: 9 cycles */
	movw r30, r2
	movw r26, r18
	subi r26, 0x53
	sbci r27, 0
	lpm r1, Z+
	st X, r1
.Lhc_128_from_block_33_end:
	/* Return: 4 cycles */
	ret
.size hc_128_from_block_33, . - hc_128_from_block_33

/*
 * A subroutine.
 * Takes r18, r24, r25.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.type hc_128_from_block_63, %function
hc_128_from_block_63:
	/* Keystream: 12 cycles */
	subi r18, 0x3f
	mov r26, r18
	subi r26, 1
	com r18
	and r26, r18
	andi r26, 0x80
	clr r27
	sbiw r26, 0
	brne .Lhc_128_from_block_63_on0
	rjmp .Lhc_128_from_block_63_end
.Lhc_128_from_block_63_on0:
	/* Keystream: 8 cycles */
	movw r18, r24
	subi r18, 0xac
	sbci r19, 0xff
	adiw r24, 4
	movw r30, r24
	subi r24, 0xc4
	clr r0
.Lhc_128_from_block_63_0:
	/* Keystream: 134 cycles */
	subi r30, 0xfc
	sbci r31, 0xef
	ldd r16, Z+3
	lsl r16
	ldd r2, Z+0
	rol r2
	ldd r21, Z+1
	rol r21
	ldd r26, Z+2
	rol r26
	adc r16, r0
	lsl r21
	rol r26
	rol r16
	rol r2
	adc r21, r0
	ldd r4, Z+16
	lsr r4
	ldd r27, Z+19
	ror r27
	ldd r1, Z+18
	ror r1
	ldd r17, Z+17
	bst r17, 0
	bld r4, 7
	ror r17
	eor r16, r17
	eor r1, r2
	eor r21, r27
	eor r26, r4
	sbiw r30, 28
	ldd r17, Z+3
	add r16, r17
	ldd r22, Z+0
	adc r1, r22
	ldd r17, Z+1
	adc r21, r17
	ldd r17, Z+2
	adc r17, r26
	ldd r25, Z+40
	add r16, r25
	ldd r4, Z+41
	adc r1, r4
	ldd r27, Z+42
	adc r21, r27
	ldd r26, Z+43
	adc r17, r26
	std Z+40, r16
	std Z+41, r1
	std Z+42, r21
	std Z+43, r17
	sbiw r30, 8
	clr r3
	ldd r2, Z+0
	lsl r2
	rol r3
	lsl r2
	rol r3
	add r2, r18
	adc r3, r19
	clr r23
	ldd r22, Z+2
	movw r26, r30
	lsl r22
	rol r23
	lsl r22
	rol r23
	add r22, r18
	adc r23, r19
	subi r22, 0
	sbci r23, 0xfc
	movw r30, r2
	ldd r20, Z+3
	ldd r2, Z+2
	ldd r3, Z+1
	ldd r25, Z+0
	movw r30, r22
	ldd r22, Z+0
	add r25, r22
	ldd r4, Z+1
	adc r4, r3
	ldd r23, Z+2
	adc r2, r23
	ldd r31, Z+3
	adc r20, r31
	eor r25, r16
	eor r4, r1
	eor r21, r2
	eor r20, r17
	subi r26, 0xe0
	sbci r27, 0xf
	st X, r25
	movw r30, r26
	std Z+1, r4
	std Z+2, r21
	std Z+3, r20
	adiw r30, 4
	cpse r30, r24
	rjmp .Lhc_128_from_block_63_0
	/* Keystream: 141 cycles */
	movw r30, r18
	subi r30, 0x10
	sbci r31, 0xf0
	ldd r27, Z+3
	lsl r27
	ldd r20, Z+0
	rol r20
	ldd r3, Z+1
	rol r3
	ldd r26, Z+2
	rol r26
	adc r27, r0
	lsl r3
	rol r26
	rol r27
	rol r20
	adc r3, r0
	subi r30, 0xf0
	sbci r31, 7
	ldd r23, Z+0
	lsr r23
	ldd r19, Z+3
	ror r19
	ldd r17, Z+2
	ror r17
	ldd r2, Z+1
	bst r2, 0
	bld r23, 7
	ror r2
	eor r27, r2
	eor r20, r17
	eor r19, r3
	eor r23, r26
	subi r30, 0x2c
	sbci r31, 0xf8
	ldd r24, Z+3
	add r27, r24
	ldd r18, Z+0
	adc r20, r18
	ldd r18, Z+1
	adc r19, r18
	ldd r3, Z+2
	adc r3, r23
	ldd r2, Z+40
	add r2, r27
	ldd r21, Z+41
	adc r20, r21
	ldd r21, Z+42
	adc r21, r19
	ldd r25, Z+43
	adc r3, r25
	std Z+40, r2
	std Z+41, r20
	std Z+42, r21
	std Z+43, r3
	sbiw r30, 8
	clr r25
	ldd r24, Z+0
	lsl r24
	rol r25
	lsl r24
	rol r25
	ldd r16, Z+2
	movw r26, r30
	add r24, r26
	adc r25, r27
	subi r24, 0xcc
	sbci r25, 0xf
	clr r17
	lsl r16
	rol r17
	lsl r16
	rol r17
	add r16, r26
	adc r17, r27
	subi r16, 0xcc
	sbci r17, 0xb
	movw r30, r24
	ldd r19, Z+3
	ldd r24, Z+2
	ldd r1, Z+1
	ldd r22, Z+0
	movw r30, r16
	ldd r17, Z+0
	add r17, r22
	ldd r16, Z+1
	adc r16, r1
	ldd r25, Z+2
	adc r25, r24
	ldd r18, Z+3
	adc r19, r18
	eor r17, r2
	eor r20, r16
	eor r25, r21
	eor r19, r3
	subi r26, 0xe0
	sbci r27, 0xf
	movw r30, r26
	std Z+0, r17
	std Z+1, r20
	std Z+2, r25
	std Z+3, r19
	sbiw r30, 63
	std Z+0, r0
.Lhc_128_from_block_63_end:
	/* Return: 4 cycles */
	ret
.size hc_128_from_block_63, . - hc_128_from_block_63

.section .progmem.gcc_data.hc_128_constants_1,"a",%progbits
.balign 2
.type hc_128_constants_1, %object
hc_128_constants_1:
	.byte 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0a, 0x0b, 0x0c, 0x0d, 0x0e, 0x0f, 0x10, 0x11
	.byte 0x12, 0x13, 0x14, 0x15, 0x16, 0x17, 0x18, 0x19, 0x1a, 0x1b, 0x1c, 0x1d, 0x1e, 0x1f
.size hc_128_constants_1, . - hc_128_constants_1
.section .debug_hc_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, hc_128_constants_1+29
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.hc_128_constants_2,"a",%progbits
.balign 2
.type hc_128_constants_2, %object
hc_128_constants_2:
	.byte 0x22, 0x23, 0x24, 0x25, 0x26, 0x27, 0x28, 0x29, 0x2a, 0x2b, 0x2c, 0x2d, 0x2e, 0x2f, 0x30, 0x31
	.byte 0x32, 0x33, 0x34, 0x35, 0x36, 0x37, 0x38, 0x39, 0x3a, 0x3b, 0x3c, 0x3d, 0x3e, 0x3f
.size hc_128_constants_2, . - hc_128_constants_2
.section .debug_hc_128_constants_2_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, hc_128_constants_2+29
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
