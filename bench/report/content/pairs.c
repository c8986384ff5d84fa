#include "bench/report/content/pairs.h"

#include "bench/report/content/advice.h"

enum { MOST_LEADING = 4, MOST_STAND_INS = 2 };

/* A pair's widest gap is told as well if it is this many times its typical one. */
#define NOTABLY_WIDER 1.2

double sure_factor(struct comparison comparison)
{
    return comparison.verdict == VERDICT_FASTER   ? 1 / comparison.ratio.high
           : comparison.verdict == VERDICT_SLOWER ? comparison.ratio.low
                                                  : 1;
}

static const char *factor_words(struct arena *arena, struct comparison comparison)
{
    return format(arena, "%s %s", floored_factor(arena, sure_factor(comparison)),
                  verdict_name(comparison.verdict));
}

const char *relation(struct arena *arena, const char *one, const char *other, struct comparison comparison)
{
    if (sure_factor(comparison) > 1)
        return format(arena, "%s is at least %s than %s", one, factor_words(arena, comparison), other);
    if (comparison.verdict == VERDICT_SAME)
        return format(arena, "%s takes the same time as %s (within %g%%)", one, other, VERDICT_MARGIN * 100);
    return format(arena, "%s is not surely faster or slower than %s", one, other);
}

const char *doubt(const struct entry *entry, const struct entry *other)
{
    return entry->status == STATUS_UNCONFIRMED || other->status == STATUS_UNCONFIRMED ? " (unconfirmed)" : "";
}

struct gap gap_between(const struct race *race, const struct entry *entry, const struct entry *other)
{
    return (struct gap){race, entry, other, compare(METRIC_TIME, entry, other)};
}

void keep_wider(struct gap *widest, struct gap gap)
{
    if (sure_factor(gap.comparison) > sure_factor(widest->comparison))
        *widest = gap;
}

static const char *compared_name(struct arena *arena, const struct rival *rival)
{
    return rival->head_start || rival->demonstration ? full_name(arena, rival) : rival_name(arena, rival);
}

const char *gap_sentence(struct arena *arena, const struct contest *contest, const struct gap *gap)
{
    return format(arena, "%s%s%s",
                  relation(arena, compared_name(arena, rival_of(contest, gap->entry)),
                           compared_name(arena, rival_of(contest, gap->other)), gap->comparison),
                  race_place(arena, contest, gap->race), doubt(gap->entry, gap->other));
}

/* Leaves out a pair that never met, or that is there already. */
static void add_pair(struct arena *arena, struct pairs *pairs, struct pair pair)
{
    if (!pair.one || !pair.other || pair.one == pair.other || pair.one->fault || pair.other->fault)
        return;
    for (const struct pair *known = pairs->all; known != pairs->all + pairs->count; known++)
        if ((known->one == pair.one && known->other == pair.other) ||
            (known->one == pair.other && known->other == pair.one))
            return;
    struct gap largest[VERDICT_UNSURE + 1] = {0}; /* on the first workload, with each verdict */
    for (size_t i = 0; i < pair.contest->race_count; i++) {
        const struct race *const race = pair.contest->races[i];
        const struct entry *const entry = timed_entry(race, pair.one);
        const struct entry *const other = timed_entry(race, pair.other);
        if (!entry || !other)
            continue;
        const struct gap meeting = gap_between(race, entry, other);
        const struct race *const typical = pair.typical.race;
        const size_t judge_size = pair.contest->problem->judge_size;
        if (!typical || (series_order(typical, race) == 0 && (!judge_size || typical->size != judge_size)))
            pair.typical = meeting;
        if (!typical || series_order(typical, race) == 0)
            largest[meeting.comparison.verdict] = meeting;
        keep_wider(&pair.widest, meeting);
        pair.races++;
        pair.verdicts[meeting.comparison.verdict]++;
    }
    /* One noisy race must not speak for a pair that most races decide. */
    for (enum verdict verdict = VERDICT_FASTER; verdict < VERDICT_UNSURE; verdict++)
        if (pair.typical.comparison.verdict == VERDICT_UNSURE && 2 * pair.verdicts[verdict] > pair.races &&
            largest[verdict].race)
            pair.typical = largest[verdict];
    if (pair.races)
        *PUSH(arena, pairs->all, pairs->count) = pair;
}

/* The one asked for, unless it cannot be compared. */
static const struct rival *baseline_rival(const struct contest *contest)
{
    const struct rival *const asked = rival_named(contest, contest->races[0]->baseline);
    for (size_t i = 0; asked && !asked->fault && i < contest->race_count; i++)
        if (timed_entry(contest->races[i], asked))
            return asked;
    const struct entry *const entry = best_entry(contest, showcase(contest->series[0]), BY_TIME);
    return entry ? rival_named(contest, entry->implementation) : NULL;
}

struct pairs pairs_of(struct arena *arena, const struct contest *contest)
{
    struct pairs pairs = {0};
    const struct race *const first = contest->races[0];
    for (const struct entry *entry = first->entries; entry < first->entries + first->entry_count; entry++)
        add_pair(arena, &pairs,
                 (struct pair){contest, rival_named(contest, entry->implementation),
                               rival_named(contest, entry->gated_against), true});
    const bool gated = pairs.count > 0;
    const struct rival *const library = rival_named(contest, best_library(arena, contest, false));
    const struct rival *const baseline = library ? library : baseline_rival(contest);
    const struct rival *const end = contest->rivals + contest->rival_count;
    for (const struct rival *one = contest->rivals; !gated && one < end; one++)
        if (!one->note->built_in)
            add_pair(arena, &pairs,
                     (struct pair){contest, rival_named(contest, one->note->name), baseline, true});
    add_pair(arena, &pairs,
             (struct pair){contest, library, rival_named(contest, best_library(arena, contest, true))});
    for (size_t i = 0; i < contest->problem->headline_count; i++) {
        const struct headline_note *const note = &contest->problem->headlines[i];
        add_pair(arena, &pairs,
                 (struct pair){contest, rival_named(contest, note->challenger),
                               rival_named(contest, note->against), .leads = note->leads});
    }
    const bool none = !pairs.count;
    for (const struct rival *one = contest->rivals; none && pairs.count < MOST_STAND_INS && one < end; one++)
        add_pair(arena, &pairs, (struct pair){contest, rival_named(contest, one->note->name), baseline});
    return pairs;
}

struct pairs leading_pairs(struct arena *arena, const struct outline *outline)
{
    struct pairs own = {0};
    struct pairs leads = {0};
    struct pairs firsts = {0};
    for (const struct contest *contest = outline->contests;
         contest != outline->contests + outline->contest_count; contest++) {
        const struct pairs pairs = contest->on_the_side ? (struct pairs){0} : pairs_of(arena, contest);
        for (size_t i = 0; i < pairs.count; i++) {
            struct pairs *const list = pairs.all[i].own ? &own : pairs.all[i].leads ? &leads : &firsts;
            if ((list != &firsts || i == 0) && list->count < (list == &own ? MOST_LEADING : MOST_STAND_INS))
                *PUSH(arena, list->all, list->count) = pairs.all[i];
        }
    }
    for (size_t i = 0; i < leads.count && own.count < MOST_LEADING; i++)
        *PUSH(arena, own.all, own.count) = leads.all[i];
    return own.count ? own : firsts;
}

const char *pair_figure(struct arena *arena, const struct pair *pair)
{
    const struct comparison comparison = pair->typical.comparison;
    if (sure_factor(comparison) > 1)
        return factor_words(arena, comparison);
    return comparison.verdict == VERDICT_SAME ? "Same time" : "Too close to call";
}

static const char *record(struct arena *arena, const struct pair *pair)
{
    const size_t faster = pair->verdicts[VERDICT_FASTER];
    const size_t slower = pair->verdicts[VERDICT_SLOWER];
    const size_t all = pair->contest->race_count;
    const char *const scope = pair->races < all ? format(arena, " that both finished (of %zu)", all) : "";
    if (!faster && !slower)
        return format(arena, "Neither is surely faster in any of the %zu races%s.", pair->races, scope);
    const bool wins = faster >= slower;
    const size_t fewest = wins ? slower : faster;
    return format(arena, "It is the %s of the two in %s%s%s.", wins ? "faster" : "slower",
                  share_of_races(arena, wins ? faster : slower, pair->races), scope,
                  fewest ? format(arena, ", and the %s in %zu", wins ? "slower" : "faster", fewest) : "");
}

const char *pair_sentences(struct arena *arena, const struct pair *pair, bool brief)
{
    const struct contest *const contest = pair->contest;
    const struct gap *const typical = &pair->typical;
    const struct estimate ratio = typical->comparison.ratio;
    const double score = entry_figure(typical->entry, METRIC_SCORE);
    const double other = entry_figure(typical->other, METRIC_SCORE);
    struct string text = string_new(arena);
    put_format(&text, "%s.", gap_sentence(arena, contest, typical));
    if (typical->comparison.verdict == VERDICT_UNSURE && ratio.bounded)
        put_format(&text, " It takes %s as long.", figure_range(arena, ratio.low, ratio.high, UNIT_RATIO));
    if (*contest->problem->score && score >= 0 && other >= 0 && score != other)
        put_format(&text, " It needs %s %s there, where %s needs %s.", figure(arena, score, UNIT_NUMBER),
                   contest->problem->score, rival_name(arena, pair->other),
                   figure(arena, other, UNIT_NUMBER));
    if (pair->races > 1 && (!brief || pair->verdicts[typical->comparison.verdict] < pair->races))
        put_item(&text, " ", record(arena, pair));
    if (!brief && sure_factor(pair->widest.comparison) > NOTABLY_WIDER * sure_factor(typical->comparison))
        put_format(&text, " At their furthest, %s.", gap_sentence(arena, contest, &pair->widest));
    return text.text;
}
