/*
 * x = x <<< 5 on 16-bit words, for msp430.
 * 7 instructions, 7 cycles, 14 bytes.
 *
 * On entry:    x = x
 * On exit:     x = x
 * Overwrites:  flag C, flag Z, flag N, flag V
 *
 * Cost:        best found; the minimum is from 2 to 7 cycles (by Z3; over 36 instructions, which --json
 *     lists, at most 12 registers, outputs in place)
 * Verified:    z3, llvm-mc, mspdebug; cycles simulated
 * Found by:    slicesmith rotate --isa msp430 --left 5 --seed 0 --steps 1500000 --width 16 --fresh
 *
 * Example:     rotate_16_5 r12
 */

.macro rotate_16_5 x
	rotate_16_5_check \x
	swpb \x
	bit #1, \x
	rrc \x
	bit #1, \x
	rrc \x
	bit #1, \x
	rrc \x
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro rotate_16_5_check x
	rotate_16_5_number .Lx, \x
.endm

.macro rotate_16_5_number symbol, register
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
