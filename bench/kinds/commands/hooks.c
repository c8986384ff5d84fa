/* One setup is in place at a time. Commands that share it run in any order. Before a command with another
 * setup, the cleanups of those that ran come first, then its own setup. */
#include "bench/kinds/commands/hooks.h"

#include "bench/kinds/placeholders.h"

const char *hook_name(enum hook hook)
{
    static const char *const names[HOOKS] = {"setup", "prepare", "cleanup"};
    return names[hook];
}

static bool same_hook(enum hook hook, const struct candidate *first, const struct candidate *second)
{
    return same_text(first->hooks[hook], second->hooks[hook]) &&
           same_text(or_empty(first->folder), or_empty(second->folder));
}

/* A hook has no limit on its time, since it may be a whole build. */
static bool run_hook(const struct environment *environment, const struct candidate *candidate, enum hook hook,
                     struct labels placeholders, struct attempt *attempt, struct error *error)
{
    struct environment own = *environment;
    if (!*candidate->hooks[hook] || attempt->status != STATUS_OK)
        return true;
    /* What a setup starts, such as a server, lives on under a keeper of its own until the cleanup ends. */
    if (hook != HOOK_PREPARE && !environment->setups->keeper &&
        !(environment->setups->keeper = keeper_take(error)))
        return false;
    own.keeper = hook == HOOK_PREPARE ? environment->keeper : environment->setups->keeper;
    CPU_ZERO(&own.cores);
    const struct invocation invocation = {fill_command(own.arena, candidate->hooks[hook], placeholders),
                                          .folder = candidate->folder, .staged = true,
                                          .leaves_children = hook == HOOK_SETUP};
    if (!program_run(&own, &invocation, error))
        return false;
    if (!program_succeeded(&own)) {
        attempt_fail_by_ending(own.arena, attempt, own.keeper);
        attempt_fail(own.arena, attempt, STATUS_FAILED, "--%s `%.100s`: %s", hook_name(hook),
                     invocation.command, attempt->reason);
    }
    return true;
}

/* The candidates that have run since the setup that is in place. */
static const struct candidate *const *served(const struct setups *setups, size_t *count)
{
    *count = setups->served.size / sizeof(const struct candidate *);
    return (const struct candidate *const *)setups->served.data;
}

/* Identical cleanups run once. One that fails spoils no result, so it is only noted. */
static bool run_cleanups(const struct environment *environment, struct error *error)
{
    size_t count = 0;
    const struct candidate *const *const due = served(environment->setups, &count);
    bool done = true;
    for (size_t index = 0; done && index < count; index++) {
        struct attempt attempt = empty_attempt();
        size_t first = 0;
        while (!same_hook(HOOK_CLEANUP, due[first], due[index]))
            first++;
        if (first == index)
            done = run_hook(environment, due[index], HOOK_CLEANUP, (struct labels){0}, &attempt, error);
        if (attempt.status != STATUS_OK)
            error_set(&environment->setups->trouble, ERROR_INVALID, 0, "%s", attempt.reason);
    }
    buffer_free(&environment->setups->served);
    return done;
}

bool clean_up(const struct environment *environment, struct error *error)
{
    struct setups *const setups = environment->setups;
    if (!setups || setups->served.size == 0)
        return true;
    /* It follows Ctrl-C too, once the command has been stopped. A second Ctrl-C ends it. */
    const int interruption = keepers_swap_interruption(0);
    if (interruption) {
        keeper_give_back(environment->keeper);
        keepers_settle();
    }
    const bool done = run_cleanups(environment, error);
    if (interruption)
        keepers_swap_interruption(interruption);
    return done && (!*setups->trouble.message || refuse(error, "%s", setups->trouble.message));
}

static bool same_setup(const struct candidate *first, const struct candidate *second)
{
    return same_hook(HOOK_SETUP, first, second) ||
           (!*first->hooks[HOOK_SETUP] && !*second->hooks[HOOK_SETUP]);
}

bool setups_differ(struct candidate_list programs)
{
    for (size_t index = 1; index < programs.count; index++)
        if (!same_setup(programs.items, &programs.items[index]))
            return true;
    return false;
}

/* Sets `*is_cold` if the candidate has not run since its setup was put in place. */
static bool set_up(const struct environment *environment, const struct candidate *candidate,
                   struct labels placeholders, bool *is_cold, struct attempt *attempt, struct error *error)
{
    size_t count = 0;
    const struct candidate *const *const ready = served(environment->setups, &count);
    for (size_t index = 0; index < count; index++)
        if (ready[index] == candidate)
            return true;
    *is_cold = true;
    if ((count == 0 || !same_setup(ready[0], candidate)) &&
        !(run_cleanups(environment, error) &&
          run_hook(environment, candidate, HOOK_SETUP, placeholders, attempt, error)))
        return false;
    return attempt->status != STATUS_OK ||
           buffer_append(&environment->setups->served, (const void *)&candidate,
                         sizeof(const struct candidate *)) ||
           refuse_memory(error);
}

static bool run_itself(const struct environment *environment, const struct invocation *invocation,
                       struct attempt *attempt, struct error *error)
{
    const struct choices *const choices = environment->choices;
    if (attempt->status != STATUS_OK)
        return true;
    if (!program_run(environment, invocation, error))
        return false;
    /* With these statuses, the shell says that it could not run the command at all. */
    enum { NOT_EXECUTABLE = 126, NOT_FOUND = 127 };
    const struct ending *const ending = keeper_ending(environment->keeper);
    const bool gave_status =
        ending->kind == ENDED_BY_EXIT && ending->code != NOT_EXECUTABLE && ending->code != NOT_FOUND;
    if (program_succeeded(environment) || (gave_status && choices->ignores_failure))
        return true;
    attempt_fail_by_ending(environment->arena, attempt, environment->keeper);
    if (ending->kind == ENDED_BY_EXIT && choices->at_prompt)
        attempt_fail(environment->arena, attempt, STATUS_FAILED, "%s%s", attempt->reason,
                     gave_status ? "; to time it all the same, add --ignore-failure" : "");
    return true;
}

bool run_with_hooks(const struct environment *environment, const struct candidate *candidate,
                    struct invocation invocation, struct labels placeholders, struct attempt *attempt,
                    struct error *error)
{
    bool is_cold = false;
    if (!candidate)
        return run_itself(environment, &invocation, attempt, error);
    invocation.folder = candidate->folder;
    bool done = set_up(environment, candidate, placeholders, &is_cold, attempt, error);
    const uint64_t warm_ups = is_cold ? environment->choices->warm_ups : 0;
    for (uint64_t run = 0; done && run <= warm_ups && attempt->status == STATUS_OK; run++)
        done = run_hook(environment, candidate, HOOK_PREPARE, placeholders, attempt, error) &&
               run_itself(environment, &invocation, attempt, error);
    return done;
}
