#include "bench/report/report.h"

#include "bench/base/shell.h"
#include "bench/report/charts/draw.h"
#include "bench/report/content/page.h"
#include "bench/report/formats/formats.h"

#include <locale.h>
#include <sys/ioctl.h>

struct request {
    const struct run *runs;
    size_t run_count;
    const struct report_options *options;
    FILE *stream;
    bool markdown;
};

static bool read_request(struct arena *arena, const struct request *request, struct outline *outline,
                         struct error *error)
{
    struct selections runs;
    if (!select_runs(arena, request->runs, request->run_count, request->options, &runs, error))
        return false;
    *outline = outline_of(arena, runs);
    return true;
}

static bool refuse_drawing(struct arena *arena, const struct request *request, const struct error *cause,
                           struct error *error)
{
    struct string runs = string_new(arena);
    for (size_t i = 0; i < request->run_count; i++)
        put_word(&runs, harmless(arena, request->runs[i].folder));
    error_set(error, cause->kind, 0,
              "%s; the measurements are safe, and can be drawn later with: cranebench report %s",
              cause->message, runs.text);
    return false;
}

/* What needs no chart is written even if gnuplot fails. */
static bool write_files(struct arena *arena, const void *context, struct error *error)
{
    const struct request *const request = context;
    const struct report_options *const options = request->options;
    struct outline outline;
    if (!read_request(arena, request, &outline, error))
        return false;
    const char *const stamp = stamp_of(arena, request->runs, request->run_count);
    const struct document page = page_of(arena, &outline, options);
    struct files files = {0};
    struct error cause;
    const bool drawn = draw_charts(arena, page.charts, options->png, &files, &cause);
    if (drawn) {
        struct string markdown = render_markdown(&page);
        put_format(&markdown, "\n<!-- %s -->\n", stamp);
        APPEND(arena, files) = (struct file){"report.md", markdown, .stamped = true};
        APPEND(arena, files) = (struct file){"report.html", render_html(&page, stamp), .stamped = true};
    }
    APPEND(arena, files) =
        (struct file){"summary.csv", render_csv(arena, &outline), strlen(CSV_FIRST_COLUMNS)};
    APPEND(arena, files) = (struct file){
        "benchmark.json", render_benchmark_json(arena, &outline, stamp, false), .stamped = true};
    APPEND(arena, files) =
        (struct file){"medians.json", render_benchmark_json(arena, &outline, stamp, true), .stamped = true};
    return save_files(arena, options->folder, request->runs, request->run_count, files, drawn, error) &&
           (drawn || refuse_drawing(arena, request, &cause, error));
}

static size_t width_of(FILE *stream)
{
    enum { LEAST_COLUMNS = 40 };
    struct winsize window = {0};
    ioctl(fileno(stream), TIOCGWINSZ, &window);
    return window.ws_col >= LEAST_COLUMNS ? window.ws_col : LINE_COLUMNS;
}

static bool print_summary(struct arena *arena, const void *context, struct error *error)
{
    const struct request *const request = context;
    struct outline outline;
    if (!read_request(arena, request, &outline, error))
        return false;
    const struct document summary = summary_of(arena, &outline, request->markdown);
    const struct string text =
        request->markdown ? render_markdown(&summary) : render_terminal(&summary, width_of(request->stream));
    if (fputs(text.text, request->stream) == EOF || fflush(request->stream) != 0)
        return refuse_system(error, "cannot write the summary");
    return true;
}

/* So that wcwidth knows wide letters. */
static bool run_in_utf8(bool (*work)(struct arena *, const void *, struct error *),
                        const struct request *request, struct error *error)
{
    locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (!locale)
        return refuse_system(error, "cannot load the locale C.UTF-8");
    locale_t outer = uselocale(locale);
    const bool done = arena_run(work, request, error);
    uselocale(outer);
    freelocale(locale);
    return done;
}

bool report_write(const struct run *runs, size_t run_count, const struct report_options *options,
                  struct error *error)
{
    return run_in_utf8(write_files, &(struct request){runs, run_count, options}, error);
}

bool report_print(const struct run *run, FILE *stream, struct error *error)
{
    return run_in_utf8(print_summary, &(struct request){run, 1, &(struct report_options){0}, stream}, error);
}

bool report_export(const struct run *runs, size_t run_count, const struct report_options *options,
                   FILE *stream, struct error *error)
{
    return run_in_utf8(print_summary, &(struct request){runs, run_count, options, stream, true}, error);
}
