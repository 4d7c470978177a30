/*
 * PRESENT-80 for cortex-m0: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
 * Variant: slices [block n3 n2 n1 n0], fixsliced over 2 rounds, two blocks together, 10 shared
 *     subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher present-80 --isa cortex-m0
 *
 * Its kernels were found by:
 * slicesmith sbox 0x0,0x7,0x9,0xa,0xb,0x4,0x6,0x3,0xc,0x1,0x2,0xd,0x5,0xe,0xf,0x8 --output-bits 4 --isa
 *     cortex-m0 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa cortex-m0 --free-not --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox present --isa cortex-m0 --outputs any --seed 0 --steps 2000000 --fresh
 */
#if defined(__ARMEB__)
#error "This code is for little-endian cores. Build with -mlittle-endian."
#endif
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
	/* Entry: 17 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	push {r4, r5, r6, r7}
	sub sp, #0x10
	mov r12, r0
	/* Key schedule: 37 cycles */
	ldrb r2, [r1, #8]
	lsls r0, r2, #8
	ldrb r6, [r1, #9]
	orrs r6, r0
	ldrb r4, [r1, #6]
	lsls r5, r4, #8
	ldrb r2, [r1, #7]
	orrs r5, r2
	ldrb r3, [r1, #4]
	lsls r3, r3, #8
	ldrb r4, [r1, #5]
	orrs r4, r3
	ldrb r3, [r1, #2]
	lsls r3, r3, #8
	ldrb r7, [r1, #3]
	orrs r7, r3
	ldrb r2, [r1, #0]
	lsls r0, r2, #8
	ldrb r2, [r1, #1]
	orrs r2, r0
	lsls r1, r5, #16
	orrs r6, r1
	lsls r1, r7, #16
	orrs r1, r4
	movs r7, #0
	mov r8, r7
	movs r7, #0x10
	/* Slicing keys: 8 cycles */
	movs r3, #0xff
	lsls r3, r3, #16
	adds r3, #0xff
	str r3, [sp, #4]
	ldr r0, =0x33333333
	mov r10, r0
	/* Key schedule: 8 cycles */
	ldr r0, =0xff00ff00
	str r0, [sp, #8]
	ldr r4, =0xcccccccc
	str r4, [sp, #0xc]
.Lpresent_80_set_key_0:
	/* Key schedule: 10 cycles */
	mov r9, r1
	mov r11, r2
	str r7, [sp, #0]
	lsls r3, r2, #16
	lsrs r0, r1, #16
	eors r3, r0
	lsls r4, r1, #16
	lsrs r2, r6, #16
	eors r2, r4
	/* Slicing keys: 35 cycles */
	lsrs r4, r2, #8
	eors r4, r3
	ldr r1, [sp, #4]
	ands r1, r4
	eors r3, r1
	lsls r7, r1, #8
	eors r7, r2
	lsrs r5, r7, #2
	eors r5, r3
	mov r4, r10
	ands r4, r5
	eors r3, r4
	lsls r1, r4, #2
	eors r1, r7
	lsrs r0, r1, #16
	eors r0, r1
	uxth r5, r0
	lsls r0, r5, #16
	eors r0, r1
	eors r1, r5
	lsrs r4, r3, #16
	eors r4, r3
	uxth r7, r4
	lsls r2, r7, #16
	eors r2, r3
	eors r3, r7
	bl present_80_common_exchange_1
	bl present_80_common_exchange_2
	/* Key schedule: 35 cycles */
	ldr r5, [sp, #8]
	eors r0, r5
	eors r1, r5
	eors r2, r5
	eors r5, r3
	mov r4, r12
	stm r4!, {r0, r1, r2, r5}
	mov r12, r4
	mov r2, r11
	mov r1, r9
	mov r0, r6
	bl present_80_key_schedule_1
	mov r6, r1
	mov r7, r2
	movs r4, #1
	lsls r4, r4, #15
	mov r3, r8
	adds r4, r4, r3
	mov r8, r4
	eors r4, r0
	mov r9, r4
	lsls r3, r6, #16
	lsrs r4, r4, #16
	eors r4, r3
	lsls r3, r7, #16
	lsrs r2, r6, #16
	eors r3, r2
	/* Slicing keys: 23 cycles */
	lsrs r1, r4, #2
	eors r1, r3
	mov r2, r10
	ands r2, r1
	eors r3, r2
	lsls r1, r2, #2
	eors r4, r1
	lsrs r5, r4, #16
	eors r5, r4
	uxth r1, r5
	lsls r0, r1, #16
	eors r0, r4
	eors r1, r4
	lsrs r5, r3, #16
	eors r5, r3
	uxth r5, r5
	lsls r2, r5, #16
	eors r2, r3
	eors r3, r5
	bl present_80_common_exchange_2
	/* Key schedule: 28 cycles */
	ldr r5, [sp, #0xc]
	eors r0, r5
	eors r1, r5
	eors r2, r5
	eors r5, r3
	mov r4, r12
	stm r4!, {r0, r1, r2, r5}
	mov r12, r4
	mov r0, r9
	mov r1, r6
	mov r2, r7
	bl present_80_key_schedule_1
	movs r5, #1
	lsls r5, r5, #15
	mov r6, r8
	adds r6, r5, r6
	mov r8, r6
	eors r6, r0
	ldr r7, [sp, #0]
	subs r7, #1
	bne .Lpresent_80_set_key_0
	/* Return: 19 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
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
	/* Entry: 16 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	push {r4, r5, r6}
	sub sp, #4
	mov r6, r0
	mov r2, r1
	/* Mode: 20 cycles */
	bl present_80_read
	mov r3, r1
	str r2, [sp, #0]
	mov r1, r0
	mov r2, r3
	bl present_80_encrypt_two
	mov r1, r2
	ldr r2, [sp, #0]
	bl present_80_write
	/* Return: 17 cycles */
	add sp, #4
	pop {r4, r5, r6}
	mov r8, r4
	mov r9, r5
	mov r10, r6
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
	/* Entry: 15 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	push {r4, r5, r6}
	sub sp, #4
	mov r6, r0
	/* Mode: 22 cycles */
	mov r2, r1
	bl present_80_read
	mov r3, r0
	str r2, [sp, #0]
	mov r0, r1
	mov r2, r3
	bl present_80_decrypt_two
	mov r1, r0
	mov r0, r2
	ldr r2, [sp, #0]
	bl present_80_write
	/* Return: 17 cycles */
	add sp, #4
	pop {r4, r5, r6}
	mov r8, r4
	mov r9, r5
	mov r10, r6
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
	/* Entry: 20 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	push {r4, r5, r6, r7}
	sub sp, #0xc
	str r0, [sp, #4]
	cmp r3, #0
	beq .Lpresent_80_cbc_encrypt_end
	/* Mode: 10 cycles */
	mov r4, r2
	mov r2, r1
	mov r5, r3
	bl present_80_read
	str r2, [sp, #8]
	mov r2, r4
.Lpresent_80_cbc_encrypt_0:
	mov r6, r0
	/* Mode: 28 cycles */
	mov r11, r5
	mov r4, r1
	bl present_80_read
	mov r3, r1
	str r2, [sp, #0]
	eors r0, r6
	eors r3, r4
	ldr r6, [sp, #4]
	mov r1, r0
	mov r2, r3
	bl present_80_encrypt_two
	mov r1, r2
	ldr r2, [sp, #0]
	bl present_80_write
	adds r2, #8
	mov r5, r11
	subs r5, #1
	bne .Lpresent_80_cbc_encrypt_0
	/* Mode: 6 cycles */
	ldr r2, [sp, #8]
	bl present_80_write
.Lpresent_80_cbc_encrypt_end:
	/* Return: 19 cycles */
	add sp, #0xc
	pop {r4, r5, r6, r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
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
	/* Entry: 24 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	push {r4, r5, r6, r7}
	sub sp, #0x10
	str r3, [sp, #0]
	str r2, [sp, #4]
	str r1, [sp, #8]
	str r0, [sp, #0xc]
	/* Mode: 22 cycles */
	lsrs r7, r3, #1
	mov r3, r0
	mov r0, r7
	mov r4, r2
	mov r2, r1
	bl present_80_cbc_by_pairs
	movs r4, #1
	mvns r4, r4
	ldr r7, [sp, #0]
	ands r4, r7
	lsls r2, r4, #3
	ldr r0, [sp, #4]
	adds r2, r2, r0
	movs r4, #1
	ands r7, r4
	cmp r7, #0
	beq .Lpresent_80_cbc_decrypt_end
.Lpresent_80_cbc_decrypt_1:
	/* Mode: 22 cycles */
	str r7, [sp, #0]
	bl present_80_read
	mov r3, r0
	str r2, [sp, #4]
	ldr r6, [sp, #0xc]
	mov r0, r1
	mov r2, r3
	bl present_80_decrypt_two
	movs r5, #2
	ldr r7, [sp, #8]
	ldr r4, [sp, #4]
.Lpresent_80_cbc_decrypt_0:
	/* Mode: 42 cycles */
	ldrb r1, [r7, #0]
	eors r1, r2
	ldrb r6, [r4, #0]
	strb r6, [r7, #0]
	strb r1, [r4, #0]
	lsrs r1, r2, #8
	ldrb r6, [r7, #1]
	eors r1, r6
	ldrb r6, [r4, #1]
	strb r6, [r7, #1]
	strb r1, [r4, #1]
	lsrs r1, r2, #16
	ldrb r6, [r7, #2]
	eors r1, r6
	ldrb r6, [r4, #2]
	strb r6, [r7, #2]
	strb r1, [r4, #2]
	lsrs r2, r2, #24
	ldrb r1, [r7, #3]
	eors r2, r1
	ldrb r1, [r4, #3]
	strb r1, [r7, #3]
	strb r2, [r4, #3]
	adds r7, #4
	adds r4, #4
	mov r2, r0
	subs r5, #1
	bne .Lpresent_80_cbc_decrypt_0
	/* Mode: 3 cycles */
	mov r2, r4
	ldr r7, [sp, #0]
	subs r7, #1
	bne .Lpresent_80_cbc_decrypt_1
.Lpresent_80_cbc_decrypt_end:
	/* Return: 19 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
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
	/* Entry: 24 cycles */
	push {r4, r5, r6, r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	push {r4, r5, r6, r7}
	sub sp, #0x10
	mov r11, r2
	str r3, [sp, #0]
	str r0, [sp, #0xc]
	cmp r3, #0
	beq .Lpresent_80_ctr_end
	mov r0, r1
.Lpresent_80_ctr_2:
	mov r2, r0
	/* Mode: 34 cycles */
	bl present_80_read
	mov r5, r1
	mov r4, r0
	mov r0, r2
	bl present_80_count_up
	mov r2, r0
	bl present_80_read
	str r2, [sp, #4]
	ldr r6, [sp, #0xc]
	mov r2, r5
	mov r3, r1
	mov r1, r0
	mov r0, r4
	bl present_80_encrypt_two
	str r1, [sp, #8]
	movs r1, #2
	ldr r6, [sp, #0]
	mov r5, r11
.Lpresent_80_ctr_0:
	/* Mode: 33 cycles */
	ldrb r4, [r5, #0]
	eors r4, r0
	strb r4, [r5, #0]
	subs r6, #1
	beq .Lpresent_80_ctr_end
	lsrs r7, r0, #8
	ldrb r4, [r5, #1]
	eors r7, r4
	strb r7, [r5, #1]
	subs r6, #1
	beq .Lpresent_80_ctr_end
	lsrs r4, r0, #16
	ldrb r7, [r5, #2]
	eors r4, r7
	strb r4, [r5, #2]
	subs r6, #1
	beq .Lpresent_80_ctr_end
	lsrs r7, r0, #24
	ldrb r4, [r5, #3]
	eors r7, r4
	strb r7, [r5, #3]
	subs r6, #1
	beq .Lpresent_80_ctr_end
	adds r5, #4
	mov r0, r2
	subs r1, #1
	bne .Lpresent_80_ctr_0
	/* Mode: 10 cycles */
	mov r7, r3
	ldr r0, [sp, #4]
	bl present_80_count_up
	movs r1, #2
	ldr r4, [sp, #8]
.Lpresent_80_ctr_1:
	/* Mode: 33 cycles */
	ldrb r2, [r5, #0]
	eors r2, r4
	strb r2, [r5, #0]
	subs r6, #1
	beq .Lpresent_80_ctr_end
	lsrs r3, r4, #8
	ldrb r2, [r5, #1]
	eors r3, r2
	strb r3, [r5, #1]
	subs r6, #1
	beq .Lpresent_80_ctr_end
	lsrs r2, r4, #16
	ldrb r3, [r5, #2]
	eors r3, r2
	strb r3, [r5, #2]
	subs r6, #1
	beq .Lpresent_80_ctr_end
	lsrs r3, r4, #24
	ldrb r4, [r5, #3]
	eors r4, r3
	strb r4, [r5, #3]
	subs r6, #1
	beq .Lpresent_80_ctr_end
	adds r5, #4
	mov r4, r7
	subs r1, #1
	bne .Lpresent_80_ctr_1
	/* Mode: 3 cycles */
	mov r11, r5
	str r6, [sp, #0]
	b .Lpresent_80_ctr_2
.Lpresent_80_ctr_end:
	/* Return: 19 cycles */
	add sp, #0x10
	pop {r4, r5, r6, r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
	pop {r4, r5, r6, r7, pc}
.size present_80_ctr, . - present_80_ctr

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_common_exchange_1,"ax",%progbits
.balign 2
.type present_80_common_exchange_1, %function
present_80_common_exchange_1:
	/* Slicing keys: 14 cycles */
	lsrs r4, r0, #4
	eors r4, r1
	ldr r5, =0xf0f0f0f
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
.size present_80_common_exchange_1, . - present_80_common_exchange_1

/*
 * A subroutine.
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_common_exchange_2,"ax",%progbits
.balign 2
.type present_80_common_exchange_2, %function
present_80_common_exchange_2:
	/* Slicing keys: 14 cycles */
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
	/* Return: 3 cycles */
	bx lr
.size present_80_common_exchange_2, . - present_80_common_exchange_2

/*
 * A subroutine.
 * Takes r0, r1, r2.
 * Gives r0, r1, r2.
 */
.section .text.present_80_key_schedule_1,"ax",%progbits
.balign 2
.type present_80_key_schedule_1, %function
present_80_key_schedule_1:
	/* Key schedule: 54 cycles */
	uxth r2, r2
	ldr r3, =0xfff80000
	ands r3, r1
	eors r3, r2
	movs r2, #0x13
	rors r3, r2
	ldr r4, =0xfff80000
	mov r5, r0
	eors r0, r1
	ands r0, r4
	eors r0, r1
	rors r0, r2
	lsls r1, r5, #29
	eors r1, r3
	lsrs r3, r5, #3
	lsrs r4, r5, #1
	lsrs r2, r5, #2
	mov r6, r2
	eors r2, r4
	ands r6, r2
	eors r6, r3
	mov r7, r6
	eors r6, r5
	orrs r3, r2
	eors r3, r4
	eors r2, r3
	ldr r4, =0x7ff8
	ands r4, r5
	eors r3, r6
	bics r5, r3
	eors r5, r2
	ands r2, r3
	eors r7, r2
	movs r2, #1
	lsls r2, r2, #15
	bics r2, r7
	movs r7, #1
	lsls r7, r7, #15
	ands r6, r7
	eors r4, r6
	eors r3, r5
	ands r5, r7
	lsrs r5, r5, #2
	lsrs r2, r2, #1
	eors r2, r5
	lsrs r4, r4, #3
	eors r2, r4
	movs r4, #1
	lsls r4, r4, #15
	bics r4, r3
	eors r2, r4
	/* Return: 3 cycles */
	bx lr
.size present_80_key_schedule_1, . - present_80_key_schedule_1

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
 * Takes r0, r1, r2, r3.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_common_exchange_4,"ax",%progbits
.balign 2
.type present_80_common_exchange_4, %function
present_80_common_exchange_4:
	/* Slicing: 14 cycles */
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
.size present_80_common_exchange_4, . - present_80_common_exchange_4

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r6.
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_encrypt_two,"ax",%progbits
.balign 2
.type present_80_encrypt_two, %function
present_80_encrypt_two:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 44 cycles */
	lsrs r5, r2, #8
	eors r5, r0
	movs r4, #0xff
	lsls r4, r4, #16
	adds r4, #0xff
	mov r9, r4
	ands r5, r4
	eors r0, r5
	lsls r5, r5, #8
	eors r2, r5
	lsrs r7, r3, #8
	eors r7, r1
	ands r4, r7
	eors r1, r4
	lsls r4, r4, #8
	eors r3, r4
	bl present_80_common_exchange_4
	mov r7, r0
	lsrs r0, r7, #16
	eors r0, r1
	uxth r4, r0
	mov r0, r1
	eors r0, r4
	lsls r1, r4, #16
	eors r1, r7
	lsrs r5, r2, #16
	eors r5, r3
	uxth r4, r5
	mov r7, r3
	eors r7, r4
	lsls r3, r4, #16
	eors r3, r2
	mov r2, r7
	bl present_80_common_exchange_1
	bl present_80_common_exchange_2
	/* Constants: 6 cycles */
	ldr r4, =0xff00ff00
	eors r0, r4
	eors r1, r4
	eors r2, r4
	eors r3, r4
	/* Key addition: 11 cycles */
	ldm r6!, {r4, r5, r7}
	eors r4, r0
	eors r5, r1
	eors r7, r2
	ldm r6!, {r1}
	eors r3, r1
	movs r1, #0xf
	/* Permutation: 8 cycles */
	ldr r0, =0x55555555
	mov r8, r0
	ldr r0, =0x33333333
	ldr r2, =0xf0f0f0f
	mov r10, r2
.Lpresent_80_encrypt_two_0:
	/* Key addition: 1 cycle */
	mov r12, r1
	/* S-boxes: 14 cycles */
	eors r7, r5
	mov r2, r3
	bics r3, r7
	eors r3, r5
	ands r5, r7
	eors r5, r4
	eors r2, r5
	eors r7, r2
	eors r2, r3
	bics r4, r2
	eors r4, r3
	eors r2, r4
	orrs r3, r7
	eors r5, r3
	/* Permutation: 25 cycles */
	lsrs r1, r7, #1
	eors r1, r4
	mov r3, r8
	ands r1, r3
	eors r4, r1
	lsls r1, r1, #1
	eors r7, r1
	lsrs r1, r5, #1
	eors r1, r2
	ands r3, r1
	eors r2, r3
	lsls r3, r3, #1
	eors r5, r3
	lsrs r1, r7, #2
	eors r1, r5
	ands r1, r0
	eors r5, r1
	lsls r1, r1, #2
	eors r1, r7
	lsrs r7, r4, #2
	eors r7, r2
	ands r7, r0
	eors r2, r7
	lsls r7, r7, #2
	eors r4, r7
	/* Key addition: 10 cycles */
	ldm r6!, {r3, r7}
	eors r1, r3
	eors r4, r7
	ldm r6!, {r3, r7}
	eors r5, r3
	eors r7, r2
	/* S-boxes: 14 cycles */
	eors r5, r4
	mov r2, r7
	bics r7, r5
	eors r7, r4
	ands r4, r5
	eors r4, r1
	eors r2, r4
	eors r5, r2
	eors r2, r7
	bics r1, r2
	eors r1, r7
	eors r2, r1
	orrs r7, r5
	eors r7, r4
	/* Permutation: 26 cycles */
	lsrs r4, r5, #4
	eors r4, r1
	mov r3, r10
	ands r4, r3
	eors r1, r4
	lsls r4, r4, #4
	eors r5, r4
	lsrs r4, r7, #4
	eors r4, r2
	ands r3, r4
	eors r2, r3
	lsls r3, r3, #4
	eors r7, r3
	lsrs r4, r5, #8
	eors r4, r7
	mov r3, r9
	ands r4, r3
	eors r7, r4
	lsls r4, r4, #8
	eors r4, r5
	lsrs r5, r1, #8
	eors r5, r2
	ands r5, r3
	eors r2, r5
	lsls r3, r5, #8
	eors r3, r1
	/* Key addition: 11 cycles */
	ldm r6!, {r1, r5}
	eors r4, r1
	eors r5, r3
	ldm r6!, {r1, r3}
	eors r7, r1
	eors r3, r2
	mov r1, r12
	subs r1, #1
	bne .Lpresent_80_encrypt_two_0
	/* S-boxes: 14 cycles */
	eors r7, r5
	mov r1, r3
	bics r1, r7
	eors r1, r5
	ands r5, r7
	eors r5, r4
	eors r3, r5
	eors r7, r3
	eors r3, r1
	bics r4, r3
	eors r4, r1
	eors r3, r4
	orrs r1, r7
	eors r1, r5
	/* Permutation: 25 cycles */
	lsrs r5, r7, #1
	eors r5, r4
	mov r2, r8
	ands r5, r2
	eors r4, r5
	lsls r5, r5, #1
	eors r5, r7
	lsrs r7, r1, #1
	eors r7, r3
	ands r2, r7
	eors r3, r2
	lsls r7, r2, #1
	eors r7, r1
	lsrs r2, r5, #2
	eors r2, r7
	ands r2, r0
	eors r7, r2
	lsls r2, r2, #2
	eors r5, r2
	lsrs r2, r4, #2
	eors r2, r3
	ands r2, r0
	eors r3, r2
	lsls r2, r2, #2
	eors r4, r2
	/* Key addition: 10 cycles */
	ldm r6!, {r0, r1, r2}
	eors r0, r5
	eors r1, r4
	eors r2, r7
	ldm r6!, {r5}
	eors r3, r5
	/* Slicing: 25 cycles */
	bl present_80_common_exchange_2
	bl present_80_common_exchange_4
	lsrs r4, r0, #16
	eors r4, r1
	uxth r6, r4
	eors r1, r6
	lsls r6, r6, #16
	eors r6, r0
	lsrs r0, r2, #16
	eors r0, r3
	uxth r0, r0
	eors r3, r0
	lsls r5, r0, #16
	eors r5, r2
	rev r0, r5
	rev r2, r6
	rev r5, r3
	rev r3, r1
	mov r1, r5
	/* Return: 5 cycles */
	pop {pc}
.size present_80_encrypt_two, . - present_80_encrypt_two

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
 * Gives r0, r1, r2, r3.
 */
.section .text.present_80_decrypt_two,"ax",%progbits
.balign 2
.type present_80_decrypt_two, %function
present_80_decrypt_two:
	/* Entry: 2 cycles */
	push {lr}
	/* Mode: 4 cycles */
	rev r1, r1
	rev r3, r3
	rev r0, r0
	rev r2, r2
	/* Slicing: 20 cycles */
	bl present_80_common_exchange_4
	lsrs r4, r0, #16
	eors r4, r1
	uxth r7, r4
	eors r1, r7
	lsls r4, r7, #16
	eors r0, r4
	lsrs r4, r2, #16
	eors r4, r3
	uxth r7, r4
	eors r3, r7
	lsls r7, r7, #16
	eors r2, r7
	bl present_80_common_exchange_2
	/* Key addition: 14 cycles */
	adds r6, #0xff
	adds r6, #0xf1
	ldm r6!, {r4, r5, r7}
	eors r4, r0
	eors r5, r1
	eors r2, r7
	ldm r6!, {r7}
	eors r7, r3
	subs r6, #0x10
	movs r3, #0xf
	/* Permutation: 12 cycles */
	ldr r1, =0x55555555
	mov r8, r1
	ldr r1, =0x33333333
	ldr r0, =0xf0f0f0f
	mov r10, r0
	movs r0, #0xff
	lsls r0, r0, #16
	adds r0, #0xff
	mov r9, r0
.Lpresent_80_decrypt_two_0:
	/* Key addition: 1 cycle */
	mov r12, r3
	/* Permutation: 25 cycles */
	lsrs r0, r2, #1
	eors r0, r7
	mov r3, r8
	ands r0, r3
	eors r7, r0
	lsls r0, r0, #1
	eors r0, r2
	lsrs r2, r4, #1
	eors r2, r5
	ands r3, r2
	eors r5, r3
	lsls r3, r3, #1
	eors r4, r3
	lsrs r2, r5, #2
	eors r2, r7
	ands r2, r1
	eors r7, r2
	lsls r2, r2, #2
	eors r5, r2
	lsrs r3, r4, #2
	eors r3, r0
	ands r3, r1
	eors r0, r3
	lsls r3, r3, #2
	eors r3, r4
	/* S-boxes: 17 cycles */
	mov r4, r5
	bics r4, r7
	eors r0, r4
	eors r3, r0
	subs r6, #0x10
	ldm r6!, {r2, r4}
	eors r2, r3
	eors r3, r7
	eors r3, r5
	orrs r5, r3
	ands r7, r3
	eors r3, r0
	orrs r0, r7
	ands r0, r5
	eors r5, r3
	/* Key addition: 9 cycles */
	bics r3, r0
	eors r7, r3
	eors r5, r3
	eors r4, r5
	ldm r6!, {r3, r5}
	eors r7, r3
	eors r0, r5
	/* Permutation: 26 cycles */
	subs r6, #0x20
	lsrs r3, r2, #4
	eors r3, r4
	mov r5, r10
	ands r3, r5
	eors r4, r3
	lsls r3, r3, #4
	eors r2, r3
	lsrs r3, r7, #4
	eors r3, r0
	ands r3, r5
	eors r0, r3
	lsls r5, r3, #4
	eors r7, r5
	lsrs r5, r2, #8
	eors r5, r7
	mov r3, r9
	ands r5, r3
	eors r7, r5
	lsls r5, r5, #8
	eors r2, r5
	lsrs r5, r4, #8
	eors r5, r0
	ands r5, r3
	eors r0, r5
	lsls r5, r5, #8
	/* S-boxes: 17 cycles */
	eors r4, r5
	mov r3, r4
	bics r4, r0
	eors r7, r4
	eors r2, r7
	ldm r6!, {r4, r5}
	eors r4, r2
	eors r2, r0
	eors r2, r3
	orrs r3, r2
	ands r0, r2
	eors r2, r7
	orrs r7, r0
	ands r7, r3
	eors r3, r2
	/* Key addition: 11 cycles */
	bics r2, r7
	eors r0, r2
	eors r3, r2
	eors r5, r3
	ldm r6!, {r2, r3}
	eors r2, r0
	eors r7, r3
	subs r6, #0x10
	mov r3, r12
	subs r3, #1
	bne .Lpresent_80_decrypt_two_0
	/* Permutation: 25 cycles */
	lsrs r0, r4, #1
	eors r0, r5
	mov r3, r8
	ands r0, r3
	eors r5, r0
	lsls r0, r0, #1
	eors r0, r4
	lsrs r4, r2, #1
	eors r4, r7
	ands r3, r4
	eors r7, r3
	lsls r3, r3, #1
	eors r3, r2
	lsrs r4, r0, #2
	eors r4, r3
	ands r4, r1
	eors r3, r4
	lsls r2, r4, #2
	eors r0, r2
	lsrs r4, r5, #2
	eors r4, r7
	ands r4, r1
	eors r7, r4
	lsls r1, r4, #2
	eors r5, r1
	/* S-boxes: 16 cycles */
	mov r2, r5
	bics r2, r7
	eors r3, r2
	eors r0, r3
	mov r4, r0
	eors r0, r7
	eors r0, r5
	orrs r5, r0
	ands r7, r0
	eors r0, r3
	orrs r3, r7
	ands r3, r5
	eors r5, r0
	bics r0, r3
	eors r7, r0
	eors r5, r0
	/* Key addition: 11 cycles */
	subs r6, #0x10
	ldm r6!, {r0, r1, r2}
	eors r0, r4
	eors r1, r5
	eors r2, r7
	ldm r6!, {r4}
	eors r3, r4
	/* Constants: 6 cycles */
	ldr r5, =0xff00ff00
	eors r0, r5
	eors r1, r5
	eors r2, r5
	eors r3, r5
	/* Slicing: 40 cycles */
	bl present_80_common_exchange_2
	bl present_80_common_exchange_4
	bl present_80_common_exchange_1
	mov r5, r1
	mov r7, r3
	lsrs r6, r2, #8
	eors r6, r0
	mov r4, r9
	ands r6, r4
	mov r3, r0
	eors r3, r6
	lsls r1, r6, #8
	eors r1, r2
	lsrs r2, r7, #8
	eors r2, r5
	ands r2, r4
	eors r5, r2
	lsls r0, r2, #8
	eors r0, r7
	lsrs r2, r0, #16
	eors r2, r1
	uxth r7, r2
	eors r1, r7
	lsls r2, r7, #16
	eors r0, r2
	lsrs r2, r5, #16
	eors r2, r3
	uxth r7, r2
	eors r3, r7
	lsls r2, r7, #16
	eors r2, r5
	/* Return: 5 cycles */
	pop {pc}
.size present_80_decrypt_two, . - present_80_decrypt_two

/*
 * A subroutine.
 * Takes r0, r3, r2, r4.
 */
.section .text.present_80_cbc_by_pairs,"ax",%progbits
.balign 2
.type present_80_cbc_by_pairs, %function
present_80_cbc_by_pairs:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0x14
	/* Mode: 6 cycles */
	str r2, [sp, #0xc]
	str r3, [sp, #0x10]
	cmp r0, #0
	beq .Lpresent_80_cbc_by_pairs_end
.Lpresent_80_cbc_by_pairs_2:
	/* Mode: 35 cycles */
	mov r11, r0
	mov r2, r4
	bl present_80_read
	mov r4, r0
	adds r2, #8
	mov r7, r1
	bl present_80_read
	mov r3, r0
	mov r0, r7
	str r2, [sp, #0]
	ldr r6, [sp, #0x10]
	mov r2, r4
	bl present_80_decrypt_two
	str r3, [sp, #4]
	str r1, [sp, #8]
	ldr r4, [sp, #0]
	subs r4, #8
	movs r6, #2
	ldr r5, [sp, #0xc]
	mov r1, r5
.Lpresent_80_cbc_by_pairs_0:
	/* Mode: 42 cycles */
	ldrb r7, [r1, #0]
	eors r7, r2
	ldrb r3, [r4, #0]
	strb r3, [r1, #0]
	strb r7, [r4, #0]
	lsrs r3, r2, #8
	ldrb r7, [r1, #1]
	eors r3, r7
	ldrb r7, [r4, #1]
	strb r7, [r1, #1]
	strb r3, [r4, #1]
	lsrs r7, r2, #16
	ldrb r3, [r1, #2]
	eors r3, r7
	ldrb r7, [r4, #2]
	strb r7, [r1, #2]
	strb r3, [r4, #2]
	lsrs r3, r2, #24
	ldrb r2, [r1, #3]
	eors r3, r2
	ldrb r7, [r4, #3]
	strb r7, [r1, #3]
	strb r3, [r4, #3]
	adds r1, #4
	adds r4, #4
	mov r2, r0
	subs r6, #1
	bne .Lpresent_80_cbc_by_pairs_0
	/* Mode: 5 cycles */
	movs r1, #2
	ldr r2, [sp, #8]
	ldr r0, [sp, #4]
.Lpresent_80_cbc_by_pairs_1:
	/* Mode: 42 cycles */
	ldrb r7, [r5, #0]
	eors r7, r0
	ldrb r3, [r4, #0]
	strb r3, [r5, #0]
	strb r7, [r4, #0]
	lsrs r6, r0, #8
	ldrb r3, [r5, #1]
	eors r6, r3
	ldrb r7, [r4, #1]
	strb r7, [r5, #1]
	strb r6, [r4, #1]
	lsrs r6, r0, #16
	ldrb r7, [r5, #2]
	eors r7, r6
	ldrb r3, [r4, #2]
	strb r3, [r5, #2]
	strb r7, [r4, #2]
	lsrs r7, r0, #24
	ldrb r0, [r5, #3]
	eors r7, r0
	ldrb r0, [r4, #3]
	strb r0, [r5, #3]
	strb r7, [r4, #3]
	adds r5, #4
	adds r4, #4
	mov r0, r2
	subs r1, #1
	bne .Lpresent_80_cbc_by_pairs_1
	/* Mode: 1 cycle */
	mov r0, r11
	subs r0, #1
	bne .Lpresent_80_cbc_by_pairs_2
.Lpresent_80_cbc_by_pairs_end:
	/* Return: 6 cycles */
	add sp, #0x14
	pop {pc}
.size present_80_cbc_by_pairs, . - present_80_cbc_by_pairs

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.present_80_count_up,"ax",%progbits
.balign 2
.type present_80_count_up, %function
present_80_count_up:
	/* Mode: 3 cycles */
	adds r0, #8
	movs r1, #1
	movs r2, #8
.Lpresent_80_count_up_0:
	/* Mode: 8 cycles */
	subs r0, #1
	uxtb r1, r1
	ldrb r3, [r0, #0]
	adds r1, r1, r3
	strb r1, [r0, #0]
	lsrs r1, r1, #8
	subs r2, #1
	bne .Lpresent_80_count_up_0
	/* Return: 3 cycles */
	bx lr
.size present_80_count_up, . - present_80_count_up

.section .note.GNU-stack,"",%progbits
