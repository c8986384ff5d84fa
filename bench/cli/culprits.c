#include "bench/cli/culprits.h"

#include "bench/cli/probe.h"

#include <math.h>

/* The search between two commits. */
struct search {
    struct cli *cli;
    struct culprits *culprits;
    size_t first;
    size_t last;
    bool thorough;
    struct steps ends;  /* the changes, real or doubtful, from the one to the other */
    struct step *focus; /* the one of those that is being bisected */
};

/* Whether the largest of the steps is a change in the answers, which has no ratio. */
static bool answers_change(const struct steps *steps)
{
    return steps->count > 0 && steps->items->metric == METRICS;
}

static struct revision *commit_at(const struct search *search, size_t place)
{
    return &search->culprits->commits.items[search->first + place];
}

static bool build(void *context, size_t place, bool *built)
{
    const struct search *const search = context;
    if (!probe_build(search->cli, commit_at(search, place), built))
        return false;
    if (!*built)
        say(stderr, "Skipping %s: %s", commit_at(search, place)->name, search->cli->error.message);
    return true;
}

static bool compare_span(void *context, struct commit_span *span, const struct commit_span *whole)
{
    const struct search *const search = context;
    struct steps *const steps = NEW(search->cli->arena, struct steps, 1);
    const bool is_confirming = whole && whole->from == span->from && whole->to == span->to;
    const struct probing probing = {search->focus, is_confirming ? &search->ends : &(struct steps){0},
                                    search->thorough};
    if (!probe_steps(search->cli, *commit_at(search, span->from), *commit_at(search, span->to), probing,
                     steps))
        return false;
    /* A commit that fails hides the times beside it, so that is a change whatever the focus is. */
    const struct step *const step = answers_change(steps) ? steps->items : step_like(steps, search->focus);
    span->change = step ? step->change : CHANGE_NONE;
    span->evidence = steps;
    if (!whole) {
        /* The ends' first figure was picked for being the largest, so this one is fairer. */
        if (step)
            *search->focus = *step;
        search->focus->change = span->change;
    }
    if (!whole && span->change == CHANGE_REAL)
        say(stderr, "Bisecting: %s", step_clause(search->cli->arena, step));
    /* Someone who interrupts the search can go on from here. */
    if (whole && !is_confirming && span->change == CHANGE_REAL)
        say(stderr, "Narrowed to %s..%s", commit_at(search, span->from)->name,
            commit_at(search, span->to)->name);
    return true;
}

/* Whether the suspects' own changes add up to this one, to within the limit. If they make up more than the
 * limit of it, its noise is allowed for too. */
static bool is_explained(const struct search *search, const struct step *change)
{
    const struct culprits *const culprits = search->culprits;
    const bool has_ratio = change->metric != METRICS;
    const double limit = log1p(change->limit / 100);
    const double whole = has_ratio ? log(change->ratio.middle) : 0;
    double rest = whole;
    bool found = false;
    for (size_t index = 0; index < culprits->count; index++) {
        const struct commit_span span = culprits->suspects[index].span;
        const struct step *const part = step_like(span.evidence, change);
        if (part && span.from >= search->first && span.to <= search->last) {
            found = true;
            rest -= has_ratio ? log(part->ratio.middle) : 0;
        }
    }
    const double noise = fabs(whole - rest) > limit ? log(change->ratio.high / change->ratio.middle) : 0;
    return found && fabs(rest) <= limit + noise;
}

/* A span round a suspect that is known already says nothing new. */
static void keep_suspect(const struct search *search, struct suspect found)
{
    struct culprits *const culprits = search->culprits;
    found.span.from += search->first;
    found.span.to += search->first;
    for (size_t index = 0; index < culprits->count; index++)
        if (culprits->suspects[index].span.from >= found.span.from &&
            culprits->suspects[index].span.to <= found.span.to)
            return;
    struct suspect *place = PUSH(search->cli->arena, culprits->suspects, culprits->count);
    for (; place > culprits->suspects && place[-1].span.from > found.span.from; place--)
        *place = place[-1];
    *place = found;
}

static bool bisect_focus(struct search *search)
{
    const struct examiner examiner = {search, build, compare_span};
    struct bisection found = {0};
    bool is_vague = true;
    /* One unlucky race can lose the trail. The builds are then at hand, so a second try costs little. */
    for (int attempt = 0; attempt < 2 && is_vague; attempt++) {
        if (!bisect(search->cli->arena, search->last - search->first + 1, &examiner, &found))
            return false;
        if (found.ends.change != CHANGE_REAL)
            return true;
        is_vague = false;
        for (size_t index = 0; index < found.count; index++)
            is_vague |= found.suspects[index].cause == CAUSE_SPREAD;
    }
    for (size_t index = 0; index < found.count; index++)
        keep_suspect(search, found.suspects[index]);
    return true;
}

/* Leaves in `ends` the changes that stood up to a second race, or that the suspects account for. */
static bool search_once(struct search *search, size_t *compared)
{
    struct cli *const cli = search->cli;
    struct steps *const ends = &search->ends;
    *ends = (struct steps){0};
    if (!probe_steps(cli, *commit_at(search, 0), *commit_at(search, search->last - search->first),
                     (struct probing){.thorough = search->thorough}, ends))
        return false;
    *compared = ends->count;
    while (ends->count > 0 && ends->items[ends->count - 1].change == CHANGE_NONE)
        ends->count--;
    for (size_t index = 0; index < ends->count; index++) {
        struct step *const focus = search->focus = &ends->items[index];
        if (is_explained(search, focus))
            focus->change = focus->change == CHANGE_REAL ? CHANGE_REAL : CHANGE_NONE;
        /* Without a suspect, the doubts are left to the thorough races that follow. */
        else if ((focus->change == CHANGE_REAL || index == 0 || any_is_worse(ends)) && !bisect_focus(search))
            return false;
    }
    return true;
}

static bool search_between(struct search *search)
{
    struct cli *const cli = search->cli;
    struct culprits *const culprits = search->culprits;
    size_t compared = 0;
    if (!search_once(search, &compared))
        return false;
    /* "No slowdown" must rest on as much as a gate's pass does. */
    search->thorough = !any_is_worse(&search->ends);
    if (search->thorough && !search_once(search, &compared))
        return false;
    culprits->compared += compared;
    for (size_t index = 0; index < search->ends.count; index++)
        if (search->ends.items[index].change == CHANGE_UNSURE)
            *PUSH(cli->arena, culprits->doubts.items, culprits->doubts.count) = search->ends.items[index];
    return culprits->compared > 0 ||
           refuse(&cli->error, "nothing could be timed at both ends; `cranebench run --revisions` shows why");
}

static bool build_end(struct cli *cli, struct revision *commit)
{
    bool built = false;
    return (probe_build(cli, commit, &built) && built) ||
           refuse(&cli->error, "cannot race %s: %s", commit->name, cli->error.message);
}

bool find_culprits(struct cli *cli, struct culprits *culprits)
{
    struct search whole = {cli, culprits, 0, culprits->commits.count - 1};
    if (!build_end(cli, commit_at(&whole, 0)) || !build_end(cli, commit_at(&whole, whole.last)))
        return false;
    if (!search_between(&whole))
        return false;
    culprits->ends = whole.ends;
    if (!answers_change(&whole.ends))
        return true;
    /* Ends whose answers differ have no times to compare, so the stretches between the suspects are searched
     * too. Going from the newest leaves the older suspects in their places. */
    for (size_t index = culprits->count + 1, last = whole.last; index-- > 0;) {
        const struct commit_span before =
            index > 0 ? culprits->suspects[index - 1].span : (struct commit_span){0};
        if (before.to < last && !search_between(&(struct search){cli, culprits, before.to, last}))
            return false;
        last = before.from;
    }
    return true;
}
