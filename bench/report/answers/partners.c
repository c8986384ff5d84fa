/* How does each rival compare with its own partner? That is itself under the first allocator, or the other
 * version of it that the gate holds it against. */
#include "bench/report/answers/answers.h"

/* NULL if it has none. */
static const struct rival *partner_of(const struct contest *contest, const struct rival *rival)
{
    return rival_named(contest,
                       contest->by_allocator ? rival->first->implementation : rival->first->gated_against);
}

/* The sentence on the widest sure gap, after `opening`; else `otherwise`. */
static void add_largest_change(struct document *document, const struct contest *contest, const char *opening,
                               const char *otherwise)
{
    const char *text = otherwise;
    double widest = 1;
    foreach (rival, contest->rivals) {
        const struct rival *const partner = partner_of(contest, rival);
        if (!partner || rival->fault)
            continue;
        const struct comparison gap = time_gap(contest->boards, rival, partner);
        if (is_sure(gap) && factor_of(gap.ratio.middle) > widest) {
            widest = factor_of(gap.ratio.middle);
            text = format(document->arena, "%s: %s.", opening,
                          gap_sentence(document->arena, contest->boards, rival, partner));
        }
    }
    add_block(document, BLOCK_ANSWER, text);
}

static void add_allocator_answer(struct document *document, const struct contest *contest)
{
    add_largest_change(document, contest, "The allocator matters most here",
                       "No allocator surely changes any time.");
    add_block(document, BLOCK_ANSWER, winner_sentences(document->arena, contest->ranked));
}

/* A row for each implementation, and a column for each allocator. */
static void add_allocator_table(struct document *document, const struct board *board)
{
    struct arena *const arena = document->arena;
    const struct contest *const contest = board->contest;
    struct table *const table = new_table(arena, TABLE_SORTABLE, contest->noun);
    struct names allocators = {0};
    struct names implementations = {0};
    foreach (rival, contest->rivals)
        add_once(arena, &allocators, rival->first->allocator);
    foreach (allocator, allocators)
        add_column(table, format(arena, "With %s", allocator), true);
    foreach (rival, contest->rivals) {
        const struct rival *const partner = partner_of(contest, rival);
        const size_t row = add_once(arena, &implementations, rival->first->implementation);
        const bool has_gap = rival != partner && timed_entry(board, rival) && timed_entry(board, partner);
        if (row == table->row_count)
            add_row(table)->text = as_code(arena, rival->first->implementation);
        table->rows[row][1 + add_once(arena, &allocators, rival->first->allocator)] =
            has_gap ? gap_cell(arena, time_gap(board->alone, rival, partner))
                    : time_cell(arena, board, rival);
    }
    add_table(document, format(arena, "What the allocator changes%s", board->place), table);
}

static void add_allocator_tables(struct document *document, const struct contest *contest)
{
    foreach (series, contest->series)
        add_allocator_table(document, main_board(series));
}

static bool races_allocators(const struct contest *contest)
{
    return contest->by_allocator;
}

const struct answer_kind allocators_answer = {
    "What does the allocator change?",
    races_allocators,
    {[PART_ANSWER] = add_allocator_answer,
     [PART_TABLE] = add_allocator_tables,
     [PART_EXTRA] = add_allocator_tables},
};

static void add_version_answer(struct document *document, const struct contest *contest)
{
    add_largest_change(document, contest, "The largest change",
                       "None is surely faster or slower overall than its other version.");
}

static void add_version_table(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    struct table *const table =
        new_table(arena, TABLE_SORTABLE, format(arena, "%s|Against|Gap|At worst", contest->noun));
    foreach (rival, contest->rivals) {
        const struct rival *const partner = partner_of(contest, rival);
        if (!partner || rival->fault)
            continue;
        const struct gap gap = gap_between(contest->boards, METRIC_TIME, rival, partner);
        struct cell *const row = add_row(table);
        row[0].text = rival->name;
        row[1].text = partner->name;
        row[2] = gap.races ? gap_cell(arena, gap.overall) : (struct cell){"not compared"};
        if (gap.races > 1)
            row[3] = gap_cell_at(arena, gap.at_worst, gap.worst);
    }
    add_table(document, "", table);
}

/* Where all have the same partner, the usual answer serves. */
static bool has_several_partners(const struct contest *contest)
{
    const char *first = "";
    foreach (rival, contest->rivals) {
        const char *const partner = rival->first->gated_against;
        if (*first && *partner && !same_text(first, partner))
            return !contest->by_allocator;
        first = *first ? first : partner;
    }
    return false;
}

const struct answer_kind partners_answer = {
    "What changed?",
    has_several_partners,
    {[PART_ANSWER] = add_version_answer, [PART_TABLE] = add_version_table, [PART_EXTRA] = add_version_table},
};
