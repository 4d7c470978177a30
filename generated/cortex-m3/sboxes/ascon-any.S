/*
 * S-box 04 0B 1F 14 1A 15 09 02 1B 05 08 12 1D 03 06 1C 1E 13 07 0E 00 0D 11 18 10 0C 01 19 16 0A 0F 17,
 *     for cortex-m3.
 * 15 instructions, 15 cycles, 34 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3, x4 = x4
 * On exit:     x0 = y0, x4 = y1, y2 = y2, x2 = y3, y4 = y4
 * Overwrites:  x1, x3, flag Z, flag N
 *
 * Cost:        best found; the minimum is from 10 to 15 cycles (by enumeration; over add.w adds.w addw and
 *     ands bic bics eor eors mov mov.w movs movw mvn mvns orn orr orrs rsb sub.w subs subs.w subw, at most
 *     14 registers, outputs in any register)
 * Verified:    z3, arm-none-eabi-as, unicorn; cycles modelled
 * Found by:    slicesmith sbox ascon --isa cortex-m3 --outputs any --seed 0 --steps 1000000 --fresh
 *
 * Example:     ascon_sbox r0, r1, r2, r3, r4, r5, r6
 */
.syntax unified
.thumb

.macro ascon_sbox x0, x1, x2, x3, x4, y2, y4
	ascon_sbox_check \x0, \x1, \x2, \x3, \x4, \y2, \y4
	eor \y4, \x2, \x3
	eors \x2, \x1
	orrs \x2, \y4
	orn \y2, \x1, \x0
	eors \y2, \y4
	eors \x1, \x0
	eors \x0, \x4
	orrs \x4, \x1
	eors \x4, \y4
	bics \y4, \x3
	eors \x2, \x0
	orrs \x3, \x0
	eors \x3, \x1
	eors \x0, \x3
	eors \y4, \x3
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro ascon_sbox_check x0, x1, x2, x3, x4, y2, y4
	ascon_sbox_number .Lx0, \x0
	ascon_sbox_number .Lx1, \x1
	ascon_sbox_number .Lx2, \x2
	ascon_sbox_number .Lx3, \x3
	ascon_sbox_number .Lx4, \x4
	ascon_sbox_number .Ly2, \y2
	ascon_sbox_number .Ly4, \y4
	.if (.Lx1 == .Lx0)
	.error "ascon_sbox: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "ascon_sbox: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "ascon_sbox: x3 is the same register as another argument"
	.endif
	.if (.Lx4 == .Lx0) || (.Lx4 == .Lx1) || (.Lx4 == .Lx2) || (.Lx4 == .Lx3)
	.error "ascon_sbox: x4 is the same register as another argument"
	.endif
	.if (.Ly2 == .Lx0) || (.Ly2 == .Lx1) || (.Ly2 == .Lx2) || (.Ly2 == .Lx3) || (.Ly2 == .Lx4)
	.error "ascon_sbox: y2 is the same register as another argument"
	.endif
	.if (.Ly4 == .Lx0) || (.Ly4 == .Lx1) || (.Ly4 == .Lx2) || (.Ly4 == .Lx3) || (.Ly4 == .Lx4) || (.Ly4 == .Ly2)
	.error "ascon_sbox: y4 is the same register as another argument"
	.endif
	.if ((.Lx2 != 0) && (.Lx2 != 1) && (.Lx2 != 2) && (.Lx2 != 3) && (.Lx2 != 4) && (.Lx2 != 5) && (.Lx2 != 6) && (.Lx2 != 7))
	.error "ascon_sbox: x2 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx1 != 0) && (.Lx1 != 1) && (.Lx1 != 2) && (.Lx1 != 3) && (.Lx1 != 4) && (.Lx1 != 5) && (.Lx1 != 6) && (.Lx1 != 7))
	.error "ascon_sbox: x1 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Ly4 != 0) && (.Ly4 != 1) && (.Ly4 != 2) && (.Ly4 != 3) && (.Ly4 != 4) && (.Ly4 != 5) && (.Ly4 != 6) && (.Ly4 != 7))
	.error "ascon_sbox: y4 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Ly2 != 0) && (.Ly2 != 1) && (.Ly2 != 2) && (.Ly2 != 3) && (.Ly2 != 4) && (.Ly2 != 5) && (.Ly2 != 6) && (.Ly2 != 7))
	.error "ascon_sbox: y2 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx0 != 0) && (.Lx0 != 1) && (.Lx0 != 2) && (.Lx0 != 3) && (.Lx0 != 4) && (.Lx0 != 5) && (.Lx0 != 6) && (.Lx0 != 7))
	.error "ascon_sbox: x0 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx4 != 0) && (.Lx4 != 1) && (.Lx4 != 2) && (.Lx4 != 3) && (.Lx4 != 4) && (.Lx4 != 5) && (.Lx4 != 6) && (.Lx4 != 7))
	.error "ascon_sbox: x4 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx3 != 0) && (.Lx3 != 1) && (.Lx3 != 2) && (.Lx3 != 3) && (.Lx3 != 4) && (.Lx3 != 5) && (.Lx3 != 6) && (.Lx3 != 7))
	.error "ascon_sbox: x3 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
.endm

.macro ascon_sbox_number symbol, register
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
