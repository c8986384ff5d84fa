#include "bench/report/content/figures.h"

#include <math.h>

/* More lines or bars than this cannot be told apart. */
enum { MOST_LINES = 24 };

static double memory_of(const struct entry *entry)
{
    if (has_metric(entry, METRIC_ITEM_BYTES) || !has_metric(entry, METRIC_PEAK))
        return entry_figure(entry,
                            has_metric(entry, METRIC_ITEM_BYTES) ? METRIC_ITEM_BYTES : METRIC_RESIDENT);
    return entry_figure(entry, METRIC_PEAK) + fmax(0, entry_figure(entry, METRIC_PREPARED)) +
           fmax(0, entry_figure(entry, METRIC_OFF_HEAP));
}

static bool counts_item_bytes(const struct race *race)
{
    for (size_t i = 0; i < race->entry_count; i++)
        if (has_metric(&race->entries[i], METRIC_ITEM_BYTES))
            return true;
    return false;
}

struct estimate quantity_of(const struct board *board, const struct rival *rival, enum metric quantity)
{
    const struct entry *const entry = timed_entry(board, rival);
    const double count = board->race->operations > 0 ? board->race->operations : 1;
    if (entry && quantity == METRIC_TIME) {
        const struct estimate time = entry_time(entry);
        return (struct estimate){time.middle / count, time.low / count, time.high / count, time.bounded};
    }
    double value = NOT_MEASURED;
    if (entry && quantity != MEMORY)
        value = entry_figure(entry, quantity);
    else if (entry && (has_metric(entry, METRIC_ITEM_BYTES) || !counts_item_bytes(board->race)))
        value = memory_of(entry);
    return (struct estimate){value, value, value};
}

const char *quantity_title(struct arena *arena, const struct board *board, enum metric quantity)
{
    const struct problem_note *const problem = board->contest->problem;
    if (quantity == MEMORY)
        return counts_item_bytes(board->race) ? format(arena, "Memory per %s", problem->item) : "Memory";
    if (quantity == METRIC_TIME && (board->race->totals || board->race->operations > 0))
        return board->race->totals ? "Total time" : "Time per operation";
    return quantity == METRIC_SCORE && *problem->score ? capitalised(arena, problem->score)
                                                       : metric_rows[quantity].title;
}

enum unit quantity_unit(enum metric quantity)
{
    return quantity == MEMORY ? UNIT_BYTES : metric_rows[quantity].unit;
}

const char *speed_figure(struct arena *arena, const struct board *board, const struct entry *entry)
{
    return format(arena, "%s GB/s",
                  figure(arena, (double)board->race->size / entry_time(entry).middle, UNIT_NUMBER));
}

struct chart *new_chart(struct arena *arena, const struct board *board, enum chart_kind kind,
                        const char *what, const char *subtitle)
{
    const struct contest *const contest = board->contest;
    const struct run_header *const header = &contest->selection->shown.header;
    const struct race *const race = board->race;
    const char *const machine = label_value(race->labels, MACHINE_LABEL);
    const char *const file = race->from_file ? strrchr(race->workload, '/') : NULL;
    struct string title = string_new(arena);
    put(&title, contest_name(arena, contest));
    put_item(&title, " · ", series_name(arena, board));
    struct chart *const chart = NEW(arena, struct chart, 1);
    *chart = (struct chart){
        .kind = kind,
        .family = format(arena, "%s %s %.40s %s %s", race->problem, race->variant,
                         file ? file : race->workload, kind_word(contest), what),
        .title = unmarked(arena, title.text),
        .subtitle = subtitle,
        .footnote = format(arena, "%s · %s", machine ? machine : header->machine.processor,
                           contest->selection->compilers),
    };
    chart->name = format(arena, "%s %s", chart->family, contest->selection->label);
    if (*board->workload->shape)
        names_add(arena, &chart->notes, format(arena, "Input: %s.", workload_shape(arena, board->workload)));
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

/* Ends the chart: says why lines have gaps and how to read it. NULL if it is not worth showing. */
static struct chart *finished(struct arena *arena, struct chart *chart, enum metric quantity)
{
    struct stories gaps = {0};
    bool alike = quantity != METRIC_TIME && chart->curve_count > 1 && chart->x.names.count == 0;
    for (const struct curve *curve = chart->curves; curve < chart->curves + chart->curve_count; curve++)
        for (size_t i = 0; i < curve->point_count; i++) {
            const struct point *const point = &curve->points[i];
            const double first = chart->curves->points[i].y;
            alike &= point->y < 0 || fabs(point->y - first) <= 0.01 * first;
            if (point->y < 0 && chart->kind == CHART_CURVES && (i == 0 || point[-1].y >= 0))
                tell(arena, &gaps, curve->label, format(arena, "%s%s", point->value, point->where));
        }
    for (size_t i = 0; i < gaps.told.count && i < 4; i++)
        names_add(arena, &chart->notes,
                  format(arena, "%s: %s.", names_joined(arena, &gaps.names[i]), gaps.told.items[i]));
    const bool ranges = quantity == METRIC_TIME;
    chart->y.unit = quantity_unit(quantity);
    names_add(arena, &chart->notes,
              format(arena, "Lower is %s.%s%s", ranges ? "faster" : "better",
                     chart->kind == CHART_BARS ? "" : " Log scale.",
                     !ranges                     ? ""
                     : chart->kind == CHART_BARS ? " Black lines show the 99% range of each mean."
                                                 : " Bands show the 99% range of each mean."));
    return chart->y.most > 0 && !alike ? chart : NULL;
}

/* The rival's name; along one of its own labels, what it shares with the others of its line. */
static const char *line_name(struct arena *arena, struct source source, const char *label, bool several_races)
{
    const struct entry *const entry = source.rival->first;
    const bool is_own_label = label && label_value(entry->labels, label);
    const struct labels labels = is_own_label ? entry->labels : without_machine(source.board->race->labels);
    struct string name = string_new(arena);
    put(&name, is_own_label ? entry->family : unmarked(arena, rival_name(arena, source.rival)));
    for (const struct label *other = labels.items; label && other < labels.items + labels.count; other++)
        if (!same_text(other->name, label))
            put_item(&name, " ", format(arena, "%s=%s", other->name, other->value));
    put(&name, is_own_label && several_races ? unmarked(arena, race_place(arena, source.board)) : "");
    return name.text;
}

/* Lines by steps along the x axis. */
struct lattice {
    struct names lines;
    struct names steps;
    size_t places[MOST_LINES];
    struct source *sources[MOST_LINES]; /* for each step */
};

static struct lattice lattice_of(struct arena *arena, struct boards boards, struct rivals rivals,
                                 const char *label)
{
    struct lattice lattice = {0};
    for (size_t i = 0; i < boards.count; i++)
        for (size_t j = 0; j < rivals.count; j++) {
            const struct source source = {boards.all[i], rivals.all[j]};
            const char *const own = label ? label_value(source.rival->first->labels, label) : NULL;
            const char *const value = own     ? own
                                      : label ? label_value(source.board->race->labels, label)
                                              : format(arena, "%zu", source.board->race->size);
            if (!value)
                continue;
            const char *const name = line_name(arena, source, label, boards.count > 1);
            const size_t step = add_once(arena, &lattice.steps, value);
            if (lattice.lines.count == MOST_LINES && !names_hold(&lattice.lines, name))
                continue;
            const size_t line = add_once(arena, &lattice.lines, name);
            if (!lattice.sources[line])
                lattice.sources[line] = NEW(arena, struct source, boards.count + rivals.count);
            lattice.places[line] = own || (label && without_machine(source.board->race->labels).count > 1)
                                       ? line
                                       : source.rival->place;
            lattice.sources[line][step] = source;
        }
    return lattice;
}

/* A line through the races that have the judge's limit on the score, or the bound that no method can beat. */
static void add_guide(struct arena *arena, struct chart *chart, struct boards series, bool limit)
{
    struct curve *curve = NULL;
    for (size_t i = 0; i < series.count; i++) {
        const struct race *const race = series.all[i]->race;
        const double value = limit ? race->score_limit : race->score_bound;
        if (value <= 0 || !race->size)
            continue;
        if (!curve)
            curve = chart_curve(arena, chart, limit ? CURVE_DASHED : CURVE_DOTTED,
                                limit ? "judge's limit" : "least possible on the worst input");
        chart_point(arena, chart, curve,
                    (struct point){(double)race->size, value, .value = figure(arena, value, UNIT_NUMBER)});
    }
    if (curve && curve->point_count == 1 && chart->kind == CHART_CURVES)
        chart_point(arena, chart, curve, (struct point){curve->points->x / 1.5, curve->points->y});
}

static const char *file_word(const struct board *board, enum metric quantity)
{
    if (quantity == METRIC_SCORE)
        return board->contest->problem->score;
    return quantity == METRIC_TIME ? "time" : quantity == MEMORY ? "memory" : metric_rows[quantity].key;
}

static void set_size_axis(struct arena *arena, struct chart *chart, const struct contest *contest)
{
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
    const struct board *const first = boards.all[0];
    const struct contest *const contest = first->contest;
    if (!label && (boards.count == 1 || rivals.count > MOST_LINES))
        rivals = in_order(arena, rivals, rank(arena, boards, rivals, METRIC_TIME));
    const struct lattice lattice = lattice_of(arena, boards, rivals, label);
    const bool bars = lattice.steps.count == 1;
    const bool by_item = !label && !bars && quantity == METRIC_TIME && first->race->operations <= 0 &&
                         !first->race->totals && !is_kind(contest, KIND_BENCHMARKS);
    const char *const title = by_item ? format(arena, "Time per %s", contest->problem->item)
                                      : quantity_title(arena, first, quantity);
    /* Labels that are on the x axis or in the lines' names stay out of the title. */
    struct race race = *first->race;
    struct board titled = *first;
    titled.race = &race;
    race.labels.count = label && label_value(race.labels, label) ? 0 : race.labels.count;
    struct chart *const chart = new_chart(
        arena, &titled, bars ? CHART_BARS : CHART_CURVES,
        format(arena, "%s %s", file_word(first, quantity), or_empty(label)),
        format(arena, "%s%s", title,
               first->race->size == boards.all[boards.count - 1]->race->size ? at_size(arena, first) : ""));
    chart->x_title = label;
    chart->x.names = label ? lattice.steps : (struct names){0};
    for (size_t line = 0; line < lattice.lines.count; line++) {
        struct curve *const curve = chart_curve(arena, chart, CURVE_RIVAL, lattice.lines.items[line]);
        curve->place = lattice.places[line];
        for (size_t step = 0; step < lattice.steps.count; step++) {
            const struct source source = lattice.sources[line][step];
            struct point point = point_of(arena, source, quantity, by_item);
            point.x = label ? named_position(chart->x, step) : (double)source.board->race->size;
            point.where = label ? format(arena, " at %s=%s", label, lattice.steps.items[step])
                                : at_size(arena, source.board);
            chart_point(arena, chart, curve, point);
        }
    }
    if (lattice.lines.count == MOST_LINES && rivals.count > MOST_LINES)
        names_add(arena, &chart->notes,
                  format(arena, "At most %d are drawn; summary.csv has all.", MOST_LINES));
    if (!finished(arena, chart, quantity))
        return NULL;
    if (!label && quantity == METRIC_SCORE) {
        add_guide(arena, chart, boards, true);
        add_guide(arena, chart, boards, false);
    }
    if (!label)
        set_size_axis(arena, chart, contest);
    return chart;
}

bool is_best_trade_off(const struct board *board, const struct rival *rival, enum metric quantity)
{
    const struct rivals rivals = board->contest->rivals;
    const double own = quantity_of(board, rival, quantity).middle;
    for (size_t i = 0; own >= 0 && i < rivals.count; i++) {
        const double value = quantity_of(board, rivals.all[i], quantity).middle;
        if (rivals.all[i]->fault || value < 0 || value > own ||
            (value == 0 && own > 0 && quantity == METRIC_OUTPUT))
            continue;
        const enum verdict verdict =
            compare(METRIC_TIME, board->entries[i], board->entries[rival->index]).verdict;
        if (verdict == VERDICT_FASTER || (verdict == VERDICT_SAME && value < own))
            return false;
    }
    return own >= 0 && !rival->fault;
}

struct chart *scatter_chart(struct arena *arena, const struct board *board, enum metric quantity)
{
    const struct rivals rivals =
        in_order(arena, board->contest->rivals, rank_race(arena, board, METRIC_TIME));
    struct chart *const chart = new_chart(
        arena, board, CHART_CURVES, format(arena, "%s against time", file_word(board, quantity)),
        format(arena, "%s against time%s", quantity_title(arena, board, quantity), at_size(arena, board)));
    chart->x_title = quantity_title(arena, board, METRIC_TIME);
    chart->x.unit = UNIT_TIME;
    for (size_t i = 0; i < rivals.count; i++) {
        const struct rival *const rival = rivals.all[i];
        struct point point = point_of(arena, (struct source){board, rival}, quantity, false);
        point.ringed = chart->curve_count < MOST_LINES && is_best_trade_off(board, rival, quantity);
        if (point.y < 0 || (rivals.count > MOST_LINES && !point.ringed))
            continue;
        point.x = quantity_of(board, rival, METRIC_TIME).middle;
        point.where = "";
        point.hover = format(arena, "%s; %s", point.hover, figure(arena, point.x, UNIT_TIME));
        struct curve *const curve =
            chart_curve(arena, chart, CURVE_RIVAL, unmarked(arena, rival_name(arena, rival)));
        curve->place = rival->place;
        chart_point(arena, chart, curve, point);
    }
    if (chart->curve_count < 2 || !finished(arena, chart, quantity))
        return NULL;
    chart_curve(arena, chart, CURVE_RING, "nothing beats it on both");
    return chart;
}
