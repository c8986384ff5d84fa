#include "bench/cli/probe.h"

#include "bench/cli/revisions.h"
#include "bench/cli/verifying.h"
#include "bench/kinds/commands/hooks.h"
#include "bench/race/race.h"

#include <math.h>

/* The command as it was typed, as if it had named these revisions. */
static struct cli *open_probe(const struct cli *cli, struct revisions revisions)
{
    struct cli *const probe = NEW(cli->arena, struct cli, 1);
    *probe = *cli;
    probe->environment.choices = &probe->options.choices;
    probe->revisions = revisions;
    return probe;
}

static bool close_probe(struct cli *cli, struct cli *probe, bool done)
{
    for (size_t index = 0; index < probe->catalogue.origin_count; index++)
        worker_stop(probe->catalogue.origins[index]->host);
    done = done && clean_up(&probe->environment, &probe->error);
    cli->error = probe->error;
    return done;
}

bool probe_build(struct cli *cli, struct revision *commit, bool *built)
{
    struct cli *const probe = open_probe(cli, (struct revisions){1, commit});
    const struct candidate_list *const programs = &probe->options.choices.program_candidates;
    *built = cli_load(probe) && (programs->count == 0 || !programs->items->failure ||
                                 refuse(&probe->error, "%s", programs->items->failure));
    return close_probe(cli, probe, !keepers_interruption());
}

static bool is_among(const struct race *race, const struct steps *steps)
{
    bool found = !steps && !race->control;
    for (size_t index = 0; steps && index < steps->count; index++)
        found |= races_are_alike(race, steps->items[index].race);
    return found;
}

/* A quick race may stop once its ratio is clearly on one side of half the limit. At the limit itself, a
 * gate's leeway would let a small step pass for none. */
static struct gate halved(struct arena *arena, struct gate gate)
{
    struct gate half = {0};
    for (size_t index = 0; index < gate.count; index++)
        *PUSH(arena, half.limits, half.count) =
            (struct limit){gate.limits[index].metric, gate.limits[index].percent / 2};
    return half;
}

/* A gate looks only for a rise. Holding each baseline against its partner too makes it look for a fall. */
static void gate_both_ways(struct race *race)
{
    for (const struct entry *each = race->entries; each < race->entries + race->entry_count; each++) {
        struct entry *const partner = (struct entry *)gate_partner(race, each);
        if (partner)
            partner->gated_against = each->implementation;
    }
}

static bool race_pair(struct cli *probe, const struct pace *pace, struct history *history,
                      struct probing probing, struct steps *steps)
{
    /* A ratio that lies at the limit never gets a verdict. Slow code gets longer, by its cost at the ends. */
    static const double look_seconds = 0.05;
    static const double verdict_seconds = 1.5;
    const struct choices *const choices = &probe->options.choices;
    struct planned_race *const planned = &pace->plan->races[pace->done];
    const bool in_focus = probing.focus && races_are_alike(&planned->race, probing.focus->race);
    if (!in_focus && !is_among(&planned->race, probing.others))
        return true;
    struct racing racing = {&probe->environment,
                            planned,
                            NULL,
                            pace_budget(pace, true),
                            history,
                            probing.thorough ? choices->gate : halved(probe->arena, choices->gate)};
    racing.budget.rounds = choices->runs;
    if (!probing.thorough)
        racing.budget = without_precision(racing.budget);
    racing.budget.most_seconds = in_focus           ? fmax(verdict_seconds, 4 * probing.focus->race->seconds)
                                 : probing.thorough ? verdict_seconds
                                                    : look_seconds;
    planned->named |= probing.others != NULL;
    gate_both_ways(&planned->race);
    const bool done = race_run(&racing, &probe->error) && check_raced_sides(probe, &planned->race);
    race_close(&racing);
    add_steps(probe->arena, &planned->race, probe->revisions.items[0].name, probe->revisions.items[1].name,
              choices->gate, steps);
    return done;
}

bool probe_steps(struct cli *cli, struct revision from, struct revision to, struct probing probing,
                 struct steps *steps)
{
    struct revision *const pair = NEW(cli->arena, struct revision, 2);
    pair[0] = from;
    pair[1] = to;
    struct cli *const probe = open_probe(cli, (struct revisions){2, pair});
    struct history history = {0};
    struct plan plan = {0};
    /* Answers may differ only at sizes that no race has. */
    const bool checks = probing.focus
                            ? probing.focus->before->failed_early || probing.focus->after->failed_early
                            : !probing.thorough;
    bool done = cli_plan(probe, NEW(cli->arena, struct lineups, 1), &plan) &&
                (!checks || check_first(probe, &plan, 0, NULL));
    for (struct pace pace = {&plan}; done && pace.done < plan.count;
         pace_count(&pace, plan.races[pace.done].race.seconds))
        done = race_pair(probe, &pace, &history, probing, steps);
    return close_probe(cli, probe, done);
}
