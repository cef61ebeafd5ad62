/* How much stack the calls take, and that none leaves a key there. Build this without a sanitizer. */

#include <pthread.h>

#include "check.h"

enum { DEPTH = 96 * 1024 };

static k12_hasher hasher;
static unsigned char key[32], tag[32], seen[2][DEPTH];

static void at_once(void) { OK(k12_hopmac(K12_KT128, key, 32, "m", 1, NULL, 0, tag, 32)); }

static void in_a_batch(void) {
    const void *message = "m";
    const size_t len = 1;
    OK(k12_hopmac_many(K12_KT128, key, 32, &message, &len, 1, NULL, 0, tag, 32));
}

static void init(void) { OK(k12_init_hopmac(&hasher, K12_KT128, key, 32)); }
static void verify(void) { init(), CHECK(k12_verify(&hasher, NULL, 0, seen, 32) == K12_ERROR_MISMATCH); }
static void finish(void) { init(), OK(k12_final(&hasher, NULL, 0, tag, 32)); }
static void squeeze(void) { finish(), OK(k12_squeeze(&hasher, NULL, 0)), OK(k12_squeeze(&hasher, tag, 32)); }

/* This hashes the key as a message, which is not wiped. So the scan must notice it. */
static void planted(void) { OK(k12_hash(K12_KT128, key, 32, NULL, 0, tag, 32)); }

/* Copies out what the last call left below this function's caller, and zeroes it for the next. */
__attribute__((noinline)) static void take_stack(unsigned char *copy) {
    unsigned char stack[DEPTH];
    __asm__ volatile("" : : "r"(stack) : "memory");
    memcpy(copy, stack, DEPTH);
    memset(stack, 0, DEPTH);
    __asm__ volatile("" : : "r"(stack) : "memory");
}

/* It keeps its count out of the registers, which a call saves on the stack. */
static int leaves_a_trace(void (*volatile call)(void)) {
    static volatile int run;
    for (run = 0; run < 3; run++) {
        memset(key, 0x11 * (run + 1), sizeof key);
        call();
        take_stack(seen[run % 2]);
    }
    return memcmp(seen[0], seen[1], DEPTH) != 0;
}

/* Long keys and messages, in a batch, go deepest. */
static void *go_deep(void *bytes) {
    const void *messages[] = {bytes, bytes, bytes};
    const size_t lens[] = {100, 30000, 300000};
    /* Enough for the widest kernel: first groups of unequal lengths, then longer messages. */
    enum { MANY = 96 };
    static const void *many[MANY];
    static size_t many_lens[MANY];
    for (size_t i = 0; i < MANY; i++) many[i] = bytes, many_lens[i] = i < 32 ? 400 + i : 100 * i;
    OK(k12_hopmac_many(K12_KT256, bytes, 100000, messages, lens, 3, bytes, 100000, tag, 10));
    OK(k12_hopmac_many(K12_KT256, bytes, 300000, messages, lens, 3, bytes, 300000, tag, 10));
    OK(k12_hopmac_many(K12_KT128, bytes, 32, many, many_lens, MANY, NULL, 0, seen, 32));
    OK(k12_hopmac(K12_KT256, bytes, 100000, bytes, 300000, bytes, 100000, tag, 32));
    OK(k12_hash_leaves(K12_KT256, K12_CHUNK_LEN, bytes, 35 * K12_CHUNK_LEN, seen, 35 * 64));
    OK(k12_init_hopmac(&hasher, K12_KT256, bytes, 100000));
    CHECK(k12_verify(&hasher, bytes, 100000, bytes, 64) == K12_ERROR_MISMATCH);
    OK(k12_final(&hasher, bytes, 100000, tag, 32));
    return bytes;
}

static void fits_a_small_stack(void) {
    pthread_attr_t small;
    pthread_t thread;
    void *bytes;
    OK(pthread_attr_init(&small));
    OK(pthread_attr_setstacksize(&small, 64 * 1024));
    OK(pthread_create(&thread, &small, go_deep, pattern(300000)));
    OK(pthread_join(thread, &bytes));
    free(bytes);
}

int main(void) {
    fits_a_small_stack();
    CHECK(leaves_a_trace(planted));
    CHECK(!leaves_a_trace(at_once));
    CHECK(!leaves_a_trace(in_a_batch));
    CHECK(!leaves_a_trace(init));
    CHECK(!leaves_a_trace(verify));
    CHECK(!leaves_a_trace(finish));
    CHECK(!leaves_a_trace(squeeze));
    puts("no key is left on the stack");
    return 0;
}
