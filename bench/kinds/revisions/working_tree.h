/* The files of the user's working tree, sorted by which sides may have them. */
#pragma once

#include "bench/kinds/revisions/git.h"

enum role {
    ROLE_TRACKED,
    ROLE_CODE,    /* untracked source code, which would change what an older revision builds or imports */
    ROLE_DATA,    /* any other untracked file of the user's: every side gets it */
    ROLE_PRODUCT, /* a build or a run of cranebench made it: no side gets it */
};

struct working_file {
    const char *path; /* from the top */
    enum role role;
    bool ignored;
    uint64_t bytes;
};

struct working_tree {
    size_t count;
    struct working_file *files; /* by path */
};

bool read_working_tree(const struct repository *repository, struct working_tree *tree, struct error *error);

/* NULL if there is none. */
const struct working_file *find_working_file(const struct working_tree *tree, const char *path);

/* The date of every tracked source in a side, so that whatever is newer was made by its build. Untracked
 * files and committed binaries are older, so that `make` makes them again if it knows how. */
enum { SOURCE_DATE = 1577836800 };

/* Gives a tracked file in a side its date. */
void date_tracked_file(const char *path);

/* Copies the file to its place under `folder`, unless something is there already. */
bool copy_working_file(const struct repository *repository, const struct working_file *file,
                       const char *folder, struct error *error);

/* Chains its path, its kind and its contents to `*hash`. */
bool hash_working_file(const struct repository *repository, const struct working_file *file, uint64_t *hash,
                       struct error *error);
