/* Runs one implementation in this very process, for a profiler or a debugger to watch. A worker makes the
 * inputs, so that they see little else. */
#include "bench/base/files.h"
#include "bench/cli/cli.h"
#include "bench/cli/folder.h"
#include "bench/cli/solving.h"
#include "bench/kinds/sweep.h"
#include "bench/worker/descriptors.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* The scratch folder is gone by the time that a profile is read, so a copy is loaded. */
static const struct implementation *load_kept(struct cli *cli, const struct code *code)
{
    const char *library = code->origin->library;
    const struct registration *registry = NULL;
    if (!is_shipped(code)) {
        const struct buffer *const bytes = file_bytes(cli->arena, library, &cli->error);
        const char *const folder = bytes ? make_dated_folder(cli->arena, "-loop", &cli->error) : NULL;
        if (!folder)
            return NULL;
        library =
            format(cli->arena, "%s/code.so", folder_of(cli->arena, format(cli->arena, "%s/code.so", folder)));
        if (!write_new_file(library, bytes, &cli->error))
            return NULL;
        say(stderr, "Its code is kept as %s/code.so", folder);
    }
    return load_registry(library, &registry, &cli->error)
               ? find_descriptor(registry, REGISTERED_IMPLEMENTATION, code->implementation->problem,
                                 code->implementation->name)
               : NULL;
}

static bool solve_many(struct cli *cli, const struct lineup *lineup, const struct code *code)
{
    enum { USUAL_SECONDS = 3, BATCH_ITEMS = 1 << 16, MOST_IN_BATCH = 1024 };
    const struct choices *const choices = &cli->options.choices;
    const struct problem *const problem = lineup->problem->problem;
    const struct source *const source = lineup->sources;
    const size_t size = source->count > 0          ? source->size
                        : choices->sizes.count > 0 ? choices->sizes.items[0]
                                                   : typical_size(problem);
    struct answers answers = {problem, .variants = variant_range(problem, lineup->variant)};
    answers.variants.count = 1;
    if (!accepts_size(code, size))
        return refuse(&cli->error, "%s accepts sizes up to %zu", code->name, code->implementation->max_size);
    const struct implementation *const implementation = load_kept(cli, code);
    struct bundle inputs = {0};
    const double end = clock_seconds() + USUAL_SECONDS;
    size_t solved = 0;
    bool done = implementation;
    /* The code may never return, and the keepers clear up however this process ends. */
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    const size_t batch = smaller(smaller(MOST_IN_BATCH, BATCH_ITEMS / or_else(size, 1) + 1),
                                 or_else(choices->cases, SIZE_MAX));
    for (size_t next = 0; done && (choices->cases > 0 ? solved < choices->cases : clock_seconds() < end);
         solved++) {
        if (next == inputs.count) {
            bundle_clear(&inputs);
            next = 0;
            if (!(done = source->fill(&cli->environment, source, (struct draw){size, solved, batch}, &inputs,
                                      &cli->error)))
                break;
        }
        answers.instance = inputs.blocks[next++];
        answers.items->size = 0;
        done = solve_here(implementation, &answers, 0, answers.items, &cli->error);
    }
    if (done)
        say(stderr, "%s solved %zu input%s of %s%s%s, %s, size %zu; its answers were not checked", code->name,
            solved, solved == 1 ? "" : "s", problem->name, problem->variants[0] ? " " : "",
            variant_name(problem, answers.variants.first), source->name, size);
    buffer_free(answers.items);
    bundle_close(&inputs);
    return done;
}

/* The search starts past this program, since some linkers give it a stub of its own for malloc. */
static bool has_allocator(const struct allocator *allocator)
{
    Dl_info owner = {0};
    dladdr(dlsym(RTLD_NEXT, "malloc"), &owner);
    return strstr(or_empty(owner.dli_fname), allocator->owner) != NULL;
}

/* An allocator must be loaded before a program starts, so this one starts again, unless it is under Valgrind,
 * which would not follow it. */
static bool take_allocator(struct cli *cli)
{
    const struct names *const named = &cli->options.choices.allocators;
    const char *const preloaded = or_empty(getenv("LD_PRELOAD"));
    if (named->count > 1)
        return refuse(&cli->error, "loop takes one --allocator");
    const char *const name = named->count > 0 ? *named->items : *allocator_names(cli->arena).items;
    const struct allocator *const allocator =
        cli_open(cli) ? prove_allocator(&cli->environment, name, &cli->error) : NULL;
    if (!allocator || has_allocator(allocator))
        return allocator != NULL;
    if (strstr(preloaded, "vgpreload")) {
        error_set(&cli->error, ERROR_INVALID, 0,
                  "under Valgrind the allocator is the system's; for %s, put LD_PRELOAD=%s before valgrind",
                  allocator->name, allocator->preload);
        if (named->count == 0)
            say_warning("%s", cli->error.message);
        return named->count == 0;
    }
    if (same_text(preloaded, allocator->preload))
        return refuse(&cli->error, "cannot run on the allocator %s", allocator->name);
    keepers_close();
    setenv("LD_PRELOAD", allocator->preload, true);
    execv(own_path(cli->arena), cli->argv);
    return refuse_system(&cli->error, "cannot start again on %s", allocator->name);
}

static bool loop(struct cli *cli)
{
    struct choices *const choices = &cli->options.choices;
    struct lineups lineups;
    choices->keeps_lines = true;
    if (!take_allocator(cli) || !cli_load(cli))
        return false;
    if (choices->implementations.count == 0)
        names_add(cli->arena, &choices->implementations, "none");
    if (choices->with.count == 0 &&
        (choices->operands.count == 0 || names_hold(&choices->implementations, "none")))
        return refuse(&cli->error, "loop needs your code in --with, or a PROBLEM and an --impl");
    if (!cli_lineups(cli, false, &lineups))
        return false;
    const struct lineup *const lineup = lineups.items;
    const struct code *const named =
        find_implementation(lineup->problem, choices->implementations.items[0], NULL);
    struct names names = {0};
    for (size_t index = 0; index < lineup->count; index++)
        names_add(cli->arena, &names, lineup->entries[index].implementation);
    if (lineups.count > 1 || choices->workloads.count > 1 || choices->sizes.count > 1 ||
        choices->inputs.count > 1 || combination_count(choices->settings) > 1)
        return refuse(&cli->error,
                      "loop takes one problem, and one file or one workload, size and value of each setting");
    if (choices->implementations.count > 1 || (!named && lineup->count > 1))
        return refuse(&cli->error, "loop needs one --impl; choose from %s", names_joined(cli->arena, &names));
    return solve_many(cli, lineup, named ? named : lineup->entries->code);
}

const struct command loop_command = {
    .name = "loop",
    .operands = "[PROBLEM]",
    .most_operands = 1,
    .summary = "Run one implementation over and over, for perf, gdb or Valgrind",
    .example = "perf record --no-inherit cranebench loop stacks --impl list --size 10k",
    .options = "impl variant workload size set input solves seed with allocator",
    .run = loop,
};
