/*
 * LED-64 for msp430, written by slicesmith. Link with led_64.S.
 * A key has 8 bytes and a block 8. Both are big-endian.
 * What is uint8_t may lie at any address. Blocks and data are changed in place. The modes update iv and
 *     counter for the next call. The counter is one big-endian number, as in NIST SP 800-38A; what is left
 *     of a last, partial block of the keystream is dropped.
 */
#ifndef SLICESMITH_LED_64_H
#define SLICESMITH_LED_64_H

#include <stddef.h>
#include <stdint.h>

#if defined(__MSP430X_LARGE__) || defined(__LARGE_CODE_MODEL__) || defined(__LARGE_DATA_MODEL__)
#error "This code has 16-bit pointers and return addresses. Build with the small memory model: -msmall, or --code_model=small --data_model=small."
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  uint16_t words[8];
} led_64_key;

void led_64_set_key(led_64_key *expanded, const uint8_t *key);
void led_64_encrypt(const led_64_key *expanded, uint8_t *block);
void led_64_decrypt(const led_64_key *expanded, uint8_t *block);
void led_64_cbc_encrypt(const led_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks);
void led_64_cbc_decrypt(const led_64_key *expanded, uint8_t *iv, uint8_t *data, size_t blocks);
void led_64_ctr(const led_64_key *expanded, uint8_t *counter, uint8_t *data, size_t bytes);

#ifdef __cplusplus
}
#endif

#endif
