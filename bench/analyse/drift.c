#include "bench/analyse/drift.h"

#include "bench/analyse/compare.h"
#include "bench/analyse/series.h"

#include <math.h>

/* Sorts the ratios of the timed matches into `sorted`, and returns their number. */
static size_t sort_ratios(const double *ratios, size_t count, double *sorted)
{
    size_t timed = 0;
    for (size_t at = 0; at < count; at++)
        if (ratios[at] > 0)
            sorted[timed++] = ratios[at];
    if (timed > 0)
        median(sorted, timed);
    return timed;
}

/* The median of the sorted values, without one that equals `own` (0 for none); 1 if there is no other. */
static double median_of_others(const double *sorted, size_t count, double own)
{
    const size_t others = count - (own > 0);
    if (others == 0)
        return 1;
    const size_t lower = (others - 1) / 2;
    const size_t upper = others / 2;
    return sqrt(sorted[lower + (own > 0 && sorted[lower] >= own)] *
                sorted[upper + (own > 0 && sorted[upper] >= own)]);
}

static size_t race_end(const struct match *matches, size_t start, size_t count)
{
    size_t end = start + 1;
    while (end < count &&
           race_order(match_subject(&matches[start]).race, match_subject(&matches[end]).race) == 0)
        end++;
    return end;
}

struct drift drift_between(struct arena *arena, const struct match *matches, size_t count)
{
    double *const ratios = NEW(arena, double, count);
    double *const sorted = NEW(arena, double, count);
    double *const allowances = NEW(arena, double, count);
    for (size_t at = 0; at < count; at++)
        if (match_is_timed(&matches[at]))
            ratios[at] = compare(METRIC_TIME, matches[at].new.entry, matches[at].old.entry).ratio.middle;
    for (size_t at = 0; at < count;) {
        const size_t end = race_end(matches, at, count);
        const size_t timed = sort_ratios(ratios + at, end - at, sorted);
        /* Never below 1: that the others were made faster is no fault of this one. */
        for (; at < end; at++)
            allowances[at] =
                fmin(fmax(1, median_of_others(sorted, timed, ratios[at])), 1 + MOST_SHARED_DRIFT) *
                (1 + OWN_DRIFT);
    }
    return (struct drift){allowances, median_of_others(sorted, sort_ratios(ratios, count, sorted), 0)};
}

struct differences {
    struct arena *arena;
    struct names sentences;
};

static void note_change(struct differences *found, const char *what, const char *old, const char *new)
{
    if (!same_text(old, new))
        names_add(found->arena, &found->sentences,
                  format(found->arena, "The runs differ in %s: '%s', then '%s'.", what, old, new));
}

static void note_count(struct differences *found, const char *what, size_t old, size_t new)
{
    note_change(found, what, format(found->arena, "%zu", old), format(found->arena, "%zu", new));
}

static void note_builds(struct differences *found, const struct problem_note *old,
                        const struct problem_note *new)
{
    for (size_t first = 0; first < old->implementation_count; first++)
        for (size_t second = 0; second < new->implementation_count; second++) {
            const struct implementation_note *const was = &old->implementations[first];
            const struct implementation_note *const is = &new->implementations[second];
            if (!same_text(was->name, is->name))
                continue;
            note_change(found, format(found->arena, "the compiler of %s %s", new->name, is->name),
                        was->compiler, is->compiler);
            note_change(found, format(found->arena, "the library of %s %s", new->name, is->name),
                        was->library_version, is->library_version);
        }
}

static void note_warnings(struct differences *found, const struct run_header *header, const char *name)
{
    for (size_t at = 0; at < header->warning_count; at++)
        names_add(found->arena, &found->sentences,
                  format(found->arena, "In the %s run: %s", name, header->warnings[at]));
}

struct names run_differences(struct arena *arena, const struct run_header *old, const struct run_header *new)
{
    struct differences found = {arena};
    note_change(&found, "machine (processor)", old->machine.processor, new->machine.processor);
    note_count(&found, "machine (cores)", old->machine.cores, new->machine.cores);
    note_change(&found, "machine (kind of core)", old->machine.core_kind, new->machine.core_kind);
    note_change(&found, "machine (system)", old->machine.system, new->machine.system);
    note_change(&found, "machine (vector level)", old->machine.isa, new->machine.isa);
    note_change(&found, "machine (governor)", old->machine.governor, new->machine.governor);
    note_change(&found, "machine (power)", old->machine.power, new->machine.power);
    note_change(&found, "machine (huge pages)", old->machine.huge_pages, new->machine.huge_pages);
    note_count(&found, "--cores", old->entry_cores, new->entry_cores);
    note_change(&found, "compiler", old->build.compiler, new->build.compiler);
    note_change(&found, "compiler flags", old->build.flags, new->build.flags);
    note_change(&found, "allocator settings", old->build.allocator_settings, new->build.allocator_settings);
    for (size_t first = 0; first < old->problem_count; first++)
        for (size_t second = 0; second < new->problem_count; second++)
            if (same_text(old->problems[first].name, new->problems[second].name))
                note_builds(&found, &old->problems[first], &new->problems[second]);
    note_warnings(&found, old, "old");
    note_warnings(&found, new, "new");
    return found.sentences;
}
