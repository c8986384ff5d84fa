/* Simpler towers for a failing one: without a half of it, then a quarter, and so on down to single disks.
 *
 * Each share is cut once by height and once by radius, since the disks that matter may be close in either.
 * What remains keeps its order and its ties, so a permutation stays a permutation. The last step closes the
 * gaps between the radii.
 */
#include "impl/hanoi/parts/radii.h"
#include "impl/hanoi/problem/rules.h"

#include <stdlib.h>

/* The disks whose height, or radius less one, lies in [first, end). */
struct cut {
    bool by_radius;
    size_t first;
    size_t end;
};

/* Keeps the disks outside the cut. Radii fall to their ranks; unless `close_gaps`, by no more than the number
 * of disks cut, in case the failure needs a radius to be missing. */
static enum shrink_step apply(const struct hanoi *hanoi, struct cut cut, bool close_gaps,
                              struct buffer *candidate)
{
    struct hanoi *const smaller = hanoi_create(candidate, hanoi->disks);
    if (!smaller)
        return SHRINK_END;
    uint32_t kept = 0;
    for (size_t disk = 0; disk < hanoi->disks; disk++) {
        const size_t place = cut.by_radius ? hanoi->radii[disk] - 1 : disk;
        if (place < cut.first || place >= cut.end)
            smaller->radii[kept++] = hanoi->radii[disk];
    }
    uint32_t *const ranks = rank_radii(smaller->radii, kept, hanoi->disks);
    if (!ranks)
        return SHRINK_END;
    const uint32_t drop = close_gaps ? hanoi->disks : hanoi->disks - kept;
    bool changed = kept < hanoi->disks;
    for (size_t disk = 0; disk < kept; disk++) {
        const uint32_t radius = smaller->radii[disk];
        smaller->radii[disk] = radius > ranks[radius] + drop ? radius - drop : ranks[radius];
        changed |= smaller->radii[disk] != radius;
    }
    free(ranks);
    smaller->disks = kept;
    candidate->size -= (hanoi->disks - kept) * sizeof *smaller->radii;
    return changed && kept > 0 ? SHRINK_CANDIDATE : SHRINK_SKIP;
}

enum shrink_step hanoi_shrink(const struct instance *instance, size_t step, struct buffer *candidate)
{
    const struct hanoi *const hanoi = hanoi_of(instance);
    const size_t disks = hanoi->disks;
    for (size_t shares = 2; shares < 2 * disks; shares *= 2) {
        if (step < 2 * shares) {
            const size_t share = step / 2;
            const struct cut cut = {step % 2 == 1, share * disks / shares, (share + 1) * disks / shares};
            return apply(hanoi, cut, false, candidate);
        }
        step -= 2 * shares;
    }
    return step == 0 ? apply(hanoi, (struct cut){0}, true, candidate) : SHRINK_END;
}
