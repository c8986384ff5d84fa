#include "bench/report/gate_text.h"

#include "bench/report/base/units.h"

#include <float.h>
#include <math.h>

enum { MOST_LISTED = 12, LONGEST_LINE = 2048 };

struct writing {
    struct arena *arena;
    const struct gate_result *result;
    struct names lines;
};

static void add_line(struct writing *writing, const char *line)
{
    const char *const printable = one_line(writing->arena, line, LONGEST_LINE);
    if (!names_hold(&writing->lines, printable))
        names_add(writing->arena, &writing->lines, printable);
}

const char *place_of(struct arena *arena, struct placed_entry subject)
{
    const struct race *const race = subject.race;
    const bool is_in_process = same_text(race->kind, KIND_IN_PROCESS);
    struct string place = string_new(arena);
    if (is_in_process && !race->from_file)
        put(&place, race->problem);
    put_item(&place, " ", race->variant);
    if (race->size > 0 || race->from_file || !same_text(race->kind, KIND_PROCESSES))
        put_item(&place, ", ", race->workload);
    if (race->size > 0 && !race->from_file)
        put_item(&place, ", ", format(arena, "size %zu", race->size));
    for (size_t at = 0; at < race->labels.count; at++)
        put_item(&place, ", ",
                 format(arena, "%s=%s", race->labels.items[at].name, race->labels.items[at].value));
    if (!race_allocator(race))
        put_item(&place, ", ", subject.entry->allocator);
    return place.length > 0 ? format(arena, " on %s", place.text) : "";
}

static const char *worse_in(struct arena *arena, enum metric metric)
{
    return metric == METRIC_TIME ? "slower" : format(arena, "higher in %s", metric_rows[metric].key);
}

/* "is 17% slower (14–20%)", or "is 3.1× higher in peak_bytes (310 B against 100 B)". */
static const char *rise_of(struct arena *arena, const struct gate_check *check)
{
    const struct estimate ratio = check->ratio;
    const enum unit unit = metric_rows[check->metric].unit;
    const double partners = entry_figure(check->partner, check->metric);
    const char *const worse = worse_in(arena, check->metric);
    const char *const range =
        unit == UNIT_TIME ? gap_interval(arena, ratio.middle, ratio.low, ratio.high)
                          : format(arena, "%s against %s",
                                   figure(arena, entry_figure(check->subject.entry, check->metric), unit),
                                   figure(arena, partners, unit));
    return partners > 0 ? format(arena, "is %s %s (%s)", gap_figure(arena, ratio.middle), worse, range)
                        : format(arena, "is %s (%s)", worse, range);
}

static const char *percent_figure(struct arena *arena, double factor)
{
    return format(arena, "%.0f%%", 100 * (factor - 1));
}

/* "may be 2% to 31% slower", or "may be up to 31% slower". */
static const char *doubt_of(struct arena *arena, const struct gate_check *check)
{
    const struct estimate ratio = check->ratio;
    if (!ratio.bounded)
        return format(arena, "has too few measurements of %s", metric_rows[check->metric].key);
    __typeof__(gap_figure) *const words = ratio.high < 2 ? percent_figure : factor_figure;
    return format(arena, "may be %s to %s %s", ratio.low > 1 ? words(arena, ratio.low) : "up",
                  words(arena, ratio.high), worse_in(arena, check->metric));
}

static const char *limit_of(struct arena *arena, const struct gate_check *check)
{
    return round_figure(arena, check->percent, UNIT_NUMBER);
}

static const char *sentence_of(struct arena *arena, const struct gate_check *check)
{
    const char *const name = check->subject.entry->implementation;
    const char *const place = check->subject.entry->failed_early ? "" : place_of(arena, check->subject);
    if (check->reason)
        return format(arena, "%s%s%s: %s", name, check->outcome == GATE_FAILED ? "" : " was not compared",
                      place, check->reason);
    return format(arena, *place ? "%s %s%s (limit %s%%)" : "%s %s%s, with a limit of %s%%", name,
                  (check->outcome == GATE_FAILED ? rise_of : doubt_of)(arena, check), place,
                  limit_of(arena, check));
}

/* A check without a ratio comes first, a gated entry's before its partner's; and then the one that is
 * furthest past its limit. */
static double badness(const struct gate_check *check)
{
    const double ratio = check->outcome == GATE_FAILED ? check->ratio.middle : check->ratio.high;
    return check->reason ? (*check->subject.entry->gated_against ? INFINITY : DBL_MAX)
                         : ratio / (100 + check->percent);
}

const struct gate_check *gate_worst(const struct gate_result *result, enum gate_outcome outcome)
{
    const struct gate_check *worst = NULL;
    for (const struct gate_check *check = result->checks; check < result->checks + result->count; check++)
        if (check->outcome == outcome && (!worst || badness(check) > badness(worst)))
            worst = check;
    return worst;
}

/* A dispute marks an entry and its partner alike, and need not be read twice. */
static bool repeats(const struct gate_check *check, const struct gate_check *other)
{
    const struct entry *const entry = check->subject.entry;
    return check == other ||
           (other && entry->status == STATUS_DISPUTED && other->subject.entry->status == STATUS_DISPUTED &&
            entry == gate_partner(other->subject.race, other->subject.entry));
}

static void list_checks(struct writing *writing, enum gate_outcome outcome, const struct gate_check *but)
{
    static const char *const rest[] = {[GATE_UNCOMPARED] = "had nothing to be compared with",
                                       [GATE_UNSURE] = "could not be told",
                                       [GATE_MISSING] = "could not be compared",
                                       [GATE_FAILED] = "failed"};
    const struct gate_result *const result = writing->result;
    size_t count = 0;
    for (const struct gate_check *check = result->checks; check < result->checks + result->count; check++)
        if (check->outcome == outcome && !repeats(check, but) && count++ < MOST_LISTED)
            add_line(writing, format(writing->arena, "%s.", sentence_of(writing->arena, check)));
    if (count > MOST_LISTED)
        add_line(writing, format(writing->arena, "%zu more %s.", count - MOST_LISTED, rest[outcome]));
}

/* Costs that the gate does not hold, though its reader would want to know of them. */
static void remark_on(struct writing *writing, const struct gate_check *check)
{
    static const double far = 1.5;
    struct arena *const arena = writing->arena;
    const struct entry *const entry = check->subject.entry;
    const struct entry *const partner = check->partner;
    const double set_up = fmax(0, entry_figure(entry, METRIC_PREPARE));
    const double with_set_up = (entry_time(entry).middle + set_up) /
                               (entry_time(partner).middle + fmax(0, entry_figure(partner, METRIC_PREPARE)));
    const double score = entry_figure(partner, METRIC_SCORE);
    if (*entry->note)
        add_line(writing, format(arena, "%s: %s", entry->implementation, entry->note));
    if (set_up > 0 && with_set_up > far * (1 + check->percent / 100))
        add_line(writing,
                 format(arena,
                        "%s is far slower to set up. To gate that, add --max-increase prepare_ns=PERCENT.",
                        entry->implementation));
    if (score >= 0 && entry_figure(entry, METRIC_SCORE) > score)
        add_line(writing,
                 format(arena, "%s has a worse score. To gate that, add --max-increase score=PERCENT.",
                        entry->implementation));
}

/* Says what a pass rests on. Returns whether every answer in it was confirmed. */
static bool describe_pass(struct writing *writing)
{
    const struct gate_result *const result = writing->result;
    const struct gate_check *briefest = NULL;
    bool confirmed = true;
    for (const struct gate_check *check = result->checks; check < result->checks + result->count; check++) {
        const struct entry *const entry = check->subject.entry;
        if (entry->status == STATUS_UNCONFIRMED)
            add_line(writing, format(writing->arena, "The answers of %s are unconfirmed: %s.",
                                     entry->implementation, entry->reason));
        confirmed &= entry->status != STATUS_UNCONFIRMED;
        if (check->reason || check->metric != METRIC_TIME)
            continue;
        remark_on(writing, check);
        if (!briefest || entry_calls(entry) < entry_calls(briefest->subject.entry))
            briefest = check;
    }
    if (briefest) {
        const bool ran = same_text(briefest->subject.race->kind, KIND_PROCESSES);
        add_line(writing, format(writing->arena, "Each time rests on at least %s.",
                                 counted(writing->arena, (size_t)entry_calls(briefest->subject.entry),
                                         ran ? "run" : "call", ran ? "runs" : "calls")));
    }
    return confirmed;
}

static const char *shard_line(const struct writing *writing)
{
    const struct gate_result *const result = writing->result;
    return format(writing->arena, "Shard %zu/%zu %s. The gate's verdict comes from cranebench merge.",
                  result->shard.number, result->shard.count,
                  gate_worst(result, GATE_PASSED) ? "found nothing past the limit in its own races"
                                                  : "had nothing to compare");
}

static const char *pass_line(struct writing *writing)
{
    struct arena *const arena = writing->arena;
    const struct gate_result *const result = writing->result;
    const bool confirmed = describe_pass(writing);
    const struct gate_check *const worst = gate_worst(result, GATE_PASSED);
    size_t compared = 0;
    for (size_t at = 0; at < result->count; at++)
        compared += !result->checks[at].reason;
    const double most = fmax(0, ceil(100 * (worst->ratio.high - 1) - 1e-9));
    const char *const worse = worse_in(arena, worst->metric);
    struct string line = string_new(arena);
    put_format(&line, "Gate passed%s: %s, ", confirmed ? "" : " on time only",
               counted(arena, compared, "comparison", "comparisons"));
    if (most == 0)
        put_format(&line, "none %s (limit %s%%)", worse, limit_of(arena, worst));
    else if (most <= worst->percent)
        put_format(&line, "none over %.0f%% %s (limit %s%%)", most, worse, limit_of(arena, worst));
    else
        put_format(&line, "none measured past the limit of %s%%, and none can be over %.0f%% %s",
                   limit_of(arena, worst), most, worse);
    if (compared < result->count)
        put_format(&line, "; %zu not compared", result->count - compared);
    put(&line, ".");
    return line.text;
}

struct names gate_lines(struct arena *arena, const struct gate_result *result)
{
    struct writing writing = {arena, result};
    const struct gate_check *const worst = gate_worst(result, result->outcome);
    for (size_t at = 0; at < result->warnings.count; at++)
        add_line(&writing, format(arena, "Warning: %s", result->warnings.items[at]));
    if (result->between_runs)
        add_line(&writing, "Limits on time include an allowance for the machine's drift between the runs.");
    for (enum gate_outcome outcome = GATE_UNCOMPARED; outcome <= GATE_FAILED; outcome++)
        list_checks(&writing, outcome, worst);
    for (size_t at = worst ? 0 : 1; at < result->obstacles.count && result->outcome != GATE_FAILED; at++)
        add_line(&writing, format(arena, "Also, %s.", result->obstacles.items[at]));
    if (result->outcome == GATE_UNSURE)
        add_line(&writing,
                 result->gate.allows_unsure
                     ? "With --allow-unsure, the exit status is 0."
                     : "Use a quieter machine or a higher limit, or let this exit 0 with --allow-unsure.");
    add_line(&writing,
             result->outcome == GATE_PASSED
                 ? (result->shard.count > 0 ? shard_line(&writing) : pass_line(&writing))
                 : format(arena, "Gate %s: %s.", result->outcome == GATE_FAILED ? "failed" : "could not tell",
                          worst ? sentence_of(arena, worst) : result->obstacles.items[0]));
    return writing.lines;
}
