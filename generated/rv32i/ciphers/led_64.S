/*
 * LED-64 for rv32i: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: slices [n2 n3 - n1 n0], linear layer in [- s1 s0 n1 n0], two blocks together, 13 shared
 *     subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher led-64 --isa rv32i
 *
 * Its kernels were found by:
 * slicesmith sbox present --inverse --isa rv32i --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa rv32i --outputs any --seed 0 --steps 2000000 --fresh
 */
#if defined(__riscv_xlen) && __riscv_xlen != 32
#error "This code is for 32-bit RISC-V. Generate it from a target's file for this core."
#endif
#if defined(__riscv_32e)
#error "This core has 16 registers. Generate the code for it with --isa rv32e."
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
	srli t1, a5, 4
	xor t1, a5, t1
	li a6, 0xf0f0f0f
	and t1, t1, a6
	xor a1, a5, t1
	slli t1, t1, 4
	xor a0, a5, t1
	srli t5, a4, 4
	xor t6, a4, t5
	and t5, t6, a6
	xor a3, a4, t5
	slli t5, t5, 4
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
	/* Entry: 11 cycles */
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
	sw ra, 0x24(sp)
	/* Mode: 7 cycles */
	mv t0, a1
	mv t4, a0
	jal led_64_read
	mv s8, t0
	jal led_64_encrypt_2_words
	mv t0, s8
	jal led_64_write
	/* Return: 12 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw s5, 0x14(sp)
	lw s6, 0x18(sp)
	lw s7, 0x1c(sp)
	lw s8, 0x20(sp)
	lw ra, 0x24(sp)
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
	sw s8, 0x20(sp)
	sw s9, 0x24(sp)
	sw ra, 0x28(sp)
	/* Mode: 7 cycles */
	mv t0, a1
	mv s7, a0
	jal led_64_read
	mv s9, t0
	jal led_64_decrypt_2_words
	mv t0, s9
	jal led_64_write
	/* Return: 13 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw s5, 0x14(sp)
	lw s6, 0x18(sp)
	lw s7, 0x1c(sp)
	lw s8, 0x20(sp)
	lw s9, 0x24(sp)
	lw ra, 0x28(sp)
	addi sp, sp, 0x30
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
	addi sp, sp, -(0x40)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw s4, 0x10(sp)
	sw s5, 0x14(sp)
	sw s6, 0x18(sp)
	sw s7, 0x1c(sp)
	sw s8, 0x20(sp)
	sw s9, 0x24(sp)
	sw s10, 0x28(sp)
	sw s11, 0x2c(sp)
	sw ra, 0x30(sp)
	beqz a3, .Lled_64_cbc_encrypt_end
	/* Mode: 6 cycles */
	mv t0, a1
	mv s9, a0
	jal led_64_read
	mv s10, a3
	mv s8, t0
	mv t0, a2
.Lled_64_cbc_encrypt_0:
	mv s4, a0
	mv s11, a1
	/* Mode: 9 cycles */
	jal led_64_read
	xor a0, s4, a0
	xor a1, s11, a1
	mv t4, s9
	mv s11, t0
	jal led_64_encrypt_2_words
	mv t0, s11
	jal led_64_write
	addi t0, t0, 8
	addi s10, s10, -1
	bnez s10, .Lled_64_cbc_encrypt_0
	/* Mode: 2 cycles */
	mv t0, s8
	jal led_64_write
.Lled_64_cbc_encrypt_end:
	/* Return: 15 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw s5, 0x14(sp)
	lw s6, 0x18(sp)
	lw s7, 0x1c(sp)
	lw s8, 0x20(sp)
	lw s9, 0x24(sp)
	lw s10, 0x28(sp)
	lw s11, 0x2c(sp)
	lw ra, 0x30(sp)
	addi sp, sp, 0x40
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
	/* Entry: 17 cycles */
	addi sp, sp, -(0x40)
	sw s0, 4(sp)
	sw s1, 8(sp)
	sw s2, 0xc(sp)
	sw s3, 0x10(sp)
	sw s4, 0x14(sp)
	sw s5, 0x18(sp)
	sw s6, 0x1c(sp)
	sw s7, 0x20(sp)
	sw s8, 0x24(sp)
	sw s9, 0x28(sp)
	sw s10, 0x2c(sp)
	sw s11, 0x30(sp)
	sw ra, 0x34(sp)
	mv s4, a0
	mv s10, a2
	mv s11, a3
	/* Mode: 11 cycles */
	srli a0, s11, 1
	mv t4, a1
	mv t0, s10
	jal led_64_cbc_by_pairs
	andi t6, s11, -2
	slli s3, t6, 3
	add s10, s10, s3
	andi s0, s11, 1
	beqz s0, .Lled_64_cbc_decrypt_end
	mv s11, t4
	mv s9, s4
.Lled_64_cbc_decrypt_1:
	mv t0, s10
	/* Mode: 7 cycles */
	sw s0, 0(sp)
	jal led_64_read
	mv s7, s9
	mv s10, t0
	jal led_64_decrypt_2_words
	li a5, 2
	mv s6, s11
.Lled_64_cbc_decrypt_0:
	/* Mode: 26 cycles */
	lbu t5, 0(s6)
	xor s8, a0, t5
	lbu a4, 0(s10)
	sb a4, 0(s6)
	sb s8, 0(s10)
	srli t2, a0, 8
	lbu t1, 1(s6)
	xor t1, t1, t2
	lbu t2, 1(s10)
	sb t2, 1(s6)
	sb t1, 1(s10)
	srli s1, a0, 16
	lbu s3, 2(s6)
	xor a3, s3, s1
	lbu t1, 2(s10)
	sb t1, 2(s6)
	sb a3, 2(s10)
	srli t1, a0, 24
	lbu s8, 3(s6)
	xor a6, s8, t1
	lbu s5, 3(s10)
	sb s5, 3(s6)
	sb a6, 3(s10)
	addi s6, s6, 4
	addi s10, s10, 4
	mv a0, a1
	addi a5, a5, -1
	bnez a5, .Lled_64_cbc_decrypt_0
	/* Mode: 1 cycle */
	lw s0, 0(sp)
	addi s0, s0, -1
	bnez s0, .Lled_64_cbc_decrypt_1
.Lled_64_cbc_decrypt_end:
	/* Return: 15 cycles */
	lw s0, 4(sp)
	lw s1, 8(sp)
	lw s2, 0xc(sp)
	lw s3, 0x10(sp)
	lw s4, 0x14(sp)
	lw s5, 0x18(sp)
	lw s6, 0x1c(sp)
	lw s7, 0x20(sp)
	lw s8, 0x24(sp)
	lw s9, 0x28(sp)
	lw s10, 0x2c(sp)
	lw s11, 0x30(sp)
	lw ra, 0x34(sp)
	addi sp, sp, 0x40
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
	/* Entry: 16 cycles */
	addi sp, sp, -(0x40)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw s2, 8(sp)
	sw s3, 0xc(sp)
	sw s4, 0x10(sp)
	sw s5, 0x14(sp)
	sw s6, 0x18(sp)
	sw s7, 0x1c(sp)
	sw s8, 0x20(sp)
	sw s9, 0x24(sp)
	sw s10, 0x28(sp)
	sw s11, 0x2c(sp)
	sw ra, 0x30(sp)
	mv a7, a3
	beqz a7, .Lled_64_ctr_end
	/* Mode: 2 cycles */
	li s1, 0xff00ff
	/* Key addition: 2 cycles */
	la s8, led_64_constants_1
	/* Change of layout: 2 cycles */
	li s2, 0xffff
	/* Permutation: 10 cycles */
	li s6, 0xeeeeeeee
	li s3, 0x11111111
	li t6, 0xcccccccc
	li s10, 0x88888888
	li s0, 0x77777777
	/* Entry: 2 cycles */
	mv s5, a2
	mv s11, a0
.Lled_64_ctr_4:
	mv t0, a1
	/* Mode: 39 cycles */
	jal led_64_read
	mv a6, a0
	mv a4, a1
	mv a1, t0
	jal led_64_count_up
	mv t0, a1
	jal led_64_read
	and t3, a1, s1
	srli t4, a1, 8
	and t4, t4, s1
	slli t1, t3, 8
	or t4, t4, t1
	slli a1, t4, 16
	srli a5, t4, 16
	or a1, a1, a5
	and t2, a0, s1
	srli t1, a0, 8
	and a2, t1, s1
	slli a0, t2, 8
	or a2, a2, a0
	slli t4, a2, 16
	srli t3, a2, 16
	or a3, t4, t3
	and a5, a4, s1
	srli t1, a4, 8
	and t5, t1, s1
	slli s7, a5, 8
	or t5, t5, s7
	slli t2, t5, 16
	srli s9, t5, 16
	or a0, t2, s9
	and t1, a6, s1
	srli s9, a6, 8
	and s7, s9, s1
	slli t5, t1, 8
	or a4, s7, t5
	slli t5, a4, 16
	srli a4, a4, 16
	or a2, t5, a4
	/* Slicing: 5 cycles */
	mv a4, t0
	jal led_64_common_exchange_5
	jal led_64_common_exchange_0
	jal led_64_common_exchange_1
	jal led_64_common_exchange_2
	/* Key addition: 12 cycles */
	lw s4, 0(s11)
	xor a0, a0, s4
	lw a5, 4(s11)
	xor a1, a1, a5
	lw t4, 8(s11)
	xor a2, a2, t4
	lw t3, 0xc(s11)
	xor a3, a3, t3
	mv a5, s11
	addi a5, a5, 0x10
	addi s7, s8, 0x180
	mv s4, s8
.Lled_64_ctr_1:
	/* Key addition: 1 cycle */
	addi s9, s4, 0x30
	/* Mixing: 2 cycles */
	li t1, 0xff000000
	li t4, 0xffff0000
.Lled_64_ctr_0:
	/* Key addition: 1 cycle */
	lw t2, 0(s4)
	/* Constants: 5 cycles */
	xor a0, a0, t2
	lw t5, 4(s4)
	xor a6, a1, t5
	lw t2, 8(s4)
	xor t0, a2, t2
	/* S-boxes: 14 cycles */
	xor t5, t0, a6
	and t2, t5, t0
	xor t3, t2, a3
	or a2, t3, t5
	xor a1, a2, t0
	xor t0, t3, a0
	xor t5, t5, t0
	xor a6, a1, t5
	or t2, a6, a0
	xor a2, t2, t5
	not a0, a6
	or t5, a0, t5
	xor t2, a0, a2
	xor a6, t5, t3
	/* Change of layout: 24 cycles */
	srli a1, t0, 8
	xor a1, a2, a1
	and t3, a1, s1
	xor a0, a2, t3
	slli a2, t3, 8
	xor a1, t0, a2
	srli t5, a6, 8
	xor t5, t2, t5
	and t5, t5, s1
	xor t3, t2, t5
	slli a2, t5, 8
	xor a2, a6, a2
	srli a3, a1, 16
	xor a6, a2, a3
	and a3, a6, s2
	xor t0, a2, a3
	slli a3, a3, 16
	xor a2, a1, a3
	srli a3, a0, 16
	xor a6, t3, a3
	and a6, a6, s2
	xor t5, t3, a6
	slli a3, a6, 16
	xor a1, a0, a3
	/* Permutation: 15 cycles */
	and a0, a2, s6
	and a6, a2, s3
	slli t3, a6, 3
	srli a6, a0, 1
	xor a6, t3, a6
	slli t3, t0, 2
	srli t0, t0, 2
	xor t2, t3, t0
	and t3, t2, t6
	xor t0, t3, t0
	and t3, a1, s10
	and a0, a1, s0
	slli a1, a0, 1
	srli t3, t3, 3
	xor a2, a1, t3
	/* Mixing: 56 cycles */
	xor a1, a6, t0
	and t2, a1, t1
	xor t3, t2, t5
	and t2, t5, t4
	slli t5, t3, 16
	srli a3, t3, 16
	or t3, t5, a3
	srli t2, t2, 8
	xor t2, t3, t2
	slli t5, a1, 8
	srli a1, a1, 24
	or t3, t5, a1
	xor t2, t2, t3
	xor a3, a2, t2
	xor t3, a6, a3
	and a1, t3, t1
	xor a1, a1, a2
	and t5, a2, t4
	slli a0, a1, 16
	srli a2, a1, 16
	or t2, a0, a2
	srli a2, t5, 8
	xor t5, t2, a2
	slli a2, t3, 8
	srli t3, t3, 24
	or t3, a2, t3
	xor t2, t5, t3
	xor a2, t0, t2
	xor t3, a2, a3
	and t2, t3, t1
	xor t5, t2, t0
	and t2, t0, t4
	slli t0, t5, 16
	srli a0, t5, 16
	or a0, t0, a0
	srli t2, t2, 8
	xor a0, a0, t2
	slli a1, t3, 8
	srli t3, t3, 24
	or t5, a1, t3
	xor t2, a0, t5
	xor a1, a6, t2
	xor t3, a1, a2
	and a0, t3, t1
	xor t5, a0, a6
	and a0, a6, t4
	slli t2, t5, 16
	srli t0, t5, 16
	or t0, t2, t0
	srli t2, a0, 8
	xor t5, t0, t2
	slli a6, t3, 8
	srli t0, t3, 24
	or t3, a6, t0
	xor a0, t5, t3
	xor a0, a3, a0
	/* Change of layout: 2 cycles */
	jal led_64_change_of_layout_2
	addi s4, s4, 0xc
	bne s4, s9, .Lled_64_ctr_0
	/* Key addition: 8 cycles */
	lw t4, -16(a5)
	xor a0, a0, t4
	lw s9, -12(a5)
	xor a1, a1, s9
	lw t3, -8(a5)
	xor a2, a2, t3
	lw s9, -4(a5)
	xor a3, a3, s9
	bne s4, s7, .Lled_64_ctr_1
	/* Slicing: 36 cycles */
	jal led_64_common_exchange_0
	jal led_64_common_exchange_2
	jal led_64_common_exchange_5
	jal led_64_common_exchange_1
	and s4, a2, s1
	srli a5, a2, 8
	and s9, a5, s1
	slli t2, s4, 8
	or a6, s9, t2
	slli t5, a6, 16
	srli a2, a6, 16
	or t4, t5, a2
	and t2, a0, s1
	srli a6, a0, 8
	and t3, a6, s1
	slli a6, t2, 8
	or t3, t3, a6
	slli t0, t3, 16
	srli a2, t3, 16
	or a2, t0, a2
	and s4, a3, s1
	srli t5, a3, 8
	and a3, t5, s1
	slli t5, s4, 8
	or t2, a3, t5
	slli s9, t2, 16
	srli t3, t2, 16
	or a5, s9, t3
	and a0, a1, s1
	srli t3, a1, 8
	and t5, t3, s1
	slli t0, a0, 8
	or t1, t5, t0
	slli t2, t1, 16
	srli a3, t1, 16
	or a3, t2, a3
	/* Mode: 1 cycle */
	li a6, 2
.Lled_64_ctr_2:
	/* Mode: 25 cycles */
	lbu a0, 0(s5)
	xor a0, a0, t4
	sb a0, 0(s5)
	addi a7, a7, -1
	beqz a7, .Lled_64_ctr_end
	srli t5, t4, 8
	lbu a0, 1(s5)
	xor t1, a0, t5
	sb t1, 1(s5)
	addi a7, a7, -1
	beqz a7, .Lled_64_ctr_end
	srli a1, t4, 16
	lbu t5, 2(s5)
	xor s7, t5, a1
	sb s7, 2(s5)
	addi a7, a7, -1
	beqz a7, .Lled_64_ctr_end
	srli s9, t4, 24
	lbu s7, 3(s5)
	xor t0, s7, s9
	sb t0, 3(s5)
	addi a7, a7, -1
	beqz a7, .Lled_64_ctr_end
	addi s5, s5, 4
	mv t4, a2
	addi a6, a6, -1
	bnez a6, .Lled_64_ctr_2
	/* Mode: 3 cycles */
	mv a1, a4
	jal led_64_count_up
	li t5, 2
.Lled_64_ctr_3:
	/* Mode: 25 cycles */
	lbu t4, 0(s5)
	xor a0, t4, a5
	sb a0, 0(s5)
	addi a7, a7, -1
	beqz a7, .Lled_64_ctr_end
	srli t2, a5, 8
	lbu s9, 1(s5)
	xor a4, s9, t2
	sb a4, 1(s5)
	addi a7, a7, -1
	beqz a7, .Lled_64_ctr_end
	srli t1, a5, 16
	lbu s7, 2(s5)
	xor t0, s7, t1
	sb t0, 2(s5)
	addi a7, a7, -1
	beqz a7, .Lled_64_ctr_end
	srli s9, a5, 24
	lbu s4, 3(s5)
	xor s9, s4, s9
	sb s9, 3(s5)
	addi a7, a7, -1
	beqz a7, .Lled_64_ctr_end
	addi s5, s5, 4
	mv a5, a3
	addi t5, t5, -1
	bnez t5, .Lled_64_ctr_3
	j .Lled_64_ctr_4
.Lled_64_ctr_end:
	/* Return: 15 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw s2, 8(sp)
	lw s3, 0xc(sp)
	lw s4, 0x10(sp)
	lw s5, 0x14(sp)
	lw s6, 0x18(sp)
	lw s7, 0x1c(sp)
	lw s8, 0x20(sp)
	lw s9, 0x24(sp)
	lw s10, 0x28(sp)
	lw s11, 0x2c(sp)
	lw ra, 0x30(sp)
	addi sp, sp, 0x40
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
	srli t0, a0, 8
	xor t0, a2, t0
	li t1, 0xff00ff
	and t0, t0, t1
	xor a2, a2, t0
	slli t0, t0, 8
	xor a0, a0, t0
	srli t0, a1, 8
	xor t0, a3, t0
	and t0, t0, t1
	xor a3, a3, t0
	slli t0, t0, 8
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
 * Takes a0, a1.
 * Gives a0, a1.
 */
.section .text.led_64_common_exchange_4,"ax",%progbits
.balign 4
.type led_64_common_exchange_4, %function
led_64_common_exchange_4:
	/* Slicing: 8 cycles */
	srli t0, a0, 2
	xor t0, a1, t0
	li t1, 0x33333333
	and t0, t0, t1
	xor a1, a1, t0
	slli t0, t0, 2
	xor a0, a0, t0
	/* Return: 1 cycle */
	ret
.size led_64_common_exchange_4, . - led_64_common_exchange_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1.
 */
.section .text.led_64_slicing_2,"ax",%progbits
.balign 4
.type led_64_slicing_2, %function
led_64_slicing_2:
	/* Entry: 1 cycle */
	mv a4, ra
	/* Slicing: 20 cycles */
	jal led_64_common_exchange_0
	slli t0, a1, 4
	xor t0, a0, t0
	li t1, 0xf0f0f0f0
	and t0, t0, t1
	xor a0, t0, a0
	slli t0, a3, 4
	xor t0, a2, t0
	and t0, t0, t1
	xor a1, t0, a2
	jal led_64_common_exchange_4
	srli t0, a0, 8
	xor t0, a1, t0
	li t1, 0xff00ff
	and t0, t0, t1
	xor a1, a1, t0
	slli t0, t0, 8
	xor a0, a0, t0
	/* Return: 2 cycles */
	mv ra, a4
	ret
.size led_64_slicing_2, . - led_64_slicing_2

/*
 * A subroutine.
 * Takes a0, a1, t4.
 * Gives a0, a1.
 */
.section .text.led_64_encrypt_2_words,"ax",%progbits
.balign 4
.type led_64_encrypt_2_words, %function
led_64_encrypt_2_words:
	/* Entry: 1 cycle */
	mv s7, ra
	/* Mode: 18 cycles */
	li t6, 0xff00ff
	and s1, a1, t6
	srli a1, a1, 8
	and a1, a1, t6
	slli a7, s1, 8
	or s5, a1, a7
	slli t2, s5, 16
	srli a7, s5, 16
	or t3, t2, a7
	and a1, a0, t6
	srli a6, a0, 8
	and a6, a6, t6
	slli a1, a1, 8
	or a7, a6, a1
	slli a1, a7, 16
	srli a6, a7, 16
	or a2, a1, a6
	/* Slicing: 11 cycles */
	srli a1, t3, 8
	xor a3, a2, a1
	and t5, a3, t6
	xor a1, a2, t5
	slli a4, t5, 8
	xor a0, t3, a4
	jal led_64_common_exchange_4
	mv a2, a1
	srli a1, a0, 4
	srli a3, a2, 4
	jal led_64_common_exchange_0
	/* Key addition: 12 cycles */
	lw a7, 0(t4)
	xor a0, a0, a7
	lw t0, 4(t4)
	xor a1, a1, t0
	lw a6, 8(t4)
	xor a2, a2, a6
	lw a7, 0xc(t4)
	xor a3, a3, a7
	la a6, led_64_constants_1
	addi t4, t4, 0x10
	addi t1, a6, 0x180
	/* Change of layout: 2 cycles */
	li s6, 0xf0f0f0f0
	/* Permutation: 10 cycles */
	li a5, 0xeeee
	li t5, 0x1111
	li t0, 0xcccc
	li s4, 0x8888
	li s3, 0x7777
	/* Mixing: 2 cycles */
	li a4, 0xff00
	/* Change of layout: 2 cycles */
	li t2, 0xffff
.Lled_64_encrypt_2_words_1:
	/* Key addition: 1 cycle */
	addi s0, a6, 0x30
	/* Mixing: 1 cycle */
	li t3, 0xf000
.Lled_64_encrypt_2_words_0:
	/* Key addition: 1 cycle */
	lw s1, 0(a6)
	/* Constants: 5 cycles */
	xor a7, a0, s1
	lw s2, 4(a6)
	xor s5, a1, s2
	lw s1, 8(a6)
	xor a0, a2, s1
	/* S-boxes: 14 cycles */
	xor a2, a0, s5
	and s2, a2, a0
	xor a3, s2, a3
	or s2, a3, a2
	xor s5, s2, a0
	xor s1, a3, a7
	xor a0, a2, s1
	xor s5, s5, a0
	or a1, s5, a7
	xor a2, a1, a0
	not a1, s5
	or a7, a1, a0
	xor a0, a1, a2
	xor s5, a7, a3
	/* Change of layout: 14 cycles */
	slli s2, a2, 4
	xor a1, s1, s2
	and s2, a1, s6
	xor a7, s2, s1
	slli s1, a0, 4
	xor a0, s5, s1
	and a1, a0, s6
	xor a3, a1, s5
	srli a1, a7, 8
	xor s1, a3, a1
	and s2, s1, t6
	xor s1, a3, s2
	slli s5, s2, 8
	xor s5, a7, s5
	/* Permutation: 16 cycles */
	and a1, s5, a5
	and a3, s5, t5
	slli a3, a3, 3
	srli s2, a1, 1
	xor s2, a3, s2
	srli a7, s5, 16
	slli a3, a7, 2
	srli a1, a7, 2
	xor a0, a3, a1
	and a7, a0, t0
	xor s5, a7, a1
	and a0, s1, s4
	and a1, s1, s3
	slli a7, a1, 1
	srli a3, a0, 3
	xor a3, a7, a3
	/* Mixing: 57 cycles */
	xor a1, s2, s5
	and a0, a1, t3
	srli s1, s1, 16
	and a2, s1, a4
	xor a7, a0, a2
	srli a7, a7, 8
	srli a2, a2, 4
	xor a7, a7, a2
	srli a2, a0, 12
	xor a0, a7, a2
	slli a7, s1, 8
	xor a0, a0, a7
	slli a1, a1, 4
	xor a0, a0, a1
	xor a7, a3, a0
	xor s1, s2, a7
	and a0, s1, t3
	and a1, a3, a4
	xor a2, a0, a1
	srli a2, a2, 8
	srli a1, a1, 4
	xor a2, a2, a1
	srli a1, a0, 12
	xor a0, a2, a1
	slli a1, a3, 8
	xor a1, a0, a1
	slli a3, s1, 4
	xor a2, a1, a3
	xor a3, s5, a2
	xor a0, a3, a7
	and a1, s5, a4
	and a2, a0, t3
	xor s1, a1, a2
	srli s1, s1, 8
	srli a1, a1, 4
	xor s1, s1, a1
	srli a1, a2, 12
	xor a2, s1, a1
	slli a1, s5, 8
	xor s1, a2, a1
	slli s5, a0, 4
	xor a0, s1, s5
	xor a0, s2, a0
	xor a2, a0, a3
	and s1, s2, a4
	and a1, a2, t3
	xor s5, s1, a1
	srli s5, s5, 8
	srli s1, s1, 4
	xor s1, s5, s1
	srli a1, a1, 12
	xor s5, s1, a1
	slli s2, s2, 8
	xor a1, s5, s2
	slli s5, a2, 4
	xor s5, a1, s5
	xor s1, a7, s5
	/* Change of layout: 15 cycles */
	and s1, s1, t2
	slli s5, a0, 16
	xor s1, s1, s5
	and s5, a3, t2
	slli a7, a7, 16
	xor a1, s5, a7
	srli s5, s1, 8
	xor a7, a1, s5
	and a3, a7, t6
	xor a2, a1, a3
	slli a1, a3, 8
	xor a0, s1, a1
	addi a6, a6, 0xc
	srli a1, a0, 4
	srli a3, a2, 4
	bne a6, s0, .Lled_64_encrypt_2_words_0
	/* Key addition: 8 cycles */
	lw a7, -16(t4)
	xor a0, a0, a7
	lw s1, -12(t4)
	xor a1, a1, s1
	lw s0, -8(t4)
	xor a2, a2, s0
	lw s2, -4(t4)
	xor a3, a3, s2
	bne a6, t1, .Lled_64_encrypt_2_words_1
	/* Slicing: 18 cycles */
	jal led_64_slicing_2
	mv s4, a0
	and s5, a1, t6
	srli s2, a1, 8
	and s2, s2, t6
	slli s5, s5, 8
	or s0, s2, s5
	slli s6, s0, 16
	srli s0, s0, 16
	or a0, s6, s0
	and a3, s4, t6
	srli a7, s4, 8
	and t2, a7, t6
	slli a6, a3, 8
	or s2, t2, a6
	slli s5, s2, 16
	srli t5, s2, 16
	or a1, s5, t5
	/* Return: 2 cycles */
	mv ra, s7
	ret
.size led_64_encrypt_2_words, . - led_64_encrypt_2_words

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
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_change_of_layout_2,"ax",%progbits
.balign 4
.type led_64_change_of_layout_2, %function
led_64_change_of_layout_2:
	/* Change of layout: 28 cycles */
	srli t3, a0, 8
	xor t0, a2, t3
	li t2, 0xff00ff
	and t0, t0, t2
	xor t3, a2, t0
	slli t0, t0, 8
	xor t0, a0, t0
	srli a2, a1, 8
	xor a2, a3, a2
	and a2, a2, t2
	xor t2, a3, a2
	slli a2, a2, 8
	xor a6, a1, a2
	srli a1, t0, 16
	xor a1, a6, a1
	li t5, 0xffff
	and a1, a1, t5
	xor a2, a6, a1
	slli a1, a1, 16
	xor a0, t0, a1
	srli a1, t3, 16
	xor a1, t2, a1
	and a1, a1, t5
	xor a3, t2, a1
	slli a6, a1, 16
	xor a1, t3, a6
	/* Return: 1 cycle */
	ret
.size led_64_change_of_layout_2, . - led_64_change_of_layout_2

/*
 * A subroutine.
 * Takes a0, a1, s7.
 * Gives a0, a1.
 */
.section .text.led_64_decrypt_2_words,"ax",%progbits
.balign 4
.type led_64_decrypt_2_words, %function
led_64_decrypt_2_words:
	/* Entry: 1 cycle */
	mv s8, ra
	/* Mode: 18 cycles */
	li t4, 0xff00ff
	and a5, a1, t4
	srli a2, a1, 8
	and a1, a2, t4
	slli a6, a5, 8
	or a6, a1, a6
	slli a2, a6, 16
	srli t5, a6, 16
	or s3, a2, t5
	and a2, a0, t4
	srli a0, a0, 8
	and s0, a0, t4
	slli a5, a2, 8
	or s4, s0, a5
	slli s0, s4, 16
	srli t1, s4, 16
	or t1, s0, t1
	/* Slicing: 11 cycles */
	srli s4, s3, 8
	xor s6, t1, s4
	and t3, s6, t4
	xor a1, t1, t3
	slli a6, t3, 8
	xor a0, s3, a6
	jal led_64_common_exchange_4
	mv a2, a1
	srli a1, a0, 4
	srli a3, a2, 4
	jal led_64_common_exchange_0
	/* Key addition: 11 cycles */
	lw a6, 0(s7)
	xor a0, a0, a6
	lw a6, 4(s7)
	xor t3, a1, a6
	lw s4, 8(s7)
	xor s0, a2, s4
	lw s6, 0xc(s7)
	xor a2, a3, s6
	la s4, led_64_constants_2
	addi s6, s4, 0x180
	/* Change of layout: 2 cycles */
	li s3, 0xffff
	/* Mixing: 2 cycles */
	li a7, 0xf0f
	/* Permutation: 10 cycles */
	li a5, 0x8080808
	li s1, 0x7070707
	li t6, 0xc0c0c0c
	li s2, 0xe0e0e0e
	li s5, 0x1010101
.Lled_64_decrypt_2_words_1:
	/* Key addition: 1 cycle */
	addi a4, s4, 0x30
.Lled_64_decrypt_2_words_0:
	/* Change of layout: 24 cycles */
	srli t2, a0, 8
	xor a3, t3, t2
	and t2, a3, t4
	xor t5, t3, t2
	slli t3, t2, 8
	xor t0, a0, t3
	srli a0, s0, 8
	xor t2, a2, a0
	and a6, t2, t4
	xor t1, a2, a6
	slli t3, a6, 8
	xor t3, s0, t3
	srli a3, t0, 16
	xor a2, t3, a3
	and a2, a2, s3
	xor a3, t3, a2
	slli t3, a2, 16
	xor a0, t0, t3
	srli a2, t5, 16
	xor a1, t1, a2
	and s0, a1, s3
	xor a6, t1, s0
	slli a1, s0, 16
	xor s0, t5, a1
	/* Mixing: 56 cycles */
	xor t1, a0, a6
	xor a0, a3, s0
	xor a2, t1, a0
	and t0, t1, a7
	xor a1, t0, a0
	slli t2, a1, 24
	srli t0, a1, 8
	or t3, t2, t0
	slli a0, t1, 16
	srli t5, t1, 16
	or a1, a0, t5
	xor t3, t3, a1
	andi t2, a2, 0xf
	xor t0, t2, t3
	xor a0, t0, a3
	xor a3, s0, a6
	xor t5, a0, a3
	and t2, a0, a7
	xor a3, t2, a3
	slli t3, a3, 24
	srli a2, a3, 8
	or a2, t3, a2
	slli t1, a0, 16
	srli t3, a0, 16
	or t3, t1, t3
	xor a0, a2, t3
	andi a1, t5, 0xf
	xor t3, a1, a0
	xor a3, t3, s0
	xor s0, t0, a6
	xor a1, a3, s0
	and t1, a3, a7
	xor a0, t1, s0
	slli t2, a0, 24
	srli t5, a0, 8
	or t1, t2, t5
	slli a2, a3, 16
	srli t5, a3, 16
	or a2, a2, t5
	xor t1, t1, a2
	andi a0, a1, 0xf
	xor a2, a0, t1
	xor a0, a2, a6
	xor t5, t0, t3
	xor t1, a0, t5
	and t2, a0, a7
	xor a6, t2, t5
	slli a3, a6, 24
	srli a1, a6, 8
	or s0, a3, a1
	slli t2, a0, 16
	srli t5, a0, 16
	or a1, t2, t5
	xor a6, s0, a1
	andi s0, t1, 0xf
	xor a3, s0, a6
	/* Permutation: 15 cycles */
	and a0, t0, a5
	and t5, t0, s1
	slli s0, t5, 1
	srli a6, a0, 3
	xor a0, s0, a6
	slli t2, t3, 2
	srli t1, t3, 2
	xor t2, t2, t1
	and t5, t2, t6
	xor a1, t5, t1
	and t0, a2, s2
	and a2, a2, s5
	slli t5, a2, 3
	srli t0, t0, 1
	xor a2, t5, t0
	/* Change of layout: 1 cycle */
	jal led_64_change_of_layout_2
	/* S-boxes: 15 cycles */
	xor t0, a1, a0
	and a1, a3, a1
	xor a6, a1, a2
	xor t1, t0, a3
	xor t3, t1, a6
	not a1, a6
	xor t1, a1, a0
	or a3, t3, t1
	xor t2, a3, t0
	and a6, t2, a1
	xor t0, a6, t3
	xor s0, t0, t2
	and t3, t0, t2
	xor a2, t3, a1
	lw a3, 0(s4)
	/* Constants: 6 cycles */
	xor a0, t1, a3
	lw t1, 4(s4)
	xor t3, s0, t1
	lw t1, 8(s4)
	xor s0, t0, t1
	addi s4, s4, 0xc
	bne s4, a4, .Lled_64_decrypt_2_words_0
	/* Key addition: 8 cycles */
	lw a6, 0(s7)
	xor a0, a0, a6
	lw t0, 4(s7)
	xor t3, t3, t0
	lw t5, 8(s7)
	xor s0, s0, t5
	lw t0, 0xc(s7)
	xor a2, a2, t0
	bne s4, s6, .Lled_64_decrypt_2_words_1
	/* Key addition: 3 cycles */
	mv a1, t3
	mv a3, a2
	mv a2, s0
	/* Slicing: 18 cycles */
	jal led_64_slicing_2
	and a4, a1, t4
	srli a6, a1, 8
	and s6, a6, t4
	slli s1, a4, 8
	or s1, s6, s1
	slli a3, s1, 16
	srli s1, s1, 16
	or t2, a3, s1
	and s5, a0, t4
	srli t6, a0, 8
	and s7, t6, t4
	slli s2, s5, 8
	or s0, s7, s2
	slli s5, s0, 16
	srli t5, s0, 16
	or a1, s5, t5
	mv a0, t2
	/* Return: 2 cycles */
	mv ra, s8
	ret
.size led_64_decrypt_2_words, . - led_64_decrypt_2_words

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_common_exchange_5,"ax",%progbits
.balign 4
.type led_64_common_exchange_5, %function
led_64_common_exchange_5:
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
.size led_64_common_exchange_5, . - led_64_common_exchange_5

/*
 * A subroutine.
 * Takes a0, s4, t4, t0.
 */
.section .text.led_64_cbc_by_pairs,"ax",%progbits
.balign 4
.type led_64_cbc_by_pairs, %function
led_64_cbc_by_pairs:
	/* Entry: 1 cycle */
	mv s9, ra
	/* Mode: 3 cycles */
	beqz a0, .Lled_64_cbc_by_pairs_end
	li t6, 0xff00ff
	/* Key addition: 2 cycles */
	la s0, led_64_constants_2
	/* Change of layout: 2 cycles */
	li s2, 0xffff
	/* Permutation: 10 cycles */
	li a4, 0x88888888
	li a5, 0x77777777
	li s6, 0xcccccccc
	li s8, 0xeeeeeeee
	li s7, 0x11111111
	/* Mode: 1 cycle */
	mv s3, a0
.Lled_64_cbc_by_pairs_4:
	/* Mode: 37 cycles */
	jal led_64_read
	mv t3, a1
	addi t0, t0, 8
	mv a2, a0
	jal led_64_read
	and t5, a1, t6
	srli a6, a1, 8
	and t2, a6, t6
	slli a7, t5, 8
	or a3, t2, a7
	slli s1, a3, 16
	srli t2, a3, 16
	or a1, s1, t2
	and s1, a0, t6
	srli a0, a0, 8
	and a0, a0, t6
	slli s5, s1, 8
	or a7, a0, s5
	slli s1, a7, 16
	srli t5, a7, 16
	or a3, s1, t5
	and t5, t3, t6
	srli s1, t3, 8
	and t3, s1, t6
	slli t5, t5, 8
	or t2, t3, t5
	slli t3, t2, 16
	srli t5, t2, 16
	or a0, t3, t5
	and t1, a2, t6
	srli a6, a2, 8
	and t5, a6, t6
	slli s1, t1, 8
	or t2, t5, s1
	slli s5, t2, 16
	srli t2, t2, 16
	or a2, s5, t2
	/* Slicing: 5 cycles */
	mv s5, t0
	jal led_64_common_exchange_5
	jal led_64_common_exchange_0
	jal led_64_common_exchange_1
	jal led_64_common_exchange_2
	/* Key addition: 10 cycles */
	lw t2, 0(s4)
	xor a0, a0, t2
	lw t0, 4(s4)
	xor t0, a1, t0
	lw t2, 8(s4)
	xor t5, a2, t2
	lw t3, 0xc(s4)
	xor a6, a3, t3
	addi a7, s0, 0x180
	mv s1, s0
.Lled_64_cbc_by_pairs_1:
	/* Key addition: 1 cycle */
	addi t1, s1, 0x30
.Lled_64_cbc_by_pairs_0:
	/* Change of layout: 24 cycles */
	srli a2, a0, 8
	xor t2, t0, a2
	and a3, t2, t6
	xor t0, t0, a3
	slli a2, a3, 8
	xor t3, a0, a2
	srli a3, t5, 8
	xor a0, a6, a3
	and a1, a0, t6
	xor a3, a6, a1
	slli a1, a1, 8
	xor a2, t5, a1
	srli a0, t3, 16
	xor t2, a2, a0
	and a0, t2, s2
	xor t5, a2, a0
	slli a6, a0, 16
	xor a6, t3, a6
	srli a1, t0, 16
	xor a1, a3, a1
	and a1, a1, s2
	xor a2, a3, a1
	slli a3, a1, 16
	xor t3, t0, a3
	/* Mixing: 56 cycles */
	xor t0, a6, a2
	xor a0, t5, t3
	xor a3, t0, a0
	and a1, t0, s2
	xor t2, a1, a0
	slli a1, t2, 24
	srli t2, t2, 8
	or a6, a1, t2
	slli a0, t0, 16
	srli t2, t0, 16
	or t0, a0, t2
	xor t2, a6, t0
	andi a1, a3, 0xff
	xor a0, a1, t2
	xor a1, a0, t5
	xor t5, t3, a2
	xor a6, a1, t5
	and t0, a1, s2
	xor t2, t0, t5
	slli t0, t2, 24
	srli t2, t2, 8
	or a3, t0, t2
	slli t5, a1, 16
	srli t0, a1, 16
	or t2, t5, t0
	xor t5, a3, t2
	andi a6, a6, 0xff
	xor a6, a6, t5
	xor t5, a6, t3
	xor a1, a0, a2
	xor t3, t5, a1
	and t0, t5, s2
	xor t0, t0, a1
	slli t2, t0, 24
	srli a3, t0, 8
	or a3, t2, a3
	slli t0, t5, 16
	srli a1, t5, 16
	or a1, t0, a1
	xor t2, a3, a1
	andi t5, t3, 0xff
	xor t2, t5, t2
	xor a2, t2, a2
	xor t0, a0, a6
	xor t3, a2, t0
	and a3, a2, s2
	xor a1, a3, t0
	slli a3, a1, 24
	srli t0, a1, 8
	or a3, a3, t0
	slli a1, a2, 16
	srli a2, a2, 16
	or a2, a1, a2
	xor a2, a3, a2
	andi t3, t3, 0xff
	xor a3, t3, a2
	/* Permutation: 15 cycles */
	and t5, a0, a4
	and t3, a0, a5
	slli t0, t3, 1
	srli a2, t5, 3
	xor a0, t0, a2
	slli a2, a6, 2
	srli a6, a6, 2
	xor t5, a2, a6
	and a2, t5, s6
	xor a1, a2, a6
	and t5, t2, s8
	and a6, t2, s7
	slli a2, a6, 3
	srli a6, t5, 1
	xor a2, a2, a6
	/* Change of layout: 1 cycle */
	jal led_64_change_of_layout_2
	/* S-boxes: 15 cycles */
	xor a6, a1, a0
	and t2, a3, a1
	xor t3, t2, a2
	xor t2, a6, a3
	xor t5, t2, t3
	not t2, t3
	xor a0, t2, a0
	or t3, t5, a0
	xor a6, t3, a6
	and a1, a6, t2
	xor t3, a1, t5
	xor t0, t3, a6
	and a1, t3, a6
	xor a6, a1, t2
	lw a1, 0(s1)
	/* Constants: 6 cycles */
	xor a0, a0, a1
	lw t5, 4(s1)
	xor t0, t0, t5
	lw t5, 8(s1)
	xor t5, t3, t5
	addi s1, s1, 0xc
	bne s1, t1, .Lled_64_cbc_by_pairs_0
	/* Key addition: 8 cycles */
	lw t2, 0(s4)
	xor a0, a0, t2
	lw t1, 4(s4)
	xor t0, t0, t1
	lw t3, 8(s4)
	xor t5, t5, t3
	lw t1, 0xc(s4)
	xor a6, a6, t1
	bne s1, a7, .Lled_64_cbc_by_pairs_1
	/* Key addition: 1 cycle */
	mv a3, a6
	/* Slicing: 38 cycles */
	mv a1, t0
	mv a2, t5
	jal led_64_common_exchange_0
	jal led_64_common_exchange_2
	jal led_64_common_exchange_5
	jal led_64_common_exchange_1
	and s1, a2, t6
	srli a7, a2, 8
	and a7, a7, t6
	slli t0, s1, 8
	or t0, a7, t0
	slli a2, t0, 16
	srli t2, t0, 16
	or a2, a2, t2
	and s1, a0, t6
	srli a0, a0, 8
	and t2, a0, t6
	slli t0, s1, 8
	or a0, t2, t0
	slli t2, a0, 16
	srli a7, a0, 16
	or t1, t2, a7
	and a6, a3, t6
	srli a7, a3, 8
	and a3, a7, t6
	slli a6, a6, 8
	or t5, a3, a6
	slli a7, t5, 16
	srli a3, t5, 16
	or t2, a7, a3
	and t3, a1, t6
	srli t0, a1, 8
	and t5, t0, t6
	slli a3, t3, 8
	or t5, t5, a3
	slli t3, t5, 16
	srli a0, t5, 16
	or a1, t3, a0
	/* Mode: 4 cycles */
	addi s5, s5, -(8)
	li t3, 2
	mv s1, t4
	mv t0, s5
.Lled_64_cbc_by_pairs_2:
	/* Mode: 26 cycles */
	lbu t5, 0(s1)
	xor t5, a2, t5
	lbu a0, 0(t0)
	sb a0, 0(s1)
	sb t5, 0(t0)
	srli a3, a2, 8
	lbu a6, 1(s1)
	xor t5, a6, a3
	lbu a6, 1(t0)
	sb a6, 1(s1)
	sb t5, 1(t0)
	srli s5, a2, 16
	lbu a6, 2(s1)
	xor a7, a6, s5
	lbu a0, 2(t0)
	sb a0, 2(s1)
	sb a7, 2(t0)
	srli a2, a2, 24
	lbu t5, 3(s1)
	xor a3, t5, a2
	lbu a7, 3(t0)
	sb a7, 3(s1)
	sb a3, 3(t0)
	addi s1, s1, 4
	addi t0, t0, 4
	mv a2, t1
	addi t3, t3, -1
	bnez t3, .Lled_64_cbc_by_pairs_2
	/* Mode: 2 cycles */
	li a2, 2
	mv t5, t4
.Lled_64_cbc_by_pairs_3:
	/* Mode: 26 cycles */
	lbu a7, 0(t5)
	xor a6, t2, a7
	lbu s5, 0(t0)
	sb s5, 0(t5)
	sb a6, 0(t0)
	srli t3, t2, 8
	lbu a6, 1(t5)
	xor a6, a6, t3
	lbu t3, 1(t0)
	sb t3, 1(t5)
	sb a6, 1(t0)
	srli s5, t2, 16
	lbu a6, 2(t5)
	xor s1, a6, s5
	lbu a0, 2(t0)
	sb a0, 2(t5)
	sb s1, 2(t0)
	srli t3, t2, 24
	lbu s5, 3(t5)
	xor a7, s5, t3
	lbu t3, 3(t0)
	sb t3, 3(t5)
	sb a7, 3(t0)
	addi t5, t5, 4
	addi t0, t0, 4
	mv t2, a1
	addi a2, a2, -1
	bnez a2, .Lled_64_cbc_by_pairs_3
	addi s3, s3, -1
	bnez s3, .Lled_64_cbc_by_pairs_4
.Lled_64_cbc_by_pairs_end:
	/* Return: 2 cycles */
	mv ra, s9
	ret
.size led_64_cbc_by_pairs, . - led_64_cbc_by_pairs

/*
 * A subroutine.
 * Takes a1.
 * Gives a1.
 */
.section .text.led_64_count_up,"ax",%progbits
.balign 4
.type led_64_count_up, %function
led_64_count_up:
	/* Mode: 3 cycles */
	addi a1, a1, 8
	li t2, 1
	addi t3, a1, -8
.Lled_64_count_up_0:
	/* Mode: 6 cycles */
	andi a0, t2, 0xff
	lbu t4, -1(a1)
	add t4, t4, a0
	sb t4, -1(a1)
	addi a1, a1, -(1)
	srli t2, t4, 8
	bne a1, t3, .Lled_64_count_up_0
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
