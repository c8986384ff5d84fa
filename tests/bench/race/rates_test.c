/* How often whole races come out wrong on a made-up machine with realistic noise.
 *
 * SIMULATED sets the trials for each row. `make accuracy` runs many, and prints the counts.
 */
#include "tests/bench/support/fake.h"
#include "tests/bench/support/samples.h"

#include <stdlib.h>

static const struct noise idle = {.layout = 0.01, .jitter = 0.015, .drift = 0.1, .interrupts = 100};
static const struct noise loaded = {
    .layout = 0.01, .jitter = 0.04, .drift = 0.2, .interrupts = 200, .busy = 2};

/* At size 1,000. Each of these adds 20% in all. */
static const struct shape {
    const char *name;
    double factor;
    struct fake rare;
    bool needs_quick_calls;
} shapes[] = {
    {"everywhere", 1.2},
    {"on a third of the inputs", 1, {.slow_one_in = 3, .slow_factor = 1.6}},
    {"on one input in 100", 1, {.slow_one_in = 100, .slow_factor = 21}, true},
    {"a pause every 250 calls", 1, {.slow_every = 250, .slow_factor = 61}, true},
};

static const struct way {
    const char *name;
    double call_seconds;
    bool has_children;
} ways[] = {
    {"calls of 20 µs", 20e-6},
    {"calls of 0.4 ms", 0.4e-3},
    {"calls of 20 ms", 20e-3},
    {"calls of 20 ms, by wall time", 20e-3, true},
};

struct experiment {
    const struct way *way;
    const struct shape *shape;
    struct noise noise;
    const char *sizes;
    bool gates;
    uint64_t seed;
    unsigned *counts; /* by the gate's outcome, or by verdict */
};

static bool run_once(struct arena *arena, const void *context, struct error *error __attribute__((unused)))
{
    const struct experiment *const experiment = context;
    struct world *const world = world_new(arena, false);
    struct fake new = experiment->shape->rare;
    const double seconds = experiment->way->call_seconds / 1000;
    new.implementation.name = "new";
    new.seconds = seconds * experiment->shape->factor;
    new.has_children = experiment->way->has_children;
    world->reference.seconds = 1e-12;
    world->noise = experiment->noise;
    world->random = random_seeded(world->choices.seed = experiment->seed, 0);
    world->choices.profile = "default";
    world_add(world, FAKE("old", .seconds = seconds));
    world_add(world, new);
    world->choices.implementations = world_names(world, "old,new");
    world_sizes(world, experiment->sizes);
    if (experiment->gates) {
        experiment->counts[world_gate(world, "old")]++;
    } else {
        world_run(world);
        experiment
            ->counts[compare(METRIC_TIME, world_entry(world, "new", 1000), world_entry(world, "old", 1000))
                         .verdict]++;
    }
    return true;
}

static unsigned trials(void)
{
    const char *const asked = getenv("SIMULATED");
    return asked ? (unsigned)strtoul(asked, NULL, 10) : 2;
}

/* Returns how many of `count` trials had that outcome. */
static unsigned count_outcome(struct experiment experiment, unsigned count, unsigned outcome,
                              const char *words)
{
    static uint64_t seed;
    unsigned counts[8] = {0};
    experiment.counts = counts;
    for (unsigned trial = 0; trial < count; trial++) {
        experiment.seed = ++seed;
        assert_true(arena_run(run_once, &experiment, &(struct error){0}));
    }
    printf("rate: %s; %s; %s; %s; %u of %u\n", experiment.noise.busy > 0 ? "loaded" : "idle",
           experiment.way->name, experiment.shape->name, words, counts[outcome], count);
    return counts[outcome];
}

TEST(a_slowdown_seldom_passes_and_on_an_idle_machine_mostly_fails)
{
    unsigned passed = 0;
    unsigned failed = 0;
    unsigned count = 0;
    for (const struct way *way = ways; way < ways + COUNT_OF(ways); way++)
        for (const struct shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
            if (shape->needs_quick_calls && way->call_seconds >= 0.5e-3)
                continue;
            passed += count_outcome((struct experiment){way, shape, idle, "1000", true}, trials(),
                                    GATE_PASSED, "passed");
            passed += count_outcome((struct experiment){way, shape, loaded, "1000", true}, trials(),
                                    GATE_PASSED, "passed");
            failed += count_outcome((struct experiment){way, shape, idle, "1000", true}, trials(),
                                    GATE_FAILED, "failed");
            count += trials();
        }
    assert_in_range(passed, 0, 2 * count / 100);
    assert_in_range(failed, count * 9 / 10, count);
}

TEST(the_same_code_passes_a_gate_of_24_comparisons)
{
    static const struct shape same = {"the same code, 24 comparisons", 1};
    static const char sizes[] = "988,989,990,991,992,993,994,995,996,997,998,999,1000,1001,1002,1003,1004,"
                                "1005,1006,1007,1008,1009,1010,1011";
    const unsigned count = (trials() + 3) / 4;
    unsigned passed = 0;
    for (const struct way *way = ways; way < ways + COUNT_OF(ways); way++) {
        passed +=
            count_outcome((struct experiment){way, &same, idle, sizes, true}, count, GATE_PASSED, "passed");
        passed +=
            count_outcome((struct experiment){way, &same, loaded, sizes, true}, count, GATE_PASSED, "passed");
    }
    assert_true((size_t)passed * 100 >= 2 * COUNT_OF(ways) * count * 99);
}

TEST(five_percent_is_found_and_the_same_code_is_not_called_slower)
{
    static const struct shape same = {"the same code", 1};
    static const struct shape more = {"5% more work", 1.05};
    for (int busy = 0; busy < 2; busy++) {
        const struct noise noise = busy ? loaded : idle;
        assert_in_range(count_outcome((struct experiment){ways, &same, noise, "1000"}, trials(),
                                      VERDICT_SLOWER, "called slower"),
                        0, trials() / 100);
        assert_in_range(count_outcome((struct experiment){ways, &more, noise, "1000"}, trials(),
                                      VERDICT_SLOWER, "called slower"),
                        trials() * 95 / 100, trials());
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slowdown_seldom_passes_and_on_an_idle_machine_mostly_fails),
        cmocka_unit_test(the_same_code_passes_a_gate_of_24_comparisons),
        cmocka_unit_test(five_percent_is_found_and_the_same_code_is_not_called_slower),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
