#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/shell.h"
#include "bench/cli/explain.h"
#include "bench/cli/first_check.h"
#include "bench/cli/folder.h"
#include "bench/cli/progress.h"
#include "bench/cli/publish.h"
#include "bench/cli/revisions.h"
#include "bench/cli/why.h"
#include "bench/model/store.h"
#include "bench/plan/header.h"
#include "bench/plan/shard.h"
#include "bench/race/race.h"

#include <math.h>
#include <stdlib.h>

/* A run of this many races says at the start where its results go. */
enum { LONG_RUN_RACES = 40 };

struct running {
    char folder[PATH_MAX];
    struct store store;
    struct run earlier; /* what a resumed run had stored */
    struct lineups lineups;
    struct plan plan;
    struct run_header header;
    struct history history;
    struct pace pace;
    struct explanations explanations;
};

/* With no other arguments, the stored ones are the plan. */
static bool reopen(struct cli *cli, struct running *running)
{
    struct options *const options = &cli->options;
    /* The link is followed once, because another run may move it before this one reports. */
    if (!options->out && !realpath(LATEST_RUN, running->folder))
        return refuse_system(&cli->error,
                             "--resume needs the run's folder as --out: cannot follow " LATEST_RUN);
    if ((options->out && !path_format(running->folder, &cli->error, "%s", options->out)) ||
        !store_reopen(&running->store, running->folder, &cli->error) ||
        !store_load(cli->arena, running->folder, &running->earlier, &cli->error))
        return false;
    const struct run_header *const header = &running->earlier.header;
    if (strncmp(header->command, "cranebench run", strlen("cranebench run")) != 0)
        return refuse(&cli->error, "cannot resume %s: `time` and `why` have only one race, so run it again",
                      running->folder);
    if (options->shard.count > 0 &&
        (options->shard.number != header->shard.number || options->shard.count != header->shard.count))
        return refuse(&cli->error, "cannot resume %s: it is not that shard, but `%s`", running->folder,
                      header->command);
    options->shard = header->shard;
    return options_without(cli->arena, options, "out resume shard export-markdown").count > 0 ||
           options_read(cli->arena, &run_command, header->argument_count, header->arguments, options,
                        &cli->error);
}

static bool choose_allocators(struct cli *cli, const struct profile *profile, const struct lineups *lineups,
                              struct allocator_choice *allocators)
{
    const struct choices *const choices = &cli->options.choices;
    const struct names known = allocator_names(cli->arena);
    allocators->chosen = choices->allocators.count > 0 ? choices->allocators : (struct names){1, known.items};
    if (lineups->items->has_programs)
        return choices->allocators.count == 0 ||
               refuse(&cli->error, "--allocator does not go with a program: a whole process brings its own");
    for (size_t index = 0; index < allocators->chosen.count; index++) {
        const char *const name = allocators->chosen.items[index];
        if (proved_allocator(&cli->environment, name))
            return refuse(&cli->error, "--allocator names %s twice", name);
        if (!prove_allocator(&cli->environment, name, &cli->error))
            return false;
    }
    for (size_t index = 0; index < known.count && races_whole_problems(profile, choices); index++)
        if (prove_allocator(&cli->environment, known.items[index], &cli->error))
            names_add(cli->arena, &allocators->installed, known.items[index]);
    return true;
}

/* Beside a program, an implementation is a whole process too, which must read its input. */
static bool check_readers(const struct lineup *lineup, struct error *error)
{
    for (size_t index = 0; lineup->has_programs && index < lineup->count; index++)
        if (!lineup->entries[index].code->command && !lineup->problem->can.read)
            return refuse(error,
                          "%s has no `read`, so %s cannot be raced as a process beside a --program; name the "
                          "programs alone with --impl",
                          lineup->problem->problem->name, lineup->entries[index].implementation);
    return true;
}

bool cli_plan(struct cli *cli, struct lineups *lineups, struct plan *plan)
{
    const struct choices *const choices = &cli->options.choices;
    struct error *const error = &cli->error;
    struct allocator_choice allocators = {0};
    const struct profile *const profile = find_profile(choices->profile, error);
    if (choices->gate.allows_unsure && choices->gate.count == 0)
        return refuse(error, "--allow-unsure goes with --max-slowdown or --max-increase");
    if (!profile || !machine_choose_cores(choices->cores, &(cpu_set_t){0}, error) || !cli_load(cli, false) ||
        !cli_lineups(cli, false, lineups) || !check_readers(lineups->items, error) ||
        !lineups_set_baselines(cli->arena, lineups, choices, error) ||
        !choose_allocators(cli, profile, lineups, &allocators))
        return false;
    *plan = plan_make(cli->arena, profile, lineups, choices, &allocators);
    return true;
}

static bool make_plan(struct cli *cli, struct running *running)
{
    struct arena *const arena = cli->arena;
    struct error *const error = &cli->error;
    struct run_header *const header = &running->header;
    if (!cli_plan(cli, &running->lineups, &running->plan) ||
        (cli->options.choices.asks_why && !keep_widest_race(cli, &running->plan)) ||
        !describe_run(&cli->environment, &cli->catalogue, &running->lineups, &running->plan, header, error))
        return false;
    describe_revisions(cli, header);
    const struct names arguments =
        options_without(arena, &cli->options, "out resume replace shard export-markdown");
    struct string command = string_new(arena);
    put_format(&command, "cranebench %s", cli->command->name);
    for (size_t index = 0; index < arguments.count; index++)
        put_word(&command, arguments.items[index]);
    header->command = command.text;
    header->argument_count = arguments.count;
    header->arguments = arguments.items;
    header->build.user_builds = cli->user_builds.text;
    take_shard(arena, cli->options.shard, &running->plan, header);
    return true;
}

/* `time` and `why` answer one question, and leave no files unless they are asked to. */
static bool is_brief(const struct cli *cli)
{
    return cli->options.choices.at_prompt || cli->options.choices.asks_why;
}

static bool keeps_folder(const struct cli *cli)
{
    return !is_brief(cli) || cli->options.out;
}

static bool begin_store(struct cli *cli, struct running *running)
{
    const struct run_header *const now = &running->header;
    const struct run_header *const then = &running->earlier.header;
    struct error *const error = &cli->error;
    if (!keeps_folder(cli))
        return make_run_folder(cli->arena, format(cli->arena, "%s/run", cli->environment.scratch), false,
                               running->folder, error) &&
               store_create(&running->store, running->folder, now, error);
    if (!cli->options.resume) {
        if (!make_run_folder(cli->arena, cli->options.out, cli->options.replace, running->folder, error) ||
            !store_create(&running->store, running->folder, now, error))
            return false;
        point_latest_at(running->folder);
        return true;
    }
    if (*now->began_in && *then->began_in && !same_text(now->began_in, then->began_in))
        return refuse(error, "cannot resume %s: it began in another folder", running->folder);
    if (!same_text(now->plan_hash, then->plan_hash) && same_text(now->build.version, then->build.version))
        return refuse(error, "cannot resume %s: it has a different plan or other input files, from `%s`",
                      running->folder, then->command);
    if (!same_text(now->build.hash, then->build.hash))
        return refuse(
            error, "cannot resume %s: a different build of cranebench or of your code measured it%s",
            running->folder,
            running->lineups.items->has_programs ? ", or a program or a file in its command has changed"
                                                 : "");
    return (same_text(now->machine.processor, then->machine.processor) &&
            same_text(now->machine.isa, then->machine.isa)) ||
           refuse(error, "cannot resume %s: it was measured on another processor or vector level: %s %s",
                  running->folder, then->machine.processor, then->machine.isa);
}

/* A race that has been measured is stored even if explaining it is cut short. */
static bool finish_race(struct cli *cli, struct running *running, const struct racing *racing)
{
    struct race *const race = &racing->planned->race;
    struct pace *const pace = &running->pace;
    bool going = true;
    for (struct seat *seat = racing->seats; seat < racing->seats + race->entry_count; seat++)
        seat_restart(seat);
    for (const struct seat *seat = racing->seats; going && seat < racing->seats + race->entry_count; seat++)
        if (status_is_fault(seat->entry->status))
            going = explain_failure(cli, &racing->batch, seat, &running->explanations);
    if (race->wall_clock && machine_is_busy())
        add_note(cli->arena, &race->note,
                 "The machine was busy, and these times include the wait for a core.");
    if (!store_append(&running->store, race, &cli->error))
        return false;
    pace_count(pace, race->seconds);
    return going;
}

static bool run_next(struct cli *cli, struct running *running)
{
    const struct choices *const choices = &cli->options.choices;
    struct planned_race *const planned = &running->plan.races[running->pace.done];
    const struct gate gate = planned->race.control ? (struct gate){0} : choices->gate;
    struct racing racing = {&cli->environment,
                            planned,
                            &running->header.problems[planned->lineup - running->lineups.items],
                            pace_budget(&running->pace, gate.count > 0),
                            &running->history,
                            gate};
    plan_inquiry(choices, &running->plan, &racing);
    racing.budget.rounds = choices->runs;
    if (choices->at_prompt && gate.count == 0)
        racing.budget.most_seconds = INFINITY;
    progress_start_race(cli->arena, &running->pace, &planned->race);
    const bool raced = race_run(&racing, &cli->error) && check_raced_sides(cli, &planned->race);
    progress_clear();
    const bool going = raced && finish_race(cli, running, &racing);
    race_close(&racing);
    return going;
}

/* Takes the next race from a resumed run, if that has it. A merged run may lack any of its races. */
static bool recall_next(struct cli *cli, struct running *running)
{
    const struct planned_race *const planned = &running->plan.races[running->pace.done];
    const struct run *const earlier = &running->earlier;
    for (size_t at = 0; at < earlier->race_count; at++)
        if (earlier->races[at].index == planned->race.index) {
            history_remember(cli->arena, &running->history, planned, &earlier->races[at]);
            pace_count(&running->pace, earlier->races[at].seconds);
            return true;
        }
    return false;
}

static bool run_races(struct cli *cli, struct running *running)
{
    const struct run_header *const header = &running->header;
    struct pace *const pace = &running->pace;
    *pace = (struct pace){&running->plan};
    for (size_t index = 0; index < header->warning_count; index++)
        say(stderr, "cranebench: warning: %s", header->warnings[index]);
    const size_t left = pace->plan->count - smaller(running->earlier.race_count, pace->plan->count);
    if (cli->options.resume || left >= LONG_RUN_RACES)
        say(stderr, "%zu race%s to run (profile %s), into %s", left, left == 1 ? "" : "s", header->profile,
            running->folder);
    if (header->shard.count > 0)
        say(stderr, "Shard %zu/%zu has %zu of the %zu races, and %.0f%% of their expected time.",
            header->shard.number, header->shard.count, pace->plan->count, header->shard.whole_races,
            100 * (1 - pace->plan->left_to_others));
    running->explanations.folder = running->folder;
    bool going = cli->options.choices.asks_why ||
                 check_first(cli, pace->plan, pace->plan->count - left, &running->explanations);
    while (going && pace->done < pace->plan->count)
        going = recall_next(cli, running) || run_next(cli, running);
    cli_clean_up(cli);
    return going;
}

/* Reports what was measured, and leaves in the error why the run stopped and how to go on. */
static enum exit_status stop_early(struct cli *cli, const char *folder, const struct pace *pace)
{
    struct error unreported;
    if (is_brief(cli) || (pace->done == 0 && !keepers_interruption()))
        return EXIT_REFUSED;
    if (publish_run(cli->arena, folder, false, &unreported) == EXIT_REFUSED)
        say(stderr, "cranebench: %s", unreported.message);
    return done_if(refuse(
        &cli->error, "%s; %zu of %zu races are stored, and `cranebench run --resume --out %s` runs the rest",
        cli->error.message, pace->done, pace->plan->count, shell_word(cli->arena, folder)));
}

static enum exit_status run(struct cli *cli)
{
    static struct running running = {.store.descriptor = -1};
    enum exit_status status = EXIT_REFUSED;
    if (cli->options.replace && (cli->options.resume || !cli->options.out))
        return done_if(refuse(&cli->error, "--replace needs an --out, and does not go with --resume"));
    if ((!cli->options.resume || reopen(cli, &running)) && cli_open(cli) && make_plan(cli, &running) &&
        begin_store(cli, &running)) {
        const bool finished = run_races(cli, &running);
        status = !finished           ? stop_early(cli, running.folder, &running.pace)
                 : keeps_folder(cli) ? publish_run(cli->arena, running.folder, true, &cli->error)
                                     : print_run(cli->arena, running.folder, &cli->error);
    }
    store_close(&running.store);
    return status;
}

const struct command run_command = {
    .name = "run",
    .operands = "[PROBLEM...]",
    .most_operands = SIZE_MAX,
    .summary = "Race implementations: generate, verify, time, store and report",
    .example = "cranebench run --profile quick",
    .options =
        RACE_OPTIONS " max-slowdown max-increase allow-unsure out export-markdown resume replace shard",
    .run = run,
};
