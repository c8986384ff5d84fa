/* What the user asked for, once the command line has been read. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { MOST_NAMES = 255, MOST_SIZES = 128 };

struct names {
    size_t count;
    const char *items[MOST_NAMES + 1]; /* ends with NULL */
};

struct sizes {
    size_t count;
    size_t items[MOST_SIZES]; /* ascending */
};

struct choices {
    struct sizes sizes;
    const char *variant;  /* or NULL */
    const char *baseline; /* or NULL */
    const char *profile;
    double max_slowdown; /* in percent, or NOT_MEASURED */
    double timeout;      /* seconds for one solve */
    uint64_t memory;     /* 0 for half of the machine's */
    uint64_t seed;
    uint64_t cases; /* 0 for the default */
    struct names operands;
    struct names implementations;
    struct names workloads;
    struct names settings; /* KEY=VALUE */
    struct names with;
    struct names programs; /* NAME=COMMAND */
    struct names input_as;
    struct names inputs;
    struct names allocators;
};

static inline bool same_text(const char *first, const char *second)
{
    return strcmp(first, second) == 0;
}

static inline bool names_hold(const struct names *names, const char *name)
{
    for (size_t index = 0; index < names->count; index++)
        if (same_text(names->items[index], name))
            return true;
    return false;
}
