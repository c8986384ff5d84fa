#include "bench/report/content/answers.h"
#include "bench/report/content/checks.h"
#include "bench/report/content/conditions.h"
#include "bench/report/content/page.h"
#include "bench/report/content/pairs.h"

enum { MOST_CAUTIONS = 3 };

static void add_absent_libraries(struct document *document, struct contests contests)
{
    struct names absent = {0};
    for (size_t i = 0; i < contests.count; i++)
        for (size_t j = 0; j < contests.all[i]->problem->absent_count; j++)
            add_once(document->arena, &absent, contests.all[i]->problem->absent[j].package);
    if (absent.count && !was_typed(contests.all[0], "--impl"))
        add_text(document, BLOCK_NOTE, "To race more libraries, run %s.",
                 as_code(document->arena, "make install-libraries"));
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
    add_absent_libraries(&document, contests);
    add_failures(&document, outline);
    for (size_t i = 0; i < outline->selection_count; i++)
        add_shortcomings(&document, &outline->selections[i]);
    struct string last = string_new(arena);
    put(&last, contests.count == 1 ? timed_sentence(arena, contests.all[0]) : "");
    put_item(&last, " ", checked_sentence(arena, outline, &(bool){false}));
    add_block(&document, BLOCK_PARAGRAPH, last.text);
    return document;
}
