/* Writing gnuplot commands that put text and markers at exact places.
 *
 * Charts are laid out here and not by gnuplot, which would let long names overlap. Positions are in pixels of
 * a chart at its natural size, from the top left; a slide has two dots to the pixel.
 */
#pragma once

#include "bench/report/base/wrap.h"
#include "bench/report/charts/chart.h"

struct text_part {
    const char *text;
    const struct curve *curve; /* that it belongs to, or NULL */
};

/* What it takes to finish gnuplot's SVG of one chart. */
struct svg_parts {
    /* gnuplot is only given "@N@" for the N-th text, as it does not escape all that XML needs. */
    struct {
        size_t count;
        struct text_part *items;
    } texts;
    /* Whose part each clause of the plot command draws. */
    struct {
        size_t count;
        const struct curve **items;
    } clauses;
    const char *overlay; /* SVG for the areas that list the values when pointed at */
};

struct canvas {
    struct string *script;
    struct svg_parts *svg; /* NULL for a slide */
    double width;
    double height;             /* a slide's is fixed; an SVG chart sets its own once it is laid out */
    double font;               /* the usual size of text */
    const struct curve *curve; /* whose parts are being drawn, or NULL */
};

enum text_style { TEXT_TITLE, TEXT_PLAIN, TEXT_FAINT };

double line_height(const struct canvas *canvas, enum text_style style);
/* An estimate that errs on the wide side, as the reader's font is not known. */
double text_width(const struct canvas *canvas, const char *text, enum text_style style);
struct names text_lines(const struct canvas *canvas, const char *text, enum text_style style, double width);

/* A gnuplot string that shows the text and does nothing else. */
const char *quoted(const struct canvas *canvas, const char *text);
/* A position, in terms of the variables that start_canvas sets. */
const char *position(const struct canvas *canvas, double x, double y);
/* "linecolor ... pointtype ... pointsize ..." */
const char *marker_options(const struct canvas *canvas, size_t colour);

/* `y` is the middle of the line. `side` is "left", "center" or "right". */
void put_label(const struct canvas *canvas, const char *text, enum text_style style, const char *side,
               double x, double y);
/* Returns the y below the last line. */
double put_lines(const struct canvas *canvas, struct names lines, enum text_style style, const char *side,
                 double x, double top);

/* Starts a new picture whose plot has these edges. It must precede the labels in the script. */
void start_canvas(const struct canvas *canvas, double left, double top, double right, double bottom);
