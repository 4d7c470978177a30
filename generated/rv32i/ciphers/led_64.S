/*
 * LED-64 for rv32i: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: slices [n2 n3 - n1 n0], linear layer in [- s1 s0 n1 n0], two blocks together, loops unrolled 2
 *     times, 13 shared subroutines. No branch and no address depends on key or data.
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
	/* Mode: 7 cycles */
	mv t0, a1
	mv s4, a0
	jal led_64_read
	mv s7, t0
	jal led_64_encrypt_2_words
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
	mv s1, a0
	jal led_64_read
	mv s8, t0
	jal led_64_decrypt_2_words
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
	/* Entry: 14 cycles */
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
	sw s10, 0x28(sp)
	sw ra, 0x2c(sp)
	beqz a3, .Lled_64_cbc_encrypt_end
	/* Mode: 8 cycles */
	mv t0, a1
	mv s10, a0
	jal led_64_read
	mv s9, t0
	mv s4, a0
	mv t6, a1
	mv t0, a2
	mv s8, a3
.Lled_64_cbc_encrypt_0:
	/* Mode: 11 cycles */
	jal led_64_read
	xor a0, s4, a0
	xor a1, t6, a1
	mv s4, s10
	mv s7, t0
	jal led_64_encrypt_2_words
	mv t0, s7
	mv s4, a0
	mv t6, a1
	jal led_64_write
	addi t0, t0, 8
	addi s8, s8, -1
	bnez s8, .Lled_64_cbc_encrypt_0
	/* Mode: 4 cycles */
	mv a0, s4
	mv a1, t6
	mv t0, s9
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
	lw s9, 0x24(sp)
	lw s10, 0x28(sp)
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
	/* Entry: 18 cycles */
	addi sp, sp, -(0x50)
	sw s0, 0x10(sp)
	sw s1, 0x14(sp)
	sw s2, 0x18(sp)
	sw s3, 0x1c(sp)
	sw s4, 0x20(sp)
	sw s5, 0x24(sp)
	sw s6, 0x28(sp)
	sw s7, 0x2c(sp)
	sw s8, 0x30(sp)
	sw s9, 0x34(sp)
	sw s10, 0x38(sp)
	sw s11, 0x3c(sp)
	sw ra, 0x40(sp)
	sw a3, 0(sp)
	sw a2, 4(sp)
	sw a1, 8(sp)
	sw a0, 0xc(sp)
	/* Mode: 15 cycles */
	srli t1, a3, 1
	mv a3, a2
	mv a2, a1
	mv a1, a0
	mv a0, t1
	jal led_64_cbc_by_pairs
	lw s7, 0(sp)
	andi s8, s7, -2
	slli s9, s8, 3
	lw a5, 4(sp)
	add s8, a5, s9
	andi s11, s7, 1
	beqz s11, .Lled_64_cbc_decrypt_end
	lw s10, 0xc(sp)
	lw s9, 8(sp)
.Lled_64_cbc_decrypt_1:
	/* Mode: 7 cycles */
	mv t0, s8
	jal led_64_read
	mv s1, s10
	mv s8, t0
	jal led_64_decrypt_2_words
	li a5, 2
	mv t5, s9
.Lled_64_cbc_decrypt_0:
	/* Mode: 26 cycles */
	lbu t6, 0(t5)
	xor t6, a0, t6
	lbu s7, 0(s8)
	sb s7, 0(t5)
	sb t6, 0(s8)
	srli s7, a0, 8
	lbu a7, 1(t5)
	xor t1, a7, s7
	lbu s0, 1(s8)
	sb s0, 1(t5)
	sb t1, 1(s8)
	srli s2, a0, 16
	lbu s0, 2(t5)
	xor a2, s0, s2
	lbu t3, 2(s8)
	sb t3, 2(t5)
	sb a2, 2(s8)
	srli s5, a0, 24
	lbu a7, 3(t5)
	xor s0, a7, s5
	lbu s6, 3(s8)
	sb s6, 3(t5)
	sb s0, 3(s8)
	addi t5, t5, 4
	addi s8, s8, 4
	mv a0, a1
	addi a5, a5, -1
	bnez a5, .Lled_64_cbc_decrypt_0
	addi s11, s11, -1
	bnez s11, .Lled_64_cbc_decrypt_1
.Lled_64_cbc_decrypt_end:
	/* Return: 15 cycles */
	lw s0, 0x10(sp)
	lw s1, 0x14(sp)
	lw s2, 0x18(sp)
	lw s3, 0x1c(sp)
	lw s4, 0x20(sp)
	lw s5, 0x24(sp)
	lw s6, 0x28(sp)
	lw s7, 0x2c(sp)
	lw s8, 0x30(sp)
	lw s9, 0x34(sp)
	lw s10, 0x38(sp)
	lw s11, 0x3c(sp)
	lw ra, 0x40(sp)
	addi sp, sp, 0x50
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
	mv s1, a2
	beqz a3, .Lled_64_ctr_end
	/* Key addition: 2 cycles */
	la s2, led_64_constants_1
	/* Change of layout: 4 cycles */
	li s10, 0xff00ff
	li s3, 0xffff
	/* Permutation: 10 cycles */
	li s5, 0xeeeeeeee
	li s6, 0x11111111
	li t4, 0xcccccccc
	li s7, 0x88888888
	li a5, 0x77777777
	/* Entry: 3 cycles */
	mv s8, a3
	mv t6, a1
	mv a7, a0
.Lled_64_ctr_3:
	mv t0, t6
	/* Mode: 51 cycles */
	jal led_64_read
	mv t6, t0
	mv s11, a0
	mv s0, a1
	jal led_64_count_up
	mv t0, t6
	jal led_64_read
	srli s4, a1, 24
	srli a4, a1, 16
	andi a2, a4, 0xff
	srli a4, a1, 8
	andi t5, a4, 0xff
	slli t2, a2, 8
	or a2, s4, t2
	slli a4, t5, 16
	or s4, a2, a4
	slli t1, a1, 24
	or a1, s4, t1
	srli t6, a0, 24
	srli a2, a0, 16
	andi s4, a2, 0xff
	srli t1, a0, 8
	andi a6, t1, 0xff
	slli t1, s4, 8
	or a2, t6, t1
	slli t5, a6, 16
	or s9, a2, t5
	slli t5, a0, 24
	or a3, s9, t5
	srli t1, s0, 24
	srli a6, s0, 16
	andi a0, a6, 0xff
	srli s9, s0, 8
	andi t3, s9, 0xff
	slli a4, a0, 8
	or t2, t1, a4
	slli a4, t3, 16
	or a6, t2, a4
	slli a2, s0, 24
	or a0, a6, a2
	srli a2, s11, 24
	srli t1, s11, 16
	andi t2, t1, 0xff
	srli s0, s11, 8
	andi t5, s0, 0xff
	slli t6, t2, 8
	or a4, a2, t6
	slli s9, t5, 16
	or s9, a4, s9
	slli s11, s11, 24
	or a2, s9, s11
	/* Slicing: 5 cycles */
	mv t6, t0
	jal led_64_common_exchange_5
	jal led_64_common_exchange_0
	jal led_64_common_exchange_1
	jal led_64_common_exchange_2
	/* Key addition: 12 cycles */
	lw s0, 0(a7)
	xor a0, a0, s0
	lw t2, 4(a7)
	xor a1, a1, t2
	lw a6, 8(a7)
	xor a2, a2, a6
	lw s4, 0xc(a7)
	xor a3, a3, s4
	mv a4, a7
	addi a4, a4, 0x10
	addi s4, s2, 0x180
	mv t1, s2
.Lled_64_ctr_1:
	/* Key addition: 1 cycle */
	addi s0, t1, 0x30
	/* Mixing: 2 cycles */
	li s11, 0xff000000
	li s9, 0xffff0000
.Lled_64_ctr_0:
	/* Key addition: 1 cycle */
	lw t5, 0(t1)
	/* Constants: 5 cycles */
	xor t5, a0, t5
	lw a6, 4(t1)
	xor a1, a1, a6
	lw t0, 8(t1)
	xor a6, a2, t0
	/* S-boxes: 14 cycles */
	xor t0, a6, a1
	and a0, t0, a6
	xor t2, a0, a3
	or a1, t2, t0
	xor a2, a1, a6
	xor a6, t2, t5
	xor t0, t0, a6
	xor a1, a2, t0
	or t3, a1, t5
	xor t3, t3, t0
	not a3, a1
	or t0, a3, t0
	xor t5, a3, t3
	xor a1, t0, t2
	/* Change of layout: 24 cycles */
	srli a0, a6, 8
	xor t2, t3, a0
	and a3, t2, s10
	xor a2, t3, a3
	slli a0, a3, 8
	xor t0, a6, a0
	srli a0, a1, 8
	xor a3, t5, a0
	and a0, a3, s10
	xor t3, t5, a0
	slli a3, a0, 8
	xor a3, a1, a3
	srli a6, t0, 16
	xor a1, a3, a6
	and a0, a1, s3
	xor a6, a3, a0
	slli a1, a0, 16
	xor t2, t0, a1
	srli a0, a2, 16
	xor a1, t3, a0
	and t0, a1, s3
	xor a3, t3, t0
	slli t5, t0, 16
	xor t0, a2, t5
	/* Permutation: 15 cycles */
	and t5, t2, s5
	and t2, t2, s6
	slli t2, t2, 3
	srli a0, t5, 1
	xor t2, t2, a0
	slli t5, a6, 2
	srli a0, a6, 2
	xor a2, t5, a0
	and t5, a2, t4
	xor t5, t5, a0
	and a6, t0, s7
	and a0, t0, a5
	slli t0, a0, 1
	srli t3, a6, 3
	xor a6, t0, t3
	/* Mixing: 56 cycles */
	xor a1, t2, t5
	and a2, a1, s11
	xor a0, a2, a3
	and t3, a3, s9
	slli a3, a0, 16
	srli a2, a0, 16
	or a0, a3, a2
	srli a3, t3, 8
	xor a3, a0, a3
	slli t0, a1, 8
	srli t3, a1, 24
	or a1, t0, t3
	xor a1, a3, a1
	xor a3, a6, a1
	xor a1, t2, a3
	and a0, a1, s11
	xor a2, a0, a6
	and t0, a6, s9
	slli a6, a2, 16
	srli a0, a2, 16
	or a6, a6, a0
	srli t3, t0, 8
	xor a2, a6, t3
	slli t3, a1, 8
	srli a1, a1, 24
	or a0, t3, a1
	xor a6, a2, a0
	xor a2, t5, a6
	xor a1, a2, a3
	and a6, a1, s11
	xor a6, a6, t5
	and t0, t5, s9
	slli t3, a6, 16
	srli t5, a6, 16
	or t3, t3, t5
	srli a6, t0, 8
	xor t5, t3, a6
	slli t0, a1, 8
	srli t3, a1, 24
	or t3, t0, t3
	xor t3, t5, t3
	xor a1, t2, t3
	xor t3, a1, a2
	and t0, t3, s11
	xor t5, t0, t2
	and a0, t2, s9
	slli a6, t5, 16
	srli t2, t5, 16
	or a6, a6, t2
	srli t2, a0, 8
	xor t5, a6, t2
	slli a0, t3, 8
	srli t0, t3, 24
	or t2, a0, t0
	xor t2, t5, t2
	xor a0, a3, t2
	/* Change of layout: 2 cycles */
	jal led_64_change_of_layout_2
	addi t1, t1, 0xc
	bne t1, s0, .Lled_64_ctr_0
	/* Key addition: 8 cycles */
	lw t0, -16(a4)
	xor a0, a0, t0
	lw t0, -12(a4)
	xor a1, a1, t0
	lw t5, -8(a4)
	xor a2, a2, t5
	lw t0, -4(a4)
	xor a3, a3, t0
	bne t1, s4, .Lled_64_ctr_1
	/* Slicing: 26 cycles */
	jal led_64_common_exchange_0
	jal led_64_common_exchange_2
	jal led_64_common_exchange_5
	jal led_64_common_exchange_1
	srli s4, a3, 24
	srli a6, a3, 16
	andi s9, a6, 0xff
	srli t3, a3, 8
	andi s11, t3, 0xff
	slli s0, s9, 8
	or t0, s4, s0
	slli t2, s11, 16
	or t0, t0, t2
	slli s11, a3, 24
	or a3, t0, s11
	srli a6, a1, 24
	srli t0, a1, 16
	andi s11, t0, 0xff
	srli t5, a1, 8
	andi a4, t5, 0xff
	slli t2, s11, 8
	or t5, a6, t2
	slli t1, a4, 16
	or a4, t5, t1
	slli a6, a1, 24
	or t5, a4, a6
	/* Mode: 49 cycles */
	srli t1, a2, 24
	lbu s9, 0(s1)
	xor s0, s9, t1
	sb s0, 0(s1)
	addi s8, s8, -1
	beqz s8, .Lled_64_ctr_end
	srli a6, a2, 16
	lbu t2, 1(s1)
	xor t0, t2, a6
	sb t0, 1(s1)
	addi s8, s8, -1
	beqz s8, .Lled_64_ctr_end
	srli t2, a2, 8
	lbu s0, 2(s1)
	xor s9, s0, t2
	sb s9, 2(s1)
	addi s8, s8, -1
	beqz s8, .Lled_64_ctr_end
	lbu a1, 3(s1)
	xor a4, a1, a2
	sb a4, 3(s1)
	addi s8, s8, -1
	beqz s8, .Lled_64_ctr_end
	srli t1, a0, 24
	lbu t0, 4(s1)
	xor t2, t0, t1
	sb t2, 4(s1)
	addi s8, s8, -1
	beqz s8, .Lled_64_ctr_end
	srli a6, a0, 16
	lbu s11, 5(s1)
	xor a1, s11, a6
	sb a1, 5(s1)
	addi s8, s8, -1
	beqz s8, .Lled_64_ctr_end
	srli s0, a0, 8
	lbu s11, 6(s1)
	xor s11, s11, s0
	sb s11, 6(s1)
	addi s8, s8, -1
	beqz s8, .Lled_64_ctr_end
	lbu t3, 7(s1)
	xor s9, t3, a0
	sb s9, 7(s1)
	addi s8, s8, -1
	beqz s8, .Lled_64_ctr_end
	jal led_64_count_up
	addi s1, s1, 8
	li s11, 2
.Lled_64_ctr_2:
	/* Mode: 25 cycles */
	lbu s9, 0(s1)
	xor s9, s9, a3
	sb s9, 0(s1)
	addi s8, s8, -1
	beqz s8, .Lled_64_ctr_end
	srli t1, a3, 8
	lbu t0, 1(s1)
	xor a1, t0, t1
	sb a1, 1(s1)
	addi s8, s8, -1
	beqz s8, .Lled_64_ctr_end
	srli s0, a3, 16
	lbu t1, 2(s1)
	xor t0, t1, s0
	sb t0, 2(s1)
	addi s8, s8, -1
	beqz s8, .Lled_64_ctr_end
	srli t2, a3, 24
	lbu a3, 3(s1)
	xor a1, a3, t2
	sb a1, 3(s1)
	addi s8, s8, -1
	beqz s8, .Lled_64_ctr_end
	addi s1, s1, 4
	mv a3, t5
	addi s11, s11, -1
	bnez s11, .Lled_64_ctr_2
	j .Lled_64_ctr_3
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
	/* Entry: 2 cycles */
	addi sp, sp, -(0x10)
	sw ra, 0(sp)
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
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 0x10
	ret
.size led_64_slicing_2, . - led_64_slicing_2

/*
 * A subroutine.
 * Takes a0, a1, s4.
 * Gives a0, a1, s4.
 */
.section .text.led_64_encrypt_2_words,"ax",%progbits
.balign 4
.type led_64_encrypt_2_words, %function
led_64_encrypt_2_words:
	/* Entry: 2 cycles */
	addi sp, sp, -(0x10)
	sw ra, 0(sp)
	/* Mode: 22 cycles */
	srli a7, a1, 24
	srli a5, a1, 16
	andi a6, a5, 0xff
	srli t3, a1, 8
	andi a2, t3, 0xff
	slli a6, a6, 8
	or a7, a7, a6
	slli a4, a2, 16
	or a7, a7, a4
	slli s6, a1, 24
	or s0, a7, s6
	srli s3, a0, 24
	srli s2, a0, 16
	andi a2, s2, 0xff
	srli s5, a0, 8
	andi a6, s5, 0xff
	slli a2, a2, 8
	or s3, s3, a2
	slli a5, a6, 16
	or s3, s3, a5
	slli s2, a0, 24
	or t6, s3, s2
	/* Slicing: 13 cycles */
	srli a6, s0, 8
	xor t3, t6, a6
	li t4, 0xff00ff
	and a5, t3, t4
	xor a1, t6, a5
	slli s6, a5, 8
	xor a0, s0, s6
	jal led_64_common_exchange_4
	mv a2, a1
	srli a1, a0, 4
	srli a3, a2, 4
	jal led_64_common_exchange_0
	/* Key addition: 12 cycles */
	lw s1, 0(s4)
	xor a0, a0, s1
	lw t3, 4(s4)
	xor a1, a1, t3
	lw a7, 8(s4)
	xor a2, a2, a7
	lw s1, 0xc(s4)
	xor a3, a3, s1
	la s2, led_64_constants_1
	addi s4, s4, 0x10
	addi t5, s2, 0x180
	/* Change of layout: 2 cycles */
	li t6, 0xf0f0f0f0
	/* Permutation: 10 cycles */
	li s0, 0xeeee
	li a7, 0x1111
	li t0, 0xcccc
	li a5, 0x8888
	li t1, 0x7777
	/* Mixing: 2 cycles */
	li s1, 0xff00
	/* Change of layout: 2 cycles */
	li s6, 0xffff
.Lled_64_encrypt_2_words_1:
	/* Key addition: 1 cycle */
	addi t3, s2, 0x30
	/* Mixing: 1 cycle */
	li a6, 0xf000
.Lled_64_encrypt_2_words_0:
	/* Key addition: 1 cycle */
	lw s3, 0(s2)
	/* Constants: 5 cycles */
	xor t2, a0, s3
	lw a0, 4(s2)
	xor s3, a1, a0
	lw a4, 8(s2)
	xor a2, a2, a4
	/* S-boxes: 14 cycles */
	xor s5, a2, s3
	and a0, s5, a2
	xor a3, a0, a3
	or s3, a3, s5
	xor a0, s3, a2
	xor s3, a3, t2
	xor s5, s5, s3
	xor a2, a0, s5
	or t2, a2, t2
	xor a1, t2, s5
	not a0, a2
	or s5, a0, s5
	xor a0, a0, a1
	xor t2, s5, a3
	/* Change of layout: 14 cycles */
	slli a1, a1, 4
	xor a1, s3, a1
	and a1, a1, t6
	xor a2, a1, s3
	slli a0, a0, 4
	xor a0, t2, a0
	and a4, a0, t6
	xor t2, a4, t2
	srli s3, a2, 8
	xor s3, t2, s3
	and s3, s3, t4
	xor a0, t2, s3
	slli a1, s3, 8
	xor a2, a2, a1
	/* Permutation: 16 cycles */
	and s3, a2, s0
	and a3, a2, a7
	slli a3, a3, 3
	srli s5, s3, 1
	xor a1, a3, s5
	srli s5, a2, 16
	slli a3, s5, 2
	srli t2, s5, 2
	xor a4, a3, t2
	and a4, a4, t0
	xor s3, a4, t2
	and a3, a0, a5
	and s5, a0, t1
	slli t2, s5, 1
	srli a4, a3, 3
	xor a3, t2, a4
	/* Mixing: 57 cycles */
	xor a4, a1, s3
	and a2, a4, a6
	srli t2, a0, 16
	and s5, t2, s1
	xor a0, a2, s5
	srli a0, a0, 8
	srli s5, s5, 4
	xor a0, a0, s5
	srli s5, a2, 12
	xor s5, a0, s5
	slli a2, t2, 8
	xor a2, s5, a2
	slli t2, a4, 4
	xor a2, a2, t2
	xor t2, a3, a2
	xor s5, a1, t2
	and a4, s5, a6
	and a2, a3, s1
	xor a0, a4, a2
	srli a0, a0, 8
	srli a2, a2, 4
	xor a2, a0, a2
	srli a4, a4, 12
	xor a2, a2, a4
	slli a3, a3, 8
	xor a2, a2, a3
	slli a3, s5, 4
	xor a0, a2, a3
	xor a0, s3, a0
	xor a4, a0, t2
	and s5, s3, s1
	and a2, a4, a6
	xor a3, s5, a2
	srli a3, a3, 8
	srli s5, s5, 4
	xor a3, a3, s5
	srli a2, a2, 12
	xor a3, a3, a2
	slli s5, s3, 8
	xor s5, a3, s5
	slli a4, a4, 4
	xor a4, s5, a4
	xor s3, a1, a4
	xor a3, s3, a0
	and a2, a1, s1
	and a4, a3, a6
	xor s5, a2, a4
	srli s5, s5, 8
	srli a2, a2, 4
	xor a2, s5, a2
	srli a4, a4, 12
	xor a2, a2, a4
	slli a1, a1, 8
	xor a2, a2, a1
	slli a1, a3, 4
	xor s5, a2, a1
	xor s5, t2, s5
	/* Change of layout: 15 cycles */
	and a3, s5, s6
	slli s3, s3, 16
	xor s5, a3, s3
	and s3, a0, s6
	slli a2, t2, 16
	xor s3, s3, a2
	srli a3, s5, 8
	xor a3, s3, a3
	and a3, a3, t4
	xor a2, s3, a3
	slli a1, a3, 8
	xor a0, s5, a1
	addi s2, s2, 0xc
	srli a1, a0, 4
	srli a3, a2, 4
	bne s2, t3, .Lled_64_encrypt_2_words_0
	/* Key addition: 8 cycles */
	lw a4, -16(s4)
	xor a0, a0, a4
	lw s5, -12(s4)
	xor a1, a1, s5
	lw t3, -8(s4)
	xor a2, a2, t3
	lw s3, -4(s4)
	xor a3, a3, s3
	bne s2, t5, .Lled_64_encrypt_2_words_1
	/* Slicing: 24 cycles */
	jal led_64_slicing_2
	mv s3, a0
	srli a7, a1, 24
	srli s2, a1, 16
	andi s2, s2, 0xff
	srli s1, a1, 8
	andi t6, s1, 0xff
	slli t3, s2, 8
	or s1, a7, t3
	slli t6, t6, 16
	or s5, s1, t6
	slli a6, a1, 24
	or a0, s5, a6
	srli t0, s3, 24
	srli a4, s3, 16
	andi t2, a4, 0xff
	srli a4, s3, 8
	andi s0, a4, 0xff
	slli t1, t2, 8
	or t0, t0, t1
	slli a4, s0, 16
	or t0, t0, a4
	slli a7, s3, 24
	or a1, t0, a7
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 0x10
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
 * Takes a0, a1, s1.
 * Gives a0, a1, s1.
 */
.section .text.led_64_decrypt_2_words,"ax",%progbits
.balign 4
.type led_64_decrypt_2_words, %function
led_64_decrypt_2_words:
	/* Entry: 2 cycles */
	addi sp, sp, -(0x10)
	sw ra, 0(sp)
	/* Mode: 22 cycles */
	srli s5, a1, 24
	srli t3, a1, 16
	andi a5, t3, 0xff
	srli s0, a1, 8
	andi a6, s0, 0xff
	slli s7, a5, 8
	or s5, s5, s7
	slli a5, a6, 16
	or t1, s5, a5
	slli t3, a1, 24
	or s2, t1, t3
	srli a6, a0, 24
	srli a3, a0, 16
	andi a3, a3, 0xff
	srli a1, a0, 8
	andi a1, a1, 0xff
	slli s7, a3, 8
	or s7, a6, s7
	slli s5, a1, 16
	or a3, s7, s5
	slli t3, a0, 24
	or a6, a3, t3
	/* Slicing: 14 cycles */
	srli t3, s2, 8
	xor s6, a6, t3
	li s0, 0xff00ff
	and a4, s6, s0
	xor a1, a6, a4
	slli s6, a4, 8
	xor a0, s2, s6
	jal led_64_common_exchange_4
	mv a2, a1
	srli a1, a0, 4
	srli a3, a2, 4
	jal led_64_common_exchange_0
	mv t2, a3
	/* Key addition: 11 cycles */
	lw s3, 0(s1)
	xor s5, a0, s3
	lw a4, 4(s1)
	xor t0, a1, a4
	lw t5, 8(s1)
	xor a3, a2, t5
	lw t3, 0xc(s1)
	xor t4, t2, t3
	la t6, led_64_constants_2
	addi s4, t6, 0x180
	/* Change of layout: 2 cycles */
	li a5, 0xffff
	/* Mixing: 2 cycles */
	li s2, 0xf0f
	/* Permutation: 10 cycles */
	li t1, 0x8080808
	li a7, 0x7070707
	li a4, 0xc0c0c0c
	li s6, 0xe0e0e0e
	li s7, 0x1010101
	/* Key addition: 1 cycle */
	mv a2, t0
.Lled_64_decrypt_2_words_1:
	/* Key addition: 1 cycle */
	addi s3, t6, 0x30
.Lled_64_decrypt_2_words_0:
	/* Key addition: 1 cycle */
	lw a0, 0(t6)
	/* Constants: 5 cycles */
	xor s5, s5, a0
	lw t0, 4(t6)
	xor t5, a2, t0
	lw a0, 8(t6)
	xor a1, a3, a0
	/* Change of layout: 24 cycles */
	srli a6, s5, 8
	xor t0, t5, a6
	and a0, t0, s0
	xor t2, t5, a0
	slli a3, a0, 8
	xor t0, s5, a3
	srli a0, a1, 8
	xor t3, t4, a0
	and t5, t3, s0
	xor t3, t4, t5
	slli a6, t5, 8
	xor a6, a1, a6
	srli a0, t0, 16
	xor a1, a6, a0
	and a1, a1, a5
	xor s5, a6, a1
	slli t4, a1, 16
	xor a2, t0, t4
	srli t4, t2, 16
	xor a6, t3, t4
	and a1, a6, a5
	xor a3, t3, a1
	slli t5, a1, 16
	xor a1, t2, t5
	/* Mixing: 56 cycles */
	xor t2, a2, a3
	xor t5, s5, a1
	xor t4, t2, t5
	and a0, t2, s2
	xor a6, a0, t5
	slli t0, a6, 24
	srli t3, a6, 8
	or a6, t0, t3
	slli t0, t2, 16
	srli t5, t2, 16
	or t5, t0, t5
	xor t2, a6, t5
	andi t5, t4, 0xf
	xor a0, t5, t2
	xor t3, a0, s5
	xor s5, a1, a3
	xor t4, t3, s5
	and a6, t3, s2
	xor s5, a6, s5
	slli t0, s5, 24
	srli s5, s5, 8
	or a2, t0, s5
	slli t5, t3, 16
	srli t3, t3, 16
	or t3, t5, t3
	xor a6, a2, t3
	andi t2, t4, 0xf
	xor t5, t2, a6
	xor t3, t5, a1
	xor s5, a0, a3
	xor t0, t3, s5
	and a2, t3, s2
	xor a1, a2, s5
	slli a2, a1, 24
	srli t4, a1, 8
	or s5, a2, t4
	slli a2, t3, 16
	srli t2, t3, 16
	or a1, a2, t2
	xor t3, s5, a1
	andi t2, t0, 0xf
	xor t0, t2, t3
	xor t2, t0, a3
	xor t3, a0, t5
	xor s5, t2, t3
	and a2, t2, s2
	xor a6, a2, t3
	slli t3, a6, 24
	srli a6, a6, 8
	or a2, t3, a6
	slli t3, t2, 16
	srli t2, t2, 16
	or a6, t3, t2
	xor a1, a2, a6
	andi a6, s5, 0xf
	xor a3, a6, a1
	/* Permutation: 15 cycles */
	and t3, a0, t1
	and a2, a0, a7
	slli a0, a2, 1
	srli t4, t3, 3
	xor a0, a0, t4
	slli a6, t5, 2
	srli a1, t5, 2
	xor t5, a6, a1
	and t2, t5, a4
	xor a1, t2, a1
	and a6, t0, s6
	and t2, t0, s7
	slli t0, t2, 3
	srli t5, a6, 1
	xor a2, t0, t5
	/* Change of layout: 1 cycle */
	jal led_64_change_of_layout_2
	/* S-boxes: 15 cycles */
	xor t2, a1, a0
	and t3, a3, a1
	xor t5, t3, a2
	xor s5, t2, a3
	xor a2, s5, t5
	not a1, t5
	xor s5, a1, a0
	or a6, a2, s5
	xor t0, a6, t2
	and t5, t0, a1
	xor a3, t5, a2
	xor a2, a3, t0
	and t3, a3, t0
	xor t4, t3, a1
	addi t6, t6, 0xc
	bne t6, s3, .Lled_64_decrypt_2_words_0
	/* Key addition: 8 cycles */
	lw t3, 0(s1)
	xor s5, s5, t3
	lw t0, 4(s1)
	xor a2, a2, t0
	lw a0, 8(s1)
	xor a3, a3, a0
	lw s3, 0xc(s1)
	xor t4, t4, s3
	bne t6, s4, .Lled_64_decrypt_2_words_1
	/* Constants: 9 cycles */
	li a5, 0xcccc
	xor a0, s5, a5
	li a7, 0x880088
	xor a1, a2, a7
	li s0, 0x88008800
	xor a2, a3, s0
	/* Slicing: 25 cycles */
	mv a3, t4
	jal led_64_slicing_2
	mv t2, a0
	srli a3, a1, 24
	srli s3, a1, 16
	andi t0, s3, 0xff
	srli s4, a1, 8
	andi s4, s4, 0xff
	slli a4, t0, 8
	or a7, a3, a4
	slli a2, s4, 16
	or t1, a7, a2
	slli a0, a1, 24
	or a0, t1, a0
	srli t4, t2, 24
	srli t6, t2, 16
	andi t6, t6, 0xff
	srli s4, t2, 8
	andi s4, s4, 0xff
	slli t6, t6, 8
	or s7, t4, t6
	slli t6, s4, 16
	or s4, s7, t6
	slli t6, t2, 24
	or a1, s4, t6
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 0x10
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
 * Takes a0, a1, a2, a3.
 */
.section .text.led_64_cbc_by_pairs,"ax",%progbits
.balign 4
.type led_64_cbc_by_pairs, %function
led_64_cbc_by_pairs:
	/* Entry: 2 cycles */
	addi sp, sp, -(0x10)
	sw ra, 4(sp)
	/* Mode: 3 cycles */
	mv s6, a0
	sw a1, 0(sp)
	beqz s6, .Lled_64_cbc_by_pairs_end
	/* Key addition: 2 cycles */
	la a7, led_64_constants_2
	/* Change of layout: 4 cycles */
	li s2, 0xff00ff
	li s10, 0xffff
	/* Permutation: 10 cycles */
	li s4, 0x88888888
	li s3, 0x77777777
	li s5, 0xcccccccc
	li a4, 0xeeeeeeee
	li t6, 0x11111111
	/* Constants: 6 cycles */
	li t4, 0xcccc
	li s7, 0x880088
	li s11, 0x88008800
	/* Mode: 2 cycles */
	mv t0, a3
	mv a5, a2
.Lled_64_cbc_by_pairs_3:
	/* Mode: 49 cycles */
	jal led_64_read
	mv s0, a1
	addi t0, t0, 8
	mv s1, a0
	jal led_64_read
	srli a6, a1, 24
	srli t5, a1, 16
	andi s9, t5, 0xff
	srli s8, a1, 8
	andi t2, s8, 0xff
	slli t3, s9, 8
	or s9, a6, t3
	slli t1, t2, 16
	or a2, s9, t1
	slli t3, a1, 24
	or a1, a2, t3
	srli t5, a0, 24
	srli s8, a0, 16
	andi t3, s8, 0xff
	srli a3, a0, 8
	andi t1, a3, 0xff
	slli a2, t3, 8
	or a6, t5, a2
	slli a3, t1, 16
	or t5, a6, a3
	slli t1, a0, 24
	or a3, t5, t1
	srli t1, s0, 24
	srli a6, s0, 16
	andi t5, a6, 0xff
	srli t3, s0, 8
	andi a2, t3, 0xff
	slli t2, t5, 8
	or t2, t1, t2
	slli s8, a2, 16
	or t3, t2, s8
	slli t5, s0, 24
	or a0, t3, t5
	srli s9, s1, 24
	srli t5, s1, 16
	andi s8, t5, 0xff
	srli t3, s1, 8
	andi a6, t3, 0xff
	slli s0, s8, 8
	or t1, s9, s0
	slli t3, a6, 16
	or a2, t1, t3
	slli t2, s1, 24
	or a2, a2, t2
	/* Slicing: 5 cycles */
	mv s8, t0
	jal led_64_common_exchange_5
	jal led_64_common_exchange_0
	jal led_64_common_exchange_1
	jal led_64_common_exchange_2
	/* Key addition: 11 cycles */
	lw s1, 0(sp)
	lw t5, 0(s1)
	xor t3, a0, t5
	lw s0, 4(s1)
	xor t0, a1, s0
	lw t2, 8(s1)
	xor a6, a2, t2
	lw a1, 0xc(s1)
	xor a3, a3, a1
	addi s0, a7, 0x180
	mv t1, a7
.Lled_64_cbc_by_pairs_1:
	/* Key addition: 1 cycle */
	addi s9, t1, 0x30
.Lled_64_cbc_by_pairs_0:
	/* Key addition: 1 cycle */
	lw a2, 0(t1)
	/* Constants: 5 cycles */
	xor a1, t3, a2
	lw t3, 4(t1)
	xor a0, t0, t3
	lw t3, 8(t1)
	xor t0, a6, t3
	/* Change of layout: 24 cycles */
	srli t5, a1, 8
	xor t5, a0, t5
	and a2, t5, s2
	xor t5, a0, a2
	slli t2, a2, 8
	xor t2, a1, t2
	srli a2, t0, 8
	xor a0, a3, a2
	and a2, a0, s2
	xor a6, a3, a2
	slli a3, a2, 8
	xor a0, t0, a3
	srli a1, t2, 16
	xor a2, a0, a1
	and t0, a2, s10
	xor a0, a0, t0
	slli a3, t0, 16
	xor a2, t2, a3
	srli a1, t5, 16
	xor a1, a6, a1
	and t3, a1, s10
	xor a3, a6, t3
	slli a1, t3, 16
	xor t5, t5, a1
	/* Mixing: 56 cycles */
	xor a1, a2, a3
	xor a6, a0, t5
	xor t2, a1, a6
	and a2, a1, s10
	xor t0, a2, a6
	slli a2, t0, 24
	srli t3, t0, 8
	or a6, a2, t3
	slli t3, a1, 16
	srli a1, a1, 16
	or t3, t3, a1
	xor t0, a6, t3
	andi a1, t2, 0xff
	xor a1, a1, t0
	xor a0, a1, a0
	xor t3, t5, a3
	xor t2, a0, t3
	and a2, a0, s10
	xor a2, a2, t3
	slli a6, a2, 24
	srli a2, a2, 8
	or t3, a6, a2
	slli t0, a0, 16
	srli a2, a0, 16
	or t0, t0, a2
	xor a2, t3, t0
	andi t0, t2, 0xff
	xor t3, t0, a2
	xor t2, t3, t5
	xor t0, a1, a3
	xor t5, t2, t0
	and a6, t2, s10
	xor a0, a6, t0
	slli t0, a0, 24
	srli a2, a0, 8
	or a2, t0, a2
	slli a6, t2, 16
	srli t0, t2, 16
	or t2, a6, t0
	xor a2, a2, t2
	andi t5, t5, 0xff
	xor a2, t5, a2
	xor a3, a2, a3
	xor t0, a1, t3
	xor a0, a3, t0
	and a6, a3, s10
	xor t2, a6, t0
	slli t0, t2, 24
	srli t2, t2, 8
	or t5, t0, t2
	slli t0, a3, 16
	srli a3, a3, 16
	or a6, t0, a3
	xor a3, t5, a6
	andi a0, a0, 0xff
	xor a3, a0, a3
	/* Permutation: 15 cycles */
	and t5, a1, s4
	and t0, a1, s3
	slli a6, t0, 1
	srli t0, t5, 3
	xor a0, a6, t0
	slli t2, t3, 2
	srli t3, t3, 2
	xor t5, t2, t3
	and t5, t5, s5
	xor a1, t5, t3
	and t2, a2, a4
	and a2, a2, t6
	slli t3, a2, 3
	srli a6, t2, 1
	xor a2, t3, a6
	/* Change of layout: 1 cycle */
	jal led_64_change_of_layout_2
	/* S-boxes: 15 cycles */
	xor t0, a1, a0
	and t2, a3, a1
	xor t5, t2, a2
	xor a3, t0, a3
	xor a3, a3, t5
	not a2, t5
	xor t3, a2, a0
	or t5, a3, t3
	xor a0, t5, t0
	and t5, a0, a2
	xor a6, t5, a3
	xor t0, a6, a0
	and a3, a6, a0
	xor a3, a3, a2
	addi t1, t1, 0xc
	bne t1, s9, .Lled_64_cbc_by_pairs_0
	/* Key addition: 8 cycles */
	lw a0, 0(s1)
	xor t3, t3, a0
	lw t2, 4(s1)
	xor t0, t0, t2
	lw t5, 8(s1)
	xor a6, a6, t5
	lw a1, 0xc(s1)
	xor a3, a3, a1
	bne t1, s0, .Lled_64_cbc_by_pairs_1
	/* Constants: 3 cycles */
	xor a0, t3, t4
	xor a1, t0, s7
	xor a2, a6, s11
	/* Slicing: 26 cycles */
	jal led_64_common_exchange_0
	jal led_64_common_exchange_2
	jal led_64_common_exchange_5
	jal led_64_common_exchange_1
	srli a6, a3, 24
	srli t2, a3, 16
	andi t1, t2, 0xff
	srli t5, a3, 8
	andi t0, t5, 0xff
	slli t5, t1, 8
	or t3, a6, t5
	slli s1, t0, 16
	or s0, t3, s1
	slli t2, a3, 24
	or a3, s0, t2
	srli t2, a1, 24
	srli s1, a1, 16
	andi t5, s1, 0xff
	srli t0, a1, 8
	andi s0, t0, 0xff
	slli t1, t5, 8
	or s1, t2, t1
	slli s9, s0, 16
	or s0, s1, s9
	slli t1, a1, 24
	or s0, s0, t1
	/* Mode: 49 cycles */
	srli a6, a2, 24
	lbu t3, 0(a5)
	xor t3, t3, a6
	lbu t5, -8(s8)
	sb t5, 0(a5)
	sb t3, -8(s8)
	srli t2, a2, 16
	lbu t5, 1(a5)
	xor t0, t5, t2
	lbu t1, -7(s8)
	sb t1, 1(a5)
	sb t0, -7(s8)
	srli t1, a2, 8
	lbu t3, 2(a5)
	xor a6, t3, t1
	lbu t3, -6(s8)
	sb t3, 2(a5)
	sb a6, -6(s8)
	lbu a1, 3(a5)
	xor t5, a2, a1
	lbu s9, -5(s8)
	sb s9, 3(a5)
	sb t5, -5(s8)
	srli t0, a0, 24
	lbu t3, 4(a5)
	xor s9, t3, t0
	lbu a6, -4(s8)
	sb a6, 4(a5)
	sb s9, -4(s8)
	srli t3, a0, 16
	lbu s9, 5(a5)
	xor t5, s9, t3
	lbu a1, -3(s8)
	sb a1, 5(a5)
	sb t5, -3(s8)
	srli t5, a0, 8
	lbu a6, 6(a5)
	xor t3, a6, t5
	lbu a1, -2(s8)
	sb a1, 6(a5)
	sb t3, -2(s8)
	lbu a6, 7(a5)
	xor s9, a0, a6
	lbu t0, -1(s8)
	sb t0, 7(a5)
	sb s9, -1(s8)
	li s1, 2
	mv a6, a5
	mv t0, s8
.Lled_64_cbc_by_pairs_2:
	/* Mode: 26 cycles */
	lbu t2, 0(a6)
	xor a2, a3, t2
	lbu t2, 0(t0)
	sb t2, 0(a6)
	sb a2, 0(t0)
	srli s8, a3, 8
	lbu t2, 1(a6)
	xor a1, t2, s8
	lbu s8, 1(t0)
	sb s8, 1(a6)
	sb a1, 1(t0)
	srli t3, a3, 16
	lbu t5, 2(a6)
	xor t1, t5, t3
	lbu a1, 2(t0)
	sb a1, 2(a6)
	sb t1, 2(t0)
	srli s9, a3, 24
	lbu t2, 3(a6)
	xor s9, t2, s9
	lbu a0, 3(t0)
	sb a0, 3(a6)
	sb s9, 3(t0)
	addi a6, a6, 4
	addi t0, t0, 4
	mv a3, s0
	addi s1, s1, -1
	bnez s1, .Lled_64_cbc_by_pairs_2
	addi s6, s6, -1
	bnez s6, .Lled_64_cbc_by_pairs_3
.Lled_64_cbc_by_pairs_end:
	/* Return: 3 cycles */
	lw ra, 4(sp)
	addi sp, sp, 0x10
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
	srli a4, a1, 8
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
	.byte 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x88, 0x88, 0x44, 0x44
	.byte 0x88, 0x00, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44
	.byte 0x44, 0xcc, 0x00, 0x88, 0x88, 0x88, 0x44, 0x44, 0xcc, 0x44, 0x88, 0x00, 0x44, 0xcc, 0x44, 0xcc
	.byte 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x00, 0x88, 0xcc, 0xcc, 0x44, 0x44
	.byte 0xcc, 0x44, 0x88, 0x00, 0x00, 0x88, 0x00, 0x88, 0xcc, 0xcc, 0x00, 0x00, 0x88, 0x00, 0x88, 0x00
	.byte 0x44, 0xcc, 0x00, 0x88, 0x88, 0x88, 0x00, 0x00, 0xcc, 0x44, 0x88, 0x00, 0x00, 0x88, 0x00, 0x88
	.byte 0xcc, 0xcc, 0x00, 0x00, 0x88, 0x00, 0x88, 0x00, 0x00, 0x88, 0x44, 0xcc, 0x88, 0x88, 0x00, 0x00
	.byte 0x88, 0x00, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44
	.byte 0x00, 0x88, 0x00, 0x88, 0x88, 0x88, 0x44, 0x44, 0x88, 0x00, 0x88, 0x00, 0x44, 0xcc, 0x44, 0xcc
	.byte 0x88, 0x88, 0x00, 0x00, 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x00, 0x88, 0xcc, 0xcc, 0x44, 0x44
	.byte 0xcc, 0x44, 0x88, 0x00, 0x00, 0x88, 0x44, 0xcc, 0xcc, 0xcc, 0x00, 0x00, 0x88, 0x00, 0xcc, 0x44
	.byte 0x44, 0xcc, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc
	.byte 0xcc, 0xcc, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44, 0x44, 0xcc, 0x00, 0x88, 0x88, 0x88, 0x44, 0x44
	.byte 0xcc, 0x44, 0x88, 0x00, 0x44, 0xcc, 0x00, 0x88, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0x44, 0x88, 0x00
	.byte 0x44, 0xcc, 0x44, 0xcc, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0x44, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc
	.byte 0xcc, 0xcc, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44
	.byte 0x88, 0x00, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x44
	.byte 0x44, 0xcc, 0x00, 0x88, 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0x88, 0x00, 0x44, 0xcc, 0x44, 0xcc
	.byte 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0xcc, 0xcc, 0x44, 0x44
	.byte 0xcc, 0x44, 0xcc, 0x44, 0x00, 0x88, 0x44, 0xcc, 0xcc, 0xcc, 0x44, 0x44, 0x88, 0x00, 0xcc, 0x44
	.byte 0x44, 0xcc, 0x44, 0xcc, 0x88, 0x88, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc
	.byte 0xcc, 0xcc, 0x44, 0x44, 0xcc, 0x44, 0xcc, 0x44, 0x44, 0xcc, 0x00, 0x88, 0xcc, 0xcc, 0x44, 0x44
	.byte 0xcc, 0x44, 0x88, 0x00, 0x44, 0xcc, 0x00, 0x88, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0x44, 0x88, 0x00
	.byte 0x44, 0xcc, 0x00, 0x88, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0x44, 0x88, 0x00, 0x00, 0x88, 0x00, 0x88
.size led_64_constants_2, . - led_64_constants_2

.section .note.GNU-stack,"",%progbits
