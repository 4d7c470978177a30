/*
 * PRINCE for rv32i: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: slices [n3 n2 n0 - n1], linear layer in [n3 n2 - s0 s1], two blocks together, loops unrolled 2
 *     or 3 times, 16 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher prince --isa rv32i
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0x2,0x4,0x5,0xa,0x6,0xf,0xe,0x3,0x8,0xc,0x1,0xb,0x7,0xd,0x9 --output-bits 4 --isa
 *     rv32i --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox prince --isa rv32i --free-not --outputs any --seed 0 --steps 2000000 --fresh
 */
#if defined(__riscv_xlen) && __riscv_xlen != 32
#error "This code is for 32-bit RISC-V. Generate it from a target's file for this core."
#endif
#if defined(__riscv_32e)
#error "This core has 16 registers. Generate the code for it with --isa rv32e."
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
	mv t2, a0
	/* Key schedule: 42 cycles */
	lbu a2, 0xe(a1)
	slli t6, a2, 8
	lbu a4, 0xf(a1)
	or a2, a4, t6
	lbu a0, 0xd(a1)
	slli t0, a0, 16
	or a2, a2, t0
	lbu t0, 0xc(a1)
	slli t4, t0, 24
	or a7, a2, t4
	lbu t4, 0xa(a1)
	slli t4, t4, 8
	lbu t0, 0xb(a1)
	or a6, t0, t4
	lbu a2, 9(a1)
	slli a2, a2, 16
	or t4, a6, a2
	lbu t0, 8(a1)
	slli t0, t0, 24
	or a6, t4, t0
	lbu t0, 6(a1)
	slli t0, t0, 8
	lbu a3, 7(a1)
	or t0, a3, t0
	lbu t1, 5(a1)
	slli t1, t1, 16
	or a3, t0, t1
	lbu t1, 4(a1)
	slli t1, t1, 24
	or t5, a3, t1
	lbu t6, 2(a1)
	slli t6, t6, 8
	lbu a0, 3(a1)
	or t6, a0, t6
	lbu a0, 1(a1)
	slli t3, a0, 16
	or a5, t6, t3
	lbu t4, 0(a1)
	slli t3, t4, 24
	or t3, a5, t3
	xor a0, t5, a7
	xor a1, t3, a6
	/* Slicing keys: 1 cycle */
	jal prince_slicing_keys_1
	/* Key schedule: 7 cycles */
	not t1, a0
	not t6, a2
	not t0, a3
	sw t1, 0(t2)
	sw a1, 4(t2)
	sw t6, 8(t2)
	sw t0, 0xc(t2)
	/* Slicing keys: 3 cycles */
	mv a0, a7
	mv a1, a6
	jal prince_slicing_keys_1
	/* Key schedule: 20 cycles */
	li a4, 0xff005aaa
	xor t4, a0, a4
	li t6, 0xa5f5aaa
	xor t6, a1, t6
	li a5, 0x550f5
	xor a5, a2, a5
	li t1, 0xfa50ffff
	xor t1, a3, t1
	sw t4, 0x10(t2)
	sw t6, 0x14(t2)
	sw a5, 0x18(t2)
	sw t1, 0x1c(t2)
	la t4, prince_constants_1
	addi t2, t2, 0x20
	addi t6, t2, 0x90
.Lprince_set_key_0:
	/* Key schedule: 42 cycles */
	lw t0, 0(t4)
	lw t1, -16(t2)
	xor a5, t1, t0
	lw t1, 4(t4)
	lw a2, -12(t2)
	xor a1, a2, t1
	lw a2, 8(t4)
	lw t1, -8(t2)
	xor a2, t1, a2
	lw a0, 0xc(t4)
	lw a4, -4(t2)
	xor a3, a4, a0
	sw a5, 0(t2)
	sw a1, 4(t2)
	sw a2, 8(t2)
	sw a3, 0xc(t2)
	lw a4, 0x10(t4)
	xor a5, a5, a4
	lw t0, 0x14(t4)
	xor t1, a1, t0
	lw t0, 0x18(t4)
	xor a1, a2, t0
	lw t0, 0x1c(t4)
	xor a4, a3, t0
	sw a5, 0x10(t2)
	sw t1, 0x14(t2)
	sw a1, 0x18(t2)
	sw a4, 0x1c(t2)
	lw t0, 0x20(t4)
	xor a5, a5, t0
	lw t0, 0x24(t4)
	xor t1, t1, t0
	lw t0, 0x28(t4)
	xor a1, a1, t0
	lw a3, 0x2c(t4)
	xor t0, a4, a3
	sw a5, 0x20(t2)
	sw t1, 0x24(t2)
	sw a1, 0x28(t2)
	sw t0, 0x2c(t2)
	addi t2, t2, 0x30
	addi t4, t4, 0x30
	bne t2, t6, .Lprince_set_key_0
	/* Key schedule: 18 cycles */
	li a1, 0xc97c50dd
	xor t6, a7, a1
	xor t5, t5, t3
	slli t4, t3, 31
	srli a7, t3, 1
	or t1, t4, a7
	srli a7, t5, 1
	xor a7, t1, a7
	srli t3, t3, 31
	xor t4, a7, t3
	xor a0, t6, t4
	li t0, 0xc0ac29b7
	xor t3, a6, t0
	slli t5, t5, 31
	xor t1, t1, t5
	xor a1, t3, t1
	/* Slicing keys: 1 cycle */
	jal prince_slicing_keys_1
	/* Key schedule: 7 cycles */
	not a6, a0
	not t5, a2
	not t6, a3
	sw a6, 0(t2)
	sw a1, 4(t2)
	sw t5, 8(t2)
	sw t6, 0xc(t2)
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
	/* Entry: 4 cycles */
	addi sp, sp, -(0x10)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw ra, 8(sp)
	/* Mode: 3 cycles */
	mv t0, a1
	mv t5, a0
	jal prince_read
	/* Slicing: 12 cycles */
	mv s1, t0
	jal prince_common_exchange_3
	jal prince_common_exchange_4
	jal prince_common_exchange_5
	srli a2, a1, 2
	srli a3, a0, 2
	li a4, 0
	mv t0, a0
	mv a0, a1
	mv a1, t0
	jal prince_rounds_1
	jal prince_slicing_2
	/* Mode: 2 cycles */
	mv t0, s1
	jal prince_write
	/* Return: 5 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw ra, 8(sp)
	addi sp, sp, 0x10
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
	/* Entry: 5 cycles */
	addi sp, sp, -(0x10)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw ra, 0xc(sp)
	/* Mode: 7 cycles */
	mv t0, a1
	mv t5, a0
	jal prince_read
	mv s2, t0
	jal prince_decrypt_2_words
	mv t0, s2
	jal prince_write
	/* Return: 6 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw ra, 0xc(sp)
	addi sp, sp, 0x10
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
	/* Entry: 9 cycles */
	addi sp, sp, -(0x20)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw s6, 0x10(sp)
	sw ra, 0x14(sp)
	mv s3, a0
	beqz a3, .Lprince_cbc_encrypt_end
	/* Mode: 5 cycles */
	mv t0, a1
	jal prince_read
	mv s2, t0
	mv t0, a2
	mv s6, a3
.Lprince_cbc_encrypt_0:
	mv a6, a0
	/* Mode: 4 cycles */
	mv t3, a1
	jal prince_read
	xor a0, a6, a0
	xor a1, t3, a1
	/* Slicing: 13 cycles */
	mv s1, t0
	jal prince_common_exchange_3
	jal prince_common_exchange_4
	jal prince_common_exchange_5
	srli a2, a1, 2
	srli a3, a0, 2
	li a4, 0
	mv t5, s3
	mv t0, a0
	mv a0, a1
	mv a1, t0
	jal prince_rounds_1
	jal prince_slicing_2
	/* Mode: 3 cycles */
	mv t0, s1
	jal prince_write
	addi t0, t0, 8
	addi s6, s6, -1
	bnez s6, .Lprince_cbc_encrypt_0
	/* Mode: 2 cycles */
	mv t0, s2
	jal prince_write
.Lprince_cbc_encrypt_end:
	/* Return: 8 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s6, 0x10(sp)
	lw ra, 0x14(sp)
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
	/* Entry: 15 cycles */
	addi sp, sp, -(0x30)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw s4, 0x10(sp)
	sw s5, 0x14(sp)
	sw s6, 0x18(sp)
	sw s7, 0x1c(sp)
	sw s9, 0x20(sp)
	sw s11, 0x24(sp)
	sw ra, 0x28(sp)
	mv s4, a0
	mv s6, a1
	mv s9, a3
	/* Mode: 9 cycles */
	srli a0, s9, 1
	mv t0, a2
	mv s11, a2
	jal prince_cbc_by_pairs
	andi a5, s9, -2
	slli s0, a5, 3
	add t0, s11, s0
	andi s3, s9, 1
	beqz s3, .Lprince_cbc_decrypt_end
.Lprince_cbc_decrypt_1:
	/* Mode: 7 cycles */
	jal prince_read
	mv s11, t0
	mv t5, s4
	jal prince_decrypt_2_words
	mv t0, s11
	li s0, 2
	mv t4, s6
.Lprince_cbc_decrypt_0:
	/* Mode: 26 cycles */
	lbu t2, 0(t4)
	xor s11, a0, t2
	lbu a2, 0(t0)
	sb a2, 0(t4)
	sb s11, 0(t0)
	srli t5, a0, 8
	lbu s9, 1(t4)
	xor a6, s9, t5
	lbu s9, 1(t0)
	sb s9, 1(t4)
	sb a6, 1(t0)
	srli t2, a0, 16
	lbu s11, 2(t4)
	xor a7, s11, t2
	lbu s1, 2(t0)
	sb s1, 2(t4)
	sb a7, 2(t0)
	srli t6, a0, 24
	lbu s7, 3(t4)
	xor s9, s7, t6
	lbu t1, 3(t0)
	sb t1, 3(t4)
	sb s9, 3(t0)
	addi t4, t4, 4
	addi t0, t0, 4
	mv a0, a1
	addi s0, s0, -1
	bnez s0, .Lprince_cbc_decrypt_0
	addi s3, s3, -1
	bnez s3, .Lprince_cbc_decrypt_1
.Lprince_cbc_decrypt_end:
	/* Return: 13 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw s5, 0x14(sp)
	lw s6, 0x18(sp)
	lw s7, 0x1c(sp)
	lw s9, 0x20(sp)
	lw s11, 0x24(sp)
	lw ra, 0x28(sp)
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
	/* Entry: 15 cycles */
	addi sp, sp, -(0x30)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw s4, 0x10(sp)
	sw s5, 0x14(sp)
	sw s7, 0x18(sp)
	sw s8, 0x1c(sp)
	sw ra, 0x20(sp)
	mv s5, a0
	mv t0, a1
	beqz a3, .Lprince_ctr_end
	mv s8, a3
	mv s4, a2
.Lprince_ctr_4:
	/* Mode: 5 cycles */
	jal prince_read
	mv a4, a0
	addi t0, t0, 8
	li t1, 1
	addi a6, t0, -8
.Lprince_ctr_0:
	/* Mode: 11 cycles */
	andi t5, t1, 0xff
	lbu s2, -1(t0)
	add t4, s2, t5
	sb t4, -1(t0)
	srli t1, t4, 8
	andi a7, t1, 0xff
	lbu s3, -2(t0)
	add s3, s3, a7
	sb s3, -2(t0)
	addi t0, t0, -(2)
	srli t1, s3, 8
	bne t0, a6, .Lprince_ctr_0
	/* Mode: 6 cycles */
	mv a5, a1
	jal prince_read
	mv a2, a0
	mv a0, a4
	mv a3, a1
	mv s7, t0
	/* Slicing: 42 cycles */
	mv a1, a5
	jal prince_common_exchange_6
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal prince_common_exchange_0
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal prince_common_exchange_1
	mv t0, a1
	mv a1, a0
	mv a0, t0
	mv t0, a3
	mv a3, a2
	mv a2, t0
	jal prince_common_exchange_2
	li a4, 0
	mv a7, s5
	jal prince_rounds_2
	jal prince_common_exchange_2
	mv t0, a3
	mv a3, a2
	mv a2, t0
	mv t0, a0
	mv a0, a1
	mv a1, t0
	jal prince_common_exchange_6
	jal prince_common_exchange_1
	mv t0, a1
	mv a1, a0
	mv a0, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal prince_common_exchange_0
	/* Mode: 1 cycle */
	li s1, 2
.Lprince_ctr_1:
	/* Mode: 25 cycles */
	lbu a7, 0(s4)
	xor s3, a7, a1
	sb s3, 0(s4)
	addi s8, s8, -1
	beqz s8, .Lprince_ctr_end
	srli t1, a1, 8
	lbu s2, 1(s4)
	xor s0, s2, t1
	sb s0, 1(s4)
	addi s8, s8, -1
	beqz s8, .Lprince_ctr_end
	srli s2, a1, 16
	lbu a5, 2(s4)
	xor a5, a5, s2
	sb a5, 2(s4)
	addi s8, s8, -1
	beqz s8, .Lprince_ctr_end
	srli a7, a1, 24
	lbu t4, 3(s4)
	xor t0, t4, a7
	sb t0, 3(s4)
	addi s8, s8, -1
	beqz s8, .Lprince_ctr_end
	addi s4, s4, 4
	mv a1, a0
	addi s1, s1, -1
	bnez s1, .Lprince_ctr_1
	/* Mode: 4 cycles */
	addi s7, s7, 8
	li t5, 1
	addi s3, s7, -8
	mv t0, s7
.Lprince_ctr_2:
	/* Mode: 11 cycles */
	andi t1, t5, 0xff
	lbu s2, -1(t0)
	add t4, s2, t1
	sb t4, -1(t0)
	srli a0, t4, 8
	andi s7, a0, 0xff
	lbu a6, -2(t0)
	add t3, a6, s7
	sb t3, -2(t0)
	addi t0, t0, -(2)
	srli t5, t3, 8
	bne t0, s3, .Lprince_ctr_2
	/* Mode: 1 cycle */
	li s1, 2
.Lprince_ctr_3:
	/* Mode: 25 cycles */
	lbu s2, 0(s4)
	xor a0, s2, a3
	sb a0, 0(s4)
	addi s8, s8, -1
	beqz s8, .Lprince_ctr_end
	srli s7, a3, 8
	lbu t3, 1(s4)
	xor t3, t3, s7
	sb t3, 1(s4)
	addi s8, s8, -1
	beqz s8, .Lprince_ctr_end
	srli t5, a3, 16
	lbu t4, 2(s4)
	xor a4, t4, t5
	sb a4, 2(s4)
	addi s8, s8, -1
	beqz s8, .Lprince_ctr_end
	srli a7, a3, 24
	lbu a3, 3(s4)
	xor s2, a3, a7
	sb s2, 3(s4)
	addi s8, s8, -1
	beqz s8, .Lprince_ctr_end
	addi s4, s4, 4
	mv a3, a2
	addi s1, s1, -1
	bnez s1, .Lprince_ctr_3
	j .Lprince_ctr_4
.Lprince_ctr_end:
	/* Return: 11 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw s5, 0x14(sp)
	lw s7, 0x18(sp)
	lw s8, 0x1c(sp)
	lw ra, 0x20(sp)
	addi sp, sp, 0x30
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
	/* Slicing keys: 14 cycles */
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
	srli a4, a0, 2
	xor a4, a0, a4
	li t1, 0x33333333
	and a4, a4, t1
	xor a2, a0, a4
	slli a4, a4, 2
	xor a0, a0, a4
	srli a4, a1, 2
	xor a4, a1, a4
	and t0, a4, t1
	xor a3, a1, t0
	slli a4, t0, 2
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
	/* Slicing: 8 cycles */
	srli t0, a1, 16
	xor t0, a0, t0
	li t1, 0xffff
	and t0, t0, t1
	xor a0, a0, t0
	slli t0, t0, 16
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
	srli t0, a0, 8
	xor t0, a1, t0
	li t1, 0xff00ff
	and t0, t0, t1
	xor a1, a1, t0
	slli t0, t0, 8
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
	srli t0, a1, 1
	xor t0, a0, t0
	li t1, 0x55555555
	and t0, t0, t1
	xor a0, a0, t0
	slli t0, t0, 1
	xor a1, a1, t0
	/* Return: 1 cycle */
	ret
.size prince_common_exchange_5, . - prince_common_exchange_5

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, a4, t5.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_rounds_1,"ax",%progbits
.balign 4
.type prince_rounds_1, %function
prince_rounds_1:
	/* Entry: 1 cycle */
	mv s0, ra
	/* Key addition: 11 cycles */
	lw a7, 0(t5)
	xor t1, a0, a7
	lw t0, 4(t5)
	xor a0, a1, t0
	lw t0, 8(t5)
	xor t0, a2, t0
	lw t4, 0xc(t5)
	xor a2, a3, t4
	add a6, t5, a4
	addi a6, a6, 0x10
	li t2, 5
	/* Change of layout: 4 cycles */
	li a5, 0xcccccccc
	li a7, 0x55555555
	/* Mixing: 6 cycles */
	li t4, 0x30c0c03
	li t5, 0x90a0a09
	li t6, 0x5090905
	/* Change of layout: 2 cycles */
	li t3, 0xf0f0f0f0
.Lprince_rounds_1_0:
	/* S-boxes: 15 cycles */
	xor a3, t0, t1
	and a1, t0, a0
	xor a2, a1, a2
	or a3, a3, a2
	and t1, a3, t1
	xor a3, a0, a3
	and a0, a3, a2
	xor a3, a3, t0
	or a0, t1, a0
	xor a2, t1, a2
	xor a2, a2, a0
	or a1, a2, a1
	or t1, t1, a2
	and t1, t1, a3
	xor t0, t0, t1
	/* Change of layout: 14 cycles */
	slli t0, t0, 2
	xor a2, a3, t0
	and t0, a2, a5
	xor t1, t0, a3
	slli a2, a0, 2
	xor a2, a1, a2
	and a2, a2, a5
	xor a2, a2, a1
	srli a3, t1, 1
	xor t0, a2, a3
	and a0, t0, a7
	xor a3, a2, a0
	slli a2, a0, 1
	xor a2, t1, a2
	/* Mixing: 20 cycles */
	srli t0, a2, 4
	xor a0, a2, t0
	and t1, a0, t4
	xor a2, a2, t1
	xor a1, t1, t0
	srli t0, a3, 4
	xor a0, a3, t0
	and a0, a0, t4
	xor t1, a3, a0
	xor t0, a0, t0
	xor a1, a1, t0
	xor a3, a2, t1
	and a2, a3, t5
	xor a2, a2, t1
	xor a0, a2, a1
	and t1, a1, t6
	xor t1, t1, t0
	xor a2, t1, a3
	xor t1, a0, a3
	xor a1, a2, a1
	/* Permutation: 9 cycles */
	slli a3, a0, 24
	srli t0, a0, 8
	or t0, a3, t0
	slli a0, a2, 16
	srli a2, a2, 16
	or a3, a0, a2
	slli a2, t1, 8
	srli t1, t1, 24
	or t1, a2, t1
	/* Change of layout: 14 cycles */
	slli a2, a3, 4
	xor a0, t0, a2
	and a3, a0, t3
	xor t0, a3, t0
	slli a0, a1, 4
	xor a2, t1, a0
	and a0, a2, t3
	xor a3, a0, t1
	srli a1, t0, 1
	xor t1, a3, a1
	and a0, t1, a7
	xor a3, a3, a0
	slli a0, a0, 1
	xor a2, t0, a0
	/* Key addition: 12 cycles */
	lw a0, 0(a6)
	xor t1, a2, a0
	srli a0, a2, 2
	lw t0, 4(a6)
	xor a0, t0, a0
	lw t0, 8(a6)
	xor t0, a3, t0
	srli a2, a3, 2
	lw a1, 0xc(a6)
	xor a2, a1, a2
	add a6, a6, a4
	addi a6, a6, 0x10
	addi t2, t2, -1
	bnez t2, .Lprince_rounds_1_0
	/* S-boxes: 15 cycles */
	xor t2, t0, t1
	and a1, t0, a0
	xor a2, a1, a2
	or t2, t2, a2
	and t1, t2, t1
	xor t2, a0, t2
	and a3, t2, a2
	xor t2, t2, t0
	or a3, t1, a3
	xor a2, t1, a2
	xor a2, a2, a3
	or a0, a2, a1
	or a2, t1, a2
	and a2, a2, t2
	xor a2, t0, a2
	/* Change of layout: 9 cycles */
	slli a2, a2, 2
	xor a2, t2, a2
	and a2, a2, a5
	xor a1, a2, t2
	slli a2, a3, 2
	xor a3, a0, a2
	and a3, a3, a5
	xor a0, a3, a0
	jal prince_common_exchange_5
	/* Mixing: 26 cycles */
	srli t2, a1, 4
	xor t2, a1, t2
	and t2, t2, t4
	xor a3, a1, t2
	slli t2, t2, 4
	xor t2, a3, t2
	srli a3, a0, 4
	xor a3, a0, a3
	and a2, a3, t4
	xor a3, a0, a2
	slli a2, a2, 4
	xor a2, a3, a2
	xor t2, t2, a2
	li a3, 0x599a9a59
	and a0, t2, a3
	xor a2, a0, a2
	and a3, t2, t3
	li t0, 0xf0f0f0f
	and t0, t2, t0
	slli t0, t0, 4
	srli a3, a3, 4
	xor a3, t0, a3
	xor a1, a2, a3
	xor a0, a1, t2
	/* Change of layout: 1 cycle */
	jal prince_common_exchange_5
	/* S-boxes: 18 cycles */
	srli t1, a1, 2
	srli t2, a0, 2
	and a2, t1, a1
	xor t1, t2, t1
	xor t1, t1, a0
	xor t0, a2, a1
	or a2, a2, t2
	xor a3, a2, a1
	or a0, t0, a0
	and t2, t1, t2
	xor t2, t2, a0
	xor a3, a3, a0
	xor a1, a0, t0
	xor t1, a3, t1
	xor t0, t0, t1
	and a3, t0, a3
	xor a0, a3, a2
	or t0, a1, a3
	/* Key addition: 11 cycles */
	lw a1, 0(a6)
	xor a0, a0, a1
	lw a1, 4(a6)
	xor a1, t2, a1
	lw a3, 8(a6)
	xor a2, t1, a3
	lw t2, 0xc(a6)
	xor a3, t0, t2
	add a6, a6, a4
	addi a6, a6, 0x10
	li t0, 5
.Lprince_rounds_1_1:
	/* Change of layout: 14 cycles */
	slli a1, a1, 2
	xor a1, a0, a1
	and t1, a1, a5
	xor t1, t1, a0
	slli t2, a3, 2
	xor a1, a2, t2
	and a0, a1, a5
	xor a0, a0, a2
	srli t2, t1, 1
	xor a2, a0, t2
	and a1, a2, a7
	xor a2, a0, a1
	slli a0, a1, 1
	xor a1, t1, a0
	/* Permutation: 10 cycles */
	slli a3, a1, 8
	srli t2, a1, 24
	or a0, a3, t2
	srli a3, a1, 4
	slli t2, a3, 16
	srli a3, a3, 16
	or a1, t2, a3
	slli t1, a2, 24
	srli a3, a2, 8
	or a3, t1, a3
	/* Mixing: 19 cycles */
	srli a2, a2, 4
	xor a1, a1, a2
	xor a0, a0, a3
	and t2, a0, t5
	xor t2, t2, a3
	xor a3, t2, a1
	and t2, a1, t6
	xor t1, t2, a2
	xor t1, t1, a0
	xor a2, a3, a0
	xor t2, t1, a1
	xor a1, t1, a3
	and a0, a1, t4
	xor a3, a3, a0
	xor a1, t1, a0
	xor t1, t2, a2
	and t1, t1, t4
	xor a2, a2, t1
	xor t2, t2, t1
	/* Change of layout: 14 cycles */
	slli a0, a1, 4
	xor t1, a3, a0
	and t1, t1, t3
	xor a3, t1, a3
	slli t1, t2, 4
	xor t2, a2, t1
	and a0, t2, t3
	xor a1, a0, a2
	srli a0, a3, 1
	xor t1, a1, a0
	and t1, t1, a7
	xor a1, a1, t1
	slli a2, t1, 1
	xor a3, a3, a2
	/* S-boxes: 18 cycles */
	srli t1, a3, 2
	srli a2, a1, 2
	and t2, t1, a3
	xor a0, a2, t1
	xor t1, a0, a1
	xor a0, t2, a3
	or t2, t2, a2
	xor a3, t2, a3
	or a1, a0, a1
	and a2, t1, a2
	xor a2, a2, a1
	xor a3, a3, a1
	xor a1, a1, a0
	xor t1, a3, t1
	xor a0, a0, t1
	and a0, a0, a3
	xor a3, a0, t2
	or t2, a1, a0
	/* Key addition: 10 cycles */
	lw a1, 0(a6)
	xor a0, a3, a1
	lw a1, 4(a6)
	xor a1, a2, a1
	lw a3, 8(a6)
	xor a2, t1, a3
	lw t1, 0xc(a6)
	xor a3, t2, t1
	add a6, a6, a4
	addi a6, a6, 0x10
	addi t0, t0, -1
	bnez t0, .Lprince_rounds_1_1
	/* Return: 2 cycles */
	mv ra, s0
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
	slli a2, a2, 2
	xor a2, a0, a2
	li t2, 0xcccccccc
	and a2, a2, t2
	xor a2, a2, a0
	slli a3, a3, 2
	xor a3, a1, a3
	and t2, a3, t2
	xor a0, t2, a1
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
 * Takes a0, a1, t5.
 * Gives a0, a1.
 */
.section .text.prince_decrypt_2_words,"ax",%progbits
.balign 4
.type prince_decrypt_2_words, %function
prince_decrypt_2_words:
	/* Entry: 1 cycle */
	mv s1, ra
	/* Slicing: 12 cycles */
	jal prince_common_exchange_3
	jal prince_common_exchange_4
	jal prince_common_exchange_5
	addi t5, t5, 0xb0
	srli a2, a1, 2
	srli a3, a0, 2
	li a4, -32
	mv t0, a0
	mv a0, a1
	mv a1, t0
	jal prince_rounds_1
	jal prince_slicing_2
	/* Return: 2 cycles */
	mv ra, s1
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
	srli t0, a1, 2
	xor t0, a3, t0
	li t1, 0x33333333
	and t0, t0, t1
	xor a3, a3, t0
	slli t0, t0, 2
	xor a1, a1, t0
	srli t0, a0, 2
	xor t0, a2, t0
	and t0, t0, t1
	xor a2, a2, t0
	slli t0, t0, 2
	xor a0, a0, t0
	/* Return: 1 cycle */
	ret
.size prince_common_exchange_6, . - prince_common_exchange_6

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_change_of_layout_4,"ax",%progbits
.balign 4
.type prince_change_of_layout_4, %function
prince_change_of_layout_4:
	/* Change of layout: 28 cycles */
	srli t0, a0, 1
	xor t0, a2, t0
	li t1, 0x55555555
	and t0, t0, t1
	xor a5, a2, t0
	slli t0, t0, 1
	xor a0, a0, t0
	srli t0, a1, 1
	xor t0, a3, t0
	and t1, t0, t1
	xor t0, a3, t1
	slli t1, t1, 1
	xor t1, a1, t1
	srli a1, a0, 4
	xor a1, t1, a1
	li a3, 0xf0f0f0f
	and a1, a1, a3
	xor a2, t1, a1
	slli a1, a1, 4
	xor a0, a0, a1
	srli a1, a5, 4
	xor a1, t0, a1
	and a1, a1, a3
	xor a3, t0, a1
	slli t2, a1, 4
	xor a1, a5, t2
	/* Return: 1 cycle */
	ret
.size prince_change_of_layout_4, . - prince_change_of_layout_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, a4, a7.
 * Gives a0, a1, a2, a3.
 */
.section .text.prince_rounds_2,"ax",%progbits
.balign 4
.type prince_rounds_2, %function
prince_rounds_2:
	/* Entry: 1 cycle */
	mv s2, ra
	/* Key addition: 11 cycles */
	lw t4, 0(a7)
	xor t1, a0, t4
	lw a0, 4(a7)
	xor t2, a1, a0
	lw a1, 8(a7)
	xor t0, a2, a1
	lw a2, 0xc(a7)
	xor a2, a3, a2
	add s0, a7, a4
	addi s0, s0, 0x10
	li s1, 5
	/* Change of layout: 4 cycles */
	li a6, 0x55555555
	li t4, 0xf0f0f0f
	/* Mixing: 6 cycles */
	li t3, 0x55aaaa55
	li t6, 0xa5f0f0a5
	li t5, 0xfa5a50f
.Lprince_rounds_2_0:
	/* S-boxes: 15 cycles */
	xor a3, t0, t1
	and a0, t0, t2
	xor a1, a0, a2
	or a7, a3, a1
	and t1, a7, t1
	xor a7, t2, a7
	and t2, a7, a1
	xor a3, a7, t0
	or a7, t1, t2
	xor a1, t1, a1
	xor a2, a1, a7
	or a0, a2, a0
	or a5, t1, a2
	and a1, a5, a3
	xor t2, t0, a1
	/* Change of layout: 24 cycles */
	srli t1, a3, 1
	xor a5, t2, t1
	and a2, a5, a6
	xor a5, t2, a2
	slli t0, a2, 1
	xor t0, a3, t0
	srli a2, a0, 1
	xor a3, a7, a2
	and a1, a3, a6
	xor t1, a7, a1
	slli a2, a1, 1
	xor t2, a0, a2
	srli a7, t0, 4
	xor a7, t2, a7
	and a0, a7, t4
	xor a2, t2, a0
	slli a1, a0, 4
	xor t2, t0, a1
	srli a0, a5, 4
	xor t0, t1, a0
	and a3, t0, t4
	xor a7, t1, a3
	slli t0, a3, 4
	xor a0, a5, t0
	/* Mixing: 18 cycles */
	xor t1, a2, t2
	and t1, t1, t3
	xor t2, t2, t1
	xor t1, a2, t1
	xor a2, a7, a0
	and a1, a2, t3
	xor a5, a0, a1
	xor t0, a7, a1
	xor a3, t1, t0
	xor a0, t2, a5
	and a2, a0, t6
	xor t1, a2, a5
	xor t1, t1, a3
	and a1, a3, t5
	xor t0, a1, t0
	xor a2, t0, a0
	xor t2, t1, a0
	xor a3, a2, a3
	/* Permutation: 9 cycles */
	slli a1, t1, 24
	srli a7, t1, 8
	or a0, a1, a7
	slli a1, a2, 16
	srli t0, a2, 16
	or a1, a1, t0
	slli a2, t2, 8
	srli t2, t2, 24
	or a2, a2, t2
	/* Change of layout: 1 cycle */
	jal prince_change_of_layout_4
	/* Key addition: 10 cycles */
	lw t1, 0(s0)
	xor t1, a0, t1
	lw a7, 4(s0)
	xor t2, a1, a7
	lw t0, 8(s0)
	xor t0, a2, t0
	lw a2, 0xc(s0)
	xor a2, a3, a2
	add s0, s0, a4
	addi s0, s0, 0x10
	addi s1, s1, -1
	bnez s1, .Lprince_rounds_2_0
	/* S-boxes: 15 cycles */
	xor s1, t0, t1
	and a5, t0, t2
	xor a0, a5, a2
	or s1, s1, a0
	and a7, s1, t1
	xor s1, t2, s1
	and t1, s1, a0
	xor s1, s1, t0
	or t1, a7, t1
	xor t2, a7, a0
	xor t2, t2, t1
	or a5, t2, a5
	or a7, a7, t2
	and a7, a7, s1
	xor t0, t0, a7
	/* Change of layout: 24 cycles */
	srli a7, s1, 1
	xor a7, t0, a7
	and a7, a7, a6
	xor t0, t0, a7
	slli a7, a7, 1
	xor a7, s1, a7
	srli s1, a5, 1
	xor s1, t1, s1
	and s1, s1, a6
	xor a0, t1, s1
	slli s1, s1, 1
	xor s1, a5, s1
	srli a5, a7, 4
	xor a5, s1, a5
	and a5, a5, t4
	xor s1, s1, a5
	slli a5, a5, 4
	xor a5, a7, a5
	srli t1, t0, 4
	xor t1, a0, t1
	and t1, t1, t4
	xor a1, a0, t1
	slli t1, t1, 4
	xor t0, t0, t1
	/* Mixing: 18 cycles */
	xor t1, s1, a5
	and t1, t1, t3
	xor a5, a5, t1
	xor s1, s1, t1
	xor t1, a1, t0
	and t1, t1, t3
	xor t0, t0, t1
	xor t1, a1, t1
	xor a7, s1, t1
	xor a5, a5, t0
	and t2, a5, t6
	xor t0, t2, t0
	xor a0, t0, a7
	and t0, a7, t5
	xor t0, t0, t1
	xor a1, t0, a5
	xor a2, a0, a5
	xor a3, a1, a7
	/* Change of layout: 1 cycle */
	jal prince_change_of_layout_4
	/* S-boxes: 16 cycles */
	and a5, a1, a0
	xor s1, a3, a1
	xor t1, s1, a2
	xor a1, a5, a0
	or s1, a5, a3
	xor a7, s1, a0
	or a2, a1, a2
	and t2, t1, a3
	xor t2, t2, a2
	xor a7, a7, a2
	xor a5, a2, a1
	xor t0, a7, t1
	xor t1, a1, t0
	and a2, t1, a7
	xor a3, a2, s1
	or t1, a5, a2
	/* Key addition: 11 cycles */
	lw a2, 0(s0)
	xor a0, a3, a2
	lw a7, 4(s0)
	xor a1, t2, a7
	lw a5, 8(s0)
	xor t2, t0, a5
	lw a2, 0xc(s0)
	xor a3, t1, a2
	add s0, s0, a4
	addi s0, s0, 0x10
	li s1, 5
.Lprince_rounds_2_1:
	/* Change of layout: 24 cycles */
	srli a5, a0, 1
	xor a5, a1, a5
	and a5, a5, a6
	xor t0, a1, a5
	slli a2, a5, 1
	xor a7, a0, a2
	srli t1, t2, 1
	xor t1, a3, t1
	and a2, t1, a6
	xor a5, a3, a2
	slli t1, a2, 1
	xor a3, t2, t1
	srli a0, a7, 4
	xor a0, a3, a0
	and a0, a0, t4
	xor a1, a3, a0
	slli a3, a0, 4
	xor a7, a7, a3
	srli t2, t0, 4
	xor t2, a5, t2
	and t2, t2, t4
	xor a5, a5, t2
	slli t2, t2, 4
	xor a3, t0, t2
	/* Permutation: 9 cycles */
	slli t2, a7, 8
	srli a0, a7, 24
	or t2, t2, a0
	slli t1, a1, 16
	srli a0, a1, 16
	or t1, t1, a0
	slli a1, a3, 24
	srli t0, a3, 8
	or a3, a1, t0
	/* Mixing: 18 cycles */
	xor a0, t1, a5
	xor a1, t2, a3
	and a2, a1, t6
	xor t1, a2, a3
	xor a3, t1, a0
	and t0, a0, t5
	xor t2, t0, a5
	xor t1, t2, a1
	xor t0, a3, a1
	xor a5, t1, a0
	xor a1, t1, a3
	and a2, a1, t3
	xor a0, a3, a2
	xor a1, t1, a2
	xor t2, a5, t0
	and a3, t2, t3
	xor a2, t0, a3
	xor a3, a5, a3
	/* Change of layout: 1 cycle */
	jal prince_change_of_layout_4
	/* S-boxes: 16 cycles */
	and t2, a1, a0
	xor t1, a3, a1
	xor t0, t1, a2
	xor a7, t2, a0
	or a1, t2, a3
	xor a5, a1, a0
	or t1, a7, a2
	and a3, t0, a3
	xor t2, a3, t1
	xor a2, a5, t1
	xor a0, t1, a7
	xor t1, a2, t0
	xor t0, a7, t1
	and t0, t0, a2
	xor a3, t0, a1
	or a7, a0, t0
	/* Key addition: 10 cycles */
	lw a0, 0(s0)
	xor a0, a3, a0
	lw t0, 4(s0)
	xor a1, t2, t0
	lw a5, 8(s0)
	xor t2, t1, a5
	lw a3, 0xc(s0)
	xor a3, a7, a3
	add s0, s0, a4
	addi s0, s0, 0x10
	addi s1, s1, -1
	bnez s1, .Lprince_rounds_2_1
	/* Key addition: 1 cycle */
	mv a2, t2
	/* Return: 2 cycles */
	mv ra, s2
	ret
.size prince_rounds_2, . - prince_rounds_2

/*
 * A subroutine.
 * Takes a0, s4, s6, t0.
 */
.section .text.prince_cbc_by_pairs,"ax",%progbits
.balign 4
.type prince_cbc_by_pairs, %function
prince_cbc_by_pairs:
	/* Entry: 1 cycle */
	mv s7, ra
	/* Mode: 2 cycles */
	beqz a0, .Lprince_cbc_by_pairs_end
	mv s3, a0
.Lprince_cbc_by_pairs_2:
	/* Mode: 7 cycles */
	jal prince_read
	mv t6, a0
	addi t0, t0, 8
	mv s5, a1
	jal prince_read
	mv a3, a1
	mv a1, s5
	/* Slicing: 45 cycles */
	mv a2, a0
	mv a0, t6
	mv s5, t0
	jal prince_common_exchange_6
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal prince_common_exchange_0
	mv t0, a3
	mv a3, a2
	mv a2, t0
	mv t0, a0
	mv a0, a1
	mv a1, t0
	jal prince_common_exchange_1
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal prince_common_exchange_2
	mv a7, s4
	addi a7, a7, 0xb0
	li a4, -32
	jal prince_rounds_2
	jal prince_common_exchange_2
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal prince_common_exchange_6
	jal prince_common_exchange_1
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal prince_common_exchange_0
	/* Mode: 3 cycles */
	addi s5, s5, -(8)
	li t6, 2
	mv t1, s6
.Lprince_cbc_by_pairs_0:
	/* Mode: 26 cycles */
	lbu t3, 0(t1)
	xor a5, a1, t3
	lbu t5, 0(s5)
	sb t5, 0(t1)
	sb a5, 0(s5)
	srli s1, a1, 8
	lbu s0, 1(t1)
	xor s1, s0, s1
	lbu a4, 1(s5)
	sb a4, 1(t1)
	sb s1, 1(s5)
	srli s1, a1, 16
	lbu t4, 2(t1)
	xor t3, t4, s1
	lbu t2, 2(s5)
	sb t2, 2(t1)
	sb t3, 2(s5)
	srli t4, a1, 24
	lbu a6, 3(t1)
	xor s0, a6, t4
	lbu a7, 3(s5)
	sb a7, 3(t1)
	sb s0, 3(s5)
	addi t1, t1, 4
	addi s5, s5, 4
	mv a1, a0
	addi t6, t6, -1
	bnez t6, .Lprince_cbc_by_pairs_0
	/* Mode: 3 cycles */
	mv t0, s5
	li a1, 2
	mv t2, s6
.Lprince_cbc_by_pairs_1:
	/* Mode: 26 cycles */
	lbu a6, 0(t2)
	xor a0, a3, a6
	lbu a5, 0(t0)
	sb a5, 0(t2)
	sb a0, 0(t0)
	srli t5, a3, 8
	lbu a5, 1(t2)
	xor a6, a5, t5
	lbu t1, 1(t0)
	sb t1, 1(t2)
	sb a6, 1(t0)
	srli t3, a3, 16
	lbu t1, 2(t2)
	xor t1, t1, t3
	lbu s0, 2(t0)
	sb s0, 2(t2)
	sb t1, 2(t0)
	srli s1, a3, 24
	lbu t4, 3(t2)
	xor t4, t4, s1
	lbu t6, 3(t0)
	sb t6, 3(t2)
	sb t4, 3(t0)
	addi t2, t2, 4
	addi t0, t0, 4
	mv a3, a2
	addi a1, a1, -1
	bnez a1, .Lprince_cbc_by_pairs_1
	addi s3, s3, -1
	bnez s3, .Lprince_cbc_by_pairs_2
.Lprince_cbc_by_pairs_end:
	/* Return: 2 cycles */
	mv ra, s7
	ret
.size prince_cbc_by_pairs, . - prince_cbc_by_pairs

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
