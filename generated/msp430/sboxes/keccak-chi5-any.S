/*
 * S-box 00 05 0A 0B 14 11 16 17 09 0C 03 02 0D 08 0F 0E 12 15 18 1B 06 01 04 07 1A 1D 10 13 1E 19 1C 1F,
 *     for msp430.
 * 11 instructions, 11 cycles, 22 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3, x4 = x4
 * On exit:     y0 = y0, x4 = y1, x0 = y2, x1 = y3, x2 = y4
 * Overwrites:  flag C, flag Z, flag N, flag V
 *
 * Cost:        optimal at 11 cycles (by enumeration; over and and.b bic bic.b bis clr inv mov mov.b sub
 *     sub.b xor xor.b, at most 12 registers, outputs in any register)
 * Verified:    z3, llvm-mc, mspdebug; cycles simulated
 * Found by:    slicesmith sbox keccak-chi5 --isa msp430 --outputs any --seed 0 --steps 1000000 --fresh
 *
 * Example:     keccak_chi5_sbox r12, r13, r14, r15, r11, r10
 */

.macro keccak_chi5_sbox x0, x1, x2, x3, x4, y0
	keccak_chi5_sbox_check \x0, \x1, \x2, \x3, \x4, \y0
	mov \x3, \y0
	bic \x4, \y0
	xor \x0, \y0
	bic \x1, \x0
	xor \x2, \x0
	bic \x3, \x2
	xor \x4, \x2
	bic \y0, \x4
	xor \x1, \x4
	bic \x0, \x1
	xor \x3, \x1
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro keccak_chi5_sbox_check x0, x1, x2, x3, x4, y0
	keccak_chi5_sbox_number .Lx0, \x0
	keccak_chi5_sbox_number .Lx1, \x1
	keccak_chi5_sbox_number .Lx2, \x2
	keccak_chi5_sbox_number .Lx3, \x3
	keccak_chi5_sbox_number .Lx4, \x4
	keccak_chi5_sbox_number .Ly0, \y0
	.if (.Lx1 == .Lx0)
	.error "keccak_chi5_sbox: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "keccak_chi5_sbox: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "keccak_chi5_sbox: x3 is the same register as another argument"
	.endif
	.if (.Lx4 == .Lx0) || (.Lx4 == .Lx1) || (.Lx4 == .Lx2) || (.Lx4 == .Lx3)
	.error "keccak_chi5_sbox: x4 is the same register as another argument"
	.endif
	.if (.Ly0 == .Lx0) || (.Ly0 == .Lx1) || (.Ly0 == .Lx2) || (.Ly0 == .Lx3) || (.Ly0 == .Lx4)
	.error "keccak_chi5_sbox: y0 is the same register as another argument"
	.endif
.endm

.macro keccak_chi5_sbox_number symbol, register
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
