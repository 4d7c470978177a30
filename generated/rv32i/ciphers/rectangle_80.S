/*
 * RECTANGLE-80 for rv32i: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: loops over bytes, 4 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-80 --isa rv32i
 *
 * Its kernels were found by:
 * slicesmith sbox rectangle --isa rv32i --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --inverse --isa rv32i --outputs any --seed 0 --steps 2000000 --fresh
 */

/*
 * void rectangle_80_set_key(rectangle_80_key *expanded, const uint8_t *key)
 * Arguments: a0, a1.
 */
.section .text.rectangle_80_set_key,"ax",%progbits
.balign 4
.global rectangle_80_set_key
.type rectangle_80_set_key, %function
rectangle_80_set_key:
	/* Entry: 6 cycles */
	addi sp, sp, -4
	sw s5, 0(sp)
	addi sp, sp, -4
	sw s4, 0(sp)
	addi sp, sp, -4
	sw s1, 0(sp)
	/* Key schedule: 24 cycles */
	lbu a2, 1(a1)
	slli a7, a2, 8
	lbu t0, 0(a1)
	or t3, t0, a7
	lbu a5, 3(a1)
	slli a3, a5, 8
	lbu a4, 2(a1)
	or a2, a4, a3
	lbu a3, 5(a1)
	slli t1, a3, 8
	lbu a5, 4(a1)
	or t6, a5, t1
	lbu a6, 7(a1)
	slli a7, a6, 8
	lbu t1, 6(a1)
	or t2, t1, a7
	lbu t1, 9(a1)
	slli a5, t1, 8
	lbu s5, 8(a1)
	or s5, s5, a5
	li a7, 1
	li t5, 0x1a
	li t0, 0xffff
.Lrectangle_80_set_key_0:
	mv s4, s5
	/* Key schedule: 49 cycles */
	sh t3, 0(a0)
	sh a2, 2(a0)
	sh t6, 4(a0)
	sh t2, 6(a0)
	not a6, t3
	or a5, a2, t3
	xor a5, a5, t2
	xor t4, t6, a2
	or s5, a5, t6
	xor s1, s5, a6
	xor a6, a2, s1
	xor s5, t4, a5
	and a4, s5, a5
	xor s1, s1, a4
	and t1, a6, s5
	xor t1, t1, a5
	xor s5, s5, t3
	andi s5, s5, 0xf
	xor s5, s5, t3
	xor t3, s1, a2
	andi a3, t3, 0xf
	xor a4, a3, a2
	xor a5, a6, t6
	andi a6, a5, 0xf
	xor a2, a6, t6
	xor t3, t1, t2
	andi a1, t3, 0xf
	xor t6, a1, t2
	and a3, t6, t0
	slli s1, t6, 12
	srli t3, a3, 4
	or t3, s1, t3
	xor t2, s4, t3
	and a5, s5, t0
	slli t4, s5, 8
	srli t1, a5, 8
	or a6, t4, t1
	xor a4, a6, a4
	xor t3, a4, a7
	slli a5, a7, 1
	andi t4, a5, 0x1f
	and s1, a7, t0
	and t1, a7, t0
	srli a3, s1, 4
	srli a6, t1, 2
	xor t1, a3, a6
	andi a7, t1, 1
	or a7, t4, a7
	addi a0, a0, 8
	addi t5, t5, -1
	bnez t5, .Lrectangle_80_set_key_0
	/* Return: 7 cycles */
	lw s1, 0(sp)
	addi sp, sp, 4
	lw s4, 0(sp)
	addi sp, sp, 4
	lw s5, 0(sp)
	addi sp, sp, 4
	ret
.size rectangle_80_set_key, . - rectangle_80_set_key

/*
 * void rectangle_80_encrypt(const rectangle_80_key *expanded, uint8_t *block)
 * Arguments: a0, a1.
 */
.section .text.rectangle_80_encrypt,"ax",%progbits
.balign 4
.global rectangle_80_encrypt
.type rectangle_80_encrypt, %function
rectangle_80_encrypt:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Mode: 7 cycles */
	mv t0, a1
	mv a6, a0
	jal rectangle_80_read
	mv a4, t0
	jal rectangle_80_encrypt_4_words
	mv t0, a4
	jal rectangle_80_write
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size rectangle_80_encrypt, . - rectangle_80_encrypt

/*
 * void rectangle_80_decrypt(const rectangle_80_key *expanded, uint8_t *block)
 * Arguments: a0, a1.
 */
.section .text.rectangle_80_decrypt,"ax",%progbits
.balign 4
.global rectangle_80_decrypt
.type rectangle_80_decrypt, %function
rectangle_80_decrypt:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Mode: 7 cycles */
	mv t0, a1
	mv t4, a0
	jal rectangle_80_read
	mv a5, t0
	jal rectangle_80_decrypt_4_words
	mv t0, a5
	jal rectangle_80_write
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size rectangle_80_decrypt, . - rectangle_80_decrypt

/*
 * void rectangle_80_cbc_encrypt(const rectangle_80_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.rectangle_80_cbc_encrypt,"ax",%progbits
.balign 4
.global rectangle_80_cbc_encrypt
.type rectangle_80_cbc_encrypt, %function
rectangle_80_cbc_encrypt:
	/* Entry: 6 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s8, 0(sp)
	mv s8, a0
	beqz a3, .Lrectangle_80_cbc_encrypt_end
	/* Mode: 10 cycles */
	mv t0, a1
	mv a5, a2
	mv t6, a3
	jal rectangle_80_read
	mv a6, a0
	mv a4, t0
	mv t3, a1
	mv t5, a3
	mv t0, a5
	mv a5, a2
.Lrectangle_80_cbc_encrypt_0:
	/* Mode: 15 cycles */
	jal rectangle_80_read
	xor a0, a6, a0
	xor a1, t3, a1
	xor a2, a5, a2
	xor a3, t5, a3
	mv a6, s8
	mv t3, t0
	jal rectangle_80_encrypt_4_words
	mv t0, t3
	mv a6, a0
	mv t3, a1
	mv a5, a2
	mv t5, a3
	jal rectangle_80_write
	addi t0, t0, 8
	addi t6, t6, -1
	beqz t6, .Lrectangle_80_cbc_encrypt_on1
	j .Lrectangle_80_cbc_encrypt_0
.Lrectangle_80_cbc_encrypt_on1:
	/* Mode: 6 cycles */
	mv t0, a4
	mv a0, a6
	mv a1, t3
	mv a3, t5
	mv a2, a5
	jal rectangle_80_write
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 5 cycles */
	lw s8, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size rectangle_80_cbc_encrypt, . - rectangle_80_cbc_encrypt

/*
 * void rectangle_80_cbc_decrypt(const rectangle_80_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.rectangle_80_cbc_decrypt,"ax",%progbits
.balign 4
.global rectangle_80_cbc_decrypt
.type rectangle_80_cbc_decrypt, %function
rectangle_80_cbc_decrypt:
	/* Entry: 11 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s4, 0(sp)
	beqz a3, .Lrectangle_80_cbc_decrypt_end
	mv s11, a0
	mv s4, a1
	mv t3, a2
	mv a5, a3
.Lrectangle_80_cbc_decrypt_1:
	/* Mode: 7 cycles */
	mv t0, t3
	jal rectangle_80_read
	mv t3, t0
	mv t4, s11
	jal rectangle_80_decrypt_4_words
	li t6, 4
	mv t1, s4
.Lrectangle_80_cbc_decrypt_0:
	mv a4, a0
	mv a0, a1
	mv a1, a2
	mv a2, a3
	/* Mode: 14 cycles */
	lbu t0, 0(t1)
	xor a6, a4, t0
	lbu a7, 0(t3)
	sb a7, 0(t1)
	sb a6, 0(t3)
	srli a7, a4, 8
	lbu t5, 1(t1)
	xor a4, t5, a7
	lbu a6, 1(t3)
	sb a6, 1(t1)
	sb a4, 1(t3)
	addi t1, t1, 2
	addi t3, t3, 2
	mv a3, a2
	addi t6, t6, -1
	bnez t6, .Lrectangle_80_cbc_decrypt_0
	addi a5, a5, -1
	beqz a5, .Lrectangle_80_cbc_decrypt_on2
	j .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_on2:
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 7 cycles */
	lw s4, 0(sp)
	addi sp, sp, 4
	lw s11, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size rectangle_80_cbc_decrypt, . - rectangle_80_cbc_decrypt

/*
 * void rectangle_80_ctr(const rectangle_80_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.rectangle_80_ctr,"ax",%progbits
.balign 4
.global rectangle_80_ctr
.type rectangle_80_ctr, %function
rectangle_80_ctr:
	/* Entry: 9 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	beqz a3, .Lrectangle_80_ctr_end
	mv a4, a0
	mv t3, a3
	mv s11, a2
	mv t6, a1
.Lrectangle_80_ctr_2:
	mv a6, a4
	mv t0, t6
	/* Mode: 5 cycles */
	jal rectangle_80_read
	addi t0, t0, 8
	li t2, 1
	li a7, 8
	mv t6, t0
.Lrectangle_80_ctr_0:
	/* Mode: 6 cycles */
	andi a4, t2, 0xff
	lbu t0, -1(t6)
	add t5, t0, a4
	sb t5, -1(t6)
	addi t6, t6, -(1)
	srli t2, t5, 8
	addi a7, a7, -1
	bnez a7, .Lrectangle_80_ctr_0
	/* Mode: 3 cycles */
	mv a4, a6
	jal rectangle_80_encrypt_4_words
	li t2, 4
.Lrectangle_80_ctr_1:
	mv t4, a0
	mv a0, a1
	mv a1, a2
	mv a2, a3
	/* Mode: 13 cycles */
	lbu a6, 0(s11)
	xor a5, a6, t4
	sb a5, 0(s11)
	addi t3, t3, -1
	beqz t3, .Lrectangle_80_ctr_end
	srli a6, t4, 8
	lbu t1, 1(s11)
	xor t5, t1, a6
	sb t5, 1(s11)
	addi t3, t3, -1
	beqz t3, .Lrectangle_80_ctr_end
	addi s11, s11, 2
	mv a3, a2
	addi t2, t2, -1
	bnez t2, .Lrectangle_80_ctr_1
	j .Lrectangle_80_ctr_2
.Lrectangle_80_ctr_end:
	/* Return: 5 cycles */
	lw s11, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size rectangle_80_ctr, . - rectangle_80_ctr

/*
 * A subroutine.
 * Takes t0.
 * Gives a0, a1, a2, a3, t0.
 */
.section .text.rectangle_80_read,"ax",%progbits
.balign 4
.type rectangle_80_read, %function
rectangle_80_read:
	/* Mode: 16 cycles */
	lbu t1, 1(t0)
	slli t1, t1, 8
	lbu t2, 0(t0)
	or a0, t2, t1
	lbu t1, 3(t0)
	slli t1, t1, 8
	lbu t2, 2(t0)
	or a1, t2, t1
	lbu t1, 5(t0)
	slli t1, t1, 8
	lbu t2, 4(t0)
	or a2, t2, t1
	lbu t1, 7(t0)
	slli t1, t1, 8
	lbu t2, 6(t0)
	or a3, t2, t1
	/* Return: 1 cycle */
	ret
.size rectangle_80_read, . - rectangle_80_read

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, a6.
 * Gives a0, a1, a2, a3, a6.
 */
.section .text.rectangle_80_encrypt_4_words,"ax",%progbits
.balign 4
.type rectangle_80_encrypt_4_words, %function
rectangle_80_encrypt_4_words:
	/* ShiftRow and AddRoundKey: 12 cycles */
	lhu t5, 0(a6)
	xor a0, t5, a0
	lhu t1, 2(a6)
	xor a1, t1, a1
	lhu t2, 4(a6)
	xor a2, t2, a2
	lhu t2, 6(a6)
	xor a3, t2, a3
	addi a6, a6, 8
	li t5, 0x19
	li t2, 0xffff
.Lrectangle_80_encrypt_4_words_0:
	/* SubColumn: 12 cycles */
	not a5, a0
	or a7, a1, a0
	xor a3, a7, a3
	xor a0, a2, a1
	or t4, a3, a2
	xor a7, t4, a5
	xor t4, a1, a7
	xor a5, a0, a3
	and a2, a5, a3
	xor t0, a7, a2
	and a0, t4, a5
	xor t1, a0, a3
	/* ShiftRow and AddRoundKey: 21 cycles */
	lhu a7, 0(a6)
	xor a0, a7, a5
	and a5, t0, t2
	slli a1, t0, 1
	srli a3, a5, 15
	or a7, a1, a3
	lhu a5, 2(a6)
	xor a1, a5, a7
	and t0, t4, t2
	slli a7, t4, 12
	srli a3, t0, 4
	or a5, a7, a3
	lhu t4, 4(a6)
	xor a2, t4, a5
	and t0, t1, t2
	slli a5, t1, 13
	srli a7, t0, 3
	or t4, a5, a7
	lhu a5, 6(a6)
	xor a3, a5, t4
	addi a6, a6, 8
	addi t5, t5, -1
	bnez t5, .Lrectangle_80_encrypt_4_words_0
	/* Return: 1 cycle */
	ret
.size rectangle_80_encrypt_4_words, . - rectangle_80_encrypt_4_words

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, t0.
 * Gives t0.
 */
.section .text.rectangle_80_write,"ax",%progbits
.balign 4
.type rectangle_80_write, %function
rectangle_80_write:
	/* Mode: 12 cycles */
	sb a0, 0(t0)
	srli a0, a0, 8
	sb a0, 1(t0)
	sb a1, 2(t0)
	srli a0, a1, 8
	sb a0, 3(t0)
	sb a2, 4(t0)
	srli a0, a2, 8
	sb a0, 5(t0)
	sb a3, 6(t0)
	srli a0, a3, 8
	sb a0, 7(t0)
	/* Return: 1 cycle */
	ret
.size rectangle_80_write, . - rectangle_80_write

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, t4.
 * Gives a0, a1, a2, a3, t4.
 */
.section .text.rectangle_80_decrypt_4_words,"ax",%progbits
.balign 4
.type rectangle_80_decrypt_4_words, %function
rectangle_80_decrypt_4_words:
	/* AddRoundKey: 10 cycles */
	lhu t2, 0xc8(t4)
	xor a0, a0, t2
	lhu t2, 0xca(t4)
	xor a1, a1, t2
	lhu t0, 0xcc(t4)
	xor a2, a2, t0
	lhu t2, 0xce(t4)
	xor a3, a3, t2
	addi t4, t4, 0xc8
	li t6, 0x19
	/* ShiftRow: 2 cycles */
	li t2, 0xffff
.Lrectangle_80_decrypt_4_words_0:
	/* ShiftRow: 12 cycles */
	and a4, a1, t2
	slli a1, a1, 15
	srli t5, a4, 1
	or a4, a1, t5
	and a6, a2, t2
	slli t1, a2, 4
	srli a6, a6, 12
	or a1, t1, a6
	and t5, a3, t2
	slli a2, a3, 3
	srli a6, t5, 13
	or a6, a2, a6
	/* SubColumn: 12 cycles */
	and a3, a0, a1
	xor a6, a3, a6
	and t1, a0, a6
	xor a3, t1, a4
	xor t5, a3, a1
	xor a7, a6, t5
	xor t0, a7, a0
	or a2, t0, a6
	xor a3, a2, a3
	not a0, a3
	or a1, t5, a0
	xor a7, a1, a6
	/* AddRoundKey: 9 cycles */
	lhu a6, -8(t4)
	xor a0, a0, a6
	lhu a6, -6(t4)
	xor a1, t5, a6
	lhu t5, -4(t4)
	xor a2, t0, t5
	lhu a4, -2(t4)
	xor a3, a7, a4
	addi t4, t4, -(8)
	addi t6, t6, -1
	bnez t6, .Lrectangle_80_decrypt_4_words_0
	/* Return: 1 cycle */
	ret
.size rectangle_80_decrypt_4_words, . - rectangle_80_decrypt_4_words
