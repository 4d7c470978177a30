/*
 * RECTANGLE-80 for rv32i-zbb: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], 2 copies a word, 4 shared subroutines. No branch and no address depends
 *     on key or data.
 * Written by: slicesmith cipher rectangle-80 --isa rv32i-zbb
 *
 * Its kernels were found by:
 * slicesmith sbox rectangle --inverse --isa rv32i-zbb --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa rv32i-zbb --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a ^ (b <<< 12)' --isa rv32i-zbb --outputs any --seed 0 --steps 400000 --width 16
 *     --fresh
 * slicesmith word 'y = a ^ (b <<< 8)' --isa rv32i-zbb --outputs any --seed 0 --steps 400000 --width 16
 *     --fresh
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
 * void rectangle_80_set_key(rectangle_80_key *expanded, const uint8_t *key)
 * Arguments: a0, a1.
 */
.section .text.rectangle_80_set_key,"ax",%progbits
.balign 4
.global rectangle_80_set_key
.type rectangle_80_set_key, %function
rectangle_80_set_key:
	/* Key schedule: 24 cycles */
	lbu t2, 1(a1)
	slli t3, t2, 8
	lbu t0, 0(a1)
	or t5, t0, t3
	lbu a6, 3(a1)
	slli t0, a6, 8
	lbu a6, 2(a1)
	or t6, a6, t0
	lbu t4, 5(a1)
	slli a3, t4, 8
	lbu a7, 4(a1)
	or a7, a7, a3
	lbu t1, 7(a1)
	slli a6, t1, 8
	lbu t4, 6(a1)
	or t2, t4, a6
	lbu t1, 9(a1)
	slli a5, t1, 8
	lbu t3, 8(a1)
	or a1, t3, a5
	la a6, rectangle_80_constants_1
	addi t0, a0, 0x1a0
	lui t1, 0xf0fff
.Lrectangle_80_set_key_0:
	mv a2, a1
	/* Key schedule: 54 cycles */
	zext.h a4, t5
	slli t3, t5, 16
	or a4, a4, t3
	zext.h t3, t6
	slli a3, t6, 16
	or t3, t3, a3
	zext.h a1, a7
	slli a3, a7, 16
	or a1, a1, a3
	zext.h a5, t2
	slli t4, t2, 16
	or a3, a5, t4
	sw a4, 0(a0)
	sw t3, 4(a0)
	sw a1, 8(a0)
	sw a3, 0xc(a0)
	or a1, t6, t5
	xor a5, a1, t2
	xnor t3, a5, t6
	and a3, a5, a7
	xnor a1, t3, a7
	orn t3, a5, t3
	xor t4, a1, t5
	xnor t3, t3, t4
	xnor a3, a3, t4
	and t4, a1, a3
	xor a5, t4, a5
	xor t4, a1, t5
	andi t4, t4, 0xf
	xor a1, t4, t5
	xor t3, t3, t6
	andi t3, t3, 0xf
	xor t6, t3, t6
	slli t3, a1, 16
	rev8 t3, t3
	xor t3, t6, t3
	xor t5, a3, a7
	andi a4, t5, 0xf
	xor t6, a4, a7
	xor a3, a5, t2
	andi a3, a3, 0xf
	xor a7, a3, t2
	rori a3, a7, 4
	slli a4, a7, 12
	andn a3, a3, t1
	neg t4, t1
	orn t4, t1, t4
	orn a5, a4, t4
	or a3, a3, a5
	xor t2, a2, a3
	lbu a3, 0(a6)
	xor t5, t3, a3
	addi a0, a0, 0x10
	addi a6, a6, 1
	bne a0, t0, .Lrectangle_80_set_key_0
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
	/* Mode: 5 cycles */
	mv t0, a1
	mv a6, a0
	jal rectangle_80_read
	jal rectangle_80_encrypt_4_words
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
	/* Mode: 5 cycles */
	mv t0, a1
	mv t5, a0
	jal rectangle_80_read
	jal rectangle_80_decrypt_4_words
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
	/* Entry: 8 cycles */
	addi sp, sp, -(0x10)
	sw s1, 0(sp)
	sw ra, 4(sp)
	mv a4, a0
	mv t0, a1
	mv a7, a2
	mv t3, a3
	beqz t3, .Lrectangle_80_cbc_encrypt_end
	/* Mode: 4 cycles */
	jal rectangle_80_read
	mv t5, a0
	mv s1, t0
	mv t0, a7
.Lrectangle_80_cbc_encrypt_0:
	mv a6, a1
	mv t6, a3
	/* Mode: 11 cycles */
	mv a7, a2
	jal rectangle_80_read
	xor a0, t5, a0
	xor a1, a6, a1
	xor a2, a7, a2
	xor a3, t6, a3
	mv a6, a4
	jal rectangle_80_encrypt_4_words
	mv t5, a0
	jal rectangle_80_write
	addi t0, t0, 8
	addi t3, t3, -1
	bnez t3, .Lrectangle_80_cbc_encrypt_0
	/* Mode: 3 cycles */
	mv a0, t5
	mv t0, s1
	jal rectangle_80_write
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 4 cycles */
	lw s1, 0(sp)
	lw ra, 4(sp)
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
	/* Entry: 10 cycles */
	addi sp, sp, -(0x10)
	sw s1, 0(sp)
	sw s2, 4(sp)
	sw s3, 8(sp)
	sw ra, 0xc(sp)
	beqz a3, .Lrectangle_80_cbc_decrypt_end
	mv t0, a2
	mv s3, a0
	mv s1, a1
	mv s2, a3
.Lrectangle_80_cbc_decrypt_1:
	/* Mode: 5 cycles */
	jal rectangle_80_read
	mv t5, s3
	jal rectangle_80_decrypt_4_words
	addi a4, s1, 8
	mv t2, s1
.Lrectangle_80_cbc_decrypt_0:
	mv a6, a0
	mv a0, a1
	mv a1, a2
	/* Mode: 14 cycles */
	lbu a7, 0(t2)
	xor a7, a6, a7
	lbu t3, 0(t0)
	sb t3, 0(t2)
	sb a7, 0(t0)
	srli a5, a6, 8
	lbu a7, 1(t2)
	xor a6, a7, a5
	lbu a7, 1(t0)
	sb a7, 1(t2)
	sb a6, 1(t0)
	addi t2, t2, 2
	addi t0, t0, 2
	mv a2, a3
	bne t2, a4, .Lrectangle_80_cbc_decrypt_0
	addi s2, s2, -1
	bnez s2, .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 6 cycles */
	lw s1, 0(sp)
	lw s2, 4(sp)
	lw s3, 8(sp)
	lw ra, 0xc(sp)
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
	/* Entry: 8 cycles */
	addi sp, sp, -(0x10)
	sw s1, 0(sp)
	sw ra, 4(sp)
	beqz a3, .Lrectangle_80_ctr_end
	mv s1, a3
	mv a4, a2
	mv t0, a1
	mv t3, a0
.Lrectangle_80_ctr_2:
	/* Mode: 4 cycles */
	jal rectangle_80_read
	addi t0, t0, 8
	li a5, 1
	addi t2, t0, -8
.Lrectangle_80_ctr_0:
	/* Mode: 6 cycles */
	andi a5, a5, 0xff
	lbu t5, -1(t0)
	add t1, t5, a5
	sb t1, -1(t0)
	addi t0, t0, -(1)
	srli a5, t1, 8
	bne t0, t2, .Lrectangle_80_ctr_0
	/* Mode: 3 cycles */
	mv a6, t3
	jal rectangle_80_encrypt_4_words
	addi a5, a4, 8
.Lrectangle_80_ctr_1:
	mv t4, a0
	mv a0, a1
	mv a1, a2
	/* Mode: 13 cycles */
	lbu t2, 0(a4)
	xor t2, t2, t4
	sb t2, 0(a4)
	addi s1, s1, -1
	beqz s1, .Lrectangle_80_ctr_end
	srli t2, t4, 8
	lbu a2, 1(a4)
	xor t5, a2, t2
	sb t5, 1(a4)
	addi s1, s1, -1
	beqz s1, .Lrectangle_80_ctr_end
	addi a4, a4, 2
	mv a2, a3
	bne a4, a5, .Lrectangle_80_ctr_1
	j .Lrectangle_80_ctr_2
.Lrectangle_80_ctr_end:
	/* Return: 4 cycles */
	lw s1, 0(sp)
	lw ra, 4(sp)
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
 * Takes a0, a1, a2, a3, a6.
 * Gives a0, a1, a2, a3.
 */
.section .text.rectangle_80_encrypt_4_words,"ax",%progbits
.balign 4
.type rectangle_80_encrypt_4_words, %function
rectangle_80_encrypt_4_words:
	/* Mode: 12 cycles */
	zext.h t6, a0
	slli a5, a0, 16
	or t1, t6, a5
	zext.h t5, a1
	slli t6, a1, 16
	or a5, t5, t6
	zext.h a0, a2
	slli a7, a2, 16
	or a7, a0, a7
	zext.h t6, a3
	slli a1, a3, 16
	or t4, t6, a1
	/* Key addition: 10 cycles */
	lw a1, 0(a6)
	xor a0, t1, a1
	lw a2, 4(a6)
	xor a1, a5, a2
	lw t1, 8(a6)
	xor a2, a7, t1
	lw a3, 0xc(a6)
	xor a3, t4, a3
	addi a6, a6, 0x10
	addi t4, a6, 0x190
.Lrectangle_80_encrypt_4_words_0:
	/* S-boxes: 11 cycles */
	or a5, a1, a0
	xor a3, a5, a3
	xnor a1, a3, a1
	and t1, a3, a2
	xnor t5, a1, a2
	orn a1, a3, a1
	xor a5, t5, a0
	xnor a1, a1, a5
	xnor t1, t1, a5
	and a2, t5, t1
	xor a7, a2, a3
	/* Key addition: 12 cycles */
	lw a5, 0(a6)
	xor a0, t5, a5
	rori a1, a1, 31
	lw t6, 4(a6)
	xor a1, t6, a1
	rori t5, t1, 20
	lw a2, 8(a6)
	xor a2, a2, t5
	rori t6, a7, 19
	lw t5, 0xc(a6)
	xor a3, t5, t6
	addi a6, a6, 0x10
	bne a6, t4, .Lrectangle_80_encrypt_4_words_0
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
 * Takes a0, a1, a2, a3, t5.
 * Gives a0, a1, a2, a3.
 */
.section .text.rectangle_80_decrypt_4_words,"ax",%progbits
.balign 4
.type rectangle_80_decrypt_4_words, %function
rectangle_80_decrypt_4_words:
	/* Mode: 12 cycles */
	zext.h t3, a0
	slli a4, a0, 16
	or a7, t3, a4
	zext.h t1, a1
	slli a0, a1, 16
	or a4, t1, a0
	zext.h a1, a2
	slli a0, a2, 16
	or t1, a1, a0
	zext.h t3, a3
	slli a6, a3, 16
	or a6, t3, a6
	/* Key addition: 10 cycles */
	lw a2, 0x190(t5)
	xor a0, a7, a2
	lw a3, 0x194(t5)
	xor a1, a4, a3
	lw t6, 0x198(t5)
	xor a2, t1, t6
	lw t4, 0x19c(t5)
	xor a3, a6, t4
	addi t5, t5, 0x190
	addi a7, t5, -400
.Lrectangle_80_decrypt_4_words_0:
	/* S-boxes: 14 cycles */
	rori t1, a1, 17
	rori t4, a2, 28
	rori t3, a3, 29
	or a6, t3, a0
	xor a6, a6, t4
	xor t4, t1, a0
	andn t6, a6, a0
	xor a5, t6, t1
	xor a4, a6, t1
	xor a1, a5, t3
	andn t6, a1, a6
	xnor t4, t4, t6
	andn t1, a1, t4
	xnor a6, t1, a6
	/* Key addition: 9 cycles */
	lw t3, -16(t5)
	xor a0, a6, t3
	lw a6, -12(t5)
	xor a1, a1, a6
	lw a5, -8(t5)
	xor a2, a4, a5
	lw a4, -4(t5)
	xor a3, t4, a4
	addi t5, t5, -(0x10)
	bne t5, a7, .Lrectangle_80_decrypt_4_words_0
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
