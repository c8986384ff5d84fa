/* Storage for towers and plans. */
#include "impl/hanoi/problem/rules.h"

struct hanoi *hanoi_create(struct buffer *instance, size_t disks)
{
    struct hanoi *const hanoi = buffer_extend(instance, sizeof *hanoi + disks * sizeof *hanoi->radii);
    if (hanoi)
        hanoi->disks = (uint32_t)disks;
    return hanoi;
}

size_t hanoi_size(const struct instance *instance)
{
    return hanoi_of(instance)->disks;
}

bool plan_grow(struct plan *plan, size_t count)
{
    if (plan->outcome != SOLVED)
        return false;
    if (count > HANOI_MOST_MOVES - plan->length) {
        plan->outcome = ANSWER_TOO_LARGE;
        return false;
    }
    plan->buffer->size = plan->length;
    if (!buffer_reserve(plan->buffer, plan->length + count + PLAN_SLACK)) {
        plan->outcome = OUT_OF_MEMORY;
        return false;
    }
    const size_t room = plan->buffer->capacity - PLAN_SLACK;
    plan->moves = plan->buffer->data;
    plan->room = room < HANOI_MOST_MOVES ? room : HANOI_MOST_MOVES;
    return true;
}

enum outcome hanoi_solve(hanoi_solver *solve, const struct task *task, struct buffer *answer)
{
    const struct hanoi *const hanoi = hanoi_of(task->instance);
    struct plan plan = {.outcome = SOLVED, .buffer = answer};
    /* Every disk moves at least once. */
    if (!plan_grow(&plan, hanoi->disks))
        return plan.outcome;
    const enum outcome outcome = solve(hanoi, &plan);
    answer->size = plan.length;
    return plan.outcome == SOLVED ? outcome : plan.outcome;
}
