/* One race: generate, verify, time. */
#pragma once

#include "bench/run/field.h"

/* It is large: keep it off the stack. All zeros at first, and kept from race to race. */
struct track {
    const struct plan *plan;
    struct field field;
    struct share shares[MOST_ENTRIES];
    struct entry entries[MOST_ENTRIES];
    char input_hash[sizeof "0123456789abcdef"];
    /* Each entry's times along the present series, and the reference's. */
    const struct planned_race *previous;
    struct trend trends[MOST_ENTRIES];
    struct trend reference;
};

struct race_order {
    const struct planned_race *planned;
    size_t index;
    struct allowance allowance;
    const struct problem_note *problem;
};

/* Afterwards the session's pool and the track's field are the race's, and `race` points into the track. */
bool race_run(struct session *session, struct track *track, const struct race_order *order, struct race *race,
              double *extra_spent, struct error *error);

/* Learns from a finished race which entries will be too slow for the next. race_run does this itself. */
void track_remember(struct track *track, const struct planned_race *planned, const struct race *race);
