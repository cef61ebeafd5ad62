/* What the test programs share. */

#include <k12.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), exit(1)))

#define OK(call) CHECK((call) == K12_OK)

/* Exactly `len` bytes of the RFC's pattern, so that AddressSanitizer sees a copy that goes past them. */
static inline unsigned char *pattern(size_t len) {
    unsigned char *bytes = len > 0 ? (unsigned char *)malloc(len) : NULL;
    for (size_t i = 0; i < len; i++) bytes[i] = (unsigned char)(i % 251);
    return bytes;
}
