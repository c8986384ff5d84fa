#include "bench/report/charts/chart.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Above zero, with room for the margin of an axis. */
#define LEAST_SHOWN 1e-30

struct curve *chart_curve(struct arena *arena, struct chart *chart, enum curve_style style, const char *label)
{
    struct curve *const curve = PUSH(arena, chart->curves, chart->curve_count);
    *curve = (struct curve){style, label};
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
    *PUSH(arena, curve->points, curve->point_count) = point;
    widen(&chart->x, point.x, point.x);
    widen(&chart->y, point.low, point.high);
}

static void share_axis(struct axis *to, const struct axis *from)
{
    to->has_zero |= from->has_zero;
    if (from->most > 0)
        widen(to, from->least, from->most);
}

void share_axes(struct chart *const *charts, size_t count)
{
    for (size_t to = 0; to < count; to++)
        for (size_t from = 0; from < count; from++)
            if (charts[to]->kind == charts[from]->kind &&
                same_text(charts[to]->family, charts[from]->family)) {
                share_axis(&charts[to]->x, &charts[from]->x);
                share_axis(&charts[to]->y, &charts[from]->y);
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

struct naming {
    const char *slug;
    size_t index;
};

static int compare_namings(const void *first, const void *second)
{
    const struct naming *const a = first;
    const struct naming *const b = second;
    const int order = strcmp(a->slug, b->slug);
    return order ? order : (a->index > b->index) - (a->index < b->index);
}

void settle_names(struct arena *arena, struct chart *const *charts, size_t count)
{
    struct naming *const namings = NEW(arena, struct naming, count);
    for (size_t i = 0; i < count; i++)
        namings[i] = (struct naming){slug(arena, charts[i]->name), i};
    qsort(namings, count, sizeof *namings, compare_namings);
    for (size_t i = 0, copy = 0; i < count; i++) {
        copy = i > 0 && same_text(namings[i].slug, namings[i - 1].slug) ? copy + 1 : 1;
        /* No slug has an underscore. */
        charts[namings[i].index]->name =
            copy > 1 ? format(arena, "%s_%zu", namings[i].slug, copy) : namings[i].slug;
    }
}
