/* Simpler forms of a failing instance: fewer moves, else fewer stacks, else fewer crates, else shorter moves.
 *
 * Each family of steps edits a draft without care for the heights; building the candidate then shortens any
 * move that its source cannot supply.
 */
#include "impl/stacks/problem/instance.h"
#include "impl/stacks/problem/rules.h"

#include <stdlib.h>
#include <string.h>

struct draft {
    size_t count;
    const char **bottoms;
    uint32_t *heights;
    size_t move_count;
    struct move *moves;
    uint32_t spared;       /* crates that every move must leave on its source */
    struct buffer *replay; /* what `bottoms` points into, if not the original */
};

/* False: this step makes no candidate. */
typedef bool editor(const struct stacks *stacks, size_t step, struct draft *draft);

struct span {
    size_t start;
    size_t end;
};

/* Step 0 is all of `total`, 1 and 2 its halves, then its quarters, down to single items or none. */
static struct span span_at(size_t total, size_t step)
{
    size_t parts = 1;
    for (; step >= parts; parts *= 2)
        step -= parts;
    return (struct span){.start = total * step / parts, .end = total * (step + 1) / parts};
}

static size_t span_steps(size_t total)
{
    size_t parts = 1;
    while (parts < total)
        parts *= 2;
    return 2 * parts - 1;
}

static size_t tallest_except(const uint32_t *heights, size_t count, size_t excluded)
{
    size_t tallest = excluded == 0;
    for (size_t stack = 0; stack < count; stack++)
        if (stack != excluded && heights[stack] > heights[tallest])
            tallest = stack;
    return tallest;
}

static const uint32_t probe_counts[] = {1, 2, 3, 5, 10, 11, 20, 50, 100, 300, 1000};

/* Many mistakes depend only on a move's length. So keep the drawing, heap crates on its tallest stack as
 * needed, and make one move from there. No stack is emptied, which keeps a judge's input in its domain. */
static bool probe(const struct stacks *stacks, size_t step, struct draft *draft)
{
    uint32_t *const heights = stacks->count > 1 ? stacks_heights(stacks) : NULL;
    if (!heights)
        return false;
    const uint32_t count = probe_counts[step];
    const size_t heap = tallest_except(heights, stacks->count, SIZE_MAX);
    bool done = false;
    for (draft->move_count = 0; !done && draft->move_count < stacks->move_count; draft->move_count++) {
        const size_t other = tallest_except(heights, stacks->count, heap);
        done = heights[heap] > count;
        if (!done && heights[other] < 2)
            break;
        const uint32_t wanted = count + 1 - heights[heap];
        draft->moves[draft->move_count] =
            done ? (struct move){count, (uint16_t)heap, heap == 0}
                 : (struct move){wanted < heights[other] ? wanted : heights[other] - 1, (uint16_t)other,
                                 (uint16_t)heap};
        stacks_track(heights, draft->moves[draft->move_count]);
    }
    free(heights);
    return done && draft->move_count < stacks->move_count;
}

/* Each span is tried twice, the second time without emptying a stack. */
static bool drop_moves(const struct stacks *stacks, size_t step, struct draft *draft)
{
    const struct span span = span_at(stacks->move_count, step / 2);
    memmove(draft->moves + span.start, draft->moves + span.end,
            (stacks->move_count - span.end) * sizeof *draft->moves);
    draft->move_count -= span.end - span.start;
    draft->spared = step % 2;
    return span.end > span.start;
}

/* Draws the stacks as they are after the first moves: half of them, a quarter, and so on. */
static bool play_ahead(const struct stacks *stacks, size_t step, struct draft *draft)
{
    const size_t played = stacks->move_count >> (step / 2 + 1);
    draft->replay = played > 0 ? stacks_replay(stacks, (enum crane)(step % 2), played) : NULL;
    if (!draft->replay)
        return false;
    for (size_t stack = 0; stack < stacks->count; stack++) {
        draft->bottoms[stack] = draft->replay[stack].data;
        draft->heights[stack] = (uint32_t)draft->replay[stack].size;
    }
    draft->move_count -= played;
    memcpy(draft->moves, stacks->moves + played, draft->move_count * sizeof *draft->moves);
    return true;
}

/* Drops, all at once, the stacks that no move names and the crates that none can uncover. */
static bool drop_untouched(const struct stacks *stacks, size_t step, struct draft *draft)
{
    (void)step;
    struct use {
        uint64_t depth; /* 0 for a stack that no move names */
        uint16_t number;
    } *const uses = stacks->move_count > 0 ? calloc(stacks->count, sizeof *uses) : NULL;
    if (!uses)
        return false;
    for (const struct move *move = stacks->moves; move < stacks->moves + stacks->move_count; move++) {
        uses[move->from].depth += move->count + (uses[move->from].depth == 0);
        uses[move->to].depth += uses[move->to].depth == 0;
    }
    size_t crate_count = 0;
    draft->count = 0;
    for (size_t stack = 0; stack < stacks->count; stack++) {
        if (uses[stack].depth == 0)
            continue;
        const uint32_t height = stacks_height(stacks, stack);
        const uint32_t kept = uses[stack].depth < height ? (uint32_t)uses[stack].depth : height;
        uses[stack].number = (uint16_t)draft->count;
        draft->bottoms[draft->count] = draft->bottoms[stack] + height - kept;
        draft->heights[draft->count++] = kept;
        crate_count += kept;
    }
    for (struct move *move = draft->moves; move < draft->moves + draft->move_count; move++)
        *move = (struct move){move->count, uses[move->from].number, uses[move->to].number};
    free(uses);
    return draft->count < stacks->count || crate_count < stacks->crate_count;
}

static bool drop_stacks(const struct stacks *stacks, size_t step, struct draft *draft)
{
    const struct span span = span_at(stacks->count, step);
    const size_t dropped = span.end - span.start;
    draft->count -= dropped;
    for (size_t stack = span.start; stack < draft->count; stack++) {
        draft->bottoms[stack] = draft->bottoms[stack + dropped];
        draft->heights[stack] = draft->heights[stack + dropped];
    }
    draft->move_count = 0;
    for (size_t index = 0; index < stacks->move_count; index++) {
        struct move move = stacks->moves[index];
        if (move.from - span.start < dropped || move.to - span.start < dropped)
            continue;
        move.from = (uint16_t)(move.from < span.start ? move.from : move.from - dropped);
        move.to = (uint16_t)(move.to < span.start ? move.to : move.to - dropped);
        draft->moves[draft->move_count++] = move;
    }
    return dropped > 0 && draft->count > 0;
}

/* An amount is cut by all of it, a half or a quarter. A step that works is repeated, so none may be timid. */
enum { CUTS = 3 };

static uint32_t cut_of(uint32_t amount, size_t step)
{
    const uint32_t parts = 1U << step % CUTS;
    return (amount + parts - 1) / parts;
}

static bool drop_bottom_crates(const struct stacks *stacks, size_t step, struct draft *draft)
{
    (void)stacks;
    const size_t stack = step / CUTS;
    const uint32_t cut = cut_of(draft->heights[stack], step);
    draft->bottoms[stack] += cut;
    draft->heights[stack] -= cut;
    return cut > 0;
}

static bool shorten_move(const struct stacks *stacks, size_t step, struct draft *draft)
{
    (void)stacks;
    struct move *const move = &draft->moves[step / CUTS];
    const uint32_t cut = cut_of(move->count, step);
    move->count -= cut;
    return cut > 0 && move->count > 0;
}

static bool build(struct draft *draft, struct buffer *candidate)
{
    char *crates = stacks_begin(candidate, draft->count, draft->heights);
    if (!crates)
        return false;
    for (size_t stack = 0; stack < draft->count; stack++)
        crates = mempcpy(crates, draft->bottoms[stack], draft->heights[stack]);
    for (size_t index = 0; index < draft->move_count; index++) {
        struct move move = draft->moves[index];
        const uint32_t height = draft->heights[move.from];
        const uint32_t available = height > draft->spared ? height - draft->spared : 0;
        if (move.count > 0 && available == 0)
            continue;
        move.count = move.count < available ? move.count : available;
        struct move *const added = stacks_add_moves(candidate, 1);
        if (!added)
            return false;
        *added = move;
        stacks_track(draft->heights, move);
    }
    return true;
}

/* A step that runs out of memory is skipped: the instance so far is still a good one to report. */
static enum shrink_step try_step(const struct stacks *stacks, editor *edit, size_t step,
                                 struct buffer *candidate)
{
    struct draft draft = {.count = stacks->count,
                          .bottoms = malloc(stacks->count * sizeof *draft.bottoms),
                          .heights = stacks_heights(stacks),
                          .move_count = stacks->move_count,
                          .moves = malloc((stacks->move_count + 1) * sizeof *draft.moves)};
    bool made = draft.bottoms && draft.heights && draft.moves;
    if (made) {
        for (size_t stack = 0; stack < stacks->count; stack++)
            draft.bottoms[stack] = stacks->crates + stacks->floors[stack];
        memcpy(draft.moves, stacks->moves, stacks->move_count * sizeof *draft.moves);
        made = edit(stacks, step, &draft) && build(&draft, candidate);
    }
    stacks_free_replay(stacks, draft.replay);
    free(draft.moves);
    free(draft.heights);
    free(draft.bottoms);
    return made ? SHRINK_CANDIDATE : SHRINK_SKIP;
}

enum shrink_step stacks_shrink(const struct instance *instance, size_t step, struct buffer *candidate)
{
    const struct stacks stacks = stacks_of(instance);
    const size_t halvings = (size_t)(63 - __builtin_clzll(stacks.move_count | 1));
    /* Work on one stack at a time waits until bolder steps have left only a few. */
    const bool is_wide = stacks.count > 16;
    const struct {
        editor *edit;
        size_t steps;
    } families[] = {
        {probe, sizeof probe_counts / sizeof *probe_counts},
        {drop_moves, 2 * span_steps(stacks.move_count)},
        {play_ahead, 2 * halvings},
        {drop_untouched, 1},
        {drop_stacks, span_steps(is_wide ? 4 : stacks.count)},
        {drop_bottom_crates, is_wide ? 0 : CUTS * stacks.count},
        {shorten_move, CUTS * stacks.move_count},
    };
    for (size_t family = 0; family < sizeof families / sizeof *families; family++) {
        if (step < families[family].steps)
            return try_step(&stacks, families[family].edit, step, candidate);
        step -= families[family].steps;
    }
    return SHRINK_END;
}
