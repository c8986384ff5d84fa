#include "bench/kinds/gbench/benchmark_runner.h"

#include "bench/base/files.h"
#include "bench/base/scan.h"
#include "bench/base/shell.h"
#include "bench/kinds/commands/hooks.h"
#include "bench/kinds/gbench/rows.h"

#include <math.h>

/* The library's trials grow until one lasts the least time, so together they can take this many times as
 * long. */
enum { TRIALS_COST = 4 };

bool run_filtered(const struct environment *environment, const struct code *program, const char *filter,
                  const char *flags, double timeout, struct attempt *attempt, struct error *error)
{
    const char *const command = format(environment->arena, "%s --benchmark_filter=%s %s", program->command,
                                       shell_word(environment->arena, filter), flags);
    *attempt = empty_attempt();
    if (!run_with_hooks(environment, program->candidate, (struct invocation){command, NULL, timeout},
                        (struct labels){0}, attempt, error))
        return false;
    if (attempt->status == STATUS_TIMEOUT)
        attempt_fail(environment->arena, attempt, STATUS_TIMEOUT,
                     "it ran for longer than the --timeout of %g s", timeout);
    /* The library's warning about the form of a flag is no cause. */
    const char *const warning = strstr(attempt->reason, ": -- LOG(0)");
    if (warning)
        attempt->reason = text_between(environment->arena, attempt->reason, warning);
    return true;
}

/* Takes the wait for a core out of a benchmark's time. That wait is known only for the whole program, and
 * only if it was one thread. A benchmark that never slept has its processor time; one that did, its share of
 * the wait. */
static void discount_waiting(struct interval program, const char *name, struct attempt *attempt)
{
    static const double start_up_share = 0.05;
    const double own = own_seconds(program);
    const bool slept = own > program.processor * (1 + start_up_share);
    const double without_wait = slept ? attempt->wall_seconds * own / program.wall : 0;
    attempt->knows_wait = program.alone && !strstr(name, "/manual_time");
    if (attempt->knows_wait)
        attempt->seconds =
            fmin(attempt->wall_seconds, fmax(attempt->metrics[METRIC_CPU] * 1e-9, without_wait));
}

static bool run_benchmark(const struct environment *environment, struct seat *seat,
                          const struct source *source, double least_seconds, struct error *error)
{
    struct arena *const arena = environment->arena;
    const struct code *const program = seat->entry->code;
    struct attempt *const attempt = &seat->attempt;
    const char *const path = scratch_file(environment, "benchmark.json", &(struct buffer){0}, error);
    const char *const name = source->benchmark;
    struct string filter = string_new(arena);
    for (const char *at = name; *at; at++)
        put_format(&filter, strchr(".[\\()*+?{|^$", *at) ? "\\%c" : "%c", *at);
    /* A time without a unit is the one form that every version takes. */
    const char *const least = strstr(program->command, "--benchmark_min_time")
                                  ? ""
                                  : format(arena, "--benchmark_min_time=%g", least_seconds);
    if (!path)
        return false;
    const char *const flags =
        format(arena, "%s --benchmark_format=json --benchmark_out_format=json --benchmark_out=%s", least,
               shell_word(arena, path));
    if (!run_filtered(environment, program, format(arena, "^%s$", filter.text), flags,
                      fmax(seat->timeout, TRIALS_COST * least_seconds), attempt, error))
        return false;
    const struct buffer *const report = file_bytes(arena, path, error);
    if (!report)
        return false;
    if (attempt->status == STATUS_OK)
        read_benchmark(arena, report->data, source->earlier_namesakes, attempt);
    attempt->cost = keeper_ending(environment->keeper)->interval.wall;
    discount_waiting(keeper_ending(environment->keeper)->interval, name, attempt);
    return true;
}

/* The library reports the first trial that lasts the least time, even one of a single iteration. That may be
 * a lazy first call, so a longer least time is tried, and kept if the later iterations turn out to be far
 * quicker. */
static bool outlast_first_call(const struct environment *environment, struct seat *seat,
                               const struct source *source, struct error *error)
{
    static const double longer = 2;
    const double first = seat->attempt.wall_seconds;
    if (!run_benchmark(environment, seat, source, longer * first, error))
        return false;
    seat->iterations_are_slow = seat->attempt.wall_seconds > first / longer;
    seat->least_seconds = seat->iterations_are_slow ? 0 : longer * first;
    seat->attempt.first_seconds = first;
    return true;
}

static bool solve(const struct environment *environment, struct seat *seat, struct batch *batch,
                  enum purpose purpose, struct error *error)
{
    static const double checking_seconds = 1e-3;
    const struct attempt *const attempt = &seat->attempt;
    const double least =
        fmax(seat->least_seconds, purpose == TO_TIME ? batch->sample_seconds : checking_seconds);
    if (!run_benchmark(environment, seat, batch->source, least, error) ||
        (attempt->status == STATUS_OK && attempt->calls == 1 && !seat->iterations_are_slow &&
         !outlast_first_call(environment, seat, batch->source, error)))
        return false;
    bundle_clear(&seat->answers);
    return attempt->status != STATUS_OK || bundle_add(&seat->answers, "", 0, error);
}

const struct runner benchmark_runner = {solve, .kind = KIND_BENCHMARKS, .sample_seconds = 10e-3,
                                        .gate_sample_seconds = 0.1};
