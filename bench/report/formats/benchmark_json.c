/* benchmark.json and medians.json: what Google Benchmark would write for one repetition a round, with its
 * median. */
#include "bench/analyse/standings.h"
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
    for (size_t i = 0; i < race->labels.count; i++)
        put_format(&name, "/%s:%s", race->labels.items[i].name, race->labels.items[i].value);
    put_item(&name, "/", entry->implementation);
    put_format(&name, "/%zu", race->size);
    if (contest->by_allocator || is_kind(contest, KIND_PROCESSES))
        put_item(&name, "/", contest->by_allocator ? entry->allocator : "process");
    return name.text;
}

static void put_entry(struct string *out, const char *name, const struct entry *entry, enum status doubt,
                      bool medians)
{
    const json_int_t rounds = (json_int_t)entry_rounds(entry);
    const double median = entry_time(entry).middle;
    /* Processor time is stored once for the entry, so each round gets the same share of its wall time. */
    const double busy = entry_figure(entry, METRIC_CPU) > 0 ? entry_figure(entry, METRIC_CPU) / median : 1;
    for (json_int_t round = medians ? rounds : 0; round <= rounds; round++) {
        const bool last = round == rounds;
        const double time = last ? median : entry->observed[METRIC_TIME].values[round];
        put(out, out->text[out->length - 1] == '[' ? "\n" : ",\n");
        json_t *const row = json_pack(
            "{s:s+, s:s, s:s, s:s*, s:I, s:o*, s:i, s:I, s:f, s:f, s:s, s:s*}", "name", name,
            last && !medians ? "_median" : "", "run_name", name, "run_type", last ? "aggregate" : "iteration",
            "aggregate_name", last ? "median" : NULL, "repetitions", rounds, "repetition_index",
            last ? NULL : json_integer(round), "threads", 1, "iterations",
            last ? rounds : (json_int_t)entry->calls.values[round], "real_time", time, "cpu_time",
            time * busy, "time_unit", "ns", "label", doubt == STATUS_OK ? NULL : status_name(doubt));
        for (size_t i = 0; last && i < entry->counter_count; i++)
            if (!json_object_get(row, entry->counters[i].name))
                json_object_set_new(row, entry->counters[i].name, json_real(entry->counters[i].value));
        put_object(out, row);
    }
}

struct string render_benchmark_json(struct arena *arena, const struct outline *outline, const char *stamp,
                                    bool medians)
{
    const struct run_header *const header = &outline->selections->shown.header;
    struct string out = string_new(arena);
    put(&out, "{\"context\":");
    put_object(&out, json_pack("{s:s, s:s, s:I, s:s, s:s, s:s, s:s}", "date", header->started, "executable",
                               "cranebench", "num_cpus", (json_int_t)header->machine.cores, "processor",
                               header->machine.processor, "compiler", outline->selections->compilers,
                               "commit", header->build.commit, "stamp", stamp));
    put(&out, ",\n\"benchmarks\":[");
    for (size_t i = 0; i < outline->contests.count; i++) {
        const struct contest *const contest = outline->contests.all[i];
        for (size_t j = 0; j < contest->boards.count; j++)
            for (size_t k = 0; k < contest->rivals.count; k++) {
                const struct rival *const rival = contest->rivals.all[k];
                const struct entry *const entry = timed_entry(contest->boards.all[j], rival);
                if (entry)
                    put_entry(&out, benchmark_name(arena, contest, contest->boards.all[j]->race, entry),
                              entry, rival->fault ? rival->fault : entry->status, medians);
            }
    }
    put(&out, "\n]}\n");
    return out;
}
