/* From the catalogue to the lineups, and from those to a plan of races. */
#include "bench/base/machine.h"
#include "bench/cli/cli.h"
#include "bench/process/stage.h"

static bool build_stage(struct cli *cli, const struct lineup *lineup)
{
    const struct choices *const choices = &cli->options.choices;
    struct arena *const arena = cli->arena;
    struct names programs = {0};
    if (!options_have(&cli->options, "input-as output-as"))
        return true;
    for (size_t index = 0; index < lineup->count; index++)
        if (lineup->entries[index].code->command)
            names_add(arena, &programs, lineup->entries[index].code->command);
    if (programs.count == 0)
        return refuse(&cli->error, "--input-as and --output-as go with --program");
    cli->environment.stage =
        stage_build(arena, cli->environment.scratch, names_list(arena, &choices->input_as),
                    names_list(arena, &choices->output_as), names_list(arena, &programs), &cli->error);
    return cli->environment.stage != NULL;
}

bool cli_lineups(struct cli *cli, bool verifying, struct lineups *lineups)
{
    const struct choices *const choices = &cli->options.choices;
    if (!cli_load_libraries(cli) ||
        !lineups_choose(cli->arena, &cli->catalogue, choices, verifying, lineups, &cli->error) ||
        !cli_open(cli))
        return false;
    struct lineup *const lineup = lineups->items;
    for (size_t index = 0; index < choices->inputs.count; index++)
        if (!file_source(&cli->environment, lineup->problem, choices->inputs.items[index],
                         PUSH(cli->arena, lineup->sources, lineup->source_count), &cli->error))
            return false;
    return build_stage(cli, lineup);
}

static bool choose_allocators(struct cli *cli, const struct profile *profile, const struct lineups *lineups,
                              struct allocator_choice *allocators)
{
    const struct choices *const choices = &cli->options.choices;
    const struct names known = allocator_names(cli->arena);
    allocators->chosen = choices->allocators.count > 0 ? choices->allocators : (struct names){1, known.items};
    if (lineups->items->has_programs)
        return choices->allocators.count == 0 ||
               refuse(&cli->error, "--allocator does not go with a program: a whole process brings its own");
    for (size_t index = 0; index < allocators->chosen.count; index++) {
        const char *const name = allocators->chosen.items[index];
        if (proved_allocator(&cli->environment, name))
            return refuse(&cli->error, "--allocator names %s twice", name);
        if (!prove_allocator(&cli->environment, name, &cli->error))
            return false;
    }
    for (size_t index = 0; index < known.count && races_whole_problems(profile, choices); index++)
        if (prove_allocator(&cli->environment, known.items[index], &cli->error))
            names_add(cli->arena, &allocators->installed, known.items[index]);
    return true;
}

/* Beside a program, an implementation is a whole process too, which must read its input. */
static bool check_readers(const struct lineup *lineup, struct error *error)
{
    for (size_t index = 0; lineup->has_programs && index < lineup->count; index++)
        if (!lineup->entries[index].code->command && !lineup->problem->can.read)
            return refuse(error,
                          "%s has no `read`, so %s cannot be raced as a process beside a --program; name the "
                          "programs alone with --impl",
                          lineup->problem->problem->name, lineup->entries[index].implementation);
    return true;
}

bool cli_plan(struct cli *cli, struct lineups *lineups, struct plan *plan)
{
    const struct choices *const choices = &cli->options.choices;
    struct error *const error = &cli->error;
    struct allocator_choice allocators = {0};
    const struct profile *const profile = find_profile(choices->profile, error);
    if (choices->gate.allows_unsure && choices->gate.count == 0)
        return refuse(error, "--allow-unsure goes with --max-slowdown or --max-increase");
    if (!profile || !machine_choose_cores(choices->cores, &(cpu_set_t){0}, error) || !cli_load(cli) ||
        !cli_lineups(cli, false, lineups) || !check_readers(lineups->items, error) ||
        !lineups_set_baselines(cli->arena, lineups, choices, error) ||
        !choose_allocators(cli, profile, lineups, &allocators))
        return false;
    *plan = plan_make(cli->arena, profile, lineups, choices, &allocators);
    return true;
}
