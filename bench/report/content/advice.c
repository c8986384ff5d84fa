#include "bench/report/content/advice.h"

#include "bench/report/content/pairs.h"
#include "bench/report/content/tables.h"
#include "bench/report/content/winners.h"

#include <math.h>

/* One that is ever this many times slower than the fastest is not advised without a warning. */
#define BAD_LOSS 2.0

struct placings {
    size_t timed;
    size_t firsts;
    size_t shared;         /* of the firsts */
    size_t unconfirmed;    /* of the firsts */
    struct gap worst_loss; /* on time, against a race's fastest */
    double furthest;       /* the most that it could be behind the fastest; infinite if that is not known */
};

static void note_loss(struct placings *placings, struct gap gap)
{
    const struct estimate ratio = gap.comparison.ratio;
    placings->furthest = fmax(placings->furthest, ratio.bounded ? ratio.high : HUGE_VAL);
    if (gap.comparison.verdict == VERDICT_SLOWER)
        keep_wider(&placings->worst_loss, gap);
}

static struct placings placings_of(const struct contest *contest, const struct runner *runner,
                                   enum measure measure)
{
    struct placings placings = {.furthest = 1};
    for (size_t i = 0; i < contest->race_count; i++) {
        const struct race *const race = contest->races[i];
        const struct entry *const entry = timed_entry(race, runner);
        placings.timed += entry != NULL;
        if (entry)
            note_loss(&placings, gap_between(race, entry, race_fastest(race)));
        if (!entry || !is_first(race, entry, measure))
            continue;
        bool shared = false;
        for (const struct entry *other = race->entries; other < race->entries + race->entry_count; other++)
            shared |= other != entry && status_is_timed(other->status) && is_first(race, other, measure);
        placings.firsts++;
        placings.shared += shared;
        placings.unconfirmed += entry->status == STATUS_UNCONFIRMED;
    }
    return placings;
}

/* The runners that are first most often, leaving out any that was ever wrong or crashed. */
struct leaders {
    size_t count;
    const char **names;
    size_t firsts;         /* of each */
    size_t unconfirmed;    /* the most such first places that one of them has */
    bool shared;           /* any of their first places is */
    bool plain;            /* any of them is not tuned */
    struct gap worst_loss; /* of any of them */
    size_t missed;         /* the most races in which one of them has no time */
    size_t races;          /* in which anything was timed */
    size_t rivals;         /* the runners that have a time anywhere */
};

static struct leaders leaders_of(struct arena *arena, const struct contest *contest, enum measure measure)
{
    struct leaders leaders = {.names = NEW(arena, const char *, contest->runner_count)};
    for (size_t i = 0; i < contest->race_count; i++)
        leaders.races += race_fastest(contest->races[i]) != NULL;
    for (const struct runner *runner = contest->runners; runner < contest->runners + contest->runner_count;
         runner++) {
        const struct placings placings = placings_of(contest, runner, measure);
        leaders.rivals += placings.timed > 0;
        if (runner->faulty || !placings.firsts || placings.firsts < leaders.firsts)
            continue;
        if (placings.firsts > leaders.firsts)
            leaders = (struct leaders){0, leaders.names, placings.firsts, .races = leaders.races,
                                       .rivals = leaders.rivals};
        if (placings.unconfirmed > leaders.unconfirmed)
            leaders.unconfirmed = placings.unconfirmed;
        if (leaders.races - placings.timed > leaders.missed)
            leaders.missed = leaders.races - placings.timed;
        keep_wider(&leaders.worst_loss, placings.worst_loss);
        leaders.shared |= placings.shared > 0;
        leaders.plain |= !runner->note->tuned;
        const struct cell name = name_cell(arena, runner);
        leaders.names[leaders.count++] = cell_line(arena, &name);
    }
    return leaders;
}

static const char *either(struct arena *arena, const struct leaders *leaders)
{
    struct string names = string_new(arena);
    for (size_t i = 0; i < leaders->count; i++)
        put_item(&names, i + 1 < leaders->count ? ", " : " or ", leaders->names[i]);
    return names.text;
}

static const char *grounds(struct arena *arena, const struct leaders *leaders)
{
    if (leaders->races == 1)
        return format(arena, "%s%s", leaders->shared ? "tied for first place" : "it came first",
                      leaders->unconfirmed ? " (unconfirmed)" : "");
    return format(arena, "%s%s in %s%s", leaders->count > 1 ? "each " : "",
                  leaders->shared ? "first or tied" : "first",
                  share_of_races(arena, leaders->firsts, leaders->races),
                  leaders->unconfirmed ? format(arena, " (%zu unconfirmed)", leaders->unconfirmed) : "");
}

/* Why there is no advice to give, or NULL if there is. */
static const char *obstacle(struct arena *arena, const struct leaders *leaders)
{
    if (!leaders->races)
        return "nothing was timed";
    if (!leaders->count)
        return "every winner also gave a wrong answer or crashed";
    if (leaders->rivals == 1)
        return format(arena, "only %s was timed%s", leaders->names[0],
                      leaders->unconfirmed ? " (unconfirmed)" : "");
    return leaders->count == leaders->rivals ? "no clear winner" : NULL;
}

static bool loses_badly(const struct leaders *leaders)
{
    return sure_factor(leaders->worst_loss.comparison) >= BAD_LOSS;
}

static bool is_good_throughout(const struct leaders *leaders)
{
    return 2 * leaders->firsts > leaders->races && !loses_badly(leaders) && !leaders->missed;
}

/* The grounds, and what speaks against them. */
static const char *balance(struct arena *arena, const struct contest *contest, const struct leaders *leaders)
{
    const struct gap *const loss = &leaders->worst_loss;
    const char *against = "";
    if (loses_badly(leaders))
        against = format(arena, ", but %s",
                         leaders->count > 1 ? gap_sentence(arena, contest, loss)
                                            : gap_phrase(arena, contest, loss));
    else if (leaders->missed)
        against = format(arena, ", but %s no time in %zu", leaders->count > 1 ? "one has" : "it has",
                         leaders->missed);
    return format(arena, "%s: %s%s", either(arena, leaders), grounds(arena, leaders), against);
}

const char *short_advice(struct arena *arena, const struct contest *contest)
{
    const struct leaders fastest = leaders_of(arena, contest, BY_TIME);
    const char *const none = obstacle(arena, &fastest);
    if (none)
        return none;
    return format(arena, "%s%s", is_good_throughout(&fastest) ? "" : "it depends, most often ",
                  either(arena, &fastest));
}

const char *advice(struct arena *arena, const struct contest *contest)
{
    const struct leaders fastest = leaders_of(arena, contest, BY_TIME);
    const struct leaders best = leaders_of(arena, contest, BY_SCORE);
    const bool scored = has_scores(contest) && !obstacle(arena, &best);
    const char *const none = obstacle(arena, &fastest);
    struct string text = string_new(arena);
    if (none)
        put_format(&text, "%s.", scored ? format(arena, "For speed, %s", none) : capitalised(arena, none));
    else if (is_good_throughout(&fastest))
        put_format(&text, "%s %s.", scored ? "For speed, use" : "Use", balance(arena, contest, &fastest));
    else
        put_format(&text, "The fastest depends on the input. Most often it is %s.",
                   balance(arena, contest, &fastest));
    if (scored)
        put_format(&text, " For the fewest %s, %s: %s.", contest->problem->score, either(arena, &best),
                   grounds(arena, &best));
    return text.text;
}

/* The contest as if its tuned implementations had stayed away. */
static struct contest plain_part(struct arena *arena, const struct contest *contest)
{
    struct contest plain = *contest;
    plain.races = NEW(arena, const struct race *, contest->race_count);
    for (size_t i = 0; i < contest->race_count; i++) {
        const struct race *const whole = contest->races[i];
        struct race *const race = NEW(arena, struct race, 1);
        *race = *whole;
        race->entries = NEW(arena, struct entry, whole->entry_count);
        race->entry_count = 0;
        for (size_t j = 0; j < whole->entry_count; j++)
            if (!runner_of(contest, &whole->entries[j])->note->tuned)
                race->entries[race->entry_count++] = whole->entries[j];
        plain.races[i] = race;
    }
    return plain;
}

static void add_plain_advice(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct contest plain = plain_part(arena, contest);
    const struct leaders leaders = leaders_of(arena, &plain, BY_TIME);
    if (!obstacle(arena, &leaders))
        add_text(document, BLOCK_ITEM, "Of the plain implementations, %s %s.",
                 is_good_throughout(&leaders) ? "use" : "the usual winner is",
                 balance(arena, &plain, &leaders));
}

/* Of those that have a time in every race, the one whose worst loss is least. */
static void add_safest(struct document *document, const struct contest *contest, size_t races)
{
    struct arena *const arena = document->arena;
    const struct runner *safest = NULL;
    struct placings best = {.furthest = HUGE_VAL};
    for (const struct runner *runner = contest->runners; runner < contest->runners + contest->runner_count;
         runner++) {
        const struct placings placings = placings_of(contest, runner, BY_TIME);
        if (!runner->faulty && placings.timed == races && placings.furthest < best.furthest) {
            safest = runner;
            best = placings;
        }
    }
    if (safest)
        add_text(document, BLOCK_ITEM,
                 "The safest is %s: it finished every race%s, within %s of the fastest.",
                 runner_name(arena, safest), best.unconfirmed ? " (some unconfirmed)" : "",
                 raised_factor(arena, best.furthest));
}

void add_alternatives(struct document *document, const struct contest *contest)
{
    const struct leaders leaders = leaders_of(document->arena, contest, BY_TIME);
    if (obstacle(document->arena, &leaders))
        return;
    if (!is_good_throughout(&leaders))
        add_safest(document, contest, leaders.races);
    if (!leaders.plain)
        add_plain_advice(document, contest);
}
