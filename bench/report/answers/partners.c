/* Two versions of several implementations: how does each compare with the one that the gate holds it against?
 */
#include "bench/report/content/answers.h"

#include "bench/report/content/tables.h"

#include <math.h>

static const struct rival *partner_of(const struct contest *contest, const struct rival *rival)
{
    return rival->fault ? NULL : rival_named(contest, rival->first->gated_against);
}

static void add_answer(struct document *document, const struct contest *contest)
{
    const char *change = "None is surely faster or slower overall than its other version.";
    double widest = 1;
    for (size_t i = 0; i < contest->rivals.count; i++) {
        const struct rival *const rival = contest->rivals.all[i];
        const struct rival *const partner = partner_of(contest, rival);
        const struct comparison gap =
            gap_between(contest->boards, METRIC_TIME, rival, partner ? partner : rival).overall;
        if (is_sure(gap) && fmax(gap.ratio.middle, 1 / gap.ratio.middle) > widest) {
            widest = fmax(gap.ratio.middle, 1 / gap.ratio.middle);
            change = format(document->arena, "The largest change: %s.",
                            gap_sentence(document->arena, contest->boards, rival, partner));
        }
    }
    add_block(document, BLOCK_ANSWER, change);
}

static void add_changes(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    struct table *const table = table_with(arena, TABLE_SORTABLE, "Implementation|Against|Gap|At worst");
    for (size_t i = 0; i < contest->rivals.count; i++) {
        const struct rival *const partner = partner_of(contest, contest->rivals.all[i]);
        if (!partner)
            continue;
        const struct gap gap = gap_between(contest->boards, METRIC_TIME, contest->rivals.all[i], partner);
        struct cell *const row = table_row(arena, table);
        row[0].text = rival_name(arena, contest->rivals.all[i]);
        row[1].text = rival_name(arena, partner);
        row[2] = gap.races ? gap_cell(arena, gap.overall) : (struct cell){"not compared"};
        if (gap.races > 1) {
            row[3] = gap_cell(arena, gap.at_worst);
            row[3].aside = race_place(arena, gap.worst);
        }
    }
    add_table(document, "", table);
}

static bool applies(const struct contest *contest)
{
    const char *first = "";
    for (size_t i = 0; !contest->by_allocator && i < contest->rivals.count; i++) {
        const char *const partner = contest->rivals.all[i]->first->gated_against;
        if (*first && *partner && !same_text(first, partner))
            return true;
        first = *first ? first : partner;
    }
    return false;
}

const struct answer_kind partners_answer = {
    applies, {[PART_ANSWER] = add_answer, [PART_TABLE] = add_changes, [PART_EXTRA] = add_changes}};
