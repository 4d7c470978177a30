/*
 * SPECK-64-128 for avr: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, loops unrolled 3 times. No branch and no address depends on key or data.
 * Written by: slicesmith cipher speck-64-128 --isa avr --abi bare --max-flash 560 --max-ram 280 --scenario
 *     1
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 29 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a - b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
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
 * speck_64_128_set_key takes no argument and saves no register.
 */
.section .text.speck_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global speck_64_128_set_key
.type speck_64_128_set_key, %function
speck_64_128_set_key:
	/* Key schedule: 39 cycles */
	ldi r28, lo8(speck_64_128_ram+152)
	ldi r29, hi8(speck_64_128_ram+152)
	ldi r26, lo8(speck_64_128_ram+136)
	ldi r27, hi8(speck_64_128_ram+136)
	ldi r18, 0xff
	ldi r17, 0x1b
	ld r12, X+
	ld r13, X+
	ld r15, X+
	ld r14, X+
	ld r22, X+
	ld r23, X+
	ld r21, X+
	ld r20, X+
	ld r2, X+
	ld r3, X+
	ld r25, X+
	ld r24, X+
	ld r10, X+
	ld r11, X+
	ld r1, X+
	ld r0, X+
	clr r8
.Lspeck_64_128_set_key_0:
	movw r4, r22
	movw r26, r20
	movw r22, r2
	movw r20, r24
	movw r2, r10
	movw r24, r0
	/* Key schedule: 35 cycles */
	st Y+, r12
	st Y+, r13
	st Y+, r15
	st Y+, r14
	subi r18, 0xff
	movw r10, r12
	lsl r12
	rol r13
	movw r0, r14
	rol r15
	rol r14
	adc r12, r8
	lsl r15
	rol r14
	rol r12
	rol r13
	adc r15, r8
	lsl r15
	rol r14
	rol r12
	rol r13
	adc r15, r8
	add r10, r5
	adc r11, r27
	adc r1, r26
	adc r0, r4
	eor r10, r18
	eor r12, r10
	eor r13, r11
	eor r15, r1
	eor r14, r0
	dec r17
	brne .Lspeck_64_128_set_key_0
	/* Return: 4 cycles */
	ret
.size speck_64_128_set_key, . - speck_64_128_set_key

/*
 * speck_64_128_cbc_encrypt takes no argument and saves no register.
 */
.section .text.speck_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global speck_64_128_cbc_encrypt
.type speck_64_128_cbc_encrypt, %function
speck_64_128_cbc_encrypt:
	/* Mode: 20 cycles */
	ldi r26, lo8(speck_64_128_ram)
	ldi r27, hi8(speck_64_128_ram)
	ld r15, X+
	ld r4, X+
	ld r18, X+
	ld r21, X+
	ld r19, X+
	ld r24, X+
	ld r22, X+
	ld r3, X+
	movw r30, r26
	subi r26, 0x80
.Lspeck_64_128_cbc_encrypt_1:
	/* Mode: 26 cycles */
	ldd r17, Z+0
	eor r15, r17
	ldd r25, Z+1
	eor r4, r25
	ldd r11, Z+2
	eor r18, r11
	ldd r12, Z+3
	eor r21, r12
	ldd r17, Z+4
	eor r19, r17
	ldd r10, Z+5
	eor r24, r10
	ldd r2, Z+6
	eor r22, r2
	ldd r17, Z+7
	eor r3, r17
	ldi r28, lo8(speck_64_128_ram+152)
	ldi r29, hi8(speck_64_128_ram+152)
	/* Round: 2 cycles */
	ldi r27, 0x1b
	clr r6
.Lspeck_64_128_cbc_encrypt_0:
	/* Round: 36 cycles */
	add r24, r15
	adc r22, r4
	adc r3, r18
	mov r12, r19
	adc r12, r21
	ld r19, Y+
	eor r19, r24
	ld r24, Y+
	eor r24, r22
	ld r22, Y+
	eor r22, r3
	ld r3, Y+
	eor r3, r12
	lsl r15
	rol r4
	rol r18
	rol r21
	adc r15, r6
	lsl r18
	rol r21
	rol r15
	rol r4
	adc r18, r6
	lsl r18
	rol r21
	rol r15
	rol r4
	adc r18, r6
	eor r15, r19
	eor r4, r24
	eor r18, r22
	eor r21, r3
	dec r27
	brne .Lspeck_64_128_cbc_encrypt_0
	/* Mode: 16 cycles */
	st Z+, r15
	st Z+, r4
	st Z+, r18
	st Z+, r21
	st Z+, r19
	st Z+, r24
	st Z+, r22
	st Z+, r3
	cpse r30, r26
	rjmp .Lspeck_64_128_cbc_encrypt_1
	/* Return: 4 cycles */
	ret
.size speck_64_128_cbc_encrypt, . - speck_64_128_cbc_encrypt

/*
 * speck_64_128_cbc_decrypt takes no argument and saves no register.
 */
.section .text.speck_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global speck_64_128_cbc_decrypt
.type speck_64_128_cbc_decrypt, %function
speck_64_128_cbc_decrypt:
	/* Mode: 4 cycles */
	ldi r29, lo8(speck_64_128_ram+120)
	ldi r31, hi8(speck_64_128_ram+120)
	mov r30, r29
	subi r29, 0x80
.Lspeck_64_128_cbc_decrypt_1:
	/* Round: 21 cycles */
	ldi r23, lo8(speck_64_128_ram+260)
	ldi r27, hi8(speck_64_128_ram+260)
	mov r26, r23
	subi r23, 0x6c
	ldd r28, Z+15
	ldd r2, Z+14
	ldd r13, Z+13
	ldd r10, Z+12
	ldd r25, Z+11
	ldd r24, Z+10
	ldd r7, Z+9
	ldd r6, Z+8
	ldi r22, 0x20
.Lspeck_64_128_cbc_decrypt_0:
	/* Round: 102 cycles */
	eor r6, r10
	eor r7, r13
	eor r24, r2
	eor r25, r28
	ld r1, -X
	ld r11, -X
	ld r15, -X
	ld r4, -X
	eor r4, r10
	eor r15, r13
	eor r2, r11
	eor r28, r1
	mul r7, r22
	movw r8, r0
	mul r25, r22
	movw r16, r0
	mul r24, r22
	or r16, r1
	or r9, r0
	mul r6, r22
	or r8, r1
	or r17, r0
	sub r4, r8
	sbc r15, r9
	sbc r2, r16
	sbc r28, r17
	eor r8, r28
	eor r9, r4
	eor r16, r15
	eor r17, r2
	ld r13, -X
	ld r10, -X
	ld r11, -X
	ld r25, -X
	eor r25, r28
	eor r4, r11
	eor r10, r15
	eor r13, r2
	mul r9, r22
	movw r14, r0
	mul r17, r22
	movw r18, r0
	mul r16, r22
	or r18, r1
	or r15, r0
	mul r8, r22
	or r14, r1
	or r19, r0
	sub r25, r14
	sbc r4, r15
	sbc r10, r18
	sbc r13, r19
	eor r14, r13
	eor r15, r25
	eor r18, r4
	eor r19, r10
	ld r9, -X
	ld r28, -X
	ld r2, -X
	ld r3, -X
	eor r13, r3
	eor r2, r25
	eor r28, r4
	eor r10, r9
	mul r15, r22
	movw r6, r0
	mul r19, r22
	movw r24, r0
	mul r18, r22
	or r24, r1
	or r7, r0
	mul r14, r22
	or r6, r1
	or r25, r0
	sub r13, r6
	sbc r2, r7
	sbc r28, r24
	sbc r10, r25
	cpse r26, r23
	rjmp .Lspeck_64_128_cbc_decrypt_0
	/* Mode: 42 cycles */
	ldd r1, Z+0
	eor r1, r6
	ldd r8, Z+1
	eor r7, r8
	ldd r14, Z+2
	eor r24, r14
	ldd r19, Z+3
	eor r25, r19
	std Z+8, r1
	std Z+9, r7
	std Z+10, r24
	std Z+11, r25
	ldd r22, Z+4
	eor r10, r22
	ldd r12, Z+5
	eor r12, r13
	ldd r0, Z+6
	eor r0, r2
	ldd r21, Z+7
	eor r21, r28
	std Z+12, r10
	std Z+13, r12
	std Z+14, r0
	std Z+15, r21
	sbiw r30, 8
	cpse r30, r29
	rjmp .Lspeck_64_128_cbc_decrypt_1
	/* Return: 4 cycles */
	ret
.size speck_64_128_cbc_decrypt, . - speck_64_128_cbc_decrypt

.comm speck_64_128_ram, 260, 1

.section .note.GNU-stack,"",%progbits
