#include "bench/report/charts/draw.h"

#include "bench/report/base/embedded.h"
#include "bench/report/charts/gnuplot.h"
#include "bench/report/charts/plot.h"
#include "bench/report/charts/svg.h"

#include <string.h>

/* Draws them all in one gnuplot, as starting it costs as much as several charts. `texts` is as for put_plot.
 */
static bool draw(struct arena *arena, struct chart *const *charts, size_t count, struct texts *texts,
                 struct string *pictures, struct error *error)
{
    struct string script = string_new(arena);
    put(&script, embedded_charts_gnuplot);
    for (size_t i = 0; i < count; i++)
        put_plot(&script, charts[i], texts);
    struct string output = string_new(arena);
    if (count && !run_gnuplot(&script, &output, error))
        return false;

    /* A PNG file ends with an empty IEND chunk and its checksum. */
    const char *const ending = texts ? "</svg>" : "IEND\xae\x42\x60\x82";
    const char *at = output.text;
    for (size_t i = 0; i < count; i++) {
        const char *const end =
            memmem(at, (size_t)(output.text + output.length - at), ending, strlen(ending));
        if (!end)
            return refuse(error, "gnuplot drew only %zu of %zu charts", i, count);
        pictures[i] = string_new(arena);
        put_bytes(&pictures[i], at, (size_t)(end - at) + strlen(ending));
        at += pictures[i].length;
    }
    return true;
}

bool draw_charts(struct arena *arena, struct chart *const *charts, size_t count, bool slides,
                 struct files *files, struct error *error)
{
    enum { PNG_HEADER_BYTES = 24 }; /* up to its width and height */
    struct chart **const shown = NEW(arena, struct chart *, count);
    size_t slide_count = 0;
    for (size_t i = 0; slides && i < count; i++)
        if (!charts[i]->page_only)
            shown[slide_count++] = charts[i];
    struct string *const pictures = NEW(arena, struct string, count + slide_count);
    struct texts texts = {0};
    settle_names(arena, charts, count);
    if (!draw(arena, charts, count, &texts, pictures, error) ||
        !draw(arena, shown, slide_count, NULL, pictures + count, error))
        return false;

    struct files drawn = {0};
    for (size_t i = 0; i < count; i++) {
        charts[i]->svg = svg_element(arena, pictures[i].text, charts[i], i, &texts);
        if (!charts[i]->svg)
            return refuse(error, "gnuplot's output is not an SVG picture");
        const char *const signature = chart_signature(arena, format(arena, "%s.svg", charts[i]->name));
        if (!charts[i]->page_only)
            *PUSH(arena, drawn.all, drawn.count) =
                (struct file){format(arena, CHARTS_FOLDER "/%s.svg", charts[i]->name),
                              svg_file(arena, charts[i], signature), strlen(signature), ""};
    }
    for (size_t i = 0; i < slide_count; i++)
        *PUSH(arena, drawn.all, drawn.count) =
            (struct file){format(arena, SLIDES_FOLDER "/%s.png", shown[i]->name), pictures[count + i],
                          PNG_HEADER_BYTES, ""};
    *files = drawn;
    return true;
}
