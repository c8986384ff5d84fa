#include "bench/cli/publish.h"

#include "bench/base/files.h"
#include "bench/cli/folder.h"
#include "bench/model/store.h"

#include <libgen.h>
#include <sys/stat.h>

enum { MOST_RUNS = 8 };

/* A report that is not the whole of one run gets a folder of its own, and leaves that run's report as it is.
 */
static const char *choose_folder(struct cli *cli)
{
    const struct names *const runs = &cli->options.choices.operands;
    const char *folder = cli->options.out;
    struct stat status;
    if (!folder && runs->count > 1)
        return make_dated_folder(cli->arena, "-report", &cli->error);
    if (!folder) {
        const bool names_file = stat(*runs->items, &status) == 0 && !S_ISDIR(status.st_mode);
        folder = format(cli->arena, "%s%s",
                        names_file ? dirname((char *)format(cli->arena, "%s", *runs->items)) : *runs->items,
                        options_have(&cli->options, "impl workload") ? "/selection" : "");
    }
    return make_folders(folder, &cli->error) ? folder : NULL;
}

static bool report(struct cli *cli)
{
    const struct choices *const choices = &cli->options.choices;
    struct run runs[MOST_RUNS];
    for (size_t index = 0; index < choices->operands.count; index++)
        if (!store_load(cli->arena, choices->operands.items[index], &runs[index], &cli->error))
            return false;
    const struct report_options options = {
        .folder = choose_folder(cli),
        .implementations =
            choices->implementations.count > 0 ? names_list(cli->arena, &choices->implementations) : NULL,
        .workloads = choices->workloads.count > 0 ? names_list(cli->arena, &choices->workloads) : NULL,
        .png = cli->options.png,
    };
    return options.folder && publish(cli, runs, choices->operands.count, &options);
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
