/*
 * SIMON-64-128 for avr: 64-bit block, 128-bit key, 44 rounds (Beaulieu et al., ePrint 2013/404).
 * Variant: plain loops. No branch and no address depends on key or data.
 * Written by: slicesmith cipher simon-64-128 --isa avr --abi bare --max-flash 566 --max-ram 320 --scenario
 *     1
 *
 * Its kernels were found by:
 * slicesmith rotate --isa avr --left 29 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 31 --seed 0 --steps 5000000 --width 32 --fresh
 * slicesmith rotate --isa avr --left 1 --seed 0 --steps 5000000 --width 32 --fresh
 */

/*
 * simon_64_128_set_key takes no argument and saves no register.
 */
.section .text.simon_64_128_set_key,"ax",%progbits
.balign 2
.global simon_64_128_set_key
.type simon_64_128_set_key, %function
simon_64_128_set_key:
	/* Key schedule: 7 cycles */
	ldi r28, lo8(simon_64_128_ram+136)
	ldi r29, hi8(simon_64_128_ram+136)
	ldi r26, lo8(simon_64_128_ram+136)
	ldi r27, hi8(simon_64_128_ram+136)
	ldi r30, lo8(simon_64_128_constants)
	ldi r31, hi8(simon_64_128_constants)
	ldi r25, 4
.Lsimon_64_128_set_key_0:
	/* Key schedule: 16 cycles */
	ld r0, X+
	ld r16, X+
	ld r19, X+
	ld r8, X+
	st Y+, r0
	st Y+, r16
	st Y+, r19
	st Y+, r8
	dec r25
	brne .Lsimon_64_128_set_key_0
	/* Key schedule: 4 cycles */
	sbiw r28, 16
	ldi r22, 0x28
	ldi r24, 0x20
.Lsimon_64_128_set_key_1:
	/* Key schedule: 74 cycles */
	ldd r2, Y+13
	mul r2, r24
	movw r10, r0
	ldd r2, Y+15
	mul r2, r24
	movw r14, r0
	ldd r20, Y+14
	mul r20, r24
	or r14, r1
	or r11, r0
	ldd r1, Y+12
	mul r1, r24
	or r1, r10
	or r15, r0
	ldd r3, Y+4
	eor r1, r3
	ldd r3, Y+5
	eor r11, r3
	ldd r7, Y+6
	eor r7, r14
	ldd r6, Y+7
	eor r6, r15
	movw r20, r6
	lsr r20
	ror r21
	mov r27, r11
	ror r27
	bst r1, 0
	bld r20, 7
	mov r10, r1
	ror r10
	eor r10, r1
	eor r11, r27
	eor r21, r7
	eor r20, r6
	ld r3, Y+
	eor r3, r10
	ld r12, Y+
	eor r12, r11
	ld r27, Y+
	eor r27, r21
	ld r6, Y+
	eor r6, r20
	lpm r8, Z+
	eor r8, r3
	com r12
	com r27
	com r6
	std Y+12, r8
	std Y+13, r12
	std Y+14, r27
	std Y+15, r6
	dec r22
	brne .Lsimon_64_128_set_key_1
	/* Return: 4 cycles */
	ret
.size simon_64_128_set_key, . - simon_64_128_set_key

/*
 * simon_64_128_cbc_encrypt takes no argument and saves no register.
 */
.section .text.simon_64_128_cbc_encrypt,"ax",%progbits
.balign 2
.global simon_64_128_cbc_encrypt
.type simon_64_128_cbc_encrypt, %function
simon_64_128_cbc_encrypt:
	/* Mode: 19 cycles */
	ldi r30, lo8(simon_64_128_ram)
	ldi r31, hi8(simon_64_128_ram)
	ldi r22, 0x10
	ld r2, Z+
	ld r3, Z+
	ld r6, Z+
	ld r7, Z+
	ld r8, Z+
	ld r9, Z+
	ld r20, Z+
	ld r21, Z+
.Lsimon_64_128_cbc_encrypt_1:
	/* Mode: 27 cycles */
	ldd r19, Z+0
	eor r2, r19
	ldd r19, Z+1
	eor r3, r19
	ldd r12, Z+2
	eor r6, r12
	ldd r26, Z+3
	eor r7, r26
	ldd r14, Z+4
	eor r8, r14
	ldd r5, Z+5
	eor r9, r5
	ldd r27, Z+6
	eor r20, r27
	ldd r24, Z+7
	eor r21, r24
	ldi r28, lo8(simon_64_128_ram+136)
	ldi r29, hi8(simon_64_128_ram+136)
	ldi r23, 0x2c
	/* Round: 1 cycle */
	clr r4
.Lsimon_64_128_cbc_encrypt_0:
	/* Round: 38 cycles */
	ld r16, Y+
	eor r16, r2
	ld r24, Y+
	eor r24, r3
	ld r27, Y+
	eor r27, r6
	ld r25, Y+
	eor r25, r7
	movw r2, r8
	movw r6, r20
	lsl r20
	rol r21
	rol r8
	rol r9
	adc r20, r4
	movw r14, r8
	movw r0, r20
	and r14, r7
	and r15, r2
	and r0, r3
	and r1, r6
	eor r16, r14
	eor r15, r24
	eor r27, r0
	eor r25, r1
	lsl r20
	rol r21
	rol r8
	rol r9
	adc r20, r4
	eor r8, r16
	eor r9, r15
	eor r20, r27
	eor r21, r25
	dec r23
	brne .Lsimon_64_128_cbc_encrypt_0
	/* Mode: 16 cycles */
	st Z+, r2
	st Z+, r3
	st Z+, r6
	st Z+, r7
	st Z+, r8
	st Z+, r9
	st Z+, r20
	st Z+, r21
	dec r22
	breq .Lsimon_64_128_cbc_encrypt_on1
	rjmp .Lsimon_64_128_cbc_encrypt_1
.Lsimon_64_128_cbc_encrypt_on1:
	/* Return: 4 cycles */
	ret
.size simon_64_128_cbc_encrypt, . - simon_64_128_cbc_encrypt

/*
 * simon_64_128_cbc_decrypt takes no argument and saves no register.
 */
.section .text.simon_64_128_cbc_decrypt,"ax",%progbits
.balign 2
.global simon_64_128_cbc_decrypt
.type simon_64_128_cbc_decrypt, %function
simon_64_128_cbc_decrypt:
	/* Mode: 3 cycles */
	ldi r28, lo8(simon_64_128_ram+120)
	ldi r29, hi8(simon_64_128_ram+120)
	ldi r19, 0x10
.Lsimon_64_128_cbc_decrypt_1:
	/* Mode: 19 cycles */
	ldi r26, lo8(simon_64_128_ram+312)
	ldi r27, hi8(simon_64_128_ram+312)
	ldi r25, 0x2c
	ldd r7, Y+15
	ldd r6, Y+14
	ldd r17, Y+13
	ldd r16, Y+12
	ldd r23, Y+11
	ldd r22, Y+10
	ldd r13, Y+9
	ldd r12, Y+8
	/* Round: 1 cycle */
	clr r1
.Lsimon_64_128_cbc_decrypt_0:
	/* Round: 38 cycles */
	ld r8, -X
	ld r3, -X
	ld r10, -X
	ld r20, -X
	eor r20, r16
	eor r10, r17
	eor r3, r6
	eor r8, r7
	movw r16, r12
	movw r6, r22
	lsl r22
	rol r23
	rol r12
	rol r13
	adc r22, r1
	movw r14, r12
	movw r4, r22
	and r14, r7
	and r15, r16
	and r4, r17
	and r5, r6
	eor r20, r14
	eor r10, r15
	eor r3, r4
	eor r8, r5
	lsl r22
	rol r23
	rol r12
	rol r13
	adc r22, r1
	eor r12, r20
	eor r13, r10
	eor r22, r3
	eor r23, r8
	dec r25
	brne .Lsimon_64_128_cbc_decrypt_0
	/* Mode: 42 cycles */
	ldd r0, Y+0
	eor r12, r0
	ldd r11, Y+1
	eor r11, r13
	ldd r13, Y+2
	eor r22, r13
	ldd r27, Y+3
	eor r27, r23
	std Y+8, r12
	std Y+9, r11
	std Y+10, r22
	std Y+11, r27
	ldd r11, Y+4
	eor r11, r16
	ldd r20, Y+5
	eor r17, r20
	ldd r9, Y+6
	eor r6, r9
	ldd r27, Y+7
	eor r27, r7
	std Y+12, r11
	std Y+13, r17
	std Y+14, r6
	std Y+15, r27
	sbiw r28, 8
	dec r19
	breq .Lsimon_64_128_cbc_decrypt_on1
	rjmp .Lsimon_64_128_cbc_decrypt_1
.Lsimon_64_128_cbc_decrypt_on1:
	/* Return: 4 cycles */
	ret
.size simon_64_128_cbc_decrypt, . - simon_64_128_cbc_decrypt

.section .progmem.data.simon_64_128_constants,"a",%progbits
.balign 2
.type simon_64_128_constants, %object
simon_64_128_constants:
	.byte 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfd, 0xfd, 0xfd, 0xfd, 0xfc, 0xfc, 0xfc, 0xfc, 0xfc
	.byte 0xfc, 0xfd, 0xfc, 0xfc, 0xfd, 0xfc, 0xfc, 0xfc
.size simon_64_128_constants, . - simon_64_128_constants

.comm simon_64_128_ram, 312, 1
