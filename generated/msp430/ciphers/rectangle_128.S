/*
 * RECTANGLE-128 for msp430: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Written by slicesmith, from the kernels of:
 *
 * slicesmith rotate --isa msp430 --left 8 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith word 'y = a ^ b' --isa msp430 --seed 0 --steps 1000000 --width 16 --fresh
 * slicesmith sbox rectangle --isa msp430 --memory 8G --prove --seed 0 --steps 60000000 --fresh
 * slicesmith word 'y = ((new ^ old) & 0xff) ^ old' --isa msp430 --seed 0 --steps 1000000 --width 16
 *     --fresh
 * slicesmith word 'y = (a << 8) | (b >> 8)' --isa msp430 --seed 0 --steps 1000000 --width 16 --fresh
 * slicesmith word 'y = ((c << 1) & 31) | (((c >> 4) ^ (c >> 2)) & 1)' --isa msp430 --seed 0 --steps
 *     1000000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 12 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 13 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 15 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 4 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 3 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox rectangle --inverse --isa msp430 --memory 8G --prove --seed 0 --steps 60000000 --fresh
 */

/*
 * void rectangle_128_set_key(rectangle_128_key *expanded, const uint8_t *key)
 * The arguments arrive in r12 and r13.
 */
.section .text.rectangle_128_set_key,"ax",%progbits
.balign 2
.global rectangle_128_set_key
.type rectangle_128_set_key, %function
rectangle_128_set_key:
	push r4
	push r5
	push r6
	push r7
	push r8
	push r9
	push r10
	mov.b 1(r13), r14
	mov.b 0(r13), r15
	swpb r14
	xor r15, r14
	mov.b 5(r13), r15
	mov.b 4(r13), r11
	swpb r15
	xor r11, r15
	mov.b 9(r13), r11
	mov.b 8(r13), r10
	swpb r11
	xor r10, r11
	mov.b 0xd(r13), r10
	mov.b 0xc(r13), r9
	swpb r10
	xor r9, r10
	mov.b 3(r13), r9
	mov.b 2(r13), r8
	swpb r9
	xor r8, r9
	mov.b 7(r13), r8
	mov.b 6(r13), r7
	swpb r8
	xor r7, r8
	mov.b 0xb(r13), r7
	mov.b 0xa(r13), r6
	swpb r7
	xor r6, r7
	mov.b 0xf(r13), r6
	mov.b 0xe(r13), r13
	swpb r6
	xor r13, r6
	mov #1, r13
	mov #0x19, r5
.Lrectangle_128_set_key_44:
	push r5
	/* Store the round key: 29 cycles */
	mov r14, 0(r12)
	add #2, r12
	mov r15, 0(r12)
	add #2, r12
	mov r11, 0(r12)
	add #2, r12
	mov r10, 0(r12)
	add #2, r12
	push r12
	push r13
	push r6
	/* Derive the next: 71 cycles */
	mov r14, r12
	mov r15, r5
	mov r11, r13
	mov r10, r6
	mov r5, r4
	bic r6, r5
	xor r12, r5
	bic r4, r12
	xor r13, r4
	xor r13, r6
	xor r6, r12
	bic r5, r6
	xor r13, r5
	xor r4, r6
	bis r12, r4
	inv r5
	xor r5, r4
	xor r4, r13
	xor.b r14, r12
	xor r14, r12
	xor.b r15, r5
	xor r15, r5
	xor.b r11, r13
	xor r11, r13
	xor.b r10, r6
	xor r10, r6
	mov r9, r14
	mov.b r12, r15
	swpb r15
	swpb r14
	mov.b r14, r14
	xor r15, r14
	xor r5, r14
	mov r12, r15
	mov.b r9, r11
	swpb r11
	swpb r15
	mov.b r15, r15
	xor r11, r15
	xor r8, r15
	xor r7, r6
	pop r11
	xor r13, r11
	pop r8
	xor r8, r14
	mov r8, r10
	rla r10
	and #0x1e, r10
	mov r8, r5
	rra r5
	rrc r5
	xor r5, r8
	bit #4, r8
	addc #0, r10
	pop r8
	pop r5
	mov r12, r4
	mov r8, r12
	mov r7, r8
	mov r11, r7
	mov r6, r11
	mov r9, r6
	mov r15, r9
	mov r13, r15
	mov r10, r13
	mov r4, r10
	sub #1, r5
	jne .Lrectangle_128_set_key_44
	mov r14, 0(r12)
	add #2, r12
	mov r15, 0(r12)
	add #2, r12
	mov r11, 0(r12)
	add #2, r12
	mov r10, 0(r12)
	add #2, r12
	/* Return: 17 cycles */
	pop r10
	pop r9
	pop r8
	pop r7
	pop r6
	pop r5
	pop r4
	ret
.size rectangle_128_set_key, . - rectangle_128_set_key

/*
 * void rectangle_128_encrypt(const rectangle_128_key *expanded, uint8_t *block)
 * The arguments arrive in r12 and r13.
 */
.section .text.rectangle_128_encrypt,"ax",%progbits
.balign 2
.global rectangle_128_encrypt
.type rectangle_128_encrypt, %function
rectangle_128_encrypt:
	push r8
	push r9
	push r10
	/* Load the block: 34 cycles */
	mov.b 1(r13), r14
	mov.b 0(r13), r15
	swpb r14
	xor r15, r14
	mov.b 3(r13), r15
	mov.b 2(r13), r11
	swpb r15
	xor r11, r15
	mov.b 5(r13), r11
	mov.b 4(r13), r10
	swpb r11
	xor r10, r11
	mov.b 7(r13), r10
	mov.b 6(r13), r9
	swpb r10
	xor r9, r10
	mov #0x19, r9
.Lrectangle_128_encrypt_23:
	/* AddRoundKey: 12 cycles */
	mov @r12+, r8
	xor r8, r14
	mov @r12+, r8
	xor r8, r15
	mov @r12+, r8
	xor r8, r11
	mov @r12+, r8
	xor r8, r10
	/* SubColumn: 14 cycles */
	mov r15, r8
	bic r10, r15
	xor r14, r15
	bic r8, r14
	xor r11, r8
	xor r11, r10
	xor r10, r14
	bic r15, r10
	xor r11, r15
	xor r8, r10
	bis r14, r8
	inv r15
	xor r15, r8
	xor r8, r11
	/* ShiftRow: 16 cycles */
	rla r15
	addc #0, r15
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	sub #1, r9
	jne .Lrectangle_128_encrypt_23
	/* AddRoundKey: 12 cycles */
	mov @r12+, r9
	xor r9, r14
	mov @r12+, r9
	xor r9, r15
	mov @r12+, r9
	xor r9, r11
	mov @r12+, r9
	xor r9, r10
	/* Store the block: 36 cycles */
	mov.b r14, 0(r13)
	swpb r14
	mov.b r14, 1(r13)
	mov.b r15, 2(r13)
	swpb r15
	mov.b r15, 3(r13)
	mov.b r11, 4(r13)
	swpb r11
	mov.b r11, 5(r13)
	mov.b r10, 6(r13)
	swpb r10
	mov.b r10, 7(r13)
	/* Return: 9 cycles */
	pop r10
	pop r9
	pop r8
	ret
.size rectangle_128_encrypt, . - rectangle_128_encrypt

/*
 * void rectangle_128_decrypt(const rectangle_128_key *expanded, uint8_t *block)
 * The arguments arrive in r12 and r13.
 */
.section .text.rectangle_128_decrypt,"ax",%progbits
.balign 2
.global rectangle_128_decrypt
.type rectangle_128_decrypt, %function
rectangle_128_decrypt:
	push r8
	push r9
	push r10
	/* Load the block: 36 cycles */
	mov.b 1(r13), r14
	mov.b 0(r13), r15
	swpb r14
	xor r15, r14
	mov.b 3(r13), r15
	mov.b 2(r13), r11
	swpb r15
	xor r11, r15
	mov.b 5(r13), r11
	mov.b 4(r13), r10
	swpb r11
	xor r10, r11
	mov.b 7(r13), r10
	mov.b 6(r13), r9
	swpb r10
	xor r9, r10
	add #0xc8, r12
	mov #0x19, r9
.Lrectangle_128_decrypt_23:
	/* AddRoundKey: 14 cycles */
	mov @r12+, r8
	xor r8, r14
	mov @r12+, r8
	xor r8, r15
	mov @r12+, r8
	xor r8, r11
	mov @r12+, r8
	xor r8, r10
	sub #0x10, r12
	/* Inverse ShiftRow: 16 cycles */
	bit #1, r15
	rrc r15
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r11
	addc #0, r11
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	rla r10
	addc #0, r10
	/* Inverse SubColumn: 15 cycles */
	mov r11, r8
	and r14, r8
	xor r10, r8
	bis r14, r10
	xor r11, r10
	xor r10, r15
	inv r10
	mov r15, r11
	xor r8, r15
	xor r14, r15
	mov r15, r14
	and r8, r14
	xor r10, r14
	bis r15, r10
	xor r8, r10
	sub #1, r9
	jne .Lrectangle_128_decrypt_23
	/* AddRoundKey: 12 cycles */
	mov @r12+, r9
	xor r9, r14
	mov @r12+, r9
	xor r9, r15
	mov @r12+, r9
	xor r9, r11
	mov @r12+, r9
	xor r9, r10
	/* Store the block: 36 cycles */
	mov.b r14, 0(r13)
	swpb r14
	mov.b r14, 1(r13)
	mov.b r15, 2(r13)
	swpb r15
	mov.b r15, 3(r13)
	mov.b r11, 4(r13)
	swpb r11
	mov.b r11, 5(r13)
	mov.b r10, 6(r13)
	swpb r10
	mov.b r10, 7(r13)
	/* Return: 9 cycles */
	pop r10
	pop r9
	pop r8
	ret
.size rectangle_128_decrypt, . - rectangle_128_decrypt
