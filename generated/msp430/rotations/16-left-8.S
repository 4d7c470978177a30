/*
 * x = x <<< 8 on 16-bit words, for msp430.
 * 1 instruction, 1 cycle, 2 bytes.
 *
 * On entry:    x = x
 * On exit:     x = x
 * Overwrites:  nothing else
 *
 * Cost:        optimal at 1 cycle (by counting; over 36 instructions, which --json lists, at most 12
 *     registers, outputs in place)
 * Verified:    z3, llvm-mc, mspdebug; cycles simulated
 * Found by:    slicesmith rotate --isa msp430 --left 8 --seed 0 --steps 1500000 --width 16 --fresh
 *
 * Example:     rotate_16_8 r12
 */

.macro rotate_16_8 x
	rotate_16_8_check \x
	swpb \x
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro rotate_16_8_check x
	rotate_16_8_number .Lx, \x
.endm

.macro rotate_16_8_number symbol, register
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
