/*
 * AES-128 for avr: 128-bit block, 128-bit key, 10 rounds (FIPS 197).
 * Variant: tables of the S-boxes in flash, words [s2 s1 s0], 4 words of each round key in registers. No
 *     branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on avr takes the same time at every
 *     address.
 * Written by: slicesmith cipher aes-128 --isa avr --max-flash 1214 --max-ram 176 --only set_key,encrypt
 *     --tables
 *
 * Its kernels were found by:
 * slicesmith linear '1101100;1011010;0111001;1110111' --isa avr --outputs any --seed 0 --steps 300000
 *     --fresh
 * slicesmith word 'y = (a << 1) ^ ((0 - (a >> 7)) & 27)' --isa avr --outputs any --seed 0 --steps 60000
 *     --width 8 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * void aes_128_set_key(aes_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.aes_128_set_key,"ax",%progbits
.balign 2
.global aes_128_set_key
.type aes_128_set_key, %function
aes_128_set_key:
	/* Entry: 22 cycles */
	push r29
	push r28
	push r17
	push r16
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r28, r24
	movw r30, r22
	/* Key schedule: 75 cycles */
	ld r3, Z+
	ld r17, Z+
	ld r22, Z+
	ld r25, Z+
	ld r5, Z+
	ld r7, Z+
	ld r21, Z+
	ld r0, Z+
	ld r20, Z+
	ld r1, Z+
	ld r27, Z+
	ld r24, Z+
	ld r23, Z+
	ld r2, Z+
	ld r26, Z+
	ld r6, Z+
	mov r19, r6
	eor r19, r24
	st Y+, r19
	mov r19, r26
	eor r19, r27
	st Y+, r19
	mov r18, r2
	eor r18, r1
	st Y+, r18
	mov r30, r23
	eor r30, r20
	st Y+, r30
	st Y+, r24
	st Y+, r27
	st Y+, r1
	st Y+, r20
	st Y+, r0
	st Y+, r21
	st Y+, r7
	st Y+, r5
	st Y+, r25
	st Y+, r22
	st Y+, r17
	st Y+, r3
	ldi r30, lo8(aes_128_constants_1)
	ldi r31, hi8(aes_128_constants_1)
	ldi r16, 0xa
.Laes_128_set_key_0:
	movw r18, r30
	/* Key schedule: 62 cycles */
	ldi r31, hi8(aes_128_look_up_1)
	mov r30, r23
	lpm r4, Z
	eor r25, r4
	eor r0, r25
	eor r24, r0
	mov r30, r6
	lpm r4, Z
	eor r6, r24
	eor r22, r4
	eor r21, r22
	eor r27, r21
	mov r30, r26
	lpm r4, Z
	eor r26, r27
	eor r17, r4
	eor r7, r17
	eor r1, r7
	mov r30, r2
	lpm r4, Z
	eor r2, r1
	movw r30, r18
	lpm r18, Z+
	eor r3, r18
	eor r3, r4
	eor r5, r3
	eor r20, r5
	eor r23, r20
	st Y+, r24
	st Y+, r27
	st Y+, r1
	st Y+, r20
	st Y+, r0
	st Y+, r21
	st Y+, r7
	st Y+, r5
	st Y+, r25
	st Y+, r22
	st Y+, r17
	st Y+, r3
	dec r16
	brne .Laes_128_set_key_0
	/* Return: 25 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size aes_128_set_key, . - aes_128_set_key

/*
 * void aes_128_encrypt(const aes_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.aes_128_encrypt,"ax",%progbits
.balign 2
.global aes_128_encrypt
.type aes_128_encrypt, %function
aes_128_encrypt:
	/* Entry: 38 cycles */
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
	movw r26, r24
	movw r28, r22
	/* Key addition: 45 cycles */
	ld r14, X+
	ld r10, X+
	ld r8, X+
	ld r3, X+
	mov r7, r26
	subi r26, 0x94
	ld r16, Y+
	ld r20, Y+
	ld r11, Y+
	ld r0, Y+
	ld r25, Y+
	ld r23, Y+
	ld r2, Y+
	ld r4, Y+
	ld r5, Y+
	ld r17, Y+
	ld r9, Y+
	ld r21, Y+
	ld r19, Y+
	ld r31, Y+
	ld r15, Y+
	ld r30, Y+
	mov r24, r26
	mov r26, r7
	mov r7, r24
.Laes_128_encrypt_0:
	mov r1, r31
	/* Key addition: 12 cycles */
	ld r12, X+
	eor r14, r12
	ld r24, X+
	eor r10, r24
	ld r18, X+
	eor r8, r18
	ld r13, X+
	eor r3, r13
	/* S-boxes: 88 cycles */
	ldi r31, hi8(aes_128_look_up_1)
	eor r30, r14
	lpm r6, Z
	mov r30, r15
	eor r30, r10
	lpm r22, Z
	eor r1, r8
	mov r30, r1
	lpm r1, Z
	eor r19, r3
	mov r30, r19
	lpm r15, Z
	eor r12, r21
	mov r30, r12
	lpm r19, Z
	mov r30, r9
	eor r30, r24
	lpm r12, Z
	eor r18, r17
	mov r30, r18
	lpm r24, Z
	eor r5, r13
	mov r30, r5
	lpm r9, Z
	ld r30, X+
	eor r30, r4
	lpm r5, Z
	ld r30, X+
	eor r30, r2
	lpm r18, Z
	ld r30, X+
	eor r30, r23
	lpm r13, Z
	ld r30, X+
	eor r30, r25
	lpm r2, Z
	ld r30, X+
	eor r30, r0
	lpm r23, Z
	ld r30, X+
	eor r30, r11
	lpm r0, Z
	ld r30, X+
	eor r30, r20
	lpm r4, Z
	ld r30, X+
	eor r30, r16
	lpm r11, Z
	/* Mixing: 107 cycles */
	movw r30, r18
	eor r19, r15
	lsl r19
	sbc r20, r20
	andi r20, 0x1b
	eor r19, r20
	eor r18, r31
	lsl r18
	sbc r21, r21
	andi r21, 0x1b
	eor r21, r18
	movw r16, r4
	eor r4, r30
	lsl r4
	sbc r18, r18
	andi r18, 0x1b
	eor r18, r4
	eor r21, r16
	eor r30, r15
	eor r18, r30
	eor r30, r19
	eor r15, r21
	eor r15, r31
	eor r31, r18
	eor r18, r15
	eor r19, r18
	eor r30, r16
	eor r5, r9
	lsl r5
	sbc r18, r18
	andi r18, 0x1b
	eor r5, r18
	movw r20, r0
	eor r0, r17
	lsl r0
	sbc r25, r25
	andi r25, 0x1b
	eor r0, r25
	eor r1, r20
	lsl r1
	sbc r16, r16
	andi r16, 0x1b
	eor r16, r1
	eor r0, r21
	eor r20, r9
	eor r16, r20
	eor r20, r5
	eor r9, r0
	eor r9, r17
	eor r17, r16
	eor r16, r9
	eor r5, r16
	eor r21, r20
	movw r0, r22
	eor r1, r2
	lsl r1
	sbc r25, r25
	andi r25, 0x1b
	eor r25, r1
	eor r0, r23
	lsl r0
	sbc r16, r16
	andi r16, 0x1b
	eor r0, r16
	mov r4, r24
	mov r20, r6
	eor r24, r22
	lsl r24
	sbc r18, r18
	andi r18, 0x1b
	eor r18, r24
	eor r0, r4
	eor r22, r2
	eor r18, r22
	eor r22, r25
	eor r2, r0
	eor r2, r23
	eor r23, r18
	eor r18, r2
	eor r25, r18
	eor r4, r22
	eor r6, r11
	lsl r6
	sbc r16, r16
	andi r16, 0x1b
	eor r16, r6
	movw r0, r12
	eor r12, r20
	lsl r12
	sbc r22, r22
	andi r22, 0x1b
	eor r12, r22
	eor r13, r0
	lsl r13
	sbc r22, r22
	andi r22, 0x1b
	eor r13, r22
	eor r12, r1
	eor r0, r11
	eor r13, r0
	eor r0, r16
	eor r11, r12
	eor r11, r20
	eor r20, r13
	eor r13, r11
	eor r16, r13
	eor r0, r1
	cpse r26, r7
	rjmp .Laes_128_encrypt_0
	/* Mixing: 1 cycle */
	mov r7, r31
	/* Key addition: 12 cycles */
	ld r22, X+
	eor r14, r22
	ld r12, X+
	eor r10, r12
	ld r6, X+
	eor r8, r6
	ld r13, X+
	eor r3, r13
	/* S-boxes: 88 cycles */
	ldi r31, hi8(aes_128_look_up_1)
	eor r30, r14
	lpm r24, Z
	eor r15, r10
	mov r30, r15
	lpm r18, Z
	eor r7, r8
	mov r30, r7
	lpm r1, Z
	mov r30, r19
	eor r30, r3
	lpm r7, Z
	mov r30, r21
	eor r30, r22
	lpm r21, Z
	eor r9, r12
	mov r30, r9
	lpm r9, Z
	eor r6, r17
	mov r30, r6
	lpm r6, Z
	eor r5, r13
	mov r30, r5
	lpm r13, Z
	ld r30, X+
	eor r30, r4
	lpm r15, Z
	ld r30, X+
	eor r30, r2
	lpm r19, Z
	ld r30, X+
	eor r30, r23
	lpm r2, Z
	ld r30, X+
	eor r30, r25
	lpm r23, Z
	ld r30, X+
	eor r30, r0
	lpm r4, Z
	ld r30, X+
	eor r30, r11
	lpm r22, Z
	ld r30, X+
	eor r30, r20
	lpm r25, Z
	ld r30, X+
	eor r30, r16
	lpm r16, Z
	/* Key addition: 44 cycles */
	ld r11, X+
	eor r14, r11
	eor r14, r21
	eor r11, r15
	ld r5, X+
	eor r10, r5
	eor r10, r19
	eor r5, r22
	ld r21, X+
	eor r8, r21
	eor r8, r25
	eor r21, r1
	ld r19, X+
	eor r3, r19
	eor r3, r7
	eor r13, r19
	ld r19, X+
	eor r4, r19
	ld r7, X+
	eor r18, r7
	ld r17, X+
	eor r17, r6
	ld r12, X+
	eor r12, r23
	ld r6, X+
	eor r6, r24
	ld r0, X+
	eor r0, r9
	ld r30, X+
	eor r30, r2
	ld r20, X+
	eor r20, r16
	/* Mode: 32 cycles */
	st -Y, r14
	st -Y, r10
	st -Y, r8
	st -Y, r3
	st -Y, r11
	st -Y, r5
	st -Y, r21
	st -Y, r13
	st -Y, r4
	st -Y, r18
	st -Y, r17
	st -Y, r12
	st -Y, r6
	st -Y, r0
	st -Y, r30
	st -Y, r20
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
.size aes_128_encrypt, . - aes_128_encrypt

.section .progmem.gcc_data.aes_128_look_up_1,"a",%progbits
.balign 256
.type aes_128_look_up_1, %object
aes_128_look_up_1:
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
.size aes_128_look_up_1, . - aes_128_look_up_1
.section .debug_aes_128_look_up_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, aes_128_look_up_1+255
.reloc ., R_AVR_8, 255
.byte 0

.section .progmem.gcc_data.aes_128_constants_1,"a",%progbits
.balign 2
.type aes_128_constants_1, %object
aes_128_constants_1:
	.byte 0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80, 0x1b, 0x36
.size aes_128_constants_1, . - aes_128_constants_1
.section .debug_aes_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, aes_128_constants_1+9
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
