/* Calls one of RACE's functions again on an input, placed as a real caller might place it. */
#pragma once

#include "gen/functions.h"

/* An implementation's `examine`. */
bool examine_function(const struct raced_functions *raced, const struct examination *examination,
                      struct error *error);
