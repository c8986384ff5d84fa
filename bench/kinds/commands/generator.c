#include "bench/kinds/commands/generator.h"

#include "bench/base/hash.h"
#include "bench/kinds/placeholders.h"
#include "bench/process/program.h"

#include <inttypes.h>
#include <math.h>

/* What {seed} stands for. It must fit in any language's `int`. */
static const char *seed_text(const struct environment *environment, uint64_t index)
{
    return format(environment->arena, "%" PRIu64,
                  hash_bytes(&index, sizeof index, environment->choices->seed) % INT32_MAX + 1);
}

static const char *name_input(const struct environment *environment, uint64_t index)
{
    return format(environment->arena, "{seed} %s", seed_text(environment, index));
}

static const char *generator_command(const struct environment *environment, size_t size, uint64_t index)
{
    struct label values[] = {{"size", format(environment->arena, "%zu", size)},
                             {"seed", seed_text(environment, index)}};
    return fill_command(environment->arena, environment->choices->generator, (struct labels){2, values});
}

/* Leaves `text` empty if the generator fails. */
static bool run_generator(const struct environment *environment, const char *command, struct buffer *text,
                          struct error *error)
{
    text->size = 0;
    return program_run(environment, &(struct invocation){command, NULL, environment->choices->timeout},
                       error) &&
           (!program_succeeded(environment) || program_output(environment, text, error));
}

static bool refuse_generator(const struct environment *environment, const char *command, struct error *error)
{
    struct attempt attempt = {.reason = "it printed nothing"};
    if (!program_succeeded(environment))
        attempt_fail_by_ending(environment->arena, &attempt, environment->keeper);
    return refuse(error, "the generator `%.200s` failed: %s", command, attempt.reason);
}

static bool generate(const struct environment *environment,
                     const struct source *source __attribute__((unused)), struct draw draw,
                     struct bundle *inputs, struct error *error)
{
    struct buffer text = {0};
    bool done = true;
    for (size_t index = 0; done && index < draw.count; index++) {
        const char *const command = generator_command(environment, draw.size, draw.first + index);
        done = run_generator(environment, command, &text, error) &&
               (text.size > 0 || refuse_generator(environment, command, error)) &&
               bundle_add(inputs, text.data, text.size, error);
    }
    buffer_free(&text);
    return done;
}

struct source generator_source(const struct listed_problem *problem, const char *command)
{
    return (struct source){"generated", generate, problem, .one_size = !has_placeholder(command, "size"),
                           .name_input = name_input};
}

/* Each step asks for a larger size than the last, until the inputs are far longer than the one in hand. */
bool shrink_by_generator(const struct environment *environment, struct order *order, struct error *error)
{
    enum { STEPS = 100 };
    static const double growth = 1.12;
    const size_t length = order->inputs->blocks->size;
    const uint64_t step = order->job.first;
    const char *const command = generator_command(environment, (size_t)pow(growth, (double)step), step);
    struct buffer text = {0};
    bool done = run_generator(environment, command, &text, error);
    if (done && text.size > 0 && text.size < length)
        done = bundle_add(order->out, &step, sizeof step, error) &&
               bundle_add(order->out, text.data, text.size, error);
    const bool outgrown = has_placeholder(environment->choices->generator, "size") && text.size > 2 * length;
    order->reply.next_step = outgrown || step + 1 >= STEPS ? 0 : step + 1;
    buffer_free(&text);
    return done;
}
