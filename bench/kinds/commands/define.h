/* Problems that the command line defines. They have sources and a way to judge, and no functions in C. */
#pragma once

#include "bench/kinds/catalogue.h"

#define PROGRAMS_PROBLEM "programs"

/* Their origin. An instance of such a problem is its own text. */
extern const struct origin command_line_origin;

/* Commands on a judge's tests, on a generator's inputs, on files or on nothing. */
bool define_programs(const struct environment *environment, struct listed_problem *listed,
                     struct error *error);
