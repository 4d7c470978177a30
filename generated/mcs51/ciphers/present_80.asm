; PRESENT-80 for mcs51: 64-bit block, 80-bit key, 31 rounds (Bogdanov et al., CHES 2007).
; Variant: slices [n2 n3 n0], fixsliced over 2 rounds, 14 shared subroutines. No branch and no address
;     depends on key or data.
; Written by: slicesmith cipher present-80 --isa mcs51
;
; Its kernels were found by:
; slicesmith sbox 0x0,0xb,0xa,0xd,0x9,0x4,0x7,0x8,0xe,0x1,0x3,0x6,0x5,0x2,0xc,0xf --output-bits 4 --isa
;     mcs51 --outputs any --seed 0 --steps 500000 --fresh
; slicesmith sbox present --isa mcs51 --free-not --outputs any --seed 0 --steps 500000 --fresh
; slicesmith sbox present --isa mcs51 --outputs any --seed 0 --steps 500000 --fresh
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
; slicesmith word 'y = a >> 2' --isa mcs51+registers --outputs any --seed 0 --steps 100000 --width 8
;     --fresh
; slicesmith word 'y = a >> 3' --isa mcs51+registers --outputs any --seed 0 --steps 100000 --width 32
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

; void present_80_set_key(present_80_key *expanded, __xdata const uint8_t *key) __reentrant
; Arguments: dph:dpl, r3:r2.
.area CSEG (CODE)
.globl _present_80_set_key
_present_80_set_key:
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
	mov m17, a
	mov a, dph
	mov m6, a
	; Key schedule: 64 cycles
	mov m24, #(_present_80_constants_1)
	mov m4, #((_present_80_constants_1) >> 8)
	mov m3, #0x10
	mov a, r2
	mov dpl, a
	mov a, r3
	mov dph, a
	movx a, @dptr
	mov r7, a
	inc dptr
	movx a, @dptr
	mov r6, a
	inc dptr
	movx a, @dptr
	mov r5, a
	inc dptr
	movx a, @dptr
	mov r4, a
	inc dptr
	movx a, @dptr
	mov m29, a
	inc dptr
	movx a, @dptr
	mov r2, a
	inc dptr
	movx a, @dptr
	mov r1, a
	inc dptr
	movx a, @dptr
	mov r0, a
	inc dptr
	movx a, @dptr
	mov m1, a
	inc dptr
	movx a, @dptr
	mov m0, a
	inc dptr
	mov a, m24
	mov dpl, a
	mov a, m4
	mov dph, a
L_present_80_set_key_0:
	mov a, r4
	mov m9, a
	mov a, r6
	mov m25, a
	mov a, m0
	mov m13, a
	mov a, dpl
	mov m23, a
	mov a, dph
	mov m15, a
	mov a, m6
	mov dph, a
	; Slicing keys: 22 cycles
	mov a, m25
	mov r3, a
	mov a, r1
	mov r4, a
	mov a, m29
	mov r6, a
	mov a, r0
	mov m19, a
	mov a, r1
	mov m14, a
	mov a, m9
	mov r1, a
	mov a, r2
	mov m30, a
	mov a, r5
	mov m18, a
	mov a, r7
	mov m10, a
	lcall _present_80_slicing_1
	mov a, m13
	mov m0, a
	; Key schedule: 88 cycles
	xrl ar0, #0xff
	xrl ar4, #0xff
	xrl ar1, #0xff
	xrl ar5, #0xff
	mov a, m17
	mov dpl, a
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
	mov a, m19
	mov r0, a
	mov a, m14
	mov r1, a
	mov a, m30
	mov r2, a
	mov a, m29
	mov r3, a
	mov a, m9
	mov r4, a
	mov a, m18
	mov r5, a
	mov a, m25
	mov r6, a
	mov a, m10
	mov r7, a
	mov a, dpl
	mov m9, a
	mov a, dph
	mov m24, a
	lcall _present_80_key_schedule_1
	mov a, m0
	mov m29, a
	mov a, m23
	mov dpl, a
	mov a, m15
	mov dph, a
	clr a
	movc a, @a+dptr
	xrl ar0, a
	inc dptr
	mov a, dpl
	mov m22, a
	xrl m1, #0x80
	; Slicing keys: 20 cycles
	mov a, r1
	mov m14, a
	mov a, r2
	mov m13, a
	mov a, r3
	mov m18, a
	mov a, r4
	mov m2, a
	mov a, r5
	mov m6, a
	mov a, r6
	mov m21, a
	mov a, r7
	mov m11, a
	mov a, r0
	mov m5, a
	mov a, dph
	mov b, a
	lcall _present_80_slicing_2
	; Key schedule: 88 cycles
	xrl ar0, #0xff
	xrl ar4, #0xff
	xrl ar1, #0xff
	xrl ar5, #0xff
	mov a, m9
	mov dpl, a
	mov a, m24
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
	mov a, m5
	mov r0, a
	mov a, m14
	mov r1, a
	mov a, m13
	mov r2, a
	mov a, m18
	mov r3, a
	mov a, m2
	mov r4, a
	mov a, m6
	mov r5, a
	mov a, m21
	mov r6, a
	mov a, m11
	mov r7, a
	mov a, m29
	mov m0, a
	mov a, dph
	mov m6, a
	lcall _present_80_key_schedule_1
	mov a, b
	mov dph, a
	mov a, dpl
	mov m17, a
	mov a, r3
	mov m29, a
	mov a, m22
	mov dpl, a
	clr a
	movc a, @a+dptr
	xrl ar0, a
	inc dptr
	djnz m3, .+5
	sjmp L_present_80_set_key_on0
	ljmp L_present_80_set_key_0
L_present_80_set_key_on0:
	; Return: 2 cycles
	ret
_present_80_set_key_end:

; void present_80_encrypt(const present_80_key *expanded, __xdata uint8_t *block) __reentrant
; Arguments: dph:dpl, r3:r2.
.area CSEG (CODE)
.globl _present_80_encrypt
_present_80_encrypt:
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
	mov m3, a
	mov a, r3
	mov dph, a
	lcall _present_80_read
	mov a, dpl
	mov m0, a
	mov a, m2
	mov dpl, a
	mov a, m0
	mov m2, a
	mov a, dph
	mov m0, a
	mov a, m3
	mov dph, a
	mov a, m0
	mov m3, a
	lcall _present_80_encrypt_8_words
	clr c
	mov a, m2
	subb a, #8
	mov m2, a
	mov a, m3
	subb a, #0
	mov m3, a
	mov a, m2
	mov dpl, a
	mov a, m3
	mov dph, a
	lcall _present_80_write
	; Return: 2 cycles
	ret
_present_80_encrypt_end:

; void present_80_decrypt(const present_80_key *expanded, __xdata uint8_t *block) __reentrant
; Arguments: dph:dpl, r3:r2.
.area CSEG (CODE)
.globl _present_80_decrypt
_present_80_decrypt:
	; Entry: 10 cycles
	mov a, sp
	add a, #-3
	mov r0, a
	mov ar2, @r0
	mov a, sp
	add a, #-2
	mov r0, a
	mov ar3, @r0
	; Mode: 49 cycles
	mov a, dpl
	mov m2, a
	mov a, r2
	mov dpl, a
	mov a, dph
	mov m3, a
	mov a, r3
	mov dph, a
	lcall _present_80_read
	mov a, dpl
	mov m0, a
	mov a, m2
	mov dpl, a
	mov a, m0
	mov m2, a
	mov a, dph
	mov m0, a
	mov a, m3
	mov dph, a
	mov a, m0
	mov m3, a
	lcall _present_80_decrypt_8_words
	clr c
	mov a, m2
	subb a, #8
	mov m2, a
	mov a, m3
	subb a, #0
	mov m3, a
	mov a, m2
	mov dpl, a
	mov a, m3
	mov dph, a
	mov a, r1
	mov m0, a
	mov a, r4
	mov r1, a
	mov a, m0
	mov r4, a
	mov a, r3
	mov m0, a
	mov a, r6
	mov r3, a
	mov a, m0
	mov r6, a
	lcall _present_80_write
	; Return: 2 cycles
	ret
_present_80_decrypt_end:

; void present_80_cbc_encrypt(const present_80_key *expanded, __xdata uint8_t *iv, __xdata uint8_t *data,
;     size_t blocks) __reentrant
; Arguments: dph:dpl, r3:r2, r5:r4, r7:r6.
.area CSEG (CODE)
.globl _present_80_cbc_encrypt
_present_80_cbc_encrypt:
	; Entry: 48 cycles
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
	mov m7, a
	mov a, dph
	mov m15, a
	mov a, r2
	mov dpl, a
	mov a, r3
	mov dph, a
	mov a, r5
	mov m0, a
	mov a, r7
	mov m12, a
	mov a, r6
	orl a, m12
	jnz L_present_80_cbc_encrypt_on0
	ljmp L_present_80_cbc_encrypt_end
L_present_80_cbc_encrypt_on0:
	; Mode: 34 cycles
	mov a, r4
	mov m10, a
	mov a, r6
	mov m29, a
	lcall _present_80_read
	mov a, dpl
	mov b, a
	mov a, dph
	mov m13, a
	mov a, m10
	mov dpl, a
	mov a, m0
	mov dph, a
	mov a, r7
	mov m23, a
	mov a, r3
	mov r7, a
	mov a, r2
	mov r3, a
	mov a, r6
	mov r2, a
	mov a, m23
	mov r6, a
	mov a, r5
	mov m23, a
	mov a, r1
	mov r5, a
	mov a, r0
	mov r1, a
	mov a, r4
	mov r0, a
	mov a, m23
	mov r4, a
L_present_80_cbc_encrypt_0:
	mov a, r7
	mov m23, a
	mov a, r5
	mov m22, a
	; Mode: 53 cycles
	mov a, r6
	mov m3, a
	mov a, r4
	mov m10, a
	mov a, r3
	mov m6, a
	mov a, r2
	mov m19, a
	mov a, r1
	mov m31, a
	mov a, r0
	mov m2, a
	lcall _present_80_read
	mov a, m23
	xrl ar3, a
	mov a, m3
	xrl ar7, a
	mov a, m22
	xrl ar1, a
	mov a, m10
	xrl ar5, a
	mov a, m6
	xrl ar2, a
	mov a, m19
	xrl ar6, a
	mov a, m31
	xrl ar0, a
	mov a, m2
	xrl ar4, a
	mov a, dpl
	mov m24, a
	mov a, m7
	mov dpl, a
	mov a, dph
	mov m8, a
	mov a, m15
	mov dph, a
	lcall _present_80_encrypt_8_words
	mov a, m24
	mov dpl, a
	mov a, m8
	mov dph, a
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
	lcall _present_80_write
	mov a, m29
	add a, #0xff
	mov m29, a
	mov a, m12
	addc a, #0xff
	mov m12, a
	orl a, m29
	jnz L_present_80_cbc_encrypt_0
	; Mode: 13 cycles
	mov a, m13
	mov dph, a
	clr c
	mov a, b
	subb a, #8
	mov b, a
	mov a, dph
	subb a, #0
	mov dph, a
	mov a, b
	mov dpl, a
	lcall _present_80_write
L_present_80_cbc_encrypt_end:
	; Return: 2 cycles
	ret
_present_80_cbc_encrypt_end:

; void present_80_cbc_decrypt(const present_80_key *expanded, __xdata uint8_t *iv, __xdata uint8_t *data,
;     size_t blocks) __reentrant
; Arguments: dph:dpl, r3:r2, r5:r4, r7:r6.
.area CSEG (CODE)
.globl _present_80_cbc_decrypt
_present_80_cbc_decrypt:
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
	jnz L_present_80_cbc_decrypt_on0
	ljmp L_present_80_cbc_decrypt_end
L_present_80_cbc_decrypt_on0:
	; Entry: 16 cycles
	mov a, dpl
	mov m5, a
	mov a, r4
	mov dpl, a
	mov a, dph
	mov m15, a
	mov a, r5
	mov dph, a
	mov a, r2
	mov m16, a
	mov a, r3
	mov m6, a
	mov a, r6
	mov m21, a
	mov a, r7
	mov m27, a
L_present_80_cbc_decrypt_1:
	; Mode: 27 cycles
	lcall _present_80_read
	mov a, dpl
	mov m20, a
	mov a, dph
	mov m2, a
	mov a, m5
	mov dpl, a
	mov a, m15
	mov dph, a
	lcall _present_80_decrypt_8_words
	mov a, m2
	mov dph, a
	clr c
	mov a, m20
	subb a, #8
	mov m20, a
	mov a, dph
	subb a, #0
	mov dph, a
	mov m9, #8
	mov a, m16
	mov m25, a
	mov a, m6
	mov m7, a
L_present_80_cbc_decrypt_0:
	mov a, r7
	mov m31, a
	mov a, r3
	mov r7, a
	mov a, r5
	mov r3, a
	mov a, r1
	mov r5, a
	mov a, r6
	mov r1, a
	mov a, r2
	mov r6, a
	mov a, r4
	mov r2, a
	mov a, m25
	mov dpl, a
	mov a, dph
	mov m28, a
	mov a, m7
	mov dph, a
	; Mode: 46 cycles
	movx a, @dptr
	mov m18, a
	mov a, dpl
	mov m7, a
	mov a, dph
	mov m14, a
	mov a, m31
	xrl m18, a
	mov a, m20
	mov dpl, a
	mov a, m28
	mov dph, a
	movx a, @dptr
	mov m25, a
	mov a, dpl
	mov r4, a
	mov a, dph
	mov m11, a
	mov a, m7
	mov dpl, a
	mov a, m14
	mov dph, a
	mov a, m25
	movx @dptr, a
	inc dptr
	mov a, dpl
	mov m25, a
	mov a, dph
	mov m7, a
	mov a, r4
	mov dpl, a
	mov a, m11
	mov dph, a
	mov a, m18
	movx @dptr, a
	inc dptr
	mov a, dpl
	mov m20, a
	mov a, r0
	mov r4, a
	djnz m9, L_present_80_cbc_decrypt_0
	; Mode: 2 cycles
	mov a, m20
	mov dpl, a
	mov a, m21
	add a, #0xff
	mov m21, a
	mov a, m27
	addc a, #0xff
	mov m27, a
	orl a, m21
	jz L_present_80_cbc_decrypt_on2
	ljmp L_present_80_cbc_decrypt_1
L_present_80_cbc_decrypt_on2:
L_present_80_cbc_decrypt_end:
	; Return: 2 cycles
	ret
_present_80_cbc_decrypt_end:

; void present_80_ctr(const present_80_key *expanded, __xdata uint8_t *counter, __xdata uint8_t *data,
;     size_t bytes) __reentrant
; Arguments: dph:dpl, r3:r2, r5:r4, r7:r6.
.area CSEG (CODE)
.globl _present_80_ctr
_present_80_ctr:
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
	jnz L_present_80_ctr_on0
	ljmp L_present_80_ctr_end
L_present_80_ctr_on0:
	; Entry: 16 cycles
	mov a, r6
	mov m2, a
	mov a, r7
	mov m3, a
	mov a, r4
	mov m4, a
	mov a, r5
	mov m5, a
	mov a, r2
	mov m8, a
	mov a, r3
	mov m9, a
	mov a, dpl
	mov m6, a
	mov a, dph
	mov m7, a
L_present_80_ctr_2:
	mov a, m8
	mov dpl, a
	mov a, m9
	mov dph, a
	; Mode: 8 cycles
	lcall _present_80_read
	mov m11, #1
	mov m9, #8
	clr a
	mov m10, a
L_present_80_ctr_0:
	; Mode: 16 cycles
	mov a, dpl
	add a, #0xff
	mov dpl, a
	mov a, dph
	addc a, #0xff
	mov dph, a
	movx a, @dptr
	add a, m11
	mov m8, a
	mov a, m10
	addc a, m10
	mov m11, a
	mov a, m8
	movx @dptr, a
	djnz m9, L_present_80_ctr_0
	; Mode: 16 cycles
	mov a, dpl
	mov m8, a
	mov a, m6
	mov dpl, a
	mov a, dph
	mov m9, a
	mov a, m7
	mov dph, a
	lcall _present_80_encrypt_8_words
	mov m10, #8
	mov a, m4
	mov dpl, a
	mov a, m5
	mov dph, a
L_present_80_ctr_1:
	mov a, r7
	mov m4, a
	mov a, r6
	mov r7, a
	mov a, r5
	mov r6, a
	mov a, r4
	mov r5, a
	mov a, r3
	mov r4, a
	mov a, r2
	mov r3, a
	mov a, r1
	mov r2, a
	; Mode: 18 cycles
	movx a, @dptr
	xrl a, m4
	movx @dptr, a
	inc dptr
	mov a, m2
	add a, #0xff
	mov m2, a
	mov a, m3
	addc a, #0xff
	mov m3, a
	orl a, m2
	jz L_present_80_ctr_end
	mov a, r0
	mov r1, a
	djnz m10, L_present_80_ctr_1
	; Mode: 4 cycles
	mov a, dpl
	mov m4, a
	mov a, dph
	mov m5, a
	ljmp L_present_80_ctr_2
L_present_80_ctr_end:
	; Return: 2 cycles
	ret
_present_80_ctr_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_present_80_common_exchange_0:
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
_present_80_common_exchange_0_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_present_80_common_exchange_1:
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
_present_80_common_exchange_1_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_present_80_common_exchange_2:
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
_present_80_common_exchange_2_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_present_80_slicing_1:
	; Slicing keys: 6 cycles
	lcall _present_80_common_exchange_0
	lcall _present_80_common_exchange_1
	lcall _present_80_common_exchange_2
	; Return: 2 cycles
	ret
_present_80_slicing_1_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, m0, m1.
; Gives r0, r1, r2, r3, r4, r5, r6, r7, m0, m1.
.area CSEG (CODE)
_present_80_key_schedule_1:
	; Key schedule: 176 cycles
	mov a, m0
	mov m26, a
	mov a, m1
	rl a
	mov m14, a
	mov a, r0
	rr a
	mov m17, a
	mov a, r0
	rr a
	rr a
	mov m12, a
	mov a, r0
	xrl a, m17
	mov m28, a
	anl a, m17
	xrl a, m12
	mov m25, a
	anl a, m28
	xrl m17, a
	mov a, m14
	xrl m17, a
	anl a, m17
	xrl a, m28
	xrl a, m25
	xrl m17, a
	xrl a, #1
	mov m28, a
	anl a, m17
	xrl a, #1
	xrl a, m25
	mov m18, a
	mov a, m14
	xrl m25, a
	clr c
	mov a, r3
	rrc a
	mov m14, a
	mov a, r2
	rrc a
	mov m21, a
	mov a, r1
	rrc a
	mov m12, a
	mov a, r0
	rrc a
	mov m31, a
	mov a, m14
	rrc a
	mov r0, a
	anl ar0, #0x3f
	mov a, m21
	rrc a
	mov m13, a
	mov a, m12
	rrc a
	mov m12, a
	mov a, m31
	rrc a
	mov m14, a
	clr c
	mov a, r0
	rrc a
	mov a, m13
	rrc a
	mov r0, a
	mov a, m12
	rrc a
	mov m21, a
	mov a, m14
	rrc a
	mov m0, a
	clr c
	mov a, r6
	rrc a
	mov r2, a
	mov a, r5
	rrc a
	mov r5, a
	mov a, r4
	rrc a
	mov m27, a
	mov a, r3
	rrc a
	mov r3, a
	mov a, r2
	rrc a
	mov r2, a
	anl ar2, #0x3f
	mov a, r5
	rrc a
	mov r5, a
	mov a, m27
	rrc a
	mov m27, a
	mov a, r3
	rrc a
	mov r4, a
	clr c
	mov a, r2
	rrc a
	mov a, r5
	rrc a
	mov r3, a
	mov a, m27
	rrc a
	mov r2, a
	mov a, r4
	rrc a
	mov r1, a
	clr c
	mov a, m1
	rrc a
	mov m13, a
	mov a, m26
	rrc a
	mov m31, a
	mov a, r7
	rrc a
	mov r7, a
	mov a, r6
	rrc a
	mov m26, a
	mov a, m13
	rrc a
	mov r5, a
	anl ar5, #0x3f
	mov a, m31
	rrc a
	mov m14, a
	mov a, r7
	rrc a
	mov m27, a
	mov a, m26
	rrc a
	mov m16, a
	clr c
	mov a, r5
	rrc a
	mov a, m14
	rrc a
	mov r6, a
	mov a, m27
	rrc a
	mov r5, a
	mov a, m16
	rrc a
	mov r4, a
	anl m1, #0x78
	anl m17, #1
	mov a, m1
	xrl m17, a
	anl m28, #1
	mov a, m28
	add a, m28
	anl m18, #1
	xrl a, m18
	mov m13, a
	add a, m13
	xrl m17, a
	mov a, m17
	add a, m17
	anl m25, #1
	xrl a, m25
	swap a
	mov r7, a
	mov a, m21
	mov m1, a
	; Return: 2 cycles
	ret
_present_80_key_schedule_1_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_present_80_slicing_2:
	; Slicing keys: 4 cycles
	lcall _present_80_common_exchange_2
	lcall _present_80_common_exchange_0
	; Return: 2 cycles
	ret
_present_80_slicing_2_end:

; A subroutine.
; Takes dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
.area CSEG (CODE)
_present_80_read:
	; Mode: 40 cycles
	movx a, @dptr
	mov r3, a
	inc dptr
	movx a, @dptr
	mov r7, a
	inc dptr
	movx a, @dptr
	mov r1, a
	inc dptr
	movx a, @dptr
	mov r5, a
	inc dptr
	movx a, @dptr
	mov r2, a
	inc dptr
	movx a, @dptr
	mov r6, a
	inc dptr
	movx a, @dptr
	mov r0, a
	inc dptr
	movx a, @dptr
	mov r4, a
	inc dptr
	; Return: 2 cycles
	ret
_present_80_read_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_present_80_s_boxes_1:
	; S-boxes: 56 cycles
	mov a, r2
	orl a, r4
	xrl a, r6
	mov m0, a
	xrl a, r0
	mov m31, a
	mov a, r4
	xrl a, r2
	xrl a, m0
	mov r4, a
	anl a, m0
	xrl a, r2
	mov r6, a
	mov a, r0
	xrl a, r6
	mov r0, a
	orl a, r6
	xrl a, r4
	mov r6, a
	mov a, r0
	xrl a, r6
	mov r2, a
	anl a, r6
	mov r4, a
	mov a, m0
	xrl ar4, a
	mov a, r3
	orl a, r5
	xrl a, r7
	mov m0, a
	xrl a, r1
	mov r0, a
	mov a, r5
	xrl a, r3
	xrl a, m0
	mov r5, a
	anl a, m0
	xrl a, r3
	mov r7, a
	mov a, r1
	xrl a, r7
	mov r1, a
	orl a, r7
	xrl a, r5
	mov r7, a
	mov a, r1
	xrl a, r7
	mov r3, a
	anl a, r7
	mov r5, a
	mov a, m0
	xrl ar5, a
	mov a, r0
	mov r1, a
	mov a, m31
	mov r0, a
	; Return: 2 cycles
	ret
_present_80_s_boxes_1_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_present_80_permutation_1:
	; Permutation: 37 cycles
	mov a, r0
	rr a
	xrl a, r2
	anl a, #0x55
	xrl ar2, a
	rl a
	xrl ar0, a
	mov a, r4
	rr a
	xrl a, r6
	anl a, #0x55
	xrl ar6, a
	rl a
	xrl a, r4
	mov m0, a
	mov a, r1
	rr a
	xrl a, r3
	anl a, #0x55
	xrl ar3, a
	rl a
	xrl a, r1
	mov r4, a
	mov a, r5
	rr a
	xrl a, r7
	anl a, #0x55
	xrl ar7, a
	rl a
	xrl ar5, a
	mov a, m0
	mov r1, a
	mov a, r6
	xrl ar3, a
	xrl a, r3
	mov r6, a
	xrl ar3, a
	; Return: 2 cycles
	ret
_present_80_permutation_1_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_present_80_permutation_2:
	; Permutation: 64 cycles
	mov a, r0
	rr a
	rr a
	xrl a, r4
	anl a, #0x33
	xrl ar4, a
	rl a
	rl a
	xrl ar0, a
	mov a, r2
	rr a
	rr a
	xrl a, r6
	anl a, #0x33
	xrl ar6, a
	rl a
	rl a
	xrl ar2, a
	mov a, r0
	swap a
	xrl a, r2
	anl a, #0xf
	xrl ar2, a
	swap a
	xrl ar0, a
	mov a, r4
	swap a
	xrl a, r6
	anl a, #0xf
	xrl ar6, a
	swap a
	xrl ar4, a
	mov a, r1
	rr a
	rr a
	xrl a, r5
	anl a, #0x33
	xrl ar5, a
	rl a
	rl a
	xrl ar1, a
	mov a, r3
	rr a
	rr a
	xrl a, r7
	anl a, #0x33
	xrl ar7, a
	rl a
	rl a
	xrl ar3, a
	mov a, r1
	swap a
	xrl a, r3
	anl a, #0xf
	xrl ar3, a
	swap a
	xrl ar1, a
	mov a, r5
	swap a
	xrl a, r7
	anl a, #0xf
	xrl ar7, a
	swap a
	xrl ar5, a
	; Return: 2 cycles
	ret
_present_80_permutation_2_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_present_80_encrypt_8_words:
	; Slicing: 2 cycles
	lcall _present_80_slicing_1
	; Key addition: 62 cycles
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
	mov m1, #0xf
	mov a, r0
	mov m0, a
	mov a, r4
	mov r0, a
	mov a, r5
	mov r4, a
	mov a, r1
	mov r5, a
	mov a, m0
	mov r1, a
	mov a, r2
	mov m0, a
	mov a, r6
	mov r2, a
	mov a, r7
	mov r6, a
	mov a, r3
	mov r7, a
	mov a, m0
	mov r3, a
L_present_80_encrypt_8_words_0:
	; S-boxes: 2 cycles
	lcall _present_80_s_boxes_1
	; Permutation: 2 cycles
	lcall _present_80_permutation_1
	; Key addition: 40 cycles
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
	; S-boxes: 2 cycles
	lcall _present_80_s_boxes_1
	; Permutation: 2 cycles
	lcall _present_80_permutation_2
	; Key addition: 40 cycles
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
	djnz m1, L_present_80_encrypt_8_words_0
	; S-boxes: 2 cycles
	lcall _present_80_s_boxes_1
	; Permutation: 2 cycles
	lcall _present_80_permutation_1
	; Key addition: 40 cycles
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
	; Constants: 8 cycles
	xrl ar0, #0xff
	xrl ar1, #0xff
	xrl ar4, #0xff
	xrl ar5, #0xff
	; Slicing: 14 cycles
	mov a, r1
	mov dpl, a
	mov a, r4
	mov r1, a
	mov a, dpl
	mov r4, a
	mov a, r3
	mov dpl, a
	mov a, r6
	mov r3, a
	mov a, dpl
	mov r6, a
	lcall _present_80_slicing_2
	; Return: 2 cycles
	ret
_present_80_encrypt_8_words_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives dpl, dph.
.area CSEG (CODE)
_present_80_write:
	; Mode: 40 cycles
	mov a, r7
	movx @dptr, a
	inc dptr
	mov a, r6
	movx @dptr, a
	inc dptr
	mov a, r5
	movx @dptr, a
	inc dptr
	mov a, r4
	movx @dptr, a
	inc dptr
	mov a, r3
	movx @dptr, a
	inc dptr
	mov a, r2
	movx @dptr, a
	inc dptr
	mov a, r1
	movx @dptr, a
	inc dptr
	mov a, r0
	movx @dptr, a
	inc dptr
	; Return: 2 cycles
	ret
_present_80_write_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_present_80_s_boxes_2:
	; S-boxes: 50 cycles
	mov a, r2
	anl a, r6
	xrl a, r4
	mov m0, a
	mov a, r0
	xrl a, m0
	mov r0, a
	mov a, r6
	xrl a, r2
	xrl a, r0
	mov r6, a
	anl a, r0
	xrl a, m0
	xrl a, r2
	mov r2, a
	orl a, m0
	xrl a, r6
	mov r4, a
	mov a, r2
	xrl a, r4
	mov r2, a
	orl a, r4
	mov r6, a
	mov a, m0
	xrl ar6, a
	mov a, r3
	anl a, r7
	xrl a, r5
	mov m0, a
	mov a, r1
	xrl a, m0
	mov r1, a
	mov a, r7
	xrl a, r3
	xrl a, r1
	mov r7, a
	anl a, r1
	xrl a, m0
	xrl a, r3
	mov r3, a
	orl a, m0
	xrl a, r7
	mov r5, a
	mov a, r3
	xrl a, r5
	mov r3, a
	orl a, r5
	mov r7, a
	mov a, m0
	xrl ar7, a
	; Return: 2 cycles
	ret
_present_80_s_boxes_2_end:

; A subroutine.
; Takes r0, r1, r2, r3, r4, r5, r6, r7, dpl, dph.
; Gives r0, r1, r2, r3, r4, r5, r6, r7.
.area CSEG (CODE)
_present_80_decrypt_8_words:
	; Slicing: 14 cycles
	mov a, r0
	mov m0, a
	mov a, r5
	mov r0, a
	mov a, m0
	mov r5, a
	mov a, r2
	mov m0, a
	mov a, r7
	mov r2, a
	mov a, m0
	mov r7, a
	lcall _present_80_slicing_2
	; Constants: 8 cycles
	xrl ar4, #0xff
	xrl ar0, #0xff
	xrl ar5, #0xff
	xrl ar1, #0xff
	; Key addition: 75 cycles
	mov a, dpl
	add a, #0xf8
	mov dpl, a
	mov a, dph
	addc a, #0
	mov dph, a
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
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
	mov m1, #0xf
	mov a, r0
	mov m0, a
	mov a, r4
	mov r0, a
	mov a, r5
	mov r4, a
	mov a, r1
	mov r5, a
	mov a, m0
	mov r1, a
	mov a, r2
	mov m0, a
	mov a, r6
	mov r2, a
	mov a, r7
	mov r6, a
	mov a, r3
	mov r7, a
	mov a, m0
	mov r3, a
L_present_80_decrypt_8_words_0:
	; Permutation: 2 cycles
	lcall _present_80_permutation_1
	; S-boxes: 2 cycles
	lcall _present_80_s_boxes_2
	; Key addition: 47 cycles
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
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
	; Permutation: 2 cycles
	lcall _present_80_permutation_2
	; S-boxes: 2 cycles
	lcall _present_80_s_boxes_2
	; Key addition: 54 cycles
	clr c
	mov a, dpl
	subb a, #0x10
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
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
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
	djnz m1, L_present_80_decrypt_8_words_0
	; Permutation: 2 cycles
	lcall _present_80_permutation_1
	; S-boxes: 2 cycles
	lcall _present_80_s_boxes_2
	; Key addition: 47 cycles
	clr c
	mov a, dpl
	subb a, #8
	mov dpl, a
	mov a, dph
	subb a, #0
	mov dph, a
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
	; Slicing: 18 cycles
	mov a, r1
	mov dpl, a
	mov a, r4
	mov r1, a
	mov a, dpl
	mov r4, a
	mov a, r3
	mov dpl, a
	mov a, r6
	mov r3, a
	mov a, dpl
	mov r6, a
	lcall _present_80_common_exchange_2
	lcall _present_80_common_exchange_0
	lcall _present_80_common_exchange_1
	; Return: 2 cycles
	ret
_present_80_decrypt_8_words_end:

.area CONST (CODE)
_present_80_constants_1:
	.db 0x00, 0x01, 0x01, 0x02, 0x02, 0x03, 0x03, 0x04, 0x04, 0x05, 0x05, 0x06, 0x06, 0x07, 0x07, 0x08
	.db 0x08, 0x09, 0x09, 0x0a, 0x0a, 0x0b, 0x0b, 0x0c, 0x0c, 0x0d, 0x0d, 0x0e, 0x0e, 0x0f, 0x0f, 0x10
_present_80_constants_1_end:

