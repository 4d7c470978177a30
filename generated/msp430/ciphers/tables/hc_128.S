/*
 * HC-128 for msp430: stream cipher, 128-bit key and IV, 4 KiB of state (Wu, eSTREAM).
 * Variant: 8 shared subroutines. No branch depends on key or data.
 * Look-ups in tables use addresses that depend on key and data. A load on msp430 takes the same time at
 *     every address.
 * Written by: slicesmith cipher hc-128 --isa msp430 --tables
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 25 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 26 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 29 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 30 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 31 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 6 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 7 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 8 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith word 'y = 0 - (a >> 15)' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16
 *     --fresh
 * slicesmith word 'y = a + 0x100' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + 0x101' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + 0x10f' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + 1' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a + b' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a << 2' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 10' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 * slicesmith word 'y = a >> 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 16 --fresh
 * slicesmith word 'y = a >> 3' --isa msp430 --outputs any --seed 0 --steps 400000 --width 32 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void hc_128_set_key(hc_128_state *state, const uint8_t *key)
 * Arguments: r12, r13.
 */
.section .text.hc_128_set_key,"ax",%progbits
.balign 2
.global hc_128_set_key
.type hc_128_set_key, %function
hc_128_set_key:
	/* Entry: 3 cycles */
	push r4
	/* Key set-up: 4 cycles */
	add #0x44, r12
	mov #4, r11
	mov r13, r4
.Lhc_128_set_key_0:
	/* Key set-up: 21 cycles */
	mov.b @r4+, r13
	mov.b @r4+, r15
	swpb r15
	bis r13, r15
	mov.b @r4+, r13
	mov.b @r4+, r14
	swpb r14
	bis r14, r13
	mov r15, 0(r12)
	mov r13, 2(r12)
	add #4, r12
	sub #1, r11
	jne .Lhc_128_set_key_0
	/* Return: 5 cycles */
	pop r4
	ret
.size hc_128_set_key, . - hc_128_set_key

/*
 * void hc_128_set_iv(hc_128_state *state, const uint8_t *iv)
 * Arguments: r12, r13.
 */
.section .text.hc_128_set_iv,"ax",%progbits
.balign 2
.global hc_128_set_iv
.type hc_128_set_iv, %function
hc_128_set_iv:
	/* Entry: 21 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	/* IV set-up: 14 cycles */
	mov #0x44, r4
	mov.b r4, 0(r12)
	clr r8
	mov.b r8, 1(r12)
	add #0xc74, r12
	mov #4, r5
.Lhc_128_set_iv_0:
	/* IV set-up: 29 cycles */
	mov.b @r13+, r6
	mov.b @r13+, r10
	swpb r10
	bis r6, r10
	mov.b @r13+, r4
	mov.b @r13+, r14
	swpb r14
	bis r4, r14
	mov r10, 0(r12)
	mov r14, 2(r12)
	mov r10, 0x10(r12)
	mov r14, 0x12(r12)
	add #4, r12
	sub #1, r5
	jne .Lhc_128_set_iv_0
	/* IV set-up: 6 cycles */
	mov r12, r15
	sub #0xc40, r15
	sub #0x30, r12
	mov #4, r8
.Lhc_128_set_iv_1:
	/* IV set-up: 13 cycles */
	mov @r15+, r5
	mov @r15+, r7
	mov r5, 0(r12)
	mov r7, 2(r12)
	add #4, r12
	sub #1, r8
	jne .Lhc_128_set_iv_1
	/* IV set-up: 6 cycles */
	mov r15, r6
	sub #0x10, r6
	add #0xc10, r15
	mov #4, r4
.Lhc_128_set_iv_2:
	/* IV set-up: 13 cycles */
	mov @r6+, r9
	mov @r6+, r13
	mov r9, 0(r15)
	mov r13, 2(r15)
	add #4, r15
	sub #1, r4
	jne .Lhc_128_set_iv_2
	/* IV set-up: 7 cycles */
	add #0xc00, r6
	mov #0x10, r8
	clr r4
	mov #0xf0, r13
.Lhc_128_set_iv_3:
	/* IV set-up: 3 cycles */
	mov 6(r6), r10
	/* Expansion: 86 cycles */
	mov r10, r14
	rla r10
	mov 4(r6), r7
	mov r7, r15
	rlc r15
	addc #0, r10
	mov r15, r12
	xor.b r10, r12
	xor r12, r15
	xor r10, r12
	swpb r15
	swpb r12
	bit #1, r7
	mov r14, r11
	rrc r14
	mov r7, r10
	rrc r7
	bit #1, r7
	rrc r14
	rrc r7
	xor r14, r15
	xor r7, r12
	rra r11
	rrc r10
	and #0x7fff, r11
	rra r11
	rrc r10
	rra r11
	rrc r10
	xor r10, r15
	xor r11, r12
	mov @r6, r10
	add r15, r10
	mov 2(r6), r11
	addc r11, r12
	mov 0x24(r6), r14
	add r14, r10
	mov 0x26(r6), r15
	addc r15, r12
	mov 0x38(r6), r11
	bit #1, r11
	mov 0x3a(r6), r5
	mov r5, r15
	rrc r5
	mov r11, r9
	rrc r9
	bit #1, r11
	mov r15, r7
	rrc r7
	mov r11, r14
	rrc r11
	bit #1, r11
	rrc r7
	rrc r11
	bit #1, r11
	rrc r7
	rrc r11
	xor r7, r5
	xor r11, r9
	swpb r15
	swpb r14
	mov.b r15, r7
	xor.b r15, r14
	xor r14, r15
	rra r7
	rrc r15
	rra r7
	rrc r15
	xor r5, r15
	xor r9, r7
	add r10, r15
	addc r7, r12
	/* IV set-up: 13 cycles */
	add r8, r15
	addc r4, r12
	mov r15, 0x40(r6)
	mov r12, 0x42(r6)
	add #1, r8
	addc #0, r4
	add #4, r6
	sub #1, r13
	jne .Lhc_128_set_iv_3
	/* IV set-up: 3 cycles */
	mov 6(r6), r15
	/* Expansion: 86 cycles */
	mov r15, r5
	rla r5
	mov 4(r6), r14
	mov r14, r7
	rlc r7
	addc #0, r5
	mov r7, r12
	xor.b r5, r12
	xor r12, r7
	xor r5, r12
	swpb r7
	swpb r12
	bit #1, r14
	mov r15, r8
	rrc r8
	mov r14, r11
	rrc r11
	bit #1, r11
	rrc r8
	rrc r11
	xor r7, r8
	xor r12, r11
	rra r15
	rrc r14
	and #0x7fff, r15
	rra r15
	rrc r14
	rra r15
	rrc r14
	xor r14, r8
	xor r11, r15
	mov @r6, r9
	add r8, r9
	mov 2(r6), r5
	addc r15, r5
	mov 0x24(r6), r4
	add r9, r4
	mov 0x26(r6), r10
	addc r10, r5
	mov 0x38(r6), r15
	bit #1, r15
	mov 0x3a(r6), r13
	mov r13, r8
	rrc r8
	mov r15, r12
	rrc r12
	bit #1, r15
	mov r13, r10
	rrc r10
	mov r15, r14
	rrc r14
	bit #1, r14
	rrc r10
	rrc r14
	bit #1, r14
	rrc r10
	rrc r14
	xor r10, r8
	xor r14, r12
	swpb r13
	swpb r15
	mov.b r13, r11
	xor.b r13, r15
	xor r13, r15
	rra r11
	rrc r15
	rra r11
	rrc r15
	xor r15, r8
	xor r11, r12
	add r8, r4
	addc r5, r12
	/* IV set-up: 14 cycles */
	add #0x100, r4
	addc #0, r12
	mov r4, -4032(r6)
	mov r12, -4030(r6)
	mov 0xa(r6), r11
	/* Expansion: 87 cycles */
	mov r11, r7
	rla r7
	mov 8(r6), r4
	mov r4, r5
	rlc r5
	addc #0, r7
	mov r5, r13
	xor.b r7, r13
	xor r13, r5
	xor r7, r13
	swpb r5
	swpb r13
	bit #1, r4
	mov r11, r15
	rrc r15
	mov r4, r8
	rrc r8
	bit #1, r8
	rrc r15
	rrc r8
	xor r5, r15
	xor r8, r13
	rra r11
	rrc r4
	and #0x7fff, r11
	rra r11
	rrc r4
	rra r11
	rrc r4
	xor r4, r15
	xor r11, r13
	mov 4(r6), r12
	add r15, r12
	mov 6(r6), r4
	addc r4, r13
	mov 0x28(r6), r11
	add r11, r12
	mov 0x2a(r6), r4
	addc r13, r4
	mov 0x3c(r6), r11
	bit #1, r11
	mov 0x3e(r6), r9
	mov r9, r13
	rrc r13
	mov r11, r8
	rrc r8
	bit #1, r11
	mov r9, r15
	rrc r15
	mov r11, r7
	rrc r7
	bit #1, r7
	rrc r15
	rrc r7
	bit #1, r7
	rrc r15
	rrc r7
	xor r15, r13
	xor r7, r8
	swpb r9
	swpb r11
	mov.b r9, r7
	xor.b r9, r11
	xor r11, r9
	rra r7
	rrc r9
	rra r7
	rrc r9
	xor r13, r9
	xor r7, r8
	add r12, r9
	addc r4, r8
	/* IV set-up: 18 cycles */
	add #0x101, r9
	addc #0, r8
	mov r9, -4028(r6)
	mov r8, -4026(r6)
	sub #0xfc0, r6
	mov #0x102, r10
	clr r14
	mov #5, r4
.Lhc_128_set_iv_4:
	/* IV set-up: 3 cycles */
	mov 0xfce(r6), r5
	/* Expansion: 86 cycles */
	mov r5, r8
	rla r5
	mov 0xfcc(r6), r7
	mov r7, r13
	rlc r13
	addc #0, r5
	mov r13, r15
	xor.b r5, r15
	xor r15, r13
	xor r5, r15
	swpb r13
	swpb r15
	bit #1, r7
	mov r8, r11
	rrc r8
	mov r7, r12
	rrc r7
	bit #1, r7
	rrc r8
	rrc r7
	xor r8, r13
	xor r15, r7
	rra r11
	rrc r12
	and #0x7fff, r11
	rra r11
	rrc r12
	rra r11
	rrc r12
	xor r12, r13
	xor r7, r11
	mov 0xfc8(r6), r5
	add r13, r5
	mov 0xfca(r6), r7
	addc r7, r11
	mov 0xfec(r6), r15
	add r5, r15
	mov 0xfee(r6), r12
	addc r11, r12
	mov @r6, r8
	bit #1, r8
	mov 2(r6), r7
	mov r7, r9
	rrc r7
	mov r8, r11
	rrc r8
	bit #1, r11
	mov r9, r13
	rrc r13
	mov r11, r5
	rrc r5
	bit #1, r5
	rrc r13
	rrc r5
	bit #1, r5
	rrc r13
	rrc r5
	xor r7, r13
	xor r8, r5
	swpb r9
	swpb r11
	mov.b r9, r8
	xor.b r9, r11
	xor r9, r11
	rra r8
	rrc r11
	rra r8
	rrc r11
	xor r13, r11
	xor r5, r8
	add r15, r11
	addc r12, r8
	/* IV set-up: 13 cycles */
	add r10, r11
	addc r14, r8
	mov r11, 8(r6)
	mov r8, 0xa(r6)
	add #1, r10
	addc #0, r14
	add #4, r6
	sub #1, r4
	jne .Lhc_128_set_iv_4
	/* IV set-up: 6 cycles */
	sub #0x14, r6
	mov #0x107, r5
	clr r8
	mov #8, r10
.Lhc_128_set_iv_5:
	/* IV set-up: 3 cycles */
	mov 0xfe2(r6), r12
	/* Expansion: 86 cycles */
	mov r12, r9
	rla r9
	mov 0xfe0(r6), r11
	mov r11, r14
	rlc r14
	addc #0, r9
	mov r14, r13
	xor.b r9, r14
	xor r14, r13
	xor r9, r14
	swpb r13
	swpb r14
	bit #1, r11
	mov r12, r9
	rrc r12
	mov r11, r15
	rrc r11
	bit #1, r11
	rrc r12
	rrc r11
	xor r12, r13
	xor r11, r14
	rra r9
	rrc r15
	and #0x7fff, r9
	rra r9
	rrc r15
	rra r9
	rrc r15
	xor r15, r13
	xor r9, r14
	mov 0xfdc(r6), r9
	add r13, r9
	mov 0xfde(r6), r13
	addc r14, r13
	mov @r6, r14
	add r9, r14
	mov 2(r6), r15
	addc r15, r13
	mov 0x14(r6), r9
	bit #1, r9
	mov 0x16(r6), r7
	mov r7, r15
	rrc r15
	mov r9, r12
	rrc r9
	bit #1, r12
	mov r7, r4
	rrc r4
	mov r12, r11
	rrc r11
	bit #1, r11
	rrc r4
	rrc r11
	bit #1, r11
	rrc r4
	rrc r11
	xor r4, r15
	xor r9, r11
	swpb r7
	swpb r12
	mov.b r7, r4
	xor.b r7, r12
	xor r12, r7
	rra r4
	rrc r7
	rra r4
	rrc r7
	xor r7, r15
	xor r11, r4
	add r14, r15
	addc r4, r13
	/* IV set-up: 13 cycles */
	add r5, r15
	addc r8, r13
	mov r15, 0x1c(r6)
	mov r13, 0x1e(r6)
	add #1, r5
	addc #0, r8
	add #4, r6
	sub #1, r10
	jne .Lhc_128_set_iv_5
	/* IV set-up: 3 cycles */
	mov -30(r6), r15
	/* Expansion: 86 cycles */
	mov r15, r9
	rla r9
	mov -32(r6), r12
	mov r12, r4
	rlc r4
	addc #0, r9
	mov r4, r13
	xor.b r9, r13
	xor r13, r4
	xor r13, r9
	swpb r4
	swpb r9
	bit #1, r12
	mov r15, r10
	rrc r10
	mov r12, r5
	rrc r5
	bit #1, r5
	rrc r10
	rrc r5
	xor r10, r4
	xor r9, r5
	rra r15
	rrc r12
	and #0x7fff, r15
	rra r15
	rrc r12
	rra r15
	rrc r12
	xor r4, r12
	xor r15, r5
	mov 0xfdc(r6), r9
	add r12, r9
	mov 0xfde(r6), r12
	addc r12, r5
	mov @r6, r10
	add r9, r10
	mov 2(r6), r15
	addc r15, r5
	mov 0x14(r6), r15
	bit #1, r15
	mov 0x16(r6), r12
	mov r12, r9
	rrc r9
	mov r15, r4
	rrc r4
	bit #1, r15
	mov r12, r14
	rrc r14
	mov r15, r7
	rrc r7
	bit #1, r7
	rrc r14
	rrc r7
	bit #1, r7
	rrc r14
	rrc r7
	xor r9, r14
	xor r7, r4
	swpb r12
	swpb r15
	mov.b r12, r8
	xor.b r12, r15
	xor r12, r15
	rra r8
	rrc r15
	rra r8
	rrc r15
	xor r14, r15
	xor r4, r8
	add r15, r10
	addc r5, r8
	/* IV set-up: 18 cycles */
	add #0x10f, r10
	addc #0, r8
	mov r10, 0x1c(r6)
	mov r8, 0x1e(r6)
	sub #0x20, r6
	mov #0x110, r8
	clr r15
	mov #0x3f0, r12
.Lhc_128_set_iv_6:
	/* IV set-up: 3 cycles */
	mov 6(r6), r14
	/* Expansion: 86 cycles */
	mov r14, r5
	rla r14
	mov 4(r6), r10
	mov r10, r13
	rlc r10
	addc #0, r14
	mov r10, r11
	xor.b r14, r11
	xor r11, r10
	xor r11, r14
	swpb r10
	swpb r14
	bit #1, r13
	mov r5, r11
	rrc r5
	mov r13, r9
	rrc r13
	bit #1, r13
	rrc r5
	rrc r13
	xor r10, r5
	xor r13, r14
	rra r11
	rrc r9
	and #0x7fff, r11
	rra r11
	rrc r9
	rra r11
	rrc r9
	xor r9, r5
	xor r11, r14
	mov @r6, r11
	add r11, r5
	mov 2(r6), r9
	addc r9, r14
	mov 0x24(r6), r7
	add r7, r5
	mov 0x26(r6), r4
	addc r4, r14
	mov 0x38(r6), r7
	bit #1, r7
	mov 0x3a(r6), r13
	mov r13, r9
	rrc r9
	mov r7, r10
	rrc r7
	bit #1, r10
	mov r13, r4
	rrc r13
	mov r10, r11
	rrc r10
	bit #1, r10
	rrc r13
	rrc r10
	bit #1, r10
	rrc r13
	rrc r10
	xor r13, r9
	xor r10, r7
	swpb r4
	swpb r11
	mov.b r4, r13
	xor.b r4, r11
	xor r11, r4
	rra r13
	rrc r4
	rra r13
	rrc r4
	xor r4, r9
	xor r13, r7
	add r9, r5
	addc r7, r14
	/* IV set-up: 13 cycles */
	add r8, r5
	addc r15, r14
	mov r5, 0x40(r6)
	mov r14, 0x42(r6)
	add #1, r8
	addc #0, r15
	add #4, r6
	sub #1, r12
	jne .Lhc_128_set_iv_6
	/* IV set-up: 7 cycles */
	mov r6, r14
	sub #0x7c0, r14
	sub #0xfc0, r6
	mov #3, r15
.Lhc_128_set_iv_7:
	/* IV set-up: 103 cycles */
	mov 0x7f4(r6), r13
	bit #1, r13
	mov 0x7f6(r6), r9
	rrc r9
	rrc r13
	bit #1, r13
	rrc r9
	rrc r13
	xor r13, r9
	mov.b r9, r10
	xor r13, r10
	xor r9, r10
	xor r10, r9
	swpb r9
	swpb r10
	mov 4(r6), r7
	rla r7
	mov 6(r6), r8
	rlc r8
	addc #0, r7
	mov r8, r12
	xor.b r7, r8
	xor r8, r12
	xor r8, r7
	swpb r12
	swpb r7
	xor r9, r12
	xor r7, r10
	mov 0x7da(r6), r8
	mov 0x7d8(r6), r11
	mov r11, r4
	xor.b r8, r11
	xor r11, r4
	swpb r4
	xor r8, r11
	swpb r11
	add r4, r12
	addc r10, r11
	mov @r6, r7
	add r7, r12
	mov 2(r6), r5
	addc r11, r5
	mov r12, 0(r6)
	mov r5, 2(r6)
	mov 0x7d0(r6), r7
	mov.b r7, r10
	rla r10
	rla r10
	add r14, r10
	mov 0x7d2(r6), r8
	mov.b r8, r8
	rla r8
	rla r8
	add r14, r8
	mov 0x400(r8), r9
	mov @r10, r11
	add r11, r9
	mov 0x402(r8), r7
	mov 2(r10), r13
	addc r7, r13
	xor r9, r12
	xor r5, r13
	mov r12, 0(r6)
	mov r13, 2(r6)
	add #4, r6
	sub #1, r15
	jne .Lhc_128_set_iv_7
	/* IV set-up: 6 cycles */
	mov #0xf800, r5
	mov r14, r9
	add r5, r9
	mov #7, r10
.Lhc_128_set_iv_8:
	/* IV set-up: 103 cycles */
	mov @r9, r7
	bit #1, r7
	mov 2(r9), r11
	rrc r11
	rrc r7
	bit #1, r7
	rrc r11
	rrc r7
	xor r7, r11
	mov.b r11, r6
	xor r7, r6
	xor r11, r6
	xor r6, r11
	swpb r11
	swpb r6
	mov 0x10(r9), r15
	rla r15
	mov 0x12(r9), r12
	rlc r12
	addc #0, r15
	mov r12, r13
	xor.b r15, r12
	xor r12, r13
	xor r15, r12
	swpb r13
	swpb r12
	xor r13, r11
	xor r12, r6
	mov 0x7e6(r9), r13
	mov 0x7e4(r9), r8
	mov r8, r15
	xor.b r13, r8
	xor r8, r15
	swpb r15
	xor r8, r13
	swpb r13
	add r11, r15
	addc r6, r13
	mov 0xc(r9), r8
	add r8, r15
	mov 0xe(r9), r4
	addc r13, r4
	mov r15, 0xc(r9)
	mov r4, 0xe(r9)
	mov 0x7dc(r9), r7
	mov.b r7, r7
	rla r7
	rla r7
	add r14, r7
	mov 0x7de(r9), r6
	mov.b r6, r6
	rla r6
	rla r6
	add r14, r6
	mov 0x400(r6), r11
	mov @r7, r12
	add r11, r12
	mov 0x402(r6), r13
	mov 2(r7), r11
	addc r11, r13
	xor r12, r15
	xor r13, r4
	mov r15, 0xc(r9)
	mov r4, 0xe(r9)
	add #4, r9
	sub #1, r10
	jne .Lhc_128_set_iv_8
	/* IV set-up: 3 cycles */
	mov r14, r7
	add r5, r7
	mov #2, r10
.Lhc_128_set_iv_9:
	/* IV set-up: 103 cycles */
	mov 0x1c(r7), r15
	bit #1, r15
	mov 0x1e(r7), r11
	rrc r11
	rrc r15
	bit #1, r15
	rrc r11
	rrc r15
	xor r15, r11
	mov.b r11, r13
	xor r13, r15
	xor r11, r15
	xor r15, r11
	swpb r11
	swpb r15
	mov 0x2c(r7), r4
	rla r4
	mov 0x2e(r7), r12
	rlc r12
	addc #0, r4
	mov r12, r8
	xor.b r4, r12
	xor r12, r8
	xor r12, r4
	swpb r8
	swpb r4
	xor r8, r11
	xor r4, r15
	mov 2(r7), r9
	mov @r7, r4
	mov r4, r13
	xor.b r9, r4
	xor r4, r13
	swpb r13
	xor r4, r9
	swpb r9
	add r11, r13
	addc r9, r15
	mov 0x28(r7), r12
	add r12, r13
	mov 0x2a(r7), r12
	addc r15, r12
	mov r13, 0x28(r7)
	mov r12, 0x2a(r7)
	mov 0x7f8(r7), r6
	mov.b r6, r9
	rla r9
	rla r9
	add r14, r9
	mov 0x7fa(r7), r8
	mov.b r8, r8
	rla r8
	rla r8
	add r14, r8
	mov 0x400(r8), r15
	mov @r9, r11
	add r15, r11
	mov 0x402(r8), r15
	mov 2(r9), r4
	addc r4, r15
	xor r11, r13
	xor r15, r12
	mov r13, 0x28(r7)
	mov r12, 0x2a(r7)
	add #4, r7
	sub #1, r10
	jne .Lhc_128_set_iv_9
	/* IV set-up: 4 cycles */
	mov r14, r12
	add r5, r12
	mov #0x1f3, r15
.Lhc_128_set_iv_10:
	/* IV set-up: 103 cycles */
	mov 0x24(r12), r7
	bit #1, r7
	mov 0x26(r12), r11
	rrc r11
	rrc r7
	bit #1, r7
	rrc r11
	rrc r7
	xor r7, r11
	mov.b r11, r6
	xor r7, r6
	xor r11, r6
	xor r6, r11
	swpb r11
	swpb r6
	mov 0x34(r12), r8
	rla r8
	mov 0x36(r12), r7
	rlc r7
	addc #0, r8
	mov r7, r9
	xor.b r8, r7
	xor r7, r9
	xor r7, r8
	swpb r9
	swpb r8
	xor r9, r11
	xor r8, r6
	mov 0xa(r12), r9
	mov 8(r12), r13
	mov r13, r7
	xor.b r9, r13
	xor r13, r7
	swpb r7
	xor r13, r9
	swpb r9
	add r7, r11
	addc r9, r6
	mov 0x30(r12), r9
	add r9, r11
	mov 0x32(r12), r9
	addc r9, r6
	mov r11, 0x30(r12)
	mov r6, 0x32(r12)
	mov @r12, r4
	mov.b r4, r4
	rla r4
	rla r4
	add r14, r4
	mov 2(r12), r9
	mov.b r9, r9
	rla r9
	rla r9
	add r14, r9
	mov 0x400(r9), r7
	mov @r4, r10
	add r7, r10
	mov 0x402(r9), r7
	mov 2(r4), r4
	addc r7, r4
	xor r10, r11
	xor r4, r6
	mov r11, 0x30(r12)
	mov r6, 0x32(r12)
	add #4, r12
	sub #1, r15
	jne .Lhc_128_set_iv_10
	/* IV set-up: 106 cycles */
	mov -16(r14), r11
	bit #1, r11
	mov -14(r14), r6
	rrc r6
	rrc r11
	bit #1, r11
	rrc r6
	rrc r11
	xor r11, r6
	mov.b r6, r7
	xor r11, r7
	xor r6, r7
	xor r7, r6
	swpb r6
	swpb r7
	mov -2048(r14), r4
	rla r4
	mov -2046(r14), r9
	rlc r9
	addc #0, r4
	mov r9, r8
	xor.b r4, r8
	xor r8, r9
	xor r8, r4
	swpb r9
	swpb r4
	xor r9, r6
	xor r7, r4
	mov -42(r14), r10
	mov -44(r14), r11
	mov r11, r15
	xor.b r10, r15
	xor r15, r11
	swpb r11
	xor r15, r10
	swpb r10
	add r11, r6
	addc r10, r4
	mov -4(r14), r11
	add r6, r11
	mov -2(r14), r8
	addc r8, r4
	mov r11, -4(r14)
	mov r4, -2(r14)
	mov -52(r14), r12
	mov.b r12, r12
	rla r12
	rla r12
	add r14, r12
	mov -50(r14), r8
	mov.b r8, r6
	rla r6
	rla r6
	add r14, r6
	mov 0x400(r6), r9
	mov @r12, r10
	add r10, r9
	mov 0x402(r6), r15
	mov 2(r12), r12
	addc r15, r12
	xor r9, r11
	xor r12, r4
	mov r11, -4(r14)
	mov r4, -2(r14)
	add r14, r5
	mov #3, r9
.Lhc_128_set_iv_11:
	/* IV set-up: 102 cycles */
	mov 0x7f4(r14), r6
	rla r6
	mov 0x7f6(r14), r4
	rlc r4
	addc #0, r6
	rla r6
	rlc r4
	addc #0, r6
	mov r4, r8
	xor.b r6, r4
	xor r4, r8
	xor r4, r6
	swpb r8
	swpb r6
	mov 6(r14), r11
	swpb r11
	mov 4(r14), r4
	swpb r4
	xor r4, r11
	mov.b r11, r12
	xor r4, r12
	xor r12, r11
	rrc r4
	rrc r12
	rrc r11
	xor r8, r11
	xor r12, r6
	mov 0x7da(r14), r4
	swpb r4
	mov 0x7d8(r14), r12
	swpb r12
	xor r4, r12
	mov.b r12, r8
	xor r8, r4
	xor r4, r12
	add r12, r11
	addc r4, r6
	mov @r14, r4
	add r4, r11
	mov 2(r14), r13
	addc r13, r6
	mov r11, 0(r14)
	mov r6, 2(r14)
	mov 0x7d0(r14), r15
	mov.b r15, r8
	rla r8
	rla r8
	add r5, r8
	mov 0x7d2(r14), r12
	mov.b r12, r12
	rla r12
	rla r12
	add r5, r12
	mov 0x400(r12), r7
	mov @r8, r10
	add r10, r7
	mov 0x402(r12), r12
	mov 2(r8), r13
	addc r12, r13
	xor r7, r11
	xor r13, r6
	mov r11, 0(r14)
	mov r6, 2(r14)
	add #4, r14
	sub #1, r9
	jne .Lhc_128_set_iv_11
	/* IV set-up: 6 cycles */
	mov #0x800, r4
	mov r5, r11
	add r4, r11
	mov #7, r7
.Lhc_128_set_iv_12:
	/* IV set-up: 102 cycles */
	mov @r11, r8
	rla r8
	mov 2(r11), r14
	rlc r14
	addc #0, r8
	rla r8
	rlc r14
	addc #0, r8
	mov r14, r15
	xor.b r8, r14
	xor r14, r15
	xor r14, r8
	swpb r15
	swpb r8
	mov 0x12(r11), r9
	swpb r9
	mov 0x10(r11), r6
	swpb r6
	xor r6, r9
	mov.b r9, r10
	xor r6, r10
	xor r10, r9
	rrc r6
	rrc r10
	rrc r9
	xor r15, r9
	xor r8, r10
	mov 0x7e6(r11), r6
	swpb r6
	mov 0x7e4(r11), r13
	swpb r13
	xor r6, r13
	mov.b r13, r8
	xor r6, r8
	xor r8, r13
	add r9, r13
	addc r8, r10
	mov 0xc(r11), r9
	add r9, r13
	mov 0xe(r11), r14
	addc r10, r14
	mov r13, 0xc(r11)
	mov r14, 0xe(r11)
	mov 0x7dc(r11), r8
	mov.b r8, r8
	rla r8
	rla r8
	add r5, r8
	mov 0x7de(r11), r12
	mov.b r12, r6
	rla r6
	rla r6
	add r5, r6
	mov 0x400(r6), r9
	mov @r8, r10
	add r9, r10
	mov 0x402(r6), r9
	mov 2(r8), r8
	addc r9, r8
	xor r13, r10
	xor r8, r14
	mov r10, 0xc(r11)
	mov r14, 0xe(r11)
	add #4, r11
	sub #1, r7
	jne .Lhc_128_set_iv_12
	/* IV set-up: 3 cycles */
	mov r5, r13
	add r4, r13
	mov #2, r12
.Lhc_128_set_iv_13:
	/* IV set-up: 102 cycles */
	mov 0x1c(r13), r7
	rla r7
	mov 0x1e(r13), r9
	rlc r9
	addc #0, r7
	rla r7
	rlc r9
	addc #0, r7
	mov r9, r6
	xor.b r7, r9
	xor r9, r6
	xor r7, r9
	swpb r6
	swpb r9
	mov 0x2e(r13), r8
	swpb r8
	mov 0x2c(r13), r7
	swpb r7
	xor r7, r8
	mov.b r8, r14
	xor r7, r14
	xor r14, r8
	rrc r7
	rrc r14
	rrc r8
	xor r6, r8
	xor r14, r9
	mov 2(r13), r7
	swpb r7
	mov @r13, r15
	swpb r15
	xor r7, r15
	mov.b r15, r14
	xor r7, r14
	xor r14, r15
	add r8, r15
	addc r9, r14
	mov 0x28(r13), r11
	add r15, r11
	mov 0x2a(r13), r8
	addc r8, r14
	mov r11, 0x28(r13)
	mov r14, 0x2a(r13)
	mov 0x7f8(r13), r10
	mov.b r10, r10
	rla r10
	rla r10
	add r5, r10
	mov 0x7fa(r13), r7
	mov.b r7, r7
	rla r7
	rla r7
	add r5, r7
	mov 0x400(r7), r6
	mov @r10, r15
	add r15, r6
	mov 0x402(r7), r7
	mov 2(r10), r9
	addc r9, r7
	xor r6, r11
	xor r14, r7
	mov r11, 0x28(r13)
	mov r7, 0x2a(r13)
	add #4, r13
	sub #1, r12
	jne .Lhc_128_set_iv_13
	/* IV set-up: 3 cycles */
	add r5, r4
	mov #0x1f3, r13
.Lhc_128_set_iv_14:
	/* IV set-up: 102 cycles */
	mov 0x24(r4), r7
	rla r7
	mov 0x26(r4), r11
	rlc r11
	addc #0, r7
	rla r7
	rlc r11
	addc #0, r7
	mov r11, r15
	xor.b r7, r11
	xor r11, r15
	xor r11, r7
	swpb r15
	swpb r7
	mov 0x36(r4), r11
	swpb r11
	mov 0x34(r4), r10
	swpb r10
	xor r10, r11
	mov.b r11, r14
	xor r10, r14
	xor r14, r11
	rrc r10
	rrc r14
	rrc r11
	xor r11, r15
	xor r14, r7
	mov 0xa(r4), r11
	swpb r11
	mov 8(r4), r10
	swpb r10
	xor r11, r10
	mov.b r10, r14
	xor r14, r11
	xor r11, r10
	add r10, r15
	addc r11, r7
	mov 0x30(r4), r11
	add r11, r15
	mov 0x32(r4), r11
	addc r11, r7
	mov r15, 0x30(r4)
	mov r7, 0x32(r4)
	mov @r4, r11
	mov.b r11, r11
	rla r11
	rla r11
	add r5, r11
	mov 2(r4), r10
	mov.b r10, r10
	rla r10
	rla r10
	add r5, r10
	mov 0x400(r10), r14
	mov @r11, r12
	add r14, r12
	mov 0x402(r10), r10
	mov 2(r11), r11
	addc r10, r11
	xor r12, r15
	xor r11, r7
	mov r15, 0x30(r4)
	mov r7, 0x32(r4)
	add #4, r4
	sub #1, r13
	jne .Lhc_128_set_iv_14
	/* IV set-up: 102 cycles */
	mov 0xff0(r5), r14
	rla r14
	mov 0xff2(r5), r8
	rlc r8
	addc #0, r14
	rla r14
	rlc r8
	addc #0, r14
	mov r8, r12
	xor.b r14, r12
	xor r12, r8
	xor r12, r14
	swpb r8
	swpb r14
	mov 0x802(r5), r13
	swpb r13
	mov 0x800(r5), r4
	swpb r4
	xor r4, r13
	mov.b r13, r15
	xor r4, r15
	xor r15, r13
	rrc r4
	rrc r15
	rrc r13
	xor r13, r8
	xor r15, r14
	mov 0xfd6(r5), r11
	swpb r11
	mov 0xfd4(r5), r6
	swpb r6
	xor r11, r6
	mov.b r6, r15
	xor r15, r11
	xor r11, r6
	add r6, r8
	addc r14, r11
	mov 0xffc(r5), r12
	add r12, r8
	mov 0xffe(r5), r13
	addc r11, r13
	mov r8, 0xffc(r5)
	mov r13, 0xffe(r5)
	mov 0xfcc(r5), r6
	mov.b r6, r6
	rla r6
	rla r6
	add r5, r6
	mov 0xfce(r5), r12
	mov.b r12, r12
	rla r12
	rla r12
	add r5, r12
	mov 0x400(r12), r10
	mov @r6, r7
	add r7, r10
	mov 0x402(r12), r12
	mov 2(r6), r9
	addc r12, r9
	xor r8, r10
	xor r9, r13
	mov r10, 0xffc(r5)
	mov r13, 0xffe(r5)
	/* Return: 17 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size hc_128_set_iv, . - hc_128_set_iv

/*
 * void hc_128_xor(hc_128_state *state, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14.
 */
.section .text.hc_128_xor,"ax",%progbits
.balign 2
.global hc_128_xor
.type hc_128_xor, %function
hc_128_xor:
	/* Entry: 34 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #8, sp
	mov r12, 0(sp)
	mov r14, 2(sp)
	mov r13, 4(sp)
.Lhc_128_xor_0:
	/* Mode: 74 cycles */
	mov #0x44, r10
	mov @sp, r6
	mov.b @r6, r4
	sub r4, r10
	mov 2(sp), r9
	mov r10, r11
	sub r9, r11
	mov r11, r8
	bis r9, r11
	rla r11
	subc r11, r11
	and r8, r11
	sub r11, r10
	mov r4, r5
	add r10, r5
	mov.b r5, 0(r6)
	add r6, r4
	mov r10, r12
	and #7, r10
	mov #1, r7
	sub #4, r7
	mov r12, r5
	rrc r12
	rra r12
	rra r12
	mov r5, r7
	sub r10, r5
	mov 4(sp), r15
	mov r4, r14
	mov r15, r13
	call #hc_128_xor_groups
	mov r4, r11
	add r5, r11
	add r5, r15
	mov r10, r12
	mov r15, r13
	call #hc_128_xor_bytes
	add r15, r10
	mov r10, 4(sp)
	sub r7, r9
	mov r9, 2(sp)
	cmp #0, r9
	jeq .Lhc_128_xor_end
	mov #4, r13
	mov.b r13, 0(r6)
	/* Keystream: 53 cycles */
	mov.b 1(r6), r12
	mov r12, 6(sp)
	mov r6, r8
	mov r12, r10
	call #hc_128_from_block_0
	mov r8, r14
	mov r10, r12
	call #hc_128_from_block_1
	mov @sp, r8
	mov r10, r12
	mov r8, r4
	call #hc_128_from_block_31
	mov r10, r12
	mov r8, r13
	call #hc_128_from_block_32
	mov r10, r12
	mov r8, r4
	call #hc_128_from_block_33
	mov r8, r11
	mov 6(sp), r12
	call #hc_128_from_block_63
	jmp .Lhc_128_xor_0
.Lhc_128_xor_end:
	/* Return: 18 cycles */
	add #8, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size hc_128_xor, . - hc_128_xor

/*
 * A subroutine.
 * Takes r12, r14, r13.
 */
.section .text.hc_128_xor_groups,"ax",%progbits
.balign 2
.type hc_128_xor_groups, %function
hc_128_xor_groups:
	/* Mode: 3 cycles */
	cmp #0, r12
	jeq .Lhc_128_xor_groups_end
.Lhc_128_xor_groups_0:
	/* Mode: 49 cycles */
	mov.b @r14+, r11
	xor.b r11, 0(r13)
	mov.b @r14+, r11
	xor.b r11, 1(r13)
	mov.b @r14+, r11
	xor.b r11, 2(r13)
	mov.b @r14+, r11
	xor.b r11, 3(r13)
	mov.b @r14+, r11
	xor.b r11, 4(r13)
	mov.b @r14+, r11
	xor.b r11, 5(r13)
	mov.b @r14+, r11
	xor.b r11, 6(r13)
	mov.b @r14+, r11
	xor.b r11, 7(r13)
	add #8, r13
	sub #1, r12
	jne .Lhc_128_xor_groups_0
.Lhc_128_xor_groups_end:
	/* Return: 3 cycles */
	ret
.size hc_128_xor_groups, . - hc_128_xor_groups

/*
 * A subroutine.
 * Takes r12, r11, r13.
 */
.section .text.hc_128_xor_bytes,"ax",%progbits
.balign 2
.type hc_128_xor_bytes, %function
hc_128_xor_bytes:
	/* Mode: 3 cycles */
	cmp #0, r12
	jeq .Lhc_128_xor_bytes_end
.Lhc_128_xor_bytes_0:
	/* Mode: 7 cycles */
	mov.b @r11+, r14
	xor.b r14, 0(r13)
	add #1, r13
	sub #1, r12
	jne .Lhc_128_xor_bytes_0
.Lhc_128_xor_bytes_end:
	/* Return: 3 cycles */
	ret
.size hc_128_xor_bytes, . - hc_128_xor_bytes

/*
 * A subroutine.
 * Takes r12, r6.
 */
.section .text.hc_128_from_block_0,"ax",%progbits
.balign 2
.type hc_128_from_block_0, %function
hc_128_from_block_0:
	/* Keystream: 14 cycles */
	mov r12, r4
	add #-1, r12
	bic r4, r12
	and #0x80, r12
	cmp #0, r12
	jeq .Lhc_128_from_block_0_end
	mov r6, r14
	add #0x854, r14
	add #4, r6
	mov #3, r11
.Lhc_128_from_block_0_0:
	/* Keystream: 104 cycles */
	mov 0x844(r6), r4
	bit #1, r4
	mov 0x846(r6), r5
	rrc r5
	rrc r4
	bit #1, r4
	rrc r5
	rrc r4
	xor r4, r5
	mov.b r5, r12
	xor r12, r4
	xor r5, r4
	xor r4, r5
	swpb r5
	swpb r4
	mov 0x54(r6), r7
	rla r7
	mov 0x56(r6), r13
	rlc r13
	addc #0, r7
	mov r13, r12
	xor.b r7, r12
	xor r12, r13
	xor r7, r12
	swpb r13
	swpb r12
	xor r5, r13
	xor r12, r4
	mov 0x82a(r6), r15
	mov 0x828(r6), r5
	mov r5, r12
	xor.b r15, r5
	xor r5, r12
	swpb r12
	xor r15, r5
	swpb r5
	add r13, r12
	addc r5, r4
	mov 0x50(r6), r13
	add r12, r13
	mov 0x52(r6), r15
	addc r15, r4
	mov r13, 0x50(r6)
	mov r4, 0x52(r6)
	mov 0x820(r6), r5
	mov.b r5, r7
	rla r7
	rla r7
	add r14, r7
	mov 0x822(r6), r5
	mov.b r5, r15
	rla r15
	rla r15
	add r14, r15
	mov 0x400(r15), r12
	mov @r7, r5
	add r5, r12
	mov 0x402(r15), r5
	mov 2(r7), r7
	addc r7, r5
	xor r13, r12
	xor r4, r5
	mov r12, 0(r6)
	mov r5, 2(r6)
	add #4, r6
	sub #1, r11
	jne .Lhc_128_from_block_0_0
	/* Keystream: 5 cycles */
	mov r14, r12
	sub #0x844, r14
	mov #7, r13
.Lhc_128_from_block_0_1:
	/* Keystream: 104 cycles */
	mov 0x44(r14), r6
	bit #1, r6
	mov 0x46(r14), r4
	rrc r4
	rrc r6
	bit #1, r6
	rrc r4
	rrc r6
	xor r6, r4
	mov.b r4, r11
	xor r6, r11
	xor r4, r11
	xor r11, r4
	swpb r4
	swpb r11
	mov 0x54(r14), r15
	rla r15
	mov 0x56(r14), r6
	rlc r6
	addc #0, r15
	mov r6, r5
	xor.b r15, r6
	xor r6, r5
	xor r6, r15
	swpb r5
	swpb r15
	xor r4, r5
	xor r15, r11
	mov 0x82a(r14), r15
	mov 0x828(r14), r7
	mov r7, r4
	xor.b r15, r7
	xor r7, r4
	swpb r4
	xor r7, r15
	swpb r15
	add r5, r4
	addc r11, r15
	mov 0x50(r14), r11
	add r4, r11
	mov 0x52(r14), r4
	addc r15, r4
	mov r11, 0x50(r14)
	mov r4, 0x52(r14)
	mov 0x820(r14), r7
	mov.b r7, r5
	rla r5
	rla r5
	add r12, r5
	mov 0x822(r14), r6
	mov.b r6, r6
	rla r6
	rla r6
	add r12, r6
	mov 0x400(r6), r7
	mov @r5, r15
	add r7, r15
	mov 0x402(r6), r7
	mov 2(r5), r5
	addc r5, r7
	xor r11, r15
	xor r4, r7
	mov r15, 0(r14)
	mov r7, 2(r14)
	add #4, r14
	sub #1, r13
	jne .Lhc_128_from_block_0_1
	/* Keystream: 4 cycles */
	mov r12, r4
	sub #0x828, r4
	mov #2, r7
.Lhc_128_from_block_0_2:
	/* Keystream: 104 cycles */
	mov 0x44(r4), r5
	bit #1, r5
	mov 0x46(r4), r15
	rrc r15
	rrc r5
	bit #1, r5
	rrc r15
	rrc r5
	xor r5, r15
	mov.b r15, r13
	xor r5, r13
	xor r15, r13
	xor r13, r15
	swpb r15
	swpb r13
	mov 0x54(r4), r11
	rla r11
	mov 0x56(r4), r5
	rlc r5
	addc #0, r11
	mov r5, r6
	xor.b r11, r6
	xor r6, r5
	xor r11, r6
	swpb r5
	swpb r6
	xor r5, r15
	xor r13, r6
	mov 0x2a(r4), r13
	mov 0x28(r4), r11
	mov r11, r5
	xor.b r13, r5
	xor r5, r11
	swpb r11
	xor r5, r13
	swpb r13
	add r15, r11
	addc r6, r13
	mov 0x50(r4), r6
	add r11, r6
	mov 0x52(r4), r11
	addc r11, r13
	mov r6, 0x50(r4)
	mov r13, 0x52(r4)
	mov 0x820(r4), r15
	mov.b r15, r11
	rla r11
	rla r11
	add r12, r11
	mov 0x822(r4), r5
	mov.b r5, r15
	rla r15
	rla r15
	add r12, r15
	mov 0x400(r15), r5
	mov @r11, r14
	add r5, r14
	mov 0x402(r15), r5
	mov 2(r11), r15
	addc r5, r15
	xor r14, r6
	xor r13, r15
	mov r6, 0(r4)
	mov r15, 2(r4)
	add #4, r4
	sub #1, r7
	jne .Lhc_128_from_block_0_2
	/* Keystream: 4 cycles */
	mov r12, r5
	sub #0x820, r5
	mov #4, r6
.Lhc_128_from_block_0_3:
	/* Keystream: 104 cycles */
	mov 0x44(r5), r13
	bit #1, r13
	mov 0x46(r5), r11
	rrc r11
	rrc r13
	bit #1, r13
	rrc r11
	rrc r13
	xor r13, r11
	mov.b r11, r7
	xor r13, r7
	xor r11, r7
	xor r7, r11
	swpb r11
	swpb r7
	mov 0x54(r5), r4
	rla r4
	mov 0x56(r5), r14
	rlc r14
	addc #0, r4
	mov r14, r15
	xor.b r4, r14
	xor r14, r15
	xor r14, r4
	swpb r15
	swpb r4
	xor r15, r11
	xor r4, r7
	mov 0x2a(r5), r15
	mov 0x28(r5), r13
	mov r13, r4
	xor.b r15, r4
	xor r4, r13
	swpb r13
	xor r4, r15
	swpb r15
	add r11, r13
	addc r15, r7
	mov 0x50(r5), r15
	add r15, r13
	mov 0x52(r5), r11
	addc r7, r11
	mov r13, 0x50(r5)
	mov r11, 0x52(r5)
	mov 0x20(r5), r4
	mov.b r4, r4
	rla r4
	rla r4
	add r12, r4
	mov 0x22(r5), r14
	mov.b r14, r14
	rla r14
	rla r14
	add r12, r14
	mov 0x400(r14), r15
	mov @r4, r7
	add r7, r15
	mov 0x402(r14), r7
	mov 2(r4), r4
	addc r4, r7
	xor r15, r13
	xor r7, r11
	mov r13, 0(r5)
	mov r11, 2(r5)
	add #4, r5
	sub #1, r6
	jne .Lhc_128_from_block_0_3
	/* Keystream: 5 cycles */
	mov #1, r11
	mov.b r11, -2131(r12)
.Lhc_128_from_block_0_end:
	/* Return: 3 cycles */
	ret
.size hc_128_from_block_0, . - hc_128_from_block_0

/*
 * A subroutine.
 * Takes r12, r14.
 */
.section .text.hc_128_from_block_1,"ax",%progbits
.balign 2
.type hc_128_from_block_1, %function
hc_128_from_block_1:
	/* Keystream: 30 cycles */
	add #-1, r12
	mov r12, r13
	add #0xffe2, r12
	bic r13, r12
	and #0x80, r12
	cmp #0, r12
	jeq .Lhc_128_from_block_1_end
	mov.b r13, r13
	mov r13, r12
	add r12, r13
	add r13, r13
	add r13, r13
	add r13, r13
	add r13, r13
	add r13, r13
	add r14, r13
	mov #hc_128_constants_1, r6
	add r12, r6
	mov r14, r7
	add #0x854, r14
	add #4, r7
	add #0x64, r13
	mov #0x10, r5
.Lhc_128_from_block_1_0:
	/* Keystream: 104 cycles */
	mov 0x24(r13), r4
	bit #1, r4
	mov 0x26(r13), r11
	rrc r11
	rrc r4
	bit #1, r4
	rrc r11
	rrc r4
	xor r4, r11
	mov.b r11, r8
	xor r8, r4
	xor r11, r4
	xor r4, r11
	swpb r11
	swpb r4
	mov 0x34(r13), r12
	rla r12
	mov 0x36(r13), r15
	rlc r15
	addc #0, r12
	mov r15, r8
	xor.b r12, r15
	xor r15, r8
	xor r15, r12
	swpb r8
	swpb r12
	xor r8, r11
	xor r12, r4
	mov 0xa(r13), r12
	mov 8(r13), r15
	mov r15, r8
	xor.b r12, r15
	xor r15, r8
	swpb r8
	xor r15, r12
	swpb r12
	add r8, r11
	addc r12, r4
	mov 0x30(r13), r12
	add r12, r11
	mov 0x32(r13), r12
	addc r12, r4
	mov r11, 0x30(r13)
	mov r4, 0x32(r13)
	mov @r13, r12
	mov.b r12, r12
	rla r12
	rla r12
	add r14, r12
	mov 2(r13), r15
	mov.b r15, r15
	rla r15
	rla r15
	add r14, r15
	mov 0x400(r15), r8
	mov @r12, r9
	add r9, r8
	mov 0x402(r15), r15
	mov 2(r12), r12
	addc r15, r12
	xor r8, r11
	xor r12, r4
	mov r11, 0(r7)
	mov r4, 2(r7)
	add #4, r7
	add #4, r13
	sub #1, r5
	jne .Lhc_128_from_block_1_0
	/* Keystream: 6 cycles */
	mov.b @r6+, r12
	mov.b r12, -2131(r14)
.Lhc_128_from_block_1_end:
	/* Return: 3 cycles */
	ret
.size hc_128_from_block_1, . - hc_128_from_block_1

/*
 * A subroutine.
 * Takes r12, r4.
 */
.section .text.hc_128_from_block_31,"ax",%progbits
.balign 2
.type hc_128_from_block_31, %function
hc_128_from_block_31:
	/* Keystream: 16 cycles */
	add #0xffe1, r12
	mov r12, r13
	add #-1, r12
	bic r13, r12
	and #0x80, r12
	cmp #0, r12
	jeq .Lhc_128_from_block_31_end
	mov r4, r15
	add #0x854, r4
	add #4, r15
	mov #0xf, r5
.Lhc_128_from_block_31_0:
	/* Keystream: 104 cycles */
	mov 0x804(r15), r13
	bit #1, r13
	mov 0x806(r15), r7
	rrc r7
	rrc r13
	bit #1, r13
	rrc r7
	rrc r13
	xor r13, r7
	mov.b r7, r12
	xor r12, r13
	xor r7, r13
	xor r13, r7
	swpb r7
	swpb r13
	mov 0x814(r15), r12
	rla r12
	mov 0x816(r15), r11
	rlc r11
	addc #0, r12
	mov r11, r6
	xor.b r12, r11
	xor r11, r6
	xor r11, r12
	swpb r6
	swpb r12
	xor r6, r7
	xor r12, r13
	mov 0x7ea(r15), r12
	mov 0x7e8(r15), r11
	mov r11, r6
	xor.b r12, r11
	xor r11, r6
	swpb r6
	xor r11, r12
	swpb r12
	add r6, r7
	addc r12, r13
	mov 0x810(r15), r12
	add r12, r7
	mov 0x812(r15), r12
	addc r12, r13
	mov r7, 0x810(r15)
	mov r13, 0x812(r15)
	mov 0x7e0(r15), r12
	mov.b r12, r12
	rla r12
	rla r12
	add r4, r12
	mov 0x7e2(r15), r11
	mov.b r11, r11
	rla r11
	rla r11
	add r4, r11
	mov 0x400(r11), r6
	mov @r12, r14
	add r14, r6
	mov 0x402(r11), r11
	mov 2(r12), r12
	addc r11, r12
	xor r6, r7
	xor r12, r13
	mov r7, 0(r15)
	mov r13, 2(r15)
	add #4, r15
	sub #1, r5
	jne .Lhc_128_from_block_31_0
	/* Keystream: 109 cycles */
	mov -16(r4), r5
	bit #1, r5
	mov -14(r4), r14
	rrc r14
	rrc r5
	bit #1, r5
	rrc r14
	rrc r5
	xor r5, r14
	mov.b r14, r7
	xor r7, r5
	xor r14, r5
	xor r5, r14
	swpb r14
	swpb r5
	mov -2048(r4), r6
	rla r6
	mov -2046(r4), r13
	rlc r13
	addc #0, r6
	mov r13, r11
	xor.b r6, r13
	xor r13, r11
	xor r13, r6
	swpb r11
	swpb r6
	xor r14, r11
	xor r6, r5
	mov -42(r4), r7
	mov -44(r4), r13
	mov r13, r14
	xor.b r7, r13
	xor r13, r14
	swpb r14
	xor r13, r7
	swpb r7
	add r11, r14
	addc r7, r5
	mov -4(r4), r7
	add r7, r14
	mov -2(r4), r7
	addc r5, r7
	mov r14, -4(r4)
	mov r7, -2(r4)
	mov -52(r4), r5
	mov.b r5, r5
	rla r5
	rla r5
	add r4, r5
	mov -50(r4), r6
	mov.b r6, r6
	rla r6
	rla r6
	add r4, r6
	mov 0x400(r6), r11
	mov @r5, r13
	add r13, r11
	mov 0x402(r6), r6
	mov 2(r5), r5
	addc r6, r5
	xor r11, r14
	xor r7, r5
	mov r14, -2068(r4)
	mov r5, -2066(r4)
	mov #0x20, r14
	mov.b r14, -2131(r4)
.Lhc_128_from_block_31_end:
	/* Return: 3 cycles */
	ret
.size hc_128_from_block_31, . - hc_128_from_block_31

/*
 * A subroutine.
 * Takes r12, r13.
 */
.section .text.hc_128_from_block_32,"ax",%progbits
.balign 2
.type hc_128_from_block_32, %function
hc_128_from_block_32:
	/* Keystream: 16 cycles */
	add #0xffe0, r12
	mov r12, r5
	add #-1, r5
	bic r12, r5
	and #0x80, r5
	cmp #0, r5
	jeq .Lhc_128_from_block_32_end
	mov r13, r6
	add #0x54, r13
	add #4, r6
	mov #3, r11
.Lhc_128_from_block_32_0:
	/* Keystream: 103 cycles */
	mov 0x1044(r6), r4
	rla r4
	mov 0x1046(r6), r5
	rlc r5
	addc #0, r4
	rla r4
	rlc r5
	addc #0, r4
	mov r5, r12
	xor.b r4, r5
	xor r5, r12
	xor r5, r4
	swpb r12
	swpb r4
	mov 0x856(r6), r5
	swpb r5
	mov 0x854(r6), r14
	swpb r14
	xor r14, r5
	mov.b r5, r15
	xor r14, r15
	xor r15, r5
	rrc r14
	rrc r15
	rrc r5
	xor r5, r12
	xor r4, r15
	mov 0x102a(r6), r5
	swpb r5
	mov 0x1028(r6), r14
	swpb r14
	xor r5, r14
	mov.b r14, r4
	xor r4, r5
	xor r5, r14
	add r14, r12
	addc r5, r15
	mov 0x850(r6), r5
	add r5, r12
	mov 0x852(r6), r5
	addc r5, r15
	mov r12, 0x850(r6)
	mov r15, 0x852(r6)
	mov 0x1020(r6), r5
	mov.b r5, r7
	rla r7
	rla r7
	add r13, r7
	mov 0x1022(r6), r14
	mov.b r14, r14
	rla r14
	rla r14
	add r13, r14
	mov 0x400(r14), r5
	mov @r7, r4
	add r4, r5
	mov 0x402(r14), r14
	mov 2(r7), r7
	addc r14, r7
	xor r12, r5
	xor r7, r15
	mov r5, 0(r6)
	mov r15, 2(r6)
	add #4, r6
	sub #1, r11
	jne .Lhc_128_from_block_32_0
	/* Keystream: 5 cycles */
	mov r13, r14
	sub #0x44, r13
	mov #7, r7
.Lhc_128_from_block_32_1:
	/* Keystream: 103 cycles */
	mov 0x844(r13), r15
	rla r15
	mov 0x846(r13), r5
	rlc r5
	addc #0, r15
	rla r15
	rlc r5
	addc #0, r15
	mov r5, r6
	xor.b r15, r5
	xor r5, r6
	xor r5, r15
	swpb r6
	swpb r15
	mov 0x856(r13), r5
	swpb r5
	mov 0x854(r13), r11
	swpb r11
	xor r11, r5
	mov.b r5, r12
	xor r11, r12
	xor r12, r5
	rrc r11
	rrc r12
	rrc r5
	xor r6, r5
	xor r12, r15
	mov 0x102a(r13), r11
	swpb r11
	mov 0x1028(r13), r6
	swpb r6
	xor r11, r6
	mov.b r6, r12
	xor r11, r12
	xor r12, r6
	add r6, r5
	addc r15, r12
	mov 0x850(r13), r6
	add r5, r6
	mov 0x852(r13), r5
	addc r5, r12
	mov r6, 0x850(r13)
	mov r12, 0x852(r13)
	mov 0x1020(r13), r11
	mov.b r11, r11
	rla r11
	rla r11
	add r14, r11
	mov 0x1022(r13), r4
	mov.b r4, r4
	rla r4
	rla r4
	add r14, r4
	mov 0x400(r4), r15
	mov @r11, r5
	add r15, r5
	mov 0x402(r4), r4
	mov 2(r11), r15
	addc r15, r4
	xor r5, r6
	xor r12, r4
	mov r6, 0(r13)
	mov r4, 2(r13)
	add #4, r13
	sub #1, r7
	jne .Lhc_128_from_block_32_1
	/* Keystream: 4 cycles */
	mov r14, r6
	sub #0x28, r14
	mov #2, r13
.Lhc_128_from_block_32_2:
	/* Keystream: 103 cycles */
	mov 0x844(r14), r4
	rla r4
	mov 0x846(r14), r11
	rlc r11
	addc #0, r4
	rla r4
	rlc r11
	addc #0, r4
	mov r11, r7
	xor.b r4, r7
	xor r7, r11
	xor r4, r7
	swpb r11
	swpb r7
	mov 0x856(r14), r15
	swpb r15
	mov 0x854(r14), r5
	swpb r5
	xor r5, r15
	mov.b r15, r4
	xor r5, r4
	xor r4, r15
	rrc r5
	rrc r4
	rrc r15
	xor r11, r15
	xor r4, r7
	mov 0x82a(r14), r12
	swpb r12
	mov 0x828(r14), r4
	swpb r4
	xor r12, r4
	mov.b r4, r11
	xor r11, r12
	xor r12, r4
	add r4, r15
	addc r7, r12
	mov 0x850(r14), r7
	add r7, r15
	mov 0x852(r14), r11
	addc r11, r12
	mov r15, 0x850(r14)
	mov r12, 0x852(r14)
	mov 0x1020(r14), r7
	mov.b r7, r7
	rla r7
	rla r7
	add r6, r7
	mov 0x1022(r14), r4
	mov.b r4, r4
	rla r4
	rla r4
	add r6, r4
	mov 0x400(r4), r5
	mov @r7, r11
	add r11, r5
	mov 0x402(r4), r4
	mov 2(r7), r11
	addc r4, r11
	xor r5, r15
	xor r11, r12
	mov r15, 0(r14)
	mov r12, 2(r14)
	add #4, r14
	sub #1, r13
	jne .Lhc_128_from_block_32_2
	/* Keystream: 4 cycles */
	mov r6, r14
	sub #0x20, r14
	mov #4, r4
.Lhc_128_from_block_32_3:
	/* Keystream: 103 cycles */
	mov 0x844(r14), r7
	rla r7
	mov 0x846(r14), r13
	rlc r13
	addc #0, r7
	rla r7
	rlc r13
	addc #0, r7
	mov r13, r15
	xor.b r7, r15
	xor r15, r13
	xor r7, r15
	swpb r13
	swpb r15
	mov 0x856(r14), r7
	swpb r7
	mov 0x854(r14), r12
	swpb r12
	xor r12, r7
	mov.b r7, r11
	xor r12, r11
	xor r11, r7
	rrc r12
	rrc r11
	rrc r7
	xor r7, r13
	xor r11, r15
	mov 0x82a(r14), r5
	swpb r5
	mov 0x828(r14), r7
	swpb r7
	xor r5, r7
	mov.b r7, r11
	xor r11, r5
	xor r5, r7
	add r7, r13
	addc r15, r5
	mov 0x850(r14), r11
	add r11, r13
	mov 0x852(r14), r12
	addc r12, r5
	mov r13, 0x850(r14)
	mov r5, 0x852(r14)
	mov 0x820(r14), r11
	mov.b r11, r11
	rla r11
	rla r11
	add r6, r11
	mov 0x822(r14), r15
	mov.b r15, r15
	rla r15
	rla r15
	add r6, r15
	mov 0x400(r15), r12
	mov @r11, r7
	add r7, r12
	mov 0x402(r15), r7
	mov 2(r11), r15
	addc r15, r7
	xor r12, r13
	xor r7, r5
	mov r13, 0(r14)
	mov r5, 2(r14)
	add #4, r14
	sub #1, r4
	jne .Lhc_128_from_block_32_3
	/* Keystream: 6 cycles */
	mov #0x21, r15
	mov.b r15, -83(r6)
.Lhc_128_from_block_32_end:
	/* Return: 3 cycles */
	ret
.size hc_128_from_block_32, . - hc_128_from_block_32

/*
 * A subroutine.
 * Takes r12, r4.
 */
.section .text.hc_128_from_block_33,"ax",%progbits
.balign 2
.type hc_128_from_block_33, %function
hc_128_from_block_33:
	/* Keystream: 31 cycles */
	add #0xffdf, r12
	mov r12, r13
	add #0xffe2, r12
	bic r13, r12
	and #0x80, r12
	cmp #0, r12
	jeq .Lhc_128_from_block_33_end
	mov.b r13, r13
	mov r13, r12
	add r12, r13
	add r13, r13
	add r13, r13
	add r13, r13
	add r13, r13
	add r13, r13
	add r4, r13
	mov #hc_128_constants_2, r5
	add r5, r12
	mov r4, r5
	add #0x54, r4
	add #4, r5
	add #0x864, r13
	mov #0x10, r9
.Lhc_128_from_block_33_0:
	/* Keystream: 103 cycles */
	mov 0x24(r13), r7
	rla r7
	mov 0x26(r13), r11
	rlc r11
	addc #0, r7
	rla r7
	rlc r11
	addc #0, r7
	mov r11, r6
	xor.b r7, r11
	xor r11, r6
	xor r11, r7
	swpb r6
	swpb r7
	mov 0x36(r13), r11
	swpb r11
	mov 0x34(r13), r15
	swpb r15
	xor r15, r11
	mov.b r11, r14
	xor r15, r14
	xor r14, r11
	rrc r15
	rrc r14
	rrc r11
	xor r6, r11
	xor r14, r7
	mov 0xa(r13), r6
	swpb r6
	mov 8(r13), r15
	swpb r15
	xor r6, r15
	mov.b r15, r14
	xor r14, r6
	xor r6, r15
	add r15, r11
	addc r6, r7
	mov 0x30(r13), r6
	add r6, r11
	mov 0x32(r13), r6
	addc r6, r7
	mov r11, 0x30(r13)
	mov r7, 0x32(r13)
	mov @r13, r6
	mov.b r6, r6
	rla r6
	rla r6
	add r4, r6
	mov 2(r13), r15
	mov.b r15, r15
	rla r15
	rla r15
	add r4, r15
	mov 0x400(r15), r10
	mov @r6, r14
	add r14, r10
	mov 0x402(r15), r15
	mov 2(r6), r6
	addc r15, r6
	xor r10, r11
	xor r6, r7
	mov r11, 0(r5)
	mov r7, 2(r5)
	add #4, r5
	add #4, r13
	sub #1, r9
	jne .Lhc_128_from_block_33_0
	/* Keystream: 6 cycles */
	mov.b @r12+, r6
	mov.b r6, -83(r4)
.Lhc_128_from_block_33_end:
	/* Return: 3 cycles */
	ret
.size hc_128_from_block_33, . - hc_128_from_block_33

/*
 * A subroutine.
 * Takes r12, r11.
 */
.section .text.hc_128_from_block_63,"ax",%progbits
.balign 2
.type hc_128_from_block_63, %function
hc_128_from_block_63:
	/* Keystream: 16 cycles */
	add #0xffc1, r12
	mov r12, r8
	add #-1, r12
	bic r8, r12
	and #0x80, r12
	cmp #0, r12
	jeq .Lhc_128_from_block_63_end
	mov r11, r5
	add #0x54, r5
	add #4, r11
	mov #0xf, r9
.Lhc_128_from_block_63_0:
	/* Keystream: 103 cycles */
	mov 0x1004(r11), r12
	rla r12
	mov 0x1006(r11), r13
	rlc r13
	addc #0, r12
	rla r12
	rlc r13
	addc #0, r12
	mov r13, r4
	xor.b r12, r13
	xor r13, r4
	xor r13, r12
	swpb r4
	swpb r12
	mov 0x1016(r11), r13
	swpb r13
	mov 0x1014(r11), r14
	swpb r14
	xor r14, r13
	mov.b r13, r8
	xor r14, r8
	xor r8, r13
	rrc r14
	rrc r8
	rrc r13
	xor r4, r13
	xor r8, r12
	mov 0xfea(r11), r4
	swpb r4
	mov 0xfe8(r11), r14
	swpb r14
	xor r4, r14
	mov.b r14, r8
	xor r8, r4
	xor r4, r14
	add r14, r13
	addc r4, r12
	mov 0x1010(r11), r4
	add r4, r13
	mov 0x1012(r11), r4
	addc r4, r12
	mov r13, 0x1010(r11)
	mov r12, 0x1012(r11)
	mov 0xfe0(r11), r4
	mov.b r4, r4
	rla r4
	rla r4
	add r5, r4
	mov 0xfe2(r11), r14
	mov.b r14, r14
	rla r14
	rla r14
	add r5, r14
	mov 0x400(r14), r8
	mov @r4, r15
	add r15, r8
	mov 0x402(r14), r14
	mov 2(r4), r4
	addc r4, r14
	xor r8, r13
	xor r14, r12
	mov r13, 0(r11)
	mov r12, 2(r11)
	add #4, r11
	sub #1, r9
	jne .Lhc_128_from_block_63_0
	/* Keystream: 107 cycles */
	mov 0xff0(r5), r4
	rla r4
	mov 0xff2(r5), r14
	rlc r14
	addc #0, r4
	rla r4
	rlc r14
	addc #0, r4
	mov r14, r8
	xor.b r4, r14
	xor r14, r8
	xor r14, r4
	swpb r8
	swpb r4
	mov 0x802(r5), r15
	swpb r15
	mov 0x800(r5), r9
	swpb r9
	xor r9, r15
	mov.b r15, r11
	xor r9, r11
	xor r11, r15
	rrc r9
	rrc r11
	rrc r15
	xor r8, r15
	xor r11, r4
	mov 0xfd6(r5), r12
	swpb r12
	mov 0xfd4(r5), r14
	swpb r14
	xor r12, r14
	mov.b r14, r8
	xor r8, r12
	xor r12, r14
	add r14, r15
	addc r12, r4
	mov 0xffc(r5), r11
	add r11, r15
	mov 0xffe(r5), r14
	addc r14, r4
	mov r15, 0xffc(r5)
	mov r4, 0xffe(r5)
	mov 0xfcc(r5), r14
	mov.b r14, r14
	rla r14
	rla r14
	add r5, r14
	mov 0xfce(r5), r13
	mov.b r13, r13
	rla r13
	rla r13
	add r5, r13
	mov 0x400(r13), r8
	mov @r14, r9
	add r9, r8
	mov 0x402(r13), r9
	mov 2(r14), r14
	addc r9, r14
	xor r8, r15
	xor r14, r4
	mov r15, -20(r5)
	mov r4, -18(r5)
	clr r13
	mov.b r13, -83(r5)
.Lhc_128_from_block_63_end:
	/* Return: 3 cycles */
	ret
.size hc_128_from_block_63, . - hc_128_from_block_63

.section .rodata.hc_128_constants_1,"a",%progbits
.balign 2
.type hc_128_constants_1, %object
hc_128_constants_1:
	.byte 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0a, 0x0b, 0x0c, 0x0d, 0x0e, 0x0f, 0x10, 0x11
	.byte 0x12, 0x13, 0x14, 0x15, 0x16, 0x17, 0x18, 0x19, 0x1a, 0x1b, 0x1c, 0x1d, 0x1e, 0x1f
.size hc_128_constants_1, . - hc_128_constants_1

.section .rodata.hc_128_constants_2,"a",%progbits
.balign 2
.type hc_128_constants_2, %object
hc_128_constants_2:
	.byte 0x22, 0x23, 0x24, 0x25, 0x26, 0x27, 0x28, 0x29, 0x2a, 0x2b, 0x2c, 0x2d, 0x2e, 0x2f, 0x30, 0x31
	.byte 0x32, 0x33, 0x34, 0x35, 0x36, 0x37, 0x38, 0x39, 0x3a, 0x3b, 0x3c, 0x3d, 0x3e, 0x3f
.size hc_128_constants_2, . - hc_128_constants_2

.section .note.GNU-stack,"",%progbits
