/* Fills the pool. A worker does it, so that a user's generator cannot take the run down with it. */
#include "bench/worker/worker.h"

enum job_result generate_job(struct worker *worker)
{
    const struct job *const job = worker->job;
    struct recipe recipe = job->generate.recipe;
    struct buffer instance = {0};
    for (size_t index = 0; index < job->count; index++) {
        worker->mailbox->heartbeat++;
        recipe.size = job->generate.sizes[index];
        if (!workload_generate(worker->workload, &recipe, job->generate.seed,
                               job->generate.first_index + index, &instance))
            return JOB_OUT_OF_MEMORY;
        if (job->generate.only_judge_domain && !worker->problem->in_judge_domain(instance.data))
            continue;
        if (!bundle_add(POOL_DESCRIPTOR, &instance, &worker->mailbox->error))
            return JOB_IMPOSSIBLE;
    }
    return JOB_DONE;
}
