/* Puts a commit in a folder. `git archive` would leave out submodules, and `git worktree` would write in the
 * user's repository. */
#pragma once

#include "bench/kinds/revisions/git.h"

/* Writes the files of the commit and of its submodules. Each also gets a repository of its own, with the
 * user's history and tags, for builds that ask git for their version. An empty `commit` stands for the
 * working tree: the repositories are then at their HEAD, and no file is written. */
bool check_out(const struct repository *repository, const char *commit, const char *folder,
               struct error *error);
