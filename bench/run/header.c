#include "bench/run/header.h"

#include "bench/run/build_facts.h"
#include "bench/run/pool.h"
#include "impl/core/isa.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

static struct implementation_note describe_contestant(const struct lineup *lineup, size_t index)
{
    const struct entrant *const entrant = &lineup->contestants[index].entrant;
    const struct listed_implementation *const listed = entrant->listed;
    /* Programs, and second entries of one implementation, take places after the problem's own. */
    struct implementation_note note = {entrant->name, or_empty(entrant->command), "",
                                       .place = lineup->problem->implementation_count};
    for (size_t earlier = 0; earlier < index; earlier++) {
        const struct entrant *const other = &lineup->contestants[earlier].entrant;
        note.place += !other->listed || !same_text(other->name, other->listed->name);
    }
    if (!listed)
        return note;
    if (same_text(entrant->name, listed->name))
        note.place = (size_t)(listed - lineup->problem->implementations);
    note.idea = or_empty(listed->implementation->idea);
    note.cost = or_empty(listed->implementation->cost);
    note.table_bytes = listed->implementation->table_bytes;
    note.tuned = listed->implementation->tuned;
    note.prepares = listed->implementation->prepare != NULL;
    note.built_in = !listed->origin;
    return note;
}

static struct problem_note describe_problem(const struct lineup *lineup, struct problem_lists *lists)
{
    const struct problem *const problem = lineup->problem->problem;
    size_t headlines = 0;
    for (; headlines < MOST_HEADLINES && problem->headlines[headlines].challenger; headlines++)
        lists->headlines[headlines] = (struct headline_note){problem->headlines[headlines].challenger,
                                                             or_empty(problem->headlines[headlines].against)};
    for (size_t index = 0; index < lineup->workload_count; index++) {
        const struct workload *const workload = lineup->workloads[index]->workload;
        lists->workloads[index] =
            (struct workload_note){workload->name, or_empty(workload->shape), or_empty(workload->exposes)};
    }
    for (size_t index = 0; index < lineup->count; index++)
        lists->implementations[index] = describe_contestant(lineup, index);
    return (struct problem_note){.name = problem->name,
                                 .title = problem->title ? problem->title : problem->name,
                                 .summary = or_empty(problem->summary),
                                 .item = problem_item(problem),
                                 .items = problem_items(problem),
                                 .score = or_empty(problem->score),
                                 .judge_size = problem->judge_size,
                                 .headline_count = headlines,
                                 .headlines = lists->headlines,
                                 .workload_count = lineup->workload_count,
                                 .workloads = lists->workloads,
                                 .implementation_count = lineup->count,
                                 .implementations = lists->implementations};
}

static void describe_machine(struct described_run *run)
{
    struct utsname kernel = {0};
    uname(&kernel);
    run->facts = linux_facts();
    if (!*run->facts.processor)
        snprintf(run->facts.processor, sizeof run->facts.processor, "%s", kernel.machine);
    snprintf(run->system, sizeof run->system, "%s%s%s %s, %s", run->facts.distribution,
             *run->facts.distribution ? ", " : "", kernel.sysname, kernel.release, kernel.machine);
    double load = NOT_MEASURED;
    getloadavg(&load, 1);
    run->header.machine = (struct machine){.processor = run->facts.processor,
                                           .cores = (size_t)sysconf(_SC_NPROCESSORS_ONLN),
                                           .memory_bytes = linux_memory_bytes(),
                                           .system = run->system,
                                           .isa = isa_name(isa_level()),
                                           .load = load,
                                           .governor = run->facts.governor,
                                           .power = run->facts.power};
}

static void warn_if(struct described_run *run, bool condition, const char *warning)
{
    if (condition)
        run->warnings[run->header.warning_count++] = warning;
}

void describe_conditions(const struct lineups *lineups, struct described_run *run)
{
    struct run_header *const header = &run->header;
    header->problem_count = lineups->count;
    header->problems = run->problems;
    for (size_t index = 0; index < lineups->count; index++)
        run->problems[index] = describe_problem(&lineups->items[index], &run->lists[index]);
    describe_machine(run);
    header->warnings = run->warnings;
    warn_if(
        run, linux_busy_threads() * 2 >= (long)header->machine.cores,
        "Other work was using half of the cores or more when the run began. Times may be too high and more "
        "verdicts unsure; stop that work for sharper results.");
    warn_if(run, *run->facts.governor && !same_text(run->facts.governor, "performance"),
            "The frequency governor changes the processor's speed as it runs, which widens the intervals. "
            "`cpupower frequency-set -g performance` holds it steady.");
    warn_if(run, same_text(run->facts.power, "battery"),
            "The machine is on battery power, which often slows the processor. Plug it in for steady times.");
    warn_if(
        run, BUILD_IS_SANITIZED,
        "This build has sanitizers, so its times say nothing about the code's real speed. Use `make bench`.");
}

static uint64_t digest_text(const char *text, uint64_t previous)
{
    return block_digest(&(const struct buffer){.data = (void *)text, .size = strlen(text)}, previous);
}

static bool digest_file(const char *path, uint64_t *digest, struct error *error)
{
    char bytes[1 << 16];
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t count = -1;
    while (file >= 0 && (count = read(file, bytes, sizeof bytes)) > 0)
        *digest = block_digest(&(struct buffer){.data = bytes, .size = (size_t)count}, *digest);
    const bool done = count == 0 || refuse_system(error, "cannot read %s", path);
    if (file >= 0)
        close(file);
    return done;
}

/* Of what the arguments came to, so that the same plan in other words is the same plan. */
static uint64_t digest_plan(const struct choices *choices, const struct plan *plan)
{
    char text[PATH_MAX];
    snprintf(text, sizeof text, "%s %" PRIu64 " %a %" PRIu64 " %a", plan->profile->name, choices->seed,
             choices->timeout, choices->memory, choices->max_slowdown);
    uint64_t digest = digest_text(text, 0);
    /* A program's command means something else in another folder. */
    if (choices->programs.count > 0 && getcwd(text, sizeof text))
        digest = digest_text(text, digest);
    const struct names *const lists[] = {&choices->settings, &choices->programs, &choices->input_as,
                                         &choices->inputs};
    for (size_t list = 0; list < sizeof lists / sizeof(const struct names *); list++)
        for (size_t index = 0; index < lists[list]->count; index++)
            digest = digest_text(lists[list]->items[index], digest);
    for (size_t index = 0; index < choices->inputs.count; index++)
        digest = block_digest(&plan->inputs[index], digest);
    for (size_t index = 0; index < plan_count(plan); index++) {
        const struct planned_race *const race = plan_race(plan, index);
        snprintf(text, sizeof text, "%d %s %u %s %zu %s", (int)race->kind,
                 race->lineup->problem->problem->name, race->variant,
                 race->workload ? race->workload->workload->name : "", race->size, race->lineup->baseline);
        digest = digest_text(text, digest);
        for (size_t each = 0; each < race->lineup->count; each++)
            digest = digest_text(race->lineup->contestants[each].entrant.name, digest);
        for (size_t each = 0; each < race->allocators.count; each++)
            digest = digest_text(race->allocators.items[each]->name, digest);
    }
    return digest;
}

bool describe_plan(const struct session *session, const struct catalogue *catalogue,
                   const struct builds *builds, const struct plan *plan, struct names *arguments,
                   struct described_run *run, struct error *error)
{
    struct run_header *const header = &run->header;
    uint64_t build = digest_text(build_commit, isa_level());
    bool done = digest_file(session->worker, &build, error);
    for (size_t index = 0; done && index < catalogue->origin_count; index++)
        done = digest_file(catalogue->origins[index].library, &build, error);
    snprintf(run->build_hash, sizeof run->build_hash, "%016" PRIx64, build);
    snprintf(run->plan_hash, sizeof run->plan_hash, "%016" PRIx64, digest_plan(session->choices, plan));
    strftime(run->started, sizeof run->started, "%FT%TZ", gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    line_add(&run->command, "cranebench run");
    for (size_t index = 0; index < arguments->count; index++)
        line_add_word(&run->command, arguments->items[index]);

    header->started = run->started;
    header->command = run->command.text;
    header->profile = plan->profile->name;
    header->seed = session->choices->seed;
    header->build = (struct build){.version = build_version,
                                   .commit = build_commit,
                                   .compiler = build_compiler,
                                   .flags = build_flags,
                                   .user_builds = builds->commands.text,
                                   .allocator_settings = BUILD_IS_SANITIZED ? "" : STEADY_JEMALLOC,
                                   .hash = run->build_hash};
    header->argument_count = arguments->count;
    header->arguments = arguments->items;
    header->plan_hash = run->plan_hash;
    header->planned_races = plan_count(plan);
    header->max_slowdown = session->choices->max_slowdown;
    return done;
}
