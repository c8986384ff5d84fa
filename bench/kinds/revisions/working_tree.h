/* The files of the user's working tree, and which sides may have each. */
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

/* All zeros is none. */
struct working_files {
    size_t count;
    struct working_file *items;
};

/* Its submodules' files too, all in the order of their paths. */
bool read_working_tree(const struct repository *repository, struct working_files *tree, struct error *error);

/* NULL if the tree has none, or `path` is NULL. */
struct working_file *find_working_file(const struct working_files *tree, const char *path);

/* Whether its name is that of source code. */
bool is_code(const char *path);
/* Whether it is source code with a RACE, a problem or a Google Benchmark in it. */
bool defines_benchmark(struct arena *arena, const char *path);
/* Whether it is a program, a library or an object file. */
bool is_compiled(const char *path);
bool is_script(const char *path);
