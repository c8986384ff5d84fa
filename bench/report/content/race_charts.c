#include "bench/report/content/race_charts.h"

#include <math.h>

/* More lines or bars than the first cannot be told apart. The second counts notes on why lines break off. */
enum { MOST_LINES = 24, MOST_GAP_NOTES = 4 };

static const char *file_stem(struct arena *arena, const struct board *board, const char *what)
{
    const struct race *const race = board->race;
    return format(arena, "%s %s %.40s %s %s", race->problem, race->variant,
                  race->from_file ? basename(race->workload) : race->workload, kind_word(board->contest),
                  what);
}

static const char *file_word(const struct board *board, enum metric quantity)
{
    if (quantity == METRIC_SCORE)
        return board->contest->problem->score;
    return quantity == METRIC_TIME ? "time" : quantity == MEMORY ? "memory" : metric_rows[quantity].key;
}

/* Without `with_labels`, the chart is of races whose labels differ, and names only their machine. */
static void describe_input(struct arena *arena, struct chart *chart, const struct board *board,
                           bool with_labels)
{
    struct string title = string_new(arena);
    put(&title, board->contest->name);
    put_item(&title, " · ",
             with_labels ? board->series_name : series_name_with(arena, board, (struct labels){0}));
    put_item(&title, " ", with_labels ? "" : machine_mark(arena, board));
    chart->title = unmarked(arena, title.text);
    chart->notes = (struct names){0};
    if (*board->workload->shape)
        APPEND(arena, chart->notes) = format(arena, "Input: %s.", workload_shape(arena, board, with_labels));
}

struct chart *new_chart(struct arena *arena, const struct board *board, enum chart_kind kind,
                        const char *what, const char *subtitle)
{
    const struct contest *const contest = board->contest;
    const char *const machine = label_value(board->race->labels, MACHINE_LABEL);
    struct chart *const chart = NEW(arena, struct chart, 1);
    *chart = (struct chart){
        .kind = kind,
        .stem = file_stem(arena, board, what),
        .run = contest->selection->label,
        .subtitle = subtitle,
        .footnote = format(arena, "%s · %s", machine ? machine : contest->header->machine.processor,
                           contest->selection->compilers),
    };
    describe_input(arena, chart, board, true);
    return chart;
}

/* What a chart's point stands for. `board` is NULL where a line has no such point. */
struct source {
    const struct board *board;
    const struct rival *rival;
};

static struct point point_of(struct arena *arena, struct source source, enum metric quantity, bool by_item)
{
    const struct entry *const entry = source.board ? source.board->entries[source.rival->index] : NULL;
    if (!entry_has_time(entry))
        return (struct point){.y = NOT_MEASURED, .hover = absence(entry), .value = absence(entry)};
    const struct estimate value = quantity_of(source.board, source.rival, quantity);
    const double items = by_item ? fmax(1, (double)source.board->race->size) : 1;
    struct point point = {0, value.middle / items, value.low / items, value.high / items};
    point.value = point.y < 0 ? "not measured" : figure(arena, point.y, quantity_unit(quantity));
    struct string hover = string_new(arena);
    put(&hover, point.value);
    if (value.bounded)
        put_format(&hover, " (%s)", figure_range(arena, point.low, point.high, UNIT_TIME));
    if (quantity == METRIC_TIME && source.board->contest->problem->counts_bytes)
        put_item(&hover, ", ", speed_figure(arena, source.board, entry));
    point.hover = hover.text;
    return point;
}

/* Whether it has several lines, and they are all within 1% of the first. */
static bool lines_are_alike(const struct chart *chart)
{
    foreach (curve, chart->curves)
        for (size_t i = 0; i < curve.points.count; i++) {
            const double first = chart->curves.items[0].points.items[i].y;
            if (curve.points.items[i].y >= 0 && fabs(curve.points.items[i].y - first) > 0.01 * first)
                return false;
        }
    return chart->curves.count > 1;
}

/* "a, b: too slow at 1M items." */
static void explain_gaps(struct arena *arena, struct chart *chart)
{
    struct remarks gaps = {0};
    foreach (curve, chart->curves) {
        bool was_drawn = true;
        foreach (point, curve.points) {
            if (point.y < 0 && was_drawn)
                add_remark(arena, &gaps, curve.label, format(arena, "%s%s", point.value, point.where));
            was_drawn = point.y >= 0;
        }
    }
    gaps.count = smaller(gaps.count, MOST_GAP_NOTES);
    foreach (gap, gaps)
        APPEND(arena, chart->notes) = format(arena, "%s: %s.", names_joined(arena, &gap.subjects), gap.text);
}

/* Says how to read the chart. False if it is not worth showing. */
static bool finish_chart(struct arena *arena, struct chart *chart, enum metric quantity)
{
    const bool bars = chart->kind == CHART_BARS;
    const char *const scale = bars ? "" : " Log scale.";
    chart->y.unit = quantity_unit(quantity);
    if (!bars)
        explain_gaps(arena, chart);
    APPEND(arena, chart->notes) =
        quantity == METRIC_TIME ? format(arena, "Lower is faster.%s %s show the 99%% range of each mean.",
                                         scale, bars ? "Black lines" : "Bands")
                                : format(arena, "Lower is better.%s", scale);
    return chart->y.most > 0 &&
           (quantity == METRIC_TIME || chart->x.names.count > 0 || !lines_are_alike(chart));
}

/* The rival's name; along one of its own labels, what it shares with the others of its line. */
static const char *line_name(struct arena *arena, struct source source, const char *label, bool several_races)
{
    const struct entry *const entry = source.rival->first;
    struct string name = string_new(arena);
    if (label && label_value(entry->labels, label)) {
        put(&name, entry->family);
        put_item(&name, " ", labels_text(arena, entry->labels, label));
        put(&name, several_races ? source.board->place : "");
    } else {
        put(&name, source.rival->name);
        put_item(&name, " ",
                 label ? labels_text(arena, without_machine(source.board->race->labels), label) : "");
    }
    return unmarked(arena, name.text);
}

/* The sources of a chart's points, by line and by step along the x axis. */
struct source_table {
    struct names lines;
    struct names steps;
    size_t colours[MOST_LINES];
    struct source *sources[MOST_LINES];
};

static struct source_table sources_of(struct arena *arena, struct boards boards, struct rivals rivals,
                                      const char *label)
{
    struct source_table table = {0};
    foreach (board, boards)
        foreach (rival, rivals) {
            const struct labels race_labels = without_machine(board->race->labels);
            const char *const own = label ? label_value(rival->first->labels, label) : NULL;
            const char *value =
                label ? label_value(race_labels, label) : format(arena, "%zu", board->race->size);
            value = own ? own : value;
            if (!value)
                continue;
            const char *const name = line_name(arena, (struct source){board, rival}, label, boards.count > 1);
            const size_t step = add_once(arena, &table.steps, value);
            if (table.lines.count == MOST_LINES && !names_hold(&table.lines, name))
                continue;
            const size_t line = add_once(arena, &table.lines, name);
            const bool is_one_rival = !own && (!label || race_labels.count == 1);
            if (!table.sources[line])
                table.sources[line] = NEW(arena, struct source, boards.count + rivals.count);
            table.colours[line] = is_one_rival ? rival->colour : line;
            table.sources[line][step] = (struct source){board, rival};
        }
    return table;
}

/* A line through the races that have the judge's limit on the score, or the bound that no method can beat. */
static void add_guide(struct arena *arena, struct chart *chart, struct boards series, bool limit)
{
    struct curve *curve = NULL;
    foreach (board, series) {
        const double value = limit ? board->race->score_limit : board->race->score_bound;
        if (value <= 0 || !board->race->size)
            continue;
        if (!curve)
            curve = chart_curve(arena, chart, limit ? CURVE_DASHED : CURVE_DOTTED,
                                limit ? "judge's limit" : "least possible on the worst input", 0);
        chart_point(
            arena, chart, curve,
            (struct point){(double)board->race->size, value, .value = figure(arena, value, UNIT_NUMBER)});
    }
    /* A line needs two points. */
    if (curve && curve->points.count == 1 && chart->kind == CHART_CURVES)
        chart_point(arena, chart, curve,
                    (struct point){curve->points.items->x / 1.5, curve->points.items->y});
}

static void add_size_axis(struct arena *arena, struct chart *chart, struct boards series,
                          enum metric quantity)
{
    const struct contest *const contest = contest_of(series);
    if (quantity == METRIC_SCORE) {
        add_guide(arena, chart, series, true);
        add_guide(arena, chart, series, false);
    }
    chart->x.unit = contest->problem->counts_bytes ? UNIT_BYTES : UNIT_SIZE;
    chart->x_title = is_kind(contest, KIND_BENCHMARKS)
                         ? "argument"
                         : format(arena, "size, in %s", contest->problem->items);
    chart->marked_x = (double)contest->problem->judge_size;
    if (chart->marked_x >= chart->x.least && chart->marked_x <= chart->x.most)
        chart->marked_label = "the puzzle's own size";
}

struct chart *line_chart(struct arena *arena, struct boards boards, struct rivals rivals, const char *label,
                         enum metric quantity)
{
    const struct board *const first = boards.items[0];
    if (!label && (boards.count == 1 || rivals.count > MOST_LINES))
        rivals = in_order(arena, rivals, rank(arena, boards, rivals, METRIC_TIME));
    const struct source_table table = sources_of(arena, boards, rivals, label);
    const bool bars = table.steps.count == 1;
    const bool by_item = !label && !bars && quantity == METRIC_TIME && first->race->operations <= 0 &&
                         !first->race->totals && !is_kind(first->contest, KIND_BENCHMARKS);
    const char *const y_title = by_item ? format(arena, "Time per %s", first->contest->problem->item)
                                        : quantity_title(arena, first, quantity);
    const char *const at_size = first->race->size == last_board(boards)->race->size ? first->at_size : "";
    struct chart *const chart = new_chart(arena, first, bars ? CHART_BARS : CHART_CURVES,
                                          format(arena, "%s %s", file_word(first, quantity), or_empty(label)),
                                          format(arena, "%s%s", y_title, at_size));
    if (label && label_value(first->race->labels, label) && !bars)
        describe_input(arena, chart, first, false);
    chart->x_title = label;
    chart->x.names = label ? table.steps : (struct names){0};
    for (size_t line = 0; line < table.lines.count; line++) {
        struct curve *const curve =
            chart_curve(arena, chart, CURVE_RIVAL, table.lines.items[line], table.colours[line]);
        for (size_t step = 0; step < table.steps.count; step++) {
            const struct source source = table.sources[line][step];
            struct point point = point_of(arena, source, quantity, by_item);
            point.x = label ? named_position(chart->x, step) : (double)source.board->race->size;
            point.where =
                label ? format(arena, " at %s=%s", label, table.steps.items[step]) : source.board->at_size;
            chart_point(arena, chart, curve, point);
        }
    }
    if (table.lines.count == MOST_LINES && rivals.count > MOST_LINES)
        APPEND(arena, chart->notes) = format(arena, "At most %d are drawn; summary.csv has all.", MOST_LINES);
    if (!finish_chart(arena, chart, quantity))
        return NULL;
    if (!label)
        add_size_axis(arena, chart, boards, quantity);
    return chart;
}

struct chart *pair_chart(struct arena *arena, struct boards series, const struct rival *one,
                         const struct rival *other)
{
    const struct rival *two[] = {one, other};
    struct chart *const chart = line_chart(arena, series, (struct rivals){2, two}, NULL, METRIC_TIME);
    /* The file's name must not depend on who won. */
    const size_t later = one->index < other->index;
    if (chart) {
        chart->stem =
            file_stem(arena, series.items[0],
                      format(arena, "%s against %s", two[later]->plain_name, two[!later]->plain_name));
        chart->small = true;
    }
    return chart;
}

struct chart *scatter_chart(struct arena *arena, const struct board *board, enum metric quantity)
{
    const struct rivals rivals = in_order(arena, board->contest->rivals, rank_race(arena, board));
    struct chart *const chart =
        new_chart(arena, board, CHART_CURVES, format(arena, "%s against time", file_word(board, quantity)),
                  format(arena, "%s against time%s", quantity_title(arena, board, quantity), board->at_size));
    chart->x_title = quantity_title(arena, board, METRIC_TIME);
    chart->x.unit = UNIT_TIME;
    foreach (rival, rivals) {
        struct point point = point_of(arena, (struct source){board, rival}, quantity, false);
        point.ringed = chart->curves.count < MOST_LINES && is_best_trade_off(board, rival, quantity);
        if (point.y < 0 || (rivals.count > MOST_LINES && !point.ringed))
            continue;
        point.x = quantity_of(board, rival, METRIC_TIME).middle;
        point.where = "";
        point.hover = format(arena, "%s; %s", point.hover, figure(arena, point.x, UNIT_TIME));
        chart_point(arena, chart,
                    chart_curve(arena, chart, CURVE_RIVAL, unmarked(arena, rival->name), rival->colour),
                    point);
    }
    if (chart->curves.count < 2 || !finish_chart(arena, chart, quantity))
        return NULL;
    chart_curve(arena, chart, CURVE_RING, "nothing surely beats it on both", 0);
    return chart;
}
