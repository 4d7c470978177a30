/*
 * S-box 04 0B 1F 14 1A 15 09 02 1B 05 08 12 1D 03 06 1C 1E 13 07 0E 00 0D 11 18 10 0C 01 19 16 0A 0F 17,
 *     for msp430.
 * 18 instructions, 18 cycles, 36 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3, x4 = x4
 * On exit:     x2 = y0, x0 = y1, x4 = y2, x1 = y3, x3 = y4
 * Overwrites:  t0, flag C, flag Z, flag N, flag V
 *
 * Cost:        best found; the minimum is from 12 to 18 cycles (by enumeration; over and and.b bic bic.b
 *     bis clr inv mov mov.b sub sub.b xor xor.b, at most 12 registers, outputs in any register)
 * Verified:    z3, llvm-mc, mspdebug; cycles simulated
 * Found by:    slicesmith sbox ascon --isa msp430 --outputs any --seed 0 --steps 1000000 --fresh
 *
 * Example:     ascon_sbox r12, r13, r14, r15, r11, r10
 */

.macro ascon_sbox x0, x1, x2, x3, x4, t0
	ascon_sbox_check \x0, \x1, \x2, \x3, \x4, \t0
	xor \x0, \x4
	xor \x1, \x0
	mov \x3, \t0
	xor \x2, \t0
	bic \x3, \x2
	xor \x4, \x2
	xor \x2, \x3
	bic \x0, \x4
	xor \x1, \x4
	bic \t0, \x1
	xor \x3, \x1
	bis \x2, \x3
	xor \x0, \x3
	xor \x3, \x2
	bis \x4, \x0
	xor \t0, \x0
	xor \x0, \x4
	inv \x4
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro ascon_sbox_check x0, x1, x2, x3, x4, t0
	ascon_sbox_number .Lx0, \x0
	ascon_sbox_number .Lx1, \x1
	ascon_sbox_number .Lx2, \x2
	ascon_sbox_number .Lx3, \x3
	ascon_sbox_number .Lx4, \x4
	ascon_sbox_number .Lt0, \t0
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
	.if (.Lt0 == .Lx0) || (.Lt0 == .Lx1) || (.Lt0 == .Lx2) || (.Lt0 == .Lx3) || (.Lt0 == .Lx4)
	.error "ascon_sbox: t0 is the same register as another argument"
	.endif
.endm

.macro ascon_sbox_number symbol, register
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
