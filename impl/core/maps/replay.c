/* Replays a trace on an implementation: against the clock, and to take its other figures. */
#include "impl/core/longest.h"
#include "impl/core/maps/map.h"

struct prepared {
    const struct map_implementation *its;
    map_player *play;
    struct trace trace;
    uint64_t sum; /* of the steps that set the maps up */
    struct container *maps[MOST_EPISODES];
};

map_player *map_choose_loop(const struct map_loops *loops, const struct trace *trace, size_t first,
                            size_t end)
{
    if (trace->kind == KEYS_STRINGS)
        return loops->strings;
    const uint8_t *const verbs = trace->verbs + first;
    const bool alike = first < end && *verbs <= VERB_ERASE && memcmp(verbs, verbs + 1, end - first - 1) == 0;
    return alike ? loops->integers_only[*verbs] : loops->integers;
}

static void destroy_maps(const struct prepared *prepared)
{
    for (size_t index = 0; index < MOST_EPISODES && prepared->maps[index]; index++)
        prepared->its->destroy(prepared->maps[index]);
}

static bool set_up(struct prepared *prepared)
{
    for (size_t index = 0; index < prepared->trace.episode_count; index++) {
        const struct episode episode = prepared->trace.episodes[index];
        struct container *const map = prepared->its->create(prepared->trace.kind == KEYS_STRINGS);
        prepared->maps[index] = map;
        if (!map || !prepared->play(map, &prepared->trace, episode.first, episode.timed, &prepared->sum))
            return false;
    }
    return true;
}

void map_release(struct prepared *prepared)
{
    destroy_maps(prepared);
    free(prepared);
}

enum outcome map_prepare(const struct map_contestant *contestant, const struct task *task,
                         struct prepared **prepared)
{
    *prepared = malloc(sizeof **prepared);
    if (!*prepared)
        return OUT_OF_MEMORY;
    **prepared = (struct prepared){
        .its = contestant->its, .play = contestant->play, .trace = trace_of(task->instance)};
    if (set_up(*prepared))
        return SOLVED;
    map_release(*prepared);
    *prepared = NULL;
    return OUT_OF_MEMORY;
}

enum outcome map_solve(const struct task *task, struct buffer *answer)
{
    const struct prepared *const prepared = task->prepared;
    struct totals totals = {.sum = prepared->sum};
    for (size_t index = 0; index < prepared->trace.episode_count; index++) {
        const struct episode episode = prepared->trace.episodes[index];
        if (!prepared->play(prepared->maps[index], &prepared->trace, episode.timed, episode.end, &totals.sum))
            return OUT_OF_MEMORY;
        totals.held += prepared->its->count(prepared->maps[index]);
    }
    return buffer_append(answer, &totals, sizeof totals) ? SOLVED : OUT_OF_MEMORY;
}

static enum outcome replay_in_laps(const void *unplayed, struct laps *laps)
{
    struct prepared replay = *(const struct prepared *)unplayed;
    bool fits = set_up(&replay);
    laps_start(laps);
    for (size_t index = 0; index < replay.trace.episode_count; index++) {
        const struct episode episode = replay.trace.episodes[index];
        for (size_t step = episode.timed; fits && step < episode.end; step++) {
            fits = replay.play(replay.maps[index], &replay.trace, step, step + 1, &replay.sum);
            laps_mark(laps);
        }
    }
    destroy_maps(&replay);
    return fits ? SOLVED : OUT_OF_MEMORY;
}

/* Follows the first episode, and weighs its map when that holds the most keys. */
static enum outcome weigh(struct prepared replay, struct inspection *inspection)
{
    const struct episode episode = replay.trace.episodes[0];
    const int64_t bytes_before = inspection->live_bytes();
    replay.trace.episode_count = 1;
    bool fits = set_up(&replay);
    size_t most_held = 0;
    uint64_t comparisons = 0;
    map_comparisons = &comparisons;
    for (size_t step = episode.timed; fits; step++) {
        const size_t held = replay.its->count(replay.maps[0]);
        if (held > most_held) {
            most_held = held;
            inspection->item_bytes = (double)(inspection->live_bytes() - bytes_before) / (double)held;
        }
        if (step == episode.end)
            break;
        fits = replay.play(replay.maps[0], &replay.trace, step, step + 1, &replay.sum);
    }
    map_comparisons = NULL;
    if (comparisons > 0)
        inspection->comparisons = (double)comparisons / (double)(episode.end - episode.timed);
    destroy_maps(&replay);
    return fits ? SOLVED : OUT_OF_MEMORY;
}

enum outcome map_inspect(const struct map_contestant *contestant, const struct task *task,
                         struct inspection *inspection)
{
    const struct prepared unplayed = {
        .its = contestant->its, .play = contestant->play, .trace = trace_of(task->instance)};
    if (inspection->live_bytes)
        return weigh(unplayed, inspection);
    return longest_operation(replay_in_laps, &unplayed, unplayed.trace.step_count, &inspection->longest_ns);
}

static bool uses(const struct trace *trace, enum verb verb)
{
    return memchr(trace->verbs, (int)verb, trace->step_count) != NULL;
}

static const char *missing_operation(const struct map_implementation *its, const struct trace trace)
{
    if (!its->get || (!its->value_of && !its->put))
        return "it needs .get, and .value_of or .put";
    if (!its->erase && uses(&trace, VERB_ERASE))
        return "it has no .erase";
    if (!its->sum && uses(&trace, VERB_SUM))
        return "it has no .sum";
    if (!its->scan && (uses(&trace, VERB_NEXT) || uses(&trace, VERB_SCAN)))
        return "it has no .scan";
    return NULL;
}

const char *map_declines(const struct map_contestant *contestant, const struct task *task)
{
    const struct map_implementation *const its = contestant->its;
    if (!its->create || !its->destroy || !its->count)
        return "it needs .create, .destroy and .count";
    const char *const missing = its->play ? NULL : missing_operation(its, trace_of(task->instance));
    return missing || !its->declines ? missing : its->declines(task);
}
