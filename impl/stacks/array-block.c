/* Array stacks that move a block at a time.
 *
 * The crates of a move lie side by side, so one copy carries them all, many bytes to an instruction. That
 * divides the cost of a long move by a constant, and leaves `tall` quadratic.
 */
#include "impl/stacks/parts/piles.h"

/* Swapping the bytes of a word reverses eight crates at once. */
static void copy_reversed(char *restrict to, const char *restrict from, size_t count)
{
    for (uint64_t word; count >= sizeof word; to += sizeof word) {
        count -= sizeof word;
        memcpy(&word, from + count, sizeof word);
        word = __builtin_bswap64(word);
        memcpy(to, &word, sizeof word);
    }
    while (count > 0)
        *to++ = from[--count];
}

static void carry(struct pile *source, struct pile *target, size_t count, enum crane crane)
{
    source->height -= count;
    if (crane == CRANE_9000)
        copy_reversed(target->crates + target->height, source->crates + source->height, count);
    else
        memcpy(target->crates + target->height, source->crates + source->height, count);
    target->height += count;
}

static enum outcome solve(const struct stacks *stacks, enum crane crane, char *tops)
{
    return piles_solve(stacks, crane, tops, carry);
}

STACKS_IMPLEMENTATION(.name = "array-block", .idea = "arrays; one copy or reversed copy per move",
                      .cost = "O(crates moved)", .design = "array", .solve = solve);
