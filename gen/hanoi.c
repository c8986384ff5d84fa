/* Workloads for Strange Hanoi. */
#include "impl/hanoi/hanoi.h"
#include "gen/workload.h"

static void swap(uint32_t *radii, uint32_t first, uint32_t second)
{
    const uint32_t radius = radii[first];
    radii[first] = radii[second];
    radii[second] = radius;
}

/* Largest on top: carrying it straight to peg 3 sorts it. */
static struct hanoi *rising_tower(struct buffer *instance, size_t disks)
{
    struct hanoi *const hanoi = hanoi_create(instance, disks);
    for (uint32_t disk = 0; hanoi && disk < disks; disk++)
        hanoi->radii[disk] = disk + 1;
    return hanoi;
}

/* Fisher and Yates's. Places are drawn a batch ahead, so that their cache misses overlap on a tall tower. */
static void shuffle(struct hanoi *hanoi, struct random *random)
{
    enum { BATCH = 64 };
    uint32_t places[BATCH];
    for (uint32_t first = 1; first < hanoi->disks; first += BATCH) {
        const uint32_t count = hanoi->disks - first < BATCH ? hanoi->disks - first : BATCH;
        for (uint32_t index = 0; index < count; index++) {
            places[index] = random_below(random, first + index + 1);
            __builtin_prefetch(&hanoi->radii[places[index]], 1);
        }
        for (uint32_t index = 0; index < count; index++)
            swap(hanoi->radii, first + index, places[index]);
    }
}

static bool generate_random(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    struct hanoi *const hanoi = rising_tower(instance, recipe->size);
    if (hanoi)
        shuffle(hanoi, random);
    return hanoi != NULL;
}

WORKLOAD(.problem = "hanoi", .name = "random", .shape = "a uniform permutation", .exposes = "the average",
         .judge_like = true, .generate = generate_random);

static bool generate_zigzag(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    (void)random;
    struct hanoi *const hanoi = hanoi_create(instance, recipe->size);
    const uint32_t disks = (uint32_t)recipe->size;
    for (uint32_t disk = 0; hanoi && disk < disks; disk++)
        hanoi->radii[disk] = 2 * disk < disks ? disks - 2 * disk : 2 * disk + 1 - disks;
    return hanoi != NULL;
}

WORKLOAD(.problem = "hanoi", .name = "zigzag",
         .shape = "from the bottom up: N, N-2, ... downwards, then the remaining radii upwards",
         .exposes = "the sweeps' worst case: one disk retired a sweep", .judge_like = true,
         .generate = generate_zigzag);

enum { DISKS_PER_SWAP = 16 };

static bool generate_nearly_sorted(const struct recipe *recipe, struct random *random,
                                   struct buffer *instance)
{
    struct hanoi *const hanoi = rising_tower(instance, recipe->size);
    /* A short tower gets fewer swaps, or no order would be left in it. */
    const size_t most = recipe->size / DISKS_PER_SWAP + 1;
    for (size_t done = 0; hanoi && done < recipe->settings[0] && done < most; done++) {
        const uint32_t first = random_below(random, hanoi->disks);
        swap(hanoi->radii, first, random_below(random, hanoi->disks));
    }
    return hanoi != NULL;
}

WORKLOAD(.problem = "hanoi", .name = "nearly-sorted", .shape = "largest on top, with a few swaps",
         .exposes = "plans that ignore existing order", .judge_like = true,
         .settings = {{"swaps", "pairs of disks swapped, up to one for every 16 disks", 4, 0,
                       HANOI_MOST_DISKS}},
         .generate = generate_nearly_sorted);

static bool generate_repeats(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    struct hanoi *const hanoi = hanoi_create(instance, recipe->size);
    if (!hanoi)
        return false;
    const uint32_t half = (hanoi->disks + 1) / 2;
    const uint32_t kinds = recipe->settings[0] < half ? (uint32_t)recipe->settings[0] : half;
    const uint32_t spacing = hanoi->disks / kinds;
    const uint32_t smallest = random_between(random, 1, spacing);
    for (uint32_t disk = 0; disk < hanoi->disks; disk++)
        hanoi->radii[disk] = smallest + random_below(random, kinds) * spacing;
    return true;
}

WORKLOAD(.problem = "hanoi", .name = "repeats", .shape = "few distinct radii, spread over 1..N",
         .exposes = "code that assumes a permutation",
         .settings = {{"radii", "distinct radii, up to one for every 2 disks", 8, 1, HANOI_MOST_DISKS}},
         .generate = generate_repeats);

enum edge { RISING, FALLING, ALL_EQUAL, EXTREMES, RISING_STEPS, FALLING_STEPS, ANY_RADII, ONE_REPEAT, EDGES };

/* `chosen` is a radius that stays the same for the whole tower. */
static uint32_t edge_radius(enum edge edge, uint32_t disk, uint32_t disks, uint32_t chosen,
                            struct random *random)
{
    switch (edge) {
    case FALLING:
        return disks - disk;
    case ALL_EQUAL:
        return chosen;
    case EXTREMES:
        return random_below(random, 2) ? disks : 1;
    case RISING_STEPS:
        return disk / chosen + 1;
    case FALLING_STEPS:
        return disks - disk / chosen;
    case ANY_RADII:
        return random_between(random, 1, disks);
    default:
        return disk + 1;
    }
}

static bool generate_edges(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    const uint32_t disks = random_between(random, 1, (uint32_t)recipe->size);
    struct hanoi *const hanoi = hanoi_create(instance, disks);
    if (!hanoi)
        return false;
    const enum edge edge = random_below(random, EDGES);
    const uint32_t chosen = random_between(random, 1, disks);
    for (uint32_t disk = 0; disk < disks; disk++)
        hanoi->radii[disk] = edge_radius(edge, disk, disks, chosen, random);
    if (edge == ONE_REPEAT) {
        hanoi->radii[random_below(random, disks)] = chosen;
        shuffle(hanoi, random);
    }
    return true;
}

WORKLOAD(.problem = "hanoi", .name = "edges",
         .shape = "sorted, reversed, all equal, repeated and missing radii",
         .exposes = "mistakes at the boundaries", .verify_only = true, .generate = generate_edges);
