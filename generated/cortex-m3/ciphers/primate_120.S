/*
 * PRIMATE-120 for cortex-m3: permutations of 280 bits, under HANUMAN, GIBBON and APE (Andreeva et al.,
 *     CAESAR, v1.02).
 * Variant: 3 shared subroutines. No branch and no address depends on key or data.
 * Written by: slicesmith cipher primate-120 --isa cortex-m3
 *
 * Its kernels were found by:
 * slicesmith sbox primates --isa cortex-m3 --outputs any --seed 0 --steps 70000000 --fresh
 * slicesmith rotate --isa cortex-m3 --left 1 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa cortex-m3 --left 2 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa cortex-m3 --left 3 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa cortex-m3 --left 4 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa cortex-m3 --left 5 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith rotate --isa cortex-m3 --left 7 --seed 0 --steps 400000 --width 8 --fresh
 * slicesmith linear primate-120-mixcolumns --isa cortex-m3 --outputs any --seed 0 --steps 400000 --fresh
 * slicesmith linear primate-120-mixcolumns --isa cortex-m3 --inverse --outputs any --seed 0 --steps 400000
 *     --fresh
 * slicesmith sbox primates --inverse --isa cortex-m3 --outputs any --seed 0 --steps 2000000 --fresh
 * slicesmith rotate --isa cortex-m3 --left 6 --seed 0 --steps 400000 --width 8 --fresh
 */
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
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #8
	mov r6, r0
	bl primate_120_slice
	str r6, [sp, #0]
	movw r5, #:lower16:primate_120_p1_constants
	movt r5, #:upper16:primate_120_p1_constants
	movs r3, #0xc
.Lprimate_120_p1_0:
	/* Entry: 12 cycles */
	str r3, [sp, #4]
	ldr r4, [sp, #0]
	subs r4, #0x23
	bl primate_120_round
	adds r5, #5
	ldr r3, [sp, #4]
	subs r3, #1
	bne.n .Lprimate_120_p1_0
	/* Entry: 7 cycles */
	ldr r3, [sp, #0]
	subs r3, #0x23
	bl primate_120_unslice
	/* Return: 15 cycles */
	addw sp, sp, #8
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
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
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #8
	mov r6, r0
	bl primate_120_slice
	str r6, [sp, #0]
	movw r5, #:lower16:primate_120_p2_constants
	movt r5, #:upper16:primate_120_p2_constants
	movs r3, #6
.Lprimate_120_p2_0:
	/* Entry: 12 cycles */
	str r3, [sp, #4]
	ldr r4, [sp, #0]
	subs r4, #0x23
	bl primate_120_round
	adds r5, #5
	ldr r3, [sp, #4]
	subs r3, #1
	bne.n .Lprimate_120_p2_0
	/* Entry: 7 cycles */
	ldr r3, [sp, #0]
	subs r3, #0x23
	bl primate_120_unslice
	/* Return: 15 cycles */
	addw sp, sp, #8
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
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
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #8
	mov r6, r0
	bl primate_120_slice
	str r6, [sp, #0]
	movw r5, #:lower16:primate_120_p3_constants
	movt r5, #:upper16:primate_120_p3_constants
	movs r3, #6
.Lprimate_120_p3_0:
	/* Entry: 12 cycles */
	str r3, [sp, #4]
	ldr r4, [sp, #0]
	subs r4, #0x23
	bl primate_120_round
	adds r5, #5
	ldr r3, [sp, #4]
	subs r3, #1
	bne.n .Lprimate_120_p3_0
	/* Entry: 7 cycles */
	ldr r3, [sp, #0]
	subs r3, #0x23
	bl primate_120_unslice
	/* Return: 15 cycles */
	addw sp, sp, #8
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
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
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #8
	mov r6, r0
	bl primate_120_slice
	str r6, [sp, #0]
	movw r5, #:lower16:primate_120_p4_constants
	movt r5, #:upper16:primate_120_p4_constants
	movs r3, #0xc
.Lprimate_120_p4_0:
	/* Entry: 12 cycles */
	str r3, [sp, #4]
	ldr r4, [sp, #0]
	subs r4, #0x23
	bl primate_120_round
	adds r5, #5
	ldr r3, [sp, #4]
	subs r3, #1
	bne.n .Lprimate_120_p4_0
	/* Entry: 7 cycles */
	ldr r3, [sp, #0]
	subs r3, #0x23
	bl primate_120_unslice
	/* Return: 15 cycles */
	addw sp, sp, #8
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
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
	/* Entry: 21 cycles */
	push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	subw sp, sp, #0x84
	mov r6, r0
	bl primate_120_slice
	str r6, [sp, #0]
	movw r12, #:lower16:primate_120_p1_inverse_constants
	movt r12, #:upper16:primate_120_p1_inverse_constants
	movs r1, #0xc
.Lprimate_120_p1_inverse_0:
	/* Entry: 4 cycles */
	str.w r12, [sp, #4]
	str r1, [sp, #8]
	/* ConstantAddition: 31 cycles */
	ldrb.w r7, [r12, #0]
	ldr.w lr, [sp, #0]
	ldrb r6, [lr, #-30]
	eors r6, r7
	str r6, [sp, #0xc]
	ldrb.w r2, [r12, #1]
	ldrb r5, [lr, #-29]
	eors r5, r2
	ldrb.w r1, [r12, #2]
	ldrb r7, [lr, #-28]
	eors r1, r7
	str r1, [sp, #0x10]
	ldrb.w r3, [r12, #3]
	ldrb r7, [lr, #-27]
	eors r7, r3
	ldrb.w r4, [r12, #4]
	ldrb r0, [lr, #-26]
	eors r0, r4
	/* MixColumns: 660 cycles */
	ldrb r1, [lr, #-11]
	ldrb r2, [lr, #-20]
	eors r1, r2
	ldrb r4, [lr, #-2]
	eors r4, r1
	str r4, [sp, #0x14]
	ldrb r3, [lr, #-23]
	str r3, [sp, #0x18]
	eors r1, r3
	str r1, [sp, #0x1c]
	ldrb r4, [lr, #-9]
	eors r1, r4
	str r1, [sp, #0x20]
	ldrb r4, [lr, #-25]
	eors r4, r1
	ldrb r1, [lr, #-15]
	ldrb r3, [lr, #-22]
	eors r1, r3
	str r1, [sp, #0x24]
	eors r3, r4
	eors r4, r7
	ldrb r1, [lr, #-7]
	eors r1, r7
	str r1, [sp, #0x28]
	ldrb r12, [lr, #-35]
	eor r10, r12, r7
	eor r2, r10, r2
	str r2, [sp, #0x2c]
	ldrb r7, [lr, #-12]
	eors r7, r5
	ldrb r1, [lr, #-19]
	eors r1, r7
	str r1, [sp, #0x30]
	ldrb r1, [lr, #-34]
	eors r7, r1
	eors r5, r0
	eors r3, r5
	str r3, [sp, #0x34]
	ldrb r3, [lr, #-3]
	str r3, [sp, #0x38]
	eors r3, r5
	str r3, [sp, #0x3c]
	ldrb r2, [lr, #-10]
	eors r2, r6
	eors r0, r2
	str r0, [sp, #0x40]
	eors r2, r7
	ldrb r6, [lr, #-32]
	eors r6, r2
	str r6, [sp, #0x44]
	ldrb r9, [lr, #-16]
	eor r9, r2, r9
	ldrb r3, [lr, #-18]
	eors r1, r3
	ldrb r5, [lr, #-33]
	str r5, [sp, #0x48]
	eors r3, r5
	eor r0, r12, r1
	str r0, [sp, #0x4c]
	eor r10, r3, r10
	ldrb r1, [lr, #-4]
	ldrb r6, [lr, #-14]
	eors r1, r6
	ldrb r0, [lr, #-13]
	ldrb r8, [lr, #-31]
	eor r0, r8, r0
	str r0, [sp, #0x50]
	eors r3, r1
	eors r3, r0
	str r3, [sp, #0x54]
	eors r6, r5
	eors r6, r7
	ldr r3, [sp, #0x20]
	eors r3, r7
	str r3, [sp, #0x20]
	eors r6, r0
	eor r4, r8, r4
	str r4, [sp, #0x58]
	ldr r4, [sp, #0x14]
	eor r11, r4, r7
	ldr r7, [sp, #0x10]
	eors r2, r7
	ldrb r5, [lr, #-1]
	ldr r0, [sp, #0x28]
	eors r0, r5
	eors r0, r2
	str r0, [sp, #0x5c]
	eor r2, r10, r2
	str r2, [sp, #0x60]
	ldrb r2, [lr, #-6]
	ldrb r4, [lr, #-17]
	eors r2, r4
	ldr r5, [sp, #0x34]
	eors r5, r2
	str r5, [sp, #0x34]
	eor r9, r5, r9
	ldrb r5, [lr, #-8]
	eors r5, r7
	eor r12, r1, r12
	eor r9, r10, r9
	eor r9, r1, r9
	eor r12, r5, r12
	eors r4, r5
	str r4, [sp, #0x64]
	ldr r4, [sp, #0x18]
	eors r4, r2
	eor r2, r8, r2
	ldr r7, [sp, #0x3c]
	eors r5, r7
	eors r1, r3
	str r1, [sp, #0x18]
	eors r7, r1
	ldr r1, [sp, #0x30]
	eor r8, r1, r8
	ldrb r1, [lr, #-21]
	eors r0, r1
	str r0, [sp, #0x3c]
	eor r0, r7, r10
	ldr r1, [sp, #0x40]
	eor lr, r1, r2
	ldr r2, [sp, #0x48]
	eors r2, r1
	str r2, [sp, #0x40]
	ldr r1, [sp, #0x28]
	eors r1, r6
	eor r6, lr, r6
	str r6, [sp, #0x28]
	eors r6, r0
	eor r0, r6, r11
	ldr r2, [sp, #0x1c]
	eor r10, r2, r6
	ldr r2, [sp, #0x24]
	ldr r6, [sp, #0x10]
	eors r6, r2
	eors r2, r3
	eor r12, r4, r12
	eors r1, r2
	str r1, [sp, #0x10]
	ldr r3, [sp, #0x4c]
	eors r4, r3
	eor r7, r9, r7
	str r7, [sp, #0x24]
	eor r2, r9, r2
	ldr r7, [sp, #0x2c]
	eors r7, r1
	eor r11, r4, r7
	eors r2, r0
	str r2, [sp, #0x2c]
	eor r7, r11, r0
	str r7, [sp, #0x68]
	eor r12, r10, r12
	str.w r12, [sp, #0x6c]
	eor r6, r8, r6
	ldr r1, [sp, #0x34]
	eors r1, r6
	eors r5, r6
	eors r6, r3
	str r6, [sp, #0x34]
	ldr r3, [sp, #0x14]
	ldr r2, [sp, #0x60]
	eors r2, r3
	eor r8, r3, r8
	eors r3, r5
	str r3, [sp, #0x14]
	ldr r0, [sp, #0x64]
	eor r8, r0, r8
	ldr r7, [sp, #0x1c]
	eors r0, r7
	eors r5, r7
	eor r7, r6, r10
	str r7, [sp, #0x60]
	ldr r6, [sp, #0x48]
	eor r10, r11, r6
	eor r6, r10, lr
	eor r5, r10, r5
	str r5, [sp, #0x48]
	ldr r5, [sp, #0]
	ldrb r5, [r5, #-5]
	eors r5, r4
	eor r7, r6, r8
	str r7, [sp, #0x64]
	ldr r7, [sp, #0x54]
	eors r7, r4
	eors r6, r7
	ldr r4, [sp, #0xc]
	eors r4, r6
	str r4, [sp, #0xc]
	eor lr, r1, r6
	eor r6, lr, r10
	str r6, [sp, #0x70]
	eors r1, r5
	eor r4, r1, r9
	str r4, [sp, #0x74]
	eors r1, r3
	str r1, [sp, #0x78]
	ldr r3, [sp, #0x5c]
	eors r7, r3
	eors r6, r0
	eor r8, r6, r3
	ldr r1, [sp, #0x40]
	eors r6, r1
	eors r2, r6
	str r2, [sp, #0x40]
	eor r6, lr, r6
	eors r5, r2
	str r5, [sp, #0x5c]
	eor r5, r12, r11
	ldr r4, [sp, #0x1c]
	eors r7, r4
	eors r5, r4
	ldr r3, [sp, #0x24]
	eor r9, r3, r4
	ldr r4, [sp, #0x38]
	eors r4, r7
	eors r1, r5
	str r1, [sp, #0x1c]
	ldr r0, [sp, #0x3c]
	eors r3, r0
	str r3, [sp, #0x24]
	eors r4, r3
	str r4, [sp, #0x38]
	eors r5, r3
	str r5, [sp, #0x3c]
	ldr r3, [sp, #0]
	ldrb r10, [r3, #-24]
	ldr r4, [sp, #0x68]
	eor r10, r4, r10
	ldr r2, [sp, #0x50]
	eors r4, r2
	ldr r3, [sp, #0x30]
	eors r3, r4
	ldr.w r11, [sp, #0x48]
	eor r3, r11, r3
	str r3, [sp, #0x30]
	eors r2, r5
	eors r7, r4
	str r7, [sp, #0x50]
	eors r4, r1
	str r4, [sp, #0x68]
	eors r0, r4
	str r0, [sp, #0x7c]
	eors r5, r6
	str r5, [sp, #0x80]
	ldr r6, [sp, #0x28]
	ldr r3, [sp, #0x54]
	eors r3, r6
	ldr r7, [sp, #0x64]
	eors r6, r7
	ldr r1, [sp, #0x2c]
	eors r1, r7
	eor r5, r1, r9
	str r5, [sp, #0x28]
	eors r1, r2
	eors r2, r6
	eor r2, lr, r2
	str r2, [sp, #0x54]
	ldr r2, [sp, #0x60]
	eor r9, r2, r8
	ldr r4, [sp, #0x34]
	ldr r5, [sp, #0x70]
	eors r4, r5
	str r4, [sp, #0x34]
	eor r8, r6, r5
	eor r4, r4, r10
	ldr r5, [sp, #0x78]
	eors r6, r5
	eor r7, r6, r9
	eors r7, r4
	str r7, [sp, #0x60]
	ldr.w r10, [sp, #0x5c]
	eor r10, r7, r10
	ldr r7, [sp, #0x18]
	ldr.w r11, [sp, #0xc]
	eor r9, r11, r7
	eor r11, r2, r11
	eors r2, r1
	eors r0, r1
	ldr r7, [sp, #0x14]
	eors r0, r7
	str r0, [sp, #0xc]
	eor lr, r7, lr
	eor lr, r4, lr
	eor r12, r5, r4
	ldr r1, [sp, #0x44]
	eors r5, r1
	str r5, [sp, #0x14]
	eors r7, r5
	str r7, [sp, #0x18]
	ldr r4, [sp, #0x38]
	eors r4, r1
	eors r3, r1
	ldr r7, [sp, #0x58]
	eors r3, r7
	ldr r1, [sp, #0x3c]
	eors r7, r1
	ldr r1, [sp, #0x80]
	eors r1, r5
	str r1, [sp, #0x38]
	ldr r5, [sp, #0x28]
	eors r2, r5
	eor r5, lr, r5
	str r5, [sp, #0x28]
	eor r5, r6, r11
	str r5, [sp, #0x3c]
	ldr r5, [sp, #0x50]
	eor r8, r5, r8
	eor r3, r9, r3
	str r3, [sp, #0x50]
	eors r5, r0
	eors r6, r0
	eor r9, r5, r9
	eor r0, r9, r10
	eors r6, r0
	ldr r1, [sp, #0x74]
	eor r1, r9, r1
	str r1, [sp, #0x5c]
	eors r1, r7
	eors r6, r1
	ldr r3, [sp, #0x30]
	eors r3, r6
	str r3, [sp, #0x30]
	ldr.w r11, [sp, #0x2c]
	eor r3, r11, r5
	ldr r7, [sp, #0x48]
	eor r7, r11, r7
	ldr r5, [sp, #0x4c]
	eor r10, r12, r5
	ldr r5, [sp, #0x1c]
	eor r5, r11, r5
	str r5, [sp, #0x1c]
	eor r12, r7, r12
	eor r9, r8, r9
	str.w r9, [sp, #0x2c]
	eor r8, r2, r8
	str.w r8, [sp, #0x48]
	eor r4, r8, r4
	eor r4, r10, r4
	str r4, [sp, #0x4c]
	ldr r5, [sp, #0x40]
	eor r5, r8, r5
	eors r7, r2
	str r7, [sp, #0x40]
	ldr r4, [sp, #0x18]
	eors r5, r4
	str r5, [sp, #0x64]
	eor lr, r6, lr
	eors r6, r2
	str r6, [sp, #0x70]
	ldr r6, [sp, #0x10]
	eors r2, r6
	str r2, [sp, #0x10]
	eors r0, r2
	str r0, [sp, #0x74]
	eors r1, r3
	str r1, [sp, #0x78]
	eor r10, r6, r10
	ldr r7, [sp, #0x60]
	ldr r4, [sp, #0x58]
	eors r4, r7
	eors r4, r6
	ldr r0, [sp, #0x44]
	eors r0, r7
	str r0, [sp, #0x44]
	eor r4, r11, r4
	ldr r0, [sp, #0x28]
	eors r0, r6
	str r0, [sp, #0x28]
	ldr r2, [sp, #0x14]
	eor r11, r2, r11
	str.w r11, [sp, #0x14]
	eors r7, r2
	str r7, [sp, #0x58]
	eor r5, r8, r6
	str r5, [sp, #0x60]
	ldr r6, [sp, #0xc]
	eors r6, r5
	eors r2, r6
	eor r8, r10, r6
	eor r10, r1, r10
	ldr r1, [sp, #0x54]
	eors r1, r3
	ldr r5, [sp, #0x18]
	eors r5, r1
	str r5, [sp, #0xc]
	ldr r6, [sp, #0x24]
	eors r1, r6
	eors r3, r0
	eor r8, lr, r8
	eor r3, lr, r3
	str r3, [sp, #0x18]
	eor r6, lr, r6
	str r6, [sp, #0x24]
	ldr r5, [sp, #0x7c]
	eor r9, r9, r5
	ldr r3, [sp, #0x68]
	eor r5, r3, r12
	eor r12, r5, r1
	ldr r7, [sp, #0x30]
	eors r5, r7
	str r5, [sp, #0x54]
	ldr r1, [sp, #0x20]
	ldr r7, [sp, #0x6c]
	eors r1, r7
	eors r7, r0
	ldr r0, [sp, #0x50]
	eors r7, r0
	str r7, [sp, #0x20]
	ldr r5, [sp, #0x4c]
	eors r7, r5
	ldr r5, [sp, #0x40]
	eors r5, r2
	str r5, [sp, #0x40]
	eor r9, r6, r9
	ldr r6, [sp, #0x34]
	ldr r5, [sp, #0x1c]
	eors r5, r6
	str r5, [sp, #0x1c]
	eors r1, r6
	eor r6, r6, r9
	str r6, [sp, #0x4c]
	eors r2, r1
	eor r1, r11, r1
	str r1, [sp, #0x50]
	ldr r6, [sp, #0x70]
	eors r6, r5
	eors r6, r3
	str r6, [sp, #0x68]
	ldr r6, [sp, #0x5c]
	eor r11, r4, r6
	eor r11, r7, r11
	eors r3, r7
	eor r6, r0, lr
	str r6, [sp, #0x5c]
	eors r4, r3
	ldr r1, [sp, #0x38]
	eors r4, r1
	str r4, [sp, #0x38]
	eors r6, r1
	eors r2, r6
	eors r6, r5
	str r6, [sp, #0x6c]
	eors r3, r6
	ldr r1, [sp, #0x44]
	eors r6, r1
	str r6, [sp, #0x44]
	eor r9, r12, r3
	eor r0, r9, r0
	str r0, [sp, #0x70]
	/* SubElements: 50 cycles */
	eor lr, r12, r10
	orn r0, lr, r7
	bic r3, r0, r10
	and r6, r3, r8
	orn r1, r6, lr
	eor r1, r8, r1
	eor r4, r7, r1
	orr r12, r4, r12
	eor r5, r10, r4
	eor r8, r12, r8
	orrs r6, r5
	ldr r4, [sp, #0x64]
	bics r6, r4
	orrs r1, r6
	ands r1, r0
	eors r0, r4
	orn r6, r10, r8
	ands r5, r6
	eor r6, r12, r6
	eor r12, r5, r1
	eor lr, r12, lr
	bic lr, r0, lr
	bic r4, r4, lr
	and r8, r4, r8
	bic r10, r10, r8
	orn r10, r6, r10
	eor r10, r3, r10
	eor r5, r8, r5
	bics r3, r4
	eors r0, r6
	orn r1, r1, r0
	eors r7, r1
	and r0, r8, r1
	orrs r6, r4
	orr lr, r10, lr
	bics r7, r3
	orn r4, r0, r6
	ldr.w r8, [sp, #0]
	strb r12, [r8, #-35]
	strb r7, [r8, #-34]
	strb r5, [r8, #-33]
	strb lr, [r8, #-32]
	strb r4, [r8, #-31]
	/* ShiftRows: 18 cycles */
	bfi r2, r2, #8, #8
	lsrs r6, r2, #1
	ldr r3, [sp, #0x20]
	bfi r3, r3, #8, #8
	lsrs r3, r3, #1
	ldr r5, [sp, #0x74]
	bfi r5, r5, #8, #8
	lsr r10, r5, #1
	ldr r1, [sp, #0x24]
	bfi r1, r1, #8, #8
	lsrs r4, r1, #1
	ldr r5, [sp, #0xc]
	bfi r5, r5, #8, #8
	lsrs r2, r5, #1
	/* SubElements: 46 cycles */
	eor r12, r6, r3
	orn r5, r12, r10
	bic lr, r5, r3
	and r7, lr, r4
	orn r1, r7, r12
	eors r1, r4
	eor r0, r10, r1
	orrs r6, r0
	eors r0, r3
	eors r4, r6
	orrs r7, r0
	bics r7, r2
	orrs r7, r1
	ands r7, r5
	eors r5, r2
	orn r1, r3, r4
	ands r0, r1
	eors r1, r6
	eor r6, r0, r7
	eor r12, r6, r12
	bic r12, r5, r12
	bic r2, r2, r12
	ands r4, r2
	bics r3, r4
	orn r3, r1, r3
	eor r3, lr, r3
	eors r0, r4
	bic lr, lr, r2
	eors r5, r1
	orn r5, r7, r5
	eor r10, r5, r10
	ands r5, r4
	orrs r1, r2
	orr r3, r3, r12
	bic r10, r10, lr
	orn r7, r5, r1
	strb r6, [r8, #-30]
	strb r10, [r8, #-29]
	strb r0, [r8, #-28]
	strb r3, [r8, #-27]
	strb r7, [r8, #-26]
	/* ShiftRows: 16 cycles */
	ubfx r2, r11, #2, #6
	eor r4, r2, r11, lsl #6
	ldr r1, [sp, #0x78]
	ubfx r0, r1, #2, #6
	eor r7, r0, r1, lsl #6
	ldr r6, [sp, #0x40]
	ubfx r1, r6, #2, #6
	eor r12, r1, r6, lsl #6
	ubfx r5, r9, #2, #6
	eor r0, r5, r9, lsl #6
	ldr r5, [sp, #0x50]
	ubfx lr, r5, #2, #6
	eor r3, lr, r5, lsl #6
	/* SubElements: 46 cycles */
	eor lr, r4, r7
	orn r6, lr, r12
	bic r11, r6, r7
	and r5, r11, r0
	orn r2, r5, lr
	eors r2, r0
	eor r1, r12, r2
	orrs r4, r1
	eors r1, r7
	eors r0, r4
	orrs r5, r1
	bics r5, r3
	orrs r5, r2
	ands r5, r6
	eors r6, r3
	orn r2, r7, r0
	ands r1, r2
	eors r2, r4
	eor r9, r1, r5
	eor lr, r9, lr
	bic r4, r6, lr
	bics r3, r4
	ands r0, r3
	bics r7, r0
	orn r7, r2, r7
	eor r7, r11, r7
	eors r1, r0
	bic r11, r11, r3
	eors r6, r2
	orn r6, r5, r6
	eor r12, r6, r12
	ands r0, r6
	orrs r3, r2
	orrs r7, r4
	bic r2, r12, r11
	orn r3, r0, r3
	strb r9, [r8, #-25]
	strb r2, [r8, #-24]
	strb r1, [r8, #-23]
	strb r7, [r8, #-22]
	strb r3, [r8, #-21]
	/* ShiftRows: 20 cycles */
	ldr r5, [sp, #0x14]
	ubfx r6, r5, #3, #5
	eor r6, r6, r5, lsl #5
	ldr r4, [sp, #0x5c]
	ubfx r12, r4, #3, #5
	eor r11, r12, r4, lsl #5
	ldr r0, [sp, #0x60]
	ubfx r4, r0, #3, #5
	eor r9, r4, r0, lsl #5
	ldr r7, [sp, #0x30]
	ubfx r0, r7, #3, #5
	eor r1, r0, r7, lsl #5
	ldr r0, [sp, #0x18]
	ubfx r2, r0, #3, #5
	eor r4, r2, r0, lsl #5
	/* SubElements: 46 cycles */
	eor r12, r6, r11
	orn r2, r12, r9
	bic r0, r2, r11
	and r7, r0, r1
	orn r5, r7, r12
	eors r5, r1
	eor r3, r9, r5
	orrs r6, r3
	eor r3, r11, r3
	eors r1, r6
	orrs r7, r3
	bics r7, r4
	orrs r7, r5
	ands r7, r2
	eors r2, r4
	orn r5, r11, r1
	ands r3, r5
	eors r5, r6
	eor r10, r3, r7
	eor r12, r10, r12
	bic r12, r2, r12
	bic r4, r4, r12
	ands r1, r4
	bic r11, r11, r1
	orn r6, r5, r11
	eors r6, r0
	eors r3, r1
	bics r0, r4
	eors r2, r5
	orn r2, r7, r2
	eor r7, r2, r9
	ands r2, r1
	orrs r5, r4
	orr r6, r6, r12
	bics r7, r0
	orn r5, r2, r5
	strb r10, [r8, #-20]
	strb r7, [r8, #-19]
	strb r3, [r8, #-18]
	strb r6, [r8, #-17]
	strb r5, [r8, #-16]
	/* ShiftRows: 20 cycles */
	ldr r4, [sp, #0x6c]
	ubfx r7, r4, #4, #4
	eor r1, r7, r4, lsl #4
	ldr r2, [sp, #0x54]
	ubfx r6, r2, #4, #4
	eor r5, r6, r2, lsl #4
	ldr r7, [sp, #0x34]
	ubfx r4, r7, #4, #4
	eor r11, r4, r7, lsl #4
	ldr r6, [sp, #0x38]
	ubfx r10, r6, #4, #4
	eor r7, r10, r6, lsl #4
	ldr r4, [sp, #0x1c]
	ubfx lr, r4, #4, #4
	eor r2, lr, r4, lsl #4
	/* SubElements: 46 cycles */
	eor r10, r1, r5
	orn r0, r10, r11
	bic lr, r0, r5
	and r3, lr, r7
	orn r6, r3, r10
	eors r6, r7
	eor r4, r11, r6
	orrs r1, r4
	eors r4, r5
	eors r7, r1
	orrs r3, r4
	bics r3, r2
	orrs r3, r6
	ands r3, r0
	eors r0, r2
	orn r6, r5, r7
	ands r4, r6
	eors r6, r1
	eor r12, r4, r3
	eor r1, r12, r10
	bic r1, r0, r1
	bics r2, r1
	ands r7, r2
	bics r5, r7
	orn r5, r6, r5
	eor r5, lr, r5
	eors r4, r7
	bic lr, lr, r2
	eors r0, r6
	orn r0, r3, r0
	eor r11, r0, r11
	ands r0, r7
	orrs r2, r6
	orrs r5, r1
	bic r11, r11, lr
	orn r9, r0, r2
	strb r12, [r8, #-15]
	strb r11, [r8, #-14]
	strb r4, [r8, #-13]
	strb r5, [r8, #-12]
	strb r9, [r8, #-11]
	/* ShiftRows: 20 cycles */
	ldr r3, [sp, #0x68]
	ubfx r2, r3, #5, #3
	eor r2, r2, r3, lsl #3
	ldr r1, [sp, #0x70]
	ubfx r5, r1, #5, #3
	eor r3, r5, r1, lsl #3
	ldr r1, [sp, #0x10]
	ubfx r5, r1, #5, #3
	eor r12, r5, r1, lsl #3
	ldr r4, [sp, #0x48]
	ubfx lr, r4, #5, #3
	eor r5, lr, r4, lsl #3
	ldr r4, [sp, #0x44]
	ubfx r0, r4, #5, #3
	eor r6, r0, r4, lsl #3
	/* SubElements: 46 cycles */
	eor lr, r2, r3
	orn r7, lr, r12
	bic r10, r7, r3
	and r1, r10, r5
	orn r0, r1, lr
	eors r0, r5
	eor r4, r12, r0
	orrs r2, r4
	eors r4, r3
	eors r5, r2
	orrs r1, r4
	bics r1, r6
	orrs r1, r0
	ands r1, r7
	eors r7, r6
	orn r0, r3, r5
	ands r4, r0
	eors r2, r0
	eor r11, r4, r1
	eor r9, r11, lr
	bic r0, r7, r9
	bics r6, r0
	ands r5, r6
	bics r3, r5
	orn r3, r2, r3
	eor r3, r10, r3
	eors r4, r5
	bic r10, r10, r6
	eors r7, r2
	orn r1, r1, r7
	eor r7, r1, r12
	ands r5, r1
	orrs r6, r2
	orrs r3, r0
	bic r7, r7, r10
	orn r6, r5, r6
	strb r11, [r8, #-10]
	strb r7, [r8, #-9]
	strb r4, [r8, #-8]
	strb r3, [r8, #-7]
	strb r6, [r8, #-6]
	/* ShiftRows: 20 cycles */
	ldr r4, [sp, #0x3c]
	lsrs r1, r4, #8
	adcs r4, r4
	ldr r2, [sp, #0x28]
	lsrs r3, r2, #8
	adcs r2, r2
	ldr r1, [sp, #0x4c]
	lsrs r3, r1, #8
	adcs r1, r1
	ldr r7, [sp, #0x2c]
	lsrs r0, r7, #8
	adcs r7, r7
	ldr r0, [sp, #0x58]
	lsrs r3, r0, #8
	adcs r0, r0
	/* SubElements: 51 cycles */
	eor r9, r4, r2
	orn r11, r9, r1
	bic r12, r11, r2
	and r6, r12, r7
	orn r5, r6, r9
	eors r5, r7
	eor r3, r1, r5
	orrs r4, r3
	eors r3, r2
	eors r7, r4
	orrs r6, r3
	bics r6, r0
	orrs r5, r6
	and r5, r11, r5
	eor r11, r0, r11
	orn r6, r2, r7
	ands r3, r6
	eors r6, r4
	eor lr, r3, r5
	eor r9, lr, r9
	bic r4, r11, r9
	bics r0, r4
	ands r7, r0
	bics r2, r7
	orn r2, r6, r2
	eor r2, r12, r2
	eors r3, r7
	bic r9, r12, r0
	eor r10, r6, r11
	orn r5, r5, r10
	eors r1, r5
	ands r7, r5
	orrs r0, r6
	orrs r2, r4
	bic r1, r1, r9
	orn r5, r7, r0
	strb lr, [r8, #-5]
	strb r1, [r8, #-4]
	strb r3, [r8, #-3]
	strb r2, [r8, #-2]
	strb r5, [r8, #-1]
	ldr.w r12, [sp, #4]
	addw r12, r12, #5
	ldr r1, [sp, #8]
	subs.w r1, r1, #1
	bne.w .Lprimate_120_p1_inverse_0
	/* SubElements: 7 cycles */
	ldr r3, [sp, #0]
	subs r3, #0x23
	bl primate_120_unslice
	/* Return: 15 cycles */
	addw sp, sp, #0x84
	pop.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
	bx lr
.size primate_120_p1_inverse, . - primate_120_p1_inverse

/*
 * A subroutine.
 * Takes r6.
 * Gives r6.
 */
.section .text.primate_120_slice,"ax",%progbits
.balign 2
.type primate_120_slice, %function
primate_120_slice:
	/* Entry: 1 cycle */
	subw sp, sp, #0xc
	/* Slicing: 1 cycle */
	movs r7, #7
.Lprimate_120_slice_0:
	/* Slicing: 136 cycles */
	str r6, [sp, #0]
	str r7, [sp, #4]
	ldrb r0, [r6, #4]
	and r5, r0, #1
	ldrb r4, [r6, #3]
	and r1, r4, #4
	eors r5, r1
	ldrb r1, [r6, #2]
	and r2, r1, #0x10
	eors r5, r2
	ldrb r2, [r6, #1]
	and r7, r2, #0x40
	eors r5, r7
	lsrs r7, r0, #4
	str r7, [sp, #8]
	and r7, r7, #2
	eors r5, r7
	lsr r12, r4, #4
	and r3, r12, #8
	eors r3, r5
	lsl r10, r2, #4
	and r5, r10, #0x20
	eors r5, r3
	ldrb r3, [r6, #0]
	lsl r9, r3, #4
	and r8, r9, #0x80
	eor r8, r8, r5
	lsrs r6, r0, #1
	and r6, r6, #1
	lsrs r5, r4, #1
	and r7, r5, #4
	eors r6, r7
	lsrs r5, r1, #1
	and r5, r5, #0x10
	eors r6, r5
	lsrs r5, r2, #1
	and r5, r5, #0x40
	eors r6, r5
	lsls r5, r1, #3
	and r7, r5, #8
	eors r7, r6
	lsls r5, r2, #3
	and r6, r5, #0x20
	eors r6, r7
	lsls r5, r3, #3
	and r5, r5, #0x80
	eors r6, r5
	lsrs r7, r0, #5
	and r11, r7, #2
	eor r11, r11, r6
	lsrs r6, r0, #2
	and r6, r6, #1
	lsrs r5, r4, #2
	and r5, r5, #4
	eors r6, r5
	lsls r5, r1, #2
	and r5, r5, #8
	eors r5, r6
	lsrs r7, r1, #2
	and r6, r7, #0x10
	eors r6, r5
	lsls r5, r2, #2
	and r5, r5, #0x20
	eors r6, r5
	lsls r7, r3, #2
	and r5, r7, #0x80
	eors r6, r5
	lsrs r7, r0, #6
	and r5, r7, #2
	eors r5, r6
	lsls r7, r3, #6
	and r7, r7, #0x40
	eors r7, r5
	lsls r5, r4, #1
	and r5, r5, #2
	lsls r6, r1, #1
	and r6, r6, #8
	eors r5, r6
	lsls r6, r2, #1
	and r6, r6, #0x20
	eors r5, r6
	lsls r6, r3, #1
	and r6, r6, #0x80
	eors r5, r6
	lsrs r6, r0, #3
	and r6, r6, #1
	eors r5, r6
	lsrs r0, r4, #3
	and r6, r0, #4
	eors r5, r6
	lsrs r0, r1, #3
	and r0, r0, #0x10
	eors r0, r5
	lsls r5, r3, #5
	and r5, r5, #0x40
	eors r0, r5
	and r5, r4, #2
	and r4, r1, #8
	eors r4, r5
	and r5, r2, #0x20
	eors r4, r5
	and r2, r3, #0x80
	eors r4, r2
	ldr r1, [sp, #8]
	and r2, r1, #1
	eors r2, r4
	and r1, r12, #4
	eors r2, r1
	and r5, r10, #0x10
	eors r5, r2
	and r2, r9, #0x40
	eors r2, r5
	ldr r6, [sp, #0]
	strb.w r8, [r6, #0]
	strb.w r11, [r6, #1]
	strb r7, [r6, #2]
	strb r0, [r6, #3]
	strb r2, [r6, #4]
	adds r6, #5
	ldr r7, [sp, #4]
	subs.w r7, r7, #1
	bne.w .Lprimate_120_slice_0
	/* Return: 5 cycles */
	addw sp, sp, #0xc
	bx lr
.size primate_120_slice, . - primate_120_slice

/*
 * A subroutine.
 * Takes r4, r5.
 * Gives r4, r5.
 */
.section .text.primate_120_round,"ax",%progbits
.balign 2
.type primate_120_round, %function
primate_120_round:
	/* Entry: 5 cycles */
	subw sp, sp, #0x8c
	str r4, [sp, #0]
	str r5, [sp, #4]
	/* ShiftRows: 2 cycles */
	ldrb.w r8, [r4, #4]
	/* SubElements: 40 cycles */
	ldrb r5, [r4, #3]
	eor r0, r5, r8
	ldrb r3, [r4, #1]
	eor r11, r8, r3
	orn r6, r11, r8
	ldrb r1, [r4, #2]
	eors r6, r1
	ldrb r7, [r4, #0]
	bic r2, r1, r7
	ands r1, r0
	eors r3, r1
	eor r1, r5, r6
	eors r1, r7
	orn r6, r11, r6
	ands r5, r7
	bic r7, r11, r7
	eors r6, r0
	bics r0, r3
	eors r5, r6
	str r5, [sp, #8]
	eors r6, r2
	eors r2, r1
	str r2, [sp, #0xc]
	bic r1, r8, r1
	eors r0, r6
	str r0, [sp, #0x10]
	eors r6, r1
	eor r6, r11, r6
	str r6, [sp, #0x14]
	eors r7, r3
	str r7, [sp, #0x18]
	/* ShiftRows: 20 cycles */
	ldrb r6, [r4, #5]
	lsrs r5, r6, #8
	adcs r6, r6
	ldrb r5, [r4, #6]
	lsrs r0, r5, #8
	adcs r5, r5
	ldrb r7, [r4, #7]
	lsrs r2, r7, #8
	adcs r7, r7
	ldrb r3, [r4, #8]
	lsrs r0, r3, #8
	adcs r3, r3
	ldrb r2, [r4, #9]
	lsrs r0, r2, #8
	adcs r2, r2
	/* SubElements: 32 cycles */
	eor r0, r3, r2
	eor r8, r2, r5
	orn r1, r8, r2
	eors r1, r7
	bic r12, r7, r6
	ands r7, r0
	eors r5, r7
	eor r7, r3, r1
	eors r7, r6
	orn r1, r8, r1
	ands r3, r6
	bic r6, r8, r6
	eors r1, r0
	bics r0, r5
	eors r3, r1
	str r3, [sp, #0x1c]
	eor r1, r12, r1
	eor r3, r7, r12
	str r3, [sp, #0x20]
	bics r2, r7
	eors r0, r1
	str r0, [sp, #0x24]
	eors r1, r2
	eor r2, r8, r1
	str r2, [sp, #0x28]
	eors r6, r5
	str r6, [sp, #0x2c]
	/* ShiftRows: 20 cycles */
	ldrb r2, [r4, #10]
	ubfx r8, r2, #6, #2
	eor r5, r8, r2, lsl #2
	ldrb r1, [r4, #11]
	ubfx r11, r1, #6, #2
	eor r3, r11, r1, lsl #2
	ldrb r7, [r4, #12]
	ubfx r2, r7, #6, #2
	eor r1, r2, r7, lsl #2
	ldrb r0, [r4, #13]
	ubfx r7, r0, #6, #2
	eor r7, r7, r0, lsl #2
	ldrb r6, [r4, #14]
	ubfx r0, r6, #6, #2
	eor r10, r0, r6, lsl #2
	/* SubElements: 32 cycles */
	eor r6, r7, r10
	eor r12, r10, r3
	orn r0, r12, r10
	eors r0, r1
	bic r2, r1, r5
	ands r1, r6
	eors r3, r1
	eor r1, r7, r0
	eors r1, r5
	orn r0, r12, r0
	ands r7, r5
	bic r5, r12, r5
	eors r0, r6
	bics r6, r3
	eors r7, r0
	str r7, [sp, #0x30]
	eors r0, r2
	eors r2, r1
	str r2, [sp, #0x34]
	bic r1, r10, r1
	eors r6, r0
	str r6, [sp, #0x38]
	eors r0, r1
	eor r6, r12, r0
	str r6, [sp, #0x3c]
	eors r5, r3
	str r5, [sp, #0x40]
	/* ShiftRows: 20 cycles */
	ldrb r7, [r4, #15]
	ubfx r0, r7, #5, #3
	eor r10, r0, r7, lsl #3
	ldrb r1, [r4, #16]
	ubfx r11, r1, #5, #3
	eor r5, r11, r1, lsl #3
	ldrb r1, [r4, #17]
	ubfx r11, r1, #5, #3
	eor r3, r11, r1, lsl #3
	ldrb r6, [r4, #18]
	ubfx r11, r6, #5, #3
	eor r11, r11, r6, lsl #3
	ldrb r2, [r4, #19]
	ubfx r6, r2, #5, #3
	eor r6, r6, r2, lsl #3
	/* SubElements: 32 cycles */
	eor r1, r11, r6
	eor r8, r6, r5
	orn r0, r8, r6
	eors r0, r3
	bic r2, r3, r10
	ands r3, r1
	eors r5, r3
	eor r3, r11, r0
	eor r3, r10, r3
	orn r7, r8, r0
	and r0, r10, r11
	bic r10, r8, r10
	eors r7, r1
	bics r1, r5
	eors r0, r7
	str r0, [sp, #0x44]
	eors r7, r2
	eors r2, r3
	str r2, [sp, #0x48]
	bics r6, r3
	eors r1, r7
	str r1, [sp, #0x4c]
	eors r7, r6
	eor r3, r8, r7
	str r3, [sp, #0x50]
	eor r6, r5, r10
	str r6, [sp, #0x54]
	/* ShiftRows: 20 cycles */
	ldrb r7, [r4, #20]
	ubfx r11, r7, #4, #4
	eor r0, r11, r7, lsl #4
	ldrb r7, [r4, #21]
	ubfx r10, r7, #4, #4
	eor r3, r10, r7, lsl #4
	ldrb r5, [r4, #22]
	ubfx r10, r5, #4, #4
	eor r6, r10, r5, lsl #4
	ldrb r5, [r4, #23]
	ubfx r8, r5, #4, #4
	eor r1, r8, r5, lsl #4
	ldrb r5, [r4, #24]
	ubfx r7, r5, #4, #4
	eor r10, r7, r5, lsl #4
	/* SubElements: 32 cycles */
	eor r2, r1, r10
	eor r9, r10, r3
	orn r7, r9, r10
	eors r7, r6
	bic r5, r6, r0
	ands r6, r2
	eors r3, r6
	eor r6, r1, r7
	eors r6, r0
	orn r7, r9, r7
	ands r1, r0
	bic r0, r9, r0
	eors r7, r2
	bics r2, r3
	eors r1, r7
	str r1, [sp, #0x58]
	eors r7, r5
	eors r5, r6
	str r5, [sp, #0x5c]
	bic r1, r10, r6
	eors r2, r7
	str r2, [sp, #0x60]
	eors r7, r1
	eor r5, r9, r7
	str r5, [sp, #0x64]
	eors r3, r0
	str r3, [sp, #0x68]
	/* ShiftRows: 20 cycles */
	ldrb r7, [r4, #25]
	ubfx r2, r7, #3, #5
	eor r5, r2, r7, lsl #5
	ldrb r6, [r4, #26]
	ubfx r1, r6, #3, #5
	eor r3, r1, r6, lsl #5
	ldrb r0, [r4, #27]
	ubfx r10, r0, #3, #5
	eor r7, r10, r0, lsl #5
	ldrb r6, [r4, #28]
	ubfx r11, r6, #3, #5
	eor r11, r11, r6, lsl #5
	ldrb r1, [r4, #29]
	ubfx r6, r1, #3, #5
	eor r2, r6, r1, lsl #5
	/* SubElements: 28 cycles */
	eor r6, r11, r2
	eor r12, r2, r3
	orn r1, r12, r2
	eors r1, r7
	bic r0, r7, r5
	ands r7, r6
	eors r7, r3
	eor r3, r11, r1
	eors r3, r5
	orn r1, r12, r1
	and r11, r5, r11
	bic r5, r12, r5
	eors r1, r6
	bics r6, r7
	eor r11, r1, r11
	eors r1, r0
	eors r0, r3
	str r0, [sp, #0x6c]
	bics r2, r3
	eors r6, r1
	str r6, [sp, #0x70]
	eors r2, r1
	eor r2, r12, r2
	str r2, [sp, #0x74]
	eors r7, r5
	/* ShiftRows: 20 cycles */
	ldrb r2, [r4, #30]
	bfi r2, r2, #8, #8
	lsrs r2, r2, #1
	ldrb r3, [r4, #31]
	bfi r3, r3, #8, #8
	lsrs r3, r3, #1
	ldrb.w r5, [r4, #0x20]
	bfi r5, r5, #8, #8
	lsrs r5, r5, #1
	ldrb.w r1, [r4, #0x21]
	bfi r1, r1, #8, #8
	lsrs r1, r1, #1
	ldrb.w r6, [r4, #0x22]
	bfi r6, r6, #8, #8
	lsr r9, r6, #1
	/* SubElements: 32 cycles */
	eor r6, r1, r9
	eor r8, r9, r3
	orn r0, r8, r9
	eors r0, r5
	bic r4, r5, r2
	ands r5, r6
	eors r5, r3
	eor r3, r1, r0
	eors r3, r2
	orn r0, r8, r0
	ands r1, r2
	bic r2, r8, r2
	eors r0, r6
	bics r6, r5
	eors r1, r0
	str r1, [sp, #0x78]
	eors r0, r4
	eors r4, r3
	str r4, [sp, #0x7c]
	bic r4, r9, r3
	eors r6, r0
	str r6, [sp, #0x80]
	eors r4, r0
	eor r4, r8, r4
	str r4, [sp, #0x84]
	eors r5, r2
	str r5, [sp, #0x88]
	/* MixColumns: 783 cycles */
	ldr r3, [sp, #0x38]
	eors r7, r3
	str r7, [sp, #0x38]
	ldr r2, [sp, #0x5c]
	eor r10, r2, r3
	eor r3, r2, r11
	str r3, [sp, #0x5c]
	ldr r4, [sp, #0x30]
	ldr r0, [sp, #0x48]
	eors r4, r0
	str r4, [sp, #0x30]
	ldr r1, [sp, #0x20]
	eors r4, r1
	eors r2, r4
	ldr r1, [sp, #0x18]
	ldr r0, [sp, #0x40]
	eors r1, r0
	str r1, [sp, #0x18]
	ldr r5, [sp, #0x10]
	eors r5, r1
	eors r4, r5
	eors r4, r7
	str r4, [sp, #0x10]
	ldr r3, [sp, #0x54]
	eors r7, r3
	str r7, [sp, #0x20]
	ldr r3, [sp, #0x68]
	eors r3, r7
	eor r11, r7, r5
	ldr r1, [sp, #0x34]
	ldr r7, [sp, #0x60]
	eors r1, r7
	str r1, [sp, #0x54]
	ldr r7, [sp, #0xc]
	eor r10, r7, r10
	ldr r5, [sp, #0x58]
	eors r2, r5
	ldr r0, [sp, #0x3c]
	eors r0, r2
	ldr r4, [sp, #0x6c]
	eors r4, r5
	ldr r1, [sp, #0x4c]
	eors r7, r1
	eors r1, r4
	eors r1, r0
	eor r12, r3, r7
	ldr r6, [sp, #0x64]
	eors r6, r5
	str r6, [sp, #0xc]
	eors r3, r1
	str r3, [sp, #0x3c]
	eors r6, r1
	str r6, [sp, #0x4c]
	ldr r1, [sp, #0x74]
	eors r0, r1
	str r0, [sp, #0x58]
	eor r1, r11, r2
	str r1, [sp, #0x60]
	ldr r2, [sp, #0x48]
	eors r2, r1
	str r2, [sp, #0x48]
	ldr r0, [sp, #8]
	ldr r6, [sp, #0x70]
	eors r0, r6
	str r0, [sp, #8]
	ldr r7, [sp, #0x50]
	eors r6, r7
	str r6, [sp, #0x50]
	ldr r5, [sp, #0x34]
	eors r6, r5
	ldr r3, [sp, #0x14]
	eors r6, r3
	str r6, [sp, #0x14]
	eors r3, r7
	eor r10, r3, r10
	eor r7, r10, r7
	str r7, [sp, #0x34]
	ldr r0, [sp, #0x80]
	eors r7, r0
	ldr r0, [sp, #0x84]
	eors r0, r7
	ldr r1, [sp, #0x24]
	eors r0, r1
	str r0, [sp, #0x24]
	ldr r0, [sp, #0x7c]
	eors r0, r7
	str r0, [sp, #0x68]
	eor r5, r1, r12
	str r5, [sp, #0x6c]
	eor r7, r10, r7
	ldr r6, [sp, #0x44]
	ldr r0, [sp, #0x20]
	eors r6, r0
	eors r1, r0
	str r1, [sp, #0x20]
	ldr r5, [sp, #0x74]
	eors r0, r5
	eor r8, r4, r0
	ldr r0, [sp, #0x28]
	eors r4, r0
	eor r12, r7, r0
	ldr r1, [sp, #0x78]
	ldr r5, [sp, #0x5c]
	eors r1, r5
	ldr r0, [sp, #0x40]
	eors r0, r1
	ldr r5, [sp, #0x18]
	eors r3, r5
	eor r11, r10, r11
	eor r10, r2, r10
	ldr.w r9, [sp, #0x3c]
	eor r9, r9, r5
	str.w r9, [sp, #0x18]
	eors r4, r0
	str r4, [sp, #0x28]
	eor r10, r4, r10
	ldr r5, [sp, #0x74]
	eors r7, r5
	str r7, [sp, #0x40]
	eor r7, r10, r5
	str r7, [sp, #0x44]
	ldr r5, [sp, #0x2c]
	eors r3, r5
	str r3, [sp, #0x2c]
	ldr r4, [sp, #0x88]
	eors r6, r4
	eors r0, r6
	eors r5, r4
	str r5, [sp, #0x70]
	ldr r5, [sp, #0x58]
	eors r5, r2
	str r5, [sp, #0x58]
	ldr r5, [sp, #0xc]
	eors r5, r2
	str r5, [sp, #0xc]
	eors r6, r2
	str r6, [sp, #0x74]
	ldr r6, [sp, #0x14]
	eors r6, r2
	ldr r5, [sp, #0x34]
	eor r5, r5, r8
	eors r4, r5
	ldr r2, [sp, #0x5c]
	eor r12, r2, r12
	ldr r7, [sp, #0x60]
	eors r2, r7
	str r2, [sp, #0x14]
	ldr r3, [sp, #0x1c]
	eors r3, r7
	eors r6, r2
	eor r5, r9, r5
	str r5, [sp, #0x1c]
	ldr r2, [sp, #0x68]
	eors r2, r1
	eor r10, r2, r10
	eor r8, r11, r2
	eors r7, r1
	str r7, [sp, #0x5c]
	ldr r2, [sp, #0x6c]
	eor r9, r3, r2
	eor r1, r9, r1
	str r1, [sp, #0x60]
	eors r0, r6
	str r0, [sp, #0x68]
	ldr r7, [sp, #8]
	eor r0, r7, r12
	str r0, [sp, #8]
	eor r10, r4, r10
	ldr r5, [sp, #0x10]
	ldr r0, [sp, #0x54]
	eors r0, r5
	ldr r2, [sp, #0x3c]
	eors r7, r2
	eors r7, r5
	ldr r5, [sp, #0x34]
	eors r0, r5
	eors r6, r0
	str r6, [sp, #0x3c]
	ldr r5, [sp, #0x40]
	eors r0, r5
	eor r0, r10, r0
	str r0, [sp, #0x40]
	ldr r0, [sp, #0x74]
	eors r5, r0
	str r5, [sp, #0x54]
	eor r0, r11, r0
	str r0, [sp, #0x6c]
	ldr r0, [sp, #0x30]
	eor r5, r0, r8
	str r5, [sp, #0x74]
	ldr r5, [sp, #0x64]
	ldr r6, [sp, #0x24]
	eors r5, r6
	str r5, [sp, #0x24]
	eors r2, r1
	str r2, [sp, #0x78]
	ldr r5, [sp, #0x44]
	eors r5, r2
	str r5, [sp, #0x44]
	eors r2, r3
	str r2, [sp, #0x7c]
	ldr r3, [sp, #0x50]
	ldr r0, [sp, #0x28]
	eors r0, r3
	eors r0, r2
	ldr r1, [sp, #0xc]
	ldr r2, [sp, #0x10]
	eors r2, r1
	eors r3, r5
	str r3, [sp, #0x10]
	eors r3, r2
	eor r1, r9, r10
	str r1, [sp, #0x28]
	eors r4, r0
	eor r8, r4, r3
	ldr r3, [sp, #0x20]
	eors r4, r3
	str r4, [sp, #0x20]
	eor r12, r0, r11
	ldr r6, [sp, #0x68]
	eor r12, r6, r12
	ldr r2, [sp, #0x34]
	eor r10, r12, r2
	ldr r1, [sp, #0x58]
	eors r1, r4
	eor r11, r6, r7
	ldr r7, [sp, #0x38]
	ldr r4, [sp, #0x70]
	eors r4, r7
	str r4, [sp, #0x34]
	eors r6, r3
	str r6, [sp, #0x38]
	ldr r6, [sp, #0x3c]
	eors r7, r6
	str r7, [sp, #0x3c]
	ldr r2, [sp, #0x5c]
	eors r3, r2
	ldr r4, [sp, #0x40]
	eors r3, r4
	str r3, [sp, #0x50]
	ldr r7, [sp, #0x2c]
	eors r7, r4
	eors r6, r2
	str r6, [sp, #0x2c]
	eor r6, r9, r12
	str r6, [sp, #0x58]
	ldr r4, [sp, #0x18]
	eors r4, r1
	eors r1, r5
	eor r5, r1, r9
	str r5, [sp, #0x18]
	ldr r6, [sp, #0x48]
	eors r6, r5
	eors r0, r6
	eors r6, r2
	str r6, [sp, #0x48]
	eor r10, r1, r10
	eor r5, r5, r11
	str r5, [sp, #0x68]
	eors r1, r3
	ldr r3, [sp, #0x30]
	ldr r2, [sp, #0x64]
	eors r3, r2
	ldr r5, [sp, #0x1c]
	eors r2, r5
	ldr r6, [sp, #0x10]
	eors r6, r2
	ldr r2, [sp, #0x78]
	eors r2, r6
	str r2, [sp, #0x30]
	eors r1, r2
	str r1, [sp, #0x64]
	eor r0, r8, r0
	eor r1, r1, r8
	str r1, [sp, #0x70]
	ldr r6, [sp, #0xc]
	eor r10, r6, r10
	eors r4, r2
	ldr r2, [sp, #0x14]
	eors r2, r4
	eor r4, r10, r4
	str r4, [sp, #0xc]
	ldr r5, [sp, #0x6c]
	ldr r4, [sp, #0x7c]
	eors r4, r5
	ldr r1, [sp, #0x24]
	ldr.w r12, [sp, #0x28]
	eor r12, r1, r12
	eors r0, r1
	str r0, [sp, #0x14]
	eor r2, r12, r2
	eor r8, r0, r2
	eor r10, r12, r10
	eors r5, r6
	eors r7, r5
	str r7, [sp, #0x28]
	ldr r2, [sp, #0x38]
	eors r6, r2
	str r6, [sp, #0x38]
	ldr r6, [sp, #0x34]
	eor r11, r6, r3
	eors r4, r1
	ldr r7, [sp, #0x3c]
	eors r7, r4
	ldr r3, [sp, #0x40]
	eors r3, r1
	eor r0, r11, r4
	eor r3, r11, r3
	str r3, [sp, #0x34]
	ldr r4, [sp, #0x48]
	eors r4, r3
	ldr r1, [sp, #0x20]
	eors r6, r1
	eors r2, r6
	ldr r3, [sp, #0x74]
	eors r3, r6
	eor r6, r2, r10
	eor r10, r6, r4
	eors r6, r3
	str r6, [sp, #0x3c]
	eors r3, r0
	eor r8, r3, r8
	eors r5, r1
	eor r5, r8, r5
	ldr r1, [sp, #0x54]
	eors r1, r5
	eors r7, r1
	str r7, [sp, #0x40]
	ldr r4, [sp, #0x78]
	eors r4, r5
	ldr r7, [sp, #8]
	eors r4, r7
	ldr r7, [sp, #0x10]
	eor r9, r2, r7
	str.w r9, [sp, #0x10]
	eor r1, r12, r1
	ldr r7, [sp, #0x14]
	eors r7, r4
	str r7, [sp, #0x14]
	eors r1, r4
	str r1, [sp, #0x48]
	eors r0, r4
	eors r4, r2
	eors r2, r6
	eors r2, r0
	ldr r7, [sp, #0x44]
	eors r0, r7
	eor r0, r10, r0
	str r0, [sp, #0x44]
	ldr r1, [sp, #0x24]
	eor r1, r8, r1
	str r1, [sp, #0x24]
	eor r8, r0, r8
	eor r1, r11, r12
	eor r11, r6, r11
	ldr r0, [sp, #0x38]
	eors r4, r0
	eor r0, r9, r0
	eors r5, r1
	eor r5, r9, r5
	ldr r6, [sp, #0x58]
	eors r2, r6
	str r2, [sp, #0x38]
	eors r2, r1
	str r2, [sp, #0x54]
	ldr r1, [sp, #0x64]
	ldr r2, [sp, #0x74]
	eors r2, r1
	ldr r1, [sp, #0x50]
	eors r3, r1
	eors r5, r6
	eors r7, r5
	eors r7, r3
	str r7, [sp, #0x50]
	eors r5, r2
	str r5, [sp, #0x6c]
	ldr.w r12, [sp, #0x28]
	eor r1, r12, r1
	str r1, [sp, #0x74]
	ldr r6, [sp, #0x60]
	ldr r1, [sp, #0x40]
	eors r1, r6
	ldr r6, [sp, #8]
	eors r1, r6
	str r1, [sp, #8]
	ldr r7, [sp, #0x30]
	eors r6, r7
	ldr r1, [sp, #0x34]
	eors r1, r6
	eors r6, r4
	eor r12, r12, r6
	eor r7, r10, r7
	ldr r6, [sp, #0x14]
	eors r7, r6
	str r7, [sp, #0x30]
	ldr r6, [sp, #0x68]
	eors r6, r7
	eors r1, r6
	str r1, [sp, #0x34]
	eors r6, r3
	str r6, [sp, #0x60]
	ldr r1, [sp, #0x5c]
	eors r1, r6
	eor r6, r7, r8
	eors r6, r1
	str r6, [sp, #0x5c]
	eor r1, r11, r1
	eor r11, r5, r11
	eors r0, r1
	str r0, [sp, #0x68]
	eor r3, r9, r3
	ldr r6, [sp, #0x48]
	eors r1, r6
	str r1, [sp, #0x78]
	ldr r0, [sp, #0x1c]
	ldr r1, [sp, #0x40]
	eors r1, r0
	eors r0, r5
	eors r2, r1
	eors r3, r0
	str r3, [sp, #0x1c]
	eors r0, r2
	str r0, [sp, #0x40]
	ldr r6, [sp, #0x44]
	eors r6, r3
	str r6, [sp, #0x44]
	ldr r5, [sp, #0x2c]
	eors r5, r3
	eor r12, r5, r12
	eor r6, r12, r10
	str r6, [sp, #0x2c]
	ldr r3, [sp, #0x3c]
	eors r5, r3
	ldr r6, [sp, #0x64]
	eors r6, r7
	str r6, [sp, #0x3c]
	ldr.w r8, [sp, #0x4c]
	ldr r0, [sp, #0x14]
	eor r7, r8, r0
	eors r4, r7
	eors r1, r4
	ldr r0, [sp, #0x70]
	eors r0, r4
	str r0, [sp, #0x14]
	ldr r0, [sp, #0x58]
	eor r10, r7, r0
	eors r5, r7
	ldr r4, [sp, #0x20]
	eors r3, r4
	eors r4, r1
	ldr r0, [sp, #0x18]
	eors r0, r4
	str r0, [sp, #0x18]
	ldr r6, [sp, #0x50]
	eor r9, r6, r4
	eor r8, r11, r8
	ldr r0, [sp, #0x28]
	ldr r4, [sp, #0x68]
	eors r0, r4
	eor r11, r0, r11
	ldr r4, [sp, #0]
	strb r2, [r4, #0]
	ldr r2, [sp, #0x6c]
	strb r2, [r4, #1]
	ldr r2, [sp, #0x10]
	strb r2, [r4, #2]
	ldr r2, [sp, #0x60]
	strb r2, [r4, #3]
	strb r7, [r4, #4]
	strb r5, [r4, #10]
	ldr r2, [sp, #0xc]
	strb r2, [r4, #11]
	strb r1, [r4, #12]
	strb.w r12, [r4, #0xd]
	ldr r2, [sp, #0x24]
	strb r2, [r4, #14]
	strb r6, [r4, #15]
	strb.w r8, [r4, #0x10]
	ldr r6, [sp, #0x40]
	strb r6, [r4, #17]
	ldr r1, [sp, #0x70]
	strb r1, [r4, #18]
	ldr r7, [sp, #0x34]
	strb r7, [r4, #19]
	ldr r2, [sp, #0x2c]
	strb r2, [r4, #20]
	ldr r6, [sp, #0x38]
	strb r6, [r4, #21]
	strb.w r10, [r4, #0x16]
	strb.w r11, [r4, #0x17]
	strb.w r9, [r4, #0x18]
	ldr r5, [sp, #0x78]
	strb r5, [r4, #25]
	strb r3, [r4, #26]
	ldr r1, [sp, #0x3c]
	strb r1, [r4, #27]
	ldr r6, [sp, #0x44]
	strb r6, [r4, #28]
	ldr r3, [sp, #0x14]
	strb r3, [r4, #29]
	ldr r7, [sp, #8]
	strb r7, [r4, #30]
	ldr r5, [sp, #0x54]
	strb r5, [r4, #31]
	ldr r5, [sp, #0x74]
	strb.w r5, [r4, #0x20]
	ldr r6, [sp, #0x18]
	strb.w r6, [r4, #0x21]
	ldr r2, [sp, #0x5c]
	strb.w r2, [r4, #0x22]
	/* ConstantAddition: 35 cycles */
	ldr r5, [sp, #4]
	ldrb r2, [r5, #0]
	ldr r6, [sp, #0x48]
	eors r2, r6
	ldrb r1, [r5, #1]
	eors r1, r0
	ldrb r6, [r5, #2]
	ldr r0, [sp, #0x30]
	eors r0, r6
	ldrb r3, [r5, #3]
	ldr r7, [sp, #0x1c]
	eors r7, r3
	ldrb r6, [r5, #4]
	ldr r3, [sp, #0x68]
	eors r3, r6
	strb r2, [r4, #5]
	strb r1, [r4, #6]
	strb r0, [r4, #7]
	strb r7, [r4, #8]
	strb r3, [r4, #9]
	/* Return: 5 cycles */
	addw sp, sp, #0x8c
	bx lr
.size primate_120_round, . - primate_120_round

/*
 * A subroutine.
 * Takes r3.
 * Gives r3.
 */
.section .text.primate_120_unslice,"ax",%progbits
.balign 2
.type primate_120_unslice, %function
primate_120_unslice:
	/* Entry: 1 cycle */
	subw sp, sp, #0xc
	/* Slicing: 1 cycle */
	movs r0, #7
.Lprimate_120_unslice_0:
	/* Slicing: 122 cycles */
	str r3, [sp, #0]
	str r0, [sp, #4]
	ldrb r1, [r3, #4]
	and r2, r1, #0x80
	ldrb r5, [r3, #3]
	lsrs r0, r5, #1
	and r4, r0, #0x40
	eors r4, r2
	ldrb.w r10, [r3, #2]
	lsr r9, r10, #2
	and r7, r9, #0x20
	eors r4, r7
	ldrb.w r11, [r3, #1]
	lsr r12, r11, #3
	and r6, r12, #0x10
	eors r4, r6
	lsrs r2, r1, #4
	and r7, r2, #4
	eors r4, r7
	ldrb r6, [r3, #0]
	lsrs r3, r6, #4
	and r7, r3, #8
	eors r7, r4
	lsrs r4, r5, #5
	and r4, r4, #2
	eors r4, r7
	lsr r7, r10, #6
	and r7, r7, #1
	eors r7, r4
	str r7, [sp, #8]
	and r7, r1, #0x20
	and r4, r6, #0x40
	eors r7, r4
	and r4, r0, #0x10
	eors r4, r7
	lsl r8, r11, #1
	and r7, r8, #0x80
	eors r4, r7
	and r7, r9, #8
	eors r7, r4
	and r4, r12, #4
	eors r4, r7
	and r2, r2, #1
	eors r2, r4
	and r7, r3, #2
	eors r7, r2
	and r3, r1, #8
	and r4, r6, #0x10
	eors r3, r4
	and r4, r0, #4
	eors r3, r4
	and r2, r8, #0x20
	eors r2, r3
	and r3, r9, #2
	eors r2, r3
	lsl r9, r10, #2
	and r4, r9, #0x40
	eors r4, r2
	and r3, r12, #1
	eors r4, r3
	lsls r3, r5, #3
	and r2, r3, #0x80
	eors r2, r4
	and r4, r1, #2
	and r5, r6, #4
	eors r5, r4
	and r0, r0, #1
	eors r5, r0
	and r4, r8, #8
	eors r5, r4
	and r4, r9, #0x10
	eors r5, r4
	and r4, r3, #0x20
	eors r5, r4
	lsls r4, r1, #4
	and r0, r4, #0x40
	eors r0, r5
	lsls r1, r6, #4
	and r5, r1, #0x80
	eors r5, r0
	and r0, r6, #1
	and r6, r8, #2
	eors r6, r0
	and r0, r9, #4
	eors r0, r6
	and r3, r3, #8
	eors r0, r3
	and r4, r4, #0x10
	eors r4, r0
	and r6, r1, #0x20
	eors r6, r4
	lsl r3, r11, #5
	and r4, r3, #0x40
	eors r4, r6
	lsl r8, r10, #6
	and r3, r8, #0x80
	eors r4, r3
	ldr r3, [sp, #0]
	ldr r0, [sp, #8]
	strb r0, [r3, #0]
	strb r7, [r3, #1]
	strb r2, [r3, #2]
	strb r5, [r3, #3]
	strb r4, [r3, #4]
	adds r3, #5
	ldr r0, [sp, #4]
	subs.w r0, r0, #1
	bne.w .Lprimate_120_unslice_0
	/* Return: 5 cycles */
	addw sp, sp, #0xc
	bx lr
.size primate_120_unslice, . - primate_120_unslice

.section .rodata.primate_120_p1_constants,"a",%progbits
.balign 4
.type primate_120_p1_constants, %object
primate_120_p1_constants:
	.byte 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x40, 0x00, 0x00, 0x00
	.byte 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40
	.byte 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40, 0x00
	.byte 0x40, 0x40, 0x00, 0x40, 0x40, 0x00, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00
.size primate_120_p1_constants, . - primate_120_p1_constants

.section .rodata.primate_120_p2_constants,"a",%progbits
.balign 4
.type primate_120_p2_constants, %object
primate_120_p2_constants:
	.byte 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40
	.byte 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40
.size primate_120_p2_constants, . - primate_120_p2_constants

.section .rodata.primate_120_p3_constants,"a",%progbits
.balign 4
.type primate_120_p3_constants, %object
primate_120_p3_constants:
	.byte 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40
	.byte 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00
.size primate_120_p3_constants, . - primate_120_p3_constants

.section .rodata.primate_120_p4_constants,"a",%progbits
.balign 4
.type primate_120_p4_constants, %object
primate_120_p4_constants:
	.byte 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40, 0x40, 0x40, 0x00, 0x00, 0x00, 0x40
	.byte 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x40, 0x40, 0x00, 0x40
	.byte 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x40, 0x40, 0x00
	.byte 0x00, 0x40, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x00, 0x40, 0x40, 0x00
.size primate_120_p4_constants, . - primate_120_p4_constants

.section .rodata.primate_120_p1_inverse_constants,"a",%progbits
.balign 4
.type primate_120_p1_inverse_constants, %object
primate_120_p1_inverse_constants:
	.byte 0x00, 0x00, 0x40, 0x40, 0x00, 0x00, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40, 0x00, 0x40, 0x40, 0x40
	.byte 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40, 0x00, 0x40
	.byte 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00
.size primate_120_p1_inverse_constants, . - primate_120_p1_inverse_constants
