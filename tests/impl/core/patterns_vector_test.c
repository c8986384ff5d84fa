/* The tuned containers on keys in strides, runs, clusters and phases. Each must be right, and must keep
 * within bounds what would make it slow or large: crowded hashes, comparisons and bytes. */
#include "gen/draws.h"
#include "impl/core/maps/trace.h"
#include "impl/priority-queue/priority-queue.h"
#include "impl/sort/problem/rules.h"
#include "tests/impl/core/contestants.h"

#include <inttypes.h>

enum { MOST_PATTERNED = 70000 };

static uint64_t keys[MOST_PATTERNED];

/* Fibonacci numbers are the worst case of a hash that multiplies by the golden ratio. */
static uint64_t draw_stride(struct random *random)
{
    uint64_t fibonacci[2] = {1, 2};
    for (unsigned step = random_below(random, 60); step > 0; step--)
        fibonacci[step % 2] += fibonacci[1 - step % 2];
    const uint64_t power = UINT64_C(1) << random_between(random, 1, 44);
    const uint64_t strides[] = {
        1, fibonacci[1], power, power - 1, power + 1, 1000, draw_key(random) % power + 1};
    return strides[random_below(random, 7)];
}

static void draw_phase(uint64_t *phase, uint32_t count, struct random *random)
{
    const uint64_t stride = draw_stride(random);
    const uint64_t apart = draw_key(random);
    const uint64_t start = random_below(random, 2) ? 0 : draw_key(random);
    const uint64_t length = 2 + (random_below(random, count) >> random_below(random, 12));
    const unsigned shape = random_below(random, 6);
    const bool falls = random_below(random, 4) == 0;
    for (uint64_t at = 0; at < count; at++) {
        const uint64_t word = draw_key(random);
        const uint64_t shapes[] = {at * stride,
                                   at / length * apart + at % length * stride,    /* runs */
                                   at % length * apart + at / length * stride,    /* runs that take turns */
                                   word % length * apart + (word >> 32) % stride, /* clusters */
                                   word % 64 == 0 ? word >> 8 : word, /* even, but for one crowd */
                                   word % (count / 5 + 1)};           /* even, with ties */
        phase[falls ? count - 1 - at : at] = start + shapes[shape];
    }
    const uint32_t swaps[] = {0, 3, count / 100, count};
    for (uint32_t left = swaps[random_below(random, 4)]; left > 0; left--) {
        uint64_t *const first = &phase[random_below(random, count)];
        uint64_t *const second = &phase[random_below(random, count)];
        const uint64_t key = *first;
        *first = *second;
        *second = key;
    }
}

static void draw_keys(uint32_t count, struct random *random)
{
    const uint32_t phases = random_below(random, 2) ? 1 : 3;
    for (uint32_t phase = 0; phase < phases; phase++)
        draw_phase(keys + count * phase / phases, count * (phase + 1) / phases - count * phase / phases,
                   random);
}

/* Like a path, with folders that many keys share. Some are prefixes of others, and a few have no folder. */
static struct key spelt(uint64_t key, uint64_t seed)
{
    static char bytes[200];
    const size_t stem = key % 997 == 0 ? 0 : seed * 7 % 60;
    memset(bytes, '/', stem);
    const int length = seed % 2 ? sprintf(bytes + stem, "%" PRIu64, key)
                                : sprintf(bytes + stem, "%" PRIx64 "/a/long/folder/%" PRIx64, key >> 61, key);
    return (struct key){.string = bytes, .length = stem + (size_t)length};
}

/* Returns the figures of an implementation that is right, and frees the instance. */
static struct inspection solved_by(const char *problem, const char *name, struct buffer instance)
{
    const struct implementation *const tuned = registry_implementation(problem, name);
    assert_true(answers_rightly(registry_problem(problem), tuned, &instance));
    struct inspection inspection = {heap_bytes, -1, -1, -1};
    assert_int_equal(tuned->inspect(&(struct task){.instance = instance.data}, &inspection), SOLVED);
    buffer_free(&instance);
    return inspection;
}

TEST(the_sort_is_right)
{
    for (uint64_t seed = 0; seed < 150; seed++) {
        struct random random = random_seeded(seed, 0);
        const uint32_t count = random_between(&random, 1000, seed % 10 == 0 ? MOST_PATTERNED : 6000);
        draw_keys(count, &random);
        const uint32_t different = random_between(&random, 2, 100);
        for (size_t at = different; seed % 3 == 0 && at < count; at++)
            keys[at] = keys[random_below(&random, different)];
        struct keys list = {.kind = seed % 5 == 1 ? KEYS_STRINGS : KEYS_UNSIGNED};
        for (size_t at = 0; list.kind == KEYS_STRINGS && at < count; at++) {
            const struct key key = spelt(keys[at], seed);
            assert_true(sort_add_string(&list, (struct string_key){key.string, key.length}));
        }
        assert_true(list.kind == KEYS_STRINGS || buffer_append(&list.words, keys, count * sizeof *keys));
        struct buffer instance = {0};
        assert_true(sort_make_instance(&list, seed % 5 == 2, &instance));
        keys_free(&list);
        solved_by("sort", "vector-quick", instance);
    }
}

/* Runs that rise or fall, and that overlap a little, wholly or not at all; some have ties. */
static void draw_runs(uint32_t count, struct random *random)
{
    const uint32_t length = count / random_between(random, 1, 40 >> random_below(random, 4)) + 1;
    const uint64_t tied = random_between(random, 1, 2);
    for (uint32_t first = 0; first < count; first += length) {
        const uint64_t starts[] = {first, first + 20, count - first, random_below(random, count)};
        const uint64_t start = starts[random_below(random, 4)];
        const bool falls = random_below(random, 3) == 0;
        for (uint32_t at = 0; at < length && first + at < count; at++)
            keys[first + at] = (start + (falls ? length - at : at)) / tied;
    }
}

/* A few keys, which wrap round to include the least and the greatest. One may have nearly all the items. */
static void draw_few_keys(uint32_t count, struct random *random)
{
    const uint32_t different = random_between(random, 2, 64 >> random_below(random, 6));
    const uint64_t common = random_below(random, different);
    const uint32_t rarity = 1U << 3 * random_below(random, 4);
    for (uint32_t at = 0; at < count; at++)
        keys[at] = (random_below(random, rarity) == 0 ? random_below(random, different) : common) - 1;
}

static struct buffer sort_instance(uint32_t count, bool strings, bool records)
{
    struct keys list = {.kind = strings ? KEYS_STRINGS : KEYS_UNSIGNED};
    for (size_t at = 0; strings && at < count; at++) {
        char bytes[24];
        const int length = sprintf(bytes, "%020" PRIu64, keys[at]);
        assert_true(sort_add_string(&list, (struct string_key){bytes, (size_t)length}));
    }
    assert_true(strings || buffer_append(&list.words, keys, count * sizeof *keys));
    struct buffer instance = {0};
    assert_true(sort_make_instance(&list, records, &instance));
    keys_free(&list);
    return instance;
}

/* Each shortcut may give up half way, and must leave equal records in their order. */
TEST(the_sort_is_right_and_stable_on_long_runs_and_few_keys)
{
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct random random = random_seeded(seed, 4);
        const uint32_t count = random_between(&random, 1, 12000 >> random_below(&random, 6));
        (seed % 2 ? draw_runs : draw_few_keys)(count, &random);
        solved_by("sort", "vector-quick", sort_instance(count, seed % 5 == 0, seed % 5 > 1));
    }
}

/* Sorting by words compares almost nothing, and merging item by item would take two or more an item. */
TEST(long_runs_and_a_prevailing_key_cost_one_comparison_an_item)
{
    enum { COUNT = 8000 };
    for (unsigned shape = 0; shape < 2; shape++) {
        for (uint64_t at = 0; at < COUNT; at++)
            keys[at] = shape == 0 ? (at + 3000) % COUNT : at % 100 == 1 ? at : 5000;
        const double comparisons =
            solved_by("sort", "vector-quick", sort_instance(COUNT, true, false)).comparisons;
        assert_true(comparisons > 0.99 && comparisons < 1.1);
    }
}

/* A window of keys slides along, so the tree crosses between its ways of changing a leaf, and the table is
 * rebuilt at one size. */
TEST(small_maps_in_steady_use_are_right)
{
    for (uint64_t seed = 0; seed < 120; seed++) {
        struct random random = random_seeded(seed, 5);
        draw_keys(1500, &random);
        for (unsigned ordered = 0; ordered < 2; ordered++) {
            struct trace_builder builder = {.keys.kind = KEYS_UNSIGNED};
            for (uint64_t at = 0; at < 1500; at++) {
                trace_add(&builder, VERB_PUT, (struct key){.integer = keys[at]}, at + 1);
                trace_add(&builder, ordered ? VERB_NEXT : VERB_GET,
                          (struct key){.integer = keys[at - at % 16]}, 0);
                if (at >= seed)
                    trace_add(&builder, VERB_ERASE, (struct key){.integer = keys[at - seed]}, 0);
            }
            struct buffer instance = {0};
            assert_true(trace_finish(&builder, &instance));
            solved_by(ordered ? "ordered-map" : "hash-map", ordered ? "b-plus-tree" : "tag-groups", instance);
        }
    }
}

/* Fills a map, then erases most of it while it looks for keys and their neighbours, and fills it again. */
static struct buffer patterned_trace(uint64_t seed, bool strings, enum verb seeking)
{
    struct random random = random_seeded(seed, 1);
    const uint32_t count = random_between(&random, 1000, 3000);
    draw_keys(count, &random);
    struct trace_builder builder = {.keys.kind = strings ? KEYS_STRINGS : KEYS_UNSIGNED};
    for (uint32_t step = 0; step < 3 * count; step++) {
        const uint64_t pair[] = {keys[step % count], keys[random_below(&random, count)] + step % 2};
        const enum verb verbs[] = {step / count == 1 && step % 50 > 0 ? VERB_ERASE : VERB_PUT, seeking};
        for (size_t at = 0; at < 2; at++)
            trace_add(&builder, verbs[at],
                      strings ? spelt(pair[at], seed) : (struct key){.integer = pair[at]},
                      verbs[at] == VERB_PUT ? step : 0);
    }
    struct buffer instance = {0};
    assert_true(trace_finish(&builder, &instance));
    return instance;
}

TEST(the_maps_are_right)
{
    for (uint64_t seed = 0; seed < 45; seed++) {
        solved_by("hash-map", "tag-groups", patterned_trace(seed, seed % 3 > 0, VERB_GET));
        solved_by("ordered-map", "b-plus-tree", patterned_trace(seed, seed % 3 > 0, VERB_NEXT));
    }
}

/* A hit needs one, and a binary search of these keys 13. */
TEST(a_shared_prefix_costs_the_tree_few_comparisons)
{
    const struct buffer urls = generated(registry_problem("ordered-map"), "mixed-urls", 10000, 1);
    assert_true(solved_by("ordered-map", "b-plus-tree", urls).comparisons < 5);
}

TEST(the_shared_hash_spreads_every_stride)
{
    enum { GROUP_BITS = 8, GROUP_KEYS = 12, COUNT = GROUP_KEYS << GROUP_BITS };
    for (uint64_t seed = 0; seed < 1000; seed++) {
        struct random random = random_seeded(seed, 2);
        const uint64_t stride = seed < 200 ? 1 + seed : seed == 200 ? 102334155 : draw_stride(&random);
        size_t sizes[1 << GROUP_BITS] = {0};
        size_t pairs = 0;
        for (uint64_t at = 0; at < COUNT; at++) {
            const struct key key = seed % 9 ? (struct key){.integer = at * stride} : spelt(at * stride, seed);
            pairs += sizes[key_hash(key) >> (64 - GROUP_BITS)]++;
        }
        const size_t by_chance = COUNT * GROUP_KEYS / 2;
        assert_in_range(pairs, 0, by_chance + by_chance / 4);
    }
}

/* Each round pushes keys below all that are left, and pops nearly as many. So it leaves layers behind that
 * were once full. A standard queue takes from 8 to 16 bytes a key. The sanitizer's heap cannot be weighed. */
TEST(the_queue_gives_back_the_memory_of_past_rounds)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        struct random random = random_seeded(seed, 3);
        const uint32_t count = random_between(&random, 3000, 6000);
        struct script_draft draft = {0};
        for (uint64_t round = 20; round > 0; round--) {
            draw_keys(count, &random);
            for (size_t at = 0; at < count; at++)
                script_step(&draft, QUEUE_PUSH, 0, round << 56 | keys[at] >> 8);
            for (size_t left = count - count / 100; left > 0; left--)
                script_step(&draft, QUEUE_POP, 0, 0);
        }
        struct buffer instance = {0};
        assert_true(script_finish(&queue_grammar, &draft, &instance));
        assert_true(solved_by("priority-queue", "quickheap", instance).item_bytes < 20);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sort_is_right),
        cmocka_unit_test(the_sort_is_right_and_stable_on_long_runs_and_few_keys),
        cmocka_unit_test(long_runs_and_a_prevailing_key_cost_one_comparison_an_item),
        cmocka_unit_test(small_maps_in_steady_use_are_right),
        cmocka_unit_test(the_maps_are_right),
        cmocka_unit_test(a_shared_prefix_costs_the_tree_few_comparisons),
        cmocka_unit_test(the_shared_hash_spreads_every_stride),
        cmocka_unit_test(the_queue_gives_back_the_memory_of_past_rounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
