/*
 * PRINCE for msp430: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: slices [n3 n2 n1 n0], linear layer in [n3 n2 s1 s0], loops unrolled 2 or 3 times, 8 shared
 *     subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher prince --isa msp430
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 12 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 15 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox 0x0,0x4,0x6,0xa,0x1,0xc,0xe,0x5,0x2,0x3,0x7,0xb,0x9,0x8,0xd,0xf --output-bits 4 --isa
 *     msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox prince --isa msp430 --free-not --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x5555; b = b ^ t; a = a ^ (t << 1)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 0x3333; b = b ^ t; a = a ^ (t << 2)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 0xf0f; b = b ^ t; a = a ^ (t << 4)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 8) ^ b) & 0xff; b = b ^ t; a = a ^ (t << 8)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 1' --isa msp430 --outputs any --seed 0 --steps 400000 --width 64 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void prince_set_key(prince_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.prince_set_key,"ax",%progbits
.balign 2
.global prince_set_key
.type prince_set_key, %function
prince_set_key:
	/* Entry: 23 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #8, sp
	mov r12, r10
	/* Key schedule: 71 cycles */
	mov.b @r13+, r14
	mov.b @r13+, r8
	swpb r14
	bis r14, r8
	mov.b @r13+, r9
	mov.b @r13+, r5
	swpb r9
	bis r9, r5
	mov r13, r15
	mov.b @r15+, r13
	swpb r13
	mov.b @r15+, r12
	bis r12, r13
	mov r13, 0(sp)
	mov.b @r15+, r12
	swpb r12
	mov.b @r15+, r14
	bis r14, r12
	mov r12, 2(sp)
	mov.b @r15+, r9
	swpb r9
	mov.b @r15+, r11
	bis r11, r9
	mov.b @r15+, r6
	swpb r6
	mov.b @r15+, r7
	bis r7, r6
	mov r6, 4(sp)
	mov.b @r15+, r7
	swpb r7
	mov.b @r15+, r4
	mov.b @r15+, r11
	bis r7, r4
	mov r4, 6(sp)
	swpb r11
	mov.b @r15+, r7
	bis r11, r7
	xor r4, r13
	xor r7, r12
	mov r5, r14
	xor r6, r14
	mov r8, r15
	xor r9, r15
	/* Slicing keys: 5 cycles */
	call #prince_slicing_keys_1
	/* Key schedule: 16 cycles */
	mov r12, 0(r10)
	mov r13, 2(r10)
	mov r14, 4(r10)
	mov r15, 6(r10)
	/* Slicing keys: 9 cycles */
	mov r7, r12
	mov r4, r13
	mov r6, r14
	mov r9, r15
	call #prince_slicing_keys_1
	/* Key schedule: 32 cycles */
	xor #0xf93, r12
	xor #0xb893, r13
	xor #0x12b, r14
	xor #0xe2ff, r15
	mov r12, 8(r10)
	mov r13, 0xa(r10)
	mov r14, 0xc(r10)
	mov r15, 0xe(r10)
	mov #prince_constants_1, r14
	add #0x10, r10
	mov #3, r15
	mov #0x18, r6
.Lprince_set_key_0:
	/* Key schedule: 82 cycles */
	sub #8, r10
	mov @r10+, r4
	xor @r14+, r4
	mov @r10+, r11
	xor @r14+, r11
	mov @r10+, r12
	xor @r14+, r12
	mov @r10+, r13
	xor @r14+, r13
	mov r4, 0(r10)
	mov r11, 2(r10)
	mov r12, 4(r10)
	mov r13, 6(r10)
	xor @r14+, r4
	xor @r14+, r11
	xor @r14+, r12
	xor @r14+, r13
	mov r4, 8(r10)
	mov r11, 0xa(r10)
	mov r12, 0xc(r10)
	mov r13, 0xe(r10)
	xor @r14+, r4
	xor @r14+, r11
	xor @r14+, r12
	xor @r14+, r13
	mov r4, 0x10(r10)
	mov r11, 0x12(r10)
	mov r12, 0x14(r10)
	mov r13, 0x16(r10)
	add r6, r10
	sub #1, r15
	jne .Lprince_set_key_0
	/* Key schedule: 40 cycles */
	mov r8, r14
	rra r14
	rrc r5
	mov @sp, r13
	rrc r13
	mov 2(sp), r15
	mov r15, r12
	rrc r12
	xor #0x50dd, r7
	xor r7, r12
	mov r8, r14
	and #0x8000, r14
	rla r14
	addc #0, r14
	xor r14, r12
	xor #0xc0ac, r9
	xor r8, r15
	and #1, r15
	xor r8, r15
	bit #1, r15
	rrc r15
	xor r9, r15
	mov 6(sp), r14
	xor #0xc97c, r14
	xor r14, r13
	mov 4(sp), r14
	xor #0x29b7, r14
	xor r5, r14
	/* Slicing keys: 5 cycles */
	call #prince_slicing_keys_1
	/* Key schedule: 16 cycles */
	mov r12, 0(r10)
	mov r13, 2(r10)
	mov r14, 4(r10)
	mov r15, 6(r10)
	/* Return: 18 cycles */
	add #8, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size prince_set_key, . - prince_set_key

/*
 * void prince_encrypt(const prince_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.prince_encrypt,"ax",%progbits
.balign 2
.global prince_encrypt
.type prince_encrypt, %function
prince_encrypt:
	/* Entry: 22 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	/* Mode: 11 cycles */
	mov r13, r6
	mov r12, r4
	call #prince_read
	mov r6, 0(sp)
	/* Slicing: 16 cycles */
	call #prince_slicing_1
	clr r11
	call #prince_rounds_1
	call #prince_slicing_2
	/* Mode: 8 cycles */
	mov @sp, r11
	sub #8, r11
	call #prince_write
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
.size prince_encrypt, . - prince_encrypt

/*
 * void prince_decrypt(const prince_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.prince_decrypt,"ax",%progbits
.balign 2
.global prince_decrypt
.type prince_decrypt, %function
prince_decrypt:
	/* Entry: 22 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	/* Mode: 24 cycles */
	mov r13, r6
	mov r12, r4
	call #prince_read
	mov r6, 0(sp)
	call #prince_decrypt_4_words
	mov @sp, r11
	sub #8, r11
	call #prince_write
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
.size prince_decrypt, . - prince_decrypt

/*
 * void prince_cbc_encrypt(const prince_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.prince_cbc_encrypt,"ax",%progbits
.balign 2
.global prince_cbc_encrypt
.type prince_cbc_encrypt, %function
prince_cbc_encrypt:
	/* Entry: 31 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #8, sp
	mov r14, r7
	mov r15, r10
	mov r12, 4(sp)
	cmp #0, r10
	jeq .Lprince_cbc_encrypt_end
	/* Mode: 15 cycles */
	mov r13, r6
	call #prince_read
	mov r6, 6(sp)
	mov r15, r5
	mov r13, r8
	mov r12, r4
	mov r7, r11
	mov r14, r7
.Lprince_cbc_encrypt_0:
	mov r11, r6
	/* Mode: 17 cycles */
	mov r10, 0(sp)
	call #prince_read
	mov r6, 2(sp)
	xor r5, r15
	xor r7, r14
	xor r8, r13
	xor r4, r12
	/* Slicing: 19 cycles */
	call #prince_slicing_1
	clr r11
	mov 4(sp), r4
	call #prince_rounds_1
	call #prince_slicing_2
	/* Mode: 16 cycles */
	mov 2(sp), r11
	sub #8, r11
	mov r12, r4
	mov r13, r8
	mov r14, r7
	mov r15, r5
	call #prince_write
	add #8, r11
	mov @sp, r10
	sub #1, r10
	jne .Lprince_cbc_encrypt_0
	/* Mode: 13 cycles */
	mov r4, r12
	mov r8, r13
	mov r7, r14
	mov r5, r15
	mov 6(sp), r11
	sub #8, r11
	call #prince_write
.Lprince_cbc_encrypt_end:
	/* Return: 18 cycles */
	add #8, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size prince_cbc_encrypt, . - prince_cbc_encrypt

/*
 * void prince_cbc_decrypt(const prince_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.prince_cbc_decrypt,"ax",%progbits
.balign 2
.global prince_cbc_decrypt
.type prince_cbc_decrypt, %function
prince_cbc_decrypt:
	/* Entry: 35 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #8, sp
	mov r13, 4(sp)
	mov r12, 6(sp)
	cmp #0, r15
	jeq .Lprince_cbc_decrypt_end
	mov r14, r6
	mov r15, r11
.Lprince_cbc_decrypt_1:
	/* Entry: 4 cycles */
	mov r11, 0(sp)
	/* Mode: 25 cycles */
	call #prince_read
	mov r6, 2(sp)
	mov 6(sp), r4
	call #prince_decrypt_4_words
	mov 2(sp), r6
	sub #8, r6
	mov #4, r9
	mov 4(sp), r10
.Lprince_cbc_decrypt_0:
	mov r15, r5
	mov r14, r15
	mov r13, r14
	/* Mode: 33 cycles */
	mov r5, r8
	swpb r8
	mov.b @r10, r13
	xor r5, r13
	mov.b @r6, r11
	mov.b r11, 0(r10)
	mov.b r13, 0(r6)
	mov.b 1(r10), r13
	xor r13, r8
	mov.b 1(r6), r7
	mov.b r7, 1(r10)
	mov.b r8, 1(r6)
	add #2, r10
	add #2, r6
	mov r12, r13
	sub #1, r9
	jne .Lprince_cbc_decrypt_0
	/* Mode: 2 cycles */
	mov @sp, r11
	sub #1, r11
	jne .Lprince_cbc_decrypt_1
.Lprince_cbc_decrypt_end:
	/* Return: 18 cycles */
	add #8, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size prince_cbc_decrypt, . - prince_cbc_decrypt

/*
 * void prince_ctr(const prince_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.prince_ctr,"ax",%progbits
.balign 2
.global prince_ctr
.type prince_ctr, %function
prince_ctr:
	/* Entry: 41 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #8, sp
	mov r13, 0(sp)
	mov r12, 6(sp)
	mov r14, 2(sp)
	mov r15, 4(sp)
	cmp #0, r15
	jeq .Lprince_ctr_end
.Lprince_ctr_2:
	/* Mode: 9 cycles */
	mov @sp, r6
	call #prince_read
	mov #1, r8
	mov #4, r4
.Lprince_ctr_0:
	/* Mode: 21 cycles */
	mov.b r8, r8
	mov.b -1(r6), r9
	add r9, r8
	mov.b r8, -1(r6)
	swpb r8
	mov.b r8, r8
	mov.b -2(r6), r9
	add r9, r8
	mov.b r8, -2(r6)
	swpb r8
	sub #2, r6
	sub #1, r4
	jne .Lprince_ctr_0
	/* Mode: 4 cycles */
	mov r6, 0(sp)
	/* Slicing: 19 cycles */
	call #prince_slicing_1
	clr r11
	mov 6(sp), r4
	call #prince_rounds_1
	call #prince_slicing_2
	/* Mode: 7 cycles */
	mov #4, r7
	mov 4(sp), r8
	mov 2(sp), r4
.Lprince_ctr_1:
	mov r15, r10
	mov r14, r15
	mov r13, r14
	/* Mode: 17 cycles */
	xor.b r10, 0(r4)
	swpb r10
	sub #1, r8
	jeq .Lprince_ctr_end
	xor.b r10, 1(r4)
	sub #1, r8
	jeq .Lprince_ctr_end
	add #2, r4
	mov r12, r13
	sub #1, r7
	jne .Lprince_ctr_1
	/* Mode: 8 cycles */
	mov r4, 2(sp)
	mov r8, 4(sp)
	jmp .Lprince_ctr_2
.Lprince_ctr_end:
	/* Return: 18 cycles */
	add #8, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size prince_ctr, . - prince_ctr

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.prince_common_exchange_0,"ax",%progbits
.balign 2
.type prince_common_exchange_0, %function
prince_common_exchange_0:
	/* Slicing keys: 28 cycles */
	mov r12, r11
	rra r12
	rra r12
	rra r12
	rra r12
	xor r13, r12
	and #0xf0f, r12
	xor r12, r13
	rla r12
	rla r12
	rla r12
	rla r12
	xor r11, r12
	mov r14, r11
	rra r14
	rra r14
	rra r14
	rra r14
	xor r15, r14
	and #0xf0f, r14
	xor r14, r15
	rla r14
	rla r14
	rla r14
	rla r14
	xor r11, r14
	/* Return: 3 cycles */
	ret
.size prince_common_exchange_0, . - prince_common_exchange_0

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.prince_slicing_keys_1,"ax",%progbits
.balign 2
.type prince_slicing_keys_1, %function
prince_slicing_keys_1:
	/* Slicing keys: 53 cycles */
	call #prince_common_exchange_0
	mov r12, r11
	rra r12
	xor r13, r12
	and #0x5555, r12
	xor r12, r13
	rla r12
	xor r11, r12
	mov r14, r11
	rra r14
	xor r15, r14
	and #0x5555, r14
	xor r14, r15
	rla r14
	xor r11, r14
	mov r12, r11
	swpb r12
	xor.b r14, r12
	xor r12, r14
	swpb r12
	xor r11, r12
	mov r13, r11
	swpb r13
	xor.b r15, r13
	xor r13, r15
	swpb r13
	xor r11, r13
	mov r12, r11
	rra r12
	rra r12
	xor r14, r12
	and #0x3333, r12
	xor r12, r14
	rla r12
	rla r12
	xor r11, r12
	mov r13, r11
	rra r13
	rra r13
	xor r15, r13
	and #0x3333, r13
	xor r13, r15
	rla r13
	rla r13
	xor r11, r13
	/* Return: 3 cycles */
	ret
.size prince_slicing_keys_1, . - prince_slicing_keys_1

/*
 * A subroutine.
 * Takes r6.
 * Gives r12, r13, r14, r15, r6.
 */
.section .text.prince_read,"ax",%progbits
.balign 2
.type prince_read, %function
prince_read:
	/* Mode: 24 cycles */
	mov.b @r6+, r11
	mov.b @r6+, r15
	swpb r15
	bis r11, r15
	mov.b @r6+, r14
	mov.b @r6+, r12
	swpb r12
	bis r12, r14
	mov.b @r6+, r13
	mov.b @r6+, r11
	swpb r11
	bis r11, r13
	mov.b @r6+, r12
	mov.b @r6+, r11
	swpb r11
	bis r11, r12
	/* Return: 3 cycles */
	ret
.size prince_read, . - prince_read

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.prince_slicing_1,"ax",%progbits
.balign 2
.type prince_slicing_1, %function
prince_slicing_1:
	/* Slicing: 54 cycles */
	call #prince_common_exchange_0
	mov r12, r11
	rra r12
	xor r13, r12
	and #0x5555, r12
	xor r12, r13
	rla r12
	xor r12, r11
	mov r14, r12
	rra r14
	xor r15, r14
	and #0x5555, r14
	xor r14, r15
	rla r14
	xor r14, r12
	mov r11, r14
	swpb r11
	xor.b r12, r11
	xor r11, r12
	swpb r11
	xor r11, r14
	mov r13, r11
	swpb r13
	xor.b r15, r13
	xor r13, r15
	swpb r13
	xor r13, r11
	mov r12, r13
	rra r12
	rra r12
	xor r14, r12
	and #0x3333, r12
	xor r12, r14
	rla r12
	rla r12
	xor r13, r12
	mov r15, r13
	rra r15
	rra r15
	xor r11, r15
	and #0x3333, r15
	xor r15, r11
	rla r15
	rla r15
	xor r15, r13
	mov r11, r15
	/* Return: 3 cycles */
	ret
.size prince_slicing_1, . - prince_slicing_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r4.
 * Gives r12, r13, r14, r15.
 */
.section .text.prince_rounds_1,"ax",%progbits
.balign 2
.type prince_rounds_1, %function
prince_rounds_1:
	/* Key addition: 17 cycles */
	xor @r4+, r12
	xor @r4+, r13
	xor @r4+, r14
	xor @r4+, r15
	add r11, r4
	mov #5, r5
	mov #0x5555, r8
	mov #0x3333, r10
	mov #0x5aa5, r6
.Lprince_rounds_1_0:
	/* S-boxes: 17 cycles */
	mov r15, r9
	xor r13, r9
	bic r14, r9
	mov r13, r7
	bic r9, r13
	bis r12, r9
	bis r13, r12
	bis r14, r13
	and r12, r13
	xor r14, r12
	and r15, r14
	bis r7, r15
	xor r14, r7
	and r9, r15
	bic r7, r9
	bis r9, r14
	xor r12, r9
	/* Change of layout: 32 cycles */
	mov r9, r7
	rra r9
	xor r13, r9
	and r8, r9
	xor r9, r13
	rla r9
	xor r9, r7
	mov r14, r12
	rra r14
	xor r15, r14
	and r8, r14
	xor r14, r15
	rla r14
	xor r12, r14
	mov r7, r9
	rra r9
	rra r9
	xor r14, r9
	and r10, r9
	xor r9, r14
	rla r9
	rla r9
	xor r9, r7
	mov r13, r12
	rra r13
	rra r13
	xor r15, r13
	and r10, r13
	xor r13, r15
	rla r13
	rla r13
	xor r12, r13
	/* Mixing: 24 cycles */
	mov r13, r12
	xor r7, r13
	and r6, r13
	xor r13, r7
	xor r13, r12
	mov r15, r9
	xor r14, r9
	and r6, r9
	xor r9, r14
	xor r15, r9
	xor r9, r12
	xor r14, r7
	mov r7, r13
	and #0x9cc9, r7
	xor r14, r7
	xor r12, r7
	mov r12, r15
	and #0x3993, r12
	xor r12, r9
	xor r13, r9
	xor r7, r13
	xor r9, r15
	/* Permutation: 17 cycles */
	bit #1, r7
	rrc r7
	bit #1, r7
	rrc r7
	bit #1, r7
	rrc r7
	bit #1, r7
	rrc r7
	swpb r9
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	/* Change of layout: 32 cycles */
	mov r7, r14
	rra r7
	xor r9, r7
	and r8, r7
	xor r7, r9
	rla r7
	xor r14, r7
	mov r13, r14
	rra r14
	xor r15, r14
	and r8, r14
	xor r14, r15
	rla r14
	xor r13, r14
	mov r7, r12
	rra r12
	rra r12
	xor r14, r12
	and r10, r12
	xor r12, r14
	rla r12
	rla r12
	xor r7, r12
	mov r9, r13
	rra r13
	rra r13
	xor r15, r13
	and r10, r13
	xor r13, r15
	rla r13
	rla r13
	xor r9, r13
	/* Key addition: 9 cycles */
	xor @r4+, r12
	xor @r4+, r13
	xor @r4+, r14
	xor @r4+, r15
	add r11, r4
	sub #1, r5
	jne .Lprince_rounds_1_0
	/* S-boxes: 17 cycles */
	mov r15, r8
	xor r13, r8
	bic r14, r8
	mov r13, r9
	bic r8, r9
	bis r12, r8
	bis r9, r12
	bis r14, r9
	and r12, r9
	xor r14, r12
	and r15, r14
	bis r13, r15
	xor r14, r13
	and r8, r15
	bic r13, r8
	bis r8, r14
	xor r12, r8
	/* Change of layout: 36 cycles */
	mov r8, r13
	rra r13
	xor r9, r13
	mov #0x5555, r12
	and r12, r13
	xor r13, r9
	rla r13
	xor r8, r13
	mov r14, r10
	rra r14
	xor r15, r14
	and r12, r14
	xor r14, r15
	rla r14
	xor r14, r10
	mov r13, r8
	rra r13
	rra r13
	xor r10, r13
	mov #0x3333, r7
	and r7, r13
	xor r13, r10
	rla r13
	rla r13
	xor r13, r8
	mov r9, r13
	rra r9
	rra r9
	xor r15, r9
	and r7, r9
	xor r9, r15
	rla r9
	rla r9
	xor r9, r13
	/* Mixing: 26 cycles */
	mov r13, r14
	xor r8, r13
	and #0x5aa5, r13
	xor r13, r8
	xor r14, r13
	mov r15, r14
	xor r10, r15
	and #0x5aa5, r15
	xor r15, r10
	xor r14, r15
	xor r15, r13
	xor r10, r8
	mov r8, r14
	and #0x9cc9, r8
	xor r8, r10
	xor r13, r10
	mov r13, r6
	and #0x3993, r13
	xor r15, r13
	xor r14, r13
	xor r10, r14
	xor r13, r6
	/* Change of layout: 32 cycles */
	mov r10, r9
	rra r10
	xor r13, r10
	and r12, r10
	xor r10, r13
	rla r10
	xor r9, r10
	mov r14, r9
	rra r9
	xor r6, r9
	and r12, r9
	xor r9, r6
	rla r9
	xor r9, r14
	mov r10, r12
	rra r10
	rra r10
	xor r14, r10
	and r7, r10
	xor r10, r14
	rla r10
	rla r10
	xor r10, r12
	mov r13, r15
	rra r15
	rra r15
	xor r6, r15
	and r15, r7
	xor r7, r6
	rla r7
	rla r7
	xor r7, r13
	/* S-boxes: 18 cycles */
	mov r13, r10
	and r12, r10
	mov r6, r15
	bic r13, r6
	xor r14, r13
	xor r13, r12
	bis r15, r13
	bic r10, r14
	xor r14, r10
	xor r14, r13
	xor r12, r14
	bic r6, r14
	bic r12, r6
	bic r6, r15
	and r10, r12
	bis r15, r12
	xor r12, r10
	xor r10, r15
	/* Key addition: 17 cycles */
	xor @r4+, r12
	xor @r4+, r13
	xor @r4+, r14
	xor @r4+, r15
	add r11, r4
	mov #5, r9
	mov #0x5555, r7
	mov #0x3333, r5
	mov #0x5aa5, r8
.Lprince_rounds_1_1:
	/* Change of layout: 32 cycles */
	mov r12, r6
	rra r6
	xor r13, r6
	and r7, r6
	xor r6, r13
	rla r6
	xor r6, r12
	mov r14, r6
	rra r6
	xor r15, r6
	and r7, r6
	xor r6, r15
	rla r6
	xor r6, r14
	mov r12, r6
	rra r6
	rra r6
	xor r14, r6
	and r5, r6
	xor r6, r14
	rla r6
	rla r6
	xor r6, r12
	mov r13, r10
	rra r13
	rra r13
	xor r15, r13
	and r5, r13
	xor r13, r15
	rla r13
	rla r13
	xor r10, r13
	/* Permutation: 17 cycles */
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	swpb r13
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	/* Mixing: 24 cycles */
	xor r15, r13
	xor r14, r12
	mov r12, r10
	and #0x9cc9, r12
	xor r12, r14
	xor r13, r14
	mov r13, r12
	and #0x3993, r13
	xor r15, r13
	xor r10, r13
	xor r14, r10
	xor r13, r12
	mov r13, r15
	xor r14, r13
	and r8, r13
	xor r13, r14
	xor r13, r15
	mov r12, r6
	xor r10, r12
	and r8, r12
	xor r12, r10
	xor r12, r6
	/* Change of layout: 32 cycles */
	mov r14, r12
	rra r14
	xor r15, r14
	and r7, r14
	xor r14, r15
	rla r14
	xor r14, r12
	mov r10, r14
	rra r10
	xor r6, r10
	and r7, r10
	xor r10, r6
	rla r10
	xor r10, r14
	mov r12, r10
	rra r10
	rra r10
	xor r14, r10
	and r5, r10
	xor r10, r14
	rla r10
	rla r10
	xor r10, r12
	mov r15, r10
	rra r15
	rra r15
	xor r6, r15
	and r5, r15
	xor r15, r6
	rla r15
	rla r15
	xor r10, r15
	/* S-boxes: 18 cycles */
	mov r15, r13
	and r12, r15
	mov r6, r10
	bic r13, r10
	xor r14, r13
	xor r13, r12
	bis r6, r13
	bic r15, r14
	xor r14, r15
	xor r14, r13
	xor r12, r14
	bic r10, r14
	bic r12, r10
	bic r10, r6
	and r15, r12
	bis r6, r12
	xor r12, r15
	xor r6, r15
	/* Key addition: 9 cycles */
	xor @r4+, r12
	xor @r4+, r13
	xor @r4+, r14
	xor @r4+, r15
	add r11, r4
	sub #1, r9
	jne .Lprince_rounds_1_1
	/* Return: 3 cycles */
	ret
.size prince_rounds_1, . - prince_rounds_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.prince_slicing_2,"ax",%progbits
.balign 2
.type prince_slicing_2, %function
prince_slicing_2:
	/* Slicing: 57 cycles */
	mov r12, r11
	rra r12
	xor r13, r12
	and #0x5555, r12
	xor r12, r13
	rla r12
	xor r11, r12
	mov r14, r11
	rra r14
	xor r15, r14
	and #0x5555, r14
	xor r14, r15
	rla r14
	xor r11, r14
	mov r12, r11
	rra r12
	rra r12
	xor r14, r12
	and #0x3333, r12
	xor r12, r14
	rla r12
	rla r12
	xor r11, r12
	mov r13, r11
	rra r13
	rra r13
	xor r15, r13
	and #0x3333, r13
	xor r13, r15
	rla r13
	rla r13
	xor r11, r13
	call #prince_common_exchange_0
	mov r14, r11
	swpb r14
	xor.b r12, r14
	xor r14, r12
	swpb r14
	xor r14, r11
	mov r15, r14
	swpb r15
	xor.b r13, r15
	xor r15, r13
	swpb r15
	xor r15, r14
	mov r13, r15
	mov r14, r13
	mov r12, r14
	mov r11, r12
	/* Return: 3 cycles */
	ret
.size prince_slicing_2, . - prince_slicing_2

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r11.
 */
.section .text.prince_write,"ax",%progbits
.balign 2
.type prince_write, %function
prince_write:
	/* Mode: 36 cycles */
	mov.b r15, 0(r11)
	swpb r15
	mov.b r15, 1(r11)
	mov.b r14, 2(r11)
	swpb r14
	mov.b r14, 3(r11)
	mov.b r13, 4(r11)
	swpb r13
	mov.b r13, 5(r11)
	mov.b r12, 6(r11)
	swpb r12
	mov.b r12, 7(r11)
	/* Return: 3 cycles */
	ret
.size prince_write, . - prince_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r4.
 * Gives r12, r13, r14, r15.
 */
.section .text.prince_decrypt_4_words,"ax",%progbits
.balign 2
.type prince_decrypt_4_words, %function
prince_decrypt_4_words:
	/* Slicing: 19 cycles */
	call #prince_slicing_1
	add #0x58, r4
	mov #0xfff0, r11
	call #prince_rounds_1
	call #prince_slicing_2
	/* Return: 3 cycles */
	ret
.size prince_decrypt_4_words, . - prince_decrypt_4_words

.section .rodata.prince_constants_1,"a",%progbits
.balign 2
.type prince_constants_1, %object
prince_constants_1:
	.byte 0x12, 0xe8, 0xf4, 0xcc, 0x39, 0x41, 0x72, 0x89, 0x7f, 0x12, 0x00, 0xb7, 0xee, 0x58, 0xa5, 0xcb
	.byte 0xae, 0x4e, 0x1f, 0x17, 0xdf, 0xdb, 0xb7, 0x4d, 0x3f, 0xe5, 0x25, 0xe6, 0x44, 0xbc, 0x55, 0xd1
	.byte 0x6b, 0x07, 0x20, 0x2b, 0xbb, 0x91, 0xd3, 0xb6, 0x3f, 0xe5, 0x25, 0xe6, 0x44, 0xbc, 0x55, 0xd1
	.byte 0xae, 0x4e, 0x1f, 0x17, 0xdf, 0xdb, 0xb7, 0x4d, 0x7f, 0x12, 0x00, 0xb7, 0xee, 0x58, 0xa5, 0xcb
	.byte 0x12, 0xe8, 0xf4, 0xcc, 0x39, 0x41, 0x72, 0x89
.size prince_constants_1, . - prince_constants_1

.section .note.GNU-stack,"",%progbits
