/* Writes a tower as text. */
#include "impl/hanoi/problem/numbers.h"
#include "impl/hanoi/problem/rules.h"

#include <inttypes.h>

enum { CHUNK_BYTES = 16384 };

/* Writes `number` so that it ends at `end`, and returns where it starts. */
static char *put_number_before(char *end, uint32_t number)
{
    do
        *--end = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    return end;
}

void hanoi_write(const struct instance *instance, FILE *stream)
{
    const struct hanoi *const hanoi = hanoi_of(instance);
    fprintf(stream, "%" PRIu32 "\n", hanoi->disks);
    /* Digits come lowest first, so each chunk is filled from its end. */
    char chunk[CHUNK_BYTES];
    const size_t per_chunk = CHUNK_BYTES / (MOST_DIGITS + 1);
    for (size_t first = 0; first < hanoi->disks && !ferror(stream); first += per_chunk) {
        char *at = chunk + CHUNK_BYTES;
        const size_t end = first + per_chunk < hanoi->disks ? first + per_chunk : hanoi->disks;
        for (size_t disk = end; disk > first; disk--) {
            *--at = disk == hanoi->disks ? '\n' : ' ';
            at = put_number_before(at, hanoi->radii[disk - 1]);
        }
        fwrite(at, 1, (size_t)(chunk + CHUNK_BYTES - at), stream);
    }
}
