/* Sweeps on array stacks: empty peg 1 onto peg 2, then peg 2 onto peg 1, and so on. Whenever the largest disk
 * left turns up, it goes to peg 3 instead.
 *
 * A sweep over a random tower retires only about one and a half disks, so the plan has about N^2/3 moves.
 * `zigzag` holds it to one disk a sweep.
 */
#include "hanoi.h"
#include "impl/hanoi/parts/radii.h"

#include <stdlib.h>
#include <string.h>

struct stack {
    uint32_t *radii;
    size_t height;
};

static void push(struct stack *stack, uint32_t radius)
{
    stack->radii[stack->height++] = radius;
}

static uint32_t pop(struct stack *stack)
{
    return stack->radii[--stack->height];
}

static void sweep(struct stack source, struct stack target, uint32_t *left, struct plan *plan)
{
    uint32_t largest = largest_left(left, (uint32_t)source.height);
    for (unsigned from = START_PEG; source.height > 0; from = third_peg(from, GOAL_PEG)) {
        uint8_t *move = plan_extend(plan, source.height);
        if (!move)
            return;
        while (source.height > 0) {
            const uint32_t radius = pop(&source);
            if (radius == largest) {
                *move++ = move_of(from, GOAL_PEG);
                left[radius]--;
                largest = largest_left(left, radius);
            } else {
                *move++ = move_of(from, third_peg(from, GOAL_PEG));
                push(&target, radius);
            }
        }
        const struct stack emptied = source;
        source = target;
        target = emptied;
    }
}

static enum outcome solve(const struct hanoi *hanoi, struct plan *plan)
{
    const size_t disks = hanoi->disks;
    uint32_t *const left = count_radii(hanoi);
    uint32_t *const radii = malloc(2 * disks * sizeof *radii);
    const enum outcome outcome = left && radii ? SOLVED : OUT_OF_MEMORY;
    if (outcome == SOLVED) {
        memcpy(radii, hanoi->radii, disks * sizeof *radii);
        sweep((struct stack){radii, disks}, (struct stack){radii + disks, 0}, left, plan);
    }
    free(radii);
    free(left);
    return outcome;
}

HANOI_IMPLEMENTATION(.name = "sweep",
                     .idea = "sweep between two array stacks, retiring the largest disk left",
                     .cost = "O(N^2)", .design = "sweep", .solve = solve);
