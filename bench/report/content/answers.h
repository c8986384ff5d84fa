/* Each kind of question that a run can ask has a file with its answer, and a row in the table of answers.c.
 */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/names.h"

enum part {
    PART_ANSWER, /* a sentence or two, which come first in the terminal, in an export and on the page */
    PART_TABLE,  /* the one table that follows them in the terminal and in an export */
    PART_PAGE,   /* the tables and charts of the page's chapter */
    PART_EXTRA,  /* what the chapter has besides */
    PARTS,
};

/* Each part is written by the first kind in the table that applies and has that part. */
struct answer_kind {
    bool (*applies)(const struct contest *contest);
    void (*parts[PARTS])(struct document *document, const struct contest *contest);
    /* In a run of many problems, a row for each of those to which this kind applies. */
    void (*overview)(struct document *document, struct contests contests);
};

extern const struct answer_kind allocators_answer, containers_answer, partners_answer, fastest_answer,
    history_answer, settings_answer, sweep_answer, why_answer;

void add_part(struct document *document, const struct contest *contest, enum part part);
void add_overviews(struct document *document, struct contests contests);
/* For the pairs that were sampled in a run of many races. */
void add_why_sections(struct document *document, const struct contest *contest);

/* Who is fastest in these races, or where the lead changes hands: whole sentences. */
const char *fastest_sentences(struct arena *arena, struct boards boards);
/* NULL unless one rival is surely ahead of all others. */
const struct rival *sure_winner(struct arena *arena, const struct board *board);
