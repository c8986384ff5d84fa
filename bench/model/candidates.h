/* One --with, --program, --gbench or timed command becomes a candidate for each combination of the values
 * that it varies by. A program's candidate is one entry; a --with's has an entry for each of its
 * implementations. */
#pragma once

#include "bench/model/results.h"

enum hook { HOOK_SETUP, HOOK_PREPARE, HOOK_CLEANUP, HOOKS };

struct candidate {
    const char *as_typed;
    struct labels labels;
    /* A program's. Its command and hooks have the values filled in, and a hook that it lacks is empty. */
    const char *family; /* its name as typed */
    const char *name;   /* that, with its labels */
    const char *command;
    const char *hooks[HOOKS];

    /* These may be set before anything is built or run. */
    const char *folder;  /* the absolute path at which it is compiled or run; NULL for the current folder */
    uint64_t contents;   /* with a folder: a hash of what is in it */
    const char *cache;   /* a folder in which its compiled files outlive the run; or NULL */
    const char *failure; /* why it cannot take part, in one line, such as a failed build; or NULL */
};

/* All zeros is none. */
struct candidate_list {
    size_t count;
    struct candidate *items;
};
