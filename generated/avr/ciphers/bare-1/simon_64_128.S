/*
 * SIMON-64-128 for avr: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, key schedule in memory. No branch and no address depends on key or data.
 * Written by: slicesmith cipher simon-64-128 --isa avr --abi bare --max-flash 566 --max-ram 320 --scenario
 *     1
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 31 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'low = low ^ (x << 5); high = high ^ (x >> 3)' --isa avr --outputs any --seed 0 --steps
 *     400000 --width 8 --fresh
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
 * simon_64_128_set_key takes no argument and saves no register.
 */
.section .text.simon_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global simon_64_128_set_key
.type simon_64_128_set_key, %function
simon_64_128_set_key:
	/* Key schedule: 5 cycles */
	ldi r28, lo8(simon_64_128_ram+136)
	ldi r29, hi8(simon_64_128_ram+136)
	ldi r26, lo8(simon_64_128_ram+136)
	ldi r27, hi8(simon_64_128_ram+136)
	ldi r30, 4
.Lsimon_64_128_set_key_0:
	/* Key schedule: 16 cycles */
	ld r12, X+
	ld r20, X+
	ld r11, X+
	ld r5, X+
	st Y+, r12
	st Y+, r20
	st Y+, r11
	st Y+, r5
	dec r30
	brne .Lsimon_64_128_set_key_0
	/* Key schedule: 6 cycles */
	ldi r30, lo8(simon_64_128_constants_1)
	ldi r31, hi8(simon_64_128_constants_1)
	sbiw r28, 16
	ldi r24, 0x28
	ldi r16, 0x20
.Lsimon_64_128_set_key_1:
	/* Key schedule: 69 cycles */
	ldd r23, Y+7
	ldd r26, Y+6
	ldd r12, Y+5
	ldd r11, Y+4
	ldd r6, Y+13
	mul r6, r16
	eor r11, r0
	eor r12, r1
	ldd r6, Y+14
	mul r6, r16
	eor r12, r0
	eor r26, r1
	ldd r6, Y+15
	mul r6, r16
	eor r26, r0
	eor r23, r1
	ldd r6, Y+12
	mul r6, r16
	eor r23, r0
	eor r11, r1
	lpm r13, Z+
	ld r18, Y+
	eor r13, r18
	ld r18, Y+
	com r18
	ld r4, Y+
	com r4
	ld r9, Y+
	com r9
	eor r13, r11
	eor r18, r12
	eor r4, r26
	eor r9, r23
	lsr r23
	ror r26
	ror r12
	bst r11, 0
	bld r23, 7
	ror r11
	eor r11, r13
	eor r12, r18
	eor r26, r4
	eor r9, r23
	std Y+12, r11
	std Y+13, r12
	std Y+14, r26
	std Y+15, r9
	dec r24
	brne .Lsimon_64_128_set_key_1
	/* Return: 4 cycles */
	ret
.size simon_64_128_set_key, . - simon_64_128_set_key

/*
 * simon_64_128_cbc_encrypt takes no argument and saves no register.
 */
.section .text.simon_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global simon_64_128_cbc_encrypt
.type simon_64_128_cbc_encrypt, %function
simon_64_128_cbc_encrypt:
	/* Mode: 20 cycles */
	ldi r28, lo8(simon_64_128_ram)
	ldi r29, hi8(simon_64_128_ram)
	ld r20, Y+
	ld r21, Y+
	ld r24, Y+
	ld r25, Y+
	ld r8, Y+
	ld r9, Y+
	ld r16, Y+
	ld r17, Y+
	movw r30, r28
	subi r28, 0x80
.Lsimon_64_128_cbc_encrypt_1:
	/* Mode: 26 cycles */
	ldd r3, Z+0
	eor r20, r3
	ldd r1, Z+1
	eor r21, r1
	ldd r6, Z+2
	eor r24, r6
	ldd r3, Z+3
	eor r25, r3
	ldd r6, Z+4
	eor r8, r6
	ldd r6, Z+5
	eor r9, r6
	ldd r14, Z+6
	eor r16, r14
	ldd r3, Z+7
	eor r17, r3
	ldi r26, lo8(simon_64_128_ram+136)
	ldi r27, hi8(simon_64_128_ram+136)
	/* Round: 2 cycles */
	ldi r18, 0x2c
	clr r23
.Lsimon_64_128_cbc_encrypt_0:
	/* Round: 38 cycles */
	ld r1, X+
	eor r1, r20
	ld r12, X+
	eor r12, r21
	ld r11, X+
	eor r11, r24
	ld r22, X+
	eor r22, r25
	movw r24, r16
	lsl r16
	rol r17
	movw r20, r8
	rol r8
	rol r9
	adc r16, r23
	movw r4, r8
	and r8, r25
	and r9, r20
	movw r2, r16
	and r16, r21
	and r17, r24
	eor r8, r1
	eor r9, r12
	eor r16, r11
	eor r17, r22
	lsl r2
	rol r3
	rol r4
	rol r5
	adc r2, r23
	eor r8, r4
	eor r9, r5
	eor r16, r2
	eor r17, r3
	dec r18
	brne .Lsimon_64_128_cbc_encrypt_0
	/* Mode: 16 cycles */
	st Z+, r20
	st Z+, r21
	st Z+, r24
	st Z+, r25
	st Z+, r8
	st Z+, r9
	st Z+, r16
	st Z+, r17
	cpse r30, r28
	rjmp .Lsimon_64_128_cbc_encrypt_1
	/* Return: 4 cycles */
	ret
.size simon_64_128_cbc_encrypt, . - simon_64_128_cbc_encrypt

/*
 * simon_64_128_cbc_decrypt takes no argument and saves no register.
 */
.section .text.simon_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global simon_64_128_cbc_decrypt
.type simon_64_128_cbc_decrypt, %function
simon_64_128_cbc_decrypt:
	/* Mode: 4 cycles */
	ldi r22, lo8(simon_64_128_ram+120)
	ldi r31, hi8(simon_64_128_ram+120)
	mov r30, r22
	subi r22, 0x80
.Lsimon_64_128_cbc_decrypt_1:
	/* Round: 20 cycles */
	ldi r28, lo8(simon_64_128_ram+312)
	ldi r29, hi8(simon_64_128_ram+312)
	ldi r21, 0x2c
	ldd r10, Z+15
	ldd r11, Z+14
	ldd r15, Z+13
	ldd r14, Z+12
	ldd r0, Z+11
	ldd r1, Z+10
	ldd r25, Z+9
	ldd r24, Z+8
	clr r27
.Lsimon_64_128_cbc_decrypt_0:
	/* Round: 38 cycles */
	ld r8, -Y
	ld r23, -Y
	ld r6, -Y
	ld r3, -Y
	eor r3, r14
	eor r6, r15
	eor r23, r11
	eor r8, r10
	movw r10, r0
	lsl r1
	rol r0
	movw r14, r24
	rol r24
	rol r25
	adc r1, r27
	movw r12, r24
	and r24, r10
	and r25, r14
	movw r18, r0
	and r19, r15
	and r18, r11
	eor r24, r3
	eor r25, r6
	eor r23, r19
	eor r8, r18
	lsl r1
	rol r0
	rol r12
	rol r13
	adc r1, r27
	eor r24, r12
	eor r25, r13
	eor r1, r23
	eor r0, r8
	dec r21
	brne .Lsimon_64_128_cbc_decrypt_0
	/* Mode: 42 cycles */
	ldd r16, Z+0
	eor r24, r16
	ldd r17, Z+1
	eor r25, r17
	ldd r23, Z+2
	eor r1, r23
	ldd r8, Z+3
	eor r0, r8
	std Z+8, r24
	std Z+9, r25
	std Z+10, r1
	std Z+11, r0
	ldd r28, Z+4
	eor r14, r28
	ldd r25, Z+5
	eor r15, r25
	ldd r26, Z+6
	eor r26, r11
	ldd r17, Z+7
	eor r17, r10
	std Z+12, r14
	std Z+13, r15
	std Z+14, r26
	std Z+15, r17
	sbiw r30, 8
	cpse r30, r22
	rjmp .Lsimon_64_128_cbc_decrypt_1
	/* Return: 4 cycles */
	ret
.size simon_64_128_cbc_decrypt, . - simon_64_128_cbc_decrypt

.section .progmem.gcc_data.simon_64_128_constants_1,"a",%progbits
.balign 2
.type simon_64_128_constants_1, %object
simon_64_128_constants_1:
	.byte 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfd, 0xfc, 0xfc, 0xfc, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfc, 0xfc
.size simon_64_128_constants_1, . - simon_64_128_constants_1
.section .debug_simon_64_128_constants_1_must_lie_in_the_first_64_KiB,"",%progbits
.reloc ., R_AVR_8_HLO8, simon_64_128_constants_1+39
.reloc ., R_AVR_8, 255
.byte 0

.comm simon_64_128_ram, 312, 1

.section .note.GNU-stack,"",%progbits
