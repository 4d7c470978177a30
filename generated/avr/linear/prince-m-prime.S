/*
 * A 64 by 64 matrix over the bits of 8-bit registers, for avr.
 * 59 instructions, 59 cycles, 118 bytes.
 *
 * On entry:    x0 = x0, x1 = x1, x2 = x2, x3 = x3, x4 = x4, x5 = x5, x6 = x6, x7 = x7
 * On exit:     x0 = y0, x1 = y1, x2 = y2, x3 = y3, x4 = y4, x5 = y5, x6 = y6, x7 = y7
 * Overwrites:  t0, t1, t2, flag Z, flag N, flag V, flag S
 *
 * Cost:        best found; the minimum is from 4 to 59 cycles (by counting; over 37 instructions, which
 *     --json lists, at most 32 registers, outputs in place)
 * Verified:    z3, avr-gcc, simavr; cycles simulated
 * Found by:    slicesmith linear prince-m-prime --isa avr --seed 0 --steps 4000000 --fresh
 *
 * Example:     prince_m_prime r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r26
 */

.macro prince_m_prime x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2
	prince_m_prime_check \x0, \x1, \x2, \x3, \x4, \x5, \x6, \x7, \t0, \t1, \t2
	ldi \t0, 0x66
	and \t0, \x0
	eor \t0, \x4
	swap \t0
	ldi \t1, 0x99
	and \t1, \x4
	mov \t2, \x0
	eor \t2, \t1
	eor \t0, \t2
	swap \t2
	andi \x4, 0x66
	eor \x4, \t2
	eor \x4, \t0
	mov \x0, \x1
	andi \x0, 0x99
	swap \x0
	ldi \t1, 0x66
	and \t1, \x1
	mov \t2, \x5
	eor \t2, \t1
	eor \x0, \t2
	swap \t2
	andi \x5, 0x99
	eor \x1, \x5
	eor \x1, \t2
	eor \x0, \x1
	ldi \x5, 0x66
	and \x5, \x6
	swap \x5
	ldi \t1, 0x99
	and \t1, \x6
	mov \t2, \x2
	eor \t2, \t1
	eor \x5, \t2
	swap \t2
	andi \x2, 0x66
	eor \x2, \x6
	eor \x2, \t2
	eor \x5, \x2
	mov \x6, \x7
	andi \x6, 0x99
	eor \x6, \x3
	swap \x6
	ldi \t1, 0x66
	and \t1, \x3
	mov \t2, \x7
	eor \t2, \t1
	eor \x6, \t2
	swap \t2
	andi \x3, 0x99
	eor \x3, \t2
	eor \x3, \x6
	mov \x7, \x3
	mov \x3, \x6
	mov \x6, \x2
	mov \x2, \x5
	mov \x5, \x0
	mov \x0, \x4
	mov \x4, \t0
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro prince_m_prime_check x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2
	prince_m_prime_number .Lx0, \x0
	prince_m_prime_number .Lx1, \x1
	prince_m_prime_number .Lx2, \x2
	prince_m_prime_number .Lx3, \x3
	prince_m_prime_number .Lx4, \x4
	prince_m_prime_number .Lx5, \x5
	prince_m_prime_number .Lx6, \x6
	prince_m_prime_number .Lx7, \x7
	prince_m_prime_number .Lt0, \t0
	prince_m_prime_number .Lt1, \t1
	prince_m_prime_number .Lt2, \t2
	.if (.Lx1 == .Lx0)
	.error "prince_m_prime: x1 is the same register as another argument"
	.endif
	.if (.Lx2 == .Lx0) || (.Lx2 == .Lx1)
	.error "prince_m_prime: x2 is the same register as another argument"
	.endif
	.if (.Lx3 == .Lx0) || (.Lx3 == .Lx1) || (.Lx3 == .Lx2)
	.error "prince_m_prime: x3 is the same register as another argument"
	.endif
	.if (.Lx4 == .Lx0) || (.Lx4 == .Lx1) || (.Lx4 == .Lx2) || (.Lx4 == .Lx3)
	.error "prince_m_prime: x4 is the same register as another argument"
	.endif
	.if (.Lx5 == .Lx0) || (.Lx5 == .Lx1) || (.Lx5 == .Lx2) || (.Lx5 == .Lx3) || (.Lx5 == .Lx4)
	.error "prince_m_prime: x5 is the same register as another argument"
	.endif
	.if (.Lx6 == .Lx0) || (.Lx6 == .Lx1) || (.Lx6 == .Lx2) || (.Lx6 == .Lx3) || (.Lx6 == .Lx4) || (.Lx6 == .Lx5)
	.error "prince_m_prime: x6 is the same register as another argument"
	.endif
	.if (.Lx7 == .Lx0) || (.Lx7 == .Lx1) || (.Lx7 == .Lx2) || (.Lx7 == .Lx3) || (.Lx7 == .Lx4) || (.Lx7 == .Lx5) || (.Lx7 == .Lx6)
	.error "prince_m_prime: x7 is the same register as another argument"
	.endif
	.if (.Lt0 == .Lx0) || (.Lt0 == .Lx1) || (.Lt0 == .Lx2) || (.Lt0 == .Lx3) || (.Lt0 == .Lx4) || (.Lt0 == .Lx5) || (.Lt0 == .Lx6) || (.Lt0 == .Lx7)
	.error "prince_m_prime: t0 is the same register as another argument"
	.endif
	.if (.Lt1 == .Lx0) || (.Lt1 == .Lx1) || (.Lt1 == .Lx2) || (.Lt1 == .Lx3) || (.Lt1 == .Lx4) || (.Lt1 == .Lx5) || (.Lt1 == .Lx6) || (.Lt1 == .Lx7) || (.Lt1 == .Lt0)
	.error "prince_m_prime: t1 is the same register as another argument"
	.endif
	.if (.Lt2 == .Lx0) || (.Lt2 == .Lx1) || (.Lt2 == .Lx2) || (.Lt2 == .Lx3) || (.Lt2 == .Lx4) || (.Lt2 == .Lx5) || (.Lt2 == .Lx6) || (.Lt2 == .Lx7) || (.Lt2 == .Lt0) || (.Lt2 == .Lt1)
	.error "prince_m_prime: t2 is the same register as another argument"
	.endif
	.if ((.Lt0 != 16) && (.Lt0 != 17) && (.Lt0 != 18) && (.Lt0 != 19) && (.Lt0 != 20) && (.Lt0 != 21) && (.Lt0 != 22) && (.Lt0 != 23) && (.Lt0 != 24) && (.Lt0 != 25) && (.Lt0 != 26) && (.Lt0 != 27) && (.Lt0 != 28) && (.Lt0 != 29) && (.Lt0 != 30) && (.Lt0 != 31))
	.error "prince_m_prime: t0 must be one of r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31"
	.endif
	.if ((.Lt1 != 16) && (.Lt1 != 17) && (.Lt1 != 18) && (.Lt1 != 19) && (.Lt1 != 20) && (.Lt1 != 21) && (.Lt1 != 22) && (.Lt1 != 23) && (.Lt1 != 24) && (.Lt1 != 25) && (.Lt1 != 26) && (.Lt1 != 27) && (.Lt1 != 28) && (.Lt1 != 29) && (.Lt1 != 30) && (.Lt1 != 31))
	.error "prince_m_prime: t1 must be one of r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31"
	.endif
	.if ((.Lx4 != 16) && (.Lx4 != 17) && (.Lx4 != 18) && (.Lx4 != 19) && (.Lx4 != 20) && (.Lx4 != 21) && (.Lx4 != 22) && (.Lx4 != 23) && (.Lx4 != 24) && (.Lx4 != 25) && (.Lx4 != 26) && (.Lx4 != 27) && (.Lx4 != 28) && (.Lx4 != 29) && (.Lx4 != 30) && (.Lx4 != 31))
	.error "prince_m_prime: x4 must be one of r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31"
	.endif
	.if ((.Lx0 != 16) && (.Lx0 != 17) && (.Lx0 != 18) && (.Lx0 != 19) && (.Lx0 != 20) && (.Lx0 != 21) && (.Lx0 != 22) && (.Lx0 != 23) && (.Lx0 != 24) && (.Lx0 != 25) && (.Lx0 != 26) && (.Lx0 != 27) && (.Lx0 != 28) && (.Lx0 != 29) && (.Lx0 != 30) && (.Lx0 != 31))
	.error "prince_m_prime: x0 must be one of r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31"
	.endif
	.if ((.Lx5 != 16) && (.Lx5 != 17) && (.Lx5 != 18) && (.Lx5 != 19) && (.Lx5 != 20) && (.Lx5 != 21) && (.Lx5 != 22) && (.Lx5 != 23) && (.Lx5 != 24) && (.Lx5 != 25) && (.Lx5 != 26) && (.Lx5 != 27) && (.Lx5 != 28) && (.Lx5 != 29) && (.Lx5 != 30) && (.Lx5 != 31))
	.error "prince_m_prime: x5 must be one of r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31"
	.endif
	.if ((.Lx2 != 16) && (.Lx2 != 17) && (.Lx2 != 18) && (.Lx2 != 19) && (.Lx2 != 20) && (.Lx2 != 21) && (.Lx2 != 22) && (.Lx2 != 23) && (.Lx2 != 24) && (.Lx2 != 25) && (.Lx2 != 26) && (.Lx2 != 27) && (.Lx2 != 28) && (.Lx2 != 29) && (.Lx2 != 30) && (.Lx2 != 31))
	.error "prince_m_prime: x2 must be one of r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31"
	.endif
	.if ((.Lx6 != 16) && (.Lx6 != 17) && (.Lx6 != 18) && (.Lx6 != 19) && (.Lx6 != 20) && (.Lx6 != 21) && (.Lx6 != 22) && (.Lx6 != 23) && (.Lx6 != 24) && (.Lx6 != 25) && (.Lx6 != 26) && (.Lx6 != 27) && (.Lx6 != 28) && (.Lx6 != 29) && (.Lx6 != 30) && (.Lx6 != 31))
	.error "prince_m_prime: x6 must be one of r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31"
	.endif
	.if ((.Lx3 != 16) && (.Lx3 != 17) && (.Lx3 != 18) && (.Lx3 != 19) && (.Lx3 != 20) && (.Lx3 != 21) && (.Lx3 != 22) && (.Lx3 != 23) && (.Lx3 != 24) && (.Lx3 != 25) && (.Lx3 != 26) && (.Lx3 != 27) && (.Lx3 != 28) && (.Lx3 != 29) && (.Lx3 != 30) && (.Lx3 != 31))
	.error "prince_m_prime: x3 must be one of r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31"
	.endif
.endm

.macro prince_m_prime_number symbol, register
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
