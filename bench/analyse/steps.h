/* What changed from one revision to a later one, for better or worse, between entries and their namesakes. */
#pragma once

#include "bench/analyse/bisection.h"
#include "bench/analyse/gate.h"

struct step {
    const struct race *race;
    const struct entry *before;
    const struct entry *after;
    enum change change;
    bool is_worse;      /* a cost has risen, or the answers have changed */
    enum metric metric; /* METRICS if one of the two has no time, and so there is no ratio */
    struct estimate ratio;
    double limit; /* in percent */
};

/* All zeros is none. */
struct steps {
    size_t count;
    struct step *items;
};

/* The same limits, and one of 3% on time if they have none. */
struct gate step_limits(struct arena *arena, struct gate gate);

/* The entry that differs from this one only by being of that revision, or NULL. */
const struct entry *namesake_at(const struct race *race, const struct entry *entry, const char *revision);

/* That of the last revision before its own that has a time, or NULL. */
const struct entry *earlier_namesake(const struct race *race, const struct entry *entry);

/* Adds a step for each pair of namesakes that can be compared, and each limit. Keeps the largest first:
 * changed answers, then real changes by their size, then doubtful ones. */
void add_steps(struct arena *arena, const struct race *race, const char *from, const char *to,
               struct gate limits, struct steps *steps);

/* The step that is about the same input, entry and metric as one between other revisions; or NULL. */
const struct step *step_like(const struct steps *steps, const struct step *like);

/* Whether there is a real change for the worse. */
bool any_is_worse(const struct steps *steps);

/* Whether they have the same inputs. */
bool races_are_alike(const struct race *first, const struct race *second);
