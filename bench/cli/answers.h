/* An instance with its answers, for `solve` and `check`. */
#pragma once

#include "bench/run/catalogue.h"

struct answers {
    const struct problem *problem;
    struct variant_range variants;
    struct buffer instance;
    struct buffer of_variant[MOST_VARIANTS];
};

/* Reads the instance, for the variant named or else for all. Free the answers even if it fails. */
bool answers_open(struct answers *answers, const struct problem *problem, const char *variant,
                  const char *path, struct error *error);
void answers_free(struct answers *answers);

/* Solves in this process. */
bool solve_here(const struct implementation *implementation, const struct answers *answers, unsigned variant,
                struct buffer *answer, struct error *error);

/* As the problem writes it; else as a number, or as bytes. */
void print_answer(const struct problem *problem, const struct buffer *answer, FILE *stream);
