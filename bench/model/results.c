#include "bench/model/results.h"

#include "bench/base/text.h"
#include "bench/model/schema.h"

const char *status_name(enum status status)
{
    static const char *const names[] = {
        [STATUS_OK] = "ok",
        [STATUS_UNCONFIRMED] = "unconfirmed",
        [STATUS_WRONG] = "wrong",
        [STATUS_CRASHED] = "crashed",
        [STATUS_FAILED] = "failed",
        [STATUS_TIMEOUT] = "timeout",
        [STATUS_OUT_OF_MEMORY] = "out-of-memory",
        [STATUS_DISPUTED] = "disputed",
        [STATUS_SKIPPED] = "skipped",
    };
    return names[status];
}

struct entry unmeasured_entry(const char *implementation, const char *allocator)
{
    struct entry entry = {0};
    field_clear(&entry_schema, &entry);
    entry.implementation = implementation;
    entry.allocator = allocator;
    return entry;
}

void observe(struct arena *arena, struct observations *observations, double value)
{
    *PUSH(arena, observations->values, observations->count) = value;
}

const char *race_allocator(const struct race *race)
{
    for (size_t at = 1; at < race->entry_count; at++)
        if (!same_text(race->entries[at].allocator, race->entries->allocator))
            return NULL;
    return race->entry_count > 0 ? race->entries->allocator : "";
}

const struct entry *race_entry(const struct race *race, const char *implementation, const char *allocator)
{
    for (size_t at = 0; at < race->entry_count; at++) {
        const struct entry *const entry = &race->entries[at];
        if (same_text(entry->implementation, implementation) &&
            (!allocator || same_text(entry->allocator, allocator)))
            return entry;
    }
    return NULL;
}

void add_note(struct arena *arena, const char **note, const char *sentence)
{
    if (!strstr(*note, sentence))
        *note = format(arena, "%s%s%s", *note, **note ? " " : "", sentence);
}

struct limit *gate_limit(struct arena *arena, struct gate *gate, enum metric metric, double percent)
{
    for (size_t at = 0; at < gate->count; at++)
        if (find_metric(gate->limits[at].metric) == metric)
            return &gate->limits[at];
    struct limit *const added = PUSH(arena, gate->limits, gate->count);
    *added = (struct limit){metric_rows[metric].key, percent};
    return added;
}
