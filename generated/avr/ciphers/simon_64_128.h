/*
 * SIMON-64-128 for avr, written by slicesmith. Link with simon_64_128.S.
 * A key has 16 bytes and a block 8. Both are little-endian.
 * What is uint8_t may lie at any address. Blocks and data are changed in place. The modes update iv and
 *     counter for the next call. The counter is one big-endian number, as in NIST SP 800-38A; what is left
 *     of a last, partial block of the keystream is dropped.
 */
#ifndef SLICESMITH_SIMON_64_128_H
#define SLICESMITH_SIMON_64_128_H

#include <stddef.h>
#include <stdint.h>

#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
#endif

#if defined(__AVR__) && !defined(__AVR_HAVE_MUL__)
#error "This part has no MUL. Generate the code for it with slicesmith cipher --mcu PART, or with --isa avr25."
#endif

#if defined(__AVR__) && !defined(__AVR_HAVE_JMP_CALL__)
#error "This part has no JMP and no CALL. Generate the code for it with slicesmith cipher --mcu PART."
#endif

#if defined(__AVR__) && !defined(__AVR_HAVE_MOVW__)
#error "This part has no MOVW, and only the plain LPM. Generate the code for it with slicesmith cipher --mcu PART."
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  uint8_t words[180];
} simon_64_128_key;

void simon_64_128_set_key(simon_64_128_key *expanded, const uint8_t *key);
void simon_64_128_encrypt(const simon_64_128_key *expanded, uint8_t *block);
void simon_64_128_decrypt(const simon_64_128_key *expanded, uint8_t *block);
void simon_64_128_cbc_encrypt(const simon_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks);
void simon_64_128_cbc_decrypt(const simon_64_128_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks);
void simon_64_128_ctr(const simon_64_128_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes);

#ifdef __cplusplus
}
#endif

#endif
