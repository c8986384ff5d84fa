/* What the report calls things, in marked text. */
#pragma once

#include "bench/report/base/units.h"
#include "bench/report/content/outline.h"

/* These fill in the names that outline.h describes. */
void colour_rival(struct arena *arena, struct rival *rival, size_t colour);
void name_contest(struct arena *arena, struct contest *contest);
void name_board(struct arena *arena, struct board *board);

/* "allocators", "processes", or nothing: what tells the contest from others of its problem in one run. */
const char *kind_word(const struct contest *contest);
/* "level=3 opt=-O2", unmarked, without the label named `but`, which may be NULL. */
const char *labels_text(struct arena *arena, struct labels labels, const char *but);
/* "(machine 2)" in a run from several processors, whose names are too long for a heading; else empty. */
const char *machine_mark(struct arena *arena, const struct board *board);
/* A board's `series_name` and `place`, with these labels in place of the race's. */
const char *series_name_with(struct arena *arena, const struct board *board, struct labels labels);
const char *place_with(struct arena *arena, const struct board *board, struct labels labels);

/* "Boost 1.81"; empty for code that calls no library. */
const char *library_name(struct arena *arena, const struct implementation_note *note);
/* Why an entry has no time, in a word or two. The entry may be NULL. */
const char *absence(const struct entry *entry);
/* The workload's description, which may be empty, with the values of the settings that were in force.
 * `with_labels` is false for a text about several races: a setting that differs among them keeps its name. */
const char *workload_shape(struct arena *arena, const struct board *board, bool with_labels);
