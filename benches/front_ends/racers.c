/* The C side of race.py's rows. racers.rs does the same work in Rust. */

#include <k12.h>

void c_hash(const unsigned char *data, size_t len, unsigned char *digest) {
    k12_hash(K12_KT128, data, len, NULL, 0, digest, 32);
}

void c_update(const unsigned char *data, size_t len, size_t piece_len, unsigned char *digest) {
    k12_hasher hasher;
    k12_init(&hasher, K12_KT128);
    for (size_t done = 0; done < len; done += piece_len) k12_update(&hasher, data + done, piece_len);
    k12_final(&hasher, NULL, 0, digest, 32);
    k12_clear(&hasher);
}
