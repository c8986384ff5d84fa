/* The generator of both map problems' traces. */
#pragma once

#include "gen/workload.h"
#include "impl/core/maps/trace.h"

enum key_style {
    RANDOM_INTEGERS,
    ASCENDING_INTEGERS,
    HIGH_BITS,      /* consecutive numbers, in the top bits of the word */
    RANDOM_STRINGS, /* of small letters */
    URLS,           /* the same, after one site's address and one of a few folders */
};

struct map_script;

/* Adds the steps that are timed. */
typedef void map_activity(struct map_script *script);

map_activity map_mixed, map_insert, map_hit, map_miss, map_next, map_scan, map_erase, map_iterate, map_count;

/* A workload's settings, where it has them, stand in these places. */
enum { LENGTH_AT = 0, READS_AT = 0, HITS_AT = 1, MIXED_LENGTH_AT = 2, SCANNED_AT = 0 };

bool map_generate(bool ordered, map_activity *activity, enum key_style style, const struct recipe *recipe,
                  struct random *random, struct buffer *instance);

/* Few keys, used again and again by every verb; extreme integers; strings that differ late or not at all. */
bool map_generate_edges(bool ordered, const struct recipe *recipe, struct random *random,
                        struct buffer *instance);

/* Defines a workload's `generate`. */
#define MAP_GENERATOR(name, ordered, activity, style)                                                        \
    static bool name(const struct recipe *recipe, struct random *random, struct buffer *instance)            \
    {                                                                                                        \
        return map_generate(ordered, activity, style, recipe, random, instance);                             \
    }

enum { MOST_GENERATED_LENGTH = 1000 };

// clang-format off
#define READS_SETTING {"reads", "the percentage of operations that are reads", 80, 0, 100}
#define HITS_SETTING {"hits", "the percentage of reads whose key is there", 80, 0, 100}
#define LENGTH_SETTING {"length", "the bytes of a key, at least 7; 0 for 8 to 24 at random", 0, 0, MOST_GENERATED_LENGTH}
// clang-format on
