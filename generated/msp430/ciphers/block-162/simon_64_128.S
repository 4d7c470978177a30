/*
 * SIMON-64-128 for msp430: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, key schedule in memory, loops unrolled 2 times. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher simon-64-128 --isa msp430 --aligned --max-flash 162 --only encrypt
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 32 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void simon_64_128_encrypt(const simon_64_128_key *expanded, uint16_t *block)
 * Arguments: r12, r13.
 */
.section .text.simon_64_128_encrypt,"ax",%progbits
.balign 2
.global simon_64_128_encrypt
.type simon_64_128_encrypt, %function
simon_64_128_encrypt:
	/* Entry: 18 cycles */
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	/* Round: 10 cycles */
	mov #0x16, r11
	mov @r13+, r5
	mov @r13+, r7
	mov @r13+, r6
	mov @r13+, r15
.Lsimon_64_128_encrypt_0:
	/* Round: 50 cycles */
	xor @r12+, r5
	xor @r12+, r7
	mov r15, r8
	rla r15
	mov r6, r14
	rlc r6
	addc #0, r15
	mov r14, r9
	xor.b r8, r14
	mov r9, r4
	xor r14, r9
	swpb r9
	xor r8, r14
	swpb r14
	and r6, r14
	and r15, r9
	xor r14, r5
	xor r9, r7
	rla r15
	rlc r6
	addc #0, r15
	xor r5, r6
	xor r7, r15
	xor @r12+, r4
	xor @r12+, r8
	mov r15, r7
	rla r15
	mov r6, r14
	rlc r14
	addc #0, r15
	mov r6, r9
	xor.b r7, r6
	mov r9, r5
	xor r6, r9
	swpb r9
	xor r7, r6
	swpb r6
	and r14, r6
	and r15, r9
	xor r4, r6
	xor r9, r8
	rla r15
	rlc r14
	addc #0, r15
	xor r14, r6
	xor r8, r15
	sub #1, r11
	jne .Lsimon_64_128_encrypt_0
	/* Mode: 16 cycles */
	mov r5, -8(r13)
	mov r7, -6(r13)
	mov r6, -4(r13)
	mov r15, -2(r13)
	/* Return: 15 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	ret
.size simon_64_128_encrypt, . - simon_64_128_encrypt

.section .note.GNU-stack,"",%progbits
