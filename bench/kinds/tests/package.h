/* What a Kattis or a Polygon package says about how its tests are judged. */
#pragma once

#include "bench/kinds/tests/words.h"

struct package {
    const char *file;        /* that describes it; NULL if there is no package */
    const char *unsupported; /* why a program cannot be judged by running it on each input; or NULL */
    const char *protocol;    /* of the checker that it needs; or NULL */
    struct names flags;      /* as Kattis's default validator takes them */
};

/* `root` is the package's folder. */
bool read_kattis(struct arena *arena, const char *root, const char *input, struct package *package,
                 struct error *error);
bool read_polygon(struct arena *arena, const char *root, struct package *package, struct error *error);

/* Leaves the rules as they are for an input that is in no package. Refuses one that cannot be judged with the
 * options that were given. */
bool read_package(struct arena *arena, const struct choices *choices, const char *input,
                  struct word_rules *rules, struct error *error);
