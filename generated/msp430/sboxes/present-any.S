/*
 * S-box C 5 6 B 9 0 A D 3 E F 8 4 7 1 2, for msp430.
 * 15 instructions, 15 cycles, 30 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3
 * On exit:     x1 = y0, x0 = y1, x2 = y2, x3 = y3
 * Overwrites:  t0, flag C, flag Z, flag N, flag V
 *
 * Cost:        best found; the minimum is from 11 to 15 cycles (by enumeration; over and and.b bic bic.b
 *     bis clr inv mov mov.b sub sub.b xor xor.b, at most 12 registers, outputs in any register)
 * Verified:    z3, llvm-mc, mspdebug; cycles simulated
 * Found by:    slicesmith sbox present --isa msp430 --outputs any --seed 0 --steps 20000000 --fresh
 *
 * Example:     present_sbox r12, r13, r14, r15, r11
 */

.macro present_sbox x0, x1, x2, x3, t0
	present_sbox_check \x0, \x1, \x2, \x3, \t0
	xor \x2, \x1
	mov \x1, \t0
	bis \x3, \t0
	xor \x2, \t0
	inv \x1
	bis \x1, \x2
	xor \x0, \x2
	xor \x2, \x3
	xor \x3, \x1
	xor \t0, \x3
	and \x3, \x0
	xor \t0, \x0
	xor \x0, \x3
	bis \x1, \t0
	xor \t0, \x2
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro present_sbox_check x0, x1, x2, x3, t0
	present_sbox_number .Lx0, \x0
	present_sbox_number .Lx1, \x1
	present_sbox_number .Lx2, \x2
	present_sbox_number .Lx3, \x3
	present_sbox_number .Lt0, \t0
	.if (.Lx1 == .Lx0)
	.error "present_sbox: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "present_sbox: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "present_sbox: x3 is the same register as another argument"
	.endif
	.if (.Lt0 == .Lx0) || (.Lt0 == .Lx1) || (.Lt0 == .Lx2) || (.Lt0 == .Lx3)
	.error "present_sbox: t0 is the same register as another argument"
	.endif
.endm

.macro present_sbox_number symbol, register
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
