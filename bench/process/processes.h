/* What the keeper learns of its descendants from /proc. */
#pragma once

#include "bench/base/clock.h"

#include <stdint.h>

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
