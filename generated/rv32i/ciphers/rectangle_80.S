/*
 * RECTANGLE-80 for rv32i: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: each row twice a word, NOTs in the keys, loops over bytes, 4 shared subroutines. No branch and
 *     no address depends on key or data.
 * Written by: slicesmith cipher rectangle-80 --isa rv32i
 *
 * Its kernels were found by:
 * slicesmith sbox rectangle --isa rv32i --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa rv32i --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0xb,0xf,0x4,0x5,0xd,0x3,0xa,0x2,0x7,0xc,0x1,0xe,0x8,0x9,0x6 --output-bits 4 --isa
 *     rv32i --outputs any --seed 0 --steps 2000000 --fresh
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
	/* Entry: 10 cycles */
	addi sp, sp, -4
	sw s8, 0(sp)
	addi sp, sp, -4
	sw s6, 0(sp)
	addi sp, sp, -4
	sw s5, 0(sp)
	addi sp, sp, -4
	sw s1, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	/* Key schedule: 24 cycles */
	lbu s0, 1(a1)
	slli t1, s0, 8
	lbu t2, 0(a1)
	or a2, t2, t1
	lbu s1, 3(a1)
	slli t6, s1, 8
	lbu s0, 2(a1)
	or a6, s0, t6
	lbu s0, 5(a1)
	slli s6, s0, 8
	lbu s8, 4(a1)
	or s6, s8, s6
	lbu s8, 7(a1)
	slli s5, s8, 8
	lbu s1, 6(a1)
	or s0, s1, s5
	lbu s8, 9(a1)
	slli s8, s8, 8
	lbu a4, 8(a1)
	or s8, a4, s8
	li s1, 1
	li s5, 0x1a
	li a7, 0xffff
.Lrectangle_80_set_key_0:
	mv t5, s8
	/* Key schedule: 67 cycles */
	not a3, a2
	not t1, a6
	and s8, a3, a7
	and t6, a3, a7
	slli t4, t6, 16
	or a5, s8, t4
	and t0, t1, a7
	and s8, t1, a7
	slli t2, s8, 16
	or t2, t0, t2
	and s8, s6, a7
	and a4, s6, a7
	slli a1, a4, 16
	or a4, s8, a1
	and t4, s0, a7
	and t6, s0, a7
	slli t0, t6, 16
	or t3, t4, t0
	sw a5, 0(a0)
	sw t2, 4(a0)
	sw a4, 8(a0)
	sw t3, 0xc(a0)
	not t6, a2
	or t0, a6, a2
	xor t2, t0, s0
	xor a5, s6, a6
	or t1, t2, s6
	xor t1, t1, t6
	xor t3, a6, t1
	xor a4, a5, t2
	and a3, a4, t2
	xor a5, t1, a3
	and t1, t3, a4
	xor a1, t1, t2
	xor t2, a4, a2
	andi t1, t2, 0xf
	xor s8, t1, a2
	xor t2, a5, a6
	andi a2, t2, 0xf
	xor t4, a2, a6
	xor a2, t3, s6
	andi a6, a2, 0xf
	xor a6, a6, s6
	xor t6, a1, s0
	andi s6, t6, 0xf
	xor s6, s6, s0
	and t1, s6, a7
	slli t0, s6, 12
	srli a4, t1, 4
	or a1, t0, a4
	xor s0, t5, a1
	and a1, s8, a7
	slli t1, s8, 8
	srli a3, a1, 8
	or t5, t1, a3
	xor a2, t5, t4
	xor a2, a2, s1
	slli t3, s1, 1
	andi a4, t3, 0x1f
	and t6, s1, a7
	and t3, s1, a7
	srli a3, t6, 4
	srli a1, t3, 2
	xor s1, a3, a1
	andi a3, s1, 1
	or s1, a4, a3
	addi a0, a0, 0x10
	addi s5, s5, -1
	bnez s5, .Lrectangle_80_set_key_0
	/* Return: 11 cycles */
	lw s0, 0(sp)
	addi sp, sp, 4
	lw s1, 0(sp)
	addi sp, sp, 4
	lw s5, 0(sp)
	addi sp, sp, 4
	lw s6, 0(sp)
	addi sp, sp, 4
	lw s8, 0(sp)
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
	/* Mode: 8 cycles */
	mv t0, a1
	mv a7, a0
	jal rectangle_80_read
	mv t1, a7
	mv a7, t0
	jal rectangle_80_encrypt_4_words
	mv t0, a7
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
	/* Entry: 4 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	/* Mode: 7 cycles */
	mv t0, a1
	mv t3, a0
	jal rectangle_80_read
	mv s0, t0
	jal rectangle_80_decrypt_4_words
	mv t0, s0
	jal rectangle_80_write
	/* Return: 5 cycles */
	lw s0, 0(sp)
	addi sp, sp, 4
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
	/* Entry: 14 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s7, 0(sp)
	addi sp, sp, -4
	sw s5, 0(sp)
	addi sp, sp, -4
	sw s3, 0(sp)
	addi sp, sp, -4
	sw s1, 0(sp)
	mv s7, a0
	beqz a3, .Lrectangle_80_cbc_encrypt_end
	/* Mode: 10 cycles */
	mv t0, a1
	mv t3, a2
	mv s1, a3
	jal rectangle_80_read
	mv s5, t0
	mv s3, a0
	mv s11, a1
	mv a5, a2
	mv a7, a3
	mv t0, t3
.Lrectangle_80_cbc_encrypt_0:
	/* Mode: 15 cycles */
	jal rectangle_80_read
	xor a0, s3, a0
	xor a1, s11, a1
	xor a2, a5, a2
	xor a3, a7, a3
	mv t1, s7
	mv s11, t0
	jal rectangle_80_encrypt_4_words
	mv t0, s11
	mv s3, a0
	mv s11, a1
	mv a5, a2
	mv a7, a3
	jal rectangle_80_write
	addi t0, t0, 8
	addi s1, s1, -1
	beqz s1, .Lrectangle_80_cbc_encrypt_on1
	j .Lrectangle_80_cbc_encrypt_0
.Lrectangle_80_cbc_encrypt_on1:
	/* Mode: 6 cycles */
	mv a1, s11
	mv a2, a5
	mv a0, s3
	mv a3, a7
	mv t0, s5
	jal rectangle_80_write
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 13 cycles */
	lw s1, 0(sp)
	addi sp, sp, 4
	lw s3, 0(sp)
	addi sp, sp, 4
	lw s5, 0(sp)
	addi sp, sp, 4
	lw s7, 0(sp)
	addi sp, sp, 4
	lw s11, 0(sp)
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
	/* Entry: 15 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s6, 0(sp)
	addi sp, sp, -4
	sw s4, 0(sp)
	addi sp, sp, -4
	sw s1, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	mv s0, a1
	beqz a3, .Lrectangle_80_cbc_decrypt_end
	mv s1, a0
	mv t0, a2
	mv s4, a3
.Lrectangle_80_cbc_decrypt_1:
	/* Mode: 7 cycles */
	jal rectangle_80_read
	mv t3, s1
	mv s6, t0
	jal rectangle_80_decrypt_4_words
	li t2, 4
	mv a7, s0
	mv t0, s6
.Lrectangle_80_cbc_decrypt_0:
	mv s6, a0
	mv a0, a1
	mv a1, a2
	mv a2, a3
	/* Mode: 14 cycles */
	lbu t5, 0(a7)
	xor a3, s6, t5
	lbu t3, 0(t0)
	sb t3, 0(a7)
	sb a3, 0(t0)
	srli t1, s6, 8
	lbu t5, 1(a7)
	xor s6, t5, t1
	lbu t6, 1(t0)
	sb t6, 1(a7)
	sb s6, 1(t0)
	addi a7, a7, 2
	addi t0, t0, 2
	mv a3, a2
	addi t2, t2, -1
	bnez t2, .Lrectangle_80_cbc_decrypt_0
	addi s4, s4, -1
	beqz s4, .Lrectangle_80_cbc_decrypt_on2
	j .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_on2:
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 11 cycles */
	lw s0, 0(sp)
	addi sp, sp, 4
	lw s1, 0(sp)
	addi sp, sp, 4
	lw s4, 0(sp)
	addi sp, sp, 4
	lw s6, 0(sp)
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
	/* Entry: 13 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s5, 0(sp)
	addi sp, sp, -4
	sw s2, 0(sp)
	mv s5, a2
	beqz a3, .Lrectangle_80_ctr_end
	mv a7, a0
	mv s2, a3
	mv s11, a1
.Lrectangle_80_ctr_2:
	mv t0, s11
	/* Mode: 5 cycles */
	jal rectangle_80_read
	addi t0, t0, 8
	li a5, 1
	li t3, 8
	mv s11, t0
.Lrectangle_80_ctr_0:
	/* Mode: 6 cycles */
	andi a6, a5, 0xff
	lbu t4, -1(s11)
	add a6, t4, a6
	sb a6, -1(s11)
	addi s11, s11, -(1)
	srli a5, a6, 8
	addi t3, t3, -1
	bnez t3, .Lrectangle_80_ctr_0
	/* Mode: 3 cycles */
	mv t1, a7
	jal rectangle_80_encrypt_4_words
	li t3, 4
.Lrectangle_80_ctr_1:
	mv t2, a0
	mv a0, a1
	mv a1, a2
	mv a2, a3
	/* Mode: 13 cycles */
	lbu a4, 0(s5)
	xor t1, a4, t2
	sb t1, 0(s5)
	addi s2, s2, -1
	beqz s2, .Lrectangle_80_ctr_end
	srli a4, t2, 8
	lbu t1, 1(s5)
	xor t1, t1, a4
	sb t1, 1(s5)
	addi s2, s2, -1
	beqz s2, .Lrectangle_80_ctr_end
	addi s5, s5, 2
	mv a3, a2
	addi t3, t3, -1
	bnez t3, .Lrectangle_80_ctr_1
	j .Lrectangle_80_ctr_2
.Lrectangle_80_ctr_end:
	/* Return: 9 cycles */
	lw s2, 0(sp)
	addi sp, sp, 4
	lw s5, 0(sp)
	addi sp, sp, 4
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
 * Takes a0, a1, a2, a3, t1.
 * Gives a0, a1, a2, a3, t1.
 */
.section .text.rectangle_80_encrypt_4_words,"ax",%progbits
.balign 4
.type rectangle_80_encrypt_4_words, %function
rectangle_80_encrypt_4_words:
	/* Mode: 21 cycles */
	li t3, 0xffff
	and a4, a0, t3
	and a6, a0, t3
	slli t4, a6, 16
	or a4, a4, t4
	and t6, a1, t3
	and a1, a1, t3
	slli t5, a1, 16
	or a1, t6, t5
	and t0, a2, t3
	and a5, a2, t3
	slli a2, a5, 16
	or a6, t0, a2
	and t5, a3, t3
	and t6, a3, t3
	slli t6, t6, 16
	or a5, t5, t6
	not a2, a4
	not t3, a1
	not a4, a5
	/* ShiftRow and AddRoundKey: 10 cycles */
	lw a5, 0(t1)
	xor a0, a5, a2
	lw a1, 4(t1)
	xor a1, a1, t3
	lw t4, 8(t1)
	xor a2, t4, a6
	lw a6, 0xc(t1)
	xor a4, a6, a4
	addi t1, t1, 0x10
	li a3, 0x19
.Lrectangle_80_encrypt_4_words_0:
	/* SubColumn: 11 cycles */
	and a6, a4, a1
	xor t0, a6, a0
	or t5, a1, a0
	xor a5, a2, a1
	xor a4, t5, a4
	xor t5, t0, a2
	xor a2, a4, a5
	and t6, a2, a4
	xor a6, t0, t6
	or a1, a2, a6
	xor t0, a1, a5
	/* ShiftRow and AddRoundKey: 18 cycles */
	lw a5, 0(t1)
	xor a0, a5, a2
	slli a1, t5, 1
	srli a4, t5, 31
	or t5, a1, a4
	lw a4, 4(t1)
	xor a1, a4, t5
	slli a5, a6, 12
	srli t5, a6, 20
	or a5, a5, t5
	lw t5, 8(t1)
	xor a2, t5, a5
	slli t4, t0, 13
	srli t3, t0, 19
	or t0, t4, t3
	lw t3, 0xc(t1)
	xor a4, t3, t0
	addi t1, t1, 0x10
	addi a3, a3, -1
	bnez a3, .Lrectangle_80_encrypt_4_words_0
	/* ShiftRow and AddRoundKey: 1 cycle */
	not a3, a4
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
 * Takes a0, a1, a2, a3, t3.
 * Gives a0, a1, a2, a3, t3.
 */
.section .text.rectangle_80_decrypt_4_words,"ax",%progbits
.balign 4
.type rectangle_80_decrypt_4_words, %function
rectangle_80_decrypt_4_words:
	/* Mode: 19 cycles */
	li a5, 0xffff
	and t0, a0, a5
	and a7, a0, a5
	slli t4, a7, 16
	or t2, t0, t4
	and t5, a1, a5
	and a4, a1, a5
	slli t0, a4, 16
	or t1, t5, t0
	and a4, a2, a5
	and a6, a2, a5
	slli a1, a6, 16
	or t0, a4, a1
	and a6, a3, a5
	and t4, a3, a5
	slli a7, t4, 16
	or a0, a6, a7
	not t6, a0
	/* AddRoundKey: 10 cycles */
	lw a6, 0x190(t3)
	xor a5, t2, a6
	lw a6, 0x194(t3)
	xor t4, t1, a6
	lw a1, 0x198(t3)
	xor a2, t0, a1
	lw a1, 0x19c(t3)
	xor a4, t6, a1
	addi t3, t3, 0x190
	li a1, 0x19
.Lrectangle_80_decrypt_4_words_0:
	/* ShiftRow: 9 cycles */
	slli t5, t4, 31
	srli t0, t4, 1
	or t2, t5, t0
	slli a7, a2, 20
	srli a3, a2, 12
	or t4, a7, a3
	slli a2, a4, 19
	srli t1, a4, 13
	or a4, a2, t1
	/* SubColumn: 11 cycles */
	and a3, a4, a5
	xor t5, a3, t4
	or a3, a5, t5
	xor a2, a4, a3
	xor t4, t2, a5
	xor t6, t5, t2
	xor a7, t6, a2
	and t2, a7, t5
	xor a6, t4, t2
	and a3, a6, a7
	xor t0, a3, t5
	/* AddRoundKey: 9 cycles */
	lw a0, -16(t3)
	xor a5, t0, a0
	lw a4, -12(t3)
	xor t4, a7, a4
	lw a0, -8(t3)
	xor a2, t6, a0
	lw a3, -4(t3)
	xor a4, a6, a3
	addi t3, t3, -(0x10)
	addi a1, a1, -1
	bnez a1, .Lrectangle_80_decrypt_4_words_0
	/* AddRoundKey: 3 cycles */
	not a0, a5
	not a1, t4
	not a3, a4
	/* Return: 1 cycle */
	ret
.size rectangle_80_decrypt_4_words, . - rectangle_80_decrypt_4_words
