/* The races of a report, grouped into what may be compared. */
#pragma once

#include "bench/analyse/series.h"
#include "bench/analyse/standings.h"
#include "bench/report/base/markup.h"
#include "bench/report/content/kind.h"
#include "bench/report/content/selection.h"

/* An implementation through a contest's races; where allocators are raced, under one of them. */
struct rival {
    const struct implementation_note *note;
    const char *allocator; /* NULL unless allocators are raced */
    enum status fault;     /* its worst on this problem in the whole run, shown or not; else STATUS_OK */
    bool head_start;       /* it prepares before the clock starts, and another does not */
    bool demonstration;
};

/* One run's races of one problem and one kind. No ratio is ever taken across contests. */
struct contest {
    const struct selection *selection;
    const struct problem_note *problem;
    enum contest_kind kind;
    bool on_the_side; /* an allocator race that comes with the problem's usual ones */
    size_t series_count;
    const struct series **series;
    size_t race_count;
    const struct race *const *races; /* series by series */
    size_t rival_count;
    struct rival *rivals;    /* by place */
    struct names allocators; /* none unless they are raced */
};

struct outline {
    size_t selection_count;
    const struct selection *selections;
    size_t contest_count;
    struct contest *contests; /* by problem, then kind, then run; noise races are in none */
};

struct outline outline_of(struct arena *arena, const struct selection *selections, size_t selection_count);

/* NULL if the rival is not in the race; for timed_entry, also if it has no time there. */
const struct entry *rival_entry(const struct race *race, const struct rival *rival);
const struct entry *timed_entry(const struct race *race, const struct rival *rival);
/* NULL only for an entry of another contest. */
const struct rival *rival_of(const struct contest *contest, const struct entry *entry);
/* Under the first allocator, where there are several. NULL if there is none. */
const struct rival *rival_named(const struct contest *contest, const char *name);

enum measure { BY_TIME, BY_SCORE };

/* Among the contest's rivals that have no fault. NULL if none of them has that measure. */
const struct entry *best_entry(const struct contest *contest, const struct race *race, enum measure measure);
/* False if the contest has several rivals and only one ran here, the others being absent for no fault of
 * speed. */
bool is_contested(const struct contest *contest, const struct race *race);
/* Whether the entry is the best in a contested race, or cannot be told from it. */
bool is_first(const struct contest *contest, const struct race *race, const struct entry *entry,
              enum measure measure);

/* For one operation where the race counts them, else as it was stored. */
struct estimate shown_time(const struct race *race, const struct entry *entry);

/* Whether its time is better understood when divided by its size. */
bool is_timed_by_item(const struct race *race);

/* The race that stands for a series: the largest in which the baseline and another entry have times, else the
 * largest with the most times. */
const struct race *showcase(const struct series *series);
/* NULL if it has none. */
const struct race *race_of_size(const struct series *series, size_t size);
const struct workload_note *workload_of(const struct contest *contest, const struct race *race);

bool has_one_size(const struct series *series);
bool has_scores(const struct contest *contest);
