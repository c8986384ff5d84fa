#include "tests/bench/support/samples.h"

#include "tests/support/test.h"

#include <math.h>

double sample_uniform(struct random *random)
{
    return (random_word(random) + 0.5) / 0x1p32;
}

struct observations same_observations(double value, size_t count)
{
    static double pool[1 << 20];
    static size_t used;
    assert_true(used + count <= COUNT_OF(pool));
    const struct observations made = {count, pool + used};
    while (count-- > 0)
        pool[used++] = value;
    return made;
}

void set_figure(struct entry *entry, enum metric metric, double value)
{
    entry->observed[metric] = same_observations(value, value >= 0);
}

struct entry failed_entry(const char *implementation, enum status status)
{
    struct entry entry = unmeasured_entry(implementation, "jemalloc");
    entry.status = status;
    return entry;
}

struct entry steady_entry(const char *implementation, double time_ns, size_t rounds)
{
    struct entry entry = failed_entry(implementation, STATUS_OK);
    entry.calls = same_observations(16, rounds);
    entry.observed[METRIC_TIME] = same_observations(time_ns, rounds);
    return entry;
}

struct entry jittered(struct entry entry, double share, struct random *random)
{
    for (size_t round = 0; round < entry_rounds(&entry); round++)
        TIMES(entry)[round] *= pow(1 + share, 2 * sample_uniform(random) - 1);
    return entry;
}

struct race race_of(size_t size, struct entry *entries, size_t count)
{
    return (struct race){.kind = KIND_IN_PROCESS,
                         .problem = "sort",
                         .variant = "",
                         .workload = "random",
                         .size = size,
                         .pool_size = 16,
                         .input_hash = "1234",
                         .operations = NOT_MEASURED,
                         .note = "",
                         .baseline = "",
                         .score_bound = NOT_MEASURED,
                         .score_limit = NOT_MEASURED,
                         .entry_count = count,
                         .entries = entries};
}

struct run run_of(struct race *races, size_t count)
{
    static struct problem_note sort = {
        .name = "sort", .title = "", .summary = "", .item = "", .items = "", .score = ""};
    for (size_t at = 0; at < count; at++)
        races[at].index = at;
    const struct run_header header = {
        .started = "",
        .command = "",
        .profile = "",
        .machine = {.processor = "",
                    .system = "",
                    .isa = "",
                    .load = NOT_MEASURED,
                    .governor = "",
                    .power = "",
                    .huge_pages = "",
                    .core_kind = ""},
        .build = {"", "", "", "", "", "", ""},
        .plan_hash = "",
        .planned_races = count,
        .problem_count = 1,
        .problems = &sort,
        .version = 3,
    };
    return (struct run){.folder = "", .header = header, .race_count = count, .races = races};
}
