#include "impl/core/maps/rules.h"

size_t map_size(const struct instance *instance)
{
    const struct trace trace = trace_of(instance);
    size_t most = 1;
    for (size_t index = 0; index < trace.episode_count; index++) {
        size_t added = 0;
        for (size_t step = trace.episodes[index].first; step < trace.episodes[index].end; step++)
            added += trace.verbs[step] == VERB_PUT || trace.verbs[step] == VERB_COUNT;
        most = added > most ? added : most;
    }
    return most;
}

uint64_t map_operations(const struct instance *instance)
{
    const uint64_t operations = trace_of(instance).operations;
    return operations > 0 ? operations : 1;
}

const char *map_describe(const struct instance *instance)
{
    const struct trace trace = trace_of(instance);
    if (trace.verbs[0] == VERB_COUNT)
        return trace.kind == KEYS_STRINGS ? "a list of string keys" : "a list of integer keys";
    return trace.kind == KEYS_STRINGS ? "a trace with string keys" : "a trace with integer keys";
}
