#include "bench/analyse/matching.h"

#include "bench/analyse/series.h"
#include "bench/base/text.h"

#include <stdlib.h>

static int key_order(const struct placed_entry *first, const struct placed_entry *second)
{
    return race_order(first->race, second->race) ?: strcmp(first->entry->implementation, second->entry->implementation)
       ?: strcmp(first->entry->allocator, second->entry->allocator);
}

/* A run may hold the same race twice: the first then meets the other run's first. */
static int by_key_and_place(const void *left, const void *right)
{
    const struct placed_entry *const first = left;
    const struct placed_entry *const second = right;
    return key_order(first, second) ?: (first->race > second->race) - (first->race < second->race);
}

static struct placed_entry *sorted_entries(struct arena *arena, const struct run *run, size_t *count)
{
    struct placed_entry *entries = NEW(arena, struct placed_entry, 0);
    for (size_t at = 0; at < run->race_count; at++) {
        const struct race *const race = &run->races[at];
        for (size_t place = 0; !race->control && place < race->entry_count; place++)
            *PUSH(arena, entries, *count) = (struct placed_entry){race, &race->entries[place]};
    }
    qsort(entries, *count, sizeof *entries, by_key_and_place);
    return entries;
}

struct match *match_runs(struct arena *arena, const struct run *old_run, const struct run *new_run,
                         size_t *count)
{
    size_t old_count = 0;
    size_t new_count = 0;
    const struct placed_entry *const olds = sorted_entries(arena, old_run, &old_count);
    const struct placed_entry *const news = sorted_entries(arena, new_run, &new_count);
    struct match *const matches = NEW(arena, struct match, old_count + new_count);
    *count = 0;
    for (size_t old = 0, new = 0; old < old_count || new < new_count; ++*count) {
        int order = old < old_count ? -1 : 1;
        if (old < old_count && new < new_count)
            order = key_order(&olds[old], &news[new]);
        if (order <= 0)
            matches[*count].old = olds[old++];
        if (order >= 0)
            matches[*count].new = news[new ++];
    }
    return matches;
}

struct placed_entry match_subject(const struct match *match)
{
    return match->new.entry ? match->new : match->old;
}

bool match_inputs_differ(const struct match *match)
{
    if (!match->old.race || !match->new.race ||
        !(entry_has_time(match->old.entry) || entry_has_time(match->new.entry)))
        return false;
    const char *const before = match->old.race->input_hash;
    const char *const after = match->new.race->input_hash;
    /* A race in which nothing ran may have made no inputs. */
    return *before && *after && !same_text(before, after);
}
