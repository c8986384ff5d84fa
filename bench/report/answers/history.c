/* Is my branch faster, and at which revisions did things change? Each is held against the one before it. */
#include "bench/report/content/answers.h"

#include "bench/report/content/grids.h"
#include "bench/report/content/tables.h"
#include "bench/report/history_text.h"

static struct revisions revisions_of(const struct contest *contest)
{
    return contest->selection->shown.header.revisions;
}

static bool is_of(const struct rival *rival, const struct revision *revision)
{
    return same_text(or_empty(label_value(rival->first->labels, REVISION_LABEL)), revision->name);
}

static bool was_raced(const struct contest *contest, const struct revision *revision)
{
    for (size_t i = 0; i < contest->rivals.count; i++)
        if (is_of(contest->rivals.all[i], revision) && contest->rivals.all[i]->first->status != STATUS_FAILED)
            return true;
    return false;
}

/* The last one before it that was built and run; or NULL. */
static const struct revision *revision_before(const struct contest *contest, const struct revision *revision)
{
    while (revision > revisions_of(contest).items)
        if (was_raced(contest, --revision))
            return revision;
    return NULL;
}

static const char *revision_name(struct arena *arena, const struct revision *revision)
{
    return *revision->commit ? as_strong(arena, revision->name) : "the working tree";
}

static const char *place_of_step(struct arena *arena, const struct contest *contest, const struct step *step)
{
    const struct board *const *board = contest->boards.all;
    while ((*board)->race != step->race)
        board++;
    return format(arena, "%s%s",
                  contest->rivals.count > revisions_of(contest).count
                      ? format(arena, " in %s", as_code(arena, step_subject(arena, step)))
                      : "",
                  race_place(arena, *board));
}

struct tally {
    size_t compared;
    size_t real;
    size_t unsure;
};

/* The clearest change for the worse, and that for the better, in one sentence; empty if there is none. */
static const char *changes_between(struct arena *arena, const struct contest *contest,
                                   const struct revision *from, const struct revision *to,
                                   struct tally *tally)
{
    const struct gate limits = step_limits(arena, contest->selection->shown.header.gate);
    struct steps steps = {0};
    struct string text = string_new(arena);
    for (size_t i = 0; i < contest->boards.count; i++)
        add_steps(arena, contest->boards.all[i]->race, from->name, to->name, limits, &steps);
    for (int worse = 1; worse >= 0; worse--) {
        const struct step *clearest = NULL;
        size_t count = 0;
        for (size_t i = 0; i < steps.count; i++)
            if (steps.items[i].change == CHANGE_REAL && steps.items[i].is_worse == worse && count++ == 0)
                clearest = &steps.items[i];
        if (clearest)
            put_format(&text, "%s %s%s%s", text.length ? "; it" : revision_name(arena, to),
                       step_words(arena, clearest, text.length ? NULL : revision_name(arena, from)),
                       place_of_step(arena, contest, clearest),
                       count > 1 ? format(arena, ", and %s in %s", worse ? "worse" : "better",
                                          counted(arena, count - 1, "more case", "more cases"))
                                 : "");
        tally->real += count;
    }
    for (size_t i = 0; i < steps.count; i++)
        tally->unsure += steps.items[i].change == CHANGE_UNSURE;
    tally->compared += steps.count;
    return text.length ? format(arena, "%s.", capitalised(arena, text.text)) : "";
}

static void add_answer(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct revisions all = revisions_of(contest);
    const struct revision *const last = &all.items[all.count - 1];
    const struct gate limits = step_limits(arena, contest->selection->shown.header.gate);
    struct tally tally = {0};
    for (const struct revision *each = all.items; each <= last; each++) {
        const struct revision *const before =
            was_raced(contest, each) ? revision_before(contest, each) : NULL;
        const char *const changes = before ? changes_between(arena, contest, before, each, &tally) : "";
        if (*changes)
            add_text(document, all.count > 2 ? BLOCK_ITEM : BLOCK_ANSWER, "%s%s", changes,
                     *each->subject ? format(arena, " Its subject is “%s”.", each->subject) : "");
    }
    const char *const in_all =
        all.count > 2 ? changes_between(arena, contest, all.items, last, &(struct tally){0}) : "";
    double percent = 0;
    for (size_t i = 0; i < limits.count; i++)
        percent = find_metric(limits.limits[i].metric) == METRIC_TIME ? limits.limits[i].percent : percent;
    if (tally.compared == 0)
        add_block(document, BLOCK_ANSWER, "No two revisions could be compared.");
    else if (tally.real == 0)
        add_text(document, BLOCK_ANSWER, "No change of over %g%% was found %s.", percent,
                 all.count > 2 ? "from one revision to the next"
                               : format(arena, "from %s to %s", revision_name(arena, all.items),
                                        revision_name(arena, last)));
    if (*in_all)
        add_text(document, BLOCK_ANSWER, "In all, %s", in_all);
    if (tally.unsure > 0)
        add_text(document, BLOCK_NOTE, "Could not tell in %zu of %s.", tally.unsure,
                 counted(arena, tally.compared, "comparison", "comparisons"));
}

/* In the order of history. The times are those of the main race, and the changes are over all of the races.
 */
static struct table *history_table(struct arena *arena, struct boards boards)
{
    enum { SUBJECT_BYTES = 36 };
    const struct board *const board = main_board(boards);
    const struct contest *const contest = board->contest;
    const struct revisions all = revisions_of(contest);
    struct table *const table = table_with(arena, TABLE_PLAIN,
                                           format(arena, "Revision|%s|>Time|>%s|Subject", rival_noun(contest),
                                                  boards.count > 1 ? "Overall change" : "Change"));
    for (const struct revision *each = all.items; each < all.items + all.count; each++)
        for (size_t i = 0; i < contest->rivals.count; i++) {
            const struct rival *const rival = contest->rivals.all[i];
            if (!is_of(rival, each) || !board->entries[i])
                continue;
            const struct revision *const before = revision_before(contest, each);
            const struct entry *const earlier =
                before ? namesake_at(board->race, board->entries[i], before->name) : NULL;
            const struct gap gap = earlier ? gap_between(boards, METRIC_TIME, rival,
                                                         rival_named(contest, earlier->implementation))
                                           : (struct gap){0};
            struct cell *const row = table_row(arena, table);
            row[0].text = each->name;
            if (contest->rivals.count > all.count)
                row[1].text = step_subject(arena, &(struct step){.after = rival->first});
            row[2] = time_cell(arena, board, rival);
            row[3] = gap.races ? gap_cell(arena, gap.overall) : (struct cell){0};
            row[4].text = *each->subject ? one_line(arena, each->subject, SUBJECT_BYTES) : NULL;
        }
    return table;
}

static const char *caption_of(struct arena *arena, const struct board *board)
{
    const char *const place = race_place(arena, board);
    return *place ? format(arena, "Time%s", place) : "";
}

static void add_summary_table(struct document *document, const struct contest *contest)
{
    if (revisions_of(contest).count == 2 && contest->rivals.count == 2 && contest->boards.count > 1)
        add_brief_grid(document, contest);
    else
        add_table(document, caption_of(document->arena, main_board(contest->boards)),
                  history_table(document->arena, contest->boards));
}

static void add_page(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    if (contest->boards.count > 1)
        add_summary_table(document, contest);
    for (size_t i = 0; i < contest->series_count; i++) {
        const struct boards series = contest->series[i];
        const struct boards main = one_board(arena, main_board(series));
        add_block(document, BLOCK_ROW, "");
        add_chart(document, line_chart(arena, main, contest->rivals, REVISION_LABEL, METRIC_TIME));
        add_chart(document, line_chart(arena, main, contest->rivals, REVISION_LABEL, MEMORY));
        add_end(document, BLOCK_ROW);
        if (contest->boards.count > 1)
            add_text(document, BLOCK_FOLD, "Each race of %s", series_name(arena, *series.all))->anchor =
                series_anchor(arena, *series.all);
        for (size_t j = 0; j < series.count; j++)
            add_table(document, caption_of(arena, series.all[j]),
                      history_table(arena, one_board(arena, series.all[j])))
                ->anchor = race_anchor(arena, series.all[j]);
        if (contest->boards.count > 1)
            add_end(document, BLOCK_FOLD);
    }
}

static bool applies(const struct contest *contest)
{
    for (size_t i = 0; !contest->by_allocator && revisions_of(contest).count > 1 && i < contest->rivals.count;
         i++)
        if (label_value(contest->rivals.all[i]->first->labels, REVISION_LABEL))
            return true;
    return false;
}

const struct answer_kind history_answer = {
    applies, {[PART_ANSWER] = add_answer, [PART_TABLE] = add_summary_table, [PART_PAGE] = add_page}};
