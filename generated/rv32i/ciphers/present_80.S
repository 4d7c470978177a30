/*
 * PRESENT-80 for rv32i: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: 32-bit slices, two blocks together, loops over bytes, 15 shared subroutines. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher present-80 --isa rv32i
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa rv32i --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa rv32i --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0xf,0x7,0x2,0x3,0x4,0xe,0xd,0xa,0x1,0xc,0xb,0x5,0x8,0x9,0x6 --output-bits 4 --isa
 *     rv32i --outputs any --seed 0 --steps 2000000 --fresh
 */

/*
 * void present_80_set_key(present_80_key *expanded, const uint8_t *key)
 * Arguments: a0, a1.
 */
.section .text.present_80_set_key,"ax",%progbits
.balign 4
.global present_80_set_key
.type present_80_set_key, %function
present_80_set_key:
	/* Entry: 8 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s1, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	/* Key schedule: 60 cycles */
	lbu t2, 1(a1)
	slli t2, t2, 8
	lbu a4, 0(a1)
	or t2, a4, t2
	srli a4, t2, 8
	andi a4, a4, 0xff
	andi t2, t2, 0xff
	slli t2, t2, 8
	or t2, a4, t2
	lbu a4, 3(a1)
	slli a4, a4, 8
	lbu a5, 2(a1)
	or a4, a5, a4
	srli a5, a4, 8
	andi a5, a5, 0xff
	andi a4, a4, 0xff
	slli a4, a4, 8
	or a4, a5, a4
	lbu a5, 5(a1)
	slli a5, a5, 8
	lbu a6, 4(a1)
	or a5, a6, a5
	srli a6, a5, 8
	andi a6, a6, 0xff
	andi a5, a5, 0xff
	slli a5, a5, 8
	or a5, a6, a5
	lbu a6, 7(a1)
	slli a6, a6, 8
	lbu a7, 6(a1)
	or a6, a7, a6
	srli a7, a6, 8
	andi a7, a7, 0xff
	andi a6, a6, 0xff
	slli a6, a6, 8
	or t5, a7, a6
	lbu a7, 9(a1)
	slli a7, a7, 8
	lbu t3, 8(a1)
	or a7, t3, a7
	srli t3, a7, 8
	andi t3, t3, 0xff
	andi a7, a7, 0xff
	slli a7, a7, 8
	or a7, t3, a7
	li t3, 1
	li t4, 0x20
	li a6, 0xffff
	li t6, 0x1000
	li t0, 0xfff
	mv t1, t4
	mv t4, a0
	mv a1, t2
	mv t2, a7
	mv a7, a1
	mv a1, a4
	mv a4, t5
	mv t5, a1
.Lpresent_80_set_key_0:
	/* Key schedule: 81 cycles */
	srli a2, a7, 8
	andi a2, a2, 0xff
	andi a3, a7, 0xff
	slli s11, a3, 8
	or a2, a2, s11
	srli s11, t5, 8
	andi s11, s11, 0xff
	andi a1, t5, 0xff
	slli a1, a1, 8
	or a3, s11, a1
	srli a1, a5, 8
	andi a1, a1, 0xff
	andi s0, a5, 0xff
	slli s0, s0, 8
	or s0, a1, s0
	srli a1, a4, 8
	andi a1, a1, 0xff
	andi s1, a4, 0xff
	slli s1, s1, 8
	or s1, a1, s1
	sh a2, 0(t4)
	sh a3, 2(t4)
	sh s0, 4(t4)
	sh s1, 6(t4)
	and s0, a4, a6
	srli s0, s0, 3
	slli s1, a5, 13
	or s0, s0, s1
	and s1, a5, a6
	srli s1, s1, 3
	slli a5, t5, 13
	or s1, s1, a5
	and a5, t5, a6
	srli a5, a5, 3
	slli t5, a7, 13
	or a5, a5, t5
	and t5, a7, a6
	srli t5, t5, 3
	slli a7, t2, 13
	or t5, t5, a7
	and t2, t2, a6
	srli t2, t2, 3
	slli a4, a4, 13
	or t2, t2, a4
	and a4, t2, a6
	srli a4, a4, 1
	srli a7, a4, 1
	srli a2, a7, 1
	xor a4, a7, a4
	and a3, a4, a7
	xor a2, a3, a2
	or a3, a2, a4
	xor a7, a3, a7
	xor a3, a2, t2
	xor a4, a4, a3
	xor a7, a7, a4
	or a1, a7, t2
	xor a1, a1, a4
	not a7, a7
	or a4, a7, a4
	xor a7, a7, a1
	xor a4, a4, a2
	and a7, a7, t6
	and a4, a4, t6
	slli a7, a7, 1
	or a4, a4, a7
	and a7, a1, t6
	slli a4, a4, 1
	or a4, a7, a4
	and a7, a3, t6
	slli a4, a4, 1
	or a4, a7, a4
	and t2, t2, t0
	or a7, t2, a4
	slli a4, t3, 15
	xor t2, s0, a4
	and s0, t3, a6
	srli s0, s0, 1
	xor a4, s1, s0
	addi t3, t3, 1
	addi t4, t4, 0x10
	addi t1, t1, -1
	bnez t1, .Lpresent_80_set_key_0
	/* Key schedule: 15 cycles */
	li t2, 0x10
	li s0, 0x5555aaaa
	li s1, 0xff00ff0
	li a4, 0xaaaa5555
	li a5, 0xf00ff00f
	mv a6, t2
	mv t2, s0
	mv s0, s1
	mv s1, a4
	mv a4, a5
	mv a5, a0
.Lpresent_80_set_key_1:
	/* Key schedule: 1 cycle */
	lw a3, 4(a5)
	/* Slicing: 4 cycles */
	lw a2, 0(a5)
	mv a0, a2
	mv a1, a3
	jal present_80_slice_n5623401
	/* Key schedule: 9 cycles */
	xor a7, a0, t2
	xor t3, a1, t2
	xor t4, a2, s1
	xor t5, a3, t2
	sw a7, 0(a5)
	sw t3, 4(a5)
	sw t4, 8(a5)
	sw t5, 0xc(a5)
	lw a3, 0x14(a5)
	/* Slicing: 4 cycles */
	lw a2, 0x10(a5)
	mv a0, a2
	mv a1, a3
	jal present_80_slice_n36n45n201
	/* Key schedule: 9 cycles */
	xor a7, a0, s0
	xor t3, a1, s0
	xor t4, a2, a4
	xor t5, a3, s0
	sw a7, 0x10(a5)
	sw t3, 0x14(a5)
	sw t4, 0x18(a5)
	sw t5, 0x1c(a5)
	addi a5, a5, 0x20
	addi a6, a6, -1
	bnez a6, .Lpresent_80_set_key_1
	/* Return: 9 cycles */
	lw s0, 0(sp)
	addi sp, sp, 4
	lw s1, 0(sp)
	addi sp, sp, 4
	lw s11, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size present_80_set_key, . - present_80_set_key

/*
 * void present_80_encrypt(const present_80_key *expanded, uint8_t *block)
 * Arguments: a0, a1.
 */
.section .text.present_80_encrypt,"ax",%progbits
.balign 4
.global present_80_encrypt
.type present_80_encrypt, %function
present_80_encrypt:
	/* Entry: 4 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s1, 0(sp)
	/* Mode: 3 cycles */
	mv t0, a1
	mv s1, a0
	jal present_80_read
	/* Slicing: 6 cycles */
	mv a2, a0
	mv a3, a1
	mv t5, t0
	jal present_80_slice_n5623401
	jal present_80_encrypt_4_words
	jal present_80_unslice_n36n45n201
	/* Mode: 2 cycles */
	mv t0, t5
	jal present_80_write
	/* Return: 5 cycles */
	lw s1, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size present_80_encrypt, . - present_80_encrypt

/*
 * void present_80_decrypt(const present_80_key *expanded, uint8_t *block)
 * Arguments: a0, a1.
 */
.section .text.present_80_decrypt,"ax",%progbits
.balign 4
.global present_80_decrypt
.type present_80_decrypt, %function
present_80_decrypt:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Mode: 3 cycles */
	mv t0, a1
	mv t5, a0
	jal present_80_read
	/* Slicing: 7 cycles */
	mv a2, a0
	mv a3, a1
	mv t6, t0
	jal present_80_slice_n36n45n201
	mv t0, t5
	jal present_80_decrypt_4_words
	jal present_80_unslice_n5623401
	/* Mode: 2 cycles */
	mv t0, t6
	jal present_80_write
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size present_80_decrypt, . - present_80_decrypt

/*
 * void present_80_cbc_encrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.present_80_cbc_encrypt,"ax",%progbits
.balign 4
.global present_80_cbc_encrypt
.type present_80_cbc_encrypt, %function
present_80_cbc_encrypt:
	/* Entry: 11 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s9, 0(sp)
	addi sp, sp, -4
	sw s3, 0(sp)
	addi sp, sp, -4
	sw s1, 0(sp)
	beqz a3, .Lpresent_80_cbc_encrypt_end
	/* Mode: 8 cycles */
	mv t0, a1
	mv t5, a0
	jal present_80_read
	mv s3, t0
	mv t4, a0
	mv a5, a1
	mv t0, a2
	mv s11, a3
.Lpresent_80_cbc_encrypt_0:
	/* Mode: 3 cycles */
	jal present_80_read
	xor a2, t4, a0
	xor a1, a5, a1
	/* Slicing: 7 cycles */
	mv a0, a2
	mv a3, a1
	mv s9, t0
	jal present_80_slice_n5623401
	mv s1, t5
	jal present_80_encrypt_4_words
	jal present_80_unslice_n36n45n201
	/* Mode: 5 cycles */
	mv t0, s9
	mv t4, a0
	mv a5, a1
	jal present_80_write
	addi t0, t0, 8
	addi s11, s11, -1
	beqz s11, .Lpresent_80_cbc_encrypt_on1
	j .Lpresent_80_cbc_encrypt_0
.Lpresent_80_cbc_encrypt_on1:
	/* Mode: 4 cycles */
	mv a0, t4
	mv a1, a5
	mv t0, s3
	jal present_80_write
.Lpresent_80_cbc_encrypt_end:
	/* Return: 11 cycles */
	lw s1, 0(sp)
	addi sp, sp, 4
	lw s3, 0(sp)
	addi sp, sp, 4
	lw s9, 0(sp)
	addi sp, sp, 4
	lw s11, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size present_80_cbc_encrypt, . - present_80_cbc_encrypt

/*
 * void present_80_cbc_decrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.present_80_cbc_decrypt,"ax",%progbits
.balign 4
.global present_80_cbc_decrypt
.type present_80_cbc_decrypt, %function
present_80_cbc_decrypt:
	/* Entry: 11 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s10, 0(sp)
	addi sp, sp, -4
	sw s5, 0(sp)
	beqz a3, .Lpresent_80_cbc_decrypt_end
	mv t6, a0
	mv s5, a1
	mv t0, a2
	mv t5, a3
.Lpresent_80_cbc_decrypt_1:
	/* Mode: 2 cycles */
	jal present_80_read
	mv s10, t0
	/* Slicing: 6 cycles */
	mv a2, a0
	mv a3, a1
	jal present_80_slice_n36n45n201
	mv t0, t6
	jal present_80_decrypt_4_words
	jal present_80_unslice_n5623401
	/* Mode: 3 cycles */
	li a4, 2
	mv t1, s5
	mv t0, s10
.Lpresent_80_cbc_decrypt_0:
	mv t3, a0
	mv a0, a1
	/* Mode: 26 cycles */
	lbu s10, 0(t1)
	xor a3, t3, s10
	lbu a2, 0(t0)
	sb a2, 0(t1)
	sb a3, 0(t0)
	srli a5, t3, 8
	lbu a6, 1(t1)
	xor a1, a6, a5
	lbu t4, 1(t0)
	sb t4, 1(t1)
	sb a1, 1(t0)
	srli t4, t3, 16
	lbu a7, 2(t1)
	xor a6, a7, t4
	lbu a2, 2(t0)
	sb a2, 2(t1)
	sb a6, 2(t0)
	srli a6, t3, 24
	lbu a2, 3(t1)
	xor t4, a2, a6
	lbu s10, 3(t0)
	sb s10, 3(t1)
	sb t4, 3(t0)
	addi t1, t1, 4
	addi t0, t0, 4
	mv a1, a0
	addi a4, a4, -1
	bnez a4, .Lpresent_80_cbc_decrypt_0
	addi t5, t5, -1
	beqz t5, .Lpresent_80_cbc_decrypt_on2
	j .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_on2:
.Lpresent_80_cbc_decrypt_end:
	/* Return: 7 cycles */
	lw s5, 0(sp)
	addi sp, sp, 4
	lw s10, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size present_80_cbc_decrypt, . - present_80_cbc_decrypt

/*
 * void present_80_ctr(const present_80_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.present_80_ctr,"ax",%progbits
.balign 4
.global present_80_ctr
.type present_80_ctr, %function
present_80_ctr:
	/* Entry: 15 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s7, 0(sp)
	addi sp, sp, -4
	sw s6, 0(sp)
	addi sp, sp, -4
	sw s3, 0(sp)
	addi sp, sp, -4
	sw s1, 0(sp)
	mv s7, a3
	beqz s7, .Lpresent_80_ctr_end
	mv s3, a0
	mv s6, a2
	mv a6, a1
.Lpresent_80_ctr_2:
	mv t0, a6
	/* Mode: 11 cycles */
	jal present_80_read
	mv a6, t0
	mv t4, a1
	jal present_80_count_up
	mv t0, a6
	mv t6, a0
	jal present_80_read
	mv a2, a0
	mv a3, a1
	mv a1, t4
	mv t5, t0
	/* Slicing: 5 cycles */
	mv a0, t6
	jal present_80_slice_n5623401
	mv s1, s3
	jal present_80_encrypt_4_words
	jal present_80_unslice_n36n45n201
	/* Mode: 1 cycle */
	li a7, 2
.Lpresent_80_ctr_0:
	mv a6, a0
	mv a0, a1
	/* Mode: 25 cycles */
	lbu t4, 0(s6)
	xor s1, t4, a6
	sb s1, 0(s6)
	addi s7, s7, -1
	beqz s7, .Lpresent_80_ctr_end
	srli a4, a6, 8
	lbu t2, 1(s6)
	xor a4, t2, a4
	sb a4, 1(s6)
	addi s7, s7, -1
	beqz s7, .Lpresent_80_ctr_end
	srli t0, a6, 16
	lbu s1, 2(s6)
	xor t4, s1, t0
	sb t4, 2(s6)
	addi s7, s7, -1
	beqz s7, .Lpresent_80_ctr_end
	srli t4, a6, 24
	lbu t2, 3(s6)
	xor s1, t2, t4
	sb s1, 3(s6)
	addi s7, s7, -1
	beqz s7, .Lpresent_80_ctr_end
	addi s6, s6, 4
	mv a1, a0
	addi a7, a7, -1
	bnez a7, .Lpresent_80_ctr_0
	/* Mode: 4 cycles */
	mv t3, a3
	mv a6, t5
	jal present_80_count_up
	li a1, 2
.Lpresent_80_ctr_1:
	mv t1, a2
	mv a2, t3
	/* Mode: 25 cycles */
	lbu a0, 0(s6)
	xor t0, a0, t1
	sb t0, 0(s6)
	addi s7, s7, -1
	beqz s7, .Lpresent_80_ctr_end
	srli t0, t1, 8
	lbu a7, 1(s6)
	xor a0, a7, t0
	sb a0, 1(s6)
	addi s7, s7, -1
	beqz s7, .Lpresent_80_ctr_end
	srli t5, t1, 16
	lbu t2, 2(s6)
	xor t5, t2, t5
	sb t5, 2(s6)
	addi s7, s7, -1
	beqz s7, .Lpresent_80_ctr_end
	srli a5, t1, 24
	lbu t0, 3(s6)
	xor s1, t0, a5
	sb s1, 3(s6)
	addi s7, s7, -1
	beqz s7, .Lpresent_80_ctr_end
	addi s6, s6, 4
	mv t3, a2
	addi a1, a1, -1
	bnez a1, .Lpresent_80_ctr_1
	j .Lpresent_80_ctr_2
.Lpresent_80_ctr_end:
	/* Return: 11 cycles */
	lw s1, 0(sp)
	addi sp, sp, 4
	lw s3, 0(sp)
	addi sp, sp, 4
	lw s6, 0(sp)
	addi sp, sp, 4
	lw s7, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size present_80_ctr, . - present_80_ctr

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_exchange_1_4,"ax",%progbits
.balign 4
.type present_80_exchange_1_4, %function
present_80_exchange_1_4:
	/* Slicing: 14 cycles */
	srli t0, a0, 1
	xor t0, a1, t0
	li t1, 0x55555555
	and t0, t0, t1
	xor a1, a1, t0
	slli t0, t0, 1
	xor a0, a0, t0
	srli t0, a2, 1
	xor t0, a3, t0
	and t0, t0, t1
	xor a3, a3, t0
	slli t0, t0, 1
	xor a2, a2, t0
	/* Return: 1 cycle */
	ret
.size present_80_exchange_1_4, . - present_80_exchange_1_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_exchange_2_4,"ax",%progbits
.balign 4
.type present_80_exchange_2_4, %function
present_80_exchange_2_4:
	/* Slicing: 14 cycles */
	srli t0, a0, 2
	xor t0, a1, t0
	li t1, 0x33333333
	and t0, t0, t1
	xor a1, a1, t0
	slli t0, t0, 2
	xor a0, a0, t0
	srli t0, a2, 2
	xor t0, a3, t0
	and t0, t0, t1
	xor a3, a3, t0
	slli t0, t0, 2
	xor a2, a2, t0
	/* Return: 1 cycle */
	ret
.size present_80_exchange_2_4, . - present_80_exchange_2_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_slice_n5623401,"ax",%progbits
.balign 4
.type present_80_slice_n5623401, %function
present_80_slice_n5623401:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Slicing: 14 cycles */
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal present_80_exchange_1_4
	mv t0, a1
	mv a1, a2
	mv a2, t0
	jal present_80_exchange_2_4
	mv t0, a1
	mv a1, a2
	mv a2, t0
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size present_80_slice_n5623401, . - present_80_slice_n5623401

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_exchange_8_4,"ax",%progbits
.balign 4
.type present_80_exchange_8_4, %function
present_80_exchange_8_4:
	/* Slicing: 14 cycles */
	srli t0, a0, 8
	xor t0, a1, t0
	li t1, 0xff00ff
	and t0, t0, t1
	xor a1, a1, t0
	slli t0, t0, 8
	xor a0, a0, t0
	srli t0, a2, 8
	xor t0, a3, t0
	and t0, t0, t1
	xor a3, a3, t0
	slli t0, t0, 8
	xor a2, a2, t0
	/* Return: 1 cycle */
	ret
.size present_80_exchange_8_4, . - present_80_exchange_8_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_exchange_4_4,"ax",%progbits
.balign 4
.type present_80_exchange_4_4, %function
present_80_exchange_4_4:
	/* Slicing: 14 cycles */
	srli t0, a0, 4
	xor t0, a1, t0
	li t1, 0xf0f0f0f
	and t0, t0, t1
	xor a1, a1, t0
	slli t0, t0, 4
	xor a0, a0, t0
	srli t0, a2, 4
	xor t0, a3, t0
	and t0, t0, t1
	xor a3, a3, t0
	slli t0, t0, 4
	xor a2, a2, t0
	/* Return: 1 cycle */
	ret
.size present_80_exchange_4_4, . - present_80_exchange_4_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_exchange_16_4,"ax",%progbits
.balign 4
.type present_80_exchange_16_4, %function
present_80_exchange_16_4:
	/* Slicing: 14 cycles */
	srli t0, a0, 16
	xor t0, a1, t0
	li t1, 0xffff
	and t0, t0, t1
	xor a1, a1, t0
	slli t0, t0, 16
	xor a0, a0, t0
	srli t0, a2, 16
	xor t0, a3, t0
	and t0, t0, t1
	xor a3, a3, t0
	slli t0, t0, 16
	xor a2, a2, t0
	/* Return: 1 cycle */
	ret
.size present_80_exchange_16_4, . - present_80_exchange_16_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_slice_n36n45n201,"ax",%progbits
.balign 4
.type present_80_slice_n36n45n201, %function
present_80_slice_n36n45n201:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Slicing: 30 cycles */
	jal present_80_exchange_8_4
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal present_80_exchange_1_4
	mv t0, a1
	mv a1, a2
	mv a2, t0
	jal present_80_exchange_2_4
	mv t0, a1
	mv a1, a2
	mv a2, t0
	jal present_80_exchange_4_4
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal present_80_exchange_16_4
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal present_80_exchange_4_4
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size present_80_slice_n36n45n201, . - present_80_slice_n36n45n201

/*
 * A subroutine.
 * Takes t0.
 * Gives a0, a1, t0.
 */
.section .text.present_80_read,"ax",%progbits
.balign 4
.type present_80_read, %function
present_80_read:
	/* Mode: 20 cycles */
	lbu t1, 1(t0)
	slli t1, t1, 8
	lbu t2, 0(t0)
	or t1, t2, t1
	lbu t2, 2(t0)
	slli t2, t2, 16
	or t1, t1, t2
	lbu t2, 3(t0)
	slli t2, t2, 24
	or a0, t1, t2
	lbu t1, 5(t0)
	slli t1, t1, 8
	lbu t2, 4(t0)
	or t1, t2, t1
	lbu t2, 6(t0)
	slli t2, t2, 16
	or t1, t1, t2
	lbu t2, 7(t0)
	slli t2, t2, 24
	or a1, t1, t2
	/* Return: 1 cycle */
	ret
.size present_80_read, . - present_80_read

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, s1.
 * Gives a0, a1, a2, a3, t0.
 */
.section .text.present_80_encrypt_4_words,"ax",%progbits
.balign 4
.type present_80_encrypt_4_words, %function
present_80_encrypt_4_words:
	/* Slicing: 7 cycles */
	li t0, 0x5555aaaa
	xor a0, a0, t0
	xor a1, a1, t0
	xor a2, a2, t0
	xor a7, a3, t0
	li a3, 0xf
	/* pLayer: 8 cycles */
	li t3, 0xf0f0f0f
	li t6, 0xff00ff
	li a5, 0xffff
	li t0, 0x55555555
	/* Slicing: 6 cycles */
	mv a6, t3
	mv t1, a1
	mv a1, a7
	mv a4, s1
	mv s1, a2
	mv t4, a3
.Lpresent_80_encrypt_4_words_0:
	/* addRoundKey: 8 cycles */
	lw t3, 0(a4)
	xor a0, a0, t3
	lw t3, 4(a4)
	xor t1, t1, t3
	lw t3, 8(a4)
	xor s1, s1, t3
	lw t3, 0xc(a4)
	xor a1, a1, t3
	/* sBoxLayer: 13 cycles */
	xor t3, s1, t1
	or t1, s1, t1
	xor t1, t1, a1
	or a1, t1, t3
	xor s1, a1, s1
	xor s1, a0, s1
	xor a1, t1, a0
	xor t3, a1, t3
	or a0, s1, a0
	xor a0, a0, t3
	xor t3, a0, s1
	and s1, a0, s1
	xor t1, s1, t1
	/* pLayer: 24 cycles */
	srli s1, a1, 4
	xor s1, a0, s1
	and a3, s1, a6
	xor a0, a0, a3
	slli a3, a3, 4
	xor a1, a1, a3
	srli a7, t1, 4
	xor a7, t3, a7
	and a7, a7, a6
	xor t3, t3, a7
	slli a7, a7, 4
	xor t1, t1, a7
	srli a7, t1, 8
	xor a7, a1, a7
	and a7, a7, t6
	xor a1, a1, a7
	slli a2, a7, 8
	xor t1, t1, a2
	srli a7, t3, 8
	xor a7, a0, a7
	and a7, a7, t6
	xor a0, a0, a7
	slli a7, a7, 8
	xor a7, t3, a7
	/* addRoundKey: 8 cycles */
	lw t3, 0x10(a4)
	xor a1, a1, t3
	lw t3, 0x14(a4)
	xor a0, a0, t3
	lw t3, 0x18(a4)
	xor t1, t1, t3
	lw t3, 0x1c(a4)
	xor a7, a7, t3
	/* sBoxLayer: 13 cycles */
	xor t3, t1, a0
	or a0, t1, a0
	xor a0, a0, a7
	or a7, a0, t3
	xor t1, a7, t1
	xor t1, a1, t1
	xor a7, a0, a1
	xor t3, a7, t3
	or a1, t1, a1
	xor a1, a1, t3
	xor t3, a1, t1
	and t1, a1, t1
	xor a0, t1, a0
	/* pLayer: 25 cycles */
	srli t1, a1, 16
	xor t1, a7, t1
	and a3, t1, a5
	xor a7, a7, a3
	slli t1, a3, 16
	xor t1, a1, t1
	srli a1, t3, 16
	xor a1, a0, a1
	and a1, a1, a5
	xor a0, a0, a1
	slli a1, a1, 16
	xor s1, t3, a1
	srli t3, t1, 1
	xor t3, s1, t3
	and t3, t3, t0
	xor a1, s1, t3
	slli t3, t3, 1
	xor t1, t1, t3
	srli t3, a7, 1
	xor t3, a0, t3
	and t3, t3, t0
	xor s1, a0, t3
	slli t3, t3, 1
	xor a0, a7, t3
	addi a4, a4, 0x20
	addi t4, t4, -1
	bnez t4, .Lpresent_80_encrypt_4_words_0
	/* pLayer: 2 cycles */
	mv t2, t6
	mv t0, a1
	/* addRoundKey: 8 cycles */
	lw a5, 0(a4)
	xor a5, a0, a5
	lw a7, 4(a4)
	xor t1, t1, a7
	lw a7, 8(a4)
	xor s1, s1, a7
	lw a7, 0xc(a4)
	xor a7, t0, a7
	/* sBoxLayer: 13 cycles */
	xor t0, s1, t1
	or t1, s1, t1
	xor t1, t1, a7
	or a7, t1, t0
	xor s1, a7, s1
	xor s1, a5, s1
	xor a7, t1, a5
	xor t0, a7, t0
	or a5, s1, a5
	xor a5, a5, t0
	xor t0, a5, s1
	and a0, a5, s1
	xor a0, a0, t1
	/* pLayer: 24 cycles */
	srli t1, a7, 4
	xor t1, a5, t1
	and t1, t1, a6
	xor a5, a5, t1
	slli t1, t1, 4
	xor t1, a7, t1
	srli a7, a0, 4
	xor a7, t0, a7
	and a6, a7, a6
	xor a7, t0, a6
	slli a6, a6, 4
	xor t0, a0, a6
	srli a6, t0, 8
	xor a6, t1, a6
	and a6, a6, t2
	xor t1, t1, a6
	slli a6, a6, 8
	xor t0, t0, a6
	srli a6, a7, 8
	xor a6, a5, a6
	and a6, a6, t2
	xor t2, a5, a6
	slli a6, a6, 8
	xor a6, a7, a6
	/* addRoundKey: 10 cycles */
	lw a5, 0x10(a4)
	xor a0, t1, a5
	lw t1, 0x14(a4)
	xor a1, t2, t1
	lw t1, 0x18(a4)
	xor t0, t0, t1
	lw t1, 0x1c(a4)
	xor a3, a6, t1
	not a2, t0
	mv t0, a4
	/* Return: 1 cycle */
	ret
.size present_80_encrypt_4_words, . - present_80_encrypt_4_words

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_unslice_n36n45n201,"ax",%progbits
.balign 4
.type present_80_unslice_n36n45n201, %function
present_80_unslice_n36n45n201:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Slicing: 26 cycles */
	jal present_80_exchange_1_4
	mv t0, a1
	mv a1, a2
	mv a2, t0
	jal present_80_exchange_2_4
	mv t0, a0
	mv a0, a2
	mv a2, a3
	mv a3, a1
	mv a1, t0
	jal present_80_exchange_8_4
	jal present_80_exchange_4_4
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal present_80_exchange_16_4
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal present_80_exchange_4_4
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size present_80_unslice_n36n45n201, . - present_80_unslice_n36n45n201

/*
 * A subroutine.
 * Takes a0, a1, t0.
 * Gives t0.
 */
.section .text.present_80_write,"ax",%progbits
.balign 4
.type present_80_write, %function
present_80_write:
	/* Mode: 14 cycles */
	sb a0, 0(t0)
	srli t1, a0, 8
	sb t1, 1(t0)
	srli t1, a0, 16
	sb t1, 2(t0)
	srli t1, a0, 24
	sb t1, 3(t0)
	sb a1, 4(t0)
	srli t1, a1, 8
	sb t1, 5(t0)
	srli t1, a1, 16
	sb t1, 6(t0)
	srli t1, a1, 24
	sb t1, 7(t0)
	/* Return: 1 cycle */
	ret
.size present_80_write, . - present_80_write

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, t0.
 * Gives a0, a1, a2, a3, t0.
 */
.section .text.present_80_inverse_even_round_4,"ax",%progbits
.balign 4
.type present_80_inverse_even_round_4, %function
present_80_inverse_even_round_4:
	/* addRoundKey: 8 cycles */
	lw t1, -16(t0)
	xor t1, a0, t1
	lw a0, -12(t0)
	xor a0, a1, a0
	lw a1, -8(t0)
	xor a1, a2, a1
	lw a2, -4(t0)
	xor a2, a3, a2
	/* pLayer: 28 cycles */
	srli a3, t1, 4
	xor a3, a0, a3
	li t2, 0xf0f0f0f
	and a3, a3, t2
	xor a0, a0, a3
	slli a3, a3, 4
	xor t1, t1, a3
	srli a3, a1, 4
	xor a3, a2, a3
	and t2, a3, t2
	xor a2, a2, t2
	slli t2, t2, 4
	xor t2, a1, t2
	srli a1, t2, 8
	xor a1, t1, a1
	li a3, 0xff00ff
	and a1, a1, a3
	xor t1, t1, a1
	slli a1, a1, 8
	xor t2, t2, a1
	srli a1, a2, 8
	xor a1, a0, a1
	and a1, a1, a3
	xor a0, a0, a1
	slli a1, a1, 8
	xor a1, a2, a1
	/* sBoxLayer: 13 cycles */
	xor a2, a0, a1
	and a0, a2, a0
	xor t2, a0, t2
	xor a0, t2, t1
	xor t1, a0, a2
	and a2, a0, a2
	xor a2, a2, t2
	xor a1, a2, a1
	or a2, t2, a1
	xor t1, a2, t1
	or a2, a1, t1
	xor t2, t2, a2
	xor a1, t1, a1
	/* addRoundKey: 8 cycles */
	lw a2, -32(t0)
	xor a0, a0, a2
	lw a2, -28(t0)
	xor a1, a1, a2
	lw a2, -24(t0)
	xor a2, t1, a2
	lw t1, -20(t0)
	xor a3, t2, t1
	/* Return: 1 cycle */
	ret
.size present_80_inverse_even_round_4, . - present_80_inverse_even_round_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, t0.
 * Gives a0, a1, a2, a3, t0.
 */
.section .text.present_80_decrypt_4_words,"ax",%progbits
.balign 4
.type present_80_decrypt_4_words, %function
present_80_decrypt_4_words:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Slicing: 3 cycles */
	not a2, a2
	addi t0, t0, 0x200
	li t3, 0xf
	/* pLayer: 4 cycles */
	li t4, 0xffff
	li a5, 0x55555555
.Lpresent_80_decrypt_4_words_0:
	/* Slicing: 1 cycle */
	jal present_80_inverse_even_round_4
	/* pLayer: 24 cycles */
	srli t2, a1, 16
	xor t2, a0, t2
	and t2, t2, t4
	xor a0, a0, t2
	slli a7, t2, 16
	xor t1, a1, a7
	srli a6, a3, 16
	xor t2, a2, a6
	and a4, t2, t4
	xor a2, a2, a4
	slli a4, a4, 16
	xor a6, a3, a4
	srli a3, t1, 1
	xor a1, a6, a3
	and a1, a1, a5
	xor a7, a6, a1
	slli t2, a1, 1
	xor a6, t1, t2
	srli t1, a0, 1
	xor a1, a2, t1
	and a3, a1, a5
	xor a4, a2, a3
	slli a3, a3, 1
	xor a1, a0, a3
	/* sBoxLayer: 14 cycles */
	xor t2, a6, a7
	and a3, t2, a6
	xor t1, a3, a4
	xor a0, t1, a1
	xor a4, a0, t2
	and a6, a0, t2
	xor a6, a6, t1
	xor t2, a6, a7
	or a7, t1, t2
	xor a2, a7, a4
	or a6, t2, a2
	xor a3, t1, a6
	xor a1, a2, t2
	addi t0, t0, -(0x20)
	addi t3, t3, -1
	bnez t3, .Lpresent_80_decrypt_4_words_0
	/* sBoxLayer: 7 cycles */
	jal present_80_inverse_even_round_4
	li t3, 0x5555aaaa
	xor a0, a0, t3
	xor a1, a1, t3
	xor a2, a2, t3
	xor a3, a3, t3
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size present_80_decrypt_4_words, . - present_80_decrypt_4_words

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_unslice_n5623401,"ax",%progbits
.balign 4
.type present_80_unslice_n5623401, %function
present_80_unslice_n5623401:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Slicing: 10 cycles */
	jal present_80_exchange_1_4
	mv t0, a1
	mv a1, a2
	mv a2, t0
	jal present_80_exchange_2_4
	mv t0, a0
	mv a0, a2
	mv a2, a3
	mv a3, a1
	mv a1, t0
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size present_80_unslice_n5623401, . - present_80_unslice_n5623401

/*
 * A subroutine.
 * Takes a6.
 * Gives a6.
 */
.section .text.present_80_count_up,"ax",%progbits
.balign 4
.type present_80_count_up, %function
present_80_count_up:
	/* Mode: 3 cycles */
	addi a6, a6, 8
	li t5, 1
	li a3, 8
.Lpresent_80_count_up_0:
	/* Mode: 6 cycles */
	andi t5, t5, 0xff
	lbu a7, -1(a6)
	add a7, a7, t5
	sb a7, -1(a6)
	addi a6, a6, -(1)
	srli t5, a7, 8
	addi a3, a3, -1
	bnez a3, .Lpresent_80_count_up_0
	/* Return: 1 cycle */
	ret
.size present_80_count_up, . - present_80_count_up
