/* The inner loops of `trace`, compiled once for each instruction set: see impl/core/vector.h. */

/* Each move waits for the one before it, so what counts is the length of that chain. The marks are kept as
 * offsets from the current move's cut: then the test and both outcomes, already measured from the next cut,
 * are computed side by side, and only a blend follows. Offsets are biased so that signed order is unsigned.
 */
__attribute__((always_inline)) static inline void VECTOR(carry_marks)(vector_u32 *offsets, enum crane crane,
                                                                      struct undoing move, uint32_t next_cut)
{
    for (size_t part = 0; part < FEW_STACKS * sizeof(uint32_t) / VECTOR_BYTES; part++) {
        const vector_u32 offset = offsets[part];
        const vector_u32 left = offset + (move.cut - next_cut);
        const vector_u32 carried = crane == CRANE_9000 ? (move.base + move.count - 1 - next_cut) - offset
                                                       : offset + (move.base - next_cut);
        offsets[part] = vector_if_less((vector_i32)offset,
                                       (vector_i32){0} + (int32_t)(move.count + OFFSET_BIAS), carried, left);
    }
}

__attribute__((always_inline)) static inline void
VECTOR(undo_few_by)(const struct stacks *stacks, enum crane crane, uint32_t *marks, uint32_t *heights)
{
    vector_u32 offsets[FEW_STACKS * sizeof(uint32_t) / VECTOR_BYTES];
    memcpy(offsets, marks, sizeof offsets);
    /* The move in hand: at first an idle one, whose cut makes the marks their own biased offsets. */
    struct undoing move = {.cut = OFFSET_BIAS};
    for (size_t index = stacks->move_count; index-- > 0;) {
        const struct move next = stacks->moves[index];
        const uint32_t count = next.from == next.to ? 0 : next.count;
        const uint32_t cut = heights[next.to] -= count;
        const uint32_t base = heights[next.from];
        heights[next.from] = base + count;
        VECTOR(carry_marks)(offsets, crane, move, cut);
        move = (struct undoing){cut, count, base};
    }
    VECTOR(carry_marks)(offsets, crane, move, OFFSET_BIAS);
    memcpy(marks, offsets, sizeof offsets);
}

static inline void VECTOR(undo_few)(const struct stacks *stacks, enum crane crane, uint32_t *marks,
                                    uint32_t *heights)
{
    const struct stacks unaliased = *stacks;
    if (crane == CRANE_9000)
        VECTOR(undo_few_by)(&unaliased, CRANE_9000, marks, heights);
    else
        VECTOR(undo_few_by)(&unaliased, CRANE_9001, marks, heights);
}

/* Copies a whole vector of marks, and advances the shelves' ends by as many as the move really carries. */
static bool VECTOR(undo_many)(const struct stacks *stacks, enum crane crane, struct marks *marks)
{
    enum { LANES = VECTOR_BYTES / sizeof(int64_t) };
    struct shelf *const shelves = marks->shelves;
    int64_t *slots = marks->slots.data;
    const struct move *const first = stacks->moves;
    for (const struct move *next = first + stacks->move_count; next > first;) {
        const struct move move = *--next;
        if (move.from == move.to)
            continue;
        struct shelf *const landed = &shelves[move.to];
        struct shelf *const source = &shelves[move.from];
        const int64_t cut = landed->height - (int64_t)move.count;
        vector_i64 highest;
        memcpy(&highest, slots + landed->end - LANES, sizeof highest);
        /* The marks are in order, so those under the cut are the first lanes. */
        const uint64_t under_cut =
            vector_sign_bits((vector_u8)(highest - cut * MARK_STEP)) & UINT64_C(0x8080808080808080);
        const uint32_t carried = LANES - (uint32_t)(64 - __builtin_clzll(under_cut | 1)) / 8;
        if (carried == LANES || source->end + carried > source->limit) {
            if (!marks_undo(marks, move, crane))
                return false;
            slots = marks->slots.data;
            continue;
        }

        vector_i64 returned;
        if (crane == CRANE_9000) {
            int64_t reversed[LANES];
            for (size_t lane = 0; lane < LANES; lane++)
                reversed[lane] = highest[LANES - 1 - lane];
            memcpy(&returned, reversed, sizeof returned);
            /* Flipping a height's bits makes it -1 - height. */
            returned = (vector_i64)((vector_u64)(returned ^ -MARK_STEP) +
                                    (uint64_t)((source->height + (int64_t)landed->height) * MARK_STEP));
        } else {
            memcpy(&returned, slots + landed->end - carried, sizeof returned);
            returned = (vector_i64)((vector_u64)returned + (uint64_t)((source->height - cut) * MARK_STEP));
        }
        int64_t *const place = slots + source->end;
        landed->height = (int32_t)cut;
        landed->end -= carried;
        source->height += (int32_t)move.count;
        source->end += carried;
        memcpy(place, &returned, sizeof returned);
    }
    return true;
}
