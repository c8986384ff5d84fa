#include "bench/report/history_text.h"

#include "bench/kinds/sweep.h"
#include "bench/report/content/gaps.h"
#include "bench/report/gate_text.h"

enum { MOST_LISTED = 3 };

const char *step_words(struct arena *arena, const struct step *step, const char *earlier)
{
    const char *const than = earlier ? format(arena, " than %s", earlier) : "";
    const struct entry *const failed = entry_has_time(step->after) ? step->before : step->after;
    if (step->metric == METRICS && (failed->status == STATUS_WRONG || failed->status == STATUS_DISPUTED))
        return format(arena, "gives other answers%s", than);
    if (step->metric == METRICS)
        return format(arena, "%s fails (%s)", failed == step->after ? "now" : "no longer", failed->reason);
    const struct metric_row *const row = &metric_rows[step->metric];
    const enum verdict verdict = step->is_worse ? VERDICT_SLOWER : VERDICT_FASTER;
    const struct comparison gap = {step->ratio, step->change == CHANGE_REAL ? verdict : VERDICT_UNSURE};
    if (step->metric != METRIC_TIME)
        return format(arena, "%s %s in %s%s (%s against %s)", is_sure(gap) ? "is" : "may be",
                      step->is_worse ? "higher" : "lower", row->key, than,
                      figure(arena, entry_figure(step->after, step->metric), row->unit),
                      figure(arena, entry_figure(step->before, step->metric), row->unit));
    return is_sure(gap) ? format(arena, "is %s%s (%s)", gap_words(arena, gap), than, gap_range(arena, gap))
                        : format(arena, "may be %s%s", gap_span(arena, gap.ratio.low, gap.ratio.high), than);
}

const char *name_without_revision(struct arena *arena, const struct entry *entry)
{
    const struct labels labels = entry->labels;
    return labelled_name(arena, entry->family, (struct labels){labels.count - 1, labels.items + 1});
}

const char *step_clause(struct arena *arena, const struct step *step)
{
    /* What fails the check before the races is marked in all of them. */
    const bool has_place = !step->before->failed_early && !step->after->failed_early;
    return format(arena, "%s %s%s", name_without_revision(arena, step->after), step_words(arena, step, NULL),
                  has_place ? place_of(arena, (struct placed_entry){step->race, step->after})
                            : " on small inputs");
}

/* A heading, and the first few of the steps that have that change. Nothing if there is none. */
static void add_group(struct arena *arena, const char *heading, const struct steps *steps, enum change change,
                      size_t most, struct names *lines)
{
    struct names clauses = {0};
    foreach (step, *steps)
        if (step.change == change)
            add_once(arena, &clauses, step_clause(arena, &step));
    if (clauses.count == 0)
        return;
    names_add(arena, lines, heading);
    for (size_t index = 0; index < smaller(clauses.count, most); index++)
        names_add(arena, lines, format(arena, "    %s.", clauses.items[index]));
    if (clauses.count > most)
        APPEND(arena, *lines) =
            format(arena, "    And in %s.", counted(arena, clauses.count - most, "more case", "more cases"));
    names_add(arena, lines, "");
}

static const char *heading_of(struct arena *arena, const struct culprits *culprits,
                              const struct suspect *suspect)
{
    const struct revision *const from = &culprits->commits.items[suspect->span.from];
    const struct revision *const to = &culprits->commits.items[suspect->span.to];
    const char *const span = format(arena, "%.8s..%.8s (%s)", from->commit, to->commit,
                                    counted(arena, (size_t)(to - from), "commit", "commits"));
    switch (suspect->cause) {
    case CAUSE_COMMIT:
        return format(arena, "%.8s %s", to->commit, to->subject);
    case CAUSE_SPREAD:
        return format(arena, "%s, where no single commit is past the limit", span);
    case CAUSE_UNBUILT:
        return format(arena, "%s, between which nothing builds", span);
    case CAUSE_UNSURE:
        break;
    }
    return format(arena, "%s, where the races could not tell", span);
}

struct names culprit_lines(struct arena *arena, const struct culprits *culprits, struct gate limits)
{
    const char *const ends = format(arena, "from %s to %s", culprits->commits.items->name,
                                    culprits->commits.items[culprits->commits.count - 1].name);
    struct string in_force = string_new(arena);
    struct names lines = {0};
    for (const struct limit *each = limits.limits; each < limits.limits + limits.count; each++)
        put_item(&in_force, ", ",
                 format(arena, "%g%% in %s", each->percent,
                        find_metric(each->metric) == METRIC_TIME ? "time" : each->metric));
    for (size_t index = 0; index < culprits->count; index++) {
        const struct suspect *const suspect = &culprits->suspects[index];
        add_group(arena, heading_of(arena, culprits, suspect), suspect->span.evidence, suspect->span.change,
                  MOST_LISTED, &lines);
    }
    add_group(arena, format(arena, "In all, %s:", ends), &culprits->ends, CHANGE_REAL, 1, &lines);
    add_group(arena, "Could not tell:", &culprits->doubts, CHANGE_UNSURE, MOST_LISTED, &lines);
    if (lines.count == 0)
        names_add(arena, &lines, format(arena, "No change %s, so no commit is to blame.", ends));
    APPEND(arena, lines) = format(arena, "Searched %s, in %s, for changes of over %s.",
                                  counted(arena, culprits->commits.count - 1, "commit", "commits"),
                                  counted(arena, culprits->compared, "case", "cases"), in_force.text);
    return lines;
}
