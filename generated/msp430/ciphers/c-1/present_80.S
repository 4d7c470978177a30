/*
 * PRESENT-80 for msp430: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [n1 n2 n3 n0], fixsliced over 2 rounds, loops unrolled 2 times, 5 shared subroutines. No
 *     branch and no address depends on key or data.
 * Written by: slicesmith cipher present-80 --isa msp430 --max-flash 1818 --max-ram 448 --scenario 1
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 13 --seed 0 --steps 1500000 --width 16 --fresh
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
 * slicesmith word 'y = a << 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a << 4' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 1' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 64 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void present_80_set_key(present_80_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.present_80_set_key,"ax",%progbits
.balign 2
.global present_80_set_key
.type present_80_set_key, %function
present_80_set_key:
	/* Entry: 23 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	mov r12, r9
	/* Key schedule: 34 cycles */
	mov.b @r13+, r15
	mov.b @r13+, r10
	mov.b @r13+, r11
	mov.b @r13+, r14
	mov.b @r13+, r7
	mov.b @r13+, r5
	mov.b @r13+, r12
	mov.b @r13+, r4
	mov.b @r13+, r6
	swpb r6
	mov.b @r13+, r8
	bis r8, r6
	swpb r12
	bis r4, r12
	swpb r7
	bis r7, r5
	swpb r11
	bis r11, r14
	swpb r15
	bis r10, r15
	mov #present_80_constants_1, r10
	mov #0x10, r11
.Lpresent_80_set_key_0:
	mov r14, r13
	/* Key schedule: 4 cycles */
	mov r11, 0(sp)
	/* Slicing keys: 20 cycles */
	mov r5, r14
	mov r12, r4
	mov r13, r7
	mov r15, r8
	call #present_80_common_exchange_0
	call #present_80_common_exchange_1
	call #present_80_common_exchange_2
	mov r6, r11
	/* Key schedule: 41 cycles */
	xor #0xcccc, r12
	xor #0xcccc, r14
	xor #0xcccc, r13
	xor #0xcccc, r15
	mov r12, 0(r9)
	mov r14, 2(r9)
	mov r13, 4(r9)
	mov r15, 6(r9)
	mov r4, r12
	mov r5, r13
	mov r7, r14
	mov r8, r15
	call #present_80_key_schedule_1
	mov r14, r8
	mov r13, r14
	mov.b @r10+, r5
	xor r5, r12
	mov r11, r5
	xor #0x8000, r5
	/* Slicing keys: 27 cycles */
	mov r8, r13
	mov r14, r7
	mov r15, r4
	mov r12, r6
	call #present_80_common_exchange_2
	mov r12, r11
	swpb r11
	xor.b r13, r11
	xor r11, r13
	swpb r11
	xor r11, r12
	mov r14, r11
	swpb r14
	xor.b r15, r14
	xor r14, r15
	swpb r14
	xor r11, r14
	call #present_80_common_exchange_0
	mov r5, r11
	/* Key schedule: 42 cycles */
	xor #0xff00, r12
	xor #0xff00, r14
	xor #0xff00, r13
	xor #0xff00, r15
	mov r12, 8(r9)
	mov r14, 0xa(r9)
	mov r13, 0xc(r9)
	mov r15, 0xe(r9)
	mov r6, r12
	mov r7, r13
	mov r8, r14
	mov r4, r15
	call #present_80_key_schedule_1
	mov r13, r5
	mov r11, r6
	mov.b @r10+, r13
	xor r13, r12
	add #0x10, r9
	mov @sp, r11
	sub #1, r11
	jne .Lpresent_80_set_key_0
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
.size present_80_set_key, . - present_80_set_key

/*
 * void present_80_cbc_encrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.present_80_cbc_encrypt,"ax",%progbits
.balign 2
.global present_80_cbc_encrypt
.type present_80_cbc_encrypt, %function
present_80_cbc_encrypt:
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
	jeq .Lpresent_80_cbc_encrypt_end
	/* Mode: 18 cycles */
	mov r13, r6
	mov r12, r9
	mov r14, r10
	mov r15, r7
	call #present_80_read
	mov r6, 0(sp)
	mov r15, r5
	mov r14, r4
	mov r12, r8
	mov r10, r6
	mov r13, r10
.Lpresent_80_cbc_encrypt_1:
	/* Mode: 13 cycles */
	call #present_80_read
	xor r5, r15
	xor r10, r13
	xor r4, r14
	xor r8, r12
	swpb r12
	swpb r14
	swpb r13
	swpb r15
	/* Slicing: 15 cycles */
	call #present_80_common_exchange_0
	call #present_80_common_exchange_1
	call #present_80_common_exchange_2
	/* Constants: 8 cycles */
	xor #0xcccc, r12
	xor #0xcccc, r14
	xor #0xcccc, r13
	xor #0xcccc, r15
	/* Key addition: 15 cycles */
	mov r9, r5
	xor @r5+, r12
	xor @r5+, r14
	xor @r5+, r13
	xor @r5+, r15
	mov #0xf, r11
	mov #0x5555, r4
	mov #0x3333, r10
.Lpresent_80_cbc_encrypt_0:
	/* S-boxes: 15 cycles */
	mov r14, r8
	xor r13, r8
	and r8, r13
	xor r15, r13
	bic r8, r15
	xor r14, r15
	mov r12, r14
	xor r13, r14
	xor r14, r8
	xor r15, r8
	bis r8, r12
	xor r15, r12
	and r8, r15
	xor r12, r8
	xor r13, r15
	/* Permutation: 26 cycles */
	mov r14, r13
	rra r14
	xor r8, r14
	and r4, r14
	xor r14, r8
	rla r14
	xor r13, r14
	mov r15, r13
	rra r15
	xor r12, r15
	and r4, r15
	xor r15, r12
	rla r15
	xor r15, r13
	mov r14, r15
	swpb r14
	xor.b r13, r14
	xor r14, r13
	swpb r14
	xor r15, r14
	mov r8, r15
	swpb r15
	xor.b r12, r15
	xor r15, r12
	swpb r15
	xor r8, r15
	/* Key addition: 8 cycles */
	xor @r5+, r14
	xor @r5+, r15
	xor @r5+, r13
	xor @r5+, r12
	/* S-boxes: 15 cycles */
	mov r15, r8
	xor r13, r8
	and r8, r13
	xor r12, r13
	bic r8, r12
	xor r15, r12
	mov r14, r15
	xor r13, r14
	xor r14, r8
	xor r12, r8
	bis r8, r15
	xor r12, r15
	and r8, r12
	xor r15, r8
	xor r12, r13
	/* Permutation: 46 cycles */
	mov r14, r12
	rra r14
	rra r14
	xor r13, r14
	and r10, r14
	xor r14, r13
	rla r14
	rla r14
	xor r14, r12
	mov r8, r14
	rra r14
	rra r14
	xor r15, r14
	and r10, r14
	xor r14, r15
	rla r14
	rla r14
	xor r8, r14
	mov r12, r8
	rra r8
	rra r8
	rra r8
	rra r8
	xor r14, r8
	and #0xf0f, r8
	xor r8, r14
	rla r8
	rla r8
	rla r8
	rla r8
	xor r8, r12
	mov r13, r8
	rra r8
	rra r8
	rra r8
	rra r8
	xor r15, r8
	and #0xf0f, r8
	xor r8, r15
	rla r8
	rla r8
	rla r8
	rla r8
	xor r8, r13
	/* Key addition: 8 cycles */
	xor @r5+, r12
	xor @r5+, r14
	xor @r5+, r13
	xor @r5+, r15
	sub #1, r11
	jne .Lpresent_80_cbc_encrypt_0
	/* S-boxes: 15 cycles */
	mov r14, r11
	xor r13, r11
	and r11, r13
	xor r15, r13
	bic r11, r15
	xor r15, r14
	mov r12, r8
	xor r13, r8
	xor r8, r11
	xor r14, r11
	bis r11, r12
	xor r14, r12
	and r11, r14
	xor r12, r11
	xor r14, r13
	/* Permutation: 29 cycles */
	mov r8, r10
	rra r10
	xor r11, r10
	and #0x5555, r10
	xor r10, r11
	rla r10
	xor r8, r10
	mov r13, r4
	rra r13
	xor r12, r13
	and #0x5555, r13
	mov r12, r15
	xor r13, r15
	rla r13
	xor r4, r13
	mov r10, r12
	swpb r12
	xor.b r13, r12
	xor r12, r13
	swpb r12
	xor r10, r12
	mov r11, r14
	swpb r11
	xor.b r15, r11
	xor r11, r15
	swpb r11
	xor r11, r14
	/* Key addition: 8 cycles */
	xor @r5+, r12
	xor @r5+, r14
	xor @r5+, r13
	xor @r5+, r15
	/* Slicing: 22 cycles */
	call #present_80_common_exchange_2
	call #present_80_common_exchange_0
	mov r13, r8
	swpb r8
	xor.b r12, r8
	xor r8, r12
	swpb r8
	xor r8, r13
	mov r15, r4
	swpb r15
	xor.b r14, r15
	xor r15, r14
	swpb r15
	xor r15, r4
	/* Mode: 40 cycles */
	mov r14, r5
	swpb r14
	mov.b r5, -8(r6)
	mov.b r14, -7(r6)
	mov r12, r10
	swpb r12
	mov.b r10, -6(r6)
	mov.b r12, -5(r6)
	mov r4, r11
	swpb r11
	mov.b r4, -4(r6)
	mov.b r11, -3(r6)
	mov r13, r8
	swpb r13
	mov.b r8, -2(r6)
	mov.b r13, -1(r6)
	sub #1, r7
	jne .Lpresent_80_cbc_encrypt_1
	/* Mode: 38 cycles */
	mov @sp, r9
	mov.b r5, -8(r9)
	swpb r5
	mov.b r5, -7(r9)
	mov.b r10, -6(r9)
	swpb r10
	mov.b r10, -5(r9)
	mov.b r4, -4(r9)
	swpb r4
	mov.b r4, -3(r9)
	mov.b r8, -2(r9)
	swpb r8
	mov.b r8, -1(r9)
.Lpresent_80_cbc_encrypt_end:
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
.size present_80_cbc_encrypt, . - present_80_cbc_encrypt

/*
 * void present_80_cbc_decrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.present_80_cbc_decrypt,"ax",%progbits
.balign 2
.global present_80_cbc_decrypt
.type present_80_cbc_decrypt, %function
present_80_cbc_decrypt:
	/* Entry: 28 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	mov r15, r10
	cmp #0, r10
	jeq .Lpresent_80_cbc_decrypt_end
	mov r14, r6
	mov r12, r9
	mov r13, r8
.Lpresent_80_cbc_decrypt_2:
	/* Mode: 5 cycles */
	call #present_80_read
	/* Slicing: 26 cycles */
	call #present_80_common_exchange_2
	mov r13, r4
	mov r14, r7
	mov r15, r14
	mov r12, r13
	swpb r12
	xor.b r4, r12
	xor r12, r4
	swpb r12
	xor r12, r13
	mov r7, r15
	swpb r15
	xor.b r14, r15
	xor r15, r14
	swpb r15
	xor r7, r15
	mov r4, r12
	call #present_80_common_exchange_0
	/* Key addition: 16 cycles */
	mov r9, r11
	add #0xf8, r11
	xor @r11+, r12
	xor @r11+, r14
	xor @r11+, r13
	xor @r11+, r15
	sub #8, r11
	mov #0xf, r4
	mov #0x5555, r5
.Lpresent_80_cbc_decrypt_0:
	/* Permutation: 26 cycles */
	mov r12, r7
	rra r12
	xor r14, r12
	and r5, r12
	xor r12, r14
	rla r12
	xor r7, r12
	mov r13, r7
	rra r13
	xor r15, r13
	and r5, r13
	xor r13, r15
	rla r13
	xor r13, r7
	mov r12, r13
	swpb r12
	xor.b r7, r12
	xor r12, r7
	swpb r12
	xor r13, r12
	mov r14, r13
	swpb r13
	xor.b r15, r13
	xor r13, r15
	swpb r13
	xor r14, r13
	/* S-boxes: 16 cycles */
	mov r13, r14
	xor r15, r13
	bic r15, r14
	xor r14, r7
	mov r12, r14
	xor r7, r12
	xor r13, r14
	bis r12, r13
	xor r13, r15
	xor r14, r15
	mov r15, r13
	and r14, r15
	xor r7, r15
	bic r13, r7
	xor r14, r7
	xor r7, r13
	/* Key addition: 9 cycles */
	sub #8, r11
	xor @r11+, r12
	xor @r11+, r13
	xor @r11+, r7
	xor @r11+, r15
	/* Permutation: 48 cycles */
	mov r12, r14
	rra r12
	rra r12
	xor r7, r12
	and #0x3333, r12
	xor r12, r7
	rla r12
	rla r12
	xor r14, r12
	mov r13, r14
	rra r13
	rra r13
	xor r15, r13
	and #0x3333, r13
	xor r13, r15
	rla r13
	rla r13
	xor r13, r14
	mov r12, r13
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
	xor r13, r12
	mov r7, r13
	rra r7
	rra r7
	rra r7
	rra r7
	xor r15, r7
	and #0xf0f, r7
	xor r7, r15
	rla r7
	rla r7
	rla r7
	rla r7
	xor r7, r13
	/* S-boxes: 16 cycles */
	mov r14, r7
	xor r15, r14
	bic r15, r7
	xor r7, r13
	mov r12, r7
	xor r13, r12
	xor r14, r7
	bis r12, r14
	xor r14, r15
	xor r7, r15
	mov r15, r14
	and r7, r15
	xor r13, r15
	bic r14, r13
	xor r7, r13
	xor r13, r14
	/* Key addition: 11 cycles */
	sub #0x10, r11
	xor @r11+, r12
	xor @r11+, r14
	xor @r11+, r13
	xor @r11+, r15
	sub #8, r11
	sub #1, r4
	jne .Lpresent_80_cbc_decrypt_0
	/* Permutation: 28 cycles */
	mov r12, r4
	rra r4
	xor r14, r4
	and #0x5555, r4
	xor r4, r14
	rla r4
	xor r4, r12
	mov r13, r7
	rra r7
	xor r15, r7
	and #0x5555, r7
	xor r7, r15
	rla r7
	xor r13, r7
	mov r12, r5
	swpb r5
	xor.b r7, r5
	xor r5, r7
	swpb r5
	xor r12, r5
	mov r14, r13
	swpb r14
	xor.b r15, r14
	xor r14, r15
	swpb r14
	xor r14, r13
	/* S-boxes: 16 cycles */
	mov r13, r14
	xor r15, r14
	bic r15, r13
	xor r7, r13
	mov r5, r12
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
	sub #8, r11
	xor @r11+, r12
	xor @r11+, r14
	xor @r11+, r13
	xor @r11+, r15
	/* Constants: 8 cycles */
	xor #0xcccc, r12
	xor #0xcccc, r14
	xor #0xcccc, r13
	xor #0xcccc, r15
	/* Slicing: 19 cycles */
	call #present_80_common_exchange_2
	call #present_80_common_exchange_0
	call #present_80_common_exchange_1
	swpb r15
	swpb r13
	swpb r14
	swpb r12
	/* Mode: 3 cycles */
	sub #8, r6
	mov #2, r4
	mov r8, r11
.Lpresent_80_cbc_decrypt_1:
	mov r15, r7
	mov r14, r15
	/* Mode: 66 cycles */
	mov r7, r14
	swpb r14
	mov.b @r11, r5
	xor r5, r7
	mov.b @r6, r5
	mov.b r5, 0(r11)
	mov.b r7, 0(r6)
	mov.b 1(r11), r5
	xor r5, r14
	mov.b 1(r6), r5
	mov.b r5, 1(r11)
	mov.b r14, 1(r6)
	mov r13, r14
	swpb r13
	mov.b 2(r11), r5
	xor r14, r5
	mov.b 2(r6), r7
	mov.b r7, 2(r11)
	mov.b r5, 2(r6)
	mov.b 3(r11), r5
	xor r13, r5
	mov.b 3(r6), r7
	mov.b r7, 3(r11)
	mov.b r5, 3(r6)
	add #4, r11
	add #4, r6
	mov r12, r13
	mov r12, r14
	sub #1, r4
	jne .Lpresent_80_cbc_decrypt_1
	sub #1, r10
	jne .Lpresent_80_cbc_decrypt_2
.Lpresent_80_cbc_decrypt_end:
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size present_80_cbc_decrypt, . - present_80_cbc_decrypt

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.present_80_common_exchange_0,"ax",%progbits
.balign 2
.type present_80_common_exchange_0, %function
present_80_common_exchange_0:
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
.size present_80_common_exchange_0, . - present_80_common_exchange_0

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.present_80_common_exchange_1,"ax",%progbits
.balign 2
.type present_80_common_exchange_1, %function
present_80_common_exchange_1:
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
.size present_80_common_exchange_1, . - present_80_common_exchange_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.present_80_common_exchange_2,"ax",%progbits
.balign 2
.type present_80_common_exchange_2, %function
present_80_common_exchange_2:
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
.size present_80_common_exchange_2, . - present_80_common_exchange_2

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r12, r13, r14, r15, r11.
 */
.section .text.present_80_key_schedule_1,"ax",%progbits
.balign 2
.type present_80_key_schedule_1, %function
present_80_key_schedule_1:
	/* Key schedule: 77 cycles */
	mov r12, r4
	rla r12
	rla r12
	rla r12
	rla r12
	swpb r12
	mov r12, r5
	rla r12
	mov r12, r6
	rla r12
	rla r12
	rla r5
	rla r5
	xor r12, r5
	mov r5, r7
	bic r12, r5
	xor r6, r5
	bic r7, r6
	xor r12, r6
	mov r11, r12
	xor r5, r11
	xor r11, r7
	xor r7, r6
	mov r12, r8
	bis r6, r12
	inv r6
	xor r7, r12
	bis r6, r7
	xor r12, r6
	xor r7, r5
	mov #1, r7
	sub #4, r7
	mov r15, r7
	rrc r15
	rrc r14
	rrc r13
	rrc r4
	rra r15
	rrc r14
	rrc r13
	rrc r4
	rra r15
	rrc r14
	rrc r13
	rrc r4
	xor r8, r7
	and #0xfff8, r7
	xor r8, r7
	bit #1, r7
	rrc r7
	bit #1, r7
	rrc r7
	bit #1, r7
	rrc r7
	and #0x7ff8, r8
	mov #0x8000, r15
	and r15, r11
	xor r11, r8
	add #0, r8
	rrc r8
	and r15, r12
	xor r12, r8
	add #0, r8
	rrc r8
	and r15, r5
	xor r8, r5
	add #0, r5
	rrc r5
	and r6, r15
	xor r5, r15
	mov r13, r12
	mov r14, r13
	mov r7, r14
	mov r4, r11
	/* Return: 3 cycles */
	ret
.size present_80_key_schedule_1, . - present_80_key_schedule_1

/*
 * A subroutine.
 * Takes r6.
 * Gives r12, r13, r14, r15, r6.
 */
.section .text.present_80_read,"ax",%progbits
.balign 2
.type present_80_read, %function
present_80_read:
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
.size present_80_read, . - present_80_read

.section .rodata.present_80_constants_1,"a",%progbits
.balign 2
.type present_80_constants_1, %object
present_80_constants_1:
	.byte 0x00, 0x01, 0x01, 0x02, 0x02, 0x03, 0x03, 0x04, 0x04, 0x05, 0x05, 0x06, 0x06, 0x07, 0x07, 0x08
	.byte 0x08, 0x09, 0x09, 0x0a, 0x0a, 0x0b, 0x0b, 0x0c, 0x0c, 0x0d, 0x0d, 0x0e, 0x0e, 0x0f, 0x0f, 0x10
.size present_80_constants_1, . - present_80_constants_1

.section .note.GNU-stack,"",%progbits
