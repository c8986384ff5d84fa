/* Copies of the user's files. The twin of /a/b is ROOT/a/b, so `..` leads where it did, and the twin of a
 * link leads to the twin of its target. Paths given here are the user's, absolute, and with no link in them.
 */
#pragma once

#include "bench/base/files.h"

/* What is wanted beyond one of these two allowances is left out. */
enum nearness { NEAR, FAR, NEARNESSES };

struct bulk {
    int64_t files;
    int64_t bytes;
};

struct mirror {
    struct arena *arena;
    const char *scratch; /* never copied */
    const char *root;
    struct bulk room[NEARNESSES];
    size_t part_count;
    struct part *parts;
    struct names opened; /* folders whose contents are parts of their own */
    struct names left_out;
};

bool mirror_start(struct arena *arena, const char *scratch, struct mirror *mirror, struct error *error);

/* Gives the file, folder or link a twin at once, whatever its size. A folder's is empty. */
bool mirror_one(const struct mirror *mirror, const char *path, struct error *error);

/* Asks for each thing in the folder; `hidden` ones too, or not. */
void mirror_open(struct mirror *mirror, const char *folder, enum nearness nearness, bool hidden);

/* Copies what was asked for and what its links lead to, smallest first, each thing whole or not at all. */
bool mirror_fill(struct mirror *mirror, struct error *error);
