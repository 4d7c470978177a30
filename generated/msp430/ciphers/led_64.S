/*
 * LED-64 for msp430: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: slices [n2 block n1 n0], linear layer in [s1 block n1 n0], two blocks together, loops unrolled
 *     2 times, 11 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher led-64 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox present --inverse --isa msp430 --memory 8G --prove --seed 0 --steps 60000000 --fresh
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
 * slicesmith word 'y = a << 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 1' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void led_64_set_key(led_64_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.led_64_set_key,"ax",%progbits
.balign 2
.global led_64_set_key
.type led_64_set_key, %function
led_64_set_key:
	/* Entry: 15 cycles */
	push r10
	push r8
	push r7
	push r5
	push r4
	/* Key schedule: 24 cycles */
	mov.b @r13+, r15
	mov.b @r13+, r14
	mov.b @r13+, r5
	mov.b @r13+, r7
	mov.b @r13+, r4
	mov.b @r13+, r8
	mov.b @r13+, r11
	swpb r11
	mov.b @r13+, r10
	bis r10, r11
	swpb r4
	bis r4, r8
	swpb r5
	bis r5, r7
	swpb r15
	bis r14, r15
	/* Slicing keys: 154 cycles */
	mov r11, r14
	rra r14
	rra r14
	rra r14
	rra r14
	xor r11, r14
	mov #0xf0f, r10
	and r10, r14
	mov r11, r13
	xor r14, r13
	rla r14
	rla r14
	rla r14
	rla r14
	xor r11, r14
	mov r8, r4
	rra r4
	rra r4
	rra r4
	rra r4
	xor r8, r4
	and r10, r4
	mov r8, r11
	xor r4, r11
	rla r4
	rla r4
	rla r4
	rla r4
	xor r8, r4
	mov r14, r8
	rra r8
	xor r13, r8
	and #0x5555, r8
	xor r8, r13
	rla r8
	xor r8, r14
	mov r4, r8
	rra r8
	xor r11, r8
	and #0x5555, r8
	xor r8, r11
	rla r8
	xor r8, r4
	mov r14, r8
	swpb r8
	xor.b r4, r8
	xor r8, r4
	swpb r8
	xor r8, r14
	mov r13, r8
	swpb r8
	xor.b r11, r8
	xor r8, r11
	swpb r8
	xor r13, r8
	mov r14, r13
	rra r13
	rra r13
	xor r4, r13
	and #0x3333, r13
	xor r13, r4
	rla r13
	rla r13
	xor r13, r14
	mov r8, r13
	rra r13
	rra r13
	xor r11, r13
	and #0x3333, r13
	xor r13, r11
	rla r13
	rla r13
	xor r13, r8
	mov r7, r13
	rra r13
	rra r13
	rra r13
	rra r13
	xor r7, r13
	and r10, r13
	mov r7, r5
	xor r13, r5
	rla r13
	rla r13
	rla r13
	rla r13
	xor r13, r7
	mov r15, r13
	rra r13
	rra r13
	rra r13
	rra r13
	xor r15, r13
	and r10, r13
	mov r15, r10
	xor r13, r10
	rla r13
	rla r13
	rla r13
	rla r13
	xor r15, r13
	mov r7, r15
	rra r15
	xor r5, r15
	and #0x5555, r15
	xor r15, r5
	rla r15
	xor r15, r7
	mov r13, r15
	rra r15
	xor r10, r15
	and #0x5555, r15
	xor r15, r10
	rla r15
	xor r13, r15
	mov r7, r13
	swpb r13
	xor.b r15, r13
	xor r13, r15
	swpb r13
	xor r13, r7
	mov r5, r13
	swpb r13
	xor.b r10, r13
	xor r13, r10
	swpb r13
	xor r5, r13
	mov r7, r5
	rra r5
	rra r5
	xor r15, r5
	and #0x3333, r5
	xor r5, r15
	rla r5
	rla r5
	xor r7, r5
	mov r13, r7
	rra r7
	rra r7
	xor r10, r7
	and #0x3333, r7
	xor r7, r10
	rla r7
	rla r7
	xor r7, r13
	/* Key schedule: 32 cycles */
	mov r14, 0(r12)
	mov r5, 2(r12)
	mov r8, 4(r12)
	mov r13, 6(r12)
	mov r4, 8(r12)
	mov r15, 0xa(r12)
	mov r11, 0xc(r12)
	mov r10, 0xe(r12)
	/* Return: 13 cycles */
	pop r4
	pop r5
	pop r7
	pop r8
	pop r10
	ret
.size led_64_set_key, . - led_64_set_key

/*
 * void led_64_encrypt(const led_64_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.led_64_encrypt,"ax",%progbits
.balign 2
.global led_64_encrypt
.type led_64_encrypt, %function
led_64_encrypt:
	/* Entry: 24 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	mov r12, r6
	mov r13, r11
	/* Mode: 33 cycles */
	call #led_64_read
	mov r14, r8
	mov r11, 0(sp)
	mov r12, r14
	mov r15, r11
	mov r15, r10
	mov r12, r15
	mov r13, r12
	mov r8, r9
	call #led_64_encrypt_two
	mov r14, r15
	mov r12, r14
	mov r11, r12
	mov r9, r13
	mov @sp, r11
	sub #8, r11
	call #led_64_write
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
.size led_64_encrypt, . - led_64_encrypt

/*
 * void led_64_decrypt(const led_64_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.led_64_decrypt,"ax",%progbits
.balign 2
.global led_64_decrypt
.type led_64_decrypt, %function
led_64_decrypt:
	/* Entry: 24 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	mov r12, r6
	mov r13, r11
	/* Mode: 33 cycles */
	call #led_64_read
	mov r14, r8
	mov r11, 0(sp)
	mov r12, r14
	mov r15, r11
	mov r15, r10
	mov r12, r15
	mov r13, r12
	mov r8, r9
	call #led_64_decrypt_two
	mov r14, r15
	mov r12, r14
	mov r11, r12
	mov r9, r13
	mov @sp, r11
	sub #8, r11
	call #led_64_write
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
.size led_64_decrypt, . - led_64_decrypt

/*
 * void led_64_cbc_encrypt(const led_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.led_64_cbc_encrypt,"ax",%progbits
.balign 2
.global led_64_cbc_encrypt
.type led_64_cbc_encrypt, %function
led_64_cbc_encrypt:
	/* Entry: 31 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #8, sp
	mov r14, r9
	mov r15, r6
	mov r12, 4(sp)
	cmp #0, r6
	jeq .Lled_64_cbc_encrypt_end
	/* Mode: 16 cycles */
	mov r13, r11
	call #led_64_read
	mov r12, r4
	mov r14, r8
	mov r11, 6(sp)
	mov r15, r10
	mov r9, r11
	mov r13, r9
	mov r6, r5
.Lled_64_cbc_encrypt_0:
	/* Mode: 49 cycles */
	mov r5, 0(sp)
	call #led_64_read
	mov r11, 2(sp)
	xor r4, r12
	xor r9, r13
	xor r14, r8
	xor r15, r10
	mov 4(sp), r6
	mov r12, r14
	mov r12, r15
	mov r13, r12
	mov r10, r11
	mov r8, r9
	call #led_64_encrypt_two
	mov r14, r15
	mov r11, r4
	mov 2(sp), r11
	sub #8, r11
	mov r9, r13
	mov r12, r14
	mov r12, r8
	mov r4, r12
	mov r15, r10
	call #led_64_write
	add #8, r11
	mov @sp, r5
	sub #1, r5
	jne .Lled_64_cbc_encrypt_0
	/* Mode: 13 cycles */
	mov r10, r15
	mov r4, r12
	mov r9, r13
	mov 6(sp), r11
	sub #8, r11
	mov r8, r14
	call #led_64_write
.Lled_64_cbc_encrypt_end:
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
.size led_64_cbc_encrypt, . - led_64_cbc_encrypt

/*
 * void led_64_cbc_decrypt(const led_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.led_64_cbc_decrypt,"ax",%progbits
.balign 2
.global led_64_cbc_decrypt
.type led_64_cbc_decrypt, %function
led_64_cbc_decrypt:
	/* Entry: 38 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #8, sp
	mov r15, 0(sp)
	mov r14, 2(sp)
	mov r13, 4(sp)
	mov r12, 6(sp)
	/* Mode: 25 cycles */
	add #0, r15
	rrc r15
	mov r12, r6
	mov r15, r12
	mov r14, r15
	call #led_64_cbc_by_pairs
	mov @sp, r7
	mov r7, r11
	bic #1, r11
	add r11, r11
	add r11, r11
	add r11, r11
	mov 2(sp), r5
	add r5, r11
	and #1, r7
	cmp #0, r7
	jeq .Lled_64_cbc_decrypt_end
.Lled_64_cbc_decrypt_1:
	/* Mode: 36 cycles */
	mov r7, 0(sp)
	call #led_64_read
	mov r15, r10
	mov r11, 2(sp)
	mov 6(sp), r6
	mov r12, r15
	mov r10, r11
	mov r14, r9
	mov r14, r8
	mov r12, r14
	mov r13, r12
	call #led_64_decrypt_two
	mov 2(sp), r4
	sub #8, r4
	mov #4, r10
	mov 4(sp), r6
.Lled_64_cbc_decrypt_0:
	mov r11, r5
	mov r9, r11
	mov r12, r9
	/* Mode: 33 cycles */
	mov r5, r8
	swpb r5
	mov.b @r6, r7
	xor r7, r8
	mov.b @r4, r7
	mov.b r7, 0(r6)
	mov.b r8, 0(r4)
	mov.b 1(r6), r8
	xor r8, r5
	mov.b 1(r4), r8
	mov.b r8, 1(r6)
	mov.b r5, 1(r4)
	add #2, r6
	add #2, r4
	mov r14, r12
	sub #1, r10
	jne .Lled_64_cbc_decrypt_0
	/* Mode: 3 cycles */
	mov r4, r11
	mov @sp, r7
	sub #1, r7
	jne .Lled_64_cbc_decrypt_1
.Lled_64_cbc_decrypt_end:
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
.size led_64_cbc_decrypt, . - led_64_cbc_decrypt

/*
 * void led_64_ctr(const led_64_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.led_64_ctr,"ax",%progbits
.balign 2
.global led_64_ctr
.type led_64_ctr, %function
led_64_ctr:
	/* Entry: 38 cycles */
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
	mov r12, 6(sp)
	cmp #0, r15
	jeq .Lled_64_ctr_end
	mov r13, r11
.Lled_64_ctr_2:
	/* Mode: 45 cycles */
	call #led_64_read
	mov r13, r7
	mov r15, r4
	sub #8, r11
	mov r12, r6
	mov r14, r9
	call #led_64_count_up
	call #led_64_read
	mov r14, r8
	mov r6, r14
	mov r15, r10
	mov r12, r15
	mov r7, r12
	mov r11, 4(sp)
	mov 6(sp), r6
	mov r4, r11
	call #led_64_encrypt_two
	mov r15, r7
	mov #4, r15
	mov 2(sp), r4
	mov @sp, r6
.Lled_64_ctr_0:
	mov r11, r5
	mov r9, r11
	mov r12, r9
	/* Mode: 17 cycles */
	xor.b r5, 0(r6)
	swpb r5
	sub #1, r4
	jeq .Lled_64_ctr_end
	xor.b r5, 1(r6)
	sub #1, r4
	jeq .Lled_64_ctr_end
	add #2, r6
	mov r14, r12
	sub #1, r15
	jne .Lled_64_ctr_0
	/* Mode: 11 cycles */
	mov 4(sp), r11
	sub #8, r11
	mov r13, r5
	call #led_64_count_up
	mov #4, r15
.Lled_64_ctr_1:
	mov r10, r12
	mov r8, r10
	mov r5, r8
	/* Mode: 17 cycles */
	xor.b r12, 0(r6)
	swpb r12
	sub #1, r4
	jeq .Lled_64_ctr_end
	xor.b r12, 1(r6)
	sub #1, r4
	jeq .Lled_64_ctr_end
	add #2, r6
	mov r7, r5
	sub #1, r15
	jne .Lled_64_ctr_1
	/* Mode: 8 cycles */
	mov r6, 0(sp)
	mov r4, 2(sp)
	jmp .Lled_64_ctr_2
.Lled_64_ctr_end:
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
.size led_64_ctr, . - led_64_ctr

/*
 * A subroutine.
 * Takes r11.
 * Gives r12, r13, r14, r15, r11.
 */
.section .text.led_64_read,"ax",%progbits
.balign 2
.type led_64_read, %function
led_64_read:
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
.size led_64_read, . - led_64_read

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.led_64_common_exchange_3,"ax",%progbits
.balign 2
.type led_64_common_exchange_3, %function
led_64_common_exchange_3:
	/* Slicing: 56 cycles */
	mov r12, r4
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
	xor r4, r12
	mov r14, r4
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
	xor r4, r14
	mov r11, r4
	rra r11
	rra r11
	rra r11
	rra r11
	xor r10, r11
	and #0xf0f, r11
	xor r11, r10
	rla r11
	rla r11
	rla r11
	rla r11
	xor r4, r11
	mov r9, r4
	rra r9
	rra r9
	rra r9
	rra r9
	xor r8, r9
	and #0xf0f, r9
	xor r9, r8
	rla r9
	rla r9
	rla r9
	rla r9
	xor r4, r9
	/* Return: 3 cycles */
	ret
.size led_64_common_exchange_3, . - led_64_common_exchange_3

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.led_64_common_exchange_4,"ax",%progbits
.balign 2
.type led_64_common_exchange_4, %function
led_64_common_exchange_4:
	/* Slicing: 32 cycles */
	mov r12, r4
	rra r12
	xor r13, r12
	and #0x5555, r12
	xor r12, r13
	rla r12
	xor r4, r12
	mov r14, r4
	rra r14
	xor r15, r14
	and #0x5555, r14
	xor r14, r15
	rla r14
	xor r4, r14
	mov r11, r4
	rra r11
	xor r10, r11
	and #0x5555, r11
	xor r11, r10
	rla r11
	xor r4, r11
	mov r9, r4
	rra r9
	xor r8, r9
	and #0x5555, r9
	xor r9, r8
	rla r9
	xor r4, r9
	/* Return: 3 cycles */
	ret
.size led_64_common_exchange_4, . - led_64_common_exchange_4

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.led_64_common_exchange_6,"ax",%progbits
.balign 2
.type led_64_common_exchange_6, %function
led_64_common_exchange_6:
	/* Slicing: 40 cycles */
	mov r12, r4
	rra r12
	rra r12
	xor r14, r12
	and #0x3333, r12
	xor r12, r14
	rla r12
	rla r12
	xor r4, r12
	mov r13, r4
	rra r13
	rra r13
	xor r15, r13
	and #0x3333, r13
	xor r13, r15
	rla r13
	rla r13
	xor r4, r13
	mov r11, r4
	rra r11
	rra r11
	xor r9, r11
	and #0x3333, r11
	xor r11, r9
	rla r11
	rla r11
	xor r4, r11
	mov r10, r4
	rra r10
	rra r10
	xor r8, r10
	and #0x3333, r10
	xor r10, r8
	rla r10
	rla r10
	xor r4, r10
	/* Return: 3 cycles */
	ret
.size led_64_common_exchange_6, . - led_64_common_exchange_6

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.led_64_slicing_1,"ax",%progbits
.balign 2
.type led_64_slicing_1, %function
led_64_slicing_1:
	/* Slicing: 49 cycles */
	call #led_64_common_exchange_3
	call #led_64_common_exchange_4
	mov r12, r4
	swpb r12
	xor.b r14, r12
	xor r12, r14
	swpb r12
	xor r12, r4
	mov r13, r12
	swpb r13
	xor.b r15, r13
	xor r13, r15
	swpb r13
	xor r13, r12
	mov r11, r13
	swpb r11
	xor.b r9, r11
	xor r11, r9
	swpb r11
	xor r13, r11
	mov r10, r13
	swpb r10
	xor.b r8, r10
	xor r10, r8
	swpb r10
	xor r13, r10
	mov r15, r13
	mov r12, r15
	mov r14, r12
	mov r4, r14
	xor r9, r11
	xor r11, r9
	xor r9, r11
	xor r8, r10
	xor r10, r8
	xor r8, r10
	call #led_64_common_exchange_6
	/* Return: 3 cycles */
	ret
.size led_64_slicing_1, . - led_64_slicing_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.led_64_slicing_2,"ax",%progbits
.balign 2
.type led_64_slicing_2, %function
led_64_slicing_2:
	/* Slicing: 39 cycles */
	call #led_64_common_exchange_4
	call #led_64_common_exchange_6
	call #led_64_common_exchange_3
	mov r14, r4
	swpb r14
	xor.b r12, r14
	xor r14, r12
	swpb r14
	xor r4, r14
	mov r15, r4
	swpb r15
	xor.b r13, r15
	xor r15, r13
	swpb r15
	xor r4, r15
	mov r9, r4
	swpb r9
	xor.b r11, r9
	xor r9, r11
	swpb r9
	xor r4, r9
	mov r8, r4
	swpb r8
	xor.b r10, r8
	xor r8, r10
	swpb r8
	xor r4, r8
	/* Return: 3 cycles */
	ret
.size led_64_slicing_2, . - led_64_slicing_2

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r6.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.led_64_encrypt_two,"ax",%progbits
.balign 2
.type led_64_encrypt_two, %function
led_64_encrypt_two:
	/* Entry: 1 cycle */
	sub #4, sp
	/* Slicing: 8 cycles */
	call #led_64_slicing_1
	mov r8, r4
	mov r15, r8
	mov r4, r15
	/* Key addition: 30 cycles */
	xor @r6+, r11
	xor @r6+, r12
	xor @r6+, r10
	xor @r6+, r13
	xor @r6+, r9
	xor @r6+, r14
	xor @r6+, r15
	xor @r6+, r8
	mov r6, 0(sp)
	mov #led_64_constants_1, r4
	mov #8, r6
	mov r13, r7
	mov r12, r5
	mov r11, r12
	mov r5, r11
	mov r14, r5
	mov r9, r14
	mov r5, r9
.Lled_64_encrypt_two_1:
	/* Key addition: 5 cycles */
	mov r6, 2(sp)
	mov #4, r6
.Lled_64_encrypt_two_0:
	/* Key addition: 2 cycles */
	mov @r4+, r13
	/* Constants: 14 cycles */
	xor r13, r11
	xor r12, r13
	mov @r4+, r5
	xor r5, r10
	xor #0x8888, r7
	xor r5, r7
	mov @r4+, r12
	xor #0x8888, r9
	xor r12, r9
	xor r14, r12
	/* S-boxes: 35 cycles */
	xor r10, r12
	mov r12, r14
	bic r10, r12
	xor r15, r12
	bic r14, r15
	xor r10, r15
	mov r13, r5
	xor r12, r5
	xor r5, r14
	xor r14, r15
	bis r15, r13
	inv r15
	xor r14, r13
	bis r15, r14
	xor r13, r15
	xor r12, r14
	mov r5, r12
	swpb r12
	xor.b r14, r12
	xor r12, r14
	mov r14, r10
	rra r10
	rrc r10
	and #0x3fff, r10
	rla r14
	rla r14
	xor r10, r14
	and #0xcccc, r14
	xor r10, r14
	xor r7, r9
	mov r9, r10
	bic r7, r9
	xor r8, r9
	/* Change of layout: 24 cycles */
	bic r10, r8
	xor r7, r8
	mov r11, r7
	xor r9, r7
	xor r7, r10
	xor r10, r8
	bis r8, r11
	inv r8
	xor r10, r11
	bis r8, r10
	xor r9, r10
	swpb r12
	xor r5, r12
	mov r12, r5
	and #0xeeee, r12
	add #0, r12
	rrc r12
	and #0x1111, r5
	rla r5
	rla r5
	rla r5
	xor r12, r5
	/* Permutation: 61 cycles */
	mov r7, r12
	swpb r7
	xor.b r10, r7
	xor r7, r10
	xor r11, r8
	swpb r7
	xor r12, r7
	mov r7, r12
	rla r7
	addc #0, r7
	rra r12
	rra r12
	rra r12
	xor r7, r12
	and #0x1111, r12
	xor r12, r7
	mov r13, r9
	swpb r13
	xor.b r15, r13
	xor r13, r15
	swpb r13
	xor r9, r13
	mov r13, r12
	and #0xeeee, r13
	add #0, r13
	rrc r13
	and #0x1111, r12
	rla r12
	rla r12
	rla r12
	xor r13, r12
	mov r15, r13
	rra r15
	rrc r15
	and #0x3fff, r15
	rla r13
	rla r13
	xor r15, r13
	and #0xcccc, r13
	xor r13, r15
	mov r11, r13
	swpb r13
	xor.b r8, r13
	xor r13, r8
	swpb r13
	xor r11, r13
	mov r13, r11
	rla r13
	addc #0, r13
	rra r11
	rra r11
	rra r11
	xor r13, r11
	and #0x1111, r11
	xor r11, r13
	/* Mixing: 64 cycles */
	xor r12, r10
	xor r15, r10
	mov r10, r9
	and #0xff00, r10
	xor r8, r10
	swpb r10
	swpb r9
	and #0xff00, r8
	xor r7, r8
	xor r12, r7
	xor r8, r9
	mov r5, r8
	xor r14, r8
	xor r13, r8
	xor r10, r8
	xor r8, r7
	mov r7, r11
	and #0xff00, r7
	xor r13, r7
	and #0xff00, r13
	xor r14, r13
	swpb r11
	xor r13, r11
	mov r5, r10
	xor r9, r5
	xor r15, r5
	swpb r7
	xor r7, r5
	xor r5, r14
	xor r8, r14
	mov r14, r13
	swpb r14
	and #0xff00, r13
	xor r15, r13
	and #0xff00, r15
	xor r10, r15
	xor r15, r14
	mov r11, r15
	xor r9, r15
	xor r12, r15
	swpb r13
	xor r13, r15
	xor r15, r10
	xor r5, r10
	mov r10, r7
	and #0xff00, r10
	xor r12, r10
	swpb r7
	and #0xff00, r12
	xor r9, r12
	mov r11, r13
	swpb r11
	xor.b r9, r11
	xor r11, r9
	swpb r11
	xor r13, r11
	/* Change of layout: 23 cycles */
	xor r14, r13
	xor r8, r13
	swpb r10
	xor r13, r10
	xor r12, r7
	mov r7, r12
	swpb r7
	xor.b r14, r7
	xor r7, r14
	swpb r7
	xor r7, r12
	mov r5, r7
	swpb r7
	xor.b r8, r7
	xor r7, r8
	swpb r7
	xor r5, r7
	mov r10, r5
	swpb r10
	xor.b r15, r10
	xor r10, r15
	swpb r10
	xor r5, r10
	sub #1, r6
	jne .Lled_64_encrypt_two_0
	/* Key addition: 27 cycles */
	mov @sp, r6
	sub #0x10, r6
	xor @r6+, r12
	xor @r6+, r11
	xor @r6+, r10
	xor @r6+, r7
	xor @r6+, r14
	xor @r6+, r9
	xor @r6+, r15
	xor @r6+, r8
	mov r6, 0(sp)
	mov 2(sp), r6
	sub #1, r6
	jne .Lled_64_encrypt_two_1
	/* Slicing: 7 cycles */
	mov r10, r13
	mov r7, r10
	call #led_64_slicing_2
	/* Return: 4 cycles */
	add #4, sp
	ret
.size led_64_encrypt_two, . - led_64_encrypt_two

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r11.
 */
.section .text.led_64_write,"ax",%progbits
.balign 2
.type led_64_write, %function
led_64_write:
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
.size led_64_write, . - led_64_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r6.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.led_64_decrypt_two,"ax",%progbits
.balign 2
.type led_64_decrypt_two, %function
led_64_decrypt_two:
	/* Entry: 1 cycle */
	sub #4, sp
	/* Slicing: 11 cycles */
	call #led_64_slicing_1
	mov r10, r4
	mov r13, r10
	mov r4, r13
	mov r8, r4
	mov r15, r8
	mov r4, r15
	/* Key addition: 31 cycles */
	xor @r6+, r11
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r10
	xor @r6+, r9
	xor @r6+, r14
	xor @r6+, r15
	xor @r6+, r8
	mov #led_64_constants_2, r5
	sub #0x10, r6
	mov r6, 0(sp)
	mov #8, r4
	mov r12, r6
	mov r11, r12
	mov r6, r11
	mov r14, r6
	mov r9, r14
	mov r6, r9
.Lled_64_decrypt_two_1:
	/* Key addition: 5 cycles */
	mov r4, 2(sp)
	mov #4, r6
.Lled_64_decrypt_two_0:
	/* Change of layout: 24 cycles */
	mov r12, r4
	swpb r12
	xor.b r14, r12
	xor r12, r14
	swpb r12
	xor r12, r4
	mov r11, r7
	swpb r11
	xor.b r9, r11
	xor r11, r9
	swpb r11
	xor r11, r7
	mov r13, r12
	swpb r12
	xor.b r15, r12
	xor r12, r15
	swpb r12
	xor r13, r12
	mov r10, r11
	swpb r11
	xor.b r8, r11
	xor r11, r8
	swpb r11
	xor r11, r10
	/* Mixing: 64 cycles */
	xor r9, r4
	mov r14, r13
	xor r7, r13
	xor r8, r12
	xor r12, r13
	mov.b r4, r11
	xor r13, r11
	swpb r11
	mov r15, r12
	xor r10, r15
	and #0xff00, r13
	xor r15, r13
	xor r11, r4
	swpb r4
	xor r13, r4
	xor r4, r14
	mov r7, r13
	xor r9, r7
	xor r11, r12
	xor r7, r12
	mov.b r14, r15
	xor r12, r15
	swpb r15
	mov r10, r7
	xor r8, r10
	and #0xff00, r12
	xor r12, r10
	xor r15, r14
	swpb r14
	xor r10, r14
	xor r14, r13
	mov r4, r12
	xor r9, r4
	xor r15, r7
	xor r4, r7
	mov.b r13, r10
	xor r7, r10
	swpb r10
	mov r11, r4
	xor r8, r4
	and #0xff00, r7
	xor r7, r4
	xor r10, r13
	swpb r13
	xor r13, r4
	xor r4, r9
	mov r12, r7
	xor r14, r7
	xor r10, r8
	xor r7, r8
	mov.b r9, r7
	xor r8, r7
	swpb r7
	mov r11, r13
	xor r15, r11
	and #0xff00, r8
	xor r11, r8
	xor r7, r9
	swpb r9
	xor r9, r8
	/* Permutation: 64 cycles */
	mov r12, r11
	rla r12
	addc #0, r12
	rra r11
	rra r11
	rra r11
	xor r12, r11
	and #0x1111, r11
	xor r11, r12
	mov r14, r11
	rra r11
	rrc r11
	and #0x3fff, r11
	rla r14
	rla r14
	xor r11, r14
	and #0xcccc, r14
	xor r11, r14
	mov r4, r9
	and #0xeeee, r4
	add #0, r4
	rrc r4
	and #0x1111, r9
	rla r9
	rla r9
	rla r9
	xor r4, r9
	mov r13, r11
	rla r13
	addc #0, r13
	rra r11
	rra r11
	rra r11
	xor r13, r11
	and #0x1111, r11
	xor r11, r13
	mov r15, r4
	rra r15
	rrc r15
	and #0x3fff, r15
	rla r4
	rla r4
	xor r15, r4
	and #0xcccc, r4
	xor r15, r4
	mov r10, r15
	and #0xeeee, r10
	add #0, r10
	rrc r10
	and #0x1111, r15
	rla r15
	rla r15
	rla r15
	xor r15, r10
	/* Change of layout: 24 cycles */
	mov r12, r11
	swpb r12
	xor.b r14, r12
	xor r12, r14
	swpb r12
	xor r11, r12
	mov r9, r11
	swpb r9
	xor.b r8, r9
	xor r9, r8
	swpb r9
	xor r9, r11
	mov r13, r9
	swpb r9
	xor.b r4, r9
	xor r9, r4
	swpb r9
	xor r9, r13
	mov r10, r9
	swpb r10
	xor.b r7, r10
	xor r10, r7
	swpb r10
	xor r9, r10
	/* S-boxes: 36 cycles */
	mov r4, r15
	inv r4
	xor r4, r13
	bic r13, r15
	xor r15, r14
	xor r14, r4
	mov r13, r9
	xor r12, r13
	xor r4, r12
	and r12, r9
	xor r9, r14
	mov r14, r15
	and r13, r15
	xor r4, r15
	bis r14, r4
	xor r4, r13
	xor r13, r14
	mov r7, r9
	inv r7
	xor r7, r10
	bic r10, r9
	xor r9, r8
	xor r8, r7
	mov r10, r4
	xor r11, r10
	xor r7, r11
	and r11, r4
	xor r4, r8
	mov r8, r4
	and r10, r8
	xor r7, r8
	bis r4, r7
	xor r7, r10
	xor r10, r4
	mov @r5+, r7
	/* Constants: 14 cycles */
	xor r7, r12
	xor r7, r11
	mov @r5+, r9
	xor r9, r13
	xor #0x8888, r10
	xor r9, r10
	mov @r5+, r9
	xor r9, r14
	xor #0x8888, r4
	xor r4, r9
	sub #1, r6
	jne .Lled_64_decrypt_two_0
	/* Key addition: 27 cycles */
	mov @sp, r7
	xor @r7+, r12
	xor @r7+, r11
	xor @r7+, r13
	xor @r7+, r10
	xor @r7+, r14
	xor @r7+, r9
	xor @r7+, r15
	xor @r7+, r8
	sub #0x10, r7
	mov r7, 0(sp)
	mov 2(sp), r4
	sub #1, r4
	jne .Lled_64_decrypt_two_1
	/* Slicing: 5 cycles */
	call #led_64_slicing_2
	/* Return: 4 cycles */
	add #4, sp
	ret
.size led_64_decrypt_two, . - led_64_decrypt_two

/*
 * A subroutine.
 * Takes r12, r6, r13, r15.
 */
.section .text.led_64_cbc_by_pairs,"ax",%progbits
.balign 2
.type led_64_cbc_by_pairs, %function
led_64_cbc_by_pairs:
	/* Entry: 2 cycles */
	sub #0xc, sp
	/* Mode: 11 cycles */
	mov r13, 8(sp)
	mov r6, 0xa(sp)
	cmp #0, r12
	jeq .Lled_64_cbc_by_pairs_end
.Lled_64_cbc_by_pairs_2:
	mov r15, r11
	/* Mode: 54 cycles */
	mov r12, 0(sp)
	call #led_64_read
	mov r15, r7
	mov r12, r6
	mov r13, r4
	mov r14, r9
	call #led_64_read
	mov r14, r8
	mov r6, r14
	mov r11, 2(sp)
	mov 0xa(sp), r6
	mov r7, r11
	mov r15, r10
	mov r12, r15
	mov r4, r12
	call #led_64_decrypt_two
	mov r15, 4(sp)
	mov r13, 6(sp)
	mov 2(sp), r15
	sub #0x10, r15
	mov #4, r4
	mov 8(sp), r7
	mov r7, r5
.Lled_64_cbc_by_pairs_0:
	mov r12, r6
	mov r11, r12
	mov r9, r11
	mov r6, r9
	/* Mode: 32 cycles */
	mov.b @r5, r13
	xor r12, r13
	swpb r12
	mov.b @r15, r6
	mov.b r6, 0(r5)
	mov.b r13, 0(r15)
	mov.b 1(r5), r6
	xor r12, r6
	mov.b 1(r15), r13
	mov.b r13, 1(r5)
	mov.b r6, 1(r15)
	add #2, r5
	add #2, r15
	mov r14, r12
	sub #1, r4
	jne .Lled_64_cbc_by_pairs_0
	/* Mode: 7 cycles */
	mov #4, r4
	mov 6(sp), r12
	mov 4(sp), r9
.Lled_64_cbc_by_pairs_1:
	mov r10, r6
	mov r8, r10
	mov r12, r8
	/* Mode: 33 cycles */
	mov r6, r14
	swpb r6
	mov.b @r7, r5
	xor r14, r5
	mov.b @r15, r12
	mov.b r12, 0(r7)
	mov.b r5, 0(r15)
	mov.b 1(r7), r11
	xor r11, r6
	mov.b 1(r15), r13
	mov.b r13, 1(r7)
	mov.b r6, 1(r15)
	add #2, r7
	add #2, r15
	mov r9, r12
	sub #1, r4
	jne .Lled_64_cbc_by_pairs_1
	/* Mode: 2 cycles */
	mov @sp, r12
	sub #1, r12
	jne .Lled_64_cbc_by_pairs_2
.Lled_64_cbc_by_pairs_end:
	/* Return: 5 cycles */
	add #0xc, sp
	ret
.size led_64_cbc_by_pairs, . - led_64_cbc_by_pairs

/*
 * A subroutine.
 * Takes r11.
 * Gives r11.
 */
.section .text.led_64_count_up,"ax",%progbits
.balign 2
.type led_64_count_up, %function
led_64_count_up:
	/* Mode: 3 cycles */
	add #8, r11
	mov #1, r13
	mov #4, r12
.Lled_64_count_up_0:
	/* Mode: 21 cycles */
	mov.b r13, r13
	mov.b -1(r11), r14
	add r14, r13
	mov.b r13, -1(r11)
	swpb r13
	mov.b r13, r15
	mov.b -2(r11), r13
	add r15, r13
	mov.b r13, -2(r11)
	swpb r13
	sub #2, r11
	sub #1, r12
	jne .Lled_64_count_up_0
	/* Return: 3 cycles */
	ret
.size led_64_count_up, . - led_64_count_up

.section .rodata.led_64_constants_1,"a",%progbits
.balign 2
.type led_64_constants_1, %object
led_64_constants_1:
	.byte 0xcc, 0x00, 0x88, 0x88, 0x00, 0x00, 0xcc, 0x00, 0xcc, 0x88, 0x00, 0x00, 0xcc, 0x00, 0xcc, 0x88
	.byte 0x44, 0x00, 0xcc, 0x44, 0xcc, 0x88, 0x44, 0x00, 0xcc, 0x44, 0xcc, 0xcc, 0x44, 0x00, 0x88, 0x44
	.byte 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0x88, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0xcc, 0x00, 0x44
	.byte 0xcc, 0x00, 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x88, 0x44, 0x44, 0x88, 0x44, 0xcc, 0xcc
	.byte 0x44, 0x00, 0x88, 0x44, 0x88, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0x88, 0xcc, 0x00, 0x44, 0xcc, 0x00
	.byte 0xcc, 0xcc, 0x00, 0x44, 0xcc, 0x00, 0xcc, 0x88, 0x44, 0x44, 0x88, 0x44, 0xcc, 0x88, 0x44, 0x00
	.byte 0xcc, 0x44, 0x88, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc, 0xcc, 0x00, 0x44, 0xcc, 0x00, 0x88, 0xcc
	.byte 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x88, 0x00, 0x44, 0x88, 0x00, 0xcc, 0xcc, 0x44, 0x00, 0x88, 0x44
	.byte 0x88, 0x88, 0x44, 0x44, 0x88, 0x44, 0x88, 0xcc, 0x00, 0x00, 0x88, 0x00, 0x88, 0xcc, 0x00, 0x44
	.byte 0xcc, 0x00, 0x88, 0x88, 0x00, 0x44, 0x88, 0x00, 0xcc, 0x88, 0x00, 0x00, 0xcc, 0x00, 0x88, 0x88
	.byte 0x44, 0x00, 0xcc, 0x44, 0xcc, 0x88, 0x00, 0x00, 0xcc, 0x00, 0xcc, 0xcc, 0x44, 0x00, 0x88, 0x44
	.byte 0xcc, 0x88, 0x44, 0x44, 0x88, 0x44, 0x88, 0xcc, 0x44, 0x00, 0x88, 0x44, 0x88, 0xcc, 0x00, 0x44
.size led_64_constants_1, . - led_64_constants_1

.section .rodata.led_64_constants_2,"a",%progbits
.balign 2
.type led_64_constants_2, %object
led_64_constants_2:
	.byte 0x88, 0x44, 0x88, 0xcc, 0x00, 0x44, 0x88, 0x44, 0x88, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc, 0x88
	.byte 0x44, 0x44, 0xcc, 0x00, 0xcc, 0xcc, 0x44, 0x00, 0xcc, 0x44, 0xcc, 0x88, 0x00, 0x00, 0xcc, 0x00
	.byte 0x88, 0x88, 0x44, 0x00, 0x88, 0x00, 0xcc, 0x88, 0x00, 0x00, 0xcc, 0x00, 0x88, 0x88, 0x00, 0x44
	.byte 0x88, 0x00, 0x88, 0xcc, 0x00, 0x44, 0x88, 0x44, 0x88, 0xcc, 0x00, 0x00, 0x88, 0x44, 0x88, 0x88
	.byte 0x44, 0x44, 0x88, 0x00, 0xcc, 0xcc, 0x44, 0x00, 0xcc, 0x44, 0xcc, 0x88, 0x00, 0x44, 0xcc, 0x00
	.byte 0x88, 0xcc, 0x44, 0x44, 0x88, 0x44, 0xcc, 0xcc, 0x00, 0x44, 0xcc, 0x44, 0x88, 0xcc, 0x44, 0x00
	.byte 0x88, 0x44, 0xcc, 0x88, 0x44, 0x00, 0xcc, 0x00, 0xcc, 0x88, 0x44, 0x44, 0xcc, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x44, 0xcc, 0x44, 0x88, 0xcc, 0x00, 0x44, 0x88, 0x44, 0x88, 0xcc, 0x44, 0x44, 0x88, 0x44
	.byte 0xcc, 0xcc, 0x44, 0x00, 0xcc, 0x44, 0xcc, 0x88, 0x44, 0x44, 0xcc, 0x00, 0xcc, 0xcc, 0x44, 0x44
	.byte 0xcc, 0x44, 0xcc, 0xcc, 0x00, 0x44, 0xcc, 0x44, 0x88, 0xcc, 0x44, 0x44, 0x88, 0x44, 0xcc, 0xcc
	.byte 0x44, 0x44, 0xcc, 0x44, 0xcc, 0xcc, 0x44, 0x00, 0xcc, 0x44, 0xcc, 0x88, 0x44, 0x00, 0xcc, 0x00
	.byte 0xcc, 0x88, 0x44, 0x00, 0xcc, 0x00, 0xcc, 0x88, 0x00, 0x00, 0xcc, 0x00, 0x88, 0x88, 0x00, 0x00
.size led_64_constants_2, . - led_64_constants_2

.section .note.GNU-stack,"",%progbits
