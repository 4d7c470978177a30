/*
 * RECTANGLE-128 for msp430: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0]. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-128 --isa msp430 --aligned --max-flash 142 --only encrypt
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 12 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 13 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox rectangle --isa msp430 --free-not --seed 0 --steps 2000000 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void rectangle_128_encrypt(const rectangle_128_key *expanded, uint16_t *block)
 * Arguments: r12, r13.
 */
.section .text.rectangle_128_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_encrypt
.type rectangle_128_encrypt, %function
rectangle_128_encrypt:
	/* Entry: 9 cycles */
	push r6
	push r5
	push r4
	/* Key addition: 18 cycles */
	mov @r13+, r11
	xor @r12+, r11
	mov @r13+, r14
	xor @r12+, r14
	mov @r13+, r15
	xor @r12+, r15
	mov @r13+, r6
	xor @r12+, r6
	mov #0x19, r5
.Lrectangle_128_encrypt_0:
	/* S-boxes: 13 cycles */
	mov r6, r4
	xor r15, r6
	xor r14, r15
	and r14, r4
	xor r11, r4
	bic r14, r11
	xor r6, r11
	bis r4, r6
	xor r15, r4
	xor r4, r14
	xor r15, r6
	bis r11, r15
	xor r4, r15
	/* Permutation: 16 cycles */
	rla r14
	addc #0, r14
	bit #1, r15
	rrc r15
	bit #1, r15
	rrc r15
	bit #1, r15
	rrc r15
	bit #1, r15
	rrc r15
	bit #1, r6
	rrc r6
	bit #1, r6
	rrc r6
	bit #1, r6
	rrc r6
	/* Key addition: 8 cycles */
	xor @r12+, r11
	xor @r12+, r14
	xor @r12+, r15
	xor @r12+, r6
	sub #1, r5
	jne .Lrectangle_128_encrypt_0
	/* Mode: 16 cycles */
	mov r11, -8(r13)
	mov r14, -6(r13)
	mov r15, -4(r13)
	mov r6, -2(r13)
	/* Return: 9 cycles */
	pop r4
	pop r5
	pop r6
	ret
.size rectangle_128_encrypt, . - rectangle_128_encrypt

.section .note.GNU-stack,"",%progbits
