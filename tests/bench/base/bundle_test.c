#include "bench/base/bundle.h"

#include "gen/random.h"
#include "tests/support/test.h"

#include <string.h>
#include <sys/mman.h>

enum { BLOCKS = 200, MOST_BYTES = 5000 };

static struct error error;
static uint8_t noise[BLOCKS + MOST_BYTES];
static size_t sizes[BLOCKS];

/* Block i is sizes[i] bytes of the noise, from i. Together they outgrow the first mapping. */
static void add_blocks(struct bundle *bundle)
{
    struct random random = random_seeded(1, 0);
    for (size_t index = 0; index < sizeof noise; index++)
        noise[index] = (uint8_t)random_word(&random);
    for (size_t index = 0; index < BLOCKS; index++) {
        sizes[index] = index % 7 == 0 ? 0 : random_below(&random, MOST_BYTES);
        assert_true(bundle_add(bundle, noise + index, sizes[index], &error));
    }
}

static void expect_every(size_t step, const struct bundle *bundle)
{
    assert_int_equal(bundle->count, (BLOCKS + step - 1) / step);
    for (size_t index = 0; index < bundle->count; index++) {
        assert_int_equal((uintptr_t)bundle->blocks[index].data % 64, 0);
        assert_int_equal(bundle->blocks[index].size, sizes[index * step]);
        assert_memory_equal(bundle->blocks[index].data, noise + index * step, sizes[index * step]);
    }
}

static bool is_third(void *context __attribute__((unused)), size_t index, const struct buffer *block)
{
    assert_int_equal(block->size, sizes[index]);
    return index % 3 == 0;
}

TEST(blocks_keep_their_bytes_through_growth_and_filtering)
{
    struct bundle bundle = {0};
    add_blocks(&bundle);
    expect_every(1, &bundle);
    const uint64_t edition = bundle.edition;
    assert_true(bundle_filter(&bundle, is_third, NULL, &error));
    expect_every(3, &bundle);
    assert_int_not_equal(bundle.edition, edition);
    bundle_close(&bundle);
}

TEST(the_owner_reads_what_a_view_writes)
{
    struct bundle owner = {0};
    struct bundle view = {0};
    assert_true(bundle_share(&owner, &error) && bundle_attach(&view, owner.name, true, &error));
    add_blocks(&view);
    assert_false(same_blocks(&owner, &view));
    assert_true(bundle_read(&owner, &error));
    expect_every(1, &owner);
    assert_true(same_blocks(&owner, &view));
    bundle_close(&view);
    bundle_close(&owner);
}

TEST(a_view_for_reading_cannot_be_made_writable)
{
    struct bundle owner = {0};
    struct bundle view = {0};
    add_blocks(&owner);
    assert_true(bundle_attach(&view, owner.name, false, &error));
    expect_every(1, &view);
    assert_int_not_equal(mprotect(view.mapping, view.mapped, PROT_READ | PROT_WRITE), 0);
    bundle_close(&view);
    bundle_close(&owner);
}

TEST(a_spoilt_size_ends_the_bundle_there)
{
    struct bundle bundle = {0};
    add_blocks(&bundle);
    ((size_t *)bundle.blocks[5].data)[-1] = SIZE_MAX;
    assert_true(bundle_read(&bundle, &error));
    assert_int_equal(bundle.count, 5);
    bundle_close(&bundle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_keep_their_bytes_through_growth_and_filtering),
        cmocka_unit_test(the_owner_reads_what_a_view_writes),
        cmocka_unit_test(a_view_for_reading_cannot_be_made_writable),
        cmocka_unit_test(a_spoilt_size_ends_the_bundle_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
