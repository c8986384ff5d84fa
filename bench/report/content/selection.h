/* The part of each stored run that a report shows. */
#pragma once

#include "bench/base/arena.h"
#include "bench/report/report.h"

struct source {
    const struct run *stored;
    /* The chosen races and entries, and the notes on their problems, with every string printable. */
    struct run shown;
    const char *label; /* tells the runs apart; empty when there is only one */
};

/* A source for each run. NULL if a filter matches nothing. */
const struct source *select_sources(struct arena *arena, const struct run *runs, size_t run_count,
                                    const struct report_options *options, struct error *error);
