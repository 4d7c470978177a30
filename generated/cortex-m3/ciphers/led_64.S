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
	str r4, [sp, #-4]!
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
	ldr r4, [sp], #4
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
	subw sp, sp, #0xc
	str r0, [sp, #4]
	str r1, [sp, #8]
	subs r3, #0
	beq.n .Lled_64_cbc_encrypt_end
	/* Mode: 6 cycles */
	ldr r4, [r1, #4]
	ldr r0, [r1, #0]
	mov r1, r4
	mov r11, r2
.Lled_64_cbc_encrypt_0:
	/* Mode: 23 cycles */
	str r3, [sp, #0]
	ldr.w r2, [r11, #0]
	eors r0, r2
	ldr.w r3, [r11, #4]
	eors r3, r1
	ldr.w r8, [sp, #4]
	mov r1, r3
	mov r2, r0
	bl led_64_encrypt_two
	str.w r0, [r11, #0]
	str.w r1, [r11, #4]
	addw r11, r11, #8
	ldr r3, [sp, #0]
	subs r3, #1
	bne.n .Lled_64_cbc_encrypt_0
	/* Mode: 6 cycles */
	ldr r5, [sp, #8]
	str r0, [r5, #0]
	str r1, [r5, #4]
.Lled_64_cbc_encrypt_end:
	/* Return: 14 cycles */
	addw sp, sp, #0xc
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
	/* Entry: 19 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	str r0, [sp, #0xc]
	/* Mode: 24 cycles */
	lsrs r4, r3, #1
	mov r3, r2
	mov r2, r1
	mov r1, r0
	mov r0, r4
	bl led_64_cbc_by_pairs
	ldr r1, [sp, #0]
	bic r8, r1, #1
	movs r3, #8
	mul r3, r3, r8
	ldr r7, [sp, #4]
	adds r2, r3, r7
	and r4, r1, #1
	subs r4, #0
	beq.n .Lled_64_cbc_decrypt_end
	ldr r1, [sp, #0xc]
	ldr.w r11, [sp, #8]
.Lled_64_cbc_decrypt_1:
	/* Mode: 19 cycles */
	str r4, [sp, #0]
	ldr r1, [r2, #4]
	ldr r0, [r2, #0]
	ldr r4, [sp, #0xc]
	mov r3, r1
	mov r9, r4
	mov r10, r2
	mov r2, r0
	bl led_64_decrypt_two
	mov r2, r10
	movs r5, #2
	mov r3, r11
.Lled_64_cbc_decrypt_0:
	/* Mode: 12 cycles */
	ldr r4, [r3, #0]
	eors r4, r0
	ldr r0, [r2, #0]
	str r0, [r3, #0]
	str r4, [r2, #0]
	adds r3, #4
	adds r2, #4
	mov r0, r1
	subs r5, #1
	bne.n .Lled_64_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r4, [sp, #0]
	subs r4, #1
	bne.n .Lled_64_cbc_decrypt_1
.Lled_64_cbc_decrypt_end:
	/* Return: 14 cycles */
	addw sp, sp, #0x10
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
	/* Entry: 19 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x10
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	str r0, [sp, #0xc]
	/* Mode: 24 cycles */
	lsrs r6, r3, #4
	mov r3, r2
	mov r2, r1
	mov r1, r0
	mov r0, r6
	bl led_64_ctr_by_groups
	ldr r4, [sp, #0]
	and r0, r4, #0xf
	str r0, [sp, #0]
	subs r1, r4, r0
	ldr r6, [sp, #4]
	adds r5, r1, r6
	subs r0, #0
	beq.n .Lled_64_ctr_end
	ldr r3, [sp, #0xc]
	ldr r0, [sp, #8]
.Lled_64_ctr_2:
	mov r11, r5
	/* Mode: 28 cycles */
	ldr r5, [r0, #4]
	ldr r4, [r0, #0]
	bl led_64_count_up
	mov r1, r5
	str r0, [sp, #4]
	ldr r3, [r0, #4]
	ldr r2, [r0, #0]
	ldr r6, [sp, #0xc]
	mov r0, r4
	mov r8, r6
	bl led_64_encrypt_two
	mov r10, r2
	movs r6, #2
	ldr r7, [sp, #0]
	mov r5, r11
.Lled_64_ctr_0:
	/* Mode: 30 cycles */
	ldrb r2, [r5, #0]
	eors r2, r0
	strb r2, [r5, #0]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r4, [r5, #1]
	eor r4, r4, r0, lsr #8
	strb r4, [r5, #1]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r4, [r5, #2]
	eor r4, r4, r0, lsr #16
	strb r4, [r5, #2]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r4, [r5, #3]
	eor r0, r4, r0, lsr #24
	strb r0, [r5, #3]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	adds r5, #4
	mov r0, r1
	subs r6, #1
	bne.n .Lled_64_ctr_0
	/* Mode: 7 cycles */
	ldr r0, [sp, #4]
	bl led_64_count_up
	movs r4, #2
.Lled_64_ctr_1:
	/* Mode: 30 cycles */
	ldrb r1, [r5, #0]
	eor r1, r10, r1
	strb r1, [r5, #0]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r5, #1]
	eor r6, r6, r10, lsr #8
	strb r6, [r5, #1]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r5, #2]
	eor r6, r6, r10, lsr #16
	strb r6, [r5, #2]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	ldrb r6, [r5, #3]
	eor r1, r6, r10, lsr #24
	strb r1, [r5, #3]
	subs r7, #1
	beq.n .Lled_64_ctr_end
	adds r5, #4
	mov r10, r3
	subs r4, #1
	bne.n .Lled_64_ctr_1
	/* Mode: 2 cycles */
	str r7, [sp, #0]
	b.n .Lled_64_ctr_2
.Lled_64_ctr_end:
	/* Return: 14 cycles */
	addw sp, sp, #0x10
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
	eor r4, r0, r2, ror #4
	and r4, r4, #0xf0f0f0f
	eors r0, r4
	eor r12, r2, r4, ror #28
	eor r4, r1, r3, ror #4
	and r2, r4, #0xf0f0f0f
	eors r1, r2
	eor r2, r3, r2, ror #28
	eor r3, r0, r12, ror #1
	and r4, r3, #0x55555555
	eors r0, r4
	eor r12, r12, r4, ror #31
	eor r4, r1, r2, ror #1
	and r4, r4, #0x55555555
	eor r3, r4, r1
	eor r2, r2, r4, ror #31
	eor r4, r2, r12, ror #8
	and r4, r4, #0xff00ff
	eors r2, r4
	eor r12, r12, r4, ror #24
	eor r4, r3, r0, ror #8
	and r1, r4, #0xff00ff
	eors r3, r1
	eor r4, r0, r1, ror #24
	eor r1, r2, r12, ror #2
	and r1, r1, #0x33333333
	eors r2, r1
	eor r0, r12, r1, ror #30
	eor r1, r3, r4, ror #2
	and r1, r1, #0x33333333
	eors r3, r1
	eor r1, r4, r1, ror #30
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
	and r5, r12, #0x55555555
	eors r1, r5
	eor r12, r0, r5, ror #31
	eor r0, r3, r2, ror #1
	and r0, r0, #0x55555555
	eors r3, r0
	eor r2, r2, r0, ror #31
	eor r5, r2, r12, ror #2
	and r0, r5, #0x33333333
	eors r2, r0
	eor r12, r12, r0, ror #30
	eor r0, r3, r1, ror #2
	and r0, r0, #0x33333333
	eors r3, r0
	eor r0, r1, r0, ror #30
	eor r1, r0, r12, ror #4
	and r1, r1, #0xf0f0f0f
	eors r0, r1
	eor r12, r12, r1, ror #28
	eor r1, r3, r2, ror #4
	and r5, r1, #0xf0f0f0f
	eor r1, r5, r3
	eor r3, r2, r5, ror #28
	eor r2, r3, r12, ror #8
	and r2, r2, #0xff00ff
	eors r3, r2
	eor r2, r12, r2, ror #24
	eor r5, r1, r0, ror #8
	and r5, r5, #0xff00ff
	eors r1, r5
	eor r0, r0, r5, ror #24
	/* Return: 4 cycles */
	bx lr
.size led_64_slicing_2, . - led_64_slicing_2

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r8.
 * Gives r0, r1, r2, r3, r8.
 */
.section .text.led_64_encrypt_two,"ax",%progbits
.balign 2
.type led_64_encrypt_two, %function
led_64_encrypt_two:
	/* Entry: 2 cycles */
	str lr, [sp, #-4]!
	/* Mode: 4 cycles */
	rev r7, r3
	rev r6, r2
	rev r2, r1
	rev r3, r0
	/* Slicing: 6 cycles */
	mov r0, r7
	mov r1, r6
	bl led_64_slicing_1
	/* Constants: 4 cycles */
	eor r0, r0, #0xff00
	eor r6, r1, #0xff000000
	eor r2, r2, #0xff0000
	mvns r7, r3
	/* Key addition: 13 cycles */
	ldm.w r8!, {r1, r3, r4, r5}
	eors r1, r0
	eors r6, r3
	eors r2, r4
	eors r7, r5
	movw r10, #:lower16:led_64_constants_1
	movt r10, #:upper16:led_64_constants_1
	movs r0, #8
	ror r12, r1, #8
.Lled_64_encrypt_two_1:
	/* Key addition: 1 cycle */
	movs r3, #4
	/* Mixing: 2 cycles */
	mov.w r9, #0xff00
	movt r9, #0xff
.Lled_64_encrypt_two_0:
	/* Key addition: 4 cycles */
	ldm.w r10!, {r1, r4, r5}
	/* Constants: 3 cycles */
	eor r1, r1, r12, ror #24
	eors r6, r4
	eors r5, r2
	/* S-boxes: 13 cycles */
	eors r6, r5
	bic r2, r7, r6
	eors r2, r5
	ands r5, r6
	eors r5, r1
	eors r7, r5
	eors r6, r7
	eors r7, r2
	orrs r1, r7
	eors r1, r2
	eors r7, r1
	orrs r2, r6
	eors r5, r2
	/* Change of layout: 16 cycles */
	eor r4, r1, r6, ror #8
	and r2, r4, #0xff00ff
	eors r1, r2
	eor r2, r6, r2, ror #24
	eor r6, r7, r5, ror #8
	and r6, r6, #0xff00ff
	eors r7, r6
	eor r6, r5, r6, ror #24
	eor r5, r6, r2, ror #16
	uxth r4, r5
	eors r6, r4
	eor r4, r2, r4, ror #16
	eor r5, r7, r1, ror #16
	uxth r5, r5
	eors r7, r5
	eor r5, r1, r5, ror #16
	/* Permutation: 9 cycles */
	eor r12, r4, r4, ror #4
	and r2, r12, #0xeeeeeeee
	eors r2, r4
	eor r1, r6, r6, ror #4
	and r1, r1, #0xcccccccc
	eors r6, r1
	eor r12, r5, r5, ror #4
	and r1, r12, #0x88888888
	eors r5, r1
	/* Mixing: 28 cycles */
	eor r4, r2, r6, ror #1
	and r12, r4, #0x1fe00000
	eor r12, r7, r12, ror #29
	and r7, r9, r7, ror #8
	eor r1, r7, r12, ror #16
	eor r12, r1, r4, ror #21
	eor r7, r12, r5, ror #31
	eor r12, r2, r7, ror #3
	and r4, r12, #0x1fe00000
	eor r1, r4, r5, ror #2
	and r4, r5, r9, ror #25
	eor r4, r4, r1, ror #6
	eor r4, r4, r12, ror #14
	eor r12, r6, r4, ror #9
	eor r5, r12, r7, ror #2
	and r4, r5, #0x3fc00000
	eors r4, r6
	and r1, r9, r6, ror #6
	eor r1, r1, r4, ror #14
	eor r4, r1, r5, ror #22
	eor r4, r4, r2, ror #29
	eor r6, r4, r12, ror #30
	and r5, r6, #0xff000000
	eor r1, r2, r5, ror #3
	and r5, r2, r9, ror #27
	eor r5, r5, r1, ror #8
	eor r1, r6, r5, ror #13
	eor r1, r1, r7, ror #8
	/* Change of layout: 16 cycles */
	eor r5, r1, r12, ror #30
	and r2, r5, #0xff00ff
	eor r6, r2, r12, ror #30
	eors r1, r2
	eor r2, r7, r4, ror #8
	and r2, r2, #0xff00ff
	eors r7, r2
	eor r2, r4, r2, ror #24
	eor r4, r2, r1, ror #8
	uxth r4, r4
	eors r2, r4
	eor r12, r1, r4, ror #24
	eor r5, r7, r6, ror #16
	uxth r5, r5
	eors r7, r5
	eor r6, r6, r5, ror #16
	subs.w r3, r3, #1
	bne.w .Lled_64_encrypt_two_0
	/* Key addition: 10 cycles */
	subw r8, r8, #0x10
	ldm.w r8!, {r1, r3, r4, r5}
	eor r12, r12, r1, ror #8
	eors r6, r3
	eors r2, r4
	eors r7, r5
	subs.w r0, r0, #1
	bne.w .Lled_64_encrypt_two_1
	/* Key addition: 1 cycle */
	ror r4, r12, #24
	/* Constants: 4 cycles */
	eor r0, r4, #0xff00
	eor r1, r6, #0xff000000
	eor r2, r2, #0xff0000
	mvns r3, r7
	/* Slicing: 10 cycles */
	bl led_64_slicing_2
	rev r6, r3
	rev r7, r2
	rev r2, r1
	rev r3, r0
	mov r0, r6
	mov r1, r7
	/* Return: 6 cycles */
	ldr lr, [sp], #4
	bx lr
.size led_64_encrypt_two, . - led_64_encrypt_two

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r9.
 * Gives r0, r1, r2, r3, r9.
 */
.section .text.led_64_decrypt_two,"ax",%progbits
.balign 2
.type led_64_decrypt_two, %function
led_64_decrypt_two:
	/* Entry: 2 cycles */
	str lr, [sp, #-4]!
	/* Mode: 5 cycles */
	mov r5, r1
	rev r7, r3
	rev r1, r2
	rev r2, r5
	rev r3, r0
	/* Slicing: 5 cycles */
	mov r0, r7
	bl led_64_slicing_1
	/* Constants: 4 cycles */
	mvns r7, r0
	mvns r5, r1
	mvns r2, r2
	mvns r3, r3
	/* Key addition: 13 cycles */
	addw r9, r9, #0x10
	ldmdb r9!, {r0, r1, r4, r6}
	eors r3, r6
	eors r2, r4
	eors r5, r1
	eors r7, r0
	movw r12, #:lower16:led_64_constants_2
	movt r12, #:upper16:led_64_constants_2
	mov.w r8, #8
.Lled_64_decrypt_two_1:
	/* Key addition: 1 cycle */
	movs r6, #4
.Lled_64_decrypt_two_0:
	/* Key addition: 4 cycles */
	ldm.w r12!, {r0, r1, r4}
	/* Constants: 3 cycles */
	eors r7, r0
	eors r1, r5
	eors r2, r4
	/* Change of layout: 16 cycles */
	eor r4, r1, r7, ror #8
	and r4, r4, #0xff00ff
	eors r1, r4
	eor r4, r7, r4, ror #24
	eor r0, r3, r2, ror #8
	and r0, r0, #0xff00ff
	eors r3, r0
	eor r0, r2, r0, ror #24
	eor r5, r0, r4, ror #16
	uxth r5, r5
	eors r0, r5
	eor r2, r4, r5, ror #16
	eor r4, r3, r1, ror #16
	uxth r4, r4
	eors r3, r4
	eor r4, r1, r4, ror #16
	/* Mixing: 32 cycles */
	eors r2, r3
	eor r5, r4, r0
	eor r7, r5, r2
	uxth r1, r2
	eors r1, r5
	eor r5, r1, r2, ror #8
	uxtb r1, r7
	eor r1, r1, r5, ror #8
	eors r0, r1
	eor r5, r3, r4
	eor r2, r5, r0
	uxth r7, r0
	eors r5, r7
	eor r0, r5, r0, ror #8
	uxtb r7, r2
	eor r7, r7, r0, ror #8
	eors r4, r7
	eor r5, r3, r1
	eor r0, r5, r4
	uxth r2, r4
	eors r2, r5
	eor r5, r2, r4, ror #8
	uxtb r0, r0
	eor r4, r0, r5, ror #8
	eors r3, r4
	eor r5, r7, r1
	eor r2, r5, r3
	uxth r0, r3
	eors r0, r5
	eor r0, r0, r3, ror #8
	uxtb r2, r2
	eor r0, r2, r0, ror #8
	/* Permutation: 9 cycles */
	eor r3, r1, r1, ror #4
	and r3, r3, #0x88888888
	eors r1, r3
	eor r5, r7, r7, ror #4
	and r3, r5, #0xcccccccc
	eors r7, r3
	eor r3, r4, r4, ror #4
	and r2, r3, #0xeeeeeeee
	eors r4, r2
	/* Change of layout: 18 cycles */
	ror r3, r1, #7
	eor r2, r3, r4, ror #29
	and r5, r2, #0xff00ff
	eor r2, r5, r4, ror #29
	eor r1, r5, r1, ror #7
	eor r4, r0, r7, ror #6
	and r3, r4, #0xff00ff
	eors r0, r3
	ror r3, r3, #24
	eor r5, r3, r7, ror #30
	eor r4, r5, r1, ror #8
	uxth r4, r4
	eors r5, r4
	eor r1, r1, r4, ror #24
	eor r4, r0, r2, ror #16
	uxth r3, r4
	eors r0, r3
	eor r2, r2, r3, ror #16
	/* S-boxes: 13 cycles */
	eors r0, r2
	bic r4, r0, r2
	eors r5, r4
	eor r7, r5, r1, ror #24
	eor r4, r0, r1, ror #24
	orrs r0, r7
	eors r2, r0
	eors r2, r4
	and r3, r4, r2
	eors r3, r5
	bics r5, r2
	eors r5, r4
	eors r2, r5
	subs.w r6, r6, #1
	bne.w .Lled_64_decrypt_two_0
	/* Key addition: 10 cycles */
	addw r9, r9, #0x10
	ldmdb r9!, {r0, r1, r4, r6}
	eors r3, r6
	eors r2, r4
	eors r5, r1
	eors r7, r0
	subs.w r8, r8, #1
	bne.w .Lled_64_decrypt_two_1
	/* Constants: 8 cycles */
	movw r0, #0x3333
	movt r0, #0xffff
	eors r0, r7
	mvn r1, #0x880088
	eors r1, r5
	mvn r5, #0x88008800
	eors r2, r5
	mvns r3, r3
	/* Slicing: 10 cycles */
	bl led_64_slicing_2
	rev r4, r3
	rev r5, r2
	rev r2, r1
	rev r3, r0
	mov r0, r4
	mov r1, r5
	/* Return: 6 cycles */
	ldr lr, [sp], #4
	bx lr
.size led_64_decrypt_two, . - led_64_decrypt_two

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 */
.section .text.led_64_cbc_by_pairs,"ax",%progbits
.balign 2
.type led_64_cbc_by_pairs, %function
led_64_cbc_by_pairs:
	/* Entry: 3 cycles */
	str lr, [sp, #-4]!
	subw sp, sp, #8
	/* Mode: 6 cycles */
	str r1, [sp, #4]
	subs r0, #0
	beq.n .Lled_64_cbc_by_pairs_end
	mov r10, r3
	mov r11, r2
.Lled_64_cbc_by_pairs_0:
	/* Mode: 55 cycles */
	str r0, [sp, #0]
	ldr.w r3, [r10, #0xc]
	ldr.w r2, [r10, #8]
	ldr.w r1, [r10, #4]
	ldr.w r0, [r10, #0]
	ldr.w r9, [sp, #4]
	bl led_64_decrypt_two
	ldr.w r4, [r11, #0]
	eors r4, r0
	ldr.w r5, [r10, #0]
	str.w r5, [r11, #0]
	str.w r4, [r10, #0]
	ldr.w r4, [r11, #4]
	eors r4, r1
	ldr.w r5, [r10, #4]
	str.w r5, [r11, #4]
	str.w r4, [r10, #4]
	ldr.w r4, [r11, #0]
	eors r4, r2
	ldr.w r5, [r10, #8]
	str.w r5, [r11, #0]
	str.w r4, [r10, #8]
	ldr.w r4, [r11, #4]
	eors r4, r3
	ldr.w r5, [r10, #0xc]
	str.w r5, [r11, #4]
	str.w r4, [r10, #0xc]
	addw r10, r10, #0x10
	ldr r0, [sp, #0]
	subs r0, #1
	bne.n .Lled_64_cbc_by_pairs_0
.Lled_64_cbc_by_pairs_end:
	/* Return: 7 cycles */
	addw sp, sp, #8
	ldr lr, [sp], #4
	bx lr
.size led_64_cbc_by_pairs, . - led_64_cbc_by_pairs

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 */
.section .text.led_64_ctr_by_groups,"ax",%progbits
.balign 2
.type led_64_ctr_by_groups, %function
led_64_ctr_by_groups:
	/* Entry: 3 cycles */
	str lr, [sp, #-4]!
	subw sp, sp, #0xc
	/* Mode: 7 cycles */
	mov r11, r3
	str r1, [sp, #4]
	str r2, [sp, #8]
	subs r0, #0
	beq.n .Lled_64_ctr_by_groups_end
.Lled_64_ctr_by_groups_0:
	/* Mode: 53 cycles */
	str r0, [sp, #0]
	ldr r7, [sp, #8]
	ldr r0, [r7, #0]
	rev r3, r0
	ldr r1, [r7, #4]
	rev r6, r1
	adds.w r5, r6, #1
	bics r6, r5
	add.w r6, r3, r6, lsr #31
	rev r2, r6
	rev r3, r5
	adds.w r4, r5, #1
	bics r5, r4
	add.w r5, r6, r5, lsr #31
	rev r5, r5
	rev r4, r4
	str r5, [r7, #0]
	str r4, [r7, #4]
	ldr.w r8, [sp, #4]
	bl led_64_encrypt_two
	ldr.w r5, [r11, #0]
	eors r0, r5
	str.w r0, [r11, #0]
	ldr.w r5, [r11, #4]
	eors r1, r5
	str.w r1, [r11, #4]
	ldr.w r6, [r11, #8]
	eors r2, r6
	str.w r2, [r11, #8]
	ldr.w r7, [r11, #0xc]
	eors r7, r3
	str.w r7, [r11, #0xc]
	addw r11, r11, #0x10
	ldr r0, [sp, #0]
	subs r0, #1
	bne.n .Lled_64_ctr_by_groups_0
.Lled_64_ctr_by_groups_end:
	/* Return: 7 cycles */
	addw sp, sp, #0xc
	ldr lr, [sp], #4
	bx lr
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
	.byte 0xff, 0x00, 0xff, 0xff, 0xff, 0xff, 0xff, 0x00, 0xff, 0xff, 0x00, 0xff, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x77, 0xff, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44
	.byte 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x44, 0x33
	.byte 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x77, 0x00, 0xff, 0x77, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00
	.byte 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00, 0xff, 0x77, 0x00, 0x77
	.byte 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xff, 0x77, 0x44, 0x33, 0x77, 0x88, 0xff, 0xff
	.byte 0x77, 0xff, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44
	.byte 0xff, 0x77, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x77, 0x00, 0xbb, 0x33, 0x44, 0x33
	.byte 0x77, 0x88, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x77, 0x00, 0xff, 0x77, 0x44, 0x33, 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x33, 0x44
	.byte 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xbb, 0x33, 0x44, 0x33, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x77, 0xff, 0x33, 0x44, 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44
	.byte 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x44, 0x33
	.byte 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x44, 0x33, 0x33, 0xcc, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x33, 0x44, 0xff, 0x77, 0x44, 0x33, 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44
	.byte 0xbb, 0x33, 0x44, 0x33, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x44, 0x33
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x77, 0x00, 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xbb, 0x33, 0x00, 0x77, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00, 0xff, 0x77, 0x00, 0x77
.size led_64_constants_2, . - led_64_constants_2

.section .note.GNU-stack,"",%progbits
