/*
 * A 64 by 64 matrix over the bits of 8-bit registers, for avr.
 * 98 instructions, 98 cycles, 196 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3, x4 = x4, x5 = x5, x6 = x6, x7 = x7
 * On exit:     x0 = y0, x1 = y1, x2 = y2, x3 = y3, x4 = y4, x5 = y5, x6 = y6, x7 = y7
 * Overwrites:  t0, flag C, flag Z, flag N, flag V, flag S, flag H
 *
 * Cost:        best found; the minimum is from 4 to 98 cycles (by counting; over 37 instructions, which
 *     --json lists, at most 32 registers, outputs in place)
 * Verified:    z3, avr-gcc, simavr; cycles simulated
 * Found by:    slicesmith linear present-permutation --isa avr --seed 0 --steps 4000000 --fresh
 *
 * Example:     present_permutation r16, r17, r18, r19, r20, r21, r22, r23, r24
 */

.macro present_permutation x0, x1, x2, x3, x4, x5, x6, x7, t0
	present_permutation_check \x0, \x1, \x2, \x3, \x4, \x5, \x6, \x7, \t0
	mov \t0, \x0
	swap \t0
	eor \t0, \x2
	andi \t0, 0xf
	eor \x2, \t0
	swap \t0
	eor \x0, \t0
	mov \t0, \x1
	swap \t0
	eor \t0, \x3
	andi \t0, 0xf
	eor \x3, \t0
	swap \t0
	eor \x1, \t0
	mov \t0, \x4
	swap \t0
	eor \t0, \x6
	andi \t0, 0xf
	eor \x6, \t0
	swap \t0
	eor \x4, \t0
	mov \t0, \x5
	swap \t0
	eor \t0, \x7
	andi \t0, 0xf
	eor \x7, \t0
	swap \t0
	eor \x5, \t0
	mov \t0, \x0
	lsr \t0
	lsr \t0
	eor \t0, \x1
	andi \t0, 0x33
	eor \x1, \t0
	lsl \t0
	lsl \t0
	eor \x0, \t0
	mov \t0, \x2
	lsr \t0
	lsr \t0
	eor \t0, \x3
	andi \t0, 0x33
	eor \x3, \t0
	lsl \t0
	lsl \t0
	eor \x2, \t0
	mov \t0, \x4
	lsr \t0
	lsr \t0
	eor \t0, \x5
	andi \t0, 0x33
	eor \x5, \t0
	lsl \t0
	lsl \t0
	eor \x4, \t0
	mov \t0, \x6
	lsr \t0
	lsr \t0
	eor \t0, \x7
	andi \t0, 0x33
	eor \x7, \t0
	lsl \t0
	lsl \t0
	eor \x6, \t0
	mov \t0, \x0
	lsr \t0
	eor \t0, \x2
	andi \t0, 0x55
	eor \x2, \t0
	lsl \t0
	eor \x0, \t0
	mov \t0, \x1
	lsr \t0
	eor \t0, \x3
	andi \t0, 0x55
	eor \x3, \t0
	lsl \t0
	eor \x1, \t0
	mov \t0, \x4
	lsr \t0
	eor \t0, \x6
	andi \t0, 0x55
	eor \x6, \t0
	lsl \t0
	eor \x4, \t0
	mov \t0, \x5
	lsr \t0
	eor \t0, \x7
	andi \t0, 0x55
	eor \x7, \t0
	lsl \t0
	eor \x5, \t0
	mov \t0, \x1
	mov \x1, \x4
	mov \x4, \t0
	mov \t0, \x3
	mov \x3, \x6
	mov \x6, \t0
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro present_permutation_check x0, x1, x2, x3, x4, x5, x6, x7, t0
	present_permutation_number .Lx0, \x0
	present_permutation_number .Lx1, \x1
	present_permutation_number .Lx2, \x2
	present_permutation_number .Lx3, \x3
	present_permutation_number .Lx4, \x4
	present_permutation_number .Lx5, \x5
	present_permutation_number .Lx6, \x6
	present_permutation_number .Lx7, \x7
	present_permutation_number .Lt0, \t0
	.if (.Lx1 == .Lx0)
	.error "present_permutation: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "present_permutation: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "present_permutation: x3 is the same register as another argument"
	.endif
	.if (.Lx4 == .Lx0) || (.Lx4 == .Lx1) || (.Lx4 == .Lx2) || (.Lx4 == .Lx3)
	.error "present_permutation: x4 is the same register as another argument"
	.endif
	.if (.Lx5 == .Lx0) || (.Lx5 == .Lx1) || (.Lx5 == .Lx2) || (.Lx5 == .Lx3) || (.Lx5 == .Lx4)
	.error "present_permutation: x5 is the same register as another argument"
	.endif
	.if (.Lx6 == .Lx0) || (.Lx6 == .Lx1) || (.Lx6 == .Lx2) || (.Lx6 == .Lx3) || (.Lx6 == .Lx4) || (.Lx6 == .Lx5)
	.error "present_permutation: x6 is the same register as another argument"
	.endif
	.if (.Lx7 == .Lx0) || (.Lx7 == .Lx1) || (.Lx7 == .Lx2) || (.Lx7 == .Lx3) || (.Lx7 == .Lx4) || (.Lx7 == .Lx5) || (.Lx7 == .Lx6)
	.error "present_permutation: x7 is the same register as another argument"
	.endif
	.if (.Lt0 == .Lx0) || (.Lt0 == .Lx1) || (.Lt0 == .Lx2) || (.Lt0 == .Lx3) || (.Lt0 == .Lx4) || (.Lt0 == .Lx5) || (.Lt0 == .Lx6) || (.Lt0 == .Lx7)
	.error "present_permutation: t0 is the same register as another argument"
	.endif
	.if ((.Lt0 != 16) && (.Lt0 != 17) && (.Lt0 != 18) && (.Lt0 != 19) && (.Lt0 != 20) && (.Lt0 != 21) && (.Lt0 != 22) && (.Lt0 != 23) && (.Lt0 != 24) && (.Lt0 != 25) && (.Lt0 != 26) && (.Lt0 != 27) && (.Lt0 != 28) && (.Lt0 != 29) && (.Lt0 != 30) && (.Lt0 != 31))
	.error "present_permutation: t0 must be one of r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31"
	.endif
.endm

.macro present_permutation_number symbol, register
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
