/* Runs the table on standard input through every way to hash, and prints how many rows passed. */

#include "check.h"

typedef struct {
    unsigned char *bytes;
    size_t len;
} field;

typedef struct {
    int algorithm, is_keyed, is_turboshake;
    field message, custom, key;
    size_t out_len;
} row;

static field from_hex(const char *hex) {
    field parsed = {pattern(strlen(hex) / 2), strlen(hex) / 2};
    for (size_t i = 0; i < parsed.len; i++) CHECK(sscanf(hex + 2 * i, "%2hhx", &parsed.bytes[i]) == 1);
    return parsed;
}

static const char *next_cell(void) {
    const char *cell = strtok(NULL, "\t\n");
    CHECK(cell != NULL);
    return cell;
}

static field next_field(void) {
    const char *cell = next_cell();
    if (strncmp(cell, "hex:", 4) == 0) return from_hex(cell + 4);
    size_t len = strcmp(cell, "empty") == 0 ? 0 : strtoul(cell + strlen("ptn:"), NULL, 10);
    return (field){pattern(len), len};
}

static int algorithm_of(const char *name) {
    const char *names[] = {"KT128", "KT256", "M14", "TurboSHAKE128", "TurboSHAKE256", "HopMAC128", "HopMAC256"};
    const int algorithms[] = {K12_KT128, K12_KT256, K12_M14, K12_TURBOSHAKE128, K12_TURBOSHAKE256, K12_KT128, K12_KT256};
    for (int i = 0; i < 7; i++) {
        if (strcmp(name, names[i]) == 0) return algorithms[i];
    }
    return 0;
}

static void at_once(const row *r, unsigned char *out) {
    const field m = r->message, c = r->custom;
    if (r->is_keyed) {
        OK(k12_hopmac(r->algorithm, r->key.bytes, r->key.len, m.bytes, m.len, c.bytes, c.len, out, r->out_len));
    } else if (r->is_turboshake) {
        OK(k12_turboshake(r->algorithm, c.bytes[0], m.bytes, m.len, out, r->out_len));
    } else {
        OK(k12_hash(r->algorithm, m.bytes, m.len, c.bytes, c.len, out, r->out_len));
    }
}

static void in_a_batch(const row *r, unsigned char *out) {
    const void *messages[] = {"other", r->message.bytes, NULL};
    const size_t lens[] = {5, r->message.len, 0};
    const field c = r->custom;
    unsigned char *all = pattern(3 * r->out_len);
    if (r->is_keyed) {
        OK(k12_hopmac_many(r->algorithm, r->key.bytes, r->key.len, messages, lens, 3, c.bytes, c.len, all, r->out_len));
    } else if (r->is_turboshake) {
        OK(k12_turboshake_many(r->algorithm, c.bytes[0], messages, lens, 3, all, r->out_len));
    } else {
        OK(k12_hash_many(r->algorithm, messages, lens, 3, c.bytes, c.len, all, r->out_len));
    }
    memcpy(out, all + r->out_len, r->out_len);
    free(all);
}

/* The pieces grow from none to several times the hasher's buffer, and start small again. */
static void in_pieces(const row *r, unsigned char *out) {
    k12_hasher hasher;
    const field c = r->is_turboshake ? (field){NULL, 0} : r->custom;
    if (r->is_keyed) {
        OK(k12_init_hopmac(&hasher, r->algorithm, r->key.bytes, r->key.len));
    } else if (r->is_turboshake) {
        OK(k12_init_turboshake(&hasher, r->algorithm, r->custom.bytes[0]));
    } else {
        OK(k12_init(&hasher, r->algorithm));
    }
    for (size_t done = 0, len = 0; done < r->message.len; done += len) {
        len = (3 * len + 1) % 200003;
        len = len < r->message.len - done ? len : r->message.len - done;
        OK(k12_update(&hasher, r->message.bytes + done, len));
    }
    size_t first = r->out_len / 3;
    OK(k12_final(&hasher, c.bytes, c.len, out, first));
    OK(k12_squeeze(&hasher, out + first, first));
    OK(k12_squeeze(&hasher, out + 2 * first, r->out_len - 2 * first));
}

/* Bytes and values take turns, in runs that grow, so that values follow bytes that are still gathered. */
static void in_leaves(const row *r, unsigned char *out) {
    k12_hasher hasher;
    const field m = r->message;
    if (r->is_turboshake) {
        at_once(r, out);
        return;
    }
    OK(r->is_keyed ? k12_init_hopmac(&hasher, r->algorithm, r->key.bytes, r->key.len) : k12_init(&hasher, r->algorithm));
    size_t done = 0;
    for (size_t count = 1; done + (count + 1) * K12_CHUNK_LEN <= m.len; count = 3 * count % 41) {
        size_t len = count * K12_CHUNK_LEN, values_len = count * (r->algorithm == K12_KT128 ? 32 : 64);
        unsigned char *values = pattern(values_len);
        OK(k12_update(&hasher, m.bytes + done, K12_CHUNK_LEN));
        done += K12_CHUNK_LEN;
        OK(k12_hash_leaves(r->algorithm, done, m.bytes + done, len, values, values_len));
        OK(k12_absorb_leaves(&hasher, done, values, values_len));
        done += len;
        free(values);
    }
    if (done < m.len) OK(k12_update(&hasher, m.bytes + done, m.len - done));
    OK(k12_final(&hasher, r->custom.bytes, r->custom.len, out, r->out_len));
}

int main(void) {
    static char line[1 << 16];
    void (*const ways[])(const row *, unsigned char *) = {at_once, in_a_batch, in_pieces, in_leaves};
    int count = 0;
    CHECK(fgets(line, sizeof line, stdin) != NULL);
    for (; fgets(line, sizeof line, stdin) != NULL; count++) {
        strtok(line, "\t");
        const char *name = next_cell();
        row r = {.algorithm = algorithm_of(name), .is_keyed = name[0] == 'H', .is_turboshake = name[0] == 'T'};
        r.message = next_field();
        r.custom = next_field();
        r.key = next_field();
        r.out_len = strtoul(next_cell(), NULL, 10);
        size_t skip = strtoul(next_cell(), NULL, 10);
        field expected = from_hex(next_cell());
        CHECK(skip + expected.len == r.out_len);
        for (int way = 0; way < 4; way++) {
            unsigned char *out = pattern(r.out_len);
            ways[way](&r, out);
            if (memcmp(out + skip, expected.bytes, expected.len) != 0) {
                fprintf(stderr, "row %d is wrong in way %d\n", count + 1, way);
                return 1;
            }
            free(out);
        }
        free(r.message.bytes), free(r.custom.bytes), free(r.key.bytes), free(expected.bytes);
    }
    printf("%d vectors passed\n", count);
    return 0;
}
