/*
 * PRINCE for rv32i-zbb: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: four rows a word, two blocks together, loops over bytes, 13 shared subroutines. No branch and
 *     no address depends on key or data.
 * Written by: slicesmith cipher prince --isa rv32i-zbb
 *
 * Its kernels were found by:
 * slicesmith sbox prince --isa rv32i-zbb --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0xe,0x2,0x8,0xc,0x6,0xd,0x9,0x4,0xf,0x3,0xa,0xb,0x5,0x7,0x1,0x0 --output-bits 4 --isa
 *     rv32i-zbb --outputs any --seed 0 --steps 2000000 --fresh
 */

/*
 * void prince_set_key(prince_key *expanded, const uint8_t *key)
 * Arguments: a0, a1.
 */
.section .text.prince_set_key,"ax",%progbits
.balign 4
.global prince_set_key
.type prince_set_key, %function
prince_set_key:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Key schedule: 22 cycles */
	la t2, prince_constants
	lbu a4, 9(a1)
	slli a4, a4, 8
	lbu a5, 8(a1)
	or a4, a5, a4
	lbu a5, 0xa(a1)
	slli a5, a5, 16
	or a4, a4, a5
	lbu a5, 0xb(a1)
	slli a5, a5, 24
	or a2, a4, a5
	lbu a4, 0xd(a1)
	slli a4, a4, 8
	lbu a5, 0xc(a1)
	or a4, a5, a4
	lbu a5, 0xe(a1)
	slli a5, a5, 16
	or a4, a4, a5
	lbu a5, 0xf(a1)
	slli a5, a5, 24
	or a3, a4, a5
	/* Slicing: 6 cycles */
	mv a4, a1
	mv a1, a3
	mv a5, t2
	mv t2, a0
	mv a0, a2
	jal prince_slice_645n2301
	/* Key schedule: 1 cycle */
	li a6, 0xc
.Lprince_set_key_0:
	/* Key schedule: 14 cycles */
	lw a7, 0(a5)
	xor a7, a0, a7
	sw a7, 0(t2)
	lw a7, 4(a5)
	xor a7, a1, a7
	sw a7, 4(t2)
	lw a7, 8(a5)
	xor a7, a2, a7
	sw a7, 8(t2)
	lw a7, 0xc(a5)
	xor a7, a3, a7
	sw a7, 0xc(t2)
	addi t2, t2, 0x10
	addi a5, a5, 0x10
	addi a6, a6, -1
	bnez a6, .Lprince_set_key_0
	/* Key schedule: 26 cycles */
	lbu a5, 1(a4)
	slli a5, a5, 8
	lbu a6, 0(a4)
	or a5, a6, a5
	lbu a6, 2(a4)
	slli a6, a6, 16
	or a5, a5, a6
	lbu a6, 3(a4)
	slli a6, a6, 24
	or a5, a5, a6
	lbu a6, 5(a4)
	slli a6, a6, 8
	lbu a7, 4(a4)
	or a6, a7, a6
	lbu a7, 6(a4)
	slli a7, a7, 16
	or a6, a6, a7
	lbu a4, 7(a4)
	slli a4, a4, 24
	or a4, a6, a4
	addi t2, t2, -(0xc0)
	li a6, 2
	mv a0, a4
	mv a4, a5
	mv a5, t2
	mv t2, a0
.Lprince_set_key_1:
	mv a0, t2
	mv t2, a4
	mv a4, a0
	/* Slicing: 17 cycles */
	mv a0, t2
	mv a1, a4
	mv a2, t2
	mv a3, a4
	jal prince_slice_645n2301
	lw a7, 0(a5)
	xor a7, a0, a7
	sw a7, 0(a5)
	lw a7, 4(a5)
	xor a7, a1, a7
	sw a7, 4(a5)
	lw a7, 8(a5)
	xor a7, a2, a7
	sw a7, 8(a5)
	lw a7, 0xc(a5)
	xor a7, a3, a7
	sw a7, 0xc(a5)
	/* Key schedule: 13 cycles */
	rev8 t2, t2
	rev8 a4, a4
	srli a7, t2, 1
	slli t3, a4, 31
	or a7, a7, t3
	srli a4, a4, 1
	slli t3, t2, 31
	or a4, a4, t3
	srli t2, t2, 31
	xor t2, a4, t2
	rev8 a4, a7
	rev8 t2, t2
	addi a5, a5, 0xb0
	addi a6, a6, -1
	bnez a6, .Lprince_set_key_1
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size prince_set_key, . - prince_set_key

/*
 * void prince_encrypt(const prince_key *expanded, uint8_t *block)
 * Arguments: a0, a1.
 */
.section .text.prince_encrypt,"ax",%progbits
.balign 4
.global prince_encrypt
.type prince_encrypt, %function
prince_encrypt:
	/* Entry: 12 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s9, 0(sp)
	addi sp, sp, -4
	sw s7, 0(sp)
	addi sp, sp, -4
	sw s4, 0(sp)
	addi sp, sp, -4
	sw s3, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	/* Mode: 3 cycles */
	mv t0, a1
	mv a5, a0
	jal prince_read
	/* Slicing: 8 cycles */
	mv a2, a0
	mv a3, a1
	mv s0, t0
	jal prince_slice_645n2301
	li a4, 0
	mv t1, a5
	jal prince_core
	jal prince_unslice_645n2301
	/* Mode: 2 cycles */
	mv t0, s0
	jal prince_write
	/* Return: 13 cycles */
	lw s0, 0(sp)
	addi sp, sp, 4
	lw s3, 0(sp)
	addi sp, sp, 4
	lw s4, 0(sp)
	addi sp, sp, 4
	lw s7, 0(sp)
	addi sp, sp, 4
	lw s9, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size prince_encrypt, . - prince_encrypt

/*
 * void prince_decrypt(const prince_key *expanded, uint8_t *block)
 * Arguments: a0, a1.
 */
.section .text.prince_decrypt,"ax",%progbits
.balign 4
.global prince_decrypt
.type prince_decrypt, %function
prince_decrypt:
	/* Entry: 12 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s9, 0(sp)
	addi sp, sp, -4
	sw s7, 0(sp)
	addi sp, sp, -4
	sw s4, 0(sp)
	addi sp, sp, -4
	sw s3, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	/* Mode: 3 cycles */
	mv t0, a1
	mv a4, a0
	jal prince_read
	/* Slicing: 7 cycles */
	mv a2, a0
	mv a3, a1
	mv s0, t0
	jal prince_slice_645n2301
	mv t1, a4
	jal prince_decrypt_4_words
	jal prince_unslice_645n2301
	/* Mode: 2 cycles */
	mv t0, s0
	jal prince_write
	/* Return: 13 cycles */
	lw s0, 0(sp)
	addi sp, sp, 4
	lw s3, 0(sp)
	addi sp, sp, 4
	lw s4, 0(sp)
	addi sp, sp, 4
	lw s7, 0(sp)
	addi sp, sp, 4
	lw s9, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size prince_decrypt, . - prince_decrypt

/*
 * void prince_cbc_encrypt(const prince_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.prince_cbc_encrypt,"ax",%progbits
.balign 4
.global prince_cbc_encrypt
.type prince_cbc_encrypt, %function
prince_cbc_encrypt:
	/* Entry: 20 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s9, 0(sp)
	addi sp, sp, -4
	sw s7, 0(sp)
	addi sp, sp, -4
	sw s6, 0(sp)
	addi sp, sp, -4
	sw s5, 0(sp)
	addi sp, sp, -4
	sw s4, 0(sp)
	addi sp, sp, -4
	sw s3, 0(sp)
	addi sp, sp, -4
	sw s2, 0(sp)
	mv t0, a1
	beqz a3, .Lprince_cbc_encrypt_end
	/* Mode: 7 cycles */
	mv s2, a0
	jal prince_read
	mv s11, t0
	mv s3, a1
	mv t0, a2
	mv s6, a3
	mv a3, a0
.Lprince_cbc_encrypt_0:
	/* Mode: 3 cycles */
	jal prince_read
	xor a2, a3, a0
	xor a3, s3, a1
	/* Slicing: 8 cycles */
	mv a0, a2
	mv a1, a3
	mv s5, t0
	jal prince_slice_645n2301
	li a4, 0
	mv t1, s2
	jal prince_core
	jal prince_unslice_645n2301
	/* Mode: 5 cycles */
	mv t0, s5
	mv a3, a0
	mv s3, a1
	jal prince_write
	addi t0, t0, 8
	addi s6, s6, -1
	beqz s6, .Lprince_cbc_encrypt_on1
	j .Lprince_cbc_encrypt_0
.Lprince_cbc_encrypt_on1:
	/* Mode: 4 cycles */
	mv a1, s3
	mv a0, a3
	mv t0, s11
	jal prince_write
.Lprince_cbc_encrypt_end:
	/* Return: 19 cycles */
	lw s2, 0(sp)
	addi sp, sp, 4
	lw s3, 0(sp)
	addi sp, sp, 4
	lw s4, 0(sp)
	addi sp, sp, 4
	lw s5, 0(sp)
	addi sp, sp, 4
	lw s6, 0(sp)
	addi sp, sp, 4
	lw s7, 0(sp)
	addi sp, sp, 4
	lw s9, 0(sp)
	addi sp, sp, 4
	lw s11, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size prince_cbc_encrypt, . - prince_cbc_encrypt

/*
 * void prince_cbc_decrypt(const prince_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.prince_cbc_decrypt,"ax",%progbits
.balign 4
.global prince_cbc_decrypt
.type prince_cbc_decrypt, %function
prince_cbc_decrypt:
	/* Entry: 23 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s10, 0(sp)
	addi sp, sp, -4
	sw s9, 0(sp)
	addi sp, sp, -4
	sw s8, 0(sp)
	addi sp, sp, -4
	sw s7, 0(sp)
	addi sp, sp, -4
	sw s4, 0(sp)
	addi sp, sp, -4
	sw s3, 0(sp)
	addi sp, sp, -4
	sw s1, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	beqz a3, .Lprince_cbc_decrypt_end
	mv s10, a0
	mv s1, a1
	mv t0, a2
	mv s8, a3
.Lprince_cbc_decrypt_1:
	/* Mode: 1 cycle */
	jal prince_read
	/* Slicing: 7 cycles */
	mv a2, a0
	mv a3, a1
	mv s0, t0
	jal prince_slice_645n2301
	mv t1, s10
	jal prince_decrypt_4_words
	jal prince_unslice_645n2301
	/* Mode: 3 cycles */
	li s7, 2
	mv a4, s1
	mv t0, s0
.Lprince_cbc_decrypt_0:
	mv t6, a0
	mv a0, a1
	/* Mode: 26 cycles */
	lbu a1, 0(a4)
	xor a3, t6, a1
	lbu a5, 0(t0)
	sb a5, 0(a4)
	sb a3, 0(t0)
	srli s3, t6, 8
	lbu t2, 1(a4)
	xor t3, t2, s3
	lbu a3, 1(t0)
	sb a3, 1(a4)
	sb t3, 1(t0)
	srli s9, t6, 16
	lbu a2, 2(a4)
	xor s4, a2, s9
	lbu s3, 2(t0)
	sb s3, 2(a4)
	sb s4, 2(t0)
	srli s0, t6, 24
	lbu a7, 3(a4)
	xor s3, a7, s0
	lbu a7, 3(t0)
	sb a7, 3(a4)
	sb s3, 3(t0)
	addi a4, a4, 4
	addi t0, t0, 4
	mv a1, a0
	addi s7, s7, -1
	bnez s7, .Lprince_cbc_decrypt_0
	addi s8, s8, -1
	beqz s8, .Lprince_cbc_decrypt_on2
	j .Lprince_cbc_decrypt_1
.Lprince_cbc_decrypt_on2:
.Lprince_cbc_decrypt_end:
	/* Return: 19 cycles */
	lw s0, 0(sp)
	addi sp, sp, 4
	lw s1, 0(sp)
	addi sp, sp, 4
	lw s3, 0(sp)
	addi sp, sp, 4
	lw s4, 0(sp)
	addi sp, sp, 4
	lw s7, 0(sp)
	addi sp, sp, 4
	lw s8, 0(sp)
	addi sp, sp, 4
	lw s9, 0(sp)
	addi sp, sp, 4
	lw s10, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size prince_cbc_decrypt, . - prince_cbc_decrypt

/*
 * void prince_ctr(const prince_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.prince_ctr,"ax",%progbits
.balign 4
.global prince_ctr
.type prince_ctr, %function
prince_ctr:
	/* Entry: 23 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s9, 0(sp)
	addi sp, sp, -4
	sw s8, 0(sp)
	addi sp, sp, -4
	sw s7, 0(sp)
	addi sp, sp, -4
	sw s4, 0(sp)
	addi sp, sp, -4
	sw s3, 0(sp)
	addi sp, sp, -4
	sw s2, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	beqz a3, .Lprince_ctr_end
	mv s8, a0
	mv s2, a3
	mv s11, a2
	mv a6, a1
.Lprince_ctr_2:
	mv t0, a6
	/* Mode: 10 cycles */
	jal prince_read
	mv a6, t0
	jal prince_count_up
	mv s4, a0
	mv t0, a6
	mv s7, a1
	jal prince_read
	mv a2, a0
	mv a0, s4
	mv s0, t0
	/* Slicing: 7 cycles */
	mv a3, a1
	mv a1, s7
	jal prince_slice_645n2301
	li a4, 0
	mv t1, s8
	jal prince_core
	jal prince_unslice_645n2301
	/* Mode: 1 cycle */
	li t4, 2
.Lprince_ctr_0:
	mv t1, a0
	mv a0, a1
	/* Mode: 25 cycles */
	lbu s9, 0(s11)
	xor a4, s9, t1
	sb a4, 0(s11)
	addi s2, s2, -1
	beqz s2, .Lprince_ctr_end
	srli t6, t1, 8
	lbu a1, 1(s11)
	xor a7, a1, t6
	sb a7, 1(s11)
	addi s2, s2, -1
	beqz s2, .Lprince_ctr_end
	srli a7, t1, 16
	lbu t5, 2(s11)
	xor a7, t5, a7
	sb a7, 2(s11)
	addi s2, s2, -1
	beqz s2, .Lprince_ctr_end
	srli a7, t1, 24
	lbu a1, 3(s11)
	xor s4, a1, a7
	sb s4, 3(s11)
	addi s2, s2, -1
	beqz s2, .Lprince_ctr_end
	addi s11, s11, 4
	mv a1, a0
	addi t4, t4, -1
	bnez t4, .Lprince_ctr_0
	/* Mode: 4 cycles */
	mv a6, s0
	mv t6, a3
	jal prince_count_up
	li t4, 2
.Lprince_ctr_1:
	mv s0, a2
	mv a2, t6
	/* Mode: 25 cycles */
	lbu s4, 0(s11)
	xor s7, s4, s0
	sb s7, 0(s11)
	addi s2, s2, -1
	beqz s2, .Lprince_ctr_end
	srli a7, s0, 8
	lbu s7, 1(s11)
	xor a3, s7, a7
	sb a3, 1(s11)
	addi s2, s2, -1
	beqz s2, .Lprince_ctr_end
	srli t3, s0, 16
	lbu t5, 2(s11)
	xor s4, t5, t3
	sb s4, 2(s11)
	addi s2, s2, -1
	beqz s2, .Lprince_ctr_end
	srli a1, s0, 24
	lbu a5, 3(s11)
	xor a1, a5, a1
	sb a1, 3(s11)
	addi s2, s2, -1
	beqz s2, .Lprince_ctr_end
	addi s11, s11, 4
	mv t6, a2
	addi t4, t4, -1
	bnez t4, .Lprince_ctr_1
	j .Lprince_ctr_2
.Lprince_ctr_end:
	/* Return: 19 cycles */
	lw s0, 0(sp)
	addi sp, sp, 4
	lw s2, 0(sp)
	addi sp, sp, 4
	lw s3, 0(sp)
	addi sp, sp, 4
	lw s4, 0(sp)
	addi sp, sp, 4
	lw s7, 0(sp)
	addi sp, sp, 4
	lw s8, 0(sp)
	addi sp, sp, 4
	lw s9, 0(sp)
	addi sp, sp, 4
	lw s11, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size prince_ctr, . - prince_ctr

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_exchange_4_4,"ax",%progbits
.balign 4
.type prince_exchange_4_4, %function
prince_exchange_4_4:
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
.size prince_exchange_4_4, . - prince_exchange_4_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_exchange_8_4,"ax",%progbits
.balign 4
.type prince_exchange_8_4, %function
prince_exchange_8_4:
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
.size prince_exchange_8_4, . - prince_exchange_8_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_exchange_16_4,"ax",%progbits
.balign 4
.type prince_exchange_16_4, %function
prince_exchange_16_4:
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
.size prince_exchange_16_4, . - prince_exchange_16_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_exchange_2_4,"ax",%progbits
.balign 4
.type prince_exchange_2_4, %function
prince_exchange_2_4:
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
.size prince_exchange_2_4, . - prince_exchange_2_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_exchange_1_4,"ax",%progbits
.balign 4
.type prince_exchange_1_4, %function
prince_exchange_1_4:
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
.size prince_exchange_1_4, . - prince_exchange_1_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_slice_645n2301,"ax",%progbits
.balign 4
.type prince_slice_645n2301, %function
prince_slice_645n2301:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Slicing: 14 cycles */
	jal prince_exchange_4_4
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal prince_exchange_8_4
	jal prince_exchange_16_4
	jal prince_exchange_2_4
	mv t0, a1
	mv a1, a2
	mv a2, t0
	jal prince_exchange_1_4
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size prince_slice_645n2301, . - prince_slice_645n2301

/*
 * A subroutine.
 * Takes t0.
 * Gives a0, a1, t0.
 */
.section .text.prince_read,"ax",%progbits
.balign 4
.type prince_read, %function
prince_read:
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
.size prince_read, . - prince_read

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_mix,"ax",%progbits
.balign 4
.type prince_mix, %function
prince_mix:
	/* M': 88 cycles */
	rori t0, a0, 24
	xor t0, a0, t0
	rori a0, a0, 16
	xor t0, t0, a0
	li a0, 0x3c003c
	and a0, t0, a0
	li t1, 0xc300c3
	and t1, t0, t1
	rori t1, t1, 24
	xor t1, a0, t1
	li a0, 0x3c003c00
	and a0, t0, a0
	rori a0, a0, 16
	xor t1, t1, a0
	li a0, 0xc300c300
	and t0, t0, a0
	rori t1, t1, 24
	xor a0, t0, t1
	rori t0, a1, 24
	xor t0, a1, t0
	rori t1, a1, 16
	xor t0, t0, t1
	li t1, 0xc300c3
	and t1, t0, t1
	li a1, 0x3c003c00
	and a1, t0, a1
	rori a1, a1, 24
	xor t1, t1, a1
	li a1, 0xc300c300
	and a1, t0, a1
	rori a1, a1, 16
	xor t1, t1, a1
	li a1, 0x3c003c
	and t0, t0, a1
	rori t1, t1, 24
	xor a1, t0, t1
	rori t0, a2, 24
	xor t0, a2, t0
	rori t1, a2, 16
	xor t0, t0, t1
	li t1, 0x3c003c00
	and t1, t0, t1
	li a2, 0xc300c300
	and a2, t0, a2
	rori a2, a2, 24
	xor t1, t1, a2
	li a2, 0x3c003c
	and a2, t0, a2
	rori a2, a2, 16
	xor t1, t1, a2
	li a2, 0xc300c3
	and t0, t0, a2
	rori t1, t1, 24
	xor a2, t0, t1
	rori t0, a3, 24
	xor t0, a3, t0
	rori t1, a3, 16
	xor t0, t0, t1
	li t1, 0xc300c300
	and t1, t0, t1
	li a3, 0x3c003c
	and a3, t0, a3
	rori a3, a3, 24
	xor t1, t1, a3
	li a3, 0xc300c3
	and a3, t0, a3
	rori a3, a3, 16
	xor t1, t1, a3
	li a3, 0x3c003c00
	and t0, t0, a3
	rori t1, t1, 24
	xor a3, t0, t1
	/* Return: 1 cycle */
	ret
.size prince_mix, . - prince_mix

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, a4, t1.
 * Gives a0, a1, a2, a3, t1.
 */
.section .text.prince_core,"ax",%progbits
.balign 4
.type prince_core, %function
prince_core:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Key and constant: 11 cycles */
	lw s9, 0(t1)
	xor s9, a0, s9
	lw t6, 4(t1)
	xor s4, a1, t6
	lw a1, 8(t1)
	xor a0, a2, a1
	lw t5, 0xc(t1)
	xor a1, a3, t5
	add t2, t1, a4
	addi t2, t2, 0x10
	li t6, 5
	/* ShiftRows: 6 cycles */
	li a5, 0xfc00
	li a7, 0x3f000000
	li s7, 0xf0000
	li s3, 0xc0000000
	li t5, 0xf00000
.Lprince_core_0:
	/* S-layer: 15 cycles */
	orn t1, s4, a1
	andn t4, a0, a1
	orn a1, a1, s4
	orn a1, a0, a1
	andn a2, a1, s9
	andn a3, t1, a2
	xor a2, t4, s9
	andn a2, a3, a2
	xnor a2, a2, s4
	andn a6, a2, s9
	xnor a0, a2, a0
	orn a1, a6, a1
	or s9, a6, s4
	orn a2, t4, s9
	jal prince_mix
	/* ShiftRows: 76 cycles */
	andi s9, a0, 0xff
	and t1, a0, a7
	rori t1, t1, 30
	xor s9, s9, t1
	and t4, a0, s7
	rori t1, t4, 28
	xor s9, s9, t1
	andi t1, a0, 0x300
	rori t3, t1, 26
	xor s9, s9, t3
	and a6, a0, s3
	rori a6, a6, 6
	xor t1, s9, a6
	and t0, a0, t5
	rori a6, t0, 4
	xor t4, t1, a6
	and t3, a0, a5
	rori s9, t3, 2
	xor t4, t4, s9
	andi s4, a1, 0xff
	and t0, a1, a7
	rori t1, t0, 30
	xor s4, s4, t1
	and t0, a1, s7
	rori t0, t0, 28
	xor s4, s4, t0
	andi t0, a1, 0x300
	rori t0, t0, 26
	xor s4, s4, t0
	and a0, a1, s3
	rori t0, a0, 6
	xor s4, s4, t0
	and t0, a1, t5
	rori a0, t0, 4
	xor s4, s4, a0
	and t1, a1, a5
	rori t1, t1, 2
	xor s4, s4, t1
	andi t3, a2, 0xff
	and s9, a2, a7
	rori s9, s9, 30
	xor t3, t3, s9
	and t0, a2, s7
	rori t0, t0, 28
	xor t3, t3, t0
	andi s9, a2, 0x300
	rori t1, s9, 26
	xor t0, t3, t1
	and t1, a2, s3
	rori t1, t1, 6
	xor t0, t0, t1
	and t3, a2, t5
	rori a0, t3, 4
	xor t0, t0, a0
	and t3, a2, a5
	rori a2, t3, 2
	xor t0, t0, a2
	andi t3, a3, 0xff
	and s9, a3, a7
	rori s9, s9, 30
	xor a2, t3, s9
	and a1, a3, s7
	rori a1, a1, 28
	xor a2, a2, a1
	andi a1, a3, 0x300
	rori a1, a1, 26
	xor t3, a2, a1
	and a1, a3, s3
	rori a0, a1, 6
	xor t3, t3, a0
	and a0, a3, t5
	rori t1, a0, 4
	xor a0, t3, t1
	and a2, a3, a5
	rori a6, a2, 2
	xor a2, a0, a6
	/* Key and constant: 10 cycles */
	lw t1, 0(t2)
	xor s9, t4, t1
	lw t4, 4(t2)
	xor s4, s4, t4
	lw a0, 8(t2)
	xor a0, t0, a0
	lw t0, 0xc(t2)
	xor a1, a2, t0
	add t2, t2, a4
	addi t2, t2, 0x10
	addi t6, t6, -1
	bnez t6, .Lprince_core_0
	/* S-layer: 31 cycles */
	orn s3, s4, a1
	andn a6, a0, a1
	orn t0, a1, s4
	orn a2, a0, t0
	andn a5, a2, s9
	andn a3, s3, a5
	xor t3, a6, s9
	andn s3, a3, t3
	xnor t0, s3, s4
	andn t4, t0, s9
	xnor a0, t0, a0
	orn a1, t4, a2
	or t3, t4, s4
	orn a2, a6, t3
	jal prince_mix
	xor a5, a3, a1
	xor s9, a5, a2
	andn a5, a3, s9
	xnor t4, a0, s9
	and a7, t4, a2
	xor a6, a7, a5
	orn s4, a6, a0
	andn t6, s4, a2
	xor s4, s4, a1
	orn s3, a6, a1
	and a5, t4, a6
	andn a6, t4, a3
	xor a5, a5, a3
	andn a1, s3, a7
	or t0, a6, t6
	li s3, 5
	/* ShiftRows: 5 cycles */
	li t6, 0x3f00
	li s9, 0x3000000
	li a6, 0xc000
	li t3, 0xfc000000
.Lprince_core_1:
	/* Key and constant: 9 cycles */
	lw a3, 0(t2)
	xor a0, a5, a3
	lw t1, 4(t2)
	xor a1, a1, t1
	lw a5, 8(t2)
	xor a3, s4, a5
	lw a2, 0xc(t2)
	xor t4, t0, a2
	add t2, t2, a4
	/* ShiftRows: 77 cycles */
	andi s4, a0, 0xff
	and t1, a0, t6
	rori t1, t1, 30
	xor a2, s4, t1
	and t1, a0, s7
	rori t1, t1, 28
	xor s4, a2, t1
	and a7, a0, s9
	rori a7, a7, 26
	xor s4, s4, a7
	and t1, a0, a6
	rori t1, t1, 6
	xor s4, s4, t1
	and t1, a0, t5
	rori t0, t1, 4
	xor a5, s4, t0
	and a0, a0, t3
	rori t0, a0, 2
	xor a0, a5, t0
	andi a7, a1, 0xff
	and a5, a1, t6
	rori a5, a5, 30
	xor t0, a7, a5
	and a5, a1, s7
	rori a2, a5, 28
	xor t0, t0, a2
	and a5, a1, s9
	rori a5, a5, 26
	xor t0, t0, a5
	and a7, a1, a6
	rori a7, a7, 6
	xor t1, t0, a7
	and s4, a1, t5
	rori a5, s4, 4
	xor t1, t1, a5
	and a1, a1, t3
	rori a1, a1, 2
	xor a1, t1, a1
	andi a2, a3, 0xff
	and t0, a3, t6
	rori t0, t0, 30
	xor a7, a2, t0
	and t1, a3, s7
	rori t1, t1, 28
	xor a7, a7, t1
	and t1, a3, s9
	rori t1, t1, 26
	xor a7, a7, t1
	and t1, a3, a6
	rori a2, t1, 6
	xor a2, a7, a2
	and t1, a3, t5
	rori a7, t1, 4
	xor a7, a2, a7
	and t1, a3, t3
	rori a5, t1, 2
	xor a2, a7, a5
	andi a7, t4, 0xff
	and a5, t4, t6
	rori a5, a5, 30
	xor s4, a7, a5
	and a7, t4, s7
	rori a7, a7, 28
	xor a5, s4, a7
	and a7, t4, s9
	rori a7, a7, 26
	xor t1, a5, a7
	and t0, t4, a6
	rori s4, t0, 6
	xor t0, t1, s4
	and s4, t4, t5
	rori a5, s4, 4
	xor a5, t0, a5
	and a7, t4, t3
	rori s4, a7, 2
	xor a3, a5, s4
	jal prince_mix
	/* S-layer: 16 cycles */
	xor a5, a3, a1
	xor a5, a5, a2
	andn s4, a3, a5
	xnor t0, a0, a5
	and t4, t0, a2
	xor a5, t4, s4
	orn s4, a5, a0
	andn t1, s4, a2
	xor s4, s4, a1
	orn a2, a5, a1
	and a5, t0, a5
	andn t0, t0, a3
	xor a5, a5, a3
	andn a1, a2, t4
	or t0, t0, t1
	addi t2, t2, 0x10
	addi s3, s3, -1
	bnez s3, .Lprince_core_1
	/* Key and constant: 9 cycles */
	lw a3, 0(t2)
	xor a0, a5, a3
	lw t1, 4(t2)
	xor a1, a1, t1
	lw t1, 8(t2)
	xor a2, s4, t1
	lw s9, 0xc(t2)
	xor a3, t0, s9
	add t1, t2, a4
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size prince_core, . - prince_core

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_unslice_645n2301,"ax",%progbits
.balign 4
.type prince_unslice_645n2301, %function
prince_unslice_645n2301:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Slicing: 14 cycles */
	jal prince_exchange_1_4
	mv t0, a1
	mv a1, a2
	mv a2, t0
	jal prince_exchange_2_4
	jal prince_exchange_16_4
	jal prince_exchange_8_4
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal prince_exchange_4_4
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size prince_unslice_645n2301, . - prince_unslice_645n2301

/*
 * A subroutine.
 * Takes a0, a1, t0.
 * Gives t0.
 */
.section .text.prince_write,"ax",%progbits
.balign 4
.type prince_write, %function
prince_write:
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
.size prince_write, . - prince_write

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, t1.
 * Gives a0, a1, a2, a3, t1.
 */
.section .text.prince_decrypt_4_words,"ax",%progbits
.balign 4
.type prince_decrypt_4_words, %function
prince_decrypt_4_words:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Slicing: 3 cycles */
	addi t1, t1, 0xb0
	li a4, -32
	jal prince_core
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size prince_decrypt_4_words, . - prince_decrypt_4_words

/*
 * A subroutine.
 * Takes a6.
 * Gives a6.
 */
.section .text.prince_count_up,"ax",%progbits
.balign 4
.type prince_count_up, %function
prince_count_up:
	/* Mode: 3 cycles */
	addi a6, a6, 8
	li t5, 1
	li a3, 8
.Lprince_count_up_0:
	/* Mode: 6 cycles */
	andi t5, t5, 0xff
	lbu a7, -1(a6)
	add a7, a7, t5
	sb a7, -1(a6)
	addi a6, a6, -(1)
	srli t5, a7, 8
	addi a3, a3, -1
	bnez a3, .Lprince_count_up_0
	/* Return: 1 cycle */
	ret
.size prince_count_up, . - prince_count_up

.section .rodata.prince_constants,"a",%progbits
.balign 4
.type prince_constants, %object
prince_constants:
	.byte 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xff, 0xff, 0xff, 0xff
	.byte 0x3c, 0x0c, 0xcc, 0xfc, 0xc0, 0xff, 0x3c, 0x0c, 0xc0, 0x00, 0xf0, 0xcc, 0x0c, 0x0c, 0x00, 0x0f
	.byte 0x33, 0x0f, 0x0f, 0xcc, 0xff, 0x00, 0x0c, 0x3c, 0x00, 0x03, 0xc0, 0x30, 0x03, 0x3c, 0xf0, 0x33
	.byte 0xf3, 0xff, 0xf3, 0x3f, 0xfc, 0x0c, 0x03, 0x33, 0xfc, 0xf0, 0x30, 0x33, 0x3c, 0xff, 0xcc, 0xff
	.byte 0x0f, 0x30, 0x0f, 0x3f, 0x3c, 0xc0, 0xcf, 0xcc, 0x03, 0x03, 0xfc, 0xcc, 0x00, 0x30, 0x3c, 0x03
	.byte 0xcc, 0xff, 0xfc, 0xc3, 0x3f, 0x0f, 0xf0, 0x0c, 0x0c, 0xff, 0xff, 0xcf, 0x03, 0xc3, 0x3c, 0xfc
	.byte 0x0c, 0xc3, 0x00, 0x0f, 0x33, 0x0f, 0xcf, 0x00, 0xff, 0xff, 0x0f, 0x30, 0x30, 0xff, 0xf3, 0x0f
	.byte 0xcf, 0x0c, 0xf3, 0xf3, 0x30, 0xc0, 0xf0, 0xc0, 0xf0, 0x03, 0x0c, 0x33, 0x33, 0x0c, 0xf3, 0xf0
	.byte 0x33, 0xc3, 0x0f, 0xf3, 0xf0, 0x0c, 0x3c, 0x3f, 0x0f, 0xf0, 0xc0, 0xcc, 0x0f, 0xc3, 0x03, 0x0c
	.byte 0xf3, 0x33, 0xf3, 0x00, 0xf3, 0x00, 0x33, 0x30, 0xf3, 0x03, 0x30, 0xcf, 0x30, 0x00, 0x3f, 0xc0
	.byte 0xfc, 0x30, 0x30, 0x30, 0xcc, 0xff, 0x03, 0x00, 0x33, 0x00, 0x00, 0x33, 0x3f, 0x30, 0xcf, 0xfc
	.byte 0xc0, 0x3c, 0xfc, 0xcc, 0x0c, 0x00, 0x3f, 0x0c, 0xf3, 0x00, 0xf0, 0xff, 0xcc, 0xc3, 0x30, 0x0c
.size prince_constants, . - prince_constants
