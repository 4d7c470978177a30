/*
 * SERPENT for msp430: 128-bit block, 256-bit key, 32 rounds; extend a shorter key with a byte 01 and then
 *     zeros.
 * Variant: words of 32 bits, key schedule in memory, 23 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher serpent --isa msp430
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 2 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 25 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 27 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 28 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 29 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 3 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 30 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 31 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 5 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 7 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith sbox serpent-s0 --inverse --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s0 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s1 --inverse --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s1 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s2 --inverse --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s2 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s3 --inverse --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s3 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s4 --inverse --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s4 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s5 --inverse --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s5 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s6 --inverse --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s6 --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s7 --inverse --isa msp430 --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s7 --isa msp430 --seed 0 --steps 2000000 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void serpent_set_key(serpent_key *expanded, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.serpent_set_key,"ax",%progbits
.balign 2
.global serpent_set_key
.type serpent_set_key, %function
serpent_set_key:
	/* Entry: 21 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	/* Key schedule: 1 cycle */
	mov #8, r11
.Lserpent_set_key_0:
	/* Key schedule: 21 cycles */
	mov.b @r13+, r4
	mov.b @r13+, r5
	swpb r5
	bis r5, r4
	mov.b @r13+, r9
	mov.b @r13+, r6
	swpb r6
	bis r9, r6
	mov r4, 0(r12)
	mov r6, 2(r12)
	add #4, r12
	sub #1, r11
	jne .Lserpent_set_key_0
	/* Key schedule: 10 cycles */
	mov r12, r4
	sub #0x20, r4
	mov #-1, r11
	mov #0x84, r8
	mov #0x79b9, r12
	mov #0x9e37, r7
.Lserpent_set_key_1:
	/* Key schedule: 50 cycles */
	add #1, r11
	mov r11, r15
	xor r12, r15
	mov @r4+, r5
	mov @r4+, r6
	xor 8(r4), r5
	xor 0xa(r4), r6
	xor 0x10(r4), r5
	xor 0x12(r4), r6
	xor 0x18(r4), r5
	xor 0x1a(r4), r6
	xor r15, r5
	xor r7, r6
	bit #1, r5
	rrc r6
	rrc r5
	bit #1, r5
	rrc r6
	rrc r5
	bit #1, r5
	rrc r6
	rrc r5
	bit #1, r5
	rrc r6
	rrc r5
	bit #1, r5
	rrc r6
	rrc r5
	mov r6, 0x1c(r4)
	mov r5, 0x1e(r4)
	sub #1, r8
	jne .Lserpent_set_key_1
	/* Key schedule: 27 cycles */
	mov #4, r5
	mov -482(r4), r8
	mov -484(r4), r9
	mov -486(r4), r10
	mov -488(r4), r11
	mov -490(r4), r15
	mov -492(r4), r14
	mov -494(r4), r13
	mov -496(r4), r12
	sub #0x210, r4
.Lserpent_set_key_2:
	/* S-boxes: 106 cycles */
	call #serpent_s_boxes_4
	call #serpent_next_key_1
	mov r4, r7
	call #serpent_s_boxes_3
	mov r7, r4
	add #0x10, r4
	call #serpent_next_key_1
	mov r4, r6
	call #serpent_s_boxes_2
	mov r6, r4
	add #0x10, r4
	call #serpent_next_key_1
	mov r4, r6
	call #serpent_s_boxes_1
	mov r6, r4
	add #0x10, r4
	call #serpent_next_key_1
	call #serpent_s_boxes_8
	add #0x10, r4
	call #serpent_next_key_1
	call #serpent_s_boxes_7
	add #0x10, r4
	call #serpent_next_key_1
	mov r4, r7
	call #serpent_s_boxes_6
	mov r7, r4
	add #0x10, r4
	call #serpent_next_key_1
	mov r4, r6
	call #serpent_s_boxes_5
	mov r6, r4
	add #0x10, r4
	call #serpent_next_key_1
	add #0x10, r4
	sub #1, r5
	jne .Lserpent_set_key_2
	/* S-boxes: 5 cycles */
	call #serpent_s_boxes_4
	/* Key schedule: 32 cycles */
	mov r12, 0(r4)
	mov r13, 2(r4)
	mov r14, 4(r4)
	mov r15, 6(r4)
	mov r11, 8(r4)
	mov r10, 0xa(r4)
	mov r9, 0xc(r4)
	mov r8, 0xe(r4)
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size serpent_set_key, . - serpent_set_key

/*
 * void serpent_encrypt(const serpent_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.serpent_encrypt,"ax",%progbits
.balign 2
.global serpent_encrypt
.type serpent_encrypt, %function
serpent_encrypt:
	/* Entry: 22 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	/* Mode: 25 cycles */
	mov r13, r7
	mov r12, r6
	call #serpent_read
	mov r7, 0(sp)
	call #serpent_encrypt_4_words
	mov @sp, r4
	sub #0x10, r4
	call #serpent_write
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
.size serpent_encrypt, . - serpent_encrypt

/*
 * void serpent_decrypt(const serpent_key *expanded, uint8_t *block)
 * Arguments: r12, r13.
 */
.section .text.serpent_decrypt,"ax",%progbits
.balign 2
.global serpent_decrypt
.type serpent_decrypt, %function
serpent_decrypt:
	/* Entry: 22 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	/* Mode: 25 cycles */
	mov r13, r7
	mov r12, r6
	call #serpent_read
	mov r7, 0(sp)
	call #serpent_decrypt_4_words
	mov @sp, r4
	sub #0x10, r4
	call #serpent_write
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
.size serpent_decrypt, . - serpent_decrypt

/*
 * void serpent_cbc_encrypt(const serpent_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.serpent_cbc_encrypt,"ax",%progbits
.balign 2
.global serpent_cbc_encrypt
.type serpent_cbc_encrypt, %function
serpent_cbc_encrypt:
	/* Entry: 30 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0x14, sp
	mov r12, 0x10(sp)
	cmp #0, r15
	jeq .Lserpent_cbc_encrypt_end
	/* Mode: 40 cycles */
	mov r13, r7
	mov r14, r5
	mov r15, r6
	call #serpent_read
	mov r5, r4
	mov r14, 0(sp)
	mov r15, 2(sp)
	mov r11, 4(sp)
	mov r10, 6(sp)
	mov r9, 8(sp)
	mov r8, 0xa(sp)
	mov r7, 0x12(sp)
	mov r12, r5
	mov r6, r11
	mov r13, r6
.Lserpent_cbc_encrypt_0:
	/* Mode: 83 cycles */
	mov r11, 0xc(sp)
	mov r4, r7
	call #serpent_read
	mov r7, 0xe(sp)
	xor r5, r12
	xor r6, r13
	xor @sp, r14
	xor 2(sp), r15
	xor 4(sp), r11
	xor 6(sp), r10
	xor 8(sp), r9
	xor 0xa(sp), r8
	mov 0x10(sp), r6
	call #serpent_encrypt_4_words
	mov r14, 0(sp)
	mov r15, 2(sp)
	mov r11, 4(sp)
	mov r10, 6(sp)
	mov r9, 8(sp)
	mov r8, 0xa(sp)
	mov 0xe(sp), r4
	sub #0x10, r4
	mov r12, r5
	mov r13, r6
	mov r8, r7
	call #serpent_write
	add #0x10, r4
	mov 0xc(sp), r11
	sub #1, r11
	jne .Lserpent_cbc_encrypt_0
	/* Mode: 27 cycles */
	mov r5, r12
	mov r6, r13
	mov 0x12(sp), r4
	sub #0x10, r4
	mov @sp, r14
	mov 2(sp), r15
	mov 4(sp), r11
	mov 6(sp), r10
	mov 8(sp), r9
	mov r7, r8
	call #serpent_write
.Lserpent_cbc_encrypt_end:
	/* Return: 19 cycles */
	add #0x14, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size serpent_cbc_encrypt, . - serpent_cbc_encrypt

/*
 * void serpent_cbc_decrypt(const serpent_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.serpent_cbc_decrypt,"ax",%progbits
.balign 2
.global serpent_cbc_decrypt
.type serpent_cbc_decrypt, %function
serpent_cbc_decrypt:
	/* Entry: 36 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #0xa, sp
	mov r13, 6(sp)
	mov r12, 8(sp)
	cmp #0, r15
	jeq .Lserpent_cbc_decrypt_end
	mov r14, r7
	mov r15, r13
.Lserpent_cbc_decrypt_1:
	/* Entry: 4 cycles */
	mov r13, 2(sp)
	/* Mode: 30 cycles */
	call #serpent_read
	mov r7, 4(sp)
	mov 8(sp), r6
	call #serpent_decrypt_4_words
	mov r14, 0(sp)
	mov 4(sp), r7
	sub #0x10, r7
	mov #4, r6
	mov 6(sp), r4
.Lserpent_cbc_decrypt_0:
	mov r11, r14
	mov r13, r11
	mov r15, r13
	mov r10, r15
	/* Mode: 70 cycles */
	mov.b @r4, r5
	xor r12, r5
	mov.b @r7, r10
	mov.b r10, 0(r4)
	mov.b r5, 0(r7)
	swpb r12
	mov.b 1(r4), r10
	xor r10, r12
	mov.b 1(r7), r10
	mov.b r10, 1(r4)
	mov.b r12, 1(r7)
	mov.b 2(r4), r5
	xor r11, r5
	mov.b 2(r7), r10
	mov.b r10, 2(r4)
	mov.b r5, 2(r7)
	swpb r11
	mov.b 3(r4), r5
	xor r11, r5
	mov.b 3(r7), r11
	mov.b r11, 3(r4)
	mov.b r5, 3(r7)
	add #4, r4
	add #4, r7
	mov r9, r11
	mov r8, r10
	mov @sp, r12
	mov r14, 0(sp)
	sub #1, r6
	jne .Lserpent_cbc_decrypt_0
	/* Mode: 3 cycles */
	mov 2(sp), r13
	sub #1, r13
	jne .Lserpent_cbc_decrypt_1
.Lserpent_cbc_decrypt_end:
	/* Return: 19 cycles */
	add #0xa, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size serpent_cbc_decrypt, . - serpent_cbc_decrypt

/*
 * void serpent_ctr(const serpent_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.serpent_ctr,"ax",%progbits
.balign 2
.global serpent_ctr
.type serpent_ctr, %function
serpent_ctr:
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
	mov r14, 2(sp)
	mov r15, 4(sp)
	mov r12, 6(sp)
	cmp #0, r15
	jeq .Lserpent_ctr_end
.Lserpent_ctr_2:
	/* Mode: 10 cycles */
	mov @sp, r7
	call #serpent_read
	mov #1, r5
	mov #0x10, r4
.Lserpent_ctr_0:
	/* Mode: 11 cycles */
	mov.b r5, r5
	mov.b -1(r7), r6
	add r6, r5
	mov.b r5, -1(r7)
	swpb r5
	sub #1, r7
	sub #1, r4
	jne .Lserpent_ctr_0
	/* Mode: 19 cycles */
	mov r7, 0(sp)
	mov 6(sp), r6
	call #serpent_encrypt_4_words
	mov #4, r6
	mov 4(sp), r5
	mov 2(sp), r4
.Lserpent_ctr_1:
	mov r13, r7
	mov r15, r13
	mov r10, r15
	mov r12, r10
	mov r14, r12
	mov r11, r14
	/* Mode: 33 cycles */
	xor.b r10, 0(r4)
	swpb r10
	sub #1, r5
	jeq .Lserpent_ctr_end
	xor.b r10, 1(r4)
	sub #1, r5
	jeq .Lserpent_ctr_end
	xor.b r7, 2(r4)
	swpb r7
	sub #1, r5
	jeq .Lserpent_ctr_end
	xor.b r7, 3(r4)
	sub #1, r5
	jeq .Lserpent_ctr_end
	add #4, r4
	mov r9, r11
	mov r8, r10
	sub #1, r6
	jne .Lserpent_ctr_1
	/* Mode: 8 cycles */
	mov r4, 2(sp)
	mov r5, 4(sp)
	jmp .Lserpent_ctr_2
.Lserpent_ctr_end:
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
.size serpent_ctr, . - serpent_ctr

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_4,"ax",%progbits
.balign 2
.type serpent_s_boxes_4, %function
serpent_s_boxes_4:
	/* S-boxes: 36 cycles */
	mov r9, r6
	xor r12, r6
	xor r6, r14
	bic r14, r9
	and r14, r6
	xor r12, r14
	xor r11, r14
	xor r6, r11
	xor r9, r6
	bis r6, r14
	xor r14, r9
	xor r12, r14
	and r14, r12
	xor r12, r11
	mov r14, r12
	xor r11, r14
	and r14, r12
	xor r6, r12
	mov r8, r6
	xor r13, r6
	xor r6, r15
	bic r15, r8
	and r15, r6
	xor r13, r15
	xor r10, r15
	xor r6, r10
	xor r8, r6
	bis r6, r15
	xor r15, r8
	xor r13, r15
	and r15, r13
	xor r13, r10
	mov r15, r13
	xor r10, r15
	and r15, r13
	xor r6, r13
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_4, . - serpent_s_boxes_4

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r4.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8, r4.
 */
.section .text.serpent_next_key_1,"ax",%progbits
.balign 2
.type serpent_next_key_1, %function
serpent_next_key_1:
	/* Key schedule: 56 cycles */
	mov r12, 0(r4)
	mov r13, 2(r4)
	mov r9, 4(r4)
	mov r8, 6(r4)
	mov r14, 8(r4)
	mov r15, 0xa(r4)
	mov r11, 0xc(r4)
	mov r10, 0xe(r4)
	mov 0x3e(r4), r8
	mov 0x3c(r4), r9
	mov 0x3a(r4), r10
	mov 0x38(r4), r11
	mov 0x36(r4), r15
	mov 0x34(r4), r14
	mov 0x32(r4), r13
	mov 0x30(r4), r12
	/* Return: 3 cycles */
	ret
.size serpent_next_key_1, . - serpent_next_key_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_3,"ax",%progbits
.balign 2
.type serpent_s_boxes_3, %function
serpent_s_boxes_3:
	/* S-boxes: 32 cycles */
	mov r11, r4
	and r12, r11
	xor r9, r11
	mov r14, r9
	xor r4, r14
	xor r12, r14
	bic r11, r4
	and r11, r9
	xor r14, r11
	xor r11, r12
	bic r4, r11
	bis r9, r11
	xor r14, r9
	and r11, r14
	bis r4, r14
	inv r9
	mov r10, r4
	and r13, r10
	xor r8, r10
	mov r15, r8
	xor r4, r15
	xor r13, r15
	bic r10, r4
	and r10, r8
	xor r15, r10
	xor r10, r13
	bic r4, r10
	bis r8, r10
	xor r15, r8
	and r10, r15
	bis r4, r15
	inv r8
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_3, . - serpent_s_boxes_3

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_2,"ax",%progbits
.balign 2
.type serpent_s_boxes_2, %function
serpent_s_boxes_2:
	/* S-boxes: 34 cycles */
	xor r14, r12
	xor r9, r11
	mov r12, r4
	bis r9, r12
	xor r14, r12
	and r4, r14
	xor r14, r11
	xor r12, r4
	xor r11, r12
	inv r11
	xor r11, r9
	mov r12, r14
	bic r4, r12
	xor r9, r12
	bis r14, r9
	xor r4, r9
	xor r9, r14
	xor r15, r13
	xor r8, r10
	mov r13, r4
	bis r8, r13
	xor r15, r13
	and r4, r15
	xor r15, r10
	xor r13, r4
	xor r10, r13
	inv r10
	xor r10, r8
	mov r13, r15
	bic r4, r13
	xor r8, r13
	bis r15, r8
	xor r4, r8
	xor r8, r15
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_2, . - serpent_s_boxes_2

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_1,"ax",%progbits
.balign 2
.type serpent_s_boxes_1, %function
serpent_s_boxes_1:
	/* S-boxes: 32 cycles */
	mov r9, r4
	and r12, r9
	xor r12, r4
	xor r14, r9
	and r4, r14
	xor r11, r4
	xor r4, r12
	xor r12, r14
	bic r9, r12
	xor r4, r9
	bic r14, r4
	xor r4, r12
	xor r9, r11
	xor r4, r11
	inv r12
	xor r12, r14
	mov r8, r4
	and r13, r8
	xor r13, r4
	xor r15, r8
	and r4, r15
	xor r10, r4
	xor r4, r13
	xor r13, r15
	bic r8, r13
	xor r4, r8
	bic r15, r4
	xor r4, r13
	xor r8, r10
	xor r4, r10
	inv r13
	xor r13, r15
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_1, . - serpent_s_boxes_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_8,"ax",%progbits
.balign 2
.type serpent_s_boxes_8, %function
serpent_s_boxes_8:
	/* S-boxes: 38 cycles */
	mov r14, r6
	bis r11, r14
	xor r9, r14
	mov r6, r9
	xor r14, r6
	xor r12, r14
	bic r6, r12
	xor r12, r9
	xor r11, r9
	and r6, r11
	xor r12, r11
	and r9, r12
	xor r12, r14
	xor r14, r11
	mov r11, r12
	bic r9, r12
	xor r6, r12
	xor r12, r11
	inv r12
	mov r15, r6
	bis r10, r15
	xor r8, r15
	mov r6, r8
	xor r15, r6
	xor r13, r15
	bic r6, r13
	xor r13, r8
	xor r10, r8
	and r6, r10
	xor r13, r10
	and r8, r13
	xor r13, r15
	xor r15, r10
	mov r10, r13
	bic r8, r13
	xor r6, r13
	xor r13, r10
	inv r13
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_8, . - serpent_s_boxes_8

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_7,"ax",%progbits
.balign 2
.type serpent_s_boxes_7, %function
serpent_s_boxes_7:
	/* S-boxes: 34 cycles */
	xor r12, r9
	mov r12, r6
	bic r9, r6
	xor r11, r6
	xor r14, r11
	and r9, r11
	xor r14, r9
	xor r12, r11
	mov r9, r12
	bic r11, r9
	xor r11, r12
	xor r6, r9
	inv r6
	xor r6, r14
	bis r12, r6
	xor r6, r11
	xor r11, r12
	xor r13, r8
	mov r13, r6
	bic r8, r6
	xor r10, r6
	xor r15, r10
	and r8, r10
	xor r15, r8
	xor r13, r10
	mov r8, r13
	bic r10, r8
	xor r10, r13
	xor r6, r8
	inv r6
	xor r6, r15
	bis r13, r6
	xor r6, r10
	xor r10, r13
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_7, . - serpent_s_boxes_7

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_6,"ax",%progbits
.balign 2
.type serpent_s_boxes_6, %function
serpent_s_boxes_6:
	/* S-boxes: 34 cycles */
	inv r9
	mov r14, r4
	xor r12, r14
	bis r14, r4
	xor r4, r11
	mov r14, r4
	bis r9, r4
	xor r11, r4
	xor r4, r12
	and r12, r11
	xor r14, r11
	xor r9, r11
	and r12, r9
	xor r9, r14
	xor r11, r9
	and r14, r9
	xor r4, r9
	inv r8
	mov r15, r4
	xor r13, r15
	bis r15, r4
	xor r4, r10
	mov r15, r4
	bis r8, r4
	xor r10, r4
	xor r4, r13
	and r13, r10
	xor r15, r10
	xor r8, r10
	and r13, r8
	xor r8, r15
	xor r10, r8
	and r15, r8
	xor r4, r8
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_6, . - serpent_s_boxes_6

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_5,"ax",%progbits
.balign 2
.type serpent_s_boxes_5, %function
serpent_s_boxes_5:
	/* S-boxes: 34 cycles */
	xor r12, r9
	mov r14, r7
	xor r12, r7
	mov r7, r4
	bis r9, r7
	xor r7, r11
	xor r11, r12
	bis r12, r14
	and r12, r4
	inv r12
	xor r9, r4
	xor r14, r9
	and r4, r14
	xor r14, r11
	mov r9, r14
	bic r11, r14
	xor r4, r14
	xor r13, r8
	mov r15, r4
	xor r13, r15
	mov r15, r7
	bis r8, r15
	xor r15, r10
	xor r10, r13
	bis r13, r4
	and r13, r7
	inv r13
	xor r8, r7
	xor r4, r8
	and r7, r4
	xor r4, r10
	mov r8, r15
	bic r10, r15
	xor r7, r15
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_5, . - serpent_s_boxes_5

/*
 * A subroutine.
 * Takes r7.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8, r7.
 */
.section .text.serpent_read,"ax",%progbits
.balign 2
.type serpent_read, %function
serpent_read:
	/* Mode: 48 cycles */
	mov.b @r7+, r12
	mov.b @r7+, r10
	swpb r10
	bis r10, r12
	mov.b @r7+, r13
	mov.b @r7+, r4
	swpb r4
	bis r4, r13
	mov.b @r7+, r14
	mov.b @r7+, r4
	swpb r4
	bis r4, r14
	mov.b @r7+, r15
	mov.b @r7+, r8
	swpb r8
	bis r8, r15
	mov.b @r7+, r11
	mov.b @r7+, r4
	swpb r4
	bis r4, r11
	mov.b @r7+, r10
	mov.b @r7+, r9
	swpb r9
	bis r9, r10
	mov.b @r7+, r9
	mov.b @r7+, r8
	swpb r8
	bis r8, r9
	mov.b @r7+, r4
	mov.b @r7+, r8
	swpb r8
	bis r4, r8
	/* Return: 3 cycles */
	ret
.size serpent_read, . - serpent_read

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r6.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8, r6.
 */
.section .text.serpent_round_1,"ax",%progbits
.balign 2
.type serpent_round_1, %function
serpent_round_1:
	/* Round: 83 cycles */
	rla r11
	rlc r10
	addc #0, r11
	rla r11
	rlc r10
	addc #0, r11
	rla r10
	rlc r11
	addc #0, r10
	mov r13, r7
	and #0xfff8, r13
	xor r11, r13
	mov r12, r4
	xor r10, r12
	xor r13, r9
	xor r8, r12
	bit #1, r4
	rrc r7
	rrc r4
	bit #1, r4
	rrc r7
	rrc r4
	bit #1, r4
	rrc r7
	mov r4, r13
	rrc r13
	xor r7, r14
	xor r13, r15
	xor r11, r14
	xor r10, r15
	swpb r9
	swpb r12
	xor r12, r9
	mov.b r9, r8
	xor r12, r8
	xor r8, r9
	rrc r12
	rrc r8
	rrc r9
	xor r9, r11
	xor r8, r10
	mov r15, r12
	rla r15
	mov r14, r4
	rlc r14
	addc #0, r15
	xor r14, r7
	xor r15, r13
	xor r9, r7
	xor r8, r13
	and #0x80ff, r12
	mov r11, r5
	xor.b r10, r5
	xor r5, r11
	swpb r11
	xor r5, r10
	swpb r10
	xor r4, r11
	xor r12, r10
	rla r13
	rlc r7
	addc #0, r13
	rla r13
	rlc r7
	addc #0, r13
	rla r13
	mov r7, r12
	rlc r12
	addc #0, r13
	rla r13
	rlc r12
	addc #0, r13
	rla r13
	rlc r12
	addc #0, r13
	bit #1, r10
	rrc r11
	rrc r10
	bit #1, r10
	rrc r11
	rrc r10
	/* Key addition: 16 cycles */
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r9
	xor @r6+, r8
	xor @r6+, r14
	xor @r6+, r15
	xor @r6+, r11
	xor @r6+, r10
	/* Return: 3 cycles */
	ret
.size serpent_round_1, . - serpent_round_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r6.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_encrypt_4_words,"ax",%progbits
.balign 2
.type serpent_encrypt_4_words, %function
serpent_encrypt_4_words:
	/* Entry: 1 cycle */
	sub #2, sp
	/* Key addition: 16 cycles */
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r9
	xor @r6+, r8
	xor @r6+, r14
	xor @r6+, r15
	xor @r6+, r11
	xor @r6+, r10
	/* Round: 2 cycles */
	mov #3, r5
.Lserpent_encrypt_4_words_0:
	/* Round: 4 cycles */
	mov r5, 0(sp)
	/* S-boxes: 88 cycles */
	call #serpent_s_boxes_1
	call #serpent_round_1
	call #serpent_s_boxes_2
	call #serpent_round_1
	call #serpent_s_boxes_3
	call #serpent_round_1
	mov r6, r5
	call #serpent_s_boxes_4
	mov r5, r6
	call #serpent_round_1
	call #serpent_s_boxes_5
	call #serpent_round_1
	call #serpent_s_boxes_6
	call #serpent_round_1
	mov r6, r5
	call #serpent_s_boxes_7
	mov r5, r6
	call #serpent_round_1
	mov r6, r7
	call #serpent_s_boxes_8
	mov r7, r6
	call #serpent_round_1
	mov @sp, r5
	sub #1, r5
	jne .Lserpent_encrypt_4_words_0
	/* S-boxes: 80 cycles */
	call #serpent_s_boxes_1
	call #serpent_round_1
	call #serpent_s_boxes_2
	call #serpent_round_1
	call #serpent_s_boxes_3
	call #serpent_round_1
	mov r6, r5
	call #serpent_s_boxes_4
	mov r5, r6
	call #serpent_round_1
	call #serpent_s_boxes_5
	call #serpent_round_1
	call #serpent_s_boxes_6
	call #serpent_round_1
	mov r6, r4
	call #serpent_s_boxes_7
	mov r4, r6
	call #serpent_round_1
	mov r6, r7
	call #serpent_s_boxes_8
	/* Key addition: 16 cycles */
	xor @r7+, r12
	xor @r7+, r13
	xor @r7+, r14
	xor @r7+, r15
	xor @r7+, r11
	xor @r7+, r10
	xor @r7+, r9
	xor @r7+, r8
	/* Return: 4 cycles */
	add #2, sp
	ret
.size serpent_encrypt_4_words, . - serpent_encrypt_4_words

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r4.
 * Gives r4.
 */
.section .text.serpent_write,"ax",%progbits
.balign 2
.type serpent_write, %function
serpent_write:
	/* Mode: 72 cycles */
	mov.b r12, 0(r4)
	swpb r12
	mov.b r12, 1(r4)
	mov.b r13, 2(r4)
	swpb r13
	mov.b r13, 3(r4)
	mov.b r14, 4(r4)
	swpb r14
	mov.b r14, 5(r4)
	mov.b r15, 6(r4)
	swpb r15
	mov.b r15, 7(r4)
	mov.b r11, 8(r4)
	swpb r11
	mov.b r11, 9(r4)
	mov.b r10, 0xa(r4)
	swpb r10
	mov.b r10, 0xb(r4)
	mov.b r9, 0xc(r4)
	swpb r9
	mov.b r9, 0xd(r4)
	mov.b r8, 0xe(r4)
	swpb r8
	mov.b r8, 0xf(r4)
	/* Return: 3 cycles */
	ret
.size serpent_write, . - serpent_write

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_9,"ax",%progbits
.balign 2
.type serpent_s_boxes_9, %function
serpent_s_boxes_9:
	/* S-boxes: 38 cycles */
	xor r9, r11
	mov r11, r4
	bic r12, r11
	xor r9, r11
	and r11, r9
	xor r14, r9
	bis r4, r14
	xor r9, r4
	bic r9, r14
	xor r12, r14
	xor r14, r11
	and r11, r12
	bis r14, r12
	xor r4, r12
	bic r11, r4
	xor r12, r11
	inv r12
	xor r4, r9
	inv r14
	xor r8, r10
	mov r10, r4
	bic r13, r10
	xor r8, r10
	and r10, r8
	xor r15, r8
	bis r4, r15
	xor r8, r4
	bic r8, r15
	xor r13, r15
	xor r15, r10
	and r10, r13
	bis r15, r13
	xor r4, r13
	bic r10, r4
	xor r13, r10
	inv r13
	xor r4, r8
	inv r15
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_9, . - serpent_s_boxes_9

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r4.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8, r4.
 */
.section .text.serpent_inverse_round_1,"ax",%progbits
.balign 2
.type serpent_inverse_round_1, %function
serpent_inverse_round_1:
	/* Key addition: 18 cycles */
	sub #0x10, r4
	xor @r4+, r12
	xor @r4+, r13
	xor @r4+, r9
	xor @r4+, r8
	xor @r4+, r14
	xor @r4+, r15
	xor @r4+, r11
	xor @r4+, r10
	/* Round: 85 cycles */
	mov r9, r6
	xor r14, r9
	mov r8, r5
	xor r15, r5
	rla r5
	rlc r9
	addc #0, r5
	bit #1, r13
	rrc r12
	rrc r13
	bit #1, r13
	rrc r12
	rrc r13
	bit #1, r13
	rrc r12
	rrc r13
	bit #1, r13
	rrc r12
	rrc r13
	xor r12, r9
	xor r13, r5
	mov r15, r13
	and #0x1ff, r13
	rla r11
	rlc r10
	addc #0, r11
	rla r11
	rlc r10
	addc #0, r11
	rla r10
	rlc r11
	addc #0, r10
	xor r14, r11
	xor r10, r13
	swpb r11
	swpb r13
	xor r13, r11
	mov.b r11, r10
	xor r13, r10
	xor r10, r11
	rrc r13
	rrc r10
	rrc r11
	xor r6, r11
	xor r8, r10
	xor r9, r14
	xor r5, r15
	bit #1, r15
	rrc r14
	rrc r15
	xor r11, r14
	xor r10, r15
	rla r9
	mov r5, r12
	rlc r12
	addc #0, r9
	rla r9
	rlc r12
	addc #0, r9
	mov r9, r13
	and #0xfff8, r9
	rla r8
	rlc r6
	addc #0, r8
	mov r6, r5
	xor.b r8, r5
	xor r5, r6
	xor r5, r8
	swpb r6
	swpb r8
	xor r6, r9
	xor r12, r8
	xor r11, r9
	xor r10, r8
	bit #1, r10
	rrc r11
	rrc r10
	bit #1, r10
	rrc r11
	rrc r10
	bit #1, r10
	rrc r11
	rrc r10
	/* Return: 3 cycles */
	ret
.size serpent_inverse_round_1, . - serpent_inverse_round_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_10,"ax",%progbits
.balign 2
.type serpent_s_boxes_10, %function
serpent_s_boxes_10:
	/* S-boxes: 32 cycles */
	mov r11, r4
	xor r12, r11
	and r11, r4
	xor r9, r4
	bic r11, r9
	xor r12, r9
	mov r14, r12
	xor r4, r14
	xor r14, r9
	and r9, r12
	inv r14
	xor r14, r11
	xor r11, r12
	bic r9, r11
	xor r12, r9
	xor r4, r11
	mov r10, r4
	xor r13, r10
	and r10, r4
	xor r8, r4
	bic r10, r8
	xor r13, r8
	mov r15, r13
	xor r4, r15
	xor r15, r8
	and r8, r13
	inv r15
	xor r15, r10
	xor r10, r13
	bic r8, r10
	xor r13, r8
	xor r4, r10
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_10, . - serpent_s_boxes_10

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_11,"ax",%progbits
.balign 2
.type serpent_s_boxes_11, %function
serpent_s_boxes_11:
	/* S-boxes: 36 cycles */
	mov r9, r4
	bic r12, r9
	xor r14, r9
	xor r9, r11
	xor r11, r4
	and r11, r9
	and r12, r9
	xor r4, r9
	bis r14, r4
	xor r11, r4
	xor r12, r4
	inv r9
	bic r9, r12
	xor r12, r14
	xor r4, r14
	mov r4, r12
	bis r14, r4
	xor r4, r11
	mov r8, r4
	bic r13, r8
	xor r15, r8
	xor r8, r10
	xor r10, r4
	and r10, r8
	and r13, r8
	xor r4, r8
	bis r15, r4
	xor r10, r4
	xor r13, r4
	inv r8
	bic r8, r13
	xor r13, r15
	xor r4, r15
	mov r4, r13
	bis r15, r4
	xor r4, r10
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_11, . - serpent_s_boxes_11

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_12,"ax",%progbits
.balign 2
.type serpent_s_boxes_12, %function
serpent_s_boxes_12:
	/* S-boxes: 36 cycles */
	mov r14, r4
	bic r12, r14
	xor r9, r14
	xor r14, r11
	bis r11, r14
	mov r11, r5
	xor r12, r11
	and r11, r14
	xor r4, r14
	bic r14, r12
	xor r9, r12
	and r14, r9
	xor r5, r9
	bis r12, r5
	and r9, r12
	inv r12
	xor r12, r11
	xor r5, r12
	mov r15, r4
	bic r13, r15
	xor r8, r15
	xor r15, r10
	bis r10, r15
	mov r10, r5
	xor r13, r10
	and r10, r15
	xor r4, r15
	bic r15, r13
	xor r8, r13
	and r15, r8
	xor r5, r8
	bis r13, r5
	and r8, r13
	inv r13
	xor r13, r10
	xor r5, r13
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_12, . - serpent_s_boxes_12

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_13,"ax",%progbits
.balign 2
.type serpent_s_boxes_13, %function
serpent_s_boxes_13:
	/* S-boxes: 36 cycles */
	mov r14, r4
	bic r11, r14
	xor r12, r14
	bis r4, r12
	and r9, r12
	bis r14, r9
	xor r11, r12
	and r9, r12
	xor r4, r9
	xor r9, r11
	xor r12, r9
	bic r14, r4
	xor r12, r4
	mov r11, r12
	bis r9, r11
	xor r11, r14
	xor r14, r9
	mov r15, r11
	bic r10, r15
	xor r13, r15
	bis r11, r13
	and r8, r13
	bis r15, r8
	xor r10, r13
	and r8, r13
	xor r11, r8
	xor r8, r10
	xor r13, r8
	bic r15, r11
	xor r13, r11
	mov r10, r13
	bis r8, r10
	xor r10, r15
	xor r15, r8
	mov r11, r10
	mov r4, r11
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_13, . - serpent_s_boxes_13

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_14,"ax",%progbits
.balign 2
.type serpent_s_boxes_14, %function
serpent_s_boxes_14:
	/* S-boxes: 34 cycles */
	mov r13, r4
	mov r12, r13
	mov r9, r12
	xor r13, r9
	xor r11, r12
	xor r12, r14
	bis r14, r12
	and r14, r11
	xor r12, r11
	xor r9, r12
	and r11, r9
	xor r9, r14
	xor r14, r13
	xor r13, r11
	inv r11
	mov r11, r9
	bic r12, r9
	xor r13, r9
	mov r8, r13
	xor r4, r8
	xor r10, r13
	xor r13, r15
	bis r15, r13
	and r15, r10
	xor r13, r10
	xor r8, r13
	and r10, r8
	xor r8, r15
	xor r15, r4
	xor r4, r10
	inv r10
	mov r10, r8
	bic r13, r8
	xor r4, r8
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_14, . - serpent_s_boxes_14

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_15,"ax",%progbits
.balign 2
.type serpent_s_boxes_15, %function
serpent_s_boxes_15:
	/* S-boxes: 34 cycles */
	xor r9, r14
	mov r12, r4
	bic r14, r12
	xor r9, r12
	and r14, r9
	xor r12, r14
	xor r11, r12
	xor r11, r9
	xor r4, r9
	inv r12
	bis r14, r11
	xor r12, r11
	xor r4, r11
	mov r9, r4
	bic r12, r4
	xor r4, r14
	xor r14, r12
	xor r8, r15
	mov r13, r4
	bic r15, r13
	xor r8, r13
	and r15, r8
	xor r13, r15
	xor r10, r13
	xor r10, r8
	xor r4, r8
	inv r13
	bis r15, r10
	xor r13, r10
	xor r4, r10
	mov r8, r4
	bic r13, r4
	xor r4, r15
	xor r15, r13
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_15, . - serpent_s_boxes_15

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_s_boxes_16,"ax",%progbits
.balign 2
.type serpent_s_boxes_16, %function
serpent_s_boxes_16:
	/* S-boxes: 34 cycles */
	mov r14, r4
	xor r12, r14
	bic r4, r12
	xor r11, r12
	xor r12, r4
	inv r4
	mov r9, r11
	bic r14, r9
	xor r4, r11
	xor r12, r9
	xor r11, r14
	mov r14, r12
	bis r9, r14
	xor r4, r14
	and r9, r4
	xor r4, r12
	xor r12, r9
	mov r15, r4
	xor r13, r15
	bic r4, r13
	xor r10, r13
	xor r13, r4
	inv r4
	mov r8, r10
	bic r15, r8
	xor r4, r10
	xor r13, r8
	xor r10, r15
	mov r15, r13
	bis r8, r15
	xor r4, r15
	and r8, r4
	xor r4, r13
	xor r13, r8
	/* Return: 3 cycles */
	ret
.size serpent_s_boxes_16, . - serpent_s_boxes_16

/*
 * A subroutine.
 * Takes r12, r13, r14, r15, r11, r10, r9, r8, r6.
 * Gives r12, r13, r14, r15, r11, r10, r9, r8.
 */
.section .text.serpent_decrypt_4_words,"ax",%progbits
.balign 2
.type serpent_decrypt_4_words, %function
serpent_decrypt_4_words:
	/* Key addition: 22 cycles */
	add #0x200, r6
	xor @r6+, r12
	xor @r6+, r13
	xor @r6+, r14
	xor @r6+, r15
	xor @r6+, r11
	xor @r6+, r10
	xor @r6+, r9
	xor @r6+, r8
	sub #0x10, r6
	mov #3, r7
.Lserpent_decrypt_4_words_0:
	/* S-boxes: 112 cycles */
	call #serpent_s_boxes_9
	mov r6, r4
	call #serpent_inverse_round_1
	mov r4, r6
	call #serpent_s_boxes_10
	sub #0x10, r6
	mov r6, r4
	call #serpent_inverse_round_1
	mov r4, r5
	call #serpent_s_boxes_11
	mov r5, r4
	sub #0x10, r4
	call #serpent_inverse_round_1
	mov r4, r6
	call #serpent_s_boxes_12
	mov r6, r4
	sub #0x10, r4
	call #serpent_inverse_round_1
	mov r4, r6
	call #serpent_s_boxes_13
	sub #0x10, r6
	mov r6, r4
	call #serpent_inverse_round_1
	mov r4, r6
	call #serpent_s_boxes_14
	sub #0x10, r6
	mov r6, r4
	call #serpent_inverse_round_1
	mov r4, r5
	call #serpent_s_boxes_15
	mov r5, r4
	sub #0x10, r4
	call #serpent_inverse_round_1
	mov r4, r5
	call #serpent_s_boxes_16
	mov r5, r4
	sub #0x10, r4
	call #serpent_inverse_round_1
	mov r4, r6
	sub #0x10, r6
	sub #1, r7
	jne .Lserpent_decrypt_4_words_0
	/* S-boxes: 101 cycles */
	call #serpent_s_boxes_9
	mov r6, r4
	call #serpent_inverse_round_1
	mov r4, r7
	call #serpent_s_boxes_10
	mov r7, r4
	sub #0x10, r4
	call #serpent_inverse_round_1
	mov r4, r5
	call #serpent_s_boxes_11
	mov r5, r4
	sub #0x10, r4
	call #serpent_inverse_round_1
	mov r4, r6
	call #serpent_s_boxes_12
	mov r6, r4
	sub #0x10, r4
	call #serpent_inverse_round_1
	mov r4, r7
	call #serpent_s_boxes_13
	mov r7, r4
	sub #0x10, r4
	call #serpent_inverse_round_1
	mov r4, r5
	call #serpent_s_boxes_14
	mov r5, r4
	sub #0x10, r4
	call #serpent_inverse_round_1
	mov r4, r5
	call #serpent_s_boxes_15
	sub #0x10, r5
	mov r5, r4
	call #serpent_inverse_round_1
	mov r4, r7
	call #serpent_s_boxes_16
	/* Key addition: 18 cycles */
	sub #0x20, r7
	xor @r7+, r12
	xor @r7+, r13
	xor @r7+, r9
	xor @r7+, r8
	xor @r7+, r14
	xor @r7+, r15
	xor @r7+, r11
	xor @r7+, r10
	/* Return: 3 cycles */
	ret
.size serpent_decrypt_4_words, . - serpent_decrypt_4_words

.section .note.GNU-stack,"",%progbits
