/*
 * PRIMATE-80 for cortex-m3: permutations of 200 bits, under HANUMAN, GIBBON and APE (Andreeva et al.,
 *     CAESAR, v1.02).
 * Variant: four rows a word, 5 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher primate-80 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox primates --isa cortex-m3 --outputs any --seed 0 --steps 70000000 --fresh
 * slicesmith sbox primates --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith linear '10100;01010;00001;10000;01000' --isa cortex-m3 --outputs any --seed 0 --steps 400000
 *     --fresh
 * slicesmith linear '00001;10000;01001;00100;00010' --isa cortex-m3 --outputs any --seed 0 --steps 400000
 *     --fresh
 */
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
	/* Entry: 23 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0xc
	mov r2, r0
	bl primate_80_slice
	str.w r12, [sp, #0]
	movw r10, #:lower16:primate_80_p1_constants
	movt r10, #:upper16:primate_80_p1_constants
	str.w r10, [sp, #4]
	mov.w r10, #2
.Lprimate_80_p1_0:
	/* Entry: 12 cycles */
	str.w r10, [sp, #8]
	ldr.w r11, [sp, #4]
	bl primate_80_six_rounds
	str.w r11, [sp, #4]
	ldr.w r10, [sp, #8]
	subs.w r10, r10, #1
	bne.n .Lprimate_80_p1_0
	/* Entry: 7 cycles */
	ldr.w r12, [sp, #0]
	subw r12, r12, #0x14
	bl primate_80_unslice
	/* Return: 14 cycles */
	addw sp, sp, #0xc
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
	/* Entry: 31 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #4
	mov r2, r0
	bl primate_80_slice
	str.w r12, [sp, #0]
	movw r11, #:lower16:primate_80_p2_constants
	movt r11, #:upper16:primate_80_p2_constants
	bl primate_80_six_rounds
	ldr.w r12, [sp, #0]
	subw r12, r12, #0x14
	bl primate_80_unslice
	/* Return: 14 cycles */
	addw sp, sp, #4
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
	/* Entry: 31 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #4
	mov r2, r0
	bl primate_80_slice
	str.w r12, [sp, #0]
	movw r11, #:lower16:primate_80_p3_constants
	movt r11, #:upper16:primate_80_p3_constants
	bl primate_80_six_rounds
	ldr.w r12, [sp, #0]
	subw r12, r12, #0x14
	bl primate_80_unslice
	/* Return: 14 cycles */
	addw sp, sp, #4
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
	/* Entry: 23 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0xc
	mov r2, r0
	bl primate_80_slice
	str.w r12, [sp, #0]
	movw r10, #:lower16:primate_80_p4_constants
	movt r10, #:upper16:primate_80_p4_constants
	str.w r10, [sp, #4]
	mov.w r10, #2
.Lprimate_80_p4_0:
	/* Entry: 12 cycles */
	str.w r10, [sp, #8]
	ldr.w r11, [sp, #4]
	bl primate_80_six_rounds
	str.w r11, [sp, #4]
	ldr.w r10, [sp, #8]
	subs.w r10, r10, #1
	bne.n .Lprimate_80_p4_0
	/* Entry: 7 cycles */
	ldr.w r12, [sp, #0]
	subw r12, r12, #0x14
	bl primate_80_unslice
	/* Return: 14 cycles */
	addw sp, sp, #0xc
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
	subw sp, sp, #0x28
	mov r2, r0
	bl primate_80_slice
	mov r11, r0
	mov lr, r2
	str.w r12, [sp, #0]
	movw r0, #:lower16:primate_80_p1_inverse_constants
	movt r0, #:upper16:primate_80_p1_inverse_constants
	movs r2, #2
.Lprimate_80_p1_inverse_1:
	/* Entry: 7 cycles */
	str r2, [sp, #4]
	movs r2, #6
	str r5, [sp, #8]
	str r7, [sp, #0xc]
.Lprimate_80_p1_inverse_0:
	/* Entry: 4 cycles */
	str r0, [sp, #0x10]
	str r2, [sp, #0x14]
	/* ConstantAddition: 12 cycles */
	ldrb r2, [r0, #0]
	and r0, r2, #1
	eor r12, r11, r0, ror #7
	and r0, r2, #2
	eor r0, r1, r0, ror #8
	and r11, r2, #4
	eor r7, lr, r11, ror #9
	and r11, r2, #8
	eor r10, r3, r11, ror #10
	and r1, r2, #0x10
	eor r2, r4, r1, ror #11
	/* ShiftRows and MixColumns: 183 cycles */
	eor r1, r12, r12, ror #3
	eor r4, r0, r0, ror #3
	eor r3, r7, r7, ror #3
	eor r5, r10, r10, ror #3
	eor r11, r2, r2, ror #3
	eors r5, r4
	eors r3, r1
	eor lr, r3, r12, ror #1
	eor r3, r5, r0, ror #1
	eor r11, r11, r7, ror #1
	eor r1, r1, r10, ror #1
	eor r4, r4, r2, ror #1
	eor r5, lr, r12, ror #2
	eor lr, r3, r0, ror #2
	eor r3, r11, r7, ror #2
	eor r11, r1, r10, ror #2
	eor r1, r4, r2, ror #2
	eor lr, r1, lr
	ldr r4, [sp, #8]
	eors r4, r1
	str r4, [sp, #0x18]
	eors r5, r6
	str r5, [sp, #0x1c]
	ldr r1, [sp, #0xc]
	eor lr, lr, r1
	eor r8, r3, r8
	eor r9, r11, r9
	eor r4, r4, r12, ror #2
	eor r3, r5, r0, ror #2
	eor r5, lr, r7, ror #2
	eor r1, r8, r10, ror #2
	eor r6, r9, r2, ror #2
	eors r1, r3
	eors r5, r4
	eor r11, r12, r5
	eors r1, r0
	eors r6, r7
	eor r4, r10, r4
	eors r3, r2
	eor r11, r11, r12, ror #1
	eor r1, r1, r0, ror #1
	eor r5, r6, r7, ror #1
	eor r4, r4, r10, ror #1
	eor r6, r3, r2, ror #1
	eors r1, r6
	and r3, r6, #0x11111111
	eor r12, r12, r3, ror #29
	and r6, r11, #0x11111111
	eor r11, r0, r6, ror #29
	and r0, r1, #0x11111111
	eor r3, r7, r0, ror #29
	and r1, r5, #0x11111111
	eor r10, r10, r1, ror #29
	and r5, r4, #0x11111111
	eor r2, r2, r5, ror #29
	eor r0, r12, r12, ror #30
	eor r6, r11, r11, ror #30
	eor r7, r3, r3, ror #30
	eor r4, r10, r10, ror #30
	eor r5, r2, r2, ror #30
	eors r4, r6
	eors r7, r0
	ldr r1, [sp, #0x18]
	eor r7, r7, r1, ror #29
	ldr r1, [sp, #0x1c]
	eor r4, r4, r1, ror #29
	eor r1, r5, lr, ror #29
	eor r0, r0, r8, ror #29
	eor r6, r6, r9, ror #29
	eor r5, r7, r12, ror #29
	eor r4, r4, r11, ror #29
	eor r1, r1, r3, ror #29
	eor r7, r0, r10, ror #29
	eor r0, r6, r2, ror #29
	eors r4, r0
	eor r6, r12, r0, ror #1
	eor r0, r6, r12, ror #8
	and r6, r0, #0x44444444
	eor r12, r6, r12, ror #8
	eor r5, r11, r5, ror #1
	eor r0, r5, r11, ror #8
	and r6, r0, #0x44444444
	eor r5, r6, r11, ror #8
	eor r11, r3, r4, ror #1
	eor r6, r11, r3, ror #8
	and r11, r6, #0x44444444
	eor r11, r11, r3, ror #8
	eor r0, r10, r1, ror #1
	eor r3, r0, r10, ror #8
	and r6, r3, #0x44444444
	eor r6, r6, r10, ror #8
	eor r4, r2, r7, ror #1
	eor r1, r4, r2, ror #8
	and r4, r1, #0x44444444
	eor r10, r4, r2, ror #8
	eor r7, r12, r12, ror #22
	eor r4, r5, r5, ror #22
	eor r3, r11, r11, ror #22
	eor r2, r6, r6, ror #22
	eor r1, r10, r10, ror #22
	eors r2, r4
	eors r3, r7
	eor r0, r3, r12, ror #25
	eor r2, r2, r5, ror #25
	eor r3, r1, r11, ror #25
	eor r7, r7, r6, ror #25
	eor r4, r4, r10, ror #25
	ldr r1, [sp, #0x18]
	eor r1, r0, r1, ror #30
	ldr r0, [sp, #0x1c]
	eor r2, r2, r0, ror #30
	eor r3, r3, lr, ror #30
	eor r7, r7, r8, ror #30
	eor r4, r4, r9, ror #30
	eors r2, r4
	eor r4, r12, r4, ror #9
	eor r4, r4, r12, ror #12
	and r4, r4, #0x22222222
	eor r4, r4, r12, ror #12
	eor r1, r5, r1, ror #9
	eor r12, r1, r5, ror #12
	and r1, r12, #0x22222222
	eor r12, r1, r5, ror #12
	eor r1, r11, r2, ror #9
	eor r2, r1, r11, ror #12
	and r5, r2, #0x22222222
	eor r11, r5, r11, ror #12
	eor r1, r6, r3, ror #9
	eor r2, r1, r6, ror #12
	and r3, r2, #0x22222222
	eor r5, r3, r6, ror #12
	eor r3, r10, r7, ror #9
	eor r3, r3, r10, ror #12
	and r3, r3, #0x22222222
	eor r10, r3, r10, ror #12
	ldr r2, [sp, #0x18]
	eor r2, r2, r4, ror #25
	eor r7, r0, r12, ror #25
	eor r3, lr, r11, ror #25
	eor r6, r8, r5, ror #25
	eor r0, r9, r10, ror #25
	eors r6, r7
	eors r3, r2
	eor r3, r3, r4, ror #22
	eor r1, r6, r12, ror #22
	eor r6, r0, r11, ror #22
	eor r0, r2, r5, ror #22
	eor r7, r7, r10, ror #22
	eor r3, r3, r4, ror #15
	eor r2, r1, r12, ror #15
	eor r6, r6, r11, ror #15
	eor r1, r0, r5, ror #15
	eor r0, r7, r10, ror #15
	eors r2, r0
	eor r7, r0, r4, ror #12
	eor r0, r7, r4, ror #28
	and r0, r0, #0x11111111
	eor r4, r0, r4, ror #28
	eor r3, r3, r12, ror #12
	eor r0, r3, r12, ror #28
	and r3, r0, #0x11111111
	eor r3, r3, r12, ror #28
	eor r12, r2, r11, ror #12
	eor r0, r12, r11, ror #28
	and r2, r0, #0x11111111
	eor r11, r2, r11, ror #28
	eor r0, r6, r5, ror #12
	eor r7, r0, r5, ror #28
	and r6, r7, #0x11111111
	eor r2, r6, r5, ror #28
	eor r6, r1, r10, ror #12
	eor r12, r6, r10, ror #28
	and r12, r12, #0x11111111
	eor r6, r12, r10, ror #28
	/* SubElements: 98 cycles */
	eor r12, r4, r3
	orn r1, r12, r11
	bic r10, r1, r3
	and r0, r10, r2
	orn r5, r0, r12
	eors r5, r2
	eor r7, r11, r5
	orrs r4, r7
	eors r7, r3
	eors r2, r4
	orrs r0, r7
	bics r0, r6
	orrs r5, r0
	ands r5, r1
	eors r1, r6
	orn r0, r3, r2
	ands r7, r0
	eors r0, r4
	eor r4, r7, r5
	str r4, [sp, #0x20]
	eor r4, r4, r12
	bic r4, r1, r4
	bics r6, r4
	ands r2, r6
	bics r3, r2
	orn r3, r0, r3
	eor r3, r10, r3
	eors r7, r2
	str r7, [sp, #0x24]
	bic r7, r10, r6
	eors r1, r0
	orn r5, r5, r1
	eor r1, r5, r11
	ands r2, r5
	orrs r6, r0
	orrs r3, r4
	bics r1, r7
	orn r4, r2, r6
	ldr r5, [sp, #0x18]
	ror r0, r5, #28
	ldr r2, [sp, #0x1c]
	ror r12, r2, #28
	ror lr, lr, #28
	ror r2, r8, #28
	ror r6, r9, #28
	eor r8, r0, r12
	orn r10, r8, lr
	bic r9, r10, r12
	and r5, r9, r2
	orn r11, r5, r8
	eor r11, r2, r11
	eor r7, lr, r11
	orrs r0, r7
	eor r7, r12, r7
	eors r2, r0
	orrs r5, r7
	bics r5, r6
	orr r11, r11, r5
	and r11, r10, r11
	eor r10, r6, r10
	orn r5, r12, r2
	ands r7, r5
	eors r0, r5
	eor r5, r7, r11
	str r5, [sp, #8]
	eor r8, r5, r8
	bic r8, r10, r8
	bic r6, r6, r8
	ands r2, r6
	bic r12, r12, r2
	orn r12, r0, r12
	eor r12, r9, r12
	eors r7, r2
	str r7, [sp, #0xc]
	bic r9, r9, r6
	eor r10, r0, r10
	orn r11, r11, r10
	eor r10, r11, lr
	and r11, r2, r11
	orrs r0, r6
	orr r8, r12, r8
	bic r6, r10, r9
	orn r9, r11, r0
	ldr r0, [sp, #0x10]
	adds r0, #1
	ldr r2, [sp, #0x14]
	ldr.w r11, [sp, #0x20]
	ldr.w lr, [sp, #0x24]
	subs.w r2, r2, #1
	bne.w .Lprimate_80_p1_inverse_0
	/* SubElements: 2 cycles */
	ldr r2, [sp, #4]
	subs.w r2, r2, #1
	bne.w .Lprimate_80_p1_inverse_1
	/* SubElements: 9 cycles */
	mov r2, lr
	ldr.w r12, [sp, #0]
	subw r12, r12, #0x14
	mov r0, r11
	bl primate_80_unslice
	/* Return: 14 cycles */
	addw sp, sp, #0x28
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, pc}
.size primate_80_p1_inverse, . - primate_80_p1_inverse

/*
 * A subroutine.
 * Takes r2.
 * Gives r0, r1, r2.
 */
.section .text.primate_80_spread,"ax",%progbits
.balign 2
.type primate_80_spread, %function
primate_80_spread:
	/* Slicing: 22 cycles */
	ldr.w r3, [r2, #1]
	rev r1, r3
	and r12, r1, #0x1f
	and r0, r1, #0xc0000000
	eor r0, r12, r0, ror #6
	ldrb r3, [r2, #0]
	and r12, r3, #7
	eor r0, r0, r12, ror #6
	and r12, r1, #0x1f00000
	eor r0, r0, r12, ror #4
	and r12, r1, #0x7c00
	eor r0, r0, r12, ror #2
	and r12, r3, #0xf8
	and r3, r1, #0x3e000000
	eor r12, r12, r3, ror #30
	and r3, r1, #0xf8000
	eor r12, r12, r3, ror #28
	and r3, r1, #0x3e0
	eor r3, r12, r3, ror #26
	ror r1, r3, #11
	/* Return: 4 cycles */
	bx lr
.size primate_80_spread, . - primate_80_spread

/*
 * A subroutine.
 * Takes r2.
 * Gives r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r12.
 */
.section .text.primate_80_slice,"ax",%progbits
.balign 2
.type primate_80_slice, %function
primate_80_slice:
	/* Entry: 3 cycles */
	str lr, [sp, #-4]!
	subw sp, sp, #8
	/* Slicing: 118 cycles */
	bl primate_80_spread
	mov r8, r1
	adds r2, #5
	mov r10, r0
	bl primate_80_spread
	mov r4, r0
	mov r6, r1
	adds r2, #5
	bl primate_80_spread
	mov r11, r1
	adds r2, #5
	mov r7, r0
	bl primate_80_spread
	eor r9, r4, r10, lsr #1
	and r5, r9, #0x55555555
	eors r4, r5
	eor r9, r10, r5, lsl #1
	eor r5, r0, r7, lsr #1
	and r3, r5, #0x55555555
	eors r0, r3
	eor r3, r7, r3, lsl #1
	eor r5, r6, r8, lsr #1
	and r5, r5, #0x55555555
	eor r10, r5, r6
	eor r12, r8, r5, lsl #1
	eor r6, r1, r11, lsr #1
	and r6, r6, #0x55555555
	eors r1, r6
	eor r5, r11, r6, lsl #1
	eor r8, r3, r9, lsr #2
	and r7, r8, #0x33333333
	eors r3, r7
	eor r8, r9, r7, lsl #2
	eor r7, r0, r4, lsr #2
	and r7, r7, #0x33333333
	eors r0, r7
	eor r6, r4, r7, lsl #2
	eor r7, r5, r12, lsr #2
	and r7, r7, #0x33333333
	eors r5, r7
	eor r7, r12, r7, lsl #2
	eor r9, r1, r10, lsr #2
	and r4, r9, #0x33333333
	eors r1, r4
	eor r11, r10, r4, lsl #2
	eor r9, r7, r8, lsr #4
	and r4, r9, #0xf0f0f0f
	eors r7, r4
	str r7, [sp, #0]
	eor r7, r8, r4, lsl #4
	str r7, [sp, #4]
	eor r4, r11, r6, lsr #4
	and r7, r4, #0xf0f0f0f
	eor r10, r6, r7, lsl #4
	eor r7, r5, r3, lsr #4
	and r12, r7, #0xf0f0f0f
	eor r11, r3, r12, lsl #4
	eor r6, r1, r0, lsr #4
	and r7, r6, #0xf0f0f0f
	eor r5, r0, r7, lsl #4
	adds r2, #5
	bl primate_80_spread
	mov r3, r5
	lsrs r5, r0, #1
	and r6, r5, #0x55555555
	eor r0, r0, r6, lsl #1
	lsrs r5, r1, #1
	and r5, r5, #0x55555555
	eor r1, r1, r5, lsl #1
	lsrs r4, r0, #2
	and r4, r4, #0x33333333
	eor r12, r0, r4, lsl #2
	lsrs r0, r6, #2
	and r8, r0, #0x33333333
	eor r6, r6, r8, lsl #2
	lsrs r7, r1, #2
	and r7, r7, #0x33333333
	eor r9, r1, r7, lsl #2
	lsrs r1, r5, #2
	and r0, r1, #0x33333333
	eor r1, r5, r0, lsl #2
	eor r5, r9, r12, lsr #4
	and r5, r5, #0xf0f0f0f
	eor r9, r5, r9
	eor r5, r12, r5, lsl #4
	eor r12, r1, r6, lsr #4
	and r1, r12, #0xf0f0f0f
	eor r6, r6, r1, lsl #4
	eor r12, r7, r4, lsr #4
	and r12, r12, #0xf0f0f0f
	eor r7, r4, r12, lsl #4
	eor r4, r0, r8, lsr #4
	and r4, r4, #0xf0f0f0f
	eor r8, r8, r4, lsl #4
	ldr r4, [sp, #0]
	ldr r0, [sp, #4]
	mov r1, r10
	mov r12, r2
	mov r2, r11
	/* Return: 7 cycles */
	addw sp, sp, #8
	ldr lr, [sp], #4
	bx lr
.size primate_80_slice, . - primate_80_slice

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r11.
 * Gives r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r11.
 */
.section .text.primate_80_six_rounds,"ax",%progbits
.balign 2
.type primate_80_six_rounds, %function
primate_80_six_rounds:
	/* Entry: 7 cycles */
	subw sp, sp, #0x1c
	str r5, [sp, #0]
	str.w r11, [sp, #4]
	mov.w r10, #6
	mov r11, r6
.Lprimate_80_six_rounds_0:
	/* Entry: 2 cycles */
	str.w r10, [sp, #8]
	/* SubElements: 54 cycles */
	eor r6, r3, r4
	eor r10, r4, r1
	orn r5, r10, r4
	eors r5, r2
	bic r12, r2, r0
	ands r2, r6
	eors r2, r1
	eor r1, r3, r5
	eors r1, r0
	orn r5, r10, r5
	ands r3, r0
	bic r0, r10, r0
	eors r5, r6
	bics r6, r2
	eors r3, r5
	str r3, [sp, #0xc]
	eor r3, r12, r5
	eor r12, r1, r12
	bics r4, r1
	eors r6, r3
	eors r3, r4
	eor r10, r10, r3
	eors r0, r2
	eor r3, r8, r9
	eor r5, r9, r11
	orn r2, r5, r9
	eors r2, r7
	ldr r1, [sp, #0]
	bic r4, r7, r1
	ands r7, r3
	eor r11, r11, r7
	eor r7, r8, r2
	eors r7, r1
	orn r2, r5, r2
	and r8, r1, r8
	bic r1, r5, r1
	eors r2, r3
	bic r3, r3, r11
	eor r8, r2, r8
	str.w r8, [sp, #0x10]
	eors r2, r4
	eors r4, r7
	str r4, [sp, #0x14]
	bic r7, r9, r7
	eors r3, r2
	str r3, [sp, #0x18]
	eors r2, r7
	eor r9, r5, r2
	eor r11, r11, r1
	/* ShiftRows and MixColumns: 191 cycles */
	eor r7, r12, r4, ror #7
	eor r1, r0, r11, ror #7
	eor r5, r10, r9, ror #7
	eor r3, r6, r3, ror #7
	ldr r2, [sp, #0xc]
	eor r8, r2, r8, ror #7
	eors r3, r1
	eors r5, r7
	eor r4, r5, r12, ror #29
	eor r3, r3, r0, ror #29
	eor r5, r8, r10, ror #29
	eor r8, r7, r6, ror #29
	eor r1, r1, r2, ror #29
	eor r7, r4, r12, ror #22
	eor r4, r3, r0, ror #22
	eor r5, r5, r10, ror #22
	eor r3, r8, r6, ror #22
	eor r1, r1, r2, ror #22
	eors r4, r1
	and r8, r1, #0x22222222
	eor r1, r12, r8, ror #29
	and r7, r7, #0x22222222
	eor r0, r0, r7, ror #29
	and r7, r4, #0x22222222
	eor r8, r10, r7, ror #29
	and r10, r5, #0x22222222
	eor r5, r6, r10, ror #29
	and r6, r3, #0x22222222
	eor r12, r2, r6, ror #29
	eor r7, r1, r1, ror #6
	eor r2, r0, r0, ror #6
	eor r4, r8, r8, ror #6
	eor r6, r5, r5, ror #6
	eor r10, r12, r12, ror #6
	eors r6, r2
	eors r4, r7
	eor r3, r4, r1, ror #25
	eor r4, r6, r0, ror #25
	eor r6, r10, r8, ror #25
	eor r10, r7, r5, ror #25
	eor r7, r2, r12, ror #25
	ldr r2, [sp, #0x14]
	eor r3, r3, r2, ror #10
	eor r4, r4, r11, ror #10
	eor r2, r6, r9, ror #10
	ldr r6, [sp, #0x18]
	eor r10, r10, r6, ror #10
	ldr r6, [sp, #0x10]
	eor r6, r7, r6, ror #10
	eors r4, r6
	eor r6, r1, r6, ror #29
	eor r6, r1, r6, ror #28
	and r7, r6, #0x22222222
	eors r7, r1
	eor r6, r0, r3, ror #29
	eor r3, r0, r6, ror #28
	and r6, r3, #0x22222222
	eors r0, r6
	eor r1, r8, r4, ror #29
	eor r4, r8, r1, ror #28
	and r4, r4, #0x22222222
	eor r8, r8, r4
	eor r3, r5, r2, ror #29
	eor r1, r5, r3, ror #28
	and r2, r1, #0x22222222
	eors r5, r2
	eor r2, r12, r10, ror #29
	eor r2, r12, r2, ror #28
	and r1, r2, #0x22222222
	eor r12, r12, r1
	eor r1, r7, r7, ror #14
	eor r4, r0, r0, ror #14
	eor r6, r8, r8, ror #14
	eor r2, r5, r5, ror #14
	eor r10, r12, r12, ror #14
	eors r2, r4
	eors r6, r1
	ldr r3, [sp, #0x14]
	eor r3, r6, r3, ror #17
	eor r6, r2, r11, ror #17
	eor r10, r10, r9, ror #17
	ldr r2, [sp, #0x18]
	eor r2, r1, r2, ror #17
	ldr r1, [sp, #0x10]
	eor r4, r4, r1, ror #17
	eor r3, r3, r7, ror #13
	eor r6, r6, r0, ror #13
	eor r10, r10, r8, ror #13
	eor r2, r2, r5, ror #13
	eor r4, r4, r12, ror #13
	eors r6, r4
	eor r4, r7, r4, ror #25
	eor r4, r7, r4, ror #24
	and r4, r4, #0x44444444
	eors r7, r4
	eor r3, r0, r3, ror #25
	eor r4, r0, r3, ror #24
	and r4, r4, #0x44444444
	eors r0, r4
	eor r6, r8, r6, ror #25
	eor r4, r8, r6, ror #24
	and r6, r4, #0x44444444
	eor r8, r8, r6
	eor r4, r5, r10, ror #25
	eor r4, r5, r4, ror #24
	and r4, r4, #0x44444444
	eors r4, r5
	eor r2, r12, r2, ror #25
	eor r2, r12, r2, ror #24
	and r10, r2, #0x44444444
	eor r12, r12, r10
	ldr r5, [sp, #0x14]
	eor r5, r5, r7, ror #30
	eor r2, r11, r0, ror #30
	eor r3, r9, r8, ror #30
	ldr r6, [sp, #0x18]
	eor r6, r6, r4, ror #30
	eor r1, r1, r12, ror #30
	eors r6, r2
	eors r3, r5
	eor r3, r3, r7, ror #28
	eor r10, r6, r0, ror #28
	eor r6, r1, r8, ror #28
	eor r5, r5, r4, ror #28
	eor r1, r2, r12, ror #28
	eor r2, r3, r7, ror #29
	eor r3, r10, r0, ror #29
	eor r6, r6, r8, ror #29
	eor r5, r5, r4, ror #29
	eor r1, r1, r12, ror #29
	eors r3, r1
	eor r10, r7, r1, ror #17
	eor r10, r7, r10, ror #16
	and r1, r10, #0x88888888
	eors r1, r7
	eor r7, r0, r2, ror #17
	eor r10, r0, r7, ror #16
	and r2, r10, #0x88888888
	eors r2, r0
	eor r7, r8, r3, ror #17
	eor r0, r8, r7, ror #16
	and r0, r0, #0x88888888
	eor r10, r8, r0
	eor r3, r4, r6, ror #17
	eor r6, r4, r3, ror #16
	and r3, r6, #0x88888888
	eors r3, r4
	eor r5, r12, r5, ror #17
	eor r5, r12, r5, ror #16
	and r5, r5, #0x88888888
	eor r12, r12, r5
	eor r6, r1, r1, ror #3
	eor r5, r2, r2, ror #3
	eor r4, r10, r10, ror #3
	eor r7, r3, r3, ror #3
	eor r8, r12, r12, ror #3
	eors r7, r5
	eors r4, r6
	eor r0, r4, r1, ror #1
	eor r7, r7, r2, ror #1
	eor r8, r8, r10, ror #1
	eor r6, r6, r3, ror #1
	eor r5, r5, r12, ror #1
	eor r0, r0, r1, ror #2
	eor r4, r7, r2, ror #2
	eor r8, r8, r10, ror #2
	eor r6, r6, r3, ror #2
	eor r7, r5, r12, ror #2
	eors r4, r7
	ldr r5, [sp, #0x14]
	eor r5, r7, r5, ror #4
	str r5, [sp, #0]
	eor r11, r0, r11, ror #4
	eor r7, r4, r9, ror #4
	ldr r4, [sp, #0x18]
	eor r8, r8, r4, ror #4
	ldr r4, [sp, #0x10]
	eor r9, r6, r4, ror #4
	/* ConstantAddition: 19 cycles */
	ldr r6, [sp, #4]
	ldrb r4, [r6, #0]
	and r0, r4, #1
	eor r0, r1, r0, ror #7
	and r1, r4, #2
	eor r1, r2, r1, ror #8
	and r2, r4, #4
	eor r2, r10, r2, ror #9
	and r10, r4, #8
	eor r3, r3, r10, ror #10
	and r4, r4, #0x10
	eor r4, r12, r4, ror #11
	adds r6, #1
	str r6, [sp, #4]
	ldr.w r10, [sp, #8]
	subs.w r10, r10, #1
	bne.w .Lprimate_80_six_rounds_0
	/* ConstantAddition: 3 cycles */
	mov r10, r6
	mov r6, r11
	mov r11, r10
	/* Return: 5 cycles */
	addw sp, sp, #0x1c
	bx lr
.size primate_80_six_rounds, . - primate_80_six_rounds

/*
 * A subroutine.
 * Takes r0, r1, r2.
 * Gives r2.
 */
.section .text.primate_80_gather,"ax",%progbits
.balign 2
.type primate_80_gather, %function
primate_80_gather:
	/* Slicing: 22 cycles */
	and r3, r0, #0x1f
	and r12, r0, #0x1f00
	eor r3, r3, r12, ror #30
	and r12, r0, #0x1f0000
	eor r3, r3, r12, ror #28
	and r12, r1, #0x1f
	eor r3, r3, r12, ror #27
	and r12, r0, #0x3000000
	eor r3, r3, r12, ror #26
	and r12, r1, #0x1f00
	eor r3, r3, r12, ror #25
	and r12, r1, #0x1f0000
	eor r3, r3, r12, ror #23
	and r12, r0, #0x1c000000
	and r0, r1, #0x1f000000
	eor r12, r12, r0, ror #27
	ror r1, r12, #26
	rev r3, r3
	strb r1, [r2, #0]
	str.w r3, [r2, #1]
	/* Return: 4 cycles */
	bx lr
.size primate_80_gather, . - primate_80_gather

/*
 * A subroutine.
 * Takes r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r12.
 * Gives r12.
 */
.section .text.primate_80_unslice,"ax",%progbits
.balign 2
.type primate_80_unslice, %function
primate_80_unslice:
	/* Entry: 9 cycles */
	str lr, [sp, #-4]!
	subw sp, sp, #0xc
	str.w r8, [sp, #0]
	str r7, [sp, #4]
	str.w r9, [sp, #8]
	/* Slicing: 98 cycles */
	eor r11, r1, r0, lsr #1
	and r7, r11, #0x55555555
	eors r1, r7
	eor r11, r0, r7, lsl #1
	eor r7, r3, r2, lsr #1
	and r0, r7, #0x55555555
	eors r3, r0
	eor r9, r2, r0, lsl #1
	lsrs r0, r4, #1
	and r2, r0, #0x55555555
	eor r4, r4, r2, lsl #1
	eor r8, r9, r11, lsr #2
	and r7, r8, #0x33333333
	eor r9, r7, r9
	eor r11, r11, r7, lsl #2
	eor r8, r3, r1, lsr #2
	and r0, r8, #0x33333333
	eors r3, r0
	eor r8, r1, r0, lsl #2
	lsrs r1, r4, #2
	and r10, r1, #0x33333333
	eor r1, r4, r10, lsl #2
	lsrs r4, r2, #2
	and r7, r4, #0x33333333
	eor r4, r2, r7, lsl #2
	eor r0, r1, r11, lsr #4
	and r0, r0, #0xf0f0f0f
	eors r1, r0
	eor r0, r11, r0, lsl #4
	eor r2, r4, r8, lsr #4
	and r2, r2, #0xf0f0f0f
	eors r4, r2
	eor r8, r8, r2, lsl #4
	eor r2, r10, r9, lsr #4
	and r2, r2, #0xf0f0f0f
	eor r10, r2, r10
	eor r9, r9, r2, lsl #4
	eor r11, r7, r3, lsr #4
	and r2, r11, #0xf0f0f0f
	eors r7, r2
	eor r11, r3, r2, lsl #4
	mov r2, r12
	bl primate_80_gather
	mov r0, r8
	adds r2, #5
	mov r1, r4
	bl primate_80_gather
	mov r0, r9
	adds r2, #5
	mov r1, r10
	bl primate_80_gather
	adds r2, #5
	mov r0, r11
	mov r1, r7
	bl primate_80_gather
	eor r10, r6, r5, lsr #1
	and r0, r10, #0x55555555
	eor r0, r5, r0, lsl #1
	ldr r7, [sp, #4]
	ldr r4, [sp, #0]
	eor r1, r4, r7, lsr #1
	and r3, r1, #0x55555555
	eor r8, r7, r3, lsl #1
	ldr r4, [sp, #8]
	lsrs r5, r4, #1
	and r3, r5, #0x55555555
	eor r4, r4, r3, lsl #1
	eor r3, r8, r0, lsr #2
	and r3, r3, #0x33333333
	eor r12, r0, r3, lsl #2
	lsrs r5, r4, #2
	and r1, r5, #0x33333333
	eor r1, r4, r1, lsl #2
	eor r4, r1, r12, lsr #4
	and r4, r4, #0xf0f0f0f
	eors r1, r4
	eor r0, r12, r4, lsl #4
	adds r2, #5
	bl primate_80_gather
	mov r12, r2
	/* Return: 7 cycles */
	addw sp, sp, #0xc
	ldr lr, [sp], #4
	bx lr
.size primate_80_unslice, . - primate_80_unslice

.section .rodata.primate_80_p1_constants,"a",%progbits
.balign 4
.type primate_80_p1_constants, %object
primate_80_p1_constants:
	.byte 0x01, 0x02, 0x05, 0x0a, 0x15, 0x0b, 0x17, 0x0e, 0x1d, 0x1b, 0x16, 0x0c
.size primate_80_p1_constants, . - primate_80_p1_constants

.section .rodata.primate_80_p2_constants,"a",%progbits
.balign 4
.type primate_80_p2_constants, %object
primate_80_p2_constants:
	.byte 0x18, 0x11, 0x03, 0x07, 0x0f, 0x1f
.size primate_80_p2_constants, . - primate_80_p2_constants

.section .rodata.primate_80_p3_constants,"a",%progbits
.balign 4
.type primate_80_p3_constants, %object
primate_80_p3_constants:
	.byte 0x1e, 0x1c, 0x19, 0x13, 0x06, 0x0d
.size primate_80_p3_constants, . - primate_80_p3_constants

.section .rodata.primate_80_p4_constants,"a",%progbits
.balign 4
.type primate_80_p4_constants, %object
primate_80_p4_constants:
	.byte 0x18, 0x11, 0x03, 0x07, 0x0f, 0x1f, 0x1e, 0x1c, 0x19, 0x13, 0x06, 0x0d
.size primate_80_p4_constants, . - primate_80_p4_constants

.section .rodata.primate_80_p1_inverse_constants,"a",%progbits
.balign 4
.type primate_80_p1_inverse_constants, %object
primate_80_p1_inverse_constants:
	.byte 0x0c, 0x16, 0x1b, 0x1d, 0x0e, 0x17, 0x0b, 0x15, 0x0a, 0x05, 0x02, 0x01
.size primate_80_p1_inverse_constants, . - primate_80_p1_inverse_constants
