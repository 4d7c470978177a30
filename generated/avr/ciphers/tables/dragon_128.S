/*
 * DRAGON-128 for avr: stream cipher, 128-bit key and IV (Chen et al., eSTREAM).
 * Variant: loops unrolled 4 times, 3 shared subroutines. No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on avr takes the same time at every
 *     address.
 * Written by: slicesmith cipher dragon-128 --isa avr --max-flash 6898 --tables
 *
 * Its kernels were found by:
 * slicesmith word 'y = 0 - (a >> 7)' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = a + 0x4472' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + 0x61672b1c' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + 1' --isa avr --outputs any --seed 0 --steps 400000 --width 64 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a - b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 2' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_JMP_CALL__)
#error "This part has no JMP and no CALL. Generate the code for it with slicesmith cipher --mcu PART."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * void dragon_128_set_key(dragon_128_state *state, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.dragon_128_set_key,"ax",%progbits
.balign 2
.global dragon_128_set_key
.type dragon_128_set_key, %function
dragon_128_set_key:
	/* Key set-up: 5 cycles */
	subi r24, 0x74
	sbci r25, 0xfe
	ldi r21, 4
	movw r26, r22
	movw r30, r24
.Ldragon_128_set_key_0:
	/* Key set-up: 16 cycles */
	ld r23, X+
	ld r24, X+
	ld r22, X+
	ld r18, X+
	st Z+, r18
	st Z+, r22
	st Z+, r24
	st Z+, r23
	dec r21
	brne .Ldragon_128_set_key_0
	/* Return: 4 cycles */
	ret
.size dragon_128_set_key, . - dragon_128_set_key

/*
 * void dragon_128_set_iv(dragon_128_state *state, const uint8_t *iv)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.dragon_128_set_iv,"ax",%progbits
.balign 2
.global dragon_128_set_iv
.type dragon_128_set_iv, %function
dragon_128_set_iv:
	/* Entry: 44 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	/* IV set-up: 8 cycles */
	ldi r21, 0x84
	movw r30, r24
	std Z+0, r21
	subi r30, 0xd4
	sbci r31, 0xfe
	ldi r19, 4
	movw r26, r22
.Ldragon_128_set_iv_0:
	/* IV set-up: 16 cycles */
	ld r4, X+
	ld r12, X+
	ld r21, X+
	ld r13, X+
	st Z+, r13
	st Z+, r21
	st Z+, r12
	st Z+, r4
	dec r19
	brne .Ldragon_128_set_iv_0
	/* IV set-up: 3 cycles */
	sbiw r30, 48
	ldi r22, 2
.Ldragon_128_set_iv_1:
	/* IV set-up: 106 cycles */
	subi r30, 0x80
	sbci r31, 0xff
	ldd r5, Z+3
	ldd r2, Z+2
	ldd r8, Z+1
	ldd r7, Z+0
	subi r30, 0x80
	sbci r31, 0
	std Z+0, r7
	std Z+1, r8
	std Z+2, r2
	std Z+3, r5
	subi r30, 0xb8
	sbci r31, 0xff
	std Z+0, r7
	std Z+1, r8
	std Z+2, r2
	std Z+3, r5
	sbiw r30, 40
	ldd r24, Z+3
	ldd r14, Z+2
	ldd r21, Z+1
	ldd r17, Z+0
	subi r30, 0xb8
	sbci r31, 0xff
	std Z+0, r17
	std Z+1, r21
	std Z+2, r14
	std Z+3, r24
	eor r17, r7
	eor r21, r8
	eor r14, r2
	eor r24, r5
	sbiw r30, 24
	std Z+0, r17
	std Z+1, r21
	std Z+2, r14
	std Z+3, r24
	sbiw r30, 56
	std Z+0, r17
	std Z+1, r21
	std Z+2, r14
	std Z+3, r24
	ldd r14, Z+16
	eor r7, r14
	ldd r11, Z+17
	eor r11, r8
	ldd r0, Z+18
	eor r2, r0
	ldd r0, Z+19
	eor r0, r5
	std Z+24, r7
	std Z+25, r11
	std Z+26, r2
	std Z+27, r0
	subi r30, 0xa0
	sbci r31, 0xff
	std Z+0, r7
	std Z+1, r11
	std Z+2, r2
	std Z+3, r0
	subi r30, 0x74
	sbci r31, 0
	dec r22
	breq .Ldragon_128_set_iv_on1
	rjmp .Ldragon_128_set_iv_1
.Ldragon_128_set_iv_on1:
	/* IV set-up: 1 cycle */
	ldi r18, 2
.Ldragon_128_set_iv_2:
	/* IV set-up: 102 cycles */
	subi r30, 0x80
	sbci r31, 0xff
	ldd r0, Z+3
	ldd r6, Z+2
	ldd r7, Z+1
	ldd r22, Z+0
	subi r30, 0x80
	sbci r31, 0
	std Z+0, r22
	std Z+1, r7
	std Z+2, r6
	std Z+3, r0
	std Z+56, r22
	std Z+57, r7
	std Z+58, r6
	std Z+59, r0
	ldd r11, Z+35
	ldd r17, Z+34
	ldd r3, Z+33
	ldd r9, Z+32
	subi r30, 0xa8
	sbci r31, 0xff
	std Z+0, r9
	std Z+1, r3
	std Z+2, r17
	std Z+3, r11
	eor r9, r22
	eor r3, r7
	eor r17, r6
	eor r11, r0
	sbiw r30, 8
	std Z+0, r9
	std Z+1, r3
	std Z+2, r17
	std Z+3, r11
	subi r30, 0x48
	sbci r31, 0
	std Z+0, r9
	std Z+1, r3
	std Z+2, r17
	std Z+3, r11
	ldd r12, Z+16
	eor r12, r22
	ldd r25, Z+17
	eor r7, r25
	ldd r8, Z+18
	eor r6, r8
	ldd r2, Z+19
	eor r2, r0
	std Z+40, r12
	std Z+41, r7
	std Z+42, r6
	std Z+43, r2
	subi r30, 0xa0
	sbci r31, 0xff
	std Z+0, r12
	std Z+1, r7
	std Z+2, r6
	std Z+3, r2
	subi r30, 0x64
	sbci r31, 0
	dec r18
	brne .Ldragon_128_set_iv_2
	/* IV set-up: 186 cycles */
	subi r30, 0xb0
	sbci r31, 0xff
	ldd r25, Z+3
	ldd r2, Z+2
	ldd r9, Z+1
	ldd r24, Z+0
	subi r30, 0x60
	sbci r31, 0
	ldd r17, Z+0
	eor r17, r24
	ldd r23, Z+1
	eor r9, r23
	ldd r4, Z+2
	eor r4, r2
	ldd r7, Z+3
	eor r7, r25
	subi r30, 0x90
	sbci r31, 0xff
	ldd r14, Z+0
	eor r17, r14
	ldd r13, Z+1
	eor r13, r9
	ldd r8, Z+2
	eor r8, r4
	ldd r6, Z+3
	eor r6, r7
	sbiw r30, 12
	ldd r19, Z+3
	ldd r18, Z+2
	ldd r16, Z+1
	ldd r4, Z+0
	subi r30, 0x60
	sbci r31, 0
	ldd r27, Z+0
	eor r4, r27
	ldd r12, Z+1
	eor r12, r16
	ldd r14, Z+2
	eor r14, r18
	ldd r26, Z+3
	eor r26, r19
	subi r30, 0x90
	sbci r31, 0xff
	ldd r2, Z+0
	eor r4, r2
	ldd r0, Z+1
	eor r0, r12
	ldd r2, Z+2
	eor r2, r14
	ldd r9, Z+3
	eor r9, r26
	sbiw r30, 12
	ldd r16, Z+3
	ldd r7, Z+2
	ldd r20, Z+1
	ldd r25, Z+0
	subi r30, 0x60
	sbci r31, 0
	ldd r18, Z+0
	eor r18, r25
	ldd r15, Z+1
	eor r15, r20
	ldd r10, Z+2
	eor r10, r7
	ldd r7, Z+3
	subi r30, 0x90
	sbci r31, 0xff
	ldd r20, Z+0
	eor r7, r16
	eor r20, r18
	ldd r3, Z+1
	eor r3, r15
	ldd r15, Z+2
	eor r15, r10
	ldd r5, Z+3
	eor r7, r5
	sbiw r30, 12
	ldd r10, Z+3
	ldd r26, Z+2
	ldd r11, Z+1
	ldd r19, Z+0
	subi r30, 0x60
	sbci r31, 0
	ldd r25, Z+0
	eor r19, r25
	ldd r22, Z+1
	eor r11, r22
	ldd r14, Z+2
	ldd r12, Z+3
	eor r12, r10
	eor r26, r14
	subi r30, 0x90
	sbci r31, 0xff
	std Y+1, r31
	std Y+2, r30
	ldd r18, Z+0
	eor r19, r18
	ldd r18, Z+1
	eor r18, r11
	eor r18, r3
	ldd r23, Z+2
	eor r26, r23
	eor r19, r20
	ldd r27, Z+3
	eor r26, r15
	eor r27, r12
	eor r27, r7
	eor r9, r6
	eor r0, r13
	eor r2, r8
	eor r4, r17
	add r20, r4
	adc r3, r0
	adc r15, r2
	adc r7, r9
	ldi r31, hi8(dragon_128_look_up_1)
	ldi r22, 0x67
	ldi r21, 0x1c
	ldi r25, 0x61
	ldi r23, 0x2b
	add r17, r21
	adc r13, r23
	adc r8, r22
	adc r6, r25
	ldi r16, hi8(dragon_128_look_up_2)
	mov r30, r6
	lpm r24, Z
	mov r31, r16
	lpm r16, Z
	/* Virtual s box: 75 cycles */
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r1, Z
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r11, Z
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r8
	lpm r31, Z
	eor r24, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r10, Z
	eor r10, r16
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r5, Z
	eor r1, r5
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r16, Z
	eor r11, r16
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r13
	lpm r31, Z
	eor r24, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r14, Z
	eor r10, r14
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r16, Z
	eor r1, r16
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r16, Z
	eor r16, r11
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r17
	lpm r12, Z
	eor r12, r24
	eor r12, r19
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r14, Z
	eor r14, r10
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r5, Z
	eor r5, r1
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r1, Z
	eor r1, r16
	eor r5, r26
	eor r14, r18
	eor r1, r27
	/* IV set-up: 4 cycles */
	subi r19, 0x8e
	sbci r18, 0xbb
	sbci r26, 0xff
	sbci r27, 0xff
	/* Virtual s box: 77 cycles */
	ldi r31, hi8(dragon_128_look_up_1)
	ldi r16, hi8(dragon_128_look_up_2)
	mov r30, r7
	lpm r10, Z
	mov r31, r16
	lpm r11, Z
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r24, Z
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r16, Z
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r15
	lpm r31, Z
	eor r10, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r11, r31
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r24, r31
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r31, Z
	eor r16, r31
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r3
	lpm r31, Z
	eor r10, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r11, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r24, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r16, r31
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r20
	lpm r31, Z
	eor r10, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r11, r31
	eor r11, r23
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r24, r31
	/* IV set-up: 8 cycles */
	eor r24, r22
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r22, Z
	eor r16, r22
	eor r25, r16
	eor r10, r21
	/* Virtual s box: 81 cycles */
	ldi r31, hi8(dragon_128_look_up_1)
	ldi r16, hi8(dragon_128_look_up_2)
	mov r30, r27
	lpm r21, Z
	mov r31, r16
	lpm r22, Z
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r16, Z
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r23, Z
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r26
	lpm r31, Z
	eor r21, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r22, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r16, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r23, r31
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r18
	lpm r31, Z
	eor r21, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r22, r31
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r16, r31
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r31, Z
	eor r23, r31
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r19
	lpm r31, Z
	eor r21, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r22, r31
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r16, r31
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r31, Z
	eor r23, r31
	/* IV set-up: 4 cycles */
	eor r4, r21
	eor r22, r0
	eor r2, r16
	eor r23, r9
	/* Virtual s box: 79 cycles */
	ldi r31, hi8(dragon_128_look_up_5)
	ldi r16, hi8(dragon_128_look_up_6)
	mov r30, r23
	lpm r9, Z
	mov r31, r16
	lpm r16, Z
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r21, Z
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r0, Z
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r2
	lpm r31, Z
	eor r9, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r16, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r21, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r0, r31
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r22
	lpm r31, Z
	eor r9, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r16, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r21, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r0, r31
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r4
	lpm r31, Z
	eor r9, r31
	eor r9, r17
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r17, Z
	eor r16, r17
	eor r13, r16
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r16, Z
	eor r21, r16
	eor r8, r21
	/* IV set-up: 6 cycles */
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r21, Z
	eor r21, r0
	eor r21, r6
	/* Virtual s box: 79 cycles */
	ldi r31, hi8(dragon_128_look_up_5)
	ldi r17, hi8(dragon_128_look_up_6)
	mov r30, r1
	lpm r0, Z
	mov r31, r17
	lpm r17, Z
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r16, Z
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r6, Z
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r5
	lpm r31, Z
	eor r0, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r17, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r16, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r6, r31
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r14
	lpm r31, Z
	eor r0, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r17, r31
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r16, r31
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r31, Z
	eor r6, r31
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r12
	lpm r31, Z
	eor r0, r31
	eor r0, r20
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r20, Z
	eor r20, r17
	eor r3, r20
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r17, Z
	eor r17, r16
	eor r15, r17
	/* IV set-up: 6 cycles */
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r17, Z
	eor r17, r6
	eor r17, r7
	/* Virtual s box: 81 cycles */
	ldi r31, hi8(dragon_128_look_up_5)
	ldi r16, hi8(dragon_128_look_up_6)
	mov r30, r25
	lpm r6, Z
	mov r31, r16
	lpm r7, Z
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r20, Z
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r16, Z
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r24
	lpm r31, Z
	eor r6, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r7, r31
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r20, r31
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r31, Z
	eor r16, r31
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r11
	lpm r31, Z
	eor r6, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r7, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r20, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r16, r31
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r10
	lpm r31, Z
	eor r6, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r7, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r20, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r16, r31
	/* IV set-up: 135 cycles */
	eor r6, r19
	eor r27, r16
	eor r7, r18
	eor r26, r20
	add r4, r6
	adc r22, r7
	adc r2, r26
	adc r23, r27
	add r12, r9
	adc r14, r13
	adc r5, r8
	adc r1, r21
	eor r27, r1
	eor r7, r14
	eor r26, r5
	eor r6, r12
	add r10, r0
	adc r11, r3
	adc r24, r15
	adc r25, r17
	eor r8, r24
	eor r21, r25
	eor r9, r10
	eor r13, r11
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 60
	ldd r16, Z+0
	eor r9, r16
	ldd r19, Z+1
	eor r13, r19
	ldd r20, Z+2
	eor r8, r20
	ldd r20, Z+3
	eor r21, r20
	subi r30, 0x50
	sbci r31, 0
	std Z+0, r9
	std Z+1, r13
	std Z+2, r8
	std Z+3, r21
	eor r15, r2
	eor r17, r23
	eor r0, r4
	subi r30, 0xac
	sbci r31, 0xff
	eor r3, r22
	ldd r20, Z+0
	ldd r16, Z+1
	eor r16, r22
	ldd r9, Z+2
	eor r2, r9
	ldd r18, Z+3
	subi r30, 0x50
	sbci r31, 0
	eor r20, r4
	std Z+0, r20
	std Z+1, r16
	std Z+2, r2
	eor r23, r18
	std Z+3, r23
	subi r30, 0xac
	sbci r31, 0xff
	ldd r23, Z+0
	eor r0, r23
	ldd r4, Z+1
	eor r4, r3
	ldd r2, Z+2
	ldd r3, Z+3
	subi r30, 0x50
	sbci r31, 0
	std Z+0, r0
	std Z+1, r4
	eor r2, r15
	std Z+2, r2
	eor r3, r17
	std Z+3, r3
	subi r30, 0xac
	sbci r31, 0xff
	ldd r22, Z+0
	eor r12, r22
	ldd r18, Z+1
	ldd r19, Z+2
	eor r19, r5
	ldd r3, Z+3
	subi r30, 0x50
	sbci r31, 0
	std Z+0, r12
	eor r18, r14
	std Z+1, r18
	std Z+2, r19
	eor r3, r1
	std Z+3, r3
	mov r18, r30
	subi r18, 0x1c
	sbci r31, 0
	mov r30, r18
	subi r18, 0x70
	movw r8, r26
	movw r12, r24
.Ldragon_128_set_iv_3:
	/* IV set-up: 158 cycles */
	std Y+1, r18
	subi r30, 0x90
	sbci r31, 0xff
	ldd r21, Z+3
	ldd r3, Z+2
	ldd r19, Z+1
	ldd r15, Z+0
	subi r30, 0x60
	sbci r31, 0
	ldd r17, Z+0
	eor r15, r17
	ldd r2, Z+1
	eor r19, r2
	ldd r20, Z+2
	eor r20, r3
	ldd r14, Z+3
	eor r21, r14
	subi r30, 0x90
	sbci r31, 0xff
	ldd r18, Z+0
	eor r18, r15
	ldd r14, Z+1
	eor r19, r14
	ldd r26, Z+2
	eor r20, r26
	ldd r27, Z+3
	eor r21, r27
	sbiw r30, 12
	ldd r25, Z+3
	ldd r24, Z+2
	ldd r23, Z+1
	ldd r22, Z+0
	subi r30, 0x60
	sbci r31, 0
	ldd r15, Z+0
	eor r22, r15
	ldd r17, Z+1
	eor r23, r17
	ldd r16, Z+2
	eor r24, r16
	ldd r4, Z+3
	eor r25, r4
	subi r30, 0x90
	sbci r31, 0xff
	ldd r15, Z+0
	eor r22, r15
	ldd r15, Z+1
	eor r23, r15
	ldd r14, Z+2
	eor r24, r14
	ldd r4, Z+3
	eor r25, r4
	sbiw r30, 12
	ldd r17, Z+3
	ldd r15, Z+2
	ldd r4, Z+1
	ldd r3, Z+0
	subi r30, 0x60
	sbci r31, 0
	ldd r0, Z+0
	eor r0, r3
	ldd r14, Z+1
	eor r4, r14
	ldd r27, Z+2
	eor r27, r15
	ldd r5, Z+3
	eor r17, r5
	subi r30, 0x90
	sbci r31, 0xff
	ldd r26, Z+0
	eor r0, r26
	ldd r1, Z+1
	eor r1, r4
	ldd r16, Z+2
	eor r16, r27
	ldd r14, Z+3
	eor r17, r14
	sbiw r30, 12
	ldd r5, Z+3
	ldd r26, Z+2
	ldd r3, Z+1
	ldd r2, Z+0
	subi r30, 0x60
	sbci r31, 0
	ldd r27, Z+0
	eor r2, r27
	ldd r15, Z+1
	eor r3, r15
	ldd r14, Z+2
	eor r26, r14
	ldd r4, Z+3
	eor r5, r4
	subi r30, 0x90
	sbci r31, 0xff
	std Y+2, r31
	std Y+3, r30
	ldd r14, Z+0
	eor r2, r14
	ldd r14, Z+1
	eor r3, r14
	ldd r4, Z+2
	eor r4, r26
	ldd r15, Z+3
	eor r5, r15
	/* Update function: 4 cycles */
	call dragon_128_update_function_part
	/* IV set-up: 104 cycles */
	ldd r30, Y+3
	ldd r31, Y+2
	sbiw r30, 60
	ldd r27, Z+0
	eor r27, r18
	ldd r26, Z+1
	eor r26, r19
	ldd r15, Z+2
	eor r20, r15
	ldd r15, Z+3
	eor r15, r21
	subi r30, 0x50
	sbci r31, 0
	std Z+0, r27
	std Z+1, r26
	std Z+2, r20
	std Z+3, r15
	subi r30, 0xac
	sbci r31, 0xff
	ldd r18, Z+0
	eor r18, r22
	ldd r19, Z+1
	eor r19, r23
	ldd r21, Z+2
	eor r24, r21
	ldd r14, Z+3
	eor r14, r25
	subi r30, 0x50
	sbci r31, 0
	std Z+0, r18
	std Z+1, r19
	std Z+2, r24
	std Z+3, r14
	subi r30, 0xac
	sbci r31, 0xff
	ldd r23, Z+0
	eor r23, r0
	ldd r22, Z+1
	eor r22, r1
	ldd r1, Z+2
	eor r1, r16
	ldd r15, Z+3
	eor r15, r17
	subi r30, 0x50
	sbci r31, 0
	std Z+0, r23
	std Z+1, r22
	std Z+2, r1
	std Z+3, r15
	subi r30, 0xac
	sbci r31, 0xff
	ldd r16, Z+0
	eor r16, r2
	ldd r14, Z+1
	eor r14, r3
	ldd r27, Z+2
	eor r27, r4
	ldd r23, Z+3
	eor r23, r5
	subi r30, 0x50
	sbci r31, 0
	std Z+0, r16
	std Z+1, r14
	std Z+2, r27
	std Z+3, r23
	sbiw r30, 28
	ldd r18, Y+1
	cpse r30, r18
	rjmp .Ldragon_128_set_iv_3
	/* IV set-up: 3 cycles */
	adiw r30, 16
	ldi r18, 0x20
.Ldragon_128_set_iv_4:
	/* IV set-up: 20 cycles */
	ldd r3, Z+3
	ldd r4, Z+2
	ldd r21, Z+1
	ldd r20, Z+0
	subi r30, 0x80
	sbci r31, 0xff
	std Z+0, r20
	std Z+1, r21
	std Z+2, r4
	std Z+3, r3
	subi r30, 0x7c
	sbci r31, 0
	dec r18
	brne .Ldragon_128_set_iv_4
	/* IV set-up: 6 cycles */
	sbiw r30, 16
	mov r15, r30
	subi r30, 0x80
	mov r14, r30
	mov r30, r15
.Ldragon_128_set_iv_5:
	/* IV set-up: 158 cycles */
	std Y+1, r14
	subi r30, 0x90
	sbci r31, 0xff
	ldd r21, Z+3
	ldd r25, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	subi r30, 0x60
	sbci r31, 0
	ldd r3, Z+0
	eor r18, r3
	ldd r27, Z+1
	eor r19, r27
	ldd r2, Z+2
	eor r25, r2
	ldd r22, Z+3
	eor r21, r22
	subi r30, 0x90
	sbci r31, 0xff
	ldd r1, Z+0
	eor r18, r1
	ldd r2, Z+1
	eor r19, r2
	ldd r20, Z+2
	eor r20, r25
	ldd r14, Z+3
	eor r21, r14
	sbiw r30, 12
	ldd r25, Z+3
	ldd r24, Z+2
	ldd r23, Z+1
	ldd r22, Z+0
	subi r30, 0x60
	sbci r31, 0
	ldd r5, Z+0
	eor r22, r5
	ldd r5, Z+1
	eor r23, r5
	ldd r0, Z+2
	eor r24, r0
	ldd r0, Z+3
	eor r25, r0
	subi r30, 0x90
	sbci r31, 0xff
	ldd r14, Z+0
	eor r22, r14
	ldd r27, Z+1
	eor r23, r27
	ldd r27, Z+2
	eor r24, r27
	ldd r4, Z+3
	eor r25, r4
	sbiw r30, 12
	ldd r17, Z+3
	ldd r16, Z+2
	ldd r1, Z+1
	ldd r0, Z+0
	subi r30, 0x60
	sbci r31, 0
	ldd r26, Z+0
	eor r0, r26
	ldd r3, Z+1
	eor r1, r3
	ldd r4, Z+2
	eor r16, r4
	ldd r27, Z+3
	eor r17, r27
	subi r30, 0x90
	sbci r31, 0xff
	ldd r2, Z+0
	eor r0, r2
	ldd r5, Z+1
	eor r1, r5
	ldd r5, Z+2
	eor r16, r5
	ldd r15, Z+3
	eor r17, r15
	sbiw r30, 12
	ldd r5, Z+3
	ldd r4, Z+2
	ldd r14, Z+1
	ldd r2, Z+0
	subi r30, 0x60
	sbci r31, 0
	ldd r3, Z+0
	eor r2, r3
	ldd r3, Z+1
	eor r3, r14
	ldd r15, Z+2
	eor r4, r15
	ldd r15, Z+3
	eor r5, r15
	subi r30, 0x90
	sbci r31, 0xff
	std Y+2, r31
	std Y+3, r30
	ldd r26, Z+0
	eor r2, r26
	ldd r14, Z+1
	eor r3, r14
	ldd r14, Z+2
	eor r4, r14
	ldd r15, Z+3
	eor r5, r15
	/* Update function: 4 cycles */
	call dragon_128_update_function_part
	/* IV set-up: 104 cycles */
	ldd r30, Y+3
	ldd r31, Y+2
	sbiw r30, 60
	ldd r26, Z+0
	eor r26, r18
	ldd r15, Z+1
	eor r19, r15
	ldd r14, Z+2
	eor r20, r14
	ldd r27, Z+3
	eor r27, r21
	subi r30, 0x50
	sbci r31, 0
	std Z+0, r26
	std Z+1, r19
	std Z+2, r20
	std Z+3, r27
	subi r30, 0xac
	sbci r31, 0xff
	ldd r14, Z+0
	eor r14, r22
	ldd r22, Z+1
	eor r22, r23
	ldd r18, Z+2
	eor r18, r24
	ldd r21, Z+3
	eor r25, r21
	subi r30, 0x50
	sbci r31, 0
	std Z+0, r14
	std Z+1, r22
	std Z+2, r18
	std Z+3, r25
	subi r30, 0xac
	sbci r31, 0xff
	ldd r18, Z+0
	eor r18, r0
	ldd r25, Z+1
	eor r25, r1
	ldd r19, Z+2
	eor r19, r16
	ldd r23, Z+3
	eor r17, r23
	subi r30, 0x50
	sbci r31, 0
	std Z+0, r18
	std Z+1, r25
	std Z+2, r19
	std Z+3, r17
	subi r30, 0xac
	sbci r31, 0xff
	ldd r18, Z+0
	eor r18, r2
	ldd r22, Z+1
	eor r22, r3
	ldd r25, Z+2
	eor r25, r4
	ldd r19, Z+3
	eor r19, r5
	subi r30, 0x50
	sbci r31, 0
	std Z+0, r18
	std Z+1, r22
	std Z+2, r25
	std Z+3, r19
	sbiw r30, 28
	ldd r14, Y+1
	cpse r30, r14
	rjmp .Ldragon_128_set_iv_5
	/* IV set-up: 19 cycles */
	std Z+8, r10
	std Z+9, r11
	std Z+10, r12
	std Z+11, r13
	std Z+12, r6
	std Z+13, r7
	std Z+14, r8
	std Z+15, r9
	adiw r30, 16
	ldi r24, 0x20
.Ldragon_128_set_iv_6:
	/* IV set-up: 20 cycles */
	ldd r3, Z+3
	ldd r7, Z+2
	ldd r19, Z+1
	ldd r13, Z+0
	subi r30, 0x80
	sbci r31, 0xff
	std Z+0, r13
	std Z+1, r19
	std Z+2, r7
	std Z+3, r3
	subi r30, 0x7c
	sbci r31, 0
	dec r24
	brne .Ldragon_128_set_iv_6
	/* Return: 47 cycles */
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
.size dragon_128_set_iv, . - dragon_128_set_iv

/*
 * void dragon_128_xor(dragon_128_state *state, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20.
 */
.section .text.dragon_128_xor,"ax",%progbits
.balign 2
.global dragon_128_xor
.type dragon_128_xor, %function
dragon_128_xor:
	/* Entry: 73 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r30, r24
	std Y+10, r21
	std Y+11, r20
	std Y+12, r23
	std Y+13, r22
.Ldragon_128_xor_2:
	/* Entry: 4 cycles */
	std Y+8, r31
	std Y+9, r30
	/* Mode: 74 cycles */
	ldi r18, 0x84
	ldd r4, Z+0
	sub r18, r4
	clr r14
	ldd r6, Y+11
	mov r1, r18
	sub r1, r6
	ldd r7, Y+10
	sbc r14, r7
	or r14, r7
	lsl r14
	sbc r14, r14
	com r14
	and r1, r14
	sub r18, r1
	mov r23, r4
	add r23, r18
	std Z+0, r23
	clr r5
	add r4, r30
	adc r5, r31
	mov r17, r18
	andi r17, 3
	mov r22, r18
	lsr r18
	lsr r18
	mov r23, r22
	sub r22, r17
	clr r19
	ldd r10, Y+13
	ldd r11, Y+12
	movw r26, r10
	movw r8, r30
	movw r30, r4
	rcall dragon_128_xor_groups
	movw r30, r4
	clr r12
	add r30, r22
	adc r31, r12
	add r10, r22
	adc r11, r12
	clr r19
	mov r18, r17
	movw r26, r10
	rcall dragon_128_xor_bytes
	movw r26, r8
	movw r30, r6
	add r17, r10
	std Y+13, r17
	adc r11, r12
	std Y+12, r11
	sub r30, r23
	std Y+11, r30
	sbc r31, r12
	std Y+10, r31
	sbiw r30, 0
	brne .Ldragon_128_xor_on0
	rjmp .Ldragon_128_xor_end
.Ldragon_128_xor_on0:
	/* Mode: 3 cycles */
	ldi r30, 4
	st X, r30
	/* Keystream: 11 cycles */
	movw r24, r26
	adiw r24, 4
	subi r26, 0xfc
	sbci r27, 0xfe
	mov r30, r24
	std Y+1, r25
	mov r22, r24
	subi r22, 0x80
	movw r18, r26
.Ldragon_128_xor_0:
	/* Keystream: 83 cycles */
	std Y+2, r30
	std Y+7, r22
	ldd r30, Y+9
	ldd r31, Y+8
	subi r30, 0x7c
	sbci r31, 0xff
	std Y+5, r31
	std Y+6, r30
	subi r18, 0x80
	sbci r19, 0xff
	ldd r17, Z+7
	ldd r13, Z+6
	ldd r7, Z+5
	ldd r14, Z+4
	ldd r26, Z+3
	ldd r12, Z+2
	ldd r11, Z+1
	ldd r3, Z+0
	movw r30, r18
	ldd r6, Z+0
	eor r6, r14
	ldd r22, Z+1
	eor r7, r22
	ldd r8, Z+2
	eor r8, r13
	ldd r9, Z+3
	eor r9, r17
	ldd r10, Z+4
	eor r10, r3
	ldd r18, Z+5
	eor r11, r18
	ldd r4, Z+6
	eor r12, r4
	ldd r13, Z+7
	eor r13, r26
	subi r30, 0x78
	sbci r31, 0
	ldd r25, Z+39
	ldd r24, Z+38
	ldd r23, Z+37
	ldd r22, Z+36
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	subi r30, 0xc0
	sbci r31, 0xff
	std Y+3, r31
	std Y+4, r30
	ldd r5, Z+15
	/* Update function: 19 cycles */
	ldd r4, Z+14
	ldd r3, Z+13
	ldd r2, Z+12
	ldd r17, Z+3
	ldd r16, Z+2
	ldd r1, Z+1
	ldd r0, Z+0
	call dragon_128_update_function_part
	movw r12, r18
	/* Keystream: 160 cycles */
	ldd r30, Y+4
	ldd r31, Y+3
	subi r30, 0x48
	sbci r31, 0
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r0
	std Z+5, r1
	std Z+6, r16
	std Z+7, r17
	movw r22, r30
	ldd r30, Y+6
	ldd r31, Y+5
	ldd r25, Z+0
	subi r25, 0xff
	ldd r19, Z+1
	sbci r19, 0xff
	ldd r18, Z+2
	sbci r18, 0xff
	ldd r27, Z+3
	sbci r27, 0xff
	ldd r17, Z+4
	sbci r17, 0xff
	ldd r26, Z+5
	sbci r26, 0xff
	ldd r24, Z+6
	sbci r24, 0xff
	ldd r16, Z+7
	sbci r16, 0xff
	std Z+0, r25
	std Z+1, r19
	std Z+2, r18
	std Z+3, r27
	std Z+4, r17
	std Z+5, r26
	std Z+6, r24
	std Z+7, r16
	ldd r27, Y+1
	ldd r26, Y+2
	st X+, r21
	st X+, r20
	st X+, r13
	st X+, r12
	st X+, r9
	st X+, r8
	st X+, r7
	st X+, r6
	std Y+1, r27
	std Y+2, r26
	subi r22, 0x88
	sbci r23, 0xff
	ldd r18, Z+7
	ldd r8, Z+6
	ldd r5, Z+5
	ldd r6, Z+4
	ldd r13, Z+3
	ldd r17, Z+2
	ldd r20, Z+1
	ldd r10, Z+0
	movw r30, r22
	ldd r0, Z+0
	eor r6, r0
	ldd r7, Z+1
	eor r7, r5
	ldd r21, Z+2
	eor r8, r21
	ldd r9, Z+3
	eor r9, r18
	ldd r14, Z+4
	eor r10, r14
	ldd r11, Z+5
	eor r11, r20
	ldd r12, Z+6
	eor r12, r17
	ldd r15, Z+7
	eor r13, r15
	subi r30, 0x78
	sbci r31, 0
	ldd r25, Z+39
	ldd r24, Z+38
	ldd r23, Z+37
	ldd r22, Z+36
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	subi r30, 0xc0
	sbci r31, 0xff
	std Y+3, r31
	std Y+4, r30
	ldd r5, Z+15
	/* Update function: 19 cycles */
	ldd r4, Z+14
	ldd r3, Z+13
	ldd r2, Z+12
	ldd r17, Z+3
	ldd r16, Z+2
	ldd r1, Z+1
	ldd r0, Z+0
	call dragon_128_update_function_part
	movw r10, r18
	/* Keystream: 160 cycles */
	ldd r30, Y+4
	ldd r31, Y+3
	subi r30, 0x48
	sbci r31, 0
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r0
	std Z+5, r1
	std Z+6, r16
	std Z+7, r17
	movw r16, r30
	ldd r30, Y+6
	ldd r31, Y+5
	ldd r18, Z+0
	subi r18, 0xff
	ldd r22, Z+1
	sbci r22, 0xff
	ldd r26, Z+2
	sbci r26, 0xff
	ldd r27, Z+3
	sbci r27, 0xff
	ldd r23, Z+4
	sbci r23, 0xff
	ldd r25, Z+5
	sbci r25, 0xff
	ldd r19, Z+6
	sbci r19, 0xff
	ldd r24, Z+7
	sbci r24, 0xff
	std Z+0, r18
	std Z+1, r22
	std Z+2, r26
	std Z+3, r27
	std Z+4, r23
	std Z+5, r25
	std Z+6, r19
	std Z+7, r24
	ldd r26, Y+2
	ldd r27, Y+1
	st X+, r21
	st X+, r20
	st X+, r11
	st X+, r10
	st X+, r9
	st X+, r8
	st X+, r7
	st X+, r6
	std Y+1, r27
	std Y+2, r26
	subi r16, 0x88
	sbci r17, 0xff
	ldd r9, Z+7
	ldd r18, Z+6
	ldd r7, Z+5
	ldd r6, Z+4
	ldd r0, Z+3
	ldd r12, Z+2
	ldd r11, Z+1
	ldd r24, Z+0
	movw r30, r16
	ldd r8, Z+0
	eor r6, r8
	ldd r5, Z+1
	eor r7, r5
	ldd r8, Z+2
	eor r8, r18
	ldd r20, Z+3
	eor r9, r20
	ldd r10, Z+4
	eor r10, r24
	ldd r26, Z+5
	eor r11, r26
	ldd r21, Z+6
	eor r12, r21
	ldd r13, Z+7
	eor r13, r0
	subi r30, 0x78
	sbci r31, 0
	ldd r25, Z+39
	ldd r24, Z+38
	ldd r23, Z+37
	ldd r22, Z+36
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	subi r30, 0xc0
	sbci r31, 0xff
	std Y+3, r31
	std Y+4, r30
	ldd r5, Z+15
	/* Update function: 19 cycles */
	ldd r4, Z+14
	ldd r3, Z+13
	ldd r2, Z+12
	ldd r17, Z+3
	ldd r16, Z+2
	ldd r1, Z+1
	ldd r0, Z+0
	call dragon_128_update_function_part
	movw r12, r18
	/* Keystream: 160 cycles */
	ldd r30, Y+4
	ldd r31, Y+3
	subi r30, 0x48
	sbci r31, 0
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r0
	std Z+5, r1
	std Z+6, r16
	std Z+7, r17
	movw r24, r30
	ldd r30, Y+6
	ldd r31, Y+5
	ldd r26, Z+0
	subi r26, 0xff
	ldd r18, Z+1
	sbci r18, 0xff
	ldd r22, Z+2
	sbci r22, 0xff
	ldd r16, Z+3
	sbci r16, 0xff
	ldd r17, Z+4
	sbci r17, 0xff
	ldd r23, Z+5
	sbci r23, 0xff
	ldd r19, Z+6
	sbci r19, 0xff
	ldd r27, Z+7
	sbci r27, 0xff
	std Z+0, r26
	std Z+1, r18
	std Z+2, r22
	std Z+3, r16
	std Z+4, r17
	std Z+5, r23
	std Z+6, r19
	std Z+7, r27
	ldd r26, Y+2
	ldd r27, Y+1
	st X+, r21
	st X+, r20
	st X+, r13
	st X+, r12
	st X+, r9
	st X+, r8
	st X+, r7
	st X+, r6
	std Y+1, r27
	std Y+2, r26
	subi r24, 0x88
	sbci r25, 0xff
	ldd r9, Z+7
	ldd r17, Z+6
	ldd r5, Z+5
	ldd r6, Z+4
	ldd r13, Z+3
	ldd r3, Z+2
	ldd r23, Z+1
	ldd r10, Z+0
	movw r30, r24
	ldd r0, Z+0
	eor r6, r0
	ldd r7, Z+1
	eor r7, r5
	ldd r8, Z+2
	eor r8, r17
	ldd r27, Z+3
	eor r9, r27
	ldd r22, Z+4
	eor r10, r22
	ldd r11, Z+5
	eor r11, r23
	ldd r12, Z+6
	eor r12, r3
	ldd r22, Z+7
	eor r13, r22
	subi r30, 0x78
	sbci r31, 0
	ldd r25, Z+39
	ldd r24, Z+38
	ldd r23, Z+37
	ldd r22, Z+36
	ldd r21, Z+3
	ldd r20, Z+2
	ldd r19, Z+1
	ldd r18, Z+0
	subi r30, 0xc0
	sbci r31, 0xff
	std Y+3, r31
	std Y+4, r30
	ldd r5, Z+15
	/* Update function: 19 cycles */
	ldd r4, Z+14
	ldd r3, Z+13
	ldd r2, Z+12
	ldd r17, Z+3
	ldd r16, Z+2
	ldd r1, Z+1
	ldd r0, Z+0
	call dragon_128_update_function_part
	movw r14, r18
	/* Keystream: 93 cycles */
	ldd r30, Y+4
	ldd r31, Y+3
	subi r30, 0x48
	sbci r31, 0
	std Z+0, r22
	std Z+1, r23
	std Z+2, r24
	std Z+3, r25
	std Z+4, r0
	std Z+5, r1
	std Z+6, r16
	std Z+7, r17
	movw r18, r30
	ldd r30, Y+6
	ldd r31, Y+5
	ldd r17, Z+0
	subi r17, 0xff
	ldd r23, Z+1
	sbci r23, 0xff
	ldd r16, Z+2
	sbci r16, 0xff
	ldd r26, Z+3
	sbci r26, 0xff
	ldd r27, Z+4
	sbci r27, 0xff
	ldd r25, Z+5
	sbci r25, 0xff
	ldd r24, Z+6
	sbci r24, 0xff
	ldd r22, Z+7
	sbci r22, 0xff
	std Z+0, r17
	std Z+1, r23
	std Z+2, r16
	std Z+3, r26
	std Z+4, r27
	std Z+5, r25
	std Z+6, r24
	std Z+7, r22
	ldd r30, Y+2
	ldd r31, Y+1
	st Z+, r21
	st Z+, r20
	st Z+, r15
	st Z+, r14
	st Z+, r9
	st Z+, r8
	st Z+, r7
	st Z+, r6
	std Y+1, r31
	subi r18, 8
	sbci r19, 0
	ldd r22, Y+7
	cpse r30, r22
	rjmp .Ldragon_128_xor_0
	/* Keystream: 7 cycles */
	ldd r30, Y+9
	ldd r31, Y+8
	subi r30, 0x74
	sbci r31, 0xff
	ldi r21, 8
.Ldragon_128_xor_1:
	/* Keystream: 80 cycles */
	ldd r19, Z+3
	ldd r16, Z+2
	ldd r2, Z+1
	ldd r25, Z+0
	subi r30, 0x80
	sbci r31, 0xff
	std Z+0, r25
	std Z+1, r2
	std Z+2, r16
	std Z+3, r19
	subi r30, 0x7c
	sbci r31, 0
	ldd r2, Z+3
	ldd r0, Z+2
	ldd r23, Z+1
	ldd r16, Z+0
	subi r30, 0x80
	sbci r31, 0xff
	std Z+0, r16
	std Z+1, r23
	std Z+2, r0
	std Z+3, r2
	subi r30, 0x7c
	sbci r31, 0
	ldd r1, Z+3
	ldd r7, Z+2
	ldd r13, Z+1
	ldd r20, Z+0
	subi r30, 0x80
	sbci r31, 0xff
	std Z+0, r20
	std Z+1, r13
	std Z+2, r7
	std Z+3, r1
	subi r30, 0x7c
	sbci r31, 0
	ldd r7, Z+3
	ldd r16, Z+2
	ldd r23, Z+1
	ldd r15, Z+0
	subi r30, 0x80
	sbci r31, 0xff
	std Z+0, r15
	std Z+1, r23
	std Z+2, r16
	std Z+3, r7
	subi r30, 0x7c
	sbci r31, 0
	dec r21
	brne .Ldragon_128_xor_1
	/* Keystream: 2 cycles */
	subi r30, 0xc
	sbci r31, 1
	rjmp .Ldragon_128_xor_2
.Ldragon_128_xor_end:
	/* Return: 67 cycles */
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
.size dragon_128_xor, . - dragon_128_xor

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r6, r7, r8, r9, r10,
 *     r11, r12, r13.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r6, r7, r8, r9, r10,
 *     r11, r12, r13.
 */
.section .text.dragon_128_update_function_part,"ax",%progbits
.balign 2
.type dragon_128_update_function_part, %function
dragon_128_update_function_part:
	/* Update function: 558 cycles */
	eor r22, r18
	eor r23, r19
	eor r24, r20
	eor r25, r21
	eor r2, r0
	eor r3, r1
	eor r4, r16
	eor r5, r17
	eor r10, r6
	eor r11, r7
	eor r12, r8
	eor r13, r9
	add r0, r22
	adc r1, r23
	adc r16, r24
	adc r17, r25
	add r6, r2
	adc r7, r3
	adc r8, r4
	adc r9, r5
	add r18, r10
	adc r19, r11
	adc r20, r12
	adc r21, r13
	ldi r31, hi8(dragon_128_look_up_1)
	ldi r27, hi8(dragon_128_look_up_2)
	mov r30, r21
	lpm r15, Z
	mov r31, r27
	lpm r27, Z
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r26, Z
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r14, Z
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r20
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r19
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r18
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r14, r31
	eor r2, r15
	eor r3, r27
	eor r4, r26
	eor r5, r14
	ldi r31, hi8(dragon_128_look_up_1)
	ldi r26, hi8(dragon_128_look_up_2)
	mov r30, r17
	lpm r27, Z
	mov r31, r26
	lpm r14, Z
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r26, Z
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r15, Z
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r16
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r1
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r0
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r31, Z
	eor r31, r15
	eor r10, r27
	eor r11, r14
	eor r12, r26
	eor r13, r31
	ldi r31, hi8(dragon_128_look_up_1)
	ldi r26, hi8(dragon_128_look_up_2)
	mov r30, r9
	lpm r14, Z
	mov r31, r26
	lpm r26, Z
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r27, Z
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r15, Z
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r8
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r7
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r6
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r31, Z
	eor r15, r31
	eor r22, r14
	eor r23, r26
	eor r24, r27
	eor r25, r15
	ldi r31, hi8(dragon_128_look_up_5)
	ldi r26, hi8(dragon_128_look_up_6)
	mov r30, r25
	lpm r14, Z
	mov r31, r26
	lpm r27, Z
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r15, Z
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r26, Z
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r24
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r23
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r22
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r31, Z
	eor r31, r26
	eor r18, r14
	eor r19, r27
	eor r20, r15
	eor r21, r31
	ldi r31, hi8(dragon_128_look_up_5)
	ldi r27, hi8(dragon_128_look_up_6)
	mov r30, r5
	lpm r14, Z
	mov r31, r27
	lpm r26, Z
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r27, Z
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r15, Z
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r4
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r3
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r2
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r15, r31
	eor r0, r14
	eor r1, r26
	eor r16, r27
	eor r17, r15
	ldi r31, hi8(dragon_128_look_up_5)
	ldi r26, hi8(dragon_128_look_up_6)
	mov r30, r13
	lpm r15, Z
	mov r31, r26
	lpm r27, Z
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r26, Z
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r14, Z
	ldi r31, hi8(dragon_128_look_up_1)
	mov r30, r12
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_2)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_3)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_4)
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r11
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r14, r31
	ldi r31, hi8(dragon_128_look_up_5)
	mov r30, r10
	lpm r31, Z
	eor r15, r31
	ldi r31, hi8(dragon_128_look_up_6)
	lpm r31, Z
	eor r27, r31
	ldi r31, hi8(dragon_128_look_up_7)
	lpm r31, Z
	eor r26, r31
	ldi r31, hi8(dragon_128_look_up_8)
	lpm r31, Z
	eor r31, r14
	eor r6, r15
	eor r7, r27
	eor r8, r26
	eor r9, r31
	add r2, r18
	adc r3, r19
	adc r4, r20
	adc r5, r21
	add r10, r0
	adc r11, r1
	adc r12, r16
	adc r13, r17
	add r22, r6
	adc r23, r7
	adc r24, r8
	adc r25, r9
	eor r0, r22
	eor r1, r23
	eor r16, r24
	eor r17, r25
	eor r6, r2
	eor r7, r3
	eor r8, r4
	eor r9, r5
	eor r18, r10
	eor r19, r11
	eor r20, r12
	eor r21, r13
	/* Return: 4 cycles */
	ret
.size dragon_128_update_function_part, . - dragon_128_update_function_part

/*
 * A subroutine.
 * Takes r18, r19, r30, r31, r26, r27.
 */
.section .text.dragon_128_xor,"ax",%progbits
.balign 2
.type dragon_128_xor_groups, %function
dragon_128_xor_groups:
	/* Mode: 4 cycles */
	movw r24, r18
	sbiw r24, 0
	breq .Ldragon_128_xor_groups_end
.Ldragon_128_xor_groups_0:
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
	brne .Ldragon_128_xor_groups_0
.Ldragon_128_xor_groups_end:
	/* Return: 4 cycles */
	ret
.size dragon_128_xor_groups, . - dragon_128_xor_groups

/*
 * A subroutine.
 * Takes r18, r19, r30, r31, r26, r27.
 */
.section .text.dragon_128_xor,"ax",%progbits
.balign 2
.type dragon_128_xor_bytes, %function
dragon_128_xor_bytes:
	/* Mode: 4 cycles */
	movw r24, r18
	sbiw r24, 0
	breq .Ldragon_128_xor_bytes_end
.Ldragon_128_xor_bytes_0:
	/* Mode: 7 cycles */
	ld r18, X
	ld r19, Z+
	eor r19, r18
	st X+, r19
	dec r24
	brne .Ldragon_128_xor_bytes_0
.Ldragon_128_xor_bytes_end:
	/* Return: 4 cycles */
	ret
.size dragon_128_xor_bytes, . - dragon_128_xor_bytes

.section .progmem.gcc_data.dragon_128_look_up_1,"a",%progbits
.balign 256
.type dragon_128_look_up_1, %object
dragon_128_look_up_1:
	.byte 0x6b, 0x0d, 0xda, 0xa7, 0x48, 0xf3, 0x37, 0x97, 0x89, 0x24, 0x5d, 0x17, 0xa2, 0xad, 0x8b, 0x5f
	.byte 0xed, 0xa9, 0x75, 0xd0, 0x98, 0x42, 0xf6, 0x0c, 0x78, 0xc0, 0xe8, 0x6b, 0x40, 0x39, 0x60, 0xfe
	.byte 0x76, 0xc4, 0x90, 0xfd, 0x55, 0xee, 0xe7, 0x0c, 0x46, 0x02, 0x1f, 0x2c, 0x34, 0xeb, 0x8d, 0x21
	.byte 0xb5, 0x9d, 0x9f, 0x45, 0xf0, 0x64, 0x9e, 0x6a, 0x96, 0xee, 0x4a, 0x92, 0xab, 0xbc, 0xb9, 0x42
	.byte 0x5b, 0x0b, 0x34, 0x3a, 0xe4, 0xc9, 0x84, 0xf0, 0xfa, 0x59, 0x9f, 0x3b, 0xd6, 0x85, 0x0f, 0x5b
	.byte 0x37, 0x28, 0x70, 0xf4, 0xa1, 0xd2, 0x28, 0x0d, 0x15, 0x9d, 0x55, 0x83, 0xfe, 0xca, 0xd2, 0x1d
	.byte 0xa6, 0xd9, 0xc7, 0xf0, 0x8e, 0x14, 0x79, 0xf7, 0x01, 0x62, 0x0e, 0xf2, 0x70, 0x12, 0xa7, 0xd0
	.byte 0x36, 0x6b, 0x23, 0x10, 0x39, 0x4e, 0x02, 0x4e, 0xff, 0xad, 0xfd, 0x25, 0x8b, 0x53, 0xeb, 0x21
	.byte 0x04, 0x27, 0x9f, 0x2a, 0x0b, 0x15, 0x43, 0x98, 0xdc, 0x3f, 0x82, 0xe8, 0x63, 0xd1, 0x9a, 0x78
	.byte 0xcc, 0xbe, 0xcb, 0x78, 0xba, 0x7b, 0x57, 0xae, 0x22, 0xe6, 0x97, 0x55, 0xf5, 0x06, 0xf2, 0x27
	.byte 0x38, 0xd5, 0xe1, 0x89, 0xff, 0x52, 0x35, 0xe8, 0x80, 0x5e, 0xb0, 0x7b, 0x79, 0x24, 0x54, 0xb3
	.byte 0x78, 0xd7, 0x8e, 0x31, 0x43, 0xcc, 0x03, 0x09, 0x87, 0x02, 0x29, 0x5e, 0x51, 0xaf, 0x35, 0xd1
	.byte 0x61, 0xc7, 0x44, 0xa3, 0xae, 0xa7, 0xec, 0x53, 0x66, 0x70, 0xf8, 0x4e, 0x94, 0x8c, 0x24, 0x3d
	.byte 0x23, 0x91, 0x09, 0xa1, 0x7b, 0x56, 0x03, 0xdc, 0x11, 0xb4, 0xce, 0xe7, 0x3d, 0xaa, 0x4c, 0xf4
	.byte 0x59, 0x19, 0x7a, 0xb2, 0xfd, 0xbe, 0xac, 0x65, 0xd8, 0x02, 0xcf, 0xef, 0xcb, 0x39, 0x02, 0xe8
	.byte 0xce, 0xae, 0x32, 0xc0, 0xd7, 0x1a, 0x08, 0x9f, 0x09, 0x7d, 0xec, 0xd6, 0x75, 0x83, 0xac, 0x55
.size dragon_128_look_up_1, . - dragon_128_look_up_1
.section .debug_dragon_128_look_up_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, dragon_128_look_up_1+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.dragon_128_look_up_2,"a",%progbits
.balign 256
.type dragon_128_look_up_2, %object
dragon_128_look_up_2:
	.byte 0xce, 0xa0, 0x8a, 0x7b, 0x89, 0x08, 0x34, 0x48, 0xbe, 0xf2, 0xaa, 0x39, 0x7f, 0xd0, 0x51, 0xe7
	.byte 0xa7, 0x1c, 0xbf, 0xcd, 0xc4, 0x4c, 0x9a, 0xe0, 0xe0, 0xb0, 0xc6, 0x57, 0x5d, 0x11, 0xe8, 0xee
	.byte 0x57, 0x2c, 0xb4, 0xb6, 0x16, 0x8f, 0x01, 0x35, 0x82, 0x9c, 0x4a, 0xbb, 0x96, 0x5f, 0x3d, 0xbc
	.byte 0x1b, 0x5c, 0xf3, 0x02, 0xb3, 0x4f, 0x62, 0xd2, 0xa2, 0x5f, 0x8d, 0x89, 0x26, 0x65, 0xb3, 0x49
	.byte 0xcc, 0xf1, 0x89, 0x69, 0x16, 0x0a, 0xb7, 0xf9, 0xcd, 0x71, 0x19, 0xe4, 0xc2, 0x41, 0x5d, 0x0b
	.byte 0x05, 0x7b, 0x6c, 0x53, 0xec, 0xb2, 0xfa, 0x2e, 0x8e, 0xec, 0x1f, 0x27, 0x12, 0x81, 0x07, 0xd4
	.byte 0x6f, 0xea, 0x74, 0x26, 0xdd, 0x90, 0xab, 0x0d, 0x54, 0xf9, 0x0b, 0x42, 0x60, 0x33, 0x43, 0x58
	.byte 0xd5, 0x57, 0x60, 0xa6, 0xf6, 0xb1, 0x8e, 0x3f, 0xb0, 0xbc, 0xfd, 0x73, 0x79, 0x63, 0x20, 0x8d
	.byte 0xd1, 0x43, 0xf5, 0x83, 0x32, 0xd9, 0xb5, 0x4f, 0x05, 0x22, 0xb6, 0xc6, 0x1d, 0xfe, 0xc4, 0xa7
	.byte 0x69, 0x36, 0x87, 0x18, 0x6f, 0x0e, 0xf1, 0x24, 0xac, 0xe9, 0x28, 0xe8, 0x73, 0x67, 0x18, 0x17
	.byte 0x3b, 0x24, 0x6a, 0x65, 0xcb, 0x37, 0xa2, 0x50, 0xa1, 0xbe, 0x6a, 0x70, 0xd5, 0xfd, 0xcc, 0xd6
	.byte 0x09, 0xdf, 0xd9, 0xfd, 0x75, 0x00, 0x1a, 0xa9, 0x13, 0x48, 0x4d, 0x5f, 0xf8, 0xc0, 0x63, 0x1a
	.byte 0x35, 0xdf, 0x50, 0x9e, 0x6e, 0xb3, 0xaa, 0x68, 0xd2, 0x93, 0x20, 0xbd, 0x0d, 0x3a, 0x3d, 0x9e
	.byte 0x7a, 0x43, 0x56, 0xd0, 0x59, 0xa6, 0x52, 0x9d, 0x19, 0x21, 0x63, 0xd7, 0xaa, 0xa7, 0x5e, 0x35
	.byte 0xa1, 0x04, 0x17, 0x59, 0x6f, 0xa8, 0xf5, 0xe1, 0x8f, 0x4e, 0x80, 0x6f, 0x6c, 0xca, 0x42, 0xd6
	.byte 0x50, 0x98, 0x85, 0x8c, 0xef, 0xce, 0xd0, 0xaa, 0xbe, 0x36, 0xfe, 0x02, 0xa8, 0x81, 0x9d, 0xb5
.size dragon_128_look_up_2, . - dragon_128_look_up_2
.section .debug_dragon_128_look_up_2_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, dragon_128_look_up_2+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.dragon_128_look_up_3,"a",%progbits
.balign 256
.type dragon_128_look_up_3, %object
dragon_128_look_up_3:
	.byte 0x3b, 0x2b, 0xe1, 0x55, 0x82, 0x69, 0x4a, 0xb4, 0x15, 0x01, 0x56, 0x1a, 0xf4, 0x99, 0xad, 0xb9
	.byte 0x29, 0x51, 0x89, 0xf8, 0xa2, 0x31, 0x2d, 0x6c, 0x66, 0x4c, 0x00, 0xe4, 0x36, 0x17, 0x6b, 0xbe
	.byte 0x94, 0xd5, 0x9b, 0x6e, 0x89, 0x07, 0x74, 0xe4, 0xc7, 0x40, 0x70, 0x8a, 0x84, 0x9e, 0x36, 0x50
	.byte 0x6e, 0xf5, 0x12, 0x1a, 0x11, 0x53, 0xfb, 0xea, 0xcf, 0x44, 0xc2, 0x6a, 0x07, 0x8c, 0x87, 0x89
	.byte 0xee, 0xa6, 0x3f, 0xa8, 0x8a, 0xcf, 0x14, 0x9f, 0x0d, 0xcb, 0xf3, 0x55, 0xf6, 0x11, 0x6f, 0xc7
	.byte 0x59, 0xd7, 0xd1, 0xae, 0xbf, 0x17, 0xa0, 0xfc, 0x16, 0x7d, 0x58, 0x4a, 0x70, 0xea, 0xaa, 0xf5
	.byte 0xb2, 0xb9, 0x81, 0x30, 0xba, 0x7e, 0x05, 0xdf, 0x75, 0x2e, 0x67, 0x86, 0x48, 0x7d, 0x73, 0xda
	.byte 0x79, 0x62, 0x3a, 0x95, 0x4d, 0xc0, 0xdd, 0xe9, 0xc3, 0xe6, 0xb3, 0x89, 0x38, 0xae, 0x1d, 0x20
	.byte 0xd6, 0x24, 0x93, 0x76, 0xeb, 0x09, 0xc6, 0xe5, 0xf8, 0x9b, 0x78, 0xf5, 0xc7, 0xf8, 0xc3, 0xd0
	.byte 0xd3, 0xa3, 0xbc, 0x7a, 0x13, 0x3c, 0x1f, 0x83, 0xba, 0x7d, 0xb5, 0x07, 0xce, 0x04, 0x2d, 0x1b
	.byte 0x47, 0x7b, 0x1c, 0x7d, 0x18, 0xcf, 0x6e, 0x4a, 0x4e, 0xaf, 0x2d, 0x91, 0xb4, 0xfa, 0x28, 0xcf
	.byte 0xa3, 0xa6, 0x1d, 0xc2, 0xd0, 0xb4, 0xf1, 0x47, 0x79, 0xfb, 0xce, 0x3f, 0x38, 0xf1, 0xec, 0x20
	.byte 0x40, 0x62, 0x2c, 0x82, 0xfd, 0x42, 0xfa, 0x04, 0x89, 0x21, 0xc4, 0x18, 0x59, 0x1d, 0xab, 0x33
	.byte 0xe6, 0x84, 0x46, 0x9a, 0xca, 0x24, 0xf0, 0x55, 0x4a, 0x9f, 0x7b, 0x8d, 0x78, 0x46, 0x84, 0x67
	.byte 0x9c, 0x94, 0x4f, 0x79, 0xaa, 0x39, 0x67, 0x0c, 0x65, 0xb0, 0xa4, 0xfb, 0x33, 0xe3, 0x22, 0x12
	.byte 0xac, 0x1e, 0x49, 0x67, 0x85, 0x69, 0x15, 0x53, 0x94, 0xa9, 0x9d, 0xa0, 0x53, 0x5e, 0xd7, 0x92
.size dragon_128_look_up_3, . - dragon_128_look_up_3
.section .debug_dragon_128_look_up_3_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, dragon_128_look_up_3+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.dragon_128_look_up_4,"a",%progbits
.balign 256
.type dragon_128_look_up_4, %object
dragon_128_look_up_4:
	.byte 0x39, 0x23, 0x84, 0x84, 0x56, 0x16, 0x41, 0x7b, 0x23, 0x7a, 0x70, 0x12, 0xe3, 0x1f, 0x9b, 0x99
	.byte 0x88, 0x2c, 0x1d, 0xf2, 0x2d, 0x48, 0x92, 0xaa, 0xac, 0x7d, 0x55, 0x23, 0x6b, 0xee, 0x33, 0x5d
	.byte 0x0e, 0xd4, 0x0e, 0x37, 0x6d, 0xd4, 0xe0, 0xa1, 0xab, 0x73, 0x24, 0x47, 0xa0, 0x9e, 0x77, 0xd3
	.byte 0x87, 0xc8, 0xd1, 0xdf, 0x97, 0xa3, 0x42, 0x15, 0xd1, 0x7b, 0x88, 0xca, 0xb4, 0x50, 0xbe, 0x4a
	.byte 0x9a, 0x6c, 0x30, 0xd7, 0x7c, 0xb8, 0xad, 0x81, 0xf2, 0xb7, 0x58, 0x98, 0x1d, 0x46, 0xe4, 0xaa
	.byte 0x48, 0x0f, 0x67, 0x75, 0xf7, 0x60, 0xd8, 0xb8, 0x80, 0x0d, 0xc5, 0xbe, 0xd2, 0x53, 0xeb, 0x54
	.byte 0xab, 0x41, 0xa4, 0x1f, 0xef, 0x38, 0x15, 0xea, 0x67, 0xda, 0x41, 0x0e, 0xce, 0xa4, 0x4d, 0xec
	.byte 0x1f, 0xd3, 0x9d, 0xc7, 0xae, 0x60, 0xc6, 0xbd, 0xb7, 0x2b, 0xe4, 0x79, 0x30, 0x08, 0x7d, 0x3b
	.byte 0xd0, 0xc5, 0x98, 0xe9, 0xb1, 0xa4, 0x7e, 0x66, 0x5f, 0x59, 0xad, 0x2c, 0x4f, 0x08, 0x81, 0xe4
	.byte 0xb5, 0x2d, 0x76, 0x95, 0xfa, 0x8f, 0x7a, 0x59, 0xff, 0xd6, 0x3e, 0x4e, 0x87, 0x8d, 0xd4, 0xe7
	.byte 0x38, 0xb3, 0x38, 0xe7, 0x60, 0x93, 0x9b, 0x50, 0x46, 0x86, 0xcc, 0xab, 0x1d, 0xf9, 0x2b, 0xcd
	.byte 0x68, 0x43, 0xc8, 0xa6, 0x0f, 0xaf, 0x5a, 0x26, 0x24, 0x5c, 0x88, 0x35, 0x70, 0xf1, 0x78, 0xf2
	.byte 0xdf, 0x44, 0xe2, 0x9c, 0x43, 0x7a, 0x5b, 0x3e, 0x57, 0xe1, 0xb2, 0x32, 0x84, 0xd5, 0xa3, 0x2a
	.byte 0xfe, 0xaf, 0x17, 0xa9, 0x05, 0x60, 0x0b, 0x8f, 0x89, 0x90, 0x6a, 0xe2, 0x41, 0x43, 0xa1, 0x16
	.byte 0x63, 0x58, 0x4e, 0xd1, 0x12, 0x1d, 0x76, 0xed, 0xf1, 0x28, 0x1f, 0xd3, 0xed, 0x9e, 0x9f, 0x2d
	.byte 0xfa, 0xfa, 0x61, 0x03, 0x9e, 0x30, 0xf1, 0x45, 0x31, 0xb4, 0x0a, 0x7c, 0x8e, 0x96, 0x14, 0x01
.size dragon_128_look_up_4, . - dragon_128_look_up_4
.section .debug_dragon_128_look_up_4_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, dragon_128_look_up_4+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.dragon_128_look_up_5,"a",%progbits
.balign 256
.type dragon_128_look_up_5, %object
dragon_128_look_up_5:
	.byte 0x84, 0xae, 0xd4, 0x40, 0xb8, 0x22, 0xfa, 0x9e, 0x7f, 0xab, 0xbb, 0x6f, 0x35, 0xc1, 0x43, 0xff
	.byte 0x03, 0x01, 0x6f, 0x59, 0x00, 0xd4, 0xd6, 0x5f, 0x96, 0x44, 0x90, 0x4f, 0x4d, 0xd5, 0xe4, 0x66
	.byte 0xbd, 0x9b, 0x24, 0x8a, 0x60, 0xb6, 0x87, 0x89, 0x81, 0xeb, 0xea, 0xfe, 0xb6, 0x68, 0x3b, 0x17
	.byte 0xa6, 0x87, 0xe0, 0xd7, 0x5d, 0xaa, 0xf1, 0x48, 0xc9, 0xd6, 0xa3, 0x06, 0x62, 0x4b, 0xe6, 0x0b
	.byte 0x28, 0xdf, 0x5f, 0xba, 0x92, 0x21, 0xa1, 0xc6, 0x78, 0x9b, 0x2b, 0xae, 0x48, 0x2d, 0x79, 0x20
	.byte 0xbb, 0x69, 0xc5, 0xe9, 0xa6, 0x02, 0x3e, 0x20, 0x52, 0xf8, 0xbc, 0x7e, 0xfb, 0xe3, 0xbb, 0xc3
	.byte 0x08, 0x7b, 0xf1, 0xfc, 0xdb, 0xf8, 0x8e, 0x05, 0xc3, 0x78, 0xea, 0x67, 0x32, 0x2f, 0x19, 0x48
	.byte 0xb1, 0x5d, 0x3b, 0xfd, 0x98, 0x56, 0xac, 0x1c, 0x33, 0xa7, 0xad, 0x4d, 0x52, 0x54, 0x56, 0x4c
	.byte 0x4c, 0x3f, 0x59, 0x54, 0x48, 0xd5, 0xcf, 0xe0, 0xf9, 0x1a, 0x34, 0x93, 0x11, 0x7c, 0xfe, 0xc7
	.byte 0x93, 0x48, 0x0f, 0x64, 0x5c, 0xd7, 0x52, 0x69, 0xb9, 0x98, 0x23, 0x68, 0x68, 0xb1, 0x2c, 0x9f
	.byte 0x87, 0x15, 0x20, 0xe2, 0xc7, 0x0f, 0xa0, 0x36, 0x57, 0xa5, 0xea, 0x6c, 0x67, 0x39, 0x90, 0xe8
	.byte 0x16, 0x76, 0xfb, 0xf5, 0xe9, 0xa9, 0xda, 0x84, 0x55, 0x09, 0xf4, 0x9c, 0x14, 0xd0, 0x77, 0x87
	.byte 0x92, 0x19, 0x84, 0xd9, 0x34, 0x2d, 0x60, 0xaf, 0x88, 0xd1, 0x7a, 0xcf, 0x0e, 0x5d, 0x56, 0xcd
	.byte 0xf7, 0x56, 0x94, 0x21, 0x9c, 0xc3, 0x77, 0x36, 0x01, 0x22, 0x38, 0x2b, 0x42, 0x59, 0x99, 0x94
	.byte 0x75, 0xb1, 0xa2, 0x8c, 0x23, 0x15, 0x8a, 0x66, 0xf0, 0x12, 0x2b, 0x19, 0x06, 0xae, 0x47, 0x67
	.byte 0xb5, 0x14, 0x8d, 0x70, 0x1f, 0x60, 0x9f, 0xf6, 0xfc, 0xaf, 0x4e, 0x89, 0xe2, 0x8d, 0x9a, 0x77
.size dragon_128_look_up_5, . - dragon_128_look_up_5
.section .debug_dragon_128_look_up_5_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, dragon_128_look_up_5+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.dragon_128_look_up_6,"a",%progbits
.balign 256
.type dragon_128_look_up_6, %object
dragon_128_look_up_6:
	.byte 0xc3, 0x1c, 0xec, 0xf3, 0x29, 0x3a, 0x41, 0x72, 0x35, 0x78, 0x24, 0x88, 0xaa, 0xea, 0xc5, 0xf2
	.byte 0x43, 0x8d, 0x1d, 0x9d, 0x1e, 0x5a, 0x84, 0x67, 0x2b, 0x67, 0x1d, 0xa8, 0x4e, 0x37, 0x30, 0x04
	.byte 0x45, 0x12, 0xf7, 0xc6, 0xf2, 0xb2, 0x3a, 0x37, 0x4a, 0x04, 0xc3, 0xb4, 0x9e, 0x85, 0x69, 0xc1
	.byte 0xa1, 0xb8, 0x74, 0x82, 0x70, 0xfe, 0xd4, 0xd4, 0x15, 0xcb, 0x39, 0xd4, 0x13, 0x98, 0x53, 0x61
	.byte 0x6a, 0xac, 0x60, 0xfe, 0x6c, 0x80, 0xbe, 0x34, 0x44, 0x2b, 0xe9, 0x67, 0xd8, 0xa2, 0xf8, 0xa9
	.byte 0xc8, 0x5b, 0xaa, 0xf2, 0xaf, 0x07, 0xd7, 0x4e, 0xa3, 0x44, 0xa8, 0xad, 0xf5, 0x1c, 0x52, 0xa0
	.byte 0x59, 0xa8, 0xc0, 0x42, 0x6b, 0x6d, 0xce, 0xc9, 0x44, 0xf0, 0x6f, 0x8d, 0x96, 0x73, 0x5f, 0x01
	.byte 0xc7, 0xbd, 0xb8, 0x24, 0x9e, 0xcc, 0xdd, 0x9b, 0x72, 0xdc, 0x71, 0x8b, 0x77, 0x93, 0x81, 0xc5
	.byte 0xa7, 0x2b, 0x2a, 0xfb, 0xa7, 0x40, 0x36, 0x1c, 0x4f, 0xf8, 0x9e, 0xa4, 0x51, 0x51, 0xd6, 0x7e
	.byte 0x7b, 0xa7, 0x9c, 0x07, 0xc4, 0x29, 0x0d, 0x3f, 0x91, 0x23, 0xc4, 0x79, 0x6b, 0xef, 0x47, 0xe3
	.byte 0x97, 0xf4, 0x53, 0xb9, 0xaf, 0xab, 0x07, 0x1c, 0x8f, 0x99, 0x00, 0xf9, 0x74, 0x0b, 0x96, 0xac
	.byte 0x7d, 0x9f, 0x77, 0x5c, 0xae, 0x71, 0xe4, 0x34, 0xa4, 0x21, 0x15, 0xf9, 0x24, 0xcd, 0x5b, 0x78
	.byte 0xcb, 0x91, 0x97, 0x82, 0x8c, 0xad, 0x6a, 0xd3, 0x26, 0x5f, 0x01, 0xa7, 0x5a, 0x7a, 0x7b, 0xf4
	.byte 0xb8, 0x70, 0x5f, 0x83, 0x6a, 0x99, 0x58, 0x38, 0xa2, 0x51, 0x96, 0xaf, 0x0a, 0x37, 0x10, 0x1d
	.byte 0x30, 0x1e, 0x0f, 0xfc, 0x7f, 0x2a, 0xcf, 0xdc, 0x43, 0x28, 0xf8, 0xe5, 0xbe, 0x5b, 0xed, 0x82
	.byte 0x85, 0xe3, 0xf1, 0x52, 0x16, 0x52, 0xd4, 0xc4, 0x02, 0x7b, 0x0a, 0x1a, 0xa5, 0xc5, 0x6f, 0x1e
.size dragon_128_look_up_6, . - dragon_128_look_up_6
.section .debug_dragon_128_look_up_6_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, dragon_128_look_up_6+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.dragon_128_look_up_7,"a",%progbits
.balign 256
.type dragon_128_look_up_7, %object
dragon_128_look_up_7:
	.byte 0x4b, 0xa8, 0x84, 0xde, 0x23, 0xaf, 0xc2, 0xd8, 0x59, 0xed, 0x77, 0x63, 0x69, 0x66, 0x74, 0xc3
	.byte 0xd4, 0x4f, 0xbf, 0x16, 0x84, 0x51, 0x87, 0xeb, 0x59, 0x83, 0x72, 0xda, 0x3a, 0xfa, 0x08, 0xf2
	.byte 0x17, 0x75, 0xd0, 0x34, 0xa1, 0xb0, 0x54, 0xbd, 0xa8, 0x81, 0xaa, 0xc5, 0x47, 0x10, 0x44, 0x60
	.byte 0xa9, 0x87, 0x7c, 0x06, 0xb7, 0xbf, 0x0b, 0x98, 0x46, 0xe0, 0x0e, 0xbc, 0xda, 0x0e, 0xd8, 0x5d
	.byte 0xac, 0x82, 0x9f, 0xe2, 0x55, 0x81, 0xc5, 0xa9, 0x57, 0xa9, 0xe3, 0x80, 0x62, 0x32, 0x0e, 0xff
	.byte 0x24, 0xc7, 0xda, 0x71, 0xd4, 0x4d, 0x6a, 0x71, 0x08, 0xf6, 0xf9, 0x1e, 0x35, 0x27, 0xb5, 0x34
	.byte 0x1c, 0x74, 0x87, 0x08, 0xc4, 0x82, 0x82, 0x35, 0x48, 0x6d, 0xaa, 0xb9, 0x95, 0xd3, 0xd9, 0xfc
	.byte 0x08, 0x5d, 0xd1, 0xa8, 0x44, 0x43, 0xfa, 0x1e, 0x93, 0x59, 0xc8, 0x67, 0x61, 0xe4, 0xbe, 0x0a
	.byte 0x0c, 0xd8, 0xc7, 0x6e, 0xb1, 0xeb, 0xdb, 0xfa, 0x69, 0xe2, 0x9b, 0x74, 0xb5, 0xed, 0x95, 0x7c
	.byte 0x82, 0x02, 0x4a, 0x84, 0xff, 0x1d, 0xad, 0x66, 0x0a, 0x5e, 0xbb, 0x39, 0x2d, 0xc7, 0x4d, 0x0c
	.byte 0x2e, 0x26, 0x13, 0x0c, 0x94, 0x6e, 0x68, 0xd6, 0x9e, 0x80, 0x02, 0x1f, 0xf4, 0x5c, 0xc8, 0xfb
	.byte 0x95, 0x4d, 0xdc, 0xe8, 0xe7, 0x95, 0x1d, 0xe0, 0x6b, 0x6e, 0x02, 0xbf, 0x1a, 0xe9, 0xe1, 0xd3
	.byte 0x06, 0x42, 0x7b, 0xe1, 0x1b, 0x2c, 0x8a, 0xa5, 0x3e, 0xab, 0xe6, 0x27, 0xfc, 0x85, 0xfb, 0x41
	.byte 0x32, 0xb3, 0x1d, 0xe0, 0x93, 0x6c, 0x8a, 0x6e, 0xd8, 0x9b, 0x19, 0xa4, 0xf5, 0x5f, 0x29, 0x13
	.byte 0x56, 0x4d, 0xbb, 0x9b, 0x23, 0xef, 0xbc, 0x40, 0x77, 0x37, 0x79, 0x45, 0xb4, 0x37, 0x73, 0x14
	.byte 0xab, 0x75, 0x72, 0x10, 0x3f, 0x17, 0xff, 0x28, 0x20, 0x79, 0xb2, 0xbf, 0xab, 0x12, 0x51, 0x56
.size dragon_128_look_up_7, . - dragon_128_look_up_7
.section .debug_dragon_128_look_up_7_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, dragon_128_look_up_7+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.dragon_128_look_up_8,"a",%progbits
.balign 256
.type dragon_128_look_up_8, %object
dragon_128_look_up_8:
	.byte 0xa9, 0xf7, 0xab, 0x00, 0x8e, 0x23, 0x23, 0xae, 0x2e, 0xc3, 0x68, 0x76, 0x16, 0x59, 0xd5, 0xdb
	.byte 0x4d, 0xcd, 0x0c, 0xa8, 0x87, 0x3c, 0x70, 0x13, 0x57, 0x07, 0x3e, 0x26, 0x25, 0xe4, 0x9c, 0xd7
	.byte 0xd4, 0x12, 0x33, 0xe2, 0x4c, 0x2b, 0xbd, 0x4a, 0x87, 0x94, 0xa9, 0xba, 0xd4, 0xc4, 0xe1, 0x57
	.byte 0x48, 0xa9, 0xdf, 0xbc, 0xed, 0x57, 0x8a, 0x1a, 0xea, 0x99, 0x78, 0xad, 0x84, 0x7a, 0xbe, 0xd0
	.byte 0x9c, 0x16, 0x88, 0x9e, 0xdb, 0x86, 0x3c, 0x75, 0x95, 0x31, 0xbf, 0xb2, 0xd8, 0x07, 0x84, 0x79
	.byte 0x01, 0x26, 0xc3, 0x6e, 0x9f, 0x47, 0x8b, 0xf5, 0xe6, 0x2b, 0x4d, 0xb7, 0x63, 0x0a, 0xd2, 0x38
	.byte 0x34, 0x06, 0x8c, 0xff, 0x48, 0x30, 0x8b, 0x02, 0xde, 0x29, 0xef, 0x6c, 0x6e, 0xd5, 0x68, 0x43
	.byte 0xf8, 0xd4, 0x5d, 0x8b, 0xc0, 0xb7, 0x41, 0x14, 0x8b, 0x9b, 0xf1, 0x6c, 0x46, 0xaa, 0xca, 0x6d
	.byte 0x68, 0x5c, 0xa1, 0x33, 0xd3, 0xf4, 0x0a, 0x59, 0x2c, 0x5c, 0x46, 0xce, 0x08, 0xed, 0x16, 0xe3
	.byte 0x57, 0x0e, 0x6e, 0x4d, 0x9d, 0x89, 0xf9, 0x3f, 0xd0, 0x61, 0xed, 0x09, 0xe4, 0x24, 0x38, 0x3f
	.byte 0xd0, 0xc3, 0x9e, 0x15, 0xed, 0x23, 0x59, 0x0b, 0xa2, 0x0d, 0x52, 0xd1, 0x5f, 0x57, 0x0f, 0xb1
	.byte 0x7a, 0xb5, 0x21, 0x6d, 0xbf, 0xc4, 0x7f, 0x29, 0x78, 0xc2, 0x4a, 0x44, 0x71, 0xfd, 0xdc, 0x66
	.byte 0xf0, 0x27, 0xf3, 0x9b, 0xf2, 0x73, 0xaf, 0x33, 0x63, 0x5e, 0x23, 0xac, 0xf0, 0xcc, 0x20, 0x32
	.byte 0xe1, 0x4b, 0xda, 0x76, 0xe1, 0x87, 0x2b, 0xeb, 0x9e, 0xb4, 0xb1, 0xa0, 0x15, 0x77, 0x41, 0xb6
	.byte 0x9a, 0x22, 0x12, 0xff, 0x58, 0x98, 0xd6, 0xb3, 0x0d, 0x13, 0x62, 0x4e, 0x98, 0x71, 0x21, 0x14
	.byte 0xb7, 0xa8, 0x13, 0xfd, 0xb8, 0x5c, 0x44, 0xd4, 0x2c, 0xf2, 0xa3, 0xb9, 0xe4, 0xc9, 0x96, 0x51
.size dragon_128_look_up_8, . - dragon_128_look_up_8
.section .debug_dragon_128_look_up_8_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, dragon_128_look_up_8+255
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
