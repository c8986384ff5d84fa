#include "bench/gate/gate_tally.h"

#include "impl/core/text.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

struct printable printable(const char *text)
{
    struct printable made;
    text_printable(text_of(text, strlen(text)), made.text, sizeof made.text);
    return made;
}

static void start_line(const struct tally *tally, const char *label, struct placed_entry subject)
{
    const struct race *const race = subject.race;
    fprintf(tally->stream, "  %-12s  %s", label, printable(race->problem).text);
    if (*race->variant)
        fprintf(tally->stream, " %s", printable(race->variant).text);
    fprintf(tally->stream, ", %s, size %zu: %s", printable(race->workload).text, race->size,
            printable(subject.entry->implementation).text);
    if (race->kind == RACE_ALLOCATORS)
        fprintf(tally->stream, " under %s", printable(subject.entry->allocator).text);
    if (race->kind == RACE_PROCESSES)
        fputs(" as a process", tally->stream);
}

static void note_reach(struct tally *tally, double reach)
{
    tally->least_reach = tally->bounded++ == 0 ? reach : fmin(tally->least_reach, reach);
    tally->most_reach = fmax(tally->most_reach, reach);
}

void tally_trial(struct tally *tally, struct placed_entry subject, struct trial trial, const char *against)
{
    const struct estimate ratio = trial.ratio;
    const enum limit_side side = trial_side(trial);
    if (ratio.bounded)
        note_reach(tally, trial_reach(trial));
    if (side == LIMIT_WITHIN) {
        tally->within++;
        return;
    }
    ++*(side == LIMIT_PAST ? &tally->slower : &tally->unsure);
    start_line(tally, side == LIMIT_PAST ? "slower" : "unsure", subject);
    fprintf(tally->stream, " takes %.3f times as long as %s ", ratio.middle, printable(against).text);
    if (ratio.bounded)
        fprintf(tally->stream, "(%.3f to %.3f; limit %.3f)\n", ratio.low, ratio.high, trial.limit);
    else
        fputs("(too few rounds for an interval)\n", tally->stream);
}

void tally_broken(struct tally *tally, struct placed_entry subject)
{
    const struct entry *const entry = subject.entry;
    tally->broken++;
    start_line(tally, "failed", subject);
    fprintf(tally->stream, ": %s%s%s\n", status_name(entry->status), *entry->reason ? ": " : "",
            printable(entry->reason).text);
}

void tally_uncompared(struct tally *tally, struct placed_entry subject, const char *format, ...)
{
    tally->uncompared++;
    start_line(tally, "not compared", subject);
    fputs(": ", tally->stream);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(tally->stream, format, arguments);
    va_end(arguments);
    fputc('\n', tally->stream);
}

/* Rounded up, so as never to claim too much. */
static double percent_of(double ratio)
{
    return ceil((ratio - 1) * 1000 - 1e-6) / 10 + 0.0;
}

void tally_print(const struct tally *tally, double max_slowdown)
{
    const size_t compared = tally->within + tally->slower + tally->unsure;
    fprintf(tally->stream, "%zu %s at a limit of %g%%: %zu slower, %zu unsure, %zu within it", compared,
            compared == 1 ? "comparison" : "comparisons", max_slowdown, tally->slower, tally->unsure,
            tally->within);
    if (tally->broken > 0)
        fprintf(tally->stream, "; %zu failed without a time", tally->broken);
    if (tally->uncompared > 0)
        fprintf(tally->stream, "; %zu not compared", tally->uncompared);
    fputs(".\n", tally->stream);
    if (tally->bounded == 0)
        return;
    fprintf(tally->stream, "The smallest slowdown that could have been seen: %.1f%%",
            percent_of(tally->least_reach));
    if (percent_of(tally->most_reach) > percent_of(tally->least_reach))
        fprintf(tally->stream, " in the steadiest entry, %.1f%% in the noisiest",
                percent_of(tally->most_reach));
    if (compared > tally->bounded)
        fprintf(tally->stream, "; none in the %zu with too few rounds", compared - tally->bounded);
    fputs(".\n", tally->stream);
}

enum gate_outcome tally_conclude(const struct tally *tally, const char *obstacle, struct error *error)
{
    if (tally->slower + tally->broken > 0) {
        fputs("Gate failed.\n", tally->stream);
        return GATE_FAILED;
    }
    if (obstacle) {
        error_set(error, ERROR_INVALID, 0, "%s", obstacle);
        return GATE_UNDECIDED;
    }
    if (tally->bounded == 0) {
        error_set(error, ERROR_INVALID, 0,
                  "too few rounds to see any slowdown: an interval needs %zu; choose smaller inputs",
                  look_after(0));
        return GATE_UNDECIDED;
    }
    fputs("Gate passed.\n", tally->stream);
    return GATE_PASSED;
}
