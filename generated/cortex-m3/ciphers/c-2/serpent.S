/*
 * SERPENT for cortex-m3: 128-bit block, 256-bit key, 32 rounds; extend a shorter key with a byte 01 and
 *     then zeros.
 * Variant: slices [n4 n3 n2 n1 n0], 2 shared subroutines. No branch and no address depends on key or data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher serpent --isa cortex-m3 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith sbox serpent-s0 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s1 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s2 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s3 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s4 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s5 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s6 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox serpent-s7 --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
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
 * void serpent_ctr(const serpent_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.serpent_ctr,"ax",%progbits
.balign 2
.global serpent_ctr
.type serpent_ctr, %function
serpent_ctr:
	/* Entry: 19 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0xc
	mov r11, r0
	mov r7, r2
	str r3, [sp, #4]
	str r7, [sp, #8]
	str r1, [sp, #0]
	/* Mode: 14 cycles */
	lsrs r0, r3, #4
	mov r10, r1
	bl serpent_ctr_by_groups
	ldr r4, [sp, #4]
	and r7, r4, #0xf
	subs r2, r4, r7
	ldr r4, [sp, #8]
	adds r4, r2, r4
	cbz r7, .Lserpent_ctr_end
.Lserpent_ctr_2:
	mov r10, r7
	mov r9, r4
	/* Mode: 13 cycles */
	movs r6, #1
	movs r7, #4
	ldr r5, [sp, #0]
	ldr r3, [r5, #12]
	ldr r2, [r5, #8]
	ldr r1, [r5, #4]
	ldr r0, [r5, #0]
	adds r5, #0x10
.Lserpent_ctr_0:
	/* Mode: 10 cycles */
	ldr r4, [r5, #-4]
	rev r4, r4
	adds r6, r6, r4
	bics r4, r6
	rev r6, r6
	str r6, [r5, #-4]
	subs r5, #4
	lsrs r6, r4, #31
	subs r7, #1
	bne.n .Lserpent_ctr_0
	/* Mode: 10 cycles */
	str r5, [sp, #0]
	mov r6, r11
	bl serpent_encrypt_4_words
	movs r5, #4
	mov r7, r10
	mov r4, r9
.Lserpent_ctr_1:
	mov r12, r0
	mov r0, r1
	mov r1, r2
	/* Mode: 30 cycles */
	ldrb r2, [r4, #0]
	eor r2, r12, r2
	strb r2, [r4, #0]
	subs r7, #1
	beq.n .Lserpent_ctr_end
	ldrb r6, [r4, #1]
	eor r2, r6, r12, lsr #8
	strb r2, [r4, #1]
	subs r7, #1
	beq.n .Lserpent_ctr_end
	ldrb r2, [r4, #2]
	eor r6, r2, r12, lsr #16
	strb r6, [r4, #2]
	subs r7, #1
	beq.n .Lserpent_ctr_end
	ldrb r6, [r4, #3]
	eor r6, r6, r12, lsr #24
	strb r6, [r4, #3]
	subs r7, #1
	beq.n .Lserpent_ctr_end
	adds r4, #4
	mov r2, r3
	subs r5, #1
	bne.n .Lserpent_ctr_1
	b.n .Lserpent_ctr_2
.Lserpent_ctr_end:
	/* Return: 14 cycles */
	add sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size serpent_ctr, . - serpent_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r6.
 * Gives r0, r1, r2, r3.
 */
.section .text.serpent_encrypt_4_words,"ax",%progbits
.balign 2
.type serpent_encrypt_4_words, %function
serpent_encrypt_4_words:
	/* Key addition: 10 cycles */
	ldm.w r6!, {r4, r5, r7, r8}
	eors r4, r0
	eors r1, r5
	eors r7, r2
	eor r5, r8, r3
	mov.w r12, #3
.Lserpent_encrypt_4_words_0:
	/* S-boxes: 13 cycles */
	eors r5, r4
	orr r3, r4, r5
	eors r3, r1
	ands r1, r5
	eors r5, r7
	eors r7, r3
	eors r1, r5
	eors r4, r1
	orn r0, r7, r4
	eors r0, r5
	bics r5, r4
	eors r4, r0
	eors r5, r3
	/* Mixing: 10 cycles */
	bic r3, r0, #0x70000
	eor r1, r3, r5, ror #13
	eor r3, r1, r7, ror #16
	eor r2, r0, r5, ror #10
	eor r1, r2, r4, ror #13
	bic r7, r1, #0x3f800
	eor r7, r7, r5, ror #18
	eor r8, r7, r3, ror #30
	eor r5, r1, r3, ror #23
	eor r2, r0, r5, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r0, r4, r5, r7}
	eor r0, r0, r2, ror #14
	eor r4, r4, r1, ror #18
	eor r1, r5, r8, ror #21
	eor r5, r7, r3, ror #9
	/* S-boxes: 13 cycles */
	eors r0, r4
	orn r3, r0, r5
	eors r3, r4
	eors r0, r3
	orn r7, r3, r0
	eors r7, r1
	eors r5, r7
	eors r0, r5
	orn r1, r0, r7
	eors r1, r3
	ands r3, r0
	eors r0, r1
	eors r7, r3
	/* Mixing: 10 cycles */
	bic r2, r7, #0x70000
	eor r8, r2, r5, ror #13
	eor r3, r8, r0, ror #16
	eor r4, r7, r5, ror #10
	eor r0, r4, r1, ror #13
	bic r8, r0, #0x3f800
	eor r5, r8, r5, ror #18
	eor r8, r5, r3, ror #30
	eor r1, r0, r3, ror #23
	eor r7, r7, r1, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r1, r2, r4, r5}
	eor r1, r1, r7, ror #14
	eor r2, r2, r0, ror #18
	eor r0, r4, r8, ror #21
	eor r7, r5, r3, ror #9
	/* S-boxes: 12 cycles */
	and r3, r1, r0
	eors r7, r3
	orn r4, r2, r7
	eors r2, r7
	eors r4, r1
	eors r2, r0
	bic r1, r7, r4
	eors r0, r1
	eors r4, r2
	orn r1, r0, r4
	eors r1, r7
	eors r0, r1
	/* Mixing: 10 cycles */
	bic r5, r2, #0x70000
	eor r7, r5, r0, ror #13
	eor r5, r7, r4, ror #16
	eor r8, r2, r0, ror #10
	eor r8, r8, r1, ror #13
	bic r7, r8, #0x3f800
	eor r1, r7, r0, ror #18
	eor r1, r1, r5, ror #30
	eor r4, r8, r5, ror #23
	eor r2, r2, r4, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r0, r3, r4, r7}
	eor r2, r0, r2, ror #14
	eor r3, r3, r8, ror #18
	eor r0, r4, r1, ror #21
	eor r7, r7, r5, ror #9
	/* S-boxes: 15 cycles */
	eor r1, r2, r3
	orr r4, r0, r1
	eors r0, r7
	ands r7, r1
	eor r5, r3, r4
	orrs r3, r7
	ands r3, r5
	eors r3, r0
	bics r0, r5
	eors r1, r0
	eors r7, r3
	eors r2, r7
	bics r7, r0
	bics r4, r7
	eors r3, r4
	/* Mixing: 10 cycles */
	bic r0, r1, #0x70000
	eor r8, r0, r2, ror #13
	eor r0, r8, r3, ror #16
	eor r8, r1, r2, ror #10
	eor r3, r8, r4, ror #13
	bic r4, r3, #0x3f800
	eor r4, r4, r2, ror #18
	eor r8, r4, r0, ror #30
	eor r2, r3, r0, ror #23
	eor r1, r1, r2, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r2, r4, r5, r7}
	eor r1, r2, r1, ror #14
	eor r2, r4, r3, ror #18
	eor r3, r5, r8, ror #21
	eor r5, r7, r0, ror #9
	/* S-boxes: 13 cycles */
	eor r4, r1, r5
	eors r1, r2
	orn r0, r4, r1
	eors r0, r3
	eors r5, r0
	bic r7, r5, r1
	eors r7, r2
	orn r2, r2, r5
	eors r2, r4
	orn r3, r2, r4
	eors r3, r7
	bics r7, r2
	eors r7, r0
	/* Mixing: 10 cycles */
	bic r0, r5, #0x70000
	eor r4, r0, r3, ror #13
	eor r1, r4, r2, ror #16
	eor r2, r5, r3, ror #10
	eor r0, r2, r7, ror #13
	bic r4, r0, #0x3f800
	eor r7, r4, r3, ror #18
	eor r3, r7, r1, ror #30
	eor r4, r0, r1, ror #23
	eor r8, r5, r4, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r2, r4, r5, r7}
	eor r2, r2, r8, ror #14
	eor r0, r4, r0, ror #18
	eor r3, r5, r3, ror #21
	eor r7, r7, r1, ror #9
	/* S-boxes: 13 cycles */
	orn r4, r2, r0
	eors r3, r4
	eors r2, r3
	and r1, r7, r3
	eors r0, r1
	ands r4, r0
	orrs r4, r2
	eors r2, r0
	eors r4, r7
	bics r7, r2
	eors r3, r7
	orn r1, r3, r4
	eors r1, r0
	/* Mixing: 10 cycles */
	bic r5, r3, #0x70000
	eor r5, r5, r1, ror #13
	eor r0, r5, r4, ror #16
	eor r8, r3, r1, ror #10
	eor r5, r8, r2, ror #13
	bic r4, r5, #0x3f800
	eor r7, r4, r1, ror #18
	eor r8, r7, r0, ror #30
	eor r7, r5, r0, ror #23
	eor r3, r3, r7, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r1, r2, r4, r7}
	eor r3, r1, r3, ror #14
	eor r2, r2, r5, ror #18
	eor r5, r4, r8, ror #21
	eor r0, r7, r0, ror #9
	/* S-boxes: 13 cycles */
	eors r3, r0
	orn r7, r3, r0
	eors r5, r7
	eor r4, r2, r5
	eors r2, r3
	ands r3, r4
	eors r3, r0
	eors r2, r3
	orn r0, r3, r2
	eors r0, r5
	bics r5, r2
	eors r3, r5
	eors r2, r3
	/* Mixing: 10 cycles */
	bic r7, r3, #0x70000
	eor r8, r7, r2, ror #13
	eor r8, r8, r0, ror #16
	eor r0, r3, r2, ror #10
	eor r1, r0, r4, ror #13
	bic r7, r1, #0x3f800
	eor r5, r7, r2, ror #18
	eor r0, r5, r8, ror #30
	eor r4, r1, r8, ror #23
	eor r2, r3, r4, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r3, r4, r5, r7}
	eor r3, r3, r2, ror #14
	eor r2, r4, r1, ror #18
	eor r4, r5, r0, ror #21
	eor r7, r7, r8, ror #9
	/* S-boxes: 14 cycles */
	bic r5, r4, r2
	eors r5, r7
	bic r7, r3, r5
	orn r1, r5, r4
	eors r4, r7
	eors r2, r4
	eors r3, r2
	eors r3, r5
	orrs r7, r3
	eors r1, r7
	eors r4, r7
	bic r0, r2, r1
	eors r0, r5
	eors r1, r0
	/* Mixing: 10 cycles */
	bic r8, r1, #0x70000
	eor r5, r8, r0, ror #13
	eor r3, r5, r2, ror #16
	eor r7, r1, r0, ror #10
	eor r7, r7, r4, ror #13
	bic r2, r7, #0x3f800
	eor r4, r2, r0, ror #18
	eor r8, r4, r3, ror #30
	eor r4, r7, r3, ror #23
	eor r4, r1, r4, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r0, r1, r2, r5}
	eor r4, r0, r4, ror #14
	eor r1, r1, r7, ror #18
	eor r7, r2, r8, ror #21
	eor r5, r5, r3, ror #9
	subs.w r12, r12, #1
	bne.w .Lserpent_encrypt_4_words_0
	/* S-boxes: 13 cycles */
	eors r5, r4
	orr r2, r4, r5
	eors r2, r1
	ands r1, r5
	eors r5, r7
	eors r7, r2
	eors r1, r5
	eors r4, r1
	orn r1, r7, r4
	eors r1, r5
	bics r5, r4
	eors r4, r1
	eors r2, r5
	/* Mixing: 10 cycles */
	bic r3, r1, #0x70000
	eor r8, r3, r2, ror #13
	eor r8, r8, r7, ror #16
	eor r12, r1, r2, ror #10
	eor r7, r12, r4, ror #13
	bic r0, r7, #0x3f800
	eor r4, r0, r2, ror #18
	eor r4, r4, r8, ror #30
	eor r0, r7, r8, ror #23
	eor r0, r1, r0, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r1, r2, r3, r5}
	eor r1, r1, r0, ror #14
	eor r7, r2, r7, ror #18
	eor r4, r3, r4, ror #21
	eor r5, r5, r8, ror #9
	/* S-boxes: 13 cycles */
	eors r1, r7
	orn r2, r1, r5
	eors r7, r2
	eors r1, r7
	orn r0, r7, r1
	eors r0, r4
	eors r5, r0
	eors r1, r5
	orn r2, r1, r0
	eors r2, r7
	ands r7, r1
	eors r1, r2
	eors r7, r0
	/* Mixing: 10 cycles */
	bic r0, r7, #0x70000
	eor r3, r0, r5, ror #13
	eor r4, r3, r1, ror #16
	eor r3, r7, r5, ror #10
	eor r12, r3, r2, ror #13
	bic r1, r12, #0x3f800
	eor r3, r1, r5, ror #18
	eor r8, r3, r4, ror #30
	eor r5, r12, r4, ror #23
	eor r3, r7, r5, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r0, r2, r5, r7}
	eor r0, r0, r3, ror #14
	eor r3, r2, r12, ror #18
	eor r5, r5, r8, ror #21
	eor r1, r7, r4, ror #9
	/* S-boxes: 12 cycles */
	and r4, r0, r5
	eors r1, r4
	orn r2, r3, r1
	eors r3, r1
	eors r2, r0
	eors r3, r5
	bic r4, r1, r2
	eors r4, r5
	eors r2, r3
	orn r0, r4, r2
	eors r0, r1
	eors r4, r0
	/* Mixing: 10 cycles */
	bic r7, r3, #0x70000
	eor r8, r7, r4, ror #13
	eor r12, r8, r2, ror #16
	eor r5, r3, r4, ror #10
	eor r7, r5, r0, ror #13
	bic r0, r7, #0x3f800
	eor r1, r0, r4, ror #18
	eor r8, r1, r12, ror #30
	eor r5, r7, r12, ror #23
	eor r4, r3, r5, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r1, r2, r3, r5}
	eor r4, r1, r4, ror #14
	eor r2, r2, r7, ror #18
	eor r3, r3, r8, ror #21
	eor r7, r5, r12, ror #9
	/* S-boxes: 15 cycles */
	eor r0, r4, r2
	orr r5, r3, r0
	eors r3, r7
	ands r7, r0
	eor r1, r2, r5
	orrs r2, r7
	ands r2, r1
	eors r2, r3
	bics r3, r1
	eors r0, r3
	eors r7, r2
	eors r4, r7
	bics r7, r3
	bics r5, r7
	eors r2, r5
	/* Mixing: 10 cycles */
	bic r7, r0, #0x70000
	eor r7, r7, r4, ror #13
	eor r8, r7, r2, ror #16
	eor r2, r0, r4, ror #10
	eor r5, r2, r5, ror #13
	bic r2, r5, #0x3f800
	eor r1, r2, r4, ror #18
	eor r12, r1, r8, ror #30
	eor r1, r5, r8, ror #23
	eor r4, r0, r1, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r1, r2, r3, r7}
	eor r0, r1, r4, ror #14
	eor r2, r2, r5, ror #18
	eor r1, r3, r12, ror #21
	eor r4, r7, r8, ror #9
	/* S-boxes: 13 cycles */
	eor r5, r0, r4
	eors r0, r2
	orn r7, r5, r0
	eors r7, r1
	eors r4, r7
	bic r1, r4, r0
	eors r1, r2
	orn r3, r2, r4
	eors r3, r5
	orn r2, r3, r5
	eors r2, r1
	bics r1, r3
	eors r7, r1
	/* Mixing: 10 cycles */
	bic r8, r4, #0x70000
	eor r12, r8, r2, ror #13
	eor r12, r12, r3, ror #16
	eor r0, r4, r2, ror #10
	eor r1, r0, r7, ror #13
	bic r5, r1, #0x3f800
	eor r3, r5, r2, ror #18
	eor r7, r3, r12, ror #30
	eor r8, r1, r12, ror #23
	eor r4, r4, r8, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r0, r2, r3, r5}
	eor r0, r0, r4, ror #14
	eor r2, r2, r1, ror #18
	eor r1, r3, r7, ror #21
	eor r3, r5, r12, ror #9
	/* S-boxes: 13 cycles */
	orn r5, r0, r2
	eors r1, r5
	eors r0, r1
	and r4, r3, r1
	eors r4, r2
	ands r5, r4
	orrs r5, r0
	eors r0, r4
	eors r5, r3
	bics r3, r0
	eors r3, r1
	orn r1, r3, r5
	eors r1, r4
	/* Mixing: 10 cycles */
	bic r4, r3, #0x70000
	eor r8, r4, r1, ror #13
	eor r8, r8, r5, ror #16
	eor r7, r3, r1, ror #10
	eor r4, r7, r0, ror #13
	bic r2, r4, #0x3f800
	eor r12, r2, r1, ror #18
	eor r12, r12, r8, ror #30
	eor r5, r4, r8, ror #23
	eor r7, r3, r5, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r0, r2, r3, r5}
	eor r0, r0, r7, ror #14
	eor r2, r2, r4, ror #18
	eor r4, r3, r12, ror #21
	eor r7, r5, r8, ror #9
	/* S-boxes: 13 cycles */
	eors r0, r7
	orn r1, r0, r7
	eors r1, r4
	eor r5, r2, r1
	eors r2, r0
	ands r0, r5
	eors r0, r7
	eors r2, r0
	orn r3, r0, r2
	eors r3, r1
	bics r1, r2
	eors r0, r1
	eors r2, r0
	/* Mixing: 10 cycles */
	bic r1, r0, #0x70000
	eor r1, r1, r2, ror #13
	eor r12, r1, r3, ror #16
	eor r3, r0, r2, ror #10
	eor r3, r3, r5, ror #13
	bic r5, r3, #0x3f800
	eor r7, r5, r2, ror #18
	eor r8, r7, r12, ror #30
	eor r1, r3, r12, ror #23
	eor r0, r0, r1, ror #31
	/* Key addition: 9 cycles */
	ldm r6!, {r2, r4, r5, r7}
	eor r0, r2, r0, ror #14
	eor r3, r4, r3, ror #18
	eor r1, r5, r8, ror #21
	eor r7, r7, r12, ror #9
	/* S-boxes: 14 cycles */
	bic r2, r1, r3
	eors r2, r7
	bic r4, r0, r2
	orn r7, r2, r1
	eors r1, r4
	eors r3, r1
	eors r0, r3
	eors r0, r2
	orrs r4, r0
	eors r7, r4
	eors r4, r1
	bic r0, r3, r7
	eors r2, r0
	eors r7, r2
	/* Key addition: 9 cycles */
	ldm.w r6!, {r0, r1, r5, r8}
	eors r0, r7
	eors r1, r4
	eors r2, r5
	eor r3, r8, r3
	/* Return: 4 cycles */
	bx lr
.size serpent_encrypt_4_words, . - serpent_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r11, r10, r7.
 */
.section .text.serpent_ctr_by_groups,"ax",%progbits
.balign 2
.type serpent_ctr_by_groups, %function
serpent_ctr_by_groups:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #4
	/* Mode: 1 cycle */
	cbz r0, .Lserpent_ctr_by_groups_end
.Lserpent_ctr_by_groups_0:
	mov r9, r7
	mov r6, r10
	/* Mode: 63 cycles */
	str r0, [sp, #0]
	ldr r0, [r6, #0]
	rev.w r12, r0
	ldr r1, [r6, #4]
	rev r5, r1
	ldr r2, [r6, #8]
	rev r4, r2
	ldr r3, [r6, #12]
	rev r7, r3
	adds.w r8, r7, #1
	bic r7, r7, r8
	add.w r7, r4, r7, lsr #31
	bics r4, r7
	add.w r4, r5, r4, lsr #31
	bics r5, r4
	add.w r5, r12, r5, lsr #31
	rev r5, r5
	rev r4, r4
	rev r7, r7
	rev.w r8, r8
	str r5, [r6, #0]
	str r4, [r6, #4]
	str r7, [r6, #8]
	str.w r8, [r6, #0xc]
	mov r10, r6
	mov r6, r11
	bl serpent_encrypt_4_words
	mov r7, r9
	ldr r6, [r7, #0]
	eors r6, r0
	str r6, [r7, #0]
	ldr r0, [r7, #4]
	eors r0, r1
	str r0, [r7, #4]
	ldr r0, [r7, #8]
	eors r0, r2
	str r0, [r7, #8]
	ldr r2, [r7, #12]
	eors r2, r3
	str r2, [r7, #12]
	adds r7, #0x10
	ldr r0, [sp, #0]
	subs r0, #1
	bne.n .Lserpent_ctr_by_groups_0
.Lserpent_ctr_by_groups_end:
	/* Return: 6 cycles */
	add sp, #4
	pop {pc}
.size serpent_ctr_by_groups, . - serpent_ctr_by_groups

.section .rodata.serpent_flash_key,"a",%progbits
.balign 4
.global serpent_flash_key
.type serpent_flash_key, %object
serpent_flash_key:
	.byte 0xc3, 0xec, 0xac, 0xdb, 0x4c, 0x29, 0xaf, 0xa6, 0x16, 0x00, 0x6f, 0x62, 0x89, 0x41, 0x29, 0x50
	.byte 0xaa, 0x62, 0xdd, 0xc8, 0x54, 0xf9, 0x8c, 0xc6, 0x23, 0x41, 0x12, 0x66, 0x13, 0x76, 0x85, 0xd1
	.byte 0xe1, 0x50, 0xfd, 0x14, 0x0c, 0xeb, 0x11, 0x28, 0x35, 0xab, 0x36, 0x39, 0x05, 0x3e, 0x45, 0xd3
	.byte 0xdc, 0x86, 0x60, 0x0a, 0xfb, 0x10, 0x68, 0x97, 0xf1, 0xb8, 0x26, 0xe9, 0x42, 0xa9, 0xc2, 0x48
	.byte 0x25, 0x5c, 0x06, 0x4d, 0x11, 0xe7, 0x7c, 0x42, 0x0d, 0x9b, 0x93, 0x80, 0x76, 0x5e, 0x34, 0x76
	.byte 0xd1, 0x04, 0xb5, 0xf3, 0x6d, 0x06, 0xe4, 0xe8, 0xc7, 0xed, 0xb4, 0x14, 0x72, 0x74, 0x0f, 0xac
	.byte 0x1f, 0x32, 0xad, 0x6b, 0xce, 0x6c, 0x5f, 0x23, 0xee, 0x7c, 0xb1, 0x29, 0x2e, 0xde, 0x92, 0x69
	.byte 0xee, 0x3b, 0x4d, 0x57, 0xb9, 0x50, 0xa3, 0x1f, 0x5d, 0x2b, 0x1f, 0xf9, 0x3f, 0xf9, 0x57, 0xb1
	.byte 0x3f, 0x50, 0x97, 0x9c, 0xa8, 0x97, 0x98, 0x26, 0x94, 0x3a, 0x6d, 0xa8, 0x5b, 0xbf, 0x46, 0xf2
	.byte 0xfb, 0xa1, 0x2a, 0x85, 0x86, 0x2e, 0x50, 0xad, 0x41, 0xff, 0xfd, 0xf0, 0x3f, 0xe5, 0x93, 0x3f
	.byte 0x1a, 0x30, 0xb8, 0x82, 0xce, 0x01, 0x39, 0x6f, 0xa3, 0xe9, 0x6b, 0x29, 0x6f, 0x95, 0x85, 0xb3
	.byte 0x78, 0x74, 0x43, 0x4a, 0xba, 0x5c, 0x8c, 0xdb, 0xfa, 0x12, 0x31, 0xb2, 0x8d, 0xbe, 0x7f, 0xb6
	.byte 0xd2, 0x78, 0x82, 0x60, 0x12, 0x8a, 0x45, 0x5c, 0xb7, 0x2f, 0xc1, 0xa7, 0x47, 0x6e, 0x15, 0xf8
	.byte 0x77, 0xe2, 0x94, 0xc2, 0xcb, 0x41, 0x49, 0xbf, 0x83, 0xd3, 0x4c, 0x57, 0xc2, 0x9c, 0x8d, 0x00
	.byte 0x12, 0xa5, 0xc8, 0x1d, 0x41, 0x39, 0xc6, 0x51, 0xcd, 0x5e, 0x84, 0xcb, 0x09, 0x79, 0x78, 0x51
	.byte 0xde, 0xf4, 0x36, 0xa5, 0xf3, 0x2a, 0x83, 0x10, 0xf0, 0xa6, 0x98, 0x27, 0x11, 0x49, 0xb2, 0x65
	.byte 0xb3, 0xae, 0x1b, 0x3a, 0x77, 0x84, 0xcb, 0xab, 0x1c, 0xae, 0x67, 0xb9, 0x49, 0xb9, 0x32, 0x9c
	.byte 0x4f, 0xa6, 0x8d, 0x80, 0xf6, 0x18, 0xb4, 0x68, 0xd3, 0x63, 0x1a, 0x19, 0x28, 0x39, 0x0c, 0xd5
	.byte 0x58, 0x51, 0x88, 0x86, 0xb0, 0x65, 0x82, 0x7b, 0xa6, 0x6d, 0xe5, 0xd2, 0x90, 0xa7, 0x1e, 0x51
	.byte 0xb8, 0xd9, 0xa9, 0xd2, 0xed, 0x1a, 0x89, 0x3d, 0xf3, 0x47, 0x87, 0x30, 0xb2, 0x07, 0x61, 0x87
	.byte 0x3e, 0x68, 0x1a, 0xf1, 0xfc, 0x9e, 0x14, 0x34, 0x37, 0x8f, 0x84, 0xb9, 0xe8, 0x2b, 0xf8, 0x4d
	.byte 0xe1, 0x05, 0x44, 0x54, 0xaa, 0x42, 0x01, 0xbd, 0x3d, 0x33, 0x63, 0xbb, 0xe1, 0x71, 0xe6, 0xc1
	.byte 0x78, 0x34, 0x9d, 0xe1, 0xec, 0xa5, 0x50, 0xfb, 0x2d, 0xdb, 0x64, 0xb6, 0x31, 0x21, 0x94, 0x58
	.byte 0x19, 0x59, 0x23, 0x28, 0xfc, 0x0e, 0x87, 0x25, 0xed, 0x80, 0x80, 0x1a, 0x07, 0x92, 0x3e, 0xfc
	.byte 0x7c, 0x1e, 0x86, 0x94, 0xd5, 0x84, 0x91, 0x01, 0x16, 0x3a, 0xbf, 0x06, 0xe6, 0x92, 0x8d, 0xd0
	.byte 0x50, 0x8b, 0x45, 0x23, 0xd0, 0x31, 0x27, 0x6e, 0xae, 0x45, 0xd8, 0x35, 0x6a, 0x5c, 0x75, 0xda
	.byte 0x10, 0x7e, 0x5f, 0xfc, 0xeb, 0x2a, 0x11, 0x61, 0x55, 0x52, 0x60, 0xa8, 0x0e, 0x2b, 0x4d, 0x83
	.byte 0xff, 0x44, 0xc3, 0x80, 0x88, 0x77, 0x32, 0xbd, 0x49, 0xd6, 0xd0, 0x49, 0x8f, 0x16, 0x79, 0x1d
	.byte 0x1d, 0xa7, 0x65, 0x18, 0x83, 0x37, 0x04, 0xee, 0xe4, 0x98, 0xa7, 0x46, 0xeb, 0xe2, 0x89, 0xda
	.byte 0x61, 0x02, 0x32, 0x44, 0xef, 0xf9, 0x43, 0x5a, 0xdb, 0x22, 0x4c, 0xae, 0xc7, 0x48, 0xee, 0x39
	.byte 0x8a, 0xc8, 0xed, 0x6d, 0x48, 0x9f, 0x18, 0x5d, 0xd0, 0xcc, 0xc2, 0x48, 0x8d, 0xf3, 0x2d, 0x0c
	.byte 0xd4, 0xfe, 0x74, 0xee, 0xb6, 0xf0, 0x97, 0x43, 0xa0, 0x2c, 0x20, 0xcf, 0xb7, 0x03, 0x09, 0xfe
	.byte 0x7d, 0xe3, 0x9e, 0x3f, 0xaa, 0x5d, 0xa5, 0x9e, 0x17, 0x91, 0xb3, 0x6a, 0xe3, 0xc3, 0xf9, 0x73
.size serpent_flash_key, . - serpent_flash_key

.section .note.GNU-stack,"",%progbits
