/*
 * PRINCE for cortex-m0: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
 * Variant: slices [n3 n2 n0 block n1], linear layer in [n3 n2 s1 block s0], two blocks together, loops
 *     unrolled 2 times, 10 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher prince --isa cortex-m0
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0xc,0xe,0xa,0xf,0x4,0x6,0xb,0x1,0xd,0x9,0x8,0x5,0x7,0x2,0x3 --output-bits 4 --isa
 *     cortex-m0 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox prince --isa cortex-m0 --free-not --outputs any --seed 0 --steps 2000000 --fresh
 */
#if defined(__ARMEB__)
#error "This code is for little-endian cores. Build with -mlittle-endian."
#endif
.syntax unified
.thumb

/*
 * void prince_set_key(prince_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.prince_set_key,"ax",%progbits
.balign 2
.global prince_set_key
.type prince_set_key, %function
prince_set_key:
	/* Entry: 8 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #0x10
	mov r12, r0
	/* Key schedule: 66 cycles */
	ldrb r0, [r1, #14]
	lsls r5, r0, #8
	ldrb r0, [r1, #15]
	orrs r0, r5
	ldrb r7, [r1, #13]
	lsls r6, r7, #16
	orrs r6, r0
	ldrb r3, [r1, #12]
	lsls r7, r3, #24
	orrs r6, r7
	str r6, [sp, #0]
	ldrb r3, [r1, #10]
	lsls r7, r3, #8
	ldrb r4, [r1, #11]
	orrs r4, r7
	ldrb r0, [r1, #9]
	lsls r7, r0, #16
	orrs r7, r4
	ldrb r2, [r1, #8]
	lsls r5, r2, #24
	orrs r7, r5
	str r7, [sp, #4]
	ldrb r0, [r1, #6]
	lsls r3, r0, #8
	ldrb r5, [r1, #7]
	orrs r3, r5
	ldrb r0, [r1, #5]
	lsls r0, r0, #16
	orrs r3, r0
	ldrb r0, [r1, #4]
	lsls r0, r0, #24
	orrs r0, r3
	str r0, [sp, #8]
	ldrb r2, [r1, #2]
	lsls r2, r2, #8
	ldrb r3, [r1, #3]
	orrs r2, r3
	ldrb r5, [r1, #1]
	lsls r4, r5, #16
	orrs r2, r4
	ldrb r5, [r1, #0]
	lsls r1, r5, #24
	orrs r1, r2
	str r1, [sp, #0xc]
	eors r0, r6
	eors r1, r7
	/* Slicing keys: 4 cycles */
	bl prince_slicing_keys_1
	/* Key schedule: 8 cycles */
	mvns r1, r1
	mvns r4, r3
	mov r5, r12
	stm r5!, {r0, r1, r2, r4}
	/* Slicing keys: 7 cycles */
	mov r0, r6
	mov r1, r7
	mov r7, r5
	bl prince_slicing_keys_1
	/* Key schedule: 23 cycles */
	ldr r4, =0xff005aaa
	eors r0, r4
	ldr r4, =0xf5a0a555
	eors r1, r4
	movs r4, #0x55
	lsls r4, r4, #12
	adds r4, #0xf5
	eors r2, r4
	ldr r5, =0x5af0000
	eors r3, r5
	stm r7!, {r0, r1, r2, r3}
	bl prince_constants_1_find_0
	movs r4, #9
.Lprince_set_key_0:
	/* Key schedule: 23 cycles */
	subs r7, #0x10
	ldm r0!, {r1, r3, r5, r6}
	ldm r7!, {r2}
	eors r1, r2
	ldm r7!, {r2}
	eors r3, r2
	ldm r7!, {r2}
	eors r5, r2
	ldm r7!, {r2}
	eors r6, r2
	stm r7!, {r1, r3, r5, r6}
	subs r4, #1
	bne .Lprince_set_key_0
	/* Key schedule: 26 cycles */
	ldr r0, =0xc0ac29b7
	ldr r5, [sp, #4]
	eors r0, r5
	ldr r2, [sp, #8]
	ldr r6, [sp, #0xc]
	eors r2, r6
	movs r3, #1
	rors r2, r3
	lsrs r1, r2, #31
	eors r1, r6
	rors r1, r3
	eors r1, r0
	ldr r4, =0xc97c50dd
	ldr r5, [sp, #0]
	eors r4, r5
	eors r4, r1
	eors r0, r4
	lsrs r3, r6, #31
	eors r2, r3
	eors r0, r2
	/* Slicing keys: 4 cycles */
	bl prince_slicing_keys_1
	/* Key schedule: 7 cycles */
	mvns r1, r1
	mvns r6, r3
	stm r7!, {r0, r1, r2, r6}
	/* Return: 10 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7, pc}
.size prince_set_key, . - prince_set_key

/*
 * void prince_encrypt(const prince_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.prince_encrypt,"ax",%progbits
.balign 2
.global prince_encrypt
.type prince_encrypt, %function
prince_encrypt:
	/* Entry: 10 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	push {r4}
	sub sp, #4
	/* Mode: 23 cycles */
	mov r2, r1
	mov r7, r0
	bl prince_read
	str r2, [sp, #0]
	mov r2, r0
	mov r3, r1
	bl prince_encrypt_two
	ldr r2, [sp, #0]
	mov r7, r0
	mov r0, r1
	mov r1, r7
	bl prince_write
	/* Return: 13 cycles */
	add sp, #4
	pop {r4}
	mov r8, r4
	pop {r4, r5, r6, r7, pc}
.size prince_encrypt, . - prince_encrypt

/*
 * void prince_decrypt(const prince_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.prince_decrypt,"ax",%progbits
.balign 2
.global prince_decrypt
.type prince_decrypt, %function
prince_decrypt:
	/* Entry: 10 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	push {r4}
	sub sp, #4
	/* Mode: 23 cycles */
	mov r2, r1
	mov r7, r0
	bl prince_read
	str r2, [sp, #0]
	mov r2, r0
	mov r3, r1
	bl prince_decrypt_two
	ldr r2, [sp, #0]
	mov r7, r0
	mov r0, r1
	mov r1, r7
	bl prince_write
	/* Return: 13 cycles */
	add sp, #4
	pop {r4}
	mov r8, r4
	pop {r4, r5, r6, r7, pc}
.size prince_decrypt, . - prince_decrypt

/*
 * void prince_cbc_encrypt(const prince_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.prince_cbc_encrypt,"ax",%progbits
.balign 2
.global prince_cbc_encrypt
.type prince_cbc_encrypt, %function
prince_cbc_encrypt:
	/* Entry: 21 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	push {r4, r5, r6, r7}
	sub sp, #4
	mov r7, r2
	mov r2, r1
	mov r11, r0
	cmp r3, #0
	beq .Lprince_cbc_encrypt_end
	/* Mode: 8 cycles */
	mov r4, r3
	bl prince_read
	str r2, [sp, #0]
	mov r2, r7
.Lprince_cbc_encrypt_0:
	mov r6, r1
	/* Mode: 26 cycles */
	mov r9, r4
	mov r5, r0
	bl prince_read
	mov r10, r2
	eors r0, r5
	eors r1, r6
	mov r7, r11
	mov r2, r0
	mov r3, r1
	bl prince_encrypt_two
	mov r2, r1
	mov r1, r0
	mov r0, r2
	mov r2, r10
	bl prince_write
	adds r2, #8
	mov r4, r9
	subs r4, #1
	bne .Lprince_cbc_encrypt_0
	/* Mode: 6 cycles */
	ldr r2, [sp, #0]
	bl prince_write
.Lprince_cbc_encrypt_end:
	/* Return: 19 cycles */
	add sp, #4
	pop {r4, r5, r6, r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
	pop {r4, r5, r6, r7, pc}
.size prince_cbc_encrypt, . - prince_cbc_encrypt

/*
 * void prince_cbc_decrypt(const prince_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.prince_cbc_decrypt,"ax",%progbits
.balign 2
.global prince_cbc_decrypt
.type prince_cbc_decrypt, %function
prince_cbc_decrypt:
	/* Entry: 25 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	push {r4, r5, r6, r7}
	sub sp, #0x10
	mov r7, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	str r7, [sp, #0xc]
	/* Mode: 19 cycles */
	lsrs r0, r3, #1
	mov r6, r1
	bl prince_cbc_by_pairs
	movs r1, #1
	mvns r1, r1
	ldr r5, [sp, #0]
	ands r1, r5
	lsls r1, r1, #3
	ldr r4, [sp, #4]
	adds r4, r1, r4
	movs r3, #1
	ands r5, r3
	cmp r5, #0
	beq .Lprince_cbc_decrypt_end
.Lprince_cbc_decrypt_1:
	mov r2, r4
	/* Mode: 21 cycles */
	str r5, [sp, #0]
	bl prince_read
	str r2, [sp, #4]
	ldr r7, [sp, #0xc]
	mov r2, r0
	mov r3, r1
	bl prince_decrypt_two
	movs r3, #2
	ldr r5, [sp, #8]
	ldr r4, [sp, #4]
.Lprince_cbc_decrypt_0:
	/* Mode: 42 cycles */
	ldrb r7, [r5, #0]
	eors r7, r1
	ldrb r2, [r4, #0]
	strb r2, [r5, #0]
	strb r7, [r4, #0]
	lsrs r7, r1, #8
	ldrb r2, [r5, #1]
	eors r7, r2
	ldrb r2, [r4, #1]
	strb r2, [r5, #1]
	strb r7, [r4, #1]
	lsrs r7, r1, #16
	ldrb r2, [r5, #2]
	eors r7, r2
	ldrb r2, [r4, #2]
	strb r2, [r5, #2]
	strb r7, [r4, #2]
	lsrs r6, r1, #24
	ldrb r1, [r5, #3]
	eors r6, r1
	ldrb r7, [r4, #3]
	strb r7, [r5, #3]
	strb r6, [r4, #3]
	adds r5, #4
	adds r4, #4
	mov r1, r0
	subs r3, #1
	bne .Lprince_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r5, [sp, #0]
	subs r5, #1
	bne .Lprince_cbc_decrypt_1
.Lprince_cbc_decrypt_end:
	/* Return: 19 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
	pop {r4, r5, r6, r7, pc}
.size prince_cbc_decrypt, . - prince_cbc_decrypt

/*
 * void prince_ctr(const prince_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.prince_ctr,"ax",%progbits
.balign 2
.global prince_ctr
.type prince_ctr, %function
prince_ctr:
	/* Entry: 23 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	push {r4, r5, r6, r7}
	sub sp, #8
	mov r9, r2
	mov r10, r3
	str r0, [sp, #4]
	cmp r3, #0
	beq .Lprince_ctr_end
	mov r0, r1
.Lprince_ctr_2:
	mov r2, r0
	/* Mode: 32 cycles */
	bl prince_read
	mov r5, r0
	mov r0, r2
	mov r6, r1
	bl prince_count_up
	mov r2, r0
	bl prince_read
	mov r11, r2
	ldr r7, [sp, #4]
	mov r2, r0
	mov r0, r5
	mov r3, r1
	mov r1, r6
	bl prince_encrypt_two
	str r2, [sp, #0]
	movs r7, #2
	mov r6, r10
	mov r4, r9
.Lprince_ctr_0:
	/* Mode: 33 cycles */
	ldrb r2, [r4, #0]
	eors r2, r1
	strb r2, [r4, #0]
	subs r6, #1
	beq .Lprince_ctr_end
	lsrs r5, r1, #8
	ldrb r2, [r4, #1]
	eors r5, r2
	strb r5, [r4, #1]
	subs r6, #1
	beq .Lprince_ctr_end
	lsrs r5, r1, #16
	ldrb r2, [r4, #2]
	eors r5, r2
	strb r5, [r4, #2]
	subs r6, #1
	beq .Lprince_ctr_end
	lsrs r5, r1, #24
	ldrb r2, [r4, #3]
	eors r5, r2
	strb r5, [r4, #3]
	subs r6, #1
	beq .Lprince_ctr_end
	adds r4, #4
	mov r1, r0
	subs r7, #1
	bne .Lprince_ctr_0
	/* Mode: 9 cycles */
	mov r5, r3
	mov r0, r11
	bl prince_count_up
	movs r1, #2
	ldr r7, [sp, #0]
.Lprince_ctr_1:
	/* Mode: 33 cycles */
	ldrb r3, [r4, #0]
	eors r3, r5
	strb r3, [r4, #0]
	subs r6, #1
	beq .Lprince_ctr_end
	lsrs r2, r5, #8
	ldrb r3, [r4, #1]
	eors r2, r3
	strb r2, [r4, #1]
	subs r6, #1
	beq .Lprince_ctr_end
	lsrs r3, r5, #16
	ldrb r2, [r4, #2]
	eors r2, r3
	strb r2, [r4, #2]
	subs r6, #1
	beq .Lprince_ctr_end
	lsrs r2, r5, #24
	ldrb r5, [r4, #3]
	eors r2, r5
	strb r2, [r4, #3]
	subs r6, #1
	beq .Lprince_ctr_end
	adds r4, #4
	mov r5, r7
	subs r1, #1
	bne .Lprince_ctr_1
	/* Mode: 2 cycles */
	mov r9, r4
	mov r10, r6
	b .Lprince_ctr_2
.Lprince_ctr_end:
	/* Return: 19 cycles */
	add sp, #8
	pop {r4, r5, r6, r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
	pop {r4, r5, r6, r7, pc}
.size prince_ctr, . - prince_ctr

/*
 * A subroutine.
 * Takes r0, r1.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_slicing_keys_1,"ax",%progbits
.balign 2
.type prince_slicing_keys_1, %function
prince_slicing_keys_1:
	/* Slicing keys: 57 cycles */
	lsrs r2, r0, #2
	eors r2, r0
	ldr r5, =0x33333333
	ands r2, r5
	mov r4, r0
	eors r0, r2
	lsls r2, r2, #2
	eors r2, r4
	lsrs r3, r1, #2
	eors r3, r1
	ands r5, r3
	mov r3, r1
	eors r3, r5
	lsls r5, r5, #2
	eors r1, r5
	lsrs r5, r2, #16
	eors r5, r1
	uxth r5, r5
	eors r1, r5
	lsls r5, r5, #16
	eors r2, r5
	lsrs r5, r0, #16
	eors r5, r3
	uxth r5, r5
	eors r3, r5
	lsls r4, r5, #16
	eors r4, r0
	lsrs r0, r2, #8
	eors r0, r1
	movs r5, #0xff
	lsls r5, r5, #16
	adds r5, #0xff
	ands r0, r5
	eors r1, r0
	lsls r0, r0, #8
	eors r0, r2
	lsrs r2, r4, #8
	eors r2, r3
	ands r2, r5
	eors r3, r2
	lsls r2, r2, #8
	eors r2, r4
	lsrs r5, r0, #1
	eors r5, r1
	ldr r4, =0x55555555
	ands r5, r4
	eors r1, r5
	lsls r5, r5, #1
	eors r0, r5
	lsrs r5, r2, #1
	eors r5, r3
	ands r5, r4
	eors r3, r5
	lsls r5, r5, #1
	eors r2, r5
	/* Return: 3 cycles */
	bx lr
.size prince_slicing_keys_1, . - prince_slicing_keys_1

/*
 * A subroutine.
 * Gives r0.
 */
.section .text.prince_constants_1_find_0,"ax",%progbits
.balign 2
.type prince_constants_1_find_0, %function
prince_constants_1_find_0:
	/* Key schedule: 2 cycles */
	ldr r0, =prince_constants_1
	/* Return: 3 cycles */
	bx lr
.size prince_constants_1_find_0, . - prince_constants_1_find_0

/*
 * A subroutine.
 * Takes r2.
 * Gives r0, r1, r2.
 */
.section .text.prince_read,"ax",%progbits
.balign 2
.type prince_read, %function
prince_read:
	/* Mode: 28 cycles */
	ldrb r3, [r2, #1]
	lsls r0, r3, #8
	ldrb r3, [r2, #0]
	orrs r0, r3
	ldrb r3, [r2, #2]
	lsls r3, r3, #16
	orrs r0, r3
	ldrb r3, [r2, #3]
	lsls r3, r3, #24
	orrs r0, r3
	ldrb r3, [r2, #5]
	lsls r1, r3, #8
	ldrb r3, [r2, #4]
	orrs r1, r3
	ldrb r3, [r2, #6]
	lsls r3, r3, #16
	orrs r1, r3
	ldrb r3, [r2, #7]
	lsls r3, r3, #24
	orrs r1, r3
	/* Return: 3 cycles */
	bx lr
.size prince_read, . - prince_read

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r4, r7.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_rounds_2,"ax",%progbits
.balign 2
.type prince_rounds_2, %function
prince_rounds_2:
	/* Entry: 1 cycle */
	sub sp, #0x10
	/* Slicing: 2 cycles */
	str r4, [sp, #0]
	/* Key addition: 13 cycles */
	ldm r7!, {r5, r6}
	eors r0, r5
	eors r6, r1
	ldm r7!, {r1, r5}
	eors r1, r2
	eors r5, r3
	adds r4, r4, r7
	mov r12, r4
	movs r2, #5
	/* Change of layout: 4 cycles */
	ldr r7, =0x55555555
	ldr r4, =0xf0f0f0f
	/* Mixing: 12 cycles */
	ldr r3, =0x55aaaa55
	str r3, [sp, #4]
	ldr r3, =0xa5f0f0a5
	str r3, [sp, #8]
	ldr r3, =0xfa5a50f
	str r3, [sp, #0xc]
.Lprince_rounds_2_0:
	/* Key addition: 1 cycle */
	mov r8, r2
	/* S-boxes: 17 cycles */
	mov r3, r6
	orrs r6, r1
	eors r5, r6
	ands r6, r5
	mov r2, r5
	bics r5, r1
	ands r2, r0
	orrs r0, r5
	eors r5, r1
	eors r5, r3
	ands r3, r0
	eors r2, r5
	orrs r5, r3
	orrs r3, r6
	eors r6, r3
	bics r0, r6
	eors r1, r5
	/* Change of layout: 24 cycles */
	lsrs r6, r3, #1
	eors r6, r0
	ands r6, r7
	eors r0, r6
	lsls r5, r6, #1
	eors r5, r3
	lsrs r3, r2, #1
	eors r3, r1
	ands r3, r7
	lsls r6, r3, #1
	eors r2, r6
	eors r1, r3
	lsrs r6, r1, #4
	eors r6, r0
	lsrs r3, r2, #4
	ands r6, r4
	eors r0, r6
	lsls r6, r6, #4
	eors r1, r6
	eors r3, r5
	ands r3, r4
	eors r5, r3
	lsls r6, r3, #4
	eors r6, r2
	/* Mixing: 26 cycles */
	mov r3, r5
	eors r5, r6
	ldr r2, [sp, #4]
	ands r5, r2
	eors r6, r5
	eors r3, r5
	mov r5, r0
	eors r0, r1
	ands r0, r2
	eors r1, r0
	eors r6, r1
	ldr r2, [sp, #8]
	ands r2, r6
	eors r0, r5
	eors r3, r0
	ldr r5, [sp, #0xc]
	ands r5, r3
	eors r5, r0
	eors r1, r2
	eors r1, r3
	eors r5, r6
	eors r6, r1
	movs r0, #0x18
	/* Permutation: 6 cycles */
	rors r6, r0
	eors r3, r5
	movs r2, #0x10
	rors r5, r2
	movs r0, #8
	rors r1, r0
	/* Change of layout: 24 cycles */
	lsrs r2, r1, #1
	eors r2, r6
	ands r2, r7
	eors r6, r2
	lsls r0, r2, #1
	eors r0, r1
	lsrs r2, r5, #1
	eors r2, r3
	ands r2, r7
	eors r3, r2
	lsls r1, r2, #1
	eors r1, r5
	lsrs r2, r0, #4
	eors r2, r1
	ands r2, r4
	lsls r5, r2, #4
	eors r1, r2
	eors r0, r5
	lsrs r2, r6, #4
	eors r2, r3
	ands r2, r4
	eors r3, r2
	lsls r5, r2, #4
	eors r5, r6
	/* Key addition: 18 cycles */
	mov r2, r12
	ldm r2!, {r6}
	eors r0, r6
	ldm r2!, {r6}
	eors r6, r5
	ldm r2!, {r5}
	eors r1, r5
	ldm r2!, {r5}
	eors r5, r3
	ldr r3, [sp, #0]
	adds r2, r3, r2
	mov r12, r2
	mov r2, r8
	subs r2, #1
	bne .Lprince_rounds_2_0
	/* S-boxes: 17 cycles */
	mov r3, r6
	orrs r3, r1
	eors r5, r3
	ands r3, r5
	mov r2, r5
	bics r2, r1
	ands r5, r0
	orrs r0, r2
	eors r2, r1
	eors r2, r6
	ands r6, r0
	eors r5, r2
	orrs r2, r6
	orrs r6, r3
	eors r3, r6
	bics r0, r3
	eors r1, r2
	/* Change of layout: 24 cycles */
	lsrs r3, r5, #1
	eors r3, r1
	ands r3, r7
	eors r1, r3
	lsls r3, r3, #1
	eors r5, r3
	lsrs r3, r6, #1
	eors r3, r0
	ands r3, r7
	eors r0, r3
	lsls r3, r3, #1
	eors r3, r6
	lsrs r6, r5, #4
	eors r6, r3
	ands r6, r4
	eors r3, r6
	lsls r6, r6, #4
	eors r5, r6
	lsrs r6, r1, #4
	eors r6, r0
	ands r6, r4
	eors r0, r6
	lsls r2, r6, #4
	eors r1, r2
	/* Mixing: 26 cycles */
	mov r2, r3
	eors r3, r5
	ldr r6, [sp, #4]
	ands r3, r6
	eors r5, r3
	eors r2, r3
	mov r3, r0
	eors r0, r1
	ands r0, r6
	eors r1, r0
	eors r0, r3
	eors r2, r0
	eors r5, r1
	ldr r3, [sp, #8]
	ands r3, r5
	eors r3, r1
	eors r3, r2
	ldr r1, [sp, #0xc]
	ands r1, r2
	eors r0, r1
	eors r0, r5
	eors r5, r3
	eors r2, r0
	/* Change of layout: 24 cycles */
	lsrs r6, r3, #1
	eors r6, r5
	ands r6, r7
	eors r5, r6
	lsls r6, r6, #1
	eors r3, r6
	lsrs r6, r0, #1
	eors r6, r2
	ands r6, r7
	eors r2, r6
	lsls r6, r6, #1
	eors r0, r6
	lsrs r6, r3, #4
	eors r6, r0
	ands r6, r4
	eors r0, r6
	lsls r6, r6, #4
	eors r3, r6
	lsrs r6, r5, #4
	eors r6, r2
	ands r6, r4
	eors r2, r6
	lsls r6, r6, #4
	eors r5, r6
	/* S-boxes: 18 cycles */
	mov r6, r0
	eors r0, r5
	mov r1, r0
	eors r0, r3
	orrs r3, r5
	ands r6, r3
	eors r3, r2
	bics r1, r3
	eors r1, r5
	bics r5, r3
	eors r3, r6
	eors r6, r0
	bics r6, r5
	bics r5, r0
	bics r0, r3
	orrs r0, r2
	eors r3, r0
	bics r0, r5
	/* Key addition: 18 cycles */
	mov r5, r12
	ldm r5!, {r2}
	eors r0, r2
	ldm r5!, {r2}
	eors r1, r2
	ldm r5!, {r2}
	eors r2, r6
	ldm r5!, {r6}
	eors r3, r6
	ldr r6, [sp, #0]
	adds r6, r6, r5
	mov r12, r6
	movs r6, #5
.Lprince_rounds_2_1:
	/* Key addition: 1 cycle */
	mov r8, r6
	/* Change of layout: 24 cycles */
	lsrs r6, r0, #1
	eors r6, r1
	ands r6, r7
	eors r1, r6
	lsls r5, r6, #1
	eors r0, r5
	lsrs r5, r2, #1
	eors r5, r3
	ands r5, r7
	eors r3, r5
	lsls r5, r5, #1
	eors r2, r5
	lsrs r5, r0, #4
	eors r5, r2
	ands r5, r4
	eors r2, r5
	lsls r5, r5, #4
	eors r0, r5
	lsrs r6, r1, #4
	eors r6, r3
	ands r6, r4
	eors r3, r6
	lsls r6, r6, #4
	eors r1, r6
	/* Permutation: 6 cycles */
	movs r5, #0x18
	rors r0, r5
	movs r6, #0x10
	rors r2, r6
	eors r2, r3
	movs r5, #8
	/* Mixing: 26 cycles */
	rors r1, r5
	eors r0, r1
	ldr r5, [sp, #0xc]
	ands r5, r2
	ldr r6, [sp, #8]
	ands r6, r0
	eors r6, r1
	eors r3, r5
	eors r3, r0
	eors r6, r2
	eors r0, r6
	eors r2, r3
	mov r1, r2
	eors r2, r0
	ldr r5, [sp, #4]
	ands r2, r5
	eors r1, r2
	eors r0, r2
	mov r2, r3
	eors r3, r6
	ands r5, r3
	eors r6, r5
	eors r5, r2
	/* Change of layout: 24 cycles */
	lsrs r3, r5, #1
	eors r3, r1
	ands r3, r7
	lsls r2, r3, #1
	eors r2, r5
	eors r1, r3
	lsrs r3, r6, #1
	eors r3, r0
	ands r3, r7
	eors r0, r3
	lsls r5, r3, #1
	eors r5, r6
	lsrs r6, r5, #4
	eors r6, r2
	ands r6, r4
	eors r2, r6
	lsls r3, r6, #4
	eors r3, r5
	lsrs r5, r0, #4
	eors r5, r1
	ands r5, r4
	eors r1, r5
	lsls r6, r5, #4
	eors r0, r6
	/* S-boxes: 18 cycles */
	mov r5, r2
	eors r5, r0
	mov r6, r5
	eors r6, r3
	orrs r3, r0
	ands r2, r3
	eors r3, r1
	bics r5, r3
	eors r5, r0
	bics r0, r3
	eors r3, r2
	eors r2, r6
	bics r2, r0
	bics r0, r6
	bics r6, r3
	orrs r1, r6
	eors r3, r1
	bics r1, r0
	/* Key addition: 18 cycles */
	mov r6, r12
	ldm r6!, {r0}
	eors r0, r1
	ldm r6!, {r1}
	eors r1, r5
	ldm r6!, {r5}
	eors r2, r5
	ldm r6!, {r5}
	eors r3, r5
	ldr r5, [sp, #0]
	adds r5, r5, r6
	mov r12, r5
	mov r6, r8
	subs r6, #1
	bne .Lprince_rounds_2_1
	/* Return: 4 cycles */
	add sp, #0x10
	bx lr
.size prince_rounds_2, . - prince_rounds_2

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_slicing_2,"ax",%progbits
.balign 2
.type prince_slicing_2, %function
prince_slicing_2:
	/* Slicing: 55 cycles */
	lsrs r4, r0, #1
	eors r4, r1
	ldr r5, =0x55555555
	ands r4, r5
	eors r1, r4
	lsls r4, r4, #1
	eors r0, r4
	lsrs r4, r2, #1
	eors r4, r3
	ands r4, r5
	eors r3, r4
	lsls r4, r4, #1
	eors r2, r4
	lsrs r4, r0, #2
	eors r4, r2
	ldr r5, =0x33333333
	ands r4, r5
	eors r2, r4
	lsls r4, r4, #2
	eors r0, r4
	lsrs r4, r1, #2
	eors r4, r3
	ands r4, r5
	eors r3, r4
	lsls r4, r4, #2
	eors r1, r4
	lsrs r4, r1, #8
	eors r4, r0
	movs r5, #0xff
	lsls r5, r5, #16
	adds r5, #0xff
	ands r4, r5
	eors r0, r4
	lsls r4, r4, #8
	eors r1, r4
	lsrs r4, r3, #8
	eors r4, r2
	ands r4, r5
	eors r2, r4
	lsls r4, r4, #8
	eors r3, r4
	lsrs r4, r0, #16
	eors r4, r1
	uxth r4, r4
	eors r1, r4
	lsls r4, r4, #16
	eors r0, r4
	lsrs r4, r2, #16
	eors r4, r3
	uxth r4, r4
	eors r3, r4
	lsls r4, r4, #16
	eors r2, r4
	/* Return: 3 cycles */
	bx lr
.size prince_slicing_2, . - prince_slicing_2

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r7.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_encrypt_two,"ax",%progbits
.balign 2
.type prince_encrypt_two, %function
prince_encrypt_two:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 64 cycles */
	lsrs r6, r1, #2
	eors r6, r3
	ldr r5, =0x33333333
	ands r6, r5
	eors r3, r6
	lsls r6, r6, #2
	eors r6, r1
	lsrs r1, r0, #2
	eors r1, r2
	ands r5, r1
	eors r2, r5
	lsls r1, r5, #2
	eors r1, r0
	lsrs r5, r6, #16
	eors r5, r1
	uxth r5, r5
	eors r1, r5
	lsls r0, r5, #16
	eors r0, r6
	lsrs r6, r3, #16
	eors r6, r2
	uxth r6, r6
	eors r2, r6
	lsls r6, r6, #16
	eors r6, r3
	lsrs r5, r1, #8
	eors r5, r0
	movs r3, #0xff
	lsls r3, r3, #16
	adds r3, #0xff
	ands r5, r3
	eors r0, r5
	lsls r5, r5, #8
	eors r1, r5
	lsrs r5, r2, #8
	eors r5, r6
	ands r5, r3
	eors r6, r5
	lsls r3, r5, #8
	eors r3, r2
	lsrs r5, r0, #1
	eors r5, r1
	ldr r2, =0x55555555
	ands r5, r2
	eors r1, r5
	lsls r5, r5, #1
	eors r0, r5
	lsrs r5, r6, #1
	eors r5, r3
	ands r5, r2
	eors r3, r5
	lsls r2, r5, #1
	eors r2, r6
	movs r4, #0
	bl prince_rounds_2
	bl prince_slicing_2
	/* Return: 5 cycles */
	pop {pc}
.size prince_encrypt_two, . - prince_encrypt_two

/*
 * A subroutine.
 * Takes r0, r1, r2.
 * Gives r2.
 */
.section .text.prince_write,"ax",%progbits
.balign 2
.type prince_write, %function
prince_write:
	/* Mode: 22 cycles */
	strb r0, [r2, #0]
	lsrs r3, r0, #8
	strb r3, [r2, #1]
	lsrs r3, r0, #16
	strb r3, [r2, #2]
	lsrs r3, r0, #24
	strb r3, [r2, #3]
	strb r1, [r2, #4]
	lsrs r3, r1, #8
	strb r3, [r2, #5]
	lsrs r3, r1, #16
	strb r3, [r2, #6]
	lsrs r3, r1, #24
	strb r3, [r2, #7]
	/* Return: 3 cycles */
	bx lr
.size prince_write, . - prince_write

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r7.
 * Gives r0, r1, r2, r3.
 */
.section .text.prince_decrypt_two,"ax",%progbits
.balign 2
.type prince_decrypt_two, %function
prince_decrypt_two:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 66 cycles */
	lsrs r6, r1, #2
	eors r6, r3
	ldr r5, =0x33333333
	ands r6, r5
	eors r3, r6
	lsls r6, r6, #2
	eors r6, r1
	lsrs r1, r0, #2
	eors r1, r2
	ands r5, r1
	eors r2, r5
	lsls r1, r5, #2
	eors r1, r0
	lsrs r5, r6, #16
	eors r5, r1
	uxth r5, r5
	eors r1, r5
	lsls r0, r5, #16
	eors r0, r6
	lsrs r6, r3, #16
	eors r6, r2
	uxth r6, r6
	eors r2, r6
	lsls r6, r6, #16
	eors r6, r3
	lsrs r5, r1, #8
	eors r5, r0
	movs r3, #0xff
	lsls r3, r3, #16
	adds r3, #0xff
	ands r5, r3
	eors r0, r5
	lsls r5, r5, #8
	eors r1, r5
	lsrs r5, r2, #8
	eors r5, r6
	ands r5, r3
	eors r6, r5
	lsls r3, r5, #8
	eors r3, r2
	lsrs r5, r0, #1
	eors r5, r1
	ldr r2, =0x55555555
	ands r5, r2
	eors r1, r5
	lsls r5, r5, #1
	eors r0, r5
	lsrs r5, r6, #1
	eors r5, r3
	ands r5, r2
	eors r3, r5
	lsls r2, r5, #1
	eors r2, r6
	adds r7, #0xb0
	movs r4, #0x1f
	mvns r4, r4
	bl prince_rounds_2
	bl prince_slicing_2
	/* Return: 5 cycles */
	pop {pc}
.size prince_decrypt_two, . - prince_decrypt_two

/*
 * A subroutine.
 * Takes r0, r7, r6, r2.
 */
.section .text.prince_cbc_by_pairs,"ax",%progbits
.balign 2
.type prince_cbc_by_pairs, %function
prince_cbc_by_pairs:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0xc
	/* Mode: 6 cycles */
	str r6, [sp, #4]
	str r7, [sp, #8]
	cmp r0, #0
	beq .Lprince_cbc_by_pairs_end
.Lprince_cbc_by_pairs_2:
	/* Mode: 32 cycles */
	mov r9, r0
	bl prince_read
	mov r5, r1
	adds r2, #8
	mov r6, r0
	bl prince_read
	mov r3, r1
	mov r10, r2
	ldr r7, [sp, #8]
	mov r1, r5
	mov r2, r0
	mov r0, r6
	bl prince_decrypt_two
	mov r11, r3
	str r2, [sp, #0]
	mov r2, r10
	subs r2, #8
	movs r3, #2
	ldr r5, [sp, #4]
	mov r6, r5
.Lprince_cbc_by_pairs_0:
	/* Mode: 42 cycles */
	ldrb r7, [r6, #0]
	eors r7, r1
	ldrb r4, [r2, #0]
	strb r4, [r6, #0]
	strb r7, [r2, #0]
	lsrs r4, r1, #8
	ldrb r7, [r6, #1]
	eors r7, r4
	ldrb r4, [r2, #1]
	strb r4, [r6, #1]
	strb r7, [r2, #1]
	lsrs r4, r1, #16
	ldrb r7, [r6, #2]
	eors r7, r4
	ldrb r4, [r2, #2]
	strb r4, [r6, #2]
	strb r7, [r2, #2]
	lsrs r1, r1, #24
	ldrb r7, [r6, #3]
	eors r7, r1
	ldrb r1, [r2, #3]
	strb r1, [r6, #3]
	strb r7, [r2, #3]
	adds r6, #4
	adds r2, #4
	mov r1, r0
	subs r3, #1
	bne .Lprince_cbc_by_pairs_0
	/* Mode: 4 cycles */
	movs r6, #2
	ldr r3, [sp, #0]
	mov r4, r11
.Lprince_cbc_by_pairs_1:
	/* Mode: 42 cycles */
	ldrb r7, [r5, #0]
	eors r7, r4
	ldrb r1, [r2, #0]
	strb r1, [r5, #0]
	strb r7, [r2, #0]
	lsrs r0, r4, #8
	ldrb r1, [r5, #1]
	eors r1, r0
	ldrb r7, [r2, #1]
	strb r7, [r5, #1]
	strb r1, [r2, #1]
	lsrs r0, r4, #16
	ldrb r1, [r5, #2]
	eors r1, r0
	ldrb r0, [r2, #2]
	strb r0, [r5, #2]
	strb r1, [r2, #2]
	lsrs r0, r4, #24
	ldrb r1, [r5, #3]
	eors r1, r0
	ldrb r0, [r2, #3]
	strb r0, [r5, #3]
	strb r1, [r2, #3]
	adds r5, #4
	adds r2, #4
	mov r4, r3
	subs r6, #1
	bne .Lprince_cbc_by_pairs_1
	/* Mode: 1 cycle */
	mov r0, r9
	subs r0, #1
	bne .Lprince_cbc_by_pairs_2
.Lprince_cbc_by_pairs_end:
	/* Return: 6 cycles */
	add sp, #0xc
	pop {pc}
.size prince_cbc_by_pairs, . - prince_cbc_by_pairs

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.prince_count_up,"ax",%progbits
.balign 2
.type prince_count_up, %function
prince_count_up:
	/* Mode: 3 cycles */
	adds r0, #8
	movs r1, #1
	movs r2, #4
.Lprince_count_up_0:
	/* Mode: 16 cycles */
	subs r0, #1
	uxtb r1, r1
	ldrb r3, [r0, #0]
	adds r1, r1, r3
	strb r1, [r0, #0]
	subs r0, #1
	lsrs r1, r1, #8
	uxtb r1, r1
	ldrb r3, [r0, #0]
	adds r1, r1, r3
	strb r1, [r0, #0]
	lsrs r1, r1, #8
	subs r2, #1
	bne .Lprince_count_up_0
	/* Return: 3 cycles */
	bx lr
.size prince_count_up, . - prince_count_up

.section .rodata.prince_constants_1,"a",%progbits
.balign 4
.type prince_constants_1, %object
prince_constants_1:
	.byte 0x50, 0x05, 0xa0, 0xfa, 0x0a, 0xff, 0xaa, 0xaa, 0xa5, 0x55, 0x05, 0x0a, 0x50, 0x5f, 0xa5, 0xa0
	.byte 0xff, 0x5f, 0x50, 0x05, 0x00, 0x00, 0x5f, 0xf5, 0xfa, 0xfa, 0xa0, 0x0f, 0x0f, 0xf0, 0xf5, 0xaa
	.byte 0xfa, 0xf0, 0xfa, 0x0a, 0xff, 0x05, 0x5f, 0x05, 0xff, 0xaf, 0xf5, 0xaf, 0x5f, 0xf5, 0xaf, 0x0a
	.byte 0xff, 0x55, 0x0f, 0xfa, 0x0f, 0x50, 0x5a, 0xfa, 0x0a, 0x0a, 0xaa, 0xf5, 0x0f, 0x0f, 0x05, 0xaf
	.byte 0xf5, 0x5a, 0x5f, 0x00, 0x00, 0x50, 0xf5, 0x50, 0xf5, 0xf5, 0x05, 0xa5, 0x55, 0xaf, 0x5a, 0xf5
	.byte 0xff, 0x55, 0x0f, 0xfa, 0x0f, 0x50, 0x5a, 0xfa, 0x0a, 0x0a, 0xaa, 0xf5, 0x0f, 0x0f, 0x05, 0xaf
	.byte 0xfa, 0xf0, 0xfa, 0x0a, 0xff, 0x05, 0x5f, 0x05, 0xff, 0xaf, 0xf5, 0xaf, 0x5f, 0xf5, 0xaf, 0x0a
	.byte 0xff, 0x5f, 0x50, 0x05, 0x00, 0x00, 0x5f, 0xf5, 0xfa, 0xfa, 0xa0, 0x0f, 0x0f, 0xf0, 0xf5, 0xaa
	.byte 0x50, 0x05, 0xa0, 0xfa, 0x0a, 0xff, 0xaa, 0xaa, 0xa5, 0x55, 0x05, 0x0a, 0x50, 0x5f, 0xa5, 0xa0
.size prince_constants_1, . - prince_constants_1

.section .note.GNU-stack,"",%progbits
