#include "bench/analyse/bisection.h"

struct search {
    struct arena *arena;
    const struct examiner *examiner;
    bool *tried; /* for each commit: whether it has been built, or has failed to */
    struct bisection *found;
};

static void suspect(const struct search *search, enum cause cause, struct commit_span span)
{
    *PUSH(search->arena, search->found->suspects, search->found->count) =
        (struct suspect){span.change == CHANGE_REAL ? cause : CAUSE_UNSURE, span};
}

/* Tries the middle, then the quarters, the eighths and so on, since commits that do not build come in runs.
 * Leaves `*middle` at 0 if none builds. */
static bool build_between(const struct search *search, struct commit_span span, size_t *middle)
{
    const size_t length = span.to - span.from;
    for (size_t parts = 2; parts < 2 * length; parts *= 2)
        for (size_t part = 1; part < parts; part += 2) {
            const size_t commit = span.from + length * part / parts;
            bool built = false;
            if (search->tried[commit])
                continue;
            search->tried[commit] = true;
            if (!search->examiner->build(search->examiner->context, commit, &built))
                return false;
            if (built) {
                *middle = commit;
                return true;
            }
        }
    return true;
}

/* The race that led here was picked for showing a change, so only a new one gives a fair figure. Among so
 * many races, one may well show a change by chance, so a commit is blamed only when two in a row do. */
static bool confirm(const struct search *search, struct commit_span span)
{
    struct commit_span again = {span.from, span.to};
    if (!search->examiner->compare(search->examiner->context, &again, &span) ||
        (span.change != CHANGE_REAL && again.change == CHANGE_REAL &&
         !search->examiner->compare(search->examiner->context, &again, &span)))
        return false;
    if (again.change != CHANGE_NONE)
        suspect(search, CAUSE_COMMIT, again);
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): it goes as deep as the span can be halved.
static bool narrow(const struct search *search, struct commit_span span)
{
    struct bisection *const found = search->found;
    const size_t earlier = found->count;
    size_t middle = 0;
    if (span.to == span.from + 1)
        return confirm(search, span);
    if (!build_between(search, span, &middle))
        return false;
    if (middle == 0) {
        suspect(search, CAUSE_UNBUILT, span);
        return true;
    }
    struct commit_span halves[] = {{span.from, middle}, {middle, span.to}};
    for (struct commit_span *half = halves; half < halves + 2; half++)
        if (!search->examiner->compare(search->examiner->context, half, &span) ||
            (half->change != CHANGE_NONE && !narrow(search, *half)))
            return false;
    if (found->count == earlier && span.change == CHANGE_REAL)
        suspect(search, CAUSE_SPREAD, span);
    return true;
}

bool bisect(struct arena *arena, size_t commits, const struct examiner *examiner, struct bisection *found)
{
    const struct search search = {arena, examiner, NEW(arena, bool, commits), found};
    search.tried[0] = search.tried[commits - 1] = true;
    *found = (struct bisection){{0, commits - 1}};
    if (!examiner->compare(examiner->context, &found->ends, NULL) ||
        (found->ends.change == CHANGE_REAL && !narrow(&search, found->ends)))
        return false;
    if (found->count == 0 && found->ends.change != CHANGE_NONE)
        suspect(&search, CAUSE_UNSURE, found->ends);
    return true;
}
