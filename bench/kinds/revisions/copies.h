/* Copies of the working tree's files in a side, and the dates that they get there. */
#pragma once

#include "bench/kinds/revisions/working_tree.h"

/* The date of every tracked source in a side, so that whatever is newer was made by its build. Untracked
 * files and committed binaries are older, so that `make` makes them again if it knows how. */
enum { SOURCE_DATE = 1577836800 };

/* For a file that git has checked out under `folder`: gives it its date, and keeps a link from leading to the
 * working tree. */
bool settle_file(const struct repository *repository, const char *path, const char *folder,
                 struct error *error);

/* Copies each file to its place under `folder`, unless something is there already. */
bool copy_working_files(const struct repository *repository, struct working_files files, const char *folder,
                        struct error *error);

/* Chains to `*hash` all that their copies would have: their paths, modes and contents. */
bool hash_working_files(const struct repository *repository, struct working_files files, uint64_t *hash,
                        struct error *error);
