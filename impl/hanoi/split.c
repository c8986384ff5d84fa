/* Quicksort on three pegs, with shortest plans for small groups from a table.
 *
 * Any disk may lie on any other, so whatever is under a group can be ignored. Deal the group onto the other
 * two pegs, large disks to one and small to the other; sort the large ones onto the destination, then the
 * small ones on top of them. Nothing is ever gathered back, so a halving costs one move a disk where `radix`
 * pays two.
 *
 * The last three halvings are one look-up (parts/optimal.h), and a group that is already in order is only
 * carried. The halving itself, which `planner` shares, is in parts/halving.c.
 */
#include "hanoi.h"
#include "impl/hanoi/parts/halving.h"
#include "impl/hanoi/parts/optimal.h"

static enum outcome solve(const struct hanoi *hanoi, struct plan *plan)
{
    return sort_by_halves(hanoi, OPTIMAL_DISKS, sort_from_table, plan);
}

HANOI_IMPLEMENTATION(.name = "split", .idea = "quicksort on three pegs, with shortest plans for small groups",
                     .cost = "O(N log N)", .design = "halving", .table_bytes = OPTIMAL_TABLE_BYTES,
                     .tuned = true, .solve = solve);
