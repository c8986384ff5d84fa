#include "bench/analyse/crossover.h"

#include "bench/analyse/standings.h"

static enum verdict verdict_in(const struct race *race, const char *implementation, const char *other,
                               const char *allocator)
{
    const struct entry *const first = race_entry(race, implementation, allocator);
    const struct entry *const second = race_entry(race, other, allocator);
    return entry_has_time(first) && entry_has_time(second) ? compare(METRIC_TIME, first, second).verdict
                                                           : VERDICT_UNSURE;
}

bool series_next_crossover(const struct series *series, const char *implementation, const char *other,
                           const char *allocator, size_t *cursor, struct crossover *crossover)
{
    enum verdict last_sure = VERDICT_UNSURE;
    size_t last_size = 0;
    /* The cursor stays on the race that ends a crossover, since the next may start there. */
    for (; *cursor < series->race_count; ++*cursor) {
        const struct race *const race = series->races[*cursor];
        const enum verdict verdict = verdict_in(race, implementation, other, allocator);
        if (verdict != VERDICT_FASTER && verdict != VERDICT_SLOWER)
            continue;
        if (last_sure != VERDICT_UNSURE && verdict != last_sure && race->size > last_size) {
            *crossover = (struct crossover){last_size, race->size, verdict == VERDICT_FASTER};
            return true;
        }
        last_sure = verdict;
        last_size = race->size;
    }
    return false;
}
