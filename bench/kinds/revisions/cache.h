/* The cache of builds: a folder for each key, under $XDG_CACHE_HOME/cranebench/builds.
 *
 * A build is used where it was made, since tools such as CMake write their folder into what they build. One
 * process at a time holds it. A stamp of each of its files lets the next take away whatever commands have
 * added, and notice whatever they have changed.
 */
#pragma once

#include "bench/process/environment.h"

#include <sys/stat.h>

struct cached {
    const char *folder; /* the holder may keep files of its own here, beside the tree */
    const char *tree;
    bool built; /* otherwise the tree is empty */
};

/* Holds the build until the environment's arena is freed. The cache is then cut down to its limit. */
bool cache_take(const struct environment *environment, uint64_t key, struct cached *cached,
                struct error *error);

/* Records the tree, as it is now, as a finished build. */
bool cache_keep(struct arena *arena, const struct cached *cached, struct error *error);

struct tree_file {
    const char *path;
    struct stat status;
};

/* All that is under a folder. Each folder in it comes after what it holds. */
const struct tree_file *list_tree(struct arena *arena, const char *folder, size_t *count);
