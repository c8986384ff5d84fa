/* Each kind of question that a run can ask has a file with its answer, and a row in the table of answers.c.
 */
#pragma once

#include "bench/report/content/winners.h"
#include "bench/report/content/workloads.h"

enum part {
    PART_ANSWER, /* a sentence or two, which come first in the terminal, in an export and on the page */
    PART_TABLE,  /* the one table that follows them in the terminal and in an export */
    PART_PAGE,   /* the tables and charts of the page's chapter */
    PART_EXTRA,  /* what the chapter has besides */
    PARTS,
};

/* Each part is written by the first kind in the table that applies and has that part. */
struct answer_kind {
    const char *question; /* the page's title */
    bool (*applies)(const struct contest *contest);
    void (*parts[PARTS])(struct document *document, const struct contest *contest);
    /* In a run of many problems, a row for each of those to which this kind applies. It may be NULL. */
    void (*overview)(struct document *document, struct contests contests);
};

extern const struct answer_kind allocators_answer, containers_answer, partners_answer, fastest_answer,
    history_answer, settings_answer, sweep_answer, why_answer;

/* That of all the contests, or else the usual one. */
const char *question_of(struct contests contests);
void add_part(struct document *document, const struct contest *contest, enum part part);
void add_overviews(struct document *document, struct contests contests);
/* For the pairs that were sampled in a run of many races. */
void add_why_sections(struct document *document, const struct contest *contest);
