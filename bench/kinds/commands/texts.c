#include "bench/kinds/commands/texts.h"

#include "bench/base/hash.h"
#include "bench/kinds/commands/command.h"
#include "bench/process/program.h"

#include <inttypes.h>
#include <math.h>

/* It must fit in any language's `int`. */
static const char *seed_text(const struct environment *environment, uint64_t index)
{
    return format(environment->arena, "%" PRIu64,
                  hash_bytes(&index, sizeof index, environment->choices->seed) % INT32_MAX + 1);
}

static const char *name_input(const struct environment *environment, uint64_t index)
{
    return format(environment->arena, "{seed} %s", seed_text(environment, index));
}

/* Leaves `text` empty if the generator fails. */
static bool run_generator(const struct environment *environment, size_t size, uint64_t index,
                          struct buffer *text, const char **command, struct error *error)
{
    struct arena *const arena = environment->arena;
    const struct choices *const choices = environment->choices;
    *command = fill_placeholder(arena, choices->generator, "size", format(arena, "%zu", size));
    *command = fill_placeholder(arena, *command, "seed", seed_text(environment, index));
    text->size = 0;
    return program_run(environment, &(struct invocation){*command, NULL, choices->timeout}, error) &&
           (!program_succeeded(environment) || program_output(environment, text, error));
}

static bool generate(const struct environment *environment,
                     const struct source *source __attribute__((unused)), struct draw draw,
                     struct bundle *inputs, struct error *error)
{
    struct buffer text = {0};
    const char *command = NULL;
    bool done = true;
    for (size_t index = 0; done && index < draw.count; index++) {
        struct attempt attempt = {.reason = "it printed nothing"};
        done = run_generator(environment, draw.size, draw.first + index, &text, &command, error);
        if (done && !program_succeeded(environment))
            attempt_fail_by_ending(environment->arena, &attempt, environment->keeper);
        done = done &&
               (text.size > 0 ? bundle_add(inputs, text.data, text.size, error)
                              : refuse(error, "the generator `%.200s` failed: %s", command, attempt.reason));
    }
    buffer_free(&text);
    return done;
}

struct source generator_source(const struct listed_problem *problem, const char *command)
{
    return (struct source){"generated", generate, problem, .one_size = !has_placeholder(command, "size"),
                           .name_input = name_input};
}

/* Only the generator knows what a valid input is, so a candidate is a shorter one of its own making. */
static bool shrink(const struct environment *environment, struct order *order, struct error *error)
{
    enum { STEPS = 100 };
    static const double growth = 1.12;
    const size_t length = order->inputs->blocks->size;
    const uint64_t step = order->job.first;
    struct buffer text = {0};
    const char *command = NULL;
    const bool done =
        run_generator(environment, (size_t)pow(growth, (double)step), step, &text, &command, error) &&
        (text.size == 0 || text.size >= length ||
         (bundle_add(order->out, &step, sizeof step, error) &&
          bundle_add(order->out, text.data, text.size, error)));
    const bool outgrown = has_placeholder(environment->choices->generator, "size") && text.size > 2 * length;
    order->reply.next_step = outgrown || step + 1 >= STEPS ? 0 : step + 1;
    buffer_free(&text);
    return done;
}

bool do_text_job(const struct environment *environment, struct order *order, struct error *error)
{
    if (order->job.kind == JOB_SHRINK)
        return shrink(environment, order, error);
    bool done = true;
    for (size_t index = 0; done && index < order->inputs->count; index++) {
        const struct buffer *const text = &order->inputs->blocks[index];
        done = order->job.kind == JOB_FACTS
                   ? bundle_add(order->out, &(struct facts){text->size}, sizeof(struct facts), error)
                   : bundle_add(order->out, text->data, text->size, error);
    }
    return done;
}
