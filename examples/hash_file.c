/*
 * Prints a file's KT128 digest, on all cores: hash_file FILE
 *
 *     cc -O2 -pthread hash_file.c $(pkg-config --cflags --libs k12) -o hash_file
 *
 * The threads hash a stretch of the file to its values, a piece at a time. The hasher then takes those in order,
 * and the next stretch begins. So memory does not grow with the file.
 */

#define _FILE_OFFSET_BITS 64
#define _POSIX_C_SOURCE 200809L

#include <errno.h>
#include <fcntl.h>
#include <k12.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    /* A piece stays in the core's cache between its read and its hash. */
    PIECE_LEN = 32 * K12_CHUNK_LEN,
    PIECES_IN_STRETCH = 1024,
    MAX_THREADS = 32
};

typedef struct {
    int file;
    uint64_t offset;
    size_t pieces;
    pthread_mutex_t lock;
    size_t next_piece; /* Under the lock. */
    unsigned char values[PIECES_IN_STRETCH][PIECE_LEN / K12_CHUNK_LEN * 32];
} stretch;

static void fail(const char *cause) {
    fprintf(stderr, "hash_file: %s\n", cause);
    /* Several threads may fail at once, and exit is not safe then. */
    _exit(1);
}

static void check(int result) {
    if (result != K12_OK) fail(k12_error_message(result));
}

static void read_exactly(int file, unsigned char *bytes, size_t len, uint64_t offset) {
    for (size_t done = 0; done < len;) {
        ssize_t count = pread(file, bytes + done, len - done, (off_t)(offset + done));
        if (count <= 0) fail(count < 0 ? strerror(errno) : "the file shrank while it was read");
        done += (size_t)count;
    }
}

static size_t claim_piece(stretch *work) {
    pthread_mutex_lock(&work->lock);
    size_t piece = work->next_piece++;
    pthread_mutex_unlock(&work->lock);
    return piece;
}

/* What each thread does. */
static void *hash_pieces(void *shared) {
    stretch *work = shared;
    void *buffer;
    /* The kernel copies fastest to the start of a page. */
    if (posix_memalign(&buffer, 4096, PIECE_LEN) != 0) fail("out of memory");
    for (size_t piece; (piece = claim_piece(work)) < work->pieces;) {
        uint64_t offset = work->offset + (uint64_t)piece * PIECE_LEN;
        read_exactly(work->file, buffer, PIECE_LEN, offset);
        check(k12_hash_leaves(K12_KT128, offset, buffer, PIECE_LEN, work->values[piece], sizeof work->values[piece]));
    }
    free(buffer);
    return NULL;
}

static void hash_stretch(stretch *work) {
    pthread_t threads[MAX_THREADS];
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    int started = 0;
    work->next_piece = 0;
    /* This thread works too, so it does not matter if another cannot be started. */
    while (started + 1 < cores && started < MAX_THREADS &&
           pthread_create(&threads[started], NULL, hash_pieces, work) == 0) {
        started++;
    }
    hash_pieces(work);
    while (started > 0) pthread_join(threads[--started], NULL);
}

/* Appends the first chunk as bytes, and every whole piece after it as values. Gives the length of all that. */
static uint64_t hash_on_threads(k12_hasher *hasher, int file, uint64_t file_len) {
    static stretch work = {.lock = PTHREAD_MUTEX_INITIALIZER};
    unsigned char first[K12_CHUNK_LEN];
    read_exactly(file, first, sizeof first, 0);
    check(k12_update(hasher, first, sizeof first));

    work.file = file;
    for (work.offset = sizeof first; file_len - work.offset >= PIECE_LEN; work.offset += work.pieces * PIECE_LEN) {
        uint64_t left = (file_len - work.offset) / PIECE_LEN;
        work.pieces = left < PIECES_IN_STRETCH ? (size_t)left : PIECES_IN_STRETCH;
        hash_stretch(&work);
        check(k12_absorb_leaves(hasher, work.offset, work.values, work.pieces * sizeof work.values[0]));
    }
    return work.offset;
}

int main(int argc, char **argv) {
    static k12_hasher hasher;
    static unsigned char buffer[PIECE_LEN];
    unsigned char digest[32];
    struct stat before, after;
    if (argc != 2) fail("usage: hash_file FILE");
    int file = open(argv[1], O_RDONLY);
    if (file < 0 || fstat(file, &before) != 0) fail(strerror(errno));

    check(k12_init(&hasher, K12_KT128));
    if (S_ISREG(before.st_mode) && before.st_size > 4 * PIECE_LEN) {
        uint64_t done = hash_on_threads(&hasher, file, (uint64_t)before.st_size);
        if (lseek(file, (off_t)done, SEEK_SET) < 0) fail(strerror(errno));
    }
    /* This is the end of a long file, and all of a short one or a pipe. */
    for (ssize_t len; (len = read(file, buffer, sizeof buffer)) != 0;) {
        if (len < 0) fail(strerror(errno));
        check(k12_update(&hasher, buffer, (size_t)len));
    }
    check(k12_final(&hasher, NULL, 0, digest, sizeof digest));

    /* This notices most writers. k12sum also notices one that is as quick as the file system's clock. */
    if (fstat(file, &after) != 0) fail(strerror(errno));
    if (S_ISREG(before.st_mode) && (after.st_size != before.st_size || after.st_ctim.tv_sec != before.st_ctim.tv_sec ||
                                    after.st_ctim.tv_nsec != before.st_ctim.tv_nsec)) {
        fail("the file changed while it was read");
    }
    for (size_t i = 0; i < sizeof digest; i++) printf("%02x", digest[i]);
    if (puts("") == EOF || fflush(stdout) != 0) fail(strerror(errno));
    return 0;
}
