/* Races each problem's baseline against itself, taking every round, to see what the machine does to a tie. */
#include "bench/cli/cli.h"

#include "bench/run/header.h"
#include "bench/run/race.h"
#include "bench/stats/standings.h"
#include "bench/worker/clock.h"

#include <math.h>

enum { MOST_RACES = 256, MOST_LOOKS = 8 };

static const double listening_seconds = 9;

struct tally {
    size_t races;
    size_t false_verdicts;
    double reach[MOST_LOOKS][MOST_RACES]; /* the ratio that each race would have called slower at each look */
};

static void count_race(const struct race *race, struct tally *tally)
{
    struct entry first = race->entries[0];
    struct entry twin = race->entries[1];
    bool settled = false;
    size_t look = 0;
    for (size_t rounds = look_after(0); rounds > 0 && look < MOST_LOOKS; rounds = look_after(rounds)) {
        first.samples = twin.samples = rounds;
        const struct comparison comparison = compare_entries(&twin, &first);
        /* A real difference moves the whole interval, and shows once the nearer end passes the margin. */
        const double spread = sqrt(comparison.ratio.high / comparison.ratio.low);
        tally->reach[look++][tally->races] = (1 + VERDICT_MARGIN) * spread;
        tally->false_verdicts +=
            !settled && (comparison.verdict == VERDICT_FASTER || comparison.verdict == VERDICT_SLOWER);
        settled |= comparison.verdict != VERDICT_UNSURE;
    }
    tally->races++;
}

static void print_tally(struct tally *tally, const struct run_header *header)
{
    printf("%zu races of an implementation against itself: %zu called faster or slower.\n\n"
           "Rounds  Smallest difference told apart: typical, and in the noisiest race\n",
           tally->races, tally->false_verdicts);
    double typical = 0;
    size_t look = 0;
    for (size_t rounds = look_after(0); rounds > 0 && look < MOST_LOOKS;
         rounds = look_after(rounds), look++) {
        typical = (median(tally->reach[look], tally->races) - 1) * 100;
        printf("%6zu  %5.1f%%  %5.1f%%\n", rounds, typical, (tally->reach[look][tally->races - 1] - 1) * 100);
    }
    printf("\nThis machine can tell apart a difference of about %.1f%%, of which %.0f%% is the margin that "
           "every verdict needs.\n",
           typical, VERDICT_MARGIN * 100);
    for (size_t index = 0; index < header->warning_count; index++)
        say(stderr, "cranebench: warning: %s", header->warnings[index]);
}

static bool listen(struct cli *cli, const struct lineups *lineups, const struct described_run *described,
                   struct tally *tally)
{
    static struct track track;
    for (const double start = clock_seconds();
         clock_seconds() - start < listening_seconds && tally->races < MOST_RACES;) {
        const size_t turn = tally->races % lineups->count;
        const struct planned_race planned = plan_noise_race(&cli->session, &lineups->items[turn]);
        const struct race_order order = {
            &planned, tally->races, {INFINITY, INFINITY}, &described->problems[turn]};
        struct race race;
        track.previous = NULL;
        if (!race_run(&cli->session, &track, &order, &race, &(double){0}, &cli->error))
            return false;
        for (size_t index = 0; index < race.entry_count; index++)
            if (race.entries[index].samples == 0)
                return refuse(&cli->error, "%s could not be timed: %s", race.baseline,
                              race.entries[index].reason);
        count_race(&race, tally);
    }
    return true;
}

static enum exit_status noise(struct cli *cli)
{
    static struct lineups lineups;
    static struct described_run described;
    static struct tally tally;
    const struct choices *const choices = &cli->options.choices;
    struct error *const error = &cli->error;
    if (!cli_start_session(cli, false) || !lineups_choose(&cli->catalogue, choices, false, &lineups, error) ||
        !lineups_set_baselines(&lineups, choices, error) ||
        !session_find_allocator(&cli->session, allocator_at(0)->name, &cli->session.allocator, error))
        return EXIT_REFUSED;
    describe_conditions(&lineups, &described);
    fputs("Listening for about ten seconds...\n", stderr);
    if (!listen(cli, &lineups, &described, &tally))
        return EXIT_REFUSED;
    print_tally(&tally, &described.header);
    return EXIT_DONE;
}

const struct command noise_command = {
    .name = "noise",
    .operands = "",
    .summary = "Measure how small a difference this machine can tell apart",
    .example = "cranebench noise",
    .options = "with",
    .run = noise,
};
