/*
 * A 16 by 16 matrix over whole registers, for avr.
 * 24 instructions, 24 cycles, 48 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3, x4 = x4, x5 = x5, x6 = x6, x7 = x7, x8 = x8, x9 = x9,
 *     x10 = x10, x11 = x11, x12 = x12, x13 = x13, x14 = x14, x15 = x15
 * On exit:     x4 = y0, x1 = y1, x10 = y2, x15 = y3, x0 = y4, x13 = y5, x14 = y6, x3 = y7, x12 = y8, x9 =
 *     y9, x2 = y10, x7 = y11, x8 = y12, x5 = y13, x6 = y14, x11 = y15
 * Overwrites:  flag Z, flag N, flag V, flag S
 *
 * Cost:        best found; the minimum is from 16 to 24 cycles (by counting; over andi clr eor ldi mov
 *     sub, at most 31 registers, outputs in any register)
 * Verified:    z3, avr-gcc, simavr; cycles simulated
 * Found by:    slicesmith linear prince-m0 --isa avr --outputs any --seed 0 --steps 500000 --fresh
 *
 * Example:     prince_m0 r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r26, r27, r28, r29, r30, r31
 */

.macro prince_m0 x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15
	prince_m0_check \x0, \x1, \x2, \x3, \x4, \x5, \x6, \x7, \x8, \x9, \x10, \x11, \x12, \x13, \x14, \x15
	eor \x2, \x14
	eor \x12, \x4
	eor \x3, \x15
	eor \x9, \x1
	eor \x1, \x5
	eor \x1, \x13
	eor \x6, \x2
	eor \x10, \x2
	eor \x5, \x9
	eor \x14, \x10
	eor \x4, \x8
	eor \x11, \x3
	eor \x7, \x3
	eor \x4, \x0
	eor \x15, \x7
	eor \x15, \x11
	eor \x14, \x6
	eor \x0, \x12
	eor \x8, \x12
	eor \x13, \x9
	eor \x9, \x1
	eor \x3, \x15
	eor \x12, \x4
	eor \x2, \x14
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro prince_m0_check x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15
	prince_m0_number .Lx0, \x0
	prince_m0_number .Lx1, \x1
	prince_m0_number .Lx2, \x2
	prince_m0_number .Lx3, \x3
	prince_m0_number .Lx4, \x4
	prince_m0_number .Lx5, \x5
	prince_m0_number .Lx6, \x6
	prince_m0_number .Lx7, \x7
	prince_m0_number .Lx8, \x8
	prince_m0_number .Lx9, \x9
	prince_m0_number .Lx10, \x10
	prince_m0_number .Lx11, \x11
	prince_m0_number .Lx12, \x12
	prince_m0_number .Lx13, \x13
	prince_m0_number .Lx14, \x14
	prince_m0_number .Lx15, \x15
	.if (.Lx1 == .Lx0)
	.error "prince_m0: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "prince_m0: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "prince_m0: x3 is the same register as another argument"
	.endif
	.if (.Lx4 == .Lx0) || (.Lx4 == .Lx1) || (.Lx4 == .Lx2) || (.Lx4 == .Lx3)
	.error "prince_m0: x4 is the same register as another argument"
	.endif
	.if (.Lx5 == .Lx0) || (.Lx5 == .Lx1) || (.Lx5 == .Lx2) || (.Lx5 == .Lx3) || (.Lx5 == .Lx4)
	.error "prince_m0: x5 is the same register as another argument"
	.endif
	.if (.Lx6 == .Lx0) || (.Lx6 == .Lx1) || (.Lx6 == .Lx2) || (.Lx6 == .Lx3) || (.Lx6 == .Lx4) || (.Lx6 == .Lx5)
	.error "prince_m0: x6 is the same register as another argument"
	.endif
	.if (.Lx7 == .Lx0) || (.Lx7 == .Lx1) || (.Lx7 == .Lx2) || (.Lx7 == .Lx3) || (.Lx7 == .Lx4) || (.Lx7 == .Lx5) || (.Lx7 == .Lx6)
	.error "prince_m0: x7 is the same register as another argument"
	.endif
	.if (.Lx8 == .Lx0) || (.Lx8 == .Lx1) || (.Lx8 == .Lx2) || (.Lx8 == .Lx3) || (.Lx8 == .Lx4) || (.Lx8 == .Lx5) || (.Lx8 == .Lx6) || (.Lx8 == .Lx7)
	.error "prince_m0: x8 is the same register as another argument"
	.endif
	.if (.Lx9 == .Lx0) || (.Lx9 == .Lx1) || (.Lx9 == .Lx2) || (.Lx9 == .Lx3) || (.Lx9 == .Lx4) || (.Lx9 == .Lx5) || (.Lx9 == .Lx6) || (.Lx9 == .Lx7) || (.Lx9 == .Lx8)
	.error "prince_m0: x9 is the same register as another argument"
	.endif
	.if (.Lx10 == .Lx0) || (.Lx10 == .Lx1) || (.Lx10 == .Lx2) || (.Lx10 == .Lx3) || (.Lx10 == .Lx4) || (.Lx10 == .Lx5) || (.Lx10 == .Lx6) || (.Lx10 == .Lx7) || (.Lx10 == .Lx8) || (.Lx10 == .Lx9)
	.error "prince_m0: x10 is the same register as another argument"
	.endif
	.if (.Lx11 == .Lx0) || (.Lx11 == .Lx1) || (.Lx11 == .Lx2) || (.Lx11 == .Lx3) || (.Lx11 == .Lx4) || (.Lx11 == .Lx5) || (.Lx11 == .Lx6) || (.Lx11 == .Lx7) || (.Lx11 == .Lx8) || (.Lx11 == .Lx9) || (.Lx11 == .Lx10)
	.error "prince_m0: x11 is the same register as another argument"
	.endif
	.if (.Lx12 == .Lx0) || (.Lx12 == .Lx1) || (.Lx12 == .Lx2) || (.Lx12 == .Lx3) || (.Lx12 == .Lx4) || (.Lx12 == .Lx5) || (.Lx12 == .Lx6) || (.Lx12 == .Lx7) || (.Lx12 == .Lx8) || (.Lx12 == .Lx9) || (.Lx12 == .Lx10) || (.Lx12 == .Lx11)
	.error "prince_m0: x12 is the same register as another argument"
	.endif
	.if (.Lx13 == .Lx0) || (.Lx13 == .Lx1) || (.Lx13 == .Lx2) || (.Lx13 == .Lx3) || (.Lx13 == .Lx4) || (.Lx13 == .Lx5) || (.Lx13 == .Lx6) || (.Lx13 == .Lx7) || (.Lx13 == .Lx8) || (.Lx13 == .Lx9) || (.Lx13 == .Lx10) || (.Lx13 == .Lx11) || (.Lx13 == .Lx12)
	.error "prince_m0: x13 is the same register as another argument"
	.endif
	.if (.Lx14 == .Lx0) || (.Lx14 == .Lx1) || (.Lx14 == .Lx2) || (.Lx14 == .Lx3) || (.Lx14 == .Lx4) || (.Lx14 == .Lx5) || (.Lx14 == .Lx6) || (.Lx14 == .Lx7) || (.Lx14 == .Lx8) || (.Lx14 == .Lx9) || (.Lx14 == .Lx10) || (.Lx14 == .Lx11) || (.Lx14 == .Lx12) || (.Lx14 == .Lx13)
	.error "prince_m0: x14 is the same register as another argument"
	.endif
	.if (.Lx15 == .Lx0) || (.Lx15 == .Lx1) || (.Lx15 == .Lx2) || (.Lx15 == .Lx3) || (.Lx15 == .Lx4) || (.Lx15 == .Lx5) || (.Lx15 == .Lx6) || (.Lx15 == .Lx7) || (.Lx15 == .Lx8) || (.Lx15 == .Lx9) || (.Lx15 == .Lx10) || (.Lx15 == .Lx11) || (.Lx15 == .Lx12) || (.Lx15 == .Lx13) || (.Lx15 == .Lx14)
	.error "prince_m0: x15 is the same register as another argument"
	.endif
.endm

.macro prince_m0_number symbol, register
	.set \symbol, -1
	.set .Lnumber, 0
	.irp known, r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r26, r27, r28, r29, r30, r31
	.ifc \register,\known
	.set \symbol, .Lnumber
	.endif
	.set .Lnumber, .Lnumber + 1
	.endr
	.set .Lnumber, 0
	.irp known, R0, R1, R2, R3, R4, R5, R6, R7, R8, R9, R10, R11, R12, R13, R14, R15, R16, R17, R18, R19, R20, R21, R22, R23, R24, R25, R26, R27, R28, R29, R30, R31
	.ifc \register,\known
	.set \symbol, .Lnumber
	.endif
	.set .Lnumber, .Lnumber + 1
	.endr
	.ifc \register,xl
	.set \symbol, 26
	.endif
	.ifc \register,XL
	.set \symbol, 26
	.endif
	.ifc \register,xh
	.set \symbol, 27
	.endif
	.ifc \register,XH
	.set \symbol, 27
	.endif
	.ifc \register,yl
	.set \symbol, 28
	.endif
	.ifc \register,YL
	.set \symbol, 28
	.endif
	.ifc \register,yh
	.set \symbol, 29
	.endif
	.ifc \register,YH
	.set \symbol, 29
	.endif
	.ifc \register,zl
	.set \symbol, 30
	.endif
	.ifc \register,ZL
	.set \symbol, 30
	.endif
	.ifc \register,zh
	.set \symbol, 31
	.endif
	.ifc \register,ZH
	.set \symbol, 31
	.endif
	.if \symbol < 0
	.error "each argument must name a register, r0 to r31"
	.endif
.endm
