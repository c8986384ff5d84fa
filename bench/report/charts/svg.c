#include "bench/report/charts/svg.h"

#include "bench/report/base/embedded.h"

#include <ctype.h>
#include <stdlib.h>

/* How much larger than its layout a chart is shown where there is room. */
#define DISPLAY_ZOOM 1.25

static const char *after(const char *text, const char *end)
{
    const char *const found = strstr(text, end);
    return found ? found + strlen(end) : text + strlen(text);
}

static void put_tag(struct string *out, const char *tag, const struct curve *curve)
{
    if (curve && curve->style == CURVE_RIVAL)
        put_format(out, "<%s data-line=\"%zu\">", tag, curve->colour);
    else
        put_format(out, "<%s>", tag);
}

/* Puts the element with the text that its "@N@" stands for. Returns what follows. */
static const char *put_text(struct string *out, const char *element, const struct svg_parts *parts)
{
    const size_t index = strtoull(after(element, "@"), NULL, 10);
    const struct text_part part =
        index < parts->texts.count ? parts->texts.items[index] : (struct text_part){""};
    put_tag(out, "text", part.curve);
    put_xml(out, part.text, strlen(part.text));
    put(out, "</text>");
    return after(element, "</text>");
}

/* Returns what follows the markup at `at` if it draws nothing or repeats the root's style, else `at`. */
static const char *skip_useless(const char *at)
{
    static const struct {
        char from[28];
        char to[10];
    } useless[] = {
        {"\n", "\n"},
        {"\t", "\t"},
        {"<title>", "</title>"},
        {"<desc>", "</desc>"},
        {"<filter", "</filter>"},
        {"<rect x=\"0\" y=\"0\"", ">"},
        {" id=\"gnuplot_", "\""},
        {" fill=\"none\" color=\"", "\""},
        {" stroke=\"currentColor", "\""},
        {" stroke-width=\"1.00", "\""},
        {" text-anchor=\"start", "\""},
        {" font-size=\"13.00", "\""},
        {" font-family=\"", "\""},
        {" class=\"gridline", "\""},
        {" stroke-linecap=\"", "\""},
        {" stroke-linejoin=\"", "\""},
    };
    for (size_t i = 0; i < sizeof useless / sizeof *useless; i++)
        if (*at == *useless[i].from && starts_with(at, useless[i].from))
            return useless[i].from[1] ? after(at + strlen(useless[i].from), useless[i].to) : at + 1;
    if (starts_with(at, "<path stroke='black'") && at[strcspn(at, "L>")] == '>')
        return after(at, ">");
    if (starts_with(at, "<g ")) {
        const char *content = after(at, ">");
        content += strspn(content, "\n\t");
        if (starts_with(content, "</g>"))
            return content + strlen("</g>");
        if (starts_with(content, "<text></text>"))
            return after(content, "</g>");
    }
    return at;
}

static void put_body(struct string *out, const char *at, size_t number, const struct svg_parts *parts)
{
    while (*at) {
        const char *const next = skip_useless(at);
        if (next != at) {
            /* In a long polygon, a line end is all that parts two numbers. */
            if (*at == '\n' && isdigit((unsigned char)at[-1]))
                put(out, " ");
            at = next;
        } else if (starts_with(at, "<g id=\"gnuplot_plot_")) {
            const size_t clause = strtoull(after(at, "_plot_"), NULL, 10) - 1;
            put_tag(out, "g", clause < parts->clauses.count ? parts->clauses.items[clause] : NULL);
            at = after(at, ">");
        } else if (starts_with(at, "<text")) {
            at = put_text(out, at, parts);
        } else if (starts_with(at, "gpPt") || starts_with(at, "gpDot")) {
            put_format(out, "c%zu", number);
            at += strlen("gp");
        } else {
            const size_t plain = 1 + strcspn(at + 1, "\n\t< g");
            put_bytes(out, at, plain);
            at += plain;
        }
    }
}

const char *svg_element(struct arena *arena, const char *drawn, const struct chart *chart, size_t number,
                        const struct svg_parts *parts)
{
    char *end;
    const double width = strtod(after(drawn, "viewBox=\"0 0 "), &end);
    const double height = strtod(end, &end);
    if (!(width > 0 && height > 0))
        return NULL;
    const char *const label = format(arena, "%s: %s", chart->title, chart->subtitle);
    struct string out = string_new(arena);
    put_format(
        &out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "class=\"chart\" style=\"aspect-ratio:%g/%g\" viewBox=\"0 0 %g %g\" width=\"%.0f\" "
        "height=\"%.0f\" font-family=\"sans-serif\" font-size=\"13\" fill=\"none\" "
        "stroke=\"currentColor\" stroke-linejoin=\"round\" role=\"img\" data-name=\"%s\" aria-label=\"",
        width, height, width, height, width * DISPLAY_ZOOM, height * DISPLAY_ZOOM, chart->name);
    put_xml(&out, label, strlen(label));
    put_format(
        &out, "\"><rect class=\"paper\" width=\"%g\" height=\"%g\" rx=\"6\" fill=\"white\" stroke=\"none\"/>",
        width, height);
    put_body(&out, after(end, ">"), number, parts);
    out.length -= strlen("</svg>");
    put_format(&out, "%s</svg>", parts->overlay);
    return out.text;
}

struct string svg_file(struct arena *arena, const struct chart *chart, const char *signature)
{
    const char *const body = after(chart->svg, ">");
    struct string out = string_new(arena);
    put(&out, signature);
    put_bytes(&out, chart->svg, (size_t)(body - chart->svg));
    put_format(&out, "<style>%s</style>%s\n", embedded_chart_css, body);
    return out;
}
