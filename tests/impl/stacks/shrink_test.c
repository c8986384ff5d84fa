/* Shrinking, driven as `verify` drives it. */
#include "tests/impl/stacks/support.h"
#include "tests/support/test.h"

/* Each mistake is the reference, given another task. */
typedef void mistake(struct task *task, struct move *moves, const struct stacks *stacks);

static void never_reverse(struct task *task, struct move *moves, const struct stacks *stacks)
{
    (void)moves;
    (void)stacks;
    task->variant = CRANE_9001;
}

static void read_one_digit(struct task *task, struct move *moves, const struct stacks *stacks)
{
    (void)task;
    uint32_t *const heights = stacks_heights(stacks);
    require(heights != NULL);
    for (struct move *move = moves; move < moves + stacks->move_count; move++) {
        while (move->count >= 10)
            move->count /= 10;
        if (move->count > heights[move->from])
            move->count = heights[move->from];
        stacks_track(heights, *move);
    }
    free(heights);
}

static bool fails(mistake *mistaken, const struct buffer *instance)
{
    struct buffer copy = {0};
    struct buffer answers[2] = {{0}};
    require(buffer_append(&copy, instance->data, instance->size));
    const struct stacks stacks = stacks_of(copy.data);
    struct task task = {copy.data, CRANE_9000, NULL};
    require(stacks_reference(&task, &answers[0]) == SOLVED);
    mistaken(&task, (struct move *)stacks.moves, &stacks);
    require(stacks_reference(&task, &answers[1]) == SOLVED);
    const bool differ = !buffer_equal(&answers[0], &answers[1]);
    buffer_free(&answers[0]);
    buffer_free(&answers[1]);
    buffer_free(&copy);
    return differ;
}

static void assert_shrinks(mistake *mistaken, struct buffer instance, bool within_domain)
{
    struct buffer candidate = {0};
    unsigned adoptions = 0;
    for (bool helped = fails(mistaken, &instance); helped;) {
        helped = false;
        enum shrink_step made;
        for (size_t step = 0; (made = stacks_shrink(instance.data, step, &candidate)) != SHRINK_END;) {
            if (made == SHRINK_SKIP || (within_domain && !stacks_in_judge_domain(candidate.data)) ||
                !fails(mistaken, &candidate)) {
                step++;
                continue;
            }
            instance.size = 0;
            require(buffer_append(&instance, candidate.data, candidate.size));
            helped = true;
            assert_in_range(++adoptions, 1, 40);
        }
        assert_in_range(stacks_of(instance.data).move_count, 1, 3);
    }
    buffer_free(&candidate);
    buffer_free(&instance);
}

TEST(the_common_mistakes_shrink_to_three_moves)
{
    static mistake *const mistakes[] = {never_reverse, read_one_digit};
    for (uint64_t seed = 0; seed < 120; seed++) {
        mistake *const mistaken = mistakes[seed % 2];
        struct buffer real = generated("puzzle", 503, seed);
        assert_true(fails(mistaken, &real));
        assert_shrinks(mistaken, real, true);
        assert_shrinks(mistaken, generated("puzzle", 5 + seed, seed), true);
        assert_shrinks(mistaken, generated("puzzle", 503, seed), false);
        assert_shrinks(mistaken, generated("edges", 100, seed), false);
        assert_shrinks(mistaken, generated(seed % 4 < 2 ? "tall" : "wide", 20 + 4 * seed, seed), false);
    }
}

static uint64_t complexity(const struct buffer *instance)
{
    const struct stacks stacks = stacks_of(instance->data);
    uint64_t carried = 0;
    for (size_t index = 0; index < stacks.move_count; index++)
        carried += stacks.moves[index].count;
    return stacks.move_count << 48 | stacks.count << 36 | stacks.crate_count << 20 | carried;
}

TEST(every_candidate_is_valid_and_simpler)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct buffer instance = generated(seed % 4 ? "edges" : "puzzle", 12, seed);
        struct buffer candidate = {0};
        enum shrink_step made;
        for (size_t step = 0; (made = stacks_shrink(instance.data, step, &candidate)) != SHRINK_END; step++)
            assert_true(made == SHRINK_SKIP ||
                        (round_trips(&candidate) && complexity(&candidate) < complexity(&instance)));
        buffer_free(&candidate);
        buffer_free(&instance);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_common_mistakes_shrink_to_three_moves),
        cmocka_unit_test(every_candidate_is_valid_and_simpler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
