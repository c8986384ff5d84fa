#include "bench/cli/publish.h"

#include "bench/cli/why.h"
#include "bench/model/store.h"
#include "bench/process/keeper.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* The first line of an exported file, by which it may be replaced. */
#define EXPORT_MARK "<!-- written by cranebench -->\n"

static FILE *export_stream;
static bool export_is_file;

static bool may_replace(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    char start[sizeof EXPORT_MARK];
    FILE *const old = fopen(path, "re");
    const bool ours = old && fgets(start, sizeof start, old) && same_text(start, EXPORT_MARK);
    if (old)
        fclose(old);
    return ours;
}

bool open_export(const char *path, struct error *error)
{
    if (!path)
        return true;
    export_is_file = !same_text(path, "-");
    if (export_is_file && !may_replace(path))
        return refuse(error,
                      "--export-markdown: %s was not written by cranebench; to add to it, use "
                      "`--export-markdown - >>FILE`",
                      path);
    export_stream =
        export_is_file ? fopen(path, "we") : fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), "w");
    return (export_stream && (export_is_file || dup2(STDERR_FILENO, STDOUT_FILENO) >= 0)) ||
           refuse_system(error, "--export-markdown: cannot write %s", path);
}

static bool write_export(const struct run *runs, size_t count, const struct report_options *options,
                         struct error *error)
{
    if (export_stream && export_is_file)
        fputs(EXPORT_MARK, export_stream);
    return !export_stream || report_export(runs, count, options, export_stream, error);
}

static bool write_report(const struct run *runs, size_t count, const struct report_options *options,
                         struct error *error)
{
    fflush(stdout);
    if (!report_write(runs, count, options, error))
        return false;
    say(stdout, "Report: %s/report.html", options->folder);
    if (options->png)
        say(stdout, "Slides: %s/slides/", options->folder);
    return true;
}

bool publish(const struct run *runs, size_t count, const struct report_options *options, struct error *error)
{
    const bool whole = count == 1 && !options->implementations && !options->workloads;
    /* The files are written even if nobody is reading standard output any more. */
    const bool printed = !whole || report_print(runs, stdout, error);
    const bool exported = write_export(runs, count, options, error);
    return (!options->folder || write_report(runs, count, options, error)) && printed && exported;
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

static bool check_anything_timed(const struct run *run, struct error *error)
{
    const struct entry *untimed = NULL;
    for (const struct race *race = run->races; race < run->races + run->race_count; race++)
        for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++) {
            if (entry_has_time(entry))
                return true;
            untimed = !untimed || entry->status == STATUS_TIMEOUT ? entry : untimed;
        }
    return !untimed || refuse(error, "nothing was timed (%s: %s)%s", untimed->implementation, untimed->reason,
                              untimed->status == STATUS_TIMEOUT ? "; allow longer with --timeout" : "");
}

static enum exit_status conclude(struct arena *arena, const char *folder, bool gate, bool writes,
                                 struct error *error)
{
    struct run run;
    if (!store_load(arena, folder, &run, error))
        return EXIT_REFUSED;
    /* From here on, Ctrl-C ends the program at once. The run may have been in the scratch folder. */
    keepers_close();
    enum exit_status status =
        done_if(publish(&run, 1, &(struct report_options){.folder = writes ? folder : NULL}, error));
    /* A gate's verdict matters more than a chart that could not be drawn. */
    enum exit_status verdict = EXIT_DONE;
    if (gate && run.header.gate.count > 0) {
        const struct gate_result result = gate_within_run(arena, &run);
        const struct gate_check *const worst = gate_worst(&result, GATE_FAILED);
        if (worst && !worst->reason)
            suggest_why(arena, &run.header, worst->subject.race, worst->subject.entry, worst->partner);
        verdict = print_gate(arena, &result);
    }
    if (status == EXIT_DONE && gate && verdict != EXIT_FOUND_FAULT && !has_fault(&run))
        status = done_if(check_anything_timed(&run, error));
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
