/*
 * SPECK-64-128 for msp430: 64-bit block, 128-bit key, 27 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, loops unrolled 9 times. No branch and no address depends on key or data.
 * Written by: slicesmith cipher speck-64-128 --isa msp430 --aligned --max-flash 446 --only encrypt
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
	push r5
	push r4
	/* Round: 10 cycles */
	mov #3, r14
	mov @r13+, r5
	mov @r13+, r15
	mov @r13+, r11
	mov @r13+, r4
.Lspeck_64_128_encrypt_0:
	/* Round: 207 cycles */
	mov r11, r8
	xor.b r4, r8
	xor r8, r11
	swpb r11
	xor r4, r8
	swpb r8
	add r5, r11
	addc r15, r8
	xor @r12+, r11
	xor @r12+, r8
	rla r5
	rlc r15
	addc #0, r5
	rla r5
	rlc r15
	addc #0, r5
	rla r15
	rlc r5
	addc #0, r15
	xor r11, r5
	xor r8, r15
	mov r11, r4
	xor.b r8, r11
	xor r11, r4
	swpb r4
	xor r11, r8
	swpb r8
	add r5, r4
	addc r15, r8
	xor @r12+, r4
	xor @r12+, r8
	rla r5
	rlc r15
	addc #0, r5
	rla r5
	rlc r15
	addc #0, r5
	rla r15
	rlc r5
	addc #0, r15
	xor r4, r5
	xor r8, r15
	mov r4, r11
	xor.b r8, r4
	xor r4, r11
	swpb r11
	xor r8, r4
	swpb r4
	add r5, r11
	addc r15, r4
	xor @r12+, r11
	xor @r12+, r4
	rla r5
	rlc r15
	addc #0, r5
	rla r5
	rlc r15
	addc #0, r5
	rla r15
	rlc r5
	addc #0, r15
	xor r11, r5
	xor r4, r15
	mov r11, r8
	xor.b r4, r8
	xor r8, r11
	swpb r11
	xor r4, r8
	swpb r8
	add r5, r11
	addc r15, r8
	xor @r12+, r11
	xor @r12+, r8
	rla r5
	rlc r15
	addc #0, r5
	rla r5
	rlc r15
	addc #0, r5
	rla r15
	rlc r5
	addc #0, r15
	xor r11, r5
	xor r8, r15
	mov r11, r4
	xor.b r8, r11
	xor r11, r4
	swpb r4
	xor r11, r8
	swpb r8
	add r5, r4
	addc r15, r8
	xor @r12+, r4
	xor @r12+, r8
	rla r5
	rlc r15
	addc #0, r5
	rla r5
	rlc r15
	addc #0, r5
	rla r15
	rlc r5
	addc #0, r15
	xor r4, r5
	xor r8, r15
	mov r4, r11
	xor.b r8, r4
	xor r4, r11
	swpb r11
	xor r8, r4
	swpb r4
	add r5, r11
	addc r15, r4
	xor @r12+, r11
	xor @r12+, r4
	rla r5
	rlc r15
	addc #0, r5
	rla r5
	rlc r15
	addc #0, r5
	rla r15
	rlc r5
	addc #0, r15
	xor r11, r5
	xor r4, r15
	mov r11, r8
	xor.b r4, r8
	xor r8, r11
	swpb r11
	xor r4, r8
	swpb r8
	add r5, r11
	addc r15, r8
	xor @r12+, r11
	xor @r12+, r8
	rla r5
	rlc r15
	addc #0, r5
	rla r5
	rlc r15
	addc #0, r5
	rla r15
	rlc r5
	addc #0, r15
	xor r11, r5
	xor r8, r15
	mov r11, r4
	xor.b r8, r11
	xor r11, r4
	swpb r4
	xor r11, r8
	swpb r8
	add r5, r4
	addc r15, r8
	xor @r12+, r4
	xor @r12+, r8
	rla r5
	rlc r15
	addc #0, r5
	rla r5
	rlc r15
	addc #0, r5
	rla r15
	rlc r5
	addc #0, r15
	xor r4, r5
	xor r8, r15
	mov r4, r11
	xor.b r8, r4
	xor r4, r11
	swpb r11
	xor r8, r4
	swpb r4
	add r5, r11
	addc r15, r4
	xor @r12+, r11
	xor @r12+, r4
	rla r5
	rlc r15
	addc #0, r5
	rla r5
	rlc r15
	addc #0, r5
	rla r15
	rlc r5
	addc #0, r15
	xor r11, r5
	xor r4, r15
	sub #1, r14
	jne .Lspeck_64_128_encrypt_0
	/* Mode: 16 cycles */
	mov r5, -8(r13)
	mov r15, -6(r13)
	mov r11, -4(r13)
	mov r4, -2(r13)
	/* Return: 9 cycles */
	pop r4
	pop r5
	pop r8
	ret
.size speck_64_128_encrypt, . - speck_64_128_encrypt

.section .note.GNU-stack,"",%progbits
