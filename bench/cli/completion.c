/* Completes a word of a command line. It knows only the built-in problems, so a Tab never compiles anything.
 */
#include "bench/cli/help.h"

/* After a comma, the next item of a list is completed. */
static void offer(const char *word, const char *name)
{
    const char *const item = strrchr(word, ',') ? strrchr(word, ',') + 1 : word;
    if (starts_with(name, item))
        printf("%.*s%s\n", (int)(item - word), word, name);
}

static void offer_values(struct arena *arena, const char *word, const struct option_row *row,
                         const struct listed_problem *problem)
{
    const struct names allocators = allocator_names(arena);
    for (size_t index = 0; index < sizeof row->choices / sizeof *row->choices && row->choices[index]; index++)
        offer(word, row->choices[index]);
    for (size_t index = 0; same_text(row->name, "allocator") && index < allocators.count; index++)
        offer(word, allocators.items[index]);
    if (problem && list_holds("impl baseline", row->name))
        for (size_t index = 0; index < problem->implementation_count; index++)
            offer(word, problem->implementations[index].name);
    if (problem && same_text(row->name, "workload"))
        for (size_t index = 0; index < problem->workload_count; index++)
            offer(word, problem->workloads[index].workload->name);
}

/* The option that the word names, if it takes a value; or NULL. */
static const struct option_row *awaiting_value(const struct command *command, const char *word)
{
    const struct option_row *const row = starts_with(word, "--") ? find_option(command, word + 2) : NULL;
    return row && row->value ? row : NULL;
}

bool print_completions(struct cli *cli, struct names words)
{
    const char *const word = words.items[words.count - 1];
    if (words.count == 1 || (words.count == 2 && same_text(words.items[0], "help"))) {
        for (const struct command *const *command = commands; *command; command++)
            offer(word, (*command)->name);
        return true;
    }
    const struct command *const command = find_command(words.items[0], &cli->error);
    if (!command || !cli_load(cli))
        return false;
    const struct listed_problem *named = NULL;
    for (size_t index = 1; !named && index + 1 < words.count; index++)
        named = find_problem(&cli->catalogue, words.items[index], NULL);
    /* Bash makes three words of --profile=quick. */
    const size_t before = words.count - (same_text(words.items[words.count - 2], "=") ? 3 : 2);
    const struct option_row *const option = awaiting_value(command, words.items[before]);
    if (option) {
        offer_values(cli->arena, word, option, named);
    } else if (*word == '-') {
        for (const struct option_row *row = option_rows; row->name; row++)
            if (row->help && find_option(command, row->name) == row)
                offer(word, format(cli->arena, "--%s", row->name));
    } else if (strstr(command->operands, named ? "PROBLEM..." : "PROBLEM")) {
        for (size_t index = 0; index < cli->catalogue.problem_count; index++)
            offer(word, cli->catalogue.problems[index].problem->name);
    }
    return true;
}
