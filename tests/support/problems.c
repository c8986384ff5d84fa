#include "tests/support/problems.h"

#include "impl/core/registry.h"
#include "tests/support/test.h"
#include "tests/support/texts.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

struct buffer generated(const struct problem *problem, const char *workload, size_t size, uint64_t seed)
{
    const struct workload *const found = registry_workload(problem->name, workload);
    assert_non_null(found);
    const struct recipe recipe = workload_recipe(found, size);
    struct buffer instance = {0};
    assert_true(workload_generate(found, &recipe, seed, 0, &instance));
    return instance;
}

static struct buffer read_or_fail(const struct problem *problem, struct text text)
{
    struct buffer instance = {0};
    struct error error;
    if (!problem->read(text, &instance, &error))
        fail_msg("line %ju: %s", (uintmax_t)error.line, error.message);
    return instance;
}

struct buffer instance_from(const struct problem *problem, const char *text)
{
    return read_or_fail(problem, text_from(text));
}

struct error refusal_of(const struct problem *problem, const char *text)
{
    struct buffer instance = {0};
    struct error error = {0};
    const bool accepted = problem->read(text_from(text), &instance, &error);
    buffer_free(&instance);
    if (accepted)
        fail_msg("the reader accepts: %s", text);
    return error;
}

struct buffer written(const struct problem *problem, const struct buffer *instance)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *const stream = open_memstream(&bytes, &size);
    assert_non_null(stream);
    problem->write(instance->data, stream);
    assert_int_equal(fclose(stream), 0);
    return (struct buffer){.data = bytes, .size = size, .capacity = size};
}

uint64_t generated_text_hash(const struct problem *problem, const char *workload, size_t size, uint64_t seed)
{
    struct buffer instance = generated(problem, workload, size, seed);
    struct buffer text = written(problem, &instance);
    const uint64_t hash = XXH3_64bits(text.data, text.size);
    buffer_free(&text);
    buffer_free(&instance);
    return hash;
}

static bool is_right(const struct problem *problem, const struct task *task, const struct buffer *answer)
{
    if (problem->check) {
        uint64_t score = 0;
        struct error error;
        return problem->check(task, answer, &score, &error);
    }
    struct buffer expected = {0};
    assert_int_equal(problem->reference(task, &expected), SOLVED);
    const bool right = buffer_equal(answer, &expected);
    buffer_free(&expected);
    return right;
}

bool answers_rightly(const struct problem *problem, const struct implementation *implementation,
                     const struct buffer *instance)
{
    struct buffer answer = {0};
    bool right = true;
    for (unsigned variant = 0; right && variant < problem_variant_count(problem); variant++) {
        const struct task task = {.instance = instance->data, .variant = variant};
        right = implementation_solve(implementation, task.instance, variant, &answer) == SOLVED &&
                is_right(problem, &task, &answer);
    }
    buffer_free(&answer);
    return right;
}

static void fail_on(const struct problem *problem, const struct buffer *instance, const char *culprit)
{
    fprintf(stderr, "%s is wrong on this instance:\n", culprit);
    struct buffer text = written(problem, instance);
    fprintf(stderr, "%.4000s\n", (const char *)text.data);
    buffer_free(&text);
    fail();
}

void assert_round_trip(const struct problem *problem, const struct buffer *instance)
{
    struct buffer text = written(problem, instance);
    struct buffer again = read_or_fail(problem, text_of(text.data, text.size));
    const bool same = buffer_equal(instance, &again);
    buffer_free(&again);
    buffer_free(&text);
    if (!same)
        fail_on(problem, instance, "writing and reading back");
}

void assert_implementations_agree(const struct problem *problem, const struct buffer *instance)
{
    const size_t size = problem->size_of(instance->data);
    assert_non_null(registry_implementation_at(problem->name, 0));
    const struct task task = {.instance = instance->data};
    const struct implementation *each = NULL;
    for (size_t index = 0; (each = registry_implementation_at(problem->name, index)); index++)
        if ((each->max_size == 0 || size <= each->max_size) && !(each->declines && each->declines(&task)) &&
            !answers_rightly(problem, each, instance))
            fail_on(problem, instance, each->name);
}

size_t shrink_greedily(const struct problem *problem, const struct implementation *mistaken,
                       struct buffer *instance)
{
    struct buffer candidate = {0};
    size_t adoptions = 0;
    size_t before_pass = 0;
    do {
        before_pass = adoptions;
        for (size_t step = 0;;) {
            candidate.size = 0;
            const enum shrink_step result = problem->shrink(instance->data, step, &candidate);
            if (result == SHRINK_END)
                break;
            if (result == SHRINK_SKIP || answers_rightly(problem, mistaken, &candidate)) {
                step++;
                continue;
            }
            const struct buffer previous = *instance;
            *instance = candidate;
            candidate = previous;
            adoptions++;
        }
    } while (adoptions > before_pass);
    buffer_free(&candidate);
    return adoptions;
}
