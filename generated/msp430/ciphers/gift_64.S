/*
 * GIFT-64 for msp430: 64-bit block, 128-bit key, 28 rounds (Banik et al., CHES 2017).
 * Variant: slices [n1 n0 n3 n2], fixsliced over 4 rounds, loops unrolled 2 or 4 times, 8 shared
 *     subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher gift-64 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith linear
 *     '0001000000000000;1000000000000000;0100000000000000;0010000000000000;0000000100000000;0000100000000000;0000010000000000;0000001000000000;0000000000010000;0000000010000000;0000000001000000;0000000000100000;0000000000000001;0000000000001000;0000000000000100;0000000000000010'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '0010000000000000;0001000000000000;1000000000000000;0100000000000000;0000001000000000;0000000100000000;0000100000000000;0000010000000000;0000000000100000;0000000000010000;0000000010000000;0000000001000000;0000000000000010;0000000000000001;0000000000001000;0000000000000100'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '0100000000000000;0010000000000000;0001000000000000;1000000000000000;0000010000000000;0000001000000000;0000000100000000;0000100000000000;0000000001000000;0000000000100000;0000000000010000;0000000010000000;0000000000000100;0000000000000010;0000000000000001;0000000000001000'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa msp430 --left 12 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 14 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox 0x0,0xd,0x6,0x8,0xc,0x2,0xb,0x4,0x7,0xe,0xa,0x1,0x9,0x3,0x5,0xf --output-bits 4 --isa
 *     msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox gift --isa msp430 --free-not --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x5555; b = b ^ t; a = a ^ (t << 1)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 0x3333; b = b ^ t; a = a ^ (t << 2)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void gift_64_set_key(gift_64_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.gift_64_set_key,"ax",%progbits
.balign 2
.global gift_64_set_key
.type gift_64_set_key, %function
gift_64_set_key:
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0xe, sp
	mov r12, 2(sp)
	/* Key schedule: 91 cycles */
	mov.b @r13+, r6
	mov r6, 6(sp)
	mov r13, r14
	mov.b @r14+, r10
	mov r10, 8(sp)
	mov.b @r14+, r7
	mov r7, 0xa(sp)
	mov.b @r14+, r12
	mov r12, 0xc(sp)
	mov.b @r14+, r4
	mov r4, 0(sp)
	mov.b @r14+, r9
	mov.b @r14+, r4
	mov.b @r14+, r8
	mov.b @r14+, r13
	mov.b @r14+, r5
	mov.b @r14+, r15
	mov.b @r14+, r12
	mov.b @r14+, r11
	mov.b @r14+, r10
	mov.b @r14+, r7
	swpb r7
	mov.b @r14+, r6
	bis r7, r6
	swpb r11
	bis r11, r10
	swpb r15
	bis r15, r12
	swpb r13
	bis r5, r13
	mov r13, 4(sp)
	swpb r4
	bis r8, r4
	mov @sp, r11
	swpb r11
	bis r11, r9
	mov r9, 0(sp)
	mov 0xa(sp), r5
	swpb r5
	mov 0xc(sp), r7
	bis r7, r5
	mov 6(sp), r15
	swpb r15
	mov 8(sp), r11
	bis r15, r11
	/* Slicing keys: 12 cycles */
	mov r6, r15
	swpb r15
	xor r6, r15
	and #0xf0f0, r15
	xor r6, r15
	mov r10, r8
	swpb r8
	xor r10, r8
	and #0xf0f0, r8
	xor r10, r8
	/* Key schedule: 18 cycles */
	inv r15
	mov 2(sp), r7
	mov r15, 0(r7)
	mov r8, 2(r7)
	mov #0x81, r15
	mov r15, 4(r7)
	/* Slicing keys: 13 cycles */
	clr r14
	clr r15
	mov r12, r8
	call #gift_64_slicing_keys_2
	call #gift_64_slicing_keys_3
	/* Key schedule: 15 cycles */
	inv r12
	xor #0x1021, r15
	mov r12, 6(r7)
	mov r13, 8(r7)
	mov r15, 0xa(r7)
	/* Slicing keys: 9 cycles */
	clr r14
	clr r15
	mov r4, r12
	mov r9, r13
	call #gift_64_slicing_keys_4
	/* Key schedule: 15 cycles */
	inv r12
	xor #0x200d, r15
	mov r12, 0xc(r7)
	mov r13, 0xe(r7)
	mov r15, 0x10(r7)
	/* Slicing keys: 9 cycles */
	clr r14
	clr r15
	mov r5, r12
	mov r11, r13
	call #gift_64_slicing_keys_2
	/* Key schedule: 21 cycles */
	inv r12
	mov r12, 0x12(r7)
	mov r13, 0x14(r7)
	mov #0x9111, r9
	mov r9, 0x16(r7)
	mov #gift_64_constants_1, r9
	add #0x18, r7
	mov #6, r12
.Lgift_64_set_key_0:
	/* Key schedule: 16 cycles */
	mov r12, 2(sp)
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	rla r6
	addc #0, r6
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	/* Slicing keys: 12 cycles */
	mov r6, r14
	swpb r14
	xor r6, r14
	and #0xf0f0, r14
	xor r6, r14
	mov r10, r13
	swpb r13
	xor r10, r13
	and #0xf0f0, r13
	xor r10, r13
	/* Key schedule: 34 cycles */
	inv r14
	mov @r9+, r15
	mov r14, 0(r7)
	mov r13, 2(r7)
	mov r15, 4(r7)
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	mov 4(sp), r13
	bit #1, r13
	rrc r13
	bit #1, r13
	rrc r13
	mov r13, 4(sp)
	/* Slicing keys: 13 cycles */
	clr r14
	clr r15
	mov r8, r12
	call #gift_64_slicing_keys_2
	call #gift_64_slicing_keys_3
	/* Key schedule: 33 cycles */
	inv r12
	xor @r9+, r15
	mov r12, 6(r7)
	mov r13, 8(r7)
	mov r15, 0xa(r7)
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	mov @sp, r13
	bit #1, r13
	rrc r13
	bit #1, r13
	rrc r13
	mov r13, 0(sp)
	/* Slicing keys: 8 cycles */
	clr r14
	clr r15
	mov r4, r12
	call #gift_64_slicing_keys_4
	/* Key schedule: 27 cycles */
	inv r12
	xor @r9+, r15
	mov r12, 0xc(r7)
	mov r13, 0xe(r7)
	mov r15, 0x10(r7)
	rla r5
	addc #0, r5
	rla r5
	addc #0, r5
	rla r5
	addc #0, r5
	rla r5
	addc #0, r5
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	/* Slicing keys: 9 cycles */
	clr r14
	clr r15
	mov r5, r12
	mov r11, r13
	call #gift_64_slicing_keys_2
	/* Key schedule: 20 cycles */
	inv r12
	mov @r9+, r14
	mov r12, 0x12(r7)
	mov r13, 0x14(r7)
	mov r14, 0x16(r7)
	add #0x18, r7
	mov 2(sp), r12
	sub #1, r12
	jne .Lgift_64_set_key_0
	/* Return: 19 cycles */
	add #0xe, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size gift_64_set_key, . - gift_64_set_key

/*
 * void gift_64_encrypt(const gift_64_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.gift_64_encrypt,"ax",%progbits
.balign 2
.global gift_64_encrypt
.type gift_64_encrypt, %function
gift_64_encrypt:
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
	mov r13, r11
	mov r12, r4
	call #gift_64_read
	mov r11, 0(sp)
	call #gift_64_encrypt_4_words
	mov @sp, r11
	sub #8, r11
	call #gift_64_write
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
.size gift_64_encrypt, . - gift_64_encrypt

/*
 * void gift_64_decrypt(const gift_64_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.gift_64_decrypt,"ax",%progbits
.balign 2
.global gift_64_decrypt
.type gift_64_decrypt, %function
gift_64_decrypt:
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
	mov r13, r11
	mov r12, r10
	call #gift_64_read
	mov r11, 0(sp)
	call #gift_64_decrypt_4_words
	mov @sp, r11
	sub #8, r11
	call #gift_64_write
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
.size gift_64_decrypt, . - gift_64_decrypt

/*
 * void gift_64_cbc_encrypt(const gift_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.gift_64_cbc_encrypt,"ax",%progbits
.balign 2
.global gift_64_cbc_encrypt
.type gift_64_cbc_encrypt, %function
gift_64_cbc_encrypt:
	/* Entry: 30 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #8, sp
	mov r15, r9
	mov r12, 4(sp)
	cmp #0, r9
	jeq .Lgift_64_cbc_encrypt_end
	/* Mode: 17 cycles */
	mov r13, r11
	mov r14, r7
	call #gift_64_read
	mov r9, r5
	mov r11, 6(sp)
	mov r12, r6
	mov r14, r8
	mov r15, r9
	mov r7, r11
	mov r13, r7
.Lgift_64_cbc_encrypt_0:
	/* Mode: 41 cycles */
	mov r5, 0(sp)
	call #gift_64_read
	mov r11, 2(sp)
	xor r6, r12
	xor r7, r13
	xor r8, r14
	xor r9, r15
	mov 4(sp), r4
	call #gift_64_encrypt_4_words
	mov 2(sp), r11
	sub #8, r11
	mov r12, r6
	mov r13, r7
	mov r14, r8
	mov r15, r9
	call #gift_64_write
	add #8, r11
	mov @sp, r5
	sub #1, r5
	jne .Lgift_64_cbc_encrypt_0
	/* Mode: 13 cycles */
	mov r6, r12
	mov r7, r13
	mov r8, r14
	mov 6(sp), r11
	sub #8, r11
	mov r9, r15
	call #gift_64_write
.Lgift_64_cbc_encrypt_end:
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
.size gift_64_cbc_encrypt, . - gift_64_cbc_encrypt

/*
 * void gift_64_cbc_decrypt(const gift_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.gift_64_cbc_decrypt,"ax",%progbits
.balign 2
.global gift_64_cbc_decrypt
.type gift_64_cbc_decrypt, %function
gift_64_cbc_decrypt:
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
	jeq .Lgift_64_cbc_decrypt_end
	mov r14, r11
	mov r15, r7
.Lgift_64_cbc_decrypt_1:
	/* Entry: 4 cycles */
	mov r7, 0(sp)
	/* Mode: 25 cycles */
	call #gift_64_read
	mov r11, 2(sp)
	mov 6(sp), r10
	call #gift_64_decrypt_4_words
	mov 2(sp), r11
	sub #8, r11
	mov #4, r7
	mov 4(sp), r8
.Lgift_64_cbc_decrypt_0:
	mov r12, r6
	mov r13, r12
	mov r14, r13
	/* Mode: 33 cycles */
	mov r6, r14
	swpb r14
	mov.b @r8, r10
	xor r6, r10
	mov.b @r11, r4
	mov.b r4, 0(r8)
	mov.b r10, 0(r11)
	mov.b 1(r8), r5
	xor r5, r14
	mov.b 1(r11), r6
	mov.b r6, 1(r8)
	mov.b r14, 1(r11)
	add #2, r8
	add #2, r11
	mov r15, r14
	sub #1, r7
	jne .Lgift_64_cbc_decrypt_0
	/* Mode: 2 cycles */
	mov @sp, r7
	sub #1, r7
	jne .Lgift_64_cbc_decrypt_1
.Lgift_64_cbc_decrypt_end:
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
.size gift_64_cbc_decrypt, . - gift_64_cbc_decrypt

/*
 * void gift_64_ctr(const gift_64_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.gift_64_ctr,"ax",%progbits
.balign 2
.global gift_64_ctr
.type gift_64_ctr, %function
gift_64_ctr:
	/* Entry: 41 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #8, sp
	mov r14, 0(sp)
	mov r15, 2(sp)
	mov r13, 4(sp)
	mov r12, 6(sp)
	cmp #0, r15
	jeq .Lgift_64_ctr_end
.Lgift_64_ctr_1:
	/* Mode: 10 cycles */
	mov 4(sp), r11
	call #gift_64_read
	mov #1, r8
	mov #4, r10
.Lgift_64_ctr_0:
	/* Mode: 21 cycles */
	mov.b r8, r8
	mov.b -1(r11), r7
	add r7, r8
	mov.b r8, -1(r11)
	swpb r8
	mov.b r8, r8
	mov.b -2(r11), r7
	add r7, r8
	mov.b r8, -2(r11)
	swpb r8
	sub #2, r11
	sub #1, r10
	jne .Lgift_64_ctr_0
	/* Mode: 86 cycles */
	mov r11, 4(sp)
	mov 6(sp), r4
	call #gift_64_encrypt_4_words
	mov @sp, r6
	xor.b r12, 0(r6)
	swpb r12
	mov 2(sp), r7
	sub #1, r7
	jeq .Lgift_64_ctr_end
	xor.b r12, 1(r6)
	sub #1, r7
	jeq .Lgift_64_ctr_end
	xor.b r13, 2(r6)
	swpb r13
	sub #1, r7
	jeq .Lgift_64_ctr_end
	xor.b r13, 3(r6)
	sub #1, r7
	jeq .Lgift_64_ctr_end
	xor.b r14, 4(r6)
	swpb r14
	sub #1, r7
	jeq .Lgift_64_ctr_end
	xor.b r14, 5(r6)
	sub #1, r7
	jeq .Lgift_64_ctr_end
	xor.b r15, 6(r6)
	swpb r15
	sub #1, r7
	jeq .Lgift_64_ctr_end
	xor.b r15, 7(r6)
	sub #1, r7
	jeq .Lgift_64_ctr_end
	mov r7, 2(sp)
	add #8, r6
	mov r6, 0(sp)
	jmp .Lgift_64_ctr_1
.Lgift_64_ctr_end:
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
.size gift_64_ctr, . - gift_64_ctr

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.gift_64_slicing_keys_2,"ax",%progbits
.balign 2
.type gift_64_slicing_keys_2, %function
gift_64_slicing_keys_2:
	/* Slicing keys: 54 cycles */
	mov r12, r14
	rra r12
	rra r12
	rra r12
	xor r14, r12
	and #0xa0a, r12
	xor r12, r14
	rla r12
	rla r12
	rla r12
	xor r14, r12
	mov r12, r14
	swpb r12
	rla r12
	rla r12
	xor r14, r12
	and #0xcc, r12
	xor r12, r14
	swpb r12
	rra r12
	rrc r12
	and #0x3fff, r12
	xor r14, r12
	mov r13, r14
	rra r13
	rra r13
	rra r13
	xor r14, r13
	and #0xa0a, r13
	xor r13, r14
	rla r13
	rla r13
	rla r13
	xor r14, r13
	mov r13, r14
	swpb r13
	rla r13
	rla r13
	xor r14, r13
	and #0xcc, r13
	xor r13, r14
	swpb r13
	rra r13
	rrc r13
	and #0x3fff, r13
	xor r14, r13
	clr r14
	clr r15
	/* Return: 3 cycles */
	ret
.size gift_64_slicing_keys_2, . - gift_64_slicing_keys_2

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.gift_64_slicing_keys_3,"ax",%progbits
.balign 2
.type gift_64_slicing_keys_3, %function
gift_64_slicing_keys_3:
	/* Slicing keys: 34 cycles */
	mov r12, r14
	rra r12
	rrc r12
	xor r14, r12
	and #0x2222, r12
	xor r12, r14
	rla r12
	rla r12
	xor r14, r12
	mov r12, r14
	swpb r12
	xor r14, r12
	and #0xf0f0, r12
	xor r14, r12
	mov r13, r14
	rra r13
	rrc r13
	xor r14, r13
	and #0x2222, r13
	xor r13, r14
	rla r13
	rla r13
	xor r14, r13
	mov r13, r14
	swpb r13
	xor r14, r13
	and #0xf0f0, r13
	xor r14, r13
	clr r14
	clr r15
	/* Return: 3 cycles */
	ret
.size gift_64_slicing_keys_3, . - gift_64_slicing_keys_3

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.gift_64_slicing_keys_4,"ax",%progbits
.balign 2
.type gift_64_slicing_keys_4, %function
gift_64_slicing_keys_4:
	/* Slicing keys: 22 cycles */
	mov r12, r14
	rra r12
	rrc r12
	xor r14, r12
	and #0x2222, r12
	xor r12, r14
	rla r12
	rla r12
	xor r14, r12
	mov r13, r14
	rra r13
	rrc r13
	xor r14, r13
	and #0x2222, r13
	xor r13, r14
	rla r13
	rla r13
	xor r14, r13
	clr r14
	clr r15
	/* Return: 3 cycles */
	ret
.size gift_64_slicing_keys_4, . - gift_64_slicing_keys_4

/*
 * A subroutine.
 * Takes r11.
 * Gives r12, r13, r14, r15, r11.
 */
.section .text.gift_64_read,"ax",%progbits
.balign 2
.type gift_64_read, %function
gift_64_read:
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
.size gift_64_read, . - gift_64_read

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.gift_64_slicing_1,"ax",%progbits
.balign 2
.type gift_64_slicing_1, %function
gift_64_slicing_1:
	/* Slicing: 36 cycles */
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
	/* Return: 3 cycles */
	ret
.size gift_64_slicing_1, . - gift_64_slicing_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r4.
 * Gives r12, r13, r14, r15.
 */
.section .text.gift_64_encrypt_4_words,"ax",%progbits
.balign 2
.type gift_64_encrypt_4_words, %function
gift_64_encrypt_4_words:
	/* Mode: 4 cycles */
	swpb r15
	swpb r14
	swpb r13
	swpb r12
	/* Slicing: 23 cycles */
	mov r12, r11
	mov r15, r12
	mov r11, r15
	mov r13, r11
	mov r14, r13
	mov r11, r14
	call #gift_64_slicing_1
	mov #7, r11
	mov #0x7777, r5
	mov #0x1111, r6
	mov #0x6666, r7
	mov #0x3333, r8
	mov #0x4444, r9
.Lgift_64_encrypt_4_words_0:
	/* S-boxes: 13 cycles */
	mov r14, r10
	and r12, r14
	xor r14, r13
	mov r10, r14
	xor r15, r10
	and r13, r15
	xor r12, r15
	bis r13, r12
	xor r10, r12
	and r15, r10
	xor r13, r10
	xor r10, r14
	xor r12, r13
	/* Permutation: 17 cycles */
	bit #1, r13
	rrc r13
	bit #1, r13
	rrc r13
	bit #1, r13
	rrc r13
	bit #1, r13
	rrc r13
	swpb r14
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	rla r15
	addc #0, r15
	/* Key addition: 6 cycles */
	xor @r4+, r12
	xor @r4+, r13
	xor @r4+, r15
	/* S-boxes: 13 cycles */
	mov r14, r10
	and r12, r14
	xor r14, r13
	mov r10, r14
	xor r15, r10
	and r13, r15
	xor r12, r15
	bis r13, r12
	xor r10, r12
	and r15, r10
	xor r13, r10
	xor r10, r14
	xor r12, r13
	/* Permutation: 24 cycles */
	mov r13, r10
	rra r13
	and r5, r13
	and r6, r10
	rla r10
	rla r10
	rla r10
	xor r10, r13
	mov r14, r10
	rra r14
	and r7, r14
	rra r14
	and r8, r10
	rla r10
	rla r10
	xor r10, r14
	mov r15, r10
	rra r15
	and r9, r15
	rra r15
	rra r15
	and r5, r10
	rla r10
	xor r10, r15
	/* Key addition: 6 cycles */
	xor @r4+, r12
	xor @r4+, r13
	xor @r4+, r15
	/* S-boxes: 13 cycles */
	mov r14, r10
	and r12, r14
	xor r14, r13
	mov r10, r14
	xor r15, r10
	and r13, r15
	xor r12, r15
	bis r13, r12
	xor r10, r12
	and r15, r10
	xor r13, r10
	xor r10, r14
	xor r12, r13
	/* Permutation: 17 cycles */
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	swpb r14
	bit #1, r15
	rrc r15
	bit #1, r15
	rrc r15
	bit #1, r15
	rrc r15
	bit #1, r15
	rrc r15
	/* Key addition: 6 cycles */
	xor @r4+, r12
	xor @r4+, r13
	xor @r4+, r15
	/* S-boxes: 13 cycles */
	mov r14, r10
	and r12, r14
	xor r14, r13
	mov r10, r14
	xor r15, r10
	and r13, r15
	xor r12, r15
	bis r13, r12
	xor r10, r12
	and r15, r10
	xor r13, r10
	xor r10, r14
	xor r12, r13
	/* Permutation: 24 cycles */
	mov r13, r10
	rra r13
	and r9, r13
	rra r13
	rra r13
	and r5, r10
	rla r10
	xor r10, r13
	mov r14, r10
	rra r14
	and r7, r14
	rra r14
	and r8, r10
	rla r10
	rla r10
	xor r10, r14
	mov r15, r10
	rra r15
	and r5, r15
	and r6, r10
	rla r10
	rla r10
	rla r10
	xor r10, r15
	/* Key addition: 6 cycles */
	xor @r4+, r12
	xor @r4+, r13
	xor @r4+, r15
	sub #1, r11
	jne .Lgift_64_encrypt_4_words_0
	/* Slicing: 15 cycles */
	call #gift_64_slicing_1
	swpb r15
	swpb r14
	swpb r13
	swpb r12
	mov r12, r4
	mov r15, r12
	mov r4, r15
	mov r13, r4
	mov r14, r13
	mov r4, r14
	/* Return: 3 cycles */
	ret
.size gift_64_encrypt_4_words, . - gift_64_encrypt_4_words

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r11.
 */
.section .text.gift_64_write,"ax",%progbits
.balign 2
.type gift_64_write, %function
gift_64_write:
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
.size gift_64_write, . - gift_64_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r10.
 * Gives r12, r13, r14, r15.
 */
.section .text.gift_64_decrypt_4_words,"ax",%progbits
.balign 2
.type gift_64_decrypt_4_words, %function
gift_64_decrypt_4_words:
	/* Mode: 4 cycles */
	swpb r15
	swpb r14
	swpb r13
	swpb r12
	/* Slicing: 25 cycles */
	mov r12, r11
	mov r15, r12
	mov r11, r15
	mov r13, r11
	mov r14, r13
	mov r11, r14
	call #gift_64_slicing_1
	add #0xa8, r10
	mov #7, r8
	mov #0x7777, r6
	mov #0xfff4, r7
	mov #0xfffa, r4
	mov #0x1111, r11
	mov #0x6666, r5
.Lgift_64_decrypt_4_words_0:
	/* Key addition: 7 cycles */
	add r4, r10
	xor @r10+, r12
	xor @r10+, r13
	xor @r10+, r15
	/* Permutation: 26 cycles */
	mov r13, r9
	rra r9
	and r6, r9
	and r11, r13
	rla r13
	rla r13
	rla r13
	xor r13, r9
	mov r14, r13
	rra r14
	and r5, r14
	rra r14
	and #0x3333, r13
	rla r13
	rla r13
	xor r14, r13
	mov r15, r14
	rra r15
	and #0x4444, r15
	rra r15
	rra r15
	and r6, r14
	rla r14
	xor r14, r15
	/* S-boxes: 13 cycles */
	mov r15, r14
	and r9, r15
	xor r13, r15
	xor r12, r9
	xor r15, r12
	mov r12, r13
	and r9, r12
	xor r14, r12
	bis r9, r14
	xor r15, r9
	xor r14, r15
	and r12, r9
	xor r14, r9
	/* Key addition: 7 cycles */
	add r7, r10
	xor @r10+, r12
	xor @r10+, r9
	xor @r10+, r13
	/* Permutation: 17 cycles */
	bit #1, r9
	rrc r9
	bit #1, r9
	rrc r9
	bit #1, r9
	rrc r9
	bit #1, r9
	rrc r9
	swpb r15
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	/* S-boxes: 13 cycles */
	mov r13, r14
	and r9, r14
	xor r15, r14
	xor r12, r9
	xor r14, r12
	mov r12, r15
	and r9, r12
	xor r13, r12
	bis r9, r13
	xor r14, r9
	xor r13, r14
	and r12, r9
	xor r13, r9
	/* Key addition: 7 cycles */
	add r7, r10
	xor @r10+, r12
	xor @r10+, r9
	xor @r10+, r15
	/* Permutation: 26 cycles */
	mov r9, r13
	rra r13
	and #0x4444, r13
	rra r13
	rra r13
	and r6, r9
	rla r9
	xor r13, r9
	mov r14, r13
	rra r14
	and r5, r14
	rra r14
	and #0x3333, r13
	rla r13
	rla r13
	xor r13, r14
	mov r15, r13
	rra r13
	and r6, r13
	and r11, r15
	rla r15
	rla r15
	rla r15
	xor r13, r15
	/* S-boxes: 13 cycles */
	mov r15, r13
	and r9, r15
	xor r14, r15
	xor r12, r9
	xor r15, r12
	mov r12, r14
	and r9, r12
	xor r13, r12
	bis r9, r13
	xor r15, r9
	xor r13, r15
	and r12, r9
	xor r13, r9
	/* Key addition: 7 cycles */
	add r7, r10
	xor @r10+, r12
	xor @r10+, r9
	xor @r10+, r14
	/* Permutation: 17 cycles */
	rla r9
	addc #0, r9
	rla r9
	addc #0, r9
	rla r9
	addc #0, r9
	rla r9
	addc #0, r9
	swpb r15
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	/* S-boxes: 14 cycles */
	mov r14, r13
	and r9, r14
	xor r15, r14
	xor r12, r9
	xor r14, r12
	mov r12, r15
	and r9, r12
	xor r13, r12
	bis r9, r13
	xor r14, r9
	xor r13, r14
	and r12, r9
	xor r9, r13
	add r4, r10
	sub #1, r8
	jne .Lgift_64_decrypt_4_words_0
	/* Slicing: 15 cycles */
	call #gift_64_slicing_1
	mov r14, r10
	mov r13, r14
	mov r10, r13
	swpb r15
	swpb r13
	swpb r14
	swpb r12
	mov r12, r10
	mov r15, r12
	mov r10, r15
	/* Return: 3 cycles */
	ret
.size gift_64_decrypt_4_words, . - gift_64_decrypt_4_words

.section .rodata.gift_64_constants_1,"a",%progbits
.balign 2
.type gift_64_constants_1, %object
gift_64_constants_1:
	.byte 0x8f, 0x10, 0x38, 0x91, 0x97, 0x20, 0x33, 0x90, 0x87, 0x30, 0x31, 0x91, 0x1e, 0x20, 0x22, 0x91
	.byte 0x89, 0x30, 0x29, 0x90, 0x8d, 0x20, 0x10, 0x91, 0x8d, 0x10, 0x38, 0x90, 0x95, 0x20, 0x31, 0x90
	.byte 0x86, 0x10, 0x30, 0x81, 0x12, 0x20, 0x22, 0x80, 0x81, 0x20, 0x20, 0x10, 0x05, 0x20, 0x11, 0x90
.size gift_64_constants_1, . - gift_64_constants_1

.section .note.GNU-stack,"",%progbits
