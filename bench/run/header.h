/* Describes a run for the first line of its stored file. */
#pragma once

#include "bench/run/compile.h"
#include "bench/run/plan.h"
#include "bench/system/linux.h"

enum { MOST_WARNINGS = 4 };

/* The header and all that it points to. It is large: keep it off the stack. */
struct described_run {
    struct run_header header;
    struct problem_note problems[MOST_PROBLEMS];
    struct problem_lists {
        struct headline_note headlines[MOST_HEADLINES];
        struct workload_note workloads[MOST_WORKLOADS];
        struct implementation_note implementations[MOST_CONTESTANTS];
    } lists[MOST_PROBLEMS];
    struct linux_facts facts;
    struct line command;
    char started[32];
    char system[512];
    char build_hash[32];
    char plan_hash[32];
    const char *warnings[MOST_WARNINGS];
};

/* Fills in the problems, the machine and the warnings. */
void describe_conditions(const struct lineups *lineups, struct described_run *run);

/* Fills in the rest. `arguments` are those of `run`, without --out and --resume. */
bool describe_plan(const struct session *session, const struct catalogue *catalogue,
                   const struct builds *builds, const struct plan *plan, struct names *arguments,
                   struct described_run *run, struct error *error);
