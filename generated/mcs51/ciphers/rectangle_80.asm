; RECTANGLE-80 for mcs51: 64-bit block, 80-bit key, 25 rounds (Zhang et al., ePrint 2014/084).
; Variant: slices [n3 n2 n1 n0], 4 shared subroutines. No branch and no address depends on key or data.
; Written by: slicesmith cipher rectangle-80 --isa mcs51
;
; Its kernels were found by:
; slicesmith rotate --isa mcs51+registers --left 1 --seed 0 --steps 100000 --width 16 --fresh
; slicesmith rotate --isa mcs51+registers --left 13 --seed 0 --steps 100000 --width 16 --fresh
; slicesmith rotate --isa mcs51+registers --left 15 --seed 0 --steps 100000 --width 16 --fresh
; slicesmith rotate --isa mcs51+registers --left 3 --seed 0 --steps 100000 --width 16 --fresh
; slicesmith rotate --isa mcs51+registers --left 4 --seed 0 --steps 100000 --width 16 --fresh
; slicesmith sbox 0x0,0xb,0xd,0x3,0xf,0x8,0x2,0x4,0x5,0x6,0xa,0xc,0xe,0x1,0x9,0x7 --output-bits 4 --isa
;     mcs51 --outputs any --seed 0 --steps 500000 --fresh
; slicesmith sbox 0x0,0xd,0x6,0x3,0x7,0x8,0x9,0xf,0x5,0xe,0xa,0x1,0xb,0x2,0xc,0x4 --output-bits 4 --isa
;     mcs51 --outputs any --seed 0 --steps 500000 --fresh
; slicesmith sbox rectangle --isa mcs51 --outputs any --seed 0 --steps 500000 --fresh
; slicesmith word 'y = a + b' --isa mcs51+registers --outputs any --seed 0 --steps 100000 --width 16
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

; void rectangle_80_set_key(rectangle_80_key *expanded, __xdata const uint8_t *key) __reentrant
; Arguments: dph:dpl, r3:r2.
.area CSEG (CODE)
.globl _rectangle_80_set_key
_rectangle_80_set_key:
	; Entry: 18 cycles
	mov a, sp
	add a, #-3
	mov r0, a
	mov ar2, @r0
	mov a, sp
	add a, #-2
	mov r0, a
	mov ar3, @r0
	mov a, dpl
	mov m15, a
	mov a, dph
	mov m4, a
	mov a, r2
	mov dpl, a
	mov a, r3
	mov dph, a
	; Key schedule: 72 cycles
	movx a, @dptr
	mov m21, a
	inc dptr
	movx a, @dptr
	mov m28, a
	inc dptr
	movx a, @dptr
	mov r0, a
	inc dptr
	movx a, @dptr
	mov m16, a
	inc dptr
	movx a, @dptr
	mov m1, a
	inc dptr
	movx a, @dptr
	mov r4, a
	inc dptr
	movx a, @dptr
	mov m3, a
	inc dptr
	movx a, @dptr
	mov m31, a
	inc dptr
	movx a, @dptr
	mov r7, a
	inc dptr
	movx a, @dptr
	mov m17, a
	inc dptr
	mov a, m15
	mov dpl, a
	mov a, m4
	mov dph, a
	mov a, m16
	movx @dptr, a
	inc dptr
	mov m5, #(_rectangle_80_constants_1)
	mov m0, #((_rectangle_80_constants_1) >> 8)
	mov r5, #0x1a
	mov a, dpl
	mov m29, a
	mov a, dph
	mov m8, a
	mov a, m5
	mov dpl, a
	mov a, m0
	mov dph, a
L_rectangle_80_set_key_0:
	mov a, m17
	mov m23, a
	mov a, m28
	mov m17, a
	mov a, m16
	mov m28, a
	mov a, r4
	mov m16, a
	mov a, m31
	mov r4, a
	mov a, dpl
	mov m7, a
	mov a, dph
	mov m18, a
	mov a, m8
	mov dph, a
	; Key schedule: 127 cycles
	mov a, m21
	cpl a
	mov m31, a
	mov a, m17
	cpl a
	mov m13, a
	mov a, m3
	cpl a
	mov m12, a
	mov a, r4
	cpl a
	mov m5, a
	mov a, m29
	mov dpl, a
	mov a, m31
	movx @dptr, a
	inc dptr
	mov a, m13
	movx @dptr, a
	inc dptr
	mov a, r0
	movx @dptr, a
	inc dptr
	mov a, m1
	movx @dptr, a
	inc dptr
	mov a, m12
	movx @dptr, a
	inc dptr
	mov a, m5
	movx @dptr, a
	inc dptr
	mov a, m16
	movx @dptr, a
	inc dptr
	mov a, dpl
	mov m29, a
	mov a, dph
	mov m8, a
	mov a, m21
	orl a, r0
	xrl a, m3
	mov m25, a
	xrl a, r0
	mov m27, a
	mov a, m1
	mov r1, a
	mov a, m27
	xrl ar1, a
	orl a, r0
	xrl a, r1
	cpl a
	mov m6, a
	mov a, m21
	mov m24, a
	mov a, m6
	xrl m24, a
	anl a, m25
	xrl a, m24
	xrl a, r0
	mov m6, a
	anl a, r1
	mov m0, a
	mov a, m25
	xrl m0, a
	mov a, r0
	xrl a, m24
	anl a, #0xf0
	xrl m24, a
	mov a, m17
	xrl m24, a
	mov a, m1
	xrl a, m6
	anl a, #0xf0
	xrl a, m6
	mov r0, a
	mov a, m3
	xrl a, m0
	anl a, #0xf0
	xrl a, m0
	mov m1, a
	mov a, m3
	xrl a, r4
	anl a, #0xf0
	xrl a, r4
	swap a
	xrl a, r7
	mov m3, a
	mov a, r4
	xrl a, m0
	anl a, #0xf0
	xrl a, m0
	swap a
	xrl a, m23
	mov m31, a
	mov a, m21
	xrl a, r1
	anl a, #0xf0
	xrl a, r1
	mov r7, a
	xrl m28, a
	mov a, m24
	mov m21, a
	mov a, m7
	mov dpl, a
	mov a, m18
	mov dph, a
	clr a
	movc a, @a+dptr
	xrl m21, a
	inc dptr
	djnz ar5, .+5
	sjmp L_rectangle_80_set_key_on0
	ljmp L_rectangle_80_set_key_0
L_rectangle_80_set_key_on0:
	; Return: 2 cycles
	ret
_rectangle_80_set_key_end:

; void rectangle_80_encrypt(const rectangle_80_key *expanded, __xdata uint8_t *block) __reentrant
; Arguments: dph:dpl, r3:r2.
.area CSEG (CODE)
.globl _rectangle_80_encrypt
_rectangle_80_encrypt:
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
	mov m0, a
	mov a, r2
	mov dpl, a
	mov a, dph
	mov m2, a
	mov a, r3
	mov dph, a
	lcall _rectangle_80_read
	mov a, dpl
	mov m1, a
	mov a, m0
	mov dpl, a
	mov a, m1
	mov m0, a
	mov a, dph
	mov m1, a
	mov a, m2
	mov dph, a
	mov a, m1
	mov m2, a
	lcall _rectangle_80_encrypt_4_words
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
	lcall _rectangle_80_write
	; Return: 2 cycles
	ret
_rectangle_80_encrypt_end:

; void rectangle_80_decrypt(const rectangle_80_key *expanded, __xdata uint8_t *block) __reentrant
; Arguments: dph:dpl, r3:r2.
.area CSEG (CODE)
.globl _rectangle_80_decrypt
_rectangle_80_decrypt:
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
	lcall _rectangle_80_read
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
	lcall _rectangle_80_decrypt_4_words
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
	lcall _rectangle_80_write
	; Return: 2 cycles
	ret
_rectangle_80_decrypt_end:

; void rectangle_80_cbc_encrypt(const rectangle_80_key *expanded, __xdata uint8_t *iv, __xdata uint8_t
;     *data, size_t blocks) __reentrant
; Arguments: dph:dpl, r3:r2, r5:r4, r7:r6.
.area CSEG (CODE)
.globl _rectangle_80_cbc_encrypt
_rectangle_80_cbc_encrypt:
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
	mov m3, a
	mov a, r2
	mov dpl, a
	mov a, r4
	mov m27, a
	mov a, r5
	mov m13, a
	mov a, r7
	mov m0, a
	mov a, r6
	orl a, m0
	jnz L_rectangle_80_cbc_encrypt_on0
	ljmp L_rectangle_80_cbc_encrypt_end
L_rectangle_80_cbc_encrypt_on0:
	; Mode: 16 cycles
	mov a, dph
	mov m17, a
	mov a, r3
	mov dph, a
	mov a, r6
	mov m31, a
	lcall _rectangle_80_read
	mov a, dpl
	mov m8, a
	mov a, m27
	mov dpl, a
	mov a, dph
	mov m24, a
	mov a, m13
	mov dph, a
L_rectangle_80_cbc_encrypt_0:
	mov a, r0
	mov m19, a
	mov a, r2
	mov m16, a
	mov a, r4
	mov m5, a
	mov a, r5
	mov m7, a
	mov a, r6
	mov m13, a
	mov a, r7
	mov m4, a
	; Mode: 45 cycles
	mov a, r1
	mov m2, a
	mov a, r3
	mov m11, a
	lcall _rectangle_80_read
	mov a, m19
	xrl ar0, a
	mov a, m2
	xrl ar1, a
	mov a, m16
	xrl ar2, a
	mov a, m11
	xrl ar3, a
	mov a, m5
	xrl ar4, a
	mov a, m7
	xrl ar5, a
	mov a, m13
	xrl ar6, a
	mov a, m4
	xrl ar7, a
	mov a, dpl
	mov m16, a
	mov a, m3
	mov dpl, a
	mov a, dph
	mov m10, a
	mov a, m17
	mov dph, a
	lcall _rectangle_80_encrypt_4_words
	mov a, m16
	mov dpl, a
	mov a, m10
	mov dph, a
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
	lcall _rectangle_80_write
	mov a, m31
	add a, #0xff
	mov m31, a
	mov a, m0
	addc a, #0xff
	mov m0, a
	orl a, m31
	jnz L_rectangle_80_cbc_encrypt_0
	; Mode: 13 cycles
	mov a, m8
	mov dpl, a
	mov a, m24
	mov dph, a
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
	lcall _rectangle_80_write
L_rectangle_80_cbc_encrypt_end:
	; Return: 2 cycles
	ret
_rectangle_80_cbc_encrypt_end:

; void rectangle_80_cbc_decrypt(const rectangle_80_key *expanded, __xdata uint8_t *iv, __xdata uint8_t
;     *data, size_t blocks) __reentrant
; Arguments: dph:dpl, r3:r2, r5:r4, r7:r6.
.area CSEG (CODE)
.globl _rectangle_80_cbc_decrypt
_rectangle_80_cbc_decrypt:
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
	jnz L_rectangle_80_cbc_decrypt_on0
	ljmp L_rectangle_80_cbc_decrypt_end
L_rectangle_80_cbc_decrypt_on0:
	; Entry: 16 cycles
	mov a, dpl
	mov m31, a
	mov a, r4
	mov dpl, a
	mov a, dph
	mov m16, a
	mov a, r5
	mov dph, a
	mov a, r2
	mov m28, a
	mov a, r3
	mov m2, a
	mov a, r6
	mov m7, a
	mov a, r7
	mov m24, a
L_rectangle_80_cbc_decrypt_1:
	; Mode: 29 cycles
	lcall _rectangle_80_read
	mov a, dph
	mov m12, a
	mov a, m16
	mov dph, a
	mov a, dpl
	mov m1, a
	mov a, m31
	mov dpl, a
	lcall _rectangle_80_decrypt_4_words
	mov a, m1
	mov dpl, a
	mov a, m12
	mov dph, a
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
	mov m12, #4
	mov a, m28
	mov b, a
	mov a, m2
	mov m0, a
L_rectangle_80_cbc_decrypt_0:
	mov a, r1
	mov m23, a
	mov a, r3
	mov r1, a
	mov a, r5
	mov r3, a
	mov a, r0
	mov r5, a
	mov a, r2
	mov r0, a
	mov a, r4
	mov r2, a
	mov a, dpl
	mov m5, a
	mov a, b
	mov dpl, a
	mov a, dph
	mov m18, a
	mov a, m0
	mov dph, a
	; Mode: 96 cycles
	movx a, @dptr
	mov m20, a
	mov a, dpl
	mov m27, a
	mov a, dph
	mov m22, a
	mov a, r5
	xrl m20, a
	mov a, m5
	mov dpl, a
	mov a, m18
	mov dph, a
	movx a, @dptr
	mov m18, a
	mov a, dpl
	mov m10, a
	mov a, dph
	mov m17, a
	mov a, m27
	mov dpl, a
	mov a, m22
	mov dph, a
	mov a, m18
	movx @dptr, a
	inc dptr
	mov a, dpl
	mov r4, a
	mov a, dph
	mov m5, a
	mov a, m10
	mov dpl, a
	mov a, m17
	mov dph, a
	mov a, m20
	movx @dptr, a
	inc dptr
	mov a, dpl
	mov m25, a
	mov a, dph
	mov m13, a
	mov a, r4
	mov dpl, a
	mov a, m5
	mov dph, a
	movx a, @dptr
	mov m3, a
	mov a, dpl
	mov m17, a
	mov a, dph
	mov m20, a
	mov a, m3
	xrl m23, a
	mov a, m25
	mov dpl, a
	mov a, m13
	mov dph, a
	movx a, @dptr
	mov m19, a
	mov a, dpl
	mov m1, a
	mov a, dph
	mov m21, a
	mov a, m17
	mov dpl, a
	mov a, m20
	mov dph, a
	mov a, m19
	movx @dptr, a
	inc dptr
	mov a, dpl
	mov b, a
	mov a, dph
	mov m0, a
	mov a, m1
	mov dpl, a
	mov a, m21
	mov dph, a
	mov a, m23
	movx @dptr, a
	inc dptr
	mov a, r6
	mov r4, a
	mov a, r7
	mov r5, a
	djnz m12, .+5
	sjmp L_rectangle_80_cbc_decrypt_on1
	ljmp L_rectangle_80_cbc_decrypt_0
L_rectangle_80_cbc_decrypt_on1:
	mov a, m7
	add a, #0xff
	mov m7, a
	mov a, m24
	addc a, #0xff
	mov m24, a
	orl a, m7
	jz L_rectangle_80_cbc_decrypt_on2
	ljmp L_rectangle_80_cbc_decrypt_1
L_rectangle_80_cbc_decrypt_on2:
L_rectangle_80_cbc_decrypt_end:
	; Return: 2 cycles
	ret
_rectangle_80_cbc_decrypt_end:

; void rectangle_80_ctr(const rectangle_80_key *expanded, __xdata uint8_t *counter, __xdata uint8_t *data,
;     size_t bytes) __reentrant
; Arguments: dph:dpl, r3:r2, r5:r4, r7:r6.
.area CSEG (CODE)
.globl _rectangle_80_ctr
_rectangle_80_ctr:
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
	jnz L_rectangle_80_ctr_on0
	ljmp L_rectangle_80_ctr_end
L_rectangle_80_ctr_on0:
	; Entry: 16 cycles
	mov a, r6
	mov m0, a
	mov a, r7
	mov m2, a
	mov a, r4
	mov m3, a
	mov a, r5
	mov m4, a
	mov a, r2
	mov m8, a
	mov a, r3
	mov m10, a
	mov a, dpl
	mov m5, a
	mov a, dph
	mov m7, a
L_rectangle_80_ctr_2:
	mov a, m8
	mov dpl, a
	mov a, m10
	mov dph, a
	; Mode: 8 cycles
	lcall _rectangle_80_read
	mov m12, #1
	mov m10, #8
	clr a
	mov m11, a
L_rectangle_80_ctr_0:
	; Mode: 16 cycles
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	add a, m12
	mov m8, a
	mov a, m11
	addc a, m11
	mov m12, a
	mov a, m8
	movx @dptr, a
	djnz m10, L_rectangle_80_ctr_0
	; Mode: 16 cycles
	mov a, dpl
	mov m8, a
	mov a, m5
	mov dpl, a
	mov a, dph
	mov m10, a
	mov a, m7
	mov dph, a
	lcall _rectangle_80_encrypt_4_words
	mov m11, #4
	mov a, m3
	mov dpl, a
	mov a, m4
	mov dph, a
L_rectangle_80_ctr_1:
	mov a, r0
	mov m3, a
	mov a, r1
	mov m4, a
	mov a, r2
	mov r0, a
	mov a, r3
	mov r1, a
	mov a, r4
	mov r2, a
	mov a, r5
	mov r3, a
	; Mode: 36 cycles
	movx a, @dptr
	xrl a, m3
	movx @dptr, a
	inc dptr
	mov a, m0
	add a, #0xff
	mov m0, a
	mov a, m2
	addc a, #0xff
	mov m2, a
	orl a, m0
	jz L_rectangle_80_ctr_end
	movx a, @dptr
	xrl a, m4
	movx @dptr, a
	inc dptr
	mov a, m0
	add a, #0xff
	mov m0, a
	mov a, m2
	addc a, #0xff
	mov m2, a
	orl a, m0
	jz L_rectangle_80_ctr_end
	mov a, r6
	mov r4, a
	mov a, r7
	mov r5, a
	djnz m11, L_rectangle_80_ctr_1
	; Mode: 4 cycles
	mov a, dpl
	mov m3, a
	mov a, dph
	mov m4, a
	ljmp L_rectangle_80_ctr_2
L_rectangle_80_ctr_end:
	; Return: 2 cycles
	ret
_rectangle_80_ctr_end:

; A subroutine.
; Takes dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
.area CSEG (CODE)
_rectangle_80_read:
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
_rectangle_80_read_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_rectangle_80_encrypt_4_words:
	; Key addition: 45 cycles
	movx a, @dptr
	mov m13, a
	inc dptr
	movx a, @dptr
	xrl ar0, a
	inc dptr
	movx a, @dptr
	xrl ar1, a
	inc dptr
	movx a, @dptr
	xrl ar2, a
	inc dptr
	mov a, m13
	xrl ar3, a
	movx a, @dptr
	xrl ar4, a
	inc dptr
	movx a, @dptr
	xrl ar6, a
	inc dptr
	movx a, @dptr
	xrl ar7, a
	inc dptr
	movx a, @dptr
	mov m9, a
	inc dptr
	xrl ar5, a
	mov m13, #0x19
L_rectangle_80_encrypt_4_words_0:
	; S-boxes: 35 cycles
	mov a, r2
	anl a, r6
	xrl a, r0
	mov m18, a
	orl a, r2
	xrl a, r6
	xrl a, r4
	mov r0, a
	anl a, m18
	xrl a, r2
	xrl a, r4
	mov m19, a
	orl a, r0
	xrl a, m18
	mov m6, a
	mov a, r4
	xrl a, m18
	mov b, a
	mov a, r3
	anl a, r7
	xrl a, r1
	mov m29, a
	orl a, r3
	xrl a, r7
	xrl a, r5
	mov r1, a
	anl a, m29
	xrl a, r3
	xrl a, r5
	mov m30, a
	orl a, r1
	xrl a, m29
	mov m14, a
	mov a, r5
	xrl m29, a
	; Permutation: 33 cycles
	mov a, m29
	add a, m29
	mov a, b
	rlc a
	mov r2, a
	mov a, m29
	rlc a
	mov r3, a
	mov a, m6
	swap a
	mov r5, a
	mov a, m14
	swap a
	mov m15, a
	xrl a, r5
	mov r5, a
	anl a, #0xf
	xrl m15, a
	mov a, m15
	xrl ar5, a
	mov r4, a
	mov a, m19
	swap a
	rl a
	mov r6, a
	mov a, m30
	swap a
	rl a
	mov r7, a
	xrl a, r6
	anl a, #0xe0
	xrl ar6, a
	xrl ar7, a
	; Key addition: 38 cycles
	movx a, @dptr
	xrl ar0, a
	inc dptr
	movx a, @dptr
	xrl ar1, a
	inc dptr
	movx a, @dptr
	xrl ar2, a
	inc dptr
	mov a, m9
	xrl ar3, a
	movx a, @dptr
	xrl ar4, a
	inc dptr
	movx a, @dptr
	xrl ar6, a
	inc dptr
	movx a, @dptr
	xrl ar7, a
	inc dptr
	movx a, @dptr
	mov m9, a
	inc dptr
	xrl ar5, a
	djnz m13, .+5
	sjmp L_rectangle_80_encrypt_4_words_on0
	ljmp L_rectangle_80_encrypt_4_words_0
L_rectangle_80_encrypt_4_words_on0:
	; Constants: 8 cycles
	xrl ar0, #0xff
	xrl ar1, #0xff
	xrl ar6, #0xff
	xrl ar7, #0xff
	; Return: 2 cycles
	ret
_rectangle_80_encrypt_4_words_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives dpl, dph.
.area CSEG (CODE)
_rectangle_80_write:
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
_rectangle_80_write_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_rectangle_80_decrypt_4_words:
	; Constants: 8 cycles
	xrl ar0, #0xff
	xrl ar1, #0xff
	xrl ar6, #0xff
	xrl ar7, #0xff
	; Key addition: 87 cycles
	mov a, dpl
	add a, #0xb7
	mov dpl, a
	mov a, dph
	addc a, #0
	mov dph, a
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	mov m0, a
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	mov m29, a
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	xrl ar6, a
	mov a, m29
	xrl ar7, a
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	xrl ar4, a
	mov a, m0
	xrl ar5, a
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	xrl ar2, a
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	mov m10, a
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	xrl ar0, a
	mov a, m10
	xrl ar1, a
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	mov m8, a
	xrl ar3, a
	mov m14, #0x19
L_rectangle_80_decrypt_4_words_0:
	; Permutation: 47 cycles
	mov a, r3
	rr a
	mov m30, a
	mov a, r2
	rr a
	mov m9, a
	xrl a, m30
	anl a, #0x7f
	xrl m30, a
	xrl m9, a
	mov a, r5
	swap a
	mov b, a
	mov a, r4
	swap a
	mov m15, a
	xrl b, a
	mov a, b
	anl a, #0xf
	xrl m15, a
	mov a, m15
	xrl b, a
	mov m29, a
	mov a, r7
	add a, r7
	mov a, r6
	rlc a
	mov r4, a
	mov a, r7
	rlc a
	mov m25, a
	clr c
	rlc a
	mov a, r4
	rlc a
	mov m10, a
	mov a, m25
	rlc a
	mov m6, a
	add a, m6
	mov m23, a
	mov a, m10
	rlc a
	mov m11, a
	mov a, m23
	addc a, #0
	mov r3, a
	; S-boxes: 40 cycles
	mov a, r0
	orl a, m11
	xrl a, m29
	mov r5, a
	mov a, m30
	xrl a, r5
	mov r4, a
	mov a, r5
	anl a, r0
	xrl a, m11
	xrl a, r4
	mov r2, a
	orl a, r5
	xrl a, r4
	xrl a, r0
	mov r6, a
	anl a, r2
	mov m19, a
	mov a, r5
	xrl a, m19
	mov r0, a
	mov a, r1
	orl a, r3
	xrl b, a
	mov a, m9
	mov r5, a
	mov a, b
	xrl ar5, a
	anl a, r1
	xrl a, r3
	xrl a, r5
	mov r3, a
	orl a, b
	xrl a, r5
	xrl a, r1
	mov r7, a
	anl a, r3
	mov r1, a
	mov a, b
	xrl ar1, a
	; Key addition: 70 cycles
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	mov m0, a
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	xrl ar6, a
	mov a, m0
	xrl ar7, a
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	xrl ar4, a
	mov a, m8
	xrl ar5, a
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	xrl ar2, a
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	mov m15, a
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	xrl ar0, a
	mov a, m15
	xrl ar1, a
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	mov m8, a
	xrl ar3, a
	djnz m14, .+5
	sjmp L_rectangle_80_decrypt_4_words_on0
	ljmp L_rectangle_80_decrypt_4_words_0
L_rectangle_80_decrypt_4_words_on0:
	; Return: 2 cycles
	ret
_rectangle_80_decrypt_4_words_end:

.area CONST (CODE)
_rectangle_80_constants_1:
	.db 0x01, 0x02, 0x04, 0x09, 0x12, 0x05, 0x0b, 0x16, 0x0c, 0x19, 0x13, 0x07, 0x0f, 0x1f, 0x1e, 0x1c
	.db 0x18, 0x11, 0x03, 0x06, 0x0d, 0x1b, 0x17, 0x0e, 0x1d, 0x0e
_rectangle_80_constants_1_end:

