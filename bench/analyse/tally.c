#include "bench/analyse/tally.h"

#include "bench/analyse/standings.h"
#include "impl/core/text.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

/* A figure without an interval is too far past its limit to be called noise, from this factor. */
static const double FAR_PAST = 1.5;

enum { LONGEST_LINE = 2048, LONGEST_DOUBTS = 200 };

struct tally tally_new(struct arena *arena, FILE *stream, double max_slowdown)
{
    return (struct tally){arena, stream, max_slowdown, .doubts = string_new(arena),
                          .obstacles = string_new(arena)};
}

static void say_after(const struct tally *tally, const char *start, const char *pattern, va_list arguments)
{
    char words[LONGEST_LINE];
    char line[4 * LONGEST_LINE];
    vsnprintf(words, sizeof words, pattern, arguments);
    const char *const whole = format(tally->arena, "%s%s", start, words);
    text_printable(text_of(whole, strlen(whole)), line, sizeof line);
    fprintf(tally->stream, "%s\n", line);
}

void tally_say(const struct tally *tally, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    say_after(tally, "", pattern, arguments);
    va_end(arguments);
}

static void put_once(struct string *list, const char *item)
{
    if (!strstr(list->text, item))
        put_item(list, "; ", item);
}

void tally_block(struct tally *tally, const char *obstacle)
{
    put_once(&tally->obstacles, obstacle);
}

static void count(struct tally *tally, enum fate fate, const struct race *race)
{
    tally->counts[fate]++;
    if (race->kind == RACE_BENCHMARKS && (fate == FATE_UNCOMPARED || fate == FATE_ADDED))
        tally_block(tally, "a benchmark is skipped or missing on one side; mend it, or filter it out");
}

/* The start of an entry's line. */
static const char *heading(const struct tally *tally, const char *label, struct placed_entry subject)
{
    const struct race *const race = subject.race;
    struct string start = string_new(tally->arena);
    put_format(&start, "  %-12s  %s%s%s, %s, size %zu: %s", label, race->problem, *race->variant ? " " : "",
               race->variant, race->workload, race->size, subject.entry->implementation);
    if (race->kind == RACE_ALLOCATORS)
        put_format(&start, " under %s", subject.entry->allocator);
    if (race->kind == RACE_PROCESSES)
        put(&start, " as a process");
    return start.text;
}

void tally_list(struct tally *tally, enum fate fate, struct placed_entry subject, const char *pattern, ...)
{
    static const char *const labels[FATES] = {[FATE_SLOWER] = "slower",
                                              [FATE_UNSURE] = "unsure",
                                              [FATE_FAILED] = "failed",
                                              [FATE_UNCOMPARED] = "not compared",
                                              [FATE_ADDED] = "added"};
    count(tally, fate, subject.race);
    va_list arguments;
    va_start(arguments, pattern);
    say_after(tally, heading(tally, labels[fate], subject), pattern, arguments);
    va_end(arguments);
}

void tally_check_length(struct tally *tally, const struct run *run, const char *name)
{
    if (run->race_count < run->header.planned_races)
        tally_block(tally,
                    format(tally->arena, "%s was cut short after %zu of %zu races; finish it with --resume",
                           name, run->race_count, run->header.planned_races));
}

static const char *status_words(const struct tally *tally, const struct entry *entry)
{
    return format(tally->arena, "%s%s%s", status_name(entry->status), *entry->reason ? ": " : "",
                  entry->reason);
}

void tally_faults(struct tally *tally, const struct run *run)
{
    for (size_t at = 0; at < run->race_count; at++)
        for (size_t place = 0; place < run->races[at].entry_count; place++) {
            const struct placed_entry subject = {&run->races[at], &run->races[at].entries[place]};
            const struct slow_input *const slow = &subject.entry->slow_input;
            if (status_is_fault(subject.entry->status))
                tally_list(tally, FATE_FAILED, subject, ": %s", status_words(tally, subject.entry));
            else if (slow->ratio > 0)
                tally_list(tally, FATE_FAILED, subject,
                           " takes %.3f times as long as %s (%.3f to %.3f) on one input: %s", slow->ratio,
                           subject.entry->gated_against, slow->low, slow->high, slow->name);
        }
}

static double mean_time(const struct entry *entry)
{
    return fmax(entry_time(entry).middle, entry->metrics[METRIC_MEAN]);
}

static void hold_times(struct tally *tally, struct pair pair)
{
    const struct estimate ratio = pair.trial.ratio;
    const enum limit_side side = trial_side(pair.trial);
    if (ratio.bounded) {
        const double reach = trial_reach(pair.trial);
        tally->least_reach = tally->bounded++ == 0 ? reach : fmin(tally->least_reach, reach);
        tally->most_reach = fmax(tally->most_reach, reach);
    } else if (ratio.middle > FAR_PAST * pair.trial.limit) {
        tally_block(tally, "an entry looks far slower, in too few rounds to be sure; choose smaller inputs");
    }
    if (pair.subject.entry->metrics[METRIC_MEAN] > FAR_PAST * pair.trial.limit * mean_time(pair.partner))
        tally_block(tally,
                    "an entry looks far slower on average, through the rare pauses that are noted above");
    if (side == LIMIT_WITHIN)
        count(tally, FATE_WITHIN, pair.subject.race);
    else
        tally_list(tally, side == LIMIT_PAST ? FATE_SLOWER : FATE_UNSURE, pair.subject,
                   " takes %.3f times as long as %s (%s)", ratio.middle, pair.partner_name,
                   ratio.bounded ? format(tally->arena, "%.3f to %.3f; limit %.3f", ratio.low, ratio.high,
                                          pair.trial.limit)
                                 : "too few rounds for an interval");
}

/* Only the partner has a time. */
static void hold_lost_time(struct tally *tally, struct pair pair)
{
    const struct entry *const entry = pair.subject.entry;
    const char *const words = status_words(tally, entry);
    const double ratio = entry->estimate_ns / entry_time(pair.partner).middle;
    if (entry->status == STATUS_SKIPPED && !entry->too_slow) {
        tally_list(tally, FATE_UNCOMPARED, pair.subject, ": %s", words);
        tally_block(tally, "an entry declines an input that its partner was timed on");
    } else if (entry->too_slow && ratio > 0) {
        tally_list(tally, pair.cut_off_may_move && ratio <= pair.trial.limit ? FATE_UNSURE : FATE_FAILED,
                   pair.subject, ": too slow to time, at about %.3f times as long as %s (%s)", ratio,
                   pair.partner_name, words);
    } else {
        tally_list(tally, FATE_FAILED, pair.subject, ": %s%s",
                   entry->too_slow ? "too slow to time, and " : "", words);
    }
}

/* The partner has no time. */
static void hold_untimed(struct tally *tally, struct pair pair)
{
    const struct entry *const entry = pair.subject.entry;
    const struct entry *const partner = pair.partner;
    const bool skipped = entry->status == STATUS_SKIPPED;
    const bool estimated = partner->too_slow && partner->estimate_ns > 0;
    if (estimated && entry->estimate_ns > FAR_PAST * pair.trial.limit * partner->estimate_ns) {
        tally_list(tally, FATE_UNCOMPARED, pair.subject,
                   ": both are too slow to time, but it may take %.3f times as long as %s",
                   entry->estimate_ns / partner->estimate_ns, pair.partner_name);
    } else if (skipped && partner->status == STATUS_SKIPPED && pair.subject.race->kind != RACE_BENCHMARKS) {
        count(tally, FATE_UNCOMPARED, pair.subject.race);
        tally->both_skipped++;
    } else {
        tally_list(tally, FATE_UNCOMPARED, pair.subject, ": %s, and %s has no time (%s)",
                   status_name(entry->status), pair.cut_off_may_move ? "the old run" : pair.partner_name,
                   status_name(partner->status));
    }
    if (estimated && !skipped && !entry_has_time(entry))
        tally_block(tally, "an entry ran out of time or memory where its partner was only skipped; name that "
                           "size with --sizes");
}

static void note_doubt(struct tally *tally, const struct entry *entry)
{
    if (entry->status != STATUS_UNCONFIRMED)
        return;
    tally->unconfirmed++;
    if (tally->doubts.length < LONGEST_DOUBTS)
        put_once(&tally->doubts, *entry->reason ? entry->reason : "nothing independent checked the answers");
}

/* The limit is on time, so a worse score is said and fails nothing. */
static void note_score(struct tally *tally, struct pair pair)
{
    const double score = pair.subject.entry->metrics[METRIC_SCORE];
    const double partners = pair.partner->metrics[METRIC_SCORE];
    if (partners < 0 || score <= partners)
        return;
    tally->worse_scores++;
    tally_say(tally, "%s scores %.10g, against %.10g for %s", heading(tally, "worse score", pair.subject),
              score, partners, pair.cut_off_may_move ? "the old run" : pair.partner_name);
}

static void note_untimed_work(struct tally *tally, struct pair pair)
{
    const struct entry *const entry = pair.subject.entry;
    const double preparing = entry->metrics[METRIC_PREPARE];
    struct string note = string_new(tally->arena);
    put(&note, entry->note);
    if (preparing > 0 && entry_has_time(pair.partner)) {
        const double ratio =
            (entry_time(entry).middle + preparing) /
            (entry_time(pair.partner).middle + fmax(0, pair.partner->metrics[METRIC_PREPARE]));
        if (ratio > FAR_PAST * pair.trial.limit)
            put_item(&note, " ",
                     format(tally->arena,
                            "With its `prepare`, which is off the clock, it takes %.3g times as long as %s.",
                            ratio, pair.partner_name));
    }
    if (note.length == 0)
        return;
    tally->noted++;
    tally_say(tally, "%s: %s", heading(tally, "note", pair.subject), note.text);
}

void tally_pair(struct tally *tally, struct pair pair)
{
    const struct entry *const entry = pair.subject.entry;
    if (status_is_fault(entry->status))
        return; /* tally_faults has it */
    note_doubt(tally, entry);
    note_score(tally, pair);
    if (entry_has_time(entry))
        note_untimed_work(tally, pair);
    if (!entry_has_time(pair.partner))
        hold_untimed(tally, pair);
    else if (entry_has_time(entry))
        hold_times(tally, pair);
    else
        hold_lost_time(tally, pair);
}

void tally_single(struct tally *tally, struct placed_entry subject, bool lost, const char *words)
{
    const enum status status = subject.entry->status;
    tally_list(tally, lost ? FATE_UNCOMPARED : FATE_ADDED, subject, ": %s%s", words,
               status == STATUS_OK ? "" : format(tally->arena, " (%s)", status_name(status)));
    if (lost)
        tally_block(tally, "an entry has lost its partner: it was removed, renamed or not raced");
    else
        note_doubt(tally, subject.entry);
}

static void put_count(struct string *line, size_t number, const char *what)
{
    if (number > 0)
        put_item(line, "; ", format(line->arena, "%zu %s", number, what));
}

/* Rounded up, so as never to claim too much. */
static double percent_of(double ratio)
{
    return ceil((ratio - 1) * 1000 - 1e-6) / 10 + 0.0;
}

static void say_reach(const struct tally *tally, size_t compared)
{
    struct string line = string_new(tally->arena);
    if (percent_of(tally->most_reach) > percent_of(tally->least_reach))
        put_format(&line, " in the steadiest entry, %.1f%% in the noisiest", percent_of(tally->most_reach));
    if (compared > tally->bounded)
        put_format(&line, "; none in the %zu with too few rounds", compared - tally->bounded);
    tally_say(tally, "The smallest slowdown that could have been seen: %.1f%%%s.",
              percent_of(tally->least_reach), line.text);
}

bool tally_sum_up(struct tally *tally, const char *if_empty)
{
    const size_t *const counts = tally->counts;
    const size_t compared = counts[FATE_WITHIN] + counts[FATE_SLOWER] + counts[FATE_UNSURE];
    if (tally->both_skipped > 0)
        tally_say(tally, "  not compared  %zu that both sides skipped, for their time or their size",
                  tally->both_skipped);
    struct string line = string_new(tally->arena);
    put_format(&line, "%zu %s at a limit of %g%%: %zu slower, %zu unsure, %zu within it", compared,
               compared == 1 ? "comparison" : "comparisons", tally->max_slowdown, counts[FATE_SLOWER],
               counts[FATE_UNSURE], counts[FATE_WITHIN]);
    put_count(&line, counts[FATE_FAILED], "failed");
    put_count(&line, counts[FATE_UNCOMPARED], "not compared");
    put_count(&line, counts[FATE_ADDED], "added");
    tally_say(tally, "%s.", line.text);
    if (tally->bounded > 0)
        say_reach(tally, compared);
    else if (compared == 0)
        tally_block(tally, if_empty);
    else
        tally_block(tally, format(tally->arena, "too few rounds to see any slowdown: an interval needs %zu",
                                  look_after(0)));
    return compared > 0;
}

enum gate_outcome tally_conclude(const struct tally *tally, struct error *error)
{
    if (tally->counts[FATE_SLOWER] + tally->counts[FATE_FAILED] > 0) {
        tally_say(tally, "Gate failed.");
        return GATE_FAILED;
    }
    if (tally->obstacles.length > 0) {
        error_set(error, ERROR_INVALID, 0, "the gate cannot pass: %s", tally->obstacles.text);
        return GATE_UNDECIDED;
    }
    struct string limits = string_new(tally->arena);
    put_count(&limits, tally->counts[FATE_UNSURE], "unsure");
    put_count(&limits, tally->counts[FATE_UNCOMPARED], "not compared");
    put_count(&limits, tally->counts[FATE_ADDED], "added and not compared");
    put_count(&limits, tally->worse_scores, "worse in score");
    put_count(&limits, tally->noted, "noted above");
    put_count(&limits, tally->unconfirmed, format(tally->arena, "unconfirmed (%s)", tally->doubts.text));
    tally_say(tally, "Gate passed%s%s%s.", tally->unconfirmed ? " on time only" : "",
              limits.length ? ", with " : "", limits.text);
    return GATE_PASSED;
}
