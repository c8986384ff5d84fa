/* Callgrind has Cachegrind's models of the caches and the branch predictor. Unlike Cachegrind, it can count
 * the timed sections alone, with whatever they call, after a warm-up. */
#include "bench/race/simulation.h"

#include "bench/base/files.h"
#include "bench/base/shell.h"
#include "bench/race/trial.h"

#include <stdlib.h>
#include <unistd.h>

/* The order in which it prints its counts, of which it leaves out the last if they are zero. */
#define EVENTS_LINE "\nevents: Ir Dr Dw I1mr D1mr D1mw ILmr DLmr DLmw Bc Bcm Bi Bim"
enum { INSTRUCTIONS, READ_MISSES = 4, WRITE_MISSES, BRANCH_MISSES = 10, JUMP_MISSES = 12, EVENTS };

enum { SLOWDOWN = 200 };

bool simulate(struct racing *racing, struct seat *seat, struct why_side *counts, struct error *error)
{
    struct arena *const arena = racing->arena;
    const char *const path = format(arena, "%s/counts", racing->environment->scratch);
    const char *const command[] = {find_program(arena, "valgrind"),
                                   "--command-line-only=yes",
                                   "--quiet",
                                   "--vgdb=no",
                                   "--tool=callgrind",
                                   "--cache-sim=yes",
                                   "--branch-sim=yes",
                                   "--toggle-collect=sampled_work",
                                   "--dump-after=sampled_work",
                                   "--combine-dumps=yes",
                                   format(arena, "--callgrind-out-file=%s", path),
                                   NULL};
    unlink(path);
    seat_restart(seat);
    seat->worker.simulator = command;
    seat->worker.own_layout = true;
    seat->sampling = SAMPLING_SIMULATED;
    seat->timeout *= SLOWDOWN;
    const bool tried = trial(&racing->judge, &seat, 1, TO_TIME, error);
    seat_restart(seat);
    seat->worker.simulator = NULL;
    if (!tried || !seat_is_live(seat))
        return refuse(error, "--counts: Valgrind could not run %s: %s", seat->entry->implementation,
                      tried ? seat->entry->reason : error->message);
    const struct buffer *const dumps = file_bytes(arena, path, error);
    if (!dumps || !strstr(dumps->data, EVENTS_LINE))
        return refuse(error, "--counts: Valgrind gave no counts for %s", seat->entry->implementation);
    double events[EVENTS] = {0};
    for (char *at = dumps->data; (at = strstr(at, "\ntotals:"));) {
        at += strlen("\ntotals:");
        for (size_t event = 0; event < EVENTS && *at == ' '; event++)
            events[event] += strtod(at, &at) / seat->attempt.calls;
    }
    counts->instructions = events[INSTRUCTIONS];
    counts->mispredictions = events[BRANCH_MISSES] + events[JUMP_MISSES];
    counts->cache_misses = events[READ_MISSES] + events[WRITE_MISSES];
    return true;
}
