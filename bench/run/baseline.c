/* Chooses each lineup's baseline, and who --max-slowdown holds against whom. */
#include "bench/run/lineup.h"

static const struct contestant *contestant_called(const struct lineup *lineup, const char *name)
{
    const struct listed_implementation *const listed = find_implementation(lineup->problem, name, NULL);
    const struct contestant *loose = NULL;
    for (size_t index = lineup->count; index-- > 0;) {
        const struct contestant *const each = &lineup->contestants[index];
        if (same_text(each->entrant.name, name))
            return each;
        if (listed && each->entrant.listed == listed)
            loose = each;
    }
    return loose;
}

/* The contestant that comes from the --with called `label` and has that plain name; any name if it is NULL.
 */
static const struct contestant *member_of(const struct lineup *lineup, const char *label, const char *name)
{
    for (size_t index = 0; index < lineup->count; index++) {
        const struct listed_implementation *const listed = lineup->contestants[index].entrant.listed;
        if (listed && listed->origin && same_text(listed->origin->label, label) &&
            (!name || same_text(listed->implementation->name, name)))
            return &lineup->contestants[index];
    }
    return NULL;
}

/* What --baseline means here: one contestant, or the first of a whole --with. */
static const struct contestant *asked_baseline(const struct lineup *lineup, const char *name)
{
    const struct contestant *found = contestant_called(lineup, name);
    if (!found)
        found = member_of(lineup, name, or_empty(lineup->problem->problem->baseline));
    return found ? found : member_of(lineup, name, NULL);
}

/* The contestant's namesake in the --with called `label`, if it comes from another. */
static const struct contestant *namesake_in(const struct lineup *lineup, const char *label,
                                            const struct contestant *contestant)
{
    const struct listed_implementation *const listed = contestant->entrant.listed;
    return listed && listed->origin && !same_text(listed->origin->label, label)
               ? member_of(lineup, label, listed->implementation->name)
               : NULL;
}

/* The one contestant that all are held against, or NULL if each is held against its namesake. A --with of one
 * implementation stands for that one only where nobody shares its name. */
static const struct contestant *single_baseline(const struct lineup *lineup, const char *name)
{
    const struct contestant *const single = contestant_called(lineup, name);
    for (size_t index = 0; single && !same_text(single->entrant.name, name) && index < lineup->count; index++)
        if (namesake_in(lineup, name, &lineup->contestants[index]))
            return NULL;
    return single;
}

static size_t set_gates(struct lineup *lineup, const char *name)
{
    const struct contestant *const single = single_baseline(lineup, name);
    size_t gated = 0;
    for (size_t index = 0; index < lineup->count; index++) {
        struct contestant *const each = &lineup->contestants[index];
        const struct contestant *const against = single ? single : namesake_in(lineup, name, each);
        if (each->named && against && against != each) {
            each->gated_against = against->entrant.name;
            gated++;
        }
    }
    return gated;
}

bool lineups_set_baselines(struct lineups *lineups, const struct choices *choices, struct error *error)
{
    const bool gating = choices->max_slowdown >= 0;
    if (gating && !choices->baseline)
        return refuse(error, "--max-slowdown needs a --baseline to hold the others against");
    struct line names = {0};
    bool found = false;
    size_t gated = 0;
    for (size_t index = 0; index < lineups->count; index++) {
        struct lineup *const lineup = &lineups->items[index];
        const struct contestant *baseline =
            choices->baseline ? asked_baseline(lineup, choices->baseline) : NULL;
        found |= baseline != NULL;
        if (baseline && gating)
            gated += set_gates(lineup, choices->baseline);
        if (!baseline)
            baseline = contestant_called(lineup, or_empty(lineup->problem->problem->baseline));
        lineup->baseline = (baseline ? baseline : &lineup->contestants[0])->entrant.name;
        for (size_t each = 0; each < lineup->count; each++)
            line_add_item(&names, lineup->contestants[each].entrant.name);
    }
    if (choices->baseline && !found)
        return refuse(error, "no baseline '%.80s'; choose from %s", choices->baseline, names.text);
    return !gating || gated > 0 ||
           refuse(error,
                  "--max-slowdown has nothing to hold against %s: name another entry with --impl, --with or "
                  "--program (against a whole --with, one of the same name)",
                  choices->baseline);
}
