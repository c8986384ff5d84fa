/* Finding where a line ends needs nothing from the line before, so lines need not wait for each other. Those
 * of a real puzzle are checked and converted a vector of lines at a time; others a word at a time. */
#include "impl/stacks/problem/usual_moves.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a word's first byte is taken to be its lowest");

enum {
    BLOCK = 64,
    MOST_LINES_IN_BLOCK = (BLOCK + SHORTEST_USUAL_LINE - 1) / SHORTEST_USUAL_LINE,
    BATCH_BLOCKS = 32,
    BATCH_LINES = BATCH_BLOCKS * MOST_LINES_IN_BLOCK,
    BYTES_BETWEEN_ATTEMPTS = 32 * 1024,
};

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* The last 24 bytes of each line, up to the first byte of its end, as three words. */
struct batch {
    _Alignas(BLOCK) uint64_t heads[BATCH_LINES + 8];
    _Alignas(BLOCK) uint64_t middles[BATCH_LINES + 8];
    _Alignas(BLOCK) uint64_t tails[BATCH_LINES + 8];
    _Alignas(BLOCK) struct move moves[BATCH_LINES + 8];
    size_t count;
    const char *end;
};

static inline uint64_t word_at(const char *at)
{
    uint64_t word;
    memcpy(&word, at, sizeof word);
    return word;
}

/* `word` has fewer than eight letters. */
static inline bool take_word(const char **at, const char *word)
{
    const size_t length = strlen(word);
    const bool found = memcmp(*at, word, length) == 0;
    *at += length;
    return found;
}

/* Takes one to seven digits, joining them in pairs, then fours, then all together. */
static inline bool take_number(const char **at, uint32_t *number)
{
    const uint64_t values = word_at(*at) ^ EACH_BYTE('0');
    const uint64_t others = ((values + EACH_BYTE(0x80 - 10)) | values) & EACH_BYTE(0x80);
    const unsigned digits = (unsigned)__builtin_ctzll(others | UINT64_C(1) << 63) / 8;
    uint64_t joined = values << ((64 - 8 * digits) % 64);
    joined = (joined * (1 + (10 << 8)) >> 8) & UINT64_C(0x00FF00FF00FF00FF);
    joined = (joined * (1 + (100 << 16)) >> 16) & UINT64_C(0x0000FFFF0000FFFF);
    *number = (uint32_t)(joined * (1 + (UINT64_C(10000) << 32)) >> 32);
    *at += digits;
    return digits > 0;
}

/* Reads within a block of `at`. */
static inline bool parse_line(const char *at, const char *feed, size_t stack_count, struct move *move)
{
    uint32_t count;
    uint32_t from;
    uint32_t to;
    if (!take_word(&at, "move ") || !take_number(&at, &count) || !take_word(&at, " from ") ||
        !take_number(&at, &from) || !take_word(&at, " to ") || !take_number(&at, &to))
        return false;
    *move = (struct move){.count = count, .from = (uint16_t)(from - 1), .to = (uint16_t)(to - 1)};
    return at + (*at == '\r') == feed && from - 1 < stack_count && to - 1 < stack_count;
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

static inline bool track(struct usual_run *run, uint32_t *heights, const struct move *move)
{
    const uint32_t count = move->count;
    const size_t from = move->from;
    const size_t to = move->to;
    if (count > heights[from] && !borrow(run, from, count))
        return false;
    heights[from] -= count;
    heights[to] += count;
    return true;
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
