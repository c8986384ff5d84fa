/* A chart as data. Its text is unmarked. */
#pragma once

#include "bench/report/base/markup.h"
#include "bench/report/base/units.h"

/* The i-th points of all rivals' curves are read together, under one heading. */
struct point {
    double x;   /* unused for a bar */
    double y;   /* NOT_MEASURED leaves a gap */
    double low; /* the interval of y; both are y if it has none */
    double high;
    bool ringed;
    const char *where; /* " at 10k moves" */
    const char *hover; /* its values, or why it has none */
    const char *value; /* printed beside a bar */
};

enum curve_style {
    CURVE_RIVAL, /* in the colour and marker of `colour` */
    CURVE_DASHED,
    CURVE_DOTTED,
    CURVE_RING, /* no points: it explains the rings in the key */
};

/* One that has no points still appears in the key. */
struct curve {
    enum curve_style style;
    const char *label;
    size_t colour;
    struct {
        size_t count;
        struct point *items;
    } points;
};

struct axis {
    enum unit unit;
    double least; /* of the data above zero; 0 while there is none */
    double most;
    bool has_zero;
    struct names names; /* if it has any, it shows these evenly, each at its named_position */
};

double named_position(struct axis axis, size_t index);

enum chart_kind {
    CHART_CURVES, /* on log axes, with zero set apart at their start */
    CHART_BARS,   /* a bar from zero for each curve, which has one point */
};

struct chart {
    enum chart_kind kind;
    const char *stem; /* of its file's name, which is the same in every run */
    const char *run;  /* ends that name; it may be empty */
    const char *title;
    const char *subtitle; /* what y is */
    const char *x_title;
    const char *footnote; /* for a slide, which has no page around it */
    struct axis x;
    struct axis y;
    double marked_x; /* a line is drawn here, unless its label is NULL */
    const char *marked_label;
    struct {
        size_t count;
        struct curve *items; /* rivals first */
    } curves;
    struct names notes; /* printed under it */
    bool small;         /* for a card */
    bool page_only;     /* it has no file of its own, and no slide */

    /* Once it is drawn. */
    const char *name; /* of its file, without the extension */
    const char *svg;  /* an <svg> element without styles */
};

struct charts {
    size_t count;
    struct chart **items;
};

/* The curve is good until the next is added. */
struct curve *chart_curve(struct arena *arena, struct chart *chart, enum curve_style style, const char *label,
                          size_t colour);

/* Widens the axes to hold the point. */
void chart_point(struct arena *arena, struct chart *chart, struct curve *curve, struct point point);

/* Gives charts of one stem and kind the same axes. */
void share_axes(struct charts charts);

/* Gives each a name that is short, unique and safe as a file's, whatever its stem holds. */
void settle_names(struct arena *arena, struct charts charts);
