/* What the keeper learns of its descendants from /proc. Each call looks at every process. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

void kill_children(void);

struct descendants {
    uint64_t resident_bytes;
    uint64_t stack_bytes; /* of the deepest first thread */
    bool threaded;
};

struct descendants survey_descendants(void);
