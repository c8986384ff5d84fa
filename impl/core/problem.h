/* What a problem is: its rules, its text formats and how it wants to be raced.
 *
 * Only `name` and one of `reference` and `check` are required. Every buffer that a function fills arrives
 * empty, with whatever capacity it had; the caller frees it, on failure too.
 */
#pragma once

#include "impl/core/implementation.h"
#include "impl/core/text.h"

#include <stdio.h>

BEGIN_C_LINKAGE

enum { MOST_VARIANTS = 8, MOST_HEADLINES = 4, QUICK_SIZES = 3 };

struct headline {
    const char *challenger;
    const char *against;
    bool leads;           /* a report opens with this pair */
    const char *question; /* that it answers: "Arrays or linked lists?" */
};

enum shrink_step {
    SHRINK_CANDIDATE, /* a valid instance, strictly simpler than the one given */
    SHRINK_SKIP,      /* this step makes none; try the next */
    SHRINK_END,
};

struct problem {
    const char *name;
    const char *title;
    const char *summary; /* one sentence */
    const char *item;    /* what size counts: "move" */
    const char *items;   /* "moves" */
    int order;           /* its place in lists */
    const char *variants[MOST_VARIANTS];

    const char *baseline;    /* default: the first implementation */
    const char *recommended; /* what `solve` uses; default: the baseline */
    struct headline headlines[MOST_HEADLINES];

    size_t judge_size;               /* 0 if there is no judge */
    size_t quick_sizes[QUICK_SIZES]; /* raced on the first workload */
    size_t smallest_size;            /* where `default` and `full` start */
    size_t default_size;             /* where `default` ends */
    size_t full_size;                /* where `full` ends */
    size_t max_size;                 /* the limit */

    /* The plain solution. Without `check`, an answer is right if it has the same bytes as this one. */
    enum outcome (*reference)(const struct task *task, struct buffer *answer);
    /* For problems with many right answers. It must cope with any bytes at all in `answer`. ERROR_INVALID
     * means that the answer is wrong. */
    bool (*check)(const struct task *task, const struct buffer *answer, uint64_t *score, struct error *error);
    const char *score;                    /* what `check` scores, lower being better: "moves" */
    double (*score_bound)(size_t size);   /* a counting bound on the worst input's score */
    uint64_t (*score_limit)(size_t size); /* the judge's limit; 0 where it has none */

    size_t (*size_of)(const struct instance *instance);

    /* A reader may be shown only the first lines of a long stream, to refuse it early. So a failure that more
     * text could mend must be ERROR_CUT_SHORT. Writers leave failures in the stream's error flag. */
    bool (*read)(struct text text, struct buffer *instance, struct error *error);
    void (*write)(const struct instance *instance, FILE *stream);
    /* Takes one variant's answer from the front of `text`; the caller refuses what remains after the last. */
    bool (*read_answer)(struct text *text, const struct task *task, struct buffer *answer,
                        struct error *error);
    /* Ends with a line end, and copes with any bytes at all in `answer`. */
    void (*write_answer)(const struct buffer *answer, FILE *stream);
    /* Like read_answer, for the output of someone's program (colour codes already removed). It finds the
     * answer by its place and shape, past debugging lines, labels and timings (see impl/core/words.h), and
     * never by whether it is right. It is called for each variant in order, on what the call before left of
     * `output`; task->later_answers says how many calls follow. `expected` is the reference's answer, only to
     * tell its shape: NULL if there is a `check`, and for the built-in problems. Default: read_answer. */
    bool (*find_answer)(struct text *output, const struct task *task, const struct buffer *expected,
                        struct buffer *answer, struct error *error);

    bool (*in_judge_domain)(const struct instance *instance);
    const char *judge_domain; /* in words */

    /* The step-th way to simplify a failing instance, boldest first. Steps count from 0. */
    enum shrink_step (*shrink)(const struct instance *instance, size_t step, struct buffer *candidate);

    bool raw;          /* `read` is given a file's bytes as they are, not as UTF-8 text */
    bool counts_bytes; /* size counts bytes, so speeds are also given in GB/s */
    bool real_answers; /* an answer is an array of doubles, which --tolerance applies to */
    /* What a file was taken for, where it could be taken in several ways: "integer keys". */
    const char *(*describe)(const struct instance *instance);

    /* How many operations a solve times, where that is not the size. Times are then shown for one. */
    uint64_t (*operations)(const struct instance *instance);
    /* Unless 0: a default run that names no problem races the first workload up to this size, and
     * the others at one size. */
    size_t survey_size;
    /* A prepare and solve within this many nanoseconds an item are never skipped as too slow. */
    double allowed_item_ns;
    /* The advice names a library; the built-ins that call none are demonstrations. */
    bool advises_libraries;
    /* Unless 0: checks try every size from 0 up to this one. */
    size_t every_size_to;
    /* The reference only calls the baseline, so it cannot confirm it. */
    bool baseline_is_reference;
    /* An answer is plain bytes, so a difference is given by its place among them. */
    bool byte_answers;
};

/* At least 1. */
unsigned problem_variant_count(const struct problem *problem);

/* A `write_answer` for answer_number's answers. */
void write_number_answer(const struct buffer *answer, FILE *stream);

END_C_LINKAGE

#define PROBLEM(...) REGISTER_CONSTANT(REGISTERED_PROBLEM, struct problem, __COUNTER__, __VA_ARGS__)
