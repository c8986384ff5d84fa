/* The machine as this process really has it. The first call of any of these notes its limits and its allowed
 * cores, so the process may afterwards keep itself to fewer. */
#pragma once

#include "bench/base/arena.h"

#include <sched.h>

struct machine {
    const char *processor;
    size_t cores;
    uint64_t memory_bytes;
    const char *system;     /* distribution, kernel and architecture */
    const char *isa;        /* the vector level in use */
    double load;            /* the one-minute load average at the start, or -1 */
    const char *governor;   /* empty where the system does not tell */
    const char *power;      /* "battery", "mains" or empty */
    const char *huge_pages; /* "always", "madvise", "never" or empty */
    const char *core_kind;  /* on a hybrid processor, the kind that the run stayed on; else empty */
};

/* Physical memory, or the tightest cgroup limit if that is less. */
uint64_t machine_memory_bytes(void);

/* By affinity and the tightest cgroup quota; at least 1. */
size_t machine_cores(void);

/* Picks `count` allowed cores of one kind (always the same kind), starting with the one that the caller is on
 * if it is of that kind. Takes microseconds. Refuses too many. */
bool machine_choose_cores(size_t count, cpu_set_t *cores, struct error *error);

struct machine machine_describe(struct arena *arena);

/* Whether other threads keep half of the cores busy for a tenth of a second. Unlike the load average, this
 * forgets a build that has just ended. */
bool machine_is_busy(void);

/* Sentences about conditions that spoil times. Takes a tenth of a second if other work is running. */
const char **machine_warnings(struct arena *arena, const struct machine *machine, size_t *count);

/* For tests: from now on, /proc, /sys and /etc are those under `root`, and these cores are allowed. */
void machine_pretend(const char *root, const cpu_set_t *allowed);
