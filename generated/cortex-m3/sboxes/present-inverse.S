/*
 * S-box 5 E F 8 C 1 2 D B 4 6 3 0 7 9 A, for cortex-m3.
 * 13 instructions, 13 cycles, 34 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3
 * On exit:     x0 = y0, x1 = y1, x2 = y2, x3 = y3
 * Overwrites:  t0, flag Z, flag N
 *
 * Cost:        best found; the minimum is from 11 to 13 cycles (by enumeration; over add.w adds.w addw and
 *     ands bic bics eor eors mov mov.w movs movw mvn mvns orn orr orrs rsb sub.w subs subs.w subw, at most
 *     14 registers, outputs in place)
 * Verified:    z3, arm-none-eabi-as, unicorn; cycles modelled
 * Found by:    slicesmith sbox present --inverse --isa cortex-m3 --seed 0 --steps 6000000 --fresh
 *
 * Example:     present_inverse_sbox r0, r1, r2, r3, r4
 */
.syntax unified
.thumb

.macro present_inverse_sbox x0, x1, x2, x3, t0
	present_inverse_sbox_check \x0, \x1, \x2, \x3, \t0
	eors \x1, \x3
	orn \t0, \x1, \x3
	eors \t0, \x2
	eors \x0, \t0
	orn \x2, \x1, \x0
	eors \x3, \x2
	eors \t0, \x3
	orn \x2, \x3, \t0
	eors \x2, \x0
	eors \x2, \x1
	eor \x1, \x2, \t0
	bics \t0, \x2
	eors \x3, \t0
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro present_inverse_sbox_check x0, x1, x2, x3, t0
	present_inverse_sbox_number .Lx0, \x0
	present_inverse_sbox_number .Lx1, \x1
	present_inverse_sbox_number .Lx2, \x2
	present_inverse_sbox_number .Lx3, \x3
	present_inverse_sbox_number .Lt0, \t0
	.if (.Lx1 == .Lx0)
	.error "present_inverse_sbox: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "present_inverse_sbox: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "present_inverse_sbox: x3 is the same register as another argument"
	.endif
	.if (.Lt0 == .Lx0) || (.Lt0 == .Lx1) || (.Lt0 == .Lx2) || (.Lt0 == .Lx3)
	.error "present_inverse_sbox: t0 is the same register as another argument"
	.endif
	.if ((.Lx1 != 0) && (.Lx1 != 1) && (.Lx1 != 2) && (.Lx1 != 3) && (.Lx1 != 4) && (.Lx1 != 5) && (.Lx1 != 6) && (.Lx1 != 7))
	.error "present_inverse_sbox: x1 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx3 != 0) && (.Lx3 != 1) && (.Lx3 != 2) && (.Lx3 != 3) && (.Lx3 != 4) && (.Lx3 != 5) && (.Lx3 != 6) && (.Lx3 != 7))
	.error "present_inverse_sbox: x3 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lt0 != 0) && (.Lt0 != 1) && (.Lt0 != 2) && (.Lt0 != 3) && (.Lt0 != 4) && (.Lt0 != 5) && (.Lt0 != 6) && (.Lt0 != 7))
	.error "present_inverse_sbox: t0 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx2 != 0) && (.Lx2 != 1) && (.Lx2 != 2) && (.Lx2 != 3) && (.Lx2 != 4) && (.Lx2 != 5) && (.Lx2 != 6) && (.Lx2 != 7))
	.error "present_inverse_sbox: x2 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx0 != 0) && (.Lx0 != 1) && (.Lx0 != 2) && (.Lx0 != 3) && (.Lx0 != 4) && (.Lx0 != 5) && (.Lx0 != 6) && (.Lx0 != 7))
	.error "present_inverse_sbox: x0 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
.endm

.macro present_inverse_sbox_number symbol, register
	.set \symbol, -1
	.set .Lnumber, 0
	.irp known, r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr
	.ifc \register,\known
	.set \symbol, .Lnumber
	.endif
	.set .Lnumber, .Lnumber + 1
	.endr
	.set .Lnumber, 0
	.irp known, R0, R1, R2, R3, R4, R5, R6, R7, R8, R9, R10, R11, R12, LR
	.ifc \register,\known
	.set \symbol, .Lnumber
	.endif
	.set .Lnumber, .Lnumber + 1
	.endr
	.ifc \register,sl
	.set \symbol, 10
	.endif
	.ifc \register,SL
	.set \symbol, 10
	.endif
	.ifc \register,fp
	.set \symbol, 11
	.endif
	.ifc \register,FP
	.set \symbol, 11
	.endif
	.ifc \register,ip
	.set \symbol, 12
	.endif
	.ifc \register,IP
	.set \symbol, 12
	.endif
	.ifc \register,r14
	.set \symbol, 13
	.endif
	.ifc \register,R14
	.set \symbol, 13
	.endif
	.if \symbol < 0
	.error "each argument must name a register, r0 to lr"
	.endif
.endm
