/* How an entry is run, and what it needs while a race lasts. */
#pragma once

#include "bench/kinds/source.h"

/* The inputs that every entry is about to get. */
struct batch {
    const struct listed_problem *problem;
    const struct source *source;
    unsigned variant;
    size_t size;
    struct bundle inputs;
    struct bundle warm_ups;
    size_t repeats;         /* how many times over the inputs are solved when they are timed */
    uint64_t turn;          /* differs from one timed batch to the next, and is the same in a replay */
    double sample_seconds;  /* that timing the batch is meant to take */
    bool repeated;          /* the source gives the same inputs again and again */
    bool lone;              /* so each call is made by a new process, which has never met its input */
    enum scrutiny scrutiny; /* of a user's code, in untimed solves */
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
    double first_seconds; /* of a process's first solve */
    /* Its time in each round, with and without the wait for a core. The race chooses between them. */
    struct observations wall_ns;
    struct observations own_ns;
    uint64_t accepted; /* a hash of the last inputs and answers that went to the checker */
    bool skips_warm_up;
    double least_seconds;     /* for a benchmark, to outlast its first call */
    bool iterations_are_slow; /* so that one alone is a fair sample */
    bool short_lived;         /* its process is ended after each attempt */
    double spent;             /* wall time on its attempts, start-up included */
    enum sampling sampling;   /* of its timed calls, for `why` */
    struct bundle sightings;  /* that sampling has added */
};

struct seats {
    size_t count;
    struct seat **items;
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
    const char *kind;           /* of its races */
    double sample_seconds;      /* enough to time well */
    double gate_sample_seconds; /* the same in a gate, which must also meet rare costs */
    bool warms_up;
};

/* In a worker; as a whole process. */
extern const struct runner worker_runner, program_runner;

/* How long a new worker solves other inputs before it is timed. */
#define WARM_UP_SECONDS 400e-6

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

/* Inputs that are timed over and over are their own warm-up. */
static inline bool warms_on_own_inputs(const struct batch *batch)
{
    return batch->repeated && !batch->lone;
}

/* How many answers each input has. */
static inline size_t batch_answers(const struct batch *batch)
{
    return variant_range(batch->problem->problem, batch->variant).count;
}
