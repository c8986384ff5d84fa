/* A side is a revision, or the working tree, laid out and built in a folder of its own. */
#pragma once

#include "bench/kinds/revisions/cache.h"
#include "bench/kinds/revisions/working_tree.h"

struct side {
    struct revision revision;
    struct cached cached;
    uint64_t contents;     /* a hash of its files and its build command, which is the same on every machine */
    const char *folder;    /* stands for the user's current folder */
    const char *failure;   /* why it did not build, in one line; or NULL */
    char *log;             /* the last lines of a failed build */
    struct names borrowed; /* the files, named outright, that the revision lacks */
    struct names own; /* what its build made, or with no build its own files; all paths are from the top */
    int watch;        /* tells when one of those is opened; -1 once one has been */
};

/* What all sides share. */
struct project {
    struct repository repository;
    struct working_tree working_tree;
    const char *build; /* or NULL */
    uint64_t key;      /* of all but the files that a build depends on */
    bool runs_commands;
    /* The paths, from the top, that --build and --with name, and those that commands and their hooks name. */
    struct names named_to_build;
    struct names named_to_run;
    struct names left_out; /* untracked data that there was no room for */
    size_t side_count;
    struct side **sides;
};

/* Once the repository is open. Refuses a text that would lead every side to the same code. */
bool project_read(struct project *project, const struct choices *choices, struct error *error);

/* Makes the side, unless that has been done. A build that fails is no error. `announce` is called before a
 * build that is not in the cache. */
struct side *project_side(struct project *project, const struct revision *revision,
                          void (*announce)(const struct revision *revision), struct error *error);

/* Adds a sentence for each way in which the sides are not simply the revisions as they were committed. */
void describe_sides(const struct project *project, struct names *sentences);
