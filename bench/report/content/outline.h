/* The races of a report, grouped into what may be compared. Names are marked text unless they say otherwise.
 */
#pragma once

#include "bench/report/base/markup.h"
#include "bench/report/content/selection.h"

/* One entry, followed through all of a contest's races. */
struct rival {
    const struct implementation_note *note;
    const struct entry *first; /* as it first appears, for its allocator and its labels */
    const char *plain_name;    /* unmarked; with its allocator, where those are raced */
    const char *name;          /* the same in its colour, and with its fault */
    size_t index;              /* among the contest's rivals */
    size_t colour;             /* which also chooses its marker */
    enum status fault;         /* its worst on this problem in the whole run, shown or not; else STATUS_OK */
    bool is_design;            /* a built-in container that calls no library: to learn from, not to adopt */
};

struct rivals {
    size_t count;
    const struct rival **items;
};

/* Races of one contest. Those of one series stand together, the smallest first. */
struct boards {
    size_t count;
    const struct board **items;
};

struct board_groups {
    size_t count;
    struct boards *items;
};

/* A race's scoreboard: its entries, lined up by rival. */
struct board {
    const struct contest *contest;
    const struct race *race;
    const struct workload_note *workload; /* with empty texts, if none was stored */
    const struct entry **entries;         /* by a rival's index; NULL where it is absent */
    size_t series;                        /* its index among the contest's */
    struct boards alone;                  /* a list of just this one */

    /* Each leaves out what the race lacks, so the last four may be empty. */
    const char *size_figure; /* "10k", "4 KiB" */
    const char *size_name;   /* "10k moves" */
    const char *at_size;     /* " at 10k moves" */
    const char *series_name; /* "tall (9000)", with the race's labels */
    const char *place;       /* " on tall (9000) at 10k moves" */
    const char *title;       /* "On tall (9000) at 10k moves" */

    const char *series_anchor; /* "PROBLEM-WORKLOAD-VARIANT" */
    const char *anchor;        /* the same with "-SIZE" */
};

/* One run's races of one problem and one kind. No ratio is ever taken across contests. */
struct contest {
    const struct selection *selection;
    const struct run_header *header;
    const struct problem_note *problem;
    const char *kind;
    bool by_allocator;
    const struct contest *allocators; /* the races between allocators that come with its own; or NULL */
    struct rivals rivals;             /* in the order in which they were entered */
    struct boards boards;
    struct boards ranked;       /* without the workloads that only test robustness, unless that leaves none */
    struct board_groups series; /* the races that differ in size alone */

    const char
        *name; /* the problem's title, with an unusual kind of race, and the run if there are several */
    const char *noun;   /* what the reader calls its rivals: "Command", "Function", "Implementation" */
    const char *anchor; /* depends on names alone, and needs no escaping */
};

struct contests {
    size_t count;
    const struct contest **items;
};

struct outline {
    struct selections runs;
    struct contests contests; /* by problem, then kind, then run; controls are in none */
    struct contests chapters; /* the same, without those that are another's `allocators` */
};

struct outline outline_of(struct arena *arena, struct selections runs);

/* NULL if the rival has no time in the race. */
const struct entry *timed_entry(const struct board *board, const struct rival *rival);
/* Under the first allocator, where there are several. NULL if there is none. */
const struct rival *rival_named(const struct contest *contest, const char *implementation);

typedef bool rival_test(const struct rival *rival);
struct rivals rivals_where(struct arena *arena, const struct contest *contest, rival_test *test);
bool is_own(const struct rival *rival); /* the user's, and not a built-in or a library */
bool is_standard(const struct rival *rival);
bool is_other_library(const struct rival *rival);

/* Puts races with the same key together. The groups come in the order of their first races. */
struct board_groups group_boards(struct arena *arena, struct boards boards,
                                 const char *(*key)(struct arena *arena, const struct board *board));
/* The race that stands for the first of these series: that of the judge's size, or else the largest that
 * nearly all finished. */
const struct board *main_board(struct boards boards);

/* Whether the run was given this option, such as "--baseline". */
bool was_typed(const struct contest *contest, const char *option);

/* There is at least one board. */
static inline const struct contest *contest_of(struct boards boards)
{
    return boards.items[0]->contest;
}

static inline const struct board *last_board(struct boards boards)
{
    return boards.items[boards.count - 1];
}

static inline bool is_kind(const struct contest *contest, const char *kind)
{
    return same_text(contest->kind, kind);
}
