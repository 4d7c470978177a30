/*
 * LED-64 for rv32i-zbb: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: slices [n2 n3 block n1 n0], linear layer in [s1 s0 block n1 n0], two blocks together, loops
 *     unrolled 2 times, 10 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher led-64 --isa rv32i-zbb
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
 * void led_64_set_key(led_64_key *expanded, const uint8_t *key)
 * Arguments: a0, a1.
 */
.section .text.led_64_set_key,"ax",%progbits
.balign 4
.global led_64_set_key
.type led_64_set_key, %function
led_64_set_key:
	/* Entry: 3 cycles */
	addi sp, sp, -(0x10)
	sw ra, 0(sp)
	mv t4, a0
	/* Key schedule: 20 cycles */
	lbu t3, 6(a1)
	slli t3, t3, 8
	lbu a4, 7(a1)
	or t3, a4, t3
	lbu a4, 5(a1)
	slli a4, a4, 16
	or t3, t3, a4
	lbu a4, 4(a1)
	slli a4, a4, 24
	or a5, t3, a4
	lbu a4, 2(a1)
	slli a4, a4, 8
	lbu t3, 3(a1)
	or a4, t3, a4
	lbu t3, 1(a1)
	slli t2, t3, 16
	or a4, a4, t2
	lbu t0, 0(a1)
	slli t2, t0, 24
	or a4, a4, t2
	/* Slicing keys: 17 cycles */
	rori t1, a5, 4
	xor t1, a5, t1
	li a6, 0xf0f0f0f
	and t1, t1, a6
	xor a1, a5, t1
	rori t1, t1, 28
	xor a0, a5, t1
	rori t5, a4, 4
	xor t6, a4, t5
	and t5, t6, a6
	xor a3, a4, t5
	rori t5, t5, 28
	xor a2, a4, t5
	jal led_64_common_exchange_0
	jal led_64_common_exchange_1
	jal led_64_common_exchange_2
	/* Key schedule: 4 cycles */
	sw a0, 0(t4)
	sw a1, 4(t4)
	sw a2, 8(t4)
	sw a3, 0xc(t4)
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 0x10
	ret
.size led_64_set_key, . - led_64_set_key

/*
 * void led_64_encrypt(const led_64_key *expanded, uint8_t *block)
 * Arguments: a0, a1.
 */
.section .text.led_64_encrypt,"ax",%progbits
.balign 4
.global led_64_encrypt
.type led_64_encrypt, %function
led_64_encrypt:
	/* Entry: 10 cycles */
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
	/* Mode: 9 cycles */
	mv t0, a1
	mv s5, a0
	jal led_64_read
	mv a2, a0
	mv a3, a1
	mv s7, t0
	jal led_64_encrypt_two
	mv t0, s7
	jal led_64_write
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
.size led_64_encrypt, . - led_64_encrypt

/*
 * void led_64_decrypt(const led_64_key *expanded, uint8_t *block)
 * Arguments: a0, a1.
 */
.section .text.led_64_decrypt,"ax",%progbits
.balign 4
.global led_64_decrypt
.type led_64_decrypt, %function
led_64_decrypt:
	/* Entry: 4 cycles */
	addi sp, sp, -(0x10)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw ra, 8(sp)
	/* Mode: 9 cycles */
	mv t0, a1
	mv t5, a0
	jal led_64_read
	mv a2, a0
	mv a3, a1
	mv s1, t0
	jal led_64_decrypt_two
	mv t0, s1
	jal led_64_write
	/* Return: 5 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw ra, 8(sp)
	addi sp, sp, 0x10
	ret
.size led_64_decrypt, . - led_64_decrypt

/*
 * void led_64_cbc_encrypt(const led_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.led_64_cbc_encrypt,"ax",%progbits
.balign 4
.global led_64_cbc_encrypt
.type led_64_cbc_encrypt, %function
led_64_cbc_encrypt:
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
	sw s8, 0x20(sp)
	sw s10, 0x24(sp)
	sw s11, 0x28(sp)
	sw ra, 0x2c(sp)
	mv s8, a0
	beqz a3, .Lled_64_cbc_encrypt_end
	/* Mode: 5 cycles */
	mv t0, a1
	jal led_64_read
	mv s11, t0
	mv t0, a2
	mv s10, a3
.Lled_64_cbc_encrypt_0:
	mv s1, a0
	/* Mode: 12 cycles */
	mv t4, a1
	jal led_64_read
	xor a0, s1, a0
	xor a3, t4, a1
	mv a1, a3
	mv a2, a0
	mv s5, s8
	mv s7, t0
	jal led_64_encrypt_two
	mv t0, s7
	jal led_64_write
	addi t0, t0, 8
	addi s10, s10, -1
	bnez s10, .Lled_64_cbc_encrypt_0
	/* Mode: 2 cycles */
	mv t0, s11
	jal led_64_write
.Lled_64_cbc_encrypt_end:
	/* Return: 14 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw s5, 0x14(sp)
	lw s6, 0x18(sp)
	lw s7, 0x1c(sp)
	lw s8, 0x20(sp)
	lw s10, 0x24(sp)
	lw s11, 0x28(sp)
	lw ra, 0x2c(sp)
	addi sp, sp, 0x30
	ret
.size led_64_cbc_encrypt, . - led_64_cbc_encrypt

/*
 * void led_64_cbc_decrypt(const led_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.led_64_cbc_decrypt,"ax",%progbits
.balign 4
.global led_64_cbc_decrypt
.type led_64_cbc_decrypt, %function
led_64_cbc_decrypt:
	/* Entry: 12 cycles */
	addi sp, sp, -(0x30)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw s4, 0x10(sp)
	sw s5, 0x14(sp)
	sw s7, 0x18(sp)
	sw s9, 0x1c(sp)
	sw ra, 0x20(sp)
	mv s1, a0
	mv s9, a2
	/* Mode: 10 cycles */
	srli a0, a3, 1
	mv s4, a1
	mv s3, s9
	mv s7, a3
	jal led_64_cbc_by_pairs
	andi t4, s7, -2
	slli a6, t4, 3
	add t0, s9, a6
	andi s9, s7, 1
	beqz s9, .Lled_64_cbc_decrypt_end
.Lled_64_cbc_decrypt_1:
	/* Mode: 9 cycles */
	jal led_64_read
	mv a2, a0
	mv a3, a1
	mv t5, s1
	mv s2, t0
	jal led_64_decrypt_two
	li t5, 2
	mv a7, s4
	mv t0, s2
.Lled_64_cbc_decrypt_0:
	/* Mode: 26 cycles */
	lbu s3, 0(a7)
	xor t4, a0, s3
	lbu a5, 0(t0)
	sb a5, 0(a7)
	sb t4, 0(t0)
	srli s5, a0, 8
	lbu s0, 1(a7)
	xor s5, s0, s5
	lbu t3, 1(t0)
	sb t3, 1(a7)
	sb s5, 1(t0)
	srli s2, a0, 16
	lbu s7, 2(a7)
	xor a5, s7, s2
	lbu s0, 2(t0)
	sb s0, 2(a7)
	sb a5, 2(t0)
	srli a3, a0, 24
	lbu a5, 3(a7)
	xor s3, a5, a3
	lbu s5, 3(t0)
	sb s5, 3(a7)
	sb s3, 3(t0)
	addi a7, a7, 4
	addi t0, t0, 4
	mv a0, a1
	addi t5, t5, -1
	bnez t5, .Lled_64_cbc_decrypt_0
	addi s9, s9, -1
	bnez s9, .Lled_64_cbc_decrypt_1
.Lled_64_cbc_decrypt_end:
	/* Return: 11 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw s5, 0x14(sp)
	lw s7, 0x18(sp)
	lw s9, 0x1c(sp)
	lw ra, 0x20(sp)
	addi sp, sp, 0x30
	ret
.size led_64_cbc_decrypt, . - led_64_cbc_decrypt

/*
 * void led_64_ctr(const led_64_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.led_64_ctr,"ax",%progbits
.balign 4
.global led_64_ctr
.type led_64_ctr, %function
led_64_ctr:
	/* Entry: 18 cycles */
	addi sp, sp, -(0x30)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw s4, 0x10(sp)
	sw s5, 0x14(sp)
	sw s6, 0x18(sp)
	sw s7, 0x1c(sp)
	sw s8, 0x20(sp)
	sw s10, 0x24(sp)
	sw s11, 0x28(sp)
	sw ra, 0x2c(sp)
	mv t0, a1
	beqz a3, .Lled_64_ctr_end
	mv s11, a3
	mv s8, a2
	mv s7, a0
.Lled_64_ctr_2:
	/* Mode: 16 cycles */
	jal led_64_read
	mv t3, a0
	mv a7, a1
	mv t6, t0
	jal led_64_count_up
	mv t0, t6
	jal led_64_read
	mv a2, a0
	mv a0, t3
	mv a3, a1
	mv a1, a7
	mv s5, s7
	mv s10, t0
	jal led_64_encrypt_two
	li a7, 2
	mv t6, s10
.Lled_64_ctr_0:
	/* Mode: 25 cycles */
	lbu s6, 0(s8)
	xor s0, s6, a0
	sb s0, 0(s8)
	addi s11, s11, -1
	beqz s11, .Lled_64_ctr_end
	srli t2, a0, 8
	lbu a4, 1(s8)
	xor t5, a4, t2
	sb t5, 1(s8)
	addi s11, s11, -1
	beqz s11, .Lled_64_ctr_end
	srli s5, a0, 16
	lbu t3, 2(s8)
	xor s0, t3, s5
	sb s0, 2(s8)
	addi s11, s11, -1
	beqz s11, .Lled_64_ctr_end
	srli a0, a0, 24
	lbu s10, 3(s8)
	xor t2, s10, a0
	sb t2, 3(s8)
	addi s11, s11, -1
	beqz s11, .Lled_64_ctr_end
	addi s8, s8, 4
	mv a0, a1
	addi a7, a7, -1
	bnez a7, .Lled_64_ctr_0
	/* Mode: 4 cycles */
	mv s5, a2
	jal led_64_count_up
	li a5, 2
	mv t0, t6
.Lled_64_ctr_1:
	/* Mode: 25 cycles */
	lbu s2, 0(s8)
	xor t5, s2, s5
	sb t5, 0(s8)
	addi s11, s11, -1
	beqz s11, .Lled_64_ctr_end
	srli a7, s5, 8
	lbu a2, 1(s8)
	xor a4, a2, a7
	sb a4, 1(s8)
	addi s11, s11, -1
	beqz s11, .Lled_64_ctr_end
	srli a4, s5, 16
	lbu t3, 2(s8)
	xor a1, t3, a4
	sb a1, 2(s8)
	addi s11, s11, -1
	beqz s11, .Lled_64_ctr_end
	srli a6, s5, 24
	lbu t4, 3(s8)
	xor t4, t4, a6
	sb t4, 3(s8)
	addi s11, s11, -1
	beqz s11, .Lled_64_ctr_end
	addi s8, s8, 4
	mv s5, a3
	addi a5, a5, -1
	bnez a5, .Lled_64_ctr_1
	j .Lled_64_ctr_2
.Lled_64_ctr_end:
	/* Return: 14 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw s5, 0x14(sp)
	lw s6, 0x18(sp)
	lw s7, 0x1c(sp)
	lw s8, 0x20(sp)
	lw s10, 0x24(sp)
	lw s11, 0x28(sp)
	lw ra, 0x2c(sp)
	addi sp, sp, 0x30
	ret
.size led_64_ctr, . - led_64_ctr

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_common_exchange_0,"ax",%progbits
.balign 4
.type led_64_common_exchange_0, %function
led_64_common_exchange_0:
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
.size led_64_common_exchange_0, . - led_64_common_exchange_0

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_common_exchange_1,"ax",%progbits
.balign 4
.type led_64_common_exchange_1, %function
led_64_common_exchange_1:
	/* Slicing keys: 14 cycles */
	rori t0, a0, 8
	xor t0, a2, t0
	li t1, 0xff00ff
	and t0, t0, t1
	xor a2, a2, t0
	rori t0, t0, 24
	xor a0, a0, t0
	rori t0, a1, 8
	xor t0, a3, t0
	and t0, t0, t1
	xor a3, a3, t0
	rori t0, t0, 24
	xor a1, a1, t0
	/* Return: 1 cycle */
	ret
.size led_64_common_exchange_1, . - led_64_common_exchange_1

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_common_exchange_2,"ax",%progbits
.balign 4
.type led_64_common_exchange_2, %function
led_64_common_exchange_2:
	/* Slicing keys: 14 cycles */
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
.size led_64_common_exchange_2, . - led_64_common_exchange_2

/*
 * A subroutine.
 * Takes t0.
 * Gives a0, a1, t0.
 */
.section .text.led_64_read,"ax",%progbits
.balign 4
.type led_64_read, %function
led_64_read:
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
.size led_64_read, . - led_64_read

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_common_exchange_3,"ax",%progbits
.balign 4
.type led_64_common_exchange_3, %function
led_64_common_exchange_3:
	/* Slicing: 14 cycles */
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
.size led_64_common_exchange_3, . - led_64_common_exchange_3

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, s5.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_encrypt_two,"ax",%progbits
.balign 4
.type led_64_encrypt_two, %function
led_64_encrypt_two:
	/* Entry: 1 cycle */
	mv s6, ra
	/* Mode: 5 cycles */
	mv s1, a0
	rev8 a7, a3
	rev8 a3, a2
	rev8 a0, a1
	rev8 a2, s1
	/* Slicing: 5 cycles */
	mv a1, a7
	jal led_64_common_exchange_3
	jal led_64_common_exchange_0
	jal led_64_common_exchange_1
	jal led_64_common_exchange_2
	/* Key addition: 12 cycles */
	lw t4, 0(s5)
	xor a0, a0, t4
	lw t6, 4(s5)
	xor a1, a1, t6
	lw t3, 8(s5)
	xor a2, a2, t3
	lw a7, 0xc(s5)
	xor a3, a3, a7
	la s4, led_64_constants_1
	addi s5, s5, 0x10
	addi s3, s4, 0x180
	/* Change of layout: 2 cycles */
	li t5, 0xff00ff
	/* Permutation: 6 cycles */
	li s1, 0xeeeeeeee
	li s0, 0xcccccccc
	li t4, 0x88888888
.Lled_64_encrypt_two_1:
	/* Key addition: 1 cycle */
	addi t2, s4, 0x30
	/* Mixing: 6 cycles */
	li t3, 0x1fe00000
	li t0, 0xffff0000
	li s2, 0x7fff8000
	li a4, 0x3fc00000
	li a6, 0x3fffc000
	li a7, 0x1fffe000
.Lled_64_encrypt_two_0:
	/* Key addition: 1 cycle */
	lw t6, 0(s4)
	/* Constants: 5 cycles */
	xor t1, a0, t6
	lw a5, 4(s4)
	xor a5, a1, a5
	lw a1, 8(s4)
	xor t6, a2, a1
	/* S-boxes: 13 cycles */
	xor a1, t6, a5
	orn a5, a5, a1
	xor a3, a5, a3
	andn a2, a3, a1
	xnor t6, a2, t6
	xnor a0, t1, a3
	xnor a5, a0, a1
	xor a1, a5, t6
	and t1, t1, a1
	xor a5, t1, t6
	xor a1, a5, a1
	and t1, a1, a5
	xor a2, t1, a3
	/* Change of layout: 24 cycles */
	rori t6, a0, 8
	xor t6, a5, t6
	and t6, t6, t5
	xor a5, a5, t6
	rori t6, t6, 24
	xor a3, a0, t6
	rori a0, a2, 8
	xor t6, a1, a0
	and t6, t6, t5
	xor a0, a1, t6
	rori a1, t6, 24
	xor a2, a2, a1
	rori t1, a3, 16
	xor t1, a2, t1
	zext.h a1, t1
	xor t1, a2, a1
	rori t6, a1, 16
	xor a1, a3, t6
	rori a2, a5, 16
	xor t6, a0, a2
	zext.h t6, t6
	xor a3, a0, t6
	rori t6, t6, 16
	xor a0, a5, t6
	/* Permutation: 12 cycles */
	rori a2, a1, 4
	xor a5, a1, a2
	and t6, a5, s1
	xor t6, a1, t6
	rori a2, t1, 4
	xor a2, t1, a2
	and a1, a2, s0
	xor t1, t1, a1
	rori a1, a0, 4
	xor a5, a0, a1
	and a1, a5, t4
	xor a5, a0, a1
	/* Mixing: 46 cycles */
	rori a1, t1, 1
	xor a1, t6, a1
	and a0, a1, t3
	rori a2, a0, 29
	xor a2, a3, a2
	and a3, a3, t0
	rori a2, a2, 8
	xor a0, a3, a2
	rori a3, a1, 13
	xor a0, a0, a3
	rori a0, a0, 9
	xor a2, a5, a0
	rori a1, a2, 2
	xor a0, t6, a1
	and a1, a0, t3
	rori a3, a5, 2
	xor a1, a1, a3
	and a5, a5, s2
	rori a3, a1, 6
	xor a3, a5, a3
	rori a5, a0, 14
	xor a3, a3, a5
	rori a3, a3, 9
	xor a0, t1, a3
	rori a1, a2, 1
	xor a1, a0, a1
	and a3, a1, a4
	xor a3, a3, t1
	and t1, t1, a6
	rori a5, a3, 8
	xor a3, t1, a5
	rori a5, a1, 16
	xor a5, a3, a5
	rori a1, a5, 9
	xor a3, t6, a1
	rori t1, a0, 1
	xor a1, a3, t1
	and a5, a1, t3
	xor a5, a5, t6
	and t6, t6, a7
	rori t1, a5, 8
	xor a5, t6, t1
	rori a1, a1, 16
	xor t6, a5, a1
	rori a1, t6, 6
	xor a5, a2, a1
	/* Change of layout: 29 cycles */
	rori a1, a5, 31
	rori a5, a1, 8
	rori t1, a0, 30
	xor a0, a5, t1
	and t6, a0, t5
	xor a5, t6, t1
	rori t1, t6, 24
	xor t6, t1, a1
	rori a0, a3, 29
	rori a3, a0, 8
	rori a2, a2, 31
	xor a1, a3, a2
	and a3, a1, t5
	xor a1, a3, a2
	rori t1, a3, 24
	xor t1, t1, a0
	rori a0, t6, 16
	xor a0, t1, a0
	zext.h a3, a0
	xor a2, t1, a3
	rori t1, a3, 16
	xor a0, t6, t1
	rori t1, a5, 16
	xor t6, a1, t1
	zext.h t1, t6
	xor a3, a1, t1
	rori t1, t1, 16
	xor a1, a5, t1
	addi s4, s4, 0xc
	bne s4, t2, .Lled_64_encrypt_two_0
	/* Key addition: 8 cycles */
	lw a4, -16(s5)
	xor a0, a0, a4
	lw a6, -12(s5)
	xor a1, a1, a6
	lw t3, -8(s5)
	xor a2, a2, t3
	lw t2, -4(s5)
	xor a3, a3, t2
	bne s4, s3, .Lled_64_encrypt_two_1
	/* Slicing: 10 cycles */
	jal led_64_common_exchange_0
	jal led_64_common_exchange_2
	jal led_64_common_exchange_3
	jal led_64_common_exchange_1
	mv t6, a1
	rev8 s3, a2
	rev8 a1, a0
	rev8 a2, a3
	rev8 a3, t6
	mv a0, s3
	/* Return: 2 cycles */
	mv ra, s6
	ret
.size led_64_encrypt_two, . - led_64_encrypt_two

/*
 * A subroutine.
 * Takes a0, a1, t0.
 * Gives t0.
 */
.section .text.led_64_write,"ax",%progbits
.balign 4
.type led_64_write, %function
led_64_write:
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
.size led_64_write, . - led_64_write

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, t5.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_decrypt_two,"ax",%progbits
.balign 4
.type led_64_decrypt_two, %function
led_64_decrypt_two:
	/* Entry: 1 cycle */
	mv s0, ra
	/* Mode: 6 cycles */
	mv a7, a0
	mv a6, a1
	rev8 a1, a3
	rev8 a3, a2
	rev8 a0, a6
	rev8 a2, a7
	/* Slicing: 4 cycles */
	jal led_64_common_exchange_3
	jal led_64_common_exchange_0
	jal led_64_common_exchange_1
	jal led_64_common_exchange_2
	/* Key addition: 11 cycles */
	lw a4, 0(t5)
	xor a0, a0, a4
	lw t6, 4(t5)
	xor a1, a1, t6
	lw t1, 8(t5)
	xor a2, a2, t1
	lw a6, 0xc(t5)
	xor a3, a3, a6
	la t3, led_64_constants_2
	addi a5, t3, 0x180
	/* Change of layout: 2 cycles */
	li t4, 0xff00ff
	/* Permutation: 6 cycles */
	li a6, 0x88888888
	li a7, 0xcccccccc
	li a4, 0xeeeeeeee
.Lled_64_decrypt_two_1:
	/* Key addition: 1 cycle */
	addi t0, t3, 0x30
.Lled_64_decrypt_two_0:
	/* Change of layout: 24 cycles */
	rori t2, a0, 8
	xor t2, a1, t2
	and t1, t2, t4
	xor a1, a1, t1
	rori t2, t1, 24
	xor a0, a0, t2
	rori t1, a2, 8
	xor t6, a3, t1
	and t2, t6, t4
	xor t6, a3, t2
	rori a3, t2, 24
	xor a3, a2, a3
	rori t1, a0, 16
	xor t2, a3, t1
	zext.h t2, t2
	xor t1, a3, t2
	rori t2, t2, 16
	xor a0, a0, t2
	rori t2, a1, 16
	xor t2, t6, t2
	zext.h t2, t2
	xor t6, t6, t2
	rori a2, t2, 16
	xor a1, a1, a2
	/* Mixing: 40 cycles */
	xor a0, a0, t6
	xor a2, t1, a1
	xor t2, a0, a2
	zext.h a3, a0
	xor a2, a3, a2
	rori a3, a0, 8
	xor a0, a2, a3
	andi t2, t2, 0xff
	rori a0, a0, 8
	xor a2, t2, a0
	xor a0, a2, t1
	xor t2, a1, t6
	xor a3, a0, t2
	zext.h t1, a0
	xor t2, t1, t2
	rori t1, a0, 8
	xor t1, t2, t1
	andi t2, a3, 0xff
	rori a3, t1, 8
	xor a3, t2, a3
	xor t1, a3, a1
	xor t2, a2, t6
	xor a1, t1, t2
	zext.h a0, t1
	xor t2, a0, t2
	rori a0, t1, 8
	xor t2, t2, a0
	andi a0, a1, 0xff
	rori t2, t2, 8
	xor t2, a0, t2
	xor a1, t2, t6
	xor a0, a2, a3
	xor t6, a1, a0
	zext.h t1, a1
	xor t1, t1, a0
	rori a1, a1, 8
	xor a0, t1, a1
	andi t1, t6, 0xff
	rori a1, a0, 8
	xor a0, t1, a1
	/* Permutation: 12 cycles */
	rori a1, a2, 4
	xor t1, a2, a1
	and t6, t1, a6
	xor t6, a2, t6
	rori a1, a3, 4
	xor t1, a3, a1
	and a2, t1, a7
	xor a1, a3, a2
	rori t1, t2, 4
	xor t1, t2, t1
	and a2, t1, a4
	xor t1, t2, a2
	/* Change of layout: 27 cycles */
	rori a3, t6, 31
	rori t2, a3, 8
	rori t6, t1, 29
	xor t2, t2, t6
	and a2, t2, t4
	xor t1, a2, t6
	rori a2, a2, 24
	xor t2, a2, a3
	rori a1, a1, 30
	rori a3, a1, 8
	xor a3, a0, a3
	and a2, a3, t4
	xor t6, a0, a2
	rori a2, a2, 24
	xor a1, a2, a1
	rori a3, t2, 16
	xor a3, a1, a3
	zext.h a0, a3
	xor a1, a1, a0
	rori a2, a0, 16
	xor a0, t2, a2
	rori a2, t1, 16
	xor a3, t6, a2
	zext.h a2, a3
	xor t6, t6, a2
	rori a2, a2, 16
	xor a2, t1, a2
	/* S-boxes: 14 cycles */
	xnor a3, t6, a2
	and t1, t6, a2
	xor a1, t1, a1
	xnor t1, a1, a0
	xor a0, a3, a0
	andn t2, a3, t1
	xor t6, t2, a2
	xnor t2, t6, a1
	andn a1, t6, t2
	xor a2, a0, a1
	andn a0, t2, a0
	xor t2, t2, a2
	xor a3, a0, t6
	lw t6, 0(t3)
	/* Constants: 6 cycles */
	xor a0, t1, t6
	lw t6, 4(t3)
	xor a1, t2, t6
	lw t2, 8(t3)
	xor a2, a2, t2
	addi t3, t3, 0xc
	bne t3, t0, .Lled_64_decrypt_two_0
	/* Key addition: 8 cycles */
	lw t0, 0(t5)
	xor a0, a0, t0
	lw t1, 4(t5)
	xor a1, a1, t1
	lw t0, 8(t5)
	xor a2, a2, t0
	lw t2, 0xc(t5)
	xor a3, a3, t2
	bne t3, a5, .Lled_64_decrypt_two_1
	/* Slicing: 10 cycles */
	jal led_64_common_exchange_0
	jal led_64_common_exchange_2
	jal led_64_common_exchange_3
	jal led_64_common_exchange_1
	rev8 a5, a2
	rev8 t5, a0
	rev8 a2, a3
	rev8 a3, a1
	mv a0, a5
	mv a1, t5
	/* Return: 2 cycles */
	mv ra, s0
	ret
.size led_64_decrypt_two, . - led_64_decrypt_two

/*
 * A subroutine.
 * Takes a0, s1, s4, s3.
 */
.section .text.led_64_cbc_by_pairs,"ax",%progbits
.balign 4
.type led_64_cbc_by_pairs, %function
led_64_cbc_by_pairs:
	/* Entry: 1 cycle */
	mv s5, ra
	/* Mode: 2 cycles */
	mv s2, a0
	beqz s2, .Lled_64_cbc_by_pairs_end
.Lled_64_cbc_by_pairs_2:
	mv t0, s3
	/* Mode: 15 cycles */
	jal led_64_read
	addi t0, t0, 8
	mv t3, a0
	mv a5, a1
	jal led_64_read
	mv a2, a0
	mv a0, t3
	mv a3, a1
	mv a1, a5
	mv s3, t0
	mv t5, s1
	jal led_64_decrypt_two
	addi s3, s3, -(8)
	li a5, 2
	mv t6, s4
.Lled_64_cbc_by_pairs_0:
	/* Mode: 26 cycles */
	lbu t2, 0(t6)
	xor t1, a0, t2
	lbu a4, 0(s3)
	sb a4, 0(t6)
	sb t1, 0(s3)
	srli a4, a0, 8
	lbu a6, 1(t6)
	xor a6, a6, a4
	lbu a7, 1(s3)
	sb a7, 1(t6)
	sb a6, 1(s3)
	srli a6, a0, 16
	lbu t4, 2(t6)
	xor a6, t4, a6
	lbu t3, 2(s3)
	sb t3, 2(t6)
	sb a6, 2(s3)
	srli t0, a0, 24
	lbu t3, 3(t6)
	xor t2, t3, t0
	lbu a0, 3(s3)
	sb a0, 3(t6)
	sb t2, 3(s3)
	addi t6, t6, 4
	addi s3, s3, 4
	mv a0, a1
	addi a5, a5, -1
	bnez a5, .Lled_64_cbc_by_pairs_0
	/* Mode: 2 cycles */
	li a1, 2
	mv t0, s4
.Lled_64_cbc_by_pairs_1:
	/* Mode: 26 cycles */
	lbu t3, 0(t0)
	xor t5, a2, t3
	lbu a4, 0(s3)
	sb a4, 0(t0)
	sb t5, 0(s3)
	srli a4, a2, 8
	lbu t1, 1(t0)
	xor t1, t1, a4
	lbu a5, 1(s3)
	sb a5, 1(t0)
	sb t1, 1(s3)
	srli t4, a2, 16
	lbu t6, 2(t0)
	xor a7, t6, t4
	lbu t4, 2(s3)
	sb t4, 2(t0)
	sb a7, 2(s3)
	srli s0, a2, 24
	lbu t2, 3(t0)
	xor t5, t2, s0
	lbu t6, 3(s3)
	sb t6, 3(t0)
	sb t5, 3(s3)
	addi t0, t0, 4
	addi s3, s3, 4
	mv a2, a3
	addi a1, a1, -1
	bnez a1, .Lled_64_cbc_by_pairs_1
	addi s2, s2, -1
	bnez s2, .Lled_64_cbc_by_pairs_2
.Lled_64_cbc_by_pairs_end:
	/* Return: 2 cycles */
	mv ra, s5
	ret
.size led_64_cbc_by_pairs, . - led_64_cbc_by_pairs

/*
 * A subroutine.
 * Takes t6.
 * Gives t6.
 */
.section .text.led_64_count_up,"ax",%progbits
.balign 4
.type led_64_count_up, %function
led_64_count_up:
	/* Mode: 3 cycles */
	addi t6, t6, 8
	li t0, 1
	addi a0, t6, -8
.Lled_64_count_up_0:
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
	bne t6, a0, .Lled_64_count_up_0
	/* Return: 1 cycle */
	ret
.size led_64_count_up, . - led_64_count_up

.section .rodata.led_64_constants_1,"a",%progbits
.balign 4
.type led_64_constants_1, %object
led_64_constants_1:
	.byte 0xcc, 0xcc, 0x00, 0x00, 0x88, 0x00, 0x88, 0x00, 0x00, 0x88, 0x00, 0x88, 0xcc, 0xcc, 0x00, 0x00
	.byte 0xcc, 0x44, 0x88, 0x00, 0x00, 0x88, 0x00, 0x88, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0x44, 0x88, 0x00
	.byte 0x44, 0xcc, 0x00, 0x88, 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0x88, 0x00, 0x44, 0xcc, 0x00, 0x88
	.byte 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x00, 0x88, 0x88, 0x88, 0x44, 0x44
	.byte 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0xcc, 0xcc, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44
	.byte 0x44, 0xcc, 0x44, 0xcc, 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc
	.byte 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0xcc, 0xcc, 0x44, 0x44
	.byte 0xcc, 0x44, 0x88, 0x00, 0x44, 0xcc, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x44
	.byte 0x44, 0xcc, 0x00, 0x88, 0x88, 0x88, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc
	.byte 0xcc, 0xcc, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc, 0xcc, 0xcc, 0x00, 0x00
	.byte 0xcc, 0x44, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0x44, 0x88, 0x00
	.byte 0x44, 0xcc, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44, 0xcc, 0x44, 0x88, 0x00, 0x44, 0xcc, 0x00, 0x88
	.byte 0xcc, 0xcc, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44, 0x44, 0xcc, 0x00, 0x88, 0x88, 0x88, 0x44, 0x44
	.byte 0xcc, 0x44, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc, 0xcc, 0xcc, 0x00, 0x00, 0x88, 0x00, 0xcc, 0x44
	.byte 0x44, 0xcc, 0x44, 0xcc, 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0x88, 0x00, 0x00, 0x88, 0x44, 0xcc
	.byte 0x88, 0x88, 0x00, 0x00, 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x00, 0x88, 0x88, 0x88, 0x44, 0x44
	.byte 0x88, 0x00, 0x88, 0x00, 0x44, 0xcc, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44
	.byte 0x00, 0x88, 0x00, 0x88, 0x88, 0x88, 0x00, 0x00, 0x88, 0x00, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc
	.byte 0xcc, 0xcc, 0x00, 0x00, 0x88, 0x00, 0x88, 0x00, 0x00, 0x88, 0x44, 0xcc, 0x88, 0x88, 0x00, 0x00
	.byte 0xcc, 0x44, 0x88, 0x00, 0x00, 0x88, 0x00, 0x88, 0xcc, 0xcc, 0x00, 0x00, 0x88, 0x00, 0x88, 0x00
	.byte 0x44, 0xcc, 0x00, 0x88, 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0x88, 0x00, 0x00, 0x88, 0x00, 0x88
	.byte 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x00, 0x88, 0x88, 0x88, 0x44, 0x44
	.byte 0xcc, 0x44, 0x88, 0x00, 0x44, 0xcc, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44
	.byte 0x44, 0xcc, 0x00, 0x88, 0x88, 0x88, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc
.size led_64_constants_1, . - led_64_constants_1

.section .rodata.led_64_constants_2,"a",%progbits
.balign 4
.type led_64_constants_2, %object
led_64_constants_2:
	.byte 0x88, 0x88, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44
	.byte 0x88, 0x00, 0xcc, 0x44, 0x44, 0xcc, 0x00, 0x88, 0x88, 0x88, 0x44, 0x44, 0xcc, 0x44, 0x88, 0x00
	.byte 0x44, 0xcc, 0x44, 0xcc, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x00, 0x88
	.byte 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0x88, 0x00, 0x00, 0x88, 0x00, 0x88, 0xcc, 0xcc, 0x00, 0x00
	.byte 0x88, 0x00, 0x88, 0x00, 0x44, 0xcc, 0x00, 0x88, 0x88, 0x88, 0x00, 0x00, 0xcc, 0x44, 0x88, 0x00
	.byte 0x00, 0x88, 0x00, 0x88, 0xcc, 0xcc, 0x00, 0x00, 0x88, 0x00, 0x88, 0x00, 0x00, 0x88, 0x44, 0xcc
	.byte 0x88, 0x88, 0x00, 0x00, 0x88, 0x00, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44
	.byte 0x88, 0x00, 0xcc, 0x44, 0x00, 0x88, 0x00, 0x88, 0x88, 0x88, 0x44, 0x44, 0x88, 0x00, 0x88, 0x00
	.byte 0x44, 0xcc, 0x44, 0xcc, 0x88, 0x88, 0x00, 0x00, 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x00, 0x88
	.byte 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0x88, 0x00, 0x00, 0x88, 0x44, 0xcc, 0xcc, 0xcc, 0x00, 0x00
	.byte 0x88, 0x00, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x44
	.byte 0x00, 0x88, 0x44, 0xcc, 0xcc, 0xcc, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44, 0x44, 0xcc, 0x00, 0x88
	.byte 0x88, 0x88, 0x44, 0x44, 0xcc, 0x44, 0x88, 0x00, 0x44, 0xcc, 0x00, 0x88, 0xcc, 0xcc, 0x00, 0x00
	.byte 0xcc, 0x44, 0x88, 0x00, 0x44, 0xcc, 0x44, 0xcc, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0x44, 0xcc, 0x44
	.byte 0x00, 0x88, 0x44, 0xcc, 0xcc, 0xcc, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc
	.byte 0x88, 0x88, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44
	.byte 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x00, 0x88, 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0x88, 0x00
	.byte 0x44, 0xcc, 0x44, 0xcc, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc
	.byte 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc, 0xcc, 0xcc, 0x44, 0x44
	.byte 0x88, 0x00, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x44
	.byte 0x44, 0xcc, 0x44, 0xcc, 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x00, 0x88
	.byte 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0x88, 0x00, 0x44, 0xcc, 0x00, 0x88, 0xcc, 0xcc, 0x00, 0x00
	.byte 0xcc, 0x44, 0x88, 0x00, 0x44, 0xcc, 0x00, 0x88, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0x44, 0x88, 0x00
	.byte 0x00, 0x88, 0x00, 0x88, 0xcc, 0xcc, 0x00, 0x00, 0x88, 0x00, 0x88, 0x00, 0x00, 0x88, 0x00, 0x88
.size led_64_constants_2, . - led_64_constants_2

.section .note.GNU-stack,"",%progbits
