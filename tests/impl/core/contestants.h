/* Checks that the container problems' tests share. */
#pragma once

#include "impl/core/registry.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"
#include "tests/support/texts.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

/* Every implementation on every workload, whose inputs also read back as they were written. */
static inline void assert_workloads_solved(const char *name)
{
    static const size_t sizes[] = {1, 2, 3, 9, 17, 65, 130, 300, 1100, 2500};
    const struct problem *const problem = registry_problem(name);
    for (const struct registration *each = cranebench_registry(); each; each = each->next) {
        const struct workload *const workload = each->descriptor;
        if (each->kind != REGISTERED_WORKLOAD || strcmp(workload->problem, name) != 0)
            continue;
        for (uint64_t seed = 0; seed < (workload->verify_only ? 300 : 10); seed++) {
            const size_t size = sizes[seed % 10];
            struct buffer instance = generated(problem, workload->name, size, seed);
            assert_in_range(problem->size_of(instance.data), workload->verify_only ? 1 : size, size);
            assert_implementations_agree(problem, &instance);
            assert_round_trip(problem, &instance);
            buffer_free(&instance);
        }
    }
}

/* The reference's answer, as `solve` prints it. The caller frees it. */
static inline char *printed_answer(const struct problem *problem, const struct buffer *instance)
{
    const struct task task = {.instance = instance->data};
    struct buffer answer = {0};
    assert_int_equal(problem->reference(&task, &answer), SOLVED);
    char *printed = NULL;
    size_t size = 0;
    FILE *const stream = open_memstream(&printed, &size);
    assert_non_null(stream);
    problem->write_answer(&answer, stream);
    assert_int_equal(fclose(stream), 0);

    struct text text = text_of(printed, size);
    struct buffer read_back = {0};
    struct error error;
    assert_true(problem->read_answer(&text, &task, &read_back, &error));
    assert_true(buffer_equal(&answer, &read_back));
    buffer_free(&read_back);
    buffer_free(&answer);
    return printed;
}

static inline void assert_answer(const char *name, const char *input, const char *expected)
{
    const struct problem *const problem = registry_problem(name);
    struct buffer instance = instance_from(problem, input);
    char *const printed = printed_answer(problem, &instance);
    assert_string_equal(printed, expected);
    assert_implementations_agree(problem, &instance);
    free(printed);
    buffer_free(&instance);
}

static inline void assert_refused(const char *name, const char *input, uint64_t line, const char *part)
{
    const struct error error = refusal_of(registry_problem(name), input);
    assert_contains(error.message, part);
    assert_int_equal(error.line, line);
}

/* Shrinks the first input of the workload on which the implementation is wrong, and returns its lines. */
static inline size_t lines_when_shrunk(const struct implementation *mistaken, const char *workload)
{
    const struct problem *const problem = registry_problem(mistaken->problem);
    for (uint64_t seed = 0; seed < 50; seed++) {
        struct buffer instance = generated(problem, workload, 200, seed);
        size_t lines = 0;
        if (!answers_rightly(problem, mistaken, &instance)) {
            shrink_greedily(problem, mistaken, &instance);
            struct buffer text = written(problem, &instance);
            for (const char *at = text.data; (at = strchr(at, '\n')); at++)
                lines++;
            buffer_free(&text);
        }
        buffer_free(&instance);
        if (lines > 0)
            return lines;
    }
    fail_msg("%s never finds the mistake of %s", workload, mistaken->name);
    return 0;
}

static inline int64_t heap_bytes(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (int64_t)(heap.uordblks + heap.hblkhd);
}

static inline struct inspection inspected(const char *problem, const char *implementation,
                                          const char *workload, size_t size)
{
    struct buffer instance = generated(registry_problem(problem), workload, size, 1);
    const struct task task = {.instance = instance.data};
    struct inspection inspection = {heap_bytes, -1, -1, -1};
    const struct implementation *const found = registry_implementation(problem, implementation);
    assert_int_equal(found->inspect(&task, &inspection), SOLVED);
    inspection.live_bytes = NULL;
    assert_int_equal(found->inspect(&task, &inspection), SOLVED);
    buffer_free(&instance);
    return inspection;
}
