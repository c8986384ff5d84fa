#include "bench/run/agreement.h"

#include "tests/support/test.h"

static const struct findings right = {.solved = 2, .digests = {1, 2}};
static const struct findings slow = {.solved = 1, .digests = {1}};
static const struct findings wrong = {.solved = 2, .digests = {7, 8}};

#define TRUTH_OF(...) truth_of((const struct vote[]){__VA_ARGS__, {0}})

static struct truth truth_of(const struct vote *votes)
{
    struct truth truth = {0};
    size_t count = 0;
    while (votes[count].design)
        count++;
    truth_extend(&truth, votes, count);
    return truth;
}

TEST(two_designs_outvote_one)
{
    const struct truth truth = TRUTH_OF({"a", true, &wrong}, {"b", true, &right}, {"c", true, &right});
    assert_int_equal(truth.known, 2);
    assert_int_equal(truth_first_mismatch(&truth, &right), 2);
    assert_int_equal(truth_first_mismatch(&truth, &wrong), 0);
}

TEST(only_what_both_solved_is_known)
{
    assert_int_equal(TRUTH_OF({"a", true, &right}, {"b", false, &slow}).known, 1);
}

TEST(one_design_cannot_confirm_itself)
{
    assert_int_equal(TRUTH_OF({"a", true, &right}, {"a", true, &right}).known, 0);
}

TEST(a_users_files_cannot_outvote_a_built_in)
{
    assert_int_equal(TRUTH_OF({"a", false, &wrong}, {"b", false, &wrong}, {"c", true, &right}).known, 0);
}

TEST(a_tie_settles_nothing)
{
    assert_int_equal(
        TRUTH_OF({"a", true, &right}, {"b", true, &wrong}, {"c", true, &wrong}, {"d", true, &right}).known,
        0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_designs_outvote_one),
        cmocka_unit_test(only_what_both_solved_is_known),
        cmocka_unit_test(one_design_cannot_confirm_itself),
        cmocka_unit_test(a_users_files_cannot_outvote_a_built_in),
        cmocka_unit_test(a_tie_settles_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
