#include "bench/report/content/advice.h"

#include "bench/report/content/pairs.h"

#include <math.h>

/* One that is ever this many times slower than the fastest is not advised without a warning. */
#define BAD_LOSS 2.0

/* A library that is ever this many times slower than another is not advised at all, whatever its mean. */
#define RUINOUS_LOSS 10.0

enum { MOST_NAMED = 3 };

typedef bool rival_test(const struct rival *rival);

static bool is_sound(const struct rival *rival)
{
    return !rival->fault;
}

static bool is_candidate(const struct rival *rival)
{
    return !rival->demonstration;
}

static bool is_plain(const struct rival *rival)
{
    return !rival->note->tuned;
}

static bool is_library(const struct rival *rival)
{
    return *rival->note->library;
}

static bool is_standard(const struct rival *rival)
{
    return rival->note->standard;
}

/* The contest's ranked races, and its sound rivals that pass the test. */
static struct contest part_of(struct arena *arena, const struct contest *contest, rival_test *test)
{
    const struct race **const races = NEW(arena, const struct race *, contest->race_count);
    struct contest part = {contest->selection, contest->problem, contest->kind, .races = races};
    for (size_t i = 0; i < contest->rival_count; i++)
        if (is_sound(&contest->rivals[i]) && test(&contest->rivals[i]))
            *PUSH(arena, part.rivals, part.rival_count) = contest->rivals[i];
    for (size_t i = 0; i < contest->race_count; i++) {
        const struct workload_note *const workload = workload_of(contest, contest->races[i]);
        if (!workload || !workload->unranked)
            races[part.race_count++] = contest->races[i];
    }
    return part;
}

static struct contest contested_part(struct arena *arena, struct contest part)
{
    const struct race **const races = NEW(arena, const struct race *, part.race_count);
    size_t count = 0;
    for (size_t i = 0; i < part.race_count; i++)
        if (part.problem->advises_libraries || !part.rival_count || is_contested(&part, part.races[i]))
            races[count++] = part.races[i];
    part.races = races;
    part.race_count = count;
    return part;
}

struct placings {
    size_t timed;
    size_t firsts;
    bool shared;           /* any of the firsts is */
    struct gap worst_loss; /* on time, against a race's fastest */
    double furthest;       /* the most that it could be behind the fastest; infinite if that is not known */
};

static struct placings placings_of(const struct contest *part, const struct rival *rival,
                                   enum measure measure)
{
    struct placings placings = {.furthest = 1};
    for (size_t i = 0; i < part->race_count; i++) {
        const struct race *const race = part->races[i];
        const struct entry *const entry = timed_entry(race, rival);
        if (!entry)
            continue;
        const struct gap gap = gap_between(race, entry, best_entry(part, race, BY_TIME));
        placings.timed++;
        placings.furthest =
            fmax(placings.furthest, gap.comparison.ratio.bounded ? gap.comparison.ratio.high : HUGE_VAL);
        if (gap.comparison.verdict == VERDICT_SLOWER)
            keep_wider(&placings.worst_loss, gap);
        if (!is_first(part, race, entry, measure))
            continue;
        placings.firsts++;
        for (const struct rival *other = part->rivals; other < part->rivals + part->rival_count; other++)
            placings.shared |= other != rival && is_first(part, race, timed_entry(race, other), measure);
    }
    return placings;
}

/* The rivals that are first most often. */
struct leaders {
    struct names names;
    struct placings worst; /* of any of them */
    bool plain;            /* any of them is not tuned */
    size_t rivals;         /* that have a time anywhere */
};

static struct leaders leaders_of(struct arena *arena, const struct contest *part, enum measure measure)
{
    struct leaders leaders = {0};
    for (size_t i = 0; i < part->rival_count; i++) {
        const struct placings placings = placings_of(part, &part->rivals[i], measure);
        leaders.rivals += placings.timed > 0;
        if (!placings.firsts || placings.firsts < leaders.worst.firsts)
            continue;
        if (placings.firsts > leaders.worst.firsts)
            leaders = (struct leaders){.worst = placings, .rivals = leaders.rivals};
        if (placings.timed < leaders.worst.timed)
            leaders.worst.timed = placings.timed;
        keep_wider(&leaders.worst.worst_loss, placings.worst_loss);
        leaders.worst.shared |= placings.shared;
        leaders.plain |= is_plain(&part->rivals[i]);
        add_once(arena, &leaders.names, full_name(arena, &part->rivals[i]));
    }
    return leaders;
}

/* Why there is no advice to give, or NULL if there is. */
static const char *obstacle(struct arena *arena, const struct contest *part, const struct leaders *leaders)
{
    if (!part->race_count)
        return "No advice: no ranked race had two entries to compare.";
    if (!leaders->names.count)
        return part->problem->advises_libraries
                   ? "No advice: no library was timed, and demonstrations are not for use."
                   : "No advice: nothing was timed without a fault.";
    if (leaders->rivals == 1)
        return format(arena, "No advice: %s has no rival to be compared with.", leaders->names.items[0]);
    return leaders->names.count == leaders->rivals ? "No clear winner on time." : NULL;
}

static bool loses_badly(const struct placings *placings)
{
    return sure_factor(placings->worst_loss.comparison) >= BAD_LOSS;
}

static bool is_good_throughout(const struct contest *part, const struct placings *placings)
{
    return 2 * placings->firsts > part->race_count && !loses_badly(placings) &&
           placings->timed == part->race_count;
}

/* "a or b: each fastest or tied in 3 of 4 races" */
static const char *standing(struct arena *arena, const struct contest *part, const struct leaders *leaders,
                            const char *best)
{
    const char *const races =
        part->race_count > 1 ? share_of_races(arena, leaders->worst.firsts, part->race_count) : "this race";
    return format(arena, "%s: %s%s%s in %s", listed(arena, leaders->names, " or "),
                  leaders->names.count > 1 ? "each " : "", best, leaders->worst.shared ? " or tied" : "",
                  races);
}

/* The standing on time, and what speaks against it. */
static const char *balance(struct arena *arena, const struct contest *part, const struct leaders *leaders)
{
    struct string text = string_new(arena);
    put_format(&text, "%s.", standing(arena, part, leaders, "fastest"));
    if (loses_badly(&leaders->worst))
        put_format(&text, " But %s.", gap_sentence(arena, part, &leaders->worst.worst_loss));
    return text.text;
}

/* One rival's time over another's, as geometric means over the races in which both have one. The races are
 * independent, so the two sides of their intervals add in quadrature. */
struct mean {
    struct comparison comparison;
    size_t races;
};

/* Where one of the two was too slow to time, the run's estimate of its time stands in, within a factor of
 * two. */
static bool guess_ratio(const struct entry *entry, const struct entry *other, struct estimate *ratio)
{
    const struct entry *const both[] = {entry, other};
    double times[2];
    for (size_t i = 0; i < 2; i++)
        times[i] = entry_has_time(both[i])        ? entry_time(both[i]).middle
                   : both[i] && both[i]->too_slow ? both[i]->estimate_ns
                                                  : 0;
    *ratio = (struct estimate){times[0] / times[1], times[0] / times[1] / 2, times[0] / times[1] * 2, true};
    return times[0] > 0 && times[1] > 0;
}

/* Guesses may choose among rivals, but are in no figure that is shown. */
enum basis { MEASURED, WITH_GUESSES };

static struct mean mean_of(const struct contest *part, const struct rival *one, const struct rival *other,
                           enum basis basis)
{
    struct estimate sum = {.bounded = true};
    size_t races = 0;
    for (size_t i = 0; i < part->race_count; i++) {
        const struct entry *const entry = rival_entry(part->races[i], one);
        const struct entry *const against = rival_entry(part->races[i], other);
        struct estimate ratio;
        if (entry_has_time(entry) && entry_has_time(against))
            ratio = compare(METRIC_TIME, entry, against).ratio;
        else if (basis == MEASURED || !guess_ratio(entry, against, &ratio))
            continue;
        sum =
            (struct estimate){sum.middle + log(ratio.middle), hypot(sum.low, log(ratio.middle / ratio.low)),
                              hypot(sum.high, log(ratio.high / ratio.middle)), sum.bounded && ratio.bounded};
        races++;
    }
    const double count = fmax(1, (double)races);
    const struct estimate ratio = {exp(sum.middle / count), exp((sum.middle - sum.low) / count),
                                   exp((sum.middle + sum.high) / count), sum.bounded && races};
    return (struct mean){{ratio, verdict_of(ratio, VERDICT_MARGIN)}, races};
}

/* Those in which it has a time or an estimate; none, if it has no time at all. */
static size_t races_run(const struct contest *part, const struct rival *rival)
{
    return mean_of(part, rival, rival, MEASURED).races ? mean_of(part, rival, rival, WITH_GUESSES).races : 0;
}

/* Of those that pass the test and have run the most races, the best on the mean; or NULL. */
static const struct rival *best_on_mean(const struct contest *part, rival_test *test,
                                        const struct rival *except)
{
    const struct rival *best = NULL;
    size_t most = 1;
    for (size_t i = 0; i < part->rival_count; i++) {
        const struct rival *const rival = &part->rivals[i];
        const size_t races = races_run(part, rival);
        if (rival != except && test(rival) && races >= most &&
            (!best || races > most || mean_of(part, rival, best, WITH_GUESSES).comparison.ratio.middle < 1)) {
            best = rival;
            most = races;
        }
    }
    return best;
}

const char *best_library(struct arena *arena, const struct contest *contest, bool standard)
{
    const struct contest part = part_of(arena, contest, standard ? is_standard : is_library);
    const struct rival *const best = best_on_mean(&part, is_sound, NULL);
    return best ? best->note->name : "";
}

/* `role` says what the other is to the reader. */
static const char *margin(struct arena *arena, const struct contest *part, const char *name,
                          const struct rival *one, const char *role, const struct rival *other)
{
    const struct mean mean = mean_of(part, one, other, MEASURED);
    const char *const estimate =
        mean.comparison.verdict == VERDICT_FASTER
            ? format(arena, ": %s", figure(arena, 1 / mean.comparison.ratio.middle, UNIT_RATIO))
            : "";
    const bool one_workload = series_order(part->races[0], part->races[part->race_count - 1]) == 0;
    const char *const where =
        one_workload ? format(arena, " on %s", workload_name(arena, part->races[0])) : "";
    const char *const against = format(arena, "%s%s", role, rival_name(arena, other));
    return format(arena, "%s%s%s.", relation(arena, name, against, mean.comparison), where,
                  mean.races == 1 ? " in the one race that both finished"
                                  : format(arena, " (geometric mean of %zu races%s)", mean.races, estimate));
}

static const char *library_name(struct arena *arena, const struct rival *rival)
{
    struct string about = string_new(arena);
    put_item(&about, " ", rival->note->library);
    put_item(&about, " ", rival->note->library_version);
    put_item(&about, ", ", rival_traits(arena, rival));
    return cell_line(arena, &(struct cell){rival_name(arena, rival), about.text});
}

/* At least two rivals have a time. */
static const char *library_advice(struct arena *arena, const struct contest *part)
{
    const struct rival *const best = best_on_mean(part, is_sound, NULL);
    const struct rival *const library = best_on_mean(part, is_library, NULL);
    const struct rival *const standard = best_on_mean(part, is_standard, NULL);
    const bool beats_standard = standard && standard != best;
    const struct rival *const other = beats_standard ? standard : best_on_mean(part, is_sound, best);
    struct names names = {0};
    add_once(arena, &names, library_name(arena, best));
    for (const struct rival *rival = part->rivals; rival < part->rivals + part->rival_count; rival++)
        if (races_run(part, rival) == races_run(part, best) &&
            mean_of(part, rival, best, WITH_GUESSES).comparison.verdict != VERDICT_SLOWER)
            add_once(arena, &names, library_name(arena, rival));
    struct string text = string_new(arena);
    const struct comparison lead = mean_of(part, best, other, MEASURED).comparison;
    const struct gap loss = placings_of(part, best, BY_TIME).worst_loss;
    if (sure_factor(loss.comparison) >= RUINOUS_LOSS)
        return format(arena, "It depends on the input: %s has the best mean, but %s.",
                      library_name(arena, best), gap_sentence(arena, part, &loss));
    if (names.count <= MOST_NAMED && lead.ratio.bounded)
        put_format(&text, "Use %s: ", listed(arena, names, " or "));
    else if (lead.verdict == VERDICT_FASTER)
        put_format(&text, "Use %s or one of %zu that tie with it: ", names.items[0], names.count - 1);
    else
        put(&text, "No clear winner on time: ");
    put(&text, margin(arena, part, names.count > 1 ? rival_name(arena, best) : "it", best,
                      beats_standard    ? "the standard "
                      : names.count > 1 ? ""
                                        : "the runner-up ",
                      other));
    if (library && library != best && standard && library != standard)
        put_format(&text, " The best library is %s: %s", library_name(arena, library),
                   margin(arena, part, "it", library, "the standard ", standard));
    return text.text;
}

static bool is_unconfirmed_entry(const struct entry *entry)
{
    return entry && entry->status == STATUS_UNCONFIRMED;
}

static bool lacks_time(const struct entry *entry)
{
    return !entry_has_time(entry);
}

/* What the advice does not cover. */
static const struct caveat {
    bool (*applies)(const struct entry *entry);
    const char *of_one;
    const char *of_several;
    bool gives_causes;
} caveats[] = {
    {is_unconfirmed_entry, "is unconfirmed", "are unconfirmed"},
    {lacks_time, "has no time", "have no time", true},
};

/* Names the rivals to which it applies in some race. */
static void put_caveat(struct string *text, const struct contest *part, const struct caveat *caveat)
{
    struct arena *const arena = text->arena;
    struct names names = {0};
    struct names causes = {0};
    size_t races = 0; /* the most of any one */
    bool alike = true;
    for (size_t i = 0; i < part->rival_count; i++) {
        size_t own = 0;
        for (size_t j = 0; j < part->race_count; j++) {
            const struct entry *const entry = rival_entry(part->races[j], &part->rivals[i]);
            if (!caveat->applies(entry))
                continue;
            add_once(arena, &names, rival_name(arena, &part->rivals[i]));
            add_once(arena, &causes, absence(entry));
            own++;
        }
        alike &= !own || !races || own == races;
        races = own > races ? own : races;
    }
    if (!races)
        return;
    put_format(text, " %s %s%s%s.",
               names.count > MOST_NAMED ? format(arena, "%zu entries", names.count)
                                        : listed(arena, names, " and "),
               names.count > 1 ? caveat->of_several : caveat->of_one,
               part->race_count == 1
                   ? ""
                   : format(arena, " in %s%s", alike ? "" : "up to ", counted(arena, races, "race", "races")),
               caveat->gives_causes ? format(arena, " (%s)", listed(arena, causes, ", ")) : "");
}

const char *advice(struct arena *arena, const struct contest *contest)
{
    const struct contest ranked = part_of(arena, contest, is_candidate);
    const struct contest part = contested_part(arena, ranked);
    const struct leaders fastest = leaders_of(arena, &part, BY_TIME);
    const struct leaders best = leaders_of(arena, &part, BY_SCORE);
    const bool scored = has_scores(&part) && !obstacle(arena, &part, &best);
    const char *const none = obstacle(arena, &part, &fastest);
    struct string text = string_new(arena);
    if (contest->problem->advises_libraries && fastest.rivals > 1)
        put(&text, library_advice(arena, &part));
    else if (none)
        put(&text, none);
    else if (is_good_throughout(&part, &fastest.worst))
        put_format(&text, "%s %s", scored ? "For speed, use" : "Use", balance(arena, &part, &fastest));
    else
        put_format(&text, "It depends on the input. Most often %s", balance(arena, &part, &fastest));
    if (scored)
        put_format(&text, " For the fewest %s, %s.", contest->problem->score,
                   standing(arena, &part, &best, "best"));

    struct names faulty = {0};
    for (size_t i = 0; i < contest->rival_count; i++)
        if (!is_sound(&contest->rivals[i]))
            add_once(arena, &faulty, rival_name(arena, &contest->rivals[i]));
    if (faulty.count)
        put_format(&text, " Left out: %s.", listed(arena, faulty, " and "));
    for (size_t i = 0; i < sizeof caveats / sizeof *caveats; i++)
        put_caveat(&text, &ranked, &caveats[i]);
    if (contest->problem->absent_count)
        put_format(&text, " %s not installed.",
                   counted(arena, contest->problem->absent_count, "library is", "libraries are"));
    return text.text;
}

/* Of those that have a time in every race, the one whose worst loss is least. */
static void add_safest(struct document *document, const struct contest *part)
{
    const struct rival *safest = NULL;
    double furthest = HUGE_VAL;
    for (const struct rival *rival = part->rivals; rival < part->rivals + part->rival_count; rival++) {
        const struct placings placings = placings_of(part, rival, BY_TIME);
        if (placings.timed == part->race_count && placings.furthest < furthest) {
            safest = rival;
            furthest = placings.furthest;
        }
    }
    if (safest)
        add_text(document, BLOCK_ITEM,
                 "The safest is %s: it finished every race in at most %s the time of the fastest.",
                 rival_name(document->arena, safest), raised_factor(document->arena, furthest));
}

/* Where the best on the mean loses, and who beats it but cannot be advised. */
static void add_library_alternatives(struct document *document, const struct contest *part,
                                     const struct contest *sound)
{
    struct arena *const arena = document->arena;
    const struct rival *const best = best_on_mean(part, is_sound, NULL);
    if (!best)
        return;
    const struct placings placings = placings_of(part, best, BY_TIME);
    if (loses_badly(&placings) && sure_factor(placings.worst_loss.comparison) < RUINOUS_LOSS)
        add_text(document, BLOCK_ITEM, "At its worst, %s.", gap_sentence(arena, part, &placings.worst_loss));
    for (const struct rival *rival = sound->rivals; rival < sound->rivals + sound->rival_count; rival++)
        if (mean_of(sound, rival, best, MEASURED).comparison.verdict == VERDICT_FASTER &&
            (!rival->demonstration || rival->note->tuned))
            add_block(document, BLOCK_ITEM, margin(arena, sound, full_name(arena, rival), rival, "", best));
}

void add_alternatives(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct problem_note *const problem = contest->problem;
    const struct contest part = contested_part(arena, part_of(arena, contest, is_candidate));
    const struct contest others =
        contested_part(arena, part_of(arena, contest, problem->advises_libraries ? is_sound : is_plain));
    const struct leaders leaders = leaders_of(arena, &part, BY_TIME);
    const struct leaders plain = leaders_of(arena, &others, BY_TIME);
    if (problem->advises_libraries) {
        add_library_alternatives(document, &part, &others);
    } else if (!obstacle(arena, &part, &leaders)) {
        if (!is_good_throughout(&part, &leaders.worst))
            add_safest(document, &part);
        if (!leaders.plain && !obstacle(arena, &others, &plain))
            add_text(document, BLOCK_ITEM,
                     "Among the implementations that are not tuned, the usual winner is %s",
                     balance(arena, &others, &plain));
    }
    struct names absent = {0};
    for (size_t i = 0; i < problem->absent_count; i++)
        add_once(
            arena, &absent,
            format(arena, "%s (%s)", problem->absent[i].name, as_code(arena, problem->absent[i].package)));
    if (absent.count)
        add_text(document, BLOCK_ITEM, "Not installed, so not raced: %s.", listed(arena, absent, " and "));
}
