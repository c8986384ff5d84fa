#include "bench/base/input.h"
#include "bench/cli/cli.h"
#include "bench/cli/solving.h"
#include "bench/worker/descriptors.h"
#include "bench/worker/pulse.h"

#include <inttypes.h>

static bool read_answers(struct text text, void *context, struct error *error)
{
    struct answers *const answers = context;
    for (unsigned index = 0; index < answers->variants.count; index++) {
        const struct task task = answers_task(answers, index);
        answers->items[index].size = 0;
        if (HOOK(answers->problem, read_answer)(&text, &task, &answers->items[index], error))
            continue;
        if (index > 0 && error->kind == ERROR_CUT_SHORT)
            error_set(error, error->kind, error->line, "%s (to check one answer alone, name its --variant)",
                      error->message);
        return false;
    }
    text_skip_space(&text);
    return text_ended(&text) || refuse_unexpected(text, error, "nothing more after the answer");
}

struct brief {
    char text[256];
};

/* The answer's first line. */
static struct brief brief_answer(const struct problem *problem, const struct buffer *answer)
{
    struct brief brief = {0};
    FILE *const stream = fmemopen(brief.text, sizeof brief.text - 1, "w");
    if (stream) {
        print_answer(problem, answer, stream);
        fclose(stream);
    }
    const size_t length = strcspn(brief.text, "\n");
    const bool is_whole = brief.text[length] && !brief.text[length + 1];
    if (is_whole)
        brief.text[length] = '\0';
    else
        memcpy(brief.text + smaller(length, sizeof brief.text - sizeof " ..."), " ...", sizeof " ...");
    return brief;
}

static enum exit_status ask_checker(const struct answers *answers, unsigned index, const char *label,
                                    struct error *error)
{
    const struct problem *const problem = answers->problem;
    const struct task task = answers_task(answers, index);
    uint64_t score = 0;
    if (HOOK(problem, check)(&task, &answers->items[index], &score, error)) {
        say(stdout, problem->score ? "%sok: %" PRIu64 " %s" : "%sok", label, score, problem->score);
        return EXIT_DONE;
    }
    if (error->kind == ERROR_MEMORY)
        return EXIT_REFUSED;
    say(stdout, "%swrong: %s", label, error->message);
    return EXIT_FOUND_FAULT;
}

/* On a large instance, the recommended built-in stands in for the plain reference. */
static enum exit_status compare_with_reference(const struct listed_problem *listed,
                                               const struct answers *answers, unsigned index,
                                               const char *label, struct error *error)
{
    enum { SMALL_BYTES = 1 << 13 };
    const struct problem *const problem = listed->problem;
    const struct implementation reference = {.name = "the reference", .solve = problem->reference};
    const bool is_large = listed->origin->shipped && answers->instance.size > SMALL_BYTES;
    const struct buffer *const given = &answers->items[index];
    struct buffer expected = {0};
    enum exit_status status =
        done_if(solve_here(is_large ? recommended_implementation(listed)->implementation : &reference,
                           answers, index, &expected, error));
    if (status == EXIT_DONE && buffer_equal(given, &expected)) {
        say(stdout, "%sok", label);
    } else if (status == EXIT_DONE) {
        say(stdout, "%swrong: found %s, expected %s", label, brief_answer(problem, given).text,
            brief_answer(problem, &expected).text);
        status = EXIT_FOUND_FAULT;
    }
    buffer_free(&expected);
    return status;
}

static enum exit_status judge(struct cli *cli, const struct listed_problem *listed,
                              const struct answers *answers)
{
    enum exit_status worst = EXIT_DONE;
    for (unsigned index = 0; index < answers->variants.count && worst != EXIT_REFUSED; index++) {
        const char *const name = variant_name(listed->problem, answers->variants.first + index);
        const char *const label = format(cli->arena, "%s%s", name, *name ? ": " : "");
        const enum exit_status status =
            listed->problem->check ? ask_checker(answers, index, label, &cli->error)
                                   : compare_with_reference(listed, answers, index, label, &cli->error);
        worst = status > worst ? status : worst;
    }
    return worst;
}

static enum exit_status check(struct cli *cli)
{
    const char *const *const operands = cli->options.choices.operands.items;
    struct error *const error = &cli->error;
    const struct listed_problem *const listed = cli_problem(cli);
    if (!listed)
        return EXIT_REFUSED;
    if (!listed->problem->read_answer)
        return done_if(refuse(error, "%s has no text format for answers", listed->problem->name));
    if (same_text(operands[1], "-") && same_text(operands[2], "-"))
        return done_if(refuse(error, "the input and the answer cannot both come from standard input"));
    if (needs_deputy(cli))
        return run_deputy(cli, NULL);
    struct answers answers;
    const bool read =
        answers_open(&answers, listed->problem, cli->options.choices.variant, operands[1], error) &&
        input_read(operands[2], read_answers, &answers, error);
    const enum exit_status status = read ? judge(cli, listed, &answers) : EXIT_REFUSED;
    answers_free(&answers);
    return status;
}

const struct command check_command = {
    .name = "check",
    .operands = "PROBLEM INPUT ANSWER",
    .least_operands = 3,
    .most_operands = 3,
    .summary = "Say whether an answer is right, and if not, why",
    .example = "cranebench check PROBLEM input.txt answer.txt",
    .options = "variant with own-timeout load",
    .run = check,
};
