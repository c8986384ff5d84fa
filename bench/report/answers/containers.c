/* Which library should hold my keys? The answer is given for each type of key, since it differs among them.
 */
#include "bench/report/content/answers.h"

#include "bench/report/content/figures.h"
#include "bench/report/content/tables.h"
#include "bench/report/content/workloads.h"

/* Advice names the input on which its choice is this many times slower than another library. Past the second,
 * it no longer says "use". */
#define BAD_LOSS 2.0
#define RUINOUS_LOSS 5.0

/* What the races on one type of key come to. Any rival may be NULL. */
struct advice {
    const char *keys; /* "integers"; empty where the workloads do not say */
    struct boards boards;
    struct ranking candidates;
    const struct rival *choice; /* the best candidate; the standard one, unless another is surely faster */
    const struct rival *design;
    const struct rival *reference;
};

static bool is_candidate(const struct rival *rival)
{
    return !rival->is_design;
}

static bool is_design(const struct rival *rival)
{
    return rival->is_design;
}

static struct names key_types(struct arena *arena, const struct contest *contest)
{
    const struct boards boards = ranked_boards(arena, contest->boards);
    struct names types = {0};
    for (size_t i = 0; i < boards.count; i++)
        add_once(arena, &types, boards.all[i]->workload->keys);
    return types;
}

static struct advice advice_for(struct arena *arena, const struct contest *contest, const char *keys)
{
    const struct boards boards = ranked_boards(arena, contest->boards);
    struct advice advice = {keys};
    for (size_t i = 0; i < boards.count; i++)
        if (same_text(boards.all[i]->workload->keys, keys))
            *PUSH(arena, advice.boards.all, advice.boards.count) = boards.all[i];
    if (!advice.boards.count)
        return advice;
    advice.candidates = rank(arena, advice.boards, rivals_where(arena, contest, is_candidate), METRIC_TIME);
    advice.design = fastest_where(arena, advice.boards, is_design);
    advice.reference = reference_of(arena, advice.boards);
    advice.choice = fastest_where(arena, advice.boards, is_standard);
    if (advice.candidates.count &&
        (!advice.choice || advice.candidates.by_rival[advice.choice->index]->standing == STANDING_BEHIND))
        advice.choice = advice.candidates.all->rival;
    if (!advice.reference)
        advice.reference = advice.choice;
    return advice;
}

/* What a reader who adopts the choice should know. */
static void put_reservations(struct string *text, const struct advice *advice, struct loss loss)
{
    struct arena *const arena = text->arena;
    const struct contest *const contest = advice->boards.all[0]->contest;
    const struct names types = key_types(arena, contest);

    struct names refused = {0};
    struct names close = {0};
    for (size_t i = 0; i < advice->candidates.count; i++)
        if (advice->candidates.all[i].standing != STANDING_BEHIND &&
            advice->candidates.all[i].rival != advice->choice)
            names_add(arena, &close, rival_name(arena, advice->candidates.all[i].rival));
    for (size_t i = 0; i < types.count; i++)
        if (!advice_for(arena, contest, types.items[i]).candidates.by_rival[advice->choice->index])
            names_add(arena, &refused, *types.items[i] ? types.items[i] : "your files");
    if (loss.board && loss.comparison.ratio.middle >= BAD_LOSS)
        put_format(text, " At worst it is %s than %s,%s.", gap_words(arena, loss.comparison),
                   rival_name(arena, loss.winner), race_place(arena, loss.board));
    if (advice->candidates.by_rival[advice->choice->index]->races < advice->boards.count)
        put(text, " None of them finished every input.");
    if (refused.count)
        put_format(text, " It does not take %s.", listed(arena, refused, " or "));
    if (close.count)
        put_format(text, " %s may be as fast.", listed(arena, close, " and "));
}

static const char *advice_text(struct arena *arena, const struct advice *advice)
{
    const struct boards boards = advice->boards;
    const struct rival *const choice = advice->choice;
    if (!choice)
        return fastest_sentences(arena, boards);
    const struct ranking candidates = advice->candidates;
    const struct rival *const own = fastest_where(arena, boards, is_own);
    const struct loss loss =
        worst_loss(arena, boards, rivals_where(arena, boards.all[0]->contest, is_candidate), choice);
    const struct rival *other = advice->reference;
    if (other == choice)
        other = candidates.count > 1 ? candidates.all[candidates.all->rival == choice].rival : NULL;
    struct string text = string_new(arena);
    put(&text, *advice->keys ? format(arena, "For %s, ", advice->keys) : "");
    put_format(&text,
               !other ? "the only library that was timed is %s"
               : loss.comparison.ratio.middle < RUINOUS_LOSS
                   ? "use %s"
                   : "it depends on the workload. The best all-rounder is %s",
               rival_name(arena, choice));
    if (is_other_library(choice))
        put_format(&text, " (%s %s)", choice->note->library, choice->note->library_version);
    put(&text, ".");
    if (other && (is_sure(gap_between(boards, METRIC_TIME, choice, other).overall) || !loss.board))
        put_format(&text, " %s.",
                   with_pronoun(arena, gap_sentence(arena, boards, choice, other), choice, "It"));
    put_reservations(&text, advice, loss);
    if (own && own != choice && own != other)
        put_format(&text, " %s", own_sentence(arena, boards, own, choice));
    const struct comparison lead =
        gap_between(boards, METRIC_TIME, advice->design ? advice->design : choice, choice).overall;
    if (advice->design && lead.verdict == VERDICT_FASTER)
        put_format(&text, " Our own design %s (%s) is %s than %s.", rival_name(arena, advice->design),
                   as_code(arena, format(arena, "impl/%s/%s.c", boards.all[0]->race->problem,
                                         advice->design->first->implementation)),
                   gap_words(arena, lead), rival_name(arena, choice));
    return capitalised(arena, text.text);
}

static void add_answer(struct document *document, const struct contest *contest)
{
    const struct names types = key_types(document->arena, contest);
    for (size_t i = 0; i < types.count; i++) {
        const struct advice advice = advice_for(document->arena, contest, types.items[i]);
        add_block(document, BLOCK_ANSWER, advice_text(document->arena, &advice));
    }
}

/* "7 workloads, 100 to 1M keys" */
static const char *basis(struct arena *arena, struct boards boards)
{
    const struct board *least = boards.all[0];
    const struct board *most = least;
    size_t workloads = 1;
    for (size_t i = 1; i < boards.count; i++) {
        workloads += boards.all[i]->series != boards.all[i - 1]->series;
        least = boards.all[i]->race->size < least->race->size ? boards.all[i] : least;
        most = boards.all[i]->race->size > most->race->size ? boards.all[i] : most;
    }
    return format(arena, "%s, %s%s",
                  workloads > 1 ? format(arena, "%zu workloads", workloads) : series_name(arena, least),
                  least == most ? "" : format(arena, "%s to ", size_figure(arena, least)),
                  size_name(arena, most));
}

/* A report on several problems lists only those that the advice speaks of. */
static void add_ranking(struct document *document, const struct advice *advice)
{
    struct arena *const arena = document->arena;
    const struct board *const main = main_board(advice->boards);
    const struct contest *const contest = main->contest;
    const struct ranking ranking = rank(arena, advice->boards, contest->rivals, METRIC_TIME);
    struct table *const table =
        table_with(arena, TABLE_SORTABLE, "Implementation|>Overall|>At best|>At worst");
    table_column(arena, table, quantity_title(arena, main, MEMORY), true);
    for (const struct placing *placing = ranking.all; placing < ranking.all + ranking.count; placing++) {
        const struct rival *const rival = placing->rival;
        if (contest->selection->shown.header.problem_count > 1 && !is_own(rival) && rival != advice->choice &&
            rival != advice->design && rival != advice->reference)
            continue;
        const struct gap gap = gap_between(advice->boards, METRIC_TIME, rival, advice->reference);
        struct cell *const row = table_row(arena, table);
        row[0] = name_cell(arena, rival);
        row[1] = gap_cell(arena, gap.overall);
        row[4] = quantity_cell(arena, main, rival, MEMORY);
        if (placing->races < advice->boards.count)
            row[1].text = format(arena, "%s in %zu of %zu", row[1].text, gap.races, advice->boards.count);
        if (rival == advice->reference || !gap.races)
            continue;
        row[2] = gap_cell(arena, gap.at_best);
        row[2].aside = race_place(arena, gap.best);
        row[3] = gap_cell(arena, gap.at_worst);
        row[3].aside = race_place(arena, gap.worst);
    }
    add_table(document,
              format(arena, "%s against %s: %s. Memory is%s.",
                     *advice->keys ? capitalised(arena, advice->keys) : "Time",
                     rival_name(arena, advice->reference), basis(arena, advice->boards),
                     at_size(arena, main)),
              table);
}

static void add_rankings(struct document *document, const struct contest *contest)
{
    const struct names types = key_types(document->arena, contest);
    for (size_t i = 0; i < types.count; i++) {
        const struct advice advice = advice_for(document->arena, contest, types.items[i]);
        if (advice.boards.count > 1 && advice.reference)
            add_ranking(document, &advice);
        else
            add_table(document, race_title(document->arena, advice.boards.all[0]),
                      race_table(document->arena, advice.boards.all[0]));
    }
}

static void add_page(struct document *document, const struct contest *contest)
{
    if (contest->boards.count > 1)
        add_rankings(document, contest);
    add_results(document, contest);
}

static struct cell lead_cell(struct arena *arena, const struct advice *advice, const struct rival *rival)
{
    const struct gap gap = gap_between(advice->boards, METRIC_TIME, rival, advice->reference);
    if (gap.overall.verdict != VERDICT_FASTER)
        return (struct cell){"none is faster", .tone = TONE_FAINT};
    return (struct cell){
        format(arena, "%s %s", rival_name(arena, rival), factor_figure(arena, 1 / gap.overall.ratio.middle)),
        gap.races > 1 ? gap_span(arena, gap.at_worst.ratio.middle, gap.at_best.ratio.middle) : NULL};
}

/* A table for each type of key. */
static void add_overview(struct document *document, struct contests contests)
{
    struct arena *const arena = document->arena;
    struct names types = {0};
    bool libraries = false;
    for (size_t i = 0; i < contests.count; i++) {
        const struct names own = key_types(arena, contests.all[i]);
        for (size_t j = 0; j < own.count; j++)
            add_once(arena, &types, own.items[j]);
        libraries |= rivals_where(arena, contests.all[i], is_other_library).count > 0;
    }
    struct table *const table =
        table_with(arena, TABLE_PLAIN, "Container|Against|Best library|Best design here");
    for (size_t type = 0; type < types.count; type++) {
        if (*types.items[type])
            table_row(arena, table)->text = as_strong(arena, format(arena, "For %s:", types.items[type]));
        for (size_t i = 0; i < contests.count; i++) {
            const struct contest *const contest = contests.all[i];
            const struct advice advice = advice_for(arena, contest, types.items[type]);
            if (!advice.choice)
                continue;
            struct cell *const row = table_row(arena, table);
            row[0] = (struct cell){contest_name(arena, contest), basis(arena, advice.boards),
                                   .link = contest_anchor(arena, contest)};
            row[1].text = rival_name(arena, advice.reference);
            if (libraries)
                row[2] = lead_cell(arena, &advice, advice.choice);
            if (advice.design)
                row[3] = lead_cell(arena, &advice, advice.design);
        }
    }
    add_table(document, "Containers: how many times faster, over all workloads (our designs are in impl/)",
              table);
}

static bool applies(const struct contest *contest)
{
    for (size_t i = 0; contest->problem->advises_libraries && i < contest->rivals.count; i++)
        if (*contest->rivals.all[i]->note->library && contest->rivals.count > 1)
            return true;
    return false;
}

const struct answer_kind containers_answer = {
    applies,
    {[PART_ANSWER] = add_answer, [PART_TABLE] = add_rankings, [PART_PAGE] = add_page},
    add_overview,
};
