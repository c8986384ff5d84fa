/* A made-up problem whose code, inputs and clock are all pretence, so that no process starts.
 *
 * An input is one number, and so is its right answer. An answer is a double.
 */
#pragma once

#include "bench/analyse/gate.h"
#include "bench/analyse/standings.h"
#include "bench/race/race.h"
#include "tests/bench/support/arena_test.h"
#include "tests/support/texts.h"

/* What an implementation, or the reference, does. Sizes of 0 stand for never. */
struct fake {
    struct implementation implementation; /* its `problem` and `solve` are filled in */
    double seconds;                       /* for one item; a microsecond if it is 0 */
    double exponent;                      /* of the size in its time; 1 if it is 0 */
    size_t wrong_from;                    /* a size */
    double excess;                        /* of a wrong answer, as a share of the right one; 1 if it is 0 */
    size_t wrong_after;                   /* solves */
    size_t crashes_from;
    size_t stalls_from;
    uint64_t slow_one_in; /* inputs, on which it takes `slow_factor` times as long */
    size_t slow_every;    /* calls in one process, the last of which does too */
    double slow_factor;
    double first_seconds;
    bool silent; /* its answers are empty */

    double sleeps;     /* seconds for one item, in which its core is free */
    bool has_children; /* so that its wait for a core is unknown */
    double remembered; /* unless 0, the share of its time that it takes on the input that it solved last */
    double bytes;      /* its peak, which is `slow_factor` times as much on a slow input */

    size_t solves;
    size_t process_calls;  /* since its process started */
    double process_factor; /* by which its process's layout slows it */
    double last_input;
    size_t timed_count;
    double *timed; /* the first inputs that it was timed on */
};

#define FAKE(name_, ...) ((struct fake){.implementation.name = (name_), __VA_ARGS__})

/* What the machine does to times. All zeros is a perfect one. */
struct noise {
    double layout;     /* the standard deviation of a process's speed, as a share */
    double jitter;     /* the same for a batch */
    double drift;      /* the same for the whole machine, which wanders by this much in a second */
    double interrupts; /* a second; each costs from 20 µs to 5 ms, which no clock can leave out */
    double busy;       /* other processes on the core, which take turns of 3 ms */
};

struct world {
    struct arena *arena;
    struct choices choices;
    struct problem problem;
    struct fake reference;
    uint64_t distinct_inputs; /* at each size; 0 for no end of them */
    struct noise noise;
    double start_seconds; /* for a new process */
    struct random random;
    double speed; /* the logarithm of the machine's present slowness */

    struct error error;
    struct environment environment;
    struct catalogue catalogue;
    struct lineups lineups;
    struct plan plan;
    struct run run;
};

/* The problem is the user's own unless it is `built_in`. Fakes are added to the origin that defines it, until
 * world_add_with starts another. */
struct world *world_new(struct arena *arena, bool built_in);
/* Only the first workload can be raced; the others can be planned. */
void world_add_workload(struct world *world, const char *name);
void world_add_with(struct world *world, const char *label);
struct fake *world_add(struct world *world, struct fake fake);

/* Splits at commas, as options do. */
struct names world_names(const struct world *world, const char *list);
void world_sizes(struct world *world, const char *sizes);

/* False if the choices are refused. */
bool world_plan(struct world *world);
/* Plans and runs every race. */
void world_run(struct world *world);
/* Runs, with that --baseline and a limit of 10%. */
enum gate_outcome world_gate(struct world *world, const char *baseline);

/* In the last race of that size. */
const struct entry *world_entry(const struct world *world, const char *name, size_t size);
