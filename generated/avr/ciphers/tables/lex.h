/*
 * LEX for avr, written by slicesmith. Link with lex.S.
 * LEX: stream cipher, 128-bit key and IV, version 2; broken, for comparison only (Biryukov, eSTREAM).
 * Call lex_set_key with 16 bytes, and lex_set_iv with 16 for each message.
 * Never use one IV twice with one key. Nothing here authenticates a message.
 * lex_xor encrypts or decrypts any number of bytes in place, and the next call goes on where it stopped.
 * It makes 40 bytes of keystream at a time. Key, IV and data may lie at any address.
 * Look-ups in tables use addresses that depend on key and data. A load on avr takes the same time at every
 *     address.
 */
#ifndef SLICESMITH_LEX_H
#define SLICESMITH_LEX_H

#include <stddef.h>
#include <stdint.h>

#if defined(__AVR_TINY__)
#error "This code is not for the reduced AVR core. Generate it with --isa avr-tiny."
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
  uint32_t words[39];
} lex_state;

void lex_set_key(lex_state *state, const uint8_t *key);
void lex_set_iv(lex_state *state, const uint8_t *iv);
void lex_xor(lex_state *state, uint8_t *data, size_t bytes);



#ifdef __cplusplus
}
#endif

#endif
