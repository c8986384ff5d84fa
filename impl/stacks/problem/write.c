/* An instance as text, in the puzzle's own form. */
#include "impl/stacks/problem/rules.h"

#include <string.h>

enum { LONGEST_PIECE = 64, LABEL_MODULUS = 1000 };

/* Gathers small pieces, since a call to stdio costs more than a move's line does. */
struct writer {
    FILE *stream;
    char *at;
    char bytes[1 << 16];
};

static void flush(struct writer *writer)
{
    fwrite(writer->bytes, 1, (size_t)(writer->at - writer->bytes), writer->stream);
    writer->at = writer->bytes;
}

/* Makes room for LONGEST_PIECE bytes. */
static char *next_piece(struct writer *writer)
{
    if (writer->at > writer->bytes + sizeof writer->bytes - LONGEST_PIECE)
        flush(writer);
    return writer->at;
}

static char *put_text(char *at, const char *text)
{
    return mempcpy(at, text, strlen(text));
}

static char *put_number(char *at, uint32_t number)
{
    char *end = at + 1;
    for (uint32_t rest = number; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > at; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

static void write_row(struct writer *writer, const struct stacks *stacks, size_t level, size_t width)
{
    for (size_t stack = 0; stack < width; stack++) {
        char *const cell = next_piece(writer);
        const bool has_crate = level < stacks_height(stacks, stack);
        writer->at = put_text(cell, has_crate ? "[ ] " : "    ");
        if (has_crate)
            cell[1] = stacks->crates[stacks->floors[stack] + level];
    }
    writer->at[-1] = '\n';
}

/* Rows are padded, as the puzzle's are, unless nearly all of a large drawing would be padding. */
static void write_rows(struct writer *writer, const struct stacks *stacks)
{
    size_t rows = 0;
    for (size_t stack = 0; stack < stacks->count; stack++)
        if (stacks_height(stacks, stack) > rows)
            rows = stacks_height(stacks, stack);
    const bool padded = rows * stacks->count <= 16 * (stacks->crate_count + stacks->count);

    size_t written = 0;
    /* Going down, a row only ever gets wider: each stack that is taller than all to its right ends some. */
    while (written < rows) {
        size_t width = stacks->count;
        size_t next_height = 0;
        for (; !padded && stacks_height(stacks, width - 1) < rows - written; width--)
            if (stacks_height(stacks, width - 1) > next_height)
                next_height = stacks_height(stacks, width - 1);
        for (; written < rows - next_height; written++)
            write_row(writer, stacks, rows - 1 - written, width);
    }
}

static void write_labels(struct writer *writer, size_t count)
{
    for (size_t stack = 0; stack < count; stack++) {
        const uint32_t label = (uint32_t)((stack + 1) % LABEL_MODULUS);
        char *const cell = next_piece(writer);
        writer->at = put_text(cell, "    ");
        put_number(cell + (label < 10), label);
    }
    writer->at[-1] = '\n';
    *writer->at++ = '\n';
}

void stacks_write(const struct instance *instance, FILE *stream)
{
    const struct stacks stacks = stacks_of(instance);
    struct writer writer;
    writer.stream = stream;
    writer.at = writer.bytes;
    write_rows(&writer, &stacks);
    write_labels(&writer, stacks.count);
    for (const struct move *move = stacks.moves; move < stacks.moves + stacks.move_count; move++) {
        char *at = put_number(put_text(next_piece(&writer), "move "), move->count);
        at = put_number(put_text(at, " from "), move->from + 1U);
        at = put_number(put_text(at, " to "), move->to + 1U);
        writer.at = put_text(at, "\n");
    }
    flush(&writer);
}
