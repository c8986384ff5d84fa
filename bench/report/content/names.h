/* What the report calls things, and how it words a gap, in marked text. */
#pragma once

#include "bench/report/base/units.h"
#include "bench/report/content/ranking.h"

/* With its fault, if it has one. */
const char *rival_name(struct arena *arena, const struct rival *rival);
/* "Command", "Function" or "Implementation": what the reader calls the contest's rivals. */
const char *rival_noun(const struct contest *contest);

/* The problem's title, with the kind of race if it is not the usual one, and the run if there are several. */
const char *contest_name(struct arena *arena, const struct contest *contest);
/* "allocators", "processes", or nothing: what tells the contest from others of its problem in one run. */
const char *kind_word(const struct contest *contest);
/* "(machine 2)" in a run from several processors, whose names are too long for a heading; else empty. */
const char *machine_mark(struct arena *arena, const struct board *board);
/* "tall (9000)", with the race's labels; empty for a race that has no input. */
const char *series_name(struct arena *arena, const struct board *board);
const char *size_figure(struct arena *arena, const struct board *board); /* "10k", "4 KiB" */
const char *size_name(struct arena *arena, const struct board *board);   /* "10k moves" */
/* " at 10k moves" and " on tall (9000) at 10k moves", without whatever the race lacks. */
const char *at_size(struct arena *arena, const struct board *board);
const char *race_place(struct arena *arena, const struct board *board);
/* "On tall (9000) at 10k moves" */
const char *race_title(struct arena *arena, const struct board *board);
/* Why an entry has no time, in a word or two. The entry may be NULL. */
const char *absence(const struct entry *entry);
/* The workload's description, with the settings that were in force. It may be empty. */
const char *workload_shape(struct arena *arena, const struct workload_note *workload);

/* A gap in time: "2.3× slower", "17% faster", "tied" or "maybe 5% slower". */
const char *gap_words(struct arena *arena, struct comparison comparison);
/* Its range: "2.2–2.4", "14–20%" or "3% faster to 9% slower". */
const char *gap_range(struct arena *arena, struct comparison comparison);
/* From one ratio of times to another: "1.9× to 3.1× faster", "5% slower to 2.0× faster". */
const char *gap_span(struct arena *arena, double from, double to);
/* A sentence without its full stop, on the faster of the two: "a is 2.3× faster than b (2.2–2.4)", or that
 * they are tied, or that the races could not tell. Over several races the range is that from race to race. */
const char *gap_sentence(struct arena *arena, struct boards boards, const struct rival *one,
                         const struct rival *other);

/* "Your a is 17× slower than b.", about the user's best where that did not win. */
const char *own_sentence(struct arena *arena, struct boards boards, const struct rival *own,
                         const struct rival *winner);
/* If the sentence begins with the rival's name, that gives way to the pronoun. */
const char *with_pronoun(struct arena *arena, const char *sentence, const struct rival *rival,
                         const char *pronoun);

/* Links depend on names alone, and need no escaping: "PROBLEM", "PROBLEM-WORKLOAD-VARIANT", and that with
 * "-SIZE". */
const char *contest_anchor(struct arena *arena, const struct contest *contest);
const char *series_anchor(struct arena *arena, const struct board *board);
const char *race_anchor(struct arena *arena, const struct board *board);
