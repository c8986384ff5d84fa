#include "impl/core/replay.h"

#include "impl/core/longest.h"

#include <stdlib.h>

static struct replay replay_of(const struct script_player *player, const struct task *task)
{
    return (struct replay){.script = script_of(task->instance), .player = player};
}

/* The caller ends the replay, on failure too. */
static bool begin(struct replay *replay, size_t steps)
{
    return replay->player->open(replay) && replay->player->play(replay, 0, steps);
}

static void end(struct replay *replay)
{
    if (replay->container)
        replay->player->close(replay);
}

enum outcome replay_prepare(const struct script_player *player, const struct task *task,
                            struct prepared **prepared)
{
    struct replay *const replay = malloc(sizeof *replay);
    if (!replay)
        return OUT_OF_MEMORY;
    *replay = replay_of(player, task);
    if (!begin(replay, replay->script->untimed_steps)) {
        replay_release((struct prepared *)replay);
        return OUT_OF_MEMORY;
    }
    *prepared = (struct prepared *)replay;
    return SOLVED;
}

enum outcome replay_solve(const struct task *task, struct buffer *answer)
{
    (void)answer;
    struct replay *const replay = (struct replay *)task->prepared;
    const struct script *const script = replay->script;
    return replay->player->play(replay, script->untimed_steps, script->step_count) ? SOLVED : OUT_OF_MEMORY;
}

enum outcome replay_collect(const struct task *task, struct buffer *answer)
{
    struct replay *const replay = (struct replay *)task->prepared;
    if (replay->player->conclude)
        replay->player->conclude(replay);
    return answer_number(answer, replay->checksum.sum);
}

void replay_release(struct prepared *prepared)
{
    end((struct replay *)prepared);
    free(prepared);
}

const char *replay_declines(const struct script_player *player, const struct task *task)
{
    const struct replay replay = replay_of(player, task);
    return player->declines ? player->declines(&replay) : NULL;
}

static enum outcome play_laps(const void *context, struct laps *laps)
{
    struct replay replay = *(const struct replay *)context;
    bool fits = begin(&replay, replay.script->untimed_steps);
    laps_start(laps);
    for (size_t step = replay.script->untimed_steps; fits && step < replay.script->step_count; step++) {
        fits = replay.player->play(&replay, step, step + 1);
        laps_mark(laps);
    }
    end(&replay);
    return fits ? SOLVED : OUT_OF_MEMORY;
}

enum outcome replay_inspect(const struct script_player *player, const struct task *task,
                            struct inspection *inspection)
{
    struct replay replay = replay_of(player, task);
    const struct script *const script = replay.script;
    if (!inspection->live_bytes) {
        /* A step that visits every item is many operations, which cannot be timed apart. */
        const size_t steps = script->step_count - script->untimed_steps;
        return steps == script->operations
                   ? longest_operation(play_laps, &replay, steps, &inspection->longest_ns)
                   : SOLVED;
    }
    const int64_t before = inspection->live_bytes();
    const bool fits = begin(&replay, script->fullest_step);
    if (fits)
        inspection->item_bytes = (double)(inspection->live_bytes() - before) / (double)script->most_held;
    end(&replay);
    return fits ? SOLVED : OUT_OF_MEMORY;
}
