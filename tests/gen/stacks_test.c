/* The Supply Stacks workloads. */
#include "tests/impl/stacks/support.h"
#include "tests/support/test.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

static const struct {
    const char *name;
    uint64_t hash; /* of the text for size 2000 and seed 1 */
} workloads[] = {
    {"puzzle", 0xAABFC58A3CB314E8}, {"single", 0x50CD1DB0CBE279F6}, {"tall", 0xFCDEB153155CE1A3},
    {"wide", 0x54D70AD73CCB63DC},   {"edges", 0xADBD75B382D9CC2D},
};
enum { WORKLOADS = sizeof workloads / sizeof *workloads };

TEST(a_seed_gives_the_same_text_everywhere)
{
    for (size_t index = 0; index < WORKLOADS; index++) {
        struct buffer instance = generated(workloads[index].name, 2000, 1);
        struct buffer text = written(&instance);
        assert_int_equal(XXH64(text.data, text.size, 0), workloads[index].hash);
        buffer_free(&text);
        buffer_free(&instance);
    }
}

TEST(every_instance_has_its_size_and_reads_back)
{
    for (size_t index = 0; index < WORKLOADS; index++) {
        const bool exact = !registry_workload("stacks", workloads[index].name)->verify_only;
        for (size_t size = 1; size < 20000; size += 1 + size / 3) {
            struct buffer instance = generated(workloads[index].name, size, size);
            assert_in_range(stacks_of(instance.data).move_count, exact ? size : 0, size);
            assert_true(round_trips(&instance));
            buffer_free(&instance);
        }
    }
}

TEST(puzzle_stays_in_the_judges_domain_and_the_others_do_not)
{
    for (size_t size = 1; size <= JUDGE_MOST_MOVES + 1; size++) {
        struct buffer instance = generated("puzzle", size, size);
        assert_int_equal(stacks_in_judge_domain(instance.data), size <= JUDGE_MOST_MOVES);
        buffer_free(&instance);
    }
    for (size_t index = 1; index < WORKLOADS; index++) {
        struct buffer instance = generated(workloads[index].name, 56, 1);
        assert_false(stacks_in_judge_domain(instance.data));
        buffer_free(&instance);
    }
}

TEST(puzzle_moves_as_real_inputs_do)
{
    enum { MOVES = 100000, PERCENT = MOVES / 100 };
    struct buffer instance = generated("puzzle", MOVES, 1);
    const struct stacks stacks = stacks_of(instance.data);
    uint32_t *const heights = stacks_heights(&stacks);
    require(heights != NULL);
    size_t crates = 0;
    size_t long_moves = 0;
    size_t emptying = 0;
    for (const struct move *move = stacks.moves; move < stacks.moves + MOVES; move++) {
        crates += move->count;
        long_moves += move->count >= 10;
        emptying += move->count == heights[move->from];
        stacks_track(heights, *move);
    }
    assert_in_range(crates / PERCENT, 460, 520);
    assert_in_range(long_moves / PERCENT, 12, 17);
    assert_in_range(emptying / PERCENT, 27, 33);
    free(heights);
    buffer_free(&instance);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_text_everywhere),
        cmocka_unit_test(every_instance_has_its_size_and_reads_back),
        cmocka_unit_test(puzzle_stays_in_the_judges_domain_and_the_others_do_not),
        cmocka_unit_test(puzzle_moves_as_real_inputs_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
