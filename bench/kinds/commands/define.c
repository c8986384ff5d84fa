#include "bench/kinds/commands/define.h"

#include "bench/kinds/commands/generator.h"
#include "bench/kinds/runner.h"
#include "bench/kinds/tests/tests.h"

/* To read, write or show an instance is to copy it, and its size is its length. */
static bool do_text_job(const struct environment *environment, struct order *order, struct error *error)
{
    if (order->job.kind == JOB_SHRINK)
        return shrink_by_generator(environment, order, error);
    bool done = true;
    for (size_t index = 0; done && index < order->inputs->count; index++) {
        const struct buffer *const text = &order->inputs->blocks[index];
        done = order->job.kind == JOB_FACTS
                   ? bundle_add(order->out, &(struct facts){text->size}, sizeof(struct facts), error)
                   : bundle_add(order->out, text->data, text->size, error);
    }
    return done;
}

const struct origin command_line_origin = {"", .do_job = do_text_job};

static enum judging judging_of(const struct choices *choices)
{
    if (choices->checker)
        return JUDGED_BY_COMMAND;
    if (choices->at_prompt && choices->gate.count == 0)
        return JUDGED_BY_REMARK;
    const bool knows_answers = choices->reference || choices->tests.count > 0;
    return choices->dimensions.count > 0 && !knows_answers ? JUDGED_BY_MAJORITY : JUDGED_BY_OUTPUTS;
}

bool define_programs(const struct environment *environment, struct listed_problem *listed,
                     struct error *error)
{
    struct arena *const arena = environment->arena;
    const struct choices *const choices = environment->choices;
    struct problem *const problem = NEW(arena, struct problem, 1);
    struct source *const source = NEW(arena, struct source, 1);
    struct code *const reference = NEW(arena, struct code, 1);
    const char *const item = choices->inputs.count > 0 ? "byte" : choices->tests.count > 0 ? "test" : NULL;
    *problem = (struct problem){PROGRAMS_PROBLEM, "Programs",
                                .item = item,     .items = item ? format(arena, "%ss", item) : NULL,
                                .raw = true,      .real_answers = true};
    *reference = (struct code){"the reference", .command = choices->reference, .runner = &program_runner};
    *listed = (struct listed_problem){
        problem,
        &command_line_origin,
        choices->reference ? reference : NULL,
        .can = {.read = true, .write = true, .read_answers = true, .shrink = choices->generator},
        .judging = judging_of(choices),
        .source_count = 1,
        .sources = source,
        .same_output = true};
    *source = choices->generator ? generator_source(listed, choices->generator)
                                 : given_source(arena, listed, "no input", &(struct buffer){0});
    return choices->tests.count == 0 ||
           tests_source(environment, listed, source,
                        choices->reference || choices->unchecked ? NULL : &listed->reference, error);
}
