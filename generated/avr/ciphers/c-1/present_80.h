/*
 * PRESENT-80 for avr, written by slicesmith. Link with present_80.S.
 * A key has 10 bytes and a block 8. Both are big-endian.
 * What is uint8_t may lie at any address. Blocks and data are changed in place. The modes update iv and
 *     counter for the next call. The counter is one big-endian number, as in NIST SP 800-38A; what is left
 *     of a last, partial block of the keystream is dropped.
 */
#ifndef SLICESMITH_PRESENT_80_H
#define SLICESMITH_PRESENT_80_H

#include <stddef.h>
#include <stdint.h>

#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif

#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  uint8_t words[256];
} present_80_key;

void present_80_set_key(present_80_key *expanded, const uint8_t *key);
void present_80_cbc_encrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks);
void present_80_cbc_decrypt(const present_80_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks);

#ifdef __cplusplus
}
#endif

#endif
