; LED-64 for mcs51: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
; Variant: slices [n1 n0 ~n2], linear layer in [n1 n0 -], 9 shared subroutines. No branch and no address
;     depends on key or data.
; Written by: slicesmith cipher led-64 --isa mcs51
;
; Its kernels were found by:
; slicesmith linear
;     '0010010001111111;1111111101100000;1000101111110000;0110000111000010;1111011000111000;0000000010010110;0000001101001111;0010011111011110;0111111101100011;0110000000001001;1111000000110100;1100001001111101;0100011111110110;1111011000000000;1011111100000011;0001110000100111'
;     --isa mcs51+registers --outputs any --seed 0 --steps 500000 --fresh
; slicesmith linear
;     '0110111100011011;1100110010001111;0001000000101100;1000001011010101;1011100111101010;1111000001000111;1100000100101110;0101101011111000;0001101110011110;1000111100000100;0010110000010010;1101010110101111;1111000110111001;1100100011110000;0000001011000001;0010110101011010'
;     --isa mcs51+registers --outputs any --seed 0 --steps 500000 --fresh
; slicesmith sbox 0x0,0xb,0xa,0xd,0x9,0x4,0x7,0x8,0xe,0x1,0x3,0x6,0x5,0x2,0xc,0xf --output-bits 4 --isa
;     mcs51 --outputs any --seed 0 --steps 500000 --fresh
; slicesmith sbox present --isa mcs51 --free-not --outputs any --seed 0 --steps 500000 --fresh
; slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa mcs51+registers --outputs
;     any --seed 0 --steps 100000 --width 8 --fresh
; slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa mcs51+registers --outputs
;     any --seed 0 --steps 100000 --width 8 --fresh
; slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa mcs51+registers --outputs
;     any --seed 0 --steps 100000 --width 8 --fresh
; slicesmith word 'y = a + b' --isa mcs51+registers --outputs any --seed 0 --steps 100000 --width 16
;     --fresh
; slicesmith word 'y = a << 1' --isa mcs51+registers --outputs any --seed 0 --steps 100000 --width 8
;     --fresh
; slicesmith word 'y = a >> 1' --isa mcs51+registers --outputs any --seed 0 --steps 100000 --width 8
;     --fresh
ar0 = 0
ar1 = 1
ar2 = 2
ar3 = 3
ar4 = 4
ar5 = 5
ar6 = 6
ar7 = 7
.area REG_BANK_0 (REL,OVR,DATA)
.ds 8
.area OSEG (OVR,DATA)
m0:
.ds 1
m1:
.ds 1
m2:
.ds 1
m3:
.ds 1
m4:
.ds 1
m5:
.ds 1
m6:
.ds 1
m7:
.ds 1
m8:
.ds 1
m9:
.ds 1
m10:
.ds 1
m11:
.ds 1
m12:
.ds 1
m13:
.ds 1
m14:
.ds 1
m15:
.ds 1
m16:
.ds 1
m17:
.ds 1
m18:
.ds 1
m19:
.ds 1
m20:
.ds 1
m21:
.ds 1
m22:
.ds 1
m23:
.ds 1
m24:
.ds 1
m25:
.ds 1
m26:
.ds 1
m27:
.ds 1
m28:
.ds 1
m29:
.ds 1
m30:
.ds 1
m31:
.ds 1

; void led_64_set_key(led_64_key *expanded, __xdata const uint8_t *key) __reentrant
; Arguments: dph:dpl, r3:r2.
.area CSEG (CODE)
.globl _led_64_set_key
_led_64_set_key:
	; Entry: 14 cycles
	mov a, sp
	add a, #-3
	mov r0, a
	mov ar2, @r0
	mov a, sp
	add a, #-2
	mov r0, a
	mov ar3, @r0
	mov a, dpl
	mov m1, a
	mov a, dph
	mov m2, a
	; Key schedule: 44 cycles
	mov a, r2
	mov dpl, a
	mov a, r3
	mov dph, a
	movx a, @dptr
	mov r6, a
	inc dptr
	movx a, @dptr
	mov r4, a
	inc dptr
	movx a, @dptr
	mov r7, a
	inc dptr
	movx a, @dptr
	mov r5, a
	inc dptr
	movx a, @dptr
	mov r2, a
	inc dptr
	movx a, @dptr
	mov r0, a
	inc dptr
	movx a, @dptr
	mov r3, a
	inc dptr
	movx a, @dptr
	mov r1, a
	inc dptr
	; Slicing keys: 2 cycles
	lcall _led_64_slicing_1
	; Key schedule: 44 cycles
	mov a, m1
	mov dpl, a
	mov a, m2
	mov dph, a
	mov a, r0
	movx @dptr, a
	inc dptr
	mov a, r4
	movx @dptr, a
	inc dptr
	mov a, r1
	movx @dptr, a
	inc dptr
	mov a, r5
	movx @dptr, a
	inc dptr
	mov a, r2
	movx @dptr, a
	inc dptr
	mov a, r6
	movx @dptr, a
	inc dptr
	mov a, r3
	movx @dptr, a
	inc dptr
	mov a, r7
	movx @dptr, a
	inc dptr
	; Return: 2 cycles
	ret
_led_64_set_key_end:

; void led_64_encrypt(const led_64_key *expanded, __xdata uint8_t *block) __reentrant
; Arguments: dph:dpl, r3:r2.
.area CSEG (CODE)
.globl _led_64_encrypt
_led_64_encrypt:
	; Entry: 10 cycles
	mov a, sp
	add a, #-3
	mov r0, a
	mov ar2, @r0
	mov a, sp
	add a, #-2
	mov r0, a
	mov ar3, @r0
	; Mode: 37 cycles
	mov a, dpl
	mov m1, a
	mov a, r2
	mov dpl, a
	mov a, dph
	mov m2, a
	mov a, r3
	mov dph, a
	lcall _led_64_read
	mov a, dpl
	mov m0, a
	mov a, m1
	mov dpl, a
	mov a, m0
	mov m1, a
	mov a, dph
	mov m0, a
	mov a, m2
	mov dph, a
	mov a, m0
	mov m2, a
	lcall _led_64_encrypt_8_words
	clr c
	mov a, m1
	subb a, #8
	mov m1, a
	mov a, m2
	subb a, #0
	mov m2, a
	mov a, m1
	mov dpl, a
	mov a, m2
	mov dph, a
	lcall _led_64_write
	; Return: 2 cycles
	ret
_led_64_encrypt_end:

; void led_64_decrypt(const led_64_key *expanded, __xdata uint8_t *block) __reentrant
; Arguments: dph:dpl, r3:r2.
.area CSEG (CODE)
.globl _led_64_decrypt
_led_64_decrypt:
	; Entry: 10 cycles
	mov a, sp
	add a, #-3
	mov r0, a
	mov ar2, @r0
	mov a, sp
	add a, #-2
	mov r0, a
	mov ar3, @r0
	; Mode: 37 cycles
	mov a, dpl
	mov m2, a
	mov a, r2
	mov dpl, a
	mov a, dph
	mov m8, a
	mov a, r3
	mov dph, a
	lcall _led_64_read
	mov a, dpl
	mov m0, a
	mov a, m2
	mov dpl, a
	mov a, m0
	mov m2, a
	mov a, dph
	mov m0, a
	mov a, m8
	mov dph, a
	mov a, m0
	mov m8, a
	lcall _led_64_decrypt_8_words
	clr c
	mov a, m2
	subb a, #8
	mov m2, a
	mov a, m8
	subb a, #0
	mov m8, a
	mov a, m2
	mov dpl, a
	mov a, m8
	mov dph, a
	lcall _led_64_write
	; Return: 2 cycles
	ret
_led_64_decrypt_end:

; void led_64_cbc_encrypt(const led_64_key *expanded, __xdata uint8_t *iv, __xdata uint8_t *data, size_t
;     blocks) __reentrant
; Arguments: dph:dpl, r3:r2, r5:r4, r7:r6.
.area CSEG (CODE)
.globl _led_64_cbc_encrypt
_led_64_cbc_encrypt:
	; Entry: 46 cycles
	mov a, sp
	add a, #-3
	mov r0, a
	mov ar2, @r0
	mov a, sp
	add a, #-2
	mov r0, a
	mov ar3, @r0
	mov a, sp
	add a, #-5
	mov r0, a
	mov ar4, @r0
	mov a, sp
	add a, #-4
	mov r0, a
	mov ar5, @r0
	mov a, sp
	add a, #-7
	mov r0, a
	mov ar6, @r0
	mov a, sp
	add a, #-6
	mov r0, a
	mov ar7, @r0
	mov a, dpl
	mov m31, a
	mov a, dph
	mov m28, a
	mov a, r4
	mov m2, a
	mov a, r5
	mov m3, a
	mov a, r7
	mov m9, a
	mov a, r6
	orl a, m9
	jnz L_led_64_cbc_encrypt_on0
	ljmp L_led_64_cbc_encrypt_end
L_led_64_cbc_encrypt_on0:
	; Mode: 40 cycles
	mov a, r2
	mov dpl, a
	mov a, r3
	mov dph, a
	mov a, r6
	mov m21, a
	lcall _led_64_read
	mov a, dpl
	mov m11, a
	mov a, m2
	mov dpl, a
	mov a, r4
	mov m8, a
	mov a, r0
	mov r4, a
	mov a, m8
	mov r0, a
	mov a, dph
	mov m8, a
	mov a, m3
	mov dph, a
	mov a, r6
	mov m2, a
	mov a, r2
	mov r6, a
	mov a, m2
	mov r2, a
	mov a, r7
	mov m2, a
	mov a, r3
	mov r7, a
	mov a, m2
	mov r3, a
	mov a, r5
	mov m2, a
	mov a, r1
	mov r5, a
	mov a, m2
	mov r1, a
L_led_64_cbc_encrypt_0:
	mov a, r7
	mov m16, a
	mov a, r5
	mov m15, a
	mov a, r2
	mov m5, a
	mov a, r1
	mov b, a
	; Mode: 49 cycles
	mov a, r6
	mov m29, a
	mov a, r4
	mov m18, a
	mov a, r0
	mov m4, a
	mov a, r3
	mov m17, a
	lcall _led_64_read
	mov a, m29
	xrl ar2, a
	mov a, m18
	xrl ar0, a
	mov a, m16
	xrl ar3, a
	mov a, m15
	xrl ar1, a
	mov a, m5
	xrl ar6, a
	mov a, m4
	xrl ar4, a
	mov a, m17
	xrl ar7, a
	mov a, b
	xrl ar5, a
	mov a, dpl
	mov m2, a
	mov a, m31
	mov dpl, a
	mov a, dph
	mov m1, a
	mov a, m28
	mov dph, a
	lcall _led_64_encrypt_8_words
	mov a, m1
	mov dph, a
	clr c
	mov a, m2
	subb a, #8
	mov m2, a
	mov a, dph
	subb a, #0
	mov dph, a
	mov a, m2
	mov dpl, a
	lcall _led_64_write
	mov a, m21
	add a, #0xff
	mov m21, a
	mov a, m9
	addc a, #0xff
	mov m9, a
	orl a, m21
	jnz L_led_64_cbc_encrypt_0
	; Mode: 9 cycles
	mov a, m11
	clr c
	subb a, #8
	mov dpl, a
	mov a, m8
	subb a, #0
	mov dph, a
	lcall _led_64_write
L_led_64_cbc_encrypt_end:
	; Return: 2 cycles
	ret
_led_64_cbc_encrypt_end:

; void led_64_cbc_decrypt(const led_64_key *expanded, __xdata uint8_t *iv, __xdata uint8_t *data, size_t
;     blocks) __reentrant
; Arguments: dph:dpl, r3:r2, r5:r4, r7:r6.
.area CSEG (CODE)
.globl _led_64_cbc_decrypt
_led_64_cbc_decrypt:
	; Entry: 38 cycles
	mov a, sp
	add a, #-3
	mov r0, a
	mov ar2, @r0
	mov a, sp
	add a, #-2
	mov r0, a
	mov ar3, @r0
	mov a, sp
	add a, #-5
	mov r0, a
	mov ar4, @r0
	mov a, sp
	add a, #-4
	mov r0, a
	mov ar5, @r0
	mov a, sp
	add a, #-7
	mov r0, a
	mov ar6, @r0
	mov a, sp
	add a, #-6
	mov r0, a
	mov ar7, @r0
	mov a, r3
	mov m11, a
	mov a, r6
	orl a, r7
	jnz L_led_64_cbc_decrypt_on0
	ljmp L_led_64_cbc_decrypt_end
L_led_64_cbc_decrypt_on0:
	; Entry: 14 cycles
	mov a, dpl
	mov m18, a
	mov a, r4
	mov dpl, a
	mov a, dph
	mov m25, a
	mov a, r5
	mov dph, a
	mov a, r2
	mov m26, a
	mov a, r6
	mov m16, a
	mov a, r7
	mov m2, a
L_led_64_cbc_decrypt_1:
	; Mode: 29 cycles
	lcall _led_64_read
	mov a, dpl
	mov m14, a
	mov a, m18
	mov dpl, a
	mov a, dph
	mov m9, a
	mov a, m25
	mov dph, a
	lcall _led_64_decrypt_8_words
	mov a, m14
	mov dpl, a
	mov a, m9
	mov dph, a
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
	mov m15, #8
	mov a, m26
	mov m28, a
	mov a, m11
	mov b, a
L_led_64_cbc_decrypt_0:
	mov a, r6
	mov m12, a
	mov a, r4
	mov r6, a
	mov a, r7
	mov r4, a
	mov a, r5
	mov r7, a
	mov a, r2
	mov r5, a
	mov a, r0
	mov r2, a
	mov a, r3
	mov r0, a
	mov a, dpl
	mov m13, a
	mov a, dph
	mov m31, a
	mov a, b
	mov dph, a
	; Mode: 46 cycles
	mov a, m28
	mov dpl, a
	movx a, @dptr
	mov m14, a
	mov a, dpl
	mov m30, a
	mov a, dph
	mov m4, a
	mov a, m14
	xrl m12, a
	mov a, m13
	mov dpl, a
	mov a, m31
	mov dph, a
	movx a, @dptr
	mov m17, a
	mov a, dpl
	mov m8, a
	mov a, dph
	mov m9, a
	mov a, m30
	mov dpl, a
	mov a, m4
	mov dph, a
	mov a, m17
	movx @dptr, a
	inc dptr
	mov a, dpl
	mov m28, a
	mov a, dph
	mov b, a
	mov a, m8
	mov dpl, a
	mov a, m9
	mov dph, a
	mov a, m12
	movx @dptr, a
	inc dptr
	mov a, r1
	mov r3, a
	djnz m15, L_led_64_cbc_decrypt_0
	mov a, m16
	add a, #0xff
	mov m16, a
	mov a, m2
	addc a, #0xff
	mov m2, a
	orl a, m16
	jz L_led_64_cbc_decrypt_on2
	ljmp L_led_64_cbc_decrypt_1
L_led_64_cbc_decrypt_on2:
L_led_64_cbc_decrypt_end:
	; Return: 2 cycles
	ret
_led_64_cbc_decrypt_end:

; void led_64_ctr(const led_64_key *expanded, __xdata uint8_t *counter, __xdata uint8_t *data, size_t
;     bytes) __reentrant
; Arguments: dph:dpl, r3:r2, r5:r4, r7:r6.
.area CSEG (CODE)
.globl _led_64_ctr
_led_64_ctr:
	; Entry: 36 cycles
	mov a, sp
	add a, #-3
	mov r0, a
	mov ar2, @r0
	mov a, sp
	add a, #-2
	mov r0, a
	mov ar3, @r0
	mov a, sp
	add a, #-5
	mov r0, a
	mov ar4, @r0
	mov a, sp
	add a, #-4
	mov r0, a
	mov ar5, @r0
	mov a, sp
	add a, #-7
	mov r0, a
	mov ar6, @r0
	mov a, sp
	add a, #-6
	mov r0, a
	mov ar7, @r0
	mov a, r6
	orl a, r7
	jnz L_led_64_ctr_on0
	ljmp L_led_64_ctr_end
L_led_64_ctr_on0:
	; Entry: 16 cycles
	mov a, r6
	mov m1, a
	mov a, r7
	mov m2, a
	mov a, r4
	mov m7, a
	mov a, r5
	mov m8, a
	mov a, r2
	mov m13, a
	mov a, r3
	mov m16, a
	mov a, dpl
	mov m9, a
	mov a, dph
	mov m11, a
L_led_64_ctr_2:
	mov a, m13
	mov dpl, a
	mov a, m16
	mov dph, a
	; Mode: 8 cycles
	lcall _led_64_read
	mov m28, #1
	mov m16, #8
	clr a
	mov m21, a
L_led_64_ctr_0:
	; Mode: 16 cycles
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	add a, m28
	mov m13, a
	mov a, m21
	addc a, m21
	mov m28, a
	mov a, m13
	movx @dptr, a
	djnz m16, L_led_64_ctr_0
	; Mode: 16 cycles
	mov a, dpl
	mov m13, a
	mov a, m9
	mov dpl, a
	mov a, dph
	mov m16, a
	mov a, m11
	mov dph, a
	lcall _led_64_encrypt_8_words
	mov m21, #8
	mov a, m7
	mov dpl, a
	mov a, m8
	mov dph, a
L_led_64_ctr_1:
	mov a, r6
	mov m7, a
	mov a, r4
	mov r6, a
	mov a, r7
	mov r4, a
	mov a, r5
	mov r7, a
	mov a, r2
	mov r5, a
	mov a, r0
	mov r2, a
	mov a, r3
	mov r0, a
	; Mode: 18 cycles
	movx a, @dptr
	xrl a, m7
	movx @dptr, a
	inc dptr
	mov a, m1
	add a, #0xff
	mov m1, a
	mov a, m2
	addc a, #0xff
	mov m2, a
	orl a, m1
	jz L_led_64_ctr_end
	mov a, r1
	mov r3, a
	djnz m21, L_led_64_ctr_1
	; Mode: 4 cycles
	mov a, dpl
	mov m7, a
	mov a, dph
	mov m8, a
	ljmp L_led_64_ctr_2
L_led_64_ctr_end:
	; Return: 2 cycles
	ret
_led_64_ctr_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_led_64_common_exchange_0:
	; Slicing keys: 28 cycles
	mov a, r0
	rr a
	xrl a, r1
	anl a, #0x55
	xrl ar1, a
	rl a
	xrl ar0, a
	mov a, r2
	rr a
	xrl a, r3
	anl a, #0x55
	xrl ar3, a
	rl a
	xrl ar2, a
	mov a, r4
	rr a
	xrl a, r5
	anl a, #0x55
	xrl ar5, a
	rl a
	xrl ar4, a
	mov a, r6
	rr a
	xrl a, r7
	anl a, #0x55
	xrl ar7, a
	rl a
	xrl ar6, a
	; Return: 2 cycles
	ret
_led_64_common_exchange_0_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_led_64_common_exchange_1:
	; Slicing keys: 28 cycles
	mov a, r0
	swap a
	xrl a, r2
	anl a, #0xf
	xrl ar2, a
	swap a
	xrl ar0, a
	mov a, r1
	swap a
	xrl a, r3
	anl a, #0xf
	xrl ar3, a
	swap a
	xrl ar1, a
	mov a, r4
	swap a
	xrl a, r6
	anl a, #0xf
	xrl ar6, a
	swap a
	xrl ar4, a
	mov a, r5
	swap a
	xrl a, r7
	anl a, #0xf
	xrl ar7, a
	swap a
	xrl ar5, a
	; Return: 2 cycles
	ret
_led_64_common_exchange_1_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_led_64_common_exchange_2:
	; Slicing keys: 36 cycles
	mov a, r0
	rr a
	rr a
	xrl a, r2
	anl a, #0x33
	xrl ar2, a
	rl a
	rl a
	xrl ar0, a
	mov a, r1
	rr a
	rr a
	xrl a, r3
	anl a, #0x33
	xrl ar3, a
	rl a
	rl a
	xrl ar1, a
	mov a, r4
	rr a
	rr a
	xrl a, r6
	anl a, #0x33
	xrl ar6, a
	rl a
	rl a
	xrl ar4, a
	mov a, r5
	rr a
	rr a
	xrl a, r7
	anl a, #0x33
	xrl ar7, a
	rl a
	rl a
	xrl ar5, a
	; Return: 2 cycles
	ret
_led_64_common_exchange_2_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_led_64_slicing_1:
	; Slicing keys: 6 cycles
	lcall _led_64_common_exchange_0
	lcall _led_64_common_exchange_1
	lcall _led_64_common_exchange_2
	; Return: 2 cycles
	ret
_led_64_slicing_1_end:

; A subroutine.
; Takes dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
.area CSEG (CODE)
_led_64_read:
	; Mode: 40 cycles
	movx a, @dptr
	mov r2, a
	inc dptr
	movx a, @dptr
	mov r0, a
	inc dptr
	movx a, @dptr
	mov r3, a
	inc dptr
	movx a, @dptr
	mov r1, a
	inc dptr
	movx a, @dptr
	mov r6, a
	inc dptr
	movx a, @dptr
	mov r4, a
	inc dptr
	movx a, @dptr
	mov r7, a
	inc dptr
	movx a, @dptr
	mov r5, a
	inc dptr
	; Return: 2 cycles
	ret
_led_64_read_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_led_64_slicing_2:
	; Slicing: 6 cycles
	lcall _led_64_common_exchange_0
	lcall _led_64_common_exchange_2
	lcall _led_64_common_exchange_1
	; Return: 2 cycles
	ret
_led_64_slicing_2_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_led_64_encrypt_8_words:
	; Slicing: 2 cycles
	lcall _led_64_slicing_1
	; Key addition: 61 cycles
	mov a, r4
	mov m20, a
	movx a, @dptr
	xrl m20, a
	inc dptr
	movx a, @dptr
	xrl ar0, a
	inc dptr
	movx a, @dptr
	xrl ar5, a
	inc dptr
	mov a, r1
	mov m22, a
	movx a, @dptr
	xrl m22, a
	inc dptr
	movx a, @dptr
	xrl ar6, a
	inc dptr
	movx a, @dptr
	xrl ar2, a
	inc dptr
	mov a, r7
	mov m5, a
	movx a, @dptr
	xrl m5, a
	inc dptr
	mov a, r3
	mov r7, a
	movx a, @dptr
	xrl ar7, a
	inc dptr
	mov m29, #(_led_64_constants_1)
	mov m24, #((_led_64_constants_1) >> 8)
	mov r3, #8
	mov a, r0
	mov r4, a
	mov a, r2
	mov r1, a
	mov a, r6
	mov r2, a
	mov a, r1
	mov r6, a
L_led_64_encrypt_8_words_1:
	mov a, dpl
	mov m15, a
	mov a, dph
	mov r0, a
	mov a, m29
	mov dpl, a
	; Key addition: 3 cycles
	mov r1, #4
	mov a, m24
	mov dph, a
L_led_64_encrypt_8_words_0:
	; Key addition: 5 cycles
	clr a
	movc a, @a+dptr
	inc dptr
	; Constants: 22 cycles
	xrl m20, a
	xrl ar4, a
	clr a
	movc a, @a+dptr
	mov b, a
	inc dptr
	xrl ar5, a
	mov a, m22
	xrl a, #0xc0
	xrl b, a
	clr a
	movc a, @a+dptr
	mov m22, a
	inc dptr
	xrl ar2, a
	mov a, r6
	xrl a, #0xc0
	xrl m22, a
	; S-boxes: 51 cycles
	mov a, r5
	orl a, r2
	xrl m5, a
	mov a, m5
	xrl a, m20
	mov m0, a
	mov a, r2
	xrl a, r5
	xrl a, m5
	mov r2, a
	anl a, m5
	xrl a, r5
	mov m14, a
	mov a, m20
	xrl a, m14
	mov m19, a
	orl a, m14
	xrl ar2, a
	mov a, m19
	xrl a, r2
	mov m18, a
	anl a, r2
	mov m6, a
	mov a, m5
	xrl a, m6
	mov m23, a
	mov a, b
	orl a, m22
	xrl a, r7
	mov r7, a
	xrl a, r4
	mov m25, a
	mov a, m22
	xrl a, b
	xrl a, r7
	mov m22, a
	anl a, r7
	xrl a, b
	mov m26, a
	mov a, r4
	xrl a, m26
	mov m20, a
	orl a, m26
	xrl m22, a
	mov a, m20
	xrl a, m22
	mov m27, a
	anl a, m22
	mov m4, a
	mov a, r7
	xrl m4, a
	; Permutation: 31 cycles
	mov a, m0
	swap a
	mov m30, a
	rl a
	mov m12, a
	mov a, m25
	rl a
	mov m6, a
	mov a, m18
	swap a
	mov b, a
	rl a
	mov m19, a
	mov a, m27
	rl a
	mov m5, a
	mov a, m23
	swap a
	mov m20, a
	rl a
	mov m29, a
	mov a, m4
	rl a
	mov m14, a
	mov a, r2
	swap a
	mov r5, a
	rl a
	mov m17, a
	mov a, m22
	rl a
	; Mixing: 83 cycles
	xrl a, m20
	mov m18, a
	mov a, m12
	xrl m20, a
	mov a, b
	xrl m14, a
	mov a, m14
	xrl m22, a
	mov a, m17
	xrl b, a
	mov a, m25
	xrl a, m19
	xrl a, m22
	mov m25, a
	xrl m17, a
	mov a, m17
	xrl m12, a
	mov a, m4
	xrl m17, a
	mov a, m30
	xrl m14, a
	mov a, m14
	xrl m4, a
	mov a, b
	xrl m14, a
	xrl a, m5
	mov b, a
	xrl m30, a
	mov a, r5
	xrl b, a
	xrl a, m25
	xrl m5, a
	xrl a, m6
	xrl a, m17
	mov r5, a
	mov a, m12
	xrl m22, a
	mov a, m19
	xrl m30, a
	mov a, m27
	xrl m30, a
	mov a, m29
	xrl m27, a
	xrl m20, a
	mov a, m20
	xrl m4, a
	mov a, m5
	xrl m20, a
	xrl m29, a
	mov a, m20
	xrl m22, a
	mov a, m18
	xrl m27, a
	xrl a, m22
	mov m18, a
	xrl m6, a
	mov a, m6
	xrl m19, a
	mov a, m27
	xrl m6, a
	xrl m20, a
	mov a, m4
	xrl m19, a
	mov a, m19
	xrl b, a
	mov a, b
	xrl m18, a
	mov a, m18
	xrl m12, a
	mov a, m27
	xrl m14, a
	mov a, m19
	xrl m17, a
	mov a, m30
	xrl m18, a
	mov a, b
	xrl m5, a
	mov a, r5
	xrl b, a
	mov a, m22
	xrl m17, a
	mov a, m4
	xrl m22, a
	; Change of layout: 45 cycles
	mov a, b
	add a, b
	xrl a, m20
	anl a, #0xaa
	xrl m20, a
	mov a, m14
	add a, m14
	xrl a, r5
	anl a, #0xaa
	xrl a, r5
	mov r4, a
	mov a, m17
	add a, m17
	xrl a, m12
	anl a, #0xaa
	xrl a, m12
	mov r5, a
	mov a, m18
	add a, m18
	xrl a, m22
	anl a, #0xaa
	xrl m22, a
	mov a, m30
	add a, m30
	xrl a, m6
	anl a, #0xaa
	xrl a, m6
	mov r2, a
	mov a, m19
	add a, m19
	xrl a, m25
	anl a, #0xaa
	xrl a, m25
	mov r6, a
	mov a, m4
	add a, m4
	xrl a, m5
	anl a, #0xaa
	xrl m5, a
	mov a, m29
	add a, m29
	xrl a, m27
	anl a, #0xaa
	xrl a, m27
	mov r7, a
	djnz ar1, .+5
	sjmp L_led_64_encrypt_8_words_on0
	ljmp L_led_64_encrypt_8_words_0
L_led_64_encrypt_8_words_on0:
	; Change of layout: 4 cycles
	mov a, dpl
	mov m29, a
	mov a, dph
	mov m24, a
	; Key addition: 47 cycles
	mov a, m15
	clr c
	subb a, #8
	mov dpl, a
	mov a, r0
	subb a, #0
	mov dph, a
	movx a, @dptr
	xrl m20, a
	inc dptr
	movx a, @dptr
	xrl ar4, a
	inc dptr
	movx a, @dptr
	xrl ar5, a
	inc dptr
	movx a, @dptr
	xrl m22, a
	inc dptr
	movx a, @dptr
	xrl ar2, a
	inc dptr
	movx a, @dptr
	xrl ar6, a
	inc dptr
	movx a, @dptr
	xrl m5, a
	inc dptr
	movx a, @dptr
	xrl ar7, a
	inc dptr
	djnz ar3, .+5
	sjmp L_led_64_encrypt_8_words_on1
	ljmp L_led_64_encrypt_8_words_1
L_led_64_encrypt_8_words_on1:
	; Slicing: 10 cycles
	mov a, m20
	mov r0, a
	mov a, r5
	mov r1, a
	mov a, m5
	mov r3, a
	mov a, m22
	mov r5, a
	lcall _led_64_slicing_2
	; Return: 2 cycles
	ret
_led_64_encrypt_8_words_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives dpl, dph.
.area CSEG (CODE)
_led_64_write:
	; Mode: 40 cycles
	mov a, r6
	movx @dptr, a
	inc dptr
	mov a, r4
	movx @dptr, a
	inc dptr
	mov a, r7
	movx @dptr, a
	inc dptr
	mov a, r5
	movx @dptr, a
	inc dptr
	mov a, r2
	movx @dptr, a
	inc dptr
	mov a, r0
	movx @dptr, a
	inc dptr
	mov a, r3
	movx @dptr, a
	inc dptr
	mov a, r1
	movx @dptr, a
	inc dptr
	; Return: 2 cycles
	ret
_led_64_write_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_led_64_decrypt_8_words:
	; Slicing: 2 cycles
	lcall _led_64_slicing_1
	; Key addition: 70 cycles
	movx a, @dptr
	xrl ar4, a
	inc dptr
	movx a, @dptr
	xrl ar0, a
	inc dptr
	mov a, r5
	mov m20, a
	movx a, @dptr
	xrl m20, a
	inc dptr
	mov a, r1
	mov r5, a
	movx a, @dptr
	xrl ar5, a
	inc dptr
	mov a, r6
	mov m13, a
	movx a, @dptr
	xrl m13, a
	inc dptr
	mov a, r2
	mov r6, a
	movx a, @dptr
	xrl ar6, a
	inc dptr
	mov a, r7
	mov m24, a
	movx a, @dptr
	xrl m24, a
	inc dptr
	mov a, r3
	mov r7, a
	movx a, @dptr
	xrl ar7, a
	inc dptr
	mov m27, #(_led_64_constants_2)
	mov m31, #((_led_64_constants_2) >> 8)
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
	mov r1, #8
	mov a, r0
	mov r2, a
	mov a, r4
	mov r0, a
	mov a, r2
	mov r4, a
L_led_64_decrypt_8_words_1:
	mov a, dpl
	mov m15, a
	mov a, dph
	mov m29, a
	mov a, m31
	mov dph, a
	; Key addition: 3 cycles
	mov r3, #4
	mov a, m27
	mov dpl, a
L_led_64_decrypt_8_words_0:
	; Change of layout: 32 cycles
	clr c
	mov a, r0
	rrc a
	mov m3, a
	clr c
	mov a, r4
	rrc a
	mov m1, a
	clr c
	mov a, m20
	rrc a
	mov m23, a
	clr c
	mov a, r5
	rrc a
	mov m7, a
	clr c
	mov a, m13
	rrc a
	mov b, a
	clr c
	mov a, r6
	rrc a
	mov m10, a
	clr c
	mov a, m24
	rrc a
	mov m17, a
	clr c
	mov a, r7
	rrc a
	mov m12, a
	; Mixing: 87 cycles
	mov a, m24
	xrl m3, a
	mov a, m3
	xrl b, a
	xrl a, r4
	mov m3, a
	xrl m12, a
	mov a, r7
	xrl m13, a
	xrl a, m12
	mov r7, a
	mov a, m3
	xrl ar0, a
	mov a, r6
	xrl m3, a
	mov a, m17
	xrl m13, a
	mov a, m13
	xrl m10, a
	xrl m24, a
	mov a, r5
	xrl m13, a
	xrl a, m3
	mov r5, a
	mov a, m10
	xrl ar6, a
	mov a, m17
	xrl m7, a
	mov a, m1
	xrl m23, a
	mov a, m23
	xrl m17, a
	mov a, m17
	xrl m20, a
	mov a, m3
	xrl m20, a
	mov a, r6
	xrl m17, a
	mov a, m17
	xrl m1, a
	mov a, b
	xrl m17, a
	mov a, m13
	xrl m1, a
	mov a, m24
	xrl b, a
	mov a, b
	xrl m7, a
	mov a, r0
	xrl a, m13
	mov r0, a
	xrl m23, a
	mov a, m23
	xrl m24, a
	xrl ar6, a
	mov a, r4
	xrl a, m7
	mov r4, a
	xrl ar0, a
	mov a, r7
	xrl m13, a
	mov a, m13
	xrl b, a
	mov a, m12
	xrl m17, a
	mov a, b
	xrl ar5, a
	mov a, m1
	xrl b, a
	xrl m7, a
	mov a, m24
	xrl m1, a
	mov a, m7
	xrl m3, a
	mov a, r4
	xrl m13, a
	mov a, m20
	xrl ar7, a
	xrl ar0, a
	mov a, m13
	xrl m20, a
	mov a, m17
	xrl m23, a
	mov a, r5
	xrl a, r0
	mov r5, a
	xrl m17, a
	; Permutation: 59 cycles
	anl ar0, #0x55
	anl b, #0x55
	mov a, r0
	rr a
	xrl a, b
	swap a
	mov m4, a
	mov a, r4
	rr a
	xrl a, m17
	anl a, #0xaa
	xrl m17, a
	anl m10, #0x55
	anl ar6, #0x55
	mov a, m10
	rr a
	xrl a, r6
	swap a
	mov m6, a
	mov a, m3
	rr a
	xrl a, m13
	anl a, #0xaa
	xrl a, m13
	mov m27, a
	anl m12, #0x55
	anl m20, #0x55
	mov a, m12
	rr a
	xrl a, m20
	swap a
	mov r6, a
	mov a, m23
	rr a
	xrl a, m1
	anl a, #0xaa
	xrl a, m1
	mov m23, a
	anl m24, #0x55
	anl m7, #0x55
	mov a, m24
	rr a
	xrl a, m7
	swap a
	mov m13, a
	mov a, r7
	rr a
	xrl a, r5
	anl a, #0xaa
	xrl a, r5
	mov m5, a
	; S-boxes: 55 cycles
	mov a, m6
	anl a, m13
	xrl a, r6
	mov r2, a
	mov a, m4
	xrl a, r2
	mov r0, a
	mov a, m13
	xrl a, m6
	xrl a, r0
	mov m13, a
	anl a, r0
	xrl a, r2
	xrl a, m6
	mov m6, a
	orl a, r2
	xrl m13, a
	mov a, m6
	xrl a, m13
	mov m20, a
	orl a, m13
	mov m24, a
	mov a, r2
	xrl m24, a
	mov a, m27
	anl a, m5
	xrl a, m23
	mov m22, a
	mov a, m17
	xrl a, m22
	mov r4, a
	mov a, m5
	xrl a, m27
	xrl a, r4
	mov m5, a
	anl a, r4
	xrl a, m22
	xrl a, m27
	mov m17, a
	orl a, m22
	xrl a, m5
	mov m19, a
	mov a, m17
	xrl a, m19
	mov r5, a
	orl a, m19
	mov m0, a
	mov a, m22
	xrl a, m0
	mov r7, a
	clr a
	movc a, @a+dptr
	inc dptr
	; Constants: 21 cycles
	xrl ar0, a
	xrl ar4, a
	clr a
	movc a, @a+dptr
	inc dptr
	xrl m20, a
	xrl ar5, #0xc0
	xrl ar5, a
	clr a
	movc a, @a+dptr
	mov r6, a
	inc dptr
	xrl m13, a
	mov a, m19
	xrl a, #0xc0
	xrl ar6, a
	djnz ar3, .+5
	sjmp L_led_64_decrypt_8_words_on0
	ljmp L_led_64_decrypt_8_words_0
L_led_64_decrypt_8_words_on0:
	; Constants: 4 cycles
	mov a, dpl
	mov m27, a
	mov a, dph
	mov m31, a
	; Key addition: 51 cycles
	mov a, m15
	mov dpl, a
	mov a, m29
	mov dph, a
	movx a, @dptr
	xrl ar0, a
	inc dptr
	movx a, @dptr
	xrl ar4, a
	inc dptr
	movx a, @dptr
	xrl m20, a
	inc dptr
	movx a, @dptr
	xrl ar5, a
	inc dptr
	movx a, @dptr
	xrl m13, a
	inc dptr
	movx a, @dptr
	xrl ar6, a
	inc dptr
	movx a, @dptr
	xrl m24, a
	inc dptr
	movx a, @dptr
	xrl ar7, a
	inc dptr
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
	djnz ar1, .+5
	sjmp L_led_64_decrypt_8_words_on1
	ljmp L_led_64_decrypt_8_words_1
L_led_64_decrypt_8_words_on1:
	; Key addition: 4 cycles
	mov a, m20
	mov r1, a
	mov a, m13
	mov r2, a
	; Slicing: 4 cycles
	mov a, m24
	mov r3, a
	lcall _led_64_slicing_2
	; Return: 2 cycles
	ret
_led_64_decrypt_8_words_end:

.area CONST (CODE)
_led_64_constants_1:
	.db 0x5f, 0xc0, 0xff, 0x5f, 0xe0, 0xff, 0x5f, 0xe0, 0xdf, 0x4f, 0xe0, 0xdf, 0x4f, 0xf0, 0xdf, 0x6f
	.db 0xf0, 0xcf, 0x4f, 0xd0, 0xcf, 0x4f, 0xf0, 0xef, 0x5f, 0xf0, 0xcf, 0x4f, 0xe0, 0xcf, 0x6f, 0xf0
	.db 0xdf, 0x6f, 0xd0, 0xcf, 0x4f, 0xd0, 0xef, 0x5f, 0xf0, 0xef, 0x5f, 0xe0, 0xcf, 0x6f, 0xe0, 0xdf
	.db 0x4f, 0xd0, 0xdf, 0x6f, 0xf0, 0xef, 0x5f, 0xd0, 0xcf, 0x4f, 0xe0, 0xef, 0x7f, 0xf0, 0xdf, 0x6f
	.db 0xc0, 0xcf, 0x6f, 0xd0, 0xff, 0x7f, 0xd0, 0xef, 0x5f, 0xc0, 0xef, 0x7f, 0xe0, 0xff, 0x5f, 0xc0
	.db 0xdf, 0x4f, 0xe0, 0xff, 0x5f, 0xf0, 0xdf, 0x6f, 0xe0, 0xcf, 0x6f, 0xd0, 0xdf, 0x6f, 0xd0, 0xef
_led_64_constants_1_end:

.area CONST (CODE)
_led_64_constants_2:
	.db 0x6f, 0xd0, 0xef, 0x6f, 0xd0, 0xdf, 0x6f, 0xe0, 0xcf, 0x5f, 0xf0, 0xdf, 0x4f, 0xe0, 0xff, 0x5f
	.db 0xc0, 0xdf, 0x7f, 0xe0, 0xff, 0x5f, 0xc0, 0xef, 0x7f, 0xd0, 0xef, 0x6f, 0xd0, 0xff, 0x6f, 0xc0
	.db 0xcf, 0x7f, 0xf0, 0xdf, 0x4f, 0xe0, 0xef, 0x5f, 0xd0, 0xcf, 0x6f, 0xf0, 0xef, 0x4f, 0xd0, 0xdf
	.db 0x6f, 0xe0, 0xdf, 0x5f, 0xe0, 0xcf, 0x5f, 0xf0, 0xef, 0x4f, 0xd0, 0xef, 0x6f, 0xd0, 0xcf, 0x6f
	.db 0xf0, 0xdf, 0x4f, 0xe0, 0xcf, 0x5f, 0xf0, 0xcf, 0x4f, 0xf0, 0xef, 0x4f, 0xd0, 0xcf, 0x6f, 0xf0
	.db 0xcf, 0x4f, 0xf0, 0xdf, 0x4f, 0xe0, 0xdf, 0x5f, 0xe0, 0xdf, 0x5f, 0xe0, 0xff, 0x5f, 0xc0, 0xff
_led_64_constants_2_end:

