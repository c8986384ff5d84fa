/* An instance with its answers, for `solve`, `check` and `loop`, which work in their own process. */
#pragma once

#include "bench/kinds/catalogue.h"

struct answers {
    const struct problem *problem;
    struct variant_range variants;
    struct buffer instance;
    struct buffer items[MOST_VARIANTS]; /* from the first variant of the range */
};

/* Reads the instance, for the variant named or else for all. Free the answers even if it fails. */
bool answers_open(struct answers *answers, const struct problem *problem, const char *variant,
                  const char *path, struct error *error);
void answers_free(struct answers *answers);

/* The task for the index-th answer. */
struct task answers_task(const struct answers *answers, unsigned index);

bool solve_here(const struct implementation *implementation, const struct answers *answers, unsigned index,
                struct buffer *answer, struct error *error);
