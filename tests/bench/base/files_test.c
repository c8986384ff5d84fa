#include "bench/base/files.h"

#include "tests/bench/support/arena_test.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

ARENA_TEST(a_tree_goes_with_its_locked_folders_but_not_with_what_its_links_lead_to)
{
    char top[] = P_tmpdir "/cranebench-files-XXXXXX";
    assert_non_null(mkdtemp(top));
    const char *const tree = format(arena, "%s/tree", top);
    const char *const kept = format(arena, "%s/outside/kept", top);
    assert_true(make_folders(format(arena, "%s/a/b/c", tree), &(struct error){0}));
    assert_true(make_folders(kept, &(struct error){0}));
    assert_int_equal(symlink("../outside", format(arena, "%s/link", tree)), 0);
    assert_int_equal(chmod(format(arena, "%s/a/b", tree), 0), 0);
    assert_int_equal(chmod(format(arena, "%s/a", tree), 0), 0);
    remove_tree(tree);
    assert_false(path_exists(tree));
    assert_true(path_exists(kept));
    remove_tree(top);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tree_goes_with_its_locked_folders_but_not_with_what_its_links_lead_to)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
