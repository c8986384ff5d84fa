/* Whole races, stopping rule included, on simulated machines. */
#include "bench/analyse/standings.h"
#include "tests/bench/support/samples.h"
#include "tests/support/test.h"

#include <math.h>

/* The factor by which the step-th sample of a race is off. */
typedef double noise(struct random *random, size_t step);

static double heavy_tails(struct random *random, size_t step __attribute__((unused)))
{
    return 1 + 0.005 / sample_uniform(random);
}

/* So loud that the margin gives no shelter. */
static double uproar(struct random *random, size_t step __attribute__((unused)))
{
    return exp(10 * sample_uniform(random));
}

static double drift(struct random *random, size_t step)
{
    return pow(1.01, (double)step) * (1 + 0.02 * sample_uniform(random));
}

static double bursts(struct random *random, size_t step)
{
    return (step % 23 < 7 ? 1.6 : 1) * (1 + 0.02 * sample_uniform(random));
}

static double ties(struct random *random, size_t step __attribute__((unused)))
{
    return random_below(random, 10) == 0 ? 1.1 : 1;
}

struct outcome {
    double share[VERDICT_UNSURE + 1];
    double mean_rounds;
};

static struct outcome simulate(noise *factor, double true_ratio, unsigned trials)
{
    static const double solve_ns = 10e3;
    struct random random = random_seeded(1, 0);
    struct outcome outcome = {0};
    for (unsigned trial = 0; trial < trials; trial++) {
        struct entry entries[] = {steady_entry("a", 1, 0), steady_entry("b", 1, 0)};
        const struct race race = race_of(10, entries, 2);
        size_t step = 0;
        bool wanted[2];
        do {
            for (const size_t look = look_after(entries[0].samples); entries[0].samples < look;) {
                const size_t first = random_below(&random, 2);
                for (size_t turn = 0; turn < 2; turn++) {
                    struct entry *const entry = &entries[first ^ turn];
                    entry->time_ns[entry->samples++] =
                        solve_ns * (entry == entries ? 1 : true_ratio) * factor(&random, step++);
                }
            }
        } while (race_wants_rounds(&race, NULL, NOT_MEASURED, INFINITY, wanted));
        outcome.share[compare_entries(&entries[1], &entries[0]).verdict] += 1.0 / trials;
        outcome.mean_rounds += (double)entries[0].samples / trials;
    }
    return outcome;
}

static noise *const plausible[] = {heavy_tails, drift, bursts, ties};

TEST(an_entry_is_seldom_called_different_from_itself)
{
    for (size_t at = 0; at < COUNT_OF(plausible); at++) {
        const struct outcome outcome = simulate(plausible[at], 1, 500);
        assert_true(outcome.share[VERDICT_FASTER] + outcome.share[VERDICT_SLOWER] <= 0.01);
    }
}

/* The worst case sits at 1%, so the bound allows three standard errors of the simulation. */
TEST(stopping_early_does_not_inflate_the_worst_case)
{
    const struct outcome outcome = simulate(uproar, 1, 3000);
    assert_true(outcome.share[VERDICT_FASTER] + outcome.share[VERDICT_SLOWER] <= 0.0155);
}

TEST(five_percent_more_is_found)
{
    for (size_t at = 0; at < COUNT_OF(plausible); at++) {
        const struct outcome outcome = simulate(plausible[at], 1.05, 300);
        assert_true(outcome.share[VERDICT_SLOWER] >= 0.9);
        assert_true(outcome.share[VERDICT_FASTER] == 0);
    }
}

TEST(clear_races_stop_early_and_close_ones_go_on)
{
    assert_true(simulate(drift, 2, 100).mean_rounds < 8.01);
    assert_true(simulate(drift, 1.02, 100).mean_rounds > 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_is_seldom_called_different_from_itself),
        cmocka_unit_test(stopping_early_does_not_inflate_the_worst_case),
        cmocka_unit_test(five_percent_more_is_found),
        cmocka_unit_test(clear_races_stop_early_and_close_ones_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
