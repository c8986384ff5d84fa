#include "impl/core/maps/rules.h"

#include <inttypes.h>

const char *const map_verb_words[VERBS] = {
    [VERB_GET] = "get",     [VERB_PUT] = "put",   [VERB_COUNT] = "",
    [VERB_ERASE] = "erase", [VERB_NEXT] = "next", [VERB_SCAN] = "scan",
    [VERB_SUM] = "sum",     [VERB_NEW] = "new",   [VERB_START_CLOCK] = "# start the clock",
};

void map_write_trace(const struct instance *instance, FILE *stream)
{
    const struct trace trace = trace_of(instance);
    for (size_t step = 0; step < trace.step_count; step++) {
        const enum verb verb = trace.verbs[step];
        fputs(map_verb_words[verb], stream);
        if (verb < VERB_SUM && verb != VERB_COUNT)
            fputc(' ', stream);
        if (verb < VERB_SUM)
            key_write(trace.kind, trace.pool, trace.keys[step], stream);
        if (verb == VERB_PUT || verb == VERB_SCAN)
            fprintf(stream, " %" PRIu64, trace.values[step]);
        fputc('\n', stream);
    }
}
