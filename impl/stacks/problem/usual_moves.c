/* Finding where a line ends needs nothing from the line before, so lines need not wait for each other. A
 * batch of lines is found, cut into 64-bit words, and then checked and converted with a line in each vector
 * lane. */
#include "impl/stacks/problem/usual_moves.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a word's first byte is taken to be its lowest");

enum {
    BLOCK = 64,
    MOST_LINES_IN_BLOCK = (BLOCK + SHORTEST_USUAL_LINE - 1) / SHORTEST_USUAL_LINE,
    FIRST_BATCH_BYTES = 2 * BLOCK, /* little is wasted on a text whose lines are not usual */
    BATCH_BYTES = 32 * BLOCK,
    BATCH_SLOTS = BATCH_BYTES / BLOCK * MOST_LINES_IN_BLOCK + BLOCK / sizeof(uint64_t),
};

/* A line's last 24 bytes; the eight where its count starts; its length. */
enum { HEAD, MIDDLE, TAIL, COUNT, LENGTH, WORDS_IN_LINE };

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))
#define LAST_BIT (UINT64_C(1) << 63)

struct batch {
    _Alignas(BLOCK) uint64_t words[WORDS_IN_LINE][BATCH_SLOTS];
    struct move moves[BATCH_SLOTS];
    const char *feeds[BATCH_SLOTS]; /* where each line ends */
};

static inline uint64_t word_at(const char *at)
{
    uint64_t word;
    memcpy(&word, at, sizeof word);
    return word;
}

static inline void copy_end(struct batch *batch, size_t line, const char *end)
{
    batch->words[HEAD][line] = word_at(end - 24);
    batch->words[MIDDLE][line] = word_at(end - 16);
    batch->words[TAIL][line] = word_at(end - 8);
}

/* Fills the last vector's spare lanes with copies of the first line, which can add no new fault. */
static inline void pad(struct batch *batch, size_t words, size_t count)
{
    for (size_t word = 0; word < words; word++)
        for (size_t spare = 0; spare < BLOCK / sizeof(uint64_t); spare++)
            batch->words[word][count + spare] = batch->words[word][0];
}

/* Cuts lines into all five words for as long as they start like moves, and returns how many did. */
static inline size_t cut_lines(const char *at, struct batch *batch, size_t line_count)
{
    size_t line = 0;
    for (; line < line_count; line++) {
        const char *const feed = batch->feeds[line];
        if (feed - at < SHORTEST_USUAL_LINE - 1 || memcmp(at, "move ", strlen("move ")) != 0)
            break;
        const char *const end = feed - (feed[-1] == '\r');
        copy_end(batch, line, end);
        batch->words[COUNT][line] = word_at(at + strlen("move "));
        batch->words[LENGTH][line] = (uint64_t)(end - at);
        at = feed + 1;
    }
    if (line > 0)
        pad(batch, WORDS_IN_LINE, line);
    return line;
}

__attribute__((cold)) static bool borrow(struct usual_run *run, size_t stack, uint32_t count)
{
    const uint32_t lacking = count - run->heights[stack];
    if (lacking > run->credit)
        return false;
    run->credit -= lacking;
    run->debts[stack] += lacking;
    run->heights[stack] += lacking;
    return true;
}

/* Returns how many of the moves, from the first, take no more crates than there are. */
static inline size_t track(struct usual_run *run, const struct move *moves, size_t move_count)
{
    uint32_t *const heights = run->heights;
    for (size_t index = 0; index < move_count; index++) {
        const uint32_t count = moves[index].count;
        const size_t from = moves[index].from;
        const size_t to = moves[index].to;
        if (count > heights[from] && !borrow(run, from, count))
            return index;
        heights[from] -= count;
        heights[to] += count;
    }
    return move_count;
}

#define VECTOR_KERNEL "impl/stacks/problem/usual_moves_kernel.h"
#include "impl/core/vector.h"

void stacks_read_usual_moves(struct usual_run *run)
{
    VECTOR_CHOOSE(read_run)(run);
}

size_t stacks_count_lines(const char *at, const char *end)
{
    return VECTOR_CHOOSE(count_lines)(at, end);
}
