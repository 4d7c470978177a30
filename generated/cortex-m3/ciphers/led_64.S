/*
 * LED-64 for cortex-m3: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
 * Variant: slices [n2 n3 block n1 n0], linear layer in [s1 s0 block n1 n0], two blocks together, loops
 *     unrolled 2 times, 7 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher led-64 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0x7,0xa,0x1,0xd,0x2,0x3,0xe,0x9,0xc,0x4,0xb,0x6,0x5,0xf,0x8 --output-bits 4 --isa
 *     cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
 */
#if defined(__ARM_ARCH_ISA_THUMB) && __ARM_ARCH_ISA_THUMB < 2
#error "This core has no Thumb-2. Generate the code for it with --isa cortex-m0."
#endif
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
	/* Entry: 2 cycles */
	push {r4}
	/* Key schedule: 6 cycles */
	ldr r4, [r1, #4]
	rev r4, r4
	ldr r2, [r1, #0]
	rev r2, r2
	/* Slicing keys: 32 cycles */
	eor r1, r4, r4, ror #4
	and r3, r1, #0xf0f0f0f
	eor r1, r3, r4
	eor r12, r4, r3, ror #28
	eor r4, r2, r2, ror #4
	and r3, r4, #0xf0f0f0f
	eor r4, r3, r2
	eor r3, r2, r3, ror #28
	eor r2, r1, r12, ror #1
	and r2, r2, #0x55555555
	eors r1, r2
	eor r12, r12, r2, ror #31
	eor r2, r4, r3, ror #1
	and r2, r2, #0x55555555
	eors r4, r2
	eor r3, r3, r2, ror #31
	eor r2, r3, r12, ror #8
	and r2, r2, #0xff00ff
	eors r3, r2
	eor r12, r12, r2, ror #24
	eor r2, r4, r1, ror #8
	and r2, r2, #0xff00ff
	eors r4, r2
	eor r2, r1, r2, ror #24
	eor r1, r3, r12, ror #2
	and r1, r1, #0x33333333
	eors r3, r1
	eor r1, r12, r1, ror #30
	eor r12, r4, r2, ror #2
	and r12, r12, #0x33333333
	eor r4, r12, r4
	eor r2, r2, r12, ror #30
	/* Key schedule: 5 cycles */
	stm r0!, {r1, r2, r3, r4}
	/* Return: 6 cycles */
	pop {r4}
	bx lr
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
	/* Entry: 10 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	/* Mode: 16 cycles */
	ldr r3, [r1, #4]
	ldr r2, [r1, #0]
	mov r8, r0
	mov r0, r2
	mov r11, r1
	mov r1, r3
	bl led_64_encrypt_two
	str.w r0, [r11, #0]
	str.w r1, [r11, #4]
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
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
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, lr}
	/* Mode: 16 cycles */
	ldr r3, [r1, #4]
	ldr r2, [r1, #0]
	mov r9, r0
	mov r0, r2
	mov r10, r1
	mov r1, r3
	bl led_64_decrypt_two
	str.w r0, [r10, #0]
	str.w r1, [r10, #4]
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, pc}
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
	/* Entry: 17 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0xc
	mov r5, r1
	str r0, [sp, #4]
	str r5, [sp, #8]
	cbz r3, .Lled_64_cbc_encrypt_end
	/* Mode: 5 cycles */
	ldr r1, [r5, #4]
	ldr r0, [r5, #0]
	mov r11, r2
.Lled_64_cbc_encrypt_0:
	/* Mode: 23 cycles */
	str r3, [sp, #0]
	ldr.w r7, [r11, #0]
	eors r0, r7
	ldr.w r3, [r11, #4]
	eors r1, r3
	ldr.w r8, [sp, #4]
	mov r2, r0
	mov r3, r1
	bl led_64_encrypt_two
	str.w r0, [r11, #0]
	str.w r1, [r11, #4]
	addw r11, r11, #8
	ldr r3, [sp, #0]
	subs r3, #1
	bne.n .Lled_64_cbc_encrypt_0
	/* Mode: 6 cycles */
	ldr r2, [sp, #8]
	str r0, [r2, #0]
	str r1, [r2, #4]
.Lled_64_cbc_encrypt_end:
	/* Return: 14 cycles */
	add sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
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
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r6, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r6, [sp, #8]
	/* Mode: 21 cycles */
	lsrs r0, r3, #1
	mov r10, r1
	mov r11, r2
	bl led_64_cbc_by_pairs
	str.w r10, [sp, #0xc]
	ldr r1, [sp, #0]
	bic r5, r1, #1
	movs r4, #8
	mul r5, r4, r5
	ldr r0, [sp, #4]
	adds r5, r5, r0
	and r4, r1, #1
	cbz r4, .Lled_64_cbc_decrypt_end
	ldr.w r10, [sp, #8]
.Lled_64_cbc_decrypt_1:
	/* Mode: 18 cycles */
	str r4, [sp, #0]
	ldr r3, [r5, #4]
	ldr r2, [r5, #0]
	mov r0, r2
	mov r1, r3
	mov r9, r10
	mov r11, r5
	bl led_64_decrypt_two
	movs r4, #2
	ldr r2, [sp, #0xc]
	mov r5, r11
.Lled_64_cbc_decrypt_0:
	/* Mode: 12 cycles */
	ldr r3, [r2, #0]
	eors r3, r0
	ldr r6, [r5, #0]
	str r6, [r2, #0]
	str r3, [r5, #0]
	adds r2, #4
	adds r5, #4
	mov r0, r1
	subs r4, #1
	bne.n .Lled_64_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r4, [sp, #0]
	subs r4, #1
	bne.n .Lled_64_cbc_decrypt_1
.Lled_64_cbc_decrypt_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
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
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r5, r3
	mov r3, r0
	str r5, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	str r3, [sp, #0xc]
	/* Mode: 20 cycles */
	lsrs r0, r5, #4
	mov r11, r2
	mov r2, r1
	bl led_64_ctr_by_groups
	ldr r2, [sp, #0]
	and r4, r2, #0xf
	str r4, [sp, #0]
	subs r2, r2, r4
	ldr r6, [sp, #4]
	adds r7, r2, r6
	subs r4, #0
	beq.n .Lled_64_ctr_end
	ldr r0, [sp, #8]
.Lled_64_ctr_2:
	mov r11, r7
	/* Mode: 28 cycles */
	ldr r4, [r0, #4]
	ldr r5, [r0, #0]
	bl led_64_count_up
	str r0, [sp, #4]
	ldr r3, [r0, #4]
	ldr r2, [r0, #0]
	ldr r1, [sp, #0xc]
	mov r0, r5
	mov r8, r1
	mov r1, r4
	bl led_64_encrypt_two
	mov r7, r11
	mov r11, r2
	movs r2, #2
	ldr r4, [sp, #0]
.Lled_64_ctr_0:
	/* Mode: 30 cycles */
	ldrb r6, [r7, #0]
	eors r6, r0
	strb r6, [r7, #0]
	subs r4, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r7, #1]
	eor r6, r6, r0, lsr #8
	strb r6, [r7, #1]
	subs r4, #1
	beq.n .Lled_64_ctr_end
	ldrb r5, [r7, #2]
	eor r5, r5, r0, lsr #16
	strb r5, [r7, #2]
	subs r4, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r7, #3]
	eor r5, r6, r0, lsr #24
	strb r5, [r7, #3]
	subs r4, #1
	beq.n .Lled_64_ctr_end
	adds r7, #4
	mov r0, r1
	subs r2, #1
	bne.n .Lled_64_ctr_0
	/* Mode: 7 cycles */
	ldr r0, [sp, #4]
	bl led_64_count_up
	movs r2, #2
.Lled_64_ctr_1:
	/* Mode: 30 cycles */
	ldrb r6, [r7, #0]
	eor r6, r11, r6
	strb r6, [r7, #0]
	subs r4, #1
	beq.n .Lled_64_ctr_end
	ldrb r1, [r7, #1]
	eor r5, r1, r11, lsr #8
	strb r5, [r7, #1]
	subs r4, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r7, #2]
	eor r1, r6, r11, lsr #16
	strb r1, [r7, #2]
	subs r4, #1
	beq.n .Lled_64_ctr_end
	ldrb r5, [r7, #3]
	eor r6, r5, r11, lsr #24
	strb r6, [r7, #3]
	subs r4, #1
	beq.n .Lled_64_ctr_end
	adds r7, #4
	mov r11, r3
	subs r2, #1
	bne.n .Lled_64_ctr_1
	/* Mode: 2 cycles */
	str r4, [sp, #0]
	b.n .Lled_64_ctr_2
.Lled_64_ctr_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size led_64_ctr, . - led_64_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_slicing_1,"ax",%progbits
.balign 2
.type led_64_slicing_1, %function
led_64_slicing_1:
	/* Slicing: 32 cycles */
	eor r12, r1, r0, ror #4
	and r12, r12, #0xf0f0f0f
	eor r1, r12, r1
	eor r12, r0, r12, ror #28
	eor r0, r3, r2, ror #4
	and r0, r0, #0xf0f0f0f
	eors r3, r0
	eor r0, r2, r0, ror #28
	eor r2, r1, r12, ror #1
	and r2, r2, #0x55555555
	eors r1, r2
	eor r12, r12, r2, ror #31
	eor r2, r3, r0, ror #1
	and r2, r2, #0x55555555
	eors r3, r2
	eor r2, r0, r2, ror #31
	eor r0, r2, r12, ror #8
	and r0, r0, #0xff00ff
	eors r2, r0
	eor r0, r12, r0, ror #24
	eor r12, r3, r1, ror #8
	and r12, r12, #0xff00ff
	eor r3, r12, r3
	eor r12, r1, r12, ror #24
	eor r1, r2, r0, ror #2
	and r1, r1, #0x33333333
	eors r2, r1
	eor r0, r0, r1, ror #30
	eor r1, r3, r12, ror #2
	and r1, r1, #0x33333333
	eors r3, r1
	eor r1, r12, r1, ror #30
	/* Return: 4 cycles */
	bx lr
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
	/* Slicing: 32 cycles */
	eor r12, r1, r0, ror #1
	and r12, r12, #0x55555555
	eor r1, r12, r1
	eor r12, r0, r12, ror #31
	eor r0, r3, r2, ror #1
	and r0, r0, #0x55555555
	eors r3, r0
	eor r0, r2, r0, ror #31
	eor r2, r0, r12, ror #2
	and r2, r2, #0x33333333
	eors r0, r2
	eor r12, r12, r2, ror #30
	eor r2, r3, r1, ror #2
	and r2, r2, #0x33333333
	eors r3, r2
	eor r1, r1, r2, ror #30
	eor r2, r1, r12, ror #4
	and r2, r2, #0xf0f0f0f
	eors r1, r2
	eor r12, r12, r2, ror #28
	eor r2, r3, r0, ror #4
	and r2, r2, #0xf0f0f0f
	eors r3, r2
	eor r2, r0, r2, ror #28
	eor r0, r2, r12, ror #8
	and r0, r0, #0xff00ff
	eors r2, r0
	eor r0, r12, r0, ror #24
	eor r12, r3, r1, ror #8
	and r12, r12, #0xff00ff
	eor r3, r12, r3
	eor r1, r1, r12, ror #24
	/* Return: 4 cycles */
	bx lr
.size led_64_slicing_2, . - led_64_slicing_2

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_encrypt_two,"ax",%progbits
.balign 2
.type led_64_encrypt_two, %function
led_64_encrypt_two:
	/* Entry: 2 cycles */
	push {lr}
	/* Mode: 6 cycles */
	mov r7, r0
	mov r5, r1
	rev r1, r3
	rev r3, r2
	rev r0, r5
	rev r2, r7
	/* Slicing: 4 cycles */
	bl led_64_slicing_1
	/* Constants: 4 cycles */
	eor r6, r0, #0xff00
	eor r5, r1, #0xff000000
	eor r1, r2, #0xff0000
	mvns r7, r3
	/* Key addition: 13 cycles */
	ldm.w r8!, {r0, r2, r3, r4}
	eors r0, r6
	eors r5, r2
	eors r3, r1
	eors r7, r4
	movw r10, #:lower16:led_64_constants_1
	movt r10, #:upper16:led_64_constants_1
	mov.w r9, #8
	ror r2, r0, #8
.Lled_64_encrypt_two_1:
	/* Key addition: 1 cycle */
	movs r0, #4
	/* Mixing: 2 cycles */
	mov.w r12, #0xff00
	movt r12, #0xff
.Lled_64_encrypt_two_0:
	/* Key addition: 4 cycles */
	ldm.w r10!, {r1, r4, r6}
	/* Constants: 3 cycles */
	eor r1, r1, r2, ror #24
	eors r5, r4
	eors r3, r6
	/* S-boxes: 13 cycles */
	eors r5, r3
	bic r4, r7, r5
	eors r4, r3
	ands r3, r5
	eors r3, r1
	eors r7, r3
	eors r5, r7
	eors r7, r4
	orrs r1, r7
	eors r1, r4
	eors r7, r1
	orrs r4, r5
	eors r3, r4
	/* Change of layout: 16 cycles */
	eor r2, r1, r5, ror #8
	and r2, r2, #0xff00ff
	eors r1, r2
	eor r2, r5, r2, ror #24
	eor r6, r7, r3, ror #8
	and r5, r6, #0xff00ff
	eors r7, r5
	eor r3, r3, r5, ror #24
	eor r5, r3, r2, ror #16
	uxth r4, r5
	eors r3, r4
	eor r2, r2, r4, ror #16
	eor r4, r7, r1, ror #16
	uxth r5, r4
	eors r7, r5
	eor r1, r1, r5, ror #16
	/* Permutation: 9 cycles */
	eor r4, r2, r2, ror #4
	and r5, r4, #0xeeeeeeee
	eors r5, r2
	eor r6, r3, r3, ror #4
	and r6, r6, #0xcccccccc
	eors r3, r6
	eor r6, r1, r1, ror #4
	and r2, r6, #0x88888888
	eors r1, r2
	/* Mixing: 28 cycles */
	eor r6, r5, r3, ror #1
	and r4, r6, #0x1fe00000
	eor r2, r7, r4, ror #29
	and r4, r12, r7, ror #8
	eor r2, r4, r2, ror #16
	eor r2, r2, r6, ror #21
	eor r7, r2, r1, ror #31
	eor r4, r5, r7, ror #3
	and r2, r4, #0x1fe00000
	eor r2, r2, r1, ror #2
	and r1, r1, r12, ror #25
	eor r6, r1, r2, ror #6
	eor r6, r6, r4, ror #14
	eor r2, r3, r6, ror #9
	eor r1, r2, r7, ror #2
	and r6, r1, #0x3fc00000
	eors r6, r3
	and r3, r12, r3, ror #6
	eor r3, r3, r6, ror #14
	eor r3, r3, r1, ror #22
	eor r3, r3, r5, ror #29
	eor r1, r3, r2, ror #30
	and r6, r1, #0xff000000
	eor r4, r5, r6, ror #3
	and r5, r5, r12, ror #27
	eor r4, r5, r4, ror #8
	eor r4, r1, r4, ror #13
	eor r1, r4, r7, ror #8
	/* Change of layout: 16 cycles */
	eor r6, r1, r2, ror #30
	and r6, r6, #0xff00ff
	eor r5, r6, r2, ror #30
	eors r1, r6
	eor r6, r7, r3, ror #8
	and r4, r6, #0xff00ff
	eors r7, r4
	eor r3, r3, r4, ror #24
	eor r2, r3, r1, ror #8
	uxth r4, r2
	eors r3, r4
	eor r2, r1, r4, ror #24
	eor r1, r7, r5, ror #16
	uxth r1, r1
	eors r7, r1
	eor r5, r5, r1, ror #16
	subs.w r0, r0, #1
	bne.w .Lled_64_encrypt_two_0
	/* Key addition: 10 cycles */
	subw r8, r8, #0x10
	ldm.w r8!, {r0, r1, r4, r6}
	eor r2, r2, r0, ror #8
	eors r5, r1
	eors r3, r4
	eors r7, r6
	subs.w r9, r9, #1
	bne.w .Lled_64_encrypt_two_1
	/* Key addition: 1 cycle */
	ror r8, r2, #24
	/* Constants: 4 cycles */
	eor r0, r8, #0xff00
	eor r1, r5, #0xff000000
	eor r2, r3, #0xff0000
	mvns r3, r7
	/* Slicing: 10 cycles */
	bl led_64_slicing_2
	rev r7, r2
	rev r4, r0
	rev r2, r3
	rev r3, r1
	mov r0, r7
	mov r1, r4
	/* Return: 5 cycles */
	pop {pc}
.size led_64_encrypt_two, . - led_64_encrypt_two

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r9.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_64_decrypt_two,"ax",%progbits
.balign 2
.type led_64_decrypt_two, %function
led_64_decrypt_two:
	/* Entry: 2 cycles */
	push {lr}
	/* Mode: 4 cycles */
	rev r7, r3
	rev r3, r2
	rev r6, r1
	rev r2, r0
	/* Slicing: 6 cycles */
	mov r0, r6
	mov r1, r7
	bl led_64_slicing_1
	/* Constants: 4 cycles */
	mvns r3, r3
	eor r0, r0, #0xff00
	eor r4, r1, #0xff000000
	eor r5, r2, #0xff0000
	/* Key addition: 13 cycles */
	addw r9, r9, #0x10
	ldmdb r9!, {r1, r2, r6, r7}
	eors r3, r7
	eors r6, r5
	eors r2, r4
	eors r1, r0
	movw r12, #:lower16:led_64_constants_2
	movt r12, #:upper16:led_64_constants_2
	mov.w r8, #8
.Lled_64_decrypt_two_1:
	/* Key addition: 1 cycle */
	movs r5, #4
.Lled_64_decrypt_two_0:
	/* Change of layout: 16 cycles */
	eor r0, r2, r1, ror #8
	and r4, r0, #0xff00ff
	eors r2, r4
	eor r0, r1, r4, ror #24
	eor r4, r3, r6, ror #8
	and r4, r4, #0xff00ff
	eors r3, r4
	eor r6, r6, r4, ror #24
	eor r1, r6, r0, ror #16
	uxth r7, r1
	eors r6, r7
	eor r4, r0, r7, ror #16
	eor r7, r3, r2, ror #16
	uxth r7, r7
	eors r3, r7
	eor r7, r2, r7, ror #16
	/* Mixing: 32 cycles */
	eors r4, r3
	eor r0, r7, r6
	eor r1, r0, r4
	uxth r2, r4
	eors r0, r2
	eor r2, r0, r4, ror #8
	uxtb r1, r1
	eor r2, r1, r2, ror #8
	eors r6, r2
	eor r1, r3, r7
	eor r0, r1, r6
	uxth r4, r6
	eors r4, r1
	eor r6, r4, r6, ror #8
	uxtb r4, r0
	eor r0, r4, r6, ror #8
	eors r7, r0
	eor r6, r3, r2
	eor r1, r6, r7
	uxth r4, r7
	eors r4, r6
	eor r6, r4, r7, ror #8
	uxtb r4, r1
	eor r7, r4, r6, ror #8
	eors r3, r7
	eor r1, r0, r2
	eor r6, r1, r3
	uxth r4, r3
	eors r4, r1
	eor r3, r4, r3, ror #8
	uxtb r4, r6
	eor r1, r4, r3, ror #8
	/* Permutation: 9 cycles */
	eor r4, r2, r2, ror #4
	and r3, r4, #0x88888888
	eors r3, r2
	eor r4, r0, r0, ror #4
	and r6, r4, #0xcccccccc
	eors r0, r6
	eor r2, r7, r7, ror #4
	and r6, r2, #0xeeeeeeee
	eors r7, r6
	/* Change of layout: 18 cycles */
	ror r4, r3, #7
	eor r6, r4, r7, ror #29
	and r4, r6, #0xff00ff
	eor r6, r4, r7, ror #29
	eor r3, r4, r3, ror #7
	eor r7, r1, r0, ror #6
	and r7, r7, #0xff00ff
	eors r1, r7
	ror r2, r7, #24
	eor r7, r2, r0, ror #30
	eor r4, r7, r3, ror #8
	uxth r2, r4
	eors r7, r2
	eor r2, r3, r2, ror #24
	eor r4, r1, r6, ror #16
	uxth r4, r4
	eors r1, r4
	eor r0, r6, r4, ror #16
	/* S-boxes: 17 cycles */
	eors r1, r0
	bic r6, r1, r0
	eors r6, r7
	eor r7, r6, r2, ror #24
	eor r2, r1, r2, ror #24
	orrs r1, r7
	eors r0, r1
	eors r0, r2
	and r3, r2, r0
	eors r3, r6
	bics r6, r0
	eors r2, r6
	eors r0, r2
	ldm.w r12!, {r1, r4, r6}
	/* Constants: 3 cycles */
	eors r1, r7
	eors r2, r4
	eors r6, r0
	subs.w r5, r5, #1
	bne.w .Lled_64_decrypt_two_0
	/* Key addition: 10 cycles */
	addw r9, r9, #0x10
	ldmdb r9!, {r0, r4, r5, r7}
	eors r3, r7
	eors r6, r5
	eors r2, r4
	eors r1, r0
	subs.w r8, r8, #1
	bne.w .Lled_64_decrypt_two_1
	/* Constants: 4 cycles */
	eor r0, r1, #0xff00
	eor r1, r2, #0xff000000
	eor r2, r6, #0xff0000
	mvns r3, r3
	/* Slicing: 10 cycles */
	bl led_64_slicing_2
	rev r4, r2
	rev r7, r0
	rev r2, r3
	rev r3, r1
	mov r0, r4
	mov r1, r7
	/* Return: 5 cycles */
	pop {pc}
.size led_64_decrypt_two, . - led_64_decrypt_two

/*
 * A subroutine.
 * Takes r0, r6, r10, r11.
 */
.section .text.led_64_cbc_by_pairs,"ax",%progbits
.balign 2
.type led_64_cbc_by_pairs, %function
led_64_cbc_by_pairs:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #8
	/* Mode: 4 cycles */
	mov r4, r0
	str r6, [sp, #4]
	cbz r4, .Lled_64_cbc_by_pairs_end
.Lled_64_cbc_by_pairs_1:
	/* Mode: 18 cycles */
	str r4, [sp, #0]
	ldr.w r3, [r11, #0xc]
	ldr.w r2, [r11, #8]
	ldr.w r1, [r11, #4]
	ldr.w r0, [r11, #0]
	ldr.w r9, [sp, #4]
	bl led_64_decrypt_two
	movs r6, #2
	mov r5, r10
.Lled_64_cbc_by_pairs_0:
	/* Mode: 12 cycles */
	ldr r7, [r5, #0]
	eors r0, r7
	ldr.w r7, [r11, #0]
	str r7, [r5, #0]
	str.w r0, [r11, #0]
	adds r5, #4
	addw r11, r11, #4
	mov r0, r1
	subs r6, #1
	bne.n .Lled_64_cbc_by_pairs_0
	/* Mode: 21 cycles */
	ldr.w r1, [r10, #0]
	eors r1, r2
	ldr.w r5, [r11, #0]
	str.w r5, [r10, #0]
	str.w r1, [r11, #0]
	ldr.w r7, [r10, #4]
	eors r7, r3
	ldr.w r8, [r11, #4]
	str.w r8, [r10, #4]
	str.w r7, [r11, #4]
	addw r11, r11, #8
	ldr r4, [sp, #0]
	subs r4, #1
	bne.n .Lled_64_cbc_by_pairs_1
.Lled_64_cbc_by_pairs_end:
	/* Return: 6 cycles */
	add sp, #8
	pop {pc}
.size led_64_cbc_by_pairs, . - led_64_cbc_by_pairs

/*
 * A subroutine.
 * Takes r0, r3, r2, r11.
 */
.section .text.led_64_ctr_by_groups,"ax",%progbits
.balign 2
.type led_64_ctr_by_groups, %function
led_64_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0xc
	/* Mode: 5 cycles */
	str r3, [sp, #4]
	str r2, [sp, #8]
	cbz r0, .Lled_64_ctr_by_groups_end
.Lled_64_ctr_by_groups_0:
	/* Mode: 53 cycles */
	str r0, [sp, #0]
	ldr r5, [sp, #8]
	ldr r0, [r5, #0]
	rev r7, r0
	ldr r1, [r5, #4]
	rev r3, r1
	adds.w r4, r3, #1
	bics r3, r4
	add.w r9, r7, r3, lsr #31
	rev.w r2, r9
	rev r3, r4
	adds.w r6, r4, #1
	bics r4, r6
	add.w r7, r9, r4, lsr #31
	rev r7, r7
	rev r6, r6
	str r7, [r5, #0]
	str r6, [r5, #4]
	ldr.w r8, [sp, #4]
	bl led_64_encrypt_two
	ldr.w r6, [r11, #0]
	eors r0, r6
	str.w r0, [r11, #0]
	ldr.w r0, [r11, #4]
	eors r0, r1
	str.w r0, [r11, #4]
	ldr.w r4, [r11, #8]
	eors r4, r2
	str.w r4, [r11, #8]
	ldr.w r6, [r11, #0xc]
	eors r6, r3
	str.w r6, [r11, #0xc]
	addw r11, r11, #0x10
	ldr r0, [sp, #0]
	subs r0, #1
	bne.n .Lled_64_ctr_by_groups_0
.Lled_64_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #0xc
	pop {pc}
.size led_64_ctr_by_groups, . - led_64_ctr_by_groups

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.led_64_count_up,"ax",%progbits
.balign 2
.type led_64_count_up, %function
led_64_count_up:
	/* Mode: 15 cycles */
	ldr r1, [r0, #4]
	rev r1, r1
	adds.w r2, r1, #1
	bics r1, r2
	rev r2, r2
	str r2, [r0, #4]
	ldr r2, [r0, #0]
	rev r2, r2
	add.w r1, r2, r1, lsr #31
	rev r1, r1
	str r1, [r0, #0]
	/* Return: 4 cycles */
	bx lr
.size led_64_count_up, . - led_64_count_up

.section .rodata.led_64_constants_1,"a",%progbits
.balign 4
.type led_64_constants_1, %object
led_64_constants_1:
	.byte 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xff, 0x77, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff
	.byte 0x33, 0xbb, 0x77, 0x00, 0xff, 0x77, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x00, 0x77
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x44, 0x33, 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44
	.byte 0xbb, 0x33, 0x44, 0x33, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33
	.byte 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x44, 0x33, 0x33, 0xcc, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44
	.byte 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xbb, 0x33, 0x44, 0x33
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33, 0x33, 0xcc, 0xff, 0xff
	.byte 0x33, 0xbb, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x00, 0x77
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33, 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x33, 0x44
	.byte 0xbb, 0x33, 0x44, 0x33, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xff, 0x77, 0x44, 0x33
	.byte 0x77, 0x88, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x77, 0xff, 0x77, 0x00, 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44
	.byte 0xff, 0x77, 0x00, 0x77, 0x77, 0x88, 0xff, 0xff, 0x77, 0xff, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33
	.byte 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xff, 0x77, 0x44, 0x33, 0x77, 0x88, 0xff, 0xff
	.byte 0x33, 0xbb, 0x77, 0x00, 0xff, 0x77, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00
	.byte 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xff, 0x77, 0x00, 0x77
	.byte 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44
	.byte 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33
.size led_64_constants_1, . - led_64_constants_1

.section .rodata.led_64_constants_2,"a",%progbits
.balign 4
.type led_64_constants_2, %object
led_64_constants_2:
	.byte 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x77, 0xff, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00
	.byte 0xbb, 0x33, 0x44, 0x33, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xff, 0x77, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff
	.byte 0x77, 0xff, 0x77, 0x00, 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xff, 0x77, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xff, 0x77, 0x44, 0x33
	.byte 0x77, 0x88, 0xff, 0xff, 0x77, 0xff, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x77, 0xff, 0x33, 0x44, 0xff, 0x77, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x77, 0x00
	.byte 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xff, 0x77, 0x44, 0x33, 0x33, 0xcc, 0xff, 0xff
	.byte 0x77, 0xff, 0x33, 0x44, 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44
	.byte 0xff, 0x77, 0x44, 0x33, 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77
	.byte 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff
	.byte 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x44, 0x33, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44
	.byte 0xff, 0x77, 0x44, 0x33, 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33
	.byte 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00
	.byte 0xbb, 0x33, 0x44, 0x33, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x44, 0x33
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33, 0x33, 0xcc, 0xbb, 0xbb
	.byte 0x77, 0xff, 0x33, 0x44, 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44
	.byte 0xbb, 0x33, 0x44, 0x33, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff
	.byte 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xff, 0x77, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xff, 0x77, 0x00, 0x77
.size led_64_constants_2, . - led_64_constants_2

.section .note.GNU-stack,"",%progbits
