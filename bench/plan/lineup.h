/* Who takes part, on which problems and inputs: the choices, checked against the catalogue. */
#pragma once

#include "bench/kinds/runner.h"

struct lineup {
    const struct listed_problem *problem;
    unsigned variant;     /* the one asked for, or ALL_VARIANTS */
    const char *baseline; /* an entry's name */
    bool has_programs;
    size_t source_count;
    struct source *sources;
    size_t count;
    struct entry *entries;
};

struct lineups {
    size_t count;
    struct lineup *items;
};

/* The problems that the choices are about: those named; else those that the user's code is for; else all. */
bool is_chosen(const struct catalogue *catalogue, const struct choices *choices,
               const struct listed_problem *problem);

/* Refuses a name that none of the chosen problems has. A problem that has none of the implementations,
 * workloads or variant named is left out. With --input, the sources are left for the caller to add.
 * `verifying` adds the workloads that are never raced. */
bool lineups_choose(struct arena *arena, const struct catalogue *catalogue, const struct choices *choices,
                    bool verifying, struct lineups *lineups, struct error *error);

/* Enters the implementations and programs that the choices come to. `narrows_own` means that --impl names
 * some of the user's own entries, of any problem, so that the rest of them stay out. */
bool choose_entries(struct arena *arena, struct lineup *lineup, const struct choices *choices,
                    bool narrows_own, struct error *error);

/* Whether --impl NAME means a program, or any of a user's implementations of the problem. */
bool names_own_entry(const struct listed_problem *problem, const struct choices *choices, const char *name);

/* Sets the baseline and, in a gate, who is held against whom. */
bool lineups_set_baselines(struct arena *arena, struct lineups *lineups, const struct choices *choices,
                           struct error *error);

/* Whether the entry answers that variant, or with ALL_VARIANTS all of them at once. */
bool lineup_asks(const struct lineup *lineup, const struct entry *entry, unsigned variant);
