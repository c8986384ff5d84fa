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

/* An absolute path as it is from the top of the working tree; NULL unless it lies below that. */
const char *path_from_top(const struct repository *repository, const char *path);

/* Where a path leads from the user's folder, without links; NULL if they loop. */
const char *resolve_for_user(const struct repository *repository, const char *path);
