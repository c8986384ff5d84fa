/* Every text of a run at once, so that a new field cannot be forgotten by whoever must make texts safe. */
#pragma once

#include "bench/base/arena.h"
#include "bench/model/results.h"

/* `has_lines` is set for the fields whose line ends mean something, such as a failure's input. */
typedef const char *text_mapping(struct arena *arena, const char *text, bool has_lines);

/* A copy that shares no list with `run`, in which each stored text is what `map` made of it. */
struct run run_map_texts(struct arena *arena, const struct run *run, text_mapping *map);
