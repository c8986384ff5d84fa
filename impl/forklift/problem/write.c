/* Writes the plain form, a block at a time: a call to stdio for each short line would cost more than the
 * rest. */
#include "impl/forklift/problem/rules.h"

#include <inttypes.h>

enum { BLOCK_BYTES = 1 << 16 };

struct output {
    FILE *stream;
    size_t used;
    char block[BLOCK_BYTES];
};

static void flush(struct output *output)
{
    fwrite(output->block, 1, output->used, output->stream);
    output->used = 0;
}

/* The next `count` bytes of the block. */
static char *claim(struct output *output, size_t count)
{
    if (count > BLOCK_BYTES - output->used)
        flush(output);
    output->used += count;
    return output->block + output->used - count;
}

static void write_line(struct output *output, const uint8_t *kinds, size_t count)
{
    while (count > 0) {
        const size_t piece = count < BLOCK_BYTES ? count : BLOCK_BYTES;
        char *const letters = claim(output, piece);
        for (size_t index = 0; index < piece; index++)
            letters[index] = (char)('A' + kinds[index]);
        kinds += piece;
        count -= piece;
    }
    *claim(output, 1) = '\n';
}

void forklift_write(const struct instance *instance, FILE *stream)
{
    const struct yard yard = forklift_yard(instance);
    struct output output = {.stream = stream};
    fprintf(stream, "%" PRIu32 " %" PRIu32 " %zu\n", yard.rows, yard.columns, yard.request_count);
    for (size_t row = 0; row < yard.rows; row++)
        write_line(&output, yard.kinds + row * yard.columns, yard.columns);
    for (size_t index = 0; index < yard.request_count; index++) {
        const struct request request = yard.requests[index];
        write_line(&output, (const uint8_t[]){request.kind, request.kind}, request.by_crane ? 2 : 1);
    }
    flush(&output);
}
