/*
 * SPECK-64-128 for avr: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: plain loops. No branch and no address depends on key or data.
 * Written by: slicesmith cipher speck-64-128 --isa avr --abi bare --max-flash 560 --max-ram 280 --scenario
 *     1
 *
 * Its kernels were found by:
 * slicesmith word 'y = a + b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 3 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 29 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith word 'y = a - b' --isa avr --outputs any --seed 0 --steps 400000 --width 32 --fresh
 */

/*
 * speck_64_128_set_key takes no argument and saves no register.
 */
.section .text.speck_64_128_set_key,"ax",%progbits
.balign 2
.global speck_64_128_set_key
.type speck_64_128_set_key, %function
speck_64_128_set_key:
	/* Key schedule: 39 cycles */
	ldi r30, lo8(speck_64_128_ram+152)
	ldi r31, hi8(speck_64_128_ram+152)
	ldi r28, lo8(speck_64_128_ram+136)
	ldi r29, hi8(speck_64_128_ram+136)
	clr r2
	ldi r20, 0x1b
	ld r6, Y+
	ld r18, Y+
	ld r22, Y+
	ld r15, Y+
	ld r19, Y+
	ld r26, Y+
	ld r27, Y+
	ld r10, Y+
	ld r11, Y+
	ld r4, Y+
	ld r5, Y+
	ld r12, Y+
	ld r13, Y+
	ld r0, Y+
	ld r1, Y+
	ld r23, Y+
	clr r8
.Lspeck_64_128_set_key_0:
	mov r28, r23
	mov r23, r19
	mov r19, r11
	mov r11, r13
	mov r13, r26
	mov r26, r4
	mov r4, r0
	mov r0, r27
	mov r27, r5
	mov r5, r1
	mov r1, r10
	mov r10, r12
	mov r12, r28
	/* Key schedule: 33 cycles */
	st Z+, r6
	st Z+, r18
	st Z+, r22
	st Z+, r15
	add r13, r6
	adc r0, r18
	adc r1, r22
	adc r23, r15
	eor r13, r2
	lsl r6
	rol r18
	rol r22
	rol r15
	adc r6, r8
	lsl r22
	rol r15
	rol r6
	rol r18
	adc r22, r8
	lsl r22
	rol r15
	rol r6
	rol r18
	adc r22, r8
	eor r6, r13
	eor r18, r0
	eor r22, r1
	eor r15, r23
	inc r2
	dec r20
	brne .Lspeck_64_128_set_key_0
	/* Return: 4 cycles */
	ret
.size speck_64_128_set_key, . - speck_64_128_set_key

/*
 * speck_64_128_cbc_encrypt takes no argument and saves no register.
 */
.section .text.speck_64_128_cbc_encrypt,"ax",%progbits
.balign 2
.global speck_64_128_cbc_encrypt
.type speck_64_128_cbc_encrypt, %function
speck_64_128_cbc_encrypt:
	/* Mode: 19 cycles */
	ldi r28, lo8(speck_64_128_ram)
	ldi r29, hi8(speck_64_128_ram)
	ldi r19, 0x10
	ld r13, Y+
	ld r30, Y+
	ld r31, Y+
	ld r9, Y+
	ld r3, Y+
	ld r21, Y+
	ld r0, Y+
	ld r25, Y+
.Lspeck_64_128_cbc_encrypt_1:
	/* Mode: 27 cycles */
	ldd r12, Y+0
	eor r13, r12
	ldd r1, Y+1
	eor r30, r1
	ldd r4, Y+2
	eor r31, r4
	ldd r16, Y+3
	eor r9, r16
	ldd r26, Y+4
	eor r3, r26
	ldd r18, Y+5
	eor r21, r18
	ldd r2, Y+6
	eor r0, r2
	ldd r1, Y+7
	eor r25, r1
	ldi r26, lo8(speck_64_128_ram+152)
	ldi r27, hi8(speck_64_128_ram+152)
	ldi r23, 0x1b
	/* Round: 1 cycle */
	clr r22
.Lspeck_64_128_cbc_encrypt_0:
	/* Round: 36 cycles */
	add r21, r13
	adc r0, r30
	adc r25, r31
	mov r14, r3
	adc r14, r9
	ld r3, X+
	eor r3, r21
	ld r21, X+
	eor r21, r0
	ld r0, X+
	eor r0, r25
	ld r25, X+
	eor r25, r14
	lsl r13
	rol r30
	rol r31
	rol r9
	adc r13, r22
	lsl r31
	rol r9
	rol r13
	rol r30
	adc r31, r22
	lsl r31
	rol r9
	rol r13
	rol r30
	adc r31, r22
	eor r13, r3
	eor r30, r21
	eor r31, r0
	eor r9, r25
	dec r23
	brne .Lspeck_64_128_cbc_encrypt_0
	/* Mode: 16 cycles */
	st Y+, r13
	st Y+, r30
	st Y+, r31
	st Y+, r9
	st Y+, r3
	st Y+, r21
	st Y+, r0
	st Y+, r25
	dec r19
	breq .Lspeck_64_128_cbc_encrypt_on1
	rjmp .Lspeck_64_128_cbc_encrypt_1
.Lspeck_64_128_cbc_encrypt_on1:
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
	/* Mode: 3 cycles */
	ldi r28, lo8(speck_64_128_ram+120)
	ldi r29, hi8(speck_64_128_ram+120)
	ldi r17, 0x10
.Lspeck_64_128_cbc_decrypt_1:
	/* Mode: 19 cycles */
	ldi r26, lo8(speck_64_128_ram+260)
	ldi r27, hi8(speck_64_128_ram+260)
	ldi r21, 0x1b
	ldd r25, Y+15
	ldd r7, Y+14
	ldd r6, Y+13
	ldd r16, Y+12
	ldd r13, Y+11
	ldd r12, Y+10
	ldd r3, Y+9
	ldd r2, Y+8
	/* Round: 1 cycle */
	ldi r20, 0x20
.Lspeck_64_128_cbc_decrypt_0:
	mov r9, r2
	mov r22, r12
	mov r4, r16
	movw r18, r6
	mov r16, r25
	/* Round: 34 cycles */
	eor r9, r4
	eor r3, r18
	eor r22, r19
	eor r13, r16
	mul r3, r20
	movw r2, r0
	mul r13, r20
	movw r12, r0
	mul r22, r20
	or r12, r1
	or r3, r0
	mul r9, r20
	or r2, r1
	or r13, r0
	ld r11, -X
	ld r25, -X
	ld r7, -X
	ld r6, -X
	eor r6, r4
	eor r7, r18
	eor r25, r19
	eor r16, r11
	sub r6, r2
	sbc r7, r3
	sbc r25, r12
	sbc r16, r13
	dec r21
	brne .Lspeck_64_128_cbc_decrypt_0
	/* Mode: 42 cycles */
	ldd r1, Y+0
	eor r1, r2
	ldd r15, Y+1
	eor r15, r3
	ldd r31, Y+2
	eor r31, r12
	ldd r5, Y+3
	eor r5, r13
	std Y+8, r1
	std Y+9, r15
	std Y+10, r31
	std Y+11, r5
	ldd r0, Y+4
	eor r0, r16
	ldd r20, Y+5
	eor r6, r20
	ldd r5, Y+6
	eor r7, r5
	ldd r2, Y+7
	eor r2, r25
	std Y+12, r0
	std Y+13, r6
	std Y+14, r7
	std Y+15, r2
	sbiw r28, 8
	dec r17
	breq .Lspeck_64_128_cbc_decrypt_on1
	rjmp .Lspeck_64_128_cbc_decrypt_1
.Lspeck_64_128_cbc_decrypt_on1:
	/* Return: 4 cycles */
	ret
.size speck_64_128_cbc_decrypt, . - speck_64_128_cbc_decrypt

.comm speck_64_128_ram, 260, 1
