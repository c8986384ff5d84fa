#include "bench/report/charts/plot.h"

#include "bench/report/base/palette.h"
#include "bench/report/charts/ticks.h"

#include <math.h>

/* A chart is narrow so that its text is still legible when a phone shrinks it. */
enum { CHART_WIDTH = 520, CURVES_HEIGHT = 235, CHART_FONT = 13 };
enum { SMALL_WIDTH = 400, SMALL_HEIGHT = 100 };
/* In pixels: markers that are closer than this are set side by side; lines, dashed. */
enum { MARKER_ROOM = 7, LINE_ROOM = 2 };
enum { MOST_MARKERS = 64 }; /* on one line */
enum { SLIDE_WIDTH = 960, SLIDE_HEIGHT = 540, SLIDE_FONT = 16 };

struct spot {
    double x;
    double y;
};

/* A picture in the making. Its commands are gathered apart, as its height is known last. */
struct plot {
    const struct chart *chart;
    struct arena *arena;
    struct canvas canvas;
    struct string clauses; /* of the plot command */
    struct string data;    /* that they read, in their order */
    double padding;
    double left, top, right, bottom; /* the room that remains; in the end, the edges of the plot */
    struct ticks across, up;
    struct spot *markers; /* drawn so far */
    size_t marker_count;
};

static bool is_slide(const struct plot *plot)
{
    return !plot->canvas.svg;
}

static void put_heading(struct plot *plot, const char *text, enum text_style style)
{
    const struct names lines = text_lines(&plot->canvas, text, style, plot->right - plot->left);
    plot->top = put_lines(&plot->canvas, lines, style, "left", plot->left, plot->top);
}

static struct names note_lines(const struct plot *plot, const struct canvas *small)
{
    const struct names notes = plot->chart->notes;
    struct names all = {0};
    for (size_t i = 0; i < notes.count + is_slide(plot); i++)
        foreach (line, text_lines(small, i < notes.count ? notes.items[i] : plot->chart->footnote, TEXT_FAINT,
                                  small->width - 2 * plot->padding))
            APPEND(plot->arena, all) = line;
    return all;
}

static const char *guide_options(enum curve_style style)
{
    return style == CURVE_DASHED ? "linecolor rgb guide linewidth dashed_width dashtype 2"
                                 : "linecolor rgb guide linewidth dotted_width dashtype 3";
}

#define BAND_OPTIONS "fillstyle transparent solid band_opacity noborder"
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
                   curve->style == CURVE_RING ? RING_OPTIONS : marker_options(canvas, curve->colour));
}

/* The key flows like text, above the plot, where it can cover nothing. */
static void put_key(struct plot *plot)
{
    struct canvas *const canvas = &plot->canvas;
    const double line = line_height(canvas, TEXT_PLAIN);
    double x = plot->left;
    double y = plot->top + 0.3 * line;
    for (size_t i = 0; i < plot->chart->curves.count; i++) {
        const struct curve *const curve = &plot->chart->curves.items[i];
        const double indent = (curve->style == CURVE_RIVAL ? 1.1 : 1.8) * canvas->font;
        const double width = indent + text_width(canvas, curve->label, TEXT_PLAIN);
        if (x > plot->left && x + width > plot->right) {
            x = plot->left;
            y = plot->top;
        }
        canvas->curve = curve;
        put_sample(plot, curve, x + indent / 2 - 0.15 * canvas->font, y + line / 2);
        const struct names lines =
            text_lines(canvas, curve->label, TEXT_PLAIN, plot->right - plot->left - indent);
        plot->top = put_lines(canvas, lines, TEXT_PLAIN, "left", x + indent, y);
        x += width + 0.8 * canvas->font;
    }
    canvas->curve = NULL;
}

/* Takes the height that an SVG chart wants; a slide has what is left of its own. The notes go last. */
static void claim_height(struct plot *plot, double wanted, double below)
{
    struct canvas small = plot->canvas;
    small.font *= is_slide(plot) ? 0.7 : 0.88;
    const struct names notes = note_lines(plot, &small);
    const double foot = (double)notes.count * line_height(&small, TEXT_FAINT);
    if (is_slide(plot)) {
        plot->bottom -= below + foot;
        plot->top = fmin(plot->top, plot->bottom - plot->padding);
    } else {
        plot->bottom = plot->top + wanted;
        plot->canvas.height = ceil(plot->bottom + below + foot + plot->padding / 2);
    }
    put_lines(&small, notes, TEXT_FAINT, "left", plot->padding, plot->bottom + below);
}

/* Adds a clause, which reads the rows put in `data` up to the next. */
static void add_clause(struct plot *plot, const char *clause)
{
    put(&plot->data, plot->clauses.length ? "e\n" : "");
    put_item(&plot->clauses, ", ", format(plot->arena, "'-' %s", clause));
    if (!is_slide(plot))
        APPEND(plot->arena, plot->canvas.svg->clauses) = plot->canvas.curve;
}

/* How far along a log axis a value lies, from 0 to 1. */
static double share_of(const struct ticks *ticks, double value)
{
    return log(fmax(value, ticks->zero) / ticks->from) / log(ticks->to / ticks->from);
}

static struct spot spot_of(const struct plot *plot, double x, double y)
{
    return (struct spot){plot->left + share_of(&plot->across, x) * (plot->right - plot->left),
                         plot->bottom - share_of(&plot->up, y) * (plot->bottom - plot->top)};
}

static void add_marker_clause(struct plot *plot, size_t colour)
{
    add_clause(plot, format(plot->arena, "using 1:2 with points linewidth 2 %s",
                            marker_options(&plot->canvas, colour)));
}

/* An empty row breaks the line. */
static void add_points(struct plot *plot, const struct curve *curve, const char *clause)
{
    const double zero = plot->up.zero;
    bool was_drawn = false;
    add_clause(plot, clause);
    foreach (point, curve->points) {
        if (point.y >= 0)
            put_format(&plot->data, "%g %g %g %g\n", fmax(point.x, plot->across.zero), fmax(point.y, zero),
                       fmax(point.low, zero), fmin(fmax(point.high, zero), plot->up.to));
        else if (was_drawn)
            put(&plot->data, "\n");
        was_drawn = point.y >= 0;
    }
}

/* How many of the earlier lines this one would hide from one size to the next. */
static size_t lines_under(const struct plot *plot, const struct curve *curve)
{
    size_t count = 0;
    for (const struct curve *earlier = plot->chart->curves.items; earlier < curve; earlier++) {
        size_t run = 0;
        for (size_t i = 0; run < 2 && i < curve->points.count && i < earlier->points.count; i++) {
            const double own = curve->points.items[i].y;
            const double other = earlier->points.items[i].y;
            const double apart = fabs(spot_of(plot, 1, own).y - spot_of(plot, 1, other).y);
            run = own >= 0 && other >= 0 && apart < LINE_ROOM ? run + 1 : 0;
        }
        count += run == 2;
    }
    return count;
}

static void add_line(struct plot *plot, const struct curve *curve)
{
    struct arena *const arena = plot->arena;
    const char *const colour = format(arena, "linecolor rgb \"%s\"", palette_colour(curve->colour));
    if (curve->style != CURVE_RIVAL) {
        add_points(plot, curve, format(arena, "using 1:2 with lines %s", guide_options(curve->style)));
        return;
    }
    bool banded = false;
    foreach (point, curve->points)
        banded |= point.low < point.high;
    if (banded)
        add_points(plot, curve, format(arena, "using 1:3:4 with filledcurves " BAND_OPTIONS " %s", colour));
    const size_t under = lines_under(plot, curve);
    add_points(plot, curve,
               format(arena, "using 1:2 with lines linewidth curve_width %s %s", colour,
                      under ? format(arena, "dashtype (6,%zu)", 3 + 4 * under) : ""));
}

static bool is_free(const struct plot *plot, struct spot spot)
{
    for (size_t i = 0; i < plot->marker_count; i++)
        if (hypot(plot->markers[i].x - spot.x, plot->markers[i].y - spot.y) < MARKER_ROOM - 1)
            return false;
    return spot.x > plot->left && spot.x < plot->right;
}

/* The x at which a point's marker covers no other, if there is one nearby. */
static double marker_x(struct plot *plot, const struct point *point)
{
    enum { MOST_STEPS = 12 };
    const struct spot wanted = spot_of(plot, point->x, point->y);
    double shift = 0;
    for (int step = 0; step <= MOST_STEPS; step++) {
        const double tried = (step % 2 ? 1 : -1) * ceil(step / 2.0) * MARKER_ROOM;
        if (is_free(plot, (struct spot){wanted.x + tried, wanted.y})) {
            shift = tried;
            break;
        }
    }
    *PUSH(plot->arena, plot->markers, plot->marker_count) = (struct spot){wanted.x + shift, wanted.y};
    return fmax(point->x, plot->across.zero) *
           pow(plot->across.to / plot->across.from, shift / (plot->right - plot->left));
}

static void add_markers(struct plot *plot, const struct curve *curve)
{
    struct string rows = string_new(plot->arena);
    foreach (point, curve->points)
        if (point.y >= 0)
            put_format(&rows, "%g %g\n", marker_x(plot, &point), fmax(point.y, plot->up.zero));
    if (curve->points.items->ringed) {
        add_clause(plot, "using 1:2 with points " RING_OPTIONS);
        put(&plot->data, rows.text);
    }
    add_marker_clause(plot, curve->colour);
    put(&plot->data, rows.text);
}

static bool is_drawn(const struct curve *curve)
{
    foreach (point, curve->points)
        if (point.y >= 0)
            return true;
    return false;
}

/* As many of the names as fit, at even steps. Returns the width of the widest. */
static double put_names(struct plot *plot, struct axis axis)
{
    enum { LONGEST_NAME = 16 };
    const struct canvas *const canvas = &plot->canvas;
    struct string labels = string_new(plot->arena);
    double widest = 0;
    struct names names = {0};
    foreach (name, axis.names) {
        APPEND(plot->arena, names) = one_line(plot->arena, name, LONGEST_NAME);
        widest = fmax(widest, text_width(canvas, names.items[names.count - 1], TEXT_FAINT));
    }
    const double room = (plot->right - plot->left - widest / 2) / (double)names.count;
    for (size_t i = 0; i < names.count; i += (size_t)ceil((widest + canvas->font / 2) / room))
        put_item(&labels, ", ",
                 format(plot->arena, "%s %g", quoted(canvas, names.items[i]), named_position(axis, i)));
    plot->across = (struct ticks){1, 10, 1};
    put_format(canvas->script,
               "set xrange [1:10]; set logscale x; set xtics (%s) scale 0 textcolor rgb faint\n",
               labels.text);
    return widest;
}

/* Returns the width of the widest label. */
static double put_axis(const struct plot *plot, char name, const struct ticks *ticks, struct axis axis)
{
    const struct canvas *const canvas = &plot->canvas;
    struct string labels = string_new(plot->arena);
    double widest = 0;
    if (axis.has_zero)
        put_format(&labels, "%s %g", quoted(canvas, "0"), ticks->zero);
    for (size_t i = 0; i < ticks->count; i++) {
        const char *const label =
            round_figure(plot->arena, ticks->values[i], axis.unit == UNIT_NUMBER ? UNIT_SIZE : axis.unit);
        widest = fmax(widest, text_width(canvas, label, TEXT_FAINT));
        put_item(&labels, ", ", format(plot->arena, "%s %g", quoted(canvas, label), ticks->values[i]));
    }
    put_format(canvas->script,
               "set %crange [%g:%g]; set logscale %c; set %ctics (%s) scale 0 textcolor rgb faint\n", name,
               ticks->from, ticks->to, name, name, labels.text);
    return widest;
}

static void put_marked_line(const struct plot *plot)
{
    const struct canvas *const canvas = &plot->canvas;
    const struct chart *const chart = plot->chart;
    const double x = spot_of(plot, chart->marked_x, 1).x;
    const double half = text_width(canvas, chart->marked_label, TEXT_FAINT) / 2;
    put_format(canvas->script, "set arrow from %s to %s nohead back linecolor rgb guide linewidth 1\n",
               position(canvas, x, plot->top), position(canvas, x, plot->bottom));
    put_label(canvas, chart->marked_label, TEXT_FAINT, "center",
              fmin(fmax(x, plot->left + half), plot->right - half),
              plot->top - line_height(canvas, TEXT_FAINT) / 2);
}

static void lay_out_curves(struct plot *plot)
{
    struct canvas *const canvas = &plot->canvas;
    const struct chart *const chart = plot->chart;
    const double line = line_height(canvas, TEXT_PLAIN);
    put_key(plot);
    plot->top += (chart->marked_label ? 1.2 : 0.5) * line;
    claim_height(plot, chart->small ? SMALL_HEIGHT : CURVES_HEIGHT, 2.75 * line);

    plot->up = ticks_for(chart->y, chart->small ? 5 : 9);
    plot->across = ticks_for(chart->x, chart->small ? 6 : 7);
    plot->left += put_axis(plot, 'y', &plot->up, chart->y) + 0.4 * canvas->font;
    const double widest =
        chart->x.names.count ? put_names(plot, chart->x) : put_axis(plot, 'x', &plot->across, chart->x);
    plot->right -= fmax(0, widest / 2 - plot->padding);
    put_label(canvas, chart->x_title, TEXT_FAINT, "center", (plot->left + plot->right) / 2,
              plot->bottom + 2.1 * line);
    if (chart->marked_label)
        put_marked_line(plot);

    /* Markers go on top of every line. */
    const struct curve *const end = chart->curves.items + chart->curves.count;
    for (canvas->curve = chart->curves.items; canvas->curve < end; canvas->curve++)
        if (canvas->curve->points.count > 1 && is_drawn(canvas->curve))
            add_line(plot, canvas->curve);
    for (canvas->curve = chart->curves.items; canvas->curve < end; canvas->curve++)
        if (canvas->curve->style == CURVE_RIVAL && is_drawn(canvas->curve) &&
            canvas->curve->points.count <= MOST_MARKERS)
            add_markers(plot, canvas->curve);
}

/* Rows count downwards from 0. */
static void add_bar(struct plot *plot, const struct curve *curve, double row)
{
    const struct point *const point = curve->points.items;
    const bool rival = curve->style == CURVE_RIVAL;
    add_clause(plot, format(plot->arena,
                            "using 1:2:(0):1:($2-0.32):($2+0.32) with boxxyerror fillstyle transparent solid "
                            "bar_opacity noborder linecolor rgb %s",
                            rival ? format(plot->arena, "\"%s\"", palette_colour(curve->colour)) : "guide"));
    put_format(&plot->data, "%g %g\n", point->y, row);
    if (point->low < point->high) {
        add_clause(plot, "using 1:2 with lines linecolor black");
        put_format(&plot->data, "%g %g\n%g %g\n", point->low, row, point->high, row);
    }
    if (rival) {
        add_marker_clause(plot, curve->colour);
        put_format(&plot->data, "%g %g\n", point->y, row);
    }
}

/* Every bar has its value beside it, so there is no axis. */
static void lay_out_bars(struct plot *plot)
{
    struct canvas *const canvas = &plot->canvas;
    const struct chart *const chart = plot->chart;
    const double rows = (double)chart->curves.count;
    plot->top += 0.5 * canvas->font;
    if (is_slide(plot))
        canvas->font = fmax(4, fmin(canvas->font, (plot->bottom - plot->top) / rows / 1.6));

    const double widest_label = 0.45 * (plot->right - plot->left);
    double labels = 0;
    double values = 0;
    size_t most_lines = 1;
    foreach (curve, chart->curves) {
        const size_t lines = text_lines(canvas, curve.label, TEXT_PLAIN, widest_label).count;
        most_lines = lines > most_lines ? lines : most_lines;
        labels = fmax(labels, fmin(widest_label, text_width(canvas, curve.label, TEXT_PLAIN)));
        values = fmax(values, text_width(canvas, curve.points.items->value, TEXT_PLAIN));
    }
    const double line = line_height(canvas, TEXT_PLAIN);
    claim_height(plot, rows * ((double)most_lines * line + (rows > 10 ? 1 : 8)), 0.3 * line);
    plot->left += labels + 0.6 * canvas->font;
    plot->right -= values + 0.7 * canvas->font;

    const double most = chart->y.most > 0 ? chart->y.most * 1.001 : 1;
    put_format(canvas->script,
               "unset logscale; unset xtics; unset ytics; set xrange [0:%g]; set yrange [%g:-0.5]\n", most,
               rows - 0.5);
    for (size_t i = 0; i < chart->curves.count; i++) {
        const struct curve *const curve = &chart->curves.items[i];
        canvas->curve = curve;
        const double y = plot->top + ((double)i + 0.5) * (plot->bottom - plot->top) / rows;
        const struct names lines = text_lines(canvas, curve->label, TEXT_PLAIN, widest_label);
        put_lines(canvas, lines, TEXT_PLAIN, "right", plot->left - 0.6 * canvas->font,
                  y - (double)lines.count * line / 2);
        put_label(canvas, curve->points.items->value, TEXT_FAINT, "left",
                  plot->left + fmax(0, curve->points.items->high) / most * (plot->right - plot->left) +
                      0.7 * canvas->font,
                  y);
        if (is_drawn(curve))
            add_bar(plot, curve, (double)i);
    }
}

/* Where the i-th column starts: halfway from the one before. */
static double column_edge(const struct plot *plot, const struct curve *curve, size_t i)
{
    if (i == 0 || i == curve->points.count)
        return i ? plot->right : plot->left;
    return (spot_of(plot, curve->points.items[i - 1].x, 1).x + spot_of(plot, curve->points.items[i].x, 1).x) /
           2;
}

/* Titles need no script. page.js reads them too. */
static const char *overlay_of(const struct plot *plot)
{
    const struct chart *const chart = plot->chart;
    const struct curve *const first = chart->curves.items;
    struct string out = string_new(plot->arena);
    for (size_t i = 0; i < first->points.count; i++) {
        struct string lines = string_new(plot->arena);
        struct string title = string_new(plot->arena);
        put_format(&title, "%s%s", chart->subtitle,
                   chart->kind == CHART_BARS ? "" : first->points.items[i].where);
        foreach (curve, chart->curves)
            if (curve.style == CURVE_RIVAL) {
                put_item(&lines, " ", format(plot->arena, "%zu", curve.colour));
                put_format(&title, "\n%s\t%s", curve.label, curve.points.items[i].hover);
            }
        const double left = column_edge(plot, first, i);
        put_format(&out,
                   "<rect class=\"column\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" "
                   "stroke=\"none\" data-lines=\"%s\"><title>",
                   left, plot->top, column_edge(plot, first, i + 1) - left, plot->bottom - plot->top,
                   lines.text);
        put_xml(&out, title.text, title.length);
        put(&out, "</title></rect>");
    }
    return out.text;
}

void put_plot(struct string *script, const struct chart *chart, struct svg_parts *svg)
{
    struct arena *const arena = script->arena;
    struct string commands = string_new(arena);
    const struct canvas canvas =
        svg ? (struct canvas){&commands, svg, chart->small ? SMALL_WIDTH : CHART_WIDTH, 0, CHART_FONT}
            : (struct canvas){&commands, NULL, SLIDE_WIDTH, SLIDE_HEIGHT, SLIDE_FONT};
    struct plot plot = {chart, arena, canvas, string_new(arena), string_new(arena)};
    plot.left = plot.padding = (svg ? 1 : 2) * canvas.font;
    plot.right = canvas.width - plot.padding;
    plot.top = 0.7 * plot.padding;
    plot.bottom = canvas.height - plot.top;
    put_heading(&plot, chart->title, chart->small && svg ? TEXT_PLAIN : TEXT_TITLE);
    put_heading(&plot, chart->subtitle, TEXT_FAINT);
    if (chart->kind == CHART_BARS)
        lay_out_bars(&plot);
    else
        lay_out_curves(&plot);

    if (svg)
        svg->overlay = overlay_of(&plot);
    plot.canvas.script = script;
    plot.canvas.font = canvas.font;
    start_canvas(&plot.canvas, plot.left, plot.top, plot.right, plot.bottom);
    put_format(script, "%splot %s\n%se\nunset output; unset label; unset arrow\n", commands.text,
               plot.clauses.text, plot.data.text);
}
