/* Races each problem's baseline against itself, taking every round, to see what the machine does to a tie. */
#include "bench/analyse/standings.h"
#include "bench/base/machine.h"
#include "bench/cli/cli.h"
#include "bench/race/race.h"

#include <math.h>

enum { MOST_RACES = 256, FIRST_LOOK = 8, LOOKS = 4, ROUNDS = FIRST_LOOK << (LOOKS - 1) };

static const double racing_seconds = 9;

struct tally {
    size_t races;
    size_t false_verdicts;
    double reach[LOOKS][MOST_RACES]; /* the ratio that each race would have called slower at each look */
};

static void count_race(const struct race *race, struct tally *tally)
{
    bool settled = false;
    for (size_t look = 0; look < LOOKS; look++) {
        const struct entry twin = entry_after(&race->entries[1], (size_t)FIRST_LOOK << look);
        const struct comparison comparison = compare(METRIC_TIME, &twin, &race->entries[0]);
        /* A real difference moves the whole interval, and shows once the nearer end passes the margin. */
        const double spread = sqrt(comparison.ratio.high / comparison.ratio.low);
        tally->reach[look][tally->races] = (1 + VERDICT_MARGIN) * spread;
        tally->false_verdicts +=
            !settled && (comparison.verdict == VERDICT_FASTER || comparison.verdict == VERDICT_SLOWER);
        settled |= comparison.verdict != VERDICT_UNSURE;
    }
    tally->races++;
}

static void print_tally(struct tally *tally)
{
    printf("%zu races of an implementation against itself: %zu called faster or slower.\n\n"
           "Rounds  Smallest difference told apart: typical, and in the noisiest race\n",
           tally->races, tally->false_verdicts);
    double typical = 0;
    for (size_t look = 0; look < LOOKS; look++) {
        typical = (median(tally->reach[look], tally->races) - 1) * 100;
        printf("%6zu  %5.1f%%  %5.1f%%\n", (size_t)FIRST_LOOK << look, typical,
               (tally->reach[look][tally->races - 1] - 1) * 100);
    }
    printf("\nThis machine can tell apart a difference of about %.1f%%, of which %.0f%% is the margin that "
           "every verdict needs.\n",
           typical, VERDICT_MARGIN * 100);
}

static bool race_twins(struct cli *cli, const struct lineups *lineups, const char *allocator,
                       struct tally *tally)
{
    struct environment *const environment = &cli->environment;
    for (const double start = environment->now();
         environment->now() - start < racing_seconds && tally->races < MOST_RACES;) {
        struct planned_race planned =
            plan_control_race(cli->arena, &lineups->items[tally->races % lineups->count], allocator);
        const struct race *const race = &planned.race;
        planned.race.index = tally->races;
        struct racing racing = {
            environment, &planned, NULL, {INFINITY, .rounds = ROUNDS}, &(struct history){0}};
        const bool raced = race_run(&racing, &cli->error);
        race_close(&racing);
        if (!raced)
            return false;
        for (size_t index = 0; index < race->entry_count; index++)
            if (!entry_has_time(&race->entries[index]))
                return refuse(&cli->error, "%s could not be timed: %s", race->baseline,
                              race->entries[index].reason);
        count_race(race, tally);
        cli->options.choices.seed++;
    }
    return true;
}

static bool noise(struct cli *cli)
{
    static struct tally tally;
    const char *const allocator = allocator_names(cli->arena).items[0];
    const struct machine machine = machine_describe(cli->arena);
    size_t warning_count = 0;
    const char *const *const warnings = machine_warnings(cli->arena, &machine, &warning_count);
    struct lineups lineups;
    if (!cli_load(cli) || !cli_lineups(cli, false, &lineups) ||
        !lineups_set_baselines(cli->arena, &lineups, &cli->options.choices, &cli->error) ||
        !prove_allocator(&cli->environment, allocator, &cli->error))
        return false;
    fputs("Measuring for about ten seconds...\n", stderr);
    if (!race_twins(cli, &lineups, allocator, &tally))
        return false;
    print_tally(&tally);
    say_warnings(warnings, warning_count);
    return true;
}

const struct command noise_command = {
    .name = "noise",
    .operands = "",
    .summary = "Measure how small a difference this machine can tell apart",
    .example = "cranebench noise",
    .options = "with",
    .run = noise,
};
