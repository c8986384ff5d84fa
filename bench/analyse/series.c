#include "bench/analyse/series.h"

#include <stdlib.h>
#include <string.h>

/* A race is the same race on any machine, so that two runs match however they were divided. */
int series_order(const struct race *first, const struct race *second)
{
    int order = strcmp(first->kind, second->kind);
    if (order == 0)
        order = first->control - second->control;
    if (order == 0)
        order = !race_allocator(first) - !race_allocator(second);
    if (order == 0)
        order = labels_order(without_machine(first->labels), without_machine(second->labels));
    if (order == 0)
        order = strcmp(first->problem, second->problem);
    if (order == 0)
        order = strcmp(first->variant, second->variant);
    if (order == 0)
        order = strcmp(first->workload, second->workload);
    return order != 0 ? order : first->from_file - second->from_file;
}

int race_order(const struct race *first, const struct race *second)
{
    const int order = series_order(first, second);
    return order != 0 ? order : (first->size > second->size) - (first->size < second->size);
}

static int by_series_and_size(const void *left, const void *right)
{
    const struct race *const first = *(const struct race *const *)left;
    const struct race *const second = *(const struct race *const *)right;
    const int order = race_order(first, second);
    return order != 0 ? order : (first > second) - (first < second);
}

/* Takes the series that starts the `count` sorted races. `earliest` is its first race in the run. */
static struct series take_series(const struct race *const *races, size_t count, const struct race **earliest)
{
    const struct race *const first = races[0];
    struct series series = {first->kind, first->problem, first->variant, first->workload, first->from_file,
                            1,           races};
    *earliest = first;
    for (; series.race_count < count && series_order(first, races[series.race_count]) == 0;
         series.race_count++)
        if (races[series.race_count] < *earliest)
            *earliest = races[series.race_count];
    return series;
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
        const struct race *earliest = NULL;
        const struct series series = take_series(races + at, count - at, &earliest);
        list.series[earliest - run->races] = series;
        at += series.race_count;
    }
    for (size_t at = 0; at < count; at++)
        if (list.series[at].race_count > 0)
            list.series[list.count++] = list.series[at];
    return list;
}
