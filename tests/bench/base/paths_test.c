#include "bench/base/paths.h"

#include "tests/support/test.h"

TEST(a_path_lies_in_a_folder_only_by_whole_names)
{
    assert_true(path_is_within("/a/b", "/a") && path_is_within("/a", "/a") && path_is_within("/a", "/"));
    assert_true(path_is_within("t/main.c", "t"));
    assert_false(path_is_within("/ab", "/a"));
    assert_false(path_is_within("tests/main.c", "t"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_path_lies_in_a_folder_only_by_whole_names)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
