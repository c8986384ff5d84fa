/* The checker: any plan that sorts the tower is right, so it is replayed. */
#include "impl/hanoi/problem/rules.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct pegs {
    uint32_t *bottom[PEG_SLOTS];
    uint32_t *top[PEG_SLOTS]; /* one past the top disk */
};

static bool is_peg(unsigned peg)
{
    return peg >= START_PEG && peg <= GOAL_PEG;
}

static bool replay(struct pegs *pegs, const uint8_t *moves, size_t length, struct error *error)
{
    for (size_t index = 0; index < length; index++) {
        const unsigned from = move_from(moves[index]);
        const unsigned to = move_to(moves[index]);
        if (!is_peg(from) || !is_peg(to))
            return refuse(error, "move %zu (%u %u) names peg %u, but the pegs are 1, 2 and 3", index + 1,
                          from, to, is_peg(from) ? to : from);
        if (pegs->top[from] == pegs->bottom[from])
            return refuse(error, "move %zu (%u %u) takes a disk from peg %u, which is empty", index + 1, from,
                          to, from);
        const uint32_t radius = *--pegs->top[from];
        *pegs->top[to]++ = radius;
    }
    return true;
}

static bool check_ending(const struct pegs *pegs, struct error *error)
{
    const uint32_t *const goal = pegs->bottom[GOAL_PEG];
    for (const uint32_t *disk = goal + 1; disk < pegs->top[GOAL_PEG]; disk++)
        if (disk[0] > disk[-1])
            return refuse(error,
                          "disk %td from the bottom of peg 3 has radius %" PRIu32
                          " and ends on a smaller one, of radius %" PRIu32,
                          disk - goal + 1, disk[0], disk[-1]);
    for (unsigned peg = START_PEG; peg < GOAL_PEG; peg++)
        if (pegs->top[peg] > pegs->bottom[peg])
            return refuse(error, "a disk of radius %" PRIu32 " ends on peg %u, not on peg 3 (%td left there)",
                          pegs->top[peg][-1], peg, pegs->top[peg] - pegs->bottom[peg]);
    return true;
}

bool hanoi_check(const struct task *task, const struct buffer *answer, uint64_t *score, struct error *error)
{
    const struct hanoi *const hanoi = hanoi_of(task->instance);
    const size_t disks = hanoi->disks;
    uint32_t *const radii = calloc(3 * disks, sizeof *radii);
    if (!radii)
        return refuse_memory(error);
    struct pegs pegs = {0};
    for (unsigned peg = START_PEG; peg <= GOAL_PEG; peg++)
        pegs.bottom[peg] = pegs.top[peg] = radii + (peg - START_PEG) * disks;
    pegs.top[START_PEG] = mempcpy(radii, hanoi->radii, disks * sizeof *radii);
    const bool sorts = replay(&pegs, answer->data, answer->size, error) && check_ending(&pegs, error);
    free(radii);
    if (!sorts)
        return false;

    const uint64_t limit = hanoi_move_limit(disks);
    if (limit > 0 && answer->size > limit)
        return refuse(error, "the plan has %zu moves, but the judge allows %" PRIu64 " for up to %d disks",
                      answer->size, limit, HANOI_JUDGE_DISKS);
    *score = answer->size;
    return true;
}
