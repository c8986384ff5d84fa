/* A chart as data. Its text is unmarked. */
#pragma once

#include "bench/report/base/units.h"

struct point {
    double x; /* unused for a bar */
    double y;
    double low; /* the interval of y; both are y if it has none */
    double high;
    bool ringed;
    const char *hover;
    const char *value; /* printed beside a bar */
};

enum curve_style {
    CURVE_RUNNER, /* in the colour and marker of `place` */
    CURVE_DASHED,
    CURVE_DOTTED,
    CURVE_RING, /* no points: it explains the rings in the key */
};

/* One that has no points still appears in the key. */
struct curve {
    enum curve_style style;
    const char *label;
    size_t place;
    size_t point_count;
    struct point *points;
};

struct axis {
    enum unit unit;
    double least; /* of the data; 0 while there is none */
    double most;
};

enum chart_kind {
    CHART_CURVES, /* on log axes, so every value is above zero */
    CHART_BARS,   /* a bar from zero for each curve, which has one point */
};

struct chart {
    enum chart_kind kind;
    const char *name; /* of its file, without the extension */
    const char *title;
    const char *subtitle; /* what y is */
    const char *x_title;
    const char *footnote; /* for a slide, which has no page around it; NULL if it makes none */
    struct axis x;
    struct axis y;
    double marked_x; /* a line is drawn here, unless it is 0 */
    const char *marked_label;
    size_t curve_count;
    struct curve *curves;
    const char *svg; /* once it is drawn: an <svg> element without styles */
};

/* The curve is good until the next is added. */
struct curve *chart_curve(struct arena *arena, struct chart *chart, enum curve_style style,
                          const char *label);

/* Widens the axes to hold the point. One that a log axis cannot show is left out. */
void chart_point(struct arena *arena, struct chart *chart, struct curve *curve, struct point point);

/* Gives charts of one kind the same axes. Any may be NULL. */
void share_axes(struct chart *const *charts, size_t count);

/* Makes each name short, unique and safe as a file's name, whatever it was. */
void settle_names(struct arena *arena, struct chart *const *charts, size_t count);
