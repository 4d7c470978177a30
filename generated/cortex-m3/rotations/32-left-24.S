/*
 * x = x <<< 24 on 32-bit words, for cortex-m3.
 * 1 instruction, 1 cycle, 4 bytes.
 *
 * On entry:    x = x
 * On exit:     x = x
 * Overwrites:  nothing else
 *
 * Cost:        optimal at 1 cycle (by counting; over 51 instructions, which --json lists, at most 14
 *     registers, outputs in place)
 * Verified:    z3, arm-none-eabi-as, unicorn; cycles modelled
 * Found by:    slicesmith rotate --isa cortex-m3 --left 24 --seed 0 --steps 1500000 --width 32 --fresh
 *
 * Example:     rotate_32_24 r0
 */
.syntax unified
.thumb

.macro rotate_32_24 x
	rotate_32_24_check \x
	ror \x, \x, #8
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro rotate_32_24_check x
	rotate_32_24_number .Lx, \x
.endm

.macro rotate_32_24_number symbol, register
	.set \symbol, -1
	.set .Lnumber, 0
	.irp known, r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr
	.ifc \register,\known
	.set \symbol, .Lnumber
	.endif
	.set .Lnumber, .Lnumber + 1
	.endr
	.set .Lnumber, 0
	.irp known, R0, R1, R2, R3, R4, R5, R6, R7, R8, R9, R10, R11, R12, LR
	.ifc \register,\known
	.set \symbol, .Lnumber
	.endif
	.set .Lnumber, .Lnumber + 1
	.endr
	.ifc \register,sl
	.set \symbol, 10
	.endif
	.ifc \register,SL
	.set \symbol, 10
	.endif
	.ifc \register,fp
	.set \symbol, 11
	.endif
	.ifc \register,FP
	.set \symbol, 11
	.endif
	.ifc \register,ip
	.set \symbol, 12
	.endif
	.ifc \register,IP
	.set \symbol, 12
	.endif
	.ifc \register,r14
	.set \symbol, 13
	.endif
	.ifc \register,R14
	.set \symbol, 13
	.endif
	.if \symbol < 0
	.error "each argument must name a register, r0 to lr"
	.endif
.endm
