/*
 * PRIMATE-80 for cortex-m3: permutations of 200 bits, under HANUMAN, GIBBON and APE (Andreeva et al.,
 *     CAESAR, v1.02).
 * Variant: 4 rows a word, one loop for all variants, 5 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher primate-80 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox primates --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith sbox primates --isa cortex-m3 --outputs any --seed 0 --steps 70000000 --fresh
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
 * void primate_80_p1(uint8_t *state)
 * Arguments: r0.
 */
.section .text.primate_80_p1,"ax",%progbits
.balign 2
.global primate_80_p1
.type primate_80_p1, %function
primate_80_p1:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r3, r0
	movw r5, #:lower16:primate_80_constants
	movt r5, #:upper16:primate_80_constants
	movs r0, #0xc
	bl primate_80_rounds
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size primate_80_p1, . - primate_80_p1

/*
 * void primate_80_p2(uint8_t *state)
 * Arguments: r0.
 */
.section .text.primate_80_p2,"ax",%progbits
.balign 2
.global primate_80_p2
.type primate_80_p2, %function
primate_80_p2:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r3, r0
	movw r5, #:lower16:primate_80_constants+12
	movt r5, #:upper16:primate_80_constants+12
	movs r0, #6
	bl primate_80_rounds
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size primate_80_p2, . - primate_80_p2

/*
 * void primate_80_p3(uint8_t *state)
 * Arguments: r0.
 */
.section .text.primate_80_p3,"ax",%progbits
.balign 2
.global primate_80_p3
.type primate_80_p3, %function
primate_80_p3:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r3, r0
	movw r5, #:lower16:primate_80_constants+18
	movt r5, #:upper16:primate_80_constants+18
	movs r0, #6
	bl primate_80_rounds
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size primate_80_p3, . - primate_80_p3

/*
 * void primate_80_p4(uint8_t *state)
 * Arguments: r0.
 */
.section .text.primate_80_p4,"ax",%progbits
.balign 2
.global primate_80_p4
.type primate_80_p4, %function
primate_80_p4:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r3, r0
	movw r5, #:lower16:primate_80_constants+12
	movt r5, #:upper16:primate_80_constants+12
	movs r0, #0xc
	bl primate_80_rounds
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size primate_80_p4, . - primate_80_p4

/*
 * void primate_80_p1_inverse(uint8_t *state)
 * Arguments: r0.
 */
.section .text.primate_80_p1_inverse,"ax",%progbits
.balign 2
.global primate_80_p1_inverse
.type primate_80_p1_inverse, %function
primate_80_p1_inverse:
	/* Entry: 23 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x20
	mov r3, r0
	movw r2, #:lower16:primate_80_inverse_constants
	movt r2, #:upper16:primate_80_inverse_constants
	str r2, [sp, #0]
	bl primate_80_pack
	mov r11, r1
	str.w r10, [sp, #0x1c]
	/* Slicing: 3 cycles */
	movs r1, #0xc
	ldr.w r10, [sp, #0]
.Lprimate_80_p1_inverse_0:
	/* Slicing: 4 cycles */
	str.w r10, [sp, #0]
	str r1, [sp, #4]
	/* Constants: 12 cycles */
	ldrb.w lr, [r10, #0]
	and r10, lr, #1
	eor r0, r0, r10, ror #7
	and r1, lr, #2
	eor r9, r11, r1, ror #8
	and r1, lr, #4
	eor r2, r2, r1, ror #9
	and r1, lr, #8
	eor r11, r3, r1, ror #10
	and r1, lr, #0x10
	eor r10, r12, r1, ror #11
	/* Linear layer: 165 cycles */
	eor lr, r9, r9, ror #29
	eor r12, r10, r10, ror #31
	eor lr, lr, r12, ror #31
	eor lr, lr, r4, ror #29
	eor r4, r0, r2, ror #31
	eor r4, r4, r0, ror #1
	eor r1, r4, r2, ror #2
	eor r4, r0, r0, ror #29
	eor r1, r1, r4, ror #2
	eor r3, r1, r5, ror #31
	str r3, [sp, #8]
	eor r1, r9, r11, ror #31
	eor r1, r1, r9, ror #1
	eor r1, r1, r11, ror #2
	eor r1, r1, r12, ror #1
	eor r5, r1, r6, ror #31
	str r5, [sp, #0xc]
	eor r6, r2, r10, ror #31
	eor r6, r6, r2, ror #1
	eor r6, r6, r10, ror #2
	eor r1, r6, r7, ror #31
	eor r6, r11, r11, ror #31
	eor r4, r6, r4, ror #1
	eor r6, r4, r8, ror #30
	str r6, [sp, #0x10]
	eor r8, r9, r3, ror #31
	eor r4, r8, r12, ror #31
	and r8, r4, #0x44444444
	eor r8, r8, r0, ror #1
	eor r4, r8, r5, ror #2
	eor r4, r4, r8, ror #1
	eor r4, r4, r2, ror #3
	eor r0, r8, lr, ror #2
	eor r4, r4, r0, ror #2
	and r4, r4, #0x88888888
	eor r9, r4, r9, ror #4
	eor r4, r9, r1, ror #5
	eor r4, r4, r9, ror #1
	eor r4, r4, r11, ror #6
	eor r4, r4, r12, ror #5
	and r4, r4, #0x11111111
	eor r2, r4, r2, ror #7
	eor r4, r2, r6, ror #9
	eor r4, r4, r2, ror #1
	eor r4, r4, r10, ror #9
	and r7, r4, #0x22222222
	eor r11, r7, r11, ror #10
	eor r12, r11, r11, ror #31
	eor r4, r12, r0, ror #10
	and r4, r4, #0x88888888
	eor r10, r4, r10, ror #12
	eor r4, r9, r9, ror #2
	eor r12, r10, r6, ror #14
	eor r7, r4, r12, ror #23
	eor r0, r7, r8, ror #4
	eor r0, r0, r8, ror #12
	and r0, r0, #0x22222222
	eor r4, r0, r8, ror #12
	eor r0, lr, r2, ror #25
	eor r7, r0, r4, ror #16
	eor r7, r2, r7, ror #9
	eor r8, r4, r4, ror #2
	eor r7, r7, r8, ror #26
	eor r7, r7, r9, ror #4
	eor r7, r7, r9, ror #12
	and r7, r7, #0x44444444
	eor r0, r7, r9, ror #12
	eor r7, r3, r11, ror #24
	eor r7, r7, r0, ror #15
	eor r7, r7, r11, ror #22
	eor r7, r7, r12, ror #19
	eor r7, r7, r2, ror #26
	eor r9, r7, r2, ror #2
	and r12, r9, #0x22222222
	eor r2, r12, r2, ror #2
	eor r12, r5, r10, ror #22
	eor r12, r12, r2, ror #22
	eor r12, r12, r10, ror #20
	eor r12, r12, r11, ror #23
	eor r12, r12, r11, ror #31
	and r9, r12, #0x22222222
	eor r7, r9, r11, ror #31
	eor r12, r7, r1, ror #10
	eor r12, r12, r8, ror #29
	eor r12, r12, r10, ror #31
	eor r8, r12, r10, ror #7
	and r8, r8, #0x88888888
	eor r8, r8, r10, ror #7
	eor r11, r0, r0, ror #10
	eor r9, r6, r8, ror #14
	eor r11, r11, r9, ror #18
	eor r11, r11, r4, ror #4
	eor r10, r11, r4, ror #16
	and r10, r10, #0x11111111
	eor r12, r10, r4, ror #16
	eor r4, r12, r2, ror #27
	eor r4, r4, lr, ror #29
	eor r4, r4, r2, ror #17
	eor r10, r12, r12, ror #10
	eor r4, r4, r10, ror #29
	eor r4, r4, r0, ror #11
	eor r4, r0, r4, ror #9
	and r4, r4, #0x22222222
	eors r4, r0
	eor r0, r4, r7, ror #14
	eor r0, r0, r3, ror #14
	eor r0, r0, r7, ror #4
	eor r9, r0, r9, ror #15
	eor r9, r9, r2, ror #5
	eor r9, r9, r2, ror #17
	and r9, r9, #0x88888888
	eor r11, r9, r2, ror #17
	eor r9, r11, r8, ror #14
	eor r2, r9, r5, ror #24
	eor r9, r2, r8, ror #4
	eor r0, r9, r7, ror #15
	eor r0, r0, r7, ror #27
	and r0, r0, #0x22222222
	eor r0, r0, r7, ror #27
	eor r7, r1, r0, ror #30
	eor r10, r7, r10, ror #2
	eor r7, r10, r8, ror #13
	eor r7, r7, r8, ror #25
	and r7, r7, #0x22222222
	eor r7, r7, r8, ror #25
	eor r2, r3, r4, ror #28
	eor r3, r7, r7, ror #7
	eor r2, r2, r3, ror #22
	eor r8, r2, r12, ror #2
	eor r8, r8, r12, ror #18
	and r2, r8, #0x22222222
	eor r10, r2, r12, ror #18
	eor r8, r10, r11, ror #24
	eor r12, r8, r10, ror #25
	eor r12, r12, r5, ror #6
	eor r8, lr, r10, ror #27
	eor r12, r12, r8, ror #8
	eor r12, r12, r4, ror #21
	eor r9, r4, r12, ror #27
	and r2, r9, #0x11111111
	eors r4, r2
	eor r5, r4, r0, ror #15
	eor r12, r5, r4, ror #25
	eor r2, r12, r1, ror #7
	eor r5, r2, r3, ror #29
	eor r5, r5, r11, ror #12
	eor r5, r5, r11, ror #28
	and r3, r5, #0x44444444
	eor r11, r3, r11, ror #28
	eor r2, r11, r7, ror #13
	eor r2, r2, r11, ror #25
	eor r9, r2, r6, ror #14
	eor r9, r9, r0, ror #8
	eor r9, r9, r0, ror #24
	and r9, r9, #0x11111111
	eor r9, r9, r0, ror #24
	eor r5, r9, r9, ror #7
	eor r6, r5, r8, ror #28
	eor r6, r6, r7, ror #13
	eor r6, r6, r7, ror #29
	and r2, r6, #0x88888888
	eor r8, r2, r7, ror #29
	/* S-boxes: 92 cycles */
	eor r3, r4, r10, ror #1
	orn r2, r3, r11, ror #26
	bic r5, r2, r4
	and r0, r5, r9, ror #20
	orn r6, r0, r3
	eor r6, r6, r9, ror #20
	eor r7, r6, r11, ror #26
	orr r12, r7, r10, ror #1
	eors r7, r4
	eor r10, r12, r9, ror #20
	orrs r0, r7
	bic r0, r0, r8, ror #7
	orrs r6, r0
	ands r6, r2
	eor r9, r2, r8, ror #7
	orn r2, r4, r10
	ands r7, r2
	eor r12, r12, r2
	eor r2, r7, r6
	str r2, [sp, #0x14]
	eors r2, r3
	bic r0, r9, r2
	bic r8, r8, r0, ror #25
	and r2, r10, r8, ror #7
	bics r4, r2
	orn r3, r12, r4
	eors r3, r5
	eors r7, r2
	str r7, [sp, #0x18]
	bic r7, r5, r8, ror #7
	eor r10, r12, r9
	orn r5, r6, r10
	eor r11, r5, r11, ror #26
	ands r2, r5
	orr r9, r12, r8, ror #7
	orrs r3, r0
	bic r11, r11, r7
	orn r12, r2, r9
	ldr r5, [sp, #8]
	ror r5, r5, #29
	eor r7, r5, lr, ror #31
	ldr.w r8, [sp, #0xc]
	orn r10, r7, r8, ror #29
	bic r9, r10, r5
	and r0, r9, r1, ror #29
	orn r2, r0, r7
	eor r2, r2, r1, ror #29
	eor r6, r2, r8, ror #29
	orr r4, r6, lr, ror #31
	eors r6, r5
	eor r1, r4, r1, ror #29
	orrs r0, r6
	ldr.w lr, [sp, #0x10]
	bic r0, r0, lr, ror #30
	orrs r0, r2
	and r0, r10, r0
	eor r10, r10, lr, ror #30
	orn r2, r5, r1
	ands r6, r2
	eors r2, r4
	eor r4, r6, r0
	eors r7, r4
	bic r7, r10, r7
	bic lr, lr, r7, ror #2
	and r1, r1, lr, ror #30
	bics r5, r1
	orn r5, r2, r5
	eor r5, r9, r5
	eors r6, r1
	bic r9, r9, lr, ror #30
	eor r10, r2, r10
	orn r0, r0, r10
	eor r8, r0, r8, ror #29
	ands r1, r0
	orr r2, r2, lr, ror #30
	orrs r7, r5
	bic r5, r8, r9
	orn r8, r1, r2
	ldr.w r10, [sp, #0]
	addw r10, r10, #1
	ldr r1, [sp, #4]
	ldr r0, [sp, #0x14]
	ldr r2, [sp, #0x18]
	subs.w r1, r1, #1
	bne.w .Lprimate_80_p1_inverse_0
	/* Slicing: 8 cycles */
	ldr.w r9, [sp, #0x1c]
	subw r9, r9, #0x14
	mov r1, r11
	bl primate_80_unpack
	/* Return: 14 cycles */
	add sp, #0x20
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size primate_80_p1_inverse, . - primate_80_p1_inverse

/*
 * A subroutine.
 * Takes r3.
 * Gives r0, r1, r3.
 */
.section .text.primate_80_spread,"ax",%progbits
.balign 2
.type primate_80_spread, %function
primate_80_spread:
	/* Slicing: 20 cycles */
	ldr.w r2, [r3, #1]
	rev r2, r2
	and r12, r2, #0xc0000000
	ldrb r1, [r3, #0]
	bfi r12, r1, #0, #3
	and r4, r2, #0x7c00
	and r0, r2, #0x1f00000
	eor r0, r4, r0, ror #2
	eor r0, r0, r12, ror #4
	and r12, r2, #0x1f
	eor r0, r12, r0, ror #2
	and r4, r2, #0x3e0
	and r12, r2, #0xf8000
	eor r4, r4, r12, ror #2
	and r2, r2, #0x3e000000
	eor r2, r4, r2, ror #4
	lsls r4, r1, #21
	eor r1, r4, r2, ror #5
	/* Return: 4 cycles */
	bx lr
.size primate_80_spread, . - primate_80_spread

/*
 * A subroutine.
 * Takes r3.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6, r7, r8, r10.
 */
.section .text.primate_80_pack,"ax",%progbits
.balign 2
.type primate_80_pack, %function
primate_80_pack:
	/* Entry: 2 cycles */
	push {lr}
	/* Slicing: 84 cycles */
	bl primate_80_spread
	mov r10, r1
	adds r3, #5
	mov r11, r0
	bl primate_80_spread
	adds r3, #5
	mov r7, r0
	mov r6, r1
	bl primate_80_spread
	mov r5, r0
	mov r9, r1
	adds r3, #5
	bl primate_80_spread
	eor r2, r7, r11, ror #1
	and r2, r2, #0x55555555
	eors r7, r2
	eor r12, r11, r2, ror #31
	eor r8, r6, r10, ror #1
	and r4, r8, #0x55555555
	eors r6, r4
	eor r2, r10, r4, ror #31
	eor r11, r0, r5, ror #1
	and r4, r11, #0x55555555
	eors r0, r4
	eor r10, r5, r4, ror #31
	eor r4, r1, r9, ror #1
	and r5, r4, #0x55555555
	eors r1, r5
	eor r4, r9, r5, ror #31
	eor r8, r2, r12, ror #4
	and r5, r8, #0xf0f0f0f
	eors r2, r5
	eor r9, r12, r5, ror #28
	eor r6, r7, r6, ror #28
	and r5, r6, #0xf0f0f0f0
	eors r5, r7
	eor r8, r4, r10, ror #4
	and r7, r8, #0xf0f0f0f
	eors r4, r7
	eor r11, r10, r7, ror #28
	eor r8, r0, r1, ror #28
	and r6, r8, #0xf0f0f0f0
	eors r6, r0
	eor r10, r11, r9, ror #2
	and r7, r10, #0x33333333
	eor r8, r7, r11
	eor r9, r9, r7, ror #30
	eor r0, r2, r4, ror #30
	and r7, r0, #0xcccccccc
	eors r7, r2
	eor r4, r6, r5, ror #2
	and r1, r4, #0x33333333
	eors r6, r1
	eor r11, r5, r1, ror #30
	adds r3, #5
	bl primate_80_spread
	mov r2, r8
	mov r12, r7
	mov r10, r3
	mov r3, r6
	eor r5, r1, r0, ror #4
	and r6, r5, #0xf0f0f0f
	eor r8, r6, r1
	eor r4, r0, r6, ror #28
	ror r5, r4, #1
	ror r6, r4, #2
	ror r7, r4, #3
	mov r0, r9
	mov r1, r11
	/* Return: 5 cycles */
	pop {pc}
.size primate_80_pack, . - primate_80_pack

/*
 * A subroutine.
 * Takes r0, r1, r3.
 * Gives r3.
 */
.section .text.primate_80_gather,"ax",%progbits
.balign 2
.type primate_80_gather, %function
primate_80_gather:
	/* Slicing: 22 cycles */
	and r2, r1, #0x1f0000
	and r12, r1, #0x1f00
	eor r2, r2, r12, ror #2
	and r12, r0, #0x3000000
	eor r2, r2, r12, ror #3
	and r12, r1, #0x1f
	eor r2, r2, r12, ror #4
	and r12, r0, #0x1f0000
	eor r2, r2, r12, ror #5
	and r12, r0, #0x1f00
	eor r2, r2, r12, ror #7
	and r12, r0, #0x1f
	eor r2, r12, r2, ror #23
	eor r12, r0, r1, ror #27
	movs r1, #0xf8
	and r12, r1, r12, ror #26
	eor r0, r12, r0, ror #26
	rev r2, r2
	strb r0, [r3, #0]
	str.w r2, [r3, #1]
	/* Return: 4 cycles */
	bx lr
.size primate_80_gather, . - primate_80_gather

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r4, r5, r6, r7, r8, r9.
 */
.section .text.primate_80_unpack,"ax",%progbits
.balign 2
.type primate_80_unpack, %function
primate_80_unpack:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0xc
	/* Slicing: 92 cycles */
	str r7, [sp, #0]
	str r6, [sp, #4]
	str.w r8, [sp, #8]
	eor r6, r1, r0, ror #1
	and r6, r6, #0x55555555
	eors r1, r6
	eor r8, r0, r6, ror #31
	eor r7, r3, r2, ror #1
	and r7, r7, #0x55555555
	eors r3, r7
	eor r2, r2, r7, ror #31
	eor r7, r2, r8, ror #2
	and r7, r7, #0x33333333
	eors r2, r7
	eor r6, r8, r7, ror #30
	eor r11, r3, r1, ror #2
	and r7, r11, #0x33333333
	eors r3, r7
	eor r10, r1, r7, ror #30
	eor r7, r12, r6, ror #4
	and r7, r7, #0xf0f0f0f
	eor r1, r7, r12
	eor r0, r6, r7, ror #28
	ror r7, r2, #4
	eor r7, r7, r12, ror #2
	and r11, r7, #0xf0f0f0f
	eor r7, r11, r12, ror #2
	eor r6, r2, r11, ror #28
	ror r8, r10, #4
	eor r2, r8, r12, ror #1
	and r2, r2, #0xf0f0f0f
	eor r8, r2, r12, ror #1
	eor r11, r10, r2, ror #28
	ror r2, r3, #4
	eor r2, r2, r12, ror #3
	and r10, r2, #0xf0f0f0f
	eor r2, r10, r12, ror #3
	eor r10, r3, r10, ror #28
	mov r3, r9
	mov r9, r2
	bl primate_80_gather
	mov r0, r11
	adds r3, #5
	mov r1, r8
	bl primate_80_gather
	mov r1, r7
	mov r0, r6
	adds r3, #5
	bl primate_80_gather
	mov r0, r10
	adds r3, #5
	mov r1, r9
	bl primate_80_gather
	eor r12, r4, r5, ror #31
	and r0, r12, #0x22222222
	eors r4, r0
	ldr r1, [sp, #4]
	ldr r5, [sp, #0]
	eor r0, r1, r5, ror #31
	and r0, r0, #0x22222222
	eors r0, r1
	eor r0, r4, r0, ror #30
	and r5, r0, #0xcccccccc
	eors r4, r5
	ldr r1, [sp, #8]
	eor r2, r1, r4, ror #4
	and r0, r2, #0xf0f0f0f
	eors r1, r0
	eor r0, r4, r0, ror #28
	adds r3, #5
	bl primate_80_gather
	/* Return: 6 cycles */
	add sp, #0xc
	pop {pc}
.size primate_80_unpack, . - primate_80_unpack

/*
 * A subroutine.
 * Takes r0, r3, r5.
 */
.section .text.primate_80_rounds,"ax",%progbits
.balign 2
.type primate_80_rounds, %function
primate_80_rounds:
	/* Entry: 16 cycles */
	push {lr}
	sub sp, #0x14
	str r0, [sp, #0]
	str r5, [sp, #4]
	bl primate_80_pack
	mov r11, r5
	str r4, [sp, #8]
	str.w r10, [sp, #0x10]
	/* Slicing: 2 cycles */
	ldr r5, [sp, #0]
.Lprimate_80_rounds_0:
	/* Slicing: 2 cycles */
	str r5, [sp, #0]
	/* S-boxes: 48 cycles */
	eor r9, r12, r1
	orn r5, r9, r12
	eor r10, r2, r5
	eor r5, r3, r12
	and r4, r5, r2
	eors r4, r1
	orn r1, r9, r10
	eors r1, r5
	eor r10, r3, r10
	bics r5, r4
	eor r10, r0, r10
	ands r3, r0
	eors r3, r1
	bic r12, r12, r10
	bics r2, r0
	eor r10, r10, r2
	eors r1, r2
	eors r5, r1
	str r5, [sp, #0xc]
	eor r12, r12, r1
	bic r2, r9, r0
	eor r12, r9, r12
	eors r2, r4
	eor r1, r7, r8
	and r9, r1, r6
	eor r9, r11, r9
	eor r11, r8, r11
	orn r0, r11, r8
	eors r0, r6
	orn r4, r11, r0
	eors r4, r1
	eors r0, r7
	ldr r5, [sp, #8]
	eors r0, r5
	bics r6, r5
	bic r1, r1, r9
	ands r7, r5
	bic r5, r11, r5
	eor r9, r9, r5
	eors r7, r4
	bic r5, r8, r0
	eors r4, r6
	eors r6, r0
	eors r1, r4
	eors r5, r4
	eor r11, r11, r5
	/* Linear layer: 163 cycles */
	eor r8, r9, r2, ror #25
	eor r4, r3, r3, ror #7
	eor r8, r8, r4, ror #15
	and r0, r8, #0x11111111
	eor r8, r10, r0, ror #4
	eor r5, r8, r12, ror #3
	eor r5, r5, r8, ror #25
	eor r5, r5, r11, ror #10
	eor r10, r6, r8, ror #25
	eor r5, r5, r10, ror #10
	and r0, r5, #0x44444444
	eor r0, r2, r0, ror #26
	ldr r5, [sp, #0xc]
	eor r2, r0, r5, ror #3
	eor r2, r2, r0, ror #25
	eor r2, r2, r1, ror #10
	eor r4, r2, r4, ror #25
	and r2, r4, #0x44444444
	eor r2, r12, r2, ror #26
	eor r4, r2, r3, ror #3
	eor r12, r4, r2, ror #25
	eor r12, r12, r7, ror #10
	and r12, r12, #0x44444444
	eor r4, r5, r12, ror #26
	eor r12, r4, r4, ror #7
	eor r10, r12, r10, ror #17
	and r12, r10, #0x88888888
	eor r3, r3, r12, ror #19
	eor r10, r0, r0, ror #26
	eor r12, r7, r3, ror #15
	eor r10, r10, r12, ror #4
	eor r10, r10, r8, ror #29
	eor r10, r8, r10, ror #31
	and r5, r10, #0x22222222
	eor r8, r8, r5
	eor r5, r8, r2, ror #7
	eor r5, r5, r6, ror #17
	eor r5, r5, r2, ror #13
	eor r10, r8, r8, ror #26
	eor r5, r5, r10, ror #13
	eor r5, r5, r0, ror #10
	eor r5, r0, r5, ror #18
	and r5, r5, #0x22222222
	eors r5, r0
	eor r0, r5, r4, ror #7
	eor r0, r0, r9, ror #17
	eor r0, r0, r4, ror #13
	eor r12, r0, r12, ror #17
	eor r12, r12, r2, ror #10
	eor r12, r2, r12, ror #18
	and r0, r12, #0x22222222
	eors r2, r0
	eor r0, r2, r3, ror #7
	eor r0, r0, r11, ror #17
	eor r0, r0, r3, ror #13
	eor r12, r0, r4, ror #10
	eor r12, r4, r12, ror #18
	and r0, r12, #0x22222222
	eors r0, r4
	eor r4, r1, r0, ror #15
	eor r12, r4, r10, ror #28
	eor r10, r12, r3, ror #25
	eor r4, r3, r10, ror #3
	and r4, r4, #0x22222222
	eors r3, r4
	eor r10, r5, r5, ror #18
	eor r12, r3, r7, ror #4
	eor r4, r10, r12, ror #31
	eor r10, r4, r8, ror #25
	eor r4, r8, r10, ror #31
	and r10, r4, #0x44444444
	eor r8, r8, r10
	eor r4, r6, r2, ror #15
	eor r4, r4, r8, ror #28
	eor r4, r4, r2, ror #29
	eor r10, r8, r8, ror #18
	eor r4, r4, r10, ror #29
	eor r4, r4, r5, ror #22
	eor r4, r5, r4, ror #2
	and r4, r4, #0x44444444
	eors r4, r5
	eor r5, r9, r0, ror #15
	eor r5, r5, r4, ror #28
	eor r5, r5, r0, ror #29
	eor r5, r5, r12, ror #28
	eor r5, r5, r2, ror #22
	eor r5, r2, r5, ror #2
	and r5, r5, #0x44444444
	eors r2, r5
	eor r12, r11, r3, ror #15
	eor r5, r12, r2, ror #28
	eor r5, r5, r3, ror #29
	eor r5, r5, r0, ror #22
	eor r5, r0, r5, ror #2
	and r5, r5, #0x44444444
	eors r0, r5
	eor r12, r0, r1, ror #4
	eor r12, r12, r10, ror #1
	eor r10, r12, r3, ror #26
	eor r10, r3, r10, ror #30
	and r5, r10, #0x44444444
	eors r5, r3
	eor r3, r5, r5, ror #31
	eor r12, r4, r9, ror #2
	eor r12, r12, r3, ror #31
	eor r10, r12, r8, ror #17
	eor r10, r8, r10, ror #31
	and r12, r10, #0x88888888
	eor r12, r8, r12
	eor r8, r12, r11, ror #4
	eor r8, r8, r12, ror #1
	eor r10, r8, r2, ror #2
	eor r8, r12, r6, ror #2
	eor r10, r10, r8, ror #2
	eor r10, r10, r4, ror #19
	eor r10, r4, r10, ror #29
	and r10, r10, #0x88888888
	eor r10, r4, r10
	eor r4, r10, r1, ror #4
	eor r4, r4, r10, ror #1
	eor r4, r4, r0, ror #2
	eor r3, r4, r3, ror #1
	eor r3, r3, r2, ror #19
	eor r4, r2, r3, ror #29
	and r3, r4, #0x88888888
	eors r2, r3
	eor r4, r2, r7, ror #4
	eor r4, r4, r2, ror #1
	eor r4, r4, r5, ror #2
	eor r4, r4, r0, ror #19
	eor r3, r0, r4, ror #29
	and r3, r3, #0x88888888
	eors r3, r0
	eor r0, r3, r3, ror #31
	eor r8, r0, r8, ror #1
	eor r8, r8, r5, ror #18
	eor r4, r5, r8, ror #30
	and r4, r4, #0x88888888
	eors r5, r4
	eor r4, r10, r10, ror #3
	eor r8, r5, r5, ror #31
	eor r4, r4, r8, ror #2
	eor r4, r4, r6, ror #4
	str r4, [sp, #8]
	eor r6, r3, r10, ror #1
	eor r6, r6, r10, ror #2
	eor r6, r6, r3, ror #3
	eor r6, r6, r8, ror #2
	eor r6, r6, r11, ror #4
	eor r8, r12, r12, ror #3
	eor r11, r2, r12, ror #1
	eor r11, r11, r12, ror #2
	eor r11, r11, r2, ror #3
	eor r11, r8, r11
	eor r11, r11, r9, ror #4
	eor r8, r8, r0, ror #2
	eor r8, r8, r7, ror #4
	eor r7, r5, r2, ror #1
	eor r7, r7, r2, ror #2
	eor r7, r7, r5, ror #3
	eor r7, r7, r1, ror #4
	/* Constants: 19 cycles */
	ldr r1, [sp, #4]
	ldrb.w r9, [r1, #0]
	and r0, r9, #1
	eor r0, r12, r0, ror #7
	and r12, r9, #4
	eor r2, r2, r12, ror #9
	and r12, r9, #0x10
	eor r12, r5, r12, ror #11
	adds r1, #1
	str r1, [sp, #4]
	and r1, r9, #2
	eor r1, r10, r1, ror #8
	and r5, r9, #8
	eor r3, r3, r5, ror #10
	ldr r5, [sp, #0]
	subs.w r5, r5, #1
	bne.w .Lprimate_80_rounds_0
	/* Slicing: 8 cycles */
	ldr.w r9, [sp, #0x10]
	subw r9, r9, #0x14
	mov r5, r11
	bl primate_80_unpack
	/* Return: 6 cycles */
	add sp, #0x14
	pop {pc}
.size primate_80_rounds, . - primate_80_rounds

.section .rodata.primate_80_constants,"a",%progbits
.balign 4
.type primate_80_constants, %object
primate_80_constants:
	.byte 0x01, 0x02, 0x05, 0x0a, 0x15, 0x0b, 0x17, 0x0e, 0x1d, 0x1b, 0x16, 0x0c, 0x18, 0x11, 0x03, 0x07
	.byte 0x0f, 0x1f, 0x1e, 0x1c, 0x19, 0x13, 0x06, 0x0d
.size primate_80_constants, . - primate_80_constants

.section .rodata.primate_80_inverse_constants,"a",%progbits
.balign 4
.type primate_80_inverse_constants, %object
primate_80_inverse_constants:
	.byte 0x0c, 0x16, 0x1b, 0x1d, 0x0e, 0x17, 0x0b, 0x15, 0x0a, 0x05, 0x02, 0x01
.size primate_80_inverse_constants, . - primate_80_inverse_constants

.section .note.GNU-stack,"",%progbits
