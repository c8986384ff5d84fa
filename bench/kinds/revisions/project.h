/* What the sides of all revisions share, and which of the working tree's files each of them gets. */
#pragma once

#include "bench/kinds/revisions/working_tree.h"

/* Its paths are from the top of the working tree, or else absolute. */
struct project {
    struct repository repository;
    struct working_files working_tree;
    const char *build;           /* as it was typed; empty for none */
    struct names named_to_build; /* by --build and --with */
    struct names named_to_run;   /* by commands and their hooks */
    struct names searched;       /* by variables such as CFLAGS */
    struct working_files data;   /* untracked files that every side gets for its commands */
    struct names left_out;       /* those that there was no room for, the largest last */
    uint64_t surroundings;       /* a hash of all outside the repository that a build may depend on */
    size_t side_count;
    struct side **sides;
};

/* Once the repository is open. Refuses a text that would lead every side to the same code. */
bool project_read(struct project *project, const struct choices *choices, struct error *error);

/* What project_read puts in `surroundings`. */
uint64_t hash_surroundings(const struct project *project);

/* What the working tree's own side is built from. Its `extras` are new files that are not code, and that
 * nothing names: a build may need one, but most are logs and notes. Its other data comes later, as it does
 * for every side. */
void choose_working_files(const struct project *project, struct working_files *sources,
                          struct working_files *extras);

/* What a commit, given as the lines of `git ls-tree -r -t`, needs from the working tree: each `named` file
 * that it lacks. Adds those that are not data to `borrowed`. */
struct working_files choose_borrowed(const struct project *project, const struct names *commit,
                                     const struct names *named, struct names *borrowed);
