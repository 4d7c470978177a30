/*
 * S-box 01 00 19 1A 11 1D 15 1B 14 05 04 17 0E 12 02 1C 0F 08 06 03 0D 07 18 10 1E 09 1F 0A 16 0C 0B 13,
 *     for msp430.
 * 27 instructions, 27 cycles, 54 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3, x4 = x4
 * On exit:     x1 = y0, y1 = y1, y2 = y2, x4 = y3, x0 = y4
 * Overwrites:  x2, x3, t0, flag C, flag Z, flag N, flag V
 *
 * Cost:        best found; the minimum is from 12 to 27 cycles (by enumeration; over and and.b bic bic.b
 *     bis clr inv mov mov.b sub sub.b xor xor.b, at most 12 registers, outputs in any register)
 * Verified:    z3, llvm-mc, mspdebug; cycles simulated
 * Found by:    slicesmith sbox primates --isa msp430 --outputs any --seed 0 --steps 70000000 --fresh
 *
 * Example:     primates_sbox r12, r13, r14, r15, r11, r10, r9, r8
 */

.macro primates_sbox x0, x1, x2, x3, x4, y1, y2, t0
	primates_sbox_check \x0, \x1, \x2, \x3, \x4, \y1, \y2, \t0
	mov \x3, \t0
	xor \x0, \t0
	mov \t0, \y2
	bis \x4, \y2
	mov \t0, \y1
	and \x0, \y1
	xor \x1, \x0
	xor \x0, \y2
	and \x2, \x0
	xor \x1, \x0
	xor \x2, \x1
	and \x1, \x3
	and \x4, \x1
	xor \t0, \x1
	xor \x4, \t0
	xor \x1, \y1
	and \y2, \t0
	xor \x0, \y2
	xor \x0, \x4
	bis \x2, \x0
	xor \y1, \x0
	xor \x3, \y1
	and \x4, \x2
	xor \x3, \x4
	xor \t0, \y1
	xor \x2, \x1
	inv \x1
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro primates_sbox_check x0, x1, x2, x3, x4, y1, y2, t0
	primates_sbox_number .Lx0, \x0
	primates_sbox_number .Lx1, \x1
	primates_sbox_number .Lx2, \x2
	primates_sbox_number .Lx3, \x3
	primates_sbox_number .Lx4, \x4
	primates_sbox_number .Ly1, \y1
	primates_sbox_number .Ly2, \y2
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
	.if (.Ly1 == .Lx0) || (.Ly1 == .Lx1) || (.Ly1 == .Lx2) || (.Ly1 == .Lx3) || (.Ly1 == .Lx4)
	.error "primates_sbox: y1 is the same register as another argument"
	.endif
	.if (.Ly2 == .Lx0) || (.Ly2 == .Lx1) || (.Ly2 == .Lx2) || (.Ly2 == .Lx3) || (.Ly2 == .Lx4) || (.Ly2 == .Ly1)
	.error "primates_sbox: y2 is the same register as another argument"
	.endif
	.if (.Lt0 == .Lx0) || (.Lt0 == .Lx1) || (.Lt0 == .Lx2) || (.Lt0 == .Lx3) || (.Lt0 == .Lx4) || (.Lt0 == .Ly1) || (.Lt0 == .Ly2)
	.error "primates_sbox: t0 is the same register as another argument"
	.endif
.endm

.macro primates_sbox_number symbol, register
	.set \symbol, -1
	.set .Lnumber, 0
	.irp known, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15
	.ifc \register,\known
	.set \symbol, .Lnumber
	.endif
	.set .Lnumber, .Lnumber + 1
	.endr
	.set .Lnumber, 0
	.irp known, R4, R5, R6, R7, R8, R9, R10, R11, R12, R13, R14, R15
	.ifc \register,\known
	.set \symbol, .Lnumber
	.endif
	.set .Lnumber, .Lnumber + 1
	.endr
	.if \symbol < 0
	.error "each argument must name a register, r4 to r15"
	.endif
.endm
