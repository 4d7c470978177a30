/*
 * x = x <<< 23 on 32-bit words, for msp430.
 * 9 instructions, 9 cycles, 18 bytes.
 *
 * On entry:    x_1:x_0 = x
 * On exit:     x_1:x_0 = x
 * Overwrites:  t0, flag C, flag Z, flag N, flag V
 *
 * Cost:        best found; the minimum is from 2 to 9 cycles (by counting; over 36 instructions, which
 *     --json lists, at most 12 registers, outputs in place)
 * Verified:    z3, llvm-mc, mspdebug; cycles simulated
 * Found by:    slicesmith rotate --isa msp430 --left 23 --seed 0 --steps 1500000 --width 32 --fresh
 *
 * Example:     rotate_32_23 r12, r13, r14
 */

.macro rotate_32_23 x_0, x_1, t0
	rotate_32_23_check \x_0, \x_1, \t0
	bit #1, \x_1
	rrc \x_0
	rrc \x_1
	mov.b \x_0, \t0
	xor.b \x_1, \t0
	xor \t0, \x_0
	xor \t0, \x_1
	swpb \x_0
	swpb \x_1
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro rotate_32_23_check x_0, x_1, t0
	rotate_32_23_number .Lx_0, \x_0
	rotate_32_23_number .Lx_1, \x_1
	rotate_32_23_number .Lt0, \t0
	.if (.Lx_1 == .Lx_0)
	.error "rotate_32_23: x_1 is the same register as another argument"
	.endif
	.if (.Lt0 == .Lx_0) || (.Lt0 == .Lx_1)
	.error "rotate_32_23: t0 is the same register as another argument"
	.endif
.endm

.macro rotate_32_23_number symbol, register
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
