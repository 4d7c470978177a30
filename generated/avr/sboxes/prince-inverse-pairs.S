/*
 * S-box B 7 3 2 F D 8 9 A 6 4 0 5 E C 1, for avr.
 * 36 instructions, 36 cycles, 72 bytes.
 *
 * On entry:    x0_1:x0_0 = x0, x1_1:x1_0 = x1, x2_1:x2_0 = x2, x3_1:x3_0 = x3
 * On exit:     x0_1:x0_0 = y0, x1_1:x1_0 = y1, x2_1:x2_0 = y2, x3_1:x3_0 = y3
 * Overwrites:  t0, t1, t2, t3, flag C, flag Z, flag N, flag V, flag S
 *
 * Cost:        best found; the minimum is from 21 to 36 cycles (by enumeration; over and andi clr com eor
 *     ldi mov movw or sub, at most 15 pairs, outputs in place)
 * Verified:    z3, avr-gcc, simavr; cycles simulated
 * Found by:    slicesmith sbox prince --inverse --isa avr --pairs --seed 0 --steps 16000000 --fresh
 *
 * Example:     prince_inverse_sbox r16, r17, r22, r23, r24, r25, r26, r27, r18, r19, r20, r21
 */

.macro prince_inverse_sbox x0_0, x0_1, x1_0, x1_1, x2_0, x2_1, x3_0, x3_1, t0, t1, t2, t3
	prince_inverse_sbox_check \x0_0, \x0_1, \x1_0, \x1_1, \x2_0, \x2_1, \x3_0, \x3_1, \t0, \t1, \t2, \t3
	movw \t0, \x0_0
	com \x0_0
	com \x0_1
	eor \t0, \x2_0
	eor \t1, \x2_1
	movw \t2, \x0_0
	and \x0_0, \x1_0
	and \x0_1, \x1_1
	eor \t2, \x0_0
	eor \t3, \x0_1
	or \x0_0, \x3_0
	or \x0_1, \x3_1
	or \x2_0, \t2
	or \x2_1, \t3
	eor \t0, \x0_0
	eor \t1, \x0_1
	eor \t0, \x1_0
	eor \t1, \x1_1
	eor \t2, \x3_0
	eor \t3, \x3_1
	eor \x3_0, \x2_0
	eor \x3_1, \x2_1
	or \x3_0, \t0
	or \x3_1, \t1
	eor \x0_0, \x3_0
	eor \x0_1, \x3_1
	and \x3_0, \x2_0
	and \x3_1, \x2_1
	eor \x2_0, \t2
	eor \x2_1, \t3
	or \t2, \t0
	or \t3, \t1
	eor \x2_0, \t0
	eor \x2_1, \t1
	eor \x1_0, \t2
	eor \x1_1, \t3
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro prince_inverse_sbox_check x0_0, x0_1, x1_0, x1_1, x2_0, x2_1, x3_0, x3_1, t0, t1, t2, t3
	prince_inverse_sbox_number .Lx0_0, \x0_0
	prince_inverse_sbox_number .Lx0_1, \x0_1
	prince_inverse_sbox_number .Lx1_0, \x1_0
	prince_inverse_sbox_number .Lx1_1, \x1_1
	prince_inverse_sbox_number .Lx2_0, \x2_0
	prince_inverse_sbox_number .Lx2_1, \x2_1
	prince_inverse_sbox_number .Lx3_0, \x3_0
	prince_inverse_sbox_number .Lx3_1, \x3_1
	prince_inverse_sbox_number .Lt0, \t0
	prince_inverse_sbox_number .Lt1, \t1
	prince_inverse_sbox_number .Lt2, \t2
	prince_inverse_sbox_number .Lt3, \t3
	.if (.Lx0_1 == .Lx0_0)
	.error "prince_inverse_sbox: x0_1 is the same register as another argument"
	.endif
	.if (.Lx1_0 == .Lx0_0) || (.Lx1_0 == .Lx0_1)
	.error "prince_inverse_sbox: x1_0 is the same register as another argument"
	.endif
	.if (.Lx1_1 == .Lx0_0) || (.Lx1_1 == .Lx0_1) || (.Lx1_1 == .Lx1_0)
	.error "prince_inverse_sbox: x1_1 is the same register as another argument"
	.endif
	.if (.Lx2_0 == .Lx0_0) || (.Lx2_0 == .Lx0_1) || (.Lx2_0 == .Lx1_0) || (.Lx2_0 == .Lx1_1)
	.error "prince_inverse_sbox: x2_0 is the same register as another argument"
	.endif
	.if (.Lx2_1 == .Lx0_0) || (.Lx2_1 == .Lx0_1) || (.Lx2_1 == .Lx1_0) || (.Lx2_1 == .Lx1_1) || (.Lx2_1 == .Lx2_0)
	.error "prince_inverse_sbox: x2_1 is the same register as another argument"
	.endif
	.if (.Lx3_0 == .Lx0_0) || (.Lx3_0 == .Lx0_1) || (.Lx3_0 == .Lx1_0) || (.Lx3_0 == .Lx1_1) || (.Lx3_0 == .Lx2_0) || (.Lx3_0 == .Lx2_1)
	.error "prince_inverse_sbox: x3_0 is the same register as another argument"
	.endif
	.if (.Lx3_1 == .Lx0_0) || (.Lx3_1 == .Lx0_1) || (.Lx3_1 == .Lx1_0) || (.Lx3_1 == .Lx1_1) || (.Lx3_1 == .Lx2_0) || (.Lx3_1 == .Lx2_1) || (.Lx3_1 == .Lx3_0)
	.error "prince_inverse_sbox: x3_1 is the same register as another argument"
	.endif
	.if (.Lt0 == .Lx0_0) || (.Lt0 == .Lx0_1) || (.Lt0 == .Lx1_0) || (.Lt0 == .Lx1_1) || (.Lt0 == .Lx2_0) || (.Lt0 == .Lx2_1) || (.Lt0 == .Lx3_0) || (.Lt0 == .Lx3_1)
	.error "prince_inverse_sbox: t0 is the same register as another argument"
	.endif
	.if (.Lt1 == .Lx0_0) || (.Lt1 == .Lx0_1) || (.Lt1 == .Lx1_0) || (.Lt1 == .Lx1_1) || (.Lt1 == .Lx2_0) || (.Lt1 == .Lx2_1) || (.Lt1 == .Lx3_0) || (.Lt1 == .Lx3_1) || (.Lt1 == .Lt0)
	.error "prince_inverse_sbox: t1 is the same register as another argument"
	.endif
	.if (.Lt2 == .Lx0_0) || (.Lt2 == .Lx0_1) || (.Lt2 == .Lx1_0) || (.Lt2 == .Lx1_1) || (.Lt2 == .Lx2_0) || (.Lt2 == .Lx2_1) || (.Lt2 == .Lx3_0) || (.Lt2 == .Lx3_1) || (.Lt2 == .Lt0) || (.Lt2 == .Lt1)
	.error "prince_inverse_sbox: t2 is the same register as another argument"
	.endif
	.if (.Lt3 == .Lx0_0) || (.Lt3 == .Lx0_1) || (.Lt3 == .Lx1_0) || (.Lt3 == .Lx1_1) || (.Lt3 == .Lx2_0) || (.Lt3 == .Lx2_1) || (.Lt3 == .Lx3_0) || (.Lt3 == .Lx3_1) || (.Lt3 == .Lt0) || (.Lt3 == .Lt1) || (.Lt3 == .Lt2)
	.error "prince_inverse_sbox: t3 is the same register as another argument"
	.endif
	.if ((.Lt0 != 0) && (.Lt0 != 2) && (.Lt0 != 4) && (.Lt0 != 6) && (.Lt0 != 8) && (.Lt0 != 10) && (.Lt0 != 12) && (.Lt0 != 14) && (.Lt0 != 16) && (.Lt0 != 18) && (.Lt0 != 20) && (.Lt0 != 22) && (.Lt0 != 24) && (.Lt0 != 26) && (.Lt0 != 28) && (.Lt0 != 30)) || ((.Lt1 != .Lt0 + 1))
	.error "prince_inverse_sbox: t0, t1 must be an aligned group of neighbours, starting at one of r0 r2 r4 r6 r8 r10 r12 r14 r16 r18 r20 r22 r24 r26 r28 r30"
	.endif
	.if ((.Lx0_0 != 0) && (.Lx0_0 != 2) && (.Lx0_0 != 4) && (.Lx0_0 != 6) && (.Lx0_0 != 8) && (.Lx0_0 != 10) && (.Lx0_0 != 12) && (.Lx0_0 != 14) && (.Lx0_0 != 16) && (.Lx0_0 != 18) && (.Lx0_0 != 20) && (.Lx0_0 != 22) && (.Lx0_0 != 24) && (.Lx0_0 != 26) && (.Lx0_0 != 28) && (.Lx0_0 != 30)) || ((.Lx0_1 != .Lx0_0 + 1))
	.error "prince_inverse_sbox: x0_0, x0_1 must be an aligned group of neighbours, starting at one of r0 r2 r4 r6 r8 r10 r12 r14 r16 r18 r20 r22 r24 r26 r28 r30"
	.endif
	.if ((.Lt2 != 0) && (.Lt2 != 2) && (.Lt2 != 4) && (.Lt2 != 6) && (.Lt2 != 8) && (.Lt2 != 10) && (.Lt2 != 12) && (.Lt2 != 14) && (.Lt2 != 16) && (.Lt2 != 18) && (.Lt2 != 20) && (.Lt2 != 22) && (.Lt2 != 24) && (.Lt2 != 26) && (.Lt2 != 28) && (.Lt2 != 30)) || ((.Lt3 != .Lt2 + 1))
	.error "prince_inverse_sbox: t2, t3 must be an aligned group of neighbours, starting at one of r0 r2 r4 r6 r8 r10 r12 r14 r16 r18 r20 r22 r24 r26 r28 r30"
	.endif
.endm

.macro prince_inverse_sbox_number symbol, register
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
