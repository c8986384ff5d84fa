/* This process's limits, and what /proc tells of its descendants. */
#pragma once

#include "bench/base/clock.h"

#include <stdint.h>

/* Raises a soft limit, such as RLIMIT_STACK, as far as is allowed. Returns what it was. */
struct rlimit raise_limit(unsigned resource, uint64_t wanted);

void kill_children(void);
/* Copies the name of one of them. */
void name_child(char *name, size_t capacity);

/* For a child that has ended and has not been waited for: its wait for a core, and whether it was alone. */
struct interval account_of_ended(pid_t child);

struct descendants {
    uint64_t resident_bytes;
    uint64_t stack_bytes; /* of the deepest first thread */
    bool threaded;
};

struct descendants survey_descendants(void);
