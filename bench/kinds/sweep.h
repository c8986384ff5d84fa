/* Turns what was typed into candidates: one for each combination of the values that it varies by. */
#pragma once

#include "bench/model/choices.h"

/* Reads NAME=VALUES. Messages name `option`. */
bool parse_dimension(struct arena *arena, const char *option, const char *typed, struct dimension *dimension,
                     struct error *error);

/* How many combinations the dimensions have; MOST_VALUES + 1 for any more than that. */
size_t combination_count(struct dimensions dimensions);
/* The index-th of them. The last dimension changes fastest. */
struct labels combination(struct arena *arena, struct dimensions dimensions, size_t index);

/* Adds each --vary to the choices' dimensions, and makes their candidates. A dimension that is there already,
 * such as the revision, applies to every candidate; a --vary applies to those that hold its placeholder. Does
 * nothing if there are candidates already. */
bool make_candidates(struct arena *arena, struct choices *choices, struct error *error);

/* An entry's name: its family's with the values filled in, and then the labels that it does not show. So
 * "gzip -{level}" gives "gzip -3", and "table" gives "table load=75". */
const char *labelled_name(struct arena *arena, const char *family, struct labels labels);
