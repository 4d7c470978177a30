/*
 * RECTANGLE-80 for rv32i-zbb: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: each row twice a word, loops over bytes, 4 shared subroutines. No branch and no address depends
 *     on key or data.
 * Written by: slicesmith cipher rectangle-80 --isa rv32i-zbb
 *
 * Its kernels were found by:
 * slicesmith sbox rectangle --isa rv32i-zbb --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a ^ (b <<< 12)' --isa rv32i-zbb --outputs any --seed 0 --steps 400000 --width 16
 *     --fresh
 * slicesmith rotate --isa rv32i-zbb --left 8 --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith sbox rectangle --inverse --isa rv32i-zbb --outputs any --seed 0 --steps 2000000 --fresh
 */

/*
 * void rectangle_80_set_key(rectangle_80_key *expanded, const uint8_t *key)
 * Arguments: a0, a1.
 */
.section .text.rectangle_80_set_key,"ax",%progbits
.balign 4
.global rectangle_80_set_key
.type rectangle_80_set_key, %function
rectangle_80_set_key:
	/* Entry: 8 cycles */
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s8, 0(sp)
	addi sp, sp, -4
	sw s4, 0(sp)
	addi sp, sp, -4
	sw s2, 0(sp)
	/* Key schedule: 23 cycles */
	lbu s11, 1(a1)
	slli a5, s11, 8
	lbu t4, 0(a1)
	or a7, t4, a5
	lbu t3, 3(a1)
	slli t3, t3, 8
	lbu t4, 2(a1)
	or s4, t4, t3
	lbu t4, 5(a1)
	slli t0, t4, 8
	lbu a6, 4(a1)
	or a2, a6, t0
	lbu t5, 7(a1)
	slli a5, t5, 8
	lbu s2, 6(a1)
	or a4, s2, a5
	lbu t4, 9(a1)
	slli t2, t4, 8
	lbu t4, 8(a1)
	or t4, t4, t2
	li a3, 1
	li t3, 0x1a
	lui t1, 0xf0fff
.Lrectangle_80_set_key_0:
	mv s11, t4
	/* Key schedule: 60 cycles */
	zext.h a1, a7
	slli s8, a1, 16
	or t0, a1, s8
	zext.h a6, s4
	slli a1, a6, 16
	or a5, a6, a1
	zext.h t5, a2
	slli a1, t5, 16
	or t5, t5, a1
	zext.h s8, a4
	slli a1, s8, 16
	or t4, s8, a1
	sw t0, 0(a0)
	sw a5, 4(a0)
	sw t5, 8(a0)
	sw t4, 0xc(a0)
	or t5, s4, a7
	xor t0, t5, a4
	xnor s2, t0, s4
	and t5, t0, a2
	xnor t2, s2, a2
	orn s2, t0, s2
	xor t6, t2, a7
	xnor s2, s2, t6
	xnor a6, t5, t6
	and t6, t2, a6
	xor s8, t6, t0
	xor t0, t2, a7
	andi t6, t0, 0xf
	xor t4, t6, a7
	xor a1, s2, s4
	andi a7, a1, 0xf
	xor a5, a7, s4
	xor t2, a6, a2
	andi s2, t2, 0xf
	xor s4, s2, a2
	xor a6, s8, a4
	andi a6, a6, 0xf
	xor a2, a6, a4
	srli t5, a2, 4
	slli s8, a2, 12
	andn a4, t5, t1
	neg a6, t1
	orn t0, t1, a6
	orn a7, s8, t0
	or a6, a4, a7
	xor a4, s11, a6
	rori t2, t4, 16
	rev8 t2, t2
	xor t2, t2, a5
	xor a7, t2, a3
	slli t0, a3, 1
	andi s8, t0, 0x1f
	zext.h t5, a3
	srli a3, t5, 4
	srli s11, t5, 2
	xor s2, a3, s11
	andi s11, s2, 1
	or a3, s8, s11
	addi a0, a0, 0x10
	addi t3, t3, -1
	bnez t3, .Lrectangle_80_set_key_0
	/* Return: 9 cycles */
	lw s2, 0(sp)
	addi sp, sp, 4
	lw s4, 0(sp)
	addi sp, sp, 4
	lw s8, 0(sp)
	addi sp, sp, 4
	lw s11, 0(sp)
	addi sp, sp, 4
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
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Mode: 7 cycles */
	mv t0, a1
	mv a4, a0
	jal rectangle_80_read
	mv a6, t0
	jal rectangle_80_encrypt_4_words
	mv t0, a6
	jal rectangle_80_write
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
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
	addi sp, sp, -4
	sw ra, 0(sp)
	/* Mode: 9 cycles */
	mv t0, a1
	mv t3, a0
	jal rectangle_80_read
	mv t1, t0
	mv t0, t3
	mv t3, t1
	jal rectangle_80_decrypt_4_words
	mv t0, t3
	jal rectangle_80_write
	/* Return: 3 cycles */
	lw ra, 0(sp)
	addi sp, sp, 4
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
	/* Entry: 7 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s10, 0(sp)
	addi sp, sp, -4
	sw s7, 0(sp)
	beqz a3, .Lrectangle_80_cbc_encrypt_end
	/* Mode: 11 cycles */
	mv t0, a1
	mv t5, a0
	mv t4, a2
	mv s10, a3
	jal rectangle_80_read
	mv a7, a2
	mv a6, t0
	mv t3, a0
	mv s7, a1
	mv t0, t4
	mv t4, a3
.Lrectangle_80_cbc_encrypt_0:
	/* Mode: 15 cycles */
	jal rectangle_80_read
	mv t2, t0
	xor a0, t3, a0
	xor a1, s7, a1
	xor a2, a7, a2
	xor a3, t4, a3
	mv a4, t5
	jal rectangle_80_encrypt_4_words
	mv t0, t2
	mv t3, a0
	mv s7, a1
	mv a7, a2
	mv t4, a3
	jal rectangle_80_write
	addi t0, t0, 8
	addi s10, s10, -1
	beqz s10, .Lrectangle_80_cbc_encrypt_on1
	j .Lrectangle_80_cbc_encrypt_0
.Lrectangle_80_cbc_encrypt_on1:
	/* Mode: 6 cycles */
	mv a1, s7
	mv a2, a7
	mv a3, t4
	mv a0, t3
	mv t0, a6
	jal rectangle_80_write
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 7 cycles */
	lw s7, 0(sp)
	addi sp, sp, 4
	lw s10, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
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
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	mv t5, a0
	beqz a3, .Lrectangle_80_cbc_decrypt_end
	mv s11, a1
	mv t0, a2
	mv t3, a3
.Lrectangle_80_cbc_decrypt_1:
	/* Mode: 7 cycles */
	jal rectangle_80_read
	mv t6, t0
	mv t0, t5
	jal rectangle_80_decrypt_4_words
	li a5, 4
	mv t0, t6
	mv t6, s11
.Lrectangle_80_cbc_decrypt_0:
	mv t2, a0
	mv a0, a1
	mv a1, a2
	mv a2, a3
	/* Mode: 14 cycles */
	lbu t1, 0(t6)
	xor a4, t2, t1
	lbu t1, 0(t0)
	sb t1, 0(t6)
	sb a4, 0(t0)
	srli a4, t2, 8
	lbu t1, 1(t6)
	xor a6, t1, a4
	lbu t4, 1(t0)
	sb t4, 1(t6)
	sb a6, 1(t0)
	addi t6, t6, 2
	addi t0, t0, 2
	mv a3, a2
	addi a5, a5, -1
	bnez a5, .Lrectangle_80_cbc_decrypt_0
	addi t3, t3, -1
	beqz t3, .Lrectangle_80_cbc_decrypt_on2
	j .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_on2:
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 5 cycles */
	lw s11, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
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
	/* Entry: 11 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s10, 0(sp)
	addi sp, sp, -4
	sw s8, 0(sp)
	beqz a3, .Lrectangle_80_ctr_end
	mv a6, a0
	mv s8, a3
	mv t3, a2
	mv t2, a1
.Lrectangle_80_ctr_2:
	mv t0, t2
	/* Mode: 5 cycles */
	jal rectangle_80_read
	addi t0, t0, 8
	li t5, 1
	li t6, 8
	mv t2, t0
.Lrectangle_80_ctr_0:
	/* Mode: 6 cycles */
	andi t0, t5, 0xff
	lbu s10, -1(t2)
	add t5, s10, t0
	sb t5, -1(t2)
	addi t2, t2, -(1)
	srli t5, t5, 8
	addi t6, t6, -1
	bnez t6, .Lrectangle_80_ctr_0
	/* Mode: 3 cycles */
	mv a4, a6
	jal rectangle_80_encrypt_4_words
	li t5, 4
.Lrectangle_80_ctr_1:
	mv a7, a0
	mv a0, a1
	mv a1, a2
	mv a2, a3
	/* Mode: 13 cycles */
	lbu t0, 0(t3)
	xor t4, t0, a7
	sb t4, 0(t3)
	addi s8, s8, -1
	beqz s8, .Lrectangle_80_ctr_end
	srli a7, a7, 8
	lbu t0, 1(t3)
	xor a4, t0, a7
	sb a4, 1(t3)
	addi s8, s8, -1
	beqz s8, .Lrectangle_80_ctr_end
	addi t3, t3, 2
	mv a3, a2
	addi t5, t5, -1
	bnez t5, .Lrectangle_80_ctr_1
	j .Lrectangle_80_ctr_2
.Lrectangle_80_ctr_end:
	/* Return: 7 cycles */
	lw s8, 0(sp)
	addi sp, sp, 4
	lw s10, 0(sp)
	addi sp, sp, 4
	lw ra, 0(sp)
	addi sp, sp, 4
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
 * Takes a0, a1, a2, a3, a4.
 * Gives a0, a1, a2, a3, a4.
 */
.section .text.rectangle_80_encrypt_4_words,"ax",%progbits
.balign 4
.type rectangle_80_encrypt_4_words, %function
rectangle_80_encrypt_4_words:
	/* Mode: 12 cycles */
	zext.h t0, a0
	slli a5, t0, 16
	or a5, t0, a5
	zext.h a0, a1
	slli t6, a0, 16
	or t0, a0, t6
	zext.h a1, a2
	slli a2, a1, 16
	or t6, a1, a2
	zext.h a7, a3
	slli a3, a7, 16
	or a7, a7, a3
	/* ShiftRow and AddRoundKey: 10 cycles */
	lw a1, 0(a4)
	xor a0, a1, a5
	lw a2, 4(a4)
	xor a1, a2, t0
	lw t1, 8(a4)
	xor a2, t1, t6
	lw a5, 0xc(a4)
	xor a3, a5, a7
	addi a4, a4, 0x10
	li t6, 0x19
.Lrectangle_80_encrypt_4_words_0:
	/* SubColumn: 11 cycles */
	or a5, a1, a0
	xor t1, a5, a3
	xnor a7, t1, a1
	and t4, t1, a2
	xnor a1, a7, a2
	orn a7, t1, a7
	xor a3, a1, a0
	xnor a2, a7, a3
	xnor a3, t4, a3
	and a5, a1, a3
	xor a7, a5, t1
	/* ShiftRow and AddRoundKey: 12 cycles */
	lw t1, 0(a4)
	xor a0, t1, a1
	rori t4, a2, 31
	lw t1, 4(a4)
	xor a1, t1, t4
	rori t4, a3, 20
	lw t0, 8(a4)
	xor a2, t0, t4
	rori a3, a7, 19
	lw a7, 0xc(a4)
	xor a3, a7, a3
	addi a4, a4, 0x10
	addi t6, t6, -1
	bnez t6, .Lrectangle_80_encrypt_4_words_0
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
 * Takes a0, a1, a2, a3, t0.
 * Gives a0, a1, a2, a3, t0.
 */
.section .text.rectangle_80_decrypt_4_words,"ax",%progbits
.balign 4
.type rectangle_80_decrypt_4_words, %function
rectangle_80_decrypt_4_words:
	/* Mode: 12 cycles */
	zext.h a7, a0
	slli a4, a7, 16
	or t2, a7, a4
	zext.h a0, a1
	slli a6, a0, 16
	or a6, a0, a6
	zext.h a7, a2
	slli a2, a7, 16
	or a4, a7, a2
	zext.h a1, a3
	slli a5, a1, 16
	or a5, a1, a5
	/* AddRoundKey: 10 cycles */
	lw t4, 0x190(t0)
	xor a0, t2, t4
	lw a2, 0x194(t0)
	xor a1, a6, a2
	lw t2, 0x198(t0)
	xor a2, a4, t2
	lw a6, 0x19c(t0)
	xor a3, a5, a6
	addi t0, t0, 0x190
	li a4, 0x19
.Lrectangle_80_decrypt_4_words_0:
	/* SubColumn: 14 cycles */
	rori a6, a1, 1
	rori t1, a2, 12
	rori a5, a3, 13
	or a1, a5, a0
	xor t1, a1, t1
	xor a3, a6, a0
	andn a2, t1, a0
	xor a0, a2, a6
	xor a6, t1, a6
	xor a7, a0, a5
	andn a2, a7, t1
	xnor a5, a3, a2
	andn a2, a7, a5
	xnor a0, a2, t1
	/* AddRoundKey: 9 cycles */
	lw t4, -16(t0)
	xor a0, a0, t4
	lw t1, -12(t0)
	xor a1, a7, t1
	lw t2, -8(t0)
	xor a2, a6, t2
	lw a6, -4(t0)
	xor a3, a5, a6
	addi t0, t0, -(0x10)
	addi a4, a4, -1
	bnez a4, .Lrectangle_80_decrypt_4_words_0
	/* Return: 1 cycle */
	ret
.size rectangle_80_decrypt_4_words, . - rectangle_80_decrypt_4_words
