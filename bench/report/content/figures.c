#include "bench/report/content/figures.h"

#include "bench/report/base/markup.h"
#include "bench/report/content/tables.h"
#include "bench/stats/standings.h"

#include <math.h>
#include <string.h>

#define LIMIT_LABEL "judge's limit"
#define BOUND_LABEL "counting bound (worst input)"

enum quantity { QUANTITY_TIME, QUANTITY_MEMORY, QUANTITY_SCORE };

static struct chart *new_chart(struct arena *arena, struct subject subject, enum chart_kind kind,
                               const char *what, const char *subtitle)
{
    const struct contest *const contest = subject.contest;
    const struct series *const series = subject.series;
    const char *const file = series->from_file ? strrchr(series->workload, '/') : NULL;
    const char *const kind_word = contest->kind == RACE_PROCESSES    ? "processes"
                                  : contest->kind == RACE_ALLOCATORS ? "allocators"
                                                                     : "";
    struct chart *const chart = NEW(arena, struct chart, 1);
    *chart = (struct chart){
        .kind = kind,
        .name = format(arena, "%s %s %.40s %s %s %s %s", series->problem, series->variant,
                       file ? file : series->workload, kind_word, subject.allocator ? subject.allocator : "",
                       what, contest->source->label),
        .title = unmarked(arena,
                          format(arena, "%s · %s", contest_name(arena, contest), series_name(arena, series))),
        .subtitle = subject.allocator ? format(arena, "%s, with %s", subtitle, subject.allocator) : subtitle,
        .x_title = contest->problem->items,
        .x.unit = UNIT_SIZE,
    };
    return chart;
}

static const char *footnote(struct arena *arena, const struct contest *contest, const char *about)
{
    const struct run_header *const header = &contest->source->shown.header;
    return format(arena, "%s · %s · %s · cranebench %s", about, header->machine.processor,
                  header->build.compiler, header->build.version);
}

static bool takes_part(struct subject subject, const struct runner *runner)
{
    return !subject.allocator || strcmp(subject.allocator, runner->allocator) == 0;
}

static const char *label_of(struct arena *arena, struct subject subject, const struct runner *runner,
                            const char *remark)
{
    struct string remarks = string_new(arena);
    put_item(&remarks, ", ", runner_traits(arena, runner));
    put_item(&remarks, ", ", remark);
    const char *const name =
        subject.allocator ? runner->note->name : unmarked(arena, runner_name(arena, runner));
    return cell_line(arena, &(struct cell){name, remarks.text});
}

static const char *remark_on(const struct entry *entry)
{
    return entry->status == STATUS_UNCONFIRMED ? status_name(entry->status) : "";
}

static struct curve *runner_curve(struct arena *arena, struct chart *chart, const struct runner *runner,
                                  const char *label)
{
    struct curve *const curve = chart_curve(arena, chart, CURVE_RUNNER, label);
    curve->place = runner->note->place;
    return curve;
}

static const char *hover(struct arena *arena, const struct contest *contest, const struct race *race,
                         const struct entry *entry, const char *values)
{
    return unmarked(arena, format(arena, "%s at %s: %s", runner_name(arena, runner_of(contest, entry)),
                                  counted(arena, race->size, contest->problem->item, contest->problem->items),
                                  values));
}

static const char *time_words(struct arena *arena, const struct entry *entry)
{
    const struct cell cell = time_cell(arena, entry);
    return cell_line(arena, &cell);
}

/* Its y is below zero if it was not measured. */
static struct point point_of(struct arena *arena, const struct contest *contest, const struct race *race,
                             const struct entry *entry, enum quantity quantity, bool per_item)
{
    struct point point = {(double)race->size};
    struct string values = string_new(arena);
    if (quantity == QUANTITY_TIME) {
        const struct estimate time = entry_time(entry);
        const double items = per_item ? fmax(1, point.x) : 1;
        point = (struct point){point.x, time.middle / items, time.low / items, time.high / items};
        point.value = figure(arena, point.y, UNIT_TIME);
        put(&values, time_words(arena, entry));
        if (per_item)
            put_format(&values, ", %s per %s", point.value, contest->problem->item);
    } else if (quantity == QUANTITY_MEMORY) {
        point.y = (double)(race->kind == RACE_PROCESSES ? entry->metrics[METRIC_RESIDENT]
                                                        : entry->metrics[METRIC_PEAK]);
        point.value = figure(arena, point.y, UNIT_BYTES);
        put(&values, point.value);
        if (entry->metrics[METRIC_ALLOCATIONS] >= 0)
            put_format(
                &values, ", %s",
                counted(arena, (size_t)entry->metrics[METRIC_ALLOCATIONS], "allocation", "allocations"));
        if (entry->metrics[METRIC_HELD] >= 0)
            put_format(&values, ", %s held", figure(arena, entry->metrics[METRIC_HELD], UNIT_BYTES));
    } else {
        point.y = entry->metrics[METRIC_SCORE];
        point.value = figure(arena, point.y, UNIT_NUMBER);
        put_format(&values, "%s %s", point.value, contest->problem->score);
    }
    point.hover = hover(arena, contest, race, entry, values.text);
    return point;
}

/* Bytes that the peak leaves out. */
static const char *tables_remark(struct arena *arena, const struct runner *runner, enum quantity quantity,
                                 enum race_kind kind)
{
    if (quantity != QUANTITY_MEMORY || kind == RACE_PROCESSES || !runner->note->table_bytes)
        return "";
    return format(arena, "+ %s of tables", figure(arena, (double)runner->note->table_bytes, UNIT_BYTES));
}

static void add_runner(struct arena *arena, struct chart *chart, struct subject subject,
                       const struct runner *runner, enum quantity quantity)
{
    const bool bars = chart->kind == CHART_BARS;
    struct curve *curve = NULL;
    const char *doubt = "";
    for (size_t i = 0; i < (bars ? 1 : subject.series->race_count); i++) {
        const struct race *const race = subject.series->races[i];
        const struct entry *const entry = timed_entry(race, runner);
        if (!entry)
            continue;
        const struct point point = point_of(arena, subject.contest, race, entry, quantity, !bars);
        if (point.y < 0)
            continue;
        if (!curve)
            curve = runner_curve(arena, chart, runner, "");
        if (entry->status == STATUS_UNCONFIRMED)
            doubt = bars ? remark_on(entry) : "some unconfirmed";
        chart_point(arena, chart, curve, point);
    }
    if (!curve)
        return;
    struct string remarks = string_new(arena);
    put_item(&remarks, ", ", doubt);
    put_item(&remarks, ", ", curve->point_count ? "" : quantity == QUANTITY_MEMORY ? "no heap" : "none");
    put_item(&remarks, ", ", tables_remark(arena, runner, quantity, subject.contest->kind));
    curve->label = label_of(arena, subject, runner, remarks.text);
}

static void sort_bars(struct chart *chart)
{
    for (size_t i = 1; i < chart->curve_count; i++) {
        const struct curve bar = chart->curves[i];
        size_t slot = i;
        for (; slot > 0 && chart->curves[slot - 1].points->y > bar.points->y; slot--)
            chart->curves[slot] = chart->curves[slot - 1];
        chart->curves[slot] = bar;
    }
}

static struct chart *quantity_chart(struct arena *arena, struct subject subject, enum quantity quantity,
                                    const char *what, const char *subtitle)
{
    const struct contest *const contest = subject.contest;
    const bool bars = has_one_size(subject.series);
    if (bars)
        subtitle =
            format(arena, "%s at %s", subtitle, size_name(arena, contest, subject.series->races[0]->size));
    struct chart *const chart = new_chart(arena, subject, bars ? CHART_BARS : CHART_CURVES, what, subtitle);
    chart->y.unit = quantity == QUANTITY_TIME     ? UNIT_TIME
                    : quantity == QUANTITY_MEMORY ? UNIT_BYTES
                                                  : UNIT_NUMBER;
    chart->marked_x = (double)contest->problem->judge_size;
    chart->marked_label = format(arena, "judge's size, %s", figure(arena, chart->marked_x, UNIT_NUMBER));
    for (size_t i = 0; i < contest->runner_count; i++)
        if (takes_part(subject, &contest->runners[i]))
            add_runner(arena, chart, subject, &contest->runners[i], quantity);
    if (bars)
        sort_bars(chart);
    return chart->y.most > 0 ? chart : NULL;
}

struct chart *time_chart(struct arena *arena, struct subject subject)
{
    const char *const subtitle =
        has_one_size(subject.series) ? "Time" : format(arena, "Time per %s", subject.contest->problem->item);
    struct chart *const chart = quantity_chart(arena, subject, QUANTITY_TIME, "time", subtitle);
    if (chart)
        chart->footnote = footnote(arena, subject.contest, "Medians with 99% intervals; lower is faster");
    return chart;
}

struct chart *memory_chart(struct arena *arena, struct subject subject)
{
    return quantity_chart(arena, subject, QUANTITY_MEMORY, "memory",
                          subject.contest->kind == RACE_PROCESSES ? "Peak resident memory"
                                                                  : "Peak heap memory");
}

/* A line through the races that have the value. Where only one has, a short level line; for bars, a bar. */
static void add_guide(struct arena *arena, struct chart *chart, const struct series *series, bool limit)
{
    struct curve *curve = NULL;
    for (size_t i = 0; i < (chart->kind == CHART_BARS ? 1 : series->race_count); i++) {
        const struct race *const race = series->races[i];
        const double value = limit ? race->score_limit : race->score_bound;
        if (value <= 0 || !race->size)
            continue;
        if (!curve)
            curve = chart_curve(arena, chart, limit ? CURVE_DASHED : CURVE_DOTTED,
                                limit ? LIMIT_LABEL : BOUND_LABEL);
        chart_point(arena, chart, curve,
                    (struct point){(double)race->size, value, .value = figure(arena, value, UNIT_NUMBER)});
    }
    if (curve && curve->point_count == 1 && chart->kind == CHART_CURVES)
        chart_point(arena, chart, curve, (struct point){curve->points->x / 1.5, curve->points->y});
}

struct chart *score_chart(struct arena *arena, struct subject subject)
{
    const char *const score = subject.contest->problem->score;
    struct chart *const chart =
        *score ? quantity_chart(arena, subject, QUANTITY_SCORE, score, capitalised(arena, score)) : NULL;
    if (chart) {
        add_guide(arena, chart, subject.series, true);
        add_guide(arena, chart, subject.series, false);
        chart->footnote = footnote(arena, subject.contest, "Means over the same inputs; lower is better");
    }
    return chart;
}

/* Whether nothing else is surely better in one way and no worse in the other. */
static bool is_best_trade_off(const struct race *race, const struct entry *entry)
{
    for (const struct entry *other = race->entries; other < race->entries + race->entry_count; other++) {
        if (!status_is_timed(other->status) || other->metrics[METRIC_SCORE] < 0 ||
            other->metrics[METRIC_SCORE] > entry->metrics[METRIC_SCORE])
            continue;
        const enum verdict verdict = compare_entries(other, entry).verdict;
        if (verdict == VERDICT_FASTER ||
            (verdict == VERDICT_SAME && other->metrics[METRIC_SCORE] < entry->metrics[METRIC_SCORE]))
            return false;
    }
    return true;
}

static void add_level(struct arena *arena, struct chart *chart, enum curve_style style, const char *label,
                      double value, struct axis across)
{
    if (value <= 0)
        return;
    struct curve *const curve = chart_curve(arena, chart, style, label);
    chart_point(arena, chart, curve, (struct point){across.least / 1.5, value});
    chart_point(arena, chart, curve, (struct point){across.most * 1.5, value});
}

struct chart *trade_off_chart(struct arena *arena, struct subject subject)
{
    const struct contest *const contest = subject.contest;
    const char *const score = contest->problem->score;
    const struct race *race = showcase(subject.series);
    for (size_t i = 0; i < subject.series->race_count; i++)
        if (subject.series->races[i]->size == contest->problem->judge_size)
            race = subject.series->races[i];
    struct chart *const chart = new_chart(arena, subject, CHART_CURVES, "trade-off",
                                          format(arena, "%s against time at %s", capitalised(arena, score),
                                                 size_name(arena, contest, race->size)));
    chart->x_title = "time";
    chart->x.unit = UNIT_TIME;
    chart->y.unit = UNIT_NUMBER;
    for (const struct runner *runner = contest->runners; runner < contest->runners + contest->runner_count;
         runner++) {
        const struct entry *const entry = takes_part(subject, runner) ? timed_entry(race, runner) : NULL;
        if (!entry || entry->metrics[METRIC_SCORE] <= 0)
            continue;
        const char *const values =
            format(arena, "%s %s in %s", figure(arena, entry->metrics[METRIC_SCORE], UNIT_NUMBER), score,
                   time_words(arena, entry));
        chart_point(arena, chart,
                    runner_curve(arena, chart, runner, label_of(arena, subject, runner, remark_on(entry))),
                    (struct point){entry_time(entry).middle, entry->metrics[METRIC_SCORE],
                                   .ringed = is_best_trade_off(race, entry),
                                   .hover = hover(arena, contest, race, entry, values)});
    }
    if (!*score || chart->curve_count < 2)
        return NULL;
    const struct axis across = chart->x;
    chart_curve(arena, chart, CURVE_RING, "best trade-offs");
    add_level(arena, chart, CURVE_DASHED, LIMIT_LABEL, race->score_limit, across);
    add_level(arena, chart, CURVE_DOTTED, BOUND_LABEL, race->score_bound, across);
    return chart;
}

struct chart *allocator_chart(struct arena *arena, struct subject subject)
{
    const struct contest *const contest = subject.contest;
    const struct race *const race = showcase(subject.series);
    struct chart *const chart =
        new_chart(arena, subject, CHART_BARS, "ratio",
                  format(arena, "Time over that with %s, at %s", contest->allocators[0],
                         size_name(arena, contest, race->size)));
    for (const struct runner *runner = contest->runners; runner < contest->runners + contest->runner_count;
         runner++) {
        const struct entry *const entry = timed_entry(race, runner);
        const struct entry *const first =
            timed_entry(race, &(struct runner){runner->note, contest->allocators[0]});
        if (!entry || !first)
            continue;
        const struct estimate ratio = compare_entries(entry, first).ratio;
        const char *const name = unmarked(arena, runner_name(arena, runner));
        chart_point(
            arena, chart,
            runner_curve(arena, chart, runner, cell_line(arena, &(struct cell){name, remark_on(entry)})),
            (struct point){0, ratio.middle, ratio.low, ratio.high,
                           .hover = hover(arena, contest, race, entry, time_words(arena, entry)),
                           .value = figure(arena, ratio.middle, UNIT_RATIO)});
    }
    return chart->curve_count && contest->allocator_count > 1 ? chart : NULL;
}
