/*
 * PRINCE for msp430: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: four rows a word, loops over bytes, 10 shared subroutines. No branch and no address depends on
 *     key or data.
 * Written by: slicesmith cipher prince --isa msp430
 *
 * Its kernels were found by:
 * slicesmith sbox prince --isa msp430 --free-not --seed 0 --steps 2000000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x5555; b = b ^ t; a = a ^ (t << 1)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 0x3333; b = b ^ t; a = a ^ (t << 2)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 0xf0f; b = b ^ t; a = a ^ (t << 4)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = (a >> 1) | (b << 15)' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16
 *     --fresh
 * slicesmith word 'y = a >> 15' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith linear
 *     '1000100010000000;0100010000000100;0010001000000010;0001000100010000;1000100000001000;0100000001000100;0010000000100010;0001000100000001;1000000010001000;0000010001000100;0000001000100010;0001000000010001;0000100010001000;0100010001000000;0010001000100000;0000000100010001'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000100000001000;0100000001000100;0010000000100010;0001000100000001;1000000010001000;0000010001000100;0000001000100010;0001000000010001;0000100010001000;0100010001000000;0010001000100000;0000000100010001;1000100010000000;0100010000000100;0010001000000010;0001000100010000'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000000010001000;0000010001000100;0000001000100010;0001000000010001;0000100010001000;0100010001000000;0010001000100000;0000000100010001;1000100010000000;0100010000000100;0010001000000010;0001000100010000;1000100000001000;0100000001000100;0010000000100010;0001000100000001'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '0000100010001000;0100010001000000;0010001000100000;0000000100010001;1000100010000000;0100010000000100;0010001000000010;0001000100010000;1000100000001000;0100000001000100;0010000000100010;0001000100000001;1000000010001000;0000010001000100;0000001000100010;0001000000010001'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000000000000000;0100000000000000;0010000000000000;0001000000000000;0000010000000000;0000001000000000;0000000100000000;0000100000000000;0000000000100000;0000000000010000;0000000010000000;0000000001000000;0000000000000001;0000000000001000;0000000000000100;0000000000000010'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0x4,0x6,0xa,0x1,0xc,0xe,0x5,0x2,0x3,0x7,0xb,0x9,0x8,0xd,0xf --output-bits 4 --isa
 *     msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith linear
 *     '1000000000000000;0100000000000000;0010000000000000;0001000000000000;0000000100000000;0000100000000000;0000010000000000;0000001000000000;0000000000100000;0000000000010000;0000000010000000;0000000001000000;0000000000000100;0000000000000010;0000000000000001;0000000000001000'
 *     --isa msp430 --outputs any --packed --seed 0 --steps 2000000 --fresh
 */

/*
 * void prince_set_key(prince_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.prince_set_key,"ax",%progbits
.balign 2
.global prince_set_key
.type prince_set_key, %function
prince_set_key:
	/* Entry: 19 cycles */
	push r10
	push r9
	push r8
	push r6
	push r5
	push r4
	mov r12, r9
	/* Key schedule: 28 cycles */
	mov #prince_constants, r4
	add #8, r13
	mov.b @r13+, r8
	mov.b @r13+, r12
	swpb r12
	bis r8, r12
	mov r13, r6
	mov.b @r6+, r13
	mov.b @r6+, r8
	swpb r8
	bis r8, r13
	mov.b @r6+, r11
	mov.b @r6+, r14
	swpb r14
	bis r11, r14
	mov.b @r6+, r15
	mov.b @r6+, r10
	swpb r10
	bis r10, r15
	/* Slicing: 5 cycles */
	call #prince_slice_45n2301
	/* Key schedule: 2 cycles */
	mov #0xc, r10
.Lprince_set_key_0:
	/* Key schedule: 29 cycles */
	mov r12, r5
	xor @r4+, r5
	mov r5, 0(r9)
	mov r13, r11
	xor @r4+, r11
	mov r11, 2(r9)
	mov r14, r11
	xor @r4+, r11
	mov r11, 4(r9)
	mov r15, r8
	xor @r4+, r8
	mov r8, 6(r9)
	add #8, r9
	sub #1, r10
	jne .Lprince_set_key_0
	/* Key schedule: 29 cycles */
	sub #0x10, r6
	mov.b @r6+, r10
	mov.b @r6+, r12
	swpb r12
	bis r10, r12
	mov.b @r6+, r13
	mov.b @r6+, r5
	swpb r5
	bis r5, r13
	mov.b @r6+, r4
	mov.b @r6+, r14
	swpb r14
	bis r4, r14
	mov.b @r6+, r8
	mov.b @r6+, r4
	swpb r4
	bis r4, r8
	sub #0x60, r9
	mov #2, r5
.Lprince_set_key_1:
	/* Slicing: 36 cycles */
	mov r8, r15
	mov r12, r6
	mov r13, r10
	mov r14, r4
	call #prince_slice_45n2301
	xor @r9, r12
	mov r12, 0(r9)
	xor 2(r9), r13
	mov r13, 2(r9)
	xor 4(r9), r14
	mov r14, 4(r9)
	xor 6(r9), r15
	mov r15, 6(r9)
	/* Key schedule: 25 cycles */
	swpb r6
	swpb r10
	swpb r4
	swpb r8
	bit #1, r8
	mov r6, r12
	rrc r12
	bit #1, r6
	mov r10, r13
	rrc r13
	bit #1, r10
	mov r4, r14
	rrc r14
	bit #1, r4
	rrc r8
	rla r6
	rlc.b r6
	and #1, r6
	xor r6, r8
	swpb r12
	swpb r13
	swpb r14
	swpb r8
	add #0x58, r9
	sub #1, r5
	jne .Lprince_set_key_1
	/* Return: 15 cycles */
	pop r4
	pop r5
	pop r6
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
	/* Entry: 18 cycles */
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	/* Mode: 7 cycles */
	mov r13, r11
	mov r12, r5
	call #prince_read
	/* Slicing: 17 cycles */
	mov r11, r9
	call #prince_slice_45n2301
	clr r11
	call #prince_core
	call #prince_unslice_45n2301
	/* Mode: 7 cycles */
	sub #8, r9
	mov r9, r11
	call #prince_write
	/* Return: 15 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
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
	/* Entry: 18 cycles */
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	/* Mode: 7 cycles */
	mov r13, r11
	mov r12, r5
	call #prince_read
	/* Slicing: 16 cycles */
	mov r11, r9
	call #prince_slice_45n2301
	call #prince_decrypt_4_words
	call #prince_unslice_45n2301
	/* Mode: 7 cycles */
	sub #8, r9
	mov r9, r11
	call #prince_write
	/* Return: 15 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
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
	/* Entry: 26 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #4, sp
	mov r13, r11
	cmp #0, r15
	jeq .Lprince_cbc_encrypt_end
	/* Mode: 18 cycles */
	mov r12, r10
	mov r14, r8
	mov r15, r4
	call #prince_read
	mov r12, r9
	mov r11, 0(sp)
	mov r13, r5
	mov r14, r6
	mov r8, r11
	mov r15, r8
	mov r4, r14
.Lprince_cbc_encrypt_0:
	/* Mode: 13 cycles */
	mov r14, 2(sp)
	call #prince_read
	xor r9, r12
	xor r5, r13
	xor r6, r14
	xor r8, r15
	/* Slicing: 18 cycles */
	mov r11, r9
	call #prince_slice_45n2301
	clr r11
	mov r10, r5
	call #prince_core
	call #prince_unslice_45n2301
	/* Mode: 15 cycles */
	mov r9, r11
	sub #8, r11
	mov r12, r9
	mov r13, r5
	mov r14, r6
	mov r15, r8
	call #prince_write
	add #8, r11
	mov 2(sp), r14
	sub #1, r14
	jeq .Lprince_cbc_encrypt_on1
	jmp .Lprince_cbc_encrypt_0
.Lprince_cbc_encrypt_on1:
	/* Mode: 12 cycles */
	mov r9, r12
	mov @sp, r11
	sub #8, r11
	mov r5, r13
	mov r6, r14
	mov r8, r15
	call #prince_write
.Lprince_cbc_encrypt_end:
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
	/* Entry: 32 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #4, sp
	mov r12, 0(sp)
	cmp #0, r15
	jeq .Lprince_cbc_decrypt_end
	mov r13, r10
	mov r14, r9
	mov r15, r13
.Lprince_cbc_decrypt_1:
	mov r9, r11
	/* Entry: 4 cycles */
	mov r13, 2(sp)
	/* Mode: 5 cycles */
	call #prince_read
	/* Slicing: 18 cycles */
	mov r11, r9
	call #prince_slice_45n2301
	mov @sp, r5
	call #prince_decrypt_4_words
	call #prince_unslice_45n2301
	/* Mode: 3 cycles */
	sub #8, r9
	mov #4, r5
	mov r10, r11
.Lprince_cbc_decrypt_0:
	mov r12, r7
	mov r13, r12
	mov r14, r13
	mov r15, r14
	/* Mode: 33 cycles */
	mov r7, r8
	swpb r8
	mov.b @r11, r15
	xor r15, r7
	mov.b @r9, r4
	mov.b r4, 0(r11)
	mov.b r7, 0(r9)
	mov.b 1(r11), r4
	xor r8, r4
	mov.b 1(r9), r7
	mov.b r7, 1(r11)
	mov.b r4, 1(r9)
	add #2, r11
	add #2, r9
	mov r14, r15
	sub #1, r5
	jne .Lprince_cbc_decrypt_0
	/* Mode: 3 cycles */
	mov 2(sp), r13
	sub #1, r13
	jeq .Lprince_cbc_decrypt_on2
	jmp .Lprince_cbc_decrypt_1
.Lprince_cbc_decrypt_on2:
.Lprince_cbc_decrypt_end:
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
	jeq .Lprince_ctr_end
	mov r14, r9
	mov r13, r10
.Lprince_ctr_2:
	/* Mode: 9 cycles */
	mov r10, r11
	call #prince_read
	mov #1, r7
	mov #8, r4
	mov r11, r10
.Lprince_ctr_0:
	/* Mode: 12 cycles */
	mov.b r7, r6
	mov.b -1(r10), r11
	add r11, r6
	mov r6, r7
	swpb r7
	mov.b r6, -1(r10)
	sub #1, r10
	sub #1, r4
	jne .Lprince_ctr_0
	/* Slicing: 19 cycles */
	call #prince_slice_45n2301
	clr r11
	mov 2(sp), r5
	call #prince_core
	call #prince_unslice_45n2301
	/* Mode: 3 cycles */
	mov #4, r8
	mov @sp, r5
.Lprince_ctr_1:
	mov r12, r4
	mov r13, r12
	mov r14, r13
	mov r15, r14
	/* Mode: 18 cycles */
	mov r4, r15
	swpb r15
	xor.b r4, 0(r9)
	sub #1, r5
	jeq .Lprince_ctr_end
	xor.b r15, 1(r9)
	sub #1, r5
	jeq .Lprince_ctr_end
	add #2, r9
	mov r14, r15
	sub #1, r8
	jne .Lprince_ctr_1
	/* Mode: 4 cycles */
	mov r5, 0(sp)
	jmp .Lprince_ctr_2
.Lprince_ctr_end:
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
.size prince_ctr, . - prince_ctr

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.prince_exchange_1_4,"ax",%progbits
.balign 2
.type prince_exchange_1_4, %function
prince_exchange_1_4:
	/* Slicing: 16 cycles */
	mov r12, r11
	rra r11
	xor r13, r11
	and #0x5555, r11
	xor r11, r13
	rla r11
	xor r11, r12
	mov r14, r11
	rra r11
	xor r15, r11
	and #0x5555, r11
	xor r11, r15
	rla r11
	xor r11, r14
	/* Return: 3 cycles */
	ret
.size prince_exchange_1_4, . - prince_exchange_1_4

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.prince_exchange_2_4,"ax",%progbits
.balign 2
.type prince_exchange_2_4, %function
prince_exchange_2_4:
	/* Slicing: 24 cycles */
	mov r12, r11
	rra r11
	and #0x7fff, r11
	rra r11
	xor r13, r11
	and #0x3333, r11
	xor r11, r13
	rla r11
	rla r11
	xor r11, r12
	mov r14, r11
	rra r11
	and #0x7fff, r11
	rra r11
	xor r15, r11
	and #0x3333, r11
	xor r11, r15
	rla r11
	rla r11
	xor r11, r14
	/* Return: 3 cycles */
	ret
.size prince_exchange_2_4, . - prince_exchange_2_4

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.prince_exchange_4_4,"ax",%progbits
.balign 2
.type prince_exchange_4_4, %function
prince_exchange_4_4:
	/* Slicing: 32 cycles */
	mov r12, r11
	rra r11
	and #0x7fff, r11
	rra r11
	rra r11
	rra r11
	xor r13, r11
	and #0xf0f, r11
	xor r11, r13
	rla r11
	rla r11
	rla r11
	rla r11
	xor r11, r12
	mov r14, r11
	rra r11
	and #0x7fff, r11
	rra r11
	rra r11
	rra r11
	xor r15, r11
	and #0xf0f, r11
	xor r11, r15
	rla r11
	rla r11
	rla r11
	rla r11
	xor r11, r14
	/* Return: 3 cycles */
	ret
.size prince_exchange_4_4, . - prince_exchange_4_4

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.prince_slice_45n2301,"ax",%progbits
.balign 2
.type prince_slice_45n2301, %function
prince_slice_45n2301:
	/* Slicing: 32 cycles */
	call #prince_exchange_1_4
	mov r13, r11
	mov r14, r13
	mov r11, r14
	call #prince_exchange_2_4
	mov r13, r11
	mov r14, r13
	mov r11, r14
	call #prince_exchange_4_4
	mov r12, r11
	mov r13, r12
	mov r11, r13
	mov r14, r11
	mov r15, r14
	mov r11, r15
	call #prince_exchange_4_4
	/* Return: 3 cycles */
	ret
.size prince_slice_45n2301, . - prince_slice_45n2301

/*
 * A subroutine.
 * Takes r11.
 * Gives r12, r13, r14, r15, r11.
 */
.section .text.prince_read,"ax",%progbits
.balign 2
.type prince_read, %function
prince_read:
	/* Mode: 24 cycles */
	mov.b @r11+, r12
	mov.b @r11+, r15
	swpb r15
	bis r15, r12
	mov.b @r11+, r7
	mov.b @r11+, r13
	swpb r13
	bis r7, r13
	mov.b @r11+, r14
	mov.b @r11+, r15
	swpb r15
	bis r15, r14
	mov.b @r11+, r15
	mov.b @r11+, r7
	swpb r7
	bis r7, r15
	/* Return: 3 cycles */
	ret
.size prince_read, . - prince_read

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.prince_mix,"ax",%progbits
.balign 2
.type prince_mix, %function
prince_mix:
	/* M': 116 cycles */
	mov r12, r11
	rra r11
	and #0x7b7b, r11
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	addc #0, r11
	rrc r11
	mov r12, r4
	and #0xf9f9, r4
	swpb r4
	xor r11, r4
	mov r12, r11
	and #0x6f6f, r11
	rla r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	xor r11, r4
	and #0x9f9f, r12
	xor r4, r12
	mov r13, r4
	and #0x9f9f, r4
	swpb r4
	rla r4
	addc #0, r4
	rla r4
	rla r4
	rla r4
	addc #0, r4
	mov r13, r11
	and #0xf6f6, r11
	swpb r11
	xor r11, r4
	mov r13, r11
	and #0xf9f9, r11
	swpb r11
	bit #1, r11
	rrc r11
	addc #0, r11
	rrc r11
	rra r11
	bit #1, r11
	rrc r11
	xor r11, r4
	and #0x6f6f, r13
	xor r4, r13
	mov r14, r4
	and #0x6f6f, r4
	swpb r4
	rla r4
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	rla r4
	mov r14, r11
	and #0x9f9f, r11
	swpb r11
	xor r11, r4
	mov r14, r11
	and #0xf6f6, r11
	add r11, r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	xor r11, r4
	and #0xf9f9, r14
	xor r4, r14
	mov r15, r4
	and #0xf9f9, r4
	bit #1, r4
	rrc r4
	addc #0, r4
	rrc r4
	rra r4
	bit #1, r4
	rrc r4
	mov r15, r11
	and #0x6f6f, r11
	swpb r11
	xor r11, r4
	mov r15, r11
	and #0x9f9f, r11
	rla r11
	addc #0, r11
	rla r11
	rla r11
	rla r11
	addc #0, r11
	xor r11, r4
	and #0xf6f6, r15
	xor r4, r15
	/* Return: 3 cycles */
	ret
.size prince_mix, . - prince_mix

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r5.
 * Gives r12, r13, r14, r15, r5.
 */
.section .text.prince_core,"ax",%progbits
.balign 2
.type prince_core, %function
prince_core:
	/* Key and constant: 13 cycles */
	xor @r5+, r12
	xor @r5+, r13
	xor @r5+, r14
	xor @r5+, r15
	add r11, r5
	mov #5, r6
	mov r5, r8
	mov r11, r5
.Lprince_core_0:
	/* S-layer: 22 cycles */
	mov r15, r11
	xor r13, r11
	bic r14, r11
	mov r13, r7
	bic r11, r13
	bis r12, r11
	bis r13, r12
	bis r14, r13
	and r12, r13
	xor r14, r12
	and r15, r14
	bis r7, r15
	xor r14, r7
	and r11, r15
	bic r7, r11
	bis r11, r14
	xor r11, r12
	call #prince_mix
	/* ShiftRows: 140 cycles */
	mov.b r12, r7
	and #0xe0, r7
	rra r7
	mov r12, r4
	and #0xc00, r4
	rra r4
	rra r4
	xor r4, r7
	mov r12, r4
	rra r4
	and #0x4000, r4
	rra r4
	rra r4
	xor r4, r7
	bit #0x10, r12
	rrc.b r4
	xor r4, r7
	mov r12, r4
	and #0x300, r4
	rla r4
	rla r4
	xor r4, r7
	mov r12, r4
	and #0x7000, r4
	rla r4
	xor r4, r7
	and #0xf, r12
	xor r7, r12
	mov.b r13, r7
	and #0xe0, r7
	rra r7
	mov r13, r4
	and #0xc00, r4
	rra r4
	rra r4
	xor r4, r7
	mov r13, r4
	rra r4
	and #0x4000, r4
	rra r4
	rra r4
	xor r4, r7
	bit #0x10, r13
	rrc.b r4
	xor r4, r7
	mov r13, r4
	and #0x300, r4
	rla r4
	rla r4
	xor r4, r7
	mov r13, r4
	and #0x7000, r4
	rla r4
	xor r4, r7
	and #0xf, r13
	xor r7, r13
	mov.b r14, r7
	and #0xe0, r7
	rra r7
	mov r14, r4
	and #0xc00, r4
	rra r4
	rra r4
	xor r4, r7
	mov r14, r4
	rra r4
	and #0x4000, r4
	rra r4
	rra r4
	xor r4, r7
	bit #0x10, r14
	rrc.b r4
	xor r4, r7
	mov r14, r4
	and #0x300, r4
	rla r4
	rla r4
	xor r4, r7
	mov r14, r4
	and #0x7000, r4
	rla r4
	xor r4, r7
	and #0xf, r14
	xor r7, r14
	mov.b r15, r7
	and #0xe0, r7
	rra r7
	mov r15, r4
	and #0xc00, r4
	rra r4
	rra r4
	xor r4, r7
	mov r15, r4
	rra r4
	and #0x4000, r4
	rra r4
	rra r4
	xor r4, r7
	bit #0x10, r15
	rrc.b r4
	xor r4, r7
	mov r15, r4
	and #0x300, r4
	rla r4
	rla r4
	xor r4, r7
	mov r15, r4
	and #0x7000, r4
	rla r4
	xor r4, r7
	and #0xf, r15
	xor r7, r15
	/* Key and constant: 9 cycles */
	xor @r8+, r12
	xor @r8+, r13
	xor @r8+, r14
	xor @r8+, r15
	add r5, r8
	sub #1, r6
	jne .Lprince_core_0
	/* S-layer: 44 cycles */
	mov r15, r6
	xor r13, r6
	bic r14, r6
	mov r13, r7
	bic r6, r13
	bis r12, r6
	bis r13, r12
	bis r14, r13
	and r12, r13
	xor r14, r12
	and r15, r14
	bis r7, r15
	xor r14, r7
	and r6, r15
	bic r7, r6
	bis r6, r14
	xor r6, r12
	call #prince_mix
	mov r13, r6
	and r12, r6
	mov r15, r7
	bic r13, r7
	xor r14, r13
	xor r13, r12
	bis r15, r13
	bic r6, r14
	xor r14, r6
	xor r14, r13
	xor r12, r14
	bic r7, r14
	bic r12, r7
	bic r7, r15
	and r6, r12
	bis r15, r12
	xor r12, r6
	xor r15, r6
	mov #5, r7
	mov r6, r15
	mov r8, r6
.Lprince_core_1:
	/* Key and constant: 9 cycles */
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r14
	xor @r6+, r15
	add r5, r6
	/* ShiftRows: 153 cycles */
	mov r12, r8
	rra r8
	and #0x7000, r8
	mov r12, r4
	and #0xc00, r4
	rra r4
	rra r4
	xor r4, r8
	mov.b r12, r4
	and #0x80, r4
	rra r4
	rra r4
	rra r4
	xor r4, r8
	mov r12, r4
	and #0x1000, r4
	mov #1, r4
	rrc r4
	xor r4, r8
	mov r12, r4
	and #0x300, r4
	rla r4
	rla r4
	xor r4, r8
	mov r12, r4
	and #0x70, r4
	rla r4
	xor r4, r8
	and #0xf, r12
	xor r8, r12
	mov r13, r8
	rra r8
	and #0x7000, r8
	mov r13, r4
	and #0xc00, r4
	rra r4
	rra r4
	xor r4, r8
	mov.b r13, r4
	and #0x80, r4
	rra r4
	rra r4
	rra r4
	xor r4, r8
	mov r13, r4
	and #0x1000, r4
	mov #1, r4
	rrc r4
	xor r4, r8
	mov r13, r4
	and #0x300, r4
	rla r4
	rla r4
	xor r4, r8
	mov r13, r4
	and #0x70, r4
	rla r4
	xor r4, r8
	and #0xf, r13
	xor r8, r13
	mov r14, r8
	rra r8
	and #0x7000, r8
	mov r14, r4
	and #0xc00, r4
	rra r4
	rra r4
	xor r4, r8
	mov.b r14, r4
	and #0x80, r4
	rra r4
	rra r4
	rra r4
	xor r4, r8
	mov r14, r4
	and #0x1000, r4
	mov #1, r4
	rrc r4
	xor r4, r8
	mov r14, r4
	and #0x300, r4
	rla r4
	rla r4
	xor r4, r8
	mov r14, r4
	and #0x70, r4
	rla r4
	xor r4, r8
	and #0xf, r14
	xor r8, r14
	mov r15, r8
	rra r8
	and #0x7000, r8
	mov r15, r4
	and #0xc00, r4
	rra r4
	rra r4
	xor r4, r8
	mov.b r15, r4
	and #0x80, r4
	rra r4
	rra r4
	rra r4
	xor r4, r8
	mov r15, r4
	and #0x1000, r4
	mov #1, r4
	rrc r4
	xor r4, r8
	mov r15, r4
	and #0x300, r4
	rla r4
	rla r4
	xor r4, r8
	mov r15, r4
	and #0x70, r4
	rla r4
	xor r4, r8
	and #0xf, r15
	xor r8, r15
	call #prince_mix
	/* S-layer: 18 cycles */
	mov r13, r8
	and r12, r8
	mov r15, r4
	bic r13, r4
	xor r14, r13
	xor r13, r12
	bis r15, r13
	bic r8, r14
	xor r14, r8
	xor r14, r13
	xor r12, r14
	bic r4, r14
	bic r12, r4
	bic r4, r15
	and r8, r12
	bis r15, r12
	xor r12, r8
	xor r8, r15
	sub #1, r7
	jne .Lprince_core_1
	/* Key and constant: 9 cycles */
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r14
	xor @r6+, r15
	add r6, r5
	/* Return: 3 cycles */
	ret
.size prince_core, . - prince_core

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.prince_unslice_45n2301,"ax",%progbits
.balign 2
.type prince_unslice_45n2301, %function
prince_unslice_45n2301:
	/* Slicing: 32 cycles */
	call #prince_exchange_1_4
	mov r13, r11
	mov r14, r13
	mov r11, r14
	call #prince_exchange_2_4
	mov r13, r11
	mov r14, r13
	mov r11, r14
	call #prince_exchange_4_4
	mov r12, r11
	mov r13, r12
	mov r11, r13
	mov r14, r11
	mov r15, r14
	mov r11, r15
	call #prince_exchange_4_4
	/* Return: 3 cycles */
	ret
.size prince_unslice_45n2301, . - prince_unslice_45n2301

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r11.
 */
.section .text.prince_write,"ax",%progbits
.balign 2
.type prince_write, %function
prince_write:
	/* Mode: 40 cycles */
	mov r12, r4
	swpb r4
	mov.b r12, 0(r11)
	mov.b r4, 1(r11)
	mov r13, r4
	swpb r4
	mov.b r13, 2(r11)
	mov.b r4, 3(r11)
	mov r14, r4
	swpb r4
	mov.b r14, 4(r11)
	mov.b r4, 5(r11)
	mov r15, r4
	swpb r4
	mov.b r15, 6(r11)
	mov.b r4, 7(r11)
	/* Return: 3 cycles */
	ret
.size prince_write, . - prince_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r5.
 * Gives r12, r13, r14, r15, r5.
 */
.section .text.prince_decrypt_4_words,"ax",%progbits
.balign 2
.type prince_decrypt_4_words, %function
prince_decrypt_4_words:
	/* Slicing: 9 cycles */
	add #0x58, r5
	mov #0xfff0, r11
	call #prince_core
	/* Return: 3 cycles */
	ret
.size prince_decrypt_4_words, . - prince_decrypt_4_words

.section .rodata.prince_constants,"a",%progbits
.balign 2
.type prince_constants, %object
prince_constants:
	.byte 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x26, 0xea, 0x07, 0xd9, 0x08, 0xac, 0xdd, 0xcf
	.byte 0x35, 0xa3, 0xf0, 0x9d, 0x10, 0x48, 0x9e, 0xa3, 0xfd, 0x7d, 0xd1, 0xae, 0xce, 0x54, 0x09, 0x05
	.byte 0x43, 0x73, 0x79, 0x54, 0x11, 0xae, 0xbf, 0xe9, 0xfa, 0x9e, 0xc8, 0xd3, 0xf2, 0xbf, 0x6e, 0x19
	.byte 0x92, 0x30, 0xca, 0xf4, 0xff, 0x43, 0x0b, 0xc2, 0x2b, 0xdd, 0x7b, 0x73, 0x1c, 0x52, 0xda, 0x32
	.byte 0x95, 0xd3, 0xd3, 0x89, 0xc3, 0xa8, 0x6c, 0xde, 0x5d, 0x0d, 0xf2, 0xba, 0x1d, 0xb4, 0xfb, 0x78
	.byte 0x4e, 0x44, 0x05, 0xfe, 0x05, 0x50, 0xb8, 0x14, 0x68, 0xae, 0x02, 0x27, 0x0d, 0xfc, 0x65, 0xdb
.size prince_constants, . - prince_constants
