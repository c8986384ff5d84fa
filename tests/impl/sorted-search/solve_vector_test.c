#include "tests/impl/core/contestants.h"

#include <inttypes.h>
#include <stdlib.h>

static const char name[] = "sorted-search";

TEST(known_answers)
{
    assert_answer(name, "30\n10\n20\n20\nfind 20\nfind 21\nfind 99\n", "13\n"); /* 1 + 4 + 8 */
    assert_answer(name, "5\n-5\nfind 0\nfind -9\n", "2\n");
    assert_answer(name, "mode chained\n1\n3\n5\nfind 2\nfind 5\n", "4\n"); /* ranks 1, and 2 for 5 xor 1 */
    assert_answer(name, "0\n18446744073709551615\nfind 18446744073709551615\n", "1\n");
    assert_refused(name, "find 1\n", 1, "none is held");
}

TEST(a_list_gives_one_search_in_whatever_order_it_comes)
{
    struct buffer sorted = instance_from(registry_problem(name), "1\n2\n3\n4\n");
    struct buffer shuffled = instance_from(registry_problem(name), "3\n1\n4\n2\n");
    assert_true(buffer_equal(&sorted, &shuffled));
    assert_int_equal(registry_problem(name)->operations(sorted.data), 4);
    buffer_free(&sorted);
    buffer_free(&shuffled);
}

TEST(every_workload_is_solved)
{
    assert_workloads_solved(name);
}

TEST(trees_of_every_shape)
{
    for (size_t size = 1; size < 100000; size += size < 330 ? 1 : size) {
        struct buffer instance =
            generated(registry_problem(name), size < 330 ? "independent" : "edges", size, size);
        assert_implementations_agree(registry_problem(name), &instance);
        buffer_free(&instance);
    }
}

/* Each run of keys is a hundred times as sparse as the last, so the tree needs from one level to all. */
TEST(keys_that_cluster)
{
    for (unsigned clusters = 1; clusters <= 8; clusters++) {
        char *text = NULL;
        size_t length = 0;
        FILE *const stream = open_memstream(&text, &length);
        for (uint64_t cluster = 0, gap = 1; cluster < clusters; cluster++, gap *= 100)
            for (uint64_t key = 0; key < 700; key++)
                fprintf(stream, "%" PRIu64 "\n", (1000 + key) * gap);
        fclose(stream);
        struct buffer instance = instance_from(registry_problem(name), text);
        assert_implementations_agree(registry_problem(name), &instance);
        buffer_free(&instance);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_answers),
        cmocka_unit_test(a_list_gives_one_search_in_whatever_order_it_comes),
        cmocka_unit_test(every_workload_is_solved),
        cmocka_unit_test(trees_of_every_shape),
        cmocka_unit_test(keys_that_cluster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
