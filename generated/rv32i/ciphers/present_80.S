/*
 * PRESENT-80 for rv32i: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [block n3 n2 n1 n0], fixsliced over 2 rounds, two blocks together, 13 shared
 *     subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher present-80 --isa rv32i
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0xf,0x7,0x2,0x3,0x4,0xe,0xd,0xa,0x1,0xc,0xb,0x5,0x8,0x9,0x6 --output-bits 4 --isa
 *     rv32i --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa rv32i --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa rv32i --outputs any --seed 0 --steps 2000000 --fresh
 */
#if defined(__riscv_xlen) && __riscv_xlen != 32
#error "This code is for 32-bit RISC-V. Generate it from a target's file for this core."
#endif
#if defined(__riscv_32e)
#error "This core has 16 registers. Generate the code for it with --isa rv32e."
#endif

/*
 * void present_80_set_key(present_80_key *expanded, const uint8_t *key)
 * Arguments: a0, a1.
 */
.section .text.present_80_set_key,"ax",%progbits
.balign 4
.global present_80_set_key
.type present_80_set_key, %function
present_80_set_key:
	/* Entry: 6 cycles */
	addi sp, sp, -(0x20)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw ra, 0x10(sp)
	/* Key schedule: 26 cycles */
	lbu t1, 8(a1)
	slli t1, t1, 8
	lbu t2, 9(a1)
	or a7, t2, t1
	lbu t1, 6(a1)
	slli t6, t1, 8
	lbu t0, 7(a1)
	or t1, t0, t6
	lbu s1, 4(a1)
	slli s1, s1, 8
	lbu t6, 5(a1)
	or a5, t6, s1
	lbu s1, 2(a1)
	slli s2, s1, 8
	lbu t6, 3(a1)
	or s0, t6, s2
	lbu t0, 0(a1)
	slli t0, t0, 8
	lbu a4, 1(a1)
	or a2, a4, t0
	slli t1, t1, 16
	or t2, a7, t1
	slli s1, s0, 16
	or a1, a5, s1
	li t4, 0
	addi t6, a0, 0x200
	/* Slicing keys: 4 cycles */
	li t5, 0xff00ff
	li s3, 0xffff
	/* Key schedule: 10 cycles */
	li a6, 0xf00ff00f
	li s2, 0xff00ff0
	li a7, 0x99999999
	li s1, 0x66666666
	li s0, 0x8000
	mv t3, a0
.Lpresent_80_set_key_0:
	mv a4, a1
	mv a5, a2
	/* Key schedule: 6 cycles */
	slli t0, a5, 16
	srli a3, a4, 16
	xor t1, t0, a3
	slli a1, a4, 16
	srli a3, t2, 16
	xor a0, a1, a3
	/* Slicing keys: 22 cycles */
	srli a2, a0, 8
	xor t0, t1, a2
	and a3, t0, t5
	xor a1, t1, a3
	slli t0, a3, 8
	xor a0, a0, t0
	jal present_80_common_exchange_0
	mv t0, a1
	srli a1, a0, 16
	xor a1, a0, a1
	and t1, a1, s3
	xor a1, a0, t1
	slli a2, t1, 16
	xor a0, a0, a2
	srli a2, t0, 16
	xor a3, t0, a2
	and a2, a3, s3
	xor a3, t0, a2
	slli t1, a2, 16
	xor a2, t0, t1
	jal present_80_common_exchange_1
	jal present_80_common_exchange_2
	/* Key schedule: 21 cycles */
	xor t1, a0, a6
	xor a1, a1, a6
	xor t0, a2, s2
	xor a3, a3, a6
	sw t1, 0(t3)
	sw a1, 4(t3)
	sw t0, 8(t3)
	sw a3, 0xc(t3)
	mv a0, t2
	mv a1, a4
	mv a2, a5
	jal present_80_key_schedule_1
	mv t2, a1
	add t4, t4, s0
	xor a5, a0, t4
	slli a1, a2, 16
	srli t1, t2, 16
	xor a1, a1, t1
	slli t0, t2, 16
	srli a0, a5, 16
	xor a0, t0, a0
	/* Slicing keys: 16 cycles */
	jal present_80_common_exchange_0
	mv a4, a2
	mv t1, a1
	srli a3, a0, 16
	xor a2, a0, a3
	and a3, a2, s3
	xor a1, a0, a3
	slli a3, a3, 16
	xor a0, a0, a3
	srli t0, t1, 16
	xor a3, t1, t0
	and t0, a3, s3
	xor a3, t1, t0
	slli t0, t0, 16
	xor a2, t1, t0
	jal present_80_common_exchange_2
	/* Key schedule: 15 cycles */
	xor t0, a0, a7
	xor t1, a1, a7
	xor a2, a2, s1
	xor a3, a3, a7
	sw t0, 0x10(t3)
	sw t1, 0x14(t3)
	sw a2, 0x18(t3)
	sw a3, 0x1c(t3)
	mv a0, a5
	mv a1, t2
	mv a2, a4
	jal present_80_key_schedule_1
	add t4, t4, s0
	xor t2, a0, t4
	addi t3, t3, 0x20
	bne t3, t6, .Lpresent_80_set_key_0
	/* Return: 7 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw ra, 0x10(sp)
	addi sp, sp, 0x20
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
	addi sp, sp, -(0x10)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw ra, 8(sp)
	/* Mode: 11 cycles */
	mv t0, a1
	mv t4, a0
	jal present_80_read
	mv a2, a1
	mv a3, a1
	mv a1, a0
	mv s1, t0
	jal present_80_encrypt_two
	mv a1, a2
	mv t0, s1
	jal present_80_write
	/* Return: 5 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw ra, 8(sp)
	addi sp, sp, 0x10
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
	/* Entry: 4 cycles */
	addi sp, sp, -(0x10)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw ra, 8(sp)
	/* Mode: 12 cycles */
	mv t0, a1
	mv a5, a0
	jal present_80_read
	mv a2, a0
	mv a3, a0
	mv a0, a1
	mv s1, t0
	jal present_80_decrypt_two
	mv a1, a0
	mv a0, a2
	mv t0, s1
	jal present_80_write
	/* Return: 5 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw ra, 8(sp)
	addi sp, sp, 0x10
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
	/* Entry: 8 cycles */
	addi sp, sp, -(0x20)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s5, 0xc(sp)
	sw s6, 0x10(sp)
	sw ra, 0x14(sp)
	beqz a3, .Lpresent_80_cbc_encrypt_end
	/* Mode: 6 cycles */
	mv t0, a1
	mv s2, a0
	jal present_80_read
	mv s6, t0
	mv t0, a2
	mv s5, a3
.Lpresent_80_cbc_encrypt_0:
	mv a6, a0
	mv t5, a1
	/* Mode: 12 cycles */
	jal present_80_read
	mv s1, t0
	xor a0, a6, a0
	xor a3, t5, a1
	mv a1, a0
	mv a2, a3
	mv t4, s2
	jal present_80_encrypt_two
	mv a1, a2
	mv t0, s1
	jal present_80_write
	addi t0, t0, 8
	addi s5, s5, -1
	bnez s5, .Lpresent_80_cbc_encrypt_0
	/* Mode: 2 cycles */
	mv t0, s6
	jal present_80_write
.Lpresent_80_cbc_encrypt_end:
	/* Return: 8 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s5, 0xc(sp)
	lw s6, 0x10(sp)
	lw ra, 0x14(sp)
	addi sp, sp, 0x20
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
	addi sp, sp, -(0x30)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw s4, 0x10(sp)
	sw s5, 0x14(sp)
	sw s6, 0x18(sp)
	sw s8, 0x1c(sp)
	sw ra, 0x20(sp)
	mv s2, a0
	mv s8, a2
	mv s6, a3
	/* Mode: 9 cycles */
	srli a0, s6, 1
	mv s4, a1
	mv t0, s8
	jal present_80_cbc_by_pairs
	andi a3, s6, -2
	slli t4, a3, 3
	add s8, s8, t4
	andi s1, s6, 1
	beqz s1, .Lpresent_80_cbc_decrypt_end
.Lpresent_80_cbc_decrypt_1:
	mv t0, s8
	/* Mode: 9 cycles */
	jal present_80_read
	mv a2, a0
	mv s8, t0
	mv a0, a1
	mv a3, a2
	mv a5, s2
	jal present_80_decrypt_two
	li s0, 2
	mv a3, s4
.Lpresent_80_cbc_decrypt_0:
	/* Mode: 26 cycles */
	lbu s3, 0(a3)
	xor s6, a2, s3
	lbu t0, 0(s8)
	sb t0, 0(a3)
	sb s6, 0(s8)
	srli a1, a2, 8
	lbu a6, 1(a3)
	xor t2, a6, a1
	lbu a1, 1(s8)
	sb a1, 1(a3)
	sb t2, 1(s8)
	srli t1, a2, 16
	lbu a6, 2(a3)
	xor t5, a6, t1
	lbu t0, 2(s8)
	sb t0, 2(a3)
	sb t5, 2(s8)
	srli a4, a2, 24
	lbu t4, 3(a3)
	xor t1, t4, a4
	lbu a5, 3(s8)
	sb a5, 3(a3)
	sb t1, 3(s8)
	addi a3, a3, 4
	addi s8, s8, 4
	mv a2, a0
	addi s0, s0, -1
	bnez s0, .Lpresent_80_cbc_decrypt_0
	addi s1, s1, -1
	bnez s1, .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_end:
	/* Return: 11 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw s5, 0x14(sp)
	lw s6, 0x18(sp)
	lw s8, 0x1c(sp)
	lw ra, 0x20(sp)
	addi sp, sp, 0x30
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
	/* Entry: 11 cycles */
	addi sp, sp, -(0x20)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s4, 0xc(sp)
	sw s5, 0x10(sp)
	sw ra, 0x14(sp)
	beqz a3, .Lpresent_80_ctr_end
	mv s5, a3
	mv s4, a2
	mv s1, a0
.Lpresent_80_ctr_2:
	mv t0, a1
	/* Mode: 16 cycles */
	jal present_80_read
	mv a2, a1
	mv a1, t0
	mv t5, a0
	jal present_80_count_up
	mv t0, a1
	jal present_80_read
	mv a3, a1
	mv a1, a0
	mv a0, t5
	mv t4, s1
	mv s2, t0
	jal present_80_encrypt_two
	mv t1, a1
	mv a1, s2
	li s2, 2
.Lpresent_80_ctr_0:
	/* Mode: 25 cycles */
	lbu t5, 0(s4)
	xor t4, t5, a0
	sb t4, 0(s4)
	addi s5, s5, -1
	beqz s5, .Lpresent_80_ctr_end
	srli t4, a0, 8
	lbu a6, 1(s4)
	xor s0, a6, t4
	sb s0, 1(s4)
	addi s5, s5, -1
	beqz s5, .Lpresent_80_ctr_end
	srli t6, a0, 16
	lbu t3, 2(s4)
	xor a5, t3, t6
	sb a5, 2(s4)
	addi s5, s5, -1
	beqz s5, .Lpresent_80_ctr_end
	srli a4, a0, 24
	lbu t3, 3(s4)
	xor a0, t3, a4
	sb a0, 3(s4)
	addi s5, s5, -1
	beqz s5, .Lpresent_80_ctr_end
	addi s4, s4, 4
	mv a0, a2
	addi s2, s2, -1
	bnez s2, .Lpresent_80_ctr_0
	/* Mode: 2 cycles */
	jal present_80_count_up
	li a6, 2
.Lpresent_80_ctr_1:
	/* Mode: 25 cycles */
	lbu t0, 0(s4)
	xor t2, t0, t1
	sb t2, 0(s4)
	addi s5, s5, -1
	beqz s5, .Lpresent_80_ctr_end
	srli a7, t1, 8
	lbu s2, 1(s4)
	xor a4, s2, a7
	sb a4, 1(s4)
	addi s5, s5, -1
	beqz s5, .Lpresent_80_ctr_end
	srli t5, t1, 16
	lbu t4, 2(s4)
	xor s2, t4, t5
	sb s2, 2(s4)
	addi s5, s5, -1
	beqz s5, .Lpresent_80_ctr_end
	srli s0, t1, 24
	lbu t0, 3(s4)
	xor a5, t0, s0
	sb a5, 3(s4)
	addi s5, s5, -1
	beqz s5, .Lpresent_80_ctr_end
	addi s4, s4, 4
	mv t1, a3
	addi a6, a6, -1
	bnez a6, .Lpresent_80_ctr_1
	j .Lpresent_80_ctr_2
.Lpresent_80_ctr_end:
	/* Return: 8 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s4, 0xc(sp)
	lw s5, 0x10(sp)
	lw ra, 0x14(sp)
	addi sp, sp, 0x20
	ret
.size present_80_ctr, . - present_80_ctr

/*
 * A subroutine.
 * Takes a0, a1.
 * Gives a0, a1.
 */
.section .text.present_80_common_exchange_0,"ax",%progbits
.balign 4
.type present_80_common_exchange_0, %function
present_80_common_exchange_0:
	/* Slicing keys: 8 cycles */
	srli t0, a0, 2
	xor t0, a1, t0
	li t1, 0x33333333
	and t0, t0, t1
	xor a1, a1, t0
	slli t0, t0, 2
	xor a0, a0, t0
	/* Return: 1 cycle */
	ret
.size present_80_common_exchange_0, . - present_80_common_exchange_0

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_common_exchange_1,"ax",%progbits
.balign 4
.type present_80_common_exchange_1, %function
present_80_common_exchange_1:
	/* Slicing keys: 14 cycles */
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
.size present_80_common_exchange_1, . - present_80_common_exchange_1

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_common_exchange_2,"ax",%progbits
.balign 4
.type present_80_common_exchange_2, %function
present_80_common_exchange_2:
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
.size present_80_common_exchange_2, . - present_80_common_exchange_2

/*
 * A subroutine.
 * Takes a0, a1, a2.
 * Gives a0, a1, a2.
 */
.section .text.present_80_key_schedule_1,"ax",%progbits
.balign 4
.type present_80_key_schedule_1, %function
present_80_key_schedule_1:
	/* Key schedule: 51 cycles */
	srli t0, a0, 1
	srli t1, a0, 2
	srli t2, a0, 3
	xor t0, t1, t0
	and a3, t0, t1
	xor t2, a3, t2
	or a3, t2, t0
	xor t1, a3, t1
	xor a3, t2, a0
	xor t0, t0, a3
	xor t1, t1, t0
	or a4, t1, a0
	xor a4, a4, t0
	not t1, t1
	or t0, t1, t0
	xor t1, t1, a4
	xor t0, t0, t2
	xor t2, a0, a1
	li a5, 0xfff80000
	and t2, t2, a5
	xor t2, t2, a1
	slli a5, t2, 13
	srli t2, t2, 19
	or t2, a5, t2
	li a5, 0xfff80000
	and a5, a1, a5
	li a1, 0xffff
	and a1, a2, a1
	xor a5, a5, a1
	slli a1, a5, 13
	srli a5, a5, 19
	or a5, a1, a5
	slli a1, a0, 29
	xor a1, a5, a1
	li a5, 0x7ff8
	and a5, a0, a5
	li a0, 0x8000
	and a3, a3, a0
	xor a3, a5, a3
	and t0, t0, a0
	and a4, a4, a0
	srli a4, a4, 2
	srli t0, t0, 1
	xor t0, a4, t0
	srli a3, a3, 3
	xor t0, t0, a3
	and t1, t1, a0
	xor a2, t1, t0
	mv a0, t2
	/* Return: 1 cycle */
	ret
.size present_80_key_schedule_1, . - present_80_key_schedule_1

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
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_common_exchange_3,"ax",%progbits
.balign 4
.type present_80_common_exchange_3, %function
present_80_common_exchange_3:
	/* Slicing: 14 cycles */
	srli t0, a2, 8
	xor t0, a0, t0
	li t1, 0xff00ff
	and t0, t0, t1
	xor a0, a0, t0
	slli t0, t0, 8
	xor a2, a2, t0
	srli t0, a3, 8
	xor t0, a1, t0
	and t0, t0, t1
	xor a1, a1, t0
	slli t0, t0, 8
	xor a3, a3, t0
	/* Return: 1 cycle */
	ret
.size present_80_common_exchange_3, . - present_80_common_exchange_3

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_common_exchange_4,"ax",%progbits
.balign 4
.type present_80_common_exchange_4, %function
present_80_common_exchange_4:
	/* Slicing: 14 cycles */
	srli t0, a0, 2
	xor t0, a2, t0
	li t1, 0x33333333
	and t0, t0, t1
	xor a2, a2, t0
	slli t0, t0, 2
	xor a0, a0, t0
	srli t0, a1, 2
	xor t0, a3, t0
	and t0, t0, t1
	xor a3, a3, t0
	slli t0, t0, 2
	xor a1, a1, t0
	/* Return: 1 cycle */
	ret
.size present_80_common_exchange_4, . - present_80_common_exchange_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_common_exchange_5,"ax",%progbits
.balign 4
.type present_80_common_exchange_5, %function
present_80_common_exchange_5:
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
.size present_80_common_exchange_5, . - present_80_common_exchange_5

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, t4.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_encrypt_two,"ax",%progbits
.balign 4
.type present_80_encrypt_two, %function
present_80_encrypt_two:
	/* Entry: 1 cycle */
	mv s0, ra
	/* Slicing: 11 cycles */
	jal present_80_common_exchange_3
	jal present_80_common_exchange_4
	jal present_80_common_exchange_5
	mv t0, a1
	mv a1, a0
	mv a0, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal present_80_common_exchange_1
	jal present_80_common_exchange_2
	/* Constants: 6 cycles */
	li t5, 0xf00ff00f
	xor t6, a0, t5
	xor t0, a1, t5
	xor t1, a2, t5
	xor a3, a3, t5
	/* Key addition: 10 cycles */
	lw a1, 0(t4)
	xor a7, t6, a1
	lw a1, 4(t4)
	xor t3, t0, a1
	lw t6, 8(t4)
	xor a4, t1, t6
	lw t6, 0xc(t4)
	xor a2, a3, t6
	addi t4, t4, 0x10
	addi a5, t4, 0x1e0
	/* Permutation: 8 cycles */
	li t5, 0x55555555
	li a3, 0x33333333
	li t2, 0xf0f0f0f
	li t6, 0xff00ff
.Lpresent_80_encrypt_two_0:
	/* S-boxes: 13 cycles */
	xor a0, a4, t3
	or t3, a4, t3
	xor t3, t3, a2
	or a2, t3, a0
	xor t1, a2, a4
	xor a1, a7, t1
	xor t0, t3, a7
	xor a0, t0, a0
	or a2, a1, a7
	xor a6, a2, a0
	xor a0, a6, a1
	and a1, a6, a1
	xor t3, a1, t3
	/* Permutation: 24 cycles */
	srli a1, t0, 1
	xor t1, a6, a1
	and a7, t1, t5
	xor a4, a6, a7
	slli t1, a7, 1
	xor a1, t0, t1
	srli t0, t3, 1
	xor a6, a0, t0
	and t0, a6, t5
	xor a0, a0, t0
	slli t0, t0, 1
	xor t3, t3, t0
	srli t0, a1, 2
	xor a2, t3, t0
	and t0, a2, a3
	xor t3, t3, t0
	slli t0, t0, 2
	xor a1, a1, t0
	srli a2, a4, 2
	xor a2, a0, a2
	and a2, a2, a3
	xor a0, a0, a2
	slli a2, a2, 2
	xor a4, a4, a2
	/* Key addition: 8 cycles */
	lw a2, 0(t4)
	xor a1, a1, a2
	lw a2, 4(t4)
	xor t1, a4, a2
	lw a2, 8(t4)
	xor t0, t3, a2
	lw a2, 0xc(t4)
	xor a2, a0, a2
	/* S-boxes: 13 cycles */
	xor a0, t0, t1
	or t1, t0, t1
	xor t1, t1, a2
	or a2, t1, a0
	xor t0, a2, t0
	xor t3, a1, t0
	xor a2, t1, a1
	xor a0, a2, a0
	or a1, t3, a1
	xor a4, a1, a0
	xor a0, a4, t3
	and t3, a4, t3
	xor t3, t3, t1
	/* Permutation: 24 cycles */
	srli t0, a2, 4
	xor a1, a4, t0
	and a1, a1, t2
	xor a4, a4, a1
	slli a1, a1, 4
	xor a1, a2, a1
	srli a2, t3, 4
	xor a2, a0, a2
	and a2, a2, t2
	xor a0, a0, a2
	slli a2, a2, 4
	xor t3, t3, a2
	srli a2, a1, 8
	xor a2, t3, a2
	and a6, a2, t6
	xor t0, t3, a6
	slli a2, a6, 8
	xor a7, a1, a2
	srli a2, a4, 8
	xor a2, a0, a2
	and t3, a2, t6
	xor a1, a0, t3
	slli a6, t3, 8
	xor t1, a4, a6
	/* Key addition: 9 cycles */
	lw t3, 0x10(t4)
	xor a7, a7, t3
	lw a2, 0x14(t4)
	xor t3, t1, a2
	lw a4, 0x18(t4)
	xor a4, t0, a4
	lw a0, 0x1c(t4)
	xor a2, a1, a0
	addi t4, t4, 0x20
	bne t4, a5, .Lpresent_80_encrypt_two_0
	/* S-boxes: 13 cycles */
	xor a0, a4, t3
	or t1, a4, t3
	xor t1, t1, a2
	or a6, t1, a0
	xor t0, a6, a4
	xor t0, a7, t0
	xor a5, t1, a7
	xor t3, a5, a0
	or a1, t0, a7
	xor a6, a1, t3
	xor a7, a6, t0
	and t0, a6, t0
	xor a0, t0, t1
	/* Permutation: 24 cycles */
	srli a1, a5, 1
	xor a1, a6, a1
	and t2, a1, t5
	xor a6, a6, t2
	slli t3, t2, 1
	xor t3, a5, t3
	srli a5, a0, 1
	xor t0, a7, a5
	and t0, t0, t5
	xor t2, a7, t0
	slli t0, t0, 1
	xor t1, a0, t0
	srli a4, t3, 2
	xor a1, t1, a4
	and t0, a1, a3
	xor t1, t1, t0
	slli a5, t0, 2
	xor a4, t3, a5
	srli t5, a6, 2
	xor a0, t2, t5
	and a2, a0, a3
	xor a3, t2, a2
	slli t3, a2, 2
	xor t0, a6, t3
	/* Key addition: 8 cycles */
	lw t3, 0(t4)
	xor a0, a4, t3
	lw a5, 4(t4)
	xor a1, t0, a5
	lw t0, 8(t4)
	xor a4, t1, t0
	lw t0, 0xc(t4)
	xor a3, a3, t0
	/* Constants: 1 cycle */
	not a2, a4
	/* Slicing: 37 cycles */
	jal present_80_common_exchange_2
	jal present_80_common_exchange_4
	jal present_80_common_exchange_5
	mv t4, a0
	and a4, a2, t6
	srli a0, a2, 8
	and a0, a0, t6
	slli a6, a4, 8
	or a0, a0, a6
	slli t3, a0, 16
	srli a7, a0, 16
	or a0, t3, a7
	and a4, t4, t6
	srli t1, t4, 8
	and t4, t1, t6
	slli t1, a4, 8
	or t0, t4, t1
	slli a6, t0, 16
	srli t0, t0, 16
	or a2, a6, t0
	and a6, a3, t6
	srli a7, a3, 8
	and t4, a7, t6
	slli a6, a6, 8
	or t0, t4, a6
	slli a7, t0, 16
	srli t2, t0, 16
	or t0, a7, t2
	and a5, a1, t6
	srli t5, a1, 8
	and a7, t5, t6
	slli a5, a5, 8
	or a5, a7, a5
	slli t1, a5, 16
	srli a5, a5, 16
	or a3, t1, a5
	mv a1, t0
	/* Return: 2 cycles */
	mv ra, s0
	ret
.size present_80_encrypt_two, . - present_80_encrypt_two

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
 * Takes a0, a1, a2, a3, a5.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_decrypt_two,"ax",%progbits
.balign 4
.type present_80_decrypt_two, %function
present_80_decrypt_two:
	/* Entry: 1 cycle */
	mv s0, ra
	/* Mode: 34 cycles */
	li t2, 0xff00ff
	and a4, a1, t2
	srli a1, a1, 8
	and a1, a1, t2
	slli t4, a4, 8
	or t1, a1, t4
	slli a1, t1, 16
	srli a4, t1, 16
	or a1, a1, a4
	and t5, a3, t2
	srli a3, a3, 8
	and a3, a3, t2
	slli a4, t5, 8
	or t0, a3, a4
	slli a3, t0, 16
	srli a6, t0, 16
	or a3, a3, a6
	and t0, a0, t2
	srli a0, a0, 8
	and a0, a0, t2
	slli t0, t0, 8
	or a0, a0, t0
	slli t0, a0, 16
	srli a0, a0, 16
	or a0, t0, a0
	and t0, a2, t2
	srli a2, a2, 8
	and a2, a2, t2
	slli t4, t0, 8
	or a7, a2, t4
	slli a2, a7, 16
	srli t3, a7, 16
	or a2, a2, t3
	/* Slicing: 3 cycles */
	jal present_80_common_exchange_4
	jal present_80_common_exchange_5
	jal present_80_common_exchange_2
	/* Constants: 1 cycle */
	not t4, a2
	/* Key addition: 10 cycles */
	lw a2, 0x1f0(a5)
	xor t3, a0, a2
	lw t5, 0x1f4(a5)
	xor t1, a1, t5
	lw t6, 0x1f8(a5)
	xor a1, t4, t6
	lw t6, 0x1fc(a5)
	xor a7, a3, t6
	addi a5, a5, 0x1f0
	addi a2, a5, -480
	/* Permutation: 6 cycles */
	li a0, 0x55555555
	li a3, 0x33333333
	li t5, 0xf0f0f0f
.Lpresent_80_decrypt_two_0:
	/* Permutation: 24 cycles */
	srli a6, t3, 1
	xor a6, t1, a6
	and a6, a6, a0
	xor t6, t1, a6
	slli a6, a6, 1
	xor t3, t3, a6
	srli a6, a1, 1
	xor a6, a7, a6
	and a6, a6, a0
	xor a7, a7, a6
	slli a6, a6, 1
	xor a1, a1, a6
	srli a6, t3, 2
	xor a6, a1, a6
	and a6, a6, a3
	xor a1, a1, a6
	slli a6, a6, 2
	xor t3, t3, a6
	srli a6, t6, 2
	xor a6, a7, a6
	and a6, a6, a3
	xor a4, a7, a6
	slli a6, a6, 2
	xor a6, t6, a6
	/* S-boxes: 13 cycles */
	xor t1, a6, a4
	and t0, t1, a6
	xor t0, t0, a1
	xor a7, t0, t3
	xor a1, a7, t1
	and t1, a7, t1
	xor t1, t1, t0
	xor a4, t1, a4
	or t1, t0, a4
	xor a1, t1, a1
	or t1, a4, a1
	xor t1, t0, t1
	xor t3, a1, a4
	/* Key addition: 8 cycles */
	lw a6, -16(a5)
	xor a7, a7, a6
	lw a6, -12(a5)
	xor t3, t3, a6
	lw t6, -8(a5)
	xor a1, a1, t6
	lw a6, -4(a5)
	xor t1, t1, a6
	/* Permutation: 24 cycles */
	srli a6, a7, 4
	xor a6, t3, a6
	and a6, a6, t5
	xor t3, t3, a6
	slli a6, a6, 4
	xor a7, a7, a6
	srli a6, a1, 4
	xor a6, t1, a6
	and a6, a6, t5
	xor t1, t1, a6
	slli a6, a6, 4
	xor a1, a1, a6
	srli a6, a7, 8
	xor a6, a1, a6
	and a6, a6, t2
	xor a1, a1, a6
	slli a6, a6, 8
	xor a6, a7, a6
	srli a7, t3, 8
	xor t4, t1, a7
	and a7, t4, t2
	xor t1, t1, a7
	slli a7, a7, 8
	xor a7, t3, a7
	/* S-boxes: 13 cycles */
	xor t3, a7, t1
	and a7, t3, a7
	xor t6, a7, a1
	xor a6, t6, a6
	xor a1, a6, t3
	and t3, a6, t3
	xor t3, t3, t6
	xor a4, t3, t1
	or t1, t6, a4
	xor t0, t1, a1
	or t3, a4, t0
	xor t6, t6, t3
	xor a7, t0, a4
	/* Key addition: 9 cycles */
	lw t3, -32(a5)
	xor t3, a6, t3
	lw a6, -28(a5)
	xor t1, a7, a6
	lw a4, -24(a5)
	xor a1, t0, a4
	lw a6, -20(a5)
	xor a7, t6, a6
	addi a5, a5, -(0x20)
	bne a5, a2, .Lpresent_80_decrypt_two_0
	/* Permutation: 24 cycles */
	srli a2, t3, 1
	xor a2, t1, a2
	and a2, a2, a0
	xor t5, t1, a2
	slli t6, a2, 1
	xor t2, t3, t6
	srli a2, a1, 1
	xor a2, a7, a2
	and t6, a2, a0
	xor a6, a7, t6
	slli a0, t6, 1
	xor a2, a1, a0
	srli t6, t2, 2
	xor t4, a2, t6
	and a1, t4, a3
	xor t1, a2, a1
	slli a1, a1, 2
	xor t2, t2, a1
	srli a2, t5, 2
	xor a4, a6, a2
	and a4, a4, a3
	xor t6, a6, a4
	slli a4, a4, 2
	xor t5, t5, a4
	/* S-boxes: 13 cycles */
	xor a2, t5, t6
	and a7, a2, t5
	xor a4, a7, t1
	xor t2, a4, t2
	xor t5, t2, a2
	and a2, t2, a2
	xor a0, a2, a4
	xor t0, a0, t6
	or a6, a4, t0
	xor t5, a6, t5
	or t4, t0, t5
	xor a4, a4, t4
	xor a1, t5, t0
	/* Key addition: 8 cycles */
	lw t4, -16(a5)
	xor t6, t2, t4
	lw t4, -12(a5)
	xor a1, a1, t4
	lw a6, -8(a5)
	xor t5, t5, a6
	lw a2, -4(a5)
	xor a7, a4, a2
	/* Constants: 6 cycles */
	li t2, 0xf00ff00f
	xor a0, t6, t2
	xor a1, a1, t2
	xor a2, t5, t2
	xor a3, a7, t2
	/* Slicing: 11 cycles */
	jal present_80_common_exchange_2
	jal present_80_common_exchange_4
	jal present_80_common_exchange_1
	jal present_80_common_exchange_3
	mv a5, a3
	mv a3, a0
	mv a0, a5
	mv a5, a2
	mv a2, a1
	mv a1, a5
	jal present_80_common_exchange_5
	/* Return: 2 cycles */
	mv ra, s0
	ret
.size present_80_decrypt_two, . - present_80_decrypt_two

/*
 * A subroutine.
 * Takes a0, s2, s4, t0.
 */
.section .text.present_80_cbc_by_pairs,"ax",%progbits
.balign 4
.type present_80_cbc_by_pairs, %function
present_80_cbc_by_pairs:
	/* Entry: 1 cycle */
	mv s5, ra
	/* Mode: 2 cycles */
	beqz a0, .Lpresent_80_cbc_by_pairs_end
	mv s1, a0
.Lpresent_80_cbc_by_pairs_2:
	/* Mode: 14 cycles */
	jal present_80_read
	mv a2, a0
	mv t5, a1
	addi t0, t0, 8
	jal present_80_read
	mv a3, a0
	mv a0, t5
	mv s3, t0
	mv a5, s2
	jal present_80_decrypt_two
	addi s3, s3, -(8)
	li t4, 2
	mv a6, s4
	mv t0, s3
.Lpresent_80_cbc_by_pairs_0:
	/* Mode: 26 cycles */
	lbu s0, 0(a6)
	xor t1, a2, s0
	lbu t5, 0(t0)
	sb t5, 0(a6)
	sb t1, 0(t0)
	srli a7, a2, 8
	lbu t3, 1(a6)
	xor a4, t3, a7
	lbu t1, 1(t0)
	sb t1, 1(a6)
	sb a4, 1(t0)
	srli t5, a2, 16
	lbu s3, 2(a6)
	xor a4, s3, t5
	lbu t6, 2(t0)
	sb t6, 2(a6)
	sb a4, 2(t0)
	srli s3, a2, 24
	lbu a2, 3(a6)
	xor s3, a2, s3
	lbu t6, 3(t0)
	sb t6, 3(a6)
	sb s3, 3(t0)
	addi a6, a6, 4
	addi t0, t0, 4
	mv a2, a0
	addi t4, t4, -1
	bnez t4, .Lpresent_80_cbc_by_pairs_0
	/* Mode: 2 cycles */
	li t5, 2
	mv a4, s4
.Lpresent_80_cbc_by_pairs_1:
	/* Mode: 26 cycles */
	lbu t3, 0(a4)
	xor t3, a3, t3
	lbu s3, 0(t0)
	sb s3, 0(a4)
	sb t3, 0(t0)
	srli t2, a3, 8
	lbu t6, 1(a4)
	xor t1, t6, t2
	lbu t4, 1(t0)
	sb t4, 1(a4)
	sb t1, 1(t0)
	srli a7, a3, 16
	lbu t6, 2(a4)
	xor s3, t6, a7
	lbu a2, 2(t0)
	sb a2, 2(a4)
	sb s3, 2(t0)
	srli t2, a3, 24
	lbu t4, 3(a4)
	xor t3, t4, t2
	lbu a0, 3(t0)
	sb a0, 3(a4)
	sb t3, 3(t0)
	addi a4, a4, 4
	addi t0, t0, 4
	mv a3, a1
	addi t5, t5, -1
	bnez t5, .Lpresent_80_cbc_by_pairs_1
	addi s1, s1, -1
	bnez s1, .Lpresent_80_cbc_by_pairs_2
.Lpresent_80_cbc_by_pairs_end:
	/* Return: 2 cycles */
	mv ra, s5
	ret
.size present_80_cbc_by_pairs, . - present_80_cbc_by_pairs

/*
 * A subroutine.
 * Takes a1.
 * Gives a1.
 */
.section .text.present_80_count_up,"ax",%progbits
.balign 4
.type present_80_count_up, %function
present_80_count_up:
	/* Mode: 3 cycles */
	addi a1, a1, 8
	li t2, 1
	addi t3, a1, -8
.Lpresent_80_count_up_0:
	/* Mode: 6 cycles */
	andi a0, t2, 0xff
	lbu t4, -1(a1)
	add t4, t4, a0
	sb t4, -1(a1)
	addi a1, a1, -(1)
	srli t2, t4, 8
	bne a1, t3, .Lpresent_80_count_up_0
	/* Return: 1 cycle */
	ret
.size present_80_count_up, . - present_80_count_up

.section .note.GNU-stack,"",%progbits
