/* Runs the `git` program on the user's repository, and changes nothing in it. */
#pragma once

#include "bench/process/environment.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct repository {
    const struct environment *environment;
    struct arena *arena;
    const char *top;    /* of the working tree */
    const char *prefix; /* from there to the user's folder: empty, or ending in a slash */
};

bool repository_open(const struct environment *environment, struct repository *repository,
                     struct error *error);

/* Runs git in a folder, and adds each line that it prints to `lines`. After -z, it is a NUL that ends a line.
 * `index` is an index file to use in place of the repository's own, or NULL. */
bool run_git(const struct repository *repository, const char *folder, const char *index,
             const char *const *words, struct names *lines, struct error *error);

/* For a line of `ls-tree` or of `ls-files --stage`. */
const char *listed_path(const char *line);
bool lists_submodule(const char *line);

/* From a path that starts at the top of the working tree to an absolute one, and back. The second is NULL
 * unless the path lies below the top. */
const char *whole_path(const struct repository *repository, const char *path);
const char *path_from_top(const struct repository *repository, const char *path);

/* Where a path leads from the user's folder, without links; NULL if they loop. */
const char *resolve_for_user(const struct repository *repository, const char *path);
