/*
 * S-box 01 00 19 1A 11 1D 15 1B 14 05 04 17 0E 12 02 1C 0F 08 06 03 0D 07 18 10 1E 09 1F 0A 16 0C 0B 13,
 *     for cortex-m3.
 * 22 instructions, 22 cycles, 60 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3, x4 = x4
 * On exit:     y0 = y0, x0 = y1, y2 = y2, y3 = y3, x3 = y4
 * Overwrites:  x1, x2, x4, t0, flag Z, flag N
 *
 * Cost:        best found; the minimum is from 11 to 22 cycles (by enumeration; over add.w adds.w addw and
 *     ands bic bics eor eors mov mov.w movs movw mvn mvns orn orr orrs rsb sub.w subs subs.w subw, at most
 *     14 registers, outputs in any register)
 * Verified:    z3, arm-none-eabi-as, unicorn; cycles modelled
 * Found by:    slicesmith sbox primates --isa cortex-m3 --outputs any --seed 0 --steps 70000000 --fresh
 *
 * Example:     primates_sbox r0, r1, r2, r3, r4, r5, r6, r7, r8
 */
.syntax unified
.thumb

.macro primates_sbox x0, x1, x2, x3, x4, y0, y2, y3, t0
	primates_sbox_check \x0, \x1, \x2, \x3, \x4, \y0, \y2, \y3, \t0
	eor \y3, \x3, \x4
	eor \t0, \x4, \x1
	orn \y2, \t0, \x4
	eors \y2, \x2
	bic \y0, \x2, \x0
	ands \x2, \y3
	eors \x2, \x1
	eor \x1, \x3, \y2
	eors \x1, \x0
	orn \y2, \t0, \y2
	ands \x3, \x0
	bic \x0, \t0, \x0
	eors \y2, \y3
	bics \y3, \x2
	eors \x3, \y2
	eors \y2, \y0
	eors \y0, \x1
	bics \x4, \x1
	eors \y3, \y2
	eors \y2, \x4
	eor \y2, \t0, \y2
	eors \x0, \x2
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro primates_sbox_check x0, x1, x2, x3, x4, y0, y2, y3, t0
	primates_sbox_number .Lx0, \x0
	primates_sbox_number .Lx1, \x1
	primates_sbox_number .Lx2, \x2
	primates_sbox_number .Lx3, \x3
	primates_sbox_number .Lx4, \x4
	primates_sbox_number .Ly0, \y0
	primates_sbox_number .Ly2, \y2
	primates_sbox_number .Ly3, \y3
	primates_sbox_number .Lt0, \t0
	.if (.Lx1 == .Lx0)
	.error "primates_sbox: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "primates_sbox: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "primates_sbox: x3 is the same register as another argument"
	.endif
	.if (.Lx4 == .Lx0) || (.Lx4 == .Lx1) || (.Lx4 == .Lx2) || (.Lx4 == .Lx3)
	.error "primates_sbox: x4 is the same register as another argument"
	.endif
	.if (.Ly0 == .Lx0) || (.Ly0 == .Lx1) || (.Ly0 == .Lx2) || (.Ly0 == .Lx3) || (.Ly0 == .Lx4)
	.error "primates_sbox: y0 is the same register as another argument"
	.endif
	.if (.Ly2 == .Lx0) || (.Ly2 == .Lx1) || (.Ly2 == .Lx2) || (.Ly2 == .Lx3) || (.Ly2 == .Lx4) || (.Ly2 == .Ly0)
	.error "primates_sbox: y2 is the same register as another argument"
	.endif
	.if (.Ly3 == .Lx0) || (.Ly3 == .Lx1) || (.Ly3 == .Lx2) || (.Ly3 == .Lx3) || (.Ly3 == .Lx4) || (.Ly3 == .Ly0) || (.Ly3 == .Ly2)
	.error "primates_sbox: y3 is the same register as another argument"
	.endif
	.if (.Lt0 == .Lx0) || (.Lt0 == .Lx1) || (.Lt0 == .Lx2) || (.Lt0 == .Lx3) || (.Lt0 == .Lx4) || (.Lt0 == .Ly0) || (.Lt0 == .Ly2) || (.Lt0 == .Ly3)
	.error "primates_sbox: t0 is the same register as another argument"
	.endif
	.if ((.Ly2 != 0) && (.Ly2 != 1) && (.Ly2 != 2) && (.Ly2 != 3) && (.Ly2 != 4) && (.Ly2 != 5) && (.Ly2 != 6) && (.Ly2 != 7))
	.error "primates_sbox: y2 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx2 != 0) && (.Lx2 != 1) && (.Lx2 != 2) && (.Lx2 != 3) && (.Lx2 != 4) && (.Lx2 != 5) && (.Lx2 != 6) && (.Lx2 != 7))
	.error "primates_sbox: x2 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Ly3 != 0) && (.Ly3 != 1) && (.Ly3 != 2) && (.Ly3 != 3) && (.Ly3 != 4) && (.Ly3 != 5) && (.Ly3 != 6) && (.Ly3 != 7))
	.error "primates_sbox: y3 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx1 != 0) && (.Lx1 != 1) && (.Lx1 != 2) && (.Lx1 != 3) && (.Lx1 != 4) && (.Lx1 != 5) && (.Lx1 != 6) && (.Lx1 != 7))
	.error "primates_sbox: x1 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx0 != 0) && (.Lx0 != 1) && (.Lx0 != 2) && (.Lx0 != 3) && (.Lx0 != 4) && (.Lx0 != 5) && (.Lx0 != 6) && (.Lx0 != 7))
	.error "primates_sbox: x0 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx3 != 0) && (.Lx3 != 1) && (.Lx3 != 2) && (.Lx3 != 3) && (.Lx3 != 4) && (.Lx3 != 5) && (.Lx3 != 6) && (.Lx3 != 7))
	.error "primates_sbox: x3 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Ly0 != 0) && (.Ly0 != 1) && (.Ly0 != 2) && (.Ly0 != 3) && (.Ly0 != 4) && (.Ly0 != 5) && (.Ly0 != 6) && (.Ly0 != 7))
	.error "primates_sbox: y0 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx4 != 0) && (.Lx4 != 1) && (.Lx4 != 2) && (.Lx4 != 3) && (.Lx4 != 4) && (.Lx4 != 5) && (.Lx4 != 6) && (.Lx4 != 7))
	.error "primates_sbox: x4 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
.endm

.macro primates_sbox_number symbol, register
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
