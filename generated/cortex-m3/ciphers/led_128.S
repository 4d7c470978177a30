/*
 * LED-128 for cortex-m3: 64-bit block, 128-bit key, 48 rounds (Guo et al., ePrint 2012/600).
 * Variant: slices [n2 n3 block n1 n0], linear layer in [s1 s0 block n1 n0], two blocks together, loops
 *     unrolled 2 times, 8 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher led-128 --isa cortex-m3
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
 * void led_128_set_key(led_128_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.led_128_set_key,"ax",%progbits
.balign 2
.global led_128_set_key
.type led_128_set_key, %function
led_128_set_key:
	/* Entry: 6 cycles */
	push {r5, r6, r7, lr}
	mov r5, r0
	/* Key schedule: 12 cycles */
	ldr r2, [r1, #12]
	rev r7, r2
	ldr r2, [r1, #8]
	rev r6, r2
	ldr r3, [r1, #4]
	rev r0, r3
	ldr r2, [r1, #0]
	rev r1, r2
	/* Slicing keys: 4 cycles */
	bl led_128_slicing_keys_1
	/* Key schedule: 5 cycles */
	stm r5!, {r0, r1, r2, r3}
	/* Slicing keys: 6 cycles */
	mov r0, r7
	mov r1, r6
	bl led_128_slicing_keys_1
	/* Key schedule: 5 cycles */
	stm r5!, {r0, r1, r2, r3}
	/* Return: 8 cycles */
	pop {r5, r6, r7, pc}
.size led_128_set_key, . - led_128_set_key

/*
 * void led_128_encrypt(const led_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.led_128_encrypt,"ax",%progbits
.balign 2
.global led_128_encrypt
.type led_128_encrypt, %function
led_128_encrypt:
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	str r1, [sp, #0]
	/* Mode: 17 cycles */
	ldr r3, [r1, #4]
	ldr r2, [r1, #0]
	mov r1, r3
	mov r6, r0
	mov r0, r2
	bl led_128_encrypt_two
	ldr r4, [sp, #0]
	str r0, [r4, #0]
	str r1, [r4, #4]
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size led_128_encrypt, . - led_128_encrypt

/*
 * void led_128_decrypt(const led_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.led_128_decrypt,"ax",%progbits
.balign 2
.global led_128_decrypt
.type led_128_decrypt, %function
led_128_decrypt:
	/* Entry: 10 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	/* Mode: 16 cycles */
	ldr r3, [r1, #4]
	ldr r2, [r1, #0]
	mov r10, r0
	mov r0, r2
	mov r11, r1
	mov r1, r3
	bl led_128_decrypt_two
	str.w r0, [r11, #0]
	str.w r1, [r11, #4]
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size led_128_decrypt, . - led_128_decrypt

/*
 * void led_128_cbc_encrypt(const led_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.led_128_cbc_encrypt,"ax",%progbits
.balign 2
.global led_128_cbc_encrypt
.type led_128_cbc_encrypt, %function
led_128_cbc_encrypt:
	/* Entry: 16 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	str r0, [sp, #8]
	str r1, [sp, #0xc]
	cbz r3, .Lled_128_cbc_encrypt_end
	/* Mode: 7 cycles */
	ldr r4, [r1, #4]
	ldr r0, [r1, #0]
	mov r1, r4
	mov r4, r2
	mov r2, r3
.Lled_128_cbc_encrypt_0:
	/* Mode: 27 cycles */
	str r4, [sp, #0]
	str r2, [sp, #4]
	ldr r5, [r4, #0]
	eors r0, r5
	ldr r5, [r4, #4]
	eors r1, r5
	ldr r6, [sp, #8]
	mov r2, r0
	mov r3, r1
	bl led_128_encrypt_two
	ldr r4, [sp, #0]
	str r0, [r4, #0]
	str r1, [r4, #4]
	adds r4, #8
	ldr r2, [sp, #4]
	subs r2, #1
	bne.n .Lled_128_cbc_encrypt_0
	/* Mode: 6 cycles */
	ldr r4, [sp, #0xc]
	str r0, [r4, #0]
	str r1, [r4, #4]
.Lled_128_cbc_encrypt_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size led_128_cbc_encrypt, . - led_128_cbc_encrypt

/*
 * void led_128_cbc_decrypt(const led_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.led_128_cbc_decrypt,"ax",%progbits
.balign 2
.global led_128_cbc_decrypt
.type led_128_cbc_decrypt, %function
led_128_cbc_decrypt:
	/* Entry: 20 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r4, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	str r4, [sp, #0xc]
	/* Mode: 17 cycles */
	lsrs r0, r3, #1
	mov r11, r2
	mov r2, r1
	bl led_128_cbc_by_pairs
	ldr r7, [sp, #0]
	bic r5, r7, #1
	movs r1, #8
	mul r5, r1, r5
	ldr r4, [sp, #4]
	adds r6, r5, r4
	and r5, r7, #1
	cbz r5, .Lled_128_cbc_decrypt_end
.Lled_128_cbc_decrypt_1:
	/* Mode: 20 cycles */
	str r5, [sp, #0]
	ldr r3, [r6, #4]
	ldr r0, [r6, #0]
	ldr r2, [sp, #0xc]
	mov r1, r3
	mov r10, r2
	mov r2, r0
	mov r11, r6
	bl led_128_decrypt_two
	movs r4, #2
	ldr r7, [sp, #8]
	mov r6, r11
.Lled_128_cbc_decrypt_0:
	/* Mode: 12 cycles */
	ldr r3, [r7, #0]
	eors r0, r3
	ldr r5, [r6, #0]
	str r5, [r7, #0]
	str r0, [r6, #0]
	adds r7, #4
	adds r6, #4
	mov r0, r1
	subs r4, #1
	bne.n .Lled_128_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r5, [sp, #0]
	subs r5, #1
	bne.n .Lled_128_cbc_decrypt_1
.Lled_128_cbc_decrypt_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size led_128_cbc_decrypt, . - led_128_cbc_decrypt

/*
 * void led_128_ctr(const led_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.led_128_ctr,"ax",%progbits
.balign 2
.global led_128_ctr
.type led_128_ctr, %function
led_128_ctr:
	/* Entry: 22 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r5, r3
	mov r3, r2
	mov r2, r0
	str r5, [sp, #0]
	str r3, [sp, #4]
	str r1, [sp, #8]
	str r2, [sp, #0xc]
	/* Mode: 21 cycles */
	lsrs r0, r5, #4
	mov r5, r1
	bl led_128_ctr_by_groups
	ldr r3, [sp, #0]
	and r5, r3, #0xf
	str r5, [sp, #0]
	subs r1, r3, r5
	ldr r3, [sp, #4]
	adds r7, r1, r3
	str r7, [sp, #4]
	subs r5, #0
	beq.n .Lled_128_ctr_end
	ldr r0, [sp, #8]
.Lled_128_ctr_2:
	/* Mode: 28 cycles */
	ldr r6, [r0, #4]
	ldr r5, [r0, #0]
	bl led_128_count_up
	mov r1, r6
	str r0, [sp, #8]
	ldr r3, [r0, #4]
	ldr r2, [r0, #0]
	ldr r6, [sp, #0xc]
	mov r0, r5
	bl led_128_encrypt_two
	mov r5, r2
	movs r4, #2
	ldr r7, [sp, #0]
	ldr r6, [sp, #4]
.Lled_128_ctr_0:
	/* Mode: 30 cycles */
	ldrb r2, [r6, #0]
	eors r2, r0
	strb r2, [r6, #0]
	subs r7, #1
	beq.n .Lled_128_ctr_end
	ldrb r2, [r6, #1]
	eor r2, r2, r0, lsr #8
	strb r2, [r6, #1]
	subs r7, #1
	beq.n .Lled_128_ctr_end
	ldrb r2, [r6, #2]
	eor r2, r2, r0, lsr #16
	strb r2, [r6, #2]
	subs r7, #1
	beq.n .Lled_128_ctr_end
	ldrb r2, [r6, #3]
	eor r2, r2, r0, lsr #24
	strb r2, [r6, #3]
	subs r7, #1
	beq.n .Lled_128_ctr_end
	adds r6, #4
	mov r0, r1
	subs r4, #1
	bne.n .Lled_128_ctr_0
	/* Mode: 7 cycles */
	ldr r0, [sp, #8]
	bl led_128_count_up
	movs r1, #2
.Lled_128_ctr_1:
	/* Mode: 30 cycles */
	ldrb r4, [r6, #0]
	eors r4, r5
	strb r4, [r6, #0]
	subs r7, #1
	beq.n .Lled_128_ctr_end
	ldrb r4, [r6, #1]
	eor r4, r4, r5, lsr #8
	strb r4, [r6, #1]
	subs r7, #1
	beq.n .Lled_128_ctr_end
	ldrb r4, [r6, #2]
	eor r2, r4, r5, lsr #16
	strb r2, [r6, #2]
	subs r7, #1
	beq.n .Lled_128_ctr_end
	ldrb r4, [r6, #3]
	eor r4, r4, r5, lsr #24
	strb r4, [r6, #3]
	subs r7, #1
	beq.n .Lled_128_ctr_end
	adds r6, #4
	mov r5, r3
	subs r1, #1
	bne.n .Lled_128_ctr_1
	/* Mode: 4 cycles */
	str r6, [sp, #4]
	str r7, [sp, #0]
	b.n .Lled_128_ctr_2
.Lled_128_ctr_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size led_128_ctr, . - led_128_ctr

/*
 * A subroutine.
 * Takes r0, r1.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_128_slicing_keys_1,"ax",%progbits
.balign 2
.type led_128_slicing_keys_1, %function
led_128_slicing_keys_1:
	/* Slicing keys: 32 cycles */
	eor r12, r0, r0, ror #4
	and r2, r12, #0xf0f0f0f
	eor r12, r2, r0
	eor r0, r0, r2, ror #28
	eor r2, r1, r1, ror #4
	and r2, r2, #0xf0f0f0f
	eor r3, r2, r1
	eor r2, r1, r2, ror #28
	eor r1, r12, r0, ror #1
	and r1, r1, #0x55555555
	eor r12, r1, r12
	eor r0, r0, r1, ror #31
	eor r1, r3, r2, ror #1
	and r1, r1, #0x55555555
	eors r3, r1
	eor r2, r2, r1, ror #31
	eor r1, r2, r0, ror #8
	and r1, r1, #0xff00ff
	eors r2, r1
	eor r0, r0, r1, ror #24
	eor r1, r3, r12, ror #8
	and r1, r1, #0xff00ff
	eors r3, r1
	eor r12, r12, r1, ror #24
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
.size led_128_slicing_keys_1, . - led_128_slicing_keys_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_128_slicing_1,"ax",%progbits
.balign 2
.type led_128_slicing_1, %function
led_128_slicing_1:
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
.size led_128_slicing_1, . - led_128_slicing_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_128_slicing_2,"ax",%progbits
.balign 2
.type led_128_slicing_2, %function
led_128_slicing_2:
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
.size led_128_slicing_2, . - led_128_slicing_2

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r6.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_128_encrypt_two,"ax",%progbits
.balign 2
.type led_128_encrypt_two, %function
led_128_encrypt_two:
	/* Entry: 2 cycles */
	push {lr}
	/* Mode: 4 cycles */
	rev r5, r3
	rev r3, r2
	rev r4, r1
	rev r2, r0
	/* Slicing: 6 cycles */
	mov r0, r4
	mov r1, r5
	bl led_128_slicing_1
	/* Constants: 9 cycles */
	eor r10, r0, #0xff00
	eor r7, r1, #0xff000000
	eor r5, r2, #0xff0000
	mvns r1, r3
	movw r8, #:lower16:led_128_constants_1
	movt r8, #:upper16:led_128_constants_1
	mov.w r9, #6
	ror r12, r10, #8
	mov r2, r7
.Lled_128_encrypt_two_2:
	/* Constants: 1 cycle */
	mov.w r10, #2
.Lled_128_encrypt_two_1:
	/* Key addition: 10 cycles */
	ldm r6!, {r0, r3, r4, r7}
	eor r12, r12, r0, ror #8
	eors r2, r3
	eors r5, r4
	eors r1, r7
	movs r4, #4
	/* Mixing: 2 cycles */
	mov.w r11, #0xff00
	movt r11, #0xff
.Lled_128_encrypt_two_0:
	/* Key addition: 4 cycles */
	ldm.w r8!, {r0, r3, r7}
	/* Constants: 4 cycles */
	eor r0, r0, r12, ror #24
	eors r2, r3
	eors r7, r5
	eor r1, r1, #0x88008800
	/* S-boxes: 13 cycles */
	eors r2, r7
	bic r5, r1, r2
	eors r5, r7
	ands r7, r2
	eors r7, r0
	eors r1, r7
	eors r2, r1
	eors r1, r5
	orrs r0, r1
	eors r0, r5
	eors r1, r0
	orrs r5, r2
	eors r5, r7
	/* Change of layout: 16 cycles */
	eor r7, r0, r2, ror #8
	and r7, r7, #0xff00ff
	eors r0, r7
	eor r2, r2, r7, ror #24
	eor r3, r1, r5, ror #8
	and r3, r3, #0xff00ff
	eors r1, r3
	eor r7, r5, r3, ror #24
	eor r3, r7, r2, ror #16
	uxth r3, r3
	eors r7, r3
	eor r5, r2, r3, ror #16
	eor r2, r1, r0, ror #16
	uxth r3, r2
	eors r1, r3
	eor r3, r0, r3, ror #16
	/* Permutation: 9 cycles */
	eor r0, r5, r5, ror #4
	and r2, r0, #0xeeeeeeee
	eors r2, r5
	eor r12, r7, r7, ror #4
	and r5, r12, #0xcccccccc
	eors r5, r7
	eor r0, r3, r3, ror #4
	and r0, r0, #0x88888888
	eors r3, r0
	/* Mixing: 28 cycles */
	eor r12, r2, r5, ror #1
	and r7, r12, #0x1fe00000
	eor r0, r1, r7, ror #29
	and r7, r11, r1, ror #8
	eor r7, r7, r0, ror #16
	eor r1, r7, r12, ror #21
	eor r1, r1, r3, ror #31
	eor r12, r2, r1, ror #3
	and r0, r12, #0x1fe00000
	eor r7, r0, r3, ror #2
	and r0, r3, r11, ror #25
	eor r7, r0, r7, ror #6
	eor r3, r7, r12, ror #14
	eor r0, r5, r3, ror #9
	eor r12, r0, r1, ror #2
	and r3, r12, #0x3fc00000
	eors r3, r5
	and r5, r11, r5, ror #6
	eor r5, r5, r3, ror #14
	eor r7, r5, r12, ror #22
	eor r7, r7, r2, ror #29
	eor r12, r7, r0, ror #30
	and r5, r12, #0xff000000
	eor r5, r2, r5, ror #3
	and r3, r2, r11, ror #27
	eor r2, r3, r5, ror #8
	eor r5, r12, r2, ror #13
	eor r5, r5, r1, ror #8
	/* Change of layout: 16 cycles */
	eor r2, r5, r0, ror #30
	and r3, r2, #0xff00ff
	eor r2, r3, r0, ror #30
	eors r3, r5
	eor r0, r1, r7, ror #8
	and r5, r0, #0xff00ff
	eors r1, r5
	eor r5, r7, r5, ror #24
	eor r0, r5, r3, ror #8
	uxth r0, r0
	eors r5, r0
	eor r12, r3, r0, ror #24
	eor r3, r1, r2, ror #16
	uxth r3, r3
	eors r1, r3
	eor r2, r2, r3, ror #16
	subs.w r4, r4, #1
	bne.w .Lled_128_encrypt_two_0
	subs.w r10, r10, #1
	bne.w .Lled_128_encrypt_two_1
	/* Change of layout: 1 cycle */
	subs r6, #0x20
	subs.w r9, r9, #1
	bne.w .Lled_128_encrypt_two_2
	/* Key addition: 9 cycles */
	ldm r6!, {r0, r3, r4, r7}
	eor r12, r0, r12, ror #24
	eors r3, r2
	eors r5, r4
	eors r7, r1
	/* Constants: 4 cycles */
	eor r0, r12, #0xff00
	eor r1, r3, #0xff000000
	eor r2, r5, #0xff0000
	mvns r3, r7
	/* Slicing: 10 cycles */
	bl led_128_slicing_2
	mov r6, r0
	rev r0, r2
	rev r5, r6
	rev r2, r3
	rev r3, r1
	mov r1, r5
	/* Return: 5 cycles */
	pop {pc}
.size led_128_encrypt_two, . - led_128_encrypt_two

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r10.
 * Gives r0, r1, r2, r3.
 */
.section .text.led_128_decrypt_two,"ax",%progbits
.balign 2
.type led_128_decrypt_two, %function
led_128_decrypt_two:
	/* Entry: 2 cycles */
	push {lr}
	/* Mode: 5 cycles */
	mov r4, r1
	rev r1, r3
	rev r3, r2
	rev r5, r4
	rev r2, r0
	/* Slicing: 5 cycles */
	mov r0, r5
	bl led_128_slicing_1
	/* Constants: 7 cycles */
	mvns r5, r3
	eor r3, r0, #0xff00
	eor r0, r1, #0xff000000
	eor r1, r2, #0xff0000
	movw r9, #:lower16:led_128_constants_2
	movt r9, #:upper16:led_128_constants_2
	mov.w r8, #6
.Lled_128_decrypt_two_2:
	/* Constants: 1 cycle */
	movs r4, #2
.Lled_128_decrypt_two_1:
	/* Key addition: 10 cycles */
	ldm.w r10!, {r2, r6, r7, r12}
	eors r3, r2
	eors r0, r6
	eors r1, r7
	eor r5, r12, r5
	mov.w r12, #4
.Lled_128_decrypt_two_0:
	/* Change of layout: 16 cycles */
	eor r2, r0, r3, ror #8
	and r6, r2, #0xff00ff
	eors r0, r6
	eor r2, r3, r6, ror #24
	eor r7, r5, r1, ror #8
	and r6, r7, #0xff00ff
	eors r5, r6
	eor r1, r1, r6, ror #24
	eor r3, r1, r2, ror #16
	uxth r3, r3
	eors r1, r3
	eor r3, r2, r3, ror #16
	eor r7, r5, r0, ror #16
	uxth r7, r7
	eors r5, r7
	eor r0, r0, r7, ror #16
	/* Mixing: 32 cycles */
	eors r3, r5
	eor r7, r0, r1
	eor r2, r7, r3
	uxth r6, r3
	eors r6, r7
	eor r7, r6, r3, ror #8
	uxtb r2, r2
	eor r6, r2, r7, ror #8
	eors r1, r6
	eor r7, r5, r0
	eor r2, r7, r1
	uxth r3, r1
	eors r7, r3
	eor r1, r7, r1, ror #8
	uxtb r2, r2
	eor r3, r2, r1, ror #8
	eors r0, r3
	eor r1, r5, r6
	eor r2, r1, r0
	uxth r7, r0
	eors r7, r1
	eor r0, r7, r0, ror #8
	uxtb r2, r2
	eor r2, r2, r0, ror #8
	eors r5, r2
	eor r7, r3, r6
	eor r0, r7, r5
	uxth r1, r5
	eors r1, r7
	eor r5, r1, r5, ror #8
	uxtb r0, r0
	eor r1, r0, r5, ror #8
	/* Permutation: 9 cycles */
	eor r7, r6, r6, ror #4
	and r7, r7, #0x88888888
	eors r6, r7
	eor r7, r3, r3, ror #4
	and r7, r7, #0xcccccccc
	eors r7, r3
	eor r0, r2, r2, ror #4
	and r3, r0, #0xeeeeeeee
	eors r2, r3
	/* Change of layout: 18 cycles */
	ror r3, r6, #7
	eor r5, r3, r2, ror #29
	and r3, r5, #0xff00ff
	eor r5, r3, r2, ror #29
	eor r2, r3, r6, ror #7
	eor r3, r1, r7, ror #6
	and r3, r3, #0xff00ff
	eors r1, r3
	ror r0, r3, #24
	eor r0, r0, r7, ror #30
	eor r3, r0, r2, ror #8
	uxth r7, r3
	eors r0, r7
	eor r6, r2, r7, ror #24
	eor r7, r1, r5, ror #16
	uxth r7, r7
	eors r1, r7
	eor r5, r5, r7, ror #16
	/* S-boxes: 17 cycles */
	eors r1, r5
	bic r2, r1, r5
	eors r0, r2
	eor r2, r0, r6, ror #24
	eor r3, r1, r6, ror #24
	orrs r1, r2
	eors r1, r5
	eors r1, r3
	and r5, r3, r1
	eors r5, r0
	bics r0, r1
	eors r0, r3
	eors r1, r0
	ldm.w r9!, {r3, r6, r7}
	/* Constants: 4 cycles */
	eors r3, r2
	eors r0, r6
	eors r1, r7
	eor r5, r5, #0x88008800
	subs.w r12, r12, #1
	bne.w .Lled_128_decrypt_two_0
	subs.w r4, r4, #1
	bne.w .Lled_128_decrypt_two_1
	/* Constants: 1 cycle */
	subw r10, r10, #0x20
	subs.w r8, r8, #1
	bne.w .Lled_128_decrypt_two_2
	/* Key addition: 9 cycles */
	ldm.w r10!, {r2, r4, r6, r7}
	eors r3, r2
	eors r4, r0
	eors r6, r1
	eors r5, r7
	/* Constants: 4 cycles */
	eor r0, r3, #0xff00
	eor r1, r4, #0xff000000
	eor r2, r6, #0xff0000
	mvns r3, r5
	/* Slicing: 10 cycles */
	bl led_128_slicing_2
	mov r4, r0
	rev r0, r2
	rev r7, r4
	rev r2, r3
	rev r3, r1
	mov r1, r7
	/* Return: 5 cycles */
	pop {pc}
.size led_128_decrypt_two, . - led_128_decrypt_two

/*
 * A subroutine.
 * Takes r0, r4, r2, r11.
 */
.section .text.led_128_cbc_by_pairs,"ax",%progbits
.balign 2
.type led_128_cbc_by_pairs, %function
led_128_cbc_by_pairs:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0xc
	/* Mode: 6 cycles */
	str r2, [sp, #4]
	str r4, [sp, #8]
	cbz r0, .Lled_128_cbc_by_pairs_end
	mov r6, r0
.Lled_128_cbc_by_pairs_2:
	/* Mode: 20 cycles */
	str r6, [sp, #0]
	ldr.w r3, [r11, #0xc]
	ldr.w r2, [r11, #8]
	ldr.w r1, [r11, #4]
	ldr.w r0, [r11, #0]
	ldr.w r10, [sp, #8]
	bl led_128_decrypt_two
	movs r6, #2
	ldr r5, [sp, #4]
	mov r7, r5
.Lled_128_cbc_by_pairs_0:
	/* Mode: 12 cycles */
	ldr r4, [r7, #0]
	eors r4, r0
	ldr.w r0, [r11, #0]
	str r0, [r7, #0]
	str.w r4, [r11, #0]
	adds r7, #4
	addw r11, r11, #4
	mov r0, r1
	subs r6, #1
	bne.n .Lled_128_cbc_by_pairs_0
	/* Mode: 1 cycle */
	movs r4, #2
.Lled_128_cbc_by_pairs_1:
	/* Mode: 12 cycles */
	ldr r7, [r5, #0]
	eors r7, r2
	ldr.w r0, [r11, #0]
	str r0, [r5, #0]
	str.w r7, [r11, #0]
	adds r5, #4
	addw r11, r11, #4
	mov r2, r3
	subs r4, #1
	bne.n .Lled_128_cbc_by_pairs_1
	/* Mode: 2 cycles */
	ldr r6, [sp, #0]
	subs r6, #1
	bne.n .Lled_128_cbc_by_pairs_2
.Lled_128_cbc_by_pairs_end:
	/* Return: 6 cycles */
	add sp, #0xc
	pop {pc}
.size led_128_cbc_by_pairs, . - led_128_cbc_by_pairs

/*
 * A subroutine.
 * Takes r0, r2, r5, r3.
 */
.section .text.led_128_ctr_by_groups,"ax",%progbits
.balign 2
.type led_128_ctr_by_groups, %function
led_128_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0x10
	/* Mode: 7 cycles */
	str r3, [sp, #0]
	str r2, [sp, #8]
	str r5, [sp, #0xc]
	cbz r0, .Lled_128_ctr_by_groups_end
.Lled_128_ctr_by_groups_0:
	/* Mode: 57 cycles */
	str r0, [sp, #4]
	ldr r4, [sp, #0xc]
	ldr r0, [r4, #0]
	rev r2, r0
	ldr r1, [r4, #4]
	rev r5, r1
	adds.w r6, r5, #1
	bics r5, r6
	add.w r7, r2, r5, lsr #31
	rev r2, r7
	rev r3, r6
	adds.w r5, r6, #1
	bics r6, r5
	add.w r7, r7, r6, lsr #31
	rev r7, r7
	rev r5, r5
	str r7, [r4, #0]
	str r5, [r4, #4]
	ldr r6, [sp, #8]
	bl led_128_encrypt_two
	ldr r5, [sp, #0]
	ldr r7, [r5, #0]
	eors r7, r0
	str r7, [r5, #0]
	ldr r4, [r5, #4]
	eors r4, r1
	str r4, [r5, #4]
	ldr r1, [r5, #8]
	eors r2, r1
	str r2, [r5, #8]
	ldr r4, [r5, #12]
	eors r4, r3
	str r4, [r5, #12]
	adds r5, #0x10
	str r5, [sp, #0]
	ldr r0, [sp, #4]
	subs r0, #1
	bne.n .Lled_128_ctr_by_groups_0
.Lled_128_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #0x10
	pop {pc}
.size led_128_ctr_by_groups, . - led_128_ctr_by_groups

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.led_128_count_up,"ax",%progbits
.balign 2
.type led_128_count_up, %function
led_128_count_up:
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
.size led_128_count_up, . - led_128_count_up

.section .rodata.led_128_constants_1,"a",%progbits
.balign 4
.type led_128_constants_1, %object
led_128_constants_1:
	.byte 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xff, 0xff, 0x00, 0xff, 0x33, 0xcc, 0xff, 0xff
	.byte 0x33, 0xbb, 0x77, 0x00, 0xff, 0xff, 0x00, 0xff, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xbb, 0xbb, 0x00, 0xff, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xbb, 0xbb, 0x00, 0xff
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0xbb, 0x00, 0xff, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x33, 0x44, 0xbb, 0xbb, 0x44, 0xbb, 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44
	.byte 0xbb, 0xbb, 0x44, 0xbb, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xff, 0xff, 0x44, 0xbb
	.byte 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0xbb, 0x44, 0xbb, 0x33, 0xcc, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x77, 0x00, 0xbb, 0xbb, 0x44, 0xbb, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44
	.byte 0xbb, 0xbb, 0x00, 0xff, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xbb, 0xbb, 0x44, 0xbb
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xff, 0xff, 0x44, 0xbb, 0x33, 0xcc, 0xff, 0xff
	.byte 0x33, 0xbb, 0x33, 0x44, 0xff, 0xff, 0x44, 0xbb, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xbb, 0xbb, 0x44, 0xbb, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xbb, 0xbb, 0x00, 0xff
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xbb, 0xbb, 0x00, 0xff, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x33, 0x44, 0xff, 0xff, 0x44, 0xbb, 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x33, 0x44
	.byte 0xbb, 0xbb, 0x44, 0xbb, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xff, 0xff, 0x44, 0xbb
	.byte 0x77, 0x88, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0xbb, 0x00, 0xff, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x77, 0xff, 0x77, 0x00, 0xbb, 0xbb, 0x44, 0xbb, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44
	.byte 0xff, 0xff, 0x00, 0xff, 0x77, 0x88, 0xff, 0xff, 0x77, 0xff, 0x33, 0x44, 0xff, 0xff, 0x44, 0xbb
	.byte 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xff, 0xff, 0x44, 0xbb, 0x77, 0x88, 0xff, 0xff
	.byte 0x33, 0xbb, 0x77, 0x00, 0xff, 0xff, 0x00, 0xff, 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00
	.byte 0xbb, 0xbb, 0x00, 0xff, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xff, 0xff, 0x00, 0xff
	.byte 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0xbb, 0x00, 0xff, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x77, 0x00, 0xbb, 0xbb, 0x44, 0xbb, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44
	.byte 0xbb, 0xbb, 0x00, 0xff, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xff, 0xff, 0x44, 0xbb
	.byte 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x33, 0x44, 0xff, 0xff, 0x44, 0xbb, 0x33, 0xcc, 0xff, 0xff
	.byte 0x33, 0xbb, 0x77, 0x00, 0xff, 0xff, 0x44, 0xbb, 0x77, 0x88, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xbb, 0xbb, 0x00, 0xff, 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x77, 0x00, 0xbb, 0xbb, 0x00, 0xff
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xff, 0xff, 0x00, 0xff, 0x77, 0x88, 0xff, 0xff
	.byte 0x33, 0xbb, 0x33, 0x44, 0xbb, 0xbb, 0x44, 0xbb, 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x77, 0x00
	.byte 0xbb, 0xbb, 0x44, 0xbb, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xff, 0xff, 0x00, 0xff
	.byte 0x77, 0x88, 0xff, 0xff, 0x77, 0xff, 0x33, 0x44, 0xbb, 0xbb, 0x44, 0xbb, 0x33, 0xcc, 0xbb, 0xbb
	.byte 0x77, 0xff, 0x77, 0x00, 0xff, 0xff, 0x44, 0xbb, 0x77, 0x88, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44
	.byte 0xff, 0xff, 0x00, 0xff, 0x77, 0x88, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xbb, 0xbb, 0x44, 0xbb
	.byte 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x77, 0x00, 0xff, 0xff, 0x00, 0xff, 0x33, 0xcc, 0xff, 0xff
	.byte 0x77, 0xff, 0x33, 0x44, 0xff, 0xff, 0x00, 0xff, 0x77, 0x88, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xff, 0xff, 0x44, 0xbb, 0x77, 0x88, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xbb, 0xbb, 0x00, 0xff
.size led_128_constants_1, . - led_128_constants_1

.section .rodata.led_128_constants_2,"a",%progbits
.balign 4
.type led_128_constants_2, %object
led_128_constants_2:
	.byte 0x77, 0x88, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xbb, 0xbb, 0x00, 0xff, 0x77, 0x88, 0xff, 0xff
	.byte 0x33, 0xbb, 0x77, 0x00, 0xff, 0xff, 0x44, 0xbb, 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x33, 0x44
	.byte 0xff, 0xff, 0x00, 0xff, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x77, 0x00, 0xff, 0xff, 0x00, 0xff
	.byte 0x77, 0x88, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xbb, 0xbb, 0x44, 0xbb, 0x77, 0x88, 0xff, 0xff
	.byte 0x33, 0xbb, 0x33, 0x44, 0xff, 0xff, 0x00, 0xff, 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x77, 0x00
	.byte 0xff, 0xff, 0x44, 0xbb, 0x77, 0x88, 0xff, 0xff, 0x77, 0xff, 0x33, 0x44, 0xbb, 0xbb, 0x44, 0xbb
	.byte 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xff, 0xff, 0x00, 0xff, 0x33, 0xcc, 0xbb, 0xbb
	.byte 0x77, 0xff, 0x77, 0x00, 0xbb, 0xbb, 0x44, 0xbb, 0x77, 0x88, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44
	.byte 0xbb, 0xbb, 0x44, 0xbb, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xff, 0xff, 0x00, 0xff
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x77, 0x00, 0xbb, 0xbb, 0x00, 0xff, 0x77, 0x88, 0xff, 0xff
	.byte 0x33, 0xbb, 0x77, 0x00, 0xbb, 0xbb, 0x00, 0xff, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xff, 0xff, 0x44, 0xbb, 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x33, 0x44, 0xff, 0xff, 0x44, 0xbb
	.byte 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xff, 0xff, 0x44, 0xbb, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x77, 0xff, 0x33, 0x44, 0xbb, 0xbb, 0x00, 0xff, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00
	.byte 0xbb, 0xbb, 0x44, 0xbb, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0xbb, 0x00, 0xff
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xff, 0xff, 0x00, 0xff, 0x33, 0xcc, 0xff, 0xff
	.byte 0x77, 0xff, 0x77, 0x00, 0xbb, 0xbb, 0x00, 0xff, 0x77, 0x88, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xff, 0xff, 0x00, 0xff, 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xff, 0xff, 0x44, 0xbb
	.byte 0x77, 0x88, 0xff, 0xff, 0x77, 0xff, 0x33, 0x44, 0xff, 0xff, 0x44, 0xbb, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x77, 0xff, 0x33, 0x44, 0xff, 0xff, 0x00, 0xff, 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x77, 0x00
	.byte 0xbb, 0xbb, 0x44, 0xbb, 0x77, 0x88, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0xbb, 0x00, 0xff
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xff, 0xff, 0x44, 0xbb, 0x33, 0xcc, 0xff, 0xff
	.byte 0x77, 0xff, 0x33, 0x44, 0xbb, 0xbb, 0x44, 0xbb, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44
	.byte 0xff, 0xff, 0x44, 0xbb, 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xbb, 0xbb, 0x00, 0xff
	.byte 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xbb, 0xbb, 0x00, 0xff, 0x33, 0xcc, 0xff, 0xff
	.byte 0x33, 0xbb, 0x77, 0x00, 0xbb, 0xbb, 0x44, 0xbb, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44
	.byte 0xff, 0xff, 0x44, 0xbb, 0x33, 0xcc, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xff, 0xff, 0x44, 0xbb
	.byte 0x77, 0x88, 0xbb, 0xbb, 0x77, 0xff, 0x33, 0x44, 0xbb, 0xbb, 0x44, 0xbb, 0x77, 0x88, 0xbb, 0xbb
	.byte 0x33, 0xbb, 0x33, 0x44, 0xbb, 0xbb, 0x00, 0xff, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00
	.byte 0xbb, 0xbb, 0x44, 0xbb, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0xbb, 0x44, 0xbb
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xff, 0xff, 0x44, 0xbb, 0x33, 0xcc, 0xbb, 0xbb
	.byte 0x77, 0xff, 0x33, 0x44, 0xbb, 0xbb, 0x44, 0xbb, 0x77, 0x88, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44
	.byte 0xbb, 0xbb, 0x44, 0xbb, 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x33, 0x44, 0xbb, 0xbb, 0x00, 0xff
	.byte 0x33, 0xcc, 0xbb, 0xbb, 0x33, 0xbb, 0x77, 0x00, 0xbb, 0xbb, 0x00, 0xff, 0x33, 0xcc, 0xff, 0xff
	.byte 0x33, 0xbb, 0x77, 0x00, 0xbb, 0xbb, 0x00, 0xff, 0x33, 0xcc, 0xff, 0xff, 0x33, 0xbb, 0x77, 0x00
	.byte 0xff, 0xff, 0x00, 0xff, 0x33, 0xcc, 0xff, 0xff, 0x77, 0xff, 0x77, 0x00, 0xff, 0xff, 0x00, 0xff
.size led_128_constants_2, . - led_128_constants_2

.section .note.GNU-stack,"",%progbits
