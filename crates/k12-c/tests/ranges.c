/* Verifies ranges with indexes that k12sum wrote. Run it in the repository's root. */

#include "check.h"

enum { CHUNK = K12_CHUNK_LEN, FILE_LEN = 4 * CHUNK + 100 };

#define FAILS(error, call) CHECK((call) == K12_ERROR_##error)

static k12_index index_, other;
static unsigned char *file, digest[64];

/* Exactly the file's bytes, so that AddressSanitizer sees a read past them. */
static unsigned char *load(const char *path, size_t *len) {
    FILE *stream = fopen(path, "rb");
    CHECK(stream != NULL && fseek(stream, 0, SEEK_END) == 0);
    *len = (size_t)ftell(stream);
    unsigned char *bytes = pattern(*len);
    rewind(stream);
    CHECK(fread(bytes, 1, *len, stream) == *len && fclose(stream) == 0);
    return bytes;
}

static void covers(uint64_t start, uint64_t end, uint64_t expected_start, uint64_t expected_end) {
    OK(k12_index_cover(&index_, start, end, &start, &end));
    CHECK(start == expected_start && end == expected_end);
    OK(k12_index_verify(&index_, start, file + start, (size_t)(end - start)));
}

static void an_open_index(void) {
    uint64_t len = 7;
    FAILS(NULL, k12_index_cover(&index_, 0, 1, &len, NULL));
    FAILS(NULL, k12_index_file_len(&index_, NULL));
    FAILS(NULL, k12_index_file_len(NULL, &len));
    CHECK(len == 7);
    OK(k12_index_file_len(&index_, &len));
    CHECK(len == FILE_LEN);
    covers(0, UINT64_MAX, 0, FILE_LEN);
    covers(10000, 20000, CHUNK, 3 * CHUNK);
    covers(FILE_LEN - 1, FILE_LEN, 4 * CHUNK, FILE_LEN);
    covers(FILE_LEN, UINT64_MAX, FILE_LEN, FILE_LEN);
    covers(20000, 10000, 2 * CHUNK, 2 * CHUNK);

    FAILS(NULL, k12_index_verify(&index_, 0, NULL, CHUNK));
    FAILS(NULL, k12_index_verify(NULL, 0, file, CHUNK));
    FAILS(CHUNKS, k12_index_verify(&index_, 1, file + 1, CHUNK - 1));
    FAILS(CHUNKS, k12_index_verify(&index_, 0, file, FILE_LEN - 1));
    FAILS(PAST_END, k12_index_verify(&index_, CHUNK, file, FILE_LEN));
    FAILS(PAST_END, k12_index_verify(&index_, UINT64_MAX - CHUNK + 1, file, CHUNK));
    FAILS(DAMAGED, k12_index_verify(&index_, CHUNK, file + 2 * CHUNK, CHUNK));

    /* A copy outlives its original. */
    other = index_;
    memset(&index_, 0xA5, sizeof index_);
    FAILS(STATE, k12_index_verify(&index_, 0, NULL, 0));
    for (size_t at = 99; at < FILE_LEN; at += CHUNK) {
        file[at] ^= 1;
        FAILS(DAMAGED, k12_index_verify(&other, 0, file, FILE_LEN));
        OK(k12_index_verify(&other, 0, file, at - 99));
        file[at] ^= 1;
    }
}

/* An index that was open before must not go on vouching for its file. */
#define REFUSES(error, ...)                                                             \
    (index_ = other, CHECK(k12_index_open(&index_, __VA_ARGS__) == K12_ERROR_##error), \
     FAILS(STATE, k12_index_verify(&index_, 0, file, CHUNK)))

static void try_index(int algorithm, const char *path) {
    size_t len;
    unsigned char *stored = load(path, &len);
    OK(k12_hash(algorithm, file, FILE_LEN, "c", 1, digest, 64));
    OK(k12_index_open(&index_, algorithm, stored, len, digest, 16, "c", 1));
    OK(k12_index_open(&index_, algorithm, stored, len, digest, 64, "c", 1));
    an_open_index();

    FAILS(NULL, k12_index_open(NULL, algorithm, stored, len, digest, 32, "c", 1));
    REFUSES(NULL, algorithm, NULL, len, digest, 32, "c", 1);
    REFUSES(ALGORITHM, 0, stored, len, digest, 32, "c", 1);
    REFUSES(ALGORITHM, K12_TURBOSHAKE128, stored, len, digest, 32, NULL, 0);
    REFUSES(OTHER_ALGORITHM, K12_M14, stored, len, digest, 32, "c", 1);
    REFUSES(SHORT_DIGEST, algorithm, stored, len, digest, 15, "c", 1);
    REFUSES(SHORT_DIGEST, algorithm, stored, len, NULL, 0, "c", 1);
    REFUSES(WRONG_DIGEST, algorithm, stored, len, digest, 32, NULL, 0);
    digest[63] ^= 1;
    REFUSES(WRONG_DIGEST, algorithm, stored, len, digest, 64, "c", 1);
    REFUSES(MALFORMED, algorithm, NULL, 0, digest, 32, "c", 1);
    for (size_t at = 0; at < len; at += 97) {
        REFUSES(MALFORMED, algorithm, stored, at, digest, 32, "c", 1);
        stored[at] ^= 0x40;
        REFUSES(MALFORMED, algorithm, stored, len, digest, 32, "c", 1);
        stored[at] ^= 0x40;
    }
    free(stored);
}

int main(void) {
    static k12_hasher hasher;
    OK(k12_init(&hasher, K12_KT128));
    FAILS(STATE, k12_index_verify((const k12_index *)(const void *)&hasher, 0, NULL, 0));
    file = pattern(FILE_LEN);
    try_index(K12_KT128, "crates/k12-cli/tests/cli/released/kt128.index");
    try_index(K12_KT256, "crates/k12-cli/tests/cli/released/kt256.index");
    free(file);
    puts("the indexes verify");
    return 0;
}
