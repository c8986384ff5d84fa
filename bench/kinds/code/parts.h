/* Reads one candidate of a --with, and sorts its words into what each step of the build needs. */
#pragma once

#include "bench/kinds/code/compile.h"

struct parts {
    struct origin *origin;
    struct toolchain toolchain;
    struct names sources;
    struct names archives;
    const char *first_file;
    struct string compile_flags;
    struct string fixed_flags; /* in a sweep, without -D and -U, which only the preprocessor reads */
    struct string link_flags;
    bool has_cxx;
    const char *linking; /* what its library is linked from, once that is known; or NULL */
};

/* Set the origin, with its candidate, and the toolchain first. Also gives the origin its label. Patterns and
 * paths are taken from the candidate's folder. */
bool take_apart(struct arena *arena, struct parts *parts, struct error *error);
