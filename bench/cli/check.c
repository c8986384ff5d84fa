#include "bench/cli/answers.h"
#include "bench/cli/cli.h"

#include "bench/base/input.h"

#include <inttypes.h>

static bool read_answers(struct text text, void *context, struct error *error)
{
    struct answers *const answers = context;
    for (unsigned variant = answers->variants.first; variant <= answers->variants.last; variant++) {
        const struct task task = {.instance = answers->instance.data, .variant = variant};
        answers->of_variant[variant].size = 0;
        if (answers->problem->read_answer(&text, &task, &answers->of_variant[variant], error))
            continue;
        if (variant > answers->variants.first && error->kind == ERROR_CUT_SHORT)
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

static struct brief brief_answer(const struct problem *problem, const struct buffer *answer)
{
    struct brief brief = {0};
    FILE *const stream = fmemopen(brief.text, sizeof brief.text - 1, "w");
    if (stream) {
        print_answer(problem, answer, stream);
        fclose(stream);
    }
    if (!strchr(brief.text, '\n'))
        memcpy(brief.text + sizeof brief.text - sizeof "...", "...", sizeof "...");
    brief.text[strcspn(brief.text, "\n")] = '\0';
    return brief;
}

static enum exit_status ask_checker(const struct answers *answers, unsigned variant, const char *label,
                                    struct error *error)
{
    const struct problem *const problem = answers->problem;
    const struct task task = {.instance = answers->instance.data, .variant = variant};
    uint64_t score = 0;
    if (problem->check(&task, &answers->of_variant[variant], &score, error)) {
        say(stdout, problem->score ? "%sok: %" PRIu64 " %s" : "%sok", label, score, problem->score);
        return EXIT_DONE;
    }
    if (error->kind == ERROR_MEMORY)
        return EXIT_REFUSED;
    say(stdout, "%swrong: %s", label, error->message);
    return EXIT_FOUND_FAULT;
}

static enum exit_status compare_with_oracle(const struct listed_problem *listed,
                                            const struct answers *answers, unsigned variant,
                                            const char *label, struct error *error)
{
    const struct problem *const problem = listed->problem;
    const struct implementation reference = {.name = "the reference", .solve = problem->reference};
    const struct listed_implementation *const oracle = oracle_for(listed, &answers->instance);
    const struct buffer *const given = &answers->of_variant[variant];
    struct buffer expected = {0};
    enum exit_status status =
        done_if(solve_here(oracle ? oracle->implementation : &reference, answers, variant, &expected, error));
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

static enum exit_status judge(const struct listed_problem *listed, const struct answers *answers,
                              struct error *error)
{
    enum exit_status worst = EXIT_DONE;
    for (unsigned variant = answers->variants.first;
         variant <= answers->variants.last && worst != EXIT_REFUSED; variant++) {
        const char *const name = variant_name(listed->problem, variant);
        char label[NAME_BYTES];
        snprintf(label, sizeof label, "%s%s", name, *name ? ": " : "");
        const enum exit_status status = listed->problem->check
                                            ? ask_checker(answers, variant, label, error)
                                            : compare_with_oracle(listed, answers, variant, label, error);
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
    struct answers answers;
    const bool read =
        answers_open(&answers, listed->problem, cli->options.choices.variant, operands[1], error) &&
        input_read(operands[2], read_answers, &answers, error);
    const enum exit_status status = read ? judge(listed, &answers, error) : EXIT_REFUSED;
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
    .options = "variant with",
    .run = check,
};
