/*
 * S-box B F 3 2 A C 9 1 6 7 8 0 E 5 D 4, for cortex-m3.
 * 15 instructions, 15 cycles, 42 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3
 * On exit:     x0 = y0, x1 = y1, x2 = y2, x3 = y3
 * Overwrites:  t0, t1, t2, flag Z, flag N
 *
 * Cost:        best found; the minimum is from 10 to 15 cycles (by enumeration; over add.w adds.w addw and
 *     ands bic bics eor eors mov mov.w movs movw mvn mvns orn orr orrs rsb sub.w subs subs.w subw, at most
 *     14 registers, outputs in place)
 * Verified:    z3, arm-none-eabi-as, unicorn; cycles modelled
 * Found by:    slicesmith sbox prince --isa cortex-m3 --seed 0 --steps 6000000 --fresh
 *
 * Example:     prince_sbox r0, r1, r5, r2, r6, r3, r4
 */
.syntax unified
.thumb

.macro prince_sbox x0, x1, x2, x3, t0, t1, t2
	prince_sbox_check \x0, \x1, \x2, \x3, \t0, \t1, \t2
	bic \t0, \x1, \x2
	eor \t1, \x3, \t0
	eors \x3, \x0
	eor \t2, \x0, \x2
	orn \t2, \t2, \t1
	eors \x1, \t2
	bics \t2, \x0
	eor \x0, \x2, \x1
	ands \x3, \x1
	orrs \t1, \x3
	bic \x2, \t1, \t0
	orrs \x3, \t2
	bics \t1, \x0
	bics \t1, \t2
	eors \x1, \t1
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro prince_sbox_check x0, x1, x2, x3, t0, t1, t2
	prince_sbox_number .Lx0, \x0
	prince_sbox_number .Lx1, \x1
	prince_sbox_number .Lx2, \x2
	prince_sbox_number .Lx3, \x3
	prince_sbox_number .Lt0, \t0
	prince_sbox_number .Lt1, \t1
	prince_sbox_number .Lt2, \t2
	.if (.Lx1 == .Lx0)
	.error "prince_sbox: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "prince_sbox: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "prince_sbox: x3 is the same register as another argument"
	.endif
	.if (.Lt0 == .Lx0) || (.Lt0 == .Lx1) || (.Lt0 == .Lx2) || (.Lt0 == .Lx3)
	.error "prince_sbox: t0 is the same register as another argument"
	.endif
	.if (.Lt1 == .Lx0) || (.Lt1 == .Lx1) || (.Lt1 == .Lx2) || (.Lt1 == .Lx3) || (.Lt1 == .Lt0)
	.error "prince_sbox: t1 is the same register as another argument"
	.endif
	.if (.Lt2 == .Lx0) || (.Lt2 == .Lx1) || (.Lt2 == .Lx2) || (.Lt2 == .Lx3) || (.Lt2 == .Lt0) || (.Lt2 == .Lt1)
	.error "prince_sbox: t2 is the same register as another argument"
	.endif
	.if ((.Lx3 != 0) && (.Lx3 != 1) && (.Lx3 != 2) && (.Lx3 != 3) && (.Lx3 != 4) && (.Lx3 != 5) && (.Lx3 != 6) && (.Lx3 != 7))
	.error "prince_sbox: x3 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx0 != 0) && (.Lx0 != 1) && (.Lx0 != 2) && (.Lx0 != 3) && (.Lx0 != 4) && (.Lx0 != 5) && (.Lx0 != 6) && (.Lx0 != 7))
	.error "prince_sbox: x0 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lx1 != 0) && (.Lx1 != 1) && (.Lx1 != 2) && (.Lx1 != 3) && (.Lx1 != 4) && (.Lx1 != 5) && (.Lx1 != 6) && (.Lx1 != 7))
	.error "prince_sbox: x1 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lt2 != 0) && (.Lt2 != 1) && (.Lt2 != 2) && (.Lt2 != 3) && (.Lt2 != 4) && (.Lt2 != 5) && (.Lt2 != 6) && (.Lt2 != 7))
	.error "prince_sbox: t2 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lt1 != 0) && (.Lt1 != 1) && (.Lt1 != 2) && (.Lt1 != 3) && (.Lt1 != 4) && (.Lt1 != 5) && (.Lt1 != 6) && (.Lt1 != 7))
	.error "prince_sbox: t1 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
.endm

.macro prince_sbox_number symbol, register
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
