/* Where, along the values of a --set, does the winner change? */
#include "bench/report/content/answers.h"

#include "bench/report/content/tables.h"
#include "bench/report/content/workloads.h"

enum { MOST_TOLD = 4, MOST_CHARTED = 8 };

/* Each holds races that differ only in the value of their first label, or with `any_labels` in any label. */
struct sweeps {
    size_t count;
    struct boards *all;
};

static struct labels later_labels(const struct race *race)
{
    return (struct labels){race->labels.count - 1, race->labels.items + 1};
}

/* Winners can be followed from one machine to the next, but times cannot. */
static bool in_one_sweep(const struct race *one, const struct race *other, bool any_labels, bool of_times)
{
    if (of_times && !same_text(or_empty(label_value(one->labels, MACHINE_LABEL)),
                               or_empty(label_value(other->labels, MACHINE_LABEL))))
        return false;
    return same_text(one->workload, other->workload) && same_text(one->variant, other->variant) &&
           one->size == other->size &&
           (any_labels ||
            labels_order(without_machine(later_labels(one)), without_machine(later_labels(other))) == 0);
}

/* Those of the first workload's largest size come first. */
static struct sweeps sweeps_of(struct arena *arena, const struct contest *contest, bool any_labels)
{
    struct sweeps sweeps = {0};
    for (size_t i = 0; i < contest->series_count; i++)
        for (size_t j = contest->series[i].count; j-- > 0;) {
            const struct board *const board = contest->series[i].all[j];
            size_t place = 0;
            if (without_machine(board->race->labels).count == 0)
                continue;
            while (place < sweeps.count &&
                   !in_one_sweep(sweeps.all[place].all[0]->race, board->race, any_labels,
                                 any_labels || contest->rivals.count == 1))
                place++;
            struct boards *const sweep =
                place < sweeps.count ? &sweeps.all[place] : PUSH(arena, sweeps.all, sweeps.count);
            *PUSH(arena, sweep->all, sweep->count) = board;
        }
    return sweeps;
}

static const char *setting_of(struct arena *arena, const struct board *board)
{
    const struct label *const label = board->race->labels.items;
    return as_code(arena, format(arena, "%s=%s", label->name, label->value));
}

/* " on tall (9000) at 10k moves", with every label but the first. */
static const char *sweep_place(struct arena *arena, struct boards sweep)
{
    struct race race = *sweep.all[0]->race;
    struct board board = *sweep.all[0];
    race.labels =
        board.contest->rivals.count > 1 ? without_machine(later_labels(&race)) : later_labels(&race);
    board.race = &race;
    return race_place(arena, &board);
}

/* "a is fastest up to hits=50, and b at hits=100" */
static const char *winners_along(struct arena *arena, struct boards sweep)
{
    const char *const verb = sweep.all[0]->contest->rivals.count > 2 ? " is fastest" : " is faster";
    struct names stretches = {0};
    for (size_t first = 0, last = 0; first < sweep.count; first = ++last) {
        const struct rival *const winner = sure_winner(arena, sweep.all[first]);
        while (last + 1 < sweep.count && sure_winner(arena, sweep.all[last + 1]) == winner)
            last++;
        const char *const from = setting_of(arena, sweep.all[first]);
        const char *const to = setting_of(arena, sweep.all[last]);
        const char *const span =
            first == last ? format(arena, "at %s", from) : format(arena, "from %s to %s", from, to);
        if (winner)
            names_add(arena, &stretches,
                      format(arena, "%s%s %s", rival_name(arena, winner), stretches.count ? "" : verb, span));
    }
    return stretches.count > 0 ? listed(arena, stretches, ", and ") : "none is surely fastest at any value";
}

static void add_answer(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct sweeps sweeps = sweeps_of(arena, contest, false);
    for (size_t i = 0; i < smaller(sweeps.count, MOST_TOLD); i++) {
        const struct boards sweep = sweeps.all[i];
        const struct board *const last = sweep.all[sweep.count - 1];
        const struct rival *const only = contest->rivals.all[0];
        add_text(document, BLOCK_ANSWER, "%s, %s.", capitalised(arena, sweep_place(arena, sweep) + 1),
                 contest->rivals.count > 1
                     ? winners_along(arena, sweep)
                     : format(arena, "%s takes %s at %s, and %s at %s", rival_name(arena, only),
                              time_cell(arena, sweep.all[0], only).text, setting_of(arena, sweep.all[0]),
                              time_cell(arena, last, only).text, setting_of(arena, last)));
    }
    if (sweeps.count > MOST_TOLD)
        add_text(document, BLOCK_NOTE, "The report has %zu more such sweeps.", sweeps.count - MOST_TOLD);
}

static void add_values(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct sweeps sweeps = sweeps_of(arena, contest, false);
    if (sweeps.count == 0)
        return;
    const struct boards sweep = sweeps.all[0];
    struct table *const table = table_with(arena, TABLE_SORTABLE, "Setting|Fastest|>Time|Next|Gap");
    for (size_t i = 0; i < sweep.count; i++) {
        const struct ranking ranking = rank_race(arena, sweep.all[i], METRIC_TIME);
        struct cell *const row = table_row(arena, table);
        const char *const machine = machine_mark(arena, sweep.all[i]);
        row[0].text = format(arena, "%s%s%s", setting_of(arena, sweep.all[i]), *machine ? " " : "", machine);
        if (ranking.count == 0)
            continue;
        row[1].text = rival_name(arena, ranking.all->rival);
        row[2] = time_cell(arena, sweep.all[i], ranking.all->rival);
        if (ranking.count == 1)
            continue;
        row[3].text = rival_name(arena, ranking.all[1].rival);
        row[4] = gap_cell(arena, ranking.all[1].gap.overall);
    }
    add_table(document, sweeps.count > 1 ? capitalised(arena, sweep_place(arena, sweep) + 1) : "", table);
}

static void add_page(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct sweeps sweeps = sweeps_of(arena, contest, true);
    add_block(document, BLOCK_ROW, "");
    for (size_t i = 0; i < smaller(sweeps.count, MOST_CHARTED); i++)
        add_chart(document, line_chart(arena, sweeps.all[i], contest->rivals,
                                       sweeps.all[i].all[0]->race->labels.items->name, METRIC_TIME));
    add_end(document, BLOCK_ROW);
    if (contest->boards.count > contest->series_count) {
        add_results(document, contest);
        return;
    }
    add_values(document, contest);
    for (size_t i = 0; i < contest->boards.count; i++) {
        add_text(document, BLOCK_FOLD, "All%s", race_place(arena, contest->boards.all[i]));
        add_table(document, "", race_table(arena, contest->boards.all[i]));
        add_end(document, BLOCK_FOLD);
    }
}

static bool applies(const struct contest *contest)
{
    bool any = false;
    for (size_t i = 0; i < contest->boards.count; i++) {
        const struct labels labels = without_machine(contest->boards.all[i]->race->labels);
        any |= labels.count > 0 &&
               find_dimension(contest->selection->shown.header.dimensions, labels.items->name);
    }
    return any && was_typed(contest, "--set");
}

const struct answer_kind settings_answer = {
    applies, {[PART_ANSWER] = add_answer, [PART_TABLE] = add_values, [PART_PAGE] = add_page}};
