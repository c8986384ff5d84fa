#include "bench/cli/publish.h"

#include "bench/base/files.h"
#include "bench/cli/suggest.h"
#include "bench/model/store.h"

#include <sys/stat.h>

/* The first line of an exported file, by which it may be replaced. */
#define EXPORT_MARK "<!-- written by cranebench -->\n"

static bool may_replace(struct arena *arena, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    const struct buffer *const old = file_bytes(arena, path, &(struct error){0});
    return old && starts_with(old->data, EXPORT_MARK);
}

bool open_export(struct cli *cli)
{
    const char *const path = cli->options.export_markdown;
    if (!path)
        return true;
    const bool is_file = !same_text(path, "-");
    if (is_file && !may_replace(cli->arena, path))
        return refuse(&cli->error,
                      "--export-markdown: %s was not written by cranebench; to add to it, use "
                      "`--export-markdown - >>FILE`",
                      path);
    cli->export = is_file ? fopen(path, "we") : take_standard_output();
    return cli->export || refuse_system(&cli->error, "--export-markdown: cannot write %s", path);
}

bool publish(struct cli *cli, const struct run *runs, size_t count, const struct report_options *options)
{
    const bool whole = count == 1 && !options->implementations && !options->workloads;
    /* The files are written even if nobody is reading standard output any more. */
    const bool printed = !whole || report_print(runs, stdout, &cli->error);
    if (cli->export && !same_text(cli->options.export_markdown, "-"))
        fputs(EXPORT_MARK, cli->export);
    const bool exported = !cli->export || report_export(runs, count, options, cli->export, &cli->error);
    fflush(stdout);
    if (options->folder && !report_write(runs, count, options, &cli->error))
        return false;
    if (options->folder)
        say(stdout, "Report: %s/report.html", options->folder);
    if (options->png)
        say(stdout, "Slides: %s/slides/", options->folder);
    return printed && exported;
}

void print_gate(struct cli *cli, const struct gate_result *result)
{
    const struct names lines = gate_lines(cli->arena, result);
    for (size_t index = 0; index < lines.count; index++)
        puts(lines.items[index]);
    if (result->outcome == GATE_FAILED)
        cli->status = EXIT_FOUND_FAULT;
    else if (result->outcome != GATE_PASSED &&
             !(result->outcome == GATE_UNSURE && result->gate.allows_unsure))
        cli->status = EXIT_NO_ANSWER;
}

bool load_ended_run(struct cli *cli, const char *folder, struct run *run)
{
    const bool loaded = store_load(cli->arena, folder, run, &cli->error);
    keepers_close();
    return loaded;
}

static bool has_fault(const struct run *run)
{
    for (const struct race *race = run->races; race < run->races + run->race_count; race++)
        for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++)
            if (status_is_fault(entry->status))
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
            if (!untimed || entry->status == STATUS_TIMEOUT)
                untimed = entry;
        }
    return !untimed || refuse(error, "nothing was timed (%s: %s)%s", untimed->implementation, untimed->reason,
                              untimed->status == STATUS_TIMEOUT ? "; allow longer with --timeout" : "");
}

bool conclude_run(struct cli *cli, const char *folder, bool writes_report)
{
    struct run run;
    if (!load_ended_run(cli, folder, &run))
        return false;
    const bool published = publish(cli, &run, 1, &(struct report_options){writes_report ? folder : NULL});
    if (run.header.gate.count > 0) {
        const struct gate_result result = gate_within_run(cli->arena, &run);
        const struct gate_check *const worst = gate_worst(&result, GATE_FAILED);
        if (worst && !worst->reason)
            say(stdout, "To see why: %s",
                explaining_command(cli, worst->subject.race, worst->partner, worst->subject.entry));
        print_gate(cli, &result);
    }
    if (cli->status != EXIT_FOUND_FAULT && !has_fault(&run))
        return published && check_anything_timed(&run, &cli->error);
    /* A fault matters more than a chart that could not be drawn. */
    if (!published)
        say_error(&cli->error);
    cli->status = EXIT_FOUND_FAULT;
    return true;
}
