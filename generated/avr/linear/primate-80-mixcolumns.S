/*
 * A 25 by 25 matrix over whole registers, for avr.
 * 95 instructions, 95 cycles, 190 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3, x4 = x4, x5 = x5, x6 = x6, x7 = x7, x8 = x8, x9 = x9,
 *     x10 = x10, x11 = x11, x12 = x12, x13 = x13, x14 = x14, x15 = x15, x16 = x16, x17 = x17, x18 = x18,
 *     x19 = x19, x20 = x20, x21 = x21, x22 = x22, x23 = x23, x24 = x24
 * On exit:     x24 = y0, x1 = y1, x21 = y2, x12 = y3, x4 = y4, x23 = y5, x15 = y6, x7 = y7, x19 = y8, x13
 *     = y9, x10 = y10, x8 = y11, x16 = y12, x6 = y13, x20 = y14, x0 = y15, x11 = y16, x2 = y17, x18 = y18,
 *     x9 = y19, x14 = y20, x3 = y21, x22 = y22, x5 = y23, x17 = y24
 * Overwrites:  flag Z, flag N, flag V, flag S
 *
 * Cost:        best found; the minimum is from 25 to 95 cycles (by counting; over andi clr eor ldi mov
 *     sub, at most 31 registers, outputs in any register)
 * Verified:    z3, avr-gcc, simavr; cycles simulated
 * Found by:    slicesmith linear primate-80-mixcolumns --isa avr --outputs any --seed 0 --steps 12000000
 *     --fresh
 *
 * Example:     primate_80_mixcolumns r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r26, r27, r28, r29,
 *     r30, r31, r2, r3, r4, r5, r6, r7, r8, r9, r10
 */

.macro primate_80_mixcolumns x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15, x16, x17, x18, x19, x20, x21, x22, x23, x24
	primate_80_mixcolumns_check \x0, \x1, \x2, \x3, \x4, \x5, \x6, \x7, \x8, \x9, \x10, \x11, \x12, \x13, \x14, \x15, \x16, \x17, \x18, \x19, \x20, \x21, \x22, \x23, \x24
	eor \x14, \x15
	eor \x23, \x14
	eor \x11, \x23
	eor \x18, \x13
	eor \x4, \x5
	eor \x4, \x18
	eor \x14, \x4
	eor \x4, \x20
	eor \x1, \x20
	eor \x1, \x15
	eor \x6, \x18
	eor \x2, \x11
	eor \x18, \x2
	eor \x2, \x16
	eor \x14, \x2
	eor \x2, \x19
	eor \x16, \x3
	eor \x3, \x24
	eor \x15, \x21
	eor \x13, \x19
	eor \x1, \x22
	eor \x11, \x5
	eor \x5, \x16
	eor \x6, \x23
	eor \x6, \x15
	eor \x0, \x10
	eor \x9, \x0
	eor \x17, \x9
	eor \x0, \x1
	eor \x14, \x17
	eor \x20, \x14
	eor \x19, \x20
	eor \x24, \x19
	eor \x11, \x24
	eor \x12, \x0
	eor \x0, \x18
	eor \x15, \x8
	eor \x2, \x15
	eor \x16, \x15
	eor \x10, \x16
	eor \x16, \x21
	eor \x21, \x2
	eor \x17, \x1
	eor \x16, \x12
	eor \x7, \x15
	eor \x18, \x7
	eor \x1, \x7
	eor \x7, \x17
	eor \x12, \x17
	eor \x12, \x3
	eor \x7, \x16
	eor \x1, \x10
	eor \x17, \x10
	eor \x14, \x12
	eor \x0, \x23
	eor \x3, \x0
	eor \x8, \x3
	eor \x7, \x13
	eor \x3, \x4
	eor \x15, \x3
	eor \x3, \x13
	eor \x13, \x9
	eor \x9, \x22
	eor \x13, \x6
	eor \x22, \x8
	eor \x24, \x6
	eor \x20, \x11
	eor \x1, \x5
	eor \x3, \x20
	eor \x20, \x1
	eor \x23, \x20
	eor \x9, \x21
	eor \x19, \x9
	eor \x6, \x9
	eor \x5, \x15
	eor \x9, \x10
	eor \x11, \x13
	eor \x8, \x13
	eor \x22, \x18
	eor \x18, \x20
	eor \x20, \x12
	eor \x0, \x14
	eor \x15, \x0
	eor \x8, \x15
	eor \x17, \x15
	eor \x3, \x19
	eor \x24, \x17
	eor \x24, \x0
	eor \x2, \x3
	eor \x2, \x23
	eor \x16, \x2
	eor \x2, \x0
	eor \x10, \x14
	eor \x3, \x10
	eor \x3, \x24
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro primate_80_mixcolumns_check x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15, x16, x17, x18, x19, x20, x21, x22, x23, x24
	primate_80_mixcolumns_number .Lx0, \x0
	primate_80_mixcolumns_number .Lx1, \x1
	primate_80_mixcolumns_number .Lx2, \x2
	primate_80_mixcolumns_number .Lx3, \x3
	primate_80_mixcolumns_number .Lx4, \x4
	primate_80_mixcolumns_number .Lx5, \x5
	primate_80_mixcolumns_number .Lx6, \x6
	primate_80_mixcolumns_number .Lx7, \x7
	primate_80_mixcolumns_number .Lx8, \x8
	primate_80_mixcolumns_number .Lx9, \x9
	primate_80_mixcolumns_number .Lx10, \x10
	primate_80_mixcolumns_number .Lx11, \x11
	primate_80_mixcolumns_number .Lx12, \x12
	primate_80_mixcolumns_number .Lx13, \x13
	primate_80_mixcolumns_number .Lx14, \x14
	primate_80_mixcolumns_number .Lx15, \x15
	primate_80_mixcolumns_number .Lx16, \x16
	primate_80_mixcolumns_number .Lx17, \x17
	primate_80_mixcolumns_number .Lx18, \x18
	primate_80_mixcolumns_number .Lx19, \x19
	primate_80_mixcolumns_number .Lx20, \x20
	primate_80_mixcolumns_number .Lx21, \x21
	primate_80_mixcolumns_number .Lx22, \x22
	primate_80_mixcolumns_number .Lx23, \x23
	primate_80_mixcolumns_number .Lx24, \x24
	.if (.Lx1 == .Lx0)
	.error "primate_80_mixcolumns: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "primate_80_mixcolumns: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "primate_80_mixcolumns: x3 is the same register as another argument"
	.endif
	.if (.Lx4 == .Lx0) || (.Lx4 == .Lx1) || (.Lx4 == .Lx2) || (.Lx4 == .Lx3)
	.error "primate_80_mixcolumns: x4 is the same register as another argument"
	.endif
	.if (.Lx5 == .Lx0) || (.Lx5 == .Lx1) || (.Lx5 == .Lx2) || (.Lx5 == .Lx3) || (.Lx5 == .Lx4)
	.error "primate_80_mixcolumns: x5 is the same register as another argument"
	.endif
	.if (.Lx6 == .Lx0) || (.Lx6 == .Lx1) || (.Lx6 == .Lx2) || (.Lx6 == .Lx3) || (.Lx6 == .Lx4) || (.Lx6 == .Lx5)
	.error "primate_80_mixcolumns: x6 is the same register as another argument"
	.endif
	.if (.Lx7 == .Lx0) || (.Lx7 == .Lx1) || (.Lx7 == .Lx2) || (.Lx7 == .Lx3) || (.Lx7 == .Lx4) || (.Lx7 == .Lx5) || (.Lx7 == .Lx6)
	.error "primate_80_mixcolumns: x7 is the same register as another argument"
	.endif
	.if (.Lx8 == .Lx0) || (.Lx8 == .Lx1) || (.Lx8 == .Lx2) || (.Lx8 == .Lx3) || (.Lx8 == .Lx4) || (.Lx8 == .Lx5) || (.Lx8 == .Lx6) || (.Lx8 == .Lx7)
	.error "primate_80_mixcolumns: x8 is the same register as another argument"
	.endif
	.if (.Lx9 == .Lx0) || (.Lx9 == .Lx1) || (.Lx9 == .Lx2) || (.Lx9 == .Lx3) || (.Lx9 == .Lx4) || (.Lx9 == .Lx5) || (.Lx9 == .Lx6) || (.Lx9 == .Lx7) || (.Lx9 == .Lx8)
	.error "primate_80_mixcolumns: x9 is the same register as another argument"
	.endif
	.if (.Lx10 == .Lx0) || (.Lx10 == .Lx1) || (.Lx10 == .Lx2) || (.Lx10 == .Lx3) || (.Lx10 == .Lx4) || (.Lx10 == .Lx5) || (.Lx10 == .Lx6) || (.Lx10 == .Lx7) || (.Lx10 == .Lx8) || (.Lx10 == .Lx9)
	.error "primate_80_mixcolumns: x10 is the same register as another argument"
	.endif
	.if (.Lx11 == .Lx0) || (.Lx11 == .Lx1) || (.Lx11 == .Lx2) || (.Lx11 == .Lx3) || (.Lx11 == .Lx4) || (.Lx11 == .Lx5) || (.Lx11 == .Lx6) || (.Lx11 == .Lx7) || (.Lx11 == .Lx8) || (.Lx11 == .Lx9) || (.Lx11 == .Lx10)
	.error "primate_80_mixcolumns: x11 is the same register as another argument"
	.endif
	.if (.Lx12 == .Lx0) || (.Lx12 == .Lx1) || (.Lx12 == .Lx2) || (.Lx12 == .Lx3) || (.Lx12 == .Lx4) || (.Lx12 == .Lx5) || (.Lx12 == .Lx6) || (.Lx12 == .Lx7) || (.Lx12 == .Lx8) || (.Lx12 == .Lx9) || (.Lx12 == .Lx10) || (.Lx12 == .Lx11)
	.error "primate_80_mixcolumns: x12 is the same register as another argument"
	.endif
	.if (.Lx13 == .Lx0) || (.Lx13 == .Lx1) || (.Lx13 == .Lx2) || (.Lx13 == .Lx3) || (.Lx13 == .Lx4) || (.Lx13 == .Lx5) || (.Lx13 == .Lx6) || (.Lx13 == .Lx7) || (.Lx13 == .Lx8) || (.Lx13 == .Lx9) || (.Lx13 == .Lx10) || (.Lx13 == .Lx11) || (.Lx13 == .Lx12)
	.error "primate_80_mixcolumns: x13 is the same register as another argument"
	.endif
	.if (.Lx14 == .Lx0) || (.Lx14 == .Lx1) || (.Lx14 == .Lx2) || (.Lx14 == .Lx3) || (.Lx14 == .Lx4) || (.Lx14 == .Lx5) || (.Lx14 == .Lx6) || (.Lx14 == .Lx7) || (.Lx14 == .Lx8) || (.Lx14 == .Lx9) || (.Lx14 == .Lx10) || (.Lx14 == .Lx11) || (.Lx14 == .Lx12) || (.Lx14 == .Lx13)
	.error "primate_80_mixcolumns: x14 is the same register as another argument"
	.endif
	.if (.Lx15 == .Lx0) || (.Lx15 == .Lx1) || (.Lx15 == .Lx2) || (.Lx15 == .Lx3) || (.Lx15 == .Lx4) || (.Lx15 == .Lx5) || (.Lx15 == .Lx6) || (.Lx15 == .Lx7) || (.Lx15 == .Lx8) || (.Lx15 == .Lx9) || (.Lx15 == .Lx10) || (.Lx15 == .Lx11) || (.Lx15 == .Lx12) || (.Lx15 == .Lx13) || (.Lx15 == .Lx14)
	.error "primate_80_mixcolumns: x15 is the same register as another argument"
	.endif
	.if (.Lx16 == .Lx0) || (.Lx16 == .Lx1) || (.Lx16 == .Lx2) || (.Lx16 == .Lx3) || (.Lx16 == .Lx4) || (.Lx16 == .Lx5) || (.Lx16 == .Lx6) || (.Lx16 == .Lx7) || (.Lx16 == .Lx8) || (.Lx16 == .Lx9) || (.Lx16 == .Lx10) || (.Lx16 == .Lx11) || (.Lx16 == .Lx12) || (.Lx16 == .Lx13) || (.Lx16 == .Lx14) || (.Lx16 == .Lx15)
	.error "primate_80_mixcolumns: x16 is the same register as another argument"
	.endif
	.if (.Lx17 == .Lx0) || (.Lx17 == .Lx1) || (.Lx17 == .Lx2) || (.Lx17 == .Lx3) || (.Lx17 == .Lx4) || (.Lx17 == .Lx5) || (.Lx17 == .Lx6) || (.Lx17 == .Lx7) || (.Lx17 == .Lx8) || (.Lx17 == .Lx9) || (.Lx17 == .Lx10) || (.Lx17 == .Lx11) || (.Lx17 == .Lx12) || (.Lx17 == .Lx13) || (.Lx17 == .Lx14) || (.Lx17 == .Lx15) || (.Lx17 == .Lx16)
	.error "primate_80_mixcolumns: x17 is the same register as another argument"
	.endif
	.if (.Lx18 == .Lx0) || (.Lx18 == .Lx1) || (.Lx18 == .Lx2) || (.Lx18 == .Lx3) || (.Lx18 == .Lx4) || (.Lx18 == .Lx5) || (.Lx18 == .Lx6) || (.Lx18 == .Lx7) || (.Lx18 == .Lx8) || (.Lx18 == .Lx9) || (.Lx18 == .Lx10) || (.Lx18 == .Lx11) || (.Lx18 == .Lx12) || (.Lx18 == .Lx13) || (.Lx18 == .Lx14) || (.Lx18 == .Lx15) || (.Lx18 == .Lx16) || (.Lx18 == .Lx17)
	.error "primate_80_mixcolumns: x18 is the same register as another argument"
	.endif
	.if (.Lx19 == .Lx0) || (.Lx19 == .Lx1) || (.Lx19 == .Lx2) || (.Lx19 == .Lx3) || (.Lx19 == .Lx4) || (.Lx19 == .Lx5) || (.Lx19 == .Lx6) || (.Lx19 == .Lx7) || (.Lx19 == .Lx8) || (.Lx19 == .Lx9) || (.Lx19 == .Lx10) || (.Lx19 == .Lx11) || (.Lx19 == .Lx12) || (.Lx19 == .Lx13) || (.Lx19 == .Lx14) || (.Lx19 == .Lx15) || (.Lx19 == .Lx16) || (.Lx19 == .Lx17) || (.Lx19 == .Lx18)
	.error "primate_80_mixcolumns: x19 is the same register as another argument"
	.endif
	.if (.Lx20 == .Lx0) || (.Lx20 == .Lx1) || (.Lx20 == .Lx2) || (.Lx20 == .Lx3) || (.Lx20 == .Lx4) || (.Lx20 == .Lx5) || (.Lx20 == .Lx6) || (.Lx20 == .Lx7) || (.Lx20 == .Lx8) || (.Lx20 == .Lx9) || (.Lx20 == .Lx10) || (.Lx20 == .Lx11) || (.Lx20 == .Lx12) || (.Lx20 == .Lx13) || (.Lx20 == .Lx14) || (.Lx20 == .Lx15) || (.Lx20 == .Lx16) || (.Lx20 == .Lx17) || (.Lx20 == .Lx18) || (.Lx20 == .Lx19)
	.error "primate_80_mixcolumns: x20 is the same register as another argument"
	.endif
	.if (.Lx21 == .Lx0) || (.Lx21 == .Lx1) || (.Lx21 == .Lx2) || (.Lx21 == .Lx3) || (.Lx21 == .Lx4) || (.Lx21 == .Lx5) || (.Lx21 == .Lx6) || (.Lx21 == .Lx7) || (.Lx21 == .Lx8) || (.Lx21 == .Lx9) || (.Lx21 == .Lx10) || (.Lx21 == .Lx11) || (.Lx21 == .Lx12) || (.Lx21 == .Lx13) || (.Lx21 == .Lx14) || (.Lx21 == .Lx15) || (.Lx21 == .Lx16) || (.Lx21 == .Lx17) || (.Lx21 == .Lx18) || (.Lx21 == .Lx19) || (.Lx21 == .Lx20)
	.error "primate_80_mixcolumns: x21 is the same register as another argument"
	.endif
	.if (.Lx22 == .Lx0) || (.Lx22 == .Lx1) || (.Lx22 == .Lx2) || (.Lx22 == .Lx3) || (.Lx22 == .Lx4) || (.Lx22 == .Lx5) || (.Lx22 == .Lx6) || (.Lx22 == .Lx7) || (.Lx22 == .Lx8) || (.Lx22 == .Lx9) || (.Lx22 == .Lx10) || (.Lx22 == .Lx11) || (.Lx22 == .Lx12) || (.Lx22 == .Lx13) || (.Lx22 == .Lx14) || (.Lx22 == .Lx15) || (.Lx22 == .Lx16) || (.Lx22 == .Lx17) || (.Lx22 == .Lx18) || (.Lx22 == .Lx19) || (.Lx22 == .Lx20) || (.Lx22 == .Lx21)
	.error "primate_80_mixcolumns: x22 is the same register as another argument"
	.endif
	.if (.Lx23 == .Lx0) || (.Lx23 == .Lx1) || (.Lx23 == .Lx2) || (.Lx23 == .Lx3) || (.Lx23 == .Lx4) || (.Lx23 == .Lx5) || (.Lx23 == .Lx6) || (.Lx23 == .Lx7) || (.Lx23 == .Lx8) || (.Lx23 == .Lx9) || (.Lx23 == .Lx10) || (.Lx23 == .Lx11) || (.Lx23 == .Lx12) || (.Lx23 == .Lx13) || (.Lx23 == .Lx14) || (.Lx23 == .Lx15) || (.Lx23 == .Lx16) || (.Lx23 == .Lx17) || (.Lx23 == .Lx18) || (.Lx23 == .Lx19) || (.Lx23 == .Lx20) || (.Lx23 == .Lx21) || (.Lx23 == .Lx22)
	.error "primate_80_mixcolumns: x23 is the same register as another argument"
	.endif
	.if (.Lx24 == .Lx0) || (.Lx24 == .Lx1) || (.Lx24 == .Lx2) || (.Lx24 == .Lx3) || (.Lx24 == .Lx4) || (.Lx24 == .Lx5) || (.Lx24 == .Lx6) || (.Lx24 == .Lx7) || (.Lx24 == .Lx8) || (.Lx24 == .Lx9) || (.Lx24 == .Lx10) || (.Lx24 == .Lx11) || (.Lx24 == .Lx12) || (.Lx24 == .Lx13) || (.Lx24 == .Lx14) || (.Lx24 == .Lx15) || (.Lx24 == .Lx16) || (.Lx24 == .Lx17) || (.Lx24 == .Lx18) || (.Lx24 == .Lx19) || (.Lx24 == .Lx20) || (.Lx24 == .Lx21) || (.Lx24 == .Lx22) || (.Lx24 == .Lx23)
	.error "primate_80_mixcolumns: x24 is the same register as another argument"
	.endif
.endm

.macro primate_80_mixcolumns_number symbol, register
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
