/*
 * A 16 by 16 matrix over whole registers, for msp430.
 * 84 instructions, 181 cycles, 246 bytes.
 *
 * On entry:    0(r4) = x0, 2(r4) = x1, 4(r4) = x2, 6(r4) = x3, 8(r4) = x4, 10(r4) = x5, 12(r4) = x6,
 *     14(r4) = x7, 16(r4) = x8, 18(r4) = x9, 20(r4) = x10, 22(r4) = x11, 24(r4) = x12, 26(r4) = x13,
 *     28(r4) = x14, 30(r4) = x15
 * On exit:     16(r4) = y0, 6(r4) = y1, 30(r4) = y2, 2(r4) = y3, 20(r4) = y4, 4(r4) = y5, 26(r4) = y6,
 *     10(r4) = y7, 28(r4) = y8, 8(r4) = y9, 14(r4) = y10, 0(r4) = y11, 18(r4) = y12, 12(r4) = y13, 22(r4)
 *     = y14, 24(r4) = y15
 * Overwrites:  t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, flag C, flag Z, flag N, flag V
 *
 * Cost:        best found; the minimum is from 16 to 181 cycles (by counting; over and and.b bic bic.b clr
 *     mov mov.b sub sub.b xor xor.b, at most 12 registers, outputs in any register, lanes in memory)
 * Verified:    z3, llvm-mc, mspdebug; cycles simulated
 * Found by:    slicesmith linear led-mixcolumns --isa msp430 --inverse --outputs any --seed 0 --steps
 *     4000000 --fresh
 *
 * Example:     led_mixcolumns_inverse r12, r13, r14, r15, r11, r10, r9, r8, r7, r6, r5
 */

.macro led_mixcolumns_inverse t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10
	led_mixcolumns_inverse_check \t0, \t1, \t2, \t3, \t4, \t5, \t6, \t7, \t8, \t9, \t10
	mov 0xa(r4), \t0
	mov 0x1c(r4), \t1
	xor \t1, \t0
	mov 0x18(r4), \t2
	mov 0(r4), \t3
	xor \t3, \t2
	mov 0x12(r4), \t4
	xor \t0, \t4
	xor \t2, \t0
	mov 0x16(r4), \t5
	xor \t2, \t5
	mov 0xc(r4), \t6
	xor \t6, \t2
	mov 2(r4), \t7
	xor \t7, \t6
	mov 0x1e(r4), \t8
	xor \t8, \t7
	mov 4(r4), \t9
	xor \t9, \t8
	mov 0x1a(r4), \t10
	xor \t6, \t10
	xor \t6, \t1
	xor \t10, \t8
	mov \t7, 2(r4)
	mov 0x10(r4), \t7
	xor \t7, \t10
	xor \t8, \t3
	xor \t3, \t1
	mov \t3, 0(r4)
	mov 8(r4), \t3
	xor \t10, \t3
	xor \t1, \t10
	xor \t2, \t1
	xor \t3, \t2
	xor \t2, \t8
	mov \t8, 0x1e(r4)
	mov 6(r4), \t8
	xor \t8, \t7
	xor \t9, \t4
	mov \t1, 0x1c(r4)
	mov 0x14(r4), \t1
	xor \t8, \t1
	xor \t1, \t6
	xor \t0, \t1
	xor \t5, \t9
	xor \t4, \t7
	mov \t1, 0x14(r4)
	mov 2(r4), \t1
	xor \t1, \t0
	xor \t2, \t4
	mov \t4, 0x12(r4)
	mov 0xe(r4), \t4
	xor \t4, \t5
	xor \t7, \t4
	xor \t6, \t7
	xor \t1, \t6
	xor \t4, \t1
	xor \t2, \t4
	xor \t10, \t1
	xor \t3, \t1
	xor \t9, \t3
	xor \t5, \t10
	xor \t5, \t8
	mov \t2, 0x18(r4)
	mov 0(r4), \t2
	mov \t5, 0x16(r4)
	mov 0x14(r4), \t5
	xor \t5, \t2
	xor \t2, \t9
	mov 0x1c(r4), \t5
	xor \t8, \t5
	xor \t0, \t8
	xor \t4, \t0
	mov \t2, 0(r4)
	mov \t1, 2(r4)
	mov \t9, 4(r4)
	mov \t8, 6(r4)
	mov \t3, 8(r4)
	mov \t0, 0xa(r4)
	mov \t6, 0xc(r4)
	mov \t4, 0xe(r4)
	mov \t7, 0x10(r4)
	mov \t10, 0x1a(r4)
	mov \t5, 0x1c(r4)
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro led_mixcolumns_inverse_check t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10
	led_mixcolumns_inverse_number .Lt0, \t0
	led_mixcolumns_inverse_number .Lt1, \t1
	led_mixcolumns_inverse_number .Lt2, \t2
	led_mixcolumns_inverse_number .Lt3, \t3
	led_mixcolumns_inverse_number .Lt4, \t4
	led_mixcolumns_inverse_number .Lt5, \t5
	led_mixcolumns_inverse_number .Lt6, \t6
	led_mixcolumns_inverse_number .Lt7, \t7
	led_mixcolumns_inverse_number .Lt8, \t8
	led_mixcolumns_inverse_number .Lt9, \t9
	led_mixcolumns_inverse_number .Lt10, \t10
	.if (.Lt0 == 0)
	.error "led_mixcolumns_inverse: t0 is the same register as another argument or r4"
	.endif
	.if (.Lt1 == 0) || (.Lt1 == .Lt0)
	.error "led_mixcolumns_inverse: t1 is the same register as another argument or r4"
	.endif
	.if (.Lt2 == 0) || (.Lt2 == .Lt0) || (.Lt2 == .Lt1)
	.error "led_mixcolumns_inverse: t2 is the same register as another argument or r4"
	.endif
	.if (.Lt3 == 0) || (.Lt3 == .Lt0) || (.Lt3 == .Lt1) || (.Lt3 == .Lt2)
	.error "led_mixcolumns_inverse: t3 is the same register as another argument or r4"
	.endif
	.if (.Lt4 == 0) || (.Lt4 == .Lt0) || (.Lt4 == .Lt1) || (.Lt4 == .Lt2) || (.Lt4 == .Lt3)
	.error "led_mixcolumns_inverse: t4 is the same register as another argument or r4"
	.endif
	.if (.Lt5 == 0) || (.Lt5 == .Lt0) || (.Lt5 == .Lt1) || (.Lt5 == .Lt2) || (.Lt5 == .Lt3) || (.Lt5 == .Lt4)
	.error "led_mixcolumns_inverse: t5 is the same register as another argument or r4"
	.endif
	.if (.Lt6 == 0) || (.Lt6 == .Lt0) || (.Lt6 == .Lt1) || (.Lt6 == .Lt2) || (.Lt6 == .Lt3) || (.Lt6 == .Lt4) || (.Lt6 == .Lt5)
	.error "led_mixcolumns_inverse: t6 is the same register as another argument or r4"
	.endif
	.if (.Lt7 == 0) || (.Lt7 == .Lt0) || (.Lt7 == .Lt1) || (.Lt7 == .Lt2) || (.Lt7 == .Lt3) || (.Lt7 == .Lt4) || (.Lt7 == .Lt5) || (.Lt7 == .Lt6)
	.error "led_mixcolumns_inverse: t7 is the same register as another argument or r4"
	.endif
	.if (.Lt8 == 0) || (.Lt8 == .Lt0) || (.Lt8 == .Lt1) || (.Lt8 == .Lt2) || (.Lt8 == .Lt3) || (.Lt8 == .Lt4) || (.Lt8 == .Lt5) || (.Lt8 == .Lt6) || (.Lt8 == .Lt7)
	.error "led_mixcolumns_inverse: t8 is the same register as another argument or r4"
	.endif
	.if (.Lt9 == 0) || (.Lt9 == .Lt0) || (.Lt9 == .Lt1) || (.Lt9 == .Lt2) || (.Lt9 == .Lt3) || (.Lt9 == .Lt4) || (.Lt9 == .Lt5) || (.Lt9 == .Lt6) || (.Lt9 == .Lt7) || (.Lt9 == .Lt8)
	.error "led_mixcolumns_inverse: t9 is the same register as another argument or r4"
	.endif
	.if (.Lt10 == 0) || (.Lt10 == .Lt0) || (.Lt10 == .Lt1) || (.Lt10 == .Lt2) || (.Lt10 == .Lt3) || (.Lt10 == .Lt4) || (.Lt10 == .Lt5) || (.Lt10 == .Lt6) || (.Lt10 == .Lt7) || (.Lt10 == .Lt8) || (.Lt10 == .Lt9)
	.error "led_mixcolumns_inverse: t10 is the same register as another argument or r4"
	.endif
.endm

.macro led_mixcolumns_inverse_number symbol, register
	.set \symbol, -1
	.set .Lnumber, 0
	.irp known, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15
	.ifc \register,\known
	.set \symbol, .Lnumber
	.endif
	.set .Lnumber, .Lnumber + 1
	.endr
	.set .Lnumber, 0
	.irp known, R4, R5, R6, R7, R8, R9, R10, R11, R12, R13, R14, R15
	.ifc \register,\known
	.set \symbol, .Lnumber
	.endif
	.set .Lnumber, .Lnumber + 1
	.endr
	.if \symbol < 0
	.error "each argument must name a register, r4 to r15"
	.endif
.endm
