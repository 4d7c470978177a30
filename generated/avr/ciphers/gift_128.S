/*
 * GIFT-128 for avr: 128-bit block, 128-bit key, 40 rounds (Banik et al., CHES 2017).
 * Variant: slices [n0 n4 n3], fixsliced over 5 rounds, loops unrolled 2 or 8 times, 12 shared subroutines.
 *     No branch and no address depends on key or data.
 * Written by: slicesmith cipher gift-128 --isa avr
 *
 * Its kernels were found by:
 * slicesmith linear
 *     '0000100000000000;0000010000000000;0000001000000000;0000000100000000;0000000010000000;0000000001000000;0000000000100000;0000000000010000;0000000000001000;0000000000000100;0000000000000010;0000000000000001;1000000000000000;0100000000000000;0010000000000000;0001000000000000'
 *     --isa avr --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear '00010000;10000000;01000000;00100000;00000001;00001000;00000100;00000010' --isa avr
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear '00100000;00010000;10000000;01000000;00000010;00000001;00001000;00000100' --isa avr
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear '01000000;00100000;00010000;10000000;00000100;00000010;00000001;00001000' --isa avr
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear '01000000;10000000;00010000;00100000;00000100;00001000;00000001;00000010' --isa avr
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa avr --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa avr --left 6 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox 0x0,0xd,0x6,0x8,0xc,0x2,0xb,0x4,0x7,0xe,0xa,0x1,0x9,0x3,0x5,0xf --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox gift --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 2' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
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
 * void gift_128_set_key(gift_128_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.gift_128_set_key,"ax",%progbits
.balign 2
.global gift_128_set_key
.type gift_128_set_key, %function
gift_128_set_key:
	/* Entry: 62 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r26, r24
	movw r30, r22
	/* Slicing keys: 62 cycles */
	clr r18
	clr r19
	clr r20
	clr r21
	clr r2
	clr r3
	clr r4
	clr r5
	ld r0, Z+
	std Y+9, r0
	ld r11, Z+
	std Y+1, r11
	ld r12, Z+
	std Y+2, r12
	ld r10, Z+
	ld r17, Z+
	std Y+3, r17
	ld r16, Z+
	std Y+4, r16
	ld r8, Z+
	ld r9, Z+
	ld r13, Z+
	ld r12, Z+
	ld r15, Z+
	std Y+5, r15
	ld r14, Z+
	std Y+6, r14
	ld r25, Z+
	ld r24, Z+
	ld r7, Z+
	ld r6, Z+
	movw r22, r6
	mov r0, r9
	mov r1, r8
	mov r30, r25
	mov r31, r24
	rcall gift_128_slicing_keys_1
	/* Key schedule: 22 cycles */
	ldi r21, 0x10
	eor r21, r3
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r21
	st X+, r5
	/* Slicing keys: 22 cycles */
	clr r18
	clr r19
	clr r20
	clr r21
	clr r2
	clr r3
	clr r4
	clr r5
	ldd r17, Y+9
	ldd r16, Y+1
	ldd r11, Y+2
	movw r22, r14
	movw r24, r12
	movw r0, r10
	movw r14, r16
	rcall gift_128_slicing_keys_2
	mov r21, r31
	/* Key schedule: 37 cycles */
	ldi r19, 0xa0
	eor r19, r5
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r4
	st X+, r19
	ldi r18, lo8(gift_128_constants_1)
	ldi r31, hi8(gift_128_constants_1)
	mov r3, r26
	subi r26, 0x94
	ldd r24, Y+3
	ldd r25, Y+4
	mov r5, r7
	mov r16, r6
	movw r6, r24
	mov r25, r30
	mov r30, r18
	mov r20, r26
	mov r26, r3
.Lgift_128_set_key_0:
	/* Key schedule: 30 cycles */
	std Y+9, r20
	swap r5
	swap r16
	mov r4, r16
	eor r16, r5
	andi r16, 0xf0
	eor r5, r16
	std Y+1, r5
	eor r4, r16
	std Y+2, r4
	mov r22, r25
	eor r22, r21
	andi r22, 3
	eor r21, r22
	eor r22, r25
	ldi r17, 0x40
	mul r21, r17
	mov r3, r1
	or r3, r0
	std Y+3, r3
	mul r22, r17
	or r1, r0
	std Y+4, r1
	/* Slicing keys: 40 cycles */
	movw r18, r8
	movw r20, r6
	rcall gift_128_common_exchange_0
	rcall gift_128_common_exchange_1
	rcall gift_128_common_exchange_2
	mov r2, r21
	mov r21, r3
	mov r3, r18
	mov r18, r4
	mov r4, r20
	mov r20, r1
	mov r1, r19
	mov r19, r5
	rcall gift_128_common_exchange_0
	rcall gift_128_common_exchange_1
	rcall gift_128_common_exchange_2
	lpm r0, Z+
	lpm r24, Z+
	lpm r22, Z+
	lpm r16, Z+
	/* Key schedule: 56 cycles */
	st X+, r1
	st X+, r2
	st X+, r3
	st X+, r4
	st X+, r19
	st X+, r21
	st X+, r18
	st X+, r20
	st X+, r0
	st X+, r24
	st X+, r22
	st X+, r16
	ldd r22, Y+5
	swap r22
	ldd r20, Y+6
	swap r20
	mov r23, r20
	eor r20, r22
	andi r20, 0xf0
	eor r22, r20
	std Y+7, r22
	eor r23, r20
	std Y+8, r23
	mov r24, r13
	eor r24, r12
	andi r24, 3
	eor r12, r24
	eor r24, r13
	mul r12, r17
	mov r12, r1
	or r12, r0
	std Y+10, r12
	mul r24, r17
	mov r13, r1
	or r13, r0
	std Y+11, r13
	/* Slicing keys: 18 cycles */
	clr r18
	clr r19
	clr r20
	clr r21
	clr r2
	clr r3
	clr r4
	clr r5
	movw r24, r14
	movw r0, r22
	movw r22, r10
	movw r16, r12
	rcall gift_128_slicing_keys_4
	lpm r21, Z+
	/* Key schedule: 43 cycles */
	eor r2, r21
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r2
	swap r8
	swap r9
	mov r16, r9
	eor r16, r8
	andi r16, 0xf0
	eor r8, r16
	std Y+6, r8
	eor r9, r16
	std Y+5, r9
	mov r22, r6
	eor r22, r7
	andi r22, 3
	eor r7, r22
	eor r6, r22
	ldi r17, 0x40
	mul r7, r17
	mov r5, r1
	or r5, r0
	mul r6, r17
	or r1, r0
	/* Slicing keys: 56 cycles */
	ldd r20, Y+1
	ldd r18, Y+2
	ldd r21, Y+3
	ldd r19, Y+4
	rcall gift_128_common_exchange_2
	movw r24, r18
	movw r18, r20
	movw r20, r24
	rcall gift_128_common_exchange_0
	rcall gift_128_common_exchange_1
	mov r4, r8
	mov r0, r9
	mov r6, r19
	mov r9, r21
	mov r19, r1
	mov r21, r5
	mov r8, r18
	mov r18, r0
	mov r3, r20
	mov r20, r4
	rcall gift_128_common_exchange_2
	movw r24, r18
	movw r18, r20
	movw r20, r24
	rcall gift_128_common_exchange_0
	rcall gift_128_common_exchange_1
	mov r22, r15
	movw r24, r12
	mov r15, r17
	mov r12, r5
	mov r13, r1
	lpm r4, Z+
	lpm r2, Z+
	lpm r7, Z+
	/* Key schedule: 44 cycles */
	st X+, r8
	st X+, r6
	st X+, r3
	st X+, r9
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r4
	st X+, r2
	st X+, r7
	swap r11
	mov r18, r10
	swap r18
	mov r8, r18
	mov r23, r22
	eor r18, r11
	andi r18, 0xf0
	mov r9, r11
	eor r9, r18
	eor r8, r18
	eor r22, r14
	andi r22, 3
	eor r14, r22
	eor r23, r22
	mul r14, r15
	mov r7, r1
	or r7, r0
	mul r23, r15
	mov r6, r1
	or r6, r0
	/* Slicing keys: 22 cycles */
	clr r18
	clr r19
	clr r20
	clr r21
	clr r2
	clr r3
	clr r4
	clr r5
	ldd r22, Y+7
	ldd r23, Y+8
	mov r0, r9
	mov r1, r8
	mov r16, r7
	mov r17, r6
	rcall gift_128_slicing_keys_1
	lpm r4, Z+
	/* Key schedule: 53 cycles */
	eor r4, r3
	lpm r19, Z+
	eor r19, r5
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r4
	st X+, r19
	ldd r10, Y+2
	swap r10
	ldd r21, Y+1
	swap r21
	mov r11, r21
	eor r21, r10
	andi r21, 0xf0
	eor r10, r21
	eor r11, r21
	ldd r18, Y+3
	ldd r20, Y+4
	mov r16, r20
	eor r20, r18
	andi r20, 3
	eor r18, r20
	eor r20, r16
	mul r18, r15
	mov r16, r1
	or r16, r0
	mul r20, r15
	mov r17, r1
	or r17, r0
	/* Slicing keys: 21 cycles */
	clr r18
	clr r19
	clr r20
	clr r21
	clr r2
	clr r3
	clr r4
	clr r5
	ldd r22, Y+6
	ldd r23, Y+5
	movw r24, r12
	movw r0, r10
	movw r14, r16
	rcall gift_128_slicing_keys_2
	lpm r19, Z+
	/* Key schedule: 35 cycles */
	eor r19, r4
	lpm r2, Z+
	eor r2, r5
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r19
	st X+, r2
	ldd r20, Y+9
	ldd r16, Y+7
	ldd r5, Y+8
	ldd r21, Y+10
	ldd r25, Y+11
	cpse r26, r20
	rjmp .Lgift_128_set_key_0
	/* Key schedule: 20 cycles */
	swap r5
	swap r16
	mov r23, r16
	mov r18, r25
	eor r23, r5
	andi r23, 0xf0
	eor r5, r23
	eor r16, r23
	eor r18, r21
	andi r18, 3
	eor r21, r18
	eor r25, r18
	ldi r17, 0x40
	mul r21, r17
	mov r30, r1
	or r30, r0
	mul r25, r17
	or r1, r0
	/* Slicing keys: 34 cycles */
	movw r18, r8
	movw r20, r6
	rcall gift_128_common_exchange_0
	mov r3, r13
	rcall gift_128_common_exchange_1
	mov r13, r17
	rcall gift_128_common_exchange_2
	mov r17, r5
	mov r4, r19
	mov r5, r20
	mov r31, r21
	mov r19, r17
	mov r20, r1
	mov r21, r30
	mov r2, r18
	mov r18, r16
	rcall gift_128_common_exchange_0
	rcall gift_128_common_exchange_1
	movw r24, r14
	mov r14, r16
	mov r15, r1
	rcall gift_128_common_exchange_2
	/* Key schedule: 51 cycles */
	st X+, r4
	st X+, r31
	st X+, r2
	st X+, r5
	st X+, r19
	st X+, r21
	st X+, r18
	st X+, r20
	ldi r31, 0x10
	st X+, r31
	ldi r22, 8
	st X+, r22
	ldi r19, 0xc
	st X+, r19
	ldi r16, 4
	st X+, r16
	ldd r22, Y+5
	swap r22
	ldd r5, Y+6
	swap r5
	mov r23, r5
	mov r18, r3
	eor r23, r22
	andi r23, 0xf0
	eor r22, r23
	eor r23, r5
	eor r18, r12
	andi r18, 3
	eor r12, r18
	eor r18, r3
	mul r12, r13
	mov r16, r1
	or r16, r0
	mul r18, r13
	or r0, r1
	/* Slicing keys: 19 cycles */
	clr r18
	clr r19
	clr r20
	clr r21
	clr r2
	clr r3
	clr r4
	clr r5
	mov r1, r23
	mov r23, r11
	mov r12, r22
	mov r22, r10
	mov r10, r17
	mov r17, r0
	mov r0, r12
	rcall gift_128_slicing_keys_4
	mov r11, r30
	/* Key schedule: 39 cycles */
	ldi r30, 0x4b
	eor r30, r2
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r30
	swap r8
	swap r9
	mov r21, r9
	mov r20, r6
	eor r21, r8
	andi r21, 0xf0
	eor r8, r21
	eor r9, r21
	eor r20, r7
	andi r20, 3
	eor r7, r20
	eor r6, r20
	mul r7, r13
	mov r3, r1
	or r3, r0
	mul r6, r13
	or r1, r0
	/* Slicing keys: 34 cycles */
	movw r18, r14
	movw r20, r10
	rcall gift_128_common_exchange_2
	movw r24, r18
	movw r18, r20
	movw r20, r24
	rcall gift_128_common_exchange_0
	rcall gift_128_common_exchange_1
	mov r7, r18
	mov r12, r19
	mov r6, r20
	mov r20, r8
	mov r8, r21
	mov r18, r9
	mov r19, r1
	mov r21, r3
	rcall gift_128_common_exchange_2
	movw r24, r18
	movw r18, r20
	movw r20, r24
	rcall gift_128_common_exchange_0
	rcall gift_128_common_exchange_1
	/* Key schedule: 23 cycles */
	st X+, r7
	st X+, r12
	st X+, r6
	st X+, r8
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	st X+, r31
	st X+, r31
	ldi r16, 1
	st X+, r16
	/* Return: 63 cycles */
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
.size gift_128_set_key, . - gift_128_set_key

/*
 * void gift_128_encrypt(const gift_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.gift_128_encrypt,"ax",%progbits
.balign 2
.global gift_128_encrypt
.type gift_128_encrypt, %function
gift_128_encrypt:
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
	/* Mode: 18 cycles */
	movw r26, r22
	movw r14, r24
	call gift_128_read
	movw r28, r26
	call gift_128_encrypt_16_words
	sbiw r28, 16
	movw r26, r28
	call gift_128_write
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
.size gift_128_encrypt, . - gift_128_encrypt

/*
 * void gift_128_decrypt(const gift_128_key *expanded, uint8_t *block)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.gift_128_decrypt,"ax",%progbits
.balign 2
.global gift_128_decrypt
.type gift_128_decrypt, %function
gift_128_decrypt:
	/* Entry: 35 cycles */
	push r29
	push r28
	push r17
	push r16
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
	movw r26, r22
	/* Mode: 17 cycles */
	movw r30, r24
	call gift_128_read
	movw r28, r26
	call gift_128_decrypt_16_words
	sbiw r28, 16
	movw r26, r28
	call gift_128_write
	/* Return: 39 cycles */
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
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size gift_128_decrypt, . - gift_128_decrypt

/*
 * void gift_128_cbc_encrypt(const gift_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.gift_128_cbc_encrypt,"ax",%progbits
.balign 2
.global gift_128_cbc_encrypt
.type gift_128_cbc_encrypt, %function
gift_128_cbc_encrypt:
	/* Entry: 72 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r26, r22
	movw r14, r20
	movw r30, r18
	std Y+9, r25
	std Y+10, r24
	sbiw r30, 0
	breq .Lgift_128_cbc_encrypt_end
	/* Mode: 17 cycles */
	call gift_128_read
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	std Y+11, r27
	std Y+12, r26
	movw r26, r14
.Lgift_128_cbc_encrypt_0:
	movw r10, r18
	movw r14, r20
	movw r12, r22
	movw r8, r24
	movw r6, r16
	/* Mode: 67 cycles */
	std Y+5, r31
	std Y+6, r30
	movw r30, r0
	call gift_128_read
	std Y+7, r27
	std Y+8, r26
	eor r18, r10
	eor r19, r11
	eor r20, r14
	eor r21, r15
	eor r22, r12
	eor r23, r13
	eor r24, r8
	eor r25, r9
	eor r0, r30
	eor r1, r31
	eor r16, r6
	eor r17, r7
	ldd r31, Y+1
	eor r2, r31
	ldd r7, Y+2
	eor r3, r7
	ldd r6, Y+3
	eor r4, r6
	ldd r6, Y+4
	eor r5, r6
	ldd r14, Y+10
	ldd r15, Y+9
	call gift_128_encrypt_16_words
	ldd r26, Y+8
	ldd r27, Y+7
	sbiw r26, 16
	call gift_128_write
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	ldd r30, Y+6
	ldd r31, Y+5
	sbiw r30, 1
	brne .Lgift_128_cbc_encrypt_0
	/* Mode: 10 cycles */
	ldd r26, Y+12
	ldd r27, Y+11
	sbiw r26, 16
	call gift_128_write
.Lgift_128_cbc_encrypt_end:
	/* Return: 65 cycles */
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
.size gift_128_cbc_encrypt, . - gift_128_cbc_encrypt

/*
 * void gift_128_cbc_decrypt(const gift_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.gift_128_cbc_decrypt,"ax",%progbits
.balign 2
.global gift_128_cbc_decrypt
.type gift_128_cbc_decrypt, %function
gift_128_cbc_decrypt:
	/* Entry: 67 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r26, r20
	std Y+4, r23
	std Y+5, r22
	std Y+6, r25
	std Y+7, r24
	movw r30, r18
	sbiw r30, 0
	brne .Lgift_128_cbc_decrypt_on0
	rjmp .Lgift_128_cbc_decrypt_end
.Lgift_128_cbc_decrypt_on0:
.Lgift_128_cbc_decrypt_1:
	/* Entry: 4 cycles */
	std Y+1, r31
	std Y+2, r30
	/* Mode: 26 cycles */
	call gift_128_read
	movw r14, r26
	std Y+3, r14
	ldd r30, Y+7
	ldd r31, Y+6
	call gift_128_decrypt_16_words
	mov r27, r15
	mov r11, r24
	ldd r26, Y+3
	sbiw r26, 16
	ldi r24, 2
	ldd r30, Y+5
	ldd r31, Y+4
.Lgift_128_cbc_decrypt_0:
	movw r12, r20
	movw r6, r22
	mov r9, r11
	movw r20, r16
	movw r22, r2
	mov r11, r4
	movw r14, r0
	movw r0, r18
	movw r18, r14
	/* Mode: 80 cycles */
	ldd r8, Z+0
	eor r0, r8
	ld r17, X
	st Z+, r17
	st X+, r0
	ldd r16, Z+0
	eor r16, r1
	ld r8, X
	st Z+, r8
	st X+, r16
	ldd r14, Z+0
	eor r12, r14
	ld r8, X
	st Z+, r8
	st X+, r12
	ldd r16, Z+0
	eor r13, r16
	ld r3, X
	st Z+, r3
	st X+, r13
	ldd r1, Z+0
	eor r1, r6
	ld r0, X
	st Z+, r0
	st X+, r1
	ldd r4, Z+0
	eor r7, r4
	ld r10, X
	st Z+, r10
	st X+, r7
	ldd r16, Z+0
	eor r9, r16
	ld r17, X
	st Z+, r17
	st X+, r9
	ldd r13, Z+0
	eor r25, r13
	ld r17, X
	st Z+, r17
	st X+, r25
	mov r25, r5
	mov r0, r5
	mov r1, r5
	mov r16, r5
	mov r17, r5
	mov r2, r5
	mov r3, r5
	mov r4, r5
	dec r24
	brne .Lgift_128_cbc_decrypt_0
	/* Mode: 4 cycles */
	ldd r30, Y+2
	ldd r31, Y+1
	sbiw r30, 1
	breq .Lgift_128_cbc_decrypt_on2
	rjmp .Lgift_128_cbc_decrypt_1
.Lgift_128_cbc_decrypt_on2:
.Lgift_128_cbc_decrypt_end:
	/* Return: 55 cycles */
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
.size gift_128_cbc_decrypt, . - gift_128_cbc_decrypt

/*
 * void gift_128_ctr(const gift_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.gift_128_ctr,"ax",%progbits
.balign 2
.global gift_128_ctr
.type gift_128_ctr, %function
gift_128_ctr:
	/* Entry: 76 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	std Y+1, r21
	std Y+2, r20
	std Y+3, r19
	std Y+4, r18
	std Y+5, r23
	std Y+6, r22
	std Y+7, r25
	std Y+8, r24
	movw r30, r18
	sbiw r30, 0
	brne .Lgift_128_ctr_on0
	rjmp .Lgift_128_ctr_end
.Lgift_128_ctr_on0:
.Lgift_128_ctr_2:
	/* Mode: 11 cycles */
	ldd r26, Y+6
	ldd r27, Y+5
	call gift_128_read
	ldi r31, 1
	ldi r30, 8
	clr r14
.Lgift_128_ctr_0:
	/* Mode: 14 cycles */
	ld r7, -X
	add r31, r7
	mov r15, r14
	adc r15, r14
	st X, r31
	ld r12, -X
	add r12, r15
	mov r31, r14
	adc r31, r14
	st X, r12
	dec r30
	brne .Lgift_128_ctr_0
	/* Mode: 22 cycles */
	std Y+5, r27
	std Y+6, r26
	ldd r14, Y+8
	ldd r15, Y+7
	call gift_128_encrypt_16_words
	movw r12, r16
	ldi r16, 2
	ldd r26, Y+2
	ldd r27, Y+1
	ldd r30, Y+4
	ldd r31, Y+3
.Lgift_128_ctr_1:
	movw r14, r20
	movw r6, r24
	movw r20, r12
	movw r12, r22
	movw r22, r2
	mov r24, r4
	movw r8, r0
	movw r0, r18
	movw r18, r8
	/* Mode: 72 cycles */
	ld r11, X
	eor r0, r11
	st X+, r0
	sbiw r30, 1
	breq .Lgift_128_ctr_end
	ld r11, X
	eor r1, r11
	st X+, r1
	sbiw r30, 1
	breq .Lgift_128_ctr_end
	ld r10, X
	eor r10, r14
	st X+, r10
	sbiw r30, 1
	breq .Lgift_128_ctr_end
	ld r3, X
	eor r3, r15
	st X+, r3
	sbiw r30, 1
	breq .Lgift_128_ctr_end
	ld r15, X
	eor r12, r15
	st X+, r12
	sbiw r30, 1
	breq .Lgift_128_ctr_end
	ld r15, X
	eor r13, r15
	st X+, r13
	sbiw r30, 1
	breq .Lgift_128_ctr_end
	ld r13, X
	eor r13, r6
	st X+, r13
	sbiw r30, 1
	breq .Lgift_128_ctr_end
	ld r12, X
	eor r12, r7
	st X+, r12
	sbiw r30, 1
	breq .Lgift_128_ctr_end
	mov r25, r5
	mov r0, r5
	mov r1, r5
	mov r12, r5
	mov r13, r5
	mov r2, r5
	mov r3, r5
	mov r4, r5
	dec r16
	brne .Lgift_128_ctr_1
	/* Mode: 8 cycles */
	std Y+1, r27
	std Y+2, r26
	std Y+3, r31
	std Y+4, r30
	rjmp .Lgift_128_ctr_2
.Lgift_128_ctr_end:
	/* Return: 57 cycles */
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
.size gift_128_ctr, . - gift_128_ctr

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.gift_128_set_key,"ax",%progbits
.balign 2
.type gift_128_slicing_keys_1, %function
gift_128_slicing_keys_1:
	/* Slicing keys: 103 cycles */
	mov r18, r0
	mov r19, r25
	mov r25, r22
	mov r22, r19
	movw r2, r22
	swap r22
	eor r22, r24
	andi r22, 0xf
	eor r24, r22
	swap r22
	eor r2, r22
	mov r22, r2
	lsr r22
	lsr r22
	eor r22, r24
	andi r22, 0x33
	eor r24, r22
	lsl r22
	lsl r22
	eor r22, r2
	mov r19, r22
	lsr r22
	eor r22, r24
	andi r22, 0x55
	eor r24, r22
	lsl r22
	eor r22, r19
	swap r23
	eor r23, r25
	andi r23, 0xf
	eor r25, r23
	swap r23
	eor r23, r3
	mov r3, r23
	mov r0, r17
	lsr r23
	lsr r23
	eor r23, r25
	andi r23, 0x33
	eor r25, r23
	lsl r23
	lsl r23
	eor r23, r3
	mov r5, r23
	lsr r23
	eor r23, r25
	andi r23, 0x55
	eor r25, r23
	lsl r23
	eor r23, r5
	swap r17
	eor r17, r16
	andi r17, 0xf
	eor r16, r17
	swap r17
	eor r0, r17
	movw r20, r0
	lsr r20
	lsr r20
	eor r20, r16
	andi r20, 0x33
	eor r16, r20
	lsl r20
	lsl r20
	eor r0, r20
	mov r17, r0
	lsr r17
	eor r17, r16
	andi r17, 0x55
	eor r16, r17
	lsl r17
	eor r0, r17
	swap r21
	eor r21, r18
	andi r21, 0xf
	eor r18, r21
	swap r21
	eor r1, r21
	mov r19, r1
	lsr r19
	lsr r19
	eor r19, r18
	andi r19, 0x33
	mov r17, r18
	eor r17, r19
	lsl r19
	lsl r19
	eor r1, r19
	mov r21, r1
	lsr r21
	eor r21, r17
	andi r21, 0x55
	eor r17, r21
	lsl r21
	eor r1, r21
	clr r18
	clr r19
	clr r20
	clr r21
	clr r2
	clr r3
	clr r4
	clr r5
	/* Return: 4 cycles */
	ret
.size gift_128_slicing_keys_1, . - gift_128_slicing_keys_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.gift_128_set_key,"ax",%progbits
.balign 2
.type gift_128_slicing_keys_2, %function
gift_128_slicing_keys_2:
	/* Slicing keys: 101 cycles */
	mov r5, r22
	mov r18, r0
	movw r20, r24
	lsr r25
	eor r25, r23
	andi r25, 0x55
	eor r23, r25
	lsl r25
	eor r21, r25
	mov r22, r21
	lsr r21
	lsr r21
	eor r21, r23
	andi r21, 0x33
	eor r23, r21
	lsl r21
	lsl r21
	eor r22, r21
	mov r21, r23
	swap r21
	eor r21, r22
	andi r21, 0xf
	eor r22, r21
	swap r21
	eor r23, r21
	lsr r24
	eor r24, r5
	andi r24, 0x55
	eor r5, r24
	lsl r24
	eor r24, r20
	mov r2, r24
	mov r19, r17
	lsr r24
	lsr r24
	eor r24, r5
	andi r24, 0x33
	eor r5, r24
	lsl r24
	lsl r24
	eor r24, r2
	mov r25, r5
	swap r25
	eor r25, r24
	andi r25, 0xf
	eor r24, r25
	swap r25
	eor r25, r5
	lsr r17
	eor r17, r1
	andi r17, 0x55
	eor r1, r17
	lsl r17
	eor r17, r19
	mov r0, r17
	mov r5, r16
	lsr r17
	lsr r17
	eor r17, r1
	andi r17, 0x33
	eor r1, r17
	lsl r17
	lsl r17
	eor r0, r17
	mov r21, r1
	swap r21
	eor r21, r0
	andi r21, 0xf
	eor r0, r21
	swap r21
	eor r1, r21
	lsr r16
	eor r16, r18
	andi r16, 0x55
	eor r18, r16
	lsl r16
	eor r16, r5
	mov r19, r16
	lsr r19
	lsr r19
	eor r19, r18
	andi r19, 0x33
	eor r18, r19
	lsl r19
	lsl r19
	eor r16, r19
	mov r17, r18
	swap r18
	eor r18, r16
	andi r18, 0xf
	eor r16, r18
	swap r18
	eor r17, r18
	clr r18
	clr r19
	clr r20
	clr r21
	clr r2
	clr r3
	clr r4
	clr r5
	/* Return: 4 cycles */
	ret
.size gift_128_slicing_keys_2, . - gift_128_slicing_keys_2

/*
 * A subroutine.
 * Takes r18, r19, r20, r21.
 * Gives r18, r19, r20, r21.
 */
.section .text.gift_128_set_key,"ax",%progbits
.balign 2
.type gift_128_common_exchange_0, %function
gift_128_common_exchange_0:
	/* Slicing keys: 18 cycles */
	mov r0, r18
	mov r22, r20
	lsr r18
	lsr r18
	eor r18, r19
	andi r18, 0x33
	eor r19, r18
	lsl r18
	lsl r18
	eor r18, r0
	lsr r20
	lsr r20
	eor r20, r21
	andi r20, 0x33
	eor r21, r20
	lsl r20
	lsl r20
	eor r20, r22
	/* Return: 4 cycles */
	ret
.size gift_128_common_exchange_0, . - gift_128_common_exchange_0

/*
 * A subroutine.
 * Takes r18, r19, r20, r21.
 * Gives r18, r19, r20, r21.
 */
.section .text.gift_128_set_key,"ax",%progbits
.balign 2
.type gift_128_common_exchange_1, %function
gift_128_common_exchange_1:
	/* Slicing keys: 13 cycles */
	movw r24, r18
	swap r18
	eor r18, r20
	andi r18, 0xf
	eor r20, r18
	swap r18
	eor r18, r24
	swap r19
	eor r19, r21
	andi r19, 0xf
	eor r21, r19
	swap r19
	eor r19, r25
	/* Return: 4 cycles */
	ret
.size gift_128_common_exchange_1, . - gift_128_common_exchange_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21.
 * Gives r18, r19, r20, r21.
 */
.section .text.gift_128_set_key,"ax",%progbits
.balign 2
.type gift_128_common_exchange_2, %function
gift_128_common_exchange_2:
	/* Slicing keys: 13 cycles */
	movw r22, r20
	lsr r20
	eor r20, r18
	andi r20, 0x55
	eor r18, r20
	lsl r20
	eor r20, r22
	lsr r21
	eor r21, r19
	andi r21, 0x55
	eor r19, r21
	lsl r21
	eor r21, r23
	/* Return: 4 cycles */
	ret
.size gift_128_common_exchange_2, . - gift_128_common_exchange_2

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.gift_128_set_key,"ax",%progbits
.balign 2
.type gift_128_slicing_keys_4, %function
gift_128_slicing_keys_4:
	/* Slicing keys: 119 cycles */
	movw r20, r22
	lsr r22
	lsl r20
	eor r20, r22
	andi r20, 0xaa
	eor r22, r20
	mov r18, r22
	mov r19, r24
	lsr r22
	lsr r22
	lsl r18
	lsl r18
	eor r18, r22
	andi r18, 0xcc
	eor r22, r18
	lsr r23
	lsl r21
	eor r21, r23
	andi r21, 0xaa
	eor r23, r21
	mov r21, r23
	mov r18, r25
	lsr r23
	lsr r23
	lsl r21
	lsl r21
	eor r21, r23
	andi r21, 0xcc
	eor r23, r21
	lsr r24
	lsl r19
	eor r19, r24
	andi r19, 0xaa
	eor r24, r19
	mov r20, r24
	mov r19, r0
	lsr r24
	lsr r24
	lsl r20
	lsl r20
	eor r20, r24
	andi r20, 0xcc
	eor r24, r20
	lsr r25
	lsl r18
	eor r18, r25
	andi r18, 0xaa
	eor r25, r18
	mov r20, r25
	mov r18, r1
	lsr r25
	lsr r25
	lsl r20
	lsl r20
	eor r20, r25
	andi r20, 0xcc
	eor r25, r20
	lsr r0
	lsl r19
	eor r19, r0
	andi r19, 0xaa
	eor r0, r19
	mov r21, r0
	mov r20, r16
	lsr r0
	lsr r0
	lsl r21
	lsl r21
	eor r21, r0
	andi r21, 0xcc
	eor r0, r21
	lsr r1
	lsl r18
	eor r18, r1
	andi r18, 0xaa
	eor r1, r18
	mov r21, r1
	mov r19, r17
	lsr r1
	lsr r1
	lsl r21
	lsl r21
	eor r21, r1
	andi r21, 0xcc
	eor r1, r21
	lsr r16
	lsl r20
	eor r20, r16
	andi r20, 0xaa
	eor r16, r20
	mov r18, r16
	lsr r16
	lsr r16
	lsl r18
	lsl r18
	eor r18, r16
	andi r18, 0xcc
	eor r16, r18
	lsr r17
	lsl r19
	eor r19, r17
	andi r19, 0xaa
	eor r17, r19
	mov r19, r17
	lsr r17
	lsr r17
	lsl r19
	lsl r19
	eor r19, r17
	andi r19, 0xcc
	eor r17, r19
	clr r18
	clr r19
	clr r20
	clr r21
	clr r2
	clr r3
	clr r4
	clr r5
	/* Return: 4 cycles */
	ret
.size gift_128_slicing_keys_4, . - gift_128_slicing_keys_4

/*
 * A subroutine.
 * Takes r26, r27.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 */
.section .text.gift_128_slicing_1,"ax",%progbits
.balign 2
.type gift_128_read, %function
gift_128_read:
	/* Mode: 32 cycles */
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
	/* Return: 4 cycles */
	ret
.size gift_128_read, . - gift_128_read

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.gift_128_slicing_1,"ax",%progbits
.balign 2
.type gift_128_slicing_1, %function
gift_128_slicing_1:
	/* Slicing: 62 cycles */
	mov r26, r18
	mov r27, r20
	lsr r18
	eor r18, r19
	andi r18, 0x55
	eor r19, r18
	lsl r18
	eor r18, r26
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r20, r27
	mov r27, r22
	mov r26, r24
	lsr r22
	eor r22, r23
	andi r22, 0x55
	eor r23, r22
	lsl r22
	eor r22, r27
	lsr r24
	eor r24, r25
	andi r24, 0x55
	eor r25, r24
	lsl r24
	eor r24, r26
	movw r26, r18
	lsr r18
	lsr r18
	eor r18, r20
	andi r18, 0x33
	eor r20, r18
	lsl r18
	lsl r18
	eor r18, r26
	lsr r19
	lsr r19
	eor r19, r21
	andi r19, 0x33
	eor r21, r19
	lsl r19
	lsl r19
	eor r19, r27
	movw r26, r22
	lsr r22
	lsr r22
	eor r22, r24
	andi r22, 0x33
	eor r24, r22
	lsl r22
	lsl r22
	eor r22, r26
	lsr r23
	lsr r23
	eor r23, r25
	andi r23, 0x33
	eor r25, r23
	lsl r23
	lsl r23
	eor r23, r27
	/* Return: 4 cycles */
	ret
.size gift_128_slicing_1, . - gift_128_slicing_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r14, r15.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.gift_128_encrypt_16_words,"ax",%progbits
.balign 2
.type gift_128_encrypt_16_words, %function
gift_128_encrypt_16_words:
	/* Mode: 6 cycles */
	mov r26, r18
	movw r6, r24
	mov r24, r23
	mov r25, r19
	mov r23, r1
	mov r30, r14
	/* Slicing: 34 cycles */
	mov r18, r2
	mov r19, r0
	movw r12, r20
	mov r20, r22
	mov r22, r3
	mov r21, r26
	call gift_128_slicing_1
	movw r8, r18
	mov r18, r4
	mov r19, r16
	mov r31, r21
	mov r21, r12
	mov r16, r23
	mov r4, r24
	mov r24, r7
	mov r7, r22
	mov r22, r5
	mov r5, r25
	mov r25, r13
	mov r23, r17
	mov r13, r20
	mov r20, r6
	call gift_128_slicing_1
	mov r6, r8
	mov r8, r20
	movw r0, r24
	mov r26, r30
	subi r30, 0x60
	/* Permutation: 2 cycles */
	ldi r17, 0x40
	clr r14
	/* Constants: 4 cycles */
	ldi r27, 8
	ldi r25, 4
	ldi r24, 0x10
	ldi r20, 0x80
	/* Slicing: 15 cycles */
	mov r3, r22
	mov r2, r18
	mov r22, r4
	mov r10, r17
	mov r17, r0
	mov r11, r27
	mov r27, r15
	mov r4, r24
	mov r24, r19
	mov r19, r23
	mov r23, r5
	mov r5, r25
	mov r25, r21
	mov r21, r9
	mov r15, r20
.Lgift_128_encrypt_16_words_0:
	/* S-boxes: 50 cycles */
	mov r9, r17
	mov r20, r8
	and r17, r3
	and r8, r2
	eor r17, r19
	eor r8, r24
	or r19, r3
	or r24, r2
	eor r9, r19
	eor r20, r24
	mov r18, r1
	mov r19, r25
	eor r1, r9
	eor r25, r20
	and r18, r17
	and r19, r8
	eor r18, r3
	eor r19, r2
	eor r17, r1
	eor r8, r25
	movw r2, r18
	and r18, r17
	and r19, r8
	eor r9, r18
	eor r20, r19
	mov r19, r22
	mov r18, r13
	and r19, r7
	and r18, r6
	eor r19, r16
	eor r18, r21
	or r16, r7
	or r21, r6
	eor r16, r22
	eor r21, r13
	mov r12, r23
	mov r22, r31
	eor r23, r16
	eor r31, r21
	and r12, r19
	and r22, r18
	eor r7, r12
	eor r6, r22
	eor r19, r23
	eor r18, r31
	movw r12, r6
	and r7, r19
	and r6, r18
	eor r16, r7
	eor r21, r6
	/* Permutation: 27 cycles */
	swap r1
	swap r25
	eor r25, r1
	swap r23
	swap r31
	eor r31, r23
	mov r0, r25
	mov r7, r31
	andi r25, 0xf
	eor r1, r25
	eor r0, r1
	andi r31, 0xf
	eor r31, r23
	eor r7, r31
	swap r9
	swap r20
	eor r20, r9
	swap r16
	swap r21
	eor r21, r16
	movw r22, r20
	andi r20, 0xf
	eor r9, r20
	eor r22, r9
	andi r21, 0xf
	eor r21, r16
	eor r23, r21
	/* Key addition: 30 cycles */
	ld r6, X+
	eor r8, r6
	ld r24, X+
	eor r24, r17
	ld r17, X+
	eor r18, r17
	ld r20, X+
	eor r19, r20
	ld r17, X+
	eor r17, r9
	ld r16, X+
	eor r16, r22
	ld r6, X+
	eor r21, r6
	ld r20, X+
	eor r20, r23
	ld r6, X+
	eor r3, r6
	ld r23, X+
	eor r12, r23
	/* Constants: 5 cycles */
	com r0
	com r1
	com r7
	com r31
	eor r13, r11
	/* S-boxes: 46 cycles */
	movw r22, r16
	and r17, r0
	and r16, r1
	eor r17, r8
	eor r16, r24
	or r8, r0
	or r24, r1
	eor r23, r8
	eor r22, r24
	movw r24, r2
	eor r24, r23
	eor r25, r22
	and r2, r17
	and r3, r16
	eor r0, r2
	eor r1, r3
	eor r17, r24
	eor r16, r25
	movw r8, r0
	and r0, r17
	and r1, r16
	eor r0, r23
	eor r1, r22
	movw r22, r20
	and r23, r7
	and r22, r31
	eor r23, r18
	eor r22, r19
	or r18, r7
	or r19, r31
	eor r18, r21
	eor r19, r20
	movw r2, r12
	eor r13, r18
	eor r12, r19
	and r3, r23
	and r2, r22
	eor r3, r7
	eor r2, r31
	eor r23, r13
	eor r22, r12
	movw r20, r2
	and r21, r23
	and r20, r22
	eor r18, r21
	eor r19, r20
	/* Permutation: 44 cycles */
	movw r20, r24
	andi r24, 0xaa
	lsr r24
	andi r20, 0x55
	lsl r20
	or r24, r20
	andi r25, 0xaa
	lsr r25
	andi r21, 0x55
	lsl r21
	or r25, r21
	movw r20, r16
	andi r17, 0xaa
	lsr r17
	andi r21, 0x55
	lsl r21
	or r17, r21
	andi r16, 0xaa
	lsr r16
	andi r20, 0x55
	lsl r20
	or r16, r20
	movw r20, r22
	andi r21, 0xaa
	lsr r21
	andi r23, 0x55
	lsl r23
	or r21, r23
	andi r20, 0xaa
	lsr r20
	andi r22, 0x55
	lsl r22
	or r20, r22
	movw r22, r18
	andi r18, 0xaa
	lsr r18
	andi r22, 0x55
	lsl r22
	or r18, r22
	andi r19, 0xaa
	lsr r19
	andi r23, 0x55
	lsl r23
	or r19, r23
	/* Key addition: 30 cycles */
	ld r31, X+
	eor r31, r17
	ld r6, X+
	eor r6, r16
	ld r16, X+
	eor r21, r16
	ld r23, X+
	eor r23, r20
	ld r16, X+
	eor r16, r18
	ld r17, X+
	eor r17, r19
	ld r19, X+
	eor r19, r0
	ld r18, X+
	eor r18, r1
	ld r7, X+
	eor r3, r7
	ld r1, X+
	eor r2, r1
	/* Constants: 5 cycles */
	com r13
	com r12
	com r24
	com r25
	eor r8, r5
	/* S-boxes: 47 cycles */
	movw r0, r16
	and r16, r13
	and r17, r12
	eor r16, r31
	eor r17, r6
	or r31, r13
	or r6, r12
	eor r31, r0
	eor r6, r1
	movw r0, r8
	eor r8, r31
	eor r9, r6
	and r0, r16
	and r1, r17
	eor r0, r13
	eor r1, r12
	eor r16, r8
	eor r17, r9
	movw r12, r0
	and r0, r16
	and r1, r17
	eor r31, r0
	eor r6, r1
	mov r7, r19
	mov r22, r18
	and r19, r24
	and r18, r25
	eor r19, r21
	eor r18, r23
	or r21, r24
	or r23, r25
	eor r7, r21
	eor r23, r22
	movw r20, r2
	eor r21, r7
	eor r20, r23
	and r3, r19
	and r2, r18
	eor r3, r24
	eor r2, r25
	eor r19, r21
	eor r18, r20
	movw r24, r2
	and r25, r19
	and r24, r18
	eor r25, r7
	eor r24, r23
	/* Permutation: 35 cycles */
	mul r8, r10
	mov r8, r1
	or r8, r0
	mul r9, r10
	mov r9, r1
	or r9, r0
	mul r21, r10
	mov r23, r1
	or r23, r0
	mul r20, r10
	or r1, r0
	swap r16
	swap r17
	swap r19
	swap r18
	lsl r31
	adc r31, r14
	lsl r31
	adc r31, r14
	lsl r6
	adc r6, r14
	lsl r6
	adc r6, r14
	lsl r25
	adc r25, r14
	lsl r25
	adc r25, r14
	lsl r24
	adc r24, r14
	lsl r24
	adc r24, r14
	/* Key addition: 36 cycles */
	ld r7, X+
	eor r7, r16
	ld r20, X+
	eor r20, r17
	ld r16, X+
	eor r16, r19
	ld r22, X+
	eor r22, r18
	ld r0, X+
	eor r31, r0
	ld r19, X+
	eor r19, r6
	ld r6, X+
	eor r25, r6
	ld r17, X+
	eor r24, r17
	ld r6, X+
	eor r12, r6
	ld r18, X+
	eor r18, r13
	ld r6, X+
	eor r3, r6
	ld r21, X+
	eor r2, r21
	/* Constants: 4 cycles */
	com r8
	com r9
	com r23
	com r1
	/* S-boxes: 48 cycles */
	mov r21, r31
	mov r17, r19
	and r31, r8
	and r19, r9
	eor r31, r7
	eor r19, r20
	or r7, r8
	or r20, r9
	eor r21, r7
	eor r17, r20
	mov r7, r12
	mov r6, r18
	eor r12, r21
	eor r18, r17
	and r7, r31
	and r6, r19
	eor r7, r8
	eor r6, r9
	eor r31, r12
	eor r19, r18
	movw r8, r6
	and r9, r31
	and r8, r19
	eor r9, r21
	eor r8, r17
	movw r20, r24
	and r25, r23
	and r24, r1
	eor r25, r16
	eor r24, r22
	or r16, r23
	or r22, r1
	eor r21, r16
	eor r20, r22
	movw r16, r2
	eor r3, r21
	eor r2, r20
	and r17, r25
	and r16, r24
	eor r17, r23
	eor r16, r1
	eor r25, r3
	eor r24, r2
	movw r22, r16
	and r23, r25
	and r22, r24
	eor r21, r23
	eor r20, r22
	/* Key addition: 27 cycles */
	ld r13, X+
	eor r13, r25
	ld r25, X+
	eor r25, r24
	ld r24, X+
	eor r24, r31
	ld r0, X+
	eor r19, r0
	ld r23, X+
	eor r23, r8
	ld r22, X+
	eor r22, r21
	ld r21, X+
	eor r20, r21
	ld r21, X+
	eor r21, r9
	ld r31, X+
	eor r7, r31
	/* Constants: 5 cycles */
	com r2
	com r12
	com r18
	com r3
	eor r16, r4
	/* S-boxes: 47 cycles */
	movw r0, r22
	and r23, r2
	and r22, r12
	eor r23, r13
	eor r22, r25
	or r13, r2
	or r25, r12
	eor r13, r1
	eor r25, r0
	movw r0, r6
	eor r7, r13
	eor r6, r25
	and r1, r23
	and r0, r22
	eor r1, r2
	eor r0, r12
	eor r23, r7
	eor r22, r6
	movw r8, r0
	and r9, r23
	and r8, r22
	eor r9, r13
	eor r8, r25
	movw r12, r20
	and r20, r18
	and r21, r3
	eor r20, r24
	eor r21, r19
	or r24, r18
	or r19, r3
	eor r12, r24
	eor r13, r19
	movw r24, r16
	eor r17, r12
	eor r16, r13
	and r25, r20
	and r24, r21
	eor r25, r18
	eor r24, r3
	eor r20, r17
	eor r21, r16
	mov r18, r25
	mov r31, r24
	and r25, r20
	and r24, r21
	eor r12, r25
	eor r13, r24
	/* Permutation: 74 cycles */
	bst r7, 7
	movw r2, r6
	lsl r3
	bld r3, 4
	bst r7, 3
	bld r3, 0
	bst r6, 7
	lsl r2
	bld r2, 4
	bst r6, 3
	bld r2, 0
	bst r17, 7
	movw r6, r16
	lsl r7
	bld r7, 4
	bst r17, 3
	bld r7, 0
	bst r16, 7
	lsl r6
	bld r6, 4
	bst r16, 3
	bld r6, 0
	movw r24, r22
	andi r23, 0xcc
	lsr r23
	lsr r23
	andi r25, 0x33
	lsl r25
	lsl r25
	or r25, r23
	andi r22, 0xcc
	lsr r22
	lsr r22
	andi r24, 0x33
	lsl r24
	lsl r24
	or r24, r22
	movw r16, r20
	andi r16, 0xcc
	lsr r16
	lsr r16
	andi r20, 0x33
	lsl r20
	lsl r20
	or r16, r20
	andi r17, 0xcc
	lsr r17
	lsr r17
	andi r21, 0x33
	lsl r21
	lsl r21
	or r21, r17
	movw r22, r8
	lsr r9
	bst r9, 3
	bld r9, 7
	bst r23, 0
	bld r9, 3
	lsr r8
	bst r8, 3
	bld r8, 7
	bst r22, 0
	bld r8, 3
	movw r22, r12
	lsr r22
	bst r22, 3
	bld r22, 7
	bst r12, 0
	bld r22, 3
	lsr r23
	bst r23, 3
	bld r23, 7
	bst r13, 0
	bld r23, 3
	/* Key addition: 33 cycles */
	ld r19, X+
	eor r19, r25
	ld r25, X+
	eor r24, r25
	ld r12, X+
	eor r16, r12
	ld r12, X+
	eor r21, r12
	ld r17, X+
	eor r17, r9
	ld r20, X+
	eor r8, r20
	ld r12, X+
	eor r22, r12
	ld r13, X+
	eor r13, r23
	ld r23, X+
	eor r1, r23
	ld r25, X+
	eor r25, r0
	ld r23, X+
	eor r23, r18
	/* Constants: 5 cycles */
	com r3
	com r2
	com r7
	com r6
	eor r31, r15
	cpse r26, r30
	rjmp .Lgift_128_encrypt_16_words_0
	/* Constants: 4 cycles */
	mov r0, r17
	mov r12, r22
	mov r11, r23
	mov r23, r24
	/* Slicing: 41 cycles */
	mov r18, r3
	mov r20, r0
	mov r22, r2
	mov r24, r8
	mov r3, r21
	mov r21, r1
	call gift_128_slicing_1
	mov r5, r18
	movw r8, r20
	mov r4, r22
	mov r10, r24
	mov r24, r13
	mov r13, r11
	mov r11, r25
	mov r18, r7
	movw r20, r12
	mov r22, r6
	mov r25, r31
	mov r17, r19
	mov r19, r16
	mov r16, r23
	mov r23, r3
	call gift_128_slicing_1
	mov r3, r18
	mov r1, r19
	mov r2, r22
	mov r0, r23
	mov r23, r20
	mov r18, r25
	mov r25, r8
	mov r19, r21
	mov r20, r11
	mov r21, r9
	mov r22, r24
	mov r24, r10
	/* Return: 4 cycles */
	ret
.size gift_128_encrypt_16_words, . - gift_128_encrypt_16_words

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r26, r27.
 * Gives r26, r27.
 */
.section .text.gift_128_write,"ax",%progbits
.balign 2
.type gift_128_write, %function
gift_128_write:
	/* Mode: 32 cycles */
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
	/* Return: 4 cycles */
	ret
.size gift_128_write, . - gift_128_write

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.gift_128_decrypt_16_words,"ax",%progbits
.balign 2
.type gift_128_s_boxes_2, %function
gift_128_s_boxes_2:
	/* S-boxes: 48 cycles */
	movw r30, r2
	movw r2, r22
	eor r22, r18
	eor r23, r19
	and r2, r30
	and r3, r31
	eor r0, r2
	eor r1, r3
	eor r18, r0
	eor r19, r1
	movw r2, r18
	and r18, r22
	and r19, r23
	eor r18, r30
	eor r19, r31
	or r30, r22
	or r31, r23
	eor r0, r30
	eor r1, r31
	movw r30, r0
	and r30, r18
	and r31, r19
	eor r22, r30
	eor r23, r31
	movw r30, r24
	eor r24, r20
	eor r25, r21
	and r30, r4
	and r31, r5
	eor r16, r30
	eor r17, r31
	eor r20, r16
	eor r21, r17
	movw r30, r20
	and r20, r24
	and r21, r25
	eor r20, r4
	eor r21, r5
	or r4, r24
	or r5, r25
	eor r16, r4
	eor r17, r5
	movw r4, r16
	and r4, r20
	and r5, r21
	eor r24, r4
	eor r25, r5
	movw r4, r30
	/* Return: 4 cycles */
	ret
.size gift_128_s_boxes_2, . - gift_128_s_boxes_2

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r30, r31.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.gift_128_decrypt_16_words,"ax",%progbits
.balign 2
.type gift_128_decrypt_16_words, %function
gift_128_decrypt_16_words:
	/* Mode: 4 cycles */
	movw r8, r20
	mov r26, r3
	mov r3, r0
	mov r0, r26
	/* Slicing: 46 cycles */
	mov r20, r22
	mov r21, r18
	mov r18, r2
	mov r22, r0
	mov r2, r24
	mov r24, r23
	mov r23, r1
	mov r26, r19
	mov r19, r3
	mov r3, r25
	mov r25, r26
	call gift_128_slicing_1
	movw r6, r18
	mov r18, r4
	mov r19, r16
	mov r4, r20
	movw r10, r22
	mov r22, r5
	mov r5, r21
	movw r12, r24
	mov r24, r3
	mov r20, r2
	mov r21, r8
	mov r23, r17
	mov r25, r9
	call gift_128_slicing_1
	mov r1, r20
	mov r20, r10
	mov r3, r21
	mov r2, r25
	mov r0, r13
	mov r13, r4
	mov r4, r0
	movw r16, r22
	movw r22, r18
	movw r18, r16
	subi r30, 0x60
	sbci r31, 0xfe
	mov r10, r30
	subi r30, 0xa0
	/* Permutation: 2 cycles */
	clr r14
	ldi r25, 0x40
	/* Constants: 4 cycles */
	ldi r16, 0x80
	ldi r26, 0x10
	ldi r27, 4
	ldi r21, 8
	/* Slicing: 17 cycles */
	mov r0, r24
	mov r24, r11
	mov r17, r13
	mov r11, r25
	mov r25, r7
	movw r8, r26
	mov r27, r31
	mov r13, r21
	mov r21, r6
	mov r26, r10
	mov r10, r30
	eor r19, r22
	eor r22, r19
	eor r19, r22
	eor r16, r12
	eor r12, r16
	eor r16, r12
.Lgift_128_decrypt_16_words_0:
	/* Constants: 5 cycles */
	com r18
	com r19
	com r20
	com r21
	eor r5, r12
	/* Key addition: 33 cycles */
	ld r6, -X
	eor r4, r6
	ld r6, -X
	eor r3, r6
	ld r31, -X
	eor r2, r31
	ld r7, -X
	eor r7, r17
	ld r6, -X
	eor r6, r16
	ld r16, -X
	eor r1, r16
	ld r31, -X
	eor r0, r31
	ld r17, -X
	eor r25, r17
	ld r30, -X
	eor r24, r30
	ld r17, -X
	eor r23, r17
	ld r30, -X
	eor r22, r30
	/* Permutation: 74 cycles */
	movw r30, r18
	lsr r18
	bst r18, 3
	bld r18, 7
	bst r30, 0
	bld r18, 3
	lsr r19
	bst r19, 3
	bld r19, 7
	bst r31, 0
	bld r19, 3
	movw r30, r20
	lsr r20
	bst r20, 3
	bld r20, 7
	bst r30, 0
	bld r20, 3
	lsr r21
	bst r21, 3
	bld r21, 7
	bst r31, 0
	bld r21, 3
	movw r30, r22
	andi r22, 0xcc
	lsr r22
	lsr r22
	andi r30, 0x33
	lsl r30
	lsl r30
	or r22, r30
	andi r23, 0xcc
	lsr r23
	lsr r23
	andi r31, 0x33
	lsl r31
	lsl r31
	or r23, r31
	movw r16, r24
	andi r24, 0xcc
	lsr r24
	lsr r24
	andi r16, 0x33
	lsl r16
	lsl r16
	or r24, r16
	andi r25, 0xcc
	lsr r25
	lsr r25
	andi r17, 0x33
	lsl r17
	lsl r17
	or r25, r17
	bst r0, 7
	movw r16, r0
	lsl r0
	bld r0, 4
	bst r16, 3
	bld r0, 0
	bst r17, 7
	lsl r1
	bld r1, 4
	bst r17, 3
	bld r1, 0
	bst r6, 7
	movw r16, r6
	lsl r16
	bld r16, 4
	bst r6, 3
	bld r16, 0
	bst r7, 7
	lsl r17
	bld r17, 4
	bst r7, 3
	bld r17, 0
	/* S-boxes: 3 cycles */
	rcall gift_128_s_boxes_2
	/* Constants: 5 cycles */
	com r18
	com r19
	com r20
	com r21
	eor r5, r8
	/* Key addition: 27 cycles */
	ld r7, -X
	eor r2, r7
	ld r31, -X
	eor r31, r17
	ld r17, -X
	eor r17, r16
	ld r16, -X
	eor r16, r1
	ld r1, -X
	eor r1, r0
	ld r7, -X
	eor r7, r25
	ld r6, -X
	eor r6, r24
	ld r25, -X
	eor r25, r23
	ld r24, -X
	eor r24, r22
	/* S-boxes: 10 cycles */
	movw r22, r6
	mov r0, r31
	mov r30, r18
	mov r18, r19
	mov r19, r20
	mov r20, r21
	mov r21, r30
	rcall gift_128_s_boxes_2
	/* Constants: 4 cycles */
	com r18
	com r19
	com r20
	com r21
	/* Key addition: 36 cycles */
	ld r6, -X
	eor r5, r6
	ld r6, -X
	eor r4, r6
	ld r31, -X
	eor r3, r31
	ld r31, -X
	eor r2, r31
	ld r7, -X
	eor r7, r17
	ld r6, -X
	eor r6, r16
	ld r17, -X
	eor r17, r1
	ld r31, -X
	eor r0, r31
	ld r31, -X
	eor r25, r31
	ld r1, -X
	eor r24, r1
	ld r30, -X
	eor r23, r30
	ld r1, -X
	eor r22, r1
	/* Permutation: 35 cycles */
	lsl r18
	adc r18, r14
	lsl r18
	adc r18, r14
	lsl r19
	adc r19, r14
	lsl r19
	adc r19, r14
	lsl r20
	adc r20, r14
	lsl r20
	adc r20, r14
	lsl r21
	adc r21, r14
	lsl r21
	adc r21, r14
	swap r22
	swap r23
	swap r24
	swap r25
	mul r0, r11
	mov r30, r1
	or r30, r0
	mul r17, r11
	mov r31, r1
	or r31, r0
	mul r6, r11
	mov r16, r1
	or r16, r0
	mul r7, r11
	or r1, r0
	/* S-boxes: 7 cycles */
	mov r0, r30
	mov r17, r1
	mov r1, r31
	rcall gift_128_s_boxes_2
	mov r30, r0
	/* Constants: 5 cycles */
	com r18
	com r19
	com r20
	com r21
	eor r2, r9
	/* Key addition: 30 cycles */
	ld r6, -X
	eor r5, r6
	ld r31, -X
	eor r4, r31
	ld r7, -X
	eor r7, r17
	ld r6, -X
	eor r6, r16
	ld r17, -X
	eor r17, r1
	ld r16, -X
	eor r16, r30
	ld r1, -X
	eor r25, r1
	ld r31, -X
	eor r24, r31
	ld r31, -X
	eor r23, r31
	ld r1, -X
	eor r22, r1
	/* Permutation: 44 cycles */
	movw r30, r20
	andi r20, 0xaa
	lsr r20
	andi r30, 0x55
	lsl r30
	or r20, r30
	andi r21, 0xaa
	lsr r21
	andi r31, 0x55
	lsl r31
	or r21, r31
	movw r30, r22
	andi r22, 0xaa
	lsr r22
	andi r30, 0x55
	lsl r30
	or r22, r30
	andi r23, 0xaa
	lsr r23
	andi r31, 0x55
	lsl r31
	or r23, r31
	movw r30, r24
	andi r24, 0xaa
	lsr r24
	andi r30, 0x55
	lsl r30
	or r24, r30
	andi r25, 0xaa
	lsr r25
	andi r31, 0x55
	lsl r31
	or r25, r31
	movw r30, r16
	andi r16, 0xaa
	lsr r16
	andi r30, 0x55
	lsl r30
	or r16, r30
	andi r17, 0xaa
	lsr r17
	andi r31, 0x55
	lsl r31
	or r17, r31
	/* S-boxes: 8 cycles */
	movw r0, r6
	movw r30, r18
	movw r18, r20
	movw r20, r30
	rcall gift_128_s_boxes_2
	mov r31, r22
	/* Constants: 5 cycles */
	com r18
	com r19
	com r20
	com r21
	eor r4, r13
	/* Key addition: 30 cycles */
	ld r22, -X
	eor r5, r22
	ld r6, -X
	eor r3, r6
	ld r22, -X
	eor r17, r22
	ld r6, -X
	eor r6, r16
	ld r30, -X
	eor r30, r1
	ld r1, -X
	eor r1, r0
	ld r7, -X
	eor r7, r25
	ld r25, -X
	eor r25, r24
	ld r22, -X
	eor r22, r23
	ld r23, -X
	eor r23, r31
	/* Permutation: 28 cycles */
	swap r18
	swap r19
	eor r19, r18
	swap r20
	swap r21
	eor r21, r20
	mov r24, r19
	mov r31, r21
	andi r24, 0xf
	eor r18, r24
	eor r19, r18
	andi r31, 0xf
	eor r20, r31
	eor r21, r20
	swap r1
	swap r30
	eor r30, r1
	swap r6
	swap r17
	eor r17, r6
	mov r0, r30
	mov r16, r17
	andi r30, 0xf
	eor r1, r30
	eor r0, r1
	andi r17, 0xf
	eor r17, r6
	eor r16, r17
	/* S-boxes: 4 cycles */
	mov r24, r7
	rcall gift_128_s_boxes_2
	cpse r26, r10
	rjmp .Lgift_128_decrypt_16_words_0
	/* S-boxes: 3 cycles */
	mov r30, r22
	mov r22, r19
	mov r19, r30
	/* Slicing: 44 cycles */
	mov r12, r21
	mov r21, r2
	mov r13, r25
	mov r25, r3
	mov r30, r20
	mov r20, r0
	mov r0, r30
	mov r30, r24
	mov r24, r1
	mov r1, r30
	call gift_128_slicing_1
	movw r30, r20
	mov r20, r16
	mov r21, r4
	movw r8, r24
	mov r25, r5
	mov r24, r17
	mov r5, r18
	mov r18, r0
	mov r17, r19
	mov r19, r1
	mov r4, r22
	mov r22, r12
	mov r16, r23
	mov r23, r13
	call gift_128_slicing_1
	mov r3, r18
	mov r1, r19
	mov r19, r21
	mov r21, r31
	mov r2, r22
	mov r0, r23
	mov r23, r20
	mov r20, r9
	mov r22, r24
	mov r24, r8
	mov r18, r25
	mov r25, r30
	/* Return: 4 cycles */
	ret
.size gift_128_decrypt_16_words, . - gift_128_decrypt_16_words

.section .progmem.gcc_data.gift_128_constants_1,"a",%progbits
.balign 2
.type gift_128_constants_1, %object
gift_128_constants_1:
	.byte 0x10, 0x08, 0x08, 0x08, 0x0f, 0x11, 0x11, 0x01, 0x60, 0x70, 0xa0, 0x2a, 0x18, 0x00, 0x0c, 0x0c
	.byte 0xce, 0x11, 0x11, 0x10, 0x60, 0x30, 0xa0, 0x0a, 0x18, 0x00, 0x04, 0x0c, 0xcc, 0x11, 0x01, 0x10
	.byte 0x20, 0x30, 0x20, 0x2a, 0x18, 0x00, 0x0c, 0x04, 0xca, 0x11, 0x10, 0x10, 0x60, 0x10, 0x80, 0x0a
	.byte 0x18, 0x00, 0x00, 0x04, 0xc0, 0x01, 0x00, 0x10, 0x00, 0x10, 0x00, 0x22, 0x18, 0x00, 0x08, 0x08
	.byte 0x8e, 0x10, 0x11, 0x10, 0x60, 0x20, 0xa0, 0x08, 0x10, 0x00, 0x04, 0x0c, 0x4c, 0x10, 0x01, 0x00
	.byte 0x30, 0x20, 0x20, 0xa8
.size gift_128_constants_1, . - gift_128_constants_1
.section .debug_gift_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, gift_128_constants_1+83
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
