/*
 * SIMON-64-128 for msp430: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: words of 32 bits, loops unrolled 22 or 41 times. No branch and no address depends on key or
 *     data.
 * Written by: slicesmith cipher simon-64-128 --isa msp430 --aligned --blocks-per-key 1 --max-flash 4000
 *     --only set_key,encrypt
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 29 --seed 0 --steps 1500000 --width 32 --fresh
 * slicesmith rotate --isa msp430 --left 31 --seed 0 --steps 1500000 --width 32 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void simon_64_128_set_key(simon_64_128_key *expanded, const uint16_t *key)
 * Arguments: r12, r13.
 */
.section .text.simon_64_128_set_key,"ax",%progbits
.balign 2
.global simon_64_128_set_key
.type simon_64_128_set_key, %function
simon_64_128_set_key:
	/* Entry: 26 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	sub #2, sp
	mov r12, 0(sp)
	/* Key schedule: 1384 cycles */
	mov @r13+, r14
	mov @r13+, r10
	mov @r13+, r9
	mov @r13+, r11
	mov @r13+, r4
	mov @r13+, r7
	mov @r13+, r15
	mov @r13+, r5
	mov r14, 0(r12)
	mov r10, 2(r12)
	mov r9, 4(r12)
	mov r11, 6(r12)
	mov r4, 8(r12)
	mov r7, 0xa(r12)
	mov r15, 0xc(r12)
	mov r5, 0xe(r12)
	bit #1, r5
	mov r15, r13
	rrc r13
	mov r5, r12
	rrc r12
	bit #1, r12
	rrc r13
	rrc r12
	bit #1, r12
	rrc r13
	rrc r12
	xor r9, r13
	xor r11, r12
	bit #1, r12
	mov r13, r6
	rrc r6
	mov r12, r8
	rrc r8
	xor r6, r13
	xor r13, r14
	xor r12, r8
	xor r10, r8
	inv r8
	xor #0xfffd, r14
	bit #1, r8
	mov r14, r13
	rrc r13
	mov r8, r10
	rrc r10
	bit #1, r10
	rrc r13
	rrc r10
	bit #1, r10
	rrc r13
	rrc r10
	xor r4, r13
	xor r7, r10
	bit #1, r10
	mov r13, r12
	rrc r12
	mov r10, r6
	rrc r6
	xor r12, r13
	xor r10, r6
	xor r13, r9
	xor r11, r6
	xor #0xfffd, r9
	inv r6
	bit #1, r6
	mov r9, r12
	rrc r12
	mov r6, r13
	rrc r13
	bit #1, r13
	rrc r12
	rrc r13
	bit #1, r13
	rrc r12
	rrc r13
	xor r15, r12
	xor r5, r13
	bit #1, r13
	mov r12, r11
	rrc r11
	mov r13, r10
	rrc r10
	xor r13, r10
	xor r11, r12
	xor r12, r4
	xor #0xfffc, r4
	xor r7, r10
	inv r10
	bit #1, r10
	mov r4, r11
	rrc r11
	mov r10, r12
	rrc r12
	bit #1, r12
	rrc r11
	rrc r12
	bit #1, r12
	rrc r11
	rrc r12
	xor r14, r11
	xor r8, r12
	bit #1, r12
	mov r11, r7
	rrc r7
	mov r12, r13
	rrc r13
	xor r11, r7
	xor r13, r12
	xor r5, r12
	xor r7, r15
	xor #0xfffd, r15
	inv r12
	bit #1, r12
	mov r15, r5
	rrc r5
	mov r12, r7
	rrc r7
	bit #1, r7
	rrc r5
	rrc r7
	bit #1, r7
	rrc r5
	rrc r7
	xor r9, r5
	xor r6, r7
	bit #1, r7
	mov r5, r11
	rrc r11
	mov r7, r13
	rrc r13
	xor r11, r5
	xor r14, r5
	xor r13, r7
	xor r8, r7
	mov @sp, r11
	mov r14, 0x10(r11)
	mov r8, 0x12(r11)
	xor #0xfffd, r5
	mov r9, 0x14(r11)
	mov r6, 0x16(r11)
	mov r4, 0x18(r11)
	mov r10, 0x1a(r11)
	mov r15, 0x1c(r11)
	mov r12, 0x1e(r11)
	inv r7
	mov r5, 0x20(r11)
	mov r7, 0x22(r11)
	bit #1, r7
	mov r5, r11
	rrc r11
	mov r7, r13
	rrc r13
	bit #1, r13
	rrc r11
	rrc r13
	bit #1, r13
	rrc r11
	rrc r13
	xor r4, r11
	xor r10, r13
	bit #1, r13
	mov r11, r14
	rrc r14
	mov r13, r8
	rrc r8
	xor r11, r14
	xor r8, r13
	xor r14, r9
	xor r6, r13
	xor #0xfffc, r9
	inv r13
	bit #1, r13
	mov r9, r6
	rrc r6
	mov r13, r14
	rrc r14
	bit #1, r14
	rrc r6
	rrc r14
	bit #1, r14
	rrc r6
	rrc r14
	xor r15, r6
	xor r12, r14
	bit #1, r14
	mov r6, r11
	rrc r11
	mov r14, r8
	rrc r8
	xor r11, r6
	xor r8, r14
	xor r6, r4
	xor r14, r10
	xor #0xfffd, r4
	inv r10
	bit #1, r10
	mov r4, r14
	rrc r14
	mov r10, r6
	rrc r6
	bit #1, r6
	rrc r14
	rrc r6
	bit #1, r6
	rrc r14
	rrc r6
	xor r5, r14
	xor r7, r6
	bit #1, r6
	mov r14, r11
	rrc r11
	mov r6, r8
	rrc r8
	xor r11, r14
	xor r8, r6
	xor r14, r15
	xor r6, r12
	xor #0xfffd, r15
	inv r12
	bit #1, r12
	mov r15, r6
	rrc r6
	mov r12, r14
	rrc r14
	bit #1, r14
	rrc r6
	rrc r14
	bit #1, r14
	rrc r6
	rrc r14
	xor r9, r6
	xor r13, r14
	bit #1, r14
	mov r6, r11
	rrc r11
	mov r14, r8
	rrc r8
	xor r14, r8
	xor r7, r8
	xor r11, r6
	xor r5, r6
	xor #0xfffd, r6
	mov @sp, r5
	mov r9, 0x24(r5)
	inv r8
	mov r13, 0x26(r5)
	mov r4, 0x28(r5)
	mov r10, 0x2a(r5)
	mov r15, 0x2c(r5)
	mov r12, 0x2e(r5)
	mov r6, 0x30(r5)
	mov r8, 0x32(r5)
	bit #1, r8
	mov r6, r5
	rrc r5
	mov r8, r11
	rrc r11
	bit #1, r11
	rrc r5
	rrc r11
	bit #1, r11
	rrc r5
	rrc r11
	xor r4, r5
	xor r10, r11
	bit #1, r11
	mov r5, r7
	rrc r7
	mov r11, r14
	rrc r14
	xor r7, r5
	xor r14, r11
	xor r9, r5
	xor r13, r11
	xor #0xfffc, r5
	inv r11
	bit #1, r11
	mov r5, r7
	rrc r7
	mov r11, r9
	rrc r9
	bit #1, r9
	rrc r7
	rrc r9
	bit #1, r9
	rrc r7
	rrc r9
	xor r12, r9
	xor r15, r7
	bit #1, r9
	mov r7, r14
	rrc r14
	mov r9, r13
	rrc r13
	xor r7, r14
	xor r9, r13
	xor r4, r14
	xor r13, r10
	inv r10
	xor #0xfffd, r14
	bit #1, r10
	mov r14, r9
	rrc r9
	mov r10, r4
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	xor r6, r9
	xor r8, r4
	bit #1, r4
	mov r9, r7
	rrc r7
	mov r4, r13
	rrc r13
	xor r7, r9
	xor r13, r4
	xor r15, r9
	xor r4, r12
	inv r12
	xor #0xfffc, r9
	bit #1, r12
	mov r9, r4
	rrc r4
	mov r12, r15
	rrc r15
	bit #1, r15
	rrc r4
	rrc r15
	bit #1, r15
	rrc r4
	rrc r15
	xor r5, r4
	xor r11, r15
	bit #1, r15
	mov r4, r7
	rrc r7
	mov r15, r13
	rrc r13
	xor r13, r15
	xor r7, r4
	xor r15, r8
	xor r6, r4
	xor #0xfffd, r4
	inv r8
	bit #1, r8
	mov r4, r6
	rrc r6
	mov r8, r7
	rrc r7
	bit #1, r7
	rrc r6
	rrc r7
	bit #1, r7
	rrc r6
	rrc r7
	xor r14, r6
	xor r10, r7
	bit #1, r7
	mov r6, r13
	rrc r13
	mov r7, r15
	rrc r15
	xor r6, r13
	xor r15, r7
	xor r5, r13
	xor r11, r7
	mov @sp, r15
	mov r5, 0x34(r15)
	mov r11, 0x36(r15)
	mov r14, 0x38(r15)
	xor #0xfffd, r13
	inv r7
	mov r10, 0x3a(r15)
	bit #1, r7
	mov r13, r6
	rrc r6
	mov r7, r11
	rrc r11
	bit #1, r11
	rrc r6
	rrc r11
	bit #1, r11
	rrc r6
	rrc r11
	mov r9, 0x3c(r15)
	xor r9, r6
	xor r12, r11
	mov r12, 0x3e(r15)
	mov r4, 0x40(r15)
	mov r8, 0x42(r15)
	mov r13, 0x44(r15)
	mov r7, 0x46(r15)
	bit #1, r11
	mov r6, r15
	rrc r15
	mov r11, r5
	rrc r5
	xor r15, r6
	xor r5, r11
	xor r14, r6
	xor r10, r11
	xor #0xfffc, r6
	inv r11
	bit #1, r11
	mov r6, r14
	rrc r14
	mov r11, r10
	rrc r10
	bit #1, r10
	rrc r14
	rrc r10
	bit #1, r10
	rrc r14
	rrc r10
	xor r4, r14
	xor r8, r10
	bit #1, r10
	mov r14, r15
	rrc r15
	mov r10, r5
	rrc r5
	xor r5, r10
	xor r12, r10
	xor r15, r14
	xor r9, r14
	xor #0xfffc, r14
	inv r10
	bit #1, r10
	mov r14, r12
	rrc r12
	mov r10, r5
	rrc r5
	bit #1, r5
	rrc r12
	rrc r5
	bit #1, r5
	rrc r12
	rrc r5
	xor r13, r12
	xor r7, r5
	bit #1, r5
	mov r12, r9
	rrc r9
	mov r5, r15
	rrc r15
	xor r9, r12
	xor r15, r5
	xor r4, r12
	xor r8, r5
	xor #0xfffc, r12
	inv r5
	bit #1, r5
	mov r12, r4
	rrc r4
	mov r5, r9
	rrc r9
	bit #1, r9
	rrc r4
	rrc r9
	bit #1, r9
	rrc r4
	rrc r9
	xor r6, r4
	xor r11, r9
	bit #1, r9
	mov r4, r8
	rrc r8
	mov r9, r15
	rrc r15
	xor r8, r4
	xor r4, r13
	xor r15, r9
	xor r9, r7
	xor #0xfffd, r13
	inv r7
	bit #1, r7
	mov r13, r15
	rrc r15
	mov r7, r8
	rrc r8
	bit #1, r8
	rrc r15
	rrc r8
	bit #1, r8
	rrc r15
	rrc r8
	xor r14, r15
	xor r10, r8
	bit #1, r8
	mov r15, r4
	rrc r4
	mov r8, r9
	rrc r9
	xor r4, r15
	xor r9, r8
	xor r6, r15
	mov @sp, r4
	mov r6, 0x48(r4)
	mov r11, 0x4a(r4)
	xor r8, r11
	mov r14, 0x4c(r4)
	mov r10, 0x4e(r4)
	mov r12, 0x50(r4)
	mov r5, 0x52(r4)
	mov r13, 0x54(r4)
	xor #0xfffd, r15
	inv r11
	bit #1, r11
	mov r15, r8
	rrc r8
	mov r11, r6
	rrc r6
	bit #1, r6
	rrc r8
	rrc r6
	bit #1, r6
	rrc r8
	rrc r6
	xor r12, r8
	xor r5, r6
	bit #1, r6
	mov r8, r9
	rrc r9
	mov r6, r4
	rrc r4
	xor r9, r8
	xor r4, r6
	xor r14, r8
	xor r6, r10
	xor #0xfffc, r8
	inv r10
	bit #1, r10
	mov r8, r6
	rrc r6
	mov r10, r4
	rrc r4
	bit #1, r4
	rrc r6
	rrc r4
	bit #1, r4
	rrc r6
	rrc r4
	xor r13, r6
	xor r7, r4
	bit #1, r4
	mov r6, r9
	rrc r9
	mov r4, r14
	rrc r14
	xor r9, r6
	xor r14, r4
	xor r12, r6
	xor r4, r5
	xor #0xfffc, r6
	inv r5
	bit #1, r5
	mov r6, r9
	rrc r9
	mov r5, r4
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	xor r15, r9
	xor r11, r4
	bit #1, r4
	mov r9, r12
	rrc r12
	mov r4, r14
	rrc r14
	xor r12, r9
	xor r14, r4
	xor r13, r9
	xor r7, r4
	mov @sp, r14
	mov r7, 0x56(r14)
	mov r15, 0x58(r14)
	mov r11, 0x5a(r14)
	mov r8, 0x5c(r14)
	mov r10, 0x5e(r14)
	mov r6, 0x60(r14)
	mov r5, 0x62(r14)
	xor #0xfffd, r9
	mov r9, 0x64(r14)
	inv r4
	bit #1, r4
	mov r9, r14
	rrc r14
	mov r4, r7
	rrc r7
	bit #1, r7
	rrc r14
	rrc r7
	bit #1, r7
	rrc r14
	rrc r7
	xor r8, r14
	xor r10, r7
	bit #1, r7
	mov r14, r12
	rrc r12
	mov r7, r13
	rrc r13
	xor r12, r14
	xor r13, r7
	xor r15, r14
	xor r7, r11
	xor #0xfffc, r14
	inv r11
	bit #1, r11
	mov r14, r7
	rrc r7
	mov r11, r15
	rrc r15
	bit #1, r15
	rrc r7
	rrc r15
	bit #1, r15
	rrc r7
	rrc r15
	xor r6, r7
	xor r5, r15
	bit #1, r15
	mov r7, r12
	rrc r12
	mov r15, r13
	rrc r13
	xor r12, r7
	xor r13, r15
	xor r7, r8
	xor r15, r10
	inv r10
	xor #0xfffd, r8
	bit #1, r10
	mov r8, r7
	rrc r7
	mov r10, r15
	rrc r15
	bit #1, r15
	rrc r7
	rrc r15
	bit #1, r15
	rrc r7
	rrc r15
	xor r9, r7
	xor r4, r15
	bit #1, r15
	mov r7, r12
	rrc r12
	mov r15, r13
	rrc r13
	xor r12, r7
	xor r13, r15
	xor r7, r6
	xor r15, r5
	xor #0xfffd, r6
	inv r5
	bit #1, r5
	mov r6, r15
	rrc r15
	mov r5, r7
	rrc r7
	bit #1, r7
	rrc r15
	rrc r7
	bit #1, r7
	rrc r15
	rrc r7
	xor r14, r15
	xor r11, r7
	bit #1, r7
	mov r15, r12
	rrc r12
	mov r7, r13
	rrc r13
	xor r12, r15
	xor r13, r7
	xor r9, r15
	xor r4, r7
	inv r7
	xor #0xfffd, r15
	mov @sp, r9
	mov r4, 0x66(r9)
	mov r14, 0x68(r9)
	mov r11, 0x6a(r9)
	mov r8, 0x6c(r9)
	mov r10, 0x6e(r9)
	mov r6, 0x70(r9)
	mov r5, 0x72(r9)
	mov r15, 0x74(r9)
	mov r7, 0x76(r9)
	bit #1, r7
	mov r15, r9
	rrc r9
	mov r7, r4
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	xor r8, r9
	xor r10, r4
	bit #1, r4
	mov r9, r12
	rrc r12
	mov r4, r13
	rrc r13
	xor r12, r9
	xor r13, r4
	xor r9, r14
	xor r4, r11
	inv r11
	xor #0xfffd, r14
	bit #1, r11
	mov r14, r9
	rrc r9
	mov r11, r4
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	xor r6, r9
	xor r5, r4
	bit #1, r4
	mov r9, r12
	rrc r12
	mov r4, r13
	rrc r13
	xor r12, r9
	xor r13, r4
	xor r9, r8
	xor r4, r10
	inv r10
	xor #0xfffc, r8
	bit #1, r10
	mov r8, r9
	rrc r9
	mov r10, r4
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	xor r15, r9
	xor r7, r4
	bit #1, r4
	mov r9, r12
	rrc r12
	mov r4, r13
	rrc r13
	xor r12, r9
	xor r13, r4
	xor r9, r6
	xor r4, r5
	xor #0xfffc, r6
	inv r5
	bit #1, r5
	mov r6, r9
	rrc r9
	mov r5, r4
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	xor r14, r9
	xor r11, r4
	bit #1, r4
	mov r9, r12
	rrc r12
	mov r4, r13
	rrc r13
	xor r13, r4
	xor r12, r9
	xor r9, r15
	xor r4, r7
	xor #0xfffc, r15
	mov @sp, r9
	mov r14, 0x78(r9)
	mov r11, 0x7a(r9)
	mov r8, 0x7c(r9)
	mov r10, 0x7e(r9)
	inv r7
	bit #1, r7
	mov r15, r9
	rrc r9
	mov r7, r4
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	xor r8, r9
	xor r10, r4
	bit #1, r4
	mov r9, r12
	rrc r12
	mov r4, r13
	rrc r13
	xor r12, r9
	xor r13, r4
	xor r9, r14
	xor r4, r11
	xor #0xfffc, r14
	inv r11
	bit #1, r11
	mov r14, r9
	rrc r9
	mov r11, r4
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	xor r6, r9
	xor r5, r4
	bit #1, r4
	mov r9, r12
	rrc r12
	mov r4, r13
	rrc r13
	xor r12, r9
	xor r13, r4
	xor r4, r10
	xor r9, r8
	xor #0xfffc, r8
	inv r10
	bit #1, r10
	mov r8, r9
	rrc r9
	mov r10, r4
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	xor r15, r9
	xor r7, r4
	bit #1, r4
	mov r9, r12
	rrc r12
	mov r4, r13
	rrc r13
	xor r12, r9
	xor r13, r4
	xor r6, r9
	xor r5, r4
	mov @sp, r12
	mov r6, 0x80(r12)
	mov r5, 0x82(r12)
	mov r15, 0x84(r12)
	mov r7, 0x86(r12)
	mov r14, 0x88(r12)
	mov r11, 0x8a(r12)
	mov r8, 0x8c(r12)
	inv r4
	xor #0xfffc, r9
	bit #1, r4
	mov r9, r13
	rrc r13
	mov r4, r12
	rrc r12
	bit #1, r12
	rrc r13
	rrc r12
	bit #1, r12
	rrc r13
	rrc r12
	xor r14, r13
	xor r11, r12
	bit #1, r12
	mov r13, r6
	rrc r6
	mov r12, r5
	rrc r5
	xor r6, r13
	xor r5, r12
	xor r15, r13
	xor r7, r12
	xor #0xfffd, r13
	inv r12
	bit #1, r12
	mov r13, r5
	rrc r5
	mov r12, r7
	rrc r7
	bit #1, r7
	rrc r5
	rrc r7
	bit #1, r7
	rrc r5
	rrc r7
	xor r8, r5
	xor r10, r7
	bit #1, r7
	mov r5, r6
	rrc r6
	mov r7, r15
	rrc r15
	xor r15, r7
	xor r6, r5
	xor r7, r11
	inv r11
	xor r14, r5
	xor #0xfffc, r5
	bit #1, r11
	mov r5, r14
	rrc r14
	mov r11, r7
	rrc r7
	bit #1, r7
	rrc r14
	rrc r7
	bit #1, r7
	rrc r14
	rrc r7
	xor r9, r14
	xor r4, r7
	bit #1, r7
	mov r14, r6
	rrc r6
	mov r7, r15
	rrc r15
	xor r6, r14
	xor r15, r7
	xor r14, r8
	xor r10, r7
	mov @sp, r14
	mov r10, 0x8e(r14)
	mov r9, 0x90(r14)
	mov r4, 0x92(r14)
	mov r13, 0x94(r14)
	inv r7
	mov r12, 0x96(r14)
	xor #0xfffc, r8
	bit #1, r7
	mov r8, r14
	rrc r14
	mov r7, r6
	rrc r6
	bit #1, r6
	rrc r14
	rrc r6
	bit #1, r6
	rrc r14
	rrc r6
	xor r13, r14
	xor r12, r6
	bit #1, r6
	mov r14, r10
	rrc r10
	mov r6, r15
	rrc r15
	xor r10, r14
	xor r15, r6
	xor r9, r14
	xor r4, r6
	xor #0xfffd, r14
	inv r6
	bit #1, r6
	mov r14, r9
	rrc r9
	mov r6, r4
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	bit #1, r4
	rrc r9
	rrc r4
	xor r5, r9
	xor r11, r4
	bit #1, r4
	mov r9, r10
	rrc r10
	mov r4, r15
	rrc r15
	xor r10, r9
	xor r15, r4
	xor r4, r12
	xor r9, r13
	xor #0xfffc, r13
	inv r12
	mov @sp, r9
	mov r5, 0x98(r9)
	mov r11, 0x9a(r9)
	mov r8, 0x9c(r9)
	mov r7, 0x9e(r9)
	mov r14, 0xa0(r9)
	mov r6, 0xa2(r9)
	mov r13, 0xa4(r9)
	mov r12, 0xa6(r9)
	bit #1, r12
	rrc r13
	rrc r12
	bit #1, r12
	rrc r13
	rrc r12
	bit #1, r12
	rrc r13
	rrc r12
	xor r8, r13
	xor r7, r12
	bit #1, r12
	mov r13, r4
	rrc r4
	mov r12, r10
	rrc r10
	xor r4, r13
	xor r10, r12
	xor r5, r13
	xor r12, r11
	xor #0xfffc, r13
	inv r11
	mov r13, 0xa8(r9)
	mov r11, 0xaa(r9)
	bit #1, r11
	rrc r13
	rrc r11
	bit #1, r11
	rrc r13
	rrc r11
	bit #1, r11
	rrc r13
	rrc r11
	xor r13, r14
	xor r11, r6
	bit #1, r6
	mov r14, r10
	rrc r10
	mov r6, r15
	rrc r15
	xor r14, r10
	xor r6, r15
	xor r10, r8
	xor r7, r15
	xor #0xfffc, r8
	inv r15
	mov r8, 0xac(r9)
	mov r15, 0xae(r9)
	/* Return: 18 cycles */
	add #2, sp
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size simon_64_128_set_key, . - simon_64_128_set_key

/*
 * void simon_64_128_encrypt(const simon_64_128_key *expanded, uint16_t *block)
 * Arguments: r12, r13.
 */
.section .text.simon_64_128_encrypt,"ax",%progbits
.balign 2
.global simon_64_128_encrypt
.type simon_64_128_encrypt, %function
simon_64_128_encrypt:
	/* Entry: 18 cycles */
	push r9
	push r8
	push r7
	push r6
	push r5
	push r4
	/* Round: 9 cycles */
	mov #2, r11
	mov @r13+, r5
	mov @r13+, r7
	mov @r13+, r6
	mov @r13+, r15
.Lsimon_64_128_encrypt_0:
	/* Round: 550 cycles */
	xor @r12+, r5
	xor @r12+, r7
	mov r15, r8
	rla r15
	mov r6, r14
	rlc r6
	addc #0, r15
	mov r14, r9
	xor.b r8, r14
	mov r9, r4
	xor r14, r9
	swpb r9
	xor r8, r14
	swpb r14
	and r6, r14
	and r15, r9
	xor r14, r5
	xor r9, r7
	rla r15
	rlc r6
	addc #0, r15
	xor r5, r6
	xor r7, r15
	xor @r12+, r4
	xor @r12+, r8
	mov r15, r7
	rla r15
	mov r6, r14
	rlc r14
	addc #0, r15
	mov r6, r9
	xor.b r7, r6
	mov r9, r5
	xor r6, r9
	swpb r9
	xor r7, r6
	swpb r6
	and r14, r6
	and r15, r9
	xor r4, r6
	xor r9, r8
	rla r15
	rlc r14
	addc #0, r15
	xor r14, r6
	xor r8, r15
	xor @r12+, r5
	xor @r12+, r7
	mov r15, r8
	rla r15
	mov r6, r14
	rlc r6
	addc #0, r15
	mov r14, r9
	xor.b r8, r14
	mov r9, r4
	xor r14, r9
	swpb r9
	xor r8, r14
	swpb r14
	and r6, r14
	and r15, r9
	xor r14, r5
	xor r9, r7
	rla r15
	rlc r6
	addc #0, r15
	xor r5, r6
	xor r7, r15
	xor @r12+, r4
	xor @r12+, r8
	mov r15, r7
	rla r15
	mov r6, r14
	rlc r14
	addc #0, r15
	mov r6, r9
	xor.b r7, r6
	mov r9, r5
	xor r6, r9
	swpb r9
	xor r7, r6
	swpb r6
	and r14, r6
	and r15, r9
	xor r4, r6
	xor r9, r8
	rla r15
	rlc r14
	addc #0, r15
	xor r14, r6
	xor r8, r15
	xor @r12+, r5
	xor @r12+, r7
	mov r15, r8
	rla r15
	mov r6, r14
	rlc r6
	addc #0, r15
	mov r14, r9
	xor.b r8, r14
	mov r9, r4
	xor r14, r9
	swpb r9
	xor r8, r14
	swpb r14
	and r6, r14
	and r15, r9
	xor r14, r5
	xor r9, r7
	rla r15
	rlc r6
	addc #0, r15
	xor r5, r6
	xor r7, r15
	xor @r12+, r4
	xor @r12+, r8
	mov r15, r7
	rla r15
	mov r6, r14
	rlc r14
	addc #0, r15
	mov r6, r9
	xor.b r7, r6
	mov r9, r5
	xor r6, r9
	swpb r9
	xor r7, r6
	swpb r6
	and r14, r6
	and r15, r9
	xor r4, r6
	xor r9, r8
	rla r15
	rlc r14
	addc #0, r15
	xor r14, r6
	xor r8, r15
	xor @r12+, r5
	xor @r12+, r7
	mov r15, r8
	rla r15
	mov r6, r14
	rlc r6
	addc #0, r15
	mov r14, r9
	xor.b r8, r14
	mov r9, r4
	xor r14, r9
	swpb r9
	xor r8, r14
	swpb r14
	and r6, r14
	and r15, r9
	xor r14, r5
	xor r9, r7
	rla r15
	rlc r6
	addc #0, r15
	xor r5, r6
	xor r7, r15
	xor @r12+, r4
	xor @r12+, r8
	mov r15, r7
	rla r15
	mov r6, r14
	rlc r14
	addc #0, r15
	mov r6, r9
	xor.b r7, r6
	mov r9, r5
	xor r6, r9
	swpb r9
	xor r7, r6
	swpb r6
	and r14, r6
	and r15, r9
	xor r4, r6
	xor r9, r8
	rla r15
	rlc r14
	addc #0, r15
	xor r14, r6
	xor r8, r15
	xor @r12+, r5
	xor @r12+, r7
	mov r15, r8
	rla r15
	mov r6, r14
	rlc r6
	addc #0, r15
	mov r14, r9
	xor.b r8, r14
	mov r9, r4
	xor r14, r9
	swpb r9
	xor r8, r14
	swpb r14
	and r6, r14
	and r15, r9
	xor r14, r5
	xor r9, r7
	rla r15
	rlc r6
	addc #0, r15
	xor r5, r6
	xor r7, r15
	xor @r12+, r4
	xor @r12+, r8
	mov r15, r7
	rla r15
	mov r6, r14
	rlc r14
	addc #0, r15
	mov r6, r9
	xor.b r7, r6
	mov r9, r5
	xor r6, r9
	swpb r9
	xor r7, r6
	swpb r6
	and r14, r6
	and r15, r9
	xor r4, r6
	xor r9, r8
	rla r15
	rlc r14
	addc #0, r15
	xor r14, r6
	xor r8, r15
	xor @r12+, r5
	xor @r12+, r7
	mov r15, r8
	rla r15
	mov r6, r14
	rlc r6
	addc #0, r15
	mov r14, r9
	xor.b r8, r14
	mov r9, r4
	xor r14, r9
	swpb r9
	xor r8, r14
	swpb r14
	and r6, r14
	and r15, r9
	xor r14, r5
	xor r9, r7
	rla r15
	rlc r6
	addc #0, r15
	xor r5, r6
	xor r7, r15
	xor @r12+, r4
	xor @r12+, r8
	mov r15, r7
	rla r15
	mov r6, r14
	rlc r14
	addc #0, r15
	mov r6, r9
	xor.b r7, r6
	mov r9, r5
	xor r6, r9
	swpb r9
	xor r7, r6
	swpb r6
	and r14, r6
	and r15, r9
	xor r4, r6
	xor r9, r8
	rla r15
	rlc r14
	addc #0, r15
	xor r14, r6
	xor r8, r15
	xor @r12+, r5
	xor @r12+, r7
	mov r15, r8
	rla r15
	mov r6, r14
	rlc r6
	addc #0, r15
	mov r14, r9
	xor.b r8, r14
	mov r9, r4
	xor r14, r9
	swpb r9
	xor r8, r14
	swpb r14
	and r6, r14
	and r15, r9
	xor r14, r5
	xor r9, r7
	rla r15
	rlc r6
	addc #0, r15
	xor r5, r6
	xor r7, r15
	xor @r12+, r4
	xor @r12+, r8
	mov r15, r7
	rla r15
	mov r6, r14
	rlc r14
	addc #0, r15
	mov r6, r9
	xor.b r7, r6
	mov r9, r5
	xor r6, r9
	swpb r9
	xor r7, r6
	swpb r6
	and r14, r6
	and r15, r9
	xor r4, r6
	xor r9, r8
	rla r15
	rlc r14
	addc #0, r15
	xor r14, r6
	xor r8, r15
	xor @r12+, r5
	xor @r12+, r7
	mov r15, r8
	rla r15
	mov r6, r14
	rlc r6
	addc #0, r15
	mov r14, r9
	xor.b r8, r14
	mov r9, r4
	xor r14, r9
	swpb r9
	xor r8, r14
	swpb r14
	and r6, r14
	and r15, r9
	xor r14, r5
	xor r9, r7
	rla r15
	rlc r6
	addc #0, r15
	xor r5, r6
	xor r7, r15
	xor @r12+, r4
	xor @r12+, r8
	mov r15, r7
	rla r15
	mov r6, r14
	rlc r14
	addc #0, r15
	mov r6, r9
	xor.b r7, r6
	mov r9, r5
	xor r6, r9
	swpb r9
	xor r7, r6
	swpb r6
	and r14, r6
	and r15, r9
	xor r4, r6
	xor r9, r8
	rla r15
	rlc r14
	addc #0, r15
	xor r14, r6
	xor r8, r15
	xor @r12+, r5
	xor @r12+, r7
	mov r15, r8
	rla r15
	mov r6, r14
	rlc r6
	addc #0, r15
	mov r14, r9
	xor.b r8, r14
	mov r9, r4
	xor r14, r9
	swpb r9
	xor r8, r14
	swpb r14
	and r6, r14
	and r15, r9
	xor r14, r5
	xor r9, r7
	rla r15
	rlc r6
	addc #0, r15
	xor r5, r6
	xor r7, r15
	xor @r12+, r4
	xor @r12+, r8
	mov r15, r7
	rla r15
	mov r6, r14
	rlc r14
	addc #0, r15
	mov r6, r9
	xor.b r7, r6
	mov r9, r5
	xor r6, r9
	swpb r9
	xor r7, r6
	swpb r6
	and r14, r6
	and r15, r9
	xor r4, r6
	xor r9, r8
	rla r15
	rlc r14
	addc #0, r15
	xor r14, r6
	xor r8, r15
	xor @r12+, r5
	xor @r12+, r7
	mov r15, r8
	rla r15
	mov r6, r14
	rlc r6
	addc #0, r15
	mov r14, r9
	xor.b r8, r14
	mov r9, r4
	xor r14, r9
	swpb r9
	xor r8, r14
	swpb r14
	and r6, r14
	and r15, r9
	xor r14, r5
	xor r9, r7
	rla r15
	rlc r6
	addc #0, r15
	xor r5, r6
	xor r7, r15
	xor @r12+, r4
	xor @r12+, r8
	mov r15, r7
	rla r15
	mov r6, r14
	rlc r14
	addc #0, r15
	mov r6, r9
	xor.b r7, r6
	mov r9, r5
	xor r6, r9
	swpb r9
	xor r7, r6
	swpb r6
	and r14, r6
	and r15, r9
	xor r4, r6
	xor r9, r8
	rla r15
	rlc r14
	addc #0, r15
	xor r14, r6
	xor r8, r15
	xor @r12+, r5
	xor @r12+, r7
	mov r15, r8
	rla r15
	mov r6, r14
	rlc r6
	addc #0, r15
	mov r14, r9
	xor.b r8, r14
	mov r9, r4
	xor r14, r9
	swpb r9
	xor r8, r14
	swpb r14
	and r6, r14
	and r15, r9
	xor r14, r5
	xor r9, r7
	rla r15
	rlc r6
	addc #0, r15
	xor r5, r6
	xor r7, r15
	xor @r12+, r4
	xor @r12+, r8
	mov r15, r7
	rla r15
	mov r6, r14
	rlc r14
	addc #0, r15
	mov r6, r9
	xor.b r7, r6
	mov r9, r5
	xor r6, r9
	swpb r9
	xor r7, r6
	swpb r6
	and r14, r6
	and r15, r9
	xor r4, r6
	xor r9, r8
	rla r15
	rlc r14
	addc #0, r15
	xor r14, r6
	xor r8, r15
	sub #1, r11
	jne .Lsimon_64_128_encrypt_0
	/* Mode: 16 cycles */
	mov r5, -8(r13)
	mov r7, -6(r13)
	mov r6, -4(r13)
	mov r15, -2(r13)
	/* Return: 15 cycles */
	pop r4
	pop r5
	pop r6
	pop r7
	pop r8
	pop r9
	ret
.size simon_64_128_encrypt, . - simon_64_128_encrypt

.section .note.GNU-stack,"",%progbits
