#include "bench/report/content/pairs.h"

#include "bench/report/base/units.h"

#include <string.h>

enum { MOST_PAIRS = 6, MOST_STAND_INS = 2 };

/* A pair's widest gap is told as well if it is this many times its typical one. */
#define NOTABLY_WIDER 1.2

double sure_factor(struct comparison comparison)
{
    return comparison.verdict == VERDICT_FASTER   ? 1 / comparison.ratio.high
           : comparison.verdict == VERDICT_SLOWER ? comparison.ratio.low
                                                  : 1;
}

static bool is_apart(enum verdict verdict)
{
    return verdict == VERDICT_FASTER || verdict == VERDICT_SLOWER;
}

static const char *relation(struct arena *arena, struct comparison comparison)
{
    if (is_apart(comparison.verdict))
        return format(arena, "at least %s %s than", floored_factor(arena, sure_factor(comparison)),
                      verdict_name(comparison.verdict));
    if (comparison.verdict == VERDICT_SAME)
        return format(arena, "within %g%% of", VERDICT_MARGIN * 100);
    return "not told apart from";
}

const char *doubt(const struct entry *entry, const struct entry *other)
{
    return entry->status == STATUS_UNCONFIRMED || other->status == STATUS_UNCONFIRMED ? " (unconfirmed)" : "";
}

const char *race_place(struct arena *arena, const struct contest *contest, const struct race *race)
{
    const struct series series = {.variant = race->variant, .workload = race->workload};
    return format(arena, "on %s at %s", series_name(arena, &series), size_name(arena, contest, race->size));
}

const char *share_of_races(struct arena *arena, size_t some, size_t all)
{
    if (some < all)
        return format(arena, "%zu of %zu races", some, all);
    return all == 2 ? "both races" : format(arena, "all %zu races", all);
}

static const char *large_figure(struct arena *arena, struct comparison comparison)
{
    if (!is_apart(comparison.verdict))
        return verdict_name(comparison.verdict);
    return format(arena, "%s %s", floored_factor(arena, sure_factor(comparison)),
                  verdict_name(comparison.verdict));
}

struct gap gap_between(const struct race *race, const struct entry *entry, const struct entry *other)
{
    return (struct gap){race, entry, other, compare_entries(entry, other)};
}

void keep_wider(struct gap *widest, struct gap gap)
{
    if (sure_factor(gap.comparison) > sure_factor(widest->comparison))
        *widest = gap;
}

const char *gap_sentence(struct arena *arena, const struct contest *contest, const struct gap *gap)
{
    return format(arena, "%s is %s %s %s%s", runner_name(arena, runner_of(contest, gap->entry)),
                  relation(arena, gap->comparison), runner_name(arena, runner_of(contest, gap->other)),
                  race_place(arena, contest, gap->race), doubt(gap->entry, gap->other));
}

const char *gap_phrase(struct arena *arena, const struct contest *contest, const struct gap *gap)
{
    return format(arena, "at least %s %s%s", large_figure(arena, gap->comparison),
                  race_place(arena, contest, gap->race), doubt(gap->entry, gap->other));
}

struct record {
    struct gap typical; /* on the first workload: at the judge's size, else at the largest */
    struct gap widest;
    size_t races;
    size_t verdicts[VERDICT_UNSURE + 1];
};

static struct record record_of(const struct contest *contest, const struct runner *one,
                               const struct runner *other)
{
    struct record record = {0};
    for (size_t i = 0; i < contest->race_count; i++) {
        const struct race *const race = contest->races[i];
        const struct entry *const entry = timed_entry(race, one);
        const struct entry *const rival = timed_entry(race, other);
        if (!entry || !rival)
            continue;
        const struct gap meeting = gap_between(race, entry, rival);
        const struct race *const typical = record.typical.race;
        if (!typical || (series_order(typical, race) == 0 && typical->size != contest->problem->judge_size))
            record.typical = meeting;
        keep_wider(&record.widest, meeting);
        record.races++;
        record.verdicts[meeting.comparison.verdict]++;
    }
    return record;
}

static const char *tally(struct arena *arena, const struct record *record)
{
    const size_t faster = record->verdicts[VERDICT_FASTER];
    const size_t slower = record->verdicts[VERDICT_SLOWER];
    if (!faster && !slower)
        return format(arena, "Neither is surely ahead in any of %zu races", record->races);
    const bool wins = faster >= slower;
    const size_t most = wins ? faster : slower;
    const size_t fewest = wins ? slower : faster;
    return format(arena, "%s in %s%s", wins ? "Faster" : "Slower", share_of_races(arena, most, record->races),
                  fewest ? format(arena, ", %s in %zu", wins ? "slower" : "faster", fewest) : "");
}

static const char *score_clause(struct arena *arena, const struct contest *contest, const struct gap *gap)
{
    const double score = gap->entry->metrics[METRIC_SCORE];
    const double other = gap->other->metrics[METRIC_SCORE];
    if (!*contest->problem->score || score < 0 || other < 0 || score == other)
        return "";
    return format(arena, ", with %s %s against %s", figure(arena, score, UNIT_NUMBER),
                  contest->problem->score, figure(arena, other, UNIT_NUMBER));
}

static bool add_pair(struct document *document, const struct contest *contest, const struct runner *one,
                     const struct runner *other)
{
    struct arena *const arena = document->arena;
    const struct record record = record_of(contest, one, other);
    if (!record.races)
        return false;
    const struct gap *const typical = &record.typical;
    struct string text = string_new(arena);
    put_format(&text, "%s%s.", gap_sentence(arena, contest, typical), score_clause(arena, contest, typical));
    const struct estimate ratio = typical->comparison.ratio;
    if (typical->comparison.verdict == VERDICT_UNSURE && ratio.bounded)
        put_format(&text, " The ratio is about %s, and could be %s.", figure(arena, ratio.middle, UNIT_RATIO),
                   figure_range(arena, ratio.low, ratio.high, UNIT_RATIO));
    if (record.races > 1) {
        put_format(&text, " %s", tally(arena, &record));
        if (record.widest.race &&
            sure_factor(record.widest.comparison) > NOTABLY_WIDER * sure_factor(typical->comparison))
            put_format(&text, "; %s", gap_phrase(arena, contest, &record.widest));
        put(&text, ".");
    }
    add_block(document, BLOCK_CALLOUT, text.text)->aside = large_figure(arena, typical->comparison);
    return true;
}

/* Under the first allocator, where there are several. */
static const struct runner *runner_named(const struct contest *contest, const char *name)
{
    for (size_t i = 0; i < contest->runner_count; i++)
        if (strcmp(contest->runners[i].note->name, name) == 0)
            return &contest->runners[i];
    return NULL;
}

static const struct runner *baseline_runner(const struct contest *contest)
{
    const struct runner *const asked = runner_named(contest, contest->races[0]->baseline);
    for (size_t i = 0; asked && i < contest->race_count; i++)
        if (timed_entry(contest->races[i], asked))
            return asked;
    const struct entry *const entry = race_baseline(showcase(contest->series[0]));
    return entry ? runner_named(contest, entry->implementation) : NULL;
}

void add_headlines(struct document *document, const struct contest *contest)
{
    const struct runner *const baseline = baseline_runner(contest);
    bool *const shown = NEW(document->arena, bool, contest->runner_count);
    size_t pairs = 0;
    for (size_t i = 0; i < contest->problem->headline_count; i++) {
        const struct runner *const one = runner_named(contest, contest->problem->headlines[i].challenger);
        const struct runner *const other = runner_named(contest, contest->problem->headlines[i].against);
        if (one && other && add_pair(document, contest, one, other)) {
            shown[one - contest->runners] |= other == baseline;
            shown[other - contest->runners] |= one == baseline;
            pairs++;
        }
    }
    for (int stand_ins = 0; baseline && stand_ins <= (pairs == 0); stand_ins++)
        for (size_t i = 0; i < contest->runner_count; i++) {
            const struct runner *const one = &contest->runners[i];
            if (pairs < (stand_ins ? MOST_STAND_INS : MOST_PAIRS) && !shown[i] && one != baseline &&
                one == runner_named(contest, one->note->name) && one->note->built_in == stand_ins)
                pairs += add_pair(document, contest, one, baseline);
        }
}
