/* What does the allocator change? Each implementation is held against itself under the first allocator. */
#include "bench/report/content/answers.h"

#include "bench/report/content/tables.h"

#include <math.h>

static void add_effects(struct document *document, const struct board *board)
{
    struct arena *const arena = document->arena;
    const struct rivals rivals = board->contest->rivals;
    struct names allocators = {0};
    for (size_t i = 0; i < rivals.count; i++)
        add_once(arena, &allocators, rivals.all[i]->first->allocator);
    struct table *const table = table_with(arena, TABLE_SORTABLE, rival_noun(board->contest));
    for (size_t i = 0; i < allocators.count; i++)
        table_column(arena, table, format(arena, "With %s", allocators.items[i]), true);
    struct cell **const rows = NEW(arena, struct cell *, rivals.count);
    for (size_t i = 0; i < rivals.count; i++) {
        const struct rival *const rival = rivals.all[i];
        const struct rival *const first = rival_named(board->contest, rival->first->implementation);
        const struct gap gap = gap_between(one_board(arena, board), METRIC_TIME, rival, first);
        if (rival == first) {
            rows[i] = table_row(arena, table);
            rows[i][0].text = as_code(arena, rival->first->implementation);
        }
        rows[first->index][1 + add_once(arena, &allocators, rival->first->allocator)] =
            rival == first || !gap.races ? time_cell(arena, board, rival) : gap_cell(arena, gap.overall);
    }
    add_table(document, format(arena, "What the allocator changes%s", race_place(arena, board)), table);
}

static void add_tables(struct document *document, const struct contest *contest)
{
    for (size_t i = 0; i < contest->series_count; i++)
        add_effects(document, main_board(contest->series[i]));
}

static void add_answer(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const char *effect = "No allocator surely changes any time.";
    double widest = 1;
    for (size_t i = 0; i < contest->rivals.count; i++) {
        const struct rival *const rival = contest->rivals.all[i];
        const struct rival *const first = rival_named(contest, rival->first->implementation);
        const struct comparison gap = gap_between(contest->boards, METRIC_TIME, rival, first).overall;
        if (!rival->fault && is_sure(gap) && fmax(gap.ratio.middle, 1 / gap.ratio.middle) > widest) {
            widest = fmax(gap.ratio.middle, 1 / gap.ratio.middle);
            effect = format(arena, "The allocator matters most here: %s.",
                            gap_sentence(arena, contest->boards, rival, first));
        }
    }
    add_block(document, BLOCK_ANSWER, effect);
    add_block(document, BLOCK_ANSWER, fastest_sentences(arena, ranked_boards(arena, contest->boards)));
}

static bool applies(const struct contest *contest)
{
    return contest->by_allocator;
}

const struct answer_kind allocators_answer = {
    applies, {[PART_ANSWER] = add_answer, [PART_TABLE] = add_tables, [PART_EXTRA] = add_tables}};
