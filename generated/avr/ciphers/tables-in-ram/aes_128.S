/*
 * AES-128 for avr: 128-bit block, 128-bit key, 10 rounds (FIPS 197).
 * Variant: tables in RAM, words [s2 s1 s0], loops unrolled 3 times. No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on avr takes the same time at every
 *     address.
 * Written by: slicesmith cipher aes-128 --isa avr --max-flash 2000 --max-ram 1024 --only set_key,encrypt
 *     --tables
 *
 * Its kernels were found by:
 * slicesmith linear '1101100;1011010;0111001;1110111' --isa avr --outputs any --seed 0 --steps 300000
 *     --fresh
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
	movw r26, r24
	movw r30, r22
	/* Key schedule: 67 cycles */
	ld r6, Z+
	ld r20, Z+
	ld r5, Z+
	ld r18, Z+
	ld r1, Z+
	ld r19, Z+
	ld r16, Z+
	ld r25, Z+
	ld r23, Z+
	ld r22, Z+
	ld r2, Z+
	ld r7, Z+
	ld r4, Z+
	ld r3, Z+
	ld r24, Z+
	ld r21, Z+
	st X+, r21
	st X+, r24
	st X+, r3
	st X+, r4
	st X+, r7
	st X+, r2
	st X+, r22
	st X+, r23
	st X+, r25
	st X+, r16
	st X+, r19
	st X+, r1
	st X+, r18
	st X+, r5
	st X+, r20
	st X+, r6
	ldi r30, lo8(aes_128_constants_1)
	ldi r31, hi8(aes_128_constants_1)
	ldi r17, 0xa
.Laes_128_set_key_0:
	/* Key schedule: 65 cycles */
	ldi r29, hi8(aes_128_look_up_1)
	mov r28, r4
	ldd r0, Y+0
	eor r18, r0
	eor r25, r18
	eor r7, r25
	mov r28, r21
	ldd r0, Y+0
	eor r21, r7
	eor r5, r0
	eor r16, r5
	eor r2, r16
	mov r28, r24
	ldd r0, Y+0
	eor r24, r2
	eor r20, r0
	eor r19, r20
	eor r22, r19
	mov r28, r3
	ldd r0, Y+0
	eor r3, r22
	lpm r29, Z+
	eor r6, r29
	eor r6, r0
	eor r1, r6
	eor r23, r1
	eor r4, r23
	st X+, r21
	st X+, r24
	st X+, r3
	st X+, r4
	st X+, r7
	st X+, r2
	st X+, r22
	st X+, r23
	st X+, r25
	st X+, r16
	st X+, r19
	st X+, r1
	st X+, r18
	st X+, r5
	st X+, r20
	st X+, r6
	dec r17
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
	/* Entry: 27 cycles */
	push r29
	push r28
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
	movw r30, r22
	/* Slicing: 35 cycles */
	movw r28, r24
	subi r24, 0x70
	ld r2, Z+
	ld r18, Z+
	ld r27, Z+
	ld r0, Z+
	ld r20, Z+
	ld r26, Z+
	ld r9, Z+
	ld r25, Z+
	ld r5, Z+
	ld r22, Z+
	ld r3, Z+
	ld r1, Z+
	ld r8, Z+
	ld r21, Z+
	ld r4, Z+
	ld r23, Z+
	movw r6, r30
.Laes_128_encrypt_0:
	/* S-boxes: 81 cycles */
	ldi r31, hi8(aes_128_look_up_1)
	ld r30, Y+
	eor r30, r23
	ldd r17, Z+0
	ld r30, Y+
	eor r30, r4
	ldd r19, Z+0
	ld r30, Y+
	eor r30, r21
	ldd r23, Z+0
	ld r30, Y+
	eor r30, r8
	ldd r10, Z+0
	ld r30, Y+
	eor r30, r1
	ldd r21, Z+0
	ld r30, Y+
	eor r30, r3
	ldd r3, Z+0
	ld r30, Y+
	eor r30, r22
	ldd r22, Z+0
	ld r30, Y+
	eor r30, r5
	ldd r1, Z+0
	ld r30, Y+
	eor r30, r25
	ldd r25, Z+0
	ld r30, Y+
	eor r30, r9
	ldd r16, Z+0
	ld r30, Y+
	eor r30, r26
	ldd r4, Z+0
	ld r30, Y+
	eor r30, r20
	ldd r9, Z+0
	ld r30, Y+
	eor r30, r0
	ldd r5, Z+0
	ld r30, Y+
	eor r30, r27
	ldd r8, Z+0
	ld r30, Y+
	eor r30, r18
	ldd r18, Z+0
	ld r30, Y+
	eor r30, r2
	ldd r2, Z+0
	/* Mixing: 95 cycles */
	ldi r27, hi8(aes_128_look_up_2)
	mov r26, r21
	mov r20, r16
	eor r26, r10
	ld r0, X
	mov r26, r20
	eor r26, r21
	ld r20, X
	mov r26, r18
	mov r30, r25
	eor r26, r16
	ld r31, X
	eor r20, r18
	eor r16, r10
	eor r31, r16
	eor r16, r0
	eor r20, r10
	eor r20, r21
	eor r21, r31
	eor r31, r20
	eor r0, r31
	eor r16, r18
	eor r30, r1
	mov r31, r27
	ldd r10, Z+0
	mov r30, r8
	mov r18, r23
	eor r30, r25
	ldd r26, Z+0
	eor r18, r8
	mov r30, r18
	ldd r18, Z+0
	eor r26, r23
	eor r8, r1
	eor r18, r8
	eor r8, r10
	eor r1, r26
	eor r1, r25
	eor r25, r18
	eor r18, r1
	eor r18, r10
	eor r23, r8
	mov r30, r5
	mov r26, r19
	eor r30, r9
	ldd r27, Z+0
	eor r26, r5
	mov r30, r26
	ldd r26, Z+0
	mov r30, r22
	mov r10, r17
	eor r30, r19
	ldd r8, Z+0
	eor r26, r22
	eor r19, r9
	eor r8, r19
	eor r19, r27
	eor r9, r26
	eor r9, r5
	eor r5, r8
	eor r8, r9
	eor r8, r27
	eor r22, r19
	eor r10, r2
	mov r30, r10
	ldd r26, Z+0
	mov r30, r3
	mov r10, r4
	eor r30, r17
	ldd r27, Z+0
	eor r10, r3
	mov r30, r10
	ldd r19, Z+0
	eor r27, r4
	eor r3, r2
	eor r19, r3
	eor r3, r26
	eor r2, r27
	eor r2, r17
	eor r17, r19
	eor r19, r2
	eor r26, r19
	eor r3, r4
	/* S-boxes: 81 cycles */
	ldi r31, hi8(aes_128_look_up_1)
	ld r30, Y+
	eor r30, r16
	ldd r27, Z+0
	ld r30, Y+
	eor r30, r20
	ldd r20, Z+0
	ld r30, Y+
	eor r30, r21
	ldd r21, Z+0
	ld r30, Y+
	eor r30, r0
	ldd r16, Z+0
	ld r30, Y+
	eor r30, r23
	ldd r4, Z+0
	ld r30, Y+
	eor r30, r1
	ldd r19, Z+0
	ld r30, Y+
	eor r30, r25
	ldd r25, Z+0
	ld r30, Y+
	eor r30, r18
	ldd r0, Z+0
	ld r30, Y+
	eor r30, r22
	ldd r23, Z+0
	ld r30, Y+
	eor r30, r9
	ldd r9, Z+0
	ld r30, Y+
	eor r30, r5
	ldd r22, Z+0
	ld r30, Y+
	eor r30, r8
	ldd r5, Z+0
	ld r30, Y+
	eor r30, r3
	ldd r10, Z+0
	ld r30, Y+
	eor r30, r2
	ldd r3, Z+0
	ld r30, Y+
	eor r30, r17
	ldd r18, Z+0
	ld r30, Y+
	eor r30, r26
	ldd r1, Z+0
	/* Mixing: 95 cycles */
	ldi r31, hi8(aes_128_look_up_2)
	mov r30, r4
	mov r8, r9
	eor r30, r16
	ldd r17, Z+0
	eor r8, r4
	mov r30, r8
	ldd r2, Z+0
	mov r30, r18
	mov r8, r23
	eor r30, r9
	ldd r26, Z+0
	eor r2, r18
	eor r9, r16
	eor r26, r9
	eor r9, r17
	eor r2, r16
	eor r2, r4
	eor r4, r26
	eor r26, r2
	eor r17, r26
	eor r18, r9
	mov r30, r8
	eor r30, r0
	ldd r16, Z+0
	mov r30, r3
	mov r9, r21
	eor r30, r23
	ldd r26, Z+0
	eor r9, r3
	mov r30, r9
	ldd r9, Z+0
	eor r26, r21
	eor r3, r0
	eor r9, r3
	eor r3, r16
	eor r0, r26
	eor r0, r23
	eor r23, r9
	eor r9, r0
	eor r16, r9
	eor r21, r3
	mov r30, r10
	mov r3, r20
	eor r30, r5
	ldd r26, Z+0
	mov r30, r3
	eor r30, r10
	ldd r9, Z+0
	mov r30, r25
	mov r3, r27
	eor r30, r20
	ldd r8, Z+0
	eor r9, r25
	eor r20, r5
	eor r8, r20
	eor r20, r26
	eor r9, r5
	eor r9, r10
	eor r10, r8
	eor r8, r9
	eor r26, r8
	eor r20, r25
	mov r30, r3
	eor r30, r1
	ldd r5, Z+0
	mov r30, r19
	mov r3, r22
	eor r30, r27
	ldd r8, Z+0
	eor r3, r19
	mov r30, r3
	ldd r25, Z+0
	eor r8, r22
	eor r19, r1
	eor r25, r19
	eor r19, r5
	eor r8, r1
	eor r8, r27
	eor r27, r25
	eor r25, r8
	eor r5, r25
	eor r19, r22
	/* S-boxes: 81 cycles */
	ldi r31, hi8(aes_128_look_up_1)
	ld r30, Y+
	eor r30, r18
	ldd r18, Z+0
	ld r30, Y+
	eor r30, r2
	ldd r25, Z+0
	ld r30, Y+
	eor r30, r4
	ldd r1, Z+0
	ld r30, Y+
	eor r30, r17
	ldd r4, Z+0
	ld r30, Y+
	eor r30, r21
	ldd r21, Z+0
	ld r30, Y+
	eor r30, r0
	ldd r17, Z+0
	ld r30, Y+
	eor r30, r23
	ldd r2, Z+0
	ld r30, Y+
	eor r30, r16
	ldd r3, Z+0
	ld r30, Y+
	eor r30, r20
	ldd r22, Z+0
	ld r30, Y+
	eor r30, r9
	ldd r23, Z+0
	ld r30, Y+
	eor r30, r10
	ldd r0, Z+0
	ld r30, Y+
	eor r30, r26
	ldd r16, Z+0
	ld r30, Y+
	eor r30, r19
	ldd r26, Z+0
	ld r30, Y+
	eor r30, r8
	ldd r20, Z+0
	ld r30, Y+
	eor r30, r27
	ldd r27, Z+0
	ld r30, Y+
	eor r30, r5
	ldd r19, Z+0
	/* Mixing: 95 cycles */
	ldi r31, hi8(aes_128_look_up_2)
	mov r30, r21
	mov r9, r23
	eor r30, r4
	ldd r5, Z+0
	eor r9, r21
	mov r30, r9
	ldd r9, Z+0
	mov r30, r27
	mov r10, r22
	eor r30, r23
	ldd r8, Z+0
	eor r9, r27
	eor r23, r4
	eor r8, r23
	eor r23, r5
	eor r4, r9
	eor r4, r21
	eor r21, r8
	eor r8, r4
	eor r8, r5
	eor r23, r27
	eor r10, r3
	mov r30, r10
	ldd r5, Z+0
	mov r30, r20
	mov r9, r1
	eor r30, r22
	ldd r10, Z+0
	eor r9, r20
	mov r30, r9
	ldd r9, Z+0
	eor r10, r1
	eor r20, r3
	eor r9, r20
	eor r20, r5
	eor r3, r10
	eor r3, r22
	eor r22, r9
	eor r9, r3
	eor r5, r9
	eor r1, r20
	mov r30, r26
	mov r10, r25
	eor r30, r16
	ldd r20, Z+0
	mov r30, r10
	eor r30, r26
	ldd r9, Z+0
	mov r30, r2
	mov r10, r18
	eor r30, r25
	ldd r27, Z+0
	eor r9, r2
	eor r25, r16
	eor r27, r25
	eor r25, r20
	eor r9, r16
	eor r9, r26
	eor r26, r27
	eor r27, r9
	eor r20, r27
	eor r25, r2
	eor r10, r19
	mov r30, r10
	ldd r16, Z+0
	mov r30, r17
	mov r10, r0
	eor r30, r18
	ldd r27, Z+0
	mov r30, r10
	eor r30, r17
	ldd r2, Z+0
	eor r27, r0
	eor r17, r19
	eor r2, r17
	eor r17, r16
	eor r27, r19
	eor r27, r18
	eor r18, r2
	eor r2, r27
	eor r2, r16
	eor r0, r17
	cpse r28, r24
	rjmp .Laes_128_encrypt_0
	/* S-boxes: 81 cycles */
	ldi r31, hi8(aes_128_look_up_1)
	ld r30, Y+
	eor r30, r23
	ldd r17, Z+0
	ld r30, Y+
	eor r30, r4
	ldd r24, Z+0
	ld r30, Y+
	eor r30, r21
	ldd r19, Z+0
	ld r30, Y+
	eor r30, r8
	ldd r8, Z+0
	ld r30, Y+
	eor r30, r1
	ldd r23, Z+0
	ld r30, Y+
	eor r30, r3
	ldd r16, Z+0
	ld r30, Y+
	eor r30, r22
	ldd r4, Z+0
	ld r30, Y+
	eor r30, r5
	ldd r1, Z+0
	ld r30, Y+
	eor r30, r25
	ldd r10, Z+0
	ld r30, Y+
	eor r30, r9
	ldd r22, Z+0
	ld r30, Y+
	eor r30, r26
	ldd r21, Z+0
	ld r30, Y+
	eor r30, r20
	ldd r20, Z+0
	ld r30, Y+
	eor r30, r0
	ldd r5, Z+0
	ld r30, Y+
	eor r30, r27
	ldd r27, Z+0
	ld r30, Y+
	eor r30, r18
	ldd r9, Z+0
	ld r30, Y+
	eor r30, r2
	ldd r2, Z+0
	/* Key addition: 48 cycles */
	ld r26, Y+
	eor r23, r26
	ld r26, Y+
	eor r26, r22
	ld r0, Y+
	eor r9, r0
	ld r18, Y+
	eor r18, r8
	ld r3, Y+
	eor r3, r10
	ld r10, Y+
	eor r27, r10
	ld r31, Y+
	eor r31, r19
	ld r19, Y+
	eor r1, r19
	ld r22, Y+
	eor r5, r22
	ld r10, Y+
	eor r24, r10
	ld r22, Y+
	eor r4, r22
	ld r19, Y+
	eor r20, r19
	ld r10, Y+
	eor r17, r10
	ld r10, Y+
	eor r10, r16
	ld r16, Y+
	eor r21, r16
	ld r30, Y+
	eor r30, r2
	/* Mode: 33 cycles */
	movw r28, r6
	st -Y, r23
	st -Y, r26
	st -Y, r9
	st -Y, r18
	st -Y, r3
	st -Y, r27
	st -Y, r31
	st -Y, r1
	st -Y, r5
	st -Y, r24
	st -Y, r4
	st -Y, r20
	st -Y, r17
	st -Y, r10
	st -Y, r21
	st -Y, r30
	/* Return: 31 cycles */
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
	pop r28
	pop r29
	ret
.size aes_128_encrypt, . - aes_128_encrypt

.section .data.tables.aes_128_look_up_1,"aw",%progbits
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
.global __do_copy_data

.section .data.tables.aes_128_look_up_2,"aw",%progbits
.balign 256
.type aes_128_look_up_2, %object
aes_128_look_up_2:
	.byte 0x00, 0x02, 0x04, 0x06, 0x08, 0x0a, 0x0c, 0x0e, 0x10, 0x12, 0x14, 0x16, 0x18, 0x1a, 0x1c, 0x1e
	.byte 0x20, 0x22, 0x24, 0x26, 0x28, 0x2a, 0x2c, 0x2e, 0x30, 0x32, 0x34, 0x36, 0x38, 0x3a, 0x3c, 0x3e
	.byte 0x40, 0x42, 0x44, 0x46, 0x48, 0x4a, 0x4c, 0x4e, 0x50, 0x52, 0x54, 0x56, 0x58, 0x5a, 0x5c, 0x5e
	.byte 0x60, 0x62, 0x64, 0x66, 0x68, 0x6a, 0x6c, 0x6e, 0x70, 0x72, 0x74, 0x76, 0x78, 0x7a, 0x7c, 0x7e
	.byte 0x80, 0x82, 0x84, 0x86, 0x88, 0x8a, 0x8c, 0x8e, 0x90, 0x92, 0x94, 0x96, 0x98, 0x9a, 0x9c, 0x9e
	.byte 0xa0, 0xa2, 0xa4, 0xa6, 0xa8, 0xaa, 0xac, 0xae, 0xb0, 0xb2, 0xb4, 0xb6, 0xb8, 0xba, 0xbc, 0xbe
	.byte 0xc0, 0xc2, 0xc4, 0xc6, 0xc8, 0xca, 0xcc, 0xce, 0xd0, 0xd2, 0xd4, 0xd6, 0xd8, 0xda, 0xdc, 0xde
	.byte 0xe0, 0xe2, 0xe4, 0xe6, 0xe8, 0xea, 0xec, 0xee, 0xf0, 0xf2, 0xf4, 0xf6, 0xf8, 0xfa, 0xfc, 0xfe
	.byte 0x1b, 0x19, 0x1f, 0x1d, 0x13, 0x11, 0x17, 0x15, 0x0b, 0x09, 0x0f, 0x0d, 0x03, 0x01, 0x07, 0x05
	.byte 0x3b, 0x39, 0x3f, 0x3d, 0x33, 0x31, 0x37, 0x35, 0x2b, 0x29, 0x2f, 0x2d, 0x23, 0x21, 0x27, 0x25
	.byte 0x5b, 0x59, 0x5f, 0x5d, 0x53, 0x51, 0x57, 0x55, 0x4b, 0x49, 0x4f, 0x4d, 0x43, 0x41, 0x47, 0x45
	.byte 0x7b, 0x79, 0x7f, 0x7d, 0x73, 0x71, 0x77, 0x75, 0x6b, 0x69, 0x6f, 0x6d, 0x63, 0x61, 0x67, 0x65
	.byte 0x9b, 0x99, 0x9f, 0x9d, 0x93, 0x91, 0x97, 0x95, 0x8b, 0x89, 0x8f, 0x8d, 0x83, 0x81, 0x87, 0x85
	.byte 0xbb, 0xb9, 0xbf, 0xbd, 0xb3, 0xb1, 0xb7, 0xb5, 0xab, 0xa9, 0xaf, 0xad, 0xa3, 0xa1, 0xa7, 0xa5
	.byte 0xdb, 0xd9, 0xdf, 0xdd, 0xd3, 0xd1, 0xd7, 0xd5, 0xcb, 0xc9, 0xcf, 0xcd, 0xc3, 0xc1, 0xc7, 0xc5
	.byte 0xfb, 0xf9, 0xff, 0xfd, 0xf3, 0xf1, 0xf7, 0xf5, 0xeb, 0xe9, 0xef, 0xed, 0xe3, 0xe1, 0xe7, 0xe5
.size aes_128_look_up_2, . - aes_128_look_up_2
.global __do_copy_data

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
