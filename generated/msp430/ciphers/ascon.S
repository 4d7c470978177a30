/*
 * ASCON for msp430: a permutation of 320 bits, under Ascon-AEAD128 and Ascon-Hash256 (NIST SP 800-232).
 * Variant: lanes of 64 bits, each interleaved in 4 words, one loop for all variants, 3 shared subroutines.
 *     No branch and no address depends on key or data.
 * Written by: slicesmith cipher ascon --isa msp430
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 13 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 14 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 15 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 2 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 3 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 6 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 7 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 9 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox ascon --isa msp430 --seed 0 --steps 400000 --fresh
 * slicesmith word 't = ((a >> 1) ^ b) & 0x5555; b = b ^ t; a = a ^ (t << 1)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 2) ^ b) & 0x3333; b = b ^ t; a = a ^ (t << 2)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 4) ^ b) & 0xf0f; b = b ^ t; a = a ^ (t << 4)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 't = ((a >> 8) ^ b) & 0xff; b = b ^ t; a = a ^ (t << 8)' --isa msp430 --outputs any
 *     --seed 0 --steps 400000 --width 16 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void ascon_p12(ascon_state *state)
 * Arguments: r12.
 */
.section .text.ascon_p12,"ax",%progbits
.balign 2
.global ascon_p12
.type ascon_p12, %function
ascon_p12:
	/* Entry: 31 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	mov r12, r4
	mov #ascon_constants, r7
	mov #0xc, r12
	call #ascon_rounds
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size ascon_p12, . - ascon_p12

/*
 * void ascon_p8(ascon_state *state)
 * Arguments: r12.
 */
.section .text.ascon_p8,"ax",%progbits
.balign 2
.global ascon_p8
.type ascon_p8, %function
ascon_p8:
	/* Entry: 30 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	mov r12, r4
	mov #ascon_constants+16, r7
	mov #8, r12
	call #ascon_rounds
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size ascon_p8, . - ascon_p8

/*
 * void ascon_absorb(ascon_lane *lane, const uint8_t *bytes)
 * Arguments: r12, r13.
 */
.section .text.ascon_absorb,"ax",%progbits
.balign 2
.global ascon_absorb
.type ascon_absorb, %function
ascon_absorb:
	/* Entry: 4 cycles */
	push r6
	mov r12, r6
	/* Slicing: 86 cycles */
	mov.b 1(r13), r11
	swpb r11
	mov.b @r13, r12
	bis r11, r12
	mov.b 3(r13), r15
	swpb r15
	mov.b 2(r13), r11
	bis r15, r11
	mov.b 5(r13), r15
	swpb r15
	mov.b 4(r13), r14
	bis r15, r14
	mov.b 7(r13), r15
	swpb r15
	mov.b 6(r13), r13
	bis r13, r15
	mov r11, r13
	call #ascon_common_exchange_1
	mov r12, r11
	rra r11
	xor r13, r11
	and #0x5555, r11
	xor r11, r13
	rla r11
	xor r11, r12
	mov r14, r11
	rra r11
	xor r15, r11
	and #0x5555, r11
	xor r11, r15
	rla r11
	xor r11, r14
	mov r12, r11
	swpb r11
	xor.b r14, r11
	xor r11, r14
	swpb r11
	xor r11, r12
	mov r13, r11
	swpb r11
	xor.b r15, r11
	xor r11, r15
	swpb r11
	xor r11, r13
	call #ascon_common_exchange_4
	xor r12, 0(r6)
	xor r13, 2(r6)
	xor r14, 4(r6)
	xor r15, 6(r6)
	/* Return: 5 cycles */
	pop r6
	ret
.size ascon_absorb, . - ascon_absorb

/*
 * void ascon_squeeze(uint8_t *bytes, const ascon_lane *lane)
 * Arguments: r12, r13.
 */
.section .text.ascon_squeeze,"ax",%progbits
.balign 2
.global ascon_squeeze
.type ascon_squeeze, %function
ascon_squeeze:
	/* Entry: 5 cycles */
	push r4
	mov r12, r4
	mov r13, r15
	/* Slicing: 85 cycles */
	mov @r15, r14
	mov r14, r12
	rra r12
	mov 2(r15), r13
	xor r13, r12
	and #0x5555, r12
	xor r12, r13
	rla r12
	xor r14, r12
	mov 4(r15), r11
	mov r11, r14
	rra r14
	mov 6(r15), r15
	xor r15, r14
	and #0x5555, r14
	xor r14, r15
	rla r14
	xor r11, r14
	call #ascon_common_exchange_4
	call #ascon_common_exchange_1
	mov r12, r11
	swpb r11
	xor.b r14, r11
	xor r11, r14
	swpb r11
	xor r12, r11
	mov r13, r12
	swpb r12
	xor.b r15, r12
	xor r12, r15
	swpb r12
	xor r12, r13
	mov.b r11, 0(r4)
	swpb r11
	mov.b r11, 1(r4)
	mov.b r13, 2(r4)
	swpb r13
	mov.b r13, 3(r4)
	mov.b r14, 4(r4)
	swpb r14
	mov.b r14, 5(r4)
	mov.b r15, 6(r4)
	swpb r15
	mov.b r15, 7(r4)
	/* Return: 5 cycles */
	pop r4
	ret
.size ascon_squeeze, . - ascon_squeeze

/*
 * A subroutine.
 * Takes r12, r4, r7.
 */
.section .text.ascon_rounds,"ax",%progbits
.balign 2
.type ascon_rounds, %function
ascon_rounds:
	/* Entry: 10 cycles */
	sub #0x2c, sp
	mov r7, 0x14(sp)
	mov r4, 0x2a(sp)
	/* State: 84 cycles */
	mov @r4+, r7
	mov @r4+, r5
	mov r5, 2(sp)
	mov @r4+, r9
	mov r9, 4(sp)
	mov @r4+, r8
	mov r8, 6(sp)
	mov @r4+, r8
	mov @r4+, r10
	mov r10, 8(sp)
	mov @r4+, r13
	mov r13, 0xa(sp)
	mov @r4+, r11
	mov r11, 0xc(sp)
	mov @r4+, r13
	mov @r4+, r9
	mov r9, 0(sp)
	mov @r4+, r10
	mov r10, 0xe(sp)
	mov @r4+, r5
	mov r5, 0x10(sp)
	mov @r4+, r6
	mov @r4+, r10
	mov @r4+, r15
	mov @r4+, r11
	mov r11, 0x12(sp)
	mov @r4+, r5
	mov @r4+, r11
	mov @r4+, r14
	mov @r4+, r9
	mov r9, 0x16(sp)
.Lascon_rounds_0:
	/* State: 4 cycles */
	mov r12, 0x18(sp)
	/* Constants: 6 cycles */
	mov 0x14(sp), r9
	mov.b @r9+, r4
	xor r13, r4
	/* S-boxes: 34 cycles */
	xor r8, r4
	mov r8, r12
	xor r6, r8
	xor r5, r6
	bis r4, r8
	mov r5, r13
	and r6, r5
	xor r4, r5
	inv r5
	mov r5, 0x1a(sp)
	xor r7, r13
	xor r13, r8
	mov r8, 0x1c(sp)
	bis r6, r7
	xor r4, r7
	mov r7, 0x1e(sp)
	bic r12, r4
	xor r13, r4
	bic r4, r12
	xor r12, r6
	mov r6, 0x20(sp)
	xor r6, r4
	/* Constants: 4 cycles */
	mov.b @r9+, r7
	xor @sp, r7
	/* S-boxes: 36 cycles */
	mov 8(sp), r12
	xor r12, r7
	mov r12, r5
	xor r10, r12
	xor r11, r10
	mov r11, r8
	and r10, r11
	xor r7, r11
	inv r11
	mov r11, 0(sp)
	bis r7, r12
	mov 2(sp), r13
	xor r13, r8
	xor r8, r12
	bis r10, r13
	xor r7, r13
	mov r13, 0x22(sp)
	bic r5, r7
	xor r8, r7
	bic r7, r5
	xor r10, r5
	mov r5, 0x24(sp)
	xor r5, r7
	/* Constants: 5 cycles */
	mov.b @r9+, r8
	xor 0xe(sp), r8
	/* S-boxes: 25 cycles */
	mov 0xa(sp), r10
	xor r10, r8
	mov r10, r5
	xor r15, r10
	xor r14, r15
	mov r14, r13
	and r15, r13
	xor r8, r13
	inv r13
	bis r8, r10
	mov 4(sp), r11
	xor r11, r14
	xor r14, r10
	bis r15, r11
	mov r4, r6
	rla r4
	addc #0, r4
	rla r4
	addc #0, r4
	xor r7, r4
	swpb r4
	/* Constants: 2 cycles */
	rla r4
	addc #0, r4
	/* S-boxes: 32 cycles */
	xor r7, r4
	mov r4, 2(sp)
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	xor r8, r11
	mov r11, 0x26(sp)
	bic r5, r8
	xor r14, r8
	bic r8, r5
	xor r5, r15
	mov r15, 0x28(sp)
	xor r15, r8
	xor r8, r7
	swpb r7
	rla r7
	addc #0, r7
	xor r8, r7
	mov r7, 4(sp)
	/* Linear layer: 257 cycles */
	rla r8
	addc #0, r8
	rla r8
	addc #0, r8
	mov.b @r9+, r7
	mov r9, 0x14(sp)
	xor 0x10(sp), r7
	mov 0xc(sp), r11
	xor r11, r7
	mov 0x12(sp), r14
	mov r11, r9
	xor r14, r11
	mov 0x16(sp), r15
	xor r15, r14
	mov r15, r4
	and r14, r15
	xor r7, r15
	inv r15
	mov 6(sp), r5
	xor r5, r4
	bis r7, r11
	bis r14, r5
	xor r7, r5
	xor r4, r11
	bic r9, r7
	xor r4, r7
	bic r7, r9
	xor r9, r14
	xor r14, r7
	xor r7, r8
	swpb r8
	rla r8
	addc #0, r8
	xor r7, r8
	mov r8, 6(sp)
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	rla r7
	addc #0, r7
	xor r6, r7
	swpb r7
	rla r7
	addc #0, r7
	mov r12, r8
	swpb r12
	bit #1, r12
	rrc r12
	bit #1, r12
	rrc r12
	xor r10, r12
	mov r11, r9
	rla r11
	addc #0, r11
	xor r11, r12
	mov r12, 0xa(sp)
	mov r10, r12
	swpb r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	xor r9, r10
	swpb r9
	mov 0x1c(sp), r11
	xor r11, r10
	mov r10, 0xc(sp)
	bit #1, r9
	rrc r9
	xor r11, r9
	swpb r11
	bit #1, r11
	rrc r11
	rla r12
	addc #0, r12
	bit #1, r11
	rrc r11
	xor r8, r11
	rla r8
	addc #0, r8
	xor r9, r8
	xor r11, r12
	mov r12, 8(sp)
	mov 0x1a(sp), r12
	bit #1, r12
	mov r12, r9
	rrc r12
	bit #1, r12
	rrc r12
	xor r15, r12
	xor r13, r12
	mov r12, 0xe(sp)
	bit #1, r15
	mov r15, r12
	rrc r15
	xor r13, r15
	mov @sp, r4
	xor r4, r15
	mov r15, 0(sp)
	bit #1, r13
	rrc r13
	xor r4, r13
	xor r9, r13
	bit #1, r4
	rrc r4
	xor r4, r9
	bit #1, r9
	rrc r9
	xor r9, r12
	mov r12, 0x10(sp)
	xor r6, r7
	mov 0x1e(sp), r11
	bit #1, r11
	mov r11, r9
	rrc r11
	bit #1, r11
	rrc r11
	mov 0x22(sp), r6
	xor r6, r11
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	bit #1, r11
	rrc r11
	mov 0x26(sp), r10
	bit #1, r10
	mov r10, r15
	rrc r10
	xor r5, r11
	mov r11, 0x12(sp)
	bit #1, r10
	rrc r10
	xor r5, r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	xor r6, r10
	bit #1, r6
	rrc r6
	bit #1, r6
	rrc r6
	xor r15, r6
	bit #1, r6
	rrc r6
	bit #1, r6
	rrc r6
	bit #1, r5
	rrc r5
	xor r9, r5
	xor r9, r6
	bit #1, r5
	rrc r5
	bit #1, r5
	rrc r5
	bit #1, r5
	rrc r5
	xor r5, r15
	mov 0x20(sp), r9
	mov r9, r5
	swpb r9
	bit #1, r9
	rrc r9
	mov 0x28(sp), r4
	xor r4, r9
	bit #1, r9
	rrc r9
	bit #1, r9
	rrc r9
	mov 0x24(sp), r12
	mov r12, r11
	swpb r12
	bit #1, r12
	rrc r12
	xor r14, r12
	xor r14, r9
	mov r9, 0x16(sp)
	swpb r14
	xor r11, r14
	bit #1, r14
	rrc r14
	bit #1, r14
	rrc r14
	xor r4, r14
	swpb r4
	xor r5, r4
	bit #1, r12
	rrc r12
	xor r12, r5
	bit #1, r4
	rrc r4
	bit #1, r4
	rrc r4
	xor r4, r11
	mov 0x18(sp), r12
	sub #1, r12
	jne .Lascon_rounds_0
	/* State: 112 cycles */
	mov 0x2a(sp), r4
	mov r7, 0(r4)
	mov 2(sp), r12
	mov r12, 2(r4)
	mov 4(sp), r7
	mov r7, 4(r4)
	mov 6(sp), r7
	mov r7, 6(r4)
	mov r8, 8(r4)
	mov 8(sp), r8
	mov r8, 0xa(r4)
	mov 0xa(sp), r12
	mov r12, 0xc(r4)
	mov 0xc(sp), r12
	mov r12, 0xe(r4)
	mov r13, 0x10(r4)
	mov @sp, r13
	mov r13, 0x12(r4)
	mov 0xe(sp), r7
	mov r7, 0x14(r4)
	mov 0x10(sp), r8
	mov r8, 0x16(r4)
	mov r6, 0x18(r4)
	mov r10, 0x1a(r4)
	mov r15, 0x1c(r4)
	mov 0x12(sp), r15
	mov r15, 0x1e(r4)
	mov r5, 0x20(r4)
	mov r11, 0x22(r4)
	mov r14, 0x24(r4)
	mov r9, 0x26(r4)
	/* Return: 5 cycles */
	add #0x2c, sp
	ret
.size ascon_rounds, . - ascon_rounds

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.ascon_common_exchange_1,"ax",%progbits
.balign 2
.type ascon_common_exchange_1, %function
ascon_common_exchange_1:
	/* Slicing: 28 cycles */
	mov r12, r11
	rra r12
	rra r12
	rra r12
	rra r12
	xor r13, r12
	and #0xf0f, r12
	xor r12, r13
	rla r12
	rla r12
	rla r12
	rla r12
	xor r11, r12
	mov r14, r11
	rra r14
	rra r14
	rra r14
	rra r14
	xor r15, r14
	and #0xf0f, r14
	xor r14, r15
	rla r14
	rla r14
	rla r14
	rla r14
	xor r11, r14
	/* Return: 3 cycles */
	ret
.size ascon_common_exchange_1, . - ascon_common_exchange_1

/*
 * A subroutine.
 * Takes r12, r13, r14, r15.
 * Gives r12, r13, r14, r15.
 */
.section .text.ascon_common_exchange_4,"ax",%progbits
.balign 2
.type ascon_common_exchange_4, %function
ascon_common_exchange_4:
	/* Slicing: 20 cycles */
	mov r12, r11
	rra r12
	rra r12
	xor r14, r12
	and #0x3333, r12
	xor r12, r14
	rla r12
	rla r12
	xor r11, r12
	mov r13, r11
	rra r13
	rra r13
	xor r15, r13
	and #0x3333, r13
	xor r13, r15
	rla r13
	rla r13
	xor r11, r13
	/* Return: 3 cycles */
	ret
.size ascon_common_exchange_4, . - ascon_common_exchange_4

.section .rodata.ascon_constants,"a",%progbits
.balign 2
.type ascon_constants, %object
ascon_constants:
	.byte 0x02, 0x02, 0x02, 0x02, 0x01, 0x02, 0x02, 0x02, 0x02, 0x01, 0x02, 0x02, 0x01, 0x01, 0x02, 0x02
	.byte 0x02, 0x02, 0x01, 0x02, 0x01, 0x02, 0x01, 0x02, 0x02, 0x01, 0x01, 0x02, 0x01, 0x01, 0x01, 0x02
	.byte 0x02, 0x02, 0x02, 0x01, 0x01, 0x02, 0x02, 0x01, 0x02, 0x01, 0x02, 0x01, 0x01, 0x01, 0x02, 0x01
.size ascon_constants, . - ascon_constants

.section .note.GNU-stack,"",%progbits
