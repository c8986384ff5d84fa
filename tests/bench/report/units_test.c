/* Figures, wrapped text and ticks. */
#include "bench/report/base/markup.h"
#include "bench/report/base/wrap.h"
#include "bench/report/charts/ticks.h"
#include "tests/bench/support/arena_test.h"

#include <locale.h>
#include <math.h>

ARENA_TEST(figures_have_three_digits_and_a_unit)
{
    static const struct {
        double value;
        enum unit unit;
        const char *text;
    } cases[] = {
        {12.54, UNIT_TIME, "12.5 ns"},     {999.7, UNIT_TIME, "1.00 µs"},        {99.96, UNIT_TIME, "100 ns"},
        {2.5e12, UNIT_TIME, "2,500 s"},    {0.00004, UNIT_TIME, "0.0000400 ns"}, {0, UNIT_BYTES, "0 B"},
        {96, UNIT_BYTES, "96 B"},          {1572864, UNIT_BYTES, "1.50 MiB"},    {503, UNIT_SIZE, "503"},
        {2500, UNIT_SIZE, "2.5k"},         {1006, UNIT_SIZE, "1,006"},           {1e6, UNIT_SIZE, "1M"},
        {12345, UNIT_NUMBER, "12,345"},    {4.333, UNIT_NUMBER, "4.33"},         {100, UNIT_NUMBER, "100"},
        {0.00123, UNIT_RATIO, "0.00123×"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_string_equal(figure(arena, cases[i].value, cases[i].unit), cases[i].text);
    assert_string_equal(figure_range(arena, 11900, 12800, UNIT_TIME), "11.9–12.8 µs");
    assert_string_equal(figure_range(arena, 990, 1010, UNIT_TIME), "990 ns–1.01 µs");
}

ARENA_TEST(a_gap_is_a_percentage_or_a_factor_and_its_interval_holds_it)
{
    assert_string_equal(gap_figure(arena, 1.004), "0.4%");
    assert_string_equal(gap_figure(arena, 1.171), "17%");
    assert_string_equal(gap_figure(arena, 1.236), "1.24×");
    assert_string_equal(gap_figure(arena, 1.998), "2.0×");
    assert_string_equal(gap_figure(arena, 9.97), "10×");
    assert_string_equal(gap_figure(arena, 1299), "1,299×");
    assert_string_equal(gap_interval(arena, 1.17, 1.148, 1.192), "14–20%");
    assert_string_equal(gap_interval(arena, 2.3, 2.29, 2.31), "2.2–2.4");
}

ARENA_TEST(text_wraps_at_spaces_and_between_whole_letters)
{
    const struct names lines = wrapped(arena, "ab cd 지게차와크레인", 6, NULL);
    assert_int_equal(lines.count, 4);
    assert_string_equal(lines.items[0], "ab cd");
    assert_string_equal(lines.items[1], "지게차");
    assert_string_equal(lines.items[3], "인");
}

ARENA_TEST(stored_text_cannot_pass_for_a_mark)
{
    assert_string_equal(unmarked(arena, as_name(arena, harmless(arena, "7 a\4\2b"), 12)), "7 a\\x04\\x02b");
}

static void note_release(void *released)
{
    *(bool *)released = true;
}

static bool take_too_much(struct arena *arena, const void *released,
                          struct error *error __attribute__((unused)))
{
    arena_defer(arena, note_release, (void *)released);
    arena_take(arena, SIZE_MAX / 2, 4);
    return true;
}

TEST(lack_of_memory_ends_the_work_and_releases_what_it_held)
{
    bool released = false;
    struct error error;
    assert_false(arena_run(take_too_much, &released, &error));
    assert_int_equal(error.kind, ERROR_MEMORY);
    assert_true(released);
}

TEST(any_range_gets_a_few_ticks_that_span_its_data)
{
    for (enum unit unit = UNIT_TIME; unit <= UNIT_NUMBER; unit++)
        for (int start = 0; start < 40; start++)
            for (int span = 0; span < 50; span++) {
                const struct axis axis = {unit, pow(1.37, start), pow(1.37, start) * pow(1.6, span)};
                const struct ticks ticks = ticks_for(axis, 6);
                assert_in_range(ticks.count, 2, 6);
                assert_true(ticks.values[0] <= 1.002 * axis.least &&
                            axis.most <= 1.002 * ticks.values[ticks.count - 1]);
                assert_true(ticks.from < axis.least && axis.most < ticks.to);
                assert_true(ticks.from <= ticks.values[0] && ticks.values[ticks.count - 1] <= ticks.to);
            }
}

ARENA_TEST(one_wide_band_does_not_flatten_the_lines)
{
    struct chart chart = {CHART_CURVES};
    struct curve *const curve = chart_curve(arena, &chart, CURVE_RIVAL, "one", 0);
    chart_point(arena, &chart, curve, (struct point){.x = 1, .y = 10, .low = 9, .high = 11});
    chart_point(arena, &chart, curve, (struct point){.x = 2, .y = 100, .low = 0.1, .high = 1e5});
    assert_true(chart.y.least == 9);
    assert_true(chart.y.most > 100 && chart.y.most < 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_have_three_digits_and_a_unit),
        cmocka_unit_test(a_gap_is_a_percentage_or_a_factor_and_its_interval_holds_it),
        cmocka_unit_test(text_wraps_at_spaces_and_between_whole_letters),
        cmocka_unit_test(stored_text_cannot_pass_for_a_mark),
        cmocka_unit_test(lack_of_memory_ends_the_work_and_releases_what_it_held),
        cmocka_unit_test(any_range_gets_a_few_ticks_that_span_its_data),
        cmocka_unit_test(one_wide_band_does_not_flatten_the_lines),
    };
    setlocale(LC_CTYPE, "C.UTF-8");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
