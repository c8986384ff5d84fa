/* How an entry is run, and what it needs while a race lasts. */
#pragma once

#include "bench/analyse/slices.h"
#include "bench/kinds/source.h"

/* The inputs that every entry is about to get. */
struct batch {
    const struct listed_problem *problem;
    const struct source *source;
    unsigned variant;
    size_t size;
    struct bundle inputs;
    struct bundle warm_ups;
    bool repeated; /* some process has solved these inputs before */
    /* Unless 0, the entries take turns on this many parts of the inputs and the warm-ups; `slice` is the one
     * in hand. */
    size_t slices;
    size_t slice;
    /* For programs: the inputs as text, and which edition of them. */
    struct bundle texts;
    uint64_t texts_edition;
};

/* What shows that an entry failed. Its blocks are copies. */
struct evidence {
    const struct buffer *input; /* NULL if there is none */
    size_t actual_count;        /* an answer for each variant asked, or fewer */
    const struct buffer *actual;
    size_t expected_count;
    const struct buffer *expected;
    const char *output;
    const char *errors;
};

/* An entry's place in a race. */
struct seat {
    struct entry *entry;
    struct worker worker;
    double timeout;
    struct bundle answers;
    struct attempt attempt; /* the last */
    struct evidence evidence;
    /* The best guesses so far, for one input. */
    double seconds;
    double cost;
    size_t answer_bytes;
    double first_seconds;              /* of a process's first solve */
    double slice_seconds[MOST_SLICES]; /* of the last round */
    uint64_t accepted;                 /* a hash of the last inputs and answers that went to the checker */
    bool skips_warm_up;
    bool short_lived; /* its process is ended after each attempt */
    double spent;     /* wall time on its attempts, start-up included */
};

enum purpose {
    TO_VERIFY,  /* untimed, with memory figures */
    TO_WITNESS, /* untimed, as quickly as may be */
    TO_EXPLAIN, /* as TO_VERIFY, and keeping what it printed */
    TO_TIME,
    TO_INSPECT_BYTES, /* these two give only metrics */
    TO_INSPECT_TIMES,
};

struct runner {
    /* Solves the batch's inputs in order, up to the first failure; fills the seat's attempt and answers. It
     * refuses only when the harness cannot go on. */
    bool (*solve)(const struct environment *environment, struct seat *seat, struct batch *batch,
                  enum purpose purpose, struct error *error);
    /* Optional: starts the process that `solve` will need. Without `wait`, several can start side by side. */
    bool (*start)(const struct environment *environment, struct seat *seat, enum purpose purpose, bool wait,
                  struct error *error);
    double sample_seconds; /* enough to time well */
    double slice_seconds;  /* the same for one slice; 0 if it cannot solve a slice */
    bool warms_up;
};

/* In a worker; as a whole process. */
extern const struct runner worker_runner, program_runner;

/* Others have had the core since a worker's last sample, so it first solves other inputs for this long. */
double warm_up_seconds(const struct seat *seat, const struct batch *batch);

/* Sets the first few of these seats to work side by side, untimed, if they are built-ins.
 * Each one's `solve` then only waits. A user's code runs alone, since it might take all of the memory. */
bool solve_ahead(const struct environment *environment, struct seat *const *seats, size_t count,
                 struct batch *batch, enum purpose purpose, struct error *error);

/* The way that the code runs when nothing asks for another. */
const struct runner *natural_runner(const struct code *code);

struct seat seat_for(const struct environment *environment, struct entry *entry);
/* Its next attempt is made by a new process. */
void seat_restart(struct seat *seat);
void seat_close(struct seat *seat);

/* Whether it is still in the race. */
static inline bool seat_is_live(const struct seat *seat)
{
    return status_is_timed(seat->entry->status);
}

/* Gives the entry a status that has no time. */
void seat_fail(struct seat *seat, enum status status, const char *reason);

/* Makes one instance the batch's only input. */
bool batch_hold(struct batch *batch, const struct buffer *instance, struct error *error);
void batch_close(struct batch *batch);

/* How many answers each input has. */
static inline size_t batch_answers(const struct batch *batch)
{
    return variant_range(batch->problem->problem, batch->variant).count;
}
