#include "bench/process/spares.h"

#include <unistd.h>

/* The built-ins and the C library lie at one address in all of a parent's workers, so parents take turns,
 * and none serves for long. */
enum { MOST_SPARES = 32, WORKERS_PER_PARENT = 16 };

static struct worker spares[MOST_SPARES]; /* the oldest first */
static size_t spare_count;

static struct worker remove_spare(size_t index)
{
    const struct worker spare = spares[index];
    memmove(&spares[index], &spares[index + 1], (--spare_count - index) * sizeof *spares);
    return spare;
}

static bool is_ready(const struct worker *spare)
{
    return keeper_wait(spare->keeper, true, &(struct error){0}) && spare->keeper->child->running;
}

bool spare_is_wanted(const struct worker *worker)
{
    return !worker->own_layout && worker->earlier_workers < WORKERS_PER_PARENT;
}

void spare_keep(const struct worker *worker)
{
    if (spare_count == MOST_SPARES)
        keeper_give_back(remove_spare(0).keeper);
    spares[spare_count++] = *worker;
}

static bool start_alike(const struct worker *first, const struct worker *second)
{
    return first->verifier == second->verifier && first->allocator == second->allocator &&
           first->metered == second->metered && first->hurried == second->hurried;
}

bool spare_take(struct worker *worker)
{
    for (size_t index = 0; index < spare_count && !worker->own_layout;) {
        if (!start_alike(&spares[index], worker)) {
            index++;
            continue;
        }
        const struct worker spare = remove_spare(index);
        if (is_ready(&spare) && ftruncate(spare.keeper->errors, 0) == 0) {
            worker->keeper = spare.keeper;
            worker->earlier_workers = spare.earlier_workers + 1;
            return true;
        }
        keeper_give_back(spare.keeper);
    }
    return false;
}

void spares_settle(void)
{
    for (size_t index = 0; index < spare_count; index++)
        is_ready(&spares[index]);
    keepers_settle();
}
