/*
 * RECTANGLE-128 for msp430: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], 4 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-128 --isa msp430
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
 * void rectangle_128_encrypt(const rectangle_128_key *expanded, uint8_t *block)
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
	/* Mode: 20 cycles */
	mov r13, r11
	mov r12, r6
	call #rectangle_128_read
	mov r11, r5
	call #rectangle_128_encrypt_4_words
	sub #8, r5
	mov r5, r11
	call #rectangle_128_write
	/* Return: 9 cycles */
	pop r4
	pop r5
	pop r6
	ret
.size rectangle_128_encrypt, . - rectangle_128_encrypt

/*
 * void rectangle_128_decrypt(const rectangle_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.rectangle_128_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_decrypt
.type rectangle_128_decrypt, %function
rectangle_128_decrypt:
	/* Entry: 9 cycles */
	push r6
	push r5
	push r4
	/* Mode: 21 cycles */
	mov r13, r11
	mov r12, r4
	call #rectangle_128_read
	mov r11, r5
	mov r4, r11
	call #rectangle_128_decrypt_4_words
	sub #8, r5
	mov r5, r11
	call #rectangle_128_write
	/* Return: 9 cycles */
	pop r4
	pop r5
	pop r6
	ret
.size rectangle_128_decrypt, . - rectangle_128_decrypt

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
	mov r15, r10
	call #rectangle_128_read
	mov r13, r6
	mov r11, 0(sp)
	mov r12, r8
	mov r14, r7
	mov r4, r11
	mov r15, r4
.Lrectangle_128_cbc_encrypt_0:
	/* Mode: 28 cycles */
	call #rectangle_128_read
	xor r8, r12
	xor r6, r13
	xor r7, r14
	xor r4, r15
	mov r9, r6
	mov r11, r7
	call #rectangle_128_encrypt_4_words
	sub #8, r7
	mov r7, r11
	mov r12, r8
	mov r13, r6
	mov r14, r7
	mov r15, r4
	call #rectangle_128_write
	add #8, r11
	sub #1, r10
	jne .Lrectangle_128_cbc_encrypt_0
	/* Mode: 12 cycles */
	mov r7, r14
	mov @sp, r11
	sub #8, r11
	mov r8, r12
	mov r6, r13
	mov r4, r15
	call #rectangle_128_write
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
	mov r13, r9
	cmp #0, r15
	jeq .Lrectangle_128_cbc_decrypt_end
	mov r14, r11
	mov r12, r8
	mov r15, r10
.Lrectangle_128_cbc_decrypt_1:
	/* Mode: 16 cycles */
	call #rectangle_128_read
	mov r11, r5
	mov r8, r11
	call #rectangle_128_decrypt_4_words
	sub #8, r5
	mov #4, r7
	mov r9, r6
	mov r5, r11
.Lrectangle_128_cbc_decrypt_0:
	mov r12, r4
	mov r13, r12
	mov r14, r13
	/* Mode: 33 cycles */
	mov r4, r14
	swpb r4
	mov.b @r6, r5
	xor r5, r14
	mov.b @r11, r5
	mov.b r5, 0(r6)
	mov.b r14, 0(r11)
	mov.b 1(r6), r14
	xor r14, r4
	mov.b 1(r11), r14
	mov.b r14, 1(r6)
	mov.b r4, 1(r11)
	add #2, r6
	add #2, r11
	mov r15, r14
	sub #1, r7
	jne .Lrectangle_128_cbc_decrypt_0
	sub #1, r10
	jne .Lrectangle_128_cbc_decrypt_1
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
 * void rectangle_128_ctr(const rectangle_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.rectangle_128_ctr,"ax",%progbits
.balign 2
.global rectangle_128_ctr
.type rectangle_128_ctr, %function
rectangle_128_ctr:
	/* Entry: 25 cycles */
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	cmp #0, r15
	jeq .Lrectangle_128_ctr_end
	mov r15, r9
	mov r14, r7
	mov r13, r11
	mov r12, r8
.Lrectangle_128_ctr_2:
	/* Mode: 8 cycles */
	call #rectangle_128_read
	mov r11, r5
	mov #1, r6
	mov #8, r4
.Lrectangle_128_ctr_0:
	/* Mode: 11 cycles */
	mov.b r6, r6
	mov.b -1(r5), r11
	add r11, r6
	mov.b r6, -1(r5)
	swpb r6
	sub #1, r5
	sub #1, r4
	jne .Lrectangle_128_ctr_0
	/* Mode: 7 cycles */
	mov r8, r6
	call #rectangle_128_encrypt_4_words
	mov #4, r4
.Lrectangle_128_ctr_1:
	mov r12, r6
	mov r13, r12
	mov r14, r13
	/* Mode: 17 cycles */
	xor.b r6, 0(r7)
	swpb r6
	sub #1, r9
	jeq .Lrectangle_128_ctr_end
	xor.b r6, 1(r7)
	sub #1, r9
	jeq .Lrectangle_128_ctr_end
	add #2, r7
	mov r15, r14
	sub #1, r4
	jne .Lrectangle_128_ctr_1
	/* Mode: 1 cycle */
	mov r5, r11
	jmp .Lrectangle_128_ctr_2
.Lrectangle_128_ctr_end:
	/* Return: 15 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	ret
.size rectangle_128_ctr, . - rectangle_128_ctr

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

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r6.
 * Gives r12, r13, r14, r15.
 */
.section .text.rectangle_128_encrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_128_encrypt_4_words, %function
rectangle_128_encrypt_4_words:
	/* Constants: 3 cycles */
	inv r12
	inv r13
	inv r15
	/* Key addition: 10 cycles */
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r14
	xor @r6+, r15
	mov #0x19, r4
.Lrectangle_128_encrypt_4_words_0:
	/* S-boxes: 13 cycles */
	mov r15, r11
	xor r14, r15
	xor r13, r14
	and r13, r11
	xor r12, r11
	bic r13, r12
	xor r15, r12
	bis r11, r15
	xor r14, r11
	xor r11, r13
	xor r14, r15
	bis r12, r14
	xor r11, r14
	/* Permutation: 16 cycles */
	rla r13
	addc #0, r13
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r15
	rrc r15
	bit #1, r15
	rrc r15
	bit #1, r15
	rrc r15
	/* Key addition: 8 cycles */
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r14
	xor @r6+, r15
	sub #1, r4
	jne .Lrectangle_128_encrypt_4_words_0
	/* Constants: 1 cycle */
	inv r15
	/* Return: 3 cycles */
	ret
.size rectangle_128_encrypt_4_words, . - rectangle_128_encrypt_4_words

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r11.
 */
.section .text.rectangle_128_write,"ax",%progbits
.balign 2
.type rectangle_128_write, %function
rectangle_128_write:
	/* Mode: 36 cycles */
	mov.b r12, 0(r11)
	swpb r12
	mov.b r12, 1(r11)
	mov.b r13, 2(r11)
	swpb r13
	mov.b r13, 3(r11)
	mov.b r14, 4(r11)
	swpb r14
	mov.b r14, 5(r11)
	mov.b r15, 6(r11)
	swpb r15
	mov.b r15, 7(r11)
	/* Return: 3 cycles */
	ret
.size rectangle_128_write, . - rectangle_128_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r12, r13, r14, r15.
 */
.section .text.rectangle_128_decrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_128_decrypt_4_words, %function
rectangle_128_decrypt_4_words:
	/* Constants: 1 cycle */
	inv r15
	/* Key addition: 13 cycles */
	add #0xc8, r11
	xor @r11+, r12
	xor @r11+, r13
	xor @r11+, r14
	xor @r11+, r15
	sub #8, r11
	mov #0x19, r6
.Lrectangle_128_decrypt_4_words_0:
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
	mov r14, r4
	bic r12, r4
	xor r15, r4
	and r12, r15
	xor r14, r15
	xor r15, r13
	mov r13, r14
	xor r4, r13
	xor r13, r12
	mov r12, r13
	bic r4, r12
	xor r15, r12
	bis r13, r15
	xor r4, r15
	/* Key addition: 10 cycles */
	sub #8, r11
	xor @r11+, r12
	xor @r11+, r13
	xor @r11+, r14
	xor @r11+, r15
	sub #8, r11
	sub #1, r6
	jne .Lrectangle_128_decrypt_4_words_0
	/* Constants: 3 cycles */
	inv r12
	inv r13
	inv r15
	/* Return: 3 cycles */
	ret
.size rectangle_128_decrypt_4_words, . - rectangle_128_decrypt_4_words

.section .rodata.rectangle_128_constants_1,"a",%progbits
.balign 2
.type rectangle_128_constants_1, %object
rectangle_128_constants_1:
	.byte 0x01, 0x02, 0x04, 0x09, 0x12, 0x05, 0x0b, 0x16, 0x0c, 0x19, 0x13, 0x07, 0x0f, 0x1f, 0x1e, 0x1c
	.byte 0x18, 0x11, 0x03, 0x06, 0x0d, 0x1b, 0x17, 0x0e, 0x1d, 0x0e
.size rectangle_128_constants_1, . - rectangle_128_constants_1

.section .note.GNU-stack,"",%progbits
