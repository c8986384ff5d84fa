#include "bench/report/content/findings.h"

#include "bench/report/base/units.h"
#include "bench/report/content/pairs.h"
#include "bench/stats/crossover.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_HIGHLIGHTS = 2, MOST_UNFOLDED = 3 };

struct overtaking {
    const struct series *series;
    const struct runner *winner;
    const struct runner *loser;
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

static void follow_up(struct overtaking *overtaking)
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
        const struct comparison comparison = compare_entries(winner, loser);
        if (race->size == overtaking->crossover.from_size)
            led = race_is_first(race, loser);
        else if (comparison.verdict == VERDICT_SLOWER)
            return;
        if (!*overtaking->doubt)
            overtaking->doubt = doubt(winner, loser);
        if (comparison.verdict == VERDICT_FASTER) {
            overtaking->race = race;
            overtaking->comparison = comparison;
            overtaking->for_the_lead = led && race_is_first(race, winner);
        }
    }
}

static void find_overtakings(struct arena *arena, const struct contest *contest, const struct series *series,
                             struct overtakings *found)
{
    const struct runner *const end = contest->runners + contest->runner_count;
    for (const struct runner *one = contest->runners; one < end; one++)
        for (const struct runner *other = one + 1; other < end; other++) {
            if (one->allocator && strcmp(one->allocator, other->allocator) != 0)
                continue;
            struct crossover crossover;
            for (size_t cursor = 0; series_next_crossover(series, one->note->name, other->note->name,
                                                          one->allocator, &cursor, &crossover);) {
                struct overtaking overtaking = {series, crossover.overtakes ? one : other,
                                                crossover.overtakes ? other : one, crossover};
                follow_up(&overtaking);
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

static void sort_overtakings(struct overtakings *found)
{
    if (found->count)
        qsort(found->all, found->count, sizeof *found->all, compare_overtakings);
}

static void add_overtaking(struct document *document, const struct contest *contest,
                           const struct overtaking *overtaking, bool name_series)
{
    struct arena *const arena = document->arena;
    add_text(document, BLOCK_ITEM, "%s overtakes %s%s between %s and %s, and is at least %s faster at %s%s.",
             runner_name(arena, overtaking->winner), runner_name(arena, overtaking->loser),
             name_series ? format(arena, " on %s", series_name(arena, overtaking->series)) : "",
             figure(arena, (double)overtaking->crossover.from_size, UNIT_SIZE),
             size_name(arena, contest, overtaking->crossover.to_size),
             floored_factor(arena, sure_factor(overtaking->comparison)),
             figure(arena, (double)overtaking->race->size, UNIT_SIZE), overtaking->doubt);
}

void add_crossovers(struct document *document, const struct contest *contest, const struct series *series)
{
    struct overtakings found = {0};
    find_overtakings(document->arena, contest, series, &found);
    sort_overtakings(&found);
    const bool folded = found.count > MOST_UNFOLDED + 1;
    for (size_t i = 0; i < found.count; i++) {
        if (folded && i == MOST_UNFOLDED)
            add_text(document, BLOCK_FOLD, "%zu more crossovers", found.count - i);
        add_overtaking(document, contest, &found.all[i], false);
    }
    if (folded)
        add_end(document, BLOCK_FOLD);
}

static void add_gap(struct document *document, const struct contest *contest, const char *opening,
                    const struct gap *gap)
{
    add_text(document, BLOCK_ITEM, "%s: %s.", opening, gap_sentence(document->arena, contest, gap));
}

static void add_widest_lead(struct document *document, const struct contest *contest)
{
    struct gap widest = {0};
    for (size_t i = 0; i < contest->race_count; i++) {
        const struct race *const race = contest->races[i];
        const struct entry *const fastest = race_fastest(race);
        struct gap nearest = {0};
        for (const struct entry *other = race->entries; other < race->entries + race->entry_count; other++) {
            if (other == fastest || !status_is_timed(other->status))
                continue;
            const struct gap gap = gap_between(race, fastest, other);
            if (!nearest.race || sure_factor(gap.comparison) < sure_factor(nearest.comparison))
                nearest = gap;
        }
        keep_wider(&widest, nearest);
    }
    if (widest.race)
        add_gap(document, contest, contest->race_count > 1 ? "The widest lead over a runner-up" : "The lead",
                &widest);
}

void add_highlights(struct document *document, const struct contest *contest)
{
    struct overtakings found = {0};
    for (size_t i = 0; i < contest->series_count; i++)
        find_overtakings(document->arena, contest, contest->series[i], &found);
    sort_overtakings(&found);
    const struct overtaking *told[MOST_HIGHLIGHTS];
    size_t told_count = 0;
    for (size_t i = 0; i < found.count && told_count < MOST_HIGHLIGHTS; i++) {
        bool news = true;
        for (size_t j = 0; j < told_count; j++)
            news &= told[j]->winner != found.all[i].winner;
        if (news) {
            told[told_count++] = &found.all[i];
            add_overtaking(document, contest, &found.all[i], true);
        }
    }
    add_widest_lead(document, contest);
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
        add_gap(document, contest, "The largest sure effect", &widest);
    else if (compared)
        add_block(document, BLOCK_ITEM, "No allocator surely changes any implementation's time.");
}
