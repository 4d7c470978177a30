/*
 * RECTANGLE-128 for avr, written by slicesmith. Link with rectangle_128.S.
 * A key has 16 bytes and a block 8. Both are little-endian.
 * These routines are for assembly callers only: they take no argument and save no register.
 * They work in place on the 128 bytes of rectangle_128_ram.data.
 * The IV is not updated.
 */
#ifndef SLICESMITH_RECTANGLE_128_H
#define SLICESMITH_RECTANGLE_128_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  uint8_t words[158];
} rectangle_128_key;

extern struct rectangle_128_layout {
  uint8_t iv[8];
  uint8_t data[128];
  uint8_t key[16];
  rectangle_128_key expanded;
} rectangle_128_ram;

void rectangle_128_set_key(void);
void rectangle_128_cbc_encrypt(void);
void rectangle_128_cbc_decrypt(void);

#ifdef __cplusplus
}
#endif

#endif
