/* Is my branch faster, and at which revisions did things change? Each is held against the one before it. */
#include "bench/report/answers/answers.h"
#include "bench/report/history_text.h"

#include <stdlib.h>

static bool is_of(const struct rival *rival, const struct revision *revision)
{
    return same_text(or_empty(label_value(rival->first->labels, REVISION_LABEL)), revision->name);
}

static bool was_raced(const struct contest *contest, const struct revision *revision)
{
    foreach (rival, contest->rivals)
        if (is_of(rival, revision) && rival->first->status != STATUS_FAILED)
            return true;
    return false;
}

/* The last one before it that was built and run; or NULL. */
static const struct revision *revision_before(const struct contest *contest, const struct revision *revision)
{
    while (revision > contest->header->revisions.items)
        if (was_raced(contest, --revision))
            return revision;
    return NULL;
}

/* Whether a revision has several rivals, which then need their names. */
static bool has_several_each(const struct contest *contest)
{
    return contest->rivals.count > contest->header->revisions.count;
}

static const char *revision_name(struct arena *arena, const struct revision *revision)
{
    return *revision->commit ? as_strong(arena, revision->name) : "the working tree";
}

/* What tells an entry from the others of its revision. */
static const char *name_in_revision(struct arena *arena, const struct contest *contest,
                                    const struct entry *entry)
{
    const char *const name = name_without_revision(arena, entry);
    return contest->by_allocator ? format(arena, "%s with %s", name, entry->allocator) : name;
}

/* " in parse on data.json" */
static void put_place(struct string *text, const struct contest *contest, const struct step *step)
{
    if (has_several_each(contest))
        put_format(text, " in %s", as_code(text->arena, name_in_revision(text->arena, contest, step->after)));
    foreach (board, contest->boards)
        if (board->race == step->race)
            put(text, board->place);
}

static struct steps steps_between(struct arena *arena, const struct contest *contest,
                                  const struct revision *from, const struct revision *to)
{
    const struct gate limits = step_limits(arena, contest->header->gate);
    struct steps steps = {0};
    foreach (board, contest->boards)
        add_steps(arena, board->race, from->name, to->name, limits, &steps);
    return steps;
}

/* The clearest change for the worse, and that for the better, in one clause; empty if there is none. */
static const char *changes_text(struct arena *arena, const struct contest *contest, struct steps steps,
                                const struct revision *from, const struct revision *to)
{
    struct string text = string_new(arena);
    for (int worse = 1; worse >= 0; worse--) {
        struct steps real = {0};
        foreach (step, steps)
            if (step.change == CHANGE_REAL && step.is_worse == worse)
                APPEND(arena, real) = step;
        if (!real.count)
            continue;
        put_format(&text, "%s %s", text.length ? "; it" : revision_name(arena, to),
                   step_words(arena, real.items, text.length ? NULL : revision_name(arena, from)));
        put_place(&text, contest, real.items);
        if (real.count > 1)
            put_format(&text, ", with %s for the %s",
                       counted(arena, real.count - 1, "more change", "more changes"),
                       worse ? "worse" : "better");
    }
    return text.text;
}

/* A revision's subject would blame it for what one before it, which has no time, may have done. */
static const char *cause_text(struct arena *arena, const struct revision *before,
                              const struct revision *revision)
{
    if (before + 1 < revision)
        return format(arena, " The cause may lie in %s between them, which could not be built.",
                      counted(arena, (size_t)(revision - before - 1), "revision", "revisions"));
    return *revision->subject ? format(arena, " Its subject is “%s”.", revision->subject) : "";
}

static void add_no_change(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct revisions all = contest->header->revisions;
    struct gate limits = step_limits(arena, contest->header->gate);
    add_text(document, BLOCK_ANSWER, "No change in time of over %g%% was found from %s to %s.",
             gate_limit(arena, &limits, METRIC_TIME, 0)->percent,
             all.count > 2 ? "one revision" : revision_name(arena, &all.items[0]),
             all.count > 2 ? "the next" : revision_name(arena, &all.items[1]));
}

/* `time` has no judge, so commands whose outputs differ are still timed, and only their reasons tell. */
static bool outputs_differ(const struct contest *contest)
{
    foreach (board, contest->boards)
        foreach (rival, contest->rivals) {
            const struct entry *const entry = timed_entry(board, rival);
            if (entry && entry->status == STATUS_UNCONFIRMED && strstr(entry->reason, " differ"))
                return true;
        }
    return false;
}

static void add_answer(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct revisions all = contest->header->revisions;
    const struct revision *const last = &all.items[all.count - 1];
    size_t counts[CHANGE_REAL + 1] = {0};
    if (!has_several_each(contest) && outputs_differ(contest))
        add_block(document, BLOCK_ANSWER, "The output changed, so the revisions may not do the same work.");
    for (const struct revision *each = all.items; each <= last; each++) {
        const struct revision *const before = revision_before(contest, each);
        if (!before || !was_raced(contest, each))
            continue;
        const struct steps steps = steps_between(arena, contest, before, each);
        const char *const changes = changes_text(arena, contest, steps, before, each);
        foreach (step, steps)
            counts[step.change]++;
        if (*changes)
            add_text(document, all.count > 2 ? BLOCK_ITEM : BLOCK_ANSWER, "%s.%s",
                     capitalised(arena, changes), cause_text(arena, before, each));
    }
    const size_t compared = counts[CHANGE_NONE] + counts[CHANGE_UNSURE] + counts[CHANGE_REAL];
    const char *const in_all =
        changes_text(arena, contest, steps_between(arena, contest, all.items, last), all.items, last);
    if (compared == 0)
        add_block(document, BLOCK_ANSWER, "No two revisions could be compared.");
    else if (counts[CHANGE_REAL] == 0)
        add_no_change(document, contest);
    if (all.count > 2 && *in_all)
        add_text(document, BLOCK_ANSWER, "In all, %s.", in_all);
    if (counts[CHANGE_UNSURE] > 0)
        add_text(document, BLOCK_NOTE, "Could not tell in %zu of %s.", counts[CHANGE_UNSURE],
                 counted(arena, compared, "comparison", "comparisons"));
}

/* Against its namesake in that revision, which may be NULL. */
static struct cell change_cell(struct arena *arena, struct boards boards, const struct rival *rival,
                               const struct revision *before)
{
    const struct board *const board = main_board(boards);
    const struct entry *const entry = board->entries[rival->index];
    const struct entry *const earlier =
        before && entry ? namesake_at(board->race, entry, before->name) : NULL;
    foreach (other, board->contest->rivals)
        if (earlier && board->entries[other->index] == earlier &&
            gap_between(boards, METRIC_TIME, rival, other).races)
            return gap_cell(arena, time_gap(boards, rival, other));
    return (struct cell){0};
}

/* In the order of history. The times are those of the main race, and the changes are over all of the races.
 */
static struct block *add_history_table(struct document *document, struct boards boards)
{
    enum { REVISION, NAME, TIME, CHANGE, SUBJECT };
    struct arena *const arena = document->arena;
    const struct board *const board = main_board(boards);
    const struct contest *const contest = board->contest;
    const struct revisions all = contest->header->revisions;
    struct table *const table = new_table(arena, TABLE_PLAIN, "Revision||>Time|>|Subject");
    table->columns[NAME].title = contest->noun;
    table->columns[CHANGE].title = boards.count > 1 ? "Overall change" : "Change";
    for (const struct revision *each = all.items; each < all.items + all.count; each++)
        foreach (rival, contest->rivals) {
            if (!is_of(rival, each) || !board->entries[rival->index])
                continue;
            struct cell *const row = add_row(table);
            row[REVISION].text = each->name;
            row[NAME].text =
                has_several_each(contest) ? name_in_revision(arena, contest, rival->first) : NULL;
            row[TIME] = time_cell(arena, board, rival);
            row[CHANGE] = change_cell(arena, boards, rival, revision_before(contest, each));
            row[SUBJECT].text = *each->subject ? each->subject : NULL;
        }
    return add_table(document, *board->place ? format(arena, "Time%s", board->place) : "", table);
}

/* The columns of the table of inputs. */
enum { INPUT, OLD_TIME, NEW_TIME, INPUT_CHANGE };

/* A row without a change comes first, since one side then has no time. */
static int order_changes(const void *first, const void *second)
{
    const struct cell *const a = &(*(struct cell *const *)first)[INPUT_CHANGE];
    const struct cell *const b = &(*(struct cell *const *)second)[INPUT_CHANGE];
    return a->keyed != b->keyed ? a->keyed - b->keyed : (a->key < b->key) - (a->key > b->key);
}

/* One rival in each of two revisions: a row for each input, the worst change first. */
static void add_input_table(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct revision *const revisions = contest->header->revisions.items;
    const struct rival *const old = contest->rivals.items[!is_of(contest->rivals.items[0], revisions)];
    const struct rival *const new = contest->rivals.items[!old->index];
    struct table *const table = new_table(arena, TABLE_PLAIN, "Input|>|>|>Change");
    table->columns[OLD_TIME].title = revisions[0].name;
    table->columns[NEW_TIME].title = revisions[1].name;
    foreach (board, contest->boards) {
        struct cell *const row = add_row(table);
        row[INPUT].text =
            format(arena, "%s%s", board->series_name, board->race->from_file ? "" : board->at_size);
        row[OLD_TIME] = time_cell(arena, board, old);
        row[NEW_TIME] = time_cell(arena, board, new);
        row[INPUT_CHANGE] = change_cell(arena, board->alone, new, revisions);
    }
    qsort(table->rows, table->row_count, sizeof(struct cell *), order_changes);
    struct cell *const overall = add_row(table);
    overall[INPUT].text = as_strong(arena, "Overall");
    overall[INPUT_CHANGE] = change_cell(arena, contest->boards, new, revisions);
    add_table(document, "", table);
}

static void add_summary_table(struct document *document, const struct contest *contest)
{
    if (contest->header->revisions.count > 2 || contest->rivals.count != 2 || contest->boards.count == 1)
        add_history_table(document, contest->boards);
    else if (is_grid(contest))
        add_brief_heat_map(document, contest);
    else
        add_input_table(document, contest);
}

static void add_page(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const bool several = contest->boards.count > 1;
    if (several)
        add_summary_table(document, contest);
    foreach (series, contest->series) {
        const struct board *const main = main_board(series);
        add_block(document, BLOCK_ROW, "");
        add_chart(document, line_chart(arena, main->alone, contest->rivals, REVISION_LABEL, METRIC_TIME));
        add_chart(document, line_chart(arena, main->alone, contest->rivals, REVISION_LABEL, MEMORY));
        add_end(document, BLOCK_ROW);
        if (several)
            add_text(document, BLOCK_FOLD, "Each size of %s", main->series_name)->anchor =
                main->series_anchor;
        foreach (board, series)
            add_history_table(document, board->alone)->anchor = board->anchor;
        if (several)
            add_end(document, BLOCK_FOLD);
    }
}

static bool applies(const struct contest *contest)
{
    foreach (rival, contest->rivals)
        if (label_value(rival->first->labels, REVISION_LABEL))
            return contest->header->revisions.count > 1;
    return false;
}

const struct answer_kind history_answer = {
    "What changed?",
    applies,
    {[PART_ANSWER] = add_answer, [PART_TABLE] = add_summary_table, [PART_PAGE] = add_page}};
