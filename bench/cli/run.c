/* Runs a plan's races and stores each as it ends. `time` and `why` are fronts on this. */
#include "bench/base/machine.h"
#include "bench/base/shell.h"
#include "bench/cli/folder.h"
#include "bench/cli/progress.h"
#include "bench/cli/publish.h"
#include "bench/cli/resume.h"
#include "bench/cli/revisions.h"
#include "bench/cli/verifying.h"
#include "bench/cli/why.h"
#include "bench/plan/header.h"
#include "bench/plan/shard.h"

#include <math.h>

/* A run of this many races says at the start where its results go. */
enum { LONG_RUN_RACES = 40 };

struct running {
    const char *folder;
    struct store store;
    struct run earlier; /* what a resumed run had stored */
    struct lineups lineups;
    struct plan plan;
    struct run_header header;
    struct history history;
    struct pace pace;
    struct explanations explanations;
};

static bool make_plan(struct cli *cli, struct running *running)
{
    struct arena *const arena = cli->arena;
    struct run_header *const header = &running->header;
    struct names arguments = {0};
    if (!cli_plan(cli, &running->lineups, &running->plan) ||
        (cli->options.choices.asks_why && !keep_widest_race(cli, &running->plan)) ||
        !describe_run(&cli->environment, &cli->catalogue, &running->lineups, &running->plan, header,
                      &cli->error))
        return false;
    describe_revisions(cli, header);
    add_typed(arena, &cli->options, cli->command, STORAGE_OPTIONS " shard", &arguments);
    header->command = format(arena, "cranebench %s%s%s", cli->command->name, arguments.count > 0 ? " " : "",
                             shell_line(arena, arguments));
    header->argument_count = arguments.count;
    header->arguments = arguments.items;
    header->build.user_builds = cli->user_builds.text;
    take_shard(arena, cli->options.shard, &running->plan, header);
    return true;
}

/* `time` and `why` leave no report unless they are asked to. */
static bool keeps_folder(const struct cli *cli)
{
    return cli->command == &run_command || cli->options.out;
}

static bool begin_store(struct cli *cli, struct running *running)
{
    const struct options *const options = &cli->options;
    if (options->resume)
        return check_resumable(&running->earlier, &running->header, &cli->error);
    running->folder = make_run_folder(
        cli->arena, keeps_folder(cli) ? options->out : format(cli->arena, "%s/run", cli->environment.scratch),
        options->replace, &cli->error);
    if (!running->folder || !store_create(&running->store, running->folder, &running->header, &cli->error))
        return false;
    if (keeps_folder(cli))
        point_latest_at(running->folder);
    return true;
}

/* A race that has been measured is stored even if explaining it is cut short. */
static bool finish_race(struct cli *cli, struct running *running, const struct racing *racing)
{
    struct race *const race = &racing->planned->race;
    bool going = true;
    for (size_t index = 0; index < race->entry_count; index++)
        seat_restart(&racing->seats[index]);
    for (size_t index = 0; going && index < race->entry_count; index++)
        if (status_is_fault(racing->seats[index].entry->status))
            going = explain_failure(cli, &racing->batch, &racing->seats[index], &running->explanations);
    if (race->wall_clock && machine_is_busy())
        add_note(cli->arena, &race->note,
                 "The machine was busy, and these times include the wait for a core.");
    if (!store_append(&running->store, race, &cli->error))
        return false;
    pace_count(&running->pace, race->seconds);
    return going;
}

static bool run_race(struct cli *cli, struct running *running, struct planned_race *planned)
{
    const struct choices *const choices = &cli->options.choices;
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
    const bool going = race_with_progress(&racing, &running->pace, &cli->error) &&
                       check_raced_sides(cli, &planned->race) && finish_race(cli, running, &racing);
    race_close(&racing);
    return going;
}

static void announce(const struct cli *cli, const struct running *running)
{
    const struct run_header *const header = &running->header;
    const struct plan *const plan = &running->plan;
    const size_t left = plan->count - smaller(running->earlier.race_count, plan->count);
    say_warnings(header->warnings, header->warning_count);
    if (cli->options.resume || left >= LONG_RUN_RACES)
        say(stderr, "%zu race%s to run (profile %s), into %s", left, left == 1 ? "" : "s", header->profile,
            running->folder);
    if (header->shard.count > 0)
        say(stderr, "Shard %zu/%zu has %zu of the %zu races, and %.0f%% of their expected time.",
            header->shard.number, header->shard.count, plan->count, header->shard.whole_races,
            100 * (1 - plan->left_to_others));
}

static bool run_races(struct cli *cli, struct running *running)
{
    const struct plan *const plan = &running->plan;
    size_t first_to_run = 0;
    while (first_to_run < plan->count && stored_race(&running->earlier, &plan->races[first_to_run].race))
        first_to_run++;
    running->pace.plan = plan;
    /* A failing input must outlast the scratch folder. */
    running->explanations.folder = keeps_folder(cli) ? running->folder : NULL;
    bool going =
        cli->options.choices.asks_why || check_first(cli, plan, first_to_run, &running->explanations);
    while (going && running->pace.done < plan->count) {
        struct planned_race *const planned = &plan->races[running->pace.done];
        const struct race *const stored = stored_race(&running->earlier, &planned->race);
        if (stored) {
            history_remember(cli->arena, &running->history, planned, stored);
            pace_count(&running->pace, stored->seconds);
        } else {
            going = run_race(cli, running, planned);
        }
    }
    cli_clean_up(cli);
    return going;
}

/* Reports what was measured, and adds to the error how to go on. */
static bool stop_early(struct cli *cli, const struct running *running)
{
    const struct error cause = cli->error;
    struct run stored;
    if (cli->command != &run_command || (running->pace.done == 0 && !keepers_interruption()))
        return false;
    if (!load_ended_run(cli, running->folder, &stored) ||
        !publish(cli, &stored, 1, &(struct report_options){.folder = running->folder}))
        say_error(&cli->error);
    return refuse(
        &cli->error, "%s; %zu of %zu races are stored, and `cranebench run --resume --out %s` runs the rest",
        cause.message, running->pace.done, running->plan.count, shell_word(cli->arena, running->folder));
}

static bool run(struct cli *cli)
{
    static struct running running = {.store.descriptor = -1};
    if (cli->options.resume && !reopen_run(cli, &running.store, &running.earlier))
        return false;
    running.folder = running.earlier.folder;
    if (!cli_open(cli) || !make_plan(cli, &running) || !begin_store(cli, &running))
        return false;
    announce(cli, &running);
    /* The store stays open, and so locked, until the program ends. */
    return run_races(cli, &running) ? conclude_run(cli, running.folder, keeps_folder(cli))
                                    : stop_early(cli, &running);
}

const struct command run_command = {
    .name = "run",
    .operands = "[PROBLEM...]",
    .most_operands = SIZE_MAX,
    .summary = "Check and time implementations or programs, and write a report",
    .example = "cranebench run --profile quick",
    .options = RACE_OPTIONS " " REVISION_OPTIONS " " GATE_OPTIONS " " STORAGE_OPTIONS
                            " input-as output-as baseline shard",
    .run = run,
};
