/*
 * RECTANGLE-80 for rv32i: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], 2 copies a word, 4 shared subroutines. No branch and no address depends
 *     on key or data.
 * Written by: slicesmith cipher rectangle-80 --isa rv32i
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0xb,0xf,0x4,0x5,0xd,0x3,0xa,0x2,0x7,0xc,0x1,0xe,0x8,0x9,0x6 --output-bits 4 --isa
 *     rv32i --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa rv32i --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa rv32i --outputs any --seed 0 --steps 2000000 --fresh
 */
#if defined(__riscv_xlen) && __riscv_xlen != 32
#error "This code is for 32-bit RISC-V. Generate it from a target's file for this core."
#endif
#if defined(__riscv_32e)
#error "This core has 16 registers. Generate the code for it with --isa rv32e."
#endif

/*
 * void rectangle_80_set_key(rectangle_80_key *expanded, const uint8_t *key)
 * Arguments: a0, a1.
 */
.section .text.rectangle_80_set_key,"ax",%progbits
.balign 4
.global rectangle_80_set_key
.type rectangle_80_set_key, %function
rectangle_80_set_key:
	/* Key schedule: 25 cycles */
	lbu a7, 1(a1)
	slli a3, a7, 8
	lbu t6, 0(a1)
	or a2, t6, a3
	lbu t6, 3(a1)
	slli t5, t6, 8
	lbu t3, 2(a1)
	or t2, t3, t5
	lbu t5, 5(a1)
	slli t4, t5, 8
	lbu t3, 4(a1)
	or t4, t3, t4
	lbu t6, 7(a1)
	slli a5, t6, 8
	lbu t0, 6(a1)
	or t5, t0, a5
	lbu a4, 9(a1)
	slli a4, a4, 8
	lbu a7, 8(a1)
	or t6, a7, a4
	la t0, rectangle_80_constants_1
	addi t1, a0, 0x1a0
	li a1, 0xffff
.Lrectangle_80_set_key_0:
	mv t3, t6
	/* Key schedule: 56 cycles */
	and a4, a2, a1
	slli t6, a2, 16
	or a4, a4, t6
	and t6, t2, a1
	slli a5, t2, 16
	or t6, t6, a5
	and a5, t4, a1
	slli a6, t4, 16
	or a5, a5, a6
	and a6, t5, a1
	slli a3, t5, 16
	or a6, a6, a3
	not a4, a4
	not t6, t6
	sw a4, 0(a0)
	sw t6, 4(a0)
	sw a5, 8(a0)
	sw a6, 0xc(a0)
	not a5, a2
	or t6, t2, a2
	xor a4, t6, t5
	xor t6, t4, t2
	or a6, a4, t4
	xor a5, a6, a5
	xor a6, t2, a5
	xor t6, t6, a4
	and a3, t6, a4
	xor a5, a5, a3
	and a3, a6, t6
	xor a3, a3, a4
	xor t6, t6, a2
	andi t6, t6, 0xf
	xor t6, t6, a2
	xor a5, a5, t2
	andi a5, a5, 0xf
	xor t2, a5, t2
	and a5, t6, a1
	slli a7, t6, 8
	srli a5, a5, 8
	or a5, a7, a5
	xor a2, t2, a5
	xor a5, a6, t4
	andi a6, a5, 0xf
	xor t2, a6, t4
	xor a6, a3, t5
	andi a6, a6, 0xf
	xor t4, a6, t5
	and a6, t4, a1
	slli a7, t4, 12
	srli a6, a6, 4
	or t5, a7, a6
	xor t5, t3, t5
	lbu a6, 0(t0)
	xor a2, a2, a6
	addi a0, a0, 0x10
	addi t0, t0, 1
	bne a0, t1, .Lrectangle_80_set_key_0
	/* Return: 1 cycle */
	ret
.size rectangle_80_set_key, . - rectangle_80_set_key

/*
 * void rectangle_80_encrypt(const rectangle_80_key *expanded, uint8_t *block)
 * Arguments: a0, a1.
 */
.section .text.rectangle_80_encrypt,"ax",%progbits
.balign 4
.global rectangle_80_encrypt
.type rectangle_80_encrypt, %function
rectangle_80_encrypt:
	/* Entry: 2 cycles */
	addi sp, sp, -(0x10)
	sw ra, 0(sp)
	/* Mode: 8 cycles */
	mv t0, a1
	mv a4, a0
	jal rectangle_80_read
	mv t1, a4
	mv a4, t0
	jal rectangle_80_encrypt_4_words
	mv t0, a4
	jal rectangle_80_write
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 0x10
	ret
.size rectangle_80_encrypt, . - rectangle_80_encrypt

/*
 * void rectangle_80_decrypt(const rectangle_80_key *expanded, uint8_t *block)
 * Arguments: a0, a1.
 */
.section .text.rectangle_80_decrypt,"ax",%progbits
.balign 4
.global rectangle_80_decrypt
.type rectangle_80_decrypt, %function
rectangle_80_decrypt:
	/* Entry: 2 cycles */
	addi sp, sp, -(0x10)
	sw ra, 0(sp)
	/* Mode: 8 cycles */
	mv t0, a1
	mv a7, a0
	jal rectangle_80_read
	mv t2, a7
	mv a7, t0
	jal rectangle_80_decrypt_4_words
	mv t0, a7
	jal rectangle_80_write
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 0x10
	ret
.size rectangle_80_decrypt, . - rectangle_80_decrypt

/*
 * void rectangle_80_cbc_encrypt(const rectangle_80_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.rectangle_80_cbc_encrypt,"ax",%progbits
.balign 4
.global rectangle_80_cbc_encrypt
.type rectangle_80_cbc_encrypt, %function
rectangle_80_cbc_encrypt:
	/* Entry: 6 cycles */
	addi sp, sp, -(0x10)
	sw s0, 0(sp)
	sw s1, 4(sp)
	sw ra, 8(sp)
	mv a6, a2
	beqz a3, .Lrectangle_80_cbc_encrypt_end
	/* Mode: 7 cycles */
	mv t0, a1
	mv a4, a0
	mv s1, a3
	jal rectangle_80_read
	mv s0, t0
	mv t3, a0
	mv t0, a6
.Lrectangle_80_cbc_encrypt_0:
	mv a6, a2
	mv t5, a3
	/* Mode: 13 cycles */
	mv a7, a1
	jal rectangle_80_read
	xor a0, t3, a0
	xor a1, a7, a1
	xor a2, a6, a2
	xor a3, t5, a3
	mv t1, a4
	mv t2, t0
	jal rectangle_80_encrypt_4_words
	mv t0, t2
	mv t3, a0
	jal rectangle_80_write
	addi t0, t0, 8
	addi s1, s1, -1
	bnez s1, .Lrectangle_80_cbc_encrypt_0
	/* Mode: 3 cycles */
	mv t0, s0
	mv a0, t3
	jal rectangle_80_write
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 5 cycles */
	lw s0, 0(sp)
	lw s1, 4(sp)
	lw ra, 8(sp)
	addi sp, sp, 0x10
	ret
.size rectangle_80_cbc_encrypt, . - rectangle_80_cbc_encrypt

/*
 * void rectangle_80_cbc_decrypt(const rectangle_80_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.rectangle_80_cbc_decrypt,"ax",%progbits
.balign 4
.global rectangle_80_cbc_decrypt
.type rectangle_80_cbc_decrypt, %function
rectangle_80_cbc_decrypt:
	/* Entry: 9 cycles */
	addi sp, sp, -(0x10)
	sw s0, 0(sp)
	sw s3, 4(sp)
	sw ra, 8(sp)
	beqz a3, .Lrectangle_80_cbc_decrypt_end
	mv t0, a2
	mv a7, a0
	mv t6, a1
	mv s3, a3
.Lrectangle_80_cbc_decrypt_1:
	/* Mode: 7 cycles */
	jal rectangle_80_read
	mv s0, t0
	mv t2, a7
	jal rectangle_80_decrypt_4_words
	addi a4, t6, 8
	mv t0, s0
	mv t4, t6
.Lrectangle_80_cbc_decrypt_0:
	mv t5, a0
	mv a0, a1
	mv a1, a2
	/* Mode: 14 cycles */
	lbu t3, 0(t4)
	xor a2, t5, t3
	lbu t2, 0(t0)
	sb t2, 0(t4)
	sb a2, 0(t0)
	srli t3, t5, 8
	lbu a5, 1(t4)
	xor s0, a5, t3
	lbu t5, 1(t0)
	sb t5, 1(t4)
	sb s0, 1(t0)
	addi t4, t4, 2
	addi t0, t0, 2
	mv a2, a3
	bne t4, a4, .Lrectangle_80_cbc_decrypt_0
	addi s3, s3, -1
	bnez s3, .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 5 cycles */
	lw s0, 0(sp)
	lw s3, 4(sp)
	lw ra, 8(sp)
	addi sp, sp, 0x10
	ret
.size rectangle_80_cbc_decrypt, . - rectangle_80_cbc_decrypt

/*
 * void rectangle_80_ctr(const rectangle_80_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: a0, a1, a2, a3.
 */
.section .text.rectangle_80_ctr,"ax",%progbits
.balign 4
.global rectangle_80_ctr
.type rectangle_80_ctr, %function
rectangle_80_ctr:
	/* Entry: 9 cycles */
	addi sp, sp, -(0x10)
	sw s2, 0(sp)
	sw s3, 4(sp)
	sw ra, 8(sp)
	mv s2, a0
	mv a4, a2
	beqz a3, .Lrectangle_80_ctr_end
	mv s3, a3
	mv t0, a1
.Lrectangle_80_ctr_2:
	/* Mode: 5 cycles */
	jal rectangle_80_read
	mv t2, t0
	addi t2, t2, 8
	li t6, 1
	addi t4, t2, -8
.Lrectangle_80_ctr_0:
	/* Mode: 6 cycles */
	andi t6, t6, 0xff
	lbu t5, -1(t2)
	add t6, t5, t6
	sb t6, -1(t2)
	addi t2, t2, -(1)
	srli t6, t6, 8
	bne t2, t4, .Lrectangle_80_ctr_0
	/* Mode: 3 cycles */
	mv t1, s2
	jal rectangle_80_encrypt_4_words
	addi a5, a4, 8
.Lrectangle_80_ctr_1:
	mv t1, a0
	mv a0, a1
	mv a1, a2
	/* Mode: 13 cycles */
	lbu a6, 0(a4)
	xor a6, a6, t1
	sb a6, 0(a4)
	addi s3, s3, -1
	beqz s3, .Lrectangle_80_ctr_end
	srli t4, t1, 8
	lbu a6, 1(a4)
	xor t4, a6, t4
	sb t4, 1(a4)
	addi s3, s3, -1
	beqz s3, .Lrectangle_80_ctr_end
	addi a4, a4, 2
	mv a2, a3
	bne a4, a5, .Lrectangle_80_ctr_1
	/* Mode: 1 cycle */
	mv t0, t2
	j .Lrectangle_80_ctr_2
.Lrectangle_80_ctr_end:
	/* Return: 5 cycles */
	lw s2, 0(sp)
	lw s3, 4(sp)
	lw ra, 8(sp)
	addi sp, sp, 0x10
	ret
.size rectangle_80_ctr, . - rectangle_80_ctr

/*
 * A subroutine.
 * Takes t0.
 * Gives a0, a1, a2, a3, t0.
 */
.section .text.rectangle_80_read,"ax",%progbits
.balign 4
.type rectangle_80_read, %function
rectangle_80_read:
	/* Mode: 16 cycles */
	lbu t1, 1(t0)
	slli t1, t1, 8
	lbu t2, 0(t0)
	or a0, t2, t1
	lbu t1, 3(t0)
	slli t1, t1, 8
	lbu t2, 2(t0)
	or a1, t2, t1
	lbu t1, 5(t0)
	slli t1, t1, 8
	lbu t2, 4(t0)
	or a2, t2, t1
	lbu t1, 7(t0)
	slli t1, t1, 8
	lbu t2, 6(t0)
	or a3, t2, t1
	/* Return: 1 cycle */
	ret
.size rectangle_80_read, . - rectangle_80_read

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, t1.
 * Gives a0, a1, a2, a3.
 */
.section .text.rectangle_80_encrypt_4_words,"ax",%progbits
.balign 4
.type rectangle_80_encrypt_4_words, %function
rectangle_80_encrypt_4_words:
	/* Mode: 14 cycles */
	li a6, 0xffff
	and t4, a0, a6
	slli a5, a0, 16
	or t5, t4, a5
	and a5, a1, a6
	slli a7, a1, 16
	or a7, a5, a7
	and t3, a2, a6
	slli a1, a2, 16
	or t3, t3, a1
	and t4, a3, a6
	slli a2, a3, 16
	or a5, t4, a2
	/* Constants: 3 cycles */
	not a0, t5
	not t6, a7
	not a7, a5
	/* Key addition: 10 cycles */
	lw a3, 0(t1)
	xor a0, a0, a3
	lw t0, 4(t1)
	xor a1, t6, t0
	lw t0, 8(t1)
	xor a2, t3, t0
	lw a3, 0xc(t1)
	xor t5, a7, a3
	addi t1, t1, 0x10
	addi a3, t1, 0x190
.Lrectangle_80_encrypt_4_words_0:
	/* S-boxes: 11 cycles */
	and a7, t5, a1
	xor t0, a7, a0
	or a7, a1, a0
	xor t4, a2, a1
	xor a0, a7, t5
	xor a7, t0, a2
	xor t6, a0, t4
	and a0, t6, a0
	xor t0, t0, a0
	or a2, t6, t0
	xor a5, a2, t4
	/* Permutation: 9 cycles */
	slli a6, a7, 1
	srli a1, a7, 31
	or t4, a6, a1
	slli a6, t0, 12
	srli t5, t0, 20
	or t3, a6, t5
	slli a7, a5, 13
	srli t5, a5, 19
	or t5, a7, t5
	/* Key addition: 9 cycles */
	lw a6, 0(t1)
	xor a0, t6, a6
	lw t6, 4(t1)
	xor a1, t4, t6
	lw a7, 8(t1)
	xor a2, t3, a7
	lw a7, 0xc(t1)
	xor t5, t5, a7
	addi t1, t1, 0x10
	bne t1, a3, .Lrectangle_80_encrypt_4_words_0
	/* Constants: 1 cycle */
	not a3, t5
	/* Return: 1 cycle */
	ret
.size rectangle_80_encrypt_4_words, . - rectangle_80_encrypt_4_words

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, t0.
 * Gives t0.
 */
.section .text.rectangle_80_write,"ax",%progbits
.balign 4
.type rectangle_80_write, %function
rectangle_80_write:
	/* Mode: 12 cycles */
	sb a0, 0(t0)
	srli a0, a0, 8
	sb a0, 1(t0)
	sb a1, 2(t0)
	srli a0, a1, 8
	sb a0, 3(t0)
	sb a2, 4(t0)
	srli a0, a2, 8
	sb a0, 5(t0)
	sb a3, 6(t0)
	srli a0, a3, 8
	sb a0, 7(t0)
	/* Return: 1 cycle */
	ret
.size rectangle_80_write, . - rectangle_80_write

/*
 * A subroutine.
 * Takes a0, a1, a2, a3, t2.
 * Gives a0, a1, a2, a3.
 */
.section .text.rectangle_80_decrypt_4_words,"ax",%progbits
.balign 4
.type rectangle_80_decrypt_4_words, %function
rectangle_80_decrypt_4_words:
	/* Mode: 14 cycles */
	li t5, 0xffff
	and t4, a0, t5
	slli a0, a0, 16
	or a4, t4, a0
	and a6, a1, t5
	slli a1, a1, 16
	or a0, a6, a1
	and t3, a2, t5
	slli a5, a2, 16
	or a6, t3, a5
	and t1, a3, t5
	slli t3, a3, 16
	or a1, t1, t3
	/* Constants: 1 cycle */
	not a3, a1
	/* Key addition: 10 cycles */
	lw a1, 0x190(t2)
	xor t3, a4, a1
	lw t4, 0x194(t2)
	xor t1, a0, t4
	lw a1, 0x198(t2)
	xor a2, a6, a1
	lw a1, 0x19c(t2)
	xor a3, a3, a1
	addi t2, t2, 0x190
	addi a1, t2, -400
.Lrectangle_80_decrypt_4_words_0:
	/* Permutation: 9 cycles */
	slli a0, t1, 15
	srli t4, t1, 17
	or t0, a0, t4
	slli a6, a2, 4
	srli a5, a2, 28
	or a5, a6, a5
	slli a6, a3, 3
	srli a3, a3, 29
	or t5, a6, a3
	/* S-boxes: 11 cycles */
	and a6, t5, t3
	xor a4, a6, a5
	or a0, t3, a4
	xor t1, t5, a0
	xor t4, t0, t3
	xor t0, a4, t0
	xor t1, t0, t1
	and a0, t1, a4
	xor t4, t4, a0
	and a6, t4, t1
	xor t3, a6, a4
	/* Key addition: 9 cycles */
	lw a6, -16(t2)
	xor t3, t3, a6
	lw t5, -12(t2)
	xor t1, t1, t5
	lw t5, -8(t2)
	xor a2, t0, t5
	lw t5, -4(t2)
	xor a3, t4, t5
	addi t2, t2, -(0x10)
	bne t2, a1, .Lrectangle_80_decrypt_4_words_0
	/* Constants: 3 cycles */
	not a0, t3
	not a1, t1
	not a3, a3
	/* Return: 1 cycle */
	ret
.size rectangle_80_decrypt_4_words, . - rectangle_80_decrypt_4_words

.section .rodata.rectangle_80_constants_1,"a",%progbits
.balign 4
.type rectangle_80_constants_1, %object
rectangle_80_constants_1:
	.byte 0x01, 0x02, 0x04, 0x09, 0x12, 0x05, 0x0b, 0x16, 0x0c, 0x19, 0x13, 0x07, 0x0f, 0x1f, 0x1e, 0x1c
	.byte 0x18, 0x11, 0x03, 0x06, 0x0d, 0x1b, 0x17, 0x0e, 0x1d, 0x0e
.size rectangle_80_constants_1, . - rectangle_80_constants_1

.section .note.GNU-stack,"",%progbits
