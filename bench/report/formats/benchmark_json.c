/* benchmark.json and medians.json: what Google Benchmark would write for one repetition a round. */
#include "bench/analyse/compare.h"
#include "bench/report/formats/formats.h"

#include <jansson.h>

/* Appends the object on one line, and frees it. */
static void put_object(struct string *out, json_t *object)
{
    char *const text = json_dumps(object, JSON_COMPACT | JSON_REAL_PRECISION(9));
    json_decref(object);
    if (!text)
        arena_abandon(out->arena);
    put_owned(out, text);
}

static const char *benchmark_name(struct arena *arena, const struct contest *contest, const struct race *race,
                                  const struct entry *entry)
{
    struct string name = string_new(arena);
    put_item(&name, "/", contest->selection->label);
    put_item(&name, "/", race->problem);
    put_item(&name, "/", race->variant);
    put_item(&name, "/", race->workload);
    foreach (label, race->labels)
        put_format(&name, "/%s:%s", label.name, label.value);
    put_item(&name, "/", entry->implementation);
    put_format(&name, "/%zu", race->size);
    if (contest->by_allocator || is_kind(contest, KIND_PROCESSES))
        put_item(&name, "/", contest->by_allocator ? entry->allocator : "process");
    return name.text;
}

/* `row` has what sets this one apart, and is freed. */
static void put_row(struct string *out, const char *name, const struct entry *entry, enum status doubt,
                    double time, double cpu, json_t *row)
{
    json_object_update_new(row, json_pack("{s:s, s:I, s:i, s:f, s:f, s:s, s:s*}", "run_name", name,
                                          "repetitions", (json_int_t)entry_rounds(entry), "threads", 1,
                                          "real_time", time, "cpu_time", cpu, "time_unit", "ns", "label",
                                          doubt == STATUS_OK ? NULL : status_name(doubt)));
    for (size_t i = 0; json_object_get(row, "aggregate_name") && i < entry->counter_count; i++)
        if (!json_object_get(row, entry->counters[i].name))
            json_object_set_new(row, entry->counters[i].name, json_real(entry->counters[i].value));
    put(out, out->text[out->length - 1] == '[' ? "\n" : ",\n");
    put_object(out, row);
}

static json_t *aggregate(const char *name, const char *suffix, const char *kind, size_t rounds)
{
    return json_pack("{s:s+, s:s, s:s, s:I}", "name", name, suffix, "run_type", "aggregate", "aggregate_name",
                     kind, "iterations", (json_int_t)rounds);
}

static void put_entry(struct string *out, const char *name, const struct entry *entry, enum status doubt,
                      bool one_row)
{
    const size_t rounds = entry_rounds(entry);
    /* Older runs have no processor time for each round. */
    const enum metric cpu = entry->observed[METRIC_CPU].count == rounds ? METRIC_CPU : METRIC_TIME;
    double *const times = NEW(out->arena, double, rounds);
    double *const cpu_times = NEW(out->arena, double, rounds);
    for (size_t round = 0; !one_row && round < rounds; round++) {
        times[round] = entry->observed[METRIC_TIME].values[round];
        cpu_times[round] = entry->observed[cpu].values[round];
        put_row(out, name, entry, doubt, times[round], cpu_times[round],
                json_pack("{s:s, s:s, s:I, s:I}", "name", name, "run_type", "iteration", "repetition_index",
                          (json_int_t)round, "iterations", (json_int_t)entry->calls.values[round]));
    }
    put_row(out, name, entry, doubt, entry_time(entry).middle,
            entry_figure(entry, entry->observed[METRIC_CPU].count ? METRIC_CPU : METRIC_TIME),
            aggregate(name, one_row ? "" : "_mean", "mean", rounds));
    if (!one_row)
        put_row(out, name, entry, doubt, median(times, rounds), median(cpu_times, rounds),
                aggregate(name, "_median", "median", rounds));
}

struct string render_benchmark_json(struct arena *arena, const struct outline *outline, const char *stamp,
                                    bool one_row)
{
    const struct run_header *const header = &outline->runs.items[0]->shown.header;
    struct string out = string_new(arena);
    put(&out, "{\"context\":");
    put_object(&out, json_pack("{s:s, s:s, s:I, s:s, s:s, s:s, s:s}", "date", header->started, "executable",
                               "cranebench", "num_cpus", (json_int_t)header->machine.cores, "processor",
                               header->machine.processor, "compiler", outline->runs.items[0]->compilers,
                               "commit", header->build.commit, "stamp", stamp));
    put(&out, ",\n\"benchmarks\":[");
    foreach (contest, outline->contests)
        foreach (board, contest->boards)
            foreach (rival, contest->rivals) {
                const struct entry *const entry = timed_entry(board, rival);
                if (entry)
                    put_entry(&out, benchmark_name(arena, contest, board->race, entry), entry,
                              rival->fault ? rival->fault : entry->status, one_row);
            }
    put(&out, "\n]}\n");
    return out;
}
