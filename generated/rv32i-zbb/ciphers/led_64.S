/*
 * LED-64 for rv32i-zbb: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: four rows a word, two blocks together, loops over bytes, 12 shared subroutines. No branch and
 *     no address depends on key or data.
 * Written by: slicesmith cipher led-64 --isa rv32i-zbb
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa rv32i-zbb --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith linear led-mixcolumns --isa rv32i-zbb --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith linear led-mixcolumns --isa rv32i-zbb --inverse --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith sbox present --inverse --isa rv32i-zbb --outputs any --seed 0 --steps 2000000 --fresh
 */

/*
 * void led_64_set_key(led_64_key *expanded, const uint8_t *key)
 * Arguments: a0, a1.
 */
.section .text.led_64_set_key,"ax",%progbits
.balign 4
.global led_64_set_key
.type led_64_set_key, %function
led_64_set_key:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Key schedule: 20 cycles */
	lbu t2, 1(a1)
	slli t2, t2, 8
	lbu a4, 0(a1)
	or t2, a4, t2
	lbu a4, 2(a1)
	slli a4, a4, 16
	or t2, t2, a4
	lbu a4, 3(a1)
	slli a4, a4, 24
	or a2, t2, a4
	lbu t2, 5(a1)
	slli t2, t2, 8
	lbu a4, 4(a1)
	or t2, a4, t2
	lbu a4, 6(a1)
	slli a4, a4, 16
	or t2, t2, a4
	lbu a4, 7(a1)
	slli a4, a4, 24
	or a3, t2, a4
	/* Slicing: 8 cycles */
	mv a1, a3
	mv t2, a0
	mv a0, a2
	jal led_64_slice_6452n301
	sw a0, 0(t2)
	sw a1, 4(t2)
	sw a2, 8(t2)
	sw a3, 0xc(t2)
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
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
	/* Entry: 27 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s10, 0(sp)
	addi sp, sp, -4
	sw s9, 0(sp)
	addi sp, sp, -4
	sw s8, 0(sp)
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
	addi sp, sp, -4
	sw s1, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	addi sp, sp, -(4)
	/* Mode: 4 cycles */
	mv t0, a1
	mv s0, a0
	jal led_64_read
	sw t0, 0(sp)
	/* Slicing: 5 cycles */
	mv a2, a0
	mv a3, a1
	jal led_64_slice_6452n301
	jal led_64_encrypt_4_words
	jal led_64_unslice_6452n301
	/* Mode: 2 cycles */
	lw t0, 0(sp)
	jal led_64_write
	/* Return: 28 cycles */
	addi sp, sp, 4
	lw s0, 0(sp)
	addi sp, sp, 4
	lw s1, 0(sp)
	addi sp, sp, 4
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
	lw s8, 0(sp)
	addi sp, sp, 4
	lw s9, 0(sp)
	addi sp, sp, 4
	lw s10, 0(sp)
	addi sp, sp, 4
	lw s11, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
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
	/* Entry: 27 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s10, 0(sp)
	addi sp, sp, -4
	sw s9, 0(sp)
	addi sp, sp, -4
	sw s8, 0(sp)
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
	addi sp, sp, -4
	sw s1, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	addi sp, sp, -(4)
	/* Mode: 4 cycles */
	mv t0, a1
	mv t6, a0
	jal led_64_read
	sw t0, 0(sp)
	/* Slicing: 5 cycles */
	mv a2, a0
	mv a3, a1
	jal led_64_slice_6452n301
	jal led_64_decrypt_4_words
	jal led_64_unslice_6452n301
	/* Mode: 2 cycles */
	lw t0, 0(sp)
	jal led_64_write
	/* Return: 28 cycles */
	addi sp, sp, 4
	lw s0, 0(sp)
	addi sp, sp, 4
	lw s1, 0(sp)
	addi sp, sp, 4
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
	lw s8, 0(sp)
	addi sp, sp, 4
	lw s9, 0(sp)
	addi sp, sp, 4
	lw s10, 0(sp)
	addi sp, sp, 4
	lw s11, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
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
	/* Entry: 29 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s10, 0(sp)
	addi sp, sp, -4
	sw s9, 0(sp)
	addi sp, sp, -4
	sw s8, 0(sp)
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
	addi sp, sp, -4
	sw s1, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	addi sp, sp, -(0x10)
	sw a0, 0(sp)
	beqz a3, .Lled_64_cbc_encrypt_end
	/* Mode: 7 cycles */
	mv t0, a1
	jal led_64_read
	sw t0, 4(sp)
	mv t3, a1
	mv t0, a2
	mv a2, a0
	mv a6, a3
.Lled_64_cbc_encrypt_0:
	/* Mode: 5 cycles */
	sw a6, 8(sp)
	jal led_64_read
	sw t0, 0xc(sp)
	xor a2, a2, a0
	xor a3, t3, a1
	/* Slicing: 6 cycles */
	mv a0, a2
	mv a1, a3
	jal led_64_slice_6452n301
	lw s0, 0(sp)
	jal led_64_encrypt_4_words
	jal led_64_unslice_6452n301
	/* Mode: 6 cycles */
	lw t0, 0xc(sp)
	mv a2, a0
	mv t3, a1
	jal led_64_write
	addi t0, t0, 8
	lw a6, 8(sp)
	addi a6, a6, -1
	beqz a6, .Lled_64_cbc_encrypt_on1
	j .Lled_64_cbc_encrypt_0
.Lled_64_cbc_encrypt_on1:
	/* Mode: 4 cycles */
	mv a0, a2
	lw t0, 4(sp)
	mv a1, t3
	jal led_64_write
.Lled_64_cbc_encrypt_end:
	/* Return: 28 cycles */
	addi sp, sp, 0x10
	lw s0, 0(sp)
	addi sp, sp, 4
	lw s1, 0(sp)
	addi sp, sp, 4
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
	lw s8, 0(sp)
	addi sp, sp, 4
	lw s9, 0(sp)
	addi sp, sp, 4
	lw s10, 0(sp)
	addi sp, sp, 4
	lw s11, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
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
	/* Entry: 32 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s10, 0(sp)
	addi sp, sp, -4
	sw s9, 0(sp)
	addi sp, sp, -4
	sw s8, 0(sp)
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
	addi sp, sp, -4
	sw s1, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	addi sp, sp, -(0x10)
	sw a1, 0(sp)
	sw a0, 4(sp)
	beqz a3, .Lled_64_cbc_decrypt_end
	mv t0, a2
	mv a2, a3
.Lled_64_cbc_decrypt_1:
	/* Entry: 1 cycle */
	sw a2, 8(sp)
	/* Mode: 2 cycles */
	jal led_64_read
	sw t0, 0xc(sp)
	/* Slicing: 6 cycles */
	mv a2, a0
	mv a3, a1
	jal led_64_slice_6452n301
	lw t6, 4(sp)
	jal led_64_decrypt_4_words
	jal led_64_unslice_6452n301
	/* Mode: 3 cycles */
	li s11, 2
	lw s4, 0(sp)
	lw t0, 0xc(sp)
.Lled_64_cbc_decrypt_0:
	mv s10, a0
	mv a0, a1
	/* Mode: 26 cycles */
	lbu t1, 0(s4)
	xor s8, s10, t1
	lbu s0, 0(t0)
	sb s0, 0(s4)
	sb s8, 0(t0)
	srli s0, s10, 8
	lbu t6, 1(s4)
	xor a6, t6, s0
	lbu t3, 1(t0)
	sb t3, 1(s4)
	sb a6, 1(t0)
	srli a1, s10, 16
	lbu t3, 2(s4)
	xor t5, t3, a1
	lbu s5, 2(t0)
	sb s5, 2(s4)
	sb t5, 2(t0)
	srli t3, s10, 24
	lbu a7, 3(s4)
	xor a2, a7, t3
	lbu s0, 3(t0)
	sb s0, 3(s4)
	sb a2, 3(t0)
	addi s4, s4, 4
	addi t0, t0, 4
	mv a1, a0
	addi s11, s11, -1
	bnez s11, .Lled_64_cbc_decrypt_0
	/* Mode: 1 cycle */
	lw a2, 8(sp)
	addi a2, a2, -1
	beqz a2, .Lled_64_cbc_decrypt_on2
	j .Lled_64_cbc_decrypt_1
.Lled_64_cbc_decrypt_on2:
.Lled_64_cbc_decrypt_end:
	/* Return: 28 cycles */
	addi sp, sp, 0x10
	lw s0, 0(sp)
	addi sp, sp, 4
	lw s1, 0(sp)
	addi sp, sp, 4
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
	lw s8, 0(sp)
	addi sp, sp, 4
	lw s9, 0(sp)
	addi sp, sp, 4
	lw s10, 0(sp)
	addi sp, sp, 4
	lw s11, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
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
	/* Entry: 32 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s10, 0(sp)
	addi sp, sp, -4
	sw s9, 0(sp)
	addi sp, sp, -4
	sw s8, 0(sp)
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
	addi sp, sp, -4
	sw s1, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	addi sp, sp, -(0x10)
	sw a2, 0(sp)
	sw a3, 4(sp)
	sw a0, 8(sp)
	beqz a3, .Lled_64_ctr_end
	mv a6, a1
.Lled_64_ctr_2:
	mv t0, a6
	/* Mode: 9 cycles */
	jal led_64_read
	mv a6, t0
	mv s3, a0
	jal led_64_count_up
	mv t6, a1
	mv t0, a6
	jal led_64_read
	mv a3, a1
	sw t0, 0xc(sp)
	/* Slicing: 7 cycles */
	mv a1, t6
	mv a2, a0
	mv a0, s3
	jal led_64_slice_6452n301
	lw s0, 8(sp)
	jal led_64_encrypt_4_words
	jal led_64_unslice_6452n301
	/* Mode: 3 cycles */
	li s3, 2
	lw t0, 4(sp)
	lw a4, 0(sp)
.Lled_64_ctr_0:
	mv t3, a0
	mv a0, a1
	/* Mode: 25 cycles */
	lbu a1, 0(a4)
	xor t1, a1, t3
	sb t1, 0(a4)
	addi t0, t0, -1
	beqz t0, .Lled_64_ctr_end
	srli t2, t3, 8
	lbu s8, 1(a4)
	xor s5, s8, t2
	sb s5, 1(a4)
	addi t0, t0, -1
	beqz t0, .Lled_64_ctr_end
	srli s8, t3, 16
	lbu t1, 2(a4)
	xor t1, t1, s8
	sb t1, 2(a4)
	addi t0, t0, -1
	beqz t0, .Lled_64_ctr_end
	srli t6, t3, 24
	lbu s8, 3(a4)
	xor s5, s8, t6
	sb s5, 3(a4)
	addi t0, t0, -1
	beqz t0, .Lled_64_ctr_end
	addi a4, a4, 4
	mv a1, a0
	addi s3, s3, -1
	bnez s3, .Lled_64_ctr_0
	/* Mode: 4 cycles */
	lw a6, 0xc(sp)
	mv s0, a3
	jal led_64_count_up
	li a1, 2
.Lled_64_ctr_1:
	mv s2, a2
	mv a2, s0
	/* Mode: 25 cycles */
	lbu t6, 0(a4)
	xor s10, t6, s2
	sb s10, 0(a4)
	addi t0, t0, -1
	beqz t0, .Lled_64_ctr_end
	srli s7, s2, 8
	lbu t6, 1(a4)
	xor s1, t6, s7
	sb s1, 1(a4)
	addi t0, t0, -1
	beqz t0, .Lled_64_ctr_end
	srli s10, s2, 16
	lbu t1, 2(a4)
	xor s3, t1, s10
	sb s3, 2(a4)
	addi t0, t0, -1
	beqz t0, .Lled_64_ctr_end
	srli t1, s2, 24
	lbu a5, 3(a4)
	xor s6, a5, t1
	sb s6, 3(a4)
	addi t0, t0, -1
	beqz t0, .Lled_64_ctr_end
	addi a4, a4, 4
	mv s0, a2
	addi a1, a1, -1
	bnez a1, .Lled_64_ctr_1
	/* Mode: 2 cycles */
	sw a4, 0(sp)
	sw t0, 4(sp)
	j .Lled_64_ctr_2
.Lled_64_ctr_end:
	/* Return: 28 cycles */
	addi sp, sp, 0x10
	lw s0, 0(sp)
	addi sp, sp, 4
	lw s1, 0(sp)
	addi sp, sp, 4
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
	lw s8, 0(sp)
	addi sp, sp, 4
	lw s9, 0(sp)
	addi sp, sp, 4
	lw s10, 0(sp)
	addi sp, sp, 4
	lw s11, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size led_64_ctr, . - led_64_ctr

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_exchange_4_4,"ax",%progbits
.balign 4
.type led_64_exchange_4_4, %function
led_64_exchange_4_4:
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
.size led_64_exchange_4_4, . - led_64_exchange_4_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_exchange_8_4,"ax",%progbits
.balign 4
.type led_64_exchange_8_4, %function
led_64_exchange_8_4:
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
.size led_64_exchange_8_4, . - led_64_exchange_8_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_exchange_16_4,"ax",%progbits
.balign 4
.type led_64_exchange_16_4, %function
led_64_exchange_16_4:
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
.size led_64_exchange_16_4, . - led_64_exchange_16_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_exchange_2_4,"ax",%progbits
.balign 4
.type led_64_exchange_2_4, %function
led_64_exchange_2_4:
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
.size led_64_exchange_2_4, . - led_64_exchange_2_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_exchange_1_4,"ax",%progbits
.balign 4
.type led_64_exchange_1_4, %function
led_64_exchange_1_4:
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
.size led_64_exchange_1_4, . - led_64_exchange_1_4

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_slice_6452n301,"ax",%progbits
.balign 4
.type led_64_slice_6452n301, %function
led_64_slice_6452n301:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Slicing: 14 cycles */
	jal led_64_exchange_4_4
	jal led_64_exchange_8_4
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal led_64_exchange_16_4
	jal led_64_exchange_2_4
	mv t0, a1
	mv a1, a2
	mv a2, t0
	jal led_64_exchange_1_4
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size led_64_slice_6452n301, . - led_64_slice_6452n301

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
 * Takes a0, a1, a2, a3, s0.
 * Gives a0, a1, a2, a3, s0.
 */
.section .text.led_64_encrypt_4_words,"ax",%progbits
.balign 4
.type led_64_encrypt_4_words, %function
led_64_encrypt_4_words:
	/* Slicing: 3 cycles */
	la s8, led_64_constants
	li s3, 8
.Lled_64_encrypt_4_words_1:
	/* AddKey: 9 cycles */
	lw t2, 0(s0)
	xor a0, a0, t2
	lw t4, 4(s0)
	xor a1, a1, t4
	lw a5, 8(s0)
	xor a2, a2, a5
	lw a7, 0xc(s0)
	xor a3, a3, a7
	li t6, 4
	/* MixColumnsSerial: 2 cycles */
	li s10, 0x3030303
.Lled_64_encrypt_4_words_0:
	/* AddConstants: 6 cycles */
	lw a6, 0(s8)
	xor s6, a0, a6
	lw t5, 4(s8)
	xor t2, a1, t5
	lw t5, 8(s8)
	xor s1, a2, t5
	/* SubCells: 13 cycles */
	xor s11, s1, t2
	orn s9, t2, s11
	xor t3, s9, a3
	andn a5, t3, s11
	xnor t5, a5, s1
	xnor s1, s6, t3
	xnor a2, s1, s11
	xor s11, a2, t5
	and a3, s6, s11
	xor a2, a3, t5
	xor a6, a2, s11
	and s2, a6, a2
	xor t0, s2, t3
	/* MixColumnsSerial: 111 cycles */
	rori a5, a6, 26
	xor t4, a2, a5
	rori s5, a6, 14
	xor s9, t0, s5
	rori s2, a6, 20
	xor s6, s9, s2
	rori t4, t4, 26
	xor s4, a6, t4
	rori s7, a2, 14
	xor a4, s1, s7
	rori a7, s1, 14
	xor s11, s4, a7
	rori a1, t0, 26
	xor a1, s11, a1
	xor a3, a1, s5
	xor a4, a4, a7
	xor s5, a1, a4
	rori t2, a2, 20
	xor a0, s5, t2
	xor s5, s5, s9
	rori t5, s1, 20
	xor s4, s11, t5
	xor a7, a3, s4
	xor a1, a4, a7
	rori s2, a6, 6
	xor a3, t0, s2
	rori s2, a3, 20
	xor a4, a2, s2
	xor t1, a0, t4
	xor t4, s11, a4
	rori t2, t0, 14
	xor t5, a4, t2
	xor a4, a0, t2
	xor a5, a4, a5
	xor t2, a5, a7
	xor a7, a7, t5
	rori a6, a3, 6
	xor s11, s1, a6
	rori a6, s11, 14
	xor a2, t2, a6
	rori a5, s1, 6
	xor a6, a3, a5
	rori t0, s1, 26
	xor a3, s6, t0
	xor t0, s5, a2
	xor s1, a2, a7
	xor a2, s9, s4
	rori s5, a6, 20
	xor a6, a2, s5
	xor a5, s6, t4
	xor s6, a6, s7
	xor s2, s4, s6
	xor s9, t2, s2
	xor s11, s2, t1
	xor s4, a1, s11
	xor s5, s11, t0
	xor s7, a6, t0
	xor t3, a0, s4
	xor s2, a5, s7
	xor t2, s7, t5
	xor a5, s4, a3
	xor s7, t4, a5
	slli s4, a5, 2
	xor a1, s1, s4
	and a0, a1, s10
	xor a0, a0, s4
	slli t4, a0, 2
	xor a7, a7, t4
	and a1, a7, s10
	xor s1, a1, t4
	slli s11, s1, 2
	xor s1, a3, s11
	and a5, s1, s10
	xor a0, a5, s11
	slli a5, s5, 2
	xor a1, s9, a5
	and s9, a1, s10
	xor a3, s9, a5
	slli a5, a3, 2
	xor s2, s2, a5
	and s4, s2, s10
	xor s9, s4, a5
	slli t4, s9, 2
	xor s2, a2, t4
	and s1, s2, s10
	xor a1, s1, t4
	slli a5, s7, 2
	xor s4, t2, a5
	and s7, s4, s10
	xor t4, s7, a5
	slli s11, t4, 2
	xor s4, s6, s11
	and a3, s4, s10
	xor a3, a3, s11
	slli a5, a3, 2
	xor a6, t1, a5
	and t2, a6, s10
	xor a2, t2, a5
	slli a6, t0, 2
	xor t4, t3, a6
	and s4, t4, s10
	xor a5, s4, a6
	slli s11, a5, 2
	xor s4, a4, s11
	and t1, s4, s10
	xor s5, t1, s11
	slli s6, s5, 2
	xor t5, t5, s6
	and s1, t5, s10
	xor a3, s1, s6
	addi s8, s8, 0xc
	addi t6, t6, -1
	bnez t6, .Lled_64_encrypt_4_words_0
	addi s3, s3, -1
	bnez s3, .Lled_64_encrypt_4_words_1
	/* AddKey: 8 cycles */
	lw s11, 0(s0)
	xor a0, a0, s11
	lw t6, 4(s0)
	xor a1, a1, t6
	lw s4, 8(s0)
	xor a2, a2, s4
	lw a6, 0xc(s0)
	xor a3, a3, a6
	/* Return: 1 cycle */
	ret
.size led_64_encrypt_4_words, . - led_64_encrypt_4_words

/*
 * A subroutine.
 * Takes a0, a1, a2, a3.
 * Gives a0, a1, a2, a3.
 */
.section .text.led_64_unslice_6452n301,"ax",%progbits
.balign 4
.type led_64_unslice_6452n301, %function
led_64_unslice_6452n301:
	/* Entry: 2 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Slicing: 14 cycles */
	jal led_64_exchange_1_4
	mv t0, a1
	mv a1, a2
	mv a2, t0
	jal led_64_exchange_2_4
	jal led_64_exchange_16_4
	mv t0, a0
	mv a0, a1
	mv a1, t0
	mv t0, a2
	mv a2, a3
	mv a3, t0
	jal led_64_exchange_8_4
	jal led_64_exchange_4_4
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
	ret
.size led_64_unslice_6452n301, . - led_64_unslice_6452n301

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
 * Takes a0, a1, a2, a3, t6.
 * Gives a0, a1, a2, a3, t6.
 */
.section .text.led_64_decrypt_4_words,"ax",%progbits
.balign 4
.type led_64_decrypt_4_words, %function
led_64_decrypt_4_words:
	/* Slicing: 3 cycles */
	la a6, led_64_inverse_constants
	li s7, 8
.Lled_64_decrypt_4_words_1:
	/* AddKey: 9 cycles */
	lw s8, 0(t6)
	xor a0, a0, s8
	lw t3, 4(t6)
	xor a1, a1, t3
	lw s10, 8(t6)
	xor a2, a2, s10
	lw a5, 0xc(t6)
	xor a3, a3, a5
	li t3, 4
	/* ShiftRows: 2 cycles */
	li s3, 0x3030303
.Lled_64_decrypt_4_words_0:
	/* MixColumnsSerial: 57 cycles */
	srli s4, a0, 2
	srli t4, a1, 2
	srli s11, a2, 2
	srli a5, a3, 2
	srli s8, s4, 2
	srli t2, t4, 2
	srli a7, s11, 2
	srli s1, a5, 2
	srli t0, a7, 2
	xor a4, t4, t0
	srli t1, s8, 2
	xor t1, a0, t1
	xor s0, a4, t2
	xor s10, a4, t1
	xor a4, t1, s1
	xor s9, t1, s11
	xor s6, a1, s11
	srli t5, s1, 2
	xor s1, a1, t5
	xor t1, a2, t5
	srli s5, t2, 2
	xor s2, s6, s5
	xor s11, s6, t0
	xor s5, t1, s2
	xor a1, s2, s8
	xor t0, a0, s5
	xor t2, s11, t0
	xor s2, a1, s4
	xor a0, a1, t2
	xor t4, t2, s9
	xor t1, s9, s2
	xor t2, s5, t1
	xor a1, a3, s8
	xor t5, s0, a2
	xor s9, a3, a7
	xor s4, s6, s9
	xor s11, s9, s10
	xor s9, a2, a4
	xor a1, a1, t5
	xor s8, s10, s1
	xor s10, t5, t1
	xor a2, a4, a5
	xor a7, a1, a5
	xor s6, a1, s4
	xor s0, s4, s1
	xor s1, s1, a7
	xor s4, a7, t1
	xor a5, s1, a0
	xor a7, a5, s2
	xor a5, s2, s9
	xor s1, a0, a2
	xor s5, a3, a2
	xor t5, t0, s11
	xor a4, s9, t5
	xor s9, t4, s5
	xor s2, s5, s8
	xor s8, s8, s4
	/* ShiftRows: 48 cycles */
	rori s10, s10, 6
	xor a0, s9, s10
	and s5, a0, s3
	xor s10, s5, s10
	rori s9, s10, 6
	xor t0, s11, s9
	and t4, t0, s3
	xor s9, t4, s9
	rori a3, s9, 6
	xor s10, s6, a3
	and s6, s10, s3
	xor t0, s6, a3
	rori a0, s0, 6
	xor a5, a5, a0
	and s10, a5, s3
	xor s0, s10, a0
	rori a5, s0, 6
	xor a1, a4, a5
	and s6, a1, s3
	xor s9, s6, a5
	rori a3, s9, 6
	xor s5, s2, a3
	and s6, s5, s3
	xor a1, s6, a3
	rori s6, a2, 6
	xor t4, s4, s6
	and a5, t4, s3
	xor s0, a5, s6
	rori s4, s0, 6
	xor t4, s1, s4
	and t4, t4, s3
	xor a2, t4, s4
	rori a2, a2, 6
	xor s5, t2, a2
	and s6, s5, s3
	xor s0, s6, a2
	rori s5, t1, 6
	xor t4, t5, s5
	and t1, t4, s3
	xor a4, t1, s5
	rori t5, a4, 6
	xor t1, s8, t5
	and s4, t1, s3
	xor s1, s4, t5
	rori a3, s1, 6
	xor a2, a7, a3
	and s8, a2, s3
	xor a4, s8, a3
	/* SubCells: 13 cycles */
	xnor s2, a4, a1
	and a0, a4, a1
	xor s6, a0, s0
	xnor s8, s6, t0
	xor t4, s2, t0
	andn a5, s2, s8
	xor s5, a5, a1
	xnor s9, s5, s6
	andn a0, s5, s9
	xor a4, t4, a0
	andn s10, s9, t4
	xor a7, s9, a4
	xor a3, s10, s5
	/* AddConstants: 7 cycles */
	lw s5, 0(a6)
	xor a0, s8, s5
	lw a2, 4(a6)
	xor a1, a7, a2
	lw t4, 8(a6)
	xor a2, a4, t4
	addi a6, a6, 0xc
	addi t3, t3, -1
	bnez t3, .Lled_64_decrypt_4_words_0
	addi s7, s7, -1
	bnez s7, .Lled_64_decrypt_4_words_1
	/* AddKey: 8 cycles */
	lw s0, 0(t6)
	xor a0, a0, s0
	lw s3, 4(t6)
	xor a1, a1, s3
	lw t1, 8(t6)
	xor a2, a2, t1
	lw s7, 0xc(t6)
	xor a3, a3, s7
	/* Return: 1 cycle */
	ret
.size led_64_decrypt_4_words, . - led_64_decrypt_4_words

/*
 * A subroutine.
 * Takes a6.
 * Gives a6.
 */
.section .text.led_64_count_up,"ax",%progbits
.balign 4
.type led_64_count_up, %function
led_64_count_up:
	/* Mode: 3 cycles */
	addi a6, a6, 8
	li t5, 1
	li a3, 8
.Lled_64_count_up_0:
	/* Mode: 6 cycles */
	andi t5, t5, 0xff
	lbu a7, -1(a6)
	add a7, a7, t5
	sb a7, -1(a6)
	addi a6, a6, -(1)
	srli t5, a7, 8
	addi a3, a3, -1
	bnez a3, .Lled_64_count_up_0
	/* Return: 1 cycle */
	ret
.size led_64_count_up, . - led_64_count_up

.section .rodata.led_64_constants,"a",%progbits
.balign 4
.type led_64_constants, %object
led_64_constants:
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x0f
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xff, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x33, 0x0f
	.byte 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0x00, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x0f
	.byte 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0
	.byte 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f
.size led_64_constants, . - led_64_constants

.section .rodata.led_64_inverse_constants,"a",%progbits
.balign 4
.type led_64_inverse_constants, %object
led_64_inverse_constants:
	.byte 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x33, 0x0f
	.byte 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x00, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x00, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xcc, 0x0f
	.byte 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0x33, 0x0f
	.byte 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc
	.byte 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xff, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0x33, 0x0f, 0x00, 0x00, 0xff, 0xcc
	.byte 0x00, 0x00, 0x33, 0xf0, 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0x33, 0xcc, 0x00, 0x00, 0xff, 0xf0
	.byte 0x00, 0x00, 0xff, 0x0f, 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xff, 0xf0, 0x00, 0x00, 0xcc, 0x0f
	.byte 0x00, 0x00, 0xff, 0xcc, 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0xcc, 0xcc
	.byte 0x00, 0x00, 0xcc, 0xf0, 0x00, 0x00, 0xcc, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0xcc, 0xf0
	.byte 0x00, 0x00, 0x00, 0x0f, 0x00, 0x00, 0xcc, 0xcc, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00, 0x00, 0x0f
.size led_64_inverse_constants, . - led_64_inverse_constants
