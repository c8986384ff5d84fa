/* Running one command as a whole process, on one input. */
#pragma once

#include "bench/process/attempt.h"

struct invocation {
    const char *command;
    const char *input; /* the path of its standard input, or NULL */
    double timeout;
    uint64_t output_bytes; /* allowed beyond the usual limit */
    bool staged;           /* it runs on the stage, if there is one */
    bool watch_closely;    /* these three are as in struct launch */
    bool leaves_children;
    const char *folder;
};

/* keeper_ending(environment->keeper) then tells how it ended. */
bool program_run(const struct environment *environment, const struct invocation *invocation,
                 struct error *error);

/* Whether that was with status 0, and within the limits. */
bool program_succeeded(const struct environment *environment);

/* Adds what the last program printed to the buffer. */
bool program_output(const struct environment *environment, struct buffer *output, struct error *error);

/* Writes a file of this name in the scratch folder, and returns its path or NULL. */
const char *scratch_file(const struct environment *environment, const char *name, const struct buffer *bytes,
                         struct error *error);
