#include "bench/report/charts/canvas.h"

#include "bench/report/base/palette.h"

#include <ctype.h>

enum { SLIDE_DOTS = 2 };

static double font_size(const struct canvas *canvas, enum text_style style)
{
    return canvas->font * (style == TEXT_TITLE ? 1.2 : 1);
}

double line_height(const struct canvas *canvas, enum text_style style)
{
    return 1.4 * font_size(canvas, style);
}

/* In ems, after the widest of the common sans-serif fonts. */
static double glyph_width(char first, size_t columns)
{
    if (!isascii(first))
        return columns == 1 ? 0.8 : 0.52 * (double)columns;
    if (strchr("mwMW@%", first))
        return 1;
    if (strchr(" !'(),-./:;I[]fijlrt|", first))
        return 0.38;
    return isupper(first) || strchr("#&+<=>^~", first) ? 0.8 : 0.63;
}

static double em(const struct canvas *canvas, enum text_style style)
{
    return font_size(canvas, style) * (style == TEXT_TITLE ? 1.12 : 1);
}

double text_width(const struct canvas *canvas, const char *text, enum text_style style)
{
    double ems = 0;
    while (*text) {
        size_t columns;
        const size_t bytes = next_glyph(text, &columns);
        ems += glyph_width(*text, columns);
        text += bytes;
    }
    return ems * em(canvas, style);
}

struct names text_lines(const struct canvas *canvas, const char *text, enum text_style style, double width)
{
    return wrapped(canvas->script->arena, text, width / em(canvas, style), glyph_width);
}

const char *quoted(const struct canvas *canvas, const char *text)
{
    struct arena *const arena = canvas->script->arena;
    if (canvas->svg) {
        APPEND(arena, canvas->svg->texts) = (struct text_part){text, canvas->curve};
        return format(arena, "\"@%zu@\"", canvas->svg->texts.count - 1);
    }
    /* Back-ticks would run a command even inside quotes, but octal escapes are read after that. */
    struct string out = string_new(arena);
    put(&out, "\"");
    for (; *text; text++)
        put_format(&out, isascii(*text) ? "\\%03o" : "%c", (unsigned char)*text);
    put(&out, "\"");
    return out.text;
}

static const char *font_option(const struct canvas *canvas, enum text_style style)
{
    /* Cairo's sizes are in points, of which a pixel is three quarters. */
    const double size = font_size(canvas, style) * (canvas->svg ? 1 : SLIDE_DOTS * 0.75);
    return format(canvas->script->arena, "font \"sans-serif%s,%.1f\"", style == TEXT_TITLE ? " Bold" : "",
                  size);
}

const char *position(const struct canvas *canvas, double x, double y)
{
    return format(canvas->script->arena, "screen %.1f/width, screen 1-%.1f/height", x, y);
}

const char *marker_options(const struct canvas *canvas, size_t colour)
{
    const size_t marker = 1 + colour % PALETTE_MARKERS;
    return format(canvas->script->arena,
                  "linecolor rgb \"%s\" pointtype markers[%zu] pointsize zoom*marker_sizes[%zu]",
                  palette_colour(colour), marker, marker);
}

void put_label(const struct canvas *canvas, const char *text, enum text_style style, const char *side,
               double x, double y)
{
    put_format(canvas->script, "set label %s at %s %s %s front textcolor %s\n", quoted(canvas, text),
               position(canvas, x, y), side, font_option(canvas, style),
               style == TEXT_FAINT ? "rgb faint" : "black");
}

double put_lines(const struct canvas *canvas, struct names lines, enum text_style style, const char *side,
                 double x, double top)
{
    const double height = line_height(canvas, style);
    for (size_t i = 0; i < lines.count; i++)
        put_label(canvas, lines.items[i], style, side, x, top + ((double)i + 0.5) * height);
    return top + (double)lines.count * height;
}

void start_canvas(const struct canvas *canvas, double left, double top, double right, double bottom)
{
    struct string *const script = canvas->script;
    const double dots = canvas->svg ? 1 : SLIDE_DOTS;
    put_format(script, "set terminal %s size %.0f,%.0f noenhanced butt %s linewidth %g dashlength %g\n",
               canvas->svg ? "svg dynamic" : "pngcairo", canvas->width * dots, canvas->height * dots,
               font_option(canvas, TEXT_PLAIN), canvas->svg ? 1 : 1.4 * dots, canvas->svg ? 1 : 0.5);
    put_format(script, "width = %.1f; height = %.1f; zoom = %g\n", canvas->width, canvas->height,
               canvas->svg ? 1 : 1.8 * dots);
    put_format(script,
               "set margins at screen %.1f/width, at screen %.1f/width, at screen 1-%.1f/height, at screen "
               "1-%.1f/height\n",
               left, right, bottom, top);
}
