/* Chooses each lineup's baseline, and who a gate holds against whom. */
#include "bench/plan/lineup.h"
#include "bench/plan/sides.h"

/* By its own name, or else the first entry of the implementation that the name stands for. */
static const struct entry *entry_called(const struct lineup *lineup, const char *name)
{
    const struct code *const code = find_implementation(lineup->problem, name, NULL);
    const struct entry *loose = NULL;
    for (const struct entry *each = lineup->entries + lineup->count; each-- > lineup->entries;) {
        if (same_text(each->implementation, name))
            return each;
        if (each->code == code)
            loose = each;
    }
    return loose;
}

/* The first of the user's entries with that plain name or family, on that side. NULL stands for any. */
static const struct entry *member_of(const struct lineup *lineup, const char *side, const char *name)
{
    for (const struct entry *each = lineup->entries; each < lineup->entries + lineup->count; each++) {
        const struct code *const code = each->code;
        if (!is_shipped(code) && (!side || is_on_side(code, side)) &&
            (!name || same_text(or_empty(code->family), name) ||
             (code->implementation && same_text(code->implementation->name, name))))
            return each;
    }
    return NULL;
}

/* What --baseline means here: one entry, or the first of a side. */
static const struct entry *asked_baseline(const struct lineup *lineup, const char *name)
{
    const struct entry *found = entry_called(lineup, name);
    if (!found)
        found = member_of(lineup, name, or_empty(lineup->problem->problem->baseline));
    return found ? found : member_of(lineup, name, NULL);
}

/* The entry's namesake on that side, if it is on another. */
static const struct entry *namesake_in(const struct lineup *lineup, const char *side,
                                       const struct entry *entry)
{
    for (const struct entry *each = lineup->entries; each < lineup->entries + lineup->count; each++)
        if (is_on_side(each->code, side) && !is_on_side(entry->code, side) &&
            are_namesakes(each->code, entry->code, side))
            return each;
    return NULL;
}

/* The one entry that all are held against, or NULL if each is held against its namesake. A --with of one
 * implementation stands for that one only where nobody shares its name. */
static const struct entry *single_baseline(const struct lineup *lineup, const char *name)
{
    const struct entry *const single = entry_called(lineup, name);
    for (size_t index = 0; single && !same_text(single->implementation, name) && index < lineup->count;
         index++)
        if (namesake_in(lineup, name, &lineup->entries[index]))
            return NULL;
    return single;
}

/* Adds to `sides` each side that is held against the baseline's, and returns how many entries are gated. */
static size_t set_gates(struct arena *arena, struct lineup *lineup, const struct choices *choices,
                        struct names *sides)
{
    const char *const name = choices->baseline;
    const struct entry *const single = single_baseline(lineup, name);
    size_t gated = 0;
    for (struct entry *each = lineup->entries; each < lineup->entries + lineup->count; each++) {
        const struct entry *const against = single ? single : namesake_in(lineup, name, each);
        const bool is_named = !is_shipped(each->code) || choices->implementations.count > 0;
        if (!is_named || each == against || (!against && is_on_side(each->code, name)))
            continue;
        gated += against != NULL;
        if (against)
            each->gated_against = against->implementation;
        else
            each->missing_from = name;
        const char *const side = side_of(arena, each->code, name);
        if (against && *side && is_on_side(against->code, name) && !same_text(side, name))
            names_add_once(arena, sides, side);
    }
    return gated;
}

/* A side that --impl has narrowed still has the implementations that were left out. */
static bool has_partner_in(const struct lineup *lineup, const struct entry *entry, const char *side)
{
    bool found = false;
    for (const struct entry *each = lineup->entries; each < lineup->entries + lineup->count; each++)
        found |= is_on_side(each->code, side) && same_text(each->gated_against, entry->implementation);
    for (size_t index = 0; index < lineup->problem->implementation_count; index++) {
        const struct code *const code = &lineup->problem->implementations[index];
        found |= is_on_side(code, side) && are_namesakes(code, entry->code, side);
    }
    return found;
}

/* Marks the entries on the baseline's side that another side has lost. */
static void mark_losses(struct lineup *lineup, const char *baseline, const struct names *sides)
{
    for (struct entry *each = lineup->entries; each < lineup->entries + lineup->count; each++)
        for (size_t side = 0; side < sides->count && is_on_side(each->code, baseline); side++)
            if (!has_partner_in(lineup, each, sides->items[side])) {
                each->missing_from = sides->items[side];
                each->on_baseline_side = true;
            }
}

bool lineups_set_baselines(struct arena *arena, struct lineups *lineups, const struct choices *choices,
                           struct error *error)
{
    const bool gating = choices->gate.count > 0;
    if (gating && !choices->baseline)
        return refuse(error, "a gate needs a --baseline to hold the others against");
    struct names names = {0};
    struct names sides = {0};
    bool found = false;
    bool lacks_namesake = false;
    size_t gated = 0;
    for (struct lineup *lineup = lineups->items; lineup < lineups->items + lineups->count; lineup++) {
        const char *const usual = or_empty(lineup->problem->problem->baseline);
        const struct entry *baseline = choices->baseline ? asked_baseline(lineup, choices->baseline) : NULL;
        found |= baseline != NULL;
        if (gating)
            gated += set_gates(arena, lineup, choices, &sides);
        if (!baseline && !(baseline = entry_called(lineup, usual)))
            baseline = member_of(lineup, NULL, usual);
        lineup->baseline = (baseline ? baseline : lineup->entries)->implementation;
        for (size_t each = 0; each < lineup->count; each++) {
            names_add(arena, &names, lineup->entries[each].implementation);
            lacks_namesake |= *lineup->entries[each].missing_from != '\0';
        }
    }
    if (choices->baseline && !found)
        return refuse(error, "no baseline '%.80s'; choose from %s", choices->baseline,
                      names_joined(arena, &names));
    for (size_t index = 0; gating && index < lineups->count; index++)
        mark_losses(&lineups->items[index], choices->baseline, &sides);
    return !gating || gated > 0 ||
           refuse(error, "the gate has nothing to hold against %s: %s", choices->baseline,
                  lacks_namesake ? "no name is on both sides"
                                 : "name another entry with --impl, --with or --program");
}
