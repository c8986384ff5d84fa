#include "impl/core/maps/rules.h"
#include "impl/core/shrinking.h"

enum shrink_step map_shrink(const struct instance *instance, size_t step, struct buffer *candidate)
{
    const struct trace trace = trace_of(instance);
    struct cut cut;
    if (!cut_at_step(trace.step_count, &step, &cut))
        return SHRINK_END;
    struct trace_builder builder = {.keys.kind = trace.kind};
    bool has_key = false;
    for (size_t index = 0; index < trace.step_count; index++) {
        if (cut_covers(cut, index))
            continue;
        const enum verb verb = trace.verbs[index];
        const bool is_string = trace.kind == KEYS_STRINGS && verb < VERB_SUM;
        trace_add(&builder, verb, trace_key(trace.pool, trace.keys[index], is_string), trace.values[index]);
        has_key = has_key || verb < VERB_SUM;
    }
    return trace_finish(&builder, candidate) && has_key ? SHRINK_CANDIDATE : SHRINK_SKIP;
}
