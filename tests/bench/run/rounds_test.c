/* The scheduling of rounds, on a fake clock. */
#include "bench/run/rounds.h"

#include "tests/bench/support/samples.h"
#include "tests/support/test.h"

#include <math.h>

enum { ENTRIES = 3 };

struct fake {
    double time_ns[ENTRIES];
    double jitter;
    size_t crashes_in_round; /* the last entry; 0 for never */
    double clock;
    struct random random;
    struct entry entries[ENTRIES];
    size_t went_first[ENTRIES];
    size_t calls;
};

static bool sample(void *context, size_t index, struct error *error __attribute__((unused)))
{
    struct fake *const fake = context;
    struct entry *const entry = &fake->entries[index];
    fake->clock += 0.01;
    fake->went_first[index] += fake->calls++ % ENTRIES == 0;
    entry->time_ns[entry->samples++] =
        fake->time_ns[index] * (1 + fake->jitter * sample_uniform(&fake->random));
    if (index == ENTRIES - 1 && entry->samples == fake->crashes_in_round)
        *entry = failed_entry("c", STATUS_CRASHED);
    return true;
}

static double now(void *context)
{
    return ((const struct fake *)context)->clock;
}

static double run_fake(struct fake *fake, double extra_seconds)
{
    static const char *const names[ENTRIES] = {"a", "b", "c"};
    fake->random = random_seeded(1, 0);
    for (size_t index = 0; index < ENTRIES; index++)
        fake->entries[index] = steady_entry(names[index], 1, 0);
    struct race race = race_of(1, fake->entries, ENTRIES);
    race.baseline = "a";
    struct rounds rounds = {sample, now, fake, random_seeded(2, 0), NULL, NOT_MEASURED, extra_seconds};
    double spent = 0;
    assert_true(run_rounds(&race, &rounds, &spent, &(struct error){0}));
    return spent;
}

TEST(a_clear_race_stops_at_its_first_look)
{
    struct fake fake = {{100, 200, 400}, .jitter = 0.1};
    assert_true(run_fake(&fake, 100) == 0);
    assert_int_equal(fake.calls, 8 * ENTRIES);
}

TEST(only_a_close_pair_goes_on)
{
    struct fake fake = {{100, 101, 400}, .jitter = 0.3};
    run_fake(&fake, 100);
    assert_int_equal(fake.entries[0].samples, 64);
    assert_int_equal(fake.entries[1].samples, 64);
    assert_int_equal(fake.entries[2].samples, 8);
}

TEST(a_race_stops_at_the_last_look_that_its_time_allows)
{
    struct fake fake = {{100, 101, 400}, .jitter = 0.3};
    assert_true(run_fake(&fake, 0.4) <= 0.4);
    assert_int_equal(fake.entries[1].samples, 16);
}

TEST(the_order_is_shuffled)
{
    struct fake fake = {{100, 200, 400}};
    run_fake(&fake, INFINITY);
    for (size_t index = 0; index < ENTRIES; index++)
        assert_in_range(fake.went_first[index], 10, 34);
}

TEST(an_entry_that_fails_is_not_sampled_again)
{
    struct fake fake = {{100, 200, 400}, .crashes_in_round = 3};
    run_fake(&fake, 100);
    assert_int_equal(fake.calls, 8 + 8 + 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clear_race_stops_at_its_first_look),
        cmocka_unit_test(only_a_close_pair_goes_on),
        cmocka_unit_test(a_race_stops_at_the_last_look_that_its_time_allows),
        cmocka_unit_test(the_order_is_shuffled),
        cmocka_unit_test(an_entry_that_fails_is_not_sampled_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
