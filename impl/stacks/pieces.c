/* A piece table: a stack is a sequence of slices of the original crates, which never move.
 *
 * A move cuts at most one slice in two and carries whole slices, however many crates they hold. Wins while
 * the crates far outnumber the moves. But every move adds a slice, so once there have been as many moves as
 * crates this is `array-block` with eight bytes to a crate: see `tall`.
 */
#include "impl/stacks/stacks.h"

#include <stdlib.h>

/* Indexes of the original crates. A piece lies upside down when `top` is the smaller. */
struct piece {
    uint32_t bottom;
    uint32_t top;
};

struct sequence {
    struct piece *pieces; /* from the bottom up */
    size_t count;
    size_t capacity;
};

static uint32_t length(struct piece piece)
{
    return (piece.top > piece.bottom ? piece.top - piece.bottom : piece.bottom - piece.top) + 1;
}

static bool make_room(struct sequence *sequence, size_t extra)
{
    if (sequence->count + extra <= sequence->capacity)
        return true;
    const size_t capacity = 2 * (sequence->count + extra);
    struct piece *const pieces = realloc(sequence->pieces, capacity * sizeof *pieces);
    if (!pieces)
        return false;
    sequence->pieces = pieces;
    sequence->capacity = capacity;
    return true;
}

/* Leaves the lowest `kept` crates in the piece and returns the others. */
static struct piece cut(struct piece *piece, uint32_t kept)
{
    const bool upright = piece->top > piece->bottom;
    const struct piece upper = {upright ? piece->bottom + kept : piece->bottom - kept, piece->top};
    piece->top = upright ? upper.bottom - 1 : upper.bottom + 1;
    return upper;
}

static bool carry(struct sequence *source, struct sequence *target, uint32_t count, enum crane crane)
{
    size_t first = source->count;
    uint32_t covered = 0;
    while (covered < count && first > 0)
        covered += length(source->pieces[--first]);
    const size_t carried = source->count - first;
    if (carried == 0)
        return true;
    if (!make_room(target, carried))
        return false;

    struct piece *const from = source->pieces + first;
    struct piece *const to = target->pieces + target->count;
    const struct piece lowest = covered > count ? cut(from, covered - count) : *from;
    for (size_t index = 0; index < carried; index++) {
        const struct piece piece = index == 0 ? lowest : from[index];
        if (crane == CRANE_9000)
            to[carried - 1 - index] = (struct piece){.bottom = piece.top, .top = piece.bottom};
        else
            to[index] = piece;
    }
    source->count = first + (covered > count);
    target->count += carried;
    return true;
}

static bool play(const struct stacks *stacks, enum crane crane, struct sequence *sequences)
{
    for (size_t stack = 0; stack < stacks->count; stack++) {
        if (!make_room(&sequences[stack], 1))
            return false;
        sequences[stack].pieces[0] = (struct piece){stacks->floors[stack], stacks->floors[stack + 1] - 1};
        sequences[stack].count = stacks_height(stacks, stack) > 0;
    }
    for (size_t index = 0; index < stacks->move_count; index++) {
        const struct move move = stacks->moves[index];
        if (move.from == move.to)
            continue;
        if (!carry(&sequences[move.from], &sequences[move.to], move.count, crane))
            return false;
    }
    return true;
}

static enum outcome solve(const struct stacks *stacks, enum crane crane, char *tops)
{
    struct sequence *const sequences = calloc(stacks->count, sizeof *sequences);
    if (!sequences)
        return OUT_OF_MEMORY;
    const bool played = play(stacks, crane, sequences);
    for (size_t stack = 0; stack < stacks->count; stack++) {
        const struct sequence *const sequence = &sequences[stack];
        tops[stack] = NO_CRATE;
        if (sequence->count > 0)
            tops[stack] = stacks->crates[sequence->pieces[sequence->count - 1].top];
        free(sequence->pieces);
    }
    free(sequences);
    return played ? SOLVED : OUT_OF_MEMORY;
}

STACKS_IMPLEMENTATION(.name = "pieces",
                      .idea = "a stack is a sequence of slices of the original crates; a move splits one",
                      .cost = "O(slices moved)", .solve = solve);
