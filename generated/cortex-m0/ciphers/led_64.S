/*
 * LED-64 for cortex-m0: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: slices [n2 n3 block n1 n0], linear layer in [s1 s0 block n1 n0], two blocks together, loops
 *     unrolled 2 times, 11 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher led-64 --isa cortex-m0
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0x7,0x9,0xa,0xb,0x4,0x6,0x3,0xc,0x1,0x2,0xd,0x5,0xe,0xf,0x8 --output-bits 4 --isa
 *     cortex-m0 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa cortex-m0 --free-not --outputs any --seed 0 --steps 2000000 --fresh
 */
#if defined(__ARMEB__)
#error "This code is for little-endian cores. Build with -mlittle-endian."
#endif
.syntax unified
.thumb

/*
 * void led_64_set_key(led_64_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.led_64_set_key,"ax",%progbits
.balign 2
.global led_64_set_key
.type led_64_set_key, %function
led_64_set_key:
	/* Entry: 7 cycles */
	push {r4, r5, r6, r7, lr}
	mov r6, r0
	/* Key schedule: 28 cycles */
	ldrb r2, [r1, #6]
	lsls r0, r2, #8
	ldrb r2, [r1, #7]
	orrs r0, r2
	ldrb r2, [r1, #5]
	lsls r2, r2, #16
	orrs r0, r2
	ldrb r2, [r1, #4]
	lsls r7, r2, #24
	orrs r0, r7
	ldrb r4, [r1, #2]
	lsls r3, r4, #8
	ldrb r2, [r1, #3]
	orrs r2, r3
	ldrb r7, [r1, #1]
	lsls r4, r7, #16
	orrs r2, r4
	ldrb r4, [r1, #0]
	lsls r4, r4, #24
	orrs r2, r4
	/* Slicing keys: 49 cycles */
	lsrs r4, r0, #4
	eors r4, r0
	ldr r3, =0xf0f0f0f
	ands r4, r3
	mov r1, r0
	eors r1, r4
	lsls r5, r4, #4
	eors r5, r0
	lsrs r4, r2, #4
	eors r4, r2
	ands r4, r3
	mov r3, r2
	eors r3, r4
	lsls r0, r4, #4
	eors r2, r0
	lsrs r7, r5, #1
	eors r7, r1
	ldr r0, =0x55555555
	ands r7, r0
	eors r1, r7
	lsls r7, r7, #1
	eors r5, r7
	lsrs r4, r2, #1
	eors r4, r3
	ands r0, r4
	eors r3, r0
	lsls r0, r0, #1
	eors r2, r0
	lsrs r0, r5, #8
	eors r0, r2
	movs r7, #0xff
	lsls r7, r7, #16
	adds r7, #0xff
	ands r0, r7
	eors r2, r0
	lsls r0, r0, #8
	eors r0, r5
	lsrs r5, r1, #8
	eors r5, r3
	ands r5, r7
	eors r3, r5
	lsls r5, r5, #8
	eors r1, r5
	bl led_64_common_exchange_2
	/* Key schedule: 5 cycles */
	stm r6!, {r0, r1, r2, r3}
	/* Return: 9 cycles */
	pop {r4, r5, r6, r7, pc}
.size led_64_set_key, . - led_64_set_key

/*
 * void led_64_encrypt(const led_64_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.led_64_encrypt,"ax",%progbits
.balign 2
.global led_64_encrypt
.type led_64_encrypt, %function
led_64_encrypt:
	/* Entry: 16 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	push {r4, r5, r6, r7}
	sub sp, #4
	/* Mode: 20 cycles */
	mov r2, r1
	mov r6, r0
	bl led_64_read
	str r2, [sp, #0]
	mov r2, r0
	mov r3, r1
	bl led_64_encrypt_two
	ldr r2, [sp, #0]
	bl led_64_write
	/* Return: 19 cycles */
	add sp, #4
	pop {r4, r5, r6, r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
	pop {r4, r5, r6, r7, pc}
.size led_64_encrypt, . - led_64_encrypt

/*
 * void led_64_decrypt(const led_64_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.led_64_decrypt,"ax",%progbits
.balign 2
.global led_64_decrypt
.type led_64_decrypt, %function
led_64_decrypt:
	/* Entry: 16 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	push {r4, r5, r6, r7}
	sub sp, #4
	/* Mode: 20 cycles */
	mov r2, r1
	mov r6, r0
	bl led_64_read
	str r2, [sp, #0]
	mov r2, r0
	mov r3, r1
	bl led_64_decrypt_two
	ldr r2, [sp, #0]
	bl led_64_write
	/* Return: 19 cycles */
	add sp, #4
	pop {r4, r5, r6, r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
	pop {r4, r5, r6, r7, pc}
.size led_64_decrypt, . - led_64_decrypt

/*
 * void led_64_cbc_encrypt(const led_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.led_64_cbc_encrypt,"ax",%progbits
.balign 2
.global led_64_cbc_encrypt
.type led_64_cbc_encrypt, %function
led_64_cbc_encrypt:
	/* Entry: 20 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	push {r4, r5, r6, r7}
	sub sp, #0x10
	str r0, [sp, #8]
	cmp r3, #0
	beq .Lled_64_cbc_encrypt_end
	/* Mode: 10 cycles */
	mov r4, r2
	mov r2, r1
	mov r6, r3
	bl led_64_read
	str r2, [sp, #0xc]
	mov r2, r4
.Lled_64_cbc_encrypt_0:
	mov r4, r1
	/* Mode: 28 cycles */
	str r6, [sp, #0]
	mov r6, r0
	bl led_64_read
	str r2, [sp, #4]
	eors r0, r6
	eors r1, r4
	ldr r6, [sp, #8]
	mov r2, r0
	mov r3, r1
	bl led_64_encrypt_two
	ldr r2, [sp, #4]
	bl led_64_write
	adds r2, #8
	ldr r6, [sp, #0]
	subs r6, #1
	bne .Lled_64_cbc_encrypt_0
	/* Mode: 6 cycles */
	ldr r2, [sp, #0xc]
	bl led_64_write
.Lled_64_cbc_encrypt_end:
	/* Return: 19 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
	pop {r4, r5, r6, r7, pc}
.size led_64_cbc_encrypt, . - led_64_cbc_encrypt

/*
 * void led_64_cbc_decrypt(const led_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.led_64_cbc_decrypt,"ax",%progbits
.balign 2
.global led_64_cbc_decrypt
.type led_64_cbc_decrypt, %function
led_64_cbc_decrypt:
	/* Entry: 25 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	push {r4, r5, r6, r7}
	sub sp, #0x10
	mov r4, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	str r4, [sp, #0xc]
	/* Mode: 19 cycles */
	lsrs r0, r3, #1
	mov r5, r1
	bl led_64_cbc_by_pairs
	movs r4, #1
	mvns r4, r4
	ldr r7, [sp, #0]
	ands r4, r7
	lsls r3, r4, #3
	ldr r5, [sp, #4]
	adds r2, r3, r5
	movs r3, #1
	ands r7, r3
	cmp r7, #0
	beq .Lled_64_cbc_decrypt_end
.Lled_64_cbc_decrypt_1:
	/* Mode: 21 cycles */
	str r7, [sp, #0]
	bl led_64_read
	str r2, [sp, #4]
	ldr r6, [sp, #0xc]
	mov r2, r0
	mov r3, r1
	bl led_64_decrypt_two
	movs r4, #2
	ldr r3, [sp, #8]
	ldr r2, [sp, #4]
.Lled_64_cbc_decrypt_0:
	/* Mode: 42 cycles */
	ldrb r7, [r3, #0]
	eors r7, r0
	ldrb r6, [r2, #0]
	strb r6, [r3, #0]
	strb r7, [r2, #0]
	lsrs r7, r0, #8
	ldrb r6, [r3, #1]
	eors r7, r6
	ldrb r6, [r2, #1]
	strb r6, [r3, #1]
	strb r7, [r2, #1]
	lsrs r7, r0, #16
	ldrb r5, [r3, #2]
	eors r7, r5
	ldrb r6, [r2, #2]
	strb r6, [r3, #2]
	strb r7, [r2, #2]
	lsrs r6, r0, #24
	ldrb r5, [r3, #3]
	eors r5, r6
	ldrb r0, [r2, #3]
	strb r0, [r3, #3]
	strb r5, [r2, #3]
	adds r3, #4
	adds r2, #4
	mov r0, r1
	subs r4, #1
	bne .Lled_64_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r7, [sp, #0]
	subs r7, #1
	bne .Lled_64_cbc_decrypt_1
.Lled_64_cbc_decrypt_end:
	/* Return: 19 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
	pop {r4, r5, r6, r7, pc}
.size led_64_cbc_decrypt, . - led_64_cbc_decrypt

/*
 * void led_64_ctr(const led_64_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.led_64_ctr,"ax",%progbits
.balign 2
.global led_64_ctr
.type led_64_ctr, %function
led_64_ctr:
	/* Entry: 25 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	push {r4, r5, r6, r7}
	sub sp, #0x14
	str r2, [sp, #0]
	str r3, [sp, #4]
	str r0, [sp, #0x10]
	cmp r3, #0
	beq .Lled_64_ctr_end
	mov r0, r1
.Lled_64_ctr_2:
	mov r2, r0
	/* Mode: 35 cycles */
	bl led_64_read
	mov r7, r1
	mov r5, r0
	mov r0, r2
	bl led_64_count_up
	mov r2, r0
	bl led_64_read
	str r2, [sp, #8]
	ldr r6, [sp, #0x10]
	mov r2, r0
	mov r0, r5
	mov r3, r1
	mov r1, r7
	bl led_64_encrypt_two
	str r2, [sp, #0xc]
	movs r4, #2
	ldr r6, [sp, #4]
	ldr r7, [sp, #0]
.Lled_64_ctr_0:
	/* Mode: 33 cycles */
	ldrb r2, [r7, #0]
	eors r2, r0
	strb r2, [r7, #0]
	subs r6, #1
	beq .Lled_64_ctr_end
	lsrs r5, r0, #8
	ldrb r2, [r7, #1]
	eors r5, r2
	strb r5, [r7, #1]
	subs r6, #1
	beq .Lled_64_ctr_end
	lsrs r5, r0, #16
	ldrb r2, [r7, #2]
	eors r5, r2
	strb r5, [r7, #2]
	subs r6, #1
	beq .Lled_64_ctr_end
	lsrs r0, r0, #24
	ldrb r5, [r7, #3]
	eors r0, r5
	strb r0, [r7, #3]
	subs r6, #1
	beq .Lled_64_ctr_end
	adds r7, #4
	mov r0, r1
	subs r4, #1
	bne .Lled_64_ctr_0
	/* Mode: 10 cycles */
	ldr r0, [sp, #8]
	mov r4, r3
	bl led_64_count_up
	movs r1, #2
	ldr r3, [sp, #0xc]
.Lled_64_ctr_1:
	/* Mode: 33 cycles */
	ldrb r5, [r7, #0]
	eors r5, r3
	strb r5, [r7, #0]
	subs r6, #1
	beq .Lled_64_ctr_end
	lsrs r2, r3, #8
	ldrb r5, [r7, #1]
	eors r2, r5
	strb r2, [r7, #1]
	subs r6, #1
	beq .Lled_64_ctr_end
	lsrs r2, r3, #16
	ldrb r5, [r7, #2]
	eors r2, r5
	strb r2, [r7, #2]
	subs r6, #1
	beq .Lled_64_ctr_end
	lsrs r3, r3, #24
	ldrb r2, [r7, #3]
	eors r3, r2
	strb r3, [r7, #3]
	subs r6, #1
	beq .Lled_64_ctr_end
	adds r7, #4
	mov r3, r4
	subs r1, #1
	bne .Lled_64_ctr_1
	/* Mode: 4 cycles */
	str r7, [sp, #0]
	str r6, [sp, #4]
	b .Lled_64_ctr_2
.Lled_64_ctr_end:
	/* Return: 19 cycles */
	add sp, #0x14
	pop {r4, r5, r6, r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
	pop {r4, r5, r6, r7, pc}
.size led_64_ctr, . - led_64_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_common_exchange_2,"ax",%progbits
.balign 2
.type led_64_common_exchange_2, %function
led_64_common_exchange_2:
	/* Slicing keys: 14 cycles */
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
	/* Return: 3 cycles */
	bx lr
.size led_64_common_exchange_2, . - led_64_common_exchange_2

/*
 * A subroutine.
 * Takes r2.
 * Gives r0, r1, r2.
 */
.section .text.led_64_read,"ax",%progbits
.balign 2
.type led_64_read, %function
led_64_read:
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
.size led_64_read, . - led_64_read

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_slicing_1,"ax",%progbits
.balign 2
.type led_64_slicing_1, %function
led_64_slicing_1:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 47 cycles */
	lsrs r4, r0, #4
	eors r4, r1
	ldr r7, =0xf0f0f0f
	ands r4, r7
	eors r1, r4
	lsls r5, r4, #4
	eors r0, r5
	lsrs r5, r2, #4
	eors r5, r3
	ands r7, r5
	eors r3, r7
	lsls r5, r7, #4
	eors r2, r5
	lsrs r4, r0, #1
	eors r4, r1
	ldr r5, =0x55555555
	ands r4, r5
	eors r1, r4
	lsls r4, r4, #1
	eors r0, r4
	lsrs r7, r2, #1
	eors r7, r3
	ands r7, r5
	eors r3, r7
	lsls r4, r7, #1
	eors r2, r4
	lsrs r5, r0, #8
	eors r5, r2
	movs r7, #0xff
	lsls r7, r7, #16
	adds r7, #0xff
	ands r5, r7
	eors r2, r5
	lsls r4, r5, #8
	eors r0, r4
	lsrs r4, r1, #8
	eors r4, r3
	ands r4, r7
	eors r3, r4
	lsls r5, r4, #8
	eors r1, r5
	bl led_64_common_exchange_2
	/* Return: 5 cycles */
	pop {pc}
.size led_64_slicing_1, . - led_64_slicing_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_slicing_2,"ax",%progbits
.balign 2
.type led_64_slicing_2, %function
led_64_slicing_2:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 47 cycles */
	lsrs r4, r0, #1
	eors r4, r1
	ldr r5, =0x55555555
	ands r4, r5
	eors r1, r4
	lsls r6, r4, #1
	eors r0, r6
	lsrs r6, r2, #1
	eors r6, r3
	ands r6, r5
	eors r3, r6
	lsls r5, r6, #1
	eors r2, r5
	bl led_64_common_exchange_2
	lsrs r4, r0, #4
	eors r4, r1
	ldr r6, =0xf0f0f0f
	ands r4, r6
	eors r1, r4
	lsls r5, r4, #4
	eors r0, r5
	lsrs r4, r2, #4
	eors r4, r3
	ands r4, r6
	eors r3, r4
	lsls r6, r4, #4
	eors r2, r6
	lsrs r5, r0, #8
	eors r5, r2
	movs r6, #0xff
	lsls r6, r6, #16
	adds r6, #0xff
	ands r5, r6
	eors r2, r5
	lsls r4, r5, #8
	eors r0, r4
	lsrs r4, r1, #8
	eors r4, r3
	ands r6, r4
	eors r3, r6
	lsls r6, r6, #8
	eors r1, r6
	/* Return: 5 cycles */
	pop {pc}
.size led_64_slicing_2, . - led_64_slicing_2

/*
 * A subroutine.
 * Gives r0.
 */
.section .text.led_64_constants_1_find_0,"ax",%progbits
.balign 2
.type led_64_constants_1_find_0, %function
led_64_constants_1_find_0:
	/* Key addition: 2 cycles */
	ldr r0, =led_64_constants_1
	/* Return: 3 cycles */
	bx lr
.size led_64_constants_1_find_0, . - led_64_constants_1_find_0

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r6.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_encrypt_two,"ax",%progbits
.balign 2
.type led_64_encrypt_two, %function
led_64_encrypt_two:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0xc
	/* Mode: 4 cycles */
	rev r5, r3
	rev r3, r2
	rev r4, r1
	rev r2, r0
	/* Slicing: 7 cycles */
	mov r0, r4
	mov r1, r5
	bl led_64_slicing_1
	mov r5, r3
	/* Constants: 14 cycles */
	ldr r4, =0xff00ffff
	eors r4, r0
	ldr r7, =0xffff00
	eors r7, r1
	movs r0, #0xff
	lsls r0, r0, #16
	adds r0, #0xff
	mov r8, r0
	eors r2, r0
	ldr r3, =0xffff0000
	eors r5, r3
	/* Key addition: 20 cycles */
	ldm r6!, {r0, r1}
	eors r4, r0
	eors r1, r7
	ldm r6!, {r0, r7}
	eors r2, r0
	str r6, [sp, #4]
	eors r7, r5
	bl led_64_constants_1_find_0
	mov r5, r0
	mov r0, r4
	mov r12, r5
	movs r4, #8
	/* Permutation: 9 cycles */
	ldr r5, =0x77777777
	mov r9, r5
	ldr r6, =0xcccccccc
	mov r10, r6
	ldr r6, =0x11111111
	mov r11, r6
.Lled_64_encrypt_two_1:
	/* Key addition: 3 cycles */
	str r4, [sp, #8]
	movs r5, #2
.Lled_64_encrypt_two_0:
	/* Key addition: 6 cycles */
	str r5, [sp, #0]
	mov r4, r12
	ldm r4!, {r5, r6}
	/* Constants: 7 cycles */
	eors r5, r0
	eors r6, r1
	ldm r4!, {r0}
	mov r12, r4
	eors r0, r2
	eors r7, r3
	/* S-boxes: 14 cycles */
	eors r0, r6
	mov r1, r7
	bics r7, r0
	eors r7, r6
	ands r6, r0
	eors r6, r5
	eors r1, r6
	eors r0, r1
	eors r1, r7
	bics r5, r1
	eors r5, r7
	eors r1, r5
	orrs r7, r0
	eors r6, r7
	/* Change of layout: 25 cycles */
	lsrs r2, r6, #8
	eors r2, r1
	mov r7, r8
	ands r2, r7
	eors r1, r2
	lsrs r4, r0, #8
	eors r4, r5
	ands r4, r7
	eors r5, r4
	lsls r4, r4, #8
	lsls r2, r2, #8
	eors r6, r2
	eors r0, r4
	lsrs r4, r0, #16
	eors r4, r6
	uxth r7, r4
	lsls r4, r7, #16
	eors r0, r4
	eors r6, r7
	lsrs r7, r5, #16
	eors r7, r1
	uxth r7, r7
	eors r1, r7
	lsrs r2, r0, #1
	lsls r7, r7, #16
	/* Permutation: 20 cycles */
	eors r5, r7
	lsrs r4, r5, #3
	movs r7, #0x1f
	rors r5, r7
	eors r4, r5
	mov r7, r11
	ands r7, r4
	eors r5, r7
	movs r7, #0x1d
	rors r0, r7
	eors r2, r0
	mov r7, r9
	ands r7, r2
	eors r0, r7
	lsls r7, r6, #2
	lsrs r4, r6, #2
	eors r7, r4
	mov r6, r10
	ands r7, r6
	eors r7, r4
	/* Mixing: 57 cycles */
	movs r4, #0x10
	mov r6, r0
	eors r6, r7
	movs r2, #0xff
	lsls r2, r2, #24
	ands r2, r6
	eors r2, r1
	rors r2, r4
	ands r1, r3
	lsrs r1, r1, #8
	eors r2, r1
	movs r1, #0x18
	rors r6, r1
	eors r6, r2
	eors r6, r5
	mov r2, r0
	eors r0, r6
	movs r1, #0xff
	lsls r1, r1, #24
	ands r1, r0
	eors r1, r5
	ands r5, r3
	rors r1, r4
	lsrs r5, r5, #8
	eors r5, r1
	movs r1, #0x18
	rors r0, r1
	eors r0, r5
	eors r0, r7
	mov r1, r0
	eors r0, r6
	movs r5, #0xff
	lsls r5, r5, #24
	ands r5, r0
	eors r5, r7
	rors r5, r4
	ands r7, r3
	lsrs r7, r7, #8
	eors r7, r5
	movs r5, #0x18
	rors r0, r5
	eors r0, r7
	eors r0, r2
	mov r5, r0
	eors r0, r1
	movs r7, #0xff
	lsls r7, r7, #24
	ands r7, r0
	eors r7, r2
	rors r7, r4
	ands r2, r3
	lsrs r4, r2, #8
	eors r4, r7
	movs r7, #0x18
	rors r0, r7
	eors r0, r4
	eors r0, r6
	/* Change of layout: 25 cycles */
	lsrs r2, r0, #8
	eors r2, r1
	mov r4, r8
	ands r2, r4
	eors r1, r2
	lsls r2, r2, #8
	eors r0, r2
	lsrs r2, r5, #8
	eors r2, r6
	ands r2, r4
	eors r6, r2
	lsls r2, r2, #8
	eors r5, r2
	lsrs r2, r0, #16
	eors r2, r5
	uxth r2, r2
	eors r5, r2
	lsls r2, r2, #16
	eors r2, r0
	lsrs r0, r1, #16
	eors r0, r6
	uxth r7, r0
	eors r6, r7
	lsls r0, r7, #16
	eors r1, r0
	/* Key addition: 1 cycle */
	eors r6, r3
	/* Constants: 11 cycles */
	mov r7, r12
	ldm r7!, {r0}
	eors r2, r0
	ldm r7!, {r0}
	eors r1, r0
	ldm r7!, {r0}
	mov r12, r7
	eors r0, r5
	/* S-boxes: 14 cycles */
	eors r0, r1
	mov r5, r6
	bics r6, r0
	eors r6, r1
	ands r1, r0
	eors r1, r2
	eors r5, r1
	eors r0, r5
	eors r5, r6
	bics r2, r5
	eors r2, r6
	orrs r6, r0
	eors r6, r1
	eors r5, r2
	/* Change of layout: 25 cycles */
	lsrs r7, r6, #8
	eors r7, r5
	ands r7, r4
	eors r5, r7
	lsls r7, r7, #8
	eors r7, r6
	lsrs r6, r0, #8
	eors r6, r2
	ands r4, r6
	eors r2, r4
	lsls r1, r4, #8
	eors r1, r0
	lsrs r4, r1, #16
	eors r4, r7
	uxth r4, r4
	eors r7, r4
	lsls r4, r4, #16
	eors r4, r1
	lsrs r1, r4, #1
	movs r0, #0x1d
	rors r4, r0
	eors r1, r4
	mov r6, r9
	ands r1, r6
	eors r1, r4
	/* Permutation: 19 cycles */
	lsrs r6, r2, #16
	eors r6, r5
	uxth r0, r6
	lsls r4, r0, #16
	eors r2, r4
	eors r5, r0
	lsls r0, r7, #2
	lsrs r4, r2, #3
	lsrs r6, r7, #2
	eors r0, r6
	mov r7, r10
	ands r0, r7
	eors r6, r0
	movs r0, #0x1f
	rors r2, r0
	eors r4, r2
	mov r7, r11
	ands r7, r4
	eors r2, r7
	/* Mixing: 57 cycles */
	mov r4, r1
	eors r1, r6
	movs r7, #0xff
	lsls r7, r7, #24
	ands r7, r1
	eors r7, r5
	ands r5, r3
	movs r0, #0x10
	rors r7, r0
	lsrs r5, r5, #8
	eors r7, r5
	movs r5, #0x18
	rors r1, r5
	eors r7, r1
	eors r7, r2
	mov r5, r4
	eors r5, r7
	movs r1, #0xff
	lsls r1, r1, #24
	ands r1, r5
	eors r1, r2
	ands r2, r3
	rors r1, r0
	lsrs r2, r2, #8
	eors r1, r2
	movs r2, #0x18
	rors r5, r2
	eors r1, r5
	eors r1, r6
	mov r5, r1
	eors r1, r7
	movs r2, #0xff
	lsls r2, r2, #24
	ands r2, r1
	eors r2, r6
	ands r6, r3
	rors r2, r0
	lsrs r6, r6, #8
	eors r2, r6
	movs r6, #0x18
	rors r1, r6
	eors r1, r2
	eors r1, r4
	mov r6, r1
	eors r1, r5
	movs r2, #0xff
	lsls r2, r2, #24
	ands r2, r1
	eors r2, r4
	ands r4, r3
	rors r2, r0
	lsrs r0, r4, #8
	eors r0, r2
	movs r2, #0x18
	rors r1, r2
	eors r0, r1
	eors r0, r7
	/* Change of layout: 27 cycles */
	lsrs r4, r0, #8
	eors r4, r5
	mov r2, r8
	ands r4, r2
	eors r5, r4
	lsls r1, r4, #8
	eors r0, r1
	lsrs r1, r6, #8
	eors r1, r7
	ands r2, r1
	eors r7, r2
	lsls r2, r2, #8
	eors r2, r6
	lsrs r1, r0, #16
	eors r1, r2
	uxth r1, r1
	eors r2, r1
	lsls r4, r1, #16
	eors r0, r4
	lsrs r4, r5, #16
	eors r4, r7
	uxth r1, r4
	eors r7, r1
	lsls r1, r1, #16
	eors r1, r5
	ldr r5, [sp, #0]
	subs r5, #1
	beq .Lled_64_encrypt_two_on0
	b .Lled_64_encrypt_two_0
.Lled_64_encrypt_two_on0:
	/* Key addition: 17 cycles */
	ldr r4, [sp, #4]
	subs r4, #0x10
	ldm r4!, {r5, r6}
	eors r0, r5
	eors r1, r6
	ldm r4!, {r5, r6}
	eors r2, r5
	str r4, [sp, #4]
	eors r7, r6
	ldr r4, [sp, #8]
	subs r4, #1
	beq .Lled_64_encrypt_two_on1
	b .Lled_64_encrypt_two_1
.Lled_64_encrypt_two_on1:
	/* Constants: 9 cycles */
	ldr r4, =0xff00ffff
	eors r0, r4
	ldr r4, =0xffff00
	eors r1, r4
	mov r5, r8
	eors r2, r5
	eors r3, r7
	/* Slicing: 10 cycles */
	bl led_64_slicing_2
	mov r6, r1
	rev r4, r2
	rev r1, r0
	rev r2, r3
	rev r3, r6
	mov r0, r4
	/* Return: 6 cycles */
	add sp, #0xc
	pop {pc}
.size led_64_encrypt_two, . - led_64_encrypt_two

/*
 * A subroutine.
 * Takes r0, r1, r2.
 * Gives r2.
 */
.section .text.led_64_write,"ax",%progbits
.balign 2
.type led_64_write, %function
led_64_write:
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
.size led_64_write, . - led_64_write

/*
 * A subroutine.
 * Gives r0.
 */
.section .text.led_64_constants_2_find_0,"ax",%progbits
.balign 2
.type led_64_constants_2_find_0, %function
led_64_constants_2_find_0:
	/* Key addition: 2 cycles */
	ldr r0, =led_64_constants_2
	/* Return: 3 cycles */
	bx lr
.size led_64_constants_2_find_0, . - led_64_constants_2_find_0

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r6.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_decrypt_two,"ax",%progbits
.balign 2
.type led_64_decrypt_two, %function
led_64_decrypt_two:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0xc
	/* Mode: 4 cycles */
	rev r4, r3
	rev r3, r2
	rev r1, r1
	rev r2, r0
	/* Slicing: 6 cycles */
	mov r0, r1
	mov r1, r4
	bl led_64_slicing_1
	/* Constants: 14 cycles */
	ldr r7, =0xff00ffff
	eors r0, r7
	ldr r4, =0xffff00
	eors r1, r4
	movs r7, #0xff
	lsls r7, r7, #16
	adds r7, #0xff
	eors r2, r7
	ldr r4, =0xffff0000
	mov r9, r4
	eors r3, r4
	/* Key addition: 18 cycles */
	ldm r6!, {r4, r5}
	eors r4, r0
	eors r5, r1
	ldm r6!, {r0, r1}
	eors r2, r0
	eors r1, r3
	bl led_64_constants_2_find_0
	subs r6, #0x10
	str r6, [sp, #4]
	movs r3, #8
	/* Permutation: 10 cycles */
	ldr r6, =0x11111111
	mov r10, r6
	ldr r6, =0xcccccccc
	mov r11, r6
	ldr r6, =0x77777777
	str r6, [sp, #0]
	/* Key addition: 1 cycle */
	mov r6, r1
.Lled_64_decrypt_two_1:
	/* Key addition: 4 cycles */
	str r3, [sp, #8]
	movs r3, #4
	mov r12, r0
.Lled_64_decrypt_two_0:
	/* Key addition: 1 cycle */
	mov r8, r3
	/* Change of layout: 24 cycles */
	lsrs r0, r4, #8
	eors r0, r5
	ands r0, r7
	lsls r1, r0, #8
	lsrs r3, r2, #8
	eors r5, r0
	eors r4, r1
	eors r3, r6
	ands r3, r7
	eors r6, r3
	lsls r1, r3, #8
	eors r1, r2
	lsrs r3, r5, #16
	eors r3, r6
	uxth r2, r3
	eors r6, r2
	lsls r3, r2, #16
	eors r5, r3
	lsrs r3, r4, #16
	eors r3, r1
	uxth r2, r3
	eors r1, r2
	lsls r0, r2, #16
	eors r4, r0
	/* Mixing: 52 cycles */
	mov r3, r1
	eors r1, r5
	eors r4, r6
	uxth r2, r4
	eors r2, r1
	movs r0, #8
	rors r2, r0
	eors r1, r4
	movs r0, #0x10
	rors r4, r0
	eors r2, r4
	uxtb r0, r1
	eors r2, r0
	eors r3, r2
	mov r4, r5
	eors r5, r6
	uxth r0, r3
	eors r0, r5
	movs r1, #8
	rors r0, r1
	eors r5, r3
	movs r1, #0x10
	rors r3, r1
	eors r0, r3
	uxtb r5, r5
	eors r5, r0
	eors r4, r5
	mov r3, r2
	eors r2, r6
	uxth r1, r4
	eors r1, r2
	eors r2, r4
	movs r0, #8
	rors r1, r0
	movs r0, #0x10
	rors r4, r0
	eors r4, r1
	uxtb r0, r2
	eors r0, r4
	eors r6, r0
	lsrs r1, r5, #2
	lsls r4, r5, #2
	eors r5, r3
	eors r4, r1
	mov r2, r11
	ands r4, r2
	eors r1, r4
	uxth r4, r6
	eors r4, r5
	movs r2, #8
	rors r4, r2
	eors r5, r6
	/* Permutation: 18 cycles */
	movs r2, #0x10
	rors r6, r2
	eors r6, r4
	uxtb r2, r5
	eors r2, r6
	movs r4, #0x1f
	lsrs r6, r3, #3
	rors r3, r4
	eors r6, r3
	mov r4, r10
	ands r4, r6
	eors r3, r4
	lsrs r6, r1, #8
	eors r6, r2
	ands r6, r7
	eors r2, r6
	lsls r6, r6, #8
	eors r1, r6
	/* Change of layout: 26 cycles */
	lsrs r6, r0, #1
	movs r4, #0x1d
	rors r0, r4
	eors r6, r0
	ldr r5, [sp, #0]
	ands r6, r5
	eors r0, r6
	lsrs r6, r3, #8
	eors r6, r0
	ands r6, r7
	eors r0, r6
	lsls r6, r6, #8
	eors r3, r6
	lsrs r4, r3, #16
	eors r4, r1
	uxth r5, r4
	eors r1, r5
	lsls r4, r5, #16
	eors r3, r4
	lsrs r4, r0, #16
	eors r4, r2
	uxth r4, r4
	eors r2, r4
	lsls r6, r4, #16
	eors r0, r6
	/* S-boxes: 19 cycles */
	mov r6, r0
	bics r0, r2
	eors r1, r0
	eors r3, r1
	mov r0, r12
	ldm r0!, {r4, r5}
	eors r4, r3
	eors r3, r2
	eors r3, r6
	orrs r6, r3
	ands r2, r3
	eors r3, r1
	orrs r1, r2
	ands r1, r6
	eors r6, r3
	bics r3, r1
	eors r2, r3
	/* Constants: 9 cycles */
	eors r6, r3
	eors r5, r6
	ldm r0!, {r3}
	mov r12, r0
	eors r2, r3
	mov r6, r9
	eors r6, r1
	mov r3, r8
	subs r3, #1
	beq .Lled_64_decrypt_two_on0
	b .Lled_64_decrypt_two_0
.Lled_64_decrypt_two_on0:
	/* Key addition: 19 cycles */
	ldr r1, [sp, #4]
	ldm r1!, {r3}
	eors r4, r3
	ldm r1!, {r3}
	eors r5, r3
	ldm r1!, {r3}
	eors r2, r3
	ldm r1!, {r3}
	eors r6, r3
	subs r1, #0x10
	str r1, [sp, #4]
	ldr r3, [sp, #8]
	subs r3, #1
	beq .Lled_64_decrypt_two_on1
	b .Lled_64_decrypt_two_1
.Lled_64_decrypt_two_on1:
	/* Constants: 9 cycles */
	ldr r0, =0xff00ffff
	eors r0, r4
	ldr r1, =0xffff00
	eors r1, r5
	eors r2, r7
	mov r3, r9
	eors r3, r6
	/* Slicing: 10 cycles */
	bl led_64_slicing_2
	mov r6, r1
	rev r4, r2
	rev r1, r0
	rev r2, r3
	rev r3, r6
	mov r0, r4
	/* Return: 6 cycles */
	add sp, #0xc
	pop {pc}
.size led_64_decrypt_two, . - led_64_decrypt_two

/*
 * A subroutine.
 * Takes r0, r4, r5, r2.
 */
.section .text.led_64_cbc_by_pairs,"ax",%progbits
.balign 2
.type led_64_cbc_by_pairs, %function
led_64_cbc_by_pairs:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0x18
	/* Mode: 6 cycles */
	str r5, [sp, #0x10]
	str r4, [sp, #0x14]
	cmp r0, #0
	beq .Lled_64_cbc_by_pairs_end
.Lled_64_cbc_by_pairs_2:
	/* Mode: 36 cycles */
	str r0, [sp, #0]
	bl led_64_read
	mov r4, r1
	adds r2, #8
	mov r5, r0
	bl led_64_read
	str r2, [sp, #4]
	ldr r6, [sp, #0x14]
	mov r2, r0
	mov r0, r5
	mov r3, r1
	mov r1, r4
	bl led_64_decrypt_two
	str r3, [sp, #8]
	str r2, [sp, #0xc]
	ldr r2, [sp, #4]
	subs r2, #8
	movs r3, #2
	ldr r6, [sp, #0x10]
	mov r5, r6
.Lled_64_cbc_by_pairs_0:
	/* Mode: 42 cycles */
	ldrb r7, [r5, #0]
	eors r7, r0
	ldrb r4, [r2, #0]
	strb r4, [r5, #0]
	strb r7, [r2, #0]
	lsrs r7, r0, #8
	ldrb r4, [r5, #1]
	eors r4, r7
	ldrb r7, [r2, #1]
	strb r7, [r5, #1]
	strb r4, [r2, #1]
	lsrs r7, r0, #16
	ldrb r4, [r5, #2]
	eors r4, r7
	ldrb r7, [r2, #2]
	strb r7, [r5, #2]
	strb r4, [r2, #2]
	lsrs r4, r0, #24
	ldrb r7, [r5, #3]
	eors r7, r4
	ldrb r0, [r2, #3]
	strb r0, [r5, #3]
	strb r7, [r2, #3]
	adds r5, #4
	adds r2, #4
	mov r0, r1
	subs r3, #1
	bne .Lled_64_cbc_by_pairs_0
	/* Mode: 5 cycles */
	movs r5, #2
	ldr r3, [sp, #0xc]
	ldr r0, [sp, #8]
.Lled_64_cbc_by_pairs_1:
	/* Mode: 42 cycles */
	ldrb r1, [r6, #0]
	eors r1, r3
	ldrb r7, [r2, #0]
	strb r7, [r6, #0]
	strb r1, [r2, #0]
	lsrs r7, r3, #8
	ldrb r4, [r6, #1]
	eors r7, r4
	ldrb r1, [r2, #1]
	strb r1, [r6, #1]
	strb r7, [r2, #1]
	lsrs r7, r3, #16
	ldrb r4, [r6, #2]
	eors r4, r7
	ldrb r7, [r2, #2]
	strb r7, [r6, #2]
	strb r4, [r2, #2]
	lsrs r3, r3, #24
	ldrb r4, [r6, #3]
	eors r4, r3
	ldrb r7, [r2, #3]
	strb r7, [r6, #3]
	strb r4, [r2, #3]
	adds r6, #4
	adds r2, #4
	mov r3, r0
	subs r5, #1
	bne .Lled_64_cbc_by_pairs_1
	/* Mode: 2 cycles */
	ldr r0, [sp, #0]
	subs r0, #1
	bne .Lled_64_cbc_by_pairs_2
.Lled_64_cbc_by_pairs_end:
	/* Return: 6 cycles */
	add sp, #0x18
	pop {pc}
.size led_64_cbc_by_pairs, . - led_64_cbc_by_pairs

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.led_64_count_up,"ax",%progbits
.balign 2
.type led_64_count_up, %function
led_64_count_up:
	/* Mode: 3 cycles */
	adds r0, #8
	movs r1, #1
	movs r2, #4
.Lled_64_count_up_0:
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
	bne .Lled_64_count_up_0
	/* Return: 3 cycles */
	bx lr
.size led_64_count_up, . - led_64_count_up

.section .rodata.led_64_constants_1,"a",%progbits
.balign 4
.type led_64_constants_1, %object
led_64_constants_1:
	.byte 0x33, 0x33, 0x00, 0xff, 0x88, 0xff, 0x77, 0x00, 0xff, 0x88, 0xff, 0x88, 0x33, 0x33, 0x00, 0xff
	.byte 0xcc, 0xbb, 0x77, 0x00, 0xff, 0x88, 0xff, 0x88, 0x33, 0x33, 0x00, 0xff, 0xcc, 0xbb, 0x77, 0x00
	.byte 0xbb, 0xcc, 0xff, 0x88, 0x33, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0x77, 0x00, 0xbb, 0xcc, 0xff, 0x88
	.byte 0x33, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0x33, 0x44, 0xbb, 0xcc, 0xff, 0x88, 0x77, 0x77, 0x44, 0xbb
	.byte 0xcc, 0xbb, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0xcc, 0x33, 0x33, 0x44, 0xbb, 0x88, 0xff, 0x33, 0x44
	.byte 0xbb, 0xcc, 0xbb, 0xcc, 0x33, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0x33, 0x44, 0xff, 0x88, 0xbb, 0xcc
	.byte 0x33, 0x33, 0x00, 0xff, 0xcc, 0xbb, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0xcc, 0x33, 0x33, 0x44, 0xbb
	.byte 0xcc, 0xbb, 0x77, 0x00, 0xbb, 0xcc, 0xbb, 0xcc, 0x77, 0x77, 0x44, 0xbb, 0xcc, 0xbb, 0x33, 0x44
	.byte 0xbb, 0xcc, 0xff, 0x88, 0x77, 0x77, 0x44, 0xbb, 0x88, 0xff, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0xcc
	.byte 0x33, 0x33, 0x44, 0xbb, 0x88, 0xff, 0x33, 0x44, 0xff, 0x88, 0xbb, 0xcc, 0x33, 0x33, 0x00, 0xff
	.byte 0xcc, 0xbb, 0x33, 0x44, 0xff, 0x88, 0xbb, 0xcc, 0x33, 0x33, 0x00, 0xff, 0xcc, 0xbb, 0x77, 0x00
	.byte 0xbb, 0xcc, 0xbb, 0xcc, 0x77, 0x77, 0x44, 0xbb, 0xcc, 0xbb, 0x77, 0x00, 0xbb, 0xcc, 0xff, 0x88
	.byte 0x33, 0x33, 0x44, 0xbb, 0x88, 0xff, 0x33, 0x44, 0xbb, 0xcc, 0xff, 0x88, 0x77, 0x77, 0x44, 0xbb
	.byte 0xcc, 0xbb, 0x33, 0x44, 0xff, 0x88, 0xbb, 0xcc, 0x33, 0x33, 0x00, 0xff, 0x88, 0xff, 0x33, 0x44
	.byte 0xbb, 0xcc, 0xbb, 0xcc, 0x33, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0x77, 0x00, 0xff, 0x88, 0xbb, 0xcc
	.byte 0x77, 0x77, 0x00, 0xff, 0xcc, 0xbb, 0x33, 0x44, 0xbb, 0xcc, 0xff, 0x88, 0x77, 0x77, 0x44, 0xbb
	.byte 0x88, 0xff, 0x77, 0x00, 0xbb, 0xcc, 0xbb, 0xcc, 0x77, 0x77, 0x44, 0xbb, 0x88, 0xff, 0x33, 0x44
	.byte 0xff, 0x88, 0xff, 0x88, 0x77, 0x77, 0x00, 0xff, 0x88, 0xff, 0x33, 0x44, 0xff, 0x88, 0xbb, 0xcc
	.byte 0x33, 0x33, 0x00, 0xff, 0x88, 0xff, 0x77, 0x00, 0xff, 0x88, 0xbb, 0xcc, 0x77, 0x77, 0x00, 0xff
	.byte 0xcc, 0xbb, 0x77, 0x00, 0xff, 0x88, 0xff, 0x88, 0x33, 0x33, 0x00, 0xff, 0x88, 0xff, 0x77, 0x00
	.byte 0xbb, 0xcc, 0xff, 0x88, 0x33, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0x77, 0x00, 0xff, 0x88, 0xff, 0x88
	.byte 0x33, 0x33, 0x00, 0xff, 0xcc, 0xbb, 0x33, 0x44, 0xbb, 0xcc, 0xff, 0x88, 0x77, 0x77, 0x44, 0xbb
	.byte 0xcc, 0xbb, 0x77, 0x00, 0xbb, 0xcc, 0xbb, 0xcc, 0x77, 0x77, 0x44, 0xbb, 0x88, 0xff, 0x33, 0x44
	.byte 0xbb, 0xcc, 0xff, 0x88, 0x77, 0x77, 0x44, 0xbb, 0x88, 0xff, 0x33, 0x44, 0xff, 0x88, 0xbb, 0xcc
.size led_64_constants_1, . - led_64_constants_1

.section .rodata.led_64_constants_2,"a",%progbits
.balign 4
.type led_64_constants_2, %object
led_64_constants_2:
	.byte 0x77, 0x77, 0x44, 0xbb, 0x88, 0xff, 0x33, 0x44, 0xff, 0x88, 0xbb, 0xcc, 0x77, 0x77, 0x44, 0xbb
	.byte 0x88, 0xff, 0x33, 0x44, 0xbb, 0xcc, 0xff, 0x88, 0x77, 0x77, 0x44, 0xbb, 0xcc, 0xbb, 0x77, 0x00
	.byte 0xbb, 0xcc, 0xbb, 0xcc, 0x33, 0x33, 0x00, 0xff, 0xcc, 0xbb, 0x33, 0x44, 0xbb, 0xcc, 0xff, 0x88
	.byte 0x33, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0x77, 0x00, 0xff, 0x88, 0xff, 0x88, 0x33, 0x33, 0x00, 0xff
	.byte 0x88, 0xff, 0x77, 0x00, 0xbb, 0xcc, 0xff, 0x88, 0x77, 0x77, 0x00, 0xff, 0xcc, 0xbb, 0x77, 0x00
	.byte 0xff, 0x88, 0xff, 0x88, 0x33, 0x33, 0x00, 0xff, 0x88, 0xff, 0x77, 0x00, 0xff, 0x88, 0xbb, 0xcc
	.byte 0x77, 0x77, 0x00, 0xff, 0x88, 0xff, 0x33, 0x44, 0xff, 0x88, 0xbb, 0xcc, 0x77, 0x77, 0x44, 0xbb
	.byte 0x88, 0xff, 0x33, 0x44, 0xff, 0x88, 0xff, 0x88, 0x77, 0x77, 0x44, 0xbb, 0x88, 0xff, 0x77, 0x00
	.byte 0xbb, 0xcc, 0xbb, 0xcc, 0x77, 0x77, 0x00, 0xff, 0xcc, 0xbb, 0x33, 0x44, 0xbb, 0xcc, 0xff, 0x88
	.byte 0x33, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0x77, 0x00, 0xff, 0x88, 0xbb, 0xcc, 0x33, 0x33, 0x00, 0xff
	.byte 0x88, 0xff, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0xcc, 0x77, 0x77, 0x44, 0xbb, 0xcc, 0xbb, 0x33, 0x44
	.byte 0xff, 0x88, 0xbb, 0xcc, 0x33, 0x33, 0x44, 0xbb, 0x88, 0xff, 0x33, 0x44, 0xbb, 0xcc, 0xff, 0x88
	.byte 0x77, 0x77, 0x44, 0xbb, 0xcc, 0xbb, 0x77, 0x00, 0xbb, 0xcc, 0xff, 0x88, 0x33, 0x33, 0x00, 0xff
	.byte 0xcc, 0xbb, 0x77, 0x00, 0xbb, 0xcc, 0xbb, 0xcc, 0x33, 0x33, 0x00, 0xff, 0xcc, 0xbb, 0x33, 0x44
	.byte 0xff, 0x88, 0xbb, 0xcc, 0x33, 0x33, 0x44, 0xbb, 0x88, 0xff, 0x33, 0x44, 0xff, 0x88, 0xbb, 0xcc
	.byte 0x77, 0x77, 0x44, 0xbb, 0x88, 0xff, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0xcc, 0x77, 0x77, 0x44, 0xbb
	.byte 0xcc, 0xbb, 0x33, 0x44, 0xbb, 0xcc, 0xff, 0x88, 0x33, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0x77, 0x00
	.byte 0xbb, 0xcc, 0xbb, 0xcc, 0x33, 0x33, 0x00, 0xff, 0xcc, 0xbb, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0xcc
	.byte 0x33, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0x33, 0x44, 0xff, 0x88, 0xbb, 0xcc, 0x33, 0x33, 0x44, 0xbb
	.byte 0x88, 0xff, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0xcc, 0x77, 0x77, 0x44, 0xbb, 0xcc, 0xbb, 0x33, 0x44
	.byte 0xbb, 0xcc, 0xbb, 0xcc, 0x33, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0x33, 0x44, 0xbb, 0xcc, 0xff, 0x88
	.byte 0x33, 0x33, 0x44, 0xbb, 0xcc, 0xbb, 0x77, 0x00, 0xbb, 0xcc, 0xff, 0x88, 0x33, 0x33, 0x00, 0xff
	.byte 0xcc, 0xbb, 0x77, 0x00, 0xbb, 0xcc, 0xff, 0x88, 0x33, 0x33, 0x00, 0xff, 0xcc, 0xbb, 0x77, 0x00
	.byte 0xff, 0x88, 0xff, 0x88, 0x33, 0x33, 0x00, 0xff, 0x88, 0xff, 0x77, 0x00, 0xff, 0x88, 0xff, 0x88
.size led_64_constants_2, . - led_64_constants_2

.section .note.GNU-stack,"",%progbits
