#include "bench/cli/resume.h"

#include "bench/cli/folder.h"

#include <stdlib.h>

bool read_stored_options(struct cli *cli, const struct run_header *header)
{
    return options_read(cli->arena, &run_command, (struct names){header->argument_count, header->arguments},
                        &cli->options, &cli->error);
}

bool reopen_run(struct cli *cli, struct store *store, struct run *earlier)
{
    struct options *const options = &cli->options;
    const struct run_header *const header = &earlier->header;
    struct names plan = {0};
    /* The link is followed once, because another run may move it before this one reports. */
    const char *const folder =
        options->out ? options->out : realpath(LATEST_RUN, NEW(cli->arena, char, PATH_MAX));
    if (!folder)
        return refuse_system(&cli->error,
                             "--resume needs the run's folder as --out: cannot follow " LATEST_RUN);
    if (!store_reopen(store, folder, &cli->error) || !store_load(cli->arena, folder, earlier, &cli->error))
        return false;
    if (!starts_with(header->command, "cranebench run"))
        return refuse(&cli->error, "cannot resume %s: `time` and `why` have only one race, so run it again",
                      folder);
    if (options->shard.count > 0 &&
        (options->shard.number != header->shard.number || options->shard.count != header->shard.count))
        return refuse(&cli->error, "cannot resume %s: it is not that shard, but `%s`", folder,
                      header->command);
    options->shard = header->shard;
    add_typed(cli->arena, options, &run_command, STORAGE_OPTIONS " shard", &plan);
    return plan.count > 0 || read_stored_options(cli, header);
}

bool check_resumable(const struct run *earlier, const struct run_header *now, struct error *error)
{
    const struct run_header *const then = &earlier->header;
    const bool has_programs = *now->began_in != '\0';
    if (has_programs && *then->began_in && !same_text(now->began_in, then->began_in))
        return refuse(error, "cannot resume %s: it began in another folder", earlier->folder);
    if (!same_text(now->plan_hash, then->plan_hash) && same_text(now->build.version, then->build.version))
        return refuse(error, "cannot resume %s: it has a different plan or other input files, from `%s`",
                      earlier->folder, then->command);
    if (!same_text(now->build.hash, then->build.hash))
        return refuse(
            error, "cannot resume %s: a different build of cranebench or of your code measured it%s",
            earlier->folder, has_programs ? ", or a program or a file in its command has changed" : "");
    return (same_text(now->machine.processor, then->machine.processor) &&
            same_text(now->machine.isa, then->machine.isa)) ||
           refuse(error, "cannot resume %s: it was measured on another processor or vector level: %s %s",
                  earlier->folder, then->machine.processor, then->machine.isa);
}

const struct race *stored_race(const struct run *earlier, const struct race *planned)
{
    for (size_t index = 0; index < earlier->race_count; index++)
        if (earlier->races[index].index == planned->index)
            return &earlier->races[index];
    return NULL;
}
