/*
 * PRESENT-128 for cortex-m3: 64-bit block, 128-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: 32-bit slices, two blocks together, loops over bytes, 7 shared subroutines. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher present-128 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa cortex-m3 --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps 60000000
 *     --fresh
 * slicesmith sbox 0x0,0x7,0xa,0x1,0xd,0x2,0x3,0xe,0x9,0xc,0x4,0xb,0x6,0x5,0xf,0x8 --output-bits 4 --isa
 *     cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 */
.syntax unified
.thumb

/*
 * void present_128_set_key(present_128_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.present_128_set_key,"ax",%progbits
.balign 2
.global present_128_set_key
.type present_128_set_key, %function
present_128_set_key:
	/* Entry: 13 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0xc
	str r0, [sp, #0]
	/* Key schedule: 55 cycles */
	ldrh r6, [r1, #0]
	lsrs r5, r6, #8
	uxtb r3, r5
	uxtb r2, r6
	orr r11, r3, r2, lsl #8
	ldrh r4, [r1, #2]
	lsrs r7, r4, #8
	uxtb r2, r7
	uxtb r5, r4
	orr lr, r2, r5, lsl #8
	ldrh r4, [r1, #4]
	lsrs r3, r4, #8
	uxtb r2, r3
	uxtb r3, r4
	orr r12, r2, r3, lsl #8
	ldrh r4, [r1, #6]
	lsrs r7, r4, #8
	uxtb r7, r7
	uxtb r5, r4
	orr r6, r7, r5, lsl #8
	ldrh r5, [r1, #8]
	lsrs r3, r5, #8
	uxtb r3, r3
	uxtb r2, r5
	orr r9, r3, r2, lsl #8
	ldrh r3, [r1, #10]
	lsrs r4, r3, #8
	uxtb r2, r4
	uxtb r5, r3
	orr r10, r2, r5, lsl #8
	ldrh r7, [r1, #12]
	lsrs r3, r7, #8
	uxtb r3, r3
	uxtb r4, r7
	orr r7, r3, r4, lsl #8
	str r7, [sp, #4]
	ldrh r3, [r1, #14]
	lsrs r4, r3, #8
	uxtb r2, r4
	uxtb r7, r3
	orr r3, r2, r7, lsl #8
	str r3, [sp, #8]
	movs r3, #1
	mov.w r8, #0x20
	mov r2, r11
.Lpresent_128_set_key_0:
	mov r1, r10
	/* Key schedule: 87 cycles */
	lsrs r5, r2, #8
	uxtb r7, r5
	uxtb r4, r2
	orr r10, r7, r4, lsl #8
	lsr r7, lr, #8
	uxtb r7, r7
	uxtb.w r11, lr
	orr r4, r7, r11, lsl #8
	lsr r5, r12, #8
	uxtb r5, r5
	uxtb.w r11, r12
	orr r11, r5, r11, lsl #8
	lsrs r7, r6, #8
	uxtb r5, r7
	uxtb r7, r6
	orr r7, r5, r7, lsl #8
	strh.w r10, [r0, #0]
	strh r4, [r0, #2]
	strh.w r11, [r0, #4]
	strh r7, [r0, #6]
	uxth r5, r6
	lsrs r5, r5, #3
	orr r4, r5, r12, lsl #13
	uxth.w r7, r12
	lsrs r7, r7, #3
	orr r7, r7, lr, lsl #13
	uxth.w r5, lr
	lsrs r5, r5, #3
	orr r10, r5, r2, lsl #13
	uxth r5, r2
	lsrs r5, r5, #3
	ldr r2, [sp, #8]
	str r4, [sp, #8]
	orr r11, r5, r2, lsl #13
	uxth r2, r2
	lsrs r4, r2, #3
	ldr r5, [sp, #4]
	str r7, [sp, #4]
	orr r7, r4, r5, lsl #13
	uxth r5, r5
	lsrs r5, r5, #3
	orr r12, r5, r1, lsl #13
	uxth r1, r1
	lsrs r2, r1, #3
	orr lr, r2, r9, lsl #13
	uxth.w r1, r9
	lsrs r2, r1, #3
	orr r1, r2, r6, lsl #13
	uxth r5, r1
	lsrs r6, r5, #1
	lsrs r5, r6, #1
	lsrs r2, r5, #1
	eors r5, r6
	orn r4, r5, r2
	eors r6, r4
	orr r4, r5, r6
	eors r4, r1
	eors r2, r4
	orn r9, r1, r2
	eors r2, r6
	eors r5, r2
	eor r2, r9, r2
	eor r9, r6, r9
	ands r6, r5
	eors r4, r6
	and r6, r9, #0x1100
	and r9, r4, #0x1100
	orr r9, r9, r6, lsl #1
	and r4, r2, #0x1100
	orr r2, r4, r9, lsl #1
	and r6, r5, #0x1100
	orr r2, r6, r2, lsl #1
	uxtb r4, r1
	orrs r2, r4
	eor r9, r11, r3, lsl #14
	uxth r4, r3
	eor r6, r7, r4, lsr #2
	adds r3, #1
	adds r0, #0x10
	subs.w r8, r8, #1
	bne.n .Lpresent_128_set_key_0
	/* Key schedule: 6 cycles */
	mov.w r11, #0x10
	ldr r5, [sp, #0]
	movw r7, #0xaaaa
	movt r7, #0xffff
	mvn r4, #0xf000f000
.Lpresent_128_set_key_1:
	/* Key schedule: 3 cycles */
	ldm r5!, {r0, r1}
	/* Slicing: 6 cycles */
	mov r2, r0
	mov r3, r1
	bl present_128_slice_n5623401
	/* Key schedule: 13 cycles */
	eors r0, r7
	eors r1, r7
	eors r2, r7
	eors r3, r7
	subs r5, #8
	stm r5!, {r0, r1, r2, r3}
	ldm r5!, {r0, r3}
	/* Slicing: 6 cycles */
	mov r1, r3
	mov r2, r0
	bl present_128_slice_n36n45n201
	/* Key schedule: 10 cycles */
	eors r0, r4
	eors r1, r4
	eors r2, r4
	eors r3, r4
	subs r5, #8
	stm r5!, {r0, r1, r2, r3}
	subs.w r11, r11, #1
	bne.n .Lpresent_128_set_key_1
	/* Return: 14 cycles */
	addw sp, sp, #0xc
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_128_set_key, . - present_128_set_key

/*
 * void present_128_encrypt(const present_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.present_128_encrypt,"ax",%progbits
.balign 2
.global present_128_encrypt
.type present_128_encrypt, %function
present_128_encrypt:
	/* Entry: 8 cycles */
	push.w {r4, r5, r6, r7, r8, r9, lr}
	/* Mode: 2 cycles */
	ldr r3, [r1, #4]
	/* Slicing: 18 cycles */
	ldr r2, [r1, #0]
	mov r9, r0
	mov r0, r2
	mov r8, r1
	mov r1, r3
	bl present_128_slice_n5623401
	bl present_128_encrypt_4_words
	bl present_128_unslice_n36n45n201
	/* Mode: 4 cycles */
	str.w r0, [r8, #0]
	str.w r1, [r8, #4]
	/* Return: 11 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, pc}
.size present_128_encrypt, . - present_128_encrypt

/*
 * void present_128_decrypt(const present_128_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.present_128_decrypt,"ax",%progbits
.balign 2
.global present_128_decrypt
.type present_128_decrypt, %function
present_128_decrypt:
	/* Entry: 9 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r11, lr}
	/* Mode: 2 cycles */
	ldr r3, [r1, #4]
	/* Slicing: 18 cycles */
	ldr r2, [r1, #0]
	mov r9, r0
	mov r0, r2
	mov r8, r1
	mov r1, r3
	bl present_128_slice_n36n45n201
	bl present_128_decrypt_4_words
	bl present_128_unslice_n5623401
	/* Mode: 4 cycles */
	str.w r0, [r8, #0]
	str.w r1, [r8, #4]
	/* Return: 12 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r11, pc}
.size present_128_decrypt, . - present_128_decrypt

/*
 * void present_128_cbc_encrypt(const present_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_128_cbc_encrypt,"ax",%progbits
.balign 2
.global present_128_cbc_encrypt
.type present_128_cbc_encrypt, %function
present_128_cbc_encrypt:
	/* Entry: 16 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #4
	mov r11, r0
	str r1, [sp, #0]
	subs r3, #0
	beq.n .Lpresent_128_cbc_encrypt_end
	/* Mode: 7 cycles */
	ldr r7, [r1, #4]
	ldr r0, [r1, #0]
	mov r1, r7
	mov r8, r2
	mov r10, r3
.Lpresent_128_cbc_encrypt_0:
	/* Mode: 6 cycles */
	ldr.w r4, [r8, #0]
	eors r0, r4
	ldr.w r4, [r8, #4]
	eors r1, r4
	/* Slicing: 15 cycles */
	mov r2, r0
	mov r3, r1
	bl present_128_slice_n5623401
	mov r9, r11
	bl present_128_encrypt_4_words
	bl present_128_unslice_n36n45n201
	/* Mode: 5 cycles */
	str.w r0, [r8, #0]
	str.w r1, [r8, #4]
	addw r8, r8, #8
	subs.w r10, r10, #1
	beq.n .Lpresent_128_cbc_encrypt_on1
	b.n .Lpresent_128_cbc_encrypt_0
.Lpresent_128_cbc_encrypt_on1:
	/* Mode: 6 cycles */
	ldr r4, [sp, #0]
	str r0, [r4, #0]
	str r1, [r4, #4]
.Lpresent_128_cbc_encrypt_end:
	/* Return: 14 cycles */
	addw sp, sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_128_cbc_encrypt, . - present_128_cbc_encrypt

/*
 * void present_128_cbc_decrypt(const present_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_128_cbc_decrypt,"ax",%progbits
.balign 2
.global present_128_cbc_decrypt
.type present_128_cbc_decrypt, %function
present_128_cbc_decrypt:
	/* Entry: 19 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #8
	str r1, [sp, #0]
	str r0, [sp, #4]
	subs r3, #0
	beq.n .Lpresent_128_cbc_decrypt_end
	mov r8, r2
	mov r10, r3
.Lpresent_128_cbc_decrypt_1:
	/* Mode: 2 cycles */
	ldr.w r1, [r8, #4]
	/* Slicing: 18 cycles */
	ldr.w r0, [r8, #0]
	mov r2, r0
	mov r3, r1
	bl present_128_slice_n36n45n201
	ldr.w r9, [sp, #4]
	bl present_128_decrypt_4_words
	bl present_128_unslice_n5623401
	/* Mode: 3 cycles */
	movs r3, #2
	ldr r2, [sp, #0]
.Lpresent_128_cbc_decrypt_0:
	mov r4, r0
	mov r0, r1
	/* Mode: 12 cycles */
	ldr r7, [r2, #0]
	eors r7, r4
	ldr.w r4, [r8, #0]
	str r4, [r2, #0]
	str.w r7, [r8, #0]
	adds r2, #4
	addw r8, r8, #4
	mov r1, r0
	subs r3, #1
	bne.n .Lpresent_128_cbc_decrypt_0
	subs.w r10, r10, #1
	beq.n .Lpresent_128_cbc_decrypt_on2
	b.n .Lpresent_128_cbc_decrypt_1
.Lpresent_128_cbc_decrypt_on2:
.Lpresent_128_cbc_decrypt_end:
	/* Return: 14 cycles */
	addw sp, sp, #8
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_128_cbc_decrypt, . - present_128_cbc_decrypt

/*
 * void present_128_ctr(const present_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_128_ctr,"ax",%progbits
.balign 2
.global present_128_ctr
.type present_128_ctr, %function
present_128_ctr:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #4
	str r0, [sp, #0]
	subs r3, #0
	beq.n .Lpresent_128_ctr_end
	mov r11, r3
	mov r8, r2
	mov r0, r1
.Lpresent_128_ctr_2:
	/* Mode: 11 cycles */
	ldr r4, [r0, #4]
	ldr r6, [r0, #0]
	bl present_128_count_up
	mov r1, r4
	ldr r3, [r0, #4]
	/* Slicing: 18 cycles */
	ldr r2, [r0, #0]
	mov r10, r0
	mov r0, r6
	bl present_128_slice_n5623401
	ldr.w r9, [sp, #0]
	bl present_128_encrypt_4_words
	bl present_128_unslice_n36n45n201
	/* Mode: 1 cycle */
	movs r7, #2
.Lpresent_128_ctr_0:
	mov r4, r1
	mov r1, r0
	mov r0, r4
	/* Mode: 30 cycles */
	ldrb.w r5, [r8, #0]
	eors r5, r1
	strb.w r5, [r8, #0]
	subs.w r11, r11, #1
	beq.n .Lpresent_128_ctr_end
	ldrb.w r6, [r8, #1]
	eor lr, r6, r1, lsr #8
	strb.w lr, [r8, #1]
	subs.w r11, r11, #1
	beq.n .Lpresent_128_ctr_end
	ldrb.w lr, [r8, #2]
	eor r6, lr, r1, lsr #16
	strb.w r6, [r8, #2]
	subs.w r11, r11, #1
	beq.n .Lpresent_128_ctr_end
	ldrb.w r6, [r8, #3]
	eor r9, r6, r1, lsr #24
	strb.w r9, [r8, #3]
	subs.w r11, r11, #1
	beq.n .Lpresent_128_ctr_end
	addw r8, r8, #4
	mov r1, r0
	subs r7, #1
	bne.n .Lpresent_128_ctr_0
	/* Mode: 8 cycles */
	mov r12, r2
	mov r0, r10
	mov r4, r3
	bl present_128_count_up
	movs r5, #2
.Lpresent_128_ctr_1:
	mov r1, r4
	mov r4, r12
	mov r12, r1
	/* Mode: 30 cycles */
	ldrb.w r2, [r8, #0]
	eors r2, r4
	strb.w r2, [r8, #0]
	subs.w r11, r11, #1
	beq.n .Lpresent_128_ctr_end
	ldrb.w r2, [r8, #1]
	eor lr, r2, r4, lsr #8
	strb.w lr, [r8, #1]
	subs.w r11, r11, #1
	beq.n .Lpresent_128_ctr_end
	ldrb.w r6, [r8, #2]
	eor r3, r6, r4, lsr #16
	strb.w r3, [r8, #2]
	subs.w r11, r11, #1
	beq.n .Lpresent_128_ctr_end
	ldrb.w lr, [r8, #3]
	eor r7, lr, r4, lsr #24
	strb.w r7, [r8, #3]
	subs.w r11, r11, #1
	beq.n .Lpresent_128_ctr_end
	addw r8, r8, #4
	mov r4, r12
	subs r5, #1
	bne.n .Lpresent_128_ctr_1
	b.n .Lpresent_128_ctr_2
.Lpresent_128_ctr_end:
	/* Return: 14 cycles */
	addw sp, sp, #4
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size present_128_ctr, . - present_128_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_128_slice_n5623401,"ax",%progbits
.balign 2
.type present_128_slice_n5623401, %function
present_128_slice_n5623401:
	/* Slicing: 20 cycles */
	eor r12, r0, r1, lsr #1
	and r12, r12, #0x55555555
	eor r0, r12, r0
	eor r12, r1, r12, lsl #1
	eor r1, r2, r3, lsr #1
	and r1, r1, #0x55555555
	eors r2, r1
	eor r3, r3, r1, lsl #1
	eor r1, r3, r12, lsr #2
	and r1, r1, #0x33333333
	eors r3, r1
	eor r12, r12, r1, lsl #2
	eor r1, r2, r0, lsr #2
	and r1, r1, #0x33333333
	eors r2, r1
	eor r1, r0, r1, lsl #2
	mov r0, r12
	eors r2, r3
	eors r3, r2
	eors r2, r3
	/* Return: 4 cycles */
	bx lr
.size present_128_slice_n5623401, . - present_128_slice_n5623401

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_128_slice_n36n45n201,"ax",%progbits
.balign 2
.type present_128_slice_n36n45n201, %function
present_128_slice_n36n45n201:
	/* Slicing: 48 cycles */
	eor r6, r1, r0, lsr #8
	and r6, r6, #0xff00ff
	eors r1, r6
	eor r6, r0, r6, lsl #8
	eor r0, r3, r2, lsr #8
	and r0, r0, #0xff00ff
	eors r3, r0
	eor r0, r2, r0, lsl #8
	eor r2, r6, r1, lsr #1
	and r2, r2, #0x55555555
	eors r6, r2
	eor r1, r1, r2, lsl #1
	eor r2, r0, r3, lsr #1
	and r2, r2, #0x55555555
	eors r0, r2
	eor r2, r3, r2, lsl #1
	eor r3, r2, r1, lsr #2
	and r3, r3, #0x33333333
	eors r2, r3
	eor r1, r1, r3, lsl #2
	eor r3, r0, r6, lsr #2
	and r3, r3, #0x33333333
	eors r0, r3
	eor r3, r6, r3, lsl #2
	eor r6, r3, r1, lsr #4
	and r6, r6, #0xf0f0f0f
	eors r3, r6
	eor r12, r1, r6, lsl #4
	eor r6, r0, r2, lsr #4
	and r6, r6, #0xf0f0f0f
	eors r0, r6
	eor r2, r2, r6, lsl #4
	eor r6, r12, r3, lsr #16
	uxth r6, r6
	eor r12, r6, r12
	eor r1, r3, r6, lsl #16
	eor r3, r2, r0, lsr #16
	uxth r3, r3
	eors r2, r3
	eor r3, r0, r3, lsl #16
	eor r0, r1, r12, lsr #4
	and r0, r0, #0xf0f0f0f
	eors r1, r0
	eor r0, r12, r0, lsl #4
	eor r12, r3, r2, lsr #4
	and r12, r12, #0xf0f0f0f
	eor r3, r12, r3
	eor r2, r2, r12, lsl #4
	/* Return: 4 cycles */
	bx lr
.size present_128_slice_n36n45n201, . - present_128_slice_n36n45n201

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r9.
 * Gives r0, r1, r2, r3, r9.
 */
.section .text.present_128_encrypt_4_words,"ax",%progbits
.balign 2
.type present_128_encrypt_4_words, %function
present_128_encrypt_4_words:
	/* Slicing: 6 cycles */
	movw r7, #0x5555
	eor r4, r7, r0
	eors r1, r7
	eors r2, r7
	eors r7, r3
	movs r6, #0xf
.Lpresent_128_encrypt_4_words_0:
	/* addRoundKey: 9 cycles */
	ldm.w r9!, {r0, r3, r5, r12}
	eors r4, r0
	eors r3, r1
	eors r2, r5
	eor r7, r12, r7
	/* sBoxLayer: 13 cycles */
	eors r3, r2
	bic r0, r7, r3
	eors r0, r2
	ands r2, r3
	eors r2, r4
	eors r7, r2
	eors r3, r7
	eors r7, r0
	orrs r4, r7
	eors r4, r0
	eors r7, r4
	orrs r0, r3
	eors r2, r0
	/* pLayer: 16 cycles */
	eor r5, r4, r3, lsr #4
	and r1, r5, #0xf0f0f0f
	eors r4, r1
	eor r3, r3, r1, lsl #4
	eor r1, r7, r2, lsr #4
	and r0, r1, #0xf0f0f0f
	eors r7, r0
	eor r12, r2, r0, lsl #4
	eor r5, r3, r12, lsr #8
	and r5, r5, #0xff00ff
	eors r3, r5
	eor r1, r12, r5, lsl #8
	eor r0, r4, r7, lsr #8
	and r0, r0, #0xff00ff
	eors r4, r0
	eor r12, r7, r0, lsl #8
	/* addRoundKey: 9 cycles */
	ldm.w r9!, {r0, r2, r5, r7}
	eors r0, r3
	eors r4, r2
	eors r1, r5
	eor r7, r7, r12
	/* sBoxLayer: 13 cycles */
	eors r4, r1
	bic r2, r7, r4
	eors r2, r1
	ands r1, r4
	eors r1, r0
	eors r7, r1
	eors r4, r7
	eors r7, r2
	orrs r0, r7
	eors r0, r2
	eors r7, r0
	orrs r2, r4
	eors r2, r1
	/* pLayer: 16 cycles */
	eor r1, r4, r0, lsr #16
	uxth r1, r1
	eors r4, r1
	eor r5, r0, r1, lsl #16
	eor r3, r2, r7, lsr #16
	uxth r3, r3
	eors r2, r3
	eor r7, r7, r3, lsl #16
	eor r1, r7, r5, lsr #1
	and r0, r1, #0x55555555
	eors r7, r0
	eor r1, r5, r0, lsl #1
	eor r3, r2, r4, lsr #1
	and r5, r3, #0x55555555
	eors r2, r5
	eor r4, r4, r5, lsl #1
	subs r6, #1
	bne.n .Lpresent_128_encrypt_4_words_0
	/* addRoundKey: 9 cycles */
	ldm.w r9!, {r0, r3, r5, r6}
	eors r4, r0
	eors r1, r3
	eors r5, r2
	eors r7, r6
	/* sBoxLayer: 13 cycles */
	eors r1, r5
	bic r2, r7, r1
	eors r2, r5
	ands r5, r1
	eors r5, r4
	eors r7, r5
	eors r1, r7
	eors r7, r2
	orrs r4, r7
	eors r4, r2
	eors r7, r4
	orrs r2, r1
	eors r2, r5
	/* pLayer: 16 cycles */
	eor r5, r4, r1, lsr #4
	and r5, r5, #0xf0f0f0f
	eors r4, r5
	eor r6, r1, r5, lsl #4
	eor r0, r7, r2, lsr #4
	and r1, r0, #0xf0f0f0f
	eors r7, r1
	eor r0, r2, r1, lsl #4
	eor r1, r6, r0, lsr #8
	and r1, r1, #0xff00ff
	eors r6, r1
	eor r2, r0, r1, lsl #8
	eor r3, r4, r7, lsr #8
	and r3, r3, #0xff00ff
	eors r4, r3
	eor r1, r7, r3, lsl #8
	/* addRoundKey: 13 cycles */
	ldm.w r9!, {r0, r3, r5, r7}
	eors r6, r0
	eors r3, r4
	eors r2, r5
	eors r7, r1
	mvns r0, r6
	mvns r1, r3
	mvns r2, r2
	mvns r3, r7
	/* Return: 4 cycles */
	bx lr
.size present_128_encrypt_4_words, . - present_128_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_128_unslice_n36n45n201,"ax",%progbits
.balign 2
.type present_128_unslice_n36n45n201, %function
present_128_unslice_n36n45n201:
	/* Slicing: 48 cycles */
	eor r12, r1, r0, lsr #1
	and r7, r12, #0x55555555
	eors r1, r7
	eor r7, r0, r7, lsl #1
	eor r12, r3, r2, lsr #1
	and r0, r12, #0x55555555
	eors r3, r0
	eor r0, r2, r0, lsl #1
	eor r2, r0, r7, lsr #2
	and r2, r2, #0x33333333
	eors r0, r2
	eor r7, r7, r2, lsl #2
	eor r2, r3, r1, lsr #2
	and r2, r2, #0x33333333
	eors r3, r2
	eor r1, r1, r2, lsl #2
	eor r2, r7, r1, lsr #8
	and r2, r2, #0xff00ff
	eors r7, r2
	eor r12, r1, r2, lsl #8
	eor r1, r0, r3, lsr #8
	and r1, r1, #0xff00ff
	eors r0, r1
	eor r3, r3, r1, lsl #8
	eor r1, r7, r12, lsr #4
	and r2, r1, #0xf0f0f0f
	eor r1, r2, r7
	eor r2, r12, r2, lsl #4
	eor r7, r0, r3, lsr #4
	and r7, r7, #0xf0f0f0f
	eors r0, r7
	eor r7, r3, r7, lsl #4
	eor r3, r2, r1, lsr #16
	uxth r3, r3
	eors r2, r3
	eor r1, r1, r3, lsl #16
	eor r3, r7, r0, lsr #16
	uxth r3, r3
	eors r7, r3
	eor r3, r0, r3, lsl #16
	eor r12, r1, r2, lsr #4
	and r0, r12, #0xf0f0f0f
	eors r1, r0
	eor r0, r2, r0, lsl #4
	eor r2, r3, r7, lsr #4
	and r2, r2, #0xf0f0f0f
	eors r3, r2
	eor r2, r7, r2, lsl #4
	/* Return: 4 cycles */
	bx lr
.size present_128_unslice_n36n45n201, . - present_128_unslice_n36n45n201

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r9.
 * Gives r0, r1, r2, r3, r9.
 */
.section .text.present_128_decrypt_4_words,"ax",%progbits
.balign 2
.type present_128_decrypt_4_words, %function
present_128_decrypt_4_words:
	/* Slicing: 6 cycles */
	mvns r4, r0
	mvns r6, r1
	mvns r2, r2
	mvns r0, r3
	addw r9, r9, #0x200
	mov.w r11, #0xf
.Lpresent_128_decrypt_4_words_0:
	/* addRoundKey: 9 cycles */
	ldmdb r9!, {r1, r3, r5, r7}
	eors r0, r7
	eors r2, r5
	eors r6, r3
	eors r4, r1
	/* pLayer: 16 cycles */
	eor r12, r6, r4, lsr #4
	and r3, r12, #0xf0f0f0f
	eors r6, r3
	eor r7, r4, r3, lsl #4
	eor r3, r0, r2, lsr #4
	and r3, r3, #0xf0f0f0f
	eors r0, r3
	eor r2, r2, r3, lsl #4
	eor r12, r7, r2, lsr #8
	and r4, r12, #0xff00ff
	eors r7, r4
	eor r1, r2, r4, lsl #8
	eor r3, r6, r0, lsr #8
	and r3, r3, #0xff00ff
	eors r6, r3
	eor r5, r0, r3, lsl #8
	/* sBoxLayer: 13 cycles */
	eors r5, r6
	bic r0, r5, r6
	eors r1, r0
	eor r2, r7, r1
	eors r7, r5
	orrs r5, r2
	eors r6, r5
	eors r6, r7
	and r3, r7, r6
	eors r3, r1
	bics r1, r6
	eors r7, r1
	eors r6, r7
	/* addRoundKey: 9 cycles */
	ldmdb r9!, {r0, r1, r4, r5}
	eors r3, r5
	eors r4, r6
	eors r7, r1
	eors r0, r2
	/* pLayer: 16 cycles */
	eor r1, r0, r7, lsr #16
	uxth r1, r1
	eors r0, r1
	eor r6, r7, r1, lsl #16
	eor r5, r4, r3, lsr #16
	uxth r7, r5
	eors r4, r7
	eor r5, r3, r7, lsl #16
	eor r1, r5, r6, lsr #1
	and r1, r1, #0x55555555
	eors r5, r1
	eor r2, r6, r1, lsl #1
	eor r6, r4, r0, lsr #1
	and r7, r6, #0x55555555
	eors r4, r7
	eor r6, r0, r7, lsl #1
	/* sBoxLayer: 13 cycles */
	eors r5, r2
	bic r1, r5, r2
	eors r1, r4
	eor r4, r6, r1
	eors r6, r5
	orrs r5, r4
	eors r2, r5
	eors r2, r6
	and r0, r6, r2
	eors r0, r1
	bics r1, r2
	eors r6, r1
	eors r2, r6
	subs.w r11, r11, #1
	bne.n .Lpresent_128_decrypt_4_words_0
	/* addRoundKey: 9 cycles */
	ldmdb r9!, {r1, r3, r5, r7}
	eors r7, r0
	eors r5, r2
	eors r6, r3
	eors r4, r1
	/* pLayer: 16 cycles */
	eor r11, r6, r4, lsr #4
	and r1, r11, #0xf0f0f0f
	eors r6, r1
	eor r2, r4, r1, lsl #4
	eor r0, r7, r5, lsr #4
	and r0, r0, #0xf0f0f0f
	eors r7, r0
	eor r1, r5, r0, lsl #4
	eor r12, r2, r1, lsr #8
	and r5, r12, #0xff00ff
	eors r2, r5
	eor r5, r1, r5, lsl #8
	eor r11, r6, r7, lsr #8
	and r1, r11, #0xff00ff
	eors r6, r1
	eor r7, r7, r1, lsl #8
	/* sBoxLayer: 13 cycles */
	eors r7, r6
	bic r0, r7, r6
	eors r5, r0
	eor r4, r2, r5
	eors r2, r7
	orrs r7, r4
	eors r6, r7
	eors r6, r2
	and r3, r2, r6
	eors r3, r5
	bics r5, r6
	eors r5, r2
	eors r6, r5
	/* addRoundKey: 14 cycles */
	ldmdb r9!, {r0, r1, r2, r7}
	eors r3, r7
	eors r2, r6
	eors r1, r5
	eors r0, r4
	movw r5, #0x5555
	eors r0, r5
	eors r1, r5
	eors r2, r5
	eors r3, r5
	/* Return: 4 cycles */
	bx lr
.size present_128_decrypt_4_words, . - present_128_decrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_128_unslice_n5623401,"ax",%progbits
.balign 2
.type present_128_unslice_n5623401, %function
present_128_unslice_n5623401:
	/* Slicing: 20 cycles */
	mov r12, r1
	eor r1, r12, r0, lsr #1
	and r1, r1, #0x55555555
	eor r12, r1, r12
	eor r1, r0, r1, lsl #1
	eor r0, r3, r2, lsr #1
	and r0, r0, #0x55555555
	eors r3, r0
	eor r2, r2, r0, lsl #1
	eor r0, r2, r1, lsr #2
	and r0, r0, #0x33333333
	eors r2, r0
	eor r1, r1, r0, lsl #2
	eor r0, r3, r12, lsr #2
	and r0, r0, #0x33333333
	eors r3, r0
	eor r0, r12, r0, lsl #2
	mov r12, r2
	mov r2, r3
	mov r3, r12
	/* Return: 4 cycles */
	bx lr
.size present_128_unslice_n5623401, . - present_128_unslice_n5623401

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.present_128_count_up,"ax",%progbits
.balign 2
.type present_128_count_up, %function
present_128_count_up:
	/* Mode: 16 cycles */
	ldr r1, [r0, #4]
	rev r1, r1
	adds.w r2, r1, #1
	mvns r3, r2
	ands r1, r3
	rev r2, r2
	str r2, [r0, #4]
	ldr r2, [r0, #0]
	rev r2, r2
	add.w r1, r2, r1, lsr #31
	rev r1, r1
	str r1, [r0, #0]
	/* Return: 4 cycles */
	bx lr
.size present_128_count_up, . - present_128_count_up
