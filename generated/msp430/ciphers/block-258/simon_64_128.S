/*
 * SIMON-64-128 for msp430: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, key schedule in memory, loops unrolled 4 times. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher simon-64-128 --isa msp430 --aligned --max-flash 258 --only encrypt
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
	mov #0xb, r6
	mov @r13+, r11
	mov @r13+, r5
	mov @r13+, r15
	mov @r13+, r14
.Lsimon_64_128_encrypt_0:
	/* Round: 100 cycles */
	xor @r12+, r11
	xor @r12+, r5
	mov r14, r8
	rla r14
	mov r15, r4
	rlc r15
	addc #0, r14
	mov r4, r7
	xor.b r8, r4
	mov r7, r9
	xor r4, r7
	swpb r7
	xor r8, r4
	swpb r4
	and r15, r4
	and r14, r7
	xor r4, r11
	xor r7, r5
	rla r14
	rlc r15
	addc #0, r14
	xor r11, r15
	xor r5, r14
	xor @r12+, r9
	xor @r12+, r8
	mov r14, r7
	rla r14
	mov r15, r5
	rlc r15
	addc #0, r14
	mov r5, r4
	xor.b r7, r5
	mov r4, r11
	xor r5, r4
	swpb r4
	xor r7, r5
	swpb r5
	and r15, r5
	and r14, r4
	xor r9, r5
	xor r4, r8
	rla r14
	rlc r15
	addc #0, r14
	xor r5, r15
	xor r8, r14
	xor @r12+, r11
	xor @r12+, r7
	mov r14, r4
	rla r14
	mov r15, r8
	rlc r15
	addc #0, r14
	mov r8, r5
	xor.b r4, r8
	mov r5, r9
	xor r8, r5
	swpb r5
	xor r4, r8
	swpb r8
	and r15, r8
	and r14, r5
	xor r11, r8
	xor r5, r7
	rla r14
	rlc r15
	addc #0, r14
	xor r8, r15
	xor r7, r14
	xor @r12+, r9
	xor @r12+, r4
	mov r14, r5
	rla r14
	mov r15, r8
	rlc r8
	addc #0, r14
	mov r15, r7
	xor.b r5, r15
	mov r7, r11
	xor r15, r7
	swpb r7
	xor r5, r15
	swpb r15
	and r8, r15
	and r14, r7
	xor r9, r15
	xor r4, r7
	rla r14
	rlc r8
	addc #0, r14
	xor r8, r15
	xor r7, r14
	sub #1, r6
	jne .Lsimon_64_128_encrypt_0
	/* Mode: 16 cycles */
	mov r11, -8(r13)
	mov r5, -6(r13)
	mov r15, -4(r13)
	mov r14, -2(r13)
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
