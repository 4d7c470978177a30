/*
 * A 64 by 64 matrix over the bits of 8-bit registers, for avr.
 * 76 instructions, 76 cycles, 152 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3, x4 = x4, x5 = x5, x6 = x6, x7 = x7
 * On exit:     x0 = y0, x1 = y1, x2 = y2, x3 = y3, x4 = y4, x5 = y5, x6 = y6, x7 = y7
 * Overwrites:  t0, flag C, flag Z, flag N, flag V, flag S, flag H, flag T
 *
 * Cost:        best found; the minimum is from 4 to 76 cycles (by counting; over 37 instructions, which
 *     --json lists, at most 32 registers, outputs in place)
 * Verified:    z3, avr-gcc, simavr; cycles simulated
 * Found by:    slicesmith linear prince-shiftrows --isa avr --seed 0 --steps 25000000 --fresh
 *
 * Example:     prince_shiftrows r16, r17, r18, r19, r20, r21, r22, r23, r24
 */

.macro prince_shiftrows x0, x1, x2, x3, x4, x5, x6, x7, t0
	prince_shiftrows_check \x0, \x1, \x2, \x3, \x4, \x5, \x6, \x7, \t0
	bst \x0, 5
	mov \t0, \x0
	bld \x0, 7
	bst \x0, 6
	bld \x0, 4
	bst \t0, 4
	bld \x0, 6
	bst \t0, 7
	bld \x0, 5
	bst \x1, 5
	mov \t0, \x1
	bld \x1, 7
	bst \x1, 6
	bld \x1, 4
	bst \t0, 4
	bld \x1, 6
	bst \t0, 7
	bld \x1, 5
	bst \x2, 5
	mov \t0, \x2
	bld \x2, 7
	bst \x2, 6
	bld \x2, 4
	bst \t0, 4
	bld \x2, 6
	bst \t0, 7
	bld \x2, 5
	bst \x3, 5
	mov \t0, \x3
	bld \x3, 7
	bst \x3, 6
	bld \x3, 4
	bst \t0, 4
	bld \x3, 6
	bst \t0, 7
	bld \x3, 5
	mov \t0, \x4
	lsr \t0
	lsl \x4
	bst \x4, 1
	andi \x4, 0xe0
	bld \x4, 3
	bst \t0, 6
	bld \x4, 4
	andi \t0, 7
	or \x4, \t0
	mov \t0, \x5
	lsr \t0
	lsl \x5
	bst \x5, 1
	andi \x5, 0xe0
	bld \x5, 3
	bst \t0, 6
	bld \x5, 4
	andi \t0, 7
	or \x5, \t0
	mov \t0, \x6
	lsr \t0
	lsl \x6
	bst \x6, 1
	andi \x6, 0xe0
	bld \x6, 3
	bst \t0, 6
	bld \x6, 4
	andi \t0, 7
	or \x6, \t0
	mov \t0, \x7
	lsr \t0
	lsl \x7
	bst \x7, 1
	andi \x7, 0xe0
	bld \x7, 3
	bst \t0, 6
	bld \x7, 4
	andi \t0, 7
	or \x7, \t0
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro prince_shiftrows_check x0, x1, x2, x3, x4, x5, x6, x7, t0
	prince_shiftrows_number .Lx0, \x0
	prince_shiftrows_number .Lx1, \x1
	prince_shiftrows_number .Lx2, \x2
	prince_shiftrows_number .Lx3, \x3
	prince_shiftrows_number .Lx4, \x4
	prince_shiftrows_number .Lx5, \x5
	prince_shiftrows_number .Lx6, \x6
	prince_shiftrows_number .Lx7, \x7
	prince_shiftrows_number .Lt0, \t0
	.if (.Lx1 == .Lx0)
	.error "prince_shiftrows: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "prince_shiftrows: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "prince_shiftrows: x3 is the same register as another argument"
	.endif
	.if (.Lx4 == .Lx0) || (.Lx4 == .Lx1) || (.Lx4 == .Lx2) || (.Lx4 == .Lx3)
	.error "prince_shiftrows: x4 is the same register as another argument"
	.endif
	.if (.Lx5 == .Lx0) || (.Lx5 == .Lx1) || (.Lx5 == .Lx2) || (.Lx5 == .Lx3) || (.Lx5 == .Lx4)
	.error "prince_shiftrows: x5 is the same register as another argument"
	.endif
	.if (.Lx6 == .Lx0) || (.Lx6 == .Lx1) || (.Lx6 == .Lx2) || (.Lx6 == .Lx3) || (.Lx6 == .Lx4) || (.Lx6 == .Lx5)
	.error "prince_shiftrows: x6 is the same register as another argument"
	.endif
	.if (.Lx7 == .Lx0) || (.Lx7 == .Lx1) || (.Lx7 == .Lx2) || (.Lx7 == .Lx3) || (.Lx7 == .Lx4) || (.Lx7 == .Lx5) || (.Lx7 == .Lx6)
	.error "prince_shiftrows: x7 is the same register as another argument"
	.endif
	.if (.Lt0 == .Lx0) || (.Lt0 == .Lx1) || (.Lt0 == .Lx2) || (.Lt0 == .Lx3) || (.Lt0 == .Lx4) || (.Lt0 == .Lx5) || (.Lt0 == .Lx6) || (.Lt0 == .Lx7)
	.error "prince_shiftrows: t0 is the same register as another argument"
	.endif
	.if ((.Lx4 != 16) && (.Lx4 != 17) && (.Lx4 != 18) && (.Lx4 != 19) && (.Lx4 != 20) && (.Lx4 != 21) && (.Lx4 != 22) && (.Lx4 != 23) && (.Lx4 != 24) && (.Lx4 != 25) && (.Lx4 != 26) && (.Lx4 != 27) && (.Lx4 != 28) && (.Lx4 != 29) && (.Lx4 != 30) && (.Lx4 != 31))
	.error "prince_shiftrows: x4 must be one of r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31"
	.endif
	.if ((.Lt0 != 16) && (.Lt0 != 17) && (.Lt0 != 18) && (.Lt0 != 19) && (.Lt0 != 20) && (.Lt0 != 21) && (.Lt0 != 22) && (.Lt0 != 23) && (.Lt0 != 24) && (.Lt0 != 25) && (.Lt0 != 26) && (.Lt0 != 27) && (.Lt0 != 28) && (.Lt0 != 29) && (.Lt0 != 30) && (.Lt0 != 31))
	.error "prince_shiftrows: t0 must be one of r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31"
	.endif
	.if ((.Lx5 != 16) && (.Lx5 != 17) && (.Lx5 != 18) && (.Lx5 != 19) && (.Lx5 != 20) && (.Lx5 != 21) && (.Lx5 != 22) && (.Lx5 != 23) && (.Lx5 != 24) && (.Lx5 != 25) && (.Lx5 != 26) && (.Lx5 != 27) && (.Lx5 != 28) && (.Lx5 != 29) && (.Lx5 != 30) && (.Lx5 != 31))
	.error "prince_shiftrows: x5 must be one of r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31"
	.endif
	.if ((.Lx6 != 16) && (.Lx6 != 17) && (.Lx6 != 18) && (.Lx6 != 19) && (.Lx6 != 20) && (.Lx6 != 21) && (.Lx6 != 22) && (.Lx6 != 23) && (.Lx6 != 24) && (.Lx6 != 25) && (.Lx6 != 26) && (.Lx6 != 27) && (.Lx6 != 28) && (.Lx6 != 29) && (.Lx6 != 30) && (.Lx6 != 31))
	.error "prince_shiftrows: x6 must be one of r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31"
	.endif
	.if ((.Lx7 != 16) && (.Lx7 != 17) && (.Lx7 != 18) && (.Lx7 != 19) && (.Lx7 != 20) && (.Lx7 != 21) && (.Lx7 != 22) && (.Lx7 != 23) && (.Lx7 != 24) && (.Lx7 != 25) && (.Lx7 != 26) && (.Lx7 != 27) && (.Lx7 != 28) && (.Lx7 != 29) && (.Lx7 != 30) && (.Lx7 != 31))
	.error "prince_shiftrows: x7 must be one of r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31"
	.endif
.endm

.macro prince_shiftrows_number symbol, register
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
