/*
 * RECTANGLE-80 for msp430: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], loops unrolled 2 times. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-80 --isa msp430 --max-flash 818 --max-ram 396 --scenario 1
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
 * void rectangle_80_set_key(rectangle_80_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.rectangle_80_set_key,"ax",%progbits
.balign 2
.global rectangle_80_set_key
.type rectangle_80_set_key, %function
rectangle_80_set_key:
	/* Entry: 21 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	/* Key schedule: 34 cycles */
	mov.b @r13+, r5
	mov.b @r13+, r7
	swpb r7
	bis r7, r5
	mov.b @r13+, r8
	mov.b @r13+, r15
	swpb r15
	bis r8, r15
	mov.b @r13+, r9
	mov.b @r13+, r7
	swpb r7
	bis r7, r9
	mov.b @r13+, r10
	mov.b @r13+, r6
	swpb r6
	bis r6, r10
	mov.b @r13+, r4
	mov.b @r13+, r14
	swpb r14
	bis r14, r4
	mov #rectangle_80_constants_1, r7
	mov #0x1a, r6
.Lrectangle_80_set_key_0:
	mov r4, r8
	/* Key schedule: 69 cycles */
	mov r5, r13
	inv r5
	mov r15, r14
	inv r15
	mov r5, 0(r12)
	mov r15, 2(r12)
	mov r9, 4(r12)
	mov r10, 6(r12)
	mov r14, r15
	bic r10, r14
	xor r13, r14
	mov r13, r5
	bic r15, r13
	mov r15, r4
	xor r9, r15
	mov r10, r11
	xor r9, r10
	xor r10, r13
	bic r14, r10
	xor r9, r14
	xor r15, r10
	bis r13, r15
	xor r14, r15
	xor r9, r15
	xor r13, r5
	and #0xfff0, r5
	xor r13, r5
	xor r14, r4
	bis #0xf, r4
	xor r4, r14
	mov r5, r4
	swpb r5
	xor r14, r5
	xor r15, r9
	bis #0xf, r9
	xor r9, r15
	xor r10, r11
	and #0xfff0, r11
	xor r11, r10
	bit #1, r10
	mov r10, r9
	rrc r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	xor r8, r10
	mov.b @r7+, r13
	xor r13, r5
	add #8, r12
	sub #1, r6
	jne .Lrectangle_80_set_key_0
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size rectangle_80_set_key, . - rectangle_80_set_key

/*
 * void rectangle_80_cbc_encrypt(const rectangle_80_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.rectangle_80_cbc_encrypt,"ax",%progbits
.balign 2
.global rectangle_80_cbc_encrypt
.type rectangle_80_cbc_encrypt, %function
rectangle_80_cbc_encrypt:
	/* Entry: 25 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	cmp #0, r15
	jeq .Lrectangle_80_cbc_encrypt_end
	/* Mode: 28 cycles */
	mov.b @r13+, r11
	mov.b @r13+, r8
	swpb r8
	bis r11, r8
	mov.b @r13+, r5
	mov.b @r13+, r10
	swpb r10
	bis r10, r5
	mov.b @r13+, r9
	mov.b @r13+, r10
	swpb r10
	bis r9, r10
	mov.b @r13+, r11
	mov.b @r13+, r6
	mov r13, 0(sp)
	swpb r6
	bis r11, r6
.Lrectangle_80_cbc_encrypt_1:
	/* Mode: 28 cycles */
	mov.b @r14+, r4
	mov.b @r14+, r11
	swpb r11
	bis r4, r11
	mov.b @r14+, r13
	mov.b @r14+, r9
	swpb r9
	bis r9, r13
	mov.b @r14+, r4
	mov.b @r14+, r7
	swpb r7
	bis r4, r7
	mov.b @r14+, r4
	mov.b @r14+, r9
	swpb r9
	bis r9, r4
	xor r11, r8
	xor r13, r5
	xor r7, r10
	xor r6, r4
	/* Constants: 3 cycles */
	inv r8
	inv r5
	inv r4
	/* Key addition: 11 cycles */
	mov r12, r13
	xor @r13+, r8
	xor @r13+, r5
	xor @r13+, r10
	xor @r13+, r4
	mov #0x19, r6
.Lrectangle_80_cbc_encrypt_0:
	/* S-boxes: 13 cycles */
	mov r4, r9
	xor r10, r4
	xor r5, r10
	and r5, r9
	xor r8, r9
	bic r5, r8
	xor r4, r8
	bis r9, r4
	xor r10, r9
	xor r9, r5
	xor r10, r4
	bis r8, r10
	xor r9, r10
	/* Permutation: 16 cycles */
	rla r5
	addc #0, r5
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	bit #1, r4
	rrc r4
	bit #1, r4
	rrc r4
	bit #1, r4
	rrc r4
	/* Key addition: 8 cycles */
	xor @r13+, r8
	xor @r13+, r5
	xor @r13+, r10
	xor @r13+, r4
	sub #1, r6
	jne .Lrectangle_80_cbc_encrypt_0
	/* Constants: 1 cycle */
	inv r4
	/* Mode: 40 cycles */
	mov r8, r6
	swpb r6
	mov.b r8, -8(r14)
	mov.b r6, -7(r14)
	mov r5, r6
	swpb r6
	mov.b r5, -6(r14)
	mov.b r6, -5(r14)
	mov r10, r6
	swpb r6
	mov.b r10, -4(r14)
	mov.b r6, -3(r14)
	mov r4, r6
	swpb r4
	mov.b r6, -2(r14)
	mov.b r4, -1(r14)
	sub #1, r15
	jne .Lrectangle_80_cbc_encrypt_1
	/* Mode: 38 cycles */
	mov @sp, r15
	mov.b r8, -8(r15)
	swpb r8
	mov.b r8, -7(r15)
	mov.b r5, -6(r15)
	swpb r5
	mov.b r5, -5(r15)
	mov.b r10, -4(r15)
	swpb r10
	mov.b r10, -3(r15)
	mov.b r6, -2(r15)
	swpb r6
	mov.b r6, -1(r15)
.Lrectangle_80_cbc_encrypt_end:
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
.size rectangle_80_cbc_encrypt, . - rectangle_80_cbc_encrypt

/*
 * void rectangle_80_cbc_decrypt(const rectangle_80_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.rectangle_80_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_80_cbc_decrypt
.type rectangle_80_cbc_decrypt, %function
rectangle_80_cbc_decrypt:
	/* Entry: 24 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	cmp #0, r15
	jeq .Lrectangle_80_cbc_decrypt_end
.Lrectangle_80_cbc_decrypt_2:
	/* Mode: 24 cycles */
	mov.b @r14+, r8
	mov.b @r14+, r5
	swpb r5
	bis r5, r8
	mov.b @r14+, r10
	mov.b @r14+, r7
	swpb r7
	bis r10, r7
	mov.b @r14+, r10
	mov.b @r14+, r11
	swpb r11
	bis r10, r11
	mov.b @r14+, r9
	mov.b @r14+, r6
	swpb r6
	bis r9, r6
	/* Constants: 1 cycle */
	inv r6
	/* Key addition: 14 cycles */
	mov r12, r4
	add #0xc8, r4
	xor @r4+, r8
	xor @r4+, r7
	xor @r4+, r11
	xor @r4+, r6
	sub #8, r4
	mov #0x19, r9
.Lrectangle_80_cbc_decrypt_0:
	/* Permutation: 16 cycles */
	bit #1, r7
	rrc r7
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	/* S-boxes: 14 cycles */
	mov r11, r10
	bic r8, r10
	xor r6, r10
	and r8, r6
	xor r11, r6
	xor r6, r7
	mov r7, r11
	xor r10, r7
	xor r8, r7
	mov r7, r8
	bic r10, r8
	xor r6, r8
	bis r7, r6
	xor r10, r6
	/* Key addition: 10 cycles */
	sub #8, r4
	xor @r4+, r8
	xor @r4+, r7
	xor @r4+, r11
	xor @r4+, r6
	sub #8, r4
	sub #1, r9
	jne .Lrectangle_80_cbc_decrypt_0
	/* Constants: 3 cycles */
	inv r8
	inv r7
	inv r6
	/* Mode: 3 cycles */
	sub #8, r14
	mov #2, r10
	mov r13, r5
.Lrectangle_80_cbc_decrypt_1:
	mov r8, r9
	mov r11, r8
	/* Mode: 66 cycles */
	mov r9, r11
	swpb r11
	mov.b @r5, r4
	xor r4, r9
	mov.b @r14, r4
	mov.b r4, 0(r5)
	mov.b r9, 0(r14)
	mov.b 1(r5), r4
	xor r11, r4
	mov.b 1(r14), r9
	mov.b r9, 1(r5)
	mov.b r4, 1(r14)
	mov r7, r4
	swpb r7
	mov.b 2(r5), r11
	xor r4, r11
	mov.b 2(r14), r9
	mov.b r9, 2(r5)
	mov.b r11, 2(r14)
	mov.b 3(r5), r9
	xor r7, r9
	mov.b 3(r14), r11
	mov.b r11, 3(r5)
	mov.b r9, 3(r14)
	add #4, r5
	add #4, r14
	mov r6, r7
	mov r6, r11
	sub #1, r10
	jne .Lrectangle_80_cbc_decrypt_1
	sub #1, r15
	jne .Lrectangle_80_cbc_decrypt_2
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size rectangle_80_cbc_decrypt, . - rectangle_80_cbc_decrypt

.section .rodata.rectangle_80_constants_1,"a",%progbits
.balign 2
.type rectangle_80_constants_1, %object
rectangle_80_constants_1:
	.byte 0x01, 0x02, 0x04, 0x09, 0x12, 0x05, 0x0b, 0x16, 0x0c, 0x19, 0x13, 0x07, 0x0f, 0x1f, 0x1e, 0x1c
	.byte 0x18, 0x11, 0x03, 0x06, 0x0d, 0x1b, 0x17, 0x0e, 0x1d, 0x0e
.size rectangle_80_constants_1, . - rectangle_80_constants_1

.section .note.GNU-stack,"",%progbits
