#include "bench/report/content/answers.h"
#include "bench/report/content/checks.h"
#include "bench/report/content/conditions.h"
#include "bench/report/content/page.h"
#include "bench/report/content/pairs.h"

enum { MOST_CAUTIONS = 3 };

/* One that lacks only a few has their names on the page. */
static bool lacks_libraries(struct arena *arena, struct contests contests)
{
    bool absent = false;
    for (size_t i = 0; i < contests.count; i++) {
        if (rivals_where(arena, contests.all[i], is_other_library).count ||
            was_typed(contests.all[i], "--impl"))
            return false;
        absent |= contests.all[i]->problem->absent_count > 0;
    }
    return absent;
}

struct document summary_of(struct arena *arena, const struct outline *outline)
{
    const struct contests contests = outline->leading;
    struct document document = {arena};
    if (contests.count > MOST_IN_FULL) {
        const struct pairs pairs = leading_pairs(arena, outline);
        for (size_t i = 0; i < pairs.count; i++)
            add_block(&document, BLOCK_ANSWER, pair_sentence(arena, &pairs.all[i], true));
        add_overviews(&document, contests);
    }
    for (size_t i = 0; contests.count <= MOST_IN_FULL && i < contests.count; i++) {
        if (contests.count > 1)
            add_block(&document, BLOCK_CHAPTER, contest_name(arena, contests.all[i]));
        add_part(&document, contests.all[i], PART_ANSWER);
        add_part(&document, contests.all[i], PART_TABLE);
        add_cautions(&document, contests.all[i], MOST_CAUTIONS);
        if (contests.count > 1)
            add_block(&document, BLOCK_NOTE, timed_sentence(arena, contests.all[i]));
    }
    if (lacks_libraries(arena, contests))
        add_text(&document, BLOCK_NOTE, "To race Boost, Abseil and other libraries too, run %s.",
                 as_code(arena, "make install-libraries"));
    add_failures(&document, outline);
    for (size_t i = 0; i < outline->selection_count; i++)
        add_shortcomings(&document, &outline->selections[i]);
    struct string last = string_new(arena);
    put(&last,
        contests.count == 1 && has_times(contests.all[0]) ? timed_sentence(arena, contests.all[0]) : "");
    const char *const checked = checked_sentence(arena, outline, &(bool){false});
    if (last.length && last.length + strlen(checked) >= LINE_COLUMNS) {
        add_block(&document, BLOCK_PARAGRAPH, last.text);
        last = string_new(arena);
    }
    put_item(&last, " ", checked);
    add_block(&document, BLOCK_PARAGRAPH, last.text);
    return document;
}
