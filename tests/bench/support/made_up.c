#include "tests/bench/support/made_up.h"

#include "bench/base/text.h"
#include "gen/random.h"
#include "tests/support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_RACES = 256, MOST_NOTES = 16, ROUNDS = 8 };

struct made_up {
    struct run run;
    struct race races[MOST_RACES];
    struct problem_note problems[MOST_NOTES];
    struct headline_note headlines[MOST_NOTES];
    struct workload_note workloads[MOST_NOTES][MOST_NOTES];
    struct implementation_note implementations[MOST_NOTES][MOST_NOTES];
    struct random random;
};

struct run *made_up_run(const char *folder)
{
    struct made_up *const made_up = calloc(1, sizeof *made_up);
    if (!made_up)
        abort();
    made_up->random = random_seeded(1, 0);
    made_up->run = (struct run){folder, .races = made_up->races};
    made_up->run.header = (struct run_header){
        .started = "2027-01-02T10:00:00Z",
        .command = "cranebench run --seed 7",
        .profile = "default",
        .seed = 7,
        .machine = {"Made-up 3000", 2, 8ULL << 30, "Linux x86_64", "avx2", 0.25, "performance", "mains"},
        .build = {"0.1.0", "abc1234", "gcc 12.2.0", "-O3", "", "dirty_decay_ms:-1", "0"},
        .plan_hash = "0",
        .problems = made_up->problems,
        .entry_cores = 1,
        .version = 3,
    };
    return &made_up->run;
}

void made_up_free(struct run *run)
{
    for (size_t i = 0; i < run->race_count; i++)
        free(run->races[i].entries);
    free(run);
}

static void describe(struct made_up *made_up, const struct made_up_sweep *sweep)
{
    size_t index = 0;
    while (index < made_up->run.header.problem_count &&
           strcmp(made_up->problems[index].name, sweep->problem) != 0)
        index++;
    struct problem_note *const problem = &made_up->problems[index];
    if (index == made_up->run.header.problem_count) {
        made_up->run.header.problem_count++;
        made_up->headlines[index] =
            (struct headline_note){sweep->laws[1].name, sweep->laws[0].name, .question = ""};
        *problem = (struct problem_note){
            sweep->problem,
            sweep->problem,
            "A problem made up for a test.",
            "item",
            "items",
            sweep->laws[0].score_per_item > 0 ? "steps" : "",
            .judge_size = 500,
            .headline_count = sweep->laws[1].name != NULL,
            .headlines = &made_up->headlines[index],
            .workloads = made_up->workloads[index],
            .implementations = made_up->implementations[index],
        };
        for (size_t i = 0; sweep->laws[i].name; i++)
            problem->implementations[problem->implementation_count++] = (struct implementation_note){
                sweep->laws[i].name,  "an idea",       "O(n)", sweep->laws[i].tuned ? 4096 : 0, i,
                sweep->laws[i].tuned, .built_in = true};
    }
    for (size_t i = 0; i < problem->workload_count; i++)
        if (strcmp(problem->workloads[i].name, sweep->workload) == 0)
            return;
    problem->workloads[problem->workload_count++] =
        (struct workload_note){sweep->workload, "a made-up shape", "a made-up weakness", "", .keys = ""};
}

void made_up_fail(struct entry *entry, enum status status, const char *reason)
{
    *entry = unmeasured_entry(entry->implementation, entry->allocator);
    entry->status = status;
    entry->reason = reason;
}

static void fill_entry(struct random *random, const struct race *race, const struct made_up_law *law,
                       double slowdown, struct entry *entry)
{
    const double size = (double)race->size;
    const double time = slowdown * (law->fixed_ns + law->item_ns * pow(size, law->exponent));
    made_up_fail(entry, STATUS_SKIPPED, "it would take over a second");
    entry->too_slow = time > 1e9;
    if (entry->too_slow)
        return;
    entry->status = STATUS_OK;
    entry->reason = "";
    entry->calls = same_observations(1, ROUNDS);
    entry->observed[METRIC_TIME] = same_observations(time, ROUNDS);
    for (size_t round = 0; round < ROUNDS; round++)
        TIMES(*entry)[round] = time * (0.995 + 1e-5 * random_below(random, 1001));
    set_figure(entry, METRIC_CPU, time);
    set_figure(entry, METRIC_PAGE_FAULTS, floor(size / 1000));
    if (law->score_per_item > 0)
        set_figure(entry, METRIC_SCORE, law->score_per_item * pow(size, law->exponent));
    const double bytes = floor(law->bytes_per_item * size);
    if (same_text(race->kind, KIND_PROCESSES)) {
        set_figure(entry, METRIC_RESIDENT, (2 << 20) + bytes);
    } else {
        set_figure(entry, METRIC_PEAK, bytes);
        set_figure(entry, METRIC_HELD, bytes + floor(bytes / 4));
        set_figure(entry, METRIC_ALLOCATIONS, floor(bytes / 16));
    }
}

struct race *made_up_add(struct run *run, struct made_up_sweep sweep)
{
    struct made_up *const made_up = (struct made_up *)run;
    struct race *const first = &run->races[run->race_count];
    const size_t allocators = sweep.kind == RACE_ALLOCATORS ? 2 : 1;
    const bool scored = sweep.laws[0].score_per_item > 0;
    describe(made_up, &sweep);
    for (const size_t *size = sweep.sizes; *size; size++) {
        assert_true(run->race_count < MOST_RACES);
        struct race *const race = &run->races[run->race_count];
        *race = (struct race){run->race_count,
                              sweep.kind == RACE_PROCESSES    ? KIND_PROCESSES
                              : sweep.kind == RACE_BENCHMARKS ? KIND_BENCHMARKS
                                                              : KIND_IN_PROCESS,
                              sweep.problem,
                              sweep.variant,
                              sweep.workload,
                              false,
                              *size,
                              .control = sweep.kind == RACE_NOISE,
                              .pool_size = 1,
                              .input_hash = "0",
                              .operations = NOT_MEASURED,
                              .note = "",
                              .baseline = sweep.laws[0].name,
                              scored,
                              scored ? 0.5 * (double)*size : NOT_MEASURED,
                              scored && *size <= 500 ? 12345 : NOT_MEASURED,
                              1,
                              .entries = calloc(2 * MOST_NOTES, sizeof(struct entry))};
        if (!race->entries)
            abort();
        run->header.planned_races = ++run->race_count;
        for (const struct made_up_law *law = sweep.laws; law->name; law++)
            for (size_t i = 0; i < allocators; i++) {
                struct entry *const entry = &race->entries[race->entry_count++];
                entry->implementation = law->name;
                entry->allocator = sweep.kind == RACE_PROCESSES ? "" : i ? "system" : "jemalloc";
                fill_entry(&made_up->random, race, law, i ? 1.5 : 1, entry);
            }
    }
    return first;
}

struct problem_note *made_up_problem(const struct run *run)
{
    return &run->header.problems[run->header.problem_count - 1];
}

struct race *made_up_containers(struct run *run, const char *problem, const char *workload,
                                const size_t *sizes)
{
    enum { DEMONSTRATIONS = 5 };
    static struct absent_library absent = {"Rare", "librare-dev"};
    const struct made_up_law *const laws = LAWS(
        {"chaining", 0, 30, 1.05, 40}, {"linear-probing", 0, 9, 1.05, 32}, {"robin-hood", 0, 11, 1.04, 32},
        {"sorted-array", 0, 0.05, 2, 16}, {"groups", 0, 4, 1.05, 24, .tuned = true},
        {"std-map", 0, 24, 1.05, 40}, {"flat-map", 0, 6, 1.05, 26}, {"swiss-flat-hash-map", 0, 7, 1.06, 26},
        {"robin-map", 0, 8, 1.07, 48}, {"tiny-hash", 0, 15, 1.03, 22}, {"macro-hash", 0, 28, 1.08, 88},
        {"shared-table", 0, 19, 1.04, 30});
    struct race *const first =
        made_up_add(run, (struct made_up_sweep){RACE_IN_PROCESS, problem, "", workload, sizes, laws});
    struct problem_note *const note = made_up_problem(run);
    note->advises_libraries = true;
    note->judge_size = 0;
    note->absent = &absent;
    note->absent_count = 1;
    note->workloads[note->workload_count - 1].settings = "reads=90, hits=50";
    for (size_t i = 0; i < note->implementation_count; i++) {
        struct implementation_note *const one = &note->implementations[i];
        one->prepares = true;
        one->table_bytes = 0;
        one->traits = i % 2 ? "its own hash" : "stable addresses";
        one->library = i < DEMONSTRATIONS ? "" : i == DEMONSTRATIONS ? "libstdc++" : "Flat";
        one->library_version = i < DEMONSTRATIONS ? "" : "1.2";
        one->standard = i == DEMONSTRATIONS;
        one->prebuilt = i + 1 == note->implementation_count;
    }
    for (struct race *race = first; race < run->races + run->race_count; race++) {
        race->operations = (double)race->size;
        for (size_t i = 0; i < race->entry_count; i++) {
            struct entry *const entry = &race->entries[i];
            if (!entry_has_time(entry))
                continue;
            set_figure(entry, METRIC_ITEM_BYTES, laws[i].bytes_per_item);
            set_figure(entry, METRIC_PREPARED, entry_figure(entry, METRIC_PEAK));
            set_figure(entry, METRIC_OFF_HEAP, 4096);
            set_figure(entry, METRIC_PREPARE, 2 * entry_figure(entry, METRIC_CPU));
            set_figure(entry, METRIC_LONGEST, 3 * (double)race->size);
            set_figure(entry, METRIC_COMPARISONS, 1.5);
        }
    }
    return first;
}

void made_up_default_run(struct run *run)
{
    static const size_t sizes[] = {100, 500, 1000, 10000, 100000, 1000000, 0};
    static const size_t allocator_size[] = {20000, 0};
    static const char *const workloads[] = {"usual", "single", "tall", "nearly-sorted"};
    static const char *const problems[] = {"piles", "yard", "towers"};
    for (size_t problem = 0; problem < 3; problem++)
        for (size_t i = 0; i < (problem ? 4 : 8); i++) {
            const double bend = i % 4 == 2 || problem ? 2 : 1;
            const double score = problem == 2;
            const struct made_up_law laws[] = {
                {"plain", 50, bend > 1 ? 0.2 : 12, bend, 2, 0.3 * score},
                {"linked", 80, bend > 1 ? 0.8 : 48, bend, 16, 0.3 * score},
                {"plain-block", 50, bend > 1 ? 0.01 : 8, bend, 2, 0.2 * score},
                {"linked-splice", 90, bend > 1 ? 0.3 : 12, bend, 12, 0.4 * score},
                {"slices", 200, 9, 1.3, 24, 2 * score},
                {"balanced", 400, 60, 1.1, 40, 3 * score},
                {"clever", 300, 2.5 * (double)(1 + i % 4), 1, 0, 9 * score, true},
                {0},
            };
            struct made_up_sweep sweep = {RACE_IN_PROCESS,
                                          problems[problem],
                                          problem ? "" : i < 4 ? "one" : "two",
                                          workloads[i % 4],
                                          sizes,
                                          laws};
            made_up_add(run, sweep);
            if (i > 0)
                continue;
            made_up_problem(run)->headlines->leads = problem < 2;
            sweep.kind = RACE_ALLOCATORS;
            sweep.sizes = allocator_size;
            made_up_add(run, sweep);
            sweep.kind = RACE_NOISE;
            sweep.laws = (const struct made_up_law[]){{"plain", 0, 1, 1}, {"plain#2", 0, 1, 1}, {0}};
            made_up_add(run, sweep);
        }
    static const char *const containers[] = {"hash-map", "ordered-map",   "priority-queue",
                                             "sorter",   "sorted-search", "sequence"};
    for (size_t i = 0; i < sizeof containers / sizeof *containers; i++)
        made_up_containers(run, containers[i], "mixed", SIZES(100, 1000, 10000, 100000, 1000000));
}

struct race *made_up_pair(struct run *run, enum made_up_kind kind, const char *workload, const size_t *sizes)
{
    return made_up_add(run, (struct made_up_sweep){kind, "sort", "", workload, sizes,
                                                   LAWS({"plain", 0, 10, 1, 2}, {"linked", 0, 40, 1, 16})});
}
