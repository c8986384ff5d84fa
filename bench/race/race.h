/* One race: check each entry on the first inputs, time them all in rounds until their comparisons are
 * settled, and take the figures that need no clock. It prints nothing. */
#pragma once

#include "bench/plan/pace.h"
#include "bench/plan/trend.h"
#include "bench/race/judge/judge.h"

/* What the smaller sizes of a series showed. All zeros at first, and kept from race to race. */
struct history {
    const struct planned_race *previous;
    struct trend *trends; /* for each entry */
    struct trend reference;
    double reference_at_least; /* as in the judge */
};

/* What every entry of a round was given, so that the round can be replayed. */
struct round {
    size_t batches;
    uint64_t input_hash;
    bool replayed;
};

/* Asks why two entries differ, once the race has timed them. All zeros asks nothing. */
struct inquiry {
    double seconds;                   /* for sampling */
    const struct headline_note *pair; /* NULL for the one or two entries that the race has */
    bool counts;                      /* simulate the processor too */
};

/* A race while it runs. Set the first part, and leave the rest zero. It must not move while it is open. */
struct racing {
    struct environment *environment;
    struct planned_race *planned;       /* its race is filled in */
    const struct problem_note *problem; /* for its headline pairs; or NULL */
    struct budget budget;
    struct history *history;
    struct gate gate;
    struct inquiry inquiry;

    struct arena *arena; /* the environment's */
    struct race *race;   /* the planned one */
    double start;
    struct batch batch;
    size_t batch_size;      /* inputs that are drawn for a batch */
    double drawing_seconds; /* for one input */
    struct bundle facts;    /* about the batch's inputs, if the problem was asked for them */
    const char *input_form; /* the problem's description of the first input, or NULL */
    struct judge judge;
    struct seat *seats; /* one for each entry */
    size_t round_count;
    struct round *rounds;
};

/* Afterwards the seats hold the evidence against the entries that failed. Close it even if this refuses. */
bool race_run(struct racing *racing, struct error *error);
void race_close(struct racing *racing);

/* Learns from a finished race which entries will be too slow for the next. race_run does this itself. */
void history_remember(struct arena *arena, struct history *history, const struct planned_race *planned,
                      const struct race *race);

static inline double race_seconds(const struct racing *racing)
{
    return racing->environment->now() - racing->start;
}

/* Whether the source has only so many inputs, such as a file's, and cannot make more. */
static inline bool inputs_are_given(const struct racing *racing)
{
    return racing->batch.source->count > 0;
}

/* The seats that have not failed. */
struct seats live_seats(const struct racing *racing);

/* The seat that the gate holds this one against, or NULL. */
const struct seat *partner_seat(const struct racing *racing, const struct seat *seat);
