/* The problem that RACE makes, on functions that work in place. tests/cli/examples.bats compiles the other
 * kinds. */
#include "gen/cranebench.h"
#include "gen/functions_room.h"
#include "impl/core/registry.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"
#include "tests/support/texts.h"

#include <stdlib.h>

static void by_insertion(int16_t *items, size_t count)
{
    for (size_t sorted = 1; sorted < count; sorted++)
        for (size_t place = sorted; place > 0 && items[place - 1] > items[place]; place--) {
            const int16_t item = items[place];
            items[place] = items[place - 1];
            items[place - 1] = item;
        }
}

static int by_value(const void *first, const void *second)
{
    return *(const int16_t *)first - *(const int16_t *)second;
}

static int by_bits(const void *first, const void *second)
{
    return *(const uint16_t *)first - *(const uint16_t *)second;
}

static void by_library(int16_t *items, int count)
{
    qsort(items, (size_t)count, sizeof *items, by_value);
}

static void ignoring_signs(int16_t *items, size_t count)
{
    qsort(items, count, sizeof *items, by_bits);
}

RACE(by_insertion, by_library, ignoring_signs);

static const struct problem *functions(void)
{
    return registry_problem("functions");
}

TEST(the_first_function_is_the_baseline_and_the_reference)
{
    assert_string_equal(functions()->baseline, "by_insertion");
    assert_false(functions()->real_answers);
    struct buffer instance = generated(functions(), "random", 1000, 1);
    struct buffer untouched = generated(functions(), "random", 1000, 1);
    assert_true(answers_rightly(functions(), registry_implementation("functions", "by_library"), &instance));
    assert_false(
        answers_rightly(functions(), registry_implementation("functions", "ignoring_signs"), &instance));
    assert_true(buffer_equal(&instance, &untouched));
    buffer_free(&untouched);
    buffer_free(&instance);
}

TEST(a_file_is_taken_byte_for_byte_in_whole_items)
{
    static const char file[] = "\xFF\xFE\r\n\0\0\x01";
    struct buffer instance = {0};
    struct error error;
    assert_true(functions()->read(text_of(file, sizeof file), &instance, &error));
    struct buffer text = written(functions(), &instance);
    assert_int_equal(text.size, sizeof file);
    assert_memory_equal(text.data, file, sizeof file);

    struct buffer answer = {0};
    char line[64] = "";
    FILE *const stream = fmemopen(line, sizeof line, "w");
    assert_int_equal(functions()->reference(&(struct task){.instance = instance.data}, &answer), SOLVED);
    functions()->write_answer(&answer, stream);
    assert_int_equal(fclose(stream), 0);
    assert_string_equal(line, "-257 0 1 2573\n");

    error = refusal_of(functions(), "odd");
    assert_contains(error.message, "2-byte items");
    buffer_free(&answer);
    buffer_free(&text);
    buffer_free(&instance);
}

TEST(the_workloads_have_their_sizes_and_their_bytes)
{
    static const struct {
        const char *name;
        size_t fewest, most; /* different bytes */
    } workloads[] = {{"random", 256, 256}, {"text", 35, 50}, {"zeros", 1, 1}};
    for (size_t index = 0; index < sizeof workloads / sizeof *workloads; index++) {
        struct buffer instance = generated(functions(), workloads[index].name, 10001, 1);
        assert_int_equal(functions()->size_of(instance.data), 10000);
        const uint8_t *const bytes = function_bytes(&(struct task){.instance = instance.data});
        size_t different = 0;
        for (int byte = 0; byte <= UINT8_MAX; byte++)
            different += memchr(bytes, byte, 10000) != NULL;
        assert_in_range(different, workloads[index].fewest, workloads[index].most);
        assert_round_trip(functions(), &instance);
        buffer_free(&instance);
    }
}

TEST(a_failing_input_shrinks_to_two_items)
{
    struct buffer instance = generated(functions(), "random", 1000, 1);
    shrink_greedily(functions(), registry_implementation("functions", "ignoring_signs"), &instance);
    assert_int_equal(functions()->size_of(instance.data), 2 * sizeof(int16_t));
    const int16_t *const items = function_bytes(&(struct task){.instance = instance.data});
    assert_true(items[0] + items[1] < 0 && items[0] * items[1] == 0);
    buffer_free(&instance);
}

TEST(rooms_are_apart_while_in_use_and_are_then_used_again)
{
    enum { ROOMS = 300, BYTES = 5000, PASSES = 4 };
    uint8_t *rooms[PASSES][ROOMS];
    for (size_t pass = 0; pass < PASSES; pass++) {
        for (size_t index = 0; index < ROOMS; index++)
            rooms[pass][index] = memset(room_take(BYTES + index), (uint8_t)index, BYTES + index);
        for (size_t index = 0; index < ROOMS; index++) {
            assert_int_equal(rooms[pass][index][0], (uint8_t)index);
            assert_int_equal(rooms[pass][index][BYTES + index - 1], (uint8_t)index);
            room_give_back();
        }
    }
    assert_memory_equal(rooms[PASSES - 1], rooms[PASSES - 2], sizeof *rooms);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_function_is_the_baseline_and_the_reference),
        cmocka_unit_test(a_file_is_taken_byte_for_byte_in_whole_items),
        cmocka_unit_test(the_workloads_have_their_sizes_and_their_bytes),
        cmocka_unit_test(a_failing_input_shrinks_to_two_items),
        cmocka_unit_test(rooms_are_apart_while_in_use_and_are_then_used_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
