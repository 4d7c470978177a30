/*
 * SPECK-64-128 for avr, written by slicesmith. Link with speck_64_128.S.
 * A key has 16 bytes and a block 8. Both are little-endian.
 * These routines are for assembly callers only: they take no argument and save no register.
 * They work in place on the 16 bytes of speck_64_128_ram.data.
 * Each further counter block adds one to the last byte, without a carry. Set the counter before every
 *     call, since it may or may not be changed.
 * The round keys are in flash, as speck_64_128_flash_key.
 * The round keys in flash are those of the public example key 00 01 02 and so on; give yours with --key.
 */
#ifndef SLICESMITH_SPECK_64_128_H
#define SLICESMITH_SPECK_64_128_H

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
  uint8_t words[108];
} speck_64_128_key;

extern const speck_64_128_key speck_64_128_flash_key;

extern struct speck_64_128_layout {
  uint8_t counter[8];
  uint8_t data[16];
} speck_64_128_ram;

void speck_64_128_ctr(void);

#ifdef __cplusplus
}
#endif

#endif
