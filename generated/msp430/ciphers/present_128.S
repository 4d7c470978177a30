/*
 * PRESENT-128 for msp430: 64-bit block, 128-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [n1 n2 n3 n0], fixsliced over 2 rounds, 8 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher present-128 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 13 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 14 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 15 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox 0x0,0x7,0x9,0xa,0xb,0x4,0x6,0x3,0xc,0x1,0x2,0xd,0x5,0xe,0xf,0x8 --output-bits 4 --isa
 *     msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa msp430 --free-not --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa msp430 --memory 8G --prove --seed 0 --steps 60000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x5555; b = b ^ t; a = a ^ (t << 1)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 0x3333; b = b ^ t; a = a ^ (t << 2)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 0xf0f; b = b ^ t; a = a ^ (t << 4)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 8) ^ b) & 0xff; b = b ^ t; a = a ^ (t << 8)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 5' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 1' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 64 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void present_128_set_key(present_128_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.present_128_set_key,"ax",%progbits
.balign 2
.global present_128_set_key
.type present_128_set_key, %function
present_128_set_key:
	/* Entry: 27 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0x12, sp
	mov r12, 2(sp)
	/* Key schedule: 105 cycles */
	mov.b @r13+, r7
	mov r7, 0(sp)
	mov.b @r13+, r8
	mov r8, 4(sp)
	mov.b @r13+, r14
	mov r14, 6(sp)
	mov.b @r13+, r8
	mov r8, 0xe(sp)
	mov.b @r13+, r6
	mov r6, 0x10(sp)
	mov.b @r13+, r9
	mov.b @r13+, r14
	mov.b @r13+, r12
	mov.b @r13+, r4
	mov.b @r13+, r8
	mov.b @r13+, r5
	mov.b @r13+, r11
	mov.b @r13+, r15
	mov.b @r13+, r10
	mov.b @r13+, r7
	swpb r7
	mov.b @r13+, r6
	bis r6, r7
	mov r7, 8(sp)
	swpb r15
	bis r15, r10
	mov r10, 0xa(sp)
	swpb r5
	bis r5, r11
	mov r11, 0xc(sp)
	swpb r4
	bis r4, r8
	swpb r14
	bis r14, r12
	mov 0x10(sp), r13
	swpb r13
	bis r9, r13
	mov 6(sp), r4
	swpb r4
	mov 0xe(sp), r5
	bis r5, r4
	mov @sp, r14
	swpb r14
	mov 4(sp), r15
	bis r14, r15
	mov #present_128_constants_1, r5
	mov r5, 0(sp)
	mov #0x10, r10
	mov 2(sp), r9
.Lpresent_128_set_key_0:
	mov r13, r7
	/* Key schedule: 8 cycles */
	mov r9, 2(sp)
	mov r10, 4(sp)
	/* Slicing keys: 19 cycles */
	mov r4, r13
	mov r7, r14
	mov r12, r5
	mov r15, r6
	call #present_128_common_exchange_0
	call #present_128_common_exchange_1
	call #present_128_common_exchange_2
	/* Key schedule: 57 cycles */
	xor #0xcccc, r12
	xor #0xcccc, r14
	xor #0xcccc, r13
	xor #0xcccc, r15
	mov r12, 0(r9)
	mov r14, 2(r9)
	mov r13, 4(r9)
	mov r15, 6(r9)
	mov 8(sp), r11
	mov 0xa(sp), r10
	mov 0xc(sp), r9
	mov r5, r12
	mov r7, r13
	mov r4, r14
	mov r6, r15
	call #present_128_key_schedule_1
	mov r13, r4
	mov r11, 6(sp)
	mov @sp, r11
	xor @r11+, r12
	xor @r11+, r8
	mov r11, 0(sp)
	/* Slicing keys: 27 cycles */
	mov r14, r13
	mov r14, r5
	mov r4, r14
	mov r15, r7
	mov r12, r6
	call #present_128_common_exchange_2
	mov r12, r11
	swpb r11
	xor.b r13, r11
	xor r11, r13
	swpb r11
	xor r11, r12
	mov r14, r11
	swpb r11
	xor.b r15, r11
	xor r11, r15
	swpb r11
	xor r11, r14
	call #present_128_common_exchange_0
	/* Key schedule: 70 cycles */
	xor #0xff00, r12
	xor #0xff00, r14
	xor #0xff00, r13
	xor #0xff00, r15
	mov 2(sp), r11
	mov r12, 8(r11)
	mov r14, 0xa(r11)
	mov r13, 0xc(r11)
	mov r15, 0xe(r11)
	mov 6(sp), r11
	mov r6, r12
	mov r4, r13
	mov r5, r14
	mov r7, r15
	call #present_128_key_schedule_1
	mov r14, r4
	mov r9, 0xc(sp)
	mov r10, 0xa(sp)
	mov r11, 8(sp)
	mov @sp, r14
	xor @r14+, r12
	xor @r14+, r8
	mov r14, 0(sp)
	mov 2(sp), r9
	add #0x10, r9
	mov 4(sp), r10
	sub #1, r10
	jne .Lpresent_128_set_key_0
	/* Return: 19 cycles */
	add #0x12, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size present_128_set_key, . - present_128_set_key

/*
 * void present_128_encrypt(const present_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.present_128_encrypt,"ax",%progbits
.balign 2
.global present_128_encrypt
.type present_128_encrypt, %function
present_128_encrypt:
	/* Entry: 18 cycles */
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	/* Mode: 22 cycles */
	mov r13, r6
	mov r12, r9
	call #present_128_read
	mov r6, r11
	mov r9, r6
	mov r11, r9
	call #present_128_encrypt_4_words
	sub #8, r9
	mov r9, r11
	call #present_128_write
	/* Return: 15 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	ret
.size present_128_encrypt, . - present_128_encrypt

/*
 * void present_128_decrypt(const present_128_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.present_128_decrypt,"ax",%progbits
.balign 2
.global present_128_decrypt
.type present_128_decrypt, %function
present_128_decrypt:
	/* Entry: 21 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	/* Mode: 20 cycles */
	mov r13, r6
	mov r12, r8
	call #present_128_read
	mov r6, r10
	call #present_128_decrypt_4_words
	sub #8, r10
	mov r10, r11
	call #present_128_write
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size present_128_decrypt, . - present_128_decrypt

/*
 * void present_128_cbc_encrypt(const present_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.present_128_cbc_encrypt,"ax",%progbits
.balign 2
.global present_128_cbc_encrypt
.type present_128_cbc_encrypt, %function
present_128_cbc_encrypt:
	/* Entry: 25 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #4, sp
	cmp #0, r15
	jeq .Lpresent_128_cbc_encrypt_end
	/* Mode: 18 cycles */
	mov r13, r6
	mov r12, r10
	mov r14, r9
	mov r15, r7
	call #present_128_read
	mov r6, 2(sp)
	mov r13, r4
	mov r14, r5
	mov r12, r8
	mov r9, r11
	mov r15, r9
.Lpresent_128_cbc_encrypt_0:
	mov r11, r6
	/* Mode: 34 cycles */
	mov r7, 0(sp)
	call #present_128_read
	xor r9, r15
	xor r4, r13
	xor r5, r14
	xor r8, r12
	mov r6, r9
	mov r10, r6
	call #present_128_encrypt_4_words
	mov r9, r11
	sub #8, r11
	mov r12, r8
	mov r13, r4
	mov r14, r5
	mov r15, r9
	call #present_128_write
	add #8, r11
	mov @sp, r7
	sub #1, r7
	jne .Lpresent_128_cbc_encrypt_0
	/* Mode: 13 cycles */
	mov r8, r12
	mov r4, r13
	mov r5, r14
	mov r9, r15
	mov 2(sp), r11
	sub #8, r11
	call #present_128_write
.Lpresent_128_cbc_encrypt_end:
	/* Return: 18 cycles */
	add #4, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size present_128_cbc_encrypt, . - present_128_cbc_encrypt

/*
 * void present_128_cbc_decrypt(const present_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.present_128_cbc_decrypt,"ax",%progbits
.balign 2
.global present_128_cbc_decrypt
.type present_128_cbc_decrypt, %function
present_128_cbc_decrypt:
	/* Entry: 35 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #6, sp
	mov r13, 2(sp)
	mov r12, 4(sp)
	cmp #0, r15
	jeq .Lpresent_128_cbc_decrypt_end
	mov r14, r10
.Lpresent_128_cbc_decrypt_1:
	mov r10, r6
	/* Entry: 4 cycles */
	mov r15, 0(sp)
	/* Mode: 19 cycles */
	call #present_128_read
	mov r6, r10
	mov 4(sp), r8
	call #present_128_decrypt_4_words
	sub #8, r10
	mov #4, r8
	mov 2(sp), r5
.Lpresent_128_cbc_decrypt_0:
	mov r15, r7
	mov r13, r15
	mov r14, r13
	/* Mode: 33 cycles */
	mov r7, r4
	swpb r4
	mov.b @r5, r14
	xor r14, r7
	mov.b @r10, r11
	mov.b r11, 0(r5)
	mov.b r7, 0(r10)
	mov.b 1(r5), r9
	xor r4, r9
	mov.b 1(r10), r7
	mov.b r7, 1(r5)
	mov.b r9, 1(r10)
	add #2, r5
	add #2, r10
	mov r12, r14
	sub #1, r8
	jne .Lpresent_128_cbc_decrypt_0
	/* Mode: 2 cycles */
	mov @sp, r15
	sub #1, r15
	jne .Lpresent_128_cbc_decrypt_1
.Lpresent_128_cbc_decrypt_end:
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
.size present_128_cbc_decrypt, . - present_128_cbc_decrypt

/*
 * void present_128_ctr(const present_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.present_128_ctr,"ax",%progbits
.balign 2
.global present_128_ctr
.type present_128_ctr, %function
present_128_ctr:
	/* Entry: 35 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #4, sp
	mov r15, 0(sp)
	mov r12, 2(sp)
	cmp #0, r15
	jeq .Lpresent_128_ctr_end
	mov r14, r10
	mov r13, r6
.Lpresent_128_ctr_2:
	/* Mode: 8 cycles */
	call #present_128_read
	mov #1, r7
	mov #8, r4
	mov r6, r9
.Lpresent_128_ctr_0:
	/* Mode: 11 cycles */
	mov.b r7, r7
	mov.b -1(r9), r11
	add r11, r7
	mov.b r7, -1(r9)
	swpb r7
	sub #1, r9
	sub #1, r4
	jne .Lpresent_128_ctr_0
	/* Mode: 11 cycles */
	mov 2(sp), r6
	call #present_128_encrypt_4_words
	mov #4, r11
	mov @sp, r8
.Lpresent_128_ctr_1:
	mov r15, r5
	mov r13, r15
	mov r14, r13
	/* Mode: 17 cycles */
	xor.b r5, 0(r10)
	swpb r5
	sub #1, r8
	jeq .Lpresent_128_ctr_end
	xor.b r5, 1(r10)
	sub #1, r8
	jeq .Lpresent_128_ctr_end
	add #2, r10
	mov r12, r14
	sub #1, r11
	jne .Lpresent_128_ctr_1
	/* Mode: 5 cycles */
	mov r9, r6
	mov r8, 0(sp)
	jmp .Lpresent_128_ctr_2
.Lpresent_128_ctr_end:
	/* Return: 18 cycles */
	add #4, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size present_128_ctr, . - present_128_ctr

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.present_128_common_exchange_0,"ax",%progbits
.balign 2
.type present_128_common_exchange_0, %function
present_128_common_exchange_0:
	/* Slicing keys: 20 cycles */
	mov r12, r11
	rra r12
	rra r12
	xor r13, r12
	and #0x3333, r12
	xor r12, r13
	rla r12
	rla r12
	xor r11, r12
	mov r14, r11
	rra r14
	rra r14
	xor r15, r14
	and #0x3333, r14
	xor r14, r15
	rla r14
	rla r14
	xor r11, r14
	/* Return: 3 cycles */
	ret
.size present_128_common_exchange_0, . - present_128_common_exchange_0

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.present_128_common_exchange_1,"ax",%progbits
.balign 2
.type present_128_common_exchange_1, %function
present_128_common_exchange_1:
	/* Slicing keys: 28 cycles */
	mov r12, r11
	rra r12
	rra r12
	rra r12
	rra r12
	xor r14, r12
	and #0xf0f, r12
	xor r12, r14
	rla r12
	rla r12
	rla r12
	rla r12
	xor r11, r12
	mov r13, r11
	rra r13
	rra r13
	rra r13
	rra r13
	xor r15, r13
	and #0xf0f, r13
	xor r13, r15
	rla r13
	rla r13
	rla r13
	rla r13
	xor r11, r13
	/* Return: 3 cycles */
	ret
.size present_128_common_exchange_1, . - present_128_common_exchange_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.present_128_common_exchange_2,"ax",%progbits
.balign 2
.type present_128_common_exchange_2, %function
present_128_common_exchange_2:
	/* Slicing keys: 16 cycles */
	mov r12, r11
	rra r12
	xor r14, r12
	and #0x5555, r12
	xor r12, r14
	rla r12
	xor r11, r12
	mov r13, r11
	rra r13
	xor r15, r13
	and #0x5555, r13
	xor r13, r15
	rla r13
	xor r11, r13
	/* Return: 3 cycles */
	ret
.size present_128_common_exchange_2, . - present_128_common_exchange_2

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.present_128_key_schedule_1,"ax",%progbits
.balign 2
.type present_128_key_schedule_1, %function
present_128_key_schedule_1:
	/* Entry: 1 cycle */
	sub #4, sp
	/* Key schedule: 117 cycles */
	mov r8, r4
	mov r9, r6
	mov r14, r9
	mov r6, r14
	mov r11, 0(sp)
	mov r12, r11
	xor r4, r12
	mov r12, r6
	and #1, r6
	xor r4, r6
	bit #1, r6
	rrc r6
	mov r12, r8
	and #2, r8
	xor r4, r8
	bit #1, r8
	rrc r8
	bit #1, r8
	rrc r8
	and #4, r12
	xor r4, r12
	swpb r12
	rla r12
	rla r12
	rla r12
	rla r12
	rla r12
	xor r6, r8
	mov r8, r5
	bic r6, r8
	xor r12, r8
	bic r5, r12
	xor r6, r12
	mov r4, r7
	xor r8, r7
	xor r7, r5
	xor r5, r12
	mov r4, r6
	bis r12, r6
	inv r12
	xor r5, r6
	bis r12, r5
	xor r6, r12
	mov r12, 2(sp)
	xor r8, r5
	mov #1, r8
	sub #4, r8
	mov r15, r8
	rrc r15
	rrc r9
	rrc r13
	rrc r11
	rra r15
	rrc r9
	rrc r13
	rrc r11
	rra r15
	rrc r9
	rrc r13
	rrc r11
	mov #1, r12
	sub #4, r12
	mov r14, r15
	rrc r15
	rrc r10
	mov @sp, r12
	rrc r12
	rrc r8
	rra r15
	rrc r10
	rrc r12
	rrc r8
	rra r15
	rrc r10
	rrc r12
	rrc r8
	xor r4, r14
	and #0xfff8, r14
	xor r4, r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	and #0x7f8, r4
	mov #0x8800, r15
	and r15, r7
	xor r7, r4
	add #0, r4
	rrc r4
	and r15, r6
	xor r4, r6
	add #0, r6
	rrc r6
	and r15, r5
	xor r6, r5
	add #0, r5
	rrc r5
	mov 2(sp), r6
	and r6, r15
	xor r5, r15
	mov r13, r4
	mov r10, r13
	mov r4, r10
	/* Return: 4 cycles */
	add #4, sp
	ret
.size present_128_key_schedule_1, . - present_128_key_schedule_1

/*
 * A subroutine.
 * Takes r6.
 * Gives r12, r13, r14, r15, r6.
 */
.section .text.present_128_read,"ax",%progbits
.balign 2
.type present_128_read, %function
present_128_read:
	/* Mode: 24 cycles */
	mov.b @r6+, r15
	mov.b @r6+, r12
	swpb r12
	bis r12, r15
	mov.b @r6+, r13
	mov.b @r6+, r11
	swpb r11
	bis r11, r13
	mov.b @r6+, r14
	mov.b @r6+, r11
	swpb r11
	bis r11, r14
	mov.b @r6+, r12
	mov.b @r6+, r11
	swpb r11
	bis r11, r12
	/* Return: 3 cycles */
	ret
.size present_128_read, . - present_128_read

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r6.
 * Gives r12, r13, r14, r15.
 */
.section .text.present_128_encrypt_4_words,"ax",%progbits
.balign 2
.type present_128_encrypt_4_words, %function
present_128_encrypt_4_words:
	/* Mode: 4 cycles */
	swpb r12
	swpb r14
	swpb r13
	swpb r15
	/* Slicing: 15 cycles */
	call #present_128_common_exchange_0
	call #present_128_common_exchange_1
	call #present_128_common_exchange_2
	/* Constants: 6 cycles */
	mov #0xcccc, r7
	xor r7, r12
	xor r7, r14
	xor r7, r13
	xor r15, r7
	/* Key addition: 16 cycles */
	xor @r6+, r12
	xor @r6+, r14
	xor @r6+, r13
	xor @r6+, r7
	mov #0xf, r5
	mov #0x5555, r8
	mov #0x3333, r4
	mov #0xf0f, r15
.Lpresent_128_encrypt_4_words_0:
	/* S-boxes: 15 cycles */
	mov r14, r11
	xor r13, r14
	and r14, r13
	xor r7, r13
	bic r14, r7
	xor r11, r7
	mov r12, r11
	xor r13, r12
	xor r12, r14
	xor r7, r14
	bis r14, r11
	xor r7, r11
	and r14, r7
	xor r11, r14
	xor r7, r13
	/* Permutation: 26 cycles */
	mov r12, r7
	rra r12
	xor r14, r12
	and r8, r12
	xor r12, r14
	rla r12
	xor r7, r12
	mov r13, r7
	rra r13
	xor r11, r13
	and r8, r13
	xor r13, r11
	rla r13
	xor r7, r13
	mov r12, r7
	swpb r12
	xor.b r13, r12
	xor r12, r13
	swpb r12
	xor r7, r12
	mov r14, r7
	swpb r14
	xor.b r11, r14
	xor r14, r11
	swpb r14
	xor r7, r14
	/* Key addition: 8 cycles */
	xor @r6+, r12
	xor @r6+, r14
	xor @r6+, r13
	xor @r6+, r11
	/* S-boxes: 15 cycles */
	mov r14, r7
	xor r13, r14
	and r14, r13
	xor r11, r13
	bic r14, r11
	xor r7, r11
	mov r12, r7
	xor r13, r12
	xor r12, r14
	xor r11, r14
	bis r14, r7
	xor r11, r7
	and r14, r11
	xor r7, r14
	xor r13, r11
	/* Permutation: 44 cycles */
	mov r12, r13
	rra r12
	rra r12
	xor r11, r12
	and r4, r12
	xor r12, r11
	rla r12
	rla r12
	xor r12, r13
	mov r14, r12
	rra r14
	rra r14
	xor r7, r14
	and r4, r14
	xor r14, r7
	rla r14
	rla r14
	xor r12, r14
	mov r13, r12
	rra r13
	rra r13
	rra r13
	rra r13
	xor r14, r13
	and r15, r13
	xor r13, r14
	rla r13
	rla r13
	rla r13
	rla r13
	xor r13, r12
	mov r11, r13
	rra r11
	rra r11
	rra r11
	rra r11
	xor r7, r11
	and r15, r11
	xor r11, r7
	rla r11
	rla r11
	rla r11
	rla r11
	xor r11, r13
	/* Key addition: 8 cycles */
	xor @r6+, r12
	xor @r6+, r14
	xor @r6+, r13
	xor @r6+, r7
	sub #1, r5
	jne .Lpresent_128_encrypt_4_words_0
	/* S-boxes: 16 cycles */
	mov r14, r11
	xor r13, r11
	and r11, r13
	xor r7, r13
	bic r11, r7
	xor r7, r14
	mov r12, r8
	xor r13, r8
	xor r8, r11
	xor r14, r11
	mov r12, r15
	bis r11, r15
	xor r14, r15
	and r11, r14
	xor r15, r11
	xor r13, r14
	/* Permutation: 28 cycles */
	mov r8, r12
	rra r12
	xor r11, r12
	and #0x5555, r12
	xor r12, r11
	rla r12
	xor r8, r12
	mov r14, r13
	rra r14
	xor r15, r14
	and #0x5555, r14
	xor r14, r15
	rla r14
	xor r14, r13
	mov r12, r14
	swpb r14
	xor.b r13, r14
	xor r14, r13
	swpb r14
	xor r14, r12
	mov r11, r14
	swpb r11
	xor.b r15, r11
	xor r11, r15
	swpb r11
	xor r11, r14
	/* Key addition: 8 cycles */
	xor @r6+, r12
	xor @r6+, r14
	xor @r6+, r13
	xor @r6+, r15
	/* Slicing: 28 cycles */
	call #present_128_common_exchange_2
	call #present_128_common_exchange_0
	mov r13, r7
	swpb r13
	xor.b r12, r13
	xor r13, r12
	swpb r13
	xor r7, r13
	mov r15, r8
	swpb r15
	xor.b r14, r15
	xor r15, r14
	swpb r15
	xor r8, r15
	mov r12, r6
	mov r13, r12
	mov r6, r13
	mov r14, r6
	mov r15, r14
	mov r6, r15
	/* Return: 3 cycles */
	ret
.size present_128_encrypt_4_words, . - present_128_encrypt_4_words

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r11.
 */
.section .text.present_128_write,"ax",%progbits
.balign 2
.type present_128_write, %function
present_128_write:
	/* Mode: 36 cycles */
	mov.b r15, 0(r11)
	swpb r15
	mov.b r15, 1(r11)
	mov.b r13, 2(r11)
	swpb r13
	mov.b r13, 3(r11)
	mov.b r14, 4(r11)
	swpb r14
	mov.b r14, 5(r11)
	mov.b r12, 6(r11)
	swpb r12
	mov.b r12, 7(r11)
	/* Return: 3 cycles */
	ret
.size present_128_write, . - present_128_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r8.
 * Gives r12, r13, r14, r15.
 */
.section .text.present_128_decrypt_4_words,"ax",%progbits
.balign 2
.type present_128_decrypt_4_words, %function
present_128_decrypt_4_words:
	/* Slicing: 26 cycles */
	call #present_128_common_exchange_2
	mov r13, r11
	mov r12, r13
	swpb r12
	xor.b r11, r12
	xor r12, r11
	swpb r12
	xor r12, r13
	mov r14, r9
	swpb r14
	xor.b r15, r14
	xor r14, r15
	swpb r14
	xor r14, r9
	mov r11, r12
	mov r15, r14
	mov r9, r15
	call #present_128_common_exchange_0
	/* Key addition: 21 cycles */
	add #0xf8, r8
	xor @r8+, r12
	xor @r8+, r14
	xor @r8+, r13
	xor @r8+, r15
	sub #8, r8
	mov #0xf, r7
	mov #0x5555, r11
	mov #0x3333, r4
	mov #0xf0f, r5
	mov #0xfff0, r6
.Lpresent_128_decrypt_4_words_0:
	/* Permutation: 26 cycles */
	mov r12, r9
	rra r12
	xor r14, r12
	and r11, r12
	xor r12, r14
	rla r12
	xor r9, r12
	mov r13, r9
	rra r13
	xor r15, r13
	and r11, r13
	xor r13, r15
	rla r13
	xor r9, r13
	mov r12, r9
	swpb r12
	xor.b r13, r12
	xor r12, r13
	swpb r12
	xor r9, r12
	mov r14, r9
	swpb r14
	xor.b r15, r14
	xor r14, r15
	swpb r14
	xor r9, r14
	/* S-boxes: 16 cycles */
	mov r14, r9
	xor r15, r14
	bic r15, r9
	xor r9, r13
	mov r12, r9
	xor r13, r12
	xor r14, r9
	bis r12, r14
	xor r14, r15
	xor r9, r15
	mov r15, r14
	and r9, r15
	xor r13, r15
	bic r14, r13
	xor r13, r9
	xor r9, r14
	/* Key addition: 9 cycles */
	sub #8, r8
	xor @r8+, r12
	xor @r8+, r14
	xor @r8+, r9
	xor @r8+, r15
	/* Permutation: 44 cycles */
	mov r12, r13
	rra r12
	rra r12
	xor r9, r12
	and r4, r12
	xor r12, r9
	rla r12
	rla r12
	xor r13, r12
	mov r14, r13
	rra r14
	rra r14
	xor r15, r14
	and r4, r14
	xor r14, r15
	rla r14
	rla r14
	xor r13, r14
	mov r12, r13
	rra r12
	rra r12
	rra r12
	rra r12
	xor r14, r12
	and r5, r12
	xor r12, r14
	rla r12
	rla r12
	rla r12
	rla r12
	xor r13, r12
	mov r9, r13
	rra r9
	rra r9
	rra r9
	rra r9
	xor r15, r9
	and r5, r9
	xor r9, r15
	rla r9
	rla r9
	rla r9
	rla r9
	xor r13, r9
	/* S-boxes: 16 cycles */
	mov r14, r13
	xor r15, r14
	bic r15, r13
	xor r9, r13
	mov r12, r9
	xor r13, r12
	xor r14, r9
	bis r12, r14
	xor r15, r14
	xor r9, r14
	mov r14, r15
	and r9, r15
	xor r13, r15
	bic r14, r13
	xor r9, r13
	xor r13, r14
	/* Key addition: 10 cycles */
	add r6, r8
	xor @r8+, r12
	xor @r8+, r14
	xor @r8+, r13
	xor @r8+, r15
	sub #8, r8
	sub #1, r7
	jne .Lpresent_128_decrypt_4_words_0
	/* Permutation: 28 cycles */
	mov r12, r7
	rra r7
	xor r14, r7
	and #0x5555, r7
	xor r7, r14
	rla r7
	xor r7, r12
	mov r13, r11
	rra r11
	xor r15, r11
	and #0x5555, r11
	xor r11, r15
	rla r11
	xor r11, r13
	mov r12, r7
	swpb r12
	xor.b r13, r12
	xor r12, r13
	swpb r12
	xor r7, r12
	mov r14, r4
	swpb r14
	xor.b r15, r14
	xor r14, r15
	swpb r14
	xor r4, r14
	/* S-boxes: 16 cycles */
	mov r14, r4
	xor r15, r14
	bic r15, r4
	xor r4, r13
	mov r12, r5
	xor r13, r12
	xor r14, r5
	bis r12, r14
	xor r14, r15
	xor r5, r15
	mov r15, r14
	and r5, r15
	xor r13, r15
	bic r14, r13
	xor r5, r13
	xor r13, r14
	/* Key addition: 9 cycles */
	sub #8, r8
	xor @r8+, r12
	xor @r8+, r14
	xor @r8+, r13
	xor @r8+, r15
	/* Constants: 6 cycles */
	mov #0xcccc, r6
	xor r6, r12
	xor r6, r14
	xor r6, r13
	xor r6, r15
	/* Slicing: 19 cycles */
	call #present_128_common_exchange_2
	call #present_128_common_exchange_0
	call #present_128_common_exchange_1
	swpb r15
	swpb r13
	swpb r14
	swpb r12
	/* Return: 3 cycles */
	ret
.size present_128_decrypt_4_words, . - present_128_decrypt_4_words

.section .rodata.present_128_constants_1,"a",%progbits
.balign 2
.type present_128_constants_1, %object
present_128_constants_1:
	.byte 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x00, 0xc0, 0x01, 0x00, 0x00, 0x00
	.byte 0x01, 0x00, 0x00, 0x40, 0x01, 0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0xc0, 0x02, 0x00, 0x00, 0x00
	.byte 0x02, 0x00, 0x00, 0x40, 0x02, 0x00, 0x00, 0x80, 0x02, 0x00, 0x00, 0xc0, 0x03, 0x00, 0x00, 0x00
	.byte 0x03, 0x00, 0x00, 0x40, 0x03, 0x00, 0x00, 0x80, 0x03, 0x00, 0x00, 0xc0, 0x04, 0x00, 0x00, 0x00
	.byte 0x04, 0x00, 0x00, 0x40, 0x04, 0x00, 0x00, 0x80, 0x04, 0x00, 0x00, 0xc0, 0x05, 0x00, 0x00, 0x00
	.byte 0x05, 0x00, 0x00, 0x40, 0x05, 0x00, 0x00, 0x80, 0x05, 0x00, 0x00, 0xc0, 0x06, 0x00, 0x00, 0x00
	.byte 0x06, 0x00, 0x00, 0x40, 0x06, 0x00, 0x00, 0x80, 0x06, 0x00, 0x00, 0xc0, 0x07, 0x00, 0x00, 0x00
	.byte 0x07, 0x00, 0x00, 0x40, 0x07, 0x00, 0x00, 0x80, 0x07, 0x00, 0x00, 0xc0, 0x07, 0x00, 0x00, 0x00
.size present_128_constants_1, . - present_128_constants_1

.section .note.GNU-stack,"",%progbits
