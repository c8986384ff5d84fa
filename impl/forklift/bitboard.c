/* A bit plane per kind: one shift finds the neighbours of 64 cells at once.
 *
 * A request is a pass over the whole yard, as in `bfs`, but a word at a time and with no queue. The outside
 * floods holes in sweeps, down and up, until one adds nothing. A sweep follows a corridor only until it turns
 * back, so winding corridors take a sweep a bend: see `maze`.
 */
#include "forklift.h"

#include <stdlib.h>

enum { WORD_BITS = 64 };

/* Every plane has a line above the yard, a line below it and at least one spare bit at the end of each line.
 * All of those are outside. */
struct board {
    size_t stride; /* words from one line to the next */
    size_t size;   /* words in a plane */
    uint64_t *outside;
    uint64_t *holes; /* empty, but not yet joined to the outside */
    uint64_t *containers[KINDS];
};

static uint64_t beside_outside(const struct board *board, size_t word)
{
    const uint64_t *const outside = board->outside + word;
    return *(outside - board->stride) | outside[board->stride] | outside[0] << 1 | outside[0] >> 1 |
           outside[-1] >> (WORD_BITS - 1) | outside[1] << (WORD_BITS - 1);
}

/* Spreads the seeds both ways along their runs of `open` bits, doubling the distance at each step. */
static uint64_t fill_runs(uint64_t seeds, uint64_t open)
{
    uint64_t links = open & open >> 1; /* bit i: open all the way from i to i + distance */
    for (int distance = 1; distance < WORD_BITS && links; distance *= 2) {
        seeds |= (seeds & links) << distance | (seeds >> distance & links);
        links &= links >> distance;
    }
    return seeds;
}

static inline bool flood_word(const struct board *board, size_t word)
{
    const uint64_t holes = board->holes[word];
    const uint64_t seeds = holes & beside_outside(board, word);
    if (!seeds)
        return false;
    const uint64_t flooded = fill_runs(seeds, holes);
    board->outside[word] |= flooded;
    board->holes[word] = holes & ~flooded;
    return true;
}

static bool sweep(struct board board, bool downwards)
{
    bool grew = false;
    for (size_t word = board.stride; word < board.size - board.stride; word++)
        grew |= flood_word(&board, downwards ? word : board.size - 1 - word);
    return grew;
}

static void serve(struct board board, struct request request)
{
    uint64_t *const containers = board.containers[request.kind];
    const uint64_t craned = request.by_crane ? UINT64_MAX : 0;
    for (size_t word = board.stride; word < board.size - board.stride; word++) {
        const uint64_t taken = containers[word] & (craned | beside_outside(&board, word));
        containers[word] &= ~taken;
        board.holes[word] |= taken;
    }
    while (sweep(board, true) && sweep(board, false))
        continue;
}

/* Lines run along the yard's longer side, so that a thin yard wastes no bits. */
static bool board_create(struct board *board, const struct yard *yard)
{
    const bool turned = yard->rows > yard->columns;
    const size_t lines = turned ? yard->columns : yard->rows;
    const size_t length = turned ? yard->rows : yard->columns;
    board->stride = length / WORD_BITS + 1;
    board->size = (lines + 2) * board->stride;
    board->outside = calloc((KINDS + 2) * board->size, sizeof *board->outside);
    if (!board->outside)
        return false;
    board->holes = board->outside + board->size;
    for (size_t kind = 0; kind < KINDS; kind++)
        board->containers[kind] = board->holes + (kind + 1) * board->size;

    for (size_t word = 0; word < board->size; word++)
        board->outside[word] = UINT64_MAX;
    for (size_t line = 0; line < lines; line++) {
        const size_t first_word = (line + 1) * board->stride;
        for (size_t bit = 0; bit < length; bit++) {
            const uint8_t kind = yard->kinds[turned ? bit * lines + line : line * length + bit];
            board->containers[kind][first_word + bit / WORD_BITS] |= UINT64_C(1) << bit % WORD_BITS;
        }
        for (size_t word = 0; word < board->stride; word++)
            board->outside[first_word + word] =
                word + 1 < board->stride ? 0 : UINT64_MAX << length % WORD_BITS;
    }
    return true;
}

static enum outcome solve(const struct yard *yard, size_t *remaining)
{
    struct board board;
    if (!board_create(&board, yard))
        return OUT_OF_MEMORY;
    for (size_t index = 0; index < yard->request_count; index++)
        serve(board, yard->requests[index]);
    *remaining = 0;
    for (size_t word = 0; word < board.size; word++)
        *remaining += (size_t)__builtin_popcountll(~(board.outside[word] | board.holes[word]));
    free(board.outside);
    return SOLVED;
}

FORKLIFT_IMPLEMENTATION(.name = "bitboard",
                        .idea = "a bit plane per kind; exposes and floods by word-wide shifts",
                        .cost = "O(cells × (requests + sweeps) / 64)", .solve = solve);
