#include "bench/report/charts/plot.h"

#include "bench/report/base/palette.h"
#include "bench/report/charts/ticks.h"

#include <math.h>

/* A chart is narrow so that its text is still legible when a phone shrinks it. */
enum { CHART_WIDTH = 520, CURVES_HEIGHT = 235, CHART_FONT = 13 };
enum { SLIDE_WIDTH = 960, SLIDE_HEIGHT = 540, SLIDE_FONT = 16 };

/* A picture in the making. Its commands are gathered apart, as its height is known last. */
struct plot {
    const struct chart *chart;
    struct arena *arena;
    struct canvas canvas;
    struct string clauses; /* of the plot command */
    struct string data;    /* that they read, in their order */
    double padding;
    double left, top, right, bottom; /* the room that remains; in the end, the edges of the plot */
};

static bool is_slide(const struct plot *plot)
{
    return !plot->canvas.texts;
}

static void put_heading(struct plot *plot, const char *text, enum text_style style)
{
    const struct lines lines = text_lines(&plot->canvas, text, style, plot->right - plot->left);
    plot->top = put_lines(&plot->canvas, lines, style, "left", plot->left, plot->top);
}

static void put_footnote(struct plot *plot)
{
    struct canvas small = plot->canvas;
    small.font *= 0.7;
    const struct lines lines =
        text_lines(&small, plot->chart->footnote, TEXT_FAINT, plot->right - plot->left);
    plot->bottom -= (double)lines.count * line_height(&small, TEXT_FAINT);
    put_lines(&small, lines, TEXT_FAINT, "left", plot->left, plot->bottom + small.font);
}

static const char *guide_options(enum curve_style style)
{
    return style == CURVE_DASHED ? "linecolor rgb guide linewidth dashed_width dashtype 2"
                                 : "linecolor rgb guide linewidth dotted_width dashtype 3";
}

#define RING_OPTIONS "linecolor rgb guide pointtype ring pointsize 1.9*zoom"

static void put_sample(const struct plot *plot, const struct curve *curve, double x, double y)
{
    const struct canvas *const canvas = &plot->canvas;
    const double reach = 0.7 * canvas->font;
    if (curve->style == CURVE_DASHED || curve->style == CURVE_DOTTED)
        put_format(canvas->script, "set arrow from %s to %s nohead %s\n", position(canvas, x - reach, y),
                   position(canvas, x + reach, y), guide_options(curve->style));
    else
        put_format(canvas->script, "set label \"\" at %s point %s\n", position(canvas, x, y),
                   curve->style == CURVE_RING ? RING_OPTIONS : marker_options(canvas, curve->place));
}

/* The key flows like text, above the plot, where it can cover nothing. */
static void put_key(struct plot *plot)
{
    const struct canvas *const canvas = &plot->canvas;
    const double line = line_height(canvas, TEXT_PLAIN);
    double x = plot->left;
    double y = plot->top + 0.3 * line;
    for (size_t i = 0; i < plot->chart->curve_count; i++) {
        const struct curve *const curve = &plot->chart->curves[i];
        const double indent = (curve->style == CURVE_RUNNER ? 1.1 : 1.8) * canvas->font;
        const double width = indent + text_width(canvas, curve->label, TEXT_PLAIN);
        if (x > plot->left && x + width > plot->right) {
            x = plot->left;
            y = plot->top;
        }
        put_sample(plot, curve, x + indent / 2 - 0.15 * canvas->font, y + line / 2);
        const struct lines lines =
            text_lines(canvas, curve->label, TEXT_PLAIN, plot->right - plot->left - indent);
        plot->top = put_lines(canvas, lines, TEXT_PLAIN, "left", x + indent, y);
        x += width + 0.8 * canvas->font;
    }
}

/* Takes the height that an SVG chart wants; a slide has what is left of its own. */
static void claim_height(struct plot *plot, double wanted, double below)
{
    if (is_slide(plot)) {
        plot->bottom -= below;
        plot->top = fmin(plot->top, plot->bottom - plot->padding);
    } else {
        plot->bottom = plot->top + wanted;
        plot->canvas.height = ceil(plot->bottom + below + plot->padding / 2);
    }
}

/* Adds a clause, which reads the rows put in `data` up to the next. */
static void add_clause(struct plot *plot, const char *clause)
{
    put(&plot->data, plot->clauses.length ? "e\n" : "");
    put_item(&plot->clauses, ", ", format(plot->arena, "'-' %s", clause));
}

static void add_marker_clause(struct plot *plot, size_t place)
{
    add_clause(plot, format(plot->arena, "using 1:2%s linewidth 2 %s",
                            is_slide(plot) ? " with points" : ":3 with labels hypertext point",
                            marker_options(&plot->canvas, place)));
}

static void add_marker(struct plot *plot, double x, double y, const char *hover)
{
    put_format(&plot->data, "%g %g %s\n", x, y, is_slide(plot) ? "" : quoted(&plot->canvas, hover));
}

static void add_points(struct plot *plot, const struct curve *curve, const char *clause)
{
    add_clause(plot, clause);
    for (const struct point *point = curve->points; point < curve->points + curve->point_count; point++)
        put_format(&plot->data, "%g %g %g %g\n", point->x, point->y, point->low, point->high);
}

static void add_line(struct plot *plot, const struct curve *curve)
{
    struct arena *const arena = plot->arena;
    const char *const colour = format(arena, "linecolor rgb \"%s\"", palette_colour(curve->place));
    bool banded = false;
    for (size_t i = 0; i < curve->point_count; i++)
        banded |= curve->points[i].low < curve->points[i].high;
    if (curve->style != CURVE_RUNNER) {
        add_points(plot, curve, format(arena, "using 1:2 with lines %s", guide_options(curve->style)));
        return;
    }
    if (banded && curve->point_count == 1)
        add_points(plot, curve, format(arena, "using 1:3:(0):($4-$3) with vectors nohead %s", colour));
    else if (banded)
        add_points(
            plot, curve,
            format(arena,
                   "using 1:3:4 with filledcurves fillstyle transparent solid band_opacity noborder %s",
                   colour));
    if (curve->point_count > 1)
        add_points(plot, curve, format(arena, "using 1:2 with lines linewidth curve_width %s", colour));
}

static void add_markers(struct plot *plot, const struct curve *curve)
{
    for (const struct point *point = curve->points; point < curve->points + curve->point_count; point++)
        if (point->ringed) {
            add_clause(plot, "using 1:2 with points " RING_OPTIONS);
            put_format(&plot->data, "%g %g\n", point->x, point->y);
        }
    add_marker_clause(plot, curve->place);
    for (const struct point *point = curve->points; point < curve->points + curve->point_count; point++)
        add_marker(plot, point->x, point->y, point->hover);
}

/* Returns the width of the widest label. */
static double put_axis(const struct plot *plot, char name, const struct ticks *ticks, enum unit unit)
{
    const struct canvas *const canvas = &plot->canvas;
    struct string labels = string_new(plot->arena);
    double widest = 0;
    for (size_t i = 0; i < ticks->count; i++) {
        const char *const label =
            round_figure(plot->arena, ticks->values[i], unit == UNIT_NUMBER ? UNIT_SIZE : unit);
        widest = fmax(widest, text_width(canvas, label, TEXT_FAINT));
        put_item(&labels, ", ", format(plot->arena, "%s %g", quoted(canvas, label), ticks->values[i]));
    }
    put_format(canvas->script,
               "set %crange [%g:%g]; set logscale %c; set %ctics (%s) scale 0 textcolor rgb faint\n", name,
               ticks->from, ticks->to, name, name, labels.text);
    return widest;
}

static void put_marked_line(const struct plot *plot, const struct ticks *across)
{
    const struct canvas *const canvas = &plot->canvas;
    const struct chart *const chart = plot->chart;
    const double share = log(chart->marked_x / across->from) / log(across->to / across->from);
    const double x = plot->left + share * (plot->right - plot->left);
    const double half = text_width(canvas, chart->marked_label, TEXT_FAINT) / 2;
    put_format(canvas->script, "set arrow from %s to %s nohead back linecolor rgb guide linewidth 1\n",
               position(canvas, x, plot->top), position(canvas, x, plot->bottom));
    put_label(canvas, chart->marked_label, TEXT_FAINT, "center",
              fmin(fmax(x, plot->left + half), plot->right - half),
              plot->top - line_height(canvas, TEXT_FAINT) / 2);
}

static void lay_out_curves(struct plot *plot)
{
    const struct canvas *const canvas = &plot->canvas;
    const struct chart *const chart = plot->chart;
    const double line = line_height(canvas, TEXT_PLAIN);
    const bool marked = chart->marked_x >= chart->x.least && chart->marked_x <= chart->x.most;
    put_key(plot);
    plot->top += (marked ? 1.2 : 0.7) * line;
    claim_height(plot, CURVES_HEIGHT, 2.4 * line);

    const struct ticks up = ticks_for(chart->y, 8);
    const struct ticks across = ticks_for(chart->x, chart->x.unit == UNIT_TIME ? 6 : 9);
    plot->left += put_axis(plot, 'y', &up, chart->y.unit) + 0.4 * canvas->font;
    plot->right -= fmax(0, put_axis(plot, 'x', &across, chart->x.unit) / 2 - plot->padding);
    put_label(canvas, chart->x_title, TEXT_FAINT, "center", (plot->left + plot->right) / 2,
              plot->bottom + 1.9 * line);
    if (marked)
        put_marked_line(plot, &across);

    /* Markers go on top of every line. */
    for (size_t i = 0; i < chart->curve_count; i++)
        if (chart->curves[i].point_count)
            add_line(plot, &chart->curves[i]);
    for (size_t i = 0; i < chart->curve_count; i++)
        if (chart->curves[i].point_count && chart->curves[i].style == CURVE_RUNNER)
            add_markers(plot, &chart->curves[i]);
}

/* Rows count downwards from 0. */
static void add_bar(struct plot *plot, const struct curve *curve, double row)
{
    const struct point *const point = curve->points;
    const bool runner = curve->style == CURVE_RUNNER;
    add_clause(plot, format(plot->arena,
                            "using 1:2:(0):1:($2-0.32):($2+0.32) with boxxyerror fillstyle transparent solid "
                            "bar_opacity noborder linecolor rgb %s",
                            runner ? format(plot->arena, "\"%s\"", palette_colour(curve->place)) : "guide"));
    put_format(&plot->data, "%g %g\n", point->y, row);
    if (point->low < point->high) {
        add_clause(plot, "using 1:2 with lines linecolor black");
        put_format(&plot->data, "%g %g\n%g %g\n", point->low, row, point->high, row);
    }
    if (runner) {
        add_marker_clause(plot, curve->place);
        add_marker(plot, point->y, row, point->hover);
    }
}

/* Every bar has its value beside it, so there is no axis. */
static void lay_out_bars(struct plot *plot)
{
    struct canvas *const canvas = &plot->canvas;
    const struct chart *const chart = plot->chart;
    const double rows = (double)chart->curve_count;
    plot->top += 0.5 * canvas->font;
    if (is_slide(plot))
        canvas->font = fmax(4, fmin(canvas->font, (plot->bottom - plot->top) / rows / 1.6));

    const double widest_label = 0.45 * (plot->right - plot->left);
    double labels = 0;
    double values = 0;
    size_t most_lines = 1;
    for (const struct curve *curve = chart->curves; curve < chart->curves + chart->curve_count; curve++) {
        const size_t lines = text_lines(canvas, curve->label, TEXT_PLAIN, widest_label).count;
        most_lines = lines > most_lines ? lines : most_lines;
        labels = fmax(labels, fmin(widest_label, text_width(canvas, curve->label, TEXT_PLAIN)));
        values = fmax(values, text_width(canvas, curve->points->value, TEXT_PLAIN));
    }
    const double line = line_height(canvas, TEXT_PLAIN);
    claim_height(plot, rows * ((double)most_lines * line + (rows > 10 ? 1 : 8)), 0.3 * line);
    plot->left += labels + 0.6 * canvas->font;
    plot->right -= values + 0.7 * canvas->font;

    const double most = chart->y.most > 0 ? chart->y.most * 1.001 : 1;
    put_format(canvas->script,
               "unset logscale; unset xtics; unset ytics; set xrange [0:%g]; set yrange [%g:-0.5]\n", most,
               rows - 0.5);
    for (size_t i = 0; i < chart->curve_count; i++) {
        const struct curve *const curve = &chart->curves[i];
        const double y = plot->top + ((double)i + 0.5) * (plot->bottom - plot->top) / rows;
        const struct lines lines = text_lines(canvas, curve->label, TEXT_PLAIN, widest_label);
        put_lines(canvas, lines, TEXT_PLAIN, "right", plot->left - 0.6 * canvas->font,
                  y - (double)lines.count * line / 2);
        put_label(canvas, curve->points->value, TEXT_FAINT, "left",
                  plot->left + curve->points->high / most * (plot->right - plot->left) + 0.7 * canvas->font,
                  y);
        add_bar(plot, curve, (double)i);
    }
}

void put_plot(struct string *script, const struct chart *chart, struct texts *texts)
{
    struct arena *const arena = script->arena;
    struct string commands = string_new(arena);
    const struct canvas canvas =
        texts ? (struct canvas){&commands, texts, CHART_WIDTH, 0, CHART_FONT}
              : (struct canvas){&commands, NULL, SLIDE_WIDTH, SLIDE_HEIGHT, SLIDE_FONT};
    const double padding = (texts ? 1 : 2) * canvas.font;
    struct plot plot = {
        chart,   arena,   canvas,        string_new(arena),      string_new(arena),
        padding, padding, 0.7 * padding, canvas.width - padding, canvas.height - 0.7 * padding};
    put_heading(&plot, chart->title, TEXT_TITLE);
    put_heading(&plot, chart->subtitle, TEXT_FAINT);
    if (is_slide(&plot))
        put_footnote(&plot);
    if (chart->kind == CHART_BARS)
        lay_out_bars(&plot);
    else
        lay_out_curves(&plot);

    plot.canvas.script = script;
    plot.canvas.font = canvas.font;
    start_canvas(&plot.canvas, plot.left, plot.top, plot.right, plot.bottom);
    put_format(script, "%splot %s\n%se\nunset output; unset label; unset arrow\n", commands.text,
               plot.clauses.text, plot.data.text);
}
