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
	ldrb r0, [r1, #1]
	lsls r5, r0, #8
	ldrb r4, [r1, #0]
	orrs r4, r5
	lsrs r2, r4, #8
	uxtb r0, r2
	uxtb r4, r4
	lsls r7, r4, #8
	orrs r7, r0
	ldrb r5, [r1, #3]
	lsls r5, r5, #8
	ldrb r3, [r1, #2]
	orrs r5, r3
	lsrs r2, r5, #8
	uxtb r4, r2
	uxtb r5, r5
	lsls r6, r5, #8
	orrs r6, r4
	str r6, [sp, #8]
	ldrb r3, [r1, #5]
	lsls r6, r3, #8
	ldrb r0, [r1, #4]
	orrs r0, r6
	lsrs r4, r0, #8
	uxtb r3, r4
	uxtb r2, r0
	lsls r4, r2, #8
	orrs r4, r3
	str r4, [sp, #0xc]
	ldrb r2, [r1, #7]
	lsls r6, r2, #8
	ldrb r2, [r1, #6]
	orrs r6, r2
	lsrs r5, r6, #8
	uxtb r0, r5
	uxtb r3, r6
	lsls r5, r3, #8
	orrs r5, r0
	ldrb r4, [r1, #9]
	lsls r6, r4, #8
	ldrb r0, [r1, #8]
	orrs r0, r6
	lsrs r4, r0, #8
	uxtb r3, r4
	uxtb r1, r0
	lsls r4, r1, #8
	orrs r3, r4
	str r3, [sp, #0x10]
	movs r1, #1
	str r1, [sp, #0x14]
	movs r0, #0x20
.Lpresent_80_set_key_0:
	/* Key schedule: 125 cycles */
	str r7, [sp, #0x18]
	str r0, [sp, #0x1c]
	lsrs r4, r7, #8
	uxtb r0, r4
	uxtb r1, r7
	lsls r6, r1, #8
	orrs r6, r0
	ldr r2, [sp, #8]
	lsrs r1, r2, #8
	uxtb r4, r1
	uxtb r3, r2
	lsls r0, r3, #8
	orrs r4, r0
	ldr r3, [sp, #0xc]
	lsrs r7, r3, #8
	uxtb r0, r7
	uxtb r7, r3
	lsls r1, r7, #8
	orrs r1, r0
	lsrs r0, r5, #8
	uxtb r7, r0
	uxtb r0, r5
	lsls r0, r0, #8
	orrs r0, r7
	ldr r7, [sp, #0]
	str r7, [sp, #0x20]
	strh r6, [r7, #0]
	strh r4, [r7, #2]
	strh r1, [r7, #4]
	strh r0, [r7, #6]
	uxth r7, r5
	lsrs r0, r7, #3
	lsls r4, r3, #13
	orrs r4, r0
	uxth r3, r3
	lsrs r6, r3, #3
	lsls r3, r2, #13
	orrs r3, r6
	uxth r7, r2
	lsrs r0, r7, #3
	ldr r6, [sp, #0x18]
	lsls r1, r6, #13
	orrs r0, r1
	str r0, [sp, #0xc]
	uxth r7, r6
	lsrs r1, r7, #3
	ldr r6, [sp, #0x10]
	lsls r2, r6, #13
	orrs r1, r2
	str r1, [sp, #8]
	uxth r6, r6
	lsrs r7, r6, #3
	lsls r1, r5, #13
	orrs r7, r1
	uxth r5, r7
	lsrs r5, r5, #1
	lsrs r2, r5, #1
	lsrs r0, r2, #1
	mov r6, r2
	eors r6, r5
	ands r2, r6
	eors r2, r0
	orrs r0, r6
	eors r0, r5
	eors r6, r0
	mvns r1, r2
	eors r2, r7
	eors r0, r2
	mov r5, r7
	bics r5, r0
	eors r5, r6
	ands r6, r0
	eors r0, r5
	eors r1, r6
	mvns r0, r0
	movs r6, #1
	lsls r6, r6, #12
	ands r0, r6
	ands r1, r6
	lsls r0, r0, #1
	orrs r1, r0
	ands r5, r6
	lsls r0, r1, #1
	orrs r5, r0
	ands r6, r2
	lsls r5, r5, #1
	orrs r6, r5
	movs r5, #0xf
	lsls r5, r5, #8
	adds r5, #0xff
	ands r7, r5
	orrs r7, r6
	ldr r6, [sp, #0x14]
	lsls r2, r6, #15
	eors r4, r2
	str r4, [sp, #0x10]
	uxth r1, r6
	lsrs r5, r1, #1
	eors r5, r3
	adds r3, r6, #1
	str r3, [sp, #0x14]
	ldr r6, [sp, #0x20]
	adds r6, #0x10
	str r6, [sp, #0]
	ldr r0, [sp, #0x1c]
	subs r0, #1
	bne .Lpresent_80_set_key_0
	/* Key schedule: 3 cycles */
	movs r6, #0x10
	ldr r7, [sp, #4]
.Lpresent_80_set_key_1:
	/* Key schedule: 3 cycles */
	ldm r7!, {r2, r3}
	/* Slicing: 6 cycles */
	mov r0, r2
	mov r1, r3
	bl present_80_slice_n5623401
	/* Key schedule: 21 cycles */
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
	eors r5, r3
	subs r7, #8
	stm r7!, {r0, r1, r2, r5}
	ldm r7!, {r0, r3}
	/* Slicing: 6 cycles */
	mov r1, r3
	mov r2, r0
	bl present_80_slice_n36n45n201
	/* Key schedule: 13 cycles */
	movs r5, #0xff
	lsls r5, r5, #16
	adds r5, #0xff
	eors r0, r5
	eors r1, r5
	eors r2, r5
	eors r3, r5
	subs r7, #8
	stm r7!, {r0, r1, r2, r3}
	subs r6, #1
	bne .Lpresent_80_set_key_1
	/* Return: 10 cycles */
	add sp, #0x24
	pop {r4, r5, r6, r7, pc}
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
	mov r7, r0
	bl present_80_read
	str r2, [sp, #0]
	/* Slicing: 14 cycles */
	mov r2, r0
	mov r3, r1
	bl present_80_slice_n5623401
	bl present_80_encrypt_4_words
	bl present_80_unslice_n36n45n201
	/* Mode: 6 cycles */
	ldr r2, [sp, #0]
	bl present_80_write
	/* Return: 10 cycles */
	add sp, #4
	pop {r4, r5, r6, r7, pc}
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
	mov r7, r0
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
	/* Return: 10 cycles */
	add sp, #4
	pop {r4, r5, r6, r7, pc}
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
	/* Mode: 14 cycles */
	mov r5, r2
	mov r2, r1
	mov r6, r3
	bl present_80_read
	str r2, [sp, #4]
	mov r2, r5
	mov r5, r0
	mov r3, r6
	mov r6, r1
	mov r1, r3
.Lpresent_80_cbc_encrypt_0:
	/* Mode: 10 cycles */
	str r1, [sp, #8]
	bl present_80_read
	str r2, [sp, #0xc]
	eors r0, r5
	eors r1, r6
	/* Slicing: 16 cycles */
	mov r2, r0
	mov r3, r1
	bl present_80_slice_n5623401
	ldr r7, [sp, #0]
	bl present_80_encrypt_4_words
	bl present_80_unslice_n36n45n201
	/* Mode: 11 cycles */
	ldr r2, [sp, #0xc]
	mov r5, r0
	mov r6, r1
	bl present_80_write
	adds r2, #8
	ldr r1, [sp, #8]
	subs r1, #1
	beq .Lpresent_80_cbc_encrypt_on1
	b .Lpresent_80_cbc_encrypt_0
.Lpresent_80_cbc_encrypt_on1:
	/* Mode: 8 cycles */
	mov r0, r5
	mov r1, r6
	ldr r2, [sp, #4]
	bl present_80_write
.Lpresent_80_cbc_encrypt_end:
	/* Return: 10 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7, pc}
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
	mov r6, r3
.Lpresent_80_cbc_decrypt_1:
	/* Entry: 2 cycles */
	str r6, [sp, #8]
	/* Mode: 6 cycles */
	bl present_80_read
	str r2, [sp, #0xc]
	/* Slicing: 16 cycles */
	mov r2, r0
	mov r3, r1
	bl present_80_slice_n36n45n201
	ldr r7, [sp, #4]
	bl present_80_decrypt_4_words
	bl present_80_unslice_n5623401
	/* Mode: 5 cycles */
	movs r4, #2
	ldr r3, [sp, #0]
	ldr r2, [sp, #0xc]
.Lpresent_80_cbc_decrypt_0:
	mov r5, r0
	mov r0, r1
	/* Mode: 42 cycles */
	ldrb r6, [r3, #0]
	eors r6, r5
	ldrb r1, [r2, #0]
	strb r1, [r3, #0]
	strb r6, [r2, #0]
	lsrs r7, r5, #8
	ldrb r1, [r3, #1]
	eors r1, r7
	ldrb r7, [r2, #1]
	strb r7, [r3, #1]
	strb r1, [r2, #1]
	lsrs r1, r5, #16
	ldrb r7, [r3, #2]
	eors r1, r7
	ldrb r6, [r2, #2]
	strb r6, [r3, #2]
	strb r1, [r2, #2]
	lsrs r6, r5, #24
	ldrb r5, [r3, #3]
	eors r5, r6
	ldrb r7, [r2, #3]
	strb r7, [r3, #3]
	strb r5, [r2, #3]
	adds r3, #4
	adds r2, #4
	mov r1, r0
	subs r4, #1
	bne .Lpresent_80_cbc_decrypt_0
	/* Mode: 2 cycles */
	ldr r6, [sp, #8]
	subs r6, #1
	beq .Lpresent_80_cbc_decrypt_on2
	b .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_on2:
.Lpresent_80_cbc_decrypt_end:
	/* Return: 10 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7, pc}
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
	mov r2, r3
	/* Mode: 19 cycles */
	bl present_80_read
	mov r5, r0
	mov r6, r1
	mov r3, r2
	bl present_80_count_up
	mov r2, r3
	bl present_80_read
	mov r3, r1
	str r2, [sp, #0xc]
	/* Slicing: 19 cycles */
	mov r1, r6
	mov r2, r0
	mov r0, r5
	bl present_80_slice_n5623401
	ldr r7, [sp, #8]
	bl present_80_encrypt_4_words
	bl present_80_unslice_n36n45n201
	str r2, [sp, #0x10]
	/* Mode: 5 cycles */
	movs r5, #2
	ldr r7, [sp, #4]
	ldr r6, [sp, #0]
.Lpresent_80_ctr_0:
	mov r4, r0
	mov r0, r1
	/* Mode: 33 cycles */
	ldrb r1, [r6, #0]
	eors r1, r4
	strb r1, [r6, #0]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	lsrs r1, r4, #8
	ldrb r2, [r6, #1]
	eors r2, r1
	strb r2, [r6, #1]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	lsrs r1, r4, #16
	ldrb r2, [r6, #2]
	eors r2, r1
	strb r2, [r6, #2]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	lsrs r1, r4, #24
	ldrb r4, [r6, #3]
	eors r4, r1
	strb r4, [r6, #3]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	adds r6, #4
	mov r1, r0
	subs r5, #1
	bne .Lpresent_80_ctr_0
	/* Mode: 10 cycles */
	mov r5, r3
	ldr r3, [sp, #0xc]
	bl present_80_count_up
	movs r4, #2
	ldr r1, [sp, #0x10]
.Lpresent_80_ctr_1:
	mov r0, r1
	mov r1, r5
	/* Mode: 33 cycles */
	ldrb r2, [r6, #0]
	eors r2, r0
	strb r2, [r6, #0]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	lsrs r2, r0, #8
	ldrb r5, [r6, #1]
	eors r2, r5
	strb r2, [r6, #1]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	lsrs r5, r0, #16
	ldrb r2, [r6, #2]
	eors r2, r5
	strb r2, [r6, #2]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	lsrs r0, r0, #24
	ldrb r2, [r6, #3]
	eors r0, r2
	strb r0, [r6, #3]
	subs r7, #1
	beq .Lpresent_80_ctr_end
	adds r6, #4
	mov r5, r1
	subs r4, #1
	bne .Lpresent_80_ctr_1
	/* Mode: 4 cycles */
	str r6, [sp, #0]
	str r7, [sp, #4]
	b .Lpresent_80_ctr_2
.Lpresent_80_ctr_end:
	/* Return: 10 cycles */
	add sp, #0x14
	pop {r4, r5, r6, r7, pc}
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
 * Takes r0, r1, r2, r3, r7.
 * Gives r0, r1, r2, r3, r7.
 */
.section .text.present_80_encrypt_4_words,"ax",%progbits
.balign 2
.type present_80_encrypt_4_words, %function
present_80_encrypt_4_words:
	/* Slicing: 13 cycles */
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
	movs r4, #0xf
.Lpresent_80_encrypt_4_words_0:
	/* addRoundKey: 10 cycles */
	ldm r7!, {r5, r6}
	eors r5, r0
	eors r6, r1
	ldm r7!, {r0, r1}
	eors r0, r2
	eors r3, r1
	/* sBoxLayer: 14 cycles */
	eors r0, r6
	mov r2, r3
	bics r2, r0
	eors r2, r6
	ands r6, r0
	eors r6, r5
	eors r3, r6
	eors r0, r3
	eors r3, r2
	bics r5, r3
	eors r5, r2
	eors r3, r5
	orrs r2, r0
	eors r6, r2
	/* pLayer: 34 cycles */
	lsrs r1, r0, #4
	eors r1, r5
	movs r2, #0xf
	lsls r2, r2, #8
	adds r2, #0xf
	lsls r2, r2, #8
	adds r2, #0xf
	lsls r2, r2, #8
	adds r2, #0xf
	ands r1, r2
	eors r5, r1
	lsls r1, r1, #4
	eors r1, r0
	lsrs r0, r6, #4
	eors r0, r3
	ands r0, r2
	eors r3, r0
	lsls r2, r0, #4
	eors r6, r2
	lsrs r0, r6, #8
	eors r0, r1
	movs r2, #0xff
	lsls r2, r2, #16
	adds r2, #0xff
	ands r0, r2
	eors r1, r0
	lsls r0, r0, #8
	eors r0, r6
	lsrs r6, r3, #8
	eors r6, r5
	ands r6, r2
	eors r5, r6
	lsls r2, r6, #8
	eors r3, r2
	/* addRoundKey: 10 cycles */
	ldm r7!, {r2, r6}
	eors r1, r2
	eors r6, r5
	ldm r7!, {r2, r5}
	eors r0, r2
	eors r3, r5
	/* sBoxLayer: 14 cycles */
	eors r0, r6
	mov r2, r3
	bics r2, r0
	eors r2, r6
	ands r6, r0
	eors r6, r1
	eors r3, r6
	eors r0, r3
	eors r3, r2
	bics r1, r3
	eors r1, r2
	eors r3, r1
	orrs r2, r0
	eors r2, r6
	/* pLayer: 31 cycles */
	lsrs r5, r1, #16
	eors r5, r0
	uxth r5, r5
	eors r0, r5
	lsls r5, r5, #16
	eors r5, r1
	lsrs r6, r3, #16
	eors r6, r2
	uxth r6, r6
	eors r2, r6
	lsls r1, r6, #16
	eors r3, r1
	lsrs r1, r5, #1
	eors r1, r3
	movs r6, #0x55
	lsls r6, r6, #8
	adds r6, #0x55
	lsls r6, r6, #8
	adds r6, #0x55
	lsls r6, r6, #8
	adds r6, #0x55
	ands r1, r6
	eors r3, r1
	lsls r1, r1, #1
	eors r1, r5
	lsrs r5, r0, #1
	eors r5, r2
	ands r6, r5
	eors r2, r6
	lsls r5, r6, #1
	eors r0, r5
	subs r4, #1
	bne .Lpresent_80_encrypt_4_words_0
	/* addRoundKey: 11 cycles */
	ldm r7!, {r4, r5, r6}
	eors r4, r0
	eors r1, r5
	eors r2, r6
	ldm r7!, {r0, r6}
	eors r3, r0
	/* sBoxLayer: 14 cycles */
	eors r2, r1
	mov r5, r3
	bics r5, r2
	eors r5, r1
	ands r1, r2
	eors r1, r4
	eors r3, r1
	eors r2, r3
	eors r3, r5
	bics r4, r3
	eors r4, r5
	eors r3, r4
	orrs r5, r2
	eors r5, r1
	/* pLayer: 34 cycles */
	lsrs r0, r2, #4
	eors r0, r4
	movs r1, #0xf
	lsls r1, r1, #8
	adds r1, #0xf
	lsls r1, r1, #8
	adds r1, #0xf
	lsls r1, r1, #8
	adds r1, #0xf
	ands r0, r1
	eors r4, r0
	lsls r0, r0, #4
	eors r0, r2
	lsrs r2, r5, #4
	eors r2, r3
	ands r2, r1
	eors r3, r2
	lsls r1, r2, #4
	eors r5, r1
	lsrs r1, r5, #8
	eors r1, r0
	movs r2, #0xff
	lsls r2, r2, #16
	adds r2, #0xff
	ands r1, r2
	eors r0, r1
	lsls r1, r1, #8
	eors r5, r1
	lsrs r1, r3, #8
	eors r1, r4
	ands r1, r2
	eors r4, r1
	lsls r2, r1, #8
	eors r3, r2
	/* addRoundKey: 8 cycles */
	eors r0, r6
	ldm r7!, {r1, r2, r6}
	eors r1, r4
	eors r2, r5
	eors r3, r6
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
 * Takes r0, r1, r2, r3, r7.
 * Gives r0, r1, r2, r3, r7.
 */
.section .text.present_80_decrypt_4_words,"ax",%progbits
.balign 2
.type present_80_decrypt_4_words, %function
present_80_decrypt_4_words:
	/* Slicing: 4 cycles */
	adds r7, #0xff
	adds r7, #0xff
	adds r7, #2
	movs r6, #0xf
.Lpresent_80_decrypt_4_words_0:
	/* addRoundKey: 11 cycles */
	subs r7, #0x10
	ldm r7!, {r4, r5}
	eors r4, r0
	eors r5, r1
	ldm r7!, {r0, r1}
	eors r2, r0
	eors r1, r3
	/* pLayer: 34 cycles */
	lsrs r0, r4, #4
	eors r0, r5
	movs r3, #0xf
	lsls r3, r3, #8
	adds r3, #0xf
	lsls r3, r3, #8
	adds r3, #0xf
	lsls r3, r3, #8
	adds r3, #0xf
	ands r0, r3
	eors r5, r0
	lsls r0, r0, #4
	eors r4, r0
	lsrs r0, r2, #4
	eors r0, r1
	ands r3, r0
	eors r1, r3
	lsls r0, r3, #4
	eors r2, r0
	lsrs r0, r2, #8
	eors r0, r4
	movs r3, #0xff
	lsls r3, r3, #16
	adds r3, #0xff
	ands r0, r3
	eors r4, r0
	lsls r0, r0, #8
	eors r2, r0
	lsrs r0, r1, #8
	eors r0, r5
	ands r3, r0
	eors r5, r3
	lsls r0, r3, #8
	eors r1, r0
	/* sBoxLayer: 16 cycles */
	mov r0, r5
	bics r0, r1
	eors r2, r0
	eors r4, r2
	mov r3, r4
	eors r3, r1
	eors r3, r5
	orrs r5, r3
	ands r1, r3
	eors r3, r2
	orrs r2, r1
	ands r2, r5
	eors r5, r3
	bics r3, r2
	eors r1, r3
	eors r3, r5
	/* addRoundKey: 11 cycles */
	subs r7, #0x20
	ldm r7!, {r0, r5}
	eors r0, r4
	eors r3, r5
	ldm r7!, {r4, r5}
	eors r4, r1
	eors r5, r2
	/* pLayer: 31 cycles */
	lsrs r2, r3, #16
	eors r2, r0
	uxth r2, r2
	eors r0, r2
	lsls r2, r2, #16
	eors r3, r2
	lsrs r2, r5, #16
	eors r2, r4
	uxth r2, r2
	eors r4, r2
	lsls r2, r2, #16
	eors r2, r5
	lsrs r1, r3, #1
	eors r1, r2
	movs r5, #0x55
	lsls r5, r5, #8
	adds r5, #0x55
	lsls r5, r5, #8
	adds r5, #0x55
	lsls r5, r5, #8
	adds r5, #0x55
	ands r1, r5
	eors r2, r1
	lsls r1, r1, #1
	eors r1, r3
	lsrs r3, r0, #1
	eors r3, r4
	ands r3, r5
	eors r4, r3
	lsls r5, r3, #1
	eors r0, r5
	/* sBoxLayer: 17 cycles */
	mov r3, r1
	bics r3, r2
	eors r3, r4
	eors r0, r3
	mov r4, r0
	eors r4, r2
	eors r4, r1
	orrs r1, r4
	ands r2, r4
	eors r4, r3
	orrs r3, r2
	ands r3, r1
	eors r1, r4
	bics r4, r3
	eors r2, r4
	eors r1, r4
	subs r7, #0x10
	subs r6, #1
	bne .Lpresent_80_decrypt_4_words_0
	/* addRoundKey: 11 cycles */
	subs r7, #0x10
	ldm r7!, {r4, r5, r6}
	eors r4, r0
	eors r5, r1
	eors r2, r6
	ldm r7!, {r0}
	eors r3, r0
	/* pLayer: 34 cycles */
	lsrs r6, r4, #4
	eors r6, r5
	movs r0, #0xf
	lsls r0, r0, #8
	adds r0, #0xf
	lsls r0, r0, #8
	adds r0, #0xf
	lsls r0, r0, #8
	adds r0, #0xf
	ands r6, r0
	eors r5, r6
	lsls r6, r6, #4
	eors r6, r4
	lsrs r4, r2, #4
	eors r4, r3
	ands r4, r0
	eors r3, r4
	lsls r1, r4, #4
	eors r2, r1
	lsrs r4, r2, #8
	eors r4, r6
	movs r1, #0xff
	lsls r1, r1, #16
	adds r1, #0xff
	ands r4, r1
	eors r6, r4
	lsls r4, r4, #8
	eors r4, r2
	lsrs r0, r3, #8
	eors r0, r5
	ands r0, r1
	eors r5, r0
	lsls r2, r0, #8
	eors r3, r2
	/* sBoxLayer: 16 cycles */
	mov r1, r5
	bics r1, r3
	eors r4, r1
	eors r6, r4
	mov r1, r6
	eors r1, r3
	eors r1, r5
	orrs r5, r1
	ands r3, r1
	eors r1, r4
	orrs r4, r3
	ands r4, r5
	eors r5, r1
	bics r1, r4
	eors r3, r1
	eors r5, r1
	/* addRoundKey: 23 cycles */
	subs r7, #0x20
	ldm r7!, {r0, r1, r2}
	eors r0, r6
	eors r1, r5
	eors r2, r3
	ldm r7!, {r3}
	eors r3, r4
	movs r4, #0x55
	lsls r4, r4, #8
	adds r4, #0x55
	lsls r4, r4, #8
	adds r4, #0x55
	lsls r4, r4, #8
	adds r4, #0x55
	lsls r4, r4, #1
	eors r0, r4
	eors r1, r4
	eors r2, r4
	eors r3, r4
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
