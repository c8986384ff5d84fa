#include "bench/model/merge.h"
#include "bench/base/files.h"
#include "bench/base/shell.h"
#include "bench/cli/folder.h"
#include "bench/cli/publish.h"
#include "bench/model/store.h"

#include <libgen.h>

/* A shard that never stored its header, or a log that `part*` matched, does not hold up the others. */
static size_t load_shards(struct cli *cli, struct run *shards)
{
    const struct names *const folders = &cli->options.choices.operands;
    size_t count = 0;
    for (size_t at = 0; at < folders->count; at++)
        if (store_load(cli->arena, folders->items[at], &shards[count], &cli->error))
            count++;
        else
            say(stderr, "cranebench: left out: %s", cli->error.message);
    return count;
}

/* Copies a failing input into the merged run. One that did not travel with its shard loses its path. */
static bool copy_input(struct cli *cli, const struct run *shard, struct failure *failure, const char *folder)
{
    struct arena *const arena = cli->arena;
    const struct buffer *const bytes =
        is_saved_input(failure->path)
            ? file_bytes(arena, format(arena, "%s/%s", shard->folder, failure->path), &(struct error){0})
            : NULL;
    failure->path =
        bytes ? format(arena, "failures/%zu-%s", shard->header.shard.number, strchr(failure->path, '/') + 1)
              : "";
    const char *const copy = format(arena, "%s/%s", folder, failure->path);
    return !bytes || (make_folders(dirname((char *)format(arena, "%s", copy)), &cli->error) &&
                      write_new_file(copy, bytes, &cli->error));
}

static bool make_folder(struct cli *cli, char folder[PATH_MAX])
{
    const struct options *const options = &cli->options;
    struct run there = {0};
    if (options->out && store_load(cli->arena, options->out, &there, &(struct error){0}) &&
        (there.header.shard.count > 0 || !options->replace))
        return refuse(&cli->error, "%s already holds a %s", options->out,
                      there.header.shard.count > 0
                          ? "shard; choose another --out"
                          : "run; choose another --out, or add --replace to drop it");
    return make_run_folder(cli->arena, options->out, options->replace, folder, &cli->error);
}

/* The shards share their entries with the whole. */
static bool store_whole(struct cli *cli, const struct run *shards, size_t count, const struct run *whole,
                        const char *folder)
{
    struct store store;
    bool done = store_create(&store, folder, &whole->header, &cli->error);
    for (const struct run *shard = shards; shard < shards + count; shard++)
        for (const struct race *race = shard->races; race < shard->races + shard->race_count; race++)
            for (size_t at = 0; done && at < race->entry_count; at++)
                done = copy_input(cli, shard, &race->entries[at].failure, folder);
    for (size_t at = 0; done && at < whole->race_count; at++)
        done = store_append(&store, &whole->races[at], &cli->error);
    store_close(&store);
    return done;
}

/* Named as its fellow is, where that ends in its number: part3 after part1. */
static const char *folder_for(struct arena *arena, const struct run *fellow, size_t number)
{
    const char *const own = format(arena, "%zu", fellow->header.shard.number);
    const int stem = (int)strlen(fellow->folder) - (int)strlen(own);
    return stem >= 0 && same_text(fellow->folder + stem, own)
               ? format(arena, "%.*s%zu", stem, fellow->folder, number)
               : format(arena, "part%zu", number);
}

static void name_the_rest(struct arena *arena, const struct run *shards, size_t count,
                          const struct run *whole)
{
    const size_t all = shards->header.shard.count;
    for (size_t number = 1; number <= all; number++) {
        const struct run *shard = shards;
        while (shard < shards + count && shard->header.shard.number != number)
            shard++;
        if (shard == shards + count)
            say(stderr, "Shard %zu is missing: %s --shard %zu/%zu --out %s", number, whole->header.command,
                number, all, shell_word(arena, folder_for(arena, shards, number)));
        else if (shard->race_count < shard->header.planned_races)
            say(stderr, "Shard %zu was cut short: cranebench run --resume --out %s", number,
                shell_word(arena, shard->folder));
    }
}

static enum exit_status merge(struct cli *cli)
{
    struct run *const shards = NEW(cli->arena, struct run, cli->options.choices.operands.count);
    const size_t count = load_shards(cli, shards);
    struct run whole;
    char folder[PATH_MAX];
    if (count == 0)
        return done_if(refuse(&cli->error, "there is no shard to merge"));
    if (!merge_shards(cli->arena, shards, count, &whole, &cli->error) || !make_folder(cli, folder) ||
        !store_whole(cli, shards, count, &whole, folder))
        return EXIT_REFUSED;
    point_latest_at(folder);
    for (size_t at = 0; at < whole.header.warning_count; at++)
        say(stderr, "cranebench: warning: %s", whole.header.warnings[at]);
    const enum exit_status status = publish_run(cli->arena, folder, true, &cli->error);
    if (whole.race_count >= whole.header.planned_races)
        return status;
    fflush(stdout);
    if (status == EXIT_REFUSED && *cli->error.message)
        say(stderr, "cranebench: %s", cli->error.message);
    name_the_rest(cli->arena, shards, count, &whole);
    return done_if(refuse(&cli->error,
                          "%s holds only %zu of %zu races; run the above, and merge again with --replace",
                          folder, whole.race_count, whole.header.planned_races));
}

const struct command merge_command = {
    .name = "merge",
    .operands = "SHARD...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "Join the parts that `run --shard` made into one run, and apply its gate",
    .example = "cranebench merge part* --out whole",
    .options = "out replace export-markdown",
    .run = merge,
};
