#include "bench/model/merge.h"

#include "bench/base/text.h"

#include <stdlib.h>

const char *shard_option(struct arena *arena, struct shard shard)
{
    return format(arena, " --shard %zu/%zu", shard.number, shard.count);
}

static bool check_pair(const struct run *one, const struct run *other, struct error *error)
{
    const struct run_header *const first = &one->header;
    const struct run_header *const second = &other->header;
    if (!same_text(first->build.hash, second->build.hash))
        return refuse(error, "%s and %s were measured with different builds of cranebench or of your code",
                      one->folder, other->folder);
    if (!same_text(first->plan_hash, second->plan_hash) || first->shard.count != second->shard.count)
        return refuse(error,
                      "%s and %s have different plans, input files or installed libraries: `%s` and `%s`",
                      one->folder, other->folder, first->command, second->command);
    return first->shard.number != second->shard.number ||
           refuse(error, "shard %zu/%zu is given twice, as %s and as %s", first->shard.number,
                  first->shard.count, one->folder, other->folder);
}

static bool check_shards(const struct run *shards, size_t count, struct error *error)
{
    for (const struct run *shard = shards; shard < shards + count; shard++) {
        if (shard->header.shard.count == 0)
            return refuse(error, "%s is not a shard: it was run without --shard", shard->folder);
        for (const struct run *earlier = shards; earlier < shard; earlier++)
            if (!check_pair(earlier, shard, error))
                return false;
    }
    return true;
}

/* One processor at two vector levels, or on two kinds of core, counts as two. */
static const char *machine_name(struct arena *arena, const struct machine *machine)
{
    struct string name = string_new(arena);
    put(&name, machine->processor);
    put_item(&name, " ", machine->isa);
    put_item(&name, " ", machine->core_kind);
    return name.text;
}

static struct names machine_names(struct arena *arena, const struct run *shards, size_t count)
{
    struct names names = {0};
    for (const struct run *shard = shards; shard < shards + count; shard++)
        if (shard->race_count > 0)
            names_add_once(arena, &names, machine_name(arena, &shard->header.machine));
    return names;
}

/* Those of the shards that have races, each once. */
static struct names all_warnings(struct arena *arena, const struct run *shards, size_t count)
{
    struct names warnings = {0};
    for (const struct run *shard = shards; shard < shards + count; shard++)
        for (size_t at = 0; shard->race_count > 0 && at < shard->header.warning_count; at++)
            names_add_once(arena, &warnings, shard->header.warnings[at]);
    return warnings;
}

/* Makes the machine one of the run's dimensions. Returns a warning that says so. */
static const char *vary_by_machine(struct arena *arena, struct run_header *header,
                                   const struct names *machines)
{
    struct string key = string_new(arena);
    for (size_t at = 0; at < machines->count; at++)
        put_item(&key, "; ", format(arena, "machine %zu: %s", at + 1, machines->items[at]));
    header->machine = (struct machine){key.text, .load = NOT_MEASURED};
    struct dimensions *const dimensions = &header->dimensions;
    dimensions->items = COPY(arena, dimensions->items, dimensions->count, 1);
    dimensions->items[dimensions->count++] =
        (struct dimension){MACHINE_LABEL, machines->count, machines->items};
    return format(arena,
                  "The shards ran on different processors (%s). Each ratio was taken on one, but do "
                  "not hold one machine's times against another's.",
                  key.text);
}

static struct run_header whole_header(struct arena *arena, const struct run *shards, size_t count,
                                      const struct names *machines)
{
    const struct run *busiest = shards;
    for (const struct run *shard = shards; shard < shards + count; shard++)
        busiest = shard->race_count > busiest->race_count ? shard : busiest;
    struct run_header header = busiest->header;
    for (const struct run *shard = shards; shard < shards + count; shard++) {
        if (strcmp(shard->header.started, header.started) < 0)
            header.started = shard->header.started;
        header.gate.allows_unsure &= shard->header.gate.allows_unsure;
    }
    struct names warnings = all_warnings(arena, shards, count);
    if (machines->count > 1)
        names_add(arena, &warnings, vary_by_machine(arena, &header, machines));
    header.warning_count = warnings.count;
    header.warnings = warnings.items;
    const size_t ending = strlen(shard_option(arena, header.shard));
    header.command = format(arena, "%.*s", (int)(strlen(header.command) - ending), header.command);
    header.planned_races = header.shard.whole_races;
    header.shard = (struct shard){0};
    return header;
}

static struct labels with_machine(struct arena *arena, struct labels labels, const struct machine *machine)
{
    labels.items = COPY(arena, labels.items, labels.count, 1);
    labels.items[labels.count++] = (struct label){MACHINE_LABEL, machine_name(arena, machine)};
    return labels;
}

static int by_index(const void *left, const void *right)
{
    const struct race *const first = left;
    const struct race *const second = right;
    return (first->index > second->index) - (first->index < second->index);
}

bool merge_shards(struct arena *arena, const struct run *shards, size_t count, struct run *whole,
                  struct error *error)
{
    if (!check_shards(shards, count, error))
        return false;
    const struct names machines = machine_names(arena, shards, count);
    *whole = (struct run){"", whole_header(arena, shards, count, &machines), 0, NEW(arena, struct race, 0)};
    for (const struct run *shard = shards; shard < shards + count; shard++)
        for (size_t at = 0; at < shard->race_count; at++) {
            struct race *const race = PUSH(arena, whole->races, whole->race_count);
            *race = shard->races[at];
            if (machines.count > 1)
                race->labels = with_machine(arena, race->labels, &shard->header.machine);
        }
    qsort(whole->races, whole->race_count, sizeof *whole->races, by_index);
    return true;
}
