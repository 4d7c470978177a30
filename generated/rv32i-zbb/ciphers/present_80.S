/*
 * PRESENT-80 for rv32i-zbb: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [block n3 n2 n1 n0], fixsliced over 2 rounds, two blocks together, loops unrolled 2
 *     times, 12 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher present-80 --isa rv32i-zbb
 *
 * Its kernels were found by:
 * slicesmith sbox present --inverse --isa rv32i-zbb --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa rv32i-zbb --outputs any --seed 0 --steps 2000000 --fresh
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
 * void present_80_set_key(present_80_key *expanded, const uint8_t *key)
 * Arguments: a0, a1.
 */
.section .text.present_80_set_key,"ax",%progbits
.balign 4
.global present_80_set_key
.type present_80_set_key, %function
present_80_set_key:
	/* Entry: 3 cycles */
	addi sp, sp, -(0x10)
	sw ra, 0(sp)
	mv a7, a0
	/* Key schedule: 26 cycles */
	lbu a2, 8(a1)
	slli a0, a2, 8
	lbu a2, 9(a1)
	or t3, a2, a0
	lbu a2, 6(a1)
	slli a2, a2, 8
	lbu a0, 7(a1)
	or a3, a0, a2
	lbu t5, 4(a1)
	slli t5, t5, 8
	lbu a0, 5(a1)
	or t5, a0, t5
	lbu a5, 2(a1)
	slli a5, a5, 8
	lbu a6, 3(a1)
	or a5, a6, a5
	lbu a0, 0(a1)
	slli a6, a0, 8
	lbu a0, 1(a1)
	or a2, a0, a6
	slli a6, a3, 16
	or t2, t3, a6
	slli a6, a5, 16
	or a1, t5, a6
	li a6, 0
	addi t3, a7, 0x200
	/* Slicing keys: 4 cycles */
	li t4, 0xff00ff
	li t6, 0x33333333
	/* Key schedule: 1 cycle */
	li t5, 0x8000
.Lpresent_80_set_key_0:
	mv a4, a1
	mv a5, a2
	/* Key schedule: 6 cycles */
	slli t0, a5, 16
	srli a1, a4, 16
	xor a1, t0, a1
	slli t1, a4, 16
	srli a0, t2, 16
	xor a2, t1, a0
	/* Slicing keys: 26 cycles */
	rori t1, a2, 8
	xor a0, a1, t1
	and t0, a0, t4
	xor t1, a1, t0
	rori t0, t0, 24
	xor t0, a2, t0
	rori a1, t0, 2
	xor a1, t1, a1
	and a3, a1, t6
	xor t1, t1, a3
	rori a2, a3, 30
	xor a3, t0, a2
	rori a1, a3, 16
	xor t0, a3, a1
	zext.h a0, t0
	xor a1, a3, a0
	rori a2, a0, 16
	xor a0, a3, a2
	rori a2, t1, 16
	xor a2, t1, a2
	zext.h a2, a2
	xor a3, t1, a2
	rori t0, a2, 16
	xor a2, t1, t0
	jal present_80_common_exchange_1
	jal present_80_common_exchange_2
	/* Key schedule: 18 cycles */
	sw a0, 0(a7)
	sw a1, 4(a7)
	sw a2, 8(a7)
	sw a3, 0xc(a7)
	mv a0, t2
	mv a1, a4
	mv a2, a5
	jal present_80_key_schedule_1
	mv a4, a1
	mv t2, a2
	add a6, a6, t5
	xor a5, a0, a6
	slli a1, t2, 16
	srli a0, a4, 16
	xor t0, a1, a0
	slli a3, a4, 16
	srli a2, a5, 16
	xor a3, a3, a2
	/* Slicing keys: 19 cycles */
	rori t1, a3, 2
	xor a0, t0, t1
	and t1, a0, t6
	xor a2, t0, t1
	rori a1, t1, 30
	xor a0, a3, a1
	rori a3, a0, 16
	xor a3, a0, a3
	zext.h a3, a3
	xor a1, a0, a3
	rori a3, a3, 16
	xor a0, a0, a3
	rori a3, a2, 16
	xor a3, a2, a3
	zext.h t0, a3
	xor a3, a2, t0
	rori t1, t0, 16
	xor a2, a2, t1
	jal present_80_common_exchange_2
	/* Key schedule: 11 cycles */
	sw a0, 0x10(a7)
	sw a1, 0x14(a7)
	sw a2, 0x18(a7)
	sw a3, 0x1c(a7)
	mv a0, a5
	mv a1, a4
	mv a2, t2
	jal present_80_key_schedule_1
	add a6, a6, t5
	xor t2, a0, a6
	addi a7, a7, 0x20
	bne a7, t3, .Lpresent_80_set_key_0
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 0x10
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
	mv t5, a0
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
	mv t4, a0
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
	/* Entry: 10 cycles */
	addi sp, sp, -(0x20)
	sw s0, 0(sp)
	sw s2, 4(sp)
	sw s3, 8(sp)
	sw s4, 0xc(sp)
	sw s6, 0x10(sp)
	sw ra, 0x14(sp)
	mv s6, a0
	mv t0, a1
	beqz a3, .Lpresent_80_cbc_encrypt_end
	/* Mode: 4 cycles */
	jal present_80_read
	mv s4, t0
	mv t0, a2
	mv s2, a3
.Lpresent_80_cbc_encrypt_0:
	mv t3, a0
	/* Mode: 13 cycles */
	mv t5, a1
	jal present_80_read
	mv s3, t0
	xor a0, t3, a0
	xor a3, t5, a1
	mv a1, a0
	mv a2, a3
	mv t5, s6
	jal present_80_encrypt_two
	mv t0, s3
	mv a1, a2
	jal present_80_write
	addi t0, t0, 8
	addi s2, s2, -1
	bnez s2, .Lpresent_80_cbc_encrypt_0
	/* Mode: 2 cycles */
	mv t0, s4
	jal present_80_write
.Lpresent_80_cbc_encrypt_end:
	/* Return: 8 cycles */
	lw s0, 0(sp)
	lw s2, 4(sp)
	lw s3, 8(sp)
	lw s4, 0xc(sp)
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
	/* Entry: 12 cycles */
	addi sp, sp, -(0x30)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw s4, 0x10(sp)
	sw s5, 0x14(sp)
	sw s6, 0x18(sp)
	sw s7, 0x1c(sp)
	sw ra, 0x20(sp)
	mv s3, a0
	mv s2, a2
	/* Mode: 10 cycles */
	srli a0, a3, 1
	mv s4, a1
	mv t0, s2
	mv s7, a3
	jal present_80_cbc_by_pairs
	andi a3, s7, -2
	slli a7, a3, 3
	add t0, s2, a7
	andi s6, s7, 1
	beqz s6, .Lpresent_80_cbc_decrypt_end
.Lpresent_80_cbc_decrypt_1:
	/* Mode: 10 cycles */
	jal present_80_read
	mv a2, a0
	mv s2, t0
	mv a0, a1
	mv a3, a2
	mv t4, s3
	jal present_80_decrypt_two
	li t4, 2
	mv t0, s2
	mv s2, s4
.Lpresent_80_cbc_decrypt_0:
	/* Mode: 26 cycles */
	lbu t5, 0(s2)
	xor t3, a2, t5
	lbu s7, 0(t0)
	sb s7, 0(s2)
	sb t3, 0(t0)
	srli t3, a2, 8
	lbu a4, 1(s2)
	xor t5, a4, t3
	lbu a7, 1(t0)
	sb a7, 1(s2)
	sb t5, 1(t0)
	srli t3, a2, 16
	lbu s0, 2(s2)
	xor s5, s0, t3
	lbu t3, 2(t0)
	sb t3, 2(s2)
	sb s5, 2(t0)
	srli a3, a2, 24
	lbu s1, 3(s2)
	xor t6, s1, a3
	lbu a4, 3(t0)
	sb a4, 3(s2)
	sb t6, 3(t0)
	addi s2, s2, 4
	addi t0, t0, 4
	mv a2, a0
	addi t4, t4, -1
	bnez t4, .Lpresent_80_cbc_decrypt_0
	addi s6, s6, -1
	bnez s6, .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_end:
	/* Return: 11 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw s5, 0x14(sp)
	lw s6, 0x18(sp)
	lw s7, 0x1c(sp)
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
	/* Entry: 12 cycles */
	addi sp, sp, -(0x20)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s4, 0xc(sp)
	sw s5, 0x10(sp)
	sw ra, 0x14(sp)
	mv t6, a1
	mv s2, a3
	beqz s2, .Lpresent_80_ctr_end
	mv s1, a2
	mv s5, a0
.Lpresent_80_ctr_2:
	mv t0, t6
	/* Mode: 16 cycles */
	jal present_80_read
	mv t6, t0
	mv a6, a0
	mv t4, a1
	jal present_80_count_up
	mv a2, t4
	mv t0, t6
	jal present_80_read
	mv a3, a1
	mv a1, a0
	mv a0, a6
	mv t5, s5
	mv s4, t0
	jal present_80_encrypt_two
	mv t6, s4
	li s0, 2
.Lpresent_80_ctr_0:
	/* Mode: 25 cycles */
	lbu a6, 0(s1)
	xor t0, a6, a0
	sb t0, 0(s1)
	addi s2, s2, -1
	beqz s2, .Lpresent_80_ctr_end
	srli t3, a0, 8
	lbu t1, 1(s1)
	xor a5, t1, t3
	sb a5, 1(s1)
	addi s2, s2, -1
	beqz s2, .Lpresent_80_ctr_end
	srli t5, a0, 16
	lbu t3, 2(s1)
	xor a6, t3, t5
	sb a6, 2(s1)
	addi s2, s2, -1
	beqz s2, .Lpresent_80_ctr_end
	srli t4, a0, 24
	lbu t5, 3(s1)
	xor s4, t5, t4
	sb s4, 3(s1)
	addi s2, s2, -1
	beqz s2, .Lpresent_80_ctr_end
	addi s1, s1, 4
	mv a0, a2
	addi s0, s0, -1
	bnez s0, .Lpresent_80_ctr_0
	/* Mode: 3 cycles */
	mv s0, a1
	jal present_80_count_up
	li t0, 2
.Lpresent_80_ctr_1:
	/* Mode: 25 cycles */
	lbu t5, 0(s1)
	xor t2, t5, s0
	sb t2, 0(s1)
	addi s2, s2, -1
	beqz s2, .Lpresent_80_ctr_end
	srli t4, s0, 8
	lbu a1, 1(s1)
	xor a6, a1, t4
	sb a6, 1(s1)
	addi s2, s2, -1
	beqz s2, .Lpresent_80_ctr_end
	srli t4, s0, 16
	lbu a6, 2(s1)
	xor a7, a6, t4
	sb a7, 2(s1)
	addi s2, s2, -1
	beqz s2, .Lpresent_80_ctr_end
	srli a2, s0, 24
	lbu a1, 3(s1)
	xor t3, a1, a2
	sb t3, 3(s1)
	addi s2, s2, -1
	beqz s2, .Lpresent_80_ctr_end
	addi s1, s1, 4
	mv s0, a3
	addi t0, t0, -1
	bnez t0, .Lpresent_80_ctr_1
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
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_common_exchange_1,"ax",%progbits
.balign 4
.type present_80_common_exchange_1, %function
present_80_common_exchange_1:
	/* Slicing keys: 14 cycles */
	rori t0, a0, 4
	xor t0, a1, t0
	li t1, 0xf0f0f0f
	and t0, t0, t1
	xor a1, a1, t0
	rori t0, t0, 28
	xor a0, a0, t0
	rori t0, a2, 4
	xor t0, a3, t0
	and t0, t0, t1
	xor a3, a3, t0
	rori t0, t0, 28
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
	/* Key schedule: 42 cycles */
	rori t0, a0, 1
	rori t1, a0, 2
	rori t2, a0, 3
	xor a3, t1, t0
	orn t0, t0, a3
	xor t0, t0, t2
	andn t2, t0, a3
	xnor t1, t2, t1
	xnor t2, a0, t0
	xnor a3, t2, a3
	xor a3, a3, t1
	and a4, a0, a3
	xor t1, a4, t1
	xor a3, t1, a3
	and a4, a3, t1
	xor t0, a4, t0
	xor a4, a0, a1
	li a5, 0xfff80000
	and a4, a4, a5
	xor a4, a4, a1
	and a5, a1, a5
	zext.h a1, a2
	xor a5, a5, a1
	slli a1, a0, 29
	rori a5, a5, 19
	xor a1, a1, a5
	li a5, 0x7ff8
	and a5, a0, a5
	li a0, 0x8000
	and t2, t2, a0
	xor t2, a5, t2
	and t0, t0, a0
	and t1, t1, a0
	rori t1, t1, 1
	xor t0, t0, t1
	rori t1, t2, 2
	xor t0, t0, t1
	and t1, a3, a0
	rori t0, t0, 1
	xor a2, t1, t0
	rori a0, a4, 19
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
	rori t0, a2, 8
	xor t0, a0, t0
	li t1, 0xff00ff
	and t0, t0, t1
	xor a0, a0, t0
	rori t0, t0, 24
	xor a2, a2, t0
	rori t0, a3, 8
	xor t0, a1, t0
	and t0, t0, t1
	xor a1, a1, t0
	rori t0, t0, 24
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
	rori t0, a0, 2
	xor t0, a2, t0
	li t1, 0x33333333
	and t0, t0, t1
	xor a2, a2, t0
	rori t0, t0, 30
	xor a0, a0, t0
	rori t0, a1, 2
	xor t0, a3, t0
	and t0, t0, t1
	xor a3, a3, t0
	rori t0, t0, 30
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
	/* Slicing: 12 cycles */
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
.size present_80_common_exchange_5, . - present_80_common_exchange_5

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, t5.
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
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal present_80_common_exchange_1
	jal present_80_common_exchange_2
	/* Key addition: 10 cycles */
	lw t0, 0(t5)
	xor t2, a0, t0
	lw t0, 4(t5)
	xor t3, a1, t0
	lw a0, 8(t5)
	xor a0, a2, a0
	lw a7, 0xc(t5)
	xor a4, a3, a7
	addi t5, t5, 0x10
	addi t0, t5, 0x1e0
	/* Permutation: 8 cycles */
	li a3, 0x55555555
	li t1, 0x33333333
	li a7, 0xf0f0f0f
	li a5, 0xff00ff
.Lpresent_80_encrypt_two_0:
	/* S-boxes: 13 cycles */
	xor a1, a0, t3
	orn t3, t3, a1
	xor t3, t3, a4
	andn a4, t3, a1
	xnor a0, a4, a0
	xnor a4, t2, t3
	xnor t4, a4, a1
	xor t4, t4, a0
	and t2, t2, t4
	xor a0, t2, a0
	xor t2, a0, t4
	and t4, t2, a0
	xor t3, t4, t3
	/* Permutation: 24 cycles */
	rori t4, a4, 1
	xor a6, a0, t4
	and a6, a6, a3
	xor a0, a0, a6
	rori a1, a6, 31
	xor a4, a4, a1
	rori a1, t3, 1
	xor a2, t2, a1
	and a1, a2, a3
	xor t2, t2, a1
	rori a1, a1, 31
	xor t3, t3, a1
	rori a1, a4, 2
	xor a6, t3, a1
	and a6, a6, t1
	xor t3, t3, a6
	rori a6, a6, 30
	xor a4, a4, a6
	rori a6, a0, 2
	xor a6, t2, a6
	and a6, a6, t1
	xor t2, t2, a6
	rori a6, a6, 30
	xor a0, a0, a6
	/* Key addition: 8 cycles */
	lw a6, 0(t5)
	xor t4, a4, a6
	lw a6, 4(t5)
	xor a0, a0, a6
	lw t6, 8(t5)
	xor t3, t3, t6
	lw a6, 0xc(t5)
	xor t2, t2, a6
	/* S-boxes: 13 cycles */
	xor a6, t3, a0
	orn a0, a0, a6
	xor a0, a0, t2
	andn t2, a0, a6
	xnor t3, t2, t3
	xnor t2, t4, a0
	xnor a6, t2, a6
	xor a6, a6, t3
	and a4, t4, a6
	xor t3, a4, t3
	xor a4, t3, a6
	and a6, a4, t3
	xor a0, a6, a0
	/* Permutation: 24 cycles */
	rori t6, t2, 4
	xor a2, t3, t6
	and a2, a2, a7
	xor t3, t3, a2
	rori a2, a2, 28
	xor a1, t2, a2
	rori t2, a0, 4
	xor a6, a4, t2
	and a6, a6, a7
	xor a4, a4, a6
	rori a6, a6, 28
	xor a6, a0, a6
	rori t4, a1, 8
	xor t4, a6, t4
	and a0, t4, a5
	xor a2, a6, a0
	rori t4, a0, 24
	xor a1, a1, t4
	rori t6, t3, 8
	xor t6, a4, t6
	and t6, t6, a5
	xor a4, a4, t6
	rori t6, t6, 24
	xor t3, t3, t6
	/* Key addition: 9 cycles */
	lw t6, 0x10(t5)
	xor t2, a1, t6
	lw t6, 0x14(t5)
	xor t3, t3, t6
	lw t4, 0x18(t5)
	xor a0, a2, t4
	lw t4, 0x1c(t5)
	xor a4, a4, t4
	addi t5, t5, 0x20
	bne t5, t0, .Lpresent_80_encrypt_two_0
	/* S-boxes: 13 cycles */
	xor t0, a0, t3
	orn t3, t3, t0
	xor t3, t3, a4
	andn a4, t3, t0
	xnor a2, a4, a0
	xnor a6, t2, t3
	xnor a7, a6, t0
	xor a0, a7, a2
	and a5, t2, a0
	xor a2, a5, a2
	xor a5, a2, a0
	and a7, a5, a2
	xor t4, a7, t3
	/* Permutation: 24 cycles */
	rori t2, a6, 1
	xor t2, a2, t2
	and t2, t2, a3
	xor a7, a2, t2
	rori a4, t2, 31
	xor a6, a6, a4
	rori a4, t4, 1
	xor a4, a5, a4
	and a4, a4, a3
	xor a5, a5, a4
	rori a4, a4, 31
	xor t3, t4, a4
	rori a4, a6, 2
	xor t2, t3, a4
	and t2, t2, t1
	xor a4, t3, t2
	rori t2, t2, 30
	xor a6, a6, t2
	rori t2, a7, 2
	xor t2, a5, t2
	and t1, t2, t1
	xor a5, a5, t1
	rori t1, t1, 30
	xor t1, a7, t1
	/* Key addition: 8 cycles */
	lw a7, 0(t5)
	xor a0, a6, a7
	lw a6, 4(t5)
	xor a1, t1, a6
	lw a6, 8(t5)
	xor a2, a4, a6
	lw t3, 0xc(t5)
	xor a3, a5, t3
	/* Slicing: 9 cycles */
	jal present_80_common_exchange_2
	jal present_80_common_exchange_4
	jal present_80_common_exchange_5
	rev8 t1, a2
	rev8 a2, a0
	rev8 a6, a3
	rev8 a3, a1
	mv a0, t1
	mv a1, a6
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
 * Takes a0, a1, a2, a3, t4.
 * Gives a0, a1, a2, a3.
 */
.section .text.present_80_decrypt_two,"ax",%progbits
.balign 4
.type present_80_decrypt_two, %function
present_80_decrypt_two:
	/* Entry: 1 cycle */
	mv s0, ra
	/* Mode: 4 cycles */
	rev8 a1, a1
	rev8 a3, a3
	rev8 a0, a0
	rev8 a2, a2
	/* Slicing: 3 cycles */
	jal present_80_common_exchange_4
	jal present_80_common_exchange_5
	jal present_80_common_exchange_2
	/* Key addition: 10 cycles */
	lw a5, 0x1f0(t4)
	xor a6, a0, a5
	lw t6, 0x1f4(t4)
	xor a7, a1, t6
	lw t0, 0x1f8(t4)
	xor t0, a2, t0
	lw t2, 0x1fc(t4)
	xor t2, a3, t2
	addi t4, t4, 0x1f0
	addi t5, t4, -480
	/* Permutation: 8 cycles */
	li a5, 0x55555555
	li a1, 0x33333333
	li t1, 0xf0f0f0f
	li t3, 0xff00ff
.Lpresent_80_decrypt_two_0:
	/* Permutation: 24 cycles */
	rori a0, a6, 1
	xor a0, a7, a0
	and a0, a0, a5
	xor a4, a7, a0
	rori a0, a0, 31
	xor a3, a6, a0
	rori a0, t0, 1
	xor a0, t2, a0
	and a2, a0, a5
	xor a0, t2, a2
	rori a2, a2, 31
	xor t0, t0, a2
	rori a2, a3, 2
	xor a2, t0, a2
	and a2, a2, a1
	xor t0, t0, a2
	rori a2, a2, 30
	xor a3, a3, a2
	rori a2, a4, 2
	xor a2, a0, a2
	and a2, a2, a1
	xor a0, a0, a2
	rori a2, a2, 30
	xor a4, a4, a2
	/* S-boxes: 13 cycles */
	xnor t6, a0, a4
	and a0, a0, a4
	xor t0, a0, t0
	xnor a0, t0, a3
	xor a3, t6, a3
	andn a2, t6, a0
	xor a4, a2, a4
	xnor t0, a4, t0
	andn t2, a4, t0
	xor a2, a3, t2
	andn t6, t0, a3
	xor a7, t0, a2
	xor a3, t6, a4
	/* Key addition: 8 cycles */
	lw a4, -16(t4)
	xor a4, a0, a4
	lw a0, -12(t4)
	xor t0, a7, a0
	lw a0, -8(t4)
	xor a7, a2, a0
	lw t2, -4(t4)
	xor a3, a3, t2
	/* Permutation: 24 cycles */
	rori t2, a4, 4
	xor t6, t0, t2
	and t2, t6, t1
	xor t0, t0, t2
	rori t2, t2, 28
	xor a0, a4, t2
	rori t2, a7, 4
	xor t2, a3, t2
	and t2, t2, t1
	xor a3, a3, t2
	rori t2, t2, 28
	xor a6, a7, t2
	rori t6, a0, 8
	xor a7, a6, t6
	and a7, a7, t3
	xor a6, a6, a7
	rori a7, a7, 24
	xor a0, a0, a7
	rori a7, t0, 8
	xor a7, a3, a7
	and t6, a7, t3
	xor a4, a3, t6
	rori a3, t6, 24
	xor t0, t0, a3
	/* S-boxes: 13 cycles */
	xnor t6, a4, t0
	and a7, a4, t0
	xor a7, a7, a6
	xnor a6, a7, a0
	xor a4, t6, a0
	andn t6, t6, a6
	xor t2, t6, t0
	xnor a3, t2, a7
	andn t6, t2, a3
	xor t6, a4, t6
	andn a4, a3, a4
	xor a3, a3, t6
	xor t2, a4, t2
	/* Key addition: 9 cycles */
	lw t0, -32(t4)
	xor a6, a6, t0
	lw a4, -28(t4)
	xor a7, a3, a4
	lw a4, -24(t4)
	xor t0, t6, a4
	lw t6, -20(t4)
	xor t2, t2, t6
	addi t4, t4, -(0x20)
	bne t4, t5, .Lpresent_80_decrypt_two_0
	/* Permutation: 24 cycles */
	rori t6, a6, 1
	xor a0, a7, t6
	and a0, a0, a5
	xor t5, a7, a0
	rori a0, a0, 31
	xor a4, a6, a0
	rori a0, t0, 1
	xor a0, t2, a0
	and a3, a0, a5
	xor a0, t2, a3
	rori t6, a3, 31
	xor t3, t0, t6
	rori a2, a4, 2
	xor t1, t3, a2
	and t2, t1, a1
	xor t1, t3, t2
	rori t2, t2, 30
	xor t6, a4, t2
	rori a7, t5, 2
	xor a7, a0, a7
	and a2, a7, a1
	xor a4, a0, a2
	rori t3, a2, 30
	xor a1, t5, t3
	/* S-boxes: 13 cycles */
	xnor t2, a4, a1
	and a7, a4, a1
	xor a7, a7, t1
	xnor a3, a7, t6
	xor t3, t2, t6
	andn t6, t2, a3
	xor a4, t6, a1
	xnor t1, a4, a7
	andn t6, a4, t1
	xor t2, t3, t6
	andn a6, t1, t3
	xor t6, t1, t2
	xor a6, a6, a4
	/* Key addition: 8 cycles */
	lw a4, -16(t4)
	xor a0, a3, a4
	lw a5, -12(t4)
	xor a1, t6, a5
	lw a5, -8(t4)
	xor a2, t2, a5
	lw t5, -4(t4)
	xor a3, a6, t5
	/* Slicing: 11 cycles */
	jal present_80_common_exchange_2
	jal present_80_common_exchange_4
	jal present_80_common_exchange_1
	jal present_80_common_exchange_3
	mv t4, a2
	mv a2, a1
	mv a1, t4
	mv t4, a0
	mv a0, a3
	mv a3, t4
	jal present_80_common_exchange_5
	/* Return: 2 cycles */
	mv ra, s0
	ret
.size present_80_decrypt_two, . - present_80_decrypt_two

/*
 * A subroutine.
 * Takes a0, s3, s4, t0.
 */
.section .text.present_80_cbc_by_pairs,"ax",%progbits
.balign 4
.type present_80_cbc_by_pairs, %function
present_80_cbc_by_pairs:
	/* Entry: 1 cycle */
	mv s1, ra
	/* Mode: 2 cycles */
	beqz a0, .Lpresent_80_cbc_by_pairs_end
	mv s6, a0
.Lpresent_80_cbc_by_pairs_2:
	/* Mode: 13 cycles */
	jal present_80_read
	mv a2, a0
	addi t0, t0, 8
	mv t6, a1
	jal present_80_read
	mv a3, a0
	mv a0, t6
	mv s5, t0
	mv t4, s3
	jal present_80_decrypt_two
	addi s5, s5, -(8)
	li a4, 2
	mv t5, s4
.Lpresent_80_cbc_by_pairs_0:
	/* Mode: 26 cycles */
	lbu t0, 0(t5)
	xor t0, a2, t0
	lbu a6, 0(s5)
	sb a6, 0(t5)
	sb t0, 0(s5)
	srli a6, a2, 8
	lbu a7, 1(t5)
	xor t2, a7, a6
	lbu t1, 1(s5)
	sb t1, 1(t5)
	sb t2, 1(s5)
	srli t6, a2, 16
	lbu a7, 2(t5)
	xor t0, a7, t6
	lbu t2, 2(s5)
	sb t2, 2(t5)
	sb t0, 2(s5)
	srli t3, a2, 24
	lbu t0, 3(t5)
	xor t4, t0, t3
	lbu a6, 3(s5)
	sb a6, 3(t5)
	sb t4, 3(s5)
	addi t5, t5, 4
	addi s5, s5, 4
	mv a2, a0
	addi a4, a4, -1
	bnez a4, .Lpresent_80_cbc_by_pairs_0
	/* Mode: 3 cycles */
	mv t0, s5
	li t5, 2
	mv s5, s4
.Lpresent_80_cbc_by_pairs_1:
	/* Mode: 26 cycles */
	lbu a7, 0(s5)
	xor t3, a3, a7
	lbu a7, 0(t0)
	sb a7, 0(s5)
	sb t3, 0(t0)
	srli s0, a3, 8
	lbu a4, 1(s5)
	xor a6, a4, s0
	lbu a0, 1(t0)
	sb a0, 1(s5)
	sb a6, 1(t0)
	srli a5, a3, 16
	lbu t6, 2(s5)
	xor t6, t6, a5
	lbu s0, 2(t0)
	sb s0, 2(s5)
	sb t6, 2(t0)
	srli a0, a3, 24
	lbu t3, 3(s5)
	xor t6, t3, a0
	lbu t4, 3(t0)
	sb t4, 3(s5)
	sb t6, 3(t0)
	addi s5, s5, 4
	addi t0, t0, 4
	mv a3, a1
	addi t5, t5, -1
	bnez t5, .Lpresent_80_cbc_by_pairs_1
	addi s6, s6, -1
	bnez s6, .Lpresent_80_cbc_by_pairs_2
.Lpresent_80_cbc_by_pairs_end:
	/* Return: 2 cycles */
	mv ra, s1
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
	rori a4, a1, 8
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
