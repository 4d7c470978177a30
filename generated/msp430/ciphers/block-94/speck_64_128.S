/*
 * SPECK-64-128 for msp430: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits. No branch and no address depends on key or data.
 * Written by: slicesmith cipher speck-64-128 --isa msp430 --aligned --max-flash 94 --only encrypt
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 3 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith word 'y = a + b' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void speck_64_128_encrypt(const speck_64_128_key *expanded, uint16_t *block)
 * Arguments: r12, r13.
 */
.section .text.speck_64_128_encrypt,"ax",%progbits
.balign 2
.global speck_64_128_encrypt
.type speck_64_128_encrypt, %function
speck_64_128_encrypt:
	/* Entry: 9 cycles */
	push r8
	push r7
	push r6
	/* Round: 10 cycles */
	mov #0x1b, r7
	mov @r13+, r8
	mov @r13+, r6
	mov @r13+, r14
	mov @r13+, r15
.Lspeck_64_128_encrypt_0:
	/* Round: 23 cycles */
	mov r14, r11
	xor.b r15, r11
	xor r11, r14
	swpb r14
	xor r11, r15
	swpb r15
	add r8, r14
	addc r6, r15
	xor @r12+, r14
	xor @r12+, r15
	rla r8
	rlc r6
	addc #0, r8
	rla r8
	rlc r6
	addc #0, r8
	rla r6
	rlc r8
	addc #0, r6
	xor r14, r8
	xor r15, r6
	sub #1, r7
	jne .Lspeck_64_128_encrypt_0
	/* Mode: 16 cycles */
	mov r8, -8(r13)
	mov r6, -6(r13)
	mov r14, -4(r13)
	mov r15, -2(r13)
	/* Return: 9 cycles */
	pop r6
	pop r7
	pop r8
	ret
.size speck_64_128_encrypt, . - speck_64_128_encrypt

.section .note.GNU-stack,"",%progbits
