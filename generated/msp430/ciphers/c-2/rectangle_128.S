/*
 * RECTANGLE-128 for msp430: 64-bit block, 128-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
 * Variant: slices [n3 n2 n1 n0], loops unrolled 2 or 4 times. No branch and no address depends on key or
 *     data.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 * Written by: slicesmith cipher rectangle-128 --isa msp430 --max-flash 480 --max-ram 54 --scenario 2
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
 * void rectangle_128_ctr(const rectangle_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes)
 * Arguments: r12, r13, r14, r15.
 */
.section .text.rectangle_128_ctr,"ax",%progbits
.balign 2
.global rectangle_128_ctr
.type rectangle_128_ctr, %function
rectangle_128_ctr:
	/* Entry: 21 cycles */
	push r10
	push r9
	push r8
	push r7
	push r6
	push r4
	cmp #0, r15
	jeq .Lrectangle_128_ctr_end
.Lrectangle_128_ctr_2:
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
.Lrectangle_128_ctr_0:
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
	jne .Lrectangle_128_ctr_0
	/* Key addition: 11 cycles */
	mov r12, r4
	xor @r4+, r6
	xor @r4+, r11
	xor @r4+, r7
	xor @r4+, r10
	mov #0x19, r8
.Lrectangle_128_ctr_1:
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
	jne .Lrectangle_128_ctr_1
	/* Mode: 61 cycles */
	xor.b r6, 0(r14)
	swpb r6
	sub #1, r15
	jeq .Lrectangle_128_ctr_end
	xor.b r6, 1(r14)
	sub #1, r15
	jeq .Lrectangle_128_ctr_end
	xor.b r11, 2(r14)
	swpb r11
	sub #1, r15
	jeq .Lrectangle_128_ctr_end
	xor.b r11, 3(r14)
	sub #1, r15
	jeq .Lrectangle_128_ctr_end
	xor.b r7, 4(r14)
	swpb r7
	sub #1, r15
	jeq .Lrectangle_128_ctr_end
	xor.b r7, 5(r14)
	sub #1, r15
	jeq .Lrectangle_128_ctr_end
	xor.b r10, 6(r14)
	swpb r10
	sub #1, r15
	jeq .Lrectangle_128_ctr_end
	xor.b r10, 7(r14)
	sub #1, r15
	jeq .Lrectangle_128_ctr_end
	add #8, r14
	jmp .Lrectangle_128_ctr_2
.Lrectangle_128_ctr_end:
	/* Return: 15 cycles */
	pop r4
	pop r6
	pop r7
	pop r8
	pop r9
	pop r10
	ret
.size rectangle_128_ctr, . - rectangle_128_ctr

.section .rodata.rectangle_128_flash_key,"a",%progbits
.balign 2
.global rectangle_128_flash_key
.type rectangle_128_flash_key, %object
rectangle_128_flash_key:
	.byte 0x00, 0x01, 0x04, 0x05, 0x08, 0x09, 0xf3, 0xf2, 0x0a, 0xfe, 0x0c, 0xf6, 0x02, 0x06, 0x04, 0x01
	.byte 0x03, 0xf4, 0xf5, 0xf9, 0x0c, 0x07, 0x02, 0x01, 0xf0, 0x03, 0x0a, 0xf8, 0x04, 0x04, 0xfa, 0x0b
	.byte 0x0a, 0x0c, 0xff, 0xfb, 0xf7, 0x09, 0xf4, 0xfc, 0xe3, 0x0d, 0x02, 0xf6, 0xfe, 0xf4, 0xf6, 0xf3
	.byte 0x18, 0xfe, 0x1e, 0x0b, 0x00, 0xf7, 0x08, 0xf2, 0x04, 0x05, 0xe9, 0x08, 0xfc, 0xf5, 0x0e, 0x01
	.byte 0xfc, 0x13, 0x10, 0x0a, 0xed, 0x00, 0x1b, 0xfa, 0x0b, 0xfc, 0x11, 0xff, 0x04, 0x06, 0xf6, 0xec
	.byte 0x0f, 0x1d, 0x16, 0xf9, 0x0c, 0x11, 0xe2, 0x03, 0xe1, 0x07, 0x06, 0xee, 0xe5, 0x08, 0xfe, 0xe2
	.byte 0x15, 0xf3, 0x02, 0xf7, 0x1e, 0x1d, 0x1d, 0xf8, 0x16, 0xf6, 0xe9, 0xe2, 0x0a, 0xf7, 0x01, 0x0c
	.byte 0xeb, 0x00, 0x01, 0x08, 0x0c, 0xf9, 0xe2, 0x09, 0x1b, 0xe6, 0xf6, 0x06, 0x14, 0xf3, 0xee, 0xff
	.byte 0xf9, 0x18, 0xfa, 0x0c, 0x00, 0x07, 0x1e, 0x19, 0x0a, 0x10, 0x1a, 0xf8, 0xf9, 0xeb, 0x1c, 0xe7
	.byte 0x1d, 0x0d, 0xe9, 0x14, 0xf7, 0xf4, 0xf5, 0xef, 0x06, 0xf6, 0x03, 0x0b, 0xec, 0x11, 0xe2, 0xf2
	.byte 0x17, 0x04, 0xfa, 0xee, 0x06, 0xe7, 0x0f, 0x09, 0xe5, 0x0f, 0x0b, 0x18, 0x0c, 0x0a, 0xe1, 0xfb
	.byte 0x0a, 0xff, 0xf1, 0xf5, 0x15, 0x04, 0xe7, 0xf0, 0x1b, 0xf6, 0xe6, 0xfb, 0x11, 0xfc, 0x03, 0x00
	.byte 0xe2, 0x0d, 0x02, 0x03, 0xf4, 0x17, 0xf6, 0x09, 0xfd, 0x01, 0x1f, 0xe8, 0x08, 0x11, 0xfd, 0x0d
.size rectangle_128_flash_key, . - rectangle_128_flash_key

.section .note.GNU-stack,"",%progbits
