/*
 * PRINCE for avr, written by slicesmith. Link with prince.S.
 * A key has 16 bytes and a block 8. Both are big-endian.
 * These routines are for assembly callers only: they take no argument and save no register.
 * They work in place on the 128 bytes of prince_ram.data.
 * The IV is not updated.
 */
#ifndef SLICESMITH_PRINCE_H
#define SLICESMITH_PRINCE_H

#include <stddef.h>
#include <stdint.h>

#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif

#if defined(__AVR__) && !defined(__AVR_HAVE_MUL__)
#error "This part has no MUL. Generate the code for it with slicesmith cipher --mcu PART, or with --isa avr25."
#endif

#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  uint8_t words[96];
} prince_key;

extern struct prince_layout {
  uint8_t iv[8];
  uint8_t data[128];
  uint8_t key[16];
  prince_key expanded;
} prince_ram;

void prince_set_key(void);
void prince_cbc_encrypt(void);
void prince_cbc_decrypt(void);

#ifdef __cplusplus
}
#endif

#endif
