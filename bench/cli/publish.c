#include "bench/cli/publish.h"

#include "bench/model/store.h"

static bool write_report(const struct run *runs, size_t count, const struct report_options *options,
                         struct error *error)
{
    fflush(stdout);
    if (!report_write(runs, count, options, error))
        return false;
    putchar('\n');
    say(stdout, "Report: %s/report.html (report.md and summary.csv are beside it)", options->folder);
    if (options->png)
        say(stdout, "Slides: %s/slides/", options->folder);
    return true;
}

bool publish(const struct run *runs, size_t count, const struct report_options *options, struct error *error)
{
    const bool whole = count == 1 && !options->implementations && !options->workloads;
    /* The files are written even if nobody is reading standard output any more. */
    const bool printed = !whole || report_print(runs, stdout, error);
    return write_report(runs, count, options, error) && printed;
}

enum exit_status print_gate(struct arena *arena, const struct gate_result *result)
{
    const struct names lines = gate_lines(arena, result);
    for (size_t at = 0; at < lines.count; at++)
        puts(lines.items[at]);
    if (result->outcome == GATE_FAILED)
        return EXIT_FOUND_FAULT;
    return done_if(result->outcome == GATE_PASSED ||
                   (result->outcome == GATE_UNSURE && result->gate.allows_unsure));
}

static bool has_fault(const struct run *run)
{
    for (size_t race = 0; race < run->race_count; race++)
        for (size_t entry = 0; entry < run->races[race].entry_count; entry++)
            if (status_is_fault(run->races[race].entries[entry].status))
                return true;
    return false;
}

static enum exit_status conclude(struct arena *arena, const char *folder, bool gate, bool writes,
                                 struct error *error)
{
    struct run run;
    if (!store_load(arena, folder, &run, error))
        return EXIT_REFUSED;
    enum exit_status status =
        done_if(writes ? publish(&run, 1, &(struct report_options){.folder = folder}, error)
                       : report_print(&run, stdout, error));
    /* A gate's verdict matters more than a chart that could not be drawn. */
    enum exit_status verdict = EXIT_DONE;
    if (gate && run.header.gate.count > 0) {
        const struct gate_result result = gate_within_run(arena, &run);
        verdict = print_gate(arena, &result);
    }
    if (status == EXIT_DONE && verdict == EXIT_REFUSED) {
        *error->message = '\0';
        status = EXIT_REFUSED;
    }
    if (verdict == EXIT_FOUND_FAULT || has_fault(&run)) {
        if (status == EXIT_REFUSED)
            say(stderr, "cranebench: %s", error->message);
        status = EXIT_FOUND_FAULT;
    }
    return status;
}

enum exit_status publish_run(struct arena *arena, const char *folder, bool gate, struct error *error)
{
    return conclude(arena, folder, gate, true, error);
}

enum exit_status print_run(struct arena *arena, const char *folder, struct error *error)
{
    return conclude(arena, folder, true, false, error);
}
