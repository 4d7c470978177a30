/*
 * LEX for avr: stream cipher, 128-bit key and IV, version 2; broken, for comparison only (Biryukov,
 *     eSTREAM).
 * Variant: 3 shared subroutines. No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on avr takes the same time at every
 *     address.
 * Written by: slicesmith cipher lex --isa avr --max-flash 1392 --tables
 *
 * Its kernels were found by:
 * slicesmith linear '1101100;1110010;1011001;0111111' --isa avr --outputs any --seed 0 --steps 2000000
 *     --fresh
 * slicesmith word 'y = (a << 1) ^ ((0 - (a >> 7)) & 27)' --isa avr --outputs any --seed 0 --steps 60000
 *     --width 8 --fresh
 * slicesmith word 'y = 0 - (a >> 7)' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a - b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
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
 * void lex_set_key(lex_state *state, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.lex_set_key,"ax",%progbits
.balign 2
.global lex_set_key
.type lex_set_key, %function
lex_set_key:
	/* Entry: 22 cycles */
	push r29
	push r28
	push r17
	push r16
	push r8
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r26, r24
	movw r28, r22
	/* Key set-up: 93 cycles */
	subi r26, 0xbc
	sbci r27, 0xff
	ld r3, Y+
	ld r22, Y+
	ld r4, Y+
	ld r20, Y+
	ld r5, Y+
	ld r25, Y+
	ld r18, Y+
	ld r23, Y+
	st X+, r5
	st X+, r25
	st X+, r18
	st X+, r23
	mov r6, r3
	eor r6, r5
	sbiw r26, 12
	st X+, r6
	mov r17, r22
	eor r17, r25
	st X+, r17
	mov r19, r4
	eor r19, r18
	st X+, r19
	mov r17, r20
	eor r17, r23
	st X+, r17
	adiw r26, 8
	ld r16, Y+
	ld r17, Y+
	ld r1, Y+
	ld r0, Y+
	ld r2, Y+
	ld r21, Y+
	ld r6, Y+
	ld r8, Y+
	st X+, r2
	st X+, r21
	st X+, r6
	st X+, r8
	mov r28, r16
	eor r28, r2
	sbiw r26, 12
	st X+, r28
	mov r30, r17
	eor r30, r21
	st X+, r30
	mov r19, r1
	eor r19, r6
	st X+, r19
	mov r31, r0
	eor r31, r8
	st X+, r31
	ldi r28, lo8(lex_constants_1)
	ldi r29, hi8(lex_constants_1)
	adiw r26, 8
	ldi r24, 0xa
.Llex_set_key_0:
	movw r30, r28
	/* Key set-up: 54 cycles */
	lpm r19, Z+
	movw r28, r30
	eor r19, r3
	ldi r31, hi8(lex_look_up_1)
	mov r30, r21
	lpm r3, Z
	eor r3, r19
	mov r30, r6
	lpm r19, Z
	eor r22, r19
	mov r30, r8
	lpm r19, Z
	eor r4, r19
	mov r30, r2
	lpm r19, Z
	eor r20, r19
	eor r5, r3
	st X+, r5
	eor r25, r22
	st X+, r25
	eor r18, r4
	st X+, r18
	eor r23, r20
	st X+, r23
	eor r16, r5
	eor r17, r25
	eor r1, r18
	eor r0, r23
	eor r2, r16
	st X+, r2
	eor r21, r17
	st X+, r21
	eor r6, r1
	st X+, r6
	eor r8, r0
	st X+, r8
	dec r24
	brne .Llex_set_key_0
	/* Return: 25 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r8
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size lex_set_key, . - lex_set_key

/*
 * void lex_set_iv(lex_state *state, const uint8_t *iv)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.lex_set_iv,"ax",%progbits
.balign 2
.global lex_set_iv
.type lex_set_iv, %function
lex_set_iv:
	/* Entry: 26 cycles */
	push r29
	push r17
	push r16
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r26, r24
	movw r30, r22
	/* IV set-up: 3 cycles */
	ldi r17, 0x2c
	st X, r17
	/* Add round key: 38 cycles */
	adiw r26, 60
	ldd r2, Z+15
	ldd r3, Z+14
	ldd r4, Z+13
	ldd r5, Z+12
	ldd r22, Z+7
	ldd r23, Z+6
	ldd r24, Z+5
	ldd r25, Z+4
	ldd r0, Z+11
	ldd r1, Z+10
	ldd r16, Z+9
	ldd r17, Z+8
	ldd r18, Z+3
	ldd r19, Z+2
	ldd r20, Z+1
	ldd r21, Z+0
	call lex_add_round_key_part
	/* IV set-up: 3 cycles */
	sbiw r26, 8
	ldi r29, 9
.Llex_set_iv_0:
	/* Full round: 6 cycles */
	call lex_full_round_part
	sbiw r26, 8
	dec r29
	brne .Llex_set_iv_0
	/* Sub bytes and shift rows: 65 cycles */
	ldi r31, hi8(lex_look_up_1)
	mov r30, r18
	lpm r18, Z
	mov r30, r23
	lpm r10, Z
	mov r30, r1
	lpm r23, Z
	mov r30, r3
	lpm r1, Z
	mov r30, r19
	lpm r3, Z
	mov r30, r16
	lpm r8, Z
	mov r30, r20
	lpm r16, Z
	mov r30, r5
	lpm r9, Z
	mov r30, r17
	lpm r5, Z
	mov r30, r25
	lpm r17, Z
	mov r30, r21
	lpm r25, Z
	mov r30, r22
	lpm r22, Z
	mov r30, r4
	lpm r6, Z
	mov r30, r24
	lpm r4, Z
	mov r30, r0
	lpm r0, Z
	mov r30, r2
	lpm r2, Z
	/* Add round key: 7 cycles */
	mov r19, r10
	movw r20, r8
	mov r24, r6
	call lex_add_round_key_part
	/* IV set-up: 34 cycles */
	subi r26, 0x70
	sbci r27, 0
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r2
	st X+, r3
	st X+, r4
	st X+, r5
	/* Return: 29 cycles */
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
	pop r16
	pop r17
	pop r29
	ret
.size lex_set_iv, . - lex_set_iv

/*
 * void lex_xor(lex_state *state, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20.
 */
.section .text.lex_xor,"ax",%progbits
.balign 2
.global lex_xor
.type lex_xor, %function
lex_xor:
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
	movw r12, r20
	movw r14, r22
.Llex_xor_1:
	/* Mode: 40 cycles */
	ldi r20, 0x2c
	ldd r25, Y+0
	sub r20, r25
	clr r17
	mov r18, r20
	mov r26, r25
	sub r20, r12
	sbc r17, r13
	or r17, r13
	lsl r17
	sbc r17, r17
	com r17
	and r20, r17
	sub r18, r20
	add r25, r18
	std Y+0, r25
	clr r27
	add r26, r28
	adc r27, r29
	clr r19
	movw r30, r14
	rcall lex_xor_bytes
	movw r24, r12
	movw r26, r28
	clr r8
	add r14, r18
	adc r15, r8
	sub r24, r18
	sbc r25, r8
	sbiw r24, 0
	breq .Llex_xor_end
	movw r12, r24
	ldi r21, 4
	st X, r21
	/* Keystream: 41 cycles */
	adiw r26, 44
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	ld r24, X+
	ld r25, X+
	ld r0, X+
	ld r1, X+
	ld r16, X+
	ld r17, X+
	ld r2, X+
	ld r3, X+
	ld r4, X+
	ld r5, X+
	movw r28, r26
	sbiw r28, 56
	adiw r26, 8
	ldi r31, 5
	mov r11, r31
.Llex_xor_0:
	/* Full round: 4 cycles */
	call lex_full_round_part
	/* Keystream: 8 cycles */
	st Y+, r16
	st Y+, r20
	st Y+, r0
	st Y+, r18
	/* Full round: 6 cycles */
	sbiw r26, 8
	call lex_full_round_part
	/* Keystream: 10 cycles */
	st Y+, r17
	st Y+, r21
	st Y+, r1
	st Y+, r19
	sbiw r26, 8
	dec r11
	brne .Llex_xor_0
	/* Keystream: 34 cycles */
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
	sbiw r28, 60
	rjmp .Llex_xor_1
.Llex_xor_end:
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
.size lex_xor, . - lex_xor

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 */
.section .text.lex_full_round_part,"ax",%progbits
.balign 2
.type lex_add_round_key_part, %function
lex_add_round_key_part:
	/* Add round key: 56 cycles */
	ld r30, X+
	eor r18, r30
	ld r7, X+
	eor r19, r7
	ld r30, X+
	eor r20, r30
	ld r30, X+
	eor r21, r30
	ld r6, X+
	eor r0, r6
	ld r6, X+
	eor r1, r6
	ld r6, X+
	eor r16, r6
	ld r30, X+
	eor r17, r30
	ld r31, X+
	eor r18, r31
	ld r30, X+
	eor r19, r30
	ld r7, X+
	eor r20, r7
	ld r6, X+
	eor r21, r6
	eor r22, r31
	eor r23, r30
	eor r24, r7
	eor r25, r6
	ld r30, X+
	eor r0, r30
	ld r6, X+
	eor r1, r6
	ld r7, X+
	eor r16, r7
	ld r31, X+
	eor r17, r31
	eor r2, r30
	eor r3, r6
	eor r4, r7
	eor r5, r31
	/* Return: 4 cycles */
	ret
.size lex_add_round_key_part, . - lex_add_round_key_part

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 */
.section .text.lex_full_round_part,"ax",%progbits
.balign 2
.type lex_full_round_part, %function
lex_full_round_part:
	/* Full round: 181 cycles */
	mov r8, r19
	ldi r31, hi8(lex_look_up_1)
	mov r30, r18
	lpm r19, Z
	mov r30, r23
	lpm r10, Z
	mov r30, r1
	lpm r6, Z
	mov r30, r3
	lpm r9, Z
	mov r30, r8
	lpm r7, Z
	mov r30, r16
	lpm r18, Z
	mov r30, r20
	lpm r16, Z
	mov r30, r5
	lpm r23, Z
	mov r30, r17
	lpm r8, Z
	mov r30, r25
	lpm r20, Z
	mov r30, r21
	lpm r17, Z
	mov r30, r22
	lpm r22, Z
	mov r30, r4
	lpm r25, Z
	mov r30, r24
	lpm r5, Z
	mov r30, r0
	lpm r1, Z
	mov r30, r2
	lpm r3, Z
	movw r30, r18
	mov r2, r19
	eor r31, r10
	lsl r31
	sbc r19, r19
	andi r19, 0x1b
	eor r19, r31
	eor r30, r10
	lsl r30
	sbc r21, r21
	andi r21, 0x1b
	eor r21, r30
	movw r30, r22
	eor r23, r18
	lsl r23
	sbc r24, r24
	andi r24, 0x1b
	eor r23, r24
	eor r19, r10
	eor r19, r31
	eor r18, r19
	eor r21, r18
	eor r31, r2
	eor r21, r31
	eor r19, r21
	eor r21, r23
	eor r10, r23
	eor r10, r31
	eor r22, r6
	lsl r22
	sbc r23, r23
	andi r23, 0x1b
	eor r23, r22
	mov r22, r25
	mov r2, r17
	eor r25, r6
	lsl r25
	sbc r24, r24
	andi r24, 0x1b
	eor r25, r24
	eor r17, r22
	lsl r17
	sbc r24, r24
	andi r24, 0x1b
	eor r24, r17
	eor r23, r6
	eor r23, r2
	eor r22, r23
	eor r25, r22
	eor r30, r2
	eor r25, r30
	eor r23, r25
	eor r25, r24
	eor r24, r6
	eor r24, r30
	mov r6, r1
	mov r0, r16
	eor r1, r9
	lsl r1
	sbc r31, r31
	andi r31, 0x1b
	eor r1, r31
	eor r16, r9
	lsl r16
	sbc r17, r17
	andi r17, 0x1b
	eor r17, r16
	mov r16, r20
	mov r4, r3
	eor r20, r0
	lsl r20
	sbc r31, r31
	andi r31, 0x1b
	eor r20, r31
	eor r1, r9
	eor r1, r16
	eor r0, r1
	eor r17, r0
	eor r16, r6
	eor r17, r16
	eor r1, r17
	eor r17, r20
	eor r9, r20
	eor r16, r9
	eor r3, r7
	lsl r3
	sbc r30, r30
	andi r30, 0x1b
	eor r3, r30
	mov r2, r5
	mov r9, r8
	eor r5, r7
	lsl r5
	sbc r30, r30
	andi r30, 0x1b
	eor r5, r30
	eor r8, r2
	lsl r8
	sbc r31, r31
	andi r31, 0x1b
	eor r8, r31
	eor r3, r7
	eor r3, r9
	eor r2, r3
	eor r5, r2
	eor r4, r9
	eor r5, r4
	eor r3, r5
	eor r5, r8
	eor r8, r7
	eor r4, r8
	mov r20, r10
	rcall lex_add_round_key_part
	/* Return: 4 cycles */
	ret
.size lex_full_round_part, . - lex_full_round_part

/*
 * A subroutine.
 * Takes r18, r19, r26, r27, r30, r31.
 */
.section .text.lex_xor,"ax",%progbits
.balign 2
.type lex_xor_bytes, %function
lex_xor_bytes:
	/* Mode: 4 cycles */
	movw r24, r18
	sbiw r24, 0
	breq .Llex_xor_bytes_end
.Llex_xor_bytes_0:
	/* Mode: 7 cycles */
	ldd r0, Z+0
	ld r20, X+
	eor r0, r20
	st Z+, r0
	dec r24
	brne .Llex_xor_bytes_0
.Llex_xor_bytes_end:
	/* Return: 4 cycles */
	ret
.size lex_xor_bytes, . - lex_xor_bytes

.section .progmem.gcc_data.lex_look_up_1,"a",%progbits
.balign 256
.type lex_look_up_1, %object
lex_look_up_1:
	.byte 0x63, 0x7c, 0x77, 0x7b, 0xf2, 0x6b, 0x6f, 0xc5, 0x30, 0x01, 0x67, 0x2b, 0xfe, 0xd7, 0xab, 0x76
	.byte 0xca, 0x82, 0xc9, 0x7d, 0xfa, 0x59, 0x47, 0xf0, 0xad, 0xd4, 0xa2, 0xaf, 0x9c, 0xa4, 0x72, 0xc0
	.byte 0xb7, 0xfd, 0x93, 0x26, 0x36, 0x3f, 0xf7, 0xcc, 0x34, 0xa5, 0xe5, 0xf1, 0x71, 0xd8, 0x31, 0x15
	.byte 0x04, 0xc7, 0x23, 0xc3, 0x18, 0x96, 0x05, 0x9a, 0x07, 0x12, 0x80, 0xe2, 0xeb, 0x27, 0xb2, 0x75
	.byte 0x09, 0x83, 0x2c, 0x1a, 0x1b, 0x6e, 0x5a, 0xa0, 0x52, 0x3b, 0xd6, 0xb3, 0x29, 0xe3, 0x2f, 0x84
	.byte 0x53, 0xd1, 0x00, 0xed, 0x20, 0xfc, 0xb1, 0x5b, 0x6a, 0xcb, 0xbe, 0x39, 0x4a, 0x4c, 0x58, 0xcf
	.byte 0xd0, 0xef, 0xaa, 0xfb, 0x43, 0x4d, 0x33, 0x85, 0x45, 0xf9, 0x02, 0x7f, 0x50, 0x3c, 0x9f, 0xa8
	.byte 0x51, 0xa3, 0x40, 0x8f, 0x92, 0x9d, 0x38, 0xf5, 0xbc, 0xb6, 0xda, 0x21, 0x10, 0xff, 0xf3, 0xd2
	.byte 0xcd, 0x0c, 0x13, 0xec, 0x5f, 0x97, 0x44, 0x17, 0xc4, 0xa7, 0x7e, 0x3d, 0x64, 0x5d, 0x19, 0x73
	.byte 0x60, 0x81, 0x4f, 0xdc, 0x22, 0x2a, 0x90, 0x88, 0x46, 0xee, 0xb8, 0x14, 0xde, 0x5e, 0x0b, 0xdb
	.byte 0xe0, 0x32, 0x3a, 0x0a, 0x49, 0x06, 0x24, 0x5c, 0xc2, 0xd3, 0xac, 0x62, 0x91, 0x95, 0xe4, 0x79
	.byte 0xe7, 0xc8, 0x37, 0x6d, 0x8d, 0xd5, 0x4e, 0xa9, 0x6c, 0x56, 0xf4, 0xea, 0x65, 0x7a, 0xae, 0x08
	.byte 0xba, 0x78, 0x25, 0x2e, 0x1c, 0xa6, 0xb4, 0xc6, 0xe8, 0xdd, 0x74, 0x1f, 0x4b, 0xbd, 0x8b, 0x8a
	.byte 0x70, 0x3e, 0xb5, 0x66, 0x48, 0x03, 0xf6, 0x0e, 0x61, 0x35, 0x57, 0xb9, 0x86, 0xc1, 0x1d, 0x9e
	.byte 0xe1, 0xf8, 0x98, 0x11, 0x69, 0xd9, 0x8e, 0x94, 0x9b, 0x1e, 0x87, 0xe9, 0xce, 0x55, 0x28, 0xdf
	.byte 0x8c, 0xa1, 0x89, 0x0d, 0xbf, 0xe6, 0x42, 0x68, 0x41, 0x99, 0x2d, 0x0f, 0xb0, 0x54, 0xbb, 0x16
.size lex_look_up_1, . - lex_look_up_1
.section .debug_lex_look_up_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, lex_look_up_1+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.lex_constants_1,"a",%progbits
.balign 2
.type lex_constants_1, %object
lex_constants_1:
	.byte 0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80, 0x1b, 0x36
.size lex_constants_1, . - lex_constants_1
.section .debug_lex_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, lex_constants_1+9
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
