/*
 * PRESENT-80 for rv32i: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [block n3 n2 n1 n0], fixsliced over 2 rounds, two blocks together, loops unrolled 2
 *     times, 11 shared subroutines. No branch and no address depends on key or data.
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
	/* Entry: 9 cycles */
	addi sp, sp, -(0x20)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw s4, 0x10(sp)
	sw s5, 0x14(sp)
	sw ra, 0x18(sp)
	mv a6, a0
	/* Key schedule: 26 cycles */
	lbu t3, 8(a1)
	slli t3, t3, 8
	lbu s3, 9(a1)
	or s5, s3, t3
	lbu s4, 6(a1)
	slli s3, s4, 8
	lbu s2, 7(a1)
	or t5, s2, s3
	lbu s0, 4(a1)
	slli a2, s0, 8
	lbu s1, 5(a1)
	or a4, s1, a2
	lbu t6, 2(a1)
	slli t2, t6, 8
	lbu a7, 3(a1)
	or s3, a7, t2
	lbu t6, 0(a1)
	slli s1, t6, 8
	lbu a3, 1(a1)
	or t2, a3, s1
	slli t5, t5, 16
	or a5, s5, t5
	slli a0, s3, 16
	or a1, a4, a0
	li t3, 0
	addi s1, a6, 0x200
	/* Slicing keys: 8 cycles */
	li a7, 0xff00ff
	li s0, 0x33333333
	li t4, 0xffff
	li s5, 0xf0f0f0f
	/* Key schedule: 9 cycles */
	li s3, 0xf00ff00f
	li t6, 0xff00ff0
	li t5, 0x99999999
	li s4, 0x66666666
	li s2, 0x8000
.Lpresent_80_set_key_0:
	mv a4, a1
	/* Key schedule: 6 cycles */
	slli a1, t2, 16
	srli t1, a4, 16
	xor t0, a1, t1
	slli t1, a4, 16
	srli a2, a5, 16
	xor t1, t1, a2
	/* Slicing keys: 37 cycles */
	srli a3, t1, 8
	xor a0, t0, a3
	and a3, a0, a7
	xor a1, t0, a3
	slli a0, a3, 8
	xor t0, t1, a0
	srli a0, t0, 2
	xor t1, a1, a0
	and a2, t1, s0
	xor a1, a1, a2
	slli a0, a2, 2
	xor a2, t0, a0
	srli t0, a2, 16
	xor t0, a2, t0
	and t1, t0, t4
	xor a0, a2, t1
	slli t0, t1, 16
	xor a3, a2, t0
	srli t0, a1, 16
	xor a2, a1, t0
	and t0, a2, t4
	xor t1, a1, t0
	slli t0, t0, 16
	xor t0, a1, t0
	srli a1, a3, 4
	xor a1, a0, a1
	and a2, a1, s5
	xor a0, a0, a2
	slli a1, a2, 4
	xor a1, a3, a1
	srli a2, t0, 4
	xor a2, t1, a2
	and a3, a2, s5
	xor a2, t1, a3
	slli a3, a3, 4
	xor a3, t0, a3
	jal present_80_common_exchange_2
	/* Key schedule: 22 cycles */
	xor t1, a1, s3
	xor a0, a0, s3
	xor a3, a3, t6
	xor t0, a2, s3
	sw t1, 0(a6)
	sw a0, 4(a6)
	sw a3, 8(a6)
	sw t0, 0xc(a6)
	mv a0, a5
	mv a1, a4
	mv a2, t2
	jal present_80_key_schedule_1
	mv a4, a1
	mv t2, a2
	add t3, t3, s2
	xor a5, a0, t3
	slli t1, t2, 16
	srli t0, a4, 16
	xor t1, t1, t0
	slli t0, a4, 16
	srli a0, a5, 16
	xor a1, t0, a0
	/* Slicing keys: 19 cycles */
	srli a0, a1, 2
	xor a3, t1, a0
	and a0, a3, s0
	xor a3, t1, a0
	slli t0, a0, 2
	xor t0, a1, t0
	srli a2, t0, 16
	xor a1, t0, a2
	and t1, a1, t4
	xor a0, t0, t1
	slli t1, t1, 16
	xor a1, t0, t1
	srli t1, a3, 16
	xor t1, a3, t1
	and t0, t1, t4
	xor a2, a3, t0
	slli t0, t0, 16
	xor a3, a3, t0
	jal present_80_common_exchange_2
	/* Key schedule: 16 cycles */
	xor t1, a1, t5
	xor t0, a0, t5
	xor a0, a3, s4
	xor a2, a2, t5
	sw t1, 0x10(a6)
	sw t0, 0x14(a6)
	sw a0, 0x18(a6)
	sw a2, 0x1c(a6)
	mv a0, a5
	mv a1, a4
	mv a2, t2
	jal present_80_key_schedule_1
	mv t2, a2
	add t3, t3, s2
	xor a5, a0, t3
	addi a6, a6, 0x20
	bne a6, s1, .Lpresent_80_set_key_0
	/* Return: 9 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw s5, 0x14(sp)
	lw ra, 0x18(sp)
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
	/* Entry: 3 cycles */
	addi sp, sp, -(0x10)
	sw s0, 0(sp)
	sw ra, 4(sp)
	/* Mode: 9 cycles */
	mv t0, a1
	mv a6, a0
	jal present_80_read
	mv a2, a0
	mv a3, a1
	mv s0, t0
	jal present_80_encrypt_two
	mv t0, s0
	jal present_80_write
	/* Return: 4 cycles */
	lw s0, 0(sp)
	lw ra, 4(sp)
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
	/* Entry: 3 cycles */
	addi sp, sp, -(0x10)
	sw s0, 0(sp)
	sw ra, 4(sp)
	/* Mode: 9 cycles */
	mv t0, a1
	mv t3, a0
	jal present_80_read
	mv a2, a0
	mv a3, a1
	mv s0, t0
	jal present_80_decrypt_two
	mv t0, s0
	jal present_80_write
	/* Return: 4 cycles */
	lw s0, 0(sp)
	lw ra, 4(sp)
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
	sw s3, 4(sp)
	sw s4, 8(sp)
	sw s5, 0xc(sp)
	sw ra, 0x10(sp)
	mv s0, a0
	beqz a3, .Lpresent_80_cbc_encrypt_end
	/* Mode: 7 cycles */
	mv t0, a1
	mv s3, a3
	jal present_80_read
	mv s4, t0
	mv s5, a0
	mv a6, a1
	mv t0, a2
.Lpresent_80_cbc_encrypt_0:
	/* Mode: 13 cycles */
	jal present_80_read
	xor a2, s5, a0
	xor a3, a6, a1
	mv a0, a2
	mv a1, a3
	mv a6, s0
	mv s5, t0
	jal present_80_encrypt_two
	mv t0, s5
	mv s5, a0
	mv a6, a1
	jal present_80_write
	addi t0, t0, 8
	addi s3, s3, -1
	bnez s3, .Lpresent_80_cbc_encrypt_0
	/* Mode: 4 cycles */
	mv t0, s4
	mv a1, a6
	mv a0, s5
	jal present_80_write
.Lpresent_80_cbc_encrypt_end:
	/* Return: 7 cycles */
	lw s0, 0(sp)
	lw s3, 4(sp)
	lw s4, 8(sp)
	lw s5, 0xc(sp)
	lw ra, 0x10(sp)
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
	/* Entry: 14 cycles */
	addi sp, sp, -(0x30)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s3, 8(sp)
	sw s4, 0xc(sp)
	sw s5, 0x10(sp)
	sw s6, 0x14(sp)
	sw s7, 0x18(sp)
	sw s9, 0x1c(sp)
	sw ra, 0x20(sp)
	mv s7, a1
	mv a1, a0
	mv s6, a3
	mv a3, a2
	/* Mode: 10 cycles */
	srli a0, s6, 1
	mv a2, s7
	mv s9, a1
	mv s4, a3
	jal present_80_cbc_by_pairs
	andi t2, s6, -2
	slli s5, t2, 3
	add s1, s4, s5
	andi s6, s6, 1
	beqz s6, .Lpresent_80_cbc_decrypt_end
.Lpresent_80_cbc_decrypt_1:
	mv t0, s1
	/* Mode: 8 cycles */
	jal present_80_read
	mv a2, a0
	mv a3, a1
	mv t3, s9
	mv s1, t0
	jal present_80_decrypt_two
	li t6, 2
	mv t5, s7
.Lpresent_80_cbc_decrypt_0:
	/* Mode: 26 cycles */
	lbu a5, 0(t5)
	xor s4, a0, a5
	lbu a6, 0(s1)
	sb a6, 0(t5)
	sb s4, 0(s1)
	srli s5, a0, 8
	lbu a2, 1(t5)
	xor t1, a2, s5
	lbu t3, 1(s1)
	sb t3, 1(t5)
	sb t1, 1(s1)
	srli s5, a0, 16
	lbu t4, 2(t5)
	xor s0, t4, s5
	lbu t2, 2(s1)
	sb t2, 2(t5)
	sb s0, 2(s1)
	srli t3, a0, 24
	lbu s4, 3(t5)
	xor a5, s4, t3
	lbu s3, 3(s1)
	sb s3, 3(t5)
	sb a5, 3(s1)
	addi t5, t5, 4
	addi s1, s1, 4
	mv a0, a1
	addi t6, t6, -1
	bnez t6, .Lpresent_80_cbc_decrypt_0
	addi s6, s6, -1
	bnez s6, .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_end:
	/* Return: 11 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s3, 8(sp)
	lw s4, 0xc(sp)
	lw s5, 0x10(sp)
	lw s6, 0x14(sp)
	lw s7, 0x18(sp)
	lw s9, 0x1c(sp)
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
	sw s3, 0xc(sp)
	sw ra, 0x10(sp)
	mv s2, a0
	beqz a3, .Lpresent_80_ctr_end
	mv s3, a3
	mv s1, a2
	mv t0, a1
.Lpresent_80_ctr_2:
	/* Mode: 17 cycles */
	jal present_80_read
	mv a7, a0
	mv t6, t0
	mv s0, a1
	jal present_80_count_up
	mv t0, t6
	jal present_80_read
	mv a2, a0
	mv a0, a7
	mv a3, a1
	mv a1, s0
	mv s0, t0
	mv a6, s2
	jal present_80_encrypt_two
	li t0, 2
	mv t6, s0
	mv a6, a2
.Lpresent_80_ctr_0:
	/* Mode: 25 cycles */
	lbu t4, 0(s1)
	xor a5, t4, a0
	sb a5, 0(s1)
	addi s3, s3, -1
	beqz s3, .Lpresent_80_ctr_end
	srli t3, a0, 8
	lbu t5, 1(s1)
	xor a4, t5, t3
	sb a4, 1(s1)
	addi s3, s3, -1
	beqz s3, .Lpresent_80_ctr_end
	srli a7, a0, 16
	lbu a4, 2(s1)
	xor t1, a4, a7
	sb t1, 2(s1)
	addi s3, s3, -1
	beqz s3, .Lpresent_80_ctr_end
	srli a2, a0, 24
	lbu t3, 3(s1)
	xor a0, t3, a2
	sb a0, 3(s1)
	addi s3, s3, -1
	beqz s3, .Lpresent_80_ctr_end
	addi s1, s1, 4
	mv a0, a1
	addi t0, t0, -1
	bnez t0, .Lpresent_80_ctr_0
	/* Mode: 3 cycles */
	jal present_80_count_up
	mv t0, t6
	li t4, 2
.Lpresent_80_ctr_1:
	/* Mode: 25 cycles */
	lbu t1, 0(s1)
	xor t6, t1, a6
	sb t6, 0(s1)
	addi s3, s3, -1
	beqz s3, .Lpresent_80_ctr_end
	srli a4, a6, 8
	lbu a1, 1(s1)
	xor a4, a1, a4
	sb a4, 1(s1)
	addi s3, s3, -1
	beqz s3, .Lpresent_80_ctr_end
	srli t3, a6, 16
	lbu a5, 2(s1)
	xor a4, a5, t3
	sb a4, 2(s1)
	addi s3, s3, -1
	beqz s3, .Lpresent_80_ctr_end
	srli a6, a6, 24
	lbu a2, 3(s1)
	xor t5, a2, a6
	sb t5, 3(s1)
	addi s3, s3, -1
	beqz s3, .Lpresent_80_ctr_end
	addi s1, s1, 4
	mv a6, a3
	addi t4, t4, -1
	bnez t4, .Lpresent_80_ctr_1
	j .Lpresent_80_ctr_2
.Lpresent_80_ctr_end:
	/* Return: 7 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw ra, 0x10(sp)
	addi sp, sp, 0x20
	ret
.size present_80_ctr, . - present_80_ctr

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
	srli t0, a1, 1
	xor t0, a0, t0
	li t1, 0x55555555
	and t0, t0, t1
	xor a0, a0, t0
	slli t0, t0, 1
	xor a1, a1, t0
	srli t0, a3, 1
	xor t0, a2, t0
	and t0, t0, t1
	xor a2, a2, t0
	slli t0, t0, 1
	xor a3, a3, t0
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
	srli t0, a3, 8
	xor t0, a1, t0
	li t1, 0xff00ff
	and t0, t0, t1
	xor a1, a1, t0
	slli t0, t0, 8
	xor a3, a3, t0
	srli t0, a2, 8
	xor t0, a0, t0
	and t0, t0, t1
	xor a0, a0, t0
	slli t0, t0, 8
	xor a2, a2, t0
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
	srli t0, a1, 16
	xor t0, a0, t0
	li t1, 0xffff
	and t0, t0, t1
	xor a0, a0, t0
	slli t0, t0, 16
	xor a1, a1, t0
	srli t0, a3, 16
	xor t0, a2, t0
	and t0, t0, t1
	xor a2, a2, t0
	slli t0, t0, 16
	xor a3, a3, t0
	/* Return: 1 cycle */
	ret
.size present_80_common_exchange_5, . - present_80_common_exchange_5

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, a6.
 * Gives a0, a1, a2, a3, a6.
 */
.section .text.present_80_encrypt_two,"ax",%progbits
.balign 4
.type present_80_encrypt_two, %function
present_80_encrypt_two:
	/* Entry: 2 cycles */
	addi sp, sp, -(0x10)
	sw ra, 0(sp)
	/* Slicing: 25 cycles */
	mv t0, a0
	mv a0, a2
	mv a2, a3
	mv a3, a1
	mv a1, t0
	jal present_80_common_exchange_3
	jal present_80_common_exchange_4
	jal present_80_common_exchange_5
	mv t2, a2
	srli a7, a0, 4
	xor t0, a1, a7
	li a5, 0xf0f0f0f
	and t0, t0, a5
	xor a7, a1, t0
	slli t0, t0, 4
	xor a1, a0, t0
	srli a0, t2, 4
	xor a0, a3, a0
	and t0, a0, a5
	xor a2, a3, t0
	slli t0, t0, 4
	xor a3, t2, t0
	mv a0, a7
	jal present_80_common_exchange_2
	/* Constants: 6 cycles */
	li a7, 0xf00ff00f
	xor t2, a1, a7
	xor t0, a0, a7
	xor t5, a3, a7
	xor a1, a2, a7
	/* Key addition: 10 cycles */
	lw t4, 0(a6)
	xor a7, t2, t4
	lw a4, 4(a6)
	xor t4, t0, a4
	lw t0, 8(a6)
	xor a4, t5, t0
	lw t1, 0xc(a6)
	xor t5, a1, t1
	addi a6, a6, 0x10
	addi t1, a6, 0x1e0
	/* Permutation: 6 cycles */
	li a1, 0x55555555
	li a3, 0x33333333
	li a2, 0xff00ff
.Lpresent_80_encrypt_two_0:
	/* S-boxes: 13 cycles */
	xor a0, a4, t4
	or t4, a4, t4
	xor t4, t4, t5
	or t5, t4, a0
	xor t2, t5, a4
	xor t2, a7, t2
	xor t5, t4, a7
	xor a0, t5, a0
	or t3, t2, a7
	xor t0, t3, a0
	xor a0, t0, t2
	and t2, t0, t2
	xor t4, t2, t4
	/* Permutation: 24 cycles */
	srli t6, t5, 1
	xor t6, t0, t6
	and a7, t6, a1
	xor t3, t0, a7
	slli a4, a7, 1
	xor a4, t5, a4
	srli t5, t4, 1
	xor t0, a0, t5
	and t5, t0, a1
	xor a0, a0, t5
	slli t5, t5, 1
	xor t4, t4, t5
	srli t5, a4, 2
	xor t5, t4, t5
	and t5, t5, a3
	xor t4, t4, t5
	slli t5, t5, 2
	xor a4, a4, t5
	srli t5, t3, 2
	xor t5, a0, t5
	and t5, t5, a3
	xor a0, a0, t5
	slli t5, t5, 2
	xor t3, t3, t5
	/* Key addition: 8 cycles */
	lw t5, 0(a6)
	xor a4, a4, t5
	lw t5, 4(a6)
	xor t6, t3, t5
	lw t5, 8(a6)
	xor t2, t4, t5
	lw t5, 0xc(a6)
	xor t5, a0, t5
	/* S-boxes: 13 cycles */
	xor a0, t2, t6
	or t6, t2, t6
	xor t6, t6, t5
	or t5, t6, a0
	xor t4, t5, t2
	xor t2, a4, t4
	xor t5, t6, a4
	xor t0, t5, a0
	or a4, t2, a4
	xor a0, a4, t0
	xor t0, a0, t2
	and t4, a0, t2
	xor t4, t4, t6
	/* Permutation: 24 cycles */
	srli t3, t5, 4
	xor t3, a0, t3
	and t3, t3, a5
	xor a0, a0, t3
	slli t3, t3, 4
	xor t5, t5, t3
	srli a4, t4, 4
	xor a4, t0, a4
	and t6, a4, a5
	xor t0, t0, t6
	slli t6, t6, 4
	xor t4, t4, t6
	srli t6, t5, 8
	xor t6, t4, t6
	and a4, t6, a2
	xor t3, t4, a4
	slli a4, a4, 8
	xor a7, t5, a4
	srli a4, a0, 8
	xor t5, t0, a4
	and t4, t5, a2
	xor t0, t0, t4
	slli t4, t4, 8
	xor t2, a0, t4
	/* Key addition: 9 cycles */
	lw t4, 0x10(a6)
	xor a7, a7, t4
	lw t5, 0x14(a6)
	xor t4, t2, t5
	lw t2, 0x18(a6)
	xor a4, t3, t2
	lw t5, 0x1c(a6)
	xor t5, t0, t5
	addi a6, a6, 0x20
	bne a6, t1, .Lpresent_80_encrypt_two_0
	/* S-boxes: 13 cycles */
	xor a2, a4, t4
	or t4, a4, t4
	xor t4, t4, t5
	or a5, t4, a2
	xor a4, a5, a4
	xor a4, a7, a4
	xor a0, t4, a7
	xor t1, a0, a2
	or a5, a4, a7
	xor a5, a5, t1
	xor t6, a5, a4
	and a4, a5, a4
	xor t4, a4, t4
	/* Permutation: 24 cycles */
	srli t3, a0, 1
	xor t3, a5, t3
	and a4, t3, a1
	xor t1, a5, a4
	slli a4, a4, 1
	xor a4, a0, a4
	srli t5, t4, 1
	xor t0, t6, t5
	and t0, t0, a1
	xor t6, t6, t0
	slli t5, t0, 1
	xor t4, t4, t5
	srli t0, a4, 2
	xor a7, t4, t0
	and t5, a7, a3
	xor t4, t4, t5
	slli a5, t5, 2
	xor a4, a4, a5
	srli t5, t1, 2
	xor t5, t6, t5
	and a3, t5, a3
	xor t0, t6, a3
	slli a5, a3, 2
	xor t1, t1, a5
	/* Key addition: 8 cycles */
	lw a3, 0(a6)
	xor a1, a4, a3
	lw a3, 4(a6)
	xor a0, t1, a3
	lw t1, 8(a6)
	xor a5, t4, t1
	lw t4, 0xc(a6)
	xor a2, t0, t4
	/* Constants: 1 cycle */
	not a3, a5
	/* Slicing: 48 cycles */
	jal present_80_common_exchange_2
	jal present_80_common_exchange_4
	jal present_80_common_exchange_5
	srli a4, a3, 24
	srli t5, a3, 16
	andi t0, t5, 0xff
	srli a5, a3, 8
	andi t4, a5, 0xff
	slli a7, t0, 8
	or t5, a4, a7
	slli t1, t4, 16
	or a5, t5, t1
	slli t3, a3, 24
	or t2, a5, t3
	srli t4, a1, 24
	srli a4, a1, 16
	andi a4, a4, 0xff
	srli t1, a1, 8
	andi t1, t1, 0xff
	slli t6, a4, 8
	or t4, t4, t6
	slli t6, t1, 16
	or t4, t4, t6
	slli t6, a1, 24
	or a1, t4, t6
	srli t4, a2, 24
	srli t6, a2, 16
	andi a4, t6, 0xff
	srli t6, a2, 8
	andi t6, t6, 0xff
	slli a4, a4, 8
	or a5, t4, a4
	slli a4, t6, 16
	or t4, a5, a4
	slli a4, a2, 24
	or a2, t4, a4
	srli t3, a0, 24
	srli a4, a0, 16
	andi a4, a4, 0xff
	srli t6, a0, 8
	andi t6, t6, 0xff
	slli a4, a4, 8
	or t5, t3, a4
	slli a4, t6, 16
	or t4, t5, a4
	slli t3, a0, 24
	or a3, t4, t3
	mv a0, t2
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 0x10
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
 * Takes a0, a1, a2, a3, t3.
 * Gives a0, a1, a2, a3, t3.
 */
.section .text.present_80_decrypt_two,"ax",%progbits
.balign 4
.type present_80_decrypt_two, %function
present_80_decrypt_two:
	/* Entry: 2 cycles */
	addi sp, sp, -(0x10)
	sw ra, 0(sp)
	/* Mode: 44 cycles */
	srli a7, a3, 24
	srli t6, a3, 16
	andi a4, t6, 0xff
	srli a6, a3, 8
	andi t2, a6, 0xff
	slli t1, a4, 8
	or a7, a7, t1
	slli t5, t2, 16
	or t5, a7, t5
	slli t4, a3, 24
	or t5, t5, t4
	srli t4, a2, 24
	srli t1, a2, 16
	andi t1, t1, 0xff
	srli t6, a2, 8
	andi a6, t6, 0xff
	slli t1, t1, 8
	or t0, t4, t1
	slli t4, a6, 16
	or t0, t0, t4
	slli t1, a2, 24
	or a3, t0, t1
	srli t4, a1, 24
	srli t1, a1, 16
	andi t1, t1, 0xff
	srli a2, a1, 8
	andi a7, a2, 0xff
	slli t1, t1, 8
	or t6, t4, t1
	slli t1, a7, 16
	or t6, t6, t1
	slli t1, a1, 24
	or a7, t6, t1
	srli t1, a0, 24
	srli t0, a0, 16
	andi t6, t0, 0xff
	srli a5, a0, 8
	andi a5, a5, 0xff
	slli t2, t6, 8
	or a6, t1, t2
	slli t0, a5, 16
	or a6, a6, t0
	slli a0, a0, 24
	or a2, a6, a0
	/* Slicing: 11 cycles */
	mv a0, a7
	mv a1, t5
	jal present_80_common_exchange_4
	mv a7, a1
	mv a1, a0
	mv a0, a7
	mv a7, a3
	mv a3, a2
	mv a2, a7
	jal present_80_common_exchange_5
	jal present_80_common_exchange_2
	/* Constants: 1 cycle */
	not t6, a3
	/* Key addition: 10 cycles */
	lw t0, 0x1f0(t3)
	xor t4, a1, t0
	lw a4, 0x1f4(t3)
	xor a5, a0, a4
	lw a4, 0x1f8(t3)
	xor a6, t6, a4
	lw a0, 0x1fc(t3)
	xor a0, a2, a0
	addi t3, t3, 0x1f0
	addi t6, t3, -480
	/* Permutation: 8 cycles */
	li a4, 0x55555555
	li a7, 0x33333333
	li t5, 0xf0f0f0f
	li t1, 0xff00ff
.Lpresent_80_decrypt_two_0:
	/* Permutation: 24 cycles */
	srli t2, t4, 1
	xor a2, a5, t2
	and a2, a2, a4
	xor a5, a5, a2
	slli a2, a2, 1
	xor t4, t4, a2
	srli a2, a6, 1
	xor a3, a0, a2
	and a3, a3, a4
	xor a0, a0, a3
	slli a3, a3, 1
	xor a6, a6, a3
	srli t2, t4, 2
	xor t2, a6, t2
	and t0, t2, a7
	xor a6, a6, t0
	slli t2, t0, 2
	xor t4, t4, t2
	srli t2, a5, 2
	xor t2, a0, t2
	and t2, t2, a7
	xor a0, a0, t2
	slli a3, t2, 2
	xor a5, a5, a3
	/* S-boxes: 13 cycles */
	xor t0, a5, a0
	and t2, t0, a5
	xor t2, t2, a6
	xor t4, t2, t4
	xor a1, t4, t0
	and t0, t4, t0
	xor t0, t0, t2
	xor t0, t0, a0
	or a0, t2, t0
	xor a5, a0, a1
	or a0, t0, a5
	xor t2, t2, a0
	xor t0, a5, t0
	/* Key addition: 8 cycles */
	lw a0, -16(t3)
	xor a1, t4, a0
	lw a2, -12(t3)
	xor a3, t0, a2
	lw a0, -8(t3)
	xor t4, a5, a0
	lw a0, -4(t3)
	xor a6, t2, a0
	/* Permutation: 24 cycles */
	srli a5, a1, 4
	xor a5, a3, a5
	and a5, a5, t5
	xor a3, a3, a5
	slli a5, a5, 4
	xor t0, a1, a5
	srli a5, t4, 4
	xor a5, a6, a5
	and a5, a5, t5
	xor a6, a6, a5
	slli a5, a5, 4
	xor a5, t4, a5
	srli t4, t0, 8
	xor t2, a5, t4
	and t2, t2, t1
	xor a5, a5, t2
	slli t2, t2, 8
	xor t4, t0, t2
	srli t2, a3, 8
	xor t2, a6, t2
	and t2, t2, t1
	xor a1, a6, t2
	slli t2, t2, 8
	xor a6, a3, t2
	/* S-boxes: 13 cycles */
	xor t0, a6, a1
	and a3, t0, a6
	xor a3, a3, a5
	xor t4, a3, t4
	xor a5, t4, t0
	and t0, t4, t0
	xor t0, t0, a3
	xor t2, t0, a1
	or a2, a3, t2
	xor a6, a2, a5
	or t0, t2, a6
	xor a3, a3, t0
	xor a5, a6, t2
	/* Key addition: 9 cycles */
	lw t2, -32(t3)
	xor t4, t4, t2
	lw t2, -28(t3)
	xor a5, a5, t2
	lw a2, -24(t3)
	xor a6, a6, a2
	lw a0, -20(t3)
	xor a0, a3, a0
	addi t3, t3, -(0x20)
	bne t3, t6, .Lpresent_80_decrypt_two_0
	/* Permutation: 24 cycles */
	srli t0, t4, 1
	xor t2, a5, t0
	and a2, t2, a4
	xor t2, a5, a2
	slli a2, a2, 1
	xor t6, t4, a2
	srli t4, a6, 1
	xor t0, a0, t4
	and t4, t0, a4
	xor a4, a0, t4
	slli t4, t4, 1
	xor a1, a6, t4
	srli a0, t6, 2
	xor a6, a1, a0
	and a3, a6, a7
	xor a1, a1, a3
	slli a2, a3, 2
	xor t6, t6, a2
	srli a0, t2, 2
	xor a2, a4, a0
	and a0, a2, a7
	xor t1, a4, a0
	slli a0, a0, 2
	xor t2, t2, a0
	/* S-boxes: 13 cycles */
	xor a0, t2, t1
	and t2, a0, t2
	xor t2, t2, a1
	xor a3, t2, t6
	xor a2, a3, a0
	and t0, a3, a0
	xor a0, t0, t2
	xor t6, a0, t1
	or t1, t2, t6
	xor a2, t1, a2
	or t1, t6, a2
	xor t1, t2, t1
	xor t6, a2, t6
	/* Key addition: 8 cycles */
	lw a0, -16(t3)
	xor a4, a3, a0
	lw a0, -12(t3)
	xor t6, t6, a0
	lw a0, -8(t3)
	xor a7, a2, a0
	lw a0, -4(t3)
	xor a5, t1, a0
	/* Constants: 6 cycles */
	li a6, 0xf00ff00f
	xor a1, a4, a6
	xor a0, t6, a6
	xor a3, a7, a6
	xor a2, a5, a6
	/* Slicing: 25 cycles */
	jal present_80_common_exchange_2
	jal present_80_common_exchange_4
	srli a7, a1, 4
	xor a4, a0, a7
	and t0, a4, t5
	xor a0, a0, t0
	slli t0, t0, 4
	xor a1, a1, t0
	srli t0, a3, 4
	xor t0, a2, t0
	and a5, t0, t5
	xor a2, a2, a5
	slli t0, a5, 4
	xor a3, a3, t0
	jal present_80_common_exchange_3
	mv a7, a2
	mv a2, a1
	mv a1, a7
	mv a7, a0
	mv a0, a3
	mv a3, a7
	jal present_80_common_exchange_5
	mv a7, a0
	mv a0, a3
	mv a3, a7
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 0x10
	ret
.size present_80_decrypt_two, . - present_80_decrypt_two

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 */
.section .text.present_80_cbc_by_pairs,"ax",%progbits
.balign 4
.type present_80_cbc_by_pairs, %function
present_80_cbc_by_pairs:
	/* Entry: 2 cycles */
	addi sp, sp, -(0x10)
	sw ra, 0(sp)
	/* Mode: 5 cycles */
	beqz a0, .Lpresent_80_cbc_by_pairs_end
	mv t0, a3
	mv s5, a1
	mv s0, a2
	mv s3, a0
.Lpresent_80_cbc_by_pairs_2:
	/* Mode: 15 cycles */
	jal present_80_read
	mv a5, a0
	mv a2, a1
	addi t0, t0, 8
	jal present_80_read
	mv a3, a1
	mv a1, a2
	mv a2, a0
	mv a0, a5
	mv t3, s5
	mv s1, t0
	jal present_80_decrypt_two
	addi s1, s1, -(8)
	li t5, 2
	mv t6, s0
.Lpresent_80_cbc_by_pairs_0:
	/* Mode: 26 cycles */
	lbu t4, 0(t6)
	xor a6, a0, t4
	lbu a5, 0(s1)
	sb a5, 0(t6)
	sb a6, 0(s1)
	srli t1, a0, 8
	lbu a7, 1(t6)
	xor a7, a7, t1
	lbu a6, 1(s1)
	sb a6, 1(t6)
	sb a7, 1(s1)
	srli t1, a0, 16
	lbu t4, 2(t6)
	xor t1, t4, t1
	lbu a7, 2(s1)
	sb a7, 2(t6)
	sb t1, 2(s1)
	srli a4, a0, 24
	lbu a0, 3(t6)
	xor a6, a0, a4
	lbu t1, 3(s1)
	sb t1, 3(t6)
	sb a6, 3(s1)
	addi t6, t6, 4
	addi s1, s1, 4
	mv a0, a1
	addi t5, t5, -1
	bnez t5, .Lpresent_80_cbc_by_pairs_0
	/* Mode: 3 cycles */
	li t5, 2
	mv t1, s0
	mv t0, s1
.Lpresent_80_cbc_by_pairs_1:
	/* Mode: 26 cycles */
	lbu a0, 0(t1)
	xor a7, a2, a0
	lbu t6, 0(t0)
	sb t6, 0(t1)
	sb a7, 0(t0)
	srli t6, a2, 8
	lbu t3, 1(t1)
	xor t2, t3, t6
	lbu s1, 1(t0)
	sb s1, 1(t1)
	sb t2, 1(t0)
	srli a6, a2, 16
	lbu a4, 2(t1)
	xor t3, a4, a6
	lbu a4, 2(t0)
	sb a4, 2(t1)
	sb t3, 2(t0)
	srli t3, a2, 24
	lbu a7, 3(t1)
	xor s1, a7, t3
	lbu t3, 3(t0)
	sb t3, 3(t1)
	sb s1, 3(t0)
	addi t1, t1, 4
	addi t0, t0, 4
	mv a2, a3
	addi t5, t5, -1
	bnez t5, .Lpresent_80_cbc_by_pairs_1
	addi s3, s3, -1
	bnez s3, .Lpresent_80_cbc_by_pairs_2
.Lpresent_80_cbc_by_pairs_end:
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 0x10
	ret
.size present_80_cbc_by_pairs, . - present_80_cbc_by_pairs

/*
 * A subroutine.
 * Takes t6.
 * Gives t6.
 */
.section .text.present_80_count_up,"ax",%progbits
.balign 4
.type present_80_count_up, %function
present_80_count_up:
	/* Mode: 3 cycles */
	addi t6, t6, 8
	li t0, 1
	addi a0, t6, -8
.Lpresent_80_count_up_0:
	/* Mode: 11 cycles */
	andi t2, t0, 0xff
	lbu a1, -1(t6)
	add a1, a1, t2
	sb a1, -1(t6)
	srli a4, a1, 8
	andi t1, a4, 0xff
	lbu t0, -2(t6)
	add a2, t0, t1
	sb a2, -2(t6)
	addi t6, t6, -(2)
	srli t0, a2, 8
	bne t6, a0, .Lpresent_80_count_up_0
	/* Return: 1 cycle */
	ret
.size present_80_count_up, . - present_80_count_up

.section .note.GNU-stack,"",%progbits
