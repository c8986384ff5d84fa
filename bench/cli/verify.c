/* Tries each entry on many inputs, and says what that showed. */
#include "bench/base/files.h"
#include "bench/cli/verifying.h"

static void print_outcome(const struct verifying *verifying, const struct entry *entry,
                          const struct tally *tally)
{
    struct string outcome = string_new(verifying->cli->arena);
    if (entry->status != STATUS_OK)
        put_format(&outcome, "%s: %s", status_name(entry->status), entry->reason);
    else if (tally->right + tally->unconfirmed == 0)
        put(&outcome, "skipped: it accepted none of the inputs");
    else
        put_format(&outcome, "%s: %zu right answer%s", tally->right > 0 ? "ok" : "unconfirmed", tally->right,
                   tally->right == 1 ? "" : "s");
    if (tally->agreed > 0)
        put_format(&outcome, " (%zu by agreement, without the reference)", tally->agreed);
    if (tally->unconfirmed > 0)
        put_format(&outcome, ", and %zu unconfirmed (%s)", tally->unconfirmed, tally->doubt);
    if (entry->status == STATUS_OK && tally->largest > 0)
        put_format(&outcome, ", up to size %zu", tally->largest);
    if (tally->errors)
        put_format(&outcome, "; its standard error ends with \"%s\"",
                   last_lines(outcome.arena, tally->errors));
    if (tally->declined)
        put_format(&outcome, "; it was not tried on all: %s", tally->declined);
    say(stdout, "%-14s %-16s %s", verifying->lineup->problem->problem->name, entry->implementation,
        outcome.text);
}

/* Sets `doubt` if a user's entry was not really checked. */
static bool verify_problem(struct cli *cli, struct lineup *lineup, struct explanations *explanations,
                           const char **doubt)
{
    struct verifying *const verifying = verifying_open(cli, lineup, SCRUTINY_LEAKS, explanations);
    const bool done = lineup->sources->count > 0 ? try_given(verifying) : try_generated(verifying);
    verifying_close(verifying);
    for (size_t index = 0; done && index < lineup->count; index++) {
        const struct entry *const entry = &lineup->entries[index];
        print_outcome(verifying, entry, &verifying->tallies[index]);
        if (has_failed(verifying, entry))
            cli->status = EXIT_FOUND_FAULT;
        else if (!is_shipped(entry->code) && verifying->tallies[index].right == 0)
            *doubt = format(cli->arena, "%s is not verified: none of its answers was confirmed",
                            entry->implementation);
    }
    if (cli->options.choices.generator && verifying->drawn == 1 && verifying->generated > 1)
        *doubt = format(cli->arena,
                        "the generator gave the same input %zu times, so only that one was checked; "
                        "seed it with {seed}",
                        verifying->generated);
    fflush(stdout);
    return done;
}

static bool brings_own_entries(const struct cli *cli)
{
    bool any = cli->options.choices.programs.count > 0;
    for (const struct listed_problem *each = cli->catalogue.problems;
         each < cli->catalogue.problems + cli->catalogue.problem_count; each++)
        any |= each->implementation_count > 0 &&
               !is_shipped(&each->implementations[each->implementation_count - 1]);
    return any;
}

static bool verify(struct cli *cli)
{
    struct explanations explanations = {.folder = cli->options.out};
    struct choices *const choices = &cli->options.choices;
    struct lineups lineups;
    const char *doubt = NULL;
    if (choices->inputs.count > 0 && options_have(&cli->options, "seed"))
        return refuse(&cli->error, "--seed changes nothing when verify is given --input");
    cli->sanitizes = true;
    if (!cli_load(cli))
        return false;
    /* Someone who brings their own code wants to hear about that. */
    if (choices->implementations.count == 0 && brings_own_entries(cli))
        names_add(cli->arena, &choices->implementations, "none");
    if (!cli_lineups(cli, true, &lineups) ||
        (cli->options.out && !make_folders(cli->options.out, &cli->error)))
        return false;
    for (size_t index = 0; index < lineups.count; index++)
        if (!verify_problem(cli, &lineups.items[index], &explanations, &doubt))
            return false;
    return !doubt || cli->status == EXIT_FOUND_FAULT || refuse(&cli->error, "%s", doubt);
}

const struct command verify_command = {
    .name = "verify",
    .operands = "[PROBLEM...]",
    .most_operands = SIZE_MAX,
    .summary = "Check answers on thousands of inputs, and find a small one that fails",
    .example = "cranebench verify --with mine.c",
    .options = ENTRY_OPTIONS " " HOOK_OPTIONS " " PROBLEM_OPTIONS " " REVISION_OPTIONS
                             " input-as output-as cases out",
    .run = verify,
};
