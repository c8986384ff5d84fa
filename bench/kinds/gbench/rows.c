#include "bench/kinds/gbench/rows.h"

#include "bench/base/scan.h"

#include <jansson.h>
#include <math.h>

static const char *text_field(const json_t *row, const char *key)
{
    return or_empty(json_string_value(json_object_get(row, key)));
}

static double number_field(const json_t *row, const char *key)
{
    return json_number_value(json_object_get(row, key));
}

/* A counter may be NaN and a name any bytes, which is not JSON. So the file is read a field, which is a line,
 * at a time. Counters follow `time_unit`, and are kept apart because they may have the name of any field. */
static json_t *next_row(struct arena *arena, char **text)
{
    json_t *const counters = json_object();
    json_t *const row = json_pack("{s:o}", "counters", counters);
    for (const char *line; (line = strsep(text, "\n")) && line[strspn(line, " ")] != '}';) {
        const char *const end = matches("*,", line) ? strrchr(line, ',') : strchr(line, '\0');
        json_t *const field =
            json_loads(format(arena, "{%s}", text_between(arena, line, end)), JSON_DECODE_INT_AS_REAL, NULL);
        json_object_update_missing(json_object_get(row, "time_unit") ? counters : row, field);
        json_decref(field);
    }
    return row;
}

static bool has_failed(const json_t *row)
{
    return json_object_get(row, "error_occurred") || json_object_get(row, "skipped");
}

/* The case's row of a failure; else the median of its repetitions; else its only run; or NULL. */
static json_t *find_row(struct arena *arena, char *text, size_t earlier_cases)
{
    json_t *best = NULL;
    struct names cases = {0};
    while (text && !has_failed(best)) {
        json_t *const row = next_row(arena, &text);
        const char *const id = format(arena, "%g %g", number_field(row, "family_index"),
                                      number_field(row, "per_family_instance_index"));
        const bool is_run = has_failed(row) || json_object_get(row, "real_time");
        if (is_run)
            names_add_once(arena, &cases, id);
        if (is_run && earlier_cases < cases.count && same_text(id, cases.items[earlier_cases]) &&
            (!best || has_failed(row) || same_text(text_field(row, "aggregate_name"), "median"))) {
            json_decref(best);
            best = json_incref(row);
        }
        json_decref(row);
    }
    return best;
}

static void take_row(struct arena *arena, const json_t *row, struct attempt *attempt)
{
    /* No real iteration is this quick, even where each is one byte of a batch. */
    static const double no_work_seconds = 5e-12;
    const char *const unit = text_field(row, "time_unit");
    const double seconds = *unit == 'n' ? 1e-9 : *unit == 'u' ? 1e-6 : *unit == 'm' ? 1e-3 : 1;
    attempt->calls = fmax(1, number_field(row, "iterations"));
    attempt->seconds = attempt->wall_seconds = number_field(row, "real_time") * seconds;
    attempt->metrics[METRIC_CPU] = number_field(row, "cpu_time") * seconds * 1e9;
    attempt->parallel = number_field(row, "threads") > 1;
    if (json_object_get(row, "error_occurred"))
        attempt_fail(arena, attempt, STATUS_CRASHED, "it reports an error: %s",
                     text_field(row, "error_message"));
    else if (json_object_get(row, "skipped"))
        attempt_fail(arena, attempt, STATUS_SKIPPED, "it skips this benchmark: %s",
                     text_field(row, "skip_message"));
    else if (attempt->seconds < no_work_seconds)
        attempt_fail(
            arena, attempt, STATUS_SKIPPED,
            "its loop takes no time, so it was optimised away; pass its result to benchmark::DoNotOptimize");
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(json_object_get(row, "counters"), key, value)
    {
        if (json_is_number(value))
            *PUSH(arena, attempt->counters, attempt->counter_count) =
                (struct counter){format(arena, "%s", key), json_number_value(value)};
    }
}

void read_benchmark(struct arena *arena, char *text, size_t earlier_cases, struct attempt *attempt)
{
    static const char mark[] = "\"library_version\": \"";
    const char *version = NULL;
    /* A program may add a field of this name to its context. That one comes last, and counts. */
    for (const char *at = strstr(text, mark); at; at = strstr(version, mark))
        version = at + strlen(mark);
    attempt->library_version =
        version ? format(arena, "version %s", text_before(arena, version, "\"")) : "an old, unnamed version";
    json_t *const row = find_row(arena, text, earlier_cases);
    if (row)
        take_row(arena, row, attempt);
    else
        attempt_fail(arena, attempt, STATUS_SKIPPED, "it has no such benchmark");
    json_decref(row);
}
