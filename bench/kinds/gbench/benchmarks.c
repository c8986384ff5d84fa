#include "bench/kinds/gbench/benchmarks.h"

#include "bench/base/files.h"
#include "bench/base/hash.h"
#include "bench/base/shell.h"
#include "bench/kinds/commands/command.h"
#include "bench/kinds/commands/hooks.h"
#include "bench/kinds/commands/texts.h"
#include "bench/kinds/gbench/rows.h"

#include <fnmatch.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

/* The library's trials grow until one lasts the least time, so together they can take this many times as
 * long. */
enum { TRIALS_COST = 4 };

static bool run_with(const struct environment *environment, const struct code *program, const char *filter,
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
        attempt->reason =
            format(environment->arena, "%.*s", (int)(warning - attempt->reason), attempt->reason);
    return true;
}

static bool list_lines(const struct environment *environment, const struct code *program, const char *filter,
                       struct names *lines, struct error *error)
{
    struct attempt attempt;
    struct buffer output = {0};
    const bool done =
        run_with(environment, program, filter, "--benchmark_list_tests=true", environment->choices->timeout,
                 &attempt, error) &&
        (attempt.status == STATUS_OK ||
         refuse(error, "--gbench %s: it cannot list its benchmarks: %s", program->name, attempt.reason)) &&
        program_output(environment, &output, error);
    char *rest = done ? keep_blocks(environment->arena, &output, 1)->data : NULL;
    for (const char *line; (line = strsep(&rest, "\n"));)
        names_add(environment->arena, lines, line);
    buffer_free(&output);
    return done;
}

static size_t occurrences(const struct names *names, size_t end, const char *name)
{
    size_t count = 0;
    for (size_t index = 0; index < end; index++)
        count += same_text(names->items[index], name);
    return count;
}

/* Adds the names of the program's benchmarks that pass --filter, until each is there as often as it has it.
 */
static bool list_benchmarks(const struct environment *environment, const struct code *program,
                            struct names *names, struct error *error)
{
    const char *const filter = environment->choices->filter;
    struct names chatter = {0};
    struct names lines = {0};
    if (strstr(program->command, "--benchmark_filter"))
        return refuse(error, "--gbench %s: give its filter as --filter, for all the programs", program->name);
    /* What it prints when no name matches is not a name. */
    if (!list_lines(environment, program, "^$", &chatter, error))
        return false;
    if (!strstr(kept_errors(environment->arena, environment->keeper), "Failed to match"))
        return refuse(error, "--gbench %s: `%.200s` does not answer as a Google Benchmark program does",
                      program->name, program->command);
    if (!list_lines(environment, program, filter ? filter : ".", &lines, error))
        return false;
    for (size_t index = 0; index < lines.count; index++)
        if (!names_hold(&chatter, lines.items[index]) &&
            occurrences(names, names->count, lines.items[index]) <=
                occurrences(&lines, index, lines.items[index]))
            names_add(environment->arena, names, lines.items[index]);
    return true;
}

/* A benchmark makes its own inputs. Its first argument is its size, and the rest of its name is its workload.
 */
static struct source benchmark_source(struct arena *arena, const struct listed_problem *problem,
                                      const char *name, size_t namesakes)
{
    struct source source = given_source(arena, problem, name, &(struct buffer){0});
    source.benchmark = name;
    source.earlier_namesakes = namesakes;
    source.hash = hash_text(name, namesakes);
    for (const char *slash = name; source.size == 0 && (slash = strchr(slash + 1, '/'));) {
        const char *const part = format(arena, "%.*s", (int)strcspn(slash + 1, "/"), slash + 1);
        const char *const digits = strchr(part, ':') ? strchr(part, ':') + 1 : part;
        const char *const rest = slash + 1 + strlen(part);
        if (fnmatch("[1-9]*([0-9])", digits, FNM_EXTMATCH) != 0 || strlen(digits) > 15 ||
            fnmatch("@(iterations|repeats|threads):*", part, FNM_EXTMATCH) == 0)
            continue;
        source.size = strtoull(digits, NULL, 10);
        source.name = *rest || digits != part ? format(arena, "%.*s%.*sN%s", (int)(slash + 1 - name), name,
                                                       (int)(digits - part), part, rest)
                                              : format(arena, "%.*s", (int)(slash - name), name);
    }
    if (namesakes > 0)
        source.name = format(arena, "%s#%zu", source.name, namesakes + 1);
    return source;
}

/* A program that was alone has a known wait for a core. Its benchmark is taken to have had its share of that,
 * and none of its processor time. */
static void discount_waiting(struct interval program, const char *name, struct attempt *attempt)
{
    static const double start_up_share = 0.05;
    const double own = own_seconds(program);
    const bool slept = own > program.processor * (1 + start_up_share);
    attempt->knows_wait = program.alone && !strstr(name, "/manual_time");
    if (attempt->knows_wait)
        attempt->seconds =
            fmin(attempt->wall_seconds, fmax(attempt->metrics[METRIC_CPU] * 1e-9,
                                             slept ? attempt->wall_seconds * own / program.wall : 0));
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
    const struct buffer *report = NULL;
    if (!path ||
        !run_with(environment, program, format(arena, "^%s$", filter.text),
                  format(arena, "%s --benchmark_format=json --benchmark_out_format=json --benchmark_out=%s",
                         least, shell_word(arena, path)),
                  fmax(seat->timeout, TRIALS_COST * least_seconds), attempt, error) ||
        !(report = file_bytes(arena, path, error)))
        return false;
    if (attempt->status == STATUS_OK)
        read_benchmark(arena, report->data, source->earlier_namesakes, attempt);
    attempt->cost = environment->keeper->desk->ending.interval.wall;
    discount_waiting(environment->keeper->desk->ending.interval, name, attempt);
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

/* The library would take them as flags, and nothing would record that. */
static void forget_library_variables(struct arena *arena)
{
    struct names found = {0};
    for (char *const *each = environ; *each; each++)
        if (fnmatch("BENCHMARK_*", *each, 0) == 0)
            names_add(arena, &found, format(arena, "%.*s", (int)strcspn(*each, "="), *each));
    for (size_t index = 0; index < found.count; index++)
        unsetenv(found.items[index]);
}

bool define_benchmarks(const struct environment *environment, struct listed_problem *listed,
                       struct error *error)
{
    static const struct problem problem = {"benchmarks", "Benchmarks"};
    static const struct origin origin = {"", .do_job = do_text_job};
    struct arena *const arena = environment->arena;
    const struct choices *const choices = environment->choices;
    struct names names = {0};
    struct source *sources = NULL;
    *listed =
        (struct listed_problem){&problem, &origin, .judging = JUDGED_BY_NOBODY, .runner = &benchmark_runner};
    const char *failure = NULL;
    forget_library_variables(arena);
    for (size_t index = 0; index < choices->program_candidates.count; index++) {
        struct candidate *const program = &choices->program_candidates.items[index];
        if (program->failure ||
            list_benchmarks(environment, program_code(arena, program, listed->runner), &names, error))
            continue;
        if (program->labels.count == 0 || keepers_interruption())
            return false;
        program->failure = failure = format(arena, "%s", error->message);
    }
    if (names.count == 0 && failure)
        return refuse(error, "%s", failure);
    for (size_t index = 0; index < names.count; index++)
        *PUSH(arena, sources, listed->source_count) = benchmark_source(
            arena, listed, names.items[index], occurrences(&names, index, names.items[index]));
    listed->sources = sources;
    return names.count > 0 ||
           (choices->filter ? refuse(error, "--filter: no benchmark matches the regular expression '%.200s'",
                                     choices->filter)
                            : refuse(error, "--gbench: no program has a benchmark"));
}
