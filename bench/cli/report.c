#include "bench/cli/publish.h"

#include "bench/base/files.h"
#include "bench/cli/folder.h"
#include "bench/model/store.h"

#include <libgen.h>
#include <sys/stat.h>

enum { MOST_RUNS = 8 };

/* A report that is not the whole of one run gets a folder of its own, and leaves that run's report as it is.
 */
static bool choose_folder(const struct options *options, char folder[PATH_MAX], struct error *error)
{
    const struct choices *const choices = &options->choices;
    if (options->out)
        return path_format(folder, error, "%s", options->out) && make_folders(folder, error);
    if (choices->operands.count > 1)
        return make_dated_folder("-report", folder, error);
    struct stat status;
    if (!path_format(folder, error, "%s", choices->operands.items[0]))
        return false;
    if (stat(folder, &status) == 0 && !S_ISDIR(status.st_mode) &&
        !path_format(folder, error, "%s", dirname(folder)))
        return false;
    return choices->implementations.count + choices->workloads.count == 0 ||
           (path_format(folder, error, "%s/selection", folder) && make_folders(folder, error));
}

static enum exit_status report(struct cli *cli)
{
    const struct choices *const choices = &cli->options.choices;
    char folder[PATH_MAX];
    const struct report_options options = {
        .folder = folder,
        .implementations =
            choices->implementations.count > 0 ? names_list(cli->arena, &choices->implementations) : NULL,
        .workloads = choices->workloads.count > 0 ? names_list(cli->arena, &choices->workloads) : NULL,
        .png = cli->options.png,
    };
    struct run runs[MOST_RUNS];
    size_t loaded = 0;
    while (loaded < choices->operands.count &&
           store_load(cli->arena, choices->operands.items[loaded], &runs[loaded], &cli->error))
        loaded++;
    const bool done = loaded == choices->operands.count &&
                      choose_folder(&cli->options, folder, &cli->error) &&
                      publish(runs, loaded, &options, &cli->error);
    return done_if(done);
}

const struct command report_command = {
    .name = "report",
    .operands = "RUN... (at most 8)",
    .least_operands = 1,
    .most_operands = MOST_RUNS,
    .summary = "Draw a stored run again, a part of it, or several runs side by side",
    .example = "cranebench report results/latest --png",
    .options = "impl workload png out export-markdown",
    .run = report,
};
