#include "bench/base/input.h"
#include "bench/cli/deputy.h"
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

/* The answer's first line, and "..." if there is more. */
static const char *first_line(struct arena *arena, const struct problem *problem, const struct buffer *answer)
{
    char text[256] = "";
    FILE *const stream = fmemopen(text, sizeof text - 1, "w");
    if (stream) {
        print_answer(problem, answer, stream);
        fclose(stream);
    }
    const int length = (int)strcspn(text, "\n");
    return format(arena, "%.*s%s", length, text, same_text(text + length, "\n") ? "" : " ...");
}

/* Each of these two prints its verdict on one answer, after the label. */
static bool ask_checker(struct cli *cli, const struct answers *answers, unsigned index, const char *label)
{
    const struct problem *const problem = answers->problem;
    const struct task task = answers_task(answers, index);
    uint64_t score = 0;
    if (HOOK(problem, check)(&task, &answers->items[index], &score, &cli->error)) {
        say(cli->results, problem->score ? "%sok: %" PRIu64 " %s" : "%sok", label, score, problem->score);
        return true;
    }
    if (cli->error.kind == ERROR_MEMORY)
        return false;
    say(cli->results, "%swrong: %s", label, cli->error.message);
    cli->status = EXIT_FOUND_FAULT;
    return true;
}

static bool ask_reference(struct cli *cli, const struct answers *answers, unsigned index, const char *label)
{
    enum { SMALL_BYTES = 1 << 13 };
    const struct listed_problem *const listed = named_problem(cli);
    const struct problem *const problem = listed->problem;
    const struct implementation reference = {.name = "the reference", .solve = problem->reference};
    /* On a large instance, the recommended built-in stands in for the plain reference. */
    const bool is_large = listed->origin->shipped && answers->instance.size > SMALL_BYTES;
    const struct buffer *const given = &answers->items[index];
    struct buffer expected = {0};
    const bool solved = solve_here(is_large ? recommended_implementation(listed)->implementation : &reference,
                                   answers, index, &expected, &cli->error);
    if (solved && buffer_equal(given, &expected)) {
        say(cli->results, "%sok", label);
    } else if (solved) {
        say(cli->results, "%swrong: found %s, expected %s", label, first_line(cli->arena, problem, given),
            first_line(cli->arena, problem, &expected));
        cli->status = EXIT_FOUND_FAULT;
    }
    buffer_free(&expected);
    return solved;
}

static bool check(struct cli *cli)
{
    const char *const *const operands = cli->options.choices.operands.items;
    struct error *const error = &cli->error;
    if (!cli_load(cli) || !named_problem(cli))
        return false;
    const struct problem *const problem = named_problem(cli)->problem;
    if (!problem->read_answer)
        return refuse(error, "%s has no text format for answers", problem->name);
    if (same_text(operands[1], "-") && same_text(operands[2], "-"))
        return refuse(error, "the input and the answer cannot both come from standard input");
    if (needs_deputy(cli))
        return run_deputy(cli, NULL);
    struct answers answers;
    bool done = answers_open(&answers, problem, cli->options.choices.variant, operands[1], error) &&
                input_read(operands[2], read_answers, &answers, error);
    for (unsigned index = 0; done && index < answers.variants.count; index++) {
        const char *const variant = variant_name(problem, answers.variants.first + index);
        const char *const label = format(cli->arena, "%s%s", variant, *variant ? ": " : "");
        done = (problem->check ? ask_checker : ask_reference)(cli, &answers, index, label);
    }
    answers_free(&answers);
    return done;
}

const struct command check_command = {
    .name = "check",
    .operands = "PROBLEM INPUT ANSWER",
    .least_operands = 3,
    .most_operands = 3,
    .summary = "Say whether an answer is right, and if not, why",
    .example = "cranebench check stacks input.txt answer.txt",
    .options = "variant with timeout load",
    .run = check,
};
