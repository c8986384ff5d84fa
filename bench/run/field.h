/* The entrants of one race or one batch of `verify`, and the checking of their answers. */
#pragma once

#include "bench/run/pace.h"
#include "bench/run/rounds.h"

struct field {
    struct truth truth;
    size_t count;
    struct entrant entrants[MOST_ENTRIES];
    size_t limits[MOST_ENTRIES];    /* how many of the pool's instances each may be given; 0 leaves it out */
    double probation[MOST_ENTRIES]; /* where it is not 0: the seconds after which a solve is given up as
                                       skipped */
    bool could_witness[MOST_ENTRIES]; /* if it is skipped, it is still quick enough to confirm an answer once
                                       */
    struct attempt attempts[MOST_ENTRIES];
};

struct checking {
    double seconds;     /* for each entrant: start no further instance after this long */
    double patience;    /* for one solve by the reference or a witness */
    size_t size;        /* the largest in the pool */
    bool ask_reference; /* false where it is expected to be too slow */
    bool insist;        /* where nothing else confirms an answer, give the reference the whole time limit */
    double reference_seconds; /* out: its time for one instance; 0 if not asked, infinite if it gave up */
};

/* Fills in the attempt of each entrant that has a limit. Afterwards, the `solved` of one that is ok counts
 * only confirmed answers; one that has none is STATUS_UNCONFIRMED. */
bool field_check(struct session *session, struct field *field, struct checking *checking,
                 struct error *error);
