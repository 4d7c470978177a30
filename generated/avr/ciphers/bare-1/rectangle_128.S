/*
 * RECTANGLE-128 for avr: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0]. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-128 --isa avr --abi bare --max-flash 682 --max-ram 310
 *     --scenario 1
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 15 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith rotate --isa avr --left 4 --seed 0 --steps 2500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0xd,0x6,0x3,0x7,0x8,0x9,0xf,0x5,0xe,0xa,0x1,0xb,0x2,0xc,0x4 --output-bits 4 --isa
 *     avr --outputs any --pairs --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa avr --outputs any --seed 0 --steps 12000000 --fresh
 * slicesmith word 'low = low ^ (x << 3); high = high ^ (x >> 5)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
 * slicesmith word 'low = x << 3; high = x >> 5' --isa avr --outputs any --seed 0 --steps 400000 --width 8
 *     --fresh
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
 * rectangle_128_set_key takes no argument and saves no register.
 */
.section .text.rectangle_128_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_set_key
.type rectangle_128_set_key, %function
rectangle_128_set_key:
	/* Key schedule: 45 cycles */
	ldi r28, lo8(rectangle_128_ram+152)
	ldi r29, hi8(rectangle_128_ram+152)
	ldi r26, lo8(rectangle_128_ram+136)
	ldi r27, hi8(rectangle_128_ram+136)
	ld r5, X+
	ld r4, X+
	ld r17, X+
	ld r16, X+
	ld r12, X+
	ld r0, X+
	ld r7, X+
	ld r6, X+
	ld r25, X+
	ld r20, X+
	ld r23, X+
	ld r22, X+
	ld r1, X+
	ld r10, X+
	mov r3, r10
	com r3
	ld r15, X+
	ld r14, X+
	st Y+, r0
	st Y+, r3
	ldi r30, lo8(rectangle_128_constants_1)
	ldi r31, hi8(rectangle_128_constants_1)
	ldi r26, 0x1a
.Lrectangle_128_set_key_0:
	mov r18, r25
	mov r27, r0
	mov r0, r20
	mov r20, r10
	movw r2, r14
	movw r14, r16
	movw r16, r6
	movw r6, r22
	movw r22, r2
	/* Key schedule: 45 cycles */
	movw r10, r4
	com r5
	com r4
	mov r25, r1
	com r1
	st Y+, r5
	st Y+, r12
	st Y+, r18
	st Y+, r1
	st Y+, r0
	st Y+, r4
	com r12
	mov r24, r25
	eor r25, r18
	or r24, r12
	eor r24, r11
	mov r1, r11
	and r1, r12
	eor r12, r18
	com r12
	eor r1, r25
	and r25, r24
	eor r25, r12
	eor r18, r24
	or r12, r1
	eor r12, r24
	eor r18, r14
	eor r23, r12
	eor r25, r7
	mov r4, r27
	eor r4, r1
	eor r17, r10
	eor r16, r15
	eor r22, r0
	eor r20, r6
	lpm r5, Z+
	eor r5, r18
	dec r26
	brne .Lrectangle_128_set_key_0
	/* Return: 4 cycles */
	ret
.size rectangle_128_set_key, . - rectangle_128_set_key

/*
 * rectangle_128_cbc_encrypt takes no argument and saves no register.
 */
.section .text.rectangle_128_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_encrypt
.type rectangle_128_cbc_encrypt, %function
rectangle_128_cbc_encrypt:
	/* Mode: 20 cycles */
	ldi r26, lo8(rectangle_128_ram)
	ldi r27, hi8(rectangle_128_ram)
	ld r11, X+
	ld r10, X+
	ld r5, X+
	ld r4, X+
	ld r8, X+
	ld r17, X+
	ld r1, X+
	ld r0, X+
	movw r28, r26
	subi r26, 0x80
.Lrectangle_128_cbc_encrypt_1:
	/* Mode: 26 cycles */
	ldd r27, Y+0
	eor r11, r27
	ldd r20, Y+1
	eor r10, r20
	ldd r25, Y+2
	eor r5, r25
	ldd r20, Y+3
	eor r4, r20
	ldd r23, Y+4
	eor r8, r23
	ldd r12, Y+5
	eor r17, r12
	ldd r12, Y+6
	eor r1, r12
	ldd r23, Y+7
	eor r23, r0
	ldi r30, lo8(rectangle_128_ram+152)
	ldi r31, hi8(rectangle_128_ram+152)
	/* Key addition: 26 cycles */
	ld r19, Z+
	ld r0, Z+
	ld r9, Z+
	eor r11, r9
	ld r7, Z+
	eor r5, r7
	eor r4, r19
	ld r14, Z+
	eor r8, r14
	ld r9, Z+
	eor r1, r9
	eor r0, r23
	ld r14, Z+
	ld r6, Z+
	eor r10, r6
	eor r17, r14
	ldi r27, 0x19
	ldi r16, 0x20
	/* Permutation: 1 cycle */
	clr r7
.Lrectangle_128_cbc_encrypt_0:
	/* S-boxes: 24 cycles */
	movw r20, r4
	and r5, r1
	and r4, r0
	eor r5, r11
	eor r4, r10
	or r11, r21
	or r10, r20
	eor r21, r1
	eor r20, r0
	eor r1, r8
	eor r0, r17
	eor r8, r5
	eor r17, r4
	eor r11, r1
	eor r10, r0
	or r1, r5
	or r0, r4
	eor r21, r1
	eor r20, r0
	movw r2, r10
	or r3, r21
	or r2, r20
	eor r5, r3
	eor r2, r4
	/* Permutation: 11 cycles */
	lsl r8
	mov r4, r17
	rol r4
	adc r8, r7
	swap r2
	swap r5
	ldi r17, 0xf
	eor r2, r5
	and r17, r2
	eor r17, r5
	eor r2, r17
	/* Key addition: 26 cycles */
	ld r15, Z+
	eor r11, r15
	ld r5, Z+
	eor r5, r8
	eor r4, r14
	ld r8, Z+
	eor r8, r2
	ld r14, Z+
	mul r20, r16
	eor r14, r0
	eor r6, r1
	mul r21, r16
	eor r0, r6
	eor r1, r14
	ld r14, Z+
	ld r6, Z+
	eor r10, r6
	eor r17, r14
	dec r27
	brne .Lrectangle_128_cbc_encrypt_0
	/* Constants: 4 cycles */
	com r11
	com r10
	com r1
	com r0
	/* Mode: 16 cycles */
	st Y+, r11
	st Y+, r10
	st Y+, r5
	st Y+, r4
	st Y+, r8
	st Y+, r17
	st Y+, r1
	st Y+, r0
	cpse r28, r26
	rjmp .Lrectangle_128_cbc_encrypt_1
	/* Return: 4 cycles */
	ret
.size rectangle_128_cbc_encrypt, . - rectangle_128_cbc_encrypt

/*
 * rectangle_128_cbc_decrypt takes no argument and saves no register.
 */
.section .text.rectangle_128_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_decrypt
.type rectangle_128_cbc_decrypt, %function
rectangle_128_cbc_decrypt:
	/* Mode: 4 cycles */
	ldi r25, lo8(rectangle_128_ram+120)
	ldi r29, hi8(rectangle_128_ram+120)
	mov r28, r25
	subi r25, 0x80
.Lrectangle_128_cbc_decrypt_1:
	/* Mode: 2 cycles */
	ldd r16, Y+8
	/* Constants: 10 cycles */
	com r16
	ldd r17, Y+9
	com r17
	ldd r19, Y+14
	com r19
	ldd r5, Y+15
	com r5
	/* Key addition: 35 cycles */
	ldi r30, lo8(rectangle_128_ram+310)
	ldi r31, hi8(rectangle_128_ram+310)
	ld r24, -Z
	ld r22, -Z
	ld r6, -Z
	eor r6, r19
	ld r10, -Z
	ldd r14, Y+12
	eor r10, r14
	ldd r26, Y+13
	eor r22, r26
	ld r12, -Z
	ldd r26, Y+10
	eor r12, r26
	ld r23, -Z
	eor r16, r23
	eor r17, r24
	ld r2, -Z
	eor r5, r2
	ld r9, -Z
	ldd r27, Y+11
	eor r27, r9
	ldi r24, 0x19
	/* Permutation: 1 cycle */
	ldi r18, 8
.Lrectangle_128_cbc_decrypt_0:
	/* Permutation: 18 cycles */
	asr r27
	bst r12, 0
	ror r12
	bld r27, 7
	swap r10
	swap r22
	ldi r20, 0xf
	eor r10, r22
	and r20, r10
	eor r20, r22
	eor r10, r20
	mul r6, r18
	movw r6, r0
	mul r5, r18
	eor r7, r0
	eor r6, r1
	/* S-boxes: 25 cycles */
	movw r4, r16
	and r16, r10
	and r17, r20
	eor r16, r6
	eor r17, r7
	or r6, r4
	or r7, r5
	eor r6, r10
	eor r7, r20
	eor r12, r6
	mov r22, r27
	eor r22, r7
	eor r4, r12
	eor r5, r22
	movw r26, r4
	eor r26, r16
	eor r27, r17
	and r16, r26
	and r17, r27
	eor r16, r6
	eor r17, r7
	or r6, r26
	or r7, r27
	eor r6, r4
	eor r5, r7
	/* Key addition: 20 cycles */
	ld r10, -Z
	eor r6, r10
	ld r10, -Z
	eor r10, r12
	eor r22, r9
	ld r12, -Z
	eor r12, r26
	ld r7, -Z
	eor r16, r7
	eor r17, r2
	ld r2, -Z
	eor r5, r2
	ld r9, -Z
	eor r27, r9
	dec r24
	brne .Lrectangle_128_cbc_decrypt_0
	/* Mode: 42 cycles */
	ldd r30, Y+0
	eor r16, r30
	ldd r26, Y+1
	eor r17, r26
	std Y+8, r16
	std Y+9, r17
	ldd r30, Y+2
	eor r30, r12
	ldd r3, Y+3
	eor r27, r3
	std Y+10, r30
	std Y+11, r27
	ldd r16, Y+4
	eor r10, r16
	ldd r27, Y+5
	eor r22, r27
	std Y+12, r10
	std Y+13, r22
	ldd r19, Y+6
	eor r19, r6
	ldd r17, Y+7
	eor r17, r5
	std Y+14, r19
	std Y+15, r17
	sbiw r28, 8
	cpse r28, r25
	rjmp .Lrectangle_128_cbc_decrypt_1
	/* Return: 4 cycles */
	ret
.size rectangle_128_cbc_decrypt, . - rectangle_128_cbc_decrypt

.section .progmem.gcc_data.rectangle_128_constants_1,"a",%progbits
.balign 2
.type rectangle_128_constants_1, %object
rectangle_128_constants_1:
	.byte 0x01, 0x02, 0x04, 0x09, 0x12, 0x05, 0x0b, 0x16, 0x0c, 0x19, 0x13, 0x07, 0x0f, 0x1f, 0x1e, 0x1c
	.byte 0x18, 0x11, 0x03, 0x06, 0x0d, 0x1b, 0x17, 0x0e, 0x1d, 0x0e
.size rectangle_128_constants_1, . - rectangle_128_constants_1
.section .debug_rectangle_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, rectangle_128_constants_1+25
.reloc ., R_AVR_8, 255
.byte 0

.comm rectangle_128_ram, 310, 1

.section .note.GNU-stack,"",%progbits
