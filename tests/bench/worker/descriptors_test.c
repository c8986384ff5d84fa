#include "bench/worker/descriptors.h"

#include "tests/bench/support/arena_test.h"

#include <string.h>

/* As the harness sees it. The texts were in another process, so here they are overwritten once packed. */
static const void *sent(struct arena *arena, enum registered_kind kind, const void *descriptor, char *text)
{
    struct bundle packed = {0};
    const struct registration registration = {.kind = kind, .descriptor = descriptor, .compiler = text};
    assert_true(pack_registry(&registration, &packed, &(struct error){0}));
    memset(text, '?', strlen(text));
    const struct registration *const copy = unpack_registry(arena, &packed);
    bundle_close(&packed);
    assert_string_equal(copy->compiler, "text");
    return copy->descriptor;
}

ARENA_TEST(a_problem_takes_its_headlines_along)
{
    char text[] = "text";
    const struct problem problem = {.name = text, .headlines = {{text, text, .question = text}}};
    const struct problem *const copy = sent(arena, REGISTERED_PROBLEM, &problem, text);
    assert_string_equal(copy->headlines[0].against, "text");
    assert_string_equal(copy->headlines[0].question, "text");
    assert_null(copy->title);
}

ARENA_TEST(a_workload_takes_its_keys_and_settings_along)
{
    char text[] = "text";
    const struct workload workload = {.name = text, .settings = {{text, text}}, .keys = text};
    const struct workload *const copy = sent(arena, REGISTERED_WORKLOAD, &workload, text);
    assert_string_equal(copy->settings[0].about, "text");
    assert_string_equal(copy->keys, "text");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_problem_takes_its_headlines_along),
        cmocka_unit_test(a_workload_takes_its_keys_and_settings_along),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
