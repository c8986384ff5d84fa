#include "bench/model/upgrade.h"

#include "bench/base/text.h"
#include "bench/model/results.h"

#include <stdlib.h>

static const char *text_at(const json_t *object, const char *key)
{
    return or_empty(json_string_value(json_object_get(object, key)));
}

/* Takes over the value. */
static void set(struct arena *arena, json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0 && json_is_object(object))
        arena_abandon(arena);
}

void upgrade_header(struct arena *arena, json_t *header, size_t version)
{
    json_t *const percent = json_object_get(header, "max_slowdown");
    if (version < 3 && percent)
        set(arena, header, "gate",
            json_pack("{s[{sssO}]}", "limits", "metric", metric_rows[METRIC_TIME].key, "percent", percent));
}

/* Version 1 says only in words that an entry was skipped for its time. */
static void read_skip(struct arena *arena, json_t *entry)
{
    static const char measured[] = "one solve took ";
    static const char *const starts[] = {measured, "one solve takes ", "predicted to take ", "it gave up "};
    const char *const reason = text_at(entry, "reason");
    for (size_t at = 0; at < sizeof starts / sizeof *starts; at++)
        if (starts_with(reason, starts[at]))
            set(arena, entry, "too_slow", json_true());
    const double seconds = starts_with(reason, measured) ? strtod(reason + strlen(measured), NULL) : 0;
    if (seconds > 0 && seconds < 1e9)
        set(arena, entry, "estimate_ns", json_real(seconds * 1e9));
}

/* Versions 1 and 2 give one number of inputs for all rounds. */
static void count_calls(struct arena *arena, json_t *entry)
{
    json_t *const instances = json_object_get(entry, "instances");
    set(arena, entry, "calls", json_array());
    for (size_t round = 0; round < json_array_size(json_object_get(entry, "time_ns")); round++)
        if (json_array_append_new(json_object_get(entry, "calls"),
                                  instances ? json_incref(instances) : json_integer(1)) != 0)
            arena_abandon(arena);
}

/* Version 2 looked for slow inputs outside its rounds. */
static void note_slow_input(struct arena *arena, json_t *entry)
{
    const json_t *const slow = json_object_get(entry, "slow_input");
    if (!slow)
        return;
    const char *note = text_at(entry, "note");
    add_note(arena, &note,
             format(arena, "It was %.3g× slower than %s on one input: %s.",
                    json_number_value(json_object_get(slow, "ratio")), text_at(entry, "gated_against"),
                    text_at(slow, "name")));
    set(arena, entry, "note", json_string(note));
}

void upgrade_race(struct arena *arena, json_t *race, size_t version)
{
    if (version >= 3)
        return;
    const bool is_control = same_text(text_at(race, "kind"), "noise");
    if (is_control || same_text(text_at(race, "kind"), "allocators")) {
        set(arena, race, "control", json_boolean(is_control));
        set(arena, race, "kind", json_string(KIND_IN_PROCESS));
    }
    const json_t *const entries = json_object_get(race, "entries");
    for (size_t at = 0; at < json_array_size(entries); at++) {
        json_t *const entry = json_array_get(entries, at);
        count_calls(arena, entry);
        note_slow_input(arena, entry);
        if (version == 1 && same_text(text_at(entry, "status"), status_name(STATUS_SKIPPED)))
            read_skip(arena, entry);
    }
}
