#include "bench/report/content/tables.h"

struct cell name_cell(struct arena *arena, const struct rival *rival)
{
    struct string traits = string_new(arena);
    put_item(&traits, ", ", rival->is_design ? "our design" : "");
    put_item(&traits, ", ", rival->note->tuned ? "tuned" : "");
    put_item(&traits, ", ", rival->note->prebuilt ? "prebuilt" : "");
    return (struct cell){rival->name, traits.text};
}

static struct cell figure_cell(struct arena *arena, double value, enum unit unit)
{
    return value < 0 ? (struct cell){0}
                     : (struct cell){figure(arena, value, unit), .keyed = true, .key = value};
}

struct cell quantity_cell(struct arena *arena, const struct board *board, const struct rival *rival,
                          enum metric quantity)
{
    return figure_cell(arena, quantity_of(board, rival, quantity).middle, quantity_unit(quantity));
}

struct cell time_cell(struct arena *arena, const struct board *board, const struct rival *rival)
{
    const struct entry *const entry = board->entries[rival->index];
    if (!entry_has_time(entry))
        return (struct cell){absence(entry), entry && !entry->too_slow ? entry->reason : NULL,
                             .tone = entry && entry->status != STATUS_SKIPPED ? TONE_BAD : TONE_FAINT};
    const struct estimate time = quantity_of(board, rival, METRIC_TIME);
    struct cell cell = figure_cell(arena, time.middle, UNIT_TIME);
    cell.aside =
        time.bounded ? figure_range(arena, time.low, time.high, UNIT_TIME) : "too few runs for a range";
    return cell;
}

struct cell gap_cell(struct arena *arena, struct comparison gap)
{
    static const enum tone tones[] = {[VERDICT_FASTER] = TONE_GOOD, [VERDICT_UNSURE] = TONE_UNDECIDED};
    return (struct cell){gap_words(arena, gap), gap_range(arena, gap), true, gap.ratio.middle,
                         tones[gap.verdict]};
}

struct cell gap_cell_at(struct arena *arena, struct comparison gap, const struct board *board)
{
    struct cell cell = gap_cell(arena, gap);
    cell.aside = board->place;
    return cell;
}

static struct cell best_cell(struct ranking ranking)
{
    foreach (placing, ranking)
        if (placing.standing == STANDING_UNDECIDED)
            return (struct cell){"maybe fastest", NULL, true, 1, TONE_UNDECIDED};
    return (struct cell){ranking.items[1].standing == STANDING_TIED ? "tied" : "fastest", NULL, true, 1,
                         TONE_GOOD};
}

static struct cell standing_cell(struct arena *arena, const struct board *board, struct ranking ranking,
                                 const struct rival *baseline, const struct rival *rival)
{
    const struct placing *const placing = ranking.by_rival[rival->index];
    /* A sweep does not rank one whose output shows that it did other work. */
    if (!placing && timed_entry(board, rival) && !rival->fault)
        return (struct cell){"other output"};
    if (!placing || ranking.count < 2)
        return (struct cell){0};
    if (baseline)
        return gap_cell(arena, time_gap(board->alone, rival, baseline));
    return placing->standing == STANDING_BEST ? best_cell(ranking) : gap_cell(arena, placing->gap.overall);
}

struct table *rivals_table(struct arena *arena, const struct board *board, struct rivals rows,
                           struct ranking ranking, const struct rival *baseline, enum metric traded)
{
    enum { NAME, TIME, SPEED, GAP, SLOWEST, TRADED, BYTES };
    struct table *const table = new_table(arena, TABLE_SORTABLE, "|>|>Speed|Gap|>Slowest test|>|>");
    table->columns[NAME].title = board->contest->noun;
    table->columns[TIME].title = quantity_title(arena, board, METRIC_TIME);
    table->columns[TRADED].title = quantity_title(arena, board, traded);
    table->columns[BYTES].title = quantity_title(arena, board, MEMORY);
    foreach (rival, rows) {
        const struct entry *const entry = timed_entry(board, rival);
        if (!board->entries[rival->index])
            continue;
        struct cell *const row = add_row(table);
        row[NAME] = name_cell(arena, rival);
        row[TIME] = time_cell(arena, board, rival);
        if (entry && board->contest->problem->counts_bytes && board->race->size)
            row[SPEED] =
                (struct cell){speed_figure(arena, board, entry), .keyed = true, .key = -row[TIME].key};
        row[GAP] = standing_cell(arena, board, ranking, baseline, rival);
        if (board->race->totals && has_metric(entry, METRIC_SLOWEST)) {
            row[SLOWEST] = quantity_cell(arena, board, rival, METRIC_SLOWEST);
            row[SLOWEST].text = cell_line(arena, &(struct cell){row[SLOWEST].text, entry->slowest_input});
        }
        row[TRADED] = quantity_cell(arena, board, rival, traded);
        row[BYTES] = quantity_cell(arena, board, rival, MEMORY);
    }
    return table;
}

struct table *race_table(struct arena *arena, const struct board *board)
{
    const struct ranking ranking = rank_race(arena, board);
    return rivals_table(arena, board, in_order(arena, board->contest->rivals, ranking), ranking,
                        baseline_of(arena, board->alone), METRIC_SCORE);
}

static const char *counters_text(struct arena *arena, const struct entry *entry)
{
    struct string text = string_new(arena);
    for (const struct counter *each = entry->counters; each < entry->counters + entry->counter_count; each++)
        put_item(&text, ", ", format(arena, "%s %s", each->name, figure(arena, each->value, UNIT_SIZE)));
    return text.length ? text.text : NULL;
}

struct table *figures_table(struct arena *arena, struct boards series)
{
    enum { NAME, SIZE, CALLS, COUNTERS, TABLES, FIRST_METRIC };
    struct table *const table =
        new_table(arena, TABLE_SORTABLE, "|>Size|>Timed calls|Counters|>Static tables");
    table->columns[NAME].title = contest_of(series)->noun;
    for (enum metric metric = 0; metric < METRICS; metric++)
        add_column(table, quantity_title(arena, series.items[0], metric), true);
    foreach (board, series)
        foreach (rival, board->contest->rivals) {
            const struct entry *const entry = timed_entry(board, rival);
            if (!entry)
                continue;
            struct cell *const row = add_row(table);
            row[NAME].text = rival->name;
            if (board->race->size)
                row[SIZE] = figure_cell(arena, (double)board->race->size, UNIT_NUMBER);
            row[CALLS] = figure_cell(arena, entry_calls(entry), UNIT_NUMBER);
            row[COUNTERS].text = counters_text(arena, entry);
            if (rival->note->table_bytes)
                row[TABLES] = figure_cell(arena, (double)rival->note->table_bytes, UNIT_BYTES);
            for (enum metric metric = 0; metric < METRICS; metric++)
                row[FIRST_METRIC + metric] = quantity_cell(arena, board, rival, metric);
        }
    return table;
}
