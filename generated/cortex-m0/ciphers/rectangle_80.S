/*
 * RECTANGLE-80 for cortex-m0: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], 2 copies a word, loops unrolled 2 times, 5 shared subroutines. No branch
 *     and no address depends on key or data.
 * Written by: slicesmith cipher rectangle-80 --isa cortex-m0
 *
 * Its kernels were found by:
 * slicesmith sbox rectangle --inverse --isa cortex-m0 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox rectangle --isa cortex-m0 --outputs any --seed 0 --steps 2000000 --fresh
 */
#if defined(__ARMEB__)
#error "This code is for little-endian cores. Build with -mlittle-endian."
#endif
.syntax unified
.thumb

/*
 * void rectangle_80_set_key(rectangle_80_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.rectangle_80_set_key,"ax",%progbits
.balign 2
.global rectangle_80_set_key
.type rectangle_80_set_key, %function
rectangle_80_set_key:
	/* Entry: 14 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	push {r4, r5, r6}
	mov r12, r0
	/* Key schedule: 37 cycles */
	ldrb r4, [r1, #1]
	lsls r2, r4, #8
	ldrb r4, [r1, #0]
	orrs r2, r4
	ldrb r5, [r1, #3]
	lsls r6, r5, #8
	ldrb r3, [r1, #2]
	orrs r3, r6
	ldrb r4, [r1, #5]
	lsls r6, r4, #8
	ldrb r0, [r1, #4]
	orrs r6, r0
	ldrb r0, [r1, #7]
	lsls r7, r0, #8
	ldrb r4, [r1, #6]
	orrs r4, r7
	ldrb r5, [r1, #9]
	lsls r0, r5, #8
	ldrb r5, [r1, #8]
	orrs r0, r5
	mov r8, r0
	bl rectangle_80_constants_1_find_0
	mov r9, r0
	movs r7, #0x1a
.Lrectangle_80_set_key_0:
	/* Key schedule: 78 cycles */
	mov r10, r7
	uxth r5, r6
	lsls r1, r6, #16
	orrs r5, r1
	uxth r0, r2
	lsls r7, r2, #16
	orrs r0, r7
	mov r1, r12
	stm r1!, {r0}
	uxth r7, r3
	lsls r0, r3, #16
	orrs r0, r7
	stm r1!, {r0, r5}
	uxth r5, r4
	lsls r7, r4, #16
	orrs r5, r7
	stm r1!, {r5}
	mov r12, r1
	mvns r5, r3
	orrs r5, r4
	eors r5, r2
	mov r0, r6
	eors r6, r5
	eors r6, r3
	movs r1, #0xf
	ands r1, r6
	eors r1, r3
	mov r6, r4
	eors r4, r0
	mov r7, r2
	bics r2, r3
	eors r3, r0
	eors r2, r4
	ands r4, r5
	eors r4, r3
	orrs r3, r2
	eors r3, r5
	eors r2, r7
	movs r5, #0xf
	ands r2, r5
	eors r7, r2
	eors r0, r3
	uxth r5, r0
	lsls r0, r0, #12
	lsrs r5, r5, #4
	orrs r5, r0
	lsls r5, r5, #4
	eors r3, r5
	eors r6, r4
	uxth r2, r6
	lsls r6, r6, #12
	lsrs r2, r2, #4
	orrs r6, r2
	lsls r6, r6, #4
	eors r6, r4
	uxth r4, r6
	lsls r0, r6, #12
	lsrs r4, r4, #4
	orrs r4, r0
	mov r0, r8
	mov r8, r7
	eors r4, r0
	uxth r0, r7
	lsls r2, r7, #8
	lsrs r7, r0, #8
	orrs r2, r7
	eors r2, r1
	mov r5, r9
	ldrb r0, [r5, #0]
	eors r2, r0
	adds r5, #1
	mov r9, r5
	mov r7, r10
	subs r7, #1
	bne .Lrectangle_80_set_key_0
	/* Return: 16 cycles */
	pop {r4, r5, r6}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	pop {r4, r5, r6, r7, pc}
.size rectangle_80_set_key, . - rectangle_80_set_key

/*
 * void rectangle_80_encrypt(const rectangle_80_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.rectangle_80_encrypt,"ax",%progbits
.balign 2
.global rectangle_80_encrypt
.type rectangle_80_encrypt, %function
rectangle_80_encrypt:
	/* Entry: 6 cycles */
	push {r4, r5, r6, r7, lr}
	/* Mode: 17 cycles */
	mov r4, r1
	mov r6, r0
	bl rectangle_80_read
	mov r12, r4
	mov r4, r6
	bl rectangle_80_encrypt_4_words
	mov r4, r12
	bl rectangle_80_write
	/* Return: 9 cycles */
	pop {r4, r5, r6, r7, pc}
.size rectangle_80_encrypt, . - rectangle_80_encrypt

/*
 * void rectangle_80_decrypt(const rectangle_80_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.rectangle_80_decrypt,"ax",%progbits
.balign 2
.global rectangle_80_decrypt
.type rectangle_80_decrypt, %function
rectangle_80_decrypt:
	/* Entry: 6 cycles */
	push {r4, r5, r6, r7, lr}
	/* Mode: 16 cycles */
	mov r4, r1
	mov r6, r0
	bl rectangle_80_read
	mov r12, r4
	bl rectangle_80_decrypt_4_words
	mov r4, r12
	bl rectangle_80_write
	/* Return: 9 cycles */
	pop {r4, r5, r6, r7, pc}
.size rectangle_80_decrypt, . - rectangle_80_decrypt

/*
 * void rectangle_80_cbc_encrypt(const rectangle_80_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.rectangle_80_cbc_encrypt,"ax",%progbits
.balign 2
.global rectangle_80_cbc_encrypt
.type rectangle_80_cbc_encrypt, %function
rectangle_80_cbc_encrypt:
	/* Entry: 19 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	push {r4, r5, r6, r7}
	sub sp, #4
	mov r11, r0
	cmp r3, #0
	beq .Lrectangle_80_cbc_encrypt_end
	/* Mode: 14 cycles */
	mov r4, r1
	mov r6, r2
	mov r7, r3
	bl rectangle_80_read
	mov r12, r2
	mov r8, r3
	str r4, [sp, #0]
	mov r4, r6
	mov r6, r0
	mov r5, r7
.Lrectangle_80_cbc_encrypt_0:
	mov r7, r1
	/* Mode: 27 cycles */
	mov r9, r5
	bl rectangle_80_read
	mov r10, r4
	eors r0, r6
	eors r1, r7
	mov r4, r12
	eors r2, r4
	mov r4, r8
	eors r3, r4
	mov r4, r11
	bl rectangle_80_encrypt_4_words
	mov r4, r10
	mov r6, r0
	bl rectangle_80_write
	mov r12, r2
	mov r8, r3
	adds r4, #8
	mov r5, r9
	subs r5, #1
	bne .Lrectangle_80_cbc_encrypt_0
	/* Mode: 7 cycles */
	mov r0, r6
	ldr r4, [sp, #0]
	bl rectangle_80_write
.Lrectangle_80_cbc_encrypt_end:
	/* Return: 19 cycles */
	add sp, #4
	pop {r4, r5, r6, r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
	pop {r4, r5, r6, r7, pc}
.size rectangle_80_cbc_encrypt, . - rectangle_80_cbc_encrypt

/*
 * void rectangle_80_cbc_decrypt(const rectangle_80_key *expanded, uint8_t *iv, uint8_t *data, size_t
 *     blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.rectangle_80_cbc_decrypt,"ax",%progbits
.balign 2
.global rectangle_80_cbc_decrypt
.type rectangle_80_cbc_decrypt, %function
rectangle_80_cbc_decrypt:
	/* Entry: 20 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	push {r4, r5, r6, r7}
	mov r10, r1
	mov r11, r0
	cmp r3, #0
	beq .Lrectangle_80_cbc_decrypt_end
	mov r4, r2
.Lrectangle_80_cbc_decrypt_1:
	/* Entry: 1 cycle */
	mov r8, r3
	/* Mode: 14 cycles */
	bl rectangle_80_read
	mov r9, r4
	mov r6, r11
	bl rectangle_80_decrypt_4_words
	mov r12, r1
	movs r7, #4
	mov r6, r10
	mov r4, r9
.Lrectangle_80_cbc_decrypt_0:
	mov r1, r2
	/* Mode: 24 cycles */
	ldrb r5, [r6, #0]
	eors r5, r0
	ldrb r2, [r4, #0]
	strb r2, [r6, #0]
	strb r5, [r4, #0]
	lsrs r5, r0, #8
	ldrb r0, [r6, #1]
	eors r5, r0
	ldrb r0, [r4, #1]
	strb r0, [r6, #1]
	strb r5, [r4, #1]
	adds r6, #2
	adds r4, #2
	mov r2, r3
	mov r0, r12
	mov r12, r1
	subs r7, #1
	bne .Lrectangle_80_cbc_decrypt_0
	/* Mode: 1 cycle */
	mov r3, r8
	subs r3, #1
	bne .Lrectangle_80_cbc_decrypt_1
.Lrectangle_80_cbc_decrypt_end:
	/* Return: 18 cycles */
	pop {r4, r5, r6, r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
	pop {r4, r5, r6, r7, pc}
.size rectangle_80_cbc_decrypt, . - rectangle_80_cbc_decrypt

/*
 * void rectangle_80_ctr(const rectangle_80_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.rectangle_80_ctr,"ax",%progbits
.balign 2
.global rectangle_80_ctr
.type rectangle_80_ctr, %function
rectangle_80_ctr:
	/* Entry: 19 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	push {r4, r5, r6}
	mov r12, r1
	mov r8, r2
	mov r9, r3
	mov r10, r0
	cmp r3, #0
	beq .Lrectangle_80_ctr_end
.Lrectangle_80_ctr_2:
	/* Mode: 8 cycles */
	mov r4, r12
	bl rectangle_80_read
	adds r4, #8
	movs r5, #1
	movs r6, #8
.Lrectangle_80_ctr_0:
	/* Mode: 8 cycles */
	subs r4, #1
	uxtb r5, r5
	ldrb r7, [r4, #0]
	adds r7, r5, r7
	strb r7, [r4, #0]
	lsrs r5, r7, #8
	subs r6, #1
	bne .Lrectangle_80_ctr_0
	/* Mode: 9 cycles */
	mov r12, r4
	mov r4, r10
	bl rectangle_80_encrypt_4_words
	movs r7, #4
	mov r6, r9
	mov r4, r8
.Lrectangle_80_ctr_1:
	mov r5, r0
	mov r0, r1
	mov r1, r2
	/* Mode: 17 cycles */
	ldrb r2, [r4, #0]
	eors r2, r5
	strb r2, [r4, #0]
	subs r6, #1
	beq .Lrectangle_80_ctr_end
	lsrs r5, r5, #8
	ldrb r2, [r4, #1]
	eors r2, r5
	strb r2, [r4, #1]
	subs r6, #1
	beq .Lrectangle_80_ctr_end
	adds r4, #2
	mov r2, r3
	subs r7, #1
	bne .Lrectangle_80_ctr_1
	/* Mode: 2 cycles */
	mov r8, r4
	mov r9, r6
	b .Lrectangle_80_ctr_2
.Lrectangle_80_ctr_end:
	/* Return: 16 cycles */
	pop {r4, r5, r6}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	pop {r4, r5, r6, r7, pc}
.size rectangle_80_ctr, . - rectangle_80_ctr

/*
 * A subroutine.
 * Gives r0.
 */
.section .text.rectangle_80_constants_1_find_0,"ax",%progbits
.balign 2
.type rectangle_80_constants_1_find_0, %function
rectangle_80_constants_1_find_0:
	/* Key schedule: 2 cycles */
	ldr r0, =rectangle_80_constants_1
	/* Return: 3 cycles */
	bx lr
.size rectangle_80_constants_1_find_0, . - rectangle_80_constants_1_find_0

/*
 * A subroutine.
 * Takes r4.
 * Gives r0, r1, r2, r3, r4.
 */
.section .text.rectangle_80_read,"ax",%progbits
.balign 2
.type rectangle_80_read, %function
rectangle_80_read:
	/* Mode: 24 cycles */
	ldrb r0, [r4, #1]
	lsls r0, r0, #8
	ldrb r1, [r4, #0]
	orrs r0, r1
	ldrb r1, [r4, #3]
	lsls r1, r1, #8
	ldrb r2, [r4, #2]
	orrs r1, r2
	ldrb r2, [r4, #5]
	lsls r2, r2, #8
	ldrb r3, [r4, #4]
	orrs r2, r3
	ldrb r3, [r4, #7]
	lsls r3, r3, #8
	ldrb r5, [r4, #6]
	orrs r3, r5
	/* Return: 3 cycles */
	bx lr
.size rectangle_80_read, . - rectangle_80_read

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r4.
 * Gives r0, r1, r2, r3.
 */
.section .text.rectangle_80_encrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_80_encrypt_4_words, %function
rectangle_80_encrypt_4_words:
	/* Mode: 12 cycles */
	uxth r6, r0
	lsls r0, r0, #16
	orrs r0, r6
	uxth r5, r1
	lsls r1, r1, #16
	orrs r5, r1
	uxth r1, r2
	lsls r2, r2, #16
	orrs r1, r2
	uxth r2, r3
	lsls r7, r3, #16
	orrs r2, r7
	/* Key addition: 11 cycles */
	ldm r4!, {r3, r6, r7}
	eors r3, r0
	eors r6, r5
	eors r1, r7
	ldm r4!, {r5}
	eors r5, r2
	movs r0, #0xc
	/* Permutation: 1 cycle */
	movs r7, #0x1f
.Lrectangle_80_encrypt_4_words_0:
	/* S-boxes: 12 cycles */
	mvns r2, r6
	orrs r2, r5
	eors r5, r1
	eors r2, r3
	bics r3, r6
	eors r6, r1
	eors r3, r5
	eors r1, r2
	ands r5, r2
	eors r5, r6
	orrs r6, r3
	eors r6, r2
	/* Permutation: 5 cycles */
	rors r1, r7
	movs r2, #0x14
	rors r6, r2
	movs r2, #0x13
	rors r5, r2
	/* Key addition: 12 cycles */
	ldm r4!, {r2}
	eors r3, r2
	ldm r4!, {r2}
	eors r1, r2
	ldm r4!, {r2}
	eors r6, r2
	ldm r4!, {r2}
	eors r2, r5
	/* S-boxes: 12 cycles */
	mvns r5, r1
	orrs r5, r2
	eors r2, r6
	eors r5, r3
	bics r3, r1
	eors r1, r6
	eors r3, r2
	eors r6, r5
	ands r2, r5
	eors r2, r1
	orrs r1, r3
	eors r1, r5
	/* Permutation: 5 cycles */
	rors r6, r7
	movs r5, #0x14
	rors r1, r5
	movs r5, #0x13
	rors r2, r5
	/* Key addition: 12 cycles */
	ldm r4!, {r5}
	eors r3, r5
	ldm r4!, {r5}
	eors r6, r5
	ldm r4!, {r5}
	eors r1, r5
	ldm r4!, {r5}
	eors r5, r2
	subs r0, #1
	bne .Lrectangle_80_encrypt_4_words_0
	/* S-boxes: 12 cycles */
	mvns r2, r6
	orrs r2, r5
	eors r5, r1
	eors r2, r3
	bics r3, r6
	eors r6, r1
	eors r3, r5
	eors r1, r2
	ands r5, r2
	eors r5, r6
	orrs r6, r3
	eors r2, r6
	/* Permutation: 5 cycles */
	rors r1, r7
	movs r6, #0x14
	rors r2, r6
	movs r0, #0x13
	rors r5, r0
	/* Key addition: 10 cycles */
	ldm r4!, {r0, r6, r7}
	eors r0, r3
	eors r1, r6
	eors r2, r7
	ldm r4!, {r3}
	eors r3, r5
	/* Return: 3 cycles */
	bx lr
.size rectangle_80_encrypt_4_words, . - rectangle_80_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r4.
 * Gives r4.
 */
.section .text.rectangle_80_write,"ax",%progbits
.balign 2
.type rectangle_80_write, %function
rectangle_80_write:
	/* Mode: 20 cycles */
	strb r0, [r4, #0]
	lsrs r0, r0, #8
	strb r0, [r4, #1]
	strb r1, [r4, #2]
	lsrs r0, r1, #8
	strb r0, [r4, #3]
	strb r2, [r4, #4]
	lsrs r0, r2, #8
	strb r0, [r4, #5]
	strb r3, [r4, #6]
	lsrs r0, r3, #8
	strb r0, [r4, #7]
	/* Return: 3 cycles */
	bx lr
.size rectangle_80_write, . - rectangle_80_write

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r6.
 * Gives r0, r1, r2, r3.
 */
.section .text.rectangle_80_decrypt_4_words,"ax",%progbits
.balign 2
.type rectangle_80_decrypt_4_words, %function
rectangle_80_decrypt_4_words:
	/* Mode: 12 cycles */
	uxth r5, r0
	lsls r7, r0, #16
	orrs r7, r5
	uxth r5, r1
	lsls r1, r1, #16
	orrs r1, r5
	uxth r5, r2
	lsls r2, r2, #16
	orrs r2, r5
	uxth r4, r3
	lsls r3, r3, #16
	orrs r3, r4
	/* Key addition: 14 cycles */
	adds r6, #0xff
	adds r6, #0x91
	ldm r6!, {r0, r4, r5}
	eors r0, r7
	eors r1, r4
	eors r2, r5
	ldm r6!, {r4}
	eors r3, r4
	subs r6, #0x10
	movs r5, #0x19
	/* Permutation: 1 cycle */
	movs r4, #0x11
.Lrectangle_80_decrypt_4_words_0:
	mov r7, r1
	/* Permutation: 5 cycles */
	rors r7, r4
	movs r1, #0x1c
	rors r2, r1
	movs r1, #0x1d
	rors r3, r1
	/* S-boxes: 13 cycles */
	mov r1, r3
	orrs r3, r0
	eors r3, r2
	ands r2, r0
	eors r1, r2
	eors r7, r3
	eors r0, r7
	mvns r2, r1
	eors r1, r0
	orrs r0, r2
	eors r0, r3
	bics r3, r1
	eors r3, r2
	/* Key addition: 14 cycles */
	subs r6, #0x10
	ldm r6!, {r2}
	eors r0, r2
	ldm r6!, {r2}
	eors r1, r2
	ldm r6!, {r2}
	eors r2, r7
	ldm r6!, {r7}
	eors r3, r7
	subs r6, #0x10
	subs r5, #1
	bne .Lrectangle_80_decrypt_4_words_0
	/* Return: 3 cycles */
	bx lr
.size rectangle_80_decrypt_4_words, . - rectangle_80_decrypt_4_words

.section .rodata.rectangle_80_constants_1,"a",%progbits
.balign 4
.type rectangle_80_constants_1, %object
rectangle_80_constants_1:
	.byte 0x01, 0x02, 0x04, 0x09, 0x12, 0x05, 0x0b, 0x16, 0x0c, 0x19, 0x13, 0x07, 0x0f, 0x1f, 0x1e, 0x1c
	.byte 0x18, 0x11, 0x03, 0x06, 0x0d, 0x1b, 0x17, 0x0e, 0x1d, 0x0e
.size rectangle_80_constants_1, . - rectangle_80_constants_1

.section .note.GNU-stack,"",%progbits
