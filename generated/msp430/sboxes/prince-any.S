/*
 * S-box B F 3 2 A C 9 1 6 7 8 0 E 5 D 4, for msp430.
 * 18 instructions, 18 cycles, 36 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3
 * On exit:     x1 = y0, y1 = y1, x3 = y2, x0 = y3
 * Overwrites:  x2, t0, flag C, flag Z, flag N, flag V
 *
 * Cost:        best found; the minimum is from 11 to 18 cycles (by enumeration; over and and.b bic bic.b
 *     bis clr inv mov mov.b sub sub.b xor xor.b, at most 12 registers, outputs in any register)
 * Verified:    z3, llvm-mc, mspdebug; cycles simulated
 * Found by:    slicesmith sbox prince --isa msp430 --outputs any --seed 0 --steps 3000000 --fresh
 *
 * Example:     prince_sbox r12, r13, r14, r15, r11, r10
 */

.macro prince_sbox x0, x1, x2, x3, y1, t0
	prince_sbox_check \x0, \x1, \x2, \x3, \y1, \t0
	mov \x3, \y1
	xor \x1, \y1
	and \x2, \x3
	bic \x2, \y1
	mov \x0, \t0
	inv \t0
	bic \x3, \x0
	bis \y1, \x0
	xor \x0, \x1
	and \x1, \x0
	bis \x0, \x3
	xor \t0, \x0
	xor \t0, \x1
	bic \y1, \x0
	bis \x1, \y1
	xor \x2, \x1
	bic \t0, \x2
	bic \x2, \y1
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro prince_sbox_check x0, x1, x2, x3, y1, t0
	prince_sbox_number .Lx0, \x0
	prince_sbox_number .Lx1, \x1
	prince_sbox_number .Lx2, \x2
	prince_sbox_number .Lx3, \x3
	prince_sbox_number .Ly1, \y1
	prince_sbox_number .Lt0, \t0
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
	.if (.Lt0 == .Lx0) || (.Lt0 == .Lx1) || (.Lt0 == .Lx2) || (.Lt0 == .Lx3) || (.Lt0 == .Ly1)
	.error "prince_sbox: t0 is the same register as another argument"
	.endif
.endm

.macro prince_sbox_number symbol, register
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
