/* Each rule that the header states. */

#include "check.h"

static k12_hasher hasher;
static unsigned char out[64], expected[64];

#define SAME(len) CHECK(memcmp(out, expected, len) == 0)

/* A refused call has its code, and writes nothing. */
#define REFUSES(error, call) \
    (memset(out, 7, sizeof out), memset(expected, 7, sizeof expected), CHECK((call) == K12_ERROR_##error), SAME(64))

static void null_pointers_and_lengths(void) {
    const void *messages[] = {"a", NULL};
    const size_t lens[] = {1, 1};
    OK(k12_hash(K12_KT128, NULL, 0, NULL, 0, NULL, 0));
    OK(k12_hash_many(K12_KT128, NULL, NULL, 0, NULL, 0, NULL, 32));
    OK(k12_hash_many(K12_KT128, messages, lens, 1, NULL, 0, NULL, 0));
    REFUSES(NULL, k12_hash(K12_KT128, NULL, 1, NULL, 0, out, 32));
    REFUSES(NULL, k12_hash(K12_KT128, "", 0, NULL, 1, out, 32));
    REFUSES(NULL, k12_hash(K12_KT128, "", 0, NULL, 0, NULL, 32));
    REFUSES(NULL, k12_hopmac(K12_KT128, NULL, 1, "", 0, NULL, 0, out, 32));
    REFUSES(NULL, k12_hash_many(K12_KT128, messages, lens, 2, NULL, 0, out, 32));
    REFUSES(NULL, k12_hash_many(K12_KT128, messages, NULL, 1, NULL, 0, out, 32));
    REFUSES(NULL, k12_hash_many(K12_KT128, NULL, lens, 1, NULL, 0, out, 32));
    REFUSES(NULL, k12_init(NULL, K12_KT128));
    REFUSES(NULL, k12_update(NULL, NULL, 0));
    REFUSES(NULL, k12_final(NULL, NULL, 0, out, 32));
    REFUSES(NULL, k12_squeeze(NULL, out, 32));
    REFUSES(NULL, k12_verify(NULL, NULL, 0, out, 32));
    REFUSES(NULL, k12_clear(NULL));
    REFUSES(LENGTH, k12_hash(K12_KT128, "", (size_t)-1, NULL, 0, out, 32));
    REFUSES(LENGTH, k12_hash(K12_KT128, "", 0, NULL, 0, out, (size_t)-1));
    REFUSES(LENGTH, k12_hash_many(K12_KT128, messages, lens, 2, NULL, 0, out, SIZE_MAX / 2 + 2));
    REFUSES(LENGTH, k12_hash_many(K12_KT128, messages, lens, SIZE_MAX / 4, NULL, 0, out, 0));
}

static void parameters(void) {
    const void *message = "a";
    const size_t len = 1;
    REFUSES(ALGORITHM, k12_hash(0, "", 0, NULL, 0, out, 32));
    REFUSES(ALGORITHM, k12_hash(6, "", 0, NULL, 0, out, 32));
    REFUSES(ALGORITHM, k12_turboshake(K12_KT128, 0x1F, "", 0, out, 32));
    REFUSES(ALGORITHM, k12_hopmac(K12_M14, "k", 1, "", 0, NULL, 0, out, 32));
    REFUSES(ALGORITHM, k12_hopmac_many(K12_M14, "k", 1, &message, &len, 1, NULL, 0, out, 32));
    REFUSES(CUSTOM, k12_hash(K12_TURBOSHAKE128, "", 0, "c", 1, out, 32));
    REFUSES(CUSTOM, k12_hash_many(K12_TURBOSHAKE128, &message, &len, 1, "c", 1, out, 32));
    REFUSES(DOMAIN, k12_turboshake(K12_TURBOSHAKE128, 0, "", 0, out, 32));
    REFUSES(DOMAIN, k12_turboshake(K12_TURBOSHAKE128, 0x11F, "", 0, out, 32));
    REFUSES(DOMAIN, k12_init_turboshake(&hasher, K12_TURBOSHAKE256, 0x80));

    OK(k12_init(&hasher, K12_TURBOSHAKE256));
    OK(k12_update(&hasher, "a", 1));
    REFUSES(CUSTOM, k12_final(&hasher, "c", 1, out, 32));
    OK(k12_final(&hasher, NULL, 0, out, 32));
    OK(k12_turboshake(K12_TURBOSHAKE256, 0x1F, "a", 1, expected, 32));
    SAME(32);
    for (int result = K12_OK; result <= K12_ERROR_DAMAGED; result++) {
        CHECK(strcmp(k12_error_message(result), k12_error_message(-1)) != 0);
    }
}

static void phases(void) {
    static const k12_hasher zeros;
    OK(k12_init(&hasher, K12_KT128));
    OK(k12_update(&hasher, "ab", 2));
    REFUSES(STATE, k12_squeeze(&hasher, out, 32));
    REFUSES(STATE, k12_verify(&hasher, NULL, 0, out, 32));
    REFUSES(NULL, k12_update(&hasher, NULL, 1));
    REFUSES(NULL, k12_final(&hasher, NULL, 0, NULL, 32));
    OK(k12_final(&hasher, NULL, 0, NULL, 0));
    REFUSES(STATE, k12_update(&hasher, "c", 1));
    REFUSES(STATE, k12_final(&hasher, NULL, 0, out, 32));
    OK(k12_squeeze(&hasher, out, 32));
    OK(k12_hash(K12_KT128, "ab", 2, NULL, 0, expected, 32));
    SAME(32);

    REFUSES(ALGORITHM, k12_init(&hasher, 0));
    REFUSES(STATE, k12_squeeze(&hasher, out, 32));
    memset(&hasher, 0xA5, sizeof hasher);
    REFUSES(STATE, k12_update(&hasher, "c", 1));
    OK(k12_clear(&hasher));
    CHECK(memcmp(&hasher, &zeros, sizeof hasher) == 0);
    REFUSES(STATE, k12_final(&hasher, NULL, 0, out, 32));
}

/* LeakSanitizer would notice a hasher that owned memory, as these are never cleared. */
static void copies_are_independent(void) {
    unsigned char *message = pattern(200000);
    OK(k12_init(&hasher, K12_KT256));
    for (size_t done = 0; done < 200000; done += 1000) {
        k12_hasher copy = hasher;
        OK(k12_update(&hasher, message + done, 1000));
        OK(k12_final(&copy, NULL, 0, out, 64));
        OK(k12_hash(K12_KT256, message, done, NULL, 0, expected, 64));
        SAME(64);
    }
    free(message);
}

static void a_long_update_after_a_short_one(void) {
    unsigned char *message = pattern(200000);
    OK(k12_hash(K12_KT128, message, 200000, NULL, 0, expected, 32));
    for (size_t first = 1; first < 200000; first *= 4) {
        OK(k12_init(&hasher, K12_KT128));
        OK(k12_update(&hasher, message, first));
        OK(k12_update(&hasher, message + first, 200000 - first));
        OK(k12_final(&hasher, NULL, 0, out, 32));
        SAME(32);
    }
    free(message);
}

static void tags(void) {
    OK(k12_hopmac(K12_KT128, "key", 3, "ab", 2, "c", 1, out, 33));
    OK(k12_init_hopmac(&hasher, K12_KT128, "key", 3));
    OK(k12_update(&hasher, "a", 1));
    CHECK(k12_verify(&hasher, "c", 1, out, 32) == K12_ERROR_MISMATCH);
    OK(k12_update(&hasher, "b", 1));
    OK(k12_verify(&hasher, "c", 1, out, 32));
    CHECK(k12_verify(&hasher, NULL, 0, out, 32) == K12_ERROR_MISMATCH);
    CHECK(k12_verify(&hasher, "c", 1, out, 31) == K12_ERROR_MISMATCH);
    CHECK(k12_verify(&hasher, "c", 1, out, 33) == K12_ERROR_MISMATCH);
    CHECK(k12_verify(&hasher, "c", 1, NULL, 0) == K12_ERROR_MISMATCH);
    out[31] ^= 1;
    CHECK(k12_verify(&hasher, "c", 1, out, 32) == K12_ERROR_MISMATCH);
}

static void overlaps(void) {
    const void *messages[] = {"a", out + 32};
    size_t lens[] = {1, 32};
    OK(k12_hash(K12_KT128, out, 64, out, 5, expected, 64));
    OK(k12_hash(K12_KT128, out, 64, out, 5, out, 64));
    SAME(64);
    OK(k12_hopmac(K12_KT128, out, 32, out, 64, out, 5, expected, 64));
    OK(k12_hopmac(K12_KT128, out, 32, out, 64, out, 5, out, 64));
    SAME(64);
    OK(k12_hash_many(K12_KT128, messages, lens, 2, NULL, 0, out, 16));
    REFUSES(OVERLAP, k12_hash_many(K12_KT128, messages, lens, 2, NULL, 0, out, 17));
    REFUSES(OVERLAP, k12_hash_many(K12_KT128, messages, lens, 1, out, 1, out, 32));
    REFUSES(OVERLAP, k12_hash_many(K12_KT128, messages, lens, 1, NULL, 0, lens, 8));
    REFUSES(OVERLAP, k12_hopmac_many(K12_KT128, out, 1, messages, lens, 1, NULL, 0, out, 32));
}

static void a_batch_of_several_groups(void) {
    enum { COUNT = 300, OUT_LEN = 20 };
    unsigned char *bytes = pattern(COUNT * 40), *all = pattern(COUNT * OUT_LEN);
    const void *messages[COUNT];
    size_t lens[COUNT];
    for (size_t i = 0; i < COUNT; i++) messages[i] = bytes + i, lens[i] = 39 * i;
    OK(k12_hash_many(K12_M14, messages, lens, COUNT, "c", 1, all, OUT_LEN));
    for (size_t i = 0; i < COUNT; i++) {
        OK(k12_hash(K12_M14, messages[i], lens[i], "c", 1, out, OUT_LEN));
        CHECK(memcmp(out, all + i * OUT_LEN, OUT_LEN) == 0);
    }
    free(bytes), free(all);
}

static void leaves(void) {
    enum { CHUNK = K12_CHUNK_LEN };
    unsigned char *message = pattern(3 * CHUNK), values[64];
    OK(k12_hash_leaves(K12_M14, CHUNK, NULL, 0, NULL, 0));
    REFUSES(ALGORITHM, k12_hash_leaves(K12_TURBOSHAKE128, CHUNK, message, CHUNK, out, 32));
    REFUSES(NULL, k12_hash_leaves(K12_KT128, CHUNK, NULL, CHUNK, out, 32));
    REFUSES(NULL, k12_hash_leaves(K12_KT128, CHUNK, message, CHUNK, NULL, 32));
    REFUSES(FIRST_CHUNK, k12_hash_leaves(K12_KT128, 0, message, CHUNK, out, 32));
    REFUSES(CHUNKS, k12_hash_leaves(K12_KT128, CHUNK + 1, message, CHUNK, out, 32));
    REFUSES(CHUNKS, k12_hash_leaves(K12_KT128, CHUNK, message, CHUNK + 1, out, 32));
    REFUSES(VALUES, k12_hash_leaves(K12_KT128, CHUNK, message, CHUNK, out, 64));
    REFUSES(VALUES, k12_hash_leaves(K12_KT256, CHUNK, message, CHUNK, out, 32));
    REFUSES(OVERLAP, k12_hash_leaves(K12_KT128, CHUNK, message, CHUNK, message + CHUNK - 1, 32));
    OK(k12_hash_leaves(K12_KT128, CHUNK, message + CHUNK, 2 * CHUNK, values, 64));

    REFUSES(NULL, k12_absorb_leaves(NULL, CHUNK, values, 64));
    OK(k12_init(&hasher, K12_TURBOSHAKE128));
    OK(k12_update(&hasher, message, CHUNK));
    REFUSES(ALGORITHM, k12_absorb_leaves(&hasher, CHUNK, values, 64));
    OK(k12_init(&hasher, K12_KT128));
    REFUSES(FIRST_CHUNK, k12_absorb_leaves(&hasher, 0, values, 64));
    REFUSES(ORDER, k12_absorb_leaves(&hasher, CHUNK, values, 64));
    OK(k12_update(&hasher, message, CHUNK - 1));
    REFUSES(CHUNKS, k12_absorb_leaves(&hasher, CHUNK - 1, values, 64));
    OK(k12_update(&hasher, message + CHUNK - 1, 1));
    REFUSES(ORDER, k12_absorb_leaves(&hasher, 2 * CHUNK, values, 64));
    REFUSES(VALUES, k12_absorb_leaves(&hasher, CHUNK, values, 63));
    REFUSES(NULL, k12_absorb_leaves(&hasher, CHUNK, NULL, 64));
    OK(k12_absorb_leaves(&hasher, CHUNK, NULL, 0));
    OK(k12_absorb_leaves(&hasher, CHUNK, values, 64));
    REFUSES(ORDER, k12_absorb_leaves(&hasher, CHUNK, values, 64));
    OK(k12_final(&hasher, NULL, 0, out, 32));
    OK(k12_hash(K12_KT128, message, 3 * CHUNK, NULL, 0, expected, 32));
    SAME(32);
    REFUSES(STATE, k12_absorb_leaves(&hasher, 3 * CHUNK, values, 64));
    free(message);
}

int main(void) {
    null_pointers_and_lengths();
    parameters();
    phases();
    copies_are_independent();
    a_long_update_after_a_short_one();
    tags();
    overlaps();
    a_batch_of_several_groups();
    leaves();
    puts("the rules hold");
    return 0;
}
