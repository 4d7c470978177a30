/*
 * RECTANGLE-80 for cortex-m3, written by slicesmith. Link with rectangle_80.S.
 * A key has 10 bytes and a block 8. Both are little-endian.
 * They may lie at any address. Blocks are encrypted and decrypted in place.
 */
#ifndef SLICESMITH_RECTANGLE_80_H
#define SLICESMITH_RECTANGLE_80_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  uint32_t words[52];
} rectangle_80_key;

void rectangle_80_set_key(rectangle_80_key *expanded, const uint8_t *key);
void rectangle_80_encrypt(const rectangle_80_key *expanded, uint8_t *block);
void rectangle_80_decrypt(const rectangle_80_key *expanded, uint8_t *block);

#ifdef __cplusplus
}
#endif

#endif
