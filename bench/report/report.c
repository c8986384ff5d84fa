#include "bench/report/report.h"

#include "bench/report/base/folder.h"
#include "bench/report/content/summary.h"
#include "bench/report/formats/formats.h"

struct request {
    const struct run *runs;
    size_t run_count;
    const struct report_options *options;
    FILE *stream;
};

static bool read_request(struct arena *arena, const struct request *request, struct outline *outline,
                         struct error *error)
{
    const struct source *const sources =
        select_sources(arena, request->runs, request->run_count, request->options, error);
    if (sources)
        *outline = outline_of(arena, sources, request->run_count);
    return sources != NULL;
}

static bool write_files(struct arena *arena, const void *context, struct error *error)
{
    const struct request *const request = context;
    struct outline outline;
    if (!read_request(arena, request, &outline, error))
        return false;
    const struct folder *const folder = folder_open(arena, request->options->folder, error);
    return folder && folder_write(folder, "summary.csv", render_csv(arena, &outline), error) &&
           folder_write(folder, "benchmark.json", render_benchmark_json(arena, &outline), error);
}

static bool print_summary(struct arena *arena, const void *context, struct error *error)
{
    const struct request *const request = context;
    struct outline outline;
    if (!read_request(arena, request, &outline, error))
        return false;
    const struct document summary = summary_of(arena, &outline);
    if (fputs(render_terminal(&summary).text, request->stream) == EOF || fflush(request->stream) != 0)
        return refuse_system(error, "cannot write the summary");
    return true;
}

bool report_write(const struct run *runs, size_t run_count, const struct report_options *options,
                  struct error *error)
{
    return arena_run(write_files, &(struct request){runs, run_count, options}, error);
}

bool report_print(const struct run *run, FILE *stream, struct error *error)
{
    return arena_run(print_summary, &(struct request){run, 1, &(struct report_options){0}, stream}, error);
}
