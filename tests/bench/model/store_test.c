#include "bench/model/store.h"
#include "tests/bench/support/arena_test.h"
#include "tests/bench/support/samples.h"
#include "tests/support/texts.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[64];
static char file[128];
static struct entry entry;
static struct race races[3];
static struct run made;
static struct error error;

static int make_folder(void **state __attribute__((unused)))
{
    entry = steady_entry("merge", 1234.56789, 8);
    for (size_t at = 0; at < COUNT_OF(races); at++)
        races[at] = race_of(10, &entry, 1);
    made = run_of(races, COUNT_OF(races));
    snprintf(folder, sizeof folder, P_tmpdir "/cranebench-store-XXXXXX");
    if (!mkdtemp(folder))
        return -1;
    snprintf(file, sizeof file, "%s/" STORE_FILE, folder);
    return 0;
}

static int remove_folder(void **state __attribute__((unused)))
{
    remove(file);
    return rmdir(folder);
}

static off_t file_size(void)
{
    struct stat status;
    assert_int_equal(stat(file, &status), 0);
    return status.st_size;
}

static void store_races(size_t count)
{
    struct store store;
    assert_true(store_create(&store, folder, &made.header, &error));
    for (size_t at = 0; at < count; at++)
        assert_true(store_append(&store, &races[at], &error));
    store_close(&store);
}

/* Stores as many more races as make `count`, as --resume does. */
static void resume_to(struct arena *arena, size_t count)
{
    struct store store;
    struct run run;
    assert_true(store_reopen(&store, folder, &error));
    assert_true(store_load(arena, folder, &run, &error));
    for (size_t at = run.race_count; at < count; at++)
        assert_true(store_append(&store, &races[at], &error));
    store_close(&store);
}

static void assert_loads(struct arena *arena, size_t count, bool torn)
{
    struct run run;
    assert_true(store_load(arena, folder, &run, &error));
    assert_int_equal(run.race_count, count);
    assert_int_equal(run.torn, torn);
}

/* Makes writes past `bytes` fail, as on a full disk. Returns the limit that held before. */
static rlim_t limit_files(rlim_t bytes)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    const rlim_t before = limit.rlim_cur;
    limit.rlim_cur = bytes;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
    return before;
}

ARENA_TEST(any_bytes_survive_and_times_keep_six_digits)
{
    char every_byte[256] = {0};
    for (size_t at = 0; at < 255; at++)
        every_byte[at] = (char)(at + 1);
    const char *arguments[] = {every_byte, "", "입력 \"a\\b\"\r\n#torn", "\xED\xA0\x80", "{\"hex\":\"41\"}"};
    made.header.arguments = arguments;
    made.header.argument_count = COUNT_OF(arguments);
    made.header.seed = UINT64_MAX - 1;
    races[0].workload = every_byte;
    store_races(1);

    struct run run;
    assert_true(store_load(arena, folder, &run, &error));
    assert_string_equal(run.folder, folder);
    assert_true(run.header.seed == UINT64_MAX - 1);
    assert_int_equal(run.header.argument_count, COUNT_OF(arguments));
    for (size_t at = 0; at < COUNT_OF(arguments); at++)
        assert_string_equal(run.header.arguments[at], arguments[at]);
    assert_string_equal(run.races[0].workload, every_byte);
    assert_near(TIMES(run.races[0].entries[0])[7], 1234.57, 1e-9);
}

ARENA_TEST(a_huge_limit_or_score_leaves_the_run_readable)
{
    gate_limit(arena, &made.header.gate, METRIC_TIME, 1e30);
    observe(arena, &entry.observed[METRIC_SCORE], (double)UINT64_MAX);
    store_races(1);
    assert_loads(arena, 1, false);
}

ARENA_TEST(a_stored_run_is_never_overwritten)
{
    store_races(2);
    struct store store;
    assert_false(store_create(&store, folder, &made.header, &error));
    assert_contains(error.message, "already holds a run");
    assert_loads(arena, 2, false);
}

ARENA_TEST(two_runs_cannot_share_a_folder)
{
    struct store first;
    struct store second;
    assert_true(store_create(&first, folder, &made.header, &error));
    assert_true(fcntl(first.descriptor, F_GETFD) & FD_CLOEXEC);
    assert_false(store_reopen(&second, folder, &error));
    assert_contains(error.message, "another run");
    assert_loads(arena, 0, false);
    store_close(&first);
    assert_true(store_reopen(&second, folder, &error));
    assert_true(fcntl(second.descriptor, F_GETFD) & FD_CLOEXEC);
    store_close(&second);
}

ARENA_TEST(a_run_cut_at_any_byte_loads_and_resumes)
{
    store_races(1);
    const off_t one_race = file_size();
    resume_to(arena, 2);
    const off_t two_races = file_size();
    for (off_t size = two_races; size >= one_race; size--) {
        assert_int_equal(truncate(file, size), 0);
        const bool whole = size >= two_races - 1;
        assert_loads(arena, whole ? 2 : 1, !whole && size > one_race);
        resume_to(arena, 3);
        assert_loads(arena, 3, false);
    }
}

ARENA_TEST(a_resumed_run_may_be_cut_again)
{
    store_races(2);
    const off_t first_cut = file_size() - 40;
    assert_int_equal(truncate(file, first_cut), 0);
    resume_to(arena, 2);
    for (off_t size = first_cut + 12; size > first_cut; size--) {
        assert_int_equal(truncate(file, size), 0);
        assert_loads(arena, 1, true);
        resume_to(arena, 3);
        assert_loads(arena, 3, false);
    }
}

ARENA_TEST(a_full_disk_loses_no_finished_race)
{
    store_races(1);
    struct store store;
    assert_true(store_reopen(&store, folder, &error));
    const rlim_t before = limit_files((rlim_t)file_size() + 30);
    const bool appended = store_append(&store, &races[1], &error);
    limit_files(before);
    assert_false(appended);
    assert_contains(error.message, "cannot write");
    assert_loads(arena, 1, true);
    assert_true(store_append(&store, &races[1], &error));
    store_close(&store);
    assert_loads(arena, 2, false);
}

TEST(a_header_that_cannot_be_written_leaves_the_folder_free)
{
    struct store store;
    const rlim_t before = limit_files(30);
    const bool created = store_create(&store, folder, &made.header, &error);
    limit_files(before);
    assert_false(created);
    store_races(1);
}

ARENA_TEST(messages_name_the_file_and_the_line)
{
    struct run run;
    assert_false(store_load(arena, folder, &run, &error));
    assert_contains(error.message, "no run is stored at");
    assert_contains(error.message, file);

    assert_int_equal(mkfifo(file, 0600), 0);
    assert_false(store_load(arena, folder, &run, &error));
    assert_contains(error.message, "not a regular file");
    assert_int_equal(remove(file), 0);

    races[1].index = 0;
    store_races(2);
    assert_false(store_load(arena, folder, &run, &error));
    assert_contains(error.message, STORE_FILE ":3: the file is damaged");
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(any_bytes_survive_and_times_keep_six_digits),
        IN_FOLDER(a_huge_limit_or_score_leaves_the_run_readable),
        IN_FOLDER(a_stored_run_is_never_overwritten),
        IN_FOLDER(two_runs_cannot_share_a_folder),
        IN_FOLDER(a_run_cut_at_any_byte_loads_and_resumes),
        IN_FOLDER(a_resumed_run_may_be_cut_again),
        IN_FOLDER(a_full_disk_loses_no_finished_race),
        IN_FOLDER(a_header_that_cannot_be_written_leaves_the_folder_free),
        IN_FOLDER(messages_name_the_file_and_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
