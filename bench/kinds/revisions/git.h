/* Reads the user's repository through the `git` program, and changes nothing in it. */
#pragma once

#include "bench/process/environment.h"

struct repository {
    const struct environment *environment;
    const char *top;    /* of the working tree */
    const char *prefix; /* from there to the user's folder: empty, or ending in a slash */
};

bool repository_open(const struct environment *environment, struct repository *repository,
                     struct error *error);

/* Any name that git has for a commit; or `A...B`, with HEAD for a missing side, for their merge base. */
bool find_revision(const struct repository *repository, const char *name, struct revision *revision,
                   struct error *error);

/* For `A..B`: the merge base, which is usually A, and then B's first parents that descend from it. */
bool list_range(const struct repository *repository, const char *range, struct revisions *revisions,
                struct error *error);

/* Each item is a revision, a pattern of tags, or a range, of which about a dozen are taken. */
bool choose_revisions(const struct repository *repository, const struct names *items,
                      struct revisions *revisions, struct error *error);

/* A commit's files as "MODE KIND HASH<tab>PATH", with its folders, and with a submodule as one line. */
bool list_commit(const struct repository *repository, const char *commit, struct names *lines,
                 struct error *error);

/* Writes a commit's files, and those of its submodules, into a folder. */
bool check_out(const struct repository *repository, const char *commit, const char *folder,
               struct error *error);

enum tracking { TRACKED, UNTRACKED, IGNORED, TRACKINGS };

/* Adds the paths, from the top, of such files in the working tree and its submodules. */
bool list_files(const struct repository *repository, enum tracking tracking, struct names *paths,
                struct error *error);
