#include "bench/report/answers/answers.h"
#include "bench/report/content/checks.h"
#include "bench/report/content/conditions.h"
#include "bench/report/content/failures.h"
#include "bench/report/content/page.h"
#include "bench/report/content/pairs.h"

enum { MOST_CAUTIONS = 3 };

/* Whether the run has none but the standard ones. One that lacks only a few has their names on the page. */
static bool lacks_libraries(struct arena *arena, struct contests contests)
{
    bool absent = false;
    foreach (contest, contests) {
        if (rivals_where(arena, contest, is_other_library).count || was_typed(contest, "--impl"))
            return false;
        absent |= contest->problem->absent_count > 0;
    }
    return absent;
}

static void add_answers(struct document *document, const struct outline *outline)
{
    const struct contests contests = outline->chapters;
    if (contests.count > MOST_IN_FULL) {
        foreach (pair, leading_pairs(document->arena, outline))
            add_block(document, BLOCK_ANSWER, pair_sentence(document->arena, pair, true));
        add_overviews(document, contests);
        return;
    }
    foreach (contest, contests) {
        if (contests.count > 1)
            add_block(document, BLOCK_CHAPTER, contest->name);
        add_part(document, contest, PART_ANSWER);
        add_part(document, contest, PART_TABLE);
        add_cautions(document, contest, MOST_CAUTIONS);
        if (contests.count > 1)
            add_block(document, BLOCK_NOTE, timed_sentence(document->arena, contest));
    }
}

/* What was timed and what was checked share a line if they fit. */
static void add_last_line(struct document *document, const struct outline *outline)
{
    struct arena *const arena = document->arena;
    const struct contest *const only = outline->chapters.count == 1 ? outline->chapters.items[0] : NULL;
    const char *const timed = only && has_times(only) ? timed_sentence(arena, only) : "";
    const char *const checked = checked_sentence(arena, outline, &(bool){false});
    if (*timed && *checked && strlen(timed) + strlen(checked) < LINE_COLUMNS) {
        add_text(document, BLOCK_PARAGRAPH, "%s %s", timed, checked);
        return;
    }
    if (*timed)
        add_block(document, BLOCK_PARAGRAPH, timed);
    if (*checked)
        add_block(document, BLOCK_PARAGRAPH, checked);
}

struct document summary_of(struct arena *arena, const struct outline *outline, bool exported)
{
    struct document document = {arena};
    add_answers(&document, outline);
    if (lacks_libraries(arena, outline->chapters))
        add_text(&document, BLOCK_NOTE, "To race Boost, Abseil and other libraries too, run %s.",
                 as_code(arena, "make install-libraries"));
    add_failures(&document, outline);
    foreach (run, outline->runs) {
        add_shortcomings(&document, run);
        if (exported)
            add_warnings(&document, run);
    }
    add_last_line(&document, outline);
    foreach (run, outline->runs)
        if (exported)
            add_gate(&document, run);
    return document;
}
