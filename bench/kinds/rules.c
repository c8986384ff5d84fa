#include "bench/kinds/rules.h"

#include "bench/base/input.h"

bool rules_ask(const struct environment *environment, const struct origin *origin, struct order *order,
               struct attempt *attempt, struct error *error)
{
    struct attempt own;
    struct attempt *const made = attempt ? attempt : &own;
    if (origin->do_job)
        return origin->do_job(environment, order, error);
    order->timeout = origin->shipped ? 0 : environment->choices->timeout;
    if (!worker_do(environment, origin->host, order, made, error))
        return false;
    if (made->status == STATUS_OK || (made->status == STATUS_WRONG && attempt))
        return true;
    if (made->status == STATUS_WRONG)
        *error = order->reply.error;
    else
        error_set(error, ERROR_SYSTEM, 0, "the code of %s failed: %s", order->job.problem,
                  order->reply.result == JOB_OUT_OF_MEMORY ? "out of memory" : made->reason);
    return false;
}

struct reading {
    const struct environment *environment;
    const struct origin *origin;
    struct order order;
};

static bool read_in_worker(struct text text, void *context, struct error *error)
{
    struct reading *const reading = context;
    bundle_clear(reading->order.inputs);
    bundle_clear(reading->order.out);
    return bundle_add(reading->order.inputs, text.at, (size_t)(text.end - text.at), error) &&
           rules_ask(reading->environment, reading->origin, &reading->order, NULL, error);
}

bool rules_read(const struct environment *environment, const struct problem *problem,
                const struct origin *origin, const char *path, struct bundle *instance, struct error *error)
{
    struct bundle text = {0};
    struct reading reading = {
        environment, origin, {job_about(JOB_READ, problem->name, NULL), &text, .out = instance}};
    const bool done = origin->do_job ? input_read_raw(path, read_in_worker, &reading, error)
                                     : input_read_for(problem, path, read_in_worker, &reading, error);
    bundle_close(&text);
    return done;
}

bool rules_map(const struct environment *environment, const struct listed_problem *problem,
               enum job_kind kind, struct bundle *blocks, struct bundle *out, struct error *error)
{
    bundle_clear(out);
    return rules_ask(environment, problem->origin,
                     &(struct order){job_about(kind, problem->problem->name, NULL), blocks, .out = out}, NULL,
                     error);
}

bool rules_facts(const struct environment *environment, const struct listed_problem *problem,
                 const struct buffer *instance, struct facts *facts, struct error *error)
{
    struct bundle one = {0};
    struct bundle out = {0};
    const bool done = bundle_add(&one, instance->data, instance->size, error) &&
                      rules_map(environment, problem, JOB_FACTS, &one, &out, error);
    if (done)
        *facts = *(const struct facts *)out.blocks->data;
    bundle_close(&one);
    bundle_close(&out);
    return done;
}

static bool is_in_domain(void *facts, size_t index, const struct buffer *instance __attribute__((unused)))
{
    return ((const struct facts *)((const struct bundle *)facts)->blocks[index].data)->in_judge_domain;
}

bool rules_keep_in_domain(const struct environment *environment, const struct listed_problem *problem,
                          struct bundle *instances, struct error *error)
{
    struct bundle facts = {0};
    const bool done = rules_map(environment, problem, JOB_FACTS, instances, &facts, error) &&
                      bundle_filter(instances, is_in_domain, &facts, error);
    bundle_close(&facts);
    return done;
}
