/*
 * SALSA20-12: the C part, written by slicesmith. Link with salsa20_12.S.
 */
#include "salsa20_12.h"

void salsa20_12_init(salsa20_12_state *state, const uint8_t *key, size_t key_bytes, const uint8_t *nonce) {
  uint8_t *bytes = (uint8_t *)state->words;
  const int is_short = key_bytes == 16;
  state->words[0] = 0x61707865;
  state->words[5] = is_short ? 0x3120646e : 0x3320646e;
  state->words[10] = is_short ? 0x79622d36 : 0x79622d32;
  state->words[15] = 0x6b206574;
  state->words[8] = state->words[9] = 0;
  for (uint8_t i = 0; i < 16; i++) {
    bytes[4 + i] = key[i];
    bytes[44 + i] = key[is_short ? i : 16 + i];
    if (i < 8) bytes[24 + i] = nonce[i];
  }
}

void salsa20_12_xor(salsa20_12_state *state, uint8_t *data, size_t bytes) {
  salsa20_12_stream block;
  for (size_t i = 0; i < bytes; i++) {
    if (i % 64 == 0) salsa20_12_block(state, &block);
    data[i] ^= block.bytes[i % 64];
  }
}
