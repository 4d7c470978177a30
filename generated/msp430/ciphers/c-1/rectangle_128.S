/*
 * RECTANGLE-128 for msp430: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], loops unrolled 2 times, 1 shared subroutine. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher rectangle-128 --isa msp430 --max-flash 844 --max-ram 402 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 12 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 13 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 15 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 3 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xb,0xf,0x4,0x5,0xd,0x3,0xa,0x2,0x7,0xc,0x1,0xe,0x8,0x9,0x6 --output-bits 4 --isa
 *     msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa msp430 --free-not --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa msp430 --memory 8G --prove --seed 0 --steps 60000000 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void rectangle_128_set_key(rectangle_128_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.rectangle_128_set_key,"ax",%progbits
.balign 2
.global rectangle_128_set_key
.type rectangle_128_set_key, %function
rectangle_128_set_key:
	/* Entry: 23 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #6, sp
	/* Key schedule: 64 cycles */
	mov.b @r13+, r7
	mov.b @r13+, r4
	swpb r4
	bis r4, r7
	mov.b @r13+, r15
	mov.b @r13+, r5
	swpb r5
	bis r5, r15
	mov.b @r13+, r11
	mov.b @r13+, r10
	swpb r10
	bis r11, r10
	mov.b @r13+, r11
	mov.b @r13+, r4
	swpb r4
	bis r4, r11
	mov r11, 0(sp)
	mov.b @r13+, r11
	mov.b @r13+, r6
	swpb r6
	bis r6, r11
	mov.b @r13+, r9
	mov.b @r13+, r6
	swpb r6
	bis r6, r9
	mov.b @r13+, r6
	mov.b @r13+, r5
	swpb r5
	bis r5, r6
	mov.b @r13+, r4
	mov.b @r13+, r5
	swpb r5
	bis r4, r5
	mov r5, 2(sp)
	mov #rectangle_128_constants_1, r13
	mov r13, 4(sp)
	mov #0x1a, r4
.Lrectangle_128_set_key_0:
	mov r6, r14
	mov r9, r13
	mov r11, r9
	/* Key schedule: 81 cycles */
	mov r7, r11
	inv r11
	mov r10, r6
	inv r10
	mov r11, 0(r12)
	mov r10, 2(r12)
	mov r9, 4(r12)
	mov r14, 6(r12)
	mov r6, r10
	bic r14, r6
	xor r7, r6
	mov r7, r5
	bic r10, r7
	mov r10, r8
	xor r9, r10
	mov r14, r11
	xor r9, r11
	xor r11, r7
	bic r6, r11
	xor r9, r6
	xor r10, r11
	bis r7, r10
	inv r6
	xor r6, r10
	xor r9, r10
	xor.b r8, r6
	xor r6, r8
	mov r7, r6
	xor.b r15, r7
	xor r15, r7
	swpb r7
	xor r8, r7
	xor.b r5, r6
	xor r5, r6
	mov r15, r8
	xor.b r5, r15
	xor r5, r15
	swpb r15
	mov @sp, r5
	mov r13, 0(sp)
	xor r5, r15
	xor.b r9, r10
	xor r9, r10
	mov 2(sp), r9
	mov r8, 2(sp)
	xor r10, r9
	xor.b r14, r11
	xor r14, r11
	xor r13, r11
	mov 4(sp), r5
	mov.b @r5+, r13
	mov r5, 4(sp)
	xor r13, r7
	add #8, r12
	sub #1, r4
	jne .Lrectangle_128_set_key_0
	/* Return: 19 cycles */
	add #6, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size rectangle_128_set_key, . - rectangle_128_set_key

/*
 * void rectangle_128_cbc_encrypt(const rectangle_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.rectangle_128_cbc_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_encrypt
.type rectangle_128_cbc_encrypt, %function
rectangle_128_cbc_encrypt:
	/* Entry: 26 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	mov r13, r11
	cmp #0, r15
	jeq .Lrectangle_128_cbc_encrypt_end
	/* Mode: 17 cycles */
	mov r12, r9
	mov r14, r4
	mov r15, r7
	call #rectangle_128_read
	mov r11, 0(sp)
	mov r13, r10
	mov r14, r8
	mov r15, r6
	mov r4, r11
	mov r12, r4
.Lrectangle_128_cbc_encrypt_1:
	/* Mode: 9 cycles */
	call #rectangle_128_read
	xor r12, r4
	xor r13, r10
	xor r14, r8
	xor r15, r6
	/* Constants: 3 cycles */
	inv r4
	inv r10
	inv r6
	/* Key addition: 11 cycles */
	mov r9, r5
	xor @r5+, r4
	xor @r5+, r10
	xor @r5+, r8
	xor @r5+, r6
	mov #0x19, r12
.Lrectangle_128_cbc_encrypt_0:
	/* S-boxes: 13 cycles */
	mov r6, r13
	xor r8, r6
	xor r10, r8
	and r10, r13
	xor r4, r13
	bic r10, r4
	xor r6, r4
	bis r13, r6
	xor r8, r13
	xor r13, r10
	xor r8, r6
	bis r4, r8
	xor r13, r8
	/* Permutation: 16 cycles */
	rla r10
	addc #0, r10
	bit #1, r8
	rrc r8
	bit #1, r8
	rrc r8
	bit #1, r8
	rrc r8
	bit #1, r8
	rrc r8
	bit #1, r6
	rrc r6
	bit #1, r6
	rrc r6
	bit #1, r6
	rrc r6
	/* Key addition: 8 cycles */
	xor @r5+, r4
	xor @r5+, r10
	xor @r5+, r8
	xor @r5+, r6
	sub #1, r12
	jne .Lrectangle_128_cbc_encrypt_0
	/* Constants: 1 cycle */
	inv r6
	/* Mode: 40 cycles */
	mov r4, r14
	swpb r14
	mov.b r4, -8(r11)
	mov.b r14, -7(r11)
	mov r10, r14
	swpb r14
	mov.b r10, -6(r11)
	mov.b r14, -5(r11)
	mov r8, r12
	swpb r12
	mov.b r8, -4(r11)
	mov.b r12, -3(r11)
	mov r6, r15
	swpb r15
	mov.b r6, -2(r11)
	mov.b r15, -1(r11)
	sub #1, r7
	jne .Lrectangle_128_cbc_encrypt_1
	/* Mode: 38 cycles */
	mov @sp, r12
	mov.b r4, -8(r12)
	swpb r4
	mov.b r4, -7(r12)
	mov.b r10, -6(r12)
	swpb r10
	mov.b r10, -5(r12)
	mov.b r8, -4(r12)
	swpb r8
	mov.b r8, -3(r12)
	mov.b r6, -2(r12)
	swpb r6
	mov.b r6, -1(r12)
.Lrectangle_128_cbc_encrypt_end:
	/* Return: 18 cycles */
	add #2, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size rectangle_128_cbc_encrypt, . - rectangle_128_cbc_encrypt

/*
 * void rectangle_128_cbc_decrypt(const rectangle_128_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.rectangle_128_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_cbc_decrypt
.type rectangle_128_cbc_decrypt, %function
rectangle_128_cbc_decrypt:
	/* Entry: 28 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	mov r15, r6
	cmp #0, r6
	jeq .Lrectangle_128_cbc_decrypt_end
	mov r14, r11
	mov r12, r10
	mov r13, r8
.Lrectangle_128_cbc_decrypt_2:
	/* Mode: 5 cycles */
	call #rectangle_128_read
	/* Constants: 1 cycle */
	inv r15
	/* Key addition: 14 cycles */
	mov r10, r7
	add #0xc8, r7
	xor @r7+, r12
	xor @r7+, r13
	xor @r7+, r14
	xor @r7+, r15
	sub #8, r7
	mov #0x19, r4
.Lrectangle_128_cbc_decrypt_0:
	/* Permutation: 16 cycles */
	bit #1, r13
	rrc r13
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	/* S-boxes: 14 cycles */
	mov r14, r5
	bic r12, r5
	xor r15, r5
	and r12, r15
	xor r14, r15
	xor r15, r13
	mov r13, r14
	xor r5, r13
	xor r13, r12
	mov r12, r13
	bic r5, r12
	xor r15, r12
	bis r13, r15
	xor r5, r15
	/* Key addition: 10 cycles */
	sub #8, r7
	xor @r7+, r12
	xor @r7+, r13
	xor @r7+, r14
	xor @r7+, r15
	sub #8, r7
	sub #1, r4
	jne .Lrectangle_128_cbc_decrypt_0
	/* Constants: 3 cycles */
	inv r12
	inv r13
	inv r15
	/* Mode: 3 cycles */
	sub #8, r11
	mov #2, r9
	mov r8, r5
.Lrectangle_128_cbc_decrypt_1:
	mov r12, r4
	mov r14, r12
	/* Mode: 66 cycles */
	mov r4, r14
	swpb r4
	mov.b @r5, r7
	xor r14, r7
	mov.b @r11, r14
	mov.b r14, 0(r5)
	mov.b r7, 0(r11)
	mov.b 1(r5), r14
	xor r14, r4
	mov.b 1(r11), r7
	mov.b r7, 1(r5)
	mov.b r4, 1(r11)
	mov r13, r7
	swpb r13
	mov.b 2(r5), r4
	xor r7, r4
	mov.b 2(r11), r7
	mov.b r7, 2(r5)
	mov.b r4, 2(r11)
	mov.b 3(r5), r4
	xor r13, r4
	mov.b 3(r11), r14
	mov.b r14, 3(r5)
	mov.b r4, 3(r11)
	add #4, r5
	add #4, r11
	mov r15, r13
	mov r15, r14
	sub #1, r9
	jne .Lrectangle_128_cbc_decrypt_1
	sub #1, r6
	jne .Lrectangle_128_cbc_decrypt_2
.Lrectangle_128_cbc_decrypt_end:
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size rectangle_128_cbc_decrypt, . - rectangle_128_cbc_decrypt

/*
 * A subroutine.
 * Takes r11.
 * Gives r12, r13, r14, r15, r11.
 */
.section .text.rectangle_128_read,"ax",%progbits
.balign 2
.type rectangle_128_read, %function
rectangle_128_read:
	/* Mode: 24 cycles */
	mov.b @r11+, r15
	mov.b @r11+, r12
	swpb r12
	bis r15, r12
	mov.b @r11+, r13
	mov.b @r11+, r15
	swpb r15
	bis r15, r13
	mov.b @r11+, r14
	mov.b @r11+, r5
	swpb r5
	bis r5, r14
	mov.b @r11+, r5
	mov.b @r11+, r15
	swpb r15
	bis r5, r15
	/* Return: 3 cycles */
	ret
.size rectangle_128_read, . - rectangle_128_read

.section .rodata.rectangle_128_constants_1,"a",%progbits
.balign 2
.type rectangle_128_constants_1, %object
rectangle_128_constants_1:
	.byte 0x01, 0x02, 0x04, 0x09, 0x12, 0x05, 0x0b, 0x16, 0x0c, 0x19, 0x13, 0x07, 0x0f, 0x1f, 0x1e, 0x1c
	.byte 0x18, 0x11, 0x03, 0x06, 0x0d, 0x1b, 0x17, 0x0e, 0x1d, 0x0e
.size rectangle_128_constants_1, . - rectangle_128_constants_1

.section .note.GNU-stack,"",%progbits
