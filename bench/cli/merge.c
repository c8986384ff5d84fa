#include "bench/model/merge.h"
#include "bench/base/files.h"
#include "bench/base/shell.h"
#include "bench/cli/folder.h"
#include "bench/cli/publish.h"
#include "bench/cli/resume.h"
#include "bench/cli/suggest.h"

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
    const char *const old_path = failure->path;
    const struct buffer *const bytes =
        is_saved_input(old_path)
            ? file_bytes(arena, format(arena, "%s/%s", shard->folder, old_path), &(struct error){0})
            : NULL;
    failure->path = "";
    if (!bytes)
        return true;
    failure->path = format(arena, "failures/%zu-%s", shard->header.shard.number, strchr(old_path, '/') + 1);
    const char *const copy = format(arena, "%s/%s", folder, failure->path);
    if (strstr(failure->command, old_path))
        failure->command = with_moved_input(arena, failure->command, copy);
    return make_folders(dirname((char *)format(arena, "%s", copy)), &cli->error) &&
           write_new_file(copy, bytes, &cli->error);
}

/* Not even --replace may drop a shard. */
static bool check_out(struct cli *cli)
{
    const char *const out = cli->options.out;
    struct run there;
    return !out || !store_load(cli->arena, out, &there, &(struct error){0}) ||
           there.header.shard.count == 0 ||
           refuse(&cli->error, "%s already holds a shard; choose another --out", out);
}

/* The whole points to the shards' own entries, so it gets the new paths of their inputs. */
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

/* A folder for a missing shard. It follows another shard's, if that ends in its number: part3 after part1. */
static const char *folder_for(struct arena *arena, const struct run *other, size_t number)
{
    const char *const own = format(arena, "%zu", other->header.shard.number);
    const int stem = (int)strlen(other->folder) - (int)strlen(own);
    return stem >= 0 && same_text(other->folder + stem, own)
               ? format(arena, "%.*s%zu", stem, other->folder, number)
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

static bool merge(struct cli *cli)
{
    const struct options *const options = &cli->options;
    struct run *const shards = NEW(cli->arena, struct run, options->choices.operands.count);
    const size_t count = load_shards(cli, shards);
    struct run whole;
    if (count == 0)
        return refuse(&cli->error, "there is no shard to merge");
    /* A failed gate makes its `why` command from the shards' options. */
    if (!merge_shards(cli->arena, shards, count, &whole, &cli->error) || !check_out(cli) ||
        !read_stored_options(cli, &whole.header))
        return false;
    const char *const folder = make_run_folder(cli->arena, options->out, options->replace, &cli->error);
    if (!folder || !store_whole(cli, shards, count, &whole, folder))
        return false;
    point_latest_at(folder);
    say_warnings(whole.header.warnings, whole.header.warning_count);
    const bool concluded = conclude_run(cli, folder, true);
    if (whole.race_count >= whole.header.planned_races)
        return concluded;
    if (!concluded)
        say_error(&cli->error);
    fflush(stdout);
    name_the_rest(cli->arena, shards, count, &whole);
    return refuse(&cli->error,
                  "%s holds only %zu of %zu races; run the above, and merge again with --replace", folder,
                  whole.race_count, whole.header.planned_races);
}

const struct command merge_command = {
    .name = "merge",
    .operands = "SHARD...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "Join the parts that `run --shard` made into one run",
    .example = "cranebench merge part* --out whole",
    .options = "out replace export-markdown",
    .run = merge,
};
