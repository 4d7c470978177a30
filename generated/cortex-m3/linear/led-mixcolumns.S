/*
 * A 16 by 16 matrix over whole registers, for cortex-m3.
 * 79 instructions, 115 cycles, 282 bytes.
 *
 * On entry:    [r0, #0] = x0, [r0, #4] = x1, [r0, #8] = x2, [r0, #12] = x3, [r0, #16] = x4, [r0, #20] =
 *     x5, [r0, #24] = x6, [r0, #28] = x7, [r0, #32] = x8, [r0, #36] = x9, [r0, #40] = x10, [r0, #44] =
 *     x11, [r0, #48] = x12, [r0, #52] = x13, [r0, #56] = x14, [r0, #60] = x15
 * On exit:     [r0, #0] = y0, [r0, #60] = y1, [r0, #20] = y2, [r0, #4] = y3, [r0, #24] = y4, [r0, #44] =
 *     y5, [r0, #52] = y6, [r0, #56] = y7, [r0, #48] = y8, [r0, #28] = y9, [r0, #16] = y10, [r0, #36] =
 *     y11, [r0, #8] = y12, [r0, #32] = y13, [r0, #12] = y14, [r0, #40] = y15
 * Overwrites:  t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, flag Z, flag N
 *
 * Cost:        best found; the minimum is from 16 to 115 cycles (by counting; over add.w adds.w addw and
 *     bic bics eor eors mov mov.w movs movw mvn orn orr rsb sub.w subs subs.w subw, at most 14 registers,
 *     outputs in any register, lanes in memory)
 * Verified:    z3, arm-none-eabi-as, unicorn; cycles modelled
 * Found by:    slicesmith linear led-mixcolumns --isa cortex-m3 --outputs any --seed 0 --steps 4000000
 *     --fresh
 *
 * Example:     led_mixcolumns r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr
 */
.syntax unified
.thumb

.macro led_mixcolumns t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12
	led_mixcolumns_check \t0, \t1, \t2, \t3, \t4, \t5, \t6, \t7, \t8, \t9, \t10, \t11, \t12
	ldr.w \t0, [r0, #0x14]
	ldr.w \t1, [r0, #0x2c]
	eors \t0, \t1
	ldr.w \t2, [r0, #0xc]
	ldr.w \t3, [r0, #0x30]
	eors \t2, \t3
	eors \t2, \t0
	ldr.w \t4, [r0, #0x20]
	eors \t4, \t2
	ldr.w \t5, [r0, #0x18]
	eors \t5, \t2
	ldr.w \t6, [r0, #0]
	ldr.w \t7, [r0, #0x34]
	eor \t6, \t7, \t6
	eors \t6, \t5
	ldr.w \t8, [r0, #0x3c]
	eor \t5, \t8, \t5
	eors \t3, \t6
	ldr.w \t9, [r0, #0x24]
	eor \t9, \t3, \t9
	eor \t0, \t9, \t0
	ldr.w \t10, [r0, #0x28]
	ldr.w \t11, [r0, #0x1c]
	eor \t10, \t11, \t10
	ldr.w \t12, [r0, #4]
	eor \t12, \t10, \t12
	eor \t2, \t12, \t2
	str.w \t2, [r0, #0xc]
	ldr.w \t2, [r0, #0x38]
	eor \t12, \t2, \t12
	eor \t2, \t9, \t2
	eor \t11, \t2, \t11
	str.w \t2, [r0, #0x38]
	ldr.w \t2, [r0, #8]
	eor \t8, \t2, \t8
	eor \t1, \t8, \t1
	eor \t8, \t4, \t8
	eor \t11, \t5, \t11
	eor \t6, \t11, \t6
	str.w \t9, [r0, #0x24]
	ldr.w \t9, [r0, #0x10]
	eor \t9, \t6, \t9
	eor \t5, \t12, \t5
	eor \t7, \t9, \t7
	eor \t1, \t9, \t1
	eor \t10, \t6, \t10
	eor \t3, \t10, \t3
	eor \t9, \t12, \t9
	eors \t6, \t1
	eor \t10, \t8, \t10
	eors \t2, \t3
	eors \t3, \t5
	eors \t5, \t4
	eor \t4, \t7, \t4
	eor \t7, \t10, \t7
	eor \t11, \t7, \t11
	eors \t4, \t0
	eors \t2, \t4
	str.w \t0, [r0, #0x14]
	ldr.w \t0, [r0, #0xc]
	eors \t1, \t0
	str.w \t1, [r0, #0x2c]
	ldr.w \t1, [r0, #0x24]
	eors \t1, \t2
	eors \t2, \t6
	eors \t0, \t2
	str.w \t6, [r0, #0]
	str.w \t12, [r0, #4]
	str.w \t2, [r0, #8]
	str.w \t0, [r0, #0xc]
	str.w \t9, [r0, #0x10]
	str.w \t5, [r0, #0x18]
	str.w \t11, [r0, #0x1c]
	str.w \t4, [r0, #0x20]
	str.w \t1, [r0, #0x24]
	str.w \t10, [r0, #0x28]
	str.w \t3, [r0, #0x30]
	str.w \t7, [r0, #0x34]
	str.w \t8, [r0, #0x3c]
.endm

/* Stops the assembly on arguments with which the code would be wrong. It emits nothing. */
.macro led_mixcolumns_check t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12
	led_mixcolumns_number .Lt0, \t0
	led_mixcolumns_number .Lt1, \t1
	led_mixcolumns_number .Lt2, \t2
	led_mixcolumns_number .Lt3, \t3
	led_mixcolumns_number .Lt4, \t4
	led_mixcolumns_number .Lt5, \t5
	led_mixcolumns_number .Lt6, \t6
	led_mixcolumns_number .Lt7, \t7
	led_mixcolumns_number .Lt8, \t8
	led_mixcolumns_number .Lt9, \t9
	led_mixcolumns_number .Lt10, \t10
	led_mixcolumns_number .Lt11, \t11
	led_mixcolumns_number .Lt12, \t12
	.if (.Lt0 == 0)
	.error "led_mixcolumns: t0 is the same register as another argument or r0"
	.endif
	.if (.Lt1 == 0) || (.Lt1 == .Lt0)
	.error "led_mixcolumns: t1 is the same register as another argument or r0"
	.endif
	.if (.Lt2 == 0) || (.Lt2 == .Lt0) || (.Lt2 == .Lt1)
	.error "led_mixcolumns: t2 is the same register as another argument or r0"
	.endif
	.if (.Lt3 == 0) || (.Lt3 == .Lt0) || (.Lt3 == .Lt1) || (.Lt3 == .Lt2)
	.error "led_mixcolumns: t3 is the same register as another argument or r0"
	.endif
	.if (.Lt4 == 0) || (.Lt4 == .Lt0) || (.Lt4 == .Lt1) || (.Lt4 == .Lt2) || (.Lt4 == .Lt3)
	.error "led_mixcolumns: t4 is the same register as another argument or r0"
	.endif
	.if (.Lt5 == 0) || (.Lt5 == .Lt0) || (.Lt5 == .Lt1) || (.Lt5 == .Lt2) || (.Lt5 == .Lt3) || (.Lt5 == .Lt4)
	.error "led_mixcolumns: t5 is the same register as another argument or r0"
	.endif
	.if (.Lt6 == 0) || (.Lt6 == .Lt0) || (.Lt6 == .Lt1) || (.Lt6 == .Lt2) || (.Lt6 == .Lt3) || (.Lt6 == .Lt4) || (.Lt6 == .Lt5)
	.error "led_mixcolumns: t6 is the same register as another argument or r0"
	.endif
	.if (.Lt7 == 0) || (.Lt7 == .Lt0) || (.Lt7 == .Lt1) || (.Lt7 == .Lt2) || (.Lt7 == .Lt3) || (.Lt7 == .Lt4) || (.Lt7 == .Lt5) || (.Lt7 == .Lt6)
	.error "led_mixcolumns: t7 is the same register as another argument or r0"
	.endif
	.if (.Lt8 == 0) || (.Lt8 == .Lt0) || (.Lt8 == .Lt1) || (.Lt8 == .Lt2) || (.Lt8 == .Lt3) || (.Lt8 == .Lt4) || (.Lt8 == .Lt5) || (.Lt8 == .Lt6) || (.Lt8 == .Lt7)
	.error "led_mixcolumns: t8 is the same register as another argument or r0"
	.endif
	.if (.Lt9 == 0) || (.Lt9 == .Lt0) || (.Lt9 == .Lt1) || (.Lt9 == .Lt2) || (.Lt9 == .Lt3) || (.Lt9 == .Lt4) || (.Lt9 == .Lt5) || (.Lt9 == .Lt6) || (.Lt9 == .Lt7) || (.Lt9 == .Lt8)
	.error "led_mixcolumns: t9 is the same register as another argument or r0"
	.endif
	.if (.Lt10 == 0) || (.Lt10 == .Lt0) || (.Lt10 == .Lt1) || (.Lt10 == .Lt2) || (.Lt10 == .Lt3) || (.Lt10 == .Lt4) || (.Lt10 == .Lt5) || (.Lt10 == .Lt6) || (.Lt10 == .Lt7) || (.Lt10 == .Lt8) || (.Lt10 == .Lt9)
	.error "led_mixcolumns: t10 is the same register as another argument or r0"
	.endif
	.if (.Lt11 == 0) || (.Lt11 == .Lt0) || (.Lt11 == .Lt1) || (.Lt11 == .Lt2) || (.Lt11 == .Lt3) || (.Lt11 == .Lt4) || (.Lt11 == .Lt5) || (.Lt11 == .Lt6) || (.Lt11 == .Lt7) || (.Lt11 == .Lt8) || (.Lt11 == .Lt9) || (.Lt11 == .Lt10)
	.error "led_mixcolumns: t11 is the same register as another argument or r0"
	.endif
	.if (.Lt12 == 0) || (.Lt12 == .Lt0) || (.Lt12 == .Lt1) || (.Lt12 == .Lt2) || (.Lt12 == .Lt3) || (.Lt12 == .Lt4) || (.Lt12 == .Lt5) || (.Lt12 == .Lt6) || (.Lt12 == .Lt7) || (.Lt12 == .Lt8) || (.Lt12 == .Lt9) || (.Lt12 == .Lt10) || (.Lt12 == .Lt11)
	.error "led_mixcolumns: t12 is the same register as another argument or r0"
	.endif
	.if ((.Lt0 != 0) && (.Lt0 != 1) && (.Lt0 != 2) && (.Lt0 != 3) && (.Lt0 != 4) && (.Lt0 != 5) && (.Lt0 != 6) && (.Lt0 != 7))
	.error "led_mixcolumns: t0 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lt1 != 0) && (.Lt1 != 1) && (.Lt1 != 2) && (.Lt1 != 3) && (.Lt1 != 4) && (.Lt1 != 5) && (.Lt1 != 6) && (.Lt1 != 7))
	.error "led_mixcolumns: t1 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lt2 != 0) && (.Lt2 != 1) && (.Lt2 != 2) && (.Lt2 != 3) && (.Lt2 != 4) && (.Lt2 != 5) && (.Lt2 != 6) && (.Lt2 != 7))
	.error "led_mixcolumns: t2 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lt3 != 0) && (.Lt3 != 1) && (.Lt3 != 2) && (.Lt3 != 3) && (.Lt3 != 4) && (.Lt3 != 5) && (.Lt3 != 6) && (.Lt3 != 7))
	.error "led_mixcolumns: t3 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lt4 != 0) && (.Lt4 != 1) && (.Lt4 != 2) && (.Lt4 != 3) && (.Lt4 != 4) && (.Lt4 != 5) && (.Lt4 != 6) && (.Lt4 != 7))
	.error "led_mixcolumns: t4 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lt5 != 0) && (.Lt5 != 1) && (.Lt5 != 2) && (.Lt5 != 3) && (.Lt5 != 4) && (.Lt5 != 5) && (.Lt5 != 6) && (.Lt5 != 7))
	.error "led_mixcolumns: t5 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
	.if ((.Lt6 != 0) && (.Lt6 != 1) && (.Lt6 != 2) && (.Lt6 != 3) && (.Lt6 != 4) && (.Lt6 != 5) && (.Lt6 != 6) && (.Lt6 != 7))
	.error "led_mixcolumns: t6 must be one of r0 r1 r2 r3 r4 r5 r6 r7"
	.endif
.endm

.macro led_mixcolumns_number symbol, register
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
