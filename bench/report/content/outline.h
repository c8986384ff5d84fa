/* The races of a report, grouped into what may be compared. */
#pragma once

#include "bench/report/base/markup.h"
#include "bench/report/content/selection.h"

/* One entry, followed through all of a contest's races. */
struct rival {
    const struct implementation_note *note;
    const struct entry *first; /* as it first appears, for its allocator and its labels */
    const char *name;          /* with its allocator, where those are raced */
    size_t index;              /* among the contest's rivals */
    size_t place;              /* chooses its colour and marker */
    enum status fault;         /* its worst on this problem in the whole run, shown or not; else STATUS_OK */
    bool is_design;            /* a built-in container that calls no library: to learn from, not to adopt */
};

struct rivals {
    size_t count;
    struct rival **all;
};

/* A race's scoreboard: its entries, lined up by rival. */
struct board {
    const struct contest *contest;
    const struct race *race;
    const struct workload_note *workload; /* with empty texts, if none was stored */
    size_t series;
    const struct entry **entries; /* by a rival's index; NULL where it is absent */
};

/* Races of one contest. Those of one series stand together, the smallest first. */
struct boards {
    size_t count;
    const struct board **all;
};

/* One run's races of one problem and one kind. No ratio is ever taken across contests. */
struct contest {
    const struct selection *selection;
    const struct problem_note *problem;
    const char *kind;
    bool by_allocator;
    const struct contest *side; /* the races between allocators that come with its own; or NULL */
    struct rivals rivals;       /* in the order in which they were entered */
    struct boards boards;
    size_t series_count;
    struct boards *series; /* the races that differ in size alone */
};

struct contests {
    size_t count;
    const struct contest **all;
};

struct outline {
    size_t selection_count;
    const struct selection *selections;
    struct contests contests; /* by problem, then kind, then run; controls are in none */
    struct contests leading;  /* the same, without those that are another's `side` */
};

struct outline outline_of(struct arena *arena, const struct selection *selections, size_t selection_count);

/* NULL if the rival has no time in the race. */
const struct entry *timed_entry(const struct board *board, const struct rival *rival);
/* Under the first allocator, where there are several. NULL if there is none. */
const struct rival *rival_named(const struct contest *contest, const char *implementation);
struct rivals rivals_where(struct arena *arena, const struct contest *contest,
                           bool (*test)(const struct rival *rival));
bool is_own(const struct rival *rival); /* the user's, and not a built-in or a library */
bool is_standard(const struct rival *rival);
bool is_other_library(const struct rival *rival);

struct boards one_board(struct arena *arena, const struct board *board);
/* Without the workloads that only test robustness, unless there are no others. */
struct boards ranked_boards(struct arena *arena, struct boards boards);
/* The race that stands for the first of these series: that of the judge's size, or else the largest that
 * nearly all finished. */
const struct board *main_board(struct boards boards);

static inline bool is_kind(const struct contest *contest, const char *kind)
{
    return same_text(contest->kind, kind);
}

bool has_times(const struct contest *contest);

/* Whether the run was given this option, such as "--baseline". */
bool was_typed(const struct contest *contest, const char *option);
