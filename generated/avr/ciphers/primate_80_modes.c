/*
 * PRIMATE-80: the C part, written by slicesmith. Link with primate_80.S.
 */
#include "primate_80.h"

enum { RATE = 5, STATE = primate_80_state_bytes, NONCE = primate_80_nonce_bytes, CAPACITY = STATE - RATE };

typedef void (*permutation)(uint8_t *state);

static void add(uint8_t *to, const uint8_t *from, size_t bytes) {
  while (bytes--) *to++ ^= *from++;
}

/* The volatile keeps compilers from calling memset and memcpy, which a small target may lack. */
static void copy(volatile uint8_t *to, const uint8_t *from, size_t bytes) {
  while (bytes--) *to++ = *from++;
}

static void clear(volatile uint8_t *to, size_t bytes) {
  while (bytes--) *to++ = 0;
}

static uint8_t differences(const uint8_t *a, const uint8_t *b, size_t bytes) {
  uint8_t found = 0;
  while (bytes--) found |= *a++ ^ *b++;
  return found;
}

static int verdict(uint8_t found, uint8_t *data, size_t bytes) {
  if (found) clear(data, bytes);
  return found ? -1 : 0;
}

static size_t block_size(size_t left) { return left < RATE ? left : RATE; }

/* The last block is padded, and no permutation follows it. */
static void absorb(uint8_t *state, const uint8_t *data, size_t bytes, permutation between) {
  for (; bytes > RATE; data += RATE, bytes -= RATE) {
    add(state, data, RATE);
    between(state);
  }
  add(state, data, bytes);
  state[bytes] ^= 0x80;
}

static void duplex(uint8_t *state, uint8_t *data, size_t bytes, permutation after, int decrypts) {
  do {
    const size_t size = block_size(bytes);
    for (size_t i = 0; i < size; i++) {
      const uint8_t given = data[i];
      data[i] ^= state[i];
      state[i] = decrypts ? given : data[i];
    }
    if (size == bytes) state[size] ^= 0x80;
    after(state);
    data += size, bytes -= size;
  } while (bytes);
}

/* HANUMAN or GIBBON. The tag is left after the rate. */
static void sponge(uint8_t *state, const uint8_t *key, const uint8_t *nonce, const uint8_t *ad, size_t ad_bytes,
                   uint8_t *data, size_t bytes, int is_gibbon, int decrypts) {
  clear(state, RATE);
  copy(state + RATE, key, NONCE);
  copy(state + RATE + NONCE, nonce, NONCE);
  primate_80_p1(state);
  if (is_gibbon) add(state + RATE, key, NONCE);
  if (is_gibbon && ad_bytes) primate_80_p2(state);
  if (ad_bytes) absorb(state, ad, ad_bytes, is_gibbon ? primate_80_p2 : primate_80_p4);
  const permutation between = is_gibbon ? primate_80_p3 : primate_80_p1;
  if (is_gibbon || ad_bytes) between(state);
  duplex(state, data, bytes, between, decrypts);
  if (is_gibbon) {
    add(state + RATE, key, NONCE);
    primate_80_p1(state);
  }
  add(state + RATE, key, NONCE);
}

#define SPONGE(mode, is_gibbon)                                                                            \
  void primate_80_##mode##_encrypt(const uint8_t *key, const uint8_t *nonce, const uint8_t *ad, size_t ad_bytes, \
                             uint8_t *data, size_t bytes, uint8_t *tag) {                                  \
    uint8_t state[STATE];                                                                                  \
    sponge(state, key, nonce, ad, ad_bytes, data, bytes, is_gibbon, 0);                                    \
    copy(tag, state + RATE, NONCE);                                                                        \
  }                                                                                                        \
  int primate_80_##mode##_decrypt(const uint8_t *key, const uint8_t *nonce, const uint8_t *ad, size_t ad_bytes,  \
                            uint8_t *data, size_t bytes, const uint8_t *tag) {                             \
    uint8_t state[STATE];                                                                                  \
    sponge(state, key, nonce, ad, ad_bytes, data, bytes, is_gibbon, 1);                                    \
    return verdict(differences(state + RATE, tag, NONCE), data, bytes);                                    \
  }

SPONGE(hanuman, 0)
SPONGE(gibbon, 1)

static void ape_start(uint8_t *state, const uint8_t *key, const uint8_t *nonce, const uint8_t *ad, size_t ad_bytes) {
  clear(state, RATE);
  copy(state + RATE, key, CAPACITY);
  for (size_t at = 0; at < NONCE; at += RATE) {
    add(state, nonce + at, RATE);
    primate_80_p1(state);
  }
  if (ad_bytes) {
    absorb(state, ad, ad_bytes, primate_80_p1);
    primate_80_p1(state);
  }
  state[STATE - 1] ^= 1;
}

/* The bytes in the last block of a message that is not empty. The volatile avoids a call to divide. */
static size_t last_size(volatile size_t bytes) {
  while (bytes > RATE) bytes -= RATE;
  return bytes;
}

size_t primate_80_ape_encrypt(const uint8_t *key, const uint8_t *nonce, const uint8_t *ad, size_t ad_bytes, uint8_t *data,
                        size_t bytes, uint8_t *tag) {
  uint8_t state[STATE];
  const size_t last = last_size(bytes), length = bytes && bytes < RATE ? RATE : bytes;
  ape_start(state, key, nonce, ad, ad_bytes);
  for (size_t at = 0; at + last < bytes; at += RATE) {
    add(state, data + at, RATE);
    primate_80_p1(state);
    copy(data + at, state, RATE);
  }
  absorb(state, data + bytes - last, last, primate_80_p1);
  primate_80_p1(state);
  /* A short last block takes the end of the one before it. */
  if (length) copy(data + length - RATE, state, RATE);
  add(state + RATE, key, CAPACITY);
  copy(tag, state + RATE, CAPACITY);
  return length;
}

/* One block of ciphertext holds a message of 1 to 5 bytes, and its padding tells which. */
static uint8_t ape_single(uint8_t *state, const uint8_t *start, uint8_t *data, size_t *bytes) {
  uint8_t found = 0, is_padded = 0;
  add(state, start, STATE);
  for (size_t at = STATE - 1; at > 0; at--) {
    const uint8_t is_first = (state[at] != 0) & !is_padded;
    found |= is_first & ((state[at] != 0x80) | (at > RATE));
    *bytes ^= (*bytes ^ at) & -(size_t)is_first;
    is_padded |= is_first;
  }
  copy(data, state, RATE);
  return found | !is_padded;
}

int primate_80_ape_decrypt(const uint8_t *key, const uint8_t *nonce, const uint8_t *ad, size_t ad_bytes, uint8_t *data,
                     size_t *bytes, const uint8_t *tag) {
  uint8_t start[STATE], state[STATE];
  const size_t length = *bytes, last = last_size(length);
  if (length < RATE) {
    primate_80_ape_encrypt(key, nonce, ad, ad_bytes, data, 0, state);
    return verdict(differences(state, tag, CAPACITY) | (length != 0), data, length);
  }
  ape_start(start, key, nonce, ad, ad_bytes);
  copy(state, data + length - RATE, RATE);
  copy(state + RATE, tag, CAPACITY);
  add(state + RATE, key, CAPACITY);
  primate_80_p1_inverse(state);
  if (length == RATE) {
    const uint8_t found = ape_single(state, start, data, bytes);
    if (found) *bytes = RATE;
    return verdict(found, data, length);
  }
  state[last] ^= 0x80;
  for (size_t at = length - last, size = last;; at -= RATE, size = RATE) {
    const uint8_t *earlier = at ? data + at - RATE : start;
    for (size_t i = 0; i < size; i++) {
      data[at + i] = state[i] ^ earlier[i];
      state[i] = earlier[i];
    }
    if (!at) return verdict(differences(state, start, STATE), data, length);
    primate_80_p1_inverse(state);
  }
}
