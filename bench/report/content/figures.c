#include "bench/report/content/figures.h"

#include "bench/report/content/tables.h"

#include <math.h>
#include <string.h>

#define LIMIT_LABEL "judge's limit"
#define BOUND_LABEL "counting bound (worst input)"

/* What a chart shows: time, or else the sum of some metrics. */
struct quantity {
    const char *title;
    enum unit unit;
    size_t metric_count;
    enum metric metrics[3];
    bool by_item;     /* divided by the size */
    bool with_tables; /* static tables are added, as no metric has them */
};

static bool has_metric(const struct series *series, enum metric metric)
{
    for (size_t i = 0; i < series->race_count; i++)
        for (size_t j = 0; j < series->races[i]->entry_count; j++)
            if (entry_figure(&series->races[i]->entries[j], metric) >= 0)
                return true;
    return false;
}

static struct quantity memory_of(const struct series *series)
{
    if (has_metric(series, METRIC_ITEM_BYTES))
        return (struct quantity){"Heap for one item held", UNIT_BYTES, 1, {METRIC_ITEM_BYTES}};
    if (!has_metric(series, METRIC_PEAK))
        return (struct quantity){"Peak resident memory", UNIT_BYTES, 1, {METRIC_RESIDENT}};
    const bool all = has_metric(series, METRIC_OFF_HEAP);
    return (struct quantity){all ? "Memory (heap, stack and static)" : "Memory (heap and tables)",
                             UNIT_BYTES,
                             3,
                             {METRIC_PEAK, METRIC_PREPARED, METRIC_OFF_HEAP},
                             .with_tables = !all};
}

static struct quantity score_of(struct arena *arena, const struct contest *contest)
{
    return (struct quantity){capitalised(arena, contest->problem->score), UNIT_NUMBER, 1, {METRIC_SCORE}};
}

static struct chart *new_chart(struct arena *arena, struct subject subject, enum chart_kind kind,
                               const char *what, const char *subtitle)
{
    const struct contest *const contest = subject.contest;
    const struct race *const race = subject.series->races[0];
    const char *const file = race->from_file ? strrchr(race->workload, '/') : NULL;
    const bool usual = contest->kind == RACE_IN_PROCESS || contest->kind == RACE_BENCHMARKS;
    struct string title = string_new(arena);
    put(&title, contest_name(arena, contest));
    put_item(&title, " · ", workload_name(arena, race));
    struct chart *const chart = NEW(arena, struct chart, 1);
    *chart = (struct chart){
        .kind = kind,
        .name = format(arena, "%s %s %.40s %s %s %s %s", race->problem, race->variant,
                       file ? file : race->workload, usual ? "" : contest_kind_name(contest->kind),
                       subject.allocator ? subject.allocator : "", what, contest->selection->label),
        .title = unmarked(arena, title.text),
        .subtitle = subject.allocator ? format(arena, "%s, with %s", subtitle, subject.allocator) : subtitle,
        .x_title = contest->kind == RACE_BENCHMARKS ? "argument" : contest->problem->items,
        .x.unit = UNIT_SIZE,
    };
    return chart;
}

static const char *footnote(struct arena *arena, const struct contest *contest, const char *about)
{
    const struct run_header *const header = &contest->selection->shown.header;
    struct string text = string_new(arena);
    put_format(&text, "%s · %s", about, header->machine.processor);
    put_item(&text, " · ", contest->selection->compilers);
    put_format(&text, " · cranebench %s", header->build.version);
    return text.text;
}

/* Its y is below zero if there is none. */
static struct point point_of(struct arena *arena, const struct contest *contest, const struct race *race,
                             const struct rival *rival, const struct quantity *quantity)
{
    const struct entry *const entry = rival_entry(race, rival);
    const char *const heading = format(arena, "%s%s", quantity->title, at_size(arena, contest, race));
    struct point point = {(double)race->size, NOT_MEASURED, .heading = heading, absence(entry),
                          absence(entry)};
    if (!entry_has_time(entry))
        return point;
    struct string aside = string_new(arena);
    if (quantity->metric_count) {
        point.y = entry_figure(entry, quantity->metrics[0]);
        for (size_t i = 1; point.y >= 0 && i < quantity->metric_count; i++)
            point.y += fmax(0, entry_figure(entry, quantity->metrics[i]));
        if (point.y >= 0 && quantity->with_tables)
            point.y += (double)rival->note->table_bytes;
        if (point.y > entry_figure(entry, quantity->metrics[0]))
            put_format(&aside, "peak heap %s", figure(arena, entry_figure(entry, METRIC_PEAK), UNIT_BYTES));
    } else {
        const struct estimate time = shown_time(race, entry);
        const double items = quantity->by_item ? fmax(1, point.x) : 1;
        point.y = time.middle / items;
        point.low = time.low / items;
        point.high = time.high / items;
        put(&aside, time.bounded ? figure_range(arena, point.low, point.high, UNIT_TIME) : "too few rounds");
        put_item(&aside, ", ", contest->problem->counts_bytes ? speed_figure(arena, race, entry) : "");
    }
    put_item(&aside, ", ", entry->status == STATUS_UNCONFIRMED ? "unconfirmed" : "");
    point.value = point.y < 0 ? "not measured" : figure(arena, point.y, quantity->unit);
    point.hover = cell_line(arena, &(struct cell){point.value, aside.text});
    return point;
}

static struct curve *rival_curve(struct arena *arena, struct chart *chart, struct subject subject,
                                 const struct rival *rival)
{
    struct rival shown = *rival;
    shown.allocator = subject.allocator ? NULL : rival->allocator;
    struct string remarks = string_new(arena);
    put(&remarks, chart->small ? "" : rival_traits(arena, rival));
    size_t unconfirmed = 0;
    for (size_t i = 0; i < subject.series->race_count; i++) {
        const struct entry *const entry = rival_entry(subject.series->races[i], rival);
        unconfirmed += entry && entry->status == STATUS_UNCONFIRMED;
    }
    put_item(&remarks, ", ",
             !unconfirmed                               ? ""
             : unconfirmed < subject.series->race_count ? "some unconfirmed"
                                                        : "unconfirmed");
    const char *const name = unmarked(arena, rival_name(arena, &shown));
    struct curve *const curve =
        chart_curve(arena, chart, CURVE_RIVAL, cell_line(arena, &(struct cell){name, remarks.text}));
    curve->name = name;
    curve->place = rival->note->place;
    return curve;
}

/* Why the curve has no points from the `first` race up to `end`. */
static const char *gap_story(struct arena *arena, struct subject subject, const struct rival *rival,
                             const struct curve *curve, size_t first, size_t end)
{
    const struct series *const series = subject.series;
    const struct entry *const entry = rival_entry(series->races[first], rival);
    struct string story = string_new(arena);
    put(&story, entry && entry->too_slow ? "too slow to time" : curve->points[first].value);
    const char *const from = size_name(arena, subject.contest, series->races[first]->size);
    const char *const to = size_name(arena, subject.contest, series->races[end - 1]->size);
    if (end - first < series->race_count)
        put(&story,
            end - first == 1 ? format(arena, " at %s", from) : format(arena, " from %s to %s", from, to));
    if (entry && entry->status == STATUS_SKIPPED && !entry->too_slow)
        put_format(&story, " (%s)", entry->reason);
    return story.text;
}

static void add_gap_notes(struct arena *arena, struct chart *chart, struct subject subject,
                          const struct rival *const *rivals)
{
    struct stories stories = {0};
    for (size_t i = 0; i < chart->curve_count; i++) {
        const struct curve *const curve = &chart->curves[i];
        for (size_t first = 0, end = 1; first < curve->point_count; first = end++) {
            if (curve->points[first].y >= 0)
                continue;
            while (end < curve->point_count &&
                   same_text(curve->points[end].value, curve->points[first].value))
                end++;
            tell(arena, &stories, curve->name, gap_story(arena, subject, rivals[i], curve, first, end));
        }
    }
    for (size_t i = 0; i < stories.told.count; i++)
        add_once(arena, &chart->notes,
                 format(arena, "%s: %s.", listed(arena, stories.names[i], ", "), stories.told.items[i]));
}

/* A curve for each rival, with a point for each race; its x is the size, or with `against_time` the time. */
static void add_rivals(struct arena *arena, struct chart *chart, struct subject subject,
                       const struct quantity *quantity, bool against_time)
{
    const struct contest *const contest = subject.contest;
    const struct rival **const rivals = NEW(arena, const struct rival *, contest->rival_count);
    chart->y.unit = quantity->unit;
    for (const struct rival *rival = contest->rivals; rival < contest->rivals + contest->rival_count;
         rival++) {
        if (subject.allocator && !same_text(subject.allocator, rival->allocator))
            continue;
        rivals[chart->curve_count] = rival;
        struct curve *const curve = rival_curve(arena, chart, subject, rival);
        for (size_t i = 0; i < (chart->kind == CHART_BARS ? 1 : subject.series->race_count); i++) {
            const struct race *const race = subject.series->races[i];
            struct point point = point_of(arena, contest, race, rival, quantity);
            if (against_time)
                point.x = point.y < 0 ? NOT_MEASURED : shown_time(race, rival_entry(race, rival)).middle;
            if (against_time && point.y >= 0)
                point.hover = format(arena, "%s; %s", point.hover, figure(arena, point.x, UNIT_TIME));
            chart_point(arena, chart, curve, point);
        }
    }
    add_gap_notes(arena, chart, subject, rivals);
}

/* Bars that have no value go last. */
static void sort_bars(struct chart *chart)
{
    for (size_t i = 1; i < chart->curve_count; i++) {
        const struct curve bar = chart->curves[i];
        size_t slot = i;
        for (; slot > 0 && bar.points->y >= 0 &&
               (chart->curves[slot - 1].points->y > bar.points->y || chart->curves[slot - 1].points->y < 0);
             slot--)
            chart->curves[slot] = chart->curves[slot - 1];
        chart->curves[slot] = bar;
    }
}

static struct chart *size_chart(struct arena *arena, struct subject subject, struct quantity quantity,
                                const char *what, bool small)
{
    const struct contest *const contest = subject.contest;
    const bool bars = has_one_size(subject.series);
    const char *const size = bars ? at_size(arena, contest, subject.series->races[0]) : "";
    struct chart *const chart = new_chart(arena, subject, bars ? CHART_BARS : CHART_CURVES, what,
                                          format(arena, "%s%s", quantity.title, size));
    chart->small = small;
    add_rivals(arena, chart, subject, &quantity, false);
    chart->marked_x = (double)contest->problem->judge_size;
    if (bars)
        sort_bars(chart);
    else if (!small && chart->marked_x >= chart->x.least && chart->marked_x <= chart->x.most)
        chart->marked_label = format(arena, "judge's size, %s", figure(arena, chart->marked_x, UNIT_NUMBER));
    return chart->y.most > 0 ? chart : NULL;
}

static struct quantity time_of(struct arena *arena, struct subject subject)
{
    const struct race *const race = subject.series->races[0];
    if (has_one_size(subject.series) || !is_timed_by_item(race))
        return (struct quantity){time_title(race), UNIT_TIME};
    return (struct quantity){format(arena, "Time per %s", subject.contest->problem->item), UNIT_TIME,
                             .by_item = true};
}

struct chart *time_chart(struct arena *arena, struct subject subject)
{
    struct chart *const chart = size_chart(arena, subject, time_of(arena, subject), "time", false);
    if (chart)
        chart->footnote = footnote(arena, subject.contest, "Medians with 99% intervals; lower is faster");
    return chart;
}

struct chart *pair_chart(struct arena *arena, const struct pair *pair)
{
    struct contest two = *pair->contest;
    two.rivals = (struct rival[]){*pair->one, *pair->other};
    two.rival_count = 2;
    struct subject subject = {&two, two.series[0]};
    for (size_t i = 1; series_order(subject.series->races[0], pair->typical.race) != 0; i++)
        subject.series = two.series[i];
    return size_chart(arena, subject, time_of(arena, subject),
                      format(arena, "%s against %s", pair->one->note->name, pair->other->note->name), true);
}

struct chart *memory_chart(struct arena *arena, struct subject subject)
{
    return size_chart(arena, subject, memory_of(subject.series), "memory", false);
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
        *score ? size_chart(arena, subject, score_of(arena, subject.contest), score, false) : NULL;
    if (chart) {
        add_guide(arena, chart, subject.series, true);
        add_guide(arena, chart, subject.series, false);
        chart->footnote = footnote(arena, subject.contest, "Means over the same inputs; lower is better");
    }
    return chart;
}

/* Whether no other sound rival is surely better in one way and no worse in the other. */
static bool is_best_trade_off(struct arena *arena, const struct contest *contest, const struct race *race,
                              const struct rival *rival, const struct quantity *quantity)
{
    const double own = point_of(arena, contest, race, rival, quantity).y;
    if (own < 0 || rival->fault)
        return false;
    for (const struct rival *other = contest->rivals; other < contest->rivals + contest->rival_count;
         other++) {
        const double value = point_of(arena, contest, race, other, quantity).y;
        if (other->fault || value < 0 || value > own)
            continue;
        const enum verdict verdict =
            compare(METRIC_TIME, rival_entry(race, other), rival_entry(race, rival)).verdict;
        if (verdict == VERDICT_FASTER || (verdict == VERDICT_SAME && value < own))
            return false;
    }
    return true;
}

static struct chart *scatter_chart(struct arena *arena, const struct contest *contest,
                                   const struct race *race, struct quantity quantity, const char *what)
{
    const struct subject subject = {contest, &(struct series){.race_count = 1, .races = &race}};
    quantity.title = format(arena, "%s against time", quantity.title);
    struct chart *const chart =
        new_chart(arena, subject, CHART_CURVES, what,
                  format(arena, "%s%s", quantity.title, at_size(arena, contest, race)));
    chart->x_title = time_title(race);
    chart->x.unit = UNIT_TIME;
    add_rivals(arena, chart, subject, &quantity, true);
    for (size_t i = 0; i < chart->curve_count; i++)
        chart->curves[i].points->ringed =
            is_best_trade_off(arena, contest, race, &contest->rivals[i], &quantity);
    chart_curve(arena, chart, CURVE_RING, "best trade-offs");
    return chart->y.most > 0 && contest->rival_count > 1 ? chart : NULL;
}

struct chart *time_and_memory_chart(struct arena *arena, const struct contest *contest,
                                    const struct race *race)
{
    return scatter_chart(arena, contest, race, memory_of(&(struct series){.race_count = 1, .races = &race}),
                         format(arena, "memory against time %zu", race->size));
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
    const struct race *const judged = race_of_size(subject.series, contest->problem->judge_size);
    const struct race *const race = judged ? judged : showcase(subject.series);
    struct chart *const chart =
        *contest->problem->score ? scatter_chart(arena, contest, race, score_of(arena, contest), "trade-off")
                                 : NULL;
    if (chart) {
        const struct axis across = chart->x;
        add_level(arena, chart, CURVE_DASHED, LIMIT_LABEL, race->score_limit, across);
        add_level(arena, chart, CURVE_DOTTED, BOUND_LABEL, race->score_bound, across);
    }
    return chart;
}

struct chart *allocator_chart(struct arena *arena, struct subject subject)
{
    const struct contest *const contest = subject.contest;
    const struct race *const race = showcase(subject.series);
    subject.allocator = NULL;
    struct chart *const chart =
        new_chart(arena, subject, CHART_BARS, "ratio",
                  format(arena, "Time ÷ its time with %s%s", contest->allocators.items[0],
                         at_size(arena, contest, race)));
    for (const struct rival *rival = contest->rivals; rival < contest->rivals + contest->rival_count;
         rival++) {
        const struct entry *const entry = timed_entry(race, rival);
        const struct entry *const first =
            timed_entry(race, &(struct rival){rival->note, contest->allocators.items[0]});
        if (!entry || !first || entry == first)
            continue;
        const struct estimate ratio = compare(METRIC_TIME, entry, first).ratio;
        const char *const value = figure(arena, ratio.middle, UNIT_RATIO);
        const char *const hover =
            format(arena, "%s (%s)", value, figure_range(arena, ratio.low, ratio.high, UNIT_RATIO));
        chart_point(
            arena, chart, rival_curve(arena, chart, subject, rival),
            (struct point){0, ratio.middle, ratio.low, ratio.high, false, chart->subtitle, hover, value});
    }
    return chart->curve_count ? chart : NULL;
}
