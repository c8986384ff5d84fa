/* `run` on one race, whose entries are then sampled. */
#include "bench/cli/why.h"

#include "bench/analyse/standings.h"
#include "bench/base/build_facts.h"
#include "bench/base/shell.h"
#include "bench/cli/progress.h"

#include <math.h>

/* In the search for the widest gap: the longest call that is tried, and the time for each race. */
static const double SURVEY_SOLVE_SECONDS = 0.01;
static const double SURVEY_SECONDS = 0.03;

/* What most needs explaining, from the least to the most. */
enum rank { RANK_NONE, RANK_BUILT_IN, RANK_USERS, RANK_VERSIONS, RANK_FAULT };

/* Two entries of one race, in their order. */
struct gap {
    size_t race;
    size_t entries[2];
    enum rank rank;
    double width;
    size_t among; /* how many gaps of its rank there were */
};

static const char *plain_name(const struct entry *entry)
{
    return entry->code->implementation ? entry->code->implementation->name : or_empty(entry->code->family);
}

/* Whether they are the same code but for one thing: its --with, one label or the allocator. */
static bool are_versions(const struct entry *one, const struct entry *other)
{
    size_t differences = !same_text(one->allocator, other->allocator);
    for (size_t index = 0; index < one->labels.count; index++) {
        const char *const others = label_value(other->labels, one->labels.items[index].name);
        differences += others && !same_text(others, one->labels.items[index].value);
    }
    return differences <= 1 && *plain_name(one) && same_text(plain_name(one), plain_name(other));
}

/* An entry is set against its other versions, or else against the baseline. */
static enum rank rank_of(const struct race *race, const struct entry *one, const struct entry *other)
{
    if (status_is_fault(one->status) || status_is_fault(other->status))
        return RANK_FAULT;
    if (!entry_has_time(one) || !entry_has_time(other))
        return RANK_NONE;
    if (are_versions(one, other))
        return RANK_VERSIONS;
    if (one != race_baseline(race) && other != race_baseline(race))
        return RANK_NONE;
    return is_shipped(one->code) && is_shipped(other->code) ? RANK_BUILT_IN : RANK_USERS;
}

static void consider(const struct race *race, size_t one, size_t other, struct gap *widest)
{
    const enum rank rank = rank_of(race, &race->entries[one], &race->entries[other]);
    struct gap gap = {race->index, {one, other}, rank, .among = rank == widest->rank ? widest->among + 1 : 1};
    if (rank == RANK_NONE || rank < widest->rank)
        return;
    if (rank != RANK_FAULT) {
        /* The nearer end of the interval, so that noise does not pass for a wide gap. */
        const struct estimate ratio = compare(METRIC_TIME, &race->entries[one], &race->entries[other]).ratio;
        gap.width = fmax(ratio.low, 1 / ratio.high);
    }
    if (rank > widest->rank || gap.width > widest->width)
        *widest = gap;
    widest->among = gap.among;
}

/* Races a copy of each race briefly. */
static bool survey(struct cli *cli, const struct plan *plan, struct gap *widest)
{
    struct history history = {0};
    struct pace pace = {plan};
    while (pace.done < plan->count && widest->rank != RANK_FAULT) {
        struct planned_race *const copy = NEW(cli->arena, struct planned_race, 1);
        *copy = plan->races[pace.done];
        copy->race.entries = memcpy(NEW(cli->arena, struct entry, copy->race.entry_count), copy->race.entries,
                                    copy->race.entry_count * sizeof(struct entry));
        struct racing racing = {
            &cli->environment,
            copy,
            NULL,
            {SURVEY_SOLVE_SECONDS, SURVEY_SECONDS, SURVEY_SECONDS, .least_rounds = LEAST_ROUNDS},
            &history};
        const bool raced = race_with_progress(&racing, &pace, &cli->error);
        race_close(&racing);
        if (!raced)
            return false;
        for (size_t other = 1; other < copy->race.entry_count; other++)
            for (size_t one = 0; one < other; one++)
                consider(&copy->race, one, other, widest);
        pace_count(&pace, copy->race.seconds);
    }
    return true;
}

/* The first series' race whose size is nearest to the problem's usual one. */
static size_t typical_race(const struct plan *plan)
{
    const struct planned_race *const races = plan->races;
    size_t index = 0;
    while (index + 1 < plan->count && races[index + 1].race.size > races[index].race.size &&
           races[index].race.size < typical_size(races->lineup->problem->problem))
        index++;
    return index;
}

bool keep_widest_race(struct cli *cli, struct plan *plan)
{
    struct gap widest = {typical_race(plan), {0, 1}};
    if (plan->count == 0)
        return refuse(&cli->error, "there is nothing to race");
    size_t rivals = 0;
    for (size_t index = 0; index < plan->count; index++)
        rivals += plan->races[index].race.entry_count - 1;
    const bool has_choice = rivals > 1 || (rivals == 1 && plan->count > 1);
    if (has_choice && !survey(cli, plan, &widest))
        return false;
    struct planned_race *const kept = &plan->races[widest.race];
    struct race *const race = &kept->race;
    race->why.chosen_among = widest.among;
    race->entry_count = smaller(race->entry_count, 2);
    for (size_t side = 0; side < race->entry_count; side++)
        race->entries[side] = race->entries[widest.entries[side]];
    if (!race_entry(race, race->baseline, NULL))
        race->baseline = race->entries->implementation;
    race->index = 0;
    kept->named = true;
    *plan = (struct plan){plan->profile, 1, kept};
    return true;
}

void plan_inquiry(const struct choices *choices, const struct plan *plan, struct racing *racing)
{
    static const double race_share = 0.15;   /* of the time for sampling, which the race itself gets */
    static const double leading_seconds = 1; /* for sampling a leading pair */
    const double sampling_seconds = plan->profile->why_seconds;
    const struct planned_race *const planned = racing->planned;
    const struct problem_note *const problem = racing->problem;
    if (choices->asks_why) {
        racing->inquiry = (struct inquiry){sampling_seconds, NULL, choices->simulates};
        if (same_text(planned->race.kind, KIND_IN_PROCESS))
            racing->budget.seconds = racing->budget.most_seconds = race_share * sampling_seconds;
    } else if (races_whole_problems(plan->profile, choices) && !planned->race.control &&
               planned->variant == 0 && planned->source == planned->lineup->sources &&
               planned->race.size == problem->judge_size) {
        for (const struct headline_note *pair = problem->headlines;
             pair < problem->headlines + problem->headline_count; pair++)
            if (pair->leads)
                racing->inquiry = (struct inquiry){leading_seconds, pair};
    }
}

static bool why(struct cli *cli)
{
    struct choices *const choices = &cli->options.choices;
    choices->asks_why = true;
    if (!options_have(&cli->options, OPERAND " with program gbench") || choices->operands.count > 1)
        return refuse(&cli->error,
                      "why needs one PROBLEM, or your code in --with or --program; for example: %s",
                      why_command.example);
    if (choices->simulates && choices->programs.count > 0)
        return refuse(&cli->error,
                      "--counts does not go with a program; try `valgrind --tool=cachegrind COMMAND`");
    if (choices->simulates && (BUILD_IS_SANITIZED || !find_program(cli->arena, "valgrind")))
        return refuse(&cli->error,
                      "--counts needs Valgrind (the package valgrind), and a build without sanitizers");
    return run_command.run(cli);
}

const struct command why_command = {
    .name = "why",
    .operands = "[PROBLEM]",
    .most_operands = SIZE_MAX,
    .summary = "Show which functions make one implementation slower than another",
    .example = "cranebench why stacks --impl array,list",
    .options =
        RACE_OPTIONS " " REVISION_OPTIONS " input-as output-as baseline counts out replace export-markdown",
    .run = why,
};
