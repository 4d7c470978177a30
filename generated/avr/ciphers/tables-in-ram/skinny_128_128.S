/*
 * SKINNY-128-128 for avr: 128-bit block, 128-bit key, 40 rounds (Beierle et al., CRYPTO 2016).
 * Variant: tables of the S-boxes in RAM, words [s2 s1 s0], loops unrolled 15 or 24 times. No branch
 *     depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on avr takes the same time at every
 *     address.
 * Written by: slicesmith cipher skinny-128-128 --isa avr --max-flash 2000 --max-ram 1024 --only
 *     set_key,encrypt --tables
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * void skinny_128_128_set_key(skinny_128_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.skinny_128_128_set_key,"ax",%progbits
.balign 2
.global skinny_128_128_set_key
.type skinny_128_128_set_key, %function
skinny_128_128_set_key:
	/* Entry: 26 cycles */
	push r29
	push r28
	push r17
	push r16
	push r10
	push r9
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r26, r24
	movw r28, r22
	/* Key schedule: 991 cycles */
	ldi r31, 1
	ld r3, Y+
	eor r31, r3
	ld r6, Y+
	ld r4, Y+
	ld r21, Y+
	ld r1, Y+
	ld r10, Y+
	ld r7, Y+
	ld r9, Y+
	ld r0, Y+
	ld r5, Y+
	ld r17, Y+
	ld r20, Y+
	ld r18, Y+
	ld r2, Y+
	ld r16, Y+
	ld r23, Y+
	st X+, r9
	st X+, r7
	st X+, r10
	st X+, r1
	st X+, r21
	st X+, r4
	st X+, r6
	st X+, r31
	ldi r24, 3
	eor r24, r5
	st X+, r20
	st X+, r18
	st X+, r16
	st X+, r17
	st X+, r2
	st X+, r0
	st X+, r23
	st X+, r24
	ldi r25, 7
	eor r25, r6
	st X+, r21
	st X+, r1
	st X+, r7
	st X+, r4
	st X+, r10
	st X+, r3
	st X+, r9
	st X+, r25
	ldi r22, 0xf
	eor r22, r23
	st X+, r2
	st X+, r17
	st X+, r18
	st X+, r0
	st X+, r16
	st X+, r5
	st X+, r20
	st X+, r22
	ldi r30, 0xf
	eor r30, r9
	st X+, r10
	st X+, r4
	st X+, r1
	st X+, r31
	st X+, r7
	st X+, r6
	st X+, r21
	st X+, r30
	ldi r29, 0xe
	eor r29, r20
	st X+, r16
	st X+, r0
	st X+, r17
	st X+, r24
	st X+, r18
	st X+, r23
	st X+, r2
	st X+, r29
	ldi r22, 3
	eor r22, r6
	ldi r30, 0xd
	eor r30, r21
	st X+, r7
	st X+, r3
	st X+, r4
	st X+, r22
	st X+, r1
	st X+, r9
	st X+, r10
	st X+, r30
	ldi r29, 3
	eor r29, r23
	ldi r30, 0xb
	eor r30, r2
	st X+, r18
	st X+, r5
	st X+, r0
	st X+, r29
	st X+, r17
	st X+, r20
	st X+, r16
	st X+, r30
	ldi r22, 3
	eor r22, r9
	ldi r19, 7
	eor r19, r10
	st X+, r1
	st X+, r6
	st X+, r3
	st X+, r22
	st X+, r4
	st X+, r21
	st X+, r7
	st X+, r19
	ldi r22, 2
	eor r22, r20
	ldi r29, 0xf
	eor r29, r16
	st X+, r17
	st X+, r23
	st X+, r5
	st X+, r22
	st X+, r0
	st X+, r2
	st X+, r18
	st X+, r29
	ldi r30, 1
	eor r30, r21
	ldi r19, 0xe
	eor r19, r7
	st X+, r4
	st X+, r9
	st X+, r6
	st X+, r30
	st X+, r3
	st X+, r10
	st X+, r1
	st X+, r19
	ldi r22, 3
	eor r22, r2
	ldi r19, 0xc
	eor r19, r18
	st X+, r0
	st X+, r20
	st X+, r23
	st X+, r22
	st X+, r5
	st X+, r16
	st X+, r17
	st X+, r19
	ldi r22, 3
	eor r22, r10
	ldi r19, 9
	eor r19, r1
	st X+, r3
	st X+, r21
	st X+, r9
	st X+, r22
	st X+, r6
	st X+, r7
	st X+, r4
	st X+, r19
	ldi r29, 3
	eor r29, r16
	ldi r19, 3
	eor r19, r17
	st X+, r5
	st X+, r2
	st X+, r20
	st X+, r29
	st X+, r23
	st X+, r18
	st X+, r0
	st X+, r19
	ldi r29, 2
	eor r29, r7
	ldi r22, 7
	eor r22, r4
	st X+, r6
	st X+, r10
	st X+, r21
	st X+, r29
	st X+, r9
	st X+, r1
	st X+, r3
	st X+, r22
	ldi r28, 0xe
	eor r28, r0
	st X+, r23
	st X+, r16
	st X+, r2
	st X+, r18
	st X+, r20
	st X+, r17
	st X+, r5
	st X+, r28
	ldi r28, 1
	eor r28, r1
	ldi r30, 0xc
	eor r30, r31
	st X+, r9
	st X+, r7
	st X+, r10
	st X+, r28
	st X+, r21
	st X+, r4
	st X+, r6
	st X+, r30
	ldi r31, 9
	eor r31, r24
	st X+, r20
	st X+, r18
	st X+, r16
	st X+, r19
	st X+, r2
	st X+, r0
	st X+, r23
	st X+, r31
	ldi r24, 3
	eor r24, r4
	ldi r30, 2
	eor r30, r25
	st X+, r21
	st X+, r1
	st X+, r7
	st X+, r24
	st X+, r10
	st X+, r3
	st X+, r9
	st X+, r30
	subi r26, 0x79
	sbci r27, 0
	ldi r22, 2
	eor r22, r0
	ldi r29, 4
	ld r30, X+
	eor r29, r30
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r2
	st X+, r17
	st X+, r18
	st X+, r22
	st X+, r16
	st X+, r5
	st X+, r20
	st X+, r29
	subi r26, 0x7d
	sbci r27, 0
	ld r29, X+
	adiw r26, 3
	ldi r30, 9
	ld r22, X+
	eor r22, r30
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r10
	st X+, r4
	st X+, r1
	st X+, r29
	st X+, r7
	st X+, r6
	st X+, r21
	st X+, r22
	subi r26, 0x7d
	sbci r27, 0
	ld r29, X+
	adiw r26, 3
	ldi r30, 1
	eor r30, r29
	ldi r25, 2
	ld r22, X+
	eor r22, r25
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r16
	st X+, r0
	st X+, r17
	st X+, r30
	st X+, r18
	st X+, r23
	st X+, r2
	st X+, r22
	subi r26, 0x7d
	sbci r27, 0
	ld r29, X+
	adiw r26, 3
	eor r29, r25
	ldi r30, 5
	ld r25, X+
	eor r25, r30
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r7
	st X+, r3
	st X+, r4
	st X+, r29
	st X+, r1
	st X+, r9
	st X+, r10
	st X+, r25
	subi r26, 0x7d
	sbci r27, 0
	ld r29, X+
	adiw r26, 3
	ldi r30, 0xb
	ld r25, X+
	eor r25, r30
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r18
	st X+, r5
	st X+, r0
	st X+, r29
	st X+, r17
	st X+, r20
	st X+, r16
	st X+, r25
	subi r26, 0x7d
	sbci r27, 0
	ld r30, X+
	adiw r26, 3
	ldi r22, 1
	eor r30, r22
	ldi r22, 6
	ld r29, X+
	eor r29, r22
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r1
	st X+, r6
	st X+, r3
	st X+, r30
	st X+, r4
	st X+, r21
	st X+, r7
	st X+, r29
	subi r26, 0x7d
	sbci r27, 0
	ld r29, X+
	adiw r26, 3
	ldi r30, 2
	eor r29, r30
	ldi r22, 0xd
	ld r25, X+
	eor r22, r25
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r17
	st X+, r23
	st X+, r5
	st X+, r29
	st X+, r0
	st X+, r2
	st X+, r18
	st X+, r22
	subi r26, 0x7d
	sbci r27, 0
	ld r29, X+
	adiw r26, 3
	ldi r22, 1
	eor r29, r22
	ldi r22, 0xb
	ld r25, X+
	eor r25, r22
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r4
	st X+, r9
	st X+, r6
	st X+, r29
	st X+, r3
	st X+, r10
	st X+, r1
	st X+, r25
	subi r26, 0x7d
	sbci r27, 0
	ld r22, X+
	adiw r26, 3
	ldi r30, 3
	eor r30, r22
	ldi r22, 7
	ld r25, X+
	eor r25, r22
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r0
	st X+, r20
	st X+, r23
	st X+, r30
	st X+, r5
	st X+, r16
	st X+, r17
	st X+, r25
	subi r26, 0x7d
	sbci r27, 0
	ld r30, X+
	adiw r26, 3
	ldi r22, 2
	eor r22, r30
	ldi r29, 0xe
	ld r25, X+
	eor r25, r29
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r3
	st X+, r21
	st X+, r9
	st X+, r22
	st X+, r6
	st X+, r7
	st X+, r4
	st X+, r25
	subi r26, 0x7d
	sbci r27, 0
	ld r30, X+
	adiw r26, 3
	ldi r22, 1
	eor r30, r22
	ldi r29, 0xd
	ld r25, X+
	eor r25, r29
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r5
	st X+, r2
	st X+, r20
	st X+, r30
	st X+, r23
	st X+, r18
	st X+, r0
	st X+, r25
	subi r26, 0x7d
	sbci r27, 0
	ld r30, X+
	adiw r26, 3
	ldi r22, 3
	eor r30, r22
	ldi r25, 0xb
	ld r22, X+
	eor r22, r25
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r6
	st X+, r10
	st X+, r21
	st X+, r30
	st X+, r9
	st X+, r1
	st X+, r3
	st X+, r22
	subi r26, 0x7d
	sbci r27, 0
	ld r30, X+
	adiw r26, 3
	ldi r25, 3
	eor r25, r30
	ldi r30, 6
	ld r22, X+
	eor r22, r30
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r23
	st X+, r16
	st X+, r2
	st X+, r25
	st X+, r20
	st X+, r17
	st X+, r5
	st X+, r22
	subi r26, 0x79
	sbci r27, 0
	ldi r22, 2
	eor r28, r22
	ldi r30, 0xc
	ld r25, X+
	eor r30, r25
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r9
	st X+, r7
	st X+, r10
	st X+, r28
	st X+, r21
	st X+, r4
	st X+, r6
	st X+, r30
	ldi r29, 1
	eor r19, r29
	ldi r30, 9
	eor r30, r31
	st X+, r20
	st X+, r18
	st X+, r16
	st X+, r19
	st X+, r2
	st X+, r0
	st X+, r23
	st X+, r30
	subi r26, 0x79
	sbci r27, 0
	ldi r19, 3
	eor r24, r19
	ld r28, X+
	eor r28, r19
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r21
	st X+, r1
	st X+, r7
	st X+, r24
	st X+, r10
	st X+, r3
	st X+, r9
	st X+, r28
	subi r26, 0x7d
	sbci r27, 0
	ld r28, X+
	adiw r26, 3
	eor r28, r22
	ldi r25, 6
	ld r30, X+
	eor r30, r25
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r2
	st X+, r17
	st X+, r18
	st X+, r28
	st X+, r16
	st X+, r5
	st X+, r20
	st X+, r30
	subi r26, 0x7d
	sbci r27, 0
	ld r31, X+
	adiw r26, 3
	ldi r28, 0xd
	ld r30, X+
	eor r30, r28
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r10
	st X+, r4
	st X+, r1
	st X+, r31
	st X+, r7
	st X+, r6
	st X+, r21
	st X+, r30
	subi r26, 0x7d
	sbci r27, 0
	ld r21, X+
	adiw r26, 3
	eor r21, r29
	ldi r31, 0xa
	ld r24, X+
	eor r24, r31
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r16
	st X+, r0
	st X+, r17
	st X+, r21
	st X+, r18
	st X+, r23
	st X+, r2
	st X+, r24
	subi r26, 0x7d
	sbci r27, 0
	ld r23, X+
	adiw r26, 3
	eor r19, r23
	ldi r23, 5
	ld r21, X+
	eor r21, r23
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r7
	st X+, r3
	st X+, r4
	st X+, r19
	st X+, r1
	st X+, r9
	st X+, r10
	st X+, r21
	subi r26, 0x7d
	sbci r27, 0
	ld r3, X+
	adiw r26, 3
	eor r3, r22
	ld r24, X+
	eor r24, r31
	subi r26, 0x88
	sbci r27, 0xff
	st X+, r18
	st X+, r5
	st X+, r0
	st X+, r3
	st X+, r17
	st X+, r20
	st X+, r16
	st X+, r24
	/* Return: 29 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r9
	pop r10
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size skinny_128_128_set_key, . - skinny_128_128_set_key

/*
 * void skinny_128_128_encrypt(const skinny_128_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.skinny_128_128_encrypt,"ax",%progbits
.balign 2
.global skinny_128_128_encrypt
.type skinny_128_128_encrypt, %function
skinny_128_128_encrypt:
	/* Entry: 26 cycles */
	push r29
	push r28
	push r17
	push r16
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r30, r24
	movw r28, r22
	/* Slicing: 33 cycles */
	ldi r20, 0x28
	ld r23, Y+
	ld r22, Y+
	ld r2, Y+
	ld r3, Y+
	ld r17, Y+
	ld r25, Y+
	ld r24, Y+
	ld r16, Y+
	ld r6, Y+
	ld r9, Y+
	ld r5, Y+
	ld r8, Y+
	ld r27, Y+
	ld r19, Y+
	ld r18, Y+
	ld r26, Y+
	/* Constants: 1 cycle */
	ldi r21, 2
.Lskinny_128_128_encrypt_0:
	mov r7, r27
	mov r4, r9
	movw r0, r22
	mov r22, r18
	mov r18, r2
	eor r3, r19
	eor r19, r3
	eor r3, r19
	/* S-boxes: 48 cycles */
	ldi r27, hi8(skinny_128_128_look_up_1)
	ld r2, X
	mov r26, r22
	ld r22, X
	mov r26, r3
	ld r23, X
	mov r26, r7
	ld r3, X
	mov r26, r8
	ld r9, X
	mov r26, r5
	ld r7, X
	mov r26, r4
	ld r8, X
	mov r26, r6
	ld r5, X
	mov r26, r16
	ld r6, X
	mov r26, r24
	ld r4, X
	mov r26, r25
	ld r25, X
	mov r26, r17
	ld r17, X
	mov r26, r19
	ld r24, X
	mov r26, r18
	ld r18, X
	mov r26, r0
	ld r0, X
	mov r26, r1
	ld r27, X
	/* Key addition: 24 cycles */
	ld r1, Z+
	eor r6, r1
	ld r1, Z+
	eor r1, r4
	ld r4, Z+
	eor r4, r25
	ld r16, Z+
	eor r16, r17
	ld r26, Z+
	eor r26, r24
	ld r19, Z+
	eor r18, r19
	ld r19, Z+
	eor r19, r0
	ld r0, Z+
	eor r27, r0
	/* Constants: 1 cycle */
	eor r5, r21
	/* Mixing: 14 cycles */
	movw r24, r18
	eor r18, r5
	eor r5, r4
	eor r2, r18
	eor r19, r9
	eor r9, r16
	eor r22, r19
	movw r16, r26
	eor r27, r7
	eor r6, r7
	eor r23, r27
	eor r26, r8
	eor r8, r1
	eor r3, r26
	dec r20
	breq .Lskinny_128_128_encrypt_on0
	rjmp .Lskinny_128_128_encrypt_0
.Lskinny_128_128_encrypt_on0:
	/* Mode: 32 cycles */
	st -Y, r26
	st -Y, r18
	st -Y, r19
	st -Y, r27
	st -Y, r8
	st -Y, r5
	st -Y, r9
	st -Y, r6
	st -Y, r16
	st -Y, r24
	st -Y, r25
	st -Y, r17
	st -Y, r3
	st -Y, r2
	st -Y, r22
	st -Y, r23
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
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size skinny_128_128_encrypt, . - skinny_128_128_encrypt

.section .data.tables.skinny_128_128_look_up_1,"aw",%progbits
.balign 256
.type skinny_128_128_look_up_1, %object
skinny_128_128_look_up_1:
	.byte 0x65, 0x4c, 0x6a, 0x42, 0x4b, 0x63, 0x43, 0x6b, 0x55, 0x75, 0x5a, 0x7a, 0x53, 0x73, 0x5b, 0x7b
	.byte 0x35, 0x8c, 0x3a, 0x81, 0x89, 0x33, 0x80, 0x3b, 0x95, 0x25, 0x98, 0x2a, 0x90, 0x23, 0x99, 0x2b
	.byte 0xe5, 0xcc, 0xe8, 0xc1, 0xc9, 0xe0, 0xc0, 0xe9, 0xd5, 0xf5, 0xd8, 0xf8, 0xd0, 0xf0, 0xd9, 0xf9
	.byte 0xa5, 0x1c, 0xa8, 0x12, 0x1b, 0xa0, 0x13, 0xa9, 0x05, 0xb5, 0x0a, 0xb8, 0x03, 0xb0, 0x0b, 0xb9
	.byte 0x32, 0x88, 0x3c, 0x85, 0x8d, 0x34, 0x84, 0x3d, 0x91, 0x22, 0x9c, 0x2c, 0x94, 0x24, 0x9d, 0x2d
	.byte 0x62, 0x4a, 0x6c, 0x45, 0x4d, 0x64, 0x44, 0x6d, 0x52, 0x72, 0x5c, 0x7c, 0x54, 0x74, 0x5d, 0x7d
	.byte 0xa1, 0x1a, 0xac, 0x15, 0x1d, 0xa4, 0x14, 0xad, 0x02, 0xb1, 0x0c, 0xbc, 0x04, 0xb4, 0x0d, 0xbd
	.byte 0xe1, 0xc8, 0xec, 0xc5, 0xcd, 0xe4, 0xc4, 0xed, 0xd1, 0xf1, 0xdc, 0xfc, 0xd4, 0xf4, 0xdd, 0xfd
	.byte 0x36, 0x8e, 0x38, 0x82, 0x8b, 0x30, 0x83, 0x39, 0x96, 0x26, 0x9a, 0x28, 0x93, 0x20, 0x9b, 0x29
	.byte 0x66, 0x4e, 0x68, 0x41, 0x49, 0x60, 0x40, 0x69, 0x56, 0x76, 0x58, 0x78, 0x50, 0x70, 0x59, 0x79
	.byte 0xa6, 0x1e, 0xaa, 0x11, 0x19, 0xa3, 0x10, 0xab, 0x06, 0xb6, 0x08, 0xba, 0x00, 0xb3, 0x09, 0xbb
	.byte 0xe6, 0xce, 0xea, 0xc2, 0xcb, 0xe3, 0xc3, 0xeb, 0xd6, 0xf6, 0xda, 0xfa, 0xd3, 0xf3, 0xdb, 0xfb
	.byte 0x31, 0x8a, 0x3e, 0x86, 0x8f, 0x37, 0x87, 0x3f, 0x92, 0x21, 0x9e, 0x2e, 0x97, 0x27, 0x9f, 0x2f
	.byte 0x61, 0x48, 0x6e, 0x46, 0x4f, 0x67, 0x47, 0x6f, 0x51, 0x71, 0x5e, 0x7e, 0x57, 0x77, 0x5f, 0x7f
	.byte 0xa2, 0x18, 0xae, 0x16, 0x1f, 0xa7, 0x17, 0xaf, 0x01, 0xb2, 0x0e, 0xbe, 0x07, 0xb7, 0x0f, 0xbf
	.byte 0xe2, 0xca, 0xee, 0xc6, 0xcf, 0xe7, 0xc7, 0xef, 0xd2, 0xf2, 0xde, 0xfe, 0xd7, 0xf7, 0xdf, 0xff
.size skinny_128_128_look_up_1, . - skinny_128_128_look_up_1
.global __do_copy_data

.section .note.GNU-stack,"",%progbits
