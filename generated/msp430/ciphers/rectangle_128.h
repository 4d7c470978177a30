/*
 * RECTANGLE-128 for msp430, written by slicesmith. Link with rectangle_128.S.
 * A key has 16 bytes and a block 8. Both are little-endian.
 * They may lie at any address. Blocks are encrypted and decrypted in place.
 */
#ifndef SLICESMITH_RECTANGLE_128_H
#define SLICESMITH_RECTANGLE_128_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  uint16_t words[104];
} rectangle_128_key;

void rectangle_128_set_key(rectangle_128_key *expanded, const uint8_t *key);
void rectangle_128_encrypt(const rectangle_128_key *expanded, uint8_t *block);
void rectangle_128_decrypt(const rectangle_128_key *expanded, uint8_t *block);

#ifdef __cplusplus
}
#endif

#endif
