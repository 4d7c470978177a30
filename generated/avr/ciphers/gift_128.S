/*
 * GIFT-128 for avr: 128-bit block, 128-bit key, 40 rounds (Banik et al., CHES 2017).
 * Variant: slices [n0 n4 n3], fixsliced over 5 rounds, loops unrolled 5 or 8 times, 13 shared subroutines.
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
	/* Entry: 61 cycles */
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
	movw r26, r22
	/* Slicing keys: 61 cycles */
	clr r18
	clr r19
	clr r20
	clr r21
	clr r2
	clr r3
	clr r4
	clr r5
	ld r23, X+
	std Y+9, r23
	ld r16, X+
	std Y+1, r16
	ld r23, X+
	std Y+2, r23
	ld r10, X+
	ld r17, X+
	std Y+3, r17
	ld r16, X+
	std Y+4, r16
	ld r7, X+
	ld r6, X+
	ld r15, X+
	ld r14, X+
	ld r13, X+
	std Y+5, r13
	ld r12, X+
	std Y+6, r12
	ld r9, X+
	ld r8, X+
	ld r31, X+
	ld r30, X+
	movw r22, r30
	movw r0, r6
	movw r26, r24
	movw r24, r8
	rcall gift_128_slicing_keys_1
	/* Key schedule: 22 cycles */
	ldi r21, 0x10
	eor r3, r21
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r3
	st X+, r5
	/* Slicing keys: 21 cycles */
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
	movw r22, r12
	movw r24, r14
	movw r0, r10
	movw r12, r16
	rcall gift_128_slicing_keys_2
	/* Key schedule: 40 cycles */
	ldi r20, 0xa0
	eor r5, r20
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r4
	st X+, r5
	ldi r21, lo8(gift_128_constants_1)
	ldi r22, hi8(gift_128_constants_1)
	mov r4, r26
	subi r26, 0x94
	ldd r1, Y+3
	ldd r0, Y+4
	mov r16, r30
	mov r17, r9
	mov r9, r1
	mov r30, r21
	mov r21, r26
	mov r26, r4
	mov r4, r31
	mov r31, r22
	mov r22, r8
	mov r8, r0
.Lgift_128_set_key_0:
	/* Key schedule: 30 cycles */
	std Y+9, r21
	swap r4
	swap r16
	mov r0, r16
	eor r16, r4
	andi r16, 0xf0
	eor r4, r16
	std Y+1, r4
	eor r16, r0
	std Y+2, r16
	mov r23, r17
	eor r17, r22
	andi r17, 3
	eor r22, r17
	eor r17, r23
	ldi r23, 0x40
	mul r22, r23
	mov r5, r1
	or r5, r0
	std Y+3, r5
	mul r17, r23
	or r1, r0
	std Y+4, r1
	/* Slicing keys: 44 cycles */
	mov r18, r7
	mov r19, r9
	mov r20, r6
	mov r21, r8
	rcall gift_128_common_exchange_0
	mov r17, r1
	rcall gift_128_common_exchange_1
	rcall gift_128_common_exchange_2
	mov r2, r19
	mov r19, r17
	mov r3, r20
	mov r20, r4
	mov r17, r21
	mov r21, r5
	mov r24, r18
	mov r18, r16
	mov r16, r24
	rcall gift_128_common_exchange_0
	rcall gift_128_common_exchange_1
	rcall gift_128_common_exchange_2
	lpm r25, Z+
	lpm r0, Z+
	lpm r4, Z+
	lpm r5, Z+
	/* Key schedule: 56 cycles */
	st X+, r3
	st X+, r17
	st X+, r16
	st X+, r2
	st X+, r20
	st X+, r21
	st X+, r18
	st X+, r19
	st X+, r25
	st X+, r0
	st X+, r4
	st X+, r5
	ldd r24, Y+5
	swap r24
	ldd r25, Y+6
	swap r25
	mov r4, r25
	eor r25, r24
	andi r25, 0xf0
	eor r24, r25
	std Y+7, r24
	eor r25, r4
	std Y+8, r25
	mov r18, r15
	eor r18, r14
	andi r18, 3
	eor r14, r18
	eor r18, r15
	mul r14, r23
	mov r16, r1
	or r16, r0
	std Y+10, r16
	mul r18, r23
	mov r17, r1
	or r17, r0
	std Y+11, r17
	/* Slicing keys: 18 cycles */
	clr r18
	clr r19
	clr r20
	clr r21
	clr r2
	clr r3
	clr r4
	clr r5
	movw r22, r10
	movw r0, r24
	movw r24, r12
	movw r14, r16
	rcall gift_128_slicing_keys_4
	lpm r19, Z+
	/* Key schedule: 43 cycles */
	eor r2, r19
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r2
	swap r7
	swap r6
	mov r25, r6
	eor r25, r7
	andi r25, 0xf0
	eor r7, r25
	std Y+6, r7
	eor r6, r25
	std Y+5, r6
	mov r23, r9
	eor r23, r8
	andi r23, 3
	eor r8, r23
	eor r9, r23
	ldi r16, 0x40
	mul r8, r16
	mov r4, r1
	or r4, r0
	mul r9, r16
	or r1, r0
	/* Slicing keys: 61 cycles */
	ldd r19, Y+1
	ldd r18, Y+2
	ldd r21, Y+3
	ldd r20, Y+4
	mov r3, r13
	rcall gift_128_common_exchange_2
	mov r24, r19
	mov r19, r18
	mov r18, r24
	mov r24, r20
	mov r20, r21
	mov r21, r24
	rcall gift_128_common_exchange_0
	rcall gift_128_common_exchange_1
	mov r5, r18
	mov r18, r6
	mov r2, r19
	mov r19, r7
	mov r8, r21
	mov r21, r4
	mov r17, r20
	mov r20, r1
	rcall gift_128_common_exchange_2
	mov r24, r19
	mov r19, r18
	mov r18, r24
	mov r24, r21
	mov r21, r20
	mov r20, r24
	mov r13, r16
	rcall gift_128_common_exchange_0
	movw r24, r14
	mov r14, r4
	rcall gift_128_common_exchange_1
	mov r6, r11
	mov r15, r1
	lpm r1, Z+
	lpm r4, Z+
	lpm r23, Z+
	/* Key schedule: 43 cycles */
	st X+, r5
	st X+, r17
	st X+, r2
	st X+, r8
	st X+, r18
	st X+, r20
	st X+, r19
	st X+, r21
	st X+, r1
	st X+, r4
	st X+, r23
	swap r6
	swap r10
	mov r18, r10
	mov r23, r3
	mov r7, r10
	eor r18, r6
	andi r18, 0xf0
	eor r6, r18
	eor r7, r18
	eor r23, r12
	andi r23, 3
	eor r12, r23
	eor r23, r3
	mul r12, r13
	mov r8, r1
	or r8, r0
	mul r23, r13
	mov r9, r1
	or r9, r0
	/* Slicing keys: 20 cycles */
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
	movw r0, r6
	movw r16, r8
	rcall gift_128_slicing_keys_1
	lpm r19, Z+
	/* Key schedule: 53 cycles */
	eor r19, r3
	lpm r11, Z+
	eor r11, r5
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r19
	st X+, r11
	ldd r10, Y+2
	swap r10
	ldd r21, Y+1
	swap r21
	mov r11, r21
	eor r21, r10
	andi r21, 0xf0
	eor r10, r21
	eor r11, r21
	ldd r5, Y+3
	ldd r22, Y+4
	mov r19, r22
	eor r22, r5
	andi r22, 3
	eor r5, r22
	eor r22, r19
	mul r5, r13
	mov r12, r1
	or r12, r0
	mul r22, r13
	mov r13, r1
	or r13, r0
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
	movw r24, r14
	movw r0, r10
	movw r16, r12
	rcall gift_128_slicing_keys_2
	lpm r21, Z+
	/* Key schedule: 35 cycles */
	eor r4, r21
	lpm r3, Z+
	eor r5, r3
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r4
	st X+, r5
	ldd r21, Y+9
	ldd r16, Y+7
	ldd r4, Y+8
	ldd r22, Y+10
	ldd r17, Y+11
	cpse r26, r21
	rjmp .Lgift_128_set_key_0
	/* Key schedule: 20 cycles */
	swap r4
	swap r16
	movw r30, r16
	eor r30, r4
	andi r30, 0xf0
	eor r4, r30
	eor r30, r16
	eor r31, r22
	andi r31, 3
	eor r22, r31
	eor r31, r17
	ldi r16, 0x40
	mul r22, r16
	mov r5, r1
	or r5, r0
	mul r31, r16
	mov r31, r1
	or r31, r0
	/* Slicing keys: 34 cycles */
	mov r18, r7
	mov r19, r9
	mov r20, r6
	mov r21, r8
	rcall gift_128_common_exchange_0
	rcall gift_128_common_exchange_1
	rcall gift_128_common_exchange_2
	mov r2, r19
	mov r3, r20
	mov r17, r21
	mov r19, r31
	movw r20, r4
	mov r1, r14
	mov r14, r4
	mov r4, r18
	mov r18, r30
	rcall gift_128_common_exchange_0
	rcall gift_128_common_exchange_1
	rcall gift_128_common_exchange_2
	movw r22, r10
	mov r10, r16
	mov r11, r5
	/* Key schedule: 51 cycles */
	st X+, r3
	st X+, r17
	st X+, r4
	st X+, r2
	st X+, r20
	st X+, r21
	st X+, r18
	st X+, r19
	ldi r17, 0x10
	st X+, r17
	ldi r21, 8
	st X+, r21
	ldi r19, 0xc
	st X+, r19
	ldi r21, 4
	st X+, r21
	ldd r24, Y+5
	swap r24
	ldd r5, Y+6
	swap r5
	mov r25, r5
	mov r18, r15
	eor r25, r24
	andi r25, 0xf0
	eor r24, r25
	eor r25, r5
	eor r18, r1
	andi r18, 3
	eor r1, r18
	eor r18, r15
	mul r1, r10
	mov r16, r1
	or r16, r0
	mul r18, r10
	or r1, r0
	/* Slicing keys: 18 cycles */
	clr r18
	clr r19
	clr r20
	clr r21
	clr r2
	clr r3
	clr r4
	clr r5
	mov r0, r24
	mov r24, r12
	mov r12, r17
	mov r17, r1
	mov r1, r25
	mov r25, r13
	rcall gift_128_slicing_keys_4
	mov r18, r30
	/* Key schedule: 39 cycles */
	ldi r19, 0x4b
	eor r19, r2
	st X+, r22
	st X+, r23
	st X+, r24
	st X+, r25
	st X+, r0
	st X+, r1
	st X+, r16
	st X+, r17
	st X+, r19
	swap r7
	swap r6
	mov r24, r6
	mov r25, r9
	eor r24, r7
	andi r24, 0xf0
	eor r7, r24
	eor r6, r24
	eor r25, r8
	andi r25, 3
	eor r8, r25
	eor r25, r9
	mul r8, r10
	mov r23, r1
	or r23, r0
	mul r25, r10
	or r1, r0
	/* Slicing keys: 42 cycles */
	mov r19, r14
	mov r20, r31
	mov r21, r11
	rcall gift_128_common_exchange_2
	mov r24, r19
	mov r19, r18
	mov r18, r24
	mov r24, r21
	mov r21, r20
	mov r20, r24
	rcall gift_128_common_exchange_0
	rcall gift_128_common_exchange_1
	mov r10, r20
	mov r24, r21
	mov r21, r23
	mov r23, r24
	mov r20, r1
	mov r31, r18
	mov r18, r6
	mov r11, r19
	mov r19, r7
	rcall gift_128_common_exchange_2
	mov r24, r19
	mov r19, r18
	mov r18, r24
	mov r24, r20
	mov r20, r21
	mov r21, r24
	rcall gift_128_common_exchange_0
	rcall gift_128_common_exchange_1
	/* Key schedule: 23 cycles */
	st X+, r31
	st X+, r10
	st X+, r11
	st X+, r23
	st X+, r18
	st X+, r20
	st X+, r19
	st X+, r21
	st X+, r12
	st X+, r12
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
	/* Entry: 32 cycles */
	push r29
	push r28
	push r17
	push r16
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
	movw r10, r24
	movw r26, r22
	/* Mode: 16 cycles */
	call gift_128_read
	movw r28, r26
	call gift_128_encrypt_16_words
	movw r26, r28
	sbiw r26, 16
	call gift_128_write
	/* Return: 35 cycles */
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
	/* Entry: 34 cycles */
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
	/* Mode: 18 cycles */
	movw r26, r22
	movw r8, r24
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
	/* Entry: 69 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r8, r20
	movw r30, r18
	std Y+7, r25
	std Y+8, r24
	sbiw r30, 0
	brne .Lgift_128_cbc_encrypt_on0
	rjmp .Lgift_128_cbc_encrypt_end
.Lgift_128_cbc_encrypt_on0:
	/* Mode: 25 cycles */
	movw r26, r22
	call gift_128_read
	movw r14, r18
	movw r6, r22
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	std Y+9, r27
	std Y+10, r26
	movw r12, r24
	movw r10, r16
	movw r26, r8
	movw r8, r0
	movw r24, r30
	movw r30, r20
.Lgift_128_cbc_encrypt_0:
	/* Mode: 66 cycles */
	std Y+5, r25
	std Y+6, r24
	call gift_128_read
	eor r18, r14
	eor r19, r15
	eor r20, r30
	eor r21, r31
	eor r22, r6
	eor r23, r7
	eor r24, r12
	eor r25, r13
	eor r0, r8
	eor r1, r9
	eor r16, r10
	eor r17, r11
	ldd r6, Y+1
	eor r2, r6
	ldd r15, Y+2
	eor r3, r15
	ldd r15, Y+3
	eor r4, r15
	ldd r14, Y+4
	eor r5, r14
	ldd r10, Y+8
	ldd r11, Y+7
	movw r14, r26
	call gift_128_encrypt_16_words
	movw r26, r14
	std Y+1, r2
	std Y+2, r3
	std Y+3, r4
	std Y+4, r5
	sbiw r26, 16
	movw r14, r18
	movw r30, r20
	movw r6, r22
	movw r12, r24
	movw r8, r0
	movw r10, r16
	call gift_128_write
	ldd r24, Y+6
	ldd r25, Y+5
	sbiw r24, 1
	breq .Lgift_128_cbc_encrypt_on1
	rjmp .Lgift_128_cbc_encrypt_0
.Lgift_128_cbc_encrypt_on1:
	/* Mode: 24 cycles */
	movw r18, r14
	movw r20, r30
	movw r22, r6
	movw r24, r12
	ldd r26, Y+10
	ldd r27, Y+9
	sbiw r26, 16
	ldd r2, Y+1
	ldd r3, Y+2
	ldd r4, Y+3
	ldd r5, Y+4
	movw r0, r8
	movw r16, r10
	call gift_128_write
.Lgift_128_cbc_encrypt_end:
	/* Return: 61 cycles */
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
	movw r4, r22
	std Y+4, r5
	std Y+5, r4
	std Y+6, r25
	std Y+7, r24
	movw r24, r18
	sbiw r24, 0
	brne .Lgift_128_cbc_decrypt_on0
	rjmp .Lgift_128_cbc_decrypt_end
.Lgift_128_cbc_decrypt_on0:
	/* Entry: 1 cycle */
	movw r26, r20
.Lgift_128_cbc_decrypt_1:
	/* Entry: 4 cycles */
	std Y+1, r25
	std Y+2, r24
	/* Mode: 26 cycles */
	call gift_128_read
	movw r14, r26
	std Y+3, r14
	ldd r8, Y+7
	ldd r9, Y+6
	call gift_128_decrypt_16_words
	mov r27, r15
	mov r6, r24
	ldd r26, Y+3
	sbiw r26, 16
	ldi r24, 2
	ldd r30, Y+5
	ldd r31, Y+4
.Lgift_128_cbc_decrypt_0:
	movw r14, r20
	mov r7, r6
	movw r20, r16
	movw r16, r18
	movw r18, r0
	movw r0, r22
	movw r22, r2
	mov r6, r4
	/* Mode: 80 cycles */
	ldd r8, Z+0
	eor r16, r8
	ld r13, X
	st Z+, r13
	st X+, r16
	ldd r11, Z+0
	eor r11, r17
	ld r4, X
	st Z+, r4
	st X+, r11
	ldd r2, Z+0
	eor r14, r2
	ld r11, X
	st Z+, r11
	st X+, r14
	ldd r4, Z+0
	eor r4, r15
	ld r11, X
	st Z+, r11
	st X+, r4
	ldd r9, Z+0
	eor r0, r9
	ld r3, X
	st Z+, r3
	st X+, r0
	ldd r4, Z+0
	eor r1, r4
	ld r16, X
	st Z+, r16
	st X+, r1
	ldd r0, Z+0
	eor r0, r7
	ld r7, X
	st Z+, r7
	st X+, r0
	ldd r15, Z+0
	eor r15, r25
	ld r12, X
	st Z+, r12
	st X+, r15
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
	ldd r24, Y+2
	ldd r25, Y+1
	sbiw r24, 1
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
	/* Entry: 66 cycles */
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
	in r28, 0x3d
	in r29, 0x3e
	movw r14, r22
	mov r31, r21
	movw r26, r18
	std Y+1, r20
	std Y+2, r27
	std Y+3, r26
	std Y+4, r25
	std Y+5, r24
	sbiw r26, 0
	brne .Lgift_128_ctr_on0
	rjmp .Lgift_128_ctr_end
.Lgift_128_ctr_on0:
.Lgift_128_ctr_2:
	/* Mode: 9 cycles */
	movw r26, r14
	mov r13, r31
	call gift_128_read
	ldi r30, 1
	ldi r31, 3
	clr r11
.Lgift_128_ctr_0:
	/* Mode: 35 cycles */
	ld r6, -X
	add r6, r30
	mov r30, r11
	adc r30, r11
	st X, r6
	ld r14, -X
	add r30, r14
	mov r7, r11
	adc r7, r11
	st X, r30
	ld r10, -X
	add r10, r7
	mov r12, r11
	adc r12, r11
	st X, r10
	ld r30, -X
	add r30, r12
	mov r10, r11
	adc r10, r11
	st X, r30
	ld r9, -X
	add r10, r9
	mov r30, r11
	adc r30, r11
	st X, r10
	dec r31
	brne .Lgift_128_ctr_0
	/* Mode: 23 cycles */
	ld r12, -X
	add r12, r30
	st X, r12
	movw r14, r26
	ldd r10, Y+5
	ldd r11, Y+4
	call gift_128_encrypt_16_words
	mov r31, r13
	mov r11, r25
	ldi r25, 2
	ldd r30, Y+1
	ldd r26, Y+3
	ldd r27, Y+2
.Lgift_128_ctr_1:
	movw r12, r18
	movw r6, r22
	movw r18, r0
	movw r0, r20
	movw r20, r16
	mov r17, r24
	movw r22, r2
	mov r24, r4
	/* Mode: 72 cycles */
	ldd r8, Z+0
	eor r12, r8
	st Z+, r12
	sbiw r26, 1
	breq .Lgift_128_ctr_end
	ldd r3, Z+0
	eor r3, r13
	st Z+, r3
	sbiw r26, 1
	breq .Lgift_128_ctr_end
	ldd r4, Z+0
	eor r0, r4
	st Z+, r0
	sbiw r26, 1
	breq .Lgift_128_ctr_end
	ldd r8, Z+0
	eor r1, r8
	st Z+, r1
	sbiw r26, 1
	breq .Lgift_128_ctr_end
	ldd r1, Z+0
	eor r6, r1
	st Z+, r6
	sbiw r26, 1
	breq .Lgift_128_ctr_end
	ldd r3, Z+0
	eor r7, r3
	st Z+, r7
	sbiw r26, 1
	breq .Lgift_128_ctr_end
	ldd r1, Z+0
	eor r1, r17
	st Z+, r1
	sbiw r26, 1
	breq .Lgift_128_ctr_end
	ldd r12, Z+0
	eor r11, r12
	st Z+, r11
	sbiw r26, 1
	breq .Lgift_128_ctr_end
	mov r11, r5
	mov r0, r5
	mov r1, r5
	mov r16, r5
	mov r17, r5
	mov r2, r5
	mov r3, r5
	mov r4, r5
	dec r25
	brne .Lgift_128_ctr_1
	/* Mode: 6 cycles */
	std Y+1, r30
	std Y+2, r27
	std Y+3, r26
	rjmp .Lgift_128_ctr_2
.Lgift_128_ctr_end:
	/* Return: 51 cycles */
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
	/* Slicing keys: 17 cycles */
	movw r24, r18
	lsr r18
	lsr r18
	eor r18, r20
	andi r18, 0x33
	eor r20, r18
	lsl r18
	lsl r18
	eor r18, r24
	lsr r19
	lsr r19
	eor r19, r21
	andi r19, 0x33
	eor r21, r19
	lsl r19
	lsl r19
	eor r19, r25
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
	/* Slicing keys: 14 cycles */
	mov r0, r18
	mov r22, r20
	swap r18
	eor r18, r19
	andi r18, 0xf
	eor r19, r18
	swap r18
	eor r18, r0
	swap r20
	eor r20, r21
	andi r20, 0xf
	eor r21, r20
	swap r20
	eor r20, r22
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
	/* Slicing keys: 14 cycles */
	mov r0, r19
	mov r22, r21
	lsr r19
	eor r19, r18
	andi r19, 0x55
	eor r18, r19
	lsl r19
	eor r19, r0
	lsr r21
	eor r21, r20
	andi r21, 0x55
	eor r20, r21
	lsl r21
	eor r21, r22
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
.section .text.gift_128_common_exchange_4,"ax",%progbits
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.gift_128_common_exchange_4,"ax",%progbits
.balign 2
.type gift_128_common_exchange_3, %function
gift_128_common_exchange_3:
	/* Slicing: 56 cycles */
	mov r27, r18
	mov r26, r20
	lsr r18
	eor r18, r19
	andi r18, 0x55
	eor r19, r18
	lsl r18
	eor r18, r27
	lsr r20
	eor r20, r21
	andi r20, 0x55
	eor r21, r20
	lsl r20
	eor r20, r26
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
	mov r26, r0
	mov r27, r16
	lsr r26
	eor r26, r1
	andi r26, 0x55
	eor r1, r26
	lsl r26
	eor r0, r26
	lsr r27
	eor r27, r17
	andi r27, 0x55
	eor r17, r27
	lsl r27
	eor r16, r27
	mov r26, r2
	mov r27, r4
	lsr r26
	eor r26, r3
	andi r26, 0x55
	eor r3, r26
	lsl r26
	eor r2, r26
	lsr r27
	eor r27, r5
	andi r27, 0x55
	eor r5, r27
	lsl r27
	eor r4, r27
	/* Return: 4 cycles */
	ret
.size gift_128_common_exchange_3, . - gift_128_common_exchange_3

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5.
 */
.section .text.gift_128_common_exchange_4,"ax",%progbits
.balign 2
.type gift_128_common_exchange_4, %function
gift_128_common_exchange_4:
	/* Slicing: 68 cycles */
	movw r30, r0
	lsr r30
	lsr r30
	eor r30, r18
	andi r30, 0x33
	eor r18, r30
	lsl r30
	lsl r30
	eor r0, r30
	lsr r31
	lsr r31
	eor r31, r19
	andi r31, 0x33
	eor r19, r31
	lsl r31
	lsl r31
	eor r1, r31
	movw r30, r16
	lsr r16
	lsr r16
	eor r16, r20
	andi r16, 0x33
	eor r20, r16
	lsl r16
	lsl r16
	eor r16, r30
	lsr r17
	lsr r17
	eor r17, r21
	andi r17, 0x33
	eor r21, r17
	lsl r17
	lsl r17
	eor r17, r31
	movw r30, r2
	lsr r30
	lsr r30
	eor r30, r22
	andi r30, 0x33
	eor r22, r30
	lsl r30
	lsl r30
	eor r2, r30
	lsr r31
	lsr r31
	eor r31, r23
	andi r31, 0x33
	eor r23, r31
	lsl r31
	lsl r31
	eor r3, r31
	movw r30, r4
	lsr r30
	lsr r30
	eor r30, r24
	andi r30, 0x33
	eor r24, r30
	lsl r30
	lsl r30
	eor r4, r30
	lsr r31
	lsr r31
	eor r31, r25
	andi r31, 0x33
	eor r25, r31
	lsl r31
	lsl r31
	eor r5, r31
	/* Return: 4 cycles */
	ret
.size gift_128_common_exchange_4, . - gift_128_common_exchange_4

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r10, r11.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r10, r11.
 */
.section .text.gift_128_encrypt_16_words,"ax",%progbits
.balign 2
.type gift_128_encrypt_16_words, %function
gift_128_encrypt_16_words:
	/* Mode: 19 cycles */
	mov r26, r19
	mov r19, r18
	mov r18, r22
	mov r22, r24
	mov r24, r20
	mov r20, r23
	mov r23, r25
	mov r25, r21
	mov r21, r26
	mov r26, r1
	mov r1, r0
	mov r0, r2
	mov r2, r4
	mov r4, r5
	mov r5, r17
	mov r17, r26
	mov r26, r3
	mov r3, r16
	mov r16, r26
	/* Slicing: 20 cycles */
	mov r26, r23
	mov r23, r24
	mov r24, r26
	call gift_128_common_exchange_3
	call gift_128_common_exchange_4
	mov r30, r10
	mov r6, r22
	mov r22, r20
	mov r7, r24
	mov r24, r23
	mov r9, r0
	mov r8, r16
	mov r26, r30
	subi r30, 0x60
	/* Permutation: 2 cycles */
	ldi r31, 0x40
	clr r10
	/* Constants: 4 cycles */
	ldi r27, 8
	ldi r23, 4
	ldi r20, 0x10
	ldi r16, 0x80
	/* Slicing: 18 cycles */
	mov r0, r18
	mov r18, r25
	mov r25, r1
	mov r12, r23
	mov r23, r17
	mov r17, r3
	mov r3, r4
	mov r4, r20
	mov r20, r19
	eor r16, r5
	eor r5, r16
	eor r16, r5
	eor r27, r11
	eor r11, r27
	eor r27, r11
	eor r5, r11
	eor r11, r5
	eor r5, r11
.Lgift_128_encrypt_16_words_0:
	/* S-boxes: 52 cycles */
	mov r19, r7
	mov r1, r6
	and r7, r3
	and r6, r2
	eor r7, r16
	eor r6, r17
	or r16, r3
	or r17, r2
	eor r16, r19
	eor r17, r1
	mov r1, r18
	mov r19, r24
	eor r18, r16
	eor r24, r17
	and r1, r7
	and r19, r6
	eor r1, r3
	eor r19, r2
	eor r7, r18
	eor r6, r24
	mov r2, r1
	mov r3, r19
	and r2, r7
	and r19, r6
	eor r16, r2
	eor r19, r17
	mov r2, r22
	mov r17, r0
	and r22, r8
	and r0, r9
	eor r22, r23
	eor r0, r25
	or r23, r8
	or r25, r9
	eor r23, r2
	eor r17, r25
	mov r2, r21
	mov r25, r20
	eor r21, r23
	eor r20, r17
	and r2, r22
	and r25, r0
	eor r2, r8
	eor r9, r25
	eor r22, r21
	eor r0, r20
	mov r25, r2
	mov r8, r9
	and r25, r22
	and r8, r0
	eor r23, r25
	eor r17, r8
	/* Permutation: 28 cycles */
	swap r18
	swap r24
	eor r24, r18
	swap r21
	swap r20
	eor r20, r21
	mov r25, r24
	mov r8, r20
	andi r24, 0xf
	eor r24, r18
	eor r25, r24
	andi r20, 0xf
	eor r21, r20
	eor r8, r21
	swap r16
	swap r19
	eor r19, r16
	swap r23
	swap r17
	eor r17, r23
	mov r18, r19
	mov r20, r17
	andi r19, 0xf
	eor r19, r16
	eor r18, r19
	andi r17, 0xf
	eor r23, r17
	eor r20, r23
	/* Key addition: 30 cycles */
	ld r16, X+
	eor r6, r16
	ld r17, X+
	eor r7, r17
	ld r16, X+
	eor r16, r0
	ld r17, X+
	eor r17, r22
	ld r0, X+
	eor r19, r0
	ld r22, X+
	eor r18, r22
	ld r22, X+
	eor r23, r22
	ld r22, X+
	eor r22, r20
	ld r0, X+
	eor r0, r3
	ld r3, X+
	eor r3, r9
	/* Constants: 6 cycles */
	com r25
	com r24
	com r8
	mov r9, r21
	com r9
	eor r2, r5
	/* S-boxes: 46 cycles */
	movw r20, r18
	and r21, r25
	and r20, r24
	eor r21, r6
	eor r20, r7
	or r6, r25
	or r7, r24
	eor r6, r19
	eor r7, r18
	movw r18, r0
	eor r19, r6
	eor r18, r7
	and r1, r21
	and r0, r20
	eor r25, r1
	eor r24, r0
	eor r21, r19
	eor r20, r18
	movw r0, r24
	and r25, r21
	and r24, r20
	eor r6, r25
	eor r7, r24
	movw r24, r22
	and r25, r8
	and r24, r9
	eor r25, r16
	eor r24, r17
	or r16, r8
	or r17, r9
	eor r16, r23
	eor r17, r22
	movw r22, r2
	eor r2, r16
	eor r3, r17
	and r22, r25
	and r23, r24
	eor r22, r8
	eor r23, r9
	eor r25, r2
	eor r24, r3
	movw r8, r22
	and r22, r25
	and r23, r24
	eor r16, r22
	eor r17, r23
	/* Permutation: 44 cycles */
	movw r22, r18
	andi r23, 0xaa
	lsr r23
	andi r19, 0x55
	lsl r19
	or r19, r23
	andi r22, 0xaa
	lsr r22
	andi r18, 0x55
	lsl r18
	or r18, r22
	movw r22, r20
	andi r21, 0xaa
	lsr r21
	andi r23, 0x55
	lsl r23
	or r23, r21
	andi r20, 0xaa
	lsr r20
	andi r22, 0x55
	lsl r22
	or r22, r20
	movw r20, r24
	andi r25, 0xaa
	lsr r25
	andi r21, 0x55
	lsl r21
	or r25, r21
	andi r24, 0xaa
	lsr r24
	andi r20, 0x55
	lsl r20
	or r24, r20
	movw r20, r16
	andi r16, 0xaa
	lsr r16
	andi r20, 0x55
	lsl r20
	or r16, r20
	andi r17, 0xaa
	lsr r17
	andi r21, 0x55
	lsl r21
	or r17, r21
	/* Key addition: 30 cycles */
	ld r20, X+
	eor r20, r23
	ld r21, X+
	eor r21, r22
	ld r23, X+
	eor r23, r25
	ld r22, X+
	eor r22, r24
	ld r25, X+
	eor r25, r16
	ld r24, X+
	eor r24, r17
	ld r16, X+
	eor r6, r16
	ld r16, X+
	eor r7, r16
	ld r16, X+
	eor r8, r16
	ld r17, X+
	eor r9, r17
	/* Constants: 5 cycles */
	com r2
	com r3
	com r19
	com r18
	eor r1, r12
	/* S-boxes: 46 cycles */
	movw r16, r24
	and r17, r2
	and r16, r3
	eor r17, r20
	eor r16, r21
	or r20, r2
	or r21, r3
	eor r20, r25
	eor r21, r24
	movw r24, r0
	eor r25, r20
	eor r24, r21
	and r1, r17
	and r0, r16
	eor r1, r2
	eor r0, r3
	eor r17, r25
	eor r16, r24
	movw r2, r0
	and r1, r17
	and r0, r16
	eor r20, r1
	eor r21, r0
	movw r0, r6
	and r6, r19
	and r7, r18
	eor r6, r23
	eor r7, r22
	or r23, r19
	or r22, r18
	eor r0, r23
	eor r1, r22
	movw r22, r8
	eor r8, r0
	eor r9, r1
	and r22, r6
	and r23, r7
	eor r22, r19
	eor r23, r18
	eor r6, r8
	eor r7, r9
	movw r18, r22
	and r18, r6
	and r19, r7
	eor r18, r0
	eor r19, r1
	/* Permutation: 36 cycles */
	mul r25, r31
	mov r25, r1
	or r25, r0
	mul r24, r31
	mov r24, r1
	or r24, r0
	mul r8, r31
	mov r8, r1
	or r8, r0
	mul r9, r31
	mov r9, r1
	or r9, r0
	swap r17
	swap r16
	swap r6
	swap r7
	lsl r20
	adc r20, r10
	lsl r20
	adc r20, r10
	lsl r21
	adc r21, r10
	lsl r21
	adc r21, r10
	lsl r18
	adc r18, r10
	lsl r18
	adc r18, r10
	lsl r19
	adc r19, r10
	lsl r19
	adc r19, r10
	/* Key addition: 36 cycles */
	ld r1, X+
	eor r17, r1
	ld r0, X+
	eor r16, r0
	ld r0, X+
	eor r6, r0
	ld r1, X+
	eor r7, r1
	ld r1, X+
	eor r20, r1
	ld r1, X+
	eor r21, r1
	ld r0, X+
	eor r0, r18
	ld r1, X+
	eor r1, r19
	ld r19, X+
	eor r3, r19
	ld r19, X+
	eor r2, r19
	ld r19, X+
	eor r19, r22
	ld r18, X+
	eor r18, r23
	/* Constants: 4 cycles */
	com r25
	com r24
	com r8
	com r9
	/* S-boxes: 46 cycles */
	movw r22, r20
	and r22, r25
	and r23, r24
	eor r22, r17
	eor r23, r16
	or r17, r25
	or r16, r24
	eor r17, r20
	eor r16, r21
	movw r20, r2
	eor r21, r17
	eor r20, r16
	and r3, r22
	and r2, r23
	eor r25, r3
	eor r24, r2
	eor r22, r21
	eor r23, r20
	movw r2, r24
	and r25, r22
	and r24, r23
	eor r25, r17
	eor r24, r16
	movw r16, r0
	and r16, r8
	and r17, r9
	eor r16, r6
	eor r17, r7
	or r6, r8
	or r7, r9
	eor r0, r6
	eor r1, r7
	movw r6, r18
	eor r19, r0
	eor r18, r1
	and r7, r16
	and r6, r17
	eor r8, r7
	eor r9, r6
	eor r16, r19
	eor r17, r18
	movw r6, r8
	and r6, r16
	and r7, r17
	eor r6, r0
	eor r1, r7
	/* Key addition: 27 cycles */
	ld r0, X+
	eor r16, r0
	ld r7, X+
	eor r17, r7
	ld r7, X+
	eor r22, r7
	ld r7, X+
	eor r23, r7
	ld r7, X+
	eor r7, r24
	ld r0, X+
	eor r6, r0
	ld r24, X+
	eor r1, r24
	ld r0, X+
	eor r0, r25
	ld r24, X+
	eor r3, r24
	/* Constants: 5 cycles */
	com r18
	com r21
	com r20
	com r19
	eor r9, r4
	/* S-boxes: 48 cycles */
	movw r24, r6
	and r25, r18
	and r24, r21
	eor r25, r16
	eor r24, r17
	or r16, r18
	or r17, r21
	eor r7, r16
	eor r6, r17
	movw r16, r2
	eor r3, r7
	eor r2, r6
	and r17, r25
	and r16, r24
	eor r18, r17
	eor r21, r16
	eor r25, r3
	eor r24, r2
	mov r16, r18
	mov r17, r21
	and r16, r25
	and r17, r24
	eor r7, r16
	eor r6, r17
	movw r16, r0
	and r17, r20
	and r16, r19
	eor r17, r22
	eor r16, r23
	or r22, r20
	or r23, r19
	eor r22, r1
	eor r23, r0
	movw r0, r8
	eor r8, r22
	eor r9, r23
	and r0, r17
	and r1, r16
	eor r0, r20
	eor r1, r19
	eor r17, r8
	eor r16, r9
	mov r19, r0
	mov r20, r1
	and r0, r17
	and r1, r16
	eor r0, r22
	eor r1, r23
	/* Permutation: 74 cycles */
	bst r3, 7
	movw r22, r2
	lsl r3
	bld r3, 4
	bst r23, 3
	bld r3, 0
	bst r22, 7
	lsl r2
	bld r2, 4
	bst r22, 3
	bld r2, 0
	bst r8, 7
	movw r22, r8
	lsl r8
	bld r8, 4
	bst r22, 3
	bld r8, 0
	bst r23, 7
	lsl r9
	bld r9, 4
	bst r23, 3
	bld r9, 0
	movw r22, r24
	andi r25, 0xcc
	lsr r25
	lsr r25
	andi r23, 0x33
	lsl r23
	lsl r23
	or r23, r25
	andi r24, 0xcc
	lsr r24
	lsr r24
	andi r22, 0x33
	lsl r22
	lsl r22
	or r22, r24
	movw r24, r16
	andi r25, 0xcc
	lsr r25
	lsr r25
	andi r17, 0x33
	lsl r17
	lsl r17
	or r25, r17
	andi r24, 0xcc
	lsr r24
	lsr r24
	andi r16, 0x33
	lsl r16
	lsl r16
	or r24, r16
	movw r16, r6
	lsr r7
	bst r7, 3
	bld r7, 7
	bst r17, 0
	bld r7, 3
	lsr r6
	bst r6, 3
	bld r6, 7
	bst r16, 0
	bld r6, 3
	movw r16, r0
	lsr r0
	bst r0, 3
	bld r0, 7
	bst r16, 0
	bld r0, 3
	lsr r1
	bst r1, 3
	bld r1, 7
	bst r17, 0
	bld r1, 3
	/* Key addition: 33 cycles */
	ld r16, X+
	eor r16, r23
	ld r17, X+
	eor r17, r22
	ld r23, X+
	eor r23, r25
	ld r25, X+
	eor r25, r24
	ld r22, X+
	eor r7, r22
	ld r24, X+
	eor r6, r24
	ld r22, X+
	eor r22, r0
	ld r0, X+
	eor r0, r1
	ld r1, X+
	eor r18, r1
	ld r24, X+
	eor r24, r21
	ld r21, X+
	eor r21, r19
	/* Constants: 5 cycles */
	com r3
	com r2
	com r8
	com r9
	eor r20, r11
	cpse r26, r30
	rjmp .Lgift_128_encrypt_16_words_0
	/* Constants: 9 cycles */
	mov r19, r16
	mov r16, r6
	mov r4, r0
	mov r1, r18
	movw r10, r26
	mov r18, r3
	mov r3, r21
	mov r21, r17
	mov r5, r20
	/* Slicing: 46 cycles */
	mov r20, r2
	mov r0, r7
	mov r17, r24
	mov r24, r9
	mov r2, r22
	mov r22, r8
	call gift_128_common_exchange_3
	movw r26, r0
	movw r0, r18
	movw r18, r26
	movw r26, r2
	movw r2, r22
	movw r22, r26
	movw r26, r4
	movw r4, r24
	movw r24, r26
	movw r26, r20
	movw r20, r16
	movw r16, r26
	call gift_128_common_exchange_4
	mov r30, r20
	mov r20, r21
	mov r21, r19
	mov r19, r23
	mov r23, r22
	mov r22, r24
	mov r26, r25
	mov r25, r18
	mov r18, r26
	mov r26, r5
	mov r5, r0
	mov r0, r26
	mov r24, r30
	mov r26, r1
	mov r1, r3
	mov r3, r2
	mov r2, r4
	mov r4, r16
	mov r16, r17
	mov r17, r26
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
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r8, r9.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1, r16, r17, r2, r3, r4, r5, r8, r9.
 */
.section .text.gift_128_decrypt_16_words,"ax",%progbits
.balign 2
.type gift_128_decrypt_16_words, %function
gift_128_decrypt_16_words:
	/* Mode: 10 cycles */
	mov r26, r19
	mov r19, r18
	mov r18, r22
	mov r22, r24
	mov r24, r25
	mov r25, r21
	mov r21, r26
	mov r26, r23
	mov r23, r20
	mov r20, r26
	/* Slicing: 29 cycles */
	mov r26, r0
	mov r0, r2
	mov r2, r4
	mov r4, r5
	mov r5, r17
	mov r17, r1
	mov r1, r26
	mov r26, r16
	mov r16, r3
	mov r3, r26
	call gift_128_common_exchange_3
	call gift_128_common_exchange_4
	movw r10, r18
	movw r6, r2
	mov r2, r25
	movw r26, r16
	movw r16, r20
	movw r20, r26
	movw r26, r8
	subi r26, 0x60
	sbci r27, 0xfe
	mov r8, r26
	subi r26, 0xa0
	/* Permutation: 2 cycles */
	clr r12
	ldi r19, 0x40
	/* Constants: 4 cycles */
	ldi r31, 0x80
	ldi r25, 0x10
	ldi r18, 4
	ldi r30, 8
	/* Slicing: 23 cycles */
	mov r3, r23
	mov r23, r7
	mov r9, r25
	mov r25, r1
	mov r1, r22
	mov r22, r5
	mov r5, r11
	mov r13, r18
	mov r18, r4
	mov r4, r17
	mov r17, r10
	mov r10, r19
	mov r19, r6
	mov r14, r30
	mov r11, r26
	mov r26, r8
	mov r8, r31
	eor r21, r0
	eor r0, r21
	eor r21, r0
	eor r24, r0
	eor r0, r24
	eor r24, r0
.Lgift_128_decrypt_16_words_0:
	/* Key addition: 33 cycles */
	ld r30, -X
	eor r4, r30
	ld r31, -X
	eor r3, r31
	ld r30, -X
	eor r2, r30
	ld r7, -X
	eor r7, r17
	ld r6, -X
	eor r6, r16
	ld r30, -X
	eor r1, r30
	ld r31, -X
	eor r0, r31
	ld r31, -X
	eor r25, r31
	ld r16, -X
	eor r24, r16
	ld r16, -X
	eor r23, r16
	ld r16, -X
	eor r22, r16
	/* Constants: 5 cycles */
	com r18
	com r19
	com r20
	com r21
	eor r5, r8
	/* Permutation: 74 cycles */
	movw r16, r18
	lsr r18
	bst r18, 3
	bld r18, 7
	bst r16, 0
	bld r18, 3
	lsr r19
	bst r19, 3
	bld r19, 7
	bst r17, 0
	bld r19, 3
	movw r16, r20
	lsr r20
	bst r20, 3
	bld r20, 7
	bst r16, 0
	bld r20, 3
	lsr r21
	bst r21, 3
	bld r21, 7
	bst r17, 0
	bld r21, 3
	movw r16, r22
	andi r22, 0xcc
	lsr r22
	lsr r22
	andi r16, 0x33
	lsl r16
	lsl r16
	or r22, r16
	andi r23, 0xcc
	lsr r23
	lsr r23
	andi r17, 0x33
	lsl r17
	lsl r17
	or r23, r17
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
	movw r30, r0
	lsl r0
	bld r0, 4
	bst r30, 3
	bld r0, 0
	bst r31, 7
	lsl r1
	bld r1, 4
	bst r31, 3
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
	/* S-boxes: 4 cycles */
	rcall gift_128_s_boxes_2
	mov r30, r0
	/* Key addition: 27 cycles */
	ld r0, -X
	eor r2, r0
	ld r0, -X
	eor r0, r17
	ld r17, -X
	eor r17, r16
	ld r16, -X
	eor r16, r1
	ld r1, -X
	eor r1, r30
	ld r31, -X
	eor r25, r31
	ld r7, -X
	eor r24, r7
	ld r30, -X
	eor r23, r30
	ld r6, -X
	eor r22, r6
	/* Constants: 5 cycles */
	com r18
	com r19
	com r20
	com r21
	eor r5, r9
	/* S-boxes: 11 cycles */
	mov r30, r18
	mov r18, r19
	mov r19, r20
	mov r20, r21
	mov r21, r30
	movw r30, r22
	movw r22, r24
	movw r24, r30
	rcall gift_128_s_boxes_2
	/* Key addition: 36 cycles */
	ld r6, -X
	eor r5, r6
	ld r6, -X
	eor r4, r6
	ld r31, -X
	eor r3, r31
	ld r6, -X
	eor r2, r6
	ld r6, -X
	eor r17, r6
	ld r6, -X
	eor r6, r16
	ld r31, -X
	eor r31, r1
	ld r7, -X
	eor r7, r0
	ld r30, -X
	eor r25, r30
	ld r0, -X
	eor r24, r0
	ld r16, -X
	eor r23, r16
	ld r0, -X
	eor r22, r0
	/* Constants: 4 cycles */
	com r18
	com r19
	com r20
	com r21
	/* Permutation: 36 cycles */
	lsl r18
	adc r18, r12
	lsl r18
	adc r18, r12
	lsl r19
	adc r19, r12
	lsl r19
	adc r19, r12
	lsl r20
	adc r20, r12
	lsl r20
	adc r20, r12
	lsl r21
	adc r21, r12
	lsl r21
	adc r21, r12
	swap r22
	swap r23
	swap r24
	swap r25
	mul r7, r10
	mov r30, r1
	or r30, r0
	mul r31, r10
	mov r31, r1
	or r31, r0
	mul r6, r10
	mov r16, r1
	or r16, r0
	mul r17, r10
	mov r17, r1
	or r17, r0
	/* S-boxes: 4 cycles */
	movw r0, r30
	rcall gift_128_s_boxes_2
	/* Key addition: 30 cycles */
	ld r7, -X
	eor r5, r7
	ld r31, -X
	eor r4, r31
	ld r7, -X
	eor r7, r17
	ld r6, -X
	eor r6, r16
	ld r17, -X
	eor r17, r1
	ld r16, -X
	eor r16, r0
	ld r31, -X
	eor r25, r31
	ld r31, -X
	eor r24, r31
	ld r1, -X
	eor r23, r1
	ld r30, -X
	eor r22, r30
	/* Constants: 5 cycles */
	com r18
	com r19
	com r20
	com r21
	eor r2, r13
	/* Permutation: 44 cycles */
	movw r30, r20
	andi r30, 0xaa
	lsr r30
	andi r20, 0x55
	lsl r20
	or r30, r20
	andi r31, 0xaa
	lsr r31
	andi r21, 0x55
	lsl r21
	or r31, r21
	movw r20, r22
	andi r22, 0xaa
	lsr r22
	andi r20, 0x55
	lsl r20
	or r22, r20
	andi r23, 0xaa
	lsr r23
	andi r21, 0x55
	lsl r21
	or r23, r21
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
	andi r16, 0xaa
	lsr r16
	andi r20, 0x55
	lsl r20
	or r16, r20
	andi r17, 0xaa
	lsr r17
	andi r21, 0x55
	lsl r21
	or r17, r21
	/* S-boxes: 7 cycles */
	movw r20, r18
	movw r18, r30
	movw r0, r6
	rcall gift_128_s_boxes_2
	mov r7, r24
	/* Key addition: 30 cycles */
	ld r24, -X
	eor r5, r24
	ld r24, -X
	eor r3, r24
	ld r31, -X
	eor r17, r31
	ld r31, -X
	eor r31, r16
	ld r30, -X
	eor r30, r1
	ld r1, -X
	eor r1, r0
	ld r24, -X
	eor r24, r25
	ld r25, -X
	eor r25, r7
	ld r7, -X
	eor r7, r23
	ld r23, -X
	eor r23, r22
	/* Constants: 5 cycles */
	com r18
	com r19
	com r20
	com r21
	eor r4, r14
	/* Permutation: 28 cycles */
	swap r18
	swap r19
	eor r19, r18
	swap r20
	swap r21
	eor r21, r20
	mov r22, r19
	mov r16, r21
	andi r22, 0xf
	eor r18, r22
	eor r19, r18
	andi r16, 0xf
	eor r20, r16
	eor r21, r20
	swap r1
	swap r30
	eor r30, r1
	swap r31
	swap r17
	eor r17, r31
	mov r0, r30
	mov r16, r17
	andi r30, 0xf
	eor r1, r30
	eor r0, r1
	andi r17, 0xf
	eor r17, r31
	eor r16, r17
	/* S-boxes: 4 cycles */
	mov r22, r7
	rcall gift_128_s_boxes_2
	cpse r26, r11
	rjmp .Lgift_128_decrypt_16_words_0
	/* S-boxes: 11 cycles */
	mov r11, r22
	mov r22, r20
	mov r20, r19
	mov r8, r16
	mov r16, r1
	mov r1, r2
	mov r2, r8
	mov r8, r4
	mov r4, r17
	mov r17, r3
	mov r3, r8
	/* Slicing: 46 cycles */
	mov r19, r11
	movw r8, r26
	mov r30, r21
	mov r21, r23
	mov r23, r24
	mov r24, r30
	call gift_128_common_exchange_3
	movw r26, r0
	movw r0, r18
	movw r18, r26
	movw r26, r16
	movw r16, r20
	movw r20, r26
	movw r26, r2
	movw r2, r22
	movw r22, r26
	movw r26, r4
	movw r4, r24
	movw r24, r26
	call gift_128_common_exchange_4
	mov r26, r25
	mov r25, r18
	mov r18, r26
	mov r26, r5
	mov r5, r0
	mov r0, r26
	mov r26, r19
	mov r19, r23
	mov r23, r22
	mov r22, r24
	mov r24, r20
	mov r20, r21
	mov r21, r26
	mov r26, r1
	mov r1, r3
	mov r3, r2
	mov r2, r4
	mov r4, r16
	mov r16, r17
	mov r17, r26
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
