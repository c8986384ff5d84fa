/* Copies of the user's files. The copy of /a/b is ROOT/a/b, so `..` leads where it did, and the copy of a
 * link leads to the copy of its target. Paths given here are the user's, absolute, and with no link in them.
 */
#pragma once

#include "bench/base/files.h"

/* Whatever is wanted counts against one of these, and is left out if that is spent. */
enum allowance { ALLOWANCE_LARGE, ALLOWANCE_SMALL, ALLOWANCES };

struct amount {
    int64_t files;
    int64_t bytes;
};

struct mirror {
    struct arena *arena;
    const char *scratch; /* never copied */
    const char *root;
    struct amount room[ALLOWANCES]; /* what is left of each */
    size_t part_count;
    struct part *parts;
    struct names listed; /* folders whose contents are parts of their own */
    struct names left_out;
};

bool mirror_start(struct arena *arena, const char *scratch, struct mirror *mirror, struct error *error);

/* Copies the file or link at once, whatever its size; or a folder without its contents. */
bool mirror_one(const struct mirror *mirror, const char *path, struct error *error);

/* Asks for each thing in the folder. */
void mirror_want_contents(struct mirror *mirror, const char *folder, enum allowance allowance,
                          bool with_hidden);

/* Copies what was asked for and what its links lead to, smallest first, each thing whole or not at all. */
bool mirror_fill(struct mirror *mirror, struct error *error);
