/*
 * PRIMATE-80 for cortex-m3: permutations of 200 bits, under HANUMAN, GIBBON and APE (Andreeva et al.,
 *     CAESAR, v1.02).
 * Variant: 3 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher primate-80 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox primates --isa cortex-m3 --outputs any --seed 0 --steps 70000000 --fresh
 * slicesmith rotate --isa cortex-m3 --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa cortex-m3 --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa cortex-m3 --left 4 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa cortex-m3 --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith linear primate-80-mixcolumns --isa cortex-m3 --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith linear primate-80-mixcolumns --isa cortex-m3 --inverse --outputs any --seed 0 --steps 400000
 *     --fresh
 * slicesmith sbox primates --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa cortex-m3 --left 6 --seed 0 --steps 400000 --width 8 --fresh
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
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #8
	mov r6, r0
	bl primate_80_slice
	str r6, [sp, #0]
	movw r0, #:lower16:primate_80_p1_constants
	movt r0, #:upper16:primate_80_p1_constants
	movs r4, #0xc
.Lprimate_80_p1_0:
	/* Entry: 12 cycles */
	str r4, [sp, #4]
	ldr r6, [sp, #0]
	subs r6, #0x19
	bl primate_80_round
	adds r0, #5
	ldr r4, [sp, #4]
	subs r4, #1
	bne.n .Lprimate_80_p1_0
	/* Entry: 7 cycles */
	ldr r0, [sp, #0]
	subs r0, #0x19
	bl primate_80_unslice
	/* Return: 15 cycles */
	addw sp, sp, #8
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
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
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #8
	mov r6, r0
	bl primate_80_slice
	str r6, [sp, #0]
	movw r0, #:lower16:primate_80_p2_constants
	movt r0, #:upper16:primate_80_p2_constants
	movs r1, #6
.Lprimate_80_p2_0:
	/* Entry: 12 cycles */
	str r1, [sp, #4]
	ldr r6, [sp, #0]
	subs r6, #0x19
	bl primate_80_round
	adds r0, #5
	ldr r1, [sp, #4]
	subs r1, #1
	bne.n .Lprimate_80_p2_0
	/* Entry: 7 cycles */
	ldr r0, [sp, #0]
	subs r0, #0x19
	bl primate_80_unslice
	/* Return: 15 cycles */
	addw sp, sp, #8
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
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
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #8
	mov r6, r0
	bl primate_80_slice
	str r6, [sp, #0]
	movw r0, #:lower16:primate_80_p3_constants
	movt r0, #:upper16:primate_80_p3_constants
	movs r1, #6
.Lprimate_80_p3_0:
	/* Entry: 12 cycles */
	str r1, [sp, #4]
	ldr r6, [sp, #0]
	subs r6, #0x19
	bl primate_80_round
	adds r0, #5
	ldr r1, [sp, #4]
	subs r1, #1
	bne.n .Lprimate_80_p3_0
	/* Entry: 7 cycles */
	ldr r0, [sp, #0]
	subs r0, #0x19
	bl primate_80_unslice
	/* Return: 15 cycles */
	addw sp, sp, #8
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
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
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #8
	mov r6, r0
	bl primate_80_slice
	str r6, [sp, #0]
	movw r0, #:lower16:primate_80_p4_constants
	movt r0, #:upper16:primate_80_p4_constants
	movs r4, #0xc
.Lprimate_80_p4_0:
	/* Entry: 12 cycles */
	str r4, [sp, #4]
	ldr r6, [sp, #0]
	subs r6, #0x19
	bl primate_80_round
	adds r0, #5
	ldr r4, [sp, #4]
	subs r4, #1
	bne.n .Lprimate_80_p4_0
	/* Entry: 7 cycles */
	ldr r0, [sp, #0]
	subs r0, #0x19
	bl primate_80_unslice
	/* Return: 15 cycles */
	addw sp, sp, #8
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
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
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x58
	mov r6, r0
	bl primate_80_slice
	str r6, [sp, #0]
	movw r2, #:lower16:primate_80_p1_inverse_constants
	movt r2, #:upper16:primate_80_p1_inverse_constants
	mov.w r8, #0xc
.Lprimate_80_p1_inverse_0:
	/* Entry: 4 cycles */
	str r2, [sp, #4]
	str.w r8, [sp, #8]
	/* ConstantAddition: 33 cycles */
	ldrb r4, [r2, #0]
	ldr.w r9, [sp, #0]
	ldrb r1, [r9, #-20]
	eors r1, r4
	ldrb r6, [r2, #1]
	ldrb r5, [r9, #-19]
	eors r6, r5
	str r6, [sp, #0xc]
	ldrb r5, [r2, #2]
	ldrb r3, [r9, #-18]
	eors r3, r5
	ldrb r6, [r2, #3]
	ldrb r4, [r9, #-17]
	eors r4, r6
	str r4, [sp, #0x10]
	ldrb r4, [r2, #4]
	ldrb r7, [r9, #-16]
	eors r4, r7
	str r4, [sp, #0x14]
	/* MixColumns: 259 cycles */
	ldrb r6, [r9, #-4]
	ldrb r5, [r9, #-25]
	eors r6, r5
	ldrb r7, [r9, #-1]
	ldrb r2, [r9, #-10]
	eors r7, r2
	eors r5, r4
	str r5, [sp, #0x18]
	eors r5, r7
	str r5, [sp, #0x1c]
	eors r5, r3
	str r5, [sp, #0x20]
	ldrb r3, [r9, #-14]
	eors r3, r4
	ldrb r10, [r9, #-3]
	eor r10, r3, r10
	ldrb r0, [r9, #-11]
	ldrb r11, [r9, #-22]
	eor r7, r11, r0
	eors r6, r2
	ldrb r5, [r9, #-24]
	eors r5, r1
	str r5, [sp, #0x24]
	eors r1, r7
	str r1, [sp, #0x28]
	eors r6, r7
	ldrb lr, [r9, #-15]
	eor r6, lr, r6
	ldrb r12, [r9, #-6]
	eor r8, lr, r12
	ldrb r1, [r9, #-21]
	str r1, [sp, #0x2c]
	eors r2, r1
	ldrb r0, [r9, #-8]
	eors r6, r0
	str r6, [sp, #0x30]
	eors r3, r2
	str r3, [sp, #0x34]
	ldr r3, [sp, #0xc]
	eor r4, r3, r10
	str r4, [sp, #0x38]
	ldrb r6, [r9, #-7]
	eors r6, r4
	eors r7, r6
	str r7, [sp, #0x3c]
	eors r6, r5
	eor lr, r6, lr
	ldrb r7, [r9, #-13]
	eor r7, r11, r7
	str r7, [sp, #0x40]
	ldrb r7, [r9, #-2]
	eor r7, lr, r7
	eors r2, r7
	str r2, [sp, #0x44]
	ldrb r2, [r9, #-9]
	eors r5, r2
	eors r3, r0
	eors r3, r6
	str r3, [sp, #0x48]
	eor r12, r4, r7
	ldr r0, [sp, #0x10]
	eor r7, r0, r11
	ldr r3, [sp, #0x20]
	eors r3, r7
	str r3, [sp, #0x10]
	eor r11, r8, r7
	ldrb r4, [r9, #-12]
	ldr r7, [sp, #0x14]
	eors r4, r7
	ldrb r3, [r9, #-5]
	eor lr, r3, lr
	eors r0, r4
	eor r8, r3, r8
	ldr r2, [sp, #0x1c]
	eors r2, r0
	str r2, [sp, #0x14]
	eors r5, r0
	eors r1, r3
	ldrb r9, [r9, #-23]
	eor r4, r9, r4
	str r4, [sp, #0x1c]
	ldr r4, [sp, #0xc]
	eors r1, r4
	eor r10, r2, r1
	ldr r3, [sp, #0x28]
	eors r7, r3
	eor r8, r9, r8
	eors r7, r5
	ldr r1, [sp, #0x34]
	eors r1, r5
	str r1, [sp, #0xc]
	eor r3, r3, r9
	eor r4, r12, r4
	ldr r1, [sp, #0x18]
	ldr r5, [sp, #0x40]
	eor r9, r1, r5
	eor lr, r9, lr
	str.w lr, [sp, #0x18]
	eor r12, r11, r12
	eor r9, r10, r9
	eor r6, r9, r6
	str r6, [sp, #0x20]
	eors r1, r6
	ldr r5, [sp, #0x3c]
	eor r5, r5, r8
	eors r7, r5
	str r7, [sp, #0x40]
	eors r5, r4
	str r5, [sp, #0x4c]
	eors r1, r5
	str r1, [sp, #0x50]
	eors r6, r4
	str r6, [sp, #0x54]
	ldr r4, [sp, #0x30]
	eor r6, r4, r12
	str r6, [sp, #0x30]
	ldr r6, [sp, #0x48]
	eor r12, r6, r0
	eor r0, r12, r10
	eors r6, r1
	ldr r5, [sp, #0x24]
	eor r8, r2, r5
	eors r6, r3
	eors r4, r3
	str r4, [sp, #0x24]
	ldr r7, [sp, #0x44]
	eors r2, r7
	eors r0, r4
	eors r2, r0
	eor r9, r2, r9
	eor lr, lr, r3
	ldr r3, [sp, #0x38]
	ldr r5, [sp, #0x10]
	eors r3, r5
	ldr r7, [sp, #0x3c]
	eor r10, r7, r5
	ldr r1, [sp, #0x2c]
	eors r1, r3
	eors r6, r1
	str r6, [sp, #0x10]
	eor r1, r11, r1
	ldr r6, [sp, #0x1c]
	eors r6, r7
	ldr r5, [sp, #0xc]
	eors r5, r3
	str r5, [sp, #0xc]
	ldr r5, [sp, #0x34]
	eor r10, r5, r10
	eors r5, r4
	str r5, [sp, #0x1c]
	ldr r4, [sp, #0x28]
	eors r4, r5
	eors r3, r6
	str r3, [sp, #0x28]
	ldr r7, [sp, #0x40]
	eors r7, r6
	str r7, [sp, #0x2c]
	eor r6, r7, r11
	str r6, [sp, #0x34]
	eors r2, r6
	eor r10, lr, r10
	eor r2, r10, r2
	eor r6, r9, r8
	eor r1, r9, r1
	eor lr, r6, lr
	eor lr, r12, lr
	eors r7, r6
	str r7, [sp, #0x38]
	eor r10, r4, r10
	eor r12, r5, r12
	ldr r7, [sp, #0x50]
	eors r7, r3
	str r7, [sp, #0x44]
	ldr r3, [sp, #0x30]
	eors r3, r7
	str r3, [sp, #0x30]
	eors r7, r4
	str r7, [sp, #0x48]
	/* SubElements: 50 cycles */
	ldr r6, [sp, #0x54]
	eor r7, r6, r2
	orn r8, r7, lr
	bic r11, r8, r2
	and r5, r11, r0
	orn r3, r5, r7
	eors r3, r0
	eor r4, lr, r3
	orrs r6, r4
	eors r4, r2
	eors r0, r6
	orrs r5, r4
	bics r5, r1
	orrs r3, r5
	and r3, r8, r3
	eor r8, r1, r8
	orn r5, r2, r0
	ands r4, r5
	eors r6, r5
	eor r5, r4, r3
	eors r7, r5
	bic r7, r8, r7
	bics r1, r7
	ands r0, r1
	bics r2, r0
	orn r2, r6, r2
	eor r2, r11, r2
	eors r4, r0
	bic r11, r11, r1
	eor r8, r6, r8
	orn r3, r3, r8
	eor lr, r3, lr
	ands r3, r0
	orrs r6, r1
	orrs r2, r7
	bic lr, lr, r11
	orn r3, r3, r6
	ldr.w r11, [sp, #0]
	strb r5, [r11, #-25]
	strb lr, [r11, #-24]
	strb r4, [r11, #-23]
	strb r2, [r11, #-22]
	strb r3, [r11, #-21]
	/* ShiftRows: 14 cycles */
	bfi r9, r9, #8, #8
	lsr r7, r9, #1
	ldr r4, [sp, #0xc]
	bfi r4, r4, #8, #8
	lsrs r2, r4, #1
	bfi r10, r10, #8, #8
	lsr r8, r10, #1
	bfi r12, r12, #8, #8
	lsr r3, r12, #1
	ldr r4, [sp, #0x4c]
	bfi r4, r4, #8, #8
	lsrs r4, r4, #1
	/* SubElements: 46 cycles */
	eor r10, r7, r2
	orn r1, r10, r8
	bic r12, r1, r2
	and r5, r12, r3
	orn r6, r5, r10
	eors r6, r3
	eor r0, r8, r6
	orrs r7, r0
	eors r0, r2
	eors r3, r7
	orrs r5, r0
	bics r5, r4
	orrs r5, r6
	ands r5, r1
	eors r1, r4
	orn r6, r2, r3
	ands r0, r6
	eors r6, r7
	eor lr, r0, r5
	eor r9, lr, r10
	bic r7, r1, r9
	bics r4, r7
	ands r3, r4
	bics r2, r3
	orn r2, r6, r2
	eor r2, r12, r2
	eors r0, r3
	bic r12, r12, r4
	eors r1, r6
	orn r5, r5, r1
	eor r8, r5, r8
	ands r3, r5
	orrs r6, r4
	orrs r2, r7
	bic r8, r8, r12
	orn r5, r3, r6
	strb lr, [r11, #-20]
	strb r8, [r11, #-19]
	strb r0, [r11, #-18]
	strb r2, [r11, #-17]
	strb r5, [r11, #-16]
	/* ShiftRows: 20 cycles */
	ldr r1, [sp, #0x20]
	ubfx r10, r1, #2, #6
	eor r6, r10, r1, lsl #6
	ldr r0, [sp, #0x38]
	ubfx r5, r0, #2, #6
	eor r4, r5, r0, lsl #6
	ldr r2, [sp, #0x30]
	ubfx r1, r2, #2, #6
	eor r9, r1, r2, lsl #6
	ldr r2, [sp, #0x40]
	ubfx lr, r2, #2, #6
	eor r3, lr, r2, lsl #6
	ldr r1, [sp, #0x48]
	ubfx r10, r1, #2, #6
	eor r7, r10, r1, lsl #6
	/* SubElements: 46 cycles */
	eor r12, r6, r4
	orn r2, r12, r9
	bic r8, r2, r4
	and r1, r8, r3
	orn r0, r1, r12
	eors r0, r3
	eor r5, r9, r0
	orrs r6, r5
	eors r5, r4
	eors r3, r6
	orrs r1, r5
	bics r1, r7
	orrs r1, r0
	ands r1, r2
	eors r2, r7
	orn r0, r4, r3
	ands r5, r0
	eors r0, r6
	eor r10, r5, r1
	eor r12, r10, r12
	bic r6, r2, r12
	bics r7, r6
	ands r3, r7
	bics r4, r3
	orn r4, r0, r4
	eor r4, r8, r4
	eors r5, r3
	bic r8, r8, r7
	eors r2, r0
	orn r2, r1, r2
	eor r9, r2, r9
	ands r3, r2
	orrs r0, r7
	orrs r6, r4
	bic lr, r9, r8
	orn r7, r3, r0
	strb r10, [r11, #-15]
	strb lr, [r11, #-14]
	strb r5, [r11, #-13]
	strb r6, [r11, #-12]
	strb r7, [r11, #-11]
	/* ShiftRows: 20 cycles */
	ldr r4, [sp, #0x1c]
	ubfx r0, r4, #4, #4
	eor r6, r0, r4, lsl #4
	ldr r0, [sp, #0x18]
	ubfx r7, r0, #4, #4
	eor r0, r7, r0, lsl #4
	ldr r1, [sp, #0x10]
	ubfx r4, r1, #4, #4
	eor r8, r4, r1, lsl #4
	ldr r2, [sp, #0x28]
	ubfx lr, r2, #4, #4
	eor r2, lr, r2, lsl #4
	ldr r3, [sp, #0x2c]
	ubfx r4, r3, #4, #4
	eor r1, r4, r3, lsl #4
	/* SubElements: 46 cycles */
	eor r12, r6, r0
	orn r3, r12, r8
	bic r10, r3, r0
	and r7, r10, r2
	orn r4, r7, r12
	eors r4, r2
	eor r5, r8, r4
	orrs r6, r5
	eors r5, r0
	eors r2, r6
	orrs r7, r5
	bics r7, r1
	orrs r4, r7
	ands r4, r3
	eors r3, r1
	orn r7, r0, r2
	ands r5, r7
	eors r6, r7
	eor lr, r5, r4
	eor r12, lr, r12
	bic r7, r3, r12
	bics r1, r7
	ands r2, r1
	bics r0, r2
	orn r0, r6, r0
	eor r0, r10, r0
	eors r5, r2
	bic r10, r10, r1
	eors r3, r6
	orn r4, r4, r3
	eor r12, r4, r8
	ands r4, r2
	orrs r1, r6
	orrs r0, r7
	bic r7, r12, r10
	orn r3, r4, r1
	strb lr, [r11, #-10]
	strb r7, [r11, #-9]
	strb r5, [r11, #-8]
	strb r0, [r11, #-7]
	strb r3, [r11, #-6]
	/* ShiftRows: 20 cycles */
	ldr r5, [sp, #0x34]
	lsrs r2, r5, #8
	adcs r5, r5
	ldr r0, [sp, #0x24]
	lsrs r4, r0, #8
	adcs r0, r0
	ldr r3, [sp, #0x3c]
	lsrs r2, r3, #8
	adcs r3, r3
	ldr r4, [sp, #0x44]
	lsrs r7, r4, #8
	adcs r4, r4
	ldr r1, [sp, #0x14]
	lsrs r7, r1, #8
	adcs r1, r1
	/* SubElements: 51 cycles */
	eor r10, r5, r0
	orn r12, r10, r3
	bic r8, r12, r0
	and r6, r8, r4
	orn r2, r6, r10
	eors r2, r4
	eor r7, r3, r2
	orrs r5, r7
	eors r7, r0
	eors r4, r5
	orrs r6, r7
	bics r6, r1
	orrs r2, r6
	and r2, r12, r2
	eor r12, r1, r12
	orn r6, r0, r4
	ands r7, r6
	eors r6, r5
	eor lr, r7, r2
	eor r10, lr, r10
	bic r5, r12, r10
	bics r1, r5
	ands r4, r1
	bics r0, r4
	orn r0, r6, r0
	eor r0, r8, r0
	eors r7, r4
	bic r10, r8, r1
	eor r12, r6, r12
	orn r2, r2, r12
	eors r3, r2
	ands r4, r2
	orrs r6, r1
	orrs r0, r5
	bic r3, r3, r10
	orn r2, r4, r6
	strb lr, [r11, #-5]
	strb r3, [r11, #-4]
	strb r7, [r11, #-3]
	strb r0, [r11, #-2]
	strb r2, [r11, #-1]
	ldr r2, [sp, #4]
	adds r2, #5
	ldr.w r8, [sp, #8]
	subs.w r8, r8, #1
	bne.w .Lprimate_80_p1_inverse_0
	/* SubElements: 7 cycles */
	ldr r0, [sp, #0]
	subs r0, #0x19
	bl primate_80_unslice
	/* Return: 15 cycles */
	addw sp, sp, #0x58
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
.size primate_80_p1_inverse, . - primate_80_p1_inverse

/*
 * A subroutine.
 * Takes r6.
 * Gives r6.
 */
.section .text.primate_80_slice,"ax",%progbits
.balign 2
.type primate_80_slice, %function
primate_80_slice:
	/* Entry: 1 cycle */
	subw sp, sp, #0xc
	/* Slicing: 1 cycle */
	movs r5, #5
.Lprimate_80_slice_0:
	/* Slicing: 136 cycles */
	str r6, [sp, #0]
	str r5, [sp, #4]
	ldrb r5, [r6, #4]
	and r2, r5, #1
	ldrb r0, [r6, #3]
	and r1, r0, #4
	eors r2, r1
	ldrb r4, [r6, #2]
	and r7, r4, #0x10
	eors r7, r2
	ldrb r3, [r6, #1]
	and r1, r3, #0x40
	eors r1, r7
	lsrs r7, r5, #4
	str r7, [sp, #8]
	and r7, r7, #2
	eors r1, r7
	lsr r11, r0, #4
	and r2, r11, #8
	eors r2, r1
	lsl r12, r3, #4
	and r7, r12, #0x20
	eors r2, r7
	ldrb r7, [r6, #0]
	lsl r8, r7, #4
	and r10, r8, #0x80
	eor r10, r10, r2
	lsrs r1, r5, #1
	and r2, r1, #1
	lsrs r6, r0, #1
	and r6, r6, #4
	eors r2, r6
	lsrs r1, r4, #1
	and r1, r1, #0x10
	eors r2, r1
	lsrs r6, r3, #1
	and r1, r6, #0x40
	eors r2, r1
	lsls r6, r4, #3
	and r1, r6, #8
	eors r2, r1
	lsls r6, r3, #3
	and r1, r6, #0x20
	eors r1, r2
	lsls r6, r7, #3
	and r6, r6, #0x80
	eors r1, r6
	lsrs r2, r5, #5
	and r9, r2, #2
	eor r9, r9, r1
	lsrs r2, r5, #2
	and r1, r2, #1
	lsrs r2, r0, #2
	and r2, r2, #4
	eors r1, r2
	lsls r6, r4, #2
	and r6, r6, #8
	eors r1, r6
	lsrs r2, r4, #2
	and r6, r2, #0x10
	eors r1, r6
	lsls r6, r3, #2
	and r6, r6, #0x20
	eors r1, r6
	lsls r2, r7, #2
	and r6, r2, #0x80
	eors r1, r6
	lsrs r2, r5, #6
	and r6, r2, #2
	eors r6, r1
	lsls r2, r7, #6
	and r1, r2, #0x40
	eors r1, r6
	lsls r6, r0, #1
	and r6, r6, #2
	lsls r2, r4, #1
	and r2, r2, #8
	eors r6, r2
	lsls r2, r3, #1
	and r2, r2, #0x20
	eors r2, r6
	lsls r6, r7, #1
	and r6, r6, #0x80
	eors r2, r6
	lsrs r6, r5, #3
	and r6, r6, #1
	eors r2, r6
	lsrs r6, r0, #3
	and r5, r6, #4
	eors r5, r2
	lsrs r6, r4, #3
	and r2, r6, #0x10
	eors r5, r2
	lsls r2, r7, #5
	and r6, r2, #0x40
	eors r5, r6
	and r6, r0, #2
	and r4, r4, #8
	eors r4, r6
	and r3, r3, #0x20
	eors r3, r4
	and r7, r7, #0x80
	eors r3, r7
	ldr r0, [sp, #8]
	and r7, r0, #1
	eors r7, r3
	and r2, r11, #4
	eors r2, r7
	and r7, r12, #0x10
	eors r7, r2
	and r0, r8, #0x40
	eors r7, r0
	ldr r6, [sp, #0]
	strb.w r10, [r6, #0]
	strb.w r9, [r6, #1]
	strb r1, [r6, #2]
	strb r5, [r6, #3]
	strb r7, [r6, #4]
	adds r6, #5
	ldr r5, [sp, #4]
	subs.w r5, r5, #1
	bne.w .Lprimate_80_slice_0
	/* Return: 5 cycles */
	addw sp, sp, #0xc
	bx lr
.size primate_80_slice, . - primate_80_slice

/*
 * A subroutine.
 * Takes r6, r0.
 * Gives r6, r0.
 */
.section .text.primate_80_round,"ax",%progbits
.balign 2
.type primate_80_round, %function
primate_80_round:
	/* Entry: 5 cycles */
	subw sp, sp, #0x5c
	str r6, [sp, #0]
	str r0, [sp, #4]
	/* ShiftRows: 2 cycles */
	ldrb.w r10, [r6, #4]
	/* SubElements: 40 cycles */
	ldrb r3, [r6, #3]
	eor r5, r3, r10
	ldrb r0, [r6, #1]
	eor r11, r10, r0
	orn r9, r11, r10
	ldrb r7, [r6, #2]
	eor r9, r7, r9
	ldrb r1, [r6, #0]
	bic r4, r7, r1
	ands r7, r5
	eors r0, r7
	eor r7, r3, r9
	eors r7, r1
	orn r2, r11, r9
	ands r3, r1
	bic r1, r11, r1
	eors r2, r5
	bics r5, r0
	eors r3, r2
	str r3, [sp, #8]
	eors r2, r4
	eors r4, r7
	str r4, [sp, #0xc]
	bic r7, r10, r7
	eors r5, r2
	str r5, [sp, #0x10]
	eors r7, r2
	eor r2, r11, r7
	str r2, [sp, #0x14]
	eors r1, r0
	str r1, [sp, #0x18]
	/* ShiftRows: 20 cycles */
	ldrb r2, [r6, #5]
	lsrs r5, r2, #8
	adcs r2, r2
	ldrb r0, [r6, #6]
	lsrs r7, r0, #8
	adcs r0, r0
	ldrb r4, [r6, #7]
	lsrs r3, r4, #8
	adcs r4, r4
	ldrb r7, [r6, #8]
	lsrs r1, r7, #8
	adcs r7, r7
	ldrb r1, [r6, #9]
	lsrs r5, r1, #8
	adcs r1, r1
	/* SubElements: 32 cycles */
	eor r5, r7, r1
	eor r11, r1, r0
	orn r3, r11, r1
	eors r3, r4
	bic r9, r4, r2
	ands r4, r5
	eors r0, r4
	eor r4, r7, r3
	eors r4, r2
	orn r3, r11, r3
	ands r7, r2
	bic r2, r11, r2
	eors r3, r5
	bics r5, r0
	eors r7, r3
	str r7, [sp, #0x1c]
	eor r3, r9, r3
	eor r7, r4, r9
	str r7, [sp, #0x20]
	bics r1, r4
	eors r5, r3
	str r5, [sp, #0x24]
	eors r3, r1
	eor r3, r11, r3
	str r3, [sp, #0x28]
	eors r0, r2
	str r0, [sp, #0x2c]
	/* ShiftRows: 20 cycles */
	ldrb r4, [r6, #10]
	ubfx r1, r4, #6, #2
	eor r10, r1, r4, lsl #2
	ldrb r0, [r6, #11]
	ubfx r2, r0, #6, #2
	eor r3, r2, r0, lsl #2
	ldrb r1, [r6, #12]
	ubfx r5, r1, #6, #2
	eor r2, r5, r1, lsl #2
	ldrb r4, [r6, #13]
	ubfx r0, r4, #6, #2
	eor r8, r0, r4, lsl #2
	ldrb r1, [r6, #14]
	ubfx r4, r1, #6, #2
	eor r1, r4, r1, lsl #2
	/* SubElements: 32 cycles */
	eor r4, r8, r1
	eor r11, r1, r3
	orn r5, r11, r1
	eors r5, r2
	bic r0, r2, r10
	ands r2, r4
	eors r2, r3
	eor r3, r8, r5
	eor r3, r10, r3
	orn r7, r11, r5
	and r5, r10, r8
	bic r10, r11, r10
	eors r7, r4
	bics r4, r2
	eors r5, r7
	str r5, [sp, #0x30]
	eors r7, r0
	eors r0, r3
	str r0, [sp, #0x34]
	bics r1, r3
	eors r4, r7
	str r4, [sp, #0x38]
	eors r7, r1
	eor r1, r11, r7
	str r1, [sp, #0x3c]
	eor r7, r2, r10
	str r7, [sp, #0x40]
	/* ShiftRows: 20 cycles */
	ldrb r3, [r6, #15]
	ubfx r1, r3, #4, #4
	eor r2, r1, r3, lsl #4
	ldrb r4, [r6, #16]
	ubfx r9, r4, #4, #4
	eor r12, r9, r4, lsl #4
	ldrb r1, [r6, #17]
	ubfx r0, r1, #4, #4
	eor r4, r0, r1, lsl #4
	ldrb r1, [r6, #18]
	ubfx r8, r1, #4, #4
	eor r5, r8, r1, lsl #4
	ldrb r7, [r6, #19]
	ubfx r11, r7, #4, #4
	eor r9, r11, r7, lsl #4
	/* SubElements: 28 cycles */
	eor r7, r5, r9
	eor r1, r9, r12
	orn r0, r1, r9
	eors r0, r4
	bic r3, r4, r2
	ands r4, r7
	eor r12, r12, r4
	eor r4, r5, r0
	eors r4, r2
	orn r0, r1, r0
	ands r5, r2
	bic r8, r1, r2
	eors r0, r7
	bic r11, r7, r12
	eors r5, r0
	str r5, [sp, #0x44]
	eors r0, r3
	eors r3, r4
	str r3, [sp, #0x48]
	bic r7, r9, r4
	eor r11, r0, r11
	eors r0, r7
	eors r1, r0
	str r1, [sp, #0x4c]
	eor r12, r12, r8
	/* ShiftRows: 20 cycles */
	ldrb r1, [r6, #20]
	bfi r1, r1, #8, #8
	lsrs r0, r1, #1
	ldrb r3, [r6, #21]
	bfi r3, r3, #8, #8
	lsrs r5, r3, #1
	ldrb r4, [r6, #22]
	bfi r4, r4, #8, #8
	lsrs r3, r4, #1
	ldrb r2, [r6, #23]
	bfi r2, r2, #8, #8
	lsrs r2, r2, #1
	ldrb r1, [r6, #24]
	bfi r1, r1, #8, #8
	lsrs r1, r1, #1
	/* SubElements: 26 cycles */
	eor r7, r2, r1
	eor r8, r1, r5
	orn r6, r8, r1
	eors r6, r3
	bic r4, r3, r0
	ands r3, r7
	eors r5, r3
	eor r3, r2, r6
	eors r3, r0
	orn r6, r8, r6
	ands r2, r0
	bic r0, r8, r0
	eors r6, r7
	bics r7, r5
	eors r2, r6
	eors r6, r4
	eors r4, r3
	str r4, [sp, #0x50]
	bics r1, r3
	eors r7, r6
	eors r6, r1
	eor r6, r8, r6
	str r6, [sp, #0x54]
	eors r5, r0
	/* MixColumns: 316 cycles */
	ldr r1, [sp, #8]
	ldr r3, [sp, #0x10]
	eors r1, r3
	eor r8, r12, r3
	str.w r8, [sp, #8]
	ldr r4, [sp, #0x40]
	eor r4, r12, r4
	str r4, [sp, #0x10]
	eor r6, r2, r12
	str r6, [sp, #0x40]
	eor r2, r11, r2
	str r2, [sp, #0x58]
	ldr r4, [sp, #0x24]
	ldr r2, [sp, #0x34]
	eors r4, r2
	ldr r0, [sp, #0x30]
	eors r0, r5
	ldr r3, [sp, #0x2c]
	eors r3, r0
	ldr r6, [sp, #0xc]
	eors r3, r6
	str r3, [sp, #0xc]
	eors r6, r4
	str r6, [sp, #0x24]
	eors r0, r4
	eors r0, r7
	str r0, [sp, #0x2c]
	ldr r6, [sp, #0x1c]
	eors r6, r7
	eor r10, r1, r6
	eors r1, r2
	eors r7, r1
	ldr r6, [sp, #0x3c]
	eors r6, r7
	ldr r3, [sp, #0x28]
	eors r3, r6
	eors r6, r5
	eors r2, r5
	ldr r0, [sp, #0x48]
	eors r5, r0
	str r5, [sp, #0x1c]
	eors r2, r3
	str r2, [sp, #0x28]
	eors r0, r2
	ldr.w r12, [sp, #0x4c]
	eor r12, r2, r12
	eor r11, r1, r11
	eor r11, r10, r11
	eor r12, r10, r12
	eors r4, r5
	ldr.w r9, [sp, #0x14]
	eor r9, r2, r9
	eors r7, r5
	str r7, [sp, #0x14]
	eor r4, r8, r4
	str r4, [sp, #0x30]
	eors r1, r6
	ldr r5, [sp, #0x18]
	ldr r7, [sp, #0x54]
	eors r7, r5
	ldr r5, [sp, #0x50]
	eors r5, r0
	str r5, [sp, #0x18]
	eors r7, r5
	ldr r4, [sp, #0x10]
	eor r4, r9, r4
	eor r12, r7, r12
	ldr r5, [sp, #0x40]
	eors r5, r3
	eors r6, r5
	eors r7, r6
	ldr r2, [sp, #0x58]
	eors r6, r2
	str r6, [sp, #0x10]
	ldr r6, [sp, #0x20]
	eors r6, r7
	str r6, [sp, #0x20]
	eors r6, r5
	str r6, [sp, #0x34]
	eors r6, r0
	str r6, [sp, #0x3c]
	ldr r0, [sp, #0x44]
	ldr r5, [sp, #0xc]
	eors r5, r0
	str r5, [sp, #0xc]
	ldr r6, [sp, #0x38]
	eors r0, r6
	ldr r2, [sp, #0x24]
	eors r1, r2
	str r1, [sp, #0x24]
	eor r5, r5, r11
	str r5, [sp, #0x38]
	eor r10, r0, r10
	eors r6, r4
	eors r1, r4
	ldr r4, [sp, #0x2c]
	eors r3, r4
	eor r4, r9, r4
	eors r4, r7
	str r4, [sp, #0x2c]
	ldr r5, [sp, #8]
	eors r5, r7
	eors r2, r5
	ldr r4, [sp, #0x14]
	eors r4, r2
	str r4, [sp, #8]
	eors r7, r4
	eor r9, r12, r9
	eor r8, r7, r10
	eor r10, r5, r12
	str.w r10, [sp, #0x14]
	eor r7, r10, r7
	ldr r4, [sp, #0x18]
	eors r4, r1
	str r4, [sp, #0x18]
	eors r3, r6
	ldr.w r12, [sp, #0x54]
	eor r12, r3, r12
	eors r3, r0
	str r3, [sp, #0x40]
	eors r3, r1
	eor r3, r9, r3
	str r3, [sp, #0x44]
	ldr r3, [sp, #0x30]
	eor r11, r3, r9
	eor r8, r12, r8
	str.w r8, [sp, #0x30]
	eor r9, r6, r2
	ldr r2, [sp, #0x10]
	eor r2, r9, r2
	ldr r1, [sp, #0x3c]
	eors r1, r2
	str r1, [sp, #0x10]
	eors r1, r3
	str r1, [sp, #0x3c]
	eors r0, r2
	eors r2, r4
	ldr r3, [sp, #0x1c]
	ldr r1, [sp, #0x20]
	eors r3, r1
	eors r3, r2
	ldr r1, [sp, #0x24]
	eor r1, r8, r1
	eors r5, r4
	str r5, [sp, #0x1c]
	eor r10, r10, r0
	eors r7, r5
	str r7, [sp, #0x24]
	eor r1, r10, r1
	ldr r7, [sp, #0x28]
	eors r7, r1
	str r7, [sp, #0x28]
	ldr r5, [sp, #0x34]
	eors r5, r1
	ldr r0, [sp, #8]
	eor r8, r5, r0
	eors r5, r4
	eors r6, r5
	str r6, [sp, #8]
	ldr r0, [sp, #0xc]
	eors r5, r0
	ldr r4, [sp, #0x2c]
	eors r5, r4
	eors r5, r3
	eor r10, r9, r10
	ldr r6, [sp, #0x58]
	eor r6, r10, r6
	str r6, [sp, #0xc]
	eor r10, r11, r10
	ldr r1, [sp, #0x40]
	eor r11, r1, r11
	eors r4, r1
	eor r9, r12, r9
	ldr r7, [sp, #0x38]
	eor r12, r7, r12
	eors r7, r2
	ldr r2, [sp, #0x44]
	eors r2, r7
	ldr r6, [sp, #0]
	strb r0, [r6, #0]
	ldr r0, [sp, #0x34]
	strb r0, [r6, #1]
	strb r1, [r6, #2]
	ldr r0, [sp, #0x14]
	strb r0, [r6, #3]
	strb r3, [r6, #4]
	ldr r3, [sp, #0x10]
	strb r3, [r6, #10]
	strb r7, [r6, #11]
	strb.w r8, [r6, #0xc]
	strb.w r12, [r6, #0xd]
	strb.w r11, [r6, #0xe]
	ldr r3, [sp, #0x20]
	strb r3, [r6, #15]
	strb r2, [r6, #16]
	ldr r7, [sp, #0x28]
	strb r7, [r6, #17]
	strb.w r10, [r6, #0x12]
	ldr r1, [sp, #0x30]
	strb r1, [r6, #19]
	ldr r7, [sp, #0x3c]
	strb r7, [r6, #20]
	strb r5, [r6, #21]
	strb.w r9, [r6, #0x16]
	ldr r5, [sp, #0x1c]
	strb r5, [r6, #23]
	ldr r7, [sp, #0x24]
	strb r7, [r6, #24]
	/* ConstantAddition: 35 cycles */
	ldr r0, [sp, #4]
	ldrb r1, [r0, #0]
	eors r4, r1
	ldrb r7, [r0, #1]
	ldr r3, [sp, #0x18]
	eors r7, r3
	ldrb r3, [r0, #2]
	ldr r2, [sp, #0xc]
	eors r2, r3
	ldrb r5, [r0, #3]
	ldr r3, [sp, #8]
	eors r3, r5
	ldrb r5, [r0, #4]
	ldr r1, [sp, #0x38]
	eors r1, r5
	strb r4, [r6, #5]
	strb r7, [r6, #6]
	strb r2, [r6, #7]
	strb r3, [r6, #8]
	strb r1, [r6, #9]
	/* Return: 5 cycles */
	addw sp, sp, #0x5c
	bx lr
.size primate_80_round, . - primate_80_round

/*
 * A subroutine.
 * Takes r0.
 * Gives r0.
 */
.section .text.primate_80_unslice,"ax",%progbits
.balign 2
.type primate_80_unslice, %function
primate_80_unslice:
	/* Entry: 1 cycle */
	subw sp, sp, #0xc
	/* Slicing: 1 cycle */
	movs r7, #5
.Lprimate_80_unslice_0:
	/* Slicing: 122 cycles */
	str r0, [sp, #0]
	str r7, [sp, #4]
	ldrb r6, [r0, #4]
	and r2, r6, #0x80
	ldrb r7, [r0, #3]
	lsr r8, r7, #1
	and r3, r8, #0x40
	eors r2, r3
	ldrb r1, [r0, #2]
	lsrs r5, r1, #2
	and r4, r5, #0x20
	eors r2, r4
	ldrb.w r10, [r0, #1]
	lsr r9, r10, #3
	and r3, r9, #0x10
	eors r2, r3
	lsr r12, r6, #4
	and r4, r12, #4
	eors r2, r4
	ldrb r0, [r0, #0]
	lsrs r4, r0, #4
	and r3, r4, #8
	eors r3, r2
	lsrs r2, r7, #5
	and r2, r2, #2
	eors r2, r3
	lsrs r3, r1, #6
	and r3, r3, #1
	eors r3, r2
	str r3, [sp, #8]
	and r3, r6, #0x20
	and r2, r0, #0x40
	eors r2, r3
	and r3, r8, #0x10
	eors r3, r2
	lsl r11, r10, #1
	and r2, r11, #0x80
	eors r2, r3
	and r3, r5, #8
	eors r3, r2
	and r2, r9, #4
	eors r2, r3
	and r3, r12, #1
	eors r2, r3
	and r4, r4, #2
	eors r4, r2
	and r3, r6, #8
	and r2, r0, #0x10
	eors r2, r3
	and r3, r8, #4
	eors r3, r2
	and r2, r11, #0x20
	eors r3, r2
	and r5, r5, #2
	eors r5, r3
	lsl r12, r1, #2
	and r2, r12, #0x40
	eors r5, r2
	and r3, r9, #1
	eors r5, r3
	lsl r9, r7, #3
	and r3, r9, #0x80
	eors r3, r5
	and r5, r6, #2
	and r2, r0, #4
	eors r5, r2
	and r7, r8, #1
	eors r7, r5
	and r5, r11, #8
	eors r5, r7
	and r7, r12, #0x10
	eors r5, r7
	and r7, r9, #0x20
	eors r5, r7
	lsls r6, r6, #4
	and r2, r6, #0x40
	eors r5, r2
	lsls r7, r0, #4
	and r2, r7, #0x80
	eors r2, r5
	and r0, r0, #1
	and r5, r11, #2
	eors r0, r5
	and r5, r12, #4
	eors r0, r5
	and r5, r9, #8
	eors r0, r5
	and r5, r6, #0x10
	eors r0, r5
	and r6, r7, #0x20
	eors r0, r6
	lsl r12, r10, #5
	and r6, r12, #0x40
	eors r0, r6
	lsls r7, r1, #6
	and r7, r7, #0x80
	eors r7, r0
	ldr r0, [sp, #0]
	ldr r5, [sp, #8]
	strb r5, [r0, #0]
	strb r4, [r0, #1]
	strb r3, [r0, #2]
	strb r2, [r0, #3]
	strb r7, [r0, #4]
	adds r0, #5
	ldr r7, [sp, #4]
	subs.w r7, r7, #1
	bne.w .Lprimate_80_unslice_0
	/* Return: 5 cycles */
	addw sp, sp, #0xc
	bx lr
.size primate_80_unslice, . - primate_80_unslice

.section .rodata.primate_80_p1_constants,"a",%progbits
.balign 4
.type primate_80_p1_constants, %object
primate_80_p1_constants:
	.byte 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x40, 0x00, 0x00, 0x00
	.byte 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40
	.byte 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40, 0x00
	.byte 0x40, 0x40, 0x00, 0x40, 0x40, 0x00, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00
.size primate_80_p1_constants, . - primate_80_p1_constants

.section .rodata.primate_80_p2_constants,"a",%progbits
.balign 4
.type primate_80_p2_constants, %object
primate_80_p2_constants:
	.byte 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40
	.byte 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40
.size primate_80_p2_constants, . - primate_80_p2_constants

.section .rodata.primate_80_p3_constants,"a",%progbits
.balign 4
.type primate_80_p3_constants, %object
primate_80_p3_constants:
	.byte 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40
	.byte 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00
.size primate_80_p3_constants, . - primate_80_p3_constants

.section .rodata.primate_80_p4_constants,"a",%progbits
.balign 4
.type primate_80_p4_constants, %object
primate_80_p4_constants:
	.byte 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40
	.byte 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40
	.byte 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00
	.byte 0x00, 0x40, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00
.size primate_80_p4_constants, . - primate_80_p4_constants

.section .rodata.primate_80_p1_inverse_constants,"a",%progbits
.balign 4
.type primate_80_p1_inverse_constants, %object
primate_80_p1_inverse_constants:
	.byte 0x00, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40
	.byte 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00
.size primate_80_p1_inverse_constants, . - primate_80_p1_inverse_constants
