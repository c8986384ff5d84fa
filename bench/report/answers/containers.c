/* Which library should hold my keys? The answer is given for each type of key, since it differs among them.
 */
#include "bench/report/answers/answers.h"

/* Advice names the input on which its choice is this many times slower than another library. Past the second,
 * it no longer says "use". */
#define BAD_LOSS 2.0
#define RUINOUS_LOSS 5.0

/* What the races on one type of key come to. Any rival may be NULL. */
struct advice {
    const char *keys; /* "integers"; empty where the workloads do not say */
    struct boards boards;
    struct ranking libraries;   /* and the user's own: all that could be adopted */
    const struct rival *choice; /* the standard one, unless another of those is surely faster */
    const struct rival *design;
    const struct rival *baseline;
};

struct advice_list {
    size_t count;
    struct advice *items;
};

static bool is_design(const struct rival *rival)
{
    return rival->is_design;
}

static bool is_adoptable(const struct rival *rival)
{
    return !rival->is_design;
}

static const char *keys_of(struct arena *arena __attribute__((unused)), const struct board *board)
{
    return board->workload->keys;
}

static struct advice_list advise(struct arena *arena, const struct contest *contest)
{
    struct advice_list list = {0};
    foreach (boards, group_boards(arena, contest->ranked, keys_of)) {
        struct advice advice = {
            .keys = boards.items[0]->workload->keys,
            .boards = boards,
            .libraries = rank(arena, boards, rivals_where(arena, contest, is_adoptable), METRIC_TIME),
            .choice = fastest_where(arena, boards, is_standard),
            .design = fastest_where(arena, boards, is_design),
            .baseline = baseline_of(arena, boards),
        };
        if (!advice.choice || advice.libraries.by_rival[advice.choice->index]->standing == STANDING_BEHIND)
            advice.choice = best_but(advice.libraries, NULL);
        if (!advice.baseline)
            advice.baseline = advice.choice;
        APPEND(arena, list) = advice;
    }
    return list;
}

/* What a reader who adopts the choice should know. */
static void put_reservations(struct string *text, struct advice advice, struct advice_list all)
{
    struct arena *const arena = text->arena;
    struct names refused = {0};
    struct names close = {0};
    foreach (placing, advice.libraries)
        if (placing.standing != STANDING_BEHIND && placing.rival != advice.choice)
            APPEND(arena, close) = placing.rival->name;
    foreach (other, all)
        if (!other.libraries.by_rival[advice.choice->index])
            APPEND(arena, refused) = *other.keys ? other.keys : "your files";
    if (races_with(advice.boards, advice.choice, METRIC_TIME) < advice.boards.count)
        put(text, " None of them finished every input.");
    if (refused.count)
        put_format(text, " It does not take %s.", listed(arena, refused, " or "));
    if (close.count)
        put_format(text, " %s may be as fast.", listed(arena, close, " and "));
}

static void put_faster_design(struct string *text, struct advice advice)
{
    struct arena *const arena = text->arena;
    const struct comparison lead = time_gap(advice.boards, advice.design, advice.choice);
    const char *const path = format(arena, "impl/%s/%s.c", contest_of(advice.boards)->problem->name,
                                    advice.design->first->implementation);
    if (lead.verdict == VERDICT_FASTER)
        put_format(text, " Our own design %s (%s) is %s.", advice.design->name, as_code(arena, path),
                   gap_to(arena, lead, advice.choice->name));
}

static const char *advice_text(struct arena *arena, struct advice advice, struct advice_list all)
{
    const struct boards boards = advice.boards;
    const struct rival *const choice = advice.choice;
    if (!choice)
        return winner_sentences(arena, boards);
    const struct rival *const own = fastest_where(arena, boards, is_own);
    /* A design of ours that beats the choice has a sentence of its own, even as the baseline. */
    const bool against_baseline =
        advice.baseline != choice && time_gap(boards, choice, advice.baseline).verdict != VERDICT_SLOWER;
    const struct rival *const other = against_baseline ? advice.baseline : best_but(advice.libraries, choice);
    const struct loss loss =
        worst_loss(arena, boards, rivals_where(arena, contest_of(boards), is_adoptable), choice);
    struct string text = string_new(arena);
    if (*advice.keys)
        put_format(&text, "For %s, ", advice.keys);
    if (!other)
        put(&text, "the only library that was timed is ");
    else
        put(&text, loss.gap.ratio.middle < RUINOUS_LOSS
                       ? "use "
                       : "it depends on the workload. The best all-rounder is ");
    put_format(&text, is_other_library(choice) ? "%s (%s)." : "%s.", choice->name,
               library_name(arena, choice->note));
    if (other && (is_sure(time_gap(boards, choice, other)) || !loss.board))
        put_format(&text, " %s.", next_gap_sentence(arena, boards, choice, other));
    if (loss.gap.ratio.middle >= BAD_LOSS)
        put_loss(&text, loss);
    put_reservations(&text, advice, all);
    if (own && own != choice && own != other)
        put_own_gap(&text, boards, own, choice);
    if (advice.design)
        put_faster_design(&text, advice);
    return capitalised(arena, text.text);
}

static void add_answer(struct document *document, const struct contest *contest)
{
    const struct advice_list all = advise(document->arena, contest);
    foreach (advice, all)
        add_block(document, BLOCK_ANSWER, advice_text(document->arena, advice, all));
}

/* "7 workloads, 100 to 1M keys" */
static const char *basis(struct arena *arena, struct boards boards)
{
    const struct board *least = boards.items[0];
    const struct board *most = least;
    size_t workloads = 0;
    foreach (board, boards) {
        workloads += board == board->contest->series.items[board->series].items[0];
        least = board->race->size < least->race->size ? board : least;
        most = board->race->size > most->race->size ? board : most;
    }
    return format(arena, "%s, %s%s",
                  workloads > 1 ? format(arena, "%zu workloads", workloads) : least->series_name,
                  least == most ? "" : format(arena, "%s to ", least->size_figure), most->size_name);
}

/* A report on several problems lists only those that the advice speaks of. */
static void add_ranking(struct document *document, struct advice advice)
{
    enum { NAME, OVERALL, AT_BEST, AT_WORST, BYTES };
    struct arena *const arena = document->arena;
    const struct board *const main = main_board(advice.boards);
    struct table *const table =
        new_table(arena, TABLE_SORTABLE, "Implementation|>Overall|>At best|>At worst");
    add_column(table, quantity_title(arena, main, MEMORY), true);
    foreach (placing, rank(arena, advice.boards, main->contest->rivals, METRIC_TIME)) {
        const struct rival *const rival = placing.rival;
        if (main->contest->header->problem_count > 1 && !is_own(rival) && rival != advice.choice &&
            rival != advice.design && rival != advice.baseline)
            continue;
        const struct gap gap = gap_between(advice.boards, METRIC_TIME, rival, advice.baseline);
        struct cell *const row = add_row(table);
        row[NAME] = name_cell(arena, rival);
        row[OVERALL] = gap_cell(arena, gap.overall);
        if (placing.races < advice.boards.count)
            row[OVERALL].text =
                format(arena, "%s (ran %zu of %zu)", row[OVERALL].text, gap.races, advice.boards.count);
        if (rival != advice.baseline && gap.races) {
            row[AT_BEST] = gap_cell_at(arena, gap.at_best, gap.best);
            row[AT_WORST] = gap_cell_at(arena, gap.at_worst, gap.worst);
        }
        row[BYTES] = quantity_cell(arena, main, rival, MEMORY);
    }
    add_table(document,
              format(arena, "%s against %s: %s. Memory is%s.",
                     *advice.keys ? capitalised(arena, advice.keys) : "Time", advice.baseline->name,
                     basis(arena, advice.boards), main->at_size),
              table);
}

static void add_rankings(struct document *document, const struct contest *contest)
{
    foreach (advice, advise(document->arena, contest))
        if (advice.boards.count > 1 && advice.baseline)
            add_ranking(document, advice);
        else
            add_table(document, advice.boards.items[0]->title,
                      race_table(document->arena, advice.boards.items[0]));
}

static void add_page(struct document *document, const struct contest *contest)
{
    if (contest->boards.count > 1)
        add_rankings(document, contest);
    add_results(document, contest);
}

static struct cell lead_cell(struct arena *arena, struct advice advice, const struct rival *rival)
{
    const struct gap gap = gap_between(advice.boards, METRIC_TIME, rival, advice.baseline);
    if (gap.overall.verdict != VERDICT_FASTER)
        return (struct cell){"none is faster", .tone = TONE_FAINT};
    return (struct cell){
        format(arena, "%s %s", rival->name, factor_figure(arena, 1 / gap.overall.ratio.middle)),
        gap.races > 1 ? gap_span(arena, gap.at_worst.ratio.middle, gap.at_best.ratio.middle) : NULL};
}

/* The rows are grouped by the type of key. */
static void add_overview(struct document *document, struct contests contests)
{
    struct arena *const arena = document->arena;
    struct advice_list all = {0};
    struct names types = {0};
    bool libraries = false;
    foreach (contest, contests) {
        foreach (advice, advise(arena, contest)) {
            add_once(arena, &types, advice.keys);
            APPEND(arena, all) = advice;
        }
        libraries |= rivals_where(arena, contest, is_other_library).count > 0;
    }
    struct table *const table =
        new_table(arena, TABLE_PLAIN, "Container|Against|Best library|Best design here");
    foreach (keys, types) {
        if (*keys)
            add_row(table)->text = as_strong(arena, format(arena, "For %s:", keys));
        foreach (advice, all) {
            const struct contest *const contest = contest_of(advice.boards);
            if (!advice.choice || !same_text(advice.keys, keys))
                continue;
            struct cell *const row = add_row(table);
            row[0] = (struct cell){contest->name, basis(arena, advice.boards), .link = contest->anchor};
            row[1].text = advice.baseline->name;
            if (libraries)
                row[2] = lead_cell(arena, advice, advice.choice);
            if (advice.design)
                row[3] = lead_cell(arena, advice, advice.design);
        }
    }
    add_table(document, "Containers: how many times faster, over all workloads (our designs are in impl/)",
              table);
}

static bool applies(const struct contest *contest)
{
    foreach (rival, contest->rivals)
        if (*rival->note->library)
            return contest->problem->advises_libraries && contest->rivals.count > 1;
    return false;
}

const struct answer_kind containers_answer = {
    "Which should I use?",
    applies,
    {[PART_ANSWER] = add_answer, [PART_TABLE] = add_rankings, [PART_PAGE] = add_page},
    add_overview,
};
