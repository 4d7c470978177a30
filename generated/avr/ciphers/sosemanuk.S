/*
 * SOSEMANUK for avr: stream cipher, 128-bit key, 128-bit IV (Berbain et al., eSTREAM).
 * Variant: loops unrolled 3 or 5 times, 15 shared subroutines. No branch and no address depends on key or
 *     data.
 * Written by: slicesmith cipher sosemanuk --isa avr
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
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
 * slicesmith word 'low = low ^ (x << 3); high = high ^ (x >> 5)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = x << 3; high = x >> 5' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith word 'low = x << 5; high = x >> 3' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith word 'y = 0 - (a >> 7)' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a - b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 1; m = 0 - (a >> 7)' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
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
	ldi r19, 4
	movw r26, r22
	movw r28, r24
.Lsosemanuk_set_key_0:
	/* Key set-up: 16 cycles */
	ld r6, X+
	ld r22, X+
	ld r12, X+
	ld r30, X+
	st Y+, r6
	st Y+, r22
	st Y+, r12
	st Y+, r30
	dec r19
	brne .Lsosemanuk_set_key_0
	/* Key set-up: 41 cycles */
	ldi r17, 1
	st Y+, r17
	clr r17
	st Y+, r17
	st Y+, r17
	st Y+, r17
	st Y+, r17
	st Y+, r17
	st Y+, r17
	st Y+, r17
	st Y+, r17
	st Y+, r17
	st Y+, r17
	st Y+, r17
	st Y+, r17
	st Y+, r17
	st Y+, r17
	st Y+, r17
	ldi r16, lo8(sosemanuk_constants_1)
	ldi r31, hi8(sosemanuk_constants_1)
	sbiw r28, 32
	mov r30, r16
	subi r16, 0x70
	ldi r20, 8
.Lsosemanuk_set_key_1:
	/* Key set-up: 332 cycles */
	ldd r1, Y+0
	ldd r15, Y+12
	eor r1, r15
	ldd r13, Y+1
	ldd r8, Y+13
	eor r13, r8
	ldd r27, Y+2
	ldd r14, Y+14
	eor r27, r14
	ldd r26, Y+3
	ldd r9, Y+15
	eor r26, r9
	ldd r24, Y+20
	eor r1, r24
	ldd r5, Y+21
	eor r13, r5
	ldd r25, Y+22
	eor r27, r25
	ldd r17, Y+23
	eor r26, r17
	ldd r18, Y+28
	eor r1, r18
	ldd r10, Y+29
	eor r13, r10
	ldd r11, Y+30
	eor r27, r11
	ldd r21, Y+31
	eor r26, r21
	lpm r6, Z+
	eor r6, r1
	lpm r22, Z+
	eor r13, r22
	lpm r12, Z+
	eor r12, r27
	lpm r3, Z+
	eor r26, r3
	mul r26, r20
	movw r2, r0
	mul r13, r20
	movw r26, r0
	mul r6, r20
	eor r3, r0
	eor r26, r1
	mul r12, r20
	eor r27, r0
	eor r1, r2
	std Y+32, r1
	std Y+33, r3
	std Y+34, r26
	std Y+35, r27
	ldd r23, Y+4
	ldd r6, Y+16
	eor r23, r6
	ldd r2, Y+5
	ldd r13, Y+17
	eor r13, r2
	ldd r4, Y+6
	ldd r7, Y+18
	eor r4, r7
	ldd r22, Y+7
	ldd r19, Y+19
	eor r22, r19
	ldd r19, Y+24
	eor r23, r19
	ldd r6, Y+25
	eor r13, r6
	ldd r12, Y+26
	eor r4, r12
	ldd r7, Y+27
	eor r22, r7
	eor r1, r23
	eor r3, r13
	eor r4, r26
	eor r27, r22
	lpm r23, Z+
	eor r23, r1
	lpm r13, Z+
	eor r3, r13
	lpm r13, Z+
	eor r4, r13
	lpm r2, Z+
	eor r2, r27
	mul r2, r20
	movw r26, r0
	mul r3, r20
	movw r2, r0
	mul r23, r20
	eor r27, r0
	eor r2, r1
	mul r4, r20
	eor r3, r0
	eor r26, r1
	std Y+36, r26
	std Y+37, r27
	std Y+38, r2
	std Y+39, r3
	ldd r4, Y+8
	eor r24, r4
	ldd r22, Y+9
	eor r5, r22
	ldd r1, Y+10
	eor r25, r1
	ldd r1, Y+11
	eor r17, r1
	eor r24, r18
	eor r5, r10
	eor r25, r11
	eor r17, r21
	eor r24, r26
	eor r5, r27
	eor r25, r2
	eor r17, r3
	lpm r13, Z+
	eor r13, r24
	lpm r0, Z+
	eor r5, r0
	lpm r4, Z+
	eor r25, r4
	lpm r4, Z+
	eor r17, r4
	mul r17, r20
	movw r22, r0
	mul r5, r20
	movw r4, r0
	mul r13, r20
	eor r23, r0
	eor r4, r1
	mul r25, r20
	eor r5, r0
	eor r1, r22
	std Y+40, r1
	std Y+41, r23
	std Y+42, r4
	std Y+43, r5
	eor r19, r15
	eor r8, r6
	eor r12, r14
	eor r7, r9
	ldd r6, Y+32
	eor r19, r6
	ldd r25, Y+33
	eor r25, r8
	ldd r9, Y+34
	eor r9, r12
	ldd r24, Y+35
	eor r24, r7
	eor r19, r1
	eor r25, r23
	eor r4, r9
	eor r5, r24
	lpm r23, Z+
	eor r23, r19
	lpm r15, Z+
	eor r15, r25
	lpm r6, Z+
	eor r4, r6
	lpm r6, Z+
	eor r6, r5
	mul r6, r20
	movw r6, r0
	mul r15, r20
	movw r14, r0
	mul r23, r20
	eor r7, r0
	eor r14, r1
	mul r4, r20
	eor r15, r0
	eor r6, r1
	std Y+44, r6
	std Y+45, r7
	std Y+46, r14
	std Y+47, r15
	ldd r13, Y+16
	eor r13, r18
	ldd r5, Y+17
	eor r10, r5
	ldd r12, Y+18
	eor r11, r12
	ldd r18, Y+19
	eor r18, r21
	eor r13, r26
	eor r10, r27
	eor r11, r2
	eor r18, r3
	eor r13, r6
	eor r10, r7
	eor r14, r11
	eor r18, r15
	lpm r22, Z+
	eor r22, r13
	lpm r9, Z+
	eor r9, r10
	lpm r11, Z+
	eor r11, r14
	lpm r24, Z+
	eor r24, r18
	mul r24, r20
	movw r18, r0
	mul r9, r20
	movw r26, r0
	mul r22, r20
	eor r19, r0
	eor r26, r1
	mul r11, r20
	eor r27, r0
	eor r18, r1
	std Y+48, r18
	std Y+49, r19
	std Y+50, r26
	std Y+51, r27
	adiw r28, 20
	cpse r30, r16
	rjmp .Lsosemanuk_set_key_1
	/* Key set-up: 5 cycles */
	subi r28, 0x90
	sbci r29, 1
	ldi r26, 3
	movw r30, r28
	mov r28, r26
.Lsosemanuk_set_key_2:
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
	/* S box: 92 cycles */
	adiw r30, 32
	ld r23, Z+
	ld r21, Z+
	ld r4, Z+
	ld r10, Z+
	ld r3, Z+
	ld r9, Z+
	ld r29, Z+
	ld r11, Z+
	ld r24, Z+
	ld r25, Z+
	movw r0, r24
	and r24, r23
	and r25, r21
	ld r17, Z+
	ld r16, Z+
	ld r13, Z+
	eor r24, r13
	ld r27, Z+
	eor r25, r27
	eor r0, r3
	eor r1, r9
	or r13, r23
	or r27, r21
	eor r23, r0
	eor r21, r1
	eor r13, r3
	eor r27, r9
	eor r0, r24
	eor r1, r25
	and r3, r24
	and r9, r25
	eor r3, r23
	eor r9, r21
	and r23, r13
	and r21, r27
	eor r24, r23
	eor r25, r21
	eor r13, r24
	eor r27, r25
	eor r13, r3
	eor r27, r9
	com r3
	com r9
	movw r6, r16
	and r17, r4
	and r16, r10
	ld r19, Z+
	eor r17, r19
	ld r5, Z+
	eor r16, r5
	eor r7, r29
	eor r6, r11
	or r19, r4
	or r5, r10
	eor r4, r7
	eor r10, r6
	eor r19, r29
	eor r5, r11
	eor r7, r17
	eor r6, r16
	and r29, r17
	and r11, r16
	eor r29, r4
	eor r11, r10
	and r4, r19
	and r10, r5
	eor r4, r17
	eor r10, r16
	eor r19, r4
	eor r5, r10
	eor r19, r29
	eor r5, r11
	com r29
	com r11
	/* Key set-up: 34 cycles */
	sbiw r30, 48
	st Z+, r0
	st Z+, r1
	st Z+, r7
	st Z+, r6
	st Z+, r13
	st Z+, r27
	st Z+, r19
	st Z+, r5
	st Z+, r24
	st Z+, r25
	st Z+, r4
	st Z+, r10
	st Z+, r3
	st Z+, r9
	st Z+, r29
	st Z+, r11
	/* S box: 94 cycles */
	adiw r30, 32
	ld r26, Z+
	ld r22, Z+
	ld r27, Z+
	ld r20, Z+
	ld r12, Z+
	eor r12, r26
	ld r13, Z+
	eor r13, r22
	movw r24, r12
	com r24
	com r25
	ld r18, Z+
	ld r19, Z+
	ld r2, Z+
	ld r1, Z+
	ld r29, Z+
	ld r23, Z+
	ld r10, Z+
	or r12, r10
	ld r11, Z+
	or r13, r11
	eor r12, r26
	eor r13, r22
	or r26, r24
	or r22, r25
	eor r2, r26
	eor r22, r1
	eor r10, r2
	eor r11, r22
	eor r24, r10
	eor r25, r11
	movw r16, r24
	eor r16, r12
	eor r17, r13
	and r24, r16
	and r25, r17
	eor r24, r2
	eor r25, r22
	or r2, r16
	or r22, r17
	eor r12, r2
	eor r13, r22
	eor r16, r12
	eor r17, r13
	eor r18, r27
	eor r19, r20
	movw r6, r18
	com r18
	com r19
	ld r0, Z+
	or r6, r0
	ld r14, Z+
	or r7, r14
	eor r6, r27
	eor r7, r20
	or r27, r18
	or r20, r19
	eor r29, r27
	eor r20, r23
	eor r0, r29
	eor r14, r20
	eor r18, r0
	eor r19, r14
	movw r4, r18
	eor r18, r6
	eor r19, r7
	and r4, r18
	and r5, r19
	eor r4, r29
	eor r5, r20
	or r29, r18
	or r20, r19
	eor r29, r6
	eor r20, r7
	eor r18, r29
	eor r19, r20
	/* Key set-up: 34 cycles */
	sbiw r30, 48
	st Z+, r24
	st Z+, r25
	st Z+, r4
	st Z+, r5
	st Z+, r16
	st Z+, r17
	st Z+, r18
	st Z+, r19
	st Z+, r10
	st Z+, r11
	st Z+, r0
	st Z+, r14
	st Z+, r12
	st Z+, r13
	st Z+, r29
	st Z+, r20
	/* S box: 96 cycles */
	adiw r30, 32
	ld r8, Z+
	ld r18, Z+
	ld r22, Z+
	ld r4, Z+
	ld r0, Z+
	ld r9, Z+
	ld r27, Z+
	ld r19, Z+
	ld r2, Z+
	ld r3, Z+
	ld r15, Z+
	ld r14, Z+
	ld r25, Z+
	ld r24, Z+
	movw r10, r24
	eor r25, r8
	eor r24, r18
	and r25, r0
	and r24, r9
	eor r11, r25
	eor r10, r24
	eor r25, r8
	eor r24, r18
	movw r16, r2
	eor r16, r11
	eor r17, r10
	and r2, r25
	and r3, r24
	eor r2, r0
	eor r3, r9
	eor r11, r2
	eor r10, r3
	movw r20, r16
	com r20
	com r21
	or r20, r2
	or r21, r3
	eor r20, r25
	eor r21, r24
	or r25, r16
	or r24, r17
	eor r2, r25
	eor r3, r24
	eor r16, r20
	eor r17, r21
	ld r6, Z+
	ld r7, Z+
	movw r12, r6
	eor r12, r22
	eor r13, r4
	and r12, r27
	and r13, r19
	eor r6, r12
	eor r7, r13
	eor r22, r12
	eor r4, r13
	movw r24, r14
	eor r15, r6
	eor r14, r7
	and r25, r22
	and r24, r4
	eor r27, r25
	eor r19, r24
	eor r6, r27
	eor r7, r19
	movw r0, r14
	com r15
	com r14
	or r15, r27
	or r14, r19
	eor r15, r22
	eor r14, r4
	or r22, r1
	or r4, r0
	eor r22, r27
	eor r4, r19
	eor r1, r15
	eor r0, r14
	/* Key set-up: 34 cycles */
	sbiw r30, 48
	st Z+, r20
	st Z+, r21
	st Z+, r15
	st Z+, r14
	st Z+, r16
	st Z+, r17
	st Z+, r1
	st Z+, r0
	st Z+, r11
	st Z+, r10
	st Z+, r6
	st Z+, r7
	st Z+, r2
	st Z+, r3
	st Z+, r22
	st Z+, r4
	/* S box: 105 cycles */
	adiw r30, 32
	ld r3, Z+
	ld r2, Z+
	ld r11, Z+
	ld r10, Z+
	ld r25, Z+
	ld r24, Z+
	ld r27, Z+
	ld r26, Z+
	ld r12, Z+
	eor r25, r12
	ld r6, Z+
	eor r24, r6
	movw r4, r24
	and r25, r12
	and r24, r6
	ld r15, Z+
	ld r14, Z+
	ld r1, Z+
	eor r25, r1
	ld r20, Z+
	eor r24, r20
	movw r8, r2
	eor r3, r25
	eor r2, r24
	eor r12, r3
	eor r6, r2
	and r9, r3
	and r8, r2
	eor r5, r9
	eor r4, r8
	or r9, r5
	or r8, r4
	eor r9, r12
	eor r8, r6
	and r12, r25
	and r6, r24
	eor r12, r9
	eor r6, r8
	eor r3, r12
	eor r2, r6
	movw r20, r2
	and r3, r5
	and r2, r4
	eor r25, r3
	eor r2, r24
	eor r21, r25
	eor r20, r2
	com r21
	com r20
	eor r27, r15
	eor r26, r14
	movw r12, r26
	and r13, r15
	and r12, r14
	ld r7, Z+
	eor r13, r7
	ld r22, Z+
	eor r22, r12
	movw r18, r10
	mov r12, r10
	eor r19, r13
	eor r18, r22
	eor r15, r19
	eor r14, r18
	and r11, r19
	and r12, r18
	eor r27, r11
	eor r26, r12
	or r11, r27
	or r12, r26
	eor r11, r15
	eor r12, r14
	and r15, r13
	and r14, r22
	eor r15, r11
	eor r14, r12
	eor r15, r19
	eor r14, r18
	movw r6, r14
	and r7, r27
	and r6, r26
	eor r13, r7
	eor r22, r6
	eor r15, r13
	eor r14, r22
	com r15
	com r14
	/* Key set-up: 34 cycles */
	sbiw r30, 48
	st Z+, r21
	st Z+, r20
	st Z+, r15
	st Z+, r14
	st Z+, r9
	st Z+, r8
	st Z+, r11
	st Z+, r12
	st Z+, r25
	st Z+, r2
	st Z+, r13
	st Z+, r22
	st Z+, r5
	st Z+, r4
	st Z+, r27
	st Z+, r26
	/* S box: 96 cycles */
	adiw r30, 32
	ld r11, Z+
	ld r29, Z+
	ld r15, Z+
	ld r14, Z+
	ld r2, Z+
	ld r7, Z+
	ld r23, Z+
	ld r6, Z+
	ld r20, Z+
	ld r10, Z+
	ld r22, Z+
	ld r27, Z+
	ld r25, Z+
	ld r24, Z+
	movw r16, r24
	eor r25, r11
	eor r24, r29
	and r11, r17
	and r29, r16
	eor r11, r20
	eor r10, r29
	movw r0, r10
	com r1
	com r0
	movw r12, r24
	eor r13, r2
	eor r12, r7
	eor r2, r1
	eor r7, r0
	or r25, r2
	or r24, r7
	eor r25, r1
	eor r24, r0
	eor r25, r17
	eor r24, r16
	or r1, r25
	or r0, r24
	eor r1, r13
	eor r0, r12
	and r13, r25
	and r12, r24
	eor r25, r1
	eor r24, r0
	eor r13, r11
	eor r12, r10
	ld r20, Z+
	ld r21, Z+
	movw r16, r20
	eor r20, r15
	eor r21, r14
	and r15, r16
	and r14, r17
	eor r15, r22
	eor r14, r27
	movw r8, r14
	com r9
	com r8
	movw r26, r20
	eor r20, r23
	eor r21, r6
	eor r23, r9
	eor r6, r8
	or r26, r23
	or r27, r6
	eor r26, r9
	eor r27, r8
	eor r16, r26
	eor r27, r17
	or r9, r16
	or r8, r27
	eor r9, r20
	eor r8, r21
	and r20, r16
	and r21, r27
	eor r16, r9
	eor r27, r8
	eor r20, r15
	eor r14, r21
	/* Key set-up: 34 cycles */
	sbiw r30, 48
	st Z+, r1
	st Z+, r0
	st Z+, r9
	st Z+, r8
	st Z+, r2
	st Z+, r7
	st Z+, r23
	st Z+, r6
	st Z+, r25
	st Z+, r24
	st Z+, r16
	st Z+, r27
	st Z+, r13
	st Z+, r12
	st Z+, r20
	st Z+, r14
	/* S box: 98 cycles */
	adiw r30, 32
	ld r23, Z+
	ld r29, Z+
	ld r22, Z+
	ld r9, Z+
	ld r3, Z+
	ld r2, Z+
	ld r14, Z+
	ld r15, Z+
	ld r24, Z+
	ld r16, Z+
	ld r0, Z+
	ld r17, Z+
	ld r21, Z+
	com r21
	ld r11, Z+
	com r11
	movw r6, r2
	eor r3, r23
	eor r2, r29
	or r7, r3
	or r6, r2
	eor r7, r24
	eor r16, r6
	movw r26, r2
	or r3, r21
	or r2, r11
	eor r3, r7
	eor r2, r16
	eor r23, r3
	eor r29, r2
	and r7, r23
	and r16, r29
	eor r7, r21
	eor r16, r11
	and r21, r23
	and r11, r29
	eor r21, r27
	eor r11, r26
	eor r27, r7
	eor r26, r16
	and r7, r21
	and r16, r11
	eor r7, r21
	eor r16, r11
	eor r3, r7
	eor r16, r2
	ld r1, Z+
	com r1
	ld r25, Z+
	com r25
	movw r12, r14
	eor r12, r22
	eor r13, r9
	or r14, r12
	or r15, r13
	eor r14, r0
	eor r15, r17
	movw r4, r12
	or r12, r1
	or r13, r25
	eor r12, r14
	eor r13, r15
	eor r22, r12
	eor r9, r13
	and r14, r22
	and r15, r9
	eor r14, r1
	eor r15, r25
	and r1, r22
	and r25, r9
	eor r1, r4
	eor r25, r5
	eor r4, r14
	eor r5, r15
	and r14, r1
	and r15, r25
	eor r14, r1
	eor r15, r25
	eor r12, r14
	eor r15, r13
	/* Key set-up: 34 cycles */
	sbiw r30, 48
	st Z+, r23
	st Z+, r29
	st Z+, r22
	st Z+, r9
	st Z+, r21
	st Z+, r11
	st Z+, r1
	st Z+, r25
	st Z+, r27
	st Z+, r26
	st Z+, r4
	st Z+, r5
	st Z+, r3
	st Z+, r16
	st Z+, r12
	st Z+, r15
	/* S box: 98 cycles */
	adiw r30, 32
	ld r16, Z+
	ld r23, Z+
	ld r29, Z+
	ld r9, Z+
	ld r22, Z+
	ld r8, Z+
	ld r12, Z+
	ld r2, Z+
	ld r17, Z+
	ld r20, Z+
	ld r13, Z+
	ld r15, Z+
	ld r19, Z+
	ld r18, Z+
	movw r24, r18
	eor r25, r16
	eor r24, r23
	and r16, r19
	and r23, r18
	eor r17, r16
	eor r20, r23
	movw r10, r24
	or r25, r22
	or r24, r8
	eor r25, r17
	eor r24, r20
	eor r25, r11
	eor r24, r10
	eor r19, r25
	eor r18, r24
	or r17, r19
	or r20, r18
	eor r17, r22
	eor r20, r8
	or r22, r19
	or r8, r18
	eor r22, r11
	eor r8, r10
	eor r11, r17
	eor r10, r20
	or r17, r22
	or r20, r8
	eor r17, r25
	eor r24, r20
	com r19
	com r18
	ld r26, Z+
	ld r27, Z+
	movw r4, r26
	eor r4, r29
	eor r5, r9
	and r29, r26
	and r9, r27
	eor r13, r29
	eor r15, r9
	movw r0, r4
	or r0, r12
	or r1, r2
	eor r0, r13
	eor r1, r15
	eor r0, r4
	eor r1, r5
	eor r26, r0
	eor r27, r1
	or r13, r26
	or r15, r27
	eor r13, r12
	eor r15, r2
	or r12, r26
	or r2, r27
	eor r12, r4
	eor r2, r5
	eor r4, r13
	eor r5, r15
	or r13, r12
	or r15, r2
	eor r0, r13
	eor r15, r1
	com r26
	com r27
	/* Key set-up: 34 cycles */
	sbiw r30, 48
	st Z+, r19
	st Z+, r18
	st Z+, r26
	st Z+, r27
	st Z+, r17
	st Z+, r24
	st Z+, r0
	st Z+, r15
	st Z+, r11
	st Z+, r10
	st Z+, r4
	st Z+, r5
	st Z+, r22
	st Z+, r8
	st Z+, r12
	st Z+, r2
	dec r28
	breq .Lsosemanuk_set_key_on2
	rjmp .Lsosemanuk_set_key_2
.Lsosemanuk_set_key_on2:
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
	push r6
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
	ldd r5, Y+11
	ldd r4, Y+10
	ldd r3, Y+9
	ldd r2, Y+8
	ldd r17, Y+3
	ldd r16, Y+2
	ldd r1, Y+1
	ldd r0, Y+0
	ldd r25, Y+15
	ldd r24, Y+14
	ldd r23, Y+13
	ldd r22, Y+12
	ldd r21, Y+7
	ldd r20, Y+6
	ldd r19, Y+5
	ldd r18, Y+4
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	movw r28, r30
	rcall sosemanuk_s_box_part_9
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 3 cycles */
	rcall sosemanuk_s_box_part_10
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_s_box_part_11
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	movw r28, r30
	rcall sosemanuk_s_box_part_12
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 3 cycles */
	rcall sosemanuk_s_box_part_13
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 3 cycles */
	rcall sosemanuk_s_box_part_14
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	movw r28, r30
	rcall sosemanuk_s_box_part_15
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 3 cycles */
	rcall sosemanuk_s_box_part_16
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	movw r28, r30
	rcall sosemanuk_s_box_part_9
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 3 cycles */
	rcall sosemanuk_s_box_part_10
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_s_box_part_11
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	movw r28, r30
	rcall sosemanuk_s_box_part_12
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* IV set-up: 40 cycles */
	subi r28, 0xc4
	sbci r29, 0
	std Y+0, r0
	std Y+1, r1
	std Y+2, r16
	std Y+3, r17
	sbiw r28, 4
	std Y+0, r18
	std Y+1, r19
	std Y+2, r20
	std Y+3, r21
	sbiw r28, 4
	std Y+0, r2
	std Y+1, r3
	std Y+2, r4
	std Y+3, r5
	sbiw r28, 4
	std Y+0, r22
	std Y+1, r23
	std Y+2, r24
	std Y+3, r25
	/* Add key: 6 cycles */
	subi r28, 0x30
	sbci r29, 0xff
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 3 cycles */
	rcall sosemanuk_s_box_part_13
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 3 cycles */
	rcall sosemanuk_s_box_part_14
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	movw r28, r30
	rcall sosemanuk_s_box_part_15
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 3 cycles */
	rcall sosemanuk_s_box_part_16
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	movw r28, r30
	rcall sosemanuk_s_box_part_9
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 3 cycles */
	rcall sosemanuk_s_box_part_10
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* IV set-up: 34 cycles */
	subi r28, 0x50
	sbci r29, 1
	std Y+0, r0
	std Y+1, r1
	std Y+2, r16
	std Y+3, r17
	std Y+24, r18
	std Y+25, r19
	std Y+26, r20
	std Y+27, r21
	std Y+4, r2
	std Y+5, r3
	std Y+6, r4
	std Y+7, r5
	std Y+28, r22
	std Y+29, r23
	std Y+30, r24
	std Y+31, r25
	/* Add key: 6 cycles */
	subi r28, 0xb0
	sbci r29, 0xfe
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	call sosemanuk_s_box_part_11
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	movw r28, r30
	rcall sosemanuk_s_box_part_12
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 3 cycles */
	rcall sosemanuk_s_box_part_13
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 3 cycles */
	rcall sosemanuk_s_box_part_14
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 4 cycles */
	movw r28, r30
	rcall sosemanuk_s_box_part_15
	/* Linear transform: 3 cycles */
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* S box: 3 cycles */
	rcall sosemanuk_s_box_part_16
	/* Linear transform: 4 cycles */
	movw r28, r30
	rcall sosemanuk_linear_transform_part
	/* Add key: 4 cycles */
	movw r30, r28
	rcall sosemanuk_add_key_part
	/* IV set-up: 40 cycles */
	subi r30, 0xac
	sbci r31, 1
	std Z+0, r0
	std Z+1, r1
	std Z+2, r16
	std Z+3, r17
	sbiw r30, 4
	std Z+0, r18
	std Z+1, r19
	std Z+2, r20
	std Z+3, r21
	sbiw r30, 4
	std Z+0, r2
	std Z+1, r3
	std Z+2, r4
	std Z+3, r5
	sbiw r30, 4
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	/* Return: 23 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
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
	/* Entry: 94 cycles */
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
	push r16
	push r16
	in r28, 0x3d
	in r29, 0x3e
	std Y+17, r21
	std Y+18, r20
	std Y+19, r23
	std Y+20, r22
	std Y+21, r25
	std Y+22, r24
.Lsosemanuk_xor_0:
	/* Mode: 77 cycles */
	ldi r16, 0x54
	ldd r30, Y+22
	ldd r31, Y+21
	ldd r14, Z+0
	sub r16, r14
	clr r10
	ldd r6, Y+18
	mov r25, r16
	sub r25, r6
	ldd r7, Y+17
	sbc r10, r7
	or r10, r7
	lsl r10
	sbc r10, r10
	com r10
	and r10, r25
	sub r16, r10
	mov r10, r14
	add r14, r16
	std Z+0, r14
	clr r11
	add r10, r30
	adc r11, r31
	mov r18, r16
	andi r16, 3
	mov r1, r18
	lsr r18
	lsr r18
	mov r3, r1
	sub r1, r16
	clr r19
	ldd r8, Y+20
	ldd r9, Y+19
	movw r26, r8
	movw r4, r30
	movw r30, r10
	rcall sosemanuk_xor_groups
	clr r2
	add r10, r1
	adc r11, r2
	add r8, r1
	adc r9, r2
	clr r17
	movw r18, r16
	movw r30, r10
	movw r26, r8
	rcall sosemanuk_xor_bytes
	movw r26, r6
	add r16, r8
	std Y+20, r16
	adc r9, r2
	std Y+19, r9
	sub r26, r3
	std Y+18, r26
	sbc r27, r2
	std Y+17, r27
	sbiw r26, 0
	brne .Lsosemanuk_xor_on0
	rjmp .Lsosemanuk_xor_end
.Lsosemanuk_xor_on0:
	/* Mode: 4 cycles */
	ldi r25, 4
	movw r30, r4
	std Z+0, r25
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
	rcall sosemanuk_machine_part
	movw r10, r20
	/* Keystream: 42 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r10
	std Z+7, r11
	ldd r14, Z+44
	add r22, r14
	ldd r15, Z+45
	adc r23, r15
	ldd r20, Z+46
	adc r24, r20
	ldd r21, Z+47
	adc r25, r21
	eor r22, r18
	std Y+1, r22
	eor r23, r19
	std Y+2, r23
	eor r24, r10
	std Y+3, r24
	eor r11, r25
	std Y+4, r11
	ldd r17, Z+23
	/* Feedback: 26 cycles */
	ldd r16, Z+22
	ldd r1, Z+21
	ldd r0, Z+20
	ldd r25, Z+11
	std Y+5, r25
	ldd r24, Z+10
	std Y+6, r24
	ldd r23, Z+9
	std Y+7, r23
	ldd r22, Z+8
	std Y+8, r22
	movw r18, r14
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+8, r18
	std Z+9, r19
	std Z+10, r20
	std Z+11, r21
	ldd r5, Z+47
	/* Machine: 34 cycles */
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
	rcall sosemanuk_machine_part
	movw r8, r18
	/* Keystream: 42 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r8
	std Z+5, r9
	std Z+6, r20
	std Z+7, r21
	ldd r18, Z+8
	add r22, r18
	ldd r19, Z+9
	adc r23, r19
	ldd r10, Z+10
	adc r24, r10
	ldd r11, Z+11
	adc r25, r11
	eor r22, r8
	std Y+9, r22
	eor r9, r23
	std Y+10, r9
	eor r20, r24
	std Y+11, r20
	eor r25, r21
	std Y+12, r25
	ldd r17, Z+27
	/* Feedback: 26 cycles */
	ldd r16, Z+26
	ldd r1, Z+25
	ldd r0, Z+24
	ldd r25, Z+15
	std Y+13, r25
	ldd r24, Z+14
	std Y+14, r24
	ldd r23, Z+13
	std Y+15, r23
	ldd r22, Z+12
	std Y+16, r22
	movw r20, r10
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+12, r18
	std Z+13, r19
	std Z+14, r20
	std Z+15, r21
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
	rcall sosemanuk_machine_part
	movw r4, r18
	movw r6, r20
	movw r10, r22
	/* Keystream: 34 cycles */
	std Z+0, r10
	std Z+1, r11
	std Z+2, r24
	std Z+3, r25
	std Z+4, r4
	std Z+5, r5
	std Z+6, r6
	std Z+7, r7
	ldd r18, Z+12
	add r10, r18
	ldd r19, Z+13
	adc r11, r19
	ldd r20, Z+14
	adc r24, r20
	ldd r21, Z+15
	adc r25, r21
	eor r10, r4
	eor r11, r5
	eor r6, r24
	eor r7, r25
	ldd r17, Z+31
	/* Feedback: 19 cycles */
	ldd r16, Z+30
	ldd r1, Z+29
	ldd r0, Z+28
	ldd r13, Z+19
	ldd r12, Z+18
	ldd r15, Z+17
	ldd r14, Z+16
	movw r22, r14
	movw r24, r12
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+16, r18
	std Z+17, r19
	std Z+18, r20
	std Z+19, r21
	ldd r5, Z+15
	/* Machine: 36 cycles */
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
	rcall sosemanuk_machine_part
	movw r2, r10
	movw r10, r18
	movw r26, r20
	/* Keystream: 34 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r10
	std Z+5, r11
	std Z+6, r26
	std Z+7, r27
	ldd r18, Z+16
	add r22, r18
	ldd r19, Z+17
	adc r23, r19
	ldd r20, Z+18
	adc r24, r20
	ldd r21, Z+19
	adc r25, r21
	eor r10, r22
	eor r11, r23
	eor r26, r24
	eor r27, r25
	ldd r17, Z+35
	/* Feedback: 22 cycles */
	ldd r16, Z+34
	ldd r1, Z+33
	ldd r0, Z+32
	ldd r25, Z+23
	ldd r24, Z+22
	ldd r23, Z+21
	ldd r22, Z+20
	movw r4, r6
	movw r8, r24
	movw r6, r22
	rcall sosemanuk_feedback_part
	movw r22, r10
	movw r24, r26
	/* Keystream: 8 cycles */
	std Z+20, r18
	std Z+21, r19
	std Z+22, r20
	std Z+23, r21
	/* S box: 20 cycles */
	ldd r0, Y+1
	ldd r1, Y+2
	ldd r16, Y+3
	ldd r17, Y+4
	ldd r18, Y+9
	ldd r19, Y+10
	ldd r20, Y+11
	ldd r21, Y+12
	call sosemanuk_s_box_part_11
	/* Keystream: 70 cycles */
	ldd r11, Y+8
	eor r11, r0
	ldd r0, Y+7
	eor r1, r0
	ldd r26, Y+6
	eor r16, r26
	ldd r0, Y+5
	eor r17, r0
	subi r30, 0x50
	sbci r31, 0
	std Z+0, r11
	std Z+1, r1
	std Z+2, r16
	std Z+3, r17
	ldd r10, Y+16
	eor r10, r18
	ldd r26, Y+15
	eor r26, r19
	ldd r1, Y+14
	eor r20, r1
	ldd r18, Y+13
	eor r18, r21
	std Z+4, r10
	std Z+5, r26
	std Z+6, r20
	std Z+7, r18
	eor r14, r2
	eor r3, r15
	eor r12, r4
	eor r5, r13
	std Z+8, r14
	std Z+9, r3
	std Z+10, r12
	std Z+11, r5
	eor r6, r22
	eor r23, r7
	eor r8, r24
	eor r9, r25
	std Z+12, r6
	std Z+13, r23
	std Z+14, r8
	std Z+15, r9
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
	rcall sosemanuk_machine_part
	movw r2, r18
	/* Keystream: 42 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r2
	std Z+5, r3
	std Z+6, r20
	std Z+7, r21
	ldd r18, Z+20
	add r22, r18
	ldd r19, Z+21
	adc r23, r19
	ldd r14, Z+22
	adc r24, r14
	ldd r15, Z+23
	adc r25, r15
	eor r22, r2
	std Y+1, r22
	eor r23, r3
	std Y+2, r23
	eor r24, r20
	std Y+3, r24
	eor r25, r21
	std Y+4, r25
	ldd r17, Z+39
	/* Feedback: 26 cycles */
	ldd r16, Z+38
	ldd r1, Z+37
	ldd r0, Z+36
	ldd r25, Z+27
	std Y+5, r25
	ldd r24, Z+26
	std Y+6, r24
	ldd r23, Z+25
	std Y+7, r23
	ldd r22, Z+24
	std Y+8, r22
	movw r20, r14
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+24, r18
	std Z+25, r19
	std Z+26, r20
	std Z+27, r21
	ldd r5, Z+23
	/* Machine: 33 cycles */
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
	rcall sosemanuk_machine_part
	/* Keystream: 42 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r20
	std Z+7, r21
	ldd r2, Z+24
	add r22, r2
	ldd r3, Z+25
	adc r23, r3
	ldd r8, Z+26
	adc r24, r8
	ldd r9, Z+27
	adc r25, r9
	eor r22, r18
	std Y+9, r22
	eor r23, r19
	std Y+10, r23
	eor r20, r24
	std Y+11, r20
	eor r21, r25
	std Y+12, r21
	ldd r17, Z+43
	/* Feedback: 27 cycles */
	ldd r16, Z+42
	ldd r1, Z+41
	ldd r0, Z+40
	ldd r25, Z+31
	std Y+13, r25
	ldd r24, Z+30
	std Y+14, r24
	ldd r23, Z+29
	std Y+15, r23
	ldd r22, Z+28
	std Y+16, r22
	movw r18, r2
	movw r20, r8
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+28, r18
	std Z+29, r19
	std Z+30, r20
	std Z+31, r21
	ldd r5, Z+27
	/* Machine: 35 cycles */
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
	rcall sosemanuk_machine_part
	movw r10, r18
	movw r12, r20
	/* Keystream: 34 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r10
	std Z+5, r11
	std Z+6, r12
	std Z+7, r13
	ldd r18, Z+28
	add r22, r18
	ldd r19, Z+29
	adc r23, r19
	ldd r20, Z+30
	adc r24, r20
	ldd r21, Z+31
	adc r25, r21
	eor r10, r22
	eor r11, r23
	eor r12, r24
	eor r13, r25
	ldd r17, Z+47
	/* Feedback: 19 cycles */
	ldd r16, Z+46
	ldd r1, Z+45
	ldd r0, Z+44
	ldd r25, Z+35
	ldd r24, Z+34
	ldd r23, Z+33
	ldd r22, Z+32
	movw r14, r24
	movw r8, r22
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+32, r18
	std Z+33, r19
	std Z+34, r20
	std Z+35, r21
	ldd r5, Z+31
	/* Machine: 37 cycles */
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
	rcall sosemanuk_machine_part
	movw r2, r10
	movw r4, r12
	movw r26, r18
	movw r12, r20
	/* Keystream: 34 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r26
	std Z+5, r27
	std Z+6, r12
	std Z+7, r13
	ldd r18, Z+32
	add r22, r18
	ldd r19, Z+33
	adc r23, r19
	ldd r20, Z+34
	adc r24, r20
	ldd r21, Z+35
	adc r25, r21
	eor r26, r22
	eor r27, r23
	eor r12, r24
	eor r13, r25
	ldd r17, Z+11
	/* Feedback: 20 cycles */
	ldd r16, Z+10
	ldd r1, Z+9
	ldd r0, Z+8
	ldd r25, Z+39
	ldd r24, Z+38
	ldd r23, Z+37
	ldd r22, Z+36
	movw r10, r24
	movw r6, r22
	rcall sosemanuk_feedback_part
	movw r22, r26
	/* Keystream: 8 cycles */
	std Z+36, r18
	std Z+37, r19
	std Z+38, r20
	std Z+39, r21
	/* S box: 21 cycles */
	ldd r0, Y+1
	ldd r1, Y+2
	ldd r16, Y+3
	ldd r17, Y+4
	ldd r18, Y+9
	ldd r19, Y+10
	ldd r20, Y+11
	ldd r21, Y+12
	movw r24, r12
	call sosemanuk_s_box_part_11
	/* Keystream: 70 cycles */
	ldd r13, Y+8
	eor r0, r13
	ldd r27, Y+7
	eor r1, r27
	ldd r13, Y+6
	eor r16, r13
	ldd r26, Y+5
	eor r17, r26
	subi r30, 0x40
	sbci r31, 0
	std Z+0, r0
	std Z+1, r1
	std Z+2, r16
	std Z+3, r17
	ldd r17, Y+16
	eor r17, r18
	ldd r27, Y+15
	eor r19, r27
	ldd r16, Y+14
	eor r20, r16
	ldd r12, Y+13
	eor r12, r21
	std Z+4, r17
	std Z+5, r19
	std Z+6, r20
	std Z+7, r12
	eor r2, r8
	eor r9, r3
	eor r4, r14
	eor r15, r5
	std Z+8, r2
	std Z+9, r9
	std Z+10, r4
	std Z+11, r15
	eor r22, r6
	eor r7, r23
	eor r10, r24
	eor r25, r11
	std Z+12, r22
	std Z+13, r7
	std Z+14, r10
	std Z+15, r25
	subi r30, 0xc0
	sbci r31, 0xff
	ldd r5, Z+35
	/* Machine: 33 cycles */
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
	rcall sosemanuk_machine_part
	/* Keystream: 42 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r20
	std Z+7, r21
	ldd r2, Z+36
	add r22, r2
	ldd r3, Z+37
	adc r23, r3
	ldd r8, Z+38
	adc r24, r8
	ldd r9, Z+39
	adc r25, r9
	eor r22, r18
	std Y+1, r22
	eor r23, r19
	std Y+2, r23
	eor r24, r20
	std Y+3, r24
	eor r25, r21
	std Y+4, r25
	ldd r17, Z+15
	/* Feedback: 27 cycles */
	ldd r16, Z+14
	ldd r1, Z+13
	ldd r0, Z+12
	ldd r25, Z+43
	std Y+5, r25
	ldd r24, Z+42
	std Y+6, r24
	ldd r23, Z+41
	std Y+7, r23
	ldd r22, Z+40
	std Y+8, r22
	movw r18, r2
	movw r20, r8
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+40, r18
	std Z+41, r19
	std Z+42, r20
	std Z+43, r21
	ldd r5, Z+39
	/* Machine: 34 cycles */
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
	rcall sosemanuk_machine_part
	movw r2, r18
	/* Keystream: 42 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r2
	std Z+5, r3
	std Z+6, r20
	std Z+7, r21
	ldd r18, Z+40
	add r22, r18
	ldd r19, Z+41
	adc r23, r19
	ldd r26, Z+42
	adc r24, r26
	ldd r27, Z+43
	adc r25, r27
	eor r22, r2
	std Y+9, r22
	eor r23, r3
	std Y+10, r23
	eor r20, r24
	std Y+11, r20
	eor r25, r21
	std Y+12, r25
	ldd r17, Z+19
	/* Feedback: 26 cycles */
	ldd r16, Z+18
	ldd r1, Z+17
	ldd r0, Z+16
	ldd r25, Z+47
	std Y+13, r25
	ldd r24, Z+46
	std Y+14, r24
	ldd r23, Z+45
	std Y+15, r23
	ldd r22, Z+44
	std Y+16, r22
	movw r20, r26
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+44, r18
	std Z+45, r19
	std Z+46, r20
	std Z+47, r21
	ldd r5, Z+43
	/* Machine: 35 cycles */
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
	rcall sosemanuk_machine_part
	movw r10, r18
	movw r14, r20
	/* Keystream: 34 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r10
	std Z+5, r11
	std Z+6, r14
	std Z+7, r15
	ldd r18, Z+44
	add r22, r18
	ldd r19, Z+45
	adc r23, r19
	ldd r20, Z+46
	adc r24, r20
	ldd r21, Z+47
	adc r25, r21
	eor r10, r22
	eor r11, r23
	eor r14, r24
	eor r15, r25
	ldd r17, Z+23
	/* Feedback: 19 cycles */
	ldd r16, Z+22
	ldd r1, Z+21
	ldd r0, Z+20
	ldd r25, Z+11
	ldd r24, Z+10
	ldd r13, Z+9
	ldd r12, Z+8
	movw r22, r12
	movw r8, r24
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+8, r18
	std Z+9, r19
	std Z+10, r20
	std Z+11, r21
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
	rcall sosemanuk_machine_part
	movw r2, r10
	movw r4, r14
	movw r0, r18
	movw r26, r20
	movw r10, r22
	/* Keystream: 34 cycles */
	std Z+0, r10
	std Z+1, r11
	std Z+2, r24
	std Z+3, r25
	std Z+4, r0
	std Z+5, r1
	std Z+6, r26
	std Z+7, r27
	ldd r18, Z+8
	add r10, r18
	ldd r19, Z+9
	adc r11, r19
	ldd r20, Z+10
	adc r24, r20
	ldd r21, Z+11
	adc r25, r21
	eor r10, r0
	eor r11, r1
	eor r26, r24
	eor r27, r25
	ldd r17, Z+27
	/* Feedback: 19 cycles */
	ldd r16, Z+26
	ldd r1, Z+25
	ldd r0, Z+24
	ldd r15, Z+15
	ldd r14, Z+14
	ldd r23, Z+13
	ldd r22, Z+12
	movw r24, r14
	movw r6, r22
	rcall sosemanuk_feedback_part
	/* Keystream: 8 cycles */
	std Z+12, r18
	std Z+13, r19
	std Z+14, r20
	std Z+15, r21
	/* S box: 22 cycles */
	ldd r0, Y+1
	ldd r1, Y+2
	ldd r16, Y+3
	ldd r17, Y+4
	ldd r18, Y+9
	ldd r19, Y+10
	ldd r20, Y+11
	ldd r21, Y+12
	movw r22, r10
	movw r24, r26
	call sosemanuk_s_box_part_11
	/* Keystream: 96 cycles */
	ldd r26, Y+8
	eor r0, r26
	ldd r11, Y+7
	eor r1, r11
	ldd r27, Y+6
	eor r16, r27
	ldd r27, Y+5
	eor r17, r27
	sbiw r30, 48
	std Z+0, r0
	std Z+1, r1
	std Z+2, r16
	std Z+3, r17
	ldd r26, Y+16
	eor r18, r26
	ldd r11, Y+15
	eor r11, r19
	ldd r0, Y+14
	eor r0, r20
	ldd r26, Y+13
	eor r26, r21
	std Z+4, r18
	std Z+5, r11
	std Z+6, r0
	std Z+7, r26
	eor r12, r2
	eor r13, r3
	eor r8, r4
	eor r9, r5
	std Z+8, r12
	std Z+9, r13
	std Z+10, r8
	std Z+11, r9
	eor r6, r22
	eor r23, r7
	eor r14, r24
	eor r25, r15
	std Z+12, r6
	std Z+13, r23
	std Z+14, r14
	std Z+15, r25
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
	rcall sosemanuk_machine_part
	movw r10, r20
	/* Keystream: 44 cycles */
	sbiw r30, 8
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r10
	std Z+7, r11
	ldd r12, Z+12
	add r22, r12
	ldd r13, Z+13
	adc r23, r13
	ldd r20, Z+14
	adc r24, r20
	ldd r21, Z+15
	adc r25, r21
	eor r18, r22
	std Y+1, r18
	eor r23, r19
	std Y+2, r23
	eor r24, r10
	std Y+3, r24
	eor r11, r25
	std Y+4, r11
	ldd r17, Z+31
	/* Feedback: 26 cycles */
	ldd r16, Z+30
	ldd r1, Z+29
	ldd r0, Z+28
	ldd r25, Z+19
	std Y+5, r25
	ldd r24, Z+18
	std Y+6, r24
	ldd r23, Z+17
	std Y+7, r23
	ldd r22, Z+16
	std Y+8, r22
	movw r18, r12
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+16, r18
	std Z+17, r19
	std Z+18, r20
	std Z+19, r21
	ldd r5, Z+15
	/* Machine: 33 cycles */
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
	rcall sosemanuk_machine_part
	/* Keystream: 42 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r18
	std Z+5, r19
	std Z+6, r20
	std Z+7, r21
	ldd r4, Z+16
	add r22, r4
	ldd r5, Z+17
	adc r23, r5
	ldd r10, Z+18
	adc r24, r10
	ldd r11, Z+19
	adc r25, r11
	eor r22, r18
	std Y+9, r22
	eor r23, r19
	std Y+10, r23
	eor r20, r24
	std Y+11, r20
	eor r21, r25
	std Y+12, r21
	ldd r17, Z+35
	/* Feedback: 27 cycles */
	ldd r16, Z+34
	ldd r1, Z+33
	ldd r0, Z+32
	ldd r25, Z+23
	std Y+13, r25
	ldd r24, Z+22
	std Y+14, r24
	ldd r23, Z+21
	std Y+15, r23
	ldd r22, Z+20
	std Y+16, r22
	movw r18, r4
	movw r20, r10
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+20, r18
	std Z+21, r19
	std Z+22, r20
	std Z+23, r21
	ldd r5, Z+19
	/* Machine: 35 cycles */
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
	rcall sosemanuk_machine_part
	movw r6, r18
	movw r12, r20
	/* Keystream: 34 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r6
	std Z+5, r7
	std Z+6, r12
	std Z+7, r13
	ldd r18, Z+20
	add r22, r18
	ldd r19, Z+21
	adc r23, r19
	ldd r20, Z+22
	adc r24, r20
	ldd r21, Z+23
	adc r25, r21
	eor r6, r22
	eor r7, r23
	eor r12, r24
	eor r13, r25
	ldd r17, Z+39
	/* Feedback: 19 cycles */
	ldd r16, Z+38
	ldd r1, Z+37
	ldd r0, Z+36
	ldd r15, Z+27
	ldd r14, Z+26
	ldd r9, Z+25
	ldd r8, Z+24
	movw r22, r8
	movw r24, r14
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+24, r18
	std Z+25, r19
	std Z+26, r20
	std Z+27, r21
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
	rcall sosemanuk_machine_part
	movw r4, r18
	movw r26, r20
	/* Keystream: 34 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r4
	std Z+5, r5
	std Z+6, r26
	std Z+7, r27
	ldd r18, Z+24
	add r22, r18
	ldd r19, Z+25
	adc r23, r19
	ldd r20, Z+26
	adc r24, r20
	ldd r21, Z+27
	adc r25, r21
	eor r4, r22
	eor r5, r23
	eor r26, r24
	eor r27, r25
	ldd r17, Z+43
	/* Feedback: 22 cycles */
	ldd r16, Z+42
	ldd r1, Z+41
	ldd r0, Z+40
	ldd r25, Z+31
	ldd r24, Z+30
	ldd r23, Z+29
	ldd r22, Z+28
	movw r2, r6
	movw r10, r24
	movw r6, r22
	rcall sosemanuk_feedback_part
	movw r22, r4
	movw r4, r12
	/* Keystream: 8 cycles */
	std Z+28, r18
	std Z+29, r19
	std Z+30, r20
	std Z+31, r21
	/* S box: 21 cycles */
	ldd r0, Y+1
	ldd r1, Y+2
	ldd r16, Y+3
	ldd r17, Y+4
	ldd r18, Y+9
	ldd r19, Y+10
	ldd r20, Y+11
	ldd r21, Y+12
	movw r24, r26
	call sosemanuk_s_box_part_11
	/* Keystream: 96 cycles */
	ldd r27, Y+8
	eor r27, r0
	ldd r26, Y+7
	eor r1, r26
	ldd r12, Y+6
	eor r16, r12
	ldd r0, Y+5
	eor r0, r17
	sbiw r30, 32
	std Z+0, r27
	std Z+1, r1
	std Z+2, r16
	std Z+3, r0
	ldd r16, Y+16
	eor r16, r18
	ldd r0, Y+15
	eor r0, r19
	ldd r18, Y+14
	eor r18, r20
	ldd r13, Y+13
	eor r13, r21
	std Z+4, r16
	std Z+5, r0
	std Z+6, r18
	std Z+7, r13
	eor r8, r2
	eor r3, r9
	eor r14, r4
	eor r5, r15
	std Z+8, r8
	std Z+9, r3
	std Z+10, r14
	std Z+11, r5
	eor r22, r6
	eor r23, r7
	eor r10, r24
	eor r25, r11
	std Z+12, r22
	std Z+13, r23
	std Z+14, r10
	std Z+15, r25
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
	/* Machine: 11 cycles */
	ldd r4, Z+2
	ldd r3, Z+1
	ldd r2, Z+0
	rcall sosemanuk_machine_part
	movw r4, r18
	movw r16, r20
	/* Keystream: 44 cycles */
	sbiw r30, 24
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r4
	std Z+5, r5
	std Z+6, r16
	std Z+7, r17
	ldd r18, Z+28
	add r22, r18
	ldd r19, Z+29
	adc r23, r19
	ldd r20, Z+30
	adc r24, r20
	ldd r21, Z+31
	adc r25, r21
	eor r22, r4
	std Y+1, r22
	eor r23, r5
	std Y+2, r23
	eor r24, r16
	std Y+3, r24
	eor r17, r25
	std Y+4, r17
	ldd r17, Z+47
	/* Feedback: 25 cycles */
	ldd r16, Z+46
	ldd r1, Z+45
	ldd r0, Z+44
	ldd r25, Z+35
	std Y+5, r25
	ldd r24, Z+34
	std Y+6, r24
	ldd r23, Z+33
	std Y+7, r23
	ldd r22, Z+32
	std Y+8, r22
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+32, r18
	std Z+33, r19
	std Z+34, r20
	std Z+35, r21
	ldd r5, Z+31
	/* Machine: 34 cycles */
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
	rcall sosemanuk_machine_part
	movw r8, r18
	/* Keystream: 42 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r8
	std Z+5, r9
	std Z+6, r20
	std Z+7, r21
	ldd r18, Z+32
	add r22, r18
	ldd r19, Z+33
	adc r23, r19
	ldd r12, Z+34
	adc r24, r12
	ldd r13, Z+35
	adc r25, r13
	eor r8, r22
	std Y+9, r8
	eor r23, r9
	std Y+10, r23
	eor r20, r24
	std Y+11, r20
	eor r21, r25
	std Y+12, r21
	ldd r17, Z+11
	/* Feedback: 26 cycles */
	ldd r16, Z+10
	ldd r1, Z+9
	ldd r0, Z+8
	ldd r25, Z+39
	std Y+13, r25
	ldd r24, Z+38
	std Y+14, r24
	ldd r23, Z+37
	std Y+15, r23
	ldd r22, Z+36
	std Y+16, r22
	movw r20, r12
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+36, r18
	std Z+37, r19
	std Z+38, r20
	std Z+39, r21
	ldd r5, Z+35
	/* Machine: 35 cycles */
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
	rcall sosemanuk_machine_part
	movw r8, r18
	movw r6, r20
	/* Keystream: 34 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r8
	std Z+5, r9
	std Z+6, r6
	std Z+7, r7
	ldd r18, Z+36
	add r22, r18
	ldd r19, Z+37
	adc r23, r19
	ldd r20, Z+38
	adc r24, r20
	ldd r21, Z+39
	adc r25, r21
	eor r8, r22
	eor r9, r23
	eor r6, r24
	eor r7, r25
	ldd r17, Z+15
	/* Feedback: 19 cycles */
	ldd r16, Z+14
	ldd r1, Z+13
	ldd r0, Z+12
	ldd r13, Z+43
	ldd r12, Z+42
	ldd r11, Z+41
	ldd r10, Z+40
	movw r22, r10
	movw r24, r12
	rcall sosemanuk_feedback_part
	/* Keystream: 10 cycles */
	std Z+40, r18
	std Z+41, r19
	std Z+42, r20
	std Z+43, r21
	ldd r5, Z+39
	/* Machine: 37 cycles */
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
	rcall sosemanuk_machine_part
	movw r2, r8
	movw r4, r6
	movw r14, r18
	movw r26, r20
	/* Keystream: 34 cycles */
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r14
	std Z+5, r15
	std Z+6, r26
	std Z+7, r27
	ldd r18, Z+40
	add r22, r18
	ldd r19, Z+41
	adc r23, r19
	ldd r20, Z+42
	adc r24, r20
	ldd r21, Z+43
	adc r25, r21
	eor r14, r22
	eor r15, r23
	eor r26, r24
	eor r27, r25
	ldd r17, Z+19
	/* Feedback: 20 cycles */
	ldd r16, Z+18
	ldd r1, Z+17
	ldd r0, Z+16
	ldd r25, Z+47
	ldd r24, Z+46
	ldd r23, Z+45
	ldd r22, Z+44
	movw r8, r24
	movw r6, r22
	rcall sosemanuk_feedback_part
	movw r22, r14
	/* Keystream: 8 cycles */
	std Z+44, r18
	std Z+45, r19
	std Z+46, r20
	std Z+47, r21
	/* S box: 21 cycles */
	ldd r0, Y+1
	ldd r1, Y+2
	ldd r16, Y+3
	ldd r17, Y+4
	ldd r18, Y+9
	ldd r19, Y+10
	ldd r20, Y+11
	ldd r21, Y+12
	movw r24, r26
	call sosemanuk_s_box_part_11
	/* Keystream: 66 cycles */
	ldd r15, Y+8
	eor r15, r0
	ldd r14, Y+7
	eor r1, r14
	ldd r0, Y+6
	eor r0, r16
	ldd r27, Y+5
	eor r17, r27
	sbiw r30, 16
	std Z+0, r15
	std Z+1, r1
	std Z+2, r0
	std Z+3, r17
	ldd r0, Y+16
	eor r18, r0
	ldd r1, Y+15
	eor r1, r19
	ldd r16, Y+14
	eor r20, r16
	ldd r15, Y+13
	eor r21, r15
	std Z+4, r18
	std Z+5, r1
	std Z+6, r20
	std Z+7, r21
	eor r10, r2
	eor r3, r11
	eor r4, r12
	eor r13, r5
	std Z+8, r10
	std Z+9, r3
	std Z+10, r4
	std Z+11, r13
	eor r6, r22
	eor r7, r23
	eor r24, r8
	eor r9, r25
	std Z+12, r6
	std Z+13, r7
	std Z+14, r24
	std Z+15, r9
	rjmp .Lsosemanuk_xor_0
.Lsosemanuk_xor_end:
	/* Return: 85 cycles */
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
 * Takes r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r30, r31.
 */
.section .text.sosemanuk_set_key,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part, %function
sosemanuk_s_box_part:
	/* S box: 98 cycles */
	ld r22, Z+
	ld r23, Z+
	ld r24, Z+
	ld r25, Z+
	ld r2, Z+
	ld r3, Z+
	ld r20, Z+
	ld r21, Z+
	ld r0, Z+
	ld r1, Z+
	ld r4, Z+
	ld r5, Z+
	ld r26, Z+
	eor r26, r2
	ld r27, Z+
	eor r27, r3
	movw r18, r26
	or r26, r22
	or r27, r23
	eor r26, r2
	eor r27, r3
	eor r0, r26
	eor r1, r27
	movw r2, r0
	eor r2, r22
	eor r3, r23
	and r2, r26
	and r3, r27
	eor r18, r2
	eor r19, r3
	eor r0, r18
	eor r1, r19
	movw r2, r0
	or r0, r26
	or r1, r27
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
	eor r18, r26
	eor r19, r27
	ld r17, Z+
	eor r17, r20
	ld r16, Z+
	eor r16, r21
	movw r26, r16
	or r17, r24
	or r16, r25
	eor r20, r17
	eor r21, r16
	eor r4, r20
	eor r5, r21
	movw r16, r4
	eor r4, r24
	eor r5, r25
	and r4, r20
	and r5, r21
	eor r27, r4
	eor r26, r5
	eor r16, r27
	eor r17, r26
	movw r4, r16
	or r16, r20
	or r17, r21
	eor r24, r16
	eor r25, r17
	or r16, r24
	or r17, r25
	eor r16, r27
	eor r17, r26
	and r27, r24
	and r26, r25
	eor r24, r16
	eor r25, r17
	eor r20, r27
	eor r21, r26
	/* Return: 4 cycles */
	ret
.size sosemanuk_s_box_part, . - sosemanuk_s_box_part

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
	eor r0, r27
	ld r27, Z+
	eor r1, r27
	ld r26, Z+
	eor r16, r26
	ld r26, Z+
	eor r17, r26
	ld r26, Z+
	eor r18, r26
	ld r26, Z+
	eor r19, r26
	ld r26, Z+
	eor r20, r26
	ld r26, Z+
	eor r21, r26
	ld r26, Z+
	eor r2, r26
	ld r26, Z+
	eor r3, r26
	ld r26, Z+
	eor r4, r26
	ld r26, Z+
	eor r5, r26
	ld r26, Z+
	eor r22, r26
	ld r27, Z+
	eor r23, r27
	ld r26, Z+
	eor r24, r26
	ld r26, Z+
	eor r25, r26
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
.type sosemanuk_s_box_part_9, %function
sosemanuk_s_box_part_9:
	/* S box: 64 cycles */
	movw r30, r2
	movw r2, r22
	eor r22, r0
	eor r23, r1
	and r22, r18
	and r23, r19
	eor r2, r22
	eor r3, r23
	eor r22, r0
	eor r23, r1
	movw r0, r30
	eor r0, r2
	eor r1, r3
	and r30, r22
	and r31, r23
	eor r30, r18
	eor r31, r19
	eor r2, r30
	eor r3, r31
	movw r18, r0
	com r0
	com r1
	or r0, r30
	or r1, r31
	eor r0, r22
	eor r1, r23
	or r22, r18
	or r23, r19
	eor r22, r30
	eor r23, r31
	eor r18, r0
	eor r19, r1
	movw r30, r24
	eor r24, r16
	eor r25, r17
	and r24, r20
	and r25, r21
	eor r30, r24
	eor r31, r25
	eor r24, r16
	eor r25, r17
	movw r16, r4
	eor r16, r30
	eor r17, r31
	and r4, r24
	and r5, r25
	eor r4, r20
	eor r5, r21
	eor r30, r4
	eor r31, r5
	movw r20, r16
	com r16
	com r17
	or r16, r4
	or r17, r5
	eor r16, r24
	eor r17, r25
	or r24, r20
	or r25, r21
	eor r24, r4
	eor r25, r5
	eor r20, r16
	eor r21, r17
	movw r4, r30
	/* Return: 4 cycles */
	ret
.size sosemanuk_s_box_part_9, . - sosemanuk_s_box_part_9

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_set_iv,"ax",%progbits
.balign 2
.type sosemanuk_linear_transform_part, %function
sosemanuk_linear_transform_part:
	/* Linear transform: 138 cycles */
	mov r31, r23
	mov r23, r22
	movw r26, r24
	mov r6, r0
	mov r22, r1
	ldi r30, 0x20
	mul r17, r30
	mov r17, r0
	mov r24, r1
	mul r22, r30
	mov r25, r0
	mov r22, r1
	mul r6, r30
	eor r24, r0
	eor r25, r1
	mul r16, r30
	eor r22, r0
	eor r17, r1
	ldi r16, 8
	mul r2, r16
	mov r30, r0
	mov r2, r1
	mul r4, r16
	mov r6, r0
	mov r4, r1
	mul r3, r16
	eor r2, r0
	eor r6, r1
	mul r5, r16
	eor r4, r0
	mov r5, r30
	eor r5, r1
	eor r18, r17
	eor r19, r24
	eor r20, r25
	eor r21, r22
	eor r18, r5
	eor r19, r2
	eor r20, r6
	eor r21, r4
	clr r0
	lsl r20
	rol r21
	rol r18
	rol r19
	adc r20, r0
	eor r23, r5
	eor r31, r2
	eor r26, r6
	eor r27, r4
	mov r1, r17
	mov r3, r24
	lsl r17
	rol r24
	mov r16, r25
	mov r30, r22
	rol r25
	rol r22
	lsl r17
	rol r24
	rol r25
	rol r22
	lsl r17
	rol r24
	rol r25
	rol r22
	eor r23, r17
	eor r24, r31
	eor r25, r26
	eor r22, r27
	lsr r25
	ror r24
	ror r23
	bst r22, 0
	bld r25, 7
	ror r22
	eor r1, r18
	eor r3, r19
	eor r16, r20
	eor r30, r21
	eor r1, r22
	eor r3, r23
	eor r16, r24
	eor r30, r25
	ldi r31, 0x20
	mul r1, r31
	movw r26, r0
	mul r16, r31
	movw r16, r0
	mul r3, r31
	eor r27, r0
	eor r16, r1
	mul r30, r31
	eor r17, r0
	eor r26, r1
	eor r5, r22
	eor r2, r23
	eor r6, r24
	eor r4, r25
	movw r30, r20
	andi r31, 1
	lsr r30
	mov r0, r18
	mov r3, r19
	ror r3
	ror r0
	bst r31, 0
	bld r30, 7
	ror r31
	eor r5, r31
	eor r2, r0
	eor r3, r6
	eor r4, r30
	lsr r5
	ror r4
	ror r3
	ror r2
	ldi r30, 1
	ror r30
	lsr r5
	ror r4
	ror r3
	ror r2
	ror r30
	or r5, r30
	movw r0, r26
	/* Return: 4 cycles */
	ret
.size sosemanuk_linear_transform_part, . - sosemanuk_linear_transform_part

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_set_iv,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_10, %function
sosemanuk_s_box_part_10:
	/* S box: 65 cycles */
	eor r18, r0
	eor r19, r1
	movw r26, r18
	com r18
	com r19
	or r26, r22
	or r27, r23
	eor r26, r0
	eor r27, r1
	or r0, r18
	or r1, r19
	eor r0, r2
	eor r1, r3
	eor r22, r0
	eor r23, r1
	eor r18, r22
	eor r19, r23
	movw r2, r18
	eor r18, r26
	eor r19, r27
	and r2, r18
	and r3, r19
	eor r2, r0
	eor r3, r1
	or r0, r18
	or r1, r19
	eor r26, r0
	eor r27, r1
	eor r18, r26
	eor r19, r27
	eor r20, r16
	eor r21, r17
	movw r0, r20
	com r20
	com r21
	or r0, r24
	or r1, r25
	eor r0, r16
	eor r1, r17
	or r16, r20
	or r17, r21
	eor r4, r16
	eor r5, r17
	eor r24, r4
	eor r25, r5
	eor r20, r24
	eor r21, r25
	movw r16, r20
	eor r20, r0
	eor r21, r1
	and r16, r20
	and r17, r21
	eor r16, r4
	eor r17, r5
	or r4, r20
	or r5, r21
	eor r0, r4
	eor r1, r5
	eor r20, r0
	eor r21, r1
	movw r4, r24
	movw r24, r0
	movw r0, r2
	movw r2, r22
	movw r22, r26
	/* Return: 4 cycles */
	ret
.size sosemanuk_s_box_part_10, . - sosemanuk_s_box_part_10

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_s_box_part_11,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_11, %function
sosemanuk_s_box_part_11:
	/* S box: 72 cycles */
	movw r26, r2
	and r2, r0
	and r3, r1
	eor r2, r22
	eor r3, r23
	eor r26, r18
	eor r27, r19
	or r22, r0
	or r23, r1
	eor r0, r26
	eor r1, r27
	eor r22, r18
	eor r23, r19
	eor r26, r2
	eor r27, r3
	and r18, r2
	and r19, r3
	eor r18, r0
	eor r19, r1
	and r0, r22
	and r1, r23
	eor r2, r0
	eor r3, r1
	eor r22, r2
	eor r23, r3
	eor r22, r18
	eor r23, r19
	com r18
	com r19
	movw r0, r4
	and r4, r16
	and r5, r17
	eor r4, r24
	eor r5, r25
	eor r0, r20
	eor r1, r21
	or r24, r16
	or r25, r17
	eor r16, r0
	eor r17, r1
	eor r24, r20
	eor r25, r21
	eor r0, r4
	eor r1, r5
	and r20, r4
	and r21, r5
	eor r20, r16
	eor r21, r17
	and r16, r24
	and r17, r25
	eor r4, r16
	eor r5, r17
	eor r24, r4
	eor r25, r5
	eor r24, r20
	eor r25, r21
	com r20
	com r21
	movw r16, r0
	movw r0, r26
	eor r18, r22
	eor r22, r18
	eor r18, r22
	eor r19, r23
	eor r23, r19
	eor r19, r23
	eor r20, r24
	eor r24, r20
	eor r20, r24
	eor r21, r25
	eor r25, r21
	eor r21, r25
	/* Return: 4 cycles */
	ret
.size sosemanuk_s_box_part_11, . - sosemanuk_s_box_part_11

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_set_iv,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_12, %function
sosemanuk_s_box_part_12:
	/* S box: 71 cycles */
	movw r30, r0
	eor r22, r18
	eor r23, r19
	movw r0, r22
	or r22, r30
	or r23, r31
	eor r18, r22
	eor r19, r23
	eor r2, r18
	eor r3, r19
	movw r22, r2
	eor r2, r30
	eor r3, r31
	and r2, r18
	and r3, r19
	eor r0, r2
	eor r1, r3
	eor r22, r0
	eor r23, r1
	movw r2, r22
	or r2, r18
	or r3, r19
	eor r30, r2
	eor r31, r3
	or r2, r30
	or r3, r31
	eor r2, r0
	eor r3, r1
	and r0, r30
	and r1, r31
	eor r30, r2
	eor r31, r3
	eor r0, r18
	eor r1, r19
	eor r24, r20
	eor r25, r21
	movw r18, r24
	or r24, r16
	or r25, r17
	eor r20, r24
	eor r21, r25
	eor r4, r20
	eor r5, r21
	movw r24, r4
	eor r4, r16
	eor r5, r17
	and r4, r20
	and r5, r21
	eor r4, r18
	eor r5, r19
	eor r24, r4
	eor r25, r5
	movw r18, r24
	or r18, r20
	or r19, r21
	eor r16, r18
	eor r17, r19
	or r18, r16
	or r19, r17
	eor r18, r4
	eor r19, r5
	and r4, r16
	and r5, r17
	eor r16, r18
	eor r17, r19
	eor r4, r20
	eor r5, r21
	movw r20, r16
	movw r16, r4
	movw r4, r18
	movw r18, r30
	/* Return: 4 cycles */
	ret
.size sosemanuk_s_box_part_12, . - sosemanuk_s_box_part_12

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_set_iv,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_13, %function
sosemanuk_s_box_part_13:
	/* S box: 71 cycles */
	movw r26, r22
	eor r22, r0
	eor r23, r1
	and r0, r26
	and r1, r27
	eor r0, r2
	eor r1, r3
	movw r2, r22
	or r22, r18
	or r23, r19
	eor r22, r0
	eor r23, r1
	eor r22, r2
	eor r23, r3
	eor r26, r22
	eor r27, r23
	or r0, r26
	or r1, r27
	eor r0, r18
	eor r1, r19
	or r18, r26
	or r19, r27
	eor r18, r2
	eor r19, r3
	eor r2, r0
	eor r3, r1
	or r0, r18
	or r1, r19
	eor r0, r22
	eor r1, r23
	com r26
	com r27
	movw r22, r24
	eor r24, r16
	eor r25, r17
	and r16, r22
	and r17, r23
	eor r4, r16
	eor r5, r17
	movw r16, r24
	or r24, r20
	or r25, r21
	eor r24, r4
	eor r25, r5
	eor r24, r16
	eor r25, r17
	eor r22, r24
	eor r23, r25
	or r4, r22
	or r5, r23
	eor r4, r20
	eor r5, r21
	or r20, r22
	or r21, r23
	eor r20, r16
	eor r21, r17
	eor r16, r4
	eor r17, r5
	or r4, r20
	or r5, r21
	eor r4, r24
	eor r5, r25
	com r22
	com r23
	movw r24, r20
	movw r20, r4
	movw r4, r16
	movw r16, r22
	movw r22, r18
	movw r18, r0
	movw r0, r26
	/* Return: 4 cycles */
	ret
.size sosemanuk_s_box_part_13, . - sosemanuk_s_box_part_13

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_set_iv,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_14, %function
sosemanuk_s_box_part_14:
	/* S box: 69 cycles */
	com r22
	com r23
	movw r26, r18
	eor r18, r0
	eor r19, r1
	or r26, r18
	or r27, r19
	eor r26, r2
	eor r27, r3
	movw r2, r18
	or r18, r22
	or r19, r23
	eor r18, r26
	eor r19, r27
	eor r0, r18
	eor r1, r19
	and r26, r0
	and r27, r1
	eor r26, r22
	eor r27, r23
	and r22, r0
	and r23, r1
	eor r22, r2
	eor r23, r3
	eor r2, r26
	eor r3, r27
	and r26, r22
	and r27, r23
	eor r26, r22
	eor r27, r23
	eor r26, r18
	eor r27, r19
	com r24
	com r25
	movw r18, r20
	eor r20, r16
	eor r21, r17
	or r18, r20
	or r19, r21
	eor r4, r18
	eor r5, r19
	movw r18, r20
	or r20, r24
	or r21, r25
	eor r20, r4
	eor r21, r5
	eor r16, r20
	eor r17, r21
	and r4, r16
	and r5, r17
	eor r4, r24
	eor r5, r25
	and r24, r16
	and r25, r17
	eor r24, r18
	eor r25, r19
	eor r18, r4
	eor r19, r5
	and r4, r24
	and r5, r25
	eor r4, r24
	eor r5, r25
	eor r4, r20
	eor r5, r21
	movw r20, r24
	movw r24, r4
	movw r4, r18
	movw r18, r22
	movw r22, r26
	/* Return: 4 cycles */
	ret
.size sosemanuk_s_box_part_14, . - sosemanuk_s_box_part_14

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_set_iv,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_15, %function
sosemanuk_s_box_part_15:
	/* S box: 65 cycles */
	movw r26, r22
	eor r22, r0
	eor r23, r1
	and r0, r26
	and r1, r27
	eor r0, r2
	eor r1, r3
	movw r2, r0
	com r0
	com r1
	movw r30, r22
	eor r22, r18
	eor r23, r19
	eor r18, r0
	eor r19, r1
	or r30, r18
	or r31, r19
	eor r30, r0
	eor r31, r1
	eor r26, r30
	eor r27, r31
	or r0, r26
	or r1, r27
	eor r0, r22
	eor r1, r23
	and r22, r26
	and r23, r27
	eor r26, r0
	eor r27, r1
	eor r22, r2
	eor r23, r3
	movw r30, r24
	eor r24, r16
	eor r25, r17
	and r16, r30
	and r17, r31
	eor r4, r16
	eor r5, r17
	movw r2, r4
	com r4
	com r5
	movw r16, r24
	eor r24, r20
	eor r25, r21
	eor r20, r4
	eor r21, r5
	or r16, r20
	or r17, r21
	eor r16, r4
	eor r17, r5
	eor r30, r16
	eor r31, r17
	or r4, r30
	or r5, r31
	eor r4, r24
	eor r5, r25
	and r24, r30
	and r25, r31
	eor r30, r4
	eor r31, r5
	eor r24, r2
	eor r25, r3
	movw r16, r4
	movw r2, r26
	movw r4, r30
	/* Return: 4 cycles */
	ret
.size sosemanuk_s_box_part_15, . - sosemanuk_s_box_part_15

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.sosemanuk_set_iv,"ax",%progbits
.balign 2
.type sosemanuk_s_box_part_16, %function
sosemanuk_s_box_part_16:
	/* S box: 78 cycles */
	eor r18, r2
	eor r19, r3
	movw r26, r18
	and r18, r2
	and r19, r3
	eor r18, r22
	eor r19, r23
	movw r22, r0
	eor r0, r18
	eor r1, r19
	eor r2, r0
	eor r3, r1
	and r22, r0
	and r23, r1
	eor r26, r22
	eor r27, r23
	or r22, r26
	or r23, r27
	eor r22, r2
	eor r23, r3
	and r2, r18
	and r3, r19
	eor r2, r22
	eor r3, r23
	eor r0, r2
	eor r1, r3
	movw r2, r0
	and r2, r26
	and r3, r27
	eor r2, r18
	eor r3, r19
	eor r0, r2
	eor r1, r3
	com r0
	com r1
	eor r20, r4
	eor r21, r5
	movw r18, r20
	and r18, r4
	and r19, r5
	eor r18, r24
	eor r19, r25
	movw r24, r16
	eor r16, r18
	eor r17, r19
	eor r4, r16
	eor r5, r17
	and r24, r16
	and r25, r17
	eor r20, r24
	eor r21, r25
	or r24, r20
	or r25, r21
	eor r24, r4
	eor r25, r5
	and r4, r18
	and r5, r19
	eor r4, r24
	eor r5, r25
	eor r16, r4
	eor r17, r5
	movw r4, r16
	and r4, r20
	and r5, r21
	eor r4, r18
	eor r5, r19
	eor r16, r4
	eor r17, r5
	com r16
	com r17
	movw r18, r22
	movw r22, r26
	eor r20, r24
	eor r24, r20
	eor r20, r24
	eor r21, r25
	eor r25, r21
	eor r21, r25
	/* Return: 4 cycles */
	ret
.size sosemanuk_s_box_part_16, . - sosemanuk_s_box_part_16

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

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17.
 * Gives r18, r19, r20, r21.
 */
.section .text.sosemanuk_xor,"ax",%progbits
.balign 2
.type sosemanuk_feedback_part, %function
sosemanuk_feedback_part:
	/* Feedback: 96 cycles */
	eor r18, r1
	eor r19, r16
	eor r20, r17
	eor r19, r22
	eor r20, r23
	eor r21, r24
	mov r17, r0
	lsl r17
	sbc r23, r23
	andi r23, 0xa9
	eor r17, r23
	mov r22, r0
	eor r0, r17
	lsl r17
	sbc r24, r24
	andi r24, 0xa9
	eor r24, r17
	eor r22, r24
	eor r0, r24
	lsl r24
	sbc r23, r23
	andi r23, 0xa9
	eor r24, r23
	eor r22, r24
	eor r0, r24
	mov r1, r24
	lsl r24
	sbc r23, r23
	andi r23, 0xa9
	eor r24, r23
	eor r1, r24
	lsl r24
	sbc r23, r23
	andi r23, 0xa9
	eor r24, r23
	lsl r24
	sbc r17, r17
	andi r17, 0xa9
	eor r24, r17
	eor r22, r24
	movw r16, r24
	lsl r24
	sbc r23, r23
	andi r23, 0xa9
	eor r24, r23
	eor r22, r24
	eor r18, r22
	eor r19, r16
	eor r20, r0
	eor r21, r1
	lsl r25
	sbc r24, r24
	andi r24, 0xa9
	eor r25, r24
	mov r0, r17
	eor r17, r25
	lsl r25
	sbc r23, r23
	andi r23, 0xa9
	eor r25, r23
	mov r1, r17
	eor r17, r25
	lsl r25
	sbc r24, r24
	andi r24, 0xa9
	eor r25, r24
	eor r17, r25
	lsl r25
	sbc r22, r22
	andi r22, 0xa9
	eor r25, r22
	eor r1, r25
	mov r24, r17
	eor r17, r25
	lsl r25
	sbc r16, r16
	andi r16, 0xa9
	eor r25, r16
	eor r0, r25
	lsl r25
	sbc r16, r16
	andi r16, 0xa9
	eor r25, r16
	eor r24, r25
	eor r0, r25
	lsl r25
	sbc r23, r23
	andi r23, 0xa9
	eor r25, r23
	eor r24, r25
	eor r17, r25
	eor r0, r25
	eor r18, r1
	eor r19, r24
	eor r20, r17
	eor r21, r0
	/* Return: 4 cycles */
	ret
.size sosemanuk_feedback_part, . - sosemanuk_feedback_part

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
