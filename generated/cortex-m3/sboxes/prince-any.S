/*
 * S-box B F 3 2 A C 9 1 6 7 8 0 E 5 D 4, for cortex-m3.
 * 14 instructions, 14 cycles, 42 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3
 * On exit:     x2 = y0, y1 = y1, y2 = y2, y3 = y3
 * Overwrites:  x1, x3, flag Z, flag N
 *
 * Cost:        best found; the minimum is from 10 to 14 cycles (by enumeration; over add.w adds.w addw and
 *     ands bic bics eor eors mov mov.w movs movw mvn mvns orn orr orrs rsb sub.w subs subs.w subw, at most
 *     14 registers, outputs in any register)
 * Verified:    z3, arm-none-eabi-as, unicorn; cycles modelled
 * Found by:    slicesmith sbox prince --isa cortex-m3 --memory 8G --outputs any --prove --seed 0 --steps
 *     60000000 --fresh
 *
 * Example:     prince_sbox r0, r1, r2, r3, r4, r6, r5
 */
.syntax unified
.thumb

.macro prince_sbox x0, x1, x2, x3, y1, y2, y3
	prince_sbox_check \x0, \x1, \x2, \x3, \y1, \y2, \y3
	and \y2, \x3, \x2
	orr \y1, \x1, \x3
	ands \x3, \x1
	orrs \x3, \x2
	bic \y3, \x3, \x0
	orn \y3, \y3, \y1
	bic \y1, \x0, \y2
	orrs \y1, \y3
	eors \y1, \x1
	eors \x2, \y1
	bics \y1, \x0
	orrs \x1, \y1
	orn \y2, \y2, \x1
	orn \y1, \y1, \x3
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro prince_sbox_check x0, x1, x2, x3, y1, y2, y3
	prince_sbox_number .Lx0, \x0
	prince_sbox_number .Lx1, \x1
	prince_sbox_number .Lx2, \x2
	prince_sbox_number .Lx3, \x3
	prince_sbox_number .Ly1, \y1
	prince_sbox_number .Ly2, \y2
	prince_sbox_number .Ly3, \y3
	.if (.Lx1 == .Lx0)
	.error "prince_sbox: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "prince_sbox: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "prince_sbox: x3 is the same register as another argument"
	.endif
	.if (.Ly1 == .Lx0) || (.Ly1 == .Lx1) || (.Ly1 == .Lx2) || (.Ly1 == .Lx3)
	.error "prince_sbox: y1 is the same register as another argument"
	.endif
	.if (.Ly2 == .Lx0) || (.Ly2 == .Lx1) || (.Ly2 == .Lx2) || (.Ly2 == .Lx3) || (.Ly2 == .Ly1)
	.error "prince_sbox: y2 is the same register as another argument"
	.endif
	.if (.Ly3 == .Lx0) || (.Ly3 == .Lx1) || (.Ly3 == .Lx2) || (.Ly3 == .Lx3) || (.Ly3 == .Ly1) || (.Ly3 == .Ly2)
	.error "prince_sbox: y3 is the same register as another argument"
	.endif
	.if ((.Lx3 != 0) && (.Lx3 != 1) && (.Lx3 != 2) && (.Lx3 != 3) && (.Lx3 != 4) && (.Lx3 != 5) && (.Lx3 != 6) && (.Lx3 != 7))
	.error "prince_sbox: x3 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx1 != 0) && (.Lx1 != 1) && (.Lx1 != 2) && (.Lx1 != 3) && (.Lx1 != 4) && (.Lx1 != 5) && (.Lx1 != 6) && (.Lx1 != 7))
	.error "prince_sbox: x1 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx2 != 0) && (.Lx2 != 1) && (.Lx2 != 2) && (.Lx2 != 3) && (.Lx2 != 4) && (.Lx2 != 5) && (.Lx2 != 6) && (.Lx2 != 7))
	.error "prince_sbox: x2 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Ly1 != 0) && (.Ly1 != 1) && (.Ly1 != 2) && (.Ly1 != 3) && (.Ly1 != 4) && (.Ly1 != 5) && (.Ly1 != 6) && (.Ly1 != 7))
	.error "prince_sbox: y1 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Ly3 != 0) && (.Ly3 != 1) && (.Ly3 != 2) && (.Ly3 != 3) && (.Ly3 != 4) && (.Ly3 != 5) && (.Ly3 != 6) && (.Ly3 != 7))
	.error "prince_sbox: y3 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx0 != 0) && (.Lx0 != 1) && (.Lx0 != 2) && (.Lx0 != 3) && (.Lx0 != 4) && (.Lx0 != 5) && (.Lx0 != 6) && (.Lx0 != 7))
	.error "prince_sbox: x0 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
.endm

.macro prince_sbox_number symbol, register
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
