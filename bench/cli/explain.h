/* Shows a user why an entrant failed: the smallest input found, both answers, and how to see it again. */
#pragma once

#include "bench/cli/cli.h"
#include "bench/run/field.h"

/* Where the pool came from. */
struct provenance {
    const struct listed_workload *workload; /* NULL for a file */
    const size_t *sizes;                    /* asked of the workload for each instance */
    uint64_t first_index;
};

struct explanations {
    const char *folder; /* NULL until one is needed, which makes a new one */
    char made_folder[PATH_MAX];
    size_t count;
    struct explained {
        const struct listed_problem *problem;
        char name[NAME_BYTES];
    } items[MOST_ENTRIES];
};

/* Explains each of the field's entrants whose status `is_failure`, once in a command. It overwrites the pool.
 */
bool explain_failures(struct cli *cli, const struct field *field, bool (*is_failure)(enum status),
                      const struct provenance *provenance, struct explanations *explanations);
