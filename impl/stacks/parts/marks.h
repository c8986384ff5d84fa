/* The marks that `trace` carries backwards. Heights count from a stack's final top, and may be negative. */
#pragma once

#include "impl/stacks/stacks.h"

#include <stdlib.h>

/* With few stacks, a mark is one 32-bit number: each stack owns a span of them, and starts in its middle. */
enum { FEW_STACKS = 16, STACK_SPAN = 1 << 28 };

#define OFFSET_BIAS (UINT32_C(1) << 31)

/* A move being undone: `count` crates go from above the height `cut` back to above the height `base`. */
struct undoing {
    uint32_t cut;
    uint32_t count;
    uint32_t base;
};

/* With many, a mark has its height in the upper half of 64 bits, and the stack that it ends on in the lower.
 * Each stack's marks lie in one shelf of a shared array, lowest first. */
#define MARK_STEP (INT64_C(1) << 32)
#define BELOW_ALL_MARKS (INT64_MIN / 2)

enum {
    SHELF_MARGIN = 8,       /* slots under and over a shelf, so that a whole vector always fits */
    FIRST_SHELF = 8,        /* its capacity */
    SLOTS_PER_STACK = 512,  /* past this on average, give up */
    CARRIED_PER_MOVE = 256, /* likewise: a move in the tree would be cheaper */
};

struct shelf {
    int32_t height;
    uint32_t start;
    uint32_t end;
    uint32_t limit;
};

struct marks {
    struct shelf *shelves;
    struct buffer slots; /* of int64_t */
    size_t most_slots;
    int64_t allowance; /* how many more marks may be carried one by one */
};

/* Moves the shelf to a new place with room for `capacity` marks. */
static inline bool marks_reshelve(struct marks *marks, struct shelf *shelf, uint32_t capacity)
{
    const size_t used = marks->slots.size / sizeof(int64_t);
    const size_t added = SHELF_MARGIN + (size_t)capacity + SHELF_MARGIN;
    if (used + added > marks->most_slots || !buffer_extend(&marks->slots, added * sizeof(int64_t)))
        return false;
    int64_t *const slots = marks->slots.data;
    uint32_t end = (uint32_t)used;
    while (end < used + SHELF_MARGIN)
        slots[end++] = BELOW_ALL_MARKS;
    const uint32_t start = end;
    for (uint32_t slot = shelf->start; slot < shelf->end; slot++)
        slots[end++] = slots[slot];
    *shelf = (struct shelf){.height = shelf->height, .start = start, .end = end, .limit = start + capacity};
    return true;
}

/* Marks the top of every stack. */
static inline bool marks_place(struct marks *marks, const struct stacks *stacks)
{
    *marks = (struct marks){.shelves = calloc(stacks->count, sizeof *marks->shelves),
                            .most_slots = SLOTS_PER_STACK * stacks->count,
                            .allowance = CARRIED_PER_MOVE * (int64_t)stacks->move_count};
    const size_t usual_slots = stacks->count * (FIRST_SHELF + 2 * SHELF_MARGIN) * 3 / 2;
    if (!marks->shelves || !buffer_reserve(&marks->slots, usual_slots * sizeof(int64_t)))
        return false;
    for (size_t stack = 0; stack < stacks->count; stack++) {
        struct shelf *const shelf = &marks->shelves[stack];
        if (!marks_reshelve(marks, shelf, FIRST_SHELF))
            return false;
        ((int64_t *)marks->slots.data)[shelf->end++] = -MARK_STEP + (int64_t)stack;
    }
    return true;
}

/* Undoes any move that is not onto itself, a mark at a time. False: out of memory, or of patience. */
__attribute__((cold)) static inline bool marks_undo(struct marks *marks, struct move move, enum crane crane)
{
    struct shelf *const landed = &marks->shelves[move.to];
    struct shelf *const source = &marks->shelves[move.from];
    landed->height -= (int32_t)move.count;
    const int64_t cut = landed->height * MARK_STEP;
    uint32_t carried = 0;
    while (((const int64_t *)marks->slots.data)[landed->end - 1 - carried] >= cut)
        carried++;
    marks->allowance -= carried;
    if (marks->allowance < 0 || (source->end + carried > source->limit &&
                                 !marks_reshelve(marks, source, 2 * (source->end - source->start + carried))))
        return false;

    int64_t *const slots = marks->slots.data;
    landed->end -= carried;
    for (uint32_t index = 0; index < carried; index++) {
        const int64_t mark = slots[landed->end + (crane == CRANE_9000 ? carried - 1 - index : index)] - cut;
        const int64_t above_cut = crane == CRANE_9000 ? move.count - 1 - mark / MARK_STEP : mark / MARK_STEP;
        slots[source->end++] = (source->height + above_cut) * MARK_STEP + mark % MARK_STEP;
    }
    source->height += (int32_t)move.count;
    return true;
}

/* Once every move is undone. */
static inline void marks_read(const struct marks *marks, const struct stacks *stacks, char *tops)
{
    const int64_t *const slots = marks->slots.data;
    for (size_t stack = 0; stack < stacks->count; stack++) {
        const struct shelf *const shelf = &marks->shelves[stack];
        for (uint32_t slot = shelf->start; slot < shelf->end; slot++)
            tops[(uint32_t)slots[slot]] =
                crate_at_depth(stacks, stack, (uint32_t)(shelf->height - 1 - (slots[slot] >> 32)));
    }
}

static inline void marks_free(struct marks *marks)
{
    free(marks->shelves);
    buffer_free(&marks->slots);
}
