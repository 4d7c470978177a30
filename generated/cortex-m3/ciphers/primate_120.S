/*
 * PRIMATE-120 for cortex-m3: permutations of 280 bits, under HANUMAN, GIBBON and APE (Andreeva et al.,
 *     CAESAR, v1.02).
 * Variant: 4 rows a word, one loop for all variants, 5 shared subroutines. No branch and no address
 *     depends on key or data.
 * Written by: slicesmith cipher primate-120 --isa cortex-m3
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
 * void primate_120_p1(uint8_t *state)
 * Arguments: r0.
 */
.section .text.primate_120_p1,"ax",%progbits
.balign 2
.global primate_120_p1
.type primate_120_p1, %function
primate_120_p1:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r3, r0
	movw r5, #:lower16:primate_120_constants
	movt r5, #:upper16:primate_120_constants
	movs r0, #0xc
	bl primate_120_rounds
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size primate_120_p1, . - primate_120_p1

/*
 * void primate_120_p2(uint8_t *state)
 * Arguments: r0.
 */
.section .text.primate_120_p2,"ax",%progbits
.balign 2
.global primate_120_p2
.type primate_120_p2, %function
primate_120_p2:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r3, r0
	movw r5, #:lower16:primate_120_constants+12
	movt r5, #:upper16:primate_120_constants+12
	movs r0, #6
	bl primate_120_rounds
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size primate_120_p2, . - primate_120_p2

/*
 * void primate_120_p3(uint8_t *state)
 * Arguments: r0.
 */
.section .text.primate_120_p3,"ax",%progbits
.balign 2
.global primate_120_p3
.type primate_120_p3, %function
primate_120_p3:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r3, r0
	movw r5, #:lower16:primate_120_constants+18
	movt r5, #:upper16:primate_120_constants+18
	movs r0, #6
	bl primate_120_rounds
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size primate_120_p3, . - primate_120_p3

/*
 * void primate_120_p4(uint8_t *state)
 * Arguments: r0.
 */
.section .text.primate_120_p4,"ax",%progbits
.balign 2
.global primate_120_p4
.type primate_120_p4, %function
primate_120_p4:
	/* Entry: 18 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	mov r3, r0
	movw r5, #:lower16:primate_120_constants+12
	movt r5, #:upper16:primate_120_constants+12
	movs r0, #0xc
	bl primate_120_rounds
	/* Return: 13 cycles */
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size primate_120_p4, . - primate_120_p4

/*
 * void primate_120_p1_inverse(uint8_t *state)
 * Arguments: r0.
 */
.section .text.primate_120_p1_inverse,"ax",%progbits
.balign 2
.global primate_120_p1_inverse
.type primate_120_p1_inverse, %function
primate_120_p1_inverse:
	/* Entry: 25 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	sub sp, #0x20
	mov r3, r0
	movw r6, #:lower16:primate_120_inverse_constants
	movt r6, #:upper16:primate_120_inverse_constants
	str r6, [sp, #0]
	bl primate_120_pack
	mov r9, r1
	str.w r8, [sp, #4]
	str.w r10, [sp, #0x1c]
	/* Slicing: 5 cycles */
	mov.w r8, #0xc
	ldr r1, [sp, #0]
	mov r11, r0
	mov lr, r7
.Lprimate_120_p1_inverse_0:
	/* Slicing: 6 cycles */
	str r6, [sp, #0]
	str r1, [sp, #0x14]
	str.w r8, [sp, #0x18]
	/* Constants: 16 cycles */
	ldrb r7, [r1, #0]
	and r8, r7, #1
	eor r11, r11, r8, ror #7
	and r0, r7, #0x10
	eor r1, r12, r0, ror #11
	str r1, [sp, #0xc]
	and r0, r7, #2
	eor r12, r9, r0, ror #8
	and r0, r7, #4
	eor r8, r2, r0, ror #9
	str.w r8, [sp, #0x10]
	and r2, r7, #8
	eor r9, r3, r2, ror #10
	/* Linear layer: 407 cycles */
	eor r0, r5, r12, ror #1
	eor r3, lr, r9, ror #1
	eors r3, r0
	eor r2, r3, r8, ror #2
	eor r2, r2, r8, ror #3
	eor r7, r4, r11, ror #1
	eor r6, r6, r8, ror #1
	eor r10, r6, r7
	eors r6, r3
	eors r7, r3
	eor r3, r7, r1, ror #2
	eor r7, r3, r1, ror #3
	eor r6, r6, r12, ror #2
	eor r3, r6, r12, ror #3
	eor r6, r9, r3
	eor r6, r6, lr, ror #1
	and r8, r6, #0x11111111
	ldr r6, [sp, #4]
	eor r8, r8, r6, ror #2
	eor r6, r8, r1, ror #3
	eor r10, r6, r10, ror #2
	eor r6, r0, r10, ror #30
	eor r10, r10, r9, ror #4
	eor r0, r10, r9, ror #5
	eor r6, r6, r11, ror #2
	eor r6, r6, r11, ror #3
	eors r2, r6
	eor r3, r3, r0, ror #30
	eor r0, r11, r3
	eor r10, r0, r4, ror #1
	and r10, r10, #0x11111111
	eor r10, r10, r5, ror #2
	eors r7, r2
	eor r5, r12, r7
	eor r3, r5, r10, ror #31
	eors r2, r1
	eor r7, r2, r8, ror #31
	eors r3, r7
	and r5, r3, #0x11111111
	ldr r0, [sp, #0]
	eor r0, r5, r0, ror #2
	str r0, [sp, #0]
	ldr r5, [sp, #0x10]
	eors r6, r5
	eor r3, r6, r0, ror #31
	and r2, r3, #0x11111111
	eor r3, r5, r5, ror #3
	eor lr, r2, lr, ror #2
	and r7, r7, #0x11111111
	eor r7, r7, r4, ror #2
	eor r6, r11, r11, ror #3
	eor r0, r3, r6
	eor r2, r1, r1, ror #3
	eors r0, r2
	eor r2, r12, r12, ror #3
	eor r4, r9, r9, ror #3
	eors r4, r2
	eors r6, r4
	eor r6, r6, r1, ror #1
	eor r6, r6, r1, ror #2
	eors r3, r4
	eor r1, r3, r12, ror #1
	eor r3, r1, r12, ror #2
	eors r2, r0
	eor r1, r2, r11, ror #1
	eor r2, r1, r11, ror #2
	eor r1, r0, r9, ror #1
	eor r1, r1, r9, ror #2
	eors r1, r3
	eors r1, r7
	eor r0, r4, r5, ror #1
	eor r0, r0, r5, ror #2
	eors r0, r2
	eor r1, r1, r7, ror #30
	eor r4, r1, r10, ror #31
	eor r4, r4, r10, ror #7
	and r4, r4, #0x11111111
	eor r10, r4, r10, ror #7
	eor r3, lr, r3
	eor r1, r3, lr, ror #30
	eor r3, r1, r8, ror #31
	eor r3, r3, r8, ror #7
	and r4, r3, #0x11111111
	eor r4, r4, r8, ror #7
	eors r6, r0
	eor r6, r6, r10, ror #25
	eor r6, r6, r10, ror #23
	eor r3, r0, r4, ror #25
	eor r0, r3, r4, ror #23
	eors r6, r0
	eor r3, r0, r7, ror #31
	eor r8, r3, r7, ror #7
	and r8, r8, #0x11111111
	eor r0, r8, r7, ror #7
	ldr r1, [sp, #0]
	eor r3, r6, r1, ror #31
	eor r8, r3, r1, ror #7
	and r7, r8, #0x11111111
	eor r8, r7, r1, ror #7
	eor r3, r2, r8, ror #25
	eor r6, r3, r8, ror #23
	eor r3, r6, lr, ror #31
	eor r2, r3, lr, ror #7
	and r2, r2, #0x11111111
	eor r6, r2, lr, ror #7
	str r6, [sp, #0]
	eor r2, r5, r8, ror #23
	eor r1, r9, r6, ror #23
	eor r7, r12, r10, ror #23
	eors r1, r7
	eor r3, r1, r2
	eor r3, r3, r12, ror #30
	eor lr, r3, r12, ror #31
	eor r6, lr, r6, ror #30
	eor r6, r6, r9, ror #1
	eor r6, r6, r4, ror #21
	eor r6, r6, r4, ror #1
	and r6, r6, #0x44444444
	eor r3, r6, r4, ror #1
	str r3, [sp, #4]
	eor r6, r1, r5, ror #30
	eor r4, r6, r5, ror #31
	eor r6, r11, r0, ror #23
	eors r2, r6
	eors r6, r1
	ldr r1, [sp, #0xc]
	eor r5, r3, r1, ror #10
	eor r2, r5, r2, ror #10
	eor r5, r2, r9, ror #8
	eor r2, r7, r2, ror #22
	eor r2, r2, r11, ror #30
	eor r7, r5, r9, ror #9
	eor r5, lr, r7, ror #22
	eor r7, r5, r0, ror #30
	eor r7, r7, r11, ror #1
	eor r5, r7, r10, ror #21
	eor r5, r5, r10, ror #1
	and r5, r5, #0x44444444
	eor r7, r5, r10, ror #1
	str r7, [sp, #8]
	eor r6, r6, r1, ror #30
	eor r2, r2, r11, ror #31
	eors r4, r2
	eor r6, r6, r1, ror #31
	eors r6, r4
	eor r6, r6, r7, ror #29
	eor r6, r6, r12, ror #1
	eor r5, r4, r3, ror #29
	eor r5, r5, r1, ror #1
	eors r6, r5
	eor r1, r6, r8, ror #21
	eor r1, r1, r8, ror #1
	and r1, r1, #0x44444444
	eor r10, r1, r8, ror #1
	eor r4, r5, r0, ror #21
	eor r4, r4, r0, ror #1
	and r1, r4, #0x44444444
	eor lr, r1, r0, ror #1
	eor r6, r2, r10, ror #29
	ldr r4, [sp, #0x10]
	eor r1, r6, r4, ror #1
	ldr r0, [sp, #0]
	eor r1, r1, r0, ror #21
	eor r1, r1, r0, ror #1
	and r6, r1, #0x44444444
	eor r8, r6, r0, ror #1
	eor r6, r7, r12, ror #2
	eor r5, r8, r9, ror #2
	eors r5, r6
	eor r2, r10, r4, ror #2
	eor r1, r5, r2
	eor r0, r1, r7, ror #25
	eor r7, r0, r12, ror #1
	eor r1, r7, r8, ror #3
	eor r1, r1, r9, ror #3
	and r1, r1, #0x88888888
	ldr r4, [sp, #0xc]
	eor r4, r1, r4, ror #4
	eor r0, r3, r4, ror #30
	eor r1, lr, r11, ror #2
	eors r2, r1
	eors r0, r2
	eors r6, r0
	eor r6, r6, lr, ror #25
	eor r0, r0, r8, ror #25
	eor r2, r0, r9, ror #1
	eors r2, r7
	eor r2, r2, lr, ror #3
	eor r2, r2, r11, ror #3
	and r2, r2, #0x88888888
	eor r12, r2, r12, ror #4
	eors r1, r5
	eor r7, r1, r3, ror #25
	eor r5, r5, r10, ror #25
	ldr r1, [sp, #0x10]
	eor r5, r5, r1, ror #1
	eor r2, r6, r11, ror #1
	eors r5, r2
	eor r0, r2, r10, ror #3
	eor r2, r7, r4, ror #29
	eors r2, r5
	eor r7, r5, r3, ror #3
	eor r7, r7, r4, ror #31
	and r5, r7, #0x88888888
	eor r11, r5, r11, ror #4
	ldr r6, [sp, #8]
	eor r2, r2, r6, ror #3
	eor r5, r2, r12, ror #31
	eors r5, r7
	and r5, r5, #0x88888888
	eor r2, r5, r1, ror #4
	str r2, [sp, #0]
	eor r7, r0, r2, ror #31
	and r1, r7, #0x88888888
	eor r9, r1, r9, ror #4
	eor r7, r10, r2, ror #26
	eor r5, r6, r12, ror #26
	eor r2, r8, r9, ror #26
	eors r2, r5
	eor r1, r2, r7
	eor r1, r1, r6, ror #29
	eor r0, r1, r6, ror #22
	eor r6, r0, r9, ror #29
	eor r6, r6, r9, ror #27
	eor r1, r6, r4, ror #28
	eors r1, r4
	and r6, r1, #0x44444444
	eors r4, r6
	eor r1, lr, r11, ror #26
	eors r7, r1
	eor r6, r3, r4, ror #26
	eors r6, r7
	eor r7, r6, r8, ror #29
	eors r5, r6
	eor r7, r7, r8, ror #22
	eors r7, r0
	eor r7, r7, r11, ror #29
	eor r6, r7, r11, ror #27
	eor r7, r6, r12, ror #28
	eor r7, r12, r7
	eors r1, r2
	and r0, r7, #0x44444444
	eor r12, r12, r0
	eor r6, r5, lr, ror #29
	eor r7, r2, r10, ror #29
	eor r5, r7, r10, ror #22
	eor r2, r6, lr, ror #22
	eors r5, r2
	eor r0, r1, r3, ror #29
	eor r7, r0, r3, ror #22
	eors r7, r5
	eor r1, r7, r12, ror #29
	eor r1, r1, r12, ror #27
	eor r5, r5, r4, ror #29
	eor r6, r5, r4, ror #27
	eors r1, r6
	ldr r5, [sp, #0]
	eor r0, r1, r5, ror #28
	eors r0, r5
	and r7, r0, #0x44444444
	eors r5, r7
	eor r0, r2, r5, ror #29
	eor r2, r0, r5, ror #27
	eor r1, r2, r9, ror #28
	eor r7, r9, r1
	and r0, r7, #0x44444444
	eor r6, r6, r11, ror #28
	eor r6, r11, r6
	and r1, r6, #0x44444444
	eor r11, r11, r1
	eor r9, r9, r0
	eor r7, r10, r5, ror #7
	ldr r0, [sp, #8]
	eor r6, r0, r12, ror #7
	eor r1, r8, r9, ror #7
	eors r1, r6
	eor r2, r1, r7
	eor r2, r2, r0, ror #10
	eor r0, r2, r0, ror #7
	eor r2, r0, r9, ror #10
	eor r2, r2, r9, ror #4
	eor r2, r4, r2, ror #27
	eor r2, r2, r4, ror #8
	and r2, r2, #0x22222222
	eor r2, r2, r4, ror #8
	eor r4, lr, r11, ror #7
	eors r7, r4
	eors r4, r1
	eor r4, r4, r3, ror #10
	eor r4, r4, r3, ror #7
	eor r3, r3, r2, ror #31
	eors r3, r7
	eors r6, r3
	eor r3, r3, r8, ror #10
	eor r3, r3, r8, ror #7
	eors r0, r3
	eor r3, r0, r11, ror #10
	eor r3, r3, r11, ror #4
	eor r7, r12, r3, ror #27
	eor r7, r7, r12, ror #8
	and r7, r7, #0x22222222
	eor r12, r7, r12, ror #8
	eor r0, r6, lr, ror #10
	eor r6, r0, lr, ror #7
	eor r3, r1, r10, ror #10
	eor r0, r3, r10, ror #7
	eors r0, r6
	eors r4, r0
	eor r4, r4, r12, ror #2
	eor r4, r4, r12, ror #28
	eor r0, r0, r2, ror #2
	eor r7, r0, r2, ror #28
	eors r4, r7
	eor r7, r11, r7, ror #27
	eor r7, r7, r11, ror #8
	and r3, r7, #0x22222222
	eor r0, r3, r11, ror #8
	eor r4, r5, r4, ror #27
	eor r11, r4, r5, ror #8
	and r11, r11, #0x22222222
	eor r11, r11, r5, ror #8
	eor r5, r6, r11, ror #2
	eor r3, r5, r11, ror #28
	eor r6, r9, r3, ror #27
	eor r1, r6, r9, ror #8
	and r5, r1, #0x22222222
	eor r5, r5, r9, ror #8
	eor r6, r10, r11, ror #27
	eor r4, r8, r5, ror #27
	ldr r1, [sp, #8]
	eor r3, r1, r12, ror #27
	eor r9, r4, r3
	eor r4, r9, r6
	eor r4, r4, r12, ror #24
	eor r7, r4, r1, ror #3
	eor r1, r7, r5, ror #30
	eor r1, r1, r8, ror #25
	eor r4, r1, r2, ror #21
	eor r4, r2, r4, ror #31
	and r1, r4, #0x11111111
	eors r2, r1
	eor r4, lr, r0, ror #27
	eors r6, r4
	ldr r1, [sp, #4]
	eor r1, r1, r2, ror #27
	eors r6, r1
	eors r3, r6
	eor r1, r6, r5, ror #24
	eor r1, r1, r8, ror #3
	eors r1, r7
	eor r6, r1, r0, ror #30
	eor r1, r3, r0, ror #24
	eor r7, r1, lr, ror #3
	eor r1, r6, lr, ror #25
	eor r1, r1, r12, ror #21
	eor r1, r12, r1, ror #31
	and r3, r1, #0x11111111
	eor r6, r12, r3
	eor r4, r9, r4
	eor r12, r4, r2, ror #24
	eor r9, r9, r11, ror #24
	eor r4, r9, r10, ror #3
	eors r4, r7
	ldr r1, [sp, #4]
	eor r3, r12, r1, ror #3
	eors r3, r4
	eor r9, r4, r2, ror #30
	eor r1, r9, r1, ror #25
	eor r12, r3, r6, ror #30
	ldr r3, [sp, #8]
	eor r3, r12, r3, ror #25
	eors r3, r1
	eor r12, r3, r11, ror #21
	eor r3, r11, r12, ror #31
	and r9, r3, #0x11111111
	eor r11, r11, r9
	eor r9, r1, r0, ror #21
	eor r9, r0, r9, ror #31
	and r4, r9, #0x11111111
	eors r0, r4
	eor r9, r7, r11, ror #30
	eor r9, r9, r10, ror #25
	eor r9, r9, r5, ror #21
	eor r4, r5, r9, ror #31
	and r3, r4, #0x11111111
	eors r5, r3
	/* S-boxes: 92 cycles */
	eor r12, r0, r6
	orn r7, r12, r11
	bic r9, r7, r6
	and r3, r9, r5
	orn r1, r3, r12
	eors r1, r5
	eor r4, r11, r1
	orrs r0, r4
	eors r4, r6
	orrs r3, r4
	bics r3, r2
	orrs r1, r3
	ands r1, r7
	eors r7, r2
	eors r5, r0
	orn r3, r6, r5
	ands r4, r3
	eors r0, r3
	eor r3, r0, r7
	orn r3, r1, r3
	eors r1, r4
	str r1, [sp, #0]
	eor r1, r1, r12
	bics r7, r1
	bics r2, r7
	ands r5, r2
	bics r6, r5
	eors r4, r5
	str r4, [sp, #0xc]
	orn r6, r0, r6
	ands r5, r3
	orrs r0, r2
	eor r4, r3, r11
	orn r12, r5, r0
	bic r5, r9, r2
	eor r3, r9, r6
	orrs r3, r7
	bic r9, r4, r5
	ldr r6, [sp, #8]
	ror r0, r6, #18
	eor r5, r0, lr, ror #18
	orn r2, r5, r10, ror #18
	bic r11, r2, r0
	and r1, r11, r8, ror #18
	orn r4, r1, r5
	eor r4, r4, r8, ror #18
	eor r6, r4, r10, ror #18
	orr lr, r6, lr, ror #18
	eors r6, r0
	orrs r1, r6
	ldr r7, [sp, #4]
	bic r1, r1, r7, ror #18
	orrs r4, r1
	ands r4, r2
	eor r1, lr, r8, ror #18
	eor r8, r2, r7, ror #18
	orn r2, r0, r1
	ands r6, r2
	eor lr, lr, r2
	eor r2, lr, r8
	orn r2, r4, r2
	eors r4, r6
	eors r5, r4
	bic r8, r8, r5
	bic r5, r7, r8, ror #14
	and r1, r1, r5, ror #18
	eors r6, r1
	and r7, r1, r2
	bics r0, r1
	orn r0, lr, r0
	orr lr, lr, r5, ror #18
	orn r7, r7, lr
	str r7, [sp, #4]
	eor r0, r11, r0
	orr lr, r0, r8
	bic r0, r11, r5, ror #18
	eor r5, r2, r10, ror #18
	bics r5, r0
	ldr r1, [sp, #0x14]
	adds r1, #1
	ldr.w r8, [sp, #0x18]
	ldr.w r11, [sp, #0]
	ldr r2, [sp, #0xc]
	subs.w r8, r8, #1
	bne.w .Lprimate_120_p1_inverse_0
	/* S-boxes: 2 cycles */
	mov r1, r9
	mov r0, r11
	/* Slicing: 9 cycles */
	ldr.w r9, [sp, #0x1c]
	subw r9, r9, #0x1e
	mov r8, r7
	mov r7, lr
	bl primate_120_unpack
	/* Return: 14 cycles */
	add sp, #0x20
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size primate_120_p1_inverse, . - primate_120_p1_inverse

/*
 * A subroutine.
 * Takes r3.
 * Gives r0, r1, r3.
 */
.section .text.primate_120_spread,"ax",%progbits
.balign 2
.type primate_120_spread, %function
primate_120_spread:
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
.size primate_120_spread, . - primate_120_spread

/*
 * A subroutine.
 * Takes r3.
 * Gives r0, r1, r2, r3, r12, r4, r5, r6, r7, r8, r10.
 */
.section .text.primate_120_pack,"ax",%progbits
.balign 2
.type primate_120_pack, %function
primate_120_pack:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #8
	/* Slicing: 128 cycles */
	bl primate_120_spread
	adds r3, #5
	mov r11, r0
	mov r8, r1
	bl primate_120_spread
	adds r3, #5
	mov r5, r0
	mov r7, r1
	bl primate_120_spread
	mov r10, r1
	adds r3, #5
	mov r6, r0
	bl primate_120_spread
	eor r2, r5, r11, ror #1
	and r2, r2, #0x55555555
	eors r5, r2
	eor r12, r11, r2, ror #31
	eor r2, r7, r8, ror #1
	and r4, r2, #0x55555555
	eors r7, r4
	eor r4, r8, r4, ror #31
	eor r8, r0, r6, ror #1
	and r2, r8, #0x55555555
	eors r0, r2
	eor r8, r6, r2, ror #31
	eor r2, r1, r10, ror #1
	and r2, r2, #0x55555555
	eors r1, r2
	eor r2, r10, r2, ror #31
	eor r6, r4, r12, ror #4
	and r6, r6, #0xf0f0f0f
	eors r4, r6
	eor r9, r12, r6, ror #28
	eor r12, r5, r7, ror #28
	and r6, r12, #0xf0f0f0f0
	eors r6, r5
	eor r10, r2, r8, ror #4
	and r7, r10, #0xf0f0f0f
	eors r2, r7
	eor r7, r8, r7, ror #28
	eor r11, r0, r1, ror #28
	and r5, r11, #0xf0f0f0f0
	eors r5, r0
	eor r12, r7, r9, ror #2
	and r1, r12, #0x33333333
	eors r7, r1
	str r7, [sp, #0]
	eor r1, r9, r1, ror #30
	str r1, [sp, #4]
	eor r10, r4, r2, ror #30
	and r7, r10, #0xcccccccc
	eor r10, r7, r4
	eor r8, r5, r6, ror #2
	and r0, r8, #0x33333333
	eors r5, r0
	eor r9, r6, r0, ror #30
	adds r3, #5
	bl primate_120_spread
	mov r8, r0
	mov r7, r1
	adds r3, #5
	bl primate_120_spread
	adds r3, #5
	mov r11, r0
	mov r6, r1
	bl primate_120_spread
	mov r12, r10
	mov r10, r3
	mov r3, r5
	eor r4, r7, r8, ror #4
	and r4, r4, #0xf0f0f0f
	eors r7, r4
	eor r4, r8, r4, ror #28
	eor r5, r6, r11, ror #4
	and r2, r5, #0xf0f0f0f
	eors r6, r2
	eor r5, r11, r2, ror #28
	eor r2, r1, r0, ror #4
	and r2, r2, #0xf0f0f0f
	eors r1, r2
	eor r8, r0, r2, ror #28
	eor r11, r5, r4, ror #1
	and r2, r11, #0x55555555
	eors r5, r2
	eor r4, r4, r2, ror #31
	eor r2, r7, r6, ror #31
	and r0, r2, #0x22222222
	eors r0, r7
	eor r2, r8, r4, ror #2
	and r7, r2, #0x33333333
	eor r6, r7, r8
	eor r4, r4, r7, ror #30
	ror r11, r5, #2
	eor r7, r11, r8, ror #1
	and r2, r7, #0x33333333
	eor r7, r2, r8, ror #1
	eor r5, r5, r2, ror #30
	eor r1, r0, r1, ror #30
	and r8, r1, #0x44444444
	eor r8, r8, r0
	ldr r2, [sp, #0]
	ldr r0, [sp, #4]
	mov r1, r9
	/* Return: 6 cycles */
	add sp, #8
	pop {pc}
.size primate_120_pack, . - primate_120_pack

/*
 * A subroutine.
 * Takes r0, r1, r3.
 * Gives r3.
 */
.section .text.primate_120_gather,"ax",%progbits
.balign 2
.type primate_120_gather, %function
primate_120_gather:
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
.size primate_120_gather, . - primate_120_gather

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r12, r4, r5, r6, r7, r8, r9.
 */
.section .text.primate_120_unpack,"ax",%progbits
.balign 2
.type primate_120_unpack, %function
primate_120_unpack:
	/* Entry: 3 cycles */
	push {lr}
	sub sp, #0xc
	/* Slicing: 122 cycles */
	str r7, [sp, #0]
	str r6, [sp, #4]
	str.w r8, [sp, #8]
	eor r7, r1, r0, ror #1
	and r7, r7, #0x55555555
	eors r1, r7
	eor r10, r0, r7, ror #31
	eor r7, r3, r2, ror #1
	and r7, r7, #0x55555555
	eors r3, r7
	eor r6, r2, r7, ror #31
	eor r7, r6, r10, ror #2
	and r0, r7, #0x33333333
	eors r6, r0
	eor r10, r10, r0, ror #30
	eor r11, r3, r1, ror #2
	and r0, r11, #0x33333333
	eors r3, r0
	eor r11, r1, r0, ror #30
	eor r2, r12, r10, ror #4
	and r2, r2, #0xf0f0f0f
	eor r1, r2, r12
	eor r0, r10, r2, ror #28
	ror r7, r6, #4
	eor r10, r7, r12, ror #2
	and r10, r10, #0xf0f0f0f
	eor r7, r10, r12, ror #2
	eor r10, r6, r10, ror #28
	ror r6, r11, #4
	eor r6, r6, r12, ror #1
	and r6, r6, #0xf0f0f0f
	eor r8, r6, r12, ror #1
	eor r11, r11, r6, ror #28
	ror r6, r3, #4
	eor r6, r6, r12, ror #3
	and r6, r6, #0xf0f0f0f
	eor r2, r6, r12, ror #3
	eor r6, r3, r6, ror #28
	mov r3, r9
	mov r9, r2
	bl primate_120_gather
	adds r3, #5
	mov r0, r11
	mov r1, r8
	bl primate_120_gather
	mov r0, r10
	adds r3, #5
	mov r1, r7
	bl primate_120_gather
	mov r0, r6
	adds r3, #5
	mov r1, r9
	bl primate_120_gather
	eor r10, r5, r4, ror #1
	and r2, r10, #0x55555555
	eors r5, r2
	eor r8, r4, r2, ror #31
	ldr r0, [sp, #4]
	ldr r2, [sp, #0]
	eor r6, r2, r0, ror #1
	and r1, r6, #0x55555555
	eors r2, r1
	eor r7, r0, r1, ror #31
	eor r9, r7, r8, ror #2
	and r4, r9, #0x33333333
	eors r7, r4
	eor r10, r8, r4, ror #30
	eor r2, r5, r2, ror #30
	and r6, r2, #0xcccccccc
	eors r5, r6
	ldr r4, [sp, #8]
	eor r11, r4, r10, ror #4
	and r6, r11, #0xf0f0f0f
	eor r1, r6, r4
	eor r0, r10, r6, ror #28
	ror r10, r7, #4
	eor r12, r10, r4, ror #2
	and r9, r12, #0xf0f0f0f
	eor r10, r9, r4, ror #2
	eor r9, r7, r9, ror #28
	ror r12, r5, #4
	eor r6, r12, r4, ror #1
	and r6, r6, #0xf0f0f0f
	eor r7, r6, r4, ror #1
	eor r11, r5, r6, ror #28
	adds r3, #5
	bl primate_120_gather
	adds r3, #5
	mov r0, r11
	mov r1, r7
	bl primate_120_gather
	adds r3, #5
	mov r0, r9
	mov r1, r10
	bl primate_120_gather
	/* Return: 6 cycles */
	add sp, #0xc
	pop {pc}
.size primate_120_unpack, . - primate_120_unpack

/*
 * A subroutine.
 * Takes r0, r3, r5.
 */
.section .text.primate_120_rounds,"ax",%progbits
.balign 2
.type primate_120_rounds, %function
primate_120_rounds:
	/* Entry: 15 cycles */
	push {lr}
	sub sp, #0x20
	str r0, [sp, #0x14]
	str r5, [sp, #0x18]
	bl primate_120_pack
	str.w r8, [sp, #4]
	str.w r10, [sp, #0x1c]
	/* Slicing: 8 cycles */
	ldr.w r9, [sp, #0x14]
	mov r10, r0
	mov r11, r1
	mov r1, r12
	mov r8, r7
	mov r7, r6
	mov r6, r2
.Lprimate_120_rounds_0:
	/* Slicing: 2 cycles */
	str.w r9, [sp, #0x14]
	/* S-boxes: 56 cycles */
	eor r0, r3, r1
	eor r12, r1, r11
	orn r2, r12, r1
	eors r2, r6
	bic r9, r6, r10
	ands r6, r0
	eor r6, r11, r6
	eor r11, r3, r2
	eor r11, r10, r11
	orn r2, r12, r2
	and r3, r10, r3
	bic r10, r12, r10
	eors r2, r0
	bics r0, r6
	eors r3, r2
	str r3, [sp, #0]
	eor r2, r9, r2
	eor r3, r11, r9
	str r3, [sp, #0xc]
	bic r1, r1, r11
	eors r0, r2
	eors r1, r2
	eor r11, r12, r1
	str.w r11, [sp, #0x10]
	eor r9, r6, r10
	ldr r2, [sp, #4]
	eor r1, r8, r2
	eor r6, r2, r5
	orn r3, r6, r2
	eors r3, r7
	bic r12, r7, r4
	ands r7, r1
	eors r5, r7
	eor r7, r8, r3
	eors r7, r4
	orn r3, r6, r3
	and r8, r4, r8
	bic r4, r6, r4
	eors r3, r1
	bic r10, r1, r5
	eor r8, r3, r8
	eor r3, r12, r3
	eor r12, r7, r12
	bics r2, r7
	eor r10, r3, r10
	eors r3, r2
	eors r6, r3
	str r6, [sp, #4]
	eors r4, r5
	str r4, [sp, #8]
	/* Linear layer: 431 cycles */
	eor r1, r6, r11, ror #13
	eor r2, r4, r9, ror #13
	eor r5, r10, r0, ror #13
	eors r5, r2
	eor r3, r5, r1
	eor r11, r3, r9, ror #10
	eor r7, r11, r4, ror #3
	eor r11, r7, r0, ror #16
	eor r11, r11, r10, ror #25
	and r3, r11, #0x22222222
	ldr r4, [sp, #0]
	eor r11, r4, r3, ror #13
	eor r6, r8, r11, ror #13
	ldr r4, [sp, #0xc]
	eor r3, r12, r4, ror #13
	eors r1, r3
	eors r6, r1
	eor r1, r6, r0, ror #10
	eor r1, r1, r10, ror #3
	eors r7, r1
	eor r7, r7, r4, ror #16
	eor r7, r7, r12, ror #25
	and r7, r7, #0x22222222
	eors r6, r2
	eor r2, r6, r4, ror #10
	eors r3, r5
	eor r6, r9, r7, ror #13
	eor r9, r2, r12, ror #3
	eor r7, r3, r11, ror #10
	eor r1, r7, r8, ror #3
	ldr r2, [sp, #0x10]
	eor r7, r5, r2, ror #10
	ldr r5, [sp, #4]
	eor r3, r7, r5, ror #3
	eor r7, r3, r9
	eors r1, r7
	eor r3, r1, r6, ror #16
	ldr r1, [sp, #8]
	eor r3, r3, r1, ror #25
	eor r7, r7, r11, ror #16
	eor r7, r7, r8, ror #25
	eors r3, r7
	and r3, r3, #0x22222222
	eor r3, r2, r3, ror #13
	str r3, [sp, #0]
	and r7, r7, #0x22222222
	eor r7, r4, r7, ror #13
	eor r9, r9, r3, ror #16
	eor r9, r9, r5, ror #25
	and r9, r9, #0x22222222
	eor r9, r0, r9, ror #13
	eor r2, r1, r6, ror #17
	eor r3, r5, r3, ror #17
	eor r5, r10, r9, ror #17
	eors r5, r2
	eor r0, r5, r3
	eor r0, r0, r1, ror #10
	eor r4, r12, r7, ror #17
	eor r1, r0, r1, ror #7
	eor r0, r1, r9, ror #20
	eor r0, r0, r9, ror #26
	eor r0, r0, r11, ror #23
	eor r0, r11, r0, ror #5
	and r0, r0, #0x22222222
	eor r11, r11, r0
	eor r0, r8, r11, ror #17
	eors r3, r4
	eors r3, r0
	eor r0, r3, r10, ror #10
	eor r0, r0, r10, ror #7
	eors r0, r1
	eors r3, r2
	eor r2, r3, r12, ror #10
	eor r1, r0, r7, ror #20
	eor r0, r2, r12, ror #7
	eor r1, r1, r7, ror #26
	eor r3, r1, r6, ror #23
	eor r3, r6, r3, ror #5
	and r1, r3, #0x22222222
	eors r1, r6
	eors r4, r5
	eor r3, r4, r8, ror #10
	eor r3, r3, r8, ror #7
	ldr r4, [sp, #4]
	eor r5, r5, r4, ror #10
	eor r5, r5, r4, ror #7
	eors r5, r0
	eor r6, r5, r11, ror #20
	eors r3, r5
	eor r3, r3, r1, ror #20
	eor r3, r3, r1, ror #26
	eor r5, r6, r11, ror #26
	eors r3, r5
	ldr r2, [sp, #0]
	eor r3, r3, r2, ror #23
	eor r3, r2, r3, ror #5
	and r3, r3, #0x22222222
	eors r3, r2
	str r3, [sp, #0]
	eor r0, r0, r3, ror #20
	eor r0, r0, r3, ror #26
	eor r0, r0, r9, ror #23
	eor r0, r9, r0, ror #5
	and r0, r0, #0x22222222
	eor r9, r9, r0
	eor r5, r5, r7, ror #23
	eor r2, r7, r5, ror #5
	and r0, r2, #0x22222222
	eors r7, r0
	eor r5, r9, r10, ror #16
	ldr r6, [sp, #8]
	eor r2, r1, r6, ror #16
	eors r5, r2
	eor r3, r3, r4, ror #16
	eor r4, r5, r3
	eor r4, r4, r6, ror #13
	eor r0, r4, r6, ror #6
	eor r6, r7, r12, ror #16
	eors r3, r6
	eor r4, r0, r9, ror #23
	eor r4, r4, r9, ror #1
	eor r4, r4, r11, ror #26
	eor r4, r11, r4, ror #30
	and r4, r4, #0x44444444
	eor r11, r11, r4
	eor r4, r11, r8, ror #16
	eors r3, r4
	eors r2, r3
	eor r3, r3, r10, ror #13
	eor r3, r3, r10, ror #6
	eors r3, r0
	eor r3, r3, r7, ror #23
	eor r0, r3, r7, ror #1
	eor r0, r0, r1, ror #26
	eor r3, r1, r0, ror #30
	eor r4, r2, r12, ror #13
	eor r0, r4, r12, ror #6
	and r3, r3, #0x44444444
	eors r6, r5
	eors r1, r3
	ldr r2, [sp, #4]
	eor r5, r5, r2, ror #13
	eor r4, r5, r2, ror #6
	eors r4, r0
	eor r5, r6, r8, ror #13
	eor r5, r5, r8, ror #6
	eors r5, r4
	eor r6, r5, r1, ror #23
	eor r6, r6, r1, ror #1
	eor r4, r4, r11, ror #23
	eor r4, r4, r11, ror #1
	eors r6, r4
	eor r4, r4, r7, ror #26
	eor r4, r7, r4, ror #30
	and r5, r4, #0x44444444
	eors r5, r7
	ldr r4, [sp, #0]
	eor r6, r6, r4, ror #26
	eor r3, r4, r6, ror #30
	and r6, r3, #0x44444444
	eors r6, r4
	str r6, [sp, #0]
	eor r0, r0, r6, ror #23
	eor r7, r0, r6, ror #1
	eor r4, r7, r9, ror #26
	eor r3, r9, r4, ror #30
	and r7, r3, #0x44444444
	eor r9, r9, r7
	eor r4, r9, r10, ror #12
	ldr r0, [sp, #8]
	eor r3, r1, r0, ror #12
	eors r4, r3
	eor r2, r6, r2, ror #12
	eor r6, r4, r2
	eor r6, r6, r0, ror #5
	eor r6, r6, r1, ror #31
	eor r0, r6, r10, ror #15
	eor r0, r0, r9, ror #1
	eor r0, r0, r11, ror #22
	eor r0, r11, r0, ror #30
	and r0, r0, #0x88888888
	eor r0, r11, r0
	str r0, [sp, #0xc]
	eor r11, r0, r8, ror #12
	eor r7, r5, r12, ror #12
	eors r2, r7
	eor r2, r2, r11
	eors r3, r2
	eor r2, r2, r10, ror #5
	eor r2, r2, r9, ror #31
	eors r2, r6
	eor r2, r2, r12, ror #15
	eor r2, r2, r5, ror #1
	eor r2, r2, r1, ror #22
	eor r6, r1, r2, ror #30
	and r6, r6, #0x88888888
	eors r7, r4
	eor r11, r1, r6
	eor r1, r7, r8, ror #5
	eor r1, r1, r0, ror #31
	ldr r6, [sp, #4]
	eor r2, r4, r6, ror #5
	ldr r4, [sp, #0]
	eor r7, r2, r4, ror #31
	eor r3, r3, r12, ror #5
	eor r3, r3, r5, ror #31
	eors r7, r3
	eors r1, r7
	ldr r2, [sp, #8]
	eor r1, r1, r2, ror #15
	eor r1, r1, r11, ror #1
	eor r7, r7, r8, ror #15
	eor r7, r7, r0, ror #1
	eors r1, r7
	eor r1, r1, r4, ror #22
	eor r1, r4, r1, ror #30
	and r1, r1, #0x88888888
	eors r4, r1
	str r4, [sp, #0]
	eor r2, r2, r11, ror #28
	eor r3, r3, r6, ror #15
	eor r3, r3, r4, ror #1
	eor r3, r3, r9, ror #22
	eor r1, r9, r3, ror #30
	eor r6, r6, r4, ror #28
	and r1, r1, #0x88888888
	eor r9, r9, r1
	eor r3, r10, r9, ror #28
	eors r3, r2
	eor r1, r3, r6
	eor r1, r11, r1, ror #6
	eor r1, r1, r11, ror #1
	eor r7, r7, r5, ror #22
	eor r7, r5, r7, ror #30
	and r7, r7, #0x88888888
	eors r7, r5
	str r7, [sp, #0x10]
	eor r5, r4, r3, ror #6
	eor r5, r5, r4, ror #1
	eor r4, r12, r7, ror #28
	eors r6, r4
	eors r4, r3
	eor r3, r1, r10, ror #13
	eor r3, r3, r9, ror #3
	and r3, r3, #0x11111111
	eor r8, r3, r8, ror #16
	eor r3, r0, r8, ror #20
	eor r6, r3, r6, ror #4
	eor r3, r9, r6, ror #2
	eor r3, r3, r9, ror #1
	eors r3, r1
	eor r3, r3, r12, ror #13
	eor r3, r3, r7, ror #3
	and r1, r3, #0x11111111
	eor r6, r2, r6, ror #28
	ldr r3, [sp, #8]
	eor r2, r1, r3, ror #16
	eor r1, r0, r4, ror #6
	eor r4, r1, r0, ror #1
	eor r3, r7, r6, ror #6
	eor r6, r3, r7, ror #1
	eors r5, r6
	eors r4, r5
	eor r4, r4, r2, ror #29
	eor r1, r4, r11, ror #3
	eor r5, r5, r8, ror #29
	eor r5, r5, r0, ror #3
	eors r1, r5
	and r1, r1, #0x11111111
	ldr r4, [sp, #4]
	eor r1, r1, r4, ror #16
	str r1, [sp, #4]
	and r5, r5, #0x11111111
	eor r12, r5, r12, ror #16
	eor r6, r6, r1, ror #29
	ldr r1, [sp, #0]
	eor r6, r6, r1, ror #3
	and r6, r6, #0x11111111
	eor r10, r6, r10, ror #16
	eor r6, r0, r0, ror #3
	eor r3, r7, r7, ror #3
	eor r1, r1, r1, ror #3
	eor r4, r1, r3
	eor r5, r11, r11, ror #3
	eors r6, r4
	eor r4, r6, r5
	eor r4, r7, r4, ror #31
	eor r7, r4, r7, ror #1
	eor r6, r9, r6, ror #31
	eor r4, r9, r9, ror #3
	eors r4, r5
	eors r1, r4
	eor r5, r11, r1, ror #31
	eor r1, r5, r11, ror #1
	eor r5, r6, r9, ror #1
	eors r5, r1
	eors r3, r4
	eor r6, r0, r3, ror #31
	eor r6, r6, r0, ror #1
	eor r0, r1, r10, ror #21
	eor r1, r5, r12, ror #21
	eor r1, r1, r12, ror #31
	eor r3, r0, r10, ror #31
	eor r3, r3, r8, ror #28
	eor r1, r1, r2, ror #28
	eors r1, r2
	and r0, r1, #0x22222222
	eors r2, r0
	ldr r1, [sp, #0]
	eor r5, r1, r4, ror #31
	eor r5, r5, r1, ror #1
	eors r5, r7
	eors r6, r5
	eor r6, r6, r2, ror #21
	eor r4, r8, r3
	and r0, r4, #0x22222222
	eor r0, r8, r0
	eor r6, r6, r2, ror #31
	eor r8, r5, r0, ror #21
	eor r3, r8, r0, ror #31
	eors r6, r3
	ldr r5, [sp, #4]
	eor r6, r6, r5, ror #28
	eors r6, r5
	and r4, r6, #0x22222222
	eors r4, r5
	str r4, [sp, #8]
	eor r3, r3, r12, ror #28
	eor r8, r12, r3
	and r8, r8, #0x22222222
	eor r12, r12, r8
	eor r5, r7, r4, ror #21
	eor r5, r5, r4, ror #31
	eor r6, r5, r10, ror #28
	eor r6, r10, r6
	and r8, r6, #0x22222222
	eor r8, r10, r8
	eor r5, r1, r4, ror #31
	eor r1, r11, r2, ror #31
	eor r3, r9, r8, ror #31
	eors r3, r1
	eor r10, r3, r5
	eor r10, r11, r10, ror #31
	eor r6, r10, r11, ror #1
	eor r4, r6, r9, ror #30
	ldr.w r10, [sp, #0x10]
	eor r7, r10, r12, ror #31
	eors r5, r7
	eor r4, r4, r8, ror #31
	eor r4, r4, r0, ror #20
	eors r4, r0
	and r4, r4, #0x44444444
	eors r4, r0
	str r4, [sp, #4]
	ldr r0, [sp, #0xc]
	eor r4, r0, r4, ror #31
	eors r4, r5
	eors r1, r4
	eor r4, r9, r4, ror #31
	eor r4, r4, r9, ror #1
	eors r4, r6
	eor r5, r4, r10, ror #30
	eor r1, r10, r1, ror #31
	eor r5, r5, r12, ror #31
	eor r5, r5, r2, ror #20
	eors r5, r2
	and r5, r5, #0x44444444
	eors r5, r2
	eor r6, r1, r10, ror #1
	ldr r1, [sp, #0]
	eor r2, r1, r3, ror #31
	eors r7, r3
	eor r4, r0, r7, ror #31
	eor r7, r4, r0, ror #1
	eor r2, r2, r1, ror #1
	eors r2, r6
	eors r7, r2
	eor r4, r2, r0, ror #30
	ldr r2, [sp, #4]
	eor r3, r4, r2, ror #31
	eor r4, r3, r12, ror #20
	eor r4, r12, r4
	and r4, r4, #0x44444444
	eor r4, r12, r4
	eor r12, r6, r1, ror #30
	eor r7, r7, r11, ror #30
	eor r7, r7, r5, ror #31
	eors r3, r7
	ldr r6, [sp, #8]
	eor r7, r3, r6, ror #20
	eors r7, r6
	and r7, r7, #0x44444444
	eors r7, r6
	eor r3, r12, r7, ror #31
	eor r3, r3, r8, ror #20
	eor r3, r8, r3
	and r6, r3, #0x44444444
	eor r8, r8, r6
	/* Constants: 19 cycles */
	ldr r3, [sp, #0x18]
	ldrb.w r12, [r3, #0]
	and r6, r12, #2
	eor r11, r11, r6, ror #8
	and r6, r12, #4
	eor r6, r1, r6, ror #9
	and r1, r12, #0x10
	eor r1, r0, r1, ror #11
	adds r3, #1
	str r3, [sp, #0x18]
	and r3, r12, #8
	eor r3, r9, r3, ror #10
	and r9, r12, #1
	eor r10, r10, r9, ror #7
	ldr.w r9, [sp, #0x14]
	subs.w r9, r9, #1
	bne.w .Lprimate_120_rounds_0
	/* Constants: 3 cycles */
	mov r12, r1
	mov r1, r11
	mov r0, r10
	/* Slicing: 12 cycles */
	ldr.w r9, [sp, #0x1c]
	subw r9, r9, #0x1e
	mov r10, r2
	mov r2, r6
	mov r6, r7
	mov r7, r8
	mov r8, r10
	bl primate_120_unpack
	/* Return: 6 cycles */
	add sp, #0x20
	pop {pc}
.size primate_120_rounds, . - primate_120_rounds

.section .rodata.primate_120_constants,"a",%progbits
.balign 4
.type primate_120_constants, %object
primate_120_constants:
	.byte 0x01, 0x02, 0x05, 0x0a, 0x15, 0x0b, 0x17, 0x0e, 0x1d, 0x1b, 0x16, 0x0c, 0x18, 0x11, 0x03, 0x07
	.byte 0x0f, 0x1f, 0x1e, 0x1c, 0x19, 0x13, 0x06, 0x0d
.size primate_120_constants, . - primate_120_constants

.section .rodata.primate_120_inverse_constants,"a",%progbits
.balign 4
.type primate_120_inverse_constants, %object
primate_120_inverse_constants:
	.byte 0x0c, 0x16, 0x1b, 0x1d, 0x0e, 0x17, 0x0b, 0x15, 0x0a, 0x05, 0x02, 0x01
.size primate_120_inverse_constants, . - primate_120_inverse_constants

.section .note.GNU-stack,"",%progbits
