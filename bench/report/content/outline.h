/* The races of a report, grouped into what may be compared. */
#pragma once

#include "bench/report/content/selection.h"
#include "bench/stats/series.h"

/* An implementation; where allocators are raced, an implementation under one of them. */
struct runner {
    const struct implementation_note *note;
    const char *allocator; /* NULL unless allocators are raced */
    bool faulty;           /* it gave a wrong answer or crashed somewhere in the contest */
};

/* One run's races of one problem and one kind. No ratio is ever taken across contests. */
struct contest {
    const struct source *source;
    const struct problem_note *problem;
    enum race_kind kind;
    bool on_the_side; /* an allocator race that comes with the problem's usual ones */
    size_t series_count;
    const struct series **series;
    size_t race_count;
    const struct race **races; /* series by series */
    size_t runner_count;
    struct runner *runners; /* by place */
    size_t allocator_count;
    const char **allocators; /* none unless they are raced */
};

struct outline {
    size_t source_count;
    const struct source *sources;
    size_t contest_count;
    struct contest *contests; /* by problem, then kind, then run; noise races are in none */
};

struct outline outline_of(struct arena *arena, const struct source *sources, size_t source_count);

/* NULL if the runner is not in the race, or has no time there. */
const struct entry *timed_entry(const struct race *race, const struct runner *runner);
/* NULL only for an entry of another contest. */
const struct runner *runner_of(const struct contest *contest, const struct entry *entry);

/* The race that stands for a series: the largest in which the baseline and another entry have times, else the
 * largest with the most times. */
const struct race *showcase(const struct series *series);

bool has_one_size(const struct series *series);
bool has_scores(const struct contest *contest);

/* Marked text. */
const char *runner_name(struct arena *arena, const struct runner *runner);
const char *series_name(struct arena *arena, const struct series *series);              /* "tall (9000)" */
const char *size_name(struct arena *arena, const struct contest *contest, size_t size); /* "10k moves" */
/* The problem's title, with the kind of race if it is not the usual one. */
const char *contest_title(struct arena *arena, const struct contest *contest);
/* With the run as well, if there are several. */
const char *contest_name(struct arena *arena, const struct contest *contest);
/* "tuned, prepared", or empty. */
const char *runner_traits(struct arena *arena, const struct runner *runner);
