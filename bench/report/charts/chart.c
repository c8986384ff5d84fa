#include "bench/report/charts/chart.h"

#include <ctype.h>
#include <math.h>

/* Above zero, with room for the margin of an axis. */
#define LEAST_SHOWN 1e-30

/* A band stretches the axis only this many times past its line, so that one wide band cannot flatten all the
 * lines. */
#define BAND_REACH 1.5

struct curve *chart_curve(struct arena *arena, struct chart *chart, enum curve_style style, const char *label,
                          size_t colour)
{
    struct curve *const curve = &APPEND(arena, chart->curves);
    *curve = (struct curve){style, label, colour};
    return curve;
}

static void widen(struct axis *axis, double least, double most)
{
    axis->has_zero |= least >= 0 && least < LEAST_SHOWN;
    if (least < LEAST_SHOWN)
        return;
    axis->least = axis->most > 0 ? fmin(axis->least, least) : least;
    axis->most = fmax(axis->most, most);
}

void chart_point(struct arena *arena, struct chart *chart, struct curve *curve, struct point point)
{
    if (point.high <= 0)
        point.low = point.high = point.y;
    APPEND(arena, curve->points) = point;
    widen(&chart->x, point.x, point.x);
    if (chart->kind == CHART_BARS)
        widen(&chart->y, point.low, point.high);
    else
        widen(&chart->y, fmax(point.low, point.y / BAND_REACH), fmin(point.high, point.y * BAND_REACH));
}

static void share_axis(struct axis *to, const struct axis *from)
{
    to->has_zero |= from->has_zero;
    if (from->most > 0)
        widen(to, from->least, from->most);
}

void share_axes(struct charts charts)
{
    foreach (to, charts)
        foreach (from, charts)
            if (to->kind == from->kind && same_text(to->stem, from->stem)) {
                share_axis(&to->x, &from->x);
                share_axis(&to->y, &from->y);
            }
}

/* Every axis is logarithmic, so these lie evenly from 1 to 10. */
double named_position(struct axis axis, size_t index)
{
    return pow(10, ((double)index + 0.5) / (double)axis.names.count);
}

/* Lower-case ASCII letters and digits, with one hyphen for each run of anything else. */
static const char *slug(struct arena *arena, const char *text)
{
    enum { LONGEST = 100 };
    struct string out = string_new(arena);
    bool gap = false;
    for (; *text && out.length < LONGEST; text++) {
        const bool kept = isascii(*text) && isalnum(*text);
        if (kept)
            put_format(&out, "%s%c", gap && out.length ? "-" : "", tolower(*text));
        gap = !kept;
    }
    return out.text;
}

void settle_names(struct arena *arena, struct charts charts)
{
    struct names slugs = {0};
    size_t *const copies = NEW(arena, size_t, charts.count);
    foreach (chart, charts) {
        const char *const name = slug(arena, format(arena, "%s %s", chart->stem, chart->run));
        const size_t copy = ++copies[add_once(arena, &slugs, name)];
        /* No slug has an underscore. */
        chart->name = copy > 1 ? format(arena, "%s_%zu", name, copy) : name;
    }
}
