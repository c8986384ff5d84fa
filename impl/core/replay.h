/* Plays a script on one implementation: the hooks that time it, weigh it and find its longest step. */
#pragma once

#include "impl/core/script.h"

BEGIN_C_LINKAGE

struct replay {
    const struct script *script;
    const struct script_player *player;
    void *container;
    struct checksum checksum;
    uint64_t last_result; /* for steps that are made from it */
};

/* How a problem plays scripts. `typed` is the implementation's descriptor, in the problem's own type. */
struct script_player {
    const void *typed;
    /* Makes the container, with the items held at first. False: out of memory. */
    bool (*open)(struct replay *replay);
    /* Plays the steps from `first` to before `end`. False: out of memory. */
    bool (*play)(struct replay *replay, size_t first, size_t end);
    /* Optional: adds to the checksum what the steps left behind. */
    void (*conclude)(struct replay *replay);
    /* Called only if there is a container. */
    void (*close)(struct replay *replay);
    /* Optional: why the implementation cannot play the script, or NULL if it can. */
    const char *(*declines)(const struct replay *replay);
};

enum outcome replay_prepare(const struct script_player *player, const struct task *task,
                            struct prepared **prepared);
enum outcome replay_solve(const struct task *task, struct buffer *answer);
enum outcome replay_collect(const struct task *task, struct buffer *answer);
void replay_release(struct prepared *prepared);
const char *replay_declines(const struct script_player *player, const struct task *task);
enum outcome replay_inspect(const struct script_player *player, const struct task *task,
                            struct inspection *inspection);

END_C_LINKAGE

/* FAMILY_play is compiled here, in the implementation's own file, so that its operations are inlined as they
 * would be in a program that used them. */
#define REGISTER_PLAYER(number, problem_name, family, conclude, declines, ...)                               \
    static const struct family##_implementation REGISTERED(typed, number) = {__VA_ARGS__};                   \
    __attribute__((flatten)) static bool REGISTERED(play, number)(struct replay * replay, size_t first,      \
                                                                  size_t end)                                \
    {                                                                                                        \
        return family##_play(&REGISTERED(typed, number), replay, first, end);                                \
    }                                                                                                        \
    static const struct script_player REGISTERED(player, number) = {&REGISTERED(typed, number),              \
                                                                    family##_open,                           \
                                                                    REGISTERED(play, number),                \
                                                                    conclude,                                \
                                                                    family##_close,                          \
                                                                    declines};                               \
    REGISTER_COLLECTING(number, problem_name, replay, &REGISTERED(player, number), replay_collect)
