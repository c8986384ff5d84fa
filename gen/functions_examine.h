/* Calls one of RACE's functions again on an input, placed as a real caller might place it. */
#pragma once

#include "gen/functions.h"

/* An implementation's `examine`. An output may change only to one that `check`, unless NULL, accepts. */
bool examine_function(const struct raced_functions *raced, function_check *check,
                      const struct examination *examination, struct error *error);
