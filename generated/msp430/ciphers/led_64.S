/*
 * LED-64 for msp430: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: two rows a word, two blocks together, loops over bytes, 9 shared subroutines. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher led-64 --isa msp430
 *
 * Its kernels were found by:
 * slicesmith word 't = ((a >> 1) ^ b) & 0x5555; b = b ^ t; a = a ^ (t << 1)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 0x3333; b = b ^ t; a = a ^ (t << 2)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 8) ^ b) & 0xff; b = b ^ t; a = a ^ (t << 8)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith sbox present --isa msp430 --memory 8G --prove --seed 0 --steps 60000000 --fresh
 * slicesmith linear led-mixcolumns --isa msp430 --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith linear led-mixcolumns --isa msp430 --inverse --outputs any --seed 0 --steps 4000000 --fresh
 * slicesmith sbox present --inverse --isa msp430 --memory 8G --prove --seed 0 --steps 60000000 --fresh
 * slicesmith rotate --isa msp430 --left 2 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith word 'y = a << 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 14 --seed 0 --steps 1500000 --width 16 --fresh
 */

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
	push r9
	push r8
	push r5
	push r4
	/* Key schedule: 24 cycles */
	mov.b @r13+, r11
	mov.b @r13+, r14
	swpb r14
	bis r14, r11
	mov.b @r13+, r10
	mov.b @r13+, r14
	swpb r14
	bis r14, r10
	mov.b @r13+, r9
	mov.b @r13+, r14
	swpb r14
	bis r14, r9
	mov.b @r13+, r8
	mov.b @r13+, r14
	swpb r14
	bis r14, r8
	/* Slicing: 42 cycles */
	mov r10, r13
	mov r9, r14
	mov r8, r15
	mov r12, r4
	mov r11, r12
	call #led_64_slice_642n3501
	mov r12, 0(r4)
	mov r13, 2(r4)
	mov r14, 4(r4)
	mov r15, 6(r4)
	mov r11, 8(r4)
	mov r10, 0xa(r4)
	mov r9, 0xc(r4)
	mov r8, 0xe(r4)
	/* Return: 13 cycles */
	pop r4
	pop r5
	pop r8
	pop r9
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
	mov r13, r11
	mov r12, r4
	call #led_64_read
	mov r11, 0(sp)
	/* Slicing: 19 cycles */
	mov r12, r11
	mov r13, r10
	mov r14, r9
	mov r15, r8
	call #led_64_slice_642n3501
	call #led_64_encrypt_8_words
	call #led_64_unslice_642n3501
	/* Mode: 8 cycles */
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
	mov r13, r11
	mov r12, r6
	call #led_64_read
	mov r11, 0(sp)
	/* Slicing: 20 cycles */
	mov r12, r11
	mov r13, r10
	mov r14, r9
	mov r15, r8
	call #led_64_slice_642n3501
	mov r6, r7
	call #led_64_decrypt_8_words
	call #led_64_unslice_642n3501
	/* Mode: 8 cycles */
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
	/* Entry: 29 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #8, sp
	mov r12, 0(sp)
	cmp #0, r15
	jeq .Lled_64_cbc_encrypt_end
	/* Mode: 17 cycles */
	mov r13, r11
	mov r14, r8
	mov r15, r5
	call #led_64_read
	mov r11, 2(sp)
	mov r12, r10
	mov r13, r6
	mov r14, r9
	mov r8, r11
	mov r15, r8
.Lled_64_cbc_encrypt_0:
	/* Mode: 17 cycles */
	mov r5, 4(sp)
	call #led_64_read
	mov r11, 6(sp)
	xor r10, r12
	xor r6, r13
	xor r9, r14
	xor r15, r8
	/* Slicing: 21 cycles */
	mov r8, r15
	mov r12, r11
	mov r13, r10
	mov r14, r9
	call #led_64_slice_642n3501
	mov @sp, r4
	call #led_64_encrypt_8_words
	call #led_64_unslice_642n3501
	/* Mode: 17 cycles */
	mov 6(sp), r11
	sub #8, r11
	mov r12, r10
	mov r13, r6
	mov r14, r9
	mov r15, r8
	call #led_64_write
	add #8, r11
	mov 4(sp), r5
	sub #1, r5
	jeq .Lled_64_cbc_encrypt_on1
	jmp .Lled_64_cbc_encrypt_0
.Lled_64_cbc_encrypt_on1:
	/* Mode: 13 cycles */
	mov r10, r12
	mov r6, r13
	mov r9, r14
	mov r8, r15
	mov 2(sp), r11
	sub #8, r11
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
	/* Entry: 35 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #8, sp
	mov r13, 0(sp)
	mov r12, 2(sp)
	cmp #0, r15
	jeq .Lled_64_cbc_decrypt_end
	mov r14, r11
	mov r15, r10
.Lled_64_cbc_decrypt_1:
	/* Entry: 4 cycles */
	mov r10, 4(sp)
	/* Mode: 9 cycles */
	call #led_64_read
	mov r11, 6(sp)
	/* Slicing: 22 cycles */
	mov r12, r11
	mov r13, r10
	mov r14, r9
	mov r15, r8
	call #led_64_slice_642n3501
	mov 2(sp), r7
	call #led_64_decrypt_8_words
	call #led_64_unslice_642n3501
	/* Mode: 7 cycles */
	mov 6(sp), r11
	sub #8, r11
	mov #4, r8
	mov @sp, r5
.Lled_64_cbc_decrypt_0:
	mov r12, r7
	mov r13, r12
	mov r14, r13
	mov r15, r14
	/* Mode: 33 cycles */
	mov r7, r9
	swpb r9
	mov.b @r5, r10
	xor r10, r7
	mov.b @r11, r10
	mov.b r10, 0(r5)
	mov.b r7, 0(r11)
	mov.b 1(r5), r6
	xor r9, r6
	mov.b 1(r11), r7
	mov.b r7, 1(r5)
	mov.b r6, 1(r11)
	add #2, r5
	add #2, r11
	mov r14, r15
	sub #1, r8
	jne .Lled_64_cbc_decrypt_0
	/* Mode: 3 cycles */
	mov 4(sp), r10
	sub #1, r10
	jeq .Lled_64_cbc_decrypt_on2
	jmp .Lled_64_cbc_decrypt_1
.Lled_64_cbc_decrypt_on2:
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
	mov r12, 4(sp)
	cmp #0, r15
	jeq .Lled_64_ctr_end
	mov r13, r14
.Lled_64_ctr_2:
	mov r14, r11
	/* Mode: 27 cycles */
	call #led_64_read
	mov r12, r8
	mov r14, r9
	mov r15, r6
	mov r11, r14
	sub #8, r14
	mov r13, r4
	call #led_64_count_up
	mov r14, r11
	call #led_64_read
	mov r13, r10
	mov r11, 6(sp)
	/* Slicing: 27 cycles */
	mov r4, r13
	mov r12, r11
	mov r8, r12
	mov r15, r8
	mov r6, r15
	mov r14, r7
	mov r9, r14
	mov r7, r9
	call #led_64_slice_642n3501
	mov 4(sp), r4
	call #led_64_encrypt_8_words
	call #led_64_unslice_642n3501
	mov r11, r5
	/* Mode: 6 cycles */
	mov #4, r11
	mov 2(sp), r6
	mov @sp, r4
.Lled_64_ctr_0:
	mov r12, r7
	mov r13, r12
	mov r14, r13
	mov r15, r14
	/* Mode: 18 cycles */
	mov r7, r15
	swpb r15
	xor.b r7, 0(r4)
	sub #1, r6
	jeq .Lled_64_ctr_end
	xor.b r15, 1(r4)
	sub #1, r6
	jeq .Lled_64_ctr_end
	add #2, r4
	mov r14, r15
	sub #1, r11
	jne .Lled_64_ctr_0
	/* Mode: 10 cycles */
	mov 6(sp), r14
	sub #8, r14
	call #led_64_count_up
	mov #4, r12
.Lled_64_ctr_1:
	mov r8, r13
	mov r5, r8
	mov r10, r5
	mov r9, r10
	mov r13, r9
	/* Mode: 18 cycles */
	mov r8, r15
	swpb r15
	xor.b r8, 0(r4)
	sub #1, r6
	jeq .Lled_64_ctr_end
	xor.b r15, 1(r4)
	sub #1, r6
	jeq .Lled_64_ctr_end
	add #2, r4
	mov r9, r8
	sub #1, r12
	jne .Lled_64_ctr_1
	/* Mode: 8 cycles */
	mov r4, 0(sp)
	mov r6, 2(sp)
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
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.led_64_slice_642n3501_part,"ax",%progbits
.balign 2
.type led_64_slice_642n3501_part, %function
led_64_slice_642n3501_part:
	/* Slicing: 69 cycles */
	mov r15, r11
	mov r12, r15
	rra r15
	and #0x7fff, r15
	rra r15
	xor r13, r15
	and #0x3333, r15
	xor r15, r13
	rla r15
	rla r15
	xor r12, r15
	mov r14, r12
	rra r12
	and #0x7fff, r12
	rra r12
	xor r11, r12
	and #0x3333, r12
	xor r12, r11
	rla r12
	rla r12
	xor r14, r12
	mov r15, r14
	rra r14
	xor r12, r14
	and #0x5555, r14
	xor r14, r12
	rla r14
	xor r15, r14
	mov r13, r15
	rra r15
	xor r11, r15
	and #0x5555, r15
	xor r15, r11
	rla r15
	xor r13, r15
	mov r14, r13
	swpb r13
	mov.b r13, r13
	xor.b r12, r13
	xor r13, r12
	swpb r13
	xor r14, r13
	mov r15, r14
	swpb r14
	mov.b r14, r14
	xor.b r11, r14
	xor r14, r11
	swpb r14
	xor r14, r15
	mov r12, r14
	swpb r14
	mov.b r14, r14
	xor.b r13, r14
	xor r14, r13
	swpb r14
	xor r14, r12
	mov r11, r14
	swpb r14
	mov.b r14, r14
	xor.b r15, r14
	xor r14, r15
	swpb r14
	xor r11, r14
	/* Return: 3 cycles */
	ret
.size led_64_slice_642n3501_part, . - led_64_slice_642n3501_part

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.led_64_slice_642n3501,"ax",%progbits
.balign 2
.type led_64_slice_642n3501, %function
led_64_slice_642n3501:
	/* Slicing: 40 cycles */
	mov r15, r5
	mov r10, r15
	mov r14, r10
	mov r11, r14
	call #led_64_slice_642n3501_part
	mov r12, r11
	mov r10, r12
	mov r11, r10
	mov r13, r11
	mov r5, r13
	mov r14, r5
	mov r9, r14
	mov r15, r9
	mov r8, r15
	mov r11, r8
	call #led_64_slice_642n3501_part
	mov r5, r11
	xor r10, r12
	xor r12, r10
	xor r10, r12
	xor r10, r13
	xor r13, r10
	xor r10, r13
	xor r8, r14
	xor r14, r8
	xor r8, r14
	xor r10, r15
	xor r15, r10
	xor r10, r15
	xor r8, r10
	xor r10, r8
	xor r8, r10
	/* Return: 3 cycles */
	ret
.size led_64_slice_642n3501, . - led_64_slice_642n3501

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
.size led_64_read, . - led_64_read

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r4.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8, r4.
 */
.section .text.led_64_encrypt_8_words,"ax",%progbits
.balign 2
.type led_64_encrypt_8_words, %function
led_64_encrypt_8_words:
	/* Entry: 2 cycles */
	sub #0x16, sp
	/* Slicing: 3 cycles */
	mov #led_64_constants, r7
	mov #8, r6
.Lled_64_encrypt_8_words_1:
	/* Slicing: 4 cycles */
	mov r6, 0(sp)
	/* AddKey: 21 cycles */
	xor @r4+, r12
	xor @r4+, r13
	xor @r4+, r14
	xor @r4+, r15
	xor @r4+, r11
	xor @r4+, r10
	xor @r4+, r9
	xor @r4+, r8
	mov r4, 2(sp)
	mov #4, r4
.Lled_64_encrypt_8_words_0:
	/* AddKey: 4 cycles */
	mov r4, 4(sp)
	/* AddConstants: 20 cycles */
	xor #0xf000, r15
	xor #0xf000, r10
	mov @r7+, r4
	xor r4, r12
	xor r13, r4
	mov @r7+, r5
	xor r5, r14
	xor r15, r5
	mov @r7+, r13
	mov r7, 6(sp)
	xor r13, r11
	xor r13, r10
	/* SubCells: 44 cycles */
	xor r14, r11
	mov r11, r7
	bic r14, r7
	xor r9, r7
	bic r11, r9
	xor r14, r9
	mov r12, r14
	xor r7, r12
	mov r12, 8(sp)
	xor r12, r11
	xor r11, r9
	bis r9, r14
	inv r9
	xor r11, r14
	mov r14, 0xa(sp)
	bis r9, r11
	xor r14, r9
	xor r7, r11
	mov r11, 0xc(sp)
	xor r5, r10
	mov r10, r15
	bic r5, r15
	xor r8, r15
	bic r10, r8
	xor r8, r5
	mov r4, r6
	xor r15, r4
	xor r4, r10
	xor r10, r5
	bis r5, r6
	inv r5
	xor r10, r6
	bis r5, r10
	xor r6, r5
	xor r10, r15
	/* ShiftRows: 53 cycles */
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	mov r12, 0xe(sp)
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	mov r14, 0x10(sp)
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	mov r9, r12
	rla r12
	addc #0, r12
	rla r12
	addc #0, r12
	swpb r4
	swpb r6
	swpb r15
	swpb r5
	mov r4, r13
	rla r13
	addc #0, r13
	rla r13
	addc #0, r13
	mov r6, r8
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	mov r8, 0x12(sp)
	mov r15, r7
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	mov r5, r14
	rla r14
	addc #0, r14
	rla r14
	addc #0, r14
	/* MixColumnsSerial: 157 cycles */
	xor r11, r6
	xor 8(sp), r8
	xor r6, r8
	xor r8, r9
	mov r9, 8(sp)
	mov r5, r10
	xor 0x10(sp), r10
	xor r10, r9
	xor r7, r11
	mov 0xa(sp), r10
	xor r10, r15
	xor r15, r12
	xor r12, r4
	xor r12, r8
	xor r12, r10
	xor r13, r8
	mov r8, 0xa(sp)
	xor r7, r12
	mov r12, 0x10(sp)
	xor r9, r7
	mov r7, 0x14(sp)
	xor r9, r15
	xor r8, r9
	xor r4, r14
	xor r14, r11
	mov r4, r8
	xor 0xc(sp), r8
	xor r6, r7
	xor r8, r14
	xor r14, r5
	xor r7, r8
	xor r11, r7
	xor r9, r4
	xor r15, r13
	xor r10, r13
	mov 0xe(sp), r12
	xor r12, r10
	xor r13, r8
	xor r5, r12
	xor r9, r5
	xor r11, r15
	xor r4, r14
	xor r14, r10
	mov r10, r6
	xor 0x12(sp), r6
	mov r6, 0xc(sp)
	xor r4, r6
	xor r6, r15
	xor r8, r10
	xor r10, r5
	xor 0x10(sp), r10
	xor 8(sp), r6
	xor r6, r7
	xor r8, r6
	mov r7, r4
	xor 0xa(sp), r4
	xor r12, r7
	xor r7, r9
	rla r11
	rla r11
	xor r11, r12
	and #0x3333, r12
	xor r11, r12
	rla r9
	rla r9
	xor r9, r13
	and #0x3333, r13
	xor r9, r13
	rla r5
	rla r5
	xor r5, r14
	and #0x3333, r14
	xor r5, r14
	rla r6
	rla r6
	xor r6, r15
	and #0x3333, r15
	xor r6, r15
	mov 0xc(sp), r11
	rla r11
	rla r11
	mov r11, r6
	xor 8(sp), r6
	and #0x3333, r6
	xor r6, r11
	rla r7
	rla r7
	xor r7, r10
	and #0x3333, r10
	xor r7, r10
	mov 0x14(sp), r6
	rla r6
	rla r6
	mov r6, r9
	xor 0x10(sp), r9
	and #0x3333, r9
	xor r6, r9
	rla r8
	rla r8
	xor r8, r4
	and #0x3333, r4
	xor r4, r8
	mov 4(sp), r4
	mov 6(sp), r7
	sub #1, r4
	jne .Lled_64_encrypt_8_words_0
	/* MixColumnsSerial: 7 cycles */
	mov 2(sp), r4
	sub #0x10, r4
	mov @sp, r6
	sub #1, r6
	jne .Lled_64_encrypt_8_words_1
	/* AddKey: 16 cycles */
	xor @r4+, r12
	xor @r4+, r13
	xor @r4+, r14
	xor @r4+, r15
	xor @r4+, r11
	xor @r4+, r10
	xor @r4+, r9
	xor @r4+, r8
	/* Return: 5 cycles */
	add #0x16, sp
	ret
.size led_64_encrypt_8_words, . - led_64_encrypt_8_words

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.led_64_unslice_642n3501_part,"ax",%progbits
.balign 2
.type led_64_unslice_642n3501_part, %function
led_64_unslice_642n3501_part:
	/* Slicing: 69 cycles */
	mov r12, r11
	rra r11
	xor r13, r11
	and #0x5555, r11
	xor r11, r13
	rla r11
	xor r12, r11
	mov r14, r12
	rra r12
	xor r15, r12
	and #0x5555, r12
	xor r12, r15
	rla r12
	xor r14, r12
	mov r11, r14
	rra r14
	and #0x7fff, r14
	rra r14
	xor r12, r14
	and #0x3333, r14
	xor r14, r12
	rla r14
	rla r14
	xor r14, r11
	mov r13, r14
	rra r14
	and #0x7fff, r14
	rra r14
	xor r15, r14
	and #0x3333, r14
	xor r14, r15
	rla r14
	rla r14
	xor r13, r14
	mov r11, r13
	swpb r13
	mov.b r13, r13
	xor.b r12, r13
	xor r13, r12
	swpb r13
	xor r11, r13
	mov r14, r11
	swpb r11
	mov.b r11, r11
	xor.b r15, r11
	xor r11, r15
	swpb r11
	xor r14, r11
	mov r12, r14
	swpb r14
	mov.b r14, r14
	xor.b r13, r14
	xor r14, r13
	swpb r14
	xor r14, r12
	mov r15, r14
	swpb r14
	mov.b r14, r14
	xor.b r11, r14
	xor r14, r11
	swpb r14
	xor r15, r14
	mov r11, r15
	/* Return: 3 cycles */
	ret
.size led_64_unslice_642n3501_part, . - led_64_unslice_642n3501_part

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.led_64_unslice_642n3501,"ax",%progbits
.balign 2
.type led_64_unslice_642n3501, %function
led_64_unslice_642n3501:
	/* Slicing: 36 cycles */
	mov r9, r7
	mov r15, r9
	mov r7, r15
	mov r13, r7
	mov r14, r13
	mov r11, r14
	call #led_64_unslice_642n3501_part
	mov r12, r11
	mov r7, r12
	mov r11, r7
	mov r13, r11
	mov r9, r13
	mov r14, r9
	mov r10, r14
	mov r15, r10
	mov r8, r15
	mov r11, r8
	call #led_64_unslice_642n3501_part
	mov r9, r11
	mov r14, r9
	mov r12, r14
	mov r7, r12
	xor r8, r13
	xor r13, r8
	xor r8, r13
	xor r8, r15
	xor r15, r8
	xor r8, r15
	/* Return: 3 cycles */
	ret
.size led_64_unslice_642n3501, . - led_64_unslice_642n3501

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11.
 * Gives r11.
 */
.section .text.led_64_write,"ax",%progbits
.balign 2
.type led_64_write, %function
led_64_write:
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
.size led_64_write, . - led_64_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r7.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8, r7.
 */
.section .text.led_64_decrypt_8_words,"ax",%progbits
.balign 2
.type led_64_decrypt_8_words, %function
led_64_decrypt_8_words:
	/* Entry: 2 cycles */
	sub #0x18, sp
	/* Slicing: 3 cycles */
	mov #led_64_inverse_constants, r6
	mov #8, r4
.Lled_64_decrypt_8_words_1:
	/* Slicing: 4 cycles */
	mov r4, 0(sp)
	/* AddKey: 29 cycles */
	xor @r7+, r12
	xor @r7+, r13
	xor @r7+, r14
	xor @r7+, r15
	xor @r7+, r11
	xor @r7+, r10
	xor @r7+, r9
	xor @r7+, r8
	mov r8, 2(sp)
	mov r7, 4(sp)
	mov #4, r4
	mov r6, 6(sp)
.Lled_64_decrypt_8_words_0:
	/* AddKey: 12 cycles */
	mov r10, 8(sp)
	mov r9, 0xa(sp)
	mov r4, 0xc(sp)
	/* MixColumnsSerial: 138 cycles */
	mov r12, r7
	rra r7
	rrc r7
	and #0x3fff, r7
	mov r7, 0xe(sp)
	mov r14, r6
	rra r6
	rrc r6
	and #0x3fff, r6
	mov r11, r4
	rra r4
	rrc r4
	and #0x3fff, r4
	rra r9
	rrc r9
	and #0x3fff, r9
	mov r9, 0x10(sp)
	mov r13, r7
	rra r7
	rrc r7
	and #0x3fff, r7
	mov r15, r5
	rra r5
	rrc r5
	and #0x3fff, r5
	rra r10
	rrc r10
	and #0x3fff, r10
	mov 2(sp), r8
	mov r8, r9
	rra r9
	rrc r9
	and #0x3fff, r9
	xor r10, r6
	xor r12, r7
	xor r6, r15
	xor r7, r6
	xor r7, r8
	xor r4, r7
	xor r14, r4
	xor r9, r14
	xor r11, r9
	xor r4, r5
	xor r4, r10
	xor r5, r9
	xor r13, r5
	xor r9, r12
	mov r12, 0x12(sp)
	xor r10, r12
	mov r5, r10
	xor 0xe(sp), r10
	xor r12, r5
	xor r7, r12
	mov r12, 0xe(sp)
	xor r10, r7
	mov r7, 0x14(sp)
	xor r7, r9
	mov r9, 0x16(sp)
	mov 0xa(sp), r12
	xor r12, r13
	xor r11, r15
	xor 8(sp), r12
	xor r12, r4
	xor r6, r12
	xor r8, r11
	xor r15, r13
	xor r14, r6
	xor r7, r15
	mov 0x10(sp), r9
	xor r9, r8
	xor r13, r9
	xor r4, r13
	xor r14, r4
	xor r9, r14
	xor r7, r9
	xor r5, r14
	xor r10, r14
	mov r14, 8(sp)
	xor r11, r10
	xor r8, r5
	mov r8, r14
	xor 0xa(sp), r14
	mov r12, r7
	xor 0x12(sp), r7
	mov r7, 0xa(sp)
	xor r7, r11
	mov r14, r7
	xor 0xe(sp), r7
	xor r6, r14
	xor r9, r6
	/* ShiftRows: 80 cycles */
	bit #1, r12
	rrc r12
	bit #1, r12
	rrc r12
	xor r12, r13
	and #0x3333, r13
	xor r13, r12
	bit #1, r15
	rrc r15
	bit #1, r15
	rrc r15
	xor r15, r7
	and #0x3333, r7
	xor r7, r15
	swpb r15
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	xor r11, r14
	and #0x3333, r14
	xor r11, r14
	bit #1, r4
	rrc r4
	bit #1, r4
	rrc r4
	xor r4, r10
	and #0x3333, r10
	xor r10, r4
	swpb r4
	bit #1, r5
	rrc r5
	bit #1, r5
	rrc r5
	mov r5, r7
	xor 0x16(sp), r7
	and #0x3333, r7
	xor r7, r5
	bit #1, r8
	rrc r8
	bit #1, r8
	rrc r8
	xor r8, r9
	and #0x3333, r9
	xor r9, r8
	swpb r8
	bit #1, r6
	rrc r6
	bit #1, r6
	rrc r6
	mov r6, r7
	xor 8(sp), r7
	and #0x3333, r7
	xor r6, r7
	mov 0x14(sp), r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	mov r10, r11
	xor 0xa(sp), r11
	and #0x3333, r11
	xor r11, r10
	swpb r10
	/* SubCells: 38 cycles */
	mov r7, r13
	inv r13
	xor r13, r14
	bic r14, r7
	xor r5, r7
	xor r7, r13
	mov r14, r11
	xor r12, r14
	xor r13, r12
	and r12, r11
	xor r7, r11
	mov r11, r9
	and r14, r9
	xor r13, r9
	bis r11, r13
	xor r13, r14
	xor r14, r11
	mov r10, r13
	inv r13
	xor r13, r4
	bic r4, r10
	xor r8, r10
	xor r10, r13
	mov r4, r6
	xor r15, r4
	xor r13, r15
	and r15, r6
	xor r6, r10
	mov r10, r8
	and r4, r8
	xor r13, r8
	mov r8, 2(sp)
	bis r10, r13
	xor r13, r4
	xor r4, r10
	/* AddConstants: 26 cycles */
	xor #0xf000, r4
	xor #0xf000, r10
	mov 6(sp), r6
	mov @r6+, r13
	xor r13, r12
	xor r15, r13
	mov @r6+, r15
	xor r15, r14
	xor r4, r15
	mov @r6+, r7
	mov r6, 6(sp)
	xor r7, r11
	xor r7, r10
	mov 0xc(sp), r4
	sub #1, r4
	jne .Lled_64_decrypt_8_words_0
	/* AddConstants: 7 cycles */
	mov 4(sp), r7
	sub #0x10, r7
	mov @sp, r4
	sub #1, r4
	jne .Lled_64_decrypt_8_words_1
	/* AddKey: 16 cycles */
	xor @r7+, r12
	xor @r7+, r13
	xor @r7+, r14
	xor @r7+, r15
	xor @r7+, r11
	xor @r7+, r10
	xor @r7+, r9
	xor @r7+, r8
	/* Return: 5 cycles */
	add #0x18, sp
	ret
.size led_64_decrypt_8_words, . - led_64_decrypt_8_words

/*
 * A subroutine.
 * Takes r14.
 * Gives r14.
 */
.section .text.led_64_count_up,"ax",%progbits
.balign 2
.type led_64_count_up, %function
led_64_count_up:
	/* Mode: 3 cycles */
	add #8, r14
	mov #1, r12
	mov #8, r11
.Lled_64_count_up_0:
	/* Mode: 12 cycles */
	mov.b r12, r12
	mov.b -1(r14), r13
	add r12, r13
	mov r13, r12
	swpb r12
	mov.b r13, -1(r14)
	sub #1, r14
	sub #1, r11
	jne .Lled_64_count_up_0
	/* Return: 3 cycles */
	ret
.size led_64_count_up, . - led_64_count_up

.section .rodata.led_64_constants,"a",%progbits
.balign 2
.type led_64_constants, %object
led_64_constants:
	.byte 0x00, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0xcc, 0x00, 0x0c, 0x00, 0xf0, 0x00, 0xcc, 0x00, 0x0c
	.byte 0x00, 0xfc, 0x00, 0xcf, 0x00, 0x0c, 0x00, 0xfc, 0x00, 0xcf, 0x00, 0x0f, 0x00, 0xfc, 0x00, 0xc3
	.byte 0x00, 0x0f, 0x00, 0xff, 0x00, 0xcf, 0x00, 0x03, 0x00, 0xff, 0x00, 0xcf, 0x00, 0x0f, 0x00, 0xf3
	.byte 0x00, 0xcc, 0x00, 0x0f, 0x00, 0xff, 0x00, 0xcf, 0x00, 0x0c, 0x00, 0xff, 0x00, 0xc3, 0x00, 0x0f
	.byte 0x00, 0xfc, 0x00, 0xc3, 0x00, 0x03, 0x00, 0xff, 0x00, 0xcf, 0x00, 0x03, 0x00, 0xf3, 0x00, 0xcc
	.byte 0x00, 0x0f, 0x00, 0xf3, 0x00, 0xcc, 0x00, 0x0c, 0x00, 0xff, 0x00, 0xc3, 0x00, 0x0c, 0x00, 0xfc
	.byte 0x00, 0xcf, 0x00, 0x03, 0x00, 0xfc, 0x00, 0xc3, 0x00, 0x0f, 0x00, 0xf3, 0x00, 0xcc, 0x00, 0x03
	.byte 0x00, 0xff, 0x00, 0xcf, 0x00, 0x0c, 0x00, 0xf3, 0x00, 0xc0, 0x00, 0x0f, 0x00, 0xfc, 0x00, 0xc3
	.byte 0x00, 0x00, 0x00, 0xff, 0x00, 0xc3, 0x00, 0x03, 0x00, 0xf0, 0x00, 0xc0, 0x00, 0x03, 0x00, 0xf3
	.byte 0x00, 0xcc, 0x00, 0x00, 0x00, 0xf3, 0x00, 0xc0, 0x00, 0x0c, 0x00, 0xf0, 0x00, 0xcc, 0x00, 0x00
	.byte 0x00, 0xfc, 0x00, 0xcf, 0x00, 0x0c, 0x00, 0xf0, 0x00, 0xcc, 0x00, 0x0f, 0x00, 0xfc, 0x00, 0xc3
	.byte 0x00, 0x0c, 0x00, 0xff, 0x00, 0xc3, 0x00, 0x03, 0x00, 0xfc, 0x00, 0xc3, 0x00, 0x03, 0x00, 0xf3
.size led_64_constants, . - led_64_constants

.section .rodata.led_64_inverse_constants,"a",%progbits
.balign 2
.type led_64_inverse_constants, %object
led_64_inverse_constants:
	.byte 0x00, 0xc3, 0x00, 0x03, 0x00, 0xf3, 0x00, 0xc3, 0x00, 0x03, 0x00, 0xfc, 0x00, 0xc3, 0x00, 0x0c
	.byte 0x00, 0xff, 0x00, 0xcc, 0x00, 0x0f, 0x00, 0xfc, 0x00, 0xcf, 0x00, 0x0c, 0x00, 0xf0, 0x00, 0xcc
	.byte 0x00, 0x00, 0x00, 0xfc, 0x00, 0xc0, 0x00, 0x0c, 0x00, 0xf0, 0x00, 0xcc, 0x00, 0x00, 0x00, 0xf3
	.byte 0x00, 0xc0, 0x00, 0x03, 0x00, 0xf3, 0x00, 0xc3, 0x00, 0x03, 0x00, 0xf0, 0x00, 0xc3, 0x00, 0x00
	.byte 0x00, 0xff, 0x00, 0xc0, 0x00, 0x0f, 0x00, 0xfc, 0x00, 0xcf, 0x00, 0x0c, 0x00, 0xf3, 0x00, 0xcc
	.byte 0x00, 0x03, 0x00, 0xff, 0x00, 0xc3, 0x00, 0x0f, 0x00, 0xf3, 0x00, 0xcf, 0x00, 0x03, 0x00, 0xfc
	.byte 0x00, 0xc3, 0x00, 0x0c, 0x00, 0xfc, 0x00, 0xcc, 0x00, 0x0c, 0x00, 0xff, 0x00, 0xcc, 0x00, 0x0f
	.byte 0x00, 0xf3, 0x00, 0xcf, 0x00, 0x03, 0x00, 0xf3, 0x00, 0xc3, 0x00, 0x03, 0x00, 0xff, 0x00, 0xc3
	.byte 0x00, 0x0f, 0x00, 0xfc, 0x00, 0xcf, 0x00, 0x0c, 0x00, 0xff, 0x00, 0xcc, 0x00, 0x0f, 0x00, 0xff
	.byte 0x00, 0xcf, 0x00, 0x0f, 0x00, 0xf3, 0x00, 0xcf, 0x00, 0x03, 0x00, 0xff, 0x00, 0xc3, 0x00, 0x0f
	.byte 0x00, 0xff, 0x00, 0xcf, 0x00, 0x0f, 0x00, 0xfc, 0x00, 0xcf, 0x00, 0x0c, 0x00, 0xfc, 0x00, 0xcc
	.byte 0x00, 0x0c, 0x00, 0xfc, 0x00, 0xcc, 0x00, 0x0c, 0x00, 0xf0, 0x00, 0xcc, 0x00, 0x00, 0x00, 0xf0
.size led_64_inverse_constants, . - led_64_inverse_constants
