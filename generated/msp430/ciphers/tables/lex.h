/*
 * LEX for msp430, written by slicesmith. Link with lex.S.
 * LEX: stream cipher, 128-bit key and IV, version 2; broken, for comparison only (Biryukov, eSTREAM).
 * Call lex_set_key with 16 bytes, and lex_set_iv with 16 for each message.
 * Never use one IV twice with one key. Nothing here authenticates a message.
 * lex_xor encrypts or decrypts any number of bytes in place, and the next call goes on where it stopped.
 * It makes 40 bytes of keystream at a time. Key, IV and data may lie at any address.
 * Look-ups in tables use addresses that depend on key and data. A load on msp430 takes the same time at
 *     every address.
 */
#ifndef SLICESMITH_LEX_H
#define SLICESMITH_LEX_H

#include <stddef.h>
#include <stdint.h>

#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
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
