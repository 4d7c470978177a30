/*
 * A 35 by 35 matrix over whole registers, for avr.
 * 311 instructions, 399 cycles, 622 bytes.
 *
 * On entry:    Z+0 = x0, Z+1 = x1, Z+2 = x2, Z+3 = x3, Z+4 = x4, Z+5 = x5, Z+6 = x6, Z+7 = x7, Z+8 = x8,
 *     Z+9 = x9, Z+10 = x10, Z+11 = x11, Z+12 = x12, Z+13 = x13, Z+14 = x14, Z+15 = x15, Z+16 = x16, Z+17 =
 *     x17, Z+18 = x18, Z+19 = x19, Z+20 = x20, Z+21 = x21, Z+22 = x22, Z+23 = x23, Z+24 = x24, Z+25 = x25,
 *     Z+26 = x26, Z+27 = x27, Z+28 = x28, Z+29 = x29, Z+30 = x30, Z+31 = x31, Z+32 = x32, Z+33 = x33, Z+34
 *     = x34
 * On exit:     Z+22 = y0, Z+27 = y1, Z+11 = y2, Z+25 = y3, Z+5 = y4, Z+15 = y5, Z+18 = y6, Z+24 = y7, Z+32
 *     = y8, Z+30 = y9, Z+21 = y10, Z+29 = y11, Z+14 = y12, Z+31 = y13, Z+17 = y14, Z+23 = y15, Z+20 = y16,
 *     Z+0 = y17, Z+9 = y18, Z+33 = y19, Z+10 = y20, Z+26 = y21, Z+34 = y22, Z+16 = y23, Z+28 = y24, Z+8 =
 *     y25, Z+3 = y26, Z+1 = y27, Z+13 = y28, Z+4 = y29, Z+7 = y30, Z+19 = y31, Z+12 = y32, Z+6 = y33, Z+2
 *     = y34
 * Overwrites:  t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, t19,
 *     t20, t21, t22, t23, t24, t25, t26, t27, t28, flag Z, flag N, flag V, flag S
 *
 * Cost:        best found; the minimum is from 35 to 399 cycles (by counting; over andi clr eor ldi mov
 *     sub, at most 31 registers, outputs in any register, lanes in memory)
 * Verified:    z3, avr-gcc, simavr; cycles simulated
 * Found by:    slicesmith linear primate-120-mixcolumns --isa avr --outputs any --seed 0 --steps 12000000
 *     --fresh
 *
 * Example:     primate_120_mixcolumns r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r26, r27, r28,
 *     r29, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r0
 */

.macro primate_120_mixcolumns t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, t19, t20, t21, t22, t23, t24, t25, t26, t27, t28
	primate_120_mixcolumns_check \t0, \t1, \t2, \t3, \t4, \t5, \t6, \t7, \t8, \t9, \t10, \t11, \t12, \t13, \t14, \t15, \t16, \t17, \t18, \t19, \t20, \t21, \t22, \t23, \t24, \t25, \t26, \t27, \t28
	ldd \t0, Z+26
	ldd \t1, Z+13
	eor \t0, \t1
	ldd \t2, Z+16
	eor \t2, \t0
	ldd \t3, Z+2
	eor \t0, \t3
	ldd \t4, Z+31
	ldd \t5, Z+17
	eor \t4, \t5
	ldd \t6, Z+1
	ldd \t7, Z+11
	eor \t6, \t7
	eor \t7, \t4
	eor \t1, \t7
	ldd \t8, Z+22
	eor \t1, \t8
	ldd \t9, Z+4
	ldd \t10, Z+28
	eor \t9, \t10
	ldd \t11, Z+24
	ldd \t12, Z+12
	eor \t11, \t12
	eor \t10, \t1
	eor \t12, \t10
	ldd \t13, Z+34
	eor \t10, \t13
	eor \t5, \t10
	ldd \t14, Z+0
	ldd \t15, Z+10
	eor \t14, \t15
	eor \t14, \t7
	eor \t2, \t14
	ldd \t16, Z+21
	ldd \t17, Z+32
	eor \t16, \t17
	ldd \t18, Z+23
	eor \t17, \t18
	eor \t16, \t4
	eor \t15, \t4
	ldd \t19, Z+8
	eor \t9, \t19
	eor \t4, \t9
	eor \t9, \t12
	ldd \t20, Z+30
	eor \t4, \t20
	ldd \t21, Z+33
	eor \t9, \t21
	ldd \t22, Z+5
	ldd \t23, Z+25
	eor \t22, \t23
	eor \t3, \t22
	eor \t11, \t22
	ldd \t24, Z+14
	ldd \t25, Z+15
	eor \t24, \t25
	ldd \t26, Z+3
	eor \t26, \t24
	eor \t24, \t8
	eor \t18, \t24
	eor \t8, \t17
	ldd \t27, Z+9
	ldd \t28, Z+18
	eor \t27, \t28
	eor \t2, \t27
	ldd \t13, Z+6
	eor \t13, \t24
	eor \t1, \t27
	eor \t13, \t1
	eor \t16, \t2
	eor \t17, \t12
	eor \t12, \t3
	eor \t3, \t13
	eor \t18, \t16
	eor \t16, \t15
	eor \t13, \t16
	std Z+23, \t18
	ldd \t18, Z+19
	eor \t22, \t18
	eor \t28, \t24
	std Z+4, \t9
	ldd \t9, Z+7
	std Z+13, \t1
	ldd \t1, Z+27
	eor \t9, \t1
	eor \t1, \t0
	eor \t1, \t22
	eor \t24, \t12
	eor \t24, \t9
	eor \t25, \t9
	eor \t12, \t1
	eor \t10, \t12
	eor \t9, \t3
	eor \t13, \t7
	eor \t26, \t14
	std Z+28, \t10
	ldd \t10, Z+20
	eor \t10, \t11
	eor \t18, \t4
	eor \t6, \t0
	eor \t3, \t6
	eor \t19, \t3
	eor \t3, \t26
	eor \t4, \t1
	eor \t11, \t27
	eor \t17, \t28
	eor \t19, \t28
	eor \t11, \t3
	eor \t8, \t27
	eor \t27, \t26
	eor \t4, \t17
	eor \t26, \t25
	eor \t15, \t19
	eor \t19, \t20
	eor \t18, \t19
	eor \t14, \t19
	eor \t2, \t5
	eor \t5, \t24
	eor \t27, \t5
	std Z+26, \t0
	ldd \t0, Z+29
	eor \t23, \t0
	eor \t0, \t20
	eor \t21, \t14
	eor \t16, \t21
	eor \t5, \t16
	eor \t16, \t15
	eor \t20, \t16
	eor \t9, \t23
	std Z+30, \t20
	ldd \t20, Z+13
	eor \t18, \t20
	eor \t20, \t4
	eor \t4, \t0
	eor \t8, \t4
	eor \t23, \t18
	eor \t18, \t8
	std Z+13, \t20
	ldd \t20, Z+4
	eor \t20, \t13
	eor \t8, \t20
	eor \t20, \t22
	eor \t4, \t23
	eor \t13, \t1
	eor \t5, \t4
	eor \t0, \t13
	eor \t4, \t13
	eor \t13, \t9
	eor \t16, \t20
	eor \t16, \t11
	std Z+27, \t1
	ldd \t1, Z+23
	eor \t11, \t1
	eor \t13, \t11
	eor \t10, \t28
	eor \t13, \t24
	eor \t12, \t15
	eor \t14, \t16
	eor \t16, \t13
	eor \t28, \t16
	eor \t28, \t12
	eor \t8, \t10
	eor \t20, \t24
	eor \t19, \t26
	eor \t1, \t20
	eor \t3, \t1
	eor \t4, \t3
	eor \t17, \t20
	eor \t7, \t5
	std Z+21, \t16
	ldd \t16, Z+34
	eor \t16, \t27
	eor \t16, \t5
	eor \t27, \t14
	eor \t14, \t17
	eor \t9, \t17
	eor \t5, \t17
	eor \t11, \t7
	eor \t6, \t14
	eor \t9, \t16
	eor \t7, \t9
	eor \t25, \t7
	eor \t2, \t0
	eor \t11, \t2
	eor \t15, \t11
	eor \t16, \t11
	eor \t1, \t2
	eor \t1, \t16
	eor \t15, \t4
	eor \t4, \t17
	eor \t6, \t4
	eor \t21, \t1
	eor \t26, \t15
	eor \t6, \t26
	eor \t15, \t10
	eor \t17, \t10
	eor \t22, \t18
	eor \t22, \t19
	eor \t5, \t22
	eor \t22, \t3
	eor \t26, \t0
	eor \t26, \t22
	eor \t16, \t22
	eor \t19, \t16
	std Z+31, \t4
	ldd \t4, Z+13
	eor \t3, \t4
	eor \t28, \t11
	ldd \t4, Z+26
	eor \t4, \t28
	eor \t28, \t1
	eor \t1, \t17
	eor \t24, \t1
	eor \t11, \t25
	eor \t25, \t5
	eor \t5, \t23
	eor \t0, \t1
	eor \t9, \t0
	eor \t18, \t6
	std Z+14, \t24
	ldd \t24, Z+28
	eor \t4, \t24
	eor \t4, \t9
	eor \t25, \t0
	eor \t23, \t1
	eor \t18, \t4
	eor \t24, \t25
	eor \t1, \t24
	std Z+19, \t18
	ldd \t18, Z+27
	eor \t18, \t15
	eor \t6, \t22
	eor \t4, \t8
	eor \t13, \t25
	eor \t26, \t4
	eor \t25, \t14
	eor \t20, \t21
	eor \t4, \t21
	eor \t25, \t4
	eor \t27, \t25
	eor \t18, \t25
	eor \t7, \t18
	eor \t0, \t27
	eor \t13, \t7
	eor \t23, \t13
	eor \t2, \t18
	eor \t16, \t10
	eor \t13, \t16
	eor \t25, \t2
	eor \t17, \t25
	eor \t18, \t5
	eor \t22, \t18
	eor \t23, \t10
	eor \t19, \t23
	eor \t4, \t23
	eor \t7, \t21
	eor \t8, \t7
	std Z+17, \t5
	ldd \t5, Z+30
	eor \t7, \t5
	eor \t5, \t23
	eor \t12, \t8
	eor \t15, \t9
	eor \t13, \t6
	eor \t6, \t11
	std Z+1, \t6
	ldd \t6, Z+31
	eor \t28, \t6
	eor \t6, \t14
	eor \t14, \t9
	eor \t14, \t11
	eor \t28, \t14
	eor \t10, \t28
	eor \t13, \t10
	eor \t26, \t17
	eor \t26, \t5
	eor \t17, \t14
	eor \t14, \t20
	eor \t3, \t17
	eor \t20, \t2
	eor \t2, \t15
	eor \t28, \t2
	std Z+0, \t14
	std Z+2, \t3
	std Z+3, \t26
	std Z+4, \t20
	std Z+5, \t22
	std Z+6, \t13
	std Z+7, \t9
	std Z+8, \t19
	std Z+9, \t27
	std Z+10, \t15
	std Z+11, \t7
	std Z+12, \t12
	std Z+15, \t25
	std Z+16, \t2
	std Z+18, \t28
	std Z+20, \t10
	std Z+22, \t8
	std Z+23, \t1
	std Z+24, \t11
	std Z+25, \t23
	std Z+26, \t4
	std Z+27, \t18
	std Z+28, \t24
	std Z+29, \t0
	std Z+30, \t5
	std Z+31, \t6
	std Z+32, \t17
	std Z+33, \t21
	std Z+34, \t16
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro primate_120_mixcolumns_check t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, t19, t20, t21, t22, t23, t24, t25, t26, t27, t28
	primate_120_mixcolumns_number .Lt0, \t0
	primate_120_mixcolumns_number .Lt1, \t1
	primate_120_mixcolumns_number .Lt2, \t2
	primate_120_mixcolumns_number .Lt3, \t3
	primate_120_mixcolumns_number .Lt4, \t4
	primate_120_mixcolumns_number .Lt5, \t5
	primate_120_mixcolumns_number .Lt6, \t6
	primate_120_mixcolumns_number .Lt7, \t7
	primate_120_mixcolumns_number .Lt8, \t8
	primate_120_mixcolumns_number .Lt9, \t9
	primate_120_mixcolumns_number .Lt10, \t10
	primate_120_mixcolumns_number .Lt11, \t11
	primate_120_mixcolumns_number .Lt12, \t12
	primate_120_mixcolumns_number .Lt13, \t13
	primate_120_mixcolumns_number .Lt14, \t14
	primate_120_mixcolumns_number .Lt15, \t15
	primate_120_mixcolumns_number .Lt16, \t16
	primate_120_mixcolumns_number .Lt17, \t17
	primate_120_mixcolumns_number .Lt18, \t18
	primate_120_mixcolumns_number .Lt19, \t19
	primate_120_mixcolumns_number .Lt20, \t20
	primate_120_mixcolumns_number .Lt21, \t21
	primate_120_mixcolumns_number .Lt22, \t22
	primate_120_mixcolumns_number .Lt23, \t23
	primate_120_mixcolumns_number .Lt24, \t24
	primate_120_mixcolumns_number .Lt25, \t25
	primate_120_mixcolumns_number .Lt26, \t26
	primate_120_mixcolumns_number .Lt27, \t27
	primate_120_mixcolumns_number .Lt28, \t28
	.if (.Lt0 == 30) || (.Lt0 == 31)
	.error "primate_120_mixcolumns: t0 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt1 == 30) || (.Lt1 == 31) || (.Lt1 == .Lt0)
	.error "primate_120_mixcolumns: t1 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt2 == 30) || (.Lt2 == 31) || (.Lt2 == .Lt0) || (.Lt2 == .Lt1)
	.error "primate_120_mixcolumns: t2 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt3 == 30) || (.Lt3 == 31) || (.Lt3 == .Lt0) || (.Lt3 == .Lt1) || (.Lt3 == .Lt2)
	.error "primate_120_mixcolumns: t3 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt4 == 30) || (.Lt4 == 31) || (.Lt4 == .Lt0) || (.Lt4 == .Lt1) || (.Lt4 == .Lt2) || (.Lt4 == .Lt3)
	.error "primate_120_mixcolumns: t4 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt5 == 30) || (.Lt5 == 31) || (.Lt5 == .Lt0) || (.Lt5 == .Lt1) || (.Lt5 == .Lt2) || (.Lt5 == .Lt3) || (.Lt5 == .Lt4)
	.error "primate_120_mixcolumns: t5 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt6 == 30) || (.Lt6 == 31) || (.Lt6 == .Lt0) || (.Lt6 == .Lt1) || (.Lt6 == .Lt2) || (.Lt6 == .Lt3) || (.Lt6 == .Lt4) || (.Lt6 == .Lt5)
	.error "primate_120_mixcolumns: t6 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt7 == 30) || (.Lt7 == 31) || (.Lt7 == .Lt0) || (.Lt7 == .Lt1) || (.Lt7 == .Lt2) || (.Lt7 == .Lt3) || (.Lt7 == .Lt4) || (.Lt7 == .Lt5) || (.Lt7 == .Lt6)
	.error "primate_120_mixcolumns: t7 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt8 == 30) || (.Lt8 == 31) || (.Lt8 == .Lt0) || (.Lt8 == .Lt1) || (.Lt8 == .Lt2) || (.Lt8 == .Lt3) || (.Lt8 == .Lt4) || (.Lt8 == .Lt5) || (.Lt8 == .Lt6) || (.Lt8 == .Lt7)
	.error "primate_120_mixcolumns: t8 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt9 == 30) || (.Lt9 == 31) || (.Lt9 == .Lt0) || (.Lt9 == .Lt1) || (.Lt9 == .Lt2) || (.Lt9 == .Lt3) || (.Lt9 == .Lt4) || (.Lt9 == .Lt5) || (.Lt9 == .Lt6) || (.Lt9 == .Lt7) || (.Lt9 == .Lt8)
	.error "primate_120_mixcolumns: t9 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt10 == 30) || (.Lt10 == 31) || (.Lt10 == .Lt0) || (.Lt10 == .Lt1) || (.Lt10 == .Lt2) || (.Lt10 == .Lt3) || (.Lt10 == .Lt4) || (.Lt10 == .Lt5) || (.Lt10 == .Lt6) || (.Lt10 == .Lt7) || (.Lt10 == .Lt8) || (.Lt10 == .Lt9)
	.error "primate_120_mixcolumns: t10 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt11 == 30) || (.Lt11 == 31) || (.Lt11 == .Lt0) || (.Lt11 == .Lt1) || (.Lt11 == .Lt2) || (.Lt11 == .Lt3) || (.Lt11 == .Lt4) || (.Lt11 == .Lt5) || (.Lt11 == .Lt6) || (.Lt11 == .Lt7) || (.Lt11 == .Lt8) || (.Lt11 == .Lt9) || (.Lt11 == .Lt10)
	.error "primate_120_mixcolumns: t11 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt12 == 30) || (.Lt12 == 31) || (.Lt12 == .Lt0) || (.Lt12 == .Lt1) || (.Lt12 == .Lt2) || (.Lt12 == .Lt3) || (.Lt12 == .Lt4) || (.Lt12 == .Lt5) || (.Lt12 == .Lt6) || (.Lt12 == .Lt7) || (.Lt12 == .Lt8) || (.Lt12 == .Lt9) || (.Lt12 == .Lt10) || (.Lt12 == .Lt11)
	.error "primate_120_mixcolumns: t12 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt13 == 30) || (.Lt13 == 31) || (.Lt13 == .Lt0) || (.Lt13 == .Lt1) || (.Lt13 == .Lt2) || (.Lt13 == .Lt3) || (.Lt13 == .Lt4) || (.Lt13 == .Lt5) || (.Lt13 == .Lt6) || (.Lt13 == .Lt7) || (.Lt13 == .Lt8) || (.Lt13 == .Lt9) || (.Lt13 == .Lt10) || (.Lt13 == .Lt11) || (.Lt13 == .Lt12)
	.error "primate_120_mixcolumns: t13 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt14 == 30) || (.Lt14 == 31) || (.Lt14 == .Lt0) || (.Lt14 == .Lt1) || (.Lt14 == .Lt2) || (.Lt14 == .Lt3) || (.Lt14 == .Lt4) || (.Lt14 == .Lt5) || (.Lt14 == .Lt6) || (.Lt14 == .Lt7) || (.Lt14 == .Lt8) || (.Lt14 == .Lt9) || (.Lt14 == .Lt10) || (.Lt14 == .Lt11) || (.Lt14 == .Lt12) || (.Lt14 == .Lt13)
	.error "primate_120_mixcolumns: t14 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt15 == 30) || (.Lt15 == 31) || (.Lt15 == .Lt0) || (.Lt15 == .Lt1) || (.Lt15 == .Lt2) || (.Lt15 == .Lt3) || (.Lt15 == .Lt4) || (.Lt15 == .Lt5) || (.Lt15 == .Lt6) || (.Lt15 == .Lt7) || (.Lt15 == .Lt8) || (.Lt15 == .Lt9) || (.Lt15 == .Lt10) || (.Lt15 == .Lt11) || (.Lt15 == .Lt12) || (.Lt15 == .Lt13) || (.Lt15 == .Lt14)
	.error "primate_120_mixcolumns: t15 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt16 == 30) || (.Lt16 == 31) || (.Lt16 == .Lt0) || (.Lt16 == .Lt1) || (.Lt16 == .Lt2) || (.Lt16 == .Lt3) || (.Lt16 == .Lt4) || (.Lt16 == .Lt5) || (.Lt16 == .Lt6) || (.Lt16 == .Lt7) || (.Lt16 == .Lt8) || (.Lt16 == .Lt9) || (.Lt16 == .Lt10) || (.Lt16 == .Lt11) || (.Lt16 == .Lt12) || (.Lt16 == .Lt13) || (.Lt16 == .Lt14) || (.Lt16 == .Lt15)
	.error "primate_120_mixcolumns: t16 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt17 == 30) || (.Lt17 == 31) || (.Lt17 == .Lt0) || (.Lt17 == .Lt1) || (.Lt17 == .Lt2) || (.Lt17 == .Lt3) || (.Lt17 == .Lt4) || (.Lt17 == .Lt5) || (.Lt17 == .Lt6) || (.Lt17 == .Lt7) || (.Lt17 == .Lt8) || (.Lt17 == .Lt9) || (.Lt17 == .Lt10) || (.Lt17 == .Lt11) || (.Lt17 == .Lt12) || (.Lt17 == .Lt13) || (.Lt17 == .Lt14) || (.Lt17 == .Lt15) || (.Lt17 == .Lt16)
	.error "primate_120_mixcolumns: t17 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt18 == 30) || (.Lt18 == 31) || (.Lt18 == .Lt0) || (.Lt18 == .Lt1) || (.Lt18 == .Lt2) || (.Lt18 == .Lt3) || (.Lt18 == .Lt4) || (.Lt18 == .Lt5) || (.Lt18 == .Lt6) || (.Lt18 == .Lt7) || (.Lt18 == .Lt8) || (.Lt18 == .Lt9) || (.Lt18 == .Lt10) || (.Lt18 == .Lt11) || (.Lt18 == .Lt12) || (.Lt18 == .Lt13) || (.Lt18 == .Lt14) || (.Lt18 == .Lt15) || (.Lt18 == .Lt16) || (.Lt18 == .Lt17)
	.error "primate_120_mixcolumns: t18 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt19 == 30) || (.Lt19 == 31) || (.Lt19 == .Lt0) || (.Lt19 == .Lt1) || (.Lt19 == .Lt2) || (.Lt19 == .Lt3) || (.Lt19 == .Lt4) || (.Lt19 == .Lt5) || (.Lt19 == .Lt6) || (.Lt19 == .Lt7) || (.Lt19 == .Lt8) || (.Lt19 == .Lt9) || (.Lt19 == .Lt10) || (.Lt19 == .Lt11) || (.Lt19 == .Lt12) || (.Lt19 == .Lt13) || (.Lt19 == .Lt14) || (.Lt19 == .Lt15) || (.Lt19 == .Lt16) || (.Lt19 == .Lt17) || (.Lt19 == .Lt18)
	.error "primate_120_mixcolumns: t19 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt20 == 30) || (.Lt20 == 31) || (.Lt20 == .Lt0) || (.Lt20 == .Lt1) || (.Lt20 == .Lt2) || (.Lt20 == .Lt3) || (.Lt20 == .Lt4) || (.Lt20 == .Lt5) || (.Lt20 == .Lt6) || (.Lt20 == .Lt7) || (.Lt20 == .Lt8) || (.Lt20 == .Lt9) || (.Lt20 == .Lt10) || (.Lt20 == .Lt11) || (.Lt20 == .Lt12) || (.Lt20 == .Lt13) || (.Lt20 == .Lt14) || (.Lt20 == .Lt15) || (.Lt20 == .Lt16) || (.Lt20 == .Lt17) || (.Lt20 == .Lt18) || (.Lt20 == .Lt19)
	.error "primate_120_mixcolumns: t20 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt21 == 30) || (.Lt21 == 31) || (.Lt21 == .Lt0) || (.Lt21 == .Lt1) || (.Lt21 == .Lt2) || (.Lt21 == .Lt3) || (.Lt21 == .Lt4) || (.Lt21 == .Lt5) || (.Lt21 == .Lt6) || (.Lt21 == .Lt7) || (.Lt21 == .Lt8) || (.Lt21 == .Lt9) || (.Lt21 == .Lt10) || (.Lt21 == .Lt11) || (.Lt21 == .Lt12) || (.Lt21 == .Lt13) || (.Lt21 == .Lt14) || (.Lt21 == .Lt15) || (.Lt21 == .Lt16) || (.Lt21 == .Lt17) || (.Lt21 == .Lt18) || (.Lt21 == .Lt19) || (.Lt21 == .Lt20)
	.error "primate_120_mixcolumns: t21 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt22 == 30) || (.Lt22 == 31) || (.Lt22 == .Lt0) || (.Lt22 == .Lt1) || (.Lt22 == .Lt2) || (.Lt22 == .Lt3) || (.Lt22 == .Lt4) || (.Lt22 == .Lt5) || (.Lt22 == .Lt6) || (.Lt22 == .Lt7) || (.Lt22 == .Lt8) || (.Lt22 == .Lt9) || (.Lt22 == .Lt10) || (.Lt22 == .Lt11) || (.Lt22 == .Lt12) || (.Lt22 == .Lt13) || (.Lt22 == .Lt14) || (.Lt22 == .Lt15) || (.Lt22 == .Lt16) || (.Lt22 == .Lt17) || (.Lt22 == .Lt18) || (.Lt22 == .Lt19) || (.Lt22 == .Lt20) || (.Lt22 == .Lt21)
	.error "primate_120_mixcolumns: t22 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt23 == 30) || (.Lt23 == 31) || (.Lt23 == .Lt0) || (.Lt23 == .Lt1) || (.Lt23 == .Lt2) || (.Lt23 == .Lt3) || (.Lt23 == .Lt4) || (.Lt23 == .Lt5) || (.Lt23 == .Lt6) || (.Lt23 == .Lt7) || (.Lt23 == .Lt8) || (.Lt23 == .Lt9) || (.Lt23 == .Lt10) || (.Lt23 == .Lt11) || (.Lt23 == .Lt12) || (.Lt23 == .Lt13) || (.Lt23 == .Lt14) || (.Lt23 == .Lt15) || (.Lt23 == .Lt16) || (.Lt23 == .Lt17) || (.Lt23 == .Lt18) || (.Lt23 == .Lt19) || (.Lt23 == .Lt20) || (.Lt23 == .Lt21) || (.Lt23 == .Lt22)
	.error "primate_120_mixcolumns: t23 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt24 == 30) || (.Lt24 == 31) || (.Lt24 == .Lt0) || (.Lt24 == .Lt1) || (.Lt24 == .Lt2) || (.Lt24 == .Lt3) || (.Lt24 == .Lt4) || (.Lt24 == .Lt5) || (.Lt24 == .Lt6) || (.Lt24 == .Lt7) || (.Lt24 == .Lt8) || (.Lt24 == .Lt9) || (.Lt24 == .Lt10) || (.Lt24 == .Lt11) || (.Lt24 == .Lt12) || (.Lt24 == .Lt13) || (.Lt24 == .Lt14) || (.Lt24 == .Lt15) || (.Lt24 == .Lt16) || (.Lt24 == .Lt17) || (.Lt24 == .Lt18) || (.Lt24 == .Lt19) || (.Lt24 == .Lt20) || (.Lt24 == .Lt21) || (.Lt24 == .Lt22) || (.Lt24 == .Lt23)
	.error "primate_120_mixcolumns: t24 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt25 == 30) || (.Lt25 == 31) || (.Lt25 == .Lt0) || (.Lt25 == .Lt1) || (.Lt25 == .Lt2) || (.Lt25 == .Lt3) || (.Lt25 == .Lt4) || (.Lt25 == .Lt5) || (.Lt25 == .Lt6) || (.Lt25 == .Lt7) || (.Lt25 == .Lt8) || (.Lt25 == .Lt9) || (.Lt25 == .Lt10) || (.Lt25 == .Lt11) || (.Lt25 == .Lt12) || (.Lt25 == .Lt13) || (.Lt25 == .Lt14) || (.Lt25 == .Lt15) || (.Lt25 == .Lt16) || (.Lt25 == .Lt17) || (.Lt25 == .Lt18) || (.Lt25 == .Lt19) || (.Lt25 == .Lt20) || (.Lt25 == .Lt21) || (.Lt25 == .Lt22) || (.Lt25 == .Lt23) || (.Lt25 == .Lt24)
	.error "primate_120_mixcolumns: t25 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt26 == 30) || (.Lt26 == 31) || (.Lt26 == .Lt0) || (.Lt26 == .Lt1) || (.Lt26 == .Lt2) || (.Lt26 == .Lt3) || (.Lt26 == .Lt4) || (.Lt26 == .Lt5) || (.Lt26 == .Lt6) || (.Lt26 == .Lt7) || (.Lt26 == .Lt8) || (.Lt26 == .Lt9) || (.Lt26 == .Lt10) || (.Lt26 == .Lt11) || (.Lt26 == .Lt12) || (.Lt26 == .Lt13) || (.Lt26 == .Lt14) || (.Lt26 == .Lt15) || (.Lt26 == .Lt16) || (.Lt26 == .Lt17) || (.Lt26 == .Lt18) || (.Lt26 == .Lt19) || (.Lt26 == .Lt20) || (.Lt26 == .Lt21) || (.Lt26 == .Lt22) || (.Lt26 == .Lt23) || (.Lt26 == .Lt24) || (.Lt26 == .Lt25)
	.error "primate_120_mixcolumns: t26 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt27 == 30) || (.Lt27 == 31) || (.Lt27 == .Lt0) || (.Lt27 == .Lt1) || (.Lt27 == .Lt2) || (.Lt27 == .Lt3) || (.Lt27 == .Lt4) || (.Lt27 == .Lt5) || (.Lt27 == .Lt6) || (.Lt27 == .Lt7) || (.Lt27 == .Lt8) || (.Lt27 == .Lt9) || (.Lt27 == .Lt10) || (.Lt27 == .Lt11) || (.Lt27 == .Lt12) || (.Lt27 == .Lt13) || (.Lt27 == .Lt14) || (.Lt27 == .Lt15) || (.Lt27 == .Lt16) || (.Lt27 == .Lt17) || (.Lt27 == .Lt18) || (.Lt27 == .Lt19) || (.Lt27 == .Lt20) || (.Lt27 == .Lt21) || (.Lt27 == .Lt22) || (.Lt27 == .Lt23) || (.Lt27 == .Lt24) || (.Lt27 == .Lt25) || (.Lt27 == .Lt26)
	.error "primate_120_mixcolumns: t27 is the same register as another argument or r30 or r31"
	.endif
	.if (.Lt28 == 30) || (.Lt28 == 31) || (.Lt28 == .Lt0) || (.Lt28 == .Lt1) || (.Lt28 == .Lt2) || (.Lt28 == .Lt3) || (.Lt28 == .Lt4) || (.Lt28 == .Lt5) || (.Lt28 == .Lt6) || (.Lt28 == .Lt7) || (.Lt28 == .Lt8) || (.Lt28 == .Lt9) || (.Lt28 == .Lt10) || (.Lt28 == .Lt11) || (.Lt28 == .Lt12) || (.Lt28 == .Lt13) || (.Lt28 == .Lt14) || (.Lt28 == .Lt15) || (.Lt28 == .Lt16) || (.Lt28 == .Lt17) || (.Lt28 == .Lt18) || (.Lt28 == .Lt19) || (.Lt28 == .Lt20) || (.Lt28 == .Lt21) || (.Lt28 == .Lt22) || (.Lt28 == .Lt23) || (.Lt28 == .Lt24) || (.Lt28 == .Lt25) || (.Lt28 == .Lt26) || (.Lt28 == .Lt27)
	.error "primate_120_mixcolumns: t28 is the same register as another argument or r30 or r31"
	.endif
.endm

.macro primate_120_mixcolumns_number symbol, register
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
