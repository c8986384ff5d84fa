#include "bench/report/content/findings.h"

#include "bench/analyse/crossover.h"
#include "bench/report/content/pairs.h"

#include <stdlib.h>

enum { MOST_UNFOLDED = 2 };

struct overtaking {
    const struct series *series;
    const struct rival *winner;
    const struct rival *loser;
    struct crossover crossover;
    /* The largest race before the order flips again in which the winner is surely ahead. */
    const struct race *race;
    struct comparison comparison;
    const char *doubt;
    bool for_the_lead; /* the loser was first before, and the winner is in that race */
};

struct overtakings {
    size_t count;
    struct overtaking *all;
};

static void follow_up(const struct contest *contest, struct overtaking *overtaking)
{
    const struct series *const series = overtaking->series;
    bool led = false;
    overtaking->doubt = "";
    for (size_t i = 0; i < series->race_count; i++) {
        const struct race *const race = series->races[i];
        const struct entry *const winner = timed_entry(race, overtaking->winner);
        const struct entry *const loser = timed_entry(race, overtaking->loser);
        if (!winner || !loser || race->size < overtaking->crossover.from_size)
            continue;
        const struct comparison comparison = compare(METRIC_TIME, winner, loser);
        if (race->size == overtaking->crossover.from_size)
            led = is_first(contest, race, loser, BY_TIME);
        else if (comparison.verdict == VERDICT_SLOWER)
            return;
        if (!*overtaking->doubt)
            overtaking->doubt = doubt(winner, loser);
        if (comparison.verdict == VERDICT_FASTER) {
            overtaking->race = race;
            overtaking->comparison = comparison;
            overtaking->for_the_lead = led && is_first(contest, race, winner, BY_TIME);
        }
    }
}

static void find_overtakings(struct arena *arena, const struct contest *contest, const struct series *series,
                             struct overtakings *found)
{
    const struct rival *const end = contest->rivals + contest->rival_count;
    for (const struct rival *one = contest->rivals; one < end; one++)
        for (const struct rival *other = one + 1; other < end; other++) {
            if (one->fault || other->fault ||
                (one->allocator && !same_text(one->allocator, other->allocator)))
                continue;
            struct crossover crossover;
            for (size_t cursor = 0; series_next_crossover(series, one->note->name, other->note->name,
                                                          one->allocator, &cursor, &crossover);) {
                struct overtaking overtaking = {series, crossover.overtakes ? one : other,
                                                crossover.overtakes ? other : one, crossover};
                follow_up(contest, &overtaking);
                if (overtaking.race)
                    *PUSH(arena, found->all, found->count) = overtaking;
            }
        }
}

/* Changes of lead first, then the widest margins. */
static int compare_overtakings(const void *first, const void *second)
{
    const struct overtaking *const a = first;
    const struct overtaking *const b = second;
    if (a->for_the_lead != b->for_the_lead)
        return b->for_the_lead - a->for_the_lead;
    const double difference = sure_factor(b->comparison) - sure_factor(a->comparison);
    return (difference > 0) - (difference < 0);
}

static void add_overtaking(struct document *document, const struct contest *contest,
                           const struct overtaking *overtaking)
{
    struct arena *const arena = document->arena;
    add_text(document, BLOCK_ITEM,
             "%s becomes faster than %s between %s and %s, and is at least %s faster than it%s%s.",
             rival_name(arena, overtaking->winner), rival_name(arena, overtaking->loser),
             size_figure(arena, contest, overtaking->crossover.from_size),
             size_name(arena, contest, overtaking->crossover.to_size),
             floored_factor(arena, sure_factor(overtaking->comparison)),
             at_size(arena, contest, overtaking->race), overtaking->doubt);
}

void add_crossovers(struct document *document, const struct contest *contest, const struct series *series)
{
    struct overtakings found = {0};
    find_overtakings(document->arena, contest, series, &found);
    if (found.count)
        qsort(found.all, found.count, sizeof *found.all, compare_overtakings);
    const bool folded = found.count > MOST_UNFOLDED + 1;
    for (size_t i = 0; i < found.count; i++) {
        if (folded && i == MOST_UNFOLDED)
            add_text(document, BLOCK_FOLD, "%zu more crossovers", found.count - i);
        add_overtaking(document, contest, &found.all[i]);
    }
    if (folded)
        add_end(document, BLOCK_FOLD);
}

void add_allocator_effect(struct document *document, const struct contest *contest)
{
    struct gap widest = {0};
    bool compared = false;
    for (size_t i = 0; i < contest->race_count; i++) {
        const struct race *const race = contest->races[i];
        for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++) {
            const struct entry *const first = race_entry(race, entry->implementation, NULL);
            if (entry != first && status_is_timed(entry->status) && status_is_timed(first->status)) {
                compared = true;
                keep_wider(&widest, gap_between(race, entry, first));
            }
        }
    }
    if (widest.race)
        add_text(document, BLOCK_ITEM, "The largest sure effect: %s.",
                 gap_sentence(document->arena, contest, &widest));
    else if (compared)
        add_block(document, BLOCK_ITEM, "No allocator surely changes any implementation's time.");
}
