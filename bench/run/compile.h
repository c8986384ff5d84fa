/* Builds a user's C and C++ into shared objects, one for each --with. */
#pragma once

#include "bench/run/catalogue.h"
#include "bench/system/keeper.h"

struct builds {
    struct line commands;    /* each --with's compilers, flags and files, a line each */
    char verifier[PATH_MAX]; /* the worker for checked libraries; empty if there are none */
};

/* Adds an origin to the catalogue for each of `with`. With `checked`, each is also built with the sanitizers.
 * The compiler's messages go to standard error as they are. */
bool compile_origins(struct keeper *keeper, const struct names *with, bool checked,
                     struct catalogue *catalogue, struct builds *builds, struct error *error);
