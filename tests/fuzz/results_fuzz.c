/* Whatever loads must give finite figures, survive both gates, and load again once written. */
#include "bench/analyse/growth.h"
#include "bench/analyse/standings.h"
#include "bench/model/encode.h"
#include "bench/model/parse.h"
#include "bench/model/texts.h"
#include "bench/report/gate_text.h"

#include <math.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition)
{
    if (!condition)
        abort();
}

static void require_sound(struct estimate estimate, double above)
{
    require(above < estimate.low && estimate.low <= estimate.middle && estimate.middle <= estimate.high &&
            isfinite(estimate.high));
}

static void analyse_race(const struct race *race)
{
    for (size_t at = 0; at < race->entry_count; at++) {
        const struct entry *const entry = &race->entries[at];
        if (status_is_timed(entry->status)) {
            require_sound(entry_time(entry), 0);
            require_sound(compare(METRIC_TIME, entry, race_baseline(race)).ratio, 0);
            require(entry_has_time(race_fastest(race)));
        }
    }
}

static void analyse_series(const struct series *series)
{
    const struct race *const first = series->races[0];
    for (size_t at = 0; at < first->entry_count; at++) {
        const char *const name = first->entries[at].implementation;
        require_sound(series_growth(series, name, NULL).exponent, -INFINITY);
    }
}

static bool has_fault(const struct run *run)
{
    for (size_t at = 0; at < run->race_count; at++)
        for (size_t place = 0; place < run->races[at].entry_count; place++) {
            const struct entry *const entry = &run->races[at].entries[place];
            if (status_is_fault(entry->status))
                return true;
        }
    return false;
}

static const char *unchanged(struct arena *arena __attribute__((unused)), const char *text,
                             bool has_lines __attribute__((unused)))
{
    return text;
}

static void write_and_compare(struct arena *arena, const struct run *run)
{
    struct buffer text = {0};
    require(encode_header(&run->header, &text));
    for (size_t at = 0; at < run->race_count; at++)
        require(encode_race(&run->races[at], &text));
    struct run again;
    struct error error;
    require(run_parse(arena, text_of(text.data, text.size), &again, &error) &&
            again.race_count == run->race_count);
    buffer_free(&text);

    struct gate gate = run->header.gate;
    gate_limit(arena, &gate, METRIC_TIME, 10);
    again.header.gate = gate;
    const struct gate_result within = gate_within_run(arena, &again);
    const struct gate_result between = gate_between_runs(arena, run, &again, gate);
    require(gate_lines(arena, &within).count > 0 && gate_lines(arena, &between).count > 0);
    require((between.outcome == GATE_FAILED) == has_fault(run));
}

static bool load_and_use(struct arena *arena, const void *text, struct error *error)
{
    struct run run;
    if (!run_parse(arena, *(const struct text *)text, &run, error))
        return false;
    for (size_t at = 0; at < run.race_count; at++)
        analyse_race(&run.races[at]);
    const struct series_list list = series_of_run(arena, &run);
    for (size_t at = 0; at < list.count; at++)
        analyse_series(&list.series[at]);
    const struct run copy = run_map_texts(arena, &run, unchanged);
    write_and_compare(arena, &copy);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct text text = text_of((const char *)data, size);
    arena_run(load_and_use, &text, &(struct error){0});
    return 0;
}
