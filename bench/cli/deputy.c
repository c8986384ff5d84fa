#include "bench/cli/deputy.h"

#include "bench/base/files.h"
#include "bench/worker/descriptors.h"
#include "bench/worker/pulse.h"

bool needs_deputy(const struct cli *cli)
{
    return cli->catalogue.origin_count > 1 && cli->options.loads.count == 0;
}

/* The value of --load is LABEL=PATH for a --with that has a NAME=, and else =LABEL=PATH. */
static void add_load(struct arena *arena, struct names *words, const struct origin *origin)
{
    names_add(arena, words,
              format(arena, "--load=%s%s=%s", origin->named ? "" : "=", origin->label, origin->library));
}

bool load_compiled(struct cli *cli)
{
    const struct names *const loads = &cli->options.loads;
    if (loads->count > 0 && !(cli->results = take_standard_output()))
        return refuse_system(&cli->error, "cannot write to standard output");
    bool done = true;
    for (size_t index = 0; done && index < loads->count; index++) {
        const char *const label = loads->items[index] + (*loads->items[index] == '=');
        const char *const path = strstr(label, "=/");
        if (!path)
            return refuse(&cli->error, "--load takes LABEL=PATH");
        struct origin *const origin = catalogue_add_origin(
            cli->arena, &cli->catalogue, format(cli->arena, "%.*s", (int)(path - label), label), path + 1);
        origin->named = label == loads->items[index];
        done = load_registry(origin->library, &origin->registry, &cli->error);
    }
    return done;
}

/* Of the libraries' adapters, it loads only the solver's, if the solver is not built in. */
static struct names deputy_words(struct cli *cli, const struct origin *solver)
{
    const bool loads_solver = solver && *solver->library;
    struct names words = {0};
    names_add(cli->arena, &words, own_path(cli->arena));
    names_add(cli->arena, &words, cli->command->name);
    if (loads_solver)
        add_load(cli->arena, &words, solver);
    for (size_t index = 1; index < cli->catalogue.origin_count; index++) {
        const struct origin *const origin = cli->catalogue.origins[index];
        if (origin != solver && !(origin->shipped && loads_solver))
            add_load(cli->arena, &words, origin);
    }
    add_typed(cli->arena, &cli->options, cli->command, "with", &words);
    return words;
}

bool run_deputy(struct cli *cli, const struct origin *solver)
{
    const struct environment *const environment = &cli->environment;
    const struct names words = deputy_words(cli, solver);
    const struct launch launch = {LAUNCH_DEPUTY, names_list(cli->arena, &words),
                                  .stack_bytes = environment->memory_limit,
                                  .limits = {environment->choices->timeout}};
    if (!keeper_run(environment->keeper, &launch, &cli->error))
        return false;
    const struct ending *const ending = keeper_ending(environment->keeper);
    if (environment->keeper->mailbox->answered && ending->kind == ENDED_BY_EXIT) {
        cli->status = (enum exit_status)ending->code;
        return true;
    }
    struct attempt attempt = empty_attempt();
    attempt_fail_by_ending(cli->arena, &attempt, environment->keeper);
    say(stderr, "cranebench: the code of %s failed: %s", cli->options.choices.operands.items[0],
        attempt.reason);
    /* From `check`, a fault would say that the answer is wrong. */
    cli->status = cli->command == &solve_command ? EXIT_FOUND_FAULT : EXIT_NO_ANSWER;
    return true;
}
