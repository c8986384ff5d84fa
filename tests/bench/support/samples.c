#include "tests/bench/support/samples.h"

#include <math.h>

double sample_uniform(struct random *random)
{
    return (random_word(random) + 0.5) / 0x1p32;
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
    entry.instances = 16;
    while (entry.samples < rounds)
        entry.time_ns[entry.samples++] = time_ns;
    return entry;
}

struct entry jittered(struct entry entry, double share, struct random *random)
{
    for (size_t round = 0; round < entry.samples; round++)
        entry.time_ns[round] *= pow(1 + share, 2 * sample_uniform(random) - 1);
    return entry;
}

struct race race_of(size_t size, struct entry *entries, size_t count)
{
    return (struct race){.kind = RACE_IN_PROCESS,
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
        .max_slowdown = NOT_MEASURED,
        .problem_count = 1,
        .problems = &sort,
        .version = 2,
    };
    return (struct run){.folder = "", .header = header, .race_count = count, .races = races};
}
