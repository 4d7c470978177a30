; LED-64 for mcs51: 64-bit block, 64-bit key, 32 rounds (Guo et al., ePrint 2012/600).
; Variant: laid out by hand, two rows a word, NOTs in the constants, 11 shared subroutines. No branch and
;     no address depends on key or data.
; Written by: slicesmith cipher led-64 --isa mcs51
;
; Its kernels were found by:
; slicesmith linear led-mixcolumns --isa mcs51+registers --inverse --outputs any --seed 0 --steps 100000
;     --fresh
; slicesmith linear led-mixcolumns --isa mcs51+registers --outputs any --seed 0 --steps 100000 --fresh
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
	mov m0, a
	mov a, dph
	mov m1, a
	; Key schedule: 44 cycles
	mov a, r2
	mov dpl, a
	mov a, r3
	mov dph, a
	movx a, @dptr
	mov r0, a
	inc dptr
	movx a, @dptr
	mov r1, a
	inc dptr
	movx a, @dptr
	mov r2, a
	inc dptr
	movx a, @dptr
	mov r3, a
	inc dptr
	movx a, @dptr
	mov r4, a
	inc dptr
	movx a, @dptr
	mov r5, a
	inc dptr
	movx a, @dptr
	mov r6, a
	inc dptr
	movx a, @dptr
	mov r7, a
	inc dptr
	; Slicing: 46 cycles
	lcall _led_64_slice_42n3501
	mov a, m0
	mov dpl, a
	mov a, m1
	mov dph, a
	mov a, r0
	movx @dptr, a
	inc dptr
	mov a, r1
	movx @dptr, a
	inc dptr
	mov a, r2
	movx @dptr, a
	inc dptr
	mov a, r3
	movx @dptr, a
	inc dptr
	mov a, r4
	movx @dptr, a
	inc dptr
	mov a, r5
	movx @dptr, a
	inc dptr
	mov a, r6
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
	; Mode: 10 cycles
	mov a, dpl
	mov m1, a
	mov a, r2
	mov dpl, a
	mov a, dph
	mov m2, a
	mov a, r3
	mov dph, a
	lcall _led_64_read
	; Slicing: 18 cycles
	lcall _led_64_slice_42n3501
	mov a, dpl
	mov m15, a
	mov a, m1
	mov dpl, a
	mov a, m15
	mov m1, a
	mov a, dph
	mov m15, a
	mov a, m2
	mov dph, a
	mov a, m15
	mov m2, a
	lcall _led_64_encrypt_8_words
	lcall _led_64_unslice_42n3501
	; Mode: 13 cycles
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
	; Mode: 10 cycles
	mov a, dpl
	mov m0, a
	mov a, r2
	mov dpl, a
	mov a, dph
	mov m2, a
	mov a, r3
	mov dph, a
	lcall _led_64_read
	; Slicing: 18 cycles
	lcall _led_64_slice_42n3501
	mov a, dpl
	mov m15, a
	mov a, m0
	mov dpl, a
	mov a, m15
	mov m0, a
	mov a, dph
	mov m15, a
	mov a, m2
	mov dph, a
	mov a, m15
	mov m2, a
	lcall _led_64_decrypt_8_words
	lcall _led_64_unslice_42n3501
	; Mode: 13 cycles
	clr c
	mov a, m0
	subb a, #8
	mov m0, a
	mov a, m2
	subb a, #0
	mov m2, a
	mov a, m0
	mov dpl, a
	mov a, m2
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
	; Entry: 44 cycles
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
	mov m2, a
	mov a, dph
	mov m11, a
	mov a, r2
	mov dpl, a
	mov a, r3
	mov dph, a
	mov a, r6
	orl a, r7
	jnz L_led_64_cbc_encrypt_on0
	ljmp L_led_64_cbc_encrypt_end
L_led_64_cbc_encrypt_on0:
	; Mode: 34 cycles
	mov a, r4
	mov m13, a
	mov a, r5
	mov m1, a
	mov a, r6
	mov m22, a
	mov a, r7
	mov m10, a
	lcall _led_64_read
	mov a, r1
	mov m16, a
	mov a, r3
	mov m21, a
	mov a, dpl
	mov m27, a
	mov a, m13
	mov dpl, a
	mov a, dph
	mov b, a
	mov a, r0
	mov m20, a
	mov a, r2
	mov m29, a
	mov a, r4
	mov m8, a
	mov a, r5
	mov m4, a
	mov a, r6
	mov m23, a
	mov a, r7
	mov m15, a
	mov a, m1
	mov dph, a
L_led_64_cbc_encrypt_0:
	; Mode: 18 cycles
	lcall _led_64_read
	mov a, m20
	xrl ar0, a
	mov a, m16
	xrl ar1, a
	mov a, m29
	xrl ar2, a
	mov a, m21
	xrl ar3, a
	mov a, m8
	xrl ar4, a
	mov a, m4
	xrl ar5, a
	mov a, m23
	xrl ar6, a
	mov a, m15
	xrl ar7, a
	; Slicing: 18 cycles
	lcall _led_64_slice_42n3501
	mov a, dpl
	mov m23, a
	mov a, dph
	mov m1, a
	mov a, m2
	mov dpl, a
	mov a, m11
	mov dph, a
	lcall _led_64_encrypt_8_words
	mov a, m23
	mov dpl, a
	mov a, m1
	mov dph, a
	lcall _led_64_unslice_42n3501
	; Mode: 25 cycles
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
	mov a, r0
	mov m20, a
	mov a, r1
	mov m16, a
	mov a, r2
	mov m29, a
	mov a, r3
	mov m21, a
	mov a, r4
	mov m8, a
	mov a, r5
	mov m4, a
	mov a, r6
	mov m23, a
	mov a, r7
	mov m15, a
	lcall _led_64_write
	mov a, m22
	add a, #0xff
	mov m22, a
	mov a, m10
	addc a, #0xff
	mov m10, a
	orl a, m22
	jz L_led_64_cbc_encrypt_on1
	ljmp L_led_64_cbc_encrypt_0
L_led_64_cbc_encrypt_on1:
	; Mode: 29 cycles
	mov a, m27
	mov dpl, a
	mov a, m16
	mov r1, a
	mov a, m21
	mov r3, a
	mov a, m8
	mov r4, a
	mov a, m4
	mov r5, a
	mov a, m23
	mov r6, a
	mov a, m15
	mov r7, a
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, b
	subb a, #0
	mov b, a
	mov a, m20
	mov r0, a
	mov a, m29
	mov r2, a
	mov a, b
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
	mov a, dpl
	mov m2, a
	mov a, r6
	orl a, r7
	jnz L_led_64_cbc_decrypt_on0
	ljmp L_led_64_cbc_decrypt_end
L_led_64_cbc_decrypt_on0:
	; Entry: 14 cycles
	mov a, r4
	mov dpl, a
	mov a, dph
	mov m28, a
	mov a, r5
	mov dph, a
	mov a, r2
	mov m29, a
	mov a, r3
	mov m18, a
	mov a, r6
	mov m0, a
	mov a, r7
	mov m4, a
L_led_64_cbc_decrypt_1:
	; Mode: 2 cycles
	lcall _led_64_read
	; Slicing: 14 cycles
	mov a, dph
	mov b, a
	lcall _led_64_slice_42n3501
	mov a, m28
	mov dph, a
	mov a, dpl
	mov m11, a
	mov a, m2
	mov dpl, a
	lcall _led_64_decrypt_8_words
	lcall _led_64_unslice_42n3501
	; Mode: 17 cycles
	mov a, b
	mov dph, a
	clr c
	mov a, m11
	subb a, #8
	mov m11, a
	mov a, dph
	subb a, #0
	mov dph, a
	mov m19, #8
	mov a, m29
	mov m23, a
	mov a, m18
	mov m31, a
	mov a, m11
	mov dpl, a
L_led_64_cbc_decrypt_0:
	mov a, r0
	mov m27, a
	mov a, r1
	mov r0, a
	mov a, r2
	mov r1, a
	mov a, r3
	mov r2, a
	mov a, r4
	mov r3, a
	mov a, r5
	mov r4, a
	mov a, r6
	mov r5, a
	mov a, dpl
	mov m12, a
	mov a, m23
	mov dpl, a
	mov a, dph
	mov m8, a
	mov a, m31
	mov dph, a
	; Mode: 44 cycles
	movx a, @dptr
	mov m14, a
	mov a, dpl
	mov m15, a
	mov a, dph
	mov m1, a
	mov a, m14
	xrl m27, a
	mov a, m12
	mov dpl, a
	mov a, m8
	mov dph, a
	movx a, @dptr
	mov m7, a
	mov a, dpl
	mov r6, a
	mov a, dph
	mov m17, a
	mov a, m15
	mov dpl, a
	mov a, m1
	mov dph, a
	mov a, m7
	movx @dptr, a
	inc dptr
	mov a, dpl
	mov m23, a
	mov a, dph
	mov m31, a
	mov a, r6
	mov dpl, a
	mov a, m17
	mov dph, a
	mov a, m27
	movx @dptr, a
	inc dptr
	mov a, r7
	mov r6, a
	djnz m19, L_led_64_cbc_decrypt_0
	mov a, m0
	add a, #0xff
	mov m0, a
	mov a, m4
	addc a, #0xff
	mov m4, a
	orl a, m0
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
	mov m4, a
	mov a, r5
	mov m10, a
	mov a, r2
	mov m22, a
	mov a, r3
	mov m27, a
	mov a, dpl
	mov m11, a
	mov a, dph
	mov m17, a
L_led_64_ctr_2:
	mov a, m22
	mov dpl, a
	mov a, m27
	mov dph, a
	; Mode: 8 cycles
	lcall _led_64_read
	mov m0, #1
	mov m27, #8
	clr a
	mov b, a
L_led_64_ctr_0:
	; Mode: 16 cycles
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	add a, m0
	mov m22, a
	mov a, b
	addc a, b
	mov m0, a
	mov a, m22
	movx @dptr, a
	djnz m27, L_led_64_ctr_0
	; Slicing: 14 cycles
	lcall _led_64_slice_42n3501
	mov a, dpl
	mov m22, a
	mov a, m11
	mov dpl, a
	mov a, dph
	mov m27, a
	mov a, m17
	mov dph, a
	lcall _led_64_encrypt_8_words
	lcall _led_64_unslice_42n3501
	; Mode: 6 cycles
	mov b, #8
	mov a, m4
	mov dpl, a
	mov a, m10
	mov dph, a
L_led_64_ctr_1:
	mov a, r0
	mov m4, a
	mov a, r1
	mov r0, a
	mov a, r2
	mov r1, a
	mov a, r3
	mov r2, a
	mov a, r4
	mov r3, a
	mov a, r5
	mov r4, a
	mov a, r6
	mov r5, a
	; Mode: 18 cycles
	movx a, @dptr
	xrl a, m4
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
	mov a, r7
	mov r6, a
	djnz b, L_led_64_ctr_1
	; Mode: 4 cycles
	mov a, dpl
	mov m4, a
	mov a, dph
	mov m10, a
	ljmp L_led_64_ctr_2
L_led_64_ctr_end:
	; Return: 2 cycles
	ret
_led_64_ctr_end:

; A subroutine.
; Takes r0, r1, r2, r3.
; Gives r0, r1, r2, r3.
.area CSEG (CODE)
_led_64_common_exchange_0:
	; Slicing: 14 cycles
	mov a, r0
	swap a
	xrl a, r1
	anl a, #0xf
	xrl ar1, a
	swap a
	xrl ar0, a
	mov a, r2
	swap a
	xrl a, r3
	anl a, #0xf
	xrl ar3, a
	swap a
	xrl ar2, a
	; Return: 2 cycles
	ret
_led_64_common_exchange_0_end:

; A subroutine.
; Takes r0, r1, r2, r3.
; Gives r0, r1, r2, r3.
.area CSEG (CODE)
_led_64_common_exchange_1:
	; Slicing: 18 cycles
	mov a, r0
	rr a
	rr a
	xrl a, r1
	anl a, #0x33
	xrl ar1, a
	rl a
	rl a
	xrl ar0, a
	mov a, r2
	rr a
	rr a
	xrl a, r3
	anl a, #0x33
	xrl ar3, a
	rl a
	rl a
	xrl ar2, a
	; Return: 2 cycles
	ret
_led_64_common_exchange_1_end:

; A subroutine.
; Takes r0, r1, r2, r3.
; Gives r0, r1, r2, r3.
.area CSEG (CODE)
_led_64_common_exchange_2:
	; Slicing: 14 cycles
	mov a, r0
	rr a
	xrl a, r2
	anl a, #0x55
	xrl ar2, a
	rl a
	xrl ar0, a
	mov a, r1
	rr a
	xrl a, r3
	anl a, #0x55
	xrl ar3, a
	rl a
	xrl ar1, a
	; Return: 2 cycles
	ret
_led_64_common_exchange_2_end:

; A subroutine.
; Takes r0, r1, r2, r3.
; Gives r0, r1, r2, r3.
.area CSEG (CODE)
_led_64_slice_42n3501_part:
	; Slicing: 24 cycles
	mov a, r0
	mov r4, a
	mov a, r1
	mov r0, a
	mov a, r4
	mov r1, a
	mov a, r2
	mov r4, a
	mov a, r3
	mov r2, a
	mov a, r4
	mov r3, a
	lcall _led_64_common_exchange_0
	lcall _led_64_common_exchange_1
	lcall _led_64_common_exchange_2
	mov a, r1
	mov r4, a
	mov a, r2
	mov r1, a
	mov a, r4
	mov r2, a
	; Return: 2 cycles
	ret
_led_64_slice_42n3501_part_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_led_64_slice_42n3501:
	; Slicing: 38 cycles
	mov a, r4
	mov m25, a
	lcall _led_64_slice_42n3501_part
	mov a, r0
	mov m15, a
	mov a, m25
	mov r0, a
	mov a, r1
	mov r4, a
	mov a, r5
	mov r1, a
	mov a, r2
	mov r5, a
	mov a, r6
	mov r2, a
	mov a, r3
	mov r6, a
	mov a, r7
	mov r3, a
	mov a, r4
	mov r7, a
	lcall _led_64_slice_42n3501_part
	mov a, r5
	mov r4, a
	mov a, r2
	mov r5, a
	mov a, r7
	mov r2, a
	mov a, r3
	mov r7, a
	mov a, r1
	mov r3, a
	mov a, r0
	mov r1, a
	mov a, m15
	mov r0, a
	; Return: 2 cycles
	ret
_led_64_slice_42n3501_end:

; A subroutine.
; Takes dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
.area CSEG (CODE)
_led_64_read:
	; Mode: 40 cycles
	movx a, @dptr
	mov r0, a
	inc dptr
	movx a, @dptr
	mov r1, a
	inc dptr
	movx a, @dptr
	mov r2, a
	inc dptr
	movx a, @dptr
	mov r3, a
	inc dptr
	movx a, @dptr
	mov r4, a
	inc dptr
	movx a, @dptr
	mov r5, a
	inc dptr
	movx a, @dptr
	mov r6, a
	inc dptr
	movx a, @dptr
	mov r7, a
	inc dptr
	; Return: 2 cycles
	ret
_led_64_read_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
.area CSEG (CODE)
_led_64_encrypt_8_words:
	; Slicing: 8 cycles
	mov m15, #(_led_64_constants)
	mov m8, #((_led_64_constants) >> 8)
	mov m12, #8
	mov a, r0
	mov m20, a
L_led_64_encrypt_8_words_1:
	; AddKey: 49 cycles
	movx a, @dptr
	xrl m20, a
	inc dptr
	movx a, @dptr
	xrl ar1, a
	inc dptr
	movx a, @dptr
	xrl ar2, a
	inc dptr
	movx a, @dptr
	xrl ar3, a
	inc dptr
	movx a, @dptr
	xrl ar4, a
	inc dptr
	movx a, @dptr
	xrl ar5, a
	inc dptr
	movx a, @dptr
	xrl ar6, a
	inc dptr
	movx a, @dptr
	xrl ar7, a
	inc dptr
	mov r0, #4
	mov a, dpl
	mov m13, a
	mov a, dph
	mov m9, a
	mov a, m15
	mov dpl, a
	mov a, m8
	mov dph, a
L_led_64_encrypt_8_words_0:
	; AddConstants: 29 cycles
	xrl ar3, #0xc0
	xrl ar5, #0xc0
	clr a
	movc a, @a+dptr
	inc dptr
	xrl m20, a
	xrl ar1, a
	clr a
	movc a, @a+dptr
	mov m29, a
	inc dptr
	xrl ar2, a
	mov a, r3
	xrl m29, a
	clr a
	movc a, @a+dptr
	mov m16, a
	inc dptr
	xrl ar4, a
	mov a, r5
	xrl m16, a
	; SubCells: 49 cycles
	mov a, r2
	orl a, r4
	xrl a, r6
	mov r3, a
	xrl a, m20
	mov m26, a
	mov a, r4
	xrl a, r2
	xrl a, r3
	mov r4, a
	anl a, r3
	xrl a, r2
	mov m5, a
	mov a, m20
	xrl a, m5
	mov m19, a
	orl a, m5
	xrl ar4, a
	mov a, m19
	xrl a, r4
	mov r6, a
	anl a, r4
	mov m3, a
	mov a, r3
	xrl m3, a
	mov a, m29
	orl a, m16
	xrl a, r7
	mov m18, a
	xrl a, r1
	mov m7, a
	mov a, m29
	xrl m16, a
	mov a, m18
	xrl m16, a
	anl a, m16
	xrl m29, a
	mov a, r1
	xrl a, m29
	mov m19, a
	orl a, m29
	xrl m16, a
	mov a, m19
	xrl a, m16
	mov r2, a
	anl a, m16
	mov m5, a
	mov a, m18
	xrl m5, a
	; ShiftRows: 36 cycles
	mov a, m26
	rl a
	mov m6, a
	mov a, r6
	rl a
	mov m21, a
	mov a, m3
	rl a
	mov m14, a
	mov a, r4
	rl a
	mov r3, a
	mov a, m7
	swap a
	mov m18, a
	mov a, r2
	swap a
	mov m19, a
	mov a, m5
	swap a
	mov m0, a
	mov a, m16
	swap a
	mov m30, a
	mov a, m18
	rl a
	mov r1, a
	mov a, m19
	rl a
	mov m29, a
	mov a, m0
	rl a
	mov m7, a
	mov a, m30
	rl a
	mov r2, a
	; MixColumnsSerial: 142 cycles
	mov a, m14
	xrl m19, a
	mov a, m7
	xrl m14, a
	mov a, m26
	xrl a, m19
	xrl a, m29
	mov m26, a
	xrl a, r4
	mov r4, a
	xrl m21, a
	mov a, r1
	xrl m26, a
	mov a, m30
	xrl m21, a
	mov a, r3
	xrl m0, a
	mov a, r6
	xrl a, m0
	mov r6, a
	xrl m18, a
	mov a, m21
	xrl ar3, a
	mov a, r6
	xrl ar3, a
	xrl m26, a
	xrl a, m7
	mov r6, a
	mov a, m21
	xrl m7, a
	mov a, r1
	xrl a, m0
	xrl a, r3
	mov r1, a
	mov a, m26
	xrl m21, a
	mov a, m3
	xrl ar2, a
	mov a, m7
	xrl m19, a
	mov a, m3
	xrl a, m18
	xrl a, m19
	mov m3, a
	xrl a, m14
	xrl a, r2
	mov m14, a
	xrl m19, a
	mov a, m6
	xrl m0, a
	mov a, m21
	xrl m18, a
	mov a, r2
	xrl m30, a
	xrl a, m18
	mov r2, a
	xrl m0, a
	mov a, m0
	xrl m29, a
	mov a, m29
	xrl m18, a
	mov a, m30
	xrl m6, a
	mov a, m18
	xrl ar3, a
	mov a, m21
	xrl m30, a
	mov a, r1
	xrl m3, a
	mov a, m3
	xrl m0, a
	mov a, m0
	xrl m30, a
	mov a, r4
	xrl m18, a
	mov a, r6
	xrl m0, a
	mov a, m18
	xrl m14, a
	mov a, m3
	xrl m18, a
	mov a, m14
	xrl m26, a
	mov a, m19
	xrl ar3, a
	mov a, m6
	xrl m14, a
	mov a, m14
	xrl m21, a
	mov a, m19
	add a, m19
	mov m20, a
	xrl a, m6
	anl a, #0x55
	xrl m20, a
	mov a, m21
	add a, m21
	mov m21, a
	xrl a, r1
	anl a, #0x55
	xrl a, m21
	mov r1, a
	mov a, m30
	add a, m30
	mov m30, a
	xrl a, r2
	anl a, #0x55
	xrl a, m30
	mov r2, a
	mov a, m18
	add a, m18
	mov r7, a
	xrl a, r3
	anl a, #0x55
	xrl a, r7
	mov r3, a
	mov a, m29
	add a, m29
	mov m19, a
	xrl a, r4
	anl a, #0x55
	xrl a, m19
	mov r4, a
	mov a, m14
	add a, m14
	mov r5, a
	xrl a, m0
	anl a, #0x55
	xrl ar5, a
	mov a, m7
	add a, m7
	mov m0, a
	xrl a, r6
	anl a, #0x55
	xrl a, m0
	mov r6, a
	mov a, m3
	add a, m3
	mov r7, a
	xrl a, m26
	anl a, #0x55
	xrl ar7, a
	djnz ar0, .+5
	sjmp L_led_64_encrypt_8_words_on0
	ljmp L_led_64_encrypt_8_words_0
L_led_64_encrypt_8_words_on0:
	; MixColumnsSerial: 15 cycles
	mov a, dpl
	mov m15, a
	mov a, m13
	mov dpl, a
	mov a, dph
	mov m8, a
	mov a, m9
	mov dph, a
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
	djnz m12, .+5
	sjmp L_led_64_encrypt_8_words_on1
	ljmp L_led_64_encrypt_8_words_1
L_led_64_encrypt_8_words_on1:
	; AddKey: 42 cycles
	mov a, m20
	mov r0, a
	movx a, @dptr
	xrl ar0, a
	inc dptr
	movx a, @dptr
	xrl ar1, a
	inc dptr
	movx a, @dptr
	xrl ar2, a
	inc dptr
	movx a, @dptr
	xrl ar3, a
	inc dptr
	movx a, @dptr
	xrl ar4, a
	inc dptr
	movx a, @dptr
	xrl ar5, a
	inc dptr
	movx a, @dptr
	xrl ar6, a
	inc dptr
	movx a, @dptr
	xrl ar7, a
	inc dptr
	; Return: 2 cycles
	ret
_led_64_encrypt_8_words_end:

; A subroutine.
; Takes r0, r1, r2, r3.
; Gives r0, r1, r2, r3.
.area CSEG (CODE)
_led_64_unslice_42n3501_part:
	; Slicing: 24 cycles
	mov a, r1
	mov r4, a
	mov a, r2
	mov r1, a
	mov a, r4
	mov r2, a
	lcall _led_64_common_exchange_2
	lcall _led_64_common_exchange_1
	lcall _led_64_common_exchange_0
	mov a, r0
	mov r4, a
	mov a, r1
	mov r0, a
	mov a, r4
	mov r1, a
	mov a, r2
	mov r4, a
	mov a, r3
	mov r2, a
	mov a, r4
	mov r3, a
	; Return: 2 cycles
	ret
_led_64_unslice_42n3501_part_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_led_64_unslice_42n3501:
	; Slicing: 48 cycles
	mov a, r1
	mov m12, a
	mov a, r2
	mov r1, a
	mov a, r4
	mov r2, a
	mov a, r3
	mov m31, a
	mov a, r6
	mov r3, a
	lcall _led_64_unslice_42n3501_part
	mov a, r2
	mov m23, a
	mov a, r5
	mov r2, a
	mov a, r3
	mov r6, a
	mov a, r7
	mov r3, a
	mov a, r0
	mov r4, a
	mov a, m12
	mov r0, a
	mov a, r1
	mov m12, a
	mov a, m31
	mov r1, a
	mov a, r4
	mov m31, a
	lcall _led_64_unslice_42n3501_part
	mov a, r0
	mov r4, a
	mov a, r1
	mov r5, a
	mov a, r3
	mov r7, a
	mov a, r6
	mov r3, a
	mov a, m31
	mov r0, a
	mov a, m12
	mov r1, a
	mov a, r2
	mov r6, a
	mov a, m23
	mov r2, a
	; Return: 2 cycles
	ret
_led_64_unslice_42n3501_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives dpl, dph.
.area CSEG (CODE)
_led_64_write:
	; Mode: 40 cycles
	mov a, r0
	movx @dptr, a
	inc dptr
	mov a, r1
	movx @dptr, a
	inc dptr
	mov a, r2
	movx @dptr, a
	inc dptr
	mov a, r3
	movx @dptr, a
	inc dptr
	mov a, r4
	movx @dptr, a
	inc dptr
	mov a, r5
	movx @dptr, a
	inc dptr
	mov a, r6
	movx @dptr, a
	inc dptr
	mov a, r7
	movx @dptr, a
	inc dptr
	; Return: 2 cycles
	ret
_led_64_write_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
.area CSEG (CODE)
_led_64_decrypt_8_words:
	; Slicing: 8 cycles
	mov m10, #(_led_64_inverse_constants)
	mov m19, #((_led_64_inverse_constants) >> 8)
	mov m12, #8
	mov a, r0
	mov m6, a
L_led_64_decrypt_8_words_1:
	; AddKey: 49 cycles
	movx a, @dptr
	xrl m6, a
	inc dptr
	movx a, @dptr
	xrl ar1, a
	inc dptr
	movx a, @dptr
	xrl ar2, a
	inc dptr
	movx a, @dptr
	xrl ar3, a
	inc dptr
	movx a, @dptr
	xrl ar4, a
	inc dptr
	movx a, @dptr
	xrl ar5, a
	inc dptr
	movx a, @dptr
	xrl ar6, a
	inc dptr
	movx a, @dptr
	xrl ar7, a
	inc dptr
	mov r0, #4
	mov a, dpl
	mov m26, a
	mov a, dph
	mov m23, a
	mov a, m10
	mov dpl, a
	mov a, m19
	mov dph, a
L_led_64_decrypt_8_words_0:
	; MixColumnsSerial: 121 cycles
	clr c
	mov a, m6
	rrc a
	mov m10, a
	clr c
	mov a, r2
	rrc a
	mov m17, a
	clr c
	mov a, r4
	rrc a
	mov m27, a
	clr c
	mov a, r6
	rrc a
	mov m7, a
	clr c
	mov a, r1
	rrc a
	mov m24, a
	clr c
	mov a, r3
	rrc a
	mov m9, a
	clr c
	mov a, r5
	rrc a
	mov m8, a
	clr c
	mov a, r7
	rrc a
	mov m1, a
	mov a, r7
	xrl m8, a
	xrl m24, a
	xrl a, m27
	mov r7, a
	mov a, m9
	xrl ar3, a
	mov a, m1
	xrl m27, a
	mov a, r6
	xrl ar5, a
	mov a, m10
	xrl ar3, a
	mov a, r6
	xrl m10, a
	mov a, m27
	xrl m9, a
	mov a, r5
	xrl m27, a
	mov a, m8
	xrl m17, a
	mov a, m6
	xrl m8, a
	xrl m24, a
	mov a, r2
	xrl m9, a
	mov a, r5
	xrl a, m17
	mov r5, a
	xrl m6, a
	mov a, m9
	xrl m6, a
	mov a, m7
	xrl ar6, a
	mov a, m24
	xrl m7, a
	xrl ar5, a
	mov a, r1
	xrl m8, a
	mov a, m8
	xrl ar2, a
	mov a, r6
	xrl ar1, a
	mov a, r4
	xrl m24, a
	xrl m9, a
	mov a, m1
	xrl ar3, a
	mov a, r2
	xrl m1, a
	xrl a, r1
	xrl a, m9
	mov r2, a
	mov a, r3
	xrl ar6, a
	mov a, m1
	xrl m17, a
	mov a, r6
	xrl m17, a
	xrl a, r4
	mov r6, a
	mov a, m17
	xrl m8, a
	mov a, m8
	xrl ar3, a
	xrl a, m24
	mov m8, a
	xrl ar1, a
	mov a, m6
	xrl m24, a
	mov a, m7
	xrl m1, a
	mov a, r7
	xrl ar4, a
	mov a, r2
	xrl m10, a
	mov a, r4
	xrl m1, a
	mov a, r7
	xrl a, m10
	xrl a, m17
	mov r7, a
	mov a, m1
	xrl m10, a
	mov a, m10
	xrl ar4, a
	xrl m9, a
	mov a, m27
	xrl ar7, a
	; ShiftRows: 57 cycles
	mov a, r5
	rr a
	mov m14, a
	xrl a, r7
	anl a, #0x55
	xrl a, m14
	mov r7, a
	mov a, r1
	rr a
	mov m30, a
	xrl a, r2
	anl a, #0x55
	xrl a, m30
	swap a
	mov m15, a
	mov a, m6
	rr a
	mov r2, a
	xrl a, r3
	anl a, #0x55
	xrl ar2, a
	mov a, m27
	rr a
	mov m16, a
	xrl a, r4
	anl a, #0x55
	xrl a, m16
	swap a
	mov m13, a
	mov a, m1
	rr a
	xrl m9, a
	anl m9, #0x55
	xrl m9, a
	mov a, m7
	rr a
	mov m27, a
	xrl a, m8
	anl a, #0x55
	xrl a, m27
	swap a
	mov m5, a
	mov a, r6
	rr a
	xrl m17, a
	anl m17, #0x55
	xrl m17, a
	mov a, m10
	rr a
	mov m22, a
	xrl a, m24
	anl a, #0x55
	xrl a, m22
	swap a
	mov m30, a
	; SubCells: 48 cycles
	mov a, r2
	anl a, m17
	xrl m9, a
	mov a, r7
	xrl a, m9
	mov m6, a
	mov a, r2
	xrl m17, a
	mov a, m6
	xrl m17, a
	anl a, m17
	xrl a, m9
	xrl a, r2
	mov r2, a
	orl a, m9
	xrl a, m17
	mov r4, a
	mov a, r2
	xrl a, r4
	mov r2, a
	orl a, r4
	mov r6, a
	mov a, m9
	xrl ar6, a
	mov a, m13
	anl a, m30
	xrl m5, a
	mov a, m15
	xrl a, m5
	mov r1, a
	mov a, m30
	xrl a, m13
	xrl a, r1
	mov m30, a
	anl a, r1
	xrl a, m5
	xrl a, m13
	mov m13, a
	orl a, m5
	xrl a, m30
	mov m22, a
	mov a, m13
	xrl a, m22
	mov m24, a
	orl a, m22
	mov r7, a
	mov a, m5
	xrl ar7, a
	; AddConstants: 27 cycles
	xrl m24, #0xc0
	xrl m22, #0xc0
	clr a
	movc a, @a+dptr
	inc dptr
	xrl m6, a
	xrl ar1, a
	clr a
	movc a, @a+dptr
	inc dptr
	xrl ar2, a
	xrl a, m24
	mov r3, a
	clr a
	movc a, @a+dptr
	inc dptr
	xrl ar4, a
	xrl a, m22
	mov r5, a
	djnz ar0, .+5
	sjmp L_led_64_decrypt_8_words_on0
	ljmp L_led_64_decrypt_8_words_0
L_led_64_decrypt_8_words_on0:
	; AddConstants: 15 cycles
	mov a, dpl
	mov m10, a
	mov a, m26
	mov dpl, a
	mov a, dph
	mov m19, a
	mov a, m23
	mov dph, a
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
	djnz m12, .+5
	sjmp L_led_64_decrypt_8_words_on1
	ljmp L_led_64_decrypt_8_words_1
L_led_64_decrypt_8_words_on1:
	; AddKey: 42 cycles
	mov a, m6
	mov r0, a
	movx a, @dptr
	xrl ar0, a
	inc dptr
	movx a, @dptr
	xrl ar1, a
	inc dptr
	movx a, @dptr
	xrl ar2, a
	inc dptr
	movx a, @dptr
	xrl ar3, a
	inc dptr
	movx a, @dptr
	xrl ar4, a
	inc dptr
	movx a, @dptr
	xrl ar5, a
	inc dptr
	movx a, @dptr
	xrl ar6, a
	inc dptr
	movx a, @dptr
	xrl ar7, a
	inc dptr
	; Return: 2 cycles
	ret
_led_64_decrypt_8_words_end:

.area CONST (CODE)
_led_64_constants:
	.db 0x5f, 0x00, 0x3f, 0x5f, 0x20, 0x3f, 0x5f, 0x20, 0x1f, 0x4f, 0x20, 0x1f, 0x4f, 0x30, 0x1f, 0x6f
	.db 0x30, 0x0f, 0x4f, 0x10, 0x0f, 0x4f, 0x30, 0x2f, 0x5f, 0x30, 0x0f, 0x4f, 0x20, 0x0f, 0x6f, 0x30
	.db 0x1f, 0x6f, 0x10, 0x0f, 0x4f, 0x10, 0x2f, 0x5f, 0x30, 0x2f, 0x5f, 0x20, 0x0f, 0x6f, 0x20, 0x1f
	.db 0x4f, 0x10, 0x1f, 0x6f, 0x30, 0x2f, 0x5f, 0x10, 0x0f, 0x4f, 0x20, 0x2f, 0x7f, 0x30, 0x1f, 0x6f
	.db 0x00, 0x0f, 0x6f, 0x10, 0x3f, 0x7f, 0x10, 0x2f, 0x5f, 0x00, 0x2f, 0x7f, 0x20, 0x3f, 0x5f, 0x00
	.db 0x1f, 0x4f, 0x20, 0x3f, 0x5f, 0x30, 0x1f, 0x6f, 0x20, 0x0f, 0x6f, 0x10, 0x1f, 0x6f, 0x10, 0x2f
_led_64_constants_end:

.area CONST (CODE)
_led_64_inverse_constants:
	.db 0x6f, 0x10, 0x2f, 0x6f, 0x10, 0x1f, 0x6f, 0x20, 0x0f, 0x5f, 0x30, 0x1f, 0x4f, 0x20, 0x3f, 0x5f
	.db 0x00, 0x1f, 0x7f, 0x20, 0x3f, 0x5f, 0x00, 0x2f, 0x7f, 0x10, 0x2f, 0x6f, 0x10, 0x3f, 0x6f, 0x00
	.db 0x0f, 0x7f, 0x30, 0x1f, 0x4f, 0x20, 0x2f, 0x5f, 0x10, 0x0f, 0x6f, 0x30, 0x2f, 0x4f, 0x10, 0x1f
	.db 0x6f, 0x20, 0x1f, 0x5f, 0x20, 0x0f, 0x5f, 0x30, 0x2f, 0x4f, 0x10, 0x2f, 0x6f, 0x10, 0x0f, 0x6f
	.db 0x30, 0x1f, 0x4f, 0x20, 0x0f, 0x5f, 0x30, 0x0f, 0x4f, 0x30, 0x2f, 0x4f, 0x10, 0x0f, 0x6f, 0x30
	.db 0x0f, 0x4f, 0x30, 0x1f, 0x4f, 0x20, 0x1f, 0x5f, 0x20, 0x1f, 0x5f, 0x20, 0x3f, 0x5f, 0x00, 0x3f
_led_64_inverse_constants_end:

