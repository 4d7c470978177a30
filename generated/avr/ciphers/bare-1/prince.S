/*
 * PRINCE for avr: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: laid out by hand, two rows a word, loops unrolled 2 times, 3 shared subroutines. No branch and
 *     no address depends on key or data.
 * Written by: slicesmith cipher prince --isa avr --abi bare --max-flash 2454 --max-ram 248 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith linear '00010000;10000000;01000000;00100000;00000100;00000010;00000001;00001000' --isa avr
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear '01000000;00100000;00010000;10000000;00000001;00001000;00000100;00000010' --isa avr
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear '10000000;01000000;00100000;00010000;00000010;00000001;00001000;00000100' --isa avr
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000100010000000;0100000001000100;0010000000100010;0001000100010000;0000100010001000;0100010001000000;0010001000100000;0000000100010001;1000000010001000;0100010000000100;0010001000000010;0001000000010001'
 *     --isa avr --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000000010001000;0100010000000100;0010001000000010;0001000000010001;0000100010001000;0100010001000000;0010001000100000;0000000100010001'
 *     --isa avr --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000100000001000;0000010001000100;0000001000100010;0001000100000001;0000100010001000;0100010001000000;0010001000100000;0000000100010001;1000000010001000;0100010000000100;0010001000000010;0001000000010001'
 *     --isa avr --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000000010001000;0100010000000100;0010001000000010;0001000000010001;0000100010001000;0100010001000000;0010001000100000;0000000100010001'
 *     --isa avr --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0xb,0x9,0x4,0xf,0x3,0x1,0x5,0xa,0x8,0xd,0xc,0xe,0x2,0x6,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox prince --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 'y = (a >> 1) | (b << 7)' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 7' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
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
 * prince_set_key takes no argument and saves no register.
 */
.section .text.prince_cbc_decrypt,"ax",%progbits
.balign 2
.global prince_set_key
.type prince_set_key, %function
prince_set_key:
	/* Key schedule: 22 cycles */
	ldi r26, lo8(prince_ram+152)
	ldi r27, hi8(prince_ram+152)
	ldi r30, lo8(prince_constants)
	ldi r31, hi8(prince_constants)
	ldi r28, lo8(prince_ram+144)
	ldi r29, hi8(prince_ram+144)
	ld r16, Y+
	ld r17, Y+
	ld r18, Y+
	ld r19, Y+
	ld r20, Y+
	ld r21, Y+
	ld r22, Y+
	ld r23, Y+
	/* Slicing: 3 cycles */
	rcall prince_slice_453n201
	/* Key schedule: 1 cycle */
	ldi r24, 0xc
.Lprince_set_key_0:
	/* Key schedule: 48 cycles */
	lpm r3, Z+
	eor r3, r16
	st X+, r3
	lpm r13, Z+
	eor r13, r17
	st X+, r13
	lpm r13, Z+
	eor r13, r18
	st X+, r13
	lpm r0, Z+
	eor r0, r19
	st X+, r0
	lpm r15, Z+
	eor r15, r20
	st X+, r15
	lpm r0, Z+
	eor r0, r21
	st X+, r0
	lpm r25, Z+
	eor r25, r22
	st X+, r25
	lpm r0, Z+
	eor r0, r23
	st X+, r0
	dec r24
	brne .Lprince_set_key_0
	/* Key schedule: 73 cycles */
	sbiw r28, 16
	ldd r14, Y+7
	mov r2, r14
	asr r2
	ldd r31, Y+0
	mov r16, r31
	ror r16
	mov r6, r31
	asr r6
	ldd r15, Y+1
	mov r17, r15
	ror r17
	asr r15
	ldd r4, Y+2
	mov r18, r4
	ror r18
	asr r4
	ldd r25, Y+3
	mov r19, r25
	ror r19
	asr r25
	ldd r25, Y+4
	mov r20, r25
	ror r20
	asr r25
	ldd r25, Y+5
	mov r21, r25
	ror r21
	asr r25
	ldd r3, Y+6
	mov r22, r3
	ror r22
	asr r3
	ror r14
	ldi r23, 1
	bst r31, 7
	bld r23, 0
	eor r23, r14
	sbiw r26, 8
	rcall prince_whiten
	subi r26, 0x60
	sbci r27, 0
	ldd r23, Y+7
	ldd r22, Y+6
	ldd r21, Y+5
	ldd r20, Y+4
	ldd r19, Y+3
	ldd r18, Y+2
	ldd r17, Y+1
	ldd r16, Y+0
	rcall prince_whiten
	/* Return: 4 cycles */
	ret
.size prince_set_key, . - prince_set_key

/*
 * prince_cbc_encrypt takes no argument and saves no register.
 */
.section .text.prince_cbc_decrypt,"ax",%progbits
.balign 2
.global prince_cbc_encrypt
.type prince_cbc_encrypt, %function
prince_cbc_encrypt:
	/* Mode: 21 cycles */
	ldi r30, lo8(prince_ram)
	ldi r31, hi8(prince_ram)
	ld r10, Z+
	ld r13, Z+
	ld r18, Z+
	ld r19, Z+
	ld r20, Z+
	ld r21, Z+
	ld r22, Z+
	ld r23, Z+
	movw r28, r30
	subi r30, 0x80
	mov r6, r30
.Lprince_cbc_encrypt_0:
	/* Mode: 26 cycles */
	ldd r16, Y+0
	eor r16, r10
	ldd r17, Y+1
	eor r17, r13
	ldd r31, Y+2
	eor r18, r31
	ldd r24, Y+3
	eor r19, r24
	ldd r30, Y+4
	eor r20, r30
	ldd r27, Y+5
	eor r21, r27
	ldd r1, Y+6
	eor r22, r1
	ldd r27, Y+7
	eor r23, r27
	ldi r26, lo8(prince_ram+152)
	ldi r27, hi8(prince_ram+152)
	/* Slicing: 96 cycles */
	rcall prince_slice_453n201
	clr r24
	clr r25
	rcall prince_core
	movw r12, r16
	lsr r17
	eor r17, r19
	andi r17, 0x55
	eor r19, r17
	lsl r17
	eor r13, r17
	lsr r16
	eor r16, r18
	andi r16, 0x55
	eor r18, r16
	lsl r16
	eor r12, r16
	movw r30, r20
	lsr r31
	eor r31, r23
	andi r31, 0x55
	eor r23, r31
	lsl r31
	eor r21, r31
	lsr r30
	eor r30, r22
	andi r30, 0x55
	eor r22, r30
	lsl r30
	eor r20, r30
	movw r26, r12
	lsr r27
	lsr r27
	eor r27, r21
	andi r27, 0x33
	eor r21, r27
	lsl r27
	lsl r27
	eor r13, r27
	lsr r26
	lsr r26
	eor r26, r20
	andi r26, 0x33
	eor r20, r26
	lsl r26
	lsl r26
	eor r26, r12
	movw r4, r18
	lsr r19
	lsr r19
	eor r19, r23
	andi r19, 0x33
	eor r23, r19
	lsl r19
	lsl r19
	eor r19, r5
	lsr r18
	lsr r18
	eor r18, r22
	andi r18, 0x33
	eor r22, r18
	lsl r18
	lsl r18
	eor r18, r4
	mov r10, r26
	mov r27, r18
	swap r26
	eor r26, r13
	andi r26, 0xf
	eor r13, r26
	swap r26
	eor r10, r26
	swap r18
	eor r18, r19
	andi r18, 0xf
	eor r19, r18
	swap r18
	eor r18, r27
	mov r3, r20
	mov r12, r22
	swap r20
	eor r20, r21
	andi r20, 0xf
	eor r21, r20
	swap r20
	eor r20, r3
	swap r22
	eor r22, r23
	andi r22, 0xf
	eor r23, r22
	swap r22
	eor r22, r12
	/* Mode: 16 cycles */
	st Y+, r10
	st Y+, r13
	st Y+, r18
	st Y+, r19
	st Y+, r20
	st Y+, r21
	st Y+, r22
	st Y+, r23
	cpse r28, r6
	rjmp .Lprince_cbc_encrypt_0
	/* Return: 4 cycles */
	ret
.size prince_cbc_encrypt, . - prince_cbc_encrypt

/*
 * prince_cbc_decrypt takes no argument and saves no register.
 */
.section .text.prince_cbc_decrypt,"ax",%progbits
.balign 2
.global prince_cbc_decrypt
.type prince_cbc_decrypt, %function
prince_cbc_decrypt:
	/* Mode: 5 cycles */
	ldi r20, lo8(prince_ram+120)
	ldi r21, hi8(prince_ram+120)
	movw r28, r20
	subi r20, 0x80
	mov r9, r20
.Lprince_cbc_decrypt_0:
	/* Mode: 2 cycles */
	ldd r23, Y+15
	/* Slicing: 112 cycles */
	ldd r22, Y+14
	ldd r21, Y+13
	ldd r20, Y+12
	ldd r19, Y+11
	ldd r18, Y+10
	ldd r17, Y+9
	ldd r16, Y+8
	rcall prince_slice_453n201
	ldi r26, lo8(prince_ram+240)
	ldi r27, hi8(prince_ram+240)
	ldi r24, 0xf0
	ldi r25, 0xff
	rcall prince_core
	movw r24, r16
	lsr r17
	eor r17, r19
	andi r17, 0x55
	eor r19, r17
	lsl r17
	eor r25, r17
	lsr r16
	eor r16, r18
	andi r16, 0x55
	eor r18, r16
	lsl r16
	eor r24, r16
	movw r0, r20
	lsr r21
	eor r21, r23
	andi r21, 0x55
	eor r23, r21
	lsl r21
	eor r1, r21
	lsr r20
	eor r20, r22
	andi r20, 0x55
	eor r22, r20
	lsl r20
	eor r20, r0
	movw r26, r24
	lsr r25
	lsr r25
	eor r25, r1
	andi r25, 0x33
	eor r1, r25
	lsl r25
	lsl r25
	eor r25, r27
	lsr r24
	lsr r24
	eor r24, r20
	andi r24, 0x33
	eor r20, r24
	lsl r24
	lsl r24
	eor r24, r26
	movw r4, r18
	lsr r19
	lsr r19
	eor r19, r23
	andi r19, 0x33
	eor r23, r19
	lsl r19
	lsl r19
	eor r5, r19
	lsr r18
	lsr r18
	eor r18, r22
	andi r18, 0x33
	eor r22, r18
	lsl r18
	lsl r18
	eor r18, r4
	mov r14, r24
	mov r27, r18
	swap r24
	eor r24, r25
	andi r24, 0xf
	eor r25, r24
	swap r24
	eor r14, r24
	swap r18
	eor r18, r5
	andi r18, 0xf
	eor r5, r18
	swap r18
	eor r27, r18
	mov r21, r20
	mov r15, r22
	swap r20
	eor r20, r1
	andi r20, 0xf
	eor r1, r20
	swap r20
	eor r21, r20
	swap r22
	eor r22, r23
	andi r22, 0xf
	eor r23, r22
	swap r22
	eor r15, r22
	/* Mode: 40 cycles */
	ldd r16, Y+0
	eor r14, r16
	std Y+8, r14
	ldd r17, Y+1
	eor r25, r17
	std Y+9, r25
	ldd r18, Y+2
	eor r27, r18
	std Y+10, r27
	ldd r19, Y+3
	eor r5, r19
	std Y+11, r5
	ldd r20, Y+4
	eor r21, r20
	std Y+12, r21
	ldd r21, Y+5
	eor r1, r21
	std Y+13, r1
	ldd r30, Y+6
	eor r15, r30
	std Y+14, r15
	ldd r31, Y+7
	eor r23, r31
	std Y+15, r23
	/* Slicing: 99 cycles */
	movw r22, r30
	rcall prince_slice_453n201
	ldi r26, lo8(prince_ram+240)
	ldi r27, hi8(prince_ram+240)
	ldi r24, 0xf0
	ldi r25, 0xff
	rcall prince_core
	movw r30, r16
	lsr r17
	eor r17, r19
	andi r17, 0x55
	eor r19, r17
	lsl r17
	eor r31, r17
	lsr r16
	eor r16, r18
	andi r16, 0x55
	eor r18, r16
	lsl r16
	eor r30, r16
	movw r24, r20
	lsr r25
	eor r25, r23
	andi r25, 0x55
	eor r23, r25
	lsl r25
	eor r25, r21
	lsr r24
	eor r24, r22
	andi r24, 0x55
	eor r22, r24
	lsl r24
	eor r20, r24
	movw r2, r30
	lsr r31
	lsr r31
	eor r31, r25
	andi r31, 0x33
	eor r25, r31
	lsl r31
	lsl r31
	eor r3, r31
	lsr r30
	lsr r30
	eor r30, r20
	andi r30, 0x33
	eor r20, r30
	lsl r30
	lsl r30
	eor r30, r2
	movw r16, r18
	lsr r19
	lsr r19
	eor r19, r23
	andi r19, 0x33
	eor r23, r19
	lsl r19
	lsl r19
	eor r19, r17
	lsr r18
	lsr r18
	eor r18, r22
	andi r18, 0x33
	eor r22, r18
	lsl r18
	lsl r18
	eor r18, r16
	mov r1, r30
	mov r31, r18
	swap r30
	eor r30, r3
	andi r30, 0xf
	eor r3, r30
	swap r30
	eor r30, r1
	swap r18
	eor r18, r19
	andi r18, 0xf
	eor r19, r18
	swap r18
	eor r31, r18
	mov r4, r20
	mov r26, r22
	swap r20
	eor r20, r25
	andi r20, 0xf
	eor r25, r20
	swap r20
	eor r4, r20
	swap r22
	eor r22, r23
	andi r22, 0xf
	eor r23, r22
	swap r22
	eor r26, r22
	/* Mode: 44 cycles */
	sbiw r28, 8
	ldd r18, Y+0
	eor r18, r30
	std Y+8, r18
	ldd r15, Y+1
	eor r3, r15
	std Y+9, r3
	ldd r8, Y+2
	eor r31, r8
	std Y+10, r31
	ldd r27, Y+3
	eor r19, r27
	std Y+11, r19
	ldd r17, Y+4
	eor r4, r17
	std Y+12, r4
	ldd r8, Y+5
	eor r25, r8
	std Y+13, r25
	ldd r24, Y+6
	eor r24, r26
	std Y+14, r24
	ldd r5, Y+7
	eor r5, r23
	std Y+15, r5
	sbiw r28, 8
	cpse r28, r9
	rjmp .Lprince_cbc_decrypt_0
	/* Return: 4 cycles */
	ret
.size prince_cbc_decrypt, . - prince_cbc_decrypt

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.prince_cbc_decrypt,"ax",%progbits
.balign 2
.type prince_slice_453n201, %function
prince_slice_453n201:
	/* Slicing: 94 cycles */
	mov r24, r19
	mov r13, r23
	mov r19, r16
	mov r25, r18
	swap r16
	eor r16, r17
	andi r16, 0xf
	eor r17, r16
	swap r16
	eor r19, r16
	swap r18
	eor r18, r24
	andi r18, 0xf
	eor r24, r18
	swap r18
	eor r25, r18
	mov r16, r20
	mov r23, r22
	swap r20
	eor r20, r21
	andi r20, 0xf
	eor r21, r20
	swap r20
	eor r16, r20
	swap r22
	eor r22, r13
	andi r22, 0xf
	eor r13, r22
	swap r22
	eor r23, r22
	mov r20, r19
	mov r18, r17
	lsr r19
	eor r19, r25
	andi r19, 0x55
	eor r25, r19
	lsl r19
	eor r19, r20
	lsr r17
	eor r17, r24
	andi r17, 0x55
	eor r24, r17
	lsl r17
	eor r18, r17
	mov r22, r16
	mov r20, r21
	lsr r16
	eor r16, r23
	andi r16, 0x55
	eor r23, r16
	lsl r16
	eor r22, r16
	lsr r21
	eor r21, r13
	andi r21, 0x55
	eor r13, r21
	lsl r21
	eor r20, r21
	movw r16, r18
	lsr r19
	lsr r19
	eor r19, r22
	andi r19, 0x33
	mov r21, r22
	eor r21, r19
	lsl r19
	lsl r19
	eor r17, r19
	lsr r18
	lsr r18
	eor r18, r20
	andi r18, 0x33
	eor r20, r18
	lsl r18
	lsl r18
	eor r16, r18
	movw r18, r24
	lsr r19
	lsr r19
	eor r19, r23
	andi r19, 0x33
	eor r23, r19
	lsl r19
	lsl r19
	eor r19, r25
	lsr r18
	lsr r18
	eor r18, r13
	andi r18, 0x33
	eor r13, r18
	lsl r18
	lsl r18
	eor r18, r24
	mov r22, r13
	/* Return: 4 cycles */
	ret
.size prince_slice_453n201, . - prince_slice_453n201

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 * Gives r26, r27.
 */
.section .text.prince_cbc_decrypt,"ax",%progbits
.balign 2
.type prince_whiten, %function
prince_whiten:
	/* Slicing: 43 cycles */
	rcall prince_slice_453n201
	ld r13, X
	eor r13, r16
	st X+, r13
	ld r13, X
	eor r13, r17
	st X+, r13
	ld r13, X
	eor r13, r18
	st X+, r13
	ld r13, X
	eor r13, r19
	st X+, r13
	ld r13, X
	eor r13, r20
	st X+, r13
	ld r13, X
	eor r13, r21
	st X+, r13
	ld r13, X
	eor r13, r22
	st X+, r13
	ld r13, X
	eor r13, r23
	st X+, r13
	/* Return: 4 cycles */
	ret
.size prince_whiten, . - prince_whiten

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.prince_cbc_decrypt,"ax",%progbits
.balign 2
.type prince_core, %function
prince_core:
	/* Slicing: 1 cycle */
	movw r2, r24
	/* Key and constant: 27 cycles */
	ld r30, X+
	eor r16, r30
	ld r30, X+
	eor r17, r30
	ld r15, X+
	eor r18, r15
	ld r30, X+
	eor r30, r19
	ld r5, X+
	eor r5, r20
	ld r4, X+
	eor r4, r21
	ld r31, X+
	eor r31, r22
	ld r14, X+
	eor r23, r14
	add r26, r2
	adc r27, r3
	ldi r21, 5
	/* ShiftRows: 1 cycle */
	ldi r24, 4
	/* Key and constant: 3 cycles */
	ldi r25, 0xc0
	mov r19, r23
	movw r12, r24
.Lprince_core_0:
	movw r24, r16
	/* S-layer: 32 cycles */
	movw r22, r24
	or r24, r18
	or r25, r30
	movw r16, r4
	and r5, r18
	and r4, r30
	eor r24, r5
	eor r25, r4
	eor r5, r31
	eor r4, r19
	or r31, r24
	or r19, r25
	eor r22, r31
	eor r23, r19
	and r18, r31
	and r30, r19
	eor r31, r5
	eor r19, r4
	or r24, r17
	or r25, r16
	eor r24, r18
	eor r25, r30
	eor r18, r17
	eor r30, r16
	eor r17, r22
	eor r16, r23
	and r17, r5
	and r16, r4
	or r22, r17
	or r23, r16
	eor r17, r18
	eor r30, r16
	/* M': 47 cycles */
	mov r14, r17
	mov r16, r30
	andi r17, 0x66
	eor r17, r16
	swap r17
	andi r30, 0x99
	eor r14, r30
	eor r17, r14
	swap r14
	andi r16, 0x66
	eor r16, r14
	eor r16, r17
	mov r18, r24
	mov r0, r19
	andi r24, 0x99
	swap r24
	mov r20, r18
	andi r20, 0x66
	eor r20, r25
	eor r24, r20
	swap r20
	andi r25, 0x99
	eor r18, r25
	eor r18, r20
	eor r24, r18
	andi r19, 0x66
	swap r19
	ldi r20, 0x99
	and r20, r0
	eor r20, r31
	eor r19, r20
	swap r20
	andi r31, 0x66
	eor r0, r31
	eor r20, r0
	eor r19, r20
	movw r30, r22
	andi r31, 0x99
	eor r31, r22
	swap r31
	andi r30, 0x66
	eor r23, r30
	eor r31, r23
	swap r23
	andi r22, 0x99
	eor r22, r23
	eor r22, r31
	/* ShiftRows: 68 cycles */
	mul r16, r12
	swap r1
	and r0, r13
	or r0, r1
	andi r16, 0xf
	or r16, r0
	mov r23, r17
	mov r30, r24
	andi r17, 0xe
	lsr r17
	bst r23, 7
	bld r17, 4
	bst r23, 0
	bld r17, 3
	andi r23, 0x70
	lsl r23
	or r17, r23
	mul r18, r12
	swap r1
	and r0, r13
	or r0, r1
	andi r18, 0xf
	or r18, r0
	andi r24, 0xe
	lsr r24
	bst r30, 7
	bld r24, 4
	bst r30, 0
	bld r24, 3
	andi r30, 0x70
	lsl r30
	or r30, r24
	mul r19, r12
	swap r1
	and r0, r13
	or r1, r0
	andi r19, 0xf
	or r19, r1
	mov r23, r20
	mov r24, r22
	andi r23, 0xe
	lsr r23
	bst r20, 7
	bld r23, 4
	bst r20, 0
	bld r23, 3
	andi r20, 0x70
	lsl r20
	or r23, r20
	mul r31, r12
	swap r1
	and r0, r13
	or r0, r1
	andi r31, 0xf
	or r31, r0
	andi r24, 0xe
	lsr r24
	bst r22, 7
	bld r24, 4
	bst r22, 0
	bld r24, 3
	andi r22, 0x70
	lsl r22
	or r22, r24
	/* Key and constant: 26 cycles */
	ld r14, X+
	eor r16, r14
	ld r8, X+
	eor r17, r8
	ld r1, X+
	eor r18, r1
	ld r8, X+
	eor r30, r8
	ld r5, X+
	eor r5, r19
	ld r4, X+
	eor r4, r23
	ld r14, X+
	eor r31, r14
	ld r19, X+
	eor r19, r22
	add r26, r2
	adc r27, r3
	dec r21
	breq .Lprince_core_on0
	rjmp .Lprince_core_0
.Lprince_core_on0:
	/* S-layer: 33 cycles */
	mov r20, r16
	mov r25, r17
	or r20, r18
	or r25, r30
	movw r22, r4
	and r23, r18
	and r22, r30
	eor r20, r23
	eor r25, r22
	eor r23, r31
	eor r22, r19
	or r31, r20
	or r19, r25
	eor r16, r31
	eor r17, r19
	and r18, r31
	and r30, r19
	eor r31, r23
	eor r19, r22
	or r20, r5
	or r25, r4
	eor r20, r18
	eor r25, r30
	eor r18, r5
	eor r30, r4
	eor r5, r16
	eor r4, r17
	and r23, r5
	and r22, r4
	or r16, r23
	or r17, r22
	eor r18, r23
	eor r30, r22
	/* M': 47 cycles */
	mov r22, r18
	mov r21, r30
	andi r22, 0x66
	eor r22, r30
	swap r22
	andi r21, 0x99
	eor r18, r21
	eor r22, r18
	swap r18
	andi r30, 0x66
	eor r30, r18
	eor r30, r22
	mov r24, r20
	mov r4, r19
	andi r20, 0x99
	swap r20
	mov r21, r24
	andi r21, 0x66
	eor r21, r25
	eor r20, r21
	swap r21
	andi r25, 0x99
	eor r24, r25
	eor r21, r24
	eor r20, r21
	andi r19, 0x66
	swap r19
	ldi r18, 0x99
	and r18, r4
	eor r18, r31
	eor r19, r18
	swap r18
	andi r31, 0x66
	eor r31, r4
	eor r18, r31
	eor r19, r18
	movw r24, r16
	andi r25, 0x99
	eor r25, r16
	swap r25
	andi r24, 0x66
	eor r24, r17
	eor r25, r24
	swap r24
	andi r16, 0x99
	eor r24, r16
	eor r24, r25
	/* S-layer: 37 cycles */
	movw r16, r20
	or r21, r30
	or r20, r22
	movw r4, r20
	and r5, r19
	and r4, r18
	eor r19, r17
	eor r18, r16
	eor r30, r19
	eor r22, r18
	or r19, r25
	or r18, r24
	eor r21, r5
	eor r20, r4
	eor r19, r21
	eor r18, r20
	eor r21, r30
	eor r20, r22
	and r17, r25
	and r16, r24
	or r21, r17
	or r20, r16
	and r17, r30
	and r16, r22
	or r30, r25
	or r22, r24
	or r30, r5
	or r22, r4
	eor r25, r30
	eor r24, r22
	or r17, r25
	or r16, r24
	eor r5, r30
	eor r4, r22
	ldi r31, 5
	ldi r30, 0xc0
	mov r8, r30
.Lprince_core_1:
	/* Key and constant: 26 cycles */
	ld r23, X+
	eor r23, r17
	ld r24, X+
	eor r24, r16
	ld r22, X+
	eor r22, r19
	ld r25, X+
	eor r25, r18
	ld r14, X+
	eor r21, r14
	ld r30, X+
	eor r20, r30
	ld r16, X+
	eor r16, r5
	ld r17, X+
	eor r17, r4
	add r26, r2
	adc r27, r3
	/* ShiftRows: 67 cycles */
	mul r23, r12
	swap r1
	and r0, r8
	or r1, r0
	andi r23, 0xf
	or r23, r1
	movw r18, r24
	andi r18, 0xe0
	lsr r18
	bst r24, 3
	bld r18, 0
	bst r24, 4
	bld r18, 7
	andi r24, 7
	lsl r24
	or r24, r18
	mul r22, r12
	swap r1
	and r0, r8
	or r0, r1
	andi r22, 0xf
	or r22, r0
	andi r19, 0xe0
	lsr r19
	bst r25, 3
	bld r19, 0
	bst r25, 4
	bld r19, 7
	andi r25, 7
	lsl r25
	or r25, r19
	mul r21, r12
	swap r1
	and r0, r8
	or r1, r0
	andi r21, 0xf
	or r21, r1
	mov r19, r20
	mov r30, r17
	andi r19, 0xe0
	lsr r19
	bst r20, 3
	bld r19, 0
	bst r20, 4
	bld r19, 7
	andi r20, 7
	lsl r20
	or r19, r20
	mul r16, r12
	swap r1
	and r0, r8
	or r0, r1
	andi r16, 0xf
	or r16, r0
	andi r30, 0xe0
	lsr r30
	bst r17, 3
	bld r30, 0
	bst r17, 4
	bld r30, 7
	andi r17, 7
	lsl r17
	or r17, r30
	/* M': 49 cycles */
	mov r5, r23
	mov r20, r24
	andi r23, 0x66
	mov r4, r23
	eor r4, r20
	swap r4
	andi r24, 0x99
	eor r5, r24
	eor r4, r5
	swap r5
	andi r20, 0x66
	eor r5, r20
	eor r5, r4
	mov r20, r22
	mov r18, r19
	andi r22, 0x99
	swap r22
	mov r23, r20
	andi r23, 0x66
	eor r23, r25
	eor r22, r23
	swap r23
	andi r25, 0x99
	eor r25, r20
	eor r23, r25
	eor r22, r23
	andi r19, 0x66
	swap r19
	mov r14, r18
	mov r0, r17
	andi r18, 0x99
	eor r18, r21
	eor r19, r18
	swap r18
	andi r21, 0x66
	eor r14, r21
	eor r18, r14
	eor r19, r18
	andi r17, 0x99
	eor r17, r16
	swap r17
	mov r24, r16
	andi r24, 0x66
	eor r0, r24
	eor r17, r0
	swap r0
	andi r16, 0x99
	eor r16, r0
	eor r16, r17
	/* S-layer: 34 cycles */
	movw r14, r22
	or r23, r5
	or r22, r4
	movw r20, r22
	and r23, r19
	and r22, r18
	eor r19, r15
	eor r18, r14
	eor r5, r19
	eor r4, r18
	or r19, r17
	or r18, r16
	eor r21, r23
	eor r20, r22
	eor r19, r21
	eor r18, r20
	eor r21, r5
	eor r20, r4
	and r15, r17
	and r14, r16
	or r21, r15
	or r20, r14
	and r15, r5
	and r14, r4
	or r5, r17
	or r4, r16
	or r5, r23
	or r4, r22
	eor r17, r5
	eor r16, r4
	or r17, r15
	or r16, r14
	eor r5, r23
	eor r4, r22
	dec r31
	breq .Lprince_core_on1
	rjmp .Lprince_core_1
.Lprince_core_on1:
	/* Key and constant: 24 cycles */
	ld r3, X+
	eor r17, r3
	ld r14, X+
	eor r16, r14
	ld r24, X+
	eor r19, r24
	ld r8, X+
	eor r18, r8
	ld r31, X+
	eor r21, r31
	ld r23, X+
	eor r20, r23
	ld r23, X+
	eor r23, r5
	ld r22, X+
	eor r22, r4
	/* Return: 4 cycles */
	ret
.size prince_core, . - prince_core

.section .progmem.gcc_data.prince_constants,"a",%progbits
.balign 2
.type prince_constants, %object
prince_constants:
	.byte 0xff, 0xff, 0x00, 0x00, 0xff, 0xff, 0x00, 0x00, 0xa6, 0xe2, 0x68, 0x2f, 0xc8, 0xa0, 0xfd, 0xcd
	.byte 0x35, 0xa3, 0x2f, 0x60, 0x80, 0x41, 0x3e, 0xa9, 0xdd, 0x7f, 0x1e, 0x52, 0x4e, 0x5c, 0x59, 0x00
	.byte 0x33, 0x74, 0xb6, 0xa8, 0xe1, 0xa1, 0x9f, 0xeb, 0xea, 0x9f, 0xc7, 0x23, 0xf2, 0xbf, 0x9e, 0x16
	.byte 0x02, 0x39, 0xb5, 0x03, 0x3f, 0x4f, 0x2b, 0xc0, 0xdb, 0xd2, 0xc4, 0x88, 0x2c, 0x51, 0x2a, 0x3d
	.byte 0x35, 0xd9, 0x6c, 0x72, 0x83, 0xac, 0xec, 0xd6, 0xdd, 0x05, 0x5d, 0x40, 0x4d, 0xb1, 0x8b, 0x7f
	.byte 0x4e, 0x44, 0x1a, 0x0f, 0x05, 0x50, 0x48, 0x1b, 0x17, 0x59, 0x72, 0x20, 0x32, 0x0f, 0xb5, 0xd6
.size prince_constants, . - prince_constants
.section .debug_prince_constants_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, prince_constants+95
.reloc ., R_AVR_8, 255
.byte 0

.comm prince_ram, 248, 1

.section .note.GNU-stack,"",%progbits
