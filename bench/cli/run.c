#include "bench/cli/cli.h"

#include "bench/base/files.h"
#include "bench/cli/explain.h"
#include "bench/cli/folder.h"
#include "bench/cli/progress.h"
#include "bench/cli/publish.h"
#include "bench/results/store.h"
#include "bench/run/header.h"
#include "bench/run/race.h"
#include "bench/run/stage.h"

#include <stdlib.h>

struct running {
    char folder[PATH_MAX];
    struct store store;
    bool store_is_open;
    struct run earlier; /* what a resumed run had stored */
    struct lineups lineups;
    struct plan plan;
    struct described_run described;
    struct track track;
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
    if (options->out && !path_format(running->folder, &cli->error, "%s", options->out))
        return false;
    /* The keeper starts first, so that it does not share the lock. */
    running->store_is_open = keeper_start(&cli->session.keeper, &cli->error) &&
                             store_reopen(&running->store, running->folder, &cli->error);
    if (!running->store_is_open || !store_load(cli->arena, running->folder, &running->earlier, &cli->error))
        return false;
    const struct run_header *const header = &running->earlier.header;
    return options->arguments.count > 0 ||
           options_read(&run_command, header->argument_count, header->arguments, options, &cli->error);
}

static bool make_plan(struct cli *cli, struct running *running)
{
    const struct choices *const choices = &cli->options.choices;
    struct error *const error = &cli->error;
    if (!cli_start_session(cli, false) ||
        !lineups_choose(&cli->catalogue, choices, false, &running->lineups, error) ||
        !lineups_set_baselines(&running->lineups, choices, error) ||
        !plan_make(&cli->session, &running->lineups, &running->plan, error) ||
        !old_stage_build(&cli->session, error))
        return false;
    running->track.plan = &running->plan;
    describe_conditions(&running->lineups, &running->described);
    return describe_plan(&cli->session, &cli->catalogue, &cli->builds, &running->plan,
                         &cli->options.arguments, &running->described, error);
}

static bool begin_store(struct cli *cli, struct running *running)
{
    const struct run_header *const now = &running->described.header;
    const struct run_header *const then = &running->earlier.header;
    struct error *const error = &cli->error;
    if (!cli->options.resume) {
        running->store_is_open = make_run_folder(cli->options.out, running->folder, error) &&
                                 store_create(&running->store, running->folder, now, error);
        if (running->store_is_open)
            point_latest_at(running->folder);
        return running->store_is_open;
    }
    if (!same_text(now->plan_hash, then->plan_hash))
        return refuse(error, "cannot resume %s: it has a different plan%s, from `%s`", running->folder,
                      cli->options.choices.programs.count > 0 ? " or began in another folder" : "",
                      then->command);
    if (!same_text(now->build.hash, then->build.hash))
        return refuse(error, "cannot resume %s: a different build of cranebench or of your code measured it",
                      running->folder);
    return same_text(now->machine.processor, then->machine.processor) ||
           refuse(error, "cannot resume %s: it was measured on another processor, %s", running->folder,
                  then->machine.processor);
}

static bool run_next(struct cli *cli, struct running *running, struct pace *pace)
{
    const struct planned_race *const planned = plan_race(&running->plan, pace->done);
    const struct race_order order = {planned, pace->done, pace_allowance(pace),
                                     &running->described.problems[planned->lineup - running->lineups.items]};
    struct race race;
    double extra_seconds = 0;
    progress_start_race(pace, planned, &cli->options.choices);
    if (!race_run(&cli->session, &running->track, &order, &race, &extra_seconds, &cli->error) ||
        !store_append(&running->store, &race, &cli->error)) {
        progress_clear();
        return false;
    }
    pace->done++;
    pace->seconds += race.seconds;
    pace->extra_seconds += extra_seconds;
    progress_end_race(pace, &race);
    size_t sizes[MOST_INSTANCES];
    for (size_t index = 0; index < MOST_INSTANCES; index++)
        sizes[index] = planned->size;
    return explain_failures(cli, &running->track.field, is_fault,
                            &(struct provenance){planned->workload, sizes}, &running->explanations);
}

static bool run_races(struct cli *cli, struct running *running, struct pace *pace)
{
    const struct run_header *const header = &running->described.header;
    *pace = (struct pace){.profile = running->plan.profile, .races = plan_count(&running->plan)};
    for (; pace->done < smaller(running->earlier.race_count, pace->races); pace->done++) {
        const struct race *const race = &running->earlier.races[pace->done];
        if (race->index != pace->done)
            return refuse(&cli->error, "cannot resume %s: race %zu is missing from it", running->folder,
                          pace->done + 1);
        track_remember(&running->track, plan_race(&running->plan, pace->done), race);
        pace->seconds += race->seconds;
    }
    for (size_t index = 0; index < header->warning_count; index++)
        say(stderr, "cranebench: warning: %s", header->warnings[index]);
    const size_t left = pace->races - pace->done;
    say(stderr, "%zu race%s to run (profile %s), into %s", left, left == 1 ? "" : "s", header->profile,
        running->folder);
    running->explanations.folder = running->folder;
    bool going = true;
    while (going && pace->done < pace->races)
        going = run_next(cli, running, pace);
    return going;
}

/* Reports what was measured, and leaves in the error why the run stopped and how to go on. */
static enum exit_status stop_early(struct cli *cli, const char *folder, const struct pace *pace)
{
    struct error unreported;
    if (pace->done == 0 && !keeper_interruption())
        return EXIT_REFUSED;
    if (publish_run(cli->arena, folder, false, &unreported) == EXIT_REFUSED)
        say(stderr, "cranebench: %s", unreported.message);
    struct line quoted = {0};
    line_add_quoted(&quoted, folder);
    return done_if(refuse(
        &cli->error, "%s; %zu of %zu races are stored, and `cranebench run --resume --out %s` runs the rest",
        cli->error.message, pace->done, pace->races, quoted.text));
}

static enum exit_status run(struct cli *cli)
{
    static struct running running;
    struct pace pace = {0};
    enum exit_status status = EXIT_REFUSED;
    if ((!cli->options.resume || reopen(cli, &running)) && make_plan(cli, &running) &&
        begin_store(cli, &running)) {
        const bool finished = run_races(cli, &running, &pace);
        session_close(&cli->session);
        status = finished ? publish_run(cli->arena, running.folder, true, &cli->error)
                          : stop_early(cli, running.folder, &pace);
    }
    if (running.store_is_open)
        store_close(&running.store);
    plan_free(&running.plan);
    return status;
}

const struct command run_command = {
    .name = "run",
    .operands = "[PROBLEM...]",
    .most_operands = MOST_NAMES,
    .summary = "Race implementations: generate, verify, time, store and report",
    .example = "cranebench run --profile quick",
    .options = "impl variant workload sizes set input with program input-as allocator baseline max-slowdown "
               "profile seed "
               "timeout memory out resume",
    .run = run,
};
