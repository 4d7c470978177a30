/*
 * S-box 01 00 19 1A 11 1D 15 1B 14 05 04 17 0E 12 02 1C 0F 08 06 03 0D 07 18 10 1E 09 1F 0A 16 0C 0B 13,
 *     for avr.
 * 28 instructions, 28 cycles, 56 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3, x4 = x4
 * On exit:     y0 = y0, y1 = y1, x4 = y2, x3 = y3, x1 = y4
 * Overwrites:  x2, t0, t1, flag C, flag Z, flag N, flag V, flag S
 *
 * Cost:        best found; the minimum is from 13 to 28 cycles (by enumeration; over and andi clr com eor
 *     ldi mov or sub, at most 31 registers, outputs in any register)
 * Verified:    z3, avr-gcc, simavr; cycles simulated
 * Found by:    slicesmith sbox primates --isa avr --outputs any --seed 0 --steps 8000000 --fresh
 *
 * Example:     primates_sbox r16, r17, r18, r19, r20, r21, r22, r23, r24
 */

.macro primates_sbox x0, x1, x2, x3, x4, y0, y1, t0, t1
	primates_sbox_check \x0, \x1, \x2, \x3, \x4, \y0, \y1, \t0, \t1
	mov \y1, \x4
	eor \y1, \x1
	eor \x4, \x2
	mov \y0, \x4
	and \y0, \x1
	mov \t0, \x3
	eor \t0, \x0
	mov \t1, \x1
	eor \t1, \x0
	eor \x1, \x2
	and \x3, \x1
	eor \x3, \y1
	and \x1, \x4
	or \x4, \t0
	eor \x1, \t1
	or \y1, \t1
	and \t1, \x2
	eor \y1, \x1
	eor \x3, \t1
	eor \t1, \t0
	or \t0, \x0
	eor \x1, \t0
	com \t1
	and \x2, \t1
	eor \x4, \x0
	eor \x4, \x2
	eor \y1, \x2
	eor \y0, \t1
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro primates_sbox_check x0, x1, x2, x3, x4, y0, y1, t0, t1
	primates_sbox_number .Lx0, \x0
	primates_sbox_number .Lx1, \x1
	primates_sbox_number .Lx2, \x2
	primates_sbox_number .Lx3, \x3
	primates_sbox_number .Lx4, \x4
	primates_sbox_number .Ly0, \y0
	primates_sbox_number .Ly1, \y1
	primates_sbox_number .Lt0, \t0
	primates_sbox_number .Lt1, \t1
	.if (.Lx1 == .Lx0)
	.error "primates_sbox: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "primates_sbox: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "primates_sbox: x3 is the same register as another argument"
	.endif
	.if (.Lx4 == .Lx0) || (.Lx4 == .Lx1) || (.Lx4 == .Lx2) || (.Lx4 == .Lx3)
	.error "primates_sbox: x4 is the same register as another argument"
	.endif
	.if (.Ly0 == .Lx0) || (.Ly0 == .Lx1) || (.Ly0 == .Lx2) || (.Ly0 == .Lx3) || (.Ly0 == .Lx4)
	.error "primates_sbox: y0 is the same register as another argument"
	.endif
	.if (.Ly1 == .Lx0) || (.Ly1 == .Lx1) || (.Ly1 == .Lx2) || (.Ly1 == .Lx3) || (.Ly1 == .Lx4) || (.Ly1 == .Ly0)
	.error "primates_sbox: y1 is the same register as another argument"
	.endif
	.if (.Lt0 == .Lx0) || (.Lt0 == .Lx1) || (.Lt0 == .Lx2) || (.Lt0 == .Lx3) || (.Lt0 == .Lx4) || (.Lt0 == .Ly0) || (.Lt0 == .Ly1)
	.error "primates_sbox: t0 is the same register as another argument"
	.endif
	.if (.Lt1 == .Lx0) || (.Lt1 == .Lx1) || (.Lt1 == .Lx2) || (.Lt1 == .Lx3) || (.Lt1 == .Lx4) || (.Lt1 == .Ly0) || (.Lt1 == .Ly1) || (.Lt1 == .Lt0)
	.error "primates_sbox: t1 is the same register as another argument"
	.endif
.endm

.macro primates_sbox_number symbol, register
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
