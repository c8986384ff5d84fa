/* The jobs that call a problem's or a workload's own functions. */
#include "bench/worker/descriptors.h"
#include "bench/worker/worker.h"

#include <stdlib.h>

/* What those functions fill. They keep their capacity from job to job. */
static struct buffer made;
static struct buffer expected;

static struct text text_in(const struct bundle *bundle)
{
    return text_of(bundle->blocks[0].data, bundle->blocks[0].size);
}

enum job_result generate_job(struct work *work)
{
    const struct job *const job = work->job;
    enum job_result result = JOB_DONE;
    pulse_enter("generate");
    for (size_t index = 0; index < job->count && result == JOB_DONE; index++) {
        pulse->input = index;
        result = workload_generate(work->workload, &job->recipe, job->seed, job->first + index, &made)
                     ? hand_out(work, made.data, made.size)
                     : JOB_OUT_OF_MEMORY;
    }
    return result;
}

enum job_result read_job(struct work *work)
{
    made.size = 0;
    return HOOK(work->problem, read)(text_in(&work->inputs), &made, work->error)
               ? hand_out(work, made.data, made.size)
               : refusal(work);
}

static enum job_result print_each(struct work *work,
                                  void (*print)(const struct problem *, const struct buffer *, FILE *))
{
    enum job_result result = JOB_DONE;
    for (size_t index = 0; index < work->inputs.count && result == JOB_DONE; index++) {
        char *text = NULL;
        size_t length = 0;
        FILE *const stream = open_memstream(&text, &length);
        if (!stream)
            return JOB_OUT_OF_MEMORY;
        print(work->problem, &work->inputs.blocks[index], stream);
        const bool failed = ferror(stream);
        result = fclose(stream) == 0 && !failed ? hand_out(work, text, length) : JOB_OUT_OF_MEMORY;
        free(text);
    }
    return result;
}

static void print_instance(const struct problem *problem, const struct buffer *instance, FILE *stream)
{
    HOOK(problem, write)(instance->data, stream);
}

enum job_result write_job(struct work *work)
{
    return print_each(work, print_instance);
}

enum job_result show_job(struct work *work)
{
    return print_each(work, print_answer);
}

enum job_result facts_job(struct work *work)
{
    const struct problem *const problem = work->problem;
    struct reply *const reply = work->reply;
    const size_t size = work->job->recipe.size;
    const uint64_t limit = size > 0 && problem->score_limit ? HOOK(problem, score_limit)(size) : 0;
    reply->score_limit = limit > 0 ? (double)limit : NOT_MEASURED;
    reply->score_bound = size > 0 && problem->score_bound ? HOOK(problem, score_bound)(size) : NOT_MEASURED;
    enum job_result result = JOB_DONE;
    for (size_t index = 0; index < work->inputs.count && result == JOB_DONE; index++) {
        const struct instance *const instance = work->inputs.blocks[index].data;
        const char *const description =
            index == 0 && problem->describe ? HOOK(problem, describe)(instance) : NULL;
        if (description)
            snprintf(reply->description, sizeof reply->description, "%s", description);
        struct facts facts = {.size = work->inputs.blocks[index].size};
        if (problem->size_of)
            facts.size = HOOK(problem, size_of)(instance);
        facts.operations = problem->operations ? HOOK(problem, operations)(instance) : 0;
        facts.in_judge_domain = !problem->in_judge_domain || HOOK(problem, in_judge_domain)(instance);
        result = hand_out(work, &facts, sizeof facts);
    }
    return result;
}

enum job_result check_job(struct work *work)
{
    const struct variant_range variants = variant_range(work->problem, work->job->variant);
    double total = 0;
    for (size_t index = 0; index < work->extra.count; index++) {
        pulse->input = index / variants.count;
        const struct task task = {work->inputs.blocks[pulse->input].data,
                                  variants.first + (unsigned)(index % variants.count)};
        uint64_t score = 0;
        if (!HOOK(work->problem, check)(&task, &work->extra.blocks[index], &score, work->error))
            return refusal(work);
        total += (double)score;
    }
    work->reply->metrics[METRIC_SCORE] = total / (double)work->extra.count;
    return JOB_DONE;
}

enum job_result find_job(struct work *work)
{
    const struct problem *const problem = work->problem;
    const struct variant_range variants = variant_range(problem, work->job->variant);
    /* A user's `find_answer` learns from the reference's answer what to look for. */
    const bool tells_shape = *work->library && problem->find_answer && !problem->check;
    struct text output = text_in(&work->extra);
    enum job_result result = JOB_DONE;
    for (unsigned index = 0; index < variants.count && result == JOB_DONE; index++) {
        const struct task task = {work->inputs.blocks[work->job->first].data, variants.first + index,
                                  .later_answers = variants.count - 1 - index};
        made.size = expected.size = 0;
        if (tells_shape && HOOK(problem, reference)(&task, &expected) != SOLVED)
            return JOB_OUT_OF_MEMORY;
        const bool found = problem->find_answer
                               ? HOOK(problem, find_answer)(&output, &task, tells_shape ? &expected : NULL,
                                                            &made, work->error)
                               : HOOK(problem, read_answer)(&output, &task, &made, work->error);
        result = found ? hand_out(work, made.data, made.size) : refusal(work);
    }
    return result;
}

enum job_result shrink_job(struct work *work)
{
    enum { MOST_BYTES = 1 << 20, MOST_STEPS = 1 << 12 };
    const struct buffer *const instance = &work->inputs.blocks[0];
    enum job_result result = JOB_DONE;
    uint64_t step = work->job->first;
    for (size_t bytes = 0; work->out.count < 2 * work->job->count && bytes < MOST_BYTES && result == JOB_DONE;
         step++) {
        made.size = 0;
        const enum shrink_step kind = HOOK(work->problem, shrink)(instance->data, step, &made);
        if (kind == SHRINK_END)
            return JOB_DONE;
        /* Every step is charged for, so that the job ends soon even if few steps give anything. */
        bytes += MOST_BYTES / MOST_STEPS + instance->size / work->job->count + made.size;
        if (kind == SHRINK_CANDIDATE && (result = hand_out(work, &step, sizeof step)) == JOB_DONE)
            result = hand_out(work, made.data, made.size);
    }
    work->reply->next_step = step;
    return result;
}
