/*
 * PRINCE for rv32i-zbb: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: slices [n3 n2 n0 - n1], linear layer in [n3 n2 - s0 s1], two blocks together, loops unrolled 2
 *     or 3 times, 16 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher prince --isa rv32i-zbb
 *
 * Its kernels were found by:
 * slicesmith sbox 0xe,0x2,0x8,0xc,0x6,0xd,0x9,0x4,0xf,0x3,0xa,0xb,0x5,0x7,0x1,0x0 --output-bits 4 --isa
 *     rv32i-zbb --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox prince --isa rv32i-zbb --free-not --outputs any --seed 0 --steps 2000000 --fresh
 */
#if defined(__riscv_xlen) && __riscv_xlen != 32
#error "This code is for 32-bit RISC-V. Generate it from a target's file for this core."
#endif
#if defined(__riscv_32e)
#error "This core has 16 registers. Generate the code for it with --isa rv32e."
#endif
#if defined(__riscv) && !defined(__riscv_zbb)
#error "This code needs Zbb. Generate it for this core with --isa rv32i."
#endif

/*
 * void prince_set_key(prince_key *expanded, const uint8_t *key)
 * Arguments: a0, a1.
 */
.section .text.prince_set_key,"ax",%progbits
.balign 4
.global prince_set_key
.type prince_set_key, %function
prince_set_key:
	/* Entry: 3 cycles */
	addi sp, sp, -(0x10)
	sw ra, 0(sp)
	mv t3, a0
	/* Key schedule: 42 cycles */
	lbu a4, 0xe(a1)
	slli a4, a4, 8
	lbu t6, 0xf(a1)
	or a5, t6, a4
	lbu t5, 0xd(a1)
	slli a6, t5, 16
	or a0, a5, a6
	lbu a6, 0xc(a1)
	slli a6, a6, 24
	or t5, a0, a6
	lbu t2, 0xa(a1)
	slli a0, t2, 8
	lbu t1, 0xb(a1)
	or t2, t1, a0
	lbu t4, 9(a1)
	slli t4, t4, 16
	or t6, t2, t4
	lbu t2, 8(a1)
	slli a6, t2, 24
	or t2, t6, a6
	lbu a2, 6(a1)
	slli t6, a2, 8
	lbu a6, 7(a1)
	or t6, a6, t6
	lbu a6, 5(a1)
	slli a6, a6, 16
	or a4, t6, a6
	lbu t6, 4(a1)
	slli t6, t6, 24
	or a7, a4, t6
	lbu a4, 2(a1)
	slli a4, a4, 8
	lbu a3, 3(a1)
	or t0, a3, a4
	lbu a4, 1(a1)
	slli a3, a4, 16
	or t0, t0, a3
	lbu a3, 0(a1)
	slli t4, a3, 24
	or t4, t0, t4
	xor a0, a7, t5
	xor a1, t4, t2
	/* Slicing keys: 1 cycle */
	jal prince_slicing_keys_1
	/* Key schedule: 5 cycles */
	not a4, a3
	sw a0, 0(t3)
	sw a1, 4(t3)
	sw a2, 8(t3)
	sw a4, 0xc(t3)
	/* Slicing keys: 3 cycles */
	mv a0, t5
	mv a1, t2
	jal prince_slicing_keys_1
	/* Key schedule: 19 cycles */
	li a4, 0xffa555
	xor a4, a0, a4
	li t6, 0xa5f5aaa
	xor t6, a1, t6
	li t0, 0x550f5
	xor t0, a2, t0
	li a0, 0x5af0000
	xor a1, a3, a0
	sw a4, 0x10(t3)
	sw t6, 0x14(t3)
	sw t0, 0x18(t3)
	sw a1, 0x1c(t3)
	la a5, prince_constants_1
	addi t3, t3, 0x20
	addi t0, t3, 0x90
.Lprince_set_key_0:
	/* Key schedule: 42 cycles */
	lw a2, 0(a5)
	lw a4, -16(t3)
	xor t6, a4, a2
	lw a6, 4(a5)
	lw a1, -12(t3)
	xor a6, a1, a6
	lw a1, 8(a5)
	lw a0, -8(t3)
	xor a1, a0, a1
	lw a0, 0xc(a5)
	lw a4, -4(t3)
	xor a0, a4, a0
	sw t6, 0(t3)
	sw a6, 4(t3)
	sw a1, 8(t3)
	sw a0, 0xc(t3)
	lw a4, 0x10(a5)
	xor t6, t6, a4
	lw a4, 0x14(a5)
	xor a3, a6, a4
	lw a2, 0x18(a5)
	xor a4, a1, a2
	lw a1, 0x1c(a5)
	xor a0, a0, a1
	sw t6, 0x10(t3)
	sw a3, 0x14(t3)
	sw a4, 0x18(t3)
	sw a0, 0x1c(t3)
	lw a2, 0x20(a5)
	xor t6, t6, a2
	lw a2, 0x24(a5)
	xor a6, a3, a2
	lw a2, 0x28(a5)
	xor a1, a4, a2
	lw a2, 0x2c(a5)
	xor a0, a0, a2
	sw t6, 0x20(t3)
	sw a6, 0x24(t3)
	sw a1, 0x28(t3)
	sw a0, 0x2c(t3)
	addi t3, t3, 0x30
	addi a5, a5, 0x30
	bne t3, t0, .Lprince_set_key_0
	/* Key schedule: 16 cycles */
	li a3, 0xc97c50dd
	xor a3, t5, a3
	xor a7, a7, t4
	srli t6, a7, 1
	rori t5, t4, 1
	xor t6, t6, t5
	srli t4, t4, 31
	xor a1, t6, t4
	xor a0, a3, a1
	li t6, 0xc0ac29b7
	xor t2, t2, t6
	slli t4, a7, 31
	xor t5, t4, t5
	xor a1, t2, t5
	/* Slicing keys: 1 cycle */
	jal prince_slicing_keys_1
	/* Key schedule: 5 cycles */
	not a7, a3
	sw a0, 0(t3)
	sw a1, 4(t3)
	sw a2, 8(t3)
	sw a7, 0xc(t3)
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 0x10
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
	/* Entry: 6 cycles */
	addi sp, sp, -(0x20)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw ra, 0x10(sp)
	/* Mode: 3 cycles */
	mv t0, a1
	mv t4, a0
	jal prince_read
	/* Slicing: 12 cycles */
	mv s3, t0
	jal prince_common_exchange_3
	jal prince_common_exchange_4
	jal prince_common_exchange_5
	rori a2, a1, 2
	rori a3, a0, 2
	li a4, 0
	mv t0, a0
	mv a0, a1
	mv a1, t0
	jal prince_rounds_1
	jal prince_slicing_2
	/* Mode: 2 cycles */
	mv t0, s3
	jal prince_write
	/* Return: 7 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw ra, 0x10(sp)
	addi sp, sp, 0x20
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
	/* Entry: 7 cycles */
	addi sp, sp, -(0x20)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw s4, 0x10(sp)
	sw ra, 0x14(sp)
	/* Mode: 7 cycles */
	mv t0, a1
	mv t4, a0
	jal prince_read
	mv s4, t0
	jal prince_decrypt_2_words
	mv t0, s4
	jal prince_write
	/* Return: 8 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw ra, 0x14(sp)
	addi sp, sp, 0x20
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
	/* Entry: 10 cycles */
	addi sp, sp, -(0x20)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw s4, 0x10(sp)
	sw s5, 0x14(sp)
	sw s7, 0x18(sp)
	sw ra, 0x1c(sp)
	beqz a3, .Lprince_cbc_encrypt_end
	/* Mode: 6 cycles */
	mv t0, a1
	mv s3, a0
	jal prince_read
	mv s5, a3
	mv s7, t0
	mv t0, a2
.Lprince_cbc_encrypt_0:
	mv a6, a0
	mv s2, a1
	/* Mode: 4 cycles */
	jal prince_read
	mv s4, t0
	xor a0, a6, a0
	xor a1, s2, a1
	/* Slicing: 12 cycles */
	jal prince_common_exchange_3
	jal prince_common_exchange_4
	jal prince_common_exchange_5
	mv a2, a1
	mv a1, a0
	mv a0, a2
	rori a2, a0, 2
	rori a3, a1, 2
	li a4, 0
	mv t4, s3
	jal prince_rounds_1
	jal prince_slicing_2
	/* Mode: 3 cycles */
	mv t0, s4
	jal prince_write
	addi t0, t0, 8
	addi s5, s5, -1
	bnez s5, .Lprince_cbc_encrypt_0
	/* Mode: 2 cycles */
	mv t0, s7
	jal prince_write
.Lprince_cbc_encrypt_end:
	/* Return: 10 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw s5, 0x14(sp)
	lw s7, 0x18(sp)
	lw ra, 0x1c(sp)
	addi sp, sp, 0x20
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
	/* Entry: 14 cycles */
	addi sp, sp, -(0x30)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw s4, 0x10(sp)
	sw s5, 0x14(sp)
	sw s6, 0x18(sp)
	sw s8, 0x1c(sp)
	sw s10, 0x20(sp)
	sw ra, 0x24(sp)
	mv s2, a0
	mv s4, a1
	mv s8, a2
	/* Mode: 10 cycles */
	srli a0, a3, 1
	mv s10, a3
	mv a3, s8
	jal prince_cbc_by_pairs
	mv s6, s2
	andi t2, s10, -2
	slli t4, t2, 3
	add s5, s8, t4
	andi s8, s10, 1
	beqz s8, .Lprince_cbc_decrypt_end
.Lprince_cbc_decrypt_1:
	mv t0, s5
	/* Mode: 6 cycles */
	jal prince_read
	mv s5, t0
	mv t4, s6
	jal prince_decrypt_2_words
	li t2, 2
	mv a7, s4
.Lprince_cbc_decrypt_0:
	/* Mode: 26 cycles */
	lbu t6, 0(a7)
	xor a3, a0, t6
	lbu t4, 0(s5)
	sb t4, 0(a7)
	sb a3, 0(s5)
	srli a2, a0, 8
	lbu a3, 1(a7)
	xor a2, a3, a2
	lbu a6, 1(s5)
	sb a6, 1(a7)
	sb a2, 1(s5)
	srli a5, a0, 16
	lbu s3, 2(a7)
	xor t6, s3, a5
	lbu t4, 2(s5)
	sb t4, 2(a7)
	sb t6, 2(s5)
	srli s3, a0, 24
	lbu a3, 3(a7)
	xor s1, a3, s3
	lbu s3, 3(s5)
	sb s3, 3(a7)
	sb s1, 3(s5)
	addi a7, a7, 4
	addi s5, s5, 4
	mv a0, a1
	addi t2, t2, -1
	bnez t2, .Lprince_cbc_decrypt_0
	addi s8, s8, -1
	bnez s8, .Lprince_cbc_decrypt_1
.Lprince_cbc_decrypt_end:
	/* Return: 12 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw s5, 0x14(sp)
	lw s6, 0x18(sp)
	lw s8, 0x1c(sp)
	lw s10, 0x20(sp)
	lw ra, 0x24(sp)
	addi sp, sp, 0x30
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
	/* Entry: 12 cycles */
	addi sp, sp, -(0x20)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw s4, 0x10(sp)
	sw ra, 0x14(sp)
	mv s3, a3
	beqz s3, .Lprince_ctr_end
	mv s2, a2
	mv t6, a1
	mv s4, a0
.Lprince_ctr_2:
	/* Mode: 10 cycles */
	mv t0, t6
	jal prince_read
	mv t4, a0
	mv t6, t0
	mv t3, a1
	jal prince_count_up
	mv t0, t6
	jal prince_read
	mv a3, a1
	mv s1, t0
	/* Slicing: 45 cycles */
	mv a1, t3
	mv a2, a0
	mv a0, t4
	jal prince_common_exchange_6
	mv t6, a1
	mv a1, a0
	mv a0, t6
	mv t6, a3
	mv a3, a2
	mv a2, t6
	jal prince_common_exchange_0
	mv t6, a1
	mv a1, a0
	mv a0, t6
	mv t6, a2
	mv a2, a3
	mv a3, t6
	jal prince_common_exchange_1
	mv t6, a1
	mv a1, a0
	mv a0, t6
	mv t6, a2
	mv a2, a3
	mv a3, t6
	jal prince_common_exchange_2
	li a4, 0
	mv a7, s4
	jal prince_rounds_2
	jal prince_common_exchange_2
	mv t6, a1
	mv a1, a0
	mv a0, t6
	mv t6, a3
	mv a3, a2
	mv a2, t6
	jal prince_common_exchange_6
	jal prince_common_exchange_1
	mv t6, a0
	mv a0, a1
	mv a1, t6
	mv t6, a2
	mv a2, a3
	mv a3, t6
	jal prince_common_exchange_0
	mv t3, a2
	/* Mode: 2 cycles */
	li a7, 2
	mv t6, s1
.Lprince_ctr_0:
	/* Mode: 25 cycles */
	lbu a4, 0(s2)
	xor t0, a4, a1
	sb t0, 0(s2)
	addi s3, s3, -1
	beqz s3, .Lprince_ctr_end
	srli a2, a1, 8
	lbu a5, 1(s2)
	xor a2, a5, a2
	sb a2, 1(s2)
	addi s3, s3, -1
	beqz s3, .Lprince_ctr_end
	srli a4, a1, 16
	lbu a5, 2(s2)
	xor t1, a5, a4
	sb t1, 2(s2)
	addi s3, s3, -1
	beqz s3, .Lprince_ctr_end
	srli s1, a1, 24
	lbu t2, 3(s2)
	xor t5, t2, s1
	sb t5, 3(s2)
	addi s3, s3, -1
	beqz s3, .Lprince_ctr_end
	addi s2, s2, 4
	mv a1, a0
	addi a7, a7, -1
	bnez a7, .Lprince_ctr_0
	/* Mode: 2 cycles */
	jal prince_count_up
	li a6, 2
.Lprince_ctr_1:
	/* Mode: 25 cycles */
	lbu t4, 0(s2)
	xor t5, t4, a3
	sb t5, 0(s2)
	addi s3, s3, -1
	beqz s3, .Lprince_ctr_end
	srli s0, a3, 8
	lbu a1, 1(s2)
	xor a2, a1, s0
	sb a2, 1(s2)
	addi s3, s3, -1
	beqz s3, .Lprince_ctr_end
	srli a5, a3, 16
	lbu a0, 2(s2)
	xor a7, a0, a5
	sb a7, 2(s2)
	addi s3, s3, -1
	beqz s3, .Lprince_ctr_end
	srli t2, a3, 24
	lbu t0, 3(s2)
	xor a2, t0, t2
	sb a2, 3(s2)
	addi s3, s3, -1
	beqz s3, .Lprince_ctr_end
	addi s2, s2, 4
	mv a3, t3
	addi a6, a6, -1
	bnez a6, .Lprince_ctr_1
	j .Lprince_ctr_2
.Lprince_ctr_end:
	/* Return: 8 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw ra, 0x14(sp)
	addi sp, sp, 0x20
	ret
.size prince_ctr, . - prince_ctr

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_common_exchange_0,"ax",%progbits
.balign 4
.type prince_common_exchange_0, %function
prince_common_exchange_0:
	/* Slicing keys: 12 cycles */
	rori t0, a0, 16
	xor t0, a1, t0
	zext.h t0, t0
	xor a1, a1, t0
	rori t0, t0, 16
	xor a0, a0, t0
	rori t0, a2, 16
	xor t0, a3, t0
	zext.h t0, t0
	xor a3, a3, t0
	rori t0, t0, 16
	xor a2, a2, t0
	/* Return: 1 cycle */
	ret
.size prince_common_exchange_0, . - prince_common_exchange_0

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_common_exchange_1,"ax",%progbits
.balign 4
.type prince_common_exchange_1, %function
prince_common_exchange_1:
	/* Slicing keys: 14 cycles */
	rori t0, a0, 8
	xor t0, a1, t0
	li t1, 0xff00ff
	and t0, t0, t1
	xor a1, a1, t0
	rori t0, t0, 24
	xor a0, a0, t0
	rori t0, a2, 8
	xor t0, a3, t0
	and t0, t0, t1
	xor a3, a3, t0
	rori t0, t0, 24
	xor a2, a2, t0
	/* Return: 1 cycle */
	ret
.size prince_common_exchange_1, . - prince_common_exchange_1

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_common_exchange_2,"ax",%progbits
.balign 4
.type prince_common_exchange_2, %function
prince_common_exchange_2:
	/* Slicing keys: 14 cycles */
	rori t0, a0, 1
	xor t0, a1, t0
	li t1, 0x55555555
	and t0, t0, t1
	xor a1, a1, t0
	rori t0, t0, 31
	xor a0, a0, t0
	rori t0, a2, 1
	xor t0, a3, t0
	and t0, t0, t1
	xor a3, a3, t0
	rori t0, t0, 31
	xor a2, a2, t0
	/* Return: 1 cycle */
	ret
.size prince_common_exchange_2, . - prince_common_exchange_2

/*
 * A subroutine.
 * Takes a0, a1.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_slicing_keys_1,"ax",%progbits
.balign 4
.type prince_slicing_keys_1, %function
prince_slicing_keys_1:
	/* Entry: 1 cycle */
	mv a5, ra
	/* Slicing keys: 17 cycles */
	rori a4, a0, 2
	xor a4, a0, a4
	li t1, 0x33333333
	and a4, a4, t1
	xor a2, a0, a4
	rori a4, a4, 30
	xor a0, a0, a4
	rori a4, a1, 2
	xor a4, a1, a4
	and t0, a4, t1
	xor a3, a1, t0
	rori a4, t0, 30
	xor a1, a1, a4
	jal prince_common_exchange_0
	jal prince_common_exchange_1
	jal prince_common_exchange_2
	/* Return: 2 cycles */
	mv ra, a5
	ret
.size prince_slicing_keys_1, . - prince_slicing_keys_1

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
 * Takes a0, a1.
 * Gives a0, a1.
 */
.section .text.prince_common_exchange_3,"ax",%progbits
.balign 4
.type prince_common_exchange_3, %function
prince_common_exchange_3:
	/* Slicing: 6 cycles */
	rori t0, a1, 16
	xor t0, a0, t0
	zext.h t0, t0
	xor a0, a0, t0
	rori t0, t0, 16
	xor a1, a1, t0
	/* Return: 1 cycle */
	ret
.size prince_common_exchange_3, . - prince_common_exchange_3

/*
 * A subroutine.
 * Takes a0, a1.
 * Gives a0, a1.
 */
.section .text.prince_common_exchange_4,"ax",%progbits
.balign 4
.type prince_common_exchange_4, %function
prince_common_exchange_4:
	/* Slicing: 8 cycles */
	rori t0, a0, 8
	xor t0, a1, t0
	li t1, 0xff00ff
	and t0, t0, t1
	xor a1, a1, t0
	rori t0, t0, 24
	xor a0, a0, t0
	/* Return: 1 cycle */
	ret
.size prince_common_exchange_4, . - prince_common_exchange_4

/*
 * A subroutine.
 * Takes a0, a1.
 * Gives a0, a1.
 */
.section .text.prince_common_exchange_5,"ax",%progbits
.balign 4
.type prince_common_exchange_5, %function
prince_common_exchange_5:
	/* Slicing: 8 cycles */
	rori t0, a1, 1
	xor t0, a0, t0
	li t1, 0x55555555
	and t0, t0, t1
	xor a0, a0, t0
	rori t0, t0, 31
	xor a1, a1, t0
	/* Return: 1 cycle */
	ret
.size prince_common_exchange_5, . - prince_common_exchange_5

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, a4, t4.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_rounds_1,"ax",%progbits
.balign 4
.type prince_rounds_1, %function
prince_rounds_1:
	/* Entry: 1 cycle */
	mv s2, ra
	/* Key addition: 11 cycles */
	lw t5, 0(t4)
	xor t6, a0, t5
	lw a0, 4(t4)
	xor a5, a1, a0
	lw a1, 8(t4)
	xor a1, a2, a1
	lw a7, 0xc(t4)
	xor t3, a3, a7
	add s1, t4, a4
	addi s1, s1, 0x10
	li t1, 5
	/* Change of layout: 4 cycles */
	li t5, 0xcccccccc
	li a6, 0x55555555
	/* Mixing: 6 cycles */
	li a3, 0x30c0c03
	li t0, 0x90a0a09
	li t4, 0x5090905
	/* Change of layout: 4 cycles */
	li s0, 0xf0f0f0f0
	li a7, 0xaaaaaaaa
.Lprince_rounds_1_0:
	/* S-boxes: 14 cycles */
	orn a2, a5, t3
	andn t2, a1, t3
	orn a0, t3, a5
	orn t3, a1, a0
	andn a0, t3, t6
	andn a2, a2, a0
	xor a0, t2, t6
	andn a0, a2, a0
	xnor a0, a0, a5
	andn t6, a0, t6
	xnor a1, a0, a1
	orn t3, t6, t3
	or a5, t6, a5
	orn t2, t2, a5
	/* Change of layout: 14 cycles */
	rori a0, t3, 30
	xor a0, a1, a0
	and t6, a0, t5
	xor t6, a1, t6
	rori a5, a2, 30
	xor a2, t2, a5
	and a0, a2, t5
	xor t2, t2, a0
	rori a0, t6, 1
	xor a2, t2, a0
	and a1, a2, a6
	xor t3, t2, a1
	rori a0, a1, 31
	xor t2, t6, a0
	/* Mixing: 20 cycles */
	rori t6, t2, 4
	xor a2, t2, t6
	and a1, a2, a3
	xor a0, t2, a1
	xor t2, a1, t6
	rori a5, t3, 4
	xor a2, t3, a5
	and a1, a2, a3
	xor t6, t3, a1
	xor a1, a1, a5
	xor t3, t2, a1
	xor a0, a0, t6
	and t2, a0, t0
	xor a5, t2, t6
	xor a2, a5, t3
	and t6, t3, t4
	xor t2, t6, a1
	xor a1, t2, a0
	xor a5, a2, a0
	xor a0, a1, t3
	/* Change of layout: 14 cycles */
	rori t2, a1, 4
	xor t2, a2, t2
	and t6, t2, s0
	xor a1, a2, t6
	rori a2, a0, 4
	xor t3, a5, a2
	and a0, t3, s0
	xor a2, a5, a0
	rori a0, a2, 15
	xor t3, a1, a0
	and t6, t3, a7
	rori a0, t6, 17
	xor t2, a2, a0
	xor a1, t6, a1
	/* Key addition: 14 cycles */
	rori t3, a1, 8
	lw t6, 0(s1)
	xor t6, t6, t3
	rori a5, a1, 10
	lw a2, 4(s1)
	xor a5, a2, a5
	rori a2, t2, 24
	lw a0, 8(s1)
	xor a1, a0, a2
	rori t3, t2, 26
	lw a2, 0xc(s1)
	xor t3, a2, t3
	add s1, s1, a4
	addi s1, s1, 0x10
	addi t1, t1, -1
	bnez t1, .Lprince_rounds_1_0
	/* S-boxes: 14 cycles */
	orn t0, a5, t3
	andn t2, a1, t3
	orn t4, t3, a5
	orn t4, a1, t4
	andn t3, t4, t6
	andn t1, t0, t3
	xor a2, t2, t6
	andn a2, t1, a2
	xnor t3, a2, a5
	andn a2, t3, t6
	xnor a1, t3, a1
	orn t6, a2, t4
	or a0, a2, a5
	orn t0, t2, a0
	/* Change of layout: 9 cycles */
	rori t6, t6, 30
	xor t6, a1, t6
	and a7, t6, t5
	xor a1, a1, a7
	rori t4, t1, 30
	xor t4, t0, t4
	and t2, t4, t5
	xor a0, t0, t2
	jal prince_common_exchange_5
	/* Mixing: 26 cycles */
	rori a7, a1, 4
	xor a7, a1, a7
	and a7, a7, a3
	xor t3, a1, a7
	rori a7, a7, 28
	xor a7, t3, a7
	rori t3, a0, 4
	xor t3, a0, t3
	and a3, t3, a3
	xor a2, a0, a3
	rori a3, a3, 28
	xor t4, a2, a3
	xor t6, a7, t4
	li a5, 0x599a9a59
	and a5, t6, a5
	xor a7, a5, t4
	and a1, t6, s0
	li a3, 0xf0f0f0f
	and a3, t6, a3
	rori a3, a3, 24
	xor a1, a1, a3
	rori a5, a1, 4
	xor a1, a7, a5
	xor a0, a1, t6
	/* Change of layout: 1 cycle */
	jal prince_common_exchange_5
	/* S-boxes: 17 cycles */
	rori a2, a1, 2
	rori t6, a0, 2
	xor t3, t6, a2
	xor t4, t3, a0
	andn t0, t6, t4
	xnor a3, a1, t4
	and t2, a3, a0
	xor t0, t2, t0
	orn a7, t0, a1
	andn t3, a7, a0
	xor a7, a7, a2
	orn t1, t0, a2
	and t0, a3, t0
	andn a3, a3, t6
	xor t6, t0, t6
	andn t1, t1, t2
	or t2, a3, t3
	/* Key addition: 11 cycles */
	lw a0, 0(s1)
	xor a0, t6, a0
	lw a1, 4(s1)
	xor a1, t1, a1
	lw a3, 8(s1)
	xor a2, a7, a3
	lw a3, 0xc(s1)
	xor a3, t2, a3
	add t3, s1, a4
	addi t3, t3, 0x10
	li t6, 5
	/* Mixing: 6 cycles */
	li a7, 0x9090a0a
	li t0, 0x90505090
	li t2, 0xc03030c0
.Lprince_rounds_1_1:
	/* Change of layout: 14 cycles */
	rori a1, a1, 30
	xor a1, a0, a1
	and t4, a1, t5
	xor a1, a0, t4
	rori s1, a3, 30
	xor t4, a2, s1
	and a3, t4, t5
	xor a2, a2, a3
	rori t1, a1, 1
	xor t1, a2, t1
	and t1, t1, a6
	xor a3, a2, t1
	rori a0, t1, 31
	xor t4, a1, a0
	/* Mixing: 24 cycles */
	rori a3, a3, 16
	xor s1, t4, a3
	and t1, s1, a7
	xor a0, t1, a3
	rori a2, s1, 28
	xor t1, a0, a2
	and a0, s1, t0
	xor a3, a0, a3
	rori a0, s1, 4
	xor a2, a3, a0
	xor t4, t1, s1
	xor s1, a2, s1
	rori a3, t1, 4
	xor a0, a2, a3
	and a5, a0, t2
	rori a1, a5, 28
	xor t1, t1, a1
	xor a3, a2, a5
	rori a2, t4, 4
	xor a2, s1, a2
	and a0, a2, t2
	rori a2, a0, 28
	xor a1, t4, a2
	xor s1, s1, a0
	/* Change of layout: 16 cycles */
	rori a5, a3, 24
	xor a0, t1, a5
	and a0, a0, s0
	xor a0, t1, a0
	rori a3, s1, 24
	xor a2, a1, a3
	and t4, a2, s0
	xor a2, a1, t4
	rori t1, a0, 24
	rori a1, t1, 1
	rori a0, a2, 24
	xor s1, a1, a0
	and s1, s1, a6
	xor t4, s1, a0
	rori a0, s1, 31
	xor s1, a0, t1
	/* S-boxes: 17 cycles */
	rori a2, s1, 2
	rori a5, t4, 2
	xor t1, a5, a2
	xor t1, t1, t4
	andn a1, a5, t1
	xnor t1, s1, t1
	and a0, t1, t4
	xor a3, a0, a1
	orn s1, a3, s1
	andn a1, s1, t4
	xor s1, s1, a2
	orn a2, a3, a2
	and a3, t1, a3
	andn t4, t1, a5
	xor a3, a3, a5
	andn a5, a2, a0
	or t1, t4, a1
	/* Key addition: 10 cycles */
	lw t4, 0(t3)
	xor a0, a3, t4
	lw t4, 4(t3)
	xor a1, a5, t4
	lw a2, 8(t3)
	xor a2, s1, a2
	lw s1, 0xc(t3)
	xor a3, t1, s1
	add t3, t3, a4
	addi t3, t3, 0x10
	addi t6, t6, -1
	bnez t6, .Lprince_rounds_1_1
	/* Return: 2 cycles */
	mv ra, s2
	ret
.size prince_rounds_1, . - prince_rounds_1

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1.
 */
.section .text.prince_slicing_2,"ax",%progbits
.balign 4
.type prince_slicing_2, %function
prince_slicing_2:
	/* Entry: 1 cycle */
	mv a4, ra
	/* Slicing: 14 cycles */
	rori a2, a2, 30
	xor a2, a0, a2
	li t2, 0xcccccccc
	and a2, a2, t2
	xor a2, a0, a2
	rori a3, a3, 30
	xor a3, a1, a3
	and t2, a3, t2
	xor a0, a1, t2
	mv a1, a2
	jal prince_common_exchange_5
	jal prince_common_exchange_4
	jal prince_common_exchange_3
	/* Return: 2 cycles */
	mv ra, a4
	ret
.size prince_slicing_2, . - prince_slicing_2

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
 * Takes a0, a1, t4.
 * Gives a0, a1.
 */
.section .text.prince_decrypt_2_words,"ax",%progbits
.balign 4
.type prince_decrypt_2_words, %function
prince_decrypt_2_words:
	/* Entry: 1 cycle */
	mv s3, ra
	/* Slicing: 12 cycles */
	jal prince_common_exchange_3
	jal prince_common_exchange_4
	jal prince_common_exchange_5
	addi t4, t4, 0xb0
	rori a2, a1, 2
	rori a3, a0, 2
	li a4, -32
	mv t0, a0
	mv a0, a1
	mv a1, t0
	jal prince_rounds_1
	jal prince_slicing_2
	/* Return: 2 cycles */
	mv ra, s3
	ret
.size prince_decrypt_2_words, . - prince_decrypt_2_words

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_common_exchange_6,"ax",%progbits
.balign 4
.type prince_common_exchange_6, %function
prince_common_exchange_6:
	/* Slicing: 14 cycles */
	rori t0, a1, 2
	xor t0, a3, t0
	li t1, 0x33333333
	and t0, t0, t1
	xor a3, a3, t0
	rori t0, t0, 30
	xor a1, a1, t0
	rori t0, a0, 2
	xor t0, a2, t0
	and t0, t0, t1
	xor a2, a2, t0
	rori t0, t0, 30
	xor a0, a0, t0
	/* Return: 1 cycle */
	ret
.size prince_common_exchange_6, . - prince_common_exchange_6

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, a4, a7.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_rounds_2,"ax",%progbits
.balign 4
.type prince_rounds_2, %function
prince_rounds_2:
	/* Key addition: 11 cycles */
	lw t1, 0(a7)
	xor t6, a0, t1
	lw t4, 4(a7)
	xor t1, a1, t4
	lw t2, 8(a7)
	xor a6, a2, t2
	lw t2, 0xc(a7)
	xor t2, a3, t2
	add t3, a7, a4
	addi t3, t3, 0x10
	li s0, 5
	/* Change of layout: 4 cycles */
	li t0, 0x55555555
	li a7, 0xf0f0f0f
	/* Mixing: 6 cycles */
	li t4, 0x55aaaa55
	li a2, 0xa5f0f0a5
	li a5, 0xfa5a50f
	/* Change of layout: 2 cycles */
	li a1, 0xaaaaaaaa
.Lprince_rounds_2_0:
	/* S-boxes: 14 cycles */
	orn a0, t1, t2
	andn a3, a6, t2
	orn t5, t2, t1
	orn t5, a6, t5
	andn t2, t5, t6
	andn a0, a0, t2
	xor t2, a3, t6
	andn t2, a0, t2
	xnor t2, t2, t1
	andn t6, t2, t6
	xnor a6, t2, a6
	orn t5, t6, t5
	or t2, t6, t1
	orn a3, a3, t2
	/* Change of layout: 24 cycles */
	rori t1, a6, 1
	xor t1, t5, t1
	and t1, t1, t0
	xor t2, t5, t1
	rori t6, t1, 31
	xor t1, a6, t6
	rori t5, a3, 1
	xor t5, a0, t5
	and t6, t5, t0
	xor t5, a0, t6
	rori a6, t6, 31
	xor a3, a3, a6
	rori t6, t1, 4
	xor a6, a3, t6
	and a0, a6, a7
	xor a6, a3, a0
	rori a0, a0, 28
	xor t1, t1, a0
	rori t6, t2, 4
	xor t6, t5, t6
	and a0, t6, a7
	xor t6, t5, a0
	rori a0, a0, 28
	xor a3, t2, a0
	/* Mixing: 18 cycles */
	xor t2, a6, t1
	and a0, t2, t4
	xor t5, t1, a0
	xor t1, a6, a0
	xor a6, t6, a3
	and t2, a6, t4
	xor a6, a3, t2
	xor a3, t6, t2
	xor a0, t1, a3
	xor t5, t5, a6
	and t2, t5, a2
	xor t2, t2, a6
	xor t6, t2, a0
	and t1, a0, a5
	xor t2, t1, a3
	xor a3, t2, t5
	xor t5, t6, t5
	xor t2, a3, a0
	/* Change of layout: 27 cycles */
	rori a0, t5, 15
	xor a0, t6, a0
	and t1, a0, a1
	rori a6, t1, 17
	xor t5, t5, a6
	xor a0, t1, t6
	rori a6, a3, 16
	rori t6, a6, 1
	xor a3, t2, t6
	and t6, a3, t0
	xor t2, t2, t6
	rori t1, t6, 31
	xor a6, t1, a6
	rori t1, a0, 8
	rori t6, t1, 4
	xor a3, a6, t6
	and t6, a3, a7
	xor a6, a6, t6
	rori t6, t6, 28
	xor t6, t6, t1
	rori t1, t5, 24
	rori a3, t1, 4
	xor a3, t2, a3
	and t5, a3, a7
	xor a3, t2, t5
	rori a0, t5, 28
	xor t5, a0, t1
	/* Key addition: 10 cycles */
	lw a0, 0(t3)
	xor t6, t6, a0
	lw t1, 4(t3)
	xor t1, t5, t1
	lw t5, 8(t3)
	xor a6, a6, t5
	lw t5, 0xc(t3)
	xor t2, a3, t5
	add t3, t3, a4
	addi t3, t3, 0x10
	addi s0, s0, -1
	bnez s0, .Lprince_rounds_2_0
	/* S-boxes: 14 cycles */
	orn a3, t1, t2
	andn t5, a6, t2
	orn a1, t2, t1
	orn a1, a6, a1
	andn t2, a1, t6
	andn a3, a3, t2
	xor t2, t5, t6
	andn t2, a3, t2
	xnor t2, t2, t1
	andn t6, t2, t6
	xnor a0, t2, a6
	orn s0, t6, a1
	or a6, t6, t1
	orn t5, t5, a6
	/* Change of layout: 24 cycles */
	rori t6, a0, 1
	xor t6, s0, t6
	and t6, t6, t0
	xor s0, s0, t6
	rori t6, t6, 31
	xor t1, a0, t6
	rori a0, t5, 1
	xor a0, a3, a0
	and a0, a0, t0
	xor t2, a3, a0
	rori a0, a0, 31
	xor t6, t5, a0
	rori a0, t1, 4
	xor a0, t6, a0
	and a0, a0, a7
	xor a3, t6, a0
	rori a0, a0, 28
	xor t5, t1, a0
	rori a0, s0, 4
	xor a0, t2, a0
	and a0, a0, a7
	xor t2, t2, a0
	rori a0, a0, 28
	xor a6, s0, a0
	/* Mixing: 18 cycles */
	xor t1, a3, t5
	and t1, t1, t4
	xor t5, t5, t1
	xor a3, a3, t1
	xor t1, t2, a6
	and s0, t1, t4
	xor t6, a6, s0
	xor a0, t2, s0
	xor a3, a3, a0
	xor s0, t5, t6
	and t2, s0, a2
	xor a6, t2, t6
	xor t6, a6, a3
	and a6, a3, a5
	xor a2, a6, a0
	xor t5, a2, s0
	xor s0, t6, s0
	xor a2, t5, a3
	/* Change of layout: 24 cycles */
	rori a3, t6, 1
	xor a0, s0, a3
	and t2, a0, t0
	xor a3, s0, t2
	rori t2, t2, 31
	xor t6, t6, t2
	rori t2, t5, 1
	xor s0, a2, t2
	and t1, s0, t0
	xor a2, a2, t1
	rori t1, t1, 31
	xor a6, t5, t1
	rori a0, t6, 4
	xor a0, a6, a0
	and a0, a0, a7
	xor t2, a6, a0
	rori a0, a0, 28
	xor a0, t6, a0
	rori t5, a3, 4
	xor t5, a2, t5
	and t5, t5, a7
	xor a2, a2, t5
	rori t5, t5, 28
	xor a1, a3, t5
	/* S-boxes: 15 cycles */
	xor t5, a2, a1
	xor t6, t5, t2
	andn s0, a2, t6
	xnor t6, a0, t6
	and t1, t6, t2
	xor s0, t1, s0
	orn t5, s0, a0
	andn a3, t5, t2
	xor t5, t5, a1
	orn t2, s0, a1
	and s0, t6, s0
	andn a0, t6, a2
	xor s0, s0, a2
	andn t2, t2, t1
	or t1, a0, a3
	/* Key addition: 11 cycles */
	lw t6, 0(t3)
	xor a0, s0, t6
	lw t6, 4(t3)
	xor a1, t2, t6
	lw t6, 8(t3)
	xor a2, t5, t6
	lw t5, 0xc(t3)
	xor a3, t1, t5
	add s0, t3, a4
	addi s0, s0, 0x10
	li a6, 5
	/* Mixing: 2 cycles */
	li t2, 0xa5a5f0f0
.Lprince_rounds_2_1:
	/* Change of layout: 24 cycles */
	rori t5, a0, 1
	xor t5, a1, t5
	and t1, t5, t0
	xor t3, a1, t1
	rori t1, t1, 31
	xor a0, a0, t1
	rori t6, a2, 1
	xor a1, a3, t6
	and t5, a1, t0
	xor t1, a3, t5
	rori t5, t5, 31
	xor t6, a2, t5
	rori t5, a0, 4
	xor a1, t6, t5
	and t5, a1, a7
	xor a2, t6, t5
	rori t6, t5, 28
	xor a3, a0, t6
	rori a1, t3, 4
	xor t5, t1, a1
	and a1, t5, a7
	xor t5, t1, a1
	rori a1, a1, 28
	xor t1, t3, a1
	/* Mixing: 22 cycles */
	rori a1, a2, 16
	xor a1, t5, a1
	rori a2, t1, 16
	xor t3, a3, a2
	and a0, t3, t2
	xor t6, a0, a2
	rori a2, t6, 24
	xor a2, a1, a2
	and t6, a1, a5
	xor t5, t6, t5
	rori t3, t3, 24
	xor a3, t5, t3
	xor t5, a2, t3
	xor a0, a3, a1
	xor t3, a3, a2
	and t1, t3, t4
	xor t6, a2, t1
	xor a1, a3, t1
	xor t1, a0, t5
	and t1, t1, t4
	xor a2, t5, t1
	xor t5, a0, t1
	/* Change of layout: 24 cycles */
	rori a0, t6, 1
	xor t3, a2, a0
	and a3, t3, t0
	xor t1, a2, a3
	rori a0, a3, 31
	xor t3, t6, a0
	rori a2, a1, 1
	xor a2, t5, a2
	and a3, a2, t0
	xor a0, t5, a3
	rori a3, a3, 31
	xor a2, a1, a3
	rori t6, t3, 4
	xor t5, a2, t6
	and t5, t5, a7
	xor a3, a2, t5
	rori t5, t5, 28
	xor a1, t3, t5
	rori a2, t1, 4
	xor t6, a0, a2
	and a2, t6, a7
	xor t6, a0, a2
	rori t5, a2, 28
	xor t3, t1, t5
	/* S-boxes: 15 cycles */
	xor a0, t6, t3
	xor a0, a0, a3
	andn t1, t6, a0
	xnor t5, a1, a0
	and a2, t5, a3
	xor a0, a2, t1
	orn a1, a0, a1
	andn a3, a1, a3
	xor t1, a1, t3
	orn t3, a0, t3
	and a0, t5, a0
	andn a1, t5, t6
	xor t5, a0, t6
	andn t3, t3, a2
	or a3, a1, a3
	/* Key addition: 10 cycles */
	lw t6, 0(s0)
	xor a0, t5, t6
	lw a1, 4(s0)
	xor a1, t3, a1
	lw t5, 8(s0)
	xor a2, t1, t5
	lw t5, 0xc(s0)
	xor a3, a3, t5
	add s0, s0, a4
	addi s0, s0, 0x10
	addi a6, a6, -1
	bnez a6, .Lprince_rounds_2_1
	/* Return: 1 cycle */
	ret
.size prince_rounds_2, . - prince_rounds_2

/*
 * A subroutine.
 * Takes a0, s2, s4, a3.
 */
.section .text.prince_cbc_by_pairs,"ax",%progbits
.balign 4
.type prince_cbc_by_pairs, %function
prince_cbc_by_pairs:
	/* Entry: 1 cycle */
	mv s6, ra
	/* Mode: 4 cycles */
	mv a1, a0
	beqz a1, .Lprince_cbc_by_pairs_end
	mv t0, a3
	mv s5, a1
.Lprince_cbc_by_pairs_2:
	/* Mode: 8 cycles */
	jal prince_read
	addi t0, t0, 8
	mv t3, a0
	mv s1, a1
	jal prince_read
	mv a2, a0
	mv a3, a1
	mv a1, s1
	/* Slicing: 44 cycles */
	mv a0, t3
	mv s3, t0
	jal prince_common_exchange_6
	mv t0, a3
	mv a3, a2
	mv a2, t0
	mv t0, a0
	mv a0, a1
	mv a1, t0
	jal prince_common_exchange_0
	mv t0, a1
	mv a1, a0
	mv a0, t0
	mv t0, a3
	mv a3, a2
	mv a2, t0
	jal prince_common_exchange_1
	mv t0, a1
	mv a1, a0
	mv a0, t0
	mv t0, a3
	mv a3, a2
	mv a2, t0
	jal prince_common_exchange_2
	mv a7, s2
	addi a7, a7, 0xb0
	li a4, -32
	jal prince_rounds_2
	jal prince_common_exchange_2
	mv t0, a1
	mv a1, a0
	mv a0, t0
	mv t0, a3
	mv a3, a2
	mv a2, t0
	jal prince_common_exchange_6
	jal prince_common_exchange_1
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal prince_common_exchange_0
	/* Mode: 4 cycles */
	addi s3, s3, -(8)
	li t4, 2
	mv t5, s4
	mv t0, s3
.Lprince_cbc_by_pairs_0:
	/* Mode: 26 cycles */
	lbu t6, 0(t5)
	xor s0, a1, t6
	lbu s3, 0(t0)
	sb s3, 0(t5)
	sb s0, 0(t0)
	srli t3, a1, 8
	lbu t1, 1(t5)
	xor a5, t1, t3
	lbu a7, 1(t0)
	sb a7, 1(t5)
	sb a5, 1(t0)
	srli t3, a1, 16
	lbu t2, 2(t5)
	xor t3, t2, t3
	lbu s3, 2(t0)
	sb s3, 2(t5)
	sb t3, 2(t0)
	srli a4, a1, 24
	lbu t2, 3(t5)
	xor t2, t2, a4
	lbu t6, 3(t0)
	sb t6, 3(t5)
	sb t2, 3(t0)
	addi t5, t5, 4
	addi t0, t0, 4
	mv a1, a0
	addi t4, t4, -1
	bnez t4, .Lprince_cbc_by_pairs_0
	/* Mode: 2 cycles */
	li a5, 2
	mv t1, s4
.Lprince_cbc_by_pairs_1:
	/* Mode: 26 cycles */
	lbu s1, 0(t1)
	xor s1, a3, s1
	lbu a1, 0(t0)
	sb a1, 0(t1)
	sb s1, 0(t0)
	srli t2, a3, 8
	lbu a0, 1(t1)
	xor a1, a0, t2
	lbu a0, 1(t0)
	sb a0, 1(t1)
	sb a1, 1(t0)
	srli s3, a3, 16
	lbu t3, 2(t1)
	xor t3, t3, s3
	lbu a0, 2(t0)
	sb a0, 2(t1)
	sb t3, 2(t0)
	srli a6, a3, 24
	lbu t6, 3(t1)
	xor t2, t6, a6
	lbu t4, 3(t0)
	sb t4, 3(t1)
	sb t2, 3(t0)
	addi t1, t1, 4
	addi t0, t0, 4
	mv a3, a2
	addi a5, a5, -1
	bnez a5, .Lprince_cbc_by_pairs_1
	addi s5, s5, -1
	bnez s5, .Lprince_cbc_by_pairs_2
.Lprince_cbc_by_pairs_end:
	/* Return: 2 cycles */
	mv ra, s6
	ret
.size prince_cbc_by_pairs, . - prince_cbc_by_pairs

/*
 * A subroutine.
 * Takes t6.
 * Gives t6.
 */
.section .text.prince_count_up,"ax",%progbits
.balign 4
.type prince_count_up, %function
prince_count_up:
	/* Mode: 3 cycles */
	addi t6, t6, 8
	li t0, 1
	addi a0, t6, -8
.Lprince_count_up_0:
	/* Mode: 11 cycles */
	andi t2, t0, 0xff
	lbu a1, -1(t6)
	add a1, a1, t2
	sb a1, -1(t6)
	rori a4, a1, 8
	andi t1, a4, 0xff
	lbu t0, -2(t6)
	add a2, t0, t1
	sb a2, -2(t6)
	addi t6, t6, -(2)
	srli t0, a2, 8
	bne t6, a0, .Lprince_count_up_0
	/* Return: 1 cycle */
	ret
.size prince_count_up, . - prince_count_up

.section .rodata.prince_constants_1,"a",%progbits
.balign 4
.type prince_constants_1, %object
prince_constants_1:
	.byte 0x50, 0x05, 0xa0, 0xfa, 0x0a, 0xff, 0xaa, 0xaa, 0xa5, 0x55, 0x05, 0x0a, 0x50, 0x5f, 0xa5, 0xa0
	.byte 0xff, 0x5f, 0x50, 0x05, 0x00, 0x00, 0x5f, 0xf5, 0xfa, 0xfa, 0xa0, 0x0f, 0x0f, 0xf0, 0xf5, 0xaa
	.byte 0xfa, 0xf0, 0xfa, 0x0a, 0xff, 0x05, 0x5f, 0x05, 0xff, 0xaf, 0xf5, 0xaf, 0x5f, 0xf5, 0xaf, 0x0a
	.byte 0xff, 0x55, 0x0f, 0xfa, 0x0f, 0x50, 0x5a, 0xfa, 0x0a, 0x0a, 0xaa, 0xf5, 0x0f, 0x0f, 0x05, 0xaf
	.byte 0xf5, 0x5a, 0x5f, 0x00, 0x00, 0x50, 0xf5, 0x50, 0xf5, 0xf5, 0x05, 0xa5, 0x55, 0xaf, 0x5a, 0xf5
	.byte 0xff, 0x55, 0x0f, 0xfa, 0x0f, 0x50, 0x5a, 0xfa, 0x0a, 0x0a, 0xaa, 0xf5, 0x0f, 0x0f, 0x05, 0xaf
	.byte 0xfa, 0xf0, 0xfa, 0x0a, 0xff, 0x05, 0x5f, 0x05, 0xff, 0xaf, 0xf5, 0xaf, 0x5f, 0xf5, 0xaf, 0x0a
	.byte 0xff, 0x5f, 0x50, 0x05, 0x00, 0x00, 0x5f, 0xf5, 0xfa, 0xfa, 0xa0, 0x0f, 0x0f, 0xf0, 0xf5, 0xaa
	.byte 0x50, 0x05, 0xa0, 0xfa, 0x0a, 0xff, 0xaa, 0xaa, 0xa5, 0x55, 0x05, 0x0a, 0x50, 0x5f, 0xa5, 0xa0
.size prince_constants_1, . - prince_constants_1

.section .note.GNU-stack,"",%progbits
