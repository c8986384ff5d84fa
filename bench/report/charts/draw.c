#include "bench/report/charts/draw.h"

#include "bench/report/base/embedded.h"
#include "bench/report/charts/gnuplot.h"
#include "bench/report/charts/plot.h"
#include "bench/report/charts/svg.h"

/* Draws them all in one gnuplot, as starting it costs as much as several charts. Without `parts`, they are
 * slides. */
static bool draw(struct arena *arena, struct charts charts, struct svg_parts *parts, struct string *pictures,
                 struct error *error)
{
    struct string script = string_new(arena);
    put(&script, embedded_charts_gnuplot);
    for (size_t i = 0; i < charts.count; i++)
        put_plot(&script, charts.items[i], parts ? &parts[i] : NULL);
    struct string output = string_new(arena);
    if (charts.count && !run_gnuplot(&script, &output, error))
        return false;

    /* A PNG file ends with an empty IEND chunk and its checksum. */
    const char *const ending = parts ? "</svg>" : "IEND\xae\x42\x60\x82";
    const char *at = output.text;
    for (size_t i = 0; i < charts.count; i++) {
        const char *const end =
            memmem(at, (size_t)(output.text + output.length - at), ending, strlen(ending));
        if (!end)
            return refuse(error, "gnuplot drew only %zu of %zu charts", i, charts.count);
        pictures[i] = string_new(arena);
        put_bytes(&pictures[i], at, (size_t)(end - at) + strlen(ending));
        at += pictures[i].length;
    }
    return true;
}

bool draw_charts(struct arena *arena, struct charts charts, bool slides, struct files *files,
                 struct error *error)
{
    enum { PNG_HEADER_BYTES = 24 }; /* up to its width and height */
    struct charts on_slides = {0};
    foreach (chart, charts)
        if (slides && !chart->page_only)
            APPEND(arena, on_slides) = chart;
    struct svg_parts *const parts = NEW(arena, struct svg_parts, charts.count);
    struct string *const svgs = NEW(arena, struct string, charts.count);
    struct string *const pngs = NEW(arena, struct string, on_slides.count);
    settle_names(arena, charts);
    if (!draw(arena, charts, parts, svgs, error) || !draw(arena, on_slides, NULL, pngs, error))
        return false;

    struct files drawn = {0};
    for (size_t i = 0; i < charts.count; i++) {
        struct chart *const chart = charts.items[i];
        const char *const path = format(arena, CHARTS_FOLDER "/%s.svg", chart->name);
        const char *const signature = chart_signature(arena, basename(path));
        chart->svg = svg_element(arena, svgs[i].text, chart, i, &parts[i]);
        if (!chart->svg)
            return refuse(error, "gnuplot's output is not an SVG picture");
        if (!chart->page_only)
            APPEND(arena, drawn) = (struct file){path, svg_file(arena, chart, signature), strlen(signature)};
    }
    for (size_t i = 0; i < on_slides.count; i++)
        APPEND(arena, drawn) = (struct file){format(arena, SLIDES_FOLDER "/%s.png", on_slides.items[i]->name),
                                             pngs[i], PNG_HEADER_BYTES};
    *files = drawn;
    return true;
}
