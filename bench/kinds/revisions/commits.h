/* Finds the commits that the user names. */
#pragma once

#include "bench/kinds/revisions/git.h"

/* Any name that git has for a commit; or `A...B`, with HEAD for a missing name, for their merge base. */
bool find_revision(const struct repository *repository, const char *name, struct revision *revision,
                   struct error *error);

/* For `A..B`: the merge base, which is usually A, and then B's first parents that descend from it. */
bool list_range(const struct repository *repository, const char *range, struct revisions *revisions,
                struct error *error);

/* Each item is a revision, a pattern of tags, or a range, of which about a dozen are taken. They come out in
 * the order of history. */
bool choose_revisions(const struct repository *repository, const struct names *items,
                      struct revisions *revisions, struct error *error);
