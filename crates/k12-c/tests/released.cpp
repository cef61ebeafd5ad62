// The released interface, from C++. If this fails, mend the library.
// A pointer to each function holds it to its type, and linking holds it to its name.

#include <array>
#include <string>
#include <thread>
#include <type_traits>
#include <vector>

#include "check.h"

using in = const void *;
using ins = const void *const *;
using lens = const size_t *;
using out = void *;

const char *(*error_message)(int) = k12_error_message;
int (*hash)(int, in, size_t, in, size_t, out, size_t) = k12_hash;
int (*turboshake)(int, unsigned, in, size_t, out, size_t) = k12_turboshake;
int (*hopmac)(int, in, size_t, in, size_t, in, size_t, out, size_t) = k12_hopmac;
int (*hash_many)(int, ins, lens, size_t, in, size_t, out, size_t) = k12_hash_many;
int (*turboshake_many)(int, unsigned, ins, lens, size_t, out, size_t) = k12_turboshake_many;
int (*hopmac_many)(int, in, size_t, ins, lens, size_t, in, size_t, out, size_t) = k12_hopmac_many;
int (*init)(k12_hasher *, int) = k12_init;
int (*init_turboshake)(k12_hasher *, int, unsigned) = k12_init_turboshake;
int (*init_hopmac)(k12_hasher *, int, in, size_t) = k12_init_hopmac;
int (*update)(k12_hasher *, in, size_t) = k12_update;
int (*finish)(k12_hasher *, in, size_t, out, size_t) = k12_final;
int (*squeeze)(k12_hasher *, out, size_t) = k12_squeeze;
int (*verify)(const k12_hasher *, in, size_t, in, size_t) = k12_verify;
int (*clear)(k12_hasher *) = k12_clear;
int (*hash_leaves)(int, uint64_t, in, size_t, out, size_t) = k12_hash_leaves;
int (*absorb_leaves)(k12_hasher *, uint64_t, in, size_t) = k12_absorb_leaves;
int (*index_open)(k12_index *, int, in, size_t, in, size_t, in, size_t) = k12_index_open;
int (*index_file_len)(const k12_index *, uint64_t *) = k12_index_file_len;
int (*index_cover)(const k12_index *, uint64_t, uint64_t, uint64_t *, uint64_t *) = k12_index_cover;
int (*index_verify)(const k12_index *, uint64_t, in, size_t) = k12_index_verify;

static_assert(sizeof(k12_hasher) == 67584 && K12_HASHER_SIZE == 67584, "");
static_assert(alignof(k12_hasher) <= 8 && std::is_trivially_copyable<k12_hasher>::value, "");
static_assert(K12_KT128 == 1 && K12_KT256 == 2 && K12_M14 == 3, "");
static_assert(K12_TURBOSHAKE128 == 4 && K12_TURBOSHAKE256 == 5, "");
static_assert(K12_OK == 0 && K12_ERROR_NULL == 1 && K12_ERROR_LENGTH == 2 && K12_ERROR_ALGORITHM == 3, "");
static_assert(K12_ERROR_CUSTOM == 4 && K12_ERROR_DOMAIN == 5 && K12_ERROR_STATE == 6, "");
static_assert(K12_ERROR_OVERLAP == 7 && K12_ERROR_MISMATCH == 8 && K12_ERROR_INTERNAL == 9, "");
static_assert(sizeof(k12_index) == 256 && K12_INDEX_SIZE == 256 && K12_CHUNK_LEN == 8192, "");
static_assert(alignof(k12_index) <= 8 && std::is_trivially_copyable<k12_index>::value, "");
static_assert(K12_ERROR_CHUNKS == 10 && K12_ERROR_FIRST_CHUNK == 11 && K12_ERROR_VALUES == 12, "");
static_assert(K12_ERROR_ORDER == 13 && K12_ERROR_SHORT_DIGEST == 14 && K12_ERROR_MALFORMED == 15, "");
static_assert(K12_ERROR_OTHER_ALGORITHM == 16 && K12_ERROR_WRONG_DIGEST == 17, "");
static_assert(K12_ERROR_PAST_END == 18 && K12_ERROR_DAMAGED == 19, "");

// The vector moves its hashers as it grows, and each thread then finishes one.
int main() {
    const std::string message(100000, 'k');
    std::array<unsigned char, 32> expected;
    OK(hash(K12_KT128, message.data(), message.size(), nullptr, 0, expected.data(), expected.size()));

    std::vector<k12_hasher> hashers;
    for (int count = 0; count < 5; count++) {
        hashers.emplace_back();
        OK(init(&hashers.back(), K12_KT128));
        OK(update(&hashers.back(), message.data(), 40000));
    }
    std::vector<std::thread> threads;
    for (k12_hasher &hasher : hashers) {
        threads.emplace_back([&] {
            std::array<unsigned char, 32> digest;
            OK(update(&hasher, message.data() + 40000, 60000));
            OK(finish(&hasher, nullptr, 0, digest.data(), digest.size()));
            CHECK(digest == expected);
        });
    }
    for (std::thread &thread : threads) thread.join();
    puts("the released interface holds");
}
