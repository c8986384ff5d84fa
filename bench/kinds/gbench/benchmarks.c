#include "bench/kinds/gbench/benchmarks.h"

#include "bench/base/hash.h"
#include "bench/base/scan.h"
#include "bench/kinds/commands/command.h"
#include "bench/kinds/commands/define.h"
#include "bench/kinds/gbench/benchmark_runner.h"
#include "bench/process/program.h"

#include <stdlib.h>
#include <unistd.h>

static bool list_lines(const struct environment *environment, const struct code *program, const char *filter,
                       struct names *lines, struct error *error)
{
    struct attempt attempt;
    struct buffer output = {0};
    const bool done =
        run_filtered(environment, program, filter, "--benchmark_list_tests=true",
                     environment->choices->timeout, &attempt, error) &&
        (attempt.status == STATUS_OK ||
         refuse(error, "--gbench %s: it cannot list its benchmarks: %s", program->name, attempt.reason)) &&
        program_output(environment, &output, error);
    *lines = split_text(environment->arena, keep_blocks(environment->arena, &output, 1)->data, "\n");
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

/* Adds the names of the program's benchmarks that pass --filter. Cases may share a name, which is then listed
 * as often as the program with the most of them has it. */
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

/* A benchmark makes its own inputs. Its first argument that is a number is its size, and its workload has N
 * in that place: sort/1000/real_time is sort/N/real_time, but sort/1000 is just sort. */
static struct source benchmark_source(struct arena *arena, const struct listed_problem *problem,
                                      const char *name, size_t namesakes)
{
    enum { MOST_DIGITS = 15 };
    struct source source = given_source(arena, problem, name, &(struct buffer){0});
    source.benchmark = name;
    source.earlier_namesakes = namesakes;
    source.hash = hash_text(name, namesakes);
    for (const char *slash = name; source.size == 0 && (slash = strchr(slash + 1, '/'));) {
        const char *const argument = text_before(arena, slash + 1, "/");
        const char *const digits = strchr(argument, ':') ? strchr(argument, ':') + 1 : argument;
        const char *const end = slash + 1 + strlen(argument);
        if (!matches("[1-9]*([0-9])", digits) || strlen(digits) > MOST_DIGITS ||
            matches("@(iterations|repeats|threads):*", argument))
            continue;
        source.size = strtoull(digits, NULL, 10);
        if (!*end && digits == argument)
            source.name = text_between(arena, name, slash);
        else
            source.name = format(arena, "%sN%s", text_between(arena, name, end - strlen(digits)), end);
    }
    if (namesakes > 0)
        source.name = format(arena, "%s#%zu", source.name, namesakes + 1);
    return source;
}

/* The library would take them as flags, and nothing would record that. */
static void forget_library_variables(struct arena *arena)
{
    struct names found = {0};
    for (char *const *each = environ; *each; each++)
        if (starts_with(*each, "BENCHMARK_"))
            names_add(arena, &found, text_before(arena, *each, "="));
    for (size_t index = 0; index < found.count; index++)
        unsetenv(found.items[index]);
}

bool define_benchmarks(const struct environment *environment, struct listed_problem *listed,
                       struct error *error)
{
    static const struct problem problem = {"benchmarks", "Benchmarks"};
    struct arena *const arena = environment->arena;
    const struct choices *const choices = environment->choices;
    struct names names = {0};
    struct source *sources = NULL;
    *listed = (struct listed_problem){&problem, &command_line_origin, .judging = JUDGED_BY_NOBODY,
                                      .runner = &benchmark_runner};
    const char *failure = NULL;
    forget_library_variables(arena);
    for (size_t index = 0; index < choices->program_candidates.count; index++) {
        struct candidate *const program = &choices->program_candidates.items[index];
        if (program->failure ||
            list_benchmarks(environment, program_code(arena, program, listed->runner), &names, error))
            continue;
        /* In a sweep or a history, the others go on without it. */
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
    if (names.count == 0 && choices->filter)
        return refuse(error, "--filter: no benchmark matches the regular expression '%.200s'",
                      choices->filter);
    return names.count > 0 || refuse(error, "--gbench: no program has a benchmark");
}
