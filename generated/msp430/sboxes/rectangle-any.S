/*
 * S-box 6 5 C A 1 E 7 9 B 0 3 D 8 F 4 2, for msp430.
 * 13 instructions, 13 cycles, 26 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3
 * On exit:     x0 = y0, x2 = y1, x1 = y2, x3 = y3
 * Overwrites:  t0, flag C, flag Z, flag N, flag V
 *
 * Cost:        best found; the minimum is from 11 to 13 cycles (by enumeration; over and and.b bic bic.b
 *     bis clr inv mov mov.b sub sub.b xor xor.b, at most 12 registers, outputs in any register)
 * Verified:    z3, llvm-mc, mspdebug; cycles simulated
 * Found by:    slicesmith sbox rectangle --isa msp430 --outputs any --seed 0 --steps 3000000 --fresh
 *
 * Example:     rectangle_sbox r12, r13, r14, r15, r11
 */

.macro rectangle_sbox x0, x1, x2, x3, t0
	rectangle_sbox_check \x0, \x1, \x2, \x3, \t0
	mov \x1, \t0
	inv \t0
	bis \x3, \t0
	xor \x2, \x3
	xor \x0, \t0
	bic \x1, \x0
	xor \x2, \x1
	xor \t0, \x2
	xor \x3, \x0
	and \t0, \x3
	xor \x1, \x3
	bis \x0, \x1
	xor \t0, \x1
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro rectangle_sbox_check x0, x1, x2, x3, t0
	rectangle_sbox_number .Lx0, \x0
	rectangle_sbox_number .Lx1, \x1
	rectangle_sbox_number .Lx2, \x2
	rectangle_sbox_number .Lx3, \x3
	rectangle_sbox_number .Lt0, \t0
	.if (.Lx1 == .Lx0)
	.error "rectangle_sbox: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "rectangle_sbox: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "rectangle_sbox: x3 is the same register as another argument"
	.endif
	.if (.Lt0 == .Lx0) || (.Lt0 == .Lx1) || (.Lt0 == .Lx2) || (.Lt0 == .Lx3)
	.error "rectangle_sbox: t0 is the same register as another argument"
	.endif
.endm

.macro rectangle_sbox_number symbol, register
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
