/* What an implementation of either map problem provides, and the loop that replays a trace on it. */
#pragma once

#include "impl/core/contestant.h"
#include "impl/core/maps/trace.h"

BEGIN_C_LINKAGE

/* A map from keys to 64-bit values. Each implementation defines it in its own way. */
struct container;

/* Plays the steps from `first` to before `end`, adding their results to `*sum`. False: out of memory. */
typedef bool map_player(struct container *map, const struct trace *trace, size_t first, size_t end,
                        uint64_t *sum);

/* Every function but `create` and `destroy` is timed. A key that is not there has the value 0. A map without
 * `erase`, `sum` or `scan` declines the traces that need it. */
struct map_implementation {
    CONTESTANT_FIELDS;
    const char *(*declines)(const struct task *task); /* optional, as in struct implementation */

    /* NULL: out of memory. */
    struct container *(*create)(bool strings);
    void (*destroy)(struct container *map);
    size_t (*count)(const struct container *map);
    /* Where the key's value lies, after adding the key if it was not there. NULL: out of memory. */
    uint64_t *(*value_of)(struct container *map, struct key key);
    /* For a map that cannot give an address, in place of `value_of`. False: out of memory. */
    bool (*put)(struct container *map, struct key key, uint64_t value);
    uint64_t (*get)(struct container *map, struct key key);
    /* Returns the value that the key had. */
    uint64_t (*erase)(struct container *map, struct key key);
    /* Hash maps: visits every key, and adds up their values. */
    uint64_t (*sum)(struct container *map);
    /* Ordered maps: adds up the values of the first `limit` keys, at least 1, that are not below `key`. */
    uint64_t (*scan)(struct container *map, struct key key, uint64_t limit);
    /* For vector code, in place of the operations on keys: calls a MAP_PLAYER of its instruction set. */
    map_player *play;
};

/* Returns the key's new value through `*value`. */
SPECIALISED bool map_write(const struct map_implementation *its, struct container *map, enum verb verb,
                           struct key key, uint64_t *value)
{
    if (its->put && (verb == VERB_PUT || !its->value_of)) {
        *value = verb == VERB_PUT ? *value : its->get(map, key) + 1;
        return its->put(map, key, *value);
    }
    uint64_t *const place = its->value_of(map, key);
    if (place)
        *value = *place = verb == VERB_PUT ? *value : *place + 1;
    return place != NULL;
}

SPECIALISED struct key map_key(const struct trace *trace, size_t step, bool strings)
{
    const struct key key = trace_key(trace->pool, trace->keys[step], strings);
    if (strings && !key.string)
        __builtin_unreachable();
    return key;
}

/* This is compiled into each implementation's own file, so that its operations are inlined as they would be
 * in a program. `only` is the verb of every step, or VERBS if they may differ. */
SPECIALISED bool map_play(const struct map_implementation *its, bool strings, enum verb only,
                          struct container *map, const struct trace trace, size_t first, size_t end,
                          uint64_t *total)
{
    uint64_t sum = *total;
    for (size_t step = first; step < end; step++) {
        const enum verb verb = only == VERBS ? (enum verb)trace.verbs[step] : only;
        if (verb == VERB_GET) {
            sum += its->get(map, map_key(&trace, step, strings));
        } else if (verb == VERB_NEXT && its->scan) {
            sum += its->scan(map, map_key(&trace, step, strings), 1);
        } else if (verb == VERB_PUT || verb == VERB_COUNT) {
            uint64_t value = trace.values[step];
            if (!map_write(its, map, verb, map_key(&trace, step, strings), &value))
                return false;
            sum += verb == VERB_COUNT ? value : 0;
        } else if (verb == VERB_ERASE && its->erase) {
            sum += its->erase(map, map_key(&trace, step, strings));
        } else if (verb == VERB_SCAN && its->scan) {
            sum += its->scan(map, map_key(&trace, step, strings), trace.values[step]);
        } else if (verb == VERB_SUM && its->sum) {
            sum += its->sum(map);
        }
    }
    *total = sum;
    return true;
}

/* An operation on an integer can take less time than choosing it, or than the spills of a loop that holds all
 * the verbs. So steps that are all alike have a loop to themselves, as they would in a program. */
struct map_loops {
    map_player *strings;
    map_player *integers;
    map_player *integers_only[VERB_ERASE + 1];
};

map_player *map_choose_loop(const struct map_loops *loops, const struct trace *trace, size_t first,
                            size_t end);

struct map_contestant {
    const struct map_implementation *its;
    map_player *play;
};

enum outcome map_prepare(const struct map_contestant *contestant, const struct task *task,
                         struct prepared **prepared);
enum outcome map_solve(const struct task *task, struct buffer *answer);
void map_release(struct prepared *prepared);
const char *map_declines(const struct map_contestant *contestant, const struct task *task);
enum outcome map_inspect(const struct map_contestant *contestant, const struct task *task,
                         struct inspection *inspection);

END_C_LINKAGE

/* C++ has a type for each kind of key, so it needs no inlining to tell them apart. */
#ifdef __cplusplus
#define MAP_FLATTEN
#else
#define MAP_FLATTEN __attribute__((flatten))
#endif

#define MAP_LOOP(name, its, strings, only)                                                                   \
    MAP_FLATTEN static bool name(struct container *map, const struct trace *trace, size_t first, size_t end, \
                                 uint64_t *sum)                                                              \
    {                                                                                                        \
        return !(its).play && map_play(&(its), strings, only, map, *trace, first, end, sum);                 \
    }

/* Defines a map_player for the operations of a constant struct map_implementation. */
#define MAP_PLAYER(name, its) MAP_PLAYER_NAMED(name, its)
#define MAP_PLAYER_NAMED(name, its)                                                                          \
    MAP_LOOP(name##_strings, its, true, VERBS)                                                               \
    MAP_LOOP(name##_integers, its, false, VERBS)                                                             \
    MAP_LOOP(name##_gets, its, false, VERB_GET)                                                              \
    MAP_LOOP(name##_puts, its, false, VERB_PUT)                                                              \
    MAP_LOOP(name##_counts, its, false, VERB_COUNT)                                                          \
    MAP_LOOP(name##_erases, its, false, VERB_ERASE)                                                          \
    static bool name(struct container *map, const struct trace *trace, size_t first, size_t end,             \
                     uint64_t *sum)                                                                          \
    {                                                                                                        \
        static const struct map_loops loops = {                                                              \
            name##_strings, name##_integers, {name##_gets, name##_puts, name##_counts, name##_erases}};      \
        return ((its).play ? (its).play : map_choose_loop(&loops, trace, first, end))(map, trace, first,     \
                                                                                      end, sum);             \
    }

#define REGISTER_MAP(number, problem, ...)                                                                   \
    static const struct map_implementation REGISTERED(typed, number) = {__VA_ARGS__};                        \
    MAP_PLAYER(REGISTERED(play, number), REGISTERED(typed, number))                                          \
    static const struct map_contestant REGISTERED(contestant, number) = {&REGISTERED(typed, number),         \
                                                                         REGISTERED(play, number)};          \
    REGISTER_CONTESTANT(number, problem, map, &REGISTERED(contestant, number))
