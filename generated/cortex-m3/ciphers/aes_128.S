/*
 * AES-128 for cortex-m3: 128-bit block, 128-bit key, 10 rounds (FIPS 197).
 * Variant: slices [n1 n0 block n3 n2], fixsliced over 2 rounds, two blocks together, loops unrolled 4
 *     times, 13 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher aes-128 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox aes --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox aes --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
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
 * void aes_128_set_key(aes_128_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.aes_128_set_key,"ax",%progbits
.balign 2
.global aes_128_set_key
.type aes_128_set_key, %function
aes_128_set_key:
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x20
	mov r11, r0
	mov r3, r1
	/* Key schedule: 18 cycles */
	ldr r1, [r3, #12]
	rev r0, r1
	ldr r2, [r3, #8]
	rev r1, r2
	str r1, [sp, #0]
	ldr r6, [r3, #4]
	rev r2, r6
	str r2, [sp, #4]
	ldr r4, [r3, #0]
	rev r3, r4
	str r3, [sp, #8]
	/* Slicing keys: 7 cycles */
	mov r9, r0
	bl aes_128_slicing_keys_1
	mov lr, r3
	mov r3, r12
	/* Key schedule: 15 cycles */
	stm.w r11!, {r0, r1, r2, lr}
	stm.w r11!, {r3, r4, r5, r6}
	str.w r11, [sp, #0xc]
	movw r7, #:lower16:aes_128_constants_1
	movt r7, #:upper16:aes_128_constants_1
	movs r1, #5
.Laes_128_set_key_0:
	mov r0, r9
	/* Key schedule: 51 cycles */
	str r0, [sp, #0x10]
	str r7, [sp, #0x18]
	str r1, [sp, #0x1c]
	ror r1, r0, #1
	ror r2, r0, #2
	ror r3, r0, #3
	ror r12, r0, #4
	ror r4, r0, #5
	ror r5, r0, #6
	ror r6, r0, #7
	ldrb r7, [r7, #0]
	str r7, [sp, #0x14]
	bl aes_128_common_sbox_0
	and r11, r5, #0x1010101
	and r10, r6, #0x1010101
	eor r9, r10, r11, ror #1
	and r11, r4, #0x1010101
	eor r6, r9, r11, ror #2
	and r9, r12, #0x1010101
	eor r4, r6, r9, ror #3
	and r9, r3, #0x1010101
	eor r4, r4, r9, ror #4
	and lr, r2, #0x1010101
	eor lr, r4, lr, ror #5
	and r9, r1, #0x1010101
	eor r5, lr, r9, ror #6
	and r4, r0, #0x1010101
	eor r12, r5, r4, ror #7
	ldr r2, [sp, #8]
	ldr r3, [sp, #0x14]
	eor r9, r2, r3, lsl #24
	eor r3, r9, r12, ror #17
	str r3, [sp, #8]
	ldr r7, [sp, #4]
	eors r7, r3
	str r7, [sp, #4]
	eor r5, r7, r3, ror #31
	and r1, r5, #0xaaaaaaaa
	/* Slicing keys: 73 cycles */
	eor r5, r1, r7
	eor r4, r3, r1, ror #1
	eor r12, r5, r5, ror #1
	and r2, r12, #0x550055
	eors r5, r2
	eor r8, r5, r2, ror #31
	eor r0, r4, r4, ror #1
	and r6, r0, #0x550055
	eors r4, r6
	eor r12, r4, r6, ror #31
	ldr r5, [sp, #0]
	eors r7, r5
	str r7, [sp, #0]
	ldr r0, [sp, #0x10]
	eors r0, r7
	str r0, [sp, #0x10]
	eor r1, r0, r7, ror #31
	and r1, r1, #0xaaaaaaaa
	eor r2, r1, r0
	eor r5, r7, r1, ror #1
	eor r3, r5, r5, ror #1
	and r7, r3, #0x550055
	eors r5, r7
	eor r7, r5, r7, ror #31
	eor r3, r2, r2, ror #1
	and r4, r3, #0x550055
	eors r2, r4
	eor r3, r2, r4, ror #31
	eor r2, r3, r8, ror #30
	and r6, r2, #0xcccccccc
	eors r3, r6
	eor r4, r8, r6, ror #2
	eor r6, r4, r4, ror #2
	movw r5, #0x3311
	movt r5, #0x22
	ands r6, r5
	eors r4, r6
	eor lr, r4, r6, ror #30
	eor r4, r3, r3, ror #2
	ands r4, r5
	eors r3, r4
	eor r3, r3, r4, ror #30
	eor r4, r7, r12, ror #30
	and r1, r4, #0xcccccccc
	eors r7, r1
	eor r4, r12, r1, ror #2
	eor r6, r4, r4, ror #2
	ands r6, r5
	eors r4, r6
	eor r12, r4, r6, ror #30
	eor r2, r7, r7, ror #2
	ands r2, r5
	eors r7, r2
	eor r6, r7, r2, ror #30
	eor r4, r3, r3, ror #28
	and r2, r4, #0xf0f0f0f0
	eor r1, r3, r2, ror #4
	eors r2, r3
	ldr r3, [sp, #0xc]
	eor r10, r6, r6, ror #28
	and r5, r10, #0xf0f0f0f0
	eor r4, r6, r5, ror #4
	eors r5, r6
	eor r8, lr, lr, ror #28
	and r8, r8, #0xf0f0f0f0
	eor r6, r8, lr
	eor r9, lr, r8, ror #4
	eor r8, r12, r12, ror #28
	/* Key schedule: 3 cycles */
	and r8, r8, #0xf0f0f0f0
	eor r7, r8, r12
	eor r12, r12, r8, ror #4
	/* Slicing keys: 5 cycles */
	stm r3!, {r2, r5, r6, r7}
	/* Key schedule: 60 cycles */
	stm.w r3!, {r1, r4, r9, r12}
	str r3, [sp, #0xc]
	ror r1, r0, #1
	ror r2, r0, #2
	ror r3, r0, #3
	ror r12, r0, #4
	ror r4, r0, #5
	ror r5, r0, #6
	ror r6, r0, #7
	ldr r7, [sp, #0x18]
	ldrb r7, [r7, #1]
	str r7, [sp, #0x14]
	bl aes_128_common_sbox_0
	ldr.w r10, [sp, #8]
	ldr r7, [sp, #0x14]
	eor r11, r10, r7, lsl #24
	and r8, r6, #0x1010101
	and r5, r5, #0x1010101
	eor r5, r8, r5, ror #1
	and lr, r4, #0x1010101
	eor r9, r5, lr, ror #2
	and r8, r12, #0x1010101
	eor r8, r9, r8, ror #3
	and r10, r3, #0x1010101
	eor r9, r8, r10, ror #4
	and lr, r2, #0x1010101
	eor r4, r9, lr, ror #5
	and r10, r1, #0x1010101
	eor r2, r4, r10, ror #6
	and r3, r0, #0x1010101
	eor r12, r2, r3, ror #7
	eor r3, r11, r12, ror #17
	str r3, [sp, #8]
	ldr r2, [sp, #4]
	eors r2, r3
	str r2, [sp, #4]
	ldr r1, [sp, #0]
	eors r1, r2
	str r1, [sp, #0]
	ldr r0, [sp, #0x10]
	eors r0, r1
	/* Slicing keys: 6 cycles */
	mov r9, r0
	bl aes_128_slicing_keys_1
	mov lr, r4
	/* Key schedule: 20 cycles */
	ldr r4, [sp, #0xc]
	stm r4!, {r0, r1, r2, r3}
	stm.w r4!, {r12, lr}
	stm.w r4!, {r5, r6}
	str r4, [sp, #0xc]
	ldr r7, [sp, #0x18]
	adds r7, #2
	ldr r1, [sp, #0x1c]
	subs.w r1, r1, #1
	bne.w .Laes_128_set_key_0
	/* Return: 14 cycles */
	add sp, #0x20
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size aes_128_set_key, . - aes_128_set_key

/*
 * void aes_128_encrypt(const aes_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.aes_128_encrypt,"ax",%progbits
.balign 2
.global aes_128_encrypt
.type aes_128_encrypt, %function
aes_128_encrypt:
	/* Entry: 14 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	mov r10, r0
	str r1, [sp, #0]
	/* Mode: 26 cycles */
	ldr r3, [r1, #12]
	ldr r2, [r1, #8]
	ldr r4, [r1, #4]
	ldr r0, [r1, #0]
	mov r1, r4
	mov r12, r0
	mov r5, r2
	mov r6, r3
	bl aes_128_encrypt_two
	ldr r5, [sp, #0]
	str r0, [r5, #0]
	str r1, [r5, #4]
	str r2, [r5, #8]
	str r3, [r5, #12]
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size aes_128_encrypt, . - aes_128_encrypt

/*
 * void aes_128_decrypt(const aes_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.aes_128_decrypt,"ax",%progbits
.balign 2
.global aes_128_decrypt
.type aes_128_decrypt, %function
aes_128_decrypt:
	/* Entry: 14 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #4
	mov r10, r0
	str r1, [sp, #0]
	/* Mode: 26 cycles */
	ldr r3, [r1, #12]
	ldr r2, [r1, #8]
	ldr r4, [r1, #4]
	ldr r0, [r1, #0]
	mov r1, r4
	mov r12, r0
	mov r5, r2
	mov r6, r3
	bl aes_128_decrypt_two
	ldr r5, [sp, #0]
	str r0, [r5, #0]
	str r1, [r5, #4]
	str r2, [r5, #8]
	str r3, [r5, #12]
	/* Return: 14 cycles */
	add sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size aes_128_decrypt, . - aes_128_decrypt

/*
 * void aes_128_cbc_encrypt(const aes_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.aes_128_cbc_encrypt,"ax",%progbits
.balign 2
.global aes_128_cbc_encrypt
.type aes_128_cbc_encrypt, %function
aes_128_cbc_encrypt:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r9, r2
	mov r4, r3
	str r0, [sp, #8]
	str r1, [sp, #0xc]
	cbz r4, .Laes_128_cbc_encrypt_end
	/* Mode: 9 cycles */
	ldr r3, [r1, #12]
	ldr r2, [r1, #8]
	ldr r6, [r1, #4]
	ldr r0, [r1, #0]
	mov r1, r6
.Laes_128_cbc_encrypt_0:
	/* Mode: 39 cycles */
	str.w r9, [sp, #0]
	str r4, [sp, #4]
	ldr.w r4, [r9, #0]
	eors r0, r4
	ldr.w r5, [r9, #4]
	eors r1, r5
	ldr.w r5, [r9, #8]
	eors r5, r2
	ldr.w r7, [r9, #0xc]
	eors r3, r7
	ldr.w r10, [sp, #8]
	mov r2, r5
	mov r12, r0
	mov r4, r1
	mov r6, r3
	bl aes_128_encrypt_two
	ldr.w r9, [sp, #0]
	str.w r0, [r9, #0]
	str.w r1, [r9, #4]
	str.w r2, [r9, #8]
	str.w r3, [r9, #0xc]
	addw r9, r9, #0x10
	ldr r4, [sp, #4]
	subs r4, #1
	bne.n .Laes_128_cbc_encrypt_0
	/* Mode: 10 cycles */
	ldr r6, [sp, #0xc]
	str r0, [r6, #0]
	str r1, [r6, #4]
	str r2, [r6, #8]
	str r3, [r6, #12]
.Laes_128_cbc_encrypt_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size aes_128_cbc_encrypt, . - aes_128_cbc_encrypt

/*
 * void aes_128_cbc_decrypt(const aes_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.aes_128_cbc_decrypt,"ax",%progbits
.balign 2
.global aes_128_cbc_decrypt
.type aes_128_cbc_decrypt, %function
aes_128_cbc_decrypt:
	/* Entry: 20 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r7, r0
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	str r7, [sp, #0xc]
	/* Mode: 17 cycles */
	lsrs r0, r3, #1
	mov r4, r1
	mov r11, r2
	bl aes_128_cbc_by_pairs
	ldr r7, [sp, #0]
	bic r4, r7, #1
	movs r3, #0x10
	mul r3, r3, r4
	ldr r5, [sp, #4]
	adds r4, r3, r5
	and r3, r7, #1
	cbz r3, .Laes_128_cbc_decrypt_end
.Laes_128_cbc_decrypt_1:
	/* Mode: 27 cycles */
	str r4, [sp, #0]
	str r3, [sp, #4]
	ldr r6, [r4, #12]
	ldr r5, [r4, #8]
	ldr r1, [r4, #4]
	ldr r0, [r4, #0]
	ldr.w r10, [sp, #0xc]
	mov r2, r5
	mov r3, r6
	mov r12, r0
	mov r4, r1
	bl aes_128_decrypt_two
	movs r6, #4
	ldr r7, [sp, #8]
	ldr r4, [sp, #0]
.Laes_128_cbc_decrypt_0:
	mov r11, r2
	mov r2, r0
	mov r0, r1
	mov r1, r11
	/* Mode: 12 cycles */
	ldr r5, [r7, #0]
	eors r2, r5
	ldr r5, [r4, #0]
	str r5, [r7, #0]
	str r2, [r4, #0]
	adds r7, #4
	adds r4, #4
	mov r2, r3
	subs r6, #1
	bne.n .Laes_128_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r3, [sp, #4]
	subs r3, #1
	bne.n .Laes_128_cbc_decrypt_1
.Laes_128_cbc_decrypt_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size aes_128_cbc_decrypt, . - aes_128_cbc_decrypt

/*
 * void aes_128_ctr(const aes_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.aes_128_ctr,"ax",%progbits
.balign 2
.global aes_128_ctr
.type aes_128_ctr, %function
aes_128_ctr:
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x10
	mov r5, r2
	mov r2, r0
	str r3, [sp, #0]
	str r5, [sp, #4]
	str r1, [sp, #8]
	str r2, [sp, #0xc]
	/* Mode: 21 cycles */
	lsrs r0, r3, #5
	mov r7, r1
	bl aes_128_ctr_by_groups
	ldr r1, [sp, #0]
	and r0, r1, #0x1f
	str r0, [sp, #0]
	subs r5, r1, r0
	ldr r4, [sp, #4]
	adds r2, r5, r4
	str r2, [sp, #4]
	subs r0, #0
	beq.n .Laes_128_ctr_end
	ldr r0, [sp, #8]
.Laes_128_ctr_2:
	/* Mode: 40 cycles */
	ldr r4, [r0, #12]
	ldr r6, [r0, #8]
	ldr r5, [r0, #4]
	ldr r7, [r0, #0]
	bl aes_128_count_up
	mov r3, r4
	mov r2, r6
	mov r1, r5
	str r0, [sp, #8]
	ldr r6, [r0, #12]
	ldr r5, [r0, #8]
	ldr r4, [r0, #4]
	ldr.w r12, [r0, #0]
	ldr.w r10, [sp, #0xc]
	mov r0, r7
	bl aes_128_encrypt_two
	mov r11, r1
	mov r10, r5
	mov r9, r6
	movs r1, #4
	ldr r5, [sp, #0]
	ldr r6, [sp, #4]
.Laes_128_ctr_0:
	mov r7, r2
	mov r2, r0
	mov r0, r11
	mov r11, r7
	/* Mode: 30 cycles */
	ldrb r7, [r6, #0]
	eors r7, r2
	strb r7, [r6, #0]
	subs r5, #1
	beq.n .Laes_128_ctr_end
	ldrb r7, [r6, #1]
	eor r7, r7, r2, lsr #8
	strb r7, [r6, #1]
	subs r5, #1
	beq.n .Laes_128_ctr_end
	ldrb r7, [r6, #2]
	eor r7, r7, r2, lsr #16
	strb r7, [r6, #2]
	subs r5, #1
	beq.n .Laes_128_ctr_end
	ldrb r7, [r6, #3]
	eor r7, r7, r2, lsr #24
	strb r7, [r6, #3]
	subs r5, #1
	beq.n .Laes_128_ctr_end
	adds r6, #4
	mov r2, r3
	subs r1, #1
	bne.n .Laes_128_ctr_0
	/* Mode: 7 cycles */
	ldr r0, [sp, #8]
	bl aes_128_count_up
	movs r1, #4
.Laes_128_ctr_1:
	mov r3, r12
	mov r12, r4
	mov r4, r10
	/* Mode: 30 cycles */
	ldrb r7, [r6, #0]
	eors r7, r3
	strb r7, [r6, #0]
	subs r5, #1
	beq.n .Laes_128_ctr_end
	ldrb r7, [r6, #1]
	eor r2, r7, r3, lsr #8
	strb r2, [r6, #1]
	subs r5, #1
	beq.n .Laes_128_ctr_end
	ldrb r7, [r6, #2]
	eor r7, r7, r3, lsr #16
	strb r7, [r6, #2]
	subs r5, #1
	beq.n .Laes_128_ctr_end
	ldrb r2, [r6, #3]
	eor r2, r2, r3, lsr #24
	strb r2, [r6, #3]
	subs r5, #1
	beq.n .Laes_128_ctr_end
	adds r6, #4
	mov r10, r9
	subs r1, #1
	bne.n .Laes_128_ctr_1
	/* Mode: 4 cycles */
	str r6, [sp, #4]
	str r5, [sp, #0]
	b.n .Laes_128_ctr_2
.Laes_128_ctr_end:
	/* Return: 14 cycles */
	add sp, #0x10
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size aes_128_ctr, . - aes_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6.
 */
.section .text.aes_128_slicing_keys_1,"ax",%progbits
.balign 2
.type aes_128_slicing_keys_1, %function
aes_128_slicing_keys_1:
	/* Slicing keys: 32 cycles */
	eor r4, r1, r0, ror #1
	and r5, r4, #0x55555555
	eors r1, r5
	eor r0, r0, r5, ror #31
	eor r5, r3, r2, ror #1
	and r4, r5, #0x55555555
	eors r3, r4
	eor r6, r2, r4, ror #31
	eor r7, r6, r0, ror #2
	and r5, r7, #0x33333333
	eors r6, r5
	eor r7, r0, r5, ror #30
	eor r2, r3, r1, ror #2
	and r2, r2, #0x33333333
	eors r3, r2
	eor r1, r1, r2, ror #30
	eor r12, r7, r7, ror #4
	and r2, r12, #0xf0f0f0f
	eor r12, r2, r7
	eor r0, r7, r2, ror #28
	eor r2, r6, r6, ror #4
	and r2, r2, #0xf0f0f0f
	eor r5, r2, r6
	eor r2, r6, r2, ror #28
	eor r6, r1, r1, ror #4
	and r7, r6, #0xf0f0f0f
	eor r4, r7, r1
	eor r1, r1, r7, ror #28
	eor r7, r3, r3, ror #4
	and r7, r7, #0xf0f0f0f
	eor r6, r7, r3
	eor r3, r3, r7, ror #28
	/* Return: 4 cycles */
	bx lr
.size aes_128_slicing_keys_1, . - aes_128_slicing_keys_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r4, r5, r6.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6.
 */
.section .text.aes_128_common_sbox_0,"ax",%progbits
.balign 2
.type aes_128_common_sbox_0, %function
aes_128_common_sbox_0:
	/* Entry: 1 cycle */
	sub sp, #0x30
	/* Key schedule: 158 cycles */
	mov r9, r0
	mov r10, r5
	str r1, [sp, #0]
	eor r0, r2, r3
	str r0, [sp, #4]
	eor r11, r10, r6
	eor r7, r2, r12
	eor r2, r11, r7
	str r2, [sp, #8]
	eors r3, r2
	str r3, [sp, #0xc]
	eors r0, r1
	str r0, [sp, #0x10]
	eor r7, r4, r0
	str r7, [sp, #0x14]
	eor r5, r9, r7
	str r5, [sp, #0x18]
	orr r8, r5, r0
	eors r5, r2
	str r5, [sp, #0x1c]
	eors r0, r3
	str r0, [sp, #0x20]
	orr r12, r5, r0
	eor r11, r11, r12
	eors r5, r4
	eor r4, r6, r7
	str r4, [sp, #0x24]
	ands r6, r4
	and r12, r2, r3
	eor r10, r5, r10
	eor r2, r10, r2
	str r2, [sp, #0x28]
	eors r7, r2
	str r7, [sp, #0x2c]
	eors r4, r1
	orrs r7, r4
	eors r7, r2
	bic r2, r1, r2
	eor r12, r8, r12
	eor r6, r12, r6
	eors r6, r1
	eors r6, r7
	eors r7, r2
	eor r8, r8, r7
	eor r2, r9, r10
	eor r11, r8, r11
	ldr.w r8, [sp, #4]
	and r1, r2, r8
	eors r5, r1
	eors r3, r4
	orr r1, r9, r3
	eors r5, r1
	eors r5, r7
	eor r1, r12, r1
	eors r1, r0
	eor r12, r3, r8
	bic r7, r10, r12
	eors r7, r1
	and r0, r7, r11
	eors r5, r0
	ands r0, r5
	eors r6, r0
	and r0, r7, r6
	eor r0, r11, r0
	eors r0, r5
	and r1, r5, r0
	eors r7, r1
	bic r1, r0, r6
	eors r5, r1
	orr r1, r5, r7
	eors r6, r1
	ldr r1, [sp, #0x14]
	ands r1, r6
	and r11, r7, r9
	ands r3, r7
	and r12, r0, r12
	eors r7, r0
	and r9, r6, r4
	ands r2, r7
	eors r2, r1
	eor r11, r2, r11
	and r8, r7, r8
	and r10, r0, r10
	eor r10, r10, r2
	eors r0, r5
	eors r6, r0
	eors r7, r6
	ldr r4, [sp, #0x10]
	ands r4, r7
	eor r12, r12, r4
	ldr r2, [sp, #0]
	ands r2, r6
	eors r4, r2
	eor r9, r4, r9
	ldr r2, [sp, #0x20]
	ands r2, r5
	eors r4, r2
	eors r2, r3
	eor r3, r9, r8
	eor r8, r3, r2
	eor r12, r12, r3
	eor r3, r8, r10
	ldr r2, [sp, #0x2c]
	ands r6, r2
	eors r6, r3
	ldr r2, [sp, #0x24]
	ands r2, r0
	eors r2, r6
	eors r2, r4
	ldr r4, [sp, #0x1c]
	ands r4, r7
	eors r4, r3
	eors r1, r4
	eor r10, r12, #0xffffffff
	ldr r3, [sp, #0x28]
	ands r3, r0
	ldr r0, [sp, #8]
	ands r0, r5
	eors r0, r4
	eors r3, r0
	eor r12, r0, r11
	eor r0, r10, r3
	eors r5, r7
	ldr r7, [sp, #0xc]
	ands r7, r5
	eors r7, r0
	eor r11, r12, r7
	ldr r4, [sp, #0x18]
	ands r5, r4
	eors r5, r1
	eor r1, r5, r10
	eors r2, r5
	eor r4, r9, r11
	mvn r5, r8
	/* Return: 5 cycles */
	add sp, #0x30
	bx lr
.size aes_128_common_sbox_0, . - aes_128_common_sbox_0

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r4, r5, r6.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6.
 */
.section .text.aes_128_slicing_1,"ax",%progbits
.balign 2
.type aes_128_slicing_1, %function
aes_128_slicing_1:
	/* Slicing: 48 cycles */
	eor r7, r1, r0, ror #1
	and r7, r7, #0x55555555
	eors r1, r7
	eor r7, r0, r7, ror #31
	eor r0, r3, r2, ror #1
	and r0, r0, #0x55555555
	eors r3, r0
	eor r2, r2, r0, ror #31
	eor r0, r4, r12, ror #1
	and r0, r0, #0x55555555
	eors r4, r0
	eor r12, r12, r0, ror #31
	eor r0, r6, r5, ror #1
	and r0, r0, #0x55555555
	eors r6, r0
	eor r5, r5, r0, ror #31
	eor r0, r2, r7, ror #2
	and r0, r0, #0x33333333
	eors r2, r0
	eor r7, r7, r0, ror #30
	eor r0, r3, r1, ror #2
	and r0, r0, #0x33333333
	eors r3, r0
	eor r1, r1, r0, ror #30
	eor r0, r5, r12, ror #2
	and r0, r0, #0x33333333
	eors r5, r0
	eor r12, r12, r0, ror #30
	eor r0, r6, r4, ror #2
	and r0, r0, #0x33333333
	eors r6, r0
	eor r4, r4, r0, ror #30
	eor r0, r12, r7, ror #4
	and r0, r0, #0xf0f0f0f
	eor r12, r0, r12
	eor r0, r7, r0, ror #28
	eor r7, r5, r2, ror #4
	and r7, r7, #0xf0f0f0f
	eors r5, r7
	eor r2, r2, r7, ror #28
	eor r7, r4, r1, ror #4
	and r7, r7, #0xf0f0f0f
	eors r4, r7
	eor r1, r1, r7, ror #28
	eor r7, r6, r3, ror #4
	and r7, r7, #0xf0f0f0f
	eors r6, r7
	eor r3, r3, r7, ror #28
	/* Return: 4 cycles */
	bx lr
.size aes_128_slicing_1, . - aes_128_slicing_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r4, r5, r6.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6.
 */
.section .text.aes_128_s_boxes_1,"ax",%progbits
.balign 2
.type aes_128_s_boxes_1, %function
aes_128_s_boxes_1:
	/* Entry: 1 cycle */
	sub sp, #0x30
	/* S-boxes: 158 cycles */
	mov r9, r0
	mov r11, r5
	str r1, [sp, #0]
	eor r5, r2, r3
	str r5, [sp, #4]
	eor r10, r11, r6
	eor r2, r2, r12
	eor r0, r10, r2
	str r0, [sp, #8]
	eors r3, r0
	str r3, [sp, #0xc]
	eors r5, r1
	str r5, [sp, #0x10]
	eor r2, r4, r5
	str r2, [sp, #0x14]
	eor r7, r9, r2
	str r7, [sp, #0x18]
	orr r12, r7, r5
	eors r7, r0
	str r7, [sp, #0x1c]
	eors r5, r3
	str r5, [sp, #0x20]
	orr r8, r7, r5
	eor r8, r10, r8
	eors r4, r7
	eor r7, r6, r2
	str r7, [sp, #0x24]
	ands r6, r7
	and r10, r0, r3
	eor r11, r4, r11
	eor r0, r11, r0
	str r0, [sp, #0x28]
	eors r2, r0
	str r2, [sp, #0x2c]
	eors r7, r1
	orrs r2, r7
	eors r2, r0
	bic r0, r1, r0
	eor r10, r12, r10
	eor r6, r10, r6
	eors r6, r1
	eors r6, r2
	eors r2, r0
	eor r0, r12, r2
	eor r12, r9, r11
	eor r0, r0, r8
	ldr.w r8, [sp, #4]
	and r1, r12, r8
	eors r1, r4
	eors r3, r7
	orr r4, r9, r3
	eors r1, r4
	eors r2, r1
	eor r4, r10, r4
	eors r4, r5
	eor r1, r3, r8
	bic r5, r11, r1
	eors r5, r4
	and r4, r5, r0
	eors r2, r4
	ands r4, r2
	eors r6, r4
	and r4, r5, r6
	eors r0, r4
	eors r0, r2
	and r4, r2, r0
	eors r4, r5
	bic r5, r0, r6
	eors r2, r5
	orr r5, r2, r4
	eors r6, r5
	ldr r5, [sp, #0x14]
	and r10, r6, r5
	and r5, r4, r9
	ands r3, r4
	ands r1, r0
	eors r4, r0
	and r9, r6, r7
	and r12, r4, r12
	eor r7, r10, r12
	eor r12, r7, r5
	and r8, r4, r8
	and r11, r0, r11
	eor r11, r11, r7
	eors r0, r2
	eors r6, r0
	eors r4, r6
	ldr r5, [sp, #0x10]
	ands r5, r4
	eors r1, r5
	ldr r7, [sp, #0]
	ands r7, r6
	eors r7, r5
	eor r9, r7, r9
	ldr r5, [sp, #0x20]
	ands r5, r2
	eors r7, r5
	eors r3, r5
	eor r5, r9, r8
	eor r8, r5, r3
	eors r1, r5
	eor r5, r8, r11
	ldr r3, [sp, #0x2c]
	ands r6, r3
	eors r6, r5
	ldr r3, [sp, #0x24]
	ands r3, r0
	eors r3, r6
	eors r7, r3
	ldr r3, [sp, #0x1c]
	ands r3, r4
	eors r5, r3
	eor r10, r5, r10
	mvns r1, r1
	ldr r3, [sp, #0x28]
	ands r3, r0
	ldr r0, [sp, #8]
	ands r0, r2
	eors r0, r5
	eors r3, r0
	eor r12, r0, r12
	eor r0, r1, r3
	eors r2, r4
	ldr r5, [sp, #0xc]
	ands r5, r2
	eors r5, r0
	eor r11, r12, r5
	ldr r5, [sp, #0x18]
	ands r2, r5
	eor r2, r2, r10
	eors r1, r2
	eors r2, r7
	eor r4, r9, r11
	mvn r5, r8
	/* Return: 5 cycles */
	add sp, #0x30
	bx lr
.size aes_128_s_boxes_1, . - aes_128_s_boxes_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r4, r5, r6.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6.
 */
.section .text.aes_128_mixing_1,"ax",%progbits
.balign 2
.type aes_128_mixing_1, %function
aes_128_mixing_1:
	/* Mixing: 76 cycles */
	eor r8, r6, r6, ror #28
	and r11, r8, #0x77777777
	eor r11, r11, r6
	eor r9, r6, r11, ror #27
	eor r8, r0, r0, ror #28
	and r6, r8, #0x77777777
	eors r6, r0
	eor r7, r0, r6, ror #27
	eor r0, r7, r7, ror #28
	and r0, r0, #0x33333333
	eors r0, r7
	eor r0, r6, r0, ror #23
	eor r8, r9, r0, ror #27
	eor r6, r1, r1, ror #28
	and r6, r6, #0x77777777
	eors r6, r1
	eor r0, r1, r6, ror #27
	eor r7, r7, r9
	eor r1, r0, r0, ror #28
	and r1, r1, #0x33333333
	eors r1, r0
	eor r6, r6, r1, ror #23
	eor r1, r7, r6, ror #27
	eor r7, r2, r2, ror #28
	and r7, r7, #0x77777777
	eors r7, r2
	eor r6, r2, r7, ror #27
	eor r2, r6, r6, ror #28
	and r2, r2, #0x33333333
	eors r2, r6
	eor r7, r7, r2, ror #23
	eor r2, r0, r7, ror #27
	eor r0, r3, r3, ror #28
	and r7, r0, #0x77777777
	eors r7, r3
	eor r0, r3, r7, ror #27
	eor r3, r6, r9
	eor r6, r0, r0, ror #28
	and r6, r6, #0x33333333
	eors r6, r0
	eor r6, r7, r6, ror #23
	eor r3, r3, r6, ror #27
	eor r6, r12, r12, ror #28
	and r7, r6, #0x77777777
	eor r7, r7, r12
	eor r6, r12, r7, ror #27
	eor r12, r0, r9
	eor r0, r6, r6, ror #28
	and r0, r0, #0x33333333
	eors r0, r6
	eor r7, r7, r0, ror #23
	eor r12, r12, r7, ror #27
	eor r7, r4, r4, ror #28
	and r7, r7, #0x77777777
	eors r7, r4
	eor r0, r4, r7, ror #27
	eor r4, r0, r0, ror #28
	and r4, r4, #0x33333333
	eors r4, r0
	eor r7, r7, r4, ror #23
	eor r4, r6, r7, ror #27
	eor r6, r5, r5, ror #28
	and r6, r6, #0x77777777
	eors r6, r5
	eor r7, r5, r6, ror #27
	eor r5, r7, r7, ror #28
	and r5, r5, #0x33333333
	eors r5, r7
	eor r6, r6, r5, ror #23
	eor r5, r0, r6, ror #27
	eor r6, r9, r9, ror #28
	and r0, r6, #0x33333333
	eor r9, r0, r9
	eor r11, r11, r9, ror #23
	eor r6, r7, r11, ror #27
	mov r0, r8
	/* Return: 4 cycles */
	bx lr
.size aes_128_mixing_1, . - aes_128_mixing_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r4, r5, r6.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6.
 */
.section .text.aes_128_permutation_1,"ax",%progbits
.balign 2
.type aes_128_permutation_1, %function
aes_128_permutation_1:
	/* Permutation: 32 cycles */
	eor r7, r0, r0, ror #2
	and r7, r7, #0x330033
	eors r0, r7
	eor r0, r0, r7, ror #30
	eor r7, r1, r1, ror #2
	and r7, r7, #0x330033
	eors r1, r7
	eor r1, r1, r7, ror #30
	eor r7, r2, r2, ror #2
	and r7, r7, #0x330033
	eors r2, r7
	eor r2, r2, r7, ror #30
	eor r7, r3, r3, ror #2
	and r7, r7, #0x330033
	eors r3, r7
	eor r3, r3, r7, ror #30
	eor r7, r12, r12, ror #2
	and r7, r7, #0x330033
	eor r12, r7, r12
	eor r12, r12, r7, ror #30
	eor r7, r4, r4, ror #2
	and r7, r7, #0x330033
	eors r4, r7
	eor r4, r4, r7, ror #30
	eor r7, r5, r5, ror #2
	and r7, r7, #0x330033
	eors r5, r7
	eor r5, r5, r7, ror #30
	eor r7, r6, r6, ror #2
	and r7, r7, #0x330033
	eors r6, r7
	eor r6, r6, r7, ror #30
	/* Return: 4 cycles */
	bx lr
.size aes_128_permutation_1, . - aes_128_permutation_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r4, r5, r6, r10.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6.
 */
.section .text.aes_128_encrypt_two,"ax",%progbits
.balign 2
.type aes_128_encrypt_two, %function
aes_128_encrypt_two:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #8
	/* Mode: 12 cycles */
	mov r7, r0
	mov r11, r1
	mov r1, r12
	mov r0, r4
	rev.w r12, r6
	rev r4, r5
	rev r5, r0
	rev r6, r1
	rev r0, r3
	rev r1, r2
	rev.w r2, r11
	rev r3, r7
	/* Slicing: 5 cycles */
	bl aes_128_slicing_1
	mov r9, r5
	/* Key addition: 21 cycles */
	ldm.w r10!, {r5, r7, r8, r11}
	eors r0, r5
	eors r1, r7
	eor r2, r8, r2
	eor r3, r11, r3
	ldm.w r10!, {r5, r7, r8, r11}
	eor r12, r5, r12
	eors r4, r7
	eor r5, r8, r9
	str.w r10, [sp, #0]
	eor r6, r11, r6
	movs r7, #4
.Laes_128_encrypt_two_0:
	/* Key addition: 2 cycles */
	str r7, [sp, #4]
	/* S-boxes: 4 cycles */
	bl aes_128_s_boxes_1
	/* Mixing: 4 cycles */
	bl aes_128_mixing_1
	/* Key addition: 22 cycles */
	ldr r7, [sp, #0]
	ldm.w r7!, {r8, r9, r10, r11}
	eor r0, r8, r0
	eor r1, r9, r1
	eor r2, r10, r2
	eor r3, r11, r3
	ldm.w r7!, {r8, r9, r10, r11}
	eor r12, r8, r12
	eor r4, r9, r4
	eor r5, r10, r5
	str r7, [sp, #0]
	eor r6, r11, r6
	/* S-boxes: 4 cycles */
	bl aes_128_s_boxes_1
	/* Mixing: 51 cycles */
	eor r7, r6, r6, ror #28
	and r10, r7, #0x33333333
	eor r10, r10, r6
	eor r9, r6, r10, ror #26
	eor r11, r0, r0, ror #28
	and r7, r11, #0x33333333
	eors r7, r0
	eor r8, r0, r7, ror #26
	eor r0, r7, r8, ror #22
	eor r0, r9, r0, ror #26
	eor r11, r1, r1, ror #28
	and r6, r11, #0x33333333
	eors r6, r1
	eor r7, r1, r6, ror #26
	eor r11, r8, r9
	eor r6, r6, r7, ror #22
	eor r1, r11, r6, ror #26
	eor r6, r2, r2, ror #28
	and r6, r6, #0x33333333
	eors r6, r2
	eor r8, r2, r6, ror #26
	eor r2, r6, r8, ror #22
	eor r2, r7, r2, ror #26
	eor r7, r3, r3, ror #28
	and r7, r7, #0x33333333
	eors r7, r3
	eor r6, r3, r7, ror #26
	eor r8, r8, r9
	eor r3, r7, r6, ror #22
	eor r3, r8, r3, ror #26
	eor r7, r12, r12, ror #28
	and r8, r7, #0x33333333
	eor r7, r8, r12
	eor r8, r12, r7, ror #26
	eor r6, r6, r9
	eor r7, r7, r8, ror #22
	eor r12, r6, r7, ror #26
	eor r7, r4, r4, ror #28
	and r7, r7, #0x33333333
	eors r7, r4
	eor r11, r4, r7, ror #26
	eor r7, r7, r11, ror #22
	eor r4, r8, r7, ror #26
	eor r6, r5, r5, ror #28
	and r7, r6, #0x33333333
	eors r7, r5
	eor r8, r5, r7, ror #26
	eor r5, r7, r8, ror #22
	eor r5, r11, r5, ror #26
	eor r9, r10, r9, ror #22
	eor r6, r8, r9, ror #26
	/* Permutation: 4 cycles */
	bl aes_128_permutation_1
	/* Key addition: 24 cycles */
	ldr r7, [sp, #0]
	ldm.w r7!, {r8, r9, r10, r11}
	eor r0, r8, r0
	eor r1, r9, r1
	eor r2, r10, r2
	eor r3, r11, r3
	ldm.w r7!, {r8, r9, r10, r11}
	eor r12, r8, r12
	eor r4, r9, r4
	eor r5, r10, r5
	str r7, [sp, #0]
	eor r6, r11, r6
	ldr r7, [sp, #4]
	subs.w r7, r7, #1
	bne.w .Laes_128_encrypt_two_0
	/* S-boxes: 4 cycles */
	bl aes_128_s_boxes_1
	/* Mixing: 4 cycles */
	bl aes_128_mixing_1
	/* Key addition: 22 cycles */
	ldr r7, [sp, #0]
	ldm.w r7!, {r8, r9, r10, r11}
	eor r0, r8, r0
	eor r1, r9, r1
	eor r2, r10, r2
	eor r3, r11, r3
	ldm.w r7!, {r8, r9, r10, r11}
	eor r12, r8, r12
	eor r4, r9, r4
	eor r5, r10, r5
	str r7, [sp, #0]
	eor r6, r11, r6
	/* S-boxes: 4 cycles */
	bl aes_128_s_boxes_1
	/* Permutation: 4 cycles */
	bl aes_128_permutation_1
	/* Key addition: 20 cycles */
	ldr.w r9, [sp, #0]
	ldm.w r9!, {r7, r8, r10, r11}
	eors r0, r7
	eor r1, r8, r1
	eor r2, r10, r2
	eor r3, r11, r3
	ldm.w r9!, {r7, r8, r10, r11}
	eor r12, r7, r12
	eor r4, r8, r4
	eor r5, r10, r5
	eor r6, r11, r6
	/* Slicing: 16 cycles */
	bl aes_128_slicing_1
	mov r7, r0
	mov r11, r4
	mov r4, r1
	rev r0, r3
	rev r1, r2
	rev r2, r4
	rev r3, r7
	rev r7, r6
	rev r4, r5
	rev.w r5, r11
	rev.w r6, r12
	mov r12, r7
	/* Return: 6 cycles */
	add sp, #8
	pop {pc}
.size aes_128_encrypt_two, . - aes_128_encrypt_two

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r4, r5, r6.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6.
 */
.section .text.aes_128_s_boxes_2,"ax",%progbits
.balign 2
.type aes_128_s_boxes_2, %function
aes_128_s_boxes_2:
	/* Entry: 1 cycle */
	sub sp, #0x34
	/* S-boxes: 156 cycles */
	str r4, [sp, #0]
	str r5, [sp, #4]
	eor r7, r3, r12
	eors r2, r7
	str r2, [sp, #8]
	eor r10, r0, r3
	eor r9, r6, r10
	eor r3, r4, r9
	str r3, [sp, #0xc]
	eor r11, r3, r2
	eor r1, r1, r11
	str r1, [sp, #0x10]
	eors r7, r4
	str r7, [sp, #0x14]
	eor r8, r5, r1
	ands r3, r1
	orn r6, r8, r4
	eors r3, r6
	and r1, r5, r9
	eors r6, r1
	eor r6, r6, r8
	eor r0, r0, r8
	str r0, [sp, #0x18]
	orr r1, r7, r0
	eor r5, r10, r5
	str r5, [sp, #0x1c]
	eors r7, r5
	str r7, [sp, #0x20]
	bic r7, r2, r7
	eor r7, r11, r7
	eor r7, r10, r7
	eors r7, r1
	eor r1, r12, r1
	eors r3, r7
	eors r1, r6
	eors r2, r0
	str r2, [sp, #0x24]
	bics r5, r2
	eors r1, r5
	eors r4, r0
	eor r5, r9, r2
	str r5, [sp, #0x28]
	orn r0, r10, r4
	eors r0, r6
	eor r6, r4, r12
	eor r12, r10, r6
	orn r2, r12, r11
	eors r0, r2
	ands r5, r6
	eors r5, r2
	eors r5, r7
	and r2, r3, r0
	eors r5, r2
	and r7, r1, r5
	eors r3, r7
	and r8, r8, r3
	bic r9, r3, r9
	str.w r9, [sp, #0x2c]
	bic r9, r1, r0
	eors r1, r3
	bic r2, r1, r2
	orrs r0, r1
	bics r1, r5
	orn r0, r1, r0
	ands r6, r0
	ands r4, r0
	str r4, [sp, #0x30]
	bics r5, r2
	eors r1, r5
	orn r5, r9, r1
	orrs r7, r2
	eor r9, r3, r7
	eor r4, r0, r5
	eors r3, r4
	eors r0, r7
	eor r1, r3, r0
	bic r10, r5, r10
	ldr r2, [sp, #0]
	bic r2, r7, r2
	and r11, r11, r5
	eor r5, r10, r6
	bic r12, r4, r12
	eor r10, r10, r12
	ldr r6, [sp, #0x10]
	bics r7, r6
	eor r7, r8, r7
	ldr r6, [sp, #4]
	bic r6, r9, r6
	eor r8, r8, r5
	eor r8, r8, r6
	eor r12, r7, r10
	ldr r6, [sp, #0x14]
	bic r6, r3, r6
	eors r5, r6
	eors r6, r7
	ldr r7, [sp, #0x20]
	bic r7, r0, r7
	eors r6, r7
	eors r2, r6
	ldr r7, [sp, #0x18]
	bics r0, r7
	eors r0, r2
	ldr r7, [sp, #0x28]
	ands r4, r7
	eors r2, r4
	eor r11, r2, r11
	ldr r4, [sp, #8]
	ands r4, r1
	ldr r7, [sp, #0x1c]
	ands r1, r7
	eors r4, r0
	ldr r7, [sp, #0xc]
	and r9, r7, r9
	eor r9, r4, r9
	ldr r7, [sp, #0x24]
	bics r3, r7
	eor r7, r9, r11
	eors r3, r7
	eors r0, r3
	eors r1, r5
	ldr r3, [sp, #0x30]
	eors r3, r4
	eors r2, r3
	eor r3, r2, r12
	eor r4, r9, r8
	eors r6, r4
	eor r12, r7, r12
	ldr r7, [sp, #0x2c]
	eor r5, r7, r11
	eor r12, r7, r12
	/* Return: 5 cycles */
	add sp, #0x34
	bx lr
.size aes_128_s_boxes_2, . - aes_128_s_boxes_2

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r4, r5, r6.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6.
 */
.section .text.aes_128_mixing_2,"ax",%progbits
.balign 2
.type aes_128_mixing_2, %function
aes_128_mixing_2:
	/* Entry: 1 cycle */
	sub sp, #0x14
	/* Mixing: 141 cycles */
	mov r8, r3
	str r6, [sp, #0]
	str r4, [sp, #4]
	eor r10, r4, r4, ror #28
	and r3, r10, #0x77777777
	eors r3, r4
	eor r7, r4, r3, ror #27
	str r7, [sp, #8]
	eor r4, r7, r0
	eor r9, r4, r4, ror #28
	and r3, r9, #0x33333333
	eors r3, r4
	str r3, [sp, #0xc]
	eor r11, r0, r0, ror #28
	and r4, r11, #0x11111111
	eors r4, r0
	eor r10, r3, r4, ror #23
	eor r9, r7, r5
	eor r11, r6, r6, ror #28
	and r4, r11, #0x33333333
	eors r4, r6
	eor r7, r5, r4, ror #18
	eor r4, r7, r7, ror #28
	and r4, r4, #0x77777777
	eors r4, r7
	eor r4, r0, r4, ror #27
	eors r6, r4
	eor r11, r6, r6, ror #28
	and r3, r11, #0x77777777
	eors r6, r3
	eor r6, r6, r10, ror #23
	eor r6, r9, r6, ror #27
	str r6, [sp, #0x10]
	eor r3, r2, r1
	eors r3, r7
	eor r11, r3, r3, ror #28
	and r11, r11, #0x77777777
	eor r11, r11, r3
	eor r10, r2, r2, ror #28
	and r3, r10, #0x77777777
	eors r3, r2
	eor r9, r2, r3, ror #27
	eor r3, r9, r5
	eors r3, r4
	eor r4, r3, r3, ror #28
	and r4, r4, #0x33333333
	eors r3, r4
	eor r3, r11, r3, ror #23
	eor r4, r1, r0
	eors r5, r4
	eor r10, r5, r3, ror #27
	eors r6, r4
	eor r3, r4, r4, ror #28
	and r5, r3, #0x11111111
	eors r5, r4
	and r3, r3, #0x33333333
	eors r3, r4
	eor r3, r3, r5, ror #23
	eor r5, r6, r6, ror #28
	and r5, r5, #0x77777777
	eors r5, r6
	eor r11, r5, r3, ror #23
	eor r3, r8, r8, ror #28
	and r5, r3, #0x77777777
	eor r3, r5, r8
	eor r5, r8, r3, ror #27
	eor r1, r1, r3, ror #27
	eors r6, r5
	eor r9, r1, r9
	eor r3, r6, r6, ror #28
	and r3, r3, #0x33333333
	eors r6, r3
	eor r3, r9, r6, ror #18
	eor r6, r5, r5, ror #28
	and r6, r6, #0x11111111
	eors r6, r5
	eor r5, r12, r6, ror #9
	eor r6, r12, r12, ror #28
	and r9, r6, #0x77777777
	eor r9, r9, r12
	eor r6, r12, r9, ror #27
	eors r4, r2
	eors r2, r6
	eor r9, r2, r2, ror #28
	and r9, r9, #0x33333333
	eor r9, r9, r2
	eors r0, r5
	eor r2, r0, r0, ror #28
	and r2, r2, #0x77777777
	eors r2, r0
	eor r9, r2, r9, ror #23
	eor r2, r4, r11, ror #27
	eor r12, r2, r9, ror #27
	eor r2, r10, r8
	eors r2, r6
	eors r4, r2
	ldr r0, [sp, #4]
	eors r6, r0
	eors r1, r0
	eor r2, r1, r1, ror #28
	and r9, r2, #0x77777777
	eor r9, r9, r1
	ldr r1, [sp, #0]
	eors r1, r7
	eor r0, r1, r1, ror #28
	and r0, r0, #0x77777777
	eors r0, r1
	eor r1, r6, r6, ror #28
	and r2, r1, #0x33333333
	eors r2, r6
	eor r1, r0, r2, ror #23
	eors r6, r7
	eor r6, r6, r1, ror #27
	ldr r2, [sp, #8]
	eors r2, r7
	eors r2, r5
	eor r8, r2, r2, ror #28
	and r7, r8, #0x11111111
	eors r7, r2
	eors r5, r6
	eor r0, r5, r5, ror #28
	and r1, r0, #0x77777777
	eors r5, r1
	eor r5, r5, r7, ror #14
	ror r5, r5, #27
	ldr r0, [sp, #0xc]
	eor r2, r9, r0, ror #23
	eor r4, r4, r2, ror #27
	ror r1, r11, #27
	ldr r0, [sp, #0x10]
	mov r2, r10
	/* Return: 5 cycles */
	add sp, #0x14
	bx lr
.size aes_128_mixing_2, . - aes_128_mixing_2

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r4, r5, r6, r10.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6.
 */
.section .text.aes_128_decrypt_two,"ax",%progbits
.balign 2
.type aes_128_decrypt_two, %function
aes_128_decrypt_two:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0x14
	/* Mode: 10 cycles */
	mov r7, r1
	mov r1, r12
	rev.w r12, r6
	rev.w r11, r5
	rev r5, r4
	rev r6, r1
	rev r4, r3
	rev r1, r2
	rev r2, r7
	rev r3, r0
	/* Slicing: 6 cycles */
	mov r0, r4
	mov r4, r11
	bl aes_128_slicing_1
	/* Key addition: 21 cycles */
	addw r10, r10, #0x160
	ldmdb r10!, {r7, r8, r9, r11}
	eor r6, r11, r6
	eor r5, r9, r5
	eor r4, r8, r4
	eor r12, r7, r12
	ldmdb r10!, {r7, r8, r9, r11}
	eor r3, r11, r3
	eor r2, r9, r2
	eor r1, r8, r1
	str.w r10, [sp, #0]
	eors r0, r7
	/* Permutation: 4 cycles */
	bl aes_128_permutation_1
	/* S-boxes: 4 cycles */
	bl aes_128_s_boxes_2
	/* Key addition: 23 cycles */
	ldr r7, [sp, #0]
	ldmdb r7!, {r8, r9, r10, r11}
	eor r6, r11, r6
	eor r5, r10, r5
	eor r4, r9, r4
	eor r12, r8, r12
	ldmdb r7!, {r8, r9, r10, r11}
	eor r3, r11, r3
	eor r2, r10, r2
	eor r1, r9, r1
	str r7, [sp, #0]
	eor r0, r8, r0
	movs r7, #4
.Laes_128_decrypt_two_0:
	/* Key addition: 2 cycles */
	str r7, [sp, #4]
	/* Mixing: 4 cycles */
	bl aes_128_mixing_2
	/* S-boxes: 4 cycles */
	bl aes_128_s_boxes_2
	/* Key addition: 22 cycles */
	ldr r7, [sp, #0]
	ldmdb r7!, {r8, r9, r10, r11}
	eor r6, r11, r6
	eor r5, r10, r5
	eor r4, r9, r4
	eor r12, r8, r12
	ldmdb r7!, {r8, r9, r10, r11}
	eor r3, r11, r3
	eor r2, r10, r2
	eor r1, r9, r1
	str r7, [sp, #0]
	eor r0, r8, r0
	/* Permutation: 9 cycles */
	bl aes_128_permutation_1
	mov r10, r1
	str.w r12, [sp, #8]
	str r3, [sp, #0xc]
	/* Mixing: 89 cycles */
	eor r7, r4, r4, ror #16
	eor r11, r12, r10
	eor r11, r7, r11, ror #16
	and r1, r11, #0x33333333
	and r3, r11, #0xcccccccc
	eor r11, r1, r3, ror #4
	eor r1, r4, r0
	eor r3, r11, r1, ror #10
	str r3, [sp, #0x10]
	eor r11, r1, r6
	eor r11, r1, r11, ror #16
	and r9, r11, #0x33333333
	and r3, r11, #0xcccccccc
	eor r8, r9, r3, ror #4
	eor r3, r5, r6, ror #16
	eors r1, r3
	eor r9, r8, r1, ror #10
	eor r1, r3, r6
	eor r12, r12, r12, ror #16
	eor r3, r3, r12
	eors r3, r7
	eor r8, r6, r4
	eor r7, r12, r1, ror #16
	and r6, r7, #0x33333333
	and r7, r7, #0xcccccccc
	eor r6, r6, r7, ror #4
	eor r6, r3, r6, ror #6
	eors r4, r5
	eor r8, r6, r8
	eor r5, r10, r5, ror #16
	eor r7, r5, r0
	eors r1, r7
	eor r3, r5, r7, ror #16
	eor r9, r4, r9, ror #6
	and r7, r3, #0x33333333
	eor r7, r1, r7, ror #6
	and r3, r3, #0xcccccccc
	eor r1, r7, r3, ror #10
	eor r7, r9, r0
	eor r1, r7, r1, ror #16
	eor r7, r5, r6
	eor r7, r11, r7
	eor r3, r2, r12, ror #16
	eors r5, r3
	eor r11, r2, r5, ror #16
	and r5, r11, #0x33333333
	and r11, r11, #0xcccccccc
	eor r5, r5, r11, ror #4
	eor r11, r5, r3, ror #10
	eor r11, r7, r11, ror #6
	ldr r7, [sp, #0xc]
	eor r3, r7, r7, ror #16
	eor r4, r4, r12
	eor r4, r3, r4, ror #16
	and r5, r4, #0x33333333
	and r4, r4, #0xcccccccc
	eor r4, r5, r4, ror #4
	eor r4, r4, r8, ror #10
	eor r5, r3, r4, ror #6
	eors r7, r0
	eor r12, r12, r7, ror #16
	and r8, r12, #0x33333333
	and r4, r12, #0xcccccccc
	eor r8, r8, r4, ror #4
	ldr r4, [sp, #8]
	eors r0, r4
	eor r0, r11, r0
	eors r0, r3
	eors r4, r2
	eor r12, r8, r4, ror #10
	eor r4, r2, r3, ror #16
	eor r2, r2, r10
	eor r3, r9, r10
	eors r3, r7
	and r10, r4, #0xcccccccc
	and r4, r4, #0x33333333
	eor r4, r3, r4, ror #6
	eor r10, r4, r10, ror #10
	eor r3, r2, r10, ror #16
	eors r0, r2
	eors r7, r1
	eors r2, r7
	eor r12, r2, r12, ror #6
	ldr r4, [sp, #0x10]
	eor r4, r0, r4, ror #6
	/* S-boxes: 6 cycles */
	mov r0, r9
	mov r2, r11
	bl aes_128_s_boxes_2
	/* Key addition: 24 cycles */
	ldr r7, [sp, #0]
	ldmdb r7!, {r8, r9, r10, r11}
	eor r6, r11, r6
	eor r5, r10, r5
	eor r4, r9, r4
	eor r12, r8, r12
	ldmdb r7!, {r8, r9, r10, r11}
	eor r3, r11, r3
	eor r2, r10, r2
	eor r1, r9, r1
	str r7, [sp, #0]
	eor r0, r8, r0
	ldr r7, [sp, #4]
	subs.w r7, r7, #1
	bne.w .Laes_128_decrypt_two_0
	/* Mixing: 4 cycles */
	bl aes_128_mixing_2
	/* S-boxes: 4 cycles */
	bl aes_128_s_boxes_2
	/* Key addition: 20 cycles */
	ldr.w r9, [sp, #0]
	ldmdb r9!, {r7, r8, r10, r11}
	eor r6, r11, r6
	eor r5, r10, r5
	eor r4, r8, r4
	eor r12, r7, r12
	ldmdb r9!, {r7, r8, r10, r11}
	eor r3, r11, r3
	eor r2, r10, r2
	eor r1, r8, r1
	eors r0, r7
	/* Slicing: 16 cycles */
	bl aes_128_slicing_1
	mov r8, r4
	mov r4, r0
	rev r0, r3
	rev r7, r2
	rev r2, r1
	rev r3, r4
	rev r1, r6
	rev r4, r5
	rev.w r5, r8
	rev.w r6, r12
	mov r12, r1
	mov r1, r7
	/* Return: 6 cycles */
	add sp, #0x14
	pop {pc}
.size aes_128_decrypt_two, . - aes_128_decrypt_two

/*
 * A subroutine.
 * Takes r0, r7, r4, r11.
 */
.section .text.aes_128_cbc_by_pairs,"ax",%progbits
.balign 2
.type aes_128_cbc_by_pairs, %function
aes_128_cbc_by_pairs:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0x10
	/* Mode: 8 cycles */
	mov r5, r0
	mov r0, r11
	str r4, [sp, #8]
	str r7, [sp, #0xc]
	subs r5, #0
	beq.n .Laes_128_cbc_by_pairs_end
.Laes_128_cbc_by_pairs_0:
	/* Mode: 105 cycles */
	str r0, [sp, #0]
	str r5, [sp, #4]
	ldr r6, [r0, #28]
	ldr r5, [r0, #24]
	ldr r4, [r0, #20]
	ldr.w r12, [r0, #0x10]
	ldr r3, [r0, #12]
	ldr r2, [r0, #8]
	ldr r1, [r0, #4]
	ldr r0, [r0, #0]
	ldr.w r10, [sp, #0xc]
	bl aes_128_decrypt_two
	ldr r7, [sp, #8]
	ldr.w r11, [r7, #0]
	eor r10, r11, r0
	ldr r0, [sp, #0]
	ldr.w r11, [r0, #0]
	str.w r11, [r7, #0]
	str.w r10, [r0, #0]
	ldr.w r10, [r7, #4]
	eor r10, r10, r1
	ldr r1, [r0, #4]
	str r1, [r7, #4]
	str.w r10, [r0, #4]
	ldr r1, [r7, #8]
	eors r1, r2
	ldr r2, [r0, #8]
	str r2, [r7, #8]
	str r1, [r0, #8]
	ldr r1, [r7, #12]
	eors r3, r1
	ldr r2, [r0, #12]
	str r2, [r7, #12]
	str r3, [r0, #12]
	ldr r3, [r7, #0]
	eor r3, r3, r12
	ldr r2, [r0, #16]
	str r2, [r7, #0]
	str r3, [r0, #16]
	ldr r2, [r7, #4]
	eors r4, r2
	ldr r1, [r0, #20]
	str r1, [r7, #4]
	str r4, [r0, #20]
	ldr r3, [r7, #8]
	eors r3, r5
	ldr r1, [r0, #24]
	str r1, [r7, #8]
	str r3, [r0, #24]
	ldr r3, [r7, #12]
	eors r6, r3
	ldr r4, [r0, #28]
	str r4, [r7, #12]
	str r6, [r0, #28]
	adds r0, #0x20
	ldr r5, [sp, #4]
	subs r5, #1
	bne.n .Laes_128_cbc_by_pairs_0
.Laes_128_cbc_by_pairs_end:
	/* Return: 6 cycles */
	add sp, #0x10
	pop {pc}
.size aes_128_cbc_by_pairs, . - aes_128_cbc_by_pairs

/*
 * A subroutine.
 * Takes r0, r2, r7, r5.
 */
.section .text.aes_128_ctr_by_groups,"ax",%progbits
.balign 2
.type aes_128_ctr_by_groups, %function
aes_128_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0x10
	/* Mode: 8 cycles */
	str r7, [sp, #8]
	str r5, [sp, #0]
	str r2, [sp, #0xc]
	subs r0, #0
	beq.n .Laes_128_ctr_by_groups_end
.Laes_128_ctr_by_groups_0:
	/* Mode: 99 cycles */
	str r0, [sp, #4]
	ldr r6, [sp, #8]
	ldr r2, [r6, #8]
	ldr r3, [r6, #12]
	rev r0, r3
	adds.w r8, r0, #1
	bic r1, r0, r8
	rev r4, r2
	add.w r5, r4, r1, lsr #31
	bics r4, r5
	ldr r1, [r6, #4]
	rev r7, r1
	add.w r11, r7, r4, lsr #31
	bic r7, r7, r11
	ldr r0, [r6, #0]
	rev r4, r0
	add.w r9, r4, r7, lsr #31
	adds.w r12, r8, #1
	bic r7, r8, r12
	add.w r10, r5, r7, lsr #31
	bic r7, r5, r10
	add.w r7, r11, r7, lsr #31
	bic r4, r11, r7
	add.w r4, r9, r4, lsr #31
	rev r4, r4
	str r4, [r6, #0]
	rev r7, r7
	str r7, [r6, #4]
	rev.w r4, r10
	rev.w r7, r12
	str r4, [r6, #8]
	str r7, [r6, #12]
	rev r5, r5
	rev.w r6, r8
	rev.w r12, r9
	rev.w r4, r11
	ldr.w r10, [sp, #0xc]
	bl aes_128_encrypt_two
	ldr r7, [sp, #0]
	ldr.w r10, [r7, #0]
	eor r0, r0, r10
	str r0, [r7, #0]
	ldr r0, [r7, #4]
	eors r0, r1
	str r0, [r7, #4]
	ldr r1, [r7, #8]
	eors r1, r2
	str r1, [r7, #8]
	ldr r1, [r7, #12]
	eors r1, r3
	str r1, [r7, #12]
	ldr r3, [r7, #16]
	eor r3, r12, r3
	str r3, [r7, #16]
	ldr r2, [r7, #20]
	eors r4, r2
	str r4, [r7, #20]
	ldr r2, [r7, #24]
	eors r2, r5
	str r2, [r7, #24]
	ldr r0, [r7, #28]
	eors r0, r6
	str r0, [r7, #28]
	adds r7, #0x20
	str r7, [sp, #0]
	ldr r0, [sp, #4]
	subs r0, #1
	bne.n .Laes_128_ctr_by_groups_0
.Laes_128_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #0x10
	pop {pc}
.size aes_128_ctr_by_groups, . - aes_128_ctr_by_groups

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.aes_128_count_up,"ax",%progbits
.balign 2
.type aes_128_count_up, %function
aes_128_count_up:
	/* Mode: 3 cycles */
	adds r0, #0x10
	movs r1, #1
	movs r2, #4
.Laes_128_count_up_0:
	/* Mode: 10 cycles */
	ldr r3, [r0, #-4]
	rev r3, r3
	adds r1, r1, r3
	bics r3, r1
	rev r1, r1
	str r1, [r0, #-4]
	subs r0, #4
	lsrs r1, r3, #31
	subs r2, #1
	bne.n .Laes_128_count_up_0
	/* Return: 4 cycles */
	bx lr
.size aes_128_count_up, . - aes_128_count_up

.section .rodata.aes_128_constants_1,"a",%progbits
.balign 4
.type aes_128_constants_1, %object
aes_128_constants_1:
	.byte 0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80, 0x1b, 0x36
.size aes_128_constants_1, . - aes_128_constants_1

.section .note.GNU-stack,"",%progbits
