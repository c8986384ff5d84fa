/* The part of each stored run that a report shows. */
#pragma once

#include "bench/base/arena.h"
#include "bench/report/report.h"

struct selection {
    struct run whole;      /* with every text printable */
    struct run shown;      /* its chosen races and entries */
    const char *compilers; /* that built its implementations */
    const char *label;     /* tells the runs apart; empty when there is only one */
};

struct selections {
    size_t count;
    const struct selection **items;
};

/* Makes a selection for each run. Refuses a filter that matches nothing. */
bool select_runs(struct arena *arena, const struct run *runs, size_t run_count,
                 const struct report_options *options, struct selections *selections, struct error *error);
