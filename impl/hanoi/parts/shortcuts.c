#include "impl/hanoi/parts/shortcuts.h"

#include <string.h>

static size_t drop(uint8_t *moves, size_t length, size_t index)
{
    memmove(moves + index, moves + index + 1, length - index - 1);
    return length - 1;
}

/* Joins the first move to its disk's next one, if it can. Meanwhile the disk may lie on any peg that never
 * sinks below its present height and is back at that height when the disk is wanted. Returns the new length.
 */
static size_t join(uint8_t *moves, size_t length)
{
    const unsigned left = move_from(moves[0]);
    const unsigned stop = move_to(moves[0]);
    int heights[PEG_SLOTS] = {0};
    bool sank[PEG_SLOTS] = {false};
    size_t next = 1;
    for (; next < length; next++) {
        const unsigned from = move_from(moves[next]);
        sank[from] |= --heights[from] < 0;
        if (sank[stop])
            break;
        heights[move_to(moves[next])]++;
    }
    if (next == length)
        return length;

    const unsigned reached = move_to(moves[next]);
    if (!sank[left] && heights[left] == 0) {
        moves[next] = move_of(left, reached);
        return drop(moves, reached == left ? drop(moves, length, next) : length, 0);
    }
    if (!sank[reached] && heights[reached] == 0) {
        moves[0] = move_of(left, reached);
        return drop(moves, length, next);
    }
    return length;
}

size_t take_shortcuts(uint8_t *moves, size_t length)
{
    /* Backwards, so that the moves after each one are already as few as they will be. */
    for (size_t first = length; first-- > 0;)
        for (size_t before = 0; first < length && length != before;) {
            before = length;
            length = first + join(moves + first, length - first);
        }
    return length;
}
