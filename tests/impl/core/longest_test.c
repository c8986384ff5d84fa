#include "impl/core/longest.h"

#include "tests/support/test.h"

#include <time.h>

enum { PAUSE_NS = 2000000, OPERATIONS = 5 };

static size_t replays;

/* With a context, the same operation pauses in every replay; without, a different one. */
static enum outcome replay(const void *context, struct laps *laps)
{
    const size_t pausing = context ? 1 : replays++;
    laps_start(laps);
    for (size_t operation = 0; operation < OPERATIONS; operation++) {
        if (operation == pausing)
            nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
        laps_mark(laps);
    }
    return SOLVED;
}

TEST(only_a_pause_that_recurs_counts)
{
    double recurring_ns = -1;
    double wandering_ns = -1;
    assert_int_equal(longest_operation(replay, "", OPERATIONS, &recurring_ns), SOLVED);
    assert_int_equal(longest_operation(replay, NULL, OPERATIONS, &wandering_ns), SOLVED);
    assert_true(recurring_ns > PAUSE_NS / 2.0);
    assert_true(wandering_ns >= 0 && wandering_ns < PAUSE_NS / 2.0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_a_pause_that_recurs_counts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
