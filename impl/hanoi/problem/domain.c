/* The inputs that the judge really sets, and the bounds on a plan's length. */
#include "impl/hanoi/problem/rules.h"

#include <math.h>

bool hanoi_in_judge_domain(const struct instance *instance)
{
    const struct hanoi *const hanoi = hanoi_of(instance);
    if (hanoi->disks > HANOI_JUDGE_DISKS)
        return false;
    bool seen[HANOI_JUDGE_DISKS + 1] = {false};
    for (size_t disk = 0; disk < hanoi->disks; disk++) {
        if (seen[hanoi->radii[disk]])
            return false;
        seen[hanoi->radii[disk]] = true;
    }
    return true;
}

uint64_t hanoi_move_limit(size_t disks)
{
    return disks <= HANOI_JUDGE_DISKS ? HANOI_JUDGE_MOVES : 0;
}

/* A shortest plan never moves a disk twice running, which leaves four choices a move. So there are fewer than
 * 4^K such plans of up to K moves, and each sorts only one of the N! permutations. */
double hanoi_counting_bound(size_t disks)
{
    int sign = 0;
    return fmax((double)disks, ceil(lgamma_r((double)disks + 1, &sign) / log(4)));
}
