/*
 * PRINCE for avr: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: two rows a word, 2 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher prince --isa avr --abi bare --max-flash 2454 --max-ram 248 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith sbox prince --isa avr --free-not --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa avr --outputs any --seed
 *     0 --steps 1000000 --width 8 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa avr --outputs any --seed 0
 *     --steps 1000000 --width 8 --fresh
 * slicesmith word 'y = (a >> 1) | (b << 7)' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
 * slicesmith word 'y = a >> 7' --isa avr --outputs any --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith linear
 *     '1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000000010001000;0100010000000100;0010001000000010;0001000000010001;0000100010001000;0100010001000000;0010001000100000;0000000100010001'
 *     --isa avr --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000000010001000;0100010000000100;0010001000000010;0001000000010001;0000100010001000;0100010001000000;0010001000100000;0000000100010001'
 *     --isa avr --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000100000001000;0000010001000100;0000001000100010;0001000100000001;1000100010000000;0100000001000100;0010000000100010;0001000100010000;0000100010001000;0100010001000000;0010001000100000;0000000100010001;1000000010001000;0100010000000100;0010001000000010;0001000000010001'
 *     --isa avr --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000100010000000;0100000001000100;0010000000100010;0001000100010000;1000100000001000;0000010001000100;0000001000100010;0001000100000001;0000100010001000;0100010001000000;0010001000100000;0000000100010001;1000000010001000;0100010000000100;0010001000000010;0001000000010001'
 *     --isa avr --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear '10000000;01000000;00100000;00010000;00000010;00000001;00001000;00000100' --isa avr
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear '01000000;00100000;00010000;10000000;00000001;00001000;00000100;00000010' --isa avr
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0xb,0x9,0x4,0xf,0x3,0x1,0x5,0xa,0x8,0xd,0xc,0xe,0x2,0x6,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith linear '00010000;10000000;01000000;00100000;00000100;00000010;00000001;00001000' --isa avr
 *     --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */

/*
 * prince_set_key takes no argument and saves no register.
 */
.section .text.prince_set_key,"ax",%progbits
.balign 2
.global prince_set_key
.type prince_set_key, %function
prince_set_key:
	/* Key schedule: 22 cycles */
	ldi r28, lo8(prince_ram+152)
	ldi r29, hi8(prince_ram+152)
	ldi r24, lo8(prince_constants)
	ldi r31, hi8(prince_constants)
	ldi r26, lo8(prince_ram+144)
	ldi r27, hi8(prince_ram+144)
	ld r16, X+
	ld r17, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
	/* Slicing: 5 cycles */
	mov r11, r27
	call prince_slice_453n201
	/* Key schedule: 2 cycles */
	ldi r27, 0xc
	mov r30, r24
.Lprince_set_key_0:
	/* Key schedule: 48 cycles */
	lpm r14, Z+
	eor r14, r16
	st Y+, r14
	lpm r6, Z+
	eor r6, r17
	st Y+, r6
	lpm r4, Z+
	eor r4, r18
	st Y+, r4
	lpm r10, Z+
	eor r10, r19
	st Y+, r10
	lpm r10, Z+
	eor r10, r20
	st Y+, r10
	lpm r15, Z+
	eor r15, r21
	st Y+, r15
	lpm r14, Z+
	eor r14, r22
	st Y+, r14
	lpm r10, Z+
	eor r10, r23
	st Y+, r10
	dec r27
	brne .Lprince_set_key_0
	/* Key schedule: 24 cycles */
	mov r27, r11
	sbiw r26, 16
	sbiw r28, 63
	sbiw r28, 33
	ldi r25, 2
	ld r16, X+
	ld r17, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	ld r22, X+
	ld r23, X+
.Lprince_set_key_1:
	/* Slicing: 48 cycles */
	movw r12, r16
	movw r14, r18
	movw r10, r20
	movw r6, r22
	call prince_slice_453n201
	ldd r5, Y+0
	eor r5, r16
	st Y+, r5
	ldd r1, Y+0
	eor r17, r1
	st Y+, r17
	ldd r9, Y+0
	eor r18, r9
	st Y+, r18
	ldd r26, Y+0
	eor r19, r26
	st Y+, r19
	ldd r24, Y+0
	eor r24, r20
	st Y+, r24
	ldd r24, Y+0
	eor r21, r24
	st Y+, r21
	ldd r19, Y+0
	eor r22, r19
	st Y+, r22
	ldd r0, Y+0
	eor r0, r23
	st Y+, r0
	/* Key schedule: 30 cycles */
	mov r27, r7
	movw r16, r12
	asr r27
	ror r16
	mov r20, r12
	asr r20
	ror r17
	asr r13
	movw r18, r14
	ror r18
	asr r14
	ror r19
	asr r15
	movw r20, r10
	ror r20
	asr r10
	ror r21
	asr r11
	mov r22, r6
	ror r22
	asr r6
	ror r7
	ldi r23, 1
	bst r12, 7
	bld r23, 0
	eor r23, r7
	adiw r28, 63
	adiw r28, 17
	dec r25
	brne .Lprince_set_key_1
	/* Return: 4 cycles */
	ret
.size prince_set_key, . - prince_set_key

/*
 * prince_cbc_encrypt takes no argument and saves no register.
 */
.section .text.prince_cbc_encrypt,"ax",%progbits
.balign 2
.global prince_cbc_encrypt
.type prince_cbc_encrypt, %function
prince_cbc_encrypt:
	/* Mode: 20 cycles */
	ldi r28, lo8(prince_ram)
	ldi r29, hi8(prince_ram)
	ldi r19, 0x10
	ld r16, Y+
	ld r17, Y+
	ld r18, Y+
	ld r26, Y+
	ld r20, Y+
	ld r24, Y+
	ld r31, Y+
	ld r22, Y+
	mov r14, r19
.Lprince_cbc_encrypt_0:
	mov r23, r22
	/* Mode: 26 cycles */
	ldd r30, Y+0
	eor r16, r30
	ldd r21, Y+1
	eor r17, r21
	ldd r4, Y+2
	eor r18, r4
	ldd r19, Y+3
	eor r19, r26
	ldd r7, Y+4
	eor r20, r7
	ldd r21, Y+5
	eor r21, r24
	ldd r22, Y+6
	eor r22, r31
	ldd r25, Y+7
	eor r23, r25
	ldi r26, lo8(prince_ram+152)
	ldi r24, hi8(prince_ram+152)
	/* Slicing: 103 cycles */
	call prince_slice_453n201
	mov r27, r24
	clr r24
	clr r25
	call prince_core
	mov r26, r16
	lsr r26
	eor r26, r18
	andi r26, 0x55
	eor r18, r26
	lsl r26
	eor r26, r16
	mov r16, r17
	lsr r16
	eor r16, r19
	andi r16, 0x55
	eor r19, r16
	lsl r16
	eor r16, r17
	mov r24, r20
	lsr r24
	eor r24, r22
	andi r24, 0x55
	eor r22, r24
	lsl r24
	eor r24, r20
	mov r17, r21
	lsr r17
	eor r17, r23
	andi r17, 0x55
	eor r23, r17
	lsl r17
	eor r21, r17
	mov r17, r26
	lsr r17
	lsr r17
	eor r17, r24
	andi r17, 0x33
	eor r24, r17
	lsl r17
	lsl r17
	eor r17, r26
	mov r27, r16
	lsr r27
	lsr r27
	eor r27, r21
	andi r27, 0x33
	eor r21, r27
	lsl r27
	lsl r27
	eor r16, r27
	mov r26, r18
	lsr r26
	lsr r26
	eor r26, r22
	andi r26, 0x33
	eor r22, r26
	lsl r26
	lsl r26
	eor r26, r18
	mov r31, r19
	lsr r31
	lsr r31
	eor r31, r23
	andi r31, 0x33
	eor r23, r31
	lsl r31
	lsl r31
	eor r19, r31
	mov r18, r16
	swap r18
	eor r18, r17
	andi r18, 0xf
	eor r17, r18
	swap r18
	eor r16, r18
	mov r18, r19
	swap r18
	eor r18, r26
	andi r18, 0xf
	eor r26, r18
	swap r18
	eor r18, r19
	mov r20, r21
	swap r20
	eor r20, r24
	andi r20, 0xf
	eor r24, r20
	swap r20
	eor r20, r21
	mov r31, r23
	swap r31
	eor r31, r22
	andi r31, 0xf
	eor r22, r31
	swap r31
	eor r31, r23
	/* Mode: 16 cycles */
	st Y+, r16
	st Y+, r17
	st Y+, r18
	st Y+, r26
	st Y+, r20
	st Y+, r24
	st Y+, r31
	st Y+, r22
	dec r14
	breq .Lprince_cbc_encrypt_on0
	rjmp .Lprince_cbc_encrypt_0
.Lprince_cbc_encrypt_on0:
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
	/* Mode: 4 cycles */
	ldi r28, lo8(prince_ram+120)
	ldi r29, hi8(prince_ram+120)
	ldi r24, 0x10
	mov r6, r24
.Lprince_cbc_decrypt_0:
	/* Mode: 2 cycles */
	ldd r23, Y+15
	/* Slicing: 117 cycles */
	ldd r22, Y+14
	ldd r21, Y+13
	ldd r20, Y+12
	ldd r19, Y+11
	ldd r18, Y+10
	ldd r17, Y+9
	ldd r16, Y+8
	call prince_slice_453n201
	ldi r26, lo8(prince_ram+240)
	ldi r27, hi8(prince_ram+240)
	ldi r24, 0xf0
	ldi r25, 0xff
	call prince_core
	movw r24, r16
	lsr r24
	eor r24, r18
	andi r24, 0x55
	eor r18, r24
	lsl r24
	eor r24, r16
	lsr r25
	eor r25, r19
	andi r25, 0x55
	eor r19, r25
	lsl r25
	eor r25, r17
	mov r26, r20
	lsr r26
	eor r26, r22
	andi r26, 0x55
	eor r22, r26
	lsl r26
	eor r26, r20
	mov r31, r21
	lsr r31
	eor r31, r23
	andi r31, 0x55
	eor r23, r31
	lsl r31
	eor r31, r21
	mov r27, r24
	lsr r27
	lsr r27
	eor r27, r26
	andi r27, 0x33
	eor r26, r27
	lsl r27
	lsl r27
	eor r24, r27
	mov r27, r25
	lsr r27
	lsr r27
	eor r27, r31
	andi r27, 0x33
	eor r31, r27
	lsl r27
	lsl r27
	eor r25, r27
	mov r27, r18
	lsr r27
	lsr r27
	eor r27, r22
	andi r27, 0x33
	eor r22, r27
	lsl r27
	lsl r27
	eor r27, r18
	mov r30, r19
	lsr r30
	lsr r30
	eor r30, r23
	andi r30, 0x33
	eor r23, r30
	lsl r30
	lsl r30
	eor r30, r19
	mov r16, r25
	swap r16
	eor r16, r24
	andi r16, 0xf
	eor r24, r16
	swap r16
	eor r25, r16
	mov r16, r30
	swap r16
	eor r16, r27
	andi r16, 0xf
	eor r27, r16
	swap r16
	eor r30, r16
	mov r16, r31
	swap r16
	eor r16, r26
	andi r16, 0xf
	eor r26, r16
	swap r16
	eor r31, r16
	mov r16, r23
	swap r16
	eor r16, r22
	andi r16, 0xf
	eor r22, r16
	swap r16
	eor r16, r23
	/* Mode: 42 cycles */
	ldd r7, Y+0
	eor r7, r25
	std Y+8, r7
	ldd r7, Y+1
	eor r7, r24
	std Y+9, r7
	ldd r7, Y+2
	eor r7, r30
	std Y+10, r7
	ldd r7, Y+3
	eor r7, r27
	std Y+11, r7
	ldd r7, Y+4
	eor r7, r31
	std Y+12, r7
	ldd r7, Y+5
	eor r7, r26
	std Y+13, r7
	ldd r7, Y+6
	eor r7, r16
	std Y+14, r7
	ldd r7, Y+7
	eor r7, r22
	std Y+15, r7
	sbiw r28, 8
	dec r6
	breq .Lprince_cbc_decrypt_on0
	rjmp .Lprince_cbc_decrypt_0
.Lprince_cbc_decrypt_on0:
	/* Return: 4 cycles */
	ret
.size prince_cbc_decrypt, . - prince_cbc_decrypt

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23.
 */
.section .text.prince_slice_453n201,"ax",%progbits
.balign 2
.type prince_slice_453n201, %function
prince_slice_453n201:
	/* Slicing: 96 cycles */
	mov r30, r19
	mov r19, r16
	swap r19
	eor r19, r17
	andi r19, 0xf
	eor r17, r19
	swap r19
	eor r16, r19
	mov r19, r18
	swap r19
	eor r19, r30
	andi r19, 0xf
	eor r30, r19
	swap r19
	eor r19, r18
	mov r27, r20
	swap r27
	eor r27, r21
	andi r27, 0xf
	eor r21, r27
	swap r27
	eor r20, r27
	mov r27, r22
	swap r27
	eor r27, r23
	andi r27, 0xf
	eor r23, r27
	swap r27
	eor r27, r22
	mov r22, r16
	lsr r22
	eor r22, r19
	andi r22, 0x55
	eor r19, r22
	lsl r22
	eor r16, r22
	mov r18, r17
	lsr r18
	eor r18, r30
	andi r18, 0x55
	eor r30, r18
	lsl r18
	eor r18, r17
	mov r22, r20
	lsr r22
	eor r22, r27
	andi r22, 0x55
	eor r27, r22
	lsl r22
	eor r22, r20
	mov r20, r21
	lsr r20
	eor r20, r23
	andi r20, 0x55
	eor r23, r20
	lsl r20
	eor r20, r21
	mov r17, r16
	lsr r17
	lsr r17
	eor r17, r22
	andi r17, 0x33
	eor r22, r17
	lsl r17
	lsl r17
	eor r17, r16
	mov r16, r18
	lsr r16
	lsr r16
	eor r16, r20
	andi r16, 0x33
	eor r20, r16
	lsl r16
	lsl r16
	eor r16, r18
	mov r21, r19
	lsr r21
	lsr r21
	eor r21, r27
	andi r21, 0x33
	eor r27, r21
	lsl r21
	lsl r21
	eor r19, r21
	mov r18, r30
	lsr r18
	lsr r18
	eor r18, r23
	andi r18, 0x33
	eor r23, r18
	lsl r18
	lsl r18
	eor r18, r30
	mov r21, r22
	mov r22, r23
	mov r23, r27
	/* Return: 4 cycles */
	ret
.size prince_slice_453n201, . - prince_slice_453n201

/*
 * A subroutine.
 * Takes r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r26, r27.
 * Gives r16, r17, r18, r19, r20, r21, r22, r23, r26, r27.
 */
.section .text.prince_core,"ax",%progbits
.balign 2
.type prince_core, %function
prince_core:
	/* Slicing: 1 cycle */
	movw r10, r24
	/* Key and constant: 27 cycles */
	ld r31, X+
	eor r31, r16
	ld r2, X+
	eor r2, r17
	ld r25, X+
	eor r25, r18
	ld r17, X+
	eor r19, r17
	ld r5, X+
	eor r20, r5
	ld r3, X+
	eor r21, r3
	ld r30, X+
	eor r30, r22
	ld r1, X+
	eor r1, r23
	add r26, r10
	adc r27, r11
	ldi r16, 5
	/* ShiftRows: 1 cycle */
	ldi r22, 4
	/* Key and constant: 2 cycles */
	mov r8, r22
	mov r3, r16
.Lprince_core_0:
	/* S-layer: 33 cycles */
	mov r16, r31
	mov r17, r2
	or r16, r25
	or r17, r19
	movw r4, r20
	and r4, r25
	and r5, r19
	eor r16, r4
	eor r17, r5
	eor r4, r30
	eor r5, r1
	or r30, r16
	or r1, r17
	eor r31, r30
	eor r2, r1
	and r25, r30
	and r19, r1
	eor r30, r4
	eor r1, r5
	or r16, r20
	or r17, r21
	eor r16, r25
	eor r17, r19
	eor r25, r20
	eor r19, r21
	eor r20, r31
	eor r21, r2
	and r4, r20
	and r21, r5
	or r31, r4
	or r2, r21
	eor r25, r4
	eor r19, r21
	/* M': 48 cycles */
	ldi r24, 0x66
	and r24, r25
	eor r24, r19
	swap r24
	mov r23, r19
	andi r23, 0x99
	eor r25, r23
	eor r24, r25
	swap r25
	andi r19, 0x66
	eor r19, r25
	eor r19, r24
	ldi r20, 0x99
	and r20, r16
	swap r20
	movw r22, r16
	andi r22, 0x66
	eor r22, r23
	eor r20, r22
	swap r22
	andi r17, 0x99
	eor r17, r16
	eor r22, r17
	eor r20, r22
	ldi r18, 0x66
	and r18, r1
	swap r18
	ldi r21, 0x99
	and r21, r1
	eor r21, r30
	eor r18, r21
	swap r21
	andi r30, 0x66
	eor r1, r30
	eor r21, r1
	eor r18, r21
	ldi r30, 0x99
	and r30, r2
	eor r30, r31
	swap r30
	mov r25, r31
	andi r25, 0x66
	eor r25, r2
	eor r30, r25
	swap r25
	andi r31, 0x99
	eor r25, r31
	eor r25, r30
	/* ShiftRows: 72 cycles */
	mul r19, r8
	swap r1
	mov r31, r0
	andi r31, 0xc0
	or r31, r1
	andi r19, 0xf
	or r31, r19
	ldi r23, 0xe
	and r23, r24
	lsr r23
	bst r24, 7
	bld r23, 4
	bst r24, 0
	bld r23, 3
	andi r24, 0x70
	lsl r24
	or r24, r23
	mul r22, r8
	mov r17, r0
	swap r1
	andi r17, 0xc0
	or r1, r17
	andi r22, 0xf
	or r22, r1
	ldi r19, 0xe
	and r19, r20
	lsr r19
	bst r20, 7
	bld r19, 4
	bst r20, 0
	bld r19, 3
	andi r20, 0x70
	lsl r20
	or r19, r20
	mul r18, r8
	swap r1
	mov r16, r0
	andi r16, 0xc0
	or r16, r1
	andi r18, 0xf
	or r18, r16
	ldi r16, 0xe
	and r16, r21
	lsr r16
	bst r21, 7
	bld r16, 4
	bst r21, 0
	bld r16, 3
	andi r21, 0x70
	lsl r21
	or r21, r16
	mul r30, r8
	mov r20, r0
	swap r1
	andi r20, 0xc0
	or r20, r1
	andi r30, 0xf
	or r30, r20
	ldi r16, 0xe
	and r16, r25
	lsr r16
	bst r25, 7
	bld r16, 4
	bst r25, 0
	bld r16, 3
	andi r25, 0x70
	lsl r25
	or r16, r25
	/* Key and constant: 26 cycles */
	ld r1, X+
	eor r31, r1
	ld r2, X+
	eor r2, r24
	ld r25, X+
	eor r25, r22
	ld r20, X+
	eor r19, r20
	ld r20, X+
	eor r20, r18
	ld r18, X+
	eor r21, r18
	ld r17, X+
	eor r30, r17
	ld r1, X+
	eor r1, r16
	add r26, r10
	adc r27, r11
	dec r3
	breq .Lprince_core_on0
	rjmp .Lprince_core_0
.Lprince_core_on0:
	/* S-layer: 33 cycles */
	mov r0, r31
	mov r23, r2
	or r0, r25
	or r23, r19
	movw r4, r20
	and r4, r25
	and r5, r19
	eor r0, r4
	eor r23, r5
	eor r4, r30
	eor r5, r1
	or r30, r0
	or r1, r23
	eor r31, r30
	eor r2, r1
	and r25, r30
	and r19, r1
	eor r30, r4
	eor r1, r5
	or r0, r20
	or r23, r21
	eor r0, r25
	eor r23, r19
	eor r25, r20
	eor r19, r21
	eor r20, r31
	eor r21, r2
	and r4, r20
	and r21, r5
	or r31, r4
	or r2, r21
	eor r4, r25
	eor r21, r19
	/* M': 49 cycles */
	ldi r17, 0x66
	and r17, r4
	eor r17, r21
	swap r17
	mov r22, r21
	andi r22, 0x99
	eor r22, r4
	eor r17, r22
	swap r22
	andi r21, 0x66
	eor r22, r21
	eor r22, r17
	ldi r25, 0x99
	and r25, r0
	swap r25
	mov r24, r0
	mov r16, r23
	andi r24, 0x66
	eor r24, r16
	eor r25, r24
	swap r24
	andi r23, 0x99
	eor r0, r23
	eor r24, r0
	eor r25, r24
	ldi r18, 0x66
	and r18, r1
	swap r18
	ldi r19, 0x99
	and r19, r1
	eor r19, r30
	eor r18, r19
	swap r19
	andi r30, 0x66
	eor r30, r1
	eor r19, r30
	eor r18, r19
	ldi r16, 0x99
	and r16, r2
	eor r16, r31
	swap r16
	mov r23, r31
	andi r23, 0x66
	eor r2, r23
	eor r16, r2
	swap r2
	andi r31, 0x99
	eor r31, r2
	eor r31, r16
	/* S-layer: 36 cycles */
	movw r4, r24
	or r4, r22
	or r5, r17
	movw r2, r4
	and r2, r18
	and r3, r19
	eor r18, r24
	eor r19, r25
	eor r22, r18
	eor r17, r19
	or r18, r16
	or r19, r31
	eor r4, r2
	eor r5, r3
	eor r18, r4
	eor r19, r5
	eor r4, r22
	eor r5, r17
	and r24, r16
	and r25, r31
	or r4, r24
	or r5, r25
	and r24, r22
	and r25, r17
	or r22, r16
	or r17, r31
	or r22, r2
	or r17, r3
	eor r16, r22
	eor r31, r17
	or r16, r24
	or r31, r25
	eor r22, r2
	eor r3, r17
	ldi r25, 5
	mov r15, r25
.Lprince_core_1:
	/* Key and constant: 26 cycles */
	ld r21, X+
	eor r21, r16
	ld r16, X+
	eor r16, r31
	ld r30, X+
	eor r30, r18
	ld r17, X+
	eor r19, r17
	ld r17, X+
	eor r17, r4
	ld r24, X+
	eor r24, r5
	ld r23, X+
	eor r23, r22
	ld r20, X+
	eor r20, r3
	add r26, r10
	adc r27, r11
	/* ShiftRows: 72 cycles */
	mul r21, r8
	swap r1
	mov r25, r0
	andi r25, 0xc0
	or r25, r1
	andi r21, 0xf
	or r25, r21
	ldi r22, 0xe0
	and r22, r16
	lsr r22
	bst r16, 3
	bld r22, 0
	bst r16, 4
	bld r22, 7
	andi r16, 7
	lsl r16
	or r22, r16
	mul r30, r8
	mov r21, r0
	swap r1
	andi r21, 0xc0
	or r21, r1
	andi r30, 0xf
	or r21, r30
	ldi r16, 0xe0
	and r16, r19
	lsr r16
	bst r19, 3
	bld r16, 0
	bst r19, 4
	bld r16, 7
	andi r19, 7
	lsl r19
	or r16, r19
	mul r17, r8
	mov r31, r0
	swap r1
	andi r31, 0xc0
	or r1, r31
	andi r17, 0xf
	or r17, r1
	ldi r19, 0xe0
	and r19, r24
	lsr r19
	bst r24, 3
	bld r19, 0
	bst r24, 4
	bld r19, 7
	andi r24, 7
	lsl r24
	or r19, r24
	mul r23, r8
	mov r24, r0
	swap r1
	andi r24, 0xc0
	or r1, r24
	andi r23, 0xf
	or r23, r1
	ldi r24, 0xe0
	and r24, r20
	lsr r24
	bst r20, 3
	bld r24, 0
	bst r20, 4
	bld r24, 7
	andi r20, 7
	lsl r20
	or r20, r24
	/* M': 49 cycles */
	ldi r24, 0x66
	and r24, r25
	eor r24, r22
	swap r24
	mov r18, r22
	andi r18, 0x99
	eor r18, r25
	eor r24, r18
	swap r18
	andi r22, 0x66
	eor r22, r18
	eor r22, r24
	ldi r31, 0x99
	and r31, r21
	swap r31
	mov r30, r21
	mov r18, r16
	andi r30, 0x66
	eor r30, r18
	eor r31, r30
	swap r30
	andi r16, 0x99
	eor r16, r21
	eor r30, r16
	eor r31, r30
	ldi r18, 0x66
	and r18, r19
	swap r18
	ldi r16, 0x99
	and r16, r19
	eor r16, r17
	eor r18, r16
	swap r16
	andi r17, 0x66
	eor r19, r17
	eor r19, r16
	eor r18, r19
	ldi r16, 0x99
	and r16, r20
	eor r16, r23
	swap r16
	mov r25, r23
	andi r25, 0x66
	eor r25, r20
	eor r16, r25
	swap r25
	andi r23, 0x99
	eor r25, r23
	eor r25, r16
	/* S-layer: 34 cycles */
	movw r4, r30
	or r4, r22
	or r5, r24
	movw r2, r4
	and r2, r18
	and r3, r19
	eor r18, r30
	eor r19, r31
	eor r22, r18
	eor r24, r19
	or r18, r16
	or r19, r25
	eor r4, r2
	eor r5, r3
	eor r18, r4
	eor r19, r5
	eor r4, r22
	eor r5, r24
	and r30, r16
	and r31, r25
	or r4, r30
	or r5, r31
	and r30, r22
	and r31, r24
	or r22, r16
	or r24, r25
	or r22, r2
	or r24, r3
	eor r16, r22
	eor r25, r24
	or r16, r30
	or r31, r25
	eor r22, r2
	eor r3, r24
	dec r15
	breq .Lprince_core_on1
	rjmp .Lprince_core_1
.Lprince_core_on1:
	/* Key and constant: 26 cycles */
	ld r21, X+
	eor r16, r21
	ld r17, X+
	eor r17, r31
	ld r23, X+
	eor r18, r23
	ld r30, X+
	eor r19, r30
	ld r20, X+
	eor r20, r4
	ld r21, X+
	eor r21, r5
	ld r24, X+
	eor r22, r24
	ld r23, X+
	eor r23, r3
	add r26, r10
	adc r27, r11
	/* Return: 4 cycles */
	ret
.size prince_core, . - prince_core

.section .progmem.data.prince_constants,"a",%progbits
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

.comm prince_ram, 248, 1
