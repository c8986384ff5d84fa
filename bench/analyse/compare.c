#include "bench/analyse/compare.h"

#include "bench/base/text.h"

#include <math.h>

const char *verdict_name(enum verdict verdict)
{
    static const char *const names[] = {
        [VERDICT_BASELINE] = "baseline", [VERDICT_FASTER] = "faster", [VERDICT_SLOWER] = "slower",
        [VERDICT_SAME] = "same",         [VERDICT_UNSURE] = "unsure",
    };
    return names[verdict];
}

enum verdict verdict_of(struct estimate ratio, double margin)
{
    if (!ratio.bounded)
        return VERDICT_UNSURE;
    if (ratio.low > 1 + margin)
        return VERDICT_SLOWER;
    if (ratio.high < 1 / (1 + margin))
        return VERDICT_FASTER;
    const bool is_close = ratio.low >= 1 / (1 + VERDICT_MARGIN) && ratio.high <= 1 + VERDICT_MARGIN;
    return is_close ? VERDICT_SAME : VERDICT_UNSURE;
}

static bool is_exact(enum metric metric)
{
    return metric_rows[metric].summary == SUMMARY_EXACT;
}

static struct sample sample_of(const struct entry *entry, enum metric metric)
{
    const struct observations observed = entry->observed[metric];
    const bool by_round = !is_exact(metric) && observed.count == entry->calls.count;
    return (struct sample){observed.values, by_round ? entry->calls.values : NULL};
}

/* Where code lies can cost it a mispredicted branch in every call, which no number of rounds averages out. */
static double placement_margin(const struct entry *entry, const struct entry *other)
{
    static const double misprediction_ns = 5;
    static const double widest = 0.1;
    const double shorter = fmin(entry_figure(entry, METRIC_TIME), entry_figure(other, METRIC_TIME));
    return fmin(widest, fmax(VERDICT_MARGIN, misprediction_ns / shorter));
}

/* A count of zero stands as a half, so that a rise from none to one has a ratio. */
static double least_value(enum metric metric)
{
    return metric_rows[metric].unit == UNIT_TIME ? 1e-9 : 0.5;
}

struct comparison compare(enum metric metric, const struct entry *entry, const struct entry *other)
{
    const size_t rounds = smaller(entry->observed[metric].count, other->observed[metric].count);
    struct estimate ratio =
        estimate_ratio(sample_of(entry, metric), sample_of(other, metric), rounds, least_value(metric));
    /* A count or a size has no noise, so one observation of it is enough. */
    ratio.bounded |= is_exact(metric) && metric_rows[metric].unit != UNIT_TIME;
    const double margin = metric == METRIC_TIME ? placement_margin(entry, other) : VERDICT_MARGIN;
    return (struct comparison){ratio, entry == other ? VERDICT_BASELINE : verdict_of(ratio, margin)};
}

struct entry entry_after(const struct entry *entry, size_t rounds)
{
    struct entry earlier = *entry;
    earlier.calls.count = smaller(earlier.calls.count, rounds);
    for (enum metric metric = 0; metric < METRICS; metric++)
        if (!is_exact(metric))
            earlier.observed[metric].count = smaller(earlier.observed[metric].count, rounds);
    return earlier;
}

double entry_figure(const struct entry *entry, enum metric metric)
{
    const struct observations observed = entry->observed[metric];
    if (observed.count == 0)
        return NOT_MEASURED;
    if (metric_rows[metric].summary != SUMMARY_MOST)
        return sample_mean(sample_of(entry, metric), observed.count);
    double most = 0;
    for (size_t at = 0; at < observed.count; at++)
        most = fmax(most, observed.values[at]);
    return most;
}

struct estimate entry_time(const struct entry *entry)
{
    const struct sample times = sample_of(entry, METRIC_TIME);
    return estimate_ratio(times, (struct sample){.calls = times.calls}, entry_rounds(entry),
                          least_value(METRIC_TIME));
}

double entry_calls(const struct entry *entry)
{
    double calls = 0;
    for (size_t round = 0; round < entry->calls.count; round++)
        calls += entry->calls.values[round];
    return calls;
}
