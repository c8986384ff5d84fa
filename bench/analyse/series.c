#include "bench/analyse/series.h"

#include <stdlib.h>
#include <string.h>

/* A race is the same race on any machine, so that two runs match however they were divided. */
int series_order(const struct race *first, const struct race *second)
{
    const int order = strcmp(first->problem, second->problem) ?: strcmp(first->variant, second->variant)
        ?: strcmp(first->workload, second->workload) ?: strcmp(first->kind, second->kind);
    return order ?: first->from_file - second->from_file ?: first->control - second->control
        ?: !race_allocator(first) - !race_allocator(second)
        ?: labels_order(without_machine(first->labels), without_machine(second->labels));
}

int race_order(const struct race *first, const struct race *second)
{
    return series_order(first, second) ?: (first->size > second->size) - (first->size < second->size);
}

static int by_series_and_size(const void *left, const void *right)
{
    const struct race *const first = *(const struct race *const *)left;
    const struct race *const second = *(const struct race *const *)right;
    return race_order(first, second) ?: (first > second) - (first < second);
}

struct series_list series_of_run(struct arena *arena, const struct run *run)
{
    const size_t count = run->race_count;
    const struct race **const races = NEW(arena, const struct race *, count);
    struct series_list list = {.series = NEW(arena, struct series, count)};
    for (size_t at = 0; at < count; at++)
        races[at] = &run->races[at];
    qsort((void *)races, count, sizeof(const struct race *), by_series_and_size);

    /* Each series goes to the place of its first race, and then the gaps are closed. */
    for (size_t at = 0; at < count;) {
        struct series series = {races[at]->kind, races[at]->problem, 0, races + at};
        const struct race *earliest = races[at];
        for (; at < count && series_order(series.races[0], races[at]) == 0; at++, series.race_count++)
            earliest = races[at] < earliest ? races[at] : earliest;
        list.series[earliest - run->races] = series;
    }
    for (size_t at = 0; at < count; at++)
        if (list.series[at].race_count > 0)
            list.series[list.count++] = list.series[at];
    return list;
}
