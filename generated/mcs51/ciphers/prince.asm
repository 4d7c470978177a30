; PRINCE for mcs51: 64-bit block, 128-bit key, 12 rounds (Borghoff et al., ePrint 2012/529).
; Variant: slices [n3 n2 n0], linear layer in [n3 n2 s0], loops unrolled 2 times, 13 shared subroutines.
;     No branch and no address depends on key or data.
; Written by: slicesmith cipher prince --isa mcs51
;
; Its kernels were found by:
; slicesmith rotate --isa mcs51+registers --left 2 --seed 0 --steps 100000 --width 8 --fresh
; slicesmith rotate --isa mcs51+registers --left 6 --seed 0 --steps 100000 --width 8 --fresh
; slicesmith sbox 0x0,0xd,0xf,0x4,0x1,0x5,0x7,0xb,0x8,0x9,0xc,0xe,0x3,0x2,0x6,0xa --output-bits 4 --isa
;     mcs51 --outputs any --seed 0 --steps 500000 --fresh
; slicesmith sbox prince --isa mcs51 --free-not --outputs any --seed 0 --steps 500000 --fresh
; slicesmith word 't = ((a >> 1) ^ b) & 0x55; b = b ^ t; a = a ^ (t << 1)' --isa mcs51+registers --outputs
;     any --seed 0 --steps 100000 --width 8 --fresh
; slicesmith word 't = ((a >> 2) ^ b) & 51; b = b ^ t; a = a ^ (t << 2)' --isa mcs51+registers --outputs
;     any --seed 0 --steps 100000 --width 8 --fresh
; slicesmith word 't = ((a >> 4) ^ b) & 15; b = b ^ t; a = a ^ (t << 4)' --isa mcs51+registers --outputs
;     any --seed 0 --steps 100000 --width 8 --fresh
; slicesmith word 'y = a + b' --isa mcs51+registers --outputs any --seed 0 --steps 100000 --width 16
;     --fresh
; slicesmith word 'y = a >> 1' --isa mcs51+registers --outputs any --seed 0 --steps 100000 --width 32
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

; void prince_set_key(prince_key *expanded, __xdata const uint8_t *key) __reentrant
; Arguments: dph:dpl, r3:r2.
.area CSEG (CODE)
.globl _prince_set_key
_prince_set_key:
	; Entry: 16 cycles
	mov a, sp
	add a, #-3
	mov r0, a
	mov ar2, @r0
	mov a, sp
	add a, #-2
	mov r0, a
	mov ar3, @r0
	mov a, dpl
	mov m25, a
	mov a, dph
	mov m16, a
	mov a, r2
	mov dpl, a
	; Key schedule: 105 cycles
	mov a, r3
	mov dph, a
	movx a, @dptr
	mov m9, a
	inc dptr
	movx a, @dptr
	mov m23, a
	inc dptr
	movx a, @dptr
	mov m8, a
	inc dptr
	movx a, @dptr
	mov m6, a
	inc dptr
	movx a, @dptr
	mov m28, a
	inc dptr
	movx a, @dptr
	mov m2, a
	inc dptr
	movx a, @dptr
	mov m29, a
	inc dptr
	movx a, @dptr
	mov m15, a
	inc dptr
	movx a, @dptr
	mov m5, a
	inc dptr
	movx a, @dptr
	mov m27, a
	inc dptr
	movx a, @dptr
	mov m17, a
	inc dptr
	movx a, @dptr
	mov m26, a
	inc dptr
	movx a, @dptr
	mov m4, a
	inc dptr
	movx a, @dptr
	mov m24, a
	inc dptr
	movx a, @dptr
	mov m21, a
	inc dptr
	movx a, @dptr
	mov m13, a
	inc dptr
	xrl a, m15
	mov r0, a
	mov a, m29
	xrl a, m21
	mov r4, a
	mov a, m2
	xrl a, m24
	mov r1, a
	mov a, m28
	xrl a, m4
	mov r5, a
	mov a, m6
	xrl a, m26
	mov r2, a
	mov a, m8
	xrl a, m17
	mov r6, a
	mov a, m23
	xrl a, m27
	mov r3, a
	mov a, m9
	xrl a, m5
	mov r7, a
	; Slicing keys: 4 cycles
	lcall _prince_slicing_1
	mov a, m25
	mov dpl, a
	; Key schedule: 46 cycles
	xrl ar0, #0xff
	xrl ar4, #0xff
	mov a, m16
	mov dph, a
	mov a, r0
	movx @dptr, a
	inc dptr
	mov a, r4
	movx @dptr, a
	inc dptr
	mov a, r2
	movx @dptr, a
	inc dptr
	mov a, r6
	movx @dptr, a
	inc dptr
	mov a, r1
	movx @dptr, a
	inc dptr
	mov a, r5
	movx @dptr, a
	inc dptr
	mov a, r3
	movx @dptr, a
	inc dptr
	mov a, r7
	movx @dptr, a
	inc dptr
	; Slicing keys: 18 cycles
	mov a, m13
	mov r0, a
	mov a, m24
	mov r1, a
	mov a, m26
	mov r2, a
	mov a, m27
	mov r3, a
	mov a, m21
	mov r4, a
	mov a, m4
	mov r5, a
	mov a, m17
	mov r6, a
	mov a, m5
	mov r7, a
	lcall _prince_slicing_1
	; Key schedule: 61 cycles
	xrl ar0, #0xc8
	xrl ar4, #0xc7
	xrl ar2, #0xc7
	xrl ar6, #0xa8
	xrl ar1, #0xe4
	xrl ar5, #0xfd
	xrl ar3, #0xaf
	xrl ar7, #0xcf
	mov a, r0
	movx @dptr, a
	inc dptr
	mov a, r4
	movx @dptr, a
	inc dptr
	mov a, r2
	movx @dptr, a
	inc dptr
	mov a, r6
	movx @dptr, a
	inc dptr
	mov a, r1
	movx @dptr, a
	inc dptr
	mov a, r5
	movx @dptr, a
	inc dptr
	mov a, r3
	movx @dptr, a
	inc dptr
	mov a, r7
	movx @dptr, a
	inc dptr
	mov m14, #(_prince_constants_1)
	mov m3, #((_prince_constants_1) >> 8)
	mov r5, #9
L_prince_set_key_0:
	; Key schedule: 263 cycles
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
	movx a, @dptr
	mov m12, a
	inc dptr
	mov a, dpl
	mov r4, a
	mov a, dph
	mov m10, a
	mov a, m14
	mov dpl, a
	mov a, m3
	mov dph, a
	clr a
	movc a, @a+dptr
	xrl m12, a
	inc dptr
	mov a, dpl
	mov m14, a
	mov a, dph
	mov m3, a
	mov a, r4
	mov dpl, a
	mov a, m10
	mov dph, a
	movx a, @dptr
	mov r4, a
	inc dptr
	mov a, dpl
	mov m18, a
	mov a, dph
	mov r3, a
	mov a, m14
	mov dpl, a
	mov a, m3
	mov dph, a
	clr a
	movc a, @a+dptr
	xrl ar4, a
	inc dptr
	mov a, dpl
	mov r6, a
	mov a, dph
	mov m0, a
	mov a, m18
	mov dpl, a
	mov a, r3
	mov dph, a
	movx a, @dptr
	mov m16, a
	inc dptr
	mov a, dpl
	mov m10, a
	mov a, dph
	mov m31, a
	mov a, r6
	mov dpl, a
	mov a, m0
	mov dph, a
	clr a
	movc a, @a+dptr
	xrl m16, a
	inc dptr
	mov a, dpl
	mov m30, a
	mov a, dph
	mov r2, a
	mov a, m10
	mov dpl, a
	mov a, m31
	mov dph, a
	movx a, @dptr
	mov m10, a
	inc dptr
	mov a, dpl
	mov m11, a
	mov a, dph
	mov m1, a
	mov a, m30
	mov dpl, a
	mov a, r2
	mov dph, a
	clr a
	movc a, @a+dptr
	xrl m10, a
	inc dptr
	mov a, dpl
	mov m14, a
	mov a, dph
	mov m3, a
	mov a, m11
	mov dpl, a
	mov a, m1
	mov dph, a
	movx a, @dptr
	mov m18, a
	inc dptr
	mov a, dpl
	mov m1, a
	mov a, dph
	mov m7, a
	mov a, m14
	mov dpl, a
	mov a, m3
	mov dph, a
	clr a
	movc a, @a+dptr
	xrl m18, a
	inc dptr
	mov a, dpl
	mov m20, a
	mov a, dph
	mov m25, a
	mov a, m1
	mov dpl, a
	mov a, m7
	mov dph, a
	movx a, @dptr
	mov m1, a
	inc dptr
	mov a, dpl
	mov m0, a
	mov a, dph
	mov b, a
	mov a, m20
	mov dpl, a
	mov a, m25
	mov dph, a
	clr a
	movc a, @a+dptr
	xrl m1, a
	inc dptr
	mov a, dpl
	mov m14, a
	mov a, dph
	mov m3, a
	mov a, m0
	mov dpl, a
	mov a, b
	mov dph, a
	movx a, @dptr
	mov r7, a
	inc dptr
	mov a, dpl
	mov m25, a
	mov a, dph
	mov m22, a
	mov a, m14
	mov dpl, a
	mov a, m3
	mov dph, a
	clr a
	movc a, @a+dptr
	xrl ar7, a
	inc dptr
	mov a, dpl
	mov m14, a
	mov a, dph
	mov m20, a
	mov a, m25
	mov dpl, a
	mov a, m22
	mov dph, a
	movx a, @dptr
	mov r6, a
	inc dptr
	mov a, dpl
	mov m11, a
	mov a, dph
	mov m19, a
	mov a, m14
	mov dpl, a
	mov a, m20
	mov dph, a
	clr a
	movc a, @a+dptr
	xrl ar6, a
	inc dptr
	mov a, dpl
	mov m14, a
	mov a, dph
	mov m3, a
	mov a, m11
	mov dpl, a
	mov a, m19
	mov dph, a
	mov a, m12
	movx @dptr, a
	inc dptr
	mov a, r4
	movx @dptr, a
	inc dptr
	mov a, m16
	movx @dptr, a
	inc dptr
	mov a, m10
	movx @dptr, a
	inc dptr
	mov a, m18
	movx @dptr, a
	inc dptr
	mov a, m1
	movx @dptr, a
	inc dptr
	mov a, r7
	movx @dptr, a
	inc dptr
	mov a, r6
	movx @dptr, a
	inc dptr
	djnz ar5, .+5
	sjmp L_prince_set_key_on0
	ljmp L_prince_set_key_0
L_prince_set_key_on0:
	; Key schedule: 64 cycles
	clr c
	mov a, m28
	rrc a
	mov a, m2
	rrc a
	mov r1, a
	mov a, m29
	rrc a
	mov r4, a
	mov a, m15
	rrc a
	mov r0, a
	clr c
	mov a, m23
	rrc a
	mov a, m8
	rrc a
	mov r6, a
	mov a, m6
	rrc a
	mov r2, a
	mov a, m28
	rrc a
	mov r5, a
	mov a, m13
	xrl a, #0xdd
	xrl ar0, a
	mov a, m9
	anl a, #0x80
	rl a
	xrl ar0, a
	xrl m27, #0xac
	mov a, m23
	xrl a, m9
	anl a, #0xfe
	xrl a, m9
	rr a
	xrl a, m27
	mov r3, a
	xrl m5, #0xc0
	mov a, m15
	xrl a, m9
	anl a, #1
	xrl a, m9
	rr a
	xrl a, m5
	mov r7, a
	mov a, m21
	xrl a, #0x50
	xrl ar4, a
	mov a, m24
	xrl a, #0x7c
	xrl ar1, a
	mov a, m4
	xrl a, #0xc9
	xrl ar5, a
	mov a, m26
	xrl a, #0xb7
	xrl ar2, a
	mov a, m17
	xrl a, #0x29
	xrl ar6, a
	; Slicing keys: 2 cycles
	lcall _prince_slicing_1
	; Key schedule: 44 cycles
	xrl ar0, #0xff
	xrl ar4, #0xff
	mov a, r0
	movx @dptr, a
	inc dptr
	mov a, r4
	movx @dptr, a
	inc dptr
	mov a, r2
	movx @dptr, a
	inc dptr
	mov a, r6
	movx @dptr, a
	inc dptr
	mov a, r1
	movx @dptr, a
	inc dptr
	mov a, r5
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
_prince_set_key_end:

; void prince_encrypt(const prince_key *expanded, __xdata uint8_t *block) __reentrant
; Arguments: dph:dpl, r3:r2.
.area CSEG (CODE)
.globl _prince_encrypt
_prince_encrypt:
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
	mov m3, a
	mov a, r2
	mov dpl, a
	mov a, dph
	mov m4, a
	mov a, r3
	mov dph, a
	lcall _prince_read
	mov a, dpl
	mov m0, a
	mov a, m3
	mov dpl, a
	mov a, m0
	mov m3, a
	mov a, dph
	mov m0, a
	mov a, m4
	mov dph, a
	mov a, m0
	mov m4, a
	lcall _prince_encrypt_8_words
	clr c
	mov a, m3
	subb a, #8
	mov m3, a
	mov a, m4
	subb a, #0
	mov m4, a
	mov a, m3
	mov dpl, a
	mov a, m4
	mov dph, a
	lcall _prince_write
	; Return: 2 cycles
	ret
_prince_encrypt_end:

; void prince_decrypt(const prince_key *expanded, __xdata uint8_t *block) __reentrant
; Arguments: dph:dpl, r3:r2.
.area CSEG (CODE)
.globl _prince_decrypt
_prince_decrypt:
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
	mov m3, a
	mov a, r2
	mov dpl, a
	mov a, dph
	mov m4, a
	mov a, r3
	mov dph, a
	lcall _prince_read
	mov a, dpl
	mov m0, a
	mov a, m3
	mov dpl, a
	mov a, m0
	mov m3, a
	mov a, dph
	mov m0, a
	mov a, m4
	mov dph, a
	mov a, m0
	mov m4, a
	lcall _prince_decrypt_8_words
	clr c
	mov a, m3
	subb a, #8
	mov m3, a
	mov a, m4
	subb a, #0
	mov m4, a
	mov a, m3
	mov dpl, a
	mov a, m4
	mov dph, a
	lcall _prince_write
	; Return: 2 cycles
	ret
_prince_decrypt_end:

; void prince_cbc_encrypt(const prince_key *expanded, __xdata uint8_t *iv, __xdata uint8_t *data, size_t
;     blocks) __reentrant
; Arguments: dph:dpl, r3:r2, r5:r4, r7:r6.
.area CSEG (CODE)
.globl _prince_cbc_encrypt
_prince_cbc_encrypt:
	; Entry: 42 cycles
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
	mov a, dph
	mov m21, a
	mov a, r3
	mov dph, a
	mov a, r5
	mov m5, a
	mov a, r6
	orl a, r7
	jnz L_prince_cbc_encrypt_on0
	ljmp L_prince_cbc_encrypt_end
L_prince_cbc_encrypt_on0:
	; Mode: 44 cycles
	mov a, dpl
	mov m17, a
	mov a, r2
	mov dpl, a
	mov a, r4
	mov m19, a
	mov a, r6
	mov m12, a
	mov a, r7
	mov m7, a
	lcall _prince_read
	mov a, r5
	mov m16, a
	mov a, r1
	mov r5, a
	mov a, m16
	mov r1, a
	mov a, r6
	mov m16, a
	mov a, r2
	mov r6, a
	mov a, m16
	mov r2, a
	mov a, r7
	mov m16, a
	mov a, r3
	mov r7, a
	mov a, m16
	mov r3, a
	mov a, dpl
	mov m16, a
	mov a, dph
	mov b, a
	mov a, m19
	mov dpl, a
	mov a, m5
	mov dph, a
	mov a, r4
	mov m26, a
	mov a, r0
	mov r4, a
	mov a, m26
	mov r0, a
L_prince_cbc_encrypt_0:
	mov a, r7
	mov m26, a
	mov a, r3
	mov m2, a
	mov a, r6
	mov m3, a
	mov a, r2
	mov m14, a
	mov a, r4
	mov m27, a
	; Mode: 43 cycles
	mov a, r5
	mov m25, a
	mov a, r1
	mov m19, a
	mov a, r0
	mov m31, a
	lcall _prince_read
	mov a, dph
	mov m4, a
	mov a, m26
	xrl ar3, a
	mov a, m2
	xrl ar7, a
	mov a, m3
	xrl ar2, a
	mov a, m14
	xrl ar6, a
	mov a, m25
	xrl ar1, a
	mov a, m19
	xrl ar5, a
	mov a, m27
	xrl ar0, a
	mov a, m31
	xrl ar4, a
	mov a, m21
	mov dph, a
	mov a, dpl
	mov m3, a
	mov a, m17
	mov dpl, a
	lcall _prince_encrypt_8_words
	mov a, m3
	clr c
	subb a, #8
	mov dpl, a
	mov a, m4
	subb a, #0
	mov dph, a
	lcall _prince_write
	mov a, m12
	add a, #0xff
	mov m12, a
	mov a, m7
	addc a, #0xff
	mov m7, a
	orl a, m12
	jnz L_prince_cbc_encrypt_0
	; Mode: 13 cycles
	mov a, m16
	mov dpl, a
	mov a, b
	mov dph, a
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
	lcall _prince_write
L_prince_cbc_encrypt_end:
	; Return: 2 cycles
	ret
_prince_cbc_encrypt_end:

; void prince_cbc_decrypt(const prince_key *expanded, __xdata uint8_t *iv, __xdata uint8_t *data, size_t
;     blocks) __reentrant
; Arguments: dph:dpl, r3:r2, r5:r4, r7:r6.
.area CSEG (CODE)
.globl _prince_cbc_decrypt
_prince_cbc_decrypt:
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
	mov b, a
	mov a, dph
	mov m21, a
	mov a, r2
	mov m29, a
	mov a, r3
	mov m18, a
	mov a, r5
	mov dph, a
	mov a, r6
	orl a, r7
	jnz L_prince_cbc_decrypt_on0
	ljmp L_prince_cbc_decrypt_end
L_prince_cbc_decrypt_on0:
	; Entry: 6 cycles
	mov a, r4
	mov dpl, a
	mov a, r6
	mov m7, a
	mov a, r7
	mov m16, a
L_prince_cbc_decrypt_1:
	; Mode: 27 cycles
	lcall _prince_read
	mov a, dpl
	mov m27, a
	mov a, b
	mov dpl, a
	mov a, dph
	mov m4, a
	mov a, m21
	mov dph, a
	lcall _prince_decrypt_8_words
	mov a, m27
	clr c
	subb a, #8
	mov dpl, a
	mov a, m4
	subb a, #0
	mov m4, a
	mov m11, #4
	mov a, m29
	mov m19, a
	mov a, m4
	mov dph, a
	mov a, m18
	mov m4, a
L_prince_cbc_decrypt_0:
	mov a, r3
	mov m22, a
	mov a, r2
	mov r3, a
	mov a, r1
	mov r2, a
	mov a, dpl
	mov m13, a
	mov a, m19
	mov dpl, a
	mov a, r7
	mov m19, a
	mov a, r6
	mov r7, a
	mov a, r5
	mov r6, a
	mov a, r4
	mov r5, a
	mov a, dph
	mov m23, a
	; Mode: 97 cycles
	mov a, m4
	mov dph, a
	movx a, @dptr
	mov m17, a
	mov a, dpl
	mov m3, a
	mov a, dph
	mov m26, a
	mov a, m17
	xrl m19, a
	mov a, m13
	mov dpl, a
	mov a, m23
	mov dph, a
	movx a, @dptr
	mov m0, a
	mov a, dpl
	mov m8, a
	mov a, dph
	mov m23, a
	mov a, m3
	mov dpl, a
	mov a, m26
	mov dph, a
	mov a, m0
	movx @dptr, a
	inc dptr
	mov a, dpl
	mov m30, a
	mov a, dph
	mov m14, a
	mov a, m8
	mov dpl, a
	mov a, m23
	mov dph, a
	mov a, m19
	movx @dptr, a
	inc dptr
	mov a, dpl
	mov m0, a
	mov a, dph
	mov m27, a
	mov a, m30
	mov dpl, a
	mov a, m14
	mov dph, a
	movx a, @dptr
	mov m26, a
	mov a, dpl
	mov m12, a
	mov a, dph
	mov m13, a
	mov a, m22
	xrl m26, a
	mov a, m0
	mov dpl, a
	mov a, m27
	mov dph, a
	movx a, @dptr
	mov m24, a
	mov a, dpl
	mov m22, a
	mov a, dph
	mov m6, a
	mov a, m12
	mov dpl, a
	mov a, m13
	mov dph, a
	mov a, m24
	movx @dptr, a
	inc dptr
	mov a, dpl
	mov m19, a
	mov a, dph
	mov m4, a
	mov a, m22
	mov dpl, a
	mov a, m6
	mov dph, a
	mov a, m26
	movx @dptr, a
	inc dptr
	mov a, r0
	mov r1, a
	mov r4, a
	djnz m11, .+5
	sjmp L_prince_cbc_decrypt_on1
	ljmp L_prince_cbc_decrypt_0
L_prince_cbc_decrypt_on1:
	mov a, m7
	add a, #0xff
	mov m7, a
	mov a, m16
	addc a, #0xff
	mov m16, a
	orl a, m7
	jz L_prince_cbc_decrypt_on2
	ljmp L_prince_cbc_decrypt_1
L_prince_cbc_decrypt_on2:
L_prince_cbc_decrypt_end:
	; Return: 2 cycles
	ret
_prince_cbc_decrypt_end:

; void prince_ctr(const prince_key *expanded, __xdata uint8_t *counter, __xdata uint8_t *data, size_t
;     bytes) __reentrant
; Arguments: dph:dpl, r3:r2, r5:r4, r7:r6.
.area CSEG (CODE)
.globl _prince_ctr
_prince_ctr:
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
	jnz L_prince_ctr_on0
	ljmp L_prince_ctr_end
L_prince_ctr_on0:
	; Entry: 16 cycles
	mov a, r6
	mov m3, a
	mov a, r7
	mov m4, a
	mov a, r4
	mov m5, a
	mov a, r5
	mov m7, a
	mov a, r2
	mov m16, a
	mov a, r3
	mov m17, a
	mov a, dpl
	mov m12, a
	mov a, dph
	mov m14, a
L_prince_ctr_2:
	mov a, m16
	mov dpl, a
	mov a, m17
	mov dph, a
	; Mode: 8 cycles
	lcall _prince_read
	mov m21, #1
	mov m17, #8
	clr a
	mov m18, a
L_prince_ctr_0:
	; Mode: 16 cycles
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	add a, m21
	mov m16, a
	mov a, m18
	addc a, m18
	mov m21, a
	mov a, m16
	movx @dptr, a
	djnz m17, L_prince_ctr_0
	; Mode: 16 cycles
	mov a, dpl
	mov m16, a
	mov a, m12
	mov dpl, a
	mov a, dph
	mov m17, a
	mov a, m14
	mov dph, a
	lcall _prince_encrypt_8_words
	mov m18, #4
	mov a, m5
	mov dpl, a
	mov a, m7
	mov dph, a
L_prince_ctr_1:
	mov a, r7
	mov m5, a
	mov a, r3
	mov m7, a
	mov a, r6
	mov r7, a
	mov a, r2
	mov r3, a
	mov a, r5
	mov r6, a
	mov a, r1
	mov r2, a
	mov a, r4
	mov r5, a
	; Mode: 35 cycles
	movx a, @dptr
	xrl a, m5
	movx @dptr, a
	inc dptr
	mov a, m3
	add a, #0xff
	mov m3, a
	mov a, m4
	addc a, #0xff
	mov m4, a
	orl a, m3
	jz L_prince_ctr_end
	movx a, @dptr
	xrl a, m7
	movx @dptr, a
	inc dptr
	mov a, m3
	add a, #0xff
	mov m3, a
	mov a, m4
	addc a, #0xff
	mov m4, a
	orl a, m3
	jz L_prince_ctr_end
	mov a, r0
	mov r1, a
	mov r4, a
	djnz m18, L_prince_ctr_1
	; Mode: 4 cycles
	mov a, dpl
	mov m5, a
	mov a, dph
	mov m7, a
	ljmp L_prince_ctr_2
L_prince_ctr_end:
	; Return: 2 cycles
	ret
_prince_ctr_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_prince_common_exchange_0:
	; Slicing keys: 36 cycles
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
	mov a, r4
	rr a
	rr a
	xrl a, r5
	anl a, #0x33
	xrl ar5, a
	rl a
	rl a
	xrl ar4, a
	mov a, r6
	rr a
	rr a
	xrl a, r7
	anl a, #0x33
	xrl ar7, a
	rl a
	rl a
	xrl ar6, a
	; Return: 2 cycles
	ret
_prince_common_exchange_0_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_prince_common_exchange_1:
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
_prince_common_exchange_1_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_prince_common_exchange_2:
	; Slicing keys: 28 cycles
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
	mov a, r4
	rr a
	xrl a, r6
	anl a, #0x55
	xrl ar6, a
	rl a
	xrl ar4, a
	mov a, r5
	rr a
	xrl a, r7
	anl a, #0x55
	xrl ar7, a
	rl a
	xrl ar5, a
	; Return: 2 cycles
	ret
_prince_common_exchange_2_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_prince_slicing_1:
	; Slicing keys: 6 cycles
	lcall _prince_common_exchange_0
	lcall _prince_common_exchange_1
	lcall _prince_common_exchange_2
	; Return: 2 cycles
	ret
_prince_slicing_1_end:

; A subroutine.
; Takes dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
.area CSEG (CODE)
_prince_read:
	; Mode: 40 cycles
	movx a, @dptr
	mov r3, a
	inc dptr
	movx a, @dptr
	mov r7, a
	inc dptr
	movx a, @dptr
	mov r2, a
	inc dptr
	movx a, @dptr
	mov r6, a
	inc dptr
	movx a, @dptr
	mov r1, a
	inc dptr
	movx a, @dptr
	mov r5, a
	inc dptr
	movx a, @dptr
	mov r0, a
	inc dptr
	movx a, @dptr
	mov r4, a
	inc dptr
	; Return: 2 cycles
	ret
_prince_read_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_prince_s_boxes_1:
	; S-boxes: 80 cycles
	mov a, r0
	mov m28, a
	mov a, r4
	orl a, r6
	mov r0, a
	mov a, r6
	orl a, m28
	xrl a, r2
	mov m2, a
	mov a, r2
	mov m6, a
	mov a, m2
	orl m6, a
	orl a, r4
	mov r2, a
	mov a, r6
	anl a, r2
	mov m8, a
	mov a, r2
	anl a, m28
	xrl a, r0
	mov r2, a
	mov a, m2
	xrl a, r2
	mov r0, a
	mov a, r4
	xrl ar2, a
	mov a, m28
	anl a, r2
	mov m2, a
	mov a, r2
	anl a, r0
	xrl a, r4
	mov r2, a
	mov a, m2
	xrl a, m6
	mov r6, a
	mov a, m8
	xrl a, m6
	mov r4, a
	mov a, r5
	orl a, r7
	mov m8, a
	mov a, r7
	orl a, r1
	xrl a, r3
	mov m2, a
	mov a, r3
	mov m28, a
	mov a, m2
	orl m28, a
	orl a, r5
	mov r3, a
	mov a, r7
	anl a, r3
	mov m6, a
	mov a, r3
	anl a, r1
	xrl a, m8
	mov r3, a
	mov a, m2
	mov a, r3
	xrl m2, a
	xrl a, r5
	mov r3, a
	mov a, r1
	anl a, r3
	mov r7, a
	mov a, r3
	anl a, m2
	xrl a, r5
	mov r3, a
	mov a, r7
	xrl a, m28
	mov r7, a
	mov a, m6
	xrl a, m28
	mov r5, a
	mov a, m2
	mov r1, a
	; Return: 2 cycles
	ret
_prince_s_boxes_1_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_prince_change_of_layout_2:
	; Change of layout: 40 cycles
	mov a, r0
	rr a
	xrl a, r1
	anl a, #0x55
	mov m9, a
	xrl a, r1
	mov m11, a
	mov a, m9
	rl a
	xrl ar0, a
	mov a, r2
	rr a
	xrl a, r3
	anl a, #0x55
	xrl ar3, a
	rl a
	xrl a, r2
	mov r1, a
	mov a, r4
	rr a
	xrl a, r5
	anl a, #0x55
	mov r2, a
	xrl a, r5
	mov m9, a
	mov a, r2
	rl a
	xrl ar4, a
	mov a, r6
	rr a
	xrl a, r7
	anl a, #0x55
	xrl ar7, a
	rl a
	xrl a, r6
	mov r5, a
	mov a, m11
	mov r2, a
	mov a, m9
	mov r6, a
	; Return: 2 cycles
	ret
_prince_change_of_layout_2_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_prince_s_boxes_2:
	; S-boxes: 76 cycles
	mov a, r0
	mov m15, a
	mov a, r1
	mov m25, a
	mov a, r2
	mov m23, a
	mov a, r3
	mov m22, a
	mov a, r4
	anl a, r6
	mov r1, a
	xrl a, r6
	mov r0, a
	xrl a, m15
	xrl a, m23
	mov m10, a
	orl a, m15
	mov r2, a
	mov a, r6
	anl a, r2
	mov r3, a
	mov a, r2
	anl a, r4
	xrl a, m10
	mov r2, a
	mov a, r0
	orl a, r2
	mov r6, a
	mov a, r4
	orl ar2, a
	mov a, r3
	xrl a, r2
	mov r0, a
	mov a, r2
	anl a, m23
	orl a, r1
	mov r2, a
	xrl m10, a
	mov a, m15
	anl m10, a
	mov a, m23
	xrl a, m10
	mov r4, a
	mov a, r5
	anl a, r7
	mov m23, a
	xrl a, r7
	mov m15, a
	xrl a, m25
	xrl a, m22
	mov m10, a
	orl a, m25
	mov r3, a
	mov a, r7
	anl a, r3
	mov r1, a
	mov a, r3
	anl a, r5
	xrl a, m10
	mov r3, a
	mov a, m15
	orl a, r3
	mov r7, a
	mov a, r5
	orl ar3, a
	mov a, r1
	mov a, r3
	xrl ar1, a
	anl a, m22
	orl a, m23
	mov r3, a
	xrl a, m10
	anl m25, a
	mov a, m22
	xrl a, m25
	mov r5, a
	; Return: 2 cycles
	ret
_prince_s_boxes_2_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, m0, m1, dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_prince_rounds_1:
	; Key addition: 68 cycles
	movx a, @dptr
	xrl ar4, a
	inc dptr
	movx a, @dptr
	xrl ar0, a
	inc dptr
	movx a, @dptr
	xrl ar6, a
	inc dptr
	movx a, @dptr
	xrl ar2, a
	inc dptr
	movx a, @dptr
	xrl ar5, a
	inc dptr
	movx a, @dptr
	xrl ar1, a
	inc dptr
	movx a, @dptr
	xrl ar7, a
	inc dptr
	movx a, @dptr
	xrl ar3, a
	inc dptr
	mov a, dpl
	add a, m0
	mov dpl, a
	mov a, dph
	addc a, m1
	mov dph, a
	mov m10, #5
	mov a, r0
	mov m2, a
	mov a, r4
	mov r0, a
	mov a, r5
	mov r4, a
	mov a, r1
	mov r5, a
	mov a, m2
	mov r1, a
	mov a, r2
	mov m2, a
	mov a, r6
	mov r2, a
	mov a, r7
	mov r6, a
	mov a, r3
	mov r7, a
	mov a, m2
	mov r3, a
L_prince_rounds_1_0:
	; S-boxes: 2 cycles
	lcall _prince_s_boxes_1
	; Change of layout: 32 cycles
	mov a, r0
	rr a
	xrl a, r2
	anl a, #0x55
	xrl ar2, a
	rl a
	xrl a, r0
	mov m20, a
	mov a, r1
	rr a
	xrl a, r3
	anl a, #0x55
	xrl ar3, a
	rl a
	xrl a, r1
	mov m8, a
	mov a, r4
	rr a
	xrl a, r6
	anl a, #0x55
	xrl ar6, a
	rl a
	xrl a, r4
	mov m28, a
	mov a, r5
	rr a
	xrl a, r7
	anl a, #0x55
	xrl ar7, a
	rl a
	xrl a, r5
	mov m11, a
	; Mixing: 61 cycles
	mov a, r2
	xrl a, m20
	anl a, #0x69
	mov m6, a
	xrl m20, a
	mov a, r2
	xrl m6, a
	mov a, r3
	xrl a, m8
	anl a, #0x69
	xrl m8, a
	xrl a, r3
	mov r5, a
	mov a, r6
	xrl a, m28
	anl a, #0x69
	xrl m28, a
	xrl a, r6
	mov r1, a
	mov a, r7
	xrl a, m11
	anl a, #0x69
	xrl m11, a
	xrl ar7, a
	mov a, r5
	xrl m6, a
	mov a, m8
	xrl m20, a
	mov a, m20
	anl a, #0x41
	xrl a, m8
	mov r0, a
	mov a, m6
	xrl ar0, a
	anl a, #0xd7
	xrl a, r5
	xrl a, m20
	mov m15, a
	mov a, r0
	xrl m20, a
	mov a, m15
	xrl a, m6
	mov r3, a
	mov a, r7
	xrl ar1, a
	mov a, m11
	xrl m28, a
	mov a, m28
	anl a, #0xbe
	xrl m11, a
	mov a, r1
	xrl m11, a
	anl a, #0x28
	xrl a, r7
	xrl a, m28
	mov m23, a
	mov a, m11
	xrl m28, a
	mov a, m23
	xrl a, r1
	mov r7, a
	; Permutation: 22 cycles
	mov a, r0
	rr a
	rr a
	mov r0, a
	mov a, m15
	swap a
	mov r1, a
	mov a, m20
	rl a
	rl a
	mov r2, a
	mov a, m11
	rr a
	rr a
	mov r4, a
	mov a, m23
	swap a
	mov r5, a
	mov a, m28
	rl a
	rl a
	mov r6, a
	; Change of layout: 2 cycles
	lcall _prince_change_of_layout_2
	; Key addition: 46 cycles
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
	mov a, dpl
	add a, m0
	mov dpl, a
	mov a, dph
	addc a, m1
	mov dph, a
	djnz m10, .+5
	sjmp L_prince_rounds_1_on0
	ljmp L_prince_rounds_1_0
L_prince_rounds_1_on0:
	; S-boxes: 2 cycles
	lcall _prince_s_boxes_1
	; Change of layout: 40 cycles
	mov a, r0
	rr a
	xrl a, r2
	anl a, #0x55
	mov m15, a
	xrl a, r2
	mov m13, a
	mov a, m15
	rl a
	xrl a, r0
	mov r2, a
	mov a, r1
	rr a
	xrl a, r3
	anl a, #0x55
	mov m6, a
	xrl a, r3
	mov m28, a
	mov a, m6
	rl a
	xrl a, r1
	mov r0, a
	mov a, r4
	rr a
	xrl a, r6
	anl a, #0x55
	mov m15, a
	xrl a, r6
	mov r1, a
	mov a, m15
	rl a
	xrl a, r4
	mov r6, a
	mov a, r5
	rr a
	xrl a, r7
	anl a, #0x55
	xrl ar7, a
	rl a
	xrl ar5, a
	; Mixing: 61 cycles
	mov a, m13
	xrl a, r2
	anl a, #0x69
	xrl ar2, a
	xrl a, m13
	mov r3, a
	mov a, m28
	xrl a, r0
	anl a, #0x69
	xrl ar0, a
	xrl m28, a
	mov a, r1
	xrl a, r6
	anl a, #0x69
	mov m19, a
	xrl ar6, a
	mov a, r1
	xrl m19, a
	mov a, r7
	xrl a, r5
	anl a, #0x69
	mov m20, a
	xrl ar5, a
	mov a, r7
	xrl m20, a
	mov a, m28
	xrl ar3, a
	mov a, r2
	xrl a, r0
	mov r2, a
	anl a, #0x41
	xrl ar0, a
	mov a, r3
	xrl ar0, a
	anl a, #0xd7
	xrl a, m28
	xrl a, r2
	mov r1, a
	mov a, r0
	xrl ar2, a
	mov a, r1
	xrl ar3, a
	mov a, m20
	xrl m19, a
	mov a, r6
	xrl a, r5
	mov r6, a
	anl a, #0xbe
	xrl a, r5
	mov r4, a
	mov a, m19
	xrl ar4, a
	anl a, #0x28
	xrl a, m20
	xrl a, r6
	mov r5, a
	mov a, r4
	xrl ar6, a
	mov a, r5
	xrl a, m19
	mov r7, a
	; Change of layout: 2 cycles
	lcall _prince_change_of_layout_2
	; S-boxes: 2 cycles
	lcall _prince_s_boxes_2
	; Key addition: 48 cycles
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
	mov a, dpl
	add a, m0
	mov dpl, a
	mov a, dph
	addc a, m1
	mov dph, a
	mov m13, #5
L_prince_rounds_1_1:
	; Change of layout: 29 cycles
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
	mov a, r4
	rr a
	xrl a, r6
	anl a, #0x55
	xrl ar6, a
	rl a
	xrl ar4, a
	mov a, r5
	rr a
	xrl a, r7
	anl a, #0x55
	xrl ar7, a
	rl a
	xrl a, r5
	mov m20, a
	; Permutation: 22 cycles
	mov a, r0
	rl a
	rl a
	mov m26, a
	mov a, r2
	swap a
	mov m31, a
	mov a, r1
	rr a
	rr a
	mov m19, a
	mov a, r4
	rl a
	rl a
	mov m15, a
	mov a, r6
	swap a
	mov m8, a
	mov a, m20
	rr a
	rr a
	mov m2, a
	; Mixing: 64 cycles
	mov a, r3
	xrl m31, a
	mov a, m19
	xrl m26, a
	mov a, m26
	anl a, #0x41
	xrl a, m19
	mov r0, a
	mov a, m31
	xrl ar0, a
	anl a, #0xd7
	xrl a, r3
	xrl a, m26
	mov r5, a
	mov a, r0
	xrl m26, a
	mov a, r5
	xrl m31, a
	mov a, r7
	xrl m8, a
	mov a, m2
	xrl m15, a
	mov a, m15
	anl a, #0xbe
	xrl a, m2
	mov r4, a
	mov a, m8
	xrl ar4, a
	anl a, #0x28
	xrl a, r7
	xrl a, m15
	mov m6, a
	mov a, r4
	xrl m15, a
	mov a, m6
	xrl m8, a
	mov a, r5
	xrl a, r0
	anl a, #0x69
	xrl ar0, a
	xrl a, r5
	mov r1, a
	mov a, m31
	xrl a, m26
	anl a, #0x69
	mov r3, a
	xrl a, m26
	mov r2, a
	mov a, m31
	xrl ar3, a
	mov a, m6
	xrl a, r4
	anl a, #0x69
	xrl ar4, a
	xrl a, m6
	mov r5, a
	mov a, m8
	xrl a, m15
	anl a, #0x69
	mov r7, a
	xrl a, m15
	mov r6, a
	mov a, m8
	xrl ar7, a
	; Change of layout: 2 cycles
	lcall _prince_change_of_layout_2
	; S-boxes: 2 cycles
	lcall _prince_s_boxes_2
	; Key addition: 46 cycles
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
	mov a, dpl
	add a, m0
	mov dpl, a
	mov a, dph
	addc a, m1
	mov dph, a
	djnz m13, .+5
	sjmp L_prince_rounds_1_on1
	ljmp L_prince_rounds_1_1
L_prince_rounds_1_on1:
	; Key addition: 12 cycles
	mov a, r6
	mov m0, a
	mov a, r3
	mov r6, a
	mov a, m0
	mov r3, a
	mov a, r1
	mov m0, a
	mov a, r4
	mov r1, a
	mov a, m0
	mov r4, a
	; Return: 2 cycles
	ret
_prince_rounds_1_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_prince_slicing_2:
	; Slicing: 6 cycles
	lcall _prince_common_exchange_2
	lcall _prince_common_exchange_0
	lcall _prince_common_exchange_1
	; Return: 2 cycles
	ret
_prince_slicing_2_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_prince_encrypt_8_words:
	; Slicing: 10 cycles
	lcall _prince_slicing_1
	clr a
	mov m0, a
	clr a
	mov m1, a
	lcall _prince_rounds_1
	lcall _prince_slicing_2
	; Return: 2 cycles
	ret
_prince_encrypt_8_words_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives dpl, dph.
.area CSEG (CODE)
_prince_write:
	; Mode: 40 cycles
	mov a, r7
	movx @dptr, a
	inc dptr
	mov a, r3
	movx @dptr, a
	inc dptr
	mov a, r6
	movx @dptr, a
	inc dptr
	mov a, r2
	movx @dptr, a
	inc dptr
	mov a, r5
	movx @dptr, a
	inc dptr
	mov a, r1
	movx @dptr, a
	inc dptr
	mov a, r4
	movx @dptr, a
	inc dptr
	mov a, r0
	movx @dptr, a
	inc dptr
	; Return: 2 cycles
	ret
_prince_write_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_prince_decrypt_8_words:
	; Slicing: 16 cycles
	lcall _prince_slicing_1
	mov a, dpl
	add a, #0x58
	mov dpl, a
	mov a, dph
	addc a, #0
	mov dph, a
	mov m0, #0xf0
	mov m1, #0xff
	lcall _prince_rounds_1
	lcall _prince_slicing_2
	; Return: 2 cycles
	ret
_prince_decrypt_8_words_end:

.area CONST (CODE)
_prince_constants_1:
	.db 0x86, 0xe0, 0x0c, 0xfd, 0x1d, 0x42, 0x1e, 0xa4, 0x6f, 0x07, 0xf0, 0x90, 0x4a, 0x6f, 0x39, 0xe9
	.db 0x2a, 0x7b, 0x77, 0x13, 0x77, 0xef, 0x1f, 0x79, 0x9f, 0xd3, 0xa9, 0xd1, 0xc0, 0xb5, 0x55, 0xc5
	.db 0x3b, 0x16, 0xb8, 0x20, 0x5f, 0x8a, 0xe7, 0x9c, 0x9f, 0xd3, 0xa9, 0xd1, 0xc0, 0xb5, 0x55, 0xc5
	.db 0x2a, 0x7b, 0x77, 0x13, 0x77, 0xef, 0x1f, 0x79, 0x6f, 0x07, 0xf0, 0x90, 0x4a, 0x6f, 0x39, 0xe9
	.db 0x86, 0xe0, 0x0c, 0xfd, 0x1d, 0x42, 0x1e, 0xa4
_prince_constants_1_end:

