/*
 * RECTANGLE-80 for rv32i-zbb: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: loops over bytes, 4 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-80 --isa rv32i-zbb
 *
 * Its kernels were found by:
 * slicesmith sbox rectangle --isa rv32i-zbb --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith word 'y = a ^ (b <<< 12)' --isa rv32i-zbb --outputs any --seed 0 --steps 400000 --width 16
 *     --fresh
 * slicesmith rotate --isa rv32i-zbb --left 8 --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a ^ (b <<< 1)' --isa rv32i-zbb --outputs any --seed 0 --steps 400000 --width 16
 *     --fresh
 * slicesmith word 'y = a ^ (b <<< 13)' --isa rv32i-zbb --outputs any --seed 0 --steps 400000 --width 16
 *     --fresh
 * slicesmith rotate --isa rv32i-zbb --left 15 --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith rotate --isa rv32i-zbb --left 4 --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith rotate --isa rv32i-zbb --left 3 --seed 0 --steps 400000 --width 16 --fresh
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
	/* Entry: 6 cycles */
	addi sp, sp, -4
	sw s10, 0(sp)
	addi sp, sp, -4
	sw s9, 0(sp)
	addi sp, sp, -4
	sw s0, 0(sp)
	/* Key schedule: 23 cycles */
	lbu t6, 1(a1)
	slli t0, t6, 8
	lbu a3, 0(a1)
	or s9, a3, t0
	lbu t2, 3(a1)
	slli a5, t2, 8
	lbu t6, 2(a1)
	or t1, t6, a5
	lbu a4, 5(a1)
	slli t0, a4, 8
	lbu t2, 4(a1)
	or t3, t2, t0
	lbu s10, 7(a1)
	slli a4, s10, 8
	lbu a5, 6(a1)
	or t0, a5, a4
	lbu a4, 9(a1)
	slli t5, a4, 8
	lbu t4, 8(a1)
	or s10, t4, t5
	li a1, 1
	li a5, 0x1a
	lui t4, 0xf0fff
.Lrectangle_80_set_key_0:
	mv a2, s10
	/* Key schedule: 48 cycles */
	sh s9, 0(a0)
	sh t1, 2(a0)
	sh t3, 4(a0)
	sh t0, 6(a0)
	or a6, t1, s9
	xor a4, a6, t0
	xnor t6, a4, t1
	and a3, a4, t3
	xnor a6, t6, t3
	orn s10, a4, t6
	xor a7, a6, s9
	xnor t5, s10, a7
	xnor a3, a3, a7
	and t6, a6, a3
	xor t2, t6, a4
	xor t6, a6, s9
	andi s0, t6, 0xf
	xor s10, s0, s9
	xor t6, t5, t1
	andi s9, t6, 0xf
	xor a7, s9, t1
	xor t6, a3, t3
	andi t5, t6, 0xf
	xor t1, t5, t3
	xor s0, t2, t0
	andi t5, s0, 0xf
	xor t3, t5, t0
	srli a3, t3, 4
	slli t0, t3, 12
	andn t2, a3, t4
	neg s0, t4
	orn a4, t4, s0
	orn t0, t0, a4
	or t6, t2, t0
	xor t0, a2, t6
	rori s9, s10, 16
	rev8 t2, s9
	xor t2, t2, a7
	xor s9, t2, a1
	slli a4, a1, 1
	andi t2, a4, 0x1f
	zext.h a7, a1
	srli a3, a7, 4
	srli a7, a7, 2
	xor a6, a3, a7
	andi a2, a6, 1
	or a1, t2, a2
	addi a0, a0, 8
	addi a5, a5, -1
	bnez a5, .Lrectangle_80_set_key_0
	/* Return: 7 cycles */
	lw s0, 0(sp)
	addi sp, sp, 4
	lw s9, 0(sp)
	addi sp, sp, 4
	lw s10, 0(sp)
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
	/* Mode: 5 cycles */
	mv t0, a1
	mv a5, a0
	jal rectangle_80_read
	jal rectangle_80_encrypt_4_words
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
	/* Mode: 8 cycles */
	mv t0, a1
	mv a5, a0
	jal rectangle_80_read
	mv t1, a5
	mv a5, t0
	jal rectangle_80_decrypt_4_words
	mv t0, a5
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
	/* Entry: 15 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s10, 0(sp)
	addi sp, sp, -4
	sw s7, 0(sp)
	addi sp, sp, -4
	sw s4, 0(sp)
	addi sp, sp, -4
	sw s3, 0(sp)
	addi sp, sp, -4
	sw s1, 0(sp)
	mv a7, a2
	mv s10, a3
	beqz s10, .Lrectangle_80_cbc_encrypt_end
	/* Mode: 9 cycles */
	mv t0, a1
	mv s4, a0
	jal rectangle_80_read
	mv t6, a2
	mv a6, a3
	mv s3, t0
	mv s1, a0
	mv s7, a1
	mv t0, a7
.Lrectangle_80_cbc_encrypt_0:
	/* Mode: 13 cycles */
	jal rectangle_80_read
	xor a0, s1, a0
	xor a1, s7, a1
	xor a2, t6, a2
	xor a3, a6, a3
	mv a5, s4
	jal rectangle_80_encrypt_4_words
	mv s1, a0
	mv s7, a1
	mv t6, a2
	mv a6, a3
	jal rectangle_80_write
	addi t0, t0, 8
	addi s10, s10, -1
	beqz s10, .Lrectangle_80_cbc_encrypt_on1
	j .Lrectangle_80_cbc_encrypt_0
.Lrectangle_80_cbc_encrypt_on1:
	/* Mode: 6 cycles */
	mv a0, s1
	mv a2, t6
	mv a1, s7
	mv a3, a6
	mv t0, s3
	jal rectangle_80_write
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 13 cycles */
	lw s1, 0(sp)
	addi sp, sp, 4
	lw s3, 0(sp)
	addi sp, sp, 4
	lw s4, 0(sp)
	addi sp, sp, 4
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
	/* Entry: 7 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	mv t5, a0
	beqz a3, .Lrectangle_80_cbc_decrypt_end
	mv a6, a1
	mv t0, a2
	mv a5, a3
.Lrectangle_80_cbc_decrypt_1:
	/* Mode: 7 cycles */
	jal rectangle_80_read
	mv t2, t0
	mv t1, t5
	jal rectangle_80_decrypt_4_words
	mv t0, t2
	li t3, 4
	mv t4, a6
.Lrectangle_80_cbc_decrypt_0:
	mv a4, a0
	mv a0, a1
	mv a1, a2
	mv a2, a3
	/* Mode: 14 cycles */
	lbu a7, 0(t4)
	xor t2, a4, a7
	lbu t6, 0(t0)
	sb t6, 0(t4)
	sb t2, 0(t0)
	srli t1, a4, 8
	lbu t6, 1(t4)
	xor t2, t6, t1
	lbu t6, 1(t0)
	sb t6, 1(t4)
	sb t2, 1(t0)
	addi t4, t4, 2
	addi t0, t0, 2
	mv a3, a2
	addi t3, t3, -1
	bnez t3, .Lrectangle_80_cbc_decrypt_0
	addi a5, a5, -1
	beqz a5, .Lrectangle_80_cbc_decrypt_on2
	j .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_on2:
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 3 cycles */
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
	/* Entry: 13 cycles */
	addi sp, sp, -4
	sw ra, 0(sp)
	addi sp, sp, -4
	sw s11, 0(sp)
	addi sp, sp, -4
	sw s5, 0(sp)
	addi sp, sp, -4
	sw s1, 0(sp)
	beqz a3, .Lrectangle_80_ctr_end
	mv s11, a0
	mv s5, a3
	mv s1, a2
	mv t0, a1
.Lrectangle_80_ctr_2:
	/* Mode: 4 cycles */
	jal rectangle_80_read
	addi t0, t0, 8
	li t6, 1
	li a5, 8
.Lrectangle_80_ctr_0:
	/* Mode: 6 cycles */
	andi t3, t6, 0xff
	lbu a7, -1(t0)
	add a6, a7, t3
	sb a6, -1(t0)
	addi t0, t0, -(1)
	srli t6, a6, 8
	addi a5, a5, -1
	bnez a5, .Lrectangle_80_ctr_0
	/* Mode: 3 cycles */
	mv a5, s11
	jal rectangle_80_encrypt_4_words
	li a6, 4
.Lrectangle_80_ctr_1:
	mv t5, a0
	mv a0, a1
	mv a1, a2
	mv a2, a3
	/* Mode: 13 cycles */
	lbu a5, 0(s1)
	xor t3, a5, t5
	sb t3, 0(s1)
	addi s5, s5, -1
	beqz s5, .Lrectangle_80_ctr_end
	srli t1, t5, 8
	lbu t4, 1(s1)
	xor t5, t4, t1
	sb t5, 1(s1)
	addi s5, s5, -1
	beqz s5, .Lrectangle_80_ctr_end
	addi s1, s1, 2
	mv a3, a2
	addi a6, a6, -1
	bnez a6, .Lrectangle_80_ctr_1
	j .Lrectangle_80_ctr_2
.Lrectangle_80_ctr_end:
	/* Return: 9 cycles */
	lw s1, 0(sp)
	addi sp, sp, 4
	lw s5, 0(sp)
	addi sp, sp, 4
	lw s11, 0(sp)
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
 * Takes a0, a1, a2, a3, a5.
 * Gives a0, a1, a2, a3, a5.
 */
.section .text.rectangle_80_encrypt_4_words,"ax",%progbits
.balign 4
.type rectangle_80_encrypt_4_words, %function
rectangle_80_encrypt_4_words:
	/* ShiftRow and AddRoundKey: 12 cycles */
	lhu t4, 0(a5)
	xor a0, t4, a0
	lhu a4, 2(a5)
	xor a1, a4, a1
	lhu a7, 4(a5)
	xor a2, a7, a2
	lhu t5, 6(a5)
	xor a3, t5, a3
	addi a5, a5, 8
	li t4, 0x19
	lui t1, 0xf0fff
	li t3, 0xffffe000
.Lrectangle_80_encrypt_4_words_0:
	/* SubColumn: 11 cycles */
	or t6, a1, a0
	xor t5, t6, a3
	xnor a3, t5, a1
	and a6, t5, a2
	xnor a1, a3, a2
	orn a7, t5, a3
	xor a3, a1, a0
	xnor a7, a7, a3
	xnor a3, a6, a3
	and t6, a1, a3
	xor a4, t6, t5
	/* ShiftRow and AddRoundKey: 23 cycles */
	lhu a6, 0(a5)
	xor a0, a6, a1
	sext.h t6, a7
	rori t5, t6, 31
	lhu a1, 2(a5)
	xor a1, a1, t5
	srli a6, a3, 4
	slli a2, a3, 12
	andn t5, a6, t1
	neg a3, t1
	orn a3, t1, a3
	orn a6, a2, a3
	or t6, t5, a6
	lhu a6, 4(a5)
	xor a2, a6, t6
	rori a6, a4, 3
	rori a4, a6, 16
	andn t6, a6, t3
	and a7, a4, t3
	xor a6, a7, t6
	lhu a3, 6(a5)
	xor a3, a3, a6
	addi a5, a5, 8
	addi t4, t4, -1
	bnez t4, .Lrectangle_80_encrypt_4_words_0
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
 * Takes a0, a1, a2, a3, t1.
 * Gives a0, a1, a2, a3, t1.
 */
.section .text.rectangle_80_decrypt_4_words,"ax",%progbits
.balign 4
.type rectangle_80_decrypt_4_words, %function
rectangle_80_decrypt_4_words:
	/* AddRoundKey: 10 cycles */
	lhu t0, 0xc8(t1)
	xor a0, a0, t0
	lhu a7, 0xca(t1)
	xor a1, a1, a7
	lhu a7, 0xcc(t1)
	xor a2, a2, a7
	lhu t0, 0xce(t1)
	xor a3, a3, t0
	addi t1, t1, 0xc8
	li t0, 0x19
.Lrectangle_80_decrypt_4_words_0:
	/* ShiftRow: 14 cycles */
	slli a7, a1, 16
	rori t3, a7, 17
	srai a4, t3, 16
	xor t4, t3, a4
	slli a2, a2, 4
	rori t3, a2, 16
	andi t6, t3, 0xf
	xor t3, a2, t6
	sext.h a4, a3
	rori t6, a4, 31
	sext.h a1, t6
	rori a3, a1, 31
	sext.h a4, a3
	rori t6, a4, 31
	/* SubColumn: 11 cycles */
	or a2, t6, a0
	xor a4, a2, t3
	xor a3, t4, a0
	andn a7, a4, a0
	xor t3, a7, t4
	xor t4, a4, t4
	xor a7, t3, t6
	andn a1, a7, a4
	xnor a3, a3, a1
	andn t3, a7, a3
	xnor a4, t3, a4
	/* AddRoundKey: 9 cycles */
	lhu a1, -8(t1)
	xor a0, a4, a1
	lhu a1, -6(t1)
	xor a1, a7, a1
	lhu t6, -4(t1)
	xor a2, t4, t6
	lhu a4, -2(t1)
	xor a3, a3, a4
	addi t1, t1, -(8)
	addi t0, t0, -1
	bnez t0, .Lrectangle_80_decrypt_4_words_0
	/* Return: 1 cycle */
	ret
.size rectangle_80_decrypt_4_words, . - rectangle_80_decrypt_4_words
