/*
 * RECTANGLE-80 for msp430: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], loops unrolled 2 or 4 times. No branch and no address depends on key or
 *     data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher rectangle-80 --isa msp430 --max-flash 480 --max-ram 54 --scenario 2
 *
 * Its kernels were found by:
 * slicesmith rotate --isa msp430 --left 1 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 12 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith rotate --isa msp430 --left 13 --seed 0 --steps 1500000 --width 16 --fresh
 * slicesmith sbox rectangle --isa msp430 --free-not --seed 0 --steps 2000000 --fresh
 */
#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

/*
 * void rectangle_80_ctr(const rectangle_80_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.rectangle_80_ctr,"ax",%progbits
.balign 2
.global rectangle_80_ctr
.type rectangle_80_ctr, %function
rectangle_80_ctr:
	/* Entry: 21 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r4
	cmp #0, r15
	jeq .Lrectangle_80_ctr_end
.Lrectangle_80_ctr_2:
	/* Mode: 26 cycles */
	mov.b @r13+, r8
	mov.b @r13+, r6
	swpb r6
	bis r8, r6
	mov.b @r13+, r11
	mov.b @r13+, r8
	swpb r8
	bis r8, r11
	mov.b @r13+, r7
	mov.b @r13+, r10
	swpb r10
	bis r10, r7
	mov.b @r13+, r10
	mov.b @r13+, r4
	swpb r4
	bis r4, r10
	mov #1, r4
	mov #4, r8
.Lrectangle_80_ctr_0:
	/* Mode: 21 cycles */
	mov.b r4, r4
	mov.b -1(r13), r9
	add r4, r9
	mov.b r9, -1(r13)
	swpb r9
	mov.b r9, r4
	mov.b -2(r13), r9
	add r9, r4
	mov.b r4, -2(r13)
	swpb r4
	sub #2, r13
	sub #1, r8
	jne .Lrectangle_80_ctr_0
	/* Key addition: 11 cycles */
	mov r12, r4
	xor @r4+, r6
	xor @r4+, r11
	xor @r4+, r7
	xor @r4+, r10
	mov #0x19, r8
.Lrectangle_80_ctr_1:
	/* S-boxes: 13 cycles */
	mov r10, r9
	xor r7, r10
	xor r11, r7
	and r11, r9
	xor r6, r9
	bic r11, r6
	xor r10, r6
	bis r9, r10
	xor r7, r9
	xor r9, r11
	xor r7, r10
	bis r6, r7
	xor r9, r7
	/* Permutation: 16 cycles */
	rla r11
	addc #0, r11
	bit #1, r7
	rrc r7
	bit #1, r7
	rrc r7
	bit #1, r7
	rrc r7
	bit #1, r7
	rrc r7
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	bit #1, r10
	rrc r10
	/* Key addition: 8 cycles */
	xor @r4+, r6
	xor @r4+, r11
	xor @r4+, r7
	xor @r4+, r10
	sub #1, r8
	jne .Lrectangle_80_ctr_1
	/* Mode: 61 cycles */
	xor.b r6, 0(r14)
	swpb r6
	sub #1, r15
	jeq .Lrectangle_80_ctr_end
	xor.b r6, 1(r14)
	sub #1, r15
	jeq .Lrectangle_80_ctr_end
	xor.b r11, 2(r14)
	swpb r11
	sub #1, r15
	jeq .Lrectangle_80_ctr_end
	xor.b r11, 3(r14)
	sub #1, r15
	jeq .Lrectangle_80_ctr_end
	xor.b r7, 4(r14)
	swpb r7
	sub #1, r15
	jeq .Lrectangle_80_ctr_end
	xor.b r7, 5(r14)
	sub #1, r15
	jeq .Lrectangle_80_ctr_end
	xor.b r10, 6(r14)
	swpb r10
	sub #1, r15
	jeq .Lrectangle_80_ctr_end
	xor.b r10, 7(r14)
	sub #1, r15
	jeq .Lrectangle_80_ctr_end
	add #8, r14
	jmp .Lrectangle_80_ctr_2
.Lrectangle_80_ctr_end:
	/* Return: 15 cycles */
	pop r4
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size rectangle_80_ctr, . - rectangle_80_ctr

.section .rodata.rectangle_80_flash_key,"a",%progbits
.balign 2
.global rectangle_80_flash_key
.type rectangle_80_flash_key, %object
rectangle_80_flash_key:
	.byte 0x00, 0x01, 0x02, 0x03, 0x04, 0x05, 0xf9, 0xf8, 0xf4, 0xfe, 0xf6, 0xfa, 0x04, 0x07, 0x78, 0x49
	.byte 0xfd, 0xf4, 0xf5, 0xf8, 0x79, 0x49, 0x95, 0x95, 0xfe, 0xf4, 0x87, 0xb6, 0x97, 0x95, 0x57, 0x78
	.byte 0x8c, 0xb7, 0x66, 0x6a, 0x5f, 0x78, 0x89, 0xfc, 0x36, 0x1e, 0xa5, 0x87, 0x82, 0xfc, 0xc9, 0x24
	.byte 0x4d, 0x4d, 0x71, 0x03, 0xc8, 0x24, 0x38, 0xca, 0xc5, 0xb3, 0x32, 0xdb, 0x36, 0xca, 0x69, 0x8d
	.byte 0x62, 0xe6, 0xc1, 0x35, 0x6a, 0x8d, 0x66, 0x1a, 0xda, 0xa8, 0x98, 0x72, 0x6c, 0x1a, 0x9b, 0x8d
	.byte 0xd3, 0x55, 0x9e, 0xe5, 0x9d, 0x8d, 0x44, 0xc1, 0x29, 0xc0, 0x60, 0x72, 0x4c, 0xc1, 0x33, 0x9b
	.byte 0x5e, 0xad, 0xb5, 0x3e, 0x36, 0x9b, 0x96, 0xc3, 0xe2, 0x9f, 0xc4, 0x64, 0x9c, 0xc3, 0xe6, 0xf3
	.byte 0xb7, 0x7a, 0x6b, 0x3c, 0xed, 0xf3, 0x9f, 0x8d, 0xfe, 0x76, 0x13, 0x0c, 0x9b, 0x8d, 0xc7, 0xd8
	.byte 0x87, 0x01, 0x66, 0x72, 0xc3, 0xd8, 0xc6, 0xb8, 0x84, 0x07, 0x3e, 0x27, 0xce, 0xb8, 0x81, 0x62
	.byte 0xdc, 0x52, 0x34, 0x47, 0x8b, 0x62, 0x5d, 0x48, 0x94, 0x61, 0x77, 0x9d, 0x56, 0x48, 0xf0, 0x9c
	.byte 0xed, 0xf8, 0xac, 0xb7, 0xfa, 0x9c, 0xe9, 0x04, 0xa0, 0xa4, 0x0b, 0x63, 0xea, 0x04, 0x2b, 0x3e
	.byte 0x41, 0x39, 0x15, 0xfb, 0x2e, 0x3e, 0xf1, 0xe4, 0xcb, 0x40, 0xdb, 0xc1, 0xff, 0xe4, 0x15, 0xa5
	.byte 0x6a, 0xfb, 0x0f, 0x1b, 0x11, 0xa5, 0xea, 0xdc, 0x1d, 0x85, 0xea, 0x5a, 0xeb, 0xdc, 0x0b, 0xfd
.size rectangle_80_flash_key, . - rectangle_80_flash_key

.section .note.GNU-stack,"",%progbits
