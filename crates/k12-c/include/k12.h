/*
 * KangarooTwelve (KT128, KT256), TurboSHAKE and HopMAC from RFC 9861, and MarsupilamiFourteen.
 *
 *     unsigned char digest[32];
 *     k12_hash(K12_KT128, "message", 7, NULL, 0, digest, sizeof digest);
 *
 * These rules hold for every function:
 *
 * - It returns K12_OK, which is 0, or an error code. After an error no output has been written.
 * - A pointer may be null if its length is 0. Any other null pointer is K12_ERROR_NULL.
 * - The output may have any length, and a shorter one is a prefix of a longer one. For full resistance to
 *   collisions take 32 bytes from the 128-bit functions, and 64 from the others.
 * - It allocates nothing, starts no thread, and picks the fastest code for the CPU by itself.
 * - No input or output may overlap the hasher or the index of the same call.
 * - Any number of threads may call at once, but only one at a time may use a given hasher.
 *
 * Licensed under MIT or Apache-2.0, at your choice.
 */

#ifndef K12_H
#define K12_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The algorithms. The first three take a customization string, and the last two a domain byte. */
enum {
    K12_KT128 = 1,
    K12_KT256 = 2,
    K12_M14 = 3,
    K12_TURBOSHAKE128 = 4,
    K12_TURBOSHAKE256 = 5
};

/* The results. A later release may add more errors. */
enum {
    K12_OK = 0,
    K12_ERROR_NULL = 1,      /* A pointer is null, and has no length of 0 to go with it. */
    K12_ERROR_LENGTH = 2,    /* A length is more than any object can have. */
    K12_ERROR_ALGORITHM = 3, /* The algorithm is unknown, or this function does not take it. */
    K12_ERROR_CUSTOM = 4,    /* TurboSHAKE was given a customization string. */
    K12_ERROR_DOMAIN = 5,    /* The domain byte is not from 0x01 to 0x7F. */
    K12_ERROR_STATE = 6,     /* The hasher or index is not set up, or is in the wrong phase for this call. */
    K12_ERROR_OVERLAP = 7,   /* The output of a batch, or the values of leaves, overlap an input. */
    K12_ERROR_MISMATCH = 8,  /* The tag is wrong. */
    K12_ERROR_INTERNAL = 9,  /* A bug in the library. Any output is of no use. */

    /* Of leaves and indexes. */
    K12_ERROR_CHUNKS = 10,          /* The bytes start or end inside a chunk. */
    K12_ERROR_FIRST_CHUNK = 11,     /* The offset is 0, but the first chunk has no value. */
    K12_ERROR_VALUES = 12,          /* values_len is not one value for each chunk. */
    K12_ERROR_ORDER = 13,           /* The offset is not the number of bytes that the hasher has taken. */
    K12_ERROR_SHORT_DIGEST = 14,    /* The digest has fewer than 16 bytes. */
    K12_ERROR_MALFORMED = 15,       /* The bytes are not a whole, sound index, or are in a newer format. */
    K12_ERROR_OTHER_ALGORITHM = 16, /* The index is for another algorithm. */
    K12_ERROR_WRONG_DIGEST = 17,    /* The index is forged or another file's, or `custom` differs. */
    K12_ERROR_PAST_END = 18,        /* The bytes go past the end of the file. */
    K12_ERROR_DAMAGED = 19          /* A chunk differs from the file's. */
};

/* Describes a result in English. The string is never null, and is not to be freed. */
const char *k12_error_message(int result);

/* ---- One message, all in memory. The output may overlap the inputs. ---- */

/*
 * Hashes with any algorithm. Different customization strings give unrelated functions, so give each use in
 * a protocol its own. TurboSHAKE takes only an empty one, and gets the domain byte 0x1F.
 */
int k12_hash(int algorithm, const void *message, size_t len, const void *custom, size_t custom_len,
             void *out, size_t out_len);

/* TurboSHAKE128 or TurboSHAKE256, with a chosen domain byte. */
int k12_turboshake(int algorithm, unsigned domain, const void *message, size_t len, void *out,
                   size_t out_len);

/*
 * HopMAC128 with K12_KT128, or HopMAC256 with K12_KT256. The key may have any length, and needs as many
 * random bits as the security that you want. Check a tag with k12_verify, and never with memcmp.
 */
int k12_hopmac(int algorithm, const void *key, size_t key_len, const void *message, size_t len,
               const void *custom, size_t custom_len, void *out, size_t out_len);

/*
 * ---- Batches. ----
 *
 * These hash several messages at once with SIMD, which for short ones is several times as fast as a loop.
 * Message i has lens[i] bytes at messages[i]. Its output has out_len bytes, at out + i * out_len.
 * Declare the array as `const void *messages[]`, since C converts no other array of pointers to that.
 */

int k12_hash_many(int algorithm, const void *const *messages, const size_t *lens, size_t count,
                  const void *custom, size_t custom_len, void *out, size_t out_len);

int k12_turboshake_many(int algorithm, unsigned domain, const void *const *messages,
                        const size_t *lens, size_t count, void *out, size_t out_len);

int k12_hopmac_many(int algorithm, const void *key, size_t key_len, const void *const *messages,
                    const size_t *lens, size_t count, const void *custom, size_t custom_len,
                    void *out, size_t out_len);

/*
 * ---- A message in pieces. ----
 *
 * Call one of the k12_init functions, k12_update any number of times, k12_final, and then k12_squeeze any
 * number of times. A hasher can be set up again in any phase.
 *
 * It owns nothing outside itself. So you may move it, abandon it, or copy it by assignment to finish the
 * message in two ways. Its bytes mean nothing to another process.
 *
 * Its size will never change. Most of it gathers small updates, so that they too can use SIMD.
 */

enum { K12_HASHER_SIZE = 67584 };

typedef struct k12_hasher {
    uint64_t opaque[K12_HASHER_SIZE / 8];
} k12_hasher;

/* Do not pack a hasher or an index. These catch a changed size, and less alignment than a pointer's. */
struct k12_hasher_alignment_ {
    char before;
    k12_hasher hasher;
};
typedef char k12_hasher_has_its_size_[sizeof(k12_hasher) == K12_HASHER_SIZE ? 1 : -1];
typedef char k12_hasher_is_aligned_[offsetof(struct k12_hasher_alignment_, hasher) >= sizeof(void *) ? 1 : -1];

/* These match k12_hash, k12_turboshake and k12_hopmac. After an error the hasher is not set up. */
int k12_init(k12_hasher *hasher, int algorithm);
int k12_init_turboshake(k12_hasher *hasher, int algorithm, unsigned domain);
int k12_init_hopmac(k12_hasher *hasher, int algorithm, const void *key, size_t key_len);

/*
 * Appends to the message. Nothing marks where one update ends, so to hash several fields, put each one's
 * length before it. After an error here or in the next three functions, the hasher is as it was.
 */
int k12_update(k12_hasher *hasher, const void *bytes, size_t len);

/* Ends the message, and writes the first bytes of output. */
int k12_final(k12_hasher *hasher, const void *custom, size_t custom_len, void *out, size_t out_len);

/* Writes the next bytes of output, after k12_final. */
int k12_squeeze(k12_hasher *hasher, void *out, size_t out_len);

/*
 * Checks HopMAC's tag of the message so far, in constant time. Call it in place of k12_final. It returns
 * K12_OK only for the right tag, of 32 bytes for HopMAC128 and 64 for HopMAC256. A tag of another length is
 * K12_ERROR_MISMATCH too, so a sender cannot make guessing easier by shortening it.
 */
int k12_verify(const k12_hasher *hasher, const void *custom, size_t custom_len, const void *tag,
               size_t tag_len);

/* Overwrites the whole hasher with zeros, in any phase. Call it if the key or the message is secret. */
int k12_clear(k12_hasher *hasher);

/*
 * ---- One message on many threads or machines. ----
 *
 * KT128, KT256 and M14 cut a message into chunks, and hash each but the first to a short value. So workers can
 * each hash a run of whole chunks, and one hasher then takes their values in place of the bytes:
 *
 *     k12_update           the first chunk, or more
 *     k12_absorb_leaves    the values of each run, in order
 *     k12_update           the rest
 *
 * A value has 32 bytes for KT128, and 64 for the others. The hasher cannot tell wrong values from right ones,
 * or those of another algorithm: it then gets the digest of some other message.
 */

enum { K12_CHUNK_LEN = 8192 };

/*
 * Writes a value for each of the whole chunks that lie at `offset` in the message. values_len must be exactly
 * their size. Runs of a multiple of 16 chunks are the fastest.
 */
int k12_hash_leaves(int algorithm, uint64_t offset, const void *chunks, size_t len, void *values,
                    size_t values_len);

/*
 * Appends the chunks at `offset` to the message, given their values. The hasher must have taken exactly
 * `offset` bytes. HopMAC takes the values of its hash, so the workers need no key. After an error the hasher is
 * as it was.
 */
int k12_absorb_leaves(k12_hasher *hasher, uint64_t offset, const void *values, size_t values_len);

/*
 * ---- Verifying any range of a file. ----
 *
 * With a file's index, which `k12sum --index` writes, each chunk can be checked against the file's digest. Only
 * the digest must come from someone you trust. The index and the file may come from anyone.
 *
 * A k12_index borrows the stored bytes, which must stay in place and unchanged while it is used. It owns nothing,
 * so you may move it, copy it or abandon it. Once it is open, any number of threads may use it at once. Its size
 * will never change.
 */

enum { K12_INDEX_SIZE = 256 };

typedef struct k12_index {
    uint64_t opaque[K12_INDEX_SIZE / 8];
} k12_index;

/*
 * Checks that `stored` is the index of a file with this digest, for KT128, KT256 or M14. Give the whole digest;
 * it needs at least 16 bytes. The algorithm and the customization string must come from where the digest does.
 * After an error the index is not set up.
 */
int k12_index_open(k12_index *index, int algorithm, const void *stored, size_t stored_len,
                   const void *digest, size_t digest_len, const void *custom, size_t custom_len);

/* Gives the length of the file. The digest vouches for it too. */
int k12_index_file_len(const k12_index *index, uint64_t *len);

/*
 * Gives the whole chunks to fetch, in order to verify the bytes from `start` up to `end`. Neither range includes
 * its end. The cover stops at the file's end, and is empty if the file has no byte in the range.
 */
int k12_index_cover(const k12_index *index, uint64_t start, uint64_t end, uint64_t *cover_start,
                    uint64_t *cover_end);

/*
 * Returns K12_OK only if the file has these bytes at `offset`. They must be whole chunks, though the file's last
 * one may be short. It cannot know how many you asked a mirror for, so check `len` too. After K12_ERROR_DAMAGED,
 * verify each chunk by itself to learn which are wrong. For full speed, give it 128 KiB or more at a time.
 */
int k12_index_verify(const k12_index *index, uint64_t offset, const void *bytes, size_t len);

#ifdef __cplusplus
}
#endif

#endif
