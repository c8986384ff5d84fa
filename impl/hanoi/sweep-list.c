/* The plan of `sweep`, on linked-list stacks: a heap node per disk.
 *
 * A move relinks the disk's node, so nothing is allocated after the start. What remains is the price of the
 * list itself: each pop waits for the load before it, and a disk takes 16 bytes where an array spends 4.
 */
#include "hanoi.h"
#include "impl/hanoi/parts/radii.h"

#include <stdlib.h>

struct node {
    struct node *below;
    uint32_t radius;
};

static void push(struct node **top, struct node *node)
{
    node->below = *top;
    *top = node;
}

static struct node *pop(struct node **top)
{
    struct node *const node = *top;
    *top = node->below;
    return node;
}

static bool build(const struct hanoi *hanoi, struct node **top)
{
    for (size_t disk = 0; disk < hanoi->disks; disk++) {
        struct node *const node = malloc(sizeof *node);
        if (!node)
            return false;
        node->radius = hanoi->radii[disk];
        push(top, node);
    }
    return true;
}

/* Returns the disks that are left if the plan cannot grow. */
static struct node *sweep(struct node *source, uint32_t unsorted, uint32_t *left, struct plan *plan)
{
    uint32_t largest = largest_left(left, unsorted);
    for (unsigned from = START_PEG; source; from = third_peg(from, GOAL_PEG)) {
        uint8_t *move = plan_extend(plan, unsorted);
        if (!move)
            break;
        struct node *target = NULL;
        while (source) {
            struct node *const node = pop(&source);
            if (node->radius == largest) {
                *move++ = move_of(from, GOAL_PEG);
                free(node);
                unsorted--;
                left[largest]--;
                largest = largest_left(left, largest);
            } else {
                *move++ = move_of(from, third_peg(from, GOAL_PEG));
                push(&target, node);
            }
        }
        source = target;
    }
    return source;
}

static enum outcome solve(const struct hanoi *hanoi, struct plan *plan)
{
    struct node *top = NULL;
    uint32_t *const left = count_radii(hanoi);
    const enum outcome outcome = left && build(hanoi, &top) ? SOLVED : OUT_OF_MEMORY;
    if (outcome == SOLVED)
        top = sweep(top, hanoi->disks, left, plan);
    while (top)
        free(pop(&top));
    free(left);
    return outcome;
}

HANOI_IMPLEMENTATION(.name = "sweep-list", .idea = "the same sweeps on linked lists, a heap node per disk",
                     .cost = "O(N^2)", .design = "sweep", .solve = solve);
