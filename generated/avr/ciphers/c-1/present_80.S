/*
 * PRESENT-80 for avr: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [n2 n3 n0], fixsliced over 2 rounds, loops unrolled 8 times, 4 shared subroutines. No
 *     branch and no address depends on key or data.
 * Written by: slicesmith cipher present-80 --isa avr --max-flash 2160 --max-ram 448 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith sbox 0x0,0x7,0x6,0xd,0x5,0xa,0x9,0x4,0xb,0xe,0xc,0x3,0x2,0x1,0xf,0x8 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 'y = a >> 2' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith word 'y = a >> 3' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 */
#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif
#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

/*
 * void present_80_set_key(present_80_key *expanded, const uint8_t *key)
 * Arguments: r25:r24, r23:r22.
 */
.section .text.present_80_cbc_decrypt,"ax",%progbits
.balign 2
.global present_80_set_key
.type present_80_set_key, %function
present_80_set_key:
	/* Entry: 29 cycles */
	push r29
	push r28
	push r17
	push r16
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
	movw r16, r24
	/* Key schedule: 31 cycles */
	ldi r30, lo8(present_80_constants_1)
	ldi r31, hi8(present_80_constants_1)
	ldi r27, 0x10
	movw r28, r22
	ld r25, Y+
	ld r24, Y+
	ld r23, Y+
	ld r10, Y+
	ld r21, Y+
	ld r20, Y+
	ld r19, Y+
	ld r18, Y+
	ld r1, Y+
	ld r0, Y+
	ldi r28, 0x33
	ldi r29, 0xcc
	ldi r26, 0x80
	mov r22, r10
	movw r2, r28
	movw r28, r16
	movw r8, r26
.Lpresent_80_set_key_0:
	movw r16, r24
	mov r27, r0
	movw r4, r30
	/* Slicing keys: 19 cycles */
	mov r24, r21
	mov r25, r17
	movw r10, r18
	movw r6, r20
	mov r21, r16
	movw r30, r22
	mov r0, r19
	mov r19, r22
	mov r22, r0
	rcall present_80_common_exchange_0
	mov r0, r27
	rcall present_80_common_exchange_1
	rcall present_80_common_exchange_2
	/* Key schedule: 38 cycles */
	eor r18, r2
	eor r22, r2
	eor r20, r2
	eor r24, r2
	eor r19, r2
	eor r23, r2
	eor r21, r3
	eor r25, r3
	st Y+, r18
	st Y+, r22
	st Y+, r20
	st Y+, r24
	st Y+, r19
	st Y+, r23
	st Y+, r21
	st Y+, r25
	movw r18, r10
	movw r20, r6
	movw r22, r30
	movw r24, r16
	rcall present_80_key_schedule_1
	movw r16, r24
	movw r30, r4
	lpm r25, Z+
	eor r18, r25
	eor r1, r8
	/* Slicing keys: 13 cycles */
	movw r24, r16
	movw r6, r20
	movw r10, r22
	movw r4, r30
	movw r30, r18
	rcall present_80_common_exchange_2
	mov r27, r0
	rcall present_80_common_exchange_0
	mov r0, r27
	/* Key schedule: 32 cycles */
	com r18
	com r20
	com r19
	com r25
	st Y+, r18
	st Y+, r22
	st Y+, r20
	st Y+, r24
	st Y+, r19
	st Y+, r23
	st Y+, r21
	st Y+, r25
	movw r18, r30
	movw r20, r6
	movw r22, r10
	movw r24, r16
	rcall present_80_key_schedule_1
	movw r30, r4
	lpm r17, Z+
	eor r18, r17
	dec r9
	breq .Lpresent_80_set_key_on0
	rjmp .Lpresent_80_set_key_0
.Lpresent_80_set_key_on0:
	/* Return: 33 cycles */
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
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size present_80_set_key, . - present_80_set_key

/*
 * void present_80_cbc_encrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.present_80_cbc_decrypt,"ax",%progbits
.balign 2
.global present_80_cbc_encrypt
.type present_80_cbc_encrypt, %function
present_80_cbc_encrypt:
	/* Entry: 31 cycles */
	push r29
	push r28
	push r17
	push r16
	push r8
	push r7
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r4, r24
	movw r30, r22
	movw r26, r20
	movw r28, r18
	sbiw r28, 0
	brne .Lpresent_80_cbc_encrypt_on0
	rjmp .Lpresent_80_cbc_encrypt_end
.Lpresent_80_cbc_encrypt_on0:
	/* Mode: 17 cycles */
	ld r25, Z+
	ld r24, Z+
	ld r23, Z+
	ld r22, Z+
	ld r21, Z+
	ld r20, Z+
	ld r19, Z+
	ld r18, Z+
	mov r8, r31
	/* Constants: 1 cycle */
	ldi r31, 0x33
.Lpresent_80_cbc_encrypt_1:
	movw r0, r18
	/* Mode: 25 cycles */
	ld r3, X+
	eor r3, r25
	ld r25, X+
	eor r25, r24
	ld r19, X+
	eor r19, r23
	ld r23, X+
	eor r23, r22
	ld r2, X+
	eor r2, r21
	ld r24, X+
	eor r24, r20
	ld r18, X+
	eor r18, r1
	ld r22, X+
	movw r6, r26
	eor r22, r0
	/* Slicing: 12 cycles */
	movw r20, r2
	rcall present_80_common_exchange_0
	rcall present_80_common_exchange_1
	rcall present_80_common_exchange_2
	mov r0, r18
	mov r18, r19
	/* Constants: 8 cycles */
	eor r22, r31
	eor r0, r31
	eor r24, r31
	eor r20, r31
	eor r23, r31
	eor r18, r31
	eor r25, r31
	eor r21, r31
	/* Key addition: 30 cycles */
	movw r26, r4
	ld r17, X+
	eor r17, r22
	ld r16, X+
	eor r16, r0
	ld r3, X+
	eor r24, r3
	ld r1, X+
	eor r20, r1
	ld r19, X+
	eor r19, r23
	ld r22, X+
	eor r18, r22
	ld r3, X+
	eor r3, r25
	ld r2, X+
	eor r2, r21
	mov r21, r26
	mov r23, r26
	subi r23, 0x10
	mov r25, r20
	mov r26, r21
.Lpresent_80_cbc_encrypt_0:
	/* S-boxes: 27 cycles */
	eor r19, r24
	eor r18, r25
	movw r20, r2
	or r21, r19
	or r20, r18
	eor r21, r24
	eor r20, r25
	and r24, r19
	and r25, r18
	eor r24, r17
	eor r25, r16
	eor r3, r24
	eor r2, r25
	eor r19, r3
	eor r18, r2
	eor r3, r21
	eor r2, r20
	or r17, r3
	or r16, r2
	eor r17, r21
	eor r16, r20
	and r21, r19
	and r20, r18
	eor r21, r24
	eor r20, r25
	eor r3, r17
	eor r2, r16
	/* Permutation: 26 cycles */
	movw r24, r18
	lsr r25
	eor r25, r3
	andi r25, 0x55
	eor r3, r25
	lsl r25
	eor r19, r25
	movw r0, r20
	lsr r21
	eor r21, r17
	andi r21, 0x55
	eor r17, r21
	lsl r21
	eor r21, r1
	lsr r24
	eor r24, r2
	andi r24, 0x55
	eor r2, r24
	lsl r24
	eor r18, r24
	lsr r20
	eor r20, r16
	andi r20, 0x55
	eor r16, r20
	lsl r20
	eor r20, r0
	/* Key addition: 24 cycles */
	ld r0, X+
	eor r0, r19
	ld r22, X+
	eor r22, r21
	ld r19, X+
	eor r3, r19
	ld r19, X+
	eor r17, r19
	ld r21, X+
	eor r18, r21
	ld r21, X+
	eor r20, r21
	ld r21, X+
	eor r21, r2
	ld r25, X+
	eor r25, r16
	/* S-boxes: 28 cycles */
	eor r18, r3
	eor r20, r17
	mov r19, r21
	mov r2, r25
	or r21, r18
	or r25, r20
	eor r21, r3
	eor r25, r17
	and r3, r18
	and r17, r20
	eor r3, r0
	eor r17, r22
	eor r19, r3
	eor r2, r17
	eor r18, r19
	eor r20, r2
	eor r19, r21
	eor r2, r25
	or r0, r19
	or r22, r2
	eor r0, r21
	eor r22, r25
	and r21, r18
	and r25, r20
	eor r3, r21
	eor r17, r25
	eor r19, r0
	eor r2, r22
	/* Permutation: 61 cycles */
	movw r24, r18
	lsr r18
	lsr r18
	eor r18, r3
	andi r18, 0x33
	eor r3, r18
	lsl r18
	lsl r18
	eor r18, r24
	lsr r19
	lsr r19
	eor r19, r0
	andi r19, 0x33
	eor r0, r19
	lsl r19
	lsl r19
	eor r25, r19
	mov r1, r18
	mov r16, r20
	swap r18
	eor r18, r25
	andi r18, 0xf
	eor r25, r18
	swap r18
	eor r1, r18
	movw r18, r2
	swap r19
	eor r19, r0
	andi r19, 0xf
	eor r0, r19
	swap r19
	eor r19, r3
	lsr r20
	lsr r20
	eor r20, r17
	andi r20, 0x33
	eor r17, r20
	lsl r20
	lsl r20
	eor r16, r20
	lsr r18
	lsr r18
	eor r18, r22
	andi r18, 0x33
	eor r22, r18
	lsl r18
	lsl r18
	eor r2, r18
	movw r20, r16
	swap r16
	eor r16, r2
	andi r16, 0xf
	eor r2, r16
	swap r16
	eor r16, r20
	swap r17
	eor r17, r22
	andi r17, 0xf
	eor r22, r17
	swap r17
	eor r21, r17
	/* Key addition: 24 cycles */
	ld r17, X+
	eor r17, r1
	ld r20, X+
	eor r16, r20
	ld r24, X+
	eor r24, r25
	ld r25, X+
	eor r25, r2
	ld r1, X+
	eor r19, r1
	ld r18, X+
	eor r18, r21
	ld r3, X+
	eor r3, r0
	ld r2, X+
	eor r2, r22
	cpse r26, r23
	rjmp .Lpresent_80_cbc_encrypt_0
	/* S-boxes: 27 cycles */
	eor r19, r24
	eor r18, r25
	movw r0, r2
	or r1, r19
	or r0, r18
	eor r1, r24
	eor r0, r25
	and r24, r19
	and r25, r18
	eor r24, r17
	eor r25, r16
	eor r3, r24
	eor r2, r25
	eor r19, r3
	eor r18, r2
	eor r3, r1
	eor r2, r0
	or r17, r3
	or r16, r2
	eor r17, r1
	eor r16, r0
	and r1, r19
	and r0, r18
	eor r24, r1
	eor r25, r0
	eor r3, r17
	eor r2, r16
	/* Permutation: 26 cycles */
	movw r0, r18
	lsr r19
	eor r19, r3
	andi r19, 0x55
	eor r3, r19
	lsl r19
	eor r1, r19
	movw r22, r24
	lsr r22
	eor r22, r17
	andi r22, 0x55
	eor r17, r22
	lsl r22
	eor r22, r24
	lsr r18
	eor r18, r2
	andi r18, 0x55
	eor r2, r18
	lsl r18
	eor r0, r18
	lsr r23
	eor r23, r16
	andi r23, 0x55
	eor r16, r23
	lsl r23
	eor r23, r25
	/* Key addition: 24 cycles */
	ld r18, X+
	eor r18, r1
	ld r1, X+
	eor r22, r1
	ld r20, X+
	eor r20, r3
	ld r24, X+
	eor r24, r17
	ld r19, X+
	eor r19, r0
	ld r0, X+
	eor r23, r0
	ld r21, X+
	eor r21, r2
	ld r25, X+
	eor r25, r16
	/* Constants: 2 cycles */
	com r21
	com r25
	/* Slicing: 7 cycles */
	rcall present_80_common_exchange_2
	rcall present_80_common_exchange_0
	movw r26, r6
	/* Mode: 18 cycles */
	sbiw r26, 8
	st X+, r25
	st X+, r24
	st X+, r23
	st X+, r22
	st X+, r21
	st X+, r20
	st X+, r19
	st X+, r18
	sbiw r28, 1
	breq .Lpresent_80_cbc_encrypt_on2
	rjmp .Lpresent_80_cbc_encrypt_1
.Lpresent_80_cbc_encrypt_on2:
	/* Mode: 17 cycles */
	mov r31, r8
	st -Z, r18
	st -Z, r19
	st -Z, r20
	st -Z, r21
	st -Z, r22
	st -Z, r23
	st -Z, r24
	st -Z, r25
.Lpresent_80_cbc_encrypt_end:
	/* Return: 27 cycles */
	clr r1
	pop r2
	pop r3
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r16
	pop r17
	pop r28
	pop r29
	ret
.size present_80_cbc_encrypt, . - present_80_cbc_encrypt

/*
 * void present_80_cbc_decrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r25:r24, r23:r22, r21:r20, r19:r18.
 */
.section .text.present_80_cbc_decrypt,"ax",%progbits
.balign 2
.global present_80_cbc_decrypt
.type present_80_cbc_decrypt, %function
present_80_cbc_decrypt:
	/* Entry: 25 cycles */
	push r29
	push r28
	push r17
	push r16
	push r6
	push r5
	push r4
	push r3
	push r2
	movw r16, r24
	movw r24, r18
	sbiw r24, 0
	brne .Lpresent_80_cbc_decrypt_on0
	rjmp .Lpresent_80_cbc_decrypt_end
.Lpresent_80_cbc_decrypt_on0:
	/* Constants: 1 cycle */
	ldi r30, 0x33
	/* Entry: 3 cycles */
	movw r28, r20
	movw r26, r22
	mov r1, r30
.Lpresent_80_cbc_decrypt_1:
	mov r5, r24
	mov r6, r25
	/* Mode: 16 cycles */
	ld r21, Y+
	ld r20, Y+
	ld r19, Y+
	ld r18, Y+
	ld r25, Y+
	ld r24, Y+
	ld r23, Y+
	ld r22, Y+
	/* Slicing: 10 cycles */
	movw r2, r26
	rcall present_80_common_exchange_2
	rcall present_80_common_exchange_0
	mov r27, r19
	mov r26, r20
	mov r4, r24
	/* Constants: 2 cycles */
	com r25
	com r21
	/* Key addition: 31 cycles */
	movw r30, r16
	subi r30, 0
	sbci r31, 0xff
	ld r24, -Z
	eor r24, r21
	ld r20, -Z
	eor r20, r25
	ld r25, -Z
	eor r25, r27
	ld r19, -Z
	eor r23, r19
	ld r0, -Z
	eor r0, r26
	ld r21, -Z
	eor r21, r4
	ld r4, -Z
	eor r4, r18
	ld r27, -Z
	eor r22, r27
	movw r26, r30
	subi r30, 0xf0
	mov r31, r5
	mov r5, r25
.Lpresent_80_cbc_decrypt_0:
	/* Permutation: 26 cycles */
	movw r18, r22
	lsr r22
	eor r22, r21
	andi r22, 0x55
	eor r21, r22
	lsl r22
	eor r18, r22
	lsr r23
	eor r23, r20
	andi r23, 0x55
	eor r20, r23
	lsl r23
	eor r19, r23
	movw r22, r4
	lsr r22
	eor r22, r0
	andi r22, 0x55
	eor r0, r22
	lsl r22
	eor r22, r4
	lsr r23
	eor r23, r24
	andi r23, 0x55
	eor r24, r23
	lsl r23
	eor r23, r5
	/* S-boxes: 29 cycles */
	eor r21, r0
	eor r20, r24
	movw r4, r20
	and r21, r0
	and r20, r24
	eor r22, r21
	eor r23, r20
	movw r20, r22
	eor r22, r18
	eor r23, r19
	eor r18, r5
	eor r19, r4
	and r5, r22
	and r4, r23
	eor r5, r0
	eor r4, r24
	movw r24, r4
	and r5, r20
	and r4, r21
	eor r20, r25
	eor r21, r24
	eor r5, r18
	eor r4, r19
	and r18, r20
	and r19, r21
	eor r20, r5
	eor r21, r4
	eor r18, r25
	eor r19, r24
	/* Key addition: 24 cycles */
	ld r25, -X
	eor r25, r19
	ld r0, -X
	eor r0, r18
	ld r18, -X
	eor r21, r18
	ld r19, -X
	eor r19, r20
	ld r18, -X
	eor r18, r4
	ld r4, -X
	eor r4, r5
	ld r20, -X
	eor r20, r23
	ld r5, -X
	eor r5, r22
	/* Permutation: 61 cycles */
	movw r22, r4
	lsr r23
	lsr r23
	eor r23, r19
	andi r23, 0x33
	eor r19, r23
	lsl r23
	lsl r23
	eor r23, r5
	lsr r22
	lsr r22
	eor r22, r0
	andi r22, 0x33
	eor r0, r22
	lsl r22
	lsl r22
	eor r22, r4
	mov r4, r23
	mov r24, r20
	swap r23
	eor r23, r22
	andi r23, 0xf
	eor r22, r23
	swap r23
	eor r23, r4
	movw r4, r18
	swap r19
	eor r19, r0
	andi r19, 0xf
	eor r0, r19
	swap r19
	eor r5, r19
	lsr r20
	lsr r20
	eor r20, r21
	andi r20, 0x33
	eor r21, r20
	lsl r20
	lsl r20
	eor r20, r24
	lsr r18
	lsr r18
	eor r18, r25
	andi r18, 0x33
	eor r25, r18
	lsl r18
	lsl r18
	eor r4, r18
	movw r18, r20
	swap r20
	eor r20, r4
	andi r20, 0xf
	eor r4, r20
	swap r20
	eor r20, r18
	swap r21
	eor r21, r25
	andi r21, 0xf
	eor r25, r21
	swap r21
	eor r21, r19
	/* S-boxes: 31 cycles */
	eor r22, r0
	eor r4, r25
	mov r19, r22
	mov r18, r4
	and r22, r0
	and r4, r25
	eor r22, r5
	eor r4, r21
	mov r21, r22
	mov r5, r4
	eor r22, r23
	eor r4, r20
	eor r23, r19
	eor r20, r18
	and r19, r22
	and r18, r4
	eor r19, r0
	eor r18, r25
	movw r24, r18
	and r19, r21
	and r18, r5
	eor r21, r25
	eor r5, r24
	eor r19, r23
	eor r18, r20
	and r23, r21
	and r20, r5
	eor r21, r19
	eor r5, r18
	eor r25, r23
	eor r24, r20
	/* Key addition: 24 cycles */
	ld r23, -X
	eor r24, r23
	ld r20, -X
	eor r20, r25
	ld r25, -X
	eor r5, r25
	ld r23, -X
	eor r23, r21
	ld r0, -X
	eor r0, r18
	ld r21, -X
	eor r21, r19
	ld r25, -X
	eor r4, r25
	ld r25, -X
	eor r22, r25
	cpse r26, r30
	rjmp .Lpresent_80_cbc_decrypt_0
	/* Permutation: 28 cycles */
	mov r25, r22
	mov r19, r4
	lsr r25
	eor r25, r21
	andi r25, 0x55
	eor r21, r25
	lsl r25
	eor r22, r25
	mov r25, r23
	mov r18, r5
	lsr r25
	eor r25, r20
	andi r25, 0x55
	eor r20, r25
	lsl r25
	eor r23, r25
	lsr r19
	eor r19, r0
	andi r19, 0x55
	eor r0, r19
	lsl r19
	eor r19, r4
	lsr r18
	eor r18, r24
	andi r18, 0x55
	eor r24, r18
	lsl r18
	eor r18, r5
	/* S-boxes: 30 cycles */
	eor r21, r0
	eor r20, r24
	movw r4, r20
	and r5, r0
	and r4, r24
	eor r19, r5
	eor r18, r4
	movw r4, r18
	eor r5, r22
	eor r4, r23
	eor r22, r21
	eor r23, r20
	and r21, r5
	and r20, r4
	eor r0, r21
	eor r20, r24
	mov r21, r0
	mov r25, r20
	and r0, r19
	and r20, r18
	eor r19, r21
	eor r18, r25
	eor r0, r22
	eor r20, r23
	and r22, r19
	and r23, r18
	eor r19, r0
	eor r18, r20
	eor r22, r21
	eor r25, r23
	/* Key addition: 24 cycles */
	ld r24, -X
	eor r25, r24
	ld r21, -X
	eor r21, r22
	ld r23, -X
	eor r23, r18
	ld r30, -X
	eor r19, r30
	ld r24, -X
	eor r24, r20
	ld r20, -X
	eor r20, r0
	ld r22, -X
	eor r22, r4
	ld r18, -X
	eor r18, r5
	/* Constants: 8 cycles */
	eor r18, r1
	eor r22, r1
	eor r20, r1
	eor r24, r1
	eor r19, r1
	eor r23, r1
	eor r21, r1
	eor r25, r1
	/* Slicing: 14 cycles */
	rcall present_80_common_exchange_2
	rcall present_80_common_exchange_0
	rcall present_80_common_exchange_1
	mov r30, r24
	mov r24, r31
	mov r31, r25
	mov r25, r6
	mov r6, r30
	/* Mode: 76 cycles */
	movw r26, r2
	ld r4, X
	eor r4, r31
	sbiw r28, 8
	ldd r2, Y+0
	movw r30, r26
	st Z+, r2
	st Y+, r4
	ldd r4, Z+0
	eor r21, r4
	ldd r0, Y+0
	st Z+, r0
	st Y+, r21
	ldd r0, Z+0
	eor r23, r0
	ldd r3, Y+0
	st Z+, r3
	st Y+, r23
	ldd r2, Z+0
	eor r2, r19
	ldd r19, Y+0
	st Z+, r19
	st Y+, r2
	ldd r5, Z+0
	eor r6, r5
	ldd r4, Y+0
	st Z+, r4
	st Y+, r6
	ldd r4, Z+0
	eor r20, r4
	ldd r0, Y+0
	st Z+, r0
	st Y+, r20
	ldd r6, Z+0
	eor r22, r6
	ldd r20, Y+0
	st Z+, r20
	st Y+, r22
	ldd r20, Z+0
	eor r20, r18
	ldd r21, Y+0
	st Z+, r21
	st Y+, r20
	sbiw r24, 1
	breq .Lpresent_80_cbc_decrypt_on2
	rjmp .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_on2:
.Lpresent_80_cbc_decrypt_end:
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
.size present_80_cbc_decrypt, . - present_80_cbc_decrypt

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_80_cbc_decrypt,"ax",%progbits
.balign 2
.type present_80_common_exchange_0, %function
present_80_common_exchange_0:
	/* Slicing keys: 36 cycles */
	mov r0, r18
	mov r26, r20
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
	eor r20, r26
	mov r0, r22
	mov r26, r24
	lsr r22
	lsr r22
	eor r22, r23
	andi r22, 0x33
	eor r23, r22
	lsl r22
	lsl r22
	eor r22, r0
	lsr r24
	lsr r24
	eor r24, r25
	andi r24, 0x33
	eor r25, r24
	lsl r24
	lsl r24
	eor r24, r26
	/* Return: 4 cycles */
	ret
.size present_80_common_exchange_0, . - present_80_common_exchange_0

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_80_cbc_decrypt,"ax",%progbits
.balign 2
.type present_80_common_exchange_1, %function
present_80_common_exchange_1:
	/* Slicing keys: 26 cycles */
	movw r26, r18
	swap r18
	eor r18, r20
	andi r18, 0xf
	eor r20, r18
	swap r18
	eor r18, r26
	swap r19
	eor r19, r21
	andi r19, 0xf
	eor r21, r19
	swap r19
	eor r19, r27
	movw r26, r22
	swap r22
	eor r22, r24
	andi r22, 0xf
	eor r24, r22
	swap r22
	eor r22, r26
	swap r23
	eor r23, r25
	andi r23, 0xf
	eor r25, r23
	swap r23
	eor r23, r27
	/* Return: 4 cycles */
	ret
.size present_80_common_exchange_1, . - present_80_common_exchange_1

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25.
 */
.section .text.present_80_cbc_decrypt,"ax",%progbits
.balign 2
.type present_80_common_exchange_2, %function
present_80_common_exchange_2:
	/* Slicing keys: 26 cycles */
	movw r26, r18
	lsr r18
	eor r18, r20
	andi r18, 0x55
	eor r20, r18
	lsl r18
	eor r18, r26
	lsr r19
	eor r19, r21
	andi r19, 0x55
	eor r21, r19
	lsl r19
	eor r19, r27
	movw r26, r22
	lsr r22
	eor r22, r24
	andi r22, 0x55
	eor r24, r22
	lsl r22
	eor r22, r26
	lsr r23
	eor r23, r25
	andi r23, 0x55
	eor r25, r23
	lsl r23
	eor r23, r27
	/* Return: 4 cycles */
	ret
.size present_80_common_exchange_2, . - present_80_common_exchange_2

/*
 * A subroutine.
 * Takes r18, r19, r20, r21, r22, r23, r24, r25, r0, r1.
 * Gives r18, r19, r20, r21, r22, r23, r24, r25, r0, r1.
 */
.section .text.present_80_cbc_decrypt,"ax",%progbits
.balign 2
.type present_80_key_schedule_1, %function
present_80_key_schedule_1:
	/* Key schedule: 85 cycles */
	movw r26, r22
	movw r22, r24
	mov r24, r0
	clr r25
	mov r30, r1
	mov r31, r18
	lsl r1
	adc r25, r1
	lsr r18
	mov r0, r31
	mov r17, r18
	lsr r31
	lsr r31
	eor r18, r0
	mov r16, r18
	mov r1, r21
	or r16, r31
	com r18
	eor r16, r17
	or r17, r18
	eor r17, r25
	eor r31, r17
	eor r18, r31
	eor r31, r16
	and r25, r31
	eor r25, r16
	eor r31, r25
	or r16, r18
	eor r17, r16
	lsr r1
	ror r20
	ror r19
	ror r0
	lsr r1
	ror r20
	ror r19
	ror r0
	lsr r1
	ror r20
	ror r19
	ror r0
	mov r16, r22
	mov r1, r30
	lsr r16
	ror r27
	ror r26
	ror r21
	lsr r16
	ror r27
	ror r26
	ror r21
	lsr r16
	ror r27
	ror r26
	ror r21
	lsr r1
	ror r24
	ror r23
	ror r22
	lsr r1
	ror r24
	ror r23
	ror r22
	lsr r1
	ror r24
	ror r23
	ror r22
	andi r30, 0x78
	andi r25, 1
	eor r25, r30
	andi r31, 1
	lsl r31
	andi r17, 1
	eor r17, r31
	lsl r17
	eor r25, r17
	lsl r25
	andi r18, 1
	eor r25, r18
	swap r25
	mov r18, r20
	mov r20, r26
	mov r1, r19
	mov r19, r21
	mov r21, r27
	/* Return: 4 cycles */
	ret
.size present_80_key_schedule_1, . - present_80_key_schedule_1

.section .progmem.gcc_data.present_80_constants_1,"a",%progbits
.balign 2
.type present_80_constants_1, %object
present_80_constants_1:
	.byte 0x00, 0x01, 0x01, 0x02, 0x02, 0x03, 0x03, 0x04, 0x04, 0x05, 0x05, 0x06, 0x06, 0x07, 0x07, 0x08
	.byte 0x08, 0x09, 0x09, 0x0a, 0x0a, 0x0b, 0x0b, 0x0c, 0x0c, 0x0d, 0x0d, 0x0e, 0x0e, 0x0f, 0x0f, 0x10
.size present_80_constants_1, . - present_80_constants_1
.section .debug_present_80_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, present_80_constants_1+31
.reloc ., R_AVR_8, 255
.byte 0

.section .note.GNU-stack,"",%progbits
