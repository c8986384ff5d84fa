#include "bench/plan/shard.h"

#include "bench/analyse/series.h"
#include "bench/base/parse_numbers.h"
#include "bench/model/merge.h"
#include "bench/plan/pace.h"

bool parse_shard(struct arena *arena, const char *option, const char *text, struct shard *shard,
                 struct error *error)
{
    const int length = (int)strcspn(text, "/");
    uint64_t number = 0;
    uint64_t count = 0;
    if (!text[length] || !parse_count(option, format(arena, "%.*s", length, text), 1, &number, error) ||
        !parse_count(option, text + length + 1, number, &count, error) || count > MOST_SHARDS)
        return refuse(error, "%s: found '%.80s', expected I/N such as 3/8, with I from 1 to N and N up to %d",
                      option, text, MOST_SHARDS);
    *shard = (struct shard){number, count};
    return true;
}

/* For each race, the number of its curve, from 0 in the order of the plan. */
static const size_t *number_curves(struct arena *arena, const struct plan *plan)
{
    struct run run = {0};
    for (size_t index = 0; index < plan->count; index++)
        *PUSH(arena, run.races, run.race_count) = plan->races[index].race;
    const struct series_list list = series_of_run(arena, &run);
    size_t *const curves = NEW(arena, size_t, plan->count);
    for (size_t curve = 0; curve < list.count; curve++)
        for (size_t at = 0; at < list.series[curve].race_count; at++)
            curves[list.series[curve].races[at] - run.races] = curve;
    return curves;
}

void take_shard(struct arena *arena, struct shard shard, struct plan *plan, struct run_header *header)
{
    if (shard.count == 0)
        return;
    const size_t *const curves = number_curves(arena, plan);
    struct plan own = {plan->profile};
    for (size_t index = 0; index < plan->count; index++)
        if (curves[index] % shard.count == shard.number - 1)
            *PUSH(arena, own.races, own.count) = plan->races[index];
    own.left_to_others = own.count > 0 ? 1 - plan_expected_seconds(&own) / plan_expected_seconds(plan) : 1;
    header->shard = (struct shard){shard.number, shard.count, plan->count};
    header->planned_races = own.count;
    header->command = format(arena, "%s%s", header->command, shard_option(arena, shard));
    *plan = own;
}
