#include "bench/report/charts/svg.h"

#include "bench/report/base/embedded.h"

#include <stdlib.h>
#include <string.h>

/* How much larger than its layout a chart is shown where there is room. */
#define DISPLAY_ZOOM 1.25

static bool starts(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *after(const char *text, const char *end)
{
    const char *const found = strstr(text, end);
    return found ? found + strlen(end) : text + strlen(text);
}

/* Puts the text that "@N@" stands for. Returns what follows. */
static const char *put_text(struct string *out, const char *token, const struct texts *texts)
{
    char *end;
    const size_t index = strtoull(token + 1, &end, 10);
    if (*end != '@' || index >= texts->count)
        return token + 1;
    put_xml(out, texts->texts[index], strlen(texts->texts[index]));
    return end + 1;
}

/* Returns what follows the markup at `at` if it is of no use, else `at`. */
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
        {" id=\"gnuplot_", "\""},
        {" font-family=\"", "\""},
        {" class=\"gridline", "\""},
        {" stroke-linecap=\"", "\""},
        {" stroke-linejoin=\"", "\""},
    };
    for (size_t i = 0; i < sizeof useless / sizeof *useless; i++)
        if (*at == *useless[i].from && starts(at, useless[i].from))
            return useless[i].from[1] ? after(at + strlen(useless[i].from), useless[i].to) : at + 1;
    if (starts(at, "<g ")) {
        const char *content = after(at, ">");
        content += strspn(content, "\n\t");
        if (starts(content, "</g>"))
            return content + strlen("</g>");
    }
    return at;
}

static void put_body(struct string *out, const char *at, size_t number, const struct texts *texts)
{
    while (*at) {
        const char *const next = skip_useless(at);
        if (next != at) {
            at = next;
        } else if (starts(at, "<g onmousemove=") && strchr(at, '@')) {
            put(out, "<g class=\"point\"><title>");
            at = after(put_text(out, strchr(at, '@'), texts), ">");
            put(out, "</title>");
        } else if (*at == '@') {
            at = put_text(out, at, texts);
        } else if (starts(at, "gpPt") || starts(at, "gpDot")) {
            put_format(out, "c%zu", number);
            at += strlen("gp");
        } else {
            const size_t plain = 1 + strcspn(at + 1, "\n\t< @g");
            put_bytes(out, at, plain);
            at += plain;
        }
    }
}

const char *svg_element(struct arena *arena, const char *drawn, const struct chart *chart, size_t number,
                        const struct texts *texts)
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
        "class=\"chart\" viewBox=\"0 0 %g %g\" width=\"%.0f\" height=\"%.0f\" font-family=\"sans-serif\" "
        "stroke-linejoin=\"round\" role=\"img\" aria-label=\"",
        width, height, width * DISPLAY_ZOOM, height * DISPLAY_ZOOM);
    put_xml(&out, label, strlen(label));
    put_format(&out, "\"><rect class=\"paper\" width=\"%g\" height=\"%g\" rx=\"6\" fill=\"white\"/>", width,
               height);
    put_body(&out, after(end, ">"), number, texts);
    return out.text;
}

const char *svg_signature(struct arena *arena, const char *file_name)
{
    return format(
        arena, "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<!-- %s, drawn by cranebench with gnuplot -->\n",
        file_name);
}

struct string svg_file(struct arena *arena, const struct chart *chart, const char *file_name)
{
    const char *const body = after(chart->svg, ">");
    struct string out = string_new(arena);
    put(&out, svg_signature(arena, file_name));
    put_bytes(&out, chart->svg, (size_t)(body - chart->svg));
    put_format(&out, "<style>%s</style>%s\n", embedded_chart_css, body);
    return out;
}
