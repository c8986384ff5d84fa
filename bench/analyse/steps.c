#include "bench/analyse/steps.h"

#include "bench/analyse/series.h"

#include <math.h>

struct gate step_limits(struct arena *arena, struct gate gate)
{
    static const double usual_percent = 3;
    struct gate limits = {0};
    for (size_t index = 0; index < gate.count; index++)
        *PUSH(arena, limits.limits, limits.count) = gate.limits[index];
    gate_limit(arena, &limits, METRIC_TIME, usual_percent);
    return limits;
}

static bool is_at(const struct entry *entry, const char *revision)
{
    return same_text(or_empty(label_value(entry->labels, REVISION_LABEL)), revision);
}

/* Whether they differ at most in their revision, which is an entry's first label. */
static bool are_namesakes(const struct entry *first, const struct entry *second)
{
    return first->labels.count > 0 && second->labels.count > 0 && same_text(first->family, second->family) &&
           same_text(first->allocator, second->allocator) &&
           labels_order((struct labels){first->labels.count - 1, first->labels.items + 1},
                        (struct labels){second->labels.count - 1, second->labels.items + 1}) == 0;
}

const struct entry *namesake_at(const struct race *race, const struct entry *entry, const char *revision)
{
    for (const struct entry *each = race->entries; each < race->entries + race->entry_count; each++)
        if (is_at(each, revision) && are_namesakes(each, entry))
            return each;
    return NULL;
}

const struct entry *earlier_namesake(const struct race *race, const struct entry *entry)
{
    for (const struct entry *each = entry;
         label_value(entry->labels, REVISION_LABEL) && each > race->entries;)
        if (entry_has_time(--each) && are_namesakes(each, entry))
            return each;
    return NULL;
}

/* The mirror of a gate's pass: the estimate is past the limit, and the ratio is surely past half of it. */
static enum change change_of(struct estimate ratio, double percent)
{
    const struct estimate rise =
        ratio.middle >= 1 ? ratio
                          : (struct estimate){1 / ratio.middle, 1 / ratio.high, 1 / ratio.low, ratio.bounded};
    if (hold_to_limit(rise, percent) == GATE_PASSED)
        return CHANGE_NONE;
    return rise.bounded && rise.middle > 1 + percent / 100 && rise.low > 1 + percent / 200 ? CHANGE_REAL
                                                                                           : CHANGE_UNSURE;
}

/* The factor by which it has surely changed. */
static double weight_of(const struct step *step)
{
    return step->metric == METRICS ? INFINITY : fmax(step->ratio.low, 1 / step->ratio.high);
}

static bool outweighs(const struct step *step, const struct step *other)
{
    return step->change != other->change ? step->change > other->change : weight_of(step) > weight_of(other);
}

static void insert(struct arena *arena, struct steps *steps, struct step step)
{
    struct step *place = PUSH(arena, steps->items, steps->count);
    for (; place > steps->items && outweighs(&step, place - 1); place--)
        *place = place[-1];
    *place = step;
}

/* A dispute marks every entry of its race, so among more than two revisions it does not say which differ. */
static bool only_they_dispute(const struct race *race, const char *from, const char *to)
{
    for (const struct entry *each = race->entries; each < race->entries + race->entry_count; each++)
        if (each->status != STATUS_DISPUTED || !(is_at(each, from) || is_at(each, to)))
            return false;
    return true;
}

void add_steps(struct arena *arena, const struct race *race, const char *from, const char *to,
               struct gate limits, struct steps *steps)
{
    for (const struct entry *after = race->entries; after < race->entries + race->entry_count; after++) {
        const struct entry *const before = is_at(after, to) ? namesake_at(race, after, from) : NULL;
        if (!before || before->status == STATUS_SKIPPED || after->status == STATUS_SKIPPED)
            continue;
        if (entry_has_time(before) != entry_has_time(after) || only_they_dispute(race, from, to))
            insert(arena, steps,
                   (struct step){race, before, after, CHANGE_REAL,
                                 !entry_has_time(after) || before->status == STATUS_WRONG, METRICS});
        for (size_t index = 0; index < limits.count && entry_has_time(before) && entry_has_time(after);
             index++) {
            const enum metric metric = find_metric(limits.limits[index].metric);
            if (before->observed[metric].count == 0 || after->observed[metric].count == 0)
                continue;
            const struct estimate ratio = compare(metric, after, before).ratio;
            insert(arena, steps,
                   (struct step){race, before, after, change_of(ratio, limits.limits[index].percent),
                                 ratio.middle > 1, metric, ratio, limits.limits[index].percent});
        }
    }
}

bool races_are_alike(const struct race *first, const struct race *second)
{
    return race_order(first, second) == 0;
}

const struct step *step_like(const struct steps *steps, const struct step *like)
{
    for (size_t index = 0; index < steps->count; index++) {
        const struct step *const step = &steps->items[index];
        if (step->metric == like->metric && races_are_alike(step->race, like->race) &&
            are_namesakes(step->after, like->after))
            return step;
    }
    return NULL;
}

bool any_is_worse(const struct steps *steps)
{
    for (size_t index = 0; index < steps->count; index++)
        if (steps->items[index].change == CHANGE_REAL && steps->items[index].is_worse)
            return true;
    return false;
}
