/*
 * PRESENT-80 for cortex-m0: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: 32-bit slices, two blocks together, loops over bytes, 14 shared subroutines. No branch and no
 *     address depends on key or data.
 * Written by: slicesmith cipher present-80 --isa cortex-m0
 *
 * Its kernels were found by:
 * slicesmith sbox present --isa cortex-m0 --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa cortex-m0 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox 0x0,0x7,0x9,0xa,0xb,0x4,0x6,0x3,0xc,0x1,0x2,0xd,0x5,0xe,0xf,0x8 --output-bits 4 --isa
 *     cortex-m0 --outputs any --seed 0 --steps 2000000 --fresh
 */
.syntax unified
.thumb

/*
 * void present_80_set_key(present_80_key *expanded, const uint8_t *key)
 * Arguments: r0, r1.
 */
.section .text.present_80_set_key,"ax",%progbits
.balign 2
.global present_80_set_key
.type present_80_set_key, %function
present_80_set_key:
	/* Entry: 11 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #0x24
	str r0, [sp, #0]
	str r0, [sp, #4]
	/* Key schedule: 65 cycles */
	ldrb r3, [r1, #1]
	lsls r3, r3, #8
	ldrb r7, [r1, #0]
	orrs r7, r3
	lsrs r2, r7, #8
	uxtb r0, r2
	uxtb r7, r7
	lsls r3, r7, #8
	orrs r3, r0
	ldrb r5, [r1, #3]
	lsls r4, r5, #8
	ldrb r6, [r1, #2]
	orrs r4, r6
	lsrs r6, r4, #8
	uxtb r6, r6
	uxtb r4, r4
	lsls r4, r4, #8
	orrs r6, r4
	str r6, [sp, #8]
	ldrb r0, [r1, #5]
	lsls r6, r0, #8
	ldrb r4, [r1, #4]
	orrs r6, r4
	lsrs r4, r6, #8
	uxtb r2, r4
	uxtb r7, r6
	lsls r0, r7, #8
	orrs r2, r0
	str r2, [sp, #0xc]
	ldrb r6, [r1, #7]
	lsls r0, r6, #8
	ldrb r2, [r1, #6]
	orrs r0, r2
	lsrs r5, r0, #8
	uxtb r4, r5
	uxtb r2, r0
	lsls r2, r2, #8
	orrs r2, r4
	ldrb r6, [r1, #9]
	lsls r5, r6, #8
	ldrb r0, [r1, #8]
	orrs r5, r0
	lsrs r6, r5, #8
	uxtb r0, r6
	uxtb r1, r5
	lsls r5, r1, #8
	orrs r5, r0
	str r5, [sp, #0x10]
	movs r6, #1
	str r6, [sp, #0x14]
	movs r1, #0x20
.Lpresent_80_set_key_0:
	/* Key schedule: 125 cycles */
	str r3, [sp, #0x18]
	str r1, [sp, #0x1c]
	lsrs r7, r3, #8
	uxtb r1, r7
	uxtb r3, r3
	lsls r6, r3, #8
	orrs r6, r1
	ldr r1, [sp, #8]
	lsrs r7, r1, #8
	uxtb r3, r7
	uxtb r7, r1
	lsls r0, r7, #8
	orrs r0, r3
	ldr r7, [sp, #0xc]
	lsrs r4, r7, #8
	uxtb r3, r4
	uxtb r5, r7
	lsls r4, r5, #8
	orrs r4, r3
	lsrs r5, r2, #8
	uxtb r3, r5
	uxtb r5, r2
	lsls r5, r5, #8
	orrs r3, r5
	ldr r5, [sp, #0]
	str r5, [sp, #0x20]
	strh r6, [r5, #0]
	strh r0, [r5, #2]
	strh r4, [r5, #4]
	strh r3, [r5, #6]
	uxth r3, r2
	lsrs r6, r3, #3
	lsls r0, r7, #13
	orrs r6, r0
	uxth r3, r7
	lsrs r4, r3, #3
	lsls r5, r1, #13
	orrs r5, r4
	uxth r7, r1
	lsrs r1, r7, #3
	ldr r4, [sp, #0x18]
	lsls r3, r4, #13
	orrs r3, r1
	str r3, [sp, #0xc]
	uxth r7, r4
	lsrs r7, r7, #3
	ldr r3, [sp, #0x10]
	lsls r4, r3, #13
	orrs r4, r7
	str r4, [sp, #8]
	uxth r3, r3
	lsrs r7, r3, #3
	lsls r3, r2, #13
	orrs r7, r3
	uxth r1, r7
	lsrs r3, r1, #1
	lsrs r4, r3, #1
	lsrs r2, r4, #1
	mov r0, r4
	eors r0, r3
	ands r4, r0
	eors r4, r2
	orrs r2, r0
	eors r2, r3
	eors r0, r2
	mvns r1, r4
	eors r4, r7
	eors r2, r4
	mov r3, r7
	bics r3, r2
	eors r3, r0
	ands r0, r2
	eors r2, r3
	eors r0, r1
	mvns r2, r2
	movs r1, #1
	lsls r1, r1, #12
	ands r2, r1
	ands r0, r1
	lsls r2, r2, #1
	orrs r2, r0
	ands r3, r1
	lsls r0, r2, #1
	orrs r3, r0
	ands r4, r1
	lsls r2, r3, #1
	orrs r4, r2
	movs r3, #0xf
	lsls r3, r3, #8
	adds r3, #0xff
	ands r3, r7
	orrs r3, r4
	ldr r7, [sp, #0x14]
	lsls r0, r7, #15
	eors r0, r6
	str r0, [sp, #0x10]
	uxth r4, r7
	lsrs r2, r4, #1
	eors r2, r5
	adds r5, r7, #1
	str r5, [sp, #0x14]
	ldr r7, [sp, #0x20]
	adds r7, #0x10
	str r7, [sp, #0]
	ldr r1, [sp, #0x1c]
	subs r1, #1
	bne .Lpresent_80_set_key_0
	/* Key schedule: 3 cycles */
	movs r7, #0x10
	ldr r6, [sp, #4]
.Lpresent_80_set_key_1:
	/* Key schedule: 4 cycles */
	ldm r6!, {r0}
	ldm r6!, {r3}
	/* Slicing: 6 cycles */
	mov r1, r3
	mov r2, r0
	bl present_80_slice_n5623401
	/* Key schedule: 25 cycles */
	movs r5, #0x55
	lsls r5, r5, #8
	adds r5, #0x55
	lsls r5, r5, #8
	adds r5, #0x55
	lsls r5, r5, #8
	adds r5, #0x55
	lsls r5, r5, #1
	eors r0, r5
	eors r1, r5
	eors r2, r5
	eors r3, r5
	subs r6, #8
	stm r6!, {r0}
	stm r6!, {r1}
	stm r6!, {r2}
	stm r6!, {r3}
	ldm r6!, {r2}
	ldm r6!, {r1}
	/* Slicing: 6 cycles */
	mov r0, r2
	mov r3, r1
	bl present_80_slice_n36n45n201
	/* Key schedule: 16 cycles */
	movs r5, #0xff
	lsls r5, r5, #16
	adds r5, #0xff
	eors r0, r5
	eors r1, r5
	eors r2, r5
	eors r5, r3
	subs r6, #8
	stm r6!, {r0}
	stm r6!, {r1}
	stm r6!, {r2}
	stm r6!, {r5}
	subs r7, #1
	bne .Lpresent_80_set_key_1
	/* Return: 12 cycles */
	add sp, #0x24
	pop {r4, r5, r6, r7}
	pop {r0}
	mov lr, r0
	bx lr
.size present_80_set_key, . - present_80_set_key

/*
 * void present_80_encrypt(const present_80_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.present_80_encrypt,"ax",%progbits
.balign 2
.global present_80_encrypt
.type present_80_encrypt, %function
present_80_encrypt:
	/* Entry: 7 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #4
	/* Mode: 8 cycles */
	mov r2, r1
	mov r6, r0
	bl present_80_read
	str r2, [sp, #0]
	/* Slicing: 15 cycles */
	mov r2, r0
	mov r3, r1
	bl present_80_slice_n5623401
	mov r5, r6
	bl present_80_encrypt_4_words
	bl present_80_unslice_n36n45n201
	/* Mode: 6 cycles */
	ldr r2, [sp, #0]
	bl present_80_write
	/* Return: 12 cycles */
	add sp, #4
	pop {r4, r5, r6, r7}
	pop {r0}
	mov lr, r0
	bx lr
.size present_80_encrypt, . - present_80_encrypt

/*
 * void present_80_decrypt(const present_80_key *expanded, uint8_t *block)
 * Arguments: r0, r1.
 */
.section .text.present_80_decrypt,"ax",%progbits
.balign 2
.global present_80_decrypt
.type present_80_decrypt, %function
present_80_decrypt:
	/* Entry: 7 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #4
	/* Mode: 8 cycles */
	mov r2, r1
	mov r6, r0
	bl present_80_read
	str r2, [sp, #0]
	/* Slicing: 14 cycles */
	mov r2, r0
	mov r3, r1
	bl present_80_slice_n36n45n201
	bl present_80_decrypt_4_words
	bl present_80_unslice_n5623401
	/* Mode: 6 cycles */
	ldr r2, [sp, #0]
	bl present_80_write
	/* Return: 12 cycles */
	add sp, #4
	pop {r4, r5, r6, r7}
	pop {r0}
	mov lr, r0
	bx lr
.size present_80_decrypt, . - present_80_decrypt

/*
 * void present_80_cbc_encrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_80_cbc_encrypt,"ax",%progbits
.balign 2
.global present_80_cbc_encrypt
.type present_80_cbc_encrypt, %function
present_80_cbc_encrypt:
	/* Entry: 11 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #0x10
	str r0, [sp, #0]
	cmp r3, #0
	beq .Lpresent_80_cbc_encrypt_end
	/* Mode: 12 cycles */
	mov r6, r2
	mov r2, r1
	mov r7, r3
	bl present_80_read
	str r2, [sp, #4]
	mov r5, r0
	mov r4, r1
	mov r2, r6
.Lpresent_80_cbc_encrypt_0:
	/* Mode: 10 cycles */
	str r7, [sp, #8]
	bl present_80_read
	str r2, [sp, #0xc]
	eors r0, r5
	eors r1, r4
	/* Slicing: 16 cycles */
	mov r2, r0
	mov r3, r1
	bl present_80_slice_n5623401
	ldr r5, [sp, #0]
	bl present_80_encrypt_4_words
	bl present_80_unslice_n36n45n201
	/* Mode: 11 cycles */
	ldr r2, [sp, #0xc]
	mov r5, r0
	mov r4, r1
	bl present_80_write
	adds r2, #8
	ldr r7, [sp, #8]
	subs r7, #1
	beq .Lpresent_80_cbc_encrypt_on1
	b .Lpresent_80_cbc_encrypt_0
.Lpresent_80_cbc_encrypt_on1:
	/* Mode: 8 cycles */
	mov r0, r5
	mov r1, r4
	ldr r2, [sp, #4]
	bl present_80_write
.Lpresent_80_cbc_encrypt_end:
	/* Return: 12 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7}
	pop {r0}
	mov lr, r0
	bx lr
.size present_80_cbc_encrypt, . - present_80_cbc_encrypt

/*
 * void present_80_cbc_decrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_80_cbc_decrypt,"ax",%progbits
.balign 2
.global present_80_cbc_decrypt
.type present_80_cbc_decrypt, %function
present_80_cbc_decrypt:
	/* Entry: 14 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #0x10
	str r1, [sp, #0]
	str r0, [sp, #4]
	cmp r3, #0
	beq .Lpresent_80_cbc_decrypt_end
	mov r0, r3
.Lpresent_80_cbc_decrypt_1:
	/* Entry: 2 cycles */
	str r0, [sp, #8]
	/* Mode: 6 cycles */
	bl present_80_read
	str r2, [sp, #0xc]
	/* Slicing: 16 cycles */
	mov r2, r0
	mov r3, r1
	bl present_80_slice_n36n45n201
	ldr r6, [sp, #4]
	bl present_80_decrypt_4_words
	bl present_80_unslice_n5623401
	/* Mode: 5 cycles */
	movs r7, #2
	ldr r5, [sp, #0]
	ldr r2, [sp, #0xc]
.Lpresent_80_cbc_decrypt_0:
	mov r4, r0
	mov r0, r1
	/* Mode: 42 cycles */
	ldrb r3, [r5, #0]
	eors r3, r4
	ldrb r6, [r2, #0]
	strb r6, [r5, #0]
	strb r3, [r2, #0]
	lsrs r6, r4, #8
	ldrb r3, [r5, #1]
	eors r6, r3
	ldrb r3, [r2, #1]
	strb r3, [r5, #1]
	strb r6, [r2, #1]
	lsrs r1, r4, #16
	ldrb r6, [r5, #2]
	eors r1, r6
	ldrb r3, [r2, #2]
	strb r3, [r5, #2]
	strb r1, [r2, #2]
	lsrs r4, r4, #24
	ldrb r3, [r5, #3]
	eors r3, r4
	ldrb r1, [r2, #3]
	strb r1, [r5, #3]
	strb r3, [r2, #3]
	adds r5, #4
	adds r2, #4
	mov r1, r0
	subs r7, #1
	bne .Lpresent_80_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r0, [sp, #8]
	subs r0, #1
	beq .Lpresent_80_cbc_decrypt_on2
	b .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_on2:
.Lpresent_80_cbc_decrypt_end:
	/* Return: 12 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7}
	pop {r0}
	mov lr, r0
	bx lr
.size present_80_cbc_decrypt, . - present_80_cbc_decrypt

/*
 * void present_80_ctr(const present_80_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r0, r1, r2, r3.
 */
.section .text.present_80_ctr,"ax",%progbits
.balign 2
.global present_80_ctr
.type present_80_ctr, %function
present_80_ctr:
	/* Entry: 16 cycles */
	push {r4, r5, r6, r7, lr}
	sub sp, #0x14
	str r2, [sp, #0]
	str r3, [sp, #4]
	str r0, [sp, #8]
	cmp r3, #0
	beq .Lpresent_80_ctr_end
	mov r3, r1
.Lpresent_80_ctr_2:
	/* Mode: 20 cycles */
	mov r2, r3
	bl present_80_read
	mov r6, r0
	mov r3, r2
	mov r5, r1
	bl present_80_count_up
	mov r2, r3
	bl present_80_read
	mov r3, r1
	str r2, [sp, #0xc]
	/* Slicing: 20 cycles */
	mov r1, r5
	mov r2, r0
	mov r0, r6
	bl present_80_slice_n5623401
	ldr r5, [sp, #8]
	bl present_80_encrypt_4_words
	bl present_80_unslice_n36n45n201
	mov r5, r3
	str r2, [sp, #0x10]
	/* Mode: 5 cycles */
	movs r3, #2
	ldr r7, [sp, #4]
	ldr r4, [sp, #0]
.Lpresent_80_ctr_0:
	mov r6, r0
	mov r0, r1
	/* Mode: 33 cycles */
	ldrb r1, [r4, #0]
	eors r1, r6
	strb r1, [r4, #0]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	lsrs r2, r6, #8
	ldrb r1, [r4, #1]
	eors r2, r1
	strb r2, [r4, #1]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	lsrs r1, r6, #16
	ldrb r2, [r4, #2]
	eors r2, r1
	strb r2, [r4, #2]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	lsrs r6, r6, #24
	ldrb r1, [r4, #3]
	eors r6, r1
	strb r6, [r4, #3]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	adds r4, #4
	mov r1, r0
	subs r3, #1
	bne .Lpresent_80_ctr_0
	/* Mode: 9 cycles */
	ldr r3, [sp, #0xc]
	bl present_80_count_up
	movs r2, #2
	ldr r6, [sp, #0x10]
.Lpresent_80_ctr_1:
	mov r0, r6
	mov r6, r5
	/* Mode: 33 cycles */
	ldrb r1, [r4, #0]
	eors r1, r0
	strb r1, [r4, #0]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	lsrs r1, r0, #8
	ldrb r5, [r4, #1]
	eors r1, r5
	strb r1, [r4, #1]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	lsrs r5, r0, #16
	ldrb r1, [r4, #2]
	eors r5, r1
	strb r5, [r4, #2]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	lsrs r1, r0, #24
	ldrb r0, [r4, #3]
	eors r1, r0
	strb r1, [r4, #3]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	adds r4, #4
	mov r5, r6
	subs r2, #1
	bne .Lpresent_80_ctr_1
	/* Mode: 4 cycles */
	str r4, [sp, #0]
	str r7, [sp, #4]
	b .Lpresent_80_ctr_2
.Lpresent_80_ctr_end:
	/* Return: 12 cycles */
	add sp, #0x14
	pop {r4, r5, r6, r7}
	pop {r0}
	mov lr, r0
	bx lr
.size present_80_ctr, . - present_80_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_exchange_1_4,"ax",%progbits
.balign 2
.type present_80_exchange_1_4, %function
present_80_exchange_1_4:
	/* Slicing: 19 cycles */
	lsrs r4, r0, #1
	eors r4, r1
	movs r5, #0x55
	lsls r5, r5, #8
	adds r5, #0x55
	lsls r5, r5, #8
	adds r5, #0x55
	lsls r5, r5, #8
	adds r5, #0x55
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
	/* Return: 3 cycles */
	bx lr
.size present_80_exchange_1_4, . - present_80_exchange_1_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_exchange_2_4,"ax",%progbits
.balign 2
.type present_80_exchange_2_4, %function
present_80_exchange_2_4:
	/* Slicing: 19 cycles */
	lsrs r4, r0, #2
	eors r4, r1
	movs r5, #0x33
	lsls r5, r5, #8
	adds r5, #0x33
	lsls r5, r5, #8
	adds r5, #0x33
	lsls r5, r5, #8
	adds r5, #0x33
	ands r4, r5
	eors r1, r4
	lsls r4, r4, #2
	eors r0, r4
	lsrs r4, r2, #2
	eors r4, r3
	ands r4, r5
	eors r3, r4
	lsls r4, r4, #2
	eors r2, r4
	/* Return: 3 cycles */
	bx lr
.size present_80_exchange_2_4, . - present_80_exchange_2_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_slice_n5623401,"ax",%progbits
.balign 2
.type present_80_slice_n5623401, %function
present_80_slice_n5623401:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 20 cycles */
	mov r4, r0
	mov r0, r1
	mov r1, r4
	mov r4, r2
	mov r2, r3
	mov r3, r4
	bl present_80_exchange_1_4
	mov r4, r1
	mov r1, r2
	mov r2, r4
	bl present_80_exchange_2_4
	mov r4, r1
	mov r1, r2
	mov r2, r4
	/* Return: 6 cycles */
	pop {r4}
	mov lr, r4
	bx lr
.size present_80_slice_n5623401, . - present_80_slice_n5623401

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_exchange_8_4,"ax",%progbits
.balign 2
.type present_80_exchange_8_4, %function
present_80_exchange_8_4:
	/* Slicing: 15 cycles */
	lsrs r4, r0, #8
	eors r4, r1
	movs r5, #0xff
	lsls r5, r5, #16
	adds r5, #0xff
	ands r4, r5
	eors r1, r4
	lsls r4, r4, #8
	eors r0, r4
	lsrs r4, r2, #8
	eors r4, r3
	ands r4, r5
	eors r3, r4
	lsls r4, r4, #8
	eors r2, r4
	/* Return: 3 cycles */
	bx lr
.size present_80_exchange_8_4, . - present_80_exchange_8_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_exchange_4_4,"ax",%progbits
.balign 2
.type present_80_exchange_4_4, %function
present_80_exchange_4_4:
	/* Slicing: 19 cycles */
	lsrs r4, r0, #4
	eors r4, r1
	movs r5, #0xf
	lsls r5, r5, #8
	adds r5, #0xf
	lsls r5, r5, #8
	adds r5, #0xf
	lsls r5, r5, #8
	adds r5, #0xf
	ands r4, r5
	eors r1, r4
	lsls r4, r4, #4
	eors r0, r4
	lsrs r4, r2, #4
	eors r4, r3
	ands r4, r5
	eors r3, r4
	lsls r4, r4, #4
	eors r2, r4
	/* Return: 3 cycles */
	bx lr
.size present_80_exchange_4_4, . - present_80_exchange_4_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_exchange_16_4,"ax",%progbits
.balign 2
.type present_80_exchange_16_4, %function
present_80_exchange_16_4:
	/* Slicing: 12 cycles */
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
.size present_80_exchange_16_4, . - present_80_exchange_16_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_slice_n36n45n201,"ax",%progbits
.balign 2
.type present_80_slice_n36n45n201, %function
present_80_slice_n36n45n201:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 48 cycles */
	bl present_80_exchange_8_4
	mov r4, r0
	mov r0, r1
	mov r1, r4
	mov r4, r2
	mov r2, r3
	mov r3, r4
	bl present_80_exchange_1_4
	mov r4, r1
	mov r1, r2
	mov r2, r4
	bl present_80_exchange_2_4
	mov r4, r1
	mov r1, r2
	mov r2, r4
	bl present_80_exchange_4_4
	mov r4, r0
	mov r0, r1
	mov r1, r4
	mov r4, r2
	mov r2, r3
	mov r3, r4
	bl present_80_exchange_16_4
	mov r4, r0
	mov r0, r1
	mov r1, r4
	mov r4, r2
	mov r2, r3
	mov r3, r4
	bl present_80_exchange_4_4
	/* Return: 6 cycles */
	pop {r4}
	mov lr, r4
	bx lr
.size present_80_slice_n36n45n201, . - present_80_slice_n36n45n201

/*
 * A subroutine.
 * Takes r2.
 * Gives r0, r1, r2.
 */
.section .text.present_80_read,"ax",%progbits
.balign 2
.type present_80_read, %function
present_80_read:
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
.size present_80_read, . - present_80_read

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r5.
 * Gives r0, r1, r2, r3, r5.
 */
.section .text.present_80_encrypt_4_words,"ax",%progbits
.balign 2
.type present_80_encrypt_4_words, %function
present_80_encrypt_4_words:
	/* Slicing: 13 cycles */
	movs r7, #0x55
	lsls r7, r7, #8
	adds r7, #0x55
	lsls r7, r7, #8
	adds r7, #0x55
	lsls r7, r7, #8
	adds r7, #0x55
	lsls r7, r7, #1
	eors r0, r7
	eors r1, r7
	eors r2, r7
	eors r3, r7
	movs r7, #0xf
.Lpresent_80_encrypt_4_words_0:
	/* addRoundKey: 12 cycles */
	ldm r5!, {r6}
	eors r6, r0
	ldm r5!, {r4}
	eors r4, r1
	ldm r5!, {r0}
	eors r2, r0
	ldm r5!, {r1}
	eors r1, r3
	/* sBoxLayer: 14 cycles */
	eors r2, r4
	mov r0, r1
	bics r0, r2
	eors r0, r4
	ands r4, r2
	eors r4, r6
	eors r1, r4
	eors r2, r1
	eors r1, r0
	bics r6, r1
	eors r6, r0
	eors r1, r6
	orrs r0, r2
	eors r4, r0
	/* pLayer: 34 cycles */
	lsrs r0, r2, #4
	eors r0, r6
	movs r3, #0xf
	lsls r3, r3, #8
	adds r3, #0xf
	lsls r3, r3, #8
	adds r3, #0xf
	lsls r3, r3, #8
	adds r3, #0xf
	ands r0, r3
	eors r6, r0
	lsls r0, r0, #4
	eors r2, r0
	lsrs r0, r4, #4
	eors r0, r1
	ands r0, r3
	eors r1, r0
	lsls r0, r0, #4
	eors r0, r4
	lsrs r4, r0, #8
	eors r4, r2
	movs r3, #0xff
	lsls r3, r3, #16
	adds r3, #0xff
	ands r4, r3
	eors r2, r4
	lsls r4, r4, #8
	eors r0, r4
	lsrs r4, r1, #8
	eors r4, r6
	ands r3, r4
	eors r6, r3
	lsls r3, r3, #8
	eors r3, r1
	/* addRoundKey: 12 cycles */
	ldm r5!, {r4}
	eors r4, r2
	ldm r5!, {r2}
	eors r2, r6
	ldm r5!, {r6}
	eors r6, r0
	ldm r5!, {r1}
	eors r3, r1
	/* sBoxLayer: 14 cycles */
	eors r6, r2
	mov r0, r3
	bics r0, r6
	eors r0, r2
	ands r2, r6
	eors r2, r4
	eors r3, r2
	eors r6, r3
	eors r3, r0
	bics r4, r3
	eors r4, r0
	eors r3, r4
	orrs r0, r6
	eors r2, r0
	/* pLayer: 31 cycles */
	lsrs r1, r4, #16
	eors r1, r6
	uxth r1, r1
	eors r6, r1
	lsls r1, r1, #16
	eors r1, r4
	lsrs r0, r3, #16
	eors r0, r2
	uxth r0, r0
	eors r2, r0
	lsls r0, r0, #16
	eors r3, r0
	lsrs r0, r1, #1
	eors r0, r3
	movs r4, #0x55
	lsls r4, r4, #8
	adds r4, #0x55
	lsls r4, r4, #8
	adds r4, #0x55
	lsls r4, r4, #8
	adds r4, #0x55
	ands r0, r4
	eors r3, r0
	lsls r0, r0, #1
	eors r1, r0
	lsrs r0, r6, #1
	eors r0, r2
	ands r0, r4
	eors r2, r0
	lsls r0, r0, #1
	eors r0, r6
	subs r7, #1
	bne .Lpresent_80_encrypt_4_words_0
	/* addRoundKey: 12 cycles */
	ldm r5!, {r7}
	eors r7, r0
	ldm r5!, {r0}
	eors r1, r0
	ldm r5!, {r6}
	eors r6, r2
	ldm r5!, {r4}
	eors r3, r4
	/* sBoxLayer: 14 cycles */
	eors r6, r1
	mov r2, r3
	bics r2, r6
	eors r2, r1
	ands r1, r6
	eors r1, r7
	eors r3, r1
	eors r6, r3
	eors r3, r2
	bics r7, r3
	eors r7, r2
	eors r3, r7
	orrs r2, r6
	eors r1, r2
	/* pLayer: 34 cycles */
	lsrs r4, r6, #4
	eors r4, r7
	movs r2, #0xf
	lsls r2, r2, #8
	adds r2, #0xf
	lsls r2, r2, #8
	adds r2, #0xf
	lsls r2, r2, #8
	adds r2, #0xf
	ands r4, r2
	eors r7, r4
	lsls r0, r4, #4
	eors r0, r6
	lsrs r4, r1, #4
	eors r4, r3
	ands r2, r4
	eors r3, r2
	lsls r4, r2, #4
	eors r4, r1
	lsrs r6, r4, #8
	eors r6, r0
	movs r1, #0xff
	lsls r1, r1, #16
	adds r1, #0xff
	ands r6, r1
	eors r0, r6
	lsls r2, r6, #8
	eors r2, r4
	lsrs r4, r3, #8
	eors r4, r7
	ands r1, r4
	eors r7, r1
	lsls r6, r1, #8
	eors r3, r6
	/* addRoundKey: 12 cycles */
	ldm r5!, {r4}
	eors r0, r4
	ldm r5!, {r1}
	eors r1, r7
	ldm r5!, {r4}
	eors r2, r4
	ldm r5!, {r4}
	eors r3, r4
	/* Return: 3 cycles */
	bx lr
.size present_80_encrypt_4_words, . - present_80_encrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_unslice_n36n45n201,"ax",%progbits
.balign 2
.type present_80_unslice_n36n45n201, %function
present_80_unslice_n36n45n201:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 44 cycles */
	bl present_80_exchange_1_4
	mov r4, r1
	mov r1, r2
	mov r2, r4
	bl present_80_exchange_2_4
	mov r4, r0
	mov r0, r2
	mov r2, r3
	mov r3, r1
	mov r1, r4
	bl present_80_exchange_8_4
	bl present_80_exchange_4_4
	mov r4, r0
	mov r0, r1
	mov r1, r4
	mov r4, r2
	mov r2, r3
	mov r3, r4
	bl present_80_exchange_16_4
	mov r4, r0
	mov r0, r1
	mov r1, r4
	mov r4, r2
	mov r2, r3
	mov r3, r4
	bl present_80_exchange_4_4
	/* Return: 6 cycles */
	pop {r4}
	mov lr, r4
	bx lr
.size present_80_unslice_n36n45n201, . - present_80_unslice_n36n45n201

/*
 * A subroutine.
 * Takes r0, r1, r2.
 * Gives r2.
 */
.section .text.present_80_write,"ax",%progbits
.balign 2
.type present_80_write, %function
present_80_write:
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
.size present_80_write, . - present_80_write

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r6.
 * Gives r0, r1, r2, r3, r6.
 */
.section .text.present_80_decrypt_4_words,"ax",%progbits
.balign 2
.type present_80_decrypt_4_words, %function
present_80_decrypt_4_words:
	/* Slicing: 4 cycles */
	adds r6, #0xff
	adds r6, #0xff
	adds r6, #2
	movs r5, #0xf
.Lpresent_80_decrypt_4_words_0:
	/* addRoundKey: 13 cycles */
	subs r6, #0x10
	ldm r6!, {r4}
	eors r0, r4
	ldm r6!, {r4}
	eors r4, r1
	ldm r6!, {r7}
	eors r7, r2
	ldm r6!, {r2}
	eors r3, r2
	/* pLayer: 34 cycles */
	lsrs r2, r0, #4
	eors r2, r4
	movs r1, #0xf
	lsls r1, r1, #8
	adds r1, #0xf
	lsls r1, r1, #8
	adds r1, #0xf
	lsls r1, r1, #8
	adds r1, #0xf
	ands r2, r1
	eors r4, r2
	lsls r2, r2, #4
	eors r0, r2
	lsrs r2, r7, #4
	eors r2, r3
	ands r1, r2
	eors r3, r1
	lsls r2, r1, #4
	eors r2, r7
	lsrs r1, r2, #8
	eors r1, r0
	movs r7, #0xff
	lsls r7, r7, #16
	adds r7, #0xff
	ands r1, r7
	eors r0, r1
	lsls r1, r1, #8
	eors r2, r1
	lsrs r1, r3, #8
	eors r1, r4
	ands r7, r1
	eors r4, r7
	lsls r1, r7, #8
	eors r3, r1
	/* sBoxLayer: 16 cycles */
	mov r1, r4
	bics r1, r3
	eors r2, r1
	eors r0, r2
	mov r1, r0
	eors r1, r3
	eors r1, r4
	orrs r4, r1
	ands r3, r1
	eors r1, r2
	orrs r2, r3
	ands r2, r4
	eors r4, r1
	bics r1, r2
	eors r3, r1
	eors r4, r1
	/* addRoundKey: 13 cycles */
	subs r6, #0x20
	ldm r6!, {r1}
	eors r0, r1
	ldm r6!, {r1}
	eors r4, r1
	ldm r6!, {r1}
	eors r3, r1
	ldm r6!, {r1}
	eors r2, r1
	/* pLayer: 31 cycles */
	lsrs r7, r4, #16
	eors r7, r0
	uxth r7, r7
	eors r0, r7
	lsls r1, r7, #16
	eors r1, r4
	lsrs r4, r2, #16
	eors r4, r3
	uxth r4, r4
	eors r3, r4
	lsls r7, r4, #16
	eors r2, r7
	lsrs r4, r1, #1
	eors r4, r2
	movs r7, #0x55
	lsls r7, r7, #8
	adds r7, #0x55
	lsls r7, r7, #8
	adds r7, #0x55
	lsls r7, r7, #8
	adds r7, #0x55
	ands r4, r7
	eors r2, r4
	lsls r4, r4, #1
	eors r1, r4
	lsrs r4, r0, #1
	eors r4, r3
	ands r4, r7
	eors r3, r4
	lsls r4, r4, #1
	eors r0, r4
	/* sBoxLayer: 17 cycles */
	mov r4, r1
	bics r4, r2
	eors r3, r4
	eors r0, r3
	mov r7, r0
	eors r7, r2
	eors r7, r1
	orrs r1, r7
	ands r2, r7
	eors r7, r3
	orrs r3, r2
	ands r3, r1
	eors r1, r7
	bics r7, r3
	eors r2, r7
	eors r1, r7
	subs r6, #0x10
	subs r5, #1
	bne .Lpresent_80_decrypt_4_words_0
	/* addRoundKey: 13 cycles */
	subs r6, #0x10
	ldm r6!, {r7}
	eors r7, r0
	ldm r6!, {r5}
	eors r1, r5
	ldm r6!, {r0}
	eors r2, r0
	ldm r6!, {r4}
	eors r4, r3
	/* pLayer: 34 cycles */
	lsrs r0, r7, #4
	eors r0, r1
	movs r5, #0xf
	lsls r5, r5, #8
	adds r5, #0xf
	lsls r5, r5, #8
	adds r5, #0xf
	lsls r5, r5, #8
	adds r5, #0xf
	ands r0, r5
	eors r1, r0
	lsls r0, r0, #4
	eors r0, r7
	lsrs r7, r2, #4
	eors r7, r4
	ands r5, r7
	eors r4, r5
	lsls r3, r5, #4
	eors r2, r3
	lsrs r7, r2, #8
	eors r7, r0
	movs r3, #0xff
	lsls r3, r3, #16
	adds r3, #0xff
	ands r7, r3
	eors r0, r7
	lsls r7, r7, #8
	eors r7, r2
	lsrs r2, r4, #8
	eors r2, r1
	ands r3, r2
	eors r1, r3
	lsls r2, r3, #8
	eors r2, r4
	/* sBoxLayer: 16 cycles */
	mov r4, r1
	bics r4, r2
	eors r7, r4
	eors r0, r7
	mov r4, r0
	eors r4, r2
	eors r4, r1
	orrs r1, r4
	ands r2, r4
	eors r4, r7
	orrs r7, r2
	ands r7, r1
	eors r1, r4
	bics r4, r7
	eors r2, r4
	eors r1, r4
	/* addRoundKey: 25 cycles */
	subs r6, #0x20
	ldm r6!, {r3}
	eors r0, r3
	ldm r6!, {r3}
	eors r1, r3
	ldm r6!, {r3}
	eors r2, r3
	ldm r6!, {r3}
	eors r7, r3
	movs r3, #0x55
	lsls r3, r3, #8
	adds r3, #0x55
	lsls r3, r3, #8
	adds r3, #0x55
	lsls r3, r3, #8
	adds r3, #0x55
	lsls r3, r3, #1
	eors r0, r3
	eors r1, r3
	eors r2, r3
	eors r3, r7
	/* Return: 3 cycles */
	bx lr
.size present_80_decrypt_4_words, . - present_80_decrypt_4_words

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_unslice_n5623401,"ax",%progbits
.balign 2
.type present_80_unslice_n5623401, %function
present_80_unslice_n5623401:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 16 cycles */
	bl present_80_exchange_1_4
	mov r4, r1
	mov r1, r2
	mov r2, r4
	bl present_80_exchange_2_4
	mov r4, r0
	mov r0, r2
	mov r2, r3
	mov r3, r1
	mov r1, r4
	/* Return: 6 cycles */
	pop {r4}
	mov lr, r4
	bx lr
.size present_80_unslice_n5623401, . - present_80_unslice_n5623401

/*
 * A subroutine.
 * Takes r3.
 * Gives r3.
 */
.section .text.present_80_count_up,"ax",%progbits
.balign 2
.type present_80_count_up, %function
present_80_count_up:
	/* Mode: 3 cycles */
	adds r3, #8
	movs r2, #1
	movs r0, #8
.Lpresent_80_count_up_0:
	/* Mode: 8 cycles */
	subs r3, #1
	uxtb r2, r2
	ldrb r1, [r3, #0]
	adds r2, r2, r1
	strb r2, [r3, #0]
	lsrs r2, r2, #8
	subs r0, #1
	bne .Lpresent_80_count_up_0
	/* Return: 3 cycles */
	bx lr
.size present_80_count_up, . - present_80_count_up
