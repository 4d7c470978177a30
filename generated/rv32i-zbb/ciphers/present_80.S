/*
 * PRESENT-80 for rv32i-zbb: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: 32-bit slices, two blocks together, loops over bytes, 15 shared subroutines. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher present-80 --isa rv32i-zbb
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa rv32i-zbb --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa rv32i-zbb --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0xe,0x1,0x2,0xf,0xb,0xc,0xd,0x6,0x9,0xa,0x4,0x3,0x0,0x5,0x7,0x8 --output-bits 4 --isa
 *     rv32i-zbb --outputs any --seed 0 --steps 2000000 --fresh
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
	/* Entry: 14 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s7, 0(sp)
	addi sp, sp, -4
	sw s6, 0(sp)
	addi sp, sp, -4
	sw s4, 0(sp)
	addi sp, sp, -4
	sw s1, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	/* Key schedule: 58 cycles */
	lbu s0, 1(a1)
	slli s0, s0, 8
	lbu a4, 0(a1)
	or s0, a4, s0
	srli a4, s0, 8
	andi a4, a4, 0xff
	andi s0, s0, 0xff
	slli s0, s0, 8
	or s0, a4, s0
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
	lbu s7, 6(a1)
	or a6, s7, a6
	srli s7, a6, 8
	andi s7, s7, 0xff
	andi a6, a6, 0xff
	slli a6, a6, 8
	or a6, s7, a6
	lbu s7, 9(a1)
	slli s7, s7, 8
	lbu t3, 8(a1)
	or s7, t3, s7
	srli t3, s7, 8
	andi t3, t3, 0xff
	andi s7, s7, 0xff
	slli s7, s7, 8
	or t6, t3, s7
	li t3, 1
	li t4, 0x20
	li s6, 0x1000
	li a7, 0xfff
	mv a2, a0
	mv t0, t4
	mv a1, s0
	mv s0, t6
	mv t6, a1
	mv a1, a4
	mv a4, a6
	mv a6, a1
.Lpresent_80_set_key_0:
	/* Key schedule: 80 cycles */
	srli t1, t6, 8
	andi t1, t1, 0xff
	andi t4, t6, 0xff
	slli t4, t4, 8
	or s4, t1, t4
	srli t4, a6, 8
	andi t4, t4, 0xff
	andi a3, a6, 0xff
	slli a3, a3, 8
	or t4, t4, a3
	srli a3, a5, 8
	andi a3, a3, 0xff
	andi a1, a5, 0xff
	slli a1, a1, 8
	or a3, a3, a1
	srli a1, a4, 8
	andi a1, a1, 0xff
	andi t2, a4, 0xff
	slli t2, t2, 8
	or t2, a1, t2
	sh s4, 0(a2)
	sh t4, 2(a2)
	sh a3, 4(a2)
	sh t2, 6(a2)
	zext.h t2, a4
	srli t2, t2, 3
	slli s4, a5, 13
	or t2, t2, s4
	zext.h a5, a5
	srli a5, a5, 3
	slli t1, a6, 13
	or t1, a5, t1
	zext.h a6, a6
	srli a6, a6, 3
	slli t5, t6, 13
	or a5, a6, t5
	zext.h a6, t6
	srli a6, a6, 3
	slli t5, s0, 13
	or a6, a6, t5
	zext.h s0, s0
	srli s0, s0, 3
	slli a4, a4, 13
	or s0, s0, a4
	zext.h a4, s0
	srli a1, a4, 1
	srli a4, a1, 1
	srli t4, a4, 1
	xor a3, a4, a1
	orn a1, a1, a3
	xor a1, a1, t4
	andn t4, a1, a3
	xnor a4, t4, a4
	xnor t4, s0, a1
	xnor a3, t4, a3
	xor a3, a3, a4
	and t5, s0, a3
	xor a4, t5, a4
	xor a3, a4, a3
	and t5, a3, a4
	xor t5, t5, a1
	and a3, a3, s6
	and s7, t5, s6
	slli a3, a3, 1
	or t5, s7, a3
	and a4, a4, s6
	slli t5, t5, 1
	or t6, a4, t5
	and t5, t4, s6
	slli t6, t6, 1
	or a4, t5, t6
	and s0, s0, a7
	or t6, s0, a4
	slli a4, t3, 15
	xor s0, t2, a4
	zext.h a4, t3
	srli a4, a4, 1
	xor a4, t1, a4
	addi t3, t3, 1
	addi a2, a2, 0x10
	addi t0, t0, -1
	bnez t0, .Lpresent_80_set_key_0
	/* Key schedule: 15 cycles */
	li t6, 0x10
	li s0, 0xaaaa
	li a4, 0xffff5555
	li t5, 0xf000f0
	li a5, 0xff0fff0f
	mv a6, s0
	mv s0, a4
	mv a4, t5
	mv t5, a5
	mv s11, a0
	mv a7, t6
.Lpresent_80_set_key_1:
	/* Key schedule: 1 cycle */
	lw a3, 4(s11)
	/* Slicing: 4 cycles */
	lw a2, 0(s11)
	mv a0, a2
	mv a1, a3
	jal present_80_slice_n5623401
	/* Key schedule: 9 cycles */
	xor t3, a0, a6
	xor t4, a1, a6
	xor s6, a2, s0
	xor s7, a3, s0
	sw t3, 0(s11)
	sw t4, 4(s11)
	sw s6, 8(s11)
	sw s7, 0xc(s11)
	lw a3, 0x14(s11)
	/* Slicing: 4 cycles */
	lw a2, 0x10(s11)
	mv a0, a2
	mv a1, a3
	jal present_80_slice_n36n45n201
	/* Key schedule: 9 cycles */
	xor t3, a0, a4
	xor t4, a1, a4
	xor s1, a2, t5
	xor t2, a3, t5
	sw t3, 0x10(s11)
	sw t4, 0x14(s11)
	sw s1, 0x18(s11)
	sw t2, 0x1c(s11)
	addi s11, s11, 0x20
	addi a7, a7, -1
	bnez a7, .Lpresent_80_set_key_1
	/* Return: 15 cycles */
	lw s0, 0(sp)
	addi sp, sp, 4
	lw s1, 0(sp)
	addi sp, sp, 4
	lw s4, 0(sp)
	addi sp, sp, 4
	lw s6, 0(sp)
	addi sp, sp, 4
	lw s7, 0(sp)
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
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Mode: 3 cycles */
	mv t0, a1
	mv a7, a0
	jal present_80_read
	/* Slicing: 7 cycles */
	mv a2, a0
	mv a3, a1
	mv t3, t0
	jal present_80_slice_n5623401
	mv t0, a7
	jal present_80_encrypt_4_words
	jal present_80_unslice_n36n45n201
	/* Mode: 2 cycles */
	mv t0, t3
	jal present_80_write
	/* Return: 3 cycles */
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
	mv t6, a0
	jal present_80_read
	/* Slicing: 6 cycles */
	mv a2, a0
	mv a3, a1
	mv t2, t0
	jal present_80_slice_n36n45n201
	jal present_80_decrypt_4_words
	jal present_80_unslice_n5623401
	/* Mode: 2 cycles */
	mv t0, t2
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
	/* Entry: 3 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	beqz a3, .Lpresent_80_cbc_encrypt_end
	/* Mode: 8 cycles */
	mv t0, a1
	mv t4, a0
	jal present_80_read
	mv t6, t0
	mv a6, a0
	mv t3, a1
	mv t0, a2
	mv t5, a3
.Lpresent_80_cbc_encrypt_0:
	/* Mode: 3 cycles */
	jal present_80_read
	xor a2, a6, a0
	xor a1, t3, a1
	/* Slicing: 8 cycles */
	mv a0, a2
	mv a3, a1
	mv a7, t0
	jal present_80_slice_n5623401
	mv t0, t4
	jal present_80_encrypt_4_words
	jal present_80_unslice_n36n45n201
	mv t0, a7
	/* Mode: 4 cycles */
	mv a6, a0
	mv t3, a1
	jal present_80_write
	addi t0, t0, 8
	addi t5, t5, -1
	beqz t5, .Lpresent_80_cbc_encrypt_on1
	j .Lpresent_80_cbc_encrypt_0
.Lpresent_80_cbc_encrypt_on1:
	/* Mode: 4 cycles */
	mv t0, t6
	mv a0, a6
	mv a1, t3
	jal present_80_write
.Lpresent_80_cbc_encrypt_end:
	/* Return: 3 cycles */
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
	/* Entry: 13 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s7, 0(sp)
	addi sp, sp, -4
	sw s5, 0(sp)
	addi sp, sp, -4
	sw s3, 0(sp)
	beqz a3, .Lpresent_80_cbc_decrypt_end
	mv s7, a0
	mv s3, a1
	mv t2, a2
	mv s5, a3
.Lpresent_80_cbc_decrypt_1:
	mv t0, t2
	/* Mode: 1 cycle */
	jal present_80_read
	/* Slicing: 7 cycles */
	mv a2, a0
	mv a3, a1
	mv t2, t0
	jal present_80_slice_n36n45n201
	mv t6, s7
	jal present_80_decrypt_4_words
	jal present_80_unslice_n5623401
	/* Mode: 2 cycles */
	li t3, 2
	mv a7, s3
.Lpresent_80_cbc_decrypt_0:
	mv a2, a0
	mv a0, a1
	/* Mode: 26 cycles */
	lbu a3, 0(a7)
	xor t6, a2, a3
	lbu a3, 0(t2)
	sb a3, 0(a7)
	sb t6, 0(t2)
	srli a6, a2, 8
	lbu a4, 1(a7)
	xor a3, a4, a6
	lbu a5, 1(t2)
	sb a5, 1(a7)
	sb a3, 1(t2)
	srli t4, a2, 16
	lbu t1, 2(a7)
	xor t4, t1, t4
	lbu t6, 2(t2)
	sb t6, 2(a7)
	sb t4, 2(t2)
	srli a1, a2, 24
	lbu a5, 3(a7)
	xor a1, a5, a1
	lbu t0, 3(t2)
	sb t0, 3(a7)
	sb a1, 3(t2)
	addi a7, a7, 4
	addi t2, t2, 4
	mv a1, a0
	addi t3, t3, -1
	bnez t3, .Lpresent_80_cbc_decrypt_0
	addi s5, s5, -1
	beqz s5, .Lpresent_80_cbc_decrypt_on2
	j .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_on2:
.Lpresent_80_cbc_decrypt_end:
	/* Return: 9 cycles */
	lw s3, 0(sp)
	addi sp, sp, 4
	lw s5, 0(sp)
	addi sp, sp, 4
	lw s7, 0(sp)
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
	/* Entry: 9 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s9, 0(sp)
	mv s9, a2
	beqz a3, .Lpresent_80_ctr_end
	mv t3, a0
	mv t6, a3
	mv a6, a1
.Lpresent_80_ctr_2:
	mv t0, a6
	/* Mode: 7 cycles */
	jal present_80_read
	mv a6, t0
	jal present_80_count_up
	mv t4, a1
	mv t0, a6
	mv a7, a0
	jal present_80_read
	/* Slicing: 11 cycles */
	mv a2, a0
	mv a0, a7
	mv a3, a1
	mv a1, t4
	mv t4, t0
	jal present_80_slice_n5623401
	mv t0, t3
	jal present_80_encrypt_4_words
	mv a6, t4
	jal present_80_unslice_n36n45n201
	mv t0, a3
	/* Mode: 1 cycle */
	li a3, 2
.Lpresent_80_ctr_0:
	mv t1, a1
	mv a1, a0
	mv a0, t1
	/* Mode: 25 cycles */
	lbu t5, 0(s9)
	xor a7, t5, a1
	sb a7, 0(s9)
	addi t6, t6, -1
	beqz t6, .Lpresent_80_ctr_end
	srli t4, a1, 8
	lbu a7, 1(s9)
	xor t1, a7, t4
	sb t1, 1(s9)
	addi t6, t6, -1
	beqz t6, .Lpresent_80_ctr_end
	srli a7, a1, 16
	lbu t4, 2(s9)
	xor a4, t4, a7
	sb a4, 2(s9)
	addi t6, t6, -1
	beqz t6, .Lpresent_80_ctr_end
	srli a1, a1, 24
	lbu t2, 3(s9)
	xor t1, t2, a1
	sb t1, 3(s9)
	addi t6, t6, -1
	beqz t6, .Lpresent_80_ctr_end
	addi s9, s9, 4
	mv a1, a0
	addi a3, a3, -1
	bnez a3, .Lpresent_80_ctr_0
	/* Mode: 2 cycles */
	jal present_80_count_up
	li a7, 2
.Lpresent_80_ctr_1:
	mv t5, a2
	mv a2, t0
	/* Mode: 25 cycles */
	lbu t4, 0(s9)
	xor t0, t4, t5
	sb t0, 0(s9)
	addi t6, t6, -1
	beqz t6, .Lpresent_80_ctr_end
	srli a1, t5, 8
	lbu a0, 1(s9)
	xor a5, a0, a1
	sb a5, 1(s9)
	addi t6, t6, -1
	beqz t6, .Lpresent_80_ctr_end
	srli a4, t5, 16
	lbu a5, 2(s9)
	xor a3, a5, a4
	sb a3, 2(s9)
	addi t6, t6, -1
	beqz t6, .Lpresent_80_ctr_end
	srli a0, t5, 24
	lbu a1, 3(s9)
	xor t0, a1, a0
	sb t0, 3(s9)
	addi t6, t6, -1
	beqz t6, .Lpresent_80_ctr_end
	addi s9, s9, 4
	mv t0, a2
	addi a7, a7, -1
	bnez a7, .Lpresent_80_ctr_1
	j .Lpresent_80_ctr_2
.Lpresent_80_ctr_end:
	/* Return: 5 cycles */
	lw s9, 0(sp)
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
	/* Slicing: 12 cycles */
	srli t0, a0, 16
	xor t0, a1, t0
	zext.h t0, t0
	xor a1, a1, t0
	slli t0, t0, 16
	xor a0, a0, t0
	srli t0, a2, 16
	xor t0, a3, t0
	zext.h t0, t0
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
 * Takes a0, a1, a2, a3, t0.
 * Gives a0, a1, a2, a3, t0.
 */
.section .text.present_80_encrypt_4_words,"ax",%progbits
.balign 4
.type present_80_encrypt_4_words, %function
present_80_encrypt_4_words:
	/* Slicing: 7 cycles */
	li t1, 0xffff5555
	xor a0, a0, t1
	xor a1, a1, t1
	xor a2, a2, t1
	xor t1, a3, t1
	li a3, 0xf
	/* pLayer: 6 cycles */
	li t2, 0xf0f0f0f
	li a4, 0xff00ff
	li a5, 0x55555555
	/* Slicing: 6 cycles */
	mv a6, t0
	mv t0, a0
	mv a0, a2
	xor t1, t1, a1
	xor a1, a1, t1
	xor t1, t1, a1
.Lpresent_80_encrypt_4_words_0:
	/* addRoundKey: 8 cycles */
	lw a2, 0(a6)
	xor t0, t0, a2
	lw a2, 4(a6)
	xor t1, t1, a2
	lw a2, 8(a6)
	xor a0, a0, a2
	lw a2, 0xc(a6)
	xor a1, a1, a2
	/* sBoxLayer: 13 cycles */
	or a2, t1, a0
	and t1, a0, t1
	xor a2, a2, a1
	xnor t1, t1, a1
	andn a1, a2, t1
	xnor a0, a1, a0
	xnor a1, a0, t0
	orn a0, a0, t0
	xnor t0, t1, t0
	xnor a0, a0, a2
	xnor a1, a1, a0
	orn a2, a0, a1
	xor t1, a2, t1
	/* pLayer: 24 cycles */
	srli a2, t0, 4
	xor a2, a0, a2
	and a2, a2, t2
	xor a0, a0, a2
	slli a2, a2, 4
	xor t0, t0, a2
	srli a2, t1, 4
	xor a2, a1, a2
	and a2, a2, t2
	xor a1, a1, a2
	slli a2, a2, 4
	xor t1, t1, a2
	srli a2, t1, 8
	xor a2, t0, a2
	and a2, a2, a4
	xor t0, t0, a2
	slli a2, a2, 8
	xor t1, t1, a2
	srli a2, a1, 8
	xor a2, a0, a2
	and a2, a2, a4
	xor a0, a0, a2
	slli a2, a2, 8
	xor a1, a1, a2
	/* addRoundKey: 8 cycles */
	lw a2, 0x10(a6)
	xor t0, t0, a2
	lw a2, 0x14(a6)
	xor a0, a0, a2
	lw a2, 0x18(a6)
	xor t1, t1, a2
	lw a2, 0x1c(a6)
	xor a1, a1, a2
	/* sBoxLayer: 13 cycles */
	or a2, a0, t1
	and a0, t1, a0
	xor a2, a2, a1
	xnor a0, a0, a1
	andn a1, a2, a0
	xnor t1, a1, t1
	xnor a1, t1, t0
	orn t1, t1, t0
	xnor t0, a0, t0
	xnor t1, t1, a2
	xnor a1, a1, t1
	orn a2, t1, a1
	xor a0, a2, a0
	/* pLayer: 25 cycles */
	srli a2, t1, 16
	xor a2, t0, a2
	zext.h a2, a2
	xor t0, t0, a2
	slli a2, a2, 16
	xor t1, t1, a2
	srli a2, a1, 16
	xor a2, a0, a2
	zext.h a2, a2
	xor a0, a0, a2
	slli a2, a2, 16
	xor a1, a1, a2
	srli a2, t1, 1
	xor a2, a1, a2
	and a2, a2, a5
	xor a1, a1, a2
	slli a2, a2, 1
	xor t1, t1, a2
	srli a2, t0, 1
	xor a2, a0, a2
	and a2, a2, a5
	xor a0, a0, a2
	slli a2, a2, 1
	xor t0, t0, a2
	addi a6, a6, 0x20
	addi a3, a3, -1
	bnez a3, .Lpresent_80_encrypt_4_words_0
	/* addRoundKey: 8 cycles */
	lw a5, 0(a6)
	xor t0, t0, a5
	lw a5, 4(a6)
	xor t1, t1, a5
	lw a5, 8(a6)
	xor a5, a0, a5
	lw a0, 0xc(a6)
	xor a0, a1, a0
	/* sBoxLayer: 13 cycles */
	or a1, t1, a5
	and t1, a5, t1
	xor a1, a1, a0
	xnor t1, t1, a0
	andn a0, a1, t1
	xnor a5, a0, a5
	xnor a0, a5, t0
	orn a5, a5, t0
	xnor t0, t1, t0
	xnor a5, a5, a1
	xnor a0, a0, a5
	orn a1, a5, a0
	xor t1, a1, t1
	/* pLayer: 24 cycles */
	srli a1, t0, 4
	xor a1, a5, a1
	and a1, a1, t2
	xor a5, a5, a1
	slli a1, a1, 4
	xor t0, t0, a1
	srli a1, t1, 4
	xor a1, a0, a1
	and t2, a1, t2
	xor a0, a0, t2
	slli t2, t2, 4
	xor t1, t1, t2
	srli t2, t1, 8
	xor t2, t0, t2
	and t2, t2, a4
	xor t0, t0, t2
	slli t2, t2, 8
	xor t1, t1, t2
	srli t2, a0, 8
	xor t2, a5, t2
	and t2, t2, a4
	xor a4, a5, t2
	slli t2, t2, 8
	xor t2, a0, t2
	/* addRoundKey: 11 cycles */
	lw a5, 0x10(a6)
	xor t0, t0, a5
	lw a5, 0x14(a6)
	xor a4, a4, a5
	lw a5, 0x18(a6)
	xor a2, t1, a5
	lw t1, 0x1c(a6)
	xor a3, t2, t1
	not a0, t0
	not a1, a4
	mv t0, a6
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
 * Takes a0, a1, a2, a3, t6.
 * Gives a0, a1, a2, a3, t6.
 */
.section .text.present_80_inverse_even_round_4,"ax",%progbits
.balign 4
.type present_80_inverse_even_round_4, %function
present_80_inverse_even_round_4:
	/* addRoundKey: 8 cycles */
	lw t3, -16(t6)
	xor t3, a0, t3
	lw a0, -12(t6)
	xor a5, a1, a0
	lw a1, -8(t6)
	xor a1, a2, a1
	lw a2, -4(t6)
	xor a2, a3, a2
	/* pLayer: 28 cycles */
	srli a3, t3, 4
	xor a3, a5, a3
	li a0, 0xf0f0f0f
	and a3, a3, a0
	xor a5, a5, a3
	slli a3, a3, 4
	xor t3, t3, a3
	srli a3, a1, 4
	xor a3, a2, a3
	and a0, a3, a0
	xor a2, a2, a0
	slli a3, a0, 4
	xor a0, a1, a3
	srli a1, a0, 8
	xor a1, t3, a1
	li a3, 0xff00ff
	and a1, a1, a3
	xor t3, t3, a1
	slli a1, a1, 8
	xor a0, a0, a1
	srli a1, a2, 8
	xor a1, a5, a1
	and a1, a1, a3
	xor a5, a5, a1
	slli a1, a1, 8
	xor a1, a2, a1
	/* sBoxLayer: 13 cycles */
	xnor a1, a1, a5
	orn a3, a5, a1
	xor a0, a3, a0
	xor a5, a0, a5
	xor a3, t3, a5
	orn a2, a1, a3
	xnor a0, a2, a0
	orn a2, a0, a5
	xor a2, a2, a3
	xnor t3, a2, a1
	xor a2, t3, a0
	orn a0, a0, t3
	xnor a5, a0, a5
	/* addRoundKey: 8 cycles */
	lw a0, -32(t6)
	xor a0, a3, a0
	lw a1, -28(t6)
	xor a1, a2, a1
	lw a2, -24(t6)
	xor a2, t3, a2
	lw t3, -20(t6)
	xor a3, a5, t3
	/* Return: 1 cycle */
	ret
.size present_80_inverse_even_round_4, . - present_80_inverse_even_round_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, t6.
 * Gives a0, a1, a2, a3, t6.
 */
.section .text.present_80_decrypt_4_words,"ax",%progbits
.balign 4
.type present_80_decrypt_4_words, %function
present_80_decrypt_4_words:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Slicing: 4 cycles */
	not a0, a0
	not a1, a1
	addi t6, t6, 0x200
	li a6, 0xf
	/* pLayer: 2 cycles */
	li t4, 0x55555555
.Lpresent_80_decrypt_4_words_0:
	/* Slicing: 1 cycle */
	jal present_80_inverse_even_round_4
	/* pLayer: 24 cycles */
	srli t5, a1, 16
	xor t0, a0, t5
	zext.h t3, t0
	xor a4, a0, t3
	slli t1, t3, 16
	xor t1, a1, t1
	srli t3, a3, 16
	xor t0, a2, t3
	zext.h a1, t0
	xor t0, a2, a1
	slli a0, a1, 16
	xor t5, a3, a0
	srli t3, t1, 1
	xor t3, t5, t3
	and a5, t3, t4
	xor a1, t5, a5
	slli a5, a5, 1
	xor a5, t1, a5
	srli a3, a4, 1
	xor t5, t0, a3
	and a3, t5, t4
	xor t5, t0, a3
	slli t0, a3, 1
	xor a7, a4, t0
	/* sBoxLayer: 14 cycles */
	xnor a4, a1, a5
	orn a1, a5, a4
	xor a3, a1, t5
	xor t1, a3, a5
	xor a0, a7, t1
	orn t5, a4, a0
	xnor a7, t5, a3
	orn a3, a7, t1
	xor t5, a3, a0
	xnor a2, t5, a4
	xor a1, a2, a7
	orn a5, a7, a2
	xnor a3, a5, t1
	addi t6, t6, -(0x20)
	addi a6, a6, -1
	bnez a6, .Lpresent_80_decrypt_4_words_0
	/* sBoxLayer: 7 cycles */
	jal present_80_inverse_even_round_4
	li t5, 0xffff5555
	xor a0, a0, t5
	xor a1, a1, t5
	xor a2, a2, t5
	xor a3, a3, t5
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
