/*
 * S-box 5 E F 8 C 1 2 D B 4 6 3 0 7 9 A, for msp430.
 * 17 instructions, 17 cycles, 34 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3
 * On exit:     x0 = y0, x1 = y1, y2 = y2, x3 = y3
 * Overwrites:  x2, flag C, flag Z, flag N, flag V
 *
 * Cost:        best found; the minimum is from 12 to 17 cycles (by enumeration; over and and.b bic bic.b
 *     bis clr inv mov mov.b sub sub.b xor xor.b, at most 12 registers, outputs in any register)
 * Verified:    z3, llvm-mc, mspdebug; cycles simulated
 * Found by:    slicesmith sbox present --inverse --isa msp430 --outputs any --seed 0 --steps 20000000
 *     --fresh
 *
 * Example:     present_inverse_sbox r12, r13, r14, r15, r11
 */

.macro present_inverse_sbox x0, x1, x2, x3, y2
	present_inverse_sbox_check \x0, \x1, \x2, \x3, \y2
	mov \x3, \y2
	inv \y2
	bic \x1, \x3
	xor \y2, \x1
	xor \x2, \x3
	xor \x3, \y2
	xor \y2, \x0
	mov \x0, \x2
	xor \x1, \x2
	and \x0, \x1
	xor \x3, \x1
	and \x2, \x3
	xor \y2, \x2
	bic \x1, \y2
	bis \y2, \x3
	xor \x2, \y2
	xor \y2, \x1
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro present_inverse_sbox_check x0, x1, x2, x3, y2
	present_inverse_sbox_number .Lx0, \x0
	present_inverse_sbox_number .Lx1, \x1
	present_inverse_sbox_number .Lx2, \x2
	present_inverse_sbox_number .Lx3, \x3
	present_inverse_sbox_number .Ly2, \y2
	.if (.Lx1 == .Lx0)
	.error "present_inverse_sbox: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "present_inverse_sbox: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "present_inverse_sbox: x3 is the same register as another argument"
	.endif
	.if (.Ly2 == .Lx0) || (.Ly2 == .Lx1) || (.Ly2 == .Lx2) || (.Ly2 == .Lx3)
	.error "present_inverse_sbox: y2 is the same register as another argument"
	.endif
.endm

.macro present_inverse_sbox_number symbol, register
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
